Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./chunks/rolldown-runtime.js");
const require_core = require("./chunks/core.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
let __wasm_approval_inline_js = require("./wasm/approval.inline.js");
let __wasm_audit_inline_js = require("./wasm/audit.inline.js");
let __wasm_gate_inline_js = require("./wasm/gate.inline.js");
let __wasm_mission_inline_js = require("./wasm/mission.inline.js");
let __wasm_screen_inline_js = require("./wasm/screen.inline.js");
__wasm_approval_inline_js = require_rolldown_runtime.__toESM(__wasm_approval_inline_js, 1);
__wasm_audit_inline_js = require_rolldown_runtime.__toESM(__wasm_audit_inline_js, 1);
__wasm_gate_inline_js = require_rolldown_runtime.__toESM(__wasm_gate_inline_js, 1);
__wasm_mission_inline_js = require_rolldown_runtime.__toESM(__wasm_mission_inline_js, 1);
__wasm_screen_inline_js = require_rolldown_runtime.__toESM(__wasm_screen_inline_js, 1);
// js/node/watchdog.ts
const SCRIPT = "while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- \"-$group\"; done";
const IDLE_MS = 1e3;
const groups = /* @__PURE__ */ new Set();
let watchdog;
let idleTimer;
function start() {
	const child = (0, node_child_process.spawn)("/bin/sh", ["-c", SCRIPT], {
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		env: {}
	});
	const forget = () => {
		if (watchdog === child) watchdog = void 0;
	};
	child.on("error", forget).on("exit", forget).unref();
	child.stdin?.on("error", forget).unref?.();
	return child;
}
function stop() {
	watchdog?.stdin?.end();
	watchdog = void 0;
}
function report() {
	watchdog?.stdin?.write(`${[...groups].join(" ")}\n`);
	clearTimeout(idleTimer);
	if (groups.size === 0) idleTimer = setTimeout(stop, IDLE_MS).unref();
}
/** Starts a child that leads its own process group, and returns it with a function that kills the group. */
function superviseGroup(spawnLeader) {
	watchdog ??= start();
	let child;
	try {
		child = spawnLeader();
		if (child.pid !== void 0) groups.add(child.pid);
	} finally {
		report();
	}
	const { pid } = child;
	const killGroup = () => {
		if (pid === void 0 || !groups.delete(pid)) return;
		try {
			process.kill(-pid, "SIGKILL");
		} catch {}
		report();
	};
	return [child, killGroup];
}
// js/node/process.ts
/** What a program wrote before it exited is already in the pipe; this is the time to collect it. */
const DRAIN_MS = 20;
function missingCwd(cwd, cause) {
	return require_core.codedError("cwd_missing", `cwd is not an existing folder: ${cwd}`, { cause });
}
function launchError(program, cwd, cause) {
	let isFolder = false;
	try {
		isFolder = (0, node_fs.statSync)(cwd).isDirectory();
	} catch {}
	return isFolder ? require_core.codedError("launch_failed", `${program} could not start: ${require_core.messageOf(cause)}`, { cause }) : missingCwd(cwd, cause);
}
/** Resolves once the pipes have closed, or have been read empty while a process outside the group holds them. */
function drained(child, closed) {
	return new Promise((resolve) => {
		const cancel = require_core.after(DRAIN_MS, () => setImmediate(resolve));
		closed.then(cancel).then(resolve);
	}).then(() => {
		for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
	});
}
async function runProcess(program, args, { cwd, env, timeoutMs, signal, stdin, onStdout, onStderr }) {
	if (signal?.aborted) throw require_core.abortedError(signal);
	const cleanUps = [];
	let timedOut = false;
	let ending;
	try {
		const [child, killGroup] = superviseGroup(() => (0, node_child_process.spawn)(program, args, {
			cwd,
			env,
			detached: true,
			stdio: [
				stdin ?? "ignore",
				"pipe",
				"pipe"
			]
		}));
		const cancelDeadline = require_core.after(timeoutMs, () => {
			timedOut = true;
			killGroup();
		});
		cleanUps.push(cancelDeadline, require_core.onAbort(signal, killGroup));
		child.stdout?.setEncoding("utf8").on("data", onStdout);
		child.stderr?.setEncoding("utf8").on("data", onStderr);
		const closed = new Promise((resolve) => child.once("close", () => resolve()));
		ending = await new Promise((resolve, reject) => child.on("error", reject).once("exit", (...it) => resolve(it)));
		cancelDeadline();
		killGroup();
		await drained(child, closed);
	} catch (cause) {
		throw launchError(program, cwd, cause);
	} finally {
		for (const cleanUp of cleanUps) cleanUp();
	}
	if (signal?.aborted) throw require_core.abortedError(signal);
	if (timedOut) return {
		exitCode: null,
		timedOut
	};
	return ending[1] ? {
		exitCode: null,
		timedOut,
		signal: ending[1]
	} : {
		exitCode: ending[0],
		timedOut
	};
}
// js/node/fingerprint.ts
const MAX_PATHS = 2e5;
async function contentDigest(file, signal) {
	const hash = (0, node_crypto.createHash)("sha256");
	for await (const chunk of (0, node_fs.createReadStream)(file, { signal })) hash.update(chunk);
	return hash.digest("hex");
}
/** What can't be read, such as a dangling link, is known by when it last changed. */
async function describeUnreadable(path, error) {
	const found = await (0, node_fs_promises.lstat)(path).catch(() => void 0);
	if (found === void 0 && path.includes("�")) throw require_core.codedError("invalid_argument", `${path} can't be protected, since its name is not UTF-8`);
	return [
		`unreadable ${error.code} ${found?.ctimeMs}`,
		path,
		[]
	];
}
/** Digests each protected file and folder. A link counts both as where it points and as what is there. */
const fingerprintFiles = async ({ cwd, protect, signal }) => {
	const top = await (0, node_fs_promises.realpath)(cwd).catch((cause) => Promise.reject(missingCwd(cwd, cause)));
	const digests = /* @__PURE__ */ new Map();
	/** What is at a path, and the names in it if it is a folder. */
	async function look(path, ancestors) {
		const real = await (0, node_fs_promises.realpath)(path);
		const place = (0, node_path.relative)(top, real);
		const found = await (0, node_fs_promises.stat)(real);
		if (found.isFile()) return [
			`${place} ${found.mode & 73} ${await contentDigest(real, signal)}`,
			real,
			[]
		];
		if (!found.isDirectory()) return [
			`${place} special`,
			real,
			[]
		];
		return [
			`${place} folder`,
			real,
			ancestors.includes(real) ? [] : await (0, node_fs_promises.readdir)(real)
		];
	}
	async function visit(path, ancestors) {
		signal?.throwIfAborted();
		if (digests.size >= MAX_PATHS) throw require_core.codedError("invalid_argument", `protect covers more than ${MAX_PATHS} paths`);
		const [digest, real, names] = await look(path, ancestors).catch((error) => describeUnreadable(path, error));
		digests.set((0, node_path.relative)(top, path) || ".", digest);
		for (const name of names) await visit((0, node_path.join)(path, name), [...ancestors, real]);
	}
	for (const given of protect) {
		const path = (0, node_path.resolve)(top, (0, node_path.relative)((0, node_path.resolve)(cwd), (0, node_path.resolve)(cwd, given)));
		if (await (0, node_fs_promises.lstat)(path).catch(() => false)) await visit(path, []);
	}
	signal?.throwIfAborted();
	return Object.fromEntries(digests);
};
// js/node/shell.ts
const UNATTENDED = {
	CI: "1",
	TERM: "dumb",
	NO_COLOR: "1",
	FORCE_COLOR: void 0,
	CLICOLOR_FORCE: void 0,
	PAGER: "cat",
	GIT_PAGER: "cat"
};
/** Relative folders on PATH are passed over: they would let the workspace supply its own shell. */
function findShell() {
	return (process.env.PATH ?? "").split(node_path.delimiter).filter((folder) => (0, node_path.isAbsolute)(folder)).map((folder) => (0, node_path.join)(folder, "bash")).find((path) => (0, node_fs.existsSync)(path)) ?? "/bin/sh";
}
function readVariables(value, name) {
	return Object.fromEntries(require_core.entriesOf(value, name).map(([key, it]) => [key, require_core.optional(require_core.text)(it, `${name}.${key}`)]));
}
function withoutSecrets() {
	const variables = { ...process.env };
	for (const name of require_core.gateWasm.call("withheldVariables", Object.entries(variables))) delete variables[name];
	return variables;
}
/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
function createShellExec$1(options = {}) {
	let { shell, env } = require_core.settings(options, "options", {
		shell: require_core.optional(require_core.text),
		env: require_core.optional(readVariables)
	});
	return async (command, execOptions) => {
		const script = `exec 2>&1; ${require_core.text(command, "command")}`;
		const { maxOutputChars, ...limits } = require_core.readExecOptions(execOptions);
		const output = new require_core.BoundedOutput(maxOutputChars);
		const collect = (chunk) => output.add(chunk);
		shell ??= findShell();
		return {
			...await runProcess(shell, ["-c", script], {
				...limits,
				env: {
					...withoutSecrets(),
					...UNATTENDED,
					...env
				},
				onStdout: collect,
				onStderr: collect
			}),
			output: output.toString()
		};
	};
}
// js/node/index.ts
/** Runs every check once, in order, in a real shell unless `options.exec` is given. */
function runGate$1(checks, purpose, options) {
	return require_core.runGateWith(createShellExec$1(), checks, purpose, options);
}
/**
* Runs a baseline that must be red, then rounds of work and evaluation until the gate is green, in a real shell
* unless `options.exec` is given. It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
*/
function runGatedFusion$1(options) {
	return require_core.runGatedFusionWith({
		exec: createShellExec$1(),
		fingerprint: fingerprintFiles
	}, options);
}
// target/entries/node-index.inline.js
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
const createShellExec = /* @__PURE__ */ require_core.needing(createShellExec$1, { gate: __wasm_gate_inline_js.default });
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
const runGate = /* @__PURE__ */ require_core.needing(runGate$1, { gate: __wasm_gate_inline_js.default });
const runGatedFusion = /* @__PURE__ */ require_core.needing(runGatedFusion$1, { gate: __wasm_gate_inline_js.default });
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
const settle = /* @__PURE__ */ require_core.needing(require_core.settle, { approval: __wasm_approval_inline_js.default });
const settledByDecider = /* @__PURE__ */ require_core.needing(require_core.settledByDecider, { approval: __wasm_approval_inline_js.default });
const shouldContinueMissionChain = /* @__PURE__ */ require_core.needing(require_core.shouldContinueMissionChain, { mission: __wasm_mission_inline_js.default });
const verbatimFailures = /* @__PURE__ */ require_core.needing(require_core.verbatimFailures, {
	gate: __wasm_gate_inline_js.default,
	screen: __wasm_screen_inline_js.default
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
exports.createShellExec = createShellExec;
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
exports.settle = settle;
exports.settledByDecider = settledByDecider;
exports.shouldContinueMissionChain = shouldContinueMissionChain;
exports.verbatimFailures = verbatimFailures;
