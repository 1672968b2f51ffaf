import { BoundedOutput, abortedError, after, codedError, entriesOf, gateWasm, messageOf, onAbort, optional, readExecOptions, runGateWith, runGatedFusionWith, settings, text } from "./core.js";
import { createHash } from "node:crypto";
import { createReadStream, existsSync, statSync } from "node:fs";
import { lstat, readdir, realpath, stat } from "node:fs/promises";
import { delimiter, isAbsolute, join, relative, resolve } from "node:path";
import { spawn } from "node:child_process";
// js/node/watchdog.ts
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
// js/node/process.ts
/** What a program wrote before it exited is already in the pipe; this is the time to collect it. */
const DRAIN_MS = 20;
function missingCwd(cwd, cause) {
	return codedError("cwd_missing", `cwd is not an existing folder: ${cwd}`, { cause });
}
function launchError(program, cwd, cause) {
	let isFolder = false;
	try {
		isFolder = statSync(cwd).isDirectory();
	} catch {}
	return isFolder ? codedError("launch_failed", `${program} could not start: ${messageOf(cause)}`, { cause }) : missingCwd(cwd, cause);
}
/** Resolves once the pipes have closed, or have been read empty while a process outside the group holds them. */
function drained(child, closed) {
	return new Promise((resolve) => {
		const cancel = after(DRAIN_MS, () => setImmediate(resolve));
		closed.then(cancel).then(resolve);
	}).then(() => {
		for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
	});
}
async function runProcess(program, args, { cwd, env, timeoutMs, signal, stdin, onStdout, onStderr }) {
	if (signal?.aborted) throw abortedError(signal);
	const cleanUps = [];
	let timedOut = false;
	let ending;
	try {
		const [child, killGroup] = superviseGroup(() => spawn(program, args, {
			cwd,
			env,
			detached: true,
			stdio: [
				stdin ?? "ignore",
				"pipe",
				"pipe"
			]
		}));
		const cancelDeadline = after(timeoutMs, () => {
			timedOut = true;
			killGroup();
		});
		cleanUps.push(cancelDeadline, onAbort(signal, killGroup));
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
// js/node/fingerprint.ts
const MAX_PATHS = 2e5;
async function contentDigest(file, signal) {
	const hash = createHash("sha256");
	for await (const chunk of createReadStream(file, { signal })) hash.update(chunk);
	return hash.digest("hex");
}
/** What can't be read, such as a dangling link, is known by when it last changed. */
async function describeUnreadable(path, error) {
	const found = await lstat(path).catch(() => void 0);
	if (found === void 0 && path.includes("�")) throw codedError("invalid_argument", `${path} can't be protected, since its name is not UTF-8`);
	return [
		`unreadable ${error.code} ${found?.ctimeMs}`,
		path,
		[]
	];
}
/** Digests each protected file and folder. A link counts both as where it points and as what is there. */
const fingerprintFiles = async ({ cwd, protect, signal }) => {
	const top = await realpath(cwd).catch((cause) => Promise.reject(missingCwd(cwd, cause)));
	const digests = /* @__PURE__ */ new Map();
	/** What is at a path, and the names in it if it is a folder. */
	async function look(path, ancestors) {
		const real = await realpath(path);
		const place = relative(top, real);
		const found = await stat(real);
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
			ancestors.includes(real) ? [] : await readdir(real)
		];
	}
	async function visit(path, ancestors) {
		signal?.throwIfAborted();
		if (digests.size >= MAX_PATHS) throw codedError("invalid_argument", `protect covers more than ${MAX_PATHS} paths`);
		const [digest, real, names] = await look(path, ancestors).catch((error) => describeUnreadable(path, error));
		digests.set(relative(top, path) || ".", digest);
		for (const name of names) await visit(join(path, name), [...ancestors, real]);
	}
	for (const given of protect) {
		const path = resolve(top, relative(resolve(cwd), resolve(cwd, given)));
		if (await lstat(path).catch(() => false)) await visit(path, []);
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
	return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder)).map((folder) => join(folder, "bash")).find((path) => existsSync(path)) ?? "/bin/sh";
}
function readVariables(value, name) {
	return Object.fromEntries(entriesOf(value, name).map(([key, it]) => [key, optional(text)(it, `${name}.${key}`)]));
}
function withoutSecrets() {
	const variables = { ...process.env };
	for (const name of gateWasm.call("withheldVariables", Object.entries(variables))) delete variables[name];
	return variables;
}
/** An `exec` that runs each check in a real shell, without the host's secrets. It is no sandbox. */
function createShellExec(options = {}) {
	let { shell, env } = settings(options, "options", {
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
// js/node/index.ts
/** Runs every check once, in order, in a real shell unless `options.exec` is given. */
function runGate(checks, purpose, options) {
	return runGateWith(createShellExec(), checks, purpose, options);
}
/**
* Runs a baseline that must be red, then rounds of work and evaluation until the gate is green, in a real shell
* unless `options.exec` is given. It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
*/
function runGatedFusion(options) {
	return runGatedFusionWith({
		exec: createShellExec(),
		fingerprint: fingerprintFiles
	}, options);
}
export { createShellExec, findShell, runGate, runGatedFusion, runProcess };
