Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let gatewright = require("gatewright");
// src/js/errors.ts
const MAX_SHOWN_CHARS = 60;
/** Names a value for a message, without running any of its code. */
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
/** The message of whatever a host threw. */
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
// src/js/arguments.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Runs reads that may meet a getter or a proxy. */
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
/** Copies the listed members of an object. Those that read as `undefined` are left out. */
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
// src/js/adapters/options.ts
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
	if (reading(name, () => isObject(pause))) return members(pause, name, { expiresInMs: duration });
	throw wrongArgument(name, "a boolean or { expiresInMs }", pause);
}
/** @internal */
function fixedRunId(runId, name) {
	if (runId === "") throw wrongArgument(name, "a string that isn't empty", runId);
	return text(runId, name);
}
/** @internal */
function readOptions(options, runId) {
	return members(options, "options", {
		gate: readGate,
		runId,
		pause: withDefault(readPause, void 0)
	});
}
// src/js/adapters/standing.ts
/** Gives a denial back as a value. Anything else, such as a store's failure or a framework's pause, is thrown on. */
function asDenial(error) {
	if (error instanceof gatewright.ApprovalDeniedError) return error;
	throw error;
}
/** Whether the run should stop rather than go back to the model. */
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
/** For a call that the model has just made. It parks an ask, if the policy wants one. */
function park(gate, call, pause) {
	const expiresAt = pause.expiresInMs === 1e400 ? void 0 : Date.now() + pause.expiresInMs;
	return gate.park(call, { expiresAt }).then((it) => it.status === "settled" ? ofRecord(it.record) : ofError(new gatewright.ApprovalDeniedError("pending")), ofError);
}
/** `gate.execute`, with its denial as a value. One that the tool throws, from a gate of its own, is still thrown. */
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
// src/js/adapters/claude.ts
/** Nearly the most that a timer holds, so that the gate's `timeoutMs` is the limit that counts. */
const HOOK_TIMEOUT_SECONDS = 2e6;
/** In any other mode, a deferral that the SDK didn't honour could run the tool without `canUseTool`. */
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
/** Puts every tool of one run behind a gate: built-in, MCP and sub-agents' alike. */
function gateTools(options) {
	const { gate, runId, pause } = readOptions(options, fixedRunId);
	/** What the hook has claimed, since the SDK may still prompt for the same call. */
	const grants = /* @__PURE__ */ new Map();
	async function claim(call, signal, canDefer = false) {
		const standing = pause && canDefer && await park(gate, call, pause);
		if (standing && standing.is !== "allowed") throw standing.denial;
		const record = await gate.pass(call, { signal });
		const input = await gate.execute(call, (args) => args, { signal });
		if (isObject(input) && (record.approvedDigest === void 0 || Object.keys(input).length > 0)) return {
			input,
			record
		};
		throw new Error("the approved arguments must be an object, and an edit can't be empty");
	}
	/** Hands over the hook's claim, once. The gate says `already_executed` only of the same tool and arguments. */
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
