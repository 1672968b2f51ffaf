import type { ApprovalGate } from "gatewright";
/** The options of every adapter. */
export interface GateToolsOptions<RunId = string> {
    /** Decides each call, and keeps its record. */
    gate: ApprovalGate;
    /** Names the run or conversation. Give the same one when you resume. */
    runId: RunId;
    /**
     * By default, an ask waits for the gate's `approver`. With `pause`, the ask is parked and the framework pauses the
     * run. A parked ask never expires, unless you give `expiresInMs`.
     */
    pause?: boolean | {
        expiresInMs: number;
    } | undefined;
}
