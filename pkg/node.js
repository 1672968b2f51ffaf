import { loadRulesPolicy as loadRulesPolicy$1, runGate as runGate$1, runGatedFusion as runGatedFusion$1 } from "./chunks/node.js";
import { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError as ApprovalDeniedError$1, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, aggregateMissionResults as aggregateMissionResults$1, auditLog as auditLog$1, checkApprovalStore, classifyExecutorOutcome as classifyExecutorOutcome$1, createApprovalGate as createApprovalGate$1, createMemoryStore, createMissionResult as createMissionResult$1, createRulesPolicy as createRulesPolicy$1, createScreens as createScreens$1, decidersNote as decidersNote$1, designGate as designGate$1, digestArgs as digestArgs$1, draftGate as draftGate$1, flag, gateListing as gateListing$1, gateOutcomeSchema as gateOutcomeSchema$1, gateRunSchema as gateRunSchema$1, haltsBatch as haltsBatch$1, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, messageForModel as messageForModel$1, missionResultFromGate as missionResultFromGate$1, missionResultSchema as missionResultSchema$1, needing, optional, parseGateDesign as parseGateDesign$1, readHost, runMissionChain as runMissionChain$1, runMissionSet as runMissionSet$1, screenGateOutcome as screenGateOutcome$1, screenGateRun as screenGateRun$1, screenMissionResult as screenMissionResult$1, screenProof as screenProof$1, settings, settingsReads, settle as settle$1, settledByDecider as settledByDecider$1, shouldContinueMissionChain as shouldContinueMissionChain$1, text, verbatimFailures as verbatimFailures$1, verifyThrough, withDefault, withoutSecrets as withoutSecrets$1 } from "./chunks/core.js";
import approval from "./wasm/approval.inline.js";
import audit from "./wasm/audit.inline.js";
import cpp from "./wasm/cpp.inline.js";
import gate from "./wasm/gate.inline.js";
import go from "./wasm/go.inline.js";
import java from "./wasm/java.inline.js";
import javascript from "./wasm/javascript.inline.js";
import kotlin from "./wasm/kotlin.inline.js";
import mission from "./wasm/mission.inline.js";
import php from "./wasm/php.inline.js";
import python from "./wasm/python.inline.js";
import ruby from "./wasm/ruby.inline.js";
import rules from "./wasm/rules.inline.js";
import rust from "./wasm/rust.inline.js";
import screen from "./wasm/screen.inline.js";
import tsx from "./wasm/tsx.inline.js";
import typescript from "./wasm/typescript.inline.js";
import verify from "./wasm/verify.inline.js";
import { createShellExec as createShellExec$1, variablesOf, withCheckout } from "./chunks/host.js";
// js/node/verify/verify.ts
async function verifyChange$1(options = {}) {
	const { host, cwd, base, head, holdout, cache, ...given } = settings(options, "options", {
		cwd: withDefault(text, process.cwd()),
		base: optional(text),
		head: optional(text),
		holdout: optional(text),
		cache: optional(flag),
		host: optional(readHost),
		...settingsReads()
	});
	const checkout = {
		cwd,
		base,
		head,
		holdout,
		cache
	};
	if (host === void 0) return (await withCheckout(checkout, (it) => verifyThrough(it, given))).result;
	const variables = [...host.variables ?? [], ...variablesOf(process.env)];
	return (await verifyThrough({
		...host,
		variables
	}, given)).result;
}
// target/entries/node-index.inline.js
const ApprovalDeniedError = /* @__PURE__ */ needing(ApprovalDeniedError$1, { approval });
const aggregateMissionResults = /* @__PURE__ */ needing(aggregateMissionResults$1, { mission });
const auditLog = /* @__PURE__ */ needing(auditLog$1, { audit });
const classifyExecutorOutcome = /* @__PURE__ */ needing(classifyExecutorOutcome$1, { mission });
const createApprovalGate = /* @__PURE__ */ needing(createApprovalGate$1, { approval });
const createMissionResult = /* @__PURE__ */ needing(createMissionResult$1, {
	mission,
	screen
});
const createRulesPolicy = /* @__PURE__ */ needing(createRulesPolicy$1, { rules });
const createScreens = /* @__PURE__ */ needing(createScreens$1, { screen });
const createShellExec = /* @__PURE__ */ needing(createShellExec$1, { gate });
const decidersNote = /* @__PURE__ */ needing(decidersNote$1, { approval });
const designGate = /* @__PURE__ */ needing(designGate$1, { gate });
const digestArgs = /* @__PURE__ */ needing(digestArgs$1, { approval });
const draftGate = /* @__PURE__ */ needing(draftGate$1, { gate });
const gateListing = /* @__PURE__ */ needing(gateListing$1, { gate });
const gateOutcomeSchema = /* @__PURE__ */ needing(gateOutcomeSchema$1, { screen });
const gateRunSchema = /* @__PURE__ */ needing(gateRunSchema$1, { screen });
const haltsBatch = /* @__PURE__ */ needing(haltsBatch$1, { approval });
const loadRulesPolicy = /* @__PURE__ */ needing(loadRulesPolicy$1, { rules });
const messageForModel = /* @__PURE__ */ needing(messageForModel$1, { approval });
const missionResultFromGate = /* @__PURE__ */ needing(missionResultFromGate$1, {
	mission,
	screen
});
const missionResultSchema = /* @__PURE__ */ needing(missionResultSchema$1, { screen });
const parseGateDesign = /* @__PURE__ */ needing(parseGateDesign$1, { gate });
const runGate = /* @__PURE__ */ needing(runGate$1, { gate });
const runGatedFusion = /* @__PURE__ */ needing(runGatedFusion$1, { gate });
const runMissionChain = /* @__PURE__ */ needing(runMissionChain$1, {
	mission,
	screen
});
const runMissionSet = /* @__PURE__ */ needing(runMissionSet$1, {
	mission,
	screen
});
const screenGateOutcome = /* @__PURE__ */ needing(screenGateOutcome$1, { screen });
const screenGateRun = /* @__PURE__ */ needing(screenGateRun$1, { screen });
const screenMissionResult = /* @__PURE__ */ needing(screenMissionResult$1, { screen });
const screenProof = /* @__PURE__ */ needing(screenProof$1, { audit });
const settle = /* @__PURE__ */ needing(settle$1, { approval });
const settledByDecider = /* @__PURE__ */ needing(settledByDecider$1, { approval });
const shouldContinueMissionChain = /* @__PURE__ */ needing(shouldContinueMissionChain$1, { mission });
const verbatimFailures = /* @__PURE__ */ needing(verbatimFailures$1, {
	gate,
	screen
});
const verifyChange = /* @__PURE__ */ needing(verifyChange$1, {
	cpp,
	gate,
	go,
	java,
	javascript,
	kotlin,
	mission,
	php,
	python,
	ruby,
	rust,
	screen,
	tsx,
	typescript,
	verify,
	verify
});
const withoutSecrets = /* @__PURE__ */ needing(withoutSecrets$1, { rules });
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, aggregateMissionResults, auditLog, checkApprovalStore, classifyExecutorOutcome, createApprovalGate, createMemoryStore, createMissionResult, createRulesPolicy, createScreens, createShellExec, decidersNote, designGate, digestArgs, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, haltsBatch, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, loadRulesPolicy, messageForModel, missionResultFromGate, missionResultSchema, parseGateDesign, runGate, runGatedFusion, runMissionChain, runMissionSet, screenGateOutcome, screenGateRun, screenMissionResult, screenProof, settle, settledByDecider, shouldContinueMissionChain, verbatimFailures, verifyChange, withoutSecrets };
