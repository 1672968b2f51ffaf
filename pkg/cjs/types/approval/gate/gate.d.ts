import type { ApprovalGate, ApprovalGateOptions } from "./types.js";
/** A gate that fails closed, records who decided each tool call, and lets an approved call run at most once. */
export declare function createApprovalGate(options?: ApprovalGateOptions): ApprovalGate;
