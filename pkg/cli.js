#!/usr/bin/env node
import { createReadStream, readFileSync } from "node:fs";
import { argumentError, auditLog, codedError, describe, messageOf, readVocabulary } from "./chunks/core.js";
import { parseArgs } from "node:util";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
// src/js/cli/files.ts
const READ_BYTES = 262144;
function openLog(file) {
	if (file === "-") return process.stdin;
	const stream = createReadStream(file, { highWaterMark: READ_BYTES });
	return /\.gz$/i.test(file) ? pipeline(stream, createGunzip({ chunkSize: READ_BYTES }), () => {}) : stream;
}
/** Reads a UTF-8 file, with or without a byte-order mark, and parses it. */
function parseFile(file, parse) {
	try {
		return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
	} catch (cause) {
		throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
	}
}
// src/js/cli/terminal.ts
const COLOURS = {
	red: 31,
	green: 32,
	yellow: 33,
	dim: 2
};
/** Escapes whatever could move the cursor, restyle the screen or reorder the line. */
function printable(text) {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (it) => {
		const hex = (it.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
		return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
	});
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
// src/js/cli/audit.ts
const AUDIT_HELP = `gatewright audit [options] FILE...
  Screens every record of each log. - is standard input, and a .gz file is decompressed.
  --json              print each file's report as one line of JSON
  --at PATH           look for records at this member, such as payload.outcome (default: gate)
  --vocabulary FILE   a JSON file with the deployment's own words
  --max-findings N    list at most this many findings for each file (default: 1000)
  Exits 0 if all is clean, 1 for defects or malformed lines, and 2 if it could not run or found no record.`;
const STATUS_INTERVAL_MS = 100;
async function auditFile(file, options) {
	let shownAt = 0;
	const onProgress = ({ bytes, records }) => {
		if (Date.now() - shownAt < STATUS_INTERVAL_MS) return;
		shownAt = Date.now();
		showStatus(`${Math.round(bytes / 1e6)} MB, ${counted(records, "record")}: ${file}`);
	};
	try {
		return await auditLog(openLog(file), {
			...options,
			onProgress
		});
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
			at: { type: "string" },
			vocabulary: { type: "string" },
			"max-findings": { type: "string" }
		}
	});
	if (files.length === 0) throw argumentError("audit needs a FILE, or - for standard input");
	const options = {
		at: values.at,
		maxFindings: Number(values["max-findings"] ?? 1e3)
	};
	if (values.vocabulary !== void 0) options.vocabulary = parseFile(values.vocabulary, (text) => readVocabulary(JSON.parse(text), "vocabulary"));
	let [records, findings, failures] = [
		0,
		0,
		0
	];
	for (const file of files) try {
		const report = await auditFile(file, options);
		if (values.json) console.log(printableJson({
			file,
			...report
		}));
		else printReport(file, report);
		if (report.records === 0) complain(`${file}: ${whyNoRecord(report)}`);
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
// src/js/cli/main.ts
const COMMANDS = /* @__PURE__ */ new Map([["audit", {
	help: AUDIT_HELP,
	run: audit
}]]);
function help(command) {
	return command?.help ?? [...Array.from(COMMANDS.values(), (it) => it.help), "gatewright --help | --version"].join("\n\n");
}
function version() {
	return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}
async function main(args) {
	const [name = "", ...rest] = args;
	const command = COMMANDS.get(name);
	const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
	if (own.includes("--help") || own.includes("-h")) console.log(help(command));
	else if (own.includes("--version")) console.log(version());
	else if (command) return command.run(rest);
	else throw argumentError(`${name ? `there is no command called ${describe(name)}` : "name a command"}; see --help`);
	return 0;
}
process.stdout.on("error", (error) => {
	if (error.code === "EPIPE") return;
	complain(error.message);
	process.exit(2);
});
process.exitCode = await main(process.argv.slice(2)).catch((error) => {
	complain(messageOf(error));
	return 2;
});
