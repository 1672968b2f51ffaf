import type { ApprovalGate } from "gatewright";
type Json = string | number | boolean | null | object;
/** The options of every adapter. `Run` is what its framework knows of the run that makes a call. */
export interface GateToolsOptions<RunId = string, Run = unknown> {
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
    /** Whoever the run is for, who then can't approve its calls. */
    requester?: string | ((run: Run) => string | undefined) | undefined;
    /** Plain JSON for the policy, the approver and the record, such as a ticket. */
    context?: ((run: Run) => unknown) | Json | undefined;
}
export {};
