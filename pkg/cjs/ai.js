Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let gatewright = require("gatewright");
// js/errors.ts
function codedError(code, message, options) {
	return Object.assign(new Error(message, options), { code });
}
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
// js/arguments.ts
function isHolder(value) {
	return typeof value === "object" && value !== null;
}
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
	return (value, name) => {
		const items = [];
		for (let index = 0, length = arrayLength(value, name, most); index < length; index++) {
			const item = reading(name, () => value[index]);
			items.push(read(item, `${name}[${index}]`));
		}
		return items;
	};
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
const unknownKeys = /* @__PURE__ */ new WeakMap();
function unknownKeyError(value, name, allowed) {
	const holder = object(value, name);
	const key = reading(name, () => Object.keys(holder).find((it) => !allowed.includes(it) && holder[it] !== void 0));
	if (key === void 0) return void 0;
	const error = argumentError(`${name} has an unknown key ${describe(key)}; the allowed keys are ${allowed.join(", ")}`);
	unknownKeys.set(error, [holder, key]);
	return error;
}
function requireKnownKeys(value, name, allowed) {
	const error = unknownKeyError(value, name, allowed);
	if (error) throw error;
}
function settings(value, name, reads) {
	requireKnownKeys(value, name, Object.keys(reads));
	return members(value, name, reads);
}
// js/adapters/input.ts
const MAX_DEPTH$1 = 128;
function toJson(value, depth) {
	if (typeof value === "bigint") return String(value);
	if (typeof value !== "object" || value === null) return value;
	if (depth > MAX_DEPTH$1) throw new RangeError();
	if ("toJSON" in value && typeof value.toJSON === "function") return toJson(value.toJSON(), depth + 1);
	if (Array.isArray(value) || value instanceof Set || value instanceof Map) return Array.from(value, (item) => toJson(item, depth + 1));
	const prototype = Object.getPrototypeOf(value);
	if (prototype !== null && Object.getPrototypeOf(prototype) !== null) throw new TypeError();
	return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, toJson(member, depth + 1)]));
}
function shown(parsed) {
	try {
		return toJson(parsed, 0);
	} catch {
		return;
	}
}
function looksLike(left, right) {
	return (0, gatewright.digestArgs)(shown(left)) === (0, gatewright.digestArgs)(shown(right));
}
function mapMembers(holder, change) {
	const entries = Object.entries(holder).map(([key, member]) => [key, change(member, key)]);
	return Array.isArray(holder) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
function asWritten(edit, was, written) {
	if (written === void 0) return edit;
	if (looksLike(edit, was)) return written;
	if (!isHolder(edit) || !isHolder(was) || !isHolder(written)) return edit;
	return mapMembers(edit, (member, key) => asWritten(member, was[key], written[key]));
}
function withTypesOf(parsed, saved) {
	if (looksLike(parsed, saved)) return parsed;
	return isHolder(parsed) && isHolder(saved) ? mapMembers(saved, (member, key) => withTypesOf(parsed[key], member)) : saved;
}
function requireUntouched(edit, was, parsed, path = "args") {
	if (isHolder(edit) && isHolder(was) && isHolder(parsed)) for (const key of Object.keys(edit)) requireUntouched(edit[key], was[key], parsed[key], `${path}.${key}`);
	else if (looksLike(edit, was) && !looksLike(edit, parsed)) throw new Error(`its schema would change ${path}, which the approver left as it was`);
}
function standardParser(schema) {
	const standard = Object(schema)["~standard"];
	if (standard === void 0) return void 0;
	return async (written) => {
		const { value, issues } = await standard.validate(written);
		if (issues === void 0) return value;
		const placeOf = (path) => path.map((it) => isObject(it) ? it.key : it).join(".");
		throw new Error(issues.map(({ message, path = [] }) => `${placeOf(path) || "args"}: ${message}`).join("; "));
	};
}
// js/adapters/identity.ts
const NO_ID = "call";
function turnAfter(steps, id) {
	const start = steps.findLastIndex(({ said }) => said !== void 0);
	const idsOf = (some) => some.flatMap(({ callIds }) => callIds.map((it) => String(it || NO_ID)));
	const place = [
		steps[start]?.said ?? "",
		idsOf(steps.slice(start + 1)),
		idsOf(steps).filter((it) => it === (id || NO_ID)).length,
		steps.filter(({ said }) => said !== void 0 && said === steps[start]?.said).length
	];
	return JSON.stringify(place);
}
var Twins = class {
	#byPrompt = /* @__PURE__ */ new WeakMap();
	rankOf(prompt, id, tool, input) {
		const calls = this.#byPrompt.get(prompt) ?? /* @__PURE__ */ new Map();
		const key = JSON.stringify([
			Object(prompt).length,
			id,
			tool,
			(0, gatewright.digestArgs)(shown(input))
		]);
		const inputs = calls.get(key) ?? [];
		this.#byPrompt.set(prompt, calls.set(key, inputs));
		return inputs.includes(input) ? inputs.indexOf(input) : inputs.push(input) - 1;
	}
};
const MAX_RESERVED = 1e3;
const reserved = /* @__PURE__ */ new WeakMap();
function reserve(gate, key, holder) {
	const holders = reserved.get(gate) ?? /* @__PURE__ */ new Map();
	reserved.set(gate, holders);
	if (!holders.has(key)) holders.set(key, holder);
	if (holders.size > MAX_RESERVED) holders.delete(holders.keys().next().value);
	return holders.get(key) === holder;
}
const shortDigest = (value) => (0, gatewright.digestArgs)(value)?.slice(0, 16);
async function storyOf(gate, runId, callId) {
	return gate.get?.({
		runId,
		callId
	});
}
async function latestCalls(gate, filter) {
	try {
		return (await gate.history?.(filter))?.items ?? [];
	} catch (error) {
		if (error.code === "store_unsupported") return [];
		throw error;
	}
}
function providerIdOf({ callId }) {
	return callId.replace(/#[0-9a-f]{16}$/, "");
}
function wasMadeIn(story, turnOf) {
	return story.turn === shortDigest(turnOf(providerIdOf(story)));
}
async function identify(gate, made) {
	const { runId, requester, context, tool, written } = made;
	const [id, args, turn] = [
		made.id || NO_ID,
		shown(made.input),
		shortDigest(made.turn)
	];
	const digest = (0, gatewright.digestArgs)(args);
	const alias = `${id}#${shortDigest([
		turn ?? "",
		tool.toWellFormed(),
		digest ?? ""
	])}`;
	const digestOf = (story) => (story.ask ?? story.record)?.argsDigest;
	const isAsWritten = (story) => story.storedAs === 1 && written !== void 0 && digestOf(story) === (0, gatewright.digestArgs)(written);
	const isAlike = (story) => story.tool === tool && (digestOf(story) === digest || isAsWritten(story));
	const named = (callId, story) => ({
		call: {
			runId,
			callId,
			tool,
			args: story && isAsWritten(story) ? written : args,
			requester,
			context
		},
		turn,
		story: story && isAlike(story) ? story : void 0
	});
	const first = await storyOf(gate, runId, id);
	if (first === void 0) return named(made.isResumed || turn === void 0 || reserve(gate, JSON.stringify([runId, id]), alias) ? id : alias);
	const isOfTurn = turn === void 0 || (first.turn ?? turn) === turn;
	if (turn !== void 0) {
		if (isOfTurn && isAlike(first)) return named(id, first);
		const story = await storyOf(gate, runId, alias);
		if (story || !made.isResumed) return named(alias, story);
	}
	const latest = [...await latestCalls(gate, {
		runId,
		tool
	}), first].find((story) => (story.callId === id || story.callId.startsWith(`${id}#`)) && isAlike(story) && (turn === void 0 || story.claimedAt === void 0));
	return latest ? named(latest.callId, latest) : named(isOfTurn ? id : alias);
}
// js/adapters/ai-messages.ts
function turnsOf(messages) {
	const turns = [];
	for (const [at, message] of messages.entries()) if (message.role === "tool" && at > 0) turns.at(-1)?.messages.push(message);
	else turns.push({
		at,
		messages: [message]
	});
	return turns;
}
function repliesIn({ messages }) {
	return messages.slice(1).flatMap(({ content }) => content);
}
function pausedCalls(turn) {
	const first = turn?.messages[0];
	if (turn === void 0 || first?.role !== "assistant" || typeof first.content === "string") return [];
	const toolCalls = first.content.filter((part) => part.type === "tool-call");
	const requests = first.content.filter((part) => part.type === "tool-approval-request");
	const replies = repliesIn(turn);
	const responses = replies.filter((part) => part.type === "tool-approval-response");
	const results = replies.filter((part) => part.type === "tool-result");
	return first.content.flatMap((part) => {
		if (part.type !== "tool-approval-request" || part.isAutomatic) return [];
		const { approvalId, toolCallId } = part;
		const toolCall = toolCalls.findLast((it) => it.toolCallId === toolCallId);
		const outputs = results.filter((it) => it.toolCallId === toolCallId).map(({ output }) => output.type);
		if (toolCall === void 0 || outputs.some((type) => type !== "execution-denied")) return [];
		const written = "inputSchemaInput" in part ? part.inputSchemaInput : toolCall.input;
		const response = responses.find((it) => it.approvalId === approvalId);
		const isAmbiguous = [toolCalls, requests].some((all) => all.filter((it) => it.toolCallId === toolCallId).length > 1);
		return [{
			approvalId,
			toolCall,
			written,
			response,
			isDenied: outputs.length > 0,
			isAmbiguous
		}];
	});
}
function stepOf({ role, content }) {
	const parts = typeof content === "string" ? [{
		type: "text",
		text: content
	}] : content;
	return {
		said: role === "user" ? parts.map((part) => part.type === "text" ? part.text : "").join("") : void 0,
		callIds: parts.flatMap((part) => part.type === "tool-call" ? [part.toolCallId] : [])
	};
}
function placeAfter(earlier, toolCallId) {
	return turnAfter(earlier.map(stepOf), toolCallId);
}
function placeOf(messages, toolCallId) {
	const last = turnsOf(messages).at(-1);
	const paused = pausedCalls(last).find(({ toolCall, response, isDenied }) => toolCall.toolCallId === toolCallId && response && !isDenied);
	const turn = placeAfter(paused ? messages.slice(0, last?.at) : messages, toolCallId);
	const written = paused?.written === paused?.toolCall.input ? void 0 : paused?.written;
	return {
		turn,
		isResumed: paused !== void 0,
		written
	};
}
function withReplies(turn, replies) {
	const [first, ...rest] = turn.messages;
	if (replies.length === 0) return turn.messages;
	const isReplaced = (part) => replies.some(({ approvalId, toolCall }) => part.type === "tool-result" ? part.toolCallId === toolCall.toolCallId : part.approvalId === approvalId);
	const calls = first.content.map((part) => {
		const reply = replies.find(({ toolCall }) => toolCall === part);
		return reply ? {
			...part,
			input: reply.input
		} : part;
	});
	const content = [...repliesIn(turn).filter((part) => !isReplaced(part)), ...replies.map(({ part }) => part)];
	return [{
		...first,
		content: calls
	}, {
		...rest.at(-1),
		role: "tool",
		content
	}];
}
// js/adapters/framework.ts
function installed(name) {
	try {
		return globalThis.process.getBuiltinModule("node:module").createRequire(__filename)(name);
	} catch (error) {
		return error.code === "ERR_PACKAGE_PATH_NOT_EXPORTED" ? {} : void 0;
	}
}
function unsupported(why, oldest) {
	return codedError("unsupported_framework", `${why}: upgrade to ${oldest} or later`);
}
// js/adapters/ai-tool.ts
const TOOL_SEARCH = Symbol.for("vercel.ai.toolSearch");
function readTool(given, name) {
	const { experimental_toolCaller: caller } = members(given, name, { experimental_toolCaller: (it) => it });
	members(given, name, { execute: Object(caller).type === "local" ? optional(callback) : callback });
	const tool = given;
	if (reading(name, () => "parameters" in tool && !("inputSchema" in tool))) throw unsupported(`${name} is a tool of an AI SDK in which a denied call ends the conversation`, "ai 5");
	if (TOOL_SEARCH in tool) throw argumentError(`${name} is a toolSearch, which the SDK runs itself: put it beside the gated tools that it finds`);
	return tool;
}
function copyOf(tool, changes) {
	const described = {
		...Object.getOwnPropertyDescriptors(tool),
		...Object.getOwnPropertyDescriptors(changes)
	};
	return Object.create(Object.getPrototypeOf(tool), described);
}
function parserOf({ inputSchema }) {
	const parse = async (written) => {
		const { success, value, error } = await (typeof inputSchema === "function" ? inputSchema() : inputSchema)?.validate?.(written) ?? {
			success: true,
			value: written
		};
		if (success) return value;
		throw error;
	};
	return standardParser(inputSchema) ?? parse;
}
function isStream(output) {
	return typeof output?.[Symbol.asyncIterator] === "function";
}
async function drain(output, pass) {
	const settled = await output;
	if (!isStream(settled)) return settled;
	let last;
	for await (last of settled) await pass?.(last);
	return last;
}
function shapedLike(original, run) {
	if (Object.prototype.toString.call(original) !== "[object AsyncGeneratorFunction]") return (input, options) => run(input, options);
	return async function* (input, options) {
		const { readable, writable } = new TransformStream();
		const writer = writable.getWriter();
		const running = run(input, options, (value) => writer.write(value));
		running.finally(() => writer.close()).catch(() => {});
		yield* readable;
		await running;
	};
}
function withNote(output, note) {
	if (output.type === "content") return {
		...output,
		value: [{
			type: "text",
			text: note
		}, ...output.value]
	};
	if (output.type === "execution-denied") return output;
	if (output.type === "text" || output.type === "error-text") return {
		...output,
		value: `${note}\n${output.value}`
	};
	return {
		...output,
		value: {
			note,
			result: output.value
		}
	};
}
var EditNotes = class {
	#byCall = /* @__PURE__ */ new Map();
	set(toolCallId, output, note) {
		if (note === void 0) this.#byCall.delete(toolCallId);
		else this.#byCall.set(toolCallId, {
			output,
			note
		});
	}
	toModelOutput(tool) {
		return (result) => {
			const named = isObject(result) && "toolCallId" in result && "output" in result ? result : void 0;
			const output = named ? named.output : result;
			const note = (named ? [this.#byCall.get(named.toolCallId)] : [...this.#byCall.values()]).find((it) => it !== void 0 && it.output === output)?.note;
			const plain = tool.toModelOutput?.(result) ?? (typeof output === "string" ? {
				type: "text",
				value: output
			} : {
				type: "json",
				value: JSON.parse(JSON.stringify(output) ?? "null")
			});
			if (note === void 0) return plain;
			return "then" in plain ? plain.then((it) => withNote(it, note)) : withNote(plain, note);
		};
	}
};
// js/random.ts
function randomHex(bytes) {
	const drawn = typeof crypto === "undefined" ? Uint8Array.from({ length: bytes }, () => Math.random() * 256) : crypto.getRandomValues(new Uint8Array(bytes));
	return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
// js/exact-json.ts
const BRAND = /* @__PURE__ */ Symbol.for("gatewright.exactNumber");
const BaseNumber = Number;
var WrittenNumber = class extends BaseNumber {
	text;
	constructor(text) {
		super(text);
		this.text = text;
	}
	toString() {
		return this.text;
	}
	toJSON() {
		return JSON.rawJSON?.(this.text) ?? this.text;
	}
};
function isExactNumber(value) {
	return typeof value === "object" && value !== null && BRAND in value && /^[-+.\deE]+$/.test(String(value));
}
const significantDigits = (number) => /[1-9](\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0] ?? "";
function isRounded(number) {
	const shortest = String(Number(number));
	return significantDigits(shortest) !== significantDigits(number) || /^-?\d{22,}$/.test(number);
}
function outsideStrings(json, change) {
	let [changed, at] = ["", 0];
	for (let start = json.indexOf("\""); start >= 0; start = json.indexOf("\"", at)) {
		let end = start + 1;
		while (json[end] !== "\"") end += json[end] === "\\" ? 2 : 1;
		changed += change(json.slice(at, start)) + json.slice(start, end + 1);
		at = end + 1;
	}
	return changed + change(json.slice(at));
}
function restored(value, quoted) {
	if (typeof value === "number" && typeof quoted === "string") return Object.defineProperty(new WrittenNumber(quoted), BRAND, { value: true });
	if (typeof value !== "object" || value === null) return value;
	const [holder, other] = [value, quoted];
	for (const key of Object.keys(holder)) holder[key] = restored(holder[key], other[key]);
	return holder;
}
const MAY_BE_ROUNDED = /(?:^|[:,[\s])-?\d(?:[\d.]{15}|[\d.]{0,14}[eE][+-]?\d{3})/;
function parseExact(json) {
	const value = JSON.parse(json);
	if (!MAY_BE_ROUNDED.test(json)) return value;
	const quote = (number) => isRounded(number) ? `"${number}"` : number;
	const quoted = outsideStrings(json, (stretch) => stretch.replace(/-?\d[-+.\deE]*/g, quote));
	return quoted.length === json.length ? value : restored(value, JSON.parse(quoted));
}
function exactJson(value, indent) {
	let mark;
	function marked(key, member) {
		if (!isExactNumber(this[key])) return member;
		mark ??= randomHex(16);
		return mark + String(this[key]);
	}
	const json = JSON.stringify(value, marked, indent);
	return mark === void 0 ? json : json.replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1");
}
// js/inbox/context.ts
const MAX_CONTEXT_LENGTH = 6e4;
const MAX_DEPTH = 100;
const PROSE = [
	"description",
	"title",
	"$comment"
];
const DATA = ["const", "enum"];
function withoutProse(schema) {
	if (Array.isArray(schema)) return schema.map(withoutProse);
	if (!isObject(schema) || isExactNumber(schema)) return schema;
	const kept = Object.entries(schema).filter(([key, value]) => !PROSE.includes(key) || typeof value !== "string");
	return Object.fromEntries(kept.map(([key, value]) => [key, DATA.includes(key) ? value : withoutProse(value)]));
}
function suitsGate(value, depth = 0) {
	if (typeof value === "string") return value.isWellFormed();
	if (typeof value !== "object" || value === null) return true;
	return depth < MAX_DEPTH && Object.entries(value).every(([key, it]) => suitsGate(key) && suitsGate(it, depth + 1));
}
function withSchema(context, schema) {
	const own = context === void 0 ? {} : context;
	if (!isObject(schema) || !isObject(own) || "inputSchema" in own) return context;
	if (Object.getPrototypeOf(own) !== Object.prototype) return context;
	try {
		const inputSchema = parseExact(exactJson(withoutProse(schema)));
		const whole = {
			...own,
			inputSchema
		};
		return suitsGate(inputSchema) && exactJson(whole).length <= MAX_CONTEXT_LENGTH ? whole : context;
	} catch {
		return context;
	}
}
// js/adapters/json-schema.ts
function jsonSchemaOf(schema) {
	try {
		const { "~standard": standard, jsonSchema, validate, parseAsync } = Object(schema);
		if (standard !== void 0) return standard.jsonSchema?.output({ target: "draft-07" });
		if (jsonSchema !== void 0) return validate === void 0 && !("then" in jsonSchema) ? jsonSchema : void 0;
		return isObject(schema) && parseAsync === void 0 ? schema : void 0;
	} catch {
		return;
	}
}
// js/adapters/call.ts
const EDIT_NOTE = "An approver edited this call's arguments, and it ran with: ";
const MAX_NOTED_LENGTH = 2e3;
function noteOf(args) {
	const json = JSON.stringify(args);
	const start = json.length > MAX_NOTED_LENGTH ? `${json.slice(0, MAX_NOTED_LENGTH).toWellFormed()}…` : json;
	return EDIT_NOTE + start;
}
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
var GatedCall = class GatedCall {
	call;
	stored;
	#gate;
	#made;
	#turn;
	constructor(gate, made, { call, turn, story }) {
		[this.#gate, this.#made, this.call, this.#turn, this.stored] = [
			gate,
			made,
			call,
			turn,
			story
		];
	}
	static async of(gate, made) {
		return new GatedCall(gate, made, await identify(gate, made));
	}
	story() {
		return storyOf(this.#gate, this.call.runId, this.call.callId);
	}
	async ask() {
		const { runId, callId } = this.call;
		const story = await this.story();
		return story ? story.ask : (await this.#gate.pending({ runId })).find((ask) => ask.callId === callId);
	}
	park({ expiresInMs }) {
		const context = withSchema(this.call.context, jsonSchemaOf(this.#made.schema));
		return this.#gate.park({
			...this.call,
			context
		}, {
			expiresInMs,
			turn: this.#turn
		}).then((it) => it.status === "settled" ? ofRecord(it.record) : ofError(new gatewright.ApprovalDeniedError("pending")), ofError);
	}
	recall() {
		return this.pass(AbortSignal.abort()).then(ofRecord, ofError);
	}
	pass(signal) {
		return this.#gate.pass(this.call, {
			signal,
			turn: this.#turn
		});
	}
	async answer(decision, argsDigest) {
		const status = await this.recall();
		if (status.is !== "waiting" || decision === void 0) return status;
		const ask = await this.ask();
		if (ask && (argsDigest ?? ask.argsDigest) === ask.argsDigest) await this.#gate.decide(ask.id, decision);
		return this.recall();
	}
	async #readEdit(edit, parse) {
		const written = asWritten(edit, this.call.args, this.#made.written);
		const input = await parse(written);
		const args = shown(input);
		if (looksLike(this.call.args, this.#made.input)) requireUntouched(edit, this.call.args, args);
		return {
			input,
			written,
			editNote: noteOf(args)
		};
	}
	#unedited(args, digest) {
		const { input, written = input } = this.#made;
		if ((0, gatewright.digestArgs)(shown(input)) !== digest) throw new gatewright.ApprovalDeniedError("args_changed");
		return {
			input: (0, gatewright.digestArgs)(input) === (0, gatewright.digestArgs)(args) ? args : input,
			written,
			editNote: void 0
		};
	}
	async attempt({ start, parse, signal, failureIn, unconfirmed }) {
		const digest = (0, gatewright.digestArgs)(shown(this.#made.input));
		let [edited, ending, hasStarted] = [
			void 0,
			void 0,
			false
		];
		const readEdit = async (edit) => {
			edited = await this.#readEdit(edit, parse);
			return shown(edited.input);
		};
		const tool = async (args) => {
			if (edited === void 0 && !looksLike(args, this.call.args)) await readEdit(args);
			const approved = edited ?? this.#unedited(args, digest);
			hasStarted = true;
			const result = await start(approved);
			ending = {
				result,
				editNote: approved.editNote
			};
			if (unconfirmed !== void 0) throw codedError("unconfirmed", unconfirmed);
			const failure = failureIn?.(result);
			if (failure !== void 0) throw new Error(failure);
		};
		try {
			await this.#gate.execute(this.call, tool, {
				signal,
				turn: this.#turn,
				readEdit
			});
		} catch (error) {
			if (hasStarted && ending === void 0) throw error;
			ending ??= { denial: asDenial(error) };
		}
		return ending;
	}
};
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
function readRunId(runId, name) {
	if (runId === "") throw wrongArgument(name, "a string that isn't empty", runId);
	return text(runId, name);
}
function fixed(read) {
	return (value, name) => {
		const answer = read(value, name);
		return () => answer;
	};
}
function perRun(read) {
	return (value, name) => typeof value === "function" ? (run) => read(value(run), `the answer of ${name}`) : fixed(read)(value, name);
}
function readOptions(options, serves, ownKeys = []) {
	const reads = {
		gate: readGate,
		runId: (serves === "one run" ? fixed : perRun)(readRunId),
		pause: withDefault(readPause, void 0),
		requester: perRun(optional(text)),
		context: perRun(anything)
	};
	requireKnownKeys(options, "options", [...Object.keys(reads), ...ownKeys]);
	const { runId, requester, context, ...rest } = members(options, "options", reads);
	return {
		...rest,
		runIdOf: runId,
		about: (run) => ({
			runId: runId(run),
			requester: requester(run),
			context: context(run)
		})
	};
}
// js/adapters/supersede.ts
const NAME = "superseded";
const WHY = "a new message came before it had run";
const MESSAGE = `The call did not run: ${WHY}, so it was superseded. Make it again if it is still wanted.`;
async function supersede(gate, found) {
	if (found === void 0) return MESSAGE;
	if (found.ask) await gate.decide(found.id, {
		decidedBy: "policy",
		allow: false,
		approver: NAME
	});
	const decided = found.ask ? await gate.get(found.id) : found;
	const story = decided?.status === "approved" ? await gate.revoke(found.id, { note: WHY }) : decided;
	if ([
		"claimed",
		"succeeded",
		"failed",
		"unconfirmed"
	].includes(story?.status ?? "")) return new gatewright.ApprovalDeniedError("already_executed").message;
	const who = story?.record?.gate.settlement?.who ?? {};
	return story?.status === "denied" && !(who.party === "policy" && who.approver === NAME) ? new gatewright.ApprovalDeniedError("denied", story.record).message : MESSAGE;
}
async function supersedeRun(gate, runId, fits = () => true) {
	const approved = await latestCalls(gate, {
		runId,
		status: "approved"
	});
	const messages = [];
	for (const { id } of [...await gate.pending({ runId }), ...approved.filter(({ record }) => record?.askedAt !== void 0)]) {
		const story = await gate.get?.(id);
		if (story === void 0 || !fits(story)) continue;
		messages.push({
			role: "user",
			content: `About your call of ${story.tool}: ${await supersede(gate, story)}`
		});
	}
	return messages;
}
// js/adapters/ai.ts
const MAX_MESSAGES = 1e6;
const SHARED_ID = "The call did not run: it had the id of another, so no approval could name it. Make one call at a time.";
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
function requirePauses() {
	const sdk = installed("ai");
	if (sdk === void 0 || "lastAssistantMessageIsCompleteWithApprovalResponses" in sdk) return;
	throw unsupported("options.pause needs an AI SDK that can pause for an approval", "ai 6");
}
async function revived(tool, { toolCall: { input }, written }) {
	try {
		return withTypesOf(await parserOf(tool)(written), input);
	} catch {
		return input;
	}
}
function gateTools(tools, options) {
	const { gate, about, runIdOf, pause } = readOptions(options, "one run");
	const originals = new Map(entriesOf(tools, "tools").map(([name, tool]) => [name, readTool(tool, `tools.${name}`)]));
	if (pause) requirePauses();
	const [halted, twins] = [/* @__PURE__ */ new Set(), new Twins()];
	async function arrive(tool, input, sent) {
		const { toolCallId: id, messages = [] } = sent;
		const place = placeOf(messages, id);
		const twin = place.isResumed ? 0 : twins.rankOf(messages, id, tool, input);
		const turn = twin > 0 ? [place.turn, twin] : place.turn;
		const schema = originals.get(tool)?.inputSchema;
		return [await GatedCall.of(gate, {
			...about(sent),
			id,
			tool,
			input,
			schema,
			...place,
			turn
		}), place.isResumed];
	}
	function gateExecute(name, tool, execute, notes) {
		return shapedLike(execute, async (input, sent, pass) => {
			const [call, isResumed] = await arrive(name, input, sent);
			if (pause && isResumed && !call.stored) await call.recall();
			const start = async ({ input, editNote }) => {
				try {
					return await drain(execute.call(tool, input, sent), pass);
				} catch (cause) {
					throw editNote === void 0 ? cause : new Error(`${editNote}\n${messageOf(cause)}`, { cause });
				}
			};
			const ending = await call.attempt({
				start,
				parse: parserOf(tool),
				signal: sent.abortSignal
			});
			halted.delete(sent.toolCallId);
			if (ending.denial && halts(ending.denial)) halted.add(sent.toolCallId);
			if (ending.denial && isResumed) Object.defineProperty(ending.denial, "toJSON", { value: () => ending.denial.message });
			if (ending.denial) throw ending.denial;
			notes.set(sent.toolCallId, ending.result, ending.editNote);
			return ending.result;
		});
	}
	function gateTool(name, tool) {
		const { execute, experimental_toolCaller: caller } = tool;
		const notes = new EditNotes();
		const bind = caller?.bind?.bind(caller);
		return copyOf(tool, {
			...execute && {
				execute: gateExecute(name, tool, execute, notes),
				toModelOutput: notes.toModelOutput(tool)
			},
			...bind && { experimental_toolCaller: {
				...caller,
				bind: (them) => gateTool(name, bind(them))
			} },
			...pause && { async needsApproval(input, sent) {
				const [call, isResumed] = await arrive(name, input, sent);
				return isResumed || (await call.park(pause)).is === "waiting";
			} }
		});
	}
	function hookFor(name, pause) {
		return async (input, sent) => {
			const [call, isResumed] = await arrive(name, input, sent);
			const status = await (isResumed ? call.recall() : call.park(pause));
			if (status.is === "allowed") return "not-applicable";
			if (status.is === "waiting" && !isResumed) return "user-approval";
			return {
				type: "denied",
				reason: status.denial.message
			};
		};
	}
	async function supersedeDropped(messages) {
		const [earlier, last] = [messages.slice(0, -1), messages.at(-1)];
		const start = earlier.findLastIndex(({ role }) => role === "user");
		if (last?.role !== "user" || start < 0) return messages;
		const ends = earlier.slice(start).map((_, index) => start + index + 1);
		const notes = await supersedeRun(gate, runIdOf(void 0), (story) => originals.has(story.tool) && ends.some((end) => wasMadeIn(story, (id) => placeAfter(earlier.slice(0, end), id))));
		return [
			...earlier,
			...notes,
			last
		];
	}
	async function resume(saved, from) {
		const messages = listOf(readMessage, MAX_MESSAGES)(saved, "messages");
		const responder = optional(readResponder)(from, "responder");
		if (!pause) return messages;
		const [turns, answered] = [turnsOf(messages), []];
		let unanswered;
		for (const turn of turns) {
			const [isLast, replies] = [turn === turns.at(-1), []];
			for (const paused of pausedCalls(turn)) {
				const { approvalId, response, toolCall } = paused;
				const { toolCallId: id, toolName: tool, input } = toolCall;
				const original = originals.get(tool);
				if (original === void 0) continue;
				const place = {
					turn: placeAfter(messages.slice(0, turn.at), id),
					isResumed: true
				};
				const call = await GatedCall.of(gate, {
					runId: runIdOf(void 0),
					id,
					tool,
					input,
					...place
				});
				if (isLast && paused.isAmbiguous) {
					await supersedeRun(gate, call.call.runId, (story) => providerIdOf(story) === (id || "call") && wasMadeIn(story, () => place.turn));
					const output = {
						type: "error-text",
						value: SHARED_ID
					};
					replies.push({
						...paused,
						input,
						part: {
							type: "tool-result",
							toolCallId: id,
							toolName: tool,
							output
						}
					});
				} else if (isLast) {
					const status = await call.answer(response && responder && decisionOf(response, responder));
					if (status.is === "waiting") unanswered = status.denial;
					const part = {
						type: "tool-approval-response",
						approvalId,
						...status.is === "allowed" ? { approved: true } : {
							approved: false,
							reason: status.denial.message
						}
					};
					replies.push({
						...paused,
						part,
						input: await revived(original, paused)
					});
				} else {
					const output = {
						type: "error-text",
						value: await supersede(gate, await call.story())
					};
					if (!paused.isDenied) replies.push({
						...paused,
						input,
						part: {
							type: "tool-result",
							toolCallId: id,
							toolName: tool,
							output
						}
					});
				}
			}
			answered.push(...withReplies(turn, replies));
		}
		if (unanswered) throw unanswered;
		return supersedeDropped(answered);
	}
	return {
		tools: Object.fromEntries(Array.from(originals, ([name, tool]) => [name, gateTool(name, tool)])),
		toolApproval: Object.fromEntries(pause ? Array.from(originals.keys(), (name) => [name, hookFor(name, pause)]) : []),
		isHalted: ({ steps }) => steps.at(-1)?.toolCalls.some(({ toolCallId }) => halted.has(toolCallId)) ?? false,
		resume
	};
}
exports.gateTools = gateTools;
