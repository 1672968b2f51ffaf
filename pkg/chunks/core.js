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
function entriesOf(value, name) {
	const holder = object(value, name);
	return reading(name, () => Object.entries(holder));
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
function wholeNumberFrom(least) {
	return (value, name) => number(value, name, `a whole number from ${least} up`, (it) => Number.isSafeInteger(it) && it >= least);
}
function instant(value, name) {
	return number(value, name, "a finite number from 0 up", (it) => Number.isFinite(it) && it >= 0);
}
function duration(value, name) {
	return number(value, name, "a number above 0, or Infinity", (it) => it > 0);
}
function exitCode(value, name) {
	return value === null ? null : number(value, name, "a whole number or null", Number.isSafeInteger);
}
function signalName(value, name) {
	return value === null || value === void 0 ? void 0 : text(value, name);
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
// js/generated/rules.js
function createBindings$7() {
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
// js/wasm/base64.ts
function bytesOf(base64) {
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
async function load(name) {
	const source = sources[name];
	if (typeof source === "function") sources[name] = await source();
}
function compile(name) {
	const given = sources[name];
	const source = typeof given === "function" ? given() : given;
	if (source === void 0) throw new Error("the package was not imported through one of its entries");
	if (typeof source !== "string" && !ArrayBuffer.isView(source)) return source;
	sources[name] = new WebAssembly.Module(typeof source === "string" ? bytesOf(source) : source);
	return sources[name];
}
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
function snapshot(value) {
	return mapStrings(value, String);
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
// js/approval/rules/wasm.ts
const rulesWasm = /* @__PURE__ */ new WasmModule("rules", createBindings$7);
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
// js/generated/approval.js
function createBindings$6() {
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
// js/approval/wasm.ts
const approvalWasm = /* @__PURE__ */ new WasmModule("approval", createBindings$6);
function toCore(value) {
	return JSON.stringify(mapStrings(value, escapeForCore));
}
function fromCore(json) {
	return mapStrings(JSON.parse(json), unescapeFromCore);
}
function keyOf(runId, callId) {
	return approvalWasm.run((exports) => exports.keyOf(runId, callId));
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
	const id = text(value, name);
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
const SETTLEMENT_PARTIES = /* @__PURE__ */ Object.freeze([
	"person",
	"policy",
	"engine",
	"host",
	"none"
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
const CLASSIFIER_DENY_CAUSES = /* @__PURE__ */ Object.freeze(["unavailable", "parse_error"]);
const ASK_ORIGINS = /* @__PURE__ */ Object.freeze([
	"policy",
	"hook",
	"org",
	"persisted_rule",
	"write_protection",
	"tool",
	"denial_limit_fallback"
]);
const ASK_CLASSES = /* @__PURE__ */ Object.freeze([
	"real_approval",
	"hook",
	"org",
	"write_unjudged",
	"write_protected",
	"persisted_rule",
	"rule_unreadable",
	"policy",
	"tool_default"
]);
const RELEASABLE_ASK_CLASSES = /* @__PURE__ */ Object.freeze([
	"write_protected",
	"persisted_rule",
	"rule_unreadable",
	"policy",
	"tool_default"
]);
const MODE_RELEASE_REASONS = /* @__PURE__ */ Object.freeze(["rule_unreadable"]);
const AUTO_MODE_FALLBACK_CAUSES = /* @__PURE__ */ Object.freeze([
	"error",
	"timeout",
	"rate_limited"
]);
const SETTLEMENT_IS_REFUSAL = /* @__PURE__ */ Object.freeze({
	human_allowed: false,
	human_refused: true,
	approval_window_expired: true,
	denial_limit_window_expired: true,
	park_sla_expired: true,
	no_approver: true,
	approver_unavailable: true,
	approver_error: true,
	approver_contract: true,
	presentation_failed: true,
	blanket_allow_refused: true,
	policy_allowed: false,
	policy_refused: true,
	task_aborted: true
});
const SETTLEMENT_NOBODY_JUDGED = /* @__PURE__ */ Object.freeze({
	human_allowed: false,
	human_refused: false,
	approval_window_expired: false,
	denial_limit_window_expired: false,
	park_sla_expired: false,
	no_approver: true,
	approver_unavailable: false,
	approver_error: false,
	approver_contract: false,
	presentation_failed: false,
	blanket_allow_refused: true,
	policy_allowed: false,
	policy_refused: true,
	task_aborted: false
});
const DENIED_BY_MAY_VETO = /* @__PURE__ */ Object.freeze({
	policy: true,
	hook: true,
	org: true,
	persisted_rule: true,
	classifier: false,
	compliance: false,
	write_protection: true,
	ask_resolution: false,
	read_boundary: true,
	mode: false
});
const DENIED_BY_MAY_CARRY_CAUSE = /* @__PURE__ */ Object.freeze({
	policy: true,
	hook: false,
	org: false,
	persisted_rule: false,
	classifier: true,
	compliance: false,
	write_protection: false,
	ask_resolution: false,
	read_boundary: false,
	mode: false
});
const MISSION_EXECUTION_OUTCOMES = /* @__PURE__ */ new Set([
	"COMPLETED",
	"FAILED",
	"CANCELLED",
	"TIMED_OUT",
	"CRASHED"
]);
const MISSION_CHAIN_CONTINUE_STATES = /* @__PURE__ */ new Set(["SUCCEEDED", "PARTIAL"]);
function isSettlementKind(value) {
	return value === "human_allowed" || value === "human_refused" || value === "approval_window_expired" || value === "denial_limit_window_expired" || value === "park_sla_expired" || value === "no_approver" || value === "approver_unavailable" || value === "approver_error" || value === "approver_contract" || value === "presentation_failed" || value === "blanket_allow_refused" || value === "policy_allowed" || value === "policy_refused" || value === "task_aborted";
}
function isSettlementParty(value) {
	return value === "person" || value === "policy" || value === "engine" || value === "host" || value === "none";
}
function isDeniedBy(value) {
	return value === "policy" || value === "hook" || value === "org" || value === "persisted_rule" || value === "classifier" || value === "compliance" || value === "write_protection" || value === "ask_resolution" || value === "read_boundary" || value === "mode";
}
function isClassifierDenyCause(value) {
	return value === "unavailable" || value === "parse_error";
}
function isMissionExecutionOutcome(value) {
	return value === "COMPLETED" || value === "FAILED" || value === "CANCELLED" || value === "TIMED_OUT" || value === "CRASHED";
}
// js/generated/tables.ts
const MAX_CHECKS = 64;
const MAX_LIST_ITEMS = 4e6;
const MAX_REPLY_BYTES = 1048576;
const MIN_OUTPUT_CHARS = 32;
const PASSAGE_REACH = 1200;
const RUN_PURPOSES = [
	"baseline",
	"evaluation",
	"repair"
];
const ENGINE_WINDOWS = ["approval_factory", "denial_limit"];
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
const MISSION_STATES = [
	"CREATED",
	"QUEUED",
	"LAUNCHING",
	"RUNNING",
	"WAITING",
	"BLOCKED",
	"RETRYING",
	"INTERRUPTED",
	"SUCCEEDED",
	"PARTIAL",
	"FAILED",
	"CANCELLED",
	"TIMED_OUT",
	"CRASHED"
];
const RECORD_TYPES = [
	"gateOutcome",
	"missionResult",
	"gateRun"
];
const ISSUE_CODES = [
	"shape",
	"word",
	"party",
	"I1",
	"I2",
	"I3",
	"I4",
	"I5",
	"I6",
	"I7",
	"I8",
	"M1",
	"M2",
	"M3",
	"M4",
	"M5",
	"M6",
	"G1",
	"G2",
	"G3",
	"json",
	"internal",
	"P1",
	"P2",
	"P3",
	"C1",
	"C2"
];
const HEAD_BIAS = 0x10000000000000;
const DEFAULT_PROTECT_IGNORE = [
	"__pycache__",
	".pytest_cache",
	".mypy_cache",
	".ruff_cache",
	".hypothesis",
	".nyc_output",
	".DS_Store",
	"**/node_modules/.cache",
	"**/node_modules/.vite",
	"**/node_modules/.vite-temp"
];
const VERIFY_COMMAND = "# gatewright verify";
const INDEX_ROW = 12;
const RESULT_DEFAULTS = {
	"completionDecision": "unavailable",
	"evidenceRefs": [],
	"failures": [],
	"verification": { "status": "unverified" }
};
const DEFAULT_WORD_CODES = [
	[
		["policy", 0],
		["hook", 1],
		["org", 2],
		["persisted_rule", 3],
		["write_protection", 4],
		["tool", 5],
		["denial_limit_fallback", 6]
	],
	[
		["real_approval", 0],
		["hook", 2],
		["org", 4],
		["write_unjudged", 6],
		["write_protected", 9],
		["persisted_rule", 11],
		["rule_unreadable", 13],
		["policy", 15],
		["tool_default", 17]
	],
	[["rule_unreadable", 13]],
	[
		["error", 0],
		["timeout", 0],
		["rate_limited", 0]
	]
];
const TAG_OBJECT = 0;
const TAG_LIST = 1;
const TAG_FLAG = 2;
const TAG_NUMBER = 3;
const TAG_TEXT = 4;
const TAG_EMPTYTEXT = 5;
const TAG_NULL = 7;
const TAG_UNDEFINED = 8;
const TAG_FOREIGN = 9;
function stateCode(word) {
	switch (word) {
		case "CRASHED": return 13;
		case "TIMED_OUT": return 12;
		case "CANCELLED": return 11;
		case "FAILED": return 10;
		case "PARTIAL": return 9;
		case "SUCCEEDED": return 8;
		case "INTERRUPTED": return 7;
		case "RETRYING": return 6;
		case "BLOCKED": return 5;
		case "WAITING": return 4;
		case "RUNNING": return 3;
		case "LAUNCHING": return 2;
		case "QUEUED": return 1;
		case "CREATED": return 0;
		default: return 15;
	}
}
function executionCode(word) {
	switch (word) {
		case "CRASHED": return 4;
		case "TIMED_OUT": return 3;
		case "CANCELLED": return 2;
		case "FAILED": return 1;
		case "COMPLETED": return 0;
		default: return 15;
	}
}
// js/approval/gate/explain.ts
function readOutcome(outcome, name) {
	const { disposition, settlement } = members(outcome, name, {
		disposition: (value, path) => {
			return members(value, path, { kind: oneOf(DISPOSITIONS) }).kind === "denied" ? members(value, path, { deniedBy: oneOf(DENIED_BY_VALUES) }) : {};
		},
		settlement: optional((value, path) => members(value, path, {
			kind: oneOf(SETTLEMENT_KINDS),
			note: optional(text)
		}))
	});
	return {
		...disposition,
		...settlement
	};
}
function readBudget(spend, name) {
	const { budget, overLimit } = members(spend, name, {
		budget: text,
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
function haltsBatch(record) {
	return approvalWasm.call("haltsBatch", explanationOf(record));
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
function getEach(store, ids) {
	return offers(store, "getMany") ? store.getMany(ids) : Promise.all(ids.map((id) => store.get(id)));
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
		getMany: readingThrough(get, (ids) => listOf(text, 1e400)(ids, "ids").map(get)),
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
				run: optional(text),
				expiresBefore: optional(instant),
				limit: optional(wholeNumberFrom(1)),
				after: optional(readPlace$1)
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
				run: optional(text),
				tool: optional(text),
				statuses: optional(listOf(text, 100)),
				since: optional(instant),
				before: optional(readPlace$1),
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
				after: optional(readPlace$1)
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
function readPlace$1(place, name) {
	return members(place, name, {
		order: instant,
		id: text
	});
}
const ROW_MEMBERS = {
	id: text,
	run: text,
	revision: /* @__PURE__ */ wholeNumberFrom(1),
	open: flag,
	expiresAt: (value, name) => value === null ? null : instant(value, name),
	body: text,
	unlessClosed: /* @__PURE__ */ optional(flag)
};
// js/approval/settle.ts
function decidersNote(text) {
	return approvalWasm.call("decidersNote", optionalText(text, "text"));
}
function optionalText(value, name) {
	return optional(text)(value, name);
}
function settledByDecider(party, verdict, approver, note) {
	const isPerson = oneOf(["person", "policy"])(party, "party") === "person";
	const allows = oneOf(["allowed", "refused"])(verdict, "verdict") === "allowed";
	const [name, reason] = mapStrings([optionalText(approver, "approver"), optionalText(note, "note")], escapeForCore);
	return fromCore(approvalWasm.run((core) => core.settledByDecider(isPerson, allows, name, reason, Date.now())));
}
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
const FACT_KEYS = [
	"ended",
	"answer",
	"requiresRealApproval",
	"window",
	"approver"
];
function readFacts(facts) {
	requireKnownKeys(facts, "facts", FACT_KEYS);
	const { ended } = members(facts, "facts", { ended: oneOf([
		"answered",
		"window",
		"park_sla",
		"nobody",
		"threw",
		"unpresentable",
		"aborted"
	]) });
	switch (ended) {
		case "answered": {
			const { requiresRealApproval } = members(facts, "facts", { requiresRealApproval: withDefault(flag, false) });
			return [{ answered: seeAnswer(() => facts.answer) }, requiresRealApproval];
		}
		case "window": return [members(facts, "facts", { window: oneOf(ENGINE_WINDOWS) }), false];
		case "park_sla": return [{ park_sla: members(facts, "facts", { approver: optionalText }).approver ?? null }, false];
		default: return [{ [ended]: null }, false];
	}
}
function settle(facts, when = Date.now()) {
	const [[ending, needsPerson], time] = [readFacts(facts), instant(when, "when")];
	return fromCore(approvalWasm.run((core) => core.settle(toCore(ending), needsPerson, time)));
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
		approver: optional(text),
		note: optional(text)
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
const GRACE_MS$2 = 250;
const GRACE_FROM_THE_START_MS = 1e4;
const MOST_LOGGED = 1e3;
var Driver$1 = class {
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
		const graceMs = signal.aborted ? GRACE_FROM_THE_START_MS : GRACE_MS$2;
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
		id: text,
		askedAt: instant
	}) : void 0;
	const id = ask?.id ?? text(after, "filter.after");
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
	const wanted = runId === void 0 ? {} : { run: keyOf(runId) };
	if (after !== void 0) wanted.after = await placeAfter(driver, after);
	const asks = [];
	for await (const row of openRows(driver, wanted, Math.min(Math.max(limit, 10), PAGE_ROWS))) {
		const story = unlessDamaged(driver, row, (it) => driver.view(it));
		if (story?.status === "pending" && story.ask && asks.push(story.ask) === limit) break;
	}
	return asks;
}
function readCursor(cursor, name) {
	const [, order, id] = /^([0-9.e+]+)_(.+)$/s.exec(text(cursor, name)) ?? [];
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
		run: runId === void 0 ? void 0 : keyOf(runId),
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
	const key = text(id, "id");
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
		id: () => keyOf(runId, callId)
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
	const driver = new Driver$1(rows, {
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
				error: optional(text),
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
				approver: optional(text),
				note: optional(text),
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
			const id = names ? keyOf(names.runId, names.callId) : text(which, "id");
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
			const run = keyOf(identifier(runId, "runId"));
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
			const run = keyOf(identifier(runId, "runId"));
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
const readAsked = (call) => members(call, "call", {
	tool: text,
	args: anything
});
function readPlace(place, name) {
	const folder = optional(text);
	return place === void 0 ? void 0 : settings(place, name, {
		root: folder,
		cwd: folder,
		home: folder,
		links: anything,
		matches: anything
	});
}
function createRulesPolicy(rules, options = {}) {
	const { place } = settings(options, "options", { place: anything });
	const placeOf = typeof place === "function" ? place : () => place;
	if (typeof place !== "function") readPlace(place, "options.place");
	const checked = new RuleSet(typeof rules === "string" ? rules : jsonOf(rules, "rules"));
	return (call) => {
		const asked = readAsked(call);
		const where = readPlace(reading("options.place", () => placeOf(call)), "options.place");
		return checked.ruleOn(asked, where).answer;
	};
}
// js/approval/store/conformance.ts
const RACERS = 16;
function randomKey() {
	return randomHex(32);
}
function newRow(changes = {}) {
	return {
		id: randomKey(),
		run: randomKey(),
		revision: 1,
		open: false,
		expiresAt: null,
		body: "{}",
		...changes
	};
}
function expectSame(actual, expected) {
	const members = Object.keys(newRow());
	const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value ?? null, members));
	if (got !== wanted) throw new Error(`expected ${wanted?.slice(0, 400)}, but got ${got?.slice(0, 400)}`);
}
async function expectOneWinner(store, row) {
	const rivals = Array.from({ length: RACERS }, (_, index) => ({
		...row,
		body: `[${index}]`
	}));
	const results = await Promise.all(rivals.map((rival) => store.put(rival)));
	const winners = rivals.filter((_, index) => results[index]);
	expectSame(winners.length, 1);
	expectSame(await store.get(row.id), winners[0]);
}
async function putCalls(store, open) {
	const [run, status] = [randomKey(), open ? "pending" : "denied"];
	const body = (order) => JSON.stringify({
		v: 2,
		status,
		order,
		record: { tool: "tool" }
	});
	const rows = [
		9,
		10,
		11
	].map((order) => newRow({
		run,
		open,
		body: body(order)
	}));
	for (const row of rows.toReversed()) await store.put(row);
	return rows;
}
const RULES = {
	async "get finds nothing for an unknown id"(store) {
		expectSame(await store.get(randomKey()), void 0);
	},
	async "a row comes back exactly as it was put"(store) {
		const body = `{"z": "'; -- é😀\\u0000\\ud800",  "a": 1.0, "long": "${"x".repeat(2e5)}"}`;
		for (const row of [newRow({
			body,
			expiresAt: 1766000000000.5
		}), newRow({ run: "" })]) {
			expectSame(await store.put(row), true);
			expectSame(await store.get(row.id), row);
		}
	},
	async "put writes only over the revision before its own"(store) {
		const row = newRow();
		const results = [];
		for (const [step, revision] of [
			2,
			1,
			1,
			3,
			2,
			2,
			1
		].entries()) results.push(await store.put({
			...row,
			revision,
			body: `[${step}]`
		}));
		expectSame(results, [
			false,
			true,
			false,
			false,
			true,
			false,
			false
		]);
		expectSame(await store.get(row.id), {
			...row,
			revision: 2,
			body: "[4]"
		});
	},
	async "of puts that race, exactly one wins"(store) {
		const row = newRow();
		await expectOneWinner(store, row);
		await expectOneWinner(store, {
			...row,
			revision: 2
		});
	},
	async "listOpen gives the open rows that fit its filter"(store) {
		const run = randomKey();
		const [never, early, late] = [
			null,
			9,
			10
		].map((expiresAt) => newRow({
			run,
			open: true,
			expiresAt
		}));
		const other = newRow({
			open: true,
			expiresAt: 0
		});
		const open = [
			never,
			early,
			late,
			other
		];
		const all = [...open, newRow({
			run,
			expiresAt: 1
		})];
		const listed = async (filter) => {
			const rows = await store.listOpen(filter);
			return all.flatMap(({ id }) => rows.filter((row) => row.id === id));
		};
		try {
			for (const row of all) await store.put(row);
			expectSame(await listed({}), open);
			expectSame(await listed({ run }), [
				never,
				early,
				late
			]);
			expectSame(await listed({ expiresBefore: 10 }), [early, other]);
			expectSame(await listed({
				run,
				expiresBefore: 10
			}), [early]);
		} finally {
			for (const row of open) await store.put({
				...row,
				revision: 2,
				open: false
			});
		}
		expectSame(await listed({}), []);
	},
	async "forgetRun, if there is one, deletes only that run's calls, and for good"(store) {
		if (store.forgetRun === void 0) return;
		const call = newRow();
		const rows = [
			call,
			newRow({
				id: call.run,
				run: ""
			}),
			newRow()
		];
		for (const row of rows) await store.put(row);
		await store.forgetRun(call.run);
		expectSame(await store.put(call), false);
		expectSame(await Promise.all(rows.map(({ id }) => store.get(id))), [void 0, ...rows.slice(1)]);
	},
	async "listOpen, if it pages, goes on after a place"(store) {
		const rows = await putCalls(store, true);
		const filter = {
			run: rows[0]?.run,
			limit: 2
		};
		try {
			const page = await store.listOpen(filter);
			if (page[1]?.order === void 0) return;
			const after = {
				order: page[1].order,
				id: page[1].id
			};
			expectSame([...page, ...await store.listOpen({
				...filter,
				after
			})], rows);
		} finally {
			for (const row of rows) await store.put({
				...row,
				revision: 2,
				open: false
			});
		}
	},
	async "getMany, if there is one, answers for each id, and put then honours unlessClosed"(store) {
		if (!offers(store, "getMany")) return;
		const call = newRow();
		expectSame(await store.put({
			...call,
			unlessClosed: true
		}), true);
		expectSame(await store.getMany([call.run, call.id]), [void 0, call]);
		await store.put(newRow({
			id: call.run,
			run: ""
		}));
		for (const row of [newRow({ run: call.run }), {
			...call,
			revision: 2
		}]) expectSame(await store.put({
			...row,
			unlessClosed: true
		}), false);
		expectSame(await store.put({
			...call,
			revision: 2
		}), true);
	},
	async "getRevision, if there is one, gives the revision"(store) {
		if (!offers(store, "getRevision")) return;
		const row = newRow();
		expectSame(await store.getRevision(row.id), void 0);
		for (const revision of [1, 2]) await store.put({
			...row,
			revision
		});
		expectSame(await store.getRevision(row.id), 2);
	},
	async "history, if there is one, pages a run's calls from the latest"(store) {
		if (!offers(store, "history")) return;
		const [first, second, third] = await putCalls(store, false);
		const query = {
			run: first?.run,
			tool: "tool",
			statuses: ["denied"],
			limit: 2
		};
		const page = await store.history(query);
		expectSame(page, [third, second]);
		expectSame(await store.history({
			...query,
			before: page[1]
		}), [first]);
		expectSame(await store.history({
			...query,
			since: 11
		}), [third]);
	},
	async "listDue, if there is one, pages the rows of runs that are due and not open"(store) {
		if (!offers(store, "listDue")) return;
		const due = [3.25, 3.5].map((expiresAt) => newRow({ expiresAt }));
		const rows = [
			...due,
			newRow({ expiresAt: 4 }),
			newRow({
				run: "",
				expiresAt: 3.5
			})
		];
		try {
			for (const row of rows) await store.put(row);
			const [first] = await store.listDue({
				expiresBefore: 4,
				limit: 1,
				after: {
					order: 3,
					id: ""
				}
			});
			expectSame([first, ...await store.listDue({
				expiresBefore: 4,
				limit: 9,
				after: first
			})], due);
		} finally {
			for (const row of rows) await store.put({
				...row,
				revision: 2,
				expiresAt: null
			});
		}
	},
	async "prune, if there is one, keeps markers, and the calls of runs that weren't closed by then"(store) {
		if (!offers(store, "prune")) return;
		const marker = newRow({
			run: "",
			expiresAt: 2
		});
		const rows = [
			newRow({ run: marker.id }),
			newRow(),
			marker,
			newRow({
				run: "",
				expiresAt: 0
			})
		];
		for (const row of rows) await store.put(row);
		await store.prune(2);
		expectSame(await Promise.all(rows.map(({ id }) => store.get(id))), rows);
	}
};
async function checkApprovalStore(store) {
	readStore(store, "store");
	const broken = [];
	for (const [rule, check] of Object.entries(RULES)) await check(store).catch((error) => broken.push(`${rule}: ${messageOf(error)}`));
	return broken;
}
// js/generated/screen.js
function createBindings$5() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function reserveTape(entries) {
			return wasm.reserveTape(entries) >>> 0;
		}
		function screenTape(record, entries) {
			return wasm.screenTape(record, entries) !== 0;
		}
		function tapeIssues(texts) {
			return wasm.tapeIssues(texts);
		}
		function wordCodes(ask_origins, ask_classes, releasable_ask_classes, mode_release_reasons, fallback_causes) {
			let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, ptr4, len4;
			try {
				ptr0 = isLikeNone(ask_origins) ? 0 : passArrayJsValueToWasm0(ask_origins, wasm.__wbindgen_malloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = isLikeNone(ask_classes) ? 0 : passArrayJsValueToWasm0(ask_classes, wasm.__wbindgen_malloc);
				len1 = WASM_VECTOR_LEN;
				ptr2 = isLikeNone(releasable_ask_classes) ? 0 : passArrayJsValueToWasm0(releasable_ask_classes, wasm.__wbindgen_malloc);
				len2 = WASM_VECTOR_LEN;
				ptr3 = isLikeNone(mode_release_reasons) ? 0 : passArrayJsValueToWasm0(mode_release_reasons, wasm.__wbindgen_malloc);
				len3 = WASM_VECTOR_LEN;
				ptr4 = isLikeNone(fallback_causes) ? 0 : passArrayJsValueToWasm0(fallback_causes, wasm.__wbindgen_malloc);
				len4 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr4) {
					wasm.__externref_drop_slice(ptr4, len4);
					wasm.__wbindgen_free(ptr4, len4 * 4, 4);
				}
				if (ptr3) {
					wasm.__externref_drop_slice(ptr3, len3);
					wasm.__wbindgen_free(ptr3, len3 * 4, 4);
				}
				if (ptr2) {
					wasm.__externref_drop_slice(ptr2, len2);
					wasm.__wbindgen_free(ptr2, len2 * 4, 4);
				}
				if (ptr1) {
					wasm.__externref_drop_slice(ptr1, len1);
					wasm.__wbindgen_free(ptr1, len1 * 4, 4);
				}
				if (ptr0) {
					wasm.__externref_drop_slice(ptr0, len0);
					wasm.__wbindgen_free(ptr0, len0 * 4, 4);
				}
				throw e;
			}
			return wasm.wordCodes(ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, ptr4, len4);
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./screen_bg.js": {
					__proto__: null,
					__wbg_String_8e1a41bc3ed97cea: function(arg0, arg1) {
						const ptr1 = passStringToWasm0(String(arg1), wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
						const len1 = WASM_VECTOR_LEN;
						getDataViewMemory0().setInt32((arg0 >>> 0) + 4, len1, true);
						getDataViewMemory0().setInt32(arg0 >>> 0, ptr1, true);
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
					__wbg_get_d7176cfb76d71114: function(arg0, arg1) {
						return arg0[arg1 >>> 0];
					},
					__wbg_new_37eb45aaf5eeb820: function() {
						return new Array();
					},
					__wbg_of_4cc373bef1f715a4: function(arg0, arg1, arg2) {
						return Array.of(arg0, arg1, arg2);
					},
					__wbg_of_e7ea0fcd535c1444: function(arg0, arg1) {
						return Array.of(arg0, arg1);
					},
					__wbg_push_c9f4893fc209f768: function(arg0, arg1) {
						return arg0.push(arg1);
					},
					__wbindgen_generic_0000000000000001: function(arg0) {
						return arg0;
					},
					__wbindgen_generic_0000000000000002: function(arg0, arg1) {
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
		function addToExternrefTable0(obj) {
			const idx = wasm.__externref_table_alloc();
			wasm.__wbindgen_externrefs.set(idx, obj);
			return idx;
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
		function isLikeNone(x) {
			return x === void 0 || x === null;
		}
		function passArrayJsValueToWasm0(array, malloc) {
			const ptr = malloc(array.length * 4, 4) >>> 0;
			for (let i = 0; i < array.length; i++) {
				const add = addToExternrefTable0(array[i]);
				getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
			}
			WASM_VECTOR_LEN = array.length;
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
		exports.initSync = initSync;
		exports.reserveTape = reserveTape;
		exports.screenTape = screenTape;
		exports.tapeIssues = tapeIssues;
		exports.wordCodes = wordCodes;
		return exports;
	})({});
}
// js/screen/wasm.ts
const screenWasm = /* @__PURE__ */ new WasmModule("screen", createBindings$5);
// js/screen/vocabulary.ts
const MAX_WORDS = 1e3;
const MAX_WORD_LENGTH = 200;
function word(value, name) {
	const it = text(value, name);
	if (it !== "" && it.length <= MAX_WORD_LENGTH && it.isWellFormed()) return it;
	throw wrongArgument(name, `well-formed text of 1 to ${MAX_WORD_LENGTH} characters`, value, RangeError);
}
function readVocabulary(value, name) {
	const set = optional(listOf(word, MAX_WORDS));
	return settings(value, name, {
		askOrigins: set,
		askClasses: set,
		releasableAskClasses: set,
		modeReleaseReasons: set,
		fallbackCauses: set
	});
}
function index(codes) {
	return codes.map((set) => new Map(set));
}
const DEFAULT_WORDS = /* @__PURE__ */ index(DEFAULT_WORD_CODES);
function wordsOf(vocabulary) {
	if (vocabulary === void 0) return DEFAULT_WORDS;
	const { askOrigins, askClasses, releasableAskClasses, modeReleaseReasons, fallbackCauses } = vocabulary;
	return index(screenWasm.call("wordCodes", askOrigins, askClasses, releasableAskClasses, modeReleaseReasons, fallbackCauses));
}
// js/audit/report.ts
function tally(words, counts = []) {
	return Object.fromEntries(counts.flatMap((count, code) => count > 0 ? [[words[code], count]] : []));
}
function reportOf(counts, findings, missions, origins) {
	const { records, defective, malformed, skipped, openAsks, byCode, tallies, elsewhere, calls } = counts;
	return {
		records,
		clean: records - defective,
		defective,
		malformed,
		skipped,
		byCode: tally(ISSUE_CODES, byCode),
		findings,
		findingsDropped: defective + malformed - findings.length,
		bySettlementKind: tally(SETTLEMENT_KINDS, tallies[0]),
		byParty: tally(SETTLEMENT_PARTIES, tallies[1]),
		byDeniedBy: tally(DENIED_BY_VALUES, tallies[2]),
		byOrigin: tally(origins, tallies[3]),
		missions: Object.freeze(missions),
		...openAsks > 0 && { openAsks },
		...elsewhere && { elsewhere },
		...calls && { calls }
	};
}
function recordsOf(index, notes, origins) {
	const columns = {
		gateOutcome: Object.entries({
			settlementKind: SETTLEMENT_KINDS,
			party: SETTLEMENT_PARTIES,
			deniedBy: DENIED_BY_VALUES,
			origin: origins,
			disposition: DISPOSITIONS
		}),
		missionResult: Object.entries({ state: MISSION_STATES }),
		gateRun: Object.entries({
			purpose: RUN_PURPOSES,
			pass: [false, true]
		})
	};
	const records = Array.from({ length: index.length / INDEX_ROW }, (_, row) => {
		const cell = (column) => index[row * INDEX_ROW + column];
		const type = RECORD_TYPES[cell(5)];
		const codes = cell(6) === 0 ? [] : ISSUE_CODES.filter((_, code) => cell(6) & 1 << code);
		const record = {
			line: cell(0),
			start: cell(1),
			end: cell(2),
			type,
			codes
		};
		if (cell(3) !== record.start) record.holder = {
			start: cell(3),
			end: cell(4)
		};
		columns[type].forEach(([key, words], column) => {
			if (cell(7 + column) >= 0) record[key] = words[cell(7 + column)];
		});
		return record;
	});
	for (const { row, ...note } of notes) Object.assign(records[row] ?? {}, note);
	return records;
}
// js/generated/audit.js
function createBindings$4() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		var LogReader = class {
			__destroy_into_raw() {
				const ptr = this.__wbg_ptr;
				this.__wbg_ptr = 0;
				LogReaderFinalization.unregister(this);
				return ptr;
			}
			free() {
				const ptr = this.__destroy_into_raw();
				wasm.__wbg_logreader_free(ptr, 0);
			}
			counts() {
				const ret = wasm.logreader_counts(this.__wbg_ptr);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return takeFromExternrefTable0(ret[0]);
			}
			join(piece) {
				const ret = wasm.logreader_join(this.__wbg_ptr, piece);
				if (ret[3]) throw takeFromExternrefTable0(ret[2]);
				return ret[0] === 0 ? void 0 : ret[1];
			}
			missions() {
				const ret = wasm.logreader_missions(this.__wbg_ptr);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return takeFromExternrefTable0(ret[0]);
			}
			constructor(vocabulary, at, max_findings, cross_check, wants_index) {
				const val2 = +max_findings;
				const val3 = +cross_check;
				const val4 = +wants_index;
				const ptr0 = passStringToWasm0(at, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.logreader_new(vocabulary, ptr0, len0, val2, val3, val4);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				this.__wbg_ptr = ret[0];
				LogReaderFinalization.register(this, this.__wbg_ptr, this);
				return this;
			}
			piece(is_last) {
				const ret = wasm.logreader_piece(this.__wbg_ptr, is_last);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return takeFromExternrefTable0(ret[0]);
			}
			read(is_last) {
				const ret = wasm.logreader_read(this.__wbg_ptr, is_last);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return ret[0];
			}
			reserve(length) {
				return wasm.logreader_reserve(this.__wbg_ptr, length) >>> 0;
			}
			takeFindings() {
				const ret = wasm.logreader_takeFindings(this.__wbg_ptr);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return takeFromExternrefTable0(ret[0]);
			}
			takeIndexNotes() {
				const ret = wasm.logreader_takeIndexNotes(this.__wbg_ptr);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return takeFromExternrefTable0(ret[0]);
			}
			takeIndex() {
				const ret = wasm.logreader_takeIndex(this.__wbg_ptr);
				var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
				wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
				return v1;
			}
		};
		if (Symbol.dispose) LogReader.prototype[Symbol.dispose] = LogReader.prototype.free;
		function screenProof(json) {
			const ptr0 = passStringToWasm0(json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.screenProof(ptr0, len0);
			var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
			wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
			return v2;
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./audit_bg.js": {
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
					__wbg_get_635eea311fa1a291: function() {
						return handleError(function(arg0, arg1) {
							return Reflect.get(arg0, arg1);
						}, arguments);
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
					__wbindgen_generic_0000000000000002: function(arg0, arg1) {
						return getStringFromWasm0(arg0, arg1);
					},
					__wbindgen_generic_0000000000000003: function(arg0) {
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
		const LogReaderFinalization = {
			register: () => {},
			unregister: () => {}
		};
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
		function getArrayF64FromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
		}
		function getArrayJsValueFromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			const mem = getDataViewMemory0();
			const result = [];
			for (let i = ptr; i < ptr + 4 * len; i += 4) result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
			wasm.__externref_drop_slice(ptr, len);
			return result;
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
		let cachedFloat64ArrayMemory0 = null;
		function getFloat64ArrayMemory0() {
			if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
			return cachedFloat64ArrayMemory0;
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
			cachedFloat64ArrayMemory0 = null;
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
		exports.LogReader = LogReader;
		exports.initSync = initSync;
		exports.screenProof = screenProof;
		return exports;
	})({});
}
// js/audit/wasm.ts
const auditWasm = /* @__PURE__ */ new WasmModule("audit", createBindings$4);
// js/audit/reader.ts
var Reader = class {
	#settings;
	#used = auditWasm.instance();
	#core;
	#findings = [];
	constructor(settings, wantsIndex = false) {
		const { vocabulary, at, maxFindings, crossCheck } = settings;
		this.#settings = settings;
		this.#core = auditWasm.run((it) => new it.LogReader(vocabulary, at, maxFindings, crossCheck, wantsIndex), this.#used);
	}
	#inWasm(calls) {
		return auditWasm.run(() => calls(this.#core), this.#used);
	}
	get #origins() {
		return this.#settings.vocabulary.askOrigins ?? ASK_ORIGINS;
	}
	write(bytes) {
		return this.#inWasm((core) => {
			const address = core.reserve(bytes.length);
			new Uint8Array(this.#used.memory.buffer).set(bytes, address);
			return core.read(false);
		});
	}
	end() {
		return this.#inWasm((core) => core.read(true));
	}
	takeIndex() {
		const [rows, { notes, malformed }] = this.#inWasm((core) => [core.takeIndex(), core.takeIndexNotes()]);
		return {
			records: recordsOf(rows, notes, this.#origins),
			malformed
		};
	}
	asPiece(isLast) {
		const [piece, findings] = this.#inWasm((core) => [core.piece(isLast), core.takeFindings()]);
		return piece && {
			piece,
			findings
		};
	}
	join({ piece, findings }) {
		const [before, own] = this.#inWasm((core) => [core.join(piece), core.takeFindings()]);
		this.#findings.push(own);
		if (before !== void 0) this.#findings.push(findings.map((it) => ({
			...it,
			line: it.line + before
		})));
		return before !== void 0;
	}
	report() {
		return this.#inWasm((core) => {
			const findings = [...this.#findings, core.takeFindings()].flat().slice(0, this.#settings.maxFindings);
			return reportOf(core.counts(), findings, core.missions(), this.#origins);
		});
	}
	free() {
		this.#inWasm((core) => core.free());
	}
};
// js/audit/source.ts
const SLICE = 262144;
function isChunk(value) {
	return typeof value === "string" || ArrayBuffer.isView(value) && value.BYTES_PER_ELEMENT === 1;
}
function chunksOf(source) {
	if (isChunk(source)) return [source].values();
	const object = Object(source);
	if (typeof object.getReader === "function") {
		const reader = object.getReader();
		return {
			next: () => reader.read(),
			return: () => reader.cancel()
		};
	}
	if (typeof object.stream === "function" && typeof object.size === "number") return chunksOf(object.stream());
	return object[Symbol.asyncIterator]?.();
}
async function* slicesOf(source, signal) {
	const chunks = reading("source", () => chunksOf(source));
	if (chunks === void 0) throw wrongArgument("source", "a string, Uint8Array, Blob, ReadableStream or async iterable", source);
	const encoder = new TextEncoder();
	let half = "";
	try {
		for (;;) {
			const { done, value } = await callHost("the source", signal, async () => ({ ...await chunks.next() }));
			if (done) break;
			if (!isChunk(value)) throw wrongArgument("a chunk of source", "a string or Uint8Array", value);
			for (let at = 0; at < value.length; at += SLICE) if (typeof value === "string") {
				const text = half + value.slice(at, at + SLICE);
				half = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : "";
				yield encoder.encode(text.slice(0, text.length - half.length));
			} else yield value.subarray(at, at + SLICE);
		}
		if (half !== "") yield encoder.encode(half);
	} finally {
		(async () => chunks.return?.())().catch(() => {});
	}
}
// js/audit/audit.ts
const MAX_PATH_LENGTH$1 = 1e3;
const MAX_UINT32 = 2 ** 32 - 1;
const BYTES_BETWEEN_PAUSES = 8388608;
function memberPath(value, name) {
	const path = text(value, name);
	if (path === "..") return path;
	if (path.length <= MAX_PATH_LENGTH$1 && path.isWellFormed() && !path.split(".").includes("")) return path;
	throw wrongArgument(name, "keys joined by dots, such as \"payload.outcome\"", value, RangeError);
}
function findingLimit(value, name) {
	const fits = (it) => it >= 0 && Math.floor(it) === it;
	return Math.min(number(value, name, "a whole number from 0 up, or Infinity", fits), MAX_UINT32);
}
async function auditLog(source, options = {}) {
	const { signal, onProgress, onRecords, onMalformed, ...given } = settings(options, "options", {
		vocabulary: withDefault(readVocabulary, {}),
		at: withDefault(memberPath, "gate"),
		maxFindings: withDefault(findingLimit, 1e3),
		crossCheck: withDefault(flag, false),
		signal: optional(abortSignal),
		onProgress: optional(callback),
		onRecords: optional(callback),
		onMalformed: optional(callback)
	});
	const wantsIndex = onRecords !== void 0 || onMalformed !== void 0;
	const reader = new Reader(given, wantsIndex);
	let bytes = 0;
	const tell = async (records) => {
		const found = wantsIndex ? reader.takeIndex() : void 0;
		if (found?.records.length) await callHost("onRecords", signal, () => onRecords?.(found.records));
		if (found?.malformed.length) await callHost("onMalformed", signal, () => onMalformed?.(found.malformed));
		if (onProgress) await callHost("onProgress", signal, () => onProgress({
			bytes,
			records
		}));
	};
	try {
		for await (const slice of slicesOf(source, signal)) {
			if (signal?.aborted) throw abortedError(signal);
			bytes += slice.length;
			await tell(reader.write(slice));
			if (signal && bytes % BYTES_BETWEEN_PAUSES < slice.length) await pause();
		}
		if (signal?.aborted) throw abortedError(signal);
		await tell(reader.end());
		return reader.report();
	} finally {
		reader.free();
	}
}
// js/audit/proof.ts
function screenProof(proof) {
	let json;
	try {
		json = JSON.stringify(proof, (_, it) => typeof it === "string" ? it.toWellFormed() : it) ?? "null";
	} catch (error) {
		return [`P1: the proof can't be read: ${messageOf(error)}`];
	}
	try {
		return auditWasm.call("screenProof", json);
	} catch (failure) {
		return [`internal: the proof could not be screened: ${messageOf(failure)}`];
	}
}
// js/screen/clean-tapes.ts
const SLOTS = 256;
const SLOT_LENGTH = 32;
const TAG_MASK = 15;
const HEAD_BITS = 10;
const slots = /* @__PURE__ */ new Int32Array(SLOTS * SLOT_LENGTH);
const keys = /* @__PURE__ */ new Int32Array(SLOT_LENGTH);
function slotFor(tape, start, end) {
	const count = end - start >> 1;
	if (count >= SLOT_LENGTH) return -1;
	let hash = 0;
	keys[0] = count;
	for (let entry = 1, at = start; entry <= count; entry++, at += 2) {
		let key = tape[at] - HEAD_BIAS | 0;
		const value = tape[at + 1];
		if ((key & TAG_MASK) === TAG_NUMBER) {
			if (!(value >= 0 && value <= Number.MAX_SAFE_INTEGER)) return -1;
		} else if (value < 2 ** 20) key |= value << HEAD_BITS;
		else return -1;
		keys[entry] = key;
		hash = Math.imul(hash ^ key, 0x9e3779b1);
	}
	return (hash >>> 24) * SLOT_LENGTH;
}
function isKnownClean(slot) {
	for (let at = keys[0]; at >= 0; at--) if (slots[slot + at] !== keys[at]) return false;
	return true;
}
function rememberClean(slot) {
	slots.set(keys, slot);
}
// js/screen/tape.ts
const GATE_OUTCOME = 0;
const USUAL_LENGTH = 1024;
const QUOTED_UNITS = 100;
let tape = /* @__PURE__ */ new Float64Array(USUAL_LENGTH);
let shared = tape;
let sharedWith;
let top = 0;
let handles;
function grow() {
	const larger = new Float64Array(tape.length * 2);
	larger.set(tape);
	tape = larger;
}
function put(head, value) {
	if (top === tape.length) grow();
	tape[top] = head + HEAD_BIAS;
	tape[top + 1] = value;
	top += 2;
}
function putText(head, text) {
	handles ??= /* @__PURE__ */ new Map();
	if (!handles.has(text)) handles.set(text, handles.size);
	put(head, handles.get(text) ?? 0);
}
function putOther(base, value) {
	put(base + tagOf(value), typeof value === "number" ? value : 0);
}
function tagOf(value) {
	switch (typeof value) {
		case "string": return value === "" ? TAG_EMPTYTEXT : TAG_TEXT;
		case "number": return TAG_NUMBER;
		case "boolean": return TAG_FLAG;
		case "undefined": return TAG_UNDEFINED;
		case "object": return value === null ? TAG_NULL : Array.isArray(value) ? TAG_LIST : TAG_OBJECT;
		default: return TAG_FOREIGN;
	}
}
function findIssues(reader, value, words) {
	const start = top;
	const outerHandles = handles;
	handles = void 0;
	try {
		reader.read(value, words);
		const slot = reader.record === GATE_OUTCOME ? slotFor(tape, start, top) : -1;
		if (slot >= 0 && isKnownClean(slot)) return void 0;
		const issues = judge(reader.record, start);
		if (slot >= 0 && issues === void 0) rememberClean(slot);
		return issues;
	} finally {
		top = start;
		handles = outerHandles;
		if (tape.length > USUAL_LENGTH && start === 0) {
			tape = shared = new Float64Array(USUAL_LENGTH);
			sharedWith = void 0;
		}
	}
}
function findIssuesOrFailure(reader, value, words) {
	try {
		return findIssues(reader, value, words);
	} catch (failure) {
		return [{
			code: "internal",
			path: [],
			message: `the record could not be screened: ${messageOf(failure)}`
		}];
	}
}
function judge(record, start) {
	const used = screenWasm.instance();
	const length = top - start;
	try {
		if (sharedWith !== used || shared.length < length) {
			const room = Math.max(length, USUAL_LENGTH);
			const address = used.exports.reserveTape(room / 2);
			shared = new Float64Array(used.memory.buffer, address, room);
			sharedWith = used;
			screenWasm.retireIfLarge(used);
		}
		const [from, to] = [tape, shared];
		for (let index = 0; index < length; index++) to[index] = from[start + index];
		if (used.exports.screenTape(record, length >>> 1)) return void 0;
		const texts = Array.from(handles?.keys() ?? [], (text) => text.slice(0, QUOTED_UNITS));
		return used.exports.tapeIssues(texts).map(([code, path, message]) => ({
			code,
			path,
			message
		}));
	} catch (thrown) {
		throw screenWasm.failureOf(used, thrown);
	}
}
// js/generated/readers.ts
const gateOutcomeReader = {
	record: 0,
	read(value, words) {
		try {
			const v0 = value;
			if (isObject(v0)) {
				put(0, 0);
				try {
					const v1 = v0.disposition;
					if (isObject(v1)) {
						put(16, 0);
						try {
							const v2 = v1.kind;
							if (typeof v2 === "string" && v2 !== "") switch (v2) {
								case "allowed":
									put(38, 0);
									break;
								case "denied":
									put(38, 1);
									break;
								default: putText(36, v2);
							}
							else if (v2 !== void 0) putOther(32, v2);
						} catch {
							put(42, 0);
						}
						try {
							const v3 = v1.deniedBy;
							if (typeof v3 === "string" && v3 !== "") switch (v3) {
								case "policy":
									put(54, 0);
									break;
								case "hook":
									put(54, 1);
									break;
								case "org":
									put(54, 2);
									break;
								case "persisted_rule":
									put(54, 3);
									break;
								case "classifier":
									put(54, 4);
									break;
								case "compliance":
									put(54, 5);
									break;
								case "write_protection":
									put(54, 6);
									break;
								case "ask_resolution":
									put(54, 7);
									break;
								case "read_boundary":
									put(54, 8);
									break;
								case "mode":
									put(54, 9);
									break;
								default: putText(52, v3);
							}
							else if (v3 !== void 0) putOther(48, v3);
						} catch {
							put(58, 0);
						}
						try {
							const v4 = v1.cause;
							if (typeof v4 === "string" && v4 !== "") switch (v4) {
								case "unavailable":
									put(70, 0);
									break;
								case "parse_error":
									put(70, 1);
									break;
								default: putText(68, v4);
							}
							else if (v4 !== void 0) putOther(64, v4);
						} catch {
							put(74, 0);
						}
						try {
							const v5 = v1.classifier;
							if (isObject(v5)) {
								put(80, 0);
								try {
									const v6 = v5.modelRequested;
									if (typeof v6 === "string" && v6 !== "") put(100, 0);
									else if (v6 !== void 0) putOther(96, v6);
								} catch {
									put(106, 0);
								}
								try {
									const v7 = v5.modelUsed;
									if (typeof v7 === "string" && v7 !== "") putText(116, v7);
									else if (v7 !== void 0) putOther(112, v7);
								} catch {
									put(122, 0);
								}
								try {
									const v8 = v5.fallback;
									if (isObject(v8)) {
										put(128, 0);
										try {
											const v9 = v8.from;
											if (typeof v9 === "string" && v9 !== "") put(148, 0);
											else if (v9 !== void 0) putOther(144, v9);
										} catch {
											put(154, 0);
										}
										try {
											const v10 = v8.to;
											if (typeof v10 === "string" && v10 !== "") putText(164, v10);
											else if (v10 !== void 0) putOther(160, v10);
										} catch {
											put(170, 0);
										}
										try {
											const v11 = v8.cause;
											if (typeof v11 === "string" && v11 !== "") {
												const code = words[3]?.get(v11);
												if (code === void 0) putText(180, v11);
												else put(182, code);
											} else if (v11 !== void 0) putOther(176, v11);
										} catch {
											put(186, 0);
										}
									} else if (v8 !== void 0) putOther(128, v8);
								} catch {
									put(138, 0);
								}
							} else if (v5 !== void 0) putOther(80, v5);
						} catch {
							put(90, 0);
						}
						try {
							const v12 = v1.released;
							if (isObject(v12)) {
								put(192, 0);
								try {
									const v13 = v12.mode;
									if (typeof v13 === "string" && v13 !== "") switch (v13) {
										case "default":
											put(214, 0);
											break;
										case "acceptEdits":
											put(214, 1);
											break;
										case "bypassPermissions":
											put(214, 2);
											break;
										case "plan":
											put(214, 3);
											break;
										case "dontAsk":
											put(214, 4);
											break;
										case "auto":
											put(214, 5);
											break;
										default: putText(212, v13);
									}
									else if (v13 !== void 0) putOther(208, v13);
								} catch {
									put(218, 0);
								}
								try {
									const v14 = v12.askClass;
									if (typeof v14 === "string" && v14 !== "") {
										const code = words[1]?.get(v14);
										if (code === void 0) putText(228, v14);
										else put(230, code);
									} else if (v14 !== void 0) putOther(224, v14);
								} catch {
									put(234, 0);
								}
								try {
									const v15 = v12.classes;
									if (Array.isArray(v15)) {
										const length = +v15.length;
										if (length <= 4e6) {
											put(241, 0);
											for (let index = 0; index < length; index++) try {
												const v16 = v15[index];
												if (typeof v16 === "string" && v16 !== "") {
													const code = words[1]?.get(v16);
													if (code === void 0) putText(260, v16);
													else put(262, code);
												} else putOther(256, v16);
											} catch {
												put(266, 0);
											}
										} else put(251, 0);
									} else if (v15 !== void 0) putOther(240, v15);
								} catch {
									put(250, 0);
								}
								try {
									const v17 = v12.origin;
									if (typeof v17 === "string" && v17 !== "") {
										const code = words[0]?.get(v17);
										if (code === void 0) putText(276, v17);
										else put(278, code);
									} else if (v17 !== void 0) putOther(272, v17);
								} catch {
									put(282, 0);
								}
								try {
									const v18 = v12.mandate;
									if (typeof v18 === "string" && v18 !== "") put(292, 0);
									else if (v18 !== void 0) putOther(288, v18);
								} catch {
									put(298, 0);
								}
								try {
									const v19 = v12.reason;
									if (typeof v19 === "string" && v19 !== "") {
										const code = words[2]?.get(v19);
										if (code === void 0) putText(308, v19);
										else put(310, code);
									} else if (v19 !== void 0) putOther(304, v19);
								} catch {
									put(314, 0);
								}
							} else if (v12 !== void 0) putOther(192, v12);
						} catch {
							put(202, 0);
						}
						try {
							const v20 = v1.mode;
							if (typeof v20 === "string" && v20 !== "") switch (v20) {
								case "bypassPermissions":
									put(326, 0);
									break;
								case "dontAsk":
									put(326, 1);
									break;
								default: putText(324, v20);
							}
							else if (v20 !== void 0) putOther(320, v20);
						} catch {
							put(330, 0);
						}
						try {
							const v21 = v1.askClass;
							if (typeof v21 === "string" && v21 !== "") {
								const code = words[1]?.get(v21);
								if (code === void 0) putText(340, v21);
								else put(342, code);
							} else if (v21 !== void 0) putOther(336, v21);
						} catch {
							put(346, 0);
						}
						try {
							const v22 = v1.classes;
							if (Array.isArray(v22)) {
								const length = +v22.length;
								if (length <= 4e6) {
									put(353, 0);
									for (let index = 0; index < length; index++) try {
										const v23 = v22[index];
										if (typeof v23 === "string" && v23 !== "") {
											const code = words[1]?.get(v23);
											if (code === void 0) putText(372, v23);
											else put(374, code);
										} else putOther(368, v23);
									} catch {
										put(378, 0);
									}
								} else put(363, 0);
							} else if (v22 !== void 0) putOther(352, v22);
						} catch {
							put(362, 0);
						}
					} else if (v1 !== void 0) putOther(16, v1);
				} catch {
					put(26, 0);
				}
				try {
					const v24 = v0.settlement;
					if (isObject(v24)) {
						put(384, 0);
						try {
							const v25 = v24.kind;
							if (typeof v25 === "string" && v25 !== "") switch (v25) {
								case "human_allowed":
									put(406, 0);
									break;
								case "human_refused":
									put(406, 1);
									break;
								case "approval_window_expired":
									put(406, 2);
									break;
								case "denial_limit_window_expired":
									put(406, 3);
									break;
								case "park_sla_expired":
									put(406, 4);
									break;
								case "no_approver":
									put(406, 5);
									break;
								case "approver_unavailable":
									put(406, 6);
									break;
								case "approver_error":
									put(406, 7);
									break;
								case "approver_contract":
									put(406, 8);
									break;
								case "presentation_failed":
									put(406, 9);
									break;
								case "blanket_allow_refused":
									put(406, 10);
									break;
								case "policy_allowed":
									put(406, 11);
									break;
								case "policy_refused":
									put(406, 12);
									break;
								case "task_aborted":
									put(406, 13);
									break;
								default: putText(404, v25);
							}
							else if (v25 !== void 0) putOther(400, v25);
						} catch {
							put(410, 0);
						}
						try {
							const v26 = v24.who;
							if (isObject(v26)) {
								put(416, 0);
								try {
									const v27 = v26.party;
									if (typeof v27 === "string" && v27 !== "") switch (v27) {
										case "person":
											put(438, 0);
											break;
										case "policy":
											put(438, 1);
											break;
										case "engine":
											put(438, 2);
											break;
										case "host":
											put(438, 3);
											break;
										case "none":
											put(438, 4);
											break;
										default: putText(436, v27);
									}
									else if (v27 !== void 0) putOther(432, v27);
								} catch {
									put(442, 0);
								}
								try {
									const v28 = v26.approver;
									if (typeof v28 === "string" && v28 !== "") put(452, 0);
									else if (v28 !== void 0) putOther(448, v28);
								} catch {
									put(458, 0);
								}
								try {
									const v29 = v26.window;
									if (typeof v29 === "string" && v29 !== "") switch (v29) {
										case "approval_factory":
											put(470, 0);
											break;
										case "denial_limit":
											put(470, 1);
											break;
										default: putText(468, v29);
									}
									else if (v29 !== void 0) putOther(464, v29);
								} catch {
									put(474, 0);
								}
							} else if (v26 !== void 0) putOther(416, v26);
						} catch {
							put(426, 0);
						}
						try {
							const v30 = v24.when;
							if (typeof v30 === "number") put(483, v30);
							else if (v30 !== void 0) putOther(480, v30);
						} catch {
							put(490, 0);
						}
						try {
							const v31 = v24.note;
							if (typeof v31 === "string" && v31 !== "") put(500, 0);
							else if (v31 !== void 0) putOther(496, v31);
						} catch {
							put(506, 0);
						}
					} else if (v24 !== void 0) putOther(384, v24);
				} catch {
					put(394, 0);
				}
				try {
					const v32 = v0.origin;
					if (typeof v32 === "string" && v32 !== "") {
						const code = words[0]?.get(v32);
						if (code === void 0) putText(516, v32);
						else put(518, code);
					} else if (v32 !== void 0) putOther(512, v32);
				} catch {
					put(522, 0);
				}
			} else putOther(0, v0);
		} catch {
			put(10, 0);
		}
	}
};
const missionResultReader = {
	record: 1,
	read(value, words) {
		try {
			const v0 = value;
			if (isObject(v0)) {
				put(0, 0);
				try {
					const v1 = v0.missionId;
					if (typeof v1 === "string" && v1 !== "") put(20, 0);
					else if (v1 !== void 0) putOther(16, v1);
				} catch {
					put(26, 0);
				}
				try {
					const v2 = v0.parentMissionId;
					if (typeof v2 === "string" && v2 !== "") put(36, 0);
					else if (v2 !== void 0) putOther(32, v2);
				} catch {
					put(42, 0);
				}
				try {
					const v3 = v0.depth;
					if (typeof v3 === "number") put(51, v3);
					else if (v3 !== void 0) putOther(48, v3);
				} catch {
					put(58, 0);
				}
				try {
					const v4 = v0.state;
					if (typeof v4 === "string" && v4 !== "") switch (v4) {
						case "CREATED":
							put(70, 0);
							break;
						case "QUEUED":
							put(70, 1);
							break;
						case "LAUNCHING":
							put(70, 2);
							break;
						case "RUNNING":
							put(70, 3);
							break;
						case "WAITING":
							put(70, 4);
							break;
						case "BLOCKED":
							put(70, 5);
							break;
						case "RETRYING":
							put(70, 6);
							break;
						case "INTERRUPTED":
							put(70, 7);
							break;
						case "SUCCEEDED":
							put(70, 8);
							break;
						case "PARTIAL":
							put(70, 9);
							break;
						case "FAILED":
							put(70, 10);
							break;
						case "CANCELLED":
							put(70, 11);
							break;
						case "TIMED_OUT":
							put(70, 12);
							break;
						case "CRASHED":
							put(70, 13);
							break;
						default: putText(68, v4);
					}
					else if (v4 !== void 0) putOther(64, v4);
				} catch {
					put(74, 0);
				}
				try {
					const v5 = v0.executionOutcome;
					if (typeof v5 === "string" && v5 !== "") switch (v5) {
						case "COMPLETED":
							put(86, 0);
							break;
						case "FAILED":
							put(86, 1);
							break;
						case "CANCELLED":
							put(86, 2);
							break;
						case "TIMED_OUT":
							put(86, 3);
							break;
						case "CRASHED":
							put(86, 4);
							break;
						default: putText(84, v5);
					}
					else if (v5 !== void 0) putOther(80, v5);
				} catch {
					put(90, 0);
				}
				try {
					const v6 = v0.success;
					if (typeof v6 === "boolean") put(98, v6 ? 1 : 0);
					else if (v6 !== void 0) putOther(96, v6);
				} catch {
					put(106, 0);
				}
				try {
					const v7 = v0.outputText;
					if (typeof v7 === "string" && v7 !== "") put(116, 0);
					else if (v7 !== void 0) putOther(112, v7);
				} catch {
					put(122, 0);
				}
				try {
					const v8 = v0.evidenceRefs;
					if (Array.isArray(v8)) {
						const length = +v8.length;
						if (length <= 4e6) {
							put(129, 0);
							for (let index = 0; index < length; index++) try {
								const v9 = v8[index];
								if (typeof v9 === "string" && v9 !== "") put(148, 0);
								else putOther(144, v9);
							} catch {
								put(154, 0);
							}
						} else put(139, 0);
					} else if (v8 !== void 0) putOther(128, v8);
				} catch {
					put(138, 0);
				}
				try {
					const v10 = v0.verification;
					if (isObject(v10)) {
						put(160, 0);
						try {
							const v11 = v10.status;
							if (typeof v11 === "string" && v11 !== "") switch (v11) {
								case "verified":
									put(182, 0);
									break;
								case "unverified":
									put(182, 1);
									break;
								case "failed":
									put(182, 2);
									break;
								default: putText(180, v11);
							}
							else if (v11 !== void 0) putOther(176, v11);
						} catch {
							put(186, 0);
						}
						try {
							const v12 = v10.summary;
							if (typeof v12 === "string" && v12 !== "") put(196, 0);
							else if (v12 !== void 0) putOther(192, v12);
						} catch {
							put(202, 0);
						}
						try {
							const v13 = v10.criterionIds;
							if (Array.isArray(v13)) {
								const length = +v13.length;
								if (length <= 4e6) {
									put(209, 0);
									for (let index = 0; index < length; index++) try {
										const v14 = v13[index];
										if (typeof v14 === "string" && v14 !== "") put(228, 0);
										else putOther(224, v14);
									} catch {
										put(234, 0);
									}
								} else put(219, 0);
							} else if (v13 !== void 0) putOther(208, v13);
						} catch {
							put(218, 0);
						}
					} else if (v10 !== void 0) putOther(160, v10);
				} catch {
					put(170, 0);
				}
				try {
					const v15 = v0.completionDecision;
					if (typeof v15 === "string" && v15 !== "") switch (v15) {
						case "accepted":
							put(246, 0);
							break;
						case "rejected":
							put(246, 1);
							break;
						case "unavailable":
							put(246, 2);
							break;
						default: putText(244, v15);
					}
					else if (v15 !== void 0) putOther(240, v15);
				} catch {
					put(250, 0);
				}
				try {
					const v16 = v0.failures;
					if (Array.isArray(v16)) {
						const length = +v16.length;
						if (length <= 4e6) {
							put(257, 0);
							for (let index = 0; index < length; index++) try {
								const v17 = v16[index];
								if (isObject(v17)) {
									put(272, 0);
									try {
										const v18 = v17.category;
										if (typeof v18 === "string" && v18 !== "") switch (v18) {
											case "LAUNCH":
												put(294, 0);
												break;
											case "EXECUTION":
												put(294, 1);
												break;
											case "VERIFICATION":
												put(294, 2);
												break;
											case "CANCELLED":
												put(294, 3);
												break;
											case "TIMED_OUT":
												put(294, 4);
												break;
											case "CRASHED":
												put(294, 5);
												break;
											case "BLOCKED":
												put(294, 6);
												break;
											default: putText(292, v18);
										}
										else if (v18 !== void 0) putOther(288, v18);
									} catch {
										put(298, 0);
									}
									try {
										const v19 = v17.message;
										if (typeof v19 === "string" && v19 !== "") put(308, 0);
										else if (v19 !== void 0) putOther(304, v19);
									} catch {
										put(314, 0);
									}
									try {
										const v20 = v17.code;
										if (typeof v20 === "string" && v20 !== "") put(324, 0);
										else if (v20 !== void 0) putOther(320, v20);
									} catch {
										put(330, 0);
									}
								} else putOther(272, v17);
							} catch {
								put(282, 0);
							}
						} else put(267, 0);
					} else if (v16 !== void 0) putOther(256, v16);
				} catch {
					put(266, 0);
				}
				try {
					const v22 = v0.usage;
					if (isObject(v22)) {
						put(352, 0);
						try {
							const v23 = v22.inputTokens;
							if (typeof v23 === "number") put(371, v23);
							else if (v23 !== void 0) putOther(368, v23);
						} catch {
							put(378, 0);
						}
						try {
							const v24 = v22.outputTokens;
							if (typeof v24 === "number") put(387, v24);
							else if (v24 !== void 0) putOther(384, v24);
						} catch {
							put(394, 0);
						}
						try {
							const v25 = v22.totalTokens;
							if (typeof v25 === "number") put(403, v25);
							else if (v25 !== void 0) putOther(400, v25);
						} catch {
							put(410, 0);
						}
						try {
							const v26 = v22.costUsd;
							if (typeof v26 === "number") put(419, v26);
							else if (v26 !== void 0) putOther(416, v26);
						} catch {
							put(426, 0);
						}
						try {
							const v27 = v22.turns;
							if (typeof v27 === "number") put(435, v27);
							else if (v27 !== void 0) putOther(432, v27);
						} catch {
							put(442, 0);
						}
					} else if (v22 !== void 0) putOther(352, v22);
				} catch {
					put(362, 0);
				}
				try {
					const v28 = v0.touchedResources;
					if (Array.isArray(v28)) {
						const length = +v28.length;
						if (length <= 4e6) {
							put(449, 0);
							for (let index = 0; index < length; index++) try {
								const v29 = v28[index];
								if (typeof v29 === "string" && v29 !== "") put(468, 0);
								else putOther(464, v29);
							} catch {
								put(474, 0);
							}
						} else put(459, 0);
					} else if (v28 !== void 0) putOther(448, v28);
				} catch {
					put(458, 0);
				}
				try {
					const v30 = v0.executorDiagnostics;
					if (isObject(v30)) {
						put(480, 0);
						try {
							const v31 = v30.executorId;
							if (typeof v31 === "string" && v31 !== "") put(500, 0);
							else if (v31 !== void 0) putOther(496, v31);
						} catch {
							put(506, 0);
						}
						try {
							const v32 = v30.processExitCode;
							if (typeof v32 === "number") put(515, v32);
							else if (v32 !== void 0) putOther(512, v32);
						} catch {
							put(522, 0);
						}
						try {
							const v33 = v30.signal;
							if (typeof v33 === "string" && v33 !== "") put(532, 0);
							else if (v33 !== void 0) putOther(528, v33);
						} catch {
							put(538, 0);
						}
						try {
							const v34 = v30.timedOut;
							if (typeof v34 === "boolean") put(546, v34 ? 1 : 0);
							else if (v34 !== void 0) putOther(544, v34);
						} catch {
							put(554, 0);
						}
						try {
							const v35 = v30.launchError;
							if (typeof v35 === "string" && v35 !== "") put(564, 0);
							else if (v35 !== void 0) putOther(560, v35);
						} catch {
							put(570, 0);
						}
						try {
							const v36 = v30.stderr;
							if (typeof v36 === "string" && v36 !== "") put(580, 0);
							else if (v36 !== void 0) putOther(576, v36);
						} catch {
							put(586, 0);
						}
						try {
							const v37 = v30.remoteLocation;
							if (isObject(v37)) {
								put(592, 0);
								try {
									const v38 = v37.host;
									if (typeof v38 === "string" && v38 !== "") put(612, 0);
									else if (v38 !== void 0) putOther(608, v38);
								} catch {
									put(618, 0);
								}
								try {
									const v39 = v37.user;
									if (typeof v39 === "string" && v39 !== "") put(628, 0);
									else if (v39 !== void 0) putOther(624, v39);
								} catch {
									put(634, 0);
								}
								try {
									const v40 = v37.cwd;
									if (typeof v40 === "string" && v40 !== "") put(644, 0);
									else if (v40 !== void 0) putOther(640, v40);
								} catch {
									put(650, 0);
								}
								try {
									const v41 = v37.pid;
									if (typeof v41 === "number") put(659, v41);
									else if (v41 !== void 0) putOther(656, v41);
								} catch {
									put(666, 0);
								}
								try {
									const v42 = v37.platform;
									if (typeof v42 === "string" && v42 !== "") put(676, 0);
									else if (v42 !== void 0) putOther(672, v42);
								} catch {
									put(682, 0);
								}
							} else if (v37 !== void 0) putOther(592, v37);
						} catch {
							put(602, 0);
						}
						try {
							const v43 = v30.remoteEvidence;
							if (Array.isArray(v43)) put(689, 0);
							else if (v43 !== void 0) putOther(688, v43);
						} catch {
							put(698, 0);
						}
						try {
							const v44 = v30.remoteTargetId;
							if (typeof v44 === "string" && v44 !== "") put(708, 0);
							else if (v44 !== void 0) putOther(704, v44);
						} catch {
							put(714, 0);
						}
					} else if (v30 !== void 0) putOther(480, v30);
				} catch {
					put(490, 0);
				}
				try {
					const v45 = v0.startedAtMs;
					if (typeof v45 === "number") put(723, v45);
					else if (v45 !== void 0) putOther(720, v45);
				} catch {
					put(730, 0);
				}
				try {
					const v46 = v0.finishedAtMs;
					if (typeof v46 === "number") put(739, v46);
					else if (v46 !== void 0) putOther(736, v46);
				} catch {
					put(746, 0);
				}
			} else putOther(0, v0);
		} catch {
			put(10, 0);
		}
	}
};
const missionResultShape = {
	missionId: null,
	parentMissionId: null,
	depth: null,
	state: null,
	executionOutcome: null,
	success: null,
	outputText: null,
	evidenceRefs: [null],
	verification: {
		status: null,
		summary: null,
		criterionIds: [null]
	},
	completionDecision: null,
	failures: [{
		category: null,
		message: null,
		code: null,
		details: null
	}],
	usage: {
		inputTokens: null,
		outputTokens: null,
		totalTokens: null,
		costUsd: null,
		turns: null
	},
	touchedResources: [null],
	executorDiagnostics: {
		executorId: null,
		processExitCode: null,
		signal: null,
		timedOut: null,
		launchError: null,
		stderr: null,
		remoteLocation: {
			host: null,
			user: null,
			cwd: null,
			pid: null,
			platform: null
		},
		remoteEvidence: null,
		remoteTargetId: null
	},
	startedAtMs: null,
	finishedAtMs: null,
	proof: null,
	loop: null
};
const gateRunReader = {
	record: 2,
	read(value, words) {
		try {
			const v0 = value;
			if (isObject(v0)) {
				put(0, 0);
				try {
					const v1 = v0.purpose;
					if (typeof v1 === "string" && v1 !== "") switch (v1) {
						case "baseline":
							put(22, 0);
							break;
						case "evaluation":
							put(22, 1);
							break;
						case "repair":
							put(22, 2);
							break;
						default: putText(20, v1);
					}
					else if (v1 !== void 0) putOther(16, v1);
				} catch {
					put(26, 0);
				}
				try {
					const v2 = v0.results;
					if (Array.isArray(v2)) {
						const length = +v2.length;
						if (length <= 4e6) {
							put(33, 0);
							for (let index = 0; index < length; index++) try {
								const v3 = v2[index];
								if (isObject(v3)) {
									put(48, 0);
									try {
										const v4 = v3.check;
										if (isObject(v4)) {
											put(64, 0);
											try {
												const v5 = v4.name;
												if (typeof v5 === "string" && v5 !== "") put(84, 0);
												else if (v5 !== void 0) putOther(80, v5);
											} catch {
												put(90, 0);
											}
											try {
												const v6 = v4.command;
												if (typeof v6 === "string" && v6 !== "") put(100, 0);
												else if (v6 !== void 0) putOther(96, v6);
											} catch {
												put(106, 0);
											}
											try {
												const v7 = v4.expectExit;
												if (typeof v7 === "number") put(115, v7);
												else if (v7 !== void 0) putOther(112, v7);
											} catch {
												put(122, 0);
											}
											try {
												const v8 = v4.strict;
												if (typeof v8 === "boolean") put(130, v8 ? 1 : 0);
												else if (v8 !== void 0) putOther(128, v8);
											} catch {
												put(138, 0);
											}
										} else if (v4 !== void 0) putOther(64, v4);
									} catch {
										put(74, 0);
									}
									try {
										const v9 = v3.exitCode;
										if (typeof v9 === "number") put(147, v9);
										else if (v9 !== void 0) putOther(144, v9);
									} catch {
										put(154, 0);
									}
									try {
										const v10 = v3.output;
										if (typeof v10 === "string" && v10 !== "") put(164, 0);
										else if (v10 !== void 0) putOther(160, v10);
									} catch {
										put(170, 0);
									}
									try {
										const v11 = v3.timedOut;
										if (typeof v11 === "boolean") put(178, v11 ? 1 : 0);
										else if (v11 !== void 0) putOther(176, v11);
									} catch {
										put(186, 0);
									}
									try {
										const v12 = v3.pass;
										if (typeof v12 === "boolean") put(194, v12 ? 1 : 0);
										else if (v12 !== void 0) putOther(192, v12);
									} catch {
										put(202, 0);
									}
									try {
										const v13 = v3.signal;
										if (typeof v13 === "string" && v13 !== "") put(212, 0);
										else if (v13 !== void 0) putOther(208, v13);
									} catch {
										put(218, 0);
									}
								} else putOther(48, v3);
							} catch {
								put(58, 0);
							}
						} else put(43, 0);
					} else if (v2 !== void 0) putOther(32, v2);
				} catch {
					put(42, 0);
				}
				try {
					const v14 = v0.pass;
					if (typeof v14 === "boolean") put(226, v14 ? 1 : 0);
					else if (v14 !== void 0) putOther(224, v14);
				} catch {
					put(234, 0);
				}
			} else putOther(0, v0);
		} catch {
			put(10, 0);
		}
	}
};
const gateRunShape = {
	purpose: null,
	results: [{
		check: {
			name: null,
			command: null,
			expectExit: null,
			strict: null
		},
		exitCode: null,
		output: null,
		timedOut: null,
		pass: null,
		signal: null
	}],
	pass: null
};
// js/screen/copy.ts
function copy(shape, value) {
	if (Array.isArray(shape)) {
		const length = Array.isArray(value) ? Number(value.length) : 1e400;
		if (length > MAX_LIST_ITEMS) return value;
		return Object.freeze(Array.from({ length }, (_, index) => copy(shape[0], value[index])));
	}
	if (shape === null || !isObject(value)) return Object.is(value, -0) ? 0 : value;
	const entries = Object.entries(shape).map(([key, inner]) => [key, copy(inner, value[key])]);
	return Object.freeze(Object.fromEntries(entries.filter(([, member]) => member !== void 0)));
}
function frozenCopy(shape, value, name) {
	return reading(name, () => copy(shape, value));
}
function requireShape(reader, record, name) {
	const issues = findIssues(reader, record, DEFAULT_WORDS)?.filter(({ code }) => code === "shape" || code === "word");
	if (!issues?.length) return;
	throw argumentError(issues.map(({ path, message }) => path.length === 0 ? message.replace("the record", name) : `${name}.${message}`).join("; "), issues.every(({ code }) => code === "word") ? RangeError : TypeError);
}
// js/generated/gate.js
function createBindings$3() {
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
const gateWasm = /* @__PURE__ */ new WasmModule("gate", createBindings$3);
// js/gate/checks.ts
function propose(check, path, read) {
	if (!reading(path, () => isObject(check))) return {};
	const { name, command, expectExit, strict } = read(check, path, {
		name: anything,
		command: anything,
		expectExit: anything,
		strict: optional(flag)
	});
	return {
		name: typeof name === "string" ? name : void 0,
		command: typeof command === "string" ? command : void 0,
		expectExit: expectExit === void 0 || Number.isFinite(expectExit) ? expectExit : -1,
		strict
	};
}
function proposeGate(checks, name, read = members) {
	const firstItems = (list) => Array.from({ length: Math.min(list.length, 65) }, (_, index) => list[index]);
	return reading(name, () => Array.isArray(checks) ? firstItems(checks) : void 0)?.map((check, index) => propose(check, `${name}[${index}]`, read));
}
function readGate(checks, name) {
	const proposed = proposeGate(checks, name, settings);
	if (proposed === void 0) throw wrongArgument(name, "an array of checks", checks);
	return gateWasm.call("validateGate", proposed);
}
function readRun(run, name) {
	const copy = frozenCopy(gateRunShape, run, name);
	requireShape(gateRunReader, copy, name);
	return copy;
}
function gateListing(checks) {
	return gateWasm.call("gateListing", readGate(checks, "checks"));
}
function verbatimFailures(run) {
	return gateWasm.call("verbatimFailures", readRun(run, "run").results);
}
// js/gate/design.ts
function parseGateDesign(raw) {
	return gateWasm.call("parseDesign", text(raw, "raw").slice(0, 1048577));
}
function parseGateFile(contents) {
	return gateWasm.call("parseGateFile", contents.slice(0, 1048577));
}
async function draftGate(complete, task) {
	callback(complete, "complete");
	text(task, "task");
	const ask = (rejection) => {
		const request = gateWasm.call("designRequest", task, rejection);
		return callHost("the model", void 0, async () => text(await complete(request), "its reply"));
	};
	const reply = await ask();
	try {
		return parseGateDesign(reply);
	} catch (error) {
		const { code, message } = error;
		if (code !== "invalid_design") throw error;
		return parseGateDesign(await ask(message));
	}
}
const MAX_REPLY_PARTS = 1e4;
function replyText(message) {
	const part = (value, name) => members(value, name, {
		type: anything,
		text: optional(text)
	});
	const reply = members(message, "the reply", {
		stopReason: anything,
		errorMessage: optional(text),
		content: listOf(part, MAX_REPLY_PARTS)
	});
	if (reply.stopReason === "error" || reply.stopReason === "aborted") throw codedError("callback_failed", reply.errorMessage ?? `it stopped with "${reply.stopReason}"`);
	return reply.content.map((it) => it.type === "text" ? it.text : "").join("");
}
async function designGate(streamFn, validatorModel, task) {
	callback(streamFn, "streamFn");
	return draftGate(async ({ system, prompt }) => {
		return replyText(await (await streamFn(validatorModel, { messages: [{
			role: "system",
			content: system,
			timestamp: 0
		}, {
			role: "user",
			content: prompt,
			timestamp: Date.now()
		}] })).result());
	}, task);
}
// js/gate/errors.ts
var WeakGateError = class extends Error {
	name = "WeakGateError";
	code = "weak_gate";
	runs;
	constructor(runs) {
		super("the baseline passed before any work was done: the gate is too weak, or the task is already finished");
		this.runs = runs;
	}
};
var GateHaltError = class extends Error {
	name = "GateHaltError";
	code = "gate_halted";
	reason;
	runs;
	constructor(reason, message, runs, options) {
		super(message, options);
		this.reason = reason;
		this.runs = runs;
	}
};
// js/gate/checkpoint.ts
const FORMAT_VERSION = 1;
function canonical(value) {
	const json = JSON.stringify(mapStrings(value, escapeForCore));
	return gateWasm.run((exports) => exports.canonicalJson(json)) ?? "";
}
function digest(text, state = /* @__PURE__ */ new Uint8Array()) {
	return gateWasm.run((exports) => exports.finishDigest(state, text));
}
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const START = "{\"progress\":{\"events\":[";
var Checkpoints = class {
	#terms;
	#events = [];
	#state = /* @__PURE__ */ new Uint8Array();
	#rest;
	constructor(terms) {
		this.#terms = terms;
	}
	#extend(text) {
		this.#state = gateWasm.run((exports) => exports.extendDigest(this.#state, text));
	}
	of({ events, work, prints: source }) {
		for (const event of copyOf(events.slice(this.#events.length))) this.#extend((this.#events.push(event) > 1 ? "," : START) + canonical(event));
		const terms = copyOf(this.#terms);
		if (this.#rest?.work !== work || this.#rest.source !== source) {
			const prints = source && copyOf(source);
			const json = canonical({
				v: FORMAT_VERSION,
				terms,
				progress: copyOf({
					events: [],
					work,
					prints
				})
			});
			this.#rest = {
				work,
				source,
				prints,
				json: json.slice(23)
			};
		}
		const [all, { prints, json }] = [this.#events, this.#rest];
		const count = all.length;
		let own;
		const progress = {
			get events() {
				own ??= all.slice(0, count);
				return own;
			},
			set events(given) {
				own = given;
			},
			work,
			...prints && { prints }
		};
		return {
			v: FORMAT_VERSION,
			terms,
			progress,
			digest: digest(json, this.#state)
		};
	}
};
function refusal(reason, cause) {
	return codedError("invalid_checkpoint", `the checkpoint in options.resume ${reason}`, { cause });
}
function comparable({ checks, protect, protectIgnore, ...rest }) {
	const gate = checks.map(({ name, command, expectExit = 0, strict = false }) => [
		name,
		command,
		expectExit,
		strict
	]);
	const ignored = protectIgnore.map((it) => it.replace(/^node_modules\/\.(cache|vite|vite-temp)$/, "**/$&"));
	return {
		checks: gate,
		protect: protect.toSorted(),
		protectIgnore: ignored.toSorted(),
		...rest
	};
}
function progressIn(checkpoint, terms) {
	if (checkpoint === null) throw refusal("is null: to start afresh, leave it out");
	let problem;
	try {
		const { digest: claimed, ...body } = JSON.parse(JSON.stringify(checkpoint));
		if (typeof body.v === "number" && body.v !== FORMAT_VERSION) problem = `has format version ${describe(body.v)}, which this release can't read`;
		else if (typeof checkpoint === "string") problem = "is text: parse it first";
		else if (claimed !== digest(canonical(body))) problem = "is damaged: its digest doesn't match";
		else {
			const [then, now] = [comparable(body.terms), comparable(terms)];
			const differing = Object.keys(now).find((key) => JSON.stringify(then[key]) !== JSON.stringify(now[key]));
			if (differing === void 0) return body.progress;
			problem = `was made with another options.${differing}`;
		}
	} catch (cause) {
		throw refusal(`is damaged: ${messageOf(cause)}`, cause);
	}
	throw refusal(problem);
}
// js/gate/output.ts
const BATCH_CHARS = 1 << 17;
const MAX_PASSAGES = 200;
function codeUnits(text) {
	const units = new Uint16Array(text.length);
	for (let index = 0; index < units.length; index++) units[index] = text.charCodeAt(index);
	return units;
}
var Failures = class {
	found = [];
	#room = {
		verdicts: MAX_PASSAGES,
		errors: MAX_PASSAGES
	};
	#batch = {
		at: 0,
		text: ""
	};
	#searchedUntil = 0;
	add(text) {
		for (let from = 0; from < text.length && this.#room.verdicts > 0; from += BATCH_CHARS) {
			this.#batch.text += text.slice(from, from + BATCH_CHARS);
			if (this.#batch.text.length > BATCH_CHARS) this.search(PASSAGE_REACH);
		}
	}
	search(margin) {
		const { at, text } = this.#batch;
		const until = at + text.length - margin;
		const placed = ([start, end]) => [at + start, at + end];
		for (const { name, gist, whole, isVerdict } of gateWasm.call("passages", codeUnits(text))) {
			const kind = isVerdict ? "verdicts" : "errors";
			if (at + name[0] < this.#searchedUntil || at + name[0] >= until || this.#room[kind] === 0) continue;
			this.#room[kind]--;
			const passage = {
				name: placed(name),
				gist: placed(gist),
				whole: placed(whole),
				isVerdict
			};
			const start = Math.max(whole[0] - 1, 0);
			this.found.push({
				passage,
				at: at + start,
				text: text.slice(start, whole[1] + 1)
			});
		}
		this.#searchedUntil = until;
		const kept = text.slice(-(margin + PASSAGE_REACH));
		this.#batch = {
			at: at + text.length - kept.length,
			text: kept
		};
	}
};
function stretchOf(held, start, end) {
	let stretch = "";
	for (const { at, text } of held) {
		const next = start + stretch.length;
		if (at <= next && next < end) stretch += text.slice(next - at, end - at);
	}
	return stretch;
}
var BoundedOutput = class {
	#limit;
	#failures = new Failures();
	#start = "";
	#end = "";
	#total = 0;
	constructor(limit) {
		this.#limit = limit;
	}
	add(text) {
		const wasWhole = this.#total <= this.#limit;
		this.#total += text.length;
		if (this.#total > this.#limit) this.#failures.add(wasWhole ? this.#start + text : text);
		this.#start += text.slice(0, this.#limit - this.#start.length);
		this.#end += text;
		if (this.#end.length > 2 * this.#limit) this.#end = this.#end.slice(-this.#limit);
		return this;
	}
	toString() {
		if (this.#total <= this.#limit) return this.#start;
		this.#failures.search(0);
		const [start, end, { found }] = [
			this.#start,
			this.#end,
			this.#failures
		];
		const passages = found.map((it) => it.passage);
		const pieces = gateWasm.call("excerpt", codeUnits(start), codeUnits(end), this.#total, passages, this.#limit);
		const held = [
			{
				at: 0,
				text: start
			},
			...found,
			{
				at: this.#total - end.length,
				text: end
			}
		];
		held.sort((one, other) => one.at - other.at);
		return pieces.map((it) => it.marker + stretchOf(held, it.start, it.end)).join("");
	}
};
// js/gate/exec.ts
const GRACE_MS$1 = 5e3;
const MAX_OUTPUT_CHARS = 1e7;
function outputLimit(value, name) {
	return number(value, name, `a whole number from ${MIN_OUTPUT_CHARS} to ${MAX_OUTPUT_CHARS}`, (it) => Number.isInteger(it) && it >= MIN_OUTPUT_CHARS && it <= MAX_OUTPUT_CHARS);
}
function execReads() {
	return {
		cwd: text,
		signal: optional(abortSignal),
		timeoutMs: withDefault(duration, 6e4),
		maxOutputChars: withDefault(outputLimit, 4e3)
	};
}
function readExecOptions(options) {
	return settings(options, "options", execReads());
}
function runnerReads(defaultExec) {
	const exec = (given, name) => {
		const value = given === void 0 ? defaultExec : given;
		if (value !== void 0) return callback(value, name);
		throw wrongArgument(name, "a function (\"gatewright/node\" has a real shell as its default)", value);
	};
	return {
		exec,
		onEvent: optional(callback),
		...execReads()
	};
}
async function emit({ onEvent, signal }, event) {
	if (onEvent !== void 0) await callHost("onEvent", signal, () => onEvent(snapshot(event)));
}
async function execute(runner, command) {
	const { exec, cwd, timeoutMs, maxOutputChars, signal } = runner;
	const controller = new AbortController();
	const forget = onAbort(signal, () => controller.abort(signal?.reason));
	let cancelDeadline = () => {};
	const overdue = timeoutMs === 1e400 ? void 0 : new Promise((_, reject) => {
		cancelDeadline = after(timeoutMs + GRACE_MS$1, () => {
			const error = codedError("callback_failed", `it had not answered ${GRACE_MS$1 / 1e3} seconds after its deadline`);
			reject(error);
			controller.abort(error);
		});
	});
	try {
		const report = await callHost("exec", signal, async () => {
			const answer = exec(command, {
				cwd,
				timeoutMs,
				maxOutputChars,
				signal: controller.signal
			});
			const reads = {
				exitCode,
				output: text,
				timedOut: optional(flag),
				signal: signalName
			};
			return members(await (overdue ? Promise.race([overdue, answer]) : answer), "its answer", reads);
		});
		return {
			...report,
			output: new BoundedOutput(maxOutputChars).add(report.output).toString()
		};
	} finally {
		cancelDeadline();
		forget();
	}
}
// js/gate/protect.ts
const MAX_PATTERNS = 1e3;
const MAX_PATH_LENGTH = 4096;
function path(value, name) {
	const it = text(value, name);
	if (it !== "" && it.length <= MAX_PATH_LENGTH) return it;
	throw wrongArgument(name, `a path of 1 to ${MAX_PATH_LENGTH} characters`, value, RangeError);
}
function fromCwd(cwd, paths) {
	return paths.map((path) => path.startsWith(`${cwd}/`) ? `.${path.slice(cwd.length)}` : path);
}
function protectionReads() {
	return {
		protect: withDefault(listOf(path, MAX_PATTERNS), []),
		protectIgnore: withDefault(listOf(path, MAX_PATTERNS), [...DEFAULT_PROTECT_IGNORE]),
		fingerprint: optional(callback)
	};
}
function protectionOf(given, defaultFingerprint) {
	const { protect, protectIgnore } = given;
	const fingerprint = given.fingerprint ?? (protect.length > 0 ? defaultFingerprint : void 0);
	if (fingerprint !== void 0 || protect.length === 0) return {
		protect,
		protectIgnore,
		fingerprint
	};
	throw wrongArgument("options.fingerprint", "a function, to go with protect (\"gatewright/node\" has a default)", void 0);
}
function readPrints(answer) {
	if (Object.prototype.toString.call(answer) !== "[object Object]") throw wrongArgument("its answer", "a plain object of digests", answer);
	const keys = reading("its answer", () => Object.keys(answer));
	const printOf = (key) => {
		const digest = answer[key];
		return [key, typeof digest === "string" ? digest : text(digest, `the digest of ${key}`)];
	};
	const isPlain = keys.every((key) => escapeForCore(key) === key);
	return keys.sort(isPlain ? void 0 : (a, b) => escapeForCore(a) < escapeForCore(b) ? -1 : 1).map(printOf);
}
// js/gate/driver.ts
function isTask(effect) {
	return effect.type !== "succeed" && effect.type !== "rejectWeakGate" && effect.type !== "halt";
}
async function perform$1({ runner, roles, terms, progress }, task, runs) {
	const { cwd, signal } = runner;
	const { applyWork, repairWork, repairGate, approveGate, fingerprint } = roles;
	const call = (name, action) => callHost(name, signal, action);
	switch (task.type) {
		case "runCheck":
			if (runner.onEvent) await emit(runner, {
				...task,
				type: "check_started"
			});
			return { checked: await execute(runner, gateWasm.call("scriptOf", task.check)) };
		case "applyWork":
			await call("applyWork", () => applyWork?.(progress.work));
			return "applied";
		case "repairWork":
			progress.work = await call("repairWork", async () => text(await repairWork(task.failures), "its answer"));
			return "reworked";
		case "repairGate": {
			const defective = snapshot(runs.at(-1));
			return { repaired: await call("repairGate", async () => proposeGate(await repairGate?.(defective), "its answer") ?? []) };
		}
		case "askConsent": return { consented: await call("approveGate", () => approveGate?.(task.checks)) === true };
		case "comparePaths": {
			const [protect, protectIgnore] = [[...terms.protect], [...terms.protectIgnore]];
			const prints = await call("fingerprint", async () => readPrints(await fingerprint?.({
				cwd,
				protect,
				protectIgnore,
				signal
			})));
			const first = progress.prints ?? prints;
			progress.prints = first;
			if (prints.length === first.length && prints.every(([path, digest], at) => path === first[at]?.[0] && digest === first[at][1])) return { compared: [] };
			return { compared: gateWasm.call("protectedChanges", first, prints, fromCwd(cwd, terms.protect), fromCwd(cwd, terms.protectIgnore)) };
		}
	}
}
function replay({ terms, progress }, runs) {
	const { checks, maxRounds, applyWork: canApply, repairGate: canRepairGate, fingerprint: protects } = terms;
	let step = gateWasm.call("startLoop", checks, {
		maxRounds,
		canApply,
		canRepairGate,
		protects
	});
	try {
		for (const event of progress.events) {
			step = gateWasm.call("stepLoop", step.state, event);
			if (step.run) runs.push(step.run);
		}
	} catch (cause) {
		throw refusal("is damaged: its events can't be replayed", cause);
	}
	return step;
}
async function announce({ runner, roles, progress }, checkpoints, task, { result, run }, round) {
	if (result && task.type === "runCheck") await emit(runner, {
		type: "check_finished",
		purpose: task.purpose,
		round,
		index: task.index,
		result
	});
	if (run) await emit(runner, {
		type: "run_finished",
		purpose: run.purpose,
		round,
		run
	});
	const { onCheckpoint } = roles;
	if (onCheckpoint) await callHost("onCheckpoint", runner.signal, () => onCheckpoint(checkpoints.of(progress)));
}
async function drive(loop) {
	const [runs, checkpoints] = [[], new Checkpoints(loop.terms)];
	let { state, effect } = replay(loop, runs);
	try {
		while (isTask(effect)) {
			const event = await perform$1(loop, effect, runs);
			const step = gateWasm.call("stepLoop", state, event);
			loop.progress.events.push(event);
			if (step.run) runs.push(step.run);
			if (loop.runner.onEvent || loop.roles.onCheckpoint) await announce(loop, checkpoints, effect, step, state.round);
			({state, effect} = step);
		}
	} catch (failure) {
		const { code, message, cause = failure } = failure;
		throw new GateHaltError(code === "aborted" ? code : "callback_failed", message, runs, { cause });
	}
	if (effect.type === "rejectWeakGate") throw new WeakGateError(runs);
	if (effect.type === "halt") throw new GateHaltError(effect.reason, effect.message, runs);
	return {
		runs,
		finalWork: loop.progress.work,
		checks: effect.checks,
		unproven: effect.unproven
	};
}
// js/gate/loop.ts
async function runGatedFusionWith(defaults, options) {
	const given = settings(options, "options", {
		checks: readGate,
		maxRounds: withDefault(wholeNumberFrom(1), 3),
		initialWork: text,
		applyWork: optional(callback),
		repairWork: callback,
		repairGate: optional(callback),
		approveGate: optional(callback),
		onCheckpoint: optional(callback),
		resume: anything,
		...runnerReads(defaults.exec),
		...protectionReads()
	});
	const { checks, maxRounds, initialWork, resume } = given;
	const { applyWork, repairWork, repairGate, approveGate, onCheckpoint } = given;
	const { fingerprint, ...paths } = protectionOf(given, defaults.fingerprint);
	const roles = {
		applyWork,
		repairWork,
		repairGate,
		approveGate,
		onCheckpoint,
		fingerprint
	};
	const abilities = {
		applyWork: !!applyWork,
		repairGate: !!repairGate,
		fingerprint: !!fingerprint
	};
	const terms = {
		checks,
		maxRounds,
		...paths,
		...abilities
	};
	return drive({
		runner: given,
		roles,
		terms,
		progress: resume === void 0 ? {
			events: [],
			work: initialWork
		} : progressIn(resume, terms)
	});
}
function runGatedFusion(options) {
	return runGatedFusionWith({}, options);
}
// js/gate/run.ts
async function runGateWith(defaultExec, checks, why, options) {
	const gate = readGate(checks, "checks");
	const purpose = oneOf(RUN_PURPOSES)(why, "purpose");
	const runner = settings(options, "options", runnerReads(defaultExec));
	const results = [];
	for (const [index, check] of gate.entries()) {
		await emit(runner, {
			type: "check_started",
			purpose,
			index,
			check
		});
		const result = gateWasm.call("judgeCheck", check, await execute(runner, gateWasm.call("scriptOf", check)));
		results.push(result);
		await emit(runner, {
			type: "check_finished",
			purpose,
			index,
			result
		});
	}
	const run = gateWasm.call("concludeRun", purpose, results);
	await emit(runner, {
		type: "run_finished",
		purpose,
		run
	});
	return run;
}
function runGate(checks, purpose, options) {
	return runGateWith(void 0, checks, purpose, options);
}
// js/generated/mission.js
function createBindings$2() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function aggregate(children) {
			const ptr0 = passArray32ToWasm0(children, wasm.__wbindgen_malloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.aggregate(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function builderPrompt(brief) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ret = wasm.builderPrompt(brief);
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
		function classify(outcome, verified) {
			const ret = wasm.classify(outcome, verified);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function continuesChain(state) {
			return wasm.continuesChain(state) !== 0;
		}
		function exitCode(state, fail_on) {
			const ret = wasm.exitCode(state, isLikeNone(fail_on) ? 0 : addToExternrefTable0(fail_on));
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return ret[0];
		}
		function failureVerdict(code, message) {
			let ptr0, len0, ptr1, len1;
			try {
				ptr0 = isLikeNone(code) ? 0 : passStringToWasm0(code, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len0 = WASM_VECTOR_LEN;
				ptr1 = passStringToWasm0(message, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				len1 = WASM_VECTOR_LEN;
			} catch (e) {
				if (ptr1) wasm.__wbindgen_free(ptr1, len1 * 1, 1);
				if (ptr0) wasm.__wbindgen_free(ptr0, len0 * 1, 1);
				throw e;
			}
			const ret = wasm.failureVerdict(ptr0, len0, ptr1, len1);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function feedback(verdict) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ret = wasm.feedback(verdict);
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
		function finalVerdict(ending) {
			const ret = wasm.finalVerdict(ending);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function greenVerdict(runs, unproven) {
			const ret = wasm.greenVerdict(runs, unproven);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function isSuccess(state) {
			return wasm.isSuccess(state) !== 0;
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./mission_bg.js": {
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
					__wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
						let result;
						try {
							result = arg0 instanceof Map;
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
					__wbg_new_7075786089b89c5e: function() {
						return /* @__PURE__ */ new Map();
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
					__wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
						return arg0.set(arg1, arg2);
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
		let cachedUint32ArrayMemory0 = null;
		function getUint32ArrayMemory0() {
			if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
			return cachedUint32ArrayMemory0;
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
		function passArray32ToWasm0(arg, malloc) {
			const ptr = malloc(arg.length * 4, 4) >>> 0;
			getUint32ArrayMemory0().set(arg, ptr / 4);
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
			cachedUint32ArrayMemory0 = null;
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
		exports.aggregate = aggregate;
		exports.builderPrompt = builderPrompt;
		exports.classify = classify;
		exports.continuesChain = continuesChain;
		exports.exitCode = exitCode;
		exports.failureVerdict = failureVerdict;
		exports.feedback = feedback;
		exports.finalVerdict = finalVerdict;
		exports.greenVerdict = greenVerdict;
		exports.initSync = initSync;
		exports.isSuccess = isSuccess;
		return exports;
	})({});
}
// js/mission/wasm.ts
const missionWasm = /* @__PURE__ */ new WasmModule("mission", createBindings$2);
// js/mission/aggregate.ts
function codesOf(child) {
	try {
		return stateCode(child.state) * 16 + executionCode(child.executionOutcome);
	} catch {
		return stateCode(void 0) * 16 + executionCode(void 0);
	}
}
function aggregateMissionResults(results) {
	const length = arrayLength(results, "results", MAX_LIST_ITEMS);
	const children = new Array(length);
	const counts = /* @__PURE__ */ new Uint32Array(256);
	reading("results", () => {
		for (let index = 0; index < length; index++) {
			const child = results[index];
			children[index] = child;
			counts[codesOf(child)]++;
		}
	});
	return Object.freeze({
		results: Object.freeze(children),
		...missionWasm.call("aggregate", counts)
	});
}
// js/generated/json-schemas.ts
const GATE_OUTCOME_JSON = "{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"allOf\":[{\"$comment\":\"shape\",\"else\":{\"not\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":true},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},\"if\":{\"not\":{\"properties\":{\"disposition\":{\"properties\":{\"kind\":{\"const\":\"allowed\"}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},\"then\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":true},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},{\"properties\":{\"settlement\":{\"allOf\":[{\"$comment\":\"party\",\"if\":{\"properties\":{\"kind\":{\"enum\":[\"human_allowed\",\"human_refused\"]}},\"required\":[\"kind\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"anyOf\":[{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"person\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"window\":true},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]}]}]}},{\"$comment\":\"party\",\"if\":{\"properties\":{\"kind\":{\"enum\":[\"approval_window_expired\"]}},\"required\":[\"kind\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"anyOf\":[{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"engine\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"properties\":{\"who\":{\"properties\":{\"window\":{\"const\":\"approval_factory\"}},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"approver\":true},\"required\":[\"approver\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]},{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"host\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"window\":true},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"approver\":true},\"required\":[\"approver\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]}]},{\"not\":{\"properties\":{\"note\":true},\"required\":[\"note\"],\"type\":\"object\"}}]}},{\"$comment\":\"party\",\"if\":{\"properties\":{\"kind\":{\"enum\":[\"denial_limit_window_expired\"]}},\"required\":[\"kind\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"anyOf\":[{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"engine\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"properties\":{\"who\":{\"properties\":{\"window\":{\"const\":\"denial_limit\"}},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"approver\":true},\"required\":[\"approver\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]}]},{\"not\":{\"properties\":{\"note\":true},\"required\":[\"note\"],\"type\":\"object\"}}]}},{\"$comment\":\"party\",\"if\":{\"properties\":{\"kind\":{\"enum\":[\"park_sla_expired\"]}},\"required\":[\"kind\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"anyOf\":[{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"host\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"window\":true},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]}]},{\"not\":{\"properties\":{\"note\":true},\"required\":[\"note\"],\"type\":\"object\"}}]}},{\"$comment\":\"party\",\"if\":{\"properties\":{\"kind\":{\"enum\":[\"no_approver\",\"approver_unavailable\",\"approver_error\",\"approver_contract\",\"presentation_failed\",\"blanket_allow_refused\",\"task_aborted\"]}},\"required\":[\"kind\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"anyOf\":[{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"none\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"window\":true},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"approver\":true},\"required\":[\"approver\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]}]},{\"not\":{\"properties\":{\"note\":true},\"required\":[\"note\"],\"type\":\"object\"}}]}},{\"$comment\":\"party\",\"if\":{\"properties\":{\"kind\":{\"enum\":[\"policy_allowed\",\"policy_refused\"]}},\"required\":[\"kind\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"anyOf\":[{\"allOf\":[{\"properties\":{\"who\":{\"properties\":{\"party\":{\"const\":\"policy\"}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"who\":{\"properties\":{\"window\":true},\"required\":[\"window\"],\"type\":\"object\"}},\"required\":[\"who\"],\"type\":\"object\"}}]}]},{\"not\":{\"properties\":{\"note\":true},\"required\":[\"note\"],\"type\":\"object\"}}]}}]}},\"type\":\"object\"},{\"$comment\":\"I1\",\"else\":{\"not\":{\"properties\":{\"origin\":true},\"required\":[\"origin\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"settlement\":true},\"required\":[\"settlement\"],\"type\":\"object\"},\"then\":{\"properties\":{\"origin\":true},\"required\":[\"origin\"],\"type\":\"object\"}},{\"$comment\":\"I2\",\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"ask_resolution\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"properties\":{\"settlement\":{\"properties\":{\"kind\":{\"enum\":[\"human_refused\",\"approval_window_expired\",\"denial_limit_window_expired\",\"park_sla_expired\",\"no_approver\",\"approver_unavailable\",\"approver_error\",\"approver_contract\",\"presentation_failed\",\"blanket_allow_refused\",\"policy_refused\",\"task_aborted\"]}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"settlement\"],\"type\":\"object\"}},{\"$comment\":\"I3\",\"if\":{\"properties\":{\"settlement\":{\"properties\":{\"kind\":{\"enum\":[\"human_allowed\",\"policy_allowed\"]}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"settlement\"],\"type\":\"object\"},\"then\":{\"anyOf\":[{\"properties\":{\"disposition\":{\"properties\":{\"kind\":{\"const\":\"allowed\"}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"policy\",\"hook\",\"org\",\"persisted_rule\",\"write_protection\",\"read_boundary\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}]}},{\"$comment\":\"I4\",\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"kind\":{\"const\":\"allowed\"}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"not\":{\"properties\":{\"settlement\":{\"properties\":{\"kind\":{\"enum\":[\"human_refused\",\"approval_window_expired\",\"denial_limit_window_expired\",\"park_sla_expired\",\"no_approver\",\"approver_unavailable\",\"approver_error\",\"approver_contract\",\"presentation_failed\",\"blanket_allow_refused\",\"policy_refused\",\"task_aborted\"]}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"settlement\"],\"type\":\"object\"}}},{\"$comment\":\"I5\",\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"cause\":true},\"required\":[\"cause\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"policy\",\"classifier\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},{\"$comment\":\"I7\",\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"released\":true},\"required\":[\"released\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"properties\":{\"disposition\":{\"properties\":{\"kind\":{\"const\":\"allowed\"}},\"required\":[\"kind\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"settlement\":true},\"required\":[\"settlement\"],\"type\":\"object\"}},{\"properties\":{\"disposition\":{\"properties\":{\"released\":{\"allOf\":[{\"properties\":{\"mode\":{\"const\":\"bypassPermissions\"}},\"required\":[\"mode\"],\"type\":\"object\"},{\"anyOf\":[{\"allOf\":[{\"properties\":{\"askClass\":{\"const\":\"write_protected\"}},\"required\":[\"askClass\"],\"type\":\"object\"},{\"properties\":{\"classes\":{\"contains\":{\"const\":\"write_protected\"},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"classes\":{\"contains\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\"]},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}}]},{\"allOf\":[{\"properties\":{\"askClass\":{\"const\":\"persisted_rule\"}},\"required\":[\"askClass\"],\"type\":\"object\"},{\"properties\":{\"classes\":{\"contains\":{\"const\":\"persisted_rule\"},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"classes\":{\"contains\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\"]},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}}]},{\"allOf\":[{\"properties\":{\"askClass\":{\"const\":\"rule_unreadable\"}},\"required\":[\"askClass\"],\"type\":\"object\"},{\"properties\":{\"classes\":{\"contains\":{\"const\":\"rule_unreadable\"},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"classes\":{\"contains\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\"]},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}}]},{\"allOf\":[{\"properties\":{\"askClass\":{\"const\":\"policy\"}},\"required\":[\"askClass\"],\"type\":\"object\"},{\"properties\":{\"classes\":{\"contains\":{\"const\":\"policy\"},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"classes\":{\"contains\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\",\"rule_unreadable\"]},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}}]},{\"allOf\":[{\"properties\":{\"askClass\":{\"const\":\"tool_default\"}},\"required\":[\"askClass\"],\"type\":\"object\"},{\"properties\":{\"classes\":{\"contains\":{\"const\":\"tool_default\"},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"classes\":{\"contains\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\",\"rule_unreadable\",\"policy\"]},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}}]}]},{\"$comment\":\"I7\",\"if\":{\"properties\":{\"reason\":{\"const\":\"rule_unreadable\"}},\"required\":[\"reason\"],\"type\":\"object\"},\"then\":{\"properties\":{\"classes\":{\"contains\":{\"const\":\"rule_unreadable\"},\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}}]}},\"required\":[\"released\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}]}},{\"$comment\":\"I8\",\"else\":{\"not\":{\"properties\":{\"disposition\":{\"properties\":{\"mode\":true},\"required\":[\"mode\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"mode\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"properties\":{\"disposition\":{\"properties\":{\"mode\":true},\"required\":[\"mode\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},{\"$comment\":\"I8\",\"else\":{\"not\":{\"properties\":{\"disposition\":{\"properties\":{\"askClass\":true},\"required\":[\"askClass\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"mode\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"properties\":{\"disposition\":{\"properties\":{\"askClass\":true},\"required\":[\"askClass\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},{\"$comment\":\"I8\",\"else\":{\"not\":{\"properties\":{\"disposition\":{\"properties\":{\"classes\":true},\"required\":[\"classes\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"mode\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"properties\":{\"disposition\":{\"properties\":{\"classes\":true},\"required\":[\"classes\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}},{\"$comment\":\"I8\",\"if\":{\"properties\":{\"disposition\":{\"properties\":{\"deniedBy\":{\"enum\":[\"mode\"]}},\"required\":[\"deniedBy\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"},\"then\":{\"properties\":{\"disposition\":{\"properties\":{\"classes\":{\"contains\":true,\"type\":\"array\"}},\"required\":[\"classes\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"type\":\"object\"}}],\"properties\":{\"disposition\":{\"properties\":{\"askClass\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\",\"rule_unreadable\",\"policy\",\"tool_default\"]},\"cause\":{\"enum\":[\"unavailable\",\"parse_error\"]},\"classes\":{\"items\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\",\"rule_unreadable\",\"policy\",\"tool_default\"]},\"maxItems\":4000000,\"type\":\"array\"},\"classifier\":{\"properties\":{\"fallback\":{\"properties\":{\"cause\":{\"enum\":[\"error\",\"timeout\",\"rate_limited\"]},\"from\":{\"minLength\":1,\"type\":\"string\"},\"to\":{\"minLength\":1,\"type\":\"string\"}},\"required\":[\"from\",\"to\",\"cause\"],\"type\":\"object\"},\"modelRequested\":{\"minLength\":1,\"type\":\"string\"},\"modelUsed\":{\"minLength\":1,\"type\":\"string\"}},\"required\":[\"modelRequested\",\"modelUsed\"],\"type\":\"object\"},\"deniedBy\":{\"enum\":[\"policy\",\"hook\",\"org\",\"persisted_rule\",\"classifier\",\"compliance\",\"write_protection\",\"ask_resolution\",\"read_boundary\",\"mode\"]},\"kind\":{\"enum\":[\"allowed\",\"denied\"]},\"mode\":{\"enum\":[\"bypassPermissions\",\"dontAsk\"]},\"released\":{\"properties\":{\"askClass\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\",\"rule_unreadable\",\"policy\",\"tool_default\"]},\"classes\":{\"items\":{\"enum\":[\"real_approval\",\"hook\",\"org\",\"write_unjudged\",\"write_protected\",\"persisted_rule\",\"rule_unreadable\",\"policy\",\"tool_default\"]},\"maxItems\":4000000,\"type\":\"array\"},\"mandate\":{\"minLength\":1,\"type\":\"string\"},\"mode\":{\"enum\":[\"default\",\"acceptEdits\",\"bypassPermissions\",\"plan\",\"dontAsk\",\"auto\"]},\"origin\":{\"enum\":[\"policy\",\"hook\",\"org\",\"persisted_rule\",\"write_protection\",\"tool\",\"denial_limit_fallback\"]},\"reason\":{\"enum\":[\"rule_unreadable\"]}},\"required\":[\"mode\",\"askClass\",\"classes\"],\"type\":\"object\"}},\"required\":[\"kind\"],\"type\":\"object\"},\"origin\":{\"enum\":[\"policy\",\"hook\",\"org\",\"persisted_rule\",\"write_protection\",\"tool\",\"denial_limit_fallback\"]},\"settlement\":{\"properties\":{\"kind\":{\"enum\":[\"human_allowed\",\"human_refused\",\"approval_window_expired\",\"denial_limit_window_expired\",\"park_sla_expired\",\"no_approver\",\"approver_unavailable\",\"approver_error\",\"approver_contract\",\"presentation_failed\",\"blanket_allow_refused\",\"policy_allowed\",\"policy_refused\",\"task_aborted\"]},\"note\":{\"minLength\":1,\"type\":\"string\"},\"when\":{\"minimum\":0,\"type\":\"number\"},\"who\":{\"properties\":{\"approver\":{\"type\":\"string\"},\"party\":{\"enum\":[\"person\",\"policy\",\"engine\",\"host\",\"none\"]},\"window\":{\"enum\":[\"approval_factory\",\"denial_limit\"]}},\"required\":[\"party\"],\"type\":\"object\"}},\"required\":[\"kind\",\"who\",\"when\"],\"type\":\"object\"}},\"required\":[\"disposition\"],\"title\":\"GateOutcome\",\"type\":\"object\"}";
const MISSION_RESULT_JSON = "{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"allOf\":[{\"$comment\":\"M1\",\"else\":{\"not\":{\"properties\":{\"success\":{\"const\":true}},\"required\":[\"success\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"state\":{\"enum\":[\"SUCCEEDED\"]}},\"required\":[\"state\"],\"type\":\"object\"},\"then\":{\"properties\":{\"success\":{\"const\":true}},\"required\":[\"success\"],\"type\":\"object\"}},{\"$comment\":\"M2\",\"if\":{\"properties\":{\"state\":true},\"required\":[\"state\"],\"type\":\"object\"},\"then\":{\"properties\":{\"state\":{\"enum\":[\"SUCCEEDED\",\"PARTIAL\",\"FAILED\",\"CANCELLED\",\"TIMED_OUT\",\"CRASHED\"]}},\"required\":[\"state\"],\"type\":\"object\"}},{\"$comment\":\"M3\",\"if\":{\"properties\":{\"state\":{\"enum\":[\"SUCCEEDED\"]}},\"required\":[\"state\"],\"type\":\"object\"},\"then\":{\"allOf\":[{\"properties\":{\"verification\":{\"properties\":{\"status\":{\"const\":\"verified\"}},\"required\":[\"status\"],\"type\":\"object\"}},\"required\":[\"verification\"],\"type\":\"object\"},{\"not\":{\"properties\":{\"completionDecision\":{\"const\":\"rejected\"}},\"required\":[\"completionDecision\"],\"type\":\"object\"}}]}},{\"$comment\":\"M4\",\"if\":{\"properties\":{\"state\":{\"enum\":[\"SUCCEEDED\",\"PARTIAL\"]}},\"required\":[\"state\"],\"type\":\"object\"},\"then\":{\"properties\":{\"executionOutcome\":{\"const\":\"COMPLETED\"}},\"required\":[\"executionOutcome\"],\"type\":\"object\"}},{\"$comment\":\"M5\",\"if\":{\"properties\":{\"state\":{\"enum\":[\"PARTIAL\"]}},\"required\":[\"state\"],\"type\":\"object\"},\"then\":{\"not\":{\"properties\":{\"verification\":{\"properties\":{\"status\":{\"const\":\"failed\"}},\"required\":[\"status\"],\"type\":\"object\"}},\"required\":[\"verification\"],\"type\":\"object\"}}}],\"properties\":{\"completionDecision\":{\"enum\":[\"accepted\",\"rejected\",\"unavailable\"]},\"depth\":{\"minimum\":0,\"type\":\"integer\"},\"evidenceRefs\":{\"items\":{\"type\":\"string\"},\"maxItems\":4000000,\"type\":\"array\"},\"executionOutcome\":{\"enum\":[\"COMPLETED\",\"FAILED\",\"CANCELLED\",\"TIMED_OUT\",\"CRASHED\"]},\"executorDiagnostics\":{\"properties\":{\"executorId\":{\"type\":\"string\"},\"launchError\":{\"type\":\"string\"},\"processExitCode\":{\"maximum\":9007199254740991,\"minimum\":-9007199254740991,\"type\":[\"integer\",\"null\"]},\"remoteEvidence\":{\"type\":\"array\"},\"remoteLocation\":{\"properties\":{\"cwd\":{\"type\":\"string\"},\"host\":{\"type\":\"string\"},\"pid\":{\"minimum\":0,\"type\":\"integer\"},\"platform\":{\"type\":\"string\"},\"user\":{\"type\":\"string\"}},\"required\":[\"host\",\"user\",\"cwd\",\"pid\",\"platform\"],\"type\":\"object\"},\"remoteTargetId\":{\"type\":\"string\"},\"signal\":{\"type\":\"string\"},\"stderr\":{\"type\":\"string\"},\"timedOut\":{\"type\":\"boolean\"}},\"required\":[\"executorId\"],\"type\":\"object\"},\"failures\":{\"items\":{\"properties\":{\"category\":{\"enum\":[\"LAUNCH\",\"EXECUTION\",\"VERIFICATION\",\"CANCELLED\",\"TIMED_OUT\",\"CRASHED\",\"BLOCKED\"]},\"code\":{\"type\":\"string\"},\"details\":true,\"message\":{\"type\":\"string\"}},\"required\":[\"category\",\"message\"],\"type\":\"object\"},\"maxItems\":4000000,\"type\":\"array\"},\"finishedAtMs\":{\"minimum\":0,\"type\":\"number\"},\"loop\":true,\"missionId\":{\"type\":\"string\"},\"outputText\":{\"type\":\"string\"},\"parentMissionId\":{\"type\":\"string\"},\"proof\":true,\"startedAtMs\":{\"minimum\":0,\"type\":\"number\"},\"state\":{\"enum\":[\"CREATED\",\"QUEUED\",\"LAUNCHING\",\"RUNNING\",\"WAITING\",\"BLOCKED\",\"RETRYING\",\"INTERRUPTED\",\"SUCCEEDED\",\"PARTIAL\",\"FAILED\",\"CANCELLED\",\"TIMED_OUT\",\"CRASHED\"]},\"success\":{\"type\":\"boolean\"},\"touchedResources\":{\"items\":{\"type\":\"string\"},\"maxItems\":4000000,\"type\":\"array\"},\"usage\":{\"properties\":{\"costUsd\":{\"minimum\":0,\"type\":\"number\"},\"inputTokens\":{\"minimum\":0,\"type\":\"number\"},\"outputTokens\":{\"minimum\":0,\"type\":\"number\"},\"totalTokens\":{\"minimum\":0,\"type\":\"number\"},\"turns\":{\"minimum\":0,\"type\":\"number\"}},\"required\":[],\"type\":\"object\"},\"verification\":{\"properties\":{\"criterionIds\":{\"items\":{\"type\":\"string\"},\"maxItems\":4000000,\"type\":\"array\"},\"status\":{\"enum\":[\"verified\",\"unverified\",\"failed\"]},\"summary\":{\"type\":\"string\"}},\"required\":[\"status\"],\"type\":\"object\"}},\"required\":[\"missionId\",\"depth\",\"state\",\"executionOutcome\",\"success\",\"evidenceRefs\",\"verification\",\"completionDecision\",\"failures\",\"executorDiagnostics\",\"startedAtMs\",\"finishedAtMs\"],\"title\":\"MissionResult\",\"type\":\"object\"}";
const GATE_RUN_JSON = "{\"$schema\":\"http://json-schema.org/draft-07/schema#\",\"allOf\":[{\"$comment\":\"G1\",\"else\":{\"not\":{\"properties\":{\"results\":{\"items\":{\"properties\":{\"pass\":{\"const\":true}},\"required\":[\"pass\"],\"type\":\"object\"},\"minItems\":1,\"type\":\"array\"}},\"required\":[\"results\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"pass\":{\"const\":true}},\"required\":[\"pass\"],\"type\":\"object\"},\"then\":{\"properties\":{\"results\":{\"items\":{\"properties\":{\"pass\":{\"const\":true}},\"required\":[\"pass\"],\"type\":\"object\"},\"minItems\":1,\"type\":\"array\"}},\"required\":[\"results\"],\"type\":\"object\"}},{\"properties\":{\"results\":{\"items\":{\"allOf\":[{\"$comment\":\"G2\",\"if\":{\"properties\":{\"timedOut\":{\"const\":true}},\"required\":[\"timedOut\"],\"type\":\"object\"},\"then\":{\"properties\":{\"pass\":{\"const\":false}},\"required\":[\"pass\"],\"type\":\"object\"}},{\"$comment\":\"G2\",\"if\":{\"anyOf\":[{\"not\":{\"properties\":{\"check\":{\"properties\":{\"expectExit\":true},\"required\":[\"expectExit\"],\"type\":\"object\"}},\"required\":[\"check\"],\"type\":\"object\"}},{\"properties\":{\"check\":{\"properties\":{\"expectExit\":{\"const\":0}},\"required\":[\"expectExit\"],\"type\":\"object\"}},\"required\":[\"check\"],\"type\":\"object\"}]},\"then\":{\"$comment\":\"G2\",\"else\":{\"not\":{\"properties\":{\"pass\":{\"const\":true}},\"required\":[\"pass\"],\"type\":\"object\"}},\"if\":{\"properties\":{\"exitCode\":{\"const\":0}},\"required\":[\"exitCode\"],\"type\":\"object\"},\"then\":{\"properties\":{\"pass\":{\"const\":true}},\"required\":[\"pass\"],\"type\":\"object\"}}},{\"$comment\":\"G3\",\"if\":{\"properties\":{\"timedOut\":{\"const\":true}},\"required\":[\"timedOut\"],\"type\":\"object\"},\"then\":{\"properties\":{\"exitCode\":{\"const\":null}},\"required\":[\"exitCode\"],\"type\":\"object\"}}]},\"type\":\"array\"}},\"required\":[\"results\"],\"type\":\"object\"}],\"properties\":{\"pass\":{\"type\":\"boolean\"},\"purpose\":{\"enum\":[\"baseline\",\"evaluation\",\"repair\"]},\"results\":{\"items\":{\"properties\":{\"check\":{\"properties\":{\"command\":{\"type\":\"string\"},\"expectExit\":{\"maximum\":255,\"minimum\":0,\"type\":\"integer\"},\"name\":{\"type\":\"string\"},\"strict\":{\"type\":\"boolean\"}},\"required\":[\"name\",\"command\"],\"type\":\"object\"},\"exitCode\":{\"maximum\":9007199254740991,\"minimum\":-9007199254740991,\"type\":[\"integer\",\"null\"]},\"output\":{\"type\":\"string\"},\"pass\":{\"type\":\"boolean\"},\"signal\":{\"type\":\"string\"},\"timedOut\":{\"type\":\"boolean\"}},\"required\":[\"check\",\"exitCode\",\"output\",\"timedOut\",\"pass\"],\"type\":\"object\"},\"maxItems\":4000000,\"type\":\"array\"}},\"required\":[\"purpose\",\"results\",\"pass\"],\"title\":\"GateRun\",\"type\":\"object\"}";
// js/screen/json-schema.ts
function jsonSchemaOf(json, vocabulary = {}) {
	const ownWords = /* @__PURE__ */ new Map([
		[String(ASK_ORIGINS), vocabulary.askOrigins],
		[String(ASK_CLASSES), vocabulary.askClasses],
		[String(MODE_RELEASE_REASONS), vocabulary.modeReleaseReasons],
		[String(AUTO_MODE_FALLBACK_CAUSES), vocabulary.fallbackCauses]
	]);
	const hasOwnClasses = vocabulary.askClasses ?? vocabulary.releasableAskClasses ?? vocabulary.modeReleaseReasons;
	const inOwnWords = (key, value) => {
		if (hasOwnClasses && Object(value).$comment === "I7") return {};
		const words = key === "enum" ? ownWords.get(String(value)) : void 0;
		return words === void 0 ? value : [...new Set(words.length > 0 ? words : [""])];
	};
	return (options) => {
		const { target } = members(options, "options", { target: oneOf(["draft-07", "draft-2020-12"]) });
		const schema = JSON.parse(json, inOwnWords);
		return target === "draft-07" ? schema : {
			...schema,
			$schema: "https://json-schema.org/draft/2020-12/schema"
		};
	};
}
// js/screen/screens.ts
function sentences(reader, value, words) {
	return findIssuesOrFailure(reader, value, words)?.map(({ code, message }) => `${code}: ${message}`) ?? [];
}
function schema(reader, json, vocabulary) {
	const [words, convert] = [wordsOf(vocabulary), jsonSchemaOf(json, vocabulary)];
	const jsonSchema = Object.freeze({
		input: convert,
		output: convert
	});
	const validate = (value) => {
		const issues = findIssuesOrFailure(reader, value, words);
		return issues === void 0 ? { value } : { issues };
	};
	return Object.freeze({ "~standard": Object.freeze({
		version: 1,
		vendor: "gatewright",
		validate,
		jsonSchema
	}) });
}
function screenGateOutcome(outcome) {
	return sentences(gateOutcomeReader, outcome, DEFAULT_WORDS);
}
function screenMissionResult(result) {
	return sentences(missionResultReader, result, DEFAULT_WORDS);
}
function screenGateRun(run) {
	return sentences(gateRunReader, run, DEFAULT_WORDS);
}
const gateOutcomeSchema = /* @__PURE__ */ schema(gateOutcomeReader, GATE_OUTCOME_JSON);
const missionResultSchema = /* @__PURE__ */ schema(missionResultReader, MISSION_RESULT_JSON);
const gateRunSchema = /* @__PURE__ */ schema(gateRunReader, GATE_RUN_JSON);
function createScreens(options = {}) {
	const { vocabulary } = settings(options, "options", { vocabulary: optional(readVocabulary) });
	const words = wordsOf(vocabulary);
	return {
		screenGateOutcome: (outcome) => sentences(gateOutcomeReader, outcome, words),
		gateOutcomeSchema: schema(gateOutcomeReader, GATE_OUTCOME_JSON, vocabulary)
	};
}
// js/mission/result.ts
function createMissionResult(input) {
	const given = frozenCopy(missionResultShape, object(input, "input"), "input");
	const success = missionWasm.call("isSuccess", stateCode(given.state));
	const result = frozenCopy(missionResultShape, {
		...RESULT_DEFAULTS,
		...given,
		success
	}, "input");
	requireShape(missionResultReader, result, "input");
	return result;
}
function classifyExecutorOutcome(outcome, options = {}) {
	const facts = members(outcome, "outcome", {
		exitCode,
		signal: signalName,
		timedOut: optional(flag),
		launchError: optional(text),
		cancelled: optional(flag)
	});
	return missionWasm.call("classify", facts, settings(options, "options", { verified: anything }).verified === true);
}
function shouldContinueMissionChain(result) {
	return missionWasm.call("continuesChain", stateCode(members(result, "result", { state: anything }).state));
}
// js/mission/from-gate.ts
const MAX_RUNS = 1e5;
const LINEAGE = {
	parentMissionId: /* @__PURE__ */ optional(text),
	depth: /* @__PURE__ */ optional(/* @__PURE__ */ wholeNumberFrom(0))
};
function resultOf(verdict, context) {
	const { executorId, usage, ...given } = settings(context, "context", {
		missionId: text,
		...LINEAGE,
		startedAtMs: instant,
		finishedAtMs: instant,
		executorId: withDefault(text, "gatewright"),
		usage: anything
	});
	if (given.finishedAtMs < given.startedAtMs) throw wrongArgument("context.finishedAtMs", "no earlier than startedAtMs", given.finishedAtMs, RangeError);
	const depth = given.depth ?? Number(given.parentMissionId !== void 0);
	return createMissionResult({
		...given,
		...verdict,
		depth,
		usage,
		executorDiagnostics: { executorId }
	});
}
function verdictOn(ending) {
	try {
		const { code, reason, message, unproven } = Object(ending);
		if (unproven === void 0) {
			if (isThenable(ending)) return missionWasm.call("failureVerdict", void 0, "the loop's promise was not awaited");
			const word = code === "gate_halted" ? reason : code;
			if (typeof word !== "string") return missionWasm.call("failureVerdict", void 0, messageOf(ending));
			return missionWasm.call("failureVerdict", word, typeof message === "string" ? message : `the loop ended with ${word}`);
		}
		const green = members(ending, "result", {
			runs: listOf(readRun, MAX_RUNS),
			unproven: listOf(text, MAX_CHECKS)
		});
		const [issue] = green.runs.flatMap(screenGateRun);
		if (issue === void 0) return missionWasm.call("greenVerdict", green.runs, green.unproven);
		return missionWasm.call("failureVerdict", void 0, `a run contradicts itself: ${issue}`);
	} catch (error) {
		return missionWasm.call("failureVerdict", void 0, messageOf(error));
	}
}
function missionResultFromGate(resultOrError, context) {
	return resultOf(verdictOn(resultOrError), context);
}
// js/mission/runners.ts
const MAX_MISSIONS = 1e6;
const TIMED_OUT = "mission_timed_out";
const GRACE_MS = 1e3;
function readMissions(missions) {
	const mission = (value, name) => {
		const { missionId, run } = members(value, name, {
			missionId: text,
			run: callback
		});
		return {
			missionId,
			run: (context) => run.call(value, context)
		};
	};
	return listOf(mission, MAX_MISSIONS)(missions, "missions");
}
function runReads() {
	return {
		signal: optional(abortSignal),
		timeoutMs: withDefault(duration, 1e400),
		...LINEAGE
	};
}
function isAbort(thrown, signal) {
	try {
		const { name, code, reason } = Object(thrown);
		return signal.aborted && (thrown === signal.reason || name === "AbortError" || code === "aborted" || reason === "aborted");
	} catch {
		return false;
	}
}
function whyUnusable(result, missionId, siblings) {
	const issues = screenMissionResult(result);
	if (issues.length > 0) return `its result fails the screen: ${issues.join("; ")}`;
	try {
		const owner = result.missionId;
		return owner === missionId || !siblings.has(owner) ? void 0 : `it returned the result of another mission, ${describe(owner)}`;
	} catch (thrown) {
		return messageOf(thrown);
	}
}
var Supervisor = class {
	#signal;
	#timeoutMs;
	#lineage;
	#ids;
	constructor(missions, options) {
		this.#ids = new Set(missions.map(({ missionId }) => missionId));
		const { signal, timeoutMs, ...lineage } = settings(options, "options", runReads());
		this.#timeoutMs = timeoutMs;
		this.#signal = signal ?? new AbortController().signal;
		this.#lineage = lineage;
	}
	#standIn(missionId, code, message, startedAtMs = Date.now()) {
		const times = {
			startedAtMs,
			finishedAtMs: Math.max(startedAtMs, Date.now())
		};
		return resultOf(missionWasm.call("failureVerdict", code, message), {
			missionId,
			...this.#lineage,
			...times
		});
	}
	unstarted({ missionId }, why) {
		return this.#standIn(missionId, "aborted", `it never started: ${why}`);
	}
	screened({ missionId }, result, startedAtMs) {
		const reason = whyUnusable(result, missionId, this.#ids);
		return reason === void 0 ? result : this.#standIn(missionId, void 0, reason, startedAtMs);
	}
	async run(mission, previous) {
		const [{ missionId, run }, signal, startedAtMs] = [
			mission,
			this.#signal,
			Date.now()
		];
		if (signal.aborted) return this.unstarted(mission, "the signal was aborted");
		const cleanUps = [];
		const own = this.#timeoutMs === 1e400 ? void 0 : new AbortController();
		let overdue;
		try {
			const result = await new Promise((resolve, reject) => {
				cleanUps.push(onAbort(signal, () => cleanUps.push(after(GRACE_MS, () => reject(signal.reason)))));
				const giveUp = () => {
					overdue = codedError(TIMED_OUT, `it had not ended after ${this.#timeoutMs} ms`);
					reject(overdue);
					own?.abort(overdue);
				};
				if (own) cleanUps.push(after(this.#timeoutMs, giveUp), onAbort(signal, () => own.abort(signal.reason)));
				Promise.resolve(run({
					missionId,
					signal: own?.signal ?? signal,
					...previous && { previous }
				})).then(resolve, reject);
			});
			return this.screened(mission, result, startedAtMs);
		} catch (thrown) {
			const code = overdue ? TIMED_OUT : isAbort(thrown, signal) ? "aborted" : void 0;
			return this.#standIn(missionId, code, messageOf(thrown), startedAtMs);
		} finally {
			for (const cleanUp of cleanUps) cleanUp();
		}
	}
	aggregate(missions, results) {
		return aggregateMissionResults(missions.map((mission, index) => this.screened(mission, results[index])));
	}
};
async function runMissionChain(missions, options = {}) {
	const chain = readMissions(missions);
	const supervisor = new Supervisor(chain, options);
	const results = [];
	for (const mission of chain) {
		const previous = results.at(-1);
		const mayStart = previous === void 0 || shouldContinueMissionChain(previous);
		results.push(mayStart ? await supervisor.run(mission, previous) : supervisor.unstarted(mission, "the chain had stopped"));
	}
	return supervisor.aggregate(chain, results);
}
async function runMissionSet(missions, options = {}) {
	const set = readMissions(missions);
	const { concurrency, ...shared } = settings(options, "options", {
		...runReads(),
		concurrency: withDefault(wholeNumberFrom(1), 4)
	});
	const supervisor = new Supervisor(set, shared);
	const results = [];
	const queue = set.entries();
	const work = async () => {
		for (const [index, mission] of queue) results[index] = await supervisor.run(mission);
	};
	await Promise.all(Array.from({ length: Math.min(concurrency, set.length) }, work));
	return supervisor.aggregate(set, results);
}
// js/gate/quoting.ts
function shellWord(word) {
	return gateWasm.call("quoted", word);
}
// js/verify/driver.ts
const KEPT_OUTPUT_CHARS = 16e3;
const COLLECT_TIMEOUT_MS = 3e5;
function contents(value, name) {
	if (value === void 0 || typeof value === "string") return value;
	if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
	throw wrongArgument(name, "a string, bytes or undefined", value);
}
function textOf(file) {
	try {
		return file instanceof Uint8Array ? new TextDecoder("utf-8", {
			fatal: true,
			ignoreBOM: true
		}).decode(file) : file ?? null;
	} catch {
		return null;
	}
}
var Driver = class {
	#host;
	#onEvent;
	#signal;
	#trees = /* @__PURE__ */ new Map();
	constructor(host, { onEvent, signal }) {
		this.#host = host;
		this.#onEvent = onEvent;
		this.#signal = signal;
	}
	list(side) {
		return callHost("listFiles", this.#signal, async () => {
			const entries = entriesOf(await this.#host.listFiles(side), "its answer");
			return Object.fromEntries(entries.map(([path, digest]) => [path.toWellFormed(), text(digest, "each digest")]));
		});
	}
	async perform(effect) {
		const { cache } = this.#host;
		switch (effect.type) {
			case "read": return { read: await this.#read(effect.files) };
			case "recall": {
				const recall = async () => optional(text)(await cache?.get(effect.key) ?? void 0, "its answer");
				return { read: [await callHost("cache.get", this.#signal, recall) ?? null] };
			}
			case "store":
				await callHost("cache.set", this.#signal, () => cache?.set(effect.key, effect.text));
				return "stored";
			case "look": return { looked: await this.#host.checkout?.hasChanged() ?? false };
			case "run": return { ran: await this.#runAll(effect.runs) };
		}
	}
	async #read(files) {
		const texts = {
			base: [],
			head: []
		};
		for (const side of ["base", "head"]) {
			const paths = files.filter((it) => it[0] === side).map((it) => it[1]);
			if (paths.length === 0) continue;
			texts[side] = await callHost("readFiles", this.#signal, async () => {
				const answers = listOf(contents, paths.length)(await this.#host.readFiles(side, [...paths]), "its answer");
				if (answers.length === paths.length) return answers.map(textOf).reverse();
				throw wrongArgument("its answer's length", String(paths.length), answers.length);
			});
		}
		return files.map(([side]) => texts[side].pop() ?? null);
	}
	async #runAll(runs) {
		const controller = new AbortController();
		const forget = onAbort(this.#signal, () => controller.abort(this.#signal?.reason));
		try {
			return await Promise.all(runs.map((run) => this.#run(run, controller.signal)));
		} finally {
			controller.abort();
			forget();
		}
	}
	async #run(run, signal) {
		const { exec, prepareTree, readReport } = this.#host;
		const about = {
			tree: run.tree.name,
			scope: run.scope
		};
		const emit = (event) => callHost("onEvent", signal, () => this.#onEvent?.(event));
		await emit({
			type: "run_started",
			...about
		});
		const { job } = run.tree;
		const prepare = async () => members(await prepareTree(run.tree), "its answer", {
			root: text,
			scratch: text
		});
		const tree = run.reusesTree && this.#trees.get(job) || await callHost("prepareTree", signal, prepare);
		this.#trees.set(job, tree);
		const shell = (script, timeoutMs) => execute({
			exec,
			cwd: tree.root,
			signal,
			timeoutMs,
			maxOutputChars: KEPT_OUTPUT_CHARS,
			onEvent: void 0
		}, `GATEWRIGHT_SCRATCH=${shellWord(tree.scratch)}\n${script}`);
		const startedAtMs = Date.now();
		const { timedOut = false, output = "" } = await shell(run.script, run.timeoutMs);
		const elapsedMs = Math.max(0, Date.now() - startedAtMs);
		await shell(run.collect, COLLECT_TIMEOUT_MS);
		const file = await callHost("readReport", signal, async () => contents(await readReport(`${tree.scratch}/report`), "its answer"));
		const bytes = file instanceof Uint8Array ? file : new TextEncoder().encode(file);
		await emit({
			type: "run_finished",
			...about,
			elapsedMs
		});
		return {
			timedOut,
			output,
			elapsedMs,
			report: bytes.subarray(0, 268435457)
		};
	}
};
// js/generated/verify.js
function createBindings$1() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function addBytes(bytes) {
			const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
			const len0 = WASM_VECTOR_LEN;
			wasm.addBytes(ptr0, len0);
		}
		function arrivals(history) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(history, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.arrivals(ptr0, len0);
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
		function baseOf(job) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(job, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.baseOf(ptr0, len0);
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
		function claimant(title) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(title, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.claimant(ptr0, len0);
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
		function confinement(signs) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(signs, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.confinement(ptr0, len0);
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
		function exclusions(_nothing) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(_nothing, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.exclusions(ptr0, len0);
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
		function holdings(paths) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(paths, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.holdings(ptr0, len0);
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
		function linesOf(versions) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(versions, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.linesOf(ptr0, len0);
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
		function movesAmong(files) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(files, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.movesAmong(ptr0, len0);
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
		function neighbours(mentions) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(mentions, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.neighbours(ptr0, len0);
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
		function outlineOf(proof) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(proof, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.outlineOf(ptr0, len0);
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
		function standing(review) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(review, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.standing(ptr0, len0);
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
		function start(request) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(request, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.start(ptr0, len0);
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
		function step(event) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(event, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.step(ptr0, len0);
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
		function stepStop(question) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(question, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.stepStop(ptr0, len0);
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
		function workflow(order) {
			let deferred3_0;
			let deferred3_1;
			try {
				const ptr0 = passStringToWasm0(order, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.workflow(ptr0, len0);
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
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./verify_bg.js": {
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
		function getStringFromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
		}
		let cachedUint8ArrayMemory0 = null;
		function getUint8ArrayMemory0() {
			if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
			return cachedUint8ArrayMemory0;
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
		exports.addBytes = addBytes;
		exports.arrivals = arrivals;
		exports.baseOf = baseOf;
		exports.claimant = claimant;
		exports.confinement = confinement;
		exports.exclusions = exclusions;
		exports.holdings = holdings;
		exports.initSync = initSync;
		exports.linesOf = linesOf;
		exports.movesAmong = movesAmong;
		exports.neighbours = neighbours;
		exports.outlineOf = outlineOf;
		exports.standing = standing;
		exports.start = start;
		exports.step = step;
		exports.stepStop = stepStop;
		exports.workflow = workflow;
		return exports;
	})({});
}
// js/generated/grammar.js
function createBindings() {
	return (function(exports) {
		Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
		function parse(text) {
			const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.parse(ptr0, len0);
			var v2 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
			wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			return v2;
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./grammar_bg.js": {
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
		function getArrayU8FromWasm0(ptr, len) {
			ptr = ptr >>> 0;
			return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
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
		exports.initSync = initSync;
		exports.parse = parse;
		return exports;
	})({});
}
// js/generated/grammars.ts
function grammarModules() {
	return {
		cpp: new WasmModule("cpp", createBindings),
		go: new WasmModule("go", createBindings),
		java: new WasmModule("java", createBindings),
		javascript: new WasmModule("javascript", createBindings),
		typescript: new WasmModule("typescript", createBindings),
		tsx: new WasmModule("tsx", createBindings),
		kotlin: new WasmModule("kotlin", createBindings),
		php: new WasmModule("php", createBindings),
		python: new WasmModule("python", createBindings),
		ruby: new WasmModule("ruby", createBindings),
		rust: new WasmModule("rust", createBindings)
	};
}
// js/verify/parser.ts
const modules = /* @__PURE__ */ grammarModules();
async function parse(texts) {
	const trees = [];
	for (const [grammar, text] of texts) {
		await load(grammar);
		const [module, instance] = [modules[grammar], modules[grammar].instance()];
		try {
			trees.push(module.run((wasm) => wasm.parse(text), instance));
		} catch {
			trees.push(/* @__PURE__ */ new Uint8Array());
		}
	}
	return trees;
}
// js/verify/wasm.ts
const verifyWasm = /* @__PURE__ */ new WasmModule("verify", createBindings$1);
function json(value) {
	return JSON.stringify(value, (_, it) => typeof it === "string" ? it.toWellFormed() : it instanceof Uint8Array ? void 0 : it);
}
async function ask(name, question) {
	await load("verify");
	return JSON.parse(verifyWasm.run((wasm) => wasm[name](json(question))));
}
// js/verify/machine.ts
var Machine = class Machine {
	#module = new WasmModule("verify", createBindings$1);
	#instance = this.#module.instance();
	static async create() {
		await load("verify");
		return new Machine();
	}
	start(request) {
		return this.#effectOf(this.#module.run((wasm) => wasm.start(json(request)), this.#instance));
	}
	step(event) {
		const reports = typeof event === "object" && "ran" in event ? event.ran.map((it) => it.report) : [];
		return this.#effectOf(this.#send(event, reports));
	}
	#send(event, bytes) {
		for (const each of bytes) this.#module.run((wasm) => wasm.addBytes(each), this.#instance);
		return this.#module.run((wasm) => wasm.step(json(event)), this.#instance);
	}
	async #effectOf(answer) {
		for (;;) {
			const [effect, verdict] = JSON.parse(answer);
			if (effect.type !== "parse") return effect.type === "done" ? {
				...effect,
				verdict
			} : effect;
			answer = this.#send({ parsed: [] }, await parse(effect.texts));
		}
	}
};
// js/verify/options.ts
const MAX_GLOBS = 1e4;
const MAX_VARIABLES = 1e5;
const MAX_HELD_OUT_FILES = 1e6;
function proofReads() {
	const globs = optional(listOf(text, MAX_GLOBS));
	const [word, count] = [optional(text), optional(wholeNumberFrom(1))];
	return {
		command: word,
		setup: word,
		report: word,
		tests: globs,
		source: globs,
		share: globs,
		require: globs,
		accept: globs,
		untested: globs,
		reach: optional(oneOf(["most", "all"])),
		repeat: count,
		jobs: count,
		refactor: optional(flag),
		timeoutMs: optional(duration)
	};
}
function settingsReads() {
	return {
		...proofReads(),
		missionId: optional(text),
		signal: optional(abortSignal),
		onEvent: optional(callback)
	};
}
function readSettings(options) {
	return settings(options, "options", settingsReads());
}
function methodOf(holder) {
	return (value, name) => Function.prototype.bind.call(callback(value, name), holder);
}
function variable(value, name) {
	const [key, contents] = listOf(text, 2)(value, name);
	return [text(key, `${name}[0]`), text(contents, `${name}[1]`)];
}
function readHost(value, name) {
	const method = methodOf(object(value, name));
	return members(value, name, {
		listFiles: method,
		readFiles: method,
		prepareTree: method,
		exec: method,
		readReport: method,
		holdout: optional(listOf(text, MAX_HELD_OUT_FILES)),
		cache: optional((cache, name) => members(cache, name, {
			get: methodOf(cache),
			set: methodOf(cache)
		})),
		ids: optional((ids, name) => members(ids, name, {
			base: text,
			head: text
		})),
		folder: optional(text),
		variables: optional(listOf(variable, MAX_VARIABLES))
	});
}
// js/verify/verify.ts
const LONGEST_TIMEOUT_MS = 1e12;
const EXECUTOR_ID = "gatewright verify";
function deeplyFrozen(value) {
	if (typeof value === "object" && value !== null) Object.values(value).forEach(deeplyFrozen);
	return Object.freeze(value);
}
async function verifyThrough(host, given, elsewhere) {
	const { refactor, timeoutMs, missionId = randomUuid(), signal: _, onEvent: __, ...options } = given;
	const startedAtMs = Date.now();
	const [driver, machine] = [new Driver(host, given), await Machine.create()];
	let effect = await machine.start({
		base: await driver.list("base"),
		head: await driver.list("head"),
		baseId: host.ids?.base,
		headId: host.ids?.head,
		holdout: host.holdout,
		folder: host.folder,
		refactor,
		cache: host.cache !== void 0,
		variables: host.variables,
		checkout: host.checkout,
		freshTrees: elsewhere !== void 0,
		options: {
			...options,
			timeout: timeoutMs && `${Math.ceil(Math.min(timeoutMs, LONGEST_TIMEOUT_MS))}ms`
		}
	});
	while (effect.type !== "done") effect = await machine.step(elsewhere && effect.type === "run" ? { ran: elsewhere(effect.runs) } : await driver.perform(effect));
	return {
		result: createMissionResult({
			...effect.verdict,
			missionId,
			depth: 0,
			startedAtMs,
			finishedAtMs: Math.max(startedAtMs, Date.now()),
			executorDiagnostics: { executorId: EXECUTOR_ID },
			proof: deeplyFrozen(effect.proof)
		}),
		failOn: effect.failOn
	};
}
async function verifyChange(options) {
	const { host, ...given } = settings(options, "options", {
		host: readHost,
		...settingsReads()
	});
	return (await verifyThrough(host, given)).result;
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
async function readRows(store, ids, newestVersion) {
	const bodies = await guarded(() => getEach(store, ids), (rows) => rows.map((row) => row && JSON.parse(row.body)));
	return ids.map((id, at) => known(bodies[at], id, newestVersion));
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
				run: keyOf(call.runId),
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
			run: keyOf(call.runId),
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
// js/approval/desk/tickets.ts
const VERSION = 1;
async function takeCall(store, { id, runId }, ticket) {
	let holder = ticket;
	await changeRow(store, digestArgs({ handed: id }), VERSION, (row) => {
		holder = row === void 0 ? ticket : row.ticket;
		return row === void 0 ? {
			run: keyOf(runId),
			kind: "ticket",
			body: { ticket }
		} : void 0;
	});
	return holder === ticket;
}
// js/approval/desk/desk.ts
const DAY_MS = 864e5;
const TURN = "desk";
const idOf = ({ runId, callId }) => keyOf(runId, callId);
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
// js/printable.ts
const HIDDEN = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/u;
function spelling(character) {
	const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
	return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
}
function visible(text) {
	return text.replace(new RegExp(HIDDEN, "gu"), spelling);
}
function printable(text) {
	return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, spelling);
}
function printableLines(text) {
	return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, printable);
}
// js/mission/prompt.ts
const GIVE_UP_NOTE = ".gatewright-give-up";
function builderPrompt(brief) {
	return missionWasm.call("builderPrompt", brief);
}
// js/mission/ending.ts
function verdictIn(result) {
	const { state, executionOutcome, verification, completionDecision, failures } = result;
	return {
		state,
		executionOutcome,
		verification,
		completionDecision,
		failures: [...failures]
	};
}
function finalResult(ending, context) {
	const { ofLoop, verified, reasonToGiveUp, ofBuilder, story } = ending;
	const { runs } = ofLoop;
	const { verdict, keepsProof } = missionWasm.call("finalVerdict", {
		ofGate: verdictOn(ofLoop),
		lastResults: runs?.at(-1)?.results ?? [],
		ofProof: verified && verdictIn(verified),
		reasonToGiveUp,
		ofBuilder,
		story
	});
	const proof = keepsProof ? verified?.proof : void 0;
	return createMissionResult({
		...resultOf(verdict, context),
		proof,
		loop: story
	});
}
// js/mission/verify-check.ts
const VERIFY_CHECK = {
	name: "verify",
	command: VERIFY_COMMAND
};
const NOTHING_PROVEN = {
	exitCode: 1,
	output: "no test is proven yet"
};
function asCheckResult(result) {
	if (result.success) return {
		exitCode: 0,
		output: result.verification.summary ?? ""
	};
	return {
		exitCode: 1,
		output: missionWasm.call("feedback", verdictIn(result))
	};
}
// js/verify/outline.ts
async function outlineOf(proof) {
	const [label, sections, annotations, failures, stillRed] = await ask("outlineOf", proof);
	return {
		label,
		sections,
		annotations,
		failures,
		stillRed
	};
}
// js/verify/stop.ts
async function perform(host, effect) {
	switch (effect.type) {
		case "findLoopNote": return { foundLoopNote: host.findLoopNote() };
		case "takeNote": return { tookNote: host.takeNote() ?? null };
		case "listChanges": return { listed: {
			since: effect.since,
			paths: await host.listChanges(effect.since)
		} };
		case "verify": return { verified: await host.verify() };
	}
}
async function decideOn(stop, host) {
	const step = (event) => ask("stepStop", [stop, event]);
	let effect = await step("stopping");
	while (effect.type !== "done") effect = await step(await perform(host, effect));
	return effect;
}
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError, BoundedOutput, CALL_STATUSES, CLASSIFIER_DENY_CAUSES, DEFAULT_PROTECT_IGNORE, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, Driver, EXECUTOR_ID, GIVE_UP_NOTE, GateHaltError, Joins, MAX_REPLY_BYTES, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, NOTHING_PROVEN, RELEASABLE_ASK_CLASSES, Reader, Rows, RuleSet, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, Supervisor, VERIFY_CHECK, WeakGateError, abortedError, after, aggregateMissionResults, anything, argumentError, asCheckResult, ask, auditLog, builderPrompt, callback, changeRow, checkApprovalStore, classifyExecutorOutcome, codedError, compile, createApprovalGate, createDesk, createMemoryStore, createMissionResult, createRulesPolicy, createScreens, decideOn, decidersNote, describe, designGate, digestArgs, draftGate, duration, entriesOf, errorAsKept, exactJson, finalResult, findingLimit, flag, foldName, fromCwd, gateListing, gateOutcomeSchema, gateRunSchema, gateWasm, getEach, haltsBatch, identifier, inTurn, instant, isClassifierDenyCause, isDeniedBy, isExactNumber, isMissionExecutionOutcome, isObject, isSettlementKind, isSettlementParty, isThenable, keysOf, listOf, mapStrings, memberPath, members, messageForModel, messageOf, messageWhileOpen, missionResultFromGate, missionResultSchema, missionWasm, needing, number, object, offers, onAbort, onBothReadings, oneOf, optional, orderOfTime, outlineOf, outsideStrings, parseExact, parseGateDesign, parseGateFile, pathsIn, pause, printable, printableLines, proofReads, randomHex, readAsked, readDecision, readExecOptions, readGate, readHost, readRow, readRows, readSettings, readStore, readVocabulary, reading, readingThrough, rulesWasm, runGate, runGateWith, runGatedFusion, runGatedFusionWith, runMissionChain, runMissionSet, screenGateOutcome, screenGateRun, screenMissionResult, screenProof, settings, settingsReads, settle, settledByDecider, shellWord, shouldContinueMissionChain, text, toolKey, toolName, unknownKeys, unlessAborted, verbatimFailures, verifyChange, verifyThrough, visible, wholeNumberFrom, withDefault, withoutSecrets, wrongArgument };
