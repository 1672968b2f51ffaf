import { GIVE_UP_NOTE, NOTHING_PROVEN, Supervisor, VERIFY_CHECK, aggregateMissionResults, anything, argumentError, asCheckResult, builderPrompt, codedError, describe, duration, finalResult, isObject, listOf, messageOf, object, onAbort, optional, proofReads, readDecision, readGate, runGatedFusionWith, settings, shellWord, shouldContinueMissionChain, text, unknownKeys, wholeNumberFrom, withDefault } from "./core.js";
import { ApplicationFailure, CancellationScope, TemporalFailure, TimeoutFailure, allHandlersFinished, condition, continueAsNew, defineUpdate, executeChild, isCancellation, patched, proxyActivities, rootCause, setHandler, sleep, workflowInfo } from "@temporalio/workflow";
// js/temporal/protocol.ts
const MAX_PAYLOAD_CHARS = 15e5;
// js/temporal/workflows/calling.ts
function span(value, name) {
	if (value !== null) return duration(value, name);
	throw argumentError(`${name} must be a number above 0, and JSON has made it null: Infinity can't be sent to a workflow`);
}
const PATIENCE = { heartbeatTimeoutMs: withDefault(span, 3e4) };
const IDENTITY = {
	missionId: optional(text),
	parentMissionId: optional(text),
	previous: anything
};
function readingInput(read) {
	for (;;) try {
		return read();
	} catch (error) {
		const place = unknownKeys.get(error);
		if (place === void 0 || patched("refuse-unknown-keys")) throw error;
		const [holder, key] = place;
		delete holder[key];
	}
}
const LONGEST_ACTIVITY = "30 days";
const MAX_ATTEMPTS = 10;
function activities({ heartbeatTimeoutMs }, options = {}) {
	return proxyActivities({
		startToCloseTimeout: LONGEST_ACTIVITY,
		heartbeatTimeout: heartbeatTimeoutMs,
		retry: { maximumAttempts: MAX_ATTEMPTS },
		cancellationType: "WAIT_CANCELLATION_COMPLETED",
		...options
	});
}
function missionOf(given) {
	const { workflowId, startTime } = workflowInfo();
	const { missionId = workflowId, parentMissionId } = given;
	const times = {
		startedAtMs: Math.min(startTime.getTime(), Date.now()),
		finishedAtMs: Date.now()
	};
	return {
		missionId,
		parentMissionId,
		depth: Number(parentMissionId !== void 0),
		...times
	};
}
function explained(work) {
	return work.catch((cause) => {
		throw cause instanceof TemporalFailure ? new Error(rootCause(cause), { cause }) : cause;
	});
}
async function stopIfCancelled() {
	const scope = CancellationScope.current();
	if (scope.consideredCancelled) await scope.cancelRequested;
}
async function failingOnWrongInput(work) {
	try {
		return await work();
	} catch (error) {
		const { code } = error;
		throw code === "invalid_argument" || code === "invalid_gate" ? ApplicationFailure.nonRetryable(messageOf(error), code) : error;
	}
}
// js/temporal/workflows/approval.ts
const decideApproval = /* @__PURE__ */ defineUpdate("decideApproval");
const FIRST_POLL_MS = 1e3;
async function awaitAndRun(input) {
	const { workflowId, firstExecutionRunId } = workflowInfo();
	const { expiresInMs, pollMs, heartbeatTimeoutMs, ...call } = readingInput(() => settings(input, "input", {
		runId: withDefault(text, workflowId),
		callId: withDefault(text, firstExecutionRunId),
		tool: text,
		args: anything,
		requester: optional(text),
		context: anything,
		expiresInMs: optional(span),
		pollMs: withDefault(span, 3e4),
		...PATIENCE
	}));
	if (call.args === void 0) throw argumentError("input.args is missing: give {} for a tool that takes none");
	const gate = activities({ heartbeatTimeoutMs }, { retry: {
		maximumInterval: pollMs,
		initialInterval: Math.min(FIRST_POLL_MS, pollMs)
	} });
	const expiresAt = expiresInMs === void 0 ? void 0 : Date.now() + expiresInMs;
	const parked = gate.gatewrightPark({
		call,
		expiresAt
	});
	let isSettled = false;
	async function decide(decision) {
		const id = await parked;
		const receipt = id === void 0 ? { status: "already_settled" } : await gate.gatewrightDecide({
			id,
			decision
		});
		isSettled ||= receipt.status !== "pending";
		return receipt;
	}
	const validator = (decision) => {
		readDecision(decision);
		if (isSettled) throw argumentError("the call has been decided already");
	};
	setHandler(decideApproval, decide, { validator });
	try {
		const id = await parked;
		if (id !== void 0) {
			const polling = new CancellationScope();
			const note = () => {
				isSettled = true;
			};
			polling.run(() => gate.gatewrightAwaitDecision(id)).then(note, (error) => isCancellation(error) || note());
			const isInTime = await (expiresAt === void 0 ? condition(() => isSettled).then(() => true) : condition(() => isSettled, Math.max(1, expiresAt - Date.now())));
			polling.cancel();
			if (!isInTime) await decide({
				decidedBy: "sla_timeout",
				allow: false
			});
		}
		isSettled = true;
		const outcome = await gate.gatewrightExecute(call);
		await condition(allHandlersFinished);
		await stopIfCancelled();
		return outcome;
	} catch (error) {
		if (isCancellation(error)) await CancellationScope.nonCancellable(() => gate.gatewrightWithdraw(call));
		throw error;
	}
}
function approvalWorkflow(input) {
	return failingOnWrongInput(() => awaitAndRun(input));
}
// js/temporal/workflows/loop.ts
const MAX_PATHS = 1e3;
const MAX_WORKSPACES = 3;
const OUTPUT_CHARS = 4e3;
const HOUR_MS = 36e5;
function readInput$2(input) {
	const [word, paths] = [optional(text), optional(listOf(text, MAX_PATHS))];
	const given = settings(input, "input", {
		task: text,
		repository: word,
		commit: withDefault(text, "HEAD"),
		folder: word,
		branch: word,
		setup: word,
		workspace: optional((value, name) => settings(value, name, {
			taskQueue: text,
			cwd: text
		})),
		checks: optional(readGate),
		verify: anything,
		protect: paths,
		protectIgnore: paths,
		maxRounds: optional(wholeNumberFrom(1)),
		timeoutMs: withDefault(span, HOUR_MS / 6),
		builderTimeoutMs: withDefault(span, HOUR_MS),
		workerTimeoutMs: withDefault(span, HOUR_MS),
		...IDENTITY,
		...PATIENCE
	});
	const { repository, workspace, branch, checks = [], verify = checks.length === 0 } = given;
	if (repository === void 0 === (workspace === void 0)) throw argumentError("input needs either a repository or a workspace");
	if (branch !== void 0 && repository === void 0) throw argumentError("input.branch needs a repository");
	if (!verify && checks.length === 0) throw argumentError("input needs checks, or verify");
	const proof = verify ? settings(isObject(verify) ? verify : {}, "input.verify", proofReads()) : void 0;
	return {
		...given,
		checks,
		verify: proof
	};
}
function promptOf({ task, checks, verify, protect = [] }, giveUpNote, failures = "") {
	const terms = verify && {
		refactor: verify.refactor,
		require: verify.require
	};
	const giveUpCommand = `echo "why" > ${shellWord(giveUpNote)}`;
	return builderPrompt({
		task,
		checks,
		verify: terms,
		giveUpCommand,
		protect,
		failures
	});
}
function isWorkerLost(error) {
	if (error instanceof TimeoutFailure && error.timeoutType === "SCHEDULE_TO_START") return true;
	return error instanceof Error && (error.type === "workspace_gone" || isWorkerLost(error.cause));
}
async function setUp({ setup, builderTimeoutMs: timeoutMs }, there, cwd) {
	if (setup === void 0) return;
	const { exitCode, output } = await explained(there.gatewrightCheck({
		cwd,
		command: setup,
		timeoutMs,
		maxOutputChars: OUTPUT_CHARS
	}));
	if (exitCode !== 0) throw new Error(`the set-up failed: ${output}`);
}
async function loopIn(task, there, cwd, commit) {
	const { checks, verify, protect, protectIgnore, maxRounds, timeoutMs, builderTimeoutMs } = task;
	const seen = { round: 0 };
	let reasonToGiveUp;
	const giveUpNote = `${cwd}/${GIVE_UP_NOTE}-${workflowInfo().runId}`;
	const run = async () => {
		await setUp(task, there, cwd);
		const base = commit ?? (verify ? await explained(there.gatewrightFindCommit(cwd)) : "");
		return runGatedFusionWith({}, {
			cwd,
			maxRounds,
			protect,
			protectIgnore,
			checks: verify ? [...checks, VERIFY_CHECK] : checks,
			timeoutMs: 1e400,
			initialWork: promptOf(task, giveUpNote),
			repairWork: (failures) => promptOf(task, giveUpNote, failures),
			async applyWork(prompt) {
				const turn = {
					missionId: missionOf(task).missionId,
					round: ++seen.round,
					cwd,
					prompt,
					giveUpNote
				};
				seen.verified = void 0;
				seen.built = await explained(there.gatewrightBuild({
					...turn,
					timeoutMs: builderTimeoutMs
				}));
				if (seen.built.reasonToGiveUp === void 0 || !patched("giving-up")) return;
				reasonToGiveUp = seen.built.reasonToGiveUp;
				throw codedError("callback_failed", "the builder gave up");
			},
			exec(command) {
				if (!verify || command !== VERIFY_CHECK.command) return explained(there.gatewrightCheck({
					cwd,
					command,
					timeoutMs,
					maxOutputChars: OUTPUT_CHARS
				}));
				if (seen.round === 0) return NOTHING_PROVEN;
				return explained(there.gatewrightVerifyWorkspace({
					cwd,
					base,
					settings: verify
				})).then((verified) => {
					seen.verified = verified;
					return asCheckResult(verified);
				});
			},
			fingerprint: protect?.length ? async () => {
				const { depth, prints } = await explained(there.gatewrightFingerprint({
					cwd,
					protect,
					protectIgnore,
					depth: seen.depth
				}));
				seen.depth = depth;
				return prints;
			} : void 0
		});
	};
	const ending = await run().catch((error) => error.code === "invalid_argument" ? Promise.reject(error) : error);
	await stopIfCancelled();
	return [{
		...finalResult({
			ofLoop: ending,
			verified: seen.verified,
			reasonToGiveUp
		}, missionOf(task)),
		outputText: seen.built?.output
	}, ending];
}
function gateLoopWorkflow(input) {
	return failingOnWrongInput(async () => {
		const task = readingInput(() => readInput$2(input));
		const { repository = "", commit, folder, branch, workspace } = task;
		const on = ({ taskQueue }) => activities(task, {
			taskQueue,
			scheduleToStartTimeout: task.workerTimeoutMs
		});
		if (workspace) return (await loopIn(task, on(workspace), workspace.cwd))[0];
		for (let count = 1;; count++) {
			const site = await activities(task).gatewrightFindSite();
			let [isLost, holdsWork] = [false, false];
			try {
				const clone = await on(site).gatewrightOpenWorkspace({
					site,
					repository,
					commit,
					folder
				});
				const [result, ending] = await loopIn(task, on(clone), clone.cwd, clone.commit);
				isLost = isWorkerLost(ending);
				if (isLost && count < MAX_WORKSPACES) continue;
				if (result.state !== "SUCCEEDED" && result.state !== "PARTIAL") return result;
				if (branch === void 0 && !patched("keeping-work")) return result;
				holdsWork = true;
				const work = {
					clone,
					message: task.task,
					atMs: Date.now()
				};
				const refs = branch === void 0 ? [await on(clone).gatewrightKeepWork(work), `worker:${clone.taskQueue}`] : [await on(clone).gatewrightPush({
					...work,
					repository,
					branch
				})];
				holdsWork = refs[0] === clone.root;
				return {
					...result,
					evidenceRefs: [...result.evidenceRefs, ...refs]
				};
			} catch (error) {
				isLost = isWorkerLost(error);
				if (!isLost || count === MAX_WORKSPACES) throw error;
			} finally {
				const tidying = activities(task, {
					taskQueue: site.taskQueue,
					scheduleToCloseTimeout: Math.min(task.workerTimeoutMs, HOUR_MS / 60)
				});
				if (!isLost && !holdsWork) await CancellationScope.nonCancellable(() => tidying.gatewrightCloseWorkspace(site)).catch(() => {});
			}
		}
	});
}
// js/temporal/workflows/missions.ts
const MAX_MISSIONS = 5e3;
const MAX_CONCURRENCY = 1e3;
const MAX_ID_BYTES = 1e3;
const CHARS_AT_ONCE = 6e5;
const FAILURE_CHARS = 120;
const CHILD = {
	workflow: optional(text),
	input: optional(object),
	taskQueue: optional(text)
};
function readInput$1(input) {
	const given = settings(input, "input", {
		...CHILD,
		missions: listOf((value, name) => settings(value, name, {
			missionId: text,
			...CHILD
		}), MAX_MISSIONS),
		concurrency: withDefault(wholeNumberFrom(1), 100),
		timeoutMs: optional(span),
		carried: anything
	});
	const ids = /* @__PURE__ */ new Set();
	const repeated = given.missions.find(({ missionId }) => ids.size === ids.add(missionId).size);
	if (repeated) throw argumentError(`two missions have the id ${describe(repeated.missionId)}`);
	const idOf = (missionId) => new TextEncoder().encode(`${workflowInfo().workflowId}/${missionId}`);
	const long = given.missions.find(({ missionId }) => idOf(missionId).length > MAX_ID_BYTES);
	if (long) throw argumentError(`the mission ${describe(long.missionId)} would have a workflow id of over ${MAX_ID_BYTES} bytes`);
	return {
		...given,
		carried: given.carried ?? {
			v: 1,
			done: []
		}
	};
}
function childOf(common, own) {
	const { workflowId: parentMissionId } = workflowInfo();
	const { missionId, workflow = common.workflow ?? "gateLoopWorkflow", taskQueue = common.taskQueue } = own;
	const run = ({ signal, previous }) => {
		const scope = new CancellationScope();
		const forget = onAbort(signal, () => scope.cancel());
		const args = [{
			...common.input,
			...own.input,
			missionId,
			parentMissionId,
			previous
		}];
		const options = {
			workflowId: `${parentMissionId}/${missionId}`,
			taskQueue,
			args,
			parentClosePolicy: "REQUEST_CANCEL"
		};
		return explained(scope.run(() => executeChild(workflow, options))).finally(forget);
	};
	return {
		missionId,
		run
	};
}
function briefOf(missionId, { state, executionOutcome, failures }) {
	const message = failures[0]?.message;
	return {
		missionId,
		state,
		executionOutcome,
		failure: (message && message.length > FAILURE_CHARS ? `${message.slice(0, 119)}…` : message)?.toWellFormed()
	};
}
async function runMissions(input, isChain) {
	const { missions, concurrency, timeoutMs, carried, ...common } = readingInput(() => readInput$1(input));
	const { done } = carried;
	const supervisor = new Supervisor([...done, ...missions], {
		timeoutMs,
		parentMissionId: workflowInfo().workflowId
	});
	const [scope, before] = [CancellationScope.current(), done.length];
	let [next, previous] = [0, carried.previous];
	let [sent, pause] = [0, void 0];
	const commonChars = JSON.stringify(common).length;
	const work = async () => {
		while (next < missions.length && !scope.consideredCancelled && !(next > 0 && workflowInfo().continueAsNewSuggested)) {
			if (sent > CHARS_AT_ONCE) {
				pause ??= sleep(1).then(() => {
					[sent, pause] = [0, void 0];
				});
				await pause;
				continue;
			}
			const at = next++;
			sent += commonChars + JSON.stringify(missions[at]).length;
			const mission = childOf(common, missions[at]);
			const result = previous === void 0 || shouldContinueMissionChain(previous) ? await supervisor.run(mission, previous) : supervisor.unstarted(mission, "the chain had stopped");
			done[before + at] = briefOf(mission.missionId, result);
			if (isChain) previous = {
				...result,
				proof: void 0
			};
		}
	};
	await Promise.all(Array.from({ length: isChain ? 1 : Math.min(concurrency, MAX_CONCURRENCY) }, work));
	await stopIfCancelled();
	if (next < missions.length) await continueAsNew({
		...input,
		missions: missions.slice(next),
		carried: {
			v: 1,
			done,
			previous
		}
	});
	return {
		...aggregateMissionResults(done),
		results: done
	};
}
function missionSetWorkflow(input) {
	return failingOnWrongInput(() => runMissions(input, false));
}
function missionChainWorkflow(input) {
	return failingOnWrongInput(() => runMissions(input, true));
}
// js/temporal/workflows/verify.ts
function readInput(input) {
	const change = {
		repository: text,
		base: text,
		head: text,
		folder: optional(text)
	};
	return settings(input, "input", {
		...change,
		...proofReads(),
		...IDENTITY,
		...PATIENCE
	});
}
function verifyWorkflow(input) {
	return failingOnWrongInput(async () => {
		const { repository, base, head, folder, missionId, parentMissionId, heartbeatTimeoutMs, ...rest } = readingInput(() => readInput(input));
		const { jobs = 4, previous: _, ...asked } = rest;
		let change = {
			repository,
			base,
			head,
			folder
		};
		const { gatewrightPlanProof, gatewrightRunTree } = activities({ heartbeatTimeoutMs });
		for (const ran = [];;) {
			const plan = await gatewrightPlanProof({
				change,
				settings: {
					...asked,
					jobs
				},
				ran
			});
			if (plan.result) return {
				...plan.result,
				...missionOf({
					missionId,
					parentMissionId
				})
			};
			({change} = plan);
			const endings = await Promise.allSettled(plan.runs.map((run) => gatewrightRunTree({
				change,
				run
			})));
			for (const ending of endings) {
				if (ending.status === "rejected") throw ending.reason;
				ran.push(ending.value);
			}
			if (ran.reduce((sum, it) => sum + it.length, 0) > MAX_PAYLOAD_CHARS) throw ApplicationFailure.nonRetryable(`its test reports are too large for Temporal to carry: verify this repository on one worker, as a gate loop does`, "too_large");
		}
	});
}
export { MAX_PAYLOAD_CHARS, approvalWorkflow, decideApproval, gateLoopWorkflow, missionChainWorkflow, missionSetWorkflow, verifyWorkflow };
