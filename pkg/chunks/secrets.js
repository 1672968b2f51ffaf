import { Rows, argumentError, changeRow, codedError, createApprovalGate, describe, digestArgs, exactJson, flag, foldName, isExactNumber, isObject, listOf, oneOf, optional, parseExact, readRow, readStore, settings, text, withDefault, wrongArgument } from "./core.js";
// js/server/directory.ts
const VERSION = 1;
const hashOf = (secret) => digestArgs(secret) ?? "";
function newSecret(kind) {
	const bytes = crypto.getRandomValues(/* @__PURE__ */ new Uint8Array(32));
	return `gw_${kind}_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
function named(people, name) {
	const folded = foldName(name);
	return people.find((person) => foldName(person.name) === folded);
}
function peopleIn(body) {
	const people = body === void 0 ? [] : body.people;
	const isWhole = (it) => typeof it?.name === "string" && [
		it.groups,
		it.tokens,
		it.sessions
	].every(Array.isArray);
	if (Array.isArray(people) && people.every(isWhole)) return people;
	throw codedError("store_failed", "the row that holds the people is damaged");
}
var Directory = class {
	#store;
	#id;
	#revision = 0;
	#holdings = /* @__PURE__ */ new Map();
	#lookedAt = 0;
	constructor(store) {
		this.#store = store;
	}
	get #rowId() {
		this.#id ??= digestArgs({ gatewright: "people" });
		return this.#id;
	}
	async read() {
		const [body, revision] = await readRow(this.#store, this.#rowId, VERSION);
		const people = peopleIn(body);
		this.#revision = revision;
		this.#holdings = /* @__PURE__ */ new Map();
		for (const person of people) {
			for (const token of person.tokens) this.#holdings.set(token.hash, {
				person,
				token
			});
			for (const session of person.sessions) this.#holdings.set(session.hash, {
				person,
				session
			});
		}
		return people;
	}
	async refresh(unlessWithinMs = 0) {
		if (Math.abs(Date.now() - this.#lookedAt) < unlessWithinMs) return;
		this.#lookedAt = Date.now();
		if (await new Rows(this.#store).revision(this.#rowId) !== this.#revision) await this.read();
	}
	holdingOf(hash) {
		const holding = this.#holdings.get(hash);
		return holding?.session && holding.session.until <= Date.now() ? void 0 : holding;
	}
	async change(edit) {
		let result;
		await changeRow(this.#store, this.#rowId, VERSION, (body) => {
			const people = peopleIn(body);
			result = edit(people);
			for (const person of people) {
				const isLive = ({ until, token }) => until > Date.now() && (token === void 0 || person.tokens.some(({ hash }) => hash === token));
				person.sessions = person.sessions.filter(isLive);
			}
			return {
				run: "",
				kind: "people",
				body: { people }
			};
		});
		return result;
	}
};
// js/server/withdrawals.ts
function restsOn({ ask, record }, { name, asApprover, asRequester }) {
	const { requester, approvedBy = [] } = ask ?? record ?? {};
	const approvers = [Object(record?.gate.settlement?.who).approver, ...approvedBy.map((vote) => vote.approver)];
	return asRequester && requester === name || asApprover && approvers.includes(name);
}
async function withdrawCalls(store, loss) {
	const gate = createApprovalGate({ store });
	for (const status of ["pending", "approved"]) {
		let cursor;
		do {
			const page = await gate.history({
				status,
				cursor
			});
			for (const { id } of page.items.filter((story) => restsOn(story, loss))) await gate.revoke(id, { note: `${loss.name}'s access has changed since; ask again` });
			cursor = page.cursor;
		} while (cursor !== void 0);
	}
}
// js/server/people.ts
const ID_LENGTH = 8;
const MOST_GROUPS = 200;
const isEmail = (given) => /^[\w.+'=%-]{1,64}@[a-z0-9.-]{1,135}$/i.test(given);
function readName(value, name) {
	const given = text(value, name);
	if (/^[^\p{C}/:]{1,200}$/u.test(given) && given === given.trim() && foldName(given) !== "") return given;
	throw wrongArgument(name, "up to 200 visible characters, with no slash or colon", given);
}
function readGroup(value, name) {
	const given = text(value, name);
	if (/^(?!group:)\P{C}{1,200}$/iu.test(given) && foldName(given) !== "") return given;
	throw wrongArgument(name, "up to 200 visible characters, with no \"group:\" before them", given);
}
function readEmail(value, name) {
	if (isEmail(text(value, name))) return value.toLowerCase();
	throw wrongArgument(name, "an email address in ASCII", value);
}
const DETAILS = {
	groups: /* @__PURE__ */ optional(/* @__PURE__ */ listOf(readGroup, MOST_GROUPS)),
	email: /* @__PURE__ */ optional(readEmail)
};
function shown({ name, groups, email, tokens }) {
	return {
		name,
		groups,
		email,
		tokens: tokens.map(({ hash, kind, madeAt }) => ({
			id: hash.slice(0, ID_LENGTH),
			kind,
			madeAt
		}))
	};
}
function find(people, name) {
	const person = named(people, text(name, "name"));
	if (person) return person;
	throw argumentError(`nobody is called ${describe(name)}`);
}
function setEmail(people, person, email) {
	if (email === void 0 || email === person.email) return;
	const other = people.find((it) => it !== person && it.email === email);
	if (other) throw argumentError(`${email} is already the address of ${other.name}`);
	person.email = email;
	person.subject = void 0;
	person.sessions = person.sessions.filter(({ token }) => token !== void 0);
}
function createPeople(store) {
	const directory = new Directory(readStore(store, "store"));
	async function reduce(name, edit) {
		const [person, loss] = await directory.change((people) => {
			const person = find(people, name);
			const { tokens, groups, sessions } = person;
			edit(person, people);
			const isGone = !people.includes(person);
			const hasLost = (kind) => tokens.some((it) => it.kind === kind && !person.tokens.includes(it));
			const hasLostStanding = groups.some((it) => !person.groups.includes(it)) || person.sessions.length < sessions.length;
			const loss = {
				name: person.name,
				asApprover: isGone || hasLostStanding || hasLost("person"),
				asRequester: isGone || hasLost("agent")
			};
			return [shown(person), loss];
		});
		if (loss.asApprover || loss.asRequester) await withdrawCalls(store, loss);
		return person;
	}
	return {
		async add(given, options = {}) {
			const name = readName(given, "name");
			const reads = {
				...DETAILS,
				token: withDefault(oneOf([
					"person",
					"agent",
					"none"
				]), "person")
			};
			const { groups = [], email, token: kind } = settings(options, "options", reads);
			return directory.change((people) => {
				const person = named(people, name) ?? {
					name,
					groups: [],
					tokens: [],
					sessions: []
				};
				if (!people.includes(person)) people.push(person);
				person.isGuest = void 0;
				person.groups = [.../* @__PURE__ */ new Set([...person.groups, ...groups])];
				setEmail(people, person, email ?? person.email ?? (isEmail(name) ? name.toLowerCase() : void 0));
				if (kind === "none") return {
					person: shown(person),
					token: void 0
				};
				const token = newSecret(kind);
				person.tokens.push({
					hash: hashOf(token),
					kind,
					madeAt: Date.now()
				});
				return {
					person: shown(person),
					token
				};
			});
		},
		list: async () => (await directory.read()).map(shown),
		async set(name, details) {
			const { groups, email } = settings(details, "details", DETAILS);
			return reduce(name, (person, people) => {
				if (groups) person.groups = [...new Set(groups)];
				setEmail(people, person, email);
			});
		},
		async revoke(name, which = {}) {
			const { id, agents } = settings(which, "which", {
				id: optional(text),
				agents: optional(flag)
			});
			return reduce(name, (person) => {
				const kept = person.tokens.filter(({ hash, kind }) => id !== void 0 && hash.slice(0, ID_LENGTH) !== id || agents && kind !== "agent");
				if (id !== void 0 && kept.length === person.tokens.length) throw argumentError(`${person.name} has no such token as ${describe(id)}`);
				person.tokens = kept;
				if (id === void 0 && !agents) person.sessions = [];
			});
		},
		async remove(name) {
			await reduce(name, (person, people) => people.splice(people.indexOf(person), 1));
		}
	};
}
// js/server/address.ts
function isLoopback(host) {
	return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
function readSafeUrl(given, name) {
	const url = typeof given === "string" && URL.canParse(given) ? new URL(given) : void 0;
	if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) throw argumentError(`${name} must be an https:// URL, with no user, query or fragment`);
	if (url.protocol === "https:" || isLoopback(url.hostname)) return url;
	throw argumentError(`${name} must be https://, since tokens would cross the network in the clear`);
}
function readReceiverUrl(given, name) {
	const [start] = typeof given === "string" ? given.split("?") : [];
	readSafeUrl(start, name);
	return new URL(given);
}
function readServerUrl(given, name) {
	const url = readSafeUrl(given, name);
	if (!url.pathname.endsWith("/")) url.pathname += "/";
	return url;
}
// js/server/wire.ts
const LONGEST_WAIT_MS = 25e3;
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
function serverIn(context) {
	const place = placeIn(context);
	return place ? [place.name, ...place.details].join(" ") : "";
}
function isFromHook(context) {
	const { server, client, host, place } = Object(context);
	return server === void 0 && typeof client === "string" && typeof host === "string" && place !== void 0;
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
// js/server/notices/webhook.ts
const HMAC = {
	name: "HMAC",
	hash: "SHA-256"
};
function readWebhookSecret(given, name) {
	const base64 = /^(?:whsec_)?((?:[a-z\d+/]{4}){8,}(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?)$/i.exec(String(given).trim())?.[1];
	if (base64) return Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
	throw argumentError(`${name} must be whsec_ and 24 or more random bytes in base 64, as from: openssl rand -base64 32`);
}
function readWebhook(given, name) {
	const { url, secret } = settings(given, name, {
		url: readReceiverUrl,
		secret: readWebhookSecret
	});
	return {
		name: "webhook",
		url,
		async requestFor(notice) {
			const id = `msg_${notice.data.id}_${notice.type.replace("ask.", "")}`;
			const [timestamp, body] = [String(Math.floor(Date.now() / 1e3)), exactJson(notice)];
			const key = await crypto.subtle.importKey("raw", secret, HMAC, false, ["sign"]);
			const signed = await crypto.subtle.sign(HMAC, key, new TextEncoder().encode(`${id}.${timestamp}.${body}`));
			return {
				headers: {
					"webhook-id": id,
					"webhook-timestamp": timestamp,
					"webhook-signature": `v1,${btoa(String.fromCharCode(...new Uint8Array(signed)))}`
				},
				body
			};
		}
	};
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
function countedApprovals(ask) {
	return Math.max(...versionsOf(ask).map(({ votes }) => votes.length));
}
// js/inbox/masked-edit.ts
const MARK = "***";
const ONLY_MASKED = "The edit changes only a value that is masked here.";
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
function withoutAskSecrets(ask, mask) {
	const votes = ask.approvedBy?.map((it) => it.args === void 0 ? it : {
		...it,
		args: mask(it.args)
	});
	return {
		...ask,
		args: mask(ask.args),
		...votes && { approvedBy: votes }
	};
}
export { Directory, LONGEST_WAIT_MS, ONLY_MASKED, countedApprovals, createPeople, deciderOf, editTimes, hasMembers, hashOf, isEmail, isFromHook, isLoopback, named, newSecret, placeIn, readReceiverUrl, readSafeUrl, readServerUrl, readWebhook, readWebhookSecret, schemaLike, serverIn, versionOf, versionsOf, withSchema, withoutAskSecrets, withoutEditSecrets, withoutSchema };
