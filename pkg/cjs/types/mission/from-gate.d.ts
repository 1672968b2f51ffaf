import type { MissionResult, MissionUsage } from "../generated/types.js";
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
/**
 * The mission result for what `runGatedFusion` returned or threw. It is `SUCCEEDED` only if the runs prove the work,
 * and `CRASHED` for anything that a loop could not have produced.
 */
export declare function missionResultFromGate(resultOrError: unknown, context: MissionContext): MissionResult;
