import { anything, argumentError, callback, changeRow, codedError, createDesk, digestArgs, duration, exactJson, flag, foldName, getEach, identifier, instant, isExactNumber, listOf, members, messageOf as messageOf$1, number, object, offers, oneOf, optional, outsideStrings, parseExact, pause, printableLines, readRows, readStore, settings, text, wholeNumberFrom, withDefault, withoutSecrets, wrongArgument } from "./core.js";
import { HTML, SCRIPT_HASH } from "../inbox-page.js";
import { Directory, LONGEST_WAIT_MS, deciderOf, editTimes, hasMembers, hashOf, isEmail, isFromHook, named, newSecret, placeIn, readReceiverUrl, readSafeUrl, readServerUrl, readWebhook, schemaLike, versionOf, versionsOf, withoutEditSecrets, withoutSchema } from "./secrets.js";
import { Validator } from "../inbox-validator.js";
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
		message: messageOf$1(error),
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
		throw argumentError(`the body must be JSON: ${messageOf$1(cause)}`);
	}
	throw codedError("too_large", `the body is over ${mostBytes} bytes`);
}
// js/server/access.ts
const ANYONE = [
	"nobody",
	"agent",
	"person"
];
const ACCESS = {
	"GET page": ANYONE,
	"GET health": ANYONE,
	"POST sign-in": ANYONE,
	"GET oidc": ANYONE,
	"GET callback": ANYONE,
	"POST sign-out": ["person"],
	"GET inbox": ["person"],
	"POST inbox": ["person"],
	"POST decide": ["person"],
	"POST revoke": ["person"],
	"POST pending": ["agent", "person"],
	"POST history": ["agent", "person"],
	"POST get": ["agent", "person"],
	"POST request": ["agent"],
	"POST collect": ["agent"],
	"POST finish": ["agent"]
};
const isOpen = (route) => ACCESS[route] === ANYONE;
const allows = (route, role) => ACCESS[route].includes(role);
const REFUSALS = {
	agent: "an agent's token can only ask. A person decides, with a token of their own",
	person: "a person's token can approve, so an agent must never hold one. Revoke it if an agent has seen it, and give the agent its own: gatewright people add NAME --agent"
};
function routeOf(method, { pathname, searchParams }) {
	const name = pathname.slice(pathname.lastIndexOf("/") + 1) || (searchParams.has("inbox") ? "inbox" : "page");
	const route = `${method === "HEAD" ? "GET" : method} ${name}`;
	return Object.hasOwn(ACCESS, route) ? route : void 0;
}
// js/server/owners.ts
const MOST_A_PAGE = 500;
const SEARCHED_PAGES$1 = 10;
const runOf = ({ name }, runId) => `${name}/${runId}`;
function sees(caller, { runId }) {
	return caller.role === "person" || runId.startsWith(runOf(caller, ""));
}
function pageSize(value, name) {
	const fits = (it) => Number.isInteger(it) && it >= 1 && it <= MOST_A_PAGE;
	return number(value, name, `a whole number from 1 to ${MOST_A_PAGE}`, fits);
}
const PAGE = {
	limit: /* @__PURE__ */ withDefault(pageSize, 100),
	after: anything,
	cursor: anything
};
async function storyFor(gate, caller, id) {
	const story = await gate.get(text(id, "id"));
	if (story && sees(caller, story)) return story;
	throw codedError("unknown_ask", "the server has no such call");
}
async function asksFor(gate, caller, filter) {
	const { limit, after: start } = members(filter, "filter", PAGE);
	const size = caller.role === "person" ? limit : MOST_A_PAGE;
	const asks = [];
	for (let after = start;;) {
		const page = await gate.pending({
			...object(filter, "filter"),
			limit: size,
			after
		});
		asks.push(...page.filter((ask) => sees(caller, ask)));
		if (page.length < size || asks.length >= limit) return asks.slice(0, limit);
		after = page.at(-1);
	}
}
async function historyFor(gate, caller, filter) {
	const { limit, cursor: start } = members(filter, "filter", PAGE);
	for (let [count, cursor] = [1, start];; count++) {
		const page = await gate.history({
			...object(filter, "filter"),
			limit,
			cursor
		});
		const items = page.items.filter((story) => sees(caller, story));
		cursor = page.cursor;
		if (items.length > 0 || cursor === void 0 || count === SEARCHED_PAGES$1) return {
			items,
			cursor
		};
	}
}
// js/server/agents.ts
function readTicket(value, name) {
	if (/^[\w-]{16,64}$/.test(text(value, name))) return value;
	throw wrongArgument(name, "16 to 64 random letters and digits", value);
}
function requestOf(caller) {
	const call = (value, name) => {
		const given = settings(value, name, {
			runId: identifier,
			callId: identifier,
			tool: identifier,
			args: anything,
			context: anything
		});
		return {
			...given,
			runId: runOf(caller, given.runId),
			requester: caller.name,
			requesterProvenBy: "token"
		};
	};
	return {
		call,
		scope: identifier,
		ticket: readTicket,
		onAbstain: optional(oneOf(["ask", "leave"]))
	};
}
var Agents = class {
	#desk;
	#callers;
	#waits;
	#isStopping = false;
	constructor(desk, callers, waits) {
		[this.#desk, this.#callers, this.#waits] = [
			desk,
			callers,
			waits
		];
	}
	request(caller, body) {
		const { call, ...options } = settings(body, "body", requestOf(caller));
		return this.#desk.request(call, {
			...options,
			waitMs: 0
		});
	}
	async collect(caller, body, signal) {
		const { call, scope, ticket, id, waitMs } = settings(body, "body", {
			...requestOf(caller),
			id: text,
			waitMs: instant
		});
		const check = async (isExact = false) => {
			if (this.#isStopping || signal.aborted) throw codedError("gate_unreachable", "the server is stopping");
			await this.#callers.confirm(caller, isExact);
		};
		let story = await storyFor(this.#desk.gate, caller, id);
		if (story.status === "pending" && waitMs > 0) {
			const deadline = Math.min(Date.now() + Math.min(waitMs, LONGEST_WAIT_MS), (story.ask?.expiresAt ?? 1e400) + 1);
			await this.#waits.until(id, caller.name, deadline, check);
			story = await storyFor(this.#desk.gate, caller, id);
			if (story.status !== "pending") await check(true);
		}
		return await this.#desk.collect(call, story, {
			scope,
			ticket
		}) ?? { status: "taken" };
	}
	async finish(caller, body) {
		const { id, ...outcome } = settings(body, "body", {
			id: text,
			error: optional(text),
			unconfirmed: optional(flag)
		});
		await storyFor(this.#desk.gate, caller, id);
		await this.#desk.finish(id, outcome);
		return {};
	}
	stop() {
		this.#isStopping = true;
	}
};
// js/server/cookies.ts
var Cookie = class {
	#name;
	#attributes;
	constructor(name, sameSite, { protocol, port }) {
		const isSecure = protocol === "https:";
		this.#name = `${isSecure ? "__Host-" : ""}gatewright-${name}${port}`;
		this.#attributes = `Path=/; HttpOnly; SameSite=${sameSite}${isSecure ? "; Secure" : ""}`;
	}
	in({ headers }) {
		return (headers.get("cookie") ?? "").split(/;\s*/).find((pair) => pair.startsWith(`${this.#name}=`))?.slice(this.#name.length + 1);
	}
	set(response, value, lifeMs) {
		response.headers.append("set-cookie", `${this.#name}=${value}; Max-Age=${lifeMs / 1e3}; ${this.#attributes}`);
		return response;
	}
	clear(response) {
		return this.set(response, "", 0);
	}
};
// js/server/callers.ts
const approverOf = ({ name, groups, provenBy }) => ({
	approver: name,
	groups,
	provenBy
});
const SESSION_MS = 432e5;
const STALE_MS = 250;
const unknown = () => codedError("unauthenticated", "the token or session is missing, unknown or revoked");
function requireOwnPage(request) {
	if (!isFromOwnPage(request)) throw codedError("forbidden", "only the server's own page may ask this");
}
var Callers = class {
	#directory;
	#rates;
	#cookie;
	#hasGuests;
	constructor(directory, rates, url, hasGuests) {
		[this.#directory, this.#rates, this.#hasGuests] = [
			directory,
			rates,
			hasGuests
		];
		this.#cookie = new Cookie("session", "Strict", url);
	}
	#callerWith(hash) {
		const { person, token, session } = this.#directory.holdingOf(hash) ?? {};
		if (person === void 0) throw unknown();
		if (this.#hasGuests && person.email === void 0) {
			const why = `${person.name} has no email address here, so could sign in through the provider as a second person`;
			throw codedError("forbidden", `${why}. Give them theirs: gatewright people set NAME --email ADDRESS`);
		}
		const groups = [.../* @__PURE__ */ new Set([...person.groups, ...session?.groups ?? []])];
		const provenBy = token || session?.token ? "token" : "sign-in";
		return {
			role: token?.kind ?? "person",
			name: person.name,
			groups,
			provenBy,
			hash
		};
	}
	async #check(secret, kind) {
		if (!secret) throw unknown();
		const hash = hashOf(secret);
		if (!this.#directory.holdingOf(hash)) await this.#directory.refresh(STALE_MS);
		const known = this.#directory.holdingOf(hash);
		this.#rates.spend(known ? `${known.token?.kind ?? "person"}/${known.person.name}` : "strangers");
		await this.#directory.refresh();
		if (!this.#directory.holdingOf(hash)?.[kind]) throw unknown();
		return this.#callerWith(hash);
	}
	async of(request) {
		const header = request.headers.get("authorization");
		if (header !== null) return this.#check(/^Bearer +(\S+)$/i.exec(header)?.[1], "token");
		const secret = this.#cookie.in(request);
		if (secret) requireOwnPage(request);
		return this.#check(secret, "session");
	}
	async confirm({ hash }, isExact) {
		await this.#directory.refresh(isExact ? 0 : STALE_MS);
		if (!this.#directory.holdingOf(hash)) throw unknown();
	}
	async signIn(response, proof, choose) {
		const secret = newSecret("session");
		await this.#directory.change((people) => {
			const person = choose(people);
			const session = {
				hash: hashOf(secret),
				until: Date.now() + SESSION_MS,
				...proof
			};
			person.sessions = [...person.sessions, session].slice(-5);
		});
		return this.#cookie.set(response, secret, SESSION_MS);
	}
	async signInWithToken(response, token) {
		const { role, hash } = await this.#check(token, "token");
		if (role === "agent") throw codedError("forbidden", REFUSALS.agent);
		return this.signIn(response, { token: hash }, (people) => {
			const person = people.find(({ tokens }) => tokens.some((it) => it.hash === hash));
			if (person) return person;
			throw unknown();
		});
	}
	async signOut(response, { hash }) {
		await this.#directory.change((people) => {
			for (const person of people) person.sessions = person.sessions.filter((it) => it.hash !== hash);
		});
		return this.#cookie.clear(response);
	}
};
// js/server/limits.ts
function readLimits(given, name) {
	const limit = (fallback) => withDefault(wholeNumberFrom(1), fallback);
	return settings(given ?? {}, name, {
		bodyBytes: limit(8388608),
		requestsPerSecond: limit(100),
		waitsPerPerson: limit(100),
		waits: limit(5e3)
	});
}
var Rates = class {
	#perSecond;
	#buckets = /* @__PURE__ */ new Map();
	constructor(perSecond) {
		this.#perSecond = perSecond;
	}
	spend(key) {
		const [now, most] = [Date.now(), 2 * this.#perSecond];
		const { left, at } = this.#buckets.get(key) ?? {
			left: most,
			at: now
		};
		const filled = Math.min(most, left + Math.max(now - at, 0) * this.#perSecond / 1e3);
		if (filled < 1) throw codedError("too_many_requests", `the limit is ${this.#perSecond} requests a second`);
		this.#buckets.set(key, {
			left: filled - 1,
			at: now
		});
	}
};
// js/server/notices/notice.ts
const MOST_OF_ARGS = 16384;
function shown(args) {
	if (args === void 0) return {};
	const masked = withoutSecrets(args);
	const json = exactJson(masked);
	return json.length <= MOST_OF_ARGS ? { args: masked } : { argsStart: json.slice(0, MOST_OF_ARGS).toWellFormed() };
}
function noticeOf(type, { id, tool, ask, record }, page) {
	const { args, requester, context, rule, reason, approvers, askedAt = 0 } = ask ?? record ?? {};
	const url = new URL(`#ask=${id}`, page).href;
	const told = withoutSchema(context);
	const data = {
		id,
		url,
		tool,
		requester,
		context: told && withoutSecrets(told),
		rule,
		reason,
		approvers
	};
	const settlement = record?.gate.settlement;
	if (type === "ask.opened" || !record || !settlement) {
		const terms = {
			approvals: ask?.approvals,
			expiresAt: ask?.expiresAt
		};
		return {
			type,
			timestamp: new Date(askedAt).toISOString(),
			data: {
				...data,
				...shown(args),
				...terms
			}
		};
	}
	const decider = deciderOf(record);
	const refusal = settlement.kind === "park_sla_expired" ? "expired" : "denied";
	const ending = {
		outcome: record.gate.disposition.kind === "allowed" ? "approved" : refusal,
		decidedBy: decider.kind === "approver" ? decider.names : [],
		note: "note" in settlement ? settlement.note : void 0,
		isEdited: record.approvedArgs !== void 0
	};
	return {
		type,
		timestamp: new Date(settlement.when).toISOString(),
		data: {
			...data,
			...shown(record.approvedArgs ?? args),
			...ending
		}
	};
}
// js/server/notices/outbox.ts
const VERSION = 1;
const ROWS = 64;
var Outbox = class {
	#store;
	#receiver;
	#ids;
	constructor(store, receiver) {
		[this.#store, this.#receiver] = [store, receiver];
	}
	get #rowIds() {
		this.#ids ??= Array.from({ length: ROWS }, (_, row) => digestArgs({
			outbox: this.#receiver,
			row
		}));
		return this.#ids;
	}
	async letters() {
		return (await readRows(this.#store, this.#rowIds, VERSION)).flatMap((body) => body?.letters ?? []).sort((one, other) => one.at - other.at);
	}
	async change(id, change) {
		const rowId = this.#rowIds[Number.parseInt(id.slice(0, 2), 16) % ROWS];
		let isChanged = false;
		await changeRow(this.#store, rowId, VERSION, ({ letters } = { letters: [] }) => {
			const old = letters.find((it) => it.id === id);
			const next = change(old);
			isChanged = next !== old;
			const kept = [...letters.filter((it) => it !== old), ...next ? [next] : []];
			return isChanged ? {
				run: "",
				kind: "outbox",
				body: { letters: kept }
			} : void 0;
		});
		return isChanged;
	}
};
// js/server/notices/courier.ts
const SEND_MS = 1e4;
const HOLD_MS = 15e3;
const LONGEST_PAUSE_MS = 3e5;
const STORING_MS = 36e5;
const pauseAfter = (failures) => Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS);
var Courier = class {
	#store;
	#receiver;
	#outbox;
	#outage = {
		failures: 0,
		until: 0
	};
	constructor(store, receiver) {
		[this.#store, this.#receiver, this.#outbox] = [
			store,
			receiver,
			new Outbox(store, receiver.name)
		];
	}
	async expect(id) {
		await this.#outbox.change(id, (letter) => letter ?? {
			id,
			at: Date.now()
		});
	}
	async deliver(round) {
		if (Date.now() < this.#outage.until) return;
		const due = (await this.#outbox.letters()).filter(({ notBefore = 0 }) => notBefore <= Date.now());
		const [store, told] = [this.#store, due.filter((it) => it.isTold).map((it) => it.id)];
		const open = new Set(offers(store, "stillOpen") ? await store.stillOpen(told) : []);
		for (const letter of due.filter(({ id }) => !open.has(id))) {
			if (round.isStopping() || Date.now() < this.#outage.until) return;
			await this.#deliverOne(letter, round).catch((error) => {
				round.report(error);
				return this.#postpone(letter.id);
			});
		}
	}
	async #deliverOne({ id, at, isTold }, round) {
		const story = await round.gate.get(id);
		if (story === void 0 && Date.now() - at < STORING_MS) return;
		if ((story?.ask ?? story?.record)?.askedAt === void 0 || story === void 0) {
			await this.#outbox.change(id, () => void 0);
			return;
		}
		if (isTold && story.ask) return;
		const isFree = (it) => it !== void 0 && it.isTold === isTold && (it.notBefore ?? 0) <= Date.now();
		if (!await this.#outbox.change(id, (it) => isFree(it) ? {
			...it,
			notBefore: Date.now() + HOLD_MS
		} : it)) return;
		await this.#post(noticeOf(isTold ? "ask.settled" : "ask.opened", story, round.page), round.send);
		await this.#outbox.change(id, (it) => isTold || !it ? void 0 : {
			id,
			at,
			isTold: true
		});
		if (!isTold && story.record) await this.#deliverOne({
			id,
			at,
			isTold: true
		}, round);
	}
	#postpone(id) {
		return this.#outbox.change(id, (letter) => {
			const failures = (letter?.failures ?? 0) + 1;
			return letter && {
				...letter,
				failures,
				notBefore: Date.now() + pauseAfter(failures)
			};
		});
	}
	async #post(notice, send) {
		const { name, url } = this.#receiver;
		const { headers, body } = await this.#receiver.requestFor(notice);
		const init = {
			method: "POST",
			headers: {
				"content-type": "application/json",
				...headers
			},
			body
		};
		const answer = await send(url.href, {
			...init,
			redirect: "manual",
			signal: AbortSignal.timeout(SEND_MS)
		}).catch((error) => String(Object(error.cause).code ?? error.name));
		const response = typeof answer === "string" ? void 0 : answer;
		await response?.body?.cancel().catch(() => {});
		if (response?.ok) {
			this.#outage.failures = 0;
			return;
		}
		if (![
			400,
			413,
			422
		].includes(response?.status ?? 0)) {
			const askedMs = Math.min(Number(response?.headers.get("retry-after")) * 1e3 || 0, LONGEST_PAUSE_MS);
			const failures = this.#outage.failures + 1;
			this.#outage = {
				failures,
				until: Date.now() + Math.max(askedMs, Math.min(pauseAfter(failures), 3e4))
			};
		}
		const why = response ? `it answered ${response.status}` : messageOf$1(answer);
		throw codedError("notice_failed", `${name} at ${url.host} wasn't told of an ask, and will be tried again: ${why}`);
	}
};
// js/server/notices/slack.ts
const MOST_OF_SECTION = 2900;
const MOST_OF_HEADLINE = 300;
function cut(text, most) {
	const shown = printableLines(text.slice(0, most + 1));
	return shown.length > most ? `${shown.slice(0, most).toWellFormed()}… (cut; open the ask for the rest)` : shown;
}
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
function headlineOf({ tool, requester = "an agent", outcome, decidedBy = [], isEdited }) {
	if (outcome === void 0) return `Approval needed: ${tool}, for ${requester}`;
	return `${{
		approved: isEdited ? "Approved with an edit" : "Approved",
		denied: "Denied",
		expired: "Expired"
	}[outcome]}${decidedBy.length > 0 ? ` by ${decidedBy.join(" and ")}` : ""}: ${tool}, for ${requester}`;
}
function argsText({ args, argsStart }) {
	const { command, description: _, ...others } = Object(args);
	return typeof command === "string" && Object.keys(others).length === 0 ? command : argsStart ?? exactJson(args) ?? "";
}
function messageOf({ data }) {
	const { url, rule, reason, approvers, note, outcome } = data;
	const headline = cut(headlineOf(data), MOST_OF_HEADLINE).replace(/\s/g, " ");
	const terms = [
		rule,
		reason,
		approvers && `Approvers: ${approvers.join(", ")}`
	];
	const details = (outcome ? [note && `Note: ${note}`] : terms).filter(Boolean).join("\n");
	const sections = [
		headline,
		argsText(data),
		details
	].filter((text) => text.trim() !== "").map((text) => ({
		type: "plain_text",
		text: cut(text, MOST_OF_SECTION),
		emoji: false
	}));
	const link = {
		type: "mrkdwn",
		text: `<${escaped(url)}|Open the ask>`,
		verbatim: true
	};
	return {
		text: escaped(headline),
		mrkdwn: false,
		unfurl_links: false,
		blocks: [...sections, link].map((text) => ({
			type: "section",
			text
		}))
	};
}
function readSlack(given, name) {
	const requestFor = async (notice) => ({ body: JSON.stringify(messageOf(notice)) });
	return {
		name: "slack",
		url: readReceiverUrl(given, name),
		requestFor
	};
}
// js/server/guests.ts
const refusal = (why) => codedError("forbidden", why);
function personOf({ subject, email, groups }, people, admitted) {
	let person = people.find((it) => it.subject === subject);
	if (person === void 0) {
		if (email === void 0 || !isEmail(email)) throw refusal("the provider gave no verified email address in ASCII");
		person = people.find((it) => it.email === email.toLowerCase());
		if (person?.subject !== void 0) throw refusal(`${email} belongs to another account at the provider`);
	}
	if ((person === void 0 || person.isGuest) && !groups.some((group) => admitted.includes(group))) throw refusal(`${email ?? person?.name} is not one of this server's people`);
	if (person === void 0) {
		const name = email.toLowerCase();
		if (named(people, name)) throw refusal(`${name} is another person's name here`);
		person = {
			name,
			email: name,
			isGuest: true,
			groups: [],
			tokens: [],
			sessions: []
		};
		people.push(person);
	}
	person.subject = subject;
	return person;
}
// js/server/oidc.ts
const SIGN_IN_MS = 6e5;
const TIMEOUT_SECONDS = 10;
const MOST_GROUPS = 200;
function readOidc(given, name) {
	return settings(given, name, {
		issuer: readSafeUrl,
		clientId: text,
		clientSecret: optional(text),
		groupsClaim: withDefault(text, "groups"),
		admitGroups: withDefault(listOf(text, MOST_GROUPS), [])
	});
}
function redirect(to) {
	const response = respond(303, "text/plain", null);
	response.headers.set("location", to.href);
	return response;
}
var Oidc = class {
	#options;
	#callers;
	#url;
	#cookie;
	#configuration;
	constructor(options, callers, url) {
		[this.#options, this.#callers, this.#url] = [
			options,
			callers,
			url
		];
		this.#cookie = new Cookie("sign-in", "Lax", url);
	}
	async #connect() {
		const client = await import("./build.js");
		const { issuer, clientId, clientSecret } = this.#options;
		const authenticate = (provider, ...rest) => {
			const method = provider.token_endpoint_auth_methods_supported?.includes("client_secret_post") ? client.ClientSecretPost : client.ClientSecretBasic;
			return (clientSecret === void 0 ? client.None() : method(clientSecret))(provider, ...rest);
		};
		const execute = issuer.protocol === "http:" ? [client.allowInsecureRequests] : [];
		this.#configuration ??= await client.discovery(issuer, clientId, void 0, authenticate, {
			execute,
			timeout: TIMEOUT_SECONDS
		}).catch((cause) => {
			throw codedError("gate_unreachable", `the provider at ${issuer.host} can't be used: ${messageOf$1(cause)}`);
		});
		return [client, this.#configuration];
	}
	async begin(ask) {
		const [client, configuration] = await this.#connect();
		const [state, nonce, verifier] = [
			client.randomState(),
			client.randomNonce(),
			client.randomPKCECodeVerifier()
		];
		const hasGroupsScope = configuration.serverMetadata().scopes_supported?.includes("groups");
		const address = client.buildAuthorizationUrl(configuration, {
			redirect_uri: new URL("callback", this.#url).href,
			scope: hasGroupsScope ? "openid email groups" : "openid email",
			state,
			nonce,
			code_challenge: await client.calculatePKCECodeChallenge(verifier),
			code_challenge_method: "S256"
		});
		const shown = /^[0-9a-f]{64}$/.test(ask ?? "") ? ask : "";
		return this.#cookie.set(redirect(address), [
			state,
			nonce,
			verifier,
			shown
		].join("."), SIGN_IN_MS);
	}
	async #accountIn(answer, checks) {
		const [client, configuration] = await this.#connect();
		const { groupsClaim } = this.#options;
		const tokens = await client.authorizationCodeGrant(configuration, answer, {
			...checks,
			idTokenExpected: true
		});
		const claims = tokens.claims();
		const more = claims.email_verified !== void 0 && claims[groupsClaim] !== void 0 || !configuration.serverMetadata().userinfo_endpoint ? {} : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
		const email = [claims, more].find((it) => it.email_verified === true)?.email;
		const groups = [claims[groupsClaim] ?? more[groupsClaim]].flat();
		return {
			subject: `${claims.iss} ${claims.sub}`,
			email: typeof email === "string" ? email : void 0,
			groups: groups.filter((it) => typeof it === "string" && it !== "").slice(0, MOST_GROUPS)
		};
	}
	async end(request) {
		const [expectedState, expectedNonce, pkceCodeVerifier, ask] = this.#cookie.in(request)?.split(".") ?? [];
		if (!expectedState || !expectedNonce || !pkceCodeVerifier) throw codedError("forbidden", "this browser began no sign-in in the last ten minutes");
		const answer = new URL(`callback${new URL(request.url).search}`, this.#url);
		const account = await this.#accountIn(answer, {
			expectedState,
			expectedNonce,
			pkceCodeVerifier
		}).catch((cause) => {
			const why = [messageOf$1(cause), Object(cause).error].filter(Boolean).join(": ");
			throw codedError("forbidden", `the provider's answer was not accepted: ${why}`);
		});
		const response = this.#cookie.clear(redirect(new URL(ask ? `#ask=${ask}` : "", this.#url)));
		return this.#callers.signIn(response, { groups: account.groups }, (people) => personOf(account, people, this.#options.admitGroups));
	}
};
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
		const [why] = messageOf$1(error).split("\n");
		return `The edit can't be checked, since the tool's schema can't be read: ${why}`;
	}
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
// js/server/routes.ts
const SIGN_IN_BYTES = 1024;
function openRoutes({ callers, rates, oidc, isHealthy }) {
	async function withProvider(step) {
		if (oidc === void 0) throw codedError("unknown_route", "this server has no OpenID provider");
		rates.spend("provider");
		return step(oidc).catch((error) => {
			if (statusOf(error) === 500) throw error;
			return respond(statusOf(error), "text/plain", `You are not signed in: ${messageOf$1(error)}.`);
		});
	}
	return {
		"GET page": async (request) => page(request),
		"GET health": async () => await isHealthy() ? json({ status: "ok" }) : json({ status: "unavailable" }, 503),
		async "POST sign-in"(request) {
			requireOwnPage(request);
			const { token } = settings(await bodyOf(request, SIGN_IN_BYTES), "body", { token: text });
			return callers.signInWithToken(json({}), token);
		},
		"GET oidc": ({ url }) => withProvider((it) => it.begin(new URL(url).searchParams.get("ask"))),
		"GET callback": (request) => withProvider((it) => it.end(request))
	};
}
function guardedRoutes(parts) {
	const { gate, agents, callers, requesterMayApprove } = parts;
	const viewerOf = (caller) => ({
		...approverOf(caller),
		mayApproveOwn: requesterMayApprove
	});
	return {
		"POST sign-out": (caller) => callers.signOut(json({}), caller),
		"GET inbox": async (caller, _, { url }) => ({
			...await readInbox({
				gate,
				mask: withoutSecrets
			}, viewerOf(caller), new URL(url).searchParams),
			canSignOut: true
		}),
		"POST inbox": (caller, body) => act({
			gate,
			mask: withoutSecrets
		}, viewerOf(caller), body),
		"POST decide"(caller, body) {
			const { id, ...decision } = settings(body, "body", {
				id: text,
				allow: flag,
				note: optional(text)
			});
			return gate.decide(id, {
				...decision,
				...approverOf(caller),
				decidedBy: "person"
			});
		},
		"POST revoke"(caller, body) {
			const { id, note } = settings(body, "body", {
				id: text,
				note: optional(text)
			});
			return gate.revoke(id, {
				...approverOf(caller),
				note
			});
		},
		"POST pending": (caller, body) => asksFor(gate, caller, body),
		"POST history": (caller, body) => historyFor(gate, caller, body),
		"POST get": (caller, body) => storyFor(gate, caller, settings(body, "body", { id: text }).id),
		"POST request": (caller, body) => agents.request(caller, body),
		"POST collect": (caller, body, { signal }) => agents.collect(caller, body, signal),
		"POST finish": (caller, body) => agents.finish(caller, body)
	};
}
// js/server/waits.ts
const READ_EVERY_MS = 100;
const LONGEST_READ_MS = 2e3;
const LOOK_EVERY_MS = 100;
var Waits = class {
	#store;
	#limits;
	#waits = /* @__PURE__ */ new Set();
	#counts = /* @__PURE__ */ new Map();
	#nextReadAt = 0;
	constructor(store, limits) {
		[this.#store, this.#limits] = [store, limits];
	}
	async #stillOpen(ids) {
		const store = this.#store;
		if (offers(store, "stillOpen")) return store.stillOpen(ids);
		const rows = await getEach(store, ids);
		return ids.filter((_, at) => rows[at]?.open);
	}
	async #read() {
		this.#nextReadAt = performance.now() + LONGEST_READ_MS;
		try {
			this.#forgetDropped();
			const waits = [...this.#waits];
			const open = new Set(await this.#stillOpen([...new Set(waits.map(({ id }) => id))]));
			for (const wait of waits) wait.isOver ||= !open.has(wait.id);
		} finally {
			this.#nextReadAt = performance.now() + READ_EVERY_MS;
		}
	}
	#forget(wait) {
		if (this.#waits.delete(wait)) this.#counts.set(wait.owner, (this.#counts.get(wait.owner) ?? 1) - 1);
	}
	#hasRoom(owner) {
		return (this.#counts.get(owner) ?? 0) < this.#limits.waitsPerPerson && this.#waits.size < this.#limits.waits;
	}
	#forgetDropped() {
		for (const wait of this.#waits) if (Date.now() > wait.deadline + LONGEST_READ_MS) this.#forget(wait);
	}
	#requireRoom(owner) {
		if (!this.#hasRoom(owner)) this.#forgetDropped();
		if (this.#hasRoom(owner)) return;
		const { waits, waitsPerPerson } = this.#limits;
		throw codedError("too_many_requests", `the limit is ${waitsPerPerson} open waits a person, and ${waits} in all`);
	}
	async until(id, owner, deadline, check) {
		this.#requireRoom(owner);
		const wait = {
			id,
			owner,
			deadline,
			isOver: false
		};
		this.#waits.add(wait);
		this.#counts.set(owner, (this.#counts.get(owner) ?? 0) + 1);
		try {
			while (!wait.isOver && Date.now() < deadline) {
				await pause(LOOK_EVERY_MS);
				await check();
				if (performance.now() >= this.#nextReadAt) await this.#read();
			}
		} finally {
			this.#forget(wait);
		}
	}
};
// js/server/server.ts
const HOUR_MS = 36e5;
const HEALTH_MS = 1e3;
function readOptions(options) {
	return settings(options, "options", {
		store: readStore,
		url: readServerUrl,
		policy: optional(callback),
		requesterMayApprove: optional(flag),
		oidc: optional(readOidc),
		expireMs: optional(duration),
		keepArgsMs: optional(instant),
		keepMs: withDefault(duration, 2160 * HOUR_MS),
		webhook: optional(readWebhook),
		slack: optional(readSlack),
		send: withDefault(callback, (url, init) => fetch(url, init)),
		limits: readLimits,
		onError: withDefault(callback, (error) => console.error("%s", `gatewright: ${messageOf$1(error).replace(/\p{Cc}/gu, " ")}`))
	});
}
function isInTheClear({ headers }, { protocol }) {
	return !(headers.get("x-forwarded-proto") ?? protocol).startsWith("https");
}
function createGateServer(options) {
	const { url, oidc, keepMs, limits, webhook, slack, send, ...deskOptions } = readOptions(options);
	const { store, onError, requesterMayApprove = false } = deskOptions;
	const report = (error) => void (async () => onError(error))().catch(() => {});
	const couriers = [webhook, slack].flatMap((receiver) => receiver ? new Courier(store, receiver) : []);
	const beforeAsk = (_, id) => Promise.all(couriers.map((it) => it.expect(id)));
	const desk = createDesk({
		...deskOptions,
		beforeAsk: couriers.length > 0 ? beforeAsk : void 0
	});
	const [directory, rates] = [new Directory(store), new Rates(limits.requestsPerSecond)];
	const callers = new Callers(directory, rates, url, Boolean(oidc?.admitGroups.length));
	const agents = new Agents(desk, callers, new Waits(store, limits));
	const signIn = { provider: oidc?.issuer.host };
	let [isStopping, prunedAt] = [false, 0];
	let health = {
		at: 0,
		isGood: false
	};
	async function isHealthy() {
		if (Date.now() - health.at >= HEALTH_MS) {
			const isGood = await directory.refresh().then(() => true, report);
			health = {
				at: Date.now(),
				isGood: isGood === true
			};
		}
		return health.isGood && !isStopping;
	}
	const provider = oidc && new Oidc(oidc, callers, url);
	const parts = {
		gate: desk.gate,
		agents,
		callers,
		rates,
		oidc: provider,
		requesterMayApprove,
		isHealthy
	};
	const [open, guarded] = [openRoutes(parts), guardedRoutes(parts)];
	async function serve(request) {
		const address = new URL(request.url);
		const route = routeOf(request.method, address);
		if (route === void 0) throw codedError("unknown_route", `there is no such route; the page is at ${url.href}`);
		if (url.protocol === "https:" && route !== "GET health" && isInTheClear(request, address)) throw codedError("forbidden", `this request came without TLS; use ${url.href}`);
		if (isOpen(route)) return open[route](request);
		const caller = await callers.of(request);
		if (!allows(route, caller.role)) throw codedError("forbidden", REFUSALS[caller.role]);
		const body = request.method === "POST" ? await bodyOf(request, limits.bodyBytes) : void 0;
		await callers.confirm(caller, false);
		const answer = await guarded[route](caller, body, request);
		return answer instanceof Response ? answer : json(answer);
	}
	function refuse(error) {
		const status = statusOf(error);
		if (status !== 500) return failure(error, status === 401 ? { signIn } : void 0);
		report(error);
		return json({
			code: Object(error).code,
			message: "the server failed, and its log says why"
		}, 500);
	}
	return {
		fetch: (request) => serve(request).catch(refuse),
		async keepUp() {
			await desk.gate.sweep();
			if (Date.now() - prunedAt < HOUR_MS) return;
			await desk.endAbandoned();
			if (keepMs < Date.now()) await desk.gate.prune({ before: Date.now() - keepMs });
			prunedAt = Date.now();
		},
		async notify() {
			const round = {
				gate: desk.gate,
				page: url,
				send,
				report,
				isStopping: () => isStopping
			};
			await Promise.all(couriers.map((courier) => courier.deliver(round).catch(report)));
		},
		stop() {
			isStopping = true;
			agents.stop();
		}
	};
}
export { createGateServer };
