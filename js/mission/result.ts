import { anything, exitCode, flag, members, object, optional, settings, signalName, text } from "../arguments.js";
import { missionResultReader, missionResultShape } from "../generated/readers.js";
import { RESULT_DEFAULTS, stateCode } from "../generated/tables.js";
import type { ExecutorOutcome, ExecutorOutcomeClassification, MissionResult } from "../generated/types.js";
import { frozenCopy, requireShape } from "../screen/copy.js";
import { missionWasm } from "./wasm.js";

type Defaulted = "evidenceRefs" | "verification" | "completionDecision" | "failures";
type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A mission result before its `success` is derived. What claims nothing may be left out. */
export interface CreateMissionResultInput
  extends Writable<Omit<MissionResult, "success" | Defaulted>>,
    Writable<Partial<Pick<MissionResult, Defaulted>>> {}

/** A deeply frozen result. It refuses a wrong type or word; contradictions are `screenMissionResult`'s to report. */
export function createMissionResult(input: CreateMissionResultInput): MissionResult {
  const given = frozenCopy(missionResultShape, object(input, "input"), "input") as Partial<MissionResult>;
  const success = missionWasm.call("isSuccess", stateCode(given.state));
  const result = frozenCopy(missionResultShape, { ...RESULT_DEFAULTS, ...given, success }, "input");
  requireShape(missionResultReader, result, "input");
  return result as MissionResult;
}

/** The terminal state for how a process ended. Exit 0 is `PARTIAL` unless `verified` is exactly `true`. */
export function classifyExecutorOutcome(
  outcome: ExecutorOutcome,
  options: { verified?: boolean | undefined } = {},
): ExecutorOutcomeClassification {
  // An outcome is often an executor's whole result, with its output.
  const facts = members(outcome, "outcome", {
    exitCode,
    signal: signalName,
    timedOut: optional(flag),
    launchError: optional(text),
    cancelled: optional(flag),
  });
  return missionWasm.call("classify", facts, settings(options, "options", { verified: anything }).verified === true);
}

/** Whether work that depends on this mission may start: it is `SUCCEEDED` or `PARTIAL`. */
export function shouldContinueMissionChain(result: MissionResult): boolean {
  return missionWasm.call("continuesChain", stateCode(members(result, "result", { state: anything }).state));
}
