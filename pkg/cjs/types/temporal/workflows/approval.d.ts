import { defineUpdate } from "@temporalio/workflow";
import type { ApprovalCall, ApprovalDecision } from "../../approval/gate/types.js";
import type { ApprovalOutcome, DecisionReceipt } from "../protocol.js";
import { type Patience } from "./calling.js";
/** A call of one of the workers' tools. `runId` and `callId` are the workflow's own ids by default. */
export interface ApprovalInput extends Omit<ApprovalCall, "runId" | "callId">, Partial<Pick<ApprovalCall, "runId" | "callId">>, Patience {
    /** How long the ask stays open. There is no limit by default. */
    expiresInMs?: number | undefined;
    /** A decision from the inbox is seen within this time: 30 seconds by default. */
    pollMs?: number | undefined;
}
/** The update that answers the ask, as `gate.decide` does. */
export declare const decideApproval: ReturnType<typeof defineUpdate<DecisionReceipt, [ApprovalDecision]>>;
/** Puts a call to the workers' gate, waits for a decision, and runs it at most once. A denial is a result. */
export declare function approvalWorkflow(input: ApprovalInput): Promise<ApprovalOutcome>;
