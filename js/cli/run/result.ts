// From how a run's loop ended to its mission result.

import type { GateHaltError } from "../../gate/errors.js";
import type { ExecutorOutcome, MissionResult } from "../../generated/types.js";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { classifyExecutorOutcome, createMissionResult } from "../../mission/result.js";
import { missionWasm } from "../../mission/wasm.js";
import { withProof } from "../../verify/check.js";
import { givenUp } from "../give-up.js";
import type { Entries } from "./journal.js";

export interface Ending {
  /** What the loop returned or threw. */
  ofLoop: unknown;
  ofBuilder: ExecutorOutcome | undefined;
  reasonToGiveUp: string | undefined;
}

export function resultOf({ ofLoop, ofBuilder, reasonToGiveUp }: Ending, entries: Entries): MissionResult {
  const { story, startedAtMs } = entries;
  const context = { missionId: story.id, startedAtMs, finishedAtMs: Math.max(startedAtMs, Date.now()) };
  const judged =
    reasonToGiveUp === undefined
      ? withProof(missionResultFromGate(ofLoop, context), ofLoop, entries.verified)
      : givenUp(reasonToGiveUp, context);
  const { exitCode: processExitCode = story.rounds.at(-1)?.exitCode, ...facts } = ofBuilder ?? {};
  const told = {
    ...judged,
    loop: story,
    outputText: story.rounds.at(-1)?.output,
    executorDiagnostics: { executorId: story.builder, processExitCode, ...facts },
  };
  if (ofBuilder?.timedOut || ofBuilder?.launchError) {
    const { state, executionOutcome, failure } = classifyExecutorOutcome(ofBuilder);
    return createMissionResult({ ...told, state, executionOutcome, failures: failure ? [failure] : [] });
  }
  const blame =
    (ofLoop as Partial<GateHaltError>).reason === "cap" ? missionWasm.call("builderFailure", story) : undefined;
  if (blame === undefined) return createMissionResult(told);
  // A change that nobody made isn't partly done.
  const failed = missionResultFromGate(ofLoop, context);
  const { state, verification, completionDecision } =
    told.proof?.state === "PARTIAL" && story.rounds.some((it) => it.changed?.length) ? told : failed;
  const proof = state === told.proof?.state ? told.proof : undefined;
  return createMissionResult({
    ...told,
    state,
    verification,
    completionDecision,
    proof,
    failures: [blame, ...told.failures],
  });
}
