// src/js/errors.ts
function codedError(code, message, options) {
	return Object.assign(new Error(message, options), { code });
}
const MAX_SHOWN_CHARS = 60;
/** Names a value for a message, without running any of its code. */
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
/** The message of whatever a host threw. */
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
// src/js/arguments.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** Runs reads that may meet a getter or a proxy. */
function reading(name, read) {
	try {
		return read();
	} catch (cause) {
		throw argumentError(`${name} must be readable, but reading it threw: ${messageOf(cause)}`, TypeError, { cause });
	}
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
/** Node reports "no signal" as `null`, and hosts pass that straight on. */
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
	return (value, name) => Array.from({ length: arrayLength(value, name, most) }, (_, index) => {
		return read(reading(name, () => value[index]), `${name}[${index}]`);
	});
}
/** Copies the listed members of an object. Those that read as `undefined` are left out. */
function members(value, name, reads) {
	if (!reading(name, () => isObject(value))) throw wrongArgument(name, "an object", value);
	const copy = {};
	for (const key in reads) {
		const path = `${name}.${key}`;
		const member = reads[key]?.(reading(path, () => value[key]), path);
		if (member !== void 0) copy[key] = member;
	}
	return copy;
}
// src/js/generated/glue.js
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
			missions() {
				const ret = wasm.logreader_missions(this.__wbg_ptr);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return takeFromExternrefTable0(ret[0]);
			}
			constructor(vocabulary, at, max_findings, wants_index) {
				const val2 = +max_findings;
				const val3 = +wants_index;
				const ptr0 = passStringToWasm0(at, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
				const len0 = WASM_VECTOR_LEN;
				const ret = wasm.logreader_new(vocabulary, ptr0, len0, val2, val3);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				this.__wbg_ptr = ret[0];
				LogReaderFinalization.register(this, this.__wbg_ptr, this);
				return this;
			}
			read(is_last) {
				const ret = wasm.logreader_read(this.__wbg_ptr, is_last);
				if (ret[2]) throw takeFromExternrefTable0(ret[1]);
				return ret[0];
			}
			reserve(length) {
				return wasm.logreader_reserve(this.__wbg_ptr, length) >>> 0;
			}
			takeIndex() {
				const ret = wasm.logreader_takeIndex(this.__wbg_ptr);
				var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
				wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
				return v1;
			}
		};
		if (Symbol.dispose) LogReader.prototype[Symbol.dispose] = LogReader.prototype.free;
		function aggregate(children) {
			const ptr0 = passArray32ToWasm0(children, wasm.__wbindgen_malloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.aggregate(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function classify(outcome, verified) {
			const ret = wasm.classify(outcome, verified);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function concludeRun(purpose, results) {
			const ret = wasm.concludeRun(purpose, results);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function continuesChain(state) {
			return wasm.continuesChain(state) !== 0;
		}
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
		function excerpt(start, end, total, limit) {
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
			const ret = wasm.excerpt(ptr0, len0, ptr1, len1, val3, val4);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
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
		function isSuccess(state) {
			return wasm.isSuccess(state) !== 0;
		}
		function judgeCheck(check, report) {
			const ret = wasm.judgeCheck(check, report);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function parseDesign(reply) {
			const ptr0 = passStringToWasm0(reply, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.parseDesign(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function reserveTape(entries) {
			return wasm.reserveTape(entries) >>> 0;
		}
		function screenTape(record, entries) {
			return wasm.screenTape(record, entries) !== 0;
		}
		function settle(ending, needs_person, when) {
			const ret = wasm.settle(ending, needs_person, when);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function settledByDecider(decider, allow, approver, note, when) {
			const val3 = +allow;
			const val4 = +when;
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
			const ret = wasm.settledByDecider(decider, val3, ptr0, len0, ptr1, len1, val4);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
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
		function tapeIssues(texts) {
			const ret = wasm.tapeIssues(texts);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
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
		function wordCodes(vocabulary) {
			const ret = wasm.wordCodes(vocabulary);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function __wbg_get_imports() {
			return {
				__proto__: null,
				"./gatewright_bg.js": {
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
		const LogReaderFinalization = typeof FinalizationRegistry === "undefined" ? {
			register: () => {},
			unregister: () => {}
		} : new FinalizationRegistry((ptr) => wasm.__wbg_logreader_free(ptr, 1));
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
		let cachedUint16ArrayMemory0 = null;
		function getUint16ArrayMemory0() {
			if (cachedUint16ArrayMemory0 === null || cachedUint16ArrayMemory0.byteLength === 0) cachedUint16ArrayMemory0 = new Uint16Array(wasm.memory.buffer);
			return cachedUint16ArrayMemory0;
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
		function passArray16ToWasm0(arg, malloc) {
			const ptr = malloc(arg.length * 2, 2) >>> 0;
			getUint16ArrayMemory0().set(arg, ptr / 2);
			WASM_VECTOR_LEN = arg.length;
			return ptr;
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
			cachedFloat64ArrayMemory0 = null;
			cachedUint16ArrayMemory0 = null;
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
			if (!(module instanceof WebAssembly.Module)) module = new WebAssembly.Module(module);
			return __wbg_finalize_init(new WebAssembly.Instance(module, imports), module);
		}
		exports.LogReader = LogReader;
		exports.aggregate = aggregate;
		exports.classify = classify;
		exports.concludeRun = concludeRun;
		exports.continuesChain = continuesChain;
		exports.decidersNote = decidersNote;
		exports.designRequest = designRequest;
		exports.excerpt = excerpt;
		exports.gateListing = gateListing;
		exports.initSync = initSync;
		exports.isSuccess = isSuccess;
		exports.judgeCheck = judgeCheck;
		exports.parseDesign = parseDesign;
		exports.reserveTape = reserveTape;
		exports.screenTape = screenTape;
		exports.settle = settle;
		exports.settledByDecider = settledByDecider;
		exports.startLoop = startLoop;
		exports.stepLoop = stepLoop;
		exports.tapeIssues = tapeIssues;
		exports.validateGate = validateGate;
		exports.verbatimFailures = verbatimFailures;
		exports.withheldVariables = withheldVariables;
		exports.wordCodes = wordCodes;
		return exports;
	})({});
}
// src/js/generated/inline.ts
const WASM_BASE64 = "AGFzbQEAAAAB0gNBYAJ/fwF/YAJ/fwBgA39/fwBgA39/fwF/YAF/AGABfwF/YAADf39/YAFvAX9gBH9/f38AYAV/f39/fwBgBX9/f39/AX9gAW8Bb2AEf39/fwF/YAZ/f39/f38AYAJ/bwBgAABgBn9/f39/fwF/YAJvbwN/f39gAW8Df39/YAJvbwFvYAABb2ACb28Bf2ACb38Bb2ACf38Bb2ABfgFvYAN/fn4AYAABf2ABbwR/f39/YAJ/fwN/f39gAX8Df39/YAF+AX9gAAR/f39/YAACf39gA29/bwBgA29vbwBgA39/bwBgAW8BfGABfAFvYAd/f39/f39/AX9gB39/f39/f38AYAl/f39/f39+fn4AYAJ/fgBgA39/fgBgBn9/f31/fwBgBn9/f3x/fwBgBn9/f35/fwBgBX9/f39+AGADf398AGAHb39/f39/fAN/f39gBn9/f398fwN/f39gBW9/f39/A39/f2AEf39/fwN/f39gA29/fAN/f39gBX9/fX9/AGAFf399f38Bf2AFf39+f38Bf2AFf398f38AYAV/f35/fwBgBX9/fH9/AX9gAn9/A3x/f2ACb38Df39/YAJ/fwJ/f2ABfwJ/f2ABfAF/YAADfH9/AtYTLBIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfbGVuZ3RoX2IwM2EwZmFiYjEwOWIxZTkABxIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfZ2V0X2Q3MTc2Y2ZiNzZkNzExMTQAFhIuL2dhdGV3cmlnaHRfYmcuanMaX193Ymdfc2V0X2QyZDMzYjUyNDU4ZTk4NGEAIRIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfZ2V0X3VuY2hlY2tlZF9lNjMyNWFkMzc0ZWZmODYxABYSLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX25leHRfYWY1YWM2YTA4YmIwYTcxNwALEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19kb25lXzU3ZTA4ZDBiZTZlMzBjMDIABxIuL2dhdGV3cmlnaHRfYmcuanMcX193YmdfdmFsdWVfZTBmMzI4OTY1ZTE4NDkzMQALEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19nZXRfd2l0aF9yZWZfa2V5X2ZjNjAxMjQ3MDYwYjcyMDQAExIuL2dhdGV3cmlnaHRfYmcuanMaX193Ymdfc2V0X2U0YjlhODMzZDI4ODc1OWEAIhIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3XzM3ZWI0NWFhZjVlZWI4MjAAFBIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAFBIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3XzEzZGU0MjgzMzQwNDJkMjYACxIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfbGVuZ3RoXzE4NjE2MzIxMmZmZTc5YzMABxIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfcHJvdG90eXBlc2V0Y2FsbF8xMzE2Mjk2NWQxZmU3YWEzACMSLi9nYXRld3JpZ2h0X2JnLmpzLF9fd2JnX2luc3RhbmNlb2ZfVWludDhBcnJheV9kN2FlYjBkY2IzMTA4ZmVhAAcSLi9nYXRld3JpZ2h0X2JnLmpzLV9fd2JnX2luc3RhbmNlb2ZfQXJyYXlCdWZmZXJfMTJjZGFhNDE2MTQyM2U2YgAHEi4vZ2F0ZXdyaWdodF9iZy5qcx5fX3diZ19pc0FycmF5X2JjZjEzNzZkMGQ3MzJkMDgABxIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfaXNTYWZlSW50ZWdlcl8xYTM1YmE0ZDMxZTcxZDM4AAcSLi9nYXRld3JpZ2h0X2JnLmpzHl9fd2JnX2VudHJpZXNfN2JiMTQ1OWJkOWI1YzJiOQALEi4vZ2F0ZXdyaWdodF9iZy5qcx9fX3diZ19pdGVyYXRvcl9lNGM1ZThmNjhhZGE3YjU4ABQSLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX25leHRfMTc4YzE2NTFjMTE0MzJiMwALEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfNjM1ZWVhMzExZmExYTI5MQATEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19jYWxsXzQwYjAwOGJhMzJmNzM5OTEAExIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfX193YmluZGdlbl9zdHJpbmdfZ2V0XzdjZThlZWU3ZmQzMjc1NDUADhIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfX193YmluZGdlbl9udW1iZXJfZ2V0XzkzNGI2NDBkMDg4OWFmNzgADhIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfX193YmluZGdlbl9pbl8zZjU4YTlkM2IzYTdlZWQyABUSLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX19fd2JpbmRnZW5fdGhyb3dfNGM4OGQ4YmYyNjRmZDk4NAABEi4vZ2F0ZXdyaWdodF9iZy5qcypfX3diZ19fX3diaW5kZ2VuX2pzdmFsX2VxXzM4ZDdiZmJlNGNjODQwMzkAFRIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfTnVtYmVyX2ZmMTkyYTcyYTBkY2RmNmQAJBIuL2dhdGV3cmlnaHRfYmcuanMcX193YmdfRXJyb3JfMjA4NDQ2ODA3ZDBkMWUzMAAXEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX2JpZ2ludF81ZmExMDY0MWUwMzlkM2VmAAcSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfb2JqZWN0XzhiOTY4YzNhYjhlOTY1OTUABxIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAHEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19fX3diaW5kZ2VuX2Jvb2xlYW5fZ2V0XzRmMWJhZjlhMDBiZTNjNzQABxIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfX193YmluZGdlbl9pc19mdW5jdGlvbl83NDFmZjJiYjYxMjgzNmY1AAcSLi9nYXRld3JpZ2h0X2JnLmpzLl9fd2JnX19fd2JpbmRnZW5faXNfdW5kZWZpbmVkX2JlNWIzNDI0OWZmMWZjMTUABxIuL2dhdGV3cmlnaHRfYmcuanMwX193YmdfX193YmluZGdlbl9qc3ZhbF9sb29zZV9lcV9iMmYyMTRlMmU0YjMwZTM2ABUSLi9nYXRld3JpZ2h0X2JnLmpzM19fd2JnX19fd2JpbmRnZW5fYmlnaW50X2dldF9hc19pNjRfMTFkYTRiNTJjZDBhZWRlZgAOEi4vZ2F0ZXdyaWdodF9iZy5qcy5fX3diZ19fX3diaW5kZ2VuX2RlYnVnX3N0cmluZ19mMjQ5YTJhNzZjYWE5YTU1AA4SLi9nYXRld3JpZ2h0X2JnLmpzH19fd2JpbmRnZW5faW5pdF9leHRlcm5yZWZfdGFibGUADxIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAJRIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIAGBIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDMAFxIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDQAGAP5AvcCCgUBARAICgEBAgMKAQEBAQIAAggBAQEmEAIBAQEBAQEBAAEMAQICAgECAQ0BAQEEEAIBAgICAgMBAAIEAQEAAAIMCAADCQAAAScBAgAZAgECDwIFACgDAgEAAQINCgECAggEAAIBAQAIGgAIAAIAAAEAASkCAgAEAAkEBAICAAEAAggFAwkBBAUCCA0BBAIAAgENBQQCBAkBAAkNAAAEAgADBAACAgEECAgAGSoBAgAAAAQEBAQEBAQEBAQMCAMrLC0BAgICAQkuLwMDAwEFAggDAQIDBAEBAQEAAAEBAAECAgUQAAABCgQwDDEKADIBDAQzARsbNAIBNTY3ODk6ERwRERE7HDwSEh0dEhIBAz0+AAAPAQUAAQAABQIABQUAAAAAAgICAQEDAj8eHgAAAAkAGgAAAQQAAAEABQMAAgUFBQUFBQMDAwQEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEBAQAAAAMAAAAAAAADBQABAQUFBQIPBAsCcAGhAaEBbwCECAUDAQARBhkDfwFBgIDAAAt/AEHsscIAC38AQZC9wgALB8QFKAZtZW1vcnkCABRfX3diZ19sb2dyZWFkZXJfZnJlZQDuAQlhZ2dyZWdhdGUAsQIIY2xhc3NpZnkAsgILY29uY2x1ZGVSdW4ArQIOY29udGludWVzQ2hhaW4AxgIMZGVjaWRlcnNOb3RlALsCDWRlc2lnblJlcXVlc3QAngIHZXhjZXJwdACXAgtnYXRlTGlzdGluZwCgAglpc1N1Y2Nlc3MAmgMKanVkZ2VDaGVjawCuAhBsb2dyZWFkZXJfY291bnRzALUCEmxvZ3JlYWRlcl9taXNzaW9ucwC2Ag1sb2dyZWFkZXJfbmV3AJoCDmxvZ3JlYWRlcl9yZWFkALACEWxvZ3JlYWRlcl9yZXNlcnZlAHgTbG9ncmVhZGVyX3Rha2VJbmRleAC8AgtwYXJzZURlc2lnbgCsAgtyZXNlcnZlVGFwZQCvAQpzY3JlZW5UYXBlANsBBnNldHRsZQCiAhBzZXR0bGVkQnlEZWNpZGVyAJUCCXN0YXJ0TG9vcACrAghzdGVwTG9vcACvAgp0YXBlSXNzdWVzALgCDHZhbGlkYXRlR2F0ZQCzAhB2ZXJiYXRpbUZhaWx1cmVzAKECEXdpdGhoZWxkVmFyaWFibGVzALQCCXdvcmRDb2RlcwC3Ag9fX2Fib3J0X2hhbmRsZXIDARVfX2luc3RhbmNlX3Rlcm1pbmF0ZWQDAhFfX3diaW5kZ2VuX21hbGxvYwCQAhJfX3diaW5kZ2VuX3JlYWxsb2MAlgIPX193YmluZGdlbl9mcmVlANECFF9fd2JpbmRnZW5fZXhuX3N0b3JlAOICF19fZXh0ZXJucmVmX3RhYmxlX2FsbG9jAJUBFV9fd2JpbmRnZW5fZXh0ZXJucmVmcwEBGV9fZXh0ZXJucmVmX3RhYmxlX2RlYWxsb2MA5wEQX193YmluZGdlbl9zdGFydAAnCcACAQBBAQugAc0C4ALMAd8CmAHdAd0CcpYB9wLOAtwBkwGPAf4BgwKFAoQCowJ8zgGZA9oBzQG1AcEBwQHwAfEBoQOhA5QD/AL5AvgC+gKYA4MDigOVA/8CiQOBA5cDiAOEA/sChgOWA5MDggP+AoADhQP9AocDiwPOAfcBmgHoAvYC5ALdAtYBmwMomALDAZwCmAKYAqYCpwKYAqoCwwG+AewBpQKpAr4B6QHDAb4BwwHtAcMB6wG+AcMBwwHDAagC6QHpAcMBwwG6ApwCmAK+AY8CmAK6AukBnALDAcMB7wGfAs4BzgHOASopK98CogPOAuACvQLJAaQB4wKKArABvgLxApwDmQLOAfgBmwHyAuQCiwLlAo0DzgGRArgB2QGdA9MC0gLOAf0BnQHzAo8D3QLIAuYCc88BkAORA6oBrAEMAvsBCrz2DPcC5igEG38CfgF7AXwjAEEQayIKJAACQAJAAkACQCAEQYABTQRAIAEgASgCECIbQQFqIgU2AhACQCABKAIMIAVLBEAgASgCCCAFai0AACIHQSBLDQELIAEQ+gEhByABKAIQIQULIAEgBSAHQf8BcUH9AEYiB2oiBTYCECAHDQMgBEEBaiEPIAAoAhwiGEEMaiEcIAAoAhQiGUEBayESIAAoAiAiBEEBayEdIANFIARFciEeIAAoAhAhEyAAKAIIIRQgACgCBCEaA0ACQCABKAIQIgkgASgCDCIFSQRAIAEoAggiCCAJai0AAEEiRg0BCyABIAk2AgRBASEEIAFBAToAASABIAUgCUs6AAAMBgtBACELIAlBAWoiECEEA0BBASAEIAhqIAQgBUsbIQcCfyAFIARrIgZBACAFIAZPGyIGQQ9NBEAgCiAHIAYQUSAK/QAEACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAshByAEQRBqIQQgB0UNAAJAIAdoIgYgBGoiB0EQayIMIAVPDQACQCAGIAhqIARqIgRBEGstAAAiBkHcAEcEQCAGQSJGDQEMAgsgB0EPayAFTw0BAkACQCAEQQ9rLQAAIgRBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAEQSJHDQILIAdBDmshBEEBIQsMAgsgASAHQQ9rIgY2AhACQCAFIAZLBEAgBEEPay0AACIEQSBLDQELIAEQ+gEhBAsgASgCECEFIARB/wFxQTpHBEAgASAFNgIEIAFBAjoAASABIAUgASgCDEk6AAAMBQsgByAJa0ERa0EAIAkgDEkiBBshBiAIIBBqQQEgBBshCSABIAVBAWo2AhBBgICAgHghEAJ+IAtBAXEEQCAKIAkgBhBTIAooAgQhCSAKKAIAIRAgCigCCCEGCyAGQQhPBEAgBiAJakEIaykAACEhIAkpAAAMAQsgBkEETwRAIAYgCWpBBGs1AAAhISAJNQAADAELQgAhIUIAIAZFDQAaIAkxAAAiICAGQQFGDQAaIAkxAAEgIEIIhoQiICAGQQJGDQAaIAkxAAIgIEIIhoQLISBBACEIAkAgGUUNACATIBIgBq0gIUIdiYUgIIVClfip+pe33puef35CKIinIgRxQQF0ai8BACIFIBRPDQAgBEEBaiEHA0AgByEEAkAgGiAFQShsaiIFKQMAICBSDQAgBSkDCCAhUg0AIAUoAhANACAFKAIUIAZHDQAgBkERTwRAIAUoAiQgBkcNASAFKAIgIAkgBhCAAg0BCyAFKAIYIQxBASEIDAILIARBAWohByAUIBMgBCAScUEBdGovAQAiBUsNAAsLIAEoAhAhBAJAAkACQAJAIB4NACAGIBgoAghHDQAgCSAYKAIEIAYQgAINACAAIAEgHCAdIAMgDxBEDQMgCEEBcyAMQb8BS3INAgwBCyAIIAxBwAFJcQ0AAkAgASgCDCAESwRAIAEoAgggBGotAAAiBEEhTw0BCyABEPoBIQQLAkACQAJAAkACQAJAAkACQAJAAkAgBEH/AXEiBEHbAGsOIQMBAQEBAQEBAQEBBQEBAQEBAQEEAQEBAQEGAQEBAQEBBwALIARBIkYNAQsCQAJAIAEoAhAiCCABKAIMIgVJBEAgASgCCCIHIAhqLQAAIgRBLUYNASAEQTBrQf8BcUEKSQ0CCyABIAg2AgQgAUEAOgABIAEgBSAISzoAAAwMCyABIAhBAWoiCDYCEAsgBSAITQRAQQAhBAwICyAIIQQDQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0HIAUgBEEBaiIERw0ACyAFIQQMBgsgASgCEEEBaiEEA0BBASABKAIIIgggBGogASgCDCIFIARJGyEHAkACfyAFIARrIgZBACAFIAZPGyIGQQ9NBEAgCiAHIAYQUSAK/QAEACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBwRAIAdoIARqIgQgBU8NAQJAIAQgCGotAAAiB0HcAEcEQCAHQSJGDQEMAwsgBEEBaiIHIAVPDQICQAJAIAcgCGotAAAiBUEvaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIAVBIkcNAwsgBEECaiEEDAMLIAEgBEEBajYCEAwLCyAEQRBqIQQMAQsgASAEEKIBDQogBEEGaiEEDAALAAsgAUHdACAPEDZFDQcMCAtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB7uqx4wZGBEAgASAEQQRqNgIQDAkLIAZBBEcNAQsgAUEQQQwgB0HdtsAAIAYQgAIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwHC0EBIAEoAhAiBCABKAIIaiABKAIMIgUgBEkbIQcCQCAFIARrIgZBACAFIAZPGyIGQQVPBEAgBzUAACAHQQRqMQAAQiCGhELmwrGb1wxRBEAgASAEQQVqNgIQDAgLIAZBBUcNAQsgAUEQQQwgB0HYtsAAIAYQgAIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwGC0EBIAEoAhAiBCABKAIIaiABKAIMIgUgBEkbIQcCQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEH05NWrBkYEQCABIARBBGo2AhAMBwsgBkEERw0BCyABQRBBDCAHQdS2wAAgBhCAAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAULIAFB/QAgDxA2RQ0DDAQLIAQgCEYEQCAGQfYBSSEEDAELIAEgBDYCEAJAAkACQAJAIAcgCGotAABBMEYEQCAEIAhBAWoiBksNAQsgBCAFTw0CIAQgB2otAABBLkcNAiABIARBAWoiCDYCECAFIAhNBEBBACEEDAQLIAghBANAIAQgB2otAABBOmtB/wFxIgZB9QFNDQIgBSAEQQFqIgRHDQALIAUhBAwBCyABIAY2AgQgAUEHOgABIAEgBSAGSzoAAAwGCyAEIAhGBEAgBkH2AUkhBAwCCyABIAQ2AhALIAQgBU8NAyAEIAdqLQAAQSByQeUARw0DIAUgBEEBaiIISwRAQQFBAiAHIAhqLQAAQStrQf0BcRsgBGohCAsgASAINgIQAkAgBSAITQRAQQAhBAwBCyAIIQQCQANAIAQgB2otAABBOmtB/wFxIgZB9QFNDQEgBEEBaiIEIAVJDQALIAUhBAsgBCAIRgRAIAZB9gFJIQQMAQsgASAENgIQDAQLIAEgCDYCBCABQQc6AAEgASAEOgAADAQLIAEgCDYCBCABQQc6AAEgASAEOgAADAMLIAEgCDYCBCABQQc6AAEgASAEOgAADAILIAIgDEEGdiIFQRhsaiILKQMAIiBQBEAgC0EANgIQQgAhICALKAIIRQRAIAtBCGoQ4QEgCykDACEgCyALQQE2AhAgCygCDCIHQgA3AwggB0KAgICAgICAmMMANwMACyABIAQ2AhAgCyAgQgEgDK2GhDcDAEGY6MAAIQ4gDEE/cSIHIAVBA3QiBSgC3OtASQRAIAVB2OvAAGooAgAgB0EwbGpBGGohDgsCQCABKAIMIARLBEAgASgCCCAEai0AACIEQSFPDQELIAEQ+gEhBAsgC0EIaiEWAkACQAJAAkACQAJAAkACQAJAIARB/wFxIgRB2wBrDiEDAQEBAQEBAQEBAQUBAQEBAQEBBwEBAQEBBgEBAQEBAQQACyAEQSJGDQELIAogARBUIAooAgANCCAKKwMIISNBAyEEDAYLQQAhESABKAIQIh9BAWoiFSEEA0AgBEEQayEEIAEoAgwhBSABKAIIIQgDQEEBIARBEGoiBCAIaiAEIAVLGyEHAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEFEgCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgdFDQALAkACQCAHaCIHIARqIgYgBU8NAAJAIAcgCGogBGoiFy0AACINQdwARwRAIA1BIkYNAQwCCyAGQQFqIAVPDQFBAiEFAkAgF0EBai0AACIIQS9rDkYDAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAgICAgIDAgICAwICAgICAgIDAgICAwIDAAsgCEEiRw0BDAILIAEgBkEBajYCEAJAIA4tAABBDnFBCEcNAEEBIAggFWogBiAVSRshDSAGIBVrIgRBACAEIAZNGyEIIBFBAXEEfyAKIA0gCBBTIAooAgghCCAKKAIEIQ0gCigCAAVBgICAgHgLIRECfiAIQQhPBEAgCCANakEIaykAACEhIA0pAAAMAQsgCEEETwRAIAggDWpBBGs1AAAhISANNQAADAELQgAhIUIAIAhFDQAaIA0xAAAiICAIQQFGDQAaIA0xAAEgIEIIhoQiICAIQQJGDQAaIA0xAAIgIEIIhoQLISBBACEORAAAAAAAAAAAISMCQCAZRQ0AIBQgEyASIAggDEGBAmxqrSAhQh2JhSAghUKV+Kn6l7fem55/fkIoiKciBHFBAXRqLwEAIgVNDQAgBEEBaiEHIAhBEUkhFwNAIAchBAJAIBogBUEobGoiBSkDACAgUg0AIAUpAwggIVINACAFKAIQIAxHDQAgBSgCFCAIRw0AIBdFBEAgBSgCJCAIRw0BIAUoAiAgDSAIEIACDQELIAUoAhi4ISNBASEODAILIARBAWohByAUIBMgBCAScUEBdGovAQAiBUsNAAsLIBFBgICAgHhyQYCAgIB4RwRAIA0gERDyAQsgDkUNAEEGIQQMCQtBBEEFIAYgFUsiBRshBCAfuEQAAAAAAAAAACAFGyEjDAgLQQYhBSABIAYQogENCQsgBSAHaiAEaiEEQQEhEQwACwALIA4tAABBAUcEQCABIA8QPQ0HQQEhBEQAAAAAAAAAACEjDAULIAAgASAMIBYgDxA3RQ0FDAYLIA4tAAAEQCABIA8QPQ0GQQAhBEQAAAAAAAAAACEjDAQLIAAgASAMIBYgDxAyDQUMBAtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQVPBEAgBzUAACAHQQRqMQAAQiCGhELmwrGb1wxRDQIgBkEFRw0BCyABQRBBDCAHQdi2wAAgBhCAAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAULIAEgBEEFajYCEEECIQREAAAAAAAAAAAhIwwCC0EBIAEoAhAiBCABKAIIaiABKAIMIgUgBEkbIQcCQAJAIAUgBGsiBkEAIAUgBk8bIgZBBE8EQCAHKAAAQfTk1asGRg0CIAZBBEcNAQsgAUEQQQwgB0HUtsAAIAYQgAIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwECyABIARBBGo2AhBBAiEERAAAAAAAAPA/ISMMAQtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEHu6rHjBkYNAiAGQQRHDQELIAFBEEEMIAdB3bbAACAGEIACG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMAwsgASAEQQRqNgIQQQchBEQAAAAAAAAAACEjCyAEIAxBBHRB8Adxcq1CgICAgICAgJjDAIQhICALKAIQIgQgCygCCEYEQCAWEOEBCyALIARBAWo2AhAgCygCDCAEQQR0aiIEICM5AwggBCAgNwMACwJAIAEoAhAiBCABKAIMSQRAIAEoAgggBGotAAAiBUEgSw0BCyABEPoBIQUgASgCECEECyABIARBAWoiBzYCEAJAAn8CQAJAIAVB/wFxIgVBLEcEQCAFQf0ARw0BQQAMAwsgASgCDCAHSwRAIAEoAgggB2otAAAiBEEhTw0CCyABEPoBIQQMAQsgASAENgIEIAFBAzoAASABIAQgASgCDEk6AAAMAwsgBEH/AXFB/QBGDQFBAQshBCAQQYCAgIB4ckGAgICAeEcEQCAJIBAQ8gELIARFDQcMBAsgAUEEOgABIAEgASgCECIENgIEIAEgBCABKAIMSToAAAtBASEEIBBBgICAgHhyQYCAgIB4Rg0HIAkgEBDyAQwHCyABIAwQogENAyAHQQprIQQgASgCDCEFIAEoAgghCEEBIQsMAAsACwALIAFBAjoAAAtBASEEDAILIAEoAhAhBQsgAiAFNgJMIAIgGzYCSEEAIQQLIApBEGokACAEC9AlAgl/AX4jAEEQayIIJAACQAJAAkAgAEH1AU8EQCAAQcz/e0sEQEEAIQAMBAsgAEELaiIBQXhxIQRBzMDCACgCACIJRQ0CQR8hByAAQfX//wdPDQEgBEEmIAFBCHZnIgBrdkEBcSAAQQF0a0E+aiEHDAELAkACQAJAAkACQEHIwMIAKAIAIgNBECAAQQtqQfgDcSAAQQtJGyIEQQN2IgF2IgBBA3EEQCAAQX9zQQFxIAFqIgVBA3QiBEHAvsIAaiIAIARByL7CAGooAgAiASgCCCICRg0BIAIgADYCDCAAIAI2AggMAgsgBEHQwMIAKAIATQ0GIAANAkHMwMIAKAIAIgBFDQYgAGhBAnRBsL3CAGooAgAiAigCBEF4cSAEayEBIAIhAwNAAkAgAigCECIADQAgAigCFCIADQAgAygCGCEHAkACQCADIAMoAgwiAEYEQCADQRRBECADKAIUIgAbaigCACICDQFBACEADAILIAMoAggiAiAANgIMIAAgAjYCCAwBCyADQRRqIANBEGogABshBQNAIAUhBiACIgBBFGogAEEQaiAAKAIUIgIbIQUgAEEUQRAgAhtqKAIAIgINAAsgBkEANgIACyAHRQ0GAkAgAygCHEECdEGwvcIAaiICKAIAIANHBEAgAyAHKAIQRwRAIAcgADYCFCAADQIMCQsgByAANgIQIAANAQwICyACIAA2AgAgAEUNBgsgACAHNgIYIAMoAhAiAgRAIAAgAjYCECACIAA2AhgLIAMoAhQiAkUNBiAAIAI2AhQgAiAANgIYDAYLIAAoAgRBeHEgBGsiAiABIAEgAksiAhshASAAIAMgAhshAyAAIQIMAAsAC0HIwMIAIANBfiAFd3E2AgALIAFBCGohACABIARBA3I2AgQgASAEaiIEIAQoAgRBAXI2AgQMBQsCQCAAIAF0QQIgAXQiAEEAIABrcnFoIgZBA3QiAUHAvsIAaiICIAFByL7CAGooAgAiACgCCCIFRwRAIAUgAjYCDCACIAU2AggMAQtByMDCACADQX4gBndxNgIACyAAIARBA3I2AgQgACAEaiIDIAEgBGsiAkEBcjYCBCAAIAFqIAI2AgBB0MDCACgCACIBBEBB2MDCACgCACEEAkBByMDCACgCACIFQQEgAUEDdnQiBnFFBEBByMDCACAFIAZyNgIAIAFBeHFBwL7CAGoiASEFDAELIAFBeHEiAUHAvsIAaiEFIAFByL7CAGooAgAhAQsgBSAENgIIIAEgBDYCDCAEIAU2AgwgBCABNgIICyAAQQhqIQBB2MDCACADNgIAQdDAwgAgAjYCAAwEC0HMwMIAQczAwgAoAgBBfiADKAIcd3E2AgALAkACQCABQRBPBEAgAyAEQQNyNgIEIAMgBGoiAiABQQFyNgIEIAEgAmogATYCAEHQwMIAKAIAIgVFDQFB2MDCACgCACEAAkBByMDCACgCACIGQQEgBUEDdnQiB3FFBEBByMDCACAGIAdyNgIAIAVBeHFBwL7CAGoiBSEGDAELIAVBeHEiBUHAvsIAaiEGIAVByL7CAGooAgAhBQsgBiAANgIIIAUgADYCDCAAIAY2AgwgACAFNgIIDAELIAMgASAEaiIAQQNyNgIEIAAgA2oiACAAKAIEQQFyNgIEDAELQdjAwgAgAjYCAEHQwMIAIAE2AgALIANBCGoiAEUNAQwCC0EAIARrIQECQAJAAkAgB0ECdEGwvcIAaigCACIDRQRAQQAhAAwBCyAEQRkgB0EBdmtBACAHQR9HG3QhBUEAIQADQAJAIAMoAgRBeHEiBiAESQ0AIAYgBGsiBiABTw0AIAMhAiAGIgENAEEAIQEgAyEADAMLIAMoAhQiBiAAIAYgAyAFQR12QQRxaigCECIDRxsgACAGGyEAIAVBAXQhBSADDQALCyAAIAJyRQRAQQAhAkECIAd0IgBBACAAa3IgCXEiAEUNAyAAaEECdEGwvcIAaigCACEACyAARQ0BCwNAIAEgACgCBEF4cSIDIARrIgUgASABIAVLIgYbIAMgBEkiBRshASACIAAgAiAGGyAFGyECIAAoAhAiAwR/IAMFIAAoAhQLIgANAAsLIAJFDQAgBEHQwMIAKAIAIgBNIAEgACAEa09xDQAgAigCGCEHAkACQCACIAIoAgwiAEYEQCACQRRBECACKAIUIgAbaigCACIDDQFBACEADAILIAIoAggiAyAANgIMIAAgAzYCCAwBCyACQRRqIAJBEGogABshBQNAIAUhBiADIgBBFGogAEEQaiAAKAIUIgMbIQUgAEEUQRAgAxtqKAIAIgMNAAsgBkEANgIACwJAIAdFDQACQAJAIAIoAhxBAnRBsL3CAGoiAygCACACRwRAIAIgBygCEEcEQCAHIAA2AhQgAA0CDAQLIAcgADYCECAADQEMAwsgAyAANgIAIABFDQELIAAgBzYCGCACKAIQIgMEQCAAIAM2AhAgAyAANgIYCyACKAIUIgNFDQEgACADNgIUIAMgADYCGAwBC0HMwMIAQczAwgAoAgBBfiACKAIcd3E2AgALAkAgAUEQTwRAIAIgBEEDcjYCBCACIARqIgAgAUEBcjYCBCAAIAFqIAE2AgAgAUGAAk8EQCAAIAEQkQEMAgsCQEHIwMIAKAIAIgNBASABQQN2dCIFcUUEQEHIwMIAIAMgBXI2AgAgAUH4AXFBwL7CAGoiASEDDAELIAFB+AFxIgFBwL7CAGohAyABQci+wgBqKAIAIQELIAMgADYCCCABIAA2AgwgACADNgIMIAAgATYCCAwBCyACIAEgBGoiAEEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAsgAkEIaiIADQELAkACQAJAAkACQCAEQdDAwgAoAgAiAEsEQCAEQdTAwgAoAgAiAE8EQCAIQQRqIQICfyAEQa+ABGpBgIB8cSIAQRB2IABB//8DcUEAR2oiAEAAIgZBf0YEQEEAIQBBAAwBCyAAQRB0IgNBEGsgAyAGQRB0IgBBACADa0YbCyEDIAJBADYCCCACIAM2AgQgAiAANgIAIAgoAgQiA0UEQEEAIQAMCAsgCCgCDCEHQeDAwgAgCCgCCCIGQeDAwgAoAgBqIgA2AgBB5MDCACAAQeTAwgAoAgAiASAAIAFLGzYCAAJAAkBB3MDCACgCACIBBEBBsL7CACEAA0AgAyAAKAIAIgIgACgCBCIFakYNAiAAKAIIIgANAAsMAgtB7MDCACgCACIAQQAgACADTRtFBEBB7MDCACADNgIAC0HwwMIAQf8fNgIAQby+wgAgBzYCAEG0vsIAIAY2AgBBsL7CACADNgIAQcy+wgBBwL7CADYCAEHUvsIAQci+wgA2AgBByL7CAEHAvsIANgIAQdy+wgBB0L7CADYCAEHQvsIAQci+wgA2AgBB5L7CAEHYvsIANgIAQdi+wgBB0L7CADYCAEHsvsIAQeC+wgA2AgBB4L7CAEHYvsIANgIAQfS+wgBB6L7CADYCAEHovsIAQeC+wgA2AgBB/L7CAEHwvsIANgIAQfC+wgBB6L7CADYCAEGEv8IAQfi+wgA2AgBB+L7CAEHwvsIANgIAQYy/wgBBgL/CADYCAEGAv8IAQfi+wgA2AgBBiL/CAEGAv8IANgIAQZS/wgBBiL/CADYCAEGQv8IAQYi/wgA2AgBBnL/CAEGQv8IANgIAQZi/wgBBkL/CADYCAEGkv8IAQZi/wgA2AgBBoL/CAEGYv8IANgIAQay/wgBBoL/CADYCAEGov8IAQaC/wgA2AgBBtL/CAEGov8IANgIAQbC/wgBBqL/CADYCAEG8v8IAQbC/wgA2AgBBuL/CAEGwv8IANgIAQcS/wgBBuL/CADYCAEHAv8IAQbi/wgA2AgBBzL/CAEHAv8IANgIAQdS/wgBByL/CADYCAEHIv8IAQcC/wgA2AgBB3L/CAEHQv8IANgIAQdC/wgBByL/CADYCAEHkv8IAQdi/wgA2AgBB2L/CAEHQv8IANgIAQey/wgBB4L/CADYCAEHgv8IAQdi/wgA2AgBB9L/CAEHov8IANgIAQei/wgBB4L/CADYCAEH8v8IAQfC/wgA2AgBB8L/CAEHov8IANgIAQYTAwgBB+L/CADYCAEH4v8IAQfC/wgA2AgBBjMDCAEGAwMIANgIAQYDAwgBB+L/CADYCAEGUwMIAQYjAwgA2AgBBiMDCAEGAwMIANgIAQZzAwgBBkMDCADYCAEGQwMIAQYjAwgA2AgBBpMDCAEGYwMIANgIAQZjAwgBBkMDCADYCAEGswMIAQaDAwgA2AgBBoMDCAEGYwMIANgIAQbTAwgBBqMDCADYCAEGowMIAQaDAwgA2AgBBvMDCAEGwwMIANgIAQbDAwgBBqMDCADYCAEHEwMIAQbjAwgA2AgBBuMDCAEGwwMIANgIAQdzAwgAgA0EPakF4cSIAQQhrIgE2AgBBwMDCAEG4wMIANgIAQdTAwgAgAyAAayAGQShrIgBqQQhqIgI2AgAgASACQQFyNgIEIAAgA2pBKDYCBEHowMIAQYCAgAE2AgAMCAsgASADTw0AIAEgAkkNACAAKAIMIgJBAXENACACQQF2IAdGDQMLQezAwgBB7MDCACgCACIAIAMgACADSRs2AgAgAyAGaiECQbC+wgAhAAJAAkADQCACIAAoAgAiBUcEQCAAKAIIIgANAQwCCwsgACgCDCICQQFxDQAgAkEBdiAHRg0BC0GwvsIAIQADQAJAIAEgACgCACICTwRAIAEgAiAAKAIEaiICSQ0BCyAAKAIIIQAMAQsLQdzAwgAgA0EPakF4cSIAQQhrIgU2AgBB1MDCACADIABrIAZBKGsiAGpBCGoiCTYCACAFIAlBAXI2AgQgACADakEoNgIEQejAwgBBgICAATYCACABIAJBIGtBeHFBCGsiACAAIAFBEGpJGyIFQRs2AgRBsL7CACkCACEKIAVBEGpBuL7CACkCADcCACAFQQhqIgAgCjcCAEG8vsIAIAc2AgBBtL7CACAGNgIAQbC+wgAgAzYCAEG4vsIAIAA2AgAgBUEcaiEAA0AgAEEHNgIAIABBBGoiACACSQ0ACyABIAVGDQcgBSAFKAIEQX5xNgIEIAEgBSABayIAQQFyNgIEIAUgADYCACAAQYACTwRAIAEgABCRAQwICwJAQcjAwgAoAgAiAkEBIABBA3Z0IgNxRQRAQcjAwgAgAiADcjYCACAAQfgBcUHAvsIAaiIAIQIMAQsgAEH4AXEiAEHAvsIAaiECIABByL7CAGooAgAhAAsgAiABNgIIIAAgATYCDCABIAI2AgwgASAANgIIDAcLIAAgAzYCACAAIAAoAgQgBmo2AgQgA0EPakF4cUEIayICIARBA3I2AgQgBUEPakF4cUEIayIBIAIgBGoiAGshBCABQdzAwgAoAgBGDQMgAUHYwMIAKAIARg0EIAEoAgQiA0EDcUEBRgRAIAEgA0F4cSIDEIYBIAMgBGohBCABIANqIgEoAgQhAwsgASADQX5xNgIEIAAgBEEBcjYCBCAAIARqIAQ2AgAgBEGAAk8EQCAAIAQQkQEMBgsCQEHIwMIAKAIAIgFBASAEQQN2dCIDcUUEQEHIwMIAIAEgA3I2AgAgBEH4AXFBwL7CAGoiBCEBDAELIARB+AFxIgRBwL7CAGohASAEQci+wgBqKAIAIQQLIAEgADYCCCAEIAA2AgwgACABNgIMIAAgBDYCCAwFC0HUwMIAIAAgBGsiATYCAEHcwMIAQdzAwgAoAgAiACAEaiICNgIAIAIgAUEBcjYCBCAAIARBA3I2AgQgAEEIaiEADAYLQdjAwgAoAgAhAQJAIAAgBGsiAkEPTQRAQdjAwgBBADYCAEHQwMIAQQA2AgAgASAAQQNyNgIEIAAgAWoiACAAKAIEQQFyNgIEDAELQdDAwgAgAjYCAEHYwMIAIAEgBGoiAzYCACADIAJBAXI2AgQgACABaiACNgIAIAEgBEEDcjYCBAsgAUEIaiEADAULIAAgBSAGajYCBEHcwMIAQdzAwgAoAgAiAEEPakF4cSIBQQhrIgI2AgBB1MDCACAAIAFrQdTAwgAoAgAgBmoiAWpBCGoiAzYCACACIANBAXI2AgQgACABakEoNgIEQejAwgBBgICAATYCAAwDC0HcwMIAIAA2AgBB1MDCAEHUwMIAKAIAIARqIgQ2AgAgACAEQQFyNgIEDAELQdjAwgAgADYCAEHQwMIAQdDAwgAoAgAgBGoiBDYCACAAIARBAXI2AgQgACAEaiAENgIACyACQQhqIQAMAQtBACEAQdTAwgAoAgAiASAETQ0AQdTAwgAgASAEayIBNgIAQdzAwgBB3MDCACgCACIAIARqIgI2AgAgAiABQQFyNgIEIAAgBEEDcjYCBCAAQQhqIQALIAhBEGokACAAC+UnAxR/An4CeyMAQdADayICJAAgAUE8aiEFIAEtAFQhCQJAAkACQCABKAJEIgYgASgCOE8EQCABQQA2AkQgASgCQCEKIAEoAjwhDiABQoCAgICAATcCPAJAIAZFDQAgBkHIAGwhAyAKIQQDQCADRSEIIANFDQEgA0HIAGshAyAEQcUAaiELIARByABqIQQgCy0AAA0ACwsgAiAIOgAMIAIgBjYCCCACIAo2AgQgAiAONgIAIAIgCToADSABLQAgDQEMAgsgASkDKCEWIAJB8AFqIAEoAjQgBkEcbGoiAxD5ASACQfwBaiADQQxqEPkBIAMvARghAyAAIAEpAzA3A3ggACABKAI4NgKAASAAIAUpAgA3AoQBIAAgBSgCCDYCjAEgACABKQNINwOQASAAIAEoAlA2ApgBIAIgASkDICIXNwMwIAIgAf0AAxAiGP0LAyAgAiAB/QADACIZ/QsDECAAIBc3A2ggACAY/QsDWCAAIBn9CwNIIAAgFjcDsAEgAEEAOgCdASAAIAk6AJwBIAAgFjcDcCAAIAk6ANgBIAAgBjYC1AEgACADOwHQASAAQgI3AwAgAEGAgICAeDYCoAEgACACKQOAAjcDyAEgACAC/QAD8AH9CwO4AQwCCyMAQTBrIgwkACACKAIIIg0EQCACKAIEIgcgDUHIAGxqIQQgDEEUaiEQIAItAA0hEwNAAkACQAJAAkAgEwRAIAEoAggiAwRAIANBHGwhDSABKAIEQRlqIQMgBygCICEOIAcoAiQhDyAHLQApQQAgBy0AKBtB/wFxIREDQAJAIA8gA0EFaygCAEcNACAOIANBCWsoAgAgDxCAAg0AIBEgAy0AAEEAIANBAWstAAAbQf8BcUYNBQsgA0EcaiEDIA1BHGsiDQ0ACwsgBy0ARUEBRg0CIAcpAwBCAVINAiAHKQMIQv8AUQ0CDAELIActAEUNAgsgBykDAFANACABKAIQIQsgASgCFCIRBEAgEUEcbCENIAtBGWohAyAHKAIgIQ4gBygCJCEPIActAClBACAHLQAoG0H/AXEhEgNAAkAgDyADQQVrKAIARw0AIA4gA0EJaygCACAPEIACDQAgEiADLQAAQQAgA0EBay0AABtB/wFxRg0DCyADQRxqIQMgDUEcayINDQALCyAMQSRqIAdBEGoQ+QEgECAHQRxqEPkBIAwgDCkCJDcDCCAMIAwoAiw2AhAgBy0AKSENIActACghDyABKAIMIBFGBEAgAUEMahDeASABKAIQIQsLIAEgEUEBajYCFCALIBFBHGxqIgMgDCkDGDcCECADIAz9AAMI/QsCACADIA06ABkgAyAPOgAYCyATDQELIAxBJGogB0EQahD5ASAQIAdBHGoQ+QEgDCAMKQIkNwMIIAwgDCgCLDYCECAHLQApIQ0gBy0AKCEPIAEoAggiAyABKAIARgRAIAEQ3gELIAEgA0EBajYCCCABKAIEIANBHGxqIgMgDCkDCDcCACADIAz9AAMQ/QsCCCADIA06ABkgAyAPOgAYCyAHQcgAaiIHIARHDQALCyAMQTBqJAALIAFBGGohAwJAAkACQAJAAkACQAJAAkAgCUH/AXFFBEAgCEUEQCABQcgAaiEDIAFBMGohBCABQSFqIQsgASkDKEIBfCEWIAEpAxghFyABLQAgQQFxDQIgAS0AVSEIIAJBADoAmAMgAiAXNwOQAyACIAg6AM0DIAJBAToAzAMgAiAWNwOgAyACIAsoAAA2AJkDIAIgCygAAzYAnAMgAiAEKQMANwOoAyACIAQoAgg2ArADIAIgBSkCADcCtAMgAiAFKAIINgK8AyACIAMpAwA3A8ADIAIgAygCCDYCyAMgAiABKQMQNwOIAyACIAH9AAMA/QsD+AIgAkEQaiACQfgCahAuIAAgAv0AAgD9CwKgASACKAKwASEDIABByABqIAJB2ABqQdgA/AoAACAAIAL9AAPgAf0LA9ABIAAgAv0AA9AB/QsDwAEgACAC/QADwAH9CwOwASAAIAJBEGpByAD8CgAAIANBgICAgHhGDQogAkGwAWoQuQEMCgsgAiAD/QADAP0LA5ADIAIgASkDMDcDiAEgAiABKAI4NgKQASACIAUpAgA3ApQBIAIgBSgCCDYCnAEgAiABKAJQNgKoASACIAEpA0g3A6ABIAIgASkDEDcDiAMgAiAB/QADAP0LA/gCIAEtAFQhAyACIAEpAyg3A4ABIAJBhYCAgHg2AsgBIAJBBToArQEgAiADOgCsASACQgI3AxAgAkGAgICAeDYCsAEgAiACKQOYAzcDeCACIAL9AAOIA/0LA2ggAiAC/QAD+AL9CwNYDAgLAkACQCAIRQRAIAJB+AJqIAFB2AD8CgAAIAItAJgDRQRAIAItAMwDIQQgAikDoAMhFkHCAEEBEMICIgNFDQMgA0HitcAAQcIA/AoAACACIAEpAyAiFzcDyAIgAiAB/QADECIY/QsDuAIgAiABKQMwNwOIASACIAEoAjg2ApABIAIgASkCPDcClAEgAiABKAJENgKcASACIAEpA0g3A6ABIAIgASgCUDYCqAEgAiAB/QADACIZ/QsDqAIgAiAXNwN4IAIgGP0LA2ggAiAZ/QsDWCACIBY3A4ABIAIgAzYC0AEgAkHCADYC1AEgAkKGgICAqAg3A8gBIAJBAToA2AEgAkEFOgCtASACIAQ6AKwBIAJCAjcDECACQYCAgIB4NgKwAQwLCyACQZADaiELIAItAJkDRQ0JIAZFDQkgCiAGQcgAbCIIaiEJIAghBCAKIQMDQAJAAkAgA0HFAGotAAANACADKAIARQ0AIANBCGopAwBC/wBRDQELIANByABqIQMgBEHIAGsiBA0BDAsLC0EAIQUgAkEAOgCZA0EAIQEgCiEDAn8DQEEEIQZBACABIgQgCEYNARoCQCADLQBFDQAgAykDAEIBUg0AIAFByABqIQEgAykDCCEWIANByABqIQMgFkL/AFENAQsLIAJBEGogBCAKaiIDQRBqEPkBIAJBHGogA0EcahD5ASACIANBKGovAQA7ASggAiAC/QACFP0LA+ACIAIgAikCJDcD8AJBACACKAIQIgpBgICAgHhGDQAaQfAAQQQQwgIiBEUNAiADQcgAaiEBIAQgCjYCACAEIAIpA+ACNwIEIAQgAv0AA+gC/QsCDCACQQE2AtwCIAIgBDYC2AIgAkEENgLUAiACQRxqIQogAkEUaiEIQQEhBQNAAkAgASIDIAlGDQACQCABQcUAai0AAA0AIAEpAwBCAVINACABQcgAaiEBIANBCGopAwBC/wBRDQILIAJBEGogA0EQahD5ASAKIANBHGoQ+QEgAiADQShqLwEAOwEoIAIgCP0AAgD9CwOoAiACIAgpAhA3A7gCIAIoAhAiBkGAgICAeEYNACADQcgAaiEBIAIoAtQCIAVGBEAgAkHUAmogBUEBQQRBHBDGASACKALYAiEECyAEIAVBHGxqIgMgBjYCACADIAIpA6gCNwIEIAMgAv0AA7AC/QsCDCACIAVBAWoiBTYC3AIMAQsLIAIoAtgCIQYgAigC1AILIQggAigCxAMhCSACKALIAyIBBEAgCSEDA0AgAygCACIEBEAgA0EEaigCACAEEPIBCyADQQxqKAIAIgQEQCADQRBqKAIAIAQQ8gELIANBHGohAyABQQFrIgENAAsLIAJBwANqIQMgAigCwAMiAQRAIAkgAUEcbBDyAQsgAiAFNgLIAyACIAY2AsQDIAIgCDYCwAMgAiACKQOoAzcDiAEgAiACKAKwAzYCkAEgAiACKQK0AzcClAEgAiACKAK8AzYCnAEgAiAL/QADAP0LA8ACIAIgAykDADcDoAEgAiADKAIINgKoASACKQOgAyEWIAItAMwDIQMgAiACKQOIAzcDuAIgAiAC/QAD+AL9CwOoAiACIAIpA8gCNwN4IAIgAv0AA7gC/QsDaCACIAL9AAOoAv0LA1ggAkGCgICAeDYCyAEgAkEDOgCtASACIAM6AKwBIAIgFjcDgAEgAkGAgICAeDYCsAEgAkICNwMQDAoLIAIgAf0AAwD9CwOoAiACIAP9AAMA/QsD4AIgAiAFKQIANwOYAiACIAUoAgg2AqACIAIgASkDSDcDiAIgAiABKAJQNgKQAiABKAI0IRIgASgCECEMIAEoAhQhByABKQMoIRYgASgCMCEPIAEtAFQhESABKAI4Ig5FBEBBBCEQQQAhBkEEIQkMBgsgEiAOQRxsIg1qIRQgB0EcbCETAkAgBwRAIAxBGWohCSASIQUMAQsgEkEcaiEFIBIhCAwECwNAIAUiCEEcaiEFIAgoAhAhCyAIKAIUIQQgCC0AGUEAIAgtABgbQf8BcSEGIBMhASAJIQMDQAJAAkAgBCADQQVrKAIARw0AIAsgA0EJaygCACAEEIACDQAgBiADLQAAQQAgA0EBay0AABtB/wFxRg0BCyADQRxqIQMgAUEcayIBDQEMBgsLQQQhEEEAIQYgBSAURw0ACwwEC0EEQfAAEMMCAAtBAUHCABDDAgALIAEtAFQhCCACIAsoAAM2AHwgAiALKAAANgB5IAIgBCkDADcDiAEgAiAEKAIINgKQASACIAUpAgA3ApQBIAIgBSgCCDYCnAEgAiADKQMANwOgASACIAMoAgg2AqgBIAIgAf0AAwD9CwNYIAIgASkDEDcDaCACQYCAgIB4NgLIASACQQE6AK0BIAIgCDoArAEgAiAWNwOAASACQQE6AHggAiAXNwNwIAJCAjcDECACQYCAgIB4NgKwAQwGCyACQfgCaiAIEPkBIAIoAvgCQYCAgIB4RgRAQQQhEEEAIQYMAQtBMEEEEMICIgpFDQMgCiACKAKAAzYCCCAKIAIpAvgCNwIAQQEhBiACQQE2AtwCIAIgCjYC2AIgAkEENgLUAgJAIAUgFEYNAAJAIAcEQCAMQRlqIRAMAQtBDCEDA0AgAkEQaiAFEPkBIAIoAhBBgICAgHhGDQIgAigC1AIgBkYEQCACQdQCaiAGQQFBBEEMEMYBIAIoAtgCIQoLIAMgCmoiASACKAIYNgIIIAEgAikCEDcCACACIAZBAWoiBjYC3AIgA0EMaiEDIAVBHGoiBSAURw0ACwwBCwNAIAUiCUEcaiEFIAkoAhAhCyAJKAIUIQQgCS0AGUEAIAktABgbQf8BcSEIIBMhASAQIQMCQANAAkAgBCADQQVrKAIARw0AIAsgA0EJaygCACAEEIACDQAgCCADLQAAQQAgA0EBay0AABtB/wFxRg0CCyADQRxqIQMgAUEcayIBDQALIAJBEGogCRD5ASACKAIQQYCAgIB4Rg0CIAIoAtQCIAZGBEAgAkHUAmogBkEBQQRBDBDGASACKALYAiEKCyAKIAZBDGxqIgMgAigCGDYCCCADIAIpAhA3AgAgAiAGQQFqIgY2AtwCIAUgFEcNAQwCCyAFIBRHDQALCyACKALYAiEQIAIoAtQCIRULIA1BBBDCAiIJRQ0BIA5BHGwhBSACQYQDaiEKQQAhASASIQMgDiELA0AgASAFRg0BIAJB+AJqIAMQ+QEgCiADQQxqEPkBIAMvARghCCABIAlqIgQgAikC+AI3AgAgBCAC/QACgAP9CwIIIAIgCDsBkAMgBCACKAKQAzYCGCABQRxqIQEgA0EcaiEDIAtBAWsiCw0ACwsgAiAC/QAD4AL9CwNwIAIgDjYCkAEgAiASNgKMASACIA82AogBIAIgAikDmAI3ApQBIAIgAigCoAI2ApwBIAIgAikDiAI3A6ABIAIgAigCkAI2AqgBIAIgAv0AA6gC/QsDWCACIBE6AKwBIAIgBjYC4AEgAiAQNgLcASACIBU2AtgBIAIgDjYC1AEgAiAJNgLQASACIA42AswBIAJBhICAgHg2AsgBIAJBBToArQEgAiAWNwOAASACIAc2AmwgAiAMNgJoIAJBgICAgHg2ArABIAJCAjcDEAwDC0EEIA0QwwIAC0EEQTAQwwIACyACKQOgAyIWIAIpA5ADVARAIAIgAf0AAxj9CwPAAiACIAEpAzA3A4gBIAIgASgCODYCkAEgAiABKQI8NwKUASACIAEoAkQ2ApwBIAIgASkDSDcDoAEgAiABKAJQNgKoASACIAH9AAMA/QsDqAIgAiABKQMQNwO4AiACLQDMAyEDIAJBzAFqIAogBhBSIAJBgYCAgHg2AsgBIAJBAjoArQEgAiADOgCsASACIBY3A4ABIAJBgICAgHg2ArABIAJCAjcDECACIAIpA8gCNwN4IAIgAv0AA7gC/QsDaCACIAL9AAOoAv0LA1gMAQsgAiACQaADaq1CgICAgJABhDcDqAIgAkHMAWpBpLbAACACQagCahCDASACIAIpA6gDNwOIASACIAIoArADNgKQASACIAIpArQDNwKUASACIAIoArwDNgKcASACIAIoAsgDNgKoASACIAIpA8ADNwOgASACIAIpA4gDNwO4AiACIAL9AAP4Av0LA6gCIAIgC/0AAwD9CwPAAiACLQDMAyEDIAIgAikDoAM3A4ABIAJBhoCAgHg2AsgBIAJBADoA2AEgAkEFOgCtASACIAM6AKwBIAJCAjcDECACQYCAgIB4NgKwASACIAIpA8gCNwN4IAIgAv0AA7gC/QsDaCACIAL9AAOoAv0LA1gLIAAgAv0AAgD9CwKgASAAQcgAaiACQdgAakHYAPwKAAAgACAC/QAD4AH9CwPQASAAIAL9AAPQAf0LA8ABIAAgAv0AA8AB/QsDsAEgACACQRBqQcgA/AoAAAsgAkHQA2okAAvsHgENfyMAQaADayICJAACfwJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEBaw4NAQIDBAUGBwgJCgsMDQALQQNBBCABKAIQIgVBgICAgHhGGyEKIAJBmANqQeG2wAAQ4QIgAigCnAMhBCACKAKYAyIDRQ0NIAIgBDYClAMgAiADNgKQAyACQSBqQfK6wABBDRDPAgJ/IAIoAiQiBCACKAIgQQFGDQAaIAJBlANqQaa3wABBBBBlIAQQ6gIgAkEYaiACQZADaiABQQRqEKgBIAIoAhhBAXEEQCACKAIcDAELIAJBEGogAkGQA2ogASsDIBD1ASACKAIQQQFxBEAgAigCFAwBCyAFQYCAgIB4Rg0PIAJBCGogAkGQA2ogAUEQahDRASACKAIIQQFxRQ0PIAIoAgwLIQQgAigClAMiAUGECEkNDSABEOcBDA0LQQNBBCABKAIQIgVBgICAgHhGGyELIAJBmANqQeG2wAAQ4QIgAigCnAMhBCACKAKYAyIDRQ0MIAIgBDYClAMgAiADNgKQAyACQUBrQf+6wABBDRDPAgJ/IAIoAkQiBCACKAJAQQFGDQAaIAJBlANqQaa3wABBBBBlIAQQ6gIgAkE4aiACQZADaiABQQRqEKgBIAIoAjhBAXEEQCACKAI8DAELIAJBMGogAkGQA2ogASsDIBD1ASACKAIwQQFxBEAgAigCNAwBCyAFQYCAgIB4Rg0OIAJBKGogAkGQA2ogAUEQahDRASACKAIoQQFxRQ0OIAIoAiwLIQQgAigClAMiAUGECEkNDCABEOcBDAwLIAJBmANqQeG2wAAQ4QIgAigCnAMhBCACKAKYAyIDRQ0LIAIgBDYClAMgAiADNgKQAyACQdgAakG0vMAAQQ4QzwICfyACKAJcIgMgAigCWEEBRg0AGiACQZQDakGmt8AAQQQQZSADEOoCIAJB0ABqIAJBkANqIAFBBGoQqQEgAigCUEEBRgRAIAIoApQDIQQgAigCVAwBCyACQcgAaiACQZADaiABKwMQEPUBIAIoApQDIgQgAigCSEEBcUUNDhogAigCTAshAyAEQYQITwRAIAQQ5wELIAMhBAwLCyACQZgDakHhtsAAEOECIAIoApwDIQQgAigCmAMiA0UNCiACIAQ2ApQDIAIgAzYCkAMgAkHwAGpBwrzAAEEOEM8CAn8gAigCdCIDIAIoAnBBAUYNABogAkGUA2pBprfAAEEEEGUgAxDqAiACQegAaiACQZADaiABQQRqEKkBIAIoAmhBAUYEQCACKAKUAyEEIAIoAmwMAQsgAkHgAGogAkGQA2ogASsDEBD1ASACKAKUAyIEIAIoAmBBAXFFDQ0aIAIoAmQLIQMgBEGECE8EQCAEEOcBCyADIQQMCgsgAkGYA2pB4bbAABDhAiACKAKcAyEEIAIoApgDIgNFDQkgAiAENgKMAyACIAM2AogDIAJBmAFqQYy7wABBFxDPAiACKAKcASEFAkAgAigCmAFBAUYNACACQYwDaiIHQaa3wABBBBBlIAUQ6gICQAJAIAEtAAFBAUYEQCACQZgDaiADEOECIAIoApwDIQMgAigCmAMiBQ0BIAMhBQwDCyACQZgDaiADEOECIAIoApwDIQMgAigCmAMiBkUEQCADIQUMAwsgAiADNgKUAyACIAY2ApADIAJBkAFqQdq9wABBBhDPAiACKAKUASEFAkAgAigCkAFBAXENACACQZQDaiIIQc+9wABBBRBlIAUQ6gIgAkGIAWpBmr7AAEEQENACIAIoAowBIQUgAigCiAFBAXENACAIQZS+wABBBhBlIAUQ6gIMAgsgA0GECEkNAiADEOcBDAILIAIgAzYClAMgAiAFNgKQAyACQYABakHgvcAAQQQQzwIgAigChAEhBSACKAKAAUEBRgRAIANBhAhJDQIgAxDnAQwCCyACQZQDakHPvcAAQQUQZSAFEOoCCyAHQcy9wABBAxBlIAMQ6gIgAkH4AGogAkGIA2ogASsDCBD1ASACKAKMAyIEIAIoAnhBAXFFDQwaIAIoAnwhBQsgBEGECE8EQCAEEOcBCyAFIQQMCQsgAkGYA2pB4bbAABDhAiACKAKcAyEEIAIoApgDIgNFDQggAiAENgKMAyACIAM2AogDIAJBuAFqQaO7wABBGxDPAiACKAK8ASEFAkAgAigCuAFBAUYNACACQYwDaiIHQaa3wABBBBBlIAUQ6gIgAkGYA2ogAxDhAiACKAKcAyEDIAIoApgDIgZFBEAgAyEFDAELIAIgAzYClAMgAiAGNgKQAyACQbABakHavcAAQQYQzwIgAigCtAEhBQJAIAIoArABQQFxRQRAIAJBlANqIghBz73AAEEFEGUgBRDqAiACQagBakGqvsAAQQwQ0AIgAigCrAEhBSACKAKoAUEBRw0BCyADQYQISQ0BIAMQ5wEMAQsgCEGUvsAAQQYQZSAFEOoCIAdBzL3AAEEDEGUgAxDqAiACQaABaiACQYgDaiABKwMIEPUBIAIoAowDIgQgAigCoAFBAXFFDQsaIAIoAqQBIQULIARBhAhPBEAgBBDnAQsgBSEEDAgLIAJBmANqQeG2wAAQ4QIgAigCnAMhBCACKAKYAyIDRQ0HIAIgBDYCjAMgAiADNgKIAyACQdgBakG+u8AAQRAQzwIgAigC3AEhBQJAIAIoAtgBQQFGDQAgAkGMA2oiCEGmt8AAQQQQZSAFEOoCQQFBAiABKAIEIgdBgICAgHhGGyEMIAJBmANqIAMQ4QIgAigCnAMhAyACKAKYAyIGRQRAIAMhBQwBCyACIAM2ApQDIAIgBjYCkAMgAkHQAWpB4L3AAEEEEM8CIAIoAtQBIQUCQCACKALQAUEBcQ0AIAJBlANqIglBz73AAEEFEGUgBRDqAiAHQYCAgIB4RwRAIAEoAgghDSABKAIMIQ4gAkHIAWogDSAOEM8CIAIoAswBIQUgAigCyAFBAXENASAJQYy+wABBCBBlIAUQ6gILIAhBzL3AAEEDEGUgAxDqAiACQcABaiACQYgDaiABKwMQEPUBIAIoAowDIgQgAigCwAFBAXFFDQsaIAIoAsQBIQUMAQsgA0GECEkNACADEOcBCyAEQYQITwRAIAQQ5wELIAUhBAwHCyACQZgDakHhtsAAEOECIAIoApwDIQQgAigCmAMiA0UNBiACIAQ2ApQDIAIgAzYCkAMgAkHwAWpBzrvAAEELEM8CAn8gAigC9AEiAyACKALwAUEBRg0AGiACQZQDakGmt8AAQQQQZSADEOoCIAJB6AFqIAJBkANqEL0BIAIoAugBQQFGBEAgAigClAMhBCACKALsAQwBCyACQeABaiACQZADaiABKwMIEPUBIAIoApQDIgQgAigC4AFBAXFFDQkaIAIoAuQBCyEDIARBhAhPBEAgBBDnAQsgAyEEDAYLIAJBmANqQeG2wAAQ4QIgAigCnAMhBCACKAKYAyIDRQ0FIAIgBDYClAMgAiADNgKQAyACQYgCakHZu8AAQRQQzwICfyACKAKMAiIDIAIoAogCQQFGDQAaIAJBlANqQaa3wABBBBBlIAMQ6gIgAkGAAmogAkGQA2oQvQEgAigCgAJBAUYEQCACKAKUAyEEIAIoAoQCDAELIAJB+AFqIAJBkANqIAErAwgQ9QEgAigClAMiBCACKAL4AUEBcUUNCBogAigC/AELIQMgBEGECE8EQCAEEOcBCyADIQQMBQsgAkGYA2pB4bbAABDhAiACKAKcAyEEIAIoApgDIgNFDQQgAiAENgKUAyACIAM2ApADIAJBoAJqQe27wABBDhDPAgJ/IAIoAqQCIgMgAigCoAJBAUYNABogAkGUA2pBprfAAEEEEGUgAxDqAiACQZgCaiACQZADahC9ASACKAKYAkEBRgRAIAIoApQDIQQgAigCnAIMAQsgAkGQAmogAkGQA2ogASsDCBD1ASACKAKUAyIEIAIoApACQQFxRQ0HGiACKAKUAgshAyAEQYQITwRAIAQQ5wELIAMhBAwECyACQZgDakHhtsAAEOECIAIoApwDIQQgAigCmAMiA0UNAyACIAQ2ApQDIAIgAzYCkAMgAkG4AmpB+7vAAEEREM8CAn8gAigCvAIiAyACKAK4AkEBRg0AGiACQZQDakGmt8AAQQQQZSADEOoCIAJBsAJqIAJBkANqEL0BIAIoArACQQFGBEAgAigClAMhBCACKAK0AgwBCyACQagCaiACQZADaiABKwMIEPUBIAIoApQDIgQgAigCqAJBAXFFDQYaIAIoAqwCCyEDIARBhAhPBEAgBBDnAQsgAyEEDAMLIAJBmANqQeG2wAAQ4QIgAigCnAMhBCACKAKYAyIDRQ0CIAIgBDYClAMgAiADNgKQAyACQdACakGMvMAAQRMQzwICfyACKALUAiIDIAIoAtACQQFGDQAaIAJBlANqQaa3wABBBBBlIAMQ6gIgAkHIAmogAkGQA2oQvQEgAigCyAJBAUYEQCACKAKUAyEEIAIoAswCDAELIAJBwAJqIAJBkANqIAErAwgQ9QEgAigClAMiBCACKALAAkEBcUUNBRogAigCxAILIQMgBEGECE8EQCAEEOcBCyADIQQMAgsgAkGYA2pB4bbAABDhAiACKAKcAyEEIAIoApgDIgNFDQEgAiAENgKUAyACIAM2ApADIAJB6AJqQZ+8wABBFRDPAgJ/IAIoAuwCIgMgAigC6AJBAUYNABogAkGUA2pBprfAAEEEEGUgAxDqAiACQeACaiACQZADahC9ASACKALgAkEBRgRAIAIoApQDIQQgAigC5AIMAQsgAkHYAmogAkGQA2ogASsDCBD1ASACKAKUAyIEIAIoAtgCQQFxRQ0EGiACKALcAgshAyAEQYQITwRAIAQQ5wELIAMhBAwBCyACQZgDakHhtsAAEOECIAIoApwDIQQgAigCmAMiA0UNACACIAQ2ApQDIAIgAzYCkAMgAkGAA2pB0LzAAEEMEM8CAn8gAigChAMiAyACKAKAA0EBRg0AGiACQZQDakGmt8AAQQQQZSADEOoCIAJB+AJqIAJBkANqEL0BIAIoAvgCQQFGBEAgAigClAMhBCACKAL8AgwBCyACQfACaiACQZADaiABKwMIEPUBIAIoApQDIgQgAigC8AJBAXFFDQMaIAIoAvQCCyEDIARBhAhPBEAgBBDnAQsgAyEEC0EBDAILIAIoApQDCyEEQQALIQEgACAENgIEIAAgATYCACACQaADaiQAC4ofAwl/BH4BfCMAQTBrIgYkACAAKAIIBEAgAEEANgIIIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMQIABCADcBHgsgAEEoaiEIAkACQAJAAkACQAJAAkACQCABQf8BcUEBaw4CAgABCyAIQfjiwABBDiACIAMgABBXIAAtADhBAXENAgwGCyAIQdC+wABBISACIAMgABBXIAApAzgiD0IBg1ANBUECIQoCQCAPQgSDUA0AIAArA2j8AyIBQQFLDQAgAS0A7vxAIQoLQQohCwJAIA9CCINQDQAgACsDePwDIgFBCUsNACABLQD9gkEhCwtBDiEJAkAgD0KAgIAQg1ANACAAKwPYA/wDIgFBDUsNACABLQCIt0AhCQsgBSgCDCEOAkACQCAKDgMAAQYBCyAALQAwQQhxRQ0FIAZBJzYCICAGQYeDwQA2AhwgBkICNwMQIABBAEEDIAZBEGoQ1QEMBQsgAC0AMEEIcQ0EIAZBCjYCICAGQb/uwAA2AhwgBkICNwMQIABBAEEDIAZBEGoQ1QEMBAsgCEGo0cAAQS8gAiADIAAQVyAAKQM4Ig9CAYNQDQQgD0IQg1ANAiAAKwOIAfwDIgNBDUsNAiADLQCIt0AhAgJAIA9CwACDUA0AIANBCEYgACsDqAH8A0EAR0YNACAGQSw2AiAgBkGA8sAANgIcIAZCAjcDECAAQQtBBiAGQRBqENUBCyADQQdNBEAgBkElNgIgIAZBrPLAADYCHCAGQQI2AhAgBiACQQJ0IgIoAriWQTYCGCAGIAIoAtiWQTYCFCAAQQxBBCAGQRBqENUBQQMhAiAPQoAQg1ANAiAAKwP4AfwDIghBAksNAiAILQDxtkAhAgwCC0EDIQICQCAPQoAQg1ANACAAKwP4AfwDIghBAksNACAILQDxtkAhAgsgA0EIRw0BQfHNwAAhCEEKIQECQAJAAkAgAkH/AXFBAWsOAgEAAgtB+83AACEIQQYhAQsgBkEtNgIgIAZB0fLAADYCHCAGIAE2AhggBiAINgIUIAZBAjYCECAAQQ1BCyAGQRBqENUBCyAPQoCAAoNQDQEgACsDuAL8A0EBRw0BIAZBGTYCICAGQf7ywAA2AhwgBkEINgIYIAZByc7AADYCFCAGQQI2AhAgAEENQQ8gBkEQahDVAQwBCyAGQQA6AAggBkEAOgAAIAYgBjYCFCAGIAZBCGo2AhAgCEECIAIgAyAAIAZBEGpBtK/AABBDIQMgACkDOEKEwACDQoTAAFINAyAAKwOYAvwDRQRAIANFDQQgBi0ACEEBcQ0EIAYtAABBAXENBCAGQSE2AiAgBkHIr8AANgIcIAZCAjcDECAAQRFBDSAGQRBqENUBDAQLIAMEQCAGLQAIQQFHDQQgBkEcNgIgIAZBjLDAADYCHCAGQgI3AxAgAEERQQ0gBkEQahDVAQwECyAGQSM2AiAgBkHpr8AANgIcIAZCAjcDECAAQRFBDSAGQRBqENUBDAMLQQUhCAJAIA9CIINQDQAgACsDmAH8AyIBQQRLDQAgAS0AlrdAIQgLAkAgA0EOcUEIRw0AQQYhAUHry8AAIQUCQAJAAkACQCAIQf8BcUEBaw4EAwABAgQLQQkhAUHxy8AAIQUMAgtBCSEBQfrLwAAhBQwBC0EHIQFBg8zAACEFCyAGQSg2AiAgBkGX88AANgIcIAYgATYCGCAGIAU2AhQgBkECNgIQIABBDkEFIAZBEGoQ1QELIANBCUcNACACQf8BcUECRw0AIAZBJTYCICAGQb/zwAA2AhwgBkEGNgIYIAZB+83AADYCFCAGQQI2AhAgAEEPQQsgBkEQahDVAQtBACEDAkAgD0KAgICAgIAIg1ANACAALQA1QSBxBEAgACkDkAZCD4NCB1ENAQsgACsDmAYhE0EBIQMLIA9CgICAgICAEINQDQEgAyAALQA1QcAAcUUgACkDoAZCD4NCB1JycUUNASAAKwOoBiATY0UNASAGQRU2AiAgBkHk88AANgIcIAZCAjcDECAAQRBBLiAGQRBqENUBDAELAkAgCUEORgRAIAApAzAhEAwBCyAAKQMwIRACQCAJQQJJDQAgEEKAgICACINQDQAgBkE3NgIgIAZBqPzAADYCHCAGQgI3AxAgAEECQR8gBkEQahDVAQsgD0KAgIDAAINQDQAgACsD+AP8AyIHQQVPDQAgCUECdEH8B3EiBSgCuJRBQQNsIQEgBSgC8JRBQQNrIQUgBy0AlrdAIQ0CQAJAA0AgAUUNASABQQNrIQEgBUEFaiEHIAVBA2oiDCEFIActAAAgDUcNAAsgDEEBai0AACEBAn9BAiAPQoCAgIACg1ANABpBAiAAKwOYBPwDIgdBAUsNABogBy0A7vxACyEFIBBCgICAgAKDIRECQCABQf8BcUECRwRAIBFCAFINASAGQSc2AiAgBkGX/cAANgIcIAZCAjcDECAAQQJBHSAGQRBqENUBDAMLIBFQDQIgBkEnNgIgIAZB8PzAADYCHCAGQgI3AxAgAEECQR0gBkEQahDVAQwCCyAFQf8BcSIHQQJGDQEgByABQf8BcUYNASAFQQFxBEAgBkEvNgIgIAZBvv3AADYCHCAGQQw2AhggBkGqvsAANgIUIAZBAjYCECAAQQJBHSAGQRBqENUBDAILIAZBLzYCICAGQb79wAA2AhwgBkEQNgIYIAZBmr7AADYCFCAGQQI2AhAgAEECQR0gBkEQahDVAQwBCyAGQTE2AiAgBkGj/sAANgIcIAZBAjYCECAGIA1BAnQiASgCqJVBNgIYIAYgASgCvJVBNgIUIABBAkEbIAZBEGoQ1QEMAQsgEEKAgICAAYNQDQAgDC0AAA0AIAZBNjYCICAGQe39wAA2AhwgBkICNwMQIABBAkEcIAZBEGoQ1QELIBBCgICAgBCDIRECQAJAAkACQAJAAkACQAJAAkACQCAQQoCAgAiDIhJQBEAgEVANASAGQTU2AiAgBkGug8EANgIcIAZCAjcDECAAQQNBGCAGQRBqENUBDAELIBFQBEAgBkE0NgIgIAZBmITBADYCHCAGQgI3AxAgAEEDQSAgBkEQahDVAQsgCUEORg0IIAsiAUEKRyEFIAFBB0YNAQwCCyALQQdHDQIgBkE1NgIgIAZB44PBADYCHCAGQgI3AxAgAEEEQRggBkEQahDVAUEBIQUgCUEORg0HCyAJIgFBAWtBCkkNAEHyusAAIQdBDSEMIAFBAWsODQcHBwcHBwcHBwcCAAADCyAKQQFHDQQgBUUNBAwDCyAJQQ5GDQQgCkEBRw0DIAtBCkcNAgwDC0G0vMAAIQdBDiEMCyAGQTY2AiAgBkHMhMEANgIcIAYgDDYCGCAGIAc2AhQgBkECNgIQIABBBEEZIAZBEGoQ1QEgBUEBcyAKQQFHcg0BCyAJIgFBAWtBCkkNAQJAIAFBAWsODQMDAwMDAwMDAwMAAgIAC0Hrt8AAIQFBCiEFAkACQAJAAkAgC0EEaw4GAwAFAQUCBQtB9bfAACEBDAILQY+4wAAhAUEOIQUMAQtBqrjAACEBQQQhBQsgBkEoNgIgIAZBgoXBADYCHCAGIAU2AhggBiABNgIUIAZBAjYCECAAQQVBAyAGQRBqENUBDAELIApBAkYNACAKQQFxDQBBASAJdEGBEHENACAGQSM2AiAgBkGqhcEANgIcIAZBAjYCECAGIAlBAWtB/wFxQQJ0IgEoAoSWQTYCGCAGIAEoAtCVQTYCFCAAQQZBGSAGQRBqENUBCwJAIBBCEINQDQACQCAKQQFxRSAKQQJHcQ0AIAtBCkYNAEEBIAt0QRFxDQELIAZBwQA2AiAgBkGVgcEANgIcIAZCAjcDECAAQQdBBCAGQRBqENUBCwJAIA9CgAmDQoAJUg0AIAQgACsD6AH8AyAAKwO4AfwDIA4RAwANACAGQSM2AiAgBkHWgcEANgIcIAZCAjcDECAAQQhBCiAGQRBqENUBCwJAIA9CgCCDUA0AIApBAXEEQCAGQSY2AiAgBkHU/sAANgIcIAZCAjcDECAAQQlBDCAGQRBqENUBCyASQgBSBEAgBkHOADYCICAGQfr+wAA2AhwgBkICNwMQIABBCUEMIAZBEGoQ1QELAkAgD0KAwACDUA0AIAArA5gC/AMiAUEFSw0AIAEtAMj/QCIBQQJGDQBBByEHQdm5wAAhBQJAAkACQAJAAkAgAUEBaw4FAAcBAgMEC0ELIQdB4LnAACEFDAMLQQQhB0H8ucAAIQUMAgtBgLrAACEFDAELQQQhB0GHusAAIQULIAZBKjYCICAGQc7/wAA2AhwgBiAHNgIYIAYgBTYCFCAGQQI2AhAgAEEJQQ0gBkEQahDVAQsgACsDqAL8AyEBAkAgD0KAgAGDUCIFDQAgAUEBcQ0AIAZBMTYCICAGQfj/wAA2AhwgBkICNwMQIABBCUEOIAZBEGoQ1QELIA9CgIACg1ANAEEAIQcgBiAPQoCAIINCAFIEfyAGIAArA/gC/AM2AgRBAQUgBws2AgAgBkF/NgIIIAZBADoADyAGIAY2AhggBiAGQQ9qNgIUIAYgBkEIajYCECAIQQ8gAiADIAAgBkEQakGsgMEAEEMaAkAgBQ0AIAEgBigCCEYNACAGQT82AiAgBkHAgMEANgIcIAZCAjcDECAAQQlBDiAGQRBqENUBCwJAIAYoAgBFDQAgBi0AD0EBcQ0AIAZBFjYCICAGQf+AwQA2AhwgBkICNwMQIABBCUETIAZBEGoQ1QELIAApAzAhEAsgEEKAgMAAgyEPAkACQCALQQlHBEAgD0IAUg0BDAILIA9QBEAgBkErNgIgIAZB0oLBADYCHCAGQgI3AxAgAEEKQRQgBkEQahDVAQsgEEKAgIABg1AEQCAGQSs2AiAgBkHSgsEANgIcIAZCAjcDECAAQQpBFSAGQRBqENUBCyAQQoCAgAKDUARAIAZBKzYCICAGQdKCwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQ1QELIAAtADpBwABxRQ0DIAhBFiACIAMgACAGQS9qQfyBwQAQQw0DIAZBETYCICAGQZCCwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQ1QEMAwsgBkExNgIgIAZBoYLBADYCHCAGQgI3AxAgAEEKQRQgBkEQahDVAQsgEEKAgIABg0IAUgRAIAZBMTYCICAGQaGCwQA2AhwgBkICNwMQIABBCkEVIAZBEGoQ1QELIBBCgICAAoNQDQEgBkExNgIgIAZBoYLBADYCHCAGQgI3AxAgAEEKQRYgBkEQahDVAQwBCwALIAAoAgghACAGQTBqJAAgAEUL+B0DGH8CfAp+IwBBgAFrIgQkAAJAIAEoAggiE0UEQEEEIRQMAQsgASgCBCEZIBNBHGwiBUEEEMICIhQEQCAEQQxqrUKAgICAwACEISEgBEE4aq0iIEKAgICAwACEISIgBEEYaq0iH0KAgICAoAGEISMgH0KAgICAsAGEISQgIEKAgICAIIQhICAfQoCAgIDAAIQhJSAEQfAAaq0iH0KAgICAwACEISYgBEHkAGqtQoCAgIDAAYQhJyAfQoCAgIAghCEfIAMoAhAhGiABKAIsIRYgASgCKCEXA0AgBEEANgJQIARCgICAgMAANwJIAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgGSAVQQV0aiIKLQAdIg8gFk8EQEEEIQxBACENIAooAgBBAkYNAUEAIRAMGAsgCigCGCEQQQAhDUEEIQZBBCEDIA8hAQNAIAFB/wFxRQ0CAn8gFyABQTBsaiIBKAIUIgVFBEAgECEFQQAMAQsgASgCEAshCCAEKAJIIA1GBEAjAEEQayIMJAAgDEEEaiAEQcgAaiIGKAIAIgcgBigCBEEEIAdBAXQiByAHQQRNGyIHQQRBCBDHASAMKAIEQQFGBEAgDCgCCCAMKAIMEMMCAAsgDCgCCCEJIAYgBzYCACAGIAk2AgQgDEEQaiQAIAQoAkwhBgsgAyAGaiILIAU2AgAgC0EEayAINgIAIAQgDUEBaiINNgJQIANBCGohAyAWIAEtACYiAUsNAAsMAQsgCisDECEcIAopAwgiHqchAUEAIRAMAQsgBCgCTCEMAkAgDUEBdiIBRQ0AIAwgDUEDdGohBkEAIQUgAUEBRwRAIAFBAXEhCSABQf7///8HcSEQIAZBCGshAyAMIQEDQCABKQAAIR4gASADKQAANwAAIAMgHjcAACABQQhqIggpAAAhHiAIIAYgBUH+////AXNBA3RqIgspAAA3AAAgCyAeNwAAIANBEGshAyABQRBqIQEgECAFQQJqIgVHDQALIAlFDQELIAwgBUEDdGoiASkAACEeIAEgBiAFQX9zQQN0aiIDKQAANwAAIAMgHjcAAAsgBCgCSCEQIAorAxAhHCAKKQMIIh6nIQEgCigCAEEBaw4CAQAVCyAeQiCIpyEDIAooAgQiBUUNASAEIAE2AjwgBCAFNgI4IAQgHL0+AnQgBCADNgJwIAQgHzcDUCAEICA3A0ggBEEMakGxicAAIARByABqEIMBDBULIBcgD0EwbGohAyABQQ9xIghBDEkiC0UEQCAEIAMoAiA2AjAgBCADKQIYNwMoDAwLIAQgAygCIDYCMCAEIAMpAhg3AyhB4uzAACEGQQkhAQJAAkACQAJAIAgtAN7uQEEBaw4LDAsBAAoJCAcGDwUQC0EIIQEgBC0AKEEOcUEIRg0BQYXtwAAhBgwPCyAcvUL///////////8Ag0L/////////9/8AWARAIBxEAAAAAAAAAABiBEBBhO/AACEGQQghASAcmSIdRI3ttaD3xrA+ZkUNECAdRFDv4tbkGktEY0UNEAsgBCAcRAAAAAAAAAAAoDkDOCAEQQA2AnggBEKAgICAEDcCcCAEQfiOwQA2AkwgBEKggICABjcCUCAEIARB8ABqNgJIIARBOGogBEHIAGoQigINAiAEIAQoAng2AiAgBCAEKQJwNwMYDBELQRpBARDCAiIBRQ0MIAFBgu/AAC8AADsAGCABQfruwAApAAA3ABAgAUHq7sAA/QAAAP0LAAAgBEEaNgIgIAQgATYCHCAEQRo2AhgMEAsgBEE4aiACIBz8AyAaEQIAIAQoAkAhBSAEKAI8IQZBAUEBEMICIg4EQCAOQSI6AABBASEBIARBATYCeCAEIA42AnQgBEEBNgJwIAVFDQsgBSAGaiEbQSghDwNAAn8gBiwAACIFQQBOBEAgBUH/AXEhBSAGQQFqDAELIAYtAAFBP3EhByAFQR9xIQkgBUFfTQRAIAlBBnQgB3IhBSAGQQJqDAELIAYtAAJBP3EgB0EGdHIhByAFQXBJBEAgByAJQQx0ciEFIAZBA2oMAQsgCUESdEGAgPAAcSAGLQADQT9xIAdBBnRyciEFIAZBBGoLIQYgD0EAIAVB/f8DRxtFBEAgASEFIAQoAnAgAWtBAk0EfyAEQfAAaiABQQNBAUEBEMYBIAQoAngFIAULIAQoAnRqIgVBpgE6AAIgBUHigQI7AAAgBCABQQNqIgE2AngMDQsCQCAEAn8CQAJAAn8CQAJAIAVBIkYNACAFQdwARg0AIAVBIEkNAyAFQf8Aa0EhSQ0DIAVBgAFJIhFFDQFBAQwCCwJ/IAQoAnAiCSABa0EBTQRAIARB8ABqIAFBAkEBQQEQxgEgBCgCcCEJIAQoAnghAQsgASABIAlHDQAaIARB8ABqIAlBAUEBQQEQxgEgBCgCcCEJIAQoAngLIAQoAnQiDmpB3AA6AAAgBCABQQFqIgc2AnggByAJRgR/IARB8ABqIAlBAUEBQQEQxgEgBCgCdCEOIAQoAngFIAcLIA5qIAU6AAAgAUECagwEC0ECIAVBgBBJDQAaQQNBBCAFQYCABEkbCyEJIAEhByAEKAJwIAFrIAlJBH8gBEHwAGogASAJQQFBARDGASAEKAJ0IQ4gBCgCeAUgBwsgDmohByARDQEgBUE/cUGAf3IhESAFQQZ2IRIgBUGAEEkEQCAHIBE6AAEgByASQcABcjoAACABIAlqDAMLIAVBDHYhGCASQT9xQYB/ciESIAVB//8DTQRAIAcgEToAAiAHIBI6AAEgByAYQeABcjoAACABIAlqDAMLIAcgEToAAyAHIBI6AAIgByAYQT9xQYB/cjoAASAHIAVBEnZBcHI6AAAgASAJagwCCyAEIAU2AmQgBCAnNwNoIARByABqQcnuwAAgBEHoAGoQgwEgBCgCSCEJIAQoAkwhBwJAAkAgBCgCUCIFIAQoAnAgAWtLBEAgBEHwAGogASAFQQFBARDGASAEKAJ4IQEMAQsgBUUNAQsgBCgCdCEOIAVFDQAgASAOaiAHIAX8CgAACyAEIAEgBWoiATYCeCAJRQ0CIAcgCRDyAQwCCyAHIAU6AAAgASAJagsiATYCeAsgD0EBayEPIAYgG0cNAAsMCwtBAUEBEMMCAAtBoI/BAEE3IARB/wBqQZCPwQBB2I/BABDzAQALQQAhBQJAIBy9pyIBQQBIDQACQCABRQRAQQEhCAwBC0EBIQUgAUEBEMICIghFDQEgAUUNACAIIAMgAfwKAAALIAQgATYCFCAEIAg2AhAgBCABNgIMDBQLIAUgARDDAgALQfDvwAAhBkElIQEMCgtBsO/AACEGQR0hAQwJC0Gn78AAIQYMCAtB3bbAACEGQQQhAQwHC0Gb78AAIQZBDCEBDAYLQYzvwAAhBkEPIQEMBQtB/OzAACEGDAQLQevswAAhBkEIIQEMAwsgASAEKAJwRgRAIARB8ABqIAFBAUEBQQEQxgEgBCgCeCEBCyAEKAJ0IAFqQSI6AAAgBCABQQFqNgIgIAQgBCkCcDcDGCAEKAI4IgFFDQMgBCgCPCABEPIBDAMLQQFBGhDDAgALQc3vwAAhBkEjIQELIAFBARDCAiIFRQ0FIAEEQCAFIAYgAfwKAAALIAQgATYCICAEIAU2AhwgBCABNgIYCyALRQ0BCyAIQQdHDQAgAy0AKEEBcUUNAQsgBEHwAGogBEEoahBWQQAhAUEBDAELQRFBACADKAIUIgMbIQEgBEHwAGogBEEoahBWQZXwwABBASADGwshAyAEIAE2AjwgBCADNgI4IAQgIDcDWCAEICU3A1AgBCAmNwNIIARBDGpBiIDAACAEQcgAahCDASAEKAJwIgEEQCAEKAJ0IAEQ8gELIAQoAhgiAUUNAiAEKAIcIAEQ8gEMAgtBASABEMMCAAtBCkEBEMICIgFFBEBBAUEKEMMCAAsgAUHH7sAALwAAOwAIIAFBv+7AACkAADcAACAEQQo2AhQgBCABNgIQIARBCjYCDAsgCi0AHCEPIARBADYCeCAEQoCAgIAQNwJwAkACQAJAIA0EQCANQQN0IQVBACEDQQEhCiAMIQEDQAJAIAEoAgAiCEUEQCAEIAFBBGo2AhggBCAjNwMoIARByABqQfycwAAgBEEoahCDASAEKAJIIQsgBCgCTCEGAkACQCAEKAJQIgggBCgCcCADa0sEQCAEQfAAaiADIAhBAUEBEMYBIAQoAnghAwwBCyAIRQ0BCyAEKAJ0IQogCEUNACADIApqIAYgCPwKAAALIAQgAyAIaiIDNgJ4IAtFDQEgBiALEPIBDAELIANFBEACQAJAIAFBBGooAgAiAyAEKAJwSwRAIARB8ABqQQAgA0EBQQEQxgEgBCgCeCELDAELQQAhCyADRQ0BCyAEKAJ0IQogA0UNACAKIAtqIAggA/wKAAALIAQgAyALaiIDNgJ4DAELIAQgATYCGCAEICQ3AyggBEHIAGpBz4DAACAEQShqEIMBIAQoAkghCyAEKAJMIQYCQAJAIAQoAlAiCCAEKAJwIANrSwRAIARB8ABqIAMgCEEBQQEQxgEgBCgCdCEKIAQoAnghAwwBCyAIRQ0BCyAIRQ0AIAMgCmogBiAI/AoAAAsgBCADIAhqIgM2AnggC0UNACAGIAsQ8gELIAFBCGohASAFQQhrIgUNAAsgAw0BC0EKQQEQwgIiAUUNASABQdzuwAAvAAA7AAggAUHU7sAAKQAANwAAIARBCjYCQCAEIAE2AjwgBEEKNgI4IAQoAnAiAUUNAiAEKAJ0IAEQ8gEMAgsgBCAEKAJ4NgJAIAQgBCkCcDcDOAwBC0EBQQoQwwIACyAEICE3A1AgBCAiNwNIIARB8ABqQeaJwAAgBEHIAGoQgwEgBCgCOCIBBEAgBCgCPCABEPIBCyAEKAIMIgEEQCAEKAIQIAEQ8gELIBQgFUEcbGoiASANNgIIIAEgDDYCBCABIBA2AgAgASAEKQJwNwIMIAEgBCgCeDYCFCABIA86ABggEyAVQQFqIhVHDQALDAELQQQgBRDDAgALIAAgEzYCCCAAIBQ2AgQgACATNgIAIARBgAFqJAALpxsEE38CfgF7AXwjAEEQayIKJAAgAkEEdEHwB3GtQoCAgICAgICYwwCEIRggAygCCCIFIAMoAgBGBEAgAxDhAQtBASEGIAMgBUEBajYCCCADKAIEIAVBBHRqIgVCADcDCCAFIBg3AwACQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABEPoBIQYgASgCECEFCyABIAUgBkH/AXFB/QBGIgZqNgIQIAYEQEEAIQYMAgsgBEEBaiEOIAJBgQJsIRQgACgCFCIVQQFrIQ8gACgCECEQIAAoAgghESAAKAIEIRMDQAJAIAEoAhAiCSABKAIMIgRJBEAgASgCCCIIIAlqLQAAQSJGDQELIAEgCTYCBEEBIQYgAUEBOgABIAEgBCAJSzoAAAwDC0EAIQwgCUEBaiINIQUDQEEBIAUgCGogBCAFSRshBgJ/IAQgBWsiB0EAIAQgB08bIgdBD00EQCAKIAYgBxBRIAr9AAQAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyEGIAVBEGohBSAGRQ0AAkAgBmgiByAFaiIGQRBrIgsgBE8NAAJAIAcgCGogBWoiBUEQay0AACIHQdwARwRAIAdBIkYNAQwCCyAGQQ9rIARPDQECQAJAIAVBD2stAAAiBUEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAVBIkcNAgsgBkEOayEFQQEhDAwCCyABIAZBD2siBzYCEAJAIAQgB0sEQCAFQQ9rLQAAIgVBIEsNAQsgARD6ASEFCyABKAIQIQQgBUH/AXFBOkcEQCABIAQ2AgQgAUECOgABIAEgBCABKAIMSToAAEEBIQYMBQsgBiAJa0ERa0EAIAkgC0kiBRshByAIIA1qQQEgBRshCCABIARBAWo2AhBBgICAgHghCyAMQQFxBEAgCiAIIAcQUyAKKAIIIQcgCigCBCEIIAooAgAhCwsCfiAHQQhPBEAgByAIakEIaykAACEZIAgpAAAMAQsgB0EETwRAIAcgCGpBBGs1AAAhGSAINQAADAELQgAhGUIAIAdFDQAaIAgxAAAiGCAHQQFGDQAaIAgxAAEgGEIIhoQiGCAHQQJGDQAaIAgxAAIgGEIIhoQLIRgCQAJAIBVFDQAgESAQIA8gByAUaq0gGUIdiYUgGIVClfip+pe33puef35CKIinIgVxQQF0ai8BACIETQ0AIAVBAWohBiAHQRFJIQwDQCAGIQUCQCATIARBKGxqIgQpAwAgGFINACAEKQMIIBlSDQAgBCgCECACRw0AIAQoAhQgB0cNACAMRQRAIAQoAiQgB0cNASAEKAIgIAggBxCAAg0BCyAEKAIYIQwgC0GAgICAeHJBgICAgHhHBEAgCCALEPIBC0GY6MAAIQ0CQCAMQb8BSw0AIAxBP3EiBSAMQQN2Qfj///8BcSIEKALc60BPDQAgBEHY68AAaigCACAFQTBsakEYaiENCwJAIAEoAhAiBSABKAIMSQRAIAEoAgggBWotAAAiBUEhTw0BCyABEPoBIQULAkACQAJAAkACQAJAAkACQAJAAkAgBUH/AXEiBUHbAGsOIQQBAQEBAQEBAQEBBgEBAQEBAQEIAQEBAQEHAQEBAQEBBQALIAVBIkYNAQsgCiABEFQgCigCAEUNAUEBIQYMEAtBACELIAEoAhAiFkEBaiISIQUDQCAFQRBrIQUgASgCDCEEIAEoAgghCANAQQEgBUEQaiIFIAhqIAQgBUkbIQYCfyAEIAVrIgdBACAEIAdPGyIHQQ9NBEAgCiAGIAcQUSAK/QAEACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAG/QAAACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBkUNAAsCQAJAIAZoIgYgBWoiByAETw0AAkAgBiAIaiAFaiIXLQAAIglB3ABHBEAgCUEiRg0BDAILIAdBAWogBE8NAUECIQQCQCAXQQFqLQAAIghBL2sORgMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMCAgICAgMCAgIDAgICAgICAgMCAgIDAgMACyAIQSJHDQEMAgsgASAHQQFqNgIQAkAgDS0AAEEOcUEIRw0AQQEgCCASaiAHIBJJGyEJIAcgEmsiBUEAIAUgB00bIQggC0EBcQR/IAogCSAIEFMgCigCCCEIIAooAgQhCSAKKAIABUGAgICAeAshC0EAIQ1EAAAAAAAAAAAhGwJAIBEgECAPAn4gCEEITwRAIAggCWpBCGspAAAhGSAJKQAADAELIAhBBE8EQCAIIAlqQQRrNQAAIRkgCTUAAAwBC0IAIRlCACAIRQ0AGiAJMQAAIhggCEEBRg0AGiAJMQABIBhCCIaEIhggCEECRg0AGiAJMQACIBhCCIaECyIYIAggDEGBAmxqrSAZQh2JhYVClfip+pe33puef35CKIinIgVxQQF0ai8BACIETQ0AIAVBAWohBgNAIAYhBQJAIBMgBEEobGoiBCkDACAYUg0AIAQpAwggGVINACAEKAIQIAxHDQAgBCgCFCAIRw0AIAhBEU8EQCAEKAIkIAhHDQEgBCgCICAJIAgQgAINAQsgBCgCGLghG0EBIQ0MAgsgBUEBaiEGIBEgECAFIA9xQQF0ai8BACIESw0ACwsgC0GAgICAeHJBgICAgHhHBEAgCSALEPIBCyANRQ0AQQYhBgwKC0EEQQUgByASSyIFGyEGIBa4RAAAAAAAAAAAIAUbIRsMCQtBBiEEIAEgBxCiAUUNAEEBIQYMEQsgBCAGaiAFaiEFQQEhCwwACwALIAorAwghG0EDIQYMBQsgDS0AAEEBRwRAQQEhBiABIA4QPQ0ORAAAAAAAAAAAIRsMBQsgACABIAwgAyAOEDdFDQhBASEGDA0LIA0tAAAEQCABIA4QPUUEQEEAIQZEAAAAAAAAAAAhGwwFC0EBIQYMDQsgACABIAwgAyAOEDJFDQdBASEGDAwLQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EFTwRAIAY1AAAgBkEEajEAAEIghoRC5sKxm9cMUQ0CIAdBBUcNAQsgAUEQQQwgBkHYtsAAIAcQgAIbaigCACEFCyABIAU2AgQgAUEAOgABIAEgBCAFSzoAAEEBIQYMDAsgASAFQQVqNgIQQQIhBkQAAAAAAAAAACEbDAILQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EETwRAIAYoAABB9OTVqwZGDQIgB0EERw0BCyABQRBBDCAGQdS2wAAgBxCAAhtqKAIAIQULIAEgBTYCBCABQQA6AAEgASAEIAVLOgAAQQEhBgwLCyABIAVBBGo2AhBBAiEGRAAAAAAAAPA/IRsMAQtBASABKAIQIgUgASgCCGogASgCDCIEIAVJGyEGAkACQCAEIAVrIgdBACAEIAdPGyIHQQRPBEAgBigAAEHu6rHjBkYNAiAHQQRHDQELIAFBEEEMIAZB3bbAACAHEIACG2ooAgAhBQsgASAFNgIEIAFBADoAASABIAQgBUs6AABBASEGDAoLIAEgBUEEajYCEEEHIQZEAAAAAAAAAAAhGwsgBiAMQQR0QfAHcXKtQoCAgICAgICYwwCEIRggAygCCCIFIAMoAgBGBEAgAxDhAQsgAyAFQQFqNgIIIAMoAgQgBUEEdGoiBSAbOQMIIAUgGDcDAAwDCyAFQQFqIQYgESAQIAUgD3FBAXRqLwEAIgRLDQALCyALQYCAgIB4ckGAgICAeEcEQCAIIAsQ8gELIAEgDhA9RQ0AQQEhBgwFCwJAIAEoAhAiBSABKAIMSQRAIAEoAgggBWotAAAiBEEgSw0BCyABEPoBIQQgASgCECEFCyABIAVBAWoiBjYCEAJAAkACQCAEQf8BcSIEQSxHBEAgBEH9AEcNAUEAIQYMCAsgBiABKAIMTw0BIAEoAgggBmotAAAiBUEhSQ0BDAILIAEgBTYCBCABQQM6AAEgASAFIAEoAgxJOgAAQQEhBgwGCyABEPoBIQULIAVB/wFxQf0ARw0CIAFBBDoAASABIAEoAhAiBTYCBCABIAUgASgCDEk6AABBASEGDAQLIAEgCxCiAQRAQQEhBgwEBSAGQQprIQUgASgCDCEEIAEoAgghCEEBIQwMAQsACwALAAsgAUECOgAACyAKQRBqJAAgBgvnGwIOfwF+IwBB0AJrIgIkACABKAKgASEOIAEpAwAhECACQcgCakHhtsAAEOECIAIoAswCIQpBASELAkAgAigCyAIiCUUEQCAKIQMMAQsgAiAKNgK0AiACIAk2ArACIAJByAJqIAkQ4QIgAigCzAIhAwJAIAIoAsgCIgRFDQAgAiADNgK8AiACIAQ2ArgCIAJByAJqIAQQ4QIgAigCzAIhBwJAAkAgAigCyAIiA0UEQCAHIQMMAQsgAiAHNgLEAiACIAM2AsACIAJBqAJqIAMgASkDYBDYASACKAKsAiEDIAIoAqgCQQFGBEAgB0GECEkNASAHEOcBDAELIAJBxAJqIgVB9rPAAEEJEGUgAxDqAiABLQBoIQMgBUH/s8AAQQgQZUGCCEGDCCADGxDqAiABLQBpIQMgBUGHtMAAQQ0QZUGCCEGDCCADGxDqAiACQbwCaiIFQeWywABBBhBlIAcQ6gICfwJAAkACQAJAAkACQCABLQCdAUEBaw4FAQIDBAUACyACQfgBakGsssAAQQgQ0AIgAigC+AEhBCACKAL8AQwFCyACQYACakG0ssAAQQgQ0AIgAigCgAIhBCACKAKEAgwECyACQYgCakG8ssAAQQkQ0AIgAigCiAIhBCACKAKMAgwDCyACQZACakHFssAAQQkQ0AIgAigCkAIhBCACKAKUAgwCCyACQZgCakHOssAAQQoQ0AIgAigCmAIhBCACKAKcAgwBCyACQaACakHYssAAQQQQ0AIgAigCoAIhBCACKAKkAgshAyAEQQFGDQAgBUHrssAAQQUQZSADEOoCIAJB8AFqIAJBuAJqQe+xwABBBiABKAJ8IAEoAoABELcBIAIoAvABQQFxBEAgAigC9AEhAwwBCyACQegBaiACKAK4AiABKQNwENgBIAIoAuwBIQMgAigC6AFBAUYNACAFQbuxwABBBRBlIAMQ6gIgAkHgAWogAkG4AmogAS0AnAEQugEgAigC4AFBAXEEQCACKALkASEDDAELIAJB2AFqIAJBuAJqIAEoAogBIAEoAowBELYBIAIoAtgBQQFxBEAgAigC3AEhAwwBCyACQdABaiACQbgCakHwssAAQQUgASgClAEgASgCmAEQtwEgAigC0AFBAXEEQCACKALUASEDDAELIAJByAFqIQUgAUHIAGohBCMAQSBrIgMkACADQRhqIAJBuAJqIgYoAgAQ4QIgAygCHCEHAn8CQAJAIAMoAhgiCEUNACADIAc2AhQgAyAINgIQIANBCGogA0EQakG9pMAAQQogBCgCBCAEKAIIELcBAn8gAygCCEEBcQRAIAMoAgwMAQsgAyADQRBqQcekwABBBiAEKAIQIAQoAhQQtwEgAygCAEEBRw0CIAMoAgQLIQcgAygCFCIEQYQISQ0AIAQQ5wELQQEMAQsgAygCFCEHIAZBBGpB9bLAAEEFEGUgBxDqAkEACyEEIAUgBzYCBCAFIAQ2AgAgA0EgaiQAIAIoAsgBQQFHDQEgAigCzAEhAwsgAigCvAIiAUGECEkNASABEOcBDAELIAIoArwCIQMgAkG0AmoiB0HBsMAAQQUQZSADEOoCAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABKAK4ASIDQR91IANB/////wdrcUEBaw4HAAECAwQFBgcLIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIDDQcgBCEDDBMLIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIFDQcgBCEDDBILIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIDDQcgBCEDDBELIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIDDQcgBCEDDBALIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIDDQcgBCEDDA8LIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIDDQcgBCEDDA4LIAJByAJqIAkQ4QIgAigCzAIhBCACKALIAiIFDQcgBCEDDA0LIAJByAJqIAkQ4QIgAigCzAIhAyACKALIAiIERQ0MIAIgAzYCxAIgAiAENgLAAiACQTBqQa6xwABBCBDPAgJ/IAIoAjQiAyACKAIwQQFGDQAaIAJBxAJqIgVBqrHAAEEEEGUgAxDqAiACQShqIAFBuAFqIAQQoAEgAigCLCIDIAIoAihBAUYNABogBUGPosAAQQUQZSADEOoCIAJBIGohBSABKALUASEDIwBBEGsiBCQAIARBCGogAkHAAmoiCCgCACADrRDYAUEBIQYgBCgCDCEDIAQoAghBAXFFBEAgCEEEakG2scAAQQUQZSADEOoCQQAhBgsgBSADNgIEIAUgBjYCACAEQRBqJAAgAigCIEEBcQRAIAIoAiQMAQsgAkEYaiACQcACaiABLQDYARC6ASACKAIYQQFxBEAgAigCHAwBCyACQRBqIAJBwAJqQbuxwABBBSABKQOwARD0ASACKAIQQQFxRQ0IIAIoAhQLIQMgAigCxAIiAUGECEkNDCABEOcBDAwLIAIgBDYCxAIgAiADNgLAAiACQThqQcCxwABBCRDPAiACKAI8IQMgAigCOEEBRw0HIARBhAhJDQsgBBDnAQwLCyACIAQ2AsQCIAIgBTYCwAIgAkHIAGpBybHAAEEKEM8CIAIoAkwhAwJAIAIoAkhBAXENACACQcQCaiIGQaqxwABBBBBlIAMQ6gIgAkFAayABKALAASABKALEARDPAiACKAJEIQMgAigCQEEBcQ0AIAZB07HAAEEIEGUgAxDqAgwKCyAEQYQISQ0KIAQQ5wEMCgsgAiAENgLEAiACIAM2AsACIAJB0ABqQduxwABBChDPAiACKAJUIQMgAigCUEEBRw0GIARBhAhJDQkgBBDnAQwJCyACIAQ2AsQCIAIgAzYCwAIgAkHgAGpB5bHAAEEKEM8CIAIoAmQhAyACKAJgQQFHBEAgAkHEAmpBqrHAAEEEEGUgAxDqAiACQdgAaiACQcACakHvscAAQQYgASgCwAEgASgCxAEQtwEgAigCxAIhBCACKAJYQQFxRQ0IIAIoAlwhAwsgBEGECEkNCCAEEOcBDAgLIAIgBDYCxAIgAiADNgLAAiACQfgAakH1scAAQQcQzwICfyACKAJ8IgMgAigCeEEBRg0AGiACQcQCakGqscAAQQQQZSADEOoCIAJB8ABqIAJBwAJqQe+xwABBBiABKALAASABKALEARC3ASACKAJwQQFGBEAgAigCxAIhBCACKAJ0DAELIAJB6ABqIQwgASgCzAEhBCABKALQASEGIwBBIGsiBSQAQQEhCCAFQRRqIAJBwAJqIg8oAgAQwAIgBSgCGCEDAkAgBSgCFEUNAAJAIAYEQCAGQQxsIQ0gBSgCHCEIIARBCGohBgNAIAVBCGogBkEEaygCACAGKAIAEM8CIAUoAgwhBCAFKAIIQQFxDQIgAyAIIAQQ1QIgBkEMaiEGIAhBAWohCCANQQxrIg0NAAsLIA9BBGpB/LHAAEEIEGUgAxDqAkEAIQgMAQtBASEIIANBhAhPBEAgAxDnAQsgBCEDCyAMIAM2AgQgDCAINgIAIAVBIGokACACKALEAiEEIAIoAmhBAXFFDQcgAigCbAshAyAEQYQISQ0HIAQQ5wEMBwsgAiAENgLEAiACIAM2AsACIAJBgAFqQYSywABBDhDPAiACKAKEASEDIAIoAoABQQFHDQQgBEGECEkNBiAEEOcBDAYLIAIgBDYCxAIgAiAFNgLAAiACQcABakGSssAAQQQQzwIgAigCxAEhAwJAIAIoAsABQQFGDQAgAkHEAmoiBkGqscAAQQQQZSADEOoCAn8CQAJAAkACQAJAAkAgAS0AyAFBAWsOBQECAwQFAAsgAkGQAWpBurTAAEEDENACIAIoApABIQUgAigClAEMBQsgAkGYAWpBvbTAAEEIENACIAIoApgBIQUgAigCnAEMBAsgAkGgAWpBxbTAAEEPENACIAIoAqABIQUgAigCpAEMAwsgAkGoAWpB1LTAAEENENACIAIoAqgBIQUgAigCrAEMAgsgAkGwAWpB4bTAAEEHENACIAIoArABIQUgAigCtAEMAQsgAkG4AWpB6LTAAEEPENACIAIoArgBIQUgAigCvAELIQMgBUEBRg0AIAZBlrLAAEEGEGUgAxDqAiACQYgBaiEGIAEoAsABIQMgASgCxAEhBCMAQRBrIgUkACACQcACaiIIKAIAGiAFQQhqIAMgBBDPAkEBIQMgBSgCDCEEIAUoAghBAXFFBEAgCEEEakGcssAAQQcQZSAEEOoCQQAhAwsgBiAENgIEIAYgAzYCACAFQRBqJAAgAigCxAIhBCACKAKIAUEBcUUNBSACKAKMASEDCyAEQYQISQ0FIAQQ5wEMBQsgAigCxAIhBAwDCyACQcQCakGqscAAQQQQZSADEOoCDAILIAJBxAJqQaqxwABBBBBlIAMQ6gIMAQsgAkHEAmpBqrHAAEEEEGUgAxDqAgsgB0HGsMAAQQYQZSAEEOoCIBBCAlIEQCACQQhqIAEgCRB+IAIoAgwhAyACKAIIQQFxDQEgB0HMsMAAQQYQZSADEOoCCyAOQYCAgIB4RwRAIAIgAUGgAWogCRCtASACKAIEIQMgAigCAEEBcQ0BIAdB0rDAAEEDEGUgAxDqAgsgCiEDQQAhCwwBCyAKQYQISQ0AIAoQ5wELIAAgAzYCBCAAIAs2AgAgAkHQAmokAAu7FAMTfwN+AXwjAEHgAWsiAiQAIAEgASgCECIEQQFqNgIQAkACQAJAAkAgASgCBCIDIAEoAgxGDQAgASgCHCELIAEgA0EQajYCBCADKAIAIgVBhYCAgHhGDQAgAiAENgIAIAIgAygCDDYCFCACIAMpAgQiFTcCDCACIAU2AgggAigCECEDIAIgBDYCVAJAIAVBAE4EQCACQoqAgIDQgICAgH83AowBIAJB+aPAADYCiAEgAkKHgICA0ICAgIB/NwJ0IAJBqKPAADYCcCACQoSAgIDQgICAgH83AlwgAkGko8AANgJYIAIgFaciASADQQV0aiIRNgKwASACIAU2AqwBIAIgATYCqAEgAiABNgKkASACQZABaiEOIAJB+ABqIQ8gAkHgAGohECADRQ0DIAJBiAFqIRIgAkHwAGohEwNAAkAgAiABQSBqIgw2AqgBIAEoAgAiA0GAgICAeEYNACACIAEpAgQiFTcCuAEgAiADNgK0ASACIAH9AAIQ/QsDwAEgFachBAJAAkACQAJAIBVCIIinIgMgAigCXEcNACACKAJYIAQgAxCAAg0AIAJB2ABqIQUMAQsgAyACKAJ0RgRAIBMhBSACKAJwIAQgAxCAAkUNAQsgAyACKAKMAUYEQCASIQUgAigCiAEgBCADEIACRQ0BCyADIARqIQcCQAJAAkACfwNAQQAhCCADRQRAQQAhBUEAIQ1BAQwCCyADQQFrIQMgBC0AACEFIARBAWoiASEEIAVB3wFxQcEAa0H/AXFBGUsNAAtBCEEBEMICIgZFDQEgBkEgQQAgBUHBAGtB/wFxQRpJGyAFcjoAAEEBIQUgAkEBNgLYASACIAY2AtQBIAJBCDYC0AEDQCABIAdHBEAgAS0AACEDIAFBAWoiBCEBIANB3wFxQcEAa0H/AXFBGUsNAUEgQQAgA0HBAGtB/wFxQRpJGyADciEBIAIoAtABIAVGBEAgAkHQAWogBUEBQQFBARDGASACKALUASEGCyAFIAZqIAE6AAAgAiAFQQFqIgU2AtgBIAQhAQwBCwsgAigC0AEhDSACKALUAQshBgJAAkACQEEFIAIoAsABIgFBgICAgHhzIAFBAE4bQQJrDgIAAQILQQEhCAwBCyACKALIASEBAkACQAJAIAIoAswBIgMOAgMAAQsgAS0AACIEQStrDgMCAQIBCyABLQAAIQQLIAEgBEH/AXFBK0YiB2ohBCADIAdrIgFBA08EQEEAIQMDQCABRSEIIAFFDQIgA0H/AXFBCmwiA0EIdg0CIAQtAABBMGsiB0EJSw0CIARBAWohBCABQQFrIQEgA0H/AXEgB0H/AXFqIgNB/wFxIANGDQALDAELIAFFBEBBASEIDAELIAQtAABBOmtB/wFxQfYBSQ0AQQEhCCABQQFGDQAgBC0AAUEwa0H/AXFBCkkhCAsCQAJAAkACQCAFQQRJIgcNACAFQQFqIgkhAyAGIQEDQEEBIQQgASgAAEHl8KWjB0YNAiABQQFqIQEgA0EBayIDQQRLDQALIAVBBkkiCkUEQCAJIQMgBiEBA0AgASgAAEHl8MGrBnMgAUEEai8AAEHj6AFzckUNAyABQQFqIQEgA0EBayIDQQZLDQALCyAJIQMgBiEBA0AgASgAAEHj3pGrBkYNAiABQQFqIQEgA0EBayIDQQRLDQALIAoNACAJIQMgBiEBA0AgASgAAEHz6IWjB3MgAUEEai8AAEH15gFzckUNAiABQQFqIQEgA0EBayIDQQZLDQALIAYhAQNAIAEoAABB8srRqwdzIAFBBGovAABB8twBc3JFDQIgAUEBaiEBIAlBAWsiCUEGSw0ACwtBACEEIAVBAkcNACAGLwAAQfLGAUYhBAwBCyAHDQAgBUEBaiIKIQMgBiEBA0AgASgAAEHl8KWjB0YNAiABQQFqIQEgA0EBayIDQQRLDQALCyAEIAhxRQ0CQQEhAwwDCyAKIgkhByAGIgMhASAFQQZJIhRFBEADQCADKAAAQeXwwasGcyADQQRqLwAAQePoAXNyRQRAQQEhAwwFCyADQQFqIQMgCUEBayIJQQdPDQALCwNAQQEhAyABKAAAQePekasGRg0DIAFBAWohASAHQQFrIgdBBEsNAAsgFEUEQCAGIQEDQCABKAAAQfPohaMHcyABQQRqLwAAQfXmAXNyRQ0EIAFBAWohASAKQQFrIgpBBksNAAsLIAQgCHFBAUcNAQwCC0EBQQgQwwIACyAGIAVBt6XAAEEKQQIQiQEhAwsgDQRAIAYgDRDyAQsCQCADRQRAIAJBwAFqEL8BDQEgAkHAAWoQygEMBAsgAiACQbQBaq1CgICAgMAAhDcD2AEgAiACQdQAaq1CgICAgNAAhDcD0AEgAkEwakG2isAAIAJB0AFqEIMBDAILIAIgAkHUAGqtQoCAgIDQAIQ3A9ABIAJBMGpB3IrAACACQdABahCDAQwBCyABQRBqIQMgBUEIaiEBAkACQCAFKAIIQYWAgIB4RgRAIAIgA/0AAgD9CwPQAQwBCyABIAJBwAFqEIUBRQ0BIAIgA/0AAgD9CwPQASABEMoBCyABIAL9AAPQAf0LAwAMAgsgAiACQbQBaq1CgICAgMAAhDcD2AEgAiACQdQAaq1CgICAgNAAhDcD0AEgAkEwakHmm8AAIAJB0AFqEIMBCyACQcABahDKASACKAK0ASIBBEAgAigCuAEgARDyAQsgAkGkAWoQpwEgAigCYEGFgICAeEcEQCAQEMoBCyACKAJ4QYWAgIB4RwRAIA8QygELIAIoApABQYWAgIB4RwRAIA4QygELIAJBMGohAQwECyACKAK0ASIBBEAgAigCuAEgARDyAQsgDCIBIBFHDQELCyACKAKQASEDIAIrA5gBIRggAkGkAWoQpwEgA0GFgICAeEYEQEEBIQEMBQtBACEBAkACQEEFIANBgICAgHhzIANBAE4bDgMGAAEAC0QAAAAAAAD4fyEYC0IBIRcMBAsgAiACQdQAaq1CgICAgNAAhDcDWCACQTBqIgFBgYvAACACQdgAahCDASACQQhqEMoBCyACIAEoAgg2AiAgAiABKQMANwMYIAsoAgAiAUEASgRAIAsoAgQgARDyAQsgCyACKAIgNgIIIAsgAikDGDcCAAsgAEICNwMADAILIAJBpAFqEKcBQQEhAQsgAigCZCEDIAIpA2ghFQJAAkAgAigCYCIEQf3///8Hag4DAQABAAsgEBDKAQsgBEGDgICAeEYhBCACKAJ4IgVBg4CAgHhGIQggAigCfCEHIAIpA4ABIRYCQAJAIAVB/f///wdqDgMBAAEACyAPEMoBCyADQYCAgIB4IAQbIQMgB0GAgICAeCAIGyEEIBZCIIinIQUgFUIgiKchCCAWpyEHIBWnIQwgAUUEQCAOEMoBCyAAIAU2AiQgACAHNgIgIAAgBDYCHCAAIAg2AhggACAMNgIUIAAgAzYCECAAIBg5AwggACAXNwMACyACQeABaiQAC9cVARV/IwBB4ABrIgMkACADIAE2AkwgA0E4aiADQcwAahCCAgJAAkACQCADKAI4IgVBgICAgHhHBEAgAygCPCEEAkACQAJAAkACQAJAAkAgAygCQCIMQQVrDgkEAQYACAgICAUICyAEKQAAQuHczbvXzNyy5ABSDQEMCAsgBCgAAEH30rmjBnMgBEEEaiIGLwAAQe/uAXNyDQFBASEGDAcLIAQpAABC8MLJ2/brnLbhAFINBUECIQYMBgsgBCgAAEHu3on7BnMgBi8AAEHk8gFzcg0EQQMhBgwFC0EEIQYgBCgAAEH00MmrBnMgBEEEai0AAEH3AHNyDQMMBAtBBSEGIAQpAABC9dzBk9fs3LLuAIUgBEEFaikAAELzyrmjl8yYtuUAhYRQDQMMAgsgBCgAAEHhxL2TB3MgBEEDaigAAEHy6JWjBnNyDQFBBiEGDAILQQEhByADQcwAaiADQd8AakHUiMEAEIIBIQwMAgtBASEHIAQgDEGo+8AAQQcQ6AEhDAsgBUUNACAEIAUQ8gELIAFBhAhPBEAgARDnAQsCQCAHBEAgAkGECE8EQCACEOcBCyAAQYqAgIB4NgIAIAAgDDYCBAwBCwJAAkACQAJAAkACQAJAIAZB/wFxQQFrDgYFBAMCAQAGCyADIAIQ0gEgAygCAEEBcUUEQCAAQYmAgIB4NgIADAcLIAMoAgQhASAAQYqAgIB4NgIAIAAgATYCBAwGCyADQShqIAIQ0gEgAygCKEEBcUUEQCAAQYiAgIB4NgIADAYLIAMoAiwhASAAQYqAgIB4NgIAIAAgATYCBAwFCyADQSBqIAIQ0gEgAygCIEEBcUUEQCAAQYeAgIB4NgIADAULIAMoAiQhASAAQYqAgIB4NgIAIAAgATYCBAwECyADQRhqIAIQ0gEgAygCGEEBcUUEQCAAQYaAgIB4NgIADAQLIAMoAhwhASAAQYqAgIB4NgIAIAAgATYCBAwDCyADIAI2AlgCQCADQdgAahCOAkUEQCADIAI2AkwgA0E4aiADQcwAahCCAgJ/IAMoAjgiAUGAgICAeEcEQCADKAJAIQUgAygCPAwBCyADQcwAaiADQd8AakG0i8EAEIIBCyEEIAJBhAhPBEAgAhDnAQsgAUGAgICAeEcNASAAQYqAgIB4NgIAIAAgBDYCBAwEC0GAgICAeCEBIAJBhAhPBEAgAhDnAQsLIAAgBTYCDCAAIAQ2AgggACABNgIEIABBhYCAgHg2AgAMAgsgAyACNgJMAkACQAJAAkAgA0HMAGoQ7gJFBEAgA0EQaiADQcwAahCkAiADKAIQQQFxRQ0BIAMoAhQiARCeA0EBRgRAIANBCGogAUEAEMQCEJsCIAMoAgwhBCADKAIIIQUgAUGECE8EQCABEOcBCyADQThqIAUgBBCLASACQYQITw0EDAULIAEQngNBwJLBAEHIksEAEOoBIQQgA0EBOgA4IAMgBDYCPCABQYQISQ0CIAEQ5wEMAgsgA0E4aiACQYAIEIsBDAMLIANBzABqIANB3wBqQcSIwQAQggEhASADQQE6ADggAyABNgI8CyACQYQISQ0BCyACEOcBCyADLQA4BEAgACADKAI8NgIEIABBioCAgHg2AgAMAgsgACADLQA5OgAEIABBhICAgHg2AgAMAQsgAyACNgI0AkAgA0E0ahDtAkUEQCADQTRqIANB3wBqQeSKwQAQggEhASACQYQISQ0BIAIQ5wEMAQtBqPzAACEMIANBqPzAADYCRCADIAI2AkggA0EANgI4IANByABqIQdBgPzAACEBQYSAgIB4IQhBhICAgHghCUGEgICAeCEKQYSAgIB4IQtBhICAgHghDQNAAkAgAyABQQhqIgQ2AkAgAyABKAIAIAFBBGoiBigCABBlIgI2AlggAyAHIANB2ABqEOkCIgU2AkwCfwJAAkAgA0HMAGoQ8AIEQCADQdgAaiAHENkCRQ0BCwJAIAMoAjhFDQAgAygCPCIEQYQISQ0AIAQQ5wELIAMgBTYCPCADQQE2AjggASgCACEBAkACQAJAAkACQCAGKAIAQQRrDggDAAYGAgEGBAYLIAEoAABB4dix+wZzIAFBBGotAABB9wBzcg0FQQAMBgsgASkAAELzytGjx62ZssIAhSABQQhqMQAAQvkAhYRCAFINBEEBDAULIAEpAABC4eDBk/fN3bLyAFINA0ECDAQLIAEoAABB7t7RqwZHDQJBAwwDCyABKQAAQvXchbOXrJq24QCFIAFBA2opAABC9sKl45bMmLblAIWEQgBSDQFBBAwCCyAFQYQITwRAIAUQ5wELIAJBhAhPBEAgAhDnAQsgDCAEIgFHDQMMAgtBBQshASACQYQITwRAIAIQ5wELAkACQAJAAkACQAJAAkACQAJAAkAgAQ4FAQIDBAUACyADQQA2AjggBUGECEkNCCAFEOcBDAgLIAhBhICAgHhHBEBB8PvAAEEFEIYCIQEMBQsgA0HMAGogA0E4ahCeASADKAJQIQEgAygCTCIIQYSAgIB4RgRAQYSAgIB4IQgMBQsgAygCVCETIAEhDwwHCyAJQYSAgIB4RwRAQfX7wABBCRCGAiEBDAQLIANBzABqIANBOGoQngEgAygCUCEBIAMoAkwiCUGEgICAeEYEQEGEgICAeCEJDAQLIAMoAlQhFCABIRAMBgsgCkGEgICAeEcEQEGMvsAAQQgQhgIhAQwDCyADQcwAaiADQThqEJ4BIAMoAlAhASADKAJMIgpBhICAgHhGBEBBhICAgHghCgwDCyADKAJUIRUgASERDAULIAtBhICAgHhHBEBBzL7AAEEEEIYCIQEMAgsgA0HMAGogA0E4ahCeASADKAJQIQEgAygCTCILQYSAgIB4RgRAQYSAgIB4IQsMAgsgAygCVCEWIAEhEgwECyANQYSAgIB4RwRAQYW5wABBCxCGAiEBDAILIANBzABqIANBOGoQngEgAygCUCEOIAMoAkwiDUGEgICAeEYEQCAOIQEMAwsgAygCVCEXDAMLIA1BhICAgHhGDQELIA1BAEwNACAOIA0Q8gELAkAgC0GEgICAeEYNACALQQBMDQAgEiALEPIBCwJAIApBhICAgHhGDQAgCkEATA0AIBEgChDyAQsCQCAJQYSAgIB4Rg0AIAlBAEwNACAQIAkQ8gELAkAgCEGEgICAeEYNACAIQQBMDQAgDyAIEPIBCyADKAJIIgRBhAhPBEAgBBDnAQsgAygCOEUNAyADKAI8IgRBhAhJDQMgBBDnAQwDCyADKAJAIgEgAygCRCIMRw0BCwsgDUGEgICAeEYhASALQYSAgIB4RiEEIApBhICAgHhGIQIgCUGEgICAeEYhBSAIQYSAgIB4RiEHIAMoAkgiBkGECE8EQCAGEOcBC0GAgICAeCANIAEbIQFBgICAgHggCyAEGyEEQYCAgIB4IAogAhshAkGAgICAeCAJIAUbIQVBgICAgHggCCAHGyEHAkAgAygCOEUNACADKAI8IgZBhAhJDQAgBhDnAQsgACAXNgI4IAAgDjYCNCAAIAE2AjAgACAWNgIsIAAgEjYCKCAAIAQ2AiQgACAVNgIgIAAgETYCHCAAIAI2AhggACAUNgIUIAAgEDYCECAAIAU2AgwgACATNgIIIAAgDzYCBCAAIAc2AgAMAQsgAEGKgICAeDYCACAAIAE2AgQLIANB4ABqJAALqhQCCH8BeyMAQRBrIgckAAJ/AkAgAkGAAU0EQCAAIAAoAhBBAWoiAzYCEAJAIAAoAgwgA0sEQCAAKAIIIANqLQAAIgRBIEsNAQsgABD6ASEEIAAoAhAhAwsgACADIAFB/wFxIgggBEH/AXFGIgRqNgIQQQAgBA0CGiACQQFqIQkgCEH9AEYhCgJAAkACQANAIAAoAgwhAyAAKAIQIQICQCAKRQ0AAkAgAiADSQRAIAAoAggiBSACai0AAEEiRg0BCyAAIAI2AgQgAEEBOgABIAAgAiADSToAAEEBDAgLIAJBAWohAgNAQQEgAiAFaiACIANLGyEEAkACfyADIAJrIgZBACADIAZPGyIGQQ9NBEAgByAEIAYQUSAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBWotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBWotAAAiBEEvaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIARBIkcNAwsgAkECaiECDAMLIAAgAkEBaiICNgIQAkAgAiADSQRAIAIgBWotAAAiAkEgSw0BCyAAEPoBIQILIAAoAhAhAyACQf8BcUE6RwRAIAAgAzYCBCAAQQI6AAEgACADIAAoAgxJOgAADAoLIAAgA0EBaiICNgIQIAAoAgwhAwwDCyACQRBqIQIMAQsgACACEKIBDQcgAkEGaiECIAAoAgwhAyAAKAIIIQUMAAsACwJAIAIgA0kEQCAAKAIIIAJqLQAAIgJBIU8NAQsgABD6ASECCwJAAkACQAJAAkACQAJAAkACQAJAAkAgAkH/AXEiAkHbAGsOIQMBAQEBAQEBAQEBBQEBAQEBAQEEAQEBAQEGAQEBAQEBBwALIAJBIkYNAQsCQAJAIAAoAhAiBiAAKAIMIgNJBEAgACgCCCIEIAZqLQAAIgJBLUYNASACQTBrQf8BcUEKSQ0CCyAAIAY2AgQgAEEAOgABIAAgAyAGSzoAAAwQCyAAIAZBAWoiBjYCEAsgAyAGTQRAQQAhAgwNCyAGIQIDQCACIARqLQAAQTprQf8BcSIFQfUBTQ0HIAMgAkEBaiICRw0ACyADIQIMBgsgACgCEEEBaiECA0BBASAAKAIIIgYgAmogACgCDCIDIAJJGyEEAkACfyADIAJrIgVBACADIAVPGyIFQQ9NBEAgByAEIAUQUSAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBmotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBmotAAAiA0Evaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIANBIkcNAwsgAkECaiECDAMLIAJBAWohAgwJCyACQRBqIQIMAQsgACACEKIBDQ4gAkEGaiECDAALAAsgAEHdACAJEDYNDAwGC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgMgAkkbIQQCQCADIAJrIgVBACADIAVPGyIFQQRPBEAgBCgAAEHu6rHjBkYEQCACQQRqIQIMBwsgBUEERw0BCyAAQRBBDCAEQd22wAAgBRCAAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAsLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBU8EQCAENQAAIARBBGoxAABCIIaEQubCsZvXDFEEQCACQQVqIQIMBgsgBUEFRw0BCyAAQRBBDCAEQdi2wAAgBRCAAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAoLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBE8EQCAEKAAAQfTk1asGRgRAIAJBBGohAgwFCyAFQQRHDQELIABBEEEMIARB1LbAACAFEIACG2ooAgAhAgsgACACNgIEIABBADoAASAAIAIgA0k6AAAMCQsgAEH9ACAJEDYNCAwCCyACIAZGBEAgBUH2AUkhAgwGCyAAIAI2AhACQAJAAkAgBCAGai0AAEEwRgRAIAIgBkEBaiIFSw0BCyACIANPDQIgAiAEai0AAEEuRw0CIAAgAkEBaiIGNgIQIAMgBk0EQEEAIQIMCAsgBiECA0AgAiAEai0AAEE6a0H/AXEiBUH1AU0NAiADIAJBAWoiAkcNAAsgAyECDAELIAAgBTYCBCAAQQc6AAEgACADIAVLOgAADAkLIAIgBkYEQCAFQfYBSSECDAYLIAAgAjYCEAsgAiADTw0BIAIgBGotAABBIHJB5QBHDQEgAyACQQFqIgZLBEBBAUECIAQgBmotAABBK2tB/QFxGyACaiEGCyAAIAY2AhAgAyAGTQRAQQAhAgwECyAGIQICQANAIAIgBGotAABBOmtB/wFxIgVB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAGRw0AIAVB9gFJIQIMAwsgACACNgIQCwJAIAAoAhAiAiAAKAIMSQRAIAAoAgggAmotAAAiBEEgSw0BCyAAEPoBIQQgACgCECECCyAAIAJBAWoiAzYCEAJAAkACQCAEQf8BcUEsRwRAIARB/wFxIAFB/wFxRw0BQQAMCgsgAyAAKAIMTw0BIAAoAgggA2otAAAiAkEhSQ0BDAILIAAgAjYCBCAAQQM6AAEgACACIAAoAgxJOgAADAcLIAAQ+gEhAgsgAkH/AXEgCEcNAAsgAEEEOgABIAAgACgCECICNgIEIAAgAiAAKAIMSToAAAwECyAAIAY2AgQgAEEHOgABIAAgAjoAAAwDCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwCCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwBCyAAQQI6AAALQQELIQQgB0EQaiQAIAQLrxMEGX8DfgF8AXsjAEEQayIJJAAgAkEEdEHwB3GtIiBCgYCAgICAgJjDAIQhHiADKAIIIgsgAygCAEYEQCADEOEBCyADIAtBAWo2AgggAygCBCALQQR0aiIFQgA3AwggBSAeNwMAAn8CQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABEPoBIQYgASgCECEFCyABIAUgBkH/AXFB3QBGIgZqNgIQQQAgBg0CGiAgQouAgICAgICYwwCEISAgAkE/cUEBaiIFIAJBQHFyIgxBgQJsIRUgBEEBaiEOIAVBBHRB8AdxIRYgACgCFCIXQQFrIREgDEEDdkH4////AXFB2OvAAGohEiAAKAIQIRMgACgCCCEUIAAoAgQhGCAMQb8BSyEZIAVBP3EiGkEwbCEbA0BBmOjAACEKAkAgGQ0AIBogEigCBE8NACASKAIAIBtqQRhqIQoLAkAgASgCECICIAEoAgxJBEAgASgCCCACai0AACICQSFPDQELIAEQ+gEhAgsCQAJAAkACQAJAAkACQAJAAkACQCACQf8BcSICQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgAkEiRg0BCyAJIAEQVCAJKAIADQogCSsDCCEhQQMhAgwGC0EAIQ0gASgCECIcQQFqIg8hAgNAIAJBEGshAiABKAIMIQQgASgCCCEHA0BBASACQRBqIgIgB2ogAiAESxshBgJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAJIAYgBRBRIAn9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIFRQ0ACwJAAkAgBWgiBSACaiIGIARPDQACQCAFIAdqIAJqIhAtAAAiCEHcAEcEQCAIQSJGDQEMAgsgBkEBaiAETw0BQQIhBAJAIBBBAWotAAAiB0Evaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAdBIkcNAQwCCyABIAZBAWo2AhACQCAKLQAAQQ5xQQhHDQBBASAHIA9qIAYgD0kbIQggBiAPayICQQAgAiAGTRshByANQQFxBH8gCSAIIAcQUyAJKAIIIQcgCSgCBCEIIAkoAgAFQYCAgIB4CyENAn4gB0EITwRAIAcgCGpBCGspAAAhHyAIKQAADAELIAdBBE8EQCAHIAhqQQRrNQAAIR8gCDUAAAwBC0IAIR9CACAHRQ0AGiAIMQAAIh4gB0EBRg0AGiAIMQABIB5CCIaEIh4gB0ECRg0AGiAIMQACIB5CCIaECyEeQQAhCkQAAAAAAAAAACEhAkAgF0UNACAUIBMgESAHIBVqrSAfQh2JhSAehUKV+Kn6l7fem55/fkIoiKciAnFBAXRqLwEAIgRNDQAgAkEBaiEFIAdBEUkhEANAIAUhAgJAIBggBEEobGoiBCkDACAeUg0AIAQpAwggH1INACAEKAIQIAxHDQAgBCgCFCAHRw0AIBBFBEAgBCgCJCAHRw0BIAQoAiAgCCAHEIACDQELIAQoAhi4ISFBASEKDAILIAJBAWohBSAUIBMgAiARcUEBdGovAQAiBEsNAAsLIA1BgICAgHhyQYCAgIB4RwRAIAggDRDyAQsgCkUNAEEGIQIMCQtBBEEFIAYgD0siBBshAiAcuEQAAAAAAAAAACAEGyEhDAgLQQYhBCABIAYQogENCwsgBCAFaiACaiECQQEhDQwACwALIAotAABBAUcEQEEBIgIgASAOED0NChpEAAAAAAAAAAAhIQwFCyAAIAEgDCADIA4QNw0IDAULIAotAAAEQCABIA4QPQ0IQQAhAkQAAAAAAAAAACEhDAQLIAAgASAMIAMgDhAyRQ0EDAcLQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEFTwRAIAU1AAAgBUEEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgBUHYtsAAIAYQgAIbaigCACECCyABIAI2AgQgAUEAOgABIAEgAiAESToAAAwHCyABIAJBBWo2AhBBAiECRAAAAAAAAAAAISEMAgtBASABKAIQIgIgASgCCGogASgCDCIEIAJJGyEFAkACQCAEIAJrIgZBACAEIAZPGyIGQQRPBEAgBSgAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAVB1LbAACAGEIACG2ooAgAhAgsgASACNgIEIAFBADoAASABIAIgBEk6AAAMBgsgASACQQRqNgIQQQIhAkQAAAAAAADwPyEhDAELQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEETwRAIAUoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAFQd22wAAgBhCAAhtqKAIAIQILIAEgAjYCBCABQQA6AAEgASACIARJOgAADAULIAEgAkEEajYCEEEHIQJEAAAAAAAAAAAhIQsgAiAWcq1CgICAgICAgJjDAIQhHiADKAIIIgIgAygCAEYEQCADEOEBCyADIAJBAWo2AgggAygCBCACQQR0aiICICE5AwggAiAeNwMACyAdQQFqIh1BgZL0AU8EQCADKAIIIgIgC08EQCADIAs2AgggCyECCyADKAIAIAJGBEAgAxDhAQsgAyACQQFqNgIIIAMoAgQgAkEEdGoiAkIANwMIIAIgIDcDAAsCQCABKAIQIgIgASgCDEkEQCABKAIIIAJqLQAAIgRBIEsNAQsgARD6ASEEIAEoAhAhAgsgASACQQFqIgU2AhACQAJAAkAgBEH/AXEiBEEsRwRAIARB3QBHDQFBAAwHCyAFIAEoAgxPDQEgASgCCCAFai0AACICQSFJDQEMAgsgASACNgIEIAFBAzoAASABIAIgASgCDEk6AAAMBAsgARD6ASECCyACQf8BcUHdAEcNAAsgAUEEOgABIAEgASgCECICNgIEIAEgAiABKAIMSToAAAwBCyABQQI6AAALQQELIQIgCUEQaiQAIAILlxABF38jAEEQayIIJAACQAJAIAEoAgAiDSABKAIEIhNHBEAgASgCDCEUA0AgASANQRhqIhU2AgAgDSgCBCEFAkACQAJAAkACQAJAIA0oAggiAkELTwRAIAUpAABCx5LR+rXok6fGAIUgBUEDaikAAELfhr3y5KjSo98AhYRQDQIgCEEANgIMIAhCgICAgBA3AgQMAQsgCEEANgIMIAhCgICAgBA3AgQgAkUNAgsgAiAFaiEOQQAhCkEBIQlBACEDA0ACfyAFLAAAIgJBAE4EQCACQf8BcSECIAVBAWoMAQsgBS0AAUE/cSEGIAJBH3EhBCACQV9NBEAgBEEGdCAGciECIAVBAmoMAQsgBS0AAkE/cSAGQQZ0ciEGIAJBcEkEQCAGIARBDHRyIQIgBUEDagwBCyAEQRJ0QYCA8ABxIAUtAANBP3EgBkEGdHJyIQIgBUEEagshBSACQcEAa0EaSSADcQRAIAoiBiAIKAIERgR/IAhBBGogBkEBQQFBARDGASAIKAIIIQkgCCgCDAUgBgsgCWpB3wA6AAAgCCAKQQFqIgo2AgwLAn9BASACQSBzIAIgAkHhAGtBGkkiAxsiAkGAAUkiCw0AGkECIAJBgBBJDQAaQQNBBCACQYCABEkbCyIGIAgoAgQgCiIEa0sEfyAIQQRqIAQgBkEBQQEQxgEgCCgCDAUgBAsgCCgCCCIJaiEEAkAgC0UEQCACQT9xQYB/ciELIAJBBnYhDCACQYAQSQRAIAQgCzoAASAEIAxBwAFyOgAADAILIAJBDHYhByAMQT9xQYB/ciEMIAJB//8DTQRAIAQgCzoAAiAEIAw6AAEgBCAHQeABcjoAAAwCCyAEIAs6AAMgBCAMOgACIAQgB0E/cUGAf3I6AAEgBCACQRJ2QXByOgAADAELIAQgAjoAAAsgCCAGIApqIgo2AgwgBSAORw0ACyAIKAIEIREgCkEESQ0CIAkgCmpBBGsoAABB36DdogRHDQJBASECDAMLIBQtAABFDQMMBgtBASEJQQAhCkEAIRELIAkgCmohDEEAIQYgCSEFQQAhBwNAIAYhBAJAIAUiAiAMRiILBEAgByEOIAohBAwBCwJ/IAIsAAAiBkEATgRAIAZB/wFxIQMgAkEBagwBCyACLQABQT9xIQMgBkEfcSEFIAZBX00EQCAFQQZ0IANyIQMgAkECagwBCyACLQACQT9xIANBBnRyIQMgBkFwSQRAIAMgBUEMdHIhAyACQQNqDAELIAVBEnRBgIDwAHEgAi0AA0E/cSADQQZ0cnIhAyACQQRqCyIFIAJrIARqIgYhDiADQd///wBxQdsAa0FlSw0BCyAHIAlqIQMCQAJAAkACfwJAAkACQAJAAkACQAJAAkAgBCAHayIHQQNrDgsEAAMCBQUFBQUFAQULQQEhAiADKAAAQcGq0cIERg0MIAMoAABBy4rlmgVGDQwgAygAACIEQdCCzZoFRiECIAsNDCAOIQcgBEHQgs2aBUcNCwwMCyADKQAAQsGq0cL0ydSk2gCFIANBBWopAABC0pLpisSq0qfOAIWEQgBSDQRBASECDAsLQQEiAiADKAAAQcOevdoEcyADQQRqLwAAQcmKAXNyDQUaDAoLIAMoAABBw6SVogRzIANBBGotAABB0wBzcg0GQQEhAgwJC0EBIQIgAy8AAEHKrgFzIANBAmoiBC0AAEHUAHNyRQ0IIAMvAABBy4oBcyAELQAAQdkAc3JFDQggAy8AAEHQggFzIAQtAABB1ABzciIERSECIAsNCCAOIQcgBA0HDAgLIAdBCUkNAQtBACAEIAlqQQlrIgIpAABCwYaNqrTq1KXFAIUgAkEIajEAAELZAIWEQgBSDQEaQQEhAgwGCyAHQQZJDQFBAQshAiAEIAlqIg9BBmsiAygAAEHBoKXaBHMgA0EEaiISLwAAQcWyAXNyRQRAQQEhAgwFCwJAIAdBCkkiFg0AIA9BCmsiECkAAELDpJWi1MiTqskAhSAQQQhqIhczAABCwZgBhYRQBEBBASECDAYLAkAgB0EKRg0AIA9BC2siGCkAAELDpJWi1MiTqskAhSAYQQNqKQAAQsSKuaKVqZCm0wCFhEIAUg0AQQEhAgwGCyAQKQAAQtCCzZqFipKpwQCFIBczAABC04oBhYRCAFINAEEBIQIMBQsgAygAAEHQgs2aBXMgEi8AAEHXiAFzckUEQEEBIQIMBQsCQCAHQQhJDQAgD0EIaykAAELQgs2a9eqTqcQAUQRAQQEhAgwGCyAWDQAgD0EKayIQKQAAQtCkpbKViNWiywCFIBBBCGozAABCxbIBhYRCAFINAEEBIQIMBQsgAygAAEHTio2SBXMgEi8AAEHFqAFzckUEQEEBIQIMBQsCQCACDQAgD0EJayICKQAAQtOKjZLViNWlxQCFIAJBCGoxAABC2QCFhEIAUg0AQQEhAgwFCyAHQQdJDQEgD0EHayICKAAAQdOKjZIFcyACQQNqIgMoAABB0orRmgVzckUEQEEBIQIMBQsgAigAAEHTpqGCBXMgAygAAEHQgs2aBXNyDQFBASECDAQLIAdBBUcNAQsgBCAJakEFayICKAAAQdSeraoEcyACQQRqLQAAQc4Ac3IiBEUhAiALDQIgDiEHIAQNAQwCCyAOIQcgAiAMRw0AC0EAIQILIBEEQCAJIBEQ8gELIAINAyANKAIQIA0oAhQQbw0DCyAVIg0gE0cNAAsLIABBgICAgHg2AgAMAQsgACANEPkBCyAIQRBqJAALlxACGH8DfiMAQUBqIgIkACACIAE2AgACQCACEO0CRQRAIAIgAkE/akGUi8EAEIIBIQQgAEICNwMAIAAgBDYCCCABQYQISQ0BIAEQ5wEMAQtBxKLAACEOIAJBxKLAADYCECACIAE2AhQgAkEANgIEIAJBFGohD0GUosAAIQFCAiEaQQIhBUECIQhBgICAgHghB0GAgICAeCEGQYGAgIB4IQkCQAJAAkACQANAAkAgAiABQQhqIgQ2AgwgAiABKAIAIAFBBGoiEigCABBlIgo2AjggAiAPIAJBOGoQ6QIiAzYCGAJ/AkACQCACQRhqEPACBEAgAkE4aiAPENkCRQ0BCwJAIAIoAgRFDQAgAigCCCIEQYQISQ0AIAQQ5wELIAIgAzYCCCACQQE2AgQgASgCACEBAkACQAJAAkACQAJAIBIoAgBBBGsOBQQAAgcBBwsgASgAAEHj0JWbBnMgAUEEai0AAEHrAHNyDQZBAAwHCyABKQAAQuXwpaO36Juy5QBSDQFBAQwGCyABKAAAQe/q0YMHcyABQQRqIgQvAABB9egBc3INAkECDAULIAEpAABC9NK1q8bs07r0AFINA0EDDAQLIAEoAABB8MLNmwdHDQJBBAwDCyABKAAAQfPSnfMGcyAELwAAQeHYAXNyDQFBBQwCCyADQYQITwRAIAMQ5wELIApBhAhPBEAgChDnAQsgDiAEIgFHDQMMAgtBBgshASAKQYQITwRAIAoQ5wELAkACfwJAAkACQAJAAkACQAJAAkAgAUEBaw4GAgMEBQYAAQsgAkEANgIEIANBhAhJDQggAxDnAQwICyAHQYCAgIB4RwRAQY+iwABBBRCGAiEBIABCAjcDACAAIAE2AghBAQwHCyACQQA2AgQgAkEYaiADEEIgAigCHCEBIAIoAhgiB0GAgICAeEYEQCAAQgI3AwAgACABNgIIQYCAgIB4IQdBAQwHCyACKQIsIRsgAigCKCEQIAIoAiQhCyACKAIgIRMgASERDAcLIBpCAlIEQEGBocAAQQgQhgIhASAAQgI3AwAgACABNgIIQQEMBgsgAkEYaiACQQRqEIQBIAIpAxgiGkICUQRAIAIoAiAhASAAQgI3AwAgACABNgIIQQEMBgsgAikDICEcDAYLIAZBgICAgHhHBEBBiaHAAEEGEIYCIQEgAEICNwMAIAAgATYCCEEBDAULIAJBADYCBCACIAM2AjggAkEYaiACQThqEIICAn8gAigCGCIGQYCAgIB4RwRAIAIoAiAhFCACKAIcDAELIAJBOGogAkE/akG0i8EAEIIBCyEBIANBhAhPBEAgAxDnAQsgBkGAgICAeEYNAyABIQwMBQsgCEH/AXFBAkcEQEGPocAAQQgQhgIhASAAQgI3AwAgACABNgIIQQEMBAsgAkEANgIEIAIgAzYCGCACQRhqEMECQf8BcSIIQQJHIgFFBEAgAkEYaiACQT9qQcSLwQAQggEhFSAWIQgLIANBhAhPBEAgAxDnAQsgAQRAIAghFgwFCyAAQgI3AwAgACAVNgIIQQEMAwsgBUH/AXFBAkcEQEH9oMAAQQQQhgIhASAAQgI3AwAgACABNgIIQQEMAwsgAkEANgIEIAIgAzYCGCACQRhqEMECQf8BcSIFQQJHIgFFBEAgAkEYaiACQT9qQcSLwQAQggEhFyAYIQULIANBhAhPBEAgAxDnAQsgAQRAIAUhGAwECyAAQgI3AwAgACAXNgIIQQEMAgsgCUGBgICAeEcEQEGXocAAQQYQhgIhASAAQgI3AwAgACABNgIIQQEhAUEBIQQMBwsgAkEYaiACQQRqELIBIAIoAhwhDSACKAIYIglBgYCAgHhGBEAgAEICNwMAIAAgDTYCCEEBIQRBASEBDAgLIAIoAiAhGQwCCyAAQgI3AwAgACABNgIIQYCAgIB4IQZBAQshBEEBIQEMAwsgAigCDCIBIAIoAhAiDkcNAQsLAkACfwJAAkACQCAHQYCAgIB4RiIBRQRAIAIgGzcCLCACIBA2AiggAiALNgIkIAIgEzYCICACIBE2AhwgAiAHNgIYIAZBgICAgHhGIgQNASAIQf8BcUECRg0CIAVB/wFxQQJGDQMgACACKAIwNgIoIAAgAikCKDcCICAAIAL9AAIY/QsCECAAIAU6AEUgACAIOgBEIAAgFDYCNCAAIAw2AjAgACAGNgIsIAAgHDcDCCAAIBpCACAaQgJSGzcDACAAQYCAgIB4IAkgCUGBgICAeEYbNgI4IAAgDa0gGa1CIIaENwI8IAIoAhQiAUGECE8EQCABEOcBCyACKAIERQ0KIAIoAggiAUGECEkNCgwJC0GPosAAQQUQhwIhBCAAQgI3AwAgACAENgIIQQEhBAwFC0GJocAAQQYQhwIhAyAAQgI3AwAgACADNgIIDAMLQY+hwABBCBCHAgwBC0H9oMAAQQQQhwILIQMgAEICNwMAIAAgAzYCCCAGRQ0AIAwgBhDyAQsgAkEYaiIAKAIAIgUEQCAAKAIEIAUQ8gELIAAoAgwiBQRAIAAoAhAgBRDyAQsLIAlBgYCAgHhGDQELIAlBgICAgHhyQYCAgIB4Rg0AIA0gCRDyAQsCQCAGQf////8HcUUNACAERQ0AIAwgBhDyAQsCQCAHQYCAgIB4RyABcUUNACAHBEAgESAHEPIBCyALRQ0AIBAgCxDyAQsgAigCFCIBQYQITwRAIAEQ5wELIAIoAgRFDQEgAigCCCIBQYQISQ0BCyABEOcBCyACQUBrJAALiA0BF38jAEHQAGsiBCQAIARBBGogAUGQ+MAAQQcQrgEgBEEQaiABQQxqQZD5wABBCRCuASAEQRxqIAFBGGpBsPnAAEEFEK4BAkACQAJAAkBBMEEEEMICIggEQCAEKAIMIgxBBHQhAiAMQf///z9LDQEgBCgCCCERQQQhEiAMBEBBBCEDIAJBBBDCAiISRQ0CIBFBBGohCSAMQQxsIQoDQCAEQUBrIBEgB0EMbGoiAhD5ASACKAIEIQsgAigCCCEGIAohBSAJIQJBACEDAkADQCAGIAJBBGooAgBGBEAgAigCACALIAYQgAJFDQILIAJBDGohAiADQQFqIQMgBUEMayIFDQALQYCAgIAEIQMLIAQgAzYCTCASIAdBBHRqIAT9AAJA/QsCACAHQQFqIgcgDEcNAAsLIAQoAhgiCUEEdCECQQAhAyAJQf///z9LDQIgBCgCFCENQQQhEyAJBEBBBCEDIAJBBBDCAiITRQ0DIAQoAiBBBGohDiANQQRqIQogBCgCJCIPQQxsIRQgCUEMbCEQQQAhBwNAIARBQGsgDSAHQQxsaiICEPkBIAIoAgQhCyACKAIIIQYgECEFIAohAkEAIQMgBAJ/AkADQCAGIAJBBGooAgBGBEAgAigCACALIAYQgAJFDQILIAJBDGohAiADQQJrIQMgBUEMayIFDQALQYCAgIAEDAELQQAgA2sgD0UNABogFCEFIA4hAgJ/A0ACQCACQQRqKAIAIAZHDQAgAigCACALIAYQgAINAEEBDAILIAJBDGohAiAFQQxrIgUNAAtBAAsgA2sLNgJMIBMgB0EEdGogBP0AAkD9CwIAIAdBAWoiByAJRw0ACwsgBEEoaiABQSRqQdj5wABBARCuASAEKAIwIgpBBHQhAkEAIQMgCkH///8/Sw0DIAQoAiwhDkEEIQ8gCgRAQQQhAyACQQQQwgIiD0UNBCAEKAIgQQRqIRUgDUEEaiEUIAQoAiQiFkEMbCEXIAlBDGwhGEEAIQcDQCAEQUBrIA4gB0EMbGoiAhD5AUGAgICABCEQAkAgCUUNACACKAIEIQsgAigCCCEGQQAhAyAYIQUgFCECA0ACQCAGIAJBBGooAgBGBEAgAigCACALIAYQgAJFDQELIAJBDGohAiADQQJrIQMgBUEMayIFDQEMAgsLIBZFBEBBACADayEQDAELIBchBSAVIQICfwNAAkAgAkEEaigCACAGRw0AIAIoAgAgCyAGEIACDQBBAQwCCyACQQxqIQIgBUEMayIFDQALQQALIANrIRALIAQgEDYCTCAPIAdBBHRqIAT9AAJA/QsCACAHQQFqIgcgCkcNAAsLIARBNGogAUEwakH4+cAAQQMQrgEgBCgCPCIFQQR0IQJBACEDIAVB////P0sNBCAEKAI4IQdBBCELIAUEQEEEIQMgAkEEEMICIgtFDQUgByECIAshAyAFIQYDQCAEQUBrIAIQ+QEgBEEANgJMIAMgBP0AAkD9CwIAIANBEGohAyACQQxqIQIgBkEBayIGDQALCyAIIAU2AiwgCCALNgIoIAggBTYCJCAIIAo2AiAgCCAPNgIcIAggCjYCGCAIIAk2AhQgCCATNgIQIAggCTYCDCAIIAw2AgggCCASNgIEIAggDDYCACAAQQQ2AgggACAINgIEIABBBDYCACAFBEAgByECA0AgAigCACIDBEAgAkEEaigCACADEPIBCyACQQxqIQIgBUEBayIFDQALCyAEKAI0IgIEQCAHIAJBDGwQ8gELIAoEQCAOIQIDQCACKAIAIgMEQCACQQRqKAIAIAMQ8gELIAJBDGohAiAKQQFrIgoNAAsLIAQoAigiAgRAIA4gAkEMbBDyAQsgBCgCICEGIAQoAiQiAwRAIAYhAgNAIAIoAgAiBQRAIAJBBGooAgAgBRDyAQsgAkEMaiECIANBAWsiAw0ACwsgBCgCHCICBEAgBiACQQxsEPIBCyAJBEAgDSECA0AgAigCACIDBEAgAkEEaigCACADEPIBCyACQQxqIQIgCUEBayIJDQALCyAEKAIQIgIEQCANIAJBDGwQ8gELIAwEQCARIQIDQCACKAIAIgMEQCACQQRqKAIAIAMQ8gELIAJBDGohAiAMQQFrIgwNAAsLIAQoAgQiAgRAIBEgAkEMbBDyAQsgBEHQAGokAA8LQQRBMBCOAwALIAMgAhDDAgALIAMgAhDDAgALIAMgAhDDAgALIAMgAhDDAgALvA4CFn8FfiMAQTBrIgIkACABQYQISSABQYAIT3FFBEAgARDnAiEBCyACIAE2AgQCQAJAIAJBBGoQ7QJFBEAgAkEEaiACQS9qQdSLwQAQggEhAyABQYQISQ0BIAEQ5wEMAQtBzPrAACEGIAJBzPrAADYCFCACIAE2AhggAkEANgIIIAJBGGohDEGk+sAAIQFBgYCAgHghB0GBgICAeCEIQYGAgIB4IQlBgYCAgHghCkGBgICAeCELA0ACQCACIAFBCGoiAzYCECACIAEoAgAgAUEEaiINKAIAEGUiBDYCKCACIAwgAkEoahDpAiIFNgIcAkACQAJAAkACQAJAAkACQAJAAkACQCACQRxqEPACBEAgAkEoaiAMENkCRQ0BCwJAIAIoAghFDQAgAigCDCIDQYQISQ0AIAMQ5wELIAIgBTYCDCACQQE2AghBBSEDIAEoAgAhBgJAAkACQAJAAkAgDSgCACIBQQprQR93DgYABAMEAgEECyAGQZ/twAAgARCAAkUEQEEAIQMMBAsgBkGp7cAAIAEQgAJFBEBBASEDDAQLIAFBDmsOBwIDAwMBAwADCyAGQZD6wAAgARCAAkUEQEECIQMMAwsgAUEOaw4FAQICAgACCyAGQbPtwAAgARCAAkUEQEEDIQMMAgsgAUEORw0BC0EFQQQgBkHF7cAAIAEQgAIbIQMLIARBhAhPBEAgBBDnAQsgAw4FAgMEBQYBCyAFQYQITwRAIAUQ5wELIARBhAhPBEAgBBDnAQsgBiADIgFHDQsMCgsgAkEANgIIIAVBhAhJDQggBRDnAQwICyAHQYGAgIB4RwRAQZ/twABBChCGAiEDDAULIAJBHGogAkEIahBLIAIoAiAhAyACKAIcIgdBgYCAgHhGBEBBgYCAgHghBwwFCyACKAIkIQ4gAyEUDAcLIAhBgYCAgHhHBEBBqe3AAEEKEIYCIQMMBAsgAkEcaiACQQhqEEsgAigCICEDIAIoAhwiCEGBgICAeEYEQEGBgICAeCEIDAQLIAIoAiQhDyADIRUMBgsgCUGBgICAeEcEQEGQ+sAAQRQQhgIhAwwDCyACQRxqIAJBCGoQSyACKAIgIQMgAigCHCIJQYGAgIB4RgRAQYGAgIB4IQkMAwsgAigCJCEQIAMhFgwFCyAKQYGAgIB4RwRAQbPtwABBEhCGAiEDDAILIAJBHGogAkEIahBLIAIoAiAhAyACKAIcIgpBgYCAgHhGBEBBgYCAgHghCgwCCyACKAIkIREgAyEXDAQLIAtBgYCAgHhHBEBBxe3AAEEOEIYCIQMgC0GAgICAeEYNAwwCCyACQRxqIAJBCGoQSyACKAIgIRIgAigCHCILQYGAgIB4RgRAIBIhAwwDCyACKAIkIRMMAwsgC0GBgICAeEwNAQsgEwRAIBIhAQNAIAEoAgAiBARAIAFBBGooAgAgBBDyAQsgAUEMaiEBIBNBAWsiEw0ACwsgC0UNACASIAtBDGwQ8gELAkAgCkGCgICAeEgNACARBEAgFyEBA0AgASgCACIEBEAgAUEEaigCACAEEPIBCyABQQxqIQEgEUEBayIRDQALCyAKRQ0AIBcgCkEMbBDyAQsCQCAJQYKAgIB4SA0AIBAEQCAWIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQ8gELIAFBDGohASAQQQFrIhANAAsLIAlFDQAgFiAJQQxsEPIBCwJAIAhBgoCAgHhIDQAgDwRAIBUhAQNAIAEoAgAiBARAIAFBBGooAgAgBBDyAQsgAUEMaiEBIA9BAWsiDw0ACwsgCEUNACAVIAhBDGwQ8gELAkAgB0GCgICAeEgNACAOBEAgFCEBA0AgASgCACIEBEAgAUEEaigCACAEEPIBCyABQQxqIQEgDkEBayIODQALCyAHRQ0AIBQgB0EMbBDyAQsgAigCGCIBQYQITwRAIAEQ5wELIAIoAghFDQMgAigCDCIBQYQISQ0DIAEQ5wEMAwsgAigCECIBIAIoAhQiBkcNAQsLIAtBgYCAgHhGIQEgCkGBgICAeEYhAyAJQYGAgIB4RiEEIAhBgYCAgHhGIQUgB0GBgICAeEYhDCATrUIghiEYIBKtIRkgEa1CIIYhGiAXrSEbIBCtQiCGIRwgAigCGCINQYQITwRAIA0Q5wELQYCAgIB4IAsgARshAUGAgICAeCAKIAMbIQNBgICAgHggCSAEGyEEQYCAgIB4IAggBRshBUGAgICAeCAHIAwbIQwgGCAZhCEYIBogG4QhGSAWrSAchCEaIBWtIA+tQiCGhCEbIBStIA6tQiCGhCEcAkAgAigCCEUNACACKAIMIg1BhAhJDQAgDRDnAQsgACAYNwI0IAAgATYCMCAAIBk3AiggACADNgIkIAAgGjcCHCAAIAQ2AhggACAbNwIQIAAgBTYCDCAAIBw3AgQgACAMNgIADAELIABBgYCAgHg2AgAgACADNgIECyACQTBqJAAL5g4CC38BeyMAQeAAayIEJAACQCABKAIQIgMgASgCDEkEQCABKAIIIANqLQAAIgNBIU8NAQsgARD6ASEDC0HdACEGQQEhCgJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIANB/wFxIgNB2wBrDiEGAQEBAQEBAQEBAQMBAQEBAQEBBAEBAQEBAgEBAQEBAQUACyADQSJGDQkLIARBKGogARBUIAAgBCgCKAR/QYWAgIB4BSAAIAQrAzA5AwhBgoCAgHgLNgIADBALQQEgASgCECIDIAEoAghqIAEoAgwiBiADSRshAgJAIAYgA2siBUEAIAUgBk0bIgVBBE8EQCACKAAAQfTk1asGRg0IIAVBBEcNAQsgAUEQQQwgAkHUtsAAIAUQgAIbaigCACEDCyABIAM2AgQgAUEAOgABIABBhYCAgHg2AgAgASADIAZJOgAADA8LQQEgASgCECIDIAEoAghqIAEoAgwiBiADSRshAgJAIAYgA2siBUEAIAUgBk0bIgVBBU8EQCACNQAAIAJBBGoxAABCIIaEQubCsZvXDFENBiAFQQVHDQELIAFBEEEMIAJB2LbAACAFEIACG2ooAgAhAwsgASADNgIEIAFBADoAASAAQYWAgIB4NgIAIAEgAyAGSToAAAwOC0EBIAEoAhAiAyABKAIIaiABKAIMIgYgA0kbIQICQCAGIANrIgVBACAFIAZNGyIFQQRPBEAgAigAAEHu6rHjBkYNBCAFQQRHDQELIAFBEEEMIAJB3bbAACAFEIACG2ooAgAhAwsgASADNgIEIAFBADoAASAAQYWAgIB4NgIAIAEgAyAGSToAAAwNC0H9ACEGQQAhCgsgBEEANgIIIARCgICAgIABNwMAIARBADYCFCAEQoCAgICAATcCDCACQYABTQRAIAEgASgCEEEBaiIDNgIQAkAgASgCDCADSwRAIAEoAgggA2otAAAiBUEgSw0BCyABEPoBIQUgASgCECEDCyABIAMgBUH/AXEgBkYiBWo2AhAgBQ0GIAJBAWohCyAKDQUgBEEsaiENQQAhAkEIIQxBDCEFA0AgBEFAayABQQEQRSAEKAJAIghBgICAgHhGBEAgAEGFgICAeDYCAAwNCyAEKAJIIQkgBCgCRCEHIARBQGsgASALEDwgBCgCQEGFgICAeEYEQCAAQYWAgIB4NgIAIAhFDQ0gByAIEPIBDA0LIAQgBP0AA0AiDv0LA1AgDSAO/QsCACAEKAIMIAJGBEAgBEEMahDgASAEKAIQIQwLIAUgDGoiA0EEayAJNgIAIANBCGsgBzYCACADQQxrIAg2AgAgAyAE/QACKP0LAgAgAyAEKAI4NgIQIAQgAkEBaiICNgIUAkAgASgCECIDIAEoAgxJBEAgASgCCCADai0AACIHQSBLDQELIAEQ+gEhByABKAIQIQMLIAEgA0EBaiIINgIQIAdB/wFxQSxHBEAgB0H/AXEgBkYNCEEDDAsLAkAgASgCDCAISwRAIAEoAgggCGotAAAiA0EhTw0BCyABEPoBIQMLIAVBIGohBSADQf8BcSAGRw0ACwwICyAAQYWAgIB4NgIAIAFBAjoAAAwKCyAAQYCAgIB4NgIAIAEgA0EEajYCEAwKCyAAQQA6AAQgAEGBgICAeDYCACABIANBBWo2AhAMCQsgAEEBOgAEIABBgYCAgHg2AgAgASADQQRqNgIQDAgLIARBKGogAUEAEEUgACAEKAIoQYCAgIB4RwR/IAAgBCgCMDYCDCAAIAQpAig3AgRBg4CAgHgFQYWAgIB4CzYCAAwHC0EIIQlBACEFQQAhAgNAIARBKGogASALEDwgBCgCKEGFgICAeEYNAiAEIAT9AAMo/QsDGCAEKAIAIAJGBEAgBBDhASAEKAIEIQkLIAUgCWogBP0AAxj9CwMAIAQgAkEBaiICNgIIAkAgASgCECIDIAEoAgxJBEAgASgCCCADai0AACIHQSBLDQELIAEQ+gEhByABKAIQIQMLIAEgA0EBaiIINgIQIAdB/wFxQSxHBEAgB0H/AXEgBkYNAkEDDAULAkAgASgCDCAISwRAIAEoAgggCGotAAAiA0EgSw0BCyABEPoBIQMLIAVBEGohBSADQf8BcSAGRw0ACwwCCyAKDQMgACAEKQIQNwIEIAAgBCgCDDYCACAEKAIEIQAgBCgCCCIDBEAgACEBA0AgARDKASABQRBqIQEgA0EBayIDDQALCyAEKAIAIgFFDQUgACABQQR0EPIBDAULIABBhYCAgHg2AgAMAwsgASgCECEDQQQLIQYgASADNgIEIAEgBjoAASAAQYWAgIB4NgIAIAEgAyABKAIMSToAAAwBCyAAIAQoAgg2AgwgACAEKQMANwIEIABBhICAgHg2AgAgBEEMahDAAQwBCyAEQQxqEMABIAQoAgQhACAEKAIIIgMEQCAAIQEDQCABEMoBIAFBEGohASADQQFrIgMNAAsLIAQoAgAiAUUNACAAIAFBBHQQ8gELIARB4ABqJAALhg0CBn8BeyMAQRBrIgckAAJAIAAoAhAiAiAAKAIMSQRAIAAoAgggAmotAAAiAkEhTw0BCyAAEPoBIQILAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkAgAkH/AXEiAkHbAGsOIQYBAQEBAQEBAQEBBAEBAQEBAQEDAQEBAQEFAQEBAQEBBwALIAJBIkYNAQsCQAJAIAAoAhAiBCAAKAIMIgNJBEAgACgCCCIFIARqLQAAIgJBLUYNASACQTBrQf8BcUEKSQ0CCyAAIAQ2AgQgAEEAOgABIAAgAyAESzoAAAwLCyAAIARBAWoiBDYCEAtBACADIARNDQcaIAQhAgNAIAIgBWotAABBOmtB/wFxIgFB9QFNDQcgAyACQQFqIgJHDQALIAMhAgwGCyAAKAIQQQFqIQIDQEEBIAAoAggiBCACaiAAKAIMIgEgAkkbIQMCQAJ/IAEgAmsiBUEAIAEgBU8bIgVBD00EQCAHIAMgBRBRIAf9AAQAIgj9DCIiIiIiIiIiIiIiIiIiIiL9IyAI/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAI/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAP9AAAAIgj9DCIiIiIiIiIiIiIiIiIiIiL9IyAI/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAI/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIDBEAgA2ggAmoiAiABTw0BIAIgBGotAAAiA0HcAEcEQCADQSJHDQIgACACQQFqNgIQQQAhAQwNCyACQQFqIgMgAU8NAQJAAkAgAyAEai0AACIBQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgAUEiRw0CCyACQQJqIQIMAgsgAkEQaiECDAELIAAgAhCiAQ0JIAJBBmohAgwACwALQQEgACgCECICIAAoAghqIAAoAgwiASACSRshAwJAIAEgAmsiBUEAIAEgBU8bIgVBBE8EQCADKAAAQe7qseMGRgRAIAAgAkEEajYCEEEAIQEMCwsgBUEERw0BCyAAQRBBDCADQd22wAAgBRCAAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACABIAJLOgAADAcLQQEgACgCECICIAAoAghqIAAoAgwiASACSRshAwJAIAEgAmsiBUEAIAEgBU8bIgVBBU8EQCADNQAAIANBBGoxAABCIIaEQubCsZvXDFEEQCAAIAJBBWo2AhBBACEBDAoLIAVBBUcNAQsgAEEQQQwgA0HYtsAAIAUQgAIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgASACSzoAAAwGC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgEgAkkbIQMCQCABIAJrIgVBACABIAVPGyIFQQRPBEAgAygAAEH05NWrBkYEQCAAIAJBBGo2AhBBACEBDAkLIAVBBEcNAQsgAEEQQQwgA0HUtsAAIAUQgAIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgASACSzoAAAwFCyAAQd0AIAEQNiEBDAULIABB/QAgARA2IQEMBAsgAiAERw0BIAFB9gFJCyECIAAgBDYCBCAAQQc6AAEgACACOgAADAELIAAgAjYCEAJAAkACfwJAAkAgBCAFai0AAEEwRgRAQQEhASACIARBAWoiBEsNAQsgAiADTw0EIAIgBWotAABBLkcNBEEBIQEgACACQQFqIgY2AhBBACADIAZNDQIaIAYhAgNAIAIgBWotAABBOmtB/wFxIgRB9QFNDQIgAyACQQFqIgJHDQALIAMhAgwBCyAAIAQ2AgQgAEEHOgABIAAgAyAESzoAAAwFCyACIAZHDQEgBEH2AUkLIQIgACAGNgIEIABBBzoAASAAIAI6AAAMAwsgACACNgIQC0EAIQEgAiADTw0BIAIgBWotAABBIHJB5QBHDQEgAyACQQFqIgRLBEBBAUECIAQgBWotAABBK2tB/QFxGyACaiEECyAAIAQ2AhBBACECAkAgAyAESwRAIAQhAgJAA0AgAiAFai0AAEE6a0H/AXEiAUH1AU0NASACQQFqIgIgA0kNAAsgAyECCyACIARHDQEgAUH2AUkhAgsgACAENgIEIABBBzoAASAAIAI6AAAMAQsgACACNgIQQQAhAQwBC0EBIQELIAdBEGokACABC5oMAwt/BXsCfgJ+AkACQAJAQQAgAiACIAEoAiQiAyABKAIYIgprIgVBACADIAVPG0siBRsiBkUNAEEBQQEgASgCICAKaiAFGyADIApJGyIEIAZqIQgCQCAGQQ9NBEAgCCECA0AgAiAETQ0DIAJBAWsiAi0AAEEKRw0ACwwBCyAIQRBr/QAAAP0MCgoKCgoKCgoKCgoKCgoKCiIO/SP9ZCICBEAgBiACZ0Efc2pBEGshCyABKQMIIRMMAwsgBiAIQQ9xIgNrIQICQCAGQcAASQ0AIAJBwABJDQAgBiADa0FAayEDAkADQCADIARqIgJB8ABr/QAEACAO/SMiDyACQYABa/0ABAAgDv0jIhD9UCACQeAAa/0ABAAgDv0jIhH9UCACQdAAa/0ABAAgDv0jIhL9UP1kRQRAIANBQGoiA0GAAU8NAQwCCwsCQCAS/WQiAkUEQCAR/WQiAg0BIA/9ZCICRQRAIAQgEP1kZ2sgA2pB4QBrIQIMBQsgBCACZ0Efc2ogA2pB8ABrIQIMBAsgBCACZ0Efc2ogA2pB0ABrIQIMAwsgBCACZ0Efc2ogA2pB4ABrIQIMAgsgA0FAaiECCwNAIAJBD0wEQCACQQBMDQMgBP0AAAAgDv0j/WQiAkUNAyAEIAJna0EfaiECDAILIAJBEGsiAiAEav0AAAAgDv0j/WQiA0UNAAsgBCADZ0Efc2ogAmohAgsgAiAEayELIAEpAwghEyAGQQ9LDQFBACEDAkAgBkEESQRAIAQhAgwBCyAEIAZBDHEiBWohAv0MAAAAAAAAAAAAAAAAAAAAACEOIAUhAwNAIA4gBP1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIQ4gBEEEaiEEIANBBGsiAw0ACyAOIA4gDv0NCAkKCwwNDg8AAQIDAAECA/2uASIOIA4gDv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEDIAUgBkYNAwsDQCADIAItAABBCkZqIQMgAkEBaiICIAhHDQALDAILIAEpAxAhFCABKQMIDAILIARBECAEQQ9xayINaiECQQAhAyAEIQUCQCAEQXBxQRBqIgcgBEEBaiIJIAcgCUsbIARrIglBBE8EQCAEIAlBfHEiDGohBf0MAAAAAAAAAAAAAAAAAAAAACEOIAQhAyAMIQcDQCAOIAP9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASEOIANBBGohAyAHQQRrIgcNAAsgDiAOIA79DQgJCgsMDQ4PAAECAwABAgP9rgEiDiAOIA79DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhAyAJIAxGDQELA0AgAyAFLQAAQQpGaiEDIAVBAWoiBSACSQ0ACwsCQCAGQcAASQ0AIA0gBkFAakoNACAIQUBqIQUDQCAC/QAEAP0MCgoKCgoKCgoKCgoKCgoKCiIO/SP9ZGkgA2ogAkEQav0ABAAgDv0j/WRpaiACQSBq/QAEACAO/SP9ZGlqIAJBMGr9AAQAIA79I/1kaWohAyACQUBrIgIgBU0NAAsLIAhBEGsiBSACTwRAA0AgAv0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSADaiEDIAJBEGoiAiAFTQ0ACwtBACEHAkAgAiAITw0AAkAgBCAGaiACayIGQQRJBEAgAiEFDAELIAIgBkF8cSIJaiEF/QwAAAAAAAAAAAAAAAAAAAAAIQ4gCSEEA0AgDiAC/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhDiACQQRqIQIgBEEEayIEDQALIA4gDiAO/Q0ICQoLDA0ODwABAgMAAQID/a4BIg4gDiAO/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQcgBiAJRg0BCwNAIAcgBS0AAEEKRmohByAFQQFqIgUgCEcNAAsLIAMgB2ohAwsgASkDACAKrSALrXx8QgF8IRQgEyADrXwLIRMgACAUNwMIIAAgEzcDAAujCgEQfyMAQeABayIEJABBASEFIARB1AFqIAMQwAIgBCgC2AEhCAJAIAQoAtQBIg5FDQAgAkUEQEEAIQUMAQsgASACQRxsaiEPIAQoAtwBIQsgBEHQAWohDAJAAkADQCAEQdQBaiAOEOECIAQoAtgBIQkgBCgC1AEiBkUEQCAJIQcMAwsgBCAJNgLQASAEIAY2AswBAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAYQQFrDhUBAgMEBQYHCAkKCwwNDg8QERITFBUACyAEQRhqQa/wwABBBRDQAiAEKAIYIQUgBCgCHAwVCyAEQSBqQbTwwABBBBDQAiAEKAIgIQUgBCgCJAwUCyAEQShqQc+9wABBBRDQAiAEKAIoIQUgBCgCLAwTCyAEQTBqQbjwwABBAhDQAiAEKAIwIQUgBCgCNAwSCyAEQThqQbrwwABBAhDQAiAEKAI4IQUgBCgCPAwRCyAEQUBrQbzwwABBAhDQAiAEKAJAIQUgBCgCRAwQCyAEQcgAakG+8MAAQQIQ0AIgBCgCSCEFIAQoAkwMDwsgBEHQAGpBwPDAAEECENACIAQoAlAhBSAEKAJUDA4LIARB2ABqQcLwwABBAhDQAiAEKAJYIQUgBCgCXAwNCyAEQeAAakHE8MAAQQIQ0AIgBCgCYCEFIAQoAmQMDAsgBEHoAGpBxvDAAEECENACIAQoAmghBSAEKAJsDAsLIARB8ABqQcjwwABBAhDQAiAEKAJwIQUgBCgCdAwKCyAEQfgAakHK8MAAQQIQ0AIgBCgCeCEFIAQoAnwMCQsgBEGAAWpBzPDAAEECENACIAQoAoABIQUgBCgChAEMCAsgBEGIAWpBzvDAAEECENACIAQoAogBIQUgBCgCjAEMBwsgBEGQAWpB0PDAAEECENACIAQoApABIQUgBCgClAEMBgsgBEGYAWpB0vDAAEECENACIAQoApgBIQUgBCgCnAEMBQsgBEGgAWpB1PDAAEECENACIAQoAqABIQUgBCgCpAEMBAsgBEGoAWpB1vDAAEECENACIAQoAqgBIQUgBCgCrAEMAwsgBEGwAWpB2PDAAEECENACIAQoArABIQUgBCgCtAEMAgsgBEG4AWpB2vDAAEEEENACIAQoArgBIQUgBCgCvAEMAQsgBEHAAWpB3vDAAEEIENACIAQoAsABIQUgBCgCxAELIQcgBUEBcQ0BIAxBraXAAEEEEGUgBxDqAiABKAIEIQUgASgCCCICIREgBEHUAWogBhDAAiAEKALYASEHIAQoAtQBIg1FDQECQCACBEAgBSACQQN0aiEQIAQoAtwBIQIDQCAFQQRqKAIAIQMCfyAFKAIAIgpFBEAgBEEIaiANIAOtENgBIAQoAgghCiAEKAIMDAELIARBEGogCiADEM8CIAQoAhAhCiAEKAIUCyEDIApBAXENAiAHIAIgAxDVAiACQQFqIQIgBUEIaiIFIBBHDQALCyAMQbvuwABBBBBlIAcQ6gIgASgCECESIAEoAhQhEyAEIBIgExDPAiAEKAIEIQcgBCgCAEEBRg0CIAxBnLLAAEEHEGUgBxDqAiAIIAsgCRDVAiALQQFqIQtBACEFIAFBHGoiASAPRw0BDAQLCyAHQYQITwRAIAcQ5wELIAMhBwsgCUGECEkNACAJEOcBC0EBIQUgCEGECE8EQCAIEOcBCyAHIQgLIAAgCDYCBCAAIAU2AgAgBEHgAWokAAuXCQIGfwJ+AkACQAJAAkACQCABQQhPBEAgAUEHcSICRQ0FIAAoAqABIgVBKU8NASAFRQRAIABBADYCoAEMBgsgBUECdCIHQQRrIgNBAnZBAWoiBEEDcSEGIAJBAnQoAuSsQiACdq0hCSAAIQICQCADQQxPBEAgBEH8////B3EhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgAkEIaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACACQQxqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAhCIIghCCACQRBqIQIgA0EEayIDDQALIAZFDQELIAZBAnQhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGohAiAIQiCIIQggA0EEayIDDQALCyAAIAhCAFIEfyAFQShGDQMgACAHaiAIPgIAIAVBAWoFIAULNgKgAQwFCyAAKAKgASIEQSlPDQIgBEUEQCAAQQA2AqABDwsgAUECdDUC5KxCIQkgBEECdCIGQQRrIgNBAnZBAWoiAUEDcSEFIAAhAgJAIANBDE8EQCABQfz///8HcSEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiIBIAE1AgAgCX4gCEIgiHwiCD4CACACQQhqIgEgATUCACAJfiAIQiCIfCIIPgIAIAJBDGoiASABNQIAIAl+IAhCIIh8Igg+AgAgCEIgiCEIIAJBEGohAiADQQRrIgMNAAsgBUUNAQsgBUECdCEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiECIAhCIIghCCADQQRrIgMNAAsLIAAgCEIAUgR/IARBKEYNBCAAIAZqIAg+AgAgBEEBagUgBAs2AqABDwtBACAFQShB5KrBABCUAQALQShBKEHkqsEAEP8BAAtBACAEQShB5KrBABCUAQALQShBKEHkqsEAEP8BAAsCQAJAIAFBCHEEQCAAKAKgASIFQSlPDQECQCAFRQRAQQAhBQwBCyAFQQJ0IgdBBGsiA0ECdkEBaiIEQQNxIQZCACEJIAAhAgJAIANBDE8EQCAEQfz///8HcSEDA0AgAiACNQIAQuHrF34gCXwiCT4CACACQQRqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgAkEIaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAJBDGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACAJQiCIIQkgAkEQaiECIANBBGsiAw0ACyAGRQ0BCyAGQQJ0IQMDQCACIAI1AgBC4esXfiAJfCIJPgIAIAJBBGohAiAJQiCIIQkgA0EEayIDDQALCyAJUA0AIAVBKEYNAyAAIAdqIAk+AgAgBUEBaiEFCyAAIAU2AqABCyABQRBxBEAgAEGMrcIAQQIQVQsgAUEgcQRAIABBlK3CAEEDEFULIAFBwABxBEAgAEGgrcIAQQUQVQsgAUGAAXEEQCAAQbStwgBBChBVCyABQYACcQRAIABB3K3CAEETEFULIAAgARBqGg8LQQAgBUEoQeSqwQAQlAEAC0EoQShB5KrBABD/AQAL0goCDn8CfiMAQTBrIgIkACACIAE2AgACQCACEO0CRQRAIAIgAkEvakHEjMEAEIIBIQMgAEICNwMAIAAgAzYCCCABQYQISQ0BIAEQ5wEMAQtBwKHAACELIAJBwKHAADYCECACIAE2AhQgAkEANgIEIAJBFGohDEGgocAAIQFCAiEQQQMhB0GAgICAeCEEQYGAgIB4IQYCQAJAAkACQANAIAMhCAJAAn8CQANAIAIgAUEIaiIDNgIMIAIgASgCACABQQRqIg0oAgAQZSIJNgIoIAIgDCACQShqEOkCIgU2AhgCQCACQRhqEPACBEAgAkEoaiAMENkCRQ0BCwJAIAIoAgRFDQAgAigCCCIDQYQISQ0AIAMQ5wELIAIgBTYCCCACQQE2AgQgASgCACEBAkACQAJAAkAgDSgCAEEGaw4DAQYABgsgASkAAELl8KWjt+ibsuUAUg0BQQAMBgsgASgAAEHv6tGDB3MgAUEEaiIDLwAAQfXoAXNyDQFBAQwFCyABKQAAQvTStavG7NO69ABSDQNBAgwECyABKAAAQfPSnfMGcyADLwAAQeHYAXNyDQJBAwwDCyAFQYQITwRAIAUQ5wELIAlBhAhPBEAgCRDnAQsgCyADIgFHDQALIAghAwwCC0EECyEBIAlBhAhPBEAgCRDnAQsCQAJAAkACQAJAAkACQCABDgQBAgMEAAsgAkEANgIEIAVBhAhJDQQgBRDnAQwECyAQQgJSBEBBgaHAAEEIEIYCIQMgBCEBDAgLIAJBGGogAkEEahCEASACKQMYIhBCAlEEQCACKAIgIQMgBCEBDAgLIAIpAyAhEQwDCyAEQYCAgIB4RwRAQYmhwABBBhCGAiEDIAQhAQwHCyACQQA2AgQgAiAFNgIoIAJBGGogAkEoahCCAgJ/IAIoAhgiBEGAgICAeEcEQCACKAIgIQ4gAigCHAwBCyACQShqIAJBL2pBtIvBABCCAQshAyAFQYQITwRAIAUQ5wELQYCAgIB4IQEgBEGAgICAeEcNAwwGCyAHQQNHBEBBj6HAAEEIEIYCIQMgBCEBDAYLIAJBADYCBCACIAU2AiggAkEoahCOAkUEQCACIAU2AhggAkEYahDBAkH/AXEiB0ECRgRAIAJBGGogAkEvakHEi8EAEIIBIQMLIAVBhAhPBEAgBRDnAQsgB0ECRw0CIAQhAQwGC0ECIQcgBUGECEkNASAFEOcBDAELIAZBgYCAgHhHBEBBl6HAAEEGEIYCIQEgAEICNwMAIAAgATYCCCAGQYCAgIB4ckGAgICAeEYNBwwGCyACQRhqIAJBBGoQsgEgAigCHCEKIAIoAhgiBkGBgICAeEYEQCAAQgI3AwAgACAKNgIIDAcLIAIoAiAhDwsgCCEDCyACKAIMIgEgAigCECILRw0BCwsgAyEIQYCAgIB4IQEgBEGAgICAeEcEQCAAIA42AhggACADNgIUIAAgBDYCECAAIBE3AwggAEGAgICAeCAGIAZBgYCAgHhGGzYCHCAAIBBCACAQQgJSGzcDACAAQQIgByAHQQNGGzoAKCAAIAqtIA+tQiCGhDcDICACKAIUIgFBhAhPBEAgARDnAQsgAigCBEUNBSACKAIIIgFBhAhJDQUMBAtBiaHAAEEGEIcCIQMLIABCAjcDACAAIAM2AgggBkGCgICAeEgEQCABIQQMAgsgASEEIAZFDQELIAogBhDyAQsgBEGAgICAeHJBgICAgHhHBEAgCCAEEPIBCyACKAIUIgFBhAhPBEAgARDnAQsgAigCBEUNASACKAIIIgFBhAhJDQELIAEQ5wELIAJBMGokAAugCwIQfwF+IwBB0ABrIgIkACACIAE2AggCQAJAIAJBCGoQ7QJFBEAgAkEIaiACQc8AakGkjMEAEIIBIQMgAEGAgICAeDYCACAAIAM2AgQgAUGECE8NAQwCCyACQZykwAA2AhggAiABNgIcIAJBADYCDCACQRxqIQ1BAiEKQYCAgIB4IQZBgICAgHghCQJAAkACQAJAAkADQCAEIQcgA0EIaiEDAkACfwJAA0AgAiADQYSkwABqNgIUIAIgA0H8o8AAaigCACIIIANBgKTAAGooAgAiDhBlIgU2AiggAiANIAJBKGoQ6QIiBDYCOAJAIAJBOGoQ8AIEQCACQShqIA0Q2QJFDQELIAIgBDYCECACQQE2AgwCQAJAAkAgDkEEaw4HAAUFAQUFAgULIAgoAABB7sK1qwZHDQRBAAwFCyAIKAAAQePetesGcyAIQQNqKAAAQe3CuaMGc3INA0EBDAQLIAgpAABC5fDBq7aM3aL4AIUgCEEIajMAAELp6AGFhEIAUg0CQQIMAwsgBEGECE8EQCAEEOcBCyAFQYQITwRAIAUQ5wELIANBCGoiA0EgRw0ACyAHIQQMAgtBAwshCCAFQYQITwRAIAUQ5wELAkACQAJAAkACQAJAIAhBAWsOAwIDAAELIAJBADYCDCAEQYQISQ0EIAQQ5wEMBAsgBkGAgICAeEcEQEEBIQNBpKPAAEEEEIYCIQUMCAsgAkEANgIMIAIgBDYCKCACQThqIAJBKGoQggICfyACKAI4IgZBgICAgHhHBEAgAigCQCEPIAIoAjwMAQsgAkEoaiACQc8AakG0i8EAEIIBCyEFIARBhAhPBEAgBBDnAQsgBkGAgICAeEYNAiAFIQsMAwsgCUGAgICAeEcEQEGoo8AAQQcQhgIhAyAAQYCAgIB4NgIAIAAgAzYCBEEBIQMgCUUNCQwICyACQQA2AgwgAiAENgIoIAJBOGogAkEoahCCAgJ/IAIoAjgiCUGAgICAeEcEQCACKAJAIRAgAigCPAwBCyACQShqIAJBzwBqQbSLwQAQggELIQwgBEGECE8EQCAEEOcBCyAJQYCAgIB4Rw0CIABBgICAgHg2AgAgACAMNgIEQQAhAwwICyAKQQJHBEBBASEDQfmjwABBChCGAiEFDAYLIAJBADYCDCACIAQ2AiAgAkEgahCOAkUEQCACIAQ2AiQgAkEoaiACQSRqELkCAn8CQCACKQMoQgFRBEAgAikDMCISQgBZDQELIAJBJGogAkHPAGpB+IbBABCCASEFQQEMAQsgEkL/AVgEQCASpyERQQAMAQsgAkEBOgA4IAIgEjcDQCMAQSBrIgckACAHQfiGwQA2AgwgByACQc8AajYCCCAHIAdBCGqtQoCAgIDwAIQ3AxggByACQThqrUKAgICAgAGENwMQQdyGwAAgB0EQahDIASEFIAdBIGokAEEBCyEIIARBhAhPBEAgBBDnAQtBASEKIAhFDQJBACEDDAYLQQAhCiAEQYQISQ0BIAQQ5wEMAQtBACEDDAMLIANBGEcNAQsLAkAgBkGAgICAeEcEQCAJQYCAgIB4Rg0BIAAgEToAGSAAIBA2AhQgACAMNgIQIAAgCTYCDCAAIA82AgggACALNgIEIAAgBjYCACAAIApBAXE6ABggAUGECE8NBwwIC0EAIQNBpKPAAEEEEIcCIQUMAQtBqKPAAEEHEIcCIQMgAEGAgICAeDYCACAAIAM2AgRBACEDIAZFDQQgCyAGEPIBDAQLQYCAgIB4IQYLIABBgICAgHg2AgAgACAFNgIEIAlBgICAgHhyQYCAgIB4Rg0BCyAMIAkQ8gELIAZBgICAgHhyQYCAgIB4Rg0AIAsgBhDyAQsgAUGECE8EQCABEOcBCyADRQ0BIAQhASAEQYQISQ0BCyABEOcBCyACQdAAaiQAC7kJAwN8BH4LfwJAIAAoAgQiFyABQf8BcSIOTQ0AIAApAxAiCyABrYhCAYNQDQAgACgCACETAkACQCABQf8BcUHAAE8EQCABQQFqIRQgAEEYaiEVIAIgA0EEdGohFiAGKAIQIQYMAQsgAUEBaiEUIABBGGohFSACIANBBHRqIRYgBigCECEGIAAgDkECdGooApgIIgFFDQAgASADTw0CIAIgAUEEdGohAgwBCyADRQ0BCyATIA5BMGxqIhgpAwAgAikDACIMQgSIIgqIQgGDUA0AIAJBEGohDwJAIAqnQf8BcSIBIBdPDQAgAisDCCEIIBMgAUEwbGohA0EKIQ5BASEQAkAgDKdBD3EiEkELSw0AIBItAN7uQCEOIBJBA0cNACADLQAYQQpHDQBBACEQIAi9Qv///////////wCDQv/////////3/wBWDQAgCJ0hBwJAAkACQAJAIAMtABlBAWsOAwIBAAMLIAcgCGINAyAImUT///////8/Q2UhEAwDCyAHIAhiDQIgCEQAAAAAAOBvQGUgCEQAAAAAAAAAAGZxIRAMAgsgByAIYg0BIAhEAAAAAAAAAABmIRAMAQsgCEQAAAAAAAAAAGYhEAsgAUE/Sw0AIBUgAUEEdGoiASAIOQMIIAEgDDcDACAAIAsgAykDACIMQgEgCoYiCoRCf4WDIgs3AxAgACAAKQMIIAxCf4WDIAqENwMIIAMvASQgDnZBAXFFIBBBAXNyDQAgACAKIAuEIgs3AxALAn8CQCAPIBZGBEBBACEBIA8hA0EAIQ4MAQsgAkEgaiEDIBgpAwAgAikDEEIEiCIKiEIBg1AEQEEBIQ5BACEBDAELQQAhDiAPIQFBACAUQf8BcSAKp0H/AXFHDQEaCyAEQQA2AgwgBSAAIAQgBhECAEEBCyEPIAFFDQADQAJAIAErAwAiCL0iCkIEiCIMp0H/AXEiAiAXTw0AIAErAwghByATIAJBMGxqIQFBCiESQQEhEQJAIAqnQQ9xIhBBC0sNACAQLQDe7kAhEiAQQQNHDQAgAS0AGEEKRw0AQQAhESAHvUL///////////8Ag0L/////////9/8AVg0AIAedIQkCQAJAAkACQCABLQAZQQFrDgMBAgMACyAHRAAAAAAAAAAAZiERDAMLIAcgCWINAiAHRAAAAAAAAAAAZiERDAILIAcgCWINASAHRAAAAAAA4G9AZSAHRAAAAAAAAAAAZnEhEQwBCyAHIAliDQAgB5lE////////P0NlIRELIAJBP0sNACAVIAJBBHRqIgIgBzkDCCACIAg5AwAgACALIAEpAwAiDUIBIAyGIgqEQn+FgyILNwMQIAAgACkDCCANQn+FgyAKhDcDCCARRSABLwEkIBJ2QQFxRXINACAAIAogC4QiCzcDEAsCQAJAIA5BAXEEQEEAIQEgAyECQQEhDgwBCyADIBZGBEBBACEBIAMhAkEAIQ4MAQsgA0EQaiECIBgpAwAgAykDAEIEiCIKiEIBg1AEQEEAIQFBASEODAELQQAhDiADIQEgFEH/AXEgCqdB/wFxRg0ADAELIAQgDzYCDCAFIAAgBCAGEQIAIA9BAWohDwsgAiEDIAENAAsLIA8LogoCC38BeyMAQRBrIggkACAEQgA3AzAgBEIANwMYIARCADcDAAJAIAEoAhAiBiABKAIMSQRAIAEoAgggBmotAAAiBkEgSw0BCyABEPoBIQYLAn8CQAJAIAZB/wFxQfsARgRAIANFBEAgACABIARBACAFECwMBAsgBUGAAUsNAiABIAEoAhBBAWoiBjYCEAJAIAEoAgwgBksEQCABKAIIIAZqLQAAIgdBIEsNAQsgARD6ASEHIAEoAhAhBgsgASAGIAdB/wFxQf0ARiIHajYCECAHRQ0BQQAMAwsgASAFED0MAgsgA0EBayEOIAJBDGohDyAFQQFqIQwDQAJAIAEoAhAiCSABKAIMIgVJBEAgASgCCCIKIAlqLQAAQSJGDQELIAEgCTYCBCABQQE6AAEgASAFIAlLOgAAQQEMAwtBACELIAlBAWoiECEGA0BBASAGIApqIAUgBkkbIQcCfyAFIAZrIgNBACADIAVNGyIDQQ9NBEAgCCAHIAMQUSAI/QAEACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAshAyAGQRBqIQYgA0UNAAJAIANoIgcgBmoiA0EQayINIAVPDQACQCAHIApqIAZqIgZBEGstAAAiB0HcAEcEQCAHQSJGDQEMAgsgA0EPayAFTw0BAkACQCAGQQ9rLQAAIgZBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAGQSJHDQILIANBDmshBkEBIQsMAgsgASADQQ9rIgc2AhACQCAFIAdLBEAgBkEPay0AACIGQSBLDQELIAEQ+gEhBgsgASgCECEFAkACQCAGQf8BcUE6RgRAIAMgCWtBEWtBACAJIA1JIgMbIQYgCiAQakEBIAMbIQMgASAFQQFqNgIQQYCAgIB4IQUgCwRAIAggAyAGEFMgCCgCCCEGIAgoAgAhBSAIKAIEIQMLIAIoAgggBkcEQCAFQYCAgIB4ckGAgICAeEYNAiADIAUQ8gEMAgsgAyACKAIEIAYQgAIhBiAFQYCAgIB4ckGAgICAeEcEQCADIAUQ8gELIAYNASAAIAEgDyAOIAQgDBBERQ0CQQEMBwsgASAFNgIEIAFBAjoAASABIAUgASgCDEk6AABBAQwGCyABIAwQPUUNAEEBDAULAkAgASgCECIGIAEoAgxJBEAgASgCCCAGai0AACIFQSBLDQELIAEQ+gEhBSABKAIQIQYLIAEgBkEBaiIDNgIQAkACQAJAIAVB/wFxIgVBLEcEQCAFQf0ARw0BQQAMCAsgAyABKAIMTw0BIAEoAgggA2otAAAiBkEhSQ0BDAILIAEgBjYCBCABQQM6AAEgASAGIAEoAgxJOgAAQQEMBgsgARD6ASEGCyAGQf8BcUH9AEcNAiABQQQ6AAEgASABKAIQIgY2AgQgASAGIAEoAgxJOgAAQQEMBAtBASABIA0QogENAxogA0EKayEGIAEoAgwhBSABKAIIIQpBASELDAALAAsACyABQQI6AABBAQshBiAIQRBqJAAgBguICwIKfwF7IwBBEGsiByQAIAEoAhAhCAJAAn8CQAJAAkACQCACRQRAIAhBAWoiCiECA0AgAkEQayECIAEoAgwhBCABKAIIIQYDQEEBIAJBEGoiAiAGaiACIARLGyEDAn8gBCACayIFQQAgBCAFTxsiBUEPTQRAIAcgAyAFEFEgB/0ABAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgA/0AAAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgNFDQALAkACQCADaCIDIAJqIgUgBE8NACADIAZqIAJqIgstAAAiCUHcAEcEQCAJQSJHDQEgASAFQQFqNgIQQQEgBiAKaiAFIApJGyEGIAUgCmsiAkEAIAIgBU0bIQIgDEEBcUUNBQwICyAFQQFqIARPDQBBAiEEAkAgC0EBai0AACIGQS9rDkYCAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQECAQEBAQECAQEBAgEBAQEBAQECAQEBAgECAAsgBkEiRg0BC0EGIQQgASAFEKIBDQULIAMgBGogAmohAkEBIQwMAAsACyABKAIMIgQgCE0EQEEBIQIMAgsgASgCCCIGIAhqLQAAQSJHBEBBASEDQQEhAgwCCyAIQQFqIgshAgNAQQEgAiAGaiACIARLGyEDAn8gBCACayIFQQAgBCAFTxsiBUEPTQRAIAcgAyAFEFEgB/0ABAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgA/0AAAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIQMgAkEQaiECIANFDQACQCADaCIFIAJqIgNBEGsiDCAETw0AAkAgBSAGaiACaiICQRBrLQAAIgVB3ABHBEAgBUEiRg0BDAILIANBD2sgBE8NAQJAAkAgAkEPay0AACICQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgAkEiRw0CCyADQQ5rIQJBASEJDAILIAEgA0EPayIFNgIQAkAgBCAFSwRAIAJBD2stAAAiAkEgSw0BCyABEPoBIQILIAEoAhAhBCACQf8BcUE6RwRAIAQgASgCDEkhA0ECIQIgBCEIDAQLIAMgCGtBEWtBACADQRBrIAhLIgMbIQIgBiALakEBIAMbIQYgASAEQQFqNgIQIAlBAXENBQwCCyABIAwQogENAyADQQprIQIgASgCDCEEIAEoAgghBkEBIQkMAAsAC0EAIQQCQCACQQBIDQAgAkUEQEEBIQNBACECQQAMBQtBASEEIAJBARDCAiIDRQ0AIAIEQCADIAYgAvwKAAALIAIMBAsgBCACEMMCAAsgASAINgIEIAEgAjoAASABIAM6AAALIABBgICAgHg2AgAMAgsgByAGIAIQUyAHKAIIIQIgBygCBCEDIAcoAgALIQQgByADIAIQYCAHKAIAQQFGBEAgASAINgIEIAFBBToAASABIAggASgCDEk6AAAgBARAIAMgBBDyAQsgAEGAgICAeDYCAAwBCyAAIAI2AgggACADNgIEIAAgBDYCAAsgB0EQaiQAC9QIAQV/IwBBoAFrIgMkAAJAAkACQAJAAkAgASgCCCIFRQRAQRZBARDCAiICRQ0BIABBFjYCDCAAIAI2AgggAEKBgICA4AI3AgAgAkGqpMAAKQAANwAOIAJBnKTAAP0AAAD9CwAAIAEoAgQhBgwECyAFQcAASw0CIAEoAgAhBCABKAIEIQIgA0GAgICAeDYCDCADQQA2AjAgA0IBNwIoIAMgAiAFQShsajYCJCADIAQ2AiAgAyACNgIcIAMgAjYCGCADIANBDGo2AjQgA0HEAGogA0EYahBHAn8gAygCREGAgICAeEcEQEHwAEEEEMICIgZFDQMgBiADKAJcNgIYIAYgAykCVDcCECAGIAP9AAJE/QsCAEEBIQUgA0EBNgJAIAMgBjYCPCADQQQ2AjggAyAD/QACKP0LA3AgAyAD/QACGP0LA2AgA0GEAWogA0HgAGoQRyADKAKEAUGAgICAeEcEQEEcIQIDQCADKAI4IAVGBEAgA0E4aiAFQQFBBEEcEMYBIAMoAjwhBgsgAiAGaiIEIAMoApwBNgIYIAQgAykClAE3AhAgBCAD/QAChAH9CwIAIAMgBUEBaiIFNgJAIAJBHGohAiADQYQBaiADQeAAahBHIAMoAoQBQYCAgIB4Rw0ACwsgAygCbCIBIAMoAmQiAmtBKG4hBCABIAJHBEAgAkEgaiECA0AgAkEQaygCACIBQQBKBEAgAkEMaygCACABEPIBCyACQQRrKAIAIgFBAEoEQCACKAIAIAEQ8gELIAJBKGohAiAEQQFrIgQNAAsLIAMoAmgiAgRAIAMoAmAgAkEobBDyAQsgAygCOAwBCyADKAIkIgQgAygCHCICa0EobiEFIAIgBEcEQCACQSBqIQIDQCACQRBrKAIAIgRBAEoEQCACQQxrKAIAIAQQ8gELIAJBBGsoAgAiBEEASgRAIAIoAgAgBBDyAQsgAkEoaiECIAVBAWsiBQ0ACwtBBCEGQQAhBSADKAIgIgIEQCADKAIYIAJBKGwQ8gELQQALIQEgAygCDEGAgICAeEcEQCAAIAMoAhQ2AgwgACADKQIMNwIEIABBATYCACAFBEAgBiECA0AgAigCACIEBEAgAkEEaigCACAEEPIBCyACQQxqKAIAIgQEQCACQRBqKAIAIAQQ8gELIAJBHGohAiAFQQFrIgUNAAsLIAFFDQUgBiABQRxsEPIBDAULIAAgBTYCDCAAIAY2AgggACABNgIEIABBADYCAAwEC0EBQRYQwwIAC0EEQfAAEMMCAAsgA0K0pMCA0AA3A2AgAEEEakHsmcAAIANB4ABqEIMBIABBATYCACABKAIEIgZBIGohAgNAIAJBEGsoAgAiBEEASgRAIAJBDGsoAgAgBBDyAQsgAkEEaygCACIEQQBKBEAgAigCACAEEPIBCyACQShqIQIgBUEBayIFDQALCyABKAIAIgJFDQAgBiACQShsEPIBCyADQaABaiQAC58JAxF/AXwBfiMAQeAAayICJAAgASABKAIQIghBAWoiBDYCEAJAAkAgASgCBCIDIAEoAgwiEEYNACABKAIcIQ0gAkEYaiEJAkACQAJAAkADQCABIANBKGoiETYCBCADKQMAIhRCAlENBSAEIQ8gAysDCCETIAIgAygCGDYCUCACIAMpAxA3A0ggAygCHCEEIAMoAiAhBSADKAIkIQMgAiAINgIwIAJBBDYCWCACQaSjwAA2AlQgAkE0aiACQTBqIAJByABqQaSjwABBBBBxIAIoAjghBiACKAI8IQsgAigCQCEOIAIoAjRBAUYEQCACIA42AiAgAiALNgIcIAIgBjYCGCAEQQBMDQQgBSAEEPIBDAQLIAJBBzYCWCACQaijwAA2AlQgAiADNgJQIAIgBTYCTCACIAQ2AkggAkE0aiACQTBqIAJByABqQaijwABBBxBxIAIoAjghDCACKAI8IQUgAigCQCEIIAIoAjRBAUYEQCACIAg2AiAgAiAFNgIcIAIgDDYCGCAGRQ0EIAsgBhDyAQwECwJAIAhFDQAgBSAIaiESIAUhAwNAAn8gAywAACIEQQBOBEAgBEH/AXEhBCADQQFqDAELIAMtAAFBP3EhByAEQR9xIQogBEFfTQRAIApBBnQgB3IhBCADQQJqDAELIAMtAAJBP3EgB0EGdHIhByAEQXBJBEAgByAKQQx0ciEEIANBA2oMAQsgCkESdEGAgPAAcSADLQADQT9xIAdBBnRyciIEQYCAxABGDQIgA0EEagshAyAEQQlrQQJPBEBBFiEHQY6jwAAhCgJAIARBqsAAaw5ABQUFBQUAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABQUFBQALQQchB0GHo8AAIQogBEEgSQ0EIARB/wBrQSFJDQQLIAMgEkcNAAsLQf8BIBP8A0EAIBNEAAAAAAAAAABmGyATRAAAAAAA4G9AZBshAwJAIBRCAVINACATIAO4YQ0AIAIgAkEwaq1CgICAgNAAhDcDSCAJQaOdwAAgAkHIAGoQgwEMAwsgAiADOgAtIAIgFDwALCACIAg2AiggAiAFNgIkIAIgDDYCICACIA42AhwgAiALNgIYIAIgCSkCADcDCCACIAkoAgg2AhAgBkGAgICAeEYNBCAGQYGAgIB4RgRAIAEgD0EBaiIENgIQIA8hCCARIgMgEEcNAQwGCwsgACACKQIoNwIUIAAgBTYCECAAIAw2AgwgACAONgIIIAAgCzYCBCAAIAY2AgAMBQsgAiAENgJEIAIgBzYCOCACIAo2AjQgAiACQcQAaq1CgICAgOAAhDcDWCACIAJBMGqtQoCAgIDQAIQ3A1AgAiACQTRqrUKAgICAIIQ3A0ggCUGvo8AAIAJByABqEIMBCyAMBEAgBSAMEPIBCyAGRQ0AIAsgBhDyAQsgAiAJKQIANwMIIAIgCSgCCDYCEAsgDSgCACIDQQBKBEAgDSgCBCADEPIBCyANIAIoAhA2AgggDSACKQMINwIACyAAQYCAgIB4NgIACyACQeAAaiQAC+gIAgl/AX4jAEHgAGsiAiQAIAIgATYCAAJAAkACQAJAAkACQAJAAkAgAhDrAgRAQebMASABEJ4DIgggCEHmzAFPGyEEIAhFDQQgBEEobCIDQQgQwgIiCUUNAUEAIQMgAkEANgIMIAIgCTYCCCACIAQ2AgRBDCEFIAJBPGohBgNAIAJBMGogASADEMUCEEkgAigCOCEHIAIpAzAiC0ICUQRAIABBgICAgHg2AgAgACAHNgIEIAIoAgghBiADBEAgBkEgaiEEA0AgBEEQaygCACIFQQBKBEAgBEEMaygCACAFEPIBCyAEQQRrKAIAIgVBAEoEQCAEKAIAIAUQ8gELIARBKGohBCADQQFrIgMNAAsLIAIoAgQiA0UNCCAGIANBKGwQ8gEMCAsgAiAGKAIYNgIoIAIgBikCEDcDICACIAb9AAIA/QsDECACKAIEIANGBEAgAkEEahDjASACKAIIIQkLIAUgCWoiBEEEayAHNgIAIARBDGsgCzcDACAEIAIpAxA3AgAgBCAC/QADGP0LAgggBCACKAIoNgIYIAIgA0EBaiIDNgIMIAVBKGohBSADIAhHDQALDAULIAJBMGogAhCSASACKAIwIQYCQAJAAkAgAi0ANCIDQQJrDgICAAELIABBgICAgHg2AgAgACAGNgIEIAFBhAhPDQgMCQsgAkEANgIMIAJCgICAgIABNwIEAkAgA0EBcQ0AIAYQyQIhA0H4vMIAKAIAIQVB9LzCACgCACEHQfS8wgBCADcCACAHQQFGDQNBDCEHIAJBPGohCEEIIQoDQCADEJ8DIglFBEAgAxDKAiEFCyADQYQITwRAIAMQ5wELIAkNASACQTBqIAUQSSACKAI4IQUgAikDMCILQgJRDQQgAiAIKAIYNgIoIAIgCCkCEDcDICACIAj9AAIA/QsDECACKAIEIARGBEAgAkEEahDjASACKAIIIQoLIAcgCmoiA0EEayAFNgIAIANBDGsgCzcDACADIAIpAxA3AgAgAyAC/QADGP0LAgggAyACKAIoNgIYIAIgBEEBaiIENgIMIAYQyQIhA0H4vMIAKAIAIQVB9LzCACgCACEJQfS8wgBCADcCACAHQShqIQcgCUEBRw0ACwwDCyAAIAIoAgw2AgggACACKQIENwIAIAZBhAhJDQYMAwsgAiACQd8AakGUjMEAEIIBIQMgAEGAgICAeDYCACAAIAM2AgQMBQtBCCADEMMCAAsgAEGAgICAeDYCACAAIAU2AgQgAigCCCEHIAQEQCAHQSBqIQMDQCADQRBrKAIAIgVBAEoEQCADQQxrKAIAIAUQ8gELIANBBGsoAgAiBUEASgRAIAMoAgAgBRDyAQsgA0EoaiEDIARBAWsiBA0ACwsgAigCBCIDBEAgByADQShsEPIBCyAGQYQISQ0DCyAGEOcBDAILIAJCCDcCCCACIAQ2AgQLIAAgAigCDDYCCCAAIAIpAgQ3AgALIAFBhAhJDQELIAEQ5wELIAJB4ABqJAALlAkDDX8BfgF8IwBBQGoiAiQAIAIgATYCCAJAIAJBCGoQ7QJFBEAgAkEIaiACQT9qQbSKwQAQggEhBiAAQgI3AwAgACAGNgIIIAFBhAhJDQEgARDnAQwBC0GcpMAAIQkgAkGcpMAANgIYIAIgATYCHCACQQA2AgwgAkEcaiEKQYSkwAAhAUICIQ9BgYCAgHghBEGBgICAeCEFAkADQAJAIAIgAUEIaiIGNgIUIAIgASgCACABQQRqIgwoAgAQZSIHNgIkIAIgCiACQSRqEOkCIgM2AigCfwJAAkAgAkEoahDwAgRAIAJBJGogChDZAkUNAQsCQCACKAIMRQ0AIAIoAhAiBkGECEkNACAGEOcBCyACIAM2AhAgAkEBNgIMIAEoAgAhAQJAAkACQCAMKAIAQQRrDgcABAQBBAQCBAsgASgAAEHuwrWrBkcNA0EADAQLIAEoAABB49616wZzIAFBA2ooAABB7cK5owZzcg0CQQEMAwsgASkAAELl8MGrtozdovgAhSABQQhqMwAAQunoAYWEQgBSDQFBAgwCCyADQYQITwRAIAMQ5wELIAdBhAhPBEAgBxDnAQsgCSAGIgFHDQMMAgtBAwshASAHQYQITwRAIAcQ5wELAkACQAJAAkACQAJAAkACQCABQQFrDgMCAwABCyACQQA2AgwgA0GECEkNBiADEOcBDAYLIARBgYCAgHhHBEBBpKPAAEEEEIYCIQEMAwsgAkEoaiACQQxqELIBIAIoAiwhASACKAIoIgRBgYCAgHhGBEBBgYCAgHghBAwDCyACKAIwIQ0gASELDAULIAVBgYCAgHhHBEBBqKPAAEEHEIYCIQEgAEICNwMAIAAgATYCCCAFQYCAgIB4ckGAgICAeEcNAwwECyACQShqIAJBDGoQsgEgAigCLCEIIAIoAigiBUGBgICAeEYEQCAAQgI3AwAgACAINgIIDAQLIAIoAjAhDgwECyAPQgJSBEBB+aPAAEEKEIYCIQEMAQsgAkEANgIMIAIgAzYCICACQSBqEI4CRQRAIAIgAzYCJCACQShqIAJBJGoQiAICfyACKQMoIg9CAVEEQCACKwMwIRBBAAwBCyACQSRqIAJBP2pB9InBABCCAQshASAPpyEGIANBhAhPBEAgAxDnAQtCASEPIAYNBAwBC0IAIQ8gA0GECEkNAyADEOcBDAMLIABCAjcDACAAIAE2AgggBUGCgICAeEgNASAFRQ0BCyAIIAUQ8gELAkAgBEGCgICAeEgNACAERQ0AIAsgBBDyAQsgAigCHCIBQYQITwRAIAEQ5wELIAIoAgxFDQQgAigCECIBQYQISQ0EDAMLIAIoAhQiASACKAIYIglHDQELCyAAIBA5AwggAEGAgICAeCAFIAVBgYCAgHhGGzYCHCAAQYCAgIB4IAQgBEGBgICAeEYbNgIQIAAgD0IAIA9CAlIbNwMAIAAgCK0gDq1CIIaENwMgIAAgC60gDa1CIIaENwIUIAIoAhwiAUGECE8EQCABEOcBCyACKAIMRQ0BIAIoAhAiAUGECEkNAQsgARDnAQsgAkFAayQAC70IAQl/IwBB0ABrIgIkACACIAE2AggCQAJAAkACQAJAAkACQAJAIAJBCGoQ6wIEQEHJpAIgARCeAyIJIAlByaQCTxshBCAJRQ0EIARBHGwiA0EEEMICIgpFDQFBACEDIAJBADYCFCACIAo2AhAgAiAENgIMQQghBSACQThqIQcDQCACQTBqIAEgAxDFAhBCIAIoAjQhBiACKAIwIghBgICAgHhGBEAgAEGAgICAeDYCACAAIAY2AgQgAigCECEGIAMEQCAGIQQDQCAEKAIAIgUEQCAEQQRqKAIAIAUQ8gELIARBDGooAgAiBQRAIARBEGooAgAgBRDyAQsgBEEcaiEEIANBAWsiAw0ACwsgAigCDCIDRQ0IIAYgA0EcbBDyAQwICyACIAcoAhA2AiggAiAH/QACAP0LAxggAigCDCADRgRAIAJBDGoQ3gEgAigCECEKCyAFIApqIgRBBGsgBjYCACAEQQhrIAg2AgAgBCAC/QADGP0LAgAgBCACKAIoNgIQIAIgA0EBaiIDNgIUIAVBHGohBSADIAlHDQALDAULIAJBMGogAkEIahCSASACKAIwIQYCQAJAAkAgAi0ANCIDQQJrDgICAAELIABBgICAgHg2AgAgACAGNgIEIAFBhAhPDQgMCQsgAkEANgIUIAJCgICAgMAANwIMAkAgA0EBcQ0AIAYQyQIhA0H4vMIAKAIAIQVB9LzCACgCACEHQfS8wgBCADcCACAHQQFGDQNBCCEHIAJBOGohCUEEIQoDQCADEJ8DIghFBEAgAxDKAiEFCyADQYQITwRAIAMQ5wELIAgNASACQTBqIAUQQiACKAI0IQUgAigCMCIIQYCAgIB4Rg0EIAIgCSgCEDYCKCACIAn9AAIA/QsDGCACKAIMIARGBEAgAkEMahDeASACKAIQIQoLIAcgCmoiA0EEayAFNgIAIANBCGsgCDYCACADIAL9AAMY/QsCACADIAIoAig2AhAgAiAEQQFqIgQ2AhQgBhDJAiEDQfi8wgAoAgAhBUH0vMIAKAIAIQhB9LzCAEIANwIAIAdBHGohByAIQQFHDQALDAMLIAAgAigCFDYCCCAAIAIpAgw3AgAgBkGECEkNBgwDCyACQQhqIAJBzwBqQbSJwQAQggEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EEIAMQwwIACyAAQYCAgIB4NgIAIAAgBTYCBCACKAIQIQcgBARAIAchAwNAIAMoAgAiBQRAIANBBGooAgAgBRDyAQsgA0EMaigCACIFBEAgA0EQaigCACAFEPIBCyADQRxqIQMgBEEBayIEDQALCyACKAIMIgMEQCAHIANBHGwQ8gELIAZBhAhJDQMLIAYQ5wEMAgsgAkIENwIQIAIgBDYCDAsgACACKAIUNgIIIAAgAikCDDcCAAsgAUGECEkNAQsgARDnAQsgAkHQAGokAAuaCAIIfwJ+IwBBMGsiAiQAIAEoAgAhAyABQQA2AgACQAJAAkACQAJAAkACQAJAIANBAUYEQCACIAEoAgQiBzYCBCACQQRqEI4CRQRAIAIgBzYCCCACQQhqEOsCRQ0DQdWqBSAHEJ4DIgUgBUHVqgVPGyEDIAVFBEBBBCEEQQAhBQwFC0EEIQYgA0EMbCIBQQQQwgIiCUUNAkEAIQEgAkEANgIcIAIgCTYCGCACIAM2AhQDQCACIAcgARDFAiIENgIMIAJBIGogAkEMahCCAgJ+IAIoAiAiA0GAgICAeEcEQCACKAIkIQggAjUCKEIghgwBCyACQQxqIAJBL2pBtIvBABCCASEIQgALIQogBEGECE8EQCAEEOcBCyAIIAunciEEIANBgICAgHhGBEAgAigCGCEFIAEEQCAFIQMDQCADKAIAIgYEQCADQQRqKAIAIAYQ8gELIANBDGohAyABQQFrIgENAAsLQYCAgIB4IQMgAigCFCIBBEAgBSABQQxsEPIBCwwGCyAKIASthCELIAIoAhQgAUYEQCACQRRqEOQBIAIoAhghCQsgBiAJaiIEIAs3AgAgBEEEayADNgIAIAIgAUEBaiIBNgIcIAZBDGohBiAKIQsgASAFRw0ACyACKAIYIQQgAigCFCEDDAQLIABBgICAgHg2AgAgB0GECEkNCCAHEOcBDAgLQfyQwQBBMRCMAwALQQQgARDDAgALIAJBIGogAkEIahCSASACKAIgIQQCQAJAAkAgAi0AJCIBQQJrDgIAAgELQYCAgIB4IQMgAkEIaiACQS9qQaSLwQAQggEhBAwCCyACIAE6ABAgAiAENgIMIAJBADYCHCACQoCAgIDAADcCFCACQSBqIAJBDGoQnAECQAJAIAIoAiAiAUGBgICAeEcEQEEEIQRBBCEDA0AgAUGAgICAeEYNAiACKQIkIQogAigCFCAFRgRAIAJBFGoQ5AEgAigCGCEECyADIARqIgYgCjcCACAGQQRrIAE2AgAgAiAFQQFqIgU2AhwgA0EMaiEDIAJBIGogAkEMahCcASACKAIgIgFBgYCAgHhHDQALCyACKAIkIQQgAigCGCEIIAUEQCAIIQEgBSEDA0AgASgCACIGBEAgAUEEaigCACAGEPIBCyABQQxqIQEgA0EBayIDDQALCyACKAIUIgEEQCAIIAFBDGwQ8gELQYCAgIB4IQMgAigCDCIBQYQISQ0DDAELIAIoAhQhAyACKAIYIQQgAigCDCIBQYQISQ0CCyABEOcBDAELIAdBhAhJDQNBgICAgHghAwwBCyAHQYQISQ0BCyAHEOcBCyADQYCAgIB4Rw0BCyAAQYGAgIB4NgIAIAAgBDYCBAwBCyAAIAU2AgggACAENgIEIAAgAzYCAAsgAkEwaiQAC7IIAg1/An4jAEEwayICJAAgAiABNgIAAkAgAhDtAkUEQCACIAJBL2pBxIrBABCCASEEIABBAjoACSAAIAQ2AgAgAUGECEkNASABEOcBDAELQay0wAAhCCACQay0wAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQpBlLTAACEBQQIhBkECIQcCQAJAAkADQCAEIQkCQAJ/A0ACQCACIAFBCGoiBDYCDCACIAEoAgAgAUEEaiILKAIAEGUiBTYCKCACIAogAkEoahDpAiIDNgIYAkAgAkEYahDwAgRAIAJBKGogChDZAkUNAQsCQCACKAIERQ0AIAIoAggiBEGECEkNACAEEOcBCyACIAM2AgggAkEBNgIEIAEoAgAhBAJAAkACQCALKAIAQQhrDgYBAAQEBAIECyAEKQAAQu3C4ZP1rZ235ACFIARBCGoxAABC8wCFhEIAUg0DQQAMBQsgBCkAAELjwrmLhI6ctvkAUg0CQQEMBAsgBCkAAELjwrmT1YzcsOkAhSAEQQVqKQAAQvDCpZP3qJi65QCFhEIAUg0BQQIMAwsgA0GECE8EQCADEOcBCyAFQYQITwRAIAUQ5wELIAggBCIBRw0BDAMLC0EDCyEEIAVBhAhPBEAgBRDnAQsgAUEIaiEBAkACQAJAAkACQAJAIARBAWsOAwMEAAELIAJBADYCBCADQYQISQ0BIAMQ5wEMAQsgD6cNBiACQRhqIAJBBGoQigEgAigCGEEBRgRAIAIoAhwhAwwICyACKQMgIRBCASEPIAIoAgwhASACKAIQIQgLIAkhBAwCCyAHQf8BcUECRwRAQf+zwABBCBCGAiEDDAYLIAJBADYCBCACIAM2AhggAkEYahDBAkH/AXEiBSEEIAVBAkYEQCACQRhqIAJBL2pBxIvBABCCASEMIAkhBAsgA0GECE8EQCADEOcBCyAEIQcgDCEDIAVBAkcNAQwFCyAGQf8BcUECRwRAQYe0wABBDRCGAiEDDAULIAJBADYCBCACIAM2AhggAkEYahDBAkH/AXEiBSEGIAVBAkYEQCACQRhqIAJBL2pBxIvBABCCASENIA4hBgsgA0GECE8EQCADEOcBCyAJIQQgBiEOIA0hAyAFQQJGDQQLIAEgCEcNAQsLAkACQCAPpwRAIAdB/wFxQQJGDQEgBkH/AXFBAkYNAiAAIAY6AAkgACAHOgAIIAAgEDcDACACKAIUIgFBhAhPBEAgARDnAQsgAigCBEUNBiACKAIIIgFBhAhPDQUMBgtB9rPAAEEJEIcCIQMMAwtB/7PAAEEIEIcCIQMMAgtBh7TAAEENEIcCIQMMAQtB9rPAAEEJEIYCIQMLIABBAjoACSAAIAM2AgAgAigCFCIBQYQITwRAIAEQ5wELIAIoAgRFDQEgAigCCCIBQYQISQ0BCyABEOcBCyACQTBqJAALvwYBCH8CQAJAIAEgAEEDakF8cSICIABrIgZJDQAgASAGayIJQQJ2IgdFDQAgCUEDcSEIQQAhASAAIAJHBEAgACACayIDQXxNBEADQCABIAAgBGoiAiwAAEG/f0pqIAJBAWosAABBv39KaiACQQJqLAAAQb9/SmogAkEDaiwAAEG/f0pqIQEgBEEEaiIEDQALCyAAIARqIQIDQCABIAIsAABBv39KaiEBIAJBAWohAiADQQFqIgMNAAsLIAAgBmohAwJAIAhFDQAgAyAJQfz///8HcWoiAiwAAEG/f0ohBSAIQQFGDQAgBSACLAABQb9/SmohBSAIQQJGDQAgBSACLAACQb9/SmohBQsgASAFaiEEA0AgAyEGIAdFDQJBwAEgByAHQcABTxsiBUEDcSEIAkAgBUECdCIJQfAHcSIBRQRAQQAhAgwBCyABIAZqIQBBACECIAYhAQNAIAFBDGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABQQhqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgAUEEaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAEoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSACampqaiECIAFBEGoiASAARw0ACwsgByAFayEHIAYgCWohAyACQQh2Qf+B/AdxIAJB/4H8B3FqQYGABGxBEHYgBGohBCAIRQ0ACwJ/IAYgBUH8AXFBAnRqIgIoAgAiAUF/c0EHdiABQQZ2ckGBgoQIcSIBIAhBAUYNABogAigCBCIDQX9zQQd2IANBBnZyQYGChAhxIAFqIgEgCEECRg0AGiACKAIIIgJBf3NBB3YgAkEGdnJBgYKECHEgAWoLIgFBCHZB/4EccSABQf+B/AdxakGBgARsQRB2IARqIQQMAQsgAUUEQEEADwsgAUEDcSECIAFBBE8EQCABQXxxIQcDQCAEIAAgA2oiASwAAEG/f0pqIAFBAWosAABBv39KaiABQQJqLAAAQb9/SmogAUEDaiwAAEG/f0pqIQQgByADQQRqIgNHDQALIAJFDQELIAAgA2ohAQNAIAQgASwAAEG/f0pqIQQgAUEBaiEBIAJBAWsiAg0ACwsgBAu6BgEMfyMAQRBrIggkAAJAIAEoAhAiCSABKAIMIgVJDQAgCSABKAIIIg1LDQAgASgCBCELIAFBFGoiByABLQAYIgpqQQFrLQAAIQYCQCAKQQVPBEAgBiEHA0AgBSALaiEEAkAgCSAFayICQQdNBEAgAkUEQEEAIQJBACEDDAILIAcgBC0AAEYEQEEBIQNBACECDAILIAJBAUYEQEEAIQMMAgtBASEDIAcgBC0AAUYEQEEBIQIMAgsgAkECRgRAQQAhAwwCCyAHIAQtAAJGBEBBAiECDAILIAJBA0YEQEEAIQMMAgsgByAELQADRgRAQQMhAgwCCyACQQRGBEBBACEDDAILIAcgBC0ABEYEQEEEIQIMAgsgAkEFRgRAQQAhAwwCCyAHIAQtAAVGBEBBBSECDAILIAJBBkYEQEEAIQMMAgtBBiACIAQtAAYgB0YiAxshAgwBCyAIQQhqIAYgBCACEJcBIAgoAgwhAiAIKAIIIQMLIANBAUcNAiABIAIgBWpBAWoiBTYCDCAFIA1NIAUgCk9xRQRAIAUgCU0NAQwECwtBACAKQQRByKDAABCUAQALA0AgBSALaiEEAkAgCSAFayICQQhPBEAgCCAGIAQgAhCXASAIKAIEIQIgCCgCACEDDAELIAJFBEBBACECQQAhAwwBCyAGIAQtAABGBEBBASEDQQAhAgwBCyACQQFGBEBBACEDDAELQQEhAyAGIAQtAAFGBEBBASECDAELIAJBAkYEQEEAIQMMAQsgBiAELQACRgRAQQIhAgwBCyACQQNGBEBBACEDDAELIAYgBC0AA0YEQEEDIQIMAQsgAkEERgRAQQAhAwwBCyAGIAQtAARGBEBBBCECDAELIAJBBUYEQEEAIQMMAQsgBiAELQAFRgRAQQUhAgwBCyACQQZGBEBBACEDDAELQQYgAiAELQAGIAZGIgMbIQILIANBAUcNASABIAIgBWpBAWoiBTYCDAJAAkAgBSAKSQ0AIAUgDUsNACALIAUgCmsiAmogByAKEIACRQ0BCyAFIAlNDQEMAwsLIAAgBTYCCCAAIAI2AgRBASEMDAELIAEgCTYCDAsgACAMNgIAIAhBEGokAAvrBgEFfwJAAkACQAJAAkACQAJAIABBBGsiCCgCACIGQXhxIgVBBEEIIAZBA3EiBBsgAWpPBEAgBEEAIAFBJ2oiByAFSRsNAQJAIAJBCU8EQCACIAMQgAEiAg0BQQAPC0EAIQIgA0HM/3tLDQhBECADQQtqQXhxIANBC0kbIQEgAEEIayEHIARFBEAgAUGAAkkNByAHRQ0HIAEgBU8NByAFIAFrQYCACEsNByAADwsgBSAHaiEEAkAgASAFSwRAIARB3MDCACgCAEYNAUHYwMIAKAIAIARHBEAgBCgCBCIGQQJxDQkgBSAGQXhxIgVqIgYgAUkNCSAEIAUQhgEgBiABayIEQRBPBEAgCCABIAgoAgBBAXFyQQJyNgIAIAEgB2oiASAEQQNyNgIEIAYgB2oiBiAGKAIEQQFyNgIEIAEgBBB2DAkLIAggBiAIKAIAQQFxckECcjYCACAGIAdqIgEgASgCBEEBcjYCBAwIC0HQwMIAKAIAIAVqIgQgAUkNCAJAIAQgAWsiBUEPTQRAIAggBkEBcSAEckECcjYCACAEIAdqIgEgASgCBEEBcjYCBEEAIQVBACEBDAELIAggASAGQQFxckECcjYCACABIAdqIgEgBUEBcjYCBCAEIAdqIgQgBTYCACAEIAQoAgRBfnE2AgQLQdjAwgAgATYCAEHQwMIAIAU2AgAMBwsgBSABayIFQQ9NDQYgCCABIAZBAXFyQQJyNgIAIAEgB2oiASAFQQNyNgIEIAQgBCgCBEEBcjYCBCABIAUQdgwGC0HUwMIAKAIAIAVqIgQgAUsNBAwGCyADIAEgASADSxsiAwRAIAIgACAD/AoAAAsgCCgCACIDQXhxIgRBBEEIIANBA3EiAxsgAWpJDQIgA0UNBiAEIAdNDQZBlJzBAEEuQcScwQAQxwIAC0HUm8EAQS5BhJzBABDHAgALQZScwQBBLkHEnMEAEMcCAAtB1JvBAEEuQYScwQAQxwIACyAIIAEgBkEBcXJBAnI2AgAgASAHaiIGIAQgAWsiAUEBcjYCBEHUwMIAIAE2AgBB3MDCACAGNgIACyAHRQ0AIAAPCyADEC0iAUUNASADQXxBeCAIKAIAIgJBA3EbIAJBeHFqIgIgAiADSxsiAwRAIAEgACAD/AoAAAsgASECCyAAEFsLIAIL/gcCCX8BfiMAQaABayICJAAgAiABNgIAAkACQAJAAkACQAJAAkACQCACEOsCBEBB4/EAIAEQngMiCCAIQePxAE8bIQMgCEUNBCADQcgAbCIEQQgQwgIiB0UNAUEAIQQgAkEANgIMIAIgBzYCCCACIAM2AgRBDCEGIAJB3ABqIQUDQCACQdAAaiABIAQQxQIQOSACKAJYIQkgAikDUCILQgJRBEAgAEGAgICAeDYCACAAIAk2AgQgAkEEahC5AQwICyACIAUoAjg2AkggAiAFKQIwNwNAIAIgBf0AAiD9CwMwIAIgBf0AAhD9CwMgIAIgBf0AAgD9CwMQIAIoAgQgBEYEQCACQQRqEOUBIAIoAgghBwsgBiAHaiIDQQRrIAk2AgAgA0EMayALNwMAIAMgAikDEDcCACADIAL9AAMY/QsCCCADIAL9AAMo/QsCGCADIAL9AAM4/QsCKCADIAIoAkg2AjggAiAEQQFqIgQ2AgwgBkHIAGohBiAEIAhHDQALDAULIAJB0ABqIAIQkgEgAigCUCEFAkACQAJAIAItAFQiA0ECaw4CAgABCyAAQYCAgIB4NgIAIAAgBTYCBCABQYQITw0IDAkLIAJBADYCDCACQoCAgICAATcCBAJAIANBAXENACAFEMkCIQNB+LzCACgCACEGQfS8wgAoAgAhBEH0vMIAQgA3AgAgBEEBRg0DQQwhCSACQdwAaiEEQQghCgNAIAMQnwMiB0UEQCADEMoCIQYLIANBhAhPBEAgAxDnAQsgBw0BIAJB0ABqIAYQOSACKAJYIQYgAikDUCILQgJRDQQgAiAEKAI4NgJIIAIgBCkCMDcDQCACIAT9AAIg/QsDMCACIAT9AAIQ/QsDICACIAT9AAIA/QsDECACKAIEIAhGBEAgAkEEahDlASACKAIIIQoLIAkgCmoiA0EEayAGNgIAIANBDGsgCzcDACADIAIpAxA3AgAgAyAC/QADGP0LAgggAyAC/QADKP0LAhggAyAC/QADOP0LAiggAyACKAJINgI4IAIgCEEBaiIINgIMIAUQyQIhA0H4vMIAKAIAIQZB9LzCACgCACEHQfS8wgBCADcCACAJQcgAaiEJIAdBAUcNAAsMAwsgACACKAIMNgIIIAAgAikCBDcCACAFQYQISQ0GDAMLIAIgAkGfAWpBtIjBABCCASEDIABBgICAgHg2AgAgACADNgIEDAULQQggBBDDAgALIABBgICAgHg2AgAgACAGNgIEIAJBBGoQuQEgBUGECEkNAwsgBRDnAQwCCyACQgg3AgggAiADNgIECyAAIAIoAgw2AgggACACKQIENwIACyABQYQISQ0BCyABEOcBCyACQaABaiQAC4IDARB/AkAgAkUEQAwBCyABLQAAIRIgAkEBRgRADAELIAEtAAEhECACQQNJBEAMAQsgAS0AAiEPIAJBA0YEQAwBCyABLQADIQ4gAkEFSQRADAELIAEtAAQhDSACQQVGBEAMAQsgAS0ABSEMIAJBB0kEQAwBCyABLQAGIQsgAkEHRgRADAELIAEtAAchCiACQQlJBEAMAQsgAS0ACCEJIAJBCUYEQAwBCyABLQAJIQggAkELSQRADAELIAEtAAohByACQQtGBEAMAQsgAS0ACyEGIAJBDUkEQAwBCyABLQAMIQUgAkENRgRADAELIAEtAA0hBCACQQ9JBEAMAQsgAS0ADiEDIAJBD0YNACABLQAPIRELIAAgEToADyAAIAM6AA4gACAEOgANIAAgBToADCAAIAY6AAsgACAHOgAKIAAgCDoACSAAIAk6AAggACAKOgAHIAAgCzoABiAAIAw6AAUgACANOgAEIAAgDjoAAyAAIA86AAIgACAQOgABIAAgEjoAAAvlBgEJfyMAQUBqIgMkACADIAE2AgwgAyABIAJByABsajYCECADQSBqIANBDGoQZAJAIAMoAiBBgICAgHhHBEAgAygCECEBIAMoAgwhAgJAAkACQEEwQQQQwgIiBARAIAQgAygCKDYCCCAEIAMpAiA3AgAgA0EBNgIcIAMgBDYCGCADQQQ2AhQgAyABNgIwIAMgAjYCLCADQTRqIANBLGoQZEEBIQggAygCNEGAgICAeEcEQEEMIQEDQCADKAIUIAhGBEAgA0EUaiAIQQFBBEEMEMYBIAMoAhghBAsgASAEaiICIAMoAjw2AgggAiADKQI0NwIAIAMgCEEBaiIINgIcIAFBDGohASADQTRqIANBLGoQZCADKAI0QYCAgIB4Rw0ACwsgCEEMbCIHQQxrQQxuQQF0IQQgAygCFCEKIAchASADKAIYIgkhAgJAA0AgAUUNASACQQhqIQUgAUEMayEBIAJBDGohAiAFKAIAIgUgBGoiBCAFTw0AC0G0kMEAQTVB7JDBABCNAgALQQAhASAEQQBIDQECQCAERQRAQQEhBgwBC0EBIQEgBEEBEMICIgZFDQILQQAhAiADQQA2AjwgAyAGNgI4IAlBCGooAgAhASADIAQ2AjQgCUEEaigCACEFAkACQCABIARLBEAgA0E0akEAIAFBAUEBEMYBIAMoAjghBiADKAI8IQIMAQsgAUUNAQsgAUUNACACIAZqIAUgAfwKAAALIAQgASACaiIBayEFIAhBAUcEQCAHQQxrIQsgCUEUaiECIAEgBmohBwNAIAVBAU0NBCACQQRrKAIAIQYgAigCACEBIAdBihQ7AAAgBUECayIFIAFJDQUgB0ECaiEHIAEEQCAHIAYgAfwKAAALIAJBDGohAiAFIAFrIQUgASAHaiEHIAtBDGsiCw0ACyADKAI4IQYLIAMoAjQhASAAIAQgBWs2AgggACAGNgIEIAAgATYCACAJIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQ8gELIAFBDGohASAIQQFrIggNAAsgCkUNBSAJIApBDGwQ8gEMBQtBBEEwEMMCAAsgASAEEMMCAAtBmJDBAEETQaSQwQAQjAIAC0GYkMEAQRNBpJDBABCMAgALIABBADYCCCAAQoCAgIAQNwIACyADQUBrJAALqAcBB38jAEEgayIDJAACQAJAIAJFBEAgA0IBNwIUIAMgAjYCEAwBCyACQQEQwgIiCEUNASADQQA2AhggAyAINgIUIAMgAjYCEANAIANBCGogASACIggQoQEgAygCDCECIAMoAgghBCADAn8CQAJAAn8CQAJAAkACQCAIQQVNBEBBBiEFIARBAXENAiAIQQFHDQEgAS0AACEFDAcLIAMgAUEGaiAIQQZrEKEBIARBAUcNAEEGIQUgAygCAEEBRw0BIAJBgHhxQYCwA0cNASADKAIEIgRBgHhxQYC4A0cNASACQQp0QYD4P3EgBEH/B3FyQYCABGohAkEMIQUMAQsgAS0AACIFQdwARw0FAkAgAS0AASICQeIAayIFQQd0IAVB/gFxQQF2ckH/AXEiBEEKTw0AQcUGIAR2QQFxRQ0AIANBADYCHEECIQUgBEECdCgC2JJBIQIMAgtBAiEFCyACQYCwA3NBgIDEAGtBgJC8f0kNAyADQQA2AhwgAkGAAUkNACACQT9xQYB/ciEEIAJBBnYhByACQYAQTw0BIAMgBDoAHSADIAdBwAFyOgAcQQIMAgsgAyACOgAcQQEMAQsgAkEMdiEJIAdBP3FBgH9yIQcgAkH//wNNBEAgAyAEOgAeIAMgBzoAHSADIAlB4AFyOgAcQQMMAQsgAyAEOgAfIAMgBzoAHiADIAlBP3FBgH9yOgAdIAMgAkESdkFwcjoAHEEECyICIAMoAhAgBmtLBEAgA0EQaiAGIAJBAUEBEMYBIAMoAhghBgsgAgRAIAMoAhQgBmogA0EcaiAC/AoAAAsgAiAGagwCCyACQT9xQYB/ciEEIAJBBnZBP3FBgH9yIQcgAygCECAGa0ECTQRAIANBEGogBkEDQQFBARDGASADKAIYIQYLIAMoAhQgBmoiAiAEOgACIAIgBzoAASACQe0BOgAAIAZBA2oMAQsgAygCECAGRgRAIwBBEGsiAiQAIAJBBGogA0EQaiIHKAIAIgQgBygCBEEIIARBAXQiBCAEQQhNGyIEENQBIAIoAgRBAUYEQCACKAIIIAIoAgwQwwIACyACKAIIIQkgByAENgIAIAcgCTYCBCACQRBqJAALIAMoAhQgBmogBToAAEEBIQUgBkEBagsiBjYCGEEBIAEgBWogBSAISxshASAIIAVrIgJBACACIAhNGyECIAUgCEkNAAsLIAAgAygCGDYCCCAAIAMpAhA3AgAgA0EgaiQADwtBASACEMMCAAvMJgMUfwV+AXwjAEEQayIOJAAgAAJ+AkACQAJAIAEoAhAiECABKAIMIghJBEAgASgCCCIHIBBqIgUtAAAiBEEtRg0BIBAhAyAEQTBrQf8BcUEKSQ0CCyABIBA2AgQgAUEAOgABIAEgCCAQSzoAAAwCCyABIBBBAWoiAzYCEAtBACEEAkAgAyAISQRAIAMhBAJAA0AgBCAHai0AAEEwayICQf8BcSIJQQpPDQEgF0IKfiACrUL/AYN8IRcgCCAEQQFqIgRHDQALIAghBAsgAyAERw0BIAlBCUshBAsgASADNgIEIAFBBzoAASABIAQ6AAAMAQsgASAENgIQAkACQAJ/AkACQCADIAdqLQAAQTBGBEAgBCADQQFqIgJLDQELIAQiAiAITw0EIAIgB2otAABBLkcNBCABIAJBAWoiBjYCEEEAIAYgCE8NAhogBiECA0AgAiAHai0AAEE6a0H/AXEiCUH1AU0NAiAIIAJBAWoiAkcNAAsgCCECDAELIAEgAjYCBCABQQc6AAEgASACIAhJOgAADAQLIAIgBkcNASAJQfYBSQshAiABIAY2AgQgAUEHOgABIAEgAjoAAAwCCyABIAI2AhALAkAgAiAITw0AIAIgB2otAABBIHJB5QBHDQAgCCACQQFqIgZLBEBBAUECIAYgB2otAABBK2tB/QFxGyACaiEGCyABIAY2AhBBACECAkAgBiAISQRAIAYhAgJAA0AgAiAHai0AAEE6a0H/AXEiCUH1AU0NASACQQFqIgIgCEkNAAsgCCECCyACIAZHDQEgCUH2AUkhAgsgASAGNgIEIAFBBzoAASABIAI6AAAMAgsgASACNgIQCwJAIAMgEEcNACAEIBBrQQ9LDQAgAiAERw0AIAAgF7k5AwhCAAwCCwJAIAIgEEkNACACIAhLDQAgDiAFIAIgEGsQYCAOKAIAQQFGDQAgDigCBCEEIA4oAgghB0EAIQkjAEGwBmsiCyQAAkAgB0UEQCAOQQE7AQAMAQsCQAJAAkACQCAELQAAIhVBK2sOAwABAAELIAdBAWsiB0UNASAEQQFqIQQLIAtBIGohESAEIgUhAgJAAkACQAJAAkACQAJAIAciCCIKQQhPBEADQCACKQAAIhhCxoyZsuTIkaPGAHwgGEKw4MCBg4aMmDB9IhiEQoCBgoSIkKDAgH+DQgBSDQIgGkKAwtcvfiAYQgp+IBhCCIh8IhhCEIhC/4GAgPAfg0KBgICAgOIJfiAYQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiHwhGiACQQhqIQIgCkEIayIKQQdLDQALCyAKRQ0BCwNAIAIgCWoiAy0AACIMQTBrIgZB/wFxQQlLDQIgGkIKfiAGrUL/AYN8IRogCiAJQQFqIglHDQALCyAIRQ0BQgAhGEEBIQwgCCEJDAILIAogCWshDwJ/IAxB/wFxQS5HBEAgDyECQQAMAQsgAiAJakEBaiEDIAlBf3MgCmohAgJAAkACQCAPQQlOBEADQCADKQAAIhhCxoyZsuTIkaPGAHwgGEKw4MCBg4aMmDB9IhiEQoCBgoSIkKDAgH+DQgBSDQIgGkKAwtcvfiAYQgp+IBhCCIh8IhhCEIhC/4GAgPAfg0KBgICAgOIJfiAYQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiHwhGiADQQhqIQMgAkEIayICQQdLDQALCyACRQ0BCyADIgYgAmohAwNAIAYtAABBMGsiDEH/AXFBCUsEQCAGIQMMAwsgGkIKfiAMrUL/AYN8IRogBkEBaiEGIAJBAWsiAg0ACwtBACECCyACIAprIAlqQQFqrCEWIAogAmsgCUF/c2oLIQxBAiEGIAwgCCAKa2ogCWoiCUUNAkIAIRggAkUEQEEBIQwMAgsgAy0AAEEgckHlAEcEQEEAIQwMAgsgAkEBayIMRQ0CIANBAWohCiADLQABIhMhFAJAAkAgE0Eraw4DAAEAAQsgAkECayIMRQ0DIANBAmohCiADLQACIRQLIBRBMGtB/wFxQQlLDQICQANAIAotAABBMGsiAkH/AXFBCUsNASAYQgp+IAKtQv8Bg3wiFyAYIBhCgIAEUyICGyEYIBcgGSACGyEZIApBAWohCiAMQQFrIgwNAAtBACEMC0IAIBl9IBkgE0EtRhsiGCAWfCEWIAxFIQwMAQsgEUECOgARDAILQQAhBiAJQRROBEACQCAYAn8CQAJAIAhFDQAgCUETayEKIAghBiAFIQIDQAJAAkAgAi0AACIJQS5rDgMAAQABCyAKIAlBL2siA0EAIAMgCU0bayEKIAJBAWohAiAGQQFrIgYNAQsLIApBAEwNA0EAIAhrIQJCACEaAn8CQANAIAIhCSAFLQAAQTBrIgZB/wFxQQlLDQEgBUEBaiEFIBpCCn4gBq1C/wGDfCIaQv//j7u61q3wDVhBACACQQFqIgIbDQALIBpC//+Pu7rWrfANVg0DIAlBf0YNAkEAIAJrDAELQQAgCWsLQQFrIghFBEBBACAIawwDCyAFQQFqIQkgCCECA0AgAiAIayAJLQAAQTBrIgZB/wFxQQlLDQMaIAJBAWshAyAaQgp+IAatQv8Bg3wiGkL//4+7utat8A1YBEAgCUEBaiEJIAJBAUchBiADIQIgBg0BCwsgAyAIawwCC0EBQQBBAEG4ysEAEJQBAAtBACACIA9qawusfCEWCyAKQQBKIQYLIAxFBEAgEUECOgARDAILIBFBADoAECARIBo3AwggESAWNwMACyARIAY6ABELAkACfAJAIAstADEiBUECRwRAIAspAyghGSALKQMgIhZCJn1CRFQNAyAZQoCAgICAgIAQVg0DIAVBAXENAyAWQhZXBEAgFqchByAZuiEbIBZCAFMNAiAHQQN0KwPgrkIgG6IMAwsgCyAZIBanQQN0QZimwQBqKQMAENcBIAspAwhCAFINAyALKQMAIhdCgICAgICAgBBWDQMgF7pEktVNBs/wgESiDAILAkAgDgJ8AkACQCAHQQNrDgYBAwMDAwADCyAEKQAAQt+///79+/fvX4NCyZyZyuSpkqrZAFINAkQAAAAAAADwfwwBC0QAAAAAAADwfyAEMwAAIAQxAAJCEIaEQt+//waDIhlCyZyZAlENABogGULOgrkCUg0BRAAAAAAAAPh/CyIbmiAbIBVBLUYbOQMIIA5BADoAAAwGCyAOQQE6AAEgDkEBOgAADAULIBtB4K7CACAHQQN0aysDAKMLIRsgDkEAOgAAIA4gG5ogGyAVQS1GGzkDCAwDCyALQRBqIBYgGRB5IAsoAhghDyAFQQFxRQ0BIA9BAEgNASALQSBqIBYgGUIBfBB5QX9BfyAPIA8gCygCKEcbIAspAxAgCykDIFIbIQ8MAQsgDkGBAjsBAAwBCwJAIA9BAE4EQCALKQMQIRkMAQsgC0EgaiEJIAQhBkEAIQNBACECQQAhCCMAQZAGayIKJAAgCkEEakEAQYkG/AsAAkACQAJAAkAgB0UNACAKQQxqIREgCkEEaiETIAchAgJAAkACQAJAAkACfwJAAkACQAJAA0AgAyAGaiIELQAAIgVBMEcEQCAFQTBrIg1B/wFxQQlLDQMgAyAGaiEIIANBf3MgB2ohBEEAIQUDQCAFIgNB/wVNBEAgAyARaiANOgAACyADIARHBEAgA0EBaiEFIAMgCGpBAWotAAAiDEEwayINQf8BcUEJSw0EDAELCyATIANBAWoiBTYCACAFIAhqIQRBACEIQQAhDQwKCyACQQFrIQIgByADQQFqIgNHDQALQQAhAgwKCyAKIAU2AgQgBSAIaiEEIAIgBWshDSAMQf8BcUEuRg0BIANBAWohBUEAIQgMBwsgByADayENQQAhAiAKQQA2AgQgBUEuRw0HIAMgBmpBAWohCCADQX9zIAdqIQwMAQsgBUF/cyACaiEMIAUgCGpBAWohCCAFRQ0AIAghAiAMDAELIAxFBEBBACEFQQAhDSAIIQQMBAsgBCANaiEEQQAhAwJAA0AgAyAIaiICLQAAQTBHDQEgDCADQQFqIgNHDQALQQAhBUEAIQ0MBAtBACEFIAwgA2sLIg1BCE8EQCAFQQhqIQMCQANAIANBgAZPDQMgAikAACIXQsaMmbLkyJGjxgB8IBdCsODAgYOGjJgwfSIXhEKAgYKEiJCgwIB/g0IAUg0DIANBCGtBgAZNBEAgCkEEaiADaiAXNwAAIAogAzYCBCADQQhqIQMgAkEIaiECIA1BCGsiDUEHTQ0CDAELCyADQQhrQYAGQYAGQei+wQAQlAEACyADQQhrIQULIA0NAUEAIQ0gAiEEDAILIANBCGshBQsgAi0AAEEwayIIQf8BcUEJSwR/IAIFIAJBAWohFCANQQFrIREgBSAKakEMaiEPQQAhBAJ/A0AgBSAEIgNqIhNB/wVNBEAgAyAPaiAIOgAACyADIBFHBEAgA0EBaiEEIA1BAWsiDSADIBRqLQAAQTBrIghB/wFxQQlLDQIaDAELC0EACyENIBNBAWohBSACIANqQQFqCyEEIAogBTYCBAsgCiANIAxrIgg2AggLIAVFBEBBACECDAELIAcgDWshAyAHIA1JDQNBACECAkAgByANRg0AIAZBAWshBwNAAkACQCADIAdqLQAAQS5rDgMBAwADCyACQQFqIQILIANBAWsiAw0ACwsgCiAFIAhqIgg2AgggCiAFIAJrIgI2AgQgAkGBBkkNAEGABiECIApBgAY2AgQgCkEBOgCMBgsCQCANRQ0AIAQtAABBIHJB5QBHDQAgCiANQQFrIgUEfwJAAkACQAJAIARBAWoiBy0AACIMQStrDgMAAQABCyANQQJrIgVFDQEgBEECaiEHC0EAIQZBACEDA0AgBy0AAEEwa0H/AXEiBEEJSw0CIANBCmwgBGoiBCADIANBgIAESCINGyEDIAQgBiANGyEGIAdBAWohByAFQQFrIgUNAAsMAQtBACEGC0EAIAZrIAYgDEEtRhsFQQALIAhqNgIICyACQRJLDQELQRMgAmsiA0UNACACIApqQQxqQQAgA/wLAAsgCSAKQQRqQYwG/AoAACAKQZAGaiQADAELQQAgAyAHQfi+wQAQlAEAC0IAIRkCQAJAIAsoAiBFDQAgCygCJCIHQbx9SA0AQf8PIQ8gB0G1AkoNAiAHQQBMBEBBACEEDAILQQAhBANAQTwhBSAHQRNJBEAgBy0AiKpBIQULIAtBIGogBRBoIAsoAiQiB0GAcEwNASAEIAVqIQQgB0EASg0ACwwBC0EAIQ8MAQsgC0EoaiEDA0ACQCALQSBqAn8gB0UEQCALLQAoIgdBBEsNAkECQQEgB0ECSRsMAQtBPEEAIAdrIgdBE08NABogBy0AiKpBCyIFEGkgCygCJCIHQf8PSg0CIAQgBWshBCAHQQBMDQELCyAEQQFrIgdBgXhMBEADQCALQSBqQTxBgnggB2siBCAEQTxPGyIEEGggBCAHaiIHQYJ4SQ0ACwsgB0H/B2pB/g9KDQAgC0EgakE1EGkCQAJAAkACfwJAAkAgCygCICIFRQ0AIAsoAiQiBkEASA0AIAZBEksNBCAGRQRAQgAhFgwECyAGQQFGBEBCACEWQQAMAwsgBkEBcSEIIAZBHnEhAkIAIRYDQCAWQgp+IRYgBSASIgRLBH4gFiAEIAtqQShqMQAAfAUgFgtCCn4hFiAFIARBAWoiEksEQCAWIAQgC2pBKWoxAAB8IRYLIAIgEkEBaiISRw0ACwwBCyAHQf4HaiEPDAULIAhFDQEgBEECagshBCAWQgp+IRYgBCAFTw0AIBYgAyAEajEAAHwhFgsCQCAFIAZNDQACQCAFIAZBAWpGIAMgBmoiEi0AACIEQQVGcUUEQCAEQf8BcUEESw0BDAILIAstAKgGDQAgBkUNASASQQFrLQAAQQFxRQ0BCyAWQgF8IRYLIBZCgICAgICAgBBUDQELIAtBIGpBARBoQgAhF0EAIQQCQCALQSBqIgUoAgAiBkUNACAFKAIEIglBAEgNAEJ/IRcgCUESSw0AAkAgCUUEQEIAIRcMAQsCfyAJQQFGBEBCACEXQQAMAQsgCUEBcSEDIAlBHnEhCEIAIRcDQCAXQgp+IRcgBiAEIgJLBH4gFyACIAVqQQhqMQAAfAUgFwtCCn4hFyAGIAJBAWoiBEsEQCAXIAIgBWpBCWoxAAB8IRcLIARBAWoiBCAIRw0ACyADRQ0BIAJBAmoLIQIgF0IKfiEXIAIgBk8NACAXIAVBCGogAmoxAAB8IRcLIAYgCU0NAAJAIAYgCUEBakYgBSAJaiIELQAIIgJBBUZxRQRAIAJB/wFxQQRLDQEMAgsgBS0AiAYNACAJRQ0BIARBB2otAABBAXFFDQELIBdCAXwhFwsgFyEWIAdBgAhqQf4PSg0BIAdBAWohBwsgFkL/////////B4MhGUH+B0H/ByAWQoCAgICAgIAIVBsgB2ohDwsgDkEAOgAAIA4gD61CNIYgGYS/IhuaIBsgFUEtRhs5AwgLIAtBsAZqJAAgDi0AAEEBRg0AIAAgDisDCDkDCEIADAILIAEgEDYCBCABQYEOOwEAC0IBCzcDACAOQRBqJAAL6gUCDH8CfiMAQaABayIKJAAgCkEAQaAB/AsAAkACQAJAIAIgACgCoAEiBk0EQCAGQSlPDQEgASACQQJ0aiEJAkACQCAGBEAgBkEBaiEMIAZBAnQhAgNAIAogBUECdGohBANAIAUhCyAEIQMgASAJRg0IIANBBGohBCAFQQFqIQUgASgCACEHIAFBBGoiDSEBIAdFDQALIAetIRBCACEPIAIhByALIQEgACEEA0AgAUEoTw0EIAMgDyADNQIAfCAENQIAIBB+fCIPPgIAIA9CIIghDyADQQRqIQMgAUEBaiEBIARBBGohBCAHQQRrIgcNAAsgBiEDIAggD0IAUgR/IAMgC2oiA0EoTw0DIAogA0ECdGogDz4CACAMBSADCyALaiIDIAMgCEkbIQggDSEBDAALAAsDQCABIAlGDQYgA0EBaiEDIAEoAgAhBCABQQRqIgUhASAERQ0AIAggA0EBayIBIAEgCEkbIQggBSEBDAALAAsgA0EoQeSqwQAQ/wEACyABQShB5KrBABD/AQALIAZBKU8NASACQQFqIQ4gAkECdCEMIAAgBkECdGohDSAAIQQCQANAIAogC0ECdGohBQNAIAshByAFIQMgBCANRg0FIANBBGohBSAHQQFqIQsgBCgCACEJIARBBGoiBiEEIAlFDQALIAmtIRBCACEPIAwhCSAHIQQgASEFA0AgBEEoTw0CIAMgDyADNQIAfCAFNQIAIBB+fCIPPgIAIA9CIIghDyADQQRqIQMgBEEBaiEEIAVBBGohBSAJQQRrIgkNAAsgAiEDAkAgCCAPQgBSBH8gAyAHaiIDQShPDQEgCiADQQJ0aiAPPgIAIA4FIAMLIAdqIgMgAyAISRshCCAGIQQMAQsLIANBKEHkqsEAEP8BAAsgBEEoQeSqwQAQ/wEAC0EAIAZBKEHkqsEAEJQBAAtBACAGQShB5KrBABCUAQALIAAgCkGgAfwKAAAgACAINgKgASAKQaABaiQAC8wGAQh/IwBBIGsiAyQAQeLswAAhBEEJIQICQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBAWsOCgAAAQIDBAQFCAYHC0Hr7MAAIQRBCCECDAYLQfPswAAhBAwFC0H87MAAIQQMBAtBhe3AACEEQQghAgwDC0GN7cAAIQRBEiECDAILAn8gASgCCCIGRQRAQQEhAkEAIQFBAAwBCyABKAIEIgcgBkEDdCICaiEIIAJBCGtBAnYhBCAHIQECQANAIAJFDQEgAUEEaiEFIAJBCGshAiABQQhqIQEgBSgCACIFIARqIgQgBU8NAAtBtJDBAEE1QeyQwQAQjQIAC0EAIQEgBEEASA0FAkAgBEUEQEEBIQIMAQtBASEBIARBARDCAiICRQ0GC0EAIQUgA0EANgIYIAMgAjYCFCAHQQRqKAIAIQEgAyAENgIQIAcoAgAhCQJAAkAgASAESwRAIANBEGpBACABQQFBARDGASADKAIUIQIgAygCGCEFDAELIAFFDQELIAFFDQAgAiAFaiAJIAH8CgAACyAEIAEgBWoiAWshBSAGQQFHBEAgASACaiEGIAdBCGohAQNAIAVBAU0NCCABQQRqKAIAIQIgASgCACEHIAZBrMAAOwAAIAVBAmsiBSACSQ0JIAZBAmohBiACBEAgBiAHIAL8CgAACyAFIAJrIQUgAiAGaiEGIAFBCGoiASAIRw0ACyADKAIUIQILIAQgBWshASADKAIQCyEEIAMgATYCGCADIAI2AhQgAyAENgIQIAMgA0EQaq1CgICAgMAAhDcDCCAAQfCFwAAgA0EIahCDASADKAIQIgJFDQcgAygCFCACEPIBDAcLIAEtAAFBAnQiAigCqJRBIQQgAigCmJRBIQILIAJBARDCAiIBDQFBASACEMMCAAsgAyABLQABQQJ0IgIoAoiUQTYCDCADIAIoAviTQTYCCCADIANBCGqtQoCAgIAghDcDECAAQbeAwAAgA0EQahCDAQwECyACBEAgASAEIAL8CgAACyAAIAI2AgggACABNgIEIAAgAjYCAAwDCyABIAQQwwIAC0GYkMEAQRNBpJDBABCMAgALQZiQwQBBE0GkkMEAEIwCAAsgA0EgaiQAC/EFAwd+A3wLfyMAQRBrIhIkACAAIAI2AgQgACABNgIAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMIAkAgBEUEQAwBCyAEQQR0IRcgAEGYCGohGSAAQRhqIRpBASEVIAMhEANAAkBCASAQKwMAIg+9IgxCBIgiCYYiBiAKg0IAUg0AIAmnQf8BcSIWIAJPDQAgEEEIaisDACENIAEgFkEwbGohE0EKIRhBASERAkAgDKdBD3EiFEELSw0AIBQtAN7uQCEYIBRBA0cNACATLQAYQQpHDQBBACERIA29Qv///////////wCDQv/////////3/wBWDQAgDZ0hDgJAAkACQAJAIBMtABlBAWsOAwECAwALIA1EAAAAAAAAAABmIREMAwsgDSAOYg0CIA1EAAAAAAAAAABmIREMAgsgDSAOYg0BIA1EAAAAAADgb0BlIA1EAAAAAAAAAABmcSERDAELIA0gDmINACANmUT///////8/Q2UhEQsgGiAWQQR0aiIUIA05AwggFCAPOQMAIAAgCyATKQMAIgkgBoRCf4WDIgs3AxAgACAIIAlCf4WDIAaEIgg3AwgCQCARRQ0AIBMvASRBASAYdHFFDQAgACAGIAuEIgs3AxALIBMtABhBAUcNACAZIBZBAnRqIBU2AgAgCSAKhCEKIAYgB4QhBwsgEEEQaiEQIBVBAWohFSAXQRBrIhcNAAsgC1ANAEIAIQogCyEGA0AgBkIBfSAGgyEJIAZ6pyIQIAJJBEAgASAQQTBsaikDCCAKhCEKCyAJIgZCAFINAAsgCCAKhCALQn+FgyEICyAIQgBSBEADQCAAIAh6pyAFEHcgCEIBfSAIgyIIQgBSDQALCyAHQgBSBEAgB3ohCQNAIAdCAX0gB4MhB0IAIQYgEiAJpyIQIAJJBH4gASAQQTBsaikDAAUgBgs3AwAgEiASNgIMIAAgECADIAQgBSASQQxqQejwwAAQQxogB3ohCSAHQgBSDQALCyASQRBqJAALhAYBCH8jAEHAAWsiAiQAIAEoAgAhBCABKAIEIQMgASgCCCEBIAJBgICAgHg2AhggAkEANgI8IAJCATcCNCACIAMgAUEEdGo2AjAgAiAENgIsIAIgAzYCKCACIAM2AiQgAiACQRhqNgJAIAJB0ABqIAJBJGoQNAJAAn8gAikDUEICUgRAQaABQQgQwgIiBUUNAiAFIAIpA3A3AyAgBSAC/QADYP0LAxAgBSAC/QADUP0LAwBBASEDIAJBATYCTCACIAU2AkggAkEENgJEIAIgAv0AAjT9CwOIASACIAL9AAIk/QsDeCACQZgBaiACQfgAahA0IAIpA5gBQgJSBEBBKCEBA0AgAigCRCADRgRAIAJBxABqIANBAUEIQSgQxgEgAigCSCEFCyABIAVqIgQgAikDuAE3AyAgBCAC/QADqAH9CwMQIAQgAv0AA5gB/QsDACACIANBAWoiAzYCTCABQShqIQEgAkGYAWogAkH4AGoQNCACKQOYAUICUg0ACwsgAigChAEiBCACKAJ8IgFHBEAgBCABa0EEdiEEA0AgARDKASABQRBqIQEgBEEBayIEDQALCyACKAKAASIBBEAgAigCeCABQQR0EPIBCyACKAJEDAELIAIoAjAiAyACKAIoIgFHBEAgAyABa0EEdiEDA0AgARDKASABQRBqIQEgA0EBayIDDQALC0EAIQMgAigCLCIBBH8gAigCJCABQQR0EPIBQQgFQQgLIQVBAAshBgJAIAIoAhgiB0GAgICAeEcEQCACKAIgIQggAigCHCEJIAMEQCAFQSBqIQEDQCABQRBrKAIAIgRBAEoEQCABQQxrKAIAIAQQ8gELIAFBBGsoAgAiBEEASgRAIAEoAgAgBBDyAQsgAUEoaiEBIANBAWsiAw0ACwsgBgRAIAUgBkEobBDyAQsgACAINgIMIAAgCTYCCCAAIAc2AgQgAEEBNgIADAELIAIgAzYCFCACIAU2AhAgAiAGNgIMIAAgAkEMahBGCyACQcABaiQADwtBCEGgARDDAgALugUBCX8jAEEQayIHJAACQCABLQBJBEAMAQsgASgCNCEDIAEoAjAhBAJAAkACQAJAAkACQCABKAIARQRAIAEtAA5FBEAgAS0ADCEFAkAgASgCBCICRQ0AIAIgA08EQCACIANGDQEMBQsgAiAEaiwAAEFASA0ECyACIANHBEACfyACIARqIggsAAAiBkEASARAIAgtAAFBP3EhCSAGQR9xIQogCkEGdCAJciAGQWBJDQEaIAgtAAJBP3EgCUEGdHIhCSAJIApBDHRyIAZBcEkNARogCkESdEGAgPAAcSAILQADQT9xIAlBBnRycgwBCyAGQf8BcQshBkEBIQggBUEBcQ0FAkAgBkGAAUkNAEECIQggBkGAEEkNAEEDQQQgBkGAgARJGyEICyABIAIgCGoiAjYCBAJAIAJFDQAgAiADTwRAIAIgA0YNAQwFCyACIARqLAAAQUBIDQQLIAIgA0YNBiACIARqLAAAGgwFCyABIAVBf3NBAXE6AAwgBUEBcQ0GIAFBAToADgsgB0EANgIEDAYLIAFBCGohAiABKAI8IQYgASgCOCEFIAEoAiRBf0cEQCAHQQRqIAIgBCADIAUgBkEAEHUMBgsgB0EEaiACIAQgAyAFIAZBARB1DAULQQEhBQsgASAFQX9zQQFxOgAMIAQgAyACIANB2KDAABDcAgALIAIhAwsgAUEAOgAMCyAHIAM2AgwgByADNgIIIAdBATYCBAsgBygCBEEBRgRAIAEoAkAhAiABIAcoAgw2AkAgAiAEaiEDIAcoAgggAmshBAwBC0EAIQMgAS0ASQ0AIAFBAToASQJAIAEtAEhBAUYEQCABKAJEIQUgASgCQCECDAELIAEoAkQiBSABKAJAIgJGDQELIAUgAmshBCABKAIwIAJqIQMLIAAgBDYCBCAAIAM2AgAgB0EQaiQAC8EGAgd/AX4jAEEgayICJAAgAiABNgIEAkACQAJAIAJBBGoQ6wIEQAJAAkACQCABEJ4DIgYEQCACIAFBABDFAiIENgIIIAJBEGogAkEIahCCAgJ/IAIoAhAiA0GAgICAeEcEQCACKAIYIQggAigCFAwBCyACQQhqIAJBH2pBtIvBABCCAQshBSAEQYQITwRAIAQQ5wELIANBgICAgHhGDQEgBkEBRg0CIAIgAUEBEMUCIgQ2AgggAkEQaiACQQhqEIICAn8gAigCECIGQYCAgIB4RwRAIAI1AhhCIIYhCSACKAIUDAELIAJBCGogAkEfakG0i8EAEIIBCyEHIARBhAhPBEAgBBDnAQsgBkGAgICAeEYNAyAAIAY2AgwgACAINgIIIAAgBTYCBCAAIAM2AgAgACAJIAethDcCEAwFC0EAIAJBH2pBnIfBABDqASEFCyAAQYCAgIB4NgIAIAAgBTYCBAwDC0EBIAJBH2pBnIfBABDqASEHCyAAQYCAgIB4NgIAIAAgBzYCBCADRQ0BIAUgAxDyAQwBCyACQRBqIAJBBGoQkgEgAigCECEDAkACQAJAIAItABQiBEECaw4CAQACCyAAQYCAgIB4NgIAIAAgAzYCBCABQYQISQ0EDAMLIAJBBGogAkEfakGch8EAEIIBIQMgAEGAgICAeDYCACAAIAM2AgQMAQsgAiAEOgAMIAIgAzYCCCACQRBqIAJBCGoQnAECQAJAAn8CQAJAAkACfwJAAkACQCACKAIQIgNBgICAgHhrDgICAAELIAIoAhQMAgsgAigCGCEFIAIoAhQhBCACQRBqIAJBCGoQnAEgAigCECIGQYCAgIB4aw4CBAIDC0EAIAJBH2pBnIfBABDqAQshAyAAQYCAgIB4NgIAIAAgAzYCBAwECyACKAIUDAILIAAgAikCFDcCECAAIAY2AgwgACAFNgIIIAAgBDYCBCAAIAM2AgAgAigCCCIAQYQISQ0EDAMLQQEgAkEfakGch8EAEOoBCyEFIABBgICAgHg2AgAgACAFNgIEIANFDQAgBCADEPIBCyACKAIIIgBBhAhJDQELIAAQ5wELIAFBhAhJDQELIAEQ5wELIAJBIGokAAulBgEEfyAAQQhrIgEgAEEEaygCACIDQXhxIgBqIQICQAJAIANBAXENACADQQJxRQ0BIAEoAgAiAyAAaiEAIAEgA2siAUHYwMIAKAIARgRAIAIoAgRBA3FBA0cNAUHQwMIAIAA2AgAgAiACKAIEQX5xNgIEIAEgAEEBcjYCBCACIAA2AgAPCyABIAMQhgELAkACQEHwwMIAAn8CQAJAAkACQCACKAIEIgNBAnFFBEAgAkHcwMIAKAIARg0CIAJB2MDCACgCAEYNAyACIANBeHEiAxCGASABIAAgA2oiAEEBcjYCBCAAIAFqIAA2AgAgAUHYwMIAKAIARw0BQdDAwgAgADYCAA8LIAIgA0F+cTYCBCABIABBAXI2AgQgACABaiAANgIACyAAQYACSQ0EIAEgABCRAUHwwMIAQfDAwgAoAgBBAWsiATYCACABDQZBuL7CACgCACIADQJB/x8MAwtB3MDCACABNgIAQdTAwgBB1MDCACgCACAAaiIANgIAIAEgAEEBcjYCBEHYwMIAKAIAIAFGBEBB0MDCAEEANgIAQdjAwgBBADYCAAsgAEHowMIAKAIAIgNNDQVB3MDCACgCACIARQ0FQdTAwgAoAgAiBEEpSQ0EQbC+wgAhAQNAIAAgASgCACICTwRAIAAgAiABKAIEakkNBgsgASgCCCEBDAALAAtB2MDCACABNgIAQdDAwgBB0MDCACgCACAAaiIANgIAIAEgAEEBcjYCBCAAIAFqIAA2AgAPC0EAIQEDQCABQQFqIQEgACgCCCIADQALQf8fIAEgAUH/H00bCzYCAA8LAkBByMDCACgCACICQQEgAEEDdnQiA3FFBEBByMDCACACIANyNgIAIABB+AFxQcC+wgBqIgAhAgwBCyAAQfgBcSIAQcC+wgBqIQIgAEHIvsIAaigCACEACyACIAE2AgggACABNgIMIAEgAjYCDCABIAA2AggPC0HwwMIAQbi+wgAoAgAiAAR/QQAhAQNAIAFBAWohASAAKAIIIgANAAtB/x8gASABQf8fTRsFQf8fCzYCACADIARPDQBB6MDCAEF/NgIACwvEBQIIfwF+QStBgIDEACAAKAIIIg1BgICAAXEiBhshCyAGQRV2QQEgARsgBWohCgJAIA1BgICABHFFBEBBACECDAELAkAgA0EQTwRAIAIgAxBNIQYMAQsgA0UEQEEAIQYMAQsgA0EDcSEIQQAhBiADQQRPBEAgA0EMcSEMA0AgBiACIAlqIgcsAABBv39KaiAHQQFqLAAAQb9/SmogB0ECaiwAAEG/f0pqIAdBA2osAABBv39KaiEGIAwgCUEEaiIJRw0ACyAIRQ0BCyACIAlqIQcDQCAGIAcsAABBv39KaiEGIAdBAWohByAIQQFrIggNAAsLIAYgCmohCgsgC0EtIAEbIQwCQCAALwEMIgEgCksEQAJAAkAgDUGAgIAIcUUEQCABIAprIQtBACEGQQAhAQJAAkACQCANQR12QQNxQQFrDgMAAQACCyALIQEMAQsgC0H+/wNxQQF2IQELIA1B////AHEhCiAAKAIEIQkgACgCACEIA0AgBkH//wNxIAFB//8DcU8NAkEBIQcgBkEBaiEGIAggCiAJKAIQEQAARQ0ACwwECyAAIAApAggiDqdBgICA/3lxQbCAgIACcjYCCEEBIQcgACgCACIIIAAoAgQiCSAMIAIgAxCTAg0DQQAhBiABIAprQf//A3EhAgNAIAZB//8DcSACTw0CIAZBAWohBiAIQTAgCSgCEBEAAEUNAAsMAwtBASEHIAggCSAMIAIgAxCTAg0CIAggBCAFIAkoAgwRAwANAkEAIQYgCyABa0H//wNxIQADQCAGQf//A3EiAiAASSEHIAAgAk0NAyAGQQFqIQYgCCAKIAkoAhARAABFDQALDAILIAggBCAFIAkoAgwRAwANASAAIA43AghBAA8LQQEhByAAKAIAIgYgACgCBCIIIAwgAiADEJMCDQAgBiAEIAUgCCgCDBEDACEHCyAHC+kFAQl/IwBBIGsiAyQAIAAQfyEKIANBADoAAyADIAI2AgwgAyABNgIIIAAoAgAhBiADIANBA2o2AgQCQAJAAkACQEEFIAZBgICAgHhzIAZBAE4bIgtBBGsOAgABAwsgAEEEaiEHIAAoAgwiBkEEdCEIIAAoAgghBQNAIAQgCEYNAiAFIARBEGoiBGpBEGsQf0UNAAsgA0EBOgADIANBADYCECADIAcoAgg2AhwgAyAHKQIANwIUIAEgA0EQaiACKAIQEQEADAILIAAoAgQhCSAAKAIIIgQEQCAJIARBBXRqIQcgCSEEA0AgBEEEaigCACEFIAQoAgAhCCADIARBEGr9AAMA/QsDECADQRBqIANBBGpB4KTAABBdIAgEQCAFIAgQ8gELIARBIGoiBCAHRw0ACwsgBkUNASAJIAZBBXQQ8gEMAQsgBygCACEHAkAgBgRAIAUoAgBBAE4EQEEQQQgQwgIiBEUNAgJAAkACQAJAAkACQAJAQQUgBSgCACIGQYCAgIB4cyAGQQBOG0EBaw4FAQIDBAUACyADQYCAgIB4NgIQDAULIAMgBf0AAwD9CwMQDAQLIAMgBf0AAwD9CwMQDAMLIANBEGpBBHIgBUEEahD5ASADQYOAgIB4NgIQDAILIANBEGpBBHIgBSgCCCAFKAIMEIcBIANBhICAgHg2AhAMAQsgA0EQaiAFKAIEIAUoAggQkAELIAQgA/0AAxD9CwMAIAMoAgghBiADKAIMIQkgA0EBNgIcIAMgBDYCGCADQoGAgIAQNwIQIAYgA0EQaiAJKAIQEQEACyAFIQQDQCADIAT9AAMA/QsDECADQRBqIANBBGpB4KTAABBdIARBEGohBCAIQRBrIggNAAsLIAdFDQEgBSAHQQR0EPIBDAELQQhBEBCOAwALAkAgCkUNACADLQADQQFxDQAgA0ECNgIQIAEgA0EQaiACKAIQEQEACyALQX5xQQRHBEAgABDKAQsgA0EgaiQAC/AFAQR/IwBB4ABrIgIkACACQdgAakHhtsAAEOECIAIoAlwhAwJAIAIoAlgiBUUEQEEBIQUMAQsgAiADNgJcIAIgBTYCWAJ/AkACQAJAIAEtADhBAWsOAgECAAsgAkFAa0Hby8AAQQkQ0AIgAigCQCEEIAIoAkQMAgsgAkHIAGpB5MvAAEEHENACIAIoAkghBCACKAJMDAELIAJB0ABqQevLwABBBhDQAiACKAJQIQQgAigCVAshAwJAAkAgBEEBRg0AIAJB3ABqIgRBzfbAAEEHEGUgAxDqAiACQThqIAUgASkDABDYASACKAI8IQMgAigCOEEBRg0AIARB1PbAAEEJEGUgAxDqAiACQTBqIAUgASkDCBDYASACKAI0IQMgAigCMEEBRg0AIARB3fbAAEEHEGUgAxDqAiACQShqIAUgASkDEBDYASACKAIsIQMgAigCKEEBRg0AIARB+83AAEEGEGUgAxDqAiACQSBqIAUgASkDGBDYASACKAIkIQMgAigCIEEBRg0AIARB+fPAAEEJEGUgAxDqAiACQRhqIAJB2ABqQY+hwABBCCABKQMgEPQBIAIoAhhBAXEEQCACKAIcIQMMAQsgAkEQaiACQdgAakHk9sAAQQcgASkDKBD0ASACKAIQQQFxBEAgAigCFCEDDAELIAJBCGogAkHYAGpB6/bAAEEFIAEpAzAQ9AEgAigCCEEBRw0BIAIoAgwhAwtBASEFIAIoAlwiAUGECEkNASABEOcBDAELIAEtADkhAyAEQfD2wABBDBBlQYIIQYMIIAMbEOoCIAEtADohAyAEQfz2wABBDRBlQYIIQYMIIAMbEOoCIAEtADshAyAEQYn3wABBCRBlQYIIQYMIIAMbEOoCIAEtADwhAyAEQZL3wABBDhBlQYIIQYMIIAMbEOoCIAEtAD0hAyAEQaD3wABBFRBlQYIIQYMIIAMbEOoCQQAhBSACKAJcIQMLIAAgAzYCBCAAIAU2AgAgAkHgAGokAAvyBQEGfyMAQdAAayIDJAAgAyABNgJIIANBGGogA0HIAGoQggICQCADKAIYIgdBgICAgHhHBEAgAygCHCEEAkACQAJAAkACQCADKAIgIgVBB2sOAwABAgMLIAQoAABB49CVmwZzIARBA2oiBigAAEHj1pWjBnNyRQRAQQAhBQwECyAEKAAAQeHgweMGcyAGKAAAQezSlaMGc3INAkEBIQUMAwsgBCkAAELyyt37pu7asuQAUQRAQQIhBQwDCyAEKQAAQvLKwYuWzdyy5ABSDQFBAyEFDAILIAQpAABC4965m9fMm7rlAIUgBEEIajEAAELkAIWEQgBSDQBBBCEFDAELQQEhCCAEIAVB/LDAAEEFEOgBIQYLIAdFDQEgBCAHEPIBDAELQQEhCCADQcgAaiADQc8AakHEicEAEIIBIQYLIAFBhAhPBEAgARDnAQsCQCAIBEAgAkGECE8EQCACEOcBCyAAQgY3AwAgACAGNgIIDAELAkACfwJAAkACQAJAAkAgBUH/AXFBAWsOBAQDAAIBCyADQRhqIAIQSCADKAIYQYCAgIB4RwRAIAAgAygCIDYCECAAIAMpAhg3AgggAEIENwMADAcLIAAgAygCHDYCCCAAQgY3AwAMBgsgA0EYaiACEEEgAykDGEICUgRAIAAgA/0AAzj9CwMgIAAgA/0AAyj9CwMQIAAgA/0AAxj9CwMADAYLIAAgAygCIDYCCCAAQgY3AwAMBQsgAyACNgIYIANBGGoQwQJB/wFxIgRBAkYEQCADQRhqIANBzwBqQcSLwQAQggEhAQsgAkGECE8EQCACEOcBCyAEQQJGBEAgAEIGNwMAIAAgATYCCAwFCyAAIAQ6AAggAEIFNwMADAQLIANBEGogAhDSASADKAIQQQFxBEAgAygCFAwCCyAAQgM3AwAMAwsgA0EIaiACENIBIAMoAghBAXFFDQEgAygCDAshBCAAQgY3AwAgACAENgIIDAELIABCAjcDAAsgA0HQAGokAAusBQIGfwF+AkAgAkUNACACQQdrIgNBACACIANPGyEHIAFBA2pBfHEgAWshCEEAIQMDQAJAAkACQCABIANqLQAAIgTAIgZBAE4EQCAIIANrQQNxDQEgAyAHTw0CA0AgASADaiIEQQRqKAIAIAQoAgByQYCBgoR4cQ0DIANBCGoiAyAHSQ0ACwwCC0KAgICAkCAhCQJAAkACQAJAAkACQAJAAkACQCAELQDjrkFBAmsOAwABAgcLIANBAWoiBCACSQ0CQgAhCQwGCyADQQFqIgUgAkkNAkIAIQkMBQsgA0EBaiIFIAJJDQJCACEJDAQLIAEgBGosAABBv39KDQMMBAsgASAFaiwAACEFAkACQAJAIARB4AFrDg4AAgICAgICAgICAgICAQILIAVBYHFBoH9GDQMMBAsgBUGff0oNAwwCCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAyAFQUBIDQIMAwsgBUFASA0BDAILIAEgBWosAAAhBQJAAkACQAJAIARB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLDQQgBUFASA0CDAQLIAVB8ABqQf8BcUEwSQ0BDAMLIAVBj39KDQILIAIgA0ECaiIETQRAQgAhCQwCCyABIARqLAAAQb9/SgRAQoCAgICQwAAhCQwCC0IAIQkgA0EDaiIEIAJPDQEgASAEaiwAAEFASA0CQoCAgICQ4AAhCQwBC0IAIQkgA0ECaiIEIAJPDQAgASAEaiwAAEG/f0wNAUKAgICAkMAAIQkLIAAgCSADrYQ3AgQgAEEBNgIADwsgBEEBaiEDDAILIANBAWohAwwBCyACIANNDQADQCABIANqLAAAQQBIDQEgAiADQQFqIgNHDQALDAILIAIgA0sNAAsLIAAgAjYCCCAAIAE2AgQgAEEANgIAC8EFAQZ/IwBBMGsiAyQAIAMgATYCHCADQSBqIANBHGoQggICQCADKAIgIgZBgICAgHhHBEAgAygCJCEEAkACQAJAAkACQCADKAIoIgVBBGsOAwECAAMLIAQoAABB4cTNqwZzIARBBGovAABB7ugBc3INAkEAIQUMAwsgBCgAAEHm2IW7BkYEQEEBIQUMAwsgBCgAAEH0yuGjB0cNAUECIQUMAgsgBCgAAEHv6KGrBnMgBEEEai0AAEHyAHNyDQBBAyEFDAELQQEhByAEIAVB4PrAAEEEEOgBIQgLIAZFDQEgBCAGEPIBDAELQQEhByADQRxqIANBL2pBpIrBABCCASEICyABQYQITwRAIAEQ5wELAkAgBwRAIAJBhAhPBEAgAhDnAQsgAEGEgICAeDYCACAAIAg2AgQMAQsCQAJ/AkACQAJAAkAgBUH/AXFBAWsOAwIBAAMLIANBCGogAhDSASADKAIIQQFxBEAgAygCDAwECyAAQYOAgIB4NgIADAULIAMgAjYCHCADQSBqIANBHGoQggICfyADKAIgIgFBgICAgHhHBEAgAygCKCEGIAMoAiQMAQsgA0EcaiADQS9qQbSLwQAQggELIQQgAkGECE8EQCACEOcBCyABQYCAgIB4RgRAIABBhICAgHg2AgAgACAENgIEDAULIAAgBjYCCCAAIAQ2AgQgACABNgIADAQLIAMgAjYCICADQSBqEMECQf8BcSIBQQJGBEAgA0EgaiADQS9qQcSLwQAQggEhBAsgAkGECE8EQCACEOcBCyABQQJGBEAgAEGEgICAeDYCACAAIAQ2AgQMBAsgACABOgAEIABBgYCAgHg2AgAMAwsgA0EQaiACENIBIAMoAhBBAXFFDQEgAygCFAshASAAQYSAgIB4NgIAIAAgATYCBAwBCyAAQYCAgIB4NgIACyADQTBqJAALuA4BB38jAEEgayIGJAAgAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABDigCAQEBAQEBAQEDBQEBBAEBAQEBAQEBAQEBAQEBAQEBAQEBCAEBAQEHAAsgAUHcAEYNBQsgAUGABkkNByACQQFxRQ0HQRBBACABIgJBq50ETxsiAyADQQhyIgMgA0ECdCgC5L1BQQt0IAFBC3QiA0sbIgUgBUEEciIFIAVBAnQoAuS9QUELdCADSxsiBSAFQQJyIgUgBUECdCgC5L1BQQt0IANLGyIFIAVBAWoiBSAFQQJ0KALkvUFBC3QgA0sbIgUgBUEBaiIFIAVBAnQoAuS9QUELdCADSxsiBUECdCgC5L1BQQt0IgQgA0YgAyAES2ogBWoiBUECdCIDQeS9wQBqIQggAygC5L1BQRV2IQNB/wUhBAJAIAVBH00EQCAIKAIEQRV2IQQgBUUNAQsgCEEEaygCAEH///8AcSEHCwJAIAQgA0F/c2pFDQAgAiAHayEFIARBAWshBEEAIQIDQCACIANByaHBAGotAABqIgIgBUsNASAEIANBAWoiA0cNAAsLIANBAXFFDQcgBkEAOgAOIAZBADsBDCAGIAFBFHYtAMioQToADyAGIAFBBHZBD3EtAMioQToAEyAGIAFBCHZBD3EtAMioQToAEiAGIAFBDHZBD3EtAMioQToAESAGIAFBEHZBD3EtAMioQToAECABQQFyZ0ECdiICIAZBDGpqIghB+wA6AAAgCEEBa0H1ADoAACACQQJrIgIgBkEMampB3AA6AAAgACAGKQEMNwAAIAZB/QA6ABUgBiABQQ9xLQDIqEE6ABQgACAGLwEUOwAIDAgLIABCADcBAiAAQdzgADsBAAwKCyAAQgA3AQIgAEHc6AE7AQAMCQsgAEIANwECIABB3OQBOwEADAgLIABCADcBAiAAQdzcATsBAAwHCyAAQgA3AQIgAEHcuAE7AQAMBgsgAkGAAnFFDQEgAEIANwECIABB3M4AOwEADAULIAJB////B3FBgIAETw0DC0EAIQRBACECAkAgASIDQSBJDQAgA0H/AEkEQEEBIQQMAQsCQAJAIANBgIAETwRAIANBgIAISQ0BIANB/v//AHEiBEGunQtHIANB4P//AHFB4M0KRyAEQZ7wCkdxcSADQfDXC2tBcUlxIANBgPALa0HebElxIANBgIAMa0GedElxIANB0KYMa0F7SXEgA0GAgjhrQfrmVElxIANB8IM4SXEhBAwDCyADQQh2Qf8BcSEJA0AgBEECaiEIIAIgBC0ArbdBIgVqIQcgCSAELQCst0EiBEcEQCAEIAlLDQMgByECIAgiBEHMAEcNAQwDCwJAAkACQCACIAdLDQAgB0GcAksNACAFRQ0CIAJB+LfBAGohBAwBCyACIAdBnAJBuLzBABCUAQALA0AgBC0AACADQf8BcUcEQCAEQQFqIQQgBUEBayIFDQEMAgsLQQAhBAwECyAHIQIgCCIEQcwARw0ACwwBCyADQQh2Qf8BcSEJA0ACQCAEQQJqIQggAiAELQCFsUEiBWohByAJIAQtAISxQSIERwRAIAQgCUsNASAHIQIgCCIEQdwARw0CDAELAkACQAJAIAIgB0sNACAHQdQBSw0AIAVFDQIgAkHgscEAaiEEDAELIAIgB0HUAUG4vMEAEJQBAAsDQCAELQAAIANB/wFxRwRAIARBAWohBCAFQQFrIgUNAQwCCwtBACEEDAQLIAchAiAIIgRB3ABHDQELCyADQf//A3EhB0EBIQRBACEDA0AgA0EBaiECAkAgAywAtLNBIgVBAE4EQCACIQMMAQsgAkH4A0cEQCADQbWzwQBqLQAAIAVB/wBxQQh0ciEFIANBAmohAwwBC0HIvMEAEPQCAAsgByAFayIHQQBIDQIgBEEBcyEEIANB+ANHDQALDAELQQEhBEEAIQUDQCAFQQFqIQICQCAFLACUukEiB0EATgRAIAIhBQwBCyACQaQCRwRAIAVBlbrBAGotAAAgB0H/AHFBCHRyIQcgBUECaiEFDAELQci8wQAQ9AIACyADIAdrIgNBAEgNASAEQQFzIQQgBUGkAkcNAAsLIARBAXENASAGQQA6ABggBkEAOwEWIAYgAUEUdi0AyKhBOgAZIAYgAUEEdkEPcS0AyKhBOgAdIAYgAUEIdkEPcS0AyKhBOgAcIAYgAUEMdkEPcS0AyKhBOgAbIAYgAUEQdkEPcS0AyKhBOgAaIAFBAXJnQQJ2IgIgBkEWamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQRZqakHcADoAACAAIAYpARY3AAAgBkH9ADoAHyAGIAFBD3EtAMioQToAHiAAIAYvAR47AAgLQQoMAwsgACABNgIAQYABIQJBgQEMAgsgAEIANwECIABB3MQAOwEAC0EAIQJBAgs6AA0gACACOgAMIAZBIGokAAvRBAEHfwJAAkAgACgCCCIIQYCAgMABcUUNAAJAAkACQAJAIAhBgICAgAFxBEAgAC8BDiIGDQFBACECDAILIAJBEE8EQCABIAIQTSEDDAQLIAJFBEAMBAsgAkEDcSEFIAJBBE8EQCACQQxxIQYDQCADIAEgB2oiBCwAAEG/f0pqIARBAWosAABBv39KaiAEQQJqLAAAQb9/SmogBEEDaiwAAEG/f0pqIQMgBiAHQQRqIgdHDQALIAVFDQQLIAEgB2ohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwwDCyABIAJqIQdBACECIAEhBCAGIQUDQCAEIgMgB0YNAgJ/IANBAWogAywAACIEQQBODQAaIANBAmogBEFgSQ0AGiADQQRBAyAEQW9LG2oLIgQgA2sgAmohAiAFQQFrIgUNAAsLQQAhBQsgBiAFayEDCyADIAAvAQwiBE8NACAEIANrIQlBACEDQQAhBgJAAkACQCAIQR12QQNxQQFrDgIAAQILIAkhBgwBCyAJQf7/A3FBAXYhBgsgCEH///8AcSEHIAAoAgQhBSAAKAIAIQADQCADQf//A3EgBkH//wNxSQRAQQEhBCADQQFqIQMgACAHIAUoAhARAABFDQEMAwsLQQEhBCAAIAEgAiAFKAIMEQMADQFBACEDIAkgBmtB//8DcSECA0AgA0H//wNxIgYgAkkhBCACIAZNDQIgA0EBaiEDIAAgByAFKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQMAIQQLIAQL/gQBBX8jAEHwAGsiAiQAIAEoAgBByABrIQMgASgCBCEFAkACQAJAAkACQANAIANByABqIgQgBUYNASABIANBkAFqNgIAIANBjQFqIQYgBCEDIAYtAAANAAsgAiADQRBqNgIUIAIgA0EcajYCGAJAIAMpAwBCAVEEQCACQRxqIANBCGopAwAQnwEMAQtBBEEBEMICIgNFDQIgA0Hu3rmrBjYAACACQQQ2AiQgAiADNgIgIAJBBDYCHAsgBEHEAGotAABFBEAgBEE4aiIDKAIAQYCAgIB4RwRAIAIgAzYCCCACIAJBCGqtQoCAgIAQhDcDQCACQShqQZCBwAAgAkFAaxCDAQwFCyACQQA2AjAgAkKAgICAEDcCKAwEC0ELQQEQwgIiA0UNAiADQfSiwAAoAAA2AAcgA0HtosAAKQAANwAAIAJBCzYCMCACIAM2AiwgAkELNgIoDAMLIABBgICAgHg2AgAMAwtBAUEEEMMCAAtBAUELEMMCAAsgAiAEQTRqKAIAIgNBCyADGzYCOCACIARBMGooAgBB+KLAACADGzYCNCACIARBKWotAABBACAEQShqLQAAGzoAPyACIAJBNGqtQoCAgIAghDcDaCACIAJBGGqtQoCAgIAQhDcDYCACIAJBP2qtQoCAgIAwhDcDWCACIAJBKGqtQoCAgIDAAIQ3A1AgAiACQRxqrUKAgICAwACENwNIIAIgAkEUaq1CgICAgBCENwNAIAJBCGpBjorAACACQUBrEIMBIAIoAigiAwRAIAIoAiwgAxDyAQsgAigCHCIDBEAgAigCICADEPIBCyAAIAIoAhA2AgggACACKQIINwIACyACQfAAaiQAC7IUAxJ/A34BeyMAQRBrIhIkAEHsvMIALQAAQQFHBEACQCMAQRBrIg8kACAPQZCXwQD9AAIA/QsDAAJAAkACQEHsvMIALQAAQQFrDgIAAgELQey8wgBBAjoAAEHgvMIAKAIAIgdFDQBB6LzCACgCACICBEBB3LzCACgCACIHQQhqIQMgBykDAEJ/hUKAgYKEiJCgwIB/gyEVA0AgFVAEQANAIAMiBUEIaiEDIAdB4ABrIQcgBSkDAEKAgYKEiJCgwIB/gyIVQoCBgoSIkKDAgH9RDQALIBVCgIGChIiQoMCAf4UhFQsgByAVeqdBA3ZBdGxqQQRrKAIAIgVBhAhPBEAgBRDnAQsgFUIBfSAVgyEVIAJBAWsiAg0AC0HgvMIAKAIAIQcLIAcgB0EMbEETakF4cSIDakEJaiIHRQ0AQdy8wgAoAgAgA2sgBxDyAQtB2LzCAEEANgIAQdy8wgAgD/0AAwD9CwIAQey8wgBBAToAACAPQRBqJAAMAQtBsJfBAEH9AEHwl8EAEIwCAAsLQdi8wgAoAgBFBEBB2LzCAEF/NgIAQeC8wgAoAgAiByAAcSEDIABBGXYiD61CgYKEiJCgwIABfiEWQdy8wgAoAgAhAgJAA0AgAiADaikAACIUIBaFIhVCf4UgFUKBgoSIkKDAgAF9g0KAgYKEiJCgwIB/gyIVQgBSBEADQCAAIAIgFXqnQQN2IANqIAdxQXRsaiIFQQxrKAIARgRAIAVBCGsoAgAgAUYNBAsgFUIBfSAVgyIVQgBSDQALCyAUIBRCAYaDQoCBgoSIkKDAgH+DUARAIAMgBkEIaiIGaiAHcSEDDAELC0HkvMIAKAIARQRAIBJBCGohEyMAQSBrIg0kAAJAQei8wgAoAgAiB0EBaiICIAdPBEBB4LzCACgCACILIAtBAWoiCUEDdiIGQQdsIAtBCEkbIhFBAXYgAkkEQAJAAkACQAJ/IBFBAWoiBiACIAIgBkkbIgJBD08EQCACQf////8BSw0CQX8gAkEDdEEHbkEBa2d2QQFqDAELQQQgAkEIcUEIaiACQQRJGwsiAq1CDH4iFEIgiKcNASAUpyIGQXhLDQEgBkEHakF4cSIEIAJBCGoiCmoiBiAESQ0BIAZB+P///wdLDQEgBkEIEMICIggNAkEIIAYQjgMACxC/AiANKAIcIQIgDSgCGCEDDAQLEL8CIA0oAgwhAiANKAIIIQMMAwsgBCAIaiEGIAoEQCAGQf8BIAr8CwALIAJBAWsiCiACQQN2QQdsIAJBCUkbIRFB3LzCACgCACEIIAcEQCAIKQMAQn+FQoCBgoSIkKDAgH+DIRQgCCEDQQAhAiAHIQUDQCAUUARAA0AgAkEIaiECIANBCGoiAykDAEKAgYKEiJCgwIB/gyIUQoCBgoSIkKDAgH9RDQALIBRCgIGChIiQoMCAf4UhFAsgBiAIIBR6p0EDdiACaiIQQXRsaiIEQQxrKAIAIg4gBEEIaygCACAOGyIOIApxIgRqKQAAQoCBgoSIkKDAgH+DIhZQBEBBCCEMA0AgBCAMaiEEIAxBCGohDCAGIAQgCnEiBGopAABCgIGChIiQoMCAf4MiFlANAAsLIBRCAX0gFIMhFCAGIBZ6p0EDdiAEaiAKcSIEaiwAAEEATgRAIAYpAwBCgIGChIiQoMCAf4N6p0EDdiEECyAEIAZqIA5BGXYiDjoAACAGIARBCGsgCnFqQQhqIA46AAAgBiAEQXRsakEMayIEIAggEEF0bGpBDGsiECgACDYACCAEIBApAAA3AAAgBUEBayIFDQALC0HgvMIAIAo2AgBB3LzCACAGNgIAQeS8wgAgESAHazYCAEGBgICAeCEDIAtFDQIgCyAJQQxsQQdqQXhxIgJqQQlqIgtFDQIgCCACayALEPIBDAILIAkEQEHcvMIAKAIAIQMCQAJAIAYgCUEHcUEAR2oiCkECSQRAIAohBgwBCyAKQQFxIQYgCkH+////A3EiBUEDdCEIIAUhBCADIQIDQCACIAL9AAMAIhf9TUEH/c0B/QwBAQEBAQEBAQEBAQEBAQEB/U4gF/0Mf39/f39/f39/f39/f39/f/1Q/c4B/QsDACACQRBqIQIgBEECayIEDQALIAUgCkYNAQsgAyAIaiECA0AgAiACKQMAIhRCf4VCB4hCgYKEiJCgwIABgyAUQv/+/fv379+//wCEfDcDACACQQhqIQIgBkEBayIGDQALCwJAIAlBCE8EQCADIAlqIAMpAAA3AAAMAQsgCUUNACADQQhqIAMgCfwKAAALQQAhBgNAIAYiAkEBaiEGAkAgAiADaiIKLQAAQYABRw0AIAMgBkF0bGohCSADIAJBdGxqIgRBCGshECAEQQxrIQ4CQANAIA4oAgAiBCAQKAIAIAQbIgUgC3EiBCEIIAMgBGopAABCgIGChIiQoMCAf4MiFFAEQEEIIQwDQCAIIAxqIQggDEEIaiEMIAMgCCALcSIIaikAAEKAgYKEiJCgwIB/gyIUUA0ACwsgAyAUeqdBA3YgCGogC3EiCGosAABBAE4EQCADKQMAQoCBgoSIkKDAgH+DeqdBA3YhCAsgCCAEayACIARrcyALcUEITwRAIAMgCGoiBC0AACEMIAQgBUEZdiIFOgAAIAMgCEEIayALcWpBCGogBToAACADIAhBdGxqIghBDGshBCAMQf8BRg0CIAkoAAAhBSAJIAQoAAA2AAAgBCAFNgAAIAkoAAQhBCAJIAhBCGsiBSgAADYABCAFIAQ2AAAgCSgACCEEIAkgCEEEayIIKAAANgAIIAggBDYAAAwBCwsgCiAFQRl2IgQ6AAAgAyACQQhrIAtxakEIaiAEOgAADAELIApB/wE6AAAgAyACQQhrIAtxakEIakH/AToAACAEIAkoAAg2AAggBCAJKQAANwAACyACIAtHDQALC0HkvMIAIBEgB2s2AgBBgYCAgHghAwwBCxC/AiANKAIEIQIgDSgCACEDCyATIAI2AgQgEyADNgIAIA1BIGokAAsgACABEMwCIQZB3LzCACgCACIFQeC8wgAoAgAiAiAAcSIDaikAAEKAgYKEiJCgwIB/gyIVUARAQQghBwNAIAMgB2ohAyAHQQhqIQcgBSACIANxIgNqKQAAQoCBgoSIkKDAgH+DIhVQDQALCyAFIBV6p0EDdiADaiACcSIDaiwAACIHQQBOBEAgBSAFKQMAQoCBgoSIkKDAgH+DeqdBA3YiA2otAAAhBwsgAyAFaiAPOgAAIAUgA0EIayACcWpBCGogDzoAAEHkvMIAQeS8wgAoAgAgB0EBcWs2AgBB6LzCAEHovMIAKAIAQQFqNgIAIAUgA0F0bGoiBUEEayAGNgIAIAVBCGsgATYCACAFQQxrIAA2AgALIAVBBGsoAgAiAEGACE8gAEGECElxRQRAIAAQ5wIhAAtB2LzCAEHYvMIAKAIAQQFqNgIAIBJBEGokACAADwtB+JbBABCdAgALmAUBBn8jAEEgayIEJAAgBCABNgIMIARBEGogBEEMahCCAgJAIAQoAhAiBUGAgICAeEcEQCAEKAIUIQMCQAJAAkACQAJAAkAgBCgCGCIGQQRrDgcDBAQEAAECBAsgAykAAELj0JWbtq2at+cAUQRAQQAhBgwFCyADKQAAQuHgweOWr5q35wBSDQNBASEGDAQLIAMpAABC8srd+6bu2rTuAIUgA0EIaiIHMQAAQucAhYRQBEBBAiEGDAQLIAMpAABC8srBi5bN3LTuAIUgBzEAAELnAIWEQgBSDQJBAyEGDAMLIAMpAABC4965m9fMm7rpAIUgA0EIajMAAELuzgGFhEIAUg0BQQQhBgwCCyADKAAAQe/slZMHRw0AQQUhBgwBC0EBIQggAyAGQfyywABBBhDoASEHCyAFRQ0BIAMgBRDyAQwBC0EBIQggBEEMaiAEQR9qQfSIwQAQggEhBwsgAUGECE8EQCABEOcBCwJAIAgEQCACQYQITwRAIAIQ5wELIAAgBzYCBEEBIQEMAQsgBCACENIBIAQoAgQhBSAEKAIAIQMCQAJAAkACQAJAAkACQAJAIAZB/wFxQQFrDgUEAwIBAAcLQQEhASADQQFxRQRAIABBBToAAQwFCyAAIAU2AgQMBwtBASEBIANBAXFFBEAgAEEEOgABDAQLIAAgBTYCBAwGC0EBIQEgA0EBcUUEQCAAQQM6AAEMAwsgACAFNgIEDAULQQEhASADQQFxRQRAIABBAjoAAQwCCyAAIAU2AgQMBAtBASEBIANBAXENASAAQQE6AAELQQAhAQwCCyAAIAU2AgQMAQtBASEBIANBAXFFBEBBACEBIABBADoAAQwBCyAAIAU2AgQLIAAgAToAACAEQSBqJAALxgQBBH8gAEHIAGoQowECQAJAAkACQAJAAkAgACgCuAEiAUEfdSABQf////8Ha3EOBwEFAgUDBAUACyAAKAK8ASIBRQ0EIAAoAsABIAEQ8gEMBAsgAQRAIAAoArwBIAEQ8gELIAAoAsQBIgFFDQMgACgCyAEgARDyAQwDCyAAKAK8ASIBRQ0CIAAoAsABIAEQ8gEMAgsgACgCwAEhAyAAKALEASIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEPIBCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQ8gELIAFBHGohASAEQQFrIgQNAAsLIAAoArwBIgFFDQEgAyABQRxsEPIBDAELIAAoAsABIQMgACgCxAEiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsgAUEMaigCACICBEAgAUEQaigCACACEPIBCyABQRxqIQEgBEEBayIEDQALCyAAKAK8ASIBBEAgAyABQRxsEPIBCyAAKALMASEDIAAoAtABIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQ8gELIAFBDGohASAEQQFrIgQNAAsLIAAoAsgBIgFFDQAgAyABQQxsEPIBCwJAIAApAwBCAlENACAAKAIQIgEEQCAAKAIUIAEQ8gELIAAoAhwiAQRAIAAoAiAgARDyAQsgACgCLCIBBEAgACgCMCABEPIBCyAAKAI4IgFBAEwNACAAKAI8IAEQ8gELIAAoAqABQYCAgIB4RwRAIABBoAFqELkBCwunBAIHfwR+IABBCGohBSAAKAIAIgRBAWshAyABQT9xrSEKQQAhAQJAAkACQAJAA0AgASAERg0CIAFBgAZHBEAgACABaiICQQhqMQAAIAlCCn58IgkgCohCAFINAiABIANGDQMgAUECaiEBIAJBCWoxAAAgCUIKfnwiCSAKiFANAQwECwtBgAZBgAZBtKvBABD/AQALIAFBAWohAQwBCyAJUA0BIAkgCohCAFIEQCAEIQEMAQsgBCEBA0AgAUEBaiEBIAlCCn4iCSAKiFANAAsLIAAgACgCBCABa0EBaiICNgIEIAJBgXBOBEBCfyAKhkJ/hSEMQQAhAiABIARJBEBBACEDQYAGIAFrIgJBACACQYAGTRshBiABIARrIQcgASAFaiEIIAQgAWshAgNAIAMgBkYEQCABIANqQYAGQcSrwQAQ/wEACyADIAhqMQAAIQsgAyAFaiAJIAqIPAAAIAsgCSAMg0IKfnwhCSAHIANBAWoiA2oNAAsLIAlCAFIEQANAIAkiCyAMg0IKfiEJIAsgCoinIQECQCACQYAGTwRAIAFB/wFxRQ0BIABBAToAiAYMAQsgAiAFaiABOgAAIAJBAWohAgsgCUIAUg0ACwsgAkGABkshAwNAIAAgAjYCACACRQ0CIANFBEAgACACaiEBIAJBAWshAiABQQdqLQAARQ0BDAMLCyACQQFrQYAGQZSrwQAQ/wEACyAAQQA6AIgGIABCADcCAAsLrQQCCX8EfgJAIAAoAgAiBUUNACABQT9xIgZBAXQiAS8BiL9BIgJB/w9xIgcgAS8Bir9BQf8PcWshCEEAIAVrIQkgAEEIaiEKIAJBC3YhAkHkdSEBAkACQAJAA0AgASAIakHkdUYNAyABIAdqIgNFDQMgASAJakHkdUYNASABQeR7Rg0CIAEgCmohBCABQQFqIQEgBEGcCmotAAAiBCADQabKwQBqLQAAIgNGDQALIAIgBCADQf8BcUlrIQIMAgsgAkEBayECDAELQYAGQYAGQajKwQAQ/wEACyAFQQFrIQEgAEEHaiIDIAJqIQQgBq0hDgNAAkACQCABQQFqQYEGSQRAIAEgA2pBAWoxAAAgDoYgDXwiCyALQgqAIg1Cdn58IQwgASACakGABkkNASAMUA0CIABBAToAiAYMAgsgAUGABkGkq8EAEP8BAAsgASAEakEBaiAMPAAACyABQQFrIgFBf0cNAAsgC0IKWgRAIAJBB2ohAQNAIA0iCyALQgqAIg1Cdn58IQwCQCABQQhrQYAGTwRAIAxQDQEgAEEBOgCIBgwBCyAAIAFqIAw8AAALIAFBAWshASALQgpaDQALCyAAIAAoAgQgAmo2AgQgAEGABiAAKAIAIAJqIgIgAkGABk8bIgE2AgAgAkUNAANAAkAgAUGABk0EQCAAIAFqQQdqLQAARQ0BDAMLIAFBAWtBgAZBlKvBABD/AQALIAAgAUEBayIBNgIAIAENAAsLC6IEAQh/AkACQCABQYAKSQRAIAFBBXYhBwJAAkAgACgCoAEiAwRAIANBAWshAiADQQJ0IABqQQRrIQQgAyAHakECdCAAakEEayEFIANBKUkhAwNAIANFDQIgAiAHaiIGQShPDQMgBSAEKAIANgIAIARBBGshBCAFQQRrIQUgAkEBayICQX9HDQALCyABQR9xIQQCQCAHRQ0AIAdBAnQiAkUNACAAQQAgAvwLAAsgACgCoAEiBiAHaiECIARFBEAgACACNgKgASAADwsgAkEBayIFQSdLDQMgAiEIIAAgBUECdGooAgBBICAEayIFdiIDRQ0EIAJBJ00EQCAAIAJBAnRqIAM2AgAgAkEBaiEIDAULIAJBKEHkqsEAEP8BAAsgAkEoQeSqwQAQ/wEACyAGQShB5KrBABD/AQALQfSqwQBBHUHkqsEAEMcCAAsgBUEoQeSqwQAQ/wEACwJAIAdBAWoiCSACTw0AAkAgBkEBcQRAIAIhAwwBCyAAIAJBAWsiA0ECdGoiASABKAIAIAR0IAAgAkECdGpBCGsoAgAgBXZyNgIACyAGQQJGDQAgA0ECdCAAakEMayECA0AgAkEIaiIGIAYoAgAgBHQgAkEEaiIBKAIAIgYgBXZyNgIAIAEgBiAEdCACKAIAIAV2cjYCACACQQhrIQIgCSADQQJrIgNJDQALCyAAIAdBAnRqIgIgAigCACAEdDYCACAAIAg2AqABIAAL2QQCB38BfiMAQRBrIgMkAAJAIAAvAQwiAkUEQCAAKAIAIAAoAgQgARBwIQEMAQsgAyABKQIINwMIIAMgASkCADcDAAJAAn8gACkCCCIJpyIGQYCAgAhxRQRAIAMoAgQMAQsgACgCACADKAIAIAMoAgQiASAAKAIEKAIMEQMADQEgACAGQYCAgP95cUGwgICAAnIiBjYCCCADQgE3AwAgAiABQf//A3FrIgFBACABIAJNGyECQQALIQQgAygCDCIHBEAgAygCCCEBA0BBfwJ/AkACQAJAAkAgAS8BAEEBaw4CAQIACyABQQRqKAIADAMLIAFBAmovAQAiBQ0BQQEMAgsgAUEIaigCAAwBCyAFQfb/F2ogBUGc/x9qcSAFQZj4N2ogBUHwsR9qcXNBEXZBAWoLIARqIgUgBCAFSxshBCABQQxqIQEgB0EBayIHDQALCyACQf//A3EgBE0EQCAAKAIAIAAoAgQgAxBwIQEgACAJNwIIDAILIAIgBGshCEEAIQFBACECAkACQAJAIAZBHXZBA3FBAWsOAwABAAILIAghAgwBCyAIQf7/A3FBAXYhAgsgBkH///8AcSEFIAAoAgQhBCAAKAIAIQcDQCABQf//A3EgAkH//wNxSQRAIAFBAWohASAHIAUgBCgCEBEAAEUNAQwCCwsgByAEIAMQcA0AQQAhBiAIIAJrQf//A3EhAgNAAkAgBkH//wNxIgggAkkhASACIAhNDQAgBkEBaiEGIAcgBSAEKAIQEQAARQ0BCwsgACAJNwIIDAELQQEhAQsgA0EQaiQAIAELvwQBBX8jAEEwayIDJAAgAyACNgIIIAMgATYCBCADQSBqIANBBGoQdAJAIAACfyADKAIgIgUEQCADKAIkIgEgAygCLEUNARoCQAJAIAJFBEBBASEEDAELIAJBARDCAiIERQ0BCyADQQA2AhQgAyAENgIQIAMgAjYCDAJAAkAgASACSwRAIANBDGpBACABENABIAMoAgwhAiADKAIQIQQgAygCFCEGDAELIAFFDQELIAFFDQAgBCAGaiAFIAH8CgAACyADIAEgBmoiATYCFCACIAFrQQJNBEAgA0EMaiABQQMQ0AEgAygCECEEIAMoAhQhAQsgASAEaiICQZKewQAtAAAiBjoAAiACQZCewQAvAAAiBzsAACADIAFBA2oiAjYCFCADIAMpAgQ3AhggA0EgaiADQRhqEHQgAygCICIEBEADQCADKAIsIQUCQAJAIAMoAiQiASADKAIMIAJrSwRAIANBDGogAiABENABIAMoAhQhAgwBCyABRQ0BCyABRQ0AIAMoAhAgAmogBCAB/AoAAAsgAyABIAJqIgI2AhQgBQRAIAMoAgwgAmtBAk0EQCADQQxqIAJBAxDQASADKAIUIQILIAMoAhAgAmoiASAHOwAAIAEgBjoAAiADIAJBA2oiAjYCFAsgA0EgaiADQRhqEHQgAygCICIEDQALCyAAIAMoAhQ2AgggACADKQIMNwIADAMLQQEgAhDDAgALQQEhBUEACzYCCCAAIAU2AgQgAEGAgICAeDYCAAsgA0EwaiQAC/8DAQh/IwBBEGsiBiQAAn8CQCADQQFxRQRAIAItAAAiBA0BQQAMAgsgACACIANBAXYgASgCDBEDAAwBCyABKAIMIQoDQCACQQFqIQUCQAJAAkACQCAEwEEASARAIARB/wFxIghBgAFGDQEgCEHAAUcNAyAGIAE2AgQgBiAANgIAIAZCoICAgAY3AgggAyAHQQN0aiIEKAIAIAYgBCgCBBEAAEUNAkEBDAYLIAAgBSAEQf8BcSIEIAoRAwBFBEAgBCAFaiECDAQLQQEMBQsgACACQQNqIgQgAi8AASICIAoRAwBFBEAgAiAEaiECDAMLQQEMBAsgB0EBaiEHIAUhAgwBC0GggICABiELIARBAXEEQCACKAABIQsgAkEFaiEFC0EAIQgCfyAEQQJxRQRAQQAhCSAFDAELIAUvAAAhCSAFQQJqCyECIARBBHEEfyACLwAAIQggAkECagUgAgshBSAEQQhxBH8gBS8AACEHIAVBAmoFIAULIQIgBEEQcQRAIAMgCUEDdGovAQQhCQsgBiAEQSBxBH8gAyAIQQN0ai8BBAUgCAs7AQ4gBiAJOwEMIAYgCzYCCCAGIAE2AgQgBiAANgIAQQEgAyAHQQN0aiIEKAIAIAYgBCgCBBEAAA0CGiAHQQFqIQcLIAItAAAiBA0AC0EACyEEIAZBEGokACAEC7QFAgV/AXsjAEEwayIEJAAgBEEAOgAcIARBADYCGCAEQQA6AAggBEEBIAEgA2ogAiADSRsiBjYCECAEIAIgA2siA0EAIAIgA08bIgI2AhRBASEDAkADQCADQRFrIQMDQEEBIANBEWoiASAGaiABIAJLGyEFIANBEGohAwJ/IAIgAWsiAUEAIAEgAk0bIgFBD00EQCAEQSBqIAUgARBRIAT9AAQgIgn9DCIiIiIiIiIiIiIiIiIiIiL9IyAJ/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAJ/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAX9AAAAIgn9DCIiIiIiIiIiIiIiIiIiIiL9IyAJ/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAJ/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIBRQ0ACwJAAkAgAWgiBSADaiIBQQFqIgggAk8NAAJAIAUgBmogA2oiA0EBai0AACIFQdwARwRAIAVBIkYNAQwCCyABQQJqIAJPDQECQAJAIANBAmotAAAiA0Evaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIANBIkcNAgsgAUEDaiEDQQEhBwwDCyAEIAFBAmo2AhggAUEAIAEgAkkiAhshAyAHRQRAIAZBAWpBASACGyEBQYCAgIB4IQIMBAsgBEEgaiAGQQAgAhtBAWogAxBTIAQoAiAiAkGBgICAeEYNASAEKAIoIQMgBCgCJCEBDAMLIARBCGogCBCiAQ0AIAFBB2ohA0EBIQcgBCgCFCECIAQoAhAhBgwBCwtBASEBQQAhAkEAIQMLIAAgAzYCCCAAIAE2AgQgACACNgIAIARBMGokAAu4EAIMfwF+IwBBoAFrIgckACAHQSBqIQsgACEMQQEhCUEBIQhBASEAQQEhBQNAAkAgAyAGaiICQQNJBEAgAEHRtsAAai0AACIAIAJB0bbAAGotAAAiAk8EQCAAIAJHBEBBASEJQQAhAyAFIQYgBUEBaiEFDAMLQQAgA0EBaiIAIAAgCUYiAhshAyAAQQAgAhsgBWohBQwCCyADIAVqQQFqIgUgBmshCUEAIQMMAQsgAkEDQZSswQAQ/wEACyADIAVqIgBBA0kNAAtBASEAQQEhBUEAIQMDQAJAAkAgAyAEaiICQQNJBEAgAEHRtsAAai0AACIAIAJB0bbAAGotAAAiAksNASAAIAJHBEBBASEIQQAhAyAFIgRBAWohBQwDC0EAIANBAWoiACAAIAhGIgIbIQMgAEEAIAIbIAVqIQUMAgsgAkEDQZSswQAQ/wEACyADIAVqQQFqIgUgBGshCEEAIQMLIAMgBWoiAEEDSQ0ACwJAAkACQAJAAkACQCAGIAQgBCAGSSIDGyIKQQNNBEAgCSAIIAMbIgUgCmoiAyAFSQ0BIANBA0sNAQJ/QdG2wAAgBUHRtsAAaiAKEIACBEBBAyEFQdG2wAAhAwNAQgEgAzEAAIYgDoQhDiADQQFqIQMgBUEBayIFDQALQQMgCmsiAyAKIAMgCksbQQFqIQVBfyEDIAohBEF/DAELQQEhBkEAIQNBASECQQAhCANAIAIiACADaiIEQQNJBEBBAyADayACQX9zaiICQQNPDQhBAiADIAhqayIJQQNPDQcCQAJAIAJB0bbAAGotAAAiAiAJQdG2wABqLQAAIglPBEAgAiAJRg0BIABBAWohAkEAIQNBASEGIAAhCAwCCyAEQQFqIgIgCGshBkEAIQMMAQtBACADQQFqIgIgAiAGRiIJGyEDIAJBACAJGyAAaiECCyAFIAZHDQELC0EBIQZBACEDQQEhAkEAIQQDQCACIgAgA2oiDUEDSQRAQQMgA2sgAkF/c2oiAkEDTw0FQQIgAyAEamsiCUEDTw0GAkACQCACQdG2wABqLQAAIgIgCUHRtsAAai0AACIJTQRAIAIgCUYNASAAQQFqIQJBACEDQQEhBiAAIQQMAgsgDUEBaiICIARrIQZBACEDDAELQQAgA0EBaiICIAIgBkYiCRshAyACQQAgCRsgAGohAgsgBSAGRw0BCwtBAyAEIAggBCAISxtrIQQCQCAFRQRAQQAhBQwBCyAFQQNxIQACQCAFQQRJBEBBACECDAELIAVBfHEhBkEAIQIDQEIBIAJB0bbAAGoiA0EDajEAAIZCASADMQAAhiAOhEIBIANBAWoxAACGhEIBIANBAmoxAACGhIQhDiAGIAJBBGoiAkcNAAsgAEUNAQsgAkHRtsAAaiEDA0BCASADMQAAhiAOhCEOIANBAWohAyAAQQFrIgANAAsLQQAhA0EDCyEAIAtBAzYCPCALQdG2wAA2AjggCyABNgI0IAsgDDYCMCALIAA2AiggCyADNgIkIAsgATYCICALQQA2AhwgCyAFNgIYIAsgBDYCFCALIAo2AhAgCyAONwMIIAtBATYCAAwGC0EAIApBA0HUrMEAEJQBAAsgBSADQQNBxKzBABCUAQALIAJBA0GkrMEAEP8BAAsgCUEDQbSswQAQ/wEACyAJQQNBtKzBABD/AQALIAJBA0GkrMEAEP8BAAtBACEAIAdBADYCcCAHQQE7AWggByABNgJkIAdBADYCYCAHQRhqIAdBIGoQWQJAIAcoAhhFDQAgB0EQaiAHQSBqEFkgBygCECICRQ0AIAcoAhQhBQNAIAIgBWohCkEAIQEgAiEEA0ACQCABIQAgCiAEIgFGBEAgBSEADAELAn8gASwAACIGQQBOBEAgBkH/AXEhBiABQQFqDAELIAEtAAFBP3EhCCAGQR9xIQQgBkFfTQRAIARBBnQgCHIhBiABQQJqDAELIAEtAAJBP3EgCEEGdHIhCCAGQXBJBEAgCCAEQQx0ciEGIAFBA2oMAQsgBEESdEGAgPAAcSABLQADQT9xIAhBBnRyciEGIAFBBGoLIgQgACABa2ohASAGQSBrDhAAAQEBAQEBAQEBAQEBAQEAAQsLIAAhAQJAA0AgB0EIaiEDIAEhBiABIQUCQAJAAn8CQAJAAkAgAkEDakF8cSACayIEIAFNBEAgASABIARrQQdxIghrIQYgASAISQ0BIAQhBQtBACAGayEKIAJBAWshDCABIQQDQCAEIApqRQ0CIAQgDGohCCAEQQFrIQQgCC0AAEHAAEcNAAsMAgsgBiABIAFB9LDBABCUAQALA0AgBSAGIgRJBEAgBEEIayEGQYCChAggAiAEaiIKQQhrKAIAQcCAgYIEcyIMayAMckGAgoQIIApBBGsoAgBBwICBggRzIgprIApycUGAgYKEeHFBgIGChHhGDQELCyABIARJDQIgAkEBayEGA0BBACAERQ0CGiAEIAZqIQggBEEBayEEIAgtAABBwABHDQALC0EBCyEIIAMgBDYCBCADIAg2AgAMAQtBACAEIAFB5LDBABCUAQALIAcoAghBAUcNAQJAIAAgBygCDCIBSwRAIAEgAmotAABBwABGDQELIAAgAU8NAQwCCwsgByABNgKUASAHQQA2ApABIAcgATYCjAEgByACNgKIASAHQQE6AJwBIAdBOjYChAEgB0E6NgKYASAHQfgAaiAHQYQBahBOIAcoAnhFDQAgASAHKAKAAUYNAEEBIQAMAgsgByAHQSBqEFkgBygCBCEFIAcoAgAiAg0AC0EAIQALIAdBoAFqJAAgAAuaBAEHfyMAQRBrIgYkAAJ/AkAgAigCBCIEBEAgACACKAIAIAQgASgCDBEDAA0BC0EAIAIoAgwiA0UNARogAigCCCIEIANBDGxqIQcDQAJAAkACfwJAAkACQAJAAkAgBC8BAEEBaw4CAQIACyAEKAIEIgJBwQBJDQIgAUEMaigCACEDA0AgAEHUq8EAQcAAIAMRAwANCSACQUBqIgJBwABLDQALDAULIAQvAQIhAiAGQQA6AAwgBkEANgIIIAINAkEBDAMLIAAgBCgCBCAEKAIIIAFBDGooAgARAwBFDQQMBgsgAg0CDAMLIAJB9v8XaiACQZz/H2pxIAJBmPg3aiACQfCxH2pxc0ERdkEBagsiA0EBayIIIAZBCGpqIgUgAiACQQpuIglBCmxrQTByOgAAAkAgCEUNACAFQQFrIAlBCnBBMHI6AAAgA0ECRg0AIAVBAmsgAkHkAG5BCnBBMHI6AAAgA0EDRg0AIAVBA2sgAkHoB25BCnBBMHI6AAAgA0EERg0AIAVBBGsgAkGQzgBuQTByOgAAIANBBUYNACAFQQVrQTA6AAAgA0EGRg0AIAVBBmtBMDoAACADQQdGDQAgBUEHa0EwOgAACyAAIAZBCGogAyABQQxqKAIAEQMARQ0BDAMLIABB1KvBACACIAFBDGooAgARAwANAgsgBEEMaiIEIAdHDQALQQAMAQtBAQshAiAGQRBqJAAgAguZBAEGfyMAQSBrIgYkACAGIAQ2AgwgBiADNgIIIAACfwJAAkAgAigCACIJQYCAgIB4Rg0AIAIoAgQhCAJAIAIoAggiCkUNACAIIApqIQMgCCECA0ACfyACLAAAIgRBAE4EQCAEQf8BcSEEIAJBAWoMAQsgAi0AAUE/cSEFIARBH3EhByAEQV9NBEAgB0EGdCAFciEEIAJBAmoMAQsgAi0AAkE/cSAFQQZ0ciEFIARBcEkEQCAFIAdBDHRyIQQgAkEDagwBCyAHQRJ0QYCA8ABxIAItAANBP3EgBUEGdHJyIgRBgIDEAEYNAiACQQRqCyECAkAgBEEJa0EFSQ0AIARBIEYNACAEQYUBTwRAQQAhBQJAAkACQAJAAkAgBEEIdiIHQRZrDhsABAQEBAQEBAQEAwQEBAQEBAQEBAQEBAQEBAECCyAEQYAtRiEFDAMLIARBgOAARiEFDAILIAcNASAEQf8BcS0AyZ9BIQUMAQsgBEH/AXEtAMmfQUECcUEBdiEFCyAFQQFxDQEgBEGLwABrQQNJDQELIARB//0DRg0AIARB4MAARw0ECyACIANHDQALCyAJRQ0AIAggCRDyAQsgBiAGQQhqrUKAgICAIIQ3AxggBiABrUKAgICA0ACENwMQIABBBGpB85rAACAGQRBqEIMBQQEMAQsgACAKNgIMIAAgCDYCCCAAIAk2AgRBAAs2AgAgBkEgaiQAC8IEAQF/IwBBEGsiAiQAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAC0AAEEBaw4RAQIDBAUGBwgJCgsMDQ4PEBEACyACIAAtAAE6AAAgAiACrUKAgICAoA+ENwMIIAEoAgAgASgCBEG+nMAAIAJBCGoQbQwRCyACIAApAwg3AwAgAiACrUKAgICAkAGENwMIIAEoAgAgASgCBEGwnMAAIAJBCGoQbQwQCyACIAApAwg3AwAgAiACrUKAgICA0AGENwMIIAEoAgAgASgCBEGwnMAAIAJBCGoQbQwPCyACIAArAwg5AwAgAiACrUKAgICAsA+ENwMIIAEoAgAgASgCBEH9m8AAIAJBCGoQbQwOCyACIAAoAgQ2AgAgAiACrUKAgICAwA+ENwMIIAEoAgAgASgCBEGgnMAAIAJBCGoQbQwNCyACIAApAgQ3AgAgAiACrUKAgICA0A+ENwMIIAEoAgAgASgCBEHmhcAAIAJBCGoQbQwMCyABQcGZwQBBChDUAgwLCyABQcuZwQBBChDUAgwKCyABQdWZwQBBDBDUAgwJCyABQeGZwQBBDhDUAgwICyABQe+ZwQBBCBDUAgwHCyABQfeZwQBBAxDUAgwGCyABQfqZwQBBBBDUAgwFCyABQf6ZwQBBDBDUAgwECyABQYqawQBBDxDUAgwDCyABQZmawQBBDRDUAgwCCyABQaaawQBBDhDUAgwBCyABIAAoAgQgACgCCBDUAgshACACQRBqJAAgAAvjAwEDfyMAQRBrIgQkAAJAAkACQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARCYAUUNAkEBIQMMAwsgACgCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0AyKhBOgAAIAJBAWshAiADQQR2IgMNAAtBASEDIAFBAUHgsMIAQQIgAiAEakEQakEAIAJrEFxFDQEMAgsgACgCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0A4rBCOgAAIAJBAWshAiADQQR2IgMNAAtBASEDIAFBAUHgsMIAQQIgAiAEakEQakEAIAJrEFwNAQsgASgCAEHYrsIAQQIgASgCBCgCDBEDAARAQQEhAwwBCyAAQQRqIQICQCABKAIIIgNBgICAEHFFBEAgA0GAgIAgcQ0BIAIgARCYASEDDAILIAIoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAMioQToAACACQQFrIQIgA0EEdiIDDQALIAFBAUHgsMIAQQIgAiAEakEQakEAIAJrEFwhAwwBCyACKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQDisEI6AAAgAkEBayECIANBBHYiAw0ACyABQQFB4LDCAEECIAIgBGpBEGpBACACaxBcIQMLIARBEGokACADC/cDAQd/IAEoAgQiBQRAIAEoAgAhBANAAkAgA0EBaiECAn8gAiADIARqLQAAIgfAIghBAE4NABoCQAJAAkACQAJAAkACQAJAAkACQAJAIActAOOuQUECaw4DAAECDAtBv6DAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0G/oMAAIAIgBGogAiAFTxssAAAhBiAHQeABaw4OAQMDAwMDAwMDAwMDAwIDC0G/oMAAIAIgBGogAiAFTxssAAAhBiAHQfABaw4FBAMDAwUDCyAGQWBxQaB/Rw0IDAYLIAZBn39KDQcMBQsgCEEfakH/AXFBDE8EQCAIQX5xQW5HDQcgBkFATg0HDAULIAZBQE4NBgwECyAIQQ9qQf8BcUECSw0FIAZBQE4NBQwCCyAGQfAAakH/AXFBME8NBAwBCyAGQY9/Sg0DC0G/oMAAIAQgA0ECaiICaiACIAVPGywAAEG/f0oNAkG/oMAAIAQgA0EDaiICaiACIAVPGywAAEG/f0oNAiADQQRqDAELQb+gwAAgBCADQQJqIgJqIAIgBU8bLAAAQUBODQEgA0EDagsiAyICIAVJDQELCyAAIAM2AgQgACAENgIAIAEgBSACazYCBCABIAIgBGo2AgAgACACIANrNgIMIAAgAyAEajYCCA8LIABBADYCAAvNAwINfwF+IAMgBUEBayIOIAEoAhQiCGoiB0sEQEEAIAEoAggiCWshDyAFIAEoAhAiEGshESABKAIcIQogASkDACEUA0ACQCABAn8CQCAUIAIgB2oxAACIQgGDUARAIAEgBSAIaiIINgIUIAYNAwwBCyAJIAogCSAJIApJGyAGGyIMIAUgBSAMSRshEiACIAhqIRMgDCEHAkACQAJAA0AgByASRgRAQQAgCiAGGyENIAkhBwNAIAcgDU0EQCABIAUgCGoiBzYCFCAGRQRAIAFBADYCHAsgACAHNgIIIAAgCDYCBCAAQQE2AgAPCyAHQQFrIgcgBU8NBSAHIAhqIgsgA08NAyAEIAdqLQAAIAIgC2otAABGDQALIAEgCCAQaiIINgIUIBEgBkUNBhoMBwsgByAIaiADTw0CIAcgE2ohCyAEIAdqIQ0gB0EBaiEHIA0tAAAgCy0AAEYNAAsgCCAPaiAHaiEIIAZFDQMMBQsgCyADQfiPwQAQ/wEACyADIAggDGoiByADIAdLGyADQYiQwQAQ/wEACyAHIAVB6I/BABD/AQALQQALIgc2AhwgByEKCyAIIA5qIgcgA0kNAAsLIAEgAzYCFCAAQQA2AgALkgQBAn8gACABaiECAkACQCAAKAIEIgNBAXENACADQQJxRQ0BIAAoAgAiAyABaiEBIAAgA2siAEHYwMIAKAIARgRAIAIoAgRBA3FBA0cNAUHQwMIAIAE2AgAgAiACKAIEQX5xNgIEIAAgAUEBcjYCBCACIAE2AgAMAgsgACADEIYBCwJAAkACQCACKAIEIgNBAnFFBEAgAkHcwMIAKAIARg0CIAJB2MDCACgCAEYNAyACIANBeHEiAxCGASAAIAEgA2oiAUEBcjYCBCAAIAFqIAE2AgAgAEHYwMIAKAIARw0BQdDAwgAgATYCAA8LIAIgA0F+cTYCBCAAIAFBAXI2AgQgACABaiABNgIACyABQYACTwRAIAAgARCRAQ8LAkBByMDCACgCACICQQEgAUEDdnQiA3FFBEBByMDCACACIANyNgIAIAFB+AFxQcC+wgBqIgEhAgwBCyABQfgBcSIBQcC+wgBqIQIgAUHIvsIAaigCACEBCyACIAA2AgggASAANgIMIAAgAjYCDCAAIAE2AggPC0HcwMIAIAA2AgBB1MDCAEHUwMIAKAIAIAFqIgE2AgAgACABQQFyNgIEIABB2MDCACgCAEcNAUHQwMIAQQA2AgBB2MDCAEEANgIADwtB2MDCACAANgIAQdDAwgBB0MDCACgCACABaiIBNgIAIAAgAUEBcjYCBCAAIAFqIAE2AgALC8ADAgV/AnwjAEEgayIDJAACQCAAKAIEIgYgAUH/AXEiBE0NACAAKAIAIgcgBEEwbGohBCAAKQMIIAGtiEIBg1AEQCAELQAnIQAgA0EANgIIIAIgAEEAIABBFkcbIAEgA0EIahDVAQwBCyAAIAFBP3FBBHRqIgUrAxghCEEAIQAgBC0AGEEOcUEIRgRAIAi9pyIAQQxxQQxHIABBDnFBBEZxIQALIAUrAyAhCSAELQAnIQUCQAJAAkACQCAELQAmIgQgBk8EQCAFQf8BcUEWRg0BIAANAwwECyAFQf8BcUEWRw0BCyAARQRAIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBACABIANBCGoQ1QEMBAsgAyAJOQMYIAMgCDkDECADQQE2AgggAkEBIAEgA0EIahDVAQwDCyAAIAcgBEEwbGotACdBFkdyRQ0BCyADIAk5AxggAyAIOQMQIANBATYCCCACIAUgASADQQhqENUBDAELIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBACABIANBCGoQ1QEgA0E3NgIYIANB/PDAADYCFCADQgI3AwggAiAFIAEgA0EIahDVAQsgA0EgaiQAC7QDAQh/IwBBEGsiBiQAIABFBEBBjIbBAEEbEIwDAAsgACgCAARAQaeGwQBBzwAQjAMACyAAQX82AgAgAEEIayIHIAcoAgBBAWoiAzYCAAJAAkACQCADBEAgACgC8A0hBEEAIQMgAEEANgLwDSAAKAL8DSECIABBADYC/A0gACAAKQPYDSACIAQgAiAESRsiCa18NwPYDSAGIAc2AgwgBiAANgIIIAYgAEEIajYCBCAAKAL4DSEFIAIgCWshCCAJRQ0BIAIgBE0NAyAIRQ0CIAUgBSAJaiAI/AoAAAwCCwALIAIgBE0NAQsgACAINgL8DSAIIQMLIAMgASADaiICSQRAIAAoAvQNIAMiAmsgAUkEQCAAQfQNaiACIAFBAUEBEMYBIAAoAvgNIQUgACgC/A0hAgsgAiAFaiEEIAFBAk8EfyABQQFrIgEEQCAEQQAgAfwLAAsgBSABIAJqIgJqBSAEC0EAOgAAIAJBAWohAgsgACACNgL8DSAAIAAoAgBBAWo2AgAgByAHKAIAQQFrIgA2AgAgAEUEQCAGQQxqEJQCCyAGQRBqJABBASADIAVqIAIgA0kbC6EDAgV+A38jAEEgayIKJAAgAEH/DzYCCCAAQgA3AwACQAJAIAFCqn1TDQAgAlANACABQrQCVQ0BIApBEGogAaciCUEEdCIIQaj1wQBqKQMAIAIgAnkiBYYiAxDXASAKKQMQIQQgCikDGCICQv8Dg0L/A1EEQCAKIAhBsPXBAGopAwAgAxDXASAKKQMIIgMgBHwiBCADVK0gAnwhAgsgAUIbfELTAFoEQEF/IQggBEJ/UQ0BCyACIAJCP4giBkIJfCIHiCEDIAACfiAGpyAJQeqkDWxBEHUgBadrakE/aiIJQYJ4TgRAIAlBgAhB/wcgA0L8/////////wCDIAMgAyAHhiACURsgAyADQgODQgFRGyADIARCAlQbIAMgAUIEfEIcVBsiAUIBgyABfCIBQv////////8fViIJG2oiCEH+D0sNA0IAIAFCAYhC//////////f/AIMgCRsMAQtBACEIIAlBw3dJDQEgA0GCeCAJa62IIgFCAYMgAXwiAUL/////////D1YhCCABQgGICzcDAAsgACAINgIICyAKQSBqJAAL1AMBBn8jAEEgayIDJAAgAyABNgIMIANBEGogA0EMahCCAgJAIAMoAhAiBUGAgICAeEcEQCADKAIUIQQCfwJAAkACQAJAIAMoAhgiBkEGaw4FAgMAAwEDCyAEKQAAQuLCzavGrZq35QBSDQJBACEGQQAMAwsgBCkAAELl7IXj1q6YuukAhSAEQQhqMwAAQu/cAYWEQgBSDQFBASEGQQAMAgsgBCgAAEHyysGLBnMgBEEEai8AAEHp5AFzcg0AQQIhBkEADAELIAQgBkHoocAAQQMQ6AEhB0EBCyEIIAVFDQEgBCAFEPIBDAELQQEhCCADQQxqIANBH2pB1InBABCCASEHCyABQYQITwRAIAEQ5wELAkAgCARAIAJBhAhPBEAgAhDnAQsgACAHNgIEQQEhAQwBCyADIAIQ0gEgAygCBCEFIAMoAgAhBAJAAkACQAJAAkAgBkH/AXFBAWsOAgEABAtBASEBIARBAXFFBEAgAEECOgABDAILIAAgBTYCBAwEC0EBIQEgBEEBcQ0BIABBAToAAQtBACEBDAILIAAgBTYCBAwBC0EBIQEgBEEBcUUEQEEAIQEgAEEAOgABDAELIAAgBTYCBAsgACABOgAAIANBIGokAAuoAwEHfyMAQRBrIgMkAAJAAkACQAJAIAEtAAwNACABKAIIIgJFDQAgAkEBayEEIAEoAgAhAiABKAIEIQgDQCACIAhGDQEgASAENgIIIAEgAkEBaiIGNgIAAkAgAi0AACIFQQlrIgdBF0sNAEEBIAd0QZuAgARxRQ0AIAYhAiAEQQFrIgRBf0cNAQwCCwsgBUH9AEcNAQsgAEEANgIIIABCgICAgBA3AgAMAQtBCEEBEMICIgZFDQEgBiAFOgAAIANBATYCDCADIAY2AgggA0EINgIEAkAgBEUNACACQQFqIQJBASEFA0BBASAEayEBA0AgAiAIRg0CAkAgAi0AACIHQQlrIgRBF0sNAEEBIAR0QZuAgARxRQ0AIAJBAWohAiABQQFqIgFBAUcNAQwDCwsgB0H9AEYNASACQQFqIQJBACABayEEIAMoAgQgBUYEQCADQQRqIAVBAUEBQQEQxgEgAygCCCEGCyAFIAZqIAc6AAAgAyAFQQFqIgU2AgwgAQ0ACwsgACADKAIMNgIIIAAgAykCBDcCAAsgA0EQaiQADwtBAUEIEMMCAAuyAwMDfwJ+AnwjAEEgayIDJAAgASkDECIGQoAQg1AiBEUEQCAAKAIAIgUgBS0AACABKwPQAfwDRXI6AAALIAAoAgQiACAEIAAtAAByOgAAAkAgBkKACINQDQAgBkKAAoNQDQAgASsDwAH8AyEEIAEpAwgiB6dBCHYgASkDmAFCD4NCB1FxIQAgASsDoAEhCQJAAkAgB0KAAYNCAFIEQCAGQoABg1ANASABKQOIAUIPg0IHUQ0BIAErA5ABIQgLIAZCkBCDQpAQUg0AIAAgCCAJYnIhBSABKwPQAfwDIQEgBARAAkAgAQRAIANBIDYCGCADQeyuwAA2AhQgA0ICNwMIIAJBEkELIANBCGoQ1QEMAQsgBQ0CCyAADQMMAgsgBQRAIAFFDQMgA0EtNgIYIANBla7AADYCFCADQgI3AwggAkESQQsgA0EIahDVAQwDCyABDQIgA0EqNgIYIANBwq7AADYCFCADQgI3AwggAkESQQsgA0EIahDVAQwCCyAERSAAcg0BCyADQSU2AhggA0GMr8AANgIUIANCAjcDCCACQRNBCCADQQhqENUBCyADQSBqJAAL5AIBAn8jAEGwCmsiACQAIABCADcBpgogAP0MAAAAAAAAAAAAAAAAAAAAAP0LA5gKIABBBGpBAEGUCvwLAAJAAkACQEHQvMIALQAAQQFrDgIAAgELQdC8wgBBAjoAAEGAssIAKAIAIgEEQEGEssIAKAIAIAFBBHQQ8gELQZCywgAoAgAiAUUNAEGUssIAKAIAIAFBBXQQ8gELQZyywgBBADYCAEGYssIAQQA2AgBBlLLCAEEINgIAQZCywgBBADYCAEGMssIAQQA2AgBBiLLCAEEANgIAQYSywgBBCDYCAEGAssIAQQA2AgBB/LHCAEEANgIAQfixwgBBADYCAEGgssIAIAD9AAOYCv0LAwBBrrLCACAAKQGmCjcBAEG4ssIAQQg2AgBBtrLCAEEAOwEAQbyywgAgAEEEakGUCvwKAABB0LzCAEEBOgAAIABBsApqJAAPC0H3jcEAQf0AQbiOwQAQjAIAC6UEAgZ/AX4jAEEwayIDJAAgASgCOCEIIANBKGogAhDhAiADKAIsIQICQCADKAIoIgUEQCADIAI2AiwgAyAFNgIoIANBIGogAUEQaiAFEKABIAMoAiQhBAJAIAMoAiBBAXENACADQSxqIgdBj6LAAEEFEGUgBBDqAgJ/IAEpAwBCAVEEQCABKQMIIQkjAEEQayIEJAAgBCAJNwMAIANBGGoiBgJ/IAUtAAJFBEAgCUL/////////D3xC/////////x9aBEAgBCAErUKAgICA0AGENwMIQQEhBUHEmsAAIARBCGoQxQEMAgtBACEFIAm5ENYCDAELQQAhBSAJENcCCzYCBCAGIAU2AgAgBEEQaiQAIAMoAhghBiADKAIcDAELQYEIQYAIIAUtAAAbCyEEIAZBAXENACAHQYGhwABBCBBlIAQQ6gIgA0EQaiABKAIwIAEoAjQQzwIgAygCFCEEIAMoAhBBAXENACAHQYmhwABBBhBlIAQQ6gIgAS0ARCEEIAdBj6HAAEEIEGVBgghBgwggBBsQ6gIgAS0ARSEEIAdB/aDAAEEEEGVBgghBgwggBBsQ6gJBACEGIAhBgICAgHhGDQIgA0EIaiABKAI8IAEoAkAQzwIgAygCDCEEIAMoAghBAXENACAHQZehwABBBhBlIAQQ6gIMAgsgAkGECE8EQCACEOcBCyAEIQILQQEhBgsgACACNgIEIAAgBjYCACADQTBqJAALgwMBA38CQCAAKAIAQQBIDQAgACgCCCIDRQ0AIANBBXQhAyAAKAIEQQhqIQADQCAAQQRrKAIAIQECQAJAAkAgACgCAEEDaw4FAQICAgACC0EgQQAgAS0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUHjAEcNAUEgQQAgAS0AASICQcEAa0H/AXFBGkkbIAJyQf8BcUHvAEcNAUEgQQAgAS0AAiICQcEAa0H/AXFBGkkbIAJyQf8BcUHtAEcNAUEgQQAgAS0AAyICQcEAa0H/AXFBGkkbIAJyQf8BcUHtAEcNAUEgQQAgAS0ABCICQcEAa0H/AXFBGkkbIAJyQf8BcUHhAEcNAUEgQQAgAS0ABSICQcEAa0H/AXFBGkkbIAJyQf8BcUHuAEcNAUEgQQAgAS0ABiIBQcEAa0H/AXFBGkkbIAFyQf8BcUHkAEcNAUEBDwsgAS8AAEHj2gFzIAFBAmotAABB5ABzcg0AQQEPCyAAQSBqIQAgA0EgayIDDQALQQAhAQsgAQvnAgEFfwJAIAFBzf97QRAgACAAQRBNGyIAa08NACAAQRAgAUELakF4cSABQQtJGyIEakEMahAtIgFFDQAgAUEIayECAkAgAEEBayIDIAFxRQRAIAIhAAwBCyABQQRrIgUoAgAiBkF4cSABIANqQQAgAGtxQQhrIgEgAEEAIAEgAmtBEE0baiIAIAJrIgFrIQMgBkEDcQRAIAAgAyAAKAIEQQFxckECcjYCBCAAIANqIgMgAygCBEEBcjYCBCAFIAEgBSgCAEEBcXJBAnI2AgAgASACaiIDIAMoAgRBAXI2AgQgAiABEHYMAQsgAigCACECIAAgAzYCBCAAIAEgAmo2AgALAkAgACgCBCIBQQNxRQ0AIAFBeHEiAiAEQRBqTQ0AIAAgBCABQQFxckECcjYCBCAAIARqIgEgAiAEayIEQQNyNgIEIAAgAmoiAiACKAIEQQFyNgIEIAEgBBB2CyAAQQhqIQILIAIL+AIBBH8CQAJAAkACQAJAAkAgByAIVgRAIAcgCH0gCFgNAyAGIAcgBn1UBEAgByAGQgGGfSAIQgGGWg0DCyAGIAhYDQYgByAGIAh9Igh9IAhWDQYgAiADTw0BQQAgAyACQbiuwgAQlAEACyAAQQA2AgAPCyABIANqIQwgASEKAkACQANAIAMgCUYNASAJQQFqIQkgCkEBayIKIANqIgstAABBOUYNAAsgCyALLQAAQQFqOgAAIAlBAWsiCUUNASALQQFqQTAgCfwLAAwBCwJAIANFBEBBMSEJDAELIAFBMToAAEEwIQkgA0EBayIKRQ0AIAFBAWpBMCAK/AsACyAEQQFqwSIEIAXBTA0AIAIgA00NACAMIAk6AAAgA0EBaiEDCyACIANJDQIMAwsgAiADTw0CQQAgAyACQciuwgAQlAEACyAAQQA2AgAPC0EAIAMgAkGorsIAEJQBAAsgACAEOwEIIAAgAzYCBCAAIAE2AgAPCyAAQQA2AgALsQQCBH8BbyMAQdAAayIDJAAgA0GBCDYCEAJAAkAgACADQRBqENsCRQRAIAAQwQJB/wFxIgRBAkcEQCADQQA6AAAgAyAEOgABIAMgASACEPYBIQAMAwsgA0EQaiAAEIgCIAMpAxBCAVINASADIAMrAxg5AwggA0EDOgAAIAMgASACEPYBIQAMAgsgA0EHOgAAIAMgASACEPYBIQAMAQsgA0EkaiAAEIICAkAgAygCJCIEQYCAgIB4RwRAIAMgAygCLDYCCCADIAMoAigiBTYCBCADQQU6AAAMAQsgA0EwaiEGIwBBEGsiBSQAAkAgACIEKAIAJQEQDgRAIAVBBGogBBDEASAGIAUoAgw2AgggBiAFKQIENwIADAELIAQoAgAlARAPBEAgBCgCACUBEAshBxCVASIEIAcmASAFIAQ2AgAgBUEEaiAFEMQBIAYgBSgCDDYCCCAGIAUpAgQ3AgAgBEGECEkNASAEEOcBDAELIAZBgICAgHg2AgALIAVBEGokACADKAIwIgRBgICAgHhHBEAgAyADKAI4NgIIIAMgAygCNCIFNgIEIANBBjoAACADIAEgAhD2ASEAIARFDQIgBSAEEPIBDAILIAMgAK1CgICAgJAIhDcDSCADQTxqQbSKwAAgA0HIAGoQgwEgA0EROgAAIAMgAygCRDYCCCADIAMoAkAiBTYCBCADKAI8IQQLIAMgASACEPYBIQAgBEUNACAFIAQQ8gELIANB0ABqJAAgAAvzAgEGfyMAQRBrIgUkAAJAAkACQAJAAkACQCACQQFxBEAgAkEBdiEDDAELIAEtAAAiA0UNASABIQQDQCAEQQFqIQQCQCADwEEASARAIANB/wFxQYABRgRAIAYgBC8AACIDaiEGIAMgBGpBAmohBAwCCyAEIANBA3FBCHgiCEEFdEGAgICABHEgCEEHdHJBHXZqIANBAXZBAnFqIANBAnZBAnFqIQQgBkUgB3IhBwwBCyAEIANB/wFxIgNqIQQgAyAGaiEGCyAELQAAIgMNAAtBACEDIAcgBkEQSXENAEEAIQcgBkEBdCIDQQBIDQQLIAMNAQtBASEEQQAhAwwBC0EBIQcgA0EBEMICIgRFDQELIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBtJ7BACABIAIQbUUNAUHcnsEAQdYAIAVBD2pBzJ7BAEG0n8EAEPMBAAsgByADEMMCAAsgACAFKAIINgIIIAAgBSkCADcCACAFQRBqJAALnAMCA38CfiMAQTBrIgIkACABKAIAIQMgAUEANgIAAkACQCADQQFGBEAgAiABKAIEIgE2AgwCQCACQQxqEI4CRQRAIAIgATYCEAJAIAJBEGoQ7AJFBEAgAkEYaiACQRBqELkCAkAgAikDGCIGQgFRBEAgAikDICEFDAELIAJBEGogAkEvakHUisEAEIIBIQMLIAanIQQgAUGECE8EQCABEOcBCyAERQ0BDAULIAIgATYCFCACQRhqIAJBFGoQiQICQCACKQMYQgFSDQAgAiACKQMgIgUQ1wIiAzYCGCACQRRqIAJBGGoQ2gIhBCADQYQITwRAIAMQ5wELIARFDQAgAUGECEkNBSABEOcBDAULQcgAQQEQwgIiBEUNAiAEQa2RwQBByAD8CgAAIARByAAQywIhAyAEQcgAEPIBIAFBhAhJDQAgARDnAQsgAEICNwMAIAAgAzYCCAwECyAAQgA3AwAgAUGECEkNAyABEOcBDAMLQQFByAAQwwIAC0H8kMEAQTEQjAMACyAAIAU3AwggAEIBNwMACyACQTBqJAAL/gIBA38CQAJAQQUgACgCACICQYCAgIB4cyACQQBOGyIDQQUgASgCACICQYCAgIB4cyACQQBOG0cNAEEBIQICQAJAAkACQAJAIANBAWsOBQQDAgEABgsgACgCCCIDIAEoAghHDQQgA0UEQEEBDwsgASgCBEEQaiECIAAoAgRBEGohAQNAIAFBCGsoAgAiACACQQhrKAIARw0FIAFBDGsoAgAgAkEMaygCACAAEIACDQUgASACEIUBRQ0FIAJBIGohAiABQSBqIQEgA0EBayIDDQALQQEPC0EAIQIgACgCDCIDIAEoAgxHDQRBASECIANFDQQgACgCCCEAIAEoAgghASADQQFrIQMDQCAAIAEQhQEiAkUNBSADQQBHIQQgAUEQaiEBIABBEGohACADQQFrIQMgBA0ACwwEC0EAIQIgACgCDCIDIAEoAgxHDQMgACgCCCABKAIIIAMQgAJFDwsgACsDCCABKwMIYQ8LIAAtAAQgAS0ABEYPC0EAIQILIAILggMBBH8gACgCDCECAkACQAJAIAFBgAJPBEAgACgCGCEDAkACQCAAIAJGBEAgAEEUQRAgACgCFCICG2ooAgAiAQ0BQQAhAgwCCyAAKAIIIgEgAjYCDCACIAE2AggMAQsgAEEUaiAAQRBqIAIbIQQDQCAEIQUgASICQRRqIAJBEGogAigCFCIBGyEEIAJBFEEQIAEbaigCACIBDQALIAVBADYCAAsgA0UNAgJAIAAoAhxBAnRBsL3CAGoiASgCACAARwRAIAMoAhAgAEYNASADIAI2AhQgAg0DDAQLIAEgAjYCACACRQ0EDAILIAMgAjYCECACDQEMAgsgACgCCCIEIAJHBEAgBCACNgIMIAIgBDYCCA8LQcjAwgBByMDCACgCAEF+IAFBA3Z3cTYCAA8LIAIgAzYCGCAAKAIQIgEEQCACIAE2AhAgASACNgIYCyAAKAIUIgFFDQAgAiABNgIUIAEgAjYCGA8LDwtBzMDCAEHMwMIAKAIAQX4gACgCHHdxNgIAC4UDAgh/AX4jAEEQayIEJAACfyACRQRAQQghCEEADAELAkAgAkEEdCIFQQgQwgIiCARAIAJBBHQhCkEAIQUDQCAFIApGDQJBgICAgHghBgJAAkACQAJAAkACQEEFIAEgBWoiAygCACIJQYCAgIB4cyAJQQBOG0EBaw4FAAECAwQFCyADQQxqKAIAIQcgA0EEaikCACELIAkhBgwECyADQQxqKAIAIQcgA0EEaikCACELIAkhBgwDCyAEIANBBGoQ+QEgBCgCCCEHIAQpAwAhC0GDgICAeCEGDAILIAQgA0EIaigCACADQQxqKAIAEIcBIAQoAgghByAEKQMAIQtBhICAgHghBgwBCyAEIANBBGooAgAgA0EIaigCABCQASAEKQIEIQsgBCgCACEGCyAFIAhqIgMgBjYCACADQQxqIAc2AgAgA0EEaiALNwIAIAogBUEQaiIFRw0ACwwBC0EIIAUQwwIACyACCyEFIAAgAjYCCCAAIAg2AgQgACAFNgIAIARBEGokAAvwAgEBfwJAIAIEQCABLQAAQTBNDQEgBUECOwEAAkACQAJAAkAgA8EiBkEASgRAIAUgATYCBCACIANB//8DcSIDSw0CIAVBADsBDCAFIAI2AgggBSADIAJrNgIQIAQNAUECIQEMBAsgBSACNgIgIAUgATYCHCAFQQI7ARggBUEAOwEMIAVBAjYCCCAFQdCpwQA2AgQgBUEAIAZrIgM2AhBBAyEBIAIgBE8NAyAEIAJrIgIgA00NAyACIAZqIQQMAgsgBUEBNgIgIAVB4q7BADYCHCAFQQI7ARgMAQsgBUECOwEYIAVBATYCFCAFQeKuwQA2AhAgBUECOwEMIAUgAzYCCCAFIAIgA2siAjYCICAFIAEgA2o2AhwgAiAETwRAQQMhAQwCCyAEIAJrIQQLIAUgBDYCKCAFQQA7ASRBBCEBCyAAIAE2AgQgACAFNgIADwtB8bzBAEEhQZS9wQAQxwIAC0GkvcEAQR9BxL3BABDHAgALzgIBBn8jAEFAaiIGJAAgAyADIAEgASADSxsiBWshCSABIAVrIQpBACEFAkACQANAIAEgBUYNASADIAVGDQEgAiAFaiEHIAAgBWohCCAFQQFqIQUgCC0AACAHLQAARg0ACyADIAVrIgdBAWohCSABIAVrIghBAWohCiAERQ0AIAYgBzYCPCAGIAIgBWoiATYCOCAGIAo2AjQgBiAAIAVqIgVBAWs2AjAgBiAJNgIsIAYgAUEBazYCKCAGIAg2AiQgBiAFNgIgIAYgBzYCHCAGIAE2AhggBiAINgIUIAYgBTYCECAEQQFrIQFBACEHA0AgBkEIaiAHaiIFQQhqKAIAIAVBDGooAgAgBUEQaigCACAFQRRqKAIAIAEQiQEiCA0CIAdBIEchBSAHQRBqIQcgBQ0ACwwBCyAJIAogCSAKSxsgBE0hCAsgBkFAayQAIAgL8AICA38BfiMAQSBrIgIkACABKAIAIQMgAUEANgIAIANBAUYEQCACIAEoAgQiATYCAAJAAkACQCACEOwCRQRAIAJBCGogAhC5AiAAAn8CQCACKQMIQgFRBEAgAikDECIFQgBZDQELIAAgAiACQR9qQeSIwQAQggE2AgRBAQwBCyAAIAU3AwhBAAs2AgAgAUGECE8NAQwCCyACIAE2AgQgAkEIaiACQQRqEIkCAkAgAikDCEIBUg0AIAIgAikDECIFENgCIgM2AgggAkEEaiACQQhqENoCIQQgA0GECE8EQCADEOcBCyAERQ0AIAFBhAhPBEAgARDnAQsgAEEANgIAIAAgBTcDCAwCC0HIAEEBEMICIgNFDQIgA0H1kcEAQcgA/AoAACADQcgAEMsCIQQgA0HIABDyASAAQQE2AgAgACAENgIEIAFBhAhJDQELIAEQ5wELIAJBIGokAA8LQQFByAAQwwIAC0H8kMEAQTEQjAMAC/gCAQZ/IwBBIGsiAyQAIAMgATYCDCADQRBqIANBDGoQggICQCADKAIQIgZBgICAgHhHBEAgAygCFCEEAn8CQAJAAkAgAygCGCIFQQxrDgUBAgICAAILIAT9AAAA/QxhcHByb3ZhbF9mYWN0b3J5/SP9Y0UNAUEAIQVBAAwCCyAEKQAAQuTKucuWjNuv7ACFIARBCGo1AABC6dqloweFhEIAUg0AQQEhBUEADAELIAQgBUG4vsAAQQIQ6AEhB0EBCyEIIAZFDQEgBCAGEPIBDAELQQEhCCADQQxqIANBH2pBlInBABCCASEHCyABQYQITwRAIAEQ5wELIAACfyAIBEAgAkGECE8EQCACEOcBCyAAIAc2AgRBAQwBCyADIAIQ0gEgAygCBCEEIAMoAgAhAQJAAkAgBUH/AXEEQCABQQFxRQ0BDAILIAFBAXENASAAQQA6AAFBAAwCCyAAQQE6AAFBAAwBCyAAIAQ2AgRBAQs6AAAgA0EgaiQAC9wCAQZ/IwBBIGsiAyQAIAMgATYCDCADQRBqIANBDGoQggICQCADKAIQIgdBgICAgHhHBEAgAygCFCEEAkACQCADKAIYIgVBBkcNACAEKAAAQfDKyZsHcyAEQQRqIgYvAABB79wBc3JFBEBBACEFDAILIAQoAABB8N6xywZzIAYvAABB4/IBc3INAEEBIQUMAQtBASEIIAQgBUHg+8AAQQIQ6AEhBgsgB0UNASAEIAcQ8gEMAQtBASEIIANBDGogA0EfakGUisEAEIIBIQYLIAFBhAhPBEAgARDnAQsgAAJ/IAgEQCACQYQITwRAIAIQ5wELIAAgBjYCBEEBDAELIAMgAhDSASADKAIEIQQgAygCACEBAkACQCAFQf8BcQRAIAFBAXFFDQEMAgsgAUEBcQ0BIABBADoAAUEADAILIABBAToAAUEADAELIAAgBDYCBEEBCzoAACADQSBqJAALqQIBBn8jAEEwayIEJAACQCADIAIgAiADSxsiBUUNACABIAVqIQcDQCAFIQZBACECAkADQCABIAJqIgMtAABBCkYNASABIAJBAWoiAmogB0cNAAsgBiEFDAILIAEgBmohByAIQQFqIQggA0EBaiEBIAZBAWsiCSACayEFIAIgCUcNAAsgAkF/cyAGaiEFIANBAWohAQsgBCAIQQFqNgIMIARBFGogASAFEGwgBCgCGCECIAQoAhQhASAEAn8gBCgCHCIDQRBPBEAgAiADEE0MAQsgAiADELsBC0EBajYCECAEIARBEGqtQoCAgIDQAIQ3AyggBCAEQQxqrUKAgICA0ACENwMgIABB64PAACAEQSBqEIMBIAFBAEoEQCACIAEQ8gELIARBMGokAAudAgEIfyAAKAIkIQUgACgCKCIIBEADQCAFIAJBGGxqIgYoAgwhByAGKAIQIgMEQCAHIQEDQCABKAIAIgQEQCABQQRqKAIAIARBA3QQ8gELIAFBDGooAgAiBARAIAFBEGooAgAgBBDyAQsgAUEcaiEBIANBAWsiAw0ACwsgBigCCCIBBEAgByABQRxsEPIBCyACQQFqIgIgCEcNAAsLIAAoAiAiAQRAIAUgAUEYbBDyAQsgACgCLCIBBEAgACgCMCABQQN0EPIBCyAAKAI8IQIgACgCQCIDBEAgAiEBA0AgASgCACIEBEAgAUEEaigCACAEQQN0EPIBCyABQQxqIQEgA0EBayIDDQALCyAAKAI4IgEEQCACIAFBDGwQ8gELC+ICAgR/AX4jAEEgayICJAAgACgCACEDAkACQAJAAkACQAJAIAAoAgQiBA4DAwIBAAtBASEAIAFBuJnBAEEHENQCDQQgAiADNgIcIAEoAgQhACABKAIAIQUgAiACQRxqrUKAgICAgA+EIgY3AwggBSAAQfacwAAgAkEIahBtDQMgBEEDdEEIayEEIANBCGohAwNAIAIgAzYCHCABQb+ZwQBBAhDUAg0EIAIgBjcDCCABKAIAIAEoAgRB9pzAACACQQhqEG0NBCADQQhqIQNBACEAIARBCGsiBA0ACwwECyACQoCAgICQDyIGIANBCGqthDcDECACIAYgA62ENwMIIAEoAgAgASgCBEGSnMAAIAJBCGoQbSEADAMLIAIgA61CgICAgJAPhDcDCCABKAIAIAEoAgRB9pzAACACQQhqEG0hAAwCC0GamcEAQQ5BqJnBABDHAgALQQEhAAsgAkEgaiQAIAAL5gIBCX8jAEEgayIDJAACfyACRQRAQQghBkEADAELAkAgAkEFdCIEQQgQwgIiBgRAIAJBBXQhCCADQRRqIQkgA0EQaiEHQQAhBANAIAQgCEYNAiADIAEgBGoiBRD5AQJAAkACQAJAAkACQAJAQQUgBUEQaiIKKAIAIgtBgICAgHhzIAtBAE4bQQFrDgUBAgMEBQALIANBgICAgHg2AhAMBQsgByAK/QADAP0LAwAMBAsgByAK/QADAP0LAwAMAwsgCSAFQRRqEPkBIANBg4CAgHg2AhAMAgsgCSAFQRhqKAIAIAVBHGooAgAQhwEgA0GEgICAeDYCEAwBCyAHIAVBFGooAgAgBUEYaigCABCQAQsgBCAGaiIFIAP9AAMQ/QsDECAFIAP9AAMA/QsDACAIIARBIGoiBEcNAAsMAQtBCCAEEMMCAAsgAgshBCAAIAI2AgggACAGNgIEIAAgBDYCACADQSBqJAALwwIBBH8gAEIANwIQIAACf0EAIAFBCHYiA0UNABpBHyABQYCAgAhPDQAaIAFBJiADZyICa3ZBAXEgAkEBdHJBPnMLIgI2AhwgAkECdEGwvcIAaiEDQQEgAnQiBEHMwMIAKAIAcUUEQCADIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AghBzMDCAEHMwMIAKAIAIARyNgIADwsCQAJAIAEgAygCACIEKAIEQXhxRgRAIAQhAgwBCyABQRkgAkEBdmtBACACQR9HG3QhAwNAIAQgA0EddkEEcWoiBSgCECICRQ0CIANBAXQhAyACIQQgAigCBEF4cSABRw0ACwsgAigCCCIDIAA2AgwgAiAANgIIIABBADYCGCAAIAI2AgwgACADNgIIDwsgBUEQaiAANgIAIAAgBDYCGCAAIAA2AgwgACAANgIIC5IDAgV/AW8jAEEQayIDJAAQEyEHEJUBIgIgByYBIAIhBiABKAIAIgUlASACJQEQFSEHEJUBIgEgByYBQfi8wgAoAgAhBEH0vMIAKAIAIQJB9LzCAEIANwIAAkACQAJAIAJBAUYEQCAAQQM6AAQgACAENgIADAELIAMgATYCBAJAIANBBGoQ7wIEQCABJQEgBSUBEBYhBxCVASICIAcmAUH4vMIAKAIAIQVB9LzCACgCACEEQfS8wgBCADcCAAJAIARBAUYEQCAAQQM6AAQgACAFNgIADAELIAMgAjYCCAJAIANBCGoQ7QJFDQAgAiUBEBQhBxCVASIEIAcmASADIAQ2AgwgA0EMahDvAiEFIARBhAhPBEAgBBDnAQsgBUUNACAAQQA6AAQgACACNgIAIAFBhAhPBEAgARDnAQsgBkGECEkNBgwFCyAAQQI6AAQgAkGECEkNACACEOcBCyABQYQITw0BDAILIABBAjoABCABQYQISQ0BCyABEOcBCyAGQYQISQ0BCyAGEOcBCyADQRBqJAALpwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIAdCP4ciCIUgCH0iBkLoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8Amq1BOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8Amq1BOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8Amq1BOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0Am61BOgAACyABIAdCAFlBAUEAIANBDGogAmpBFCACaxBcIQIgA0EgaiQAIAILqgICAX8BfiMAQSBrIgQkAAJAAkAgACACTQRAIAEgAksNAUKAgICA0AAhBSAAIAFNDQIgBCAANgIIIAQgATYCDCAEIAUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB2YHAACAEQRBqIAMQjAIACyAEIAA2AgggBCACNgIMIARCgICAgNAAIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB9oTAACAEQRBqIAMQjAIACyAEIAE2AgggBCACNgIMIARCgICAgNAAIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBBr4XAACAEQRBqIAMQjAIACyAEIAE2AgggBCACNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEGvhcAAIARBEGogAxCMAgAL6AMCCH8BfiMAQRBrIgQkAAJAQfy8wgAoAgANAEH8vMIAQX82AgACfwJAAkACQEGIvcIAKAIAIgFBhL3CACgCACIARgRAIAFBgL3CACgCACIARw0B0G9BgAEgASABQYABTRsiA/wPASIAQX9HDQIMBQsgACABTQ0EQfCxwgAoAgAgAUECdGooAgAhAEEADAMLIAAgAU0NA0HwscIAKAIAIQAMAQsCQEGMvcIAKAIAIgJFBEBBjL3CACAANgIADAELIAEgAmogAEcNAwsgBEEEaiECQfCxwgAoAgAhB0EBIQZBBCEFAkAgASADaiIDrUIChiIIQiCIQgBSBEBBACEADAELIAinIgBB/P///wdLBEBBACEADAELAkACQAJ/IAEEQCAHIAFBAnRBBCAAEE8MAQsgAEUNASAAQQQQwgILIgUNACACQQQ2AgQMAQsgAiAFNgIEQQAhBgtBCCEFCyACIAVqIAA2AgAgAiAGNgIAIAQoAgRBAUYNAkHwscIAIAQoAggiADYCAEGAvcIAIAM2AgALIAAgAUECdGogAUEBaiIANgIAQYS9wgAgADYCAEH8vMIAKAIAQQFqCyEDQYi9wgAgADYCAEH8vMIAIAM2AgBBjL3CACgCACEAIARBEGokACAAIAFqDwsAC5sCAgR/A34jAEEgayIDJABBFCECIAApAwAiByEGIAdC6AdaBEADQCADQQxqIAJqIgBBBGsgBiIIIAZCkM4AgCIGQpDOAH59pyIEQf//A3FB5ABuIgVBAXQvAJqtQTsAACAAQQJrIAQgBUHkAGxrQf//A3FBAXQvAJqtQTsAACACQQRrIQIgCEL/rOIEVg0ACwsgBkIJVgRAIAJBAmsiAiADQQxqaiAGpyIAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAJqtQTsAACAArSEGCyAGUCAHQgBScUUEQCACQQFrIgIgA0EMamogBqdBAXQtAJutQToAAAsgAUEBQQFBACADQQxqIAJqQRQgAmsQXCECIANBIGokACACC5kCAQV/AkACQAJAIAIgAkEDakF8cSIERgRAIANBCGshCEEAIQQMAQsgAyAEIAJrIgQgAyAESRshBCADBEAgAUH/AXEhBkEBIQcDQCACIAVqLQAAIAZGDQQgBCAFQQFqIgVHDQALCyAEIANBCGsiCEsNAQsgAUH/AXFBgYKECGwhBQNAQYCChAggAiAEaiIGKAIAIAVzIgdrIAdyQYCChAggBkEEaigCACAFcyIGayAGcnFBgIGChHhxQYCBgoR4Rw0BIARBCGoiBCAITQ0ACwsgAyAERwRAIAFB/wFxIQVBASEHA0AgBSACIARqLQAARgRAIAQhBQwDCyADIARBAWoiBEcNAAsLQQAhBwsgACAFNgIEIAAgBzYCAAuWAgEHfyMAQRBrIgQkAEEKIQIgACgCACIFIQMgBUHoB08EQANAIARBBmogAmoiBkEEayADIgAgA0GQzgBuIgNBkM4AbGsiB0H//wNxQeQAbiIIQQF0LwCarUE7AAAgBkECayAHIAhB5ABsa0H//wNxQQF0LwCarUE7AAAgAkEEayECIABB/6ziBEsNAAsLAkAgA0EJTQRAIAMhAAwBCyACQQJrIgIgBEEGamogAyADQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwCarUE7AAALQQAgBSAAG0UEQCACQQFrIgIgBEEGamogAEEBdC0Am61BOgAACyABQQFBAUEAIARBBmogAmpBCiACaxBcIQIgBEEQaiQAIAILrAICAn8BfiMAQSBrIgMkACADIAI2AgQgAyABNgIAIAAgACkD6ApCAXw3A+gKIAMgACkD+A1CACAALQCADiIEQQRHGzcDCAJAIAAoAoALIgEgACgCrAxJBEAgACkD2A0hBUEcQQQQwgIiAkUNASADIAOtQoCAgIAghDcDGCADIANBCGqtQoCAgICQAYQ3AxAgAkEMakG9icAAIANBEGoQgwEgAkEUOgAYIAJBADYCCCACQoCAgIDAADcCACAAKAL4CiABRgRAIABB+ApqEOIBIAAtAIAOIQQLIAAgAUEBajYCgAsgACgC/AogAUEYbGoiAUEBNgIQIAEgAjYCDCABQQE2AgggASAFNwMACyAEQQNJBEAgAEEDOgCADgsgA0EgaiQADwtBBEEcEI4DAAuNAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGQQFBARDGASAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQALiQIBBn8gACgCCCEFAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBSICa0sEfyAAIAIgBhDLASAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQALuwICBH8BfiMAQSBrIgIkAAJAAkAgAS0ABEUEQCABKAIAEMkCIQNB+LzCACgCACEFQfS8wgAoAgAhBEH0vMIAQgA3AgAgBEEBRgRAIAAgBTYCBCABQQE6AAQgAEGBgICAeDYCAAwDCwJAIAMQnwMiBEUEQCADEMoCIQEMAQsgAUEBOgAECyADQYQITwRAIAMQ5wELIARFDQELIABBgICAgHg2AgAMAQsgAiABNgIMIAJBEGogAkEMahCCAgJ/IAIoAhAiA0GAgICAeEcEQCACNQIYQiCGIQYgAigCFAwBCyACQQxqIAJBH2pBtIvBABCCAQshBCABQYQITwRAIAEQ5wELIANBgICAgHhGBEAgAEGBgICAeDYCACAAIAQ2AgQMAQsgACADNgIAIAAgBiAErYQ3AgQLIAJBIGokAAuJAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGENABIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAu0AgEEfyMAQSBrIgIkACABKAIAIQMgAUEANgIAAkACQAJAAkAgA0EBRgRAIAIgASgCBCIBNgIYIAJBGGoQ7gINASACQRBqIAJBGGoQpAIgAigCEEEBcUUNAiACKAIUIgMQngNBAUYEQCACQQhqIANBABDEAhCbAiACKAIMIQQgAigCCCEFIANBhAhPBEAgAxDnAQsgACAFIAQQYSABQYQISQ0FIAEQ5wEMBQsgAxCeA0HAksEAQciSwQAQ6gEhBCAAQYSAgIB4NgIAIAAgBDYCBCADQYQISQ0DIAMQ5wEMAwtB/JDBAEExEIwDAAsgACABQYAIEGEMAgsgAkEYaiACQR9qQaSJwQAQggEhAyAAQYSAgIB4NgIAIAAgAzYCBAsgAUGECEkNACABEOcBCyACQSBqJAAL/gMCC38CfiMAQTBrIgIkAAJAAkACQCABQgBZBEBBEyEKQRNBARDCAiIFRQ0CIAJBADYCLCACIAU2AiggAkETNgIkDAELQQEhBkEUIQpBFEEBEMICIgVFDQIgBUEtOgAAIAIgBTYCKCACQRQ2AiQgAkEBNgIsQgAgAX0hAQsgAkEIaiELIAJBEWohCEETIQMgASINQugHWgRAIAhBBGshDANAIAMgDGoiByANIg4gDUKQzgCAIg1CkM4Afn2nIgRB//8DcUHkAG4iCUEBdC8Amq1BOwAAIAdBAmogBCAJQeQAbGtB//8DcUEBdC8Amq1BOwAAIANBBGshAyAOQv+s4gRWDQALCyANQglWBEAgCCADQQJrIgNqIA2nIgcgB0H//wNxQeQAbiIHQeQAbGtB//8DcUEBdC8Amq1BOwAAIAetIQ0LIA1QIAFCAFJxRQRAIAggA0EBayIDaiANp0EBdC0Am61BOgAACyALQRMgA2s2AgQgCyADIAhqNgIAIAIoAgghCQJAAkAgAigCDCIEIAogBmtLBEAgAkEkaiAGIARBAUEBEMYBIAIoAighBSACKAIsIQYMAQsgBEUNAQsgBEUNACAFIAZqIAkgBPwKAAALIAAgAikCJDcCACAAIAQgBmo2AgggAkEwaiQADwtBAUETEMMCAAtBAUEUEMMCAAuWAgEFfyMAQSBrIgMkACABLQAYIQYgA0EYaiACEOECIAMoAhwhAgJAIAMoAhgiBARAIAMgAjYCHCADIAQ2AhggA0EQaiABKAIEIAEoAggQzwIgAygCFCEEAkAgAygCEEEBcQ0AIANBHGoiBUGko8AAQQQQZSAEEOoCIANBCGogASgCECABKAIUEM8CIAMoAgwhBCADKAIIQQFxDQAgBUGoo8AAQQcQZSAEEOoCIAZFDQIgAyABLQAZuBDWAjYCBCADQQA2AgAgAygCBCEEIAMoAgBBAXENACAFQfmjwABBChBlIAQQ6gIMAgsgAkGECE8EQCACEOcBCyAEIQILQQEhBwsgACACNgIEIAAgBzYCACADQSBqJAAL1QEBBH8CQCACQQJJDQAgAS8AAEHc6gFHDQAgAkEGSQ0AIAEtAAIiAkHBAGtBX3FBCmogAkEwayACQTlLGyIEQQ9LDQAgAS0AAyICQcEAa0FfcUEKaiACQTBrIAJBOUsbIgVBD0sNACABLQAEIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiBkEPSw0AIAEtAAUiAUHBAGtBX3FBCmogAUEwayABQTlLGyIBQQ9LDQAgASAGIARBCHQgBUEEdHJyQQR0ciECQQEhAwsgACACNgIEIAAgAzYCAAv1AQEGf0EGIQYCQCAAKAIMIgQgAU0EQAwBC0EBIQUgACgCCCIHIAFqLQAAIQMCQCAEIAFBAWoiAk0EQCADQf8BcUHcAEYNAQwCCyADQf8BcUHcAEcNASACIAdqLQAAQfUARw0AIAFBBmoiAiABQQJqIgEgASACSRshAwNAIAEgA0YEQEEADwtBACECIAEgBEkEQCABIAdqLQAAIQILIAFBAWohASACQTprQf8BcUH1AUsNACACQV9xQccAa0H/AXFB+QFLDQALIAFBAWshAgsgAiAESSEFQQUhBiACIQELIAAgATYCBCAAIAY6AAEgACAFOgAAQQEL6wEBBH8gACgCNCEDIAAoAjgiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsgAUEMaigCACICBEAgAUEQaigCACACEPIBCyABQRxqIQEgBEEBayIEDQALCyAAKAIwIgEEQCADIAFBHGwQ8gELIABBPGoQuQEgACgCTCEDIAAoAlAiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsgAUEMaigCACICBEAgAUEQaigCACACEPIBCyABQRxqIQEgBEEBayIEDQALCyAAKAJIIgEEQCADIAFBHGwQ8gELIAAQpgEL/gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxBjCyEAIAJBEGokACAAC4kBAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSADNgIMIAUgAjYCCCAFQeCxwgAoAgA2AhQgBUHUscIAKAIANgIQIAUgBUEIaq1CgICAgIAThDcDMCAFIAWtQoCAgICAE4Q3AyggBSAFQRBqrUKAgICAoBOENwMgQbuHwAAgBUEgaiAEEIwCAAveAQEEfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEPIBCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQ8gELIAFBHGohASAEQQFrIgQNAAsLIAAoAgAiAQRAIAMgAUEcbBDyAQsgACgCECEDIAAoAhQiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsgAUEMaigCACICBEAgAUEQaigCACACEPIBCyABQRxqIQEgBEEBayIEDQALCyAAKAIMIgEEQCADIAFBHGwQ8gELC+0BAQd/IAAoAgwiASAAKAIEIgNHBEAgASADa0EFdiEHA0AgAyAEQQV0aiICKAIAIgEEQCACKAIEIAEQ8gELAkACQAJAAkBBBSACKAIQIgFBgICAgHhzIAFBAE4bDgUDAwMBAgALIAJBEGoQwAEMAgsgAigCFCIBRQ0BIAIoAhggARDyAQwBCyACKAIYIQUgAigCHCIGBEAgBSEBA0AgARDKASABQRBqIQEgBkEBayIGDQALCyACKAIUIgFFDQAgBSABQQR0EPIBCyAEQQFqIgQgB0cNAAsLIAAoAggiAQRAIAAoAgAgAUEFdBDyAQsLlwIBC38jAEEgayIDJABBASEHIAEoAgAhCkEBQQIgAigCACIIQYCAgIB4RhshCyADQRhqIAoQ4QIgAygCHCEEAkAgAygCGCIGRQRAIAQhBQwBCyADIAQ2AhQgAyAGNgIQIANBCGpB1L3AAEEGEM8CIAMoAgwhBQJAIAMoAghBAXENACADQRRqIglBz73AAEEFEGUgBRDqAiAIQYCAgIB4RwRAIAIoAgQhDCACKAIIIQ0gAyAMIA0QzwIgAygCBCEFIAMoAgBBAXENASAJQYy+wABBCBBlIAUQ6gILIAFBBGpBzL3AAEEDEGUgBBDqAkEAIQcMAQsgBEGECEkNACAEEOcBCyAAIAU2AgQgACAHNgIAIANBIGokAAuXAgELfyMAQSBrIgMkAEEBIQcgASgCACEKQQFBAiACKAIAIghBgICAgHhGGyELIANBGGogChDhAiADKAIcIQQCQCADKAIYIgZFBEAgBCEFDAELIAMgBDYCFCADIAY2AhAgA0EIakHQt8AAQQYQzwIgAygCDCEFAkAgAygCCEEBcQ0AIANBFGoiCUHPvcAAQQUQZSAFEOoCIAhBgICAgHhHBEAgAigCBCEMIAIoAgghDSADIAwgDRDPAiADKAIEIQUgAygCAEEBcQ0BIAlBjL7AAEEIEGUgBRDqAgsgAUEEakHMvcAAQQMQZSAEEOoCQQAhBwwBCyAEQYQISQ0AIAQQ5wELIAAgBTYCBCAAIAc2AgAgA0EgaiQAC+UBAQJ/IwBBEGsiAyQAIAAoAgAhAAJ/AkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQmAEMAgsgACgCACECQQAhAANAIAAgA2pBD2ogAkEPcS0AyKhBOgAAIABBAWshACACQQR2IgINAAsgAUEBQeCwwgBBAiAAIANqQRBqQQAgAGsQXAwBCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQDisEI6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFB4LDCAEECIAAgA2pBEGpBACAAaxBcCyEAIANBEGokACAAC4MCAQR/IwBBIGsiAiQAIAIgATYCGAJAAkACQAJAIAJBGGoQ7gJFBEAgAkEQaiACQRhqEKQCIAIoAhBBAXFFDQEgAigCFCIDEJ4DQQFGBEAgAkEIaiADQQAQxAIQmwIgAigCDCEEIAIoAgghBSADQYQITwRAIAMQ5wELIAAgBSAEEHogAUGECE8NBAwFCyADEJ4DQcCSwQBByJLBABDqASEEIABBAToAACAAIAQ2AgQgA0GECEkNAiADEOcBDAILIAAgAUGACBB6DAMLIAJBGGogAkEfakG0jMEAEIIBIQMgAEEBOgAAIAAgAzYCBAsgAUGECEkNAQsgARDnAQsgAkEgaiQAC+8BAgF+An8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgRBgICAEHFFBEAgBEGAgIAgcQ0BIAAgARCWAQwCCyAAKQMAIQJBACEAA0AgACADakEPaiACp0EPcS0AyKhBOgAAIABBAWshACACQgSIIgJCAFINAAsgAUEBQeCwwgBBAiAAIANqQRBqQQAgAGsQXAwBCyAAKQMAIQJBACEAA0AgACADakEPaiACp0EPcS0A4rBCOgAAIABBAWshACACQgSIIgJCAFINAAsgAUEBQeCwwgBBAiAAIANqQRBqQQAgAGsQXAshACADQRBqJAAgAAvtAQECfyMAQSBrIgMkACADQRhqIAIQ4QIgAygCHCECAkAgAygCGCIERQRAQQEhBAwBCyADIAI2AhwgAyAENgIYIANBEGogA0EYaiABLQANELoBQQEhBAJAIAMoAhBBAXEEQCADKAIUIQIMAQsgA0EIaiADQRhqIAEoAgQgASgCCBC2ASADKAIIQQFxBEAgAygCDCECDAELIAEtAAwhAiADQRxqQf2gwABBBBBlQYIIQYMIIAIbEOoCQQAhBCADKAIcIQIMAQsgAygCHCIBQYQISQ0AIAEQ5wELIAAgAjYCBCAAIAQ2AgAgA0EgaiQAC+MBAQZ/IAEoAgBBgICAgHhHBEAgACABKAIINgIIIAAgASkCADcCAA8LAkAgA0EMbCIGQQQQwgIiBwRAA0AgAkEEaigCACIBQQBIBEBBACEEDAMLAkAgAUUEQEEBIQUMAQsgAigCACEJQQEhBCABQQEQwgIiBUUNAyABRQ0AIAUgCSAB/AoAAAsgByAIaiIEIAE2AgAgBEEIaiABNgIAIARBBGogBTYCACACQQhqIQIgBiAIQQxqIghHDQALIAAgAzYCCCAAIAc2AgQgACADNgIADwtBBCAGEMMCAAsgBCABEMMCAAuNAgEEf0HQvMIALQAAQQFHBEAQfQtB+LHCACgCAEUEQEH4scIAQX82AgACQEGIssIAKAIAIgEgAE8EQEGEssIAKAIAIQMMAQsgACABayIAQYCywgAoAgAgAWtLBEBBgLLCACABIABBCEEQEMYBQYiywgAoAgAhAQtBhLLCACgCACIDIAFBBHRqIQIgAEECTwR/IABBBHRBEGsiBARAIAJBACAE/AsACyAAIAFqIgBBAWshASADIABBBHRqQRBrBSACC/0MAAAAAAAAAAAAAAAAAAAAAP0LAwAgAUEBaiEAQfixwgAoAgBBAWohAgtB+LHCACACNgIAQYiywgAgADYCACADDwtB6I7BABCdAgAL2wEBAn8jAEEQayIEJAACQAJAIAJBB00EQCACDQEMAgsgBEEIakEuIAEgAhCXASAEKAIIQQFGIQMMAQsgAS0AAEEuRiIDDQAgAkEBRg0AIAEtAAFBLkYiAw0AIAJBAkYNACABLQACQS5GIgMNACACQQNGDQAgAS0AA0EuRiIDDQAgAkEERg0AIAEtAARBLkYiAw0AIAJBBUYNACABLQAFQS5GIgMNACACQQZGDQAgAS0ABkEuRiEDCyAAIAMgAC0ABHI6AAQgACgCACABIAIQ1AIhAiAEQRBqJAAgAgvPAgECfyMAQSBrIgUkAEGsvcIAQay9wgAoAgAiBkEBajYCAAJAAkACQAJAAkACQAJAAn9BACAGQQBIDQAaQQFBmL3CAC0AAA0AGkGYvcIAQQE6AABBlL3CAEGUvcIAKAIAQQFqNgIAQQILQf8BcQ4DAwEAAQtBoL3CACgCACIGQQBIDQIgBiAGQQFqIgZKDQNBoL3CACAGNgIAQaS9wgAoAgBFDQEgBUEIaiAAIAEoAhQRAQAgBSAEOgAdIAUgAzoAHCAFIAI2AhggBSAFKQMINwIQQaS9wgAoAgAgBUEQakGovcIAKAIAKAIUEQEADAELIAUgACABKAIYEQEAAAtBoL3CAEGgvcIAKAIAIgVBAWs2AgAgBUEATA0CQZi9wgBBADoAACADDQMLAAtB1JzBAEEcQfCcwQAQjQIAC0GsncEAQc0AQdSdwQAQjAIACwAL7wEBBH8jAEEgayICJAAgASgCACEDIAFBADYCACADQQFGBEAgAiABKAIEIgE2AggCQCACQQhqEI4CRQRAIAIgATYCDCACQRBqIAJBDGoQggICfyACKAIQIgNBgICAgHhHBEAgAigCGCEEIAIoAhQMAQsgAkEMaiACQR9qQbSLwQAQggELIQUgAUGECE8EQCABEOcBC0GBgICAeCEBIAAgA0GAgICAeEcEfyAAIAQ2AgggAwUgAQs2AgAgACAFNgIEDAELIABBgICAgHg2AgAgAUGECEkNACABEOcBCyACQSBqJAAPC0H8kMEAQTEQjAMAC9QBAQd/IAAoAgwiASAAKAIEIgVrQRRuIQcgASAFRwRAA0ACQAJAAkACQCAFIAZBFGxqIgIoAgQOAgABAwsgAigCDCEEIAIoAhAiA0UNASAEIQEDQCABEMoBIAFBEGohASADQQFrIgMNAAsMAQsgAigCDCEEIAIoAhAiA0UNACAEIQEDQCABEMoBIAFBEGohASADQQFrIgMNAAsLIAIoAggiAUUNACAEIAFBBHQQ8gELIAZBAWoiBiAHRw0ACwsgACgCCCIBBEAgACgCACABQRRsEPIBCwvbAQEEfyMAQSBrIgEkACABQRhqQeG2wAAQ4QIgASgCHCEDAkAgASgCGCICRQ0AIAEgAzYCHCABIAI2AhggAUEQaiAAKAIMIAAoAhAQzwIgASgCFCECAkAgASgCEEEBcQ0AIAFBHGoiBEGtpcAAQQQQZSACEOoCIAFBCGogACgCBCAAKAIIEM8CIAEoAgwhAiABKAIIQQFxDQAgBEGcssAAQQcQZSACEOoCDAELIANBhAhPBEAgAxDnAQsgAiEDCyAAKAIAIgIEQCAAKAIEIAIQ8gELIAFBIGokACADC9oBAQV/IwBBIGsiAyQAIANBFGogASgCACABKAIEIAIQbiADKAIUIQEgA0EIaiADKAIYIgUgAygCHBBsAkACQCADKAIIQYCAgIB4RwRAIAAgAygCEDYCCCAAIAMpAgg3AgAMAQsgAygCECICQQBIDQECQCACRQRAQQEhBAwBCyADKAIMIQZBASEHIAJBARDCAiIERQ0CIAJFDQAgBCAGIAL8CgAACyAAIAI2AgggACAENgIEIAAgAjYCAAsgAUEASgRAIAUgARDyAQsgA0EgaiQADwsgByACEMMCAAvSAQEGfyMAQSBrIgQkAEEBIQUgASgCACEJIARBFGogCRDAAiAEKAIYIQYCQCAEKAIUIghFDQACQCADBEAgA0HIAGwhBSAEKAIcIQMDQCAEQQhqIAIgCBB+IAQoAgwhByAEKAIIQQFxDQIgBiADIAcQ1QIgA0EBaiEDIAJByABqIQIgBUHIAGsiBQ0ACwsgAUEEakH2oMAAQQcQZSAGEOoCQQAhBQwBC0EBIQUgBkGECE8EQCAGEOcBCyAHIQYLIAAgBjYCBCAAIAU2AgAgBEEgaiQAC80BAQZ/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEMACIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQRxsIQcgBigCHCEFA0AgBkEIaiAEIAoQoAEgBigCDCEJIAYoAghBAXENAiAIIAUgCRDVAiAFQQFqIQUgBEEcaiEEIAdBHGsiBw0ACwsgAUEEaiACIAMQZSAIEOoCQQAhBwwBC0EBIQcgCEGECE8EQCAIEOcBCyAJIQgLIAAgCDYCBCAAIAc2AgAgBkEgaiQAC+gBAgJ/AX4jAEEwayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIsIAJCgICAgBA3AiQgAkEkakHkmsEAIAMoAgAiAygCACADKAIEEG0aIAIgAigCLCIDNgIgIAIgAikCJCIENwMYIAEgAzYCCCABIAQ3AgALIAEoAgghAyABQQA2AgggASkCACEEIAFCgICAgBA3AgAgAiADNgIQIAIgBDcDCEEMQQQQwgIiAUUEQEEEQQwQjgMACyABIAIoAhA2AgggASACKQMINwIAIABBnJ3BADYCBCAAIAE2AgAgAkEwaiQAC60BAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABQRBqKAIAIgIEQCABQRRqKAIAIAIQ8gELIAFBHGooAgAiAgRAIAFBIGooAgAgAhDyAQsgAUEsaigCACICBEAgAUEwaigCACACEPIBCyABQThqKAIAIgJBAEoEQCABQTxqKAIAIAIQ8gELIAFByABqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFByABsEPIBCwu+AQEDfyMAQSBrIgMkACABKAIAIQQCfwJAAkACQCACQf8BcUEBaw4CAQIACyADQQhqQc6hwABBCBDQAiADKAIIIQUgAygCDAwCCyADQRBqQdahwABBChDQAiADKAIQIQUgAygCFAwBCyADQRhqQeChwABBBhDQAiADKAIYIQUgAygCHAshAkEBIQQgBUEBcUUEQCABQQRqQe+gwABBBxBlIAIQ6gJBACEECyAAIAI2AgQgACAENgIAIANBIGokAAuiAQEEfyABRQRAQQAPCyABQQNxIQQCQCABQQRPBEAgAUH8////B3EhBQNAIAIgACADaiIBLAAAQb9/SmogAUEBaiwAAEG/f0pqIAFBAmosAABBv39KaiABQQNqLAAAQb9/SmohAiAFIANBBGoiA0cNAAsgBEUNAQsgACADaiEBA0AgAiABLAAAQb9/SmohAiABQQFqIQEgBEEBayIEDQALCyACC7kBAQZ/IwBBIGsiAyQAQQEhBSADQRRqQeG2wAAQwAIgAygCGCEEAkAgAygCFCIIRQ0AQQAhBSACRQ0AIAJBHGwhBiADKAIcIQIDQAJAIANBCGogASAIEKABIAMoAgwhByADKAIIQQFxDQAgBCACIAcQ1QIgAkEBaiECIAFBHGohASAGQRxrIgYNAQwCCwtBASEFIARBhAhPBEAgBBDnAQsgByEECyAAIAQ2AgQgACAFNgIAIANBIGokAAu6AQEFfyMAQSBrIgIkAEEBIQUgASgCACEGIAJBGGogBhDhAiACKAIcIQQCQCACKAIYIgNFBEAgBCEDDAELIAIgBDYCFCACIAM2AhAgAkEIakGDo8AAQQQQzwIgAigCDCEDIAIoAghBAUYEQCAEQYQISQ0BIAQQ5wEMAQsgAkEUakHPvcAAQQUQZSADEOoCIAFBBGpBzL3AAEEDEGUgBBDqAkEAIQULIAAgAzYCBCAAIAU2AgAgAkEgaiQACwMAAAutAQEDfwJAAkACQEEFIAAoAgAiAUGAgICAeHMgAUEAThtBBGsOAgABAgsgACgCDEEEdCEBIAAoAghBEGshAANAIAFBAEchAiABRQ0CIAFBEGshASAAQRBqIgAQvwFFDQALDAELQQEhAiAAEH8NACAAKAIIQQV0IQEgACgCBCEAA0AgAUEARyECIAFFDQEgAUEgayEBIABBEGohAyAAQSBqIQAgAxC/AUUNAAsLIAILsQEBBX8gACgCBCEDIAAoAggiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsCQAJAAkACQEEFIAFBEGoiBSgCACICQYCAgIB4cyACQQBOGw4FAwMDAQIACyAFEMABDAILIAFBFGooAgAiAkUNASABQRhqKAIAIAIQ8gEMAQsgAUEUahCBAgsgAUEgaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQQV0EPIBCwuUAQIEfgJ/AkAgASkDECIFIAAoAgApAwAiBoMiA1AEQAwBCyABKAIEIQcgASgCACEIA0AgA3qnIgAgB0kEQCAIIABBMGxqKQMIIASEIQQLIANCAX0gA4MiA0IAUg0ACwsgASkDCCAEhCAFQn+FgyAGgyIDQgBSBEADQCABIAN6pyACEHcgA0IBfSADgyIDQgBSDQALCwuvAQEBfwJAAn8CQAJAAkACQAJAIAAtAAAOBwABAgMGBgQGCyAAKAIEIgFBAEoEQCAAKAIIIAEQ8gELIAAoAhAiAUEATA0FQRQMBAsgACgCBCIBQQBKBEAgACgCCCABEPIBCyAAKAIQIgFBAEwNBEEUDAMLIAAoAgQiAUEATA0DQQgMAgsgACgCBCIBQQBMDQJBCAwBCyAAKAIEIgFBAEwNAUEICyAAaigCACABEPIBCwsDAAALzwEBBX8jAEEQayICJAACQAJAIAEoAgAiBBCgAyIBQQBIDQACQCABRQRAQQEhBQwBC0EBIQMgAUEBEMICIgVFDQELIAAgBTYCBCAAIAE2AgAgBBCgAyEDIAQQoAMhBiACIAM2AgwgAiAGNgIIIAMgBkcNASAFIAMgBCUBEA0gACABNgIIIAJBEGokAA8LIAMgARDDAgALIwBBEGsiACQAIAAgAkEMajYCDCAAIAJBCGo2AgggAEEIakHYqMEAIABBDGpB2KjBAEG0mMEAEKUBAAuYAQECfyMAQRBrIgIkAEEBIQMCQAJ/IAFBAXEEQCABQQF2IgFFBEAgAQwCCyABQQEQwgIiA0UNAiABIAFFDQEaIAMgACAB/AoAACABDAELIAJBBGogACABEIMBIAIoAgwhASACKAIIIQMgAigCBAshACADIAEQywIhASAABEAgAyAAEPIBCyACQRBqJAAgAQ8LQQEgARDDAgALnQEBAX8jAEEQayIFJAAgAiABIAJqIgFLBEBBAEEAEMMCAAsgBUEEaiAAKAIAIgIgACgCBCABIAJBAXQiAiABIAJLGyICQQhBBEEBIARBgQhJGyAEQQFGGyIBIAEgAkkbIgIgAyAEEMcBIAUoAgRBAUYEQCAFKAIIIAUoAgwQwwIACyAFKAIIIQQgACACNgIAIAAgBDYCBCAFQRBqJAALngECAn8BfkEBIQdBBCEGAkAgBa0gA61+IghCIIhCAFIEQEEAIQMMAQsgCKciA0GAgICAeCAEa0sEQEEAIQMMAQsCQAJAAn8gAQRAIAIgASAFbCAEIAMQTwwBCyADRQRAIAQhBgwCCyADIAQQwgILIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhBwtBCCEGCyAAIAZqIAM2AgAgACAHNgIAC5wBAQJ/IwBBEGsiAiQAAkACQAJAIAFBAXEEQCABQQF2IgFFBEBBAUEAEMsCIQAMAwsgAUEBEMICIgNFDQMgAQRAIAMgACAB/AoAAAsgAyABEMsCIQAMAQsgAkEEaiAAIAEQgwEgAigCBCEBIAIoAggiAyACKAIMEMsCIQAgAUUNAQsgAyABEPIBCyACQRBqJAAgAA8LQQEgARDDAgALtgEBAX8jAEEQayICJAACfyAAKQMAQv///////////wCDQoCAgICAgID4/wBaBEAgAiAArUKAgICA4A+ENwMIIAEoAgAgASgCBEG0isAAIAJBCGoQbQwBCyACQQA6AAQgAiABNgIAIAIgAK1CgICAgOAPhDcDCAJAIAJBtJrBAEG0isAAIAJBCGoQbQ0AIAItAARFBEAgAUHMmsEAQQIQ1AINAQtBAAwBC0EBCyEAIAJBEGokACAAC6cCAQR/AkACQAJAAkBBBSAAKAIAIgRBgICAgHhzIARBAE4bDgUDAwMBAgALIAAoAgQhAiAAKAIIIgEEQCACIQADQCAAKAIAIgMEQCAAKAIEIAMQ8gELAkACQAJAAkBBBSAAKAIQIgNBgICAgHhzIANBAE4bDgUDAwMBAgALIABBEGoQwAEMAgsgACgCFCIDRQ0BIAAoAhggAxDyAQwBCyAAQRRqEIECCyAAQSBqIQAgAUEBayIBDQALCyAERQ0CIAIgBEEFdBDyAQwCCyAAKAIEIgFFDQEgACgCCCABEPIBDwsgAEEEaiICKAIIIgEEQCACKAIEIQIDQCACEMoBIAJBEGohAiABQQFrIgENAAsLIAAoAgQiAUUNACAAKAIIIAFBBHQQ8gELC4oBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABDDAgALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgJBAUEBEMcBIAMoAgRBAUYEQCADKAIIIAMoAgwQwwIACyADKAIIIQEgACACNgIAIAAgATYCBCADQRBqJAALjQEBA38jAEEQayIDJABBAyECIAAtAAAiACEEIABBCk8EQCADIAAgAEHkAG4iBEHkAGxrQf8BcUEBdC8Amq1BOwAOQQEhAgtBACAAIAQbRQRAIAJBAWsiAiADQQ1qaiAEQQF0LQCbrUE6AAALIAFBAUEBQQAgA0ENaiACakEDIAJrEFwhAiADQRBqJAAgAguOAQECfyMAQSBrIgMkACADQQhqIAAoAgAiBCAAKAIEIgAgARBuIANBFGogBCAAIAIQbkEAIQAgAygCECIBIAMoAhxGBEAgAygCDCADKAIYIAEQgAJFIQALIAMoAhQiAUEASgRAIAMoAhggARDyAQsgAygCCCIBQQBKBEAgAygCDCABEPIBCyADQSBqJAAgAAsDAAALkQEBBH8jAEEQayICJAACf0EBIAEoAgAiA0EnIAEoAgQiBSgCECIBEQAADQAaIAIgACgCAEGBAhBiAkAgAi0ADSIEQYEBTwRAIAMgAigCACABEQAARQ0BQQEMAgsgAyACIAItAAwiAGogBCAAayAFKAIMEQMARQ0AQQEMAQsgA0EnIAERAAALIQQgAkEQaiQAIAQLhgEBAX8jAEEQayIDJAAgAiABIAJqIgFLBEBBAEEAEMMCAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgIgAkEITRsiAhDUASADKAIEQQFGBEAgAygCCCADKAIMEMMCAAsgAygCCCEBIAAgAjYCACAAIAE2AgQgA0EQaiQAC5UBAQV/IwBBEGsiBCQAIAEoAgAhAwJ/IAIoAgBBgICAgHhHBEAgAigCBCEGIAIoAgghByAEQQhqIAYgBxDPAiAEKAIIIQUgBCgCDAwBC0GBCEGACCADLQAAGwshAkEBIQMgBUEBcUUEQCABQQRqQcy+wABBBBBlIAIQ6gJBACEDCyAAIAI2AgQgACADNgIAIARBEGokAAtqAQN/IwBBEGsiAiQAIAIgATYCBCACQYEINgIIIAJBBGogAkEIahDbAgR/QQAFIAJBBGogAkEPakGgl8EAEIIBIQNBAQshBCABQYQITwRAIAEQ5wELIAAgAzYCBCAAIAQ2AgAgAkEQaiQAC3EBBH8gACgCBCEDIAAoAggiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsgAUEMaigCACICBEAgAUEQaigCACACEPIBCyABQRxqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBHGwQ8gELC3EAAn8gA0EASARAQQEhAUEAIQNBBAwBCwJ/AkACfyABBEAgAiABQQEgAxBPDAELIANFBEBBASEBDAILIANBARDCAgsiAQ0AIABBATYCBEEBDAELIAAgATYCBEEACyEBQQgLIABqIAM2AgAgACABNgIAC4QBAQJ/IAAgAUH/AXFqIgQtABAiBUHjAE0EQCAEQRBqIAVBAWo6AAAgACgCDCEFIAAoAggiBCAAKAIARgRAIAAQ4AELIAAgBEEBajYCCCAAKAIEIARBBXRqIgAgAykDADcDACAAIAP9AAMI/QsDCCAAIAI6AB0gACABOgAcIAAgBTYCGAsLgAEBAX8jAEEgayICJAAgAkEYaiAAKAIAJQEQJiACIAIoAhwiADYCFCACIAIoAhg2AhAgAiAANgIMIAIgAkEMaq1CgICAgOAOhDcDGCABKAIAIAEoAgRBzJ/AACACQRhqEG0hASACKAIMIgAEQCACKAIQIAAQ8gELIAJBIGokACABC2IBBH4gACACQv////8PgyIDIAFC/////w+DIgR+IgUgAkIgiCICIAR+IgQgAyABQiCIIgF+fCIDQiCGfCIGNwMAIAAgBSAGVq0gASACfiADIARUrUIghiADQiCIhHx8NwMIC3oBAX8jAEEQayIDJAAgAyACNwMAIAACfyABLQACRQRAIAJCgICAgICAgBBaBEAgAyADrUKAgICAkAGENwMIQQEhAUHEmsAAIANBCGoQxQEMAgtBACEBIAK6ENYCDAELQQAhASACENgCCzYCBCAAIAE2AgAgA0EQaiQAC5EBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakHkmsEAIAMoAgAiAygCACADKAIEEG0aIAIgAigCHCIDNgIQIAIgAikCFCIENwMIIAEgAzYCCCABIAQ3AgALIABBnJ3BADYCBCAAIAE2AgAgAkEgaiQAC4QBAQF/IwBBEGsiAyQAAkACQCABKAIAQQFGBEAgAyABKAIEIAIQxAIiATYCDCADIANBDGoQggIgAUGECE8EQCABEOcBCyADKAIAQYCAgIB4Rw0BCyAAQQA2AgggAEKAgICAEDcCAAwBCyAAIAMoAgg2AgggACADKQIANwIACyADQRBqJAALigEBAX9B0LzCAC0AAEEBRwRAEH0LQfixwgAoAgBFBEBB+LHCAEF/NgIAQfixwgACf0EAIABBAksNABpBACABQYiywgAoAgBLDQAaQZCywgAgAC0A8bZAQYSywgAoAgAgAUGAgMAAQfS2wAAQMCECQfixwgAoAgBBAWoLNgIAIAIPC0HojsEAEJ0CAAtlAQJ/IwBBEGsiAiQAIAAoAgAhA0EAIQADQCAAIAJqQQ9qIANBD3EtAMioQToAACAAQQFrIQAgA0EEdiIDDQALIAFBAUHgsMIAQQIgACACakEQakEAIABrEFwhACACQRBqJAAgAAtlAQJ/IwBBEGsiAiQAIAAoAgAhA0EAIQADQCAAIAJqQQ9qIANBD3EtAOKwQjoAACAAQQFrIQAgA0EEdiIDDQALIAFBAUHgsMIAQQIgACACakEQakEAIABrEFwhACACQRBqJAAgAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQRwQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQRQQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQSAQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQRAQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQRgQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQSgQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQQwQxwEgASgCBEEBRgRAIAEoAgggASgCDBDDAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtsAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQcgAEMcBIAEoAgRBAUYEQCABKAIIIAEoAgwQwwIACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEYEMcBIAEoAgRBAUYEQCABKAIIIAEoAgwQwwIACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALgwEBAX8CQCAAQYQITwRAIADQbyYBQfy8wgAoAgANAUH8vMIAQX82AgAgAEGMvcIAKAIAIgFJDQEgACABayIAQYS9wgAoAgBPDQFB8LHCACgCACAAQQJ0akGIvcIAKAIANgIAQYi9wgAgADYCAEH8vMIAQfy8wgAoAgBBAWo2AgALDwsAC2MBAX8jAEEgayIEJAAgBCABNgIEIAQgADYCACAEIAM2AgwgBCACNgIIIAQgBEEIaq1CgICAgOABhDcDGCAEIAStQoCAgIAghDcDEEGbhsAAIARBEGoQyAEhASAEQSBqJAAgAQsDAAALYAEBfyMAQSBrIgMkACADIAI2AgwgAyABNgIIIAMgADYCBCADIANBCGqtQoCAgIDwAIQ3AxggAyADQQRqrUKAgICA0ACENwMQQb2GwAAgA0EQahDIASECIANBIGokACACCwMAAAsDAAALAwAAC2YBAn8jAEEQayICJAACQCAABEAgAEEIayIAIAAoAgBBAWsiAzYCACACIAA2AgwCQCADRQRAIAJBDGoQlAIMAQsgAUUNAgsgAkEQaiQADwtB9JjBAEEbEIwDAAtBzYXBAEE/EIwDAAtkAQF/IwBBEGsiAyQAIAFFBEBBgJjBAEEyEIwDAAsgA0EIaiABIAIoAhARAQAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQAC2ABAX8gAS0AEkEBcQRAIAAoAgAiAiABKwOgAvwDIgEgAigCACICIAEgAkkbNgIAQQAhAiAAKAIIIgMoAgBBAUYEQCABIAMoAgRGIQILIAAoAgQiASACIAEtAAByOgAACwtdAQF/IAEtABJBAXEEQCAAKAIAIgIgASsDoAL8AyIBIAIoAgAiAiABIAJJGzYCAEEAIQIgACgCCCIDKAIABEAgASADKAIERiECCyAAKAIEIgEgAiABLQAAcjoAAAsLXQECfwJAIABBBGsoAgAiAkF4cSIDQQRBCCACQQNxIgIbIAFqTwRAIAJBACADIAFBJ2pLGw0BIAAQWw8LQdSbwQBBLkGEnMEAEMcCAAtBlJzBAEEuQcScwQAQxwIAC1wBAX8jAEEgayIFJAAgBSABNgIEIAUgADYCACAFIAM2AgwgBSACNgIIIAUgBUEIaq1CgICAgIAThDcDGCAFIAWtQoCAgICgE4Q3AxBBq4nAACAFQRBqIAQQjAIAC1wBA38jAEEQayIFJAAgBUEIaiABKAIAIAQQ2AFBASEGIAUoAgwhByAFKAIIQQFxRQRAIAFBBGogAiADEGUgBxDqAkEAIQYLIAAgBzYCBCAAIAY2AgAgBUEQaiQAC2wBA38jAEEQayIEJAAgASgCABogBEEIaiIDIAIQ1gI2AgQgA0EANgIAQQEhAyAEKAIMIQUgBCgCCEEBcUUEQCABQQRqQci+wABBBBBlIAUQ6gJBACEDCyAAIAU2AgQgACADNgIAIARBEGokAAtWAQF/IwBBIGsiAyQAIAMgAjYCDCADIAE2AgggAyADQQhqrUKAgICAgAiENwMYIAMgAK1CgICAgIABhDcDEEH7hsAAIANBEGoQxQEhAiADQSBqJAAgAgtZAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQxgEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtVAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhDLASAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC1sBAn8CQAJAIAEoAggiAkUEQEEBIQEMAQsgASgCBCEDIAJBARDCAiIBRQ0BIAJFDQAgASADIAL8CgAACyAAIAI2AgggACABNgIEIAAgAjYCAA8LQQEgAhDDAgALcQEEfwJAIAAoAhAiASAAKAIMIgNJBEAgACgCCCEEA0ACQAJAIAEgBGotAAAiAkEJaw4YAQAEBAEEBAQEBAQEBAQEBAQEBAQEBAQBBAsgAEEBOgAUCyAAIAFBAWoiATYCECABIANHDQALC0EAIQILIAILVgEBfyACRQRAIABBADYCCCAAQoCAgIAQNwIADwsgAkEBEMICIgMEQCAAIAM2AgQgACACNgIAIAIEQCADIAEgAvwKAAALIAAgAjYCCA8LQQEgAhDDAgALVgEBfyADQQEQwgIiBARAIAMEQCAEIAIgA/wKAAALIABBADoAKCAAIAE6ACkgAEGAgICAeDYCDCAAIAM2AgggACAENgIEIAAgAzYCAA8LQQEgAxDDAgALVQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQ0AEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtZAQJ/IwBBEGsiAiQAIAAoAgAiAyADLQAAIAEoAgAiA0VyOgAAIAIgAzYCACACIAEoAgw2AgwgAiABKQIENwIEIAAoAgQgAiAAKAIIKAIQEQEAIAJBEGokAAtQAgF/AX4jAEEgayIDJAAgAyABNgIMIAMgADYCCCADQoCAgIDQACIEIANBCGqthDcDGCADIAQgA0EMaq2ENwMQQZGDwAAgA0EQaiACEIwCAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC0UBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQygEgAUEQaiEBIANBAWsiAw0ACwsgACgCACIBBEAgAiABQQR0EPIBCwtUAQJ/IwBBEGsiAiQAIAJBCGogASgCACUBEBcCQCACKAIIIgNFBEBBgICAgHghAQwBCyAAIAIoAgwiATYCCCAAIAM2AgQLIAAgATYCACACQRBqJAALUAECfyMAQRBrIgIkACAAKAIAIgMgAy0AACABKAIARXI6AAAgACgCBCEDIAAoAgghACACIAH9AAIA/QsDACADIAIgACgCEBEBACACQRBqJAALUAEDfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAEN8BCyAAKAIEIAJBFGxqIgQgAzYCACAEIAH9AAIA/QsCBCAAIAJBAWo2AggLUAECfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAEN8BCyAAIAJBAWo2AgggACgCBCACQRRsaiIAIAM2AgAgACAB/QACAP0LAgQLQgEBfyMAQRBrIgIkACACIAE2AgQgAiAANgIAIAIgAq1CgICAgCCENwMIQeCcwAAgAkEIahDIASEBIAJBEGokACABC0IBAX8jAEEQayICJAAgAiABNgIEIAIgADYCACACIAKtQoCAgIAghDcDCEHMnMAAIAJBCGoQyAEhASACQRBqJAAgAQs7AQF/IwBBEGsiAiQAIAIgASgCACUBEBggACACKAIABH4gACACKwMIOQMIQgEFQgALNwMAIAJBEGokAAs7AQF/IwBBEGsiAiQAIAIgASgCACUBECUgACACKAIABH4gACACKQMINwMIQgEFQgALNwMAIAJBEGokAAvxcQMofxN+AXwgASgCCCICQYCAgAFxIQogACsDACE9IAJBgICAgAFxRQRAIAEhGSAKQQBHIRcjAEGAAWsiDSQAID29IjNC/////////weDIi1CgICAgICAgAiEIDNCAYZC/v///////w+DIDNCNIinQf8PcSIAGyIqQgGDISxBAiELAkACQAJAAkACQCAtUCIaQQJBAyAaG0EEIDNCgICAgICAgPj/AIMiLVAbIC1CgICAgICAgPj/AFEbQQFrDgQAAQIDBAtBAyELDAMLQQQhCwwCCyAAQbMIayEHICxQIQtCASErDAELQoCAgICAgIAgICpCAYYgKkKAgICAgICACFEiBxshKkICQgEgBxshKyAsUCELQct3Qcx3IAcbIABqIQcLIA0gBzsBeCANICs3A3AgDUIBNwNoIA0gKjcDYCANIAs6AHoCfwJAAkACQAJAIAtB/wFxQQFNBEAgDUEgaiESIA1BD2ohDiMAQdAAayIIJAACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIQKQMAIi1CAFIEQCAQKQMIIixQDQEgECkDECIuUA0CIC0gLnwiKyAuVA0DICwgLVYNBCArQoCAgICAgICAIFoNBSAIIBAvARgiEDsBQCAIIC0gLH0iLDcDOCAIICwgK3kiLoYiLyAuiCIqNwNIICogLFINBiAIIBA7AUAgCCAtNwM4IAggLSAuhiIqIC6IIiw3A0ggLCAtUg0HQaB/IBAgLqdrIhFrwUHQAGxBsKcFakHOEG0iEEHQAEsNCSAIQSBqIBBBBHQiECkD+JtCIi0gKyAuhhDXASAIQRBqIC0gLxDXASAIIC0gKhDXAUIBQQAgESAQLwGAnEJqayIRrSIthiIwQgF9ITEgCCkDEEI/hyE0IAgpAwBCP4ghNiAIKQMIITggEC8BgpxCIRAgEUE/cSECIAgpAxghOSAIKQMoIjsgCCkDIEI/iCI8fCI6QgF8IjIgLYinIgxBkM4ATwRAIAxBwIQ9SQ0JIAxBgMLXL08EQEEIQQkgDEGAlOvcA0kiERshBUGAwtcvQYCU69wDIBEbIREMDAtBBkEHIAxBgK3iBEkiERshBUHAhD1BgK3iBCARGyERDAsLIAxB5ABPBEBBAkEDIAxB6AdJIhEbIQVB5ABB6AcgERshEQwLC0EKQQEgDEEJSyIFGyERDAoLQYimwgBBHEG4p8IAEMcCAAtByKfCAEEdQeinwgAQxwIAC0H4p8IAQRxBlKjCABDHAgALQeypwgBBNkGkqsIAEMcCAAtBpKnCAEE3QdypwgAQxwIAC0G0qMIAQS1B5KjCABDHAgALIAhByABqIAhBOGoQkgIACyAIQcgAaiAIQThqEJICAAtBBEEFIAxBoI0GSSIRGyEFQZDOAEGgjQYgERshEQwBCyAQQdEAQfimwgAQ/wEACyAxIDKDIS0gNiA4fCE1IAKtIS4gBSAQa0EBaiEKIDQgOX0gMnxCAXwiKiAxgyEsQQAhEAJAAkACQAJAAkACQAJAAkACQAJAA0AgDCARbiECIBBBEUYNAyAOIBBqIgAgAkEwaiIBOgAAICogDCACIBFsayIMrSAuhiIvIC18IitWDQIgBSAQRgRAIBBBAWohEEIBISsDQCAsIS8gKyEqIBBBEU8NBiAOIBBqIC1CCn4iLSAuiKdBMGoiEToAACAQQQFqIRAgKkIKfiErICxCCn4iLCAtIDGDIi1YDQALICwgLX0iNiAwVCEMICsgMiA1fX4iLiArfCE0IC0gLiArfSIxWg0IIDAgNlgNAgwICyAQQQFqIRAgEUEKSSECIBFBCm4hESACRQ0AC0H0qMIAEPUCAAsgDiAQakEBayECIDAgMX0hNUIAIC19IS4gL0IKfiAwfSEyA0ACQCAtIDB8IisgMVQNACAuIDF8IC0gNXxaDQBBACEMDAcLIAIgEUEBayIROgAAIC4gMnwiLyAwVCEMICsgMVoNByAuIDB9IS4gKyEtIC8gMFoNAAsMBgsgKiArfSIxIBGtIC6GIi5UIREgMiA1fSIsQgF8ITcgKyAsQgF9IjBaDQIgLiAxVg0CIDogNX0gLSAvfH0hNSA0IDp8IDl9IC0gLnwiLSAvfH1CAnwhMiAtIDZ8IDh8IDx9IDt9IC98IS9CACEtA0ACQCArIC58IiwgMFQNACAtIDV8IC9aDQBBACERDAQLIAAgAUEBayIBOgAAIC0gMnwiMSAuVCERICwgMFoNBCAuIC98IS8gLSAufSEtICwhKyAuIDFYDQALDAMLQRFBEUGEqcIAEP8BAAsgEEERQZSpwgAQ/wEACyArISwLAkAgLCA3Wg0AIBENACA3ICwgLnwiLVggNyAsfSAtIDd9VHENACASQQA2AgAMBAsgLCAqQgR9WCAsQgJacUUEQCASQQA2AgAMBAsgEiAKOwEIIBIgEEEBajYCBAwCCyAtISsLAkAgKyA0Wg0AIAwNACA0ICsgMHwiLVggNCArfSAtIDR9VHENACASQQA2AgAMAgsCQCArICpCFH5aBEAgKyAsICpCWH58WA0BCyASQQA2AgAMAgsgEiAKOwEIIBIgEDYCBAsgEiAONgIACyAIQdAAaiQAQcepwQBBASAzQgBTIgcbIRpBx6nBAEHIqcEAIAcbIQcgM0I/iKchCyANKAIgRQ0BIA0gDSgCKDYCWCANIA0pAiA3A1AMAgsgC0ECayIaQf8BcUUNAkEBIQtBx6nBAEHIqcEAIDNCAFMiBxtBx6nBAEEBIAcbIBcbIQdBASAzQj+IpyAXGyEXIBpB/wFxQQJHDQMgDUECOwEgIA1BATYCKCANQc+pwQA2AiQgDUEgagwECyANQdAAaiEeIA1BD2ohGEEAIQJBACEIQQAhDCMAQaAKayIBJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIAKQMAIipCAFIEQCAAKQMIIixQDQEgACkDECItUA0CICogLXwiKyAtVA0DICogLFQNBCAALAAaIR0gAC4BGCEAIAEgKj4CACABICpCIIgiKj4CBCABQQFBAiAqUBs2AqABIAFBCGpBAEGYAfwLACABICw+AqQBIAEgLEIgiCIqPgKoASABQQFBAiAqUBs2AsQCIAFBrAFqQQBBmAH8CwAgASAtPgLIAiABIC1CIIgiKj4CzAIgAUEBQQIgKlAbNgLoAyABQdACakEAQZgB/AsAIAFB8ANqQQBBnAH8CwAgAUEBNgLsAyABQQE2AowFIACsICtCAX15fULCmsHoBH5CgKHNoLQCfEIgiKciBMEhGwJAIABBAE4EQCABIAAQahogAUGkAWogABBqGiABQcgCaiAAEGoaDAELIAFB7ANqQQAgAGvBEGoaCwJAIBtBAEgEQCABQQAgG2tB//8DcSIAEEAgAUGkAWogABBAIAFByAJqIAAQQAwBCyABQewDaiAEQf//AXEQQAsgAUH8CGogAUGkAfwKAAAgASgC6AMiFiABKAKcCiIAIAAgFkkbIglBKEsNBQJAIAlFBEBBACEJDAELAkAgCUEBRwRAIAlBAXEhHyAJQT5xISAgAUH8CGohACABQcgCaiEEA0AgACAEKAIAIhUgACgCAGoiBiACQQFxaiIPNgIAIABBBGoiAiAEQQRqKAIAIhMgAigCAGoiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAICAgCEECaiIIRw0ACyAfRQ0BCyAIQQJ0IgAgAUH8CGpqIgQgAUHIAmogAGooAgAiBiAEKAIAaiIAIAJqIgQ2AgAgACAGSSAAIARLciECCyACRQ0AIAlBKEYNByABQfwIaiAJQQJ0akEBNgIAIAlBAWohCQsgASAJNgKcCiAJIAEoAowFIhwgCSAcSxsiAEEpTw0HIABBAnQhACABQfgIaiEGAkACfwNAQQAgAEUNARogACAGaiEEIABBBGsiACABQewDamooAgAiAiAEKAIAIgRGDQALIAIgBEsgAiAESWsLIB1OBEAgASgCoAEiAkEpTw0KAkAgAkUEQEEAIQIMAQsgAkECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAEhAAwBCyAEQfz///8HcSEEQgAhKiABIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlANACACQShGDQwgASAVaiAqPgIAIAJBAWohAgsgASACNgKgASABKALEAiICQSlPDQwgAQJ/QQAgAkUNABogAkECdCIPQQRrIgBBAnZBAWoiBEEDcSEVAkACQCAAQQxJBEBCACEqIAFBpAFqIQAMAQsgBEH8////B3EhBEIAISogAUGkAWohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIBVFDQELIBVBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyACICpQDQAaIAJBKEYNDiABQaQBaiAPaiAqPgIAIAJBAWoLNgLEAiABIBYEfyAWQQJ0IghBBGsiAEECdkEBaiIEQQNxIQICQAJAIABBDEkEQEIAISogAUHIAmohAAwBCyAEQfz///8HcSEEQgAhKiABQcgCaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgAkUNAQsgAkECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQBEAgASAWNgLoAwwDCyAWQShGDQ8gAUHIAmogCGogKj4CACAWQQFqBUEACzYC6AMMAQsgG0EBaiEbCyABQZAFaiABQewDakGkAfwKAAAgAUGQBWpBARBqISIgAUG0BmogAUHsA2pBpAH8CgAAIAFBtAZqQQIQaiEjIAFB2AdqIAFB7ANqQaQB/AoAAAJAAkACQCABQdgHakEDEGoiJigCoAEiISABKAKgASICIAIgIUkbIgpBKE0EQCABQegDaiEfIAFB+AhqIScgAUGMBWohFiABQbAGaiEJIAFB1AdqISAgIigCoAEhJCAjKAKgASElA0AgDCEOIApBAnQhAAJ/AkADQCAARQ0BIAAgIGohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALQQAgBCAGSw0BGgsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBB2AdqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICZqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0UCyABIAo2AqABIAohAkEICyEDICUgAiACICVJGyIKQSlPDRMgCkECdCEAAkACQANAIABFDQEgACAJaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAsgBCAGTQ0AIAIhCgwBCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEG0BmohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgI2ooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRYLIAEgCjYCoAEgA0EEciEDCyAkIAogCiAkSRsiBUEpTw0VIAVBAnQhAAJAAkADQCAARQ0BIAAgFmohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALIAQgBk0NACAKIQUMAQsgBQRAQQEhAkEAIQgCQCAFQQFHBEAgBUEBcSEKIAVBPnEhFCABIgBBkAVqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIApFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICJqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0YCyABIAU2AqABIANBAmohAwsgHCAFIAUgHEkbIgpBKU8NFyAKQQJ0IQACQAJAA0AgAEUNASAAQQRrIgAgAWooAgAiBCAAIAFB7ANqaigCACIGRg0ACyAEIAZPDQAgBSEKDAELIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQewDaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgAUHsA2ogAGooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRoLIAEgCjYCoAEgA0EBaiEDCyAOQRFGDR0gDiAYaiADQTBqOgAAIAEoAsQCIhIgCiAKIBJJGyIAQSlPDRkgDkEBaiEMIABBAnQhAAJ/A0BBACAARQ0BGiAAQQRrIgAgAWooAgAiBCAAIAFBpAFqaigCACIGRg0ACyAEIAZLIAQgBklrCyERIAFB/AhqIAFBpAH8CgAAIAEoAugDIgMgASgCnAoiACAAIANJGyIFQShLDRoCQCAFRQRAQQAhBQwBC0EAIQJBACEIAkAgBUEBRwRAIAVBAXEhECAFQT5xIRQgAUH8CGohACABQcgCaiEEA0AgACAEKAIAIhUgACgCAGoiBiACQQFxaiIPNgIAIABBBGoiAiAEQQRqKAIAIhMgAigCAGoiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAQRQ0BCyAIQQJ0IgAgAUH8CGpqIgQgAUHIAmogAGooAgAiBiAEKAIAaiIAIAJqIgQ2AgAgACAGSSAAIARLciECCyACRQ0AIAVBKEYNHCABQfwIaiAFQQJ0akEBNgIAIAVBAWohBQsgASAFNgKcCiAFIBwgBSAcSxsiAEEpTw0cIABBAnQhAAJ/A0BBACAARQ0BGiAAICdqIQQgACAfaiEGIABBBGshACAGKAIAIgYgBCgCACIERg0ACyAEIAZJIAQgBktrCyEAIBEgHUgNAiAAIB1IDQNBACEIIAECf0EAIApFDQAaIApBAnQiFUEEayIAQQJ2QQFqIgRBA3EhAgJAAkAgAEEMSQRAQgAhKiABIQAMAQsgBEH8////B3EhBEIAISogASEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgAkUNAQsgAkECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLIAogKlANABogCkEoRg0fIAEgFWogKj4CACAKQQFqCyICNgKgAQJAIBJFDQAgEkECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAFBpAFqIQAMAQsgBEH8////B3EhBEIAISogAUGkAWohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUARAIBIhCAwBCyASQShGDSAgAUGkAWogFWogKj4CACASQQFqIQgLIAEgCDYCxAICQCADRQRAQQAhAwwBCyADQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogAUHIAmohAAwBCyAEQfz///8HcSEEQgAhKiABQcgCaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQDQAgA0EoRg0hIAFByAJqIBVqICo+AgAgA0EBaiEDCyABIAM2AugDICEgAiACICFJGyIKQSlJDQALC0EAIApBKEHkqsEAEJQBAAsgACAdTg0BIAFBARBqGiAcIAEoAqABIgAgACAcSRsiAEEpTw0eIABBAnQhACABQQRrIQIgAUHoA2ohCANAIABFDQEgACAIaiEEIAAgAmohBiAAQQRrIQAgBigCACIGIAQoAgAiBEYNAAsgBCAGSw0BCyAMIBhqIQhBfyEEIA4hAAJAA0AgAEF/Rg0BIARBAWohBCAAIBhqIQYgAEEBayICIQAgBi0AAEE5Rg0ACyACIBhqIgZBAWoiACAALQAAQQFqOgAAIARFDQEgBkECakEwIAT8CwAMAQsgGEExOgAAIA4EQCAYQQFqQTAgDvwLAAsgDEERTw0eIAhBMDoAACAbQQFqIRsgDkECaiEMCyAMQRFLDR4gHiAbOwEIIB4gDDYCBCAeIBg2AgAgAUGgCmokAAwfC0GIpsIAQRxB1KvCABDHAgALQcinwgBBHUHkq8IAEMcCAAtB+KfCAEEcQfSrwgAQxwIAC0HsqcIAQTZB1KzCABDHAgALQaSpwgBBN0HErMIAEMcCAAtBACAJQShB5KrBABCUAQALQShBKEHkqsEAEP8BAAtBACAAQShB5KrBABCUAQALQQAgAkEoQeSqwQAQlAEAC0EoQShB5KrBABD/AQALQQAgAkEoQeSqwQAQlAEAC0EoQShB5KrBABD/AQALQShBKEHkqsEAEP8BAAtBx6rBAEEaQeSqwQAQxwIAC0EAIApBKEHkqsEAEJQBAAtBx6rBAEEaQeSqwQAQxwIAC0EAIAVBKEHkqsEAEJQBAAtBx6rBAEEaQeSqwQAQxwIAC0EAIApBKEHkqsEAEJQBAAtBx6rBAEEaQeSqwQAQxwIAC0EAIABBKEHkqsEAEJQBAAtBACAFQShB5KrBABCUAQALQShBKEHkqsEAEP8BAAtBACAAQShB5KrBABCUAQALQRFBEUGUrMIAEP8BAAtBKEEoQeSqwQAQ/wEAC0EoQShB5KrBABD/AQALQShBKEHkqsEAEP8BAAtBACAAQShB5KrBABCUAQALIAxBEUGkrMIAEP8BAAtBACAMQRFBtKzCABCUAQALCyAHIBogFxshB0EBIAsgFxshFyANIA0oAlAgDSgCVCANLwFYQQAgDUEgahCIASANKAIEIQsgDSgCAAwCCyANQQM2AiggDUHJqcEANgIkIA1BAjsBIEEBIQdBACEXQQEhCyANQSBqDAELIA1BAzYCKCANQcypwQA2AiQgDUECOwEgIA1BIGoLIRogDSALNgJcIA0gGjYCWCANIBc2AlQgDSAHNgJQIBkgDUHQAGoQayELIA1BgAFqJAAgCw8LIAEhFSAKQQBHIRsgAS8BDiEdIwBB8AhrIgskACA9vSIrQv////////8HgyItQoCAgICAgIAIhCArQgGGQv7///////8PgyArQjSIp0H/D3EiGhsiLEIBgyEqQQIhCAJAAkACQAJAAkAgLVAiH0ECQQMgHxtBBCArQoCAgICAgID4/wCDIi1QGyAtQoCAgICAgID4/wBRG0EBaw4EAAECAwQLQQMhCAwDC0EEIQgMAgsgGkGzCGshEyAqUCEIQgEhLwwBC0KAgICAgICAICAsQgGGICxCgICAgICAgAhRIhMbISxCAkIBIBMbIS8gKlAhCEHLd0HMdyATGyAaaiETCyAdQf//A3EhHyALIBM7AegIIAsgLzcD4AggC0IBNwPYCCALICw3A9AIIAsgCDoA6ggCfwJAIAhB/wFxQQFNBEBBdEEFIBPBIghBAEgbIAhsIghBwP0ASQ0BQdKpwQBBJUH4qcEAEMcCAAsCQAJAIAhBAmsiGkH/AXEEQEEBIQhBx6nBAEHIqcEAICtCAFMiExtBx6nBAEEBIBMbIBsbIRNBASArQj+IpyAbGyEbIBpB/wFxQQJHDQEgC0ECOwGQCCAdQf//A3ENAiALQQE2ApgIIAtBz6nBADYClAggC0GQCGoMBAsgC0EDNgKYCCALQcmpwQA2ApQIIAtBAjsBkAhBASETQQAhG0EBIQggC0GQCGoMAwsgC0EDNgKYCCALQcypwQA2ApQIIAtBAjsBkAggC0GQCGoMAgsgCyAfNgKgCCALQQA7AZwIQQIhCCALQQI2ApgIIAtB0KnBADYClAggC0GQCGoMAQtBx6nBAEEBICtCAFMiExshGkHHqcEAQcipwQAgExshEyArQj+IpyEoIAtBkAhqIRIgC0EQaiEZIAhBBHZBFWohDEGAgH5BACAdayAdwUEASBshCCMAQRBrIg0kAAJAAkACfwJAAkACQAJAIAtB0AhqIgApAwAiLEIAUgRAICxCgICAgICAgIAgWg0BIAxFDQJBoH8gAC8BGCAseSIrp2siAWvBQdAAbEGwpwVqQc4QbSIAQdAASw0DIA0gAEEEdCIAKQP4m0IgLCArhhDXASANKQMIIA0pAwBCP4h8IixBQCABIAAvAYCcQmprIgKtIiuIpyEKIAAvAYKcQiEAQgEgK4YiKkIBfSIvICyDIitQBEAgDEEKSw0HIAxBAnRB4KzCAGooAgAgCksNBwsgAkE/cSEEIApBkM4ATwRAIApBwIQ9SQ0FIApBgMLXL08EQEEIQQkgCkGAlOvcA0kiARshBUGAwtcvQYCU69wDIAEbDAcLQQZBByAKQYCt4gRJIgEbIQVBwIQ9QYCt4gQgARsMBgsgCkHkAE8EQEECQQMgCkHoB0kiARshBUHkAEHoByABGwwGC0EKQQEgCkEJSyIFGwwFC0GIpsIAQRxBpKbCABDHAgALQbSmwgBBJEHYpsIAEMcCAAtB8bzBAEEhQeimwgAQxwIACyAAQdEAQfimwgAQ/wEAC0EEQQUgCkGgjQZJIgEbIQVBkM4AQaCNBiABGwshASAErSEtAkACQAJAAkAgBSAAa0EBasEiDiAIwSIASgRAIAJB//8DcSEQIA4gCGvBIAwgDiAAayAMSRsiBkEBayEEQQAhAANAIAogAW4hAiAAIAxGDQMgCiABIAJsayEKIAAgGWogAkEwajoAACAAIARGDQQgACAFRg0CIABBAWohACABQQpJIQIgAUEKbiEBIAJFDQALQYinwgAQ9QIACyASIBkgDEEAIA4gCCAsQgqAIAGtIC2GICoQgQEMBQsgAEEBaiEAIBBBAWtBP3GtIS5CASEsA0AgLCAuiEIAUgRAIBJBADYCAAwGCyAAIAxPDQMgACAZaiArQgp+IisgLYinQTBqOgAAICxCCn4hLCArIC+DISsgBiAAQQFqIgBHDQALIBIgGSAMIAYgDiAIICsgKiAsEIEBDAQLIAwgDEGYp8IAEP8BAAsgEiAZIAwgBiAOIAggCq0gLYYgK3wgAa0gLYYgKhCBAQwCCyAAIAxBqKfCABD/AQALIBJBADYCAAsgDUEQaiQAIAjBIQgCQCALKAKQCARAIAsgCygCmAg2AsgIIAsgCykCkAg3A8AIDAELIAtBwAhqIR4gC0EQaiEZIAghEEEAIQ0jAEHABmsiByQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCALQdAIaiIDKQMAIitCAFIEQCADKQMIIixQDQEgAykDECItUA0CIC0gK0J/hVYNAyArICxUDQQgAy4BGCEDIAcgKz4CDCAHICtCIIgiLD4CECAHQQFBAiAsUBs2AqwBIAdBFGpBAEGYAfwLACAHQbQBakEAQZwB/AsAIAdBATYCsAEgB0EBNgLQAiADrCArQgF9eX1CwprB6AR+QoChzaC0AnxCIIinIgLBIRcCQCADQQBOBEAgB0EMaiADEGoaDAELIAdBsAFqQQAgA2vBEGoaCwJAIBdBAEgEQCAHQQxqQQAgF2tB//8DcRBADAELIAdBsAFqIAJB//8BcRBACyAHQZwFaiAHQbABakGkAfwKAAAgDCIFQQpPBEAgB0GUBWohDgNAIAcoArwGIgNBKU8NBwJAIANFDQACfyADQQJ0IgNBBGsiAkUEQEIAISsgB0GcBWogA2oMAQsgAkECdkEBaiICQQFxIQ8gAyAOaiEDIAJB/v///wdxIQJCACErA0AgA0EEaiIJIAk1AgAgK0IghoQiK0KAlOvcA4AiLD4CACADIAM1AgAgKyAsQoCU69wDfn1CIIaEIitCgJTr3AOAIiw+AgAgKyAsQoCU69wDfn0hKyADQQhrIQMgAkECayICDQALIA9FDQEgA0EIagtBBGsiAyADNQIAICtCIIaEQoCU69wDgD4CAAsgBUEJayIFQQlLDQALCyAFQQJ0KALkrEJBAXQiAkUNBiAHKAK8BiIDQSlPDQcgAwR/IAKtISsCQAJ/IANBAnQiA0EEayICRQRAQgAhLCAHQZwFaiADagwBCyACQQJ2QQFqIgJBAXEhBSACQf7///8HcSECIAMgB2pBlAVqIQNCACEsA0AgA0EEaiIJIAk1AgAgLEIghoQiLCArgCItPgIAIAMgAzUCACAsICsgLX59QiCGhCIsICuAIi0+AgAgLCArIC1+fSEsIANBCGshAyACQQJrIgINAAsgBUUNASADQQhqC0EEayIDIAM1AgAgLEIghoQgK4A+AgALIAcoArwGBUEACyEDIAcoAqwBIgAgAyAAIANLGyIUQShLDQgCQCAURQRAQQAhFAwBC0EAIQVBACEPAkAgFEEBRwRAIBRBAXEhICAUQT5xISEgB0GcBWohAyAHQQxqIQIDQCADIAIoAgAiDiADKAIAaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAJBBGooAgAiGCAFKAIAaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgISAPQQJqIg9HDQALICBFDQELIA9BAnQiAyAHQZwFamoiAiAHQQxqIANqKAIAIgkgAigCAGoiAyAFaiICNgIAIAMgCUkgAiADSXIhBQsgBUUNACAUQShGDQogB0GcBWogFEECdGpBATYCACAUQQFqIRQLIAcgFDYCvAYgBygC0AIiEiAUIBIgFEsbIgNBKU8NCiADQQJ0IQMgB0GYBWohAgJAAkADQCADRQ0BIAIgA2ooAgAiCSADQQRrIgMgB0GwAWpqKAIAIgVGDQALIAUgCU0NACAARQRAQQAhACAHQQA2AqwBDAILIABBAnQiD0EEayIDQQJ2QQFqIgJBA3EhBQJAAkAgA0EMSQRAQgAhKyAHQQxqIQMMAQsgAkH8////B3EhAkIAISsgB0EMaiEDA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtCAFIEQCAAQShGDQ4gB0EMaiAPaiArPgIAIABBAWohAAsgByAANgKsAQwBCyAXQQFqIRcLQQEhFiAXwSIDIBDBIgJIIikEQEEAIQ4MGAtBACEOIBcgEGvBIAwgAyACayAMSRsiBEUNFyAHQdQCaiAHQbABakGkAfwKAAAgB0HUAmpBARBqISIgB0H4A2ogB0GwAWpBpAH8CgAAIAdB+ANqQQIQaiEjIAdBnAVqIAdBsAFqQaQB/AoAACAHQawBaiEgIAdB0AJqIRAgB0H0A2ohFCAHQZgFaiEhIAdBnAVqQQMQaiEkICIoAqABISUgIygCoAEhJiAkKAKgASEnIAcoAqwBIQACQAJAA0AgESEGIABBKU8NDyAGQQFqIREgAEECdCEJQQAhAwNAIAMgCUYNAyAHQQxqIANqIQIgA0EEaiEDIAIoAgBFDQALICcgACAAICdJGyIBQSlPDRAgAUECdCEDAn8CQANAIANFDQEgAyAhaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAtBACACIAlLDQEaC0EBIQVBACEPAkAgAUEBRwRAIAFBAXEhCiABQT5xIQAgB0EMaiEDIAdBnAVqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICRqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0SIAcgATYCrAEgASEAQQgLIRwgJiAAIAAgJkkbIgFBKU8NEiABQQJ0IQMCQAJAA0AgA0UNASADIBRqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgACEBDAELIAEEQEEBIQVBACEPAkAgAUEBRwRAIAFBAXEhCiABQT5xIQAgB0EMaiEDIAdB+ANqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICNqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0VCyAHIAE2AqwBIBxBBHIhHAsgJSABIAEgJUkbIgpBKU8NFCAKQQJ0IQMCQAJAA0AgA0UNASADIBBqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgASEKDAELIAoEQEEBIQVBACEPAkAgCkEBRwRAIApBAXEhASAKQT5xIQAgB0EMaiEDIAdB1AJqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIAFFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICJqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0XCyAHIAo2AqwBIBxBAmohHAsgEiAKIAogEkkbIgBBKU8NFiAAQQJ0IQMCQAJAA0AgA0UNASADICBqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgCiEADAELIAAEQEEBIQVBACEPAkAgAEEBRwRAIABBAXEhCiAAQT5xIQEgB0EMaiEDIAdBsAFqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgASAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiAHQbABaiADaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNGQsgByAANgKsASAcQQFqIRwLIAYgDEYNASAGIBlqIBxBMGo6AAACQCAARQRAQQAhAAwBCyAAQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0EMaiEDDAELIAJB/P///wdxIQJCACErIAdBDGohAwNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIKfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArUA0AIABBKEYNGSAHQQxqIA9qICs+AgAgAEEBaiEACyAHIAA2AqwBIAQgEUcNAAtBACEWIAQhDgwZCyAMIAxBlKvCABD/AQALIAQgDEsNFgJAIAQgBkYNACAEIAZrIgNFDQAgBiAZakEwIAP8CwALIB4gFzsBCCAeIAQ2AgQMGAtBiKbCAEEcQbSqwgAQxwIAC0HIp8IAQR1BxKrCABDHAgALQfinwgBBHEHUqsIAEMcCAAtB7KnCAEE2QcSrwgAQxwIAC0GkqcIAQTdBtKvCABDHAgALQQAgA0EoQeSqwQAQlAEAC0GsqsEAQRtB5KrBABDHAgALQQAgA0EoQeSqwQAQlAEAC0EAIBRBKEHkqsEAEJQBAAtBKEEoQeSqwQAQ/wEAC0EAIANBKEHkqsEAEJQBAAtBKEEoQeSqwQAQ/wEAC0EAIABBKEHkqsEAEJQBAAtBACABQShB5KrBABCUAQALQceqwQBBGkHkqsEAEMcCAAtBACABQShB5KrBABCUAQALQceqwQBBGkHkqsEAEMcCAAtBACAKQShB5KrBABCUAQALQceqwQBBGkHkqsEAEMcCAAtBACAAQShB5KrBABCUAQALQceqwQBBGkHkqsEAEMcCAAtBKEEoQeSqwQAQ/wEACyAGIAQgDEGkq8IAEJQBAAsCfwJAAkACQAJAIBJFDQAgEkECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBsAFqIQMMAQsgAkH8////B3EhAkIAISsgB0GwAWohAwNAIAMgAzUCAEIFfiArfCIrPgIAIANBBGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCBX4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIFfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIFfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArUARAIBIhDQwBCyASQShGDQEgB0GwAWogD2ogKz4CACASQQFqIQ0LIAcgDTYC0AIgDSAAIAAgDUkbIgNBKU8NASADQQJ0IQMgB0EIaiEFIAdBrAFqIQ8CQAJAAkACQAJAA0AgA0UNASADIA9qIQIgAyAFaiEJIANBBGshAyAJKAIAIgkgAigCACICRg0ACyACIAlJIAIgCUtrQf8BcQ4CAAEHC0EAIBYNBxogDkEBayIDIAxPDQEgAyAZai0AAEEBcUUNBgsgDCAOSQ0BIA4gGWohBUEAIQMgGSECA0AgAyAORg0DIANBAWohAyACQQFrIgIgDmoiCS0AAEE5Rg0ACyAJIAktAABBAWo6AAAgA0EBayIDRQ0FIAlBAWpBMCAD/AsADAULIAMgDEHkqsIAEP8BAAtBACAOIAxB9KrCABCUAQALQTEhAwJAIBYNACAZQTE6AABBMCEDIA5BAWsiAkUNACAZQQFqQTAgAvwLAAsgF0EBaiEXICkNAiAMIA5NDQIgBSADOgAAIA5BAWohDgwCC0EoQShB5KrBABD/AQALQQAgA0EoQeSqwQAQlAEACyAMIA5JDQIgDgshAyAeIBc7AQggHiADNgIECyAeIBk2AgAgB0HABmokAAwBC0EAIA4gDEGEq8IAEJQBAAsLIBMgGiAbGyETQQEgKCAbGyEbIAggCy4ByAgiGkgEQCALQQhqIAsoAsAIIAsoAsQIIBogHyALQZAIahCIASALKAIMIQggCygCCAwBC0ECIQggC0ECOwGQCCAdQf//A3FFBEBBASEIIAtBATYCmAggC0HPqcEANgKUCCALQZAIagwBCyALIB82AqAIIAtBADsBnAggC0ECNgKYCCALQdCpwQA2ApQIIAtBkAhqCyEdIAsgCDYCzAggCyAdNgLICCALIBs2AsQIIAsgEzYCwAggFSALQcAIahBrIQggC0HwCGokACAIC0YBAn8gASgCBCECIAEoAgAhA0EIQQQQwgIiAUUEQEEEQQgQjgMACyABIAI2AgQgASADNgIAIABBgJ3BADYCBCAAIAE2AgAL4AECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQjAEEQayIBJAAgAEEEaiIAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAFB/JrBACAAKAIEIAAoAggiAC0ACCAALQAJELEBAAsgAUGAgICAeDYCACABIAA2AgwgAUGYm8EAIAAoAgQgACgCCCIALQAIIAAtAAkQsQEACzsBAX8jAEEQayIDJAAgAyABNgIEIAMgADYCACADIAOtQoCAgICgE4Q3AwhBtIrAACADQQhqIAIQjAIACyoBAX8jAEEQayIBJAAgAUGBCDYCDCAAIAFBDGoQ2wIhACABQRBqJAAgAAsDAAALMAACQCABaUEBRw0AIABBgICAgHggAWtLDQAgAARAIAAgARDCAiIBRQ0BCyABDwsACz8AIAAoAgBBgICAgHhHBEAgASAAKAIEIAAoAggQ1AIPCyABKAIAIAEoAgQgACgCDCgCACIAKAIAIAAoAgQQbQs4AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIakHoqMEAIAJBDGpB6KjBAEGcqsEAEKUBAAs4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADIAQgASgCDBEDAAvjAwEFfyAAKAIAIgBBEGoiAkHYCmoQjgEgAigCoAwiAUEASgRAIAIoAqQMIAFBA3QQ8gELIAIoAhgiAQRAIAIoAhwgAUEFdBDyAQsgAigC7A0iAQRAIAIoAvANIAEQ8gELIAIoAowOIQMgAigCkA4iBARAIANBIGohAQNAIAFBBGsoAgAiBQRAIAEoAgAgBRDyAQsgAUEoaiEBIARBAWsiBA0ACwsgAigCiA4iAQRAIAMgAUEobBDyAQsgAigClA4iAQRAIAIoApgOIAFBAXQQ8gELIAIoAqQOIQMgAigCqA4iBARAIAMhAQNAIAEoAgAiBQRAIAFBBGooAgAgBRDyAQsgAUEMaiEBIARBAWsiBA0ACwsgAigCoA4iAQRAIAMgAUEMbBDyAQsgAigCuAwiAQRAIAIoArwMIAFBBHQQ8gELIAIoAtAMIgEEQCACKALUDCABQQR0EPIBCyACKALoDCIBBEAgAigC7AwgAUEEdBDyAQsgAigCiA0iAQRAIAIoAowNIAFBBHQQ8gELIAIoAqANIgEEQCACKAKkDSABQQR0EPIBCyACKAK4DSIBBEAgAigCvA0gAUEEdBDyAQsCQCAAQX9GDQAgACAAKAIEQQFrIgM2AgQgAw0AIABBwA4Q8gELC8AFAQd/IwBBEGsiCSQAEJUBIgggACYBIAEhDSACIQsjAEHQAGsiByQAAkAgCCICQYAITwRAIAgiAUGECEkNAQsgAhDnAiEBCyAHIAE2AkgCQAJAAkACQCAHQcgAahDuAkUEQCAHQRBqIAdByABqEKQCIAcoAhBBAXFFDQEgBygCFCIIEJ4DQQFGBEAgB0EIaiAIQQAQxAIQmwIgBygCDCEKIAcoAgghDCAIQYQITwRAIAgQ5wELIAdBQGsgDCAKEIwBIAFBhAhPDQQMBQsgCBCeA0HAksEAQciSwQAQ6gEhCiAHQQE6AEAgByAKNgJEIAhBhAhJDQIgCBDnAQwCCyAHQUBrIAFBgAgQjAEMAwsgB0HIAGogB0HPAGpB9IvBABCCASEIIAdBAToAQCAHIAg2AkQLIAFBhAhJDQELIAEQ5wELIAVBgICAgHggBBshCCADQYCAgIB4IAsbIQoCQCAHLQBAQQFGBEAgBygCRCEBIAhBAEoEQCAEIAUQ8gELIApBAEoEQCALIAMQ8gELIAJBhAhPBEAgAhDnAQtBASEFDAELIActAEEhDAJAAkAgCEGAgICAeEYNACAFIgENASAIRQ0AIARBABDyAQtBgICAgHghAQsgByADNgIkIAcgCzYCICAHIAo2AhwCQCAMQQFxBEAgByAGOQMoIAdBAkEDIA0bOgAYIAFBgICAgHhGDQEgBCABEPIBDAELIAcgBTYCMCAHIAQ2AiwgByABNgIoIAcgBjkDOCANRQRAIAdBAToAGAwBCyAHQQA6ABgLIAcgB0EYahAvIAcoAgQhASAHKAIAIQUgB0EYahDCASACQYQISQ0AIAIQ5wELIAkgBUEBcSICNgIIIAkgAUEAIAIbNgIEIAlBACABIAIbNgIAIAdB0ABqJAAgCSgCACAJKAIEIAkoAgghASAJQRBqJAAgAQsuAAJAIANpQQFHDQAgAUGAgICAeCADa0sNACAAIAEgAyACEE8iA0UNACADDwsAC4wGAgl/An4jAEEQayILJAAgACENIwBBQGoiBiQAIAZBJGohDCABIQAgAyEIIwBBIGsiByQAIAcgBPwHIg83AxAgByAHQRBqrUKAgICAkAGENwMYIAdBo6DAACAHQRhqEIMBIAcoAgQhCiAFAn8gBygCCCIJQRBPBEAgCiAJEE0MAQsgCiAJELsBC2siCUEAIAUgCU8bIQkgBygCACIFBEAgCiAFEPIBCyAJIAlBAnYiBWshCQJAIAAgBU0NACAFRQ0AIA0gBSAFQQBHa0EBdGoiCi8BAEGA+ANxQYCwA0cNAEF/QQAgCi8BAkGA+ANxQYC4A0YbIQ4LQQAhCgJAIAggCWsiAEEAIAAgCE0bIgAgCE8NACAARQ0AIAIgACAAQQBHa0EBdGoiCC8BAEGA+ANxQYCwA0cNAEF/QQAgCC8BAkGA+ANxQYC4A0YbIQoLIAcgDyAJIApqIgggBSAOaiIFaq19IhBCACAPIBBaGzcDGCAHIAdBGGqtQoCAgICQAYQ3AwAgDEGjoMAAIAcQgwEgDCAINgIQIAwgBTYCDCAHQSBqJAAgBkE4akHhtsAAEOECIAYoAjwhBQJAIAYoAjgiCEUEQEEBIQcMAQsgBiAFNgI8IAYgCDYCOCAGQRhqIAggBjUCMBDYAUEBIQcgBigCHCEAAkACQCAGKAIYQQFxDQAgBkE8aiIJQa+wwABBBBBlIAAQ6gIgBkEQaiAGKAIoIAYoAiwQzwIgBigCFCEAIAYoAhBBAXENACAJQbOwwABBBhBlIAAQ6gIgBkEIaiAIIAY1AjQQ2AEgBigCDCEAIAYoAghBAUcNAQsgBUGECEkEQCAAIQUMAgsgBRDnASAAIQUMAQsgCUG5sMAAQQQQZSAAEOoCQQAhBwsgBigCJCIIBEAgBigCKCAIEPIBCyADBEAgAiADQQF0EPIBCyABBEAgDSABQQF0EPIBCyALIAc2AgggCyAFQQAgBxs2AgQgC0EAIAUgBxs2AgAgBkFAayQAIAsoAgAgCygCBCALKAIIIQAgC0EQaiQAIAALAwAAC7oBAQJ/IwBBEGsiACQAIAEoAgBBkJ3BAEELIAEoAgQoAgwRAwAhAyAAQQhqIgJBADoABSACIAM6AAQgAiABNgIAIABBCGoiAi0ABCEBIAItAAUEQCACAn9BASABQQFxDQAaIAIoAgAiAS0ACkGAAXFFBEAgASgCAEHhqsEAQQIgASgCBCgCDBEDAAwBCyABKAIAQZuqwQBBASABKAIEKAIMEQMACyIBOgAECyABQQFxIQEgAEEQaiQAIAEL8hwCGX8CfiMAQRBrIhIkABCVASIXIAAmASMAQfAcayITJAAgE0EIaiEUIAMhGyAEQQBHIQMjAEHAAWsiBSQAIAVBATsBLCAFIAIiBDYCKCAFQQA2AiQgBUEBOgAgIAVBLjYCHCAFIAQ2AhggBUEANgIUIAUgBDYCECAFIAEiCTYCDCAFQS42AgggBUEwaiAFQQhqEE4CQAJAAkACfwJAAkACQAJ/IAUoAjBBAUYEQCAFKAIkIQQgBSAFKAI4NgIkIAQgCWohDSAFKAI0IARrDAELIAUtAC0NASAFQQE6AC0CQCAFLQAsQQFGBEAgBSgCKCEJIAUoAiQhBAwBCyAFKAIoIgkgBSgCJCIERg0CCyAFKAIMIARqIQ0gCSAEawsiBEUEQEEBIQkMAwsgBEEBEMICIglFDQEgBARAIAkgDSAE/AoAAAsgBEGAgICAeEcNAkEAIQlBBAwDC0EAIQlBBAwCC0EBIAQQwwIAC0EwQQQQwgIiEEUNASAQIAQ2AgggECAJNgIEIBAgBDYCAEEBIQkgBUEBNgKwASAFIBA2AqwBIAVBBDYCqAEgBSAFKQIoNwNQIAUgBf0AAhj9CwNAIAUgBf0AAgj9CwMwAkAgBS0AVQ0AQRQhDQNAIAUoAjQhBCAFQbQBaiAFQTBqEE4CQAJ/IAUoArQBQQFGBEAgBSgCTCEMIAUgBSgCvAE2AkwgBCAMaiEIIAUoArgBIAxrDAELIAUtAFUNAyAFQQE6AFUCQCAFLQBUQQFGBEAgBSgCUCEMIAUoAkwhBAwBCyAFKAJQIgwgBSgCTCIERg0ECyAFKAI0IARqIQggDCAEawsiBEUEQEEBIQcMAQsgBEEBEMICIgdFDQUgBARAIAcgCCAE/AoAAAsgBEGAgICAeEYNAgsgBSgCqAEgCUYEQCAFQagBaiAJQQFBBEEMEMYBIAUoAqwBIRALIA0gEGoiDCAENgIAIAxBBGsgBzYCACAMQQhrIAQ2AgAgBSAJQQFqIgk2ArABIA1BDGohDSAFLQBVQQFHDQALCyAFKAKoASEMIAUoAqwBCyEHIAVBMGogFxA7IAUoAjQhBAJAAkAgBSgCMCINQYGAgIB4RgRAIBRCBjcDACAUIAQ2AgggCQRAIAchBANAIAQoAgAiDQRAIARBBGooAgAgDRDyAQsgBEEMaiEEIAlBAWsiCQ0ACwsgDARAIAcgDEEMbBDyAQsgF0GECE8NAQwCCyAFIAUoAmg2AqQBIAUgBf0AAlj9CwKUASAFIAX9AAJI/QsChAEgBSAF/QACOP0LAnQgBSAENgJwIAUgDTYCbCAFIAk2AjggBSAHNgI0IAUgDDYCMCAUIQggBUHsAGohBCAFQTBqIRlBACEJIwBBoBhrIgYkAAJAQTBBBBDCAiIVBEAgFUIINwIoIBVCADcCICAVQoCAgICAATcCGCAVQgg3AhAgFUIANwIIIBVCgICAgIABNwIAIAZBgBdqIgdBAEHwAPwLACAGQgA3AZYMIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwOIDCAGQbgMakEAQaQK/AsAIAZBADYCjBggBkIENwL0FiAGQgA3AuwWIAZCgICAgIABNwLkFiAGQgg3AtwWIAZBADYC+AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA/AXIAZBCDYCoAwgBkEANgKEDCAGQgg3AvwLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwKkDCAGQQA2ArQMIAZBADYC6AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA8gLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwPYCyAGQYCAgIB4NgKAGCAGQQhqIAdBgAH8CgAAIAZBiAFqIAZB+AtqQcAK/AoAACAGQbgWahCOASAGQewLaiAEEDogBigC9AshHCAGKALwCyEdIAZBADYCnBggBkKAgICAgAE3ApQYQQBBgICAgHggAxshDEEIIRgDQCAWLQDxtkBBAnQiAygCmJNBIg8gAygCpJNBaiENIBZBBnQhGiAWQQFqIRZBASEDQQAhFANAIBQhBCADIRQgGiAEQf8BcXIhDiAPLQAYIQQCQCAPKAIUIgMEQCAEQQNGDQEgDygCECEHIBogDy0AJiIKciELAn4gA0EITwRAIAMgB2pBCGspAAAhHyAHKQAADAELIANBBE8EQCADIAdqQQRrNQAAIR8gBzUAAAwBC0IAIR8gBzEAACIeIANBAUYNABogBzEAASAeQgiGhCIeIANBAkYNABogBzEAAiAeQgiGhAshHiALQQAgChshCiAGQfgLaiAHIAMQ+wEgBigClBggCUYEQCAGQZQYahDjASAGKAKYGCEYCyAYIAlBKGxqIgcgDjYCGCAHIAM2AhQgByAKNgIQIAcgHzcDCCAHIB43AwAgByAGKQL4CzcCHCAHIAYoAoAMNgIkIAYgCUEBaiIJNgKcGAsCQAJAAkAgBEEIaw4CAAEDCyAPKAIgIhBFDQIgDygCHCEKIAlBKGwhC0EAIQcDQCAKKAIAIQMCfiAKQQRqKAIAIgRBCE8EQCADIARqQQhrKQAAIR8gAykAAAwBCyAEQQRPBEAgAyAEakEEazUAACEfIAM1AAAMAQtCACEfQgAgBEUNABogAzEAACIeIARBAUYNABogAzEAASAeQgiGhCIeIARBAkYNABogAzEAAiAeQgiGhAshHiAGQfgLaiADIAQQ+wEgByAJaiIRIAYoApQYRgRAIAZBlBhqEOMBCyAGKAKYGCIYIAtqIgMgHjcDACADQRhqIAc2AgAgA0EUaiAENgIAIANBEGogDjYCACADQQhqIB83AwAgA0EcaiAGKQL4CzcCACADQSRqIAYoAoAMNgIAIAYgEUEBajYCnBggCkEIaiEKIAtBKGohCyAHQQFqIgcgEEcNAAsMAQsgHCAPLQAZIgNNDQEgHSADQQxsaiIDKAIIIgRFDQEgBEEEdCELIAMoAgRBDGohBCAJQShsIQoDQCAEQQhrKAIAIQMCfiAEQQRrKAIAIgdBCE8EQCADIAdqQQhrKQAAIR8gAykAAAwBCyAHQQRPBEAgAyAHakEEazUAACEfIAM1AAAMAQtCACEfQgAgB0UNABogAzEAACIeIAdBAUYNABogAzEAASAeQgiGhCIeIAdBAkYNABogAzEAAiAeQgiGhAshHiAEKAIAIREgBkH4C2ogAyAHEPsBIAYoApQYIAlGBEAgBkGUGGoQ4wELIAYoApgYIhggCmoiAyAeNwMAIANBGGogETYCACADQRRqIAc2AgAgA0EQaiAONgIAIANBCGogHzcDACADQRxqIAYpAvgLNwIAIANBJGogBigCgAw2AgAgBiAJQQFqIgk2ApwYIARBEGohBCAKQShqIQogC0EQayILDQALDAELIAcgCWohCQsgFEEBaiEDIA9BMGoiDyANRw0ACyAWQQNHDQALQQEhDiAJBEBBfyAJQQJ0QQFrZ3ZBAWohDgsgDkEBdCIEQQIQwgIiBwRAIAchAyAOQQJPBH8gBEECayIDBEAgB0H/ASAD/AsACyADIAdqBSADC0H//wM7AQAgCQRAQf//AyAJIAlB//8DTxshCSAOQQFrIQogBigCmBghEUEAIQsDQCARIAtBKGxqIgMpAwAgAygCFCADKAIQQYECbGqthSADKQMIQh2JhUKV+Kn6l7fem55/fkIoiKchAwNAIAMgCnEhBCADQQFqIQMgByAEQQF0aiIELwEAQf//A0cNAAsgBCALOwEAIAtBAWoiCyAJRw0ACwsgCCAGKAKcGDYCkA4gCCAGKQKUGDcCiA4gCEEYaiAGQYgBakHkCvwKAAAgCEEENgKYCyAIIBU2ApQLIAhCgICAgMAANwKMCyAIQoCAgICAATcChAsgCEIINwL8CiAIQZwLaiAGQQRqQYQB/AoAACAIQgE3A9gNIAhCADcD0A0gCCAbNgKsDCAIQgg3AqQMIAggDDYCoAwgCP0MAAAAAAAAAAAAAAAAAAAAAP0LA+ANIAggDjYCnA4gCCAHNgKYDiAIIA42ApQOQQAhCiAIQQA2AvQNIAhBATYC8A0gCEEANgLwDCAIQoCAgICAATcD6AwgCEIANwPgDCAIQQA2AtgMIAhCgICAgIABNwPQDCAIQgA3A8gMIAhBADYCwAwgCEKAgICAgAE3A7gMIAhCADcDsAwgCCAZKQIANwKgDiAIIBkoAgg2AqgOIAhBADYCiA0gCP0MAAAAAAAAAAAAAAAAAAAAAP0LA/gMIAhCADcDmA0gCEEANgKoDSAIQgA3A7ANIAhBADYCwA0gCEIINwKMDSAIQoCAgICAATcDoA0gCEKAgICAgAE3A7gNIAhCADcDyA0gCEEEOgCADiAIQgU3AwAgCEEENgKsDiAGKALwCyERIAYoAvQLIg4EQANAIBEgCkEMbGoiCygCBCEJIAsoAggiBARAIAkhAwNAIAMoAgAiBwRAIANBBGooAgAgBxDyAQsgA0EQaiEDIARBAWsiBA0ACwsgCygCACIDBEAgCSADQQR0EPIBCyAKQQFqIgogDkcNAAsLIAYoAuwLIgMEQCARIANBDGwQ8gELIAZBoBhqJAAMAgtBAiAEEMMCAAtBBEEwEMMCAAsgF0GECEkNAQsgFxDnAQsgBUHAAWokAAwCC0EEQTAQwwIAC0EBIAQQwwIACyACBEAgASACEPIBCwJAAkACfyATKQMIQgZRBEBBASECIBMoAhAMAQsgE0HADmogE0EIakGwDvwKAABBwA5BCBDCAiIBRQ0BQQAhAiABQQA2AgggAUKBgICAEDcDACABQQxqIBNBvA5qQbQO/AoAACABQQhqCyEBIBIgAjYCCCASIAFBACACGzYCBCASQQAgASACGzYCACATQfAcaiQADAELQQhBwA4QjgMACyASKAIAIBIoAgQgEigCCCEBIBJBEGokACABCzIBAn8gAUEAEMQCIQIgAUEBEMQCIQMgAUGECE8EQCABEOcBCyAAIAM2AgQgACACNgIACwMAAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgNAThDcDAEG0isAAIAEgABCMAgALwwUBB38jAEEQayIHJAAgACEJIwBBMGsiBSQAAn8gAkUEQEEAIQJBgICAgHgMAQsgAwshCiMAQUBqIgQkACAEIAE2AhAgBCAJNgIMIAQgBEEMaq1CgICAgCCENwMoIARBFGpB64nAACAEQShqEIMBAkAgAiIARQ0AIAQgAzYCJCAEIAA2AiAgBCAEQSBqrUKAgICAIIQ3AzggBEEoakHgncAAIARBOGoQgwEgBCgCKCEIIAQoAiwhBgJAAkAgBCgCMCIAIAQoAhQgBCgCHCIDa0sEQCAEQRRqIAMgAEEBQQEQxgEgBCgCHCEDDAELIABFDQELIABFDQAgBCgCGCADaiAGIAD8CgAACyAEIAAgA2o2AhwgCEUNACAGIAgQ8gELQb8FQQEQwgIiAEUEQEEBQb8FEMMCAAsgAEG5qMAAQb8F/AoAACAFQRBqIgNBvwU2AgggAyAANgIEIANBvwU2AgAgAyAEKAIcNgIUIAMgBCkCFDcCDCAEQUBrJAAgBUEoakHhtsAAEOECIAUoAiwhAwJAIAUoAigiAEUEQEEBIQYMAQsgBSADNgIsIAUgADYCKCAFQQhqIAUoAhQgBSgCGBDPAkEBIQYgBSgCDCEAAkAgBSgCCEEBcUUEQCAFQSxqIghBia7AAEEGEGUgABDqAiAFIAUoAiAgBSgCJBDPAiAFKAIEIQAgBSgCAEEBRw0BCyADQYQISQRAIAAhAwwCCyADEOcBIAAhAwwBCyAIQY+uwABBBhBlIAAQ6gJBACEGCyAFKAIQIgAEQCAFKAIUIAAQ8gELIAUoAhwiAARAIAUoAiAgABDyAQsgCkEASgRAIAIgChDyAQsgAQRAIAkgARDyAQsgByAGNgIIIAcgA0EAIAYbNgIEIAdBACADIAYbNgIAIAVBMGokACAHKAIAIAcoAgQgBygCCCEAIAdBEGokACAACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABBxJjBADYCAAuJBwIRfwN+IwBBEGsiBSQAEJUBIgMgACYBIwBBIGsiBCQAAkAgA0GACE8EQCADIgJBhAhJDQELIAMQ5wIhAgsgBEEUaiACEEogBCgCGCEHAkACQCAFAn8CQAJAIAQoAhQiDUGAgICAeEYEQCAEIAc2AgwgBEGAgICAeDYCCCADQYQITw0BQQAhAkEBDAMLIARBCGohDiAHIQIgBCgCHCIGIQgjAEFAaiIBJAACQEEpQQEQwgIiCQRAIAlB7KLAAC0AADoAKCAJQeSiwAApAAA3ACAgCUHUosAA/QAAAP0LABAgCUHEosAA/QAAAP0LAAAgAUEpNgIIIAEgCTYCBCABQSk2AgAgCARAIAhBHGwhDyACQQxqIQsgAkEYaiEIIAKtQoCAgIDAAIQhEiABQR9qrUKAgICAMIQhEyABQQxqrUKAgICA0ACEIRRBKSEKQQEhDANAIAEgDDYCDCABIAgtAAAEfyAIQQFqLQAABUEACzoAHyABIBM3AzggASALrUKAgICAwACENwMwIAEgEjcDKCABIBQ3AyAgAUEQakHZn8AAIAFBIGoQgwEgASgCECEQIAEoAhQhEQJAAkAgASgCGCICIAEoAgAgCmtLBEAgASAKIAJBAUEBEMYBIAEoAgQhCSABKAIIIQoMAQsgAkUNAQsgAkUNACAJIApqIBEgAvwKAAALIAEgAiAKaiIKNgIIIBAEQCARIBAQ8gELIBJCHHwhEiALQRxqIQsgCEEcaiEIIAxBAWohDCAPQRxrIg8NAAsLIA4gASgCCDYCCCAOIAEpAgA3AgAgAUFAayQADAELQQFBKRDDAgALIAYEQCAHIQIDQCACKAIAIgEEQCACQQRqKAIAIAEQ8gELIAJBDGooAgAiAQRAIAJBEGooAgAgARDyAQsgAkEcaiECIAZBAWsiBg0ACwsgDQRAIAcgDUEcbBDyAQsgA0GECEkNAQsgAxDnAQsgBCgCCCIBQYCAgIB4RgRAQQAhBiAEKAIMIQdBACECQQEMAQsgBCgCDCEDAkAgBCgCECICIAFPBEAgAyEGDAELIAJFBEBBASEGIAMgARDyAQwBCyADIAFBASACEE8iBkUNAgtBACEHQQALNgIMIAUgBzYCCCAFIAI2AgQgBSAGNgIAIARBIGokAAwBC0EBIAIQwwIACyAFKAIAIAUoAgQgBSgCCCAFKAIMIQMgBUEQaiQAIAML/AIBBn8jAEEQayIEJAAQlQEiASAAJgEjAEEwayICJAAgAkEkagJ/IAFBgAhPBEAgASABQYQISQ0BGgsgARDnAgsQUCACKAIoIQMCQAJAIAQCfwJAAkAgAigCJCIFQYCAgIB4RgRAIAIgAzYCECACQYCAgIB4NgIMIAFBhAhPDQFBACEFQQAhAUEBDAMLIAIgAigCLCIGNgIgIAIgAzYCHCACIAU2AhggAkEMaiADIAYQUiACQRhqELkBIAFBhAhJDQELIAEQ5wELIAIoAgwiA0GAgICAeEYEQEEAIQUgAigCECEDQQAhAUEBDAELIAIoAhAhBgJAIAIoAhQiASADTwRAIAYhBQwBCyABRQRAQQEhBSAGIAMQ8gEMAQsgBiADQQEgARBPIgVFDQILQQAhA0EACzYCDCAEIAM2AgggBCABNgIEIAQgBTYCACACQTBqJAAMAQtBASABEMMCAAsgBCgCACAEKAIEIAQoAgggBCgCDCEBIARBEGokACABC60RAxB/A34BfCMAQRBrIhEkABCVASINIAAmASMAQcABayIEJAAgBAJ/IA1BgAhPBEAgDSANQYQISQ0BGgsgDRDnAgsiCjYCRAJAAkACQAJAIARBxABqEO4CRQRAIARBEGogBEHEAGoQpAIgBCgCEEEBcUUNASAEKAIUIgYQngNBAUYEQCAEQQhqIAZBABDEAhCbAiAEKAIMIQUgBCgCCCEIIAZBhAhPBEAgBhDnAQsgBEGAAWogCCAFEDUgCkGECE8NBAwFCyAGEJ4DQcCSwQBByJLBABDqASEFIARBioCAgHg2AoABIAQgBTYChAEgBkGECEkNAiAGEOcBDAILIARBgAFqIApBgAgQNQwDCyAEQcQAaiAEQb8BakGEi8EAEIIBIQYgBEGKgICAeDYCgAEgBCAGNgKEAQsgCkGECEkNAQsgChDnAQsgBCgChAEhCgJAIAQoAoABIgZBioCAgHhGBEAgDUGECE8EQCANEOcBC0EBIQYMAQsgBCAEKAK4ATYCfCAEIAT9AAKoAf0LAmwgBCAE/QACmAH9CwJcIAQgBP0AAogB/QsCTCAEIAo2AkggBCAGNgJEIARBGGohByABQQBHIQojAEHQAGsiAyQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgBEHEAGoiBSgCACILQf3///8HaiIJQQAgCSALTRtBAWsOBgYBAgMEBQALQYCAgIB4IQggBSgCNCESIAUoAjAhDiAFKAIkIQEgBSgCDCEJIAUoAgQhDyAFKQIQIRMgBSkCKCEVQYCAgIB4IQxBASEQAkACQAJAAkACQEECIAUoAhgiBkGAgICAeHMgBkEAThtBAWsOAwIAAgELIAUpAhwhFCAGIQwLQQAhECAUpyEFAkBBAiABQYCAgIB4cyABQQBOG0EBaw4DAAIAAwsgDEGAgICAeHJBgICAgHhGDQAgBSAMEPIBCyALQQBKBEAgDyALEPIBCyAJQQBKBEAgE6cgCRDyAQsgEEUNDiABQQBMDQ4gFacgARDyAQwOCyABIQgLIBWnIRBBgICAgHghAQJAAkACQEECIAlBgICAgHhzIAlBAE4bQQFrDgMAAQACCyAIQYCAgIB4ckGAgICAeEcEQCAQIAgQ8gELIAxBgICAgHhyQYCAgIB4RwRAIAUgDBDyAQsgC0EATA0OIA8gCxDyAQwOCyAJIQELIBOnIQZBDiEJAkACQAJAAkBBAiALQYCAgIB4cyALQQBOGw4CAQAMC0ECIA5BgICAgHhzIA5BAE4bDgICAQsLQQ5BCEEOIBJBAXEbIA5BgYCAgHhHGyEJDAoLIBJBAXENCQsgC0EASgRAIA8gCxDyAQsgDkEASgRAIBIgDhDyAQsCQAJ/AkACQAJAAkAgAUGAgICAeEcEQCATQiCIp0EFaw4DAQIEEAsgCkUNAiAPQQFxRQ0CQQwhCQwFCyAGKAAAQejqtYsGcyAGQQRqLQAAQe4Ac3INDkGAgICAeCEFAkAgCEGAgICAeEYNACAVQiCIIhNCAFIEQCATpyELIAghBQwBCyAIRQ0AIBAgCBDyAQsgAyACOQM4IAMgDDYCHCADIAs2AjAgAyAQNgIsIAMgBTYCKCAPQX9zQQFxIQkgFL8hFgwMCyAGKAAAQfDescsGcyAGQQRqLwAAQePyAXNyDQ0gCkUNAEEMIA9BAXENAhoLIAMgFDcCSCADIAw2AkQgAyAVNwIEIAMgCDYCACADQRhqIQggD0EBcSELIANBxABqIQxBACEJQYCAgIB4IQUCQCADKAIAIgpBgICAgHhGDQAgAygCBCEJIAMoAggEQCAKIQUMAQsgCkUNACAJIAoQ8gELIAggDCgCCDYCDCAIIAwpAgA3AgQgCCACOQMQIAhBAkEDIAsbOgAAIAVBgICAgHhyQYCAgIB4RwRAIAkgBRDyAQsgAysDICEWIAMtABghCQwKCyAGKAAAQfTStasGcyAGQQNqKAAAQeXe1aMHc3INCyAPQQFxDQsgA0EBOgAZQQQLIQkgAyADKAAcNgBHIAMgAygAGTYCRCABQYCAgIB4ckGAgICAeEYNACAGIAEQ8gELIAhBgICAgHhyQYCAgIB4RwRAIBAgCBDyAQsgDEGAgICAeHJBgICAgHhHBEAgBSAMEPIBCyADQQo6ABggAyACOQMgIAIhFgwLCyAHIAI5AxAgB0EGOgAAIAcgBSgCDDYCDCAHIAUpAgQ3AgQMDQsgB0EHOgAADAQLIAdBCToAAAwDCyAHQQs6AAAMAgsgB0ENOgAADAELIAUtAARFBEAgByACOQMIIAdBBDsBAAwJCyAHQQU6AAALIAcgAjkDCAwHCyADIAMoABw2AEcgAyADKAAZNgJEIAMgAykDKDcDACADIAP9AAMw/QsDCCABQYCAgIB4ckGAgICAeEYNAiAGIAEQ8gEMAgsgC0EASgRAIA8gCxDyAQsgDkEATA0AIBIgDhDyAQsgAUGAgICAeHJBgICAgHhHBEAgBiABEPIBCyAIQYCAgIB4ckGAgICAeEcEQCAQIAgQ8gELIAxBgICAgHhyQYCAgIB4RwRAIAUgDBDyAQsgAiEWCyADQQo6ABggAyACOQMgIAlB/wFxQQ5GDQILIAcgCToAACAHIAMoAkQ2AAEgByADKABHNgAEIAcgFjkDCCAHIAMpAwA3AxAgByAD/QADCP0LAxggA0EYahDCAQwCCyAOQQBKBEAgEiAOEPIBCyADQQo6ABggAyACOQMgCyAHIAMpAzg3AyAgByAD/QADKP0LAxAgByAD/QADGP0LAwALIANB0ABqJAAgBCAEQRhqEC8gBCgCBCEKIAQoAgAhBiAEQRhqEMIBIA1BhAhJDQAgDRDnAQsgESAGQQFxIg02AgggESAKQQAgDRs2AgQgEUEAIAogDRs2AgAgBEHAAWokACARKAIAIBEoAgQgESgCCCEBIBFBEGokACABCykBAX8jAEEQayIDJAAgAyAAKQIANwIIIANBCGogASACEHwgA0EQaiQACzcCAW8BfyABEO0CBH8gASgCACUBEBIhAhCVASIBIAImAUEBBUEACyEDIAAgATYCBCAAIAM2AgALAwAACwMAAAsDAAALAwAACwMAAAsDAAAL7AQBCn8jAEEQayIFJAAQlQEiAyAAJgEgAyEGEJUBIgMgASYBIAMhByMAQdACayICJAACQCAGQYAITwRAIAYiA0GECEkNAQsgBhDnAiEDCyACQfgBaiADEEogAigC/AEhBAJAAkAgAigC+AEiCUGAgICAeEcEQCACKAKAAiEIAkAgB0GACE8EQCAHIgNBhAhJDQELIAcQ5wIhAwsgAkHoAWogAxBMIAIoAugBIQsgAi0A8QEiA0ECRw0BIAgEQCAEIQMDQCADKAIAIgoEQCADQQRqKAIAIAoQ8gELIANBDGooAgAiCgRAIANBEGooAgAgChDyAQsgA0EcaiEDIAhBAWsiCA0ACwsgCQRAIAQgCUEcbBDyAQsgCyEECyAHQYQITwRAIAcQ5wELIAZBhAhPBEAgBhDnAQtBASEDDAELIAIgAi0A8AE6AJgCIAIgAigC7AE2ApQCIAIgAigB8gE2AZoCIAIgAi8B9gE7AZ4CIAIgAzoAmQIgAiALNgKQAiACIAg2ArACIAIgBDYCrAIgAiAJNgKoAiACQQA7AcwCIAJCADcDoAIgAkIENwLEAiACQgA3ArwCIAJCgICAgIABNwK0AiACQgQ3A4gCIAJCADcDgAIgAkKAgICAwAA3A/gBIAJBCGogAkH4AWoQLiACIAJBCGoQMyACKAIEIQQgAigCACEDIAJBCGoQZyAHQYQITwRAIAcQ5wELIAZBhAhJDQAgBhDnAQsgBSADQQFxIgM2AgggBSAEQQAgAxs2AgQgBUEAIAQgAxs2AgAgAkHQAmokACAFKAIAIAUoAgQgBSgCCCEDIAVBEGokACADC9onAhh/A34jAEEQayIUJAAgACEOQQAhACMAQSBrIgokACAKQQxqIQ8jAEGQAWsiAiQAAkACQAJAAkAgASIZIghBgIDAAE0EQCACQQA2AlQgAkKAgICAwAA3AkwgAkEANgIQIAggDmohAUEDIRIDQCAAIAhGDQIgACAOaiEDAkACQAJAIAggAGsiBUEITwRAIAMpAABCvN7Qw5bN27U+Ug0BIAIoAlQhB0EAIRcgAkEANgJUQQMhEkEBIQkgB0UNAyACKAJQIQxBACEFA0ACQAJAAkACQCAMIAVBFGxqIgQoAgQOAgABAwsgBCgCDCEGIAQoAhAiA0UNASAGIQADQCAAEMoBIABBEGohACADQQFrIgMNAAsMAQsgBCgCDCEGIAQoAhAiA0UNACAGIQADQCAAEMoBIABBEGohACADQQFrIgMNAAsLIAQoAggiAEUNACAGIABBBHQQ8gELIAVBAWoiBSAHRw0ACwwDCyAFQQdHDQELIAMoAABBvOihywZzIANBA2ooAABB6dyt8wNzcg0AQQEhCUEBIRcMAQtBASEJIAMtAAAiE0EgckH7AEcNACACKAJUIgAEQCACKAJQIABBFGxqQRBrKAIAQQNGDQELIAJBADoAbCACQQA2AmggAiAFNgJkIAIgAzYCYCACQQA6AFggAkGAAWogAkHYAGpBARA8AkACQAJAAkACQCACKAKAASIAQYWAgIB4RgRAIAVBAWshCSAFQQJrIRUgBUEDayENIAVBBGshECADQcgBaiEWQcgBIAVrIREgAikDWCIaQgiIIRwgGqchC0EAIQACfwJAAkACQAJAAkADQEEBIQwgACAFRg0IIAAgA2oiBC0AAEEJayIGQRdLDQRBASAGdEGbgIAEcUUNBCAAIAlGDQggBEEBaiIGLQAAQQlrIgdBF0sNA0EBIAd0QZuAgARxRQ0DIAAgFUYNCCAEQQJqIgYtAABBCWsiB0EXSw0CQQEgB3RBm4CABHFFDQIgACANRg0IIARBA2oiBi0AAEEJayIHQRdLDQFBASAHdEGbgIAEcUUNASAAIBBGDQggBEEEaiIGLQAAQQlrIgdBF0sNBUEBIAd0QZuAgARxRQ0FIABBBWoiAEHIAUcNAAtBACEDIAJBADoAjAEgAkEANgKIASACIAE2AoQBIAIgFjYCgAEgAkEgaiACQYABahB7DAsLQcQBIABrIRFBACEJIARBBGoMBAtBxQEgAGshEUEAIQkgBEEDagwDC0HGASAAayERQQAhCSAEQQJqDAILQccBIABrIRFBACEJIAQhBiAEQQFqDAELIABBwwFGIQlBwwEgAGshESAEQQVqCyEHQQAhDEEAIQQgCQ0DDAILIAIgAigCjAE2AnwgAiACKQKEATcCdCACIAA2AnAgAigCaCEJAkAgEkH/AXFBA0cEQCACQfAAahB/DQELIAIgAkEQajYChAEgAiACQcwAajYCgAEgAkHwAGogAkGAAWpB7KfAABBdDAYLIAIoAlQiAyACKAJMRgRAIAJBzABqEN8BCyACKAJQIANBFGxqIgAgGz4ACSAAIBI6AAhBAyESIABBAzYCBCAAIBg2AgAgAEEPaiAbQjCIPAAAIABBDWogG0IgiD0AACACIANBAWo2AlQgAkHwAGoQygEMBQtBACEGIAEhBwsgAyAFaiAHayEJIBEhBCAHIQACQANAIAAgAUYEQCAJIREMAgsgAC0AACIFQQlrIgNBF0sNA0EBIAN0QZuAgARxRQ0DIABBAWohACAEQQFrIgQNAAtBACEECyAHIBFqIQcLQQAhAyACQQA6AIwBIAIgBDYCiAEgAiABNgKEASACIAc2AoABIAJBIGogAkGAAWoQeyAMDQEgBi0AAEHbAEYhAwwBC0EAIQMgAkEAOgCMASACIAE2AoQBIAIgBEEBazYCiAEgAiAAQQFqNgKAASACQSBqIAJBgAFqEHsgDA0AAkACQAJAIAYtAAAiAEH7AEcEQCAAQdsARw0EIAVB+wBHDQQgC0H/AXENAUEBIQMMBAsgBUEiRw0DIAtB/wFxDQFBASEDDAMLIAIoAiQhBCACKAIoIgBBB0sNASAARQ0CIAQtAABBOkYiAw0CIABBAUYNAiAELQABQTpGIgMNAiAAQQJGDQIgBC0AAkE6RiIDDQIgAEEDRg0CIAQtAANBOkYiAw0CIABBBEYNAiAELQAEQTpGIgMNAiAAQQVGDQIgBC0ABUE6RiIDDQIgAEEGRg0CIAQtAAZBOkYhAwwCCyACKAIoIgVFDQEgAigCJCEEQQAhAAJAA0AgACAEai0AAEHbAEYNASAFIABBAWoiAEcNAAsgBSEACyAAQQlJDQEDQCAEKQAAQuPeteuWzJuyIoUgBEEIajEAAEI6hYRQIgMNAiAEQQFqIQQgAEEKSSEFIABBAWshACAFRQ0ACwwBCyACQQhqQTogBCAAEJcBIAIoAghBAUYhAwsgAigCICIABEAgAigCJCAAEPIBCyADRQRAQQEhCSATQdsARw0BIAIoAhAhGCALIRIgHCEbDAELIAIoAhAhBCACKAJUIgAgAigCTEYEQCACQcwAahDfAQsgAigCUCAAQRRsaiIDIBo3AgggA0EDNgIEIAMgBDYCAEEBIQkgAiAAQQFqNgJUCyACIAIoAhAgCWoiADYCECAAIAhNDQALDAELQStBARDCAiIABEAgD0EONgIQIA9B9KTAADYCDCAPQSs2AgggDyAANgIEIA9BKzYCACAAQamlwAAoAAA2ACcgAEGipcAAKQAANwAgIABBkqXAAP0AAAD9CwAQIABBgqXAAP0AAAD9CwAADAILQQFBKxDDAgALAkAgF0EBcQRAQTlBARDCAiIIBEBBACEFIAhBuKjAAC0AADoAOCAIQbCowAApAAA3ADAgCEGgqMAA/QAAAP0LACAgCEGQqMAA/QAAAP0LABAgCEGAqMAA/QAAAP0LAAAgAigCUCEHIAIoAlQiDARAA0ACQAJAAkACQCAHIAVBFGxqIgQoAgQOAgABAwsgBCgCDCEGIAQoAhAiA0UNASAGIQADQCAAEMoBIABBEGohACADQQFrIgMNAAsMAQsgBCgCDCEGIAQoAhAiA0UNACAGIQADQCAAEMoBIABBEGohACADQQFrIgMNAAsLIAQoAggiAEUNACAGIABBBHQQ8gELIAVBAWoiBSAMRw0ACwsgAigCTCIABEAgByAAQRRsEPIBCyACQTk2AhwgAiAINgIYIAJCgYCAgJAHNwIQDAILQQFBORDDAgALIAIoAkwhACACIAIoAlAiByACKAJUIgNBFGxqIhc2AiwgAiAANgIoIAIgBzYCJCACIAc2AiACQCADRQRAIAJBIGoQswEMAQsgAkH0AGohFkGAgICAeCETQYCAgIB4IRACQAJAA0ACQCACIAciAEEUaiIHNgIkIAAoAhAhAyAAKQIIIRogACgCACENAkACQAJAAkACQAJAIAAoAgRBAWsOBAABAgkDCyAaQiCIpyEMIBqnIQUgEEGAgICAeEcNAyADIQYgDCELIAUhECANIRgMBAsgAkHYAGogDiAIIA0QjQEgAiACQdgAaq1CgICAgMAAhDcDECACQYABakHdgsAAIAJBEGoQgwEgAigCWCIABEAgAigCXCAAEPIBCyACIAIpAoABNwIUIAIgAigCiAE2AhwgAkEBNgIQDAYLAkACQAJ/AkACQAJAIBqnIgBB/wFxQQFrDgIEAQALIAggDUsNAUEPIQBBhKbAAAwCCyACQYABaiAOIAggDRCNASACQuinwIDQADcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQZGZwAAgAkHYAGoQgwEgAigCgAEiAEUNAyACKAKEASAAEPIBDAMLQQVBDyANIA5qLQAAQdsARiIDGyEAQZOmwABBhKbAACADGwshAyACIAA2AhQgAiADNgIQIAJBgAFqIA4gCCANEI0BIAIgAkGAAWqtQoCAgIDAAIQ3A2AgAiACQRBqrUKAgICAIIQ3A1ggAkHMAGpBppvAACACQdgAahCDASACKAKAASIARQ0BIAIoAoQBIAAQ8gEMAQsgAkGAAWogDiAIIA0gGkIgiKdqEI0BIAIgAEEGdkH8B3EiAEHUk8EAaigCADYCFCACIAAoArCTQTYCECACIAJBEGqtQoCAgIAghDcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQZqJwAAgAkHYAGoQgwEgAigCgAEiAEUNACACKAKEASAAEPIBCyACIAIoAlQ2AhwgAiACKQJMNwIUIAJBATYCEAwFCyACIAM2AjggAiAaNwMwIAJB8ABqIAJBMGoQWCACKAJwDQIgAigCfCEDIAIoAnghASACKAJ0IRIgE0GAgICAeEYEQCADIQQgASEVIBIhEyANIREMAgsCQCADIARGBEBBACEFQX8hDANAIAQgDEEBaiIMRg0CAkAgBSAVaiIAQQhqKAIAIgkgASAFaiIDQQhqKAIARw0AIABBBGooAgAgA0EEaigCACAJEIACDQAgAEEUaigCACIJIANBFGooAgBHDQAgAEEQaigCACADQRBqKAIAIAkQgAINACAFQRxqIQUgAEEZai0AAEEAIABBGGotAAAbQf8BcSADQRlqLQAAQQAgA0EYai0AABtB/wFxRg0BCwsgBCEDCyACQcwAaiAOIAggERCNASACQYABaiAOIAggDRCNASACIAJBgAFqrUKAgICAwACENwNgIAIgAkHMAGqtQoCAgIDAAIQ3A1ggAkEUakGogsAAIAJB2ABqEIMBIAJBATYCECACKAKAASIABEAgAigChAEgABDyAQsgAigCTCIABEAgAigCUCAAEPIBCyADBEAgASEAA0AgACgCACIFBEAgAEEEaigCACAFEPIBCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQ8gELIABBHGohACADQQFrIgMNAAsLIBJFDQUgASASQRxsEPIBDAULIAQEQCABIQAgBCEDA0AgACgCACIFBEAgAEEEaigCACAFEPIBCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQ8gELIABBHGohACADQQFrIgMNAAsLIBJFDQEgASASQRxsEPIBDAELIAVBgICAgHhGDQAgAwRAIAwhAANAIAAQygEgAEEQaiEAIANBAWsiAw0ACwsgBUUNACAMIAVBBHQQ8gELIAcgF0cNAQwDCwsgAiAWKAIINgKMASACIBYpAgA3AoQBIAIgDTYCgAEgAkEQaiAOIAggDRCNASACIAJBEGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqEIMBIAIoAhAiAARAIAIoAhQgABDyAQsgAigChAEiAARAIAIoAogBIAAQ8gELIBYgAigCVDYCCCAWIAIpAkw3AgAgAkEBNgJwIAJBATYCECACIAIoAnw2AhwgAiACKQJ0NwIUCyACQSBqELMBAkAgEEGAgICAeEYNACAGBEAgCyEAA0AgABDKASAAQRBqIQAgBkEBayIGDQALCyAQRQ0AIAsgEEEEdBDyAQsgE0GAgICAeEYNAiAEBEAgFSEAA0AgACgCACIDBEAgAEEEaigCACADEPIBCyAAQQxqKAIAIgMEQCAAQRBqKAIAIAMQ8gELIABBHGohACAEQQFrIgQNAAsLIBNFDQIgFSATQRxsEPIBDAILIAJBIGoQswEgE0GAgICAeEYEQCAQQYCAgIB4Rg0BIAIgBjYCSCACIAs2AkQgAiAQNgJAIAJBEGogAkFAaxBYIAIoAhBFDQIgAiACKAIcNgKMASACIAIpAhQ3AoQBIAIgGDYCgAEgAkEgaiAOIAggGBCNASACIAJBIGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqEIMBIAIoAiAiAARAIAIoAiQgABDyAQsgAkEUaiEAIAIoAoQBIgMEQCACKAKIASADEPIBCyAAIAIoAlQ2AgggACACKQJMNwIAIAJBATYCEAwCCyACIBM2AhQgAkEANgIQIAIgFa0gBK1CIIaENwIYIBBBgICAgHhGDQEgBgRAIAshAANAIAAQygEgAEEQaiEAIAZBAWsiBg0ACwsgEEUNASALIBBBBHQQ8gEMAQtBwwBBARDCAiIARQ0CIABBwaXAAEHDAPwKAAAgAkHDADYCHCACIAA2AhggAkKBgICAsAg3AhALIAJBFGohACACKAIQBEAgD0EONgIQIA9B9KTAADYCDCAPIAAoAgg2AgggDyAAKQIANwIADAELIA9BgICAgHg2AgAgDyAAKAIINgIMIA8gACkCADcCBAsgAkGQAWokAAwBC0EBQcMAEMMCAAsgCigCGCEEIAooAhQhBiAKKAIQIQMCQCAKKAIMIgBBgICAgHhHBEAgCiAKKAIcNgIcIAogBDYCGCAKIAY2AhQgCiADNgIQIAogADYCDCAKQQxqELQBIQFBASEHDAELIAogBiAEELwBIAooAgQhASAKKAIAIQcgBARAIAYhAANAIAAoAgAiCwRAIABBBGooAgAgCxDyAQsgAEEMaigCACILBEAgAEEQaigCACALEPIBCyAAQRxqIQAgBEEBayIEDQALCyADRQ0AIAYgA0EcbBDyAQsgGQRAIA4gGRDyAQsgFCAHQQFxIgA2AgggFCABQQAgABs2AgQgFEEAIAEgABs2AgAgCkEgaiQAIBQoAgAgFCgCBCAUKAIIIQAgFEEQaiQAIAALxgMBDH8jAEEQayIEJAAQlQEiAiAAJgEgAiEGEJUBIgIgASYBIAIhBSMAQTBrIgMkAAJAIAZBgAhPBEAgBiICQYQISQ0BCyAGEOcCIQILIANBJGogAhCrAQJAAkACQCADLQAkQQFGBEAgAygCKCEHDAELIAMtACUhCwJAIAVBgAhPBEAgBSICQYQISQ0BCyAFEOcCIQILIANBJGogAhBQIAMoAighByADKAIkIgxBgICAgHhGDQACQCADKAIsIgpFDQAgCkHIAGwhAiAHIQgDQCACRSEJIAJFDQEgAkHIAGshAiAIQcUAaiENIAhByABqIQggDS0AAA0ACwsgAyAJOgAgIAMgCjYCHCADIAc2AhggAyAMNgIUIAMgCzoAISADQQhqIANBFGpB4bbAABCtASADKAIIIQIgAygCDCEHIANBFGoQuQEgBUGECE8EQCAFEOcBCyACQQFxIQIgBkGECEkNAgwBCyAFQYQITwRAIAUQ5wELQQEhAiAGQYQISQ0BCyAGEOcBCyAEIAI2AgggBCAHQQAgAhs2AgQgBEEAIAcgAhs2AgAgA0EwaiQAIAQoAgAgBCgCBCAEKAIIIQIgBEEQaiQAIAIL0wUCEH8CfiMAQRBrIgUkABCVASIDIAAmASADIQYQlQEiAyABJgEgAyEEIwBBoAFrIgIkACACQfAAagJ/IAZBgAhPBEAgBiAGQYQISQ0BGgsgBhDnAgsQQiACKAJ0IQMCQAJAAkACQCACKAJwIgdBgICAgHhGBEAgAyEIDAELIAItAIkBIQogAi8BigEhDyACLQCIASENIAIoAoQBIRAgAigCgAEhCyACKAJ8IQkgAigCeCERIAJB8ABqAn8gBEGACE8EQCAEIARBhAhJDQEaCyAEEOcCCxBBIAIoAnghCCACKQNwIhJCAlINASAHBEAgAyAHEPIBCyAJRQ0AIAsgCRDyAQsgBEGECE8EQCAEEOcBC0EBIQQgBkGECE8NAQwCCyACIAIpA4ABNwNgIAIgAigCiAE2AmggAiACKQKMATcDUCACIAIoApQBNgJYIAItAJgBIQ4CQCASQgFSDQAgDkEBcQ0AIAitIAI1AnxCIIaEIhIgCq1C/wGDQgAgDUEBcRtRIQxCASETCyACIAIoAmg2AjwgAiACKQNgNwI0IAIgAikDUDcDQCACIAIoAlg2AkggAiAPOwEyIAIgCjoAMSACIA06ADAgAiAQNgIsIAIgCzYCKCACIAk2AiQgAiARNgIgIAIgAzYCHCACIAc2AhggAiAMOgBNIAIgDkEBcToATCACIBI3AxAgAiATNwMIIAIgAkEIakHhtsAAEH4gAigCACEKIAIoAgQhCCAHBEAgAyAHEPIBCyAJBEAgCyAJEPIBCyACKAI0IgMEQCACKAI4IAMQ8gELIAIoAkAiA0EASgRAIAIoAkQgAxDyAQsgBEGECE8EQCAEEOcBCyAKQQFxIQQgBkGECEkNAQsgBhDnAQsgBSAENgIIIAUgCEEAIAQbNgIEIAVBACAIIAQbNgIAIAJBoAFqJAAgBSgCACAFKAIEIAUoAgghAyAFQRBqJAAgAwu/SAMlfwN+AnsjAEEQayIVJAAQlQEiAyAAJgEgAyEWEJUBIgMgASYBIAMhFyMAQeAEayICJAACQCAWQYAITwRAIBYiA0GECEkNAQsgFhDnAiEDCyACIAM2AugDAkACQCACQegDahDtAkUEQCACQegDaiACQd8EakGEisEAEIIBIQcgA0GECEkNASADEOcBDAELQeyzwAAhGCACQeyzwAA2AvgDIAIgAzYC/AMgAkEANgLsAyACQYCAgIB4NgKABCACQYCAgIB4NgKoBCACQbAEaiElIAJB+AJqISIgAkHyAmohIyACQegCakEEciEkIAJB/ANqIQtBrLPAACEHQQIhHkEGIR9BAyEgQYCAgIB4IRBBgICAgHghEkGAgICAeCENQYCAgIB4IQwCQAJAAkACQANAAkAgAiAHQQhqIgM2AvQDIAIgBygCACAHQQRqIgQoAgAQZSIJNgLYAyACIAsgAkHYA2oQ6QIiCDYC6AICfwJAAkAgAkHoAmoQ8AIEQCACQdgDaiALENkCRQ0BCwJAIAIoAuwDRQ0AIAIoAvADIgNBhAhJDQAgAxDnAQsgAiAINgLwAyACQQE2AuwDIAcoAgAhAwJAAkACQAJAAkACQCAEKAIAQQVrDgMBAAQHCyADKAAAQezStcsGcyADQQRqIgQvAABB9OYBc3INAUEADAcLIAMoAABB8NCFmwdzIANBBGoiBC0AAEHlAHNyDQFBAQwGCyADKAAAQePQlZsGcyAELwAAQevmAXNyDQRBAgwFCyADKAAAQfLe1fMGcyAELQAAQeQAc3INAUEDDAQLQQQgAygAAEHw6smDB3MgA0EDaiIEKAAAQfDezasGc3JFDQMaIAMoAABB8srNqwdzIAQoAABB9djRmwdzcg0CQQUMAwtBBiADKAAAQfPe1fMGcyAELQAAQeQAc3JFDQIaIAMoAABB8OS9+wZzIAQtAABB5gBzcg0BQQcMAgsgCEGECE8EQCAIEOcBCyAJQYQITwRAIAkQ5wELIAMhByADIBhHDQMMAgtBCAshAyAJQYQITwRAIAkQ5wELIAdBCGohBwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAw4IAQIDBAUGBwgACyACQQA2AuwDIAhBhAhJDRUgCBDnAQwVCyAeQQJHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEDQeWywABBBhCGAiEHDBgLIAJBADYC7AMgAkHoAmogCBBMIAItAPECIh5BAkYEQCACIAU2AogEIAIgBjYChAQgAiANNgKABCACKALoAgwTCyACICQoAgA2ApQEIAIgJC0ABDoAmAQgAiAjKAEANgKMBCACICMvAQQ7AZAEIAIoAugCISEMFAsgH0EGRwRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEQQEhA0HrssAAQQUQhgIhBwwXCyACQQA2AuwDIAIgCDYC2AMgAkHYA2oQ7gINByACQShqIAJB2ANqEKQCIAIoAihBAXFFDQYgAigCLCIDEJ4DQQFGBEAgAkEgaiADQQAQxAIQmwIgAigCJCEJIAIoAiAhBCADQYQITwRAIAMQ5wELIAJB6AJqIAQgCRBmIAhBhAhPDQ4MDwsgAxCeA0HAksEAQciSwQAQ6gEhCSACQQE6AOgCIAIgCTYC7AIgA0GECEkNDCADEOcBDAwLIBBBgICAgHhHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEDQe+xwABBBhCGAiEHDBYLIAJBADYC7AMgAkHoAmogCBBKIAIoAugCIhBBgICAgHhGBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgAQgAigC7AIhB0EBIQNBgICAgHghEAwWCyACKALwAiEbIAIoAuwCIQ4MEgsgJ0IBUQ0JIAJB6AJqIAJB7ANqEIoBIAIoAugCQQFGDQ0gAikD8AIhKEIBIScgAigC9AMhByACKAL4AyEYDBELICBBA0cEQCACIAU2AogEIAIgBjYChAQgAiANNgKABEEBIQNB76DAAEEHEIYCIQcMFAsgAkEANgLsAyACQegCaiAIEKsBIAItAOgCQQFGDQwgAi0A6QIhIAwQCyANQYCAgIB4RwRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEQQEhA0H2oMAAQQcQhgIhBwwTCyACQQA2AuwDIAJB6AJqIAgQUCACKALoAiINQYCAgIB4RgRAIAIgBTYCiAQgAiAGNgKEBEGAgICAeCENDA0LIAIoAvACIQUgAigC7AIhBgwPCyASQYCAgIB4RwRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEQQEhA0HwssAAQQUQhgIhBwwSCyACQQA2AuwDIAJB6AJqIAgQSiACKALoAiISQYCAgIB4RgRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEIAIoAuwCIQdBASEDQYCAgIB4IRIMEgsgAigC8AIhHCACKALsAiEPDA4LIAxBgICAgHhHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEIQfWywABBBRCGAiEHQQEhC0EBIQMMEwsgAkEANgLsAyACIAg2ArgDIAJBuANqEO0CRQRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEIAJBuANqIAJB3wRqQYSMwQAQggEhByAIQYQISQ0FIAgQ5wEMBQsgAkHgpMAANgL0AiACIAg2AvgCQQAhAyACQQA2AugCQYCAgIB4IQxBgICAgHghFAJ/AkADQCAJIRMgA0EIaiEDAkACfwJAA0AgAiADQdCkwABqNgLwAiACIANByKTAAGooAgAiGiADQcykwABqKAIAIiYQZSIENgKcBCACICIgAkGcBGoQ6QIiCTYC2AMCQCACQdgDahDwAgRAIAJBnARqICIQ2QJFDQELIAIgCTYC7AIgAkEBNgLoAgJAAkAgJkEGaw4FAQQEBAAECyAaKQAAQubSyZvH7tez4QCFIBpBCGozAABC9MoBhYRCAFINA0EADAQLIBooAABB8OS9swdzIBpBBGovAABB5dwBc3INAkEBDAMLIAlBhAhPBEAgCRDnAQsgBEGECE8EQCAEEOcBCyADQQhqIgNBGEcNAAsgEyEJDAILQQILIRogBEGECE8EQCAEEOcBCwJAAkACQAJAIBpBAWsOAgIAAQsgAkEANgLoAiAJQYQISQ0CIAkQ5wEMAgsgDEGAgICAeEcEQCACIAU2AogEIAIgBjYChAQgAiANNgKABEG9pMAAQQoQhgIhB0EBIQRBAQwGCyACQQA2AugCIAJB2ANqIAkQSiACKALYAyIMQYCAgIB4RgRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEIAIoAtwDIQdBASEEQYCAgIB4IQwMBQsgAigC4AMhGSACKALcAyEKDAELIBRBgICAgHhHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEYQcekwABBBhCGAiEHQQEhBAwICyACQQA2AugCIAJB2ANqIAkQSiACKALYAyIUQYCAgIB4RgRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEIAIoAtwDIQdBASEEQQAhGAwJCyACKALgAyEdIAIoAtwDIRELIANBEEcNAQsLAkAgDEGAgICAeEYiBEUEQCACIBk2AuADIAIgCjYC3AMgAiAMNgLYAyAUQYCAgIB4Rg0BIAhBhAhPBEAgCBDnAQsgAiAdNgK8BCACIBE2ArgEIAIgFDYCtAQgAiAZNgKwBCACIAo2AqwEIAIgDDYCqAQMEQsgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBvaTAAEEKEIcCIQcMAQsgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBx6TAAEEGEIcCIQcgAkHYA2oQ0wFBgICAgHghFAtBAAshGCAUQYCAgIB4Rw0CDAMLIAJB2ANqIAJB3wRqQfSKwQAQggEhAyACQQE6AOgCIAIgAzYC7AIMBQsgAkHoAmogCEGACBBmDAYLIB0EQCARIQMDQCADKAIAIgsEQCADQQRqKAIAIAsQ8gELIANBDGooAgAiCwRAIANBEGooAgAgCxDyAQsgA0EcaiEDIB1BAWsiHQ0ACwsgFEUNACARIBRBHGwQ8gELAkAgDEGAgICAeEYNACAERQ0AIBkEQCAKIQMDQCADKAIAIgsEQCADQQRqKAIAIAsQ8gELIANBDGooAgAiCwRAIANBEGooAgAgCxDyAQsgA0EcaiEDIBlBAWsiGQ0ACwsgDEUNACAKIAxBHGwQ8gELIAhBhAhPBEAgCBDnAQsgGEUNACAJQYQISQ0AIAkQ5wELQQEhCEEBIQtBASEDDA4LIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEQQEhA0G7scAAQQUQhgIhBwwKCyAIQYQISQ0BCyAIEOcBCyACLQDoAkEBRw0DCyACIAU2AogEIAIgBjYChAQLIAIgDTYCgAQgAigC7AILIQdBASEDDAQLIAItAOkCIR8LIAcgGEcNAQsLIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgHkECRwRAIB9BBkYNASAQQYCAgIB4RiIIDQcgAiAbNgKkBCACIA42AqAEIAIgEDYCnARBASEDICenQQFxRQ0CICBBA0YNAyANQYCAgIB4Rg0EIBJBgICAgHhGIgMNBSACIBw2AvACIAIgDzYC7AIgAiASNgLoAiAMQYCAgIB4Rg0GIAIgAikCnAQ3A7gDIAIgAigCpAQ2AsADIAIgAikCgAQ3A6gDIAIgAigCiAQ2ArADIAIgAikC6AI3A5gDIAIgAigC8AI2AqADIAIgAi0AmAQ6ANQDIAIgAigClAQ2AtADIAIgJf0AAgD9CwPYAyACIAIvAZAEOwHMAyACIAIoAowENgLIAyACKAL8AyIHQYQITwRAIAcQ5wELAkAgAigC7ANFDQAgAigC8AMiB0GECEkNACAHEOcBCyACIAo2ApQCIAIgDDYCkAIgAiAC/QAD2AP9CwOYAiACICE2AqgCIAIgAigC0AM2AqwCIAIgAi0A1AM6ALACIAIgHjoAsQIgAiACKALIAzYBsgIgAiACLwHMAzsBtgIgAiAoNwO4AiACIAIoAsADNgLIAiACIAIpA7gDNwPAAiACIAIoArADNgLUAiACIAIpA6gDNwLMAiACIAIoAqADNgLgAiACIAIpA5gDNwPYAiACIB86AOUCIAIgIDoA5AICQCAXQYAITwRAIBciB0GECEkNAQsgFxDnAiEHCyACIAc2AugCIAJB6AJqEO4CDQkgAkEYaiACQegCahCkAiACKAIYQQFxRQ0KIAIoAhwiAxCeA0EBRw0IIAJBEGogA0EAEMQCEJsCIAIoAhQhCCACKAIQIQkgA0GECE8EQCADEOcBCyACQagEaiAJIAgQXyAHQYQITw0MDA0LQQEhA0HlssAAQQYQhwIhBwwQC0EBIQNB67LAAEEFEIcCIQcMDwtBu7HAAEEFEIcCIQcMDAtB76DAAEEHEIcCIQcMCwtB9qDAAEEHEIcCIQcMCgtB8LLAAEEFEIcCIQcMCAtB9bLAAEEFEIcCIQcgAkHoAmoQ0wEMBwtBASEDQe+xwABBBhCHAiEHQQEhCwwKCyADEJ4DQcCSwQBByJLBABDqASEIIAJCBjcDqAQgAiAINgKwBCADQYQISQ0CIAMQ5wEMAgsgAkGoBGogB0GACBBfDAMLIAJB6AJqIAJB3wRqQeSJwQAQggEhAyACQgY3A6gEIAIgAzYCsAQLIAdBhAhJDQELIAcQ5wELIAIoArAEIQcgAikDqAQiJ0IGUQRAIAJBkAJqEKMBDAgLIAIgAigC1AQ2ApQDIAIgAv0AAsQE/QsChAMgAiAC/QACtAT9CwL0AiACIAc2AvACIAIgJzcD6AIgAkEwaiEFQgAhKEEAIRAjAEGABWsiBCQAIAJB6AJqIgMoAiAhCSADKAIcIQ8gAygCFCELIAMoAhAhCiADKAIMIQ4gAygCCCEMIAMpAwAhJwJAAkACQAJAAkACQAJAAkACQAJAAkACQCACQZACaiIGLQBVDgUBAgMEAAkLICdCBVENBAwICyAnQgJaDQcCQCAGKAJEIgcgBigCOE8EQCAEQgI3A8ABIAoEQCALIAoQ8gELIA9BAEwNASAJIA8Q8gEMAQsgAy0AKCETIAMoAiQhDSADKAIYIRIgBEHABGogBigCNCAHQRxsaiIDEPkBIARBzARqIANBDGoQ+QEgAy0AGSEIIAMtABghEQJAICdCAVINACATQQFxDQAgDK0gDq1CIIaEIicgCK1C/wGDQgAgEUEBcRtRIRBCASEoCyAEICc3A8gBIAQgKDcDwAEgBCAEKQPABDcD0AEgBCAE/QADyAT9CwPYASAEIBA6AIUCIAQgDTYCgAIgBCAJNgL8ASAEIBI2AvQBIAQgCzYC8AEgBCAKNgLsASAEIAg6AOkBIAQgEToA6AEgBCATQQFxIgw6AIQCIAQgDzYC+AEgBEHoBGogBEHQAWoQ+QEgBEH0BGogBEHcAWoQ+QEgBEHoA2ogBEHsAWoQ+QFBgICAgHghCiAPQYCAgIB4RwRAIARBiAJqIARB+AFqEPkBIAQpAowCISkgBCgCiAIhCgsgBCAEKALwAzYB5AQgBCAEKQLoAzcB3AQgByAGKAI8RgRAIAZBPGogB0EBQQhByAAQxgEgBigCRCEHCyAGKAJAIAdByABsaiIDICc3AwggAyAoNwMAIAMgBCkD6AQ3AxAgAyAE/QAD8AT9CwMYIAMgCDoAKSADIBE6ACggAyAEKQHaBDcBKiADIAQpAeAENwEwIAMgEDoARSADIAw6AEQgAyApNwI8IAMgCjYCOCAHQQFqIQcLIAYgBzYCRCAFIARBwAFqQcgA/AoAACAEQegDaiAGQdgA/AoAACAEQYgCaiAEQegDahAuIAVByABqIARB0AJqQdgA/AoAACAFIAQpA+ADNwPYASAFIAT9AAPQA/0LA8gBIAUgBP0AA8AD/QsDuAEgBSAE/QADsAP9CwOoASAFIAQpA6gDNwOgASAEKQOIAkICUQ0JIAQoApgCIgMEQCAEKAKcAiADEPIBCyAEKAKkAiIDBEAgBCgCqAIgAxDyAQsgBCgCtAIiAwRAIAQoArgCIAMQ8gELIAQoAsACIgNBAEwNCSAEKALEAiADEPIBDAkLICdCAlINBiAEQYECOwHcAiAEIAb9AAMY/QsDoAIgBCAGKAI4NgLAAiAEIAb9AAMo/QsDsAIgBCAGKQI8NwLEAiAEIAYoAkQ2AswCIAQgBikDSDcD0AIgBCAGKAJQNgLYAiAEIAb9AAMA/QsDiAIgBCAGKQMQNwOYAiAFIARBiAJqEC4MBwsgJ0IDUg0FIAZByABqIQMgBkEwaiEHIAYpAyhCAXwhKCAGLQAgRQRAIARBgQQ7AdwCIAQgKDcDsAIgBCAG/QADGP0LA6ACIAQgBykDADcDuAIgBCAHKAIINgLAAiAEIAYpAjw3AsQCIAQgBigCRDYCzAIgBCADKQMANwPQAiAEIAMoAgg2AtgCIAQgBikDEDcDmAIgBCAG/QADAP0LA4gCIAUgBEGIAmoQLgwHCyAFIAcpAwA3A3ggBSAHKAIINgKAASAFIAYpAjw3AoQBIAUgBigCRDYCjAEgBSADKQMANwOQASAFIAMoAgg2ApgBIAQgBikDIDcDqAIgBCAG/QADEP0LA5gCIAQgBv0AAwD9CwOIAiAGLQBUIQMgBSAoNwNwIAVBgICAgHg2ArgBIAVBAToAnQEgBSADOgCcASAFQgI3AwAgBUGAgICAeDYCoAEgBSAEKQOoAjcDaCAFIAT9AAOYAv0LA1ggBSAE/QADiAL9CwNIDAYLICdCBFINBCAEIAo2AgwgBCAONgIIIAQgDDYCBCAEQegDaiAEQQRqEEYgBCgC6AMNAyAEKAL0AyEOIAQoAvADIRMgBCgC7AMhEiAGKAJQIgMEQCAGKAJMIQcgDkUEQCAHIQkMAwsgByADQRxsaiEQIA5BHGwhCCATQRlqIREDQCAHIglBHGohByAJKAIQIQ8gCSgCFCEMIAktABlBACAJLQAYG0H/AXEhCyAIIQogESEDA0ACQAJAIAwgA0EFaygCAEcNACAPIANBCWsoAgAgDBCAAg0AIAsgAy0AAEEAIANBAWstAAAbQf8BcUYNAQsgA0EcaiEDIApBHGsiCg0BDAULCyAHIBBHDQALC0EAIRFBACEQIA4EQEEAIQsDQAJ/QQFBACALIAsgDksiAxsiCkUNABogCkEcbCEKQQQgEyADG0EZaiEDIBMgC0EcbGoiCSgCECEPIAkoAhQhDCAJLQAZQQAgCS0AGBtB/wFxIQcDQAJAIAwgA0EFaygCAEcNACAPIANBCWsoAgAgDBCAAg0AQQAgByADLQAAQQAgA0EBay0AABtB/wFxRg0CGgsgA0EcaiEDIApBHGsiCg0AC0EBCyAQaiEQIAtBAWoiCyAORw0ACwsgBigCNCENIAYoAjgiCARAQQAhCwNAAn9BAUEAIAsgCCALSSIDGyIKRQ0AGiAKQRxsIQpBBCANIAMbQRlqIQMgDSALQRxsaiIJKAIQIQ8gCSgCFCEMIAktABlBACAJLQAYG0H/AXEhBwNAAkAgDCADQQVrKAIARw0AIA8gA0EJaygCACAMEIACDQBBACAHIAMtAABBACADQQFrLQAAG0H/AXFGDQIaCyADQRxqIQMgCkEcayIKDQALQQELIBFqIREgC0EBaiILIAhHDQALCwJAAkAgECARSQRAQRxBARDCAiIDRQ0BIANB3rXAACgAADYAGCADQda1wAApAAA3ABAgA0HGtcAA/QAAAP0LAAAgBEEcNgL0AyAEIAM2AvADIARBHDYC7AMMBQsgBEEANgLoA0EEIQsCQCAORQ0AIA5BHGwiA0EEEMICIgtFDQIgDkEcbCEHIARBlAJqIRFBACEKIBMhAyAOIQ8DQCAHIApGDQEgBEGIAmogAxD5ASARIANBDGoQ+QEgAy8BGCEJIAogC2oiDCAEKQKIAjcCACAMIAT9AAKQAv0LAgggBCAJOwGgAiAMIAQoAqACNgIYIApBHGohCiADQRxqIQMgD0EBayIPDQALCyAFIAYpAjw3AoQBIAUgBigCRDYCjAEgBSAGKQNINwOQASAFIAYoAlA2ApgBIAUgBv0AAxAiKv0LA1ggBSAG/QADACIr/QsDSCAFIAYpAyAiJzcDaCAEICc3A6gCIAQgKv0LA5gCIAQgK/0LA4gCIAYpAyghJyAGLQBUIQMgBSAONgLEASAFIBM2AsABIAUgEjYCvAEgBUGDgICAeDYCuAEgBUEEOgCdASAFIAM6AJwBIAUgDjYCgAEgBSALNgJ8IAUgDjYCeCAFICc3A3AgBUICNwMAIAVBgICAgHg2AqABIAgEQCANIQMDQCADKAIAIgoEQCADQQRqKAIAIAoQ8gELIANBDGooAgAiCgRAIANBEGooAgAgChDyAQsgA0EcaiEDIAhBAWsiCA0ACwsgBigCMCIDRQ0IIA0gA0EcbBDyAQwIC0EBQRwQwwIAC0EEIAMQwwIACwJAIAxBAXFFBEAgBCAG/QADGP0LAxAgBCAGKQIwNwMgIAQgBigCODYCKCAEIAYpAjw3AzAgBCAGKAJENgI4IAQgBikCSDcDQCAEIAYoAlA2AkggBCAGKQIQNwNgIAQgBv0AAgD9CwNQIAYpAyghKCAGLQBUIQZBIkEBEMICIgNFDQEgA0GXtcAALwAAOwAgIANBh7XAAP0AAAD9CwAQIANB97TAAP0AAAD9CwAAIAUgBCkDIDcCeCAFIAQoAig2AoABIAUgBCkDMDcChAEgBSAEKAI4NgKMASAEIAT9AAMQ/QsDoAIgBSAEKQNANwKQASAFIAQoAkg2ApgBIAQgBCkDYDcDmAIgBCAE/QADUP0LA4gCIAUgBCkDqAI3A2ggBSAE/QADmAL9CwNYIAUgBP0AA4gC/QsDSCAFQQI6AMgBIAVBIjYCxAEgBSADNgLAASAFQoaAgICoBDcDuAEgBUEFOgCdASAFIAY6AJwBIAUgKDcDcCAFQYCAgIB4NgKgASAFQgI3AwAMBgsgBEGCCDsB3AIgBCAG/QADGP0LA6ACIAQgBigCODYCwAIgBCAG/QADKP0LA7ACIAQgBikCPDcCxAIgBCAGKAJENgLMAiAEIAYpA0g3A9ACIAQgBigCUDYC2AIgBCAG/QADAP0LA4gCIAQgBikDEDcDmAIgBSAEQYgCahAuDAULQQFBIhDDAgALIAQgCa1CgICAgMAAhDcDiAIgBEHsA2pB+Z/AACAEQYgCahCDAQsgDgRAIBMhAwNAIAMoAgAiCgRAIANBBGooAgAgChDyAQsgA0EMaigCACIKBEAgA0EQaigCACAKEPIBCyADQRxqIQMgDkEBayIODQALCyASRQ0AIBMgEkEcbBDyAQsgBCAEKAL0AzYCyAEgBCAEKQLsAzcDwAEgBSAGKQMwNwN4IAUgBigCODYCgAEgBSAGKQI8NwKEASAFIAYoAkQ2AowBIAUgBikDSDcDkAEgBSAGKAJQNgKYASAEIAb9AAMY/QsDoAIgBikDKCEnIAYtAFQhAyAEIARBwAFqrUKAgICAwACENwPoBCAFQbwBakH4iMAAIARB6ARqEIMBIAUgBP0AA6AC/QsDYCAFQQM6AMgBIAVBhoCAgHg2ArgBIAVBBToAnQEgBSADOgCcASAFICc3A3AgBUGAgICAeDYCoAEgBUICNwMAIAUgBikDADcDSCAFIAb9AAMI/QsDUCAEKALAASIDRQ0CIAQoAsQBIAMQ8gEMAgsgBCAG/QADGP0LA2ggBCAGKQIwNwN4IAQgBigCODYCgAEgBCAGKQI8NwOIASAEIAYoAkQ2ApABIAQgBikCSDcDmAEgBCAGKAJQNgKgASAEIAYpAhA3A7gBIAQgBv0AAgD9CwOoASAGKQMoISggBi0AVCEGQS1BARDCAiIDRQRAQQFBLRDDAgALIANBvrXAACkAADcAJSADQbm1wAApAAA3ACAgA0GptcAA/QAAAP0LABAgA0GZtcAA/QAAAP0LAAAgBSAEKQN4NwJ4IAUgBCgCgAE2AoABIAUgBCkDiAE3AoQBIAUgBCgCkAE2AowBIAQgBP0AA2j9CwOgAiAFIAQpA5gBNwKQASAFIAQoAqABNgKYASAEIAQpA7gBNwOYAiAEIAT9AAOoAf0LA4gCIAUgBCkDqAI3A2ggBSAE/QADmAL9CwNYIAUgBP0AA4gC/QsDSCAFQQU6AMgBIAVBLTYCxAEgBSADNgLAASAFQoaAgIDYBTcDuAEgBUEFOgCdASAFIAY6AJwBIAUgKDcDcCAFQYCAgIB4NgKgASAFQgI3AwALAkACQCAnp0EBa0EAICdCAVYbDgQAAgIBAgsgCgRAIAsgChDyAQsgD0EATA0BIAkgDxDyAQwBCyAKBEAgDkEgaiEDA0AgA0EQaygCACIFQQBKBEAgA0EMaygCACAFEPIBCyADQQRrKAIAIgVBAEoEQCADKAIAIAUQ8gELIANBKGohAyAKQQFrIgoNAAsLIAxFDQAgDiAMQShsEPIBCyAEQYAFaiQAIAJBCGogAkEwahAzIAIoAgwhByACKAIIIQMgAkEwahBnIBdBhAhPBEAgFxDnAQsgFkGECEkNCCAWEOcBDAgLIAJBgARqELkBQQAMAQtBAQshCyACQZwEahDTAQwBC0EBIQtBASEICyAMQYCAgIB4Rg0BCyACQagEahCmAQsCQCADRQ0AIBJBgICAgHhGDQAgHARAIA8hAwNAIAMoAgAiCQRAIANBBGooAgAgCRDyAQsgA0EMaigCACIJBEAgA0EQaigCACAJEPIBCyADQRxqIQMgHEEBayIcDQALCyASRQ0AIA8gEkEcbBDyAQsgCyANQYCAgIB4R3EEQCACQYAEahC5AQsCQCAIIBBBgICAgHhHcUUNACAbBEAgDiEDA0AgAygCACIIBEAgA0EEaigCACAIEPIBCyADQQxqKAIAIggEQCADQRBqKAIAIAgQ8gELIANBHGohAyAbQQFrIhsNAAsLIBBFDQAgDiAQQRxsEPIBCyACKAL8AyIDQYQITwRAIAMQ5wELIAIoAuwDRQ0AIAIoAvADIgNBhAhJDQAgAxDnAQsgF0GECE8EQCAXEOcBCyAWQYQITwRAIBYQ5wELQQEhAwsgFSADQQFxIgM2AgggFSAHQQAgAxs2AgQgFUEAIAcgAxs2AgAgAkHgBGokACAVKAIAIBUoAgQgFSgCCCEDIBVBEGokACADC5xkBCh/B3sGfgJ8IwBBEGsiGiQAIwBBQGoiFyQAIABFBEBBjIbBAEEbEIwDAAsgACgCAARAQaeGwQBBzwAQjAMACyAAQX82AgAgAEEIayIdIB0oAgBBAWoiHjYCAAJAIB4EQCAXIB02AhAgFyAANgIMIBcgAEEIaiIDNgIIQQAhHiAXQRRqIR8jAEFAaiINJAAgAygC8A0hFSADKAL0DSICIAMoAugNIghrIgRBACACIARPGyEEAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAFBAEciIUUEQCAEIAMoAqwOSQ0BCyADQdANaiIlKQMAQgAgCK19Ug0TQQEgCCAVaiACIAhJGyECIARBA0sNASAEQQFNDRMgAi0AACIEQf4Baw4CAwIKCyAfQYCAgIB4NgIADBMLAkAgAi0AACIEBEAgBEH/AUYNBCACLQABIQggBEEJa0H/AXFB9gBPDQEgAi0AAiAIQf8BcXINBSACLQADRQ0QDAULIAItAAENBiACLQACIgQEQCAEQf4BRw0TIAItAANB/wFHDRMMEAsgAi0AA0EgckH7AEYNDwwSCyAERQ0EIARB/wFHDQMgCEH/AXFB/gFHDQMMDQsgAi0AAUH+AUYNDAwQCyACLQABQf8BRw0PDAoLIAItAAEiCEH+AUYNDAsCQCAIQf8BcQ0AIAItAAJFDQAgAi0AA0UNCgsgBEEfaw4KAg0NDQ0NDQ0NAwULIAhB/wFxRQ0MCyACLQACDQsgAi0AAw0GDAsLIAhB/wFxQYsBRg0EDAoLIAhB/wFxQbUBRw0JIAItAAJBL0cNCSACLQADQf0BRw0JQRMhCEGa7MAAIRVBBCECQa3swAAMCAsgBEEfRg0BDAgLIARB0ABHBEAgBEH+AUcNCCAIQf8BcUH/AUYNAwwICyAIQf8BcUHLAEcNByACLQACQQNHDQcgAi0AA0EERw0HQRAhCEG+7MAAIRVBDSECQbHswAAMBgsgAi0AAUGLAUcNBgtBEyEIQZrswAAhFUEEIQJBluzAAAwEC0EQIQhB9uvAACEVQQghAkGO7MAADAMLQRAhCEH268AAIRVBCCECQYbswAAMAgtBECEIQfbrwAAhFUEGIQJB8OvAAAwBC0EIQQYgAi0AAyACLQACciIEGyECQRAhCEH268AAIRVBhuzAAEHw68AAIAQbCyEEIA0gAjYCBCANIAQ2AgAgDSAINgIMIA0gFTYCCCANIA1BCGqtQoCAgIAghDcDGCANIA2tQoCAgIAghDcDECANQSBqQZmHwAAgDUEQahCDASANQRQ2AjAgDUHO7MAANgIsIA0oAiBBgICAgHhGDQAgHyANKAIwNgIQIB8gDf0AAiD9CwIADAELIANBoAtqISYgA0EYaiELIANBgA1qIScgA0GwDGohIiADQYgOaiEoIA1BMGohIANAIAQhECACIQUCQAJAA0AgAykDAEIFUgRAQQAhByMAQRBrIhQkAAJAIAMpAwAiMUIFUQRAIAMoAvQNIhEgAygC6A0iDmsiAkEAIAIgEU0bIRMMAQtBASADKALoDSIOIAMoAvANaiADKAL0DSIRIA5JGyEEIBEgDmsiAkEAIAIgEU0bIRMCfwJAAkACQCAxQgJRBEAgDiARTw0FAkAgE0EPTQRAIA4gESAOIBFJGyEJIAQhAgNAIAItAABBCkYNAiACQQFqIQIgESAJQQFqIglHDQALDAcLIAT9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCICBEAgBCACaGogBGsMBgsgBCATaiEIIARBECAEQQ9xIgFrIglqIQICQAJAIBNBwABJDQAgCSATQUBqSw0AIAhBQGohBiAEIAFrQSBqIQIDQCAC/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIiogAkEQayIJ/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIiz9UCACQRBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIi/9UCACQSBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIiv9UP1kDQIgAkFAayECIAlBQGsgBk0NAAsgAkEQayECCyACIAhBEGsiCUsNBQNAIAL9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCIGRQRAIAkgAkEQaiICTw0BDAcLCyACIAZoaiAEawwGCyAs/WQiBw0DICr9ZCIHDQIgAiAr/WRoakEgaiAEayAv/WQiB0UNBRogAiAHaGpBEGohAgsgAiAEawwECyAOIBFPDQQgAykDCCE0A0AgNCEzIDGnIQkgBCAHai0AACECAkACQAJAAkAgAwJ+AkACQAJAAkAgMUICWgRAIAlBAmsiBkEBRw0BCyACQQpHDQFCACE0IANCADcDCEIBITEgA0IBNwMADAgLQQAhCSACQQpGDQUgBkECRg0BDAcLIAlBAXFFDQUgAkEJayIJQRdLDQNBASAJdEGRgIAEcUUNAwwBCwJAIAMtABFFBEAgAy0AECEGIAJBIkYEQCADIAZBf3NBAXE6ABAMCAsgBkEBcQ0BAkACQCAzUARAQgAhNCACQdsAaw4jBQoICgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoFCgECCyACQdsAaw4jBAkACQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkECQAJCyAzIDNCAFKtfQwECyACQSxHDQcMBQsgA0EAOgARDAYLIAMgAkHcAEY6ABEMBQsgM0IBfAsiNDcDCAwDCwJAIAJB3QBHBEAgAkH9AEcEQCADKQMQITEMAgsgMyADKQMQIjFSDQFBASEJDAILIDMgAykDECIxUg0AQQEhCQwBCyAxIDNUDQFBACEJCyAHIAlqDAYLQgAhMSADQgA3AwAgMyE0CyATIAdBAWoiB0cNAAtBACEHDAQLIAIgB2hqIARrDAILIAIgB2hqQRBrIARrDAELIAIgCE8NASAIQRBrIgL9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCIJRQ0BIAIgCWhqIARrCyETQQEhBwsgFCADQdANaiATED4gFCkDACExIBQpAwghNCADIA4gE2oiAjYC6A0gAyA0NwPgDSADIDE3A9gNAkAgB0UNACADQgU3AwAgAy0AgA5BBEYNACADKQP4DSAxUg0AIAIgEU8NACADKALwDSACai0AAEEKRw0AIANBBDoAgA4LIBRBEGokACAHDQEMAwsgAygC9A0iBCADKALoDSICTQ0CIAQgAmsiCEEAIAQgCE8bIQggAy0AgA4hFQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAQQEgAygC8A0gAmogAiAESxsiAS0AACIEQQlrDiQLAQwMCwwMDAwMDAwMDAwMDAwMDAwMDAsMDAwMDAwMDAwMDAIACwJAIARB2wBrDgMEDAUACyAEQe8BRg0CDAsLIAMgAykD2A1CAXw3A9gNIAMgAykD0A0gAq18QgF8NwPgDQwJCyAVQQJrDgIDCAoLIAhBA0kNCCABLwAAQe/3AnMgAUECai0AAEG/AXNyDQggAyADKQPgDUIDfDcD4A0gAkECaiECDAcLIBVBAmsOAwkDAggLIBVBAWsOBAMEBAcECyADQQE6AIAODAQLIANBADoAgA4gAyADKQPYDTcD+A0MAwsgAykD4A0gAykD0A0gAq18Ug0EIANBBDoAgA4MBwsgA0GY68AAQRQQmQEMBgsgA0EEOgCADgsgAyACQQFqNgLoDQwECyAVQQJGDQELIANCADcDsA0gA0IANwOYDSADQgA3A4ANIANCADcD4AwgA0IANwPIDCADQgA3A7AMIA1BADoANCANQQA2AjAgDUEAOgAgIA1BkICAICAIIAhBkICAIE8bIgw2AiwgDSABNgIoICEgCEGRgIAgSXEhBwJAIAEtAAAiAkEgTQR/IA1BIGoQ+gEFIAILQf8BcUH7AEYEQCAoIA1BIGogIiAnQQEQLA0BDAMLIA1BIGpBARA9RQ0CCyANKQMgIjJCIIinIQQgMqchAgwDCyADQazrwABBKRCZAQwBCwtBACEEQQQhAiAMIA0oAjAiFEkNACAUQYCAgCBLDQAgDS0ANCEbIAMtAIAOIRwCQAJAIBRBwABPBEAgASECQQAhBv0MAAAAAAAAAAAAAAAAAAAAACEw/QwAAAAAAAAAAAAAAAAAAAAAISsjAEFAaiEJIBQiCEHA////B3EhDgJAA0AgBiAOTwRA/QwAAAAAAAAAAAAAAAAAAAAAISwgDiEGDAILIAIgBmohCiAGQUBrIQYgCv0AAAAiKiAKQTBq/QAAACIs/VAgCkEQav0AAAAiLf1QIApBIGr9AAAAIi79UP0M//////////////////////0n/WMNAAsgKiAt/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggKiAt/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICogLf0NDxAREhMUFRYXGBkaGxwdHiIvQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC1BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAv/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9DAAAAAAAAAAAAAAAAAAAAAAgKv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0o/QwAAAAAAAAAAAAAAAAAAAAAICr9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUn9DAAAAAAAAAAAAAAAAAAAAAAgKv0NDxAREhMUFRYXGBkaGxwdHiIvQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBICpBBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAv/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAtIC79DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAtIC79DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLSAu/Q0PEBESExQVFhcYGRobHB0eIipBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICr9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QIC4gLP0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC4gLP0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAuICz9DQ8QERITFBUWFxgZGhscHR4iKkEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAsQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgKv0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAhMCAs/Qz/////////////////79+//XMhKyAGIA5PDQADQAJAIAIgBmoiCkEQav0AAAAiKiAK/QAAACIt/VAgCkEgav0AAAAiLv1QIApBMGr9AAAAIi/9UP0M//////////////////////0n/WNFBEAgLCAt/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLCAt/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICwgLf0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC1BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VEgLSAq/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLSAq/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC0gKv0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBICpBBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAqIC79DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAqIC79DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgKiAu/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QIC4gL/0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC4gL/0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAuIC/9DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAvQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAhKiAv/Qz/////////////////79+//XMhKyAvISwMAQsgKyEqCyAwICr9UCEwIAZBQGsiBiAOSQ0ACwsCQCAGIAhPDQAgCf0MAAAAAAAAAAAAAAAAAAAAAP0LBDAgCf0MAAAAAAAAAAAAAAAAAAAAAP0LBCAgCf0MAAAAAAAAAAAAAAAAAAAAAP0LBBAgCf0MAAAAAAAAAAAAAAAAAAAAAP0LBAAgAiAGaiEOIAkhAiAIIAZrIg9BIE8EQCACIA79AAAQ/QsEECACIA79AAAA/QsEACAPQSBrIQ8gDkEgaiEOIAJBIGohAgsgD0EQTwRAIAIgDv0AAAD9CwAAIA9BEGshDyAOQRBqIQ4gAkEQaiECCyAPQQhPBEAgAiAOKQAANwAAIA9BCGshDyAOQQhqIQ4gAkEIaiECCwJAIA9FDQACQCAPQRBJBEAgDyEIIA4hBiACIQoMAQsgD0EPcSEIIAIgD0FwcSIRaiEKIA4gEWohBiARIRMDQCACIA79AAAA/QsAACAOQRBqIQ4gAkEQaiECIBNBEGsiEw0ACyAPIBFGDQELA0AgCiAGLQAAOgAAIApBAWohCiAGQQFqIQYgCEEBayIIDQALCyAJ/QAEECIqIAn9AAQAIi39UCAJ/QAEICIu/VAgCf0ABDAiL/1Q/Qz//////////////////////Sf9Y0UEQCAv/Qz/////////////////79+//XMhKyAwICwgLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICwgLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAsIC39DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1RIC0gKv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC0gKv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAtICr9DQ8QERITFBUWFxgZGhscHR4iLUEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAqQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLf0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgKiAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggKiAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICogLv0NDxAREhMUFRYXGBkaGxwdHiIqQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAq/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuIC/9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuIC/9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAv/Q0PEBESExQVFhcYGRobHB0eIipBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgL0EE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICr9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1Q/VAhMAwBCyAwICv9UCEwCyArIDD9UP1TRQ0BDAILIA1BIGogASAUEGAgDSgCIA0BCyAMIBRrIQggASAUaiEVQQAhAgJ/An8CQAJAAkACQAJAIAwgFEYNAANAIAIgFWotAABBCWsiBEEXSw0BQQEgBHRBkYCABHFFDQEgCCACQQFqIgJHDQALDAELIAIgCEkNAQsgBw0BQQAhCEEADAQLIAIgFWotAAAiBEEKRg0AAkACQAJAIBxB/wFxQQRGBEAgBEHbAEYNASAEQfsARg0DIARB7wFGDQIMBQsgBEEsRg0DIARB3QBGDQNBgAYhCCACIBRqDAULIBtBAXEhBEEBIRsgBEUNAwwCCyAbQQFxIQRBASEbIARFDQIMAQsgG0EBcSEEQQEhGyAERQ0BCyADKQPQDSADNQLoDXwhMyADKQPYCiE1IAMpA9gNITRBACEOA0AgDiICQdAAaiEOIAIgImoiI0HMAGohKSAjQcgAaiEPQQAhFQNAICMgFS0A8bZAIghBGGxqIgIpAwAhMkKCgIAIITECQAJAAkACQCAIQQFrDgIAAQILIDJCAoNQDQJC4AAhMQwBCyAyQgKDUA0BQgQhMQsgMSAyg1ANACACKAIMIQQgAigCECECIA0gFDYCJCANIAE2AiAgCyAIIAQgAiANQSBqQfzqwAAQMCEJIAMgAykD2ApCAXw3A9gKAkACQAJAIAhBAWsOAgECAAsgAygClAshESADKAKYCyECICBBlOvAAC0AADoABCAgQZDrwAAoAgA2AgAgDUIANwI4IAJFDQEgAkEMbCEcIAMpA1AhMUEAIQIgICEEA0AgAkE8Rg0CAkAgMSAEMQAAIjKIQgGDUA0AIAIgEWoiEEEIaiIKKAIAIgwgCyAyQj+Dp0EEdGorA0j8AyIHTQRAIAogDCAHQQFqIgVJBEAgBSAMayIFIBAoAgAgDGtLBEAgECAMIAVBCEEIEMYBIAooAgAhDAsgEEEEaigCACITIAxBA3RqIQogBUECTwR/IAVBA3RBCGsiBgRAIApBACAG/AsACyAFIAxqIgVBAWshDCATIAVBA3RqQQhrBSAKC0IANwMAIAxBAWohBQsgBTYCACAFIAdNDQELIBBBBGooAgAgB0EDdGoiDCAMKQMAQgF8NwMACyAEQQFqIQQgHCACQQxqIgJHDQALDAELQgAhMgJAIAMpA1AiMUIgg1ANACADKwOwAfwDIgJBBEsNACACRa0hMgsCQCAxQhCDUA0AIAMrA6AB/AMiAkENSw0AICYgAi0AiLdAQQN0aiICIAIpAwBCAXw3AwALIAMgAykDkAwgMnw3A5AMIAMgAykDmAxCAXw3A5gMCyAJIAMoAqAMQYCAgIB4RnENACAPKAIAIQkgKSgCACEKIDQhMiAzITFBACEF/QwAAAAAAAAAAAAAAAAAAAAAIStBACEYIwBBQGoiGSQAAkBBASABIhEgCSAUIhBLIgYbIgIgAkEAIAkgBhsiFmoiEk8NACAWQQ9NBEAgFkEETwRAAnsgAv1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1OIisgFkEMcSIGQQRGDQAaICsgAkEEav1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIisgBkEIRg0AGiArIAJBCGr9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uAQsiKyArICv9DQgJCgsMDQ4PAAECAwABAgP9rgEiKyArICv9DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhBSAGIBZGDQIgAiAGaiECCwNAIAUgAi0AAEEKRmohBSACQQFqIgIgEkcNAAsMAQtBACEGAkACQCACQXBxQRBqIgUgAkEBaiIEIAQgBUkbIAJrIgdBBEkEQCACIQQMAQsgAiAHQXxxIhNqIQQgEyEGA0AgKyAC/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhKyACQQRqIQIgBkEEayIGDQALICsgKyAr/Q0ICQoLDA0ODwABAgMAAQID/a4BIisgKyAr/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQYgByATRg0BCwNAIAYgBC0AAEEKRmohBiAEQQFqIgQgBUkNAAsLAkAgFkHAAEkNACAFIBJBQGoiAksNAANAIAVBMGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBUEgav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAFQRBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAX9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBmpqamohBiAFQUBrIgUgAk0NAAsLIBJBEGsiAiAFTwRAA0AgBf0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAGaiEGIAVBEGoiBSACTQ0ACwtBACEEAkAgBSASTw0AAkAgEiAFayIWQQRJBEAgBSECDAELIAUgFkF8cSIHaiEC/QwAAAAAAAAAAAAAAAAAAAAAISsgByEEA0AgKyAF/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhKyAFQQRqIQUgBEEEayIEDQALICsgKyAr/Q0ICQoLDA0ODwABAgMAAQID/a4BIisgKyAr/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQQgByAWRg0BCwNAIAQgAi0AAEEKRmohBCACQQFqIgIgEkcNAAsLIAQgBmohBQsgMiAFrXwhMgJAIAsoAghFDQAgCyALKQPICkIBfDcDyAogGUEmaiALKQEeNwEAIBlBGGoiFiAL/QACEP0LAgAgC0HsCmohB0EAIQZBACECA0AgAiAWaiEEQQAhBQJAA0AgAiAFaiISQRZGDQEgBCAFai0AAEUEQCAGIAVBAWoiBWpBFkYNAgwBCwsgBSAGaiIGQRVrIRMCQCALKAL0CiIFIAZB5urAAGotAAAiBE0EQCAEIAVrQQFqIgIgCygC7AogBWtLBEAgByAFIAJBCEEIEMYBIAsoAvQKIQULIAsoAvAKIhwgBUEDdGohJCACQQJPBH8gAkEDdEEIayIMBEAgJEEAIAz8CwALIAIgBWoiAkEBayEFIBwgAkEDdGpBCGsFICQLQgA3AwAgCyAFQQFqNgL0CiAEIAVLDQELIAsoAvAKIARBA3RqIgUgBSkDAEIBfDcDAAsgEkEBaiECIAZBAWohBkEBIAR0IBhyIRggEw0BCwsgCygC6AoiBSALKAKUDE8NACAZIBA2AjwgGSARNgI4IBlBCGogCyAZQThqQfzqwAAQMSALKALgCiAFRgRAIAtB4ApqEOIBCyALIAVBAWo2AugKIAsoAuQKIAVBGGxqIgUgMjcDACAFIBkpAwg3AwggBSAZKAIQNgIQCyALKAKIDCIFQYCAgIB4RwRAIAhBAnRB/AdxIgIoAoyTQSEGIAIoAoCTQSEEIDK6ITcgBSALKAKQDCIRRgRAIwBBEGsiDCQAIAxBBGogC0GIDGoiEygCACIFIBMoAgRBBCAFQQF0IgUgBUEETRsiBUEIQQgQxwEgDCgCBEEBRgRAIAwoAgggDCgCDBDDAgALIAwoAgghAiATIAU2AgAgEyACNgIEIAxBEGokACALKAKIDCEFCyALIBFBAWoiAjYCkAwgCygCjAwiFiARQQN0aiA3OQMAIDEgEK18uiE3IDEgCq18uiE4IAUgAmtBA00EQCALQYgMaiACQQRBCEEIEMYBIAsoAogMIQUgCygCjAwhFiALKAKQDCECCyALIAJBBGoiEjYCkAwgFiACQQN0aiICIDc5AxggAiAxujkDECACIDg5AwggAiAxIAmtfLo5AwAgCEH/AXG4ITcgGLghOCAFIBJrQQFNBEAgC0GIDGogEkECQQhBCBDGASALKAKMDCEWIAsoApAMIRILIBYgEkEDdGoiBSA4OQMIIAUgNzkDACALIBJBAmoiEjYCkAwgCygCiAwgEmsgBkkEQCALQYgMaiASIAZBCEEIEMYBIAsoApAMIRILIBFBDGohCSALKAKMDCIYIBJBA3RqIQIgCykDOCEyQQAhBQNAIAIgMiAEIAVqMQAAIjGIQgGDUAR8RAAAAAAAAPC/BSALIDFCP4OnQQR0aisDSPwDuAs5AwAgAkEIaiECIAYgBUEBaiIFRw0ACyALIAUgEmoiEDYCkAwgCyAJIBBLBH8gECEJIBEgEmsiFiAFa0EMaiICIAsoAogMIBJrIAVrSwRAIAtBiAxqIAkgAkEIQQgQxgEgCygCjAwhGCALKAKQDCEJCyAYIAlBA3RqIQQCQCACQQJJBEAgBCECDAELQQEhGAJAAkAgESAGIBJqa0ELaiISQQJJBEAgBCECDAELIBJBAXIhGCAEIBJBfnEiCEEDdGohAiAIIQYDQCAE/QwAAAAAAADwvwAAAAAAAPC//QsDACAEQRBqIQQgBkECayIGDQALIAggEkYNAQsgEEEBayEEIBEgGGtBC2ohBgNAIAJCgICAgICAgPi/fzcDACACQQhqIQIgBCAGQQFrIgZHDQALCyAJIBZqIAVrQQtqIQkLIAJCgICAgICAgPi/fzcDACAJQQFqBSAJCzYCkAwLIBlBQGskAAsgFUEBaiIVQQNHDQALIA5BoAFHDQALIAMgAykD8AogAykD2AogNVGtfDcD8AogG0EBcQRAIA1BIGogJSAUED4gAyAN/QADIP0LA9gNCyADIAMoAugNIBRqNgLoDSADLQCADkECTQRAIANBAjoAgA4LIAEhAiAUIQQMBgsgFS0AAEENRgRAQQAhCEEFDAILQYAQIQggAiAUagshBEEBCyECIAIgBUGAgHxxciAIciECDAELQQMhAiAQIQQLIA0gBDYCFCANIAI2AhAgDCEBQgAhNCMAQSBrIhAkAAJ/AkACQAJAIA1BEGoiBi0AACIIQQJLDQACfwJAAkAgCEEBaw4CAQMACyAHQQFzDAELIAcNASAGKAIEQQRqIAFPCyEHIAFBj4CAIE0EQEEAIAcNBBoLIAcNAQsgECAGKQIANwMADAELIBBBBDoAAAtBACEIIANB0A1qIQECQCADKAL0DSIGIAMoAugNIgdrIhRBACAGIBRPGyIUQQFNDQBBASADKALwDSAHaiAGIAdJGyIGLQABIgdBCkcEQCAUQQJGDQEgB0ENRw0BIAYtAAJBCkcNAQsgBi0AAEHbAGtB3wFxRSEICyAQIAg6AA4gECADLQCADkEERzoADyADKQPYDSEzIAMgAykD6ApCAXw3A+gKIBAgATYCFCADKAKsDCEBIAMoAoALIQYgECAQQQ9qNgIcIBAgEEEOajYCGCAQIBA2AhACQAJAAkACQCABIAZLBEBBHEEEEMICIghFDQIgCEEMaiEMIwBBQGoiCiQAAkACQAJAAkACQAJAAkACQAJAAn8CQAJAAkACQAJAAkAgEEEQaiIPKAIAKQIAIjKnQf8BcSIHQQJrQQAgB0ECSxtBAWsOAwcBCAALIAdBAWsOAgECAwsgCkK0pMCA0AA3AyggDEGCncAAIApBKGoQgwEMCQsgDygCDC0AACEOIA8oAggtAAAhFCAKQShqIA8oAgQiByAyQiCIIjanIg8QPiAKIAopAygiNTcDCCAKIAcoAhgiBa0gNiAHKQMAfHxCAXwiNiAKKQMwfSIxQgAgMSA2WBs3AxBBAUEBIAUgBygCIGogBygCJCIJIAVJGyAPaiAJIAVrIgVBACAFIAlNGyIFIA9JGyERIAUgD00iAQ0CIBEtAAANAkEoIQlB0ejAAAwDCyAKQuinwIDQADcDKCAMQcGZwAAgCkEoahCDAQwHC0EtQQEQwgIiB0UNCSAMQS02AgggDCAHNgIEIAxBLTYCACAHQcnowAApAAA3ACUgB0HE6MAAKQAANwAgIAdBtOjAAP0AAAD9CwAQIAdBpOjAAP0AAAD9CwAADAYLIDJCCIinQf8BcUECdCITKALUk0EhCSATKAKwk0ELIRMgCiAJNgIcIAogEzYCGCAUQQFxDQICQCA1IAcpAwhWDQACQCABDQAgES0AAEEKRg0BIAUgD2siB0EAIAUgB08bQQJJDQAgES8AAEGNFEYNAQsgCkEgQQAgDkEBcSIHGzYCJCAKQfnowABBASAHGzYCICAKIApBIGqtQoCAgIAghDcDOCAKIApBEGqtQoCAgICQAYQ3AzAgCiAKQRhqrUKAgICAIIQ3AyhBASEHAkACQCAKQShqIg9BAXEEQAJAIA9BAXYiD0UNACAPQQEQwgIiB0UNAiAPRQ0AIAdBnIDAACAP/AoAAAsgDCAPNgIIIAwgBzYCBCAMIA82AgAMAgsgDEGcgMAAIA8QgwEMAQtBASAPEMMCAAsMBQtBLUEBEMICIgdFDQMgDEEtNgIIIAwgBzYCBCAMQS02AgAgB0HJ6MAAKQAANwAlIAdBxOjAACkAADcAICAHQbTowAD9AAAA/QsAECAHQaTowAD9AAAA/QsAAAwEC0HFAEEBEMICIgdFDQUgB0GZ6cAAQcUA/AoAACAMQcUANgIIIAwgBzYCBCAMQcUANgIADAMLQTdBARDCAiIHRQ0DIAxBNzYCCCAMIAc2AgQgDEE3NgIAIAdBjerAACkAADcALyAHQf7pwAD9AAAA/QsAICAHQe7pwAD9AAAA/QsAECAHQd7pwAD9AAAA/QsAAAwCCyAKIApBEGqtQoCAgICQAYQ3AzggCiAKQQhqrUKAgICAkAGENwMwIAogCkEYaq1CgICAgCCENwMoIAxByIPAACAKQShqEIMBDAELQQFBLRDDAgALIApBQGskAAwDC0EBQTcQwwIAC0EBQcUAEMMCAAtBAUEtEMMCAAsgCEEUOgAYIAhBADYCCCAIQoCAgIDAADcCACADKAL4CiAGRgRAIANB+ApqEOIBCyADIAZBAWo2AoALIAMoAvwKIAZBGGxqIgZBATYCECAGIAg2AgwgBkEBNgIIIAYgMzcDACAQLQAORQ0BDAMLIAgNAgtCAiE0AkACQAJAAkAgEC0AACIGQQJrQQAgBkECSxsOAwABAgYLIAZBAkcNBSAQLQAPQQFxDQIMBQsgEC0ADw0BDAQLIBAtAA9BAUcNAwtCBCE0QgAhMwwCC0EEQRwQjgMACyADKQPQDSADNQLoDXwgAykD4A19ITMLIAMgMzcDECADQgA3AwggAyA0NwMAIAMtAIAOQQNJBEAgA0EDOgCADgtBAQshCCAQQSBqJAAgCA0BCwsgA0GQgIAgIAMoAvQNIgIgAygC6A0iCGsiBEEAIAIgBE8bQQF0IgIgAkGQgIAgTxs2AqwOAkACQCAhRQ0AIAMtAIAOQQJLDQAgAykD+A0hMiADIAMpA+gKQgF8NwPoCiANIDI3AxAgAygCgAsiBCADKAKsDE8NACADKQPQDSEyIAMpA+ANITEgAykD2A0hM0EcQQQQwgIiAkUNASAzIDIgCK18IDFRrX0hMiANIA1BEGqtQoCAgICQAYQ3AyAgAkEMakGOmsAAIA1BIGoQgwEgAkEUOgAYIAJBADYCCCACQoCAgIDAADcCACADKAL4CiAERgRAIANB+ApqEOIBCyADIARBAWo2AoALIAMoAvwKIARBGGxqIgRBATYCECAEIAI2AgwgBEEBNgIIIAQgMjcDAAsgH0GAgICAeDYCAAwBC0EEQRwQjgMACyANQUBrJAACfCAXKAIUIgFBgICAgHhHBEAgFyAXKAIkNgI4IBcgF/0AAhT9CwMoIBdBKGoQtAEhHkQAAAAAAAAAAAwBCyAAKQPgCroLITcgACAAKAIAQQFqNgIAIB0gHSgCAEEBayIANgIAIABFBEAgF0EQahCUAgsgGiAeNgIIIBogNzkDACAaIAFBgICAgHhHNgIMIBdBQGskAAwBCwALIBorAwAgGigCCCAaKAIMIQAgGkEQaiQAIAALiQQCCH8IfiMAQRBrIgUkACMAQdABayICJAAgAkEQakEAQYAB/AsAQQIhAyABIglBAnQhCAJ/AkAgAQRAIAghASAAIQMDQAJAIARB4AFPBEAgAzUCACELDAELIAJBEGogBEEEdi0AiLdAQQN0aiIGIAM1AgAiCyAGKQMAfDcDAAsgA0EEaiEDIAogC3whCkIAIAsgBEEPcRsgDXwhDSAEQQFqIQQgAUEEayIBDQALDAELQQAMAQsgAikDWCIRIAIpA1AiDHwhCyACKQN4IQ4gAikDcCEPIAIpA2ghECAKUARAQQIhA0IAIQpBACEEQQAhBkEADAELQQBBAUECIAogC1EbIAogDFEiBxshAyAMQgBSIAogDFZxIQYgCiANUSEEIAtQCyEBIAIgBDoAzQEgAiABOgDLASACIAY6AMoBIAIgBzoAyQEgAiARNwOYASACIAw3A5ABIAIgAzoAyAEgAiAKNwPAASACIAogC1I6AMwBIAIgEDcDqAEgAiAPNwOwASACIA43A7gBIAIgCiALIBB8IA98IA58fTcDoAEgAkEIaiACQZABahBeIAIoAgwhBCACKAIIIQMgCQRAIAAgCBDyAQsgBSADQQFxIgM2AgggBSAEQQAgAxs2AgQgBUEAIAQgAxs2AgAgAkHQAWokACAFKAIAIAUoAgQgBSgCCCEAIAVBEGokACAAC5wlAhJ/BH4jAEEQayIOJAAQlQEiDyAAJgEgASEDIwBBgANrIgIkAAJAIA9BgAhPBEAgDyIBQYQISQ0BCyAPEOcCIQELIAIgATYCyAIgDgJ/AkACQCACQcgCahDtAkUEQCACQcgCaiACQf8CakHki8EAEIIBIQQgAUGECEkNASABEOcBDAELQaz0wAAhBiACQaz0wAA2AtgCIAIgATYC3AIgAkEANgLMAiACQdwCaiEMQYT0wAAhAUICIRRBAyENQQMhCUGBgICAeCEHQYGAgIB4IQoDQAJAIAIgAUEIaiIENgLUAiACIAEoAgAgAUEEaiIQKAIAEGUiCDYC9AIgAiAMIAJB9AJqEOkCIgU2AuACAn8CQAJAAkAgAkHgAmoQ8AIEQCACQfQCaiAMENkCRQ0BCwJAIAIoAswCRQ0AIAIoAtACIgRBhAhJDQAgBBDnAQsgAiAFNgLQAiACQQE2AswCIAEoAgAhAQJAAkACQAJAIBAoAgBBBmsOBgEGAAMGBQYLIAEpAABC5fClo7fom7LlAFINAUEADAYLIAEoAABB89Kd8wZzIAFBBGovAABB4dgBc3INBEEBDAULIAEpAABC9NK1q8bs07r0AFINA0ECDAQLIAEpAABC48K5m9aMm7blAIUgAUEIajEAAELkAIWEQgBSDQJBBAwDCyAFQYQITwRAIAUQ5wELIAhBhAhPBEAgCBDnAQsgBiAEIgFHDQQMAwtBAyABKQAAQuzC1fO2jNqi8gCFIAFBA2opAABC7sahq6TO3LfyAIWEUA0BGgtBBQshBCAIQYQITwRAIAgQ5wELAkACQAJAAkACQAJAAkACQAJAAkAgBA4FAQIDBAUACyACQQA2AswCIAVBhAhJDQggBRDnAQwICyAUQgJSBEBBgaHAAEEIEIYCIQQMBQsgAkHgAmogAkHMAmoQhAEgAikD4AIiFEICUQRAIAIoAugCIQQMBQsgAikD6AIhFwwHCyAHQYGAgIB4RwRAQZehwABBBhCGAiEEDAQLIAJB4AJqIAJBzAJqELIBIAIoAuQCIQQgAigC4AIiB0GBgICAeEYEQEGBgICAeCEHDAQLIAIoAugCIRIgBCERDAYLIA1B/wFxQQNHBEBBj6HAAEEIEIYCIQQMAwsgAkEANgLMAiACIAU2AvQCIAJB9AJqEI4CRQRAIAIgBTYC4AIgAkHgAmoQwQJB/wFxIg1BAkYEQCACQeACaiACQf8CakHEi8EAEIIBIQQLIAVBhAhPBEAgBRDnAQsgDUECRw0GDAMLQQIhDSAFQYQISQ0FIAUQ5wEMBQsgCkGBgICAeEcEQEG+0MAAQQsQhgIhBCAKQYCAgIB4ckGAgICAeEcNAwwECyACQeACaiACQcwCahCyASACKALkAiELIAIoAuACIgpBgYCAgHhGBEAgCyEEDAQLIAIoAugCIRMMBAsgCUH/AXFBA0cEQEH588AAQQkQhgIhBAwBCyACQQA2AswCIAIgBTYC9AIgAkH0AmoQjgJFBEAgAiAFNgLgAiACQeACahDBAkH/AXEiCUECRgRAIAJB4AJqIAJB/wJqQcSLwQAQggEhBAsgBUGECE8EQCAFEOcBCyAJQQJHDQQMAQtBAiEJIAVBhAhJDQMgBRDnAQwDCyAKQYKAgIB4SA0BIApFDQELIAsgChDyAQsCQCAHQYKAgIB4SA0AIAdFDQAgESAHEPIBCyACKALcAiIBQYQITwRAIAEQ5wELIAIoAswCRQ0DIAIoAtACIgFBhAhJDQMgARDnAQwDCyACKALUAiIBIAIoAtgCIgZHDQELCyAKQYGAgIB4RiEBIAdBgYCAgHhGIQQgFEICUSEFIAlB/wFxQQNGIQggDUH/AXFBA0YhDCATrUIghiEVIAutIRYgAigC3AIiEEGECE8EQCAQEOcBC0GAgICAeCAKIAEbIQFBgICAgHggByAEGyEEQgAgFCAFGyEUQQIgCSAIGyEFQQIgDSAMGyEIIBUgFoQhFSARrSASrUIghoQhFgJAIAIoAswCRQ0AIAIoAtACIgxBhAhJDQAgDBDnAQsgAiAFOgDBAiACIAg6AMACIAIgFTcDuAIgAiABNgK0AiACIBY3AqwCIAIgBDYCqAIgAiAXNwOgAiACIBQ3A5gCIAJB7AFqIQEgA0EARyEEIwBBkAFrIgMkAAJAAkACQAJAAkACQAJAAkAgAkGYAmoiBSgCHEGAgICAeEcEQCADIAVBHGoiBCgCCDYCECADIAQpAgA3AwhBGkEBEMICIgRFDQEgBEHo9MAALwAAOwAYIARB4PTAACkAADcAECAEQdD0wAD9AAAA/QsAACADQeAAaiADQQhqEPkBIAFBhBo7ASggAUEAOgAkIAFBGjYCCCABIAQ2AgQgAUEaNgIAIAEgAykCYDcCDCABIAMpAnA3AhwgA0GAgICAeDYCbCABIAMpAmg3AhQgAygCCCIBRQ0HIAMoAgwgARDyAQwHCyAFLQApQQFxBEBBGkEBEMICIgRFDQIgBEGC9cAALwAAOwAYIARB+vTAACkAADcAECAEQer0wAD9AAAA/QsAACADQRo2AlggAyAENgJUIANBGjYCUCADQfgAaiADQdAAahD5ASABQYIWOwEoIAFBAzoAJCABIAMpAng3AgwgASADKQKIATcCHCABIAMpAlA3AgAgASADKAJYNgIIIANBgICAgHg2AoQBIAEgAykCgAE3AhQMBwsgBS0AKEEBcQRAQRZBARDCAiIERQ0DIARBkvXAACkAADcADiAEQYT1wAD9AAAA/QsAACADQRY2AlggAyAENgJUIANBFjYCUCADQfgAaiADQdAAahD5ASABQYMYOwEoIAFBBDoAJCABIAMpAng3AgwgASADKQKIATcCHCABIAMpAlA3AgAgASADKAJYNgIIIANBgICAgHg2AoQBIAEgAykCgAE3AhQMBwsgBSgCEEGAgICAeEcEQCAFQRBqIQYCQAJAAkAgBSgCGEEGaw4CAQAICyAFKAIUIgsoAABB05KdogVzIAtBA2ooAABB1IrJ6gRzckUNAQwHCyAFKAIUIgsoAABB05KdygRzIAtBBGovAABBzqgBc3INBgsgAyAGKAIINgJYIAMgBikCADcDUCADIANB0ABqrUKAgICAwACENwN4IANBFGpB04DAACADQfgAahCDASADQfgAaiADQRRqEPkBIAFBghY7ASggAUEDOgAkIAEgAykCeDcCDCABIAMpAogBNwIcIAEgAykCFDcCACABIAMoAhw2AgggA0GAgICAeDYChAEgASADKQKAATcCFCADKAJQIgFFDQggAygCVCABEPIBDAgLIAUoAgANBUEuQQEQwgIiBEUNAyAEQaP2wAApAAA3ACYgBEGd9sAAKQAANwAgIARBjfbAAP0AAAD9CwAQIARB/fXAAP0AAAD9CwAAIANBLjYCWCADIAQ2AlQgA0EuNgJQIANB+ABqIANB0ABqEPkBIAFBgRQ7ASggAUEBOgAkIAEgAykCeDcCDCABIAMpAogBNwIcIAEgAykCUDcCACABIAMoAlg2AgggA0GAgICAeDYChAEgASADKQKAATcCFAwGC0EBQRoQwwIAC0EBQRoQwwIAC0EBQRYQwwIAC0EBQS4QwwIACyAFKAIADQAgAyAGKAIINgJAIAMgBikCADcDOCADIANBOGqtQoCAgIDAAIQ3A3ggA0HEAGpB8oDAACADQfgAahCDASADIAMoAkA2AlggAyADKQM4NwNQIANB+ABqIANBxABqEPkBIAFBgRQ7ASggAUEBOgAkIAEgAykCeDcCDCABIAMpAkQ3AgAgASADKAJMNgIIIAMgAykDUDcChAEgASADKQKAATcCFCADIAMoAlg2AowBIAEgAykCiAE3AhwMAgsgBSkDCCIUUARAIARFBEAgAUEJQZr1wABBNBD8AQwCCyABQQhBzvXAAEEvEPwBDAELIAMgFDcDICADIANBIGqtQoCAgIDQAYQ3A3ggA0EsakH6hcAAIANB+ABqEIMBIANB0ABqIAMpAyAQnwEgA0H4AGogA0EsahD5ASABQYEUOwEoIAFBAToAJCABIAMpAng3AgwgASADKQIsNwIAIAEgAygCNDYCCCADIAMpAlA3AoQBIAEgAykCgAE3AhQgAyADKAJYNgKMASABIAMpAogBNwIcCyAFKAIQIgFBgICAgHhGDQAgAUUNACAFKAIUIAEQ8gELIANBkAFqJAAgAigC+AEiEEGAgICAeEYhDCACQcwCakHhtsAAEOECIAIoAtACIQECQCACKALMAiIERQRAQQEhCAwBCyACIAE2AvgCIAIgBDYC9AICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AlQJBAWsODQECAwQFBgcICQoLDA0ACyACQfgAakGdy8AAQQcQ0AIgAigCeCEGIAIoAnwMDQsgAkGAAWpBpMvAAEEGENACIAIoAoABIQYgAigChAEMDAsgAkGIAWpBqsvAAEEJENACIAIoAogBIQYgAigCjAEMCwsgAkGQAWpBs8vAAEEHENACIAIoApABIQYgAigClAEMCgsgAkGYAWpBusvAAEEHENACIAIoApgBIQYgAigCnAEMCQsgAkGgAWpBwcvAAEEHENACIAIoAqABIQYgAigCpAEMCAsgAkGoAWpByMvAAEEIENACIAIoAqgBIQYgAigCrAEMBwsgAkGwAWpB0MvAAEELENACIAIoArABIQYgAigCtAEMBgsgAkG4AWpB28vAAEEJENACIAIoArgBIQYgAigCvAEMBQsgAkHAAWpB5MvAAEEHENACIAIoAsABIQYgAigCxAEMBAsgAkHIAWpB68vAAEEGENACIAIoAsgBIQYgAigCzAEMAwsgAkHQAWpB8cvAAEEJENACIAIoAtABIQYgAigC1AEMAgsgAkHYAWpB+svAAEEJENACIAIoAtgBIQYgAigC3AEMAQsgAkHgAWpBg8zAAEEHENACIAIoAuABIQYgAigC5AELIQVBASEIAkAgBkEBcQ0AIAJB+AJqIglBwbDAAEEFEGUgBRDqAgJ/AkACQAJAAkACQCACLQCUAkEBaw4EAQIDBAALIAJB0ABqQYzNwABBCRDQAiACKAJQIQYgAigCVAwECyACQdgAakHry8AAQQYQ0AIgAigCWCEGIAIoAlwMAwsgAkHgAGpB8cvAAEEJENACIAIoAmAhBiACKAJkDAILIAJB6ABqQfrLwABBCRDQAiACKAJoIQYgAigCbAwBCyACQfAAakGDzMAAQQcQ0AIgAigCcCEGIAIoAnQLIQUgBkEBcQ0AIAlB/MzAAEEQEGUgBRDqAgJAIBBBgICAgHhHBEAgAigChAIhCiACQcwCaiAEEOECIAIoAtACIQYgAigCzAIiDUUEQCAGIQUMAwsgAiAGNgLkAiACIA02AuACAn8CQAJAAkACQAJAAkACQCACLQCQAkEBaw4GAQIDBAUGAAsgAkEYakH0zsAAQQYQ0AIgAigCGCEHIAIoAhwMBgsgAkEgakH6zsAAQQkQ0AIgAigCICEHIAIoAiQMBQsgAkEoakGDz8AAQQwQ0AIgAigCKCEHIAIoAiwMBAsgAkEwakHxy8AAQQkQ0AIgAigCMCEHIAIoAjQMAwsgAkE4akH6y8AAQQkQ0AIgAigCOCEHIAIoAjwMAgsgAkFAa0GDzMAAQQcQ0AIgAigCQCEHIAIoAkQMAQsgAkHIAGpBwcvAAEEHENACIAIoAkghByACKAJMCyEFIAdBAXENASACQeQCaiIHQezOwABBCBBlIAUQ6gIgAkEQaiACKAL8ASACKAKAAhDPAiACKAIUIQUgAigCEEEBcQ0BIAdBnLLAAEEHEGUgBRDqAiAKQYCAgIB4RwRAIAJBCGogAigCiAIgAigCjAIQzwIgAigCDCEFIAIoAghBAXENAiAHQa2lwABBBBBlIAUQ6gILIAlByfTAAEEHEGUgBhDqAgsgAiACKALwASACKAL0ARDPAiACKAIEIQUgAigCAEEBRg0BIAlBlrLAAEEGEGUgBRDqAkEAIQgMAgsgBkGECEkNACAGEOcBCyABQYQITwRAIAEQ5wELIAUhAQsCQCAMDQAgEARAIAIoAvwBIBAQ8gELIAIoAoQCIgRBAEwNACACKAKIAiAEEPIBCyACKALsASIEBEAgAigC8AEgBBDyAQsCQCAPQYQITwRAIA8Q5wEgCA0BQQAhBEEADAQLIAgNAEEAIQRBAAwDCyABIQQMAQsgD0GECEkNACAPEOcBC0EAIQFBAQs2AgggDiAENgIEIA4gATYCACACQYADaiQAIA4oAgAgDigCBCAOKAIIIQEgDkEQaiQAIAELiQQCCn8BfiMAQRBrIgQkABCVASIDIAAmASMAQdAAayIBJAACQCADQYAITwRAIAMiAkGECEkNAQsgAxDnAiECCyABQShqIAIQSCABKAIsIQUCQAJAIAEoAigiAkGAgICAeEcEQCABIAEoAjA2AkQgASAFNgJAIAEgAjYCPCABQQhqIAFBPGoQRiABKAIIQQFHDQEgASABQQxqIgIoAgg2AiAgASACKQIANwMYIAEgAUEYaq1CgICAgMAAhDcDSCABQShqQZ+BwAAgAUHIAGoQgwEgASgCGCICBEAgASgCHCACEPIBCyABKQIoIQsgASgCMCECIAFBDDYCOCABQeW2wAA2AjQgASACNgIwIAEgCzcCKCABQShqELQBIQULIANBhAhPBEAgAxDnAQtBASEIDAELIAEoAgwhCSABIAEoAhAiCiABKAIUIgYQvAEgASgCBCEFIAEoAgAhCCAGBEAgCiECA0AgAigCACIHBEAgAkEEaigCACAHEPIBCyACQQxqKAIAIgcEQCACQRBqKAIAIAcQ8gELIAJBHGohAiAGQQFrIgYNAAsLIAkEQCAKIAlBHGwQ8gELIANBhAhJDQAgAxDnAQsgBCAIQQFxIgI2AgggBCAFQQAgAhs2AgQgBEEAIAUgAhs2AgAgAUHQAGokACAEKAIAIAQoAgQgBCgCCCEDIARBEGokACADC+kPAQ5/IwBBEGsiDCQAEJUBIgsgACYBIwBB4ABrIgMkAAJAIAtBgAhPBEAgCyIKQYQISQ0BCyALEOcCIQoLIAMgCjYCIAJAAkACQAJAAkACQAJAIANBIGoQ6wIEQEGq1QIgChCeAyIGIAZBqtUCTxshCSAGRQRAQQQhCEEAIQYMAgsgCUEYbCIBQQQQwgIiBwRAQQAhASADQQA2AiwgAyAHNgIoIAMgCTYCJEEIIQIgA0HMAGohCQNAIANBxABqIAogARDFAhBaIAMoAkghCCADKAJEIgVBgICAgHhGBEAgAygCKCEEIAEEQCAEIQYDQCAGKAIAIgIEQCAGQQRqKAIAIAIQ8gELIAZBDGooAgAiAgRAIAZBEGooAgAgAhDyAQsgBkEYaiEGIAFBAWsiAQ0ACwtBgICAgHghCSADKAIkIgEEQCAEIAFBGGwQ8gELDAQLIAMgCf0AAgD9CwMwIAMoAiQgAUYEQCADQSRqEOYBIAMoAighBwsgAiAHaiIEQQRrIAg2AgAgBEEIayAFNgIAIAQgA/0AAzD9CwIAIAMgAUEBaiIBNgIsIAJBGGohAiABIAZHDQALIAMoAighCCADKAIkIQkMAgtBBCABEMMCAAsgA0HEAGogA0EgahCSASADKAJEIQUCQAJAAkAgAy0ASCIBQQJrDgIAAgELQYCAgIB4IQkgA0EgaiADQd8AakGEicEAEIIBIQgMAgsgA0EANgIsIANCgICAgMAANwIkQQQhCAJAAkACQCABQQFxDQAgBRDJAiEBQfi8wgAoAgAhCEH0vMIAKAIAIQJB9LzCAEIANwIAIAJBAUYNAUEIIQIgA0HMAGohCUEEIQcDQCABEJ8DIghFBEAgARDKAiEECyABQYQITwRAIAEQ5wELAkAgCEUEQCADQcQAaiAEEFogAygCSCEIIAMoAkQiBEGAgICAeEcNAQwECyADKAIoIQggAygCJCEJDAILIAMgCf0AAgD9CwMwIAMoAiQgBkYEQCADQSRqEOYBIAMoAighBwsgAiAHaiIBQQRrIAg2AgAgAUEIayAENgIAIAEgA/0AAzD9CwIAIAMgBkEBaiIGNgIsIAUQyQIhAUH4vMIAKAIAIQhB9LzCACgCACEEQfS8wgBCADcCACACQRhqIQIgBEEBRw0ACwwBCyAFQYQISQ0DDAELIAMoAighBCAGBEAgBCEBA0AgASgCACICBEAgAUEEaigCACACEPIBCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQ8gELIAFBGGohASAGQQFrIgYNAAsLIAMoAiQiAQRAIAQgAUEYbBDyAQtBgICAgHghCSAFQYQISQ0CCyAFEOcBDAELIApBhAhJDQNBgICAgHghCSAFIQgMAQsgCkGECEkNAQsgChDnAQsgCUGAgICAeEcNASAIIQULQQEhByALQYQITw0BDAILIANBFGohDUEAIQQjAEHQAGsiAiQAIAZBGGwiByAIIgVqIQoCQCAGRQ0AIAVBFGohAQNAAkAgAUEMaygCAEELSQ0AIAFBEGsoAgAiDikAAELHktH6teiTp8YAhSAOQQNqKQAAQt+GvfLkqNKj3wCFhEIAUg0AIAFBBGsoAgAgASgCABBvRQ0AQQEhBAwCCyABQRhqIQEgB0EYayIHDQALCyACIAo2AgwgAiAFNgIIIAIgBDoAByACIAJBB2o2AhQgAiACQc8AajYCECACQSRqIAJBCGoQOAJAAkACQCACKAIkQYCAgIB4RwRAQTBBBBDCAiIFRQ0CIAUgAigCLDYCCCAFIAIpAiQ3AgAgAkEBNgIgIAIgBTYCHCACQQQ2AhggAiAC/QACCP0LAzAgAkFAayACQTBqEDggAigCQEGAgICAeEcEQEEMIQdBASEBA0AgAigCGCABRgRAIAJBGGogAUEBQQRBDBDGASACKAIcIQULIAUgB2oiDiACKAJINgIIIA4gAikCQDcCACACIAFBAWoiATYCICAHQQxqIQcgAkFAayACQTBqEDggAigCQEGAgICAeEcNAAsLIA0gAigCIDYCCCANIAIpAhg3AgAMAQsgDUEANgIIIA1CgICAgMAANwIACyACQdAAaiQADAELQQRBMBDDAgALIAMoAhghDiADKAIUIQ1BASEHIAMoAhwhAiADQcQAakHhtsAAEMACIAMoAkghBQJAAkAgAygCREUNACACRQRAQQAhBwwCCyACQQxsIQcgAygCTCEEIA5BCGohAQJAA0AgA0EIaiABQQRrKAIAIAEoAgAQzwIgAygCDCEKIAMoAghBAXENASAFIAQgChDVAiABQQxqIQEgBEEBaiEEIAdBDGsiBw0AC0EAIQcMAQtBASEHIAVBhAhPBEAgBRDnAQsgCiEFCyACRQ0AIA4hAQNAIAEoAgAiBARAIAFBBGooAgAgBBDyAQsgAUEMaiEBIAJBAWsiAg0ACwsgDQRAIA4gDUEMbBDyAQsgBgRAIAghAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDyAQsgAUEMaigCACICBEAgAUEQaigCACACEPIBCyABQRhqIQEgBkEBayIGDQALCyAJBEAgCCAJQRhsEPIBCyALQYQISQ0BCyALEOcBCyAMIAc2AgggDCAFQQAgB0EBcSIBGzYCBCAMQQAgBSABGzYCACADQeAAaiQAIAwoAgAgDCgCBCAMKAIIIQsgDEEQaiQAIAsLgAwBEn8jAEEQayIMJAAjAEEgayIKJAAgAEUEQEGMhsEAQRsQjAMACyAAKAIAIg1B/v///wdLBEBBp4bBAEHPABCMAwALIAAgDUEBajYCACAAQQhrIg0gDSgCAEEBaiIFNgIAAkAgBQRAIAogDTYCHCAKIAA2AhggCiAAQQhqIgU2AhQgCkEIaiERIwBB4ABrIgEkACABQcwAakHhtsAAEOECIAEoAlAhBAJAIAEoAkwiAkUEQEEBIQIMAQsgASAENgJIIAEgAjYCRCABQThqIAIgBSkD2AoQ2AECfyABKAI8IgMgASgCOEEBRg0AGiABQcgAaiIJQZvqwABBBxBlIAMQ6gIgAUEwaiACIAUpA+AKENgBIAEoAjQiAyABKAIwQQFGDQAaIAlBourAAEEJEGUgAxDqAiABQShqIAIgBSkD6AoQ2AEgASgCLCIDIAEoAihBAUYNABogCUGr6sAAQQkQZSADEOoCIAFBIGogAiAFKQPwChDYASABKAIkIgMgASgCIEEBRg0AGiAJQbTqwABBBxBlIAMQ6gIgBSgC/AohBiAFKAKACyEIIAFBzABqIAIQwAIgASgCUCIDIAEoAkwiD0UNABogCARAIAYgCEEYbGohECABKAJUIQsgAUHcAGohDgNAIAFBzABqIA8Q4QIgASgCUCEHAkACQCABKAJMIghFBEAgByECDAELIAEgBzYCXCABIAg2AlggAUEYaiAIIAYpAwAQ2AEgASgCHCECIAEoAhhBAXFFBEAgDkHc6sAAQQQQZSACEOoCIAFBEGogBkEMaigCACAGQRBqKAIAIAgQPyABKAIUIQIgASgCEEEBRw0CCyAHQYQISQ0AIAcQ5wELIANBhAhPBEAgAxDnAQsgAgwDCyAOQeDqwABBBhBlIAIQ6gIgAyALIAcQ1QIgC0EBaiELIAZBGGoiBiAQRw0ACwsgCUG76sAAQQgQZSADEOoCIAFBCGohCSAFKAKICyEIIAUoAowLIQcjAEEgayIEJABBASEGIARBFGogAUHEAGoiCygCABDAAiAEKAIYIQICQCAEKAIUIg5FDQACQCAHBEAgB0EDdCEGIAQoAhwhBwNAIARBCGogDiAIKQMAENgBIAQoAgwhAyAEKAIIQQFxDQIgAiAHIAMQ1QIgB0EBaiEHIAhBCGohCCAGQQhrIgYNAAsLIAtBBGpBw+rAAEEGEGUgAhDqAkEAIQYMAQtBASEGIAJBhAhPBEAgAhDnAQsgAyECCyAJIAI2AgQgCSAGNgIAIARBIGokACABKAIIQQFGBEAgASgCSCEEIAEoAgwMAQsgBSgClAshBiAFKAKYCyEHIwBBIGsiAyQAQQEhBCADQRRqIAFBxABqIhAoAgAQwAIgAygCGCECAkAgAygCFCISRQ0AAn8CQCAHBEAgBiAHQQxsaiEOIAMoAhwhCANAIAZBBGooAgAhByAGQQhqKAIAIQQgA0EUaiASEMACIAMoAhgiBSADKAIUIg9FDQMaIAQEQCAEQQN0IQkgAygCHCEEA0AgA0EIaiAPIAcpAwAQ2AEgAygCDCELIAMoAghBAXENBCAFIAQgCxDVAiAEQQFqIQQgB0EIaiEHIAlBCGsiCQ0ACwsgAiAIIAUQ1QIgCEEBaiEIIAZBDGoiBiAORw0ACwsgEEEEakHJ6sAAQQcQZSACEOoCQQAhBAwCCyAFQYQITwRAIAUQ5wELIAsLIQVBASEEIAJBhAhPBEAgAhDnAQsgBSECCyABIAI2AgQgASAENgIAIANBIGokACABKAJIIQQgASgCAEEBRwRAQQAhAgwCCyABKAIECyEDQQEhAiAEQYQITwRAIAQQ5wELIAMhBAsgESAENgIEIBEgAjYCACABQeAAaiQAIAooAgwhBSAKKAIIIQIgACAAKAIAQQFrNgIAIA0gDSgCAEEBayIANgIAIABFBEAgCkEcahCUAgsgDCACQQFxIgA2AgggDCAFQQAgABs2AgQgDEEAIAUgABs2AgAgCkEgaiQADAELAAsgDCgCACAMKAIEIAwoAgghACAMQRBqJAAgAAv7AwIIfwd+IwBBEGsiAiQAIwBB4ABrIgEkACAARQRAQYyGwQBBGxCMAwALIAAoAgAiBUH+////B0sEQEGnhsEAQc8AEIwDAAsgACAFQQFqNgIAIABBCGsiBSAFKAIAQQFqIgQ2AgACQCAEBEAgASAFNgIcIAEgADYCGCABIABBCGo2AhQgACkD6AsiCiAAKQOgDCIJUSEEIAApA/ALIg8gCnwhCyAAKQOQDCEMIAApA4gMIQ0gACkDgAwhDiAJQgBSBEAgCkIAUiAJIApWcSEGIAApA5gMIAlRIQggC1AhByAEIQMLIAEgCDoAXSABIAc6AFsgASAGOgBaIAEgAzoAWSABIA83AyggASAJNwNQIAEgCSALUjoAXCABIA43AzggASANNwNAIAEgDDcDSCABIAkgCyAOfCANfCAMfH03AzAgASAKNwMgIAFBAEEBQQIgCSALURtBAiAJQgBSIgMbIgYgBBsgBiADGzoAWCABQQhqIAFBIGoQXiABKAIMIQQgASgCCCEDIAAgACgCAEEBazYCACAFIAUoAgBBAWsiADYCACAARQRAIAFBHGoQlAILIAIgA0EBcSIANgIIIAIgBEEAIAAbNgIEIAJBACAEIAAbNgIAIAFB4ABqJAAMAQsACyACKAIAIAIoAgQgAigCCCEAIAJBEGokACAAC7sGARN/IwBBEGsiByQAEJUBIgggACYBIwBBoAFrIgEkACABQShqIAgQOyABKAIsIQUCQAJAIAEoAigiAkGBgICAeEYEQEEBIQQgCEGECE8NAQwCCyABIAEoAmA2ApwBIAEgAf0AAlD9CwKMASABIAH9AAJA/QsCfCABIAH9AAIw/QsCbCABIAU2AmggASACNgJkIAFBHGogAUHkAGoQOiABKAIgIQ1BASEEIAEoAiQhDiABQShqQeG2wAAQwAIgASgCLCEFAkACQCABKAIoIhFFDQAgDkUEQEEAIQQMAgsgDSAOQQxsaiESIAEoAjAhECANIQ8CQANAIA9BBGooAgAhAyAPQQhqKAIAIQIgAUEoaiAREMACIAEoAiwhCSABKAIoIhNFDQEgAgRAIAJBBHQhBCABKAIwIQogA0EMaiECA0AQ3gIhBiABQShqIgNBADYCCCADIAY2AgQgAyATNgIAIAEoAiwhAwJAIAEoAigiCwRAIAEoAjAhDCABQRBqIAJBCGsoAgAgAkEEaygCABDPAiABKAIUIQYgASgCEEEBcUUEQCADIAwgBhDVAiABQQhqIAsgAjUCABDYASABKAIMIQYgASgCCEEBRw0CCyADQYQITwRAIAMQ5wELIAYhAwsgCUGECE8EQCAJEOcBCyADIQkMBAsgAyAMQQFqIAYQ1QIgCSAKIAMQ1QIgAkEQaiECIApBAWohCiAEQRBrIgQNAAsLIAUgECAJENUCIBBBAWohECAPQQxqIg8gEkcNAAtBACEEDAELQQEhBCAFQYQITwRAIAUQ5wELIAkhBQsgDkUNAEEAIQsDQCANIAtBDGxqIgooAgQhDCAKKAIIIgMEQCAMIQIDQCACKAIAIgYEQCACQQRqKAIAIAYQ8gELIAJBEGohAiADQQFrIgMNAAsLIAooAgAiAgRAIAwgAkEEdBDyAQsgC0EBaiILIA5HDQALCyABKAIcIgIEQCANIAJBDGwQ8gELIAhBhAhJDQELIAgQ5wELIAcgBDYCCCAHIAVBACAEQQFxIgIbNgIEIAdBACAFIAIbNgIAIAFBoAFqJAAgBygCACAHKAIEIAcoAgghCCAHQRBqJAAgCAvdAwEJfyMAQRBrIgEkABCVASICIAAmASMAQSBrIgMkAEHQvMIALQAAQQFHBEAQfQsCQAJAQfixwgAoAgAiBEH/////B0kEQEH4scIAIARBAWo2AgAgAyACNgIcIANBATYCGCADQQxqQZCywgAgA0EYakH0tsAAEDECQCADKAIYRQ0AIAMoAhwiAkGECEkNACACEOcBC0H4scIAQfixwgAoAgBBAWs2AgAgAygCDCIGQYCAgIB4Rg0BIAMgAygCECIHIAMoAhQiBEHhtsAAED8gAygCBCEIIAMoAgAhCSAEBEAgByECA0AgAigCACIFBEAgAkEEaigCACAFQQN0EPIBCyACQQxqKAIAIgUEQCACQRBqKAIAIAUQ8gELIAJBHGohAiAEQQFrIgQNAAsLIAYEQCAHIAZBHGwQ8gELIAEgCUEBcSICNgIIIAEgCEEAIAIbNgIEIAFBACAIIAIbNgIAIANBIGokAAwCCyMAQRBrIgEkACABIAFBD2qtQoCAgIDgE4Q3AwBBtIrAACABQdiOwQAQjAIACyMAQRBrIgEkACABIAFBD2qtQoCAgICwEIQ3AwBBrYjAACABQciOwQAQjAIACyABKAIAIAEoAgQgASgCCCECIAFBEGokACACCygAIAAgASgCACUBEBEEfiAAIAEoAgAlARAc/AY3AwhCAQVCAAs3AwALLQAgAARAIAAgAiABKAIQEQAADwsgAkGECE8EQCACEOcBC0GAmMEAQTIQjAMAC0oBAX8jAEEQayICJAACfyAARQRAQQAhAUEADAELIABBACABGwshACACIAE2AgQgAiAANgIAIAIoAgAgAigCBCEAIAJBEGokACAAC4ICAQR/IwBBEGsiAiQAIABFBEBBjIbBAEEbEIwDAAsgACgCAARAQaeGwQBBzwAQjAMACwJAAkAgAEEIaygCAEF/RwRAAkAgACgCqAwiA0GAgICAeEYEQCAAQQA2AgBBCCEADAELIABBADYCACAAKAKwDCEBIABBADYCsAwgACgCrAwhBCAAQoCAgICAATcCqAwgASADTwRAIAQhAAwBCyADQQN0IQMgAUUEQEEIIQAgBCADEPIBQQAhAQwBCyAEIANBCCABQQN0IgQQTyIARQ0CCyACIAE2AgQgAiAANgIADAILAAtBCCAEEMMCAAsgAigCACACKAIEIQAgAkEQaiQAIAALIgAgAC0AAEUEQCABQfKwwgBBBRBjDwsgAUH3sMIAQQQQYwspACAAIAAtAAQgAUEuRnI6AAQgACgCACIAKAIAIAEgACgCBCgCEBEAAAsSAEHkncEAQTlBgJ7BABCMAgALHgEBfxDeAiECIABBADYCCCAAIAI2AgQgACABNgIACxsAQQIgACgCACUBECEiAEEARyAAQf///wdGGwsWACABQQlPBEAgASAAEIABDwsgABAtCx8AIAAEQCAAIAEQjgMAC0GTnsEAQSNBpJ7BABCMAgALGQEBbyAAJQEgARABIQIQlQEiACACJgEgAAsZAQFvIAAlASABEAMhAhCVASIAIAImASAACxAAIABBDnFBCEYgAEEOSXELEgAgACABQQF0QQFyIAIQjAIACxgAIAEoAgAgASgCBCAAKAIAIAAoAgQQbQsXAQFvIAAlARAEIQEQlQEiACABJgEgAAsXAQFvIAAlARAGIQEQlQEiACABJgEgAAsXAQFvIAAgARAdIQIQlQEiACACJgEgAAsXAQFvIAAgARAqIQIQlQEiACACJgEgAAsWACAAKAIAIgAoAgQgACgCCCABEJIDCxYAIAAoAgAiACgCACAAKAIEIAEQkgMLFQAgACABIAIQzAI2AgQgAEEANgIACxQAIAAgASACEGU2AgQgAEEANgIACw4AIAEEQCAAIAEQ8gELCxwAIABBzJvBACkCADcCCCAAQcSbwQApAgA3AgALHAAgAEG8m8EAKQIANwIIIABBtJvBACkCADcCAAsWACAAKAIAIAEgAiAAKAIEKAIMEQMACxkBAW8gACUBIAEgAiUBIQMgAhDnASADEAILFwIBbwF/IAAQKCEBEJUBIgIgASYBIAILFwIBbwF/IAAQKSEBEJUBIgIgASYBIAILFwIBbwF/IAAQKyEBEJUBIgIgASYBIAILFQAgACgCACUBIAEoAgAlARAZQQBHCxUAIAAoAgAlASABKAIAJQEQG0EARwsVACAAKAIAJQEgASgCACUBECRBAEcL0ggBAn8gACEGIwBBMGsiBSQAIAUgAzYCBCAFIAI2AgAgBSABNgIIAkACQAJAAkACQAJAAkAgASACTwRAIAEgA0kNASACIANLDQIgAkUNBCABIAJNDQQgACACaiwAAEG/f0oNBCACIQACQANAIAAgBmosAABBv39KDQEgAEEBayIADQALQQAhAAsDQCACIAZqLAAAQb9/Sg0EIAEgAkEBaiICRw0ACyABIQIMAwsgBSAFQQhqrUKAgICA0ACENwMgIAUgBa1CgICAgNAAhDcDGEH+g8AAIAVBGGogBBCMAgALIAUgBUEIaq1CgICAgNAAhDcDICAFIAVBBGqtQoCAgIDQAIQ3AxhBu4TAACAFQRhqIAQQjAIACyAFIAVBBGqtQoCAgIDQAIQ3AyAgBSAFrUKAgICA0ACENwMYQYGCwAAgBUEYaiAEEIwCAAsgBSAANgIMIAUgAjYCEAJAIAAgAksNAAJAIABFDQAgACABTwRAIAAgAUYNAQwCCyAAIAZqLAAAQUBIDQELAkAgASACTQRAIAEgAkcNAgwBCyACIAZqLAAAQb9/TA0BCyAAIAJGDQIgBQJ/IAAgBmoiBiwAACIAQQBOBEAgAEH/AXEMAQsgBi0AAUE/cSIDIABBH3EiAkEGdHIgAEFfTQ0AGiAGLQACQT9xIANBBnRyIgMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAYtAANBP3EgA0EGdHJyCzYCFCAFIAVBDGqtQoCAgICwE4Q3AyggBSAFQRRqrUKAgICAwBOENwMgIAUgBa1CgICAgNAAhDcDGEGqnsAAIAVBGGogBBCMAgALIAYgASAAIAIgBBDcAgALIANFDQIgASADTQ0CIAMgBmosAABBv39KDQIgAyEAAkADQCAAIAZqLAAAQb9/Sg0BIABBAWsiAA0AC0EAIQALAkADQCADIAZqLAAAQb9/Sg0BIAEgA0EBaiIDRw0ACyABIQMLIAUgADYCDCAFIAM2AhAgACADSw0BAkAgAEUNACAAIAFPBEAgACABRg0BDAMLIAAgBmosAABBQEgNAgsCQCABIANNBEAgASADRw0DDAELIAMgBmosAABBv39MDQILIAAgA0YNACAFAn8gACAGaiIGLAAAIgBBAE4EQCAAQf8BcQwBCyAGLQABQT9xIgMgAEEfcSICQQZ0ciAAQV9NDQAaIAYtAAJBP3EgA0EGdHIiAyACQQx0ciAAQXBJDQAaIAJBEnRBgIDwAHEgBi0AA0E/cSADQQZ0cnILNgIUIAUgBUEMaq1CgICAgLAThDcDKCAFIAVBFGqtQoCAgIDAE4Q3AyAgBSAFQQRqrUKAgICA0ACENwMYQfyewAAgBUEYaiAEEIwCAAsgBBD0AgALIAYgASAAIAMgBBDcAgALIAUgBUEIaq1CgICAgNAAhDcDICAFIAVBBGqtQoCAgIDQAIQ3AxhBu4TAACAFQRhqIAQQjAIACxQAIAAoAgAgASAAKAIEKAIMEQAACxUCAW8BfxAJIQAQlQEiASAAJgEgAQsRACAAKAIEIAAoAgggARCSAwsRACAAKAIAIAAoAgQgARCSAwshAgFvAX8QCiECEJUBIgMgAiYBIAAgAzYCBCAAIAE2AgALFgBB+LzCACAANgIAQfS8wgBBATYCAAvKBgEQfyAAKAIAIQYgACgCBCEEQQAhACMAQRBrIgokAEEBIQwCQCABKAIAIgtBIiABKAIEIg0oAhAiDhEAAA0AAkAgBEUEQEEAIQEMAQtBACAEayEPIAQhAyAGIQUCQAJ/A0AgAyAFaiEQQQAhAQJAA0AgASAFaiIILQAAIgBB/wBrQf8BcUGhAUkNASAAQSJGDQEgAEHcAEYNASADIAFBAWoiAUcNAAsgAyAHagwCCyAIQQFqIQUCQCAILAAAIgBBAE4EQCAAQf8BcSEADAELIAUtAABBP3EhCSAAQR9xIQMgCEECaiEFIABBX00EQCADQQZ0IAlyIQAMAQsgBS0AAEE/cSAJQQZ0ciEJIAhBA2ohBSAAQXBJBEAgCSADQQx0ciEADAELIANBEnRBgIDwAHEgBS0AAEE/cSAJQQZ0cnIhACAIQQRqIQULIAogAEGBgAQQYgJAIAotAA0iCCAKLQAMIglrIhFB/wFxQQFGDQACQAJAAkAgAiABIAdqIgNLDQACQCACRQ0AIAIgBE8EQCACIARHDQIMAQsgAiAGaiwAAEG/f0wNAQsCQCADRQ0AIAMgBE8EQCADIA9qRQ0BDAILIAYgB2ogAWosAABBv39MDQELIAsgAiAGaiAHIAJrIAFqIA0oAgwiAxEDAEUNAQwCCyAGIAQgAiADQfywwgAQ3AIACwJAIAhBgQFPBEAgCyAKKAIAIA4RAAANAgwBCyALIAkgCmogESADEQMADQELAn9BASAAQYABSQ0AGkECIABBgBBJDQAaQQNBBCAAQYCABEkbCyAHaiABaiECDAELDAULAn9BASAAQYABSQ0AGkECIABBgBBJDQAaQQNBBCAAQYCABEkbCyAHaiIAIAFqIQcgECAFayIDDQALIAAgAWoLIgEgAkkNAEEAIQACQCACRQ0AIAIgBE8EQCACIgAgBEcNAgwBCyACIgAgBmosAABBv39MDQELIAFFBEBBACEBDAILIAEgBE8EQCABIARGDQIgACECDAELIAEgBmosAABBv39KDQEgACECCyAGIAQgAiABQYyxwgAQ3AIACyALIAAgBmogASAAayANKAIMEQMADQAgC0EiIA4RAAAhDAsgCkEQaiQAIAwLEQAgASAAKAIAIAAoAgQQ1AILEwAgAEGAncEANgIEIAAgATYCAAsQACABIAAoAgAgACgCBBBjCxEBAX8QlQEiASAAJQEmASABCw8AIABB+I7BACABIAIQbQshAQFvIAAoAgAlASABKAIAJQEQByECEJUBIgAgAiYBIAALIwEBbyAAKAIAJQEgASUBIAEQ5wEgAiUBIQMgAhDnASADEAgLDgAgACgCACUBEBBBAEcLDgAgACgCACUBEB5BAEcLDgAgACgCACUBEB9BAEcLDgAgACgCACUBECBBAEcLDgAgACgCACUBECJBAEcLDgAgACgCACUBECNBAEcLDwAgAEG0msEAIAEgAhBtCw8AIABB5JrBACABIAIQbQsPACAAQbSewQAgASACEG0LDwBB5KzBAEErIAAQxwIACw8AQdi8wQBBMyAAEIwCAAsOACABQcCgwABBBRDUAgsMACAAKAIAIAEQmAELDgAgAUHmjcEAQREQ1AILDgAgAUGsh8EAQQoQ1AILDgAgAUHCh8EAQRIQ1AILDgAgAUHUjMEAQQsQ1AILDgAgAUGIh8EAQREQ1AILDgAgAUHlh8EAQRAQ1AILDgAgAUG/jcEAQRYQ1AILDgAgAUGNjcEAQRAQ1AILDgAgAUHfjMEAQQwQ1AILDgAgAUGdjcEAQREQ1AILDgAgAUHVjcEAQREQ1AILDgAgAUH/h8EAQQkQ1AILDgAgAUH/jMEAQQ4Q1AILDgAgAUG2h8EAQQwQ1AILDgAgAUGbiMEAQRYQ1AILDgAgAUGIiMEAQRMQ1AILDgAgAUGujcEAQREQ1AILDgAgAUHrjMEAQRQQ1AILDgAgAUH1h8EAQQoQ1AILDgAgAUHUh8EAQREQ1AILCQAgACABEBoACwwAIAAgASkCADcDAAs+AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIaiIAKAIAIAAoAgRBnL3CACgCACIAQYIBIAAbEQEAAAsOACABQcSfwQBBBRDUAgsNACABQbyxwgBBGBBjCw0AIAFBnLHCAEEgEGMLCgAgAiAAIAEQYwsOACABQc6awQBBCRDUAgsOACABQY+ZwQBBAhDUAgsOACABQZGZwQBBAxDUAgsOACABQduawQBBCBDUAgsOACABQZSZwQBBAxDUAgsOACABQZeZwQBBAxDUAgsHACABIAJGCwcAIABBCEYLDgAgAUHXmsEAQQQQ1AILDABB9MDCAEEBOgAACwkAIABBADYCAAsIACAAJQEQAAsIACAAJQEQBQsIACAAJQEQDAsCAAsDAAALC5CiAvsBAEGIgMAAC9k+CG11c3QgYmUgwAYsIG5vdCDAwAAKbm90IEpTT046IMALIGF0IGNvbHVtbiDAwAAVYSB3b3JkIG9mIHZvY2FidWxhcnkuwAABLsAAHHRoZSBleGVjdXRvciB3YXMgc3RvcHBlZCBieSDAABt0aGUgZXhlY3V0b3Igd2FzIGtpbGxlZCBieSDAAAwsIGtpbGxlZCBieSDAACFjaGVja3MgbXVzdCBiZSBhIHZhbGlkIGdhdGUsIGJ1dCDAAMASLCBpbiB0aGUgYXJyYXkgYXQgwAAWc2xpY2UgaW5kZXggc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAFWJ5dGUgcmFuZ2Ugc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAKHRoZSByZXBseSBoYXMgdHdvIGRpZmZlcmVudCBkZXNpZ25zLCBhdCDACCBhbmQgYXQgwAAxdGhlcmUgaXMgYSBjaGVjayBvdXRzaWRlIHRoZSBhcnJheSBvZiBjaGVja3MsIGF0IMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAApub3QgSlNPTjogwAkgYXQgbGluZSDACSwgY29sdW1uIMAABWxpbmUgwAksIGNvbHVtbiDAABFzdGFydCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAPZW5kIGJ5dGUgaW5kZXggwCcgaXMgb3V0IG9mIGJvdW5kcyBmb3Igc3RyaW5nIG9mIGxlbmd0aCDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAHc3RyaW5nIMAAB29uZSBvZiDAAB50aGUgZXhlY3V0b3IgZXhpdGVkIHdpdGggY29kZSDAABF1bmtub3duIHZhcmlhbnQgYMAMYCwgZXhwZWN0ZWQgwAAPaW52YWxpZCBsZW5ndGggwAssIGV4cGVjdGVkIMAAD2ludmFsaWQgdmFsdWU6IMALLCBleHBlY3RlZCDAAA5pbnZhbGlkIHR5cGU6IMALLCBleHBlY3RlZCDAAAt0aGUgbG9nIGlzIMASLCBub3QgVVRGLTggdGV4dDogwAAQYXNzZXJ0aW9uIGBsZWZ0IMAXIHJpZ2h0YCBmYWlsZWQKICBsZWZ0OiDACQogcmlnaHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAECByaWdodGAgZmFpbGVkOiDACQogIGxlZnQ6IMAJCiByaWdodDogwABIY2Fubm90IGFjY2VzcyBhIFRocmVhZCBMb2NhbCBTdG9yYWdlIHZhbHVlIGR1cmluZyBvciBhZnRlciBkZXN0cnVjdGlvbjogwAAfdGhlIHJlcGFpcmVkIGdhdGUgd2FzIHJlZnVzZWQ6IMAAEGludmFsaWQgSlNPTiBhdCDAAjogwAAEaXMgIsADIiwgwAAobm90IEpTT046IHRoZSBhcnJheSB0aGF0IHN0YXJ0cyBvbiBsaW5lIMABIMAAIERlc2lnbiB0aGUgZ2F0ZSBmb3IgdGhpcyB0YXNrLgoKwAAFRkFJTCDAByAoZXhpdCDAwAssIGV4cGVjdGVkIMAEKQokIMABCsAACWluIGNoZWNrIMACLCDAFSBzaG91bGQgYmUgZXhwZWN0RXhpdAAGY2hlY2sgwBsgaGFzIG90aGVyIGNoZWNrcyBpbnNpZGUgaXQABmNoZWNrIMARIGlzIG5vdCBhbiBvYmplY3QAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvc3RyYXRlZ3kvZ3Jpc3UucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvZm10LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9kaXlfZmxvYXQucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy90aHJlYWRfbG9jYWwvbm9fdGhyZWFkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3N5bmMvcndsb2NrL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvc3RyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvbWVtY2hyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9kZWMyZmx0L2RlY2ltYWxfc2VxLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvc3RyYXRlZ3kvZHJhZ29uLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9iaWdudW0ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3RocmVhZC9sb2NhbC5ycwBjcmF0ZXMvanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9zdHJpbmcucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2RlYzJmbHQvcGFyc2UucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy91bmljb2RlL3ByaW50YWJsZS5ycwAvcnVzdC9kZXBzL2hhc2hicm93bi0wLjE2LjEvc3JjL3Jhdy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9mbXQvbW9kLnJzAGNyYXRlcy9zZXJkZV9jb3JlLTEuMC4yMzAvc3JjL2RlL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZmx0MmRlYy9tb2QucnMAL3J1c3QvZGVwcy9kbG1hbGxvYy0wLjIuMTEvc3JjL2RsbWFsbG9jLnJzAGNyYXRlcy9qcy1zeXMtMC4zLjEwNy9zcmMvbGliLnJzAGNyYXRlcy9zZXJkZS13YXNtLWJpbmRnZW4tMC42LjUvc3JjL2xpYi5ycwAMdGhlIEpTT04gYXQgwBcgaXMgbmVzdGVkIGRlZXBlciB0aGFuIMAHIGxldmVscwAgbmVzdGVkIGRlZXBlciB0aGFuIHRoZSBsaW1pdCBvZiDAByBsZXZlbHMAF3RoZSBnYXRlIGhhcyBtb3JlIHRoYW4gwAcgY2hlY2tzACdjdXQgb2ZmOiB0aGUgYXJyYXkgdGhhdCBzdGFydHMgb24gbGluZSDACyBuZXZlciBlbmRzAMAsIGNhbid0IGJlIHJlcHJlc2VudGVkIGFzIGEgSmF2YVNjcmlwdCBudW1iZXIABmNoZWNrIMAIIGhhcyBubyDAHzogaXQgbXVzdCBiZSBhIG5vbi1ibGFuayBzdHJpbmcAGnRoZSByZXBseSBlbmRzIGluc2lkZSB0aGUgwBAgdGhhdCBzdGFydHMgYXQgwBA6IGl0IHdhcyBjdXQgb2ZmAAZjaGVjayDABSBoYXMgwAYgdHdpY2UAEGZsb2F0aW5nIHBvaW50IGDAAWAAAWDABmAgb3IgYMABYAALY2hhcmFjdGVyIGDAAWAACWludGVnZXIgYMABYAAJYm9vbGVhbiBgwAFgAA9taXNzaW5nIGZpZWxkIGDAAWAAEWR1cGxpY2F0ZSBmaWVsZCBgwAFgAAFgwAFgAAFbwAFdABlsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAQgTWlCAAlpbiBjaGVjayDAMCwgZXhwZWN0RXhpdCBpcyBub3QgYSB3aG9sZSBudW1iZXIgZnJvbSAwIHRvIDI1NQAgCgpZb3VyIGxhc3QgcmVwbHkgd2FzIHJlamVjdGVkOiDAJgpSZXBseSBhZ2FpbiB3aXRoIG9ubHkgdGhlIEpTT04gYXJyYXkuABFzdGFydCBieXRlIGluZGV4IMAmIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSDACCAoYnl0ZXMgwAsgb2Ygc3RyaW5nKQAPZW5kIGJ5dGUgaW5kZXggwCYgaXMgbm90IGEgY2hhciBib3VuZGFyeTsgaXQgaXMgaW5zaWRlIMAIIChieXRlcyDACyBvZiBzdHJpbmcpAAhKc1ZhbHVlKMABKQABCsACLiDAAzogYMAPYCAoZXhwZWN0IGV4aXQgwAEpACVpdCBkcm9wcyBvciBjaGFuZ2VzIHRoZSBzb3VuZCBjaGVjayAiwAEiAAYKW+KApiDAECBjaGFycyBjdXQg4oCmXQoAAQIARXJyb3IAAABVCBAATwAAAM0BAAA3AAAAVQgQAE8AAABpBAAAJAAAAEdhdGVSdW5wdXJwb3NlcmVzdWx0c3Bhc3NleGl0Q29kZW91dHB1dHRpbWVkT3V0c2lnbmFsAAAAgRAQAAgAAACJEBAABgAAAI8QEAAIAAAAlxAQAAYAAABHYXRlUnVuUHVycG9zZWJhc2VsaW5lZXZhbHVhdGlvbnJlcGFpcgAAzhAQAAgAAADWEBAACgAAAOAQEAAGAAAAR2F0ZUNoZWNrUmVzdWx0Y2hlY2sPERAABQAAAIEQEAAIAAAAiRAQAAYAAACPEBAACAAAAH0QEAAEAAAAlxAQAAYAAABBQ0NFUFRBTkNFIEdBVEUgKGltbXV0YWJsZSBmb3IgdGhpcyBydW4pOiwgdGltZWQgb3V0KG5vIG91dHB1dClub25lY29udHJvbGJpZGlyZWN0aW9uYWwtb3ZlcnJpZGVuYW1lY29tbWFuZAt0aGVyZSBpcyBhIMAjIGNoYXJhY3RlciBpbiB0aGUgY29tbWFuZCBvZiBjaGVjayDABCAoVSvDIAAAaQQAASkAR2F0ZUNoZWNrZXhwZWN0RXhpdACkERAABAAAAKgREAAHAAAA+REQAAoAAAB0aGUgZ2F0ZSBoYXMgbm8gY2hlY2tzAABAAAAAUHJvb2ZmaXJzdF9nYXRlcHJvdmVuAAAAPRIQAAoAAABHEhAABgAAAAAAAAAMAAAABAAAAA8AAAAQAAAAaW52YWxpZF9kZXNpZ250aGUgcmVwbHkgaXMgbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIDEgTWlCY29kZXN0YXR1c2V4cGVjdGV4aXR0aGUgcmVwbHkgaGFzIG5vIGNoZWNrczogZXhwZWN0ZWQgYSBKU09OIGFycmF5IG9mIHsgbmFtZSwgY29tbWFuZCB9YXJyYXkncyB3cmFwcGVyYXJyYXlleHBlY3RlZCBhIHZhbHVlZXhwZWN0ZWQgYSBrZXkgaW4gZG91YmxlIHF1b3Rlc2V4cGVjdGVkIGEgY29sb25leHBlY3RlZCBhIGNvbW1hIG9yIGEgY2xvc2luZyBicmFja2V0YSB0cmFpbGluZyBjb21tYWFuIGludmFsaWQgZXNjYXBlYSBjb250cm9sIGNoYXJhY3RlciBpbiBhIHN0cmluZ2FuIGludmFsaWQgbnVtYmVybW9yZSB0ZXh0IGFmdGVyIHRoZSB2YWx1ZQAAgAAAAAAAAAAIAAAABAAAABEAAAASAAAAdGhlIHJlcGx5IGVuZHMgaW5zaWRlIGl0cyByZWFzb25pbmcgYmxvY2s6IGl0IHdhcyBjdXQgb2ZmWW91IGRlc2lnbiB0aGUgYWNjZXB0YW5jZSBnYXRlIGZvciBhIHRhc2ssIGJlZm9yZSBhbnlvbmUgc3RhcnRzIG9uIGl0LiBEbyBub3QgZG8gdGhlIHRhc2suCgpSZXBseSB3aXRoIG9uZSBKU09OIGFycmF5IGFuZCBub3RoaW5nIGVsc2U6Clt7Im5hbWUiOiAid2hhdCBpdCBjaGVja3MiLCAiY29tbWFuZCI6ICJhIHNoZWxsIGNvbW1hbmQiLCAiZXhwZWN0RXhpdCI6IDB9XQoKLSBHaXZlIGV2ZXJ5IGV4cGxpY2l0IHJlcXVpcmVtZW50IG9mIHRoZSB0YXNrIGl0cyBvd24gY2hlY2ssIHdpdGggMSB0byA2NCBjaGVja3MgaW4gYWxsLgotIEEgY2hlY2sgcGFzc2VzIHdoZW4gaXRzIGNvbW1hbmQgZXhpdHMgd2l0aCBleHBlY3RFeGl0ICgwIGlmIGxlZnQgb3V0KS4gTm9ib2R5IHJlYWRzIGl0cyBvdXRwdXQgdG8gZGVjaWRlLgotIEVhY2ggY2hlY2sgc2hvdWxkIGZhaWwgbm93LCBhbmQgcGFzcyBvbmx5IG9uY2UgaXRzIHJlcXVpcmVtZW50IGlzIG1ldC4KLSBDb21tYW5kcyBydW4gb25lIGF0IGEgdGltZSBpbiBiYXNoLCBpbiB0aGUgcHJvamVjdCdzIGZvbGRlciwgd2l0aCBubyBpbnB1dCBhbmQgbm8gc2VjcmV0cy4gVGhleSBtdXN0IG5vdCBjaGFuZ2UgdGhlIHByb2plY3QuCi0gVXNlIG9ubHkgcHJvZ3JhbXMgdGhhdCBhcmUgc3VyZSB0byBiZSBpbnN0YWxsZWQuCi0gRXNjYXBlIGV2ZXJ5IGJhY2tzbGFzaCBpbiBhIEpTT04gc3RyaW5nLkNvbXBsZXRpb25SZXF1ZXN0c3lzdGVtcHJvbXB0aXMgdHJ1ZSwgYnV0IGV4aXRDb2RlIGlzIG5vdCB0aGUgZXhwZWN0ZWQgb25laXMgZmFsc2UsIGJ1dCBleGl0Q29kZSBpcyB0aGUgZXhwZWN0ZWQgb25laXMgdHJ1ZSwgYnV0IHRoZSBjaGVjayB0aW1lZCBvdXRtdXN0IGJlIG51bGwgd2hlbiB0aGUgY2hlY2sgdGltZWQgb3V0AAAAAAAAAAgAAAAEAAAAEwAAABQAAABpcyBmYWxzZSwgYnV0IGV2ZXJ5IHJlc3VsdCBwYXNzZWRpcyB0cnVlLCBidXQgdGhlIHJ1biBoYXMgbm8gcmVzdWx0c2lzIHRydWUsIGJ1dCBhIHJlc3VsdCBmYWlsZWRFeGNlcnB0aGVhZG1hcmtlcnRhaWxTdGVwc3RhdGVlZmZlY3RyZXN1bHRydW5jaGVja2VkYXBwbGllZHJld29ya2VkcmVwYWlyZWRjb25zZW50ZWRVGBAABwAAAFwYEAAHAAAAYxgQAAgAAABrGBAACAAAAHMYEAAJAAAARWZmZWN0dHlwZXJ1bkNoZWNraW5kZXhyb3VuZGFwcGx5V29ya3JlcGFpcldvcmtmYWlsdXJlc3JlcGFpckdhdGVhc2tDb25zZW50Y2hlY2tzc3VjY2VlZHVucHJvdmVucmVqZWN0V2Vha0dhdGVoYWx0cmVhc29ubWVzc2FnZUxvb3BQaGFzZWNoZWNraW5nYXBwbHlpbmdyZXdvcmtpbmdyZXBhaXJpbmdjb25zZW50aW5nb3Zlckxvb3BTdGF0ZWxpbWl0c3BoYXNlc291bmRwcm9vZgAALBkQAAgAAAA0GRAACAAAADwZEAAJAAAARRkQAAkAAABOGRAACgAAAFgZEAAEAAAAZRkQAAYAAABrGRAABQAAAO8YEAAGAAAAuxgQAAUAAABvEBAABwAAAHYQEAAHAAAAcBkQAAUAAAB1GRAABQAAAExvb3BMaW1pdHNtYXhSb3VuZHNjYW5BcHBseWNhblJlcGFpckdhdGX2GRAACQAAAP8ZEAAIAAAABxoQAA0AAABHYXRlSGFsdFJlYXNvbmNhcG5vX2FwcGx5Y29uc2VudF9yZWZ1c2VkZ2F0ZV93ZWFrZW5lZGFib3J0ZWRjYWxsYmFja19mYWlsZWR0aGUgcmVwYWlyZWQgZ2F0ZSB3YXMgbm90IGFwcHJvdmVkdGhlIGxvb3AgZ290IGFuIGV2ZW50IHRoYXQgaXQgZGlkIG5vdCBhc2sgZm9yaXQgaGFzIGZld2VyIGRpc3RpbmN0IGNoZWNrc3RoZSBnYXRlIGlzIHJlZCwgYW5kIHRoZXJlIGlzIG5vIGFwcGx5V29yayB0byBjaGFuZ2UgdGhlIHdvcmtzcGFjZSJ0aGUgZ2F0ZSBpcyBzdGlsbCByZWQgYWZ0ZXIgcm91bmQgwAQgb2YgyAAAADovL3RydWVmYWxzZW51bGwBAQABaW52YWxpZF9nYXRlAAECFQAAAAgAAAAEAAAAFgAAABcAAAAAAQIDBAUGBwgJCgsMDQABAgMEZGlzcG9zaXRpb25raW5kYWxsb3dlZGRlbmllZACqGxAABwAAALEbEAAGAAAAZGVuaWVkQnlwb2xpY3lob29rb3JncGVyc2lzdGVkX3J1bGVjbGFzc2lmaWVyY29tcGxpYW5jZXdyaXRlX3Byb3RlY3Rpb25hc2tfcmVzb2x1dGlvbnJlYWRfYm91bmRhcnltb2RlAADQGxAABgAAANYbEAAEAAAA2hsQAAMAAADdGxAADgAAAOsbEAAKAAAA9RsQAAoAAAD/GxAAEAAAAA8cEAAOAAAAHRwQAA0AAAAqHBAABAAAAGNhdXNldW5hdmFpbGFibGVwYXJzZV9lcnJvcgCFHBAACwAAAJAcEAALAAAAbW9kZWxSZXF1ZXN0ZWRtb2RlbFVzZWRmYWxsYmFja2Zyb210b3JlbGVhc2VkZGVmYXVsdGFjY2VwdEVkaXRzYnlwYXNzUGVybWlzc2lvbnNwbGFuZG9udEFza2F1dG8A2RwQAAcAAADgHBAACwAAAOscEAARAAAA/BwQAAQAAAAAHRAABwAAAAcdEAAEAAAAYXNrQ2xhc3NjbGFzc2Vzb3JpZ2lubWFuZGF0ZescEAARAAAAAB0QAAcAAABzZXR0bGVtZW50aHVtYW5fYWxsb3dlZGh1bWFuX3JlZnVzZWRhcHByb3ZhbF93aW5kb3dfZXhwaXJlZGRlbmlhbF9saW1pdF93aW5kb3dfZXhwaXJlZHBhcmtfc2xhX2V4cGlyZWRub19hcHByb3ZlcmFwcHJvdmVyX3VuYXZhaWxhYmxlYXBwcm92ZXJfZXJyb3JhcHByb3Zlcl9jb250cmFjdHByZXNlbnRhdGlvbl9mYWlsZWRibGFua2V0X2FsbG93X3JlZnVzZWRwb2xpY3lfYWxsb3dlZHBvbGljeV9yZWZ1c2VkdGFza19hYm9ydGVkch0QAA0AAAB/HRAADQAAAIwdEAAXAAAAox0QABsAAAC+HRAAEAAAAM4dEAALAAAA2R0QABQAAADtHRAADgAAAPsdEAARAAAADB4QABMAAAAfHhAAFQAAADQeEAAOAAAAQh4QAA4AAABQHhAADAAAAHdob3BhcnR5cGVyc29uZW5naW5laG9zdNQeEAAGAAAA0BsQAAYAAADaHhAABgAAAOAeEAAEAAAAgxEQAAQAAABhcHByb3ZlcndpbmRvd2FwcHJvdmFsX2ZhY3RvcnlkZW5pYWxfbGltaXQAABofEAAQAAAAKh8QAAwAAAB3aGVubm90Zf7///8BAAAAAgAAAAAAAAABAEH0vsAACyEBAAAWAAAAAAAAAAD8//8AAAAAAAQAAAAAAAAAmxsQAAsAQaS/wAALBQEAABYBAEHAv8AACxmmGxAABAAAAAgAAAC4GxAAAgAAAEAAARYBAEHwv8AACxjIGxAACAAAAAgAAAAwHBAACgAAAEAAARYAQaDAwAALNYAcEAAFAAAACAAAAJwcEAACAAAAQAABBwAAAAAAAAAAwA8AAAAAAADAAAAAAAAAAOsbEAAKAEHkwMAACwQBAAEIAEGAwcAACwmsHBAADgAAAAYAQZTBwAALBRAABQgBAEGwwcAACwm6HBAACQAAAAcAQcTBwAALIRAABQgBAAAAAAAAAAAOAAAAAAAAAA4AAAAAAADDHBAACABB9MHAAAsEAQAFCABBkMLAAAsJyxwQAAQAAAAGAEGkwsAACwUQAAgIAQBBwMLAAAsJzxwQAAIAAAAHAEHUwsAACwUQAAgIAQBB8MLAAAsKgBwQAAUAAAAJAwBBhMPAAAshQAAICAEAAAAAAAAAAOAPAAAAAAAA4AAAAAAAANEcEAAIAEG0w8AACwQBAAEJAEHQw8AACxkqHBAABAAAAAgAAAAMHRAABgAAAEAADAkBAEGAxMAACwo8HRAACAAAAAkBAEGUxMAACwVAAAwJAQBBosTAAAsBAQBBsMTAAAsJRB0QAAcAAAABAEHExMAACwUCAAwJAQBB4MTAAAsKAQAAAAAAAAAJAQBB9MTAAAsEQAAPCQBBkMXAAAsJSx0QAAYAAAAJAEGkxcAACwRAAAwJAEHAxcAACwlRHRAABwAAAAYAQdTFwAALBBAADAkAQfDFwAALChYZEAAGAAAACQIAQYTGwAALBEAADAkAQaDGwAALGCocEAAEAAAACAAAAFgdEAACAAAAQAABCgBB0MbAAAsKPB0QAAgAAAAJAQBB5MbAAAsEQAABCgBB8sbAAAsBgABBgMfAAAsJRB0QAAcAAAABAEGUx8AACwQCAAEKAEGwx8AACwoBAAAAAAAAAAkBAEHEx8AACwRAABYKAEHTx8AACxL+AAAAAAAAAEYAAAAAaB0QAAoAQfTHwAALBAEAABYAQZDIwAALGaYbEAAEAAAACAAAAFweEAAOAAAAQAAYFgEAQbPIwAALEjgAAAAAAAAACAAAAADMHhAAAwBB1MjAAAsFAQAYFgEAQfDIwAALGc8eEAAFAAAACAAAAOQeEAAFAAAAQAAaFgEAQaDJwAALCQwfEAAIAAAABQBBtMnAAAsEMAAaFgBB0MnAAAsYFB8QAAYAAAAIAAAAOB8QAAIAAABAABoWAEGAysAACwlIHxAABAAAAAoAQZTKwAALBQgAGBYBAEGwysAACwlMHxAABAAAAAYAQcTKwAALBBAAGBYAQeDKwAALCUsdEAAGAAAACQBB9MrAAAvFBkAAABYAAAAAAAAAAG1pc3Npb25JZHBhcmVudE1pc3Npb25JZGRlcHRoQ1JFQVRFRFFVRVVFRExBVU5DSElOR1JVTk5JTkdXQUlUSU5HQkxPQ0tFRFJFVFJZSU5HSU5URVJSVVBURURTVUNDRUVERURQQVJUSUFMRkFJTEVEQ0FOQ0VMTEVEVElNRURfT1VUQ1JBU0hFRAAAnSUQAAcAAACkJRAABgAAAKolEAAJAAAAsyUQAAcAAAC6JRAABwAAAMElEAAHAAAAyCUQAAgAAADQJRAACwAAANslEAAJAAAA5CUQAAcAAADrJRAABgAAAPElEAAJAAAA+iUQAAkAAAADJhAABwAAAGV4ZWN1dGlvbk91dGNvbWVDT01QTEVURUQAAACMJhAACQAAAOslEAAGAAAA8SUQAAkAAAD6JRAACQAAAAMmEAAHAAAAc3VjY2Vzc291dHB1dFRleHRldmlkZW5jZVJlZnN2ZXJpZmljYXRpb252ZXJpZmllZHVudmVyaWZpZWRmYWlsZWQAAADpJhAACAAAAPEmEAAKAAAA+yYQAAYAAABzdW1tYXJ5Y3JpdGVyaW9uSWRzY29tcGxldGlvbkRlY2lzaW9uYWNjZXB0ZWRyZWplY3RlZAAAAEEnEAAIAAAASScQAAgAAACFHBAACwAAAGNhdGVnb3J5TEFVTkNIRVhFQ1VUSU9OVkVSSUZJQ0FUSU9OAHQnEAAGAAAAeicQAAkAAACDJxAADAAAAPElEAAJAAAA+iUQAAkAAAADJhAABwAAAMElEAAHAAAAZGV0YWlsc3VzYWdlaW5wdXRUb2tlbnNvdXRwdXRUb2tlbnN0b3RhbFRva2Vuc2Nvc3RVc2R0dXJuc3RvdWNoZWRSZXNvdXJjZXNleGVjdXRvckRpYWdub3N0aWNzZXhlY3V0b3JJZHByb2Nlc3NFeGl0Q29kZWxhdW5jaEVycm9yc3RkZXJycmVtb3RlTG9jYXRpb251c2VyY3dkcGlkcGxhdGZvcm1yZW1vdGVFdmlkZW5jZXJlbW90ZVRhcmdldElkc3RhcnRlZEF0TXNmaW5pc2hlZEF0TXMAAAAAAAD+/////38AAHqFAUAAYAAAAQBBzNHAAAsEAQAAFgBB6NHAAAsJgCUQAAkAAAAFAEH80cAACwUwAAAWAQBBmNLAAAsJiSUQAA8AAAAFAEGs0sAACwQwAAAWAEHI0sAACwqYJRAABQAAAAoBAEHc0sAACwUIAAAWAQBB+NLAAAsZQRgQAAUAAAAIAAAADCYQAA4AAABAAAAWAQBBqNPAAAsZfCYQABAAAAAIAAAAmCYQAAUAAABAAAAWAQBB2NPAAAsJwCYQAAcAAAAEAEHs08AACwUEAAAWAQBBiNTAAAsJxyYQAAoAAAAFAEGc1MAACwQwAAAWAEGp1MAACwECAEG41MAACwnRJhAADAAAAAEAQczUwAALBQIAABYBAEHo1MAACwkBAAAAAAAAAAUAQfzUwAALBDAACBYAQYnVwAALFHgAAAAAAAAACAAAAAAAAN0mEAAMAEGs1cAACwUBAAAWAQBByNXAAAsZsRIQAAYAAAAIAAAABCcQAAMAAABAAAoWAQBB+NXAAAsJHCcQAAcAAAAFAEGM1sAACwQwAAoWAEGZ1sAACwFAAEGo1sAACwkjJxAADAAAAAEAQbzWwAALBAIAChYAQdjWwAALCQEAAAAAAAAABQBB7NbAAAsEMAANFgBBiNfAAAsZLycQABIAAAAIAAAAVCcQAAMAAABAAAAWAQBBqtfAAAsBPgBBuNfAAAsJ0xgQAAgAAAABAEHM18AACwUCAAAWAQBB2tfAAAsPPAAAAAAAAAAMAAAAAAABAEH818AACwQBABAWAEGY2MAACxlsJxAACAAAAAgAAACQJxAABwAAAEAAERYBAEHI2MAACwkcGRAABwAAAAUAQdzYwAALBTAAERYBAEH42MAACwmtEhAABAAAAAUAQYzZwAALBDAAERYAQajZwAALCcgnEAAHAAAAAwBBvNnAAAsE//8RFgBBytnAAAsCgA8AQdjZwAALBc8nEAAFAEHs2cAACwQBAAAWAEGI2sAACwnUJxAACwAAAAoAQZzawAALBAgAFhYAQbjawAALCd8nEAAMAAAACgBBzNrAAAsECAAWFgBB6NrAAAsJ6ycQAAsAAAAKAEH82sAACwQIABYWAEGY28AACwn2JxAABwAAAAoAQazbwAALBAgAFhYAQcjbwAALCf0nEAAFAAAACgBB3NvAAAsECAAWFgBB69vAAAsBIABB+NvAAAsJAigQABAAAAABAEGM3MAACwQCAAAWAEGo3MAACwkBAAAAAAAAAAUAQbzcwAALBDAAHBYAQcvcwAALEoD/HwAAAAAAgAAAAAASKBAAEwBB7NzAAAsFAQAAFgEAQYjdwAALCSUoEAAKAAAABQBBnN3AAAsFMAAeFgEAQbjdwAALCi8oEAAPAAAACgMAQczdwAALBIgAHhYAQejdwAALCZcQEAAGAAAABQBB/N3AAAsEMAAeFgBBmN7AAAsJjxAQAAgAAAAEAEGs3sAACwQEAB4WAEHI3sAACwk+KBAACwAAAAUAQdzewAALBDAAHhYAQfjewAALCUkoEAAGAAAABQBBjN/AAAsEMAAeFgBBnN/AAAsRwAcAAAAAAADABwAATygQAA4AQbzfwAALBAEAHhYAQdjfwAALCeAeEAAEAAAABQBB7N/AAAsFMAAlFgEAQYjgwAALCV0oEAAEAAAABQBBnODAAAsFMAAlFgEAQbjgwAALCWEoEAADAAAABQBBzODAAAsFMAAlFgEAQejgwAALCmQoEAADAAAACgEAQfzgwAALBQgAJRYBAEGY4cAACwlnKBAACAAAAAUAQazhwAALBTAAJRYBAEHI4cAACwlvKBAADgAAAAIAQdzhwAALBAIAHhYAQfjhwAALCX0oEAAOAAAABQBBjOLAAAsEMAAeFgBBqOLAAAsJiygQAAsAAAAKAEG84sAACwUIAAAWAQBB2OLAAAsJligQAAwAAAAKAEHs4sAACx0IAAAWAQAAAAAAAAD+PwAAAAAAAAYgAAAAAAAAAQBBnOPAAAsEAQAAFgBBuOPAAAsibxAQAAcAAAAIAAAA6BAQAAMAAABAAAAWAQAAAAAAAAD4HwBB6OPAAAsJdhAQAAcAAAABAEH848AACx0CAAAWAQAAAAAAAADwHwAAAAAAABAPAAAAAAAAAQBBrOTAAAshAQACFgAAAAAAAAAA4AAAAAAAAABgAAAAAAAAAA8REAAFAEHc5MAACwUBAAMWAQBB+OTAAAsJpBEQAAQAAAAFAEGM5cAACwUwAAQWAQBBqOXAAAsJqBEQAAcAAAAFAEG85cAACwUwAAQWAQBB2OXAAAsK+REQAAoAAAAKAgBB7OXAAAsECAAEFgBBiObAAAsKgRAQAAgAAAAKAwBBnObAAAsFiAADFgEAQbjmwAALCYkQEAAGAAAABQBBzObAAAsFMAADFgEAQejmwAALCY8QEAAIAAAABABB/ObAAAsFBAADFgEAQZjnwAALCX0QEAAEAAAABABBrOfAAAsFBAADFgEAQcjnwAALCZcQEAAGAAAABQBB3OfAAAsEMAADFgBB+OfAAAsJfRAQAAQAAAAEAEGM6MAACw0EAAAWAQAAAAAAAAADAEGk6MAAC9UZY3V0IG9mZjogdGhlIEpTT04gdGhhdCBzdGFydHMgaGVyZSBuZXZlciBlbmRzYSBOVUwgYnl0ZSwgYXMgaW4gYmluYXJ5IGRhdGEgb3IgVVRGLTE2LDsgdGhlIHJlc3Qgb2YgdGhlIGxpbmUgaXMgdW5yZWFkbm90IFVURi04LCBidXQgcGVyaGFwcyBXaW5kb3dzLTEyNTIgb3IgTGF0aW4tMTogc2F2ZSB0aGUgbG9nIGFzIFVURi04dGhlIGxpbmVzIGVuZCBpbiBDUiBhbG9uZTogc2F2ZSB0aGUgbG9nIHdpdGggTEYgb3IgQ1JMRkNvdW50c3JlY29yZHNkZWZlY3RpdmVtYWxmb3JtZWRza2lwcGVkZmluZGluZ3NieUNvZGV0YWxsaWVzQXVkaXRGaW5kaW5nbGluZWlzc3VlcwABAgMEBQYHCAkKCwwNDg8QERITFBUAAAAACAAAAAQAAAAYAAAAGQAAABkbAyACBAENaGFzIGEgdHJhaWxpbmcgY29tbWFsYWNrcyBhIGNvbW1hIG9yIGl0cyBlbmQgYmVmb3JlIHRoaXMgbGluZQAAAFAfEAAhAAAAqCgQAC8AAAB4MRAADgAAAFVURi0zMnNhdmUgaXQgYXMgVVRGLThVVEYtMTZMRVVURi0xNkJFZ3ppcGRlY29tcHJlc3MgaXQgZmlyc3R6c3RkYSB6aXAgYXJjaGl2ZWV4dHJhY3QgaXQgZmlyc3R1bnN1cHBvcnRlZF9lbmNvZGluZ2FuIG9iamVjdGFuIGFycmF5YW55IHZhbHVlYSBib29sZWFuYSBzdHJpbmdhIG5vbi1lbXB0eSBzdHJpbmdhc2tPcmlnaW5zYXNrQ2xhc3Nlc21vZGVSZWxlYXNlUmVhc29uc2ZhbGxiYWNrQ2F1c2VzYSBmaW5pdGUgbnVtYmVyIGZyb20gMCB1cGEgd2hvbGUgbnVtYmVyIGZyb20gMCB1cGEgd2hvbGUgbnVtYmVyIGZyb20gMCB0byAyNTVhIHdob2xlIG51bWJlciBvciBudWxsSXNzdWVwYXRoaXMgbWlzc2luZwJcdcMgAABpBAAAdGhlIHJlY29yZAABAgMEBQYHCAkKC2EgbnVtYmVyIHRoYXQgaXNuJ3QgZmluaXRlYSBudW1iZXJhbiBlbXB0eSBzdHJpbmdhIGtub3duIHdvcmR1bmRlZmluZWRhIHZhbHVlIHRoYXQgSlNPTiBjYW5ub3QgaG9sZGEgdmFsdWUgdGhhdCB0aHJvd3Mgd2hlbiBpdCBpcyByZWFkYW4gYXJyYXkgb2YgbW9yZSB0aGFuIDQsMDAwLDAwMCBpdGVtczsgb21pdCB0aGUgbWVtYmVySXNzdWVDb2Rlc2hhcGV3b3JkSTFJMkkzSTRJNUk2STdJOE0xTTJNM000TTVNNkcxRzJHM2pzb25pbnRlcm5hbAAAAAAAAAQAAAAEAAAAGgAAABsAAABpcyBwcmVzZW50LCBidXQgaG9sZHMgbm90aGluZyB0aGF0IGNvdWxkIG1lZXQgdGhpcyBydWxlTWlzc2lvbkV4ZWN1dGlvbk91dGNvbWVTdHJ1Y3R1cmVkRmFpbHVyZUNhdGVnb3J5TWlzc2lvblN0YXRlU3RydWN0dXJlZEZhaWx1cmVtdXN0IGJlIHRydWUgZXhhY3RseSB3aGVuIHN0YXRlIGlzIFNVQ0NFRURFRGJ1dCBhIHJlc3VsdCdzIHN0YXRlIG11c3QgYmUgdGVybWluYWxidXQgYSBtaXNzaW9uIHRoYXQgU1VDQ0VFREVEIG11c3QgYmUgdmVyaWZpZWRidXQgdGhlIG1pc3Npb24gU1VDQ0VFREVEYnV0IFNVQ0NFRURFRCBhbmQgUEFSVElBTCBuZWVkIENPTVBMRVRFRHNvIHRoZSBtaXNzaW9uIGlzIEZBSUxFRCwgbm90IFBBUlRJQUxpcyBiZWZvcmUgc3RhcnRlZEF0TXNjYW5jZWxsZWQAAIEQEAAIAAAAlxAQAAYAAACPEBAACAAAAD4oEAALAAAA+TkQAAkAAABFeGVjdXRvck91dGNvbWVDbGFzc2lmaWNhdGlvbmZhaWx1cmV0aGUgZXhlY3V0b3IgbmV2ZXIgc3RhcnRlZHRoZSBleGVjdXRvciB3YXMgY2FuY2VsbGVkdGhlIGV4ZWN1dG9yIHRpbWVkIG91dHRoZSBleGVjdXRvciBleGl0ZWQgMCwgYnV0IG5vdGhpbmcgdmVyaWZpZWQgdGhlIHdvcmt0aGUgZXhlY3V0b3IgZXhpdGVkIDAgYW5kIHRoZSB3b3JrIHdhcyB2ZXJpZmllZHRoZSBleGVjdXRvciBlbmRlZCB3aXRoIG5vIGV4aXQgY29kZSBvciBzaWduYWxNaXNzaW9uU2V0T3V0Y29tZU1pc3Npb25TZXRTdW1tYXJ5b3V0Y29tZXN1Y2NlZWRlZHBhcnRpYWxjcmFzaGVkdG90YWxhbGxTdWNjZWVkZWRzb21lU3VjY2VlZGVkYWxsRmFpbGVkYW55SGFyZEZhaWx1cmVhbGxDb21wbGV0ZWRFeGVjdXRpb25TZXR0bGVtZW50QnlBcHByb3ZhbFdpbmRvd0RlbmlhbExpbWl0V2luZG93QXBwcm92YWxGYWN0b3J5V2luZG93dG9vbGRlbmlhbF9saW1pdF9mYWxsYmFjawAA0BsQAAYAAADWGxAABAAAANobEAADAAAA3RsQAA4AAAD/GxAAEAAAAPU7EAAEAAAA+TsQABUAAAByZWFsX2FwcHJvdmFsd3JpdGVfdW5qdWRnZWR3cml0ZV9wcm90ZWN0ZWRydWxlX3VucmVhZGFibGV0b29sX2RlZmF1bHQAAABIPBAADQAAANYbEAAEAAAA2hsQAAMAAABVPBAADgAAAGM8EAAPAAAA3RsQAA4AAAByPBAADwAAANAbEAAGAAAAgTwQAAwAAAByPBAADwAAAGVycm9ydGltZW91dHJhdGVfbGltaXRlZOA8EAAFAAAA5TwQAAcAAADsPBAADAAAAHJlbGVhc2FibGVBc2tDbGFzc2VznzYQAAoAAACpNhAACgAAABA9EAAUAAAAszYQABIAAADFNhAADgAAAGFic2VudGZsYWd0ZXh0b3RoZXIATD0QAAYAAABSPRAABAAAAFY9EAAEAAAAWj0QAAUAAABhbnN3ZXJlZHBhcmtfc2xhbm9ib2R5dGhyZXd1bnByZXNlbnRhYmxlgD0QAAgAAAAUHxAABgAAAIg9EAAIAAAAkD0QAAYAAACWPRAABQAAAJs9EAANAAAAYRoQAAcAAADUHhAABgAAANAbEAAGAAAAYWxsb3dzZXR0bGVkQnkAAPA9EAAFAAAA9T0QAAkAAAAMHxAACAAAAEwfEAAEAAAAhRwQAAsAAABtdXN0IGJlIGFic2VudDogb25seSBhIHBlcnNvbidzIGRlY2lzaW9uIGNhcnJpZXMgYSBub3RlAAACAAIDAQIDAQIBAAIEAAFtdXN0IGJlIGFic2VudDogb25seSB0aGUgZW5naW5lIGhhcyBvbmVpcyBtaXNzaW5nOiB0aGUgZW5naW5lIG5hbWVzIGl0cyB3aW5kb3d3aGljaCBpcyBub3QgdGhlIHdpbmRvdyBvZiB0aGlzIHNldHRsZW1lbnQua2luZG11c3QgYmUgYWJzZW50OiB0aGlzIHNldHRsZW1lbnQua2luZCBuYW1lcyBubyBhcHByb3ZlcndoaWNoIGNhbm5vdCBlbmQgYSB3YWl0IHdpdGggdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGRlbmllZG11c3QgYmUgYWJzZW50IGJlc2lkZSBhIHNldHRsZW1lbnQ6IGEgbW9kZSByZWxlYXNlcyBvbmx5IHdoYXQgbm9ib2R5IHdhcyBhc2tlZAABAgMEBWJ1dCBvbmx5IGJ5cGFzc1Blcm1pc3Npb25zIHJlbGVhc2VzIGFuIGFza211c3QgYmUgYSB3b3JkIG9mIHZvY2FidWxhcnkucmVsZWFzYWJsZUFza0NsYXNzZXMAAAAAAAAADAAAAAQAAAAcAAAAHQAAAG11c3QgYmUgdGhlIGVhcmxpZXN0IG9mIGNsYXNzZXMsIGluIHZvY2FidWxhcnkuYXNrQ2xhc3NlcyBvcmRlcm11c3QgYmUgb25lIG9mIGNsYXNzZXNtdXN0IGJlIGFic2VudCB1bmxlc3MgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBjbGFzc2lmaWVyIG9yIHBvbGljeW11c3QgYmUgdGhlIHNhbWUgbW9kZWwgYXMgbW9kZWxVc2VkAEGEgsEAC/IEAQAAAB4AAAAfAAAAbXVzdCBub3QgYmUgZW1wdHltdXN0IGJlIGFic2VudCB1bmxlc3MgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBtb2RlaXMgbWlzc2luZywgYnV0IHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgbW9kZQABAgMEBQYHCAltdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGFsbG93ZWRpcyBtaXNzaW5nOiBhbiBvcmlnaW4gbmVlZHMgdGhlIHNldHRsZW1lbnQgb2YgaXRzIGFza2lzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uaXMgbWlzc2luZzogYSBzZXR0bGVtZW50IG5lZWRzIHRoZSBvcmlnaW4gb2YgaXRzIGFza2FuIGFwcHJvdmFsLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBhc2tfcmVzb2x1dGlvbmEgbGF5ZXIgdGhhdCBjYW5ub3Qgb3ZlcnJ1bGUgYW4gYXBwcm92YWxhIHJlZnVzYWwsIGJ1dCB0aGUgY2FsbCB3YXMgYWxsb3dlZGF0dGVtcHRlZCB0byB0YWtlIG93bmVyc2hpcCBvZiBSdXN0IHZhbHVlIHdoaWxlIGl0IHdhcyBib3Jyb3dlZG51bGwgcG9pbnRlciBwYXNzZWQgdG8gcnVzdHJlY3Vyc2l2ZSB1c2Ugb2YgYW4gb2JqZWN0IGRldGVjdGVkIHdoaWNoIHdvdWxkIGxlYWQgdG8gdW5zYWZlIGFsaWFzaW5nIGluIHJ1c3QAQYCHwQALGQEAAAAgAAAAYSB0dXBsZSBvZiBzaXplIDIAQaSHwQALjQEBAAAAIQAAAGEgc2VxdWVuY2VzdHJ1Y3QgUHJvb2Z2YXJpYW50IGlkZW50aWZpZXJzdHJ1Y3QgRXhlY1Jlc3VsdHN0cnVjdCBHYXRlQ2hlY2tlbnVtIEV2ZW50ZW51bSBTZWVuZW51bSBHYXRlUnVuUHVycG9zZXN0cnVjdCBHYXRlQ2hlY2tSZXN1bHQAQbyIwQALBQEAAAAiAEHMiMEACwUBAAAAIwBB3IjBAAsFAQAAACQAQeyIwQALBQEAAAAlAEH8iMEACwUBAAAAJABBjInBAAsFAQAAACIAQZyJwQALBQEAAAAkAEGsicEACwUBAAAAJgBBvInBAAsFAQAAACIAQcyJwQALBQEAAAAkAEHcicEACwUBAAAAJABB7InBAAsFAQAAACcAQfyJwQALBQEAAAAoAEGMisEACwUBAAAAKQBBnIrBAAsFAQAAACQAQayKwQALBQEAAAAkAEG8isEACwUBAAAAKgBBzIrBAAsFAQAAACsAQdyKwQALBQEAAAAsAEHsisEACwUBAAAALQBB/IrBAAsFAQAAAC4AQYyLwQALBQEAAAAvAEGci8EACwUBAAAAMABBrIvBAAsFAQAAACIAQbyLwQALBQEAAAAxAEHMi8EACwUBAAAAMgBB3IvBAAsFAQAAADMAQeyLwQALBQEAAAA0AEH8i8EACwUBAAAANQBBjIzBAAsFAQAAADYAQZyMwQALBQEAAAAiAEGsjMEACwUBAAAANwBBvIzBAAsFAQAAADgAQcyMwQALwQIBAAAAOQAAAGVudW0gRW5kaW5nZW51bSBEZWNpZGVyc3RydWN0IFByb3Bvc2VkQ2hlY2tlbnVtIExvb3BQaGFzZXN0cnVjdCBMb29wU3RhdGVzdHJ1Y3QgTG9vcExpbWl0c3N0cnVjdCBTZWVuQW5zd2Vyc3RydWN0IEV4ZWN1dG9yT3V0Y29tZXN0cnVjdCBWb2NhYnVsYXJ5ZW51bSBFbmdpbmVXaW5kb3dBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAAAJ4GEABeAAAAawAAAA0AAABcCRAATwAAAKwBAAAZAAAAXAkQAE8AAAChAgAAIgAAAFwJEABPAAAAwgIAACYAAAA6AAAADAAAAAQAAAA7AAAAPAAAAD0AQZiPwQALyQMBAAAAPgAAAGEgRGlzcGxheSBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB1bmV4cGVjdGVkbHkA1gkQAEsAAABkCwAADgAAAFUIEABPAAAA5QUAABQAAABVCBAATwAAAOUFAAAhAAAAVQgQAE8AAADZBQAAIQAAAG1pZCA+IGxlbgAAAFsHEABIAAAAsQAAABYAAABhdHRlbXB0IHRvIGpvaW4gaW50byBjb2xsZWN0aW9uIHdpdGggbGVuID4gdXNpemU6Ok1BWAAAAFsHEABIAAAAmgAAAAoAAABjYWxsZWQgYE9wdGlvbjo6dW53cmFwX3Rocm93KClgIG9uIGEgYE5vbmVgIHZhbHVlQ291bGRuJ3QgZGVzZXJpYWxpemUgaTY0IGZyb20gYSBCaWdJbnQgb3V0c2lkZSBpNjQ6Ok1JTi4uaTY0OjpNQVggYm91bmRzQ291bGRuJ3QgZGVzZXJpYWxpemUgdTY0IGZyb20gYSBCaWdJbnQgb3V0c2lkZSB1NjQ6Ok1JTi4udTY0OjpNQVggYm91bmRzMQAAPUkQAAEAAAAAAAAACAAAAAQAAAA/AAAACAAAAAAAAAAMAEHwksEAC6MECgAAAAAAAAANAAAACQAAAJA1EACVNRAAljUQAAUAAAABAAAAAgAAAFAfEACoKBAAeDEQADAGAADQCAAAoAIAABgTEAAoExAARxMQAFcTEAB8ExAAjBMQAJ0TEAC8ExAAzRMQABAAAAAfAAAAEAAAACUAAAAQAAAAEQAAAB8AAAARAAAAGQAAAJ82EACpNhAAszYQAMU2EAAKAAAACgAAABIAAAAOAAAAGQAAABgAAAAcAAAAFgAAANM2EADsNhAABDcQACA3EAABAAAAAQAAAAIAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAD0QEAA9EBAAXz4QAHEbEABlPhAAaz4QAGs+EABrPhAAaz4QAGs+EABrPhAAaD4QAGg+EABrPhAABgAAAAYAAAAGAAAABAAAAAQAAADUHhAA0BsQANoeEADgHhAAgxEQAH8dEACMHRAAox0QAL4dEADOHRAA2R0QAO0dEAD7HRAADB4QAB8eEAA0HhAAQh4QAFAeEAANAAAAFwAAABsAAAAQAAAACwAAABQAAAAOAAAAEQAAABMAAAAVAAAADgAAAA4AAAAMAAAABwAAAAYAAAAJAAAABwAAAAcAAAAHAAAACAAAAAsAAACdJRAApCUQAKolEACzJRAAuiUQAMElEADIJRAA0CUQAGYMEAAqAAAANQAAAA4AAAD//////////4hLEABBqJfBAAuhBwEAAABCAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAJ4GEABeAAAAawAAAA0AAABjbG9zdXJlIGludm9rZWQgcmVjdXJzaXZlbHkgb3IgYWZ0ZXIgYmVpbmcgZHJvcHBlZAAARQwQACAAAAD5OwAAAQAAAG8AAABwAAAAcQAAAHIAAACsCRAAKQAAAMgAAAAsAAAArAkQACkAAAC7AAAAIAAAAG51bGwgcG9pbnRlciBwYXNzZWQgdG8gcnVzdHU4ZjY0aTY0dTY0ZXhwbGljaXQgcGFuaWNJCxAAJwAAACQJAAASAAAAb25lIG9mICwgYnl0ZSBhcnJheXVuaXQgdmFsdWVPcHRpb24gdmFsdWVuZXd0eXBlIHN0cnVjdHNlcXVlbmNlbWFwZW51bXVuaXQgdmFyaWFudG5ld3R5cGUgdmFyaWFudHR1cGxlIHZhcmlhbnRzdHJ1Y3QgdmFyaWFudAAAAAAIAAAABAAAAH8AAACAAAAAgQAAAC4wYSBib29sZWFudW5pdGEgc3RyaW5nAIQAAAAMAAAABAAAAIUAAACGAAAAhwAAAAAAAAAIAAAABAAAAIgAAACJAAAAigAAAIsAAACMAAAAEAAAAAQAAACNAAAAjgAAAI8AAACQAAAAbV3L1ixQ62N4QaZXcRuLuSuBWwG9hlHsDLTCnOTJxwRhc3NlcnRpb24gZmFpbGVkOiBwc2l6ZSA+PSBzaXplICsgbWluX292ZXJoZWFkAAAaDBAAKgAAALEEAAAJAAAAYXNzZXJ0aW9uIGZhaWxlZDogcHNpemUgPD0gc2l6ZSArIG1heF9vdmVyaGVhZAAAGgwQACoAAAC3BAAADQAAAHJ3bG9jayBvdmVyZmxvd2VkIHJlYWQgbG9ja3P9BhAAXQAAABUAAAAsAAAAAAAAAAgAAAAEAAAAkQAAAEFjY2Vzc0Vycm9yAIQAAAAMAAAABAAAAJIAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAA/QYQAF0AAAA+AAAACQAAAEhhc2ggdGFibGUgY2FwYWNpdHkgb3ZlcmZsb3fSChAAKgAAACUAAAAoAAAA77+9Y2FwYWNpdHkgb3ZlcmZsb3dxCxAAUAAAABwAAAAFAAAAkwAAAAwAAAAEAAAAlAAAAJUAAACWAEHUnsEAC4ABAQAAAJcAAABhIGZvcm1hdHRpbmcgdHJhaXQgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3Igd2hlbiB0aGUgdW5kZXJseWluZyBzdHJlYW0gZGlkIG5vdAAA/wUQAEgAAACPAgAADgAAAEVycm9yAgICAgICAgICAgIAQfGfwQALCAICAAAAAAACAEGooMEACwECAEHOoMEACwEBAEHpoMEACwEBAEHKocEAC5kOcAAHAC0BAQECAQIBAUgLMBUQAWUHAgYCAgEEIwEeG1sLOgkJARgEAQkBAwEFKwM7CSoYASA3AQEBBAgEAQMHCgIdAToBAQECBAgBCQEKAhoBAgI5AQQCBAICAwMBHgIDAQsCOQEEBQECBAEUAhYGAQE6AQECAQQIAQcDCgIeATsBAQEMAQkBKAEDATcBAQMFAwEEBwILAh0BOgECAgEBAwMBBAcCCwIcAjkCAQECBAgBCQEKAh0BSAEEAQIDAQEIAVEBAgcMCGIBAgkLB0kCGwEBAQEBNw4BBQECBQsBJAkBZgQBBgECAgIZAgQDEAQNAQICBgEPAQADAAQcAx0CHgJAAgEHCAECCwkBLQMBAXUCIgF2AwQCCQEGA9sCAgE6AQEHAQEBAQIIBgoCATAuAgwUBDAKBAMmCQwCIAQCBjgBAQIDAQEFOAgCApgDAQ0BBwQBBgEDAsZAAAHDIQADjQFgIAAGaQIABAEKIAJQAgABAwEEARkCBQGXAhoSDQEmCBkLAQEsAzABAgQCAgIBJAFDBgICAgIMAQgBLwEzAQEDAgIFAgEBKgIIAe4BAgEEAQABABAQEAACAAHiAZUFAAMBAgUEKAMEAaUCAARBBQACTQZGCzEEewE2DykBAgIKAzEEAgIHAT0DJAUBCD4BDAI0CQEBCAQCAV8DAgQGAQIBnQEDCBUCOQIBAQEBDAEJAQ4HAwVDAQIGAQECAQEDBAMBAQ4CVQgCAwEBFwFRAQIGAQECAQECAQLrAQIEBgIBAhsCVQgCAQECagEBAQIIZQEBAQIEAQUACQEC9QEKBAQBkAQCAgQBIAooBgIECAEJBgIDLg0BAsYBAQMBAckHAQYBAVIWAgcBAgECegYDAQECAQcBAUgCAwEBAQACCwI0BQUDFwEAAQYPAAwDAwAFOwcAAT8EUQELAgACAC4CFwAFAwYICAIHHgSUAwA3BDIIAQ4BFgUBDwAHARECBwECAQVkAaAHAAE9BAAE/gLzAQIBBwIFAQAHbQcAYIDwAAEAAAAAAAAACgAAAAAAAABkAAAAAAAAAOgDAAAAAAAAECcAAAAAAACghgEAAAAAAEBCDwAAAAAAgJaYAAAAAAAA4fUFAAAAAADKmjsAAAAAAOQLVAIAAAAA6HZIFwAAAAAQpdToAAAAAKByThgJAAAAQHoQ81oAAACAxqR+jQMAMDEyMzQ1Njc4OWFiY2RlZgAAAAAEAAAABAAAAJ8AAAAAAAAABAAAAAQAAACgAAAAYXNzZXJ0aW9uIGZhaWxlZDogcGFydHMubGVuKCkgPj0gNGFzc2VydGlvbiBmYWlsZWQ6IGJ1Zi5sZW4oKSA+PSBNQVhfU0lHX0RJR0lUUy0rTmFOaW5mMDAuYXNzZXJ0aW9uIGZhaWxlZDogYnVmLmxlbigpID49IG1heGxlbgDCCxAAVwAAAIsCAAANAAAAAAMGCQ0QExcaHSEkJysuMTU4O31IBhAAVQAAAC4AAAAJAAAAYXNzZXJ0aW9uIGZhaWxlZDogb3RoZXIgPiAwYXNzZXJ0aW9uIGZhaWxlZDogbm9ib3Jyb3cgfQAJCRAAUgAAAIQBAAABAAAAYXNzZXJ0aW9uIGZhaWxlZDogZGlnaXRzIDwgNDAAAAD1BxAAXwAAAFgAAAAnAAAA9QcQAF8AAACKAAAAEwAAAPUHEABfAAAAsgAAACAAAAD1BxAAXwAAAMkAAAAlAAAAMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMFUIEABPAAAAZwYAABUAAABVCBAATwAAAJUGAAAVAAAAVQgQAE8AAACWBgAAFQAAAFUIEABPAAAAdAUAACgAAABVCBAATwAAAHQFAAASAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZT09IT1tYXRjaGVzMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkuAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQaWwwQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABB5LDBAAvMRKQHEABQAAAAoAAAAAkAAACkBxAAUAAAAIQAAAAeAAAAAAYBAQMBBAIFBwcCCAgJAgoFCwIOBBABEQISBRMcFAEVAhcCGQ0cBR0IHwEkAWoEawJuAq8DsQK8As8C0QLUDNUJ1gLXAtoB4AXhAuYB5wToAu4g8AT4AvoF+wEMJzs+Tk+Pnp6fe4uTlqKyuoaxBgcJNj0+VvPQ0QQUGDY3Vld/qq6vvTXgEoeJjp4EDQ4REikxNDpFRklKTk9kZYqMjY+2wcPExsvWXLa3GxwHCAoLFBc2OTqoqdjZCTeQkagHCjs+ZmmPkhFvX7/u71piubr0/P9TVJqbLi8nKFWdoKGjpKeorbq8xAYLDBUdOj9FUaanzM2gBxkaIiU+P9/n7O//xcYEICMlJigzODpISkxQU1VWWFpcXmBjZWZrc3h9f4qkqq+wwNCur25vx93ek14iewUDBC0DZgMBLy6Agh0DMQ8cBCQJHgUrBUQEDiqAqgYkBCQEKAg0C04DNAyBNwkWCggYO0U5A2MICTAWBSEDGwUbJjgESwUvBAoHCQdAICcEDAk2AzoFGgcEDAdQSTczDTMHLggKBiYDHQgCgNBSEAYICSEuCCoWGiYcFBcJTgQkCUQNGQcKBkgIJwl1C0I+KgY7BQoGUQYBBRADBQtZCAIdYh5ICAqApl4iRQsKBg0TOgYKBhQcLAQXgLk8ZFMMSAkKRkUbSAhTDUkHClYIWCIOCgZGCh0DR0k3Aw4ICgY5BwoGLAQKgPYZBzsDHVUBDzINg5tmdQuAxIpMYw2EMBAWCo+bBYJHmrk6hsaCOQcqBFwGJgpGCigFE4GwOoDGWwU0LEsEOQcRQAULBwmc1ikgYXOh/YEzDwEdBg4ECIGMiQRrBQ0DCQcQj2CA/QOBtAYXDxEPRwl0PID2CnMIcBVGehQMFAxXCRmAh4FHA4VCDxWEUB8GBoDVKwU+IQFwLQMaBAKBQB8ROgUBgdAqgNYrBAGAwDYIAoDggPcpTAQKBAKDEURMPYDCPAYBBFUFGzQCgQ4sBGQMVgqArjgdDSwECQcCDgaAmoPZAxEDDQOA2gYMBAEPDAQ4CAoGKAgsBAIOCSeBWAgdAwsDOwQeBAoHgPuEBQABAwUFBgYCBwYIBwkRChwLGQwZDRAODA8EEAMSEhMJFgEXBBgBGQMaCRsBHAIfFiADKwItCy4BMAQxAjIBqQKqBKsI+gL7Bf4D/wmteHmLjaIwV1iLjJAc3Q4PS0z7/C4vP1xdX+KEjY6RkqmxurvFxsnK3uTl/wAEERIpMTQ3Ojs9SUpdhI6SqbG0urvGys7P5OUABA0OERIpMTQ6O0VGSUpeZGWEkZudyc7PDREpOjtFSVdbXl9kZY2RqbS6u8XJ3+Tl8A0RRUlkZYCEsry+v9XX8PGDhYukpr6/xcfP2ttImL3Nxs7PSU5PV1leX4mOj7G2t7/BxsfXERYXW1z29/7/gG1x3t8OH25vHB1ffX6ur97fTbu8FhceH0ZHTk9YWlxefn+1xdTV3PDx9XJzj3R1Ji4vp6+3v8fP19+aAECXmDCPH87/Tk9aWwcIDxAnL+7vbm83PT9CRVNndcjJ0NHY2ef+/wAgXyKC3wSCRAgbBAYRgawOgKsFIAeBHAMZCAEELwQ0BAcDAQcGBxEKUA8SB1UHAwQcCgkDCAMHAwIDAwMMBAUDCwYBDhUFTgcbB1cHAgUYDFAEQwMtAwEEEQYPDDoEHSVfIG0EaiWAyAWCsAMaBoL9A1kHFgkYCRQMFAxqBgoGGgZZBysFRgosBAwEAQMxCywEGgYLA4CsBgoGTBSA9Ag8Aw8DPgU4CCsFgv8RGAgvES0DIg4hD4CMBIKaFgsViJQFLwU7BwIOGAmAviJ0DIDWGoEQBYDhCfKeAzcJgVwUgLgIgN0UPAMKBjgIRggMBnQLHgNaBFkJgIMYHAoWCUwEgIoGq6QMFwQxoQSB2iYHDAUFgrMgKgZMBICNBIC+AxsDDw18ChAAVQAAAAoAAAArAAAAfAoQAFUAAAAaAAAANgAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hc3NlcnRpb24gZmFpbGVkOiAhYnVmLmlzX2VtcHR5KCkAAMILEABXAAAAtwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBidWZbMF0gPiBiJzAnAMILEABXAAAAuAAAAAUAAADCCxAAVwAAALkAAAAFAAAAAAMAAIMEIACRBWAAXROgABIXIB8MIGAf7yxgKyow4CtvpqAsAqggLR77IC4A/mA2nv+gNv0BITcBCmE3JA0hOKsOoTkvGCE68x4hS0A0oVMeYeFU8GphVU9v4VWdvGFWAM9hV2XRoVcA2iFYAOChWa7iIVvs5OFc0OhhXSAA7l7wAX9f9QcQAF8AAAD2AAAAFQAAAPUHEABfAAAAAQEAABgAAAAAAAAIAQgDCAYQCRANEBIYFxgdGCQgKyAzIDwgRihQKFsoZzBzMIAwjjicOKs4uzjMQN1A70ACSRVJKUk+UVNRaVGAUZhZsFnJWeNh/WEYYjRqUGptaotqqnLJculyCnsre017cIOTg7eD3IMCjCiMT4x3lJ+UyJTynBwFHAUcBRwFBQIFAQIFBgIFAwECBQEFBgIFBwgBAgUDCQAGAgUBCQUDAQIFCQcGBQYCBQQICAIIAQIFAgQEAQQABgIFAQICAAcAAwECBQYBAAMFAQUGAgUDAAUBBwUHCAECBQEFAgUIBwgJAAYCBQcGAgkDCQQFAwECBQMIAQQGCQcCBgUGAgUBCQAHAwQIBgMCCAECBQkFAwYHBAMBBgQABgIFBAcGCAMHAQUIAgADAQIFAgMIBAEIBQcJAQABBQYCBQEBCQIACQIICQUFAAcIAQIFBQkGAAQGBAQHBwUDCQAGAgUCCQgAAgMCAgMIBwYJBQMBAgUBBAkAAQEGAQEJAwgEBwYFBgIFBwQFAAUIAAUJBgkCAwgCCAECBQMHAgUCCQACCQgEBgEJAQQABgIFAQgGAgYEBQEECQIDAAkFBwADAQIFCQMBAwICBQcEBgEFBAcIBQEFBgIFBAYFBgYBAggHAwAHBwMJAgUHCAECBQIDAggDAAYEAwYFAwgGCQYCCAkABgIFAQEGBAEFAwIBCAIGCQMECAEEBAUDAQIFBQgCAAcGBgAJAQMEBgcEAAcCAgYFBgIFAgkBAAMIAwAEBQYHAwMHAAMGAQMCCAECBQEEBQUBCQEFAgIIAwYGCAUBCAAGBgQABgIFBwIHBQkFBwYBBAEIAwQCBQkAAwMCAAMBAgUDBgMHCQcICAAHAAkBBwECCQUBBgYAAQUGAgUBCAEICQgJBAADBQQFCAUGBAcFCAMAAAcIAQIFCQAJBAkEBwABBwcCCQIIAgMHCQEFAAMJAAYCBQQFBAcEBwMFAAgIBgQGBAEBCAkFBwUBCQUDAQIFAgIHAwcDBgcFBAQDAgMCAAUJBAcIBwUJBwYFBgIFAQEDBggGCAMHBwIBBgEGAAIJBwMJAwcJCAgCCAECBQUGCAQDBAEICAYACAAIAAEECAYJBggJCQQBBAAGAgUCCAQCAQcACQQDAAQABAAABwQDBAgEBAkHAAcAAwECBQEEAgEACAUEBwEFAgACAAADBwEHBAICBAgFAwUBBQYCBQcBAAUEAgcDBQcGAAEAAAEIBQgHAQECBAIGBwUHCAECBQMFBQIHAQMGBwgIAAAFAAAJAgkDBQUGAgEDAwcICQAGAgUBBwcGAwUGCAMJBAAAAgUABAYEBgcHCAEABgYICQQFAwECBQgICAEHCAQBCQcAAAECBQIDAgMDCAkABQMDBAQHAgYFBgIFBAQEAAgJAgAJCAUAAAYCBgEGAQYJBAUCBgYHAgMGAwIIAQIFAgICAAQEBgAECQIFAAMBAwAIAAgEBwIGAwMDBgEIAQYEAAYCBQEBAQACAgMAAgQGAgUBBQYFBAAEAgMGAwEGBggACQAIAgADAQIFBQUFAQEBBQECAwECBQcIAgcAAgEBCAEFCAMEAAQFBAEAAQUGAgUCBwcFBQUHBQYBBQYCCAkBAwUBAAUJAAcJAQcAAgIHAAUABwgBAgUBAwgHBwcIBwgABwgBBAQFBgcFBQIJBQMJBQgFAQEDBQIFAwkABgIFBgkDCAgJAwkAAwkABwICCAMHBwYEBwYJBwkCBQUGBwYCBgkFAwECBQMEBgkEBAYJBQEJBQMGAQQBCAgIAgMIBAgJBgIHCAMIAQMEBwYFBgIFAQcDBAcCAwQHBQkHBggABwAJBAQBAQkCBAQIAQMJAQkABgcDCAIIAQIFCAYHAwYBBwMHCQgIBAADBQQHAgAFCQYCAgQABgkFCQUDAwYJAQQABgIFAAD1BxAAXwAAAHMBAAATAAAAIgoQAFkAAACuAAAAEwAAAFrWO5LWU/TuPzuhBimqPxH4ZWUbZrRYlQfFJKRZysdKdr8+on/hrrpJ9i0N8Lx5XVNvzorfmVrp3HN5ECws2PSUBcG2K6DYkWnoS4qbGwd5+UZxpDbITraE4t5sguJIl7eYjU1EeuLjJZsWCCMbG/1yf3iwaoxtjvcgDuX18DD+T5+WXIXvCLI1qVFeMy29vSNHvLNmK4veghPmNYB4LK12rFUwIPsWizHMryFQyztMkxdrPOi53K09vxsqJL5K33jdhUti6FPZDa+iNK1tHddrqjNvPXHUh2it5UCMZHKGBpUAy4yNyanCGB9Rr/0OaEi6wP3v8DvU8t5mJRu9EgJtdJj+lXalhFdLYPcwtksBiJE+fjvUzqUtXjg1vaOeQeo1zl1KiULPuXWGgqxMBlKy4aB6zpWJgZMJlNHr70NzHxpJGUL766H4C/nF5usUEKZgm58S+mbK9k53d+AmGtTQOIJHl7gA/bQiVZWYsCCJgmOxjF5zIJ6wNVVdX260VWK83S82kKjFHYOqNPeJIet7K9W7Q7QS9+Qj1QF17OmlLTtlVaqwa5puNiUhyTOyR/iJvurUnAbBCoRuabvAnpl2LG4lCkRI8Q0lykPqcAbAyttkV4YqzZYoV15qkgYEOLwSPu0ndYC88uz1BDcIBcZrl43ocZKg6y5oM8ZESob3o35YMYdbRJMdIeD7au6zekyerv1ochW4ZCnYugXqYFnfRRo9A88a5r0zjimHJLlvq2swBmLB0I9W4Ph51LbTpZaGvIe68cSzbBh3mImkSI88qKspKS624IfelP6rzRozJUkLutnccYwUCx1/i8Dwn28bjigQVI6v2U3kXq7w7AdKorEyFOlx21BhnfbZLOjJbgWvn6wxJ4nSXCI6CBwxvsrGmscX/nCrBvSqSApjvW19eIG5nT1N1gix1drMuywJTuvwk4JG8IWljsUIYPW7JSEm7TgjWGynTvL2CrjyKq+qbygHLG5H0eGutA1mr/UaykV5hNukzIJN7ZDIn43ZUDyXl2USzn+joCi1ugfxD+UMff3+lsFfzMhyYqlJ7VMeT9y8vvyxd/96D7sTnOjoJbEJNvc9z6qfrOlUjGGRsXcdjAN1DYOVxxckau+59Z3VJW9E0tDjevkdrURrKHMFS3fFaoNizuybMuwKQ/ln407VdkUk+wHowj+nzZP3QZwiitRW7XkCovMPEcF4dVJDa9ZEVjSMQUWYqap4a4kTCoMM1mtB75FWvlPVVsZrmMwjj8vGEWs27O2oiuy3hr6/LDk/HOsCorOUqdbzMhTX93sHT+Olg4rguVPMsD/ZzPXaySJcjyStWOho/5yPD0Cz0b6Vmdk2bDeRoR/CuQkIECMt+/+PREeFtYqnMigMCtSr+fn/sxWZ5uJsUT8yjwzJFjv8f5CtH9CN45Jnf9mnPa5K+5/0mCdEsZx3Qd/PEc2ZHfrHMX8xld2D1RHXQ1ZAQFL8HH/vPn2KciVrZuo1KEhmO+Req44crc/uBQBlQzLaQEqdNlayY9iCagdAPtS+kGhOIuJ1Tz6HkaIE6KZEd1oC4qpaU+MNqTbLBaLQFRVxg5pVMShcUdMDPofKRFtaDZGA1R6Z2RKEwoaU/gp5WOi24Ipm/48XpXKoOb5Nl25i45gtQP9zXc6PEsgtIT0K+45/HIh/aPqAmQudvDRm5nxynyNqnwI5oYBOxOvB/x8cToesREdDh8kgYrVmsv8noyKp1xUZFOn7qLpiAJ//8Uu1yaatj6xxnam0PWDDP3dvInwQmbMXzsTTIU04tA9VyyubVH+gnQH2SGpgRqFTKn774JRPhALBmW1C/MtEdNouORl6YyVDMcAIU/v+VRGR+oifWLzukz3wyie6fqtVNXm1Y7c1dXwmlt5YNC+LVcFLojwlg5IbsLsWbwH77aqxnsuL7iN3Ipzq3MrBeakVXkZfF3V2ipWhkskeGeyJzfoLNl0SFO36Sbd7Zh9n7ID5zoT0FlmoeRzlGkDngCfht4LSWK43CcwxjxCIkLC47LLRB++ZhQs//rIVqrTc5qcfhslqAGfOzr3fmtThk+CRp2e9QmAAQaHWi+AkbVwsu8jgbVN4QJFJzK4Ybohz9+n6WEholpD1W3/anolqUHWkOa8tAV56eZmPiAOWQlLJBoRteIH12Nd/s6qDO9OmewjlyNbhMs/NX2DVZAqIkJpKHvsmzX+h4DtchX8GVZqg7vJcb8DfydhKs6YeSOrASKov9IuwV/yOHWDQJtok8dqUO/FXzrZdeRI8glgIt9YIPcV27YEktRcXy6JuymQMS4x2VGiibaLd3H3LCf19z10vlKkCCwkLFVRd/kx8XUM1O/nT4ablJo1U+p6vbRpKAcV7xJoQn3Cw6bjGGwmhnEG2mjXA1MaMHCRn+GJLyQPSYwHD+ET815F2QJsdz11CY97geTZW+002lBDC5EL1EvwVWZjEK3rhQ7mU8p2Tshd7W28+WlvsbMrznJdCnM/uLJkFpzFyJwi9MIS9U4ODKnj/xlC9TjFK7Dzl7ChkJDVWv/ikNtFerhNGD5SZvjbhlXcbh4SF9pmYFxO5P26EWXtV4ijlJnTAft1X58+J5S/a6hozT5hIOG/qlpAhdu9dyNLwP2O+WgYLpby0qVNrdXoH7Q/7bfHHTc7r4ZQoxhJZSejTveT2nPBgM41c2bur1y1xZOydNMQsOYCws8+qlk15jb1nxUH1d0eg3KCDVfyg1/DsYBtJ+aos5IlEcrWdxIYW9Dlim7fVN12s1c4ixXUoHDHHOoIly4V014uCazaTMmN9vGRx957TqIaXMQMCnP9druu9TbWGCFOo/P2DAoN/9dlmLaFiqMpn0nv9JMNj33LQYLykPanegINtHvdZnstHQnjrDY1TFmGkCOZ08IW+2VJWZlFw6Ft5zYsfkmwnLpBn9t8yRnHZa4C2U9uj2By6APOXv5fNz4agpCjSzA6k6IDwfa/9wIOoyM2yBoASzSJhbF0bPbGk0vqBXwggV4BreWMaMcbupsOcsDsFdDYw48v8YL13qpD0w5yKBhFE/Nu+O7msFdW08fRELUgVVfuS7sXziy0FEReZShxNLRXdG3W28O54RtVcv11joHha1GLS5KwqF5gKNO80fMgWcYn7hg6seg6fhoCVoE09ruY1XdQSVxnSRqjgugmhzFlgg3SJ16yfhljSmOlLyT9wOKTRKwbMI1R3g/+Rz90nRqMGY3sIvywpVWR/tkLVsRdMyDsayu53c2o9H+STSp4dX7rKID71KohihpOOnO6Ccnu0flSNsjUq+2c4skOqI0+aYZ7pMR/D9PmBxt7UlOziAPoFZH7z+Tg8ETyLBN3TjUC8g95ecDhHixULrkXUSLFQqySWdowGGe7ajdlXCZvdJNatO8kXpM/UqPiH1uWACtelTOW8HY0DCtP2qUwfIc1Mz59eK2VwhMyHdNQfZ2kAIMNHdjs/xtLf1MiEc+BBAPTZ7CkJz3fHFwr7pZBYUgBxEGj0zMJVuZ3Mec+07mZAjRSCcb+Z1ZPiH6yBMFVASNhM8cYvAMs42ycXonxqUFoOoK24O8D9BtLxnMocheTwEQjZpkowvYhGLkT9Y6YdbRZKj5AuPnYV7JxKnv6HMgROjlmaus3TGidE3cX9KT+F4fHvQCjBiOEwlVT3fPSO5lnuK9G5ePWMPt2Ums5YGTD4dLuC59YyMI4UOsEBrx88NlJq46GMP7yxmYjxwZony8PmRNzlt6cVD2D1lrnA+F46EKsp3qUR2xK4srzn8Lb2SNQVdFYP1pEXZt/rIa1kNFtJGxGVySW7zp9rkzTsvgDZDbHK+zvvacKHRrhCp+5AT1FdPfoKawSzKVjmElEqEaOltAzc5sLiDxr3j6tyuuqF5/BHk6Bz25Pg9LNWD2llZyHtWbiIUNK4GPLgLFPDPsFpaDBzVXKDc0+XjPsTOscYQkEez+pOZFAjva/6mAj5npLR5YOlYn0kbKzbOb9Kt0b3Rd9yp13OlsNLiYO3jjKMuotrTxH1gXy0nqtkZTI/L6luBqJVcqKbYYbWvf7+DntTCsiFdYdFAf0ThjZfX+ksdAa951LplkH8mKcEN7cjOBFILKCno/xRO3/RxQSlLIYVWvfESOY9E4Xvgvsi59tzTZia9dpfDVhmq6O66+DS0GA+wbPRtxDuP5bMqCaZBwX5jTEfxuWU6c+7/1Jwf0lGd/H905sP/fFh1Z8zpu/ti+q2/siCU3xuusrHwI9r6S6lZP57Y2gbCmm9+bBzxqN6zv09LT4hUaZhFpxOCFymDKG+BriNaeUP+hvDYgrzz09Jbkgm8cPek/ji8/rM78Oj24lat3Y6a1zbbZgc4HVaRimW+GUUCYYzUom+I1gT8Zezu/Z/WYtnwKYr7iwuWO19oGp07xe3QDhI25TcHFe0TqTCqOvd5FBGGhK6E+RsYWJN85JmFR7l16CW6BcdyPm6ILB3YM0y74YkXpEuEh3cdBTOCriA/6qorbW1ulYkE5KZgQ3mYL/VEhkj42ls7Zf2/+EQj5yXxavv9Y3BY/Qe+j+NyrOD/baWa3OxsnyxpviPML2g5LxkfEbQ3d7bXdD2s3ys5A72vg0sooprqTpCevDNa52Ssy4Rt0qtxlPJ0phswYZEd2B61WSd2Leoewe/x3Hoi0p8bAVfYodySa1k1xxHES1dm8fG9jqpz5vYPQ3kmNV5NIJ5eLSJ08PCTo0QHf9Ky2DxS8sQNoS6OVFYKnLfzv647R7+lEOlKIhl7rROl8I+J6mmPXqUzjLq/iliIj1zh7gpiGbMHIFfUj9afTUGCKgmNCqA/2Oh9ybPsNzCB8pSMME0YP+8ybXwAt2Ts4n8Z3zxQTg/LPzirEPUeCCsu8DtNimDp5udDUyqhEuUS9UxqYTzY5ECxRHf1GVeeZ4KfdNl8Lw1Q/bVFkr/tRdGTS6kPxaWAeqZRU6Ov9HOS1A5jc+b+4FkwNbhcS+Gwl7kiHDDgnqiffBMWk67J3N2XVUmupGMhU6Wb/gQ1fgHajrqryi27ybiu4s2VQr3iQSJ5duyo6uw2uouhOrMdKxFK2/JT0ZrrsiSnZISAMmLCzvLu+MXBtp6t0Q3F0C7bs4JvarcnYeQWeUVBR0QagpCzLbqqcJU+lePLSMSSoJGqZ9kZVTz6fgts/mrltwimJNHvX4pcCR3+d/3VryTK354WTbvGcZ26vuLWrZVPNtO61cDa6B3FOX6rvEjawuSIubtxIWIlVmeudrt7EWONqtf6ZtTdf33ArSIFLTrGALL2xGBqNL8tQPhqhmhJp/CvVLWolIHfKNEmdVfSfBGM23nS6WThC3myn+F2y1WDECkcG+OuOW4n73fplK5aw9QzUzLsiYfpwetl9Cnp0YTpAAgfi94c8gkzF6CyCgMjGYA1I47VpD6LX/2ovoyDy+AAIlyyms0efketMu5/9I6oEArT7yGgde3JqH+qL+HScgQ9uI29LDmMrgkn8nX9C19ytkNQzFdoD/m7ca7DXJ5HD1QkZR9dIjPX6n4KpHOl2NMpHV8zki14dtpm7oa4T6+r4bJGwKbItpSRMJoYZnOrVvo+6LCQauQZ9Xyw7k/Qply4vqlGQlrumDFlxrUZ8mfh83cD2DLBem4tr0gycG7h+kAVBM4PkcjZyTtaDuyqukjASkL44YMdsA2lCFlrwpytqD5zpuoj5NwRLlpPluNDuQI+MLCknO4jJXnBA6yMBIdC7a5uTtI83e9kMJIb14r8saxKKhKGvDV7LTzGgs2tq44HjJS3SBsCyjisOGNw2PaxiVfU4qUIwdZjQ6tOFp+SJxXN+iseexIr7BR2MbwnVqDLUQiGJgnG9vcZY74bEUx5PhrFQ+/+PAIiv9YG2TLno4bxdrS7jYti6w/LyI9fkZy4neRh6qE+K3XD7tqzB3YDlvqupTqUrvMhum0wp8SR+mYpek5pSfqf6gkYrNH15gjPw5kiI6x5J/SrTqgGQ1/7I6JPhX57u6jg6wkBDBoz1MZK45at6rqjKTXLQU8QsOoX7YxMWVVJbDNTXkGyxL0kjcRvz5fVReOgNAL5L6L2Lvi1m4OtyqdsaDEDp2urs5qW4sK0mR1BN7IdVJEWlqCRfIujQa+koUV+xJn1fDw4tbuPRjEtntz7ZxrYIWW1k1GVUwedaRa0CjEhrgmPEzhl6rfZZJNcQQz9ahmMEuf2T3Vq3970MbiP5kpQP6OA6hG5ZZfmoR424+/M9C9cgRSmN5898ClVtJz70BEbY+FZj6WrZqYJ3ZjqJWoSqR5EwDn3VnBfrFTfBK7Ul0NWBjAYFWvcd6daBvX6aa0EG4e8LiqDQerYiFxJpLocMoEE5azytHIVbtpDbC2Ig39xZd7YD0FOysqxBBc5GpQfLd9mriM4wRbmnqKuY5Csq2SjmDzdxzG8UAZ7Wey0x5ZN7I48FWjNy6RX+gB34hmL8XeRmxrxuK8ujsxYYsVoD07S6wjI3cbbKmKfTmuGggNCl6X7KtVIsdT7dzH2SFKkIw1veeWdXVcVBTqHIhULtp3QdZQftKSc2mZJCSq6bnQ1dEL5d2Hd9DDvy2t1GToREvGTl6VtEpi2pc87IQ+EQvvO/FavWHd+tC9SyemjtXN6oqtsey6lDlFrR6xz/JKgaXtGN5n9PxDSyyzzoHXznCHlM/qgDH8FF73X0KijQJNqXmDJaE+O5o19ffSyjBDoBNY5G4JDcoAg/K1h/38U4gYbp3Ki0h+4JG30XSefjRVz2SiXnfanVh2JQYSxp6BKgP+SjaVUcXu066HlvcFIvWDvd2DOlI7dUTNFL6aQzV5cpZqksQnipKVAJptwZSCFw88Bbd1sSz3uoAAyfE5Y90Si8YkU+572nRQoB2XBF7K6xb89tPqGhGSZAjlvIX1vKYcu/SIpWGVtn1KHuzmMmzQ4+kxKwddHZKO7pKT0J9DYi4y/zpJtKQ2Mqp3uMOH1Pq5/r4JW+FNxL6Ulea0qYl5aL4uTNmssDr3fB2QEQr2SwE3nQ8P2FwJNdwktJWM857BhIRTEw60S0ITLuG6b7AG8qVlKMuIUG8JzLyM1EUuRLeHP/n+qiTLC//rr0nXORWlaY/3vtXtvc7+5tscTYhaDkRztZeltDZBX3CJMTCV+IgKaDH8zmGEEXfMqz58ujYrDcL9vEJ65dWUv9ZNG2kEdpAyPbVpbK8FvTeGELHBwkmaP6YjhEcbR6zFp1QdcjPcgM8PK2UZ4lgXt9GppE5AE2HD0zvfT42XbhKD6iYxCKwcWmQK16NwPQrXo6RwPQrXo3A9zMzMzMzMzMzNzMzMzMzMzAAAAAAAAACAAEG/9cEACwGgAEHP9cEACwHIAEHf9cEACwH6AEHu9cEACwJAnABB/vXBAAsCUMMAQY72wQALAiT0AEGd9sEACwOAlpgAQa32wQALAyC8vgBBvfbBAAsDKGvuAEHN9sEACwP5ApUAQdz2wQALBEC3Q7oAQez2wQALBBCl1OgAQfz2wQALBCrnhJEAQYv3wQALBYD0IOa1AEGb98EACwWgMalf4wBBq/fBAAsFBL/JG44AQbv3wQALBcUuvKKxAEHK98EACwZAdjprC94AQdr3wQALBuiJBCPHigBB6vfBAAsGYqzF63itAEH598EACweAehe3JtfYAEGJ+MEACweQrG4yeIaHAEGZ+MEACwe0Vwo/FmipAEGp+MEAC7sooe3MzhvC0wAAAAAAAAAAoIQUQGFRWYQAAAAAAAAAAMilGZC5pW+lAAAAAAAAAAA6DyD0J4/LzgAAAAAAAAAAhAmU+Hg5P4EAAAAAAAAAQOULuTbXB4+hAAAAAAAAAFDeTmcEzcnyyQAAAAAAAACkliKBRUB8b/wAAAAAAAAATZ21cCuorcWdAAAAAAAAIPAF40w2Ehk3xQAAAAAAAChsxhvgw1bfhPYAAAAAAAAyx1wRbDqWCxOaAAAAAABAfzyzFQfJe86XwAAAAAAAEJ9LINtIuxrCvfAAAAAAANSGHvSIDbVQmXaWAAAAAIBEFBMx61DipD8UvAAAAACgVdkX/SXlGo5PGesAAAAACKvPXb43z9C40e+SAAAAAOXKoVqtBQMFJ8artwAAAECePUrxGcdDxrC3luUAAADQBc2cbW9c6nvOMn6PAAAAoiMAguSL8+Qagr9dswAAgIosgKLdbjCeoWIvNeAAACCtNyAL1UXeAqWdPSGMAAA0zCL0JkXWlUMOBY0prwAAQX8rsXCWTHvUUUbw89oAQBFfdt0MPA/NJPMrdtiIAMhq+2kKiKVTAO7vtpMOqwB6RXoEDeqOaIDpq6Q40tWA2NaYRZCkckHwcetmY6OFUEeGfyvapkdRbE6mQDwMpyTZZ1+2kJCZZQfiz1BLz9Btz0H347T0/59E7YESj4GCpCGJeg7x+L/HlWgi1/Ihow1qKxlSLfevObsC64xv6suQRHafpvj0mwhqwyVwC+X+tNVTR9A28gJFIpoXJidPn5BllCxCYtcB1qqAne/wIsf1frm30jpNQovV4IQrrev4st6nZYeJ4NJ3hQwzO0yTmy/riJ/0Vcxj1abP/0kfeML7JWvHcWu/PIqQw38cJxbzeu9FOU5G74tWOtrPcdjtl6y1y+Pwi3WX7MjQQ45O6b0Xo74c7e5SPSf7xNQxomPt3UvuY6iqp0z4HPskX0VelGrvdD6pyuiPNuQ57rbWdblEKxKOU/3is0RdyKlkTNPnFraWcai822BKOh3qvg/kkM0x/kbpVYm83YikpK4THbVBvr2YY6uraxSrzU2aWGTi0S3tfjyWlsbsiqBwYLd+jaI8VM/lHR78qK3IjDhl3rDLSylDX6UlOxLZ+q+G/hXdvp7zE7cO70mrx/wtFL8tijdDeGwyaTVulvl7OdkuuawEVJYHf8PCSfv32oePeufXBul7yV50M9z92ui0mazwhqNx7T27KKBpvBEjIsDXrKgMzmgN6jIIxCvWqyqwDdjSkAHDkKQ/CvXbZasajgjHg/rgedrGZyZ5Uj9WobHKuKQ4WRiRuAFwVybPqwle/ebNhm9etSYCTO14YQvGWl6wgLQFWzFYgU9U1jmOd/F13KAhx7E9rmFjaUzIcdVtkxPJ6TgezRk6vANfOs5KSXhY+yPHZUCgSKsEe+TAzi1LF512nD8oZA3rYpodcUL5HV3ElINPMr3QpTsAZQ2Td2V09Xlk437sRI/KIF/ou2q/aJnLHk7PE4uZfuh24mpF78K/fqYhw9jtP56iFJvFFquz7x4Q6vNO6c/F5eyAO+5K0JUSSnJY0fGhux8oYcqpXUS7l9yOrkVuiiomcvk8FHUV6r2TMhrXCS31WOcbpixpTZJWnF9wJiY8WS7hos93w+C2bIN3DLAvi296mYvDVfSY5EdklQ+c+20L7D83mrWY346sXr2JQb0kR+cPxQDjfpeyV7Ys7JHs7VjhU/bAm1493+3jN2e2ZykvbPSZWCFbhot07oIA0uB5vYdxwK7p8WeuEaqjgAZZ2OzpjXAaZO4B2pWUzCBIbw7osliGkP40QYjd3H8UjQUJMd7upzQ+glGqFdSfWfBGS72W6tHBzeLl1BrJB3CsGJ5snjIjmcCtD4Ww3QTGa8/iA0X/a78wmVOmHBWGt0aD24QW/0bvfH/oz2OaZ2UYZBLmbl+MFa5P8YF+wGA/j37LT0l375qZo22infA4DzNevuMcVasBgAwJy8UsB9O/9a1cYyoWAqBPy/3298jHL3PZc37aTQHEEZ+e+prd3P3nZygdUaEBNdZGxrgBFVT94YGyZaUJQsKL2PcmQhqpfFoiH18HRmlZV+eaWGmw6Y14dTM3iZfDLy2hwa6DHGSx1lIAhGt9tHt4CfKapCO9XYxnwDJjzlBN60WX4EY2lrq3QPj/+wGlIGYXvZjYwzup5VC2/3pCzqg/Xey+zrSKEx/lo9+M6YDJR7qTNwGxNmwzb8YX8CPhu9mouIRBXURHAAu4Hexs2SoQ0+blkXQVWcANppIT5Mca6kOQL9torTeYyId3GN15oeRUtPsRw5hFvroplF5U2MkdauF61vP+1m0p9B27NCeeUuKMDGZYX6bkmRjk6QGxRecasI9/LvfPXcBeXWRCHRehIdxzH/r0Q3Vwdrp+SXKuBJWJqFMceUpJBmpp3tsO2kX6q5JoYxed24cEA9aSklDX+Na2QjxdhNKpRcLFm1uShluGsqlFupIjigsyt4LyNmjypx4U12h3rGyO/2Qjr0QC79Em2QxDldcHMh8fdu1qYTWDuAfoSb3mRH/nptOoxbkCpKYJYpxsIBZfoZAIEzdoA80PjHrDh6jbNmRa5WsiISKAiZcs2lRJScL9sN4Ga6kqoGy9txCqm9vyPV2WyMVTNcjHrOWUlIKSb4z0uzq3qEL6+Rcfujkjd8vXeLWEcqlpnPtuUxQEdir/DdfiJc8ThMO6SmgZhRP1/tGMW+/CGGX0aV3CX2ZYsn4COJnVeS+/mGF62fs/dy/vA4b/Slj77r762M/6D1X7qoRnv10uuqruOM+D+VMqupWyoJf6XLQqlYNh8nt0WpTd34g9OXRhdbrk+e6aEXH5lBfrjEfRuRLpXbiqAVbNN3ruErjMIrSrkTqzCsFV4GKsqhfmfyuhFrYJYE0xa5h7V5Sd3192SZzjC7ig/YV+Wu19wuv76a1BjgdzhL4Tj1gUHLPmemQZ0rHIjyWu2LJuWeNfoJm9n0beu/Ou2Y5fym/uOwSA1iPsilRYDUi5e94l6UoFIMwsp61qrhCapxpWr6SdBij/9xDZBNqUgFGhKxuGIgR5/5qqh0IIXfDSRPuQKCtFV79BlalTSnSsBxY6NfJ1Fi0vkvrT6FyRl4mbiEK3CS58XZt8hBHauv41YZVpJYw52zTCm6WVkGl+g7n6Qy7vBxLCsgLPu/QDXuRn+ZR99URLua9hgfV4wrru4Bsd3DIWnqcbuqEyF3NpKtliZJO/m4WRoijK/tzPA3WPe314rwLnNcuy/D7Uw0RSc9pcq61hsAG/752nZPpqE4gIOhYZehzCrmvF0P24RRiqighbn5ijcprG9kU9J1eeVK2KmWM/pocgPJpLhnj24lSsNn88z4+pKMvA3acWtBtqV4SfC8Pz0/L98NVRHKGiRG1lQ+dZeMS3npYls7Gk5UpknxRhcJa1ZUa87h/eDZ9dPYdZeQz8Iv9X6+qnVdEGtQyp2MuH3XX/FpPyiNVCJPGnCc6+6VRTv9y3L+uKU23tEQyBLiQqKO/T5fqlbajIaBaPEJ1WGnl1pI+8h0RpfQFu+VVE7GDXko2zrKmVw9yByTdqVSc5jfdw4BcUe/RT4ruFYpW4Q7iaRoyO7Mx4dG2Vk7u6plRmQVivsicAl9HIejhqadDpv1Eu254xwPwFe5kG4kEi8hfz/IgDH/i94+wfRFrSqu7dLzyrwyZ2rRzoJ9XxhlVq1TsL1nSw09gj4nGKVnR1YmUFx4VJToRnVi2H9mzREru+xjin22FlAaz4KLTHhddpbvgG0VK6vgHXNjPhnLMmAkVbpIJzNBdhRgLA7IRgsEIWck2jkAFd+dcC8CeleFzTm84gzPRBtPeNA+wxzpYzyEICKf9xUqF1cQRnfkE+IL1poXmfhtOE6cZiAA/RTWgsxAlYx2gI5qN4e8BSRWGCNzUMLvmCit/MVppwp8t8sUKhx7ybkbYLQHZgpoj+212TifmrwjWkDtCT+M9q/lI1+Ov3VvNDTRLEuPaDBd5TIXvzWhaYSnCLejN6csPWqOlZsPEbvlxMLlnAGE90DBNkcBzuou1z33lv8N5iEeeLPsbR1IWUqCusRVbL3YrhLs43BkqnuZI2F9crPpVtmbrBxYccEeg3BN3Mto36yKAUmdvUsQqRoiIKQJKYnB3IWX8SSl5NtUurDNC2vgMlOjAfl9y1oOId1g+EZK5ELiR+c96pcaSN0uWJ0v7s6lytXRBWFI4NsUdfLIc+qCV0GHWUa5nxUN0Zd/coThIv0S/JPOP/llKKb6qa2XBrvYJ7+wvcvzznrAtVARBNxmxjWvoO0+8LIdhOqgFU4PdHPHhc6eN1pxSHcQqBNOz6rGWWs+NcU9HZqA1NoUGnORh/fKAcNKhFENNQoAkSEUjeHk3kkSCJK+qDMgRGqwrtSpNgXbZoa7bkpD+FF1ZNqB34ufTjQgbkHc6OZp2rYBIlNvN4zumDrtKAGWBCa3wr18EwF0LkJFoHoR/4EoZb9kyy/JxSHa4wSckntpdn8jPg3jxEp6TZfJv7saN9Ae9AmBaliugGCC5BnU6G7mCVKB+OTq2iCIp5kcTiJyq5uvKm8aJYy4rs17X127F0Z2mvEK5lF7/W86aRmSnvqOChbcqsP91uzLAQ9r/zKtNYCgn9F46Uiv/clPPvsPUH70xL/N3ZnLYfCj34lY75ZBUQr71KD0Skp0xMdrvxN74a1BptnRNVjdFf31Pq7cVtIYlhyIQsVfjim2t0krSb5LT1PP0yd2q224KGEbehwh0iM4y8PxUFpJIj6NXkSjOl6j+vqw8tg6Y7FrEFjw5Ap/KHTcsp+COQylsdx7ISEFHv6SA+dPYsNL2y5HjfFlQlaySpTZEanEC2746ri45U98K2idAaIMPQo6tylq6xKbVzJKyEoejzxIxWDzzaHnSikC3X5clxGPsXlolliJKIZXp8pi9+jd75nfvrfqq36v6YG5C73TFWeIX6ph7VZaU+fyJ0KlXeNWuTXCgzhV8nh4+ViDrVVgNGuHPyf6Y38WjzuiqJiiyEV6YQ7x/QhS1DsGl1Ky2bsvZnavUTgnP8KQ5iKTucQl/0AcXymKKPe7SRuvNJgxN3cUJ2Lz/Lc5ohNqlwHCTX1A3TU/sO/hABqoPTjCPtBqXoYxRdyZ6qQEoyBDg29EjO4nxZtHvG1dDcPgXGQ7HagRvcb6Ea+AoFlI6Gt5TdKDGR6eWkEJsmgxwZtPJ8ynJ99WMfztTB8KNjH2EvHP3P3PI8pwFK8uyMPGc5O2O8AcoXhghBbpcT2IXgAwW+1YK8nadK0Um9GE6n2ESGLUuiK4VRnUWc7J4h0Q7W5/jdRTvzUoKr4ZMDtULJ5ZC7yhcKsOdiFtq4Q2KTOx91aj2dDJyh+5sQ59Q6eApnEsUM4ocBRX1hapDFJItmgCv7J9rpQZbc+YS09u0tgGD2+bFRZNK7Uzim4XNpOaD4c3hesn5jVTTjB43o4SNke0gL219evGoB3EmwYtosPZoazpH3dWvFAVNc3PsQeMxAoUF2uiljG+GzuYmdCst/yATpqSn0O2LZICisRM29n/pFY1Qz8cq6Dyky15VArUd5F3ypwNa+1KlZf4ZdSMzMq47tSXCM7kkUMB+odFr/v1byaFyML2pcGfwm0hEx/2/sLoNzt13C2Y9dWIOrfv/FU/0xyCX1MtDzdC6kVV5/t6h8Prpvsj/EMBI6zes1X+XSG84ohc+nel5LRICzgVvPY9GAeWbDURk2XlWgH2Iyw7wF4ddANKafw7VqyKf6/vMrR9mNUMGPhzRjhfpRuf7w9phPsdLYudQAXpOc0zOfVpq/0W4HT+gJgTW4w8gAR+yAL4YKyGJiTOFCpvT6wFgnYbsnzb19vc/M6eeYnHiXuBzVOIAs3awDQOQhv8NWveZjCkfgeBSYBFBd6u50rGzg/MxYGMsM3wJSelKVyOtDDB6ANw/9z5aD5hinurrmVI8lYAXT/YN8JCDfUOlpICrzLrjGR37SzRZ0i9KRQVT6Vx0z3EwdR4EcUS5HtlLp+K3kPxPg5ZihY+X52OOmI3fZ3Q8YWI//RF4vnGeOSHbqp+oJD1ffRRo9A88a5sH7zP4AAAAAysaaxxf+cKvc+9T+AAAAAE/cvL78sXf/9vvc/gAAAAAM1mtB75FWvhH85P4AAAAAPPx/kK0f0I0s/Oz+AAAAAIOaVTEoXFHTRvz0/gAAAAC1yaatj6xxnWH8/P4AAAAAy4vuI3cinOp7/AT/AAAAAG1TeECRScyulvwM/wAAAABXzrZdeRI8grH8FP8AAAAAN1b7TTaUEMLL/Bz/AAAAAE+YSDhv6paQ5vwk/wAAAADHOoIly4V01wD9LP8AAAAA9Je/l83PhqAb/TT/AAAAAOWsKheYCjTvNf08/wAAAACOsjUq+2c4slD9RP8AAAAAOz/G0t/UyIRr/Uz/AAAAALrN0xonRN3Fhf1U/wAAAACWySW7zp9rk6D9XP8AAAAAhKVifSRsrNu6/WT/AAAAAPbaXw1YZquj1f1s/wAAAAAm8cPek/ji8+/9dP8AAAAAuID/qqittbUK/nz/AAAAAItKfGwFX2KHJf6E/wAAAABTMME0YP+8yT/+jP8AAAAAVSa6kYyFTpZa/pT/AAAAAL1+KXAkd/nfdP6c/wAAAACPuOW4n73fpo/+pP8AAAAAlH10iM9fqfip/qz/AAAAAM+bqI+TcES5xP60/wAAAABrFQ+/+PAIit/+vP8AAAAAtjExZVUlsM35/sT/AAAAAKx/e9DG4j+ZFP/M/wAAAAAGOysqxBBc5C7/1P8AAAAA05JzaZkkJKpJ/9z/AAAAAA7KAIPytYf9Y//k/wAAAADrGhGSZAjlvH7/7P8AAAAAzIhQbwnMvIyZ//T/AAAAACxlGeJYF7fRs//8/wBB7qDCAAsFQJzO/wQAQfygwgAL3g0QpdTo6P8MAAAAAAAAAGKsxet4rQMAFAAAAAAAhAmU+Hg5P4EeABwAAAAAALMVB8l7zpfAOAAkAAAAAABwXOp7zjJ+j1MALAAAAAAAaIDpq6Q40tVtADQAAAAAAEUimhcmJ0+fiAA8AAAAAAAn+8TUMaJj7aIARAAAAAAAqK3IjDhl3rC9AEwAAAAAANtlqxqOCMeD2ABUAAAAAACaHXFC+R1dxPIAXAAAAAAAWOcbpixpTZINAWQAAAAAAOqNcBpk7gHaJwFsAAAAAABKd++amaNtokIBdAAAAAAAhWt9tHt4CfJcAXwAAAAAAHcY3Xmh5FS0dwGEAAAAAADCxZtbkoZbhpIBjAAAAAAAPV2WyMVTNcisAZQAAAAAALOgl/pctCqVxwGcAAAAAADjX6CZvZ9G3uEBpAAAAAAAJYw52zTCm6X8AawAAAAAAFyfmKNymsb2FgK0AAAAAADOvulUU7/ctzECvAAAAAAA4kEi8hfz/IhMAsQAAAAAAKV4XNObziDMZgLMAAAAAADfUyF781oWmIEC1AAAAAAAOjAfl9y1oOKbAtwAAAAAAJaz41xT0dmotgLkAAAAAAA8RKek2Xyb+9AC7AAAAAAAEESkp0xMdrvrAvQAAAAAABqcQLbvjquLBgP8AAAAAAAshFemEO8f0CADBAEAAAAAKTGR6eWkEJs7AwwBAAAAAJ0MnKH7mxDnVQMUAQAAAAAp9Dti2SAorHADHAEAAAAAhc+nel5LRICLAyQBAAAAAC3drANA5CG/pQMsAQAAAACP/0ReL5xnjsADNAEAAAAAQbiMnJ0XM9TaAzwBAAAAAKkb47SS2xme9QNEAQAAAADZd9+6br+W6w8ETAEAAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50ID4gMJwFEABiAAAA3gEAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQgPCAoMSA8PCA2MSmcBRAAYgAAAN8BAAAFAAAAnAUQAGIAAADgAQAABQAAAJwFEABiAAAAfwAAABUAAACcBRAAYgAAADUCAAARAAAAnAUQAGIAAAA4AgAACQAAAJwFEABiAAAAbgIAAAkAAACcBRAAYgAAAKsAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5taW51cyA+IDAAAACcBRAAYgAAAKwAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5wbHVzID4gMJwFEABiAAAArQAAAAUAAACcBRAAYgAAALAAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50ICsgZC5wbHVzIDwgKDEgPDwgNjEpAAAAnAUQAGIAAACxAAAABQAAAJwFEABiAAAADAEAABEAAACcBRAAYgAAAA8BAAAJAAAAnAUQAGIAAABCAQAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudC5jaGVja2VkX3N1YihkLm1pbnVzKS5pc19zb21lKCkAnAUQAGIAAACvAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudC5jaGVja2VkX2FkZChkLnBsdXMpLmlzX3NvbWUoKQAAnAUQAGIAAACuAAAABQAAAKUIEABjAAAADQEAAAUAAAClCBAAYwAAAA4BAAAFAAAApQgQAGMAAAAPAQAABQAAAKUIEABjAAAAdAEAACQAAAClCBAAYwAAAHkBAAAvAAAApQgQAGMAAACGAQAAEgAAAKUIEABjAAAAaAEAAA0AAAClCBAAYwAAAE4BAAAiAAAApQgQAGMAAAARAQAABQAAAKUIEABjAAAAEAEAAAUAAAClCBAAYwAAAHgAAAAFAAAApQgQAGMAAAB5AAAABQAAAKUIEABjAAAAegAAAAUAAAClCBAAYwAAAH0AAAAFAAAApQgQAGMAAADEAAAACQAAAKUIEABjAAAA/QAAAA0AAAClCBAAYwAAAAQBAAASAAAApQgQAGMAAAB8AAAABQAAAKUIEABjAAAAewAAAAUAAAABAAAACgAAAGQAAADoAwAAECcAAKCGAQBAQg8AgJaYAADh9QUAypo7wW/yhiMAAACB76yFW0FtLe4EAAABH2q/ZO04bu2Xp9r0+T/pA08YAAE+lS4Jmd8D/TgVDy/kdCPs9c/TCNwExNqwzbwZfzOmAyYf6U4CAAABfC6YW4fTvnKf2diHLxUSxlDea3BuSs8P2JXVbnGyJrBmxq0kNhUdWtNCPA5U/2PAc1XMF+/5ZfIovFX3x9yA3O1u9M7v3F/3UwUAnAUQAGIAAADxAgAAJgAAAJwFEABiAAAA5QIAACYAAACcBRAAYgAAAM4CAAAmAAAALi4AQeauwgALsgHwPwAAAAAAACRAAAAAAAAAWUAAAAAAAECPQAAAAAAAiMNAAAAAAABq+EAAAAAAgIQuQQAAAADQEmNBAAAAAITXl0EAAAAAZc3NQQAAACBfoAJCAAAA6HZIN0IAAACilBptQgAAQOWcMKJCAACQHsS81kIAADQm9WsMQwCA4Dd5w0FDAKDYhVc0dkMAyE5nbcGrQwA9kWDkWOFDQIy1eB2vFURQ7+LW5BpLRJLVTQbP8IBEAEHgsMIAC4kBMHgwMTIzNDU2Nzg5QUJDREVGZmFsc2V0cnVlAP0KEABLAAAAhQsAACYAAAD9ChAASwAAAI4LAAAaAAAAUmVmQ2VsbCBhbHJlYWR5IG11dGFibHkgYm9ycm93ZWRSZWZDZWxsIGFscmVhZHkgYm9ycm93ZWSPVhAAkVYQAJNWEAACAAAAAgAAAAcAQeyxwgALBXcAAAAEAJ0BD3RhcmdldF9mZWF0dXJlcwkrD211dGFibGUtZ2xvYmFscysTbm9udHJhcHBpbmctZnB0b2ludCsHc2ltZDEyOCsLYnVsay1tZW1vcnkrCHNpZ24tZXh0Kw9yZWZlcmVuY2UtdHlwZXMrCm11bHRpdmFsdWUrD2J1bGstbWVtb3J5LW9wdCsWY2FsbC1pbmRpcmVjdC1vdmVybG9uZw==";
// src/js/core/compile.ts
function compile() {
	const binary = atob(WASM_BASE64);
	const bytes = new Uint8Array(binary.length);
	for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
	return new WebAssembly.Module(bytes);
}
// src/js/core/strings.ts
const ESCAPE = "􏿿";
const NEEDS_ESCAPE = /[\uD800-\uDFFF\u{10FFFF}]/gu;
const ESCAPED = /\u{10FFFF}(d[89a-f][0-9a-f]{2}|-)/gu;
function escapeForCore(text) {
	return text.replace(NEEDS_ESCAPE, (unit) => ESCAPE + (unit === ESCAPE ? "-" : unit.charCodeAt(0).toString(16)));
}
function unescapeFromCore(text) {
	if (!text.includes(ESCAPE)) return text;
	return text.replace(ESCAPED, (_, hex) => hex === "-" ? ESCAPE : String.fromCharCode(parseInt(hex, 16)));
}
/** Deeply copies data that the package built, changing each string on the way. */
function mapStrings(value, change) {
	if (typeof value === "string") return change(value);
	if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
	if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
	const copy = { ...value };
	for (const key in copy) copy[key] = mapStrings(copy[key], change);
	return copy;
}
/** A deep copy of data that the package built, to hand to a callback that might change it. */
function snapshot(value) {
	return mapStrings(value, String);
}
// src/js/core/instance.ts
/** Wasm memory never shrinks, so an instance that one huge input has swollen is let go. */
const MAX_KEPT_BYTES = 67108864;
let compiled;
let current;
function instance() {
	current ??= start();
	return current;
}
function start() {
	try {
		compiled ??= compile();
		const exports = createBindings();
		return {
			exports,
			memory: exports.initSync({ module: compiled }).memory,
			tape: /* @__PURE__ */ new Float64Array()
		};
	} catch (cause) {
		throw codedError("wasm_unavailable", `gatewright cannot start its WebAssembly here (${messageOf(cause)}). In a page, add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy. On an edge runtime, bundle with its export condition, "workerd" or "edge-light". Elsewhere, use a runtime that has WebAssembly with SIMD.`, { cause });
	}
}
function retireIfLarge(used) {
	if (current === used && used.memory.buffer.byteLength > MAX_KEPT_BYTES) current = void 0;
}
/** The error for whatever came out of wasm. Anything but the core's own refusal leaves the instance in doubt. */
function failureOf(used, thrown) {
	const { code, message, stack } = Object(thrown);
	if (typeof code === "string" && typeof message === "string" && stack === void 0) return Object.assign(new (code === "invalid_gate" ? TypeError : Error)(unescapeFromCore(message)), { code });
	if (current === used) current = void 0;
	return codedError("wasm_failed", `gatewright's WebAssembly failed: ${messageOf(thrown)}`, { cause: thrown });
}
/** Calls the core. The arguments must be data that the package built, never a caller's own objects. */
function core(name, ...args) {
	const used = instance();
	try {
		return mapStrings(Reflect.apply(used.exports[name], void 0, mapStrings(args, escapeForCore)), unescapeFromCore);
	} catch (thrown) {
		throw failureOf(used, thrown);
	} finally {
		retireIfLarge(used);
	}
}
const MAX_LIST_ITEMS = 4e6;
const MIN_OUTPUT_CHARS = 32;
const RUN_PURPOSES = [
	"baseline",
	"evaluation",
	"repair"
];
const ENGINE_WINDOWS = ["approval_factory", "denial_limit"];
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
	"internal"
];
const HEAD_BIAS = 0x10000000000000;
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
// src/js/approval/settle.ts
/** A decider's note, or `undefined` if it is empty. Blank text is still a note. */
function decidersNote(text) {
	return core("decidersNote", optionalText(text, "text"));
}
function optionalText(value, name) {
	return optional(text)(value, name);
}
/** The settlement for a person's or a policy's verdict, dated now. Only a person's keeps its note. */
function settledByDecider(party, verdict, approver, note) {
	return core("settledByDecider", oneOf(["person", "policy"])(party, "party"), oneOf(["allowed", "refused"])(verdict, "verdict") === "allowed", optionalText(approver, "approver"), optionalText(note, "note"), Date.now());
}
function see(value) {
	if (typeof value === "boolean") return { flag: value };
	if (typeof value === "string") return { text: value };
	return value === void 0 ? "absent" : "other";
}
/** Reads an answer that may be anything at all. It never throws. @internal */
function seeAnswer(getAnswer) {
	try {
		const answer = getAnswer();
		if (!isObject(answer)) return { allow: see(answer) };
		const { allow, settledBy, approver, note, unavailable } = answer;
		return {
			allow: see(allow),
			settledBy: see(settledBy),
			approver: see(approver),
			note: see(note),
			unavailable: see(unavailable)
		};
	} catch {
		return { allow: "other" };
	}
}
function readFacts(facts) {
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
		case "park_sla": return [{ park_sla: members(facts, "facts", { approver: optionalText }).approver }, false];
		default: return [ended, false];
	}
}
/** Mints the settlement for what a host observed. An answer outside the contract is a refusal, not an error. */
function settle(facts, when = Date.now()) {
	return core("settle", ...readFacts(facts), instant(when, "when"));
}
// src/js/generated/constants.ts
/** Every way in which the wait for an approval can end. */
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
/** Every party that can end a wait. */
const SETTLEMENT_PARTIES = /* @__PURE__ */ Object.freeze([
	"person",
	"policy",
	"engine",
	"host",
	"none"
]);
/** Every layer that can refuse a call. */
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
/** Why a classifier can deny without ruling. */
const CLASSIFIER_DENY_CAUSES = /* @__PURE__ */ Object.freeze(["unavailable", "parse_error"]);
/** The default `vocabulary.askOrigins`. */
const ASK_ORIGINS = /* @__PURE__ */ Object.freeze([
	"policy",
	"hook",
	"org",
	"persisted_rule",
	"write_protection",
	"tool",
	"denial_limit_fallback"
]);
/** The default `vocabulary.askClasses`, in order. */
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
/** The default `vocabulary.releasableAskClasses`. */
const RELEASABLE_ASK_CLASSES = /* @__PURE__ */ Object.freeze([
	"write_protected",
	"persisted_rule",
	"rule_unreadable",
	"policy",
	"tool_default"
]);
/** The default `vocabulary.modeReleaseReasons`. */
const MODE_RELEASE_REASONS = /* @__PURE__ */ Object.freeze(["rule_unreadable"]);
/** The default `vocabulary.fallbackCauses`. */
const AUTO_MODE_FALLBACK_CAUSES = /* @__PURE__ */ Object.freeze([
	"error",
	"timeout",
	"rate_limited"
]);
/** Which kinds end an ask with a no. */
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
/** Which kinds mean that the run has nobody who could say yes. */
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
/** Which layers can overrule an approval. */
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
/** Which layers can carry a classifier's `cause`. */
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
/** Every way in which an executor can end. */
const MISSION_EXECUTION_OUTCOMES = /* @__PURE__ */ new Set([
	"COMPLETED",
	"FAILED",
	"CANCELLED",
	"TIMED_OUT",
	"CRASHED"
]);
/** The states after which a chain goes on. */
const MISSION_CHAIN_CONTINUE_STATES = /* @__PURE__ */ new Set(["SUCCEEDED", "PARTIAL"]);
/** Whether a value is a `SettlementKind`. */
function isSettlementKind(value) {
	return value === "human_allowed" || value === "human_refused" || value === "approval_window_expired" || value === "denial_limit_window_expired" || value === "park_sla_expired" || value === "no_approver" || value === "approver_unavailable" || value === "approver_error" || value === "approver_contract" || value === "presentation_failed" || value === "blanket_allow_refused" || value === "policy_allowed" || value === "policy_refused" || value === "task_aborted";
}
/** Whether a value is a `SettlementParty`. */
function isSettlementParty(value) {
	return value === "person" || value === "policy" || value === "engine" || value === "host" || value === "none";
}
/** Whether a value is a `DeniedBy`. */
function isDeniedBy(value) {
	return value === "policy" || value === "hook" || value === "org" || value === "persisted_rule" || value === "classifier" || value === "compliance" || value === "write_protection" || value === "ask_resolution" || value === "read_boundary" || value === "mode";
}
/** Whether a value is a `ClassifierDenyCause`. */
function isClassifierDenyCause(value) {
	return value === "unavailable" || value === "parse_error";
}
/** Whether a value is a `MissionExecutionOutcome`. */
function isMissionExecutionOutcome(value) {
	return value === "COMPLETED" || value === "FAILED" || value === "CANCELLED" || value === "TIMED_OUT" || value === "CRASHED";
}
// src/js/screen/vocabulary.ts
const MAX_WORDS = 1e3;
const MAX_WORD_LENGTH = 200;
function word(value, name) {
	const it = text(value, name);
	if (it !== "" && it.length <= MAX_WORD_LENGTH && it.isWellFormed()) return it;
	throw wrongArgument(name, `well-formed text of 1 to ${MAX_WORD_LENGTH} characters`, value, RangeError);
}
function readVocabulary(value, name) {
	const set = optional(listOf(word, MAX_WORDS));
	const sets = {
		askOrigins: set,
		askClasses: set,
		releasableAskClasses: set,
		modeReleaseReasons: set,
		fallbackCauses: set
	};
	const vocabulary = members(value, name, sets);
	const unknown = reading(name, () => Object.keys(value)).find((key) => !Object.hasOwn(sets, key));
	if (unknown === void 0) return vocabulary;
	throw argumentError(`${name} has no set called ${describe(unknown)}; its sets are ${Object.keys(sets).join(", ")}`);
}
function index(codes) {
	return codes.map((set) => new Map(set));
}
const DEFAULT_WORDS = /* @__PURE__ */ index(DEFAULT_WORD_CODES);
function wordsOf(vocabulary) {
	return vocabulary === void 0 ? DEFAULT_WORDS : index(core("wordCodes", vocabulary));
}
// src/js/waiting.ts
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Calls `action` after a delay of any length, and returns a function that cancels it. */
function after(delayMs, action) {
	let timer;
	const wait = (left) => {
		timer = left > LONGEST_TIMER_MS ? setTimeout(wait, LONGEST_TIMER_MS, left - LONGEST_TIMER_MS) : setTimeout(action, left);
	};
	if (delayMs !== 1e400) wait(delayMs);
	return () => clearTimeout(timer);
}
const abortActions = /* @__PURE__ */ new WeakMap();
/** Calls `action` when the signal aborts, or now if it has, and returns a function that cancels it. */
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
/** Settles as `work` does, or rejects with `aborted` as soon as the signal aborts. */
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
/** Awaits a host callback. It rejects only with `aborted` or `callback_failed`. */
function callHost(name, signal, call) {
	return unlessAborted(signal, async () => {
		try {
			return await call();
		} catch (cause) {
			throw codedError("callback_failed", `${name} failed: ${messageOf(cause)}`, { cause });
		}
	});
}
// src/js/audit/report.ts
function tally(words, counts = []) {
	return Object.fromEntries(counts.flatMap((count, code) => count > 0 ? [[words[code], count]] : []));
}
/** @internal */
function reportOf(counts, missions, origins) {
	const { records, defective, malformed, skipped, findings, byCode, tallies } = counts;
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
		missions: Object.freeze(missions)
	};
}
/** Reads the rows that the core's audit/report.rs writes. @internal */
function recordsOf(index, origins) {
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
	return Array.from({ length: index.length / INDEX_ROW }, (_, row) => {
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
}
// src/js/audit/source.ts
/** Small enough to stay in the processor's cache between being copied and being read. */
const SLICE = 262144;
/** `instanceof` would miss a Uint8Array from another realm. */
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
/** @internal */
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
// src/js/audit/audit.ts
const MAX_PATH_LENGTH = 1e3;
const MAX_UINT32 = 2 ** 32 - 1;
/** A source in memory never waits, so without a pause nothing could abort it. */
const BYTES_BETWEEN_PAUSES = 8388608;
function memberPath(value, name) {
	const path = text(value, name);
	if (path.length <= MAX_PATH_LENGTH && path.isWellFormed() && !path.split(".").includes("")) return path;
	throw wrongArgument(name, "keys joined by dots, such as \"payload.outcome\"", value, RangeError);
}
function findingLimit(value, name) {
	const fits = (it) => it >= 0 && Math.floor(it) === it;
	return Math.min(number(value, name, "a whole number from 0 up, or Infinity", fits), MAX_UINT32);
}
/** Screens every record of a log as it streams in, in memory that doesn't grow with the log. */
async function auditLog(source, options = {}) {
	const { vocabulary, at, maxFindings, signal, onProgress, onRecords } = members(options, "options", {
		vocabulary: withDefault(readVocabulary, {}),
		at: withDefault(memberPath, "gate"),
		maxFindings: withDefault(findingLimit, 1e3),
		signal: optional(abortSignal),
		onProgress: optional(callback),
		onRecords: optional(callback)
	});
	const origins = vocabulary.askOrigins ?? ASK_ORIGINS;
	const used = instance();
	const inWasm = (action) => {
		try {
			return action();
		} catch (thrown) {
			throw failureOf(used, thrown);
		}
	};
	const reader = inWasm(() => new used.exports.LogReader(vocabulary, at, maxFindings, onRecords !== void 0));
	let bytes = 0;
	const read = async (isLast) => {
		if (signal?.aborted) throw abortedError(signal);
		const records = inWasm(() => reader.read(isLast));
		const batch = onRecords ? recordsOf(inWasm(() => reader.takeIndex()), origins) : [];
		if (batch.length > 0) await callHost("onRecords", signal, () => onRecords?.(batch));
		if (onProgress) await callHost("onProgress", signal, () => onProgress({
			bytes,
			records
		}));
	};
	try {
		for await (const slice of slicesOf(source, signal)) {
			inWasm(() => {
				const address = reader.reserve(slice.length);
				new Uint8Array(used.memory.buffer).set(slice, address);
			});
			bytes += slice.length;
			await read(false);
			if (signal && bytes % BYTES_BETWEEN_PAUSES < slice.length) await new Promise((resume) => setTimeout(resume));
		}
		await read(true);
		return inWasm(() => reportOf(reader.counts(), reader.missions(), origins));
	} finally {
		retireIfLarge(used);
		inWasm(() => reader.free());
	}
}
// src/js/screen/tape.ts
const USUAL_LENGTH = 1024;
/** Enough UTF-16 units for all that a message quotes of a word. */
const QUOTED_UNITS = 100;
let tape = /* @__PURE__ */ new Float64Array(USUAL_LENGTH);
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
/** Writes a value that isn't what its field holds. `base` is the field's head without a tag. */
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
/** A value's issues, or `undefined` if it is clean. Throws only if the wasm fails. */
function findIssues(reader, value, words) {
	const start = top;
	const outerHandles = handles;
	handles = void 0;
	try {
		reader.read(value, words);
		return judge(reader.record, start);
	} finally {
		top = start;
		handles = outerHandles;
		if (tape.length > USUAL_LENGTH && start === 0) tape = new Float64Array(USUAL_LENGTH);
	}
}
/** As `findIssues`, but a record that can't be screened has an issue too: it must never look clean. */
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
	const used = instance();
	const length = top - start;
	try {
		if (used.tape.length < length) {
			const room = Math.max(length, USUAL_LENGTH);
			const address = used.exports.reserveTape(room / 2);
			used.tape = new Float64Array(used.memory.buffer, address, room);
			retireIfLarge(used);
		}
		const [from, to] = [tape, used.tape];
		for (let index = 0; index < length; index++) to[index] = from[start + index];
		if (used.exports.screenTape(record, length >>> 1)) return void 0;
		return used.exports.tapeIssues(Array.from(handles?.keys() ?? [], (text) => text.slice(0, QUOTED_UNITS)));
	} catch (thrown) {
		throw failureOf(used, thrown);
	}
}
// src/js/generated/readers.ts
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
	finishedAtMs: null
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
										} else if (v4 !== void 0) putOther(64, v4);
									} catch {
										put(74, 0);
									}
									try {
										const v8 = v3.exitCode;
										if (typeof v8 === "number") put(131, v8);
										else if (v8 !== void 0) putOther(128, v8);
									} catch {
										put(138, 0);
									}
									try {
										const v9 = v3.output;
										if (typeof v9 === "string" && v9 !== "") put(148, 0);
										else if (v9 !== void 0) putOther(144, v9);
									} catch {
										put(154, 0);
									}
									try {
										const v10 = v3.timedOut;
										if (typeof v10 === "boolean") put(162, v10 ? 1 : 0);
										else if (v10 !== void 0) putOther(160, v10);
									} catch {
										put(170, 0);
									}
									try {
										const v11 = v3.pass;
										if (typeof v11 === "boolean") put(178, v11 ? 1 : 0);
										else if (v11 !== void 0) putOther(176, v11);
									} catch {
										put(186, 0);
									}
									try {
										const v12 = v3.signal;
										if (typeof v12 === "string" && v12 !== "") put(196, 0);
										else if (v12 !== void 0) putOther(192, v12);
									} catch {
										put(202, 0);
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
					const v13 = v0.pass;
					if (typeof v13 === "boolean") put(210, v13 ? 1 : 0);
					else if (v13 !== void 0) putOther(208, v13);
				} catch {
					put(218, 0);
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
			expectExit: null
		},
		exitCode: null,
		output: null,
		timedOut: null,
		pass: null,
		signal: null
	}],
	pass: null
};
// src/js/screen/copy.ts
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
/** A deeply frozen copy of a record's known members. What has the wrong type stays as it is, for the screen. */
function frozenCopy(shape, value, name) {
	return reading(name, () => copy(shape, value));
}
/** Throws for a wrong type or word. Members that contradict each other are let through. */
function requireShape(reader, record, name) {
	const faults = findIssues(reader, record, DEFAULT_WORDS)?.filter(({ code }) => code === "shape" || code === "word");
	if (!faults?.length) return;
	throw argumentError(faults.map(({ path, message }) => path.length === 0 ? message.replace("the record", name) : `${name}.${message}`).join("; "), faults.every(({ code }) => code === "word") ? RangeError : TypeError);
}
// src/js/gate/checks.ts
function propose(check) {
	if (!isObject(check)) return {};
	const { name, command, expectExit } = check;
	return {
		name: typeof name === "string" ? name : void 0,
		command: typeof command === "string" ? command : void 0,
		expectExit: expectExit === void 0 || typeof expectExit === "number" ? expectExit : NaN
	};
}
/** Copies what may be a gate, for the core to judge; `undefined` if it isn't an array. @internal */
function proposeGate(checks) {
	if (!Array.isArray(checks)) return void 0;
	return Array.from({ length: Math.min(checks.length, 65) }, (_, index) => propose(checks[index]));
}
function readGate(checks, name) {
	const proposed = reading(name, () => proposeGate(checks));
	if (proposed === void 0) throw wrongArgument(name, "an array of checks", checks);
	return core("validateGate", proposed);
}
function readRun(run, name) {
	const copy = frozenCopy(gateRunShape, run, name);
	requireShape(gateRunReader, copy, name);
	return copy;
}
/** The numbered checks, as text for the builder. */
function gateListing(checks) {
	return core("gateListing", readGate(checks, "checks"));
}
/** Each failure of a run with its command and its output, unchanged, as text for the builder. */
function verbatimFailures(run) {
	return core("verbatimFailures", readRun(run, "run").results);
}
// src/js/gate/design.ts
/** The one JSON array of checks in a model's reply. Anything doubtful is an `invalid_design` error. */
function parseGateDesign(raw) {
	return core("parseDesign", text(raw, "raw").slice(0, 1048577));
}
/** Asks for a gate, and once more, with the reason, if the reply doesn't parse. */
async function askForGate(complete, request) {
	const ask = (rejection) => callHost("the model", void 0, async () => text(await complete(request(rejection)), "its reply"));
	const reply = await ask();
	try {
		return parseGateDesign(reply);
	} catch (error) {
		const { code, message } = error;
		if (code !== "invalid_design") throw error;
		return parseGateDesign(await ask(message));
	}
}
/** Has any model design the gate for a task. It is asked once more if its reply doesn't parse. */
async function draftGate(complete, task) {
	callback(complete, "complete");
	text(task, "task");
	return askForGate(complete, (rejection) => core("designRequest", task, rejection));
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
/** `draftGate` over a pi-ai `StreamFunction`. */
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
// src/js/gate/errors.ts
/** The gate was green before any work, so it can't tell whether the work is done. */
var WeakGateError = class extends Error {
	name = "WeakGateError";
	code = "weak_gate";
	/** The green baseline. */
	runs;
	constructor(runs) {
		super("the baseline passed before any work was done: the gate is too weak, or the task is already finished");
		this.runs = runs;
	}
};
/** The loop stopped without a green gate. */
var GateHaltError = class extends Error {
	name = "GateHaltError";
	code = "gate_halted";
	/** Why it stopped. */
	reason;
	/** Every run that finished. */
	runs;
	constructor(reason, message, runs, options) {
		super(message, options);
		this.reason = reason;
		this.runs = runs;
	}
};
// src/js/gate/output.ts
function codeUnits(text) {
	const units = new Uint16Array(text.length);
	for (let index = 0; index < units.length; index++) units[index] = text.charCodeAt(index);
	return units;
}
/** Collects output of any length in bounded memory, and gives it back within a limit. */
var BoundedOutput = class {
	#limit;
	#start = "";
	#end = "";
	#total = 0;
	constructor(limit) {
		this.#limit = limit;
	}
	add(text) {
		this.#total += text.length;
		this.#start += text.slice(0, this.#limit - this.#start.length);
		this.#end += text;
		if (this.#end.length > 2 * this.#limit) this.#end = this.#end.slice(-this.#limit);
		return this;
	}
	toString() {
		if (this.#total <= this.#limit) return this.#start;
		const [start, end] = [this.#start, this.#end];
		const { head, marker, tail } = core("excerpt", codeUnits(start), codeUnits(end), this.#total, this.#limit);
		return start.slice(0, head) + marker + end.slice(end.length - tail);
	}
};
// src/js/gate/exec.ts
const GRACE_MS = 5e3;
const MAX_OUTPUT_CHARS = 1e7;
function outputLimit(value, name) {
	return number(value, name, `a whole number from ${MIN_OUTPUT_CHARS} to ${MAX_OUTPUT_CHARS}`, (it) => Number.isInteger(it) && it >= MIN_OUTPUT_CHARS && it <= MAX_OUTPUT_CHARS);
}
function readExecOptions(options) {
	return members(options, "options", {
		cwd: text,
		signal: optional(abortSignal),
		timeoutMs: withDefault(duration, 6e4),
		maxOutputChars: withDefault(outputLimit, 4e3)
	});
}
function readRunner(options, defaultExec) {
	const { exec = defaultExec, onEvent } = members(options, "options", {
		exec: optional(callback),
		onEvent: optional(callback)
	});
	if (exec !== void 0) return {
		...readExecOptions(options),
		exec,
		onEvent
	};
	throw wrongArgument("options.exec", "a function (\"gatewright/node\" has a real shell as its default)", exec);
}
async function emit({ onEvent, signal }, event) {
	if (onEvent !== void 0) await callHost("onEvent", signal, () => onEvent(snapshot(event)));
}
/** What the executor reports of a command. An executor that misbehaves is a rejection, never a red check. */
async function execute(runner, command) {
	const { exec, cwd, timeoutMs, maxOutputChars, signal } = runner;
	const controller = new AbortController();
	const forget = onAbort(signal, () => controller.abort(signal?.reason));
	let cancelDeadline = () => {};
	const overdue = new Promise((_, reject) => {
		cancelDeadline = after(timeoutMs + GRACE_MS, () => {
			const error = codedError("callback_failed", `it had not answered ${GRACE_MS / 1e3} seconds after its deadline`);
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
			return members(await Promise.race([overdue, answer]), "its answer", reads);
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
// src/js/gate/loop.ts
async function perform(loop, task) {
	const { runner, runs } = loop;
	const { applyWork, repairWork, repairGate, approveGate } = loop.roles;
	const call = (name, action) => callHost(name, runner.signal, action);
	switch (task.type) {
		case "runCheck":
			await emit(runner, {
				...task,
				type: "check_started"
			});
			return { checked: await execute(runner, task.check.command) };
		case "applyWork":
			await call("applyWork", () => applyWork?.(loop.work));
			return "applied";
		case "repairWork":
			loop.work = await call("repairWork", async () => text(await repairWork(task.failures), "its answer"));
			return "reworked";
		case "repairGate": {
			const defective = snapshot(runs.at(-1));
			return { repaired: await call("repairGate", async () => proposeGate(await repairGate?.(defective)) ?? []) };
		}
		case "askConsent": return { consented: await call("approveGate", () => approveGate?.(task.checks)) === true };
	}
}
function isTask(effect) {
	return effect.type !== "succeed" && effect.type !== "rejectWeakGate" && effect.type !== "halt";
}
async function runGatedFusionWith(defaultExec, options) {
	const { checks, maxRounds, initialWork, ...roles } = members(options, "options", {
		checks: readGate,
		maxRounds: withDefault(wholeNumberFrom(1), 3),
		initialWork: text,
		applyWork: optional(callback),
		repairWork: callback,
		repairGate: optional(callback),
		approveGate: optional(callback)
	});
	const runner = readRunner(options, defaultExec);
	const runs = [];
	const loop = {
		runner,
		roles,
		runs,
		work: initialWork
	};
	let { state, effect } = core("startLoop", checks, {
		maxRounds,
		canApply: roles.applyWork !== void 0,
		canRepairGate: roles.repairGate !== void 0
	});
	try {
		while (isTask(effect)) {
			const step = core("stepLoop", state, await perform(loop, effect));
			if (step.run) runs.push(step.run);
			if (effect.type === "runCheck" && step.result) {
				const { purpose, round, index } = effect;
				await emit(runner, {
					type: "check_finished",
					purpose,
					round,
					index,
					result: step.result
				});
				if (step.run) await emit(runner, {
					type: "run_finished",
					purpose,
					round,
					run: step.run
				});
			}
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
		finalWork: loop.work,
		checks: effect.checks,
		unproven: effect.unproven
	};
}
/**
* Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
* It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
*/
function runGatedFusion(options) {
	return runGatedFusionWith(void 0, options);
}
// src/js/gate/run.ts
async function runGateWith(defaultExec, checks, why, options) {
	const gate = readGate(checks, "checks");
	const purpose = oneOf(RUN_PURPOSES)(why, "purpose");
	const runner = readRunner(options, defaultExec);
	const results = [];
	for (const [index, check] of gate.entries()) {
		await emit(runner, {
			type: "check_started",
			purpose,
			index,
			check
		});
		const result = core("judgeCheck", check, await execute(runner, check.command));
		results.push(result);
		await emit(runner, {
			type: "check_finished",
			purpose,
			index,
			result
		});
	}
	const run = core("concludeRun", purpose, results);
	await emit(runner, {
		type: "run_finished",
		purpose,
		run
	});
	return run;
}
/** Runs every check once, in order, through `options.exec`. The run passes if all of them do. */
function runGate(checks, purpose, options) {
	return runGateWith(void 0, checks, purpose, options);
}
// src/js/mission/aggregate.ts
function codesOf(child) {
	try {
		return stateCode(child.state) * 16 + executionCode(child.executionOutcome);
	} catch {
		return stateCode(void 0) * 16 + executionCode(void 0);
	}
}
/** Aggregates by each child's `state`. A child whose state is unknown or not terminal counts as failed. */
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
		...core("aggregate", counts)
	});
}
// src/js/mission/result.ts
/** A deeply frozen result. It refuses a wrong type or word; contradictions are `screenMissionResult`'s to report. */
function createMissionResult(input) {
	if (!reading("input", () => isObject(input))) throw wrongArgument("input", "an object", input);
	const given = frozenCopy(missionResultShape, input, "input");
	const success = core("isSuccess", stateCode(given.state));
	const result = frozenCopy(missionResultShape, {
		...RESULT_DEFAULTS,
		...given,
		success
	}, "input");
	requireShape(missionResultReader, result, "input");
	return result;
}
/** The terminal state for how a process ended. Exit 0 is `PARTIAL` unless `verified` is exactly `true`. */
function classifyExecutorOutcome(outcome, options = {}) {
	return core("classify", members(outcome, "outcome", {
		exitCode,
		signal: signalName,
		timedOut: optional(flag),
		launchError: optional(text),
		cancelled: optional(flag)
	}), members(options, "options", { verified: anything }).verified === true);
}
/** Whether work that depends on this mission may start: it is `SUCCEEDED` or `PARTIAL`. */
function shouldContinueMissionChain(result) {
	return core("continuesChain", stateCode(members(result, "result", { state: anything }).state));
}
// src/js/screen/screens.ts
function sentences(reader, value, words) {
	return findIssuesOrFailure(reader, value, words)?.map(({ code, message }) => `${code}: ${message}`) ?? [];
}
function schema(reader, words) {
	const validate = (value) => {
		const issues = findIssuesOrFailure(reader, value, words);
		return issues === void 0 ? { value } : { issues };
	};
	return Object.freeze({ "~standard": Object.freeze({
		version: 1,
		vendor: "gatewright",
		validate
	}) });
}
/** Every defect of a gate outcome, as sentences that start with a code. Empty means clean. Never throws. */
function screenGateOutcome(outcome) {
	return sentences(gateOutcomeReader, outcome, DEFAULT_WORDS);
}
/** Every defect of a mission result, as sentences that start with a code. Empty means clean. Never throws. */
function screenMissionResult(result) {
	return sentences(missionResultReader, result, DEFAULT_WORDS);
}
/** Every defect of a gate run, as sentences that start with a code. Empty means clean. Never throws. */
function screenGateRun(run) {
	return sentences(gateRunReader, run, DEFAULT_WORDS);
}
/** `screenGateOutcome` as a Standard Schema. */
const gateOutcomeSchema = /* @__PURE__ */ schema(gateOutcomeReader, DEFAULT_WORDS);
/** `screenMissionResult` as a Standard Schema. */
const missionResultSchema = /* @__PURE__ */ schema(missionResultReader, DEFAULT_WORDS);
/** `screenGateRun` as a Standard Schema. */
const gateRunSchema = /* @__PURE__ */ schema(gateRunReader, DEFAULT_WORDS);
/** The gate-outcome screen and schema for a deployment's own words. */
function createScreens(options = {}) {
	const words = wordsOf(members(options, "options", { vocabulary: optional(readVocabulary) }).vocabulary);
	return {
		screenGateOutcome: (outcome) => sentences(gateOutcomeReader, outcome, words),
		gateOutcomeSchema: schema(gateOutcomeReader, words)
	};
}
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, BoundedOutput, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, abortedError, after, aggregateMissionResults, argumentError, auditLog, classifyExecutorOutcome, codedError, core, createMissionResult, createScreens, decidersNote, describe, designGate, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, members, messageOf, missionResultSchema, onAbort, optional, parseGateDesign, readExecOptions, readVocabulary, reading, runGate, runGateWith, runGatedFusion, runGatedFusionWith, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, text, verbatimFailures };
