import { parentPort, workerData } from "node:worker_threads";
import { readSync } from "node:fs";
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
const ASK_ORIGINS = /* @__PURE__ */ Object.freeze([
	"policy",
	"hook",
	"org",
	"persisted_rule",
	"write_protection",
	"tool",
	"denial_limit_fallback"
]);
// js/generated/tables.ts
const RUN_PURPOSES = [
	"baseline",
	"evaluation",
	"repair"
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
const INDEX_ROW = 12;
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
function createBindings() {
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
function compile(name) {
	const given = sources[name];
	const source = typeof given === "function" ? given() : given;
	if (source === void 0) throw new Error("the package was not imported through one of its entries");
	if (typeof source !== "string" && !ArrayBuffer.isView(source)) return source;
	sources[name] = new WebAssembly.Module(typeof source === "string" ? bytesOf(source) : source);
	return sources[name];
}
// js/exact-json.ts
const BRAND = /* @__PURE__ */ Symbol.for("gatewright.exactNumber");
function isExactNumber(value) {
	return typeof value === "object" && value !== null && BRAND in value && /^[-+.\deE]+$/.test(String(value));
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
// js/audit/wasm.ts
const auditWasm = /* @__PURE__ */ new WasmModule("audit", createBindings);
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
// js/cli/audit/stretch.ts
const READ_BYTES = 262144;
function* readRange(descriptor, start, end) {
	const buffer = new Uint8Array(READ_BYTES);
	for (let at = start, length = 0; at < end; at += length) {
		length = readSync(descriptor, buffer, 0, Math.min(buffer.length, end - at), at);
		if (length === 0) throw new Error("it became shorter while it was read");
		yield buffer.subarray(0, length);
	}
}
// js/cli/audit/thread.ts
const { descriptor, start, end, isLast, settings, audit } = workerData;
const reader = new (needing(Reader, { audit }))(settings);
for (const bytes of readRange(descriptor, start, end)) reader.write(bytes);
parentPort?.postMessage(reader.asPiece(isLast));
