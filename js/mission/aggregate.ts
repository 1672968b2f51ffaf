import { arrayLength, reading } from "../arguments.js";
import { executionCode, MAX_LIST_ITEMS, stateCode } from "../generated/tables.js";
import type { MissionResult, MissionSetSummary } from "../generated/types.js";
import { missionWasm } from "./wasm.js";

/** One outcome for a set of missions. */
export interface MissionSetResult extends MissionSetSummary {
  /** The children, as they were given. */
  readonly results: readonly MissionResult[];
}

function codesOf(child: MissionResult): number {
  try {
    return stateCode(child.state) * 16 + executionCode(child.executionOutcome);
  } catch {
    return stateCode(undefined) * 16 + executionCode(undefined);
  }
}

/** Aggregates by each child's `state`. A child whose state is unknown or not terminal counts as failed. */
export function aggregateMissionResults(results: readonly MissionResult[]): MissionSetResult {
  const length = arrayLength(results, "results", MAX_LIST_ITEMS);
  const children = new Array<MissionResult>(length);
  const counts = new Uint32Array(256);
  reading("results", () => {
    for (let index = 0; index < length; index++) {
      const child = results[index] as MissionResult;
      children[index] = child;
      (counts[codesOf(child)] as number)++;
    }
  });
  return Object.freeze({ results: Object.freeze(children), ...missionWasm.call("aggregate", counts) });
}
