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
function oneOf(words) {
	return (value, name) => {
		if (words.includes(value)) return value;
		throw wrongArgument(name, `one of ${words.join(", ")}`, value, typeof value === "string" ? RangeError : TypeError);
	};
}
function optional(read) {
	return (value, name) => value === void 0 ? void 0 : read(value, name);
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
// js/inbox/api.ts
const PREVIEW_LENGTH = 160;
const ASKS_A_PAGE = 500;
const CALLS_A_PAGE = 100;
const SEARCHED_PAGES = 20;
const previewOf = (args) => (exactJson(args) ?? "").slice(0, PREVIEW_LENGTH).toWellFormed();
function summaryOfAsk({ id, tool, args, askedAt, requester }) {
	return {
		id,
		tool,
		status: "pending",
		preview: previewOf(args),
		calledAt: askedAt,
		requester
	};
}
function summaryOf({ id, tool, status, calledAt, ask, record }) {
	const { args, requester } = ask ?? record ?? {};
	return {
		id,
		tool,
		status,
		preview: previewOf(args),
		calledAt,
		requester
	};
}
async function listAsks(gate, query) {
	const asks = await gate.pending({
		limit: ASKS_A_PAGE,
		after: query.get("from") ?? void 0
	});
	return {
		calls: asks.map(summaryOfAsk),
		next: asks.length === ASKS_A_PAGE ? asks.at(-1)?.id : void 0
	};
}
async function searchCalls(gate, query) {
	const words = (query.get("words") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
	const fits = (story) => {
		const values = [];
		const collect = (value) => {
			if (typeof value !== "object" || isExactNumber(value)) values.push(String(value));
			else Object.values(value ?? {}).forEach(collect);
		};
		collect(story);
		const all = values.join("\n").toLowerCase();
		return words.every((word) => all.includes(word));
	};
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
		found.calls.push(...(words.length > 0 ? items.filter(fits) : items).map(summaryOf));
		found.next = cursor;
	}
	return found;
}
async function find(gate, id) {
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
		story
	};
}
async function showCall(gate, query) {
	const { stamp, story } = await find(gate, query.get("id") ?? "");
	return stamp === query.get("stamp") ? { stamp } : {
		stamp,
		story
	};
}
async function readInbox(gate, { approver, groups }, query) {
	const wanted = query.get("inbox");
	if (wanted === "call") return showCall(gate, query);
	return {
		...await (wanted === "asks" ? listAsks : searchCalls)(gate, query),
		approver,
		groups,
		now: Date.now()
	};
}
async function act(gate, who, body) {
	const { id, action, argsDigest, note, args, remember } = settings(body, "the decision", {
		id: text,
		action: oneOf([
			"approve",
			"refuse",
			"revoke"
		]),
		argsDigest: text,
		note: optional(text),
		args: anything,
		remember: optional(flag)
	});
	const { story: before } = await find(gate, id);
	if ((before.ask ?? before.record)?.argsDigest !== argsDigest) throw codedError("args_changed", "this call's arguments are not those that were shown");
	let wasInTime;
	if (action === "revoke") {
		const { revocation, status } = await gate.revoke(id, {
			...who,
			note
		});
		wasInTime = before.revocation === void 0 && (revocation !== void 0 || status !== before.status);
	} else {
		const terms = action === "approve" ? {
			args,
			remember: remember ? "run" : void 0
		} : {};
		const { status } = await gate.decide(id, {
			decidedBy: "person",
			...who,
			allow: action === "approve",
			note,
			...terms
		});
		wasInTime = status !== "already_settled";
	}
	return {
		...await find(gate, id),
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
			if (method === "POST") return json(await act(gate, who, await bodyOf(request, MAX_BODY_BYTES)));
			return json(await readInbox(gate, who, query));
		} catch (error) {
			return failure(error);
		}
	};
}
export { createInboxHandler };
