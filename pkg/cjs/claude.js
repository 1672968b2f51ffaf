Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let gatewright = require("gatewright");
// js/errors.ts
const MAX_SHOWN_CHARS = 60;
function describe(value) {
	switch (typeof value) {
		case "string": return JSON.stringify(value.length > MAX_SHOWN_CHARS ? `${value.slice(0, MAX_SHOWN_CHARS)}…` : value);
		case "object": try {
			return value === null ? "null" : Array.isArray(value) ? "an array" : "an object";
		} catch {
			return "a revoked proxy";
		}
		case "function":
		case "symbol":
		case "bigint": return `a ${typeof value}`;
		default: return String(value);
	}
}
function messageOf(thrown) {
	try {
		const message = typeof thrown === "string" ? thrown : thrown.message;
		if (typeof message === "string") return message;
	} catch {}
	return describe(thrown);
}
function argumentError(message, Kind = TypeError, options) {
	return Object.assign(new Kind(message, options), { code: "invalid_argument" });
}
function wrongArgument(name, expected, value, Kind = TypeError) {
	return argumentError(`${name} must be ${expected}, not ${describe(value)}`, Kind);
}
// js/spelling.ts
const OTHER_NAMES = {
	args: /^(arguments|(approved|changed|edit|edited|modified|new|override|revised|updated)(args|arguments|input))$/,
	approvals: /^((min|minimum|required|num)(approvals|approvers)|approvalcount|quorum)$/,
	expectExit: /^((expect|expects|expected)(exit)?(code|status)?|exit(code|status))$/,
	expiresAt: /^(expires|expiry|expires(in|at)(ms)?)$/,
	expiresInMs: /^expires(in|at)$/,
	protect: /^protect(ed|ion)?(paths?|files?)?$/,
	protectIgnore: /^protect(ed)?ignored?$/,
	requiresRealApproval: /^(requires?|required|needs?)?(real|human)approval(required)?$/,
	signal: /^abortsignal$/,
	spend: /^(spending|spends)$/,
	timeoutMs: /^timeout(s|secs?|seconds|millis)?$/,
	validForMs: /^valid(for(s|secs?|seconds)?|ms|until)$/
};
const ORDINARY_WORDS = /^(approved|cause|check|police|presume|project|restore|score|send|speed|spell|stage|stone|story|verifier)$/;
const MAX_KEY_LENGTH = 40;
function letters(key) {
	return key.toLowerCase().replace(/[-_ ]/g, "");
}
function isWithinSlips(left, right, slips, mayReplace) {
	let same = 0;
	while (same < left.length && left[same] === right[same]) same++;
	const [a, b] = [left.slice(same), right.slice(same)];
	if (a === b) return true;
	if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
	const fits = (fromA, fromB) => isWithinSlips(a.slice(fromA), b.slice(fromB), slips - 1, mayReplace);
	return fits(1, 0) || fits(0, 1) || mayReplace && fits(1, 1) || a[0] === b[1] && a[1] === b[0] && fits(2, 2);
}
function isNearMiss(given, real) {
	const [typed, meant] = [letters(given), letters(real)];
	if (typed === meant || OTHER_NAMES[real]?.test(typed)) return true;
	if (meant.length < 4 || ORDINARY_WORDS.test(typed)) return false;
	return typed === `${meant}ed` || isWithinSlips(typed, meant, meant.length < 12 ? 1 : 2, meant.length > 4);
}
function findNearMiss(holder, keys) {
	const members = holder;
	for (const given of Object.keys(holder)) {
		if (given.length > MAX_KEY_LENGTH || keys.includes(given)) continue;
		const real = keys.find((key) => isNearMiss(given, key) && members[key] === void 0);
		if (real !== void 0 && members[given] !== void 0) return [given, real];
	}
}
// js/arguments.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function reading(name, read) {
	try {
		return read();
	} catch (cause) {
		throw argumentError(`${name} must be readable, but reading it threw: ${messageOf(cause)}`, TypeError, { cause });
	}
}
function object(value, name) {
	if (reading(name, () => isObject(value))) return value;
	throw wrongArgument(name, "an object", value);
}
function text(value, name) {
	if (typeof value === "string") return value;
	throw wrongArgument(name, "a string", value);
}
function callback(value, name) {
	if (typeof value === "function") return value;
	throw wrongArgument(name, "a function", value);
}
function number(value, name, expected, fits) {
	if (typeof value !== "number") throw wrongArgument(name, expected, value);
	if (!fits(value)) throw wrongArgument(name, expected, value, RangeError);
	return value + 0;
}
function duration(value, name) {
	return number(value, name, "a number above 0, or Infinity", (it) => it > 0);
}
function withDefault(read, fallback) {
	return (value, name) => value === void 0 ? fallback : read(value, name);
}
function members(value, name, reads) {
	const holder = object(value, name);
	const copy = {};
	for (const key in reads) {
		const path = `${name}.${key}`;
		const member = reads[key]?.(reading(path, () => holder[key]), path);
		if (member !== void 0) copy[key] = member;
	}
	return copy;
}
function requireSpelling(value, name, keys) {
	const holder = object(value, name);
	const [given, real] = reading(name, () => findNearMiss(holder, keys)) ?? [];
	if (given !== void 0) throw argumentError(`in ${name}, ${describe(given)} should be ${real}`);
}
function settings(value, name, reads) {
	requireSpelling(value, name, Object.keys(reads));
	return members(value, name, reads);
}
// js/adapters/options.ts
function readGate(gate, name) {
	members(gate, name, {
		pass: callback,
		park: callback,
		pending: callback,
		decide: callback,
		execute: callback
	});
	return gate;
}
function readPause(pause, name) {
	if (typeof pause === "boolean") return pause ? { expiresInMs: 1e400 } : void 0;
	if (reading(name, () => isObject(pause))) return settings(pause, name, { expiresInMs: duration });
	throw wrongArgument(name, "a boolean or { expiresInMs }", pause);
}
function fixedRunId(runId, name) {
	if (runId === "") throw wrongArgument(name, "a string that isn't empty", runId);
	return text(runId, name);
}
function readOptions(options, runId) {
	return settings(options, "options", {
		gate: readGate,
		runId,
		pause: withDefault(readPause, void 0)
	});
}
// js/adapters/status.ts
function asDenial(error) {
	if (error instanceof gatewright.ApprovalDeniedError) return error;
	throw error;
}
function halts({ code, record }) {
	return code === "denied" && record !== void 0 && (0, gatewright.haltsBatch)(record);
}
function ofRecord(record) {
	if (record.gate.disposition.kind === "allowed") return { is: "allowed" };
	return {
		is: "denied",
		denial: new gatewright.ApprovalDeniedError("denied", record)
	};
}
function ofError(error) {
	const denial = asDenial(error);
	return {
		is: denial.code === "pending" ? "waiting" : "denied",
		denial
	};
}
function park(gate, call, pause) {
	const expiresAt = pause.expiresInMs === 1e400 ? void 0 : Date.now() + pause.expiresInMs;
	return gate.park(call, { expiresAt }).then((it) => it.status === "settled" ? ofRecord(it.record) : ofError(new gatewright.ApprovalDeniedError("pending")), ofError);
}
async function attempt(gate, call, tool, signal) {
	let hasStarted = false;
	const start = (args) => {
		hasStarted = true;
		return tool(args);
	};
	try {
		return { result: await gate.execute(call, start, { signal }) };
	} catch (error) {
		if (hasStarted) throw error;
		return { denial: asDenial(error) };
	}
}
// js/adapters/claude.ts
const HOOK_TIMEOUT_SECONDS = 2e6;
const MODES_THAT_DEFER = [
	void 0,
	"default",
	"plan",
	"dontAsk"
];
function reasonFor(error) {
	if (error instanceof gatewright.ApprovalDeniedError) return error.message;
	return `The call did not run: its approval failed with an error: ${messageOf(error)}`;
}
function hookAnswer(output) {
	return { hookSpecificOutput: {
		hookEventName: "PreToolUse",
		...output
	} };
}
function gateTools(options) {
	const { gate, runId, pause } = readOptions(options, fixedRunId);
	const grants = /* @__PURE__ */ new Map();
	async function claim(call, signal, canDefer = false) {
		const status = pause && canDefer && await park(gate, call, pause);
		if (status && status.is !== "allowed") throw status.denial;
		const record = await gate.pass(call, { signal });
		const input = await gate.execute(call, (args) => args, { signal });
		if (isObject(input) && (record.approvedDigest === void 0 || Object.keys(input).length > 0)) return {
			input,
			record
		};
		throw new Error("the approved arguments must be an object, and an edit can't be empty");
	}
	async function claimForPrompt(call, signal) {
		const grant = grants.get(call.callId);
		if (grant === void 0) return claim(call, signal);
		grants.delete(call.callId);
		const { denial } = await attempt(gate, call, () => {}, signal);
		if (denial && denial.code !== "already_executed") throw denial;
		if (signal.aborted) throw new gatewright.ApprovalDeniedError("aborted");
		return grant;
	}
	const preToolUse = async (event, _, { signal }) => {
		if (event.hook_event_name !== "PreToolUse") return {};
		const canDefer = pause && event.agent_id === void 0 && MODES_THAT_DEFER.includes(event.permission_mode);
		try {
			const call = {
				runId,
				callId: event.tool_use_id,
				tool: event.tool_name,
				args: event.tool_input
			};
			const grant = await claim(call, signal, canDefer);
			grants.set(call.callId, grant);
			return hookAnswer({
				permissionDecision: "allow",
				updatedInput: grant.input
			});
		} catch (error) {
			const denial = error instanceof gatewright.ApprovalDeniedError ? error : void 0;
			if (canDefer && denial?.code === "pending") return hookAnswer({ permissionDecision: "defer" });
			const stop = denial && halts(denial) ? {
				continue: false,
				stopReason: denial.message
			} : {};
			return {
				...hookAnswer({
					permissionDecision: "deny",
					permissionDecisionReason: reasonFor(error)
				}),
				...stop
			};
		}
	};
	const canUseTool = async (tool, args, { signal, toolUseID: callId }) => {
		try {
			const { input, record } = await claimForPrompt({
				runId,
				callId,
				tool,
				args
			}, signal);
			return {
				behavior: "allow",
				updatedInput: input,
				decisionClassification: record.gate.settlement?.kind === "human_allowed" ? "user_temporary" : "config"
			};
		} catch (error) {
			const denial = error instanceof gatewright.ApprovalDeniedError ? error : void 0;
			const isRefusal = denial?.code === "denied" && denial.record?.gate.settlement?.kind === "human_refused";
			return {
				behavior: "deny",
				message: reasonFor(error),
				interrupt: denial !== void 0 && halts(denial),
				decisionClassification: isRefusal ? "user_reject" : "config"
			};
		}
	};
	return {
		hooks: { PreToolUse: [{
			hooks: [preToolUse],
			timeout: HOOK_TIMEOUT_SECONDS,
			onFailure: "block"
		}] },
		canUseTool
	};
}
exports.gateTools = gateTools;
