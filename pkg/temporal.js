import { BoundedOutput, DEFAULT_PROTECT_IGNORE, Driver, after, argumentError, callback, codedError, describe, entriesOf, gateWasm, inTurn, listOf, messageOf, needing, object, onAbort, optional, readSettings, settings, text, unlessAborted, verifyThrough } from "./chunks/core.js";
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
import rust from "./wasm/rust.inline.js";
import screen from "./wasm/screen.inline.js";
import tsx from "./wasm/tsx.inline.js";
import typescript from "./wasm/typescript.inline.js";
import verify from "./wasm/verify.inline.js";
import { MAX_PAYLOAD_CHARS, approvalWorkflow, decideApproval, gateLoopWorkflow as gateLoopWorkflow$1, missionChainWorkflow as missionChainWorkflow$1, missionSetWorkflow as missionSetWorkflow$1, verifyWorkflow } from "./chunks/verify.js";
import { ApplicationFailure, CancelledFailure, Context } from "@temporalio/activity";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { Git, Store, createShellExec, findRepository, fingerprintFiles, runProcess, stateHome, unaimedEnvironment, withCheckout } from "./chunks/host.js";
import { rm, writeFile } from "node:fs/promises";
import { sharedNote, takeReason } from "./chunks/give-up.js";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { tmpdir } from "node:os";
// js/temporal/activities/options.ts
function needed(worker, name) {
	const value = worker[name];
	if (value === void 0) throw argumentError(`this workflow needs options.${name} in the worker's createActivities`);
	return value;
}
// js/temporal/activities/approval.ts
function carried(result) {
	try {
		return Buffer.byteLength(JSON.stringify(result) ?? "") <= MAX_PAYLOAD_CHARS ? { result } : { resultMissing: "it is over 1.5 MB of JSON" };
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
		if (found === void 0) throw argumentError(`the worker's options.tools has no ${describe(tool)}`);
		return found;
	}
	return {
		async gatewrightPark({ call, expiresAt }) {
			toolOf(call);
			const parked = await needed(worker, "gate").park(call, { expiresAt });
			return parked.status === "parked" ? parked.id : void 0;
		},
		async gatewrightAwaitDecision(id) {
			if ((await needed(worker, "gate").get(id))?.ask) throw ApplicationFailure.create({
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
			if (story?.record === void 0) throw argumentError("the gate's store has no decision on this call: do all the workers share it?");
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
// js/temporal/activities/clones.ts
const REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];
const NOT_THERE = /does not appear to be a git repository|repository .*not found|authentication failed|could not read Username/i;
const FULL_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
function nameFor(...parts) {
	return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}
function folderIn(parent, ...names) {
	mkdirSync(parent, {
		recursive: true,
		mode: 448
	});
	if (lstatSync(parent).uid !== process.getuid?.()) throw codedError("unsafe_folder", `${parent} is another user's; choose another folder`);
	const folder = join(parent, ...names);
	mkdirSync(folder, { recursive: true });
	return folder;
}
function projectIn(root, folder = ".") {
	const cwd = join(root, folder);
	if (!relative(root, cwd).startsWith("..")) return cwd;
	throw argumentError(`the folder ${describe(folder)} is outside the repository`);
}
async function remoteGit(cwd, args, signal) {
	let output = "";
	const keep = (text) => {
		output = (output + text).slice(-2e3);
	};
	const env = {
		...unaimedEnvironment(),
		GIT_TERMINAL_PROMPT: "0"
	};
	const words = [
		"-c",
		"core.hooksPath=/dev/null",
		"-c",
		"gc.auto=0",
		...args
	];
	const { exitCode } = await runProcess("git", words, {
		cwd,
		env,
		signal,
		timeoutMs: 1e400,
		onStdout: keep,
		onStderr: keep
	});
	const code = NOT_THERE.test(output) ? "no_repository" : "git_failed";
	if (exitCode !== 0) throw codedError(code, `git ${args[0]} failed: ${output.trim()}`);
}
const fetching = /* @__PURE__ */ new Map();
function fetchRevisions(parent, repository, revisions, signal) {
	const root = folderIn(parent, "repositories", nameFor(repository));
	const git = new Git(root);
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
		if (!existsSync(join(root, ".git/HEAD"))) await git.bytes(["init", "--quiet"]);
		for (const lock of ["shallow.lock", "packed-refs.lock"]) rmSync(join(root, ".git", lock), { force: true });
		const commits = await Promise.all(revisions.map((name) => FULL_ID.test(name) ? find(name) : void 0));
		if (commits.includes(void 0)) await fetch(...REFS);
		for (const [at, name] of revisions.entries()) {
			commits[at] ??= name === "HEAD" ? void 0 : await find(`refs/remotes/origin/${name}`) ?? await find(name);
			commits[at] ??= /^[^+:*][^:*]*$/.test(name) ? await fetch(name).then(() => find("FETCH_HEAD"), () => void 0) : void 0;
			if (commits[at] === void 0) throw codedError("no_base", `${describe(name)} is no commit, branch or tag of the repository`);
		}
		return {
			root,
			commits
		};
	};
	return inTurn(fetching, root, work);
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
	if (existsSync(cwd)) return cwd;
	throw codedError("workspace_gone", `the workspace is not on this worker: ${cwd}`);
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
	const own = await findRepository(requireWorkspace(root));
	const [git, tree] = [new Git(root), await new Store(own, own.objects).workingTree()];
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
	const cleanUps = [after(timeoutMs, () => own.abort()), onAbort(signal, () => own.abort())];
	try {
		const said = await unlessAborted(own.signal, () => build({
			...turn,
			signal: own.signal
		}));
		return {
			exitCode: 0,
			output: new BoundedOutput(BUILDER_OUTPUT_CHARS).add(typeof said === "string" ? said : "").toString()
		};
	} catch (error) {
		if (signal.aborted || !own.signal.aborted) throw new Error(`the builder failed: ${messageOf(error)}`, { cause: error });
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
	const output = new BoundedOutput(BUILDER_OUTPUT_CHARS);
	const keep = (text) => output.add(text);
	const prompt = new BoundedOutput(MAX_PROMPT_CHARS).add(turn.prompt.replaceAll("\0", "")).toString();
	const words = [...args, prompt.replace(/^-/, " -")];
	return {
		...await runProcess(program, words, {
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
	const exec = createShellExec({ env: worker.env });
	const workspaces = join(worker.folder, "workspaces");
	return {
		async gatewrightFindSite() {
			const { workflowExecution, activityId } = Context.current().info;
			return {
				taskQueue: needed(worker, "workspaceQueue"),
				root: join(workspaces, nameFor(workflowExecution, activityId))
			};
		},
		async gatewrightOpenWorkspace({ site: { taskQueue, root }, repository, commit, folder }, signal) {
			if (dirname(root) !== workspaces) throw codedError("workspace_gone", `this worker no longer keeps ${root}`);
			const { root: source, commits: [id = ""] } = await fetchRevisions(worker.folder, repository, [commit], signal);
			folderIn(worker.folder, "workspaces");
			const cwd = projectIn(root, folder);
			await rm(root, {
				recursive: true,
				force: true
			});
			await new Git(source).bytes([
				"clone",
				"--quiet",
				"--shared",
				"--no-checkout",
				".",
				root
			]);
			await new Git(root).bytes([
				"checkout",
				"--quiet",
				"--detach",
				id
			]);
			if (!existsSync(cwd)) throw argumentError(`the repository has no folder ${folder}`);
			return {
				taskQueue,
				cwd,
				root,
				commit: id
			};
		},
		async gatewrightCloseWorkspace({ root }) {
			if (dirname(root) === workspaces) await rm(root, {
				recursive: true,
				force: true
			});
		},
		async gatewrightKeepWork({ clone, message, atMs }) {
			const id = await commitWork(clone, message, atMs);
			if (id === void 0) return clone.root;
			const patch = join(folderIn(worker.keptFolder), `${basename(clone.root)}.patch`);
			const bytes = await new Git(clone.root).bytes([
				"diff-tree",
				"-p",
				"--binary",
				clone.commit,
				id
			]);
			await writeFile(patch, bytes, { mode: 384 });
			return patch;
		},
		async gatewrightPush({ clone, repository, branch, message, atMs }, signal) {
			const [{ root }, id] = [clone, await commitWork(clone, message, atMs)];
			const kept = `The work is kept in ${root}, on the worker of ${worker.workspaceQueue}.`;
			if (id === void 0) throw codedError("push_refused", `some of the work is in a submodule or another repository, which a commit can't hold.\n${kept}`);
			await remoteGit(root, [
				"push",
				"--quiet",
				"--",
				repository,
				`${id}:refs/heads/${branch}`
			], signal).catch((cause) => {
				const code = /rejected|invalid refspec/.test(cause.message) ? "push_refused" : "git_failed";
				throw codedError(code, `${cause.message}\n${kept}`, { cause });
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
		async gatewrightFingerprint({ cwd, protect, protectIgnore = DEFAULT_PROTECT_IGNORE, depth: first }, signal) {
			const files = await fingerprintFiles({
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
		gatewrightFindCommit: async (cwd) => new Git(requireWorkspace(cwd)).text(["rev-parse", "HEAD"])
	};
}
// js/temporal/activities/verify.ts
async function pack(value) {
	const packed = (await promisify(gzip)(JSON.stringify(value))).toString("base64");
	if (packed.length <= MAX_PAYLOAD_CHARS) return packed;
	throw codedError("too_large", "a test report is too large for Temporal to carry: verify this repository on one worker, as a gate loop does");
}
async function unpack(packed) {
	return JSON.parse(String(await promisify(gunzip)(Buffer.from(packed, "base64"))));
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
		const secrets = gateWasm.call("withheldVariables", Object.entries(process.env));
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
			return (await withCheckout(checkout, (host) => verifyThrough(host, readSettings({
				...settings,
				signal
			})))).result;
		},
		async gatewrightPlanProof({ change, settings, ran }, signal) {
			const checkout = await checkoutOf(change, signal);
			const elsewhere = answering(await Promise.all(ran.map(unpack)));
			try {
				const { result } = await withCheckout(checkout, (host) => verifyThrough(host, readSettings({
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
			const [{ report, ...result }] = (await withCheckout(await checkoutOf(change, signal), (host) => new Driver(host, { signal }).perform({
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
	const { heartbeat, cancellationSignal, info } = Context.current();
	const timer = setInterval(heartbeat, Math.min(LONGEST_BEAT_MS, (info.heartbeatTimeoutMs || 1e400) / 4));
	try {
		return await work(cancellationSignal);
	} catch (error) {
		if (cancellationSignal.aborted) throw cancellationSignal.reason instanceof CancelledFailure ? cancellationSignal.reason : error;
		const { code } = Object(error);
		throw typeof code === "string" && /^[a-z_]+$/.test(code) && !PASSING.includes(code) ? ApplicationFailure.nonRetryable(messageOf(error), code) : error;
	} finally {
		clearInterval(timer);
	}
}
function createActivities$1(options = {}) {
	const given = settings(options, "options", {
		workspaceQueue: optional(text),
		folder: optional(text),
		env: optional(object),
		gate: optional(object),
		builder: optional((value, name) => typeof value === "function" ? value : listOf(text, MAX_WORDS)(value, name)),
		tools: optional((value, name) => Object.fromEntries(entriesOf(value, name).map(([key, it]) => [key, callback(it, `${name}.${key}`)])))
	});
	const own = `gatewright-worker-${encodeURIComponent(given.workspaceQueue ?? process.pid)}`;
	const folder = resolve(given.folder ?? join(tmpdir(), own));
	const worker = {
		...given,
		folder,
		keptFolder: join(given.folder === void 0 ? stateHome() : folder, "work")
	};
	const works = {
		...loopActivities(worker),
		...verifyActivities(worker),
		...approvalActivities(worker)
	};
	const entries = Object.entries(works).map(([name, work]) => [name, (input) => withHeartbeat((signal) => work(input, signal))]);
	return Object.fromEntries(entries);
}
// target/entries/temporal-index.inline.js
const createActivities = /* @__PURE__ */ needing(createActivities$1, {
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
const gateLoopWorkflow = /* @__PURE__ */ needing(gateLoopWorkflow$1, {
	gate,
	mission,
	screen
});
const missionChainWorkflow = /* @__PURE__ */ needing(missionChainWorkflow$1, {
	mission,
	screen
});
const missionSetWorkflow = /* @__PURE__ */ needing(missionSetWorkflow$1, {
	mission,
	screen
});
export { approvalWorkflow, createActivities, decideApproval, gateLoopWorkflow, missionChainWorkflow, missionSetWorkflow, verifyWorkflow };
