import { ApprovalDeniedError, digestArgs, haltsBatch } from "gatewright";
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
function text(value, name) {
	if (typeof value === "string") return value;
	throw wrongArgument(name, "a string", value);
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
const MAX_DEPTH$1 = 100;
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
	return depth < MAX_DEPTH$1 && Object.entries(value).every(([key, it]) => suitsGate(key) && suitsGate(it, depth + 1));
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
// js/adapters/input.ts
const MAX_DEPTH = 128;
function toJson(value, depth) {
	if (typeof value === "bigint") return String(value);
	if (typeof value !== "object" || value === null) return value;
	if (depth > MAX_DEPTH) throw new RangeError();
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
	return digestArgs(shown(left)) === digestArgs(shown(right));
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
function requireUntouched(edit, was, parsed, path = "args") {
	if (isHolder(edit) && isHolder(was) && isHolder(parsed)) for (const key of Object.keys(edit)) requireUntouched(edit[key], was[key], parsed[key], `${path}.${key}`);
	else if (looksLike(edit, was) && !looksLike(edit, parsed)) throw new Error(`its schema would change ${path}, which the approver left as it was`);
}
// js/adapters/identity.ts
const NO_ID = "call";
const MAX_RESERVED = 1e3;
const reserved = /* @__PURE__ */ new WeakMap();
function reserve(gate, key, holder) {
	const holders = reserved.get(gate) ?? /* @__PURE__ */ new Map();
	reserved.set(gate, holders);
	if (!holders.has(key)) holders.set(key, holder);
	if (holders.size > MAX_RESERVED) holders.delete(holders.keys().next().value);
	return holders.get(key) === holder;
}
const shortDigest = (value) => digestArgs(value)?.slice(0, 16);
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
async function identify(gate, made) {
	const { runId, requester, context, tool, written } = made;
	const [id, args, turn] = [
		made.id || NO_ID,
		shown(made.input),
		shortDigest(made.turn)
	];
	const digest = digestArgs(args);
	const alias = `${id}#${shortDigest([
		turn ?? "",
		tool.toWellFormed(),
		digest ?? ""
	])}`;
	const digestOf = (story) => (story.ask ?? story.record)?.argsDigest;
	const isAsWritten = (story) => story.storedAs === 1 && written !== void 0 && digestOf(story) === digestArgs(written);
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
		}).then((it) => it.status === "settled" ? ofRecord(it.record) : ofError(new ApprovalDeniedError("pending")), ofError);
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
		if (digestArgs(shown(input)) !== digest) throw new ApprovalDeniedError("args_changed");
		return {
			input: digestArgs(input) === digestArgs(args) ? args : input,
			written,
			editNote: void 0
		};
	}
	async attempt({ start, parse, signal, failureIn, unconfirmed }) {
		const digest = digestArgs(shown(this.#made.input));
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
// js/adapters/openai-run.ts
const MARK = "gatewright-run-";
const runs = /* @__PURE__ */ new WeakMap();
function notesOf(run) {
	let notes = runs.get(run);
	if (notes === void 0) {
		notes = {
			turn: Object.values(run.toJSON().approvals).flatMap(({ rejected }) => Array.isArray(rejected) ? rejected : []).find((id) => id.startsWith(MARK)) ?? MARK + crypto.randomUUID(),
			agent: void 0,
			readings: /* @__PURE__ */ new Map()
		};
		runs.set(run, notes);
	}
	return notes;
}
function enterAgent(run, agent, name) {
	const notes = notesOf(run);
	if (notes.agent === void 0) {
		const rawItem = {
			type: "function_call",
			name,
			callId: notes.turn,
			arguments: "{}"
		};
		run.rejectTool({
			rawItem,
			agent,
			name,
			toolName: name
		});
	}
	notes.agent = agent;
}
// js/adapters/framework.ts
function installed(name) {
	try {
		return globalThis.process.getBuiltinModule("node:module").createRequire(import.meta.url)(name);
	} catch (error) {
		return error.code === "ERR_PACKAGE_PATH_NOT_EXPORTED" ? {} : void 0;
	}
}
function unsupported(why, oldest) {
	return codedError("unsupported_framework", `${why}: upgrade to ${oldest} or later`);
}
// js/adapters/openai-tool.ts
const HELPERS = "@openai/agents-core/utils/internal";
function requireHelpers(helpers = installed(HELPERS)) {
	if (helpers === void 0 || "prepareFunctionToolInput" in helpers) return;
	throw unsupported("this OpenAI Agents SDK doesn't tell a gate all that it must know, such as a tool's parsed arguments or an abort", "@openai/agents 0.19");
}
let loading;
async function loadHelpers() {
	const copies = [await import("@openai/agents-core/utils/internal"), installed(HELPERS)].filter((it) => it !== void 0);
	for (const copy of copies) requireHelpers(copy);
	return copies;
}
async function read(tool, json) {
	loading ??= loadHelpers();
	for (const helpers of await loading) {
		const prepared = helpers.prepareFunctionToolInput(tool, json);
		if (prepared) return {
			...prepared.result,
			json,
			pin: (details) => helpers.setFunctionToolPreparedInput(details, prepared)
		};
	}
	return {
		success: true,
		value: parseJson(json),
		json,
		pin() {}
	};
}
function parseJson(json) {
	try {
		return JSON.parse(json);
	} catch {
		return;
	}
}
const DEFAULT_FAILURE = "An error occurred while running the tool.";
function watchForFailure(details) {
	let hasFailed = false;
	const get = (target, key) => {
		hasFailed ||= typeof key === "symbol" && key.description === "functionToolTraceIncludeSensitiveData";
		return Reflect.get(target, key);
	};
	const isFailure = (result) => hasFailed || typeof result === "string" && result.startsWith(DEFAULT_FAILURE);
	return [new Proxy(details, { get }), (result) => isFailure(result) ? messageOf(result) : void 0];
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
	].includes(story?.status ?? "")) return new ApprovalDeniedError("already_executed").message;
	const who = story?.record?.gate.settlement?.who ?? {};
	return story?.status === "denied" && !(who.party === "policy" && who.approver === NAME) ? new ApprovalDeniedError("denied", story.record).message : MESSAGE;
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
const TAKES_NOTHING = /^(async\s*)?\(\s*\)\s*=>/;
async function guard(tool, context, toolCall) {
	for (const guardrail of tool.inputGuardrails ?? []) {
		const { behavior } = await guardrail.run({
			context,
			agent: notesOf(context).agent,
			toolCall
		});
		if (behavior?.type === "rejectContent") throw new Error(behavior.message);
		if (behavior?.type === "throwException") throw new Error(`its guardrail ${guardrail.name} tripped`);
	}
}
function withNote(result, note) {
	if (typeof result === "string") return `${note}\n${result}`;
	const parts = [result].flat();
	return parts.every((part) => isObject(part) && [
		"text",
		"image",
		"file"
	].includes(part.type)) ? [{
		type: "text",
		text: note
	}, ...parts] : {
		note,
		result
	};
}
function gateTools(tools, options) {
	const { gate, about, pause } = readOptions(options, "many runs");
	const originals = listOf(readTool, MAX_TOOLS)(tools, "tools");
	requireHelpers();
	function heard(run, denial) {
		if (halts(denial)) notesOf(run).halting = denial.message;
		return denial.message;
	}
	async function readOnce(tool, run, id, json) {
		const [{ readings }, key] = [notesOf(run), JSON.stringify([
			tool.name,
			id,
			parseJson(json)
		])];
		const known = readings.get(key) ?? await read(tool, json);
		readings.set(key, known);
		return known;
	}
	function callOf(tool, run, id, args, isResumed) {
		const written = parseJson(args.json);
		const input = args.success ? args.value : written;
		return GatedCall.of(gate, {
			...about(run),
			id,
			tool: tool.name,
			schema: looksLike(input, written) ? tool.parameters : void 0,
			input,
			written,
			turn: notesOf(run).turn,
			isResumed
		});
	}
	const resumed = /* @__PURE__ */ new WeakMap();
	function gateInvoke(tool) {
		return async (run, json, given) => {
			const id = text(given?.toolCall?.callId, "details.toolCall.callId");
			const [details, failureIn] = watchForFailure(given);
			let args = await readOnce(tool, run, id, json);
			const invoke = () => {
				args.pin(details);
				return tool.invoke(run, args.json, details);
			};
			if (!args.success) return invoke();
			const parse = async (edit) => {
				args = await read(tool, JSON.stringify(edit));
				if (!args.success) throw args.error;
				await guard(tool, run, {
					...details.toolCall,
					arguments: args.json
				});
				return args.value;
			};
			const ending = await (await callOf(tool, run, id, args, resumed.get(run)?.has(id) === true)).attempt({
				start: invoke,
				parse,
				signal: details.signal,
				failureIn
			});
			if (!ending.denial) {
				if (ending.editNote === void 0) return ending.result;
				if (!tool.outputSchema) return withNote(ending.result, ending.editNote);
				details.toolCall.arguments = args.json;
				return ending.result;
			}
			const message = heard(run, ending.denial);
			if (!tool.outputSchema) return message;
			if (tool.errorFunction) return tool.errorFunction(run, ending.denial, details);
			throw ending.denial;
		};
	}
	function gateApproval(tool) {
		if (!pause && (!tool.needsApproval || TAKES_NOTHING.test(String(tool.needsApproval)))) return tool.needsApproval;
		return async (run, written, callId) => {
			const id = text(callId, "callId");
			const args = await readOnce(tool, run, id, JSON.stringify(written));
			if (!args.success) return false;
			if (!pause) return tool.needsApproval(run, args.value, id);
			return (await (await callOf(tool, run, id, args, resumed.get(run)?.has(id) === true)).park(pause)).is === "waiting";
		};
	}
	function gateTool(tool) {
		const isEnabled = async (run, agent) => {
			enterAgent(run, agent, tool.name);
			return typeof tool.isEnabled === "function" ? tool.isEnabled(run, agent) : tool.isEnabled !== false;
		};
		return {
			...tool,
			isEnabled,
			invoke: gateInvoke(tool),
			needsApproval: gateApproval(tool)
		};
	}
	async function* interrupted(state) {
		members(state, "state", { getInterruptions: callback });
		const run = state._context;
		for (const item of state.getInterruptions()) {
			const { rawItem } = item;
			const tool = originals.find(({ name }) => name === item.name || "name" in rawItem && name === rawItem.name);
			if (rawItem.type !== "function_call" || tool === void 0) continue;
			const { callId: id } = rawItem;
			const call = await callOf(tool, run, id, await readOnce(tool, run, id, rawItem.arguments), true);
			resumed.set(run, (resumed.get(run) ?? /* @__PURE__ */ new Set()).add(id));
			yield [
				item,
				id,
				call
			];
		}
	}
	return {
		tools: originals.map(gateTool),
		toolUseBehavior(run) {
			const notes = notesOf(run);
			const finalOutput = notes.halting;
			notes.halting = void 0;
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
			for await (const [item, id, call] of interrupted(state)) {
				const key = [call.call.callId, id].find((it) => Object.hasOwn(decisions, it));
				const status = await call.answer(key === void 0 ? void 0 : decisions[key]);
				if (status.is === "allowed") state.approve(item);
				else if (status.is === "denied") state.reject(item, { message: heard(state._context, status.denial) });
			}
			return state;
		},
		async supersede(state) {
			const closed = [];
			for await (const [{ rawItem }, callId, call] of interrupted(state)) {
				if (state.history.findLast((it) => "callId" in it && it.callId === callId)?.type !== "function_call") closed.push(rawItem);
				const output = {
					type: "text",
					text: await supersede(gate, await call.story())
				};
				closed.push({
					type: "function_call_result",
					callId,
					name: call.call.tool,
					status: "completed",
					output
				});
			}
			return [...state.history, ...closed];
		}
	};
}
export { gateTools };
