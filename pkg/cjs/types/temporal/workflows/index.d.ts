export type { ApprovalOutcome, DecisionReceipt } from "../protocol.js";
export { type ApprovalInput, approvalWorkflow, decideApproval } from "./approval.js";
export { type GateLoopInput, gateLoopWorkflow } from "./loop.js";
export { type MissionsInput, type MissionsOutcome, missionChainWorkflow, missionSetWorkflow } from "./missions.js";
export { type VerifyInput, verifyWorkflow } from "./verify.js";
