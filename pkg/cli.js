#!/usr/bin/env node
import { accessSync, appendFileSync, closeSync, constants, createReadStream, existsSync, openSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { DEFAULT_PROTECT_IGNORE, MAX_REPLY_BYTES, argumentError, auditLog, classifyExecutorOutcome, codedError, createMissionResult, describe, draftGate, gateListing, memberPath, messageOf, missionResultFromGate, needing, parseGateFile, plainPath, readVocabulary, unlessAborted, verbatimFailures, wrongArgument } from "./chunks/core.js";
import { parseArgs } from "node:util";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { once } from "node:events";
import { createServer } from "node:http";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { pipeline as pipeline$1 } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { randomUUID } from "node:crypto";
import { createShellExec, findShell, runGatedFusion, runProcess } from "./chunks/node.js";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline/promises";
import approval from "./wasm/approval.inline.js";
import audit$1 from "./wasm/audit.inline.js";
import gate from "./wasm/gate.inline.js";
import mission from "./wasm/mission.inline.js";
import screen from "./wasm/screen.inline.js";
// js/cli/files.ts
const READ_BYTES = 262144;
/** Every chunk is the same buffer. A stream's spent buffers would pile up by the tens of megabytes. */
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
/** Reads a UTF-8 file, with or without a byte-order mark, and parses it. */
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
// js/cli/terminal.ts
const COLOURS = {
	red: 31,
	green: 32,
	yellow: 33
};
/** Escapes whatever could move the cursor, restyle the screen or reorder the line. */
function printable(text) {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (it) => {
		const hex = (it.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
		return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
	});
}
/** As `printable`, but lines and tabs stay. */
function printableLines(text) {
	return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}
/** JSON that is safe to print, and parses to the same value. */
function printableJson(value) {
	return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, printable);
}
function paint(stream, colour, text) {
	return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
}
function complain(message) {
	console.error(`gatewright: ${printable(message)}`);
}
/** Replaces the terminal's status line. Empty text clears it. */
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
/** A file that breaks off, as a cut-off .gz does, still has a report on what came before. */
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
/** Any other name is a web site that has pointed its DNS here to read the log. A tunnel may change the port. */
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
// js/cli/run/options.ts
const RUN_HELP = `gatewright run (--gate FILE | --validator COMMAND) [options] -- BUILDER...
  Runs the gate, which must be red, and then the builder and the gate in turn until it is green.
  The builder gets the task, the gate and any failures on standard input.
  --gate FILE               a JSON array of { name, command, expectExit? }
  --validator COMMAND       a model that designs and repairs the gate: a prompt in, a reply out
  --task TEXT               what the builder is to do
  --protect PATH            a file or folder that the builder must not change; may be repeated
  --protect-ignore PATTERN  what may change there all the same, besides test caches; may be repeated
  --pass-env NAME           a variable that the checks get although it holds a secret; may be repeated
  --max-rounds N            how many tries the builder gets (default: 3)
  --timeout TIME            for each check: seconds, or such as 500ms, 5m or 1h (default: 60)
  --builder-timeout TIME    for each run of the builder or validator (default: 1h)
  --yes                     run checks that a model wrote without asking
  --json                    print the mission result as JSON
  --log FILE                append every run and the result as JSON Lines
  Exits 0 only if the mission SUCCEEDED, 1 if it did not, and 2 if it could not start.`;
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
			timeout: {
				type: "string",
				default: "60"
			},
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
	if (values.gate.length + values.validator.length !== 1) throw argumentError("run needs either --gate or --validator, and only one");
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
		protect: values.protect.map((path) => plainPath(path, "--protect")),
		passedVariables: Object.fromEntries(values["pass-env"].map(passedVariable)),
		protectIgnore: values["protect-ignore"],
		maxRounds: wholeNumber(values["max-rounds"], "--max-rounds", 1),
		timeoutMs: milliseconds(values.timeout, "--timeout"),
		builderTimeoutMs: milliseconds(values["builder-timeout"], "--builder-timeout")
	};
}
// js/cli/run/agents.ts
function relay(text) {
	process.stderr.write(printableLines(text));
}
/** An open file with no name. Node's own pipes are sockets, which a program can't open as /dev/stdin. */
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
	/** Inherited by everything that this run starts, even what leaves its process group. */
	marker = { GATEWRIGHT_RUN: randomUUID() };
	/** How the builder's last run ended. */
	builderOutcome;
	#timeoutMs;
	#signal;
	constructor(timeoutMs, signal) {
		this.#timeoutMs = timeoutMs;
		this.#signal = signal;
	}
	async #run([program, ...args], input, onStdout) {
		const env = {
			...process.env,
			...this.marker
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
				onStdout,
				onStderr: relay
			});
		} finally {
			closeSync(stdin);
			this.killStrays();
		}
	}
	/** Its exit code decides nothing: only the gate does. It throws if it can't start or overruns. */
	async build(command, prompt) {
		this.builderOutcome = await this.#run(command, prompt, relay).catch((error) => {
			if (error.code === "aborted") throw error;
			return {
				exitCode: null,
				launchError: error.message
			};
		});
		const { launchError, timedOut } = this.builderOutcome;
		if (launchError !== void 0 || timedOut) throw codedError("callback_failed", "the builder did not finish");
	}
	validator(command) {
		return async ({ system, prompt }) => {
			let reply = "";
			const { exitCode, timedOut, signal } = await this.#run([
				findShell(),
				"-c",
				command
			], `${system}\n\n${prompt}\n`, (text) => {
				if (reply.length <= MAX_REPLY_BYTES) reply += text;
			});
			if (exitCode === 0) return reply;
			throw codedError("callback_failed", `the validator ${timedOut ? "timed out" : `ended with ${signal ?? `exit code ${exitCode}`}`}`);
		};
	}
	/** Coding agents start their tools in process groups of their own. Only Linux has a way to find those. */
	killStrays() {
		if (process.platform !== "linux") return;
		for (const pid of readdirSync("/proc").map(Number).filter(Number.isInteger)) try {
			if (readFileSync(`/proc/${pid}/environ`).includes(`GATEWRIGHT_RUN=${this.marker.GATEWRIGHT_RUN}`)) process.kill(pid, "SIGKILL");
		} catch {}
	}
};
// js/cli/run/display.ts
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
/** A listener that shows each check as it runs. */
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
/** Shows checks that a model wrote, and asks whether they may run. */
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
function showMission({ state, verification, failures }) {
	const colour = state === "SUCCEEDED" ? "green" : state === "PARTIAL" ? "yellow" : "red";
	console.log(`${paint(process.stdout, colour, state)}: ${printableLines(failures[0]?.message ?? verification.summary ?? "")}`);
}
// js/cli/run/prompts.ts
function paragraphs(...parts) {
	return `${parts.filter(Boolean).join("\n\n")}\n`;
}
function builderPrompt(task, checks, protect, failures = "") {
	return paragraphs(task || "Change the project in this folder so that every check below passes.", gateListing(checks), protect.length > 0 && `These paths are protected, and any change to them fails the gate: ${protect.join(", ")}`, failures !== "" && `Your last attempt failed:\n\n${failures}`);
}
function repairTask(task, defective) {
	return paragraphs(task, `The task already has this gate:\n${JSON.stringify(defective.results.map(({ check }) => check))}`, verbatimFailures(defective), "Reply with the whole gate again. Replace each check that ended with exit 127 by one that tests the same requirement with a program that is installed. Keep every other check exactly as it is.");
}
// js/cli/run/run.ts
const STOP_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGQUIT"
];
function logTo(file, record) {
	if (file !== void 0) appendFileSync(file, `${JSON.stringify(record)}\n`);
}
function warnOfGaps({ protect }) {
	if (protect.length === 0) complain("nothing stops the builder from editing the tests; name them with --protect");
	for (const path of protect.filter((it) => !existsSync(it))) complain(`--protect ${path} does not exist, and must stay absent`);
}
async function loop(options, given, agents, signal) {
	const { task, log } = options;
	const validator = options.validator === void 0 ? void 0 : agents.validator(options.validator);
	let checks = given ?? [];
	const approveGate = async (proposed) => {
		checks = proposed;
		return askConsent(proposed, options.yes, signal);
	};
	if (validator && !await unlessAborted(signal, async () => approveGate(await draftGate(validator, task)))) throw codedError("consent_refused", "the gate was not approved");
	const protect = [...options.protect, ...options.gate !== void 0 && statSync(options.gate).isFile() ? [relative(".", options.gate)] : []];
	const show = showProgress();
	return runGatedFusion({
		checks,
		cwd: process.cwd(),
		exec: createShellExec({ env: {
			...options.passedVariables,
			...agents.marker
		} }),
		signal,
		maxRounds: options.maxRounds,
		timeoutMs: options.timeoutMs,
		protect,
		protectIgnore: [
			...DEFAULT_PROTECT_IGNORE,
			...options.protectIgnore,
			...log ? [`./${relative(".", log)}`] : []
		],
		initialWork: builderPrompt(task, checks, protect),
		repairWork: (failures) => builderPrompt(task, checks, protect, failures),
		applyWork: (prompt) => {
			console.error("Builder");
			return agents.build(options.builder, prompt);
		},
		repairGate: validator && ((defective) => draftGate(validator, repairTask(task, defective))),
		approveGate,
		onEvent: (event) => {
			show(event);
			if (event.type === "run_finished") logTo(log, event.run);
		}
	});
}
/** Adds what the builder's process did. That changes the state only if it overran or never started. */
function withBuilder(result, executorId, outcome) {
	const { exitCode: processExitCode, ...facts } = outcome ?? {};
	const diagnosed = {
		...result,
		executorDiagnostics: {
			executorId,
			processExitCode,
			...facts
		}
	};
	if (outcome === void 0 || !(outcome.timedOut || outcome.launchError)) return createMissionResult(diagnosed);
	const { state, executionOutcome, failure } = classifyExecutorOutcome(outcome);
	return createMissionResult({
		...diagnosed,
		state,
		executionOutcome,
		failures: failure ? [failure] : []
	});
}
async function run(args) {
	const options = readRunOptions(args);
	const given = options.gate === void 0 ? void 0 : parseFile(options.gate, parseGateFile);
	if (options.log !== void 0) appendFileSync(options.log, "");
	warnOfGaps(options);
	const controller = new AbortController();
	for (const name of STOP_SIGNALS) process.on(name, () => controller.abort());
	const agents = new Agents(options.builderTimeoutMs, controller.signal);
	const startedAtMs = Date.now();
	const ending = await loop(options, given, agents, controller.signal).catch((error) => error);
	agents.killStrays();
	showStatus("");
	const context = {
		missionId: randomUUID(),
		startedAtMs,
		finishedAtMs: Math.max(startedAtMs, Date.now())
	};
	const result = withBuilder(missionResultFromGate(ending, context), options.builder[0], agents.builderOutcome);
	if (options.json) console.log(printableJson(result));
	else showMission(result);
	logTo(options.log, result);
	return result.success ? 0 : 1;
}
// js/cli/main.ts
const COMMANDS = /* @__PURE__ */ new Map([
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
	screen
})();
