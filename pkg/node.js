import { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError, BoundedOutput, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, abortedError, after, aggregateMissionResults, auditLog, checkApprovalStore, classifyExecutorOutcome, codedError, core, createApprovalGate, createMemoryStore, createMissionResult, createScreens, decidersNote, designGate, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, haltsBatch, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, members, messageForModel, messageOf, missionResultSchema, onAbort, optional, parseGateDesign, readExecOptions, reading, runGateWith, runGatedFusionWith, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, text, verbatimFailures } from "./chunks/core.js";
import { existsSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { spawn } from "node:child_process";
// src/js/node/watchdog.ts
const SCRIPT = "while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- \"-$group\"; done";
const IDLE_MS = 1e3;
const groups = /* @__PURE__ */ new Set();
let watchdog;
let idleTimer;
function start() {
	const child = spawn("/bin/sh", ["-c", SCRIPT], {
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
// src/js/node/process.ts
/** What a program wrote before it exited is already in the pipe; this is the time to collect it. */
const DRAIN_MS = 20;
function launchError(program, cwd, cause) {
	let isFolder = false;
	try {
		isFolder = statSync(cwd).isDirectory();
	} catch {}
	return isFolder ? codedError("launch_failed", `${program} could not start: ${messageOf(cause)}`, { cause }) : codedError("cwd_missing", `cwd is not an existing folder: ${cwd}`, { cause });
}
/** Resolves once the pipes have closed, or have been read empty while a process outside the group holds them. */
function drained(child, closed) {
	return new Promise((resolve) => {
		const cancel = after(DRAIN_MS, () => setImmediate(resolve));
		closed.then(cancel).then(resolve);
	}).then(() => {
		for (const pipe of [
			child.stdin,
			child.stdout,
			child.stderr
		]) pipe?.destroy();
	});
}
async function runProcess(program, args, { cwd, env, timeoutMs, signal, input, onStdout, onStderr }) {
	if (signal?.aborted) throw abortedError(signal);
	const cleanUps = [];
	let timedOut = false;
	let ending;
	try {
		const stdin = input === void 0 ? "ignore" : "pipe";
		const [child, killGroup] = superviseGroup(() => spawn(program, args, {
			cwd,
			env,
			detached: true,
			stdio: [
				stdin,
				"pipe",
				"pipe"
			]
		}));
		const cancelDeadline = after(timeoutMs, () => {
			timedOut = true;
			killGroup();
		});
		cleanUps.push(cancelDeadline, onAbort(signal, killGroup));
		child.stdin?.on("error", () => {}).end(input);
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
	if (signal?.aborted) throw abortedError(signal);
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
// src/js/node/shell.ts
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
	return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder)).map((folder) => join(folder, "bash")).find((path) => existsSync(path)) ?? "/bin/sh";
}
function readVariables(value, name) {
	members(value, name, {});
	const entries = reading(name, () => Object.entries(value));
	return Object.fromEntries(entries.map(([key, it]) => [key, optional(text)(it, `${name}.${key}`)]));
}
function withoutSecrets() {
	const variables = { ...process.env };
	for (const name of core("withheldVariables", Object.entries(variables))) delete variables[name];
	return variables;
}
/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
function createShellExec(options = {}) {
	let { shell, env } = members(options, "options", {
		shell: optional(text),
		env: optional(readVariables)
	});
	return async (command, execOptions) => {
		const script = `exec 2>&1; ${text(command, "command")}`;
		const { maxOutputChars, ...limits } = readExecOptions(execOptions);
		const output = new BoundedOutput(maxOutputChars);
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
// src/js/node/index.ts
/** Runs every check once, in order, in a real shell unless `options.exec` is given. */
function runGate(checks, purpose, options) {
	return runGateWith(createShellExec(), checks, purpose, options);
}
/**
* Runs a baseline that must be red, then rounds of work and evaluation until the gate is green, in a real shell
* unless `options.exec` is given. It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
*/
function runGatedFusion(options) {
	return runGatedFusionWith(createShellExec(), options);
}
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, aggregateMissionResults, auditLog, checkApprovalStore, classifyExecutorOutcome, createApprovalGate, createMemoryStore, createMissionResult, createScreens, createShellExec, decidersNote, designGate, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, haltsBatch, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, messageForModel, missionResultSchema, parseGateDesign, runGate, runGatedFusion, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, verbatimFailures };
