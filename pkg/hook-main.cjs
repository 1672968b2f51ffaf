"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_os = require("node:os");
let node_vm = require("node:vm");
let node_timers_promises = require("node:timers/promises");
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
// js/wasm/base64.ts
function bytesOf$1(base64) {
	const binary = atob(base64);
	const bytes = new Uint8Array(binary.length);
	for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
	return bytes;
}
// js/wasm/sources.ts
const sources = {};
function needing(exported, modules) {
	Object.assign(sources, modules);
	return exported;
}
function compile(name) {
	const given = sources[name];
	const source = typeof given === "function" ? given() : given;
	if (source === void 0) throw new Error("the package was not imported through one of its entries");
	if (typeof source !== "string" && !ArrayBuffer.isView(source)) return source;
	sources[name] = new WebAssembly.Module(typeof source === "string" ? bytesOf$1(source) : source);
	return sources[name];
}
// js/random.ts
function randomHex(bytes) {
	const drawn = typeof crypto === "undefined" ? Uint8Array.from({ length: bytes }, () => Math.random() * 256) : crypto.getRandomValues(new Uint8Array(bytes));
	return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
function randomUuid() {
	return randomHex(16).replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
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
// js/node/paths.ts
function foldersAbove(path) {
	const parent = (0, node_path.dirname)(path);
	return parent === path ? [] : [parent, ...foldersAbove(parent)];
}
function checkoutAround(folder) {
	for (let at = folder; at !== (0, node_path.dirname)(at); at = (0, node_path.dirname)(at)) if ((0, node_fs.existsSync)((0, node_path.join)(at, ".git"))) return at;
	return folder;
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
function text$1(value, name) {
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
function wholeNumberFrom(least) {
	return (value, name) => number(value, name, `a whole number from ${least} up`, (it) => Number.isSafeInteger(it) && it >= least);
}
function instant(value, name) {
	return number(value, name, "a finite number from 0 up", (it) => Number.isFinite(it) && it >= 0);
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
function abortSignal(value, name) {
	if (reading(name, () => isObject(value) && typeof value.aborted === "boolean" && typeof value.addEventListener === "function")) return value;
	throw wrongArgument(name, "an AbortSignal", value);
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
// js/cli/hooks/agents.ts
const NAMES = [
	"claude",
	"codex",
	"gemini",
	"copilot",
	"cursor"
];
const GROUPED = {
	startEvent: "SessionStart",
	stopEvent: "Stop",
	hasGroups: true,
	unitMs: 1e3,
	defaultTimeoutMs: 6e5,
	keys: {
		command: "command",
		timeout: "timeout"
	}
};
const FLAT = {
	...GROUPED,
	startEvent: "sessionStart",
	hasGroups: false,
	defaultTimeoutMs: 3e4
};
const AGENTS = {
	claude: {
		...GROUPED,
		file: ".claude/settings.json",
		toolEvents: {
			before: "PreToolUse",
			after: ["PostToolUse", "PostToolUseFailure"],
			end: "SessionEnd"
		},
		note: "They apply from Claude Code's next conversation."
	},
	codex: {
		...GROUPED,
		file: ".codex/hooks.json",
		toolEvents: {
			before: "PreToolUse",
			after: ["PostToolUse"],
			end: "SessionEnd"
		},
		note: "Codex runs them only once you have trusted the project, and the hooks with /hooks."
	},
	gemini: {
		...GROUPED,
		file: ".gemini/settings.json",
		stopEvent: "AfterAgent",
		unitMs: 1,
		defaultTimeoutMs: 6e4,
		toolEvents: {
			before: "BeforeTool",
			after: ["AfterTool"],
			end: "SessionEnd"
		},
		note: "Gemini CLI runs them only if you have trusted this folder and start it here. In a subfolder it runs no hook, so nothing is verified or gated."
	},
	copilot: {
		...FLAT,
		file: ".github/hooks/gatewright.json",
		stopEvent: "agentStop",
		keys: {
			command: "bash",
			timeout: "timeoutSec"
		},
		toolEvents: {
			before: "preToolUse",
			after: ["postToolUse", "postToolUseFailure"],
			end: "sessionEnd"
		},
		note: "Copilot CLI runs them only in a folder that you have trusted."
	},
	cursor: {
		...FLAT,
		file: ".cursor/hooks.json",
		stopEvent: "stop",
		note: "Cursor runs them only if you have trusted this folder and open it, and not a subfolder."
	}
};
const CLAUDES_LOCAL_FILE = ".claude/settings.local.json";
function readAgent(given, flag) {
	const name = oneOf(NAMES)(given, flag);
	return {
		name,
		...AGENTS[name]
	};
}
function callerOf(named, event) {
	if (named.name !== "claude" || !isObject(event)) return named;
	if ("cursor_version" in event) return readAgent("cursor", "");
	return process.env.COPILOT_PROJECT_DIR && "timestamp" in event ? readAgent("copilot", "") : named;
}
// js/waiting.ts
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function isThenable(value) {
	return typeof value?.then === "function";
}
function after(delayMs, action) {
	let timer;
	const wait = (left) => {
		const fire = () => {
			timer = void 0;
			if (left > LONGEST_TIMER_MS) wait(left - LONGEST_TIMER_MS);
			else action();
		};
		timer = setTimeout(fire, Math.min(left, LONGEST_TIMER_MS));
	};
	if (delayMs !== 1e400) wait(delayMs);
	return () => {
		if (timer !== void 0) clearTimeout(timer);
		timer = void 0;
	};
}
function pause(delayMs = 0) {
	return new Promise((resume) => setTimeout(resume, delayMs));
}
const abortActions = /* @__PURE__ */ new WeakMap();
function onAbort(signal, action) {
	if (signal?.aborted) action();
	if (signal === void 0 || signal.aborted) return () => {};
	const actions = abortActions.get(signal) ?? /* @__PURE__ */ new Set();
	if (!abortActions.has(signal)) {
		abortActions.set(signal, actions);
		signal.addEventListener("abort", () => {
			for (const each of actions) each();
		});
	}
	actions.add(action);
	return () => actions.delete(action);
}
function abortedError(signal) {
	return codedError("aborted", "the signal was aborted", { cause: signal?.reason });
}
async function unlessAborted(signal, work) {
	if (signal?.aborted) throw abortedError(signal);
	let forget = () => {};
	try {
		return await new Promise((resolve, reject) => {
			forget = onAbort(signal, () => reject(abortedError(signal)));
			Promise.resolve(work()).then(resolve, reject);
		});
	} finally {
		forget();
	}
}
function inTurn(lastTurns, key, work) {
	const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work, work);
	lastTurns.set(key, turn);
	return turn;
}
function callbackFailure(name, cause) {
	return codedError("callback_failed", `${name} failed: ${messageOf(cause)}`, { cause });
}
function callHost(name, signal, call) {
	const attempt = async () => {
		try {
			return await call();
		} catch (cause) {
			throw callbackFailure(name, cause);
		}
	};
	return signal === void 0 ? attempt() : unlessAborted(signal, attempt);
}
// js/node/process.ts
function requirePosix() {
	if (process.platform !== "win32") return;
	throw codedError("unsupported_platform", "running checks and tests needs a POSIX shell and process groups, which Windows lacks: use WSL, or pass your own exec. The screens, the approval gate, audit and the dashboard work here");
}
// js/node/state.ts
let standIn;
const stateHome = () => standIn ?? (0, node_path.join)(process.env.XDG_STATE_HOME || (0, node_path.join)((0, node_os.homedir)(), ".local/state"), "gatewright");
function privateFolder(name = "gatewright") {
	requirePosix();
	const uid = process.getuid?.();
	const folder = (0, node_path.join)((0, node_fs.realpathSync)((0, node_os.tmpdir)()), `${name}-${uid}`);
	(0, node_fs.mkdirSync)(folder, {
		recursive: true,
		mode: 448
	});
	const found = (0, node_fs.lstatSync)(folder);
	if (found.isDirectory() && found.uid === uid && (found.mode & 63) === 0) return folder;
	throw codedError("unsafe_folder", `${folder} is open to other users; remove it, or set TMPDIR to another folder`);
}
function keepStateInTemporaryFolder() {
	standIn = privateFolder("gatewright-state");
}
// js/cli/hooks/reach.ts
function keepStateInReach(caller) {
	if (caller.name !== "copilot") return;
	const settings = (0, node_path.join)(process.env.COPILOT_HOME || (0, node_path.join)((0, node_os.homedir)(), ".copilot"), "config.json");
	if (!(0, node_fs.existsSync)(settings)) keepStateInTemporaryFolder();
}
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
// js/node/text-file.ts
function parseFile(file, parse) {
	try {
		return parse(new TextDecoder("utf-8", { fatal: true }).decode((0, node_fs.readFileSync)(file)));
	} catch (cause) {
		throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
	}
}
// js/cli/hooks/settings.ts
function parseSettings(text) {
	try {
		return JSON.parse(text) ?? {};
	} catch {
		return parseWithComments(text);
	}
}
function parseWithComments(text) {
	const errors = [];
	const settings = parse(text, errors, {
		allowTrailingComma: true,
		allowEmptyContent: true
	}) ?? {};
	const [first] = errors;
	if (first === void 0) return settings;
	throw argumentError(`line ${text.slice(0, first.offset).split("\n").length} is not JSON: ${printParseErrorCode(first.error)}`);
}
function eventsIn(text) {
	const settings = parseSettings(text);
	const events = isObject(settings) ? settings.hooks ?? {} : void 0;
	if (isObject(events)) return events;
	throw argumentError("it must hold an object, and its \"hooks\" must be one too");
}
function jobOf(command, agent) {
	const rest = new RegExp(`(?:gatewright\\S*|/pkg/cli\\.js'?)(?: hook|-hook) ${agent.name}\\b(.*)`).exec(command)?.[1];
	if (rest === void 0) return void 0;
	return / --(rules|gate)\b/.test(rest) ? "tools" : "stop";
}
function findOurs(text, agent, job, event) {
	const events = eventsIn(text);
	const entries = events[event] ?? [];
	if (!Array.isArray(entries)) throw argumentError(`its hooks.${event} must be an array`);
	for (const [place, entry] of entries.entries()) {
		const hooks = !agent.hasGroups ? [entry] : Array.isArray(entry?.hooks) ? entry.hooks : [];
		const index = hooks.findIndex((it) => jobOf(String(it?.[agent.keys.command]), agent) === job);
		if (index < 0) continue;
		const path = [
			"hooks",
			event,
			place,
			...agent.hasGroups ? ["hooks", index] : []
		];
		const depth = hooks.length > 1 ? 5 : entries.length > 1 ? 3 : Object.keys(events).length > 1 ? 2 : 1;
		return {
			hook: hooks[index],
			path,
			holder: path.slice(0, depth)
		};
	}
}
function findHook(agent, job, cwd) {
	const event = job === "stop" ? agent.stopEvent : agent.toolEvents?.before;
	if (event === void 0) return void 0;
	for (const folder of [cwd, ...foldersAbove(cwd)]) {
		const file = (0, node_path.join)(folder, agent.file);
		const found = (0, node_fs.existsSync)(file) ? parseFile(file, (text) => findOurs(text, agent, job, event)) : void 0;
		const timeout = found?.hook[agent.keys.timeout];
		if (found) return {
			folder,
			timeoutMs: typeof timeout === "number" && timeout > 0 ? timeout * agent.unitMs : agent.defaultTimeoutMs
		};
		if ((0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) break;
	}
}
// js/generated/constants.ts
const SETTLEMENT_KINDS = /* @__PURE__ */ Object.freeze([
	"human_allowed",
	"human_refused",
	"approval_window_expired",
	"denial_limit_window_expired",
	"park_sla_expired",
	"no_approver",
	"approver_unavailable",
	"approver_error",
	"approver_contract",
	"presentation_failed",
	"blanket_allow_refused",
	"policy_allowed",
	"policy_refused",
	"task_aborted"
]);
const DENIED_BY_VALUES = /* @__PURE__ */ Object.freeze([
	"policy",
	"hook",
	"org",
	"persisted_rule",
	"classifier",
	"compliance",
	"write_protection",
	"ask_resolution",
	"read_boundary",
	"mode"
]);
// js/generated/tables.ts
const CALL_STATUSES = [
	"pending",
	"denied",
	"approved",
	"expired",
	"revoked",
	"claimed",
	"succeeded",
	"failed",
	"unconfirmed"
];
const DISPOSITIONS = ["allowed", "denied"];
// js/wasm/strings.ts
const ESCAPE = "􏿿";
const NEEDS_ESCAPE = /[\uD800-\uDFFF\u{10FFFF}]/gu;
const ESCAPED = /\u{10FFFF}(d[89a-f][0-9a-f]{2}|-)/gu;
function escapeForCore(text) {
	if (text.isWellFormed() && !text.includes(ESCAPE)) return text;
	return text.replace(NEEDS_ESCAPE, (unit) => ESCAPE + (unit === ESCAPE ? "-" : unit.charCodeAt(0).toString(16)));
}
function unescapeFromCore(text) {
	if (!text.includes(ESCAPE)) return text;
	return text.replace(ESCAPED, (_, hex) => hex === "-" ? ESCAPE : String.fromCharCode(parseInt(hex, 16)));
}
function mapStrings(value, change) {
	if (typeof value === "string") return change(value);
	if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || isExactNumber(value)) return value;
	if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
	const copy = { ...value };
	for (const key in copy) copy[key] = mapStrings(copy[key], change);
	return copy;
}
// js/generated/approval.js
function createBindings$2() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function decidersNote(text) {
			var ptr0 = isLikeNone(text) ? 0 : passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			var len0 = WASM_VECTOR_LEN;
			const ret = wasm.decidersNote(ptr0, len0);
			let v2;
			if (ret[0] !== 0) {
				v2 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v2;
		}
		function digestOf(json) {
			const ptr0 = passStringToWasm0(json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.digestOf(ptr0, len0);
			let v2;
			if (ret[0] !== 0) {
				v2 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v2;
		}
		function haltsBatch(explanation) {
			const ptr0 = passStringToWasm0(explanation, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			return wasm.haltsBatch(ptr0, len0) !== 0;
		}
		function keyOf(run_id, call_id) {
			let deferred3_0;
			let deferred3_1;
			try {
				let ptr0, len0, ptr1, len1;
				try {
					ptr0 = passStringToWasm0(run_id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len0 = WASM_VECTOR_LEN;
					ptr1 = isLikeNone(call_id) ? 0 : passStringToWasm0(call_id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len1 = WASM_VECTOR_LEN;
				} catch (e) {
					if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
					if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
					throw e;
				}
				const ret = wasm.keyOf(ptr0, len0, ptr1, len1);
				deferred3_0 = ret[0];
				deferred3_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
			}
		}
		function messageForModel(explanation) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ptr0 = passStringToWasm0(explanation, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.messageForModel(ptr0, len0);
				deferred2_0 = ret[0];
				deferred2_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function settle(ending, needs_person, when) {
			let deferred4_0;
			let deferred4_1;
			try {
				const val2 = +needs_person;
				const val3 = +when;
				const ptr0 = passStringToWasm0(ending, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.settle(ptr0, len0, val2, val3);
				deferred4_0 = ret[0];
				deferred4_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
			}
		}
		function settledByDecider(is_person, allow, approver, note, when) {
			let deferred6_0;
			let deferred6_1;
			try {
				const val3 = +is_person;
				const val4 = +allow;
				const val5 = +when;
				let ptr0, len0, ptr1, len1;
				try {
					ptr0 = isLikeNone(approver) ? 0 : passStringToWasm0(approver, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len0 = WASM_VECTOR_LEN;
					ptr1 = isLikeNone(note) ? 0 : passStringToWasm0(note, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len1 = WASM_VECTOR_LEN;
				} catch (e) {
					if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
					if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
					throw e;
				}
				const ret = wasm.settledByDecider(val3, val4, ptr0, len0, ptr1, len1, val5);
				deferred6_0 = ret[0];
				deferred6_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred6_0, deferred6_1, 1);
			}
		}
		function start(place, task, now, is_aborted) {
			let deferred5_0;
			let deferred5_1;
			try {
				const val2 = +place;
				const val3 = +now;
				const val4 = +is_aborted;
				const ptr0 = passStringToWasm0(task, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.start(val2, ptr0, len0, val3, val4);
				deferred5_0 = ret[0];
				deferred5_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred5_0, deferred5_1, 1);
			}
		}
		function step(place, event, now, is_aborted) {
			let deferred5_0;
			let deferred5_1;
			try {
				const val2 = +place;
				const val3 = +now;
				const val4 = +is_aborted;
				const ptr0 = passStringToWasm0(event, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.step(val2, ptr0, len0, val3, val4);
				deferred5_0 = ret[0];
				deferred5_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred5_0, deferred5_1, 1);
			}
		}
		function view(row, settings, now) {
			let deferred4_0;
			let deferred4_1;
			try {
				const val3 = +now;
				let ptr0, len0, ptr1, len1;
				try {
					ptr0 = passStringToWasm0(row, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len0 = WASM_VECTOR_LEN;
					ptr1 = passStringToWasm0(settings, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len1 = WASM_VECTOR_LEN;
				} catch (e) {
					if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
					if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
					throw e;
				}
				const ret = wasm.view(ptr0, len0, ptr1, len1, val3);
				deferred4_0 = ret[0];
				deferred4_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
			}
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./approval_bg.js": {
					__proto__: null,
					__wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
						throw new Error(getStringFromWasm0(arg0, arg1));
					},
					__wbindgen_init_externref_table: function() {
						const table = wasm.__wbindgen_externrefs;
						table.set(0, void 0);
						table.set(1024, void 0);
						table.set(1025, null);
						table.set(1026, true);
						table.set(1027, false);
					}
				}
			};
		}
		function getStringFromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
		}
		let cachedUint8ArrayMemory0 = null;
		function getUint8ArrayMemory0() {
			if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
			return cachedUint8ArrayMemory0;
		}
		function isLikeNone(x) {
			return x === void 0 || x === null;
		}
		function passStringToWasm0(arg, malloc, realloc) {
			if (realloc === void 0) {
				const buf = cachedTextEncoder.encode(arg);
				const ptr = malloc(buf.length, 1) >>> 0;
				getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
				WASM_VECTOR_LEN = buf.length;
				return ptr;
			}
			let len = arg.length;
			let ptr = malloc(len, 1) >>> 0;
			const mem = getUint8ArrayMemory0();
			let offset = 0;
			for (; offset < len; offset++) {
				const code = arg.charCodeAt(offset);
				if (code > 127) break;
				mem[ptr + offset] = code;
			}
			if (offset !== len) {
				if (offset !== 0) arg = arg.slice(offset);
				ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
				const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
				const ret = cachedTextEncoder.encodeInto(arg, view);
				offset += ret.written;
				ptr = realloc(ptr, len, offset, 1) >>> 0;
			}
			WASM_VECTOR_LEN = offset;
			return ptr;
		}
		let cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
		cachedTextDecoder.decode();
		const MAX_SAFARI_DECODE_BYTES = 0x7ff00000;
		let numBytesDecoded = 0;
		function decodeText(bytes) {
			numBytesDecoded += bytes.length;
			if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
				cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
				cachedTextDecoder.decode();
				numBytesDecoded = bytes.length;
			}
			return cachedTextDecoder.decode(bytes);
		}
		const cachedTextEncoder = new TextEncoder();
		if (!("encodeInto" in cachedTextEncoder)) cachedTextEncoder.encodeInto = function(arg, view) {
			const buf = cachedTextEncoder.encode(arg);
			view.set(buf);
			return {
				read: arg.length,
				written: buf.length
			};
		};
		let WASM_VECTOR_LEN = 0;
		let wasm;
		function __wbg_finalize_init(instance, module) {
			wasm = instance.exports;
			cachedUint8ArrayMemory0 = null;
			wasm.__wbindgen_start();
			return wasm;
		}
		function initSync(module) {
			if (wasm !== void 0) return wasm;
			if (module !== void 0) {
				if (Object.getPrototypeOf(module) === Object.prototype) ({module} = module);
				else console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
			}
			const imports = __wbg_get_imports();
			return __wbg_finalize_init(new WebAssembly.Instance(module, imports), module);
		}
		exports.decidersNote = decidersNote;
		exports.digestOf = digestOf;
		exports.haltsBatch = haltsBatch;
		exports.initSync = initSync;
		exports.keyOf = keyOf;
		exports.messageForModel = messageForModel;
		exports.settle = settle;
		exports.settledByDecider = settledByDecider;
		exports.start = start;
		exports.step = step;
		exports.view = view;
		return exports;
	})({});
}
// js/wasm/module.ts
const MAX_KEPT_BYTES = 67108864;
const REMEDIES = [
	[/content.security|\bCSP\b/i, "In a page, add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy."],
	[/code generation|disallowed/i, "On an edge runtime, bundle with its export condition, \"workerd\" or \"edge-light\"."],
	[/out of memory|allocate/i, "It reserves gigabytes of address space, of which it uses little: lift ulimit -v, or run Node with --disable-wasm-trap-handler."],
	[/WebAssembly.* not defined|find variable|CompileError/, "To run it, use a runtime that has WebAssembly with SIMD."]
];
function unavailable(cause) {
	const said = `${Object(cause).name}: ${messageOf(cause)}`;
	const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1] ?? "";
	return codedError("wasm_unavailable", `gatewright cannot start its WebAssembly here (${messageOf(cause)}). ${remedy}`.trimEnd(), { cause });
}
var WasmModule = class {
	#name;
	#createBindings;
	#current;
	constructor(name, createBindings) {
		this.#name = name;
		this.#createBindings = createBindings;
	}
	instance() {
		this.#current ??= this.#start();
		return this.#current;
	}
	#start() {
		try {
			const exports = this.#createBindings();
			return {
				exports,
				memory: exports.initSync({ module: compile(this.#name) }).memory
			};
		} catch (cause) {
			throw unavailable(cause);
		}
	}
	retireIfLarge(used) {
		if (this.#current === used && used.memory.buffer.byteLength > MAX_KEPT_BYTES) this.#current = void 0;
	}
	failureOf(used, thrown) {
		const { code, message, stack } = Object(thrown);
		if (typeof code === "string" && typeof message === "string" && stack === void 0) return Object.assign(new (code === "invalid_gate" || code === "invalid_argument" ? TypeError : Error)(unescapeFromCore(message)), { code });
		if (this.#current === used) this.#current = void 0;
		return codedError("wasm_failed", `gatewright's WebAssembly failed: ${messageOf(thrown)}`, { cause: thrown });
	}
	run(calls, used = this.instance()) {
		try {
			return calls(used.exports);
		} catch (thrown) {
			throw this.failureOf(used, thrown);
		} finally {
			this.retireIfLarge(used);
		}
	}
	call(name, ...args) {
		const escaped = mapStrings(args, escapeForCore);
		return mapStrings(this.run((exports) => Reflect.apply(exports[name], void 0, escaped)), unescapeFromCore);
	}
};
// js/approval/wasm.ts
const approvalWasm = /* @__PURE__ */ new WasmModule("approval", createBindings$2);
function toCore(value) {
	return JSON.stringify(mapStrings(value, escapeForCore));
}
function keyOf$1(runId, callId) {
	return approvalWasm.run((exports) => exports.keyOf(runId, callId));
}
// js/approval/gate/explain.ts
function readOutcome(outcome, name) {
	const { disposition, settlement } = members(outcome, name, {
		disposition: (value, path) => {
			return members(value, path, { kind: oneOf(DISPOSITIONS) }).kind === "denied" ? members(value, path, { deniedBy: oneOf(DENIED_BY_VALUES) }) : {};
		},
		settlement: optional((value, path) => members(value, path, {
			kind: oneOf(SETTLEMENT_KINDS),
			note: optional(text$1)
		}))
	});
	return {
		...disposition,
		...settlement
	};
}
function readBudget(spend, name) {
	const { budget, overLimit } = members(spend, name, {
		budget: text$1,
		overLimit: anything
	});
	return overLimit === true ? budget : void 0;
}
function explanationOf(record) {
	const { gate, reason, spend, policyFailure } = members(record, "record", {
		gate: readOutcome,
		reason: anything,
		spend: optional(readBudget),
		policyFailure: anything
	});
	const why = typeof reason === "string" ? reason : void 0;
	return toCore({
		...gate,
		reason: why,
		budget: spend,
		hasPolicyFailed: policyFailure !== void 0
	});
}
function messageForModel(record) {
	const explanation = explanationOf(record);
	return unescapeFromCore(approvalWasm.run((core) => core.messageForModel(explanation)));
}
const MESSAGES = {
	denied: "The call did not run: it was denied.",
	pending: "The call did not run: it is still waiting for approval.",
	args_changed: "The call did not run: its tool or arguments are not those that were put up for approval.",
	aborted: "The call did not run: its run was aborted or closed.",
	already_executed: "The call was not run again: it has been started once already, and may have taken effect.",
	expired: "The call did not run: its approval has expired.",
	revoked: "The call did not run: its approval was withdrawn."
};
const BaseError = Error;
var ApprovalDeniedError = class extends BaseError {
	name = "ApprovalDeniedError";
	code;
	record;
	constructor(code, record, reason) {
		const message = code === "denied" && record ? messageForModel(record) : MESSAGES[code];
		super(typeof reason === "string" ? `${message} The reason: ${reason}` : message);
		this.code = code;
		this.record = record;
	}
};
function messageWhileOpen(id) {
	return `The call has not run: it awaits approval, as ask ${id.slice(0, 10)}. Tell the user. Once it is approved, make the same call again with the same arguments, and it will run.`;
}
// js/approval/gate/call.ts
const MAX_DEPTH = 128;
const MAX_ARGS_LENGTH = 16777216;
const MAX_CONTEXT_LENGTH = 65536;
const MAX_ID_LENGTH = 4096;
function strictJson(root) {
	let json = "";
	const write = (value, depth) => {
		const room = MAX_ARGS_LENGTH - json.length;
		if (value === null || typeof value === "boolean" || Number.isFinite(value)) json += value;
		else if (typeof value === "string" && value.length < room && value.isWellFormed()) json += JSON.stringify(value);
		else if (isExactNumber(value)) json += String(value);
		else if (typeof value === "object" && depth <= MAX_DEPTH && room > 0) writeHolder(value, depth);
		else throw new TypeError();
	};
	const writeHolder = (holder, depth) => {
		const isArray = Array.isArray(holder);
		const prototype = Object.getPrototypeOf(holder);
		if (!isArray && prototype !== null && Object.getPrototypeOf(prototype) !== null) throw new TypeError();
		let comma = "";
		json += isArray ? "[" : "{";
		for (const key of isArray ? holder.keys() : Object.keys(holder)) {
			const member = holder[key];
			if (member === void 0 && !isArray) continue;
			json += comma;
			comma = ",";
			if (!isArray) {
				write(key, depth);
				json += ":";
			}
			write(member, depth + 1);
			if (json.length >= MAX_ARGS_LENGTH) throw new TypeError();
		}
		json += isArray ? "]" : "}";
	};
	write(root, 1);
	return json;
}
function plainJson(getValue) {
	try {
		return strictJson(getValue());
	} catch {
		return;
	}
}
function digestArgs(args) {
	const json = plainJson(() => args);
	return json === void 0 ? void 0 : approvalWasm.run((core) => core.digestOf(json));
}
function identifier(value, name) {
	const id = text$1(value, name);
	if (id !== "" && id.length <= MAX_ID_LENGTH && id.isWellFormed()) return id;
	throw wrongArgument(name, `1 to ${MAX_ID_LENGTH} characters with no lone surrogate`, value);
}
function readContext(context, name) {
	const json = plainJson(() => context);
	if (json !== void 0 && json.length <= MAX_CONTEXT_LENGTH) return json;
	throw argumentError(`${name} must be plain JSON of up to ${MAX_CONTEXT_LENGTH} characters`);
}
const proof = /* @__PURE__ */ optional(/* @__PURE__ */ oneOf(["token", "sign-in"]));
const CALL_MEMBERS = {
	runId: identifier,
	callId: identifier,
	tool: identifier,
	requester: /* @__PURE__ */ optional(identifier),
	requesterProvenBy: proof,
	context: /* @__PURE__ */ optional(readContext)
};
function holdCall(call) {
	const { context, ...names } = members(call, "call", CALL_MEMBERS);
	const args = plainJson(() => call.args);
	let json = JSON.stringify(names).slice(0, -1);
	if (args !== void 0) json += `,"args":${args}`;
	if (context !== void 0) json += `,"context":${context}`;
	return {
		runId: names.runId,
		callId: names.callId,
		json: `${json}}`
	};
}
// js/approval/names.ts
const UNSEEN = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800\ufffc\u{1d159}]/gu;
function foldName(name) {
	return name.normalize("NFKD").replace(UNSEEN, "").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}
function toolName(tool) {
	const written = tool.toWellFormed();
	return {
		written,
		folded: foldName(written)
	};
}
// js/generated/rules.js
function createBindings$1() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function deniesWhole(rules, tool) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(tool, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.deniesWhole(ptr0, len0, ptr1, len1);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return ret[0] !== 0;
		}
		function faultAmong(rules, tools) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(tools, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.faultAmong(ptr0, len0, ptr1, len1);
			if (ret[3]) throw takeFromExternrefTable0(ret[2]);
			let v3;
			if (ret[0] !== 0) {
				v3 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v3;
		}
		function keyOfUnmatched(path) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.keyOfUnmatched(ptr0, len0);
				deferred2_0 = ret[0];
				deferred2_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function pathsIn(args, place) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passStringToWasm0(args, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(place, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.pathsIn(ptr0, len0, ptr1, len1);
			if (ret[3]) throw takeFromExternrefTable0(ret[2]);
			var v3 = getArrayJsValueFromWasm0(ret[0], ret[1]);
			wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
			return v3;
		}
		function readsArgsOf(rules, tool) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(tool, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.readsArgsOf(ptr0, len0, ptr1, len1);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return ret[0] !== 0;
		}
		function redactJson(json) {
			const ptr0 = passStringToWasm0(json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.redactJson(ptr0, len0);
			let v2;
			if (ret[0] !== 0) {
				v2 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v2;
		}
		function redactText(text) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.redactText(ptr0, len0);
				deferred2_0 = ret[0];
				deferred2_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function ruleOn(rules, tool, args, place) {
			let deferred6_0;
			let deferred6_1;
			try {
				let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
				try {
					ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len0 = WASM_VECTOR_LEN;
					ptr1 = passStringToWasm0(tool, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len1 = WASM_VECTOR_LEN;
					ptr2 = passStringToWasm0(args, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len2 = WASM_VECTOR_LEN;
					ptr3 = passStringToWasm0(place, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len3 = WASM_VECTOR_LEN;
				} catch (e) {
					if (ptr3) wasm.__wbindgen_free(ptr3, len3 * 1, 1);
					if (ptr2) wasm.__wbindgen_free(ptr2, len2 * 1, 1);
					if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
					if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
					throw e;
				}
				const ret = wasm.ruleOn(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3);
				var ptr5 = ret[0];
				var len5 = ret[1];
				if (ret[3]) {
					ptr5 = 0;
					len5 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred6_0 = ptr5;
				deferred6_1 = len5;
				return getStringFromWasm0(ptr5, len5);
			} finally {
				wasm.__wbindgen_free(deferred6_0, deferred6_1, 1);
			}
		}
		function titlesOf(rules) {
			const ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.titlesOf(ptr0, len0);
			if (ret[3]) throw takeFromExternrefTable0(ret[2]);
			var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
			wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
			return v2;
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./rules_bg.js": {
					__proto__: null,
					__wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
						throw new Error(getStringFromWasm0(arg0, arg1));
					},
					__wbg_new_cd4348290afae586: function() {
						return /* @__PURE__ */ new Object();
					},
					__wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
						arg0[arg1] = arg2;
					},
					__wbindgen_generic_0000000000000001: function(arg0, arg1) {
						return getStringFromWasm0(arg0, arg1);
					},
					__wbindgen_init_externref_table: function() {
						const table = wasm.__wbindgen_externrefs;
						table.set(0, void 0);
						table.set(1024, void 0);
						table.set(1025, null);
						table.set(1026, true);
						table.set(1027, false);
					}
				}
			};
		}
		function getArrayJsValueFromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			const mem = getDataViewMemory0();
			const result = [];
			for (let i = ptr; i < ptr + 4 * len; i += 4) result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
			wasm.__externref_drop_slice(ptr, len);
			return result;
		}
		let cachedDataViewMemory0 = null;
		function getDataViewMemory0() {
			if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
			return cachedDataViewMemory0;
		}
		function getStringFromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
		}
		let cachedUint8ArrayMemory0 = null;
		function getUint8ArrayMemory0() {
			if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
			return cachedUint8ArrayMemory0;
		}
		function passStringToWasm0(arg, malloc, realloc) {
			if (realloc === void 0) {
				const buf = cachedTextEncoder.encode(arg);
				const ptr = malloc(buf.length, 1) >>> 0;
				getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
				WASM_VECTOR_LEN = buf.length;
				return ptr;
			}
			let len = arg.length;
			let ptr = malloc(len, 1) >>> 0;
			const mem = getUint8ArrayMemory0();
			let offset = 0;
			for (; offset < len; offset++) {
				const code = arg.charCodeAt(offset);
				if (code > 127) break;
				mem[ptr + offset] = code;
			}
			if (offset !== len) {
				if (offset !== 0) arg = arg.slice(offset);
				ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
				const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
				const ret = cachedTextEncoder.encodeInto(arg, view);
				offset += ret.written;
				ptr = realloc(ptr, len, offset, 1) >>> 0;
			}
			WASM_VECTOR_LEN = offset;
			return ptr;
		}
		function takeFromExternrefTable0(idx) {
			const value = wasm.__wbindgen_externrefs.get(idx);
			wasm.__externref_table_dealloc(idx);
			return value;
		}
		let cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
		cachedTextDecoder.decode();
		const MAX_SAFARI_DECODE_BYTES = 0x7ff00000;
		let numBytesDecoded = 0;
		function decodeText(bytes) {
			numBytesDecoded += bytes.length;
			if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
				cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
				cachedTextDecoder.decode();
				numBytesDecoded = bytes.length;
			}
			return cachedTextDecoder.decode(bytes);
		}
		const cachedTextEncoder = new TextEncoder();
		if (!("encodeInto" in cachedTextEncoder)) cachedTextEncoder.encodeInto = function(arg, view) {
			const buf = cachedTextEncoder.encode(arg);
			view.set(buf);
			return {
				read: arg.length,
				written: buf.length
			};
		};
		let WASM_VECTOR_LEN = 0;
		let wasm;
		function __wbg_finalize_init(instance, module) {
			wasm = instance.exports;
			cachedDataViewMemory0 = null;
			cachedUint8ArrayMemory0 = null;
			wasm.__wbindgen_start();
			return wasm;
		}
		function initSync(module) {
			if (wasm !== void 0) return wasm;
			if (module !== void 0) {
				if (Object.getPrototypeOf(module) === Object.prototype) ({module} = module);
				else console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
			}
			const imports = __wbg_get_imports();
			return __wbg_finalize_init(new WebAssembly.Instance(module, imports), module);
		}
		exports.deniesWhole = deniesWhole;
		exports.faultAmong = faultAmong;
		exports.initSync = initSync;
		exports.keyOfUnmatched = keyOfUnmatched;
		exports.pathsIn = pathsIn;
		exports.readsArgsOf = readsArgsOf;
		exports.redactJson = redactJson;
		exports.redactText = redactText;
		exports.ruleOn = ruleOn;
		exports.titlesOf = titlesOf;
		return exports;
	})({});
}
// js/approval/rules/wasm.ts
const rulesWasm = /* @__PURE__ */ new WasmModule("rules", createBindings$1);
// js/approval/rules/rules.ts
function jsonOf(value, name) {
	const json = plainJson(() => value);
	if (json === void 0) throw argumentError(`${name} must be plain JSON`);
	return json;
}
function unlessTooDeep(read, instead) {
	try {
		return read();
	} catch (error) {
		if (Object(error).code === "wasm_failed") return instead;
		throw error;
	}
}
const TOO_DEEP = JSON.stringify({
	verdict: "deny",
	rule: "unreadable",
	reason: "it is too long or too deeply nested to be read",
	matched: []
});
function pathsIn(args, place) {
	const given = [jsonOf(args, "call.args"), JSON.stringify(place)];
	return unlessTooDeep(() => rulesWasm.run((core) => core.pathsIn(...given)), []);
}
var RuleSet = class {
	titles;
	#json;
	constructor(json) {
		this.#json = json;
		this.titles = rulesWasm.run((core) => core.titlesOf(json));
	}
	ruleOn({ tool, args }, place) {
		const given = [
			JSON.stringify(toolName(tool)),
			jsonOf(args, "call.args"),
			jsonOf(place ?? {}, "the place")
		];
		const json = unlessTooDeep(() => rulesWasm.run((core) => core.ruleOn(this.#json, ...given)), TOO_DEEP);
		const { matched, isInDoubt, ...said } = JSON.parse(json);
		if (said.verdict === "deny") said.persisted = true;
		const members = Object.entries(said).filter(([, value]) => value !== null);
		return {
			answer: {
				verdict: "abstain",
				...Object.fromEntries(members)
			},
			matched,
			isInDoubt
		};
	}
	together(other, call, place) {
		const { answer: own, isInDoubt } = this.ruleOn(call, place);
		const theirs = isObject(other) ? other : { verdict: other };
		if (![
			"allow",
			"ask",
			"abstain"
		].includes(theirs.verdict)) return other;
		if (own.verdict === "deny" || theirs.verdict === "abstain") return own;
		if (isInDoubt && own.verdict === "abstain") return {
			...theirs,
			verdict: "ask"
		};
		if (own.verdict !== "ask") return other;
		const [left, right] = [own.approvers, theirs.approvers];
		return {
			...theirs,
			...own,
			...own.approvals && theirs.approvals && { approvals: Math.max(own.approvals, theirs.approvals) },
			...own.expiresInMs && theirs.expiresInMs && { expiresInMs: Math.min(own.expiresInMs, theirs.expiresInMs) },
			...left && right && { approvers: left.flatMap((one) => right.map((two) => `${one} && ${two}`)) }
		};
	}
	get approvers() {
		const { rules } = JSON.parse(this.#json.trim());
		return [...new Set(rules.flatMap(({ approvers = [] }) => approvers).flatMap((entry) => entry.split(" && ")))];
	}
	deniesWhole(tool) {
		return rulesWasm.run((core) => core.deniesWhole(this.#json, JSON.stringify(toolName(tool))));
	}
	readsArgsOf(tool) {
		return rulesWasm.run((core) => core.readsArgsOf(this.#json, JSON.stringify(toolName(tool))));
	}
	faultAmong(tools) {
		return rulesWasm.run((core) => core.faultAmong(this.#json, JSON.stringify(tools.map(toolName))));
	}
};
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
	for (let at = path; hops < MOST_LINKS && at !== (0, node_path.dirname)(at); at = (0, node_path.dirname)(at)) {
		const real = unlessMissing(() => node_fs.realpathSync.native(at));
		if (real !== void 0) return missing.includes("..") ? realPathOf((0, node_path.join)(real, ...missing), hops + 1) : (0, node_path.join)(real, ...missing);
		const target = unlessMissing(() => (0, node_fs.readlinkSync)(at));
		if (target !== void 0) return realPathOf([target.startsWith("/") ? target : `${(0, node_path.dirname)(at)}/${target}`, ...missing].join("/"), hops + 1);
		missing.unshift((0, node_path.basename)(at));
	}
	return (0, node_path.resolve)(path);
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
		const all = entries > MOST_ENTRIES ? [] : unlessMissing(() => (0, node_fs.readdirSync)(`${folder}/`)) ?? [];
		entries += all.length;
		return all.filter((name) => mayFit(part, name)).map((name) => `${folder}/${name}`);
	});
	return entries > MOST_ENTRIES ? void 0 : found;
}
function lookUp(path) {
	if (path.length > LONGEST_PATH) return {};
	const own = realPathOf(path);
	const matches = hasWildcard(path) ? matchesOf(path) : [];
	const linked = matches?.flatMap((path) => [realPathOf(path)].filter((real) => real !== (0, node_path.resolve)(path)));
	const others = linked && linked.length <= MOST_TARGETS ? linked : [`/${UNKNOWN}`];
	const isListed = hasWildcard(path) && !path.includes(UNKNOWN) && matches && matches.length <= MOST_TARGETS;
	return {
		...(others.length > 0 || own !== (0, node_path.resolve)(path)) && { links: [.../* @__PURE__ */ new Set([own, ...others])] },
		...isListed && { matches }
	};
}
// js/node/rules.ts
const MOST_LISTED_LENGTH = 16384;
function placeOf$1({ args }, folders) {
	const [root, cwd, home] = [
		folders.root,
		folders.cwd,
		(0, node_os.homedir)()
	].map((it) => realPathOf((0, node_path.resolve)(it)));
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
		root: (0, node_path.dirname)((0, node_path.resolve)(file))
	};
}
// js/cli/approvals/names.ts
function userName() {
	if (process.env.SUDO_USER) return process.env.SUDO_USER;
	try {
		return (0, node_os.userInfo)().username;
	} catch {
		return `user ${process.getuid?.()}`;
	}
}
function readName(name = userName()) {
	if (foldName(name) !== "") return name;
	throw wrongArgument("--as", "a name", name);
}
// js/cli/mcp/edits.ts
function noticeOf(args) {
	return `An approver edited this call's arguments, and it ran with: ${exactJson(args)}`;
}
// js/cli/hooks/tools/notes.ts
const VERSION$2 = 1;
const notesFolder = () => (0, node_path.join)(stateHome(), "calls");
function keyOf({ useId, tool, args }) {
	return useId !== void 0 && /^[\w-]{1,100}$/.test(useId) ? useId : String(digestArgs(useId ?? [tool, args]));
}
var Notes = class {
	#folder;
	constructor(conversation) {
		this.#folder = (0, node_path.join)(notesFolder(), String(digestArgs(conversation)).slice(0, 32));
	}
	add(use, id, isEdited) {
		(0, node_fs.mkdirSync)(this.#folder, {
			recursive: true,
			mode: 448
		});
		const note = JSON.stringify({
			v: VERSION$2,
			id,
			useId: use.useId,
			isEdited
		});
		(0, node_fs.writeFileSync)((0, node_path.join)(this.#folder, `${keyOf(use)}.${Date.now()}.${process.pid}`), note);
	}
	#names() {
		return (0, node_fs.existsSync)(this.#folder) ? (0, node_fs.readdirSync)(this.#folder).sort() : [];
	}
	#take(name) {
		try {
			const file = (0, node_path.join)(this.#folder, name);
			const text = (0, node_fs.readFileSync)(file, "utf8");
			(0, node_fs.unlinkSync)(file);
			const { v, ...note } = JSON.parse(text);
			return v === VERSION$2 ? note : void 0;
		} catch {
			return;
		}
	}
	take(use) {
		const start = `${keyOf(use)}.`;
		for (const name of this.#names().reverse()) {
			const note = name.startsWith(start) ? this.#take(name) : void 0;
			if (note) return note;
		}
	}
	takeAll() {
		const notes = this.#names().flatMap((name) => this.#take(name) ?? []);
		try {
			(0, node_fs.rmdirSync)(this.#folder);
		} catch {}
		return notes;
	}
};
// js/cli/hooks/tools/outcomes.ts
const SUCCEEDED = {};
const TRANSCRIPT_TAIL_BYTES = 8388608;
const unconfirmed = (why) => ({
	unconfirmed: true,
	error: why
});
const exited = (code) => Number(code) === 0 ? SUCCEEDED : { error: `Exit code ${code}` };
const IN_BACKGROUND = /* @__PURE__ */ unconfirmed("it went on in the background");
const UNREADABLE = /* @__PURE__ */ unconfirmed("the agent's report of it could not be read");
const UNHEARD = /* @__PURE__ */ unconfirmed("the conversation ended, and the agent never said how the call did");
function inClaude({ hook_event_name, tool_response }) {
	if (hook_event_name !== "PostToolUse") return UNREADABLE;
	const { interrupted, backgroundTaskId, isAsync } = Object(tool_response);
	if (interrupted === true) return { error: "it was interrupted" };
	return backgroundTaskId !== void 0 || isAsync === true ? IN_BACKGROUND : SUCCEEDED;
}
function inGemini({ tool_response }, tool) {
	if (!isObject(tool_response)) return UNREADABLE;
	if (tool_response.error) return { error: String(Object(tool_response.error).message ?? "it failed") };
	if (tool !== "run_shell_command") return SUCCEEDED;
	const said = String(tool_response.llmContent).replace(/^<untrusted_context>\n|\n<\/untrusted_context>\s*$/g, "");
	if (/^Command (moved to|is running in) background/.test(said)) return IN_BACKGROUND;
	if (/^Command was .*cancelled/.test(said)) return { error: "it was cancelled" };
	if (!said.startsWith("Output: ")) return UNREADABLE;
	const [, code = 0, signal] = /\n(?:Exit Code: (-?\d+)|(Signal: \w+))(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*$/.exec(said) ?? [];
	return signal === void 0 ? exited(code) : { error: signal };
}
function inCopilot(event, tool) {
	const result = Object(event.toolResult ?? event.tool_result);
	const [type, said] = [result.resultType ?? result.result_type, result.textResultForLlm ?? result.text_result_for_llm];
	if (typeof type !== "string") return UNREADABLE;
	if (type !== "success") return { error: String(said ?? type) };
	if (tool.toLowerCase() !== "bash") return SUCCEEDED;
	const code = /with exit code (-?\d+)>\s*$/.exec(String(said))?.[1];
	return code === void 0 ? IN_BACKGROUND : exited(code);
}
function tailOf(file) {
	const descriptor = (0, node_fs.openSync)(file, "r");
	try {
		const { size } = (0, node_fs.fstatSync)(descriptor);
		const tail = Buffer.alloc(Math.min(size, TRANSCRIPT_TAIL_BYTES));
		return tail.toString("utf8", 0, (0, node_fs.readSync)(descriptor, tail, 0, tail.length, size - tail.length));
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function endingsInTranscript({ transcript_path: file }) {
	const endings = /* @__PURE__ */ new Map();
	if (typeof file !== "string" || !(0, node_fs.existsSync)(file)) return endings;
	for (const line of tailOf(file).split("\n")) {
		if (!line.includes("\"CommandExecution\"")) continue;
		try {
			const { type, id, exit_code } = JSON.parse(line).payload.item;
			if (type === "CommandExecution" && typeof exit_code === "number") endings.set(id, exited(exit_code));
		} catch {}
	}
	return endings;
}
function inCodex(event, tool) {
	if (tool === "Bash") return endingsInTranscript(event).get(event.tool_use_id);
	if (Object(event.tool_response).isError === true) return { error: "the tool answered with an error" };
	const code = tool === "apply_patch" ? /^Exit code: (-?\d+)/.exec(String(event.tool_response))?.[1] : void 0;
	return exited(code ?? 0);
}
function outcomeIn(agent, event, tool) {
	if (event.error !== void 0) return { error: String(event.error) };
	switch (agent.name) {
		case "claude": return inClaude(event);
		case "codex": return inCodex(event, tool);
		case "gemini": return inGemini(event, tool);
		case "copilot": return inCopilot(event, tool);
		case "cursor": return UNREADABLE;
	}
}
// js/printable.ts
function spelling(character) {
	const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
	return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
}
function printable(text) {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, spelling);
}
function printableLines(text) {
	return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}
// js/cli/terminal.ts
function printableJson(value) {
	return exactJson(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, printable);
}
function complain(message) {
	console.error(`gatewright: ${printable(message)}`);
}
// js/cli/hooks/tools/replies.ts
const NOTHING = { kind: "nothing" };
function decisionIn(reply, argsKey) {
	if (reply.kind === "allow") return { permissionDecision: "allow" };
	if (reply.kind === "deny") return {
		permissionDecision: "deny",
		permissionDecisionReason: reply.reason
	};
	if (reply.kind !== "edit") return void 0;
	return {
		permissionDecision: "allow",
		[argsKey]: reply.args,
		additionalContext: reply.notice
	};
}
function forGemini(reply) {
	if (reply.kind === "deny") return {
		decision: "deny",
		reason: reply.reason
	};
	if (reply.kind === "edit") return { hookSpecificOutput: {
		hookEventName: "BeforeTool",
		tool_input: reply.args
	} };
	if (reply.kind !== "notice") return {};
	return { hookSpecificOutput: {
		hookEventName: "AfterTool",
		additionalContext: reply.notice
	} };
}
function objectFor(name, reply) {
	if (reply.kind === "warning") {
		const message = printableLines(reply.message);
		return name === "copilot" ? {
			type: "progress",
			message
		} : { systemMessage: message };
	}
	if (name === "gemini") return forGemini(reply);
	if (name === "copilot") return decisionIn(reply, "modifiedArgs") ?? {};
	const decision = name === "codex" && reply.kind === "allow" ? void 0 : decisionIn(reply, "updatedInput");
	return decision ? { hookSpecificOutput: {
		hookEventName: "PreToolUse",
		...decision
	} } : {};
}
function lineFor(named, reply) {
	return printableJson(objectFor(named.name, reply));
}
// js/cli/hooks/tools/calls.ts
const PARENT_CHECK_MS = 200;
const UNFIT_EDIT = "an approver's edit is not in a form that this agent can run";
function abortWhenOrphaned() {
	const [controller, parent] = [new AbortController(), process.ppid];
	setInterval(() => process.ppid === parent || controller.abort(), PARENT_CHECK_MS).unref();
	return controller.signal;
}
function canRun(use, edit) {
	if (!use.isEditable || !isObject(edit)) return false;
	return typeof Object(use.args).command !== "string" || typeof edit.command === "string";
}
function needsItsOwnConsent({ permission_mode }, { args }) {
	return permission_mode === "plan" || Boolean(Object(args).dangerouslyDisableSandbox);
}
function withoutDescription(args) {
	if (!isObject(args) || typeof args.command !== "string") return args;
	const { description: _, ...others } = args;
	return others;
}
var ToolCalls = class {
	#agent;
	#event;
	#desks;
	#notes;
	constructor(agent, event, desks) {
		this.#agent = agent;
		this.#event = event;
		this.#desks = desks;
		this.#notes = new Notes([
			agent.name,
			event.session,
			desks.address
		]);
	}
	#callOf({ tool, args, useId = "call", cwd, isEditable }, root) {
		const { name } = this.#agent;
		const call = {
			runId: `${name}-${this.#event.session}-${(/* @__PURE__ */ new Date()).toISOString().slice(0, 10)}`,
			callId: `${useId}-${randomHex(8)}`,
			tool,
			args: withoutDescription(args),
			requester: readName()
		};
		const context = {
			client: name,
			host: (0, node_os.hostname)(),
			folder: cwd,
			place: placeOf$1(call, {
				root,
				cwd
			})
		};
		return {
			...call,
			context: isEditable ? context : {
				...context,
				inputSchema: false
			}
		};
	}
	#echoOf(use) {
		return {
			...use,
			args: [use.args, this.#event.members.timestamp]
		};
	}
	async before(use, deadline, comesTwice) {
		if (comesTwice && this.#notes.take(this.#echoOf(use))) return NOTHING;
		const { desk, root } = await this.#desks.forRequest(deadline);
		const call = deadline.interrupting(() => this.#callOf(use, root));
		const options = {
			scope: JSON.stringify([
				this.#agent.name,
				(0, node_os.hostname)(),
				root,
				use.cwd
			]),
			waitMs: deadline.waitMs,
			signal: abortWhenOrphaned(),
			onAbstain: "leave"
		};
		const answer = await desk.request(call, options);
		if (answer.status === "abstained") return NOTHING;
		if (answer.status === "denied") return {
			kind: "deny",
			reason: answer.message
		};
		if (answer.status === "pending") return {
			kind: "deny",
			reason: messageWhileOpen(answer.id)
		};
		const { id, isEdited } = answer;
		const { description } = Object(use.args);
		const args = description !== void 0 && isObject(answer.args) ? {
			description,
			...answer.args
		} : answer.args;
		if (isEdited && !canRun(use, args)) {
			await desk.finish(id, { error: `it did not run: ${UNFIT_EDIT}` });
			return {
				kind: "deny",
				reason: `The call did not run: ${UNFIT_EDIT}.`
			};
		}
		const approved = isEdited ? {
			...use,
			args
		} : use;
		this.#notes.add(approved, id, isEdited);
		if (comesTwice) this.#notes.add(this.#echoOf(approved), id, isEdited);
		if (isEdited) return {
			kind: "edit",
			args,
			notice: noticeOf(args)
		};
		return needsItsOwnConsent(this.#event.members, use) ? NOTHING : { kind: "allow" };
	}
	async after(use) {
		const outcome = outcomeIn(this.#agent, this.#event.members, use.tool);
		const note = outcome && this.#notes.take(use);
		if (!outcome || !note) return NOTHING;
		await (await this.#desks.forOutcomes()).finish(note.id, outcome);
		return note.isEdited && this.#agent.name === "gemini" ? {
			kind: "notice",
			notice: noticeOf(use.args)
		} : NOTHING;
	}
	async end() {
		const notes = this.#notes.takeAll();
		if (notes.length === 0) return NOTHING;
		const endings = this.#agent.name === "codex" ? endingsInTranscript(this.#event.members) : void 0;
		const desk = await this.#desks.forOutcomes();
		for (const { id, useId } of notes) await desk.finish(id, endings?.get(useId) ?? UNHEARD);
		return NOTHING;
	}
};
// js/cli/hooks/tools/deadline.ts
const SPARE_SHARE = .2;
const MAX_SPARE_MS = 15e3;
const SLACK_MS = 3e4;
const WORK = "gatewright.work";
const late = () => codedError("aborted", "it ran out of time");
var Deadline = class {
	#endMs;
	#waitEndMs;
	constructor(limitMs, waitMs) {
		const spareMs = Math.min(limitMs * SPARE_SHARE, MAX_SPARE_MS);
		this.#endMs = Math.min(limitMs - spareMs, waitMs + SLACK_MS);
		this.#waitEndMs = Math.min(limitMs - 2 * spareMs, waitMs);
	}
	get waitMs() {
		return Math.max(Math.floor(this.#waitEndMs - process.uptime() * 1e3), 0);
	}
	get #leftMs() {
		return Math.max(Math.floor(this.#endMs - process.uptime() * 1e3), 1);
	}
	race(work) {
		return new Promise((resolve, reject) => {
			setTimeout(() => reject(late()), this.#leftMs);
			work().then(resolve, reject);
		});
	}
	interrupting(work) {
		Reflect.set(globalThis, Symbol.for(WORK), work);
		return (0, node_vm.runInThisContext)(`globalThis[Symbol.for("${WORK}")]()`, {
			timeout: this.#leftMs,
			displayErrors: false
		});
	}
};
// js/approval/store/order.ts
const TOOL_KEY_LENGTH = 200;
function toolKey(tool) {
	return tool.slice(0, TOOL_KEY_LENGTH).toWellFormed().replaceAll("\0", "�");
}
function orderOfTime(ms) {
	return Math.floor(ms) * 1e3;
}
function statusIn({ status, ask, claimed, record }) {
	if (typeof status === "string") return toolKey(status);
	if (ask) return "pending";
	return claimed ? "claimed" : record?.gate?.disposition?.kind === "allowed" ? "approved" : "denied";
}
function keysOf(json) {
	try {
		const body = JSON.parse(json);
		const call = body.ask ?? body.record;
		if (!call) return {
			status: "none",
			tool: "",
			order: 0
		};
		const order = Number(body.order ?? orderOfTime(Number(call.askedAt ?? 0)));
		return {
			status: statusIn(body),
			tool: toolKey(String(call.tool)),
			order: order > 0 && order < 1e400 ? order : 0
		};
	} catch {
		return {
			status: "unreadable",
			tool: "",
			order: 0
		};
	}
}
function compare(left, right) {
	return left.order - right.order || (left.id < right.id ? -1 : Number(left.id > right.id));
}
// js/approval/store/store.ts
function offers(store, name) {
	return typeof store[name] === "function" && Reflect.get(store, "noSuchMethod") === void 0;
}
function readingThrough(get, getMany) {
	return function(ids) {
		if (this?.get === void 0 || this.get === get) return getMany(ids);
		return (async () => {
			const rows = [];
			for (const id of ids) rows.push(await this.get(id));
			return rows;
		})();
	};
}
function readStore(store, name) {
	members(store, name, {
		get: callback,
		put: callback,
		listOpen: callback,
		forgetRun: optional(callback)
	});
	return store;
}
// js/approval/store/timeline.ts
var Timeline = class {
	slots = [];
	#sorted = 0;
	#gone = 0;
	add(slot) {
		this.slots.push(slot);
	}
	lose(belongs) {
		if (++this.#gone * 2 <= this.slots.length) return;
		this.slots = this.slots.filter(({ row }) => row !== void 0 && belongs(row));
		[this.#sorted, this.#gone] = [0, 0];
	}
	#sort() {
		let isSorted = true;
		for (; this.#sorted < this.slots.length; this.#sorted++) {
			const [previous, slot] = [this.slots[this.#sorted - 1], this.slots[this.#sorted]];
			if (slot.order < 0) slot.order = keysOf(slot.row?.body ?? "").order;
			isSorted &&= previous === void 0 || compare(previous, slot) <= 0;
		}
		if (!isSorted) this.slots.sort(compare);
	}
	#past(place, step) {
		let [low, high] = [0, this.slots.length];
		while (low < high) {
			const middle = low + high >> 1;
			const side = compare(this.slots[middle], place);
			if (side < 0 || side === 0 && step === 1) low = middle + 1;
			else high = middle;
		}
		return step === 1 ? low : low - 1;
	}
	page({ from, step, limit, since = 0, fits }) {
		this.#sort();
		const rows = [];
		let index = from ? this.#past(from, step) : step === 1 ? 0 : this.slots.length - 1;
		for (; rows.length < limit; index += step) {
			const slot = this.slots[index];
			if (slot === void 0 || slot.order < since) break;
			if (slot.row && fits(slot.row)) rows.push({
				...slot.row,
				order: slot.order
			});
		}
		return rows;
	}
};
// js/approval/store/memory.ts
const MARKER_BODY = "{\"v\":1,\"closed\":true}";
function createMemoryStore(options = {}) {
	const { maxCalls } = settings(options, "options", { maxCalls: withDefault(wholeNumberFrom(1), 1e5) });
	const slots = /* @__PURE__ */ new Map();
	const closed = /* @__PURE__ */ new Map();
	const [all, open, runs] = [
		new Timeline(),
		new Timeline(),
		/* @__PURE__ */ new Map()
	];
	function admit({ id, run }) {
		if (slots.size >= maxCalls && !runs.has(id)) throw codedError("store_full", `the memory store is full at ${maxCalls} calls: close finished runs with closeRun, raise maxCalls, or use a store from gatewright/sql`);
		const slot = {
			id,
			order: -1,
			row: void 0
		};
		if (!runs.has(run)) runs.set(run, new Timeline());
		runs.get(run)?.add(slot);
		all.add(slot);
		slots.set(id, slot);
		return slot;
	}
	function replace(slot, row) {
		const wasOpen = slot.row?.open === true;
		slot.row = row;
		if (wasOpen && !row?.open) open.lose((it) => it.open);
	}
	function get(id) {
		const [row, expiresAt] = [slots.get(id)?.row, closed.get(id)];
		if (expiresAt === void 0) return row && { ...row };
		return {
			id,
			run: "",
			revision: 1,
			open: false,
			expiresAt,
			body: MARKER_BODY
		};
	}
	return {
		get,
		getMany: readingThrough(get, (ids) => listOf(text$1, 1e400)(ids, "ids").map(get)),
		getRevision: (id) => get(id)?.revision,
		put(given) {
			const { unlessClosed, ...row } = members(given, "row", ROW_MEMBERS);
			const known = slots.get(row.id);
			if (closed.has(row.id) || (known?.row?.revision ?? 0) !== row.revision - 1) return false;
			if ((unlessClosed || row.revision === 1) && (closed.has(row.run) || slots.has(row.run))) return false;
			if (known === void 0 && row.run === "" && !row.open && row.body === MARKER_BODY) {
				closed.set(row.id, row.expiresAt);
				return true;
			}
			const slot = known ?? admit(row);
			if (row.open && !slot.row?.open && !(known && open.slots.includes(slot))) open.add(slot);
			replace(slot, row);
			return true;
		},
		listOpen(filter) {
			const { run, expiresBefore, limit, after } = settings(filter, "filter", {
				run: optional(text$1),
				expiresBefore: optional(instant),
				limit: optional(wholeNumberFrom(1)),
				after: optional(readPlace)
			});
			const fits = (row) => row.open && (expiresBefore === void 0 || (row.expiresAt ?? 1e400) < expiresBefore);
			const rows = (run === void 0 ? open : runs.get(run))?.page({
				from: after,
				step: 1,
				limit: limit ?? 1e400,
				fits
			}) ?? [];
			return limit === void 0 ? rows.map(({ order: _, ...row }) => row) : rows;
		},
		history(query) {
			const { run, tool, statuses, since, before, limit } = members(query, "query", {
				run: optional(text$1),
				tool: optional(text$1),
				statuses: optional(listOf(text$1, 100)),
				since: optional(instant),
				before: optional(readPlace),
				limit: wholeNumberFrom(1)
			});
			const fits = ({ run, body }) => {
				if (run === "" || (tool ?? statuses) === void 0) return run !== "";
				const keys = keysOf(body);
				return (tool === void 0 || keys.tool === toolKey(tool)) && (statuses?.includes(keys.status) ?? true);
			};
			return (run === void 0 ? all : runs.get(run))?.page({
				from: before,
				step: -1,
				limit,
				since,
				fits
			}) ?? [];
		},
		listDue(filter) {
			const { expiresBefore, limit, after } = members(filter, "filter", {
				expiresBefore: instant,
				limit: wholeNumberFrom(1),
				after: optional(readPlace)
			});
			return all.slots.flatMap(({ row }) => row?.run && !row.open && (row.expiresAt ?? 1e400) < expiresBefore ? {
				...row,
				order: Number(row.expiresAt)
			} : []).filter((row) => after === void 0 || compare(row, after) > 0).sort(compare).slice(0, limit);
		},
		forgetRun(run) {
			for (const slot of runs.get(run)?.slots ?? []) {
				slots.delete(slot.id);
				replace(slot, void 0);
				all.lose(() => true);
			}
			runs.delete(run);
		},
		prune: () => 0
	};
}
function readPlace(place, name) {
	return members(place, name, {
		order: instant,
		id: text$1
	});
}
const ROW_MEMBERS = {
	id: text$1,
	run: text$1,
	revision: /* @__PURE__ */ wholeNumberFrom(1),
	open: flag,
	expiresAt: (value, name) => value === null ? null : instant(value, name),
	body: text$1,
	unlessClosed: /* @__PURE__ */ optional(flag)
};
// js/approval/settle.ts
function see(value) {
	return value === void 0 || typeof value === "boolean" || typeof value === "string" ? value : null;
}
const ANSWER_KEYS = [
	"allow",
	"settledBy",
	"approver",
	"note",
	"unavailable",
	"args",
	"validForMs",
	"remember",
	"groups",
	"provenBy"
];
function seeAnswer(getAnswer) {
	try {
		const answer = getAnswer();
		if (!isObject(answer)) return { allow: see(answer) };
		const { allow, settledBy, decidedBy, approver, note, unavailable } = answer;
		if (decidedBy !== void 0 && settledBy === void 0) return { allow: null };
		if (allow === true && unknownKeyError(answer, "answer", ANSWER_KEYS)) return { allow: null };
		return {
			allow: see(allow),
			settledBy: see(settledBy),
			approver: see(approver),
			note: see(note),
			unavailable: see(unavailable)
		};
	} catch {
		return { allow: null };
	}
}
// js/approval/gate/answers.ts
const MAX_WORDS_LENGTH = 4096;
function words(value) {
	return typeof value === "string" && value !== "" ? value.slice(0, MAX_WORDS_LENGTH).toWellFormed() : void 0;
}
function finite(ms) {
	return ms === 1e400 ? void 0 : ms;
}
const seeNumber = (value) => value === void 0 || typeof value === "number" ? value : isExactNumber(value) ? Number(value) : null;
const seeWord = (value) => typeof value === "string" ? value.toWellFormed() : see(value);
function readSpend(spend) {
	if (spend === void 0) return void 0;
	if (!isObject(spend)) return null;
	const { budget, amount, limit, otherwise } = spend;
	const word = otherwise === void 0 ? void 0 : seeWord(otherwise) ?? "";
	return {
		budget: seeWord(budget),
		amount: seeNumber(amount),
		limit: seeNumber(limit),
		otherwise: word
	};
}
const VERDICT_KEYS = [
	"verdict",
	"rule",
	"reason",
	"requiresRealApproval",
	"approvals",
	"approvers",
	"expiresInMs",
	"persisted",
	"spend",
	"otherwise"
];
const SPEND_KEYS = [
	"budget",
	"amount",
	"limit",
	"otherwise"
];
function unknownKeyInVerdict(answer) {
	if (!isObject(answer)) return void 0;
	const { spend } = answer;
	return unknownKeyError(answer, "its answer", VERDICT_KEYS) ?? (isObject(spend) ? unknownKeyError(spend, "its answer's spend", SPEND_KEYS) : void 0);
}
function readVerdict(answer) {
	if (!isObject(answer)) return { verdict: seeWord(answer) };
	const { approvers } = answer;
	return {
		verdict: seeWord(answer.verdict),
		requiresRealApproval: seeWord(answer.requiresRealApproval),
		approvals: seeNumber(answer.approvals),
		approvers: Array.isArray(approvers) ? Array.from(approvers, seeWord) : approvers === void 0 ? void 0 : null,
		expiresInMs: seeNumber(answer.expiresInMs),
		spend: readSpend(answer.spend),
		otherwise: seeWord(answer.otherwise),
		persisted: answer.persisted === true,
		rule: words(answer.rule),
		reason: words(answer.reason)
	};
}
function readEdit(answer) {
	try {
		const args = isObject(answer) ? answer.args : void 0;
		if (args === void 0) return {};
		const edit = args === null ? void 0 : plainJson(() => args);
		return {
			edit,
			hasUnusableEdit: edit === void 0
		};
	} catch {
		return { hasUnusableEdit: true };
	}
}
function answered(getAnswer) {
	return { answered: mapStrings(seeAnswer(getAnswer), escapeForCore) };
}
const STANDING = {
	groups: /* @__PURE__ */ optional(/* @__PURE__ */ listOf(identifier, 1e3)),
	provenBy: proof
};
const TERMS = {
	validForMs: /* @__PURE__ */ optional(duration),
	remember: /* @__PURE__ */ optional(/* @__PURE__ */ oneOf(["run"]))
};
function readTerms(answer, name) {
	const { validForMs, remember } = members(answer, name, TERMS);
	return {
		validForMs: finite(validForMs),
		remembers: remember !== void 0
	};
}
function readAnswer(answer, onFault) {
	try {
		const isAllow = isObject(answer) && answer.allow === true;
		if (isAllow) requireKnownKeys(answer, "its answer", ANSWER_KEYS);
		const terms = isAllow ? readTerms(answer, "answer") : {};
		const standing = isObject(answer) ? members(answer, "answer", STANDING) : {};
		return {
			ending: answered(() => answer),
			...readEdit(answer),
			...terms,
			...standing
		};
	} catch (fault) {
		onFault(fault);
		return { ending: answered(() => null) };
	}
}
const DECISION_KEYS = [
	"decidedBy",
	"allow",
	"approver",
	"note",
	"args",
	"validForMs",
	"remember",
	"groups",
	"provenBy"
];
function readDecision(decision) {
	requireKnownKeys(decision, "decision", DECISION_KEYS);
	const { decidedBy, ...answer } = members(decision, "decision", {
		decidedBy: oneOf([
			"person",
			"policy",
			"sla_timeout"
		]),
		allow: flag,
		approver: optional(text$1),
		note: optional(text$1)
	});
	const terms = {
		...readTerms(decision, "decision"),
		...members(decision, "decision", STANDING)
	};
	if (decidedBy !== "sla_timeout") {
		const ending = answered(() => ({
			...answer,
			settledBy: decidedBy === "person" ? "human" : "policy"
		}));
		const { edit, hasUnusableEdit } = answer.allow ? readEdit(decision) : {};
		if (!hasUnusableEdit) return {
			ending,
			edit,
			isDecision: true,
			...terms
		};
		throw argumentError("decision.args must be plain JSON other than null; leave it out to make no edit");
	}
	if (!answer.allow) return { ending: { park_sla: mapStrings(answer.approver, escapeForCore) ?? null } };
	throw argumentError("decision.allow must be false when decidedBy is \"sla_timeout\", not true", RangeError);
}
// js/approval/gate/protocol.ts
const NEXT = "{\"next\":null}";
const INTERRUPTED = "{\"interrupted\":null}";
// js/approval/gate/operation.ts
const freePlaces = [];
let placeCount = 0;
function errorOf({ host, denied, refused }, errors = []) {
	if (denied) return new ApprovalDeniedError(denied.code, denied.record, denied.note);
	if (refused === void 0) return errors[host];
	const { code, message } = refused;
	return code === "invalid_argument" ? argumentError(message) : codedError(code, message);
}
function map(value, change) {
	return isThenable(value) ? value.then(change) : change(value);
}
function ruled(answer) {
	return JSON.stringify({ ruled: answer });
}
var Operation = class {
	errors = [];
	storeCall;
	toolEnding;
	#around;
	#caller;
	#withdrawal;
	#answer;
	#wake;
	constructor(around, caller) {
		this.#around = around;
		this.#caller = caller;
	}
	async drive(task, startedAt) {
		const [place, used] = [freePlaces.pop() ?? placeCount++, approvalWasm.instance()];
		const next = (advance, json, now) => {
			try {
				const effect = advance(place, json, now, this.#caller.signal?.aborted === true);
				return effect.startsWith("{\"write\"") ? JSON.parse(effect) : parseExact(effect);
			} catch (thrown) {
				throw approvalWasm.failureOf(used, thrown);
			}
		};
		try {
			let effect = next(used.exports.start, task, startedAt);
			while (effect.done === void 0) {
				let event;
				try {
					event = this.#perform(effect);
					if (typeof event !== "string") event = await event;
				} catch (error) {
					event = `{"failed":${this.errors.push(error) - 1}}`;
				}
				this.storeCall = void 0;
				effect = next(used.exports.step, event, this.#around.now());
			}
			return effect.done;
		} finally {
			freePlaces.push(place);
			approvalWasm.retireIfLarge(used);
			this.withdraw();
		}
	}
	withdraw() {
		this.#withdrawal?.abort();
	}
	#perform(effect) {
		const { rows, report } = this.#around;
		if (effect.read) return this.#store(rows.read(effect.read), "rows");
		if (effect.write) return this.#store(rows.write({
			open: false,
			expiresAt: null,
			...effect.write
		}), "written");
		if (effect.peek) return this.#store(rows.revision(effect.peek), "revision");
		if (effect.consult) return this.#consult(effect.consult);
		if (effect.announce) return this.#announce(effect.announce);
		if (effect.watch) return this.#watch(effect.watch);
		if (effect.redact) return this.#redact(effect.redact);
		if (effect.fold) return JSON.stringify({ folded: effect.fold.map(foldName) });
		if (effect.notify) return this.#notify(effect.notify);
		if ("readEdit" in effect) return this.#readEdit(effect.readEdit);
		if ("run" in effect) return this.#run(effect.run);
		if (effect.backOff) return new Promise((resume) => setTimeout(resume, Math.random() * Number(effect.backOff), NEXT));
		if (effect.ask) this.#ask(effect.ask);
		if (effect.report) report(errorOf(effect.report, this.errors));
		return NEXT;
	}
	#store(answer, event) {
		this.storeCall = answer;
		return map(answer, (value) => `{"${event}":${JSON.stringify(value)}}`);
	}
	#until(begin) {
		const undo = [];
		return new Promise((give) => {
			undo.push(onAbort(this.#caller.signal, () => give(INTERRUPTED)), begin(give));
		}).finally(() => {
			for (const each of undo) each();
		});
	}
	#consult({ stage, call }) {
		const { policy, timeoutMs = 1e400 } = this.#around.options;
		const failed = (cause, failure = "threw") => ruled({
			failure,
			error: this.errors.push(callbackFailure("policy", cause)) - 1
		});
		const heard = (answer) => {
			const error = unknownKeyInVerdict(answer);
			return error ? failed(error, "invalid_answer") : ruled(readVerdict(answer));
		};
		try {
			const answer = policy === void 0 ? "ask" : policy(call, { stage });
			if (!isThenable(answer)) return heard(answer);
			return this.#until((give) => {
				Promise.resolve(answer).then(heard).catch(failed).then(give);
				return after(timeoutMs, () => give(failed(/* @__PURE__ */ new Error(`no answer in ${timeoutMs} ms`), "timed_out")));
			});
		} catch (cause) {
			return failed(cause);
		}
	}
	async #redact(call) {
		const { keepArgs } = this.#around.options;
		try {
			const kept = typeof keepArgs === "function" ? await keepArgs(call.args, call) : void 0;
			const json = plainJson(() => kept);
			if (json !== void 0) return `{"redacted":${json}}`;
			if (kept !== void 0) throw new TypeError("its answer is not plain JSON");
		} catch (cause) {
			this.#around.report(callbackFailure("keepArgs", cause));
		}
		return NEXT;
	}
	async #announce({ record, row }) {
		const { options, watchers } = this.#around;
		const { onRecord } = options;
		try {
			if (onRecord) await callHost("onRecord", void 0, () => onRecord(record));
		} finally {
			for (const give of (row && watchers.get(row.id)) ?? []) give(JSON.stringify({ rows: [row] }));
		}
		return NEXT;
	}
	#notify({ ask, isLive }) {
		const { onAsk } = this.#around.options;
		if (onAsk === void 0) return NEXT;
		const told = callHost("onAsk", void 0, () => onAsk(ask)).catch(this.#around.report);
		return isLive ? NEXT : told.then(() => NEXT);
	}
	async #ask(ask) {
		const { approver } = this.#around.options;
		const { runId, callId, tool, args, requester, context } = ask;
		const call = parseExact(exactJson({
			runId,
			callId,
			tool,
			args,
			requester,
			context
		}));
		const withdrawal = new AbortController();
		this.#withdrawal = withdrawal;
		const report = (cause) => {
			if (!withdrawal.signal.aborted) this.#around.report(callbackFailure("approver", cause));
		};
		try {
			this.#answer = readAnswer(await approver?.(call, {
				signal: withdrawal.signal,
				ask
			}), report);
		} catch (cause) {
			this.#answer = { ending: { threw: null } };
			report(cause);
		}
		this.#wake?.();
	}
	async #watch({ id, ms }) {
		const { watchers } = this.#around;
		const waits = watchers.get(id) ?? /* @__PURE__ */ new Set();
		const wait = (give) => {
			watchers.set(id, waits.add(give));
			this.#wake = () => give(INTERRUPTED);
			const cancel = after(ms, () => give(NEXT));
			return () => {
				cancel();
				if (waits.delete(give) && waits.size === 0) watchers.delete(id);
			};
		};
		const answered = this.#answer;
		if (answered === void 0) return this.#until(wait);
		[this.#answer, this.#withdrawal] = [void 0, void 0];
		return JSON.stringify({ answered });
	}
	async #readEdit(edit) {
		const { readEdit } = this.#caller;
		try {
			const read = await readEdit?.(edit);
			const json = plainJson(() => read);
			if (json === void 0) throw new TypeError("it doesn't give plain JSON");
			return `{"editRead":{"args":${json}}}`;
		} catch (error) {
			return JSON.stringify({ editRead: { error: words(`the tool can't take the edit: ${messageOf(error)}`) } });
		}
	}
	async #run(args) {
		const { tool } = this.#caller;
		try {
			const result = await tool?.(args);
			this.toolEnding = () => result;
			return "{\"ran\":{}}";
		} catch (error) {
			this.toolEnding = () => Promise.reject(error);
			const isUnconfirmed = error instanceof Error && error.code === "unconfirmed";
			return JSON.stringify({ ran: {
				error: words(messageOf(error)) ?? "",
				isUnconfirmed
			} });
		}
	}
};
// js/approval/gate/unsaved.ts
const FIRST_DELAYS_MS = [
	0,
	50,
	250
];
const LONGEST_DELAY_MS = 1e4;
var UnsavedWrites = class {
	#byCall = /* @__PURE__ */ new Map();
	#save;
	#report;
	constructor(save, report) {
		this.#save = save;
		this.#report = report;
	}
	get hasAny() {
		return this.#byCall.size > 0;
	}
	async flush(id) {
		const writes = this.#byCall.get(id) ?? /* @__PURE__ */ new Set();
		for (const write of writes) {
			await this.#save(write).catch((error) => {
				if (!/row is too large/.test(messageOf(error))) throw error;
				this.#report(error);
			});
			writes.delete(write);
		}
		if (this.#byCall.get(id)?.size === 0) this.#byCall.delete(id);
	}
	async add(write) {
		this.#byCall.set(write.id, (this.#byCall.get(write.id) ?? /* @__PURE__ */ new Set()).add(write));
		let failure;
		for (const delay of FIRST_DELAYS_MS) {
			if (delay > 0) await pause(delay);
			try {
				return await this.flush(write.id);
			} catch (error) {
				failure = error;
			}
		}
		this.#report(failure);
		this.#retryLater(write.id, 500);
	}
	#retryLater(id, delay) {
		const retry = () => this.flush(id).catch(() => this.#retryLater(id, Math.min(delay * 2, LONGEST_DELAY_MS)));
		setTimeout(retry, delay).unref?.();
	}
};
// js/approval/gate/driver.ts
const GRACE_MS = 250;
const GRACE_FROM_THE_START_MS = 1e4;
const MOST_LOGGED = 1e3;
var Driver = class {
	options;
	rows;
	watchers = /* @__PURE__ */ new Map();
	#settings;
	#unsaved;
	#logged = /* @__PURE__ */ new Set();
	#name;
	#count = 0;
	#lastStart = {
		ms: -1,
		rank: 0
	};
	constructor(rows, options) {
		this.rows = rows;
		this.options = options;
		this.#unsaved = new UnsavedWrites((retry) => this.serve({ json: JSON.stringify({ retry }) }), this.report);
		this.#settings = JSON.stringify({
			timeoutMs: finite(options.timeoutMs),
			validForMs: finite(options.validForMs),
			recheck: options.recheck,
			keepsArgs: options.keepArgs === true || void 0,
			redacts: typeof options.keepArgs === "function" || void 0,
			keepArgsForMs: finite(options.keepArgsForMs),
			requesterMayApprove: options.requesterMayApprove,
			hasApprover: options.approver && true,
			announces: options.onRecord && true,
			isGuarded: rows.isGuarded
		});
	}
	now() {
		const { now } = this.options;
		try {
			return now === void 0 ? Date.now() : instant(now(), "its answer");
		} catch (cause) {
			throw callbackFailure("now", cause);
		}
	}
	#log = (error) => {
		const message = messageOf(error);
		if (this.#logged.has(message)) return;
		if (this.#logged.size === MOST_LOGGED) this.#logged.clear();
		this.#logged.add(message);
		console.error("%s", `gatewright: ${message.replace(/\p{Cc}/gu, " ")}`);
	};
	report = (error) => {
		const { onError = this.#log } = this.options;
		(async () => onError(error))().catch(() => {});
	};
	view(row) {
		const now = this.now();
		const { done } = parseExact(approvalWasm.run((core) => core.view(JSON.stringify(row), this.#settings, now)));
		if (done?.failure) throw errorOf(done.failure);
		return done?.value;
	}
	#task(request, now) {
		this.#name ??= randomHex(12);
		const [ms, last] = [Math.floor(now), this.#lastStart];
		[last.rank, last.ms] = [ms === last.ms ? last.rank + 1 : 0, ms];
		const token = `${this.#name}-${this.#count++}`;
		return `{"settings":${this.#settings},"token":"${token}","rank":${last.rank},"request":${request}}`;
	}
	async #complete(operation, { json, id }) {
		operation.storeCall = this.#unsaved.hasAny && id ? this.#unsaved.flush(id()) : void 0;
		await operation.storeCall;
		const now = this.now();
		const { value, failure, unsaved } = await operation.drive(this.#task(json, now), now).catch((error) => {
			if (operation.toolEnding === void 0) throw error;
			this.report(error);
			return {};
		});
		if (unsaved) {
			operation.storeCall = this.#unsaved.add(unsaved);
			await operation.storeCall;
		}
		if (failure) throw errorOf(failure, operation.errors);
		return operation.toolEnding ? operation.toolEnding() : value;
	}
	serve(request) {
		const { signal } = request;
		const operation = new Operation(this, request);
		const work = this.#complete(operation, request);
		if (signal === void 0) return work;
		const graceMs = signal.aborted ? GRACE_FROM_THE_START_MS : GRACE_MS;
		let [stopTimer, forget] = [() => {}, () => {}];
		return new Promise((resolve, reject) => {
			const check = (waitedOn) => {
				if (waitedOn === void 0 || waitedOn !== operation.storeCall) {
					const { storeCall } = operation;
					stopTimer = after(graceMs, () => check(storeCall));
					return;
				}
				operation.withdraw();
				if (operation.toolEnding) resolve(operation.toolEnding());
				else reject(new ApprovalDeniedError("aborted"));
			};
			forget = onAbort(signal, () => check());
			work.then(resolve, reject);
		}).finally(() => {
			forget();
			stopTimer();
		});
	}
};
// js/approval/gate/rows.ts
function storeFailure(cause) {
	if (cause instanceof Error && cause.code === "store_full") throw cause;
	throw codedError("store_failed", `the approval store failed: ${messageOf(cause)}`, { cause });
}
function guarded(call, read) {
	try {
		const answer = call();
		return isThenable(answer) ? Promise.resolve(answer).then(read).catch(storeFailure) : read(answer);
	} catch (cause) {
		return storeFailure(cause);
	}
}
function isRevision(value) {
	return typeof value === "number" && value >>> 0 === value;
}
function stored({ id, run, revision, body }) {
	const areTexts = [
		id,
		run,
		body
	].every((it) => typeof it === "string" && it.isWellFormed());
	if (areTexts && isRevision(revision)) return {
		id,
		run,
		revision,
		body
	};
	throw codedError("store_failed", `a row is damaged: ${areTexts ? `its revision is ${describe(revision)}` : "its id, run and body must be text"} (row ${String(id)})`);
}
function storedIfAny(row) {
	return row === void 0 || row === null ? null : stored(row);
}
var Rows = class {
	store;
	isGuarded;
	constructor(store) {
		this.store = store;
		this.isGuarded = offers(store, "getMany");
	}
	get(id) {
		return guarded(() => this.store.get(id), storedIfAny);
	}
	read(ids) {
		if (!this.isGuarded || ids.length === 1) return this.#readInTurn(ids);
		return guarded(() => this.store.getMany?.(ids) ?? [], (rows) => {
			if (rows.length === ids.length) return ids.map((_, at) => storedIfAny(rows[at]));
			throw new Error(`getMany returned ${rows.length} items for ${ids.length} ids`);
		});
	}
	#readInTurn(ids, rows = []) {
		while (rows.length < ids.length) {
			const row = this.get(ids[rows.length]);
			if (!isThenable(row)) rows.push(row);
			else return row.then((found) => this.#readInTurn(ids, [...rows, found]));
		}
		return rows;
	}
	revision(id) {
		const { store } = this;
		const ask = async () => offers(store, "getRevision") ? store.getRevision(id) : (await store.get(id))?.revision;
		return guarded(ask, (revision) => isRevision(revision) ? revision : 0);
	}
	write(row) {
		return guarded(() => this.store.put(row), (isWritten) => {
			if (typeof isWritten === "boolean") return isWritten;
			throw new Error(`put returned ${describe(isWritten)}, not a boolean`);
		});
	}
	with(name, user = `gate.${name}`) {
		if (offers(this.store, name)) return this.store;
		throw codedError("store_unsupported", `${user} needs a store with a ${name} method: give it one, or use a store from gatewright/sql`);
	}
	async forget(run) {
		await guarded(() => this.store.forgetRun?.(run), anything);
	}
};
// js/approval/gate/listing.ts
const PAGE_ROWS = 250;
const DUE_ROWS = 50;
const placeOf = ({ order, id }) => ({
	order,
	id
});
const isPlaced = (row) => typeof row.order === "number";
const listed = (rows) => [...rows];
async function* openRows(driver, filter, size = PAGE_ROWS) {
	const list = (part) => Promise.resolve(guarded(() => driver.rows.store.listOpen(part), listed));
	const { after: start, ...whole } = filter;
	for (let page = {
		...filter,
		limit: size
	};;) {
		const rows = await list(page);
		if (rows.length > size || !rows.every(isPlaced)) {
			yield* (rows.length === size ? await list(whole) : rows).map((row) => ({
				...row,
				order: keysOf(String(row.body)).order
			})).filter((row) => start === void 0 || compare(row, start) > 0).sort(compare);
			return;
		}
		yield* rows;
		if (rows.length < size) return;
		page = {
			...page,
			after: placeOf(rows.at(-1))
		};
	}
}
async function* dueRows(driver, expiresBefore) {
	const { store } = driver.rows;
	if (!offers(store, "listDue")) return;
	for (let after;;) {
		const rows = await guarded(() => store.listDue({
			expiresBefore,
			limit: DUE_ROWS,
			after
		}), listed);
		yield* rows;
		if (rows.length < DUE_ROWS) return;
		after = placeOf(rows.at(-1));
		await pause();
	}
}
function unlessDamaged(driver, row, use) {
	try {
		return use(stored(row));
	} catch (error) {
		if (error.code !== "store_failed") throw error;
		driver.report(error);
		return;
	}
}
async function placeAfter(driver, after) {
	const ask = isObject(after) ? members(after, "filter.after", {
		id: text$1,
		askedAt: instant
	}) : void 0;
	const id = ask?.id ?? text$1(after, "filter.after");
	const row = await driver.rows.get(id);
	if (row) return {
		id,
		order: keysOf(row.body).order
	};
	if (ask) return {
		id: "",
		order: orderOfTime(ask.askedAt)
	};
	throw codedError("unknown_ask", `this gate's store has no ask with the id ${describe(id)}`);
}
async function pending(driver, filter) {
	const { runId, limit, after } = settings(filter, "filter", {
		runId: optional(identifier),
		limit: withDefault(wholeNumberFrom(1), 1e400),
		after: anything
	});
	const wanted = runId === void 0 ? {} : { run: keyOf$1(runId) };
	if (after !== void 0) wanted.after = await placeAfter(driver, after);
	const asks = [];
	for await (const row of openRows(driver, wanted, Math.min(Math.max(limit, 10), PAGE_ROWS))) {
		const story = unlessDamaged(driver, row, (it) => driver.view(it));
		if (story?.status === "pending" && story.ask && asks.push(story.ask) === limit) break;
	}
	return asks;
}
function readCursor(cursor, name) {
	const [, order, id] = /^([0-9.e+]+)_(.+)$/s.exec(text$1(cursor, name)) ?? [];
	if (id !== void 0 && Number.isFinite(Number(order))) return {
		order: Number(order),
		id
	};
	throw wrongArgument(name, "a cursor that history gave", cursor, RangeError);
}
async function history(driver, filter) {
	const { runId, tool, status, since, limit, cursor } = settings(filter, "filter", {
		runId: optional(identifier),
		tool: optional(identifier),
		status: optional(oneOf(CALL_STATUSES)),
		since: optional(instant),
		limit: withDefault(wholeNumberFrom(1), 100),
		cursor: optional(readCursor)
	});
	const store = driver.rows.with("history");
	const query = {
		run: runId === void 0 ? void 0 : keyOf$1(runId),
		tool,
		statuses: status === "expired" ? [
			status,
			"approved",
			"pending"
		] : status && [status],
		since: since === void 0 ? void 0 : orderOfTime(since),
		limit: Math.min(Math.max(limit + 1, 10), PAGE_ROWS)
	};
	const items = [];
	for (let [before, last] = [cursor, cursor];;) {
		const rows = await guarded(() => store.history({
			...query,
			before
		}), listed);
		for (const row of rows) {
			const story = unlessDamaged(driver, row, (it) => driver.view(it));
			if (story === void 0 || (tool ?? story.tool) !== story.tool || (status ?? story.status) !== story.status) continue;
			if (items.length === limit) return {
				items,
				cursor: `${last?.order}_${last?.id}`
			};
			items.push(story);
			last = row;
		}
		if (rows.length < query.limit) return {
			items,
			cursor: void 0
		};
		before = placeOf(rows.at(-1));
	}
}
// js/approval/gate/readings.ts
function hasExactNumber(value) {
	return isHolder(value) && (isExactNumber(value) || Object.values(value).some(hasExactNumber));
}
function rounded(value) {
	if (!isHolder(value)) return value;
	if (isExactNumber(value)) return Number(value);
	if (Array.isArray(value)) return value.map(rounded);
	return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, rounded(member)]));
}
function strictnessOf(answer) {
	const { verdict = answer, approvals = 0, approvers, requiresRealApproval, spend } = Object(answer);
	const rank = [
		"allow",
		"abstain",
		"ask"
	].indexOf(verdict);
	if (rank < 0) return 1e400;
	return rank * 1e3 + (approvers ? 500 : 0) + Number(approvals) * 4 + (requiresRealApproval ? 2 : 0) + (spend ? 1 : 0);
}
function onBothReadings(policy) {
	return (call, options) => {
		if (!hasExactNumber(call.args)) return policy(call, options);
		const answers = [{
			...call,
			args: rounded(call.args)
		}, call].map(async (it) => policy(it, options));
		return Promise.all(answers).then((both) => both.reduce((one, other) => strictnessOf(other) > strictnessOf(one) ? other : one));
	};
}
// js/approval/gate/gate.ts
function readKeepArgs(value, name) {
	if (typeof value === "boolean" || typeof value === "function") return value;
	throw wrongArgument(name, "a boolean or a function", value);
}
function readSignal(options) {
	return options === void 0 ? void 0 : settings(options, "options", { signal: optional(abortSignal) }).signal;
}
function isId(id) {
	return /^[0-9a-f]{64}$/.test(id);
}
function about(id, request) {
	const key = text$1(id, "id");
	if (isId(key)) return {
		json: JSON.stringify(request(key)),
		id: () => key
	};
	throw codedError("unknown_ask", `this gate's store has no ask with the id ${describe(key)}`);
}
function arrival(intent, call, terms) {
	const { runId, callId, json } = holdCall(call);
	return {
		json: `{"arrive":${JSON.stringify({
			intent,
			...terms
		}).slice(0, -1)},"call":${json}}}`,
		id: () => keyOf$1(runId, callId)
	};
}
const PASS_OPTIONS = {
	signal: /* @__PURE__ */ optional(abortSignal),
	turn: /* @__PURE__ */ optional(identifier)
};
function createApprovalGate(options = {}) {
	const { store = createMemoryStore(), ...given } = settings(options, "options", {
		policy: optional(callback),
		approver: optional(callback),
		timeoutMs: optional(duration),
		validForMs: optional(duration),
		recheck: optional(flag),
		keepArgs: optional(readKeepArgs),
		keepArgsForMs: optional(duration),
		requesterMayApprove: optional(flag),
		store: optional(readStore),
		onAsk: optional(callback),
		onRecord: optional(callback),
		onError: optional(callback),
		now: optional(callback)
	});
	const rows = new Rows(store);
	const driver = new Driver(rows, {
		...given,
		policy: given.policy && onBothReadings(given.policy)
	});
	if (given.keepArgsForMs !== void 0) rows.with("listDue", "options.keepArgsForMs");
	async function* endAsks(how, filter) {
		for await (const row of openRows(driver, filter)) {
			const json = unlessDamaged(driver, row, (it) => JSON.stringify({ [how]: it }));
			const record = json && await driver.serve({
				json,
				id: () => row.id
			});
			if (record) yield record;
		}
	}
	async function clearRun(run) {
		for await (const _ of endAsks("abort", { run }));
		await rows.forget(run);
	}
	async function endLapsed() {
		for await (const row of dueRows(driver, driver.now())) {
			const json = unlessDamaged(driver, row, (lapse) => JSON.stringify({ lapse }));
			const closed = json && await driver.serve({ json });
			if (closed) await clearRun(closed);
		}
	}
	return {
		async pass(call, options) {
			const { signal, turn } = options === void 0 ? {} : settings(options, "options", PASS_OPTIONS);
			return driver.serve({
				...arrival("pass", call, { turn }),
				signal
			});
		},
		async park(call, options = {}) {
			const given = settings(options, "options", {
				expiresInMs: withDefault(duration, 1e400),
				expiresAt: optional(instant),
				turn: PASS_OPTIONS.turn
			});
			const expiresAt = finite(Math.min(given.expiresAt ?? 1e400, driver.now() + given.expiresInMs));
			return driver.serve(arrival("park", call, {
				expiresAt,
				turn: given.turn
			}));
		},
		async execute(call, tool, options = {}) {
			const { turn, ...caller } = settings(options, "options", {
				...PASS_OPTIONS,
				readEdit: optional(callback)
			});
			const request = arrival("execute", call, {
				turn,
				readsEdit: caller.readEdit && true
			});
			return driver.serve({
				...request,
				...caller,
				tool: callback(tool, "tool")
			});
		},
		async claim(call, options = {}) {
			const { signal, turn } = settings(options, "options", PASS_OPTIONS);
			const request = arrival("execute", call, {
				turn,
				handsOver: true
			});
			return driver.serve({
				...request,
				signal,
				tool: (args) => ({
					id: request.id?.(),
					args
				})
			});
		},
		async finish(id, outcome = {}) {
			const { error, unconfirmed } = settings(outcome, "outcome", {
				error: optional(text$1),
				unconfirmed: optional(flag)
			});
			const ran = {
				error: unconfirmed || error !== void 0 ? words(error) ?? "" : void 0,
				isUnconfirmed: unconfirmed
			};
			await driver.serve(about(id, (id) => ({ retry: {
				id,
				ran
			} })));
		},
		async decide(id, decision) {
			const cause = readDecision(decision);
			return driver.serve(about(id, (id) => ({ decide: {
				id,
				cause
			} })));
		},
		async revoke(id, by = {}) {
			const { approver, note, ...standing } = settings(by, "options", {
				approver: optional(text$1),
				note: optional(text$1),
				...STANDING
			});
			const revocation = {
				by: "person",
				approver: words(approver),
				note: words(note),
				...standing
			};
			return driver.serve(about(id, (id) => ({ revoke: {
				id,
				revocation
			} })));
		},
		wait: async (id, options) => driver.serve({
			...about(id, (id) => ({ await: id })),
			signal: readSignal(options)
		}),
		async get(which) {
			const names = reading("id", () => isObject(which)) ? members(which, "call", {
				runId: identifier,
				callId: identifier
			}) : void 0;
			const id = names ? keyOf$1(names.runId, names.callId) : text$1(which, "id");
			const row = isId(id) ? await rows.get(id) : null;
			return row ? driver.view(row) : void 0;
		},
		pending: (filter = {}) => pending(driver, filter),
		history: (filter = {}) => history(driver, filter),
		async sweep(options = {}) {
			const { limit } = settings(options, "options", { limit: withDefault(wholeNumberFrom(1), 1e400) });
			const records = [];
			for await (const record of endAsks("sweep", { expiresBefore: driver.now() })) if (records.push(record) === limit) return records;
			await endLapsed();
			return records;
		},
		async renewRun(runId, options) {
			const run = keyOf$1(identifier(runId, "runId"));
			const times = settings(options, "options", {
				livesUntil: optional(instant),
				closesAt: instant
			});
			rows.with("listDue", "gate.renewRun");
			await driver.serve({ json: JSON.stringify({ renew: {
				run,
				...times
			} }) });
		},
		async closeRun(runId) {
			const run = keyOf$1(identifier(runId, "runId"));
			await driver.serve({ json: JSON.stringify({ close: run }) });
			await clearRun(run);
		},
		async prune(options) {
			const { before } = settings(options, "options", { before: instant });
			const pruning = rows.with("prune");
			return guarded(() => pruning.prune(before), Number);
		}
	};
}
// js/approval/desk/rows.ts
const MAX_ATTEMPTS = 50;
function known(body, id, newestVersion) {
	if (body === void 0 || Number.isInteger(body?.v) && body.v >= 1 && body.v <= newestVersion) return body;
	throw codedError("store_failed", `a row has format version ${body?.v}, which this release can't read (row ${id})`);
}
async function readRow(store, id, newestVersion) {
	const [body, revision] = await guarded(() => store.get(id), (row) => [row && JSON.parse(row.body), row?.revision ?? 0]);
	return [known(body, id, newestVersion), revision];
}
async function changeRow(store, id, version, change) {
	for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
		const [found, revision] = await readRow(store, id, version);
		const next = await change(found);
		if (next === void 0) return;
		const body = JSON.stringify({
			v: version,
			kind: next.kind,
			...next.body
		});
		const row = {
			id,
			run: next.run,
			revision: revision + 1,
			open: false,
			expiresAt: null,
			body
		};
		if (await guarded(() => store.put(row), Boolean)) return;
	}
	throw codedError("store_failed", `the approval store refused ${MAX_ATTEMPTS} writes in a row`);
}
// js/approval/desk/joins.ts
const VERSION$1 = 2;
function isJoinable(story) {
	const hasExpired = story?.status === "expired" || story?.record?.gate.settlement?.kind === "park_sla_expired";
	return story?.claimedAt === void 0 && !hasExpired;
}
var Joins = class {
	#store;
	#gate;
	#keyInVersion1;
	constructor(store, gate, keyInVersion1) {
		[this.#store, this.#gate, this.#keyInVersion1] = [
			store,
			gate,
			keyInVersion1
		];
	}
	#rowIds(target, { tool, args }) {
		const digest = digestArgs(args) ?? null;
		const idUnder = (mcp) => digestArgs({
			mcp,
			tool,
			args: digest
		});
		return this.#keyInVersion1 === void 0 ? [idUnder(target)] : [idUnder(target), idUnder(this.#keyInVersion1)];
	}
	async #refusalInVersion1(id) {
		const { joins } = (await readRow(this.#store, id, VERSION$1))[0] ?? {};
		return joins && (await this.#gate.get(joins))?.status === "denied" ? joins : void 0;
	}
	async join(target, call) {
		const [id, idInVersion1] = this.#rowIds(target, call);
		const refused = idInVersion1 && await this.#refusalInVersion1(idInVersion1);
		if (refused) return {
			...call,
			...refused
		};
		let ids;
		await changeRow(this.#store, id, VERSION$1, async (join) => {
			ids = join?.joins;
			if (ids && isJoinable(await this.#gate.get(ids))) return void 0;
			ids = {
				runId: call.runId,
				callId: call.callId
			};
			return {
				run: keyOf$1(call.runId),
				kind: "join",
				body: { joins: ids }
			};
		});
		return {
			...call,
			...ids
		};
	}
	async leave(target, call) {
		for (const id of this.#rowIds(target, call)) await changeRow(this.#store, id, VERSION$1, (join) => join?.joins?.callId === call.callId ? {
			run: keyOf$1(call.runId),
			kind: "join",
			body: {}
		} : void 0);
	}
};
// js/approval/desk/runs.ts
const HOUR_MS = 36e5;
const IDLE_MS = 168 * HOUR_MS;
const MOST_REMEMBERED = 1e4;
var Runs = class {
	#gate;
	#closings = /* @__PURE__ */ new Map();
	constructor(gate) {
		this.#gate = gate;
	}
	async keepOpen(runId, askLifeMs) {
		const closesAt = Date.now() + IDLE_MS + askLifeMs;
		if (closesAt - (this.#closings.get(runId) ?? 0) < HOUR_MS) return;
		await this.#gate.renewRun(runId, { closesAt }).catch((error) => {
			if (!(error instanceof ApprovalDeniedError)) throw error;
		});
		if (this.#closings.size >= MOST_REMEMBERED) this.#closings.clear();
		this.#closings.set(runId, closesAt);
	}
};
// js/approval/desk/secrets.ts
const MOST_KEPT_OF_ERROR = 8192;
function withoutSecrets(args) {
	const json = reading("args", () => exactJson(args));
	if (json === void 0) throw argumentError("args must be JSON data");
	return parseExact(rulesWasm.call("redactJson", json) ?? "null");
}
function errorAsKept(message, keepsArgs) {
	return keepsArgs ? rulesWasm.call("redactText", message.slice(0, MOST_KEPT_OF_ERROR)) : "its error was not kept";
}
// js/approval/desk/tickets.ts
const VERSION = 1;
async function takeCall(store, { id, runId }, ticket) {
	let holder = ticket;
	await changeRow(store, digestArgs({ handed: id }), VERSION, (row) => {
		holder = row === void 0 ? ticket : row.ticket;
		return row === void 0 ? {
			run: keyOf$1(runId),
			kind: "ticket",
			body: { ticket }
		} : void 0;
	});
	return holder === ticket;
}
// js/approval/desk/desk.ts
const DAY_MS = 864e5;
const TURN = "desk";
const idOf = ({ runId, callId }) => keyOf$1(runId, callId);
const targetOf = (scope, { requester }) => exactJson([
	"desk",
	scope,
	requester ?? null
]);
var StoreDesk = class {
	gate;
	#direct;
	#options;
	#policy;
	#expireMs;
	#keepsArgs;
	#joins;
	#runs;
	constructor(options) {
		const { expireMs = DAY_MS, keepArgsMs = 30 * DAY_MS, onAbstain, beforeAsk, ...shared } = options;
		this.#options = options;
		this.#policy = onBothReadings(options.policy ?? (() => "ask"));
		this.#expireMs = expireMs;
		this.#keepsArgs = keepArgsMs > 0;
		const keeping = {
			keepArgs: this.#keepsArgs && withoutSecrets,
			keepArgsForMs: keepArgsMs || void 0
		};
		this.#direct = createApprovalGate({
			...shared,
			...keeping
		});
		this.gate = createApprovalGate({
			...shared,
			...keeping,
			recheck: true,
			validForMs: expireMs
		});
		this.#joins = new Joins(options.store, this.gate);
		this.#runs = new Runs(this.gate);
	}
	async request(call, options) {
		const { verdict, spend, expiresInMs = this.#expireMs } = await this.#preview(call);
		if (verdict === "abstain" && (options.onAbstain ?? this.#options.onAbstain) === "leave") return { status: "abstained" };
		try {
			const mayBeAsked = verdict === "ask" || verdict === "abstain" || spend !== void 0;
			if (verdict !== "allow" || mayBeAsked) await this.#runs.keepOpen(call.runId, expiresInMs + this.#expireMs);
			return await (mayBeAsked ? this.#ask(call, expiresInMs, options) : this.#claimAllowed(call, options));
		} catch (error) {
			if (error instanceof ApprovalDeniedError) return {
				status: "denied",
				message: error.message
			};
			throw error;
		}
	}
	async #preview(call) {
		try {
			const answer = await this.#policy(call, { stage: "request" });
			return isObject(answer) ? answer : { verdict: answer };
		} catch {
			return { verdict: "deny" };
		}
	}
	async #claim(gate, call, { signal }, turn = TURN) {
		const { id, args } = await gate.claim(call, {
			signal,
			turn
		});
		return {
			status: "allowed",
			id,
			args,
			isEdited: gate === this.gate && digestArgs(args) !== digestArgs(call.args)
		};
	}
	async #claimAgain(gate, call, turn) {
		try {
			return await this.#claim(gate, call, {}, turn);
		} catch (error) {
			const story = Object(error).code === "already_executed" ? await gate.get(call) : void 0;
			if (story?.status !== "claimed" || story.turn !== turn) throw error;
			const edit = story.record?.approvedArgs;
			return {
				status: "allowed",
				id: story.id,
				args: edit ?? call.args,
				isEdited: edit !== void 0
			};
		}
	}
	#claimAllowed(call, options) {
		if (options.ticket === void 0) return this.#claim(this.#direct, call, options);
		return this.#claimAgain(this.#direct, call, `${TURN} ${options.ticket}`);
	}
	async collect(own, joined, { scope, ticket }) {
		const { id, status, runId, callId, tool, ask, record } = joined;
		const call = {
			...own,
			runId,
			callId
		};
		if (tool !== own.tool || (ask ?? record)?.argsDigest !== digestArgs(own.args)) return {
			status: "denied",
			message: new ApprovalDeniedError("args_changed").message
		};
		if (status === "pending") return {
			status,
			id
		};
		let answer;
		try {
			if ((record ?? await this.gate.wait(id)).gate.disposition.kind === "denied" || status === "revoked" || await takeCall(this.#options.store, joined, ticket)) return await this.#claimAgain(this.gate, call, TURN);
		} catch (error) {
			if (!(error instanceof ApprovalDeniedError)) throw error;
			answer = {
				status: "denied",
				message: error.message
			};
		}
		await this.#joins.leave(targetOf(scope, own), call);
		return answer;
	}
	async #ask(own, expiresInMs, options) {
		const [target, deadline] = [targetOf(options.scope, own), Date.now() + options.waitMs];
		for (let { callId } = own;; callId = crypto.randomUUID()) {
			const call = await this.#joins.join(target, {
				...own,
				callId
			});
			try {
				const { beforeAsk } = this.#options;
				if (beforeAsk && await this.gate.get(call) === void 0) await beforeAsk(call, idOf(call));
				const parked = await this.gate.park(call, {
					expiresInMs,
					turn: TURN
				});
				if (options.ticket !== void 0) return {
					status: "pending",
					id: idOf(call)
				};
				if (parked.status === "parked" && !await this.#isDecided(parked.id, deadline, options.signal) || options.signal?.aborted) return {
					status: "pending",
					id: idOf(call)
				};
				return await this.#claim(this.gate, call, options);
			} catch (error) {
				if (!(error instanceof ApprovalDeniedError) || options.signal?.aborted) throw error;
				await this.#joins.leave(target, call);
				if (error.code !== "already_executed" && (error.code !== "aborted" || call.runId === own.runId)) throw error;
			}
		}
	}
	async #isDecided(id, deadline, signal) {
		if (deadline <= Date.now()) return false;
		const waiting = new AbortController();
		const stop = () => waiting.abort();
		const undo = [onAbort(signal, stop), after(deadline - Date.now(), stop)];
		try {
			await this.gate.wait(id, { signal: waiting.signal });
			return true;
		} catch (error) {
			if (waiting.signal.aborted && Object(error).code === "aborted") return false;
			throw error;
		} finally {
			for (const each of undo) each();
		}
	}
	async finish(id, { error, unconfirmed }) {
		const kept = error === void 0 ? void 0 : errorAsKept(error, this.#keepsArgs);
		await this.#end(id, {
			error: kept,
			unconfirmed
		});
	}
	async #end(id, outcome) {
		await this.gate.finish(id, outcome);
		const story = await this.gate.get(id);
		if (story) await this.#runs.keepOpen(story.runId, 2 * this.#expireMs);
	}
	async endAbandoned() {
		const abandoned = [];
		let cursor;
		do {
			const page = await this.gate.history({
				status: "claimed",
				cursor
			});
			for (const { id, turn, claimedAt = 1e400 } of page.items) if (turn?.split(" ")[0] === TURN && Date.now() - claimedAt > DAY_MS) abandoned.push(id);
			cursor = page.cursor;
		} while (cursor !== void 0);
		for (const id of abandoned) await this.#end(id, {
			unconfirmed: true,
			error: "nobody said how it ended"
		});
		return abandoned.length;
	}
};
function createDesk(options) {
	return new StoreDesk(options);
}
// js/sql/schema.ts
function tableName(value, name) {
	const table = text$1(value, name);
	if (/^[a-z_][a-z0-9_]{0,49}$/.test(table)) return table;
	throw wrongArgument(name, "up to 50 lower-case letters, digits and underscores", value, RangeError);
}
function readTable(options) {
	return settings(options, "options", { table: withDefault(tableName, "gatewright_approvals") }).table;
}
const KEY_COLUMNS = [
	"status TEXT",
	"tool TEXT",
	"call_order DOUBLE PRECISION"
];
function creation(table) {
	return `CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
  is_pending INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL,
  ${KEY_COLUMNS.join(", ")})`;
}
function renaming(table) {
	return `ALTER TABLE "${table}" RENAME COLUMN is_open TO is_pending`;
}
const OLD_INDEXES = [
	"due",
	"run",
	"open",
	"open_run",
	"by_time",
	"by_run",
	"by_tool",
	"by_status"
];
const lastIndexOf = (table) => `${table}_by_state`;
function indexing(table) {
	const [isOpen, isCall] = ["is_pending = 1", "run <> ''"];
	const index = (name, columns, condition) => `CREATE INDEX IF NOT EXISTS "${table}_${name}" ON "${table}" (${columns}) WHERE ${condition}`;
	return [
		index("open_due", "expires_at, id", isOpen),
		index("open_order", "call_order, id", isOpen),
		index("open_in_run", "run, call_order, id", isOpen),
		index("by_deadline", "expires_at, id", `is_pending = 0 AND ${isCall} AND expires_at IS NOT NULL`),
		index("by_order", "call_order, id", isCall),
		index("by_run_order", "run, call_order, id", isCall),
		index("by_tool_name", "tool, call_order, id", isCall),
		index("by_state", "status, call_order, id", isCall)
	];
}
function oldIndexesOf(table) {
	return OLD_INDEXES.map((name) => `${table}_${name}`);
}
function postgresDefinition(table) {
	const own = `'"${table}"'::regclass`;
	const upgrade = `DO $$ DECLARE old regclass; BEGIN
  IF EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = ${own} AND attname = 'is_open') THEN
    ${renaming(table)};
    ALTER TABLE "${table}" ${KEY_COLUMNS.map((column) => `ADD COLUMN ${column}`).join(", ")};
    FOR old IN SELECT oid FROM pg_class JOIN pg_index ON oid = indexrelid WHERE indrelid = ${own}
      AND relname IN (${oldIndexesOf(table).map((name) => `'${name}'`)})
    LOOP EXECUTE 'DROP INDEX ' || old; END LOOP;
  END IF;
END $$`;
	return [
		creation(table),
		upgrade,
		...indexing(table)
	];
}
// js/sql/migration.ts
const ROWS_PER_STEP = 250;
async function prepareSqlite(query, table) {
	const entries = async () => await query("SELECT name, sql FROM sqlite_master WHERE tbl_name = ?", [table]);
	const found = (await entries()).map(({ name }) => name);
	if (found.includes(lastIndexOf(table))) return;
	await query(creation(table), []);
	const additions = KEY_COLUMNS.map((column) => [column, `ALTER TABLE "${table}" ADD COLUMN ${column}`]);
	for (const [column = "", change = ""] of [["is_pending", renaming(table)], ...additions]) {
		const isThere = async () => (await entries()).some(({ name, sql }) => name === table && sql?.includes(column));
		if (await isThere()) continue;
		await query(change, []).catch(async (error) => {
			if (!await isThere()) throw error;
		});
	}
	for (const name of oldIndexesOf(table)) if (found.includes(name)) await query(`DROP INDEX IF EXISTS "${name}"`, []);
	await fillKeys(query, "sqlite", table);
	for (const sql of indexing(table)) await query(sql, []);
}
const KEY_ROWS = {
	sqlite: `SELECT json_extract(value, '$[0]') AS id, json_extract(value, '$[1]') AS status,
    json_extract(value, '$[2]') AS tool, json_extract(value, '$[3]') AS place FROM json_each(?)`,
	postgres: `SELECT value ->> 0 AS id, value ->> 1 AS status, value ->> 2 AS tool,
    CAST(value ->> 3 AS DOUBLE PRECISION) AS place FROM json_array_elements(CAST(CAST(? AS TEXT) AS json))`
};
async function fillKeys(query, dialect, table) {
	const [seen, onward] = dialect === "sqlite" ? [", rowid AS seen", "AND rowid > ? ORDER BY rowid"] : ["", ""];
	const unfilled = `SELECT id, body${seen} FROM "${table}" WHERE run <> '' AND status IS NULL ${onward} LIMIT ${ROWS_PER_STEP}`;
	const fill = `UPDATE "${table}" SET status = keys.status, tool = keys.tool, call_order = keys.place
    FROM (${KEY_ROWS[dialect]}) AS keys WHERE "${table}".id = keys.id AND "${table}".call_order IS NULL`;
	for (let last = 0;;) {
		const rows = await query(unfilled, onward ? [last] : []);
		last = Number(rows.at(-1)?.seen);
		const keyed = rows.map(({ id, body }) => {
			const { status, tool, order } = keysOf(body);
			return [
				id,
				status,
				tool,
				order
			];
		});
		if (rows.length > 0) await query(fill, [JSON.stringify(keyed)]);
		if (rows.length < ROWS_PER_STEP) return;
		await pause();
	}
}
// js/sql/retry.ts
const RETRY_LIMIT_MS = 3e4;
function refuseTransaction(isOpen) {
	if (isOpen) throw new Error("the connection is in a transaction, whose rollback could undo a claim");
}
async function retrying$1(isConflict, action) {
	for (const deadline = Date.now() + RETRY_LIMIT_MS;;) try {
		return await action();
	} catch (error) {
		if (!isConflict(Object(error)) || Date.now() > deadline) throw error;
		await pause(Math.random() * 10);
	}
}
// js/sql/table.ts
const COLUMNS = "id, run, revision, is_pending AS unanswered, expires_at AS deadline, body";
const IDS_PER_READ = 90;
const ROWS_PER_PRUNE = 5e3;
const BYTES_BESIDE_BODY = 1e3;
function toRow(found) {
	const { id, run, revision, unanswered, deadline, body } = found;
	const expiresAt = deadline === null ? null : Number(deadline);
	return {
		id,
		run,
		revision: Number(revision),
		open: Number(unanswered) === 1,
		expiresAt,
		body
	};
}
function given(tests) {
	return Object.entries(tests).filter((test) => test[1] !== void 0);
}
function where(tests) {
	return [tests.map(([sql]) => sql).join(" AND "), ...tests.flatMap(([, ...values]) => values)];
}
function requireFit(body, most = 1e400) {
	if (body.length * 3 + BYTES_BESIDE_BODY <= most) return;
	const bytes = new TextEncoder().encode(body).length + BYTES_BESIDE_BODY;
	if (bytes <= most) return;
	throw new Error(`the row is too large: ${bytes} bytes, where this database holds ${most / 1e6} MB a row; pass a reference in place of large arguments`);
}
function storeOver(database, table) {
	let prepared;
	const query = async (sql, values) => {
		prepared ??= database.prepareTable().catch((error) => {
			prepared = void 0;
			throw error;
		});
		await prepared;
		return database.query(sql, values);
	};
	const select = async (...[condition, ...values]) => (await query(`SELECT ${COLUMNS} FROM "${table}" WHERE ${condition}`, values)).map(toRow);
	async function page(lists, order, side, from, limit) {
		const range = from ? [[
			`(${order}, id) ${side} (?, ?)`,
			from.order,
			from.id
		]] : [];
		const parts = lists.map((tests) => where([...tests, ...range]));
		const direction = side === ">" ? "" : " DESC";
		const sorted = `ORDER BY place${direction}, id${direction} LIMIT ?`;
		const selects = parts.map(([condition]) => `SELECT * FROM (SELECT ${COLUMNS}, ${order} AS place FROM "${table}" WHERE ${condition} ${sorted}) AS part`);
		const values = parts.flatMap(([, ...values]) => [...values, limit]);
		return (await query(`${selects.join(" UNION ALL ")} ${sorted}`, [...values, limit])).map((row) => ({
			...toRow(row),
			order: Number(row.place)
		}));
	}
	const get = async (id) => (await select("id = ?", id))[0];
	const isOpenRun = `NOT EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = ?)`;
	const insert = `INSERT INTO "${table}" (run, revision, is_pending, expires_at, body, status, tool, call_order, id)
    SELECT ?, CAST(? AS INTEGER), CAST(? AS INTEGER), CAST(? AS DOUBLE PRECISION), ?, ?, ?, CAST(? AS DOUBLE PRECISION), ?
    WHERE ${isOpenRun} ON CONFLICT (id) DO NOTHING RETURNING id`;
	const update = `UPDATE "${table}"
    SET run = ?, revision = ?, is_pending = ?, expires_at = ?, body = ?, status = ?, tool = ?, call_order = ?
    WHERE id = ? AND ${isOpenRun} AND revision = ? RETURNING id`;
	const prune = `DELETE FROM "${table}" WHERE id IN (SELECT id FROM "${table}" AS old
    WHERE run <> '' AND call_order >= ? AND call_order < ?
    AND EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = old.run AND COALESCE(marker.expires_at, 0) < ?)
    ORDER BY call_order LIMIT ${ROWS_PER_PRUNE}) RETURNING call_order AS place, status`;
	return {
		get,
		getMany: readingThrough(get, async (ids) => {
			const rows = /* @__PURE__ */ new Map();
			for (let start = 0; start < ids.length; start += IDS_PER_READ) {
				const some = ids.slice(start, start + IDS_PER_READ);
				for (const row of await select(`id IN (${some.map(() => "?")})`, ...some)) rows.set(row.id, row);
			}
			return ids.map((id) => rows.get(id));
		}),
		async stillOpen(ids) {
			const sql = `SELECT id FROM "${table}" WHERE is_pending = 1 AND id IN (${database.eachInList})`;
			return (await query(sql, [JSON.stringify(ids)])).map((row) => row.id);
		},
		async getRevision(id) {
			const [row] = await query(`SELECT revision FROM "${table}" WHERE id = ?`, [id]);
			return row === void 0 ? void 0 : Number(row.revision);
		},
		async put({ id, run, revision, open, expiresAt, body, unlessClosed }) {
			requireFit(body, database.maxRowBytes);
			const { status, tool, order } = keysOf(body);
			const values = [
				run,
				revision,
				Number(open),
				expiresAt,
				body,
				status,
				tool,
				order,
				id,
				unlessClosed ? run : ""
			];
			return (await (revision === 1 ? query(insert, values) : query(update, [...values, revision - 1]))).length === 1;
		},
		listOpen({ run, expiresBefore, limit, after }) {
			const tests = [["is_pending = 1"], ...given({
				"run = ?": run,
				"expires_at < ?": expiresBefore
			})];
			if (limit === void 0) return select(...where(tests));
			return page([tests], expiresBefore === void 0 ? "call_order" : "expires_at", ">", after, limit);
		},
		listDue({ expiresBefore, limit, after }) {
			return page([[["is_pending = 0 AND run <> ''"], ["expires_at < ?", expiresBefore]]], "expires_at", ">", after, limit);
		},
		history({ run, tool, statuses, since, before, limit }) {
			const tests = given({
				"run = ?": run,
				"tool = ?": tool && toolKey(tool),
				"call_order >= ?": since
			});
			return page((statuses ?? [void 0]).map((status) => [
				["run <> ''"],
				...tests,
				...given({ "status = ?": status })
			]), "call_order", "<", before, limit);
		},
		async prune(before) {
			for (let [count, from] = [0, 0];;) {
				const gone = await query(prune, [
					from,
					orderOfTime(Math.ceil(before)),
					before
				]);
				count += gone.filter(({ status }) => status !== "none").length;
				if (gone.length < ROWS_PER_PRUNE) return count;
				from = Math.max(...gone.map(({ place }) => Number(place)));
			}
		}
	};
}
// js/sql/postgres.ts
const CREATION_LOCK = 0x67617465;
const CONFLICTS = ["40001", "40P01"];
const INSUFFICIENT_PRIVILEGE = "42501";
function connect$1(pool) {
	if (typeof pool === "function" && reading("pool", () => "unsafe" in pool)) return async (sql, values) => {
		refuseTransaction("savepoint" in pool);
		return [...await pool.unsafe(sql, values)];
	};
	members(pool, "pool", { query: callback });
	const client = pool;
	return async (sql, values) => {
		const { rows } = await client.query(sql, values);
		refuseTransaction(client.getTransactionStatus?.() === "T");
		return rows;
	};
}
function createPostgresStore(pool, options = {}) {
	const [send, table] = [connect$1(pool), readTable(options)];
	const query = (sql, values) => {
		let count = 0;
		const numbered = sql.replaceAll("?", () => `$${++count}`);
		return retrying$1(({ code }) => CONFLICTS.includes(code), () => send(numbered, values));
	};
	const exists = async (name) => (await query("SELECT 1 WHERE to_regclass(?) IS NOT NULL", [`"${name}"`])).length > 0;
	const defineTable = async () => {
		if (await exists(lastIndexOf(table))) return;
		try {
			await send([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...postgresDefinition(table)].join("; "));
		} catch (cause) {
			if (Object(cause).code !== INSUFFICIENT_PRIVILEGE) throw cause;
			throw new Error(`the table ${table} must be created or upgraded (${messageOf(cause)}): as a role that may, run the SQL of approvalSchema("postgres") or approvals.postgres.sql`, { cause });
		}
	};
	const prepareTable = () => defineTable().then(() => fillKeys(query, "postgres", table));
	return storeOver({
		query,
		prepareTable,
		eachInList: "SELECT json_array_elements_text(CAST(CAST(? AS TEXT) AS JSON))"
	}, table);
}
// js/sql/libsql.ts
async function writeToFile(client, sql, args) {
	const transaction = await client.transaction("deferred");
	try {
		await transaction.executeMultiple("ROLLBACK; BEGIN IMMEDIATE");
		const { rows } = await transaction.execute({
			sql,
			args
		});
		await transaction.commit();
		return rows;
	} finally {
		transaction.close();
	}
}
const lastTurns = /* @__PURE__ */ new WeakMap();
function overLibsql(client) {
	const execute = async (sql, args) => (await client.execute({
		sql,
		args
	})).rows;
	let isFile;
	return async (sql, args) => {
		refuseTransaction("commit" in client);
		isFile ??= client.protocol === "file" && (await execute("SELECT 1 FROM pragma_database_list WHERE file <> ''", [])).length > 0;
		if (!isFile) return execute(sql, args);
		return inTurn(lastTurns, client, () => sql.startsWith("SELECT") ? execute(sql, args) : writeToFile(client, sql, args));
	};
}
// js/sql/sqlite.ts
const SQLITE_BUSY = 5;
const CLOUDFLARE_ROW_BYTES = 2e6;
function isBusy({ errcode, code }) {
	return (Number(errcode) & 255) === SQLITE_BUSY || /^(SQLITE_BUSY|TRANSACTION_ACTIVE)/.test(String(code));
}
function connectLocal(database) {
	members(database, "database", { prepare: callback });
	const statements = /* @__PURE__ */ new Map();
	return { run(sql, values) {
		refuseTransaction(database.isTransaction ?? database.inTransaction);
		if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
		const statement = statements.get(sql);
		if (statement?.reader !== false) return statement?.all(...values) ?? [];
		statement.run?.(...values);
		return [];
	} };
}
function has(database, name) {
	return reading("database", () => name in database);
}
function connect(database) {
	object(database, "database");
	if (has(database, "execute")) return { run: overLibsql(database) };
	if (has(database, "batch")) {
		const run = async (sql, values) => (await database.prepare(sql).bind(...values).all()).results;
		return {
			run,
			maxRowBytes: CLOUDFLARE_ROW_BYTES
		};
	}
	if (has(database, "databaseSize")) return {
		run: (sql, values) => database.exec(sql, ...values).toArray(),
		maxRowBytes: CLOUDFLARE_ROW_BYTES
	};
	return connectLocal(database);
}
function nameOversize(cause) {
	if (!/SQLITE_TOOBIG|string or blob too big/.test(messageOf(cause))) throw cause;
	throw new Error("the row is too large for this database; a Durable Object holds 2 MB a row", { cause });
}
function createSqliteStore(database, options = {}) {
	const { run, maxRowBytes } = connect(database);
	const table = readTable(options);
	const query = (sql, values) => retrying$1(isBusy, () => run(sql, values)).catch(nameOversize);
	return storeOver({
		query,
		eachInList: "SELECT value FROM json_each(?)",
		prepareTable: () => prepareSqlite(query, table),
		maxRowBytes
	}, table);
}
// js/cli/approvals/database.ts
const DATABASE_FLAGS = {
	db: { type: "string" },
	table: { type: "string" }
};
async function openPostgres(url, table, isBusy) {
	const { postgres } = await import("./vendor/postgres.js");
	const sql = postgres(url, {
		max: isBusy ? 10 : 4,
		connect_timeout: 10,
		onnotice() {}
	});
	return {
		store: createPostgresStore(isBusy ? { query: async (text, values) => ({ rows: await sql.unsafe(text, values, { prepare: Boolean(values?.length) }) }) } : sql, { table }),
		select: (text) => sql.unsafe(text),
		close: () => sql.end({ timeout: 1 })
	};
}
function loadSqlite() {
	const sqlite = process.getBuiltinModule?.("node:sqlite");
	if (sqlite) return sqlite;
	throw codedError("unsupported_platform", `a SQLite file needs node:sqlite, which Node ${process.versions.node} lacks: use Node 22.13 or later, or give --db a postgres:// URL`);
}
function openSqlite(path, table, creates) {
	const { DatabaseSync } = loadSqlite();
	const isNew = !(0, node_fs.existsSync)(path);
	if (isNew && !creates) throw new Error("there is no such file");
	if (isNew) {
		(0, node_fs.mkdirSync)((0, node_path.dirname)(path), { recursive: true });
		(0, node_fs.writeFileSync)(path, "", {
			flag: "a",
			mode: 384
		});
	}
	const database = new DatabaseSync(path);
	database.exec("PRAGMA secure_delete = ON");
	try {
		if (isNew) database.exec("PRAGMA journal_mode = WAL");
	} catch {}
	const select = async (sql) => database.prepare(sql).all();
	return {
		store: createSqliteStore(database, { table }),
		select,
		close: () => database.close()
	};
}
async function openDatabase(flags, creates, { isBusy = false } = {}) {
	const [address, table] = [flags.db ?? process.env.GATEWRIGHT_DB, readTable({ table: flags.table })];
	if (!address) throw argumentError("--db must name a SQLite file or a postgres:// URL");
	const isUrl = /^postgres(ql)?:\/\//i.test(address);
	if (!isUrl && /^\w\w+:\/\//.test(address)) throw argumentError("--db takes a SQLite file's path or a postgres:// URL, and no other URL");
	let connection;
	try {
		connection = isUrl ? await openPostgres(address, table, isBusy) : openSqlite(address, table, creates);
		const { store, select, close } = connection;
		if (!creates) await select(`SELECT 1 FROM "${table}" LIMIT 1`);
		if (await select(`SELECT is_open FROM "${table}" LIMIT 0`).then(Boolean, () => false)) complain(`upgrading the table ${table}, which gatewright 0.1.0 will no longer be able to use`);
		await store.get("");
		const idsFrom = async (start) => {
			const range = `id BETWEEN '${start.padEnd(64, "0")}' AND '${start.padEnd(64, "f")}'`;
			return (/^[0-9a-f]{1,64}$/.test(start) ? await select(`SELECT id FROM "${table}" WHERE ${range} AND run <> '' AND status <> 'none' LIMIT 2`) : []).map((row) => row.id);
		};
		return {
			store,
			address,
			isRemote: isUrl,
			idsFrom,
			close
		};
	} catch (cause) {
		await connection?.close();
		throw codedError("store_failed", `${isUrl ? "PostgreSQL" : address}: ${messageOf(cause) || Object(cause).code}`, { cause });
	}
}
// js/cli/approvals/policy.ts
function loadRules(file) {
	const { rules, root } = readRules(file);
	return {
		rules,
		root,
		policy: (call) => rules.ruleOn(call, Object(call.context).place).answer
	};
}
// js/server/wire.ts
const LONGEST_WAIT_MS = 25e3;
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
function readServerUrl(given, name) {
	const url = readSafeUrl(given, name);
	if (!url.pathname.endsWith("/")) url.pathname += "/";
	return url;
}
// js/cli/approvals/connection.ts
const PATIENCE_MS = 15e3;
const FIRST_REST_MS = 50;
const LONGEST_REST_MS = 500;
function readToken() {
	const token = process.env.GATEWRIGHT_TOKEN?.trim() ?? "";
	if (/^[!-~]+$/.test(token)) return token;
	throw argumentError("--gate needs a token in $GATEWRIGHT_TOKEN; gatewright people add prints one");
}
var Connection = class {
	#url;
	#token;
	constructor(url) {
		this.#url = readServerUrl(url, "--gate");
		this.#token = readToken();
	}
	async #exchange(route, body, { holdMs = 0, signal }) {
		const name = this.#url.protocol === "https:" ? "node:https" : "node:http";
		const { request } = process.getBuiltinModule?.(name) ?? await import(name);
		const headers = {
			authorization: `Bearer ${this.#token}`,
			"content-type": "application/json"
		};
		return new Promise((resolve, reject) => {
			const options = {
				method: "POST",
				headers,
				signal,
				timeout: holdMs + PATIENCE_MS
			};
			const sent = request(new URL(route, this.#url), options, (response) => {
				let text = "";
				response.setEncoding("utf8").on("data", (part) => {
					text += part;
				});
				response.on("error", reject).on("end", () => resolve([response.statusCode ?? 0, text]));
			});
			sent.on("timeout", () => sent.destroy(/* @__PURE__ */ new Error("it didn't answer in time")));
			sent.on("error", reject).end(body);
		});
	}
	async send(route, body, sending = {}) {
		const { retryForMs = 0, signal } = sending;
		let { retryUntil } = sending;
		for (let restMs = FIRST_REST_MS;; restMs = Math.min(2 * restMs, LONGEST_REST_MS)) {
			const [status, text] = await this.#exchange(route, exactJson(body()), sending).catch((error) => [0, messageOf(error) || Object(error).code]);
			const answer = status === 0 ? { message: text } : jsonIn(text);
			if (status === 200 && answer !== void 0) return answer;
			const { code, message = `it answered ${status}, and may not be a gatewright server` } = Object(answer);
			const mayPass = status === 0 || status === 429 || status >= 500 && status !== 501;
			retryUntil ??= Date.now() + retryForMs;
			if (!mayPass || Date.now() + restMs > retryUntil || signal?.aborted) throw codedError(typeof code === "string" ? code : "gate_unreachable", `the gate at ${this.#url.host}: ${message}`);
			await (0, node_timers_promises.setTimeout)(restMs * (.5 + Math.random() / 2));
		}
	}
};
function jsonIn(text) {
	try {
		return parseExact(text);
	} catch {
		return;
	}
}
// js/cli/approvals/remote.ts
const RETRY_MS = 5e3;
const MOST_SENT_OF_ERROR = 8192;
function checked(answer) {
	const { status, id, message } = Object(answer);
	if (["allowed", "pending"].includes(status) ? typeof id === "string" : status === "abstained" || status === "taken" || status === "denied" && typeof message === "string") return answer;
	throw codedError("gate_unreachable", "the gate's answer is not one that this release knows");
}
function openRemoteDesk(url) {
	const connection = new Connection(url);
	async function collect(asking, id, deadline, signal) {
		const waitMs = () => Math.min(Math.max(deadline - Date.now(), 0), LONGEST_WAIT_MS);
		const body = () => ({
			...asking,
			id,
			waitMs: waitMs()
		});
		const retryUntil = Math.max(deadline, Date.now() + RETRY_MS);
		try {
			for (;;) {
				const sending = {
					retryUntil,
					holdMs: waitMs(),
					signal
				};
				const answer = checked(await connection.send("collect", body, sending));
				if (answer.status !== "pending" || waitMs() === 0) return answer;
			}
		} catch (error) {
			if (signal?.aborted || Object(error).code === "too_many_requests") return {
				status: "pending",
				id
			};
			throw error;
		}
	}
	return {
		async request({ runId, callId, tool, args, context }, { scope, waitMs, signal, onAbstain }) {
			const [deadline, ticket] = [Date.now() + waitMs, crypto.randomUUID()];
			for (let call = {
				runId,
				callId,
				tool,
				args,
				context
			};; call = {
				...call,
				callId: crypto.randomUUID()
			}) {
				const asking = {
					call,
					scope,
					ticket,
					onAbstain
				};
				const sending = {
					retryForMs: RETRY_MS,
					signal
				};
				const ruled = checked(await connection.send("request", () => asking, sending));
				const answer = ruled.status === "pending" ? await collect(asking, ruled.id, deadline, signal) : ruled;
				if (answer.status !== "taken") return answer;
			}
		},
		async finish(id, { error, unconfirmed }) {
			const body = {
				id,
				error: error?.slice(0, MOST_SENT_OF_ERROR),
				unconfirmed
			};
			await connection.send("finish", () => body, { retryForMs: RETRY_MS });
		}
	};
}
// js/generated/gate.js
function createBindings() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function admitLogin(newcomer) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(newcomer, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.admitLogin(ptr0, len0);
				var ptr2 = ret[0];
				var len2 = ret[1];
				if (ret[3]) {
					ptr2 = 0;
					len2 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred3_0 = ptr2;
				deferred3_1 = len2;
				return getStringFromWasm0(ptr2, len2);
			} finally {
				wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
			}
		}
		function canonicalJson(text) {
			const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.canonicalJson(ptr0, len0);
			let v2;
			if (ret[0] !== 0) {
				v2 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v2;
		}
		function concludeRun(purpose, results) {
			const ret = wasm.concludeRun(purpose, results);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function designRequest(task, rejection) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passStringToWasm0(task, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = isLikeNone(rejection) ? 0 : passStringToWasm0(rejection, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.designRequest(ptr0, len0, ptr1, len1);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function excerpt(start, end, total, passages, limit) {
			const val3 = +total;
			const val4 = +limit;
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passArray16ToWasm0(start, wasm.__wbindgen_malloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passArray16ToWasm0(end, wasm.__wbindgen_malloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 2, 2);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 2, 2);
				throw e;
			}
			const ret = wasm.excerpt(ptr0, len0, ptr1, len1, val3, passages, val4);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function extendDigest(state, text) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passArray8ToWasm0(state, wasm.__wbindgen_malloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.extendDigest(ptr0, len0, ptr1, len1);
			var v3 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
			wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			return v3;
		}
		function faultInToolRules(rules, tools) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = isLikeNone(tools) ? 0 : passStringToWasm0(tools, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.faultInToolRules(ptr0, len0, ptr1, len1);
			if (ret[3]) throw takeFromExternrefTable0(ret[2]);
			let v3;
			if (ret[0] !== 0) {
				v3 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v3;
		}
		function finishDigest(state, text) {
			let deferred3_0;
			let deferred3_1;
			try {
				let ptr0, len0, ptr1, len1;
				try {
					ptr0 = passArray8ToWasm0(state, wasm.__wbindgen_malloc);
					len0 = WASM_VECTOR_LEN;
					ptr1 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len1 = WASM_VECTOR_LEN;
				} catch (e) {
					if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
					if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
					throw e;
				}
				const ret = wasm.finishDigest(ptr0, len0, ptr1, len1);
				deferred3_0 = ret[0];
				deferred3_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
			}
		}
		function gateListing(checks) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ret = wasm.gateListing(checks);
				var ptr1 = ret[0];
				var len1 = ret[1];
				if (ret[3]) {
					ptr1 = 0;
					len1 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred2_0 = ptr1;
				deferred2_1 = len1;
				return getStringFromWasm0(ptr1, len1);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function ignoredIn(folder, names, named, ignore) {
			let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
			try {
				ptr0 = passStringToWasm0(folder, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(names, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
				ptr2 = passStringToWasm0(named, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len2 = WASM_VECTOR_LEN;
				ptr3 = passStringToWasm0(ignore, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len3 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr3) wasm.__wbindgen_free(ptr3, len3 * 1, 1);
				if (ptr2) wasm.__wbindgen_free(ptr2, len2 * 1, 1);
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.ignoredIn(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3);
			var v5 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
			wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			return v5;
		}
		function judgeCheck(check, report) {
			const ret = wasm.judgeCheck(check, report);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function masked(variables, text) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.masked(variables, ptr0, len0);
				var ptr2 = ret[0];
				var len2 = ret[1];
				if (ret[3]) {
					ptr2 = 0;
					len2 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred3_0 = ptr2;
				deferred3_1 = len2;
				return getStringFromWasm0(ptr2, len2);
			} finally {
				wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
			}
		}
		function maskedVariables(variables) {
			const ret = wasm.maskedVariables(variables);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function matchesIn(folder, names, glob) {
			let ptr0, len0, ptr1, len1, ptr2, len2;
			try {
				ptr0 = passStringToWasm0(folder, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(names, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
				ptr2 = passStringToWasm0(glob, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len2 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr2) wasm.__wbindgen_free(ptr2, len2 * 1, 1);
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.matchesIn(ptr0, len0, ptr1, len1, ptr2, len2);
			var v4 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
			wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			return v4;
		}
		function mayHideFailure(check) {
			const ret = wasm.mayHideFailure(check);
			if (ret[3]) throw takeFromExternrefTable0(ret[2]);
			let v1;
			if (ret[0] !== 0) {
				v1 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v1;
		}
		function milliseconds(time) {
			const ptr0 = passStringToWasm0(time, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.milliseconds(ptr0, len0);
			return ret[0] === 0 ? void 0 : ret[1];
		}
		function misreadBySh(command) {
			const ptr0 = passStringToWasm0(command, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.misreadBySh(ptr0, len0);
			let v2;
			if (ret[0] !== 0) {
				v2 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v2;
		}
		function parseDesign(reply) {
			const ptr0 = passStringToWasm0(reply, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.parseDesign(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function parseGateFile(text) {
			const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.parseGateFile(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function passages(units) {
			const ptr0 = passArray16ToWasm0(units, wasm.__wbindgen_malloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.passages(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function protectedChanges(before, after, named, ignore) {
			const ret = wasm.protectedChanges(before, after, named, ignore);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function quoted(word) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ptr0 = passStringToWasm0(word, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.quoted(ptr0, len0);
				deferred2_0 = ret[0];
				deferred2_1 = ret[1];
				return getStringFromWasm0(ret[0], ret[1]);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function ruleOnTool(rules, tool, is_read_only, policy) {
			let deferred6_0;
			let deferred6_1;
			try {
				const val4 = +is_read_only;
				let ptr0, len0, ptr1, len1, ptr2, len2;
				try {
					ptr0 = passStringToWasm0(rules, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len0 = WASM_VECTOR_LEN;
					ptr1 = passStringToWasm0(tool, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len1 = WASM_VECTOR_LEN;
					ptr2 = isLikeNone(policy) ? 0 : passStringToWasm0(policy, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
					len2 = WASM_VECTOR_LEN;
				} catch (e) {
					if (ptr2) wasm.__wbindgen_free(ptr2, len2 * 1, 1);
					if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
					if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
					throw e;
				}
				const ret = wasm.ruleOnTool(ptr0, len0, ptr1, len1, val4, ptr2, len2);
				var ptr5 = ret[0];
				var len5 = ret[1];
				if (ret[3]) {
					ptr5 = 0;
					len5 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred6_0 = ptr5;
				deferred6_1 = len5;
				return getStringFromWasm0(ptr5, len5);
			} finally {
				wasm.__wbindgen_free(deferred6_0, deferred6_1, 1);
			}
		}
		function scriptOf(check) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ret = wasm.scriptOf(check);
				var ptr1 = ret[0];
				var len1 = ret[1];
				if (ret[3]) {
					ptr1 = 0;
					len1 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred2_0 = ptr1;
				deferred2_1 = len1;
				return getStringFromWasm0(ptr1, len1);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function startLoop(checks, limits) {
			const ret = wasm.startLoop(checks, limits);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function stepLoop(state, event) {
			const ret = wasm.stepLoop(state, event);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function targetOf(launch) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(launch, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.targetOf(ptr0, len0);
				var ptr2 = ret[0];
				var len2 = ret[1];
				if (ret[3]) {
					ptr2 = 0;
					len2 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred3_0 = ptr2;
				deferred3_1 = len2;
				return getStringFromWasm0(ptr2, len2);
			} finally {
				wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
			}
		}
		function validateGate(proposed) {
			const ret = wasm.validateGate(proposed);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function verbatimFailures(results) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ret = wasm.verbatimFailures(results);
				var ptr1 = ret[0];
				var len1 = ret[1];
				if (ret[3]) {
					ptr1 = 0;
					len1 = 0;
					throw takeFromExternrefTable0(ret[2]);
				}
				deferred2_0 = ptr1;
				deferred2_1 = len1;
				return getStringFromWasm0(ptr1, len1);
			} finally {
				wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
			}
		}
		function withheldVariables(variables) {
			const ret = wasm.withheldVariables(variables);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./gate_bg.js": {
					__proto__: null,
					__wbg_Error_208446807d0d1e30: function(arg0, arg1) {
						return Error(getStringFromWasm0(arg0, arg1));
					},
					__wbg_Number_ff192a72a0dcdf6d: function(arg0) {
						return Number(arg0);
					},
					__wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
						const v = arg1;
						const ret = typeof v === "bigint" ? v : void 0;
						getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8, isLikeNone(ret) ? BigInt(0) : ret, true);
						getDataViewMemory0().setInt32(arg0 >>> 0, !isLikeNone(ret), true);
					},
					__wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
						const v = arg0;
						const ret = typeof v === "boolean" ? v : void 0;
						return isLikeNone(ret) ? 0xffffff : ret ? 1 : 0;
					},
					__wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
						const ptr1 = passStringToWasm0(debugString(arg1), wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
						const len1 = WASM_VECTOR_LEN;
						getDataViewMemory0().setInt32((arg0 >>> 0) + 4, len1, true);
						getDataViewMemory0().setInt32(arg0 >>> 0, ptr1, true);
					},
					__wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
						return arg0 in arg1;
					},
					__wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
						return typeof arg0 === "bigint";
					},
					__wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
						return typeof arg0 === "function";
					},
					__wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
						const val = arg0;
						return typeof val === "object" && val !== null;
					},
					__wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
						return typeof arg0 === "string";
					},
					__wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
						return arg0 === void 0;
					},
					__wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
						return arg0 === arg1;
					},
					__wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
						return arg0 == arg1;
					},
					__wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
						const obj = arg1;
						const ret = typeof obj === "number" ? obj : void 0;
						getDataViewMemory0().setFloat64((arg0 >>> 0) + 8, isLikeNone(ret) ? 0 : ret, true);
						getDataViewMemory0().setInt32(arg0 >>> 0, !isLikeNone(ret), true);
					},
					__wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
						const obj = arg1;
						const ret = typeof obj === "string" ? obj : void 0;
						var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
						var len1 = WASM_VECTOR_LEN;
						getDataViewMemory0().setInt32((arg0 >>> 0) + 4, len1, true);
						getDataViewMemory0().setInt32(arg0 >>> 0, ptr1, true);
					},
					__wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
						throw new Error(getStringFromWasm0(arg0, arg1));
					},
					__wbg_call_40b008ba32f73991: function() {
						return handleError(function(arg0, arg1) {
							return arg0.call(arg1);
						}, arguments);
					},
					__wbg_done_57e08d0be6e30c02: function(arg0) {
						return arg0.done;
					},
					__wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
						return Object.entries(arg0);
					},
					__wbg_get_635eea311fa1a291: function() {
						return handleError(function(arg0, arg1) {
							return Reflect.get(arg0, arg1);
						}, arguments);
					},
					__wbg_get_d7176cfb76d71114: function(arg0, arg1) {
						return arg0[arg1 >>> 0];
					},
					__wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
						return arg0[arg1 >>> 0];
					},
					__wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
						return arg0[arg1];
					},
					__wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
						let result;
						try {
							result = arg0 instanceof ArrayBuffer;
						} catch (_) {
							result = false;
						}
						return result;
					},
					__wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
						let result;
						try {
							result = arg0 instanceof Uint8Array;
						} catch (_) {
							result = false;
						}
						return result;
					},
					__wbg_isArray_bcf1376d0d732d08: function(arg0) {
						return Array.isArray(arg0);
					},
					__wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
						return Number.isSafeInteger(arg0);
					},
					__wbg_iterator_e4c5e8f68ada7b58: function() {
						return Symbol.iterator;
					},
					__wbg_length_186163212ffe79c3: function(arg0) {
						return arg0.length;
					},
					__wbg_length_b03a0fabb109b1e9: function(arg0) {
						return arg0.length;
					},
					__wbg_new_13de428334042d26: function(arg0) {
						return new Uint8Array(arg0);
					},
					__wbg_new_37eb45aaf5eeb820: function() {
						return new Array();
					},
					__wbg_new_cd4348290afae586: function() {
						return /* @__PURE__ */ new Object();
					},
					__wbg_next_178c1651c11432b3: function(arg0) {
						return arg0.next;
					},
					__wbg_next_af5ac6a08bb0a717: function() {
						return handleError(function(arg0) {
							return arg0.next();
						}, arguments);
					},
					__wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
						Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
					},
					__wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
						arg0[arg1 >>> 0] = arg2;
					},
					__wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
						arg0[arg1] = arg2;
					},
					__wbg_value_e0f328965e184931: function(arg0) {
						return arg0.value;
					},
					__wbindgen_generic_0000000000000001: function(arg0) {
						return arg0;
					},
					__wbindgen_generic_0000000000000002: function(arg0) {
						return arg0;
					},
					__wbindgen_generic_0000000000000003: function(arg0, arg1) {
						return getStringFromWasm0(arg0, arg1);
					},
					__wbindgen_generic_0000000000000004: function(arg0) {
						return BigInt.asUintN(64, arg0);
					},
					__wbindgen_init_externref_table: function() {
						const table = wasm.__wbindgen_externrefs;
						table.set(0, void 0);
						table.set(1024, void 0);
						table.set(1025, null);
						table.set(1026, true);
						table.set(1027, false);
					}
				}
			};
		}
		function addToExternrefTable0(obj) {
			const idx = wasm.__externref_table_alloc();
			wasm.__wbindgen_externrefs.set(idx, obj);
			return idx;
		}
		function debugString(val) {
			switch (typeof val) {
				case "number":
				case "boolean":
				case "undefined": return `${val}`;
				case "string": return JSON.stringify(val);
				case "bigint": return `${val}n`;
				case "symbol": return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
				case "function": return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
				case "object": {
					if (val === null) return "null";
					if (Array.isArray(val)) return "[" + Array.from(val, debugString).join(", ") + "]";
					if (val instanceof Error) return `${val.name}: ${val.message}\n${val.stack}`;
					const toStringOutput = toString.call(val);
					const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
					if (className === void 0) return toStringOutput;
					if (className === "Object") try {
						return "Object(" + JSON.stringify(val) + ")";
					} catch (_) {
						return "Object";
					}
					return className;
				}
			}
		}
		function getArrayU8FromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
		}
		let cachedDataViewMemory0 = null;
		function getDataViewMemory0() {
			if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
			return cachedDataViewMemory0;
		}
		function getStringFromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
		}
		let cachedUint16ArrayMemory0 = null;
		function getUint16ArrayMemory0() {
			if (cachedUint16ArrayMemory0 === null || cachedUint16ArrayMemory0.byteLength === 0) cachedUint16ArrayMemory0 = new Uint16Array(wasm.memory.buffer);
			return cachedUint16ArrayMemory0;
		}
		let cachedUint8ArrayMemory0 = null;
		function getUint8ArrayMemory0() {
			if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
			return cachedUint8ArrayMemory0;
		}
		function handleError(f, args) {
			try {
				return f.apply(this, args);
			} catch (e) {
				const idx = addToExternrefTable0(e);
				wasm.__wbindgen_exn_store(idx);
			}
		}
		function isLikeNone(x) {
			return x === void 0 || x === null;
		}
		function passArray16ToWasm0(arg, malloc) {
			const ptr = malloc(arg.length * 2, 2) >>> 0;
			getUint16ArrayMemory0().set(arg, ptr / 2);
			WASM_VECTOR_LEN = arg.length;
			return ptr;
		}
		function passArray8ToWasm0(arg, malloc) {
			const ptr = malloc(arg.length * 1, 1) >>> 0;
			getUint8ArrayMemory0().set(arg, ptr / 1);
			WASM_VECTOR_LEN = arg.length;
			return ptr;
		}
		function passStringToWasm0(arg, malloc, realloc) {
			if (realloc === void 0) {
				const buf = cachedTextEncoder.encode(arg);
				const ptr = malloc(buf.length, 1) >>> 0;
				getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
				WASM_VECTOR_LEN = buf.length;
				return ptr;
			}
			let len = arg.length;
			let ptr = malloc(len, 1) >>> 0;
			const mem = getUint8ArrayMemory0();
			let offset = 0;
			for (; offset < len; offset++) {
				const code = arg.charCodeAt(offset);
				if (code > 127) break;
				mem[ptr + offset] = code;
			}
			if (offset !== len) {
				if (offset !== 0) arg = arg.slice(offset);
				ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
				const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
				const ret = cachedTextEncoder.encodeInto(arg, view);
				offset += ret.written;
				ptr = realloc(ptr, len, offset, 1) >>> 0;
			}
			WASM_VECTOR_LEN = offset;
			return ptr;
		}
		function takeFromExternrefTable0(idx) {
			const value = wasm.__wbindgen_externrefs.get(idx);
			wasm.__externref_table_dealloc(idx);
			return value;
		}
		let cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
		cachedTextDecoder.decode();
		const MAX_SAFARI_DECODE_BYTES = 0x7ff00000;
		let numBytesDecoded = 0;
		function decodeText(bytes) {
			numBytesDecoded += bytes.length;
			if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
				cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
				cachedTextDecoder.decode();
				numBytesDecoded = bytes.length;
			}
			return cachedTextDecoder.decode(bytes);
		}
		const cachedTextEncoder = new TextEncoder();
		if (!("encodeInto" in cachedTextEncoder)) cachedTextEncoder.encodeInto = function(arg, view) {
			const buf = cachedTextEncoder.encode(arg);
			view.set(buf);
			return {
				read: arg.length,
				written: buf.length
			};
		};
		let WASM_VECTOR_LEN = 0;
		let wasm;
		function __wbg_finalize_init(instance, module) {
			wasm = instance.exports;
			cachedDataViewMemory0 = null;
			cachedUint16ArrayMemory0 = null;
			cachedUint8ArrayMemory0 = null;
			wasm.__wbindgen_start();
			return wasm;
		}
		function initSync(module) {
			if (wasm !== void 0) return wasm;
			if (module !== void 0) {
				if (Object.getPrototypeOf(module) === Object.prototype) ({module} = module);
				else console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
			}
			const imports = __wbg_get_imports();
			return __wbg_finalize_init(new WebAssembly.Instance(module, imports), module);
		}
		exports.admitLogin = admitLogin;
		exports.canonicalJson = canonicalJson;
		exports.concludeRun = concludeRun;
		exports.designRequest = designRequest;
		exports.excerpt = excerpt;
		exports.extendDigest = extendDigest;
		exports.faultInToolRules = faultInToolRules;
		exports.finishDigest = finishDigest;
		exports.gateListing = gateListing;
		exports.ignoredIn = ignoredIn;
		exports.initSync = initSync;
		exports.judgeCheck = judgeCheck;
		exports.masked = masked;
		exports.maskedVariables = maskedVariables;
		exports.matchesIn = matchesIn;
		exports.mayHideFailure = mayHideFailure;
		exports.milliseconds = milliseconds;
		exports.misreadBySh = misreadBySh;
		exports.parseDesign = parseDesign;
		exports.parseGateFile = parseGateFile;
		exports.passages = passages;
		exports.protectedChanges = protectedChanges;
		exports.quoted = quoted;
		exports.ruleOnTool = ruleOnTool;
		exports.scriptOf = scriptOf;
		exports.startLoop = startLoop;
		exports.stepLoop = stepLoop;
		exports.targetOf = targetOf;
		exports.validateGate = validateGate;
		exports.verbatimFailures = verbatimFailures;
		exports.withheldVariables = withheldVariables;
		return exports;
	})({});
}
// js/gate/wasm.ts
const gateWasm = /* @__PURE__ */ new WasmModule("gate", createBindings);
// js/cli/flags.ts
function milliseconds(time, flag) {
	const ms = gateWasm.call("milliseconds", time);
	if (ms !== void 0) return ms;
	throw wrongArgument(flag, "a time above 0: seconds, or such as 500ms, 5m, 1h or 7d", time);
}
// js/cli/hooks/tools/flags.ts
const text = { type: "string" };
const TOOL_FLAGS = {
	rules: text,
	gate: text,
	...DATABASE_FLAGS,
	wait: text
};
const DEFAULT_WAIT_MS = 3e5;
const isUrl = (address) => /^\w\w+:\/\//.test(address);
function checkToolFlags(flags) {
	const [empty] = Object.entries(flags).find(([, value]) => value === "") ?? [];
	if (empty !== void 0) throw argumentError(`--${empty} is empty`);
	if (flags.rules === void 0 && flags.gate === void 0) throw argumentError("--rules or --gate is needed");
	if (flags.gate !== void 0 && (flags.rules ?? flags.db ?? flags.table) !== void 0) throw argumentError("with --gate the rules and the store are the server's, so leave out --rules, --db and --table");
}
function waitMsOf({ wait }) {
	if (wait === void 0) return DEFAULT_WAIT_MS;
	return /^0[a-z]*$/.test(wait) ? 0 : milliseconds(wait, "--wait");
}
function fileFrom(project, path) {
	return path.startsWith("~/") ? (0, node_path.join)((0, node_os.homedir)(), path.slice(2)) : (0, node_path.resolve)(project, path);
}
function databaseOf(flags, project) {
	const address = flags.db ?? (process.env.GATEWRIGHT_DB || (0, node_path.join)(stateHome(), "approvals.db"));
	return isUrl(address) ? address : fileFrom(project, address);
}
// js/cli/hooks/tools/desks.ts
var Desks = class {
	address;
	#flags;
	#project;
	#database;
	constructor(flags, project) {
		this.#flags = flags;
		this.#project = project;
		this.address = flags.gate ?? databaseOf(flags, project);
	}
	async local(policy) {
		this.#database = await openDatabase({
			db: this.address,
			table: this.#flags.table
		}, true);
		const { store } = this.#database;
		return createDesk({
			store,
			policy,
			requesterMayApprove: true,
			onError: ({ message }) => complain(message)
		});
	}
	async forRequest(deadline) {
		const { rules } = this.#flags;
		if (rules === void 0) return {
			desk: openRemoteDesk(this.address),
			root: this.#project
		};
		const { policy, root } = loadRules(fileFrom(this.#project, rules));
		const answers = /* @__PURE__ */ new Map();
		const once = (call) => {
			const key = exactJson(call.args);
			const answer = answers.get(key) ?? deadline.interrupting(() => policy(call));
			answers.set(key, answer);
			return answer;
		};
		return {
			desk: await this.local(once),
			root
		};
	}
	async forOutcomes() {
		return this.#flags.gate === void 0 ? this.local() : openRemoteDesk(this.address);
	}
	async close() {
		await this.#database?.close();
	}
};
// js/cli/hooks/tools/events.ts
const KINDS = /* @__PURE__ */ new Map([
	["sessionstart", "start"],
	["pretooluse", "before"],
	["beforetool", "before"],
	["posttooluse", "after"],
	["posttoolusefailure", "after"],
	["aftertool", "after"],
	["sessionend", "end"]
]);
function kindOf(event) {
	if (!isObject(event)) return "before";
	if (typeof event.hook_event_name === "string") return KINDS.get(event.hook_event_name.toLowerCase()) ?? "before";
	if ("toolName" in event) return "toolResult" in event || "error" in event ? "after" : "before";
	return "reason" in event ? "end" : "source" in event ? "start" : "before";
}
function fromText(given) {
	try {
		const args = parseExact(given);
		if (isObject(args)) return {
			args,
			isEditable: true
		};
	} catch {}
	return {
		args: { command: given },
		isEditable: false
	};
}
function readUse(event) {
	const tool = text$1(event.tool_name ?? event.toolName, "the event.tool_name");
	const given = event.tool_input ?? event.toolArgs ?? {};
	const { args, isEditable } = typeof given === "string" ? fromText(given) : {
		args: given,
		isEditable: true
	};
	return {
		tool,
		args,
		isEditable,
		cwd: (0, node_path.resolve)(text$1(event.cwd, "the event.cwd")),
		useId: typeof event.tool_use_id === "string" ? event.tool_use_id : void 0
	};
}
function readToolEvent(given) {
	const members = object(given, "the event");
	const name = members.hook_event_name;
	if (name !== void 0 && !KINDS.has(String(name).toLowerCase())) throw argumentError(`a tool's hook doesn't take the event ${describe(name)}`);
	const session = text$1(members.session_id ?? members.sessionId ?? members.conversation_id, "the event.session_id");
	const kind = kindOf(members);
	if (kind === "start" || kind === "end") return {
		kind,
		session,
		members
	};
	return {
		kind,
		session,
		members,
		use: readUse(members)
	};
}
// js/cli/hooks/tools/streams.ts
function retrying(action) {
	for (;;) try {
		return action();
	} catch (error) {
		if (error.code !== "EAGAIN") throw error;
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
	}
}
function readInput() {
	const chunks = [];
	for (let length = 1; length > 0;) {
		const chunk = Buffer.allocUnsafe(65536);
		length = retrying(() => (0, node_fs.readSync)(0, chunk));
		chunks.push(chunk.subarray(0, length));
	}
	return Buffer.concat(chunks).toString();
}
function exitWith(line) {
	const bytes = Buffer.from(`${line}\n`);
	for (let at = 0; at < bytes.length;) at += retrying(() => (0, node_fs.writeSync)(1, bytes, at));
	process.exit(0);
}
// js/cli/hooks/tools/hook.ts
const ASSUMED_LIMIT_MS = 6e4;
async function replyTo(named, args, payload, start) {
	const { values: flags } = (0, node_util.parseArgs)({
		args,
		options: TOOL_FLAGS
	});
	checkToolFlags(flags);
	const [caller, cwd] = [callerOf(named, payload), process.cwd()];
	const isBorrowed = caller.name === "copilot" && caller !== named;
	if (isBorrowed && findHook(caller, "tools", cwd)) return NOTHING;
	keepStateInReach(caller);
	const event = readToolEvent(payload);
	const found = findHook(named, "tools", cwd);
	const deadline = new Deadline(found?.timeoutMs ?? Math.min(caller.defaultTimeoutMs, ASSUMED_LIMIT_MS), event.kind === "before" ? waitMsOf(flags) : 0);
	const desks = new Desks(flags, found?.folder ?? checkoutAround(cwd));
	const comesTwice = isBorrowed && Boolean(found && findHook({
		...named,
		file: CLAUDES_LOCAL_FILE
	}, "tools", cwd));
	const calls = new ToolCalls(caller, event, desks);
	return deadline.race(async () => {
		try {
			if (event.kind === "before") return await calls.before(event.use, deadline, comesTwice);
			if (event.kind === "after") return await calls.after(event.use);
			return event.kind === "end" ? await calls.end() : await start?.(caller, desks, !flags.gate) ?? NOTHING;
		} finally {
			await desks.close();
		}
	});
}
function failureOf(error, payload) {
	const why = messageOf(error).replaceAll("\n", " ");
	const kind = kindOf(payload);
	if (kind === "before") return {
		kind: "deny",
		reason: `The call did not run, since gatewright could not check it: ${why}. Tell the user.`
	};
	return {
		kind: "warning",
		message: `gatewright: ${kind === "start" ? "the gate for tools could not be prepared" : "a call's outcome was not stored"}: ${why}`
	};
}
async function toolHook([name, ...args], start) {
	const named = readAgent(name, "the agent");
	if (named.toolEvents === void 0) throw argumentError(`${named.name}'s own tools can't be gated`);
	let payload;
	const fail = (error) => exitWith(lineFor(named, failureOf(error, payload)));
	process.on("uncaughtException", fail);
	try {
		payload = parseExact(readInput());
		return exitWith(lineFor(named, await replyTo(named, args, payload, start)));
	} catch (error) {
		return fail(error);
	}
}
// js/cli/hooks/tools/random.ts
const DEVICE = "/dev/urandom";
function getRandomValues(bytes) {
	const descriptor = (0, node_fs.openSync)(DEVICE, "r");
	try {
		if ((0, node_fs.readSync)(descriptor, bytes) === bytes.length) return bytes;
		throw new Error(`${DEVICE} gave too few bytes`);
	} finally {
		(0, node_fs.closeSync)(descriptor);
	}
}
function drawFromTheSystem() {
	if (!(0, node_fs.existsSync)(DEVICE)) return;
	Object.defineProperty(globalThis, "crypto", { value: {
		getRandomValues,
		randomUUID: randomUuid
	} });
}
// js/cli/hook-entry.ts
const bytesOf = (name) => () => (0, node_fs.readFileSync)((0, node_path.join)(__dirname, `wasm/${name}.wasm`));
const modules = Object.fromEntries([
	"approval",
	"gate",
	"rules"
].map((name) => [name, bytesOf(name)]));
drawFromTheSystem();
needing(toolHook, modules)(process.argv.slice(2)).catch((error) => {
	complain(messageOf(error));
	process.exit(2);
});
