export { withoutSecrets } from "./approval/desk/secrets.js";
export { digestArgs } from "./approval/gate/call.js";
export { ApprovalDeniedError, haltsBatch, messageForModel } from "./approval/gate/explain.js";
export { createApprovalGate } from "./approval/gate/gate.js";
export type {
  ApprovalCall,
  ApprovalDecision,
  ApprovalGate,
  ApprovalGateOptions,
  ApprovalRecord,
  ApprovalVote,
  BudgetSpend,
  CallStory,
  NameProof,
  PendingAsk,
  PolicyVerdict,
} from "./approval/gate/types.js";
export { createRulesPolicy } from "./approval/rules/rules.js";
export type { Place, Rule, Rules, RulesOptions, RulesPolicy } from "./approval/rules/types.js";
export {
  type ApproverAnswer,
  type DeciderSettlement,
  decidersNote,
  type SettlementFacts,
  settle,
  settledByDecider,
} from "./approval/settle.js";
export { checkApprovalStore } from "./approval/store/conformance.js";
export { createMemoryStore } from "./approval/store/memory.js";
export type { ApprovalRow, ApprovalStore, HistoryQuery, OpenRowFilter, PlacedRow } from "./approval/store/store.js";
export { type AuditOptions, auditLog } from "./audit/audit.js";
export { screenProof } from "./audit/proof.js";
export type { AuditedRecord, AuditReport } from "./audit/report.js";
export type { LogSource } from "./audit/source.js";
export type { ExactNumber } from "./exact-json.js";
export type { GateCheckpoint } from "./gate/checkpoint.js";
export { gateListing, verbatimFailures } from "./gate/checks.js";
export { type Complete, designGate, draftGate, parseGateDesign } from "./gate/design.js";
export { GateHaltError, WeakGateError } from "./gate/errors.js";
export type { Exec, ExecOptions, GateEvent, RunGateOptions } from "./gate/exec.js";
export { runGatedFusion } from "./gate/loop.js";
export type { Fingerprint } from "./gate/protect.js";
export { runGate } from "./gate/run.js";
export type { GatedFusionOptions, GatedFusionResult } from "./gate/types.js";
export * from "./generated/constants.js";
export type {
  AskClass,
  AskOrigin,
  AuditFinding,
  AutoModeClassifierRound,
  CallStatus,
  ClassifierDenyCause,
  DeniedBy,
  ExecResult,
  ExecutorDiagnostics,
  ExecutorOutcome,
  ExecutorOutcomeClassification,
  GateCheck,
  GateCheckResult,
  GateDisposition,
  GateHaltReason,
  GateOutcome,
  GateRun,
  Issue,
  IssueCode,
  LoopStory,
  MalformedLine,
  MissionExecutionOutcome,
  MissionResult,
  MissionState,
  MissionUsage,
  MissionVerification,
  ModeRefusal,
  ModeRelease,
  ModeReleaseReason,
  PermissionMode,
  PersistedRuleMandate,
  PolicyStage,
  Proof,
  ProofChange,
  ProofFunction,
  ProofReason,
  ProofRemark,
  ProofTest,
  Settlement,
  SettlementKind,
  SettlementParty,
  StructuredFailure,
  StructuredFailureCategory,
  TreePlan,
  Vocabulary,
} from "./generated/types.js";
export { aggregateMissionResults, type MissionSetResult } from "./mission/aggregate.js";
export { type MissionContext, missionResultFromGate } from "./mission/from-gate.js";
export {
  type CreateMissionResultInput,
  classifyExecutorOutcome,
  createMissionResult,
  shouldContinueMissionChain,
} from "./mission/result.js";
export { type Mission, type MissionRunOptions, runMissionChain, runMissionSet } from "./mission/runners.js";
export {
  createScreens,
  gateOutcomeSchema,
  gateRunSchema,
  missionResultSchema,
  type RecordSchema,
  screenGateOutcome,
  screenGateRun,
  screenMissionResult,
} from "./screen/screens.js";
export type { VerifyEvent, VerifyHost, VerifyOptions, VerifyResult } from "./verify/types.js";
export { verifyChange } from "./verify/verify.js";
