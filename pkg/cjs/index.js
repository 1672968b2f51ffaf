Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./chunks/core.js");
let __wasm_lazy_cjs = require("./wasm/lazy.cjs");
// target/entries/index.lazy.js
const ApprovalDeniedError = /* @__PURE__ */ require_core.needing(require_core.ApprovalDeniedError, { approval: __wasm_lazy_cjs.approval });
const aggregateMissionResults = /* @__PURE__ */ require_core.needing(require_core.aggregateMissionResults, { mission: __wasm_lazy_cjs.mission });
const auditLog = /* @__PURE__ */ require_core.needing(require_core.auditLog, { audit: __wasm_lazy_cjs.audit });
const classifyExecutorOutcome = /* @__PURE__ */ require_core.needing(require_core.classifyExecutorOutcome, { mission: __wasm_lazy_cjs.mission });
const createApprovalGate = /* @__PURE__ */ require_core.needing(require_core.createApprovalGate, { approval: __wasm_lazy_cjs.approval });
const createMissionResult = /* @__PURE__ */ require_core.needing(require_core.createMissionResult, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const createRulesPolicy = /* @__PURE__ */ require_core.needing(require_core.createRulesPolicy, { rules: __wasm_lazy_cjs.rules });
const createScreens = /* @__PURE__ */ require_core.needing(require_core.createScreens, { screen: __wasm_lazy_cjs.screen });
const decidersNote = /* @__PURE__ */ require_core.needing(require_core.decidersNote, { approval: __wasm_lazy_cjs.approval });
const designGate = /* @__PURE__ */ require_core.needing(require_core.designGate, { gate: __wasm_lazy_cjs.gate });
const digestArgs = /* @__PURE__ */ require_core.needing(require_core.digestArgs, { approval: __wasm_lazy_cjs.approval });
const draftGate = /* @__PURE__ */ require_core.needing(require_core.draftGate, { gate: __wasm_lazy_cjs.gate });
const gateListing = /* @__PURE__ */ require_core.needing(require_core.gateListing, { gate: __wasm_lazy_cjs.gate });
const gateOutcomeSchema = /* @__PURE__ */ require_core.needing(require_core.gateOutcomeSchema, { screen: __wasm_lazy_cjs.screen });
const gateRunSchema = /* @__PURE__ */ require_core.needing(require_core.gateRunSchema, { screen: __wasm_lazy_cjs.screen });
const haltsBatch = /* @__PURE__ */ require_core.needing(require_core.haltsBatch, { approval: __wasm_lazy_cjs.approval });
const messageForModel = /* @__PURE__ */ require_core.needing(require_core.messageForModel, { approval: __wasm_lazy_cjs.approval });
const missionResultFromGate = /* @__PURE__ */ require_core.needing(require_core.missionResultFromGate, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const missionResultSchema = /* @__PURE__ */ require_core.needing(require_core.missionResultSchema, { screen: __wasm_lazy_cjs.screen });
const parseGateDesign = /* @__PURE__ */ require_core.needing(require_core.parseGateDesign, { gate: __wasm_lazy_cjs.gate });
const runGate = /* @__PURE__ */ require_core.needing(require_core.runGate, { gate: __wasm_lazy_cjs.gate });
const runGatedFusion = /* @__PURE__ */ require_core.needing(require_core.runGatedFusion, { gate: __wasm_lazy_cjs.gate });
const runMissionChain = /* @__PURE__ */ require_core.needing(require_core.runMissionChain, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const runMissionSet = /* @__PURE__ */ require_core.needing(require_core.runMissionSet, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const screenGateOutcome = /* @__PURE__ */ require_core.needing(require_core.screenGateOutcome, { screen: __wasm_lazy_cjs.screen });
const screenGateRun = /* @__PURE__ */ require_core.needing(require_core.screenGateRun, { screen: __wasm_lazy_cjs.screen });
const screenMissionResult = /* @__PURE__ */ require_core.needing(require_core.screenMissionResult, { screen: __wasm_lazy_cjs.screen });
const screenProof = /* @__PURE__ */ require_core.needing(require_core.screenProof, { audit: __wasm_lazy_cjs.audit });
const settle = /* @__PURE__ */ require_core.needing(require_core.settle, { approval: __wasm_lazy_cjs.approval });
const settledByDecider = /* @__PURE__ */ require_core.needing(require_core.settledByDecider, { approval: __wasm_lazy_cjs.approval });
const shouldContinueMissionChain = /* @__PURE__ */ require_core.needing(require_core.shouldContinueMissionChain, { mission: __wasm_lazy_cjs.mission });
const verbatimFailures = /* @__PURE__ */ require_core.needing(require_core.verbatimFailures, {
	gate: __wasm_lazy_cjs.gate,
	screen: __wasm_lazy_cjs.screen
});
const verifyChange = /* @__PURE__ */ require_core.needing(require_core.verifyChange, {
	cpp: __wasm_lazy_cjs.cpp,
	gate: __wasm_lazy_cjs.gate,
	go: __wasm_lazy_cjs.go,
	java: __wasm_lazy_cjs.java,
	javascript: __wasm_lazy_cjs.javascript,
	kotlin: __wasm_lazy_cjs.kotlin,
	mission: __wasm_lazy_cjs.mission,
	php: __wasm_lazy_cjs.php,
	python: __wasm_lazy_cjs.python,
	ruby: __wasm_lazy_cjs.ruby,
	rust: __wasm_lazy_cjs.rust,
	screen: __wasm_lazy_cjs.screen,
	tsx: __wasm_lazy_cjs.tsx,
	typescript: __wasm_lazy_cjs.typescript,
	verify: __wasm_lazy_cjs.verify
});
const withoutSecrets = /* @__PURE__ */ require_core.needing(require_core.withoutSecrets, { rules: __wasm_lazy_cjs.rules });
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
exports.createRulesPolicy = createRulesPolicy;
exports.createScreens = createScreens;
exports.decidersNote = decidersNote;
exports.designGate = designGate;
exports.digestArgs = digestArgs;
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
exports.withoutSecrets = withoutSecrets;
