const require_core = require("./core.js");
let _temporalio_workflow = require("@temporalio/workflow");
// js/temporal/protocol.ts
const MAX_PAYLOAD_CHARS = 15e5;
// js/temporal/workflows/calling.ts
function span(value, name) {
	if (value !== null) return require_core.duration(value, name);
	throw require_core.argumentError(`${name} must be a number above 0, and JSON has made it null: Infinity can't be sent to a workflow`);
}
const PATIENCE = { heartbeatTimeoutMs: require_core.withDefault(span, 3e4) };
const IDENTITY = {
	missionId: require_core.optional(require_core.text),
	parentMissionId: require_core.optional(require_core.text),
	previous: require_core.anything
};
function readingInput(read) {
	for (;;) try {
		return read();
	} catch (error) {
		const place = require_core.unknownKeys.get(error);
		if (place === void 0 || (0, _temporalio_workflow.patched)("refuse-unknown-keys")) throw error;
		const [holder, key] = place;
		delete holder[key];
	}
}
const LONGEST_ACTIVITY = "30 days";
const MAX_ATTEMPTS = 10;
function activities({ heartbeatTimeoutMs }, options = {}) {
	return (0, _temporalio_workflow.proxyActivities)({
		startToCloseTimeout: LONGEST_ACTIVITY,
		heartbeatTimeout: heartbeatTimeoutMs,
		retry: { maximumAttempts: MAX_ATTEMPTS },
		cancellationType: "WAIT_CANCELLATION_COMPLETED",
		...options
	});
}
function missionOf(given) {
	const { workflowId, startTime } = (0, _temporalio_workflow.workflowInfo)();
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
		throw cause instanceof _temporalio_workflow.TemporalFailure ? new Error((0, _temporalio_workflow.rootCause)(cause), { cause }) : cause;
	});
}
async function stopIfCancelled() {
	const scope = _temporalio_workflow.CancellationScope.current();
	if (scope.consideredCancelled) await scope.cancelRequested;
}
async function failingOnWrongInput(work) {
	try {
		return await work();
	} catch (error) {
		const { code } = error;
		throw code === "invalid_argument" || code === "invalid_gate" ? _temporalio_workflow.ApplicationFailure.nonRetryable(require_core.messageOf(error), code) : error;
	}
}
// js/temporal/workflows/approval.ts
const decideApproval = /* @__PURE__ */ (0, _temporalio_workflow.defineUpdate)("decideApproval");
const FIRST_POLL_MS = 1e3;
async function awaitAndRun(input) {
	const { workflowId, firstExecutionRunId } = (0, _temporalio_workflow.workflowInfo)();
	const { expiresInMs, pollMs, heartbeatTimeoutMs, ...call } = readingInput(() => require_core.settings(input, "input", {
		runId: require_core.withDefault(require_core.text, workflowId),
		callId: require_core.withDefault(require_core.text, firstExecutionRunId),
		tool: require_core.text,
		args: require_core.anything,
		requester: require_core.optional(require_core.text),
		context: require_core.anything,
		expiresInMs: require_core.optional(span),
		pollMs: require_core.withDefault(span, 3e4),
		...PATIENCE
	}));
	if (call.args === void 0) throw require_core.argumentError("input.args is missing: give {} for a tool that takes none");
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
		require_core.readDecision(decision);
		if (isSettled) throw require_core.argumentError("the call has been decided already");
	};
	(0, _temporalio_workflow.setHandler)(decideApproval, decide, { validator });
	try {
		const id = await parked;
		if (id !== void 0) {
			const polling = new _temporalio_workflow.CancellationScope();
			const note = () => {
				isSettled = true;
			};
			polling.run(() => gate.gatewrightAwaitDecision(id)).then(note, (error) => (0, _temporalio_workflow.isCancellation)(error) || note());
			const isInTime = await (expiresAt === void 0 ? (0, _temporalio_workflow.condition)(() => isSettled).then(() => true) : (0, _temporalio_workflow.condition)(() => isSettled, Math.max(1, expiresAt - Date.now())));
			polling.cancel();
			if (!isInTime) await decide({
				decidedBy: "sla_timeout",
				allow: false
			});
		}
		isSettled = true;
		const outcome = await gate.gatewrightExecute(call);
		await (0, _temporalio_workflow.condition)(_temporalio_workflow.allHandlersFinished);
		await stopIfCancelled();
		return outcome;
	} catch (error) {
		if ((0, _temporalio_workflow.isCancellation)(error)) await _temporalio_workflow.CancellationScope.nonCancellable(() => gate.gatewrightWithdraw(call));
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
	const [word, paths] = [require_core.optional(require_core.text), require_core.optional(require_core.listOf(require_core.text, MAX_PATHS))];
	const given = require_core.settings(input, "input", {
		task: require_core.text,
		repository: word,
		commit: require_core.withDefault(require_core.text, "HEAD"),
		folder: word,
		branch: word,
		setup: word,
		workspace: require_core.optional((value, name) => require_core.settings(value, name, {
			taskQueue: require_core.text,
			cwd: require_core.text
		})),
		checks: require_core.optional(require_core.readGate),
		verify: require_core.anything,
		protect: paths,
		protectIgnore: paths,
		maxRounds: require_core.optional(require_core.wholeNumberFrom(1)),
		timeoutMs: require_core.withDefault(span, HOUR_MS / 6),
		builderTimeoutMs: require_core.withDefault(span, HOUR_MS),
		workerTimeoutMs: require_core.withDefault(span, HOUR_MS),
		...IDENTITY,
		...PATIENCE
	});
	const { repository, workspace, branch, checks = [], verify = checks.length === 0 } = given;
	if (repository === void 0 === (workspace === void 0)) throw require_core.argumentError("input needs either a repository or a workspace");
	if (branch !== void 0 && repository === void 0) throw require_core.argumentError("input.branch needs a repository");
	if (!verify && checks.length === 0) throw require_core.argumentError("input needs checks, or verify");
	const proof = verify ? require_core.settings(require_core.isObject(verify) ? verify : {}, "input.verify", require_core.proofReads()) : void 0;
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
	const giveUpCommand = `echo "why" > ${require_core.shellWord(giveUpNote)}`;
	return require_core.builderPrompt({
		task,
		checks,
		verify: terms,
		giveUpCommand,
		protect,
		failures
	});
}
function isWorkerLost(error) {
	if (error instanceof _temporalio_workflow.TimeoutFailure && error.timeoutType === "SCHEDULE_TO_START") return true;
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
	const giveUpNote = `${cwd}/${require_core.GIVE_UP_NOTE}-${(0, _temporalio_workflow.workflowInfo)().runId}`;
	const run = async () => {
		await setUp(task, there, cwd);
		const base = commit ?? (verify ? await explained(there.gatewrightFindCommit(cwd)) : "");
		return require_core.runGatedFusionWith({}, {
			cwd,
			maxRounds,
			protect,
			protectIgnore,
			checks: verify ? [...checks, require_core.VERIFY_CHECK] : checks,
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
				if (seen.built.reasonToGiveUp === void 0 || !(0, _temporalio_workflow.patched)("giving-up")) return;
				reasonToGiveUp = seen.built.reasonToGiveUp;
				throw require_core.codedError("callback_failed", "the builder gave up");
			},
			exec(command) {
				if (!verify || command !== require_core.VERIFY_CHECK.command) return explained(there.gatewrightCheck({
					cwd,
					command,
					timeoutMs,
					maxOutputChars: OUTPUT_CHARS
				}));
				if (seen.round === 0) return require_core.NOTHING_PROVEN;
				return explained(there.gatewrightVerifyWorkspace({
					cwd,
					base,
					settings: verify
				})).then((verified) => {
					seen.verified = verified;
					return require_core.asCheckResult(verified);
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
		...require_core.finalResult({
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
				if (branch === void 0 && !(0, _temporalio_workflow.patched)("keeping-work")) return result;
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
				if (!isLost && !holdsWork) await _temporalio_workflow.CancellationScope.nonCancellable(() => tidying.gatewrightCloseWorkspace(site)).catch(() => {});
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
	workflow: require_core.optional(require_core.text),
	input: require_core.optional(require_core.object),
	taskQueue: require_core.optional(require_core.text)
};
function readInput$1(input) {
	const given = require_core.settings(input, "input", {
		...CHILD,
		missions: require_core.listOf((value, name) => require_core.settings(value, name, {
			missionId: require_core.text,
			...CHILD
		}), MAX_MISSIONS),
		concurrency: require_core.withDefault(require_core.wholeNumberFrom(1), 100),
		timeoutMs: require_core.optional(span),
		carried: require_core.anything
	});
	const ids = /* @__PURE__ */ new Set();
	const repeated = given.missions.find(({ missionId }) => ids.size === ids.add(missionId).size);
	if (repeated) throw require_core.argumentError(`two missions have the id ${require_core.describe(repeated.missionId)}`);
	const idOf = (missionId) => new TextEncoder().encode(`${(0, _temporalio_workflow.workflowInfo)().workflowId}/${missionId}`);
	const long = given.missions.find(({ missionId }) => idOf(missionId).length > MAX_ID_BYTES);
	if (long) throw require_core.argumentError(`the mission ${require_core.describe(long.missionId)} would have a workflow id of over ${MAX_ID_BYTES} bytes`);
	return {
		...given,
		carried: given.carried ?? {
			v: 1,
			done: []
		}
	};
}
function childOf(common, own) {
	const { workflowId: parentMissionId } = (0, _temporalio_workflow.workflowInfo)();
	const { missionId, workflow = common.workflow ?? "gateLoopWorkflow", taskQueue = common.taskQueue } = own;
	const run = ({ signal, previous }) => {
		const scope = new _temporalio_workflow.CancellationScope();
		const forget = require_core.onAbort(signal, () => scope.cancel());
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
		return explained(scope.run(() => (0, _temporalio_workflow.executeChild)(workflow, options))).finally(forget);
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
	const supervisor = new require_core.Supervisor([...done, ...missions], {
		timeoutMs,
		parentMissionId: (0, _temporalio_workflow.workflowInfo)().workflowId
	});
	const [scope, before] = [_temporalio_workflow.CancellationScope.current(), done.length];
	let [next, previous] = [0, carried.previous];
	let [sent, pause] = [0, void 0];
	const commonChars = JSON.stringify(common).length;
	const work = async () => {
		while (next < missions.length && !scope.consideredCancelled && !(next > 0 && (0, _temporalio_workflow.workflowInfo)().continueAsNewSuggested)) {
			if (sent > CHARS_AT_ONCE) {
				pause ??= (0, _temporalio_workflow.sleep)(1).then(() => {
					[sent, pause] = [0, void 0];
				});
				await pause;
				continue;
			}
			const at = next++;
			sent += commonChars + JSON.stringify(missions[at]).length;
			const mission = childOf(common, missions[at]);
			const result = previous === void 0 || require_core.shouldContinueMissionChain(previous) ? await supervisor.run(mission, previous) : supervisor.unstarted(mission, "the chain had stopped");
			done[before + at] = briefOf(mission.missionId, result);
			if (isChain) previous = {
				...result,
				proof: void 0
			};
		}
	};
	await Promise.all(Array.from({ length: isChain ? 1 : Math.min(concurrency, MAX_CONCURRENCY) }, work));
	await stopIfCancelled();
	if (next < missions.length) await (0, _temporalio_workflow.continueAsNew)({
		...input,
		missions: missions.slice(next),
		carried: {
			v: 1,
			done,
			previous
		}
	});
	return {
		...require_core.aggregateMissionResults(done),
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
		repository: require_core.text,
		base: require_core.text,
		head: require_core.text,
		folder: require_core.optional(require_core.text)
	};
	return require_core.settings(input, "input", {
		...change,
		...require_core.proofReads(),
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
			if (ran.reduce((sum, it) => sum + it.length, 0) > MAX_PAYLOAD_CHARS) throw _temporalio_workflow.ApplicationFailure.nonRetryable(`its test reports are too large for Temporal to carry: verify this repository on one worker, as a gate loop does`, "too_large");
		}
	});
}
Object.defineProperty(exports, "MAX_PAYLOAD_CHARS", {
	enumerable: true,
	get: function() {
		return MAX_PAYLOAD_CHARS;
	}
});
Object.defineProperty(exports, "approvalWorkflow", {
	enumerable: true,
	get: function() {
		return approvalWorkflow;
	}
});
Object.defineProperty(exports, "decideApproval", {
	enumerable: true,
	get: function() {
		return decideApproval;
	}
});
Object.defineProperty(exports, "gateLoopWorkflow", {
	enumerable: true,
	get: function() {
		return gateLoopWorkflow;
	}
});
Object.defineProperty(exports, "missionChainWorkflow", {
	enumerable: true,
	get: function() {
		return missionChainWorkflow;
	}
});
Object.defineProperty(exports, "missionSetWorkflow", {
	enumerable: true,
	get: function() {
		return missionSetWorkflow;
	}
});
Object.defineProperty(exports, "verifyWorkflow", {
	enumerable: true,
	get: function() {
		return verifyWorkflow;
	}
});
