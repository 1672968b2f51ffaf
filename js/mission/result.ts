import { anything, exitCode, flag, members, object, optional, signalName, text } from "../arguments.js";
import { core } from "../core/instance.js";
import { missionResultReader, missionResultShape } from "../generated/readers.js";
import { RESULT_DEFAULTS, stateCode } from "../generated/tables.js";
import type { ExecutorOutcome, ExecutorOutcomeClassification, MissionResult } from "../generated/types.js";
import { frozenCopy, requireShape } from "../screen/copy.js";

type Defaulted = "evidenceRefs" | "verification" | "completionDecision" | "failures";
type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A mission result before its `success` is derived. What claims nothing may be left out. */
export interface CreateMissionResultInput
  extends Writable<Omit<MissionResult, "success" | Defaulted>>,
    Writable<Partial<Pick<MissionResult, Defaulted>>> {}

/** A deeply frozen result. It refuses a wrong type or word; contradictions are `screenMissionResult`'s to report. */
export function createMissionResult(input: CreateMissionResultInput): MissionResult {
  const given = frozenCopy(missionResultShape, object(input, "input"), "input") as Partial<MissionResult>;
  const success = core("isSuccess", stateCode(given.state));
  const result = frozenCopy(missionResultShape, { ...RESULT_DEFAULTS, ...given, success }, "input");
  requireShape(missionResultReader, result, "input");
  return result as MissionResult;
}

/** The terminal state for how a process ended. Exit 0 is `PARTIAL` unless `verified` is exactly `true`. */
export function classifyExecutorOutcome(
  outcome: ExecutorOutcome,
  options: { verified?: boolean | undefined } = {},
): ExecutorOutcomeClassification {
  const facts = members(outcome, "outcome", {
    exitCode,
    signal: signalName,
    timedOut: optional(flag),
    launchError: optional(text),
    cancelled: optional(flag),
  });
  return core("classify", facts, members(options, "options", { verified: anything }).verified === true);
}

/** Whether work that depends on this mission may start: it is `SUCCEEDED` or `PARTIAL`. */
export function shouldContinueMissionChain(result: MissionResult): boolean {
  return core("continuesChain", stateCode(members(result, "result", { state: anything }).state));
}
