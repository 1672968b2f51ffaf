// The result of a loop with a builder, for `gatewright run` and for Temporal.

import type { GateHaltError } from "../gate/errors.js";
import type { MissionVerdict } from "../generated/mission-bindings.js";
import type { ExecutorOutcome, LoopStory, MissionResult } from "../generated/types.js";
import type { VerifyResult } from "../verify/types.js";
import { type MissionContext, resultOf, verdictOn } from "./from-gate.js";
import { createMissionResult } from "./result.js";
import { missionWasm } from "./wasm.js";

export interface Ending {
  /** What the loop returned or threw. */
  ofLoop: unknown;
  verified: VerifyResult | undefined;
  reasonToGiveUp: string | undefined;
  ofBuilder?: ExecutorOutcome | undefined;
  story?: LoopStory | undefined;
}

export function verdictIn(result: MissionResult): MissionVerdict {
  const { state, executionOutcome, verification, completionDecision, failures } = result;
  return { state, executionOutcome, verification, completionDecision, failures: [...failures] };
}

export function finalResult(ending: Ending, context: MissionContext): MissionResult {
  const { ofLoop, verified, reasonToGiveUp, ofBuilder, story } = ending;
  const { runs } = ofLoop as Partial<GateHaltError>;
  const { verdict, keepsProof } = missionWasm.call("finalVerdict", {
    ofGate: verdictOn(ofLoop),
    lastResults: runs?.at(-1)?.results ?? [],
    ofProof: verified && verdictIn(verified),
    reasonToGiveUp,
    ofBuilder,
    story,
  });
  const proof = keepsProof ? verified?.proof : undefined;
  return createMissionResult({ ...resultOf(verdict, context), proof, loop: story });
}
