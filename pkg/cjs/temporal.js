Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_core = require("./chunks/core.js");
let __wasm_lazy_cjs = require("./wasm/lazy.cjs");
const require_verify = require("./chunks/verify.js");
let _temporalio_activity = require("@temporalio/activity");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_host = require("./chunks/host.js");
let node_crypto = require("node:crypto");
let node_fs_promises = require("node:fs/promises");
let node_util = require("node:util");
let node_zlib = require("node:zlib");
let node_os = require("node:os");
// js/temporal/activities/options.ts
function needed(worker, name) {
	const value = worker[name];
	if (value === void 0) throw require_core.argumentError(`this workflow needs options.${name} in the worker's createActivities`);
	return value;
}
// js/temporal/activities/approval.ts
function carried(result) {
	try {
		return Buffer.byteLength(JSON.stringify(result) ?? "") <= require_verify.MAX_PAYLOAD_CHARS ? { result } : { resultMissing: "it is over 1.5 MB of JSON" };
	} catch {
		return { resultMissing: "it is not JSON" };
	}
}
function approvalActivities(worker) {
	const storyOf = ({ runId, callId }) => needed(worker, "gate").get({
		runId,
		callId
	});
	function toolOf({ tool }) {
		const tools = needed(worker, "tools");
		const found = Object.hasOwn(tools, tool) ? tools[tool] : void 0;
		if (found === void 0) throw require_core.argumentError(`the worker's options.tools has no ${require_core.describe(tool)}`);
		return found;
	}
	return {
		async gatewrightPark({ call, expiresAt }) {
			toolOf(call);
			const parked = await needed(worker, "gate").park(call, { expiresAt });
			return parked.status === "parked" ? parked.id : void 0;
		},
		async gatewrightAwaitDecision(id) {
			if ((await needed(worker, "gate").get(id))?.ask) throw _temporalio_activity.ApplicationFailure.create({
				message: "the ask is still open",
				type: "pending",
				category: "BENIGN"
			});
		},
		gatewrightDecide: ({ id, decision }) => needed(worker, "gate").decide(id, decision),
		async gatewrightWithdraw(call) {
			const story = await storyOf(call);
			if (story) await needed(worker, "gate").revoke(story.id, { note: "its workflow was cancelled" });
		},
		async gatewrightExecute(call, signal) {
			const tool = toolOf(call);
			let [result, hasStarted] = [void 0, false];
			try {
				const start = (args) => {
					hasStarted = true;
					return tool(args, {
						call,
						signal
					});
				};
				result = await needed(worker, "gate").execute(call, start, { signal });
			} catch (error) {
				const { name, code } = Object(error);
				if (!hasStarted && (name !== "ApprovalDeniedError" || signal.aborted || code === "pending" || code === "args_changed")) throw error;
			}
			const story = await storyOf(call);
			if (story?.record === void 0) throw require_core.argumentError("the gate's store has no decision on this call: do all the workers share it?");
			const { id, status, record, error } = story;
			return {
				id,
				status,
				record,
				error,
				...status === "succeeded" && !hasStarted ? { resultMissing: "the try that ran the tool didn't report back" } : carried(result)
			};
		}
	};
}
// js/node/give-up.ts
const MAX_REASON_CHARS = 4e3;
const sharedNote = (cwd) => (0, node_path.join)(require_host.checkoutAround(cwd), require_core.GIVE_UP_NOTE);
function takeReason(...notes) {
	const [reason] = notes.filter((it) => (0, node_fs.lstatSync)(it, { throwIfNoEntry: false })?.isFile()).map((it) => (0, node_fs.readFileSync)(it, "utf8").slice(0, MAX_REASON_CHARS));
	for (const note of notes) (0, node_fs.rmSync)(note, { force: true });
	return reason;
}
// js/temporal/activities/clones.ts
const REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];
const NOT_THERE = /does not appear to be a git repository|repository .*not found|authentication failed|could not read Username/i;
const FULL_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
function nameFor(...parts) {
	return (0, node_crypto.createHash)("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}
function folderIn(parent, ...names) {
	(0, node_fs.mkdirSync)(parent, {
		recursive: true,
		mode: 448
	});
	if ((0, node_fs.lstatSync)(parent).uid !== process.getuid?.()) throw require_core.codedError("unsafe_folder", `${parent} is another user's; choose another folder`);
	const folder = (0, node_path.join)(parent, ...names);
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	return folder;
}
function projectIn(root, folder = ".") {
	const cwd = (0, node_path.join)(root, folder);
	if (!(0, node_path.relative)(root, cwd).startsWith("..")) return cwd;
	throw require_core.argumentError(`the folder ${require_core.describe(folder)} is outside the repository`);
}
async function remoteGit(cwd, args, signal) {
	let output = "";
	const keep = (text) => {
		output = (output + text).slice(-2e3);
	};
	const env = {
		...require_host.unaimedEnvironment(),
		GIT_TERMINAL_PROMPT: "0"
	};
	const words = [
		"-c",
		"core.hooksPath=/dev/null",
		"-c",
		"gc.auto=0",
		...args
	];
	const { exitCode } = await require_host.runProcess("git", words, {
		cwd,
		env,
		signal,
		timeoutMs: 1e400,
		onStdout: keep,
		onStderr: keep
	});
	const code = NOT_THERE.test(output) ? "no_repository" : "git_failed";
	if (exitCode !== 0) throw require_core.codedError(code, `git ${args[0]} failed: ${output.trim()}`);
}
const fetching = /* @__PURE__ */ new Map();
function fetchRevisions(parent, repository, revisions, signal) {
	const root = folderIn(parent, "repositories", nameFor(repository));
	const git = new require_host.Git(root);
	const find = (name) => git.ask([
		"rev-parse",
		"--verify",
		"--quiet",
		"--end-of-options",
		`${name}^{commit}`
	]);
	const fetch = (...refs) => remoteGit(root, [
		"fetch",
		"--quiet",
		"--prune",
		"--",
		repository,
		...refs
	], signal);
	const work = async () => {
		if (!(0, node_fs.existsSync)((0, node_path.join)(root, ".git/HEAD"))) await git.bytes(["init", "--quiet"]);
		for (const lock of ["shallow.lock", "packed-refs.lock"]) (0, node_fs.rmSync)((0, node_path.join)(root, ".git", lock), { force: true });
		const commits = await Promise.all(revisions.map((name) => FULL_ID.test(name) ? find(name) : void 0));
		if (commits.includes(void 0)) await fetch(...REFS);
		for (const [at, name] of revisions.entries()) {
			commits[at] ??= name === "HEAD" ? void 0 : await find(`refs/remotes/origin/${name}`) ?? await find(name);
			commits[at] ??= /^[^+:*][^:*]*$/.test(name) ? await fetch(name).then(() => find("FETCH_HEAD"), () => void 0) : void 0;
			if (commits[at] === void 0) throw require_core.codedError("no_base", `${require_core.describe(name)} is no commit, branch or tag of the repository`);
		}
		return {
			root,
			commits
		};
	};
	return require_core.inTurn(fetching, root, work);
}
// js/temporal/activities/loop.ts
const BUILDER_OUTPUT_CHARS = 2e3;
const MAX_PROMPT_CHARS = 4e4;
const MAX_PRINTS = 500;
const DEEPEST = 64;
const AUTHOR = {
	name: "gatewright",
	email: "gatewright@localhost"
};
function requireWorkspace(cwd) {
	if ((0, node_fs.existsSync)(cwd)) return cwd;
	throw require_core.codedError("workspace_gone", `the workspace is not on this worker: ${cwd}`);
}
function folded(prints, depth) {
	const groups = /* @__PURE__ */ new Map();
	for (const path of Object.keys(prints).sort()) {
		const key = path.split("/").slice(0, depth).join("/") || ".";
		groups.set(key, groups.get(key) ?? []).get(key)?.push(path, prints[path] ?? "");
	}
	return Object.fromEntries(Array.from(groups, ([key, members]) => [key, nameFor(members)]));
}
async function hasWorkInOtherRepository(git, commit, tree) {
	const untracked = await git.records([
		"ls-files",
		"--others",
		"--exclude-standard",
		"--exclude=node_modules",
		"-z"
	]);
	const status = await git.records([
		"status",
		"--porcelain=v2",
		"--ignore-submodules=none",
		"-z"
	]);
	const changes = await git.records([
		"diff-tree",
		"-r",
		"-z",
		commit,
		tree
	]);
	return untracked.some((it) => it.endsWith("/")) || status.some((it) => /^1 .[^D] S/.test(it)) || changes.some((it) => /^:\d+ 160000 /.test(it));
}
async function commitWork({ root, commit }, message, atMs) {
	const own = await require_host.findRepository(requireWorkspace(root));
	const [git, tree] = [new require_host.Git(root), await new require_host.Store(own, own.objects).workingTree()];
	if (await hasWorkInOtherRepository(git, commit, tree)) return void 0;
	const name = await git.ask(["config", "user.name"]) ?? AUTHOR.name;
	const email = await git.ask(["config", "user.email"]) ?? AUTHOR.email;
	const author = {
		GIT_AUTHOR_NAME: name,
		GIT_AUTHOR_EMAIL: email,
		GIT_COMMITTER_NAME: name,
		GIT_COMMITTER_EMAIL: email
	};
	const date = `${Math.floor(atMs / 1e3)} +0000`;
	return git.with({
		...author,
		GIT_AUTHOR_DATE: date,
		GIT_COMMITTER_DATE: date
	}).text([
		"commit-tree",
		"-p",
		commit,
		tree
	], message);
}
async function callBuilder(build, turn, timeoutMs, signal) {
	const own = new AbortController();
	const cleanUps = [require_core.after(timeoutMs, () => own.abort()), require_core.onAbort(signal, () => own.abort())];
	try {
		const said = await require_core.unlessAborted(own.signal, () => build({
			...turn,
			signal: own.signal
		}));
		return {
			exitCode: 0,
			output: new require_core.BoundedOutput(BUILDER_OUTPUT_CHARS).add(typeof said === "string" ? said : "").toString()
		};
	} catch (error) {
		if (signal.aborted || !own.signal.aborted) throw new Error(`the builder failed: ${require_core.messageOf(error)}`, { cause: error });
		return {
			exitCode: null,
			timedOut: true,
			output: ""
		};
	} finally {
		for (const cleanUp of cleanUps) cleanUp();
	}
}
async function runBuilder([program = "", ...args], turn, timeoutMs, signal) {
	const output = new require_core.BoundedOutput(BUILDER_OUTPUT_CHARS);
	const keep = (text) => output.add(text);
	const prompt = new require_core.BoundedOutput(MAX_PROMPT_CHARS).add(turn.prompt.replaceAll("\0", "")).toString();
	const words = [...args, prompt.replace(/^-/, " -")];
	return {
		...await require_host.runProcess(program, words, {
			cwd: turn.cwd,
			env: {
				...process.env,
				GATEWRIGHT_GIVE_UP: turn.giveUpNote
			},
			timeoutMs,
			signal,
			onStdout: keep,
			onStderr: keep
		}),
		output: output.toString()
	};
}
function loopActivities(worker) {
	const exec = require_host.createShellExec({ env: worker.env });
	const workspaces = (0, node_path.join)(worker.folder, "workspaces");
	return {
		async gatewrightFindSite() {
			const { workflowExecution, activityId } = _temporalio_activity.Context.current().info;
			return {
				taskQueue: needed(worker, "workspaceQueue"),
				root: (0, node_path.join)(workspaces, nameFor(workflowExecution, activityId))
			};
		},
		async gatewrightOpenWorkspace({ site: { taskQueue, root }, repository, commit, folder }, signal) {
			if ((0, node_path.dirname)(root) !== workspaces) throw require_core.codedError("workspace_gone", `this worker no longer keeps ${root}`);
			const { root: source, commits: [id = ""] } = await fetchRevisions(worker.folder, repository, [commit], signal);
			folderIn(worker.folder, "workspaces");
			const cwd = projectIn(root, folder);
			await (0, node_fs_promises.rm)(root, {
				recursive: true,
				force: true
			});
			await new require_host.Git(source).bytes([
				"clone",
				"--quiet",
				"--shared",
				"--no-checkout",
				".",
				root
			]);
			await new require_host.Git(root).bytes([
				"checkout",
				"--quiet",
				"--detach",
				id
			]);
			if (!(0, node_fs.existsSync)(cwd)) throw require_core.argumentError(`the repository has no folder ${folder}`);
			return {
				taskQueue,
				cwd,
				root,
				commit: id
			};
		},
		async gatewrightCloseWorkspace({ root }) {
			if ((0, node_path.dirname)(root) === workspaces) await (0, node_fs_promises.rm)(root, {
				recursive: true,
				force: true
			});
		},
		async gatewrightKeepWork({ clone, message, atMs }) {
			const id = await commitWork(clone, message, atMs);
			if (id === void 0) return clone.root;
			const patch = (0, node_path.join)(folderIn(worker.keptFolder), `${(0, node_path.basename)(clone.root)}.patch`);
			const bytes = await new require_host.Git(clone.root).bytes([
				"diff-tree",
				"-p",
				"--binary",
				clone.commit,
				id
			]);
			await (0, node_fs_promises.writeFile)(patch, bytes, { mode: 384 });
			return patch;
		},
		async gatewrightPush({ clone, repository, branch, message, atMs }, signal) {
			const [{ root }, id] = [clone, await commitWork(clone, message, atMs)];
			const kept = `The work is kept in ${root}, on the worker of ${worker.workspaceQueue}.`;
			if (id === void 0) throw require_core.codedError("push_refused", `some of the work is in a submodule or another repository, which a commit can't hold.\n${kept}`);
			await remoteGit(root, [
				"push",
				"--quiet",
				"--",
				repository,
				`${id}:refs/heads/${branch}`
			], signal).catch((cause) => {
				const code = /rejected|invalid refspec/.test(cause.message) ? "push_refused" : "git_failed";
				throw require_core.codedError(code, `${cause.message}\n${kept}`, { cause });
			});
			return id;
		},
		async gatewrightBuild({ timeoutMs, ...turn }, signal) {
			const builder = needed(worker, "builder");
			const shared = sharedNote(requireWorkspace(turn.cwd));
			const { giveUpNote = shared } = turn;
			takeReason(giveUpNote, shared);
			return {
				...typeof builder === "function" ? await callBuilder(builder, {
					...turn,
					giveUpNote
				}, timeoutMs, signal) : await runBuilder(builder, {
					...turn,
					giveUpNote
				}, timeoutMs, signal),
				reasonToGiveUp: takeReason(giveUpNote, shared)
			};
		},
		gatewrightCheck: async ({ command, cwd, ...limits }, signal) => exec(command, {
			...limits,
			cwd: requireWorkspace(cwd),
			signal
		}),
		async gatewrightFingerprint({ cwd, protect, protectIgnore = require_core.DEFAULT_PROTECT_IGNORE, depth: first }, signal) {
			const files = await require_host.fingerprintFiles({
				cwd: requireWorkspace(cwd),
				protect,
				protectIgnore,
				signal
			});
			let depth = first ?? DEEPEST;
			while (first === void 0 && depth > 0 && Object.keys(folded(files, depth)).length > MAX_PRINTS) depth = Math.min(depth, 9) - 1;
			return {
				depth,
				prints: folded(files, depth)
			};
		},
		gatewrightFindCommit: async (cwd) => new require_host.Git(requireWorkspace(cwd)).text(["rev-parse", "HEAD"])
	};
}
// js/temporal/activities/verify.ts
async function pack(value) {
	const packed = (await (0, node_util.promisify)(node_zlib.gzip)(JSON.stringify(value))).toString("base64");
	if (packed.length <= require_verify.MAX_PAYLOAD_CHARS) return packed;
	throw require_core.codedError("too_large", "a test report is too large for Temporal to carry: verify this repository on one worker, as a gate loop does");
}
async function unpack(packed) {
	return JSON.parse(String(await (0, node_util.promisify)(node_zlib.gunzip)(Buffer.from(packed, "base64"))));
}
var Unanswered = class {
	asked;
	constructor(asked) {
		this.asked = asked;
	}
};
function answering(ran) {
	const [answers, counts] = [new Map(ran.map((it) => [it.key, it])), /* @__PURE__ */ new Map()];
	return (runs) => {
		const asked = runs.map((run) => {
			const name = nameFor(run);
			counts.set(name, (counts.get(name) ?? 0) + 1);
			return {
				key: `${name} ${counts.get(name)}`,
				run
			};
		});
		const missing = asked.filter(({ key }) => !answers.has(key));
		if (missing.length > 0) throw new Unanswered(missing);
		return asked.map(({ key }) => {
			const { key: _, report, ...result } = answers.get(key);
			return {
				...result,
				report: Buffer.from(report, "latin1")
			};
		});
	};
}
function verifyActivities(worker) {
	function testsEnvironment() {
		const secrets = require_core.gateWasm.call("withheldVariables", Object.entries(process.env));
		return {
			...Object.fromEntries(secrets.map((name) => [name, void 0])),
			...worker.env
		};
	}
	async function checkoutOf({ repository, base, head, folder = "." }, signal) {
		const { root, commits } = await fetchRevisions(worker.folder, repository, [base, head], signal);
		return {
			cwd: folderIn(projectIn(root, folder)),
			base: commits[0] ?? base,
			head: commits[1] ?? head,
			cache: false,
			env: testsEnvironment()
		};
	}
	return {
		async gatewrightVerifyWorkspace({ cwd, base, settings }, signal) {
			const checkout = {
				cwd: requireWorkspace(cwd),
				base,
				env: testsEnvironment()
			};
			return (await require_host.withCheckout(checkout, (host) => require_core.verifyThrough(host, require_core.readSettings({
				...settings,
				signal
			})))).result;
		},
		async gatewrightPlanProof({ change, settings, ran }, signal) {
			const checkout = await checkoutOf(change, signal);
			const elsewhere = answering(await Promise.all(ran.map(unpack)));
			try {
				const { result } = await require_host.withCheckout(checkout, (host) => require_core.verifyThrough(host, require_core.readSettings({
					...settings,
					signal
				}), elsewhere));
				return { result };
			} catch (thrown) {
				if (!(thrown instanceof Unanswered)) throw thrown;
				return {
					change: {
						...change,
						base: checkout.base,
						head: checkout.head
					},
					runs: await Promise.all(thrown.asked.map(pack))
				};
			}
		},
		async gatewrightRunTree({ change, run: packed }, signal) {
			const { key, run } = await unpack(packed);
			const runs = [{
				...run,
				tree: {
					withheld: [],
					shared: [],
					...run.tree,
					job: 0
				}
			}];
			const [{ report, ...result }] = (await require_host.withCheckout(await checkoutOf(change, signal), (host) => new require_core.Driver(host, { signal }).perform({
				type: "run",
				runs
			}))).ran;
			return pack({
				...result,
				key,
				report: Buffer.from(report).toString("latin1")
			});
		}
	};
}
// js/temporal/activities/index.ts
const MAX_WORDS = 1e4;
const LONGEST_BEAT_MS = 5e3;
const PASSING = [
	"git_failed",
	"store_failed",
	"callback_failed",
	"wasm_failed",
	"wasm_unavailable"
];
async function withHeartbeat(work) {
	const { heartbeat, cancellationSignal, info } = _temporalio_activity.Context.current();
	const timer = setInterval(heartbeat, Math.min(LONGEST_BEAT_MS, (info.heartbeatTimeoutMs || 1e400) / 4));
	try {
		return await work(cancellationSignal);
	} catch (error) {
		if (cancellationSignal.aborted) throw cancellationSignal.reason instanceof _temporalio_activity.CancelledFailure ? cancellationSignal.reason : error;
		const { code } = Object(error);
		throw typeof code === "string" && /^[a-z_]+$/.test(code) && !PASSING.includes(code) ? _temporalio_activity.ApplicationFailure.nonRetryable(require_core.messageOf(error), code) : error;
	} finally {
		clearInterval(timer);
	}
}
function createActivities$1(options = {}) {
	const given = require_core.settings(options, "options", {
		workspaceQueue: require_core.optional(require_core.text),
		folder: require_core.optional(require_core.text),
		env: require_core.optional(require_core.object),
		gate: require_core.optional(require_core.object),
		builder: require_core.optional((value, name) => typeof value === "function" ? value : require_core.listOf(require_core.text, MAX_WORDS)(value, name)),
		tools: require_core.optional((value, name) => Object.fromEntries(require_core.entriesOf(value, name).map(([key, it]) => [key, require_core.callback(it, `${name}.${key}`)])))
	});
	const own = `gatewright-worker-${encodeURIComponent(given.workspaceQueue ?? process.pid)}`;
	const folder = (0, node_path.resolve)(given.folder ?? (0, node_path.join)((0, node_os.tmpdir)(), own));
	const worker = {
		...given,
		folder,
		keptFolder: (0, node_path.join)(given.folder === void 0 ? require_host.stateHome() : folder, "work")
	};
	const works = {
		...loopActivities(worker),
		...verifyActivities(worker),
		...approvalActivities(worker)
	};
	const entries = Object.entries(works).map(([name, work]) => [name, (input) => withHeartbeat((signal) => work(input, signal))]);
	return Object.fromEntries(entries);
}
// target/entries/temporal-index.lazy.js
const createActivities = /* @__PURE__ */ require_core.needing(createActivities$1, {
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
const gateLoopWorkflow = /* @__PURE__ */ require_core.needing(require_verify.gateLoopWorkflow, {
	gate: __wasm_lazy_cjs.gate,
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const missionChainWorkflow = /* @__PURE__ */ require_core.needing(require_verify.missionChainWorkflow, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
const missionSetWorkflow = /* @__PURE__ */ require_core.needing(require_verify.missionSetWorkflow, {
	mission: __wasm_lazy_cjs.mission,
	screen: __wasm_lazy_cjs.screen
});
exports.approvalWorkflow = require_verify.approvalWorkflow;
exports.createActivities = createActivities;
exports.decideApproval = require_verify.decideApproval;
exports.gateLoopWorkflow = gateLoopWorkflow;
exports.missionChainWorkflow = missionChainWorkflow;
exports.missionSetWorkflow = missionSetWorkflow;
exports.verifyWorkflow = require_verify.verifyWorkflow;
