Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./chunks/core.js");
const require_host = require("./chunks/host.js");
let __wasm_lazy_cjs = require("./wasm/lazy.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_os = require("node:os");
// js/node/links.ts
const [UNKNOWN, MANY, ONE] = [
	"",
	"",
	""
];
const MOST_ENTRIES = 2e4;
const MOST_TARGETS = 100;
const MOST_LINKS = 40;
const LONGEST_PATH = 32768;
function unlessMissing(read) {
	try {
		return read();
	} catch {
		return;
	}
}
function realPathOf(path, hops = 0) {
	const missing = [];
	for (let at = path; hops < MOST_LINKS && at !== (0, node_path.dirname)(at); at = (0, node_path.dirname)(at)) {
		const real = unlessMissing(() => node_fs.realpathSync.native(at));
		if (real !== void 0) return missing.includes("..") ? realPathOf((0, node_path.join)(real, ...missing), hops + 1) : (0, node_path.join)(real, ...missing);
		const target = unlessMissing(() => (0, node_fs.readlinkSync)(at));
		if (target !== void 0) return realPathOf([target.startsWith("/") ? target : `${(0, node_path.dirname)(at)}/${target}`, ...missing].join("/"), hops + 1);
		missing.unshift((0, node_path.basename)(at));
	}
	return (0, node_path.resolve)(path);
}
const hasWildcard = (text) => text.includes(MANY) || text.includes(ONE);
function mayFit(part, name) {
	const pieces = part.replaceAll(ONE, MANY).split(MANY);
	return !(name.startsWith(".") && !part.startsWith(".")) && name.startsWith(pieces[0] ?? "") && name.endsWith(pieces.at(-1) ?? "");
}
function matchesOf(path) {
	const [top = "", ...parts] = path.split("/");
	let [found, entries] = [[top], 0];
	for (const part of parts) found = found.flatMap((folder) => {
		if (!hasWildcard(part)) return `${folder}/${part}`;
		const all = entries > MOST_ENTRIES ? [] : unlessMissing(() => (0, node_fs.readdirSync)(`${folder}/`)) ?? [];
		entries += all.length;
		return all.filter((name) => mayFit(part, name)).map((name) => `${folder}/${name}`);
	});
	return entries > MOST_ENTRIES ? void 0 : found;
}
function lookUp(path) {
	if (path.length > LONGEST_PATH) return {};
	const own = realPathOf(path);
	const matches = hasWildcard(path) ? matchesOf(path) : [];
	const linked = matches?.flatMap((path) => [realPathOf(path)].filter((real) => real !== (0, node_path.resolve)(path)));
	const others = linked && linked.length <= MOST_TARGETS ? linked : [`/${UNKNOWN}`];
	const isListed = hasWildcard(path) && !path.includes(UNKNOWN) && matches && matches.length <= MOST_TARGETS;
	return {
		...(others.length > 0 || own !== (0, node_path.resolve)(path)) && { links: [.../* @__PURE__ */ new Set([own, ...others])] },
		...isListed && { matches }
	};
}
// js/node/text-file.ts
function parseFile(file, parse) {
	try {
		return parse(new TextDecoder("utf-8", { fatal: true }).decode((0, node_fs.readFileSync)(file)));
	} catch (cause) {
		throw require_core.codedError("invalid_argument", `${file}: ${require_core.messageOf(cause)}`, { cause });
	}
}
// js/node/rules.ts
const MOST_LISTED_LENGTH = 16384;
function placeOf({ args }, folders) {
	const [root, cwd, home] = [
		folders.root,
		folders.cwd,
		(0, node_os.homedir)()
	].map((it) => realPathOf((0, node_path.resolve)(it)));
	const place = {
		root,
		cwd,
		home
	};
	const [links, matches] = [{}, {}];
	let room = MOST_LISTED_LENGTH;
	for (const path of require_core.pathsIn(args, place)) {
		const found = lookUp(process.platform === "win32" ? path.replace(/^\/(?=\w:)/, "") : path);
		if (found.links) links[path] = found.links;
		if (!found.matches) continue;
		const key = found.matches.length > 0 ? path : require_core.rulesWasm.call("keyOfUnmatched", path);
		room -= JSON.stringify([key, found.matches]).length;
		if (room > 0) matches[key] = found.matches;
	}
	const unlessEmpty = (it) => Object.keys(it).length > 0 ? it : void 0;
	return {
		...place,
		links: unlessEmpty(links),
		matches: unlessEmpty(matches)
	};
}
function readRules(file) {
	return {
		rules: parseFile(file, (json) => new require_core.RuleSet(json)),
		root: (0, node_path.dirname)((0, node_path.resolve)(file))
	};
}
function loadRulesPolicy$1(file, options = {}) {
	const { cwd = process.cwd() } = require_core.settings(options, "options", { cwd: require_core.optional(require_core.text) });
	const { rules, root } = readRules(require_core.text(file, "file"));
	return (call) => {
		const asked = require_core.readAsked(call);
		return rules.ruleOn(asked, placeOf(asked, {
			root,
			cwd
		})).answer;
	};
}
// js/node/verify/verify.ts
async function verifyChange$1(options = {}) {
	const { host, cwd, base, head, holdout, cache, ...given } = require_core.settings(options, "options", {
		cwd: require_core.withDefault(require_core.text, process.cwd()),
		base: require_core.optional(require_core.text),
		head: require_core.optional(require_core.text),
		holdout: require_core.optional(require_core.text),
		cache: require_core.optional(require_core.flag),
		host: require_core.optional(require_core.readHost),
		...require_core.settingsReads()
	});
	const checkout = {
		cwd,
		base,
		head,
		holdout,
		cache
	};
	if (host === void 0) return (await require_host.withCheckout(checkout, (it) => require_core.verifyThrough(it, given))).result;
	const variables = [...host.variables ?? [], ...require_host.variablesOf(process.env)];
	return (await require_core.verifyThrough({
		...host,
		variables
	}, given)).result;
}
// js/node/index.ts
function runGate$1(checks, purpose, options) {
	return require_core.runGateWith(require_host.createShellExec(), checks, purpose, options);
}
function runGatedFusion$1(options) {
	return require_core.runGatedFusionWith({
		exec: require_host.createShellExec(),
		fingerprint: require_host.fingerprintFiles
	}, options);
}
// target/entries/node-index.lazy.js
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
const createShellExec = /* @__PURE__ */ require_core.needing(require_host.createShellExec, { gate: __wasm_lazy_cjs.gate });
const decidersNote = /* @__PURE__ */ require_core.needing(require_core.decidersNote, { approval: __wasm_lazy_cjs.approval });
const designGate = /* @__PURE__ */ require_core.needing(require_core.designGate, { gate: __wasm_lazy_cjs.gate });
const digestArgs = /* @__PURE__ */ require_core.needing(require_core.digestArgs, { approval: __wasm_lazy_cjs.approval });
const draftGate = /* @__PURE__ */ require_core.needing(require_core.draftGate, { gate: __wasm_lazy_cjs.gate });
const gateListing = /* @__PURE__ */ require_core.needing(require_core.gateListing, { gate: __wasm_lazy_cjs.gate });
const gateOutcomeSchema = /* @__PURE__ */ require_core.needing(require_core.gateOutcomeSchema, { screen: __wasm_lazy_cjs.screen });
const gateRunSchema = /* @__PURE__ */ require_core.needing(require_core.gateRunSchema, { screen: __wasm_lazy_cjs.screen });
const haltsBatch = /* @__PURE__ */ require_core.needing(require_core.haltsBatch, { approval: __wasm_lazy_cjs.approval });
const loadRulesPolicy = /* @__PURE__ */ require_core.needing(loadRulesPolicy$1, { rules: __wasm_lazy_cjs.rules });
const messageForModel = /* @__PURE__ */ require_core.needing(require_core.messageForModel, { approval: __wasm_lazy_cjs.approval });
const missionResultFromGate = /* @__PURE__ */ require_core.needing(require_core.missionResultFromGate, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const missionResultSchema = /* @__PURE__ */ require_core.needing(require_core.missionResultSchema, { screen: __wasm_lazy_cjs.screen });
const parseGateDesign = /* @__PURE__ */ require_core.needing(require_core.parseGateDesign, { gate: __wasm_lazy_cjs.gate });
const runGate = /* @__PURE__ */ require_core.needing(runGate$1, { gate: __wasm_lazy_cjs.gate });
const runGatedFusion = /* @__PURE__ */ require_core.needing(runGatedFusion$1, { gate: __wasm_lazy_cjs.gate });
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
const verifyChange = /* @__PURE__ */ require_core.needing(verifyChange$1, {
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
	verify: __wasm_lazy_cjs.verify,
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
exports.createShellExec = createShellExec;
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
exports.loadRulesPolicy = loadRulesPolicy;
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
