Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./chunks/rolldown-runtime.js");
const require_core = require("./chunks/core.js");
let __wasm_approval_inline_js = require("./wasm/approval.inline.js");
let __wasm_audit_inline_js = require("./wasm/audit.inline.js");
let __wasm_gate_inline_js = require("./wasm/gate.inline.js");
let __wasm_mission_inline_js = require("./wasm/mission.inline.js");
let __wasm_screen_inline_js = require("./wasm/screen.inline.js");
let __wasm_verify_inline_js = require("./wasm/verify.inline.js");
__wasm_approval_inline_js = require_rolldown_runtime.__toESM(__wasm_approval_inline_js, 1);
__wasm_audit_inline_js = require_rolldown_runtime.__toESM(__wasm_audit_inline_js, 1);
__wasm_gate_inline_js = require_rolldown_runtime.__toESM(__wasm_gate_inline_js, 1);
__wasm_mission_inline_js = require_rolldown_runtime.__toESM(__wasm_mission_inline_js, 1);
__wasm_screen_inline_js = require_rolldown_runtime.__toESM(__wasm_screen_inline_js, 1);
__wasm_verify_inline_js = require_rolldown_runtime.__toESM(__wasm_verify_inline_js, 1);
// target/entries/index.inline.js
const ApprovalDeniedError = /* @__PURE__ */ require_core.needing(require_core.ApprovalDeniedError, { approval: __wasm_approval_inline_js.default });
const aggregateMissionResults = /* @__PURE__ */ require_core.needing(require_core.aggregateMissionResults, { mission: __wasm_mission_inline_js.default });
const auditLog = /* @__PURE__ */ require_core.needing(require_core.auditLog, { audit: __wasm_audit_inline_js.default });
const classifyExecutorOutcome = /* @__PURE__ */ require_core.needing(require_core.classifyExecutorOutcome, { mission: __wasm_mission_inline_js.default });
const createApprovalGate = /* @__PURE__ */ require_core.needing(require_core.createApprovalGate, {
	approval: __wasm_approval_inline_js.default,
	screen: __wasm_screen_inline_js.default
});
const createMissionResult = /* @__PURE__ */ require_core.needing(require_core.createMissionResult, {
	mission: __wasm_mission_inline_js.default,
	screen: __wasm_screen_inline_js.default
});
const createScreens = /* @__PURE__ */ require_core.needing(require_core.createScreens, { screen: __wasm_screen_inline_js.default });
const decidersNote = /* @__PURE__ */ require_core.needing(require_core.decidersNote, { approval: __wasm_approval_inline_js.default });
const designGate = /* @__PURE__ */ require_core.needing(require_core.designGate, { gate: __wasm_gate_inline_js.default });
const draftGate = /* @__PURE__ */ require_core.needing(require_core.draftGate, { gate: __wasm_gate_inline_js.default });
const gateListing = /* @__PURE__ */ require_core.needing(require_core.gateListing, { gate: __wasm_gate_inline_js.default });
const gateOutcomeSchema = /* @__PURE__ */ require_core.needing(require_core.gateOutcomeSchema, { screen: __wasm_screen_inline_js.default });
const gateRunSchema = /* @__PURE__ */ require_core.needing(require_core.gateRunSchema, { screen: __wasm_screen_inline_js.default });
const haltsBatch = /* @__PURE__ */ require_core.needing(require_core.haltsBatch, { approval: __wasm_approval_inline_js.default });
const messageForModel = /* @__PURE__ */ require_core.needing(require_core.messageForModel, { approval: __wasm_approval_inline_js.default });
const missionResultFromGate = /* @__PURE__ */ require_core.needing(require_core.missionResultFromGate, {
	mission: __wasm_mission_inline_js.default,
	screen: __wasm_screen_inline_js.default
});
const missionResultSchema = /* @__PURE__ */ require_core.needing(require_core.missionResultSchema, { screen: __wasm_screen_inline_js.default });
const parseGateDesign = /* @__PURE__ */ require_core.needing(require_core.parseGateDesign, { gate: __wasm_gate_inline_js.default });
const runGate = /* @__PURE__ */ require_core.needing(require_core.runGate, { gate: __wasm_gate_inline_js.default });
const runGatedFusion = /* @__PURE__ */ require_core.needing(require_core.runGatedFusion, { gate: __wasm_gate_inline_js.default });
const runMissionChain = /* @__PURE__ */ require_core.needing(require_core.runMissionChain, {
	mission: __wasm_mission_inline_js.default,
	screen: __wasm_screen_inline_js.default
});
const runMissionSet = /* @__PURE__ */ require_core.needing(require_core.runMissionSet, {
	mission: __wasm_mission_inline_js.default,
	screen: __wasm_screen_inline_js.default
});
const screenGateOutcome = /* @__PURE__ */ require_core.needing(require_core.screenGateOutcome, { screen: __wasm_screen_inline_js.default });
const screenGateRun = /* @__PURE__ */ require_core.needing(require_core.screenGateRun, { screen: __wasm_screen_inline_js.default });
const screenMissionResult = /* @__PURE__ */ require_core.needing(require_core.screenMissionResult, { screen: __wasm_screen_inline_js.default });
const screenProof = /* @__PURE__ */ require_core.needing(require_core.screenProof, { audit: __wasm_audit_inline_js.default });
const settle = /* @__PURE__ */ require_core.needing(require_core.settle, { approval: __wasm_approval_inline_js.default });
const settledByDecider = /* @__PURE__ */ require_core.needing(require_core.settledByDecider, { approval: __wasm_approval_inline_js.default });
const shouldContinueMissionChain = /* @__PURE__ */ require_core.needing(require_core.shouldContinueMissionChain, { mission: __wasm_mission_inline_js.default });
const verbatimFailures = /* @__PURE__ */ require_core.needing(require_core.verbatimFailures, {
	gate: __wasm_gate_inline_js.default,
	screen: __wasm_screen_inline_js.default
});
const verifyChange = /* @__PURE__ */ require_core.needing(require_core.verifyChange, {
	gate: __wasm_gate_inline_js.default,
	mission: __wasm_mission_inline_js.default,
	screen: __wasm_screen_inline_js.default,
	verify: __wasm_verify_inline_js.default
});
exports.ASK_CLASSES = require_core.ASK_CLASSES;
exports.ASK_ORIGINS = require_core.ASK_ORIGINS;
exports.AUTO_MODE_FALLBACK_CAUSES = require_core.AUTO_MODE_FALLBACK_CAUSES;
exports.ApprovalDeniedError = ApprovalDeniedError;
exports.CLASSIFIER_DENY_CAUSES = require_core.CLASSIFIER_DENY_CAUSES;
exports.DENIED_BY_MAY_CARRY_CAUSE = require_core.DENIED_BY_MAY_CARRY_CAUSE;
exports.DENIED_BY_MAY_VETO = require_core.DENIED_BY_MAY_VETO;
exports.DENIED_BY_VALUES = require_core.DENIED_BY_VALUES;
exports.GateHaltError = require_core.GateHaltError;
exports.MISSION_CHAIN_CONTINUE_STATES = require_core.MISSION_CHAIN_CONTINUE_STATES;
exports.MISSION_EXECUTION_OUTCOMES = require_core.MISSION_EXECUTION_OUTCOMES;
exports.MODE_RELEASE_REASONS = require_core.MODE_RELEASE_REASONS;
exports.RELEASABLE_ASK_CLASSES = require_core.RELEASABLE_ASK_CLASSES;
exports.SETTLEMENT_IS_REFUSAL = require_core.SETTLEMENT_IS_REFUSAL;
exports.SETTLEMENT_KINDS = require_core.SETTLEMENT_KINDS;
exports.SETTLEMENT_NOBODY_JUDGED = require_core.SETTLEMENT_NOBODY_JUDGED;
exports.SETTLEMENT_PARTIES = require_core.SETTLEMENT_PARTIES;
exports.WeakGateError = require_core.WeakGateError;
exports.aggregateMissionResults = aggregateMissionResults;
exports.auditLog = auditLog;
exports.checkApprovalStore = require_core.checkApprovalStore;
exports.classifyExecutorOutcome = classifyExecutorOutcome;
exports.createApprovalGate = createApprovalGate;
exports.createMemoryStore = require_core.createMemoryStore;
exports.createMissionResult = createMissionResult;
exports.createScreens = createScreens;
exports.decidersNote = decidersNote;
exports.designGate = designGate;
exports.draftGate = draftGate;
exports.gateListing = gateListing;
exports.gateOutcomeSchema = gateOutcomeSchema;
exports.gateRunSchema = gateRunSchema;
exports.haltsBatch = haltsBatch;
exports.isClassifierDenyCause = require_core.isClassifierDenyCause;
exports.isDeniedBy = require_core.isDeniedBy;
exports.isMissionExecutionOutcome = require_core.isMissionExecutionOutcome;
exports.isSettlementKind = require_core.isSettlementKind;
exports.isSettlementParty = require_core.isSettlementParty;
exports.messageForModel = messageForModel;
exports.missionResultFromGate = missionResultFromGate;
exports.missionResultSchema = missionResultSchema;
exports.parseGateDesign = parseGateDesign;
exports.runGate = runGate;
exports.runGatedFusion = runGatedFusion;
exports.runMissionChain = runMissionChain;
exports.runMissionSet = runMissionSet;
exports.screenGateOutcome = screenGateOutcome;
exports.screenGateRun = screenGateRun;
exports.screenMissionResult = screenMissionResult;
exports.screenProof = screenProof;
exports.settle = settle;
exports.settledByDecider = settledByDecider;
exports.shouldContinueMissionChain = shouldContinueMissionChain;
exports.verbatimFailures = verbatimFailures;
exports.verifyChange = verifyChange;
