import type { ApprovalDecision, PendingAsk } from "gatewright";
/** The value of the interrupt that pauses a graph. */
export interface ApprovalInterrupt {
    /** The asks that the node waits for. None of its calls runs until all are settled. */
    asks: PendingAsk[];
}
/** A decision, and the ask that it answers. Resume with one, or an array: any other value decides nothing. */
export interface ApprovalResume extends ApprovalDecision {
    /** The ask's `callId`. */
    callId: string;
    /** The ask's `argsDigest`. */
    argsDigest: string;
}
