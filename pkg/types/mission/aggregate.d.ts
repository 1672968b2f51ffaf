import type { MissionResult, MissionSetSummary } from "../generated/types.js";
/** One outcome for a set of missions. */
export interface MissionSetResult extends MissionSetSummary {
    /** The children, as they were given. */
    readonly results: readonly MissionResult[];
}
/** Aggregates by each child's `state`. A child whose state is unknown or not terminal counts as failed. */
export declare function aggregateMissionResults(results: readonly MissionResult[]): MissionSetResult;
