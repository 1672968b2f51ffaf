import { withoutSecrets } from "gatewright";
import { Validator } from "./inbox-validator.js";
import { HTML, SCRIPT_HASH } from "./inbox-page.js";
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
function instant(value, name) {
	return number(value, name, "a finite number from 0 up", (it) => Number.isFinite(it) && it >= 0);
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
function withoutSchema(context) {
	if (!isObject(context) || !("inputSchema" in context)) return context;
	const { inputSchema: _, ...rest } = context;
	return Object.keys(rest).length > 0 ? rest : void 0;
}
const ESSENTIAL = /^(command|cmd|(file_|notebook_)?path|content|file_text|(old|new)_(string|str)|edits|url|pattern)$/;
function schemaLike(value) {
	if (Array.isArray(value)) return value.length > 0 && value.every((item) => typeof item === typeof value[0]) ? {
		type: "array",
		items: schemaLike(value[0])
	} : { type: "array" };
	if (value === null) return {};
	if (typeof value === "number" || isExactNumber(value)) return { type: "number" };
	if (!isObject(value)) return { type: typeof value };
	return {
		type: "object",
		properties: Object.fromEntries(Object.entries(value).map(([key, member]) => [key, schemaLike(member)])),
		required: Object.keys(value).filter((key) => ESSENTIAL.test(key))
	};
}
function placeIn(context) {
	const { server, client, details, roots, folder, host, fingerprint } = Object(context);
	const name = server ?? client;
	if (typeof name !== "string") return void 0;
	return {
		name,
		details: [
			details,
			roots,
			folder,
			host,
			typeof fingerprint === "string" && `#${fingerprint}`
		].flat().filter((it) => typeof it === "string")
	};
}
function isFromHook(context) {
	const { server, client, host, place } = Object(context);
	return server === void 0 && typeof client === "string" && typeof host === "string" && place !== void 0;
}
// js/inbox/schema-decimals.ts
function decimalOf(text) {
	const [mantissa = "", power = "0"] = text.split(/e/i);
	const [whole = "", fraction = ""] = mantissa.split(".");
	const found = /[1-9](\d*[1-9])?/.exec(whole + fraction);
	if (!found) return {
		sign: 0,
		digits: "",
		exponent: 0n
	};
	const [digits] = found;
	const shift = whole.length - found.index - digits.length;
	return {
		sign: text.startsWith("-") ? -1 : 1,
		digits,
		exponent: BigInt(power) + BigInt(shift)
	};
}
const isWhole = ({ exponent }) => exponent >= 0n;
const sizeOf = ({ digits, exponent }) => exponent + BigInt(digits.length);
function compare(left, right) {
	if (left.sign !== right.sign) return left.sign - right.sign;
	if (sizeOf(left) !== sizeOf(right)) return sizeOf(left) < sizeOf(right) ? -left.sign : left.sign;
	if (left.digits === right.digits) return 0;
	return left.digits < right.digits ? -left.sign : left.sign;
}
function isMultiple(number, divisor) {
	if (divisor.sign <= 0) return false;
	if (number.sign === 0) return true;
	const zeros = number.exponent - divisor.exponent;
	if (zeros < 0n) return false;
	const enough = BigInt(4 * divisor.digits.length);
	return BigInt(number.digits) * 10n ** (zeros < enough ? zeros : enough) % BigInt(divisor.digits) === 0n;
}
// js/inbox/versions.ts
function hasMembers(value) {
	return typeof value === "object" && value !== null && !isExactNumber(value);
}
function sorted(value) {
	if (Array.isArray(value)) return value.map(sorted);
	if (!hasMembers(value)) return value;
	const keys = Object.keys(value).sort();
	return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
}
const versionOf = (args) => exactJson(sorted(args));
function versionsOf({ args, approvedBy = [] }) {
	const original = {
		key: versionOf(args),
		args,
		isEdit: false,
		votes: []
	};
	const versions = [original];
	for (const vote of approvedBy) {
		const key = vote.args === void 0 ? original.key : versionOf(vote.args);
		const known = versions.find((it) => it.key === key);
		if (known) known.votes.push(vote);
		else versions.push({
			key,
			args: vote.args,
			isEdit: true,
			votes: [vote]
		});
	}
	return versions;
}
function editTimes({ approvedBy = [] }) {
	return approvedBy.filter((vote) => vote.args !== void 0).map((vote) => vote.when);
}
// js/inbox/schema-numbers.ts
const COMPARED = /^(const|enum|minimum|maximum|exclusiveMinimum|exclusiveMaximum)$/;
const NAMING = /^(properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies)$/;
const isNumber = (value) => typeof value === "number" || isExactNumber(value);
const plainCopy = (value) => JSON.parse(exactJson(value));
function numbersIn(value) {
	if (isNumber(value)) return [value];
	return hasMembers(value) ? Object.values(value).flatMap(numbersIn) : [];
}
function mapMembers(holder, change) {
	if (!hasMembers(holder)) return holder;
	const members = Object.entries(holder).map(([key, member]) => [key, change(member, key)]);
	return Array.isArray(holder) ? members.map(([, member]) => member) : Object.fromEntries(members);
}
function ranked(numbers) {
	const all = [...new Set(numbers.map(String))].map((text) => ({
		text,
		decimal: decimalOf(text)
	}));
	all.sort((left, right) => compare(left.decimal, right.decimal));
	let rank = 0;
	return all.map((it, at) => {
		const before = all[at - 1];
		if (!before || compare(before.decimal, it.decimal) !== 0) rank++;
		return {
			...it,
			standIn: isWhole(it.decimal) ? rank : rank + .5
		};
	});
}
function withStandIns(schema, edit, ranks) {
	const standIns = new Map(ranks.map(({ text, standIn }) => [text, standIn]));
	const texts = new Map(ranks.map(({ text, standIn }) => [String(standIn), text]));
	const inData = (value) => isNumber(value) ? standIns.get(String(value)) : mapMembers(value, inData);
	function multiplesOf(divisor) {
		const exact = decimalOf(String(divisor));
		return {
			if: { not: { enum: ranks.filter(({ decimal }) => !isMultiple(decimal, exact)).map(({ standIn }) => standIn) } },
			else: { multipleOf: -Number(inData(divisor)) }
		};
	}
	function inKeyword(value, keyword) {
		if (COMPARED.test(keyword)) return inData(value);
		return NAMING.test(keyword) ? mapMembers(value, inSchema) : inSchema(value);
	}
	function inSchema(part) {
		const copy = mapMembers(part, inKeyword);
		if (!hasMembers(copy) || !isNumber(copy.multipleOf)) return copy;
		const { multipleOf, allOf = [], ...others } = copy;
		return {
			...others,
			allOf: [allOf, multiplesOf(multipleOf)].flat()
		};
	}
	function wordsOf({ keyword, error }) {
		if (!COMPARED.test(keyword) && keyword !== "multipleOf") return error;
		const real = (found, standIn) => texts.get(standIn) ?? found;
		return outsideStrings(error, (stretch) => stretch.replace(/-?(\d+(?:\.5)?)/g, real));
	}
	return {
		schema: plainCopy(inSchema(schema)),
		edit: plainCopy(inData(edit)),
		wordsOf
	};
}
function checkable(schema, edit) {
	const numbers = numbersIn([schema, edit]);
	if (numbers.some(isExactNumber)) return withStandIns(schema, edit, ranked(numbers));
	return {
		schema: plainCopy(schema),
		edit: plainCopy(edit),
		wordsOf: ({ error }) => error
	};
}
// js/inbox/schema.ts
const MOST_FAULTS = 5;
function schemaOf({ tool, args, context }) {
	const { inputSchema } = Object(context);
	if (inputSchema === false || typeof inputSchema === "object" && inputSchema !== null) return inputSchema;
	if (!isFromHook(context)) return void 0;
	return tool.startsWith("mcp_") ? { type: "object" } : schemaLike(args);
}
function draftOf({ $schema }) {
	if (String($schema).includes("draft-04")) return "4";
	return /draft-0[67]/.test(String($schema)) ? "7" : "2020-12";
}
function isCause(fault, all) {
	const { keyword, instanceLocation } = fault;
	const others = all.filter((it) => it !== fault);
	const isBelow = (it) => it.instanceLocation.startsWith(`${instanceLocation}/`);
	if (keyword === "false") return !others.some((it) => it.instanceLocation === instanceLocation || isBelow(it));
	if (keyword === "required") return true;
	return !/^(\$ref|allOf|if|(additional|unevaluated|pattern|prefix)?(properties|items))$/i.test(keyword);
}
function sentenceOf({ keyword, instanceLocation, error }) {
	const path = decodeURI(instanceLocation).slice(2).replaceAll("/", ".") || "the arguments";
	if (keyword === "false") return `${path}: The tool takes no such argument.`;
	const missing = keyword === "required" && /property "(.*)"\.$/s.exec(error)?.[1];
	if (missing) return `${instanceLocation === "#" ? "" : `${path}.`}${missing}: The tool needs this argument.`;
	const types = keyword === "type" && /"(\w+)" is invalid\. Expected (.*)\.$/.exec(error);
	if (types) return `${path}: Its type must be ${types[2]?.replaceAll("\", \"", "\" or \"")}, not "${types[1]}".`;
	if (keyword === "exclusiveMinimum") return `${path}: ${error.replace("less than", "less than or equal to")}`;
	return `${path}: ${error.replace(/^Instance/, "It")}`;
}
function misfitOf(ask, edit) {
	const known = schemaOf(ask);
	if (known === void 0 || versionOf(edit) === versionOf(ask.args)) return void 0;
	if (known === false) return "The agent can't run an edit of this call.";
	try {
		const { schema, edit: copy, wordsOf } = checkable(known, edit);
		const { valid, errors } = new Validator(schema, draftOf(schema), false).validate(copy);
		if (valid) return void 0;
		const first = errors.slice(0, 100);
		const causes = first.filter((it) => isCause(it, first));
		const faults = [...new Set(causes.map((it) => sentenceOf({
			...it,
			error: wordsOf(it)
		})))];
		const more = faults.length > MOST_FAULTS ? ["There are more faults."] : [];
		return [
			"The edit doesn't fit the tool's schema.",
			...faults.slice(0, MOST_FAULTS),
			...more
		].join(" ");
	} catch (error) {
		const [why] = messageOf(error).split("\n");
		return `The edit can't be checked, since the tool's schema can't be read: ${why}`;
	}
}
// js/inbox/decider.ts
function deciderOf({ gate: { settlement }, rememberedFrom, approvedBy }) {
	if (settlement === void 0) return { kind: rememberedFrom ? "an earlier approval" : "the policy" };
	const { party, approver } = settlement.who;
	if (party !== "person" && party !== "policy") return {
		kind: "nobody",
		ending: settlement.kind
	};
	return {
		kind: "approver",
		party,
		names: approvedBy?.map((vote) => vote.approver) ?? (approver ? [approver] : []),
		isRefusal: settlement.kind.endsWith("refused")
	};
}
// js/inbox/summary.ts
const PREVIEW_LENGTH = 160;
const SHORT_PATH = 30;
const PATHS = ["file_path", "path"];
const SUBJECTS = [
	"command",
	"cmd",
	...PATHS
];
function shortPath(path) {
	const steps = path.split("/");
	if (path.length <= SHORT_PATH || steps.length <= 4) return path;
	return [
		...steps.slice(0, steps[0] === "" ? 2 : 1),
		"…",
		...steps.slice(-2)
	].join("/");
}
function previewOf(args) {
	const textOf = (value) => typeof value === "string" ? value : exactJson(value) ?? "";
	const members = hasMembers(args) && !Array.isArray(args) ? Object.entries(args) : [];
	const subjects = members.filter(([key]) => SUBJECTS.includes(key)).map(([key, value]) => PATHS.includes(key) ? shortPath(textOf(value)) : textOf(value));
	const others = members.filter(([key]) => !SUBJECTS.includes(key)).map(([key, value]) => `${key}: ${textOf(value)}`);
	const whole = members.length > 0 ? [...subjects, ...others].join(" · ") : textOf(args);
	const start = whole.slice(0, PREVIEW_LENGTH).toWellFormed().replace(/\r?\n/g, "↵");
	return whole.length > PREVIEW_LENGTH ? `${start}…` : start;
}
function decidersOf({ record }) {
	if (record === void 0) return void 0;
	const decider = deciderOf(record);
	if (decider.kind === "nobody") return "decided by nobody";
	if (decider.kind !== "approver") return `${record.gate.disposition.kind} by ${decider.kind}`;
	const who = decider.names.join(" and ") || `a ${decider.party}`;
	if (decider.isRefusal) return `refused by ${who}`;
	return `${record.approvedArgs === void 0 ? "approved" : "edited and approved"}${record.remember ? " for the run" : ""} by ${who}`;
}
function tallyOf({ isEdit, votes }) {
	return `${isEdit ? "an edit " : ""}approved so far by ${votes.map((vote) => vote.approver).join(" and ")}`;
}
function decisionOf(story) {
	const { ask, revocation } = story;
	const approved = ask ? versionsOf(ask).filter(({ votes }) => votes.length > 0) : [];
	if (approved.length > 0) return approved.map(tallyOf).join("; ");
	const revoked = revocation && `revoked by ${revocation.approver ?? `the ${revocation.by}`}`;
	return [decidersOf(story), revoked].filter(Boolean).join(", ") || void 0;
}
function summaryOf(story) {
	const { id, tool, status, calledAt, ask, record } = story;
	const { args, requester, context } = ask ?? record ?? {};
	return {
		id,
		tool,
		status,
		preview: previewOf(record?.approvedArgs ?? args),
		calledAt,
		requester,
		place: placeIn(context),
		decision: decisionOf(story)
	};
}
// js/inbox/search.ts
const SHORTEST_ID = 6;
const folded = (text) => text.normalize("NFKC").toUpperCase();
function textsIn(value) {
	if (hasMembers(value)) return Object.values(value).flatMap(textsIn);
	return value === void 0 ? [] : [String(value)];
}
function textOf(story) {
	const { tool, runId, status, ask, record, revocation, error } = story;
	const { args, context, requester, rule, reason, approvedBy = [] } = ask ?? record ?? {};
	const { who, note } = record?.gate.settlement ?? {};
	const versions = [
		args,
		record?.approvedArgs,
		...approvedBy.map((vote) => vote.args)
	];
	const people = [
		...record?.unusedApprovals ?? [],
		...approvedBy,
		revocation,
		{
			approver: who?.approver,
			note
		}
	].map((it) => [it?.approver, it?.note]);
	return textsIn([
		[
			tool,
			runId,
			ask ? void 0 : status,
			decisionOf(story),
			requester,
			rule,
			reason,
			error,
			withoutSchema(context),
			people
		],
		versions,
		versions.map((it) => exactJson(it))
	]).join("\n");
}
function matcherOf(search) {
	const words = folded(search).split(/\s+/).filter(Boolean);
	if (words.length === 0) return () => true;
	return (story) => {
		const text = folded(textOf(story));
		const ids = [story.id, story.record?.rememberedFrom ?? ""].map(folded);
		const isId = (word) => word === folded(story.callId) || word.length >= SHORTEST_ID && ids.some((id) => id.startsWith(word));
		return words.every((word) => text.includes(word) || isId(word));
	};
}
// js/inbox/masked-edit.ts
const MARK = "***";
function isUnmasked(masked, text) {
	if (masked === MARK) return true;
	const [start = "", ...rest] = masked.split(MARK);
	if (rest.length === 0 || text.includes(MARK) || !text.startsWith(start)) return false;
	let at = start.length;
	for (const [index, part] of rest.entries()) {
		const next = index === rest.length - 1 ? text.length - part.length : text.indexOf(part, at + 1);
		if (next <= at || !text.startsWith(part, next) || /\s/.test(text.slice(at, next))) return false;
		at = next + part.length;
	}
	return true;
}
function maskedLike(original, edit) {
	if (typeof original === "string" && typeof edit === "string") return isUnmasked(original, edit) ? original : edit;
	if (!hasMembers(original) || !hasMembers(edit)) return edit;
	if (Array.isArray(edit)) return edit.map((item, at) => maskedLike(original[at], item));
	return Object.fromEntries(Object.entries(edit).map(([key, value]) => [key, maskedLike(original[key], value)]));
}
// js/inbox/secrets.ts
function withoutEditSecrets(story, mask) {
	const { record } = story;
	if (record?.approvedArgs === void 0) return story;
	const edit = record.args !== void 0 && versionOf(mask(record.args)) !== versionOf(record.args) ? record.approvedArgs : mask(record.approvedArgs);
	return {
		...story,
		record: {
			...record,
			approvedArgs: maskedLike(record.args, edit)
		}
	};
}
// js/approval/names.ts
const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800\ufffc\u{1d159}]/gu;
function foldName(name) {
	return name.normalize("NFKD").replace(UNSEEN, "").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}
// js/inbox/standing.ts
function admits(approvers, { approver, groups = [] }) {
	const fits = (part) => part.startsWith("group:") ? groups.includes(part.slice(6)) : part === approver;
	return approvers.length === 0 || approvers.some((entry) => entry.split(" && ").every(fits));
}
function barsOf({ ask }, viewer) {
	const { approvers = [], approvals, requester, requesterProvenBy } = ask ?? {};
	const isRequester = requester !== void 0 && foldName(requester) === foldName(viewer.approver);
	if (!admits(approvers, viewer)) {
		const why = `Only ${approvers.join(" or ")} may decide this call.`;
		return isRequester ? { approve: `${why} It is your own, so you may withdraw it.` } : {
			approve: why,
			refuse: why
		};
	}
	const needsAnother = approvals !== void 0 || viewer.mayApproveOwn === false && requesterProvenBy === "token";
	return isRequester && needsAnother ? { approve: "This call is your own, so someone else must approve it." } : {};
}
// js/inbox/api.ts
const ASKS_A_PAGE = 500;
const CALLS_A_PAGE = 100;
const SEARCHED_PAGES = 20;
const MOST_EDITS = 1e3;
function storyOf(ask) {
	const { id, runId, callId, tool, askedAt } = ask;
	return {
		id,
		runId,
		callId,
		tool,
		status: "pending",
		calledAt: askedAt,
		ask
	};
}
async function listAsks({ gate }, query) {
	const asks = await gate.pending({
		limit: ASKS_A_PAGE,
		after: query.get("from") ?? void 0
	});
	return {
		calls: asks.map(storyOf).filter(matcherOf(query.get("words") ?? "")).map(summaryOf),
		next: asks.length === ASKS_A_PAGE ? asks.at(-1)?.id : void 0
	};
}
async function searchCalls({ gate, mask }, query) {
	const fits = matcherOf(query.get("words") ?? "");
	const status = query.get("status") || void 0;
	const found = {
		calls: [],
		next: query.get("from") ?? void 0
	};
	for (let page = 0; page === 0 || found.next && page < SEARCHED_PAGES && found.calls.length < CALLS_A_PAGE; page++) {
		const { items, cursor } = await gate.history({
			status,
			limit: CALLS_A_PAGE,
			cursor: found.next
		});
		const stories = items.map((story) => withoutEditSecrets(story, mask));
		found.calls.push(...stories.filter(fits).map(summaryOf));
		found.next = cursor;
	}
	return found;
}
async function find({ gate, mask }, viewer, id) {
	const story = await gate.get(id);
	if (story === void 0) throw codedError("unknown_ask", "the store no longer has this call");
	const votes = story.ask?.approvedBy?.map(({ when }) => when);
	return {
		stamp: [
			story.status,
			Boolean(story.record),
			story.revocation?.when,
			votes
		].join(),
		story: withoutEditSecrets(story, mask),
		bars: barsOf(story, viewer)
	};
}
async function showCall(inbox, viewer, query) {
	const { story, ...showing } = await find(inbox, viewer, query.get("id") ?? "");
	return showing.stamp === query.get("stamp") ? showing : {
		...showing,
		story
	};
}
async function readInbox(inbox, viewer, query) {
	const wanted = query.get("inbox");
	if (wanted === "call") return showCall(inbox, viewer, query);
	return {
		...await (wanted === "asks" ? listAsks : searchCalls)(inbox, query),
		approver: viewer.approver,
		groups: viewer.groups,
		now: Date.now()
	};
}
function readAction(body) {
	return settings(body, "the decision", {
		id: text,
		action: oneOf([
			"approve",
			"refuse",
			"revoke"
		]),
		argsDigest: text,
		note: optional(text),
		args: anything,
		remember: optional(flag),
		editsSeen: optional(listOf(instant, MOST_EDITS))
	});
}
function checkApproval(ask, { args, editsSeen }) {
	if (editsSeen && !editTimes(ask).every((when) => editsSeen.includes(when))) throw codedError("args_changed", "someone has just approved an edit, which you hadn't seen");
	const misfit = args === void 0 ? void 0 : misfitOf(ask, args);
	if (misfit) throw codedError("invalid_argument", misfit);
}
async function act(inbox, viewer, body) {
	const [{ gate }, given] = [inbox, readAction(body)];
	const { id, action, argsDigest, note, args, remember } = given;
	const { story: before } = await find(inbox, viewer, id);
	if ((before.ask ?? before.record)?.argsDigest !== argsDigest) throw codedError("args_changed", "this call's arguments are not those that were shown");
	const { mayApproveOwn: _, ...who } = viewer;
	let wasInTime;
	if (action === "revoke") {
		const { revocation, status } = await gate.revoke(id, {
			...who,
			note
		});
		wasInTime = before.revocation === void 0 && (revocation !== void 0 || status !== before.status);
	} else {
		const allow = action === "approve";
		if (allow && before.ask) checkApproval(before.ask, given);
		const terms = allow ? {
			args,
			remember: remember ? "run" : void 0
		} : {};
		const { status } = await gate.decide(id, {
			decidedBy: "person",
			...who,
			allow,
			note,
			...terms
		});
		wasInTime = status !== "already_settled";
	}
	return {
		...await find(inbox, viewer, id),
		wasInTime
	};
}
// js/inbox/http.ts
const HEADERS = {
	"cache-control": "no-store",
	"content-security-policy": `${`default-src 'none'; script-src '${SCRIPT_HASH}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'`}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
	"cross-origin-opener-policy": "same-origin",
	"cross-origin-resource-policy": "same-origin",
	"referrer-policy": "no-referrer",
	"x-content-type-options": "nosniff",
	"x-frame-options": "DENY"
};
const STATUSES = {
	invalid_argument: 400,
	unauthenticated: 401,
	forbidden: 403,
	not_an_approver: 403,
	self_approval: 403,
	unknown_ask: 404,
	unknown_route: 404,
	args_changed: 409,
	too_large: 413,
	too_many_requests: 429,
	store_unsupported: 501,
	gate_unreachable: 503
};
function respond(status, type, body) {
	return new Response(body, {
		status,
		headers: {
			...HEADERS,
			"content-type": `${type}; charset=utf-8`
		}
	});
}
const json = (value, status = 200) => respond(status, "application/json", exactJson(value));
const page = ({ method }) => respond(200, "text/html", method === "HEAD" ? null : HTML);
const statusOf = (error) => STATUSES[Object(error).code] ?? 500;
function failure(error, more) {
	return json({
		code: Object(error).code,
		message: messageOf(error),
		...more
	}, statusOf(error));
}
function isFromOwnPage({ headers, url }) {
	const [site, origin] = [headers.get("sec-fetch-site"), headers.get("origin")];
	const hosts = [
		new URL(url).host,
		headers.get("host"),
		headers.get("x-forwarded-host")
	];
	const isOwnOrigin = origin === null || hosts.includes(origin.replace(/^https?:\/\//, ""));
	return headers.has("x-gatewright-inbox") && (site === null ? isOwnOrigin : site === "same-origin");
}
async function bodyOf({ body }, mostBytes) {
	const [reader, decoder] = [body?.getReader(), new TextDecoder()];
	let [text, bytes] = ["", 0];
	try {
		for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
			bytes += part.value.length;
			if (bytes > mostBytes) break;
			text += decoder.decode(part.value, { stream: true });
		}
		if (bytes <= mostBytes) return parseExact(text + decoder.decode());
	} catch (cause) {
		throw argumentError(`the body must be JSON: ${messageOf(cause)}`);
	}
	throw codedError("too_large", `the body is over ${mostBytes} bytes`);
}
// js/inbox/index.ts
const MAX_BODY_BYTES = 67108864;
function readGate(gate, name) {
	members(gate, name, {
		pending: callback,
		history: callback,
		get: callback,
		decide: callback,
		revoke: callback
	});
	return gate;
}
function approverIn(answer) {
	const { approver, groups, provenBy } = isObject(answer) ? answer : { approver: answer };
	return typeof approver === "string" && approver.trim() !== "" ? {
		approver,
		groups,
		provenBy
	} : void 0;
}
function createInboxHandler(options) {
	const { gate, authenticate } = settings(options, "options", {
		gate: readGate,
		authenticate: callback
	});
	const inbox = {
		gate,
		mask: withoutSecrets
	};
	return async (request) => {
		const [{ method }, query] = [request, new URL(request.url).searchParams];
		if (![
			"GET",
			"HEAD",
			"POST"
		].includes(method)) return json({ message: "only GET and POST are served" }, 405);
		const isForPage = method !== "POST" && !query.has("inbox");
		if (!isForPage && !isFromOwnPage(request)) return json({ message: "only the inbox's own page may ask this" }, 403);
		const answer = await authenticate(request);
		if (answer instanceof Response) return answer;
		const who = approverIn(answer);
		if (who === void 0) return respond(401, "text/plain", "You are not signed in to this inbox.");
		if (isForPage) return page(request);
		try {
			if (method === "POST") return json(await act(inbox, who, await bodyOf(request, MAX_BODY_BYTES)));
			return json(await readInbox(inbox, who, query));
		} catch (error) {
			return failure(error);
		}
	};
}
export { createInboxHandler };
