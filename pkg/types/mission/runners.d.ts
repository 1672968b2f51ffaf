import { type Awaitable } from "../arguments.js";
import type { MissionResult } from "../generated/types.js";
import { type MissionSetResult } from "./aggregate.js";
/** A piece of work that reports its own result. */
export interface Mission {
    missionId: string;
    /** In a chain, `previous` is the result of the mission before. */
    run: (context: {
        missionId: string;
        signal: AbortSignal;
        previous?: MissionResult;
    }) => Awaitable<MissionResult>;
}
/** How a chain or a set runs. */
export interface MissionRunOptions {
    /** Starts no more missions, and gives those that are running a second to report before they count as cancelled. */
    signal?: AbortSignal | undefined;
    /** How long each mission may take. Then its `signal` aborts, and it is `TIMED_OUT`. There is no limit by default. */
    timeoutMs?: number | undefined;
    /** For the results made on behalf of missions that crash or never start. */
    parentMissionId?: string | undefined;
    /** For the same results. */
    depth?: number | undefined;
}
/** Runs missions in order, until one fails. A throw or a defective result is `CRASHED`, and the rest are `CANCELLED`. */
export declare function runMissionChain(missions: readonly Mission[], options?: MissionRunOptions): Promise<MissionSetResult>;
/** Runs missions side by side, `concurrency` (4 by default) at a time. One that fails doesn't stop the others. */
export declare function runMissionSet(missions: readonly Mission[], options?: MissionRunOptions & {
    concurrency?: number | undefined;
}): Promise<MissionSetResult>;
