import { type ApprovalStore } from "./store.js";
/**
 * A store for one process. It never forgets a call, since that call could then run again: at `maxCalls`
 * (100,000 by default) it rejects with `store_full`. `closeRun` frees a run's calls, and a closed run doesn't count.
 */
export declare function createMemoryStore(options?: {
    maxCalls?: number | undefined;
}): ApprovalStore;
