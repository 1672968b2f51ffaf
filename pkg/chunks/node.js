import { RuleSet, codedError, messageOf, optional, pathsIn, readAsked, rulesWasm, runGateWith, runGatedFusionWith, settings, text } from "./core.js";
import { createShellExec, fingerprintFiles } from "./host.js";
import { readFileSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { homedir } from "node:os";
// js/node/links.ts
const [UNKNOWN, MANY, ONE] = [
	"",
	"",
	""
];
const MOST_ENTRIES = 2e4;
const MOST_TARGETS = 100;
const MOST_LINKS = 40;
const LONGEST_PATH = 32768;
function unlessMissing(read) {
	try {
		return read();
	} catch {
		return;
	}
}
function realPathOf(path, hops = 0) {
	const missing = [];
	for (let at = path; hops < MOST_LINKS && at !== dirname(at); at = dirname(at)) {
		const real = unlessMissing(() => realpathSync.native(at));
		if (real !== void 0) return missing.includes("..") ? realPathOf(join(real, ...missing), hops + 1) : join(real, ...missing);
		const target = unlessMissing(() => readlinkSync(at));
		if (target !== void 0) return realPathOf([target.startsWith("/") ? target : `${dirname(at)}/${target}`, ...missing].join("/"), hops + 1);
		missing.unshift(basename(at));
	}
	return resolve(path);
}
const hasWildcard = (text) => text.includes(MANY) || text.includes(ONE);
function mayFit(part, name) {
	const pieces = part.replaceAll(ONE, MANY).split(MANY);
	return !(name.startsWith(".") && !part.startsWith(".")) && name.startsWith(pieces[0] ?? "") && name.endsWith(pieces.at(-1) ?? "");
}
function matchesOf(path) {
	const [top = "", ...parts] = path.split("/");
	let [found, entries] = [[top], 0];
	for (const part of parts) found = found.flatMap((folder) => {
		if (!hasWildcard(part)) return `${folder}/${part}`;
		const all = entries > MOST_ENTRIES ? [] : unlessMissing(() => readdirSync(`${folder}/`)) ?? [];
		entries += all.length;
		return all.filter((name) => mayFit(part, name)).map((name) => `${folder}/${name}`);
	});
	return entries > MOST_ENTRIES ? void 0 : found;
}
function lookUp(path) {
	if (path.length > LONGEST_PATH) return {};
	const own = realPathOf(path);
	const matches = hasWildcard(path) ? matchesOf(path) : [];
	const linked = matches?.flatMap((path) => [realPathOf(path)].filter((real) => real !== resolve(path)));
	const others = linked && linked.length <= MOST_TARGETS ? linked : [`/${UNKNOWN}`];
	const isListed = hasWildcard(path) && !path.includes(UNKNOWN) && matches && matches.length <= MOST_TARGETS;
	return {
		...(others.length > 0 || own !== resolve(path)) && { links: [.../* @__PURE__ */ new Set([own, ...others])] },
		...isListed && { matches }
	};
}
// js/node/text-file.ts
function parseFile(file, parse) {
	try {
		return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
	} catch (cause) {
		throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
	}
}
// js/node/rules.ts
const MOST_LISTED_LENGTH = 16384;
function placeOf({ args }, folders) {
	const [root, cwd, home] = [
		folders.root,
		folders.cwd,
		homedir()
	].map((it) => realPathOf(resolve(it)));
	const place = {
		root,
		cwd,
		home
	};
	const [links, matches] = [{}, {}];
	let room = MOST_LISTED_LENGTH;
	for (const path of pathsIn(args, place)) {
		const found = lookUp(process.platform === "win32" ? path.replace(/^\/(?=\w:)/, "") : path);
		if (found.links) links[path] = found.links;
		if (!found.matches) continue;
		const key = found.matches.length > 0 ? path : rulesWasm.call("keyOfUnmatched", path);
		room -= JSON.stringify([key, found.matches]).length;
		if (room > 0) matches[key] = found.matches;
	}
	const unlessEmpty = (it) => Object.keys(it).length > 0 ? it : void 0;
	return {
		...place,
		links: unlessEmpty(links),
		matches: unlessEmpty(matches)
	};
}
function readRules(file) {
	return {
		rules: parseFile(file, (json) => new RuleSet(json)),
		root: dirname(resolve(file))
	};
}
function loadRulesPolicy(file, options = {}) {
	const { cwd = process.cwd() } = settings(options, "options", { cwd: optional(text) });
	const { rules, root } = readRules(text(file, "file"));
	return (call) => {
		const asked = readAsked(call);
		return rules.ruleOn(asked, placeOf(asked, {
			root,
			cwd
		})).answer;
	};
}
// js/node/index.ts
function runGate(checks, purpose, options) {
	return runGateWith(createShellExec(), checks, purpose, options);
}
function runGatedFusion(options) {
	return runGatedFusionWith({
		exec: createShellExec(),
		fingerprint: fingerprintFiles
	}, options);
}
export { loadRulesPolicy, parseFile, placeOf, readRules, runGate, runGatedFusion };
