#!/usr/bin/env node
import { accessSync, appendFileSync, closeSync, constants, createReadStream, existsSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { DEFAULT_PROTECT_IGNORE, EXECUTOR_ID, MAX_REPLY_BYTES, after, argumentError, auditLog, classifyExecutorOutcome, codedError, createMissionResult, describe, draftGate, gateListing, gateWasm, isObject, memberPath, members, messageOf, missionResultFromGate, missionWasm, needNoProof, needing, onAbort, oneOf, optional, parseGateFile, readVocabulary, returnsAfter, shellWord, text as text$1, unlessAborted, verbatimFailures, verifyThrough, wrongArgument } from "./chunks/core.js";
import { parseArgs } from "node:util";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { once } from "node:events";
import { createServer } from "node:http";
import { basename, delimiter, dirname, extname, join, relative, resolve, sep } from "node:path";
import { pipeline as pipeline$1 } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { text } from "node:stream/consumers";
import { createHash, randomUUID } from "node:crypto";
import { Store, asText, createShellExec, findRepository, findShell, findSides, requirePosix, runGatedFusion, runProcess, withCheckout } from "./chunks/node.js";
import { homedir, tmpdir } from "node:os";
import { createInterface } from "node:readline/promises";
import { approval, audit as audit$1, gate, mission, screen, verify as verify$1 } from "./wasm/lazy.cjs";
// js/cli/files.ts
const READ_BYTES = 262144;
async function* readInPlace(file) {
	const [handle, buffer] = [await open(file), new Uint8Array(READ_BYTES)];
	try {
		for (;;) {
			const { bytesRead } = await handle.read(buffer);
			if (bytesRead === 0) return;
			yield buffer.subarray(0, bytesRead);
		}
	} finally {
		await handle.close();
	}
}
function openLog(file) {
	if (file === "-") return process.stdin;
	return /\.gz$/i.test(file) ? pipeline(createReadStream(file), createGunzip(), () => {}) : readInPlace(file);
}
function parseFile(file, parse) {
	try {
		return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
	} catch (cause) {
		throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
	}
}
// js/cli/flags.ts
function wholeNumber(given, flag, least) {
	if (/^\d{1,15}$/.test(given) && Number(given) >= least) return Number(given);
	throw wrongArgument(flag, `a whole number from ${least} up`, given);
}
const UNIT_MS = {
	ms: 1,
	s: 1e3,
	m: 6e4,
	h: 36e5
};
function milliseconds(time, flag) {
	const [, amount, unit = "s"] = /^(\d*\.?\d+)(ms|s|m|h)?$/.exec(time) ?? [];
	const ms = Number(amount) * (UNIT_MS[unit] ?? 0);
	if (ms > 0) return ms;
	throw wrongArgument(flag, "a time above 0: seconds, or such as 500ms, 5m or 1h", time);
}
// js/cli/terminal.ts
const COLOURS = {
	red: 31,
	green: 32,
	yellow: 33
};
function printable(text) {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (it) => {
		const hex = (it.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
		return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
	});
}
function printableLines(text) {
	return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}
function printableJson(value) {
	return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, printable);
}
function paint(stream, colour, text) {
	return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
}
function paintState(state) {
	return paint(process.stdout, state === "SUCCEEDED" ? "green" : state === "PARTIAL" ? "yellow" : "red", state);
}
function complain(message) {
	console.error(`gatewright: ${printable(message)}`);
}
function showStatus(text) {
	if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
	process.stderr.write(`\r\u001b[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
function counted(count, noun) {
	return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
// js/cli/audit.ts
const AUDIT_HELP = `gatewright audit [options] FILE...
  Screens every record of each log. - is standard input, and a .gz file is decompressed.
  --json              print each file's report as one line of JSON
  --at PATH           look for records at this member, such as payload.outcome (default: gate)
  --vocabulary FILE   a JSON file with the deployment's own words
  --max-findings N    list at most this many findings for each file (default: 1000)
  Exits 0 if all is clean, 1 for defects or malformed lines, and 2 if it could not run or found no record.`;
const STATUS_INTERVAL_MS = 100;
async function auditFile(file, options) {
	let failure;
	async function* readable() {
		try {
			yield* openLog(file);
		} catch (error) {
			failure = error;
		}
	}
	let shownAt = 0;
	const onProgress = ({ bytes, records }) => {
		if (Date.now() - shownAt < STATUS_INTERVAL_MS) return;
		shownAt = Date.now();
		showStatus(`${Math.round(bytes / 1e6)} MB, ${counted(records, "record")}: ${file}`);
	};
	try {
		const report = await auditLog(readable(), {
			...options,
			onProgress
		});
		if (failure !== void 0 && report.records === 0) throw failure;
		return {
			report,
			failure
		};
	} finally {
		showStatus("");
	}
}
function formatIssue({ code, path, message }) {
	const place = path.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("").slice(1);
	const predicate = place === "" ? message : message.slice(place.length + 1);
	return `${paint(process.stdout, "red", code)}${place && ` ${place}`}: ${printable(predicate)}`;
}
function printReport(file, report) {
	const name = printable(file);
	const lines = report.findings.flatMap(({ line, issues }) => issues.map((it) => `${name}:${line}: ${formatIssue(it)}`));
	if (report.findingsDropped > 0) lines.push(`${name}: ${counted(report.findingsDropped, "more finding")} not shown; see --max-findings`);
	const [clean, defective, malformed, skipped] = [
		"clean",
		"defective",
		"malformed",
		"skipped"
	].map((key) => `${report[key].toLocaleString("en")} ${key}`);
	const colour = report.records > 0 && report.defective + report.malformed === 0 ? "green" : "red";
	const summary = `${counted(report.records, "record")}: ${clean}, ${defective}; ${malformed}, ${skipped}`;
	console.log([...lines, `${name}: ${paint(process.stdout, colour, summary)}`].join("\n"));
}
function whyNoRecord({ skipped, malformed }) {
	if (skipped > 0) return "no record recognised; if they are inside other objects, say where with --at";
	return malformed > 0 ? "no record recognised: it is not JSON" : "no record recognised: it is empty";
}
async function audit(args) {
	const { values, positionals: files } = parseArgs({
		args,
		allowPositionals: true,
		options: {
			json: { type: "boolean" },
			at: {
				type: "string",
				default: "gate"
			},
			vocabulary: { type: "string" },
			"max-findings": {
				type: "string",
				default: "1000"
			}
		}
	});
	if (files.length === 0) throw argumentError("audit needs a FILE, or - for standard input");
	const options = {
		at: memberPath(values.at, "--at"),
		maxFindings: wholeNumber(values["max-findings"], "--max-findings", 0)
	};
	if (values.vocabulary !== void 0) options.vocabulary = parseFile(values.vocabulary, (text) => readVocabulary(JSON.parse(text), "vocabulary"));
	let [records, findings, failures] = [
		0,
		0,
		0
	];
	for (const file of files) try {
		const { report, failure } = await auditFile(file, options);
		if (values.json) console.log(printableJson({
			file,
			...report
		}));
		else printReport(file, report);
		if (failure !== void 0) throw failure;
		if (report.records === 0) complain(`${file}: ${whyNoRecord(report)}`);
		if (report.records === 0 && report.skipped > 0) failures++;
		records += report.records;
		findings += report.defective + report.malformed;
	} catch (error) {
		const { code, cause = error } = error;
		if (code === "invalid_argument") throw error;
		complain(`${file}: ${messageOf(cause)}`);
		failures++;
	}
	if (failures > 0 || records === 0) return 2;
	return findings > 0 ? 1 : 0;
}
// js/cli/dashboard.ts
const DASHBOARD_HELP = `gatewright dashboard [FILE] [--port N]
  Serves a page that audits a log in the browser, with FILE open if you name one, until it is interrupted.
  It listens on 127.0.0.1 only, and serves nothing but the page and FILE.
  --port N            the port to listen on (default: any free one)`;
const LOOPBACK = "127.0.0.1";
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const CONTENT_TYPES = {
	".css": "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml"
};
const HEADERS = {
	"cache-control": "no-store",
	"content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
	"cross-origin-resource-policy": "same-origin",
	"x-content-type-options": "nosniff"
};
function pageRoutes() {
	const folder = fileURLToPath(new URL("dashboard", import.meta.url));
	const routes = /* @__PURE__ */ new Map();
	for (const name of readdirSync(folder, {
		recursive: true,
		encoding: "utf8"
	})) {
		const path = name === "index.html" ? "/" : `/${name.replaceAll(sep, "/")}`;
		const file = join(folder, name);
		if (statSync(file).isFile()) routes.set(path, {
			file,
			type: CONTENT_TYPES[extname(name)]
		});
	}
	return routes;
}
function readPort(text = "0") {
	if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
	throw wrongArgument("--port", "a whole number from 0 to 65535", text, RangeError);
}
function requireLog(file) {
	try {
		if (file === "-" || !statSync(file).isFile()) throw new Error("it is not a regular file");
		accessSync(file, constants.R_OK);
	} catch (cause) {
		throw argumentError(`${file}: ${messageOf(cause)}`, TypeError, { cause });
	}
}
function refuse(response, status, reason) {
	if (response.headersSent) response.destroy();
	else response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
}
async function send(request, response, file, type) {
	const handle = await open(file);
	try {
		const { size } = await handle.stat();
		response.writeHead(200, {
			"content-type": type ?? "application/octet-stream",
			"content-length": size
		});
		if (request.method === "HEAD" || size === 0) response.end();
		else await pipeline$1(handle.createReadStream({
			end: size - 1,
			autoClose: false
		}), response);
	} finally {
		await handle.close();
	}
}
async function respond(request, response, routes, home) {
	for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
	if (!OWN_HOST.test(request.headers.host ?? "")) return refuse(response, 403, `open this page at ${LOOPBACK}`);
	if (request.method !== "GET" && request.method !== "HEAD") return refuse(response.setHeader("allow", "GET, HEAD"), 405, "only GET and HEAD are served");
	if (request.url === "/" && home !== "/") return void response.writeHead(302, { location: home }).end();
	const route = routes.get(decodeURIComponent(request.url?.split("?")[0] ?? ""));
	return route ? send(request, response, route.file, route.type) : refuse(response, 404, "not found");
}
async function dashboard(args) {
	const { values, positionals } = parseArgs({
		args,
		allowPositionals: true,
		options: { port: { type: "string" } }
	});
	const [file, ...others] = positionals;
	if (others.length > 0) throw argumentError("dashboard takes one FILE at most");
	const port = readPort(values.port);
	const routes = pageRoutes();
	let home = "/";
	if (file !== void 0) {
		requireLog(file);
		routes.set(`/log/${basename(file)}`, { file: resolve(file) });
		home = `/?log=log/${encodeURIComponent(encodeURIComponent(basename(file)))}`;
	}
	const server = createServer((request, response) => {
		respond(request, response, routes, home).catch(() => refuse(response, 404, "not found"));
	});
	await once(server.listen(port, LOOPBACK), "listening").catch((cause) => {
		throw cause.code === "EADDRINUSE" ? argumentError(`port ${port} is in use; choose another with --port`) : cause;
	});
	const bound = server.address();
	console.log(`The dashboard is at http://${bound.address}:${bound.port}/ (Ctrl+C stops it)`);
	await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
	server.close().closeAllConnections();
	return 0;
}
// js/cli/launcher.ts
function launcherFrom(folder) {
	const own = realpathSync(process.argv[1] ?? "");
	const isOwn = (bin) => existsSync(join(bin, "gatewright")) && realpathSync(join(bin, "gatewright")) === own;
	for (let at = folder; at !== dirname(at); at = dirname(at)) {
		const installed = join(at, "node_modules/gatewright/pkg/cli.js");
		if (existsSync(installed) && realpathSync(installed) === own) return "npx --no-install gatewright";
	}
	return (process.env.PATH ?? "").split(delimiter).filter((bin) => !bin.includes("node_modules")).some(isOwn) ? "gatewright" : `node ${shellWord(own)}`;
}
// js/cli/give-up.ts
const NOTE = ".gatewright-give-up";
const MAX_REASON_CHARS = 4e3;
const GIVE_UP_HELP = `gatewright give-up "WHY"
  For an agent that can't do its task honestly: ends the work as FAILED, with this reason.`;
function sharedNote(cwd) {
	for (let at = cwd; at !== dirname(at); at = dirname(at)) if (existsSync(join(at, ".git"))) return join(at, NOTE);
	return join(cwd, NOTE);
}
function takeReason(...notes) {
	const [reason] = notes.filter((it) => existsSync(it)).map((it) => readFileSync(it, "utf8").slice(0, MAX_REASON_CHARS));
	for (const note of notes) rmSync(note, { force: true });
	return reason;
}
function offerToGiveUp(cwd) {
	return `If the task can't be done honestly, don't weaken a test or special-case its input. Run this with your reason, and stop; that is an acceptable ending: ${launcherFrom(cwd)} give-up "why"`;
}
function givenUp(reason, context) {
	return missionResultFromGate({
		code: "gave_up",
		message: reason
	}, context);
}
async function giveUp(args) {
	const reason = args.join(" ").trim();
	if (reason === "") throw argumentError("give-up needs a reason, as in: gatewright give-up \"the API key is missing\"");
	writeFileSync(process.env.GATEWRIGHT_GIVE_UP ?? sharedNote(process.cwd()), reason);
	console.log("Noted. Stop now, and tell the person why.");
	return 0;
}
// js/cli/signals.ts
function stopOnSignals() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP",
		"SIGQUIT"
	]) process.on(name, () => controller.abort());
	return controller.signal;
}
// js/cli/hooks/agents.ts
const START_EVENT = "SessionStart";
const AGENTS = {
	claude: {
		file: ".claude/settings.json",
		stopEvent: "Stop",
		refusal: "block",
		unitMs: 1e3,
		defaultTimeoutMs: 6e5,
		note: "They apply from Claude Code's next conversation."
	},
	codex: {
		file: ".codex/hooks.json",
		stopEvent: "Stop",
		refusal: "block",
		unitMs: 1e3,
		defaultTimeoutMs: 6e5,
		note: "Codex runs them only once you have trusted the project, and the hooks with /hooks."
	},
	gemini: {
		file: ".gemini/settings.json",
		stopEvent: "AfterAgent",
		refusal: "deny",
		unitMs: 1,
		defaultTimeoutMs: 6e4,
		note: "Gemini CLI runs them only in a folder that you have trusted."
	}
};
function readAgent(given, flag) {
	const name = oneOf([
		"claude",
		"codex",
		"gemini"
	])(given, flag);
	return {
		name,
		...AGENTS[name]
	};
}
// js/node/verify/timeline.ts
var Timeline = class Timeline {
	store;
	objects;
	leftOut;
	constructor(store, objects, leftOut) {
		this.store = store;
		this.objects = objects;
		this.leftOut = leftOut;
	}
	static async open(cwd, objects, leftOut) {
		const repository = await findRepository(cwd);
		mkdirSync(objects, {
			recursive: true,
			mode: 448
		});
		return new Timeline(new Store(repository, objects), objects, leftOut);
	}
	async now() {
		return (await this.store.snapshot(void 0, this.leftOut)).tree;
	}
	async committed(revision) {
		if (revision !== void 0) return (await findSides(this.store, { base: revision }, this.leftOut)).base.tree;
		const head = await this.store.git().ask([
			"rev-parse",
			"--verify",
			"--quiet",
			"HEAD"
		]);
		return (await this.store.snapshot(head ?? await this.store.emptyTree())).tree;
	}
	async changes(before, after) {
		return (await this.store.git().records([
			"diff-tree",
			"-r",
			"--name-only",
			"--no-renames",
			"-z",
			before,
			after
		])).map(asText);
	}
};
// js/cli/log.ts
function endsMidLine(file) {
	const found = statSync(file);
	if (!found.isFile() || found.size === 0) return false;
	const [handle, last] = [openSync(file, "r"), Buffer.alloc(1)];
	try {
		readSync(handle, last, 0, 1, found.size - 1);
		return last.toString() !== "\n";
	} finally {
		closeSync(handle);
	}
}
function openLogToAppend(file) {
	if (file === void 0) return () => {};
	appendFileSync(file, "");
	return (record) => {
		try {
			appendFileSync(file, `${endsMidLine(file) ? "\n" : ""}${JSON.stringify(record)}\n`);
		} catch (error) {
			complain(`a record is missing from the log ${file}, which could not be written: ${messageOf(error)}`);
		}
	};
}
// js/cli/saved.ts
const VERSION = 1;
const KEPT_MS = 7776e6;
var Saved = class {
	#folder;
	objects;
	constructor(kind, identity) {
		const name = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
		this.#folder = join(process.env.XDG_STATE_HOME || join(homedir(), ".local/state"), "gatewright", kind, name);
		this.objects = join(this.#folder, "objects");
	}
	read() {
		const file = join(this.#folder, "state.json");
		if (!existsSync(file)) return void 0;
		const { v, ...state } = parseFile(file, JSON.parse);
		if (v === VERSION) return state;
		throw codedError("invalid_checkpoint", `${file} has format version ${v}, which this release can't read`);
	}
	write(state) {
		mkdirSync(this.#folder, {
			recursive: true,
			mode: 448
		});
		const draft = join(this.#folder, randomUUID());
		writeFileSync(draft, JSON.stringify({
			v: VERSION,
			...state
		}));
		renameSync(draft, join(this.#folder, "state.json"));
	}
	remove() {
		rmSync(this.#folder, {
			recursive: true,
			force: true
		});
	}
	tidy() {
		const parent = dirname(this.#folder);
		for (const folder of existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : []) if (Date.now() - (statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 1e400) > KEPT_MS && folder !== this.#folder) rmSync(folder, {
			recursive: true,
			force: true
		});
	}
};
// js/cli/verify/feedback.ts
function feedbackOn({ state, failures }) {
	return [`gatewright verify judged the change ${state}.`, ...failures.map(({ message }) => message)].join("\n\n");
}
// js/cli/hooks/conversation.ts
const MAX_NAMED_TESTS = 10;
function notVerified({ state, proof }) {
	const lines = proof.reasons.flatMap(({ code, message, tests }) => {
		const named = code === "unproven" ? [] : tests.slice(0, MAX_NAMED_TESTS);
		return [
			`- ${message}`,
			...named.map((id) => `    ${id}`),
			...tests.length > MAX_NAMED_TESTS && named.length > 0 ? ["    and more"] : []
		];
	});
	return [`gatewright: the agent has stopped, but its work is NOT verified (${state}).`, ...lines].join("\n");
}
var Conversation = class {
	cwd;
	#saved;
	#state;
	#log;
	constructor(identity, cwd, log) {
		this.#saved = new Saved("conversations", identity);
		this.#state = this.#saved.read();
		this.cwd = this.#state?.cwd ?? cwd;
		this.#log = log && resolve(this.cwd, log);
	}
	#timeline() {
		return Timeline.open(this.cwd, this.#saved.objects, this.#log ? [this.#log] : []);
	}
	async start() {
		if (this.#state !== void 0) return;
		takeReason(sharedNote(this.cwd));
		this.#saved.write({
			cwd: this.cwd,
			base: await (await this.#timeline()).now()
		});
		this.#saved.tidy();
	}
	async stop(signal) {
		const [timeline, startedAtMs] = [await this.#timeline(), Date.now()];
		const state = this.#state ?? {
			cwd: this.cwd,
			base: await timeline.committed()
		};
		this.#saved.write(state);
		const now = await timeline.now();
		const letGo = (answer) => {
			this.#saved.write({
				...state,
				released: now,
				returns: void 0
			});
			return answer;
		};
		const log = openLogToAppend(this.#log);
		if (existsSync(process.env.GATEWRIGHT_GIVE_UP ?? "")) return letGo({});
		const reason = takeReason(sharedNote(this.cwd));
		if (reason !== void 0) {
			log(givenUp(reason, {
				missionId: randomUUID(),
				startedAtMs,
				finishedAtMs: startedAtMs
			}));
			return letGo({ forPerson: `gatewright: FAILED (BLOCKED). The agent gave up, and its work is NOT verified: ${reason}` });
		}
		for (const since of [state.base, state.released ?? state.base]) if (await needNoProof(await timeline.changes(since, now))) return letGo({});
		const checkout = {
			cwd: this.cwd,
			recorded: {
				tree: state.base,
				objects: timeline.objects
			},
			leftOut: timeline.leftOut
		};
		const { result } = await withCheckout(checkout, (host) => verifyThrough(host, { signal }));
		log(result);
		const returns = await returnsAfter(state.returns, result.proof.state);
		if (returns === void 0) return letGo({ forPerson: result.success ? `gatewright: SUCCEEDED: ${result.verification.summary}` : notVerified(result) });
		this.#saved.write({
			...state,
			returns
		});
		return { forAgent: [
			feedbackOn(result),
			...result.state === "PARTIAL" ? ["If the task is a refactoring or a deliberate change of behaviour, leave the work as it is, tell the person so, and stop."] : [],
			offerToGiveUp(this.cwd)
		].join("\n\n") };
	}
};
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));
// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
const cachedSpaces = new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
const cachedBreakLinesWithSpaces = {
	" ": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + " ".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + " ".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + " ".repeat(index);
		})
	},
	"	": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + "	".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + "	".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + "	".repeat(index);
		})
	}
};
const supportedEols = [
	"\n",
	"\r",
	"\r\n"
];
// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
	let initialIndentLevel;
	let formatText;
	let formatTextStart;
	let rangeStart;
	let rangeEnd;
	if (range) {
		rangeStart = range.offset;
		rangeEnd = rangeStart + range.length;
		formatTextStart = rangeStart;
		while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) formatTextStart--;
		let endOffset = rangeEnd;
		while (endOffset < documentText.length && !isEOL(documentText, endOffset)) endOffset++;
		formatText = documentText.substring(formatTextStart, endOffset);
		initialIndentLevel = computeIndentLevel(formatText, options);
	} else {
		formatText = documentText;
		initialIndentLevel = 0;
		formatTextStart = 0;
		rangeStart = 0;
		rangeEnd = documentText.length;
	}
	const eol = getEOL(options, documentText);
	const eolFastPathSupported = supportedEols.includes(eol);
	let numberLineBreaks = 0;
	let indentLevel = 0;
	let indentValue;
	if (options.insertSpaces) indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
	else indentValue = "	";
	const indentType = indentValue === "	" ? "	" : " ";
	let scanner = createScanner(formatText, false);
	let hasError = false;
	function newLinesAndIndent() {
		if (numberLineBreaks > 1) return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
		const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
		if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) return eol + repeat(indentValue, initialIndentLevel + indentLevel);
		if (amountOfSpaces <= 0) return eol;
		return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
	}
	function scanNext() {
		let token = scanner.scan();
		numberLineBreaks = 0;
		while (token === 15 || token === 14) {
			if (token === 14 && options.keepLines) numberLineBreaks += 1;
			else if (token === 14) numberLineBreaks = 1;
			token = scanner.scan();
		}
		hasError = token === 16 || scanner.getTokenError() !== 0;
		return token;
	}
	const editOperations = [];
	function addEdit(text, startOffset, endOffset) {
		if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text) editOperations.push({
			offset: startOffset,
			length: endOffset - startOffset,
			content: text
		});
	}
	let firstToken = scanNext();
	if (options.keepLines && numberLineBreaks > 0) addEdit(repeat(eol, numberLineBreaks), 0, 0);
	if (firstToken !== 17) {
		let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
		addEdit(indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel), formatTextStart, firstTokenStart);
	}
	while (firstToken !== 17) {
		let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
		let secondToken = scanNext();
		let replaceContent = "";
		let needsLineBreak = false;
		while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
			let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
			addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
			firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
			needsLineBreak = secondToken === 12;
			replaceContent = needsLineBreak ? newLinesAndIndent() : "";
			secondToken = scanNext();
		}
		if (secondToken === 2) {
			if (firstToken !== 1) indentLevel--;
			if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) replaceContent = newLinesAndIndent();
			else if (options.keepLines) replaceContent = cachedSpaces[1];
		} else if (secondToken === 4) {
			if (firstToken !== 3) indentLevel--;
			if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) replaceContent = newLinesAndIndent();
			else if (options.keepLines) replaceContent = cachedSpaces[1];
		} else {
			switch (firstToken) {
				case 3:
				case 1:
					indentLevel++;
					if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) replaceContent = newLinesAndIndent();
					else replaceContent = cachedSpaces[1];
					break;
				case 5:
					if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) replaceContent = newLinesAndIndent();
					else replaceContent = cachedSpaces[1];
					break;
				case 12:
					replaceContent = newLinesAndIndent();
					break;
				case 13:
					if (numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (!needsLineBreak) replaceContent = cachedSpaces[1];
					break;
				case 6:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (!needsLineBreak) replaceContent = cachedSpaces[1];
					break;
				case 10:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if (secondToken === 6 && !needsLineBreak) replaceContent = "";
					break;
				case 7:
				case 8:
				case 9:
				case 11:
				case 2:
				case 4:
					if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
					else if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) replaceContent = cachedSpaces[1];
					else if (secondToken !== 5 && secondToken !== 17) hasError = true;
					break;
				case 16: hasError = true;
			}
			if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) replaceContent = newLinesAndIndent();
		}
		if (secondToken === 17) {
			if (options.keepLines && numberLineBreaks > 0) replaceContent = newLinesAndIndent();
			else replaceContent = options.insertFinalNewline ? eol : "";
		}
		const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
		addEdit(replaceContent, firstTokenEnd, secondTokenStart);
		firstToken = secondToken;
	}
	return editOperations;
}
function repeat(s, count) {
	let result = "";
	for (let i = 0; i < count; i++) result += s;
	return result;
}
function computeIndentLevel(content, options) {
	let i = 0;
	let nChars = 0;
	const tabSize = options.tabSize || 4;
	while (i < content.length) {
		let ch = content.charAt(i);
		if (ch === cachedSpaces[1]) nChars++;
		else if (ch === "	") nChars += tabSize;
		else break;
		i++;
	}
	return Math.floor(nChars / tabSize);
}
function getEOL(options, text) {
	for (let i = 0; i < text.length; i++) {
		const ch = text.charAt(i);
		if (ch === "\r") {
			if (i + 1 < text.length && text.charAt(i + 1) === "\n") return "\r\n";
			return "\r";
		} else if (ch === "\n") return "\n";
	}
	return options && options.eol || "\n";
}
function isEOL(text, offset) {
	return "\r\n".indexOf(text.charAt(offset)) !== -1;
}
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parse$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentProperty = null;
	let currentParent = [];
	const previousParents = [];
	function onValue(value) {
		if (Array.isArray(currentParent)) currentParent.push(value);
		else if (currentProperty !== null) currentParent[currentProperty] = value;
	}
	visit(text, {
		onObjectBegin: () => {
			const object = {};
			onValue(object);
			previousParents.push(currentParent);
			currentParent = object;
			currentProperty = null;
		},
		onObjectProperty: (name) => {
			currentProperty = name;
		},
		onObjectEnd: () => {
			currentParent = previousParents.pop();
		},
		onArrayBegin: () => {
			const array = [];
			onValue(array);
			previousParents.push(currentParent);
			currentParent = array;
			currentProperty = null;
		},
		onArrayEnd: () => {
			currentParent = previousParents.pop();
		},
		onLiteralValue: onValue,
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	return currentParent[0];
}
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		if (currentParent.type === "property") {
			currentParent.length = endOffset - currentParent.offset;
			currentParent = currentParent.parent;
		}
	}
	function onValue(valueNode) {
		currentParent.children.push(valueNode);
		return valueNode;
	}
	visit(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
			currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length);
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			});
			ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			if (currentParent.type === "property") {
				if (sep === ":") currentParent.colonOffset = offset;
				else if (sep === ",") ensurePropertyComplete(offset);
			}
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	const result = currentParent.children[0];
	if (result) delete result.parent;
	return result;
}
function findNodeAtLocation(root, path) {
	if (!root) return;
	let node = root;
	for (let segment of path) if (typeof segment === "string") {
		if (node.type !== "object" || !Array.isArray(node.children)) return;
		let found = false;
		for (const propertyNode of node.children) if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
			node = propertyNode.children[1];
			found = true;
			break;
		}
		if (!found) return;
	} else {
		const index = segment;
		if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) return;
		node = node.children[index];
	}
	return node;
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object":
			if (!value) return "null";
			else if (Array.isArray(value)) return "array";
			return "object";
		default: return "null";
	}
}
// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text, originalPath, value, options) {
	const path = originalPath.slice();
	const root = parseTree(text, []);
	let parent = void 0;
	let lastSegment = void 0;
	while (path.length > 0) {
		lastSegment = path.pop();
		parent = findNodeAtLocation(root, path);
		if (parent === void 0 && value !== void 0) {
			if (typeof lastSegment === "string") value = { [lastSegment]: value };
			else value = [value];
		} else break;
	}
	if (!parent) {
		if (value === void 0) throw new Error("Can not delete in empty document");
		return withFormatting(text, {
			offset: root ? root.offset : 0,
			length: root ? root.length : 0,
			content: JSON.stringify(value)
		}, options);
	} else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
		const existing = findNodeAtLocation(parent, [lastSegment]);
		if (existing !== void 0) {
			if (value === void 0) {
				if (!existing.parent) throw new Error("Malformed AST");
				const propertyIndex = parent.children.indexOf(existing.parent);
				let removeBegin;
				let removeEnd = existing.parent.offset + existing.parent.length;
				if (propertyIndex > 0) {
					let previous = parent.children[propertyIndex - 1];
					removeBegin = previous.offset + previous.length;
				} else {
					removeBegin = parent.offset + 1;
					if (parent.children.length > 1) removeEnd = parent.children[1].offset;
				}
				return withFormatting(text, {
					offset: removeBegin,
					length: removeEnd - removeBegin,
					content: ""
				}, options);
			} else return withFormatting(text, {
				offset: existing.offset,
				length: existing.length,
				content: JSON.stringify(value)
			}, options);
		} else {
			if (value === void 0) return [];
			const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
			const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
			let edit;
			if (index > 0) {
				let previous = parent.children[index - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			} else if (parent.children.length === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty
			};
			else edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty + ","
			};
			return withFormatting(text, edit, options);
		}
	} else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
		const insertIndex = lastSegment;
		if (insertIndex === -1) {
			const newProperty = `${JSON.stringify(value)}`;
			let edit;
			if (parent.children.length === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: newProperty
			};
			else {
				const previous = parent.children[parent.children.length - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			}
			return withFormatting(text, edit, options);
		} else if (value === void 0 && parent.children.length >= 0) {
			const removalIndex = lastSegment;
			const toRemove = parent.children[removalIndex];
			let edit;
			if (parent.children.length === 1) edit = {
				offset: parent.offset + 1,
				length: parent.length - 2,
				content: ""
			};
			else if (parent.children.length - 1 === removalIndex) {
				let previous = parent.children[removalIndex - 1];
				let offset = previous.offset + previous.length;
				edit = {
					offset,
					length: parent.offset + parent.length - 2 - offset,
					content: ""
				};
			} else edit = {
				offset: toRemove.offset,
				length: parent.children[removalIndex + 1].offset - toRemove.offset,
				content: ""
			};
			return withFormatting(text, edit, options);
		} else if (value !== void 0) {
			let edit;
			const newProperty = `${JSON.stringify(value)}`;
			if (!options.isArrayInsertion && parent.children.length > lastSegment) {
				const toModify = parent.children[lastSegment];
				edit = {
					offset: toModify.offset,
					length: toModify.length,
					content: newProperty
				};
			} else if (parent.children.length === 0 || lastSegment === 0) edit = {
				offset: parent.offset + 1,
				length: 0,
				content: parent.children.length === 0 ? newProperty : newProperty + ","
			};
			else {
				const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
				const previous = parent.children[index - 1];
				edit = {
					offset: previous.offset + previous.length,
					length: 0,
					content: "," + newProperty
				};
			}
			return withFormatting(text, edit, options);
		} else throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
	} else throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
}
function withFormatting(text, edit, options) {
	if (!options.formattingOptions) return [edit];
	let newText = applyEdit(text, edit);
	let begin = edit.offset;
	let end = edit.offset + edit.content.length;
	if (edit.length === 0 || edit.content.length === 0) {
		while (begin > 0 && !isEOL(newText, begin - 1)) begin--;
		while (end < newText.length && !isEOL(newText, end)) end++;
	}
	const edits = format(newText, {
		offset: begin,
		length: end - begin
	}, {
		...options.formattingOptions,
		keepLines: false
	});
	for (let i = edits.length - 1; i >= 0; i--) {
		const edit = edits[i];
		newText = applyEdit(newText, edit);
		begin = Math.min(begin, edit.offset);
		end = Math.max(end, edit.offset + edit.length);
		end += edit.content.length - edit.length;
	}
	const editLength = text.length - (newText.length - end) - begin;
	return [{
		offset: begin,
		length: editLength,
		content: newText.substring(begin, end)
	}];
}
function applyEdit(text, edit) {
	return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parse = parse$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}
function modify(text, path, value, options) {
	return setProperty(text, path, value, options);
}
function applyEdits(text, edits) {
	let sortedEdits = edits.slice(0).sort((a, b) => {
		const diff = a.offset - b.offset;
		if (diff === 0) return a.length - b.length;
		return diff;
	});
	let lastModifiedOffset = text.length;
	for (let i = sortedEdits.length - 1; i >= 0; i--) {
		let e = sortedEdits[i];
		if (e.offset + e.length <= lastModifiedOffset) text = applyEdit(text, e);
		else throw new Error("Overlapping edit");
		lastModifiedOffset = e.offset;
	}
	return text;
}
// js/cli/hooks/settings.ts
const TIMEOUTS_MS = {
	start: 12e4,
	stop: 18e5
};
function groupsIn(text) {
	const errors = [];
	const settings = parse(text, errors, {
		allowTrailingComma: true,
		allowEmptyContent: true
	}) ?? {};
	const [first] = errors;
	if (first) throw argumentError(`line ${text.slice(0, first.offset).split("\n").length} is not JSON: ${printParseErrorCode(first.error)}`);
	const groups = isObject(settings) ? settings.hooks ?? {} : void 0;
	if (isObject(groups)) return groups;
	throw argumentError("it must hold an object, and its \"hooks\" must be one too");
}
function findOurs(text, agent, event) {
	const groups = groupsIn(text)[event] ?? [];
	if (!Array.isArray(groups)) throw argumentError(`its hooks.${event} must be an array`);
	const isOurs = (hook) => new RegExp(`(gatewright\\S*|/pkg/cli\\.js'?) hook ${agent.name}\\b`).test(String(hook?.command));
	for (const [group, it] of groups.entries()) {
		const hooks = Array.isArray(it?.hooks) ? it.hooks : [];
		const index = hooks.findIndex(isOurs);
		if (index >= 0) return {
			hook: hooks[index],
			group,
			index,
			isAlone: hooks.length === 1
		};
	}
}
function edited(text, path, value) {
	const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
	return applyEdits(text, modify(text, path, value, { formattingOptions: {
		insertSpaces: !indent.startsWith("	"),
		tabSize: indent.length
	} }));
}
function withHooks(text, agent, launcher) {
	return [[START_EVENT, TIMEOUTS_MS.start], [agent.stopEvent, TIMEOUTS_MS.stop]].reduce((text, [event, timeoutMs]) => {
		const hook = {
			type: "command",
			command: `${launcher} hook ${agent.name}`,
			timeout: timeoutMs / agent.unitMs
		};
		return findOurs(text, agent, event) ? text : edited(text, [
			"hooks",
			event,
			-1
		], { hooks: [hook] });
	}, text.trim() === "" ? "{}\n" : text);
}
function withoutHooks(text, agent) {
	for (const event of [START_EVENT, agent.stopEvent]) {
		const found = findOurs(text, agent, event);
		if (found === void 0) continue;
		const groups = groupsIn(text);
		const path = [
			"hooks",
			event,
			found.group,
			"hooks",
			found.index
		];
		const depth = !found.isAlone ? 5 : groups[event]?.length !== 1 ? 3 : Object.keys(groups).length > 1 ? 2 : 1;
		return withoutHooks(edited(text, path.slice(0, depth), void 0), agent);
	}
	return text;
}
function stopTimeoutMs(text, agent) {
	const timeout = findOurs(text, agent, agent.stopEvent)?.hook.timeout;
	return typeof timeout === "number" && timeout > 0 ? timeout * agent.unitMs : agent.defaultTimeoutMs;
}
// js/cli/hooks/hook.ts
const HOOK_HELP = `gatewright hook claude|codex|gemini [--log FILE]
  What the hooks from init call, with the agent's event on standard input.
  --log FILE  append each result as a JSON line`;
const SPARE_SHARE = .2;
const MAX_SPARE_MS = 15e3;
function timeLimit(agent, cwd) {
	let folder = cwd;
	while (!existsSync(join(folder, agent.file)) && folder !== dirname(folder)) folder = dirname(folder);
	const file = join(folder, agent.file);
	const limitMs = existsSync(file) ? parseFile(file, (settings) => stopTimeoutMs(settings, agent)) : agent.defaultTimeoutMs;
	return limitMs - Math.min(limitMs * SPARE_SHARE, MAX_SPARE_MS) - process.uptime() * 1e3;
}
async function stopInTime(conversation, agent) {
	const controller = new AbortController();
	const stopWith = (message) => () => controller.abort(codedError("aborted", message));
	onAbort(stopOnSignals(), stopWith("it was stopped"));
	const cancel = after(timeLimit(agent, conversation.cwd), stopWith(`it ran out of time; raise the hook's timeout in ${agent.file}`));
	try {
		return await conversation.stop(controller.signal);
	} catch (error) {
		throw controller.signal.reason ?? error;
	} finally {
		cancel();
	}
}
async function answer(args) {
	const { values, positionals } = parseArgs({
		args,
		allowPositionals: true,
		options: { log: { type: "string" } }
	});
	const agent = readAgent(positionals[0], "the agent");
	const event = members(JSON.parse(await text(process.stdin)), "the event", {
		session_id: text$1,
		cwd: text$1,
		hook_event_name: text$1
	});
	const conversation = new Conversation([agent.name, event.session_id], resolve(event.cwd), values.log);
	if (event.hook_event_name === START_EVENT) await conversation.start();
	if (event.hook_event_name !== agent.stopEvent) return {};
	const { forAgent, forPerson } = await stopInTime(conversation, agent);
	return {
		...forAgent && {
			decision: agent.refusal,
			reason: forAgent
		},
		...forPerson && { systemMessage: printableLines(forPerson) }
	};
}
async function hook(args) {
	const failure = (error) => ({ systemMessage: printableLines(`gatewright: the work is NOT verified, since the hook failed: ${messageOf(error)}`) });
	console.log(printableJson(await answer(args).catch(failure)));
	return 0;
}
// js/cli/hooks/init.ts
const INIT_HELP = `gatewright init --agent claude|codex|gemini [--remove]
  Adds hooks to the agent's settings in this folder, so that it must prove its work before it stops.
  --remove  takes them out again`;
async function init(args) {
	const { values } = parseArgs({
		args,
		options: {
			agent: { type: "string" },
			remove: { type: "boolean" }
		}
	});
	const agent = readAgent(values.agent, "--agent");
	const { file } = agent;
	if (!values.remove) await findRepository(process.cwd());
	const launcher = launcherFrom(process.cwd());
	const change = (text) => [text, values.remove ? withoutHooks(text, agent) : withHooks(text, agent, launcher)];
	const [before, after] = existsSync(file) ? parseFile(file, change) : change("");
	if (after === before) {
		console.log(`${file} ${values.remove ? "has no hooks of gatewright's" : "already has the hooks"}.`);
		return 0;
	}
	mkdirSync(dirname(file), { recursive: true });
	if (/^\s*\{\s*\}\s*$/.test(after)) rmSync(file);
	else writeFileSync(file, after);
	console.log(values.remove ? `Removed the hooks from ${file}.` : `Added the hooks to ${file}. ${agent.note}`);
	if (!values.remove && launcher.startsWith("node ")) complain("the hooks name a path on this machine; to share them, install gatewright in the project, and run init again after --remove");
	return 0;
}
// js/cli/verify/options.ts
const VERIFY_HELP = `gatewright verify [options] [-- TEST COMMAND...]
  Proves a change test by test: its tests must fail without it and pass with it, and the old tests must still hold.
  --base REF        compare with the merge base of REF and the head
                    (default: HEAD if the tree has changes, else the default branch)
  --head REF        (default: the working tree, with its staged, unstaged and untracked files)
  --refactor        behaviour is meant to stay the same: tests need only reach the changed source
  --holdout DIR     tests that the builder never saw; only their count is reported
  --require GLOB    test ids that must be proven; may be repeated
  --accept GLOB     test ids that a person accepts as rewritten, removed or skipped; may be repeated
  --tests GLOB      files that are on the test side, whatever their names say; may be repeated
  --source GLOB     files that are on the source side; may be repeated
  --setup COMMAND   run in each tree first, such as "npm ci"
  --report GLOB     for a runner that isn't built in: where its command writes JUnit XML
  --repeat N        how often each outcome that the verdict leans on is observed (default: 3)
  --timeout TIME    for each run: seconds, or such as 5m or 1h (default: 30m)
  --jobs N          how many trees run at once (default: 1)
  --no-cache        run the base anew
  --fail-on failed  exit 0 for PARTIAL too
  --json            print the mission result as JSON
  --markdown        print a summary for a pull request
  --annotate        also write GitHub Actions annotations to standard error
  --log FILE        append the result as a JSON line
  Exits 0 if the change SUCCEEDED, 1 if it did not, and 2 if it could not start.`;
const WORD = { type: "string" };
const WORDS = {
	type: "string",
	multiple: true
};
const SWITCH = { type: "boolean" };
function commandOf(words) {
	return words.length === 1 ? words.join() : words.map(shellWord).join(" ");
}
const JUDGING_FLAGS = {
	base: WORD,
	holdout: WORD,
	setup: WORD,
	report: WORD,
	repeat: WORD,
	jobs: WORD,
	"fail-on": WORD,
	require: WORDS,
	accept: WORDS,
	tests: WORDS,
	source: WORDS,
	refactor: SWITCH,
	"no-cache": SWITCH
};
function readJudging(values, command) {
	const { base, holdout, setup, report, require, accept, tests, source, refactor, timeout } = values;
	const count = (flag) => values[flag] === void 0 ? void 0 : wholeNumber(values[flag], `--${flag}`, 1);
	return {
		checkout: {
			cwd: process.cwd(),
			base,
			holdout,
			cache: !values["no-cache"]
		},
		settings: {
			command,
			setup,
			report,
			require,
			accept,
			tests,
			source,
			refactor,
			repeat: count("repeat"),
			jobs: count("jobs"),
			timeoutMs: timeout === void 0 ? void 0 : milliseconds(timeout, "--timeout"),
			failOn: optional(oneOf(["partial", "failed"]))(values["fail-on"], "--fail-on")
		}
	};
}
function readVerifyOptions(args) {
	const end = args.includes("--") ? args.indexOf("--") : args.length;
	const { values } = parseArgs({
		args: args.slice(0, end),
		options: {
			...JUDGING_FLAGS,
			head: WORD,
			timeout: WORD,
			log: WORD,
			json: SWITCH,
			markdown: SWITCH,
			annotate: SWITCH
		}
	});
	const { head, log, json, markdown, annotate = false } = values;
	if (json && markdown) throw argumentError("standard output holds one of --json and --markdown; --log keeps the JSON too");
	const { checkout, settings } = readJudging(values, end < args.length ? commandOf(args.slice(end + 1)) : void 0);
	return {
		checkout: {
			...checkout,
			head,
			leftOut: log ? [resolve(log)] : []
		},
		settings,
		log,
		annotates: annotate,
		format: json ? "json" : markdown ? "markdown" : "text"
	};
}
// js/cli/run/options.ts
const RUN_HELP = `gatewright run [--gate FILE | --validator COMMAND] [options] -- BUILDER...
  Runs the gate, which must be red, and then the builder and the gate in turn until it is green.
  The builder gets the task, the gate and any failures on standard input. With only --task, the gate is verify.
  --gate FILE               a JSON array of { name, command, expectExit?, strict? }
  --verify                  add verify to that gate; its options, such as --require and --holdout, apply here too
  --test-command COMMAND    what verify runs, if it can't tell
  --resume                  continue an interrupted run that had the same arguments
  --validator COMMAND       a model that designs and repairs the gate: a prompt in, a reply out
  --task TEXT               what the builder is to do
  --protect PATH            a file, folder or glob that the builder must not change; may be repeated
  --protect-ignore PATTERN  what may change there all the same, besides test caches; may be repeated
  --pass-env NAME           a variable that the checks get although it holds a secret; may be repeated
  --max-rounds N            how many tries the builder gets (default: 3)
  --timeout TIME            for each check: seconds, or such as 500ms, 5m or 1h (default: 60)
  --builder-timeout TIME    for each run of the builder or validator (default: 1h)
  --yes                     run checks that a model wrote without asking
  --json                    print the mission result as JSON
  --log FILE                append every run and the result as JSON Lines
  Exits 0 only if the mission SUCCEEDED, 1 if it did not, and 2 if it could not start.`;
function passedVariable(name) {
	const value = process.env[name];
	if (typeof value === "string") return [name, value];
	throw argumentError(`--pass-env takes the name of a variable that is set, not ${name.replace(/=.*/s, "=…")}`);
}
function readRunOptions(args) {
	const split = args.indexOf("--");
	const [program, ...rest] = split < 0 ? [] : args.slice(split + 1);
	if (!program) throw argumentError("run needs a builder: put its command after --");
	const { values } = parseArgs({
		args: args.slice(0, split),
		options: {
			...JUDGING_FLAGS,
			verify: { type: "boolean" },
			"test-command": { type: "string" },
			resume: {
				type: "boolean",
				default: false
			},
			gate: {
				type: "string",
				multiple: true,
				default: []
			},
			validator: {
				type: "string",
				multiple: true,
				default: []
			},
			task: {
				type: "string",
				default: ""
			},
			protect: {
				type: "string",
				multiple: true,
				default: []
			},
			"protect-ignore": {
				type: "string",
				multiple: true,
				default: []
			},
			"pass-env": {
				type: "string",
				multiple: true,
				default: []
			},
			"max-rounds": {
				type: "string",
				default: "3"
			},
			timeout: { type: "string" },
			"builder-timeout": {
				type: "string",
				default: "1h"
			},
			yes: {
				type: "boolean",
				default: false
			},
			json: {
				type: "boolean",
				default: false
			},
			log: { type: "string" }
		}
	});
	const { task, yes, json, log } = values;
	const [[gate], [validator]] = [values.gate, values.validator];
	const gates = values.gate.length + values.validator.length;
	if (gates > 1) throw argumentError("run takes either --gate or --validator, and only one");
	if (gates === 0 && task.trim() === "") throw argumentError("run needs a --task, or either --gate or --validator");
	const verifies = gates === 0 || values.verify;
	const stray = [...Object.keys(JUDGING_FLAGS), "test-command"].find((flag) => flag in values);
	if (stray && !verifies) throw argumentError(`--${stray} is an option of verify; add --verify`);
	const { resume, json: _, yes: __, "builder-timeout": ___, ...terms } = values;
	if (validator !== void 0 && task.trim() === "") throw argumentError("--validator needs a --task to design a gate for");
	if ([...values.protect, ...values["protect-ignore"]].includes("")) throw argumentError("a protected or ignored path is empty");
	return {
		builder: [program, ...rest],
		gate,
		validator,
		task,
		yes,
		json,
		log,
		protect: values.protect,
		verify: verifies ? readJudging(values, values["test-command"]) : void 0,
		resumes: resume,
		identity: [
			Object.entries(terms).sort(),
			program,
			rest
		],
		passedVariables: Object.fromEntries(values["pass-env"].map(passedVariable)),
		protectIgnore: values["protect-ignore"],
		maxRounds: wholeNumber(values["max-rounds"], "--max-rounds", 1),
		timeoutMs: milliseconds(values.timeout ?? "60", "--timeout"),
		builderTimeoutMs: milliseconds(values["builder-timeout"], "--builder-timeout")
	};
}
// js/cli/verify/outline.ts
const MAX_TESTS = 10;
const MAX_TEXTS = 3;
function noteOn({ proven, renamedFrom, assertsNothing, accepted, finding }) {
	return [
		proven === "weak" && "weaker evidence: it doesn't load without the change",
		assertsNothing && "asserts nothing",
		renamedFrom !== void 0 && `was ${renamedFrom}`,
		accepted && finding !== void 0 && finding
	].filter(Boolean).join("; ");
}
function section(title, tests, showsFailures) {
	const texts = /* @__PURE__ */ new Set([void 0]);
	return {
		title,
		tests: tests.slice(0, MAX_TESTS).map((test) => {
			const isShown = showsFailures && texts.size <= MAX_TEXTS && !texts.has(test.text);
			texts.add(test.text);
			return {
				test,
				note: noteOn(test),
				text: isShown ? test.text : void 0
			};
		}),
		hasMore: tests.length > MAX_TESTS
	};
}
function sectionsOf(proof) {
	const byId = new Map(proof.tests.map((test) => [test.id, test]));
	const blamed = new Set(proof.reasons.flatMap((reason) => reason.tests));
	const listed = (title, holds) => proof.tests.some(holds) ? [section(title, proof.tests.filter(holds), false)] : [];
	const reasons = proof.reasons.map(({ code, message, tests, text, advice }) => ({
		...section(message.charAt(0).toUpperCase() + message.slice(1), tests.flatMap((id) => byId.get(id) ?? []), code !== "unproven"),
		text,
		advice
	}));
	const isAside = (test) => test.finding === "flaky" || test.finding === "known_failure";
	return [
		...listed("Fails without the change, and passes with it", (test) => test.proven),
		...listed("Reaches the changed source", (test) => test.broken?.length && !test.broken.includes("pass")),
		...reasons,
		...listed("Accepted", (test) => test.accepted && test.finding && !isAside(test) && !blamed.has(test.id)),
		...listed("Flaky, so it proves nothing", (test) => test.finding === "flaky" && !blamed.has(test.id)),
		...listed("Fails with the change and without it", (test) => test.finding === "known_failure")
	];
}
// js/cli/verify/display.ts
const TREES = {
	A: "old tests, old source",
	B: "new tests, old source",
	C: "new tests, new source",
	D: "old tests, new source",
	broken: "source broken on purpose",
	holdout: "held-out tests"
};
function showRun(event) {
	const line = `${TREES[event.tree]}: ${event.scope}`;
	showStatus(event.type === "run_started" ? `${line} …` : "");
	if (event.type === "run_finished") console.error(`${line} (${(event.elapsedMs / 1e3).toFixed(1)} s)`);
}
function inert(text) {
	return printable(text.replaceAll("	", "    ")).replaceAll("##[", "#\\u0023[");
}
function quoted(text) {
	return text?.split("\n").map((line) => `    | ${inert(line)}`) ?? [];
}
function linesOf$1({ title, tests, hasMore, text, advice }) {
	return [
		"",
		inert(title),
		...tests.flatMap((it) => [`  - ${inert(it.test.id)}${it.note && ` (${inert(it.note)})`}`, ...quoted(it.text)]),
		...hasMore ? ["  - and more, which --json lists"] : [],
		...quoted(text),
		...advice ? [`  ${advice}`] : []
	];
}
function textOf({ state, verification, proof }) {
	return [`${paintState(state)}: ${inert(verification.summary ?? "")}`, ...sectionsOf(proof).flatMap(linesOf$1)].join("\n");
}
// js/cli/run/display.ts
const MAX_SHOWN_FILES = 5;
function indented(text) {
	return printableLines(text).trimEnd().replace(/^/gm, "    ");
}
function showResult(result, purpose) {
	const verdict = result.pass ? paint(process.stderr, "green", "PASS") : paint(process.stderr, "red", "FAIL");
	if (result.pass || purpose === "baseline") console.error(`  ${verdict} ${printable(result.check.name)}`);
	else console.error(`  ${verdict}${indented(verbatimFailures({
		purpose,
		results: [result],
		pass: false
	})).slice(8)}`);
}
function showProgress() {
	let shown = 0;
	return (event) => {
		showStatus("");
		if (event.type === "check_started") {
			const title = {
				baseline: "Baseline",
				evaluation: `Round ${event.round}`,
				repair: `Round ${event.round}, repaired gate`
			};
			if (event.index === 0) console.error(title[event.purpose]);
			showStatus(`  .... ${event.check.name}`);
		} else if (event.type === "check_finished") {
			showResult(event.result, event.purpose);
			shown = event.index + 1;
		} else for (const result of event.run.results.slice(shown)) showResult(result, "evaluation");
	};
}
async function askConsent(checks, isGiven, signal) {
	console.error("A model wrote these checks. They will run in a shell, with your privileges:");
	for (const [index, { name, command, expectExit = 0 }] of checks.entries()) console.error(`${index + 1}. ${printable(name)} (expect exit ${expectExit})\n${indented(command)}`);
	if (isGiven) return true;
	if (!process.stdin.isTTY) {
		complain("there is no terminal to ask for consent; pass --yes to give it");
		return false;
	}
	const terminal = createInterface({
		input: process.stdin,
		output: process.stderr,
		terminal: false
	});
	const ended = new Promise((resolve) => terminal.once("close", () => resolve("")));
	try {
		return /^y(es)?$/i.test((await Promise.race([terminal.question("Run them? [y/N] ", { signal }), ended])).trim());
	} finally {
		terminal.close();
	}
}
function showRound(changed) {
	if (changed === void 0) return;
	const names = [...changed.slice(0, MAX_SHOWN_FILES), ...changed.length > MAX_SHOWN_FILES ? ["and more"] : []].join(", ");
	console.error(printable(`  changed ${counted(changed.length, "file")}${names && `: ${names}`}`));
}
function showDifferences({ shell, withheld, changed }) {
	const variables = changed.length > 0 ? `, and with ${changed.join(", ")} set for an unattended run` : "";
	console.error(printable(`  (checks run in ${shell}, with no terminal or input${variables})`));
	if (withheld.length > 0) console.error(printable(`  (withheld as secrets: ${withheld.join(", ")}; --pass-env NAME gives a check one)`));
}
function showMission(result) {
	const { state, verification, failures, proof } = result;
	if (proof !== void 0 && failures.length === proof.reasons.length) console.log(textOf(result));
	else console.log(`${paintState(state)}: ${printableLines(failures[0]?.message ?? verification.summary ?? "")}`);
}
// js/cli/run/verifier.ts
const VERIFY_CHECK = {
	name: "verify",
	command: "# gatewright verify"
};
var Verifier = class {
	checkout;
	settings;
	constructor(checkout, settings) {
		this.checkout = checkout;
		this.settings = settings;
	}
	async #verify(checkout, settings) {
		return (await withCheckout(checkout, (host) => verifyThrough(host, {
			...settings,
			onEvent: showRun
		}))).result;
	}
	async baseline(signal) {
		const { proof } = await this.#verify({
			...this.checkout,
			holdout: void 0
		}, {
			...this.settings,
			require: [],
			refactor: false,
			signal
		});
		const failing = proof.tests.filter((test) => test.c.length > 0 && test.c.every((it) => it === "fail" || it === "unloaded"));
		const broken = proof.reasons.filter(({ code }) => code === "no_report" || code === "no_tests");
		return [...failing.map(({ id, text = "" }) => ({
			name: id,
			output: text
		})), ...broken.map(({ message, text = "" }) => ({
			name: message,
			output: text
		}))];
	}
	async judge(signal) {
		const result = await this.#verify(this.checkout, {
			...this.settings,
			signal
		});
		return [result, {
			exitCode: result.success ? 0 : 1,
			output: result.success ? result.verification.summary ?? "" : feedbackOn(result)
		}];
	}
};
// js/cli/run/journal.ts
function endOf(output) {
	return output.slice(-2e3).toWellFormed();
}
var Journal = class {
	saved;
	entries;
	#hasWarned = false;
	constructor({ identity, resumes, builder }) {
		this.saved = new Saved("runs", [process.cwd(), identity]);
		const earlier = resumes ? this.saved.read() : void 0;
		if (resumes && earlier === void 0) throw argumentError("there is no interrupted run to resume with these arguments, in this folder");
		const story = {
			v: 1,
			id: randomUUID(),
			builder: builder[0],
			baseline: [],
			rounds: []
		};
		this.entries = earlier ?? {
			story,
			startedAtMs: Date.now(),
			green: []
		};
	}
	save() {
		try {
			this.saved.write(this.entries);
		} catch (error) {
			if (!this.#hasWarned) complain(`this run can't be resumed, since it can't be saved: ${messageOf(error)}`);
			this.#hasWarned = true;
		}
	}
	close() {
		try {
			this.saved.remove();
			this.saved.tidy();
		} catch {}
	}
	noteRun({ purpose, results }) {
		const { story, green, verified } = this.entries;
		const own = results.filter(({ check }) => check.command !== VERIFY_CHECK.command);
		const proven = verified?.proof.tests.filter((test) => test.proven).map(({ id }) => id) ?? [];
		this.entries.green = [...own.filter((it) => it.pass).map(({ check }) => check.name), ...proven];
		if (purpose === "baseline") story.baseline.unshift(...own.filter((it) => !it.pass).map((it) => ({
			name: it.check.name,
			output: endOf(it.output)
		})));
		else story.rounds.at(-1)?.turnedGreen.push(...this.entries.green.filter((name) => !green.includes(name)));
	}
};
// js/cli/run/agents.ts
function relay(text) {
	const written = new Promise((resolve) => process.stderr.write(printableLines(text), resolve));
	return process.stderr.writableNeedDrain ? written : void 0;
}
function fileHolding(text) {
	const path = join(tmpdir(), `gatewright-${randomUUID()}`);
	writeFileSync(path, text, {
		flag: "wx",
		mode: 384
	});
	const file = openSync(path, "r");
	rmSync(path);
	return file;
}
var Agents = class {
	marker = { GATEWRIGHT_RUN: randomUUID() };
	builderOutcome;
	#timeoutMs;
	#signal;
	constructor(timeoutMs, signal) {
		this.#timeoutMs = timeoutMs;
		this.#signal = signal;
	}
	async #run([program, ...args], input, listeners, variables = {}) {
		const env = {
			...process.env,
			...this.marker,
			...variables
		};
		const limits = {
			timeoutMs: this.#timeoutMs,
			signal: this.#signal
		};
		const stdin = fileHolding(input);
		try {
			return await runProcess(program, args, {
				cwd: process.cwd(),
				env,
				...limits,
				stdin,
				...listeners
			});
		} finally {
			closeSync(stdin);
			this.killStrays();
		}
	}
	async build(command, prompt, note) {
		let output = "";
		const hear = (text) => {
			output = (output + text).slice(-4e3);
			return relay(text);
		};
		const running = this.#run(command, prompt, {
			onStdout: hear,
			onStderr: hear
		}, { GATEWRIGHT_GIVE_UP: note });
		this.builderOutcome = await running.catch((error) => {
			if (error.code === "aborted") throw error;
			return {
				exitCode: null,
				launchError: error.message
			};
		});
		return {
			...this.builderOutcome,
			output
		};
	}
	validator(command) {
		return async ({ system, prompt }) => {
			let reply = "";
			const { exitCode, timedOut, signal } = await this.#run([
				findShell(),
				"-c",
				command
			], `${system}\n\n${prompt}\n`, {
				onStdout: (text) => {
					if (reply.length <= MAX_REPLY_BYTES) reply += text;
				},
				onStderr: relay
			});
			if (exitCode === 0) return reply;
			throw codedError("callback_failed", `the validator ${timedOut ? "timed out" : `ended with ${signal ?? `exit code ${exitCode}`}`}`);
		};
	}
	killStrays() {
		if (process.platform !== "linux") return;
		for (const pid of readdirSync("/proc").map(Number).filter(Number.isInteger)) try {
			if (readFileSync(`/proc/${pid}/environ`).includes(`GATEWRIGHT_RUN=${this.marker.GATEWRIGHT_RUN}`)) process.kill(pid, "SIGKILL");
		} catch {}
	}
};
// js/cli/run/prompts.ts
function paragraphs(...parts) {
	return `${parts.filter(Boolean).join("\n\n")}\n`;
}
function verifyTerms({ settings: { refactor, require = [] }, checkout }) {
	return [
		"Your change will be judged test by test.",
		refactor ? "Behaviour must stay the same, and tests must call the code that you change." : "At least one test, new or already failing, must fail without your change to the source and pass with it.",
		"You may add tests. Every test that passes now must still pass as it is: don't remove, skip or rewrite one.",
		require.length > 0 && `These tests must fail without your change and pass with it: ${require.join(", ")}.`,
		checkout.holdout !== void 0 && "Tests that you can't see will be run too, so solve the general problem."
	].filter(Boolean).join(" ");
}
function builderPrompt({ task, verify }, checks, protect, failures = "") {
	return paragraphs(task || "Change the project in this folder so that every check below passes.", checks.length > 0 && gateListing(checks), verify !== void 0 && verifyTerms(verify), offerToGiveUp(process.cwd()), protect.length > 0 && `These paths are protected, and any change to them fails the gate: ${protect.join(", ")}`, failures !== "" && `Your last attempt failed:\n\n${failures}`);
}
function repairTask(task, defective) {
	return paragraphs(task, `The task already has this gate:\n${JSON.stringify(defective.results.map(({ check }) => check))}`, verbatimFailures(defective), "Reply with the whole gate again. Replace each check that ended with exit 127 by one that tests the same requirement with a program that is installed. Keep every other check exactly as it is.");
}
// js/cli/run/loop.ts
const CHECK_OUTPUT_CHARS = 4e3;
const FEEDBACK_CHARS = 4e4;
const MAX_LISTED_CHANGES = 1e3;
const isOwn = ({ command }) => command !== VERIFY_CHECK.command;
function warnOfLenience(checks) {
	for (const check of checks) {
		const how = gateWasm.call("mayHideFailure", check);
		if (how) complain(`the check ${JSON.stringify(check.name)} could hide a failure, since ${how}; give it "strict": true`);
	}
}
var Run = class {
	options;
	journal;
	log;
	signal;
	reasonToGiveUp;
	agents;
	#timeline;
	#verifier;
	#differences;
	#runStartedAtMs = Date.now();
	#purpose = "baseline";
	constructor(options, journal, log, signal) {
		this.options = options;
		this.journal = journal;
		this.log = log;
		this.signal = signal;
		this.agents = new Agents(options.builderTimeoutMs, signal);
	}
	async prepare() {
		const { verify, log } = this.options;
		const { entries, saved } = this.journal;
		const leftOut = [...log ? [log] : [], ...verify?.checkout.holdout ? [verify.checkout.holdout] : []].map((it) => resolve(it));
		try {
			const timeline = await Timeline.open(process.cwd(), saved.objects, leftOut);
			entries.base ??= await (verify?.checkout.base === void 0 ? timeline.now() : timeline.committed(verify.checkout.base));
			this.#timeline = timeline;
		} catch (error) {
			if (verify) throw error;
		}
		if (!verify || entries.base === void 0) return;
		const recorded = {
			tree: entries.base,
			objects: saved.objects
		};
		this.#verifier = new Verifier({
			...verify.checkout,
			leftOut,
			recorded
		}, verify.settings);
		if (entries.checks === void 0) entries.story.baseline = await this.#verifier.baseline(this.signal);
	}
	#exec() {
		const env = {
			...this.options.passedVariables,
			...this.agents.marker
		};
		const shell = createShellExec({
			env,
			onRun: (differences) => this.#differences = differences
		});
		return async (command, limits) => {
			if (command !== VERIFY_CHECK.command || this.#verifier === void 0) return shell(command, {
				...limits,
				timeoutMs: this.options.timeoutMs,
				maxOutputChars: CHECK_OUTPUT_CHARS
			});
			if (this.#purpose === "baseline") return {
				exitCode: 1,
				output: "no test is proven yet"
			};
			const [result, report] = await this.#verifier.judge(limits.signal);
			this.journal.entries.verified = result;
			return report;
		};
	}
	async #build(prompt) {
		const { entries } = this.journal;
		const now = async () => this.#timeline?.now().catch(() => void 0);
		const notes = [`${sharedNote(process.cwd())}-${entries.story.id}`, sharedNote(process.cwd())];
		takeReason(...notes);
		entries.beforeTurn ??= await now();
		this.journal.save();
		console.error("Builder");
		const { exitCode = null, timedOut, launchError, output } = await this.agents.build(this.options.builder, prompt, notes[0]);
		this.reasonToGiveUp = takeReason(...notes);
		const [before, after] = [entries.beforeTurn, await now()];
		const changed = before && after ? await this.#timeline?.changes(before, after).catch(() => void 0) : void 0;
		entries.story.rounds.push({
			exitCode,
			output: endOf(output),
			changed: changed?.slice(0, MAX_LISTED_CHANGES),
			turnedGreen: []
		});
		entries.beforeTurn = void 0;
		showRound(changed);
		if (this.reasonToGiveUp !== void 0 || launchError !== void 0 || timedOut) throw codedError("callback_failed", "the builder did not finish");
	}
	#hear(event) {
		this.#purpose = event.purpose;
		if (event.type === "check_started" && event.index === 0) this.#runStartedAtMs = Date.now();
		if (event.type !== "run_finished") return;
		const { id, builder } = this.journal.entries.story;
		this.journal.noteRun(event.run);
		this.log({
			...event.run,
			loop: {
				v: 1,
				id,
				builder,
				round: event.round,
				startedAtMs: this.#runStartedAtMs,
				finishedAtMs: Date.now()
			}
		});
		if (event.run.results.some(({ pass, check }) => !pass && !check.command.startsWith("#")) && this.#differences) showDifferences(this.#differences);
	}
	async loop(given) {
		const { options, agents, signal, journal } = this;
		const { task, log, gate, verify } = options;
		const { entries } = journal;
		const validator = options.validator === void 0 ? void 0 : agents.validator(options.validator);
		const withVerify = (checks) => verify ? [...checks.filter(isOwn), VERIFY_CHECK] : checks;
		const consent = (checks) => {
			warnOfLenience(checks);
			return askConsent(checks.filter(isOwn), options.yes, signal);
		};
		if (entries.checks === void 0) {
			const checks = validator ? await unlessAborted(signal, () => draftGate(validator, task)) : given;
			if (!validator) warnOfLenience(checks);
			else if (!await unlessAborted(signal, () => consent(checks))) throw codedError("consent_refused", "the gate was not approved");
			entries.checks = withVerify(checks);
		}
		const { checks } = entries;
		const protect = [...options.protect, ...gate !== void 0 && statSync(gate).isFile() ? [relative(".", gate)] : []];
		const prompt = (failures) => builderPrompt(options, (entries.repaired ?? checks).filter(isOwn), protect, failures);
		const show = showProgress();
		return runGatedFusion({
			checks,
			signal,
			protect,
			cwd: process.cwd(),
			exec: this.#exec(),
			maxRounds: options.maxRounds,
			timeoutMs: 1e400,
			maxOutputChars: FEEDBACK_CHARS,
			protectIgnore: [
				...DEFAULT_PROTECT_IGNORE,
				...options.protectIgnore,
				...log ? [`./${relative(".", log)}`] : []
			],
			initialWork: prompt(),
			repairWork: prompt,
			applyWork: (work) => this.#build(work),
			repairGate: validator && (async (run) => withVerify(await draftGate(validator, repairTask(task, {
				...run,
				results: run.results.filter(({ check }) => isOwn(check))
			})))),
			approveGate: (repaired) => {
				entries.repaired = repaired;
				return consent(repaired);
			},
			onEvent: (event) => {
				show(event);
				this.#hear(event);
			},
			resume: entries.checkpoint,
			onCheckpoint: (checkpoint) => {
				entries.checkpoint = checkpoint;
				journal.save();
			}
		});
	}
};
// js/cli/run/result.ts
function withProof(result, ofLoop, { verified }) {
	const { reason, runs = [] } = ofLoop;
	if (verified === void 0 || !(result.success || reason === "cap")) return result;
	const othersPass = runs.at(-1)?.results.every(({ pass, check }) => pass || check.command === VERIFY_CHECK.command);
	if (!othersPass && verified.state !== "FAILED") return {
		...result,
		failures: [...result.failures, ...verified.failures]
	};
	const { state, verification, completionDecision, failures, proof } = verified;
	return {
		...result,
		state,
		verification,
		completionDecision,
		proof,
		failures: othersPass ? failures : [...result.failures, ...failures]
	};
}
function resultOf({ ofLoop, ofBuilder, reasonToGiveUp }, entries) {
	const { story, startedAtMs } = entries;
	const context = {
		missionId: story.id,
		startedAtMs,
		finishedAtMs: Math.max(startedAtMs, Date.now())
	};
	const judged = reasonToGiveUp === void 0 ? withProof(missionResultFromGate(ofLoop, context), ofLoop, entries) : givenUp(reasonToGiveUp, context);
	const { exitCode: processExitCode = story.rounds.at(-1)?.exitCode, ...facts } = ofBuilder ?? {};
	const told = {
		...judged,
		loop: story,
		outputText: story.rounds.at(-1)?.output,
		executorDiagnostics: {
			executorId: story.builder,
			processExitCode,
			...facts
		}
	};
	if (ofBuilder?.timedOut || ofBuilder?.launchError) {
		const { state, executionOutcome, failure } = classifyExecutorOutcome(ofBuilder);
		return createMissionResult({
			...told,
			state,
			executionOutcome,
			failures: failure ? [failure] : []
		});
	}
	const blame = ofLoop.reason === "cap" ? missionWasm.call("builderFailure", story) : void 0;
	if (blame === void 0) return createMissionResult(told);
	const failed = missionResultFromGate(ofLoop, context);
	const { state, verification, completionDecision } = told.proof?.state === "PARTIAL" && story.rounds.some((it) => it.changed?.length) ? told : failed;
	const proof = state === told.proof?.state ? told.proof : void 0;
	return createMissionResult({
		...told,
		state,
		verification,
		completionDecision,
		proof,
		failures: [blame, ...told.failures]
	});
}
// js/cli/run/run.ts
function warnOfGaps({ protect, verify }) {
	if (protect.length === 0 && !verify) complain("nothing stops the builder from editing the tests; add --verify, or name them with --protect");
	for (const path of protect.filter((it) => !existsSync(it) && !/[*?[{]/.test(it))) complain(`--protect ${path} does not exist, and must stay absent`);
}
async function run(args) {
	requirePosix();
	const options = readRunOptions(args);
	const journal = new Journal(options);
	const given = options.gate === void 0 || journal.entries.checks ? [] : parseFile(options.gate, parseGateFile);
	const [log, signal] = [openLogToAppend(options.log), stopOnSignals()];
	warnOfGaps(options);
	const run = new Run(options, journal, log, signal);
	await run.prepare().catch((error) => signal.aborted ? void 0 : Promise.reject(error));
	const ofLoop = await unlessAborted(signal, () => void 0).then(() => run.loop(given)).catch((error) => error);
	run.agents.killStrays();
	showStatus("");
	const result = resultOf({
		ofLoop,
		ofBuilder: run.agents.builderOutcome,
		reasonToGiveUp: run.reasonToGiveUp
	}, journal.entries);
	if (result.executionOutcome === "COMPLETED" || journal.entries.checkpoint === void 0) journal.close();
	else complain("to go on from here, run the same command with --resume");
	if (options.json) console.log(printableJson(result));
	else showMission(result);
	log(result);
	return result.success || result.state === "PARTIAL" && options.verify?.settings.failOn === "failed" ? 0 : 1;
}
// js/cli/verify/github.ts
const MAX_ANNOTATIONS = 10;
const MAX_LISTED_FILES = 20;
function ticks(text, least) {
	return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
function code(text) {
	return `${ticks(text, 1)} ${printable(text)} ${ticks(text, 1)}`;
}
function prose(text) {
	return /^[\w ,:;.()'-]*$/.test(text) && !/www\.|__/.test(text) ? text : code(text);
}
function block(text, indent) {
	if (text === void 0) return [];
	return [
		"",
		...[
			`${ticks(text, 3)}text`,
			...printableLines(text).split("\n"),
			ticks(text, 3)
		].map((it) => indent + it),
		""
	];
}
function outcomesOf({ a, b, c, d }) {
	const cell = (outcomes) => [...new Set(outcomes)].join("/");
	return Object.entries({
		base: a,
		"new tests on old source": b,
		head: c,
		"old tests on new source": d
	}).flatMap(([tree, outcomes]) => outcomes.length > 0 ? [`${tree}: ${cell(outcomes)}`] : []).join(", ");
}
function linesOf({ title, tests, hasMore, text, advice }) {
	return [
		"",
		`### ${prose(title)}`,
		"",
		...tests.flatMap((it) => [`- ${code(it.test.id)} (${[outcomesOf(it.test), ...it.note ? [prose(it.note)] : []].join("; ")})`, ...block(it.text, "  ")]),
		...hasMore ? ["- and more"] : [],
		...block(text, ""),
		...advice ? ["", advice] : []
	];
}
function footerOf({ split, command, base, head, counts }) {
	const sides = Object.entries({
		"Test side": split.tests,
		"Source side": split.source,
		"Both sides": split.both
	});
	const listed = (paths) => paths.slice(0, MAX_LISTED_FILES).map(code).join(", ") + (paths.length > MAX_LISTED_FILES ? ", and more" : "");
	return [
		"",
		"### What was compared",
		"",
		`- ${code(base.slice(0, 12))} to ${code(head.slice(0, 12))}, with ${code(command)}: ${counts.ran} ran, ${counts.skipped} skipped`,
		...sides.flatMap(([side, paths]) => paths.length > 0 ? [`- ${side}: ${listed(paths)}`] : [])
	];
}
function markdownOf({ state, verification, proof }) {
	const lines = [
		`## ${state}: ${prose(verification.summary ?? "")}`,
		...sectionsOf(proof).flatMap(linesOf),
		...footerOf(proof)
	];
	return lines.filter((line, index) => line !== "" || lines[index - 1] !== "").join("\n");
}
function annotationsOf({ reasons, tests, state }) {
	const data = (text) => printableLines(text).replace(/[%\r\n]/g, encodeURIComponent);
	const property = (text) => data(text).replace(/[:,]/g, encodeURIComponent);
	return reasons.flatMap((reason) => {
		const own = reason.code === "unproven" ? [] : tests.filter((test) => reason.tests.includes(test.id));
		return (own.length > 0 ? own : [void 0]).map((test) => {
			const place = {
				title: reason.message,
				file: test?.file,
				line: test?.line
			};
			const properties = Object.entries(place).flatMap(([key, it]) => it === void 0 ? [] : [`${key}=${property(String(it))}`]);
			const message = [
				test?.id,
				test?.text ?? reason.text,
				reason.advice
			].filter(Boolean).join("\n");
			return `::${state === "FAILED" ? "error" : "warning"} ${properties.join(",")}::${data(message)}`;
		});
	}).slice(0, MAX_ANNOTATIONS);
}
// js/cli/verify/verify.ts
async function verify(args) {
	const { checkout, settings, format, annotates, log } = readVerifyOptions(args);
	const append = openLogToAppend(log);
	const report = (result, text) => {
		console.log(format === "json" ? printableJson(result) : text);
		append(result);
	};
	const [signal, startedAtMs] = [stopOnSignals(), Date.now()];
	try {
		const { result, failOn } = await withCheckout(checkout, (host) => verifyThrough(host, {
			...settings,
			signal,
			onEvent: showRun
		}));
		console.error("");
		if (annotates) for (const annotation of annotationsOf(result.proof)) console.error(annotation);
		report(result, format === "markdown" ? markdownOf(result) : textOf(result));
		return result.success || result.state === "PARTIAL" && failOn === "failed" ? 0 : 1;
	} catch (error) {
		showStatus("");
		if (!signal.aborted) throw error;
		const context = {
			missionId: randomUUID(),
			startedAtMs,
			finishedAtMs: Math.max(startedAtMs, Date.now()),
			executorId: EXECUTOR_ID
		};
		const message = "it was stopped before it had a verdict";
		report(missionResultFromGate({
			code: "aborted",
			message
		}, context), `${paintState("CANCELLED")}: ${message}`);
		return 1;
	}
}
// js/cli/main.ts
const COMMANDS = /* @__PURE__ */ new Map([
	["verify", {
		help: VERIFY_HELP,
		run: verify
	}],
	["init", {
		help: INIT_HELP,
		run: init
	}],
	["hook", {
		help: HOOK_HELP,
		run: hook
	}],
	["give-up", {
		help: GIVE_UP_HELP,
		run: giveUp
	}],
	["audit", {
		help: AUDIT_HELP,
		run: audit
	}],
	["dashboard", {
		help: DASHBOARD_HELP,
		run: dashboard
	}],
	["run", {
		help: RUN_HELP,
		run
	}]
]);
function help(command) {
	return command?.help ?? [...Array.from(COMMANDS.values(), (it) => it.help), "gatewright --help | --version"].join("\n\n");
}
function version() {
	return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}
async function runCommand(args) {
	const [name = "", ...rest] = args;
	const command = COMMANDS.get(name);
	const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
	if (own.includes("--help") || own.includes("-h")) console.log(help(command));
	else if (own.includes("--version")) console.log(version());
	else if (command) return command.run(rest);
	else throw argumentError(`${name ? `there is no command called ${describe(name)}` : "name a command"}; see --help`);
	return 0;
}
async function main() {
	process.stdout.on("error", (error) => {
		if (error.code === "EPIPE") return;
		complain(error.message);
		process.exit(2);
	});
	process.stderr.on("error", () => {});
	process.exitCode = await runCommand(process.argv.slice(2)).catch((error) => {
		complain(String(error.code).startsWith("ERR_PARSE_ARGS") ? messageOf(error).replaceAll("\n", " ") : messageOf(error));
		return 2;
	});
}
// target/entries/cli.js
await needing(main, {
	approval,
	audit: audit$1,
	gate,
	mission,
	screen,
	verify: verify$1
})();
