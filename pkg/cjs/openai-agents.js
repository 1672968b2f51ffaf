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
function oneOf(words) {
	return (value, name) => {
		if (words.includes(value)) return value;
		throw wrongArgument(name, `one of ${words.join(", ")}`, value, typeof value === "string" ? RangeError : TypeError);
	};
}
function withDefault(read, fallback) {
	return (value, name) => value === void 0 ? fallback : read(value, name);
}
function arrayLength(value, name, most) {
	const length = reading(name, () => Array.isArray(value) ? Number(value.length) : void 0);
	if (length === void 0) throw wrongArgument(name, "an array", value);
	if (length <= most) return length;
	throw wrongArgument(`${name}.length`, `at most ${most}`, length, RangeError);
}
function listOf(read, most) {
	return (value, name) => Array.from({ length: arrayLength(value, name, most) }, (_, index) => {
		return read(reading(name, () => value[index]), `${name}[${index}]`);
	});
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
function runIdFrom(runId, name) {
	if (typeof runId === "function") return (context) => fixedRunId(runId(context), `the answer of ${name}`);
	if (typeof runId !== "string") throw wrongArgument(name, "a string or a function", runId);
	const fixed = fixedRunId(runId, name);
	return () => fixed;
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
function recall(gate, call) {
	return gate.pass(call, { signal: AbortSignal.abort() }).then(ofRecord, ofError);
}
async function answer(gate, call, decision, argsDigest) {
	const status = await recall(gate, call);
	if (status.is !== "waiting" || decision === void 0) return status;
	const ask = (await gate.pending({ runId: call.runId })).find(({ callId }) => callId === call.callId);
	if (ask && (argsDigest === void 0 || argsDigest === ask.argsDigest)) await gate.decide(ask.id, decision);
	return recall(gate, call);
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
// js/adapters/openai-agents.ts
const MAX_TOOLS = 1e4;
function readTool(tool, name) {
	members(tool, name, {
		type: oneOf(["function"]),
		name: text,
		invoke: callback
	});
	return reading(name, () => ({ ...tool }));
}
function parseArguments(json) {
	try {
		return JSON.parse(json);
	} catch {
		return;
	}
}
function gateTools(tools, options) {
	const { gate, runId, pause } = readOptions(options, runIdFrom);
	const originals = listOf(readTool, MAX_TOOLS)(tools, "tools");
	const halting = /* @__PURE__ */ new WeakMap();
	function messageOf(run, denial) {
		if (halts(denial)) halting.set(run, denial.message);
		return denial.message;
	}
	function gateTool(tool) {
		const invoke = async (run, input, details) => {
			const callId = text(details?.toolCall?.callId, "details.toolCall.callId");
			const call = {
				runId: runId(run),
				callId,
				tool: tool.name,
				args: parseArguments(input)
			};
			const start = (args) => tool.invoke(run, JSON.stringify(args), details);
			const ending = await attempt(gate, call, start, details?.signal);
			if (!ending.denial) return ending.result;
			const message = messageOf(run, ending.denial);
			if (!tool.outputSchema) return message;
			if (tool.errorFunction) return tool.errorFunction(run, ending.denial, details);
			throw ending.denial;
		};
		if (!pause) return {
			...tool,
			invoke
		};
		const needsApproval = async (run, args, callId) => {
			const call = {
				runId: runId(run),
				callId: text(callId, "callId"),
				tool: tool.name,
				args
			};
			return (await park(gate, call, pause)).is === "waiting";
		};
		return {
			...tool,
			invoke,
			needsApproval
		};
	}
	return {
		tools: originals.map(gateTool),
		toolUseBehavior(run) {
			const finalOutput = halting.get(run);
			halting.delete(run);
			if (finalOutput === void 0) return {
				isFinalOutput: false,
				isInterrupted: void 0
			};
			return {
				isFinalOutput: true,
				isInterrupted: void 0,
				finalOutput
			};
		},
		async resume(state, decisions = {}) {
			members(state, "state", { getInterruptions: callback });
			object(decisions, "decisions");
			const run = state._context;
			for (const item of state.getInterruptions()) {
				const { rawItem } = item;
				if (rawItem.type !== "function_call" || !originals.some(({ name }) => name === rawItem.name)) continue;
				const { callId, name: tool } = rawItem;
				const call = {
					runId: runId(run),
					callId,
					tool,
					args: parseArguments(rawItem.arguments)
				};
				const status = await answer(gate, call, Object.hasOwn(decisions, callId) ? decisions[callId] : void 0);
				if (status.is === "allowed") state.approve(item);
				else if (status.is === "denied") state.reject(item, { message: messageOf(run, status.denial) });
			}
			return state;
		}
	};
}
exports.gateTools = gateTools;
