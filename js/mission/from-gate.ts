import {
  anything,
  instant,
  listOf,
  members,
  optional,
  settings,
  text,
  wholeNumberFrom,
  withDefault,
} from "../arguments.js";
import { messageOf, wrongArgument } from "../errors.js";
import { readRun } from "../gate/checks.js";
import type { MissionVerdict } from "../generated/mission-bindings.js";
import { MAX_CHECKS } from "../generated/tables.js";
import type { MissionResult, MissionUsage } from "../generated/types.js";
import { screenGateRun } from "../screen/screens.js";
import { isThenable } from "../waiting.js";
import { createMissionResult } from "./result.js";
import { missionWasm } from "./wasm.js";

/** What a loop can't know about its mission. */
export interface MissionContext {
  missionId: string;
  parentMissionId?: string | undefined;
  /** By default 1 if there is a parent, and else 0. */
  depth?: number | undefined;
  startedAtMs: number;
  finishedAtMs: number;
  /** `"gatewright"` by default. */
  executorId?: string | undefined;
  usage?: MissionUsage | undefined;
}

const MAX_RUNS = 100_000;

/** @internal */
export const LINEAGE = {
  parentMissionId: /* @__PURE__ */ optional(text),
  depth: /* @__PURE__ */ optional(/* @__PURE__ */ wholeNumberFrom(0)),
};

/** @internal */
export function resultOf(verdict: MissionVerdict, context: unknown): MissionResult {
  const { executorId, usage, ...given } = settings(context, "context", {
    missionId: text,
    ...LINEAGE,
    startedAtMs: instant,
    finishedAtMs: instant,
    executorId: withDefault(text, "gatewright"),
    usage: anything,
  });
  if (given.finishedAtMs < given.startedAtMs) {
    throw wrongArgument("context.finishedAtMs", "no earlier than startedAtMs", given.finishedAtMs, RangeError);
  }
  const depth = given.depth ?? Number(given.parentMissionId !== undefined);
  return createMissionResult({
    ...given,
    ...verdict,
    depth,
    usage: usage as MissionUsage,
    executorDiagnostics: { executorId },
  });
}

/** @internal */
export function verdictOn(ending: unknown): MissionVerdict {
  try {
    // By members, not by class, since the ending may have crossed a process or a workflow engine.
    const { code, reason, message, unproven } = Object(ending) as Record<string, unknown>;
    if (unproven === undefined) {
      if (isThenable(ending))
        return missionWasm.call("failureVerdict", undefined, "the loop's promise was not awaited");
      const word = code === "gate_halted" ? reason : code;
      if (typeof word !== "string") return missionWasm.call("failureVerdict", undefined, messageOf(ending));
      // JSON keeps an error's code, but not its message.
      return missionWasm.call(
        "failureVerdict",
        word,
        typeof message === "string" ? message : `the loop ended with ${word}`,
      );
    }
    const green = members(ending, "result", { runs: listOf(readRun, MAX_RUNS), unproven: listOf(text, MAX_CHECKS) });
    const [issue] = green.runs.flatMap(screenGateRun);
    if (issue === undefined) return missionWasm.call("greenVerdict", green.runs, green.unproven);
    return missionWasm.call("failureVerdict", undefined, `a run contradicts itself: ${issue}`);
  } catch (error) {
    return missionWasm.call("failureVerdict", undefined, messageOf(error));
  }
}

/**
 * The mission result for what `runGatedFusion` returned or threw. It is `SUCCEEDED` only if the runs prove the work,
 * and `CRASHED` for anything that a loop could not have produced.
 */
export function missionResultFromGate(resultOrError: unknown, context: MissionContext): MissionResult {
  return resultOf(verdictOn(resultOrError), context);
}
