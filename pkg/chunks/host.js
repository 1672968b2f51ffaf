import { BoundedOutput, abortedError, after, argumentError, ask, callback, codedError, describe, entriesOf, fromCwd, gateWasm, isThenable, messageOf, onAbort, optional, readExecOptions, settings, text } from "./core.js";
import { createHash, randomUUID } from "node:crypto";
import { closeSync, constants, copyFileSync, cpSync, existsSync, fstatSync, lstatSync, mkdirSync, mkdtempSync, openSync, readFileSync, readSync, readdirSync, readlinkSync, realpathSync, renameSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { setImmediate as setImmediate$1 } from "node:timers/promises";
import { execFileSync, spawn } from "node:child_process";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { Readable } from "node:stream";
// js/node/pipes.ts
const MAX_BATCH = 32;
let batch = 4;
const spare = [];
function refill() {
	batch = Math.min(batch * 2, MAX_BATCH);
	const folder = mkdtempSync(join(tmpdir(), "gatewright-pipes-"));
	try {
		const paths = Array.from({ length: batch }, (_, index) => join(folder, String(index)));
		execFileSync("mkfifo", paths, {
			env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
			stdio: "ignore"
		});
		for (const path of paths) spare.push([openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), openSync(path, constants.O_WRONLY)]);
	} finally {
		rmSync(folder, {
			recursive: true,
			force: true
		});
	}
}
function readerOf(fd) {
	const { Bun } = globalThis;
	if (Bun === void 0) return new Socket({
		fd,
		readable: true,
		writable: false
	});
	return Readable.fromWeb(Bun.file(fd).stream()).once("close", () => closeSync(fd));
}
function pipeOf([reader, writer]) {
	let stream;
	return {
		writer,
		handOver() {
			stream = readerOf(reader);
			closeSync(writer);
			return stream;
		},
		close: () => stream ? stream.destroy() : [reader, writer].forEach(closeSync)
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
	throw codedError("unsupported_platform", "running checks and tests needs a POSIX shell and process groups, which Windows lacks: use WSL, or pass your own exec. The screens, the approval gate, audit and the dashboard work here");
}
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
function listen(pipe, listener) {
	let isOver = false;
	const closed = new Promise((resolve) => pipe.once("close", resolve).on("error", () => {}));
	pipe.setEncoding("utf8").on("data", (text) => {
		const answer = listener(text);
		if (isOver || !isThenable(answer)) return;
		pipe.pause();
		answer.then(() => pipe.resume());
	});
	return () => new Promise((resolve) => {
		isOver = true;
		pipe.resume();
		const cancel = after(DRAIN_MS, () => setImmediate(resolve));
		closed.then(cancel).then(resolve);
	});
}
async function runProcess(program, args, { cwd, env, timeoutMs, signal, stdin, onStdout, onStderr }) {
	if (signal?.aborted) throw abortedError(signal);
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
		const [child, killGroup] = superviseGroup(() => spawn(file, words, {
			cwd,
			env,
			detached: true,
			stdio
		}));
		const streams = pipes.length > 0 ? pipes.map((pipe) => pipe.handOver()) : [child.stdout, child.stderr];
		cleanUps.push(() => [child.stdout, child.stderr].map((stream) => stream?.destroy()));
		const drains = streams.flatMap((stream, index) => stream ? [listen(stream, listeners[index] ?? onStdout)] : []);
		const cancelDeadline = after(timeoutMs, () => {
			timedOut = true;
			killGroup();
		});
		cleanUps.push(cancelDeadline, onAbort(signal, killGroup));
		ending = await new Promise((resolve, reject) => child.on("error", reject).once("exit", (...it) => resolve(it)));
		cancelDeadline();
		killGroup();
		await Promise.all(drains.map((drain) => drain()));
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
		if (++this.#count > MAX_PATHS) throw codedError("invalid_argument", `protect covers more than ${MAX_PATHS} paths`);
		this.digests[path] = digest;
	}
	async #breathe() {
		await setImmediate$1();
		this.signal?.throwIfAborted();
		this.#busySince = performance.now();
	}
	get #isTired() {
		return performance.now() - this.#busySince > MAX_BUSY_MS;
	}
	#try(path, work) {
		return unlessUnreadable(work, (code) => {
			const found = unlessUnreadable(() => lstatSync(resolve(this.top, path)));
			if (found === void 0 && path.includes("�")) throw codedError("invalid_argument", `${path} can't be protected, since its name is not UTF-8`);
			this.#note(path, `unreadable ${code} ${found?.ctimeMs}`);
		});
	}
	#file(path, real, place) {
		this.#try(path, () => {
			const handle = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK);
			try {
				const [hash, { mode, size }] = [createHash("sha256"), fstatSync(handle)];
				for (let done = 0, length = 1; done < size && length > 0; done += length) {
					length = readSync(handle, this.#buffer, 0, this.#buffer.length, null);
					hash.update(this.#buffer.subarray(0, length));
				}
				this.#note(path, `${place} ${mode & 73} ${hash.digest("hex")}`);
			} finally {
				closeSync(handle);
			}
		});
	}
	#entriesOf(path, real) {
		const entries = readdirSync(real, { withFileTypes: true });
		const names = listed(entries.map((it) => it.name));
		return [
			entries,
			names,
			gateWasm.run((wasm) => wasm.ignoredIn(inside(path), names, this.named, this.ignore))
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
			if (this.#isTired) await this.#breathe();
			if (isIgnored?.[index]) this.#note(inPath + name, "ignored");
			else if (entry.isFile()) this.#file(inPath + name, `${real}/${name}`, inPlace + name);
			else if (entry.isDirectory()) await this.#folder(inPath + name, `${real}/${name}`, inPlace + name);
			else this.#links.push(inPath + name);
		}
	}
	async visit(path) {
		const real = this.#try(path, () => realpathSync.native(resolve(this.top, path)));
		const found = real === void 0 ? void 0 : this.#try(path, () => statSync(real));
		if (real === void 0 || found === void 0) return;
		if (this.#isTired) await this.#breathe();
		const place = relative(this.top, real);
		if (found.isFile()) this.#file(path, real, place);
		else if (found.isDirectory()) await this.#folder(path, real, place);
		else this.#note(path, `${place} special`);
	}
	async search(glob, folder, depth) {
		const [entries = [], names = "", isIgnored] = unlessUnreadable(() => this.#entriesOf(folder, resolve(this.top, folder))) ?? [];
		const matches = gateWasm.run((wasm) => wasm.matchesIn(inside(folder), names, glob));
		for (const [index, entry] of entries.entries()) {
			const path = inside(folder) + entry.name;
			const isShut = depth === 1e400 && (!entry.isDirectory() || /^(\.git|node_modules)$/.test(entry.name) && !glob.includes(entry.name));
			if (this.#isTired) await this.#breathe();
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
	const top = await realpath(cwd).catch((cause) => Promise.reject(missingCwd(cwd, cause)));
	const walk = new Walk(top, listed(fromCwd(cwd, protect)), listed(fromCwd(cwd, protectIgnore)), signal);
	for (const given of protect) {
		const path = relative(resolve(cwd), resolve(cwd, given)) || ".";
		if (unlessUnreadable(() => lstatSync(resolve(top, path)))) await walk.visit(path);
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
function findShell() {
	return (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder)).map((folder) => join(folder, "bash")).find((path) => existsSync(path)) ?? "/bin/sh";
}
function readVariables(value, name) {
	return Object.fromEntries(entriesOf(value, name).map(([key, it]) => [key, optional(text)(it, `${name}.${key}`)]));
}
function isPlainSh(shell, isChosen) {
	const name = basename(isAbsolute(shell) && existsSync(shell) ? realpathSync(shell) : shell);
	return isChosen ? /^(dash|ash|busybox)$/.test(name) : basename(shell) === "sh" && name !== "bash";
}
function createShellExec(options = {}) {
	const given = settings(options, "options", {
		shell: optional(text),
		env: optional(readVariables),
		onRun: optional(callback)
	});
	let shell = given.shell;
	return async (command, execOptions) => {
		const script = text(command, "command");
		const { maxOutputChars, ...limits } = readExecOptions(execOptions);
		shell ??= findShell();
		const misread = isPlainSh(shell, given.shell !== void 0) && gateWasm.call("misreadBySh", script);
		if (misread) throw codedError("needs_bash", `the check uses ${misread}, but its shell is ${shell}, which is not bash; install bash, or keep to POSIX`);
		const hosts = { ...process.env };
		const secrets = gateWasm.call("withheldVariables", Object.entries(hosts));
		const env = {
			...hosts,
			...Object.fromEntries(secrets.map((name) => [name, void 0])),
			...UNATTENDED,
			...given.env
		};
		const imposed = Object.keys(UNATTENDED).filter((name) => env[name] !== hosts[name] && !(name in (given.env ?? {})));
		given.onRun?.({
			shell,
			withheld: secrets.filter((name) => !(name in (given.env ?? {}))).sort(),
			changed: imposed
		});
		const output = new BoundedOutput(maxOutputChars);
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
// js/node/verify/git/git.ts
const SETTINGS = [
	"core.hooksPath=/dev/null",
	"core.fsmonitor=false",
	"core.untrackedCache=false",
	"core.ignoreStat=false",
	"core.sparseCheckout=false",
	"core.splitIndex=false",
	"core.safecrlf=false",
	"index.sparse=false",
	"submodule.recurse=false"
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
		const alternates = others.map((it) => JSON.stringify(it)).join(delimiter);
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
			const child = spawn("git", [...SETTINGS, ...args], {
				cwd: this.cwd,
				env
			});
			const [output, errors] = [[], []];
			child.stdout.on("data", (chunk) => output.push(chunk));
			child.stderr.on("data", (chunk) => errors.push(chunk));
			child.stdin.on("error", () => {}).end(input);
			child.on("error", (cause) => fail(codedError("git_failed", `git could not start: ${messageOf(cause)}`, { cause })));
			child.on("close", (status) => {
				if (status === 0) succeed(Buffer.concat(output));
				else fail(codedError("git_failed", `git ${args[0]} failed: ${Buffer.concat(errors).toString().trim().replaceAll("\n", " ")}`));
			});
		});
	}
	async text(args, input) {
		return (await this.bytes(args, input)).toString().replace(/\n$/, "");
	}
	ask(args) {
		return this.text(args).catch(() => void 0);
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
	const [root = "", folder = "", gitDir = "", objects = "", index = "", shallow] = (await new Git(cwd).text([
		"rev-parse",
		...[
			"--show-toplevel",
			"--show-prefix",
			"--absolute-git-dir",
			"--git-path",
			"objects",
			"--git-path",
			"index"
		],
		"--is-shallow-repository"
	]).catch((cause) => {
		throw codedError("no_repository", `verify needs a git checkout, and found none at ${cwd}: ${messageOf(cause)}`, { cause });
	})).split("\n");
	const here = realpathSync(cwd);
	return {
		root,
		folder,
		gitDir,
		objects: resolve(here, objects),
		index: resolve(here, index),
		isShallow: shallow === "true"
	};
}
// js/node/verify/exec/environment.ts
const OF_OUR_LAUNCHER = /^(npm_(package_|lifecycle_|command$|config_(call|package|local_prefix)$)|INIT_CWD$|OLDPWD$|PWD$)/;
const INCIDENTAL = /^(_$|SHLVL|TERM|SSH_|TMUX|WINDOW|XDG_SESSION|COLUMNS|LINES|GITHUB_|RUNNER_|CI_|npm_|CLAUDE|CODEX|GEMINI)/;
const MAX_CACHED_RUNS = 20;
function usersEnvironment() {
	return Object.fromEntries(Object.entries(unaimedEnvironment()).filter(([name]) => !OF_OUR_LAUNCHER.test(name)));
}
function fingerprint(checkout, { loans }) {
	const times = loans.flatMap((loan) => loan.records).map((path) => [path, statSync(join(checkout, path), { throwIfNoEntry: false })?.mtimeMs]);
	const variables = Object.entries(usersEnvironment()).filter(([name]) => !INCIDENTAL.test(name));
	return JSON.stringify([
		process.version,
		times,
		variables.sort()
	]);
}
function runCache(state, checkout, holdings) {
	const [folder, salt] = [join(state, "runs"), fingerprint(checkout, holdings)];
	const fileOf = (key) => join(folder, createHash("sha256").update(salt).update(key).digest("hex"));
	const orNothing = (work) => {
		try {
			return work();
		} catch {
			return;
		}
	};
	const set = (key, text) => {
		mkdirSync(folder, { recursive: true });
		const draft = join(folder, randomUUID());
		writeFileSync(draft, text);
		renameSync(draft, fileOf(key));
		const newestFirst = readdirSync(folder).map((name) => join(folder, name)).sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
		for (const file of newestFirst.slice(MAX_CACHED_RUNS)) rmSync(file);
	};
	return {
		get: (key) => orNothing(() => readFileSync(fileOf(key), "utf8")),
		set: (key, text) => orNothing(() => set(key, text))
	};
}
// js/node/verify/git/sides.ts
const DEFAULT_BRANCHES = [
	"origin/HEAD",
	"origin/main",
	"origin/master",
	"main",
	"master",
	"trunk"
];
async function findSides(store, given, leftOut) {
	const git = store.git();
	const advice = store.repository.isShallow ? ". This is a shallow clone: run git fetch --unshallow, or check out with fetch-depth: 0" : "";
	const commitOf = (name) => git.ask([
		"rev-parse",
		"--verify",
		"--quiet",
		"--end-of-options",
		`${name}^{commit}`
	]);
	const required = async (name, side) => {
		const commit = await commitOf(name);
		if (commit === void 0) throw codedError("no_base", `the ${side}, ${describe(name)}, is no commit of this repository${advice}`);
		return commit;
	};
	const at = async (commit) => ({
		...await store.snapshot(commit),
		id: commit
	});
	const tip = given.head === void 0 ? await commitOf("HEAD") : await required(given.head, "head");
	const committed = await at(tip ?? await store.emptyTree());
	const working = given.head === void 0 ? await store.snapshot(void 0, leftOut) : committed;
	const head = working.tree === committed.tree ? committed : {
		...working,
		id: working.tree
	};
	if (given.recorded) return {
		base: await at(given.recorded.tree),
		head
	};
	if (given.base === void 0 && (head !== committed || tip === void 0)) return {
		base: committed,
		head
	};
	let other = given.base === void 0 ? void 0 : await required(given.base, "base");
	for (const branch of DEFAULT_BRANCHES) other ??= await commitOf(branch);
	if (other === void 0) throw codedError("no_base", `there is no uncommitted change, and no default branch to compare with; pass --base${advice}`);
	const shared = tip && await git.ask([
		"merge-base",
		other,
		tip
	]);
	if (!shared) throw codedError("no_base", `the base and the head have no commit in common${advice}`);
	return {
		base: shared === tip ? committed : await at(shared),
		head
	};
}
// js/node/verify/git/snapshot.ts
const SUBMODULE_MODE = "160000";
const MAX_READ_BYTES = 8 << 20;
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
		const index = join(this.#folder, `index-${randomUUID()}`);
		return work(this.git(repository).with({ GIT_INDEX_FILE: index }), index).finally(() => rmSync(index, { force: true }));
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
			if (existsSync(repository.index)) cpSync(repository.index, index, { preserveTimestamps: true });
			const overlooked = (await git.records([
				"ls-files",
				"-v",
				"-z"
			])).filter((it) => /^[a-zS]/.test(it));
			const isWanted = (it) => !/^s/i.test(it) || existsSync(join(root, asText(it.slice(2))));
			const paths = overlooked.filter(isWanted).map((it) => it.slice(2));
			for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"]) await git.feed([
				"update-index",
				flag,
				"-z",
				"--stdin"
			], paths);
			await git.bytes(["add", "--update"]);
			const own = leftOut.map((it) => `/${relative(root, it).replace(/[\\*?[]/g, "\\$&")}`);
			const holds = ({ mark }) => mark === null || existsSync(join(root, mark));
			const exclusions = [...(await ask("exclusions", null)).filter(holds).map((it) => it.pattern), ...own].map((it) => `--exclude=${it}`);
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
			], untracked.filter((it) => !it.endsWith("/")));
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
		return {
			tree: edits.length > 0 ? await this.edit(tree, edits) : tree,
			entries
		};
	}
	async #filesOfSubmodule(holder, { id, raw }, isWorkingTree) {
		const folder = join(holder.root, asText(raw));
		if (!lstatSync(join(folder, ".git"), { throwIfNoEntry: false })) return [];
		const submodule = await findRepository(folder);
		if (!this.#sources.includes(submodule.objects)) this.#sources.push(submodule.objects);
		const { entries } = await this.snapshot(isWorkingTree ? void 0 : id, [], submodule).catch((cause) => {
			throw codedError("git_failed", `the submodule ${asText(raw)} lacks the commit ${id}; run git fetch in it`, { cause });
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
// js/node/verify/trees/lending.ts
async function findHoldings(store, head) {
	const { root, folder } = store.repository;
	const ignored = (await store.git().records([...[
		"ls-files",
		"--others",
		"--ignored",
		"--exclude-standard",
		"--directory",
		"-z"
	], "--exclude=node_modules"])).map(asText);
	const checkout = {
		paths: [...head.entries.keys()],
		ignored,
		folder
	};
	const { manifests, loans, ...others } = await ask("holdings", checkout);
	const texts = (await store.read(manifests.map((path) => head.entries.get(path)))).map((it) => String(it ?? ""));
	return {
		...others,
		loans: loans.filter(({ mark }) => existsSync(join(root, mark))),
		neighbours: await ask("neighbours", texts)
	};
}
function foundAt(entry, folder, checkout) {
	if (!entry.isSymbolicLink()) return { kind: entry.isFile() ? "file" : "folder" };
	const path = join(folder, entry.name);
	return {
		kind: "link",
		target: existsSync(path) ? relative(checkout, realpathSync(path)) : null
	};
}
async function mirror(from, to, checkout, tree) {
	mkdirSync(to);
	const entries = readdirSync(from, { withFileTypes: true });
	const question = entries.map((entry) => [join(basename(from), entry.name), foundAt(entry, from, checkout)]);
	const reflections = await ask("reflections", question);
	for (const [index, { name }] of entries.entries()) {
		const [source, target, reflection] = [
			join(from, name),
			join(to, name),
			reflections[index]
		];
		if (reflection?.kind === "copy") copyFileSync(source, target);
		else if (reflection?.kind === "mirror") await mirror(source, target, checkout, tree);
		else if (reflection?.kind === "linkToCheckout") symlinkSync(source, target);
		else if (reflection?.kind === "sameLink") symlinkSync(readlinkSync(source), target);
		else if (reflection?.kind === "linkToTree") symlinkSync(join(tree, reflection.target), target);
	}
}
async function lend(loans, checkout, tree) {
	for (const { path, lending } of loans) {
		const [from, to] = [join(checkout, path), join(tree, path)];
		if (!(existsSync(dirname(to)) && realpathSync(dirname(to)) === dirname(to)) || !existsSync(from) || lstatSync(to, { throwIfNoEntry: false })) continue;
		if (lending === "copy") cpSync(from, to, {
			recursive: true,
			dereference: true
		});
		else if (lending === "link") symlinkSync(from, to);
		else await mirror(from, to, checkout, tree);
	}
}
function lendNeighbours(names, checkout, tree) {
	for (const name of names) {
		const [from, to] = [join(checkout, "..", name), join(tree, "..", name)];
		if (existsSync(from) && !lstatSync(to, { throwIfNoEntry: false })) symlinkSync(from, to);
	}
}
function seedBuildFolder(build, checkout, usersFolder, own) {
	const users = [process.env[build.variable] ?? build.folder, join(usersFolder, build.folder)].map((it) => resolve(checkout, it)).find(existsSync);
	const isWanted = (path) => basename(dirname(path)) !== build.programs || basename(path).includes(".");
	const options = {
		recursive: true,
		preserveTimestamps: true,
		mode: constants.COPYFILE_FICLONE,
		filter: isWanted
	};
	try {
		if (users !== void 0) for (const part of build.parts) cpSync(join(users, part), join(own, part), options);
	} catch {
		rmSync(own, {
			recursive: true,
			force: true
		});
	}
}
// js/node/verify/trees/slot.ts
const KEPT_MS = 6048e5;
function privateFolder() {
	requirePosix();
	const uid = process.getuid?.();
	const folder = join(realpathSync(tmpdir()), `gatewright-${uid}`);
	mkdirSync(folder, {
		recursive: true,
		mode: 448
	});
	const found = lstatSync(folder);
	if (found.isDirectory() && found.uid === uid && (found.mode & 63) === 0) return folder;
	throw codedError("unsafe_folder", `${folder} is open to other users; remove it, or set TMPDIR to another folder`);
}
function forgetOldRepositories(parent) {
	for (const folder of readdirSync(parent).map((name) => join(parent, name))) try {
		if (lstatSync(join(folder, "checkout"), { throwIfNoEntry: false }) && !existsSync(join(folder, "checkout")) || Date.now() - lstatSync(folder).mtimeMs > KEPT_MS) rmSync(folder, {
			recursive: true,
			force: true
		});
	} catch {}
}
function stateFolder(root) {
	const parent = privateFolder();
	const folder = join(parent, createHash("sha256").update(root).digest("hex").slice(0, 16));
	mkdirSync(folder, { recursive: true });
	utimesSync(folder, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
	claim(join(folder, "checkout"), root);
	forgetOldRepositories(parent);
	return folder;
}
function claim(path, holder) {
	try {
		symlinkSync(holder, path);
		return true;
	} catch (error) {
		if (error.code === "EEXIST") return false;
		throw error;
	}
}
function isAlive(pid) {
	try {
		return process.kill(Number(pid), 0);
	} catch (error) {
		return error.code === "EPERM";
	}
}
function lock(slot) {
	for (let link = 0;; link++) {
		const path = join(slot, `lock-${link}`);
		if (claim(path, String(process.pid))) return true;
		try {
			if (isAlive(readlinkSync(path))) return false;
		} catch {
			return false;
		}
	}
}
function takeSlot(state) {
	for (let number = 0;; number++) {
		const folder = join(state, String(number));
		mkdirSync(folder, { recursive: true });
		if (!lock(folder)) continue;
		const last = Math.max(...readdirSync(folder).map((name) => Number(/^lock-(\d+)$/.exec(name)?.[1] ?? -1)));
		return {
			folder,
			release: () => rmSync(join(folder, `lock-${last}`), { force: true })
		};
	}
}
// js/node/verify/trees/workspace.ts
var Workspace = class {
	root;
	scratch;
	#folder;
	#holdings;
	#store;
	#isFresh = true;
	constructor({ folder }, store, holdings) {
		this.root = join(folder, "tree", basename(store.repository.root) || "root");
		this.scratch = join(folder, "scratch");
		this.#folder = folder;
		this.#holdings = holdings;
		this.#store = store;
	}
	get variables() {
		return Object.fromEntries(this.#holdings.buildFolders.map((it) => [it.variable, join(this.#folder, it.folder)]));
	}
	async open(commit) {
		const { root: checkout, folder } = this.#store.repository;
		for (const build of existsSync(this.root) ? [] : this.#holdings.buildFolders) seedBuildFolder(build, checkout, folder, join(this.#folder, build.folder));
		const own = join(this.root, ".git");
		for (const it of ["refs", "objects/info"]) mkdirSync(join(own, it), { recursive: true });
		rmSync(join(own, "index.lock"), { force: true });
		writeFileSync(join(own, "HEAD"), `${commit ?? "ref: refs/heads/main"}\n`);
		writeFileSync(join(own, "objects/info/alternates"), `${this.#store.objectFolders.join("\n")}\n`);
		const tags = await new Git(checkout).text([
			"for-each-ref",
			"--format=%(objectname) %(refname)",
			"refs/tags"
		]);
		writeFileSync(join(own, "packed-refs"), tags && `${tags}\n`);
		lendNeighbours(this.#holdings.neighbours, checkout, this.root);
	}
	async switchTo(tree, installs) {
		const { gitDir, root: checkout } = this.#store.repository;
		const git = this.#store.git().with({
			GIT_DIR: gitDir,
			GIT_WORK_TREE: this.root,
			GIT_INDEX_FILE: join(this.root, ".git/index")
		}, this.root);
		await git.bytes([
			"read-tree",
			"--reset",
			"-u",
			tree
		]);
		const kept = this.#isFresh ? [] : this.#holdings.kept.map((it) => `--exclude=${it}`);
		await git.bytes([
			"clean",
			"-ffdxq",
			...kept
		]);
		this.#isFresh = false;
		await lend(this.#holdings.loans.filter((loan) => !(installs && loan.isDependency)), checkout, this.root);
	}
};
// js/node/verify/host.ts
function filesIn(folder) {
	try {
		const files = readdirSync(folder, {
			recursive: true,
			encoding: "utf8"
		}).filter((path) => !/(^|\/)(\.git|__pycache__)\//.test(path) && statSync(join(folder, path)).isFile());
		if (files.length > 0) return files;
	} catch (cause) {
		throw argumentError(`the held-out folder can't be read: ${messageOf(cause)}`, TypeError, { cause });
	}
	throw argumentError(`the held-out folder has no files: ${folder}`);
}
var Trees = class {
	store;
	sides;
	holdings;
	heldOut;
	slotOf;
	env;
	#workspaces = /* @__PURE__ */ new Map();
	#built = /* @__PURE__ */ new Map();
	#pending = /* @__PURE__ */ new Set();
	constructor(store, sides, holdings, heldOut, slotOf, env) {
		this.store = store;
		this.sides = sides;
		this.holdings = holdings;
		this.heldOut = heldOut;
		this.slotOf = slotOf;
		this.env = env;
	}
	async #build({ name, side, swapped, written }) {
		const [own, other] = side === "base" ? [this.sides.base, this.sides.head] : [this.sides.head, this.sides.base];
		const edits = /* @__PURE__ */ new Map();
		for (const path of swapped) edits.set(path, other.entries.get(path) ?? {
			mode: "",
			id: "",
			raw: own.entries.get(path)?.raw ?? asRaw(path)
		});
		for (const [path, text] of Object.entries(written)) edits.set(path, await this.store.add(path, text, own.entries.get(path)?.mode));
		const tree = edits.size > 0 ? await this.store.edit(own.tree, [...edits.values()]) : own.tree;
		return name === "holdout" ? this.store.edit(tree, this.heldOut) : tree;
	}
	async #open(job) {
		const workspace = new Workspace(this.slotOf(job), this.store, this.holdings);
		await workspace.open(await this.store.git().ask([
			"rev-parse",
			"--verify",
			"--quiet",
			"HEAD"
		]));
		this.#workspaces.set(job, workspace);
		return workspace;
	}
	async #prepare(plan) {
		const workspace = this.#workspaces.get(plan.job) ?? await this.#open(plan.job);
		const tree = this.#built.get(plan.name) ?? await this.#build(plan);
		this.#built.set(plan.name, tree);
		await workspace.switchTo(tree, plan.installs);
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
		const output = new BoundedOutput(maxOutputChars);
		const collect = (chunk) => output.add(chunk);
		const env = {
			...usersEnvironment(),
			...this.env,
			GATEWRIGHT_CHECKOUT: this.store.repository.root,
			...[...this.#workspaces.values()].find((it) => it.root === limits.cwd)?.variables
		};
		return {
			...await runProcess(findShell(), ["-c", script], {
				...limits,
				env,
				onStdout: collect,
				onStderr: collect
			}),
			output: output.toString()
		};
	};
	async close() {
		await Promise.allSettled(this.#pending);
		for (const workspace of this.#workspaces.values()) {
			rmSync(workspace.scratch, {
				recursive: true,
				force: true
			});
			if (this.#built.has("holdout")) await workspace.switchTo(this.sides.head.tree, true);
		}
	}
};
async function withCheckout(checkout, work) {
	const holdout = checkout.holdout === void 0 ? void 0 : resolve(checkout.cwd, checkout.holdout);
	const heldOutFiles = holdout === void 0 ? [] : filesIn(holdout);
	const repository = await findRepository(checkout.cwd);
	const state = stateFolder(repository.root);
	const slots = [takeSlot(state)];
	const slotOf = (job) => slots[job] ??= takeSlot(state);
	const objects = join(slotOf(0).folder, "objects");
	let trees;
	try {
		rmSync(objects, {
			recursive: true,
			force: true
		});
		mkdirSync(objects);
		const store = new Store(repository, objects, checkout.recorded ? [checkout.recorded.objects] : []);
		const sides = await findSides(store, checkout, [...checkout.leftOut ?? [], ...holdout ? [holdout] : []]);
		const holdings = await findHoldings(store, sides.head);
		const heldOut = [];
		for (const path of heldOutFiles) {
			const file = join(holdout ?? "", path);
			heldOut.push(await store.add(repository.folder + path, readFileSync(file), statSync(file).mode & 64 ? "100755" : "100644"));
		}
		const opened = new Trees(store, sides, holdings, heldOut, slotOf, checkout.env);
		trees = opened;
		return await work({
			listFiles: (side) => Object.fromEntries(Array.from(sides[side].entries, ([path, { mode, id }]) => [path, mode + id])),
			readFiles: (side, paths) => store.read(paths.map((path) => sides[side].entries.get(path))),
			prepareTree: (plan) => opened.prepare(plan),
			exec: opened.exec,
			readReport: (path) => readFile(path).catch(() => void 0),
			holdout: holdout === void 0 ? void 0 : heldOutFiles.map((path) => repository.folder + path),
			cache: checkout.cache === false ? void 0 : runCache(state, repository.root, holdings),
			ids: {
				base: sides.base.id,
				head: sides.head.id
			},
			folder: repository.folder
		});
	} finally {
		await trees?.close().catch(() => {});
		rmSync(objects, {
			recursive: true,
			force: true
		});
		slots.forEach((slot) => void slot.release());
	}
}
export { Git, Store, asText, createShellExec, findRepository, findShell, findSides, fingerprintFiles, requirePosix, runProcess, superviseGroup, unaimedEnvironment, withCheckout };
