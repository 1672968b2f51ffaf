// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
const require_core = require("./core.js");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_fs_promises = require("node:fs/promises");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_net = require("node:net");
let node_os = require("node:os");
let node_stream = require("node:stream");
let node_util = require("node:util");
node_util = __toESM(node_util, 1);
// js/node/pipes.ts
const MAX_BATCH = 32;
let batch = 4;
const spare = [];
function refill() {
	batch = Math.min(batch * 2, MAX_BATCH);
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "gatewright-pipes-"));
	try {
		const paths = Array.from({ length: batch }, (_, index) => (0, node_path.join)(folder, String(index)));
		(0, node_child_process.execFileSync)("mkfifo", paths, {
			env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
			stdio: "ignore"
		});
		for (const path of paths) spare.push([(0, node_fs.openSync)(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK), (0, node_fs.openSync)(path, node_fs.constants.O_WRONLY)]);
	} finally {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	}
}
function readerOf(fd) {
	const { Bun } = globalThis;
	if (Bun === void 0) return new node_net.Socket({
		fd,
		readable: true,
		writable: false
	});
	return node_stream.Readable.fromWeb(Bun.file(fd).stream()).once("close", () => (0, node_fs.closeSync)(fd));
}
function pipeOf([reader, writer]) {
	let stream;
	return {
		writer,
		handOver() {
			stream = readerOf(reader);
			(0, node_fs.closeSync)(writer);
			return stream;
		},
		close: () => stream ? stream.destroy() : [reader, writer].forEach(node_fs.closeSync)
	};
}
function takePipes(count) {
	try {
		if (spare.length < count) refill();
	} catch {
		return [];
	}
	return spare.splice(0, count).map(pipeOf);
}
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
const DRAIN_MS = 20;
function requirePosix() {
	if (process.platform !== "win32") return;
	throw require_core.codedError("unsupported_platform", "running checks and tests needs a POSIX shell and process groups, which Windows lacks: use WSL, or pass your own exec. The screens, the approval gate, audit and the dashboard work here");
}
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
function listen(pipe, listener) {
	let isOver = false;
	const closed = new Promise((resolve) => pipe.once("close", resolve).on("error", () => {}));
	pipe.setEncoding("utf8").on("data", (text) => {
		const answer = listener(text);
		if (isOver || !require_core.isThenable(answer)) return;
		pipe.pause();
		answer.then(() => pipe.resume());
	});
	return () => new Promise((resolve) => {
		isOver = true;
		pipe.resume();
		const cancel = require_core.after(DRAIN_MS, () => setImmediate(resolve));
		closed.then(cancel).then(resolve);
	});
}
async function runProcess(program, args, { cwd, env, timeoutMs, signal, stdin, onStdout, onStderr }) {
	if (signal?.aborted) throw require_core.abortedError(signal);
	requirePosix();
	const cleanUps = [];
	let timedOut = false;
	let ending;
	try {
		const listeners = [.../* @__PURE__ */ new Set([onStdout, onStderr])];
		const pipes = takePipes(listeners.length);
		cleanUps.push(...pipes.map((pipe) => pipe.close));
		const stdio = [
			stdin ?? "ignore",
			pipes[0]?.writer ?? "pipe",
			pipes.at(-1)?.writer ?? "pipe"
		];
		const [file, words] = pipes.length === 0 && listeners.length === 1 ? ["/bin/sh", [
			"-c",
			"exec \"$0\" \"$@\" 2>&1",
			program,
			...args
		]] : [program, args];
		const [child, killGroup] = superviseGroup(() => (0, node_child_process.spawn)(file, words, {
			cwd,
			env,
			detached: true,
			stdio
		}));
		const streams = pipes.length > 0 ? pipes.map((pipe) => pipe.handOver()) : [child.stdout, child.stderr];
		cleanUps.push(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()));
		const drains = streams.flatMap((stream, index) => stream ? [listen(stream, listeners[index] ?? onStdout)] : []);
		const cancelDeadline = require_core.after(timeoutMs, () => {
			timedOut = true;
			killGroup();
		});
		cleanUps.push(cancelDeadline, require_core.onAbort(signal, killGroup));
		ending = await new Promise((resolve, reject) => child.on("error", reject).once("exit", (...it) => resolve(it)));
		cancelDeadline();
		killGroup();
		await Promise.all(drains.map((drain) => drain()));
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
const MAX_BUSY_MS = 50;
const OF_THE_PATH = /* @__PURE__ */ new Set([
	"ENOENT",
	"ENOTDIR",
	"EACCES",
	"EPERM",
	"ELOOP",
	"ENAMETOOLONG",
	"ENXIO"
]);
const GLOB = /[*?[{]/;
const listed = (items) => items.map((it) => `${it}\0`).join("");
const inside = (folder) => folder === "" || folder === "." ? "" : `${folder}/`;
function unlessUnreadable(work, onError) {
	try {
		return work();
	} catch (error) {
		const { code = "" } = error;
		if (!OF_THE_PATH.has(code)) throw error;
		onError?.(code);
		return;
	}
}
var Walk = class {
	top;
	named;
	ignore;
	signal;
	digests = Object.create(null);
	#count = 0;
	#busySince = performance.now();
	#buffer = Buffer.allocUnsafe(1 << 18);
	#folders = /* @__PURE__ */ new Set();
	#links = [];
	constructor(top, named, ignore, signal) {
		this.top = top;
		this.named = named;
		this.ignore = ignore;
		this.signal = signal;
	}
	#note(path, digest) {
		if (++this.#count > MAX_PATHS) throw require_core.codedError("invalid_argument", `protect covers more than ${MAX_PATHS} paths`);
		this.digests[path] = digest;
	}
	async #letOthersRun() {
		await (0, node_timers_promises.setImmediate)();
		this.signal?.throwIfAborted();
		this.#busySince = performance.now();
	}
	get #hasRunLong() {
		return performance.now() - this.#busySince > MAX_BUSY_MS;
	}
	#try(path, work) {
		return unlessUnreadable(work, (code) => {
			const found = unlessUnreadable(() => (0, node_fs.lstatSync)((0, node_path.resolve)(this.top, path)));
			if (found === void 0 && path.includes("�")) throw require_core.codedError("invalid_argument", `${path} can't be protected, since its name is not UTF-8`);
			this.#note(path, `unreadable ${code} ${found?.ctimeMs}`);
		});
	}
	#file(path, real, place) {
		this.#try(path, () => {
			const handle = (0, node_fs.openSync)(real, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK);
			try {
				const [hash, { mode, size }] = [(0, node_crypto.createHash)("sha256"), (0, node_fs.fstatSync)(handle)];
				for (let done = 0, length = 1; done < size && length > 0; done += length) {
					length = (0, node_fs.readSync)(handle, this.#buffer, 0, this.#buffer.length, null);
					hash.update(this.#buffer.subarray(0, length));
				}
				this.#note(path, `${place} ${mode & 73} ${hash.digest("hex")}`);
			} finally {
				(0, node_fs.closeSync)(handle);
			}
		});
	}
	#entriesOf(path, real) {
		const entries = (0, node_fs.readdirSync)(real, { withFileTypes: true });
		const names = listed(entries.map((it) => it.name));
		return [
			entries,
			names,
			require_core.gateWasm.run((wasm) => wasm.ignoredIn(inside(path), names, this.named, this.ignore))
		];
	}
	async #folder(path, real, place) {
		const found = this.#folders.has(real) ? [] : this.#try(path, () => this.#entriesOf(path, real));
		if (found === void 0) return;
		this.#folders.add(real);
		this.#note(path, `${place} folder`);
		const [entries = [], , isIgnored] = found;
		const [inPath, inPlace] = [inside(path), inside(place)];
		for (const [index, entry] of entries.entries()) {
			const { name } = entry;
			if (this.#hasRunLong) await this.#letOthersRun();
			if (isIgnored?.[index]) this.#note(inPath + name, "ignored");
			else if (entry.isFile()) this.#file(inPath + name, `${real}/${name}`, inPlace + name);
			else if (entry.isDirectory()) await this.#folder(inPath + name, `${real}/${name}`, inPlace + name);
			else this.#links.push(inPath + name);
		}
	}
	async visit(path) {
		const real = this.#try(path, () => node_fs.realpathSync.native((0, node_path.resolve)(this.top, path)));
		const found = real === void 0 ? void 0 : this.#try(path, () => (0, node_fs.statSync)(real));
		if (real === void 0 || found === void 0) return;
		if (this.#hasRunLong) await this.#letOthersRun();
		const place = (0, node_path.relative)(this.top, real);
		if (found.isFile()) this.#file(path, real, place);
		else if (found.isDirectory()) await this.#folder(path, real, place);
		else this.#note(path, `${place} special`);
	}
	async search(glob, folder, depth) {
		const [entries = [], names = "", isIgnored] = unlessUnreadable(() => this.#entriesOf(folder, (0, node_path.resolve)(this.top, folder))) ?? [];
		const matches = require_core.gateWasm.run((wasm) => wasm.matchesIn(inside(folder), names, glob));
		for (const [index, entry] of entries.entries()) {
			const path = inside(folder) + entry.name;
			const isShut = depth === 1e400 && (!entry.isDirectory() || /^(\.git|node_modules)$/.test(entry.name) && !glob.includes(entry.name));
			if (this.#hasRunLong) await this.#letOthersRun();
			if (isIgnored?.[index]) continue;
			if (matches[index]) await this.visit(path);
			else if (depth > 1 && !isShut && !entry.isFile()) await this.search(glob, path, depth - 1);
		}
	}
	async followLinks() {
		for (const path of this.#links) await this.visit(path);
	}
};
const fingerprintFiles = async ({ cwd, protect, protectIgnore = [], signal }) => {
	const top = await (0, node_fs_promises.realpath)(cwd).catch((cause) => Promise.reject(missingCwd(cwd, cause)));
	const walk = new Walk(top, listed(require_core.fromCwd(cwd, protect)), listed(require_core.fromCwd(cwd, protectIgnore)), signal);
	for (const given of protect) {
		const path = (0, node_path.relative)((0, node_path.resolve)(cwd), (0, node_path.resolve)(cwd, given)) || ".";
		if (unlessUnreadable(() => (0, node_fs.lstatSync)((0, node_path.resolve)(top, path)))) await walk.visit(path);
		const steps = path.split("/");
		const fixed = steps.findIndex((step) => GLOB.test(step));
		if (fixed >= 0) await walk.search(path, steps.slice(0, fixed).join("/"), path.includes("**") ? 1e400 : steps.length - fixed);
	}
	await walk.followLinks();
	signal?.throwIfAborted();
	return walk.digests;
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
function findProgram(name) {
	return (process.env.PATH ?? "").split(node_path.delimiter).filter((folder) => (0, node_path.isAbsolute)(folder)).map((folder) => (0, node_path.join)(folder, name)).find((path) => (0, node_fs.existsSync)(path));
}
const findShell = () => findProgram("bash") ?? "/bin/sh";
function readVariables(value, name) {
	return Object.fromEntries(require_core.entriesOf(value, name).map(([key, it]) => [key, require_core.optional(require_core.text)(it, `${name}.${key}`)]));
}
function isPlainSh(shell, isChosen) {
	const name = (0, node_path.basename)((0, node_path.isAbsolute)(shell) && (0, node_fs.existsSync)(shell) ? (0, node_fs.realpathSync)(shell) : shell);
	return isChosen ? /^(dash|ash|busybox)$/.test(name) : (0, node_path.basename)(shell) === "sh" && name !== "bash";
}
function createShellExec(options = {}) {
	const given = require_core.settings(options, "options", {
		shell: require_core.optional(require_core.text),
		env: require_core.optional(readVariables),
		onRun: require_core.optional(require_core.callback)
	});
	let shell = given.shell;
	return async (command, execOptions) => {
		const script = require_core.text(command, "command");
		const { maxOutputChars, ...limits } = require_core.readExecOptions(execOptions);
		shell ??= findShell();
		const misread = isPlainSh(shell, given.shell !== void 0) && require_core.gateWasm.call("misreadBySh", script);
		if (misread) throw require_core.codedError("needs_bash", `the check uses ${misread}, but its shell is ${shell}, which is not bash; install bash, or keep to POSIX`);
		const hosts = { ...process.env };
		const secrets = require_core.gateWasm.call("withheldVariables", Object.entries(hosts));
		const env = {
			...hosts,
			...Object.fromEntries(secrets.map((name) => [name, void 0])),
			...UNATTENDED,
			CI: hosts.CI || UNATTENDED.CI,
			...given.env
		};
		const imposed = Object.keys(UNATTENDED).filter((name) => env[name] !== hosts[name] && !(name in (given.env ?? {})));
		given.onRun?.({
			shell,
			withheld: secrets.filter((name) => !(name in (given.env ?? {}))).sort(),
			changed: imposed
		});
		const output = new require_core.BoundedOutput(maxOutputChars);
		const collect = (chunk) => output.add(chunk);
		return {
			...await runProcess(shell, ["-c", script], {
				...limits,
				env,
				onStdout: collect,
				onStderr: collect
			}),
			output: output.toString()
		};
	};
}
// js/node/variables.ts
const VARIABLE_FILE = /(^|\/)(\.env(\.[^/]*|rc)?|[^/]*\.env|\.dev\.vars[^/]*)(?<!\.(example|sample|template|dist))$/;
const MAX_FILE_BYTES = 1 << 20;
const holdsVariables = (path) => VARIABLE_FILE.test(path);
function textOf(file) {
	try {
		const stats = (0, node_fs.statSync)(file);
		return stats.isFile() && stats.size <= MAX_FILE_BYTES ? new TextDecoder().decode((0, node_fs.readFileSync)(file)) : "";
	} catch {
		return "";
	}
}
function variablesOf(environment, files = []) {
	return [environment, ...files.map((file) => node_util.default.parseEnv(textOf(file).replace(/\r(?!\n)/g, "\n")))].flatMap((it) => Object.entries(it)).filter((it) => it[1] !== void 0);
}
// js/node/removal.ts
function remove(path) {
	try {
		(0, node_fs.rmSync)(path, {
			recursive: true,
			force: true
		});
	} catch {
		unlock((0, node_path.dirname)(path));
		(0, node_fs.rmSync)(path, {
			recursive: true,
			force: true
		});
	}
}
function unlock(path) {
	(0, node_child_process.spawnSync)("find", [
		path,
		"-type",
		"d",
		"!",
		"-perm",
		"-700",
		"-exec",
		"chmod",
		"u+rwx",
		"{}",
		";"
	]);
}
const isBehindALink = (path) => (0, node_fs.existsSync)((0, node_path.dirname)(path)) && (0, node_fs.realpathSync)((0, node_path.dirname)(path)) !== (0, node_path.dirname)(path);
const SWEEP = `while IFS= read -r path; do set -- "$@" "$path"; done
  for path; do cd -P "\${path%/*}" && [ "$PWD" = "\${path%/*}" ] && rm -rf -- "$path"; done`;
var Perishables = class {
	#paths = /* @__PURE__ */ new Set();
	#sweeper = (0, node_child_process.spawn)("/bin/sh", ["-c", SWEEP], {
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		]
	});
	constructor() {
		this.#sweeper.on("error", () => {}).unref();
		this.#sweeper.stdin.on("error", () => {}).unref?.();
	}
	add(path) {
		if (!this.#paths.has(path) && !path.includes("\n")) this.#sweeper.stdin.write(`${path}\n`);
		this.#paths.add(path);
	}
	removeAll() {
		for (const path of this.#paths) if (!isBehindALink(path)) remove(path);
		this.#sweeper.kill("SIGKILL");
	}
};
const stateHome = () => (0, node_path.join)(process.env.XDG_STATE_HOME || (0, node_path.join)((0, node_os.homedir)(), ".local/state"), "gatewright");
function privateFolder(name = "gatewright") {
	requirePosix();
	const uid = process.getuid?.();
	const folder = (0, node_path.join)((0, node_fs.realpathSync)((0, node_os.tmpdir)()), `${name}-${uid}`);
	(0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	});
	const found = (0, node_fs.lstatSync)(folder);
	if (found.isDirectory() && found.uid === uid && (found.mode & 63) === 0) return folder;
	throw require_core.codedError("unsafe_folder", `${folder} is open to other users; remove it, or set TMPDIR to another folder`);
}
// js/node/verify/git/git.ts
const SETTINGS$1 = [
	"core.hooksPath=/dev/null",
	"core.fsmonitor=false",
	"core.untrackedCache=false",
	"core.ignoreStat=false",
	"core.sparseCheckout=false",
	"core.splitIndex=false",
	"core.safecrlf=false",
	"index.sparse=false",
	"submodule.recurse=false",
	"lfs.skipDownloadErrors=true"
].flatMap((setting) => ["-c", setting]);
const LOCATIONS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;
function unaimedEnvironment() {
	return Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATIONS.test(name)));
}
var Git = class Git {
	cwd;
	#variables;
	constructor(cwd, variables = {}) {
		this.cwd = cwd;
		this.#variables = variables;
	}
	with(variables, cwd = this.cwd) {
		return new Git(cwd, {
			...this.#variables,
			...variables
		});
	}
	storingIn(folder, others) {
		const alternates = others.map((it) => JSON.stringify(it)).join(node_path.delimiter);
		return this.with({
			GIT_OBJECT_DIRECTORY: folder,
			GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates
		});
	}
	bytes(args, input = "") {
		return new Promise((succeed, fail) => {
			const env = {
				...unaimedEnvironment(),
				GIT_OPTIONAL_LOCKS: "0",
				GIT_TERMINAL_PROMPT: "0",
				...this.#variables
			};
			const { GIT_OBJECT_DIRECTORY: objects } = this.#variables;
			const storage = objects === void 0 ? [] : ["-c", `lfs.storage=${(0, node_path.resolve)(objects, "../lfs")}`];
			const child = (0, node_child_process.spawn)("git", [
				...SETTINGS$1,
				...storage,
				...args
			], {
				cwd: this.cwd,
				env
			});
			const [output, errors] = [[], []];
			child.stdout.on("data", (chunk) => output.push(chunk));
			child.stderr.on("data", (chunk) => errors.push(chunk));
			child.stdin.on("error", () => {}).end(input);
			child.on("error", (cause) => fail(require_core.codedError("git_failed", `git could not start: ${require_core.messageOf(cause)}`, { cause })));
			child.on("close", (status) => {
				if (status === 0) succeed(Buffer.concat(output));
				else fail(require_core.codedError("git_failed", `git ${args[0]} failed: ${Buffer.concat(errors).toString().trim().replaceAll("\n", " ")}`));
			});
		});
	}
	async text(args, input) {
		return (await this.bytes(args, input)).toString().replace(/\n$/, "");
	}
	ask(args) {
		return this.text(args).catch(() => void 0);
	}
	commitOf(name) {
		return this.ask([
			"rev-parse",
			"--verify",
			"--quiet",
			"--end-of-options",
			`${name}^{commit}`
		]);
	}
	async records(args) {
		return (await this.bytes(args)).toString("latin1").split("\0").slice(0, -1);
	}
	async feed(args, records) {
		if (records.length > 0) await this.bytes(args, Buffer.from(`${records.join("\0")}\0`, "latin1"));
	}
};
const asText = (raw) => /[\x80-\xff]/.test(raw) ? Buffer.from(raw, "latin1").toString() : raw;
const asRaw = (text) => Buffer.from(text).toString("latin1");
async function findRepository(cwd) {
	const questions = [
		"--show-toplevel",
		"--show-prefix",
		"--absolute-git-dir",
		...[
			"objects",
			"index",
			"shallow",
			"info/exclude"
		].flatMap((path) => ["--git-path", path]),
		"--show-object-format"
	];
	const [root = "", folder = "", gitDir = "", objects = "", index = "", shallow = "", excludes = "", objectFormat = "", isShallow] = (await new Git(cwd).text([
		"rev-parse",
		...questions,
		"--is-shallow-repository"
	]).catch((cause) => {
		throw require_core.codedError("no_repository", `verify needs a git checkout, and found none at ${cwd}: ${require_core.messageOf(cause)}`, { cause });
	})).split("\n");
	const here = (0, node_fs.realpathSync)(cwd);
	return {
		root,
		folder,
		gitDir,
		objects: (0, node_path.resolve)(here, objects),
		index: (0, node_path.resolve)(here, index),
		shallow: (0, node_path.resolve)(here, shallow),
		excludes: (0, node_path.resolve)(here, excludes),
		objectFormat,
		isShallow: isShallow === "true"
	};
}
// js/node/verify/trees/disk.ts
const DEFAULT_LIMIT_GB = 20;
const GB = 1e9;
const LEAST_FREE_BYTES = 1 << 20;
const TIGHT_BYTES = GB;
const COMPLAINTS = [
	"ENOSPC",
	"No space left on device",
	"no space left on device",
	"quota exceeded",
	"EDQUOT"
];
const inGigabytes = (bytes) => `${Number((bytes / GB).toPrecision(3))} GB`;
function diskLimit() {
	const given = process.env.GATEWRIGHT_DISK_GB || String(DEFAULT_LIMIT_GB);
	if (Number(given) > 0) return Number(given) * GB;
	throw require_core.argumentError(`GATEWRIGHT_DISK_GB must be a number above 0, not ${require_core.describe(given)}`);
}
function diskFull(cause) {
	return require_core.codedError("disk_full", `the temporary folder, ${(0, node_os.tmpdir)()}, is full. Free some space, as with gatewright clean, or set TMPDIR to a folder on a larger disk`, { cause });
}
const complains = (text) => COMPLAINTS.some((it) => text.includes(it));
function requireSpace(folder, report) {
	const { bavail, bsize, files, ffree } = (0, node_fs.statfsSync)(folder);
	const free = files > 0 && ffree === 0 ? 0 : bavail * bsize;
	if (free < LEAST_FREE_BYTES || free < TIGHT_BYTES && complains(report ?? "")) throw diskFull();
}
function withItsCure(error) {
	const { cause } = Object(error);
	if (["disk_full", "no_sandbox"].includes(String(Object(cause).code))) return cause;
	const { code } = Object(error);
	return code !== "disk_full" && code !== "setup_failed" && complains(require_core.messageOf(error)) ? diskFull(error) : error;
}
// js/node/verify/trees/slot.ts
const sandboxedTrees = () => (0, node_path.join)(stateHome(), "trees");
function stateFolder(root, isSandboxed) {
	if (isSandboxed) (0, node_fs.mkdirSync)(sandboxedTrees(), {
		recursive: true,
		mode: 448
	});
	const parent = isSandboxed ? (0, node_fs.realpathSync)(sandboxedTrees()) : privateFolder();
	const folder = (0, node_path.join)(parent, (0, node_crypto.createHash)("sha256").update(root).digest("hex").slice(0, 16));
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	(0, node_fs.utimesSync)(folder, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
	claim((0, node_path.join)(folder, "checkout"), root);
	return folder;
}
function claim(path, holder) {
	try {
		(0, node_fs.symlinkSync)(holder, path);
		return true;
	} catch (error) {
		if (["EEXIST", "ENOENT"].includes(error.code ?? "")) return false;
		throw error;
	}
}
const namespace = () => (0, node_fs.existsSync)("/proc/self/ns/pid") ? (0, node_fs.readlinkSync)("/proc/self/ns/pid") : "";
const LONGEST_HELD_MS = 864e5;
function isHeld(lock) {
	const [pid, its = namespace()] = (0, node_fs.readlinkSync)(lock).split(" ");
	if (its !== namespace()) return Date.now() - (0, node_fs.lstatSync)(lock).mtimeMs < LONGEST_HELD_MS;
	try {
		return process.kill(Number(pid), 0);
	} catch (error) {
		return error.code === "EPERM";
	}
}
function lock(slot) {
	for (let link = 0;; link++) {
		const path = (0, node_path.join)(slot, `lock-${link}`);
		if (claim(path, `${process.pid} ${namespace()}`)) return true;
		try {
			if (isHeld(path)) return false;
		} catch {
			return false;
		}
	}
}
function lockSlot(folder) {
	if (!lock(folder)) return void 0;
	const links = (0, node_fs.readdirSync)(folder).flatMap((name) => /^lock-(\d+)$/.exec(name)?.[1] ?? []);
	const own = (0, node_path.join)(folder, `lock-${Math.max(...links.map(Number))}`);
	const dissolve = () => {
		const aside = `${folder}-${(0, node_crypto.randomUUID)()}`;
		(0, node_fs.renameSync)(folder, aside);
		(0, node_fs.rmSync)(aside, {
			recursive: true,
			force: true
		});
	};
	return {
		folder,
		release: () => (0, node_fs.rmSync)(own, { force: true }),
		dissolve
	};
}
function takeSlot(state, kind) {
	for (let number = 0;; number++) {
		const folder = (0, node_path.join)(state, `${kind}${kind && "-"}${number}`);
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		const slot = lockSlot(folder);
		if (slot) return slot;
	}
}
// js/node/verify/trees/upkeep.ts
const KEPT_MS = 6048e5;
const CACHE_FOLDER = "runs";
function bytesIn(folder) {
	return (Number.parseInt((0, node_child_process.spawnSync)("du", ["-sk", folder], { encoding: "utf8" }).stdout, 10) || 0) * 1024;
}
function releaseMeasured(slot) {
	try {
		(0, node_fs.writeFileSync)((0, node_path.join)(slot.folder, "size"), String(bytesIn(slot.folder)));
	} finally {
		slot.release();
	}
}
function sizeOf(folder) {
	if ((0, node_path.basename)(folder) === CACHE_FOLDER) return (0, node_fs.readdirSync)(folder).reduce((sum, name) => sum + (0, node_fs.lstatSync)((0, node_path.join)(folder, name)).size, 0);
	const noted = (0, node_path.join)(folder, "size");
	return (0, node_fs.existsSync)(noted) ? Number((0, node_fs.readFileSync)(noted, "utf8")) || 0 : bytesIn(folder);
}
function keptFor(state) {
	try {
		const isOrphan = !(0, node_fs.existsSync)((0, node_path.join)(state, "checkout"));
		return (0, node_fs.readdirSync)(state, { withFileTypes: true }).filter((it) => it.isDirectory()).map((it) => (0, node_path.join)(state, it.name)).map((folder) => ({
			folder,
			isOrphan,
			bytes: sizeOf(folder),
			usedAtMs: (0, node_fs.lstatSync)(folder).mtimeMs
		}));
	} catch {
		return [];
	}
}
function free({ folder, bytes }) {
	try {
		const slot = lockSlot(folder);
		if (slot === void 0) return 0;
		for (const name of (0, node_fs.readdirSync)(folder)) if (!name.startsWith("lock-")) remove((0, node_path.join)(folder, name));
		slot.dissolve();
		return bytes;
	} catch {
		return 0;
	}
}
function tidyTrees(limit = diskLimit()) {
	const states = [privateFolder(), sandboxedTrees()].filter((it) => (0, node_fs.existsSync)(it)).flatMap((parent) => (0, node_fs.readdirSync)(parent).map((name) => (0, node_path.join)(parent, name)));
	const all = states.flatMap(keptFor).sort((a, b) => a.usedAtMs - b.usedAtMs);
	const total = all.reduce((sum, it) => sum + it.bytes, 0);
	let freed = 0;
	for (const it of all) if (it.isOrphan || Date.now() - it.usedAtMs > KEPT_MS || total - freed > limit || limit === 0) freed += free(it);
	const isOld = (state) => Date.now() - (0, node_fs.lstatSync)(state).mtimeMs > KEPT_MS;
	for (const state of states) try {
		if ((0, node_fs.readdirSync)(state).length <= 1 && (isOld(state) || !(0, node_fs.existsSync)((0, node_path.join)(state, "checkout")))) remove(state);
	} catch {}
	return freed;
}
// js/node/verify/exec/environment.ts
const OF_OUR_LAUNCHER = /^(npm_(package_|lifecycle_|command$|config_(call|package|local_prefix)$)|INIT_CWD$|OLDPWD$|PWD$)/;
const INCIDENTAL = /^(_$|SHLVL|TERM|SSH_|TMUX|WINDOW|XDG_SESSION|COLUMNS|LINES|GITHUB_|RUNNER_|CI_|npm_|CLAUDE|CODEX|GEMINI|COPILOT|CURSOR)/;
const MAX_CACHED_RUNS = 20;
function usersEnvironment() {
	return Object.fromEntries(Object.entries(unaimedEnvironment()).filter(([name]) => !OF_OUR_LAUNCHER.test(name)));
}
function lastWritten(path) {
	const stats = (0, node_fs.statSync)(path, { throwIfNoEntry: false });
	if (!stats?.isDirectory()) return [stats?.mtimeMs ?? 0];
	return (0, node_fs.readdirSync)(path).filter((name) => !name.startsWith(".")).map((name) => (0, node_fs.lstatSync)((0, node_path.join)(path, name)).mtimeMs);
}
function fingerprint(checkout, { ignored, dependencies }) {
	const times = ignored.filter((path) => dependencies.includes((0, node_path.basename)(path)) || holdsVariables(path)).map((path) => [path, lastWritten((0, node_path.join)(checkout, path))]);
	const variables = Object.entries(usersEnvironment()).filter(([name]) => !INCIDENTAL.test(name));
	return JSON.stringify([
		process.version,
		times,
		variables.sort()
	]);
}
function runCache(state, checkout, holdings, limits = "") {
	const [folder, salt] = [(0, node_path.join)(state, CACHE_FOLDER), fingerprint(checkout, holdings) + limits];
	const fileOf = (key) => (0, node_path.join)(folder, (0, node_crypto.createHash)("sha256").update(salt).update(key).digest("hex"));
	const orNothing = (work) => {
		try {
			return work();
		} catch {
			return;
		}
	};
	const set = (key, text) => {
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		const draft = (0, node_path.join)(folder, (0, node_crypto.randomUUID)());
		(0, node_fs.writeFileSync)(draft, text);
		(0, node_fs.renameSync)(draft, fileOf(key));
		const newestFirst = (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name)).sort((a, b) => (0, node_fs.statSync)(b).mtimeMs - (0, node_fs.statSync)(a).mtimeMs);
		for (const file of newestFirst.slice(MAX_CACHED_RUNS)) (0, node_fs.rmSync)(file);
	};
	return {
		get: (key) => orNothing(() => (0, node_fs.readFileSync)(fileOf(key), "utf8")),
		set: (key, text) => orNothing(() => set(key, text))
	};
}
// js/node/verify/git/proof-pages.ts
const START = "<!doctype html><html lang=\"en\"><head><meta charset=\"utf-8\"/><meta name=\"generator\" content=\"gatewright verify\"/>";
function isProofPage(path) {
	if (!/\.html?$/i.test(path) || !(0, node_fs.lstatSync)(path, { throwIfNoEntry: false })?.isFile()) return false;
	const [start, file] = [Buffer.alloc(112), (0, node_fs.openSync)(path, "r")];
	try {
		(0, node_fs.readSync)(file, start);
	} finally {
		(0, node_fs.closeSync)(file);
	}
	return start.toString() === START;
}
// js/node/verify/git/snapshot.ts
const SUBMODULE_MODE = "160000";
const LINK_MODE = "120000";
const MAX_READ_BYTES = 8 << 20;
const isSame = (one, other) => one?.id === other?.id && one?.mode === other?.mode;
const removalOf = (path, entry) => ({
	mode: "",
	id: "",
	raw: entry?.raw ?? asRaw(path)
});
function hasOnlyFoldersAbove(root, path) {
	let folder = root;
	return path.split("/").slice(0, -1).every((name) => {
		folder = (0, node_path.join)(folder, name);
		return (0, node_fs.lstatSync)(folder, { throwIfNoEntry: false })?.isDirectory() ?? true;
	});
}
var Store = class {
	repository;
	#folder;
	#sources;
	constructor(repository, folder, others = []) {
		this.repository = repository;
		this.#folder = folder;
		this.#sources = [repository.objects, ...others];
	}
	get objectFolders() {
		return [this.#folder, ...this.#sources];
	}
	git(repository = this.repository) {
		return new Git(repository.root).storingIn(this.#folder, this.#sources);
	}
	async #withIndex(repository, work) {
		const index = (0, node_path.join)(this.#folder, `index-${(0, node_crypto.randomUUID)()}`);
		return work(this.git(repository).with({ GIT_INDEX_FILE: index }), index).finally(() => (0, node_fs.rmSync)(index, { force: true }));
	}
	emptyTree() {
		return this.git().text(["mktree"]);
	}
	edit(tree, entries) {
		return this.#withIndex(this.repository, async (git) => {
			await git.bytes(["read-tree", tree]);
			const records = entries.map(({ mode, id, raw }) => id ? `${mode} ${id}\t${raw}` : `0 ${tree}\t${raw}`);
			await git.feed([
				"update-index",
				"--replace",
				"-z",
				"--index-info"
			], records.sort());
			return git.text(["write-tree", "--missing-ok"]);
		});
	}
	async add(path, contents, mode = "100644") {
		return {
			mode,
			id: await this.git().text([
				"hash-object",
				"-w",
				"--stdin"
			], contents),
			raw: asRaw(path)
		};
	}
	workingTree(repository = this.repository, leftOut = []) {
		const { root } = repository;
		return this.#withIndex(repository, async (git, index) => {
			if ((0, node_fs.existsSync)(repository.index)) (0, node_fs.cpSync)(repository.index, index, { preserveTimestamps: true });
			const overlooked = (await git.records([
				"ls-files",
				"-v",
				"-z"
			])).filter((it) => /^[a-zS]/.test(it));
			const isWanted = (it) => !/^s/i.test(it) || (0, node_fs.existsSync)((0, node_path.join)(root, asText(it.slice(2))));
			const paths = overlooked.filter(isWanted).map((it) => it.slice(2));
			for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"]) await git.feed([
				"update-index",
				flag,
				"-z",
				"--stdin"
			], paths);
			await git.bytes(["add", "--update"]);
			const own = leftOut.map((it) => `/${(0, node_path.relative)(root, it).replace(/[\\*?[]/g, "\\$&")}`);
			const holds = ({ mark }) => mark === null || (0, node_fs.existsSync)((0, node_path.join)(root, mark));
			const exclusions = [...(await require_core.ask("exclusions", null)).filter(holds).map((it) => it.pattern), ...own].map((it) => `--exclude=${it}`);
			const untracked = await git.records([
				"ls-files",
				"--others",
				"--exclude-standard",
				...exclusions,
				"-z"
			]);
			await git.feed([
				"update-index",
				"--add",
				"--replace",
				"-z",
				"--stdin"
			], untracked.filter((it) => !it.endsWith("/") && !isProofPage((0, node_path.join)(root, asText(it)))));
			return git.text(["write-tree", "--missing-ok"]);
		});
	}
	async snapshot(revision, leftOut = [], repository = this.repository) {
		const git = this.git(repository);
		const tree = revision === void 0 ? await this.workingTree(repository, leftOut) : await git.text(["rev-parse", `${revision}^{tree}`]);
		const entries = /* @__PURE__ */ new Map();
		const edits = [];
		for (const record of await git.records([
			"ls-tree",
			"-r",
			"-z",
			tree
		])) {
			const tab = record.indexOf("	");
			const entry = {
				mode: record.slice(0, 6),
				id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
				raw: record.slice(tab + 1)
			};
			if (entry.mode !== SUBMODULE_MODE) entries.set(asText(entry.raw), entry);
			else edits.push(...await this.#filesOfSubmodule(repository, entry, revision === void 0));
		}
		for (const entry of edits) entries.set(asText(entry.raw), entry);
		const links = [...entries.keys()].filter((path) => entries.get(path)?.mode === LINK_MODE);
		return {
			tree: edits.length > 0 ? await this.edit(tree, edits) : tree,
			entries,
			links
		};
	}
	others(working, sides) {
		const { root } = this.repository;
		const theirs = sides.filter((side) => side.tree !== working.tree).flatMap((side) => [...side.entries]);
		const isThere = (path) => (0, node_fs.existsSync)((0, node_path.join)(root, path)) && !(0, node_fs.statSync)((0, node_path.join)(root, path)).isDirectory();
		const absent = theirs.filter(([path]) => !working.entries.has(path));
		const contested = new Map(absent.filter(([path]) => isThere(path)));
		const deleted = absent.filter(([path]) => !(0, node_fs.existsSync)((0, node_path.join)(root, path)) && hasOnlyFoldersAbove(root, path));
		return this.#withIndex(this.repository, async (git) => {
			await git.bytes(["read-tree", working.tree]);
			const records = [...contested, ...deleted].map(([, { mode, id, raw }]) => `${mode} ${id}\t${raw}`);
			await git.feed([
				"update-index",
				"--replace",
				"-z",
				"--index-info"
			], records);
			return [...(await git.records([
				"ls-files",
				"--others",
				"--directory",
				"-z"
			])).map((it) => asText(it).replace(/\/$/, "")), ...contested.keys()];
		});
	}
	async #filesOfSubmodule(holder, { id, raw }, isWorkingTree) {
		const folder = (0, node_path.join)(holder.root, asText(raw));
		if (!(0, node_fs.lstatSync)((0, node_path.join)(folder, ".git"), { throwIfNoEntry: false })) return [];
		const submodule = await findRepository(folder);
		if (!this.#sources.includes(submodule.objects)) this.#sources.push(submodule.objects);
		const { entries } = await this.snapshot(isWorkingTree ? void 0 : id, [], submodule).catch((cause) => {
			throw require_core.codedError("git_failed", `the submodule ${asText(raw)} lacks the commit ${id}; run git fetch in it`, { cause });
		});
		return Array.from(entries.values(), (entry) => ({
			...entry,
			raw: `${raw}/${entry.raw}`
		}));
	}
	async read(entries) {
		const lines = (ids) => Array.from(ids, (id) => `${id}\n`).join("");
		const ids = new Set(entries.flatMap((it) => it?.mode.startsWith("100") ? [it.id] : []));
		const small = (await this.git().text(["cat-file", "--batch-check"], lines(ids))).split("\n").map((it) => it.split(" ")).filter(([, , size]) => Number(size) <= MAX_READ_BYTES);
		const bytes = await this.git().bytes(["cat-file", "--batch"], lines(small.map(([id = ""]) => id)));
		const contents = /* @__PURE__ */ new Map();
		let at = 0;
		for (const [id, , size] of small) {
			const start = bytes.indexOf("\n", at) + 1;
			contents.set(id, bytes.subarray(start, start + Number(size)));
			at = start + Number(size) + 1;
		}
		return entries.map((entry) => entry && contents.get(entry.id));
	}
};
// js/node/verify/git/sides.ts
const DEFAULT_BRANCHES = [
	"origin/HEAD",
	"origin/main",
	"origin/master",
	"main",
	"master",
	"trunk"
];
function differences(one, other) {
	if (one.tree === other.tree) return [];
	const differs = (path) => !isSame(one.entries.get(path), other.entries.get(path));
	return [.../* @__PURE__ */ new Set([...one.entries.keys(), ...other.entries.keys()])].filter(differs);
}
async function findSides(store, given, leftOut) {
	const snapshot = store.snapshot(void 0, leftOut);
	const [ends] = await Promise.allSettled([findEnds(store, given, snapshot), snapshot]);
	if (ends.status === "rejected") throw ends.reason;
	const [{ base, head }, working] = [ends.value, await snapshot];
	const folders = new Set(Array.from(working.entries.keys(), node_path.dirname));
	return {
		base,
		head,
		working: {
			...working,
			folders
		},
		changed: differences(base, head)
	};
}
async function findEnds(store, given, snapshot) {
	const git = store.git();
	const advice = store.repository.isShallow ? ". This is a shallow clone: run git fetch --unshallow, or check out with fetch-depth: 0" : "";
	const required = async (name, side) => {
		const commit = await git.commitOf(name);
		if (commit === void 0) throw require_core.codedError("no_base", `the ${side}, ${require_core.describe(name)}, is no commit of this repository${advice}`);
		return commit;
	};
	const at = async (commit) => ({
		...await store.snapshot(commit),
		id: commit,
		commit
	});
	const tip = given.head === void 0 ? await git.commitOf("HEAD") : await required(given.head, "head");
	const committed = {
		...await at(tip ?? await store.emptyTree()),
		commit: tip
	};
	const working = (given.recorded?.head ? await at(given.recorded.head) : void 0) ?? (given.head === void 0 ? await snapshot : committed);
	const head = working.tree === committed.tree ? committed : {
		...working,
		id: working.tree,
		commit: tip
	};
	if (given.recorded) return {
		base: {
			...await at(given.recorded.tree),
			commit: tip
		},
		head
	};
	if (given.base === void 0 && (head !== committed || tip === void 0)) return {
		base: committed,
		head
	};
	let other = given.base === void 0 ? void 0 : await required(given.base, "base");
	for (const branch of DEFAULT_BRANCHES) other ??= await git.commitOf(branch);
	if (other === void 0) throw require_core.codedError("no_base", `there is no uncommitted change, and no default branch to compare with; pass --base${advice}`);
	const shared = tip && await git.ask([
		"merge-base",
		other,
		tip
	]);
	if (!shared) throw require_core.codedError("no_base", `the base and the head have no commit in common${advice}`);
	return {
		base: shared === tip ? committed : await at(shared),
		head
	};
}
// js/node/verify/trees/history.ts
const SETTINGS = String.raw`^(remote\..*\.(url|fetch)|branch\..*\.(remote|merge)|user\.(name|email))$`;
function sectionOf(setting) {
	const [, section, name, key, value = ""] = /^(\w+)\.(?:(.*)\.)?(\w+)\n(.*)$/.exec(setting) ?? [];
	const withoutLogin = value.replace(/^(https?:\/\/)[^/]*@/, "$1");
	return section ? `[${section}${name ? ` ${JSON.stringify(name)}` : ""}]\n${key} = ${JSON.stringify(withoutLogin)}\n` : "";
}
var History = class History {
	store;
	branch;
	files;
	constructor(store, branch, files) {
		this.store = store;
		this.branch = branch;
		this.files = files;
	}
	static async of(store) {
		const { root, objectFormat } = store.repository;
		const git = new Git(root);
		const [listed, settings = ""] = await Promise.all([git.text([
			"for-each-ref",
			"--format=%(HEAD)%(objectname) %(refname)",
			"refs/heads",
			"refs/remotes",
			"refs/tags"
		]), git.ask([
			"config",
			"--local",
			"--null",
			"--get-regexp",
			SETTINGS
		])]);
		const refs = listed.split("\n").filter(Boolean);
		const format = objectFormat === "sha1" ? "" : `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}\n`;
		return new History(store, refs.find((it) => it.startsWith("*"))?.split(" ")[1], {
			"packed-refs": refs.map((it) => `${it.slice(1)}\n`).join(""),
			config: format + settings.split("\0").map(sectionOf).join("")
		});
	}
	layOut(tree, commit) {
		const own = (0, node_path.join)(tree, ".git");
		for (const it of (0, node_fs.existsSync)(own) ? (0, node_fs.readdirSync)(own) : []) if (it !== "index") remove((0, node_path.join)(own, it));
		const branch = commit === void 0 ? "refs/heads/main" : this.branch;
		const files = {
			...this.files,
			...branch && commit && { [branch]: `${commit}\n` },
			HEAD: `${branch ? `ref: ${branch}` : commit}\n`,
			"objects/info/alternates": `${this.store.objectFolders.join("\n")}\n`
		};
		(0, node_fs.mkdirSync)((0, node_path.join)(own, "refs"), { recursive: true });
		for (const [path, text] of Object.entries(files)) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(own, path)), { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(own, path), text);
		}
		const { shallow, excludes } = this.store.repository;
		if ((0, node_fs.existsSync)(shallow)) (0, node_fs.cpSync)(shallow, (0, node_path.join)(own, "shallow"));
		if ((0, node_fs.existsSync)(excludes)) (0, node_fs.cpSync)(excludes, (0, node_path.join)(own, "info/exclude"), { dereference: true });
	}
};
// js/node/paths.ts
function isWithin(folder, path) {
	return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
function foldersAbove(path) {
	const parent = (0, node_path.dirname)(path);
	return parent === path ? [] : [parent, ...foldersAbove(parent)];
}
function checkoutAround(folder) {
	for (let at = folder; at !== (0, node_path.dirname)(at); at = (0, node_path.dirname)(at)) if ((0, node_fs.existsSync)((0, node_path.join)(at, ".git"))) return at;
	return folder;
}
// js/node/verify/trees/place.ts
const SYSTEM = /^\/(usr\/(?!src)|(nix|s?bin|lib\w*|etc|dev|proc|sys|run|opt\/homebrew|System|Library)(\/|$))/;
const isOfTheSystem = (path) => SYSTEM.test(path) || /^\/(tmp|var|home|usr|opt|root|Users)$/.test(path);
var Place = class {
	folder;
	checkout;
	#named;
	constructor(folder, checkout, moved) {
		this.folder = folder;
		this.checkout = checkout;
		const paths = [checkout, ...moved].map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
		this.#named = new RegExp(`(?<![\\w.-])(${paths.join("|")})(/[\\w.-]+)?(?![\\w.-])`, "g");
	}
	of(path) {
		return this.folder + path;
	}
	originalOf(copy) {
		return copy.slice(this.folder.length);
	}
	relocated(text) {
		return text.replace(this.#named, (path, root, next) => {
			return (root.lastIndexOf("/") > 0 || next !== void 0 && (0, node_fs.existsSync)(path)) && !isWithin((0, node_path.dirname)(this.folder), path) ? this.of(path) : path;
		});
	}
	targetOf(link, text, root) {
		const named = (0, node_path.resolve)((0, node_path.dirname)(link), text);
		const inCopy = (path) => path === named && !(0, node_path.isAbsolute)(text) ? text : this.of(path);
		if (isWithin(this.checkout, named) || isWithin(root, named) || !(0, node_fs.existsSync)(named)) return { text: inCopy(named) };
		const real = (0, node_fs.realpathSync)(named);
		if (isWithin(this.checkout, real) || isWithin(real, this.checkout)) return { text: inCopy(real) };
		const stats = (0, node_fs.statSync)(real);
		if (isOfTheSystem(real) || !stats.isDirectory() && stats.mode & 73) return { text: named };
		return {
			text: inCopy(real),
			needs: /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real
		};
	}
};
// js/node/verify/trees/holdings.ts
const MAX_SAMPLED = 200;
function endingLike(patterns) {
	const sources = patterns.map((it) => it.replaceAll(".", "\\.").replaceAll("*", "[^/]*"));
	return new RegExp(`(?:^|/)(?:${sources.join("|")})$`);
}
function activeEnvironments({ variable, program, mark }) {
	const programs = (process.env.PATH ?? "").split(node_path.delimiter).find((folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, program)));
	return [process.env[variable], programs && (0, node_path.dirname)(programs)].flatMap((it) => it && (0, node_fs.existsSync)((0, node_path.join)(it, mark)) ? [(0, node_path.resolve)(it)] : []);
}
async function linesThatClimb(store, tree) {
	const found = await store.git().ask([
		"grep",
		"-I",
		"-z",
		"-E",
		"\\.\\.[/\"']",
		tree,
		"--",
		...[
			":(icase)*test*",
			":(icase)*spec*",
			":!*.json",
			":!*.snap"
		]
	]) ?? "";
	const lines = /* @__PURE__ */ new Map();
	for (const line of found.split("\n")) {
		const [path = "", text = ""] = line.slice(tree.length + 1).split("\0");
		lines.set(path, `${lines.get(path) ?? ""}${text}\n`);
	}
	return Object.fromEntries(lines);
}
async function findHoldings(store, sides, leftOut) {
	const { root } = store.repository;
	const { base, head, working } = sides;
	const paths = [.../* @__PURE__ */ new Set([...base.entries.keys(), ...head.entries.keys()])];
	const [others, tests, rules] = await Promise.all([
		store.others(working, [base, head]),
		linesThatClimb(store, head.tree),
		require_core.ask("holdings", paths)
	]);
	const texts = await store.read(rules.manifests.flatMap((path) => [base.entries.get(path), head.entries.get(path)]));
	const manifests = Object.fromEntries(rules.manifests.map((path, at) => [path, texts.slice(2 * at, 2 * at + 2).join("\n")]));
	const neighbours = (await require_core.ask("neighbours", {
		manifests,
		tests,
		paths
	})).map((it) => (0, node_path.resolve)(root, it));
	const inherited = foldersAbove(root).flatMap((folder) => rules.inherited.map((name) => (0, node_path.join)(folder, name)));
	const isApart = (path) => (0, node_fs.existsSync)(path) && !isWithin(root, path) && !isWithin(path, root);
	const isWanted = (path) => (0, node_path.basename)(path) !== "__pycache__" && !leftOut.includes((0, node_path.join)(root, path));
	return {
		...rules,
		leftOut,
		ignored: others.filter(isWanted),
		environments: rules.environments.flatMap(activeEnvironments).filter((it) => isApart(it) && isApart((0, node_fs.realpathSync)(it))),
		around: [...neighbours.filter((it) => !isOfTheSystem(it)), ...inherited].filter(isApart)
	};
}
function sample(path) {
	const found = {
		extensions: /* @__PURE__ */ new Set(),
		newestMs: 0
	};
	const paths = [path];
	for (const each of paths) try {
		const stats = (0, node_fs.lstatSync)(each);
		if (stats.isDirectory()) {
			const names = (0, node_fs.readdirSync)(each).slice(0, MAX_SAMPLED - paths.length);
			paths.push(...names.map((name) => (0, node_path.join)(each, name)));
		} else {
			found.extensions.add((0, node_path.extname)(each).slice(1));
			found.newestMs = Math.max(found.newestMs, stats.mtimeMs);
		}
	} catch {}
	return found;
}
function describeIgnored(root, holdings, changed) {
	const begunAtMs = changed.map((path) => (0, node_fs.existsSync)((0, node_path.join)(root, path)) ? (0, node_fs.lstatSync)((0, node_path.join)(root, path)).mtimeMs : 0).reduce((earliest, it) => Math.min(earliest, it), 1e400);
	const isCache = endingLike([...holdings.caches, ...holdings.buildFolders.map((it) => it.folder)]);
	return holdings.ignored.filter((path) => !isCache.test(path)).map((path) => {
		if (holdings.dependencies.includes((0, node_path.basename)(path)) || (0, node_fs.existsSync)((0, node_path.join)(root, path, "pyvenv.cfg"))) return {
			path,
			extensions: [],
			isNewer: false
		};
		const { extensions, newestMs } = sample((0, node_path.join)(root, path));
		return {
			path,
			extensions: [...extensions],
			isNewer: newestMs >= begunAtMs
		};
	});
}
// js/node/verify/exec/sandbox.ts
const OWN_FOLDERS = {
	TMPDIR: "tmp",
	GOCACHE: "caches/go",
	UV_CACHE_DIR: "caches/uv",
	npm_config_cache: "caches/npm"
};
function besides(slot) {
	const home = (0, node_fs.realpathSync)(stateHome());
	const way = [slot, ...foldersAbove(slot)].filter((it) => isWithin(home, (0, node_path.dirname)(it)));
	const siblings = (path) => (0, node_fs.readdirSync)((0, node_path.dirname)(path), { withFileTypes: true }).flatMap((it) => it.isDirectory() ? [(0, node_path.join)((0, node_path.dirname)(path), it.name)] : []);
	return way.flatMap(siblings).filter((it) => !way.includes(it));
}
async function runConfined(sandbox, { script, env }, { slot, place, folders }, run) {
	const own = Object.entries(OWN_FOLDERS).map(([name, it]) => [name, (0, node_path.join)(slot, it)]);
	const writable = [...folders, ...own.map(([, it]) => it)];
	for (const folder of writable) (0, node_fs.mkdirSync)(folder, { recursive: true });
	const room = {
		place,
		writable,
		readOnly: [(0, node_path.join)(place.of(place.checkout), ".git")],
		hidden: besides(slot)
	};
	const ending = await run(await sandbox.confine({
		script,
		env: {
			...env,
			...Object.fromEntries(own)
		}
	}, room));
	const replaced = writable.filter((it) => (0, node_fs.realpathSync)(it) !== it);
	for (const link of replaced) (0, node_fs.rmSync)(link);
	if (replaced.length > 0) throw require_core.codedError("no_sandbox", `a test replaced ${replaced[0]} with a link`);
	remove((0, node_path.join)(slot, OWN_FOLDERS.TMPDIR));
	return ending;
}
// js/node/strays.ts
function onLinux(setting) {
	const hasIt = (pid) => {
		try {
			return (0, node_fs.readFileSync)(`/proc/${pid}/environ`).includes(`${setting}\0`);
		} catch {
			return false;
		}
	};
	return (0, node_fs.readdirSync)("/proc").map(Number).filter(Number.isInteger).filter(hasIt);
}
function elsewhere(setting) {
	const { stdout } = (0, node_child_process.spawnSync)("ps", [
		"xeww",
		"-o",
		"pid=,command="
	], {
		encoding: "utf8",
		maxBuffer: 1 << 28
	});
	return (stdout ?? "").split("\n").filter((line) => `${line} `.includes(` ${setting} `)).map((line) => Number.parseInt(line, 10));
}
function killStrays(name, value) {
	const find = process.platform === "linux" ? onLinux : elsewhere;
	for (const pid of find(`${name}=${value}`).filter((it) => it > 1 && it !== process.pid)) try {
		process.kill(pid, "SIGKILL");
	} catch {}
}
// js/node/verify/trees/build-folder.ts
function seedBuildFolder(build, checkout, usersFolder, own) {
	const users = [process.env[build.variable] ?? build.folder, (0, node_path.join)(usersFolder, build.folder)].map((it) => (0, node_path.resolve)(checkout, it)).find(node_fs.existsSync);
	const isWanted = (path) => (0, node_path.basename)((0, node_path.dirname)(path)) !== build.programs || (0, node_path.basename)(path).includes(".");
	const options = {
		recursive: true,
		preserveTimestamps: true,
		mode: node_fs.constants.COPYFILE_FICLONE,
		filter: isWanted
	};
	try {
		if (users !== void 0) for (const part of build.parts) (0, node_fs.cpSync)((0, node_path.join)(users, part), (0, node_path.join)(own, part), options);
	} catch {
		remove(own);
	}
}
// js/node/verify/trees/changes.ts
const PATHS_AT_ONCE = 500;
function find(paths, stamp) {
	return new Promise((succeed, fail) => {
		(0, node_child_process.execFile)("find", [
			...paths,
			"-cnewer",
			stamp,
			"-print0"
		], { maxBuffer: 1e400 }, (error, output) => {
			if (error === null || error.code === 1) succeed(output.split("\0").slice(0, -1));
			else fail(require_core.codedError("launch_failed", `find could not run: ${require_core.messageOf(error)}`, { cause: error }));
		});
	});
}
async function changedSince(stamp, paths) {
	let changed = [];
	for (let at = 0; at < paths.length; at += PATHS_AT_ONCE) changed = changed.concat(await find(paths.slice(at, at + PATHS_AT_ONCE), stamp));
	return changed;
}
// js/node/verify/trees/installs.ts
function namesIn(folders, isCache) {
	const names = (folder) => (0, node_fs.readdirSync)(folder).filter((name) => !isCache.test(`${folder}/${name}`));
	return JSON.stringify(folders.map((folder) => [folder, (0, node_fs.existsSync)(folder) && names(folder)]));
}
async function areAsInstalled(receipt, folders, isCache) {
	if (!(0, node_fs.existsSync)(receipt)) return false;
	const changed = await changedSince(receipt, folders.map((it) => `${it}/`));
	const isInCache = (path) => [path, ...foldersAbove(path)].some((it) => isCache.test(it) && folders.some((folder) => it.startsWith(folder)));
	if (!changed.every((path) => path.endsWith("/") || isInCache(path))) return false;
	const [record, names] = [`${receipt}.names`, namesIn(folders, isCache)];
	if (!(0, node_fs.existsSync)(record)) (0, node_fs.writeFileSync)(record, names);
	return (0, node_fs.readFileSync)(record, "utf8") === names;
}
// js/node/verify/trees/copying.ts
const MAX_RELOCATED_BYTES = 262144;
const FILES_A_TURN = 2e3;
function unlessGone(work) {
	try {
		return work();
	} catch (error) {
		if ([
			"ENOENT",
			"ENOTDIR",
			"EACCES"
		].includes(error.code ?? "")) return void 0;
		throw error;
	}
}
var Copying = class {
	place;
	rules;
	items = [];
	needs = /* @__PURE__ */ new Set();
	#listed = /* @__PURE__ */ new Set();
	#bytes = /* @__PURE__ */ new Map();
	constructor(place, rules) {
		this.place = place;
		this.rules = rules;
	}
	contentsOf(folder) {
		const names = unlessGone(() => (0, node_fs.readdirSync)(folder));
		if (names === void 0 || names.includes("CACHEDIR.TAG") && !names.includes("pyvenv.cfg")) return void 0;
		const isInside = isWithin(this.place.checkout, folder);
		if (isInside && names.includes(".git") && !(0, node_fs.lstatSync)(`${folder}/.git`).isDirectory()) return void 0;
		return names.filter((name) => isInside || name !== ".git").map((name) => `${folder}/${name}`).filter((path) => !this.rules.isCache.test(path) && !this.rules.leftOut.has(path));
	}
	add(path, root) {
		if (!this.#listed.has(path)) this.#list(path, root);
		this.#listed.add(path);
	}
	#list(path, root) {
		const stats = unlessGone(() => (0, node_fs.lstatSync)(path));
		if (stats === void 0) return;
		if (this.rules.shared.has(path)) this.items.push({
			path,
			stats,
			link: path
		});
		else if (stats.isSymbolicLink()) {
			const { text, needs } = this.place.targetOf(path, (0, node_fs.readlinkSync)(path), root);
			if (needs !== void 0) this.needs.add(needs);
			this.items.push({
				path,
				stats,
				link: text
			});
		} else if (stats.isDirectory()) {
			const contents = this.contentsOf(path);
			if (contents !== void 0) this.items.push({
				path,
				stats
			});
			for (const each of contents ?? []) this.#list(each, root);
		} else {
			this.items.push(stats.isFile() ? {
				path,
				stats
			} : {
				path,
				stats,
				link: path
			});
			this.#bytes.set(root, (this.#bytes.get(root) ?? 0) + stats.size);
		}
	}
	#refuseTooMuch() {
		const sizes = [...this.#bytes].sort((a, b) => b[1] - a[1]);
		const [total, limit] = [sizes.reduce((sum, it) => sum + it[1], 0), diskLimit()];
		if (total <= limit || sizes[0] === void 0) return;
		const [largest, size] = [(0, node_path.relative)(this.place.checkout, sizes[0][0]), inGigabytes(sizes[0][1])];
		throw require_core.codedError("disk_full", `the files that git ignores come to ${inGigabytes(total)}, past the limit of ${inGigabytes(limit)}. The largest is ${largest}, with ${size}. If no test changes it, pass --share ${largest}; or raise GATEWRIGHT_DISK_GB`);
	}
	#copyFile({ path, stats }, copy) {
		const bytes = stats.size <= MAX_RELOCATED_BYTES && this.rules.isRelocated.test(path) ? (0, node_fs.readFileSync)(path) : void 0;
		const text = bytes?.includes(0) === false ? bytes.toString() : "";
		const relocated = text && this.place.relocated(text);
		if (relocated !== text) (0, node_fs.writeFileSync)(copy, relocated, {
			mode: stats.mode,
			flag: "wx"
		});
		else (0, node_fs.copyFileSync)(path, copy, node_fs.constants.COPYFILE_FICLONE | node_fs.constants.COPYFILE_EXCL);
		(0, node_fs.utimesSync)(copy, stats.atimeMs / 1e3, stats.mtimeMs / 1e3);
	}
	async perform() {
		this.#refuseTooMuch();
		for (const [count, item] of this.items.entries()) {
			const copy = this.place.of(item.path);
			if (this.#listed.has(item.path)) (0, node_fs.mkdirSync)((0, node_path.dirname)(copy), { recursive: true });
			if (item.link !== void 0) (0, node_fs.symlinkSync)(item.link, copy);
			else if (item.stats.isDirectory()) (0, node_fs.mkdirSync)(copy, { mode: item.stats.mode | 448 });
			else unlessGone(() => this.#copyFile(item, copy));
			if (count % FILES_A_TURN === 1999) await (0, node_timers_promises.setImmediate)();
		}
	}
};
// js/node/verify/trees/mirror.ts
const VERSION = 1;
const COARSEST_SECONDS = 2;
const inodeOf = (path) => {
	const stats = (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	return stats?.isDirectory() ? stats.ino : void 0;
};
var Mirror = class {
	place;
	rules;
	isSound;
	#files;
	#terms;
	#folders;
	#needs;
	#roots;
	#hasLooked = false;
	constructor(slot, place, rules, terms) {
		this.place = place;
		this.rules = rules;
		this.#files = {
			ledger: (0, node_path.join)(slot, "ledger.json"),
			looked: (0, node_path.join)(slot, "looked"),
			copied: (0, node_path.join)(slot, "copied")
		};
		this.#terms = JSON.stringify([VERSION, terms]);
		const ledger = this.#readLedger();
		this.isSound = ledger !== void 0;
		[this.#roots, this.#needs] = [new Set(ledger?.roots), new Set(ledger?.needs)];
		this.#folders = new Map(ledger?.folders);
	}
	#readLedger() {
		try {
			const ledger = JSON.parse((0, node_fs.readFileSync)(this.#files.ledger, "utf8"));
			return ledger.terms === this.#terms ? ledger : void 0;
		} catch {
			return;
		}
	}
	get needs() {
		return [...this.#needs].filter((path) => (0, node_fs.existsSync)(path));
	}
	get roots() {
		return [...this.#roots];
	}
	need(path) {
		this.#needs.add(path);
	}
	#inodes(path) {
		return `${inodeOf(path)} ${inodeOf(this.place.of(path))}`;
	}
	#discard(path) {
		remove(this.place.of(path));
		if (!this.#folders.has(path)) return;
		for (const folder of this.#folders.keys()) if (isWithin(path, folder)) this.#folders.delete(folder);
	}
	#renew(path, root, copying) {
		const wanted = this.#folders.get(path) === this.#inodes(path) ? copying.contentsOf(path) : void 0;
		if (wanted === void 0) {
			this.#discard(path);
			if (!this.rules.isCache.test(path) && !this.rules.leftOut.has(path)) copying.add(path, root);
			return;
		}
		(0, node_fs.chmodSync)(this.place.of(path), (0, node_fs.lstatSync)(path).mode | 448);
		const unmatched = new Set((0, node_fs.readdirSync)(this.place.of(path)).map((name) => `${path}/${name}`));
		for (const each of wanted) if (!unmatched.delete(each)) this.#renew(each, root, copying);
		for (const each of unmatched) this.#discard(each);
	}
	async #changesIn(roots) {
		const lookedAt = Date.now() / 1e3 - COARSEST_SECONDS;
		const [originals, copies] = await Promise.all([changedSince(this.#files.looked, this.#hasLooked ? [] : roots), changedSince(this.#files.copied, roots.map((it) => this.place.of(it)))]);
		if (!this.#hasLooked) {
			(0, node_fs.writeFileSync)(this.#files.looked, "");
			(0, node_fs.utimesSync)(this.#files.looked, lookedAt, lookedAt);
		}
		this.#hasLooked = true;
		return [.../* @__PURE__ */ new Set([...originals, ...copies.map((it) => this.place.originalOf(it))])].sort();
	}
	async bringInStep(wanted, leftAlone, beforeCopying) {
		(0, node_fs.rmSync)(this.#files.ledger, { force: true });
		const roots = /* @__PURE__ */ new Set();
		const rootOf = (path) => [path, ...foldersAbove(path)].find((it) => roots.has(it));
		const isNew = (path) => !rootOf(path) && !leftAlone.some((it) => isWithin(it, path));
		for (const path of [...wanted, ...this.needs].sort()) if (isNew(path)) roots.add(path);
		const hasCopy = (path) => (0, node_fs.lstatSync)(this.place.of(path), { throwIfNoEntry: false }) !== void 0;
		const known = new Set([...roots].filter((path) => this.#roots.has(path) && hasCopy(path)));
		const copying = new Copying(this.place, this.rules);
		const copyAnew = (root) => {
			this.#discard(root);
			this.#renew(root, root, copying);
		};
		const changed = await this.#changesIn([...known]);
		for (const root of roots) if (!known.has(root)) copyAnew(root);
		for (const path of changed) if (known.has(path) || this.#folders.has((0, node_path.dirname)(path))) this.#renew(path, rootOf(path) ?? path, copying);
		const holdsARoot = (path) => [...roots].some((it) => it !== path && isWithin(path, it));
		for (const path of copying.needs) {
			this.#needs.add(path);
			if (!isNew(path)) continue;
			if (holdsARoot(path)) {
				this.#roots.clear();
				return this.bringInStep(wanted, leftAlone, beforeCopying);
			}
			roots.add(path);
			copyAnew(path);
		}
		beforeCopying(copying.items.map((it) => it.path));
		await copying.perform();
		const folders = copying.items.filter((it) => it.stats.isDirectory() && it.link === void 0);
		for (const { path, stats } of folders) this.#folders.set(path, `${stats.ino} ${inodeOf(this.place.of(path))}`);
		this.#roots = roots;
		const ledger = {
			terms: this.#terms,
			roots: [...roots],
			needs: this.needs,
			folders: [...this.#folders]
		};
		(0, node_fs.writeFileSync)(this.#files.copied, "");
		(0, node_fs.writeFileSync)(this.#files.ledger, JSON.stringify(ledger));
	}
};
// js/node/verify/trees/workspace.ts
const MARKER = "GATEWRIGHT_JOB";
const isThere = (path) => (0, node_fs.lstatSync)(path, { throwIfNoEntry: false }) !== void 0;
var Workspace = class {
	root;
	scratch;
	place;
	#folder;
	#sources;
	#mirror;
	#git;
	#isFresh = true;
	constructor({ folder }, sources, shared) {
		const { holdings, store, perishables } = sources;
		const { root: checkout, gitDir } = store.repository;
		this.place = new Place((0, node_path.join)(folder, "fs"), checkout, holdings.environments);
		this.root = this.place.of(checkout);
		this.scratch = (0, node_path.join)(folder, "scratch");
		this.#folder = folder;
		this.#sources = sources;
		const rules = {
			isCache: endingLike(holdings.caches),
			isRelocated: endingLike(holdings.relocated),
			leftOut: new Set(holdings.leftOut),
			shared: new Set(shared.map((it) => (0, node_path.join)(checkout, it)))
		};
		const copied = [...holdings.ignored.map((it) => (0, node_path.join)(checkout, it)), ...holdings.around];
		const hidden = holdings.leftOut.filter((path) => copied.some((it) => isWithin(it, path)));
		this.#mirror = new Mirror(folder, this.place, rules, [
			shared,
			hidden,
			holdings.caches,
			holdings.relocated
		]);
		const aim = {
			GIT_DIR: gitDir,
			GIT_WORK_TREE: this.root,
			GIT_INDEX_FILE: (0, node_path.join)(this.root, ".git/index")
		};
		this.#git = store.git().with(aim, this.root);
		perishables.add((0, node_path.join)(this.scratch, "reports"));
		perishables.add((0, node_path.join)(this.scratch, "report"));
		perishables.add((0, node_path.join)(this.scratch, "selection"));
	}
	get variables() {
		const folders = this.#sources.holdings.buildFolders.map((it) => [it.variable, (0, node_path.join)(this.#folder, it.folder)]);
		return {
			...Object.fromEntries(folders),
			[MARKER]: this.#folder
		};
	}
	get quarters() {
		const builds = this.#sources.holdings.buildFolders.map((it) => (0, node_path.join)(this.#folder, it.folder));
		return {
			slot: this.#folder,
			place: this.place,
			folders: [
				this.root,
				this.scratch,
				...builds
			]
		};
	}
	stopProcesses() {
		killStrays(MARKER, this.#folder);
	}
	#open() {
		const { holdings, store, sides } = this.#sources;
		const { root: checkout, folder } = store.repository;
		for (const side of [sides.base, sides.head]) this.#noteSecrets(this.root, side.entries.keys());
		if (!this.#mirror.isSound) for (const it of [this.place.folder, this.scratch]) remove(it);
		for (const build of holdings.buildFolders.filter((it) => !(0, node_fs.existsSync)((0, node_path.join)(this.#folder, it.folder)))) {
			remove(this.root);
			seedBuildFolder(build, checkout, folder, (0, node_path.join)(this.#folder, build.folder));
			(0, node_fs.mkdirSync)((0, node_path.join)(this.#folder, build.folder), { recursive: true });
		}
	}
	async #checkOut(tree, commit) {
		const attempt = async () => {
			this.#sources.history.layOut(this.root, commit);
			await this.#git.bytes([
				"read-tree",
				"--reset",
				"-u",
				tree
			]);
			return (await this.#git.records([
				"ls-files",
				"--others",
				"--directory",
				"-z"
			])).map((it) => asText(it).replace(/\/$/, ""));
		};
		return attempt().catch(() => {
			unlock(this.root);
			return attempt();
		});
	}
	async #ownInstalls(plan, others) {
		const { holdings } = this.#sources;
		const named = (names) => others.filter((it) => names.includes((0, node_path.basename)(it))).map((it) => (0, node_path.join)(this.place.checkout, it));
		const own = (0, node_path.join)(this.scratch, "own");
		const receipt = (0, node_path.join)(own, plan.dependencies ?? "none");
		const folders = [...named(holdings.dependencies), ...holdings.environments];
		if (await areAsInstalled(receipt, folders.map((it) => this.place.of(it)), endingLike([...holdings.caches, ...holdings.volatile]))) return folders;
		remove(own);
		return plan.installs && !this.#isFresh ? named(holdings.madeAfresh) : [];
	}
	#ignoredFor(plan) {
		const { holdings, sides } = this.#sources;
		const [swapped, withheld] = [new Set(plan.swapped), new Set(plan.withheld)];
		const isTracked = (path) => sides[plan.side === "base" !== swapped.has(path) ? "base" : "head"].entries.has(path);
		const ownFolders = new Set(sides.changed.filter(isTracked).flatMap((it) => foldersAbove((0, node_path.join)(this.root, it))));
		const hasItsFolder = (path) => {
			const folder = (0, node_path.join)(this.root, (0, node_path.dirname)(path));
			return (0, node_fs.existsSync)(folder) ? (0, node_fs.realpathSync)(folder) === folder : !sides.working.folders.has((0, node_path.dirname)(path));
		};
		const isReplaced = (path) => plan.installs && holdings.madeAfresh.includes((0, node_path.basename)(path));
		return holdings.ignored.filter((path) => !withheld.has(path) && !isTracked(path) && !isReplaced(path) && hasItsFolder(path)).filter((path) => !ownFolders.has((0, node_path.join)(this.root, path))).map((path) => (0, node_path.join)(this.place.checkout, path));
	}
	#turnLinks() {
		const { base, head } = this.#sources.sides;
		const links = [base, head].flatMap((side) => side.links).map((path) => (0, node_path.join)(this.place.checkout, path));
		for (const link of new Set(links)) {
			const copy = this.place.of(link);
			if (!(0, node_fs.lstatSync)(copy, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
			const old = (0, node_fs.readlinkSync)(copy);
			if (isWithin(this.place.folder, old)) continue;
			const { text, needs } = this.place.targetOf(link, old, this.place.checkout);
			if (needs !== void 0) this.#mirror.need(needs);
			if (text === old) continue;
			remove(copy);
			(0, node_fs.symlinkSync)(text, copy);
		}
	}
	#clearAround(wanted) {
		const kept = /* @__PURE__ */ new Set([this.place.checkout, ...wanted]);
		const above = new Set([...kept].flatMap(foldersAbove));
		const isInside = (folder) => [folder, ...foldersAbove(folder)].some((it) => kept.has(it));
		for (const folder of [...above].filter((it) => !isInside(it) && (0, node_fs.existsSync)(this.place.of(it)))) {
			const paths = (0, node_fs.readdirSync)(this.place.of(folder)).map((name) => (0, node_path.join)(folder, name));
			for (const path of paths) if (!kept.has(path) && !above.has(path)) remove(this.place.of(path));
		}
	}
	#noteSecrets(folder, paths) {
		const { holdings, perishables } = this.#sources;
		const isSecret = endingLike(holdings.secret);
		const isInstalled = (path) => path.split("/").some((it) => holdings.dependencies.includes(it));
		for (const path of paths) if (isSecret.test(path) && !isInstalled(path)) perishables.add((0, node_path.join)(folder, path));
	}
	#linkBuildFolders() {
		const { holdings } = this.#sources;
		for (const { folder } of holdings.buildFolders) {
			const places = holdings.ignored.filter((it) => (0, node_path.basename)(it) === folder).map((it) => (0, node_path.join)(this.root, it));
			for (const it of places) if ((0, node_fs.existsSync)((0, node_path.dirname)(it)) && !isThere(it)) (0, node_fs.symlinkSync)((0, node_path.join)(this.#folder, folder), it);
		}
	}
	async forget(tree, commit) {
		const ignored = new Set(this.#sources.holdings.ignored);
		for (const path of await this.#checkOut(tree, commit)) if (!ignored.has(path)) remove((0, node_path.join)(this.root, path));
		await this.#mirror.bringInStep(this.#mirror.roots, [], (it) => this.#noteSecrets(this.place.folder, it));
	}
	async switchTo(tree, plan) {
		const { holdings, sides } = this.#sources;
		if (this.#isFresh) this.#open();
		const others = await this.#checkOut(tree, sides[plan.side].commit);
		const installed = await this.#ownInstalls(plan, others);
		const kept = /* @__PURE__ */ new Set([...installed, ...this.#ignoredFor(plan)]);
		for (const path of others) if (!kept.has((0, node_path.join)(this.place.checkout, path))) remove((0, node_path.join)(this.root, path));
		this.#turnLinks();
		const around = [...holdings.around, ...holdings.environments];
		this.#clearAround([...around, ...this.#mirror.needs]);
		await this.#mirror.bringInStep([...this.#ignoredFor(plan), ...around], installed, (it) => this.#noteSecrets(this.place.folder, it));
		this.#linkBuildFolders();
		const [changed, now] = [this.#isFresh ? sides.changed.map((it) => (0, node_path.join)(this.root, it)) : [], /* @__PURE__ */ new Date()];
		for (const path of changed.filter((it) => (0, node_fs.existsSync)(it))) (0, node_fs.lutimesSync)(path, now, now);
		this.#isFresh = false;
	}
};
// js/node/verify/trees/trees.ts
var Trees = class {
	sources;
	heldOut;
	takeSlot;
	env;
	sandbox;
	#workspaces = /* @__PURE__ */ new Map();
	#withHoldout = /* @__PURE__ */ new Set();
	#built = /* @__PURE__ */ new Map();
	#pending = /* @__PURE__ */ new Set();
	constructor(sources, heldOut, takeSlot, env, sandbox) {
		this.sources = sources;
		this.heldOut = heldOut;
		this.takeSlot = takeSlot;
		this.env = env;
		this.sandbox = sandbox;
	}
	async #build({ name, side, swapped, written }) {
		const { store, sides } = this.sources;
		const [own, other] = side === "base" ? [sides.base, sides.head] : [sides.head, sides.base];
		const edits = /* @__PURE__ */ new Map();
		for (const path of swapped) edits.set(path, other.entries.get(path) ?? removalOf(path, own.entries.get(path)));
		for (const [path, text] of Object.entries(written)) edits.set(path, await store.add(path, text, own.entries.get(path)?.mode));
		const tree = edits.size > 0 ? await store.edit(own.tree, [...edits.values()]) : own.tree;
		return name === "holdout" ? store.edit(tree, this.heldOut) : tree;
	}
	async #prepare(plan) {
		const dependencies = plan.dependencies?.slice(0, 12) ?? "";
		const key = `${plan.job} ${dependencies}`;
		const workspace = this.#workspaces.get(key) ?? new Workspace(this.takeSlot(dependencies), this.sources, plan.shared);
		this.#workspaces.set(key, workspace);
		if (plan.name === "holdout") this.#withHoldout.add(workspace);
		const tree = this.#built.get(plan.name) ?? await this.#build(plan);
		this.#built.set(plan.name, tree);
		for (const [other, it] of this.#workspaces) if (other.startsWith(`${plan.job} `)) it.stopProcesses();
		await workspace.switchTo(tree, plan);
		return {
			root: workspace.root,
			scratch: workspace.scratch
		};
	}
	prepare(plan) {
		const prepared = this.#prepare(plan);
		this.#pending.add(prepared);
		return prepared;
	}
	exec = async (script, { maxOutputChars, ...limits }) => {
		const output = new require_core.BoundedOutput(maxOutputChars);
		const collect = (chunk) => output.add(chunk);
		const workspace = [...this.#workspaces.values()].find((it) => it.root === limits.cwd);
		const users = Object.entries({
			...usersEnvironment(),
			...this.env
		});
		const env = {
			...Object.fromEntries(users.map(([name, value]) => [name, value && workspace?.place.relocated(value)])),
			GATEWRIGHT_CHECKOUT: this.sources.store.repository.root,
			...workspace?.variables
		};
		const listeners = {
			onStdout: collect,
			onStderr: collect
		};
		const run = async (launch) => {
			return {
				...await runProcess(findShell(), ["-c", launch.script], {
					...limits,
					env: launch.env,
					...listeners
				}),
				output: output.toString()
			};
		};
		if (this.sandbox === void 0) return run({
			script,
			env
		});
		if (workspace === void 0) throw require_core.codedError("no_sandbox", `${limits.cwd} is no tree, so nothing can be confined to it`);
		return runConfined(this.sandbox, {
			script,
			env
		}, workspace.quarters, run);
	};
	async close() {
		await Promise.allSettled(this.#pending);
		for (const workspace of this.#workspaces.values()) workspace.stopProcesses();
		const { tree, commit } = this.sources.sides.head;
		for (const workspace of this.#withHoldout) await workspace.forget(tree, commit);
	}
};
// js/node/verify/host.ts
const PLAIN_FILE = node_fs.constants.O_RDONLY | node_fs.constants.O_NOFOLLOW | node_fs.constants.O_NONBLOCK;
function filesIn(folder) {
	try {
		const files = (0, node_fs.readdirSync)(folder, {
			recursive: true,
			encoding: "utf8"
		}).filter((path) => !/(^|\/)(\.git|__pycache__)\//.test(path) && (0, node_fs.statSync)((0, node_path.join)(folder, path)).isFile());
		if (files.length > 0) return files;
	} catch (cause) {
		throw require_core.argumentError(`the held-out folder can't be read: ${require_core.messageOf(cause)}`, TypeError, { cause });
	}
	throw require_core.argumentError(`the held-out folder has no files: ${folder}`);
}
async function holdOut(store, folder, paths) {
	const entries = [];
	for (const path of paths) {
		const file = (0, node_path.join)(folder, path);
		const mode = (0, node_fs.statSync)(file).mode & 64 ? "100755" : "100644";
		entries.push(await store.add(store.repository.folder + path, (0, node_fs.readFileSync)(file), mode));
	}
	return entries;
}
function factsOf({ store, sides, holdings }, given, leftOut) {
	const { head, working, changed } = sides;
	const unlikeTheHead = differences(head, working);
	const ignored = describeIgnored(store.repository.root, holdings, changed);
	return {
		ignored: unlikeTheHead.length > 0 ? ignored.map((it) => ({
			...it,
			isNewer: true
		})) : ignored,
		unlikeTheHead,
		sandbox: given.sandbox?.record,
		hasChanged: async () => (given.head ?? given.recorded?.head) === void 0 && (await store.snapshot(void 0, leftOut)).tree !== working.tree
	};
}
async function lend(checkout, work) {
	const holdout = checkout.holdout === void 0 ? void 0 : (0, node_path.resolve)(checkout.cwd, checkout.holdout);
	const heldOutFiles = holdout === void 0 ? [] : filesIn(holdout);
	const repository = await findRepository(checkout.cwd);
	const [state, limit] = [stateFolder(repository.root, checkout.sandbox !== void 0), diskLimit()];
	const [own, slots] = [takeSlot(state, "objects"), []];
	const slotFor = (dependencies) => {
		const slot = takeSlot(state, dependencies);
		slots.push(slot);
		return slot;
	};
	const [objects, perishables] = [(0, node_path.join)(own.folder, "objects"), new Perishables()];
	let trees;
	try {
		remove(objects);
		(0, node_fs.mkdirSync)(objects);
		perishables.add(objects);
		const store = new Store(repository, objects, checkout.recorded ? [checkout.recorded.objects] : []);
		const leftOut = [
			...checkout.leftOut ?? [],
			...holdout ? [holdout] : [],
			privateFolder(),
			(0, node_path.dirname)(state)
		];
		const [sides, history] = await Promise.all([findSides(store, checkout, leftOut), History.of(store)]);
		const holdings = await findHoldings(store, sides, leftOut);
		const sources = {
			store,
			sides,
			holdings,
			history,
			perishables
		};
		const opened = new Trees(sources, await holdOut(store, holdout ?? "", heldOutFiles), slotFor, checkout.env, checkout.sandbox);
		trees = opened;
		const variableFiles = [...holdings.ignored, ...sides.working.entries.keys()].filter(holdsVariables);
		return await work({
			listFiles: (side) => Object.fromEntries(Array.from(sides[side].entries, ([path, { mode, id }]) => [path, mode + id])),
			readFiles: (side, paths) => store.read(paths.map((path) => sides[side].entries.get(path))),
			prepareTree: (plan) => opened.prepare(plan),
			exec: opened.exec,
			async readReport(path) {
				const report = await (0, node_fs_promises.readFile)(path, { flag: PLAIN_FILE }).catch(() => void 0);
				requireSpace(state, report);
				return report;
			},
			holdout: holdout === void 0 ? void 0 : heldOutFiles.map((path) => repository.folder + path),
			cache: checkout.cache === false ? void 0 : runCache(state, repository.root, holdings, checkout.sandbox?.terms),
			ids: {
				base: sides.base.id,
				head: sides.head.id
			},
			folder: repository.folder,
			variables: variablesOf({
				...process.env,
				...checkout.env
			}, variableFiles.map((it) => (0, node_path.join)(repository.root, it))),
			checkout: factsOf(sources, checkout, leftOut)
		});
	} finally {
		await trees?.close().catch(() => {});
		perishables.removeAll();
		own.dissolve();
		slots.forEach(releaseMeasured);
		tidyTrees(limit);
	}
}
function withCheckout(checkout, work) {
	return lend(checkout, work).catch((error) => Promise.reject(withItsCure(error)));
}
Object.defineProperty(exports, "Git", {
	enumerable: true,
	get: function() {
		return Git;
	}
});
Object.defineProperty(exports, "Store", {
	enumerable: true,
	get: function() {
		return Store;
	}
});
Object.defineProperty(exports, "checkoutAround", {
	enumerable: true,
	get: function() {
		return checkoutAround;
	}
});
Object.defineProperty(exports, "createShellExec", {
	enumerable: true,
	get: function() {
		return createShellExec;
	}
});
Object.defineProperty(exports, "findRepository", {
	enumerable: true,
	get: function() {
		return findRepository;
	}
});
Object.defineProperty(exports, "fingerprintFiles", {
	enumerable: true,
	get: function() {
		return fingerprintFiles;
	}
});
Object.defineProperty(exports, "runProcess", {
	enumerable: true,
	get: function() {
		return runProcess;
	}
});
Object.defineProperty(exports, "stateHome", {
	enumerable: true,
	get: function() {
		return stateHome;
	}
});
Object.defineProperty(exports, "unaimedEnvironment", {
	enumerable: true,
	get: function() {
		return unaimedEnvironment;
	}
});
Object.defineProperty(exports, "variablesOf", {
	enumerable: true,
	get: function() {
		return variablesOf;
	}
});
Object.defineProperty(exports, "withCheckout", {
	enumerable: true,
	get: function() {
		return withCheckout;
	}
});
