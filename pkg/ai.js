import { ApprovalDeniedError, haltsBatch } from "gatewright";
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
function entriesOf(value, name) {
	const holder = object(value, name);
	return reading(name, () => Object.entries(holder));
}
function text(value, name) {
	if (typeof value === "string") return value;
	throw wrongArgument(name, "a string", value);
}
function flag(value, name) {
	if (typeof value === "boolean") return value;
	throw wrongArgument(name, "a boolean", value);
}
function anything(value) {
	return value;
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
function optional(read) {
	return (value, name) => value === void 0 ? void 0 : read(value, name);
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
// js/adapters/ai-messages.ts
function endOfTurn(messages) {
	return messages.findLastIndex(({ role }) => role !== "tool");
}
function repliesIn(messages) {
	return messages.slice(endOfTurn(messages) + 1).flatMap(({ content }) => content);
}
function wasRequested(messages, toolCallId) {
	return messages.some(({ content }) => typeof content !== "string" && content.some((part) => part.type === "tool-approval-request" && part.toolCallId === toolCallId));
}
function pausedCalls(messages) {
	const turn = messages[endOfTurn(messages)];
	if (turn?.role !== "assistant" || typeof turn.content === "string") return [];
	const toolCalls = turn.content.filter((part) => part.type === "tool-call");
	const replies = repliesIn(messages);
	const responses = replies.filter((part) => part.type === "tool-approval-response");
	const results = replies.filter((part) => part.type === "tool-result").filter((it) => it.output.type !== "execution-denied");
	return turn.content.flatMap((part) => {
		if (part.type !== "tool-approval-request" || part.isAutomatic) return [];
		const { approvalId, toolCallId } = part;
		const toolCall = toolCalls.findLast((it) => it.toolCallId === toolCallId);
		if (toolCall === void 0 || results.some((it) => it.toolCallId === toolCallId)) return [];
		return [{
			approvalId,
			toolCall,
			response: responses.find((it) => it.approvalId === approvalId)
		}];
	});
}
function withResponses(messages, calls) {
	if (calls.length === 0) return [...messages];
	const isReplaced = (part) => calls.some(({ approvalId, toolCall }) => part.type === "tool-result" ? part.toolCallId === toolCall.toolCallId : part.approvalId === approvalId);
	const content = [...repliesIn(messages).filter((part) => !isReplaced(part)), ...calls.map((it) => it.response)];
	const last = messages.at(-1);
	return [...messages.slice(0, endOfTurn(messages) + 1), {
		...last?.role === "tool" && last,
		role: "tool",
		content
	}];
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
	if (error instanceof ApprovalDeniedError) return error;
	throw error;
}
function halts({ code, record }) {
	return code === "denied" && record !== void 0 && haltsBatch(record);
}
function ofRecord(record) {
	if (record.gate.disposition.kind === "allowed") return { is: "allowed" };
	return {
		is: "denied",
		denial: new ApprovalDeniedError("denied", record)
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
	return gate.park(call, { expiresAt }).then((it) => it.status === "settled" ? ofRecord(it.record) : ofError(new ApprovalDeniedError("pending")), ofError);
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
// js/adapters/ai.ts
const MAX_MESSAGES = 1e6;
function readTools(tools) {
	return entriesOf(tools, "tools").map(([name, tool]) => {
		const { execute } = members(tool, `tools.${name}`, { execute: callback });
		return [
			name,
			reading(`tools.${name}`, () => ({ ...tool })),
			execute.bind(tool)
		];
	});
}
function readMessage(message, name) {
	const { role, content } = members(message, name, {
		role: text,
		content: anything
	});
	if (role === "tool" || typeof content !== "string") listOf((part, path) => members(part, path, { type: text }), MAX_MESSAGES)(content, `${name}.content`);
	return message;
}
function readResponder(responder, name) {
	return settings(responder, name, {
		decidedBy: oneOf(["person", "policy"]),
		approver: optional(text)
	});
}
function decisionOf(response, responder) {
	const { approved, reason } = members(response, "response", {
		approved: flag,
		reason: optional(text)
	});
	return {
		...responder,
		allow: approved,
		note: reason
	};
}
function isStream(output) {
	return typeof output?.[Symbol.asyncIterator] === "function";
}
function shapedLike(original, gated) {
	if (Object.prototype.toString.call(original) === "[object AsyncGeneratorFunction]") return async function* (input, options) {
		yield* await gated(input, options);
	};
	return async (input, options) => {
		const output = await gated(input, options);
		if (!isStream(output)) return output;
		let last;
		for await (last of output);
		return last;
	};
}
function gateTools(tools, options) {
	const { gate, runId, pause } = readOptions(options, fixedRunId);
	const entries = readTools(tools);
	const names = entries.map(([name]) => name);
	const halted = /* @__PURE__ */ new Set();
	const callOf = (tool, callId, args) => ({
		runId,
		callId,
		tool,
		args
	});
	function gateExecute(name, execute) {
		return shapedLike(execute, async (input, context) => {
			const call = callOf(name, context.toolCallId, input);
			const ending = await attempt(gate, call, (args) => execute(args, context), context.abortSignal);
			if (!ending.denial) return ending.result;
			if (halts(ending.denial)) halted.add(call.callId);
			throw ending.denial;
		});
	}
	function hookFor(name, pause) {
		return async (input, { toolCallId, messages }) => {
			const call = callOf(name, toolCallId, input);
			const isResumed = wasRequested(messages, toolCallId);
			const status = await (isResumed ? recall(gate, call) : park(gate, call, pause));
			if (status.is === "allowed") return "not-applicable";
			if (status.is === "waiting" && !isResumed) return "user-approval";
			return {
				type: "denied",
				reason: status.denial.message
			};
		};
	}
	async function resume(saved, from) {
		const messages = listOf(readMessage, MAX_MESSAGES)(saved, "messages");
		const responder = optional(readResponder)(from, "responder");
		if (!pause) return messages;
		const settled = [];
		let unanswered;
		for (const { approvalId, toolCall, response } of pausedCalls(messages)) {
			if (!names.includes(toolCall.toolName)) continue;
			const call = callOf(toolCall.toolName, toolCall.toolCallId, toolCall.input);
			const status = await answer(gate, call, response && responder && decisionOf(response, responder));
			if (status.is === "waiting") unanswered = status.denial;
			const verdict = status.is === "allowed" ? { approved: true } : {
				approved: false,
				reason: status.denial.message
			};
			settled.push({
				approvalId,
				toolCall,
				response: {
					type: "tool-approval-response",
					approvalId,
					...verdict
				}
			});
		}
		if (unanswered) throw unanswered;
		return withResponses(messages, settled);
	}
	return {
		tools: Object.fromEntries(entries.map(([name, tool, execute]) => [name, {
			...tool,
			execute: gateExecute(name, execute)
		}])),
		toolApproval: Object.fromEntries(pause ? names.map((name) => [name, hookFor(name, pause)]) : []),
		isHalted: ({ steps }) => steps.at(-1)?.toolCalls.some(({ toolCallId }) => halted.has(toolCallId)) ?? false,
		resume
	};
}
export { gateTools };
