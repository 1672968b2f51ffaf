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
const WASM_BASE64 = "AGFzbQEAAAAB3gNCYAJ/fwBgAn9/AX9gA39/fwBgAX8AYAN/f38Bf2ABfwF/YAV/f39/fwBgAAN/f39gBH9/f38AYAFvAX9gBn9/f39/fwBgBH9/f38Bf2ABbwFvYAJ/bwBgAm9vA39/f2ABbwN/f39gAm9vAW9gAAFvYAJvbwF/YAAAYAZ/f39/f38Bf2AFf39/f38Bf2ACb38Bb2ACf38Bb2ABfgFvYAh/f39/f39/fwBgAAF/YAFvBH9/f39gAn9/A39/f2ABfwN/f39gAX4Bf2AABH9/f39gAAJ/f2ADb39vAGADb29vAGADf39vAGABbwF8YAF8AW9gB39/f39/f38Bf2AEf35+fwBgB39/f39/f38AYAl/f39/f39+fn4AYAN/fn8AYAR/fn9/AGADf35+AGADf39+AGAGf39/fH9/AGAGf39/fn9/AGAGf39/fX9/AGAFf39+f38Bf2AFf398f38Bf2AFf399f38Bf2AFf399f38AYAV/f35/fwBgBX9/fH9/AGAHb39/f39/fAN/f39gBn9/f398fwN/f39gBW9/f39/A39/f2AEf39/fwN/f39gA29/fAN/f39gAn9/A3x/f2ACb38Df39/YAJ/fwJ/f2ABfwJ/f2ABfAF/YAADfH9/AtYTLBIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfbGVuZ3RoX2IwM2EwZmFiYjEwOWIxZTkACRIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfZ2V0X3VuY2hlY2tlZF9lNjMyNWFkMzc0ZWZmODYxABYSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX3NldF9kMmQzM2I1MjQ1OGU5ODRhACESLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX25leHRfYWY1YWM2YTA4YmIwYTcxNwAMEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19kb25lXzU3ZTA4ZDBiZTZlMzBjMDIACRIuL2dhdGV3cmlnaHRfYmcuanMcX193YmdfdmFsdWVfZTBmMzI4OTY1ZTE4NDkzMQAMEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfZDcxNzZjZmI3NmQ3MTExNAAWEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19nZXRfd2l0aF9yZWZfa2V5X2ZjNjAxMjQ3MDYwYjcyMDQAEBIuL2dhdGV3cmlnaHRfYmcuanMaX193Ymdfc2V0X2U0YjlhODMzZDI4ODc1OWEAIhIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3XzM3ZWI0NWFhZjVlZWI4MjAAERIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAERIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3XzEzZGU0MjgzMzQwNDJkMjYADBIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfbGVuZ3RoXzE4NjE2MzIxMmZmZTc5YzMACRIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfcHJvdG90eXBlc2V0Y2FsbF8xMzE2Mjk2NWQxZmU3YWEzACMSLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2NhbGxfNDBiMDA4YmEzMmY3Mzk5MQAQEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19pbnN0YW5jZW9mX1VpbnQ4QXJyYXlfZDdhZWIwZGNiMzEwOGZlYQAJEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19pbnN0YW5jZW9mX0FycmF5QnVmZmVyXzEyY2RhYTQxNjE0MjNlNmIACRIuL2dhdGV3cmlnaHRfYmcuanMeX193YmdfaXNBcnJheV9iY2YxMzc2ZDBkNzMyZDA4AAkSLi9nYXRld3JpZ2h0X2JnLmpzJF9fd2JnX2lzU2FmZUludGVnZXJfMWEzNWJhNGQzMWU3MWQzOAAJEi4vZ2F0ZXdyaWdodF9iZy5qcx5fX3diZ19lbnRyaWVzXzdiYjE0NTliZDliNWMyYjkADBIuL2dhdGV3cmlnaHRfYmcuanMfX193YmdfaXRlcmF0b3JfZTRjNWU4ZjY4YWRhN2I1OAAREi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfNjM1ZWVhMzExZmExYTI5MQAQEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19uZXh0XzE3OGMxNjUxYzExNDMyYjMADBIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfX193YmluZGdlbl9udW1iZXJfZ2V0XzkzNGI2NDBkMDg4OWFmNzgADRIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfX193YmluZGdlbl9pbl8zZjU4YTlkM2IzYTdlZWQyABISLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX19fd2JpbmRnZW5fdGhyb3dfNGM4OGQ4YmYyNjRmZDk4NAAAEi4vZ2F0ZXdyaWdodF9iZy5qcypfX3diZ19fX3diaW5kZ2VuX2pzdmFsX2VxXzM4ZDdiZmJlNGNjODQwMzkAEhIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfTnVtYmVyX2ZmMTkyYTcyYTBkY2RmNmQAJBIuL2dhdGV3cmlnaHRfYmcuanMcX193YmdfRXJyb3JfMjA4NDQ2ODA3ZDBkMWUzMAAXEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX2JpZ2ludF81ZmExMDY0MWUwMzlkM2VmAAkSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfb2JqZWN0XzhiOTY4YzNhYjhlOTY1OTUACRIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAJEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX3N0cmluZ19nZXRfN2NlOGVlZTdmZDMyNzU0NQANEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19fX3diaW5kZ2VuX2Jvb2xlYW5fZ2V0XzRmMWJhZjlhMDBiZTNjNzQACRIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfX193YmluZGdlbl9pc19mdW5jdGlvbl83NDFmZjJiYjYxMjgzNmY1AAkSLi9nYXRld3JpZ2h0X2JnLmpzLl9fd2JnX19fd2JpbmRnZW5faXNfdW5kZWZpbmVkX2JlNWIzNDI0OWZmMWZjMTUACRIuL2dhdGV3cmlnaHRfYmcuanMwX193YmdfX193YmluZGdlbl9qc3ZhbF9sb29zZV9lcV9iMmYyMTRlMmU0YjMwZTM2ABISLi9nYXRld3JpZ2h0X2JnLmpzM19fd2JnX19fd2JpbmRnZW5fYmlnaW50X2dldF9hc19pNjRfMTFkYTRiNTJjZDBhZWRlZgANEi4vZ2F0ZXdyaWdodF9iZy5qcy5fX3diZ19fX3diaW5kZ2VuX2RlYnVnX3N0cmluZ19mMjQ5YTJhNzZjYWE5YTU1AA0SLi9nYXRld3JpZ2h0X2JnLmpzH19fd2JpbmRnZW5faW5pdF9leHRlcm5yZWZfdGFibGUAExIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAJRIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIAGBIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDMAFxIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDQAGAPpA+cDBRQACgoIAAAKAhkKAAoIAQAAAgEECyYAAgABAAAAAxQAAgIEAAIBAQsGCAEEAgYAAQAnKAEABAICAgIAASkCAAIIAAoCCBUAAgIAAAABAAgIAAEIAQAAAAAAAAAAAAABAgECAAECAAYIGgECAQYKAQYAAAIIAgEAAQUGAgYCAgICCgIFABkAAQEKBQoCAgAqAgICAAAAAAArAwgCBgEBAgIEAgoBAgABBQYAAgAAAgEAAAgICAAACywDAgMCFAAAAAAAAwICBAAAAAAtAAAGCAEBAAguLzADAwADAwAAAgAGAAAEAhUGBgoGAgILAAYCAgIGAgIAAAEAAAQEAAIAAAQAAgAxMjMBBAIAAAQ0NTYDBQMDAAMDAwMDAAMDAwEEAwMGAAABAgALAwMAAgIBBQMDAwMAAgEAFQMAAwMDAAIANwMFOAAAAQE5AAMDOgUAABsbOwIOHA4ODjwcPQUDAg8PHR0PDwADPggAAD8DAwsAAwEBEwMFAwUABQEDAwMFAAABAgIBAQEBAQIDAgAABAIeHgABAQYBGgECAgEAAAUBAAEBAQUEBQIBBQUFBQUEBAQDAwEBAQEBAQEBAQEBAQEBAQEBAQEBAQUBAQADAwEAAAEBAQQCAQEBAQEBAAQBQAAABQUCEwQLAnABrgGuAW8AhAgFAwEAEQYZA38BQYCAwAALfwBBsL/CAAt/AEHYysIACwfFBSgGbWVtb3J5AgAUX193YmdfbG9ncmVhZGVyX2ZyZWUAjQIJYWdncmVnYXRlAIcDCGNsYXNzaWZ5AIgDC2NvbmNsdWRlUnVuAIMDDmNvbnRpbnVlc0NoYWluAKsDDGRlY2lkZXJzTm90ZQCUAw1kZXNpZ25SZXF1ZXN0APkCB2V4Y2VycHQA8AILZ2F0ZUxpc3RpbmcA/QIJaXNTdWNjZXNzAPUDCmp1ZGdlQ2hlY2sAhAMQbG9ncmVhZGVyX2NvdW50cwCOAxJsb2dyZWFkZXJfbWlzc2lvbnMAjwMNbG9ncmVhZGVyX25ldwD1Ag5sb2dyZWFkZXJfcmVhZACGAxFsb2dyZWFkZXJfcmVzZXJ2ZQCjAhNsb2dyZWFkZXJfdGFrZUluZGV4AJgDC3BhcnNlRGVzaWduAIIDC3Jlc2VydmVUYXBlAPoCCnNjcmVlblRhcGUA2gIGc2V0dGxlAP8CEHNldHRsZWRCeURlY2lkZXIA7QIJc3RhcnRMb29wAIUDCHN0ZXBMb29wAIEDCnRhcGVJc3N1ZXMAkQMMdmFsaWRhdGVHYXRlAI0DEHZlcmJhdGltRmFpbHVyZXMA/gIRd2l0aGhlbGRWYXJpYWJsZXMAjAMJd29yZENvZGVzAJADD19fYWJvcnRfaGFuZGxlcgMBFV9faW5zdGFuY2VfdGVybWluYXRlZAMCEV9fd2JpbmRnZW5fbWFsbG9jAMoCEl9fd2JpbmRnZW5fcmVhbGxvYwDUAg9fX3diaW5kZ2VuX2ZyZWUAuAMUX193YmluZGdlbl9leG5fc3RvcmUAtwMXX19leHRlcm5yZWZfdGFibGVfYWxsb2MAlQEVX193YmluZGdlbl9leHRlcm5yZWZzAQEZX19leHRlcm5yZWZfdGFibGVfZGVhbGxvYwCGAhBfX3diaW5kZ2VuX3N0YXJ0ACcJ1wIBAEEBC60B/AHPA8UD9wP7A7QDygGAAf0B9gN+ecMDlgFgrwKlAq0CrQKAA2aiA50DigTxAfIBnwHGAsYC5gLmAokEQ8YDxgPaAdoBvAG+AYIEggSQApACkQSRBIYE8wPoA4UE5APhA+ID6gPwA+wD7gP0A+kD8gOEBPED4wPmA4cEiATvA4ME7QPlA+sD5wO+AssCmwHSA+ADzAO1A8kBpAOLBPsBKIoCuAL7AbgC+wHIAfsByAHIAZgCyAHIAZgCmALIAcgBkQLIAcgBgALPAZECzwHPAcgBuQKBAs8BugKRArACkQLPAbECggKRAsgBuwKyAsgBkQLpAfwCvgK+Ar4CKikrxQOSBJ4D0AGYAc4D0QLNAZ8D2wONBPQCvgKnAo0B3APMA9MCzQP8A74C4gKwAeoBjgS6A7kDvgKsApAB3QP+A8MDsQPQA1zTAf8DgASiAaQBDAKBAgrYlQ7nA8wlAgl/AX4jAEEQayIIJAACQAJAAkAgAEH1AU8EQCAAQcz/e0sEQEEAIQAMBAsgAEELaiIBQXhxIQRBlM7CACgCACIJRQ0CQR8hByAAQfX//wdPDQEgBEEmIAFBCHZnIgBrdkEBcSAAQQF0a0E+aiEHDAELAkACQAJAAkACQEGQzsIAKAIAIgNBECAAQQtqQfgDcSAAQQtJGyIEQQN2IgF2IgBBA3EEQCAAQX9zQQFxIAFqIgVBA3QiBEGIzMIAaiIAIARBkMzCAGooAgAiASgCCCICRg0BIAIgADYCDCAAIAI2AggMAgsgBEGYzsIAKAIATQ0GIAANAkGUzsIAKAIAIgBFDQYgAGhBAnRB+MrCAGooAgAiAigCBEF4cSAEayEBIAIhAwNAAkAgAigCECIADQAgAigCFCIADQAgAygCGCEHAkACQCADIAMoAgwiAEYEQCADQRRBECADKAIUIgAbaigCACICDQFBACEADAILIAMoAggiAiAANgIMIAAgAjYCCAwBCyADQRRqIANBEGogABshBQNAIAUhBiACIgBBFGogAEEQaiAAKAIUIgIbIQUgAEEUQRAgAhtqKAIAIgINAAsgBkEANgIACyAHRQ0GAkAgAygCHEECdEH4ysIAaiICKAIAIANHBEAgAyAHKAIQRwRAIAcgADYCFCAADQIMCQsgByAANgIQIAANAQwICyACIAA2AgAgAEUNBgsgACAHNgIYIAMoAhAiAgRAIAAgAjYCECACIAA2AhgLIAMoAhQiAkUNBiAAIAI2AhQgAiAANgIYDAYLIAAoAgRBeHEgBGsiAiABIAEgAksiAhshASAAIAMgAhshAyAAIQIMAAsAC0GQzsIAIANBfiAFd3E2AgALIAFBCGohACABIARBA3I2AgQgASAEaiIEIAQoAgRBAXI2AgQMBQsCQCAAIAF0QQIgAXQiAEEAIABrcnFoIgZBA3QiAUGIzMIAaiICIAFBkMzCAGooAgAiACgCCCIFRwRAIAUgAjYCDCACIAU2AggMAQtBkM7CACADQX4gBndxNgIACyAAIARBA3I2AgQgACAEaiIDIAEgBGsiAkEBcjYCBCAAIAFqIAI2AgBBmM7CACgCACIBBEBBoM7CACgCACEEAkBBkM7CACgCACIFQQEgAUEDdnQiBnFFBEBBkM7CACAFIAZyNgIAIAFBeHFBiMzCAGoiASEFDAELIAFBeHEiAUGIzMIAaiEFIAFBkMzCAGooAgAhAQsgBSAENgIIIAEgBDYCDCAEIAU2AgwgBCABNgIICyAAQQhqIQBBoM7CACADNgIAQZjOwgAgAjYCAAwEC0GUzsIAQZTOwgAoAgBBfiADKAIcd3E2AgALAkACQCABQRBPBEAgAyAEQQNyNgIEIAMgBGoiAiABQQFyNgIEIAEgAmogATYCAEGYzsIAKAIAIgVFDQFBoM7CACgCACEAAkBBkM7CACgCACIGQQEgBUEDdnQiB3FFBEBBkM7CACAGIAdyNgIAIAVBeHFBiMzCAGoiBSEGDAELIAVBeHEiBUGIzMIAaiEGIAVBkMzCAGooAgAhBQsgBiAANgIIIAUgADYCDCAAIAY2AgwgACAFNgIIDAELIAMgASAEaiIAQQNyNgIEIAAgA2oiACAAKAIEQQFyNgIEDAELQaDOwgAgAjYCAEGYzsIAIAE2AgALIANBCGoiAEUNAQwCC0EAIARrIQECQAJAAkAgB0ECdEH4ysIAaigCACIDRQRAQQAhAAwBCyAEQRkgB0EBdmtBACAHQR9HG3QhBUEAIQADQAJAIAMoAgRBeHEiBiAESQ0AIAYgBGsiBiABTw0AIAMhAiAGIgENAEEAIQEgAyEADAMLIAMoAhQiBiAAIAYgAyAFQR12QQRxaigCECIDRxsgACAGGyEAIAVBAXQhBSADDQALCyAAIAJyRQRAQQAhAkECIAd0IgBBACAAa3IgCXEiAEUNAyAAaEECdEH4ysIAaigCACEACyAARQ0BCwNAIAEgACgCBEF4cSIDIARrIgUgASABIAVLIgYbIAMgBEkiBRshASACIAAgAiAGGyAFGyECIAAoAhAiAwR/IAMFIAAoAhQLIgANAAsLIAJFDQAgBEGYzsIAKAIAIgBNIAEgACAEa09xDQAgAigCGCEHAkACQCACIAIoAgwiAEYEQCACQRRBECACKAIUIgAbaigCACIDDQFBACEADAILIAIoAggiAyAANgIMIAAgAzYCCAwBCyACQRRqIAJBEGogABshBQNAIAUhBiADIgBBFGogAEEQaiAAKAIUIgMbIQUgAEEUQRAgAxtqKAIAIgMNAAsgBkEANgIACwJAIAdFDQACQAJAIAIoAhxBAnRB+MrCAGoiAygCACACRwRAIAIgBygCEEcEQCAHIAA2AhQgAA0CDAQLIAcgADYCECAADQEMAwsgAyAANgIAIABFDQELIAAgBzYCGCACKAIQIgMEQCAAIAM2AhAgAyAANgIYCyACKAIUIgNFDQEgACADNgIUIAMgADYCGAwBC0GUzsIAQZTOwgAoAgBBfiACKAIcd3E2AgALAkAgAUEQTwRAIAIgBEEDcjYCBCACIARqIgAgAUEBcjYCBCAAIAFqIAE2AgAgAUGAAk8EQCAAIAEQeAwCCwJAQZDOwgAoAgAiA0EBIAFBA3Z0IgVxRQRAQZDOwgAgAyAFcjYCACABQfgBcUGIzMIAaiIBIQMMAQsgAUH4AXEiAUGIzMIAaiEDIAFBkMzCAGooAgAhAQsgAyAANgIIIAEgADYCDCAAIAM2AgwgACABNgIIDAELIAIgASAEaiIAQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIECyACQQhqIgANAQsCQAJAAkACQAJAIARBmM7CACgCACIASwRAIARBnM7CACgCACIATwRAIAhBBGohAgJ/IARBr4AEakGAgHxxIgBBEHYgAEH//wNxQQBHaiIAQAAiBkF/RgRAQQAhAEEADAELIABBEHQiA0EQayADIAZBEHQiAEEAIANrRhsLIQMgAkEANgIIIAIgAzYCBCACIAA2AgAgCCgCBCIDRQRAQQAhAAwICyAIKAIMIQdBqM7CACAIKAIIIgZBqM7CACgCAGoiADYCAEGszsIAIABBrM7CACgCACIBIAAgAUsbNgIAAkACQEGkzsIAKAIAIgEEQEH4y8IAIQADQCADIAAoAgAiAiAAKAIEIgVqRg0CIAAoAggiAA0ACwwCC0G0zsIAKAIAIgBBACAAIANNG0UEQEG0zsIAIAM2AgALQbjOwgBB/x82AgBBhMzCACAHNgIAQfzLwgAgBjYCAEH4y8IAIAM2AgBBlMzCAEGIzMIANgIAQZzMwgBBkMzCADYCAEGQzMIAQYjMwgA2AgBBpMzCAEGYzMIANgIAQZjMwgBBkMzCADYCAEGszMIAQaDMwgA2AgBBoMzCAEGYzMIANgIAQbTMwgBBqMzCADYCAEGozMIAQaDMwgA2AgBBvMzCAEGwzMIANgIAQbDMwgBBqMzCADYCAEHEzMIAQbjMwgA2AgBBuMzCAEGwzMIANgIAQczMwgBBwMzCADYCAEHAzMIAQbjMwgA2AgBB1MzCAEHIzMIANgIAQcjMwgBBwMzCADYCAEHQzMIAQcjMwgA2AgBB3MzCAEHQzMIANgIAQdjMwgBB0MzCADYCAEHkzMIAQdjMwgA2AgBB4MzCAEHYzMIANgIAQezMwgBB4MzCADYCAEHozMIAQeDMwgA2AgBB9MzCAEHozMIANgIAQfDMwgBB6MzCADYCAEH8zMIAQfDMwgA2AgBB+MzCAEHwzMIANgIAQYTNwgBB+MzCADYCAEGAzcIAQfjMwgA2AgBBjM3CAEGAzcIANgIAQYjNwgBBgM3CADYCAEGUzcIAQYjNwgA2AgBBnM3CAEGQzcIANgIAQZDNwgBBiM3CADYCAEGkzcIAQZjNwgA2AgBBmM3CAEGQzcIANgIAQazNwgBBoM3CADYCAEGgzcIAQZjNwgA2AgBBtM3CAEGozcIANgIAQajNwgBBoM3CADYCAEG8zcIAQbDNwgA2AgBBsM3CAEGozcIANgIAQcTNwgBBuM3CADYCAEG4zcIAQbDNwgA2AgBBzM3CAEHAzcIANgIAQcDNwgBBuM3CADYCAEHUzcIAQcjNwgA2AgBByM3CAEHAzcIANgIAQdzNwgBB0M3CADYCAEHQzcIAQcjNwgA2AgBB5M3CAEHYzcIANgIAQdjNwgBB0M3CADYCAEHszcIAQeDNwgA2AgBB4M3CAEHYzcIANgIAQfTNwgBB6M3CADYCAEHozcIAQeDNwgA2AgBB/M3CAEHwzcIANgIAQfDNwgBB6M3CADYCAEGEzsIAQfjNwgA2AgBB+M3CAEHwzcIANgIAQYzOwgBBgM7CADYCAEGAzsIAQfjNwgA2AgBBpM7CACADQQ9qQXhxIgBBCGsiATYCAEGIzsIAQYDOwgA2AgBBnM7CACADIABrIAZBKGsiAGpBCGoiAjYCACABIAJBAXI2AgQgACADakEoNgIEQbDOwgBBgICAATYCAAwICyABIANPDQAgASACSQ0AIAAoAgwiAkEBcQ0AIAJBAXYgB0YNAwtBtM7CAEG0zsIAKAIAIgAgAyAAIANJGzYCACADIAZqIQJB+MvCACEAAkACQANAIAIgACgCACIFRwRAIAAoAggiAA0BDAILCyAAKAIMIgJBAXENACACQQF2IAdGDQELQfjLwgAhAANAAkAgASAAKAIAIgJPBEAgASACIAAoAgRqIgJJDQELIAAoAgghAAwBCwtBpM7CACADQQ9qQXhxIgBBCGsiBTYCAEGczsIAIAMgAGsgBkEoayIAakEIaiIJNgIAIAUgCUEBcjYCBCAAIANqQSg2AgRBsM7CAEGAgIABNgIAIAEgAkEga0F4cUEIayIAIAAgAUEQakkbIgVBGzYCBEH4y8IAKQIAIQogBUEQakGAzMIAKQIANwIAIAVBCGoiACAKNwIAQYTMwgAgBzYCAEH8y8IAIAY2AgBB+MvCACADNgIAQYDMwgAgADYCACAFQRxqIQADQCAAQQc2AgAgAEEEaiIAIAJJDQALIAEgBUYNByAFIAUoAgRBfnE2AgQgASAFIAFrIgBBAXI2AgQgBSAANgIAIABBgAJPBEAgASAAEHgMCAsCQEGQzsIAKAIAIgJBASAAQQN2dCIDcUUEQEGQzsIAIAIgA3I2AgAgAEH4AXFBiMzCAGoiACECDAELIABB+AFxIgBBiMzCAGohAiAAQZDMwgBqKAIAIQALIAIgATYCCCAAIAE2AgwgASACNgIMIAEgADYCCAwHCyAAIAM2AgAgACAAKAIEIAZqNgIEIANBD2pBeHFBCGsiAiAEQQNyNgIEIAVBD2pBeHFBCGsiASACIARqIgBrIQQgAUGkzsIAKAIARg0DIAFBoM7CACgCAEYNBCABKAIEIgNBA3FBAUYEQCABIANBeHEiAxBrIAMgBGohBCABIANqIgEoAgQhAwsgASADQX5xNgIEIAAgBEEBcjYCBCAAIARqIAQ2AgAgBEGAAk8EQCAAIAQQeAwGCwJAQZDOwgAoAgAiAUEBIARBA3Z0IgNxRQRAQZDOwgAgASADcjYCACAEQfgBcUGIzMIAaiIEIQEMAQsgBEH4AXEiBEGIzMIAaiEBIARBkMzCAGooAgAhBAsgASAANgIIIAQgADYCDCAAIAE2AgwgACAENgIIDAULQZzOwgAgACAEayIBNgIAQaTOwgBBpM7CACgCACIAIARqIgI2AgAgAiABQQFyNgIEIAAgBEEDcjYCBCAAQQhqIQAMBgtBoM7CACgCACEBAkAgACAEayICQQ9NBEBBoM7CAEEANgIAQZjOwgBBADYCACABIABBA3I2AgQgACABaiIAIAAoAgRBAXI2AgQMAQtBmM7CACACNgIAQaDOwgAgASAEaiIDNgIAIAMgAkEBcjYCBCAAIAFqIAI2AgAgASAEQQNyNgIECyABQQhqIQAMBQsgACAFIAZqNgIEQaTOwgBBpM7CACgCACIAQQ9qQXhxIgFBCGsiAjYCAEGczsIAIAAgAWtBnM7CACgCACAGaiIBakEIaiIDNgIAIAIgA0EBcjYCBCAAIAFqQSg2AgRBsM7CAEGAgIABNgIADAMLQaTOwgAgADYCAEGczsIAQZzOwgAoAgAgBGoiBDYCACAAIARBAXI2AgQMAQtBoM7CACAANgIAQZjOwgBBmM7CACgCACAEaiIENgIAIAAgBEEBcjYCBCAAIARqIAQ2AgALIAJBCGohAAwBC0EAIQBBnM7CACgCACIBIARNDQBBnM7CACABIARrIgE2AgBBpM7CAEGkzsIAKAIAIgAgBGoiAjYCACACIAFBAXI2AgQgACAEQQNyNgIEIABBCGohAAsgCEEQaiQAIAALlCEDDn8GfgN8IwBB0ABrIgYkACAAKAIIBEAgAEEANgIIIABBEGpBAEEW/AsACyAAQShqIRAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAzAgACABQQJ0QfwHcSIHKAL0mkEiCzYCLCAAIAcoAoCbQSIRNgIoAkAgA0UEQCAQQn8gABC7AQwBCyACIANBBHRqIQogAEHACGohEiAAQUBrIRNBASEIIAIhBwNAAkBCASAHKwMAIhv8AyIMQQR2IgmthiIVIBaDQgBSDQAgCUH/AXEiCSALTw0AIAdBCGorAwAhGiARIAlBMGxqIQ5BASENQQohDwJAIAxBD3EiDEELSw0AIAwtAMDyQCEPIAxBA0cNACAOLQAYQQpHDQBBACENQQMhDyAavUL///////////8Ag0L/////////9/8AVg0AIBqdIRwCQAJAAkACQCAOLQAZQQFrDgMAAgMBCyAaIBxiDQMLIBpEAAAAAAAAAABmIQ0MAgsgGiAcYg0BIBpEAAAAAADgb0BlIBpEAAAAAAAAAABmcSENDAELIBogHGINACAamUT///////8/Q2UhDQsgEyAJQQR0aiIMIBo5AwggDCAbOQMAIAAgFyAOKQMAIhggFYRCf4WDIhc3AzggACAZIBhCf4WDIBWEIhk3AzACQCANRQ0AIA4vASRBASAPdHFFDQAgACAVIBeEIhc3AzgLIA4tABhBAUcNACASIAlBAnRqIAg2AgAgFiAYhCEWIBQgFYQhFAsgCEEBaiEIIAdBEGoiByAKRw0ACyAQQn8gABC7ASAUUA0AA0AgFEIBfSAUgyEVIAYgFHqnIgcgC0kEfiARIAdBMGxqKQMABUIACzcDMCAGIAZBMGo2AiQgECAHIAIgAyAAIAZBJGpBrPbAABBCGiAVIhRCAFINAAsLAkAgACkDOCIUQgGDUA0AIABBMGohDAJAAkACQAJAAkACQAJAIAFB/wFxQQFrDgIBAgALQQIhDwJAIBRCBINQDQAgACsDaPwDIgdBAUsNACAHLQCvg0EhDwtBCiELAkAgFEIIg1ANACAAKwN4/AMiB0EJSw0AIActAL2JQSELC0EOIQoCQCAUQoCAgBCDUA0AIAArA9gD/AMiB0ENSw0AIActAOm9QCEKCwJAIA8iBwRAQQEhDSAHQQFGDQEMBgsgDC0AAEEIcUUNBSAGQSc2AkAgBkHHicEANgI8IAZCAjcDMEEAIQ0gAEEAQQMgBkEwahDgAQwGCyAMLQAAQQhxDQUgBkEKNgJAIAZBjPXAADYCPCAGQgI3AzAgAEEAQQMgBkEwahDgAQwFCyAUQhCDUA0CIAArA4gB/AMiB0ENSw0CIActAOm9QCEIAkAgFELAAINQDQAgB0EIRiAAKwOoAfwDQQBHRg0AIAZBLDYCQCAGQcT3wAA2AjwgBkICNwMwIABBC0EGIAZBMGoQ4AELIAdBB00EQCAGQSU2AkAgBkHw98AANgI8IAZBAjYCMCAGIAhBAnQiCCgCpJxBNgI4IAYgCCgCxJxBNgI0IABBDEEEIAZBMGoQ4AELQQMhCAJAIBRCgBCDUA0AIAArA/gB/AMiCUECSw0AIAktANC6QCEICyAHQQhHDQEgCEEDIAhB/wFxG0H/AXEiCUEDRwRAQZnYwAAhC0EKIQogCUECRgRAQQYhCkGj2MAAIQsLIAZBLTYCQCAGQZX4wAA2AjwgBiAKNgI4IAYgCzYCNCAGQQI2AjAgAEENQQsgBkEwahDgAQsgFEKAgAKDUA0BIAArA7gC/ANBAUcNASAGQRk2AkAgBkHC+MAANgI8IAZBCDYCOCAGQfHYwAA2AjQgBkECNgIwIABBDUEPIAZBMGoQ4AEMAQsgBkEAOgAcIAZBADoAJCAGIAZBJGo2AjQgBiAGQRxqNgIwIBBBAiACIAMgACAGQTBqQbSwwAAQQiEHIAApAzgiFEKAwACDUA0EAkACQEECIAArA5gC/ANBAEcgFEIEg1AbDgMAAQYBCyAHRQ0FIAYtABxBAXENBSAGLQAkQQFxDQUgBkEhNgJAIAZByLDAADYCPCAGQgI3AzAgAEERQQ0gBkEwahDgAQwFCyAHBEAgBi0AHEEBRw0FIAZBHDYCQCAGQYyxwAA2AjwgBkICNwMwIABBEUENIAZBMGoQ4AEMBQsgBkEjNgJAIAZB6bDAADYCPCAGQgI3AzAgAEERQQ0gBkEwahDgAQwECwJAIBRCIINQDQAgB0EOcUEIRw0AIAArA5gB/AMiCUEFTw0AIAktAOS9QCIJRQ0AQZPWwAAhC0EGIQoCQAJAAkACQCAJQQJrDgMAAQIDC0GZ1sAAIQtBCSEKDAILQaLWwAAhC0EJIQoMAQtBq9bAACELQQchCgsgBkEoNgJAIAZB2/jAADYCPCAGIAo2AjggBiALNgI0IAZBAjYCMCAAQQ5BBSAGQTBqEOABCyAHQQlHDQAgCEH/AXFBAkcNACAGQSU2AkAgBkGD+cAANgI8IAZBBjYCOCAGQaPYwAA2AjQgBkECNgIwIABBD0ELIAZBMGoQ4AELQQAhBwJAIBRCgICAgICACINQDQAgDC0ABUEgcQRAIAArA5AG/ANBD3FBB0YNAQsgACsDmAYhG0EBIQcLIBRCgICAgICAEINQDQIgDC0ABUHAAHEEQCAAKwOgBvwDQQ9xQQdGDQMLIAArA6gGIBtjRSAHQQFzcg0CIAZBFTYCQCAGQaj5wAA2AjwgBkICNwMwIABBEEEuIAZBMGoQ4AEMAgtBACENCwJAIApB/wFxQQ5GBEAgDCkDACEVDAELAkAgDCkDACIVQoCAgIAIg1ANACAKQf8BcUEBTQ0AIAZBNzYCQCAGQfiCwQA2AjwgBkICNwMwIABBAkEfIAZBMGoQ4AELIBRCgICAwACDUA0AIAArA/gD/AMiCUEESw0AIApBAnRB/AdxIggoAoybQUEDbCEHIAgoAsSbQUEDayEIIAktAOS9QCERAkACQANAIAdFDQEgB0EDayEHIAhBBWohCSAIQQNqIg4hCCAJLQAAIBFHDQALIA5BAWotAAAhBwJ/QQIgFEKAgICAAoNQDQAaQQIgACsDmAT8AyIJQQFLDQAaIAktAK+DQQshCCAVQoCAgIACgyEWAkAgB0H/AXFBAkcEQCAWQgBSDQEgBkEnNgJAIAZB2IPBADYCPCAGQgI3AzAgAEECQR0gBkEwahDgAQwDCyAWUA0CIAZBJzYCQCAGQbGDwQA2AjwgBkICNwMwIABBAkEdIAZBMGoQ4AEMAgsgCEH/AXEiCUECRg0BIAkgB0H/AXFGDQEgBkEvNgJAIAZB/4PBADYCPCAGQQI2AjAgBkEMQRAgCEEBcSIHGzYCOCAGQc7IwABBvsjAACAHGzYCNCAAQQJBHSAGQTBqEOABDAELIAZBMTYCQCAGQeSEwQA2AjwgBkECNgIwIAYgEUECdCIHKAL8m0E2AjggBiAHKAKQnEE2AjQgAEECQRsgBkEwahDgAQwBCyAVQoCAgIABg1ANACAOLQAADQAgBkE2NgJAIAZBroTBADYCPCAGQgI3AzAgAEECQRwgBkEwahDgAQsgFUKAgICAEIMhFgJAIBVCgICACIMiF1AEQCAWUA0BIAZBNTYCQCAGQe6JwQA2AjwgBkICNwMwIABBA0EYIAZBMGoQ4AEMAQsgFkIAUg0AIAZBNDYCQCAGQaOKwQA2AjwgBkICNwMwIABBA0EgIAZBMGoQ4AELAkACQAJAAkACQAJAAkAgC0H/AXFBB0cEQCAKQf8BcUEORg0DIAtB/wFxQQpHIA1xDQEMAgsgF1AEQCAGQTU2AkAgBkHXisEANgI8IAZCAjcDMCAAQQRBGCAGQTBqEOABCwJAIApB/wFxIgdBAWtBCkkNAAJAIAdBDGsOAwEBBAALIAZBEGogChCcAyAGKQMQIRYgBkE2NgJAIAZBjIvBADYCPCAGIBY3AjQgBkECNgIwIABBBEEZIAZBMGoQ4AELIA1FDQELIApB/wFxIgdBAWtBCkkNAAJAIAdBDGsOAgEBAAtBj8LAACEHQQohCAJAAkACQAJAIAtB/wFxQQRrDgYDAAQBBAIEC0GZwsAAIQcMAgtBs8LAACEHQQ4hCAwBC0HOwsAAIQdBBCEICyAGQSg2AkAgBkHCi8EANgI8IAYgCDYCOCAGIAc2AjQgBkECNgIwIABBBUEDIAZBMGoQ4AELIA8NAUEBIAp0QYEQcQ0AIAZBCGogChCcAyAGKQMIIRYgBkEjNgJAIAZB6ovBADYCPCAGIBY3AjQgBkECNgIwIABBBkEZIAZBMGoQ4AELIBVCEINQDQMgD0UNAgwBCyAVQhCDUA0CC0EBIAt0QRFxDQELIAZBwQA2AkAgBkHVh8EANgI8IAZCAjcDMCAAQQdBBCAGQTBqEOABCwJAIBRCgAmDQoAJUg0AIAQgACsD6AH8AyAAKwO4AfwDIAUoAgwRBAANACAGQSM2AkAgBkGWiMEANgI8IAZCAjcDMCAAQQhBCiAGQTBqEOABCwJAIBRCgCCDUA0AIA0EQCAGQSY2AkAgBkGVhcEANgI8IAZCAjcDMCAAQQlBDCAGQTBqEOABCyAXQgBSBEAgBkHOADYCQCAGQbuFwQA2AjwgBkICNwMwIABBCUEMIAZBMGoQ4AELAkACQAJAAkAgFEKAwACDUA0AIAArA5gC/AMiB0EFSw0AIActAImGQSIHQQJGDQBB/cPAACEIQQchCQJAAn8CQAJAAkACQCAHQQFrDgUABwECAwULQYTEwAAhCEELIQkMBAtBoMTAAAwCC0GkxMAAIQgMAgtBq8TAAAshCEEEIQkLIAZBKjYCQCAGQY+GwQA2AjwgBiAJNgI4IAYgCDYCNCAGQQI2AjAgAEEJQQ0gBkEwahDgAQsgFEKAgAGDUCIIDQIgACsDqAL8AyIHQQFxRQ0BDAILAAsgBkExNgJAIAZBuYbBADYCPCAGQgI3AzAgAEEJQQ4gBkEwahDgAQsgFEKAgAKDUA0AIAYgFEKAgCCDQhOIPgIkIAYgACsD+AL8AzYCKCAGQX82AhwgBkEAOgAjIAYgBkEkajYCOCAGIAZBI2o2AjQgBiAGQRxqNgIwIBBBDyACIAMgACAGQTBqQeyGwQAQQhoCQCAIDQAgByAGKAIcRg0AIAZBPzYCQCAGQYCHwQA2AjwgBkICNwMwIABBCUEOIAZBMGoQ4AELAkAgBigCJEUNACAGLQAjQQFxDQAgBkEWNgJAIAZBv4fBADYCPCAGQgI3AzAgAEEJQRMgBkEwahDgAQsgDCkDACEVCyAGQS5qQRY6AAAgBkGUKjsBLCAGQSxqIQlBACEHIAtB/wFxQQlGIQwDQEIBIAcgCWotAAAiCK2GIBWDIRQCQCAMRQRAIBRQDQEgBkExNgJAIAZB4YjBADYCPCAGQgI3AzAgAEEKIAggBkEwahDgAQwBCyAUQgBSDQAgBkErNgJAIAZBkonBADYCPCAGQgI3AzAgAEEKIAggBkEwahDgAQsgB0EBaiIHQQNHDQALIAtB/wFxQQlHDQAgAC0AOkHAAHFFDQAgEEEWIAIgAyAAIAZBzwBqQbyIwQAQQg0AIAZBETYCQCAGQdCIwQA2AjwgBkICNwMwIABBCkEWIAZBMGoQ4AELIAAoAgghByAGQdAAaiQAIAdFC5AmAQt/IwBB4ANrIgIkACAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAn8CQAJ/AkACfwJAAn8CQAJ/AkACfwJAAn8CQAJ/AkACfwJAAn8CQAJ/AkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBAWsODQECAwQFBgcICQoLDA0ACyABKAIQIQcgAkHYA2pBprrAABDJAyACKALcAyEEIAIoAtgDIgNFDTYgAiAENgLUAyACIAM2AtADIAJBIGogAkHQA2pBy8HAAEEEQZbFwABBDRCUAiACKAIgQQFxRQ0NIAIoAiQhBAw1CyABKAIQIQcgAkHYA2pBprrAABDJAyACKALcAyEEIAIoAtgDIgNFDTUgAiAENgLUAyACIAM2AtADIAJByABqIAJB0ANqQcvBwABBBEGjxcAAQQ0QlAIgAigCSEEBcUUNDSACKAJMDA4LIAJB2ANqQaa6wAAQyQMgAigC3AMhBCACKALYAyIDRQ00IAIgBDYC1AMgAiADNgLQAyACQegAaiACQdADakHLwcAAQQRB2MbAAEEOEJQCIAIoAmhBAXFFDQ4gAigCbAwPCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNMyACIAQ2AtQDIAIgAzYC0AMgAkGIAWogAkHQA2pBy8HAAEEEQebGwABBDhCUAiACKAKIAUEBcUUNDyACKAKMAQwQCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNMiACIAQ2AtQDIAIgAzYC0AMgAkGoAWogAkHQA2pBy8HAAEEEQbDFwABBFxCUAiACKAKoAUEBcUUNECACKAKsAQwRCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNMSACIAQ2AtQDIAIgAzYC0AMgAkHIAWogAkHQA2pBy8HAAEEEQcfFwABBGxCUAiACKALIAUEBcUUNESACKALMAQwSCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNMCACIAQ2AtQDIAIgAzYC0AMgAkHoAWogAkHQA2pBy8HAAEEEQeLFwABBEBCUAiACKALoAUEBcUUNEiACKALsAQwTCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNLyACIAQ2AtQDIAIgAzYC0AMgAkGIAmogAkHQA2pBy8HAAEEEQfLFwABBCxCUAiACKAKIAkEBcUUNEyACKAKMAgwUCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNLiACIAQ2AtQDIAIgAzYC0AMgAkGoAmogAkHQA2pBy8HAAEEEQf3FwABBFBCUAiACKAKoAkEBcUUNFCACKAKsAgwVCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNLSACIAQ2AtQDIAIgAzYC0AMgAkHIAmogAkHQA2pBy8HAAEEEQZHGwABBDhCUAiACKALIAkEBcUUNFSACKALMAgwWCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNLCACIAQ2AtQDIAIgAzYC0AMgAkHoAmogAkHQA2pBy8HAAEEEQZ/GwABBERCUAiACKALoAkEBcUUNFiACKALsAgwXCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNKyACIAQ2AtQDIAIgAzYC0AMgAkGIA2ogAkHQA2pBy8HAAEEEQbDGwABBExCUAiACKAKIA0EBcUUNFyACKAKMAwwYCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNKiACIAQ2AtQDIAIgAzYC0AMgAkGoA2ogAkHQA2pBy8HAAEEEQcPGwABBFRCUAiACKAKoA0EBcUUNGCACKAKsAwwZCyACQdgDakGmusAAEMkDIAIoAtwDIQQgAigC2AMiA0UNKSACIAQ2AtQDIAIgAzYC0AMgAkHIA2ogAkHQA2pBy8HAAEEEQfTGwABBDBCUAiACKALIA0EBcUUNGSACKALMAwwaCyACQRhqIAJB0ANqIAFBBGoQnwIgAigCGEEBcQRAIAIoAhwhBAwoCyACQRBqIAJB0ANqIAFBIGoQlgIgAigCEEEBcQRAIAIoAhQhBAwoCwJAIAdBgICAgHhGDQAgAkEIaiACQdADakHwyMAAQQQgAUEQahDVASACKAIIQQFxRQ0AIAIoAgwhBAwoCyACKALQAxogAiACKALUAxDKAyACKAIEIQQgAigCAAwpCyACQUBrIAJB0ANqIAFBBGoQnwIgAigCQEEBcQRAIAIoAkQMAQsgAkE4aiACQdADaiABQSBqEJYCIAIoAjhBAXEEQCACKAI8DAELIAdBgICAgHhGDRkgAkEwaiACQdADakHwyMAAQQQgAUEQahDVASACKAIwQQFxRQ0ZIAIoAjQLIQQgAigC1AMiAUGECEkNJiABEIYCDCYLIAJB4ABqIAJB0ANqIAFBBGoQoAIgAigCYEEBcQRAIAIoAmQMAQsgAkHYAGogAkHQA2ogAUEQahCWAiACKAJYQQFxRQ0YIAIoAlwLIQQgAigC1AMiAUGECEkNJCABEIYCDCQLIAJBgAFqIAJB0ANqIAFBBGoQoAIgAigCgAFBAXEEQCACKAKEAQwBCyACQfgAaiACQdADaiABQRBqEJYCIAIoAnhBAXFFDRcgAigCfAshBCACKALUAyIBQYQISQ0iIAEQhgIMIgsgAkGgAWohByMAQRBrIgQkACACQdADaiIKKAIAIQYjAEFAaiIDJAAgBEEIaiILAn8CQAJAAkAgAUEBai0AAEEBRgRAIANBOGogBhDJAyADKAI8IQUgAygCOCIGRQ0DIAMgBTYCNCADIAY2AjAgA0EQaiADQTBqQfPHwABBBUGEyMAAQQQQlAIgAygCEEEBRw0BIAMoAhQhBSADKAI0IgZBhAhJDQMgBhCGAgwDCyADQThqIAYQyQMgAygCPCEFIAMoAjgiBkUNAiADIAU2AjQgAyAGNgIwIANBKGogA0EwakHzx8AAQQVB/sfAAEEGEJQCIAMoAihBAXEEQCADKAIsIQUMAgsgA0EgaiEGIwBBEGsiBSQAIANBMGoiDCgCABogBUEIakG+yMAAQRAQ4QIgBSgCDCEJAkAgBSgCCEEBcQRAQQEhCAwBCyAMQQRqQbjIwABBBhDzAiAJENQDCyAGIAk2AgQgBiAINgIAIAVBEGokACADKAIgQQFxBEAgAygCJCEFDAILIAMoAjAaIANBGGogAygCNBDKAyADKAIcIQUgAygCGAwDCyADKAIwGiADQQhqIAMoAjQQygMgAygCDCEFIAMoAggMAgsgAygCNCIGQYQISQ0AIAYQhgILQQELNgIAIAsgBTYCBCADQUBrJABBASEFIAQoAgwhAyAEKAIIQQFxRQRAIApBBGpB8MfAAEEDEPMCIAMQ1ANBACEFCyAHIAM2AgQgByAFNgIAIARBEGokACACKAKgAUEBcQRAIAIoAqQBDAELIAJBmAFqIAJB0ANqIAFBCGoQlgIgAigCmAFBAXFFDRYgAigCnAELIQQgAigC1AMiAUGECEkNICABEIYCDCALIAJBwAFqIQMjAEEQayIEJAAgAkHQA2oiCigCACEGIwBBMGsiBSQAIAVBKGogBhDJAyAFKAIsIQYgBEEIaiILAn8CQCAFKAIoIgdFDQAgBSAGNgIkIAUgBzYCICAFQRhqIAVBIGpB88fAAEEFQf7HwABBBhCUAgJAIAUoAhhBAXEEQCAFKAIcIQYMAQsgBUEQaiEHIwBBEGsiBiQAIAVBIGoiDCgCABogBkEIakHOyMAAQQwQ4QIgBigCDCEJAkAgBigCCEEBcQRAQQEhCAwBCyAMQQRqQbjIwABBBhDzAiAJENQDCyAHIAk2AgQgByAINgIAIAZBEGokACAFKAIQQQFxBEAgBSgCFCEGDAELIAUoAiAaIAVBCGogBSgCJBDKAyAFKAIMIQYgBSgCCAwCCyAFKAIkIgdBhAhJDQAgBxCGAgtBAQs2AgAgCyAGNgIEIAVBMGokAEEBIQcgBCgCDCEFIAQoAghBAXFFBEAgCkEEakHwx8AAQQMQ8wIgBRDUA0EAIQcLIAMgBTYCBCADIAc2AgAgBEEQaiQAIAIoAsABQQFxBEAgAigCxAEMAQsgAkG4AWogAkHQA2ogAUEIahCWAiACKAK4AUEBcUUNFSACKAK8AQshBCACKALUAyIBQYQISQ0eIAEQhgIMHgsgAkHgAWohByMAQRBrIgQkACAEQQhqIQkgAkHQA2oiCigCACEFIwBBMGsiAyQAQQEhCCABQQRqIgYoAgAhDCADQShqIAUQyQMgAygCLCEFAkAgAygCKCILRQ0AIAMgBTYCJCADIAs2AiAgA0EYaiADQSBqQfPHwABBBUGEyMAAQQQQlAICQCADKAIYQQFxBEAgAygCHCEFDAELAkAgDEGAgICAeEYNACADQRBqIANBIGpBsMjAAEEIIAYQ1QEgAygCEEEBcUUNACADKAIUIQUMAQsgAygCIBogA0EIaiADKAIkEMoDIAMoAgwhBSADKAIIIQgMAQsgAygCJCIGQYQISQ0AIAYQhgILIAkgCDYCACAJIAU2AgQgA0EwaiQAQQEhBSAEKAIMIQMgBCgCCEEBcUUEQCAKQQRqQfDHwABBAxDzAiADENQDQQAhBQsgByADNgIEIAcgBTYCACAEQRBqJAAgAigC4AFBAXEEQCACKALkAQwBCyACQdgBaiACQdADaiABQRBqEJYCIAIoAtgBQQFxRQ0UIAIoAtwBCyEEIAIoAtQDIgFBhAhJDRwgARCGAgwcCyACQYACaiACQdADahChAiACKAKAAkEBcQRAIAIoAoQCDAELIAJB+AFqIAJB0ANqIAFBCGoQlgIgAigC+AFBAXFFDRMgAigC/AELIQQgAigC1AMiAUGECEkNGiABEIYCDBoLIAJBoAJqIAJB0ANqEKECIAIoAqACQQFxBEAgAigCpAIMAQsgAkGYAmogAkHQA2ogAUEIahCWAiACKAKYAkEBcUUNEiACKAKcAgshBCACKALUAyIBQYQISQ0YIAEQhgIMGAsgAkHAAmogAkHQA2oQoQIgAigCwAJBAXEEQCACKALEAgwBCyACQbgCaiACQdADaiABQQhqEJYCIAIoArgCQQFxRQ0RIAIoArwCCyEEIAIoAtQDIgFBhAhJDRYgARCGAgwWCyACQeACaiACQdADahChAiACKALgAkEBcQRAIAIoAuQCDAELIAJB2AJqIAJB0ANqIAFBCGoQlgIgAigC2AJBAXFFDRAgAigC3AILIQQgAigC1AMiAUGECEkNFCABEIYCDBQLIAJBgANqIAJB0ANqEKECIAIoAoADQQFxBEAgAigChAMMAQsgAkH4AmogAkHQA2ogAUEIahCWAiACKAL4AkEBcUUNDyACKAL8AgshBCACKALUAyIBQYQISQ0SIAEQhgIMEgsgAkGgA2ogAkHQA2oQoQIgAigCoANBAXEEQCACKAKkAwwBCyACQZgDaiACQdADaiABQQhqEJYCIAIoApgDQQFxRQ0OIAIoApwDCyEEIAIoAtQDIgFBhAhJDRAgARCGAgwQCyACQcADaiACQdADahChAiACKALAA0EBcQRAIAIoAsQDDAELIAJBuANqIAJB0ANqIAFBCGoQlgIgAigCuANBAXFFDQ0gAigCvAMLIQQgAigC1AMiAUGECEkNDiABEIYCDA4LIAIoAtADGiACQShqIAIoAtQDEMoDIAIoAiwhBCACKAIoDA4LIAIoAtADGiACQdAAaiACKALUAxDKAyACKAJUIQQgAigCUAwNCyACKALQAxogAkHwAGogAigC1AMQygMgAigCdCEEIAIoAnAMDAsgAigC0AMaIAJBkAFqIAIoAtQDEMoDIAIoApQBIQQgAigCkAEMCwsgAigC0AMaIAJBsAFqIAIoAtQDEMoDIAIoArQBIQQgAigCsAEMCgsgAigC0AMaIAJB0AFqIAIoAtQDEMoDIAIoAtQBIQQgAigC0AEMCQsgAigC0AMaIAJB8AFqIAIoAtQDEMoDIAIoAvQBIQQgAigC8AEMCAsgAigC0AMaIAJBkAJqIAIoAtQDEMoDIAIoApQCIQQgAigCkAIMBwsgAigC0AMaIAJBsAJqIAIoAtQDEMoDIAIoArQCIQQgAigCsAIMBgsgAigC0AMaIAJB0AJqIAIoAtQDEMoDIAIoAtQCIQQgAigC0AIMBQsgAigC0AMaIAJB8AJqIAIoAtQDEMoDIAIoAvQCIQQgAigC8AIMBAsgAigC0AMaIAJBkANqIAIoAtQDEMoDIAIoApQDIQQgAigCkAMMAwsgAigC0AMaIAJBsANqIAIoAtQDEMoDIAIoArQDIQQgAigCsAMMAgsgAigC1AMiAUGECEkNACABEIYCC0EBCzYCACAAIAQ2AgQgAkHgA2okAAvOFgMZfwJ+AnwjAEHwAWsiBiQAAkAgBUGBAU8EQCAAQgM3AgAMAQsgASgCHCEQIAEoAiAhDiACKAIcIRogBkFAayACEN0BIAYoAkghCCAGKAJEIQkgBigCQCIHQRhHBEAgBiAGKQJMNwIkIAYgCDYCICAGIAk2AhwgBiAHNgIYIAAgBkEYahCyAQwBCwJAIAlFDQAgEEEMakEEIA4bIRMgDiAOQQBHayEUIAJBFGohESAFQQFqIQsgASgCFCIbQQFrIRUgBkHJAWohDyAGQcUAaiEWIAZBtAFqIRwgBkHcAWohHSAGQd0BaiEXIAEoAhAhGCABKAIIIRkgASgCBCEeA0AgCCAJaiEFAkACQCAIQQhPBEAgBUEIayIHDQELAkAgCEEETwRAIAVBBGsiBQ0BC0IAISAgCEUEQEIAIR8MAwsgCSEFIAghB0IAIR8DQCAFMQAAIB9CCIaEIR8gBUEBaiEFIAdBAWsiBw0ACwwCCyAFNQAAISAgCTUAACEfDAELIAcpAAAhICAJKQAAIR8LQQAhDAJ/QQAgG0UNABpBACAZIBggFSAIrSAgQh2JhSAfhUKV+Kn6l7fem55/fkIoiKciDXFBAXRqLwEAIgdNDQAaIA1BAWohCiAIQRFJIQ0DQCAKIQUCQCAeIAdBKGxqIgcpAwAgH1INACAHKQMIICBSDQAgBygCEA0AIAcoAhQgCEcNACANRQRAIAcoAiQgCEcNASAHKAIgIAkgCBC0Ag0BCyAHKAIYIQVBAQwCCyAFQQFqIQogGSAYIAUgFXFBAXRqLwEAIgdLDQALQQALIQoCQCAERQ0AIA5FDQAgECgCCCAIRw0AQQAgBCAQKAIEIAkgCBC0AhshDAsgBkFAayACEO4BIAYtAEQhByAGKAJAIghBGEcEQCAGIAYpAEw3ADggBiAGKQBFNwAxIAYgBzoAMCAGIAg2AiwgACAGQSxqELIBDAMLAkACQAJAAkACQCAKQQFzIAVBvwFLckUEQCAMDQEMBAsgDARAIAZBQGsgASACIAcgEyAUIAwgCxA2IAYtAEBBBkYNBSAGKQNAIh9C/wGDQgZRDQUgACAfNwIADAgLAkACQAJAAkACQCAHQe0ATARAIAdBIkYNAyAHQdsARg0CIAdB5gBHDQEMBwsgB0HuAEYNAyAHQfQARg0GIAdB+wBGDQELIAcQvQINAyAGIAI1AhxCIIZCAYQ3A4gBDAYLIAZB2AFqIAIgByALEDogBi0A2AFBBkYNByAGKQPYASIfQv8Bg0IGUQ0HIAYgHzcDiAEMBQsgBkHYAWogAhC/ASAGKALYASIFQRhGDQYgBiAG/QAC3AH9CwKgASAGIAU2ApwBIAZBiAFqIAZBnAFqELIBDAQLIAZB2AFqIAIQogIgBigC2AEiBUEYRg0FIBwgHf0AAgD9CwIAIAYgBTYCsAEgBkGIAWogBkGwAWoQsgEMAwsgBkHYAWogAiAHEMwBIAYoAtgBIgVBGEYNBCAGIAb9AALcAf0LAkQgBiAFNgJAIAZBiAFqIAZBQGsQsgEMAgsgBkFAayIIQQA2AgggCEKAgICAEDcCACAIIAIoAhw2AhwgCCAC/QACDP0LAgwgCCACLwEgOwEgIAZB2AFqIAEgBkFAayAHIBMgFCAMIAsQNgJAIAYtANgBQQZGDQAgBikD2AEiH0L/AYNCBlENACAAIB83AgAgBkFAaxD6AwwHCyAGQUBrEPoDDAILIAZB2AFqIAIgBxCnASAGKALYASIFQRhGDQIgDyAXKQAANwAAIA8gFykABzcAByAGIAYtANwBOgDIASAGIAU2AsQBIAZBiAFqIAZBxAFqELIBCyAGLQCIAUEGRg0BIAYpA4gBIh9C/wGDQgZRDQEgACAfNwIADAQLIAMgBUEGdiIIQRhsaiIKKQMAIh9QBEAgCkEANgIQIAooAghFBEAgCkEIahDDAgsgCigCDP0MAAAAAAAAAAAAAAAAAAAAAP0LAwAgCkEBNgIQIAopAwAhHwsgCiAfQgEgBa2GhDcDACAGIAU2AoQBIAgtANC6QEECdCIIKAKAm0EgBUE/cSIJQTBsakEAIAgoAvSaQSAJSyIIG0EYakHUusAAIAgbIQkgCkEIaiEIAkACQAJAAkACQAJAAkACQAJAAkACQCAHQe0ATARAIAdBIkYNAiAHQdsARg0EIAdB5gBHDQEMCQsgB0HuAEYNBCAHQfQARg0IIAdB+wBGDQILIAcQvQINBCAGIAI1AhxCIIZCAYQ3A2gMCAsgAigCHCENAkAgCS0AAEEOcUEIRiIMRQRAIAZBQGsgAhC/ASAGKAJIIQkgBigCRCEHIAYoAkAiEkEYRg0BIAYgBikCTDcCqAEgBiAJNgKkASAGIAc2AqABIAYgEjYCnAEgBkHoAGogBkGcAWoQsgEMCQsgBkFAayACEKQCIAYoAkghCSAGKAJEIQcgBigCQCISQRhGDQAgBiAGKQJMNwKUASAGIAk2ApABIAYgBzYCjAEgBiASNgKIASAGQegAaiAGQYgBahCyAQwICyAGIAk2AkwgBiAHNgJIIAYgATYCQCAGIAZBhAFqNgJEIAZBEGogDCAGQUBrEGQgBigCEEEBcQRAIAYoAhS4ISFBBiEHDAkLQQRBBSAJGyEHIA24RAAAAAAAAAAAIAkbISEMCAsgCS0AAEUNAyAGQUBrIAJB+wAgCxA6IAYtAEBBBkcEQCAGIAYpA0A3A2gMBwtBACEHRAAAAAAAAAAAISEMBwsgCS0AAEEBRg0DIAZBQGsgAkHbACALEDogBi0AQEEGRwRAIAYgBikDQDcDaAwGC0EBIQdEAAAAAAAAAAAhIQwGCyAGQUBrIAIQogIgBigCQCIHQRhHBEAgBiAGKQJMNwK8ASAGIAYrAkQ5ArQBIAYgBzYCsAEgBkHoAGogBkGwAWoQsgEMBQtBByEHRAAAAAAAAAAAISEMBQsgBkFAayACIAcQywEgBigCQEEBRgRAIAYgBikDUDcC5AEgBiAGKwNIOQLcASAGIAYoAkQ2AtgBIAZB6ABqIAZB2AFqELIBDAQLIAYrA0ghIUEDIQcMBAsgBkHoAGogASACIAUgCCALEDAMAgsgBkHoAGogASACIAUgCCALEDcMAQsgBkFAayACIAcQpwEgBi0ARCEHIAYoAkAiCUEYRwRAIA8gFikABzcAByAPIBYpAAA3AAAgBiAHOgDIASAGIAk2AsQBIAZB6ABqIAZBxAFqELIBDAELIAdB/wFxuCEhQQIhBwwBCyAGLQBoQQZGDQEgBikDaCIfQv8Bg0IGUQ0BIAAgHzcCAAwECyAHIAVBBHRB8AdxcrghIiAKKAIQIgUgCigCCEYEQCAIEMMCCyAKKAIMIAVBBHRqIgcgITkDCCAHICI5AwAgCiAFQQFqNgIQCyAGQQhqIBEQ9gECQAJAAkACQAJAIAYtAAgEQCACKAIcIQUgBi0ACSIHQSxGDQEgB0H9AEcNAiACIAVBAWo2AhwMBwsgAigCHCEFQQQhCgwDCyACIAVBAWo2AhwgBiAREPYBIAYtAAANASACKAIcIQVBBiEKDAILQQkhCgwBCyAGLQABIgVBIkcEQCAFQf0ARwRAIAIoAhwhBUERIQoMAgsgAigCHCEFQRMhCgwBCyAGQUBrIBEgAhChASAGKAJEIQcgBikCSCEfIAYoAkAiCkEXRg0BIAYoAlAhBQsgBiAFNgLgASAGIB83A9gBIAYgHz4CeCAGIAc2AnQgBiAKNgJwIAYgBikC3AE3AnwgACAGQfAAahCyAQwDCyAfQiCIpyEIIB+nQQAgB0ECRxsiCQ0ACwsgAyAaNgJIIABBBjoAACADIAIoAhw2AkwLIAZB8AFqJAALlxQDFH8CfgJ8IwBB4AFrIgYkAAJAIAVBgQFPBEAgAEIDNwIADAELIANBBHRB8AdxuCEcIAQoAggiByAEKAIARgRAIAQQwwILIAQoAgQgB0EEdGoiCEIANwMIIAggHDkDACAEIAdBAWo2AgggBkGwAWogAhDdASAGKAK4ASEJIAYoArQBIQogBigCsAEiB0EYRwRAIAYgBikCvAE3AiQgBiAJNgIgIAYgCjYCHCAGIAc2AhggACAGQRhqELIBDAELAkAgCkUNACACQRRqIQ4gBUEBaiEMIANBgQJsIRQgASgCFCIVQQFrIQ8gBkGhAWohDSAGQbUBaiEQIAZBjAFqIRYgBkHMAWohFyAGQc0BaiERIAEoAhAhEiABKAIIIRMgASgCBCEYA0AgCSAKaiEFAkACQCAJQQhPBEAgBUEIayIHDQELAkAgCUEETwRAIAVBBGsiBQ0BC0IAIRsgCUUEQEIAIRoMAwsgCiEFIAkhB0IAIRoDQCAFMQAAIBpCCIaEIRogBUEBaiEFIAdBAWsiBw0ACwwCCyAFNQAAIRsgCjUAACEaDAELIAcpAAAhGyAKKQAAIRoLQQAhCwJAIBVFDQAgEyASIA8gCSAUaq0gG0IdiYUgGoVClfip+pe33puef35CKIinIgVxQQF0ai8BACIHTQ0AIAVBAWohCCAJQRFJIRkDQCAIIQUCQCAYIAdBKGxqIgcpAwAgGlINACAHKQMIIBtSDQAgBygCECADRw0AIAcoAhQgCUcNACAZRQRAIAcoAiQgCUcNASAHKAIgIAogCRC0Ag0BCyAHKAIYIQdBASELDAILIAVBAWohCCATIBIgBSAPcUEBdGovAQAiB0sNAAsLIAZBsAFqIAIQ7gEgBi0AtAEhBSAGKAKwASIIQRhHBEAgBiAGKQC8ATcAOCAGIAYpALUBNwAxIAYgBToAMCAGIAg2AiwgACAGQSxqELIBDAMLAkACQAJAAkACQCALBEAgBiAHNgJcQQAhCCAHQb8BTQRAIAdBBnYtANC6QEECdCIIKAKAm0EgB0E/cSIJQTBsakEAIAgoAvSaQSAJSxshCAsgCEEYakHUusAAIAgbIQgCQAJAAkACQAJAAkACQCAFQe0ATARAIAVBIkYNAiAFQdsARg0EIAVB5gBHDQEMCgsgBUHuAEYNBCAFQfQARg0JIAVB+wBGDQILIAUQvQINBCAGIAI1AhxCIIZCAYQ3A0AMCQsgAigCHCEKAkAgCC0AAEEOcUEIRiIJRQRAIAZBsAFqIAIQvwEgBigCuAEhCCAGKAK0ASEFIAYoArABIgtBGEYNASAGIAYpArwBNwKAASAGIAg2AnwgBiAFNgJ4IAYgCzYCdCAGQUBrIAZB9ABqELIBDAoLIAZBsAFqIAIQpAIgBigCuAEhCCAGKAK0ASEFIAYoArABIgtBGEYNACAGIAYpArwBNwJsIAYgCDYCaCAGIAU2AmQgBiALNgJgIAZBQGsgBkHgAGoQsgEMCQsgBiAINgK8ASAGIAU2ArgBIAYgATYCsAEgBiAGQdwAajYCtAEgBkEQaiAJIAZBsAFqEGQgBigCEEEBcQRAIAYoAhS4IRxBBiEFDAoLQQRBBSAIGyEFIAq4RAAAAAAAAAAAIAgbIRwMCQsgCC0AAEUNAyAGQbABaiACQfsAIAwQOiAGLQCwAUEGRwRAIAYgBikDsAE3A0AMCAtBACEFRAAAAAAAAAAAIRwMCAsgCC0AAEEBRg0EIAZBsAFqIAJB2wAgDBA6IAYtALABQQZHBEAgBiAGKQOwATcDQAwHC0EBIQVEAAAAAAAAAAAhHAwHCyAGQbABaiACEKICIAYoArABIgVBGEcEQCAGIAYpArwBNwKUASAGIAYrArQBOQKMASAGIAU2AogBIAZBQGsgBkGIAWoQsgEMBgtBByEFRAAAAAAAAAAAIRwMBgsgBkGwAWogAiAFEMsBIAYoArABQQFGBEAgBiAGKQPAATcC1AEgBiAGKwO4ATkCzAEgBiAGKAK0ATYCyAEgBkFAayAGQcgBahCyAQwFCyAGKwO4ASEcQQMhBQwFCyAGQUBrIAEgAiAHIAQgDBAwDAMLAkACQAJAAkACQAJAAkAgBUHtAEwEQCAFQSJGDQMgBUHbAEYNAiAFQeYARw0BDAYLIAVB7gBGDQMgBUH0AEYNBSAFQfsARg0BCyAFEL0CDQMgBiACNQIcQiCGQgGENwNgDAULIAZByAFqIAIgBSAMEDogBi0AyAFBBkYNCSAGKQPIASIaQv8Bg0IGUQ0JIAYgGjcDYAwECyAGQcgBaiACEL8BIAYoAsgBIgVBGEYNCCAGIAb9AALMAf0LAnggBiAFNgJ0IAZB4ABqIAZB9ABqELIBDAMLIAZByAFqIAIQogIgBigCyAEiBUEYRg0HIBYgF/0AAgD9CwIAIAYgBTYCiAEgBkHgAGogBkGIAWoQsgEMAgsgBkHIAWogAiAFEMwBIAYoAsgBIgVBGEYNBiAGIAb9AALMAf0LArQBIAYgBTYCsAEgBkHgAGogBkGwAWoQsgEMAQsgBkHIAWogAiAFEKcBIAYoAsgBIgVBGEYNBSANIBEpAAA3AAAgDSARKQAHNwAHIAYgBi0AzAE6AKABIAYgBTYCnAEgBkHgAGogBkGcAWoQsgELIAYtAGBBBkYNBCAGKQNgIhpC/wGDQgZRDQQgACAaNwIADAcLIAZBQGsgASACIAcgBCAMEDcMAQsgBkGwAWogAiAFEKcBIAYtALQBIQUgBigCsAEiCEEYRwRAIA0gECkABzcAByANIBApAAA3AAAgBiAFOgCgASAGIAg2ApwBIAZBQGsgBkGcAWoQsgEMAQsgBUH/AXG4IRxBAiEFDAELIAYtAEBBBkYNASAGKQNAIhpC/wGDQgZRDQEgACAaNwIADAQLIAUgB0EEdEHwB3FyuCEdIAQoAggiBSAEKAIARgRAIAQQwwILIAQoAgQgBUEEdGoiByAcOQMIIAcgHTkDACAEIAVBAWo2AggLIAZBCGogDhD2AQJAAkACQAJAAkAgBi0ACARAIAIoAhwhBSAGLQAJIgdBLEYNASAHQf0ARw0CIAIgBUEBajYCHAwHCyACKAIcIQVBBCEIDAMLIAIgBUEBajYCHCAGIA4Q9gEgBi0AAA0BIAIoAhwhBUEGIQgMAgtBCSEIDAELIAYtAAEiBUEiRwRAIAVB/QBHBEAgAigCHCEFQREhCAwCCyACKAIcIQVBEyEIDAELIAZBsAFqIA4gAhChASAGKAK0ASEHIAYpArgBIRogBigCsAEiCEEXRg0BIAYoAsABIQULIAYgBTYC0AEgBiAaNwPIASAGIBo+AlAgBiAHNgJMIAYgCDYCSCAGIAYpAswBNwJUIAAgBkHIAGoQsgEMAwsgGkIgiKchCSAap0EAIAdBAkcbIgoNAAsLIABBBjoAAAsgBkHgAWokAAv/RQMSfwV+AXwjAEHQAGsiDSQAAkACQCACRQ0AAkACQCABLQAAQStrDgMAAgECCyAAQQA2AgggAEKBgICAkAI3AwAMAgtBASESCwJAAkAgAiASSwRAAkAgAiASIgVrIgtBCEkNAANAIAEgBWopAAAiF0LGjJmy5MiRo8YAfCAXQrDgwIGDhoyYMH0iF4RCgIGChIiQoMCAf4NCAFINASAZQoDC1y9+IBdCCn4gF0IIiHwiF0IQiEL/gYCA8B+DQoGAgICA4gl+IBdC/4GAgPAfg0LkgICAgMjQB358QiCIfCEZIAVBCGohBSALQQhrIgtBB0sNAAsLAkAgAiAFTQ0AA0AgASAFai0AAEEwayILQf8BcUEJSw0BIBlCCn4gC61C/wGDfCEZIAIgBUEBaiIFRw0ACyACIQULIAUgEkYEQEEGIQ4gEiEEDAMLIAMtABghDiADLQAZIRAgASASaiEGIAUgEmsiCkEBTQ0BIAYtAABBMEcNAUEOIQ4gEiEEDAILIAAgEjYCCCAAQoGAgIAwNwMADAILAn8CfwJAIAIgBU0NACAQIAEgBWotAABHDQACQCACIAVBAWoiDGsiBEEISQRAIAwhCwwBCyAMIQsDQCABIAtqKQAAIhdCxoyZsuTIkaPGAHwgF0Kw4MCBg4aMmDB9IheEQoCBgoSIkKDAgH+DQgBSDQEgGUKAwtcvfiAXQgp+IBdCCIh8IhdCEIhC/4GAgPAfg0KBgICAgOIJfiAXQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiHwhGSALQQhqIQsgBEEIayIEQQdLDQALCwJAIAIgC00NAANAIAEgC2otAABBMGsiBEH/AXFBCUsNASAZQgp+IAStQv8Bg3whGSACIAtBAWoiC0cNAAsgAiELCyALIAxrIggEQEIAIAitfSEWIAEgDGoMAgtBBwwCCyAFIQtBAAshByALRSAIIApqIg9FciEEAkACQAJAIAIgC0sEQCAERQ0BDAMLIAQNAgwBC0EgQQAgASALai0AACIEQcEAa0H/AXFBGkkbIARyQf8BcUEgQQAgDkHBAGtB/wFxQRpJGyAOckH/AXFHDQACQCALQQFqIgQgAk8NAAJAAkAgASAEai0AAEEraw4DAQIAAgsgC0ECaiEEQQEhEQwBCyALQQJqIQQLQQUhDiACIARNDQNCACEXIAQhCwJAA0AgASALai0AAEEwayIMQf8BcUEJSw0BIBdCCn4gDK1C/wGDfCAXIBdCgICAgAFTGyEXIAIgC0EBaiILRw0ACyACIQsLIAQgC0YNA0IAIBd9IBcgERsiGiAWfCEWC0EAIQRBEyIOIA9JBEAgCq0hGCASIAJrIQwgD0ETayERAkACQANAIAQgBmoiDy0AAEEwRw0BIAwgBEEBaiIEag0ACyAMIBFqIgFBACABIBFNGyEPIAIhDAwBCyARIARrIgkgEUshESACIAQgEmoiDEsEQCASIBAgDy0AAEZqIARqIQwLQQAgCSARGyEPIAIgDE0EQCAMIQIMAQsgDCEEA0AgASAEai0AAEEwRwRAIAQhAgwCCyACIARBAWoiBEcNAAsLIAIgDGsiDCAPSQRAQQAhAQJAA0AgASAGai0AAEEwRw0BIAogAUEBaiIBRw0ACyAKIQELQgAhGQJAIAogAWtBCEkNACAFIBJrIAFrQQhrIQUDQCABIAZqKQAAIhdCxoyZsuTIkaPGAHwgF0Kw4MCBg4aMmDB9IheEQoCBgoSIkKDAgH+DQgBSDQEgGUKAwtcvfiAXQgp+IBdCCIh8IhdCEIhC/4GAgPAfg0KBgICAgOIJfiAXQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiHwhGSABQQhqIQEgDkEIayIOQQlJDQEgBUEHSyECIAVBCGshBSACDQALCyAORSEEAkACQCABIApPDQAgDkUNAANAIBlCCn4gASAGai0AAEEwa61C/wGDfCEZIA5BAUYhBCAOQQFrIQUgAUEBaiIBIApPDQIgDkEBRyECIAUhDiACDQALDAELIA4hBQsCQCAEDQACQCAHBEBBACEBAkAgGUIAUg0AIAhFDQADQCABIAdqLQAAQTBHDQEgCCABQQFqIgFHDQALIAghAQsgBUEJSQ0BIAggAWsiAkEISQ0BIAJBCGshAgNAIAEgB2opAAAiF0LGjJmy5MiRo8YAfCAXQrDgwIGDhoyYMH0iF4RCgIGChIiQoMCAf4NCAFINAiAZQoDC1y9+IBdCCn4gF0IIiHwiF0IQiEL/gYCA8B+DQoGAgICA4gl+IBdC/4GAgPAfg0LkgICAgMjQB358QiCIfCEZIAFBCGohASAFQQhrIgVBCUkNAiACQQdLIQQgAkEIayECIAQNAAsMAQtBsKvBABDeAwALQgAhGCABIAhPDQAgBUUNACAFQQFrIQIDQCACIQUgGUIKfiABIAdqLQAAQTBrrUL/AYN8IRkgAUEBaiIBIAhPDQEgAkEBayECIAUNAAsLIBggAa19IBp8IRYLIAwgD0khBAsgDSAEOgApIA0gEjoAKCANIAo2AiQgDSAGNgIgIA0gCDYCHCANIAc2AhggDSAZNwMQIA0gFjcDCCANQUBrIQFCACEaIwBBEGsiDCQAAkAgDUEIaiICKQMAIhhCalMNACAYQiVVDQAgAikDCCIXQoCAgICAgIAQVg0AIAItACFBAXENACABAnwgGEIXWQRAIAwgFyAYp0EDdEGQp8EAaikDABDkASAMKQMIQgBSDQIgDCkDACIYQoCAgICAgIAQVg0CIBi6RJLVTQbP8IBEogwBCyAYpyEFIBe6IRsgGEIAWQRAIAVBA3QrA8CmQSAbogwBCyAbQcCmwQAgBUEDdGsrAwCjCyIbmiAbIAItACAbOQMIQgEhGgsgASAaNwMAIAxBEGokACANKQNAQgFRBEAgACALNgIQIAAgDSsDSDkDCCAAQQA2AgAMBAsgDUEwaiAWIBkgAy0AGiIBEF4gDSgCOCEFAkACfgJAAkAgAQ0AIARFDQAgBUEATg0BCyANKQMwDAELIA1BQGsgFiAZQgF8QQAQXiANKAJIIAVGBEAgDSkDMCIXIA0pA0BRDQILIA1BQGshASAZIBl5IheGIRkjAEEgayIDJAACQCAWp0HWAmoiAkGKBU0EQCADQRBqIAJBBHQiAikDwLNBIBkQ5AEgAykDECEaIAEgAykDGCIYQv8Dg0L/A1EEfiADIAJBwLPBAGopAwggGRDkASADKQMIIhkgGnwiGiAZVK0gGHwFIBgLNwMIIAEgGjcDACADQSBqJAAMAQsgAkGLBUHAq8EAEK4CAAsgFqdB6qQNbEEQdSANKQNIIhlCP4hQIgEgF6dqa0HM9wFrIQUgGSABrYYLIRcgBUEATg0AIA1BQGshDCAFQYCAAmohDiMAQfALayIJJAAgDUEIaiIDKQMAIRggAykDCCIWQpDOAFoEQANAIBhCBHwhGCAWIhpCkM4AgCEWIBpC/8HXL1YNAAsLIBZC5ABaBEADQCAYQgJ8IRggFiIaQuQAgCEWIBpCj84AVg0ACwsgFkIKWgRAA0AgGEIBfCEYIBZC4wBWIQUgFkIKgCEWIAUNAAsLIAlB/ANqIRVBACEBQQAhCCMAQYAEayIGJAAgBkEAOwH8AyADIhEoAhghEwJAIAMoAhwiD0UNAANAIAggE2otAABBMEcNASAPIAhBAWoiCEcNAAsgDyEICwJAAkACQAJAAkACQANAQQAhAgJAAn8CQAJAQYEGIAFrQQhJDQAgDyAIa0EISQ0AIAggE2opAAAiFkLGjJmy5MiRo8YAfCAWQrDgwIGDhoyYMH0iFoRCgIGChIiQoMCAf4NQDQELQQAhECABDAELIBZCCn4gFkIIiHwiFkIQiEL/gYCA8B+DQoGAgICA4gl+IBZC/4GAgPAfg0LkgICAgMjQB358QiCIpyECQQghECAIQQhqIQggAUEIagsiA0GBBk8EQCADIQEMAQsgCCATaiEKIAggDyAIIA9LGyIEIAhrIRQgBCAQaiAIayEFQQAhBAJAA0AgBCAURwRAIAQgEGohByACQQpsIAQgCmotAABBMGtB/wFxaiECIARBAWoiBCADaiEBIAdBB0sNAiABQYEGSQ0BDAILCyADIARqIQcCQCARKAIQIhBFDQAgESgCFCEKQQAhBAJAIAcNACAKRQ0AA0AgBCAQai0AAEEwRw0BIAogBEEBaiIERw0ACyAKIQQLIApBCGshDwJAA0ACQAJAIAVBCmtBd0sNAEGBBiAHa0EISQ0AIAogBGtBCEkNACAPIARrIQhB+QUgB2shAwNAIAQgEGopAAAiFkLGjJmy5MiRo8YAfCAWQrDgwIGDhoyYMH0iFoRCgIGChIiQoMCAf4NCAFINASAWQgp+IBZCCIh8IhZCEIhC/4GAgPAfg0KBgICAgOIJfiAWQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiKcgAkGAwtcvbGohAiAHQQhqIQcgBUEIaiEBIARBCGohBCAFQQJrQXdLDQIgA0EISQ0CIANBCGshAyAIQQdLIRQgCEEIayEIIAEhBSAUDQALDAELIAUhAQsCQAJAIAFBCEsNACAHQYEGTw0AIAQgCiAEIApLGyEFIAIhAwNAIAQgBUYEQCADIQIgASEFDAYLIANBCmwgBCAQai0AAEEwa0H/AXFqIQMgB0EBaiEHIAFBAWohAiAEQQFqIQQgAUEHSw0CIAIhASAHQYEGSQ0ACwwBCyACIQMgASECCwJAAkAgB0GBBkcEQCAGLwH8AyICRQ0CIAJBAnQhASAGQQhqIQJCACEWDAELAkAgAkUNAAJAIAJBFEkEQAJAIAYvAfwDIgdFDQAgB0ECdCEHIAJBA3Q1AsCoQSEaIAZBCGohAkIAIRYDQCACIBogAjUCAH4gFnwiFj4CACACQQRqIQIgFkIgiCEWIAdBBGsiBw0ACyAWUA0AIAYvAfwDIgJB/ABLDQIgBkEIaiACQQJ0aiAWPgIAIAYgBi8B/ANBAWo7AfwDCyADRQ0CIAZBCGohAkF/IQcDQAJAIAdBAWoiByAGLwH8AyIBTwRAIAFB/ABLDQEgBkEIaiABQQJ0aiADNgIAIAYgBi8B/ANBAWo7AfwDDAULIAIgAigCACIBIANqIgU2AgBBASEDIAJBBGohAiABIAVLDQEMBAsLQcCqwQAQ3gMACyACQRRB4KnBABCuAgALQcCqwQAQ3gMACyAEIBBqIQJBACAEayEEA0AgBCAKakEHTQRAQQAgBGshBANAIAQgCk8NDyAEIBBqIQIgBEEBaiEEIAItAABBMEYNAAsCQAJAIAYvAfwDIgRFDQAgBEECdCECIAZBCGohBEIAIRYDQCAEIAQ1AgBCCn4gFnwiFj4CACAEQQRqIQQgFkIgiCEWIAJBBGsiAg0ACyAWUA0AIAYvAfwDIgRB/ABLDQEgBkEIaiAEQQJ0aiAWPgIAIAYgBi8B/ANBAWo7AfwDCyAGQQhqIQRBfyECA0ACQCACQQFqIgIgBi8B/AMiB08EQCAHQfwATQRAIAZBCGogB0ECdGpBATYCACAGIAYvAfwDQQFqOwH8AwwCC0HQqsEAEN4DAAsgBCAEKAIAQQFqIgc2AgAgBEEEaiEEIAdFDQELC0GCBiEHDBALQdCqwQAQ3gMACyAEQQhrIQQgAikAACEWIAJBCGohAiAWQrDgwIGDhoyYMFENAAsCQAJAIAYvAfwDIgRFDQAgBEECdCECIAZBCGohBEIAIRYDQCAEIAQ1AgBCCn4gFnwiFj4CACAEQQRqIQQgFkIgiCEWIAJBBGsiAg0ACyAWUA0AIAYvAfwDIgRB/ABLDQEgBkEIaiAEQQJ0aiAWPgIAIAYgBi8B/ANBAWo7AfwDCyAGQQhqIQRBfyECA0ACQCACQQFqIgIgBi8B/AMiB08EQCAHQfwATQRAIAZBCGogB0ECdGpBATYCACAGIAYvAfwDQQFqOwH8AwwCC0HQqsEAEN4DAAsgBCAEKAIAQQFqIgc2AgAgBEEEaiEEIAdFDQELC0GCBiEHDA4LQdCqwQAQ3gMACwNAIAIgAjUCAEKAlOvcA34gFnwiFj4CACACQQRqIQIgFkIgiCEWIAFBBGsiAQ0ACyAWUA0AIAYvAfwDIgJB/ABLDQIgBkEIaiACQQJ0aiAWPgIAIAYgBi8B/ANBAWo7AfwDC0EAIQJBACEFIANFDQAgBkEIaiEBQX8hBQJAA0ACQCAFQQFqIgUgBi8B/AMiCE8EQCAIQfwASw0DIAZBCGogCEECdGogAzYCACAGIAYvAfwDQQFqOwH8AwwBCyABIAEoAgAiCCADaiIUNgIAQQEhAyABQQRqIQEgCCAUSw0BCwtBACEFDAELC0GwqsEAEN4DAAtBsKrBABDeAwALIAVFDQgCQAJAIAYvAfwDIgRFDQAgBEECdCEBIAVBA3Q1AsCoQSEaIAZBCGohBEIAIRYDQCAEIBogBDUCAH4gFnwiFj4CACAEQQRqIQQgFkIgiCEWIAFBBGsiAQ0ACyAWUA0AIAYvAfwDIgRB/ABLDQEgBkEIaiAEQQJ0aiAWPgIAIAYgBi8B/ANBAWo7AfwDCyACRQ0JIAZBCGohBEF/IQEDQAJAIAFBAWoiASAGLwH8AyIDTwRAIANB/ABLDQEgBkEIaiADQQJ0aiACNgIAIAYgBi8B/ANBAWo7AfwDDAwLIAQgBCgCACIDIAJqIhE2AgBBASECIARBBGohBCADIBFLDQEMCwsLQeCqwQAQ3gMAC0HgqsEAEN4DAAsgBCAIaiEIIAQgEGohEAsgAUGBBkYNAQJAIAYvAfwDIgRFDQAgBEECdCEHIAZBCGohBEIAIRYDQCAEIAQ1AgBCgJTr3AN+IBZ8IhY+AgAgBEEEaiEEIBZCIIghFiAHQQRrIgcNAAsgFlANACAGLwH8AyIEQfwASw0DIAZBCGogBEECdGogFj4CACAGIAYvAfwDQQFqOwH8AwsgAkUNACAGQQhqIQRBfyEHA0ACQCAHQQFqIgcgBi8B/AMiA08EQCADQfwASw0BIAZBCGogA0ECdGogAjYCACAGIAYvAfwDQQFqOwH8AwwDCyAEIAQoAgAiAyACaiIFNgIAQQEhAiAEQQRqIQQgAyAFSw0BDAILCwtB8KnBABDeAwALIBBFDQICQCAGLwH8AyIERQ0AIARBAnQhByAQQQN0NQLAqEEhGiAGQQhqIQRCACEWA0AgBCAaIAQ1AgB+IBZ8IhY+AgAgBEEEaiEEIBZCIIghFiAHQQRrIgcNAAsgFlANACAGLwH8AyIEQfwASw0CIAZBCGogBEECdGogFj4CACAGIAYvAfwDQQFqOwH8AwsgAkUNAiAGQQhqIQRBfyEHA0ACQCAHQQFqIgcgBi8B/AMiAU8EQCABQfwASw0BIAZBCGogAUECdGogAjYCACAGIAYvAfwDQQFqOwH8AwwFCyAEIAQoAgAiASACaiIDNgIAQQEhAiAEQQRqIQQgASADSw0BDAQLC0GAqsEAEN4DAAtB8KnBABDeAwALQYCqwQAQ3gMACyAIIBNqIQJBACAIayEEA0AgBCAPakEHTQRAQQAgBGshBAJAA0AgBCAPTw0BIAQgE2ohAiAEQQFqIQQgAi0AAEEwRg0ACwJAAkAgBi8B/AMiBEUNACAEQQJ0IQIgBkEIaiEEQgAhFgNAIAQgBDUCAEIKfiAWfCIWPgIAIARBBGohBCAWQiCIIRYgAkEEayICDQALIBZQDQAgBi8B/AMiBEH8AEsNASAGQQhqIARBAnRqIBY+AgAgBiAGLwH8A0EBajsB/AMLIAZBCGohBEF/IQIDQAJAIAJBAWoiAiAGLwH8AyIHTwRAIAdB/ABNBEAgBkEIaiAHQQJ0akEBNgIAIAYgBi8B/ANBAWo7AfwDDAILQZCqwQAQ3gMACyAEIAQoAgBBAWoiBzYCACAEQQRqIQQgB0UNAQsLQYIGIQcMBQtBkKrBABDeAwALIBEoAhAiAUUNAiARKAIUIQdBACEEIAEhAgNAIAQgB2pBB00EQEEAIARrIQQDQCAEIAdPDQUgASAEaiECIARBAWohBCACLQAAQTBGDQALAkACQCAGLwH8AyIERQ0AIARBAnQhAiAGQQhqIQRCACEWA0AgBCAENQIAQgp+IBZ8IhY+AgAgBEEEaiEEIBZCIIghFiACQQRrIgINAAsgFlANACAGLwH8AyIEQfwASw0BIAZBCGogBEECdGogFj4CACAGIAYvAfwDQQFqOwH8AwsgBkEIaiEEQX8hAgNAAkAgAkEBaiICIAYvAfwDIgdPBEAgB0H8AE0EQCAGQQhqIAdBAnRqQQE2AgAgBiAGLwH8A0EBajsB/AMMAgtBoKrBABDeAwALIAQgBCgCAEEBaiIHNgIAIARBBGohBCAHRQ0BCwtBggYhBwwGC0GgqsEAEN4DAAsgBEEIayEEIAIpAAAhFiACQQhqIQIgFkKw4MCBg4aMmDBRDQALAkACQCAGLwH8AyIERQ0AIARBAnQhAiAGQQhqIQRCACEWA0AgBCAENQIAQgp+IBZ8IhY+AgAgBEEEaiEEIBZCIIghFiACQQRrIgINAAsgFlANACAGLwH8AyIEQfwASw0BIAZBCGogBEECdGogFj4CACAGIAYvAfwDQQFqOwH8AwsgBkEIaiEEQX8hAgNAAkAgAkEBaiICIAYvAfwDIgdPBEAgB0H8AE0EQCAGQQhqIAdBAnRqQQE2AgAgBiAGLwH8A0EBajsB/AMMAgtBoKrBABDeAwALIAQgBCgCAEEBaiIHNgIAIARBBGohBCAHRQ0BCwtBggYhBwwEC0GgqsEAEN4DAAsgBEEIayEEIAIpAAAhFiACQQhqIQIgFkKw4MCBg4aMmDBRDQALAkACQCAGLwH8AyIERQ0AIARBAnQhAiAGQQhqIQRCACEWA0AgBCAENQIAQgp+IBZ8IhY+AgAgBEEEaiEEIBZCIIghFiACQQRrIgINAAsgFlANACAGLwH8AyIEQfwASw0BIAZBCGogBEECdGogFj4CACAGIAYvAfwDQQFqOwH8AwsgBkEIaiEEQX8hAgNAAkAgAkEBaiICIAYvAfwDIgdPBEAgB0H8AE0EQCAGQQhqIAdBAnRqQQE2AgAgBiAGLwH8A0EBajsB/AMMAgtBkKrBABDeAwALIAQgBCgCAEEBaiIHNgIAIARBBGohBCAHRQ0BCwtBggYhBwwCC0GQqsEAEN4DAAtBgQYhBwsgFSAGQQhqQfgD/AoAACAVIAc2AvgDIAZBgARqJAAgCUEEaiAJQfwDakH4A/wKAAACQAJAAkACQAJAAkACQAJAAkACQAJAIBinIAkoAvQHa0EBaiIKQQBIBEAgCUH4B2ogCUEEakH4A/wKAAACfyAOQQFrIgRBdEwEQCAXQcAAQQEgDmsiBSAFQcAAThutiEIAIAVBP0wbIhZC/////////wdWDAELQgAgF0ILiEL/////////B4MgDkELaiIFQf4PSiIDGyEWQf8PIAUgAxsLIQUgCSAWQv////////8HgyIYIBhCgICAgICAgAiEIAWtQjSGIBaEQoCAgICAgID4/wCDIhhQIgUbIhanQQF0QQFyNgL8AyAJIBZCH4giFj4CgAQgCUEBQQIgFlAbOwHwByAJQfwDakEAIAprEFdFDQECQEHNdyAYQjSIp0G0CGsgBRsgCmsiCkEATARAIApBAE4NCUEAIAprIgpBH3EiAg0BDAgLIApBH3EiAkUNBUEgIAJrIQECQCAJLwHwByIFRQRAQQAhAwwBCyAFQQJ0IQggCUH8A2ohBUEAIQMDQCAFIAMgAXYgBSgCACIDIAJ0cjYCACAFQQRqIQUgCEEEayIIDQALCyADIAF2IgVFDQUgCS8B8AciA0H8AEsNBiAJQfwDaiADQQJ0aiAFNgIAIAkgCS8B8AdBAWo7AfAHDAULQSAgAmshAQJAIAkvAewLIgVFBEBBACEDDAELIAVBAnQhCCAJQfgHaiEFQQAhAwNAIAUgAyABdiAFKAIAIgMgAnRyNgIAIAVBBGohBSAIQQRrIggNAAsLIAMgAXYiBUUNBiAJLwHsCyIDQfwASw0IIAlB+AdqIANBAnRqIAU2AgAgCSAJLwHsC0EBajsB7AsMBgsgCUEEaiAKEFdFDQIgCkEfcSICRQ0BQSAgAmshAQJAIAkvAfgDIgVFBEBBACEDDAELIAVBAnQhCCAJQQRqIQVBACEDA0AgBSADIAF2IAUoAgAiAyACdHI2AgAgBUEEaiEFIAhBBGsiCA0ACwsgAyABdiIFRQ0BIAkvAfgDIgNB/ABLDQIgCUEEaiADQQJ0aiAFNgIAIAkgCS8B+ANBAWo7AfgDDAELQfCqwQAQ3gMACyAJLwH4AyEFAkACQCAKQQV2IgNFBEAgBSECDAELIAMgBWoiAkH9AEsNAiAFRQRAQQAhCEIAIRZBACEDQQAhBQwCCyADQQJ0IQMgBUECdCIFBEAgCUEEaiADaiAJQQRqIAX8CgAACyADBEAgCUEEakEAIAP8CwALIAkgAjsB+AMLQgAhFkEAIQggAkH//wNxIgMhBQJ/AkACQAJAIAMOAwQBAgALIANBAnQiBSAJQQRqaiIIQQxrKQIAIhhBICAIQQRrKAIAIghnIgFrrYggCK0gAUEgc60iGoaEIRZBASEIAkAgGCAahkIAUg0AIAlBDGshCgNAIAVBDEchCCAFQQxGDQEgBSAKaiEBIAVBBGshBSABKAIARQ0ACwsgAwwCC0ECIQIgCSADQQJ0aigCACIFrSAFZ0Egc62GIRZBAQwBCyADQQJ0IAlqQQRrKQIAIhYgFnmGIRZBAiECQQILIQFBACEFAkAgAkH//wNxRQ0AIAkgAUECdGoiA0UNACADKAIAZyEFCyABIQMLIAxB/w8gA0EFdCAFa0H+B0H/ByAWQv8PgyIYQoAIViAIIBhCgAhRcXIgFkL/H4NCgBhRcq0gFkILiHwiFkKAgICAgICAEFQbaiIFIAVB/g9KIgUbNgIIIAxCACAWQv////////8HgyAFGzcDAAwIC0Ggq8EAEN4DAAsgCkEFdiIFRQ0CIAUgCS8B8AciA2oiCEH9AEsNACADRQ0CIAVBAnQhBSADQQJ0IgMEQCAJQfwDaiAFaiAJQfwDaiAD/AoAAAsgBQRAIAlB/ANqQQAgBfwLAAsgCSAIOwHwBwwCC0GQq8EAEN4DAAsgCkEFdiIFRQ0AIAUgCS8B7AsiA2oiCEH9AEsNASADRQ0AIAVBAnQhBSADQQJ0IgMEQCAJQfgHaiAFaiAJQfgHaiAD/AoAAAsgBQRAIAlB+AdqQQAgBfwLAAsgCSAIOwHsCwsgCS8B7AsiBSAJLwHwByIDRg0BIAMgBUkgAyAFS2shCAwCC0GAq8EAEN4DAAsgA0ECdCEDIAVBAnQhBSAJQfgDaiEBIAlB9AdqIQoDQEEAIQggBUUNASADRQ0BIAEgA2ohCCAFIApqIQIgA0EEayEDIAVBBGshBSACKAIAIgIgCCgCACIIRg0ACyACIAhLIAIgCElrIQgLIAwCfyAEQXVOBEAgF0ILiCEWQgACfgJAAkACQCAIQf8BcQ4CAQIAC0IADAILIBZCAYMMAQtCAQsgFnwiFkL/////////B4NBC0EMIBZCgICAgICAgBBUGyAOaiIFQf4PSiIDGyEWQf8PIAUgAxsMAQtCACEWIBdBwABBASAOayIFIAVBwABOG62IQgAgBUE/TBshGAJAAkACQCAIQf8BcQ4CAAECCyAYQgGDIRYMAQtCASEWCyAWIBh8IhZC/////////wdWCzYCCCAMIBY3AwALIAlB8AtqJAAgDSgCSCEFIA0pA0AhFwsgACALNgIQIABBADYCACAAIAWtQjSGIBeEvyIbmiAbIBIbOQMIDAMLQQQLIQ4gCyEECyAAIAQ2AgggACAONgIEIABBATYCAAsgDUHQAGokAAvEIAIOfwF+IwBB8ANrIgIkACABKQMoIRAgAS0AVCEKIAJByAJqIQQgASgCNCABKAJEIgdBHGxqQQAgByABKAI4SRshAyMAQSBrIgYkAAJAIAMEQCAGQQRqIAMQqAIgBkEQaiADQQxqEKgCIAQgBikCBDcCACAEIAb9AAIM/QsCCCAGIAMtABg6ABwgBiADLQAZOgAdIAQgBigCHDYCGAwBCyAEQYCAgIB4NgIACyAGQSBqJAACQCACKALIAkGAgICAeEcEQCAAIAIoAuACNgLQASAAIAIpAtgCNwLIASAAIAL9AALIAv0LArgBIAAgASkDMDcDeCAAIAEoAjg2AoABIAAgAUE8aiIEKQIANwKEASAAIAQoAgg2AowBIAAgASgCUDYCmAEgACABKQNINwOQASACIAEpAyA3AzAgAiAB/QADEP0LAyAgAiAB/QADAP0LAxAgAEHIAGogAkEQakEo/AoAACAAIAo6ANgBIAAgBzYC1AEgACAQNwOwASAAQQA6AJ0BIAAgCjoAnAEgACAQNwNwIABBgICAgHg2AqABIABCAjcDAAwBCyABKAJAIQYgAUIINwNAIAEoAjwhBSABQQA2AjwCQCAHRQ0AIAdByABsIQQgBiEDA0AgBEUhCSAERQ0BIARByABrIQQgAy0ARSEIIANByABqIQMgCA0ACwsgAiAJOgAMIAIgBzYCCCACIAY2AgQgAiAFNgIAIAIgCjoADSACQfABaiABQdgA/AoAACACLQCQAgRAIAJB8AFqIQQjAEEgayIIJAAgAigCCCIFBEAgAigCBCIDIAVByABsaiEOIARBDGohDyAIQRBqIQwgAi0ADSENA0ACQAJAIA1FBEAgAy0ARSEBIAMpAwAhEAwBCyADQRBqIQsgBCgCCEEcbCEBIAQoAgRBHGshBQNAIAEEQCABQRxrIQEgCyAFQRxqIgUQswJFDQEMAwsLIAMpAwAhECADLQBFIgENACAQp0UNACADKQMIQv8AUQ0BQQAhAUIBIRALIAFBAXENACAQUA0AIANBEGohCyAEKAIUQRxsIQEgBCgCEEEcayEFA0AgAQRAIAFBHGshASALIAVBHGoiBRCzAkUNAQwCCwsgCEEEaiALEKgCIAwgA0EcahCoAiAIIAMtACg6ABwgCCADLQApOgAdIAQoAhQiASAEKAIMRgRAIA8QwQILIAQoAhAgAUEcbGoiBSAIKAIcNgIYIAUgCCkCFDcCECAFIAj9AAIE/QsCACAEIAFBAWo2AhQLIA1FBEAgCEEEaiADQRBqEKgCIAwgA0EcahCoAiAIIAMtACg6ABwgCCADLQApOgAdIAQoAggiASAEKAIARgRAIAQQwQILIAQoAgQgAUEcbGoiBSAIKAIcNgIYIAUgCCkCFDcCECAFIAj9AAIE/QsCACAEIAFBAWo2AggLIANByABqIgMgDkcNAAsLIAhBIGokAAsCQAJAAkACQCAKRQRAIAkNASACQcgCaiACQfABakHYAPwKAAAgAkEQaiACQcgCahCPASACKAKwASEEIAAgAv0AAgD9CwKgASAAQcgAaiACQdgAakHYAPwKAAAgAEGwAWogAkHAAWpBMPwKAAAgACACQRBqQcgA/AoAACAEQYCAgIB4Rg0FIAJBsAFqEN4CDAULIAlFBEAgAkHIAmogAkHwAWpB2AD8CgAAIAJB4AJqIQggAi0A6AJFBEAgAi0AnAMhAyACKQPwAiEQIAJBEGpBwgBBAUEBEMYBIAIoAhQhBCACKAIQQQFGDQMgAigCGCIBQeK2wABBwgD8CgAAIAIgAikD+AI3A4gBIAIgAigCgAM2ApABIAIgAikChAM3ApQBIAIgAigCjAM2ApwBIAIgAikDkAM3A6ABIAIgAigCmAM2AqgBIAIgAv0AA8gC/QsDyAMgAiACKQPYAjcD2AMgAiAI/QADAP0LA+ADIAJB2ABqIAJByANqQSj8CgAAIAJBAToA2AEgAkHCADYC1AEgAiABNgLQASACIAQ2AswBIAJBhoCAgHg2AsgBIAJBBToArQEgAiADOgCsASACIBA3A4ABIAJBgICAgHg2ArABIAJCAjcDEAwFCyACLQDpAkUNAyAHRQ0DIAYgB0HIAGwiAWohCUEAIQQDQAJAAkAgBCAGaiIDQcUAai0AAA0AIAMoAgBFDQAgA0EIaikDAEL/AFENAQsgBEHIAGoiBCABRw0BDAULCyACQQA6AOkCIAJByANqIQQjAEFAaiIDJAACQAJAAkACQANAIAYiASAJRg0BAkAgAUHFAGotAAANACABKAIARQ0AIAFByABqIQYgAUEIaikDAEL/AFENAQsLIANBJGogAUEQahCoAiADQTBqIAFBHGoQqAIgAyABQShqLQAAOgA8IAMgAUEpai0AADoAPSADIAP9AAIo/QsDCCADIAMpAjg3AxggAygCJCIHQYCAgIB4Rg0AIANBJGpBBEEEQRwQxgEgAygCKCEFIAMoAiRBAUYNAiADKAIsIgYgAykDCDcCBCAGIAc2AgAgBiAD/QADEP0LAgwgA0EBNgIsIAMgBjYCKCADIAU2AiQgA0EkaiEFIAFByABqIQYjAEFAaiIBJAAgAUEoaiEMIAFBMGohDQNAAkACQAJAIAYgCUYNAAJAIAZBxQBqLQAADQAgBigCAEUNACAGQQhqKQMAQv8AUQ0CCyABQSRqIAZBEGoQqAIgDSAGQRxqEKgCIAEgBkEoai0AADoAPCABIAZBKWotAAA6AD0gASAM/QACAP0LAwggASAMKQIQNwMYIAEoAiQiCkGAgICAeEYNACAFKAIIIgcgBSgCAEYEQCAFIAdBAUEEQRwQzgILIAUoAgQgB0EcbGoiCyABKQMINwIEIAsgCjYCACALIAH9AAMQ/QsCDCAFIAdBAWo2AggMAQsgAUFAayQADAELIAZByABqIQYMAQsLIAQgAygCLDYCCCAEIAMpAiQ3AgAMAQsgBEEANgIIIARCgICAgMAANwIACyADQUBrJAAMAQsgBSADKAIsEK0DAAsgAkGQA2oQ3QIgAiACKALQAyIENgKYAyACIAIpAsgDIhA3A5ADIAIgAikD+AI3A4gBIAIgAigCgAM2ApABIAIgAikChAM3ApQBIAIgAigCjAM2ApwBIAIgEDcDoAEgAiAENgKoASACKQPwAiEQIAItAJwDIQQgAiAI/QADAP0LA+ADIAIgAikDyAI3A8gDIAIgAv0AA9AC/QsD0AMgAkHYAGogAkHIA2pBKPwKAAAgAkGCgICAeDYCyAEgAkEDOgCtASACIAQ6AKwBIAIgEDcDgAEgAkGAgICAeDYCsAEgAkICNwMQDAQLIAJByAJqIAJB8AFqQdgA/AoAACACKAKAAyEEIAIgAigC/AIiAzYCECACIAMgBEEcbGo2AhQgAiACQcgCajYCGCACQaADaiELIwBBMGsiBSQAAkACQCACQRBqIgcoAgAiCSAHKAIEIgpGDQAgBygCCCIBKAIUQRxsIQQgASgCEEEcayEIA0AgCSIDQRxqIQkgBCEBIAghBgJAA0AgAQRAIAFBHGshASADIAZBHGoiBhCzAkUNAQwCCwsgByAJNgIAIANFDQIgBUEUaiADEKgCIAUoAhRBgICAgHhGDQIgBUEgakEEQQRBDBDGASAFKAIkIQYgBSgCIEEBRwRAIAUoAigiASAFKAIcNgIIIAEgBSkCFDcCACAFQQE2AhAgBSABNgIMIAUgBjYCCCAFIAcoAgg2AiggBSAHKQIANwMgIAVBCGohByMAQRBrIgokAAJAIAVBIGoiDSgCACIDIA0oAgQiDkYNACANKAIIIQwDQCAMKAIUQRxsIQQgDCgCEEEcayEIA0AgAyIJQRxqIQMgBCEBIAghBgJAA0AgAQRAIAFBHGshASAJIAZBHGoiBhCzAkUNAQwCCwsgDSADNgIAIAlFDQMgCkEEaiAJEKgCIAooAgRBgICAgHhGDQMgBygCCCIBIAcoAgBGBEAgB0EBEJYDCyAHKAIEIAFBDGxqIgYgCigCDDYCCCAGIAopAgQ3AgAgByABQQFqNgIIIAMgDkcNAgwDCyADIA5HDQALCwsgCkEQaiQAIAsgBSgCEDYCCCALIAUpAgg3AgAMBAsgBiAFKAIoEK0DAAsgCSAKRw0ACwsgC0EANgIIIAtCgICAgMAANwIACyAFQTBqJAAgAkHMAWogAkH4AmoQngEgAiAC/QAD4AL9CwPgAyACIAIpA/gCNwOIASACIAIoAoADNgKQASACIAIpAoQDNwKUASACIAIoAowDNgKcASACIAIpA5ADNwOgASACIAIoApgDNgKoASACIAIpA9gCNwPYAyACIAL9AAPIAv0LA8gDIAIpA/ACIRAgAi0AnAMhBCACQdgAaiACQcgDakEo/AoAACACQYSAgIB4NgLIASACQQU6AK0BIAIgBDoArAEgAiAQNwOAASACQYCAgIB4NgKwASACQgI3AxAgAiACKQOgAzcD2AEgAiACKAKoAzYC4AEMAwsgAiACKQOgAjcDiAEgAiACKAKoAjYCkAEgAiACKQKsAjcClAEgAiACKAK0AjYCnAEgAiACKQO4AjcDoAEgAiACKALAAjYCqAEgAikDmAIhECACLQDEAiEEIAIgAv0AA4gC/QsD4AIgAiACKQPwATcDyAIgAiAC/QAD+AH9CwPQAiACQdgAaiACQcgCakEo/AoAACACQYWAgIB4NgLIASACQQU6AK0BIAIgBDoArAEgAiAQNwOAASACQYCAgIB4NgKwASACQgI3AxAMAgsgBCACKAIYEK0DAAsgAikD8AIiECACKQPgAlQEQCACQaADaiACQfABakEo/AoAACACIAIoAqgCNgKQASACIAIpA6ACNwOIASACIAIpAqwCNwKUASACIAIoArQCNgKcASACIAIpA7gCNwOgASACIAIoAsACNgKoASACLQCcAyEEIAJBzAFqIAYgBxC1AiACIAL9AAO4A/0LA+ADIAIgAikDoAM3A8gDIAIgAv0AA6gD/QsD0AMgAkHYAGogAkHIA2pBKPwKAAAgAkGBgICAeDYCyAEgAkECOgCtASACIAQ6AKwBIAIgEDcDgAEgAkGAgICAeDYCsAEgAkICNwMQDAELIAJBCzYCzAMgAiACQfACajYCyAMgAkHMAWpBpLfAACACQcgDahBqIAIgAikD+AI3A4gBIAIgAigCgAM2ApABIAIgAikChAM3ApQBIAIgAigCjAM2ApwBIAIgAikDkAM3A6ABIAIgAigCmAM2AqgBIAIpA/ACIRAgAi0AnAMhBCACIAj9AAMA/QsD4AMgAiACKQPIAjcDyAMgAiAC/QAD0AL9CwPQAyACQdgAaiACQcgDakEo/AoAACACQQA6ANgBIAJBhoCAgHg2AsgBIAJBBToArQEgAiAEOgCsASACIBA3A4ABIAJBgICAgHg2ArABIAJCAjcDEAsgACAC/QACAP0LAqABIABByABqIAJB2ABqQdgA/AoAACAAQbABaiACQcABakEw/AoAACAAIAJBEGpByAD8CgAACyACQfADaiQAC9kQAgd/An4jAEGgAWsiAiQAIAIgATYCDAJAIAJBDGoQ1wNFBEAgAkEMaiACQZ8BakGkj8EAEGIhBCAAQgI3AwAgACAENgIIIAFBhAhJDQEgARCGAgwBCyACQRBqIAFBoKTAAEEGEJUDIAJBgICAgHg2AiQgAkGAgICAeDYCQCACQYGAgIB4NgJMIAJB8ABqIAJBEGoQgwECQAJAAkACQCACLQBwRQRAIAJBLGohBiACQfgAaiEHQgIhCUECIQFBAiEEA0ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAItAHFBAWsOBwIDBAUGAAcBCyACIAJBEGoQ1wIMDAsgAigCJEGAgICAeEcEQCACQQU2AlwgAkGbpMAANgJYIAJBAjYCdCACIAJB2ABqNgJwQe6ewAAgAkHwAGoQswEhASAAQgI3AwAgACABNgIIDBALIAJB8ABqIQUgAkEQaiIDKAIAIQggA0EANgIAIAhFBEBBhJnBAEExEPgDAAsgBSADKAIEEDwgAigCdCEDIAIoAnAiBUGAgICAeEYNDiACIAcoAhA2AmggAiAH/QACAP0LA1ggAigCJEGAgICAeEcEQCACQSRqEKEDCyAGIAL9AANY/QsCACAGIAIoAmg2AhAgAiADNgIoIAIgBTYCJAwLCyAJQgJRDQkgAkEINgJcIAJBjaPAADYCWCACQQI2AnQgAiACQdgAajYCcEHunsAAIAJB8ABqELMBIQEgAEICNwMAIAAgATYCCAwOCyACKAJAQYCAgIB4Rg0HIAJBBjYCXCACQZWjwAA2AlggAkECNgJ0IAIgAkHYAGo2AnBB7p7AACACQfAAahCzASEBIABCAjcDACAAIAE2AggMDQsgAUH/AXFBAkYNBSACQQg2AlwgAkGbo8AANgJYIAJBAjYCdCACIAJB2ABqNgJwQe6ewAAgAkHwAGoQswEhASAAQgI3AwAgACABNgIIDAwLIARB/wFxQQJGDQMgAkEENgJcIAJBiaPAADYCWCACQQI2AnQgAiACQdgAajYCcEHunsAAIAJB8ABqELMBIQEgAEICNwMAIAAgATYCCAwLCyACKAJMQYGAgIB4Rg0BIAJBBjYCXCACQaOjwAA2AlggAkECNgJ0IAIgAkHYAGo2AnBB7p7AACACQfAAahCzASEBIABCAjcDACAAIAE2AggMCgsCQAJ/AkAgAigCJEGAgICAeEYiB0UEQCACIAIoAjw2AogBIAIgAikCNDcDgAEgAiAC/QACJP0LA3AgAigCQEGAgICAeEYiBgRAIAJBBjYCkAEgAkGVo8AANgKMASACQQI2ApgBIAIgAkGMAWo2ApQBQdqewAAgAkGUAWoQswEhASAAQgI3AwAgACABNgIIDAQLIAIgAigCSDYCYCACIAIpAkA3A1ggAUH/AXFBAkYEQCACQQg2ApABIAJBm6PAADYCjAEgAkECNgKYASACIAJBjAFqNgKUAUHansAAIAJBlAFqELMBDAMLIARB/wFxQQJGDQEgACACKQIkNwIQIAAgAv0AAiz9CwIYIAAgAigCPDYCKCAAIAIpAkA3AiwgACACKAJINgI0IAAgBDoARSAAIAE6AEQgAEIAIAogCUICUSIBGzcDCCAAQgAgCSABGzcDACAAIAIoAlQ2AkAgACACKAJQNgI8IABBgICAgHggAigCTCIBIAFBgYCAgHhGGzYCOAwPCyACQQU2ApgBIAJBm6TAADYClAEgAkECNgJcIAIgAkGUAWo2AlhB2p7AACACQdgAahCzASEBIABCAjcDACAAIAE2AghBASEGDA0LIAJBBDYCkAEgAkGJo8AANgKMASACQQI2ApgBIAIgAkGMAWo2ApQBQdqewAAgAkGUAWoQswELIQEgAEICNwMAIAAgATYCCCACQdgAahD6AwsgAkHwAGoQoQMMCgsgAigCECEDIAJBADYCECADBEAgAkHwAGogAigCFBD4ASACKAJ0IQMgAigCcCIFQYGAgIB4RgRAIABCAjcDACAAIAM2AggMCgsgAigCeCEIIAIoAkxBgYCAgHhHBEAgAkHMAGoQqAMLIAIgCDYCVCACIAM2AlAgAiAFNgJMDAULQYSZwQBBMRD4AwALIAIoAhAhBCACQQA2AhAgBARAIAJB8ABqIAIoAhQQ/gEgAi0AcARAIAIoAnQhASAAQgI3AwAgACABNgIIDAkLIAItAHEhBAwEC0GEmcEAQTEQ+AMACyACKAIQIQEgAkEANgIQIAEEQCACQfAAaiACKAIUEP4BIAItAHAEQCACKAJ0IQEgAEICNwMAIAAgATYCCAwICyACLQBxIQEMAwtBhJnBAEExEPgDAAsgAigCECEDIAJBADYCECADBEAgAkHwAGogAigCFBDrASACKAJ0IQMgAigCcCIFQYCAgIB4RgRAIABCAjcDACAAIAM2AggMBwsgAigCeCEIIAJBQGsQqAMgAiAINgJIIAIgAzYCRCACIAU2AkAMAgtBhJnBAEExEPgDAAsgAigCECEDIAJBADYCECADBEAgAkHwAGogAigCFBDtASACKQNwIglCAlEEQCACKAJ4IQEgAEICNwMAIAAgATYCCAwGCyACKQN4IQoMAQtBhJnBAEExEPgDAAsgAkHwAGogAkEQahCDASACLQBwRQ0ACwsgAigCdCEBIABCAjcDACAAIAE2AggMAQsgAEICNwMAIAAgAzYCCAtBASEGQQEhBwsgAigCTEGBgICAeEcEQCACQcwAahCoAwsgAigCQEGAgICAeEcgBnEEQCACQUBrEPoDCyAHIAIoAiRBgICAgHhHcUUNACACQSRqEKEDCyACQRBqEKMDCyACQaABaiQAC6wOAgt/An4jAEEwayIHJAAgB0EcaiABIAIgA0EBaiIIQQEgBRCtASAHKQIgIRECQAJAAkAgBygCHCIDQRdHBEAgACAHKQIoNwIQIAAgETcCCCAAIAM2AgQgAEEBNgIADAELIBFCIIinIQMgEUKAAoMhEgJAIBGnQQFxBEAgBEEANgIIQYDAACACIAhrIgYgBkGAwABPGyIGIAQoAgBLBEAgBEEAIAZBAUEBEM4CCyADIAhJDQMgAiADSQ0DIBJCCIinIQogB0EgaiENIAdBHGpBA3IhDiAHQRxqQQJyIQ8gB0EcakEBciEQIAdBDGohCyAIIQYDQCAEIAEgBmogASADahCXAgJAAkACfwJAIAIgA0EBaiIDSwRAAkACQAJAAkACQAJAAkAgASADai0AACIGQe0ATQRAIAZB4QBMBEAgBkEiRg0CIAZBL0YNAiAGQdwARg0CDBALIAZB4gBrDgUCDw8PAw8LIAZB7gBrDggDDg4OBA4FBg4LIAQoAggiCSAEKAIARgRAIAQQhwILIAQoAgQgCWogBjoAACAEIAlBAWo2AggMCgsgBCgCCCIGIAQoAgBGBEAgBBCHAgsgBCgCBCAGakEIOgAAIAQgBkEBajYCCAwJCyAEKAIIIgYgBCgCAEYEQCAEEIcCCyAEKAIEIAZqQQw6AAAgBCAGQQFqNgIIDAgLIAQoAggiBiAEKAIARgRAIAQQhwILIAQoAgQgBmpBCjoAACAEIAZBAWo2AggMBwsgBCgCCCIGIAQoAgBGBEAgBBCHAgsgBCgCBCAGakENOgAAIAQgBkEBajYCCAwGCyAEKAIIIgYgBCgCAEYEQCAEEIcCCyAEKAIEIAZqQQk6AAAgBCAGQQFqNgIIDAULIAdBCGogASACIAMQVgJAIAcoAggiA0EXRwRAIAcoAhghBiAFQQAgA0EFRhsNASAAIAM2AgQgACALKAIINgIQIAAgCykCADcCCEEBIQNBFCEEDAULIAcoAhAhAyAHKAIMIQYgB0EANgIcIAZBgAFJDQIgBkE/cUGAf3IhCiAGQQZ2IQkgBkGAEEkEQCAHIAo6AB0gByAJQcABcjoAHCAPDAQLIAZBDHYhDCAJQT9xQYB/ciEJIAZB//8DTQRAIAcgCjoAHiAHIAk6AB0gByAMQeABcjoAHCAODAQLIAcgCjoAHyAHIAk6AB4gByAMQT9xQYB/cjoAHSAHIAZBEnZBcHI6ABwgDQwDC0EBIQMgB0EcaiAEKAIEIAQoAgggASACIAggCkEBcUEAELEBIAcoAiAhAQJAIAcoAhwiBEEXRwRAIAAgBykCKDcCEAwBCyAAIAY2AhQgACAKQQFxOgAQQQAhBEEAIQMLIAcoAiQhBiAAIAE2AgggACAENgIEQQwhBAwDCyAFRQRAIAAgAzYCFCAAQoGAgIDQADcCAAwICyAHQRxqIAQoAgQgBCgCCCABIAIgCCAKQQFxIgZBABCxASAHKAIkIQQgBygCICEBIAcoAhwiAkEXRwRAIAAgBykCKDcCECAAIAQ2AgwgACABNgIIIAAgAjYCBCAAQQE2AgAMCAsgACADNgIUIAAgBDYCDCAAIAE2AgggAEIANwIAIAAgBjoAEAwHCyAHIAY6ABwgEAshBiAEIAdBHGogBhCXAkEAIQoMAQsgACADNgIAIAAgBGogBjYCAAwECyABIANBAWoiBmohCQJAAkAgAiAGTQ0AIAktAABB3ABHDQAgBiEDDAELIAdBHGogASACIAYgCkEBcSAFEK0BIAcpAiAhESAHKAIcIgNBF0cEQCAAIAcpAig3AhAgACARNwIIIAAgAzYCBCAAQQE2AgAMBQsgEUIgiKchAyARQoACgyESIBGnQQFxBEAgEkIIiKchCgwBCwJAIAMgBkkNACACIANJDQAgBCAJIAEgA2oQlwIgB0EcaiAEKAIEIAQoAgggASACIAggEkIAUiACIANGELEBIAcoAhwiBEEXRwRAIAAgB/0AAiD9CwIIIAAgBDYCBCAAQQE2AgAMBgsgBykCICERIAAgEkIIiDwAECAAIBE3AgggAEIANwIAIAAgAiADQQFqIgMgAiADSRs2AhQMBQsgBiADIAJBwK3BABB8AAsgAyAGSQ0FIAIgA08NAAsMBAsCQCADIAhJDQAgAiADSQ0AIAdBHGogASAIaiADIAhrIBJCAFIgCCACIANGELcBIAcoAiQhBCAHKAIgIQEgBygCHCIGQRdHBEAgACAHKQIoNwIQIAAgBDYCDCAAIAE2AgggACAGNgIEIABBATYCAAwDCyAAIAQ2AgwgACABNgIIIABCgICAgBA3AgAgACASQgiIPAAQIAAgAiADQQFqIgMgAiADSRs2AhQMAgsgCCADIAJB3KPBABB8AAsgACADNgIUIABCgYCAgMABNwIACyAHQTBqJAAPCyAIIQYLIAYgAyACQbCtwQAQfAAL0w4ECX8BfgF8AXsjAEGAAWsiAyQAIANBIGogARDuASADLQAkIQQCQCADKAIgIgVBGEcEQCAAIAMpACw3ABAgACADKQAlNwAJIAAgBDoACCAAIAU2AgQgAEEBNgIADAELAn8CQAJAAkACQAJAAkACQAJAAkAgBEHtAEwEQCAEQSJGDQYgBEHbAEYNAiAEQeYARw0BDAkLIARB7gBGDQQgBEH0AEYNCCAEQfsARg0CCyADQSBqIAEgBBDLASADKAIgRQ0CIAMoAiQhASADKwMoIQ0gACADKQMwNwMQIAAgDTkDCCAAIAE2AgQgAEEBNgIADAkLIAJFDQVBACEEIANBADYCWCADQoCAgICAATcCUCACQQFrIQYgA0HsAGohBSADQShqIQcCQANAAkAgBARAIANBIGogARCqAgwBCyADQSBqIAEQqwILIAMtACQhBCADKAIgIgJBGEcEQCAAIAMpASY3AQogACADKQEsNwEQIAAgAy0AJToACSAAIAQ6AAggACACNgIEIABBATYCAAwCCyAEQQFxRQRAIAMvAFEgAy0AU0EQdHIhASADKQJUIQwgAy0AUCEEQYSAgIB4DAoLIANBIGogASAGEDUgAygCIEUEQCAFIAf9AAIA/QsCACADKAJYIgQgAygCUEYEQCADQdAAahDDAgsgAygCVCAEQQR0aiAF/QACAP0LAgAgAyAEQQFqIgQ2AlgMAQsLIAMgAygCNCIBNgJ4IAMgA/0AAiQiDv0LA2ggACABNgIUIAAgDv0LAgQgAEEBNgIACyADQdAAahDcAgwICyACRQ0EIANBADYCHCADQoCAgICAATcCFCACQQFrIQkgAUEUaiEIIANBMGohCiADQdQAaiEGIANB8ABqIQtBACEEAkADQAJ/AkACQAJAAkAgBARAIANBEGogCBD2AQJAAkAgAy0AEARAIAEoAhwhBCADLQARIgVBLEYNASAFQf0ARw0CIAEgBEEBajYCHEEADAgLIAEoAhwhBEEEIQIMBAsgASAEQQFqNgIcIANBCGogCBD2ASADLQAIDQIgASgCHCEEQQYhAgwDC0EJIQIMAgsgA0HoAGogARDdASADKAJwIQQgAygCbCIFIAMoAmgiAkEYRg0EGgwCCyADLQAJIgRBIkcEQCAEQf0ARwRAIAEoAhwhBEERIQIMAgsgASgCHCEEQRMhAgwBCyADQSBqIAggARChASADKAIkIQUgAykCKCEMIAMoAiAiAkEXRg0CIAMoAjAhBAsgAyAENgJ4IAMgDDcCcCAMpyEECyAAIAMpAnQ3AxAgACAENgIMIAAgBTYCCCAAIAI2AgQgAEEBNgIADAcLIAxCIIinIQQgDKdBACAFQQJHGwsiBUUNASADQegAaiAEQQFBARDGASADKAJsIQcgAygCaEEBRwRAIAMoAnAhAgJAIARFDQAgBEUNACACIAUgBPwKAAALIAMgBDYCTCADIAI2AkggAyAHNgJEIANB6ABqIAEgCRA1IAMoAmgEQCADIAMoAnwiATYCYCADIAP9AAJsIg79CwNQIAAgATYCFCAAIA79CwIEIABBATYCACADQcQAahD6AwwHCyAGIAv9AAIA/QsCACAKIAb9AAIA/QsCACADIAMpAkQ3AyAgAyADKAJMNgIoIAMoAhwiBCADKAIURgRAIANBFGoQxAILIAMoAhggBEEFdGoiBSAD/QADIP0LAwAgBSAD/QADMP0LAxAgAyAEQQFqIgQ2AhwMAQsLIAcgAygCcBCtAwALIAMvABkgA0Ebai0AAEEQdHIhASADNQIcIQwgAy0AGCEEIAMoAhQMBgsgAykDKCEMQYKAgIB4DAULIANBIGogARCiAiADKAIgIgFBGEcEQCADKAIkIQQgAy0AKCEFIAMrAiwhDSADLwApIQIgAEEPaiADQStqLQAAOgAAIAAgAjsADSAAIA05AxAgACAFOgAMIAAgBDYCCCAAIAE2AgQgAEEBNgIADAYLQYCAgIB4DAQLIANBIGogARCkAiADKAIoIQEgAygCJCEFIAMoAiAiBEEYRwRAIAAgAykCLDcDECAAIAE2AgwgACAFNgIIIAAgBDYCBCAAQQE2AgAMBQsgA0EgaiABQQFBARDGASADKAIkIQQgAygCIEEBRwRAIAMoAighAgJAIAFFDQAgAUUNACACIAUgAfwKAAALIAMgATYCbCADIAI2AmggBEEIdiEBIAMpA2ghDEGDgICAeAwECyAEIAMoAigQrQMACyADQRRqENYCIANBFGpBCEEgEOgBDAMLIABCgYCAgOACNwMAIAAgASgCHDYCFAwCCyADQSBqIAEgBBCnASADLQAkIQQgAygCICIBQRhHBEAgACADKQAsNwAQIAAgAykAJTcACSAAIAQ6AAggACABNgIEIABBATYCAAwCC0GBgICAeAshBSAAIAE7AA0gACAMNwMQIAAgBDoADCAAIAU2AgggAEEANgIAIABBD2ogAUEQdjoAAAsgA0GAAWokAAvMDAIKfwF+IwBBwAFrIggkAANAIAYgCWpCADcDACAJQRhqIglByABHDQALAkACQAJAAkACQCADQf8BcSIJQfsARgRAIAVFDQEgB0GBAUkNAiAAQgM3AgAMBQsCQAJAAkACQAJAIAlB5QBMBEAgCUEiRg0CIAlB2wBHDQEgCEGYAWogAkHbACAHEDogCC0AmAFBBkYNCCAIKQOYASISQv8Bg0IGUQ0IIAAgEjcCAAwKCyAJQeYARg0DIAlB7gBGDQIgCUH0AEYNAwsgAxC9Ag0DIAAgAjUCHEIghkIBhDcCAAwICyAIQZgBaiACEL8BIAgoApgBIglBGEYNBSAIIAj9AAKcAf0LAmAgCCAJNgJcIAAgCEHcAGoQsgEMBwsgCEGYAWogAhCiAiAIKAKYASIJQRhGDQQgCCAI/QACnAH9CwJ0IAggCTYCcCAAIAhB8ABqELIBDAYLIAhBmAFqIAIgAxCnASAIKAKYASIJQRhGDQMgCCAIKQCdATcAiQEgCCAIKQCkATcAkAEgCCAILQCcAToAiAEgCCAJNgKEASAAIAhBhAFqELIBDAULIAhBmAFqIAIgAxDMASAIKAKYASIJQRhGDQIgCCAI/QACnAH9CwKwASAIIAk2AqwBIAAgCEGsAWoQsgEMBAsgACABIAIgBkEAIAcQLwwDCyAIQawBaiACEN0BIAgoArQBIQkgCCgCsAEhCiAIKAKsASIDQRhHBEAgCCAIKQK4ATcCJCAIIAk2AiAgCCAKNgIcIAggAzYCGCAAIAhBGGoQsgEMAwsgCkUNASAFQQFrIQ4gBEEMaiEPIAJBFGohAyAHQQFqIQsgCEH0AGohECAIQZwBaiERIAhBiQFqIQwgCEGdAWohDSAEKAIIIQUDQEEAIQcgBSAJRgRAIAogBCgCBCAFELQCRSEHCyAIQawBaiACEO4BIAgtALABIQkgCCgCrAEiCkEYRwRAIAggCCkAuAE3ADggCCAIKQCxATcAMSAIIAk6ADAgCCAKNgIsIAAgCEEsahCyAQwECwJAAkACQCAHRQRAAkACQAJAAkACQCAJQe0ATARAIAlBIkYNAyAJQdsARg0CIAlB5gBHDQEMBwsgCUHuAEYNAyAJQfQARg0GIAlB+wBGDQELIAkQvQINAyAIIAI1AhxCIIZCAYQ3A0AMBwsgCEGYAWogAiAJIAsQOiAILQCYAUEGRg0FIAgpA5gBIhJC/wGDQgZRDQUgCCASNwNADAYLIAhBmAFqIAIQvwEgCCgCmAEiCUEYRg0EIAggCP0AApwB/QsCYCAIIAk2AlwgCEFAayAIQdwAahCyAQwFCyAIQZgBaiACEKICIAgoApgBIglBGEYNAyAQIBH9AAIA/QsCACAIIAk2AnAgCEFAayAIQfAAahCyAQwECyAIQZgBaiACIAkQzAEgCCgCmAEiCUEYRg0CIAggCP0AApwB/QsCsAEgCCAJNgKsASAIQUBrIAhBrAFqELIBDAMLIAhBQGsgASACIAkgDyAOIAYgCxA2DAILIAhBmAFqIAIgCRCnASAIKAKYASIJQRhGDQAgDCANKQAANwAAIAwgDSkABzcAByAIIAgtAJwBOgCIASAIIAk2AoQBIAhBQGsgCEGEAWoQsgEMAQsgCEEGOgBACwJAIAgtAEBBBkYNACAIKQNAIhJC/wGDQgZRDQAgACASNwIADAQLIAhBEGogAxD2AQJAAkACQAJAAkAgCC0AEARAIAIoAhwhCSAILQARIgdBLEYNASAHQf0ARw0CIAIgCUEBajYCHAwICyACKAIcIQlBBCEKDAMLIAIgCUEBajYCHCAIQQhqIAMQ9gEgCC0ACA0BIAIoAhwhCUEGIQoMAgtBCSEKDAELIAgtAAkiCUEiRwRAIAlB/QBHBEAgAigCHCEJQREhCgwCCyACKAIcIQlBEyEKDAELIAhBrAFqIAMgAhChASAIKAKwASEHIAgpArQBIRIgCCgCrAEiCkEXRg0BIAgoArwBIQkLIAggCTYCoAEgCCASNwOYASAIIBI+AlAgCCAHNgJMIAggCjYCSCAIIAgpApwBNwJUIAAgCEHIAGoQsgEMBAsgEkIgiKchCSASp0EAIAdBAkcbIgoNAAsMAQsgAEEGOgAADAELIABBBjoAAAsgCEHAAWokAAuZDAMPfwN8AX4jAEHAAWsiBiQAAkAgBUGBAU8EQCAAQgM3AgAMAQsgA0EEdEHwB3EiCUEBcrghFSAEKAIIIgogBCgCAEYEQCAEEMMCCyAEKAIEIApBBHRqIgdCADcDCCAHIBU5AwAgBCAKQQFqNgIIIAZBkAFqIAIQqwIgBi0AlQEhByAGLQCUASEIIAYoApABIgxBGEcEQCAGIAYpAZwBNwEYIAYgBikBlgE3ARIgBiAHOgARIAYgCDoAECAGIAw2AgwgACAGQQxqELIBDAELIAhBAXEEQCAFQQFqIQsgA0E/cUEBaiIFQT9xIg5BBHQhESAJQQtyuCEWIAZBgQFqIQ8gBkGVAWohECADQUBxIAVyIglBvwFLIQwgDkEwbCESIAlBBnZB0LrAAGohE0EBIQMDQCAGIAk2AjxBACEFIAxFBEAgEy0AAEECdCIFKAKAm0EgEmpBACAFKAL0mkEgDksbIQULIAVBGGpB1LrAACAFGyEIAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAdB/wFxIgVB7QBNBEAgBUEiRg0CIAVB2wBGDQQgBUHmAEcNAQwJCyAFQe4ARg0EIAVB9ABGDQggBUH7AEYNAgsgBxC9Ag0EIAYgAjUCHEIghkIBhDcDIAwICyACKAIcIRQCQCAILQAAQQ5xQQhGIghFBEAgBkGQAWogAhC/ASAGKAKYASEHIAYoApQBIQUgBigCkAEiDUEYRg0BIAYgBikCnAE3AmAgBiAHNgJcIAYgBTYCWCAGIA02AlQgBkEgaiAGQdQAahCyAQwJCyAGQZABaiACEKQCIAYoApgBIQcgBigClAEhBSAGKAKQASINQRhGDQAgBiAGKQKcATcCTCAGIAc2AkggBiAFNgJEIAYgDTYCQCAGQSBqIAZBQGsQsgEMCAsgBiAHNgKcASAGIAU2ApgBIAYgATYCkAEgBiAGQTxqNgKUASAGIAggBkGQAWoQZCAGKAIAQQFxBEAgBigCBLghFUEGIQUMCQtBBEEFIAcbIQUgFLhEAAAAAAAAAAAgBxshFQwICyAILQAARQ0DIAZBkAFqIAJB+wAgCxA6IAYtAJABQQZHBEAgBiAGKQOQATcDIAwHC0EAIQVEAAAAAAAAAAAhFQwHCyAILQAAQQFGDQMgBkGQAWogAkHbACALEDogBi0AkAFBBkcEQCAGIAYpA5ABNwMgDAYLQQEhBUQAAAAAAAAAACEVDAYLIAZBkAFqIAIQogIgBigCkAEiBUEYRwRAIAYgBikCnAE3AnQgBiAGKwKUATkCbCAGIAU2AmggBkEgaiAGQegAahCyAQwFC0EHIQVEAAAAAAAAAAAhFQwFCyAGQZABaiACIAcQywEgBigCkAFBAUYEQCAGIAYpA6ABNwK4ASAGIAYrA5gBOQKwASAGIAYoApQBNgKsASAGQSBqIAZBrAFqELIBDAQLIAYrA5gBIRVBAyEFDAQLIAZBIGogASACIAkgBCALEDAMAgsgBkEgaiABIAIgCSAEIAsQNwwBCyAGQZABaiACIAcQpwEgBi0AlAEhBSAGKAKQASIHQRhHBEAgDyAQKQAHNwAHIA8gECkAADcAACAGIAU6AIABIAYgBzYCfCAGQSBqIAZB/ABqELIBDAELIAVB/wFxuCEVQQIhBQwBCyAGLQAgQQZGDQEgBikDICIYQv8Bg0IGUQ0BIAAgGDcCAAwECyAFIBFyuCEXIAQoAggiBSAEKAIARgRAIAQQwwILIAQoAgQgBUEEdGoiByAVOQMIIAcgFzkDACAEIAVBAWo2AggLIANBgZL0AU8EQCAEKAIIIgUgCk8EQCAEIAo2AgggCiEFCyAEKAIAIAVGBEAgBBDDAgsgBCgCBCAFQQR0aiIHQgA3AwggByAWOQMAIAQgBUEBajYCCAsgBkGQAWogAhCqAiAGLQCVASEHIAYtAJQBIQUgBigCkAEiCEEYRwRAIAYgBikBnAE3ATQgBiAGKQGWATcBLiAGIAc6AC0gBiAFOgAsIAYgCDYCKCAAIAZBKGoQsgEMAwsgA0EBaiEDIAVBAXENAAsLIABBBjoAAAsgBkHAAWokAAuUCQIGfwJ+AkACQAJAAkACQCABQQhPBEAgAUEHcSICRQ0FIAAoAqABIgVBKU8NASAFRQRAIABBADYCoAEMBgsgBUECdCIHQQRrIgNBAnZBAWoiBEEDcSEGIAJBAnQoAqy8QiACdq0hCSAAIQICQCADQQxPBEAgBEH8////B3EhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgAkEIaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACACQQxqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAhCIIghCCACQRBqIQIgA0EEayIDDQALIAZFDQELIAZBAnQhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGohAiAIQiCIIQggA0EEayIDDQALCyAAIAhCAFIEfyAFQShGDQMgACAHaiAIPgIAIAVBAWoFIAULNgKgAQwFCyAAKAKgASIEQSlPDQIgBEUEQCAAQQA2AqABDwsgAUECdDUCrLxCIQkgBEECdCIGQQRrIgNBAnZBAWoiAUEDcSEFIAAhAgJAIANBDE8EQCABQfz///8HcSEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiIBIAE1AgAgCX4gCEIgiHwiCD4CACACQQhqIgEgATUCACAJfiAIQiCIfCIIPgIAIAJBDGoiASABNQIAIAl+IAhCIIh8Igg+AgAgCEIgiCEIIAJBEGohAiADQQRrIgMNAAsgBUUNAQsgBUECdCEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiECIAhCIIghCCADQQRrIgMNAAsLIAAgCEIAUgR/IARBKEYNBCAAIAZqIAg+AgAgBEEBagUgBAs2AqABDwtBACAFQShB+JfCABB8AAtBKEEoQfiXwgAQrgIAC0EAIARBKEH4l8IAEHwAC0EoQShB+JfCABCuAgALAkACQCABQQhxBEAgACgCoAEiBUEpTw0BAkAgBUUEQEEAIQUMAQsgBUECdCIHQQRrIgNBAnZBAWoiBEEDcSEGQgAhCSAAIQICQCADQQxPBEAgBEH8////B3EhAwNAIAIgAjUCAELh6xd+IAl8Igk+AgAgAkEEaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAJBCGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACACQQxqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgCUIgiCEJIAJBEGohAiADQQRrIgMNAAsgBkUNAQsgBkECdCEDA0AgAiACNQIAQuHrF34gCXwiCT4CACACQQRqIQIgCUIgiCEJIANBBGsiAw0ACwsgCVANACAFQShGDQMgACAHaiAJPgIAIAVBAWohBQsgACAFNgKgAQsgAUEQcQRAIABB1LzCAEECEEQLIAFBIHEEQCAAQdy8wgBBAxBECyABQcAAcQRAIABB6LzCAEEFEEQLIAFBgAFxBEAgAEH8vMIAQQoQRAsgAUGAAnEEQCAAQaS9wgBBExBECyAAIAEQUhoPC0EAIAVBKEH4l8IAEHwAC0EoQShB+JfCABCuAgALjQoCCH8BfCMAQSBrIgYkAAJAAn8gBEH/AXEiCUEtRwRAIAMhB0EBIAlBzgBHDQEaIAZBCGogASACIAcgBRCTASAGKAIIBEAgBigCDCEEIAYrAxAhDiAAIAYpAxg3AgwgACAOOQIEIAAgBDYCAAwDCyAAIAYoAhgiBDYCECAAQQA6AAwgACAENgIIIAAgAzYCBCAAQRc2AgAMAgsgAiADQQFqIgdNBEAgACAHNgIQIABCBjcCAAwCCyABIAdqLQAAIQRBAAshCgJAAkACQAJAAkACQCAEQf8BcSIJQTBHBEAgCUHJAEYNASAEQTFrQf8BcUEJSQ0CIAAgBzYCECAAQQ02AgAMBwsgB0EBaiIEIAJJDQIMAwsgBkEIaiABIAIgByAKIAUQmgEgBigCDCEEIAYoAggiB0EXRwRAIAAgBigCGDYCECAAIAYpAhA3AgggACAENgIEIAAgBzYCAAwGCyAAIAQ2AhAgAEEAOgAMIAAgBDYCCCAAIAM2AgQgAEEXNgIADAULIAIgB0EBaiIEIAIgBEsbIQsgASAHaiEFIAdBCWohCCADIApBAXNqIgxBzCFqIQ1BACEEAkACQAJAAkACQANAIARBCEYEQCAIIA1JBEAgAiAIIAIgCEsbIQsgAUEJaiEEIAxBwyFqIQkDQCAHQQlqIAJPDQYgBCAHai0AAC0A1J1BQQFHDQQgCSAHQQFqIgdHDQALIA0hCAsgAiAITQ0DIAEgCGotAAAtANSdQUEBRw0DIABBDjYCACAAIAxBzSFqIgQ2AhAgACAENgIEDAsLIAQgB2pBAWogAk8NAyAEIAVqIQkgBEEBaiIKIQQgCUEBai0AAEEwa0H/AXFBCkkNAAsgByAKaiEIDAELIAdBCWohCAsgAiAISwRAIAEgCGotAAAiBEEuRg0CIARBxQBGDQMgBEHlAEYNAwsgCCELCyAAIAs2AhAgAEEBOgAMIAAgCzYCCCAAIAM2AgQgAEEXNgIADAYLIAZBCGogASACIAhBAWoQlAEgBigCDCEEIAYoAggiB0EXRwRAIAAgBigCGDYCECAAIAYpAhA3AgggACAENgIEIAAgBzYCAAwGCyAAIAQ2AhAgAEEAOgAMIAAgBDYCCCAAIAM2AgQgAEEXNgIADAULIAZBCGogASACIAhBAWoQeyAGKAIMIQQgBigCCCIHQRdHBEAgACAGKAIYNgIQIAAgBikCEDcCCCAAIAQ2AgQgACAHNgIADAULIAAgBDYCECAAQQA6AAwgACAENgIIIAAgAzYCBCAAQRc2AgAMBAsgASAEai0AACIJQS5GDQEgCUHFAEYNAiAJQeUARg0CIAlBMGtB/wFxQQpPDQAgACAENgIQIABBDTYCAAwDCyAAIAQ2AhAgAEEBOgAMIAAgBDYCCCAAIAM2AgQgAEEXNgIADAILIAZBCGogASACIAdBAmoQlAEgBigCDCEEIAYoAggiB0EXRwRAIAAgBigCGDYCECAAIAYpAhA3AgggACAENgIEIAAgBzYCAAwCCyAAIAQ2AhAgAEEAOgAMIAAgBDYCCCAAIAM2AgQgAEEXNgIADAELIAZBCGogASACIAdBAmoQeyAGKAIMIQQgBigCCCIHQRdHBEAgACAGKAIYNgIQIAAgBikCEDcCCCAAIAQ2AgQgACAHNgIADAELIAAgBDYCECAAQQA6AAwgACAENgIIIAAgAzYCBCAAQRc2AgALIAZBIGokAAvIEgIPfwF+IwBBwAFrIgQkAAJAIANBgQFPBEAgAEIDNwIADAELAkACQAJAAkAgAkH/AXFB+wBHBEAgBEGsAWogARCrAiAELQCxASEFIAQtALABIQcgBCgCrAEiC0EYRg0BIAQgBCkBuAE3ASAgBCAEKQGyATcBGiAEIAU6ABkgBCAHOgAYIAQgCzYCFCAAIARBFGoQsgEMBQsjAEEgayIKJAACQAJAAkACQCAEQawBaiIGIAEiBSgCHCIHIAUoAhgiCEkEfyAFQRRqIQsgBSgCFCEOA0AgByAOai0AACIQQQlrIglBF0sNAkEBIAl0QZOAgARxRQ0CIAUgB0EBaiIHNgIcIAcgCEcNAAsgCAUgBws2AhAgBkEGNgIADAELAkAgEEH7AEYEQCMAQSBrIg8kACALIAsoAghBAWoiDDYCCAJAIApBDGoiDSALKAIEIgcgDEsEfyALKAIAIRIDQAJAAkACQAJAIAwgEmotAAAiEUEMTQRAIBFBCWtBAk8NAQwECwJAIBFBIGsOAwQBAgALIBFBDUYNAyARQf0ARg0CCyANIAw2AhAgDUERNgIADAULIA9BDGogCxCSASAPKAIMQRdHBEAgDSAPKAIcNgIQIA0gD/0AAgz9CwIADAULIA0gDykCEDcCCCANQpeAgIAQNwIADAQLIA1CFzcCACALIAxBAWo2AggMAwsgCyAMQQFqIgw2AgggByAMRw0ACyAHBSAMCzYCECANQQQ2AgALIA9BIGokACAKKAIYIQcgCigCFCEJIAooAhAhCCAKKAIMIg5BF0YNASAGIAooAhw2AhAgBiAHNgIMIAYgCTYCCCAGIAg2AgQgBiAONgIADAILIAYgBUEGIBAQbQwBCyAIQQFHBH9BAAUgBSgCECEIIAcgCUkNAiAHIAhLDQIgByAJayEHIAUoAgwgCWoLIQUgBiAHNgIIIAYgBTYCBCAGQRg2AgALIApBIGokAAwBCyAJIAcgCEGor8EAEHwACyAEKAKwASEFIAQoAqwBIgdBGEcEQCAEIAQpArgBNwIMIAQgBCgCtAE2AgggBCAFNgIEIAQgBzYCACAAIAQQsgEMBQsgBUUNAyAEQZgBaiABEO4BIAQtAJwBIQUgBCgCmAEiB0EYRg0CIAQgBCkApAE3ALgBIAQgBCkAnQE3ALEBIAQgBToAsAEgBCAHNgKsASAEQYABaiAEQawBahCyASAELQCAAUEGRgRAIAQtAIEBRQ0EIAQtAIIBIQUMAwsgBCkDgAEiE0L/AYNCBlENASAAIBM3AgAMBAsgB0EBcQ0BDAILIBNCgAKDUA0BIBNCEIinIQULIANBAWohCyAEQbEBaiEMIARBnQFqIRAgBEHwAGohDyAEQZwBaiERIARBhQFqIQ0DQAJAAkACQAJAAkACQAJAAkAgBUH/AXEiA0HtAE0EQCADQSJGDQMgA0HbAEYNAiADQeYARw0BDAYLIANB7gBGDQMgA0H0AEYNBSADQfsARg0BCyAFEL0CDQMgBCABNQIcQiCGQgGENwMoDAULIARBmAFqIAEgBSALEDogBC0AmAFBBkYNBSAEKQOYASITQv8Bg0IGUQ0FIAQgEzcDKAwECyAEQZgBaiABEL8BIAQoApgBIgNBGEYNBCAEIAT9AAKcAf0LAlwgBCADNgJYIARBKGogBEHYAGoQsgEMAwsgBEGYAWogARCiAiAEKAKYASIDQRhGDQMgDyAR/QACAP0LAgAgBCADNgJsIARBKGogBEHsAGoQsgEMAgsgBEGYAWogASAFEMwBIAQoApgBIgNBGEYNAiAEIAT9AAKcAf0LArABIAQgAzYCrAEgBEEoaiAEQawBahCyAQwBCyAEQZgBaiABIAUQpwEgBCgCmAEiA0EYRg0BIA0gECkAADcAACANIBApAAc3AAcgBCAELQCcAToAhAEgBCADNgKAASAEQShqIARBgAFqELIBCyAELQAoQQZGDQAgBCkDKCITQv8Bg0IGUQ0AIAAgEzcCAAwDCyACQf8BcUH7AEcEQCAEQawBaiABEKoCIAQtALEBIQUgBC0AsAEhAyAEKAKsASIHQRhGBEAgA0EBcUUNAwwCCyAEIAQpAbgBNwFQIAQgBCkBsgE3AUogBCAFOgBJIAQgAzoASCAEIAc2AkQgACAEQcQAahCyAQwDCyAEQawBaiEIQQAhBkEAIQkjAEEgayIKJABBBCEOAkACQCABIgUoAhwiAyAFKAIYIgdPDQAgBUEUaiISKAIAIQkDQAJAAkACfwJAAkACQCADIAlqLQAAIgZBDE0EQCAGQQlrQQJJDQUMAQsgBkEfTARAIAZBDUcNAQwFCyAGQSBGDQQgBkEsRg0BIAZB/QBGDQILQQkhDgwGCyAFIANBAWoiAzYCHEEGIQ4gAyAHTw0FA0ACQAJAAkACQAJAIAMgCWotAAAiBkEMTQRAIAZBCWtBAk8NAQwFCwJAIAZBIGsOAwUBAgALIAZBDUYNBCAGQf0ARg0CC0ERIQ4MCgsgCkEMaiASEJIBIAooAhQhBiAKKAIQIQkgCigCDCIOQRdGDQEgCigCHCEDIAooAhghBQwJC0ETIQ4MCAsgBSgCECEDAkAgBiAJSQ0AIAMgBkkNACAGIAlrIQYgBSgCDCAJagwECyAJIAYgA0GYr8EAEHwACyAFIANBAWoiAzYCHCADIAdHDQALDAMLIAUgA0EBajYCHEEACyEDIAggBjYCCCAIIAM2AgQgCEEYNgIADAQLIAUgA0EBaiIDNgIcIAMgB0cNAQsLIAchAwsgCCADNgIQIAggBTYCDCAIIAY2AgggCCAJNgIEIAggDjYCAAsgCkEgaiQAIAQoArABIQMgBCgCrAEiBUEYRwRAIAQgBCkCuAE3AjwgBCAEKAK0ATYCOCAEIAM2AjQgBCAFNgIwIAAgBEEwahCyAQwDCyADRQ0BIARBmAFqIAEQ7gEgBC0AnAEhBSAEKAKYASIDQRhGDQAgDCAQKQAHNwAHIAwgECkAADcAACAEIAU6ALABIAQgAzYCrAEgBEGAAWogBEGsAWoQsgEgBC0AgAFBBkYEQCAELQCCASEFIAQtAIEBDQEMAgsgBCkDgAEiE0L/AYNCBlIEQCAAIBM3AgAMAwsgE0IQiKchBSATQoACg0IAUg0ACwsgAEEGOgAACyAEQcABaiQAC9UIAQ1/IwBBIGsiAyQAIAAoAgAhAAJ/IAEoAgAiCSgCBCAJKAIIQZu6wABBCxCbA0UEQCAJKAIIIQAgCSgCBCEBIANBADYCHCADQoCAgIAQNwIUAkAgAEUNACAAIAFqIQoDQAJ/IAEsAAAiAEEATgRAIABB/wFxIQAgAUEBagwBCyABLQABQT9xIQIgAEEfcSEFIABBX00EQCAFQQZ0IAJyIQAgAUECagwBCyABLQACQT9xIAJBBnRyIQIgAEFwSQRAIAIgBUEMdHIhACABQQNqDAELIAVBEnRBgIDwAHEgAS0AA0E/cSACQQZ0cnIiAEGAgMQARg0CIAFBBGoLIQEgAEHBAGtBGkkgC3EEQCADQRRqQQEQlwMgAygCGCADKAIcakHfADoAACADIARBAWoiBDYCHAsgA0EUagJ/QQEgAEHfAHEgACAAQeEAa0EaSSILGyIAQYABSSIHDQAaQQIgAEGAEEkNABpBA0EEIABBgIAESRsLIgUQlwMgAygCGCADKAIcaiECAkAgB0UEQCAAQT9xQYB/ciEHIABBBnYhBiAAQYAQSQRAIAIgBzoAASACIAZBwAFyOgAADAILIABBDHYhCCAGQT9xQYB/ciEGIABB//8DTQRAIAIgBzoAAiACIAY6AAEgAiAIQeABcjoAAAwCCyACIAc6AAMgAiAGOgACIAIgCEE/cUGAf3I6AAEgAiAAQRJ2QXByOgAADAELIAIgADoAAAsgAyAEIAVqIgQ2AhwgASAKRw0ACwsgAyADKAIcIgw2AhAgAyADKQIUNwMIIAMoAgwhCAJAIAxBBE8EQCAIIAxqQQRrKAAAQd+g3aIERg0BCyAIIAxqIQtBACECIAghAUEAIQYDQCACIQUCQCABIgAgC0YiBwRAIAshASAGIQogDCEFDAELAn8gACwAACIEQQBOBEAgBEH/AXEhBCAAQQFqDAELIAAtAAFBP3EhASAEQR9xIQIgBEFfTQRAIAJBBnQgAXIhBCAAQQJqDAELIAAtAAJBP3EgAUEGdHIhASAEQXBJBEAgASACQQx0ciEEIABBA2oMAQsgAkESdEGAgPAAcSAALQADQT9xIAFBBnRyciEEIABBBGoLIgEgAGsgBWoiAiEKIARB3///AHFB2wBrQWVLDQELIAMgBSAGayIFNgIYIAMgBiAIaiIGNgIUAn9BgLjAACEAQcgAIQ0gA0EUaiIEKAIAIQ4gBCgCBCEEA0ACQCAAQQRqKAIAIARHDQAgACgCACAOIAQQtAINAEEBDAILIABBCGohACANQQhrIg0NAAtBAAsNAUGYfyEAA0AgAEGcusAAaigCACIEIAVNBEAgAEGYusAAaigCACAGIAUgBGtqIAQQtAJFDQMLIABBCGoiAA0ACyAKIQYgB0UNAAsgA0EIahD6AyAJKAIQIAkoAhQQRgwCCyADQQhqEPoDQQEMAQsgACgCBC0AAAshACADQSBqJAAgAEEBcQvADAIHfwF+IwBB8ABrIgIkACACIAE2AggCQCACQQhqENcDRQRAIAJBCGogAkHvAGpBlJDBABBiIQMgAEGAgICAeDYCACAAIAM2AgQgAUGECEkNASABEIYCDAELIAJBDGogAUGUpsAAQQMQlQMgAkGAgICAeDYCICACQYCAgIB4NgIsIAJByABqIAJBDGoQhgECQAJAAkACQAJAIAItAEhFBEBBAiEBA0ACQAJAAkACQAJAAkACQAJAAkAgAi0ASUEBaw4EAgMABAELIAIgAkEMahDXAgwHCyACKAIgQYCAgIB4Rg0FIAJBBDYCPCACQbKlwAA2AjggAkECNgJMIAIgAkE4ajYCSEHunsAAIAJByABqELMBIQEgAEGAgICAeDYCACAAIAE2AgRBASEDDAkLIAIoAixBgICAgHhGDQMgAkEHNgI8IAJBtqXAADYCOCACQQI2AkwgAiACQThqNgJIQe6ewAAgAkHIAGoQswEhASAAQYCAgIB4NgIAIAAgATYCBEEBIQMMCAsgAUH/AXFBAkYNASACQQo2AjwgAkGHpsAANgI4IAJBAjYCTCACIAJBOGo2AkhB7p7AACACQcgAahCzASEBIABBgICAgHg2AgAgACABNgIEQQEhAwwHCyACKAIgQYCAgIB4RiIDRQRAIAIgAigCKDYCQCACIAIpAiA3AzggAigCLEGAgICAeEcEQCAAIAIpAiA3AgAgACAEOgAZIAAgAUEBcToAGCACIAIoAig2AlAgAiACKQIsNwJUIAAgAikDUDcCCCACIAIoAjQ2AlwgACACKQNYNwIQDAwLIAJBBzYCaCACQbalwAA2AmQgAkECNgJMIAIgAkHkAGo2AkhB2p7AACACQcgAahCzASEBIABBgICAgHg2AgAgACABNgIEIAJBOGoQ+gMMBwsgAkEENgJoIAJBsqXAADYCZCACQQI2AkwgAiACQeQAajYCSEHansAAIAJByABqELMBIQEgAEGAgICAeDYCACAAIAE2AgQMBgsgAigCDCEBIAJBADYCDCABBEAgAkHIAGohBSACKAIQIQEjAEEQayIDJAAgAyABNgIEAkAgA0EEahDbAkUEQCMAQRBrIgYkACAGIAE2AgwjAEFAaiIEJAAgBCAGQQxqIggQkgMgA0EIaiIHAn8CQCAEKQMAQgFRBEAgBCkDCCIJQgBZDQELIAcgCCAEQT9qQbiNwQAQYjYCBEEBDAELIAlCgAJaBEAgBEEBOgAQIAQgCTcDGCAEQbiNwQA2AiggBCAEQT9qNgIkIARBDTYCOCAEQQ82AjAgBCAEQSRqNgI0IAQgBEEQajYCLCAHQfaGwAAgBEEsahCzATYCBEEBDAELIAcgCTwAAUEACzoAACAEQUBrJAAgAUGECE8EQCABEIYCCyAGQRBqJABBASEBAkAgAy0ACEEBRgRAIAUgAygCDDYCBAwBCyAFIAMtAAk6AAIgBUEBOgABQQAhAQsgBSABOgAADAELIAVBADsBACABQYQISQ0AIAEQhgILIANBEGokACACLQBIBEAgAigCTCEBIABBgICAgHg2AgAgACABNgIEQQEhAwwHCyACLQBKIQQgAi0ASSEBDAMLQYSZwQBBMRD4AwALIAIoAgwhAyACQQA2AgwgAwRAIAJByABqIAIoAhAQ6wEgAigCTCEDIAIoAkgiBUGAgICAeEYEQCAAQYCAgIB4NgIAIAAgAzYCBEEBIQMMBgsgAigCUCEGIAJBLGoQqAMgAiAGNgI0IAIgAzYCMCACIAU2AiwMAgtBhJnBAEExEPgDAAsgAigCDCEDIAJBADYCDCADRQ0EIAJByABqIAIoAhAQ6wEgAigCTCEDIAIoAkgiBUGAgICAeEYEQCAAQYCAgIB4NgIAIAAgAzYCBEEBIQMMBAsgAigCUCEGIAJBIGoQqAMgAiAGNgIoIAIgAzYCJCACIAU2AiALIAJByABqIAJBDGoQhgEgAi0ASEUNAAsLIAIoAkwhASAAQYCAgIB4NgIAIAAgATYCBEEBIQMLIAIoAixBgICAgHhHDQEMAgtBhJnBAEExEPgDAAsgAkEsahD6AwsgAyACKAIgQYCAgIB4R3FFDQAgAkEgahD6AwsgAkEMahCjAwsgAkHwAGokAAvmCAIEfwJ+IwBB4ABrIgIkACACIAE2AhACQCACQRBqENcDRQRAIAJBEGogAkHfAGpBxJLBABBiIQMgAEICNwMAIAAgAzYCCCABQYQISQ0BIAEQhgIMAQsgAkEUaiABQayjwABBBBCVAyACQYCAgIB4NgIoIAJBgYCAgHg2AjQgAkFAayACQRRqEIcBAkACQAJAAkACfwJAIAItAEANAEICIQZBAyEDA0ACQAJAAkACQAJAAkACQAJAAkACQAJAIAItAEFBAWsOBQIDBAAFAQsgAkEIaiACQRRqENcCDAkLIAZCAlENByACQQg2AlggAkGNo8AANgJUIAJBAjYCRCACIAJB1ABqNgJAQe6ewAAgAkFAaxCzAQwLCyACKAIoQYCAgIB4Rg0FIAJBBjYCWCACQZWjwAA2AlQgAkECNgJEIAIgAkHUAGo2AkBB7p7AACACQUBrELMBDAoLIANB/wFxQQNGDQMgAkEINgJYIAJBm6PAADYCVCACQQI2AkQgAiACQdQAajYCQEHunsAAIAJBQGsQswEMCQsgAigCNEGBgICAeEYNASACQQY2AlggAkGjo8AANgJUIAJBAjYCRCACIAJB1ABqNgJAQe6ewAAgAkFAaxCzAQwICyACKAIoQYCAgIB4RwRAIAAgAigCMDYCGCAAIAIpAig3AhAgACACKAI8NgIkIAAgAigCODYCICAAQYCAgIB4IAIoAjQiASABQYGAgIB4Rhs2AhwgAEIAIAcgBkICUSIBGzcDCCAAQgAgBiABGzcDACAAQQIgAyADQf8BcUEDRhs6ACgMDAsgAkEGNgJYIAJBlaPAADYCVCACQQI2AkQgAiACQdQAajYCQEHansAAIAJBQGsQswEMBwsgAigCFCEBIAJBADYCFCABBEAgAkFAayACKAIYEPgBIAIoAkQiASACKAJAIgRBgYCAgHhGDQcaIAIoAkghBSACKAI0QYGAgIB4RwRAIAJBNGoQqAMLIAIgBTYCPCACIAE2AjggAiAENgI0DAQLQYSZwQBBMRD4AwALIAIoAhQhASACQQA2AhQgAQRAIAJBQGsgAigCGBDsASACLQBADQUgAi0AQSEDDAMLQYSZwQBBMRD4AwALIAIoAhQhASACQQA2AhQgAQRAIAJBQGsgAigCGBDrASACKAJEIgEgAigCQCIEQYCAgIB4Rg0FGiACKAJIIQUgAkEoahCoAyACIAU2AjAgAiABNgIsIAIgBDYCKAwCC0GEmcEAQTEQ+AMACyACKAIUIQEgAkEANgIUIAFFDQQgAkFAayACKAIYEO0BIAIpA0AiBkICUQRAIAIoAkgMBAsgAikDSCEHCyACQUBrIAJBFGoQhwEgAi0AQEUNAAsLIAIoAkQLIQEgAEICNwMAIAAgATYCCCACKAI0QYGAgIB4Rw0BDAILQYSZwQBBMRD4AwALIAJBNGoQqAMLIAIoAihBgICAgHhGDQAgAkEoahD6AwsgAkEUahCjAwsgAkHgAGokAAuoCAMHfwF+BHsjAEEQayIHJAAgAAJ+AkBBACACIAIgASgCJCIDIAEoAhgiCGsiBUEAIAMgBU8bSyIGGyIFRQ0AAkBBAUEBIAEoAiAgCGogBhsgAyAISRsiAiAFaiIGIAJrQQ9NBEAgBiEDA0AgAiADTw0DIANBAWsiAy0AAEEKRw0ACwwBCyAGIAJrIQkgBkEQayID/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiBARAIAMgBGdBH3NqIQMMAQsgBSAGQQ9xayEDAkAgCUHAAEkNAANAIANBwABIDQEgByACIANqIgRBMGv9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SMiCyAEQUBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIgz9UCAEQSBr/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIg39UCAEQRBr/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIg79UP0LBAAgA0FAaiEDIAcQ0wNFDQALAkAgDv1kIgRFBEAgDf1kIgQNASAL/WQiBEUEQCACIAz9ZGdrIANqQR9qIQMMBAsgAiAEZ0Efc2ogA2pBEGohAwwDCyACIARnQR9zaiADakEwaiEDDAILIAIgBGdBH3NqIANqQSBqIQMMAQsDQCADQQ9MBEAgA0EATA0DIAL9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCIDRQ0DIAIgA2drQR9qIQMMAgsgA0EQayIDIAJq/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiBEUNAAsgAiAEZ0Efc2ogA2ohAwsgAyACayEEIAEpAwghCkEAIQMCQCACIAZPDQAgBiACa0EPTQRAA0AgAyACLQAAQQpGaiEDIAJBAWohAiAFQQFrIgUNAAsMAQsgAkFwcUEQaiEDQQAhBSAGIAJrIQkDQCAFIAItAABBCkZqIQUgAkEBaiICIANJDQALAkAgCUHAAEkNACADIAZBQGoiAksNAANAIANBMGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgA0Egav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSADQRBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAP9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBWpqamohBSADQUBrIgMgAk0NAAsLIAZBEGsiAiADTwRAA0AgA/0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAFaiEFIANBEGoiAyACTQ0ACwtBACECIAMgBkkEQANAIAIgAy0AAEEKRmohAiADQQFqIgMgBkcNAAsLIAIgBWohAwsgCiADrXwhCiABKQMAIAitIAStfHxCAXwMAQsgASkDCCEKIAEpAxALNwMIIAAgCjcDACAHQRBqJAALvwYBCH8CQAJAIAEgAEEDakF8cSICIABrIgZJDQAgASAGayIJQQJ2IgdFDQAgCUEDcSEIQQAhASAAIAJHBEAgACACayIDQXxNBEADQCABIAAgBGoiAiwAAEG/f0pqIAJBAWosAABBv39KaiACQQJqLAAAQb9/SmogAkEDaiwAAEG/f0pqIQEgBEEEaiIEDQALCyAAIARqIQIDQCABIAIsAABBv39KaiEBIAJBAWohAiADQQFqIgMNAAsLIAAgBmohAwJAIAhFDQAgAyAJQfz///8HcWoiAiwAAEG/f0ohBSAIQQFGDQAgBSACLAABQb9/SmohBSAIQQJGDQAgBSACLAACQb9/SmohBQsgASAFaiEEA0AgAyEGIAdFDQJBwAEgByAHQcABTxsiBUEDcSEIAkAgBUECdCIJQfAHcSIBRQRAQQAhAgwBCyABIAZqIQBBACECIAYhAQNAIAFBDGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABQQhqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgAUEEaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAEoAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSACampqaiECIAFBEGoiASAARw0ACwsgByAFayEHIAYgCWohAyACQQh2Qf+B/AdxIAJB/4H8B3FqQYGABGxBEHYgBGohBCAIRQ0ACwJ/IAYgBUH8AXFBAnRqIgIoAgAiAUF/c0EHdiABQQZ2ckGBgoQIcSIBIAhBAUYNABogAigCBCIDQX9zQQd2IANBBnZyQYGChAhxIAFqIgEgCEECRg0AGiACKAIIIgJBf3NBB3YgAkEGdnJBgYKECHEgAWoLIgFBCHZB/4EccSABQf+B/AdxakGBgARsQRB2IARqIQQMAQsgAUUEQEEADwsgAUEDcSECIAFBBE8EQCABQXxxIQcDQCAEIAAgA2oiASwAAEG/f0pqIAFBAWosAABBv39KaiABQQJqLAAAQb9/SmogAUEDaiwAAEG/f0pqIQQgByADQQRqIgNHDQALIAJFDQELIAAgA2ohAQNAIAQgASwAAEG/f0pqIQQgAUEBaiEBIAJBAWsiAg0ACwsgBAu4BgEPfyMAQRBrIgokAEEBIQwCQCACKAIAIgtBIiACKAIEIg0oAhAiDhEBAA0AAkAgAUUEQEEAIQIMAQtBACABayEPIAEhBSAAIQYCQAJ/A0AgBSAGaiEQQQAhAgJAA0AgAiAGaiIILQAAIgNB/wBrQf8BcUGhAUkNASADQSJGDQEgA0HcAEYNASAFIAJBAWoiAkcNAAsgBSAHagwCCyAIQQFqIQYCQCAILAAAIgNBAE4EQCADQf8BcSEDDAELIAYtAABBP3EhCSADQR9xIQUgCEECaiEGIANBX00EQCAFQQZ0IAlyIQMMAQsgBi0AAEE/cSAJQQZ0ciEJIAhBA2ohBiADQXBJBEAgCSAFQQx0ciEDDAELIAVBEnRBgIDwAHEgBi0AAEE/cSAJQQZ0cnIhAyAIQQRqIQYLIAogA0GBgAQQTgJAIAotAA0iCCAKLQAMIglrIhFB/wFxQQFGDQACQAJAAkAgBCACIAdqIgVLDQACQCAERQ0AIAEgBE0EQCABIARHDQIMAQsgACAEaiwAAEG/f0wNAQsCQCAFRQ0AIAEgBU0EQCAFIA9qRQ0BDAILIAAgB2ogAmosAABBv39MDQELIAsgACAEaiAHIARrIAJqIA0oAgwiBREEAEUNAQwCCyAAIAEgBCAFQcC+wgAQwgMACwJAIAhBgQFPBEAgCyAKKAIAIA4RAQANAgwBCyALIAkgCmogESAFEQQADQELAn9BASADQYABSQ0AGkECIANBgBBJDQAaQQNBBCADQYCABEkbCyAHaiACaiEEDAELDAULAn9BASADQYABSQ0AGkECIANBgBBJDQAaQQNBBCADQYCABEkbCyAHaiIDIAJqIQcgECAGayIFDQALIAIgA2oLIgIgBEkNAEEAIQMCQCAERQ0AIAEgBE0EQCAEIgMgAUcNAgwBCyAEIgMgAGosAABBv39MDQELIAJFBEBBACECDAILIAEgAk0EQCABIAJGDQIgAyEEDAELIAAgAmosAABBv39KDQEgAyEECyAAIAEgBCACQdC+wgAQwgMACyALIAAgA2ogAiADayANKAIMEQQADQAgC0EiIA4RAQAhDAsgCkEQaiQAIAwL6QYBBX8CQAJAAkACQAJAAkACQCAAQQRrIggoAgAiBkF4cSIFQQRBCCAGQQNxIgQbIAFqTwRAIARBACABQSdqIgcgBUkbDQECQCACQQlPBEAgAiADEGgiAg0BQQAPC0EAIQIgA0HM/3tLDQhBECADQQtqQXhxIANBC0kbIQEgAEEIayEHIARFBEAgAUGAAkkNByAHRQ0HIAEgBU8NByAFIAFrQYCACEsNByAADwsgBSAHaiEEAkAgASAFSwRAIARBpM7CACgCAEYNAUGgzsIAKAIAIARHBEAgBCgCBCIGQQJxDQkgBSAGQXhxIgVqIgYgAUkNCSAEIAUQayAGIAFrIgRBEE8EQCAIIAEgCCgCAEEBcXJBAnI2AgAgASAHaiIBIARBA3I2AgQgBiAHaiIGIAYoAgRBAXI2AgQgASAEEGEMCQsgCCAGIAgoAgBBAXFyQQJyNgIAIAYgB2oiASABKAIEQQFyNgIEDAgLQZjOwgAoAgAgBWoiBCABSQ0IAkAgBCABayIFQQ9NBEAgCCAGQQFxIARyQQJyNgIAIAQgB2oiASABKAIEQQFyNgIEQQAhBUEAIQEMAQsgCCABIAZBAXFyQQJyNgIAIAEgB2oiASAFQQFyNgIEIAQgB2oiBCAFNgIAIAQgBCgCBEF+cTYCBAtBoM7CACABNgIAQZjOwgAgBTYCAAwHCyAFIAFrIgVBD00NBiAIIAEgBkEBcXJBAnI2AgAgASAHaiIBIAVBA3I2AgQgBCAEKAIEQQFyNgIEIAEgBRBhDAYLQZzOwgAoAgAgBWoiBCABSw0EDAYLIAMgASABIANLGyIDBEAgAiAAIAP8CgAACyAIKAIAIgNBeHEiBEEEQQggA0EDcSIDGyABakkNAiADRQ0GIAQgB00NBkG4isIAQS5B6IrCABCwAwALQfiJwgBBLkGoisIAELADAAtBuIrCAEEuQeiKwgAQsAMAC0H4icIAQS5BqIrCABCwAwALIAggASAGQQFxckECcjYCACABIAdqIgYgBCABayIBQQFyNgIEQZzOwgAgATYCAEGkzsIAIAY2AgALIAdFDQAgAA8LIAMQLCIBRQ0BIANBfEF4IAgoAgAiAkEDcRsgAkF4cWoiAiACIANLGyIDBEAgASAAIAP8CgAACyABIQILIAAQSgsgAguoBgMNfwN8A34CQCAAKAIEIhAgAUH/AXEiC00NACAAKQMQIhcgAa2IQgGDUA0AIAtBMGwhCiAAKAIAIQ4gAUH/AXFBP00EQCAAIAtBAnRqKAKYCCEHCyAKIA5qIQ8gAEEYaiERIAIgA0EEdGohCiAGKAIQIRIgAUEBakH/AXEhEwNAIAghCyAJIQYCQANAAn8gBkEBcUUEQCALQQFxDQUCQCAHRQRAIAIgCkcNAQwHCyAHIAogAmtBBHZPDQYgAiAHQQR0aiECCyAPKQMAIAIrAwAiFvwDIgNBBHYiBq2IQgGDUA0FQQAhByACIQkgAkEQagwBCyABRQ0EIAErAwAiFvwDIgNBBHYhBiABIQkgAgshAQJAIAZB/wFxIgIgEE8NACAOIAJBMGxqIQggCSsDCCEUQQEhDUEKIQkCQCADQQ9xIgNBC0sNACADLQDA8kAhCSADQQNHDQAgCC0AGEEKRw0AQQAhDUEDIQkgFL1C////////////AINC//////////f/AFYNACAUnSEVAkACQAJAAkAgCC0AGUEBaw4DAAIDAQsgFCAVYg0DCyAURAAAAAAAAAAAZiENDAILIBQgFWINASAURAAAAAAA4G9AZSAURAAAAAAAAAAAZnEhDQwBCyAUIBViDQAgFJlE////////P0NlIQ0LIAJBP0sNACARIAJBBHRqIgIgFDkDCCACIBY5AwAgACAXIAgpAwAiGUIBIAathiIYhEJ/hYMiFzcDECAAIAApAwggGUJ/hYMgGIQ3AwggDUUgCC8BJCAJdkEBcUVyDQAgACAXIBiEIhc3AxALQQEhCSALQQFxBEBBASEIIAEhAkEAIQEMAgsCQAJAIAdFBEAgASAKRw0BDAILIAcgCiABa0EEdk8NASABIAdBBHRqIQELIAFBEGohAiAPKQMAIAErAwD8A0EEdiIDrYhCAYNQBEBBACEHQQEhCEEAIQEMAwtBASEGQQAhB0EAIQtBACEIIBMgA0H/AXFHDQEMAgsLQQAhB0EAIQggCiECQQAhAQsgBCAMNgIMIAUgACAEIBIRAgAgDEEBaiEMDAALAAsgDAuYBwIGfwN+IwBBQGoiAiQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEoAgApAgAiCKciA0H/AXFBAWsOBQUBAgMEAAsgAkEoakEtQQFBARDGASACKAIsIQEgAigCKEEBRg0FIAIoAjAiA0GhwMAAQS38CgAAIABBLTYCCCAAIAM2AgQgACABNgIADAoLIAJBKGpBxQBBAUEBEMYBIAIoAiwhASACKAIoQQFGDQUgAigCMCIDQaS/wABBxQD8CgAAIABBxQA2AgggACADNgIEIAAgATYCAAwJCyACQQg2AiwgAkHsv8AANgIoIABBz5vAACACQShqEGoMCAsgAkEINgIsIAJBxKbAADYCKCAAQZCfwAAgAkEoahBqDAcLIAJBKGpBMUEBQQEQxgEgAigCLCEBIAIoAihBAUYNAyACKAIwIgNB8L/AAEEx/AoAACAAQTE2AgggACADNgIEIAAgATYCAAwGCyABKAIMLQAAIQYgASgCCC0AACEHIAJBKGogASgCBCIBIAhCIIgiCKciBBA+IAIgAikDKCIJNwMIIAIgASgCGCIFrSAIIAEpAwB8fEIBfCIIIAIpAzB9IgpCACAIIApaGzcDECACQQogA0EIdkEBQQEgBSABKAIgaiABKAIkIgMgBUkbIARqIAMgBWsiBUEAIAMgBU8bIgMgBEkbIgUgAyAEayIEQQAgAyAETxsiBEHNosAAQQEQmwMbQQJ0QfwHcSIDKALcmUE2AhwgAiADKAKImkE2AhggB0EBcQ0DAkAgCSABKQMIVg0AIAUgBEGAv8AAQQEQmwMNACAFIARBgr/AAEECEJsDDQAgAkEgQQAgBkEBcSIBGzYCJCACQYS/wABBASABGzYCICACQQI2AjwgAkELNgI0IAJBAjYCLCACIAJBIGo2AjggAiACQRBqNgIwIAIgAkEYajYCKCAAQZyAwAAgAkEoahDRAQwGCyACQShqQS1BAUEBEMYBIAIoAiwhASACKAIoQQFGDQQgAigCMCIDQaHAwABBLfwKAAAgAEEtNgIIIAAgAzYCBCAAIAE2AgAMBQsgASACKAIwEK0DAAsgASACKAIwEK0DAAsgASACKAIwEK0DAAsgAkELNgI8IAJBCzYCNCACQQI2AiwgAiACQRBqNgI4IAIgAkEIajYCMCACIAJBGGo2AiggAEHig8AAIAJBKGoQagwBCyABIAIoAjAQrQMACyACQUBrJAAL6AUCDH8CfiMAQaABayIKJAAgCkEAQaAB/AsAAkACQAJAIAIgACgCoAEiBk0EQCAGQSlPDQEgASACQQJ0aiEJAkACQCAGBEAgBkEBaiEMIAZBAnQhAgNAIAogBUECdGohBANAIAUhCyAEIQMgASAJRg0IIANBBGohBCAFQQFqIQUgASgCACEHIAFBBGoiDSEBIAdFDQALIAetIRBCACEPIAIhByALIQEgACEEA0AgAUEoTw0EIAMgDyADNQIAfCAENQIAIBB+fCIPPgIAIA9CIIghDyADQQRqIQMgAUEBaiEBIARBBGohBCAHQQRrIgcNAAsgBiEDIAggD0IAUgR/IAMgC2oiA0EoTw0DIAogA0ECdGogDz4CACAMBSADCyALaiIDIAMgCEkbIQggDSEBDAALAAsDQCABIAlGDQYgA0EBaiEDIAEoAgAhBCABQQRqIgUhASAERQ0AIAggA0EBayIBIAEgCEkbIQggBSEBDAALAAsgA0EoQfiXwgAQrgIACyABQShB+JfCABCuAgALIAZBKU8NASACQQFqIQ4gAkECdCEMIAAgBkECdGohDSAAIQQCQANAIAogC0ECdGohBQNAIAshByAFIQMgBCANRg0FIANBBGohBSAHQQFqIQsgBCgCACEJIARBBGoiBiEEIAlFDQALIAmtIRBCACEPIAwhCSAHIQQgASEFA0AgBEEoTw0CIAMgDyADNQIAfCAFNQIAIBB+fCIPPgIAIA9CIIghDyADQQRqIQMgBEEBaiEEIAVBBGohBSAJQQRrIgkNAAsgAiEDAkAgCCAPQgBSBH8gAyAHaiIDQShPDQEgCiADQQJ0aiAPPgIAIA4FIAMLIAdqIgMgAyAISRshCCAGIQQMAQsLIANBKEH4l8IAEK4CAAsgBEEoQfiXwgAQrgIAC0EAIAZBKEH4l8IAEHwAC0EAIAZBKEH4l8IAEHwACyAAIApBoAH8CgAAIAAgCDYCoAEgCkGgAWokAAuACQMFfwF+AXwjAEHgAGsiAiQAIAIgATYCEAJAIAJBEGoQ1wNFBEAgAkEQaiACQd8AakGkkMEAEGIhAyAAQgI3AwAgACADNgIIIAFBhAhJDQEgARCGAgwBCyACQRRqIAFBlKbAAEEDEJUDIAJBgYCAgHg2AiggAkGBgICAeDYCNCACQUBrIAJBFGoQhgECQAJ/IAItAEBFBEBCAiEHA0ACQAJAAkACQAJAAkACQAJAIAItAEFBAWsOBAMEAQACCyAAIAIpAjg3AyAgACACKQIsNwIUIABBgICAgHggAigCNCIBIAFBgYCAgHhGGzYCHCAAQYCAgIB4IAIoAigiASABQYGAgIB4Rhs2AhAgAEQAAAAAAAAAACAIIAdCAlEiARs5AwggAEIAIAcgARs3AwAMCgsgAkEIaiACQRRqENcCDAULIAIoAihBgYCAgHhGDQMgAkEENgJYIAJBsqXAADYCVCACQQI2AkQgAiACQdQAajYCQEHunsAAIAJBQGsQswEMBwsgAigCNEGBgICAeEYNASACQQc2AlggAkG2pcAANgJUIAJBAjYCRCACIAJB1ABqNgJAQe6ewAAgAkFAaxCzAQwGCyAHQgJSBEAgAkEKNgJYIAJBh6bAADYCVCACQQI2AkQgAiACQdQAajYCQEHunsAAIAJBQGsQswEMBgsgAigCFCEBIAJBADYCFAJAIAEEQCACQUBrIQMgAigCGCEEIwBBIGsiASQAIAEgBDYCDAJAIAFBDGoQ2wJFBEAjAEEgayIFJAAgBSAENgIEIAVBCGogBUEEahDPAiABQRBqIgYCfyAFKQMIQgFRBEAgBiAFKwMQOQMIQQAMAQsgBiAFQQRqIAVBH2pBpJHBABBiNgIEQQELNgIAIARBhAhPBEAgBBCGAgsgBUEgaiQAIAMCfiABKAIQQQFGBEAgAyABKAIUNgIIQgIMAQsgAyABKwMYOQMIQgELNwMADAELIANCADcDACAEQYQISQ0AIAQQhgILIAFBIGokACACKQNAIgdCAlINASACKAJIDAcLQYSZwQBBMRD4AwALIAIrA0ghCAwCCyACKAIUIQEgAkEANgIUIAEEQCACQUBrIAIoAhgQ+AEgAigCRCIBIAIoAkAiA0GBgICAeEYNBRogAigCSCEEIAIoAjRBgYCAgHhHBEAgAkE0ahCoAwsgAiAENgI8IAIgATYCOCACIAM2AjQMAgtBhJnBAEExEPgDAAsgAigCFCEBIAJBADYCFCABBEAgAkFAayACKAIYEPgBIAIoAkQiASACKAJAIgNBgYCAgHhGDQQaIAIoAkghBCACKAIoQYGAgIB4RwRAIAJBKGoQqAMLIAIgBDYCMCACIAE2AiwgAiADNgIoDAELQYSZwQBBMRD4AwALIAJBQGsgAkEUahCGASACLQBARQ0ACwsgAigCRAshASAAQgI3AwAgACABNgIIIAIoAjRBgYCAgHhHBEAgAkE0ahCoAwsgAigCKEGBgICAeEYNACACQShqEKgDCyACQRRqEKMDCyACQeAAaiQAC4ESAgx/AX4jAEHQAWsiBSQAIAVBgAFqIQsgACEMQQEhCkEBIQlBASEAQQEhBANAAkAgAyAGaiICQQNJBEAgAEGYusAAai0AACIAIAJBmLrAAGotAAAiAk8EQCAAIAJHBEBBASEKQQAhAyAEIQYgBEEBaiEEDAMLQQAgA0EBaiIAIAAgCkYiAhshAyAAQQAgAhsgBGohBAwCCyADIARqQQFqIgQgBmshCkEAIQMMAQsgAkEDQeiYwgAQrgIACyADIARqIgBBA0kNAAtBASEAQQEhBEEAIQMDQAJAAkAgAyAHaiICQQNJBEAgAEGYusAAai0AACIAIAJBmLrAAGotAAAiAksNASAAIAJHBEBBASEJQQAhAyAEIQcgBEEBaiEEDAMLQQAgA0EBaiIAIAAgCUYiAhshAyAAQQAgAhsgBGohBAwCCyACQQNB6JjCABCuAgALIAMgBGpBAWoiBCAHayEJQQAhAwsgAyAEaiIAQQNJDQALAkACQAJAAkACQAJAIAYgByAGIAdLIgMbIghBA00EQCAKIAkgAxsiBCAIaiIDIARJDQEgA0EDSw0BAn9BmLrAACAEQZi6wABqIAgQtAIEQEEDIQRBmLrAACEDA0BCASADMQAAhiAOhCEOIANBAWohAyAEQQFrIgQNAAtBAyAIayIDIAggAyAISxtBAWohBEF/IQMgCCEHQX8MAQtBASEGQQAhA0EBIQJBACEJA0AgAiIAIANqIgdBA0kEQEEDIANrIABBf3NqIgJBA08NCEECIAMgCWprIgpBA08NBwJAAkAgAkGYusAAai0AACICIApBmLrAAGotAAAiCk8EQCACIApGDQEgAEEBaiECQQAhA0EBIQYgACEJDAILIAdBAWoiAiAJayEGQQAhAwwBC0EAIANBAWoiAiACIAZGIgobIQMgAkEAIAobIABqIQILIAQgBkcNAQsLQQEhBkEAIQNBASECQQAhBwNAIAIiACADaiINQQNJBEBBAyADayAAQX9zaiICQQNPDQVBAiADIAdqayIKQQNPDQYCQAJAIAJBmLrAAGotAAAiAiAKQZi6wABqLQAAIgpNBEAgAiAKRg0BIABBAWohAkEAIQNBASEGIAAhBwwCCyANQQFqIgIgB2shBkEAIQMMAQtBACADQQFqIgIgAiAGRiIKGyEDIAJBACAKGyAAaiECCyAEIAZHDQELC0EDIAcgCSAHIAlLG2shBwJAIARFBEBBACEEDAELIARBA3EhAAJAIARBBEkEQEEAIQIMAQsgBEF8cSEGQQAhAgNAQgEgAkGYusAAaiIDQQNqMQAAhkIBIAMxAACGIA6EQgEgA0EBajEAAIaEQgEgA0ECajEAAIaEhCEOIAYgAkEEaiICRw0ACyAARQ0BCyACQZi6wABqIQMDQEIBIAMxAACGIA6EIQ4gA0EBaiEDIABBAWsiAA0ACwtBACEDQQMLIQAgC0EDNgI8IAtBmLrAADYCOCALIAE2AjQgCyAMNgIwIAsgADYCKCALIAM2AiQgCyABNgIgIAtBADYCHCALIAQ2AhggCyAHNgIUIAsgCDYCECALIA43AwggC0EBNgIADAYLQQAgCEEDQaiZwgAQfAALIAQgA0EDQZiZwgAQfAALIAJBA0H4mMIAEK4CAAsgCkEDQYiZwgAQrgIACyAKQQNBiJnCABCuAgALIAJBA0H4mMIAEK4CAAsgBUEBOwHIASAFIAE2AsQBQQAhASAFQQA2AsABIAVBKGogBUGAAWpB0AD8CgAAIAVBADYCeCAFQSBqIAVBKGoQTAJAIAUoAiBFDQAgBUEYaiAFQShqEEwgBSgCGCICRQ0AIAUoAhwhBANAIAVBATsBpAEgBUIANwOYASAFQq+AgICABDcDgAEgBSAENgKgASAFIAQ2AowBIAUgAjYCiAEgBSACIARqIgw2ApQBQQAhBwJAIARFDQAgAiEBA0AgBSABQQFqIgY2ApABAkAgAS0AACIIwEEATg0AIAUgAUECaiIGNgKQASABLQABQT9xIQAgCEEfcSEJIAhB3wFNBEAgCUEGdCAAciEIDAELIAUgAUEDaiIGNgKQASABLQACQT9xIABBBnRyIQAgCEHwAUkEQCAAIAlBDHRyIQgMAQsgBSABQQRqIgY2ApABIAlBEnRBgIDwAHEgAS0AA0E/cSAAQQZ0cnIhCAsgBSAGIAFrIAdqIgk2ApgBQQAhAQNAIAFBCEcEQCAFQYABaiABaiEAIAFBBGohASAAKAIAIAhHDQEMAwsLIAkhByAGIgEgDEcNAAsgBCEHCyAHIQEDQAJAIAVBEGohAyABIQYCQAJAAn8CQAJAAkAgASIEIAJBA2pBfHEgAmsiAE8EQCAEIAQgAGtBB3EiCWshBiAEIAlJDQEgACEEC0EAIAZrIQggAkEBayEMIAEhAANAIAAgCGpFDQIgACAMaiEJIABBAWshACAJLQAAQcAARw0ACwwCCyAGIAEgAUHIncIAEHwACwNAIAQgBiIASQRAIABBCGshBkGAgoQIIAAgAmoiCEEIaygCAEHAgIGCBHMiDGsgDHJBgIKECCAIQQRrKAIAQcCAgYIEcyIIayAIcnFBgIGChHhxQYCBgoR4Rg0BCwsgACABSw0CIAJBAWshBgNAQQAgAEUNAhogACAGaiEJIABBAWshACAJLQAAQcAARw0ACwtBAQshCSADIAA2AgQgAyAJNgIADAELQQAgACABQbidwgAQfAALIAUoAhBBAXFFDQACQCAFKAIUIgEgB08NACABIAJqLQAAQcAARw0AQQAhBANAIAIgBGohCAJ/IAEgBGsiB0EHTQRAQQAhAEEAIAdFDQEaA0BBASAAIAhqLQAAQTpGDQIaIAcgAEEBaiIARw0ACyAHIQBBAAwBCyAFQQhqQTogCCAHEH8gBSgCDCEAIAUoAggLQQFHDQIgACAEaiIAQQFqIQQCQCAAIAFPDQAgACACai0AAEE6Rw0AIAEgBEYNA0EBIQEMBgsgASAETw0ACwwBCyABIAdNDQELCyAFIAVBKGoQTCAFKAIEIQQgBSgCACICDQALQQAhAQsgBUHQAWokACABC6gGAgN/An4jAEFAaiICJAAgAiABNgIIAkAgAkEIahDXA0UEQCACQQhqIAJBP2pBhJDBABBiIQMgAEECOgAJIAAgAzYCACABQYQISQ0BIAEQhgIMAQsgAkEMaiABQZS1wABBAxCVAyACQSBqIAJBDGoQiAECQCAAAn8CQCACLQAgDQBBAiEDQQIhAQNAAkACQAJAAkACQAJAAkACQAJAIAItACFBAWsOBAIDAAQBCyACIAJBDGoQ1wIMBwsgBVANBSACQQk2AjggAkH2tMAANgI0IAJBAjYCJCACIAJBNGo2AiBB7p7AACACQSBqELMBDAkLIANB/wFxQQJGDQMgAkEINgI4IAJB/7TAADYCNCACQQI2AiQgAiACQTRqNgIgQe6ewAAgAkEgahCzAQwICyABQf8BcUECRg0BIAJBDTYCOCACQYe1wAA2AjQgAkECNgIkIAIgAkE0ajYCIEHunsAAIAJBIGoQswEMBwsgBEEBcUUEQCACQQk2AjggAkH2tMAANgI0IAJBAjYCJCACIAJBNGo2AiBB2p7AACACQSBqELMBDAcLIANB/wFxQQJGBEAgAkEINgI4IAJB/7TAADYCNCACQQI2AiQgAiACQTRqNgIgQdqewAAgAkEgahCzAQwHCyABQf8BcUECRgRAIAJBDTYCOCACQYe1wAA2AjQgAkECNgIkIAIgAkE0ajYCIEHansAAIAJBIGoQswEMBwsgACADOgAIIAAgBjcDAAwHCyACKAIMIQEgAkEANgIMIAEEQCACQSBqIAIoAhAQ/gEgAi0AIA0FIAItACEhAQwDC0GEmcEAQTEQ+AMACyACKAIMIQMgAkEANgIMIAMEQCACQSBqIAIoAhAQ/gEgAi0AIA0EIAItACEhAwwCC0GEmcEAQTEQ+AMACyACKAIMIQQgAkEANgIMIAQEQCACQSBqIAIoAhAQ2QEgAigCIA0DIAIpAyghBkEBIQRCASEFDAELQYSZwQBBMRD4AwALIAJBIGogAkEMahCIASACLQAgRQ0ACwsgAigCJAs2AgBBAiEBCyAAIAE6AAkgAkEMahCjAwsgAkFAayQAC7sGAgR/AX4jAEGAAWsiAiQAAkAgASgCACIEQYCAgIB4RwRAIAIgASkCBDcCCCACIAQ2AgQMAQsgAkEEakHk/cAAQZz+wAAQ5gELAkAgASgCDCIEQYCAgIB4RwRAIAIgASkCEDcCFCACIAQ2AhAMAQsgAkEQakHk/sAAQaz/wAAQ5gELAkAgASgCGCIEQYCAgIB4RwRAIAIgASkCHDcCICACIAQ2AhwMAQsgAkEcakGE/8AAQaz/wAAQ5gELIAIgAkEcajYCLCACIAJBEGo2AihBMEEEEKcDIgQEQCACKAIIIQMgAigCDCEFIAIgAkEEajYCPCACQaz/wAA2AnwgAiADIAVBDGxqNgJ0IAIgAzYCcCACIAJBPGo2AnggAkEwaiACQfAAahDiASACKAIUIQMgAigCGCEFIAJBxP/AADYCfCACIAMgBUEMbGo2AnQgAiADNgJwIAIgAkEoajYCeCACQUBrIAJB8ABqEOIBAn8gASgCJCIDQYCAgIB4RwRAIAEpAighBiACIAM2AlggAiAGNwJcIAZCIIinIQUgBqcMAQsgAkHYAGpB3P/AAEHk/8AAEOYBIAIoAmAhBSACKAJcCyEDIAJBxP/AADYCfCACIAM2AnAgAiADIAVBDGxqNgJ0IAIgAkEoajYCeCACQcwAaiACQfAAahDiAQJ/IAEoAjAiA0GAgICAeEcEQCABKQI0IQYgAiADNgJkIAIgBjcCaCAGQiCIpyEDIAanDAELIAJB5ABqQfz/wABBlIDBABDmASACKAJsIQMgAigCaAshASACQZSAwQA2AnwgAkEBNgJ4IAIgATYCcCACIAEgA0EMbGo2AnQgBEEkaiACQfAAahDiASAEIAIoAjg2AgggBCACKQIwNwIAIAQgAikCQDcCDCAEIAIoAkg2AhQgBCACKQJMNwIYIAQgAigCVDYCICAAQQQ2AgggACAENgIEIABBBDYCACACQeQAahDuAiACQeQAahD5AyACQdgAahDuAiACQdgAahD5AyACQRxqEO4CIAJBHGoQ+QMgAkEQahDuAiACQRBqEPkDIAJBBGoQ7gIgAkEEahD5AyACQYABaiQADwtBBEEwEP0DAAu+BwEHfyMAQYABayICJAAgAkH4AGpBprrAABDJAyACKAJ8IQMgAAJ/AkAgAigCeCIERQ0AIAIgAzYCdCACIAQ2AnAjAEEQayIDJAAgAkHwAGoiBygCABogA0EIaiEGIwBBIGsiBCQAAn8CQAJAAkAgAUE4ai0AAEEBaw4CAQIACyAEQQhqQYPWwABBCRDhAiAEKAIIIQUgBCgCDAwCCyAEQRBqQYzWwABBBxDhAiAEKAIQIQUgBCgCFAwBCyAEQRhqQZPWwABBBhDhAiAEKAIYIQUgBCgCHAshCCAGIAU2AgAgBiAINgIEIARBIGokAEEBIQUgAygCDCEEIAMoAghBAXFFBEAgB0EEakGR/MAAQQcQ8wIgBBDUA0EAIQULIAJB6ABqIgYgBDYCBCAGIAU2AgAgA0EQaiQAAkAgAigCaEEBcQRAIAIoAmwhAwwBCyACQeAAaiACQfAAakGY/MAAQQkgARCVAiACKAJgQQFxBEAgAigCZCEDDAELIAJB2ABqIAJB8ABqQaH8wABBByABQQhqEJUCIAIoAlhBAXEEQCACKAJcIQMMAQsgAkHQAGogAkHwAGpBo9jAAEEGIAFBEGoQlQIgAigCUEEBcQRAIAIoAlQhAwwBCyACQcgAaiACQfAAakG9+cAAQQkgAUEYahCVAiACKAJIQQFxBEAgAigCTCEDDAELIAJBQGsgAkHwAGpBm6PAAEEIIAFBIGoQlQIgAigCQEEBcQRAIAIoAkQhAwwBCyACQThqIAJB8ABqQaj8wABBByABQShqEJUCIAIoAjhBAXEEQCACKAI8IQMMAQsgAkEwaiACQfAAakGv/MAAQQUgAUEwahCVAiACKAIwQQFxBEAgAigCNCEDDAELIAJBKGogAkHwAGpBtPzAAEEMIAFBOWoQkgIgAigCKEEBcQRAIAIoAiwhAwwBCyACQSBqIAJB8ABqQcD8wABBDSABQTpqEJICIAIoAiBBAXEEQCACKAIkIQMMAQsgAkEYaiACQfAAakHN/MAAQQkgAUE7ahCSAiACKAIYQQFxBEAgAigCHCEDDAELIAJBEGogAkHwAGpB1vzAAEEOIAFBPGoQkgIgAigCEEEBcQRAIAIoAhQhAwwBCyACQQhqIAJB8ABqQeT8wABBFSABQT1qEJICIAIoAghBAXEEQCACKAIMIQMMAQsgAigCcBogAiACKAJ0EMoDIAIoAgQhAyACKAIADAILIAIoAnQiAUGECEkNACABEIYCC0EBCzYCACAAIAM2AgQgAkGAAWokAAuiBgEEfyAAQQhrIgEgAEEEaygCACIDQXhxIgBqIQICQAJAIANBAXENACADQQJxRQ0BIAEoAgAiAyAAaiEAIAEgA2siAUGgzsIAKAIARgRAIAIoAgRBA3FBA0cNAUGYzsIAIAA2AgAgAiACKAIEQX5xNgIEIAEgAEEBcjYCBCACIAA2AgAPCyABIAMQawsCQAJAQbjOwgACfwJAAkACQAJAIAIoAgQiA0ECcUUEQCACQaTOwgAoAgBGDQIgAkGgzsIAKAIARg0DIAIgA0F4cSIDEGsgASAAIANqIgBBAXI2AgQgACABaiAANgIAIAFBoM7CACgCAEcNAUGYzsIAIAA2AgAPCyACIANBfnE2AgQgASAAQQFyNgIEIAAgAWogADYCAAsgAEGAAkkNBCABIAAQeEG4zsIAQbjOwgAoAgBBAWsiATYCACABDQZBgMzCACgCACIADQJB/x8MAwtBpM7CACABNgIAQZzOwgBBnM7CACgCACAAaiIANgIAIAEgAEEBcjYCBEGgzsIAKAIAIAFGBEBBmM7CAEEANgIAQaDOwgBBADYCAAsgAEGwzsIAKAIAIgNNDQVBpM7CACgCACIARQ0FQZzOwgAoAgAiBEEpSQ0EQfjLwgAhAQNAIAAgASgCACICTwRAIAAgAiABKAIEakkNBgsgASgCCCEBDAALAAtBoM7CACABNgIAQZjOwgBBmM7CACgCACAAaiIANgIAIAEgAEEBcjYCBCAAIAFqIAA2AgAPC0EAIQEDQCABQQFqIQEgACgCCCIADQALQf8fIAEgAUH/H00bCzYCAA8LAkBBkM7CACgCACICQQEgAEEDdnQiA3FFBEBBkM7CACACIANyNgIAIABB+AFxQYjMwgBqIgAhAgwBCyAAQfgBcSIAQYjMwgBqIQIgAEGQzMIAaigCACEACyACIAE2AgggACABNgIMIAEgAjYCDCABIAA2AggPC0G4zsIAQYDMwgAoAgAiAAR/QQAhAQNAIAFBAWohASAAKAIIIgANAAtB/x8gASABQf8fTRsFQf8fCzYCACADIARPDQBBsM7CAEF/NgIACwvEBQIIfwF+QStBgIDEACAAKAIIIg1BgICAAXEiBhshCyAGQRV2QQEgARsgBWohCgJAIA1BgICABHFFBEBBACECDAELAkAgA0EQTwRAIAIgAxA/IQYMAQsgA0UEQEEAIQYMAQsgA0EDcSEIQQAhBiADQQRPBEAgA0EMcSEMA0AgBiACIAlqIgcsAABBv39KaiAHQQFqLAAAQb9/SmogB0ECaiwAAEG/f0pqIAdBA2osAABBv39KaiEGIAwgCUEEaiIJRw0ACyAIRQ0BCyACIAlqIQcDQCAGIAcsAABBv39KaiEGIAdBAWohByAIQQFrIggNAAsLIAYgCmohCgsgC0EtIAEbIQwCQCAALwEMIgEgCksEQAJAAkAgDUGAgIAIcUUEQCABIAprIQtBACEGQQAhAQJAAkACQCANQR12QQNxQQFrDgMAAQACCyALIQEMAQsgC0H+/wNxQQF2IQELIA1B////AHEhCiAAKAIEIQkgACgCACEIA0AgBkH//wNxIAFB//8DcU8NAkEBIQcgBkEBaiEGIAggCiAJKAIQEQEARQ0ACwwECyAAIAApAggiDqdBgICA/3lxQbCAgIACcjYCCEEBIQcgACgCACIIIAAoAgQiCSAMIAIgAxDkAg0DQQAhBiABIAprQf//A3EhAgNAIAZB//8DcSACTw0CIAZBAWohBiAIQTAgCSgCEBEBAEUNAAsMAwtBASEHIAggCSAMIAIgAxDkAg0CIAggBCAFIAkoAgwRBAANAkEAIQYgCyABa0H//wNxIQADQCAGQf//A3EiAiAASSEHIAAgAk0NAyAGQQFqIQYgCCAKIAkoAhARAQBFDQALDAILIAggBCAFIAkoAgwRBAANASAAIA43AghBAA8LQQEhByAAKAIAIgYgACgCBCIIIAwgAiADEOQCDQAgBiAEIAUgCCgCDBEEACEHCyAHC/wEAQp/IwBBEGsiBiQAAkACQCABLQBJBEAMAQsgASgCNCEEIAEoAjAhBwJAIAEoAgBFBEACQCABLQAODQAgAS0ADCEIIAEoAgQhAgJAAkADQAJAIAJFDQAgAiAETwRAIAIgBEYNAQwJCyACIAdqLAAAQUBIDQgLIAIgBEcEQAJ/IAIgB2oiBSwAACIDQQBOBEAgA0H/AXEMAQsgBS0AAUE/cSEJIANBH3EhCiAKQQZ0IAlyIANBX00NABogBS0AAkE/cSAJQQZ0ciEJIAkgCkEMdHIgA0FwSQ0AGiAKQRJ0QYCA8ABxIAUtAANBP3EgCUEGdHJyCyEDIAhBAXENAkEBIQggAQJ/QQEgA0GAAUkNABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsgAmoiAjYCBAwBCwsgASAIQX9zQQFxOgAMIAhBAXENASABQQE6AA4MAgsgAUEAOgAMIAIhBAsgBiAENgIMIAYgBDYCCEEBIQsLIAYgCzYCBAwBCyABQQhqIQIgASgCPCEFIAEoAjghAyABKAIkQX9HBEAgBkEEaiACIAcgBCADIAVBABBfDAELIAZBBGogAiAHIAQgAyAFQQEQXwsgBigCBEEBRgRAIAEoAkAhAyABIAYoAgw2AkAgAyAHaiECIAYoAgggA2shAwwBC0EAIQIgAS0ASQ0AIAFBAToASQJAIAEtAEhBAUYEQCABKAJEIQQgASgCQCEFDAELIAEoAkQiBCABKAJAIgVGDQELIAQgBWshAyABKAIwIAVqIQILIAAgAzYCBCAAIAI2AgAgBkEQaiQADwsgASAIQX9zQQFxOgAMIAcgBCACIARB5KLAABDCAwALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIEwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBC0At5tCQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIFIAJJDQJCACEJDAULIANBAWoiBSACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBWosAAAhBQJAAkACQCAEQeABaw4OAAICAgICAgICAgICAgECCyAFQWBxQaB/Rg0DDAQLIAVBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBUFASA0CDAMLIAVBQEgNAQwCCyABIAVqLAAAIQUCQAJAAkACQCAEQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIAVBQEgNAgwECyAFQfAAakH/AXFBMEkNAQwDCyAFQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAu2DgEHfyMAQSBrIgYkACAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEOKAIBAQEBAQEBAQMFAQEEAQEBAQEBAQEBAQEBAQEBAQEBAQEIAQEBAQcACyABQdwARg0FCyABQYAGSQ0HIAJBAXFFDQdBEEEAIAEiAkGrnQRPGyIDIANBCHIiAyADQQJ0KAK4qkJBC3QgAUELdCIDSxsiBSAFQQRyIgUgBUECdCgCuKpCQQt0IANLGyIFIAVBAnIiBSAFQQJ0KAK4qkJBC3QgA0sbIgUgBUEBaiIFIAVBAnQoAriqQkELdCADSxsiBSAFQQFqIgUgBUECdCgCuKpCQQt0IANLGyIFQQJ0KAK4qkJBC3QiBCADRiADIARLaiAFaiIFQQJ0IgNBuKrCAGohCCADKAK4qkJBFXYhA0H/BSEEAkAgBUEfTQRAIAgoAgRBFXYhBCAFRQ0BCyAIQQRrKAIAQf///wBxIQcLAkAgBCADQX9zakUNACACIAdrIQUgBEEBayEEQQAhAgNAIAIgA0Htj8IAai0AAGoiAiAFSw0BIAQgA0EBaiIDRw0ACwsgA0EBcUUNByAGQQA6AA4gBkEAOwEMIAYgAUEUdi0A7JVCOgAPIAYgAUEEdkEPcS0A7JVCOgATIAYgAUEIdkEPcS0A7JVCOgASIAYgAUEMdkEPcS0A7JVCOgARIAYgAUEQdkEPcS0A7JVCOgAQIAFBAXJnQQJ2IgIgBkEMamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQQxqakHcADoAACAAIAYpAQw3AAAgBkH9ADoAFSAGIAFBD3EtAOyVQjoAFCAAIAYvARQ7AAgMCAsgAEIANwECIABB3OAAOwEADAoLIABCADcBAiAAQdzoATsBAAwJCyAAQgA3AQIgAEHc5AE7AQAMCAsgAEIANwECIABB3NwBOwEADAcLIABCADcBAiAAQdy4ATsBAAwGCyACQYACcUUNASAAQgA3AQIgAEHczgA7AQAMBQsgAkH///8HcUGAgARPDQMLQQAhBEEAIQICQCABIgNBIEkNACADQf8ASQRAQQEhBAwBCwJAAkAgA0GAgARPBEAgA0GAgAhJDQEgA0H+//8AcSIEQa6dC0cgA0Hg//8AcUHgzQpHIARBnvAKR3FxIANB8NcLa0FxSXEgA0GA8AtrQd5sSXEgA0GAgAxrQZ50SXEgA0HQpgxrQXtJcSADQYCCOGtB+uZUSXEgA0HwgzhJcSEEDAMLIANBCHZB/wFxIQkDQCAEQQJqIQggAiAELQCBpEIiBWohByAJIAQtAICkQiIERwRAIAQgCUsNAyAHIQIgCCIEQcwARw0BDAMLAkACQAJAIAIgB0sNACAHQZwCSw0AIAVFDQIgAkHMpMIAaiEEDAELIAIgB0GcAkGMqcIAEHwACwNAIAQtAAAgA0H/AXFHBEAgBEEBaiEEIAVBAWsiBQ0BDAILC0EAIQQMBAsgByECIAgiBEHMAEcNAAsMAQsgA0EIdkH/AXEhCQNAAkAgBEECaiEIIAIgBC0A2Z1CIgVqIQcgCSAELQDYnUIiBEcEQCAEIAlLDQEgByECIAgiBEHcAEcNAgwBCwJAAkACQCACIAdLDQAgB0HUAUsNACAFRQ0CIAJBtJ7CAGohBAwBCyACIAdB1AFBjKnCABB8AAsDQCAELQAAIANB/wFxRwRAIARBAWohBCAFQQFrIgUNAQwCCwtBACEEDAQLIAchAiAIIgRB3ABHDQELCyADQf//A3EhB0EBIQRBACEDA0AgA0EBaiECAkAgAywAiKBCIgVBAE4EQCACIQMMAQsgAkH4A0cEQCADQYmgwgBqLQAAIAVB/wBxQQh0ciEFIANBAmohAwwBC0GcqcIAEN4DAAsgByAFayIHQQBIDQIgBEEBcyEEIANB+ANHDQALDAELQQEhBEEAIQUDQCAFQQFqIQICQCAFLADopkIiB0EATgRAIAIhBQwBCyACQaQCRwRAIAVB6abCAGotAAAgB0H/AHFBCHRyIQcgBUECaiEFDAELQZypwgAQ3gMACyADIAdrIgNBAEgNASAEQQFzIQQgBUGkAkcNAAsLIARBAXENASAGQQA6ABggBkEAOwEWIAYgAUEUdi0A7JVCOgAZIAYgAUEEdkEPcS0A7JVCOgAdIAYgAUEIdkEPcS0A7JVCOgAcIAYgAUEMdkEPcS0A7JVCOgAbIAYgAUEQdkEPcS0A7JVCOgAaIAFBAXJnQQJ2IgIgBkEWamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQRZqakHcADoAACAAIAYpARY3AAAgBkH9ADoAHyAGIAFBD3EtAOyVQjoAHiAAIAYvAR47AAgLQQoMAwsgACABNgIAQYABIQJBgQEMAgsgAEIANwECIABB3MQAOwEAC0EAIQJBAgs6AA0gACACOgAMIAZBIGokAAvRBAEHfwJAAkAgACgCCCIIQYCAgMABcUUNAAJAAkACQAJAIAhBgICAgAFxBEAgAC8BDiIGDQFBACECDAILIAJBEE8EQCABIAIQPyEDDAQLIAJFBEAMBAsgAkEDcSEFIAJBBE8EQCACQQxxIQYDQCADIAEgB2oiBCwAAEG/f0pqIARBAWosAABBv39KaiAEQQJqLAAAQb9/SmogBEEDaiwAAEG/f0pqIQMgBiAHQQRqIgdHDQALIAVFDQQLIAEgB2ohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwwDCyABIAJqIQdBACECIAEhBCAGIQUDQCAEIgMgB0YNAgJ/IANBAWogAywAACIEQQBODQAaIANBAmogBEFgSQ0AGiADQQRBAyAEQW9LG2oLIgQgA2sgAmohAiAFQQFrIgUNAAsLQQAhBQsgBiAFayEDCyADIAAvAQwiBE8NACAEIANrIQlBACEDQQAhBgJAAkACQCAIQR12QQNxQQFrDgIAAQILIAkhBgwBCyAJQf7/A3FBAXYhBgsgCEH///8AcSEHIAAoAgQhBSAAKAIAIQADQCADQf//A3EgBkH//wNxSQRAQQEhBCADQQFqIQMgACAHIAUoAhARAQBFDQEMAwsLQQEhBCAAIAEgAiAFKAIMEQQADQFBACEDIAkgBmtB//8DcSECA0AgA0H//wNxIgYgAkkhBCACIAZNDQIgA0EBaiEDIAAgByAFKAIQEQEARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQQAIQQLIAQLhAUBBX8jAEHgAGsiAiQAIAEoAgBByABrIQMgASgCBCEGAkACQAJAAkADQCADQcgAaiIEIAZGDQEgASADQZABajYCACADQY0BaiEFIAQhAyAFLQAADQALIAIgBEEQajYCBCACIARBHGo2AggCQCAEKQMAQgFRBEAgAiAEQQhqKQMANwMwIAJBDGogAkEwahB6DAELIAJBMGpBBEEBQQEQxgEgAigCNCEDIAIoAjBBAUYNAyACKAI4IgVB7t65qwY2AAAgAkEENgIUIAIgBTYCECACIAM2AgwLAkACQCAEQcQAai0AAEUEQCAEQThqIgMoAgBBgICAgHhGDQEgAiADNgIkIAJBBjYCNCACIAJBJGo2AjAgAkEYakGqgcAAIAJBMGoQagwCCyACQTBqQQtBAUEBEMYBIAIoAjQhBSACKAIwQQFGDQUgAigCOCIDQYClwAAoAAA2AAcgA0H5pMAAKQAANwAAIAJBCzYCICACIAM2AhwgAiAFNgIYDAELIAJBADYCICACQoCAgIAQNwIYCyACIARBNGooAgAiA0ELIAMbNgIoIAIgBEEwaigCAEGEpcAAIAMbNgIkIAIgBEEpai0AAEEAIARBKGotAAAbOgAvIAJBAjYCXCACQQY2AlQgAkEHNgJMIAJBAzYCRCACQQM2AjwgAkEGNgI0IAIgAkEkajYCWCACIAJBCGo2AlAgAiACQS9qNgJIIAIgAkEYajYCQCACIAJBDGo2AjggAiACQQRqNgIwIABBu4rAACACQTBqEGogAkEYahD6AyACQQxqEPoDDAELIABBgICAgHg2AgALIAJB4ABqJAAPCyADIAIoAjgQrQMACyAFIAIoAjgQrQMAC5QHAQl/IwBBMGsiAyQAIAAQpQEhCyADQQA6AAsgAyACNgIUIAMgATYCECAAKAIAIQkgAyADQQtqNgIMAkACQAJAQQUgCUGAgICAeHMgCUEAThtBBGsOAgEAAgsgACgCCCEEIAAoAgQhBSADIAk2AiAgAyAFNgIYIAMgBTYCHCADIAUgBEEFdGo2AiQgA0EMaiEIIwBBMGsiBCQAIANBGGoiBigCBCIFIAYoAgwiCkcEQANAIAQgBf0AAwD9CwMAIAQgBUEQaiIH/QADAP0LAxAgBCAH/QADAP0LAyAgBEEgaiAIQfCmwAAQUSAEEPoDIAVBIGoiBSAKRw0ACwsgBigCCCEFIAQgBigCADYCBCAEIAU2AgAgBEEIQSAQ6AEgBEEwaiQADAELIABBBGohBiAAKAIIIgQgACgCDCIIQQR0IgdqIQoCQANAIAUgB0YNASAEIAVBEGoiBWpBEGsQpQFFDQALIANBAToACyADQRg2AhggAyAGKAIINgIkIAMgBikCADcCHCABIANBGGogAigCEBEAAAwBCyAGKAIAIQUCQAJAIAhFDQAgBCgCAEEASA0AQRBBCBCnAyIHRQ0BAkACQAJAAkACQAJAAkBBBSAEKAIAIgZBgICAgHhzIAZBAE4bQQFrDgUBAgMEBQALIANBgICAgHg2AhgMBQsgAyAE/QADAP0LAxgMBAsgAyAE/QADAP0LAxgMAwsgA0EYakEEciAEQQRqEKgCIANBg4CAgHg2AhgMAgsgA0EYakEEciAEKAIIIAQoAgwQbCADQYSAgIB4NgIYDAELIANBGGogBCgCBCAEKAIIEHULIAcgA/0AAxj9CwMAIAMoAhAhBiADKAIUIQggA0EBNgIkIAMgBzYCICADQpmAgIAQNwIYIAYgA0EYaiAIKAIQEQAACyADIAU2AiAgAyAENgIYIAMgCjYCJCADIAQ2AhwgA0EMaiEHIwBBEGsiBCQAIANBGGoiBigCBCIFIAYoAgwiCEcEQANAIAQgBf0AAwD9CwMAIAQgB0HwpsAAEFEgBUEQaiIFIAhHDQALCyAGKAIIIQUgBCAGKAIANgIEIAQgBTYCACAEQQhBEBDoASAEQRBqJAAMAQtBCEEQEP0DAAsCQCALRQ0AIAMtAAtBAXENACADQRo2AhggASADQRhqIAIoAhARAAALAkAgCUEATg0AIAlBhICAgHhGDQAgABDlAQsgA0EwaiQAC6IEAQh/AkACQCABQYAKSQRAIAFBBXYhBwJAAkAgACgCoAEiAwRAIANBAWshAiADQQJ0IABqQQRrIQQgAyAHakECdCAAakEEayEFIANBKUkhAwNAIANFDQIgAiAHaiIGQShPDQMgBSAEKAIANgIAIARBBGshBCAFQQRrIQUgAkEBayICQX9HDQALCyABQR9xIQQCQCAHRQ0AIAdBAnQiAkUNACAAQQAgAvwLAAsgACgCoAEiBiAHaiECIARFBEAgACACNgKgASAADwsgAkEBayIFQSdLDQMgAiEIIAAgBUECdGooAgBBICAEayIFdiIDRQ0EIAJBJ00EQCAAIAJBAnRqIAM2AgAgAkEBaiEIDAULIAJBKEH4l8IAEK4CAAsgAkEoQfiXwgAQrgIACyAGQShB+JfCABCuAgALQYiYwgBBHUH4l8IAELADAAsgBUEoQfiXwgAQrgIACwJAIAdBAWoiCSACTw0AAkAgBkEBcQRAIAIhAwwBCyAAIAJBAWsiA0ECdGoiASABKAIAIAR0IAAgAkECdGpBCGsoAgAgBXZyNgIACyAGQQJGDQAgA0ECdCAAakEMayECA0AgAkEIaiIGIAYoAgAgBHQgAkEEaiIBKAIAIgYgBXZyNgIAIAEgBiAEdCACKAIAIAV2cjYCACACQQhrIQIgCSADQQJrIgNJDQALCyAAIAdBAnRqIgIgAigCACAEdDYCACAAIAg2AqABIAAL2QQCB38BfiMAQRBrIgMkAAJAIAAvAQwiAkUEQCAAKAIAIAAoAgQgARBYIQEMAQsgAyABKQIINwMIIAMgASkCADcDAAJAAn8gACkCCCIJpyIGQYCAgAhxRQRAIAMoAgQMAQsgACgCACADKAIAIAMoAgQiASAAKAIEKAIMEQQADQEgACAGQYCAgP95cUGwgICAAnIiBjYCCCADQgE3AwAgAiABQf//A3FrIgFBACABIAJNGyECQQALIQQgAygCDCIHBEAgAygCCCEBA0BBfwJ/AkACQAJAAkAgAS8BAEEBaw4CAQIACyABQQRqKAIADAMLIAFBAmovAQAiBQ0BQQEMAgsgAUEIaigCAAwBCyAFQfb/F2ogBUGc/x9qcSAFQZj4N2ogBUHwsR9qcXNBEXZBAWoLIARqIgUgBCAFSxshBCABQQxqIQEgB0EBayIHDQALCyACQf//A3EgBE0EQCAAKAIAIAAoAgQgAxBYIQEgACAJNwIIDAILIAIgBGshCEEAIQFBACECAkACQAJAIAZBHXZBA3FBAWsOAwABAAILIAghAgwBCyAIQf7/A3FBAXYhAgsgBkH///8AcSEFIAAoAgQhBCAAKAIAIQcDQCABQf//A3EgAkH//wNxSQRAIAFBAWohASAHIAUgBCgCEBEBAEUNAQwCCwsgByAEIAMQWA0AQQAhBiAIIAJrQf//A3EhAgNAAkAgBkH//wNxIgggAkkhASACIAhNDQAgBkEBaiEGIAcgBSAEKAIQEQEARQ0BCwsgACAJNwIIDAELQQEhAQsgA0EQaiQAIAEL/wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIEDQFBAAwCCyAAIAIgA0EBdiABKAIMEQQADAELIAEoAgwhCgNAIAJBAWohBQJAAkACQAJAIATAQQBIBEAgBEH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgQoAgAgBiAEKAIEEQEARQ0CQQEMBgsgACAFIARB/wFxIgQgChEEAEUEQCAEIAVqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEEAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBSECDAELQaCAgIAGIQsgBEEBcQRAIAIoAAEhCyACQQVqIQULQQAhCAJ/IARBAnFFBEBBACEJIAUMAQsgBS8AACEJIAVBAmoLIQIgBEEEcQR/IAIvAAAhCCACQQJqBSACCyEFIARBCHEEfyAFLwAAIQcgBUECagUgBQshAiAEQRBxBEAgAyAJQQN0ai8BBCEJCyAGIARBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQEADQIaIAdBAWohBwsgAi0AACIEDQALQQALIQQgBkEQaiQAIAQLkQQBBX8jAEEgayIFJAAgBSAENgIMIAUgAzYCCCAAAn8CQCACKAIAIghBgICAgHhHBEAgBSACKQIANwMQIAUgAigCCCIDNgIYAkAgA0UNACAFKAIUIgQgA2ohCQNAAn8gBCwAACIDQQBOBEAgA0H/AXEhAyAEQQFqDAELIAQtAAFBP3EhBiADQR9xIQcgA0FfTQRAIAdBBnQgBnIhAyAEQQJqDAELIAQtAAJBP3EgBkEGdHIhBiADQXBJBEAgBiAHQQx0ciEDIARBA2oMAQsgB0ESdEGAgPAAcSAELQADQT9xIAZBBnRyciIDQYCAxABGDQIgBEEEagshBAJAIANBCWtBBUkNACADQSBGDQBBACEGAkAgA0GFAUkNAAJAAkAgA0EIdiIHQR9NBEAgB0UNASAHQRZHDQMgA0GALUYhBgwDCyAHQSBGDQEgB0EwRw0CIANBgOAARiEGDAILIANB/wFxLQDtjUIhBgwBCyADQf8BcS0A7Y1CQQJxQQF2IQYLIAZBAXENACADQYvAAGtBA0kNACADQf/9A0YNACADQeDAAEcNBAsgBCAJRw0ACwsgBUEQahD6AwsgASgCACEEIAVBAjYCHCAFQQg2AhQgBSAENgIQIAUgBUEIajYCGCAAQQRqQYGdwAAgBUEQahBqQQEMAQsgACACKQIENwIIIAAgCDYCBEEACzYCACAFQSBqJAAL1QQBBX8jAEEgayIEJAAgBEEMaiABIAIgAxCgASAELwEQIQMCQCAEKAIMIgVBF0cEQCAELwESIQIgBCgCFCEBIAAgBCkCGDcCDCAAIAE2AgggACACOwEGIAAgAzsBBCAAIAU2AgAMAQsgBCgCFCEFAkACQAJAAkAgA0GA+ANxIgZBgLADRwRAIAZBgLgDRw0BIAAgBTYCECAAQRI2AgAMBQsgASAFQQFqIgZqIQcgBUEDaiIIIAZJDQEgAiAISQ0BIAcvAABB3OoBRg0DIAdBAkGsrcEAQQEQmwMNAiAAIAY2AhAgAEEVNgIADAQLIANBgLC/f3NBgJC8f08EQCAAIAU2AgggACADNgIEIABBFzYCAAwECyAAIAU2AhAgAEEMNgIADAMLAkAgAiAGSwRAIActAABB3ABHDQELIAAgAjYCECAAQQU2AgAMAwsgACAGNgIQIABBFTYCAAwCCyAAQRU2AgAgACAFQQJqNgIQDAELIARBDGogASACIAVBAmoQoAEgBC8BECECIAQoAgwiAUEXRwRAIAQvARIhAyAEKAIUIQUgACAEKQIYNwIMIAAgBTYCCCAAIAM7AQYgACACOwEEIAAgATYCAAwBCyAEKAIUIQEgAkGA+ANxQYC4A0cEQCAAIAE2AhAgAEESNgIADAELIAJBgMgAakH//wNxIANBgNAAakH//wNxQQp0akGAgARqIgJBgLADc0GAgMQAa0GAkLx/TwRAIAAgATYCCCAAIAI2AgQgAEEXNgIADAELIAAgATYCECAAQQU2AgALIARBIGokAAuqCwIPfwJ+IwBBgAhrIgokAAJAAkAgAUGHAU8EQCAKQRBqIQUDQCAKQQxqIQ0gAC8B9AMhDkIAIREjAEHwC2siAyQAIANB+AdqQaSkwQBBKPwKAAAgA0EKOwHsCyADQQhqIANB+AdqQfgD/AoAAAJAAkAgDkUNAAJAAkACQCADLwH8AyICRQ0AIAJBAnQhBCAANQIAIRIgA0EIaiECA0AgAiACNQIAIBJ+IBF8IhE+AgAgAkEEaiECIBFCIIghESAEQQRrIgQNAAsgEVANACADLwH8AyICQfwASw0BIANBCGogAkECdGogET4CACADIAMvAfwDQQFqOwH8AwsgDkEBRw0BDAILIA1BADYCAAwCC0EBIQkDQAJAIAAgCUECdGooAgAiAkUNACADQfgHakGkpMEAQSj8CgAAIANBCjsB7AsgA0GABGogA0H4B2pB+AP8CgAAAkACQCADLwH0ByIERQRAQQAhAgwBCyAEQQJ0IQQgAq0hEiADQYAEaiECQgAhEQNAIAIgAjUCACASfiARfCIRPgIAIAJBBGohAiARQiCIIREgBEEEayIEDQALIAMvAfQHIQIgEVANACACQfwASw0BIANBgARqIAJBAnRqIBE+AgAgAyADLwH0B0EBaiICOwH0BwsCfyADQYAEaiELQQAhB0EAIQwCQAJAAkAgAkH//wNxIgQgA0EIaiIILwH0AyIGIAlrIgJBACACIAZNG0sEQCAEIAlqIgJB/QBLDQICQCACIAZNDQBBASACIAZrIgcgB0EBTRtBAnQiB0UNACAIIAZBAnRqQQAgB/wLAAsgCCACOwH0AwwBCyAERQ0CCyAIIAlBAnRqIQYgCSECIAQhDwNAIAgvAfQDIgcgAk0EQCACIAdB8ITCABCuAgALIAYgBigCACIQIAsoAgBqIgc2AgAgDEEBcQR/IAYgB0EBaiIMNgIAIAxFIAcgEElyBSAHIBBJCyEMIAZBBGohBiACQQFqIQIgC0EEaiELIA9BAWsiDw0ACyAMRQ0BIAQgCWoiBkEBayELIAggBkECdGohBgNAIAtBAWoiCyAILwH0AyICTwRAQQAgAkH8AEsNBBogCCACQQJ0akEBNgIAIAggCC8B9ANBAWo7AfQDQQEMBAtBASEHIAYgBigCAEEBaiICNgIAIAZBBGohBiACRQ0ACwsgBwwBC0EBCw0BCyANQQA2AgAMAwsgCUEBaiIJIA5HDQALCwJAIAMvAfwDIgJFDQAgAkECdCADakEEaiIERQ0AA0AgBCgCAA0BIAMgAkEBayICOwH8AyACQf//A3EiBEUNASAEQQJ0IANqQQRqIgQNAAsLIA1BBGogA0EIakH4A/wKAAAgDUEBNgIACyADQfALaiQAIAooAgxFDQIgCkGIBGogBUH4A/wKAAAgACAKQYgEakH4A/wKAAAgAUGHAWsiAUGHAU8NAAsLQQEhBEENIQVBBSECA0ACQCAFQQFxBEAgAiAEbCEEIAVBAUYNAQsgBUEBdiEFIAIgAmwhAgwBCwsgAUENTwRAIAStIRIDQAJAIAAvAfQDIgVFDQAgBUECdCECQgAhESAAIQUDQCAFIAU1AgAgEn4gEXwiET4CACAFQQRqIQUgEUIgiCERIAJBBGsiAg0ACyARUA0AIAAvAfQDIgVB/ABLDQMgACAFQQJ0aiARPgIAIAAgAC8B9ANBAWo7AfQDCyABQQ1rIgFBDU8NAAsLQQEhBCABRQ0BIAAvAfQDIgJFDQEgAkECdCECIAFBA3RB4KTBAGo1AgAhEkIAIREgACEFA0AgBSASIAU1AgB+IBF8IhE+AgAgBUEEaiEFIBFCIIghESACQQRrIgINAAsgEVANASAALwH0AyIFQfwASw0AIAAgBUECdGogET4CACAAIAAvAfQDQQFqOwH0AwwBC0EAIQQLIApBgAhqJAAgBAuaBAEHfyMAQRBrIgYkAAJ/AkAgAigCBCIEBEAgACACKAIAIAQgASgCDBEEAA0BC0EAIAIoAgwiA0UNARogAigCCCIEIANBDGxqIQcDQAJAAkACfwJAAkACQAJAAkAgBC8BAEEBaw4CAQIACyAEKAIEIgJBwQBJDQIgAUEMaigCACEDA0AgAEGlmMIAQcAAIAMRBAANCSACQUBqIgJBwABLDQALDAULIAQvAQIhAiAGQQA6AAwgBkEANgIIIAINAkEBDAMLIAAgBCgCBCAEKAIIIAFBDGooAgARBABFDQQMBgsgAg0CDAMLIAJB9v8XaiACQZz/H2pxIAJBmPg3aiACQfCxH2pxc0ERdkEBagsiA0EBayIIIAZBCGpqIgUgAiACQQpuIglBCmxrQTByOgAAAkAgCEUNACAFQQFrIAlBCnBBMHI6AAAgA0ECRg0AIAVBAmsgAkHkAG5BCnBBMHI6AAAgA0EDRg0AIAVBA2sgAkHoB25BCnBBMHI6AAAgA0EERg0AIAVBBGsgAkGQzgBuQTByOgAAIANBBUYNACAFQQVrQTA6AAAgA0EGRg0AIAVBBmtBMDoAACADQQdGDQAgBUEHa0EwOgAACyAAIAZBCGogAyABQQxqKAIAEQQARQ0BDAMLIABBpZjCACACIAFBDGooAgARBAANAgsgBEEMaiIEIAdHDQALQQAMAQtBAQshAiAGQRBqJAAgAgvbBAIHfwR7IwBBEGsiBiQAAkAgAkUNAAJAIAEgAmoiBCABa0EPTQRAIAEhAwNAIAMtAABBCkYNAiADQQFqIQMgAkEBayICDQALDAILIAQgAWshBSAB/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiAwRAIAEgA2hqIQMMAQsgAUEQIAFBD3EiB2siCGohAwJAAkACQCAFQcAASQ0AIAggAkFAakoNACAEQUBqIQUgASAHa0EgaiEDA0AgBiAD/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIgogA0EQayIC/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIgv9UCADQRBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIgz9UCADQSBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIg39UP0LBAAgBhDTAw0CIANBQGshAyACQUBrIAVNDQALIANBEGshAwsgAyAEQRBrIgJLDQEDQCAD/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiBUUEQCACIANBEGoiA08NAQwDCwsgAyAFaGohAwwCCwJAIAv9ZCICRQRAIAr9ZCICDQEgDP1kIgJFBEAgAyAN/WRoakEgaiEDDAQLIAMgAmhqQRBqIQMMAwsgAyACaGpBEGshAwwCCyADIAJoaiEDDAELIAMgBE8NASADIAQgA2tqQRBrIgP9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCICRQ0BIAMgAmhqIQMLQQEhCSADIAFrIQMLIAAgAzYCBCAAIAk2AgAgBkEQaiQAC5UFAgR/AX4jAEEwayIFJAAgA0EBaiIIIQMCQAJAAkACQANAAkACQAJAIAIgA0sEQCABIANqLQAAIgZB3ABGDQEgBkEiRg0CCyAFQRhqIAEgAiADQQAgBBCtASAFKQIcIQkgBSgCGCIDQRdHBEAgACAFKQIkNwIMIAAgCTcCBCAAIAM2AgAMCAsgCUIgiKchAyAJp0EBcUUNAQsgA0EBaiIGIAJJDQEgBA0DIAAgBjYCECAAQQU2AgAMBgsgACADNgIIIAAgCDYCBCAAQRc2AgAgACACIANBAWoiAyACIANJGzYCDAwFCwJAAkAgASAGai0AACIHQe0ATQRAIAdB4QBNBEAgB0EiRg0CIAdBL0YNAiAHQdwARg0CDAcLIAdB4gBrDgUBBgYGAQYLAkAgB0HuAGsOCAEGBgYBBgEABgsgBUEEaiABIAIgBhBWIAUoAgRBF0cEQCAEDQIMBQsgBSgCDCEGCyAGQQFqIQMMAQsLQQAhAQJAIAVBBGoiBCgCACICQZSkwQAoAgBHDQBBASEBAkACQAJAIAJBAWsOAgABAwtBACEBIAQoAgwiAkGgpMEAKAIARw0CDAELQQAhASAEKAIMIgJBoKTBACgCAEcNAQsgBCgCCEGcpMEAKAIAIAIQtAJFIQELIAFFDQEgACAFKAIUIgY2AgwgACADNgIIIAAgCDYCBCAAQRc2AgAgBSAFKQIMNwMgIAUgBSkCBCIJNwMYIAUgBjYCKCAJp0EBa0EBSw0DIAVBGGpBBHJBAUEBEOgBDAMLIAAgBjYCDCAAIAM2AgggACAINgIEIABBFzYCAAwCCyAAIAUoAhQ2AhAgACAF/QACBP0LAgAMAQsgACAGNgIQIABBDDYCAAsgBUEwaiQAC+8DAQx/IwBBIGsiBSQAAkACQAJAIAEtACUNACABKAIEIQkgBUEUagJ/AkAgASgCECIIIAEoAggiC0sNACAIIAEoAgwiA0kNACABQRRqIgwgAS0AGCIGakEBay0AACEKIAZBBUkhDQNAIAMgCWohBwJAAkACfyAIIANrIgRBB00EQEEAIQJBACAERQ0BGgNAQQEgCiACIAdqLQAARg0CGiAEIAJBAWoiAkcNAAsgBCECQQAMAQsgBUEIaiAKIAcgBBB/IAUoAgwhAiAFKAIIC0EBRgRAIAEgAiADakEBaiIDNgIMIAMgBkkNAiADIAtLDQIgDUUNASAJIAMgBmsiAmogDCAGELQCDQIgASgCHCEEIAEgAzYCHCACIARrDAULIAEgCDYCDAwDC0EAIAZBBEHUosAAEHwACyADIAhNDQALCyABQQE6ACUCQCABLQAkQQFGBEAgASgCICECIAEoAhwhBAwBCyABKAIgIgIgASgCHCIERg0CCyACIARrCyICQQFBARDGASAFKAIYIQcgBSgCFEEBRg0CIAUoAhwhAwJAIAJFDQAgAkUNACADIAQgCWogAvwKAAALIAAgAjYCCCAAIAM2AgQgACAHNgIADAELIABBgICAgHg2AgALIAVBIGokAA8LIAcgBSgCHBCtAwAL4wMBA38jAEEQayIEJAACQAJAAkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQgAFFDQJBASEDDAMLIAAoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAOyVQjoAACACQQFrIQIgA0EEdiIDDQALQQEhAyABQQFBor7CAEECIAIgBGpBEGpBACACaxBLRQ0BDAILIAAoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAKS+QjoAACACQQFrIQIgA0EEdiIDDQALQQEhAyABQQFBor7CAEECIAIgBGpBEGpBACACaxBLDQELIAEoAgBBoL7CAEECIAEoAgQoAgwRBAAEQEEBIQMMAQsgAEEEaiECAkAgASgCCCIDQYCAgBBxRQRAIANBgICAIHENASACIAEQgAEhAwwCCyACKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQDslUI6AAAgAkEBayECIANBBHYiAw0ACyABQQFBor7CAEECIAIgBGpBEGpBACACaxBLIQMMAQsgAigCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0ApL5COgAAIAJBAWshAiADQQR2IgMNAAsgAUEBQaK+wgBBAiACIARqQRBqQQAgAmsQSyEDCyAEQRBqJAAgAwv3AwEHfyABKAIEIgUEQCABKAIAIQQDQAJAIANBAWohAgJ/IAIgAyAEai0AACIHwCIIQQBODQAaAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQC3m0JBAmsOAwABAgwLQc2iwAAgAiAEaiACIAVPGywAAEFATg0LIANBAmoMCgtBzaLAACACIARqIAIgBU8bLAAAIQYgB0HgAWsODgEDAwMDAwMDAwMDAwMCAwtBzaLAACACIARqIAIgBU8bLAAAIQYgB0HwAWsOBQQDAwMFAwsgBkFgcUGgf0cNCAwGCyAGQZ9/Sg0HDAULIAhBH2pB/wFxQQxPBEAgCEF+cUFuRw0HIAZBQE4NBwwFCyAGQUBODQYMBAsgCEEPakH/AXFBAksNBSAGQUBODQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtBzaLAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJBzaLAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0HNosAAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgALywMCA34FfyMAQSBrIgckACAAQf8PNgIIIABCADcDAAJAAkAgAUKqfVMNACACUA0AIAFCtAJVDQEgB0EQaiABpyIJQQR0IgpBoN7BAGopAwAgAiACeSIEhiIFEOQBIAcpAxAhBiAHKQMYIgJC/wODQv8DUQRAIAcgCkGo3sEAaikDACAFEOQBIAcpAwgiBSAGfCIGIAVUrSACfCECCyAEpyEKIAJCP4giBKchCyAAAn4CQAJAIAMNACAGQn9SDQAgAUIbfELSAFYNAQsgAiAEQgl8IgWIIQQgCUHqpA1sQRB1IAprIAtqQT9qIgNBgnhOBEBBgAhB/wcgBEL8/////////wCDIAQgBCAFhiACURsgBCAEQgODQgFRGyAEIAZCAlQbIAQgAUIEfEIcVBsiAUIBgyABfCIBQv////////8fViIJGyADaiIIQf4PSw0EQgAgAUIBiEL/////////9/8AgyAJGwwCCyADQcN3SQ0CIARBAiADa62IIgFCAYMgAXwiAUL/////////D1YhCCABQgGIDAELIAlB6qQNbEEQdSALRSIDIApqa0HM9wFrIQggAiADrYYLNwMACyAAIAg2AggLIAdBIGokAAvMAwINfwF+IAACfyADIAVBAWsiDiABKAIUIghqIgdLBEBBACABKAIIIglrIQ8gBSABKAIQIhBrIREgASgCHCEKIAEpAwAhFANAAkAgAQJ/AkAgFCACIAdqMQAAiEIBg1AEQCABIAUgCGoiCDYCFCAGDQMMAQsgCSAKIAkgCSAKSRsgBhsiDCAFIAUgDEkbIRIgAiAIaiETIAwhBwJAAkACQANAIAcgEkYEQEEAIAogBhshDSAJIQcDQCAHIA1NBEAgASAFIAhqIgc2AhQgBkUEQCABQQA2AhwLIAAgBzYCCCAAIAg2AgRBAQwMCyAHQQFrIgcgBU8NBSAHIAhqIgsgA08NAyAEIAdqLQAAIAIgC2otAABGDQALIAEgCCAQaiIINgIUIBEgBkUNBhoMBwsgByAIaiADTw0CIAcgE2ohCyAEIAdqIQ0gB0EBaiEHIA0tAAAgCy0AAEYNAAsgCCAPaiAHaiEIIAZFDQMMBQsgCyADQbiWwQAQrgIACyADIAggDGoiByADIAdLGyADQciWwQAQrgIACyAHIAVBqJbBABCuAgALQQALIgc2AhwgByEKCyAIIA5qIgcgA0kNAAsLIAEgAzYCFEEACzYCAAu6BAEBfyMAQRBrIgIkAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAtAABBAWsOEQECAwQFBgcICQoLDA0ODxARAAsgAiAALQABOgAAIAJBhwE2AgwgAiACNgIIIAEoAgAgASgCBEHMnsAAIAJBCGoQVAwRCyACIAApAwg3AwAgAkELNgIMIAIgAjYCCCABKAIAIAEoAgRBvp7AACACQQhqEFQMEAsgAiAAKQMINwMAIAJBDDYCDCACIAI2AgggASgCACABKAIEQb6ewAAgAkEIahBUDA8LIAIgACsDCDkDACACQYgBNgIMIAIgAjYCCCABKAIAIAEoAgRBi57AACACQQhqEFQMDgsgAiAAKAIENgIAIAJBiQE2AgwgAiACNgIIIAEoAgAgASgCBEGunsAAIAJBCGoQVAwNCyACIAApAgQ3AgAgAkGKATYCDCACIAI2AgggASgCACABKAIEQYCGwAAgAkEIahBUDAwLIAFB4YfCAEEKELsDDAsLIAFB64fCAEEKELsDDAoLIAFB9YfCAEEMELsDDAkLIAFBgYjCAEEOELsDDAgLIAFBj4jCAEEIELsDDAcLIAFBl4jCAEEDELsDDAYLIAFBmojCAEEEELsDDAULIAFBnojCAEEMELsDDAQLIAFBqojCAEEPELsDDAMLIAFBuYjCAEENELsDDAILIAFBxojCAEEOELsDDAELIAEgACgCBCAAKAIIELsDCyEAIAJBEGokACAAC48EAQJ/IAAgAWohAgJAAkAgACgCBCIDQQFxDQAgA0ECcUUNASAAKAIAIgMgAWohASAAIANrIgBBoM7CACgCAEYEQCACKAIEQQNxQQNHDQFBmM7CACABNgIAIAIgAigCBEF+cTYCBCAAIAFBAXI2AgQgAiABNgIADAILIAAgAxBrCwJAAkACQCACKAIEIgNBAnFFBEAgAkGkzsIAKAIARg0CIAJBoM7CACgCAEYNAyACIANBeHEiAxBrIAAgASADaiIBQQFyNgIEIAAgAWogATYCACAAQaDOwgAoAgBHDQFBmM7CACABNgIADwsgAiADQX5xNgIEIAAgAUEBcjYCBCAAIAFqIAE2AgALIAFBgAJPBEAgACABEHgPCwJAQZDOwgAoAgAiAkEBIAFBA3Z0IgNxRQRAQZDOwgAgAiADcjYCACABQfgBcUGIzMIAaiIBIQIMAQsgAUH4AXEiAUGIzMIAaiECIAFBkMzCAGooAgAhAQsgAiAANgIIIAEgADYCDCAAIAI2AgwgACABNgIIDwtBpM7CACAANgIAQZzOwgBBnM7CACgCACABaiIBNgIAIAAgAUEBcjYCBCAAQaDOwgAoAgBHDQFBmM7CAEEANgIAQaDOwgBBADYCAA8LQaDOwgAgADYCAEGYzsIAQZjOwgAoAgAgAWoiATYCACAAIAFBAXI2AgQgACABaiABNgIACwuaBQIEfwFvIwBB4ABrIgMkAAJAAkACQCAAENsCRQRAIAAQpgNB/wFxIgVBAkcEQCADQQA6ACAgAyAFOgAhDAILIANB0ABqIAAQzwIgAykDUEIBUg0CIAMgAysDWDkDKCADQQM6ACAMAQsgA0EHOgAgCyADIAI2AkAgAyABNgI8IANBDTYCXCADQQ82AlQgAyADQTxqNgJYIAMgA0EgajYCUEGVh8AAIANB0ABqELMBIQAMAQsgA0EwaiAAEPMBAkAgAygCMEGAgICAeEcEQCADIAMoAjg2AgggAyADKQIwNwMAIANBBToAICADIAMpAgQ3AiQMAQsgA0E8aiEGIwBBEGsiBCQAAkAgACIFKAIAJQEQDwRAIARBBGogABCFAiAGIAQoAgw2AgggBiAEKQIENwIADAELIAUoAgAlARAQBEAgBSgCACUBEAshBxCVASIFIAcmASAEIAU2AgAgBEEEaiAEEIUCIAYgBCgCDDYCCCAGIAQpAgQ3AgAgBUGECEkNASAFEIYCDAELIAZBgICAgHg2AgALIARBEGokACADKAI8QYCAgIB4RwRAIAMgAygCRDYCGCADIAMpAjw3AxAgA0EGOgAgIAMgAykCFDcCJCADIAI2AkAgAyABNgI8IANBDTYCXCADQQ82AlQgAyADQTxqNgJYIAMgA0EgajYCUEGVh8AAIANB0ABqELMBIQAgA0EQahD6AwwCCyADQc8ANgJMIAMgADYCSCADQeGKwAAgA0HIAGoQaiADQRE6ACAgAyADKQIENwIkCyADIAI2AkAgAyABNgI8IANBDTYCXCADQQ82AlQgAyADQTxqNgJYIAMgA0EgajYCUEGVh8AAIANB0ABqELMBIQAgAxD6AwsgA0HgAGokACAAC+AWAQt/IwBB8ABrIgUkACAFQSxqIQYjAEEQayIEJAAgBEEIaiEHIwBBIGsiAyQAIAMgATYCACADQQRqIAMQ8wECQCADKAIEQYCAgIB4RwRAIAMgAykCBDcDECADIAMoAgwiCTYCGCADKAIUIQggBwJ/AkACQAJAAkACQAJAAkACQAJAAkAgCUEFaw4JAwAEAQYGBgYCBgsgCCgAAEH30rmjBnMgCEEEaiIKLwAAQe/uAXNyRQ0EIAgoAABB7t6J+wZzIAovAABB5PIBc3INBSAHQQM6AAEMBwsgCCkAAELh3M2718zcsuQAUQ0HIAgpAABC8MLJ2/brnLbhAFINBCAHQQI6AAEMBgsgCEHrgcEAIAkQtAINAyAHQQU6AAEMBQsgCEHmgcEAIAkQtAJFDQMMAgsgCEHhtcAAIAkQtAINASAHQQY6AAEMAwsgB0EBOgABDAILIAcgCCAJQfiBwQBBBxDjATYCBEEBDAMLIAdBBDoAAQtBAAwBCyAHQQA6AAFBAAs6AAAgA0EQahD6AwwBCyADIANBH2pB9I7BABBiIQkgB0EBOgAAIAcgCTYCBAsgAUGECE8EQCABEIYCCyADQSBqJAACQCAELQAIQQFGBEAgBCgCDCEBIAZBBzoAACAGIAE2AgQgAkGECEkNASACEIYCDAELIAQtAAkhASAGIAI2AgQgBiABOgAACyAEQRBqJAAgBSgCMCECAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQCAFLQAsQQFrDgcCAwQFBgcAAQsgAEGKgICAeDYCACAAIAI2AgQMDAsgBUE0aiEGIwBB4AFrIgEkACABIAI2AhACQCABQRBqENcDRQRAIAFBEGogAUHfAWpB9JLBABBiIQQgBkGEgICAeDYCACAGIAQ2AgQgAkGECEkNASACEIYCDAELIAFBFGogAkHQgsEAQQUQlQMgAUGEgICAeDYCKCABQYSAgIB4NgI0IAFBhICAgHg2AkAgAUGEgICAeDYCTCABQYSAgIB4NgJYIAFBoAFqIAFBFGoQhAECQAJ/AkAgAS0AoAENAANAAkACQAJAAkACQAJAAkACQCABLQChAUEBaw4GAgMEBQAHAQsgAUEIaiABQRRqENcCDAULIAEoAihBhICAgHhHBEAgAUEFNgJoIAFBwILBADYCZCABQQI2AqQBIAEgAUHkAGo2AqABQe6ewAAgAUGgAWoQswEMCQsgAUGgAWogAUEUahD2AiABKAKkASICIAEoAqABIgRBhICAgHhGDQgaIAEoAqgBIQMgASgCKEGEgICAeEcEQCABQShqEKkDCyABIAM2AjAgASACNgIsIAEgBDYCKAwECyABKAI0QYSAgIB4RwRAIAFBCTYCaCABQcWCwQA2AmQgAUECNgKkASABIAFB5ABqNgKgAUHunsAAIAFBoAFqELMBDAgLIAFBoAFqIAFBFGoQ9gIgASgCpAEiAiABKAKgASIEQYSAgIB4Rg0HGiABKAKoASEDIAEoAjRBhICAgHhHBEAgAUE0ahCpAwsgASADNgI8IAEgAjYCOCABIAQ2AjQMAwsgASgCQEGEgICAeEcEQCABQQg2AmggAUGwyMAANgJkIAFBAjYCpAEgASABQeQAajYCoAFB7p7AACABQaABahCzAQwHCyABQaABaiABQRRqEPYCIAEoAqQBIgIgASgCoAEiBEGEgICAeEYNBhogASgCqAEhAyABKAJAQYSAgIB4RwRAIAFBQGsQqQMLIAEgAzYCSCABIAI2AkQgASAENgJADAILIAEoAkxBhICAgHhHBEAgAUEENgJoIAFB8MjAADYCZCABQQI2AqQBIAEgAUHkAGo2AqABQe6ewAAgAUGgAWoQswEMBgsgAUGgAWogAUEUahD2AiABKAKkASICIAEoAqABIgRBhICAgHhGDQUaIAEoAqgBIQMgASgCTEGEgICAeEcEQCABQcwAahCpAwsgASADNgJUIAEgAjYCUCABIAQ2AkwMAQsgASgCWEGEgICAeEcEQCABQQs2AmggAUGpw8AANgJkIAFBAjYCpAEgASABQeQAajYCoAFB7p7AACABQaABahCzAQwFCyABQaABaiABQRRqEPYCIAEoAqQBIgIgASgCoAEiBEGEgICAeEYNBBogASgCqAEhAyABKAJYQYSAgIB4RwRAIAFB2ABqEKkDCyABIAM2AmAgASACNgJcIAEgBDYCWAsgAUGgAWogAUEUahCEASABLQCgAUUNAQwCCwsgAUGAgICAeDYClAEgAUGAgICAeDYCiAEgAUGAgICAeDYCfCABQYCAgIB4NgJwIAFBgICAgHg2AmQgASABQeQAaiABQShqIAEoAihBhICAgHhGIgIbIgQoAgg2AqgBIAEgBCkCADcDoAEgASABQfAAaiIJIAFBNGogASgCNEGEgICAeEYiBBsiAykCADcCrAEgASADKAIINgK0ASABIAFB/ABqIgogAUFAayABKAJAIgNBhICAgHhGGyIHKQIANwO4ASABIAcoAgg2AsABIAEgAUGIAWoiCyABQcwAaiABKAJMIgdBhICAgHhGGyIIKQIANwLEASABIAgoAgg2AswBIAEgAUGUAWoiDCABQdgAaiABKAJYIghBhICAgHhGGyINKAIINgLYASABIA0pAgA3A9ABIAYgAUGgAWpBPPwKAAAgAkUEQCABQeQAahCpAwsgBEUEQCAJEKkDCyADQYSAgIB4RwRAIAoQqQMLIAdBhICAgHhHBEAgCxCpAwsgCEGEgICAeEYNAiAMEKkDDAILIAEoAqQBCyECIAZBhICAgHg2AgAgBiACNgIEIAEoAlhBhICAgHhHBEAgAUHYAGoQqQMLIAEoAkxBhICAgHhHBEAgAUHMAGoQqQMLIAEoAkBBhICAgHhHBEAgAUFAaxCpAwsgASgCNEGEgICAeEcEQCABQTRqEKkDCyABKAIoQYSAgIB4Rg0AIAFBKGoQqQMLIAFBFGoQowMLIAFB4AFqJAAgBSgCNEGEgICAeEYEQCAAIAUoAjg2AgQgAEGKgICAeDYCAAwMCyAAIAVBNGpBPPwKAAAMCwsgBUE0aiEGIwBBIGsiASQAIAEgAjYCFAJAAkACQAJAIAFBFGoQ2ANFBEAgAUEIaiABQRRqEPsCIAEoAghBAXFFDQEgASABKAIMIgQ2AhggBBCPBEEBRgRAIAEgAUEYakEAENUDEOACIAEoAgQhAyABKAIAIQcgBEGECE8EQCAEEIYCCyAGIAcgAxC5ASACQYQISQ0FDAQLIAQQjwRB7JjBAEH0mMEAEKYCIQMgBkEBOgAAIAYgAzYCBCAEQYQISQ0CIAQQhgIMAgsgBiACQYAIELkBDAMLIAFBFGogAUEfakHUkMEAEGIhBCAGQQE6AAAgBiAENgIECyACQYQISQ0BCyACEIYCCyABQSBqJAAgAAJ/IAUtADRBAUYEQCAAIAUoAjg2AgRBioCAgHgMAQsgACAFLQA1OgAEQYSAgIB4CzYCAAwKCyAFQTRqIAIQ+AEgAAJ/IAUoAjRBgYCAgHhGBEAgACAFKAI4NgIEQYqAgIB4DAELIAAgBSgCPDYCDCAAIAUpAjQ3AgRBhYCAgHgLNgIADAkLIAVBCGogAhDsAiAFKAIIQQFxRQ0HIAUoAgwMAwsgBUEQaiACEOwCIAUoAhBBAXFFDQMgBSgCFAwCCyAFQRhqIAIQ7AIgBSgCGEEBcUUNAyAFKAIcDAELIAVBIGogAhDsAiAFKAIgQQFxRQ0DIAUoAiQLIQIgAEGKgICAeDYCACAAIAI2AgQMBAsgAEGHgICAeDYCAAwDCyAAQYiAgIB4NgIADAILIABBiYCAgHg2AgAMAQsgAEGGgICAeDYCAAsgBUHwAGokAAuoAwIKfwJ+AkAgAUUEQEECIQcMAQsgAigCCCIGIAIoAgwiBGohASACKAIAIQUCQAJAIARBCE8EQCABQQhrIgMNAQsCQCAEQQRPBEAgAUEEayIBDQELIARFBEAMAwsgBiEBIAQhAwNAIAExAAAgDUIIhoQhDSABQQFqIQEgA0EBayIDDQALDAILIAE1AAAhDiAGNQAAIQ0MAQsgAykAACEOIAYpAAAhDQsCQCAFKAIUIgFFDQAgBSgCCCIIIAUoAhAiCSABQQFrIgogBCACKAIEKAIAIgtBgQJsaq0gDkIdiYUgDYVClfip+pe33puef35CKIinIgFxQQF0ai8BACIDTQ0AIAUoAgQhBSABQQFqIQIgBEERSSEMA0AgAiEBAkAgBSADQShsaiIDKQMAIA1SDQAgAykDCCAOUg0AIAMoAhAgC0cNACADKAIUIARHDQAgDEUEQCADKAIkIARHDQEgAygCICAGIAQQtAINAQsgAygCGCEBQQEhBwwDCyABQQFqIQIgCCAJIAEgCnFBAXRqLwEAIgNLDQALCwsgACABNgIEIAAgBzYCAAueBQIGfwF+IwBB0ABrIgMkACABKAI4IQcgA0HIAGogAhDJAyADKAJMIQIgAAJ/AkAgAygCSCIERQ0AIAMgAjYCRCADIAQ2AkAgA0E4aiADQUBrIAFBEGoQnQICQCADKAI4QQFxBEAgAygCPCECDAELIwBBEGsiBCQAIANBQGsiCCgCACEFAn8gASkDAEIBUQRAIAEpAwghCSMAQRBrIgIkACACIAk3AwAgBAJ/IAUtAAJFBEAgCUL/////////D3xC/////////x9aBEAgAkEMNgIMIAIgAjYCCEEBIQVB0pzAACACQQhqELMBDAILQQAhBSAJuRCMBAwBC0EAIQUgCRC9Aws2AgQgBCAFNgIAIAJBEGokACAEKAIAIQYgBCgCBAwBCyAEQQhqIAUQrAMgBCgCCCEGIAQoAgwLIQJBASEFIAZBAXFFBEAgCEEEakGNo8AAQQgQ8wIgAhDUA0EAIQULIANBMGoiBiACNgIEIAYgBTYCACAEQRBqJAAgAygCMEEBcQRAIAMoAjQhAgwBCyADQShqIANBQGtBlaPAAEEGIAFBLGoQjAIgAygCKEEBcQRAIAMoAiwhAgwBCyADQSBqIANBQGtBm6PAAEEIIAFBxABqEJICIAMoAiBBAXEEQCADKAIkIQIMAQsgA0EYaiADQUBrQYmjwABBBCABQcUAahCSAiADKAIYQQFxBEAgAygCHCECDAELAkAgB0GAgICAeEYNACADQRBqIANBQGtBo6PAAEEGIAFBOGoQ1QEgAygCEEEBcUUNACADKAIUIQIMAQsgAygCQBogA0EIaiADKAJEEMoDIAMoAgwhAiADKAIIDAILIAMoAkQiAUGECEkNACABEIYCC0EBCzYCACAAIAI2AgQgA0HQAGokAAvBAwMFfwJ8An4jAEEgayIDJAAgACgCACIEIAQtAAAgASsD0AH8AyIFRSABKQMQIgqnQQt2cXI6AAAgACgCBCIAIApCgBCDUCIEIAAtAAByOgAAAkAgCkKACoNCgApSDQAgASsDwAEhCAJ/AkAgASkDCCILQoACg1ANACABKwOYAfwDQQ9xQQdHDQBBAQwBCyABKwOgASEJQQEhBkEACyEHIAj8AyEARAAAAAAAAAAAIQgCQAJAIAtCgAGDQgBSBEAgCkKAAYNQDQEgASsDiAH8A0EPcUEHRg0BIAErA5ABIQgLIApCEINQDQAgBA0AIABFBEAgBiAIIAlhcUUEQCAFRQ0EIANBLTYCGCADQZWvwAA2AhQgA0ICNwMIIAJBEkELIANBCGoQ4AEMBAsgBQ0DIANBKjYCGCADQcKvwAA2AhQgA0ICNwMIIAJBEkELIANBCGoQ4AEMAwsgBQRAIANBIDYCGCADQeyvwAA2AhQgA0ICNwMIIAJBEkELIANBCGoQ4AELIAcNAgwBCyAARSAHcg0BCyADQSU2AhggA0GMsMAANgIUIANCAjcDCCACQRNBCCADQQhqEOABCyADQSBqJAALgwYCBH8BfiMAQTBrIgMkACADIAE2AggCQAJAAkAgA0EIahDLAwRAIwBBMGsiAiQAIANBCGoiBCgCABCPBCEFIAJBADYCECACIAU2AgwgAkEANgIIIAIgBDYCBCACQSBqIAJBBGoQ2AECQAJ/AkACQAJAAn8CQAJAAkAgAigCICIEQYCAgIB4aw4CAgABCyACKAIkDAILIAIgAikCJDcCGCACIAQ2AhQgAkEgaiACQQRqENgBIAIoAiAiBEGAgICAeGsOAgQCAwtBACACQS9qQdyNwQAQpgILIQQgAEGAgICAeDYCACAAIAQ2AgQMBAsgAigCJAwCCyACKQIkIQYgACACKAIcNgIIIAAgAikCFDcCACAAIAY3AhAgACAENgIMDAILQQEgAkEvakHcjcEAEKYCCyEEIABBgICAgHg2AgAgACAENgIEIAJBFGoQ+gMLIAJBMGokAAwBCyADQSBqIANBCGoQfSADKAIgIQICQAJAAkAgAy0AJCIEQQJrDgIBAAILIABBgICAgHg2AgAgACACNgIEIAFBhAhJDQQMAwsgA0EIaiADQS9qQdyNwQAQYiECIABBgICAgHg2AgAgACACNgIEDAELIAMgBDoAECADIAI2AgwgA0EgaiADQQxqENYBAkACQAJ/AkACQAJAAn8CQAJAAkAgAygCICICQYCAgIB4aw4CAgABCyADKAIkDAILIAMgAykCJDcCGCADIAI2AhQgA0EgaiADQQxqENYBIAMoAiAiAkGAgICAeGsOAgQCAwtBACADQS9qQdyNwQAQpgILIQIgAEGAgICAeDYCACAAIAI2AgQMBAsgAygCJAwCCyADKQIkIQYgACADKAIcNgIIIAAgAykCFDcCACAAIAY3AhAgACACNgIMIAMoAgwiAEGECEkNBAwDC0EBIANBL2pB3I3BABCmAgshAiAAQYCAgIB4NgIAIAAgAjYCBCADQRRqEPoDCyADKAIMIgBBhAhJDQELIAAQhgILIAFBhAhJDQELIAEQhgILIANBMGokAAvnAgEFfwJAIAFBzf97QRAgACAAQRBNGyIAa08NACAAQRAgAUELakF4cSABQQtJGyIEakEMahAsIgFFDQAgAUEIayECAkAgAEEBayIDIAFxRQRAIAIhAAwBCyABQQRrIgUoAgAiBkF4cSABIANqQQAgAGtxQQhrIgEgAEEAIAEgAmtBEE0baiIAIAJrIgFrIQMgBkEDcQRAIAAgAyAAKAIEQQFxckECcjYCBCAAIANqIgMgAygCBEEBcjYCBCAFIAEgBSgCAEEBcXJBAnI2AgAgASACaiIDIAMoAgRBAXI2AgQgAiABEGEMAQsgAigCACECIAAgAzYCBCAAIAEgAmo2AgALAkAgACgCBCIBQQNxRQ0AIAFBeHEiAiAEQRBqTQ0AIAAgBCABQQFxckECcjYCBCAAIARqIgEgAiAEayIEQQNyNgIEIAAgAmoiAiACKAIEQQFyNgIEIAEgBBBhCyAAQQhqIQILIAIL9QIBBH8CQAJAAkACQAJAAkAgByAIVgRAIAcgCH0gCFgNAyAGIAcgBn1UBEAgByAGQgGGfSAIQgGGWg0DCyAGIAhYDQYgByAGIAh9Igh9IAhWDQYgAiADTw0BQQAgAyACQYC+wgAQfAALIABBADYCAA8LIAEgA2ohDCABIQoCQAJAA0AgAyAJRg0BIAlBAWohCSAKQQFrIgogA2oiCy0AAEE5Rg0ACyALIAstAABBAWo6AAAgCUEBayIJRQ0BIAtBAWpBMCAJ/AsADAELAkAgA0UEQEExIQkMAQsgAUExOgAAQTAhCSADQQFrIgpFDQAgAUEBakEwIAr8CwALIARBAWrBIgQgBcFMDQAgAiADTQ0AIAwgCToAACADQQFqIQMLIAIgA0kNAgwDCyACIANPDQJBACADIAJBkL7CABB8AAsgAEEANgIADwtBACADIAJB8L3CABB8AAsgACAEOwEIIAAgAzYCBCAAIAE2AgAPCyAAQQA2AgAL8wIBBn8jAEEQayIFJAACQAJAAkACQAJAAkAgAkEBcQRAIAJBAXYhAwwBCyABLQAAIgNFDQEgASEEA0AgBEEBaiEEAkAgA8BBAEgEQCADQf8BcUGAAUYEQCAGIAQvAAAiA2ohBiADIARqQQJqIQQMAgsgBCADQQNxQQh4IghBBXRBgICAgARxIAhBB3RyQR12aiADQQF2QQJxaiADQQJ2QQJxaiEEIAZFIAdyIQcMAQsgBCADQf8BcSIDaiEEIAMgBmohBgsgBC0AACIDDQALQQAhAyAHIAZBEElxDQBBACEHIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASEHIANBARCnAyIERQ0BCyAFQQA2AgggBSAENgIEIAUgAzYCACAFQdiMwgAgASACEFRFDQFBgI3CAEHWACAFQQ9qQfCMwgBB2I3CABCaAgALIAcgAxCtAwALIAAgBSgCCDYCCCAAIAUpAgA3AgAgBUEQaiQAC4IDAQR/IAAoAgwhAgJAAkACQCABQYACTwRAIAAoAhghAwJAAkAgACACRgRAIABBFEEQIAAoAhQiAhtqKAIAIgENAUEAIQIMAgsgACgCCCIBIAI2AgwgAiABNgIIDAELIABBFGogAEEQaiACGyEEA0AgBCEFIAEiAkEUaiACQRBqIAIoAhQiARshBCACQRRBECABG2ooAgAiAQ0ACyAFQQA2AgALIANFDQICQCAAKAIcQQJ0QfjKwgBqIgEoAgAgAEcEQCADKAIQIABGDQEgAyACNgIUIAINAwwECyABIAI2AgAgAkUNBAwCCyADIAI2AhAgAg0BDAILIAAoAggiBCACRwRAIAQgAjYCDCACIAQ2AggPC0GQzsIAQZDOwgAoAgBBfiABQQN2d3E2AgAPCyACIAM2AhggACgCECIBBEAgAiABNgIQIAEgAjYCGAsgACgCFCIBRQ0AIAIgATYCFCABIAI2AhgPCw8LQZTOwgBBlM7CACgCAEF+IAAoAhx3cTYCAAuMAwIKfwF+IwBBEGsiAyQAIAMgAkEIQRAQxgEgAygCBCEHIAMoAgBBAUcEQCADKAIIIQoCQCAHRQ0AIAJBBHQhDCAHIQsDQCAGIAxGDQFBgICAgHghBQJAAkACQAJAAkACQEEFIAEgBmoiBCgCACIJQYCAgIB4cyAJQQBOG0EBaw4FAAECAwQFCyAEQQxqKAIAIQggBEEEaikCACENIAkhBQwECyAEQQxqKAIAIQggBEEEaikCACENIAkhBQwDCyADIARBBGoQqAIgAygCCCEIIAMpAwAhDUGDgICAeCEFDAILIAMgBEEIaigCACAEQQxqKAIAEGwgAygCCCEIIAMpAwAhDUGEgICAeCEFDAELIAMgBEEEaigCACAEQQhqKAIAEHUgAykCBCENIAMoAgAhBQsgBiAKaiIEIAU2AgAgBEEMaiAINgIAIARBBGogDTcCACAGQRBqIQYgC0EBayILDQALCyAAIAI2AgggACAKNgIEIAAgBzYCACADQRBqJAAPCyAHIAMoAggQrQMAC70UAxJ/An4BeyMAQTBrIg0kACAAAn8CQAJAAkACQAJAAkACQAJAIANB/wFxIglB7QBNBEAgCUEiRg0DIAlB2wBGDQQgCUHmAEcNAQwHCyAJQe4ARg0BIAlB9ABGDQYgCUH7AEYNBAsgA0Ewa0H/AXFBCkkNBCADQf8BcSIJQS1GDQQgCUHJAEYNBCAJQc4ARg0EIABBCzYCAAwGCyAAQQA6AAUgACACOgAEIABBFzYCAAwFCyAAQQQ6AAUgACACOgAEIABBFzYCAAwECyAAQQU6AAUgACACOgAEIABBFzYCAAwDCyAAQQY6AAUgACACOgAEIABBFzYCAAwCCyANIAEoAhw2AhAgDSABKQIUNwMIIA1BGGohEiABLQAgIQ4jAEFAaiIJJAAgCUEgaiEFIA1BCGoiESgCACELIBEoAgQhCCARKAIIIQ8jAEHgAGsiBCQAAkACfyADQf8BcSIGQS1HBEAgDyEHQQEgBkHOAEcNARogBEEYaiALIAggByAOEJMBQQEhAwJAIAQoAhhBAUYEQCAFIAQoAiw2AhQgBSAE/QACHP0LAgQMAQsgBSAEKAIoNgIYIAUgBCsDIDkDECAFQgE3AwhBACEDCyAFIAM2AgAMAgsgCCAPQQFqIgdNBEAgBSAHNgIUIAVBADYCCCAFQoGAgIDgADcDAAwCCyAHIAtqLQAAIQNBAAshEyAFAn8CQAJAAkACQAJAAkACQAJAAkACfgJAAkACQAJAAkAgA0H/AXEiBkEwRwRAIAZByQBHBEAgA0Exa0H/AXFBCUkNAiAFIAc2AhQgBUKBgICA0AE3AwAMEgsgBEEYaiALIAggByATIA4QmgEgBCgCHCEDIAUCfyAEKAIYIgZBF0YEQCAFIAM2AhggBUIBNwMIIAVEAAAAAAAA8H9EAAAAAAAA8P8gExs5AxBBAAwBCyAENQIgIRYgBSAEKQIkNwMQIAUgBjYCBCAFIAOtIBZCIIaENwMIQQELNgIADBELIAggB0EBaiIDSwRAIAMgC2otAAAiBkEwa0H/AXFBCkkNAiAGQS5GDQ4gBkHFAEYNDiAGQeUARg0OCyAF/QwAAAAAAAAAAAAAAAAAAAAA/QsDCCAFIAM2AhggBUEANgIADBALIAdBb0sNASAHQRBqIhAgCEsNASAHIAtqIQZBACEDA0ACQCADIAZqLQAAQTprQf8BcUH2AUkEQCADIQwMAQtBECEMIANBAWoiA0EQRw0BCwsgBCAG/QAAAP0LAzggBEE4aiEDIARB2ABqIQZBASEKA0AgBiADKQAAQo+evPjw4cOHD4M3AwAgA0EIaiEDIApBAXEhFCAEQdAAaiEGQQAhCiAUDQALIAQgBCkDUCIXNwMIIAQgBCkDWCIWNwMAIAxBEE8EQCAIIBAgCCAQSxshDCALIBBqIRQgB0ETaiEVQQAhA0IAIRZCASEXA0AgCCADIBBqIgpNBEAgDCEKDAYLIAMgFGotAAAiBkEwa0H/AXFBCk8NBCAWQgp+IAatQg+DfCEWIBdCCn4hFyADQQFqIgNBA0cNAAsgFSEKDAMLIAggByAMaiIKSwRAIAogC2otAAAiA0EuRg0NIANBxQBGDQ0gA0HlAEYNDQsgDEEJTwRAIAxBA3QiA0GArsEAaikDACAWQoEUfiIWQgiIQv+BgIDwH4NC5ICAgIDI0Ad+IBZCGIhC/4GAgPAfg0KBgICAgOIJfnxCIIh+IBdBgAEgA2uthkKBFH4iFkIIiEL/gYCA8B+DQuSAgICAyNAHfiAWQhiIQv+BgIDwH4NCgYCAgIDiCX58QiCIfAwFCyAWIAxBOGythkKBFH4iFkIIiEL/gYCA8B+DQuSAgICAyNAHfiAWQhiIQv+BgIDwH4NCgYCAgIDiCX58QiCIDAQLIAUgAzYCFCAFQoGAgIDQATcDAAwOCyAEQRhqIQwgByALaiEVIAcgByAIIAcgCEsbIgZrIRBBACEDAkACQANAIAMgEGpFDQIgAyAVai0AACIKLQDUnUFFBEAgAyAHaiEGIApBLkYNAiAKQcUARg0CIApB5QBGDQIMAwsgFkIKfiAKrUIPg3whFiADQQFqIgNBEkcNAAtB4K3BAEGTAUGsrsEAENgCAAtCASEXCyAMIAY2AhAgDCAWNwMIIAwgFzcDACAEKAIYQQFrDgIKBQMLIAggCk0NACAKIAtqLQAAIgNBMGtB/wFxQQpJDQMgA0EuRg0JIANBxQBGDQkgA0HlAEYNCQsgFiAXQYCvwQApAwAgBCkDAEKBFH4iFkIIiEL/gYCA8B+DQuSAgICAyNAHfiAWQhiIQv+BgIDwH4NCgYCAgIDiCX58QiCIfiAEKQMIQoEUfiIWQgiIQv+BgIDwH4NC5ICAgIDI0Ad+IBZCGIhC/4GAgPAfg0KBgICAgOIJfnxCIIh8fnwLIRYgBCAKNgIoIAQgFjcDIAsgBCgCKCEDIAQpAyAhFiATDQIgFkKAgICAgICAgIB/Vg0DQgAgFn0hFgwHCyAEIAo2AigLIAQoAigiA0F/IAdBzCFqIgYgBiAHSRsiBkkEQCADIAggAyAISxshCgNAIAMgCkYNBSADIAtqLQAALQDUnUFBAUcNBCADQQFqIgMgBkkNAAsgBiEDCyADIAhPDQIgAyALai0AAC0A1J1BRQ0CIAVCgYCAgOABNwMAIAUgB0HNIWoiAzYCFCAFIAM2AggMBwsgFkIAWQ0ECyAFQQ42AgQgBSAHQQFqrUIghjcDEEEBDAQLIAMgCE8NACADIAtqLQAAIgNBLkYNASADQcUARg0BIANB5QBGDQELIAVCgYCAgOABNwMAIAUgB0EBaq1CIIY3AxAMAwsgBEHl3AA7ATAgBEEAOgAyIARBCDYCLCAEQdarwQA2AiggBEEDNgIkIARB06vBADYCICAEQQM2AhwgBEHQq8EANgIYAkACQCAIIA9PBEAgBEE4aiALIA9qIAggD2sgBEEYahAxIAQoAjhFBEAgBCAEKwNAOQMIIAQgBCgCSCAPajYCEAwCCyAEIAsgCCAPIA4Q+gFBASEDIAQoAgBBAUcNASAFIAQoAhQ2AhQgBSAE/QACBP0LAgQMAgsgDyAIIAhBjK3BABB8AAsgBSAEKAIQNgIYIAUgBCsDCDkDECAFQgE3AwhBACEDCyAFIAM2AgAMAgsgBSADNgIYIAUgFjcDECAFQgA3AwhBAAs2AgALIARB4ABqJABBASEOAkAgCSgCIEEBRgRAIAkgCSgCNCIRNgIYIAkgCf0AAiQiGP0LAwggEiARNgIUIBIgGP0LAgQMAQsgCSAJ/QADKCIY/QsCDCAJKAI4IQ4gEiAY/QsCCCARIA42AghBACEOCyASIA42AgAgCUFAayQAIA0oAhhBAUYEQCAAIA39AAIc/QsCACANKAIsDAMLIABBA0ECIA0oAiAbOgAFIAAgAjoABCAAQRc2AgAMAQsgAEEBOgAFIAAgAjoABCAAQRc2AgALIAEoAhwLNgIQIA1BMGokAAvBIgIQfwF+IwBBQGoiByQAIAEoAqABIRAgASkDACESIAdBOGpBprrAABDJAyAHKAI8IQggAAJ/AkAgBygCOCICRQ0AIAcgCDYCNCAHIAI2AjAgB0EoaiELIwBBEGsiCCQAIAFByABqIQogB0EwaiIMKAIAIQQjAEHgAGsiAyQAIANB2ABqIAQQyQMgAygCXCEEIAhBCGoiEQJ/AkAgAygCWCIFRQ0AIAMgBDYCVCADIAU2AlAgA0HIAGohCSMAQRBrIgQkACAKQRhqIQYgA0HQAGoiDSgCACEFIwBBMGsiAiQAIAJBKGogBRDJAyACKAIsIQUgBEEIaiIOAn8CQCACKAIoIg9FDQAgAiAFNgIkIAIgDzYCICACQRhqIAJBIGpB9rTAAEEJIAYQlQICQCACKAIYQQFxBEAgAigCHCEFDAELIAJBEGogAkEgakH/tMAAQQggBkEIahCSAiACKAIQQQFxBEAgAigCFCEFDAELIAJBCGogAkEgakGHtcAAQQ0gBkEJahCSAiACKAIIQQFxBEAgAigCDCEFDAELIAIoAiAaIAIgAigCJBDKAyACKAIEIQUgAigCAAwCCyACKAIkIgZBhAhJDQAgBhCGAgtBAQs2AgAgDiAFNgIEIAJBMGokAEEBIQYgBCgCDCEFIAQoAghBAXFFBEAgDUEEakHls8AAQQYQ8wIgBRDUA0EAIQYLIAkgBTYCBCAJIAY2AgAgBEEQaiQAAkAgAygCSEEBcQRAIAMoAkwhBAwBCyADQUBrIQkjAEEQayIEJAAgA0HQAGoiDSgCABogBEEIaiEGIwBBMGsiAiQAAn8CQAJAAkACQAJAAkAgCkHVAGotAABBAWsOBQECAwQFAAsgAkGss8AAQQgQ4QIgAigCACEFIAIoAgQMBQsgAkEIakG0s8AAQQgQ4QIgAigCCCEFIAIoAgwMBAsgAkEQakG8s8AAQQkQ4QIgAigCECEFIAIoAhQMAwsgAkEYakHFs8AAQQkQ4QIgAigCGCEFIAIoAhwMAgsgAkEgakHOs8AAQQoQ4QIgAigCICEFIAIoAiQMAQsgAkEoakHYs8AAQQQQ4QIgAigCKCEFIAIoAiwLIQ4gBiAFNgIAIAYgDjYCBCACQTBqJABBASEGIAQoAgwhBSAEKAIIQQFxRQRAIA1BBGpB67PAAEEFEPMCIAUQ1ANBACEGCyAJIAU2AgQgCSAGNgIAIARBEGokACADKAJAQQFxBEAgAygCRCEEDAELIANBOGogA0HQAGpB77LAAEEGIApBMGoQngIgAygCOEEBcQRAIAMoAjwhBAwBCyADQTBqIANB0ABqQbuywABBBSAKQShqEJUCIAMoAjBBAXEEQCADKAI0IQQMAQsgA0EoaiADQdAAaiAKQdQAahCbAiADKAIoQQFxBEAgAygCLCEEDAELIANBIGogA0HQAGogCkE8ahCcAiADKAIgQQFxBEAgAygCJCEEDAELIANBGGogA0HQAGpB8LPAAEEFIApByABqEJ4CIAMoAhhBAXEEQCADKAIcIQQMAQsgA0EQaiEFIwBBEGsiBCQAIANB0ABqIgYoAgAhCSMAQTBrIgIkACACQShqIAkQyQMgAigCLCEJIARBCGoiDQJ/AkAgAigCKCIORQ0AIAIgCTYCJCACIA42AiAgAkEYaiACQSBqQc2mwABBCiAKEJ4CAkAgAigCGEEBcQRAIAIoAhwhCQwBCyACQRBqIAJBIGpB16bAAEEGIApBDGoQngIgAigCEEEBcQRAIAIoAhQhCQwBCyACKAIgGiACQQhqIAIoAiQQygMgAigCDCEJIAIoAggMAgsgAigCJCIKQYQISQ0AIAoQhgILQQELNgIAIA0gCTYCBCACQTBqJABBASEJIAQoAgwhCiAEKAIIQQFxRQRAIAZBBGpB9bPAAEEFEPMCIAoQ1ANBACEJCyAFIAo2AgQgBSAJNgIAIARBEGokACADKAIQQQFxBEAgAygCFCEEDAELIAMoAlAaIANBCGogAygCVBDKAyADKAIMIQQgAygCCAwCCyADKAJUIgpBhAhJDQAgChCGAgtBAQs2AgAgESAENgIEIANB4ABqJABBASEDIAgoAgwhAiAIKAIIQQFxRQRAIAxBBGpBwbHAAEEFEPMCIAIQ1ANBACEDCyALIAI2AgQgCyADNgIAIAhBEGokAAJAIAcoAihBAXEEQCAHKAIsIQgMAQsgB0EgaiELIwBBEGsiCCQAIAdBMGoiDCgCACEDIwBB4AFrIgIkACAIQQhqIg8CfwJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJ/AkACfwJAAkACfwJAAkACQAJAAkACQAJAAkAgAUGwAWoiBSgCCCIEQR91IARB/////wdrcUEBaw4HBgEJAgMOBAALIAJB2AFqIAMQyQMgAigC3AEhAyACKALYASIERQ0YIAIgAzYC1AEgAiAENgLQASACQShqIAJB0AFqQaqywABBBEGussAAQQgQlAIgAigCKEEBcUUNBCACKAIsIQMMFwsgAkHYAWogAxDJAyACKALcASEDIAIoAtgBIgRFDRcgAiADNgLUASACIAQ2AtABIAJB0ABqIAJB0AFqQaqywABBBEHJssAAQQoQlAIgAigCUEEBcUUNBSACKAJUDAYLIAJB2AFqIAMQyQMgAigC3AEhAyACKALYASIERQ0WIAIgAzYC1AEgAiAENgLQASACQfgAaiACQdABakGqssAAQQRB5bLAAEEKEJQCIAIoAnhBAXFFDQcgAigCfAwICyACQdgBaiADEMkDIAIoAtwBIQMgAigC2AEiBEUNFSACIAM2AtQBIAIgBDYC0AEgAkGYAWogAkHQAWpBqrLAAEEEQfWywABBBxCUAiACKAKYAUEBcUUNCCACKAKcAQwJCyACQdgBaiADEMkDIAIoAtwBIQMgAigC2AEiBEUNFCACIAM2AtQBIAIgBDYC0AEgAkHIAWogAkHQAWpBqrLAAEEEQZKzwABBBBCUAiACKALIAUEBcUUNCiACKALMAQwLCyACQSBqIAJB0AFqIAVBCGoQnQIgAigCIEEBcQRAIAIoAiQhAwwTCyACQRhqIAJB0AFqQbaywABBBSAFQSRqEJMCIAIoAhhBAXEEQCACKAIcIQMMEwsgAkEQaiACQdABaiAFQShqEJsCIAIoAhBBAXEEQCACKAIUIQMMEwsgAkEIaiACQdABakG7ssAAQQUgBRCVAiACKAIIQQFxBEAgAigCDCEDDBMLIAIoAtABGiACIAIoAtQBEMoDIAIoAgQhAyACKAIADBQLIAJB2AFqIAMQyQMgAigC3AEhAyACKALYASIFRQ0SIAIgAzYC1AEgAiAFNgLQASACQThqIAJB0AFqQaqywABBBEHAssAAQQkQlAIgAigCOEEBRw0KIAIoAjwhAyACKALUASIFQYQISQ0SIAUQhgIMEgsgAkHIAGogAkHQAWpB07LAAEEIIAVBDGoQjAIgAigCSEEBcUUNCiACKAJMCyEDIAIoAtQBIgVBhAhJDRAgBRCGAgwQCyACQdgBaiADEMkDIAIoAtwBIQMgAigC2AEiBUUNDyACIAM2AtQBIAIgBTYC0AEgAkHgAGogAkHQAWpBqrLAAEEEQduywABBChCUAiACKAJgQQFHDQkgAigCZCEDIAIoAtQBIgVBhAhJDQ8gBRCGAgwPCyACQfAAaiACQdABakHvssAAQQYgBUEMahCeAiACKAJwQQFxRQ0JIAIoAnQLIQMgAigC1AEiBUGECEkNDSAFEIYCDA0LIAJBkAFqIAJB0AFqQe+ywABBBiAFQQxqEJ4CIAIoApABQQFxBEAgAigClAEMAQsgAkGIAWohBCMAQRBrIgMkACADQQhqIAJB0AFqIgYoAgAgBUEYahCpAUEBIQkgAygCDCEFIAMoAghBAXFFBEAgBkEEakH8ssAAQQgQ8wIgBRDUA0EAIQkLIAQgBTYCBCAEIAk2AgAgA0EQaiQAIAIoAogBQQFxRQ0IIAIoAowBCyEDIAIoAtQBIgVBhAhJDQsgBRCGAgwLCyACQdgBaiADEMkDIAIoAtwBIQMgAigC2AEiBUUNCiACIAM2AtQBIAIgBTYC0AEgAkGoAWogAkHQAWpBqrLAAEEEQYSzwABBDhCUAiACKAKoAUEBRw0HIAIoAqwBIQMgAigC1AEiBUGECEkNCiAFEIYCDAoLIAJBwAFqIQkjAEEQayIDJAAgAkHQAWoiDSgCABogA0EIaiEKIwBBMGsiBCQAAn8CQAJAAkACQAJAAkAgBUEYai0AAEEBaw4FAQIDBAUACyAEQbq1wABBAxDhAiAEKAIAIQYgBCgCBAwFCyAEQQhqQb21wABBCBDhAiAEKAIIIQYgBCgCDAwECyAEQRBqQcW1wABBDxDhAiAEKAIQIQYgBCgCFAwDCyAEQRhqQdS1wABBDRDhAiAEKAIYIQYgBCgCHAwCCyAEQSBqQeG1wABBBxDhAiAEKAIgIQYgBCgCJAwBCyAEQShqQei1wABBDxDhAiAEKAIoIQYgBCgCLAshDiAKIAY2AgAgCiAONgIEIARBMGokAEEBIQYgAygCDCEEIAMoAghBAXFFBEAgDUEEakGWs8AAQQYQ8wIgBBDUA0EAIQYLIAkgBDYCBCAJIAY2AgAgA0EQaiQAIAIoAsABQQFxBEAgAigCxAEMAQsgAkG4AWogAkHQAWpBnLPAAEEHIAVBDGoQjAIgAigCuAFBAXFFDQcgAigCvAELIQMgAigC1AEiBUGECEkNCCAFEIYCDAgLIAIoAtABGiACQTBqIAIoAtQBEMoDIAIoAjQhAyACKAIwDAgLIAIoAtABGiACQUBrIAIoAtQBEMoDIAIoAkQhAyACKAJADAcLIAIoAtABGiACQdgAaiACKALUARDKAyACKAJcIQMgAigCWAwGCyACKALQARogAkHoAGogAigC1AEQygMgAigCbCEDIAIoAmgMBQsgAigC0AEaIAJBgAFqIAIoAtQBEMoDIAIoAoQBIQMgAigCgAEMBAsgAigC0AEaIAJBoAFqIAIoAtQBEMoDIAIoAqQBIQMgAigCoAEMAwsgAigC0AEaIAJBsAFqIAIoAtQBEMoDIAIoArQBIQMgAigCsAEMAgsgAigC1AEiBUGECEkNACAFEIYCC0EBCzYCACAPIAM2AgQgAkHgAWokAEEBIQMgCCgCDCECIAgoAghBAXFFBEAgDEEEakHGscAAQQYQ8wIgAhDUA0EAIQMLIAsgAjYCBCALIAM2AgAgCEEQaiQAIAcoAiBBAXEEQCAHKAIkIQgMAQsCQCASQgJRDQAgB0EYaiEMIwBBEGsiAiQAIAdBMGoiBCgCACELAn8gASkDAEICUgRAIAJBCGogASALEGUgAigCCCEDIAIoAgwMAQsgAiALEKwDIAIoAgAhAyACKAIECyEIQQEhCyADQQFxRQRAIARBBGpBzLHAAEEGEPMCIAgQ1ANBACELCyAMIAg2AgQgDCALNgIAIAJBEGokACAHKAIYQQFxRQ0AIAcoAhwhCAwBCwJAIBBBgICAgHhGDQAgB0EQaiEDIwBBEGsiCCQAIAdBMGoiDCgCACECAn8gAUGgAWoiASgCAEGAgICAeEcEQCAIQQhqIAEgAhCRASAIKAIIIQsgCCgCDAwBCyAIIAIQrAMgCCgCACELIAgoAgQLIQFBASECIAtBAXFFBEAgDEEEakHSscAAQQMQ8wIgARDUA0EAIQILIAMgATYCBCADIAI2AgAgCEEQaiQAIAcoAhBBAXFFDQAgBygCFCEIDAELIAcoAjAaIAdBCGogBygCNBDKAyAHKAIMIQggBygCCAwCCyAHKAI0IgFBhAhJDQAgARCGAgtBAQs2AgAgACAINgIEIAdBQGskAAvwAgEBfwJAIAIEQCABLQAAQTBNDQEgBUECOwEAAkACQAJAAkAgA8EiBkEASgRAIAUgATYCBCACIANB//8DcSIDSw0CIAVBADsBDCAFIAI2AgggBSADIAJrNgIQIAQNAUECIQEMBAsgBSACNgIgIAUgATYCHCAFQQI7ARggBUEAOwEMIAVBAjYCCCAFQfSWwgA2AgQgBUEAIAZrIgM2AhBBAyEBIAIgBE8NAyAEIAJrIgIgA00NAyACIAZqIQQMAgsgBUEBNgIgIAVBtpvCADYCHCAFQQI7ARgMAQsgBUECOwEYIAVBATYCFCAFQbabwgA2AhAgBUECOwEMIAUgAzYCCCAFIAIgA2siAjYCICAFIAEgA2o2AhwgAiAETwRAQQMhAQwCCyAEIAJrIQQLIAUgBDYCKCAFQQA7ASRBBCEBCyAAIAE2AgQgACAFNgIADwtBxanCAEEhQeipwgAQsAMAC0H4qcIAQR9BmKrCABCwAwALxwYBCH8jAEHQAGsiAyQAIANBGGohCCMAQRBrIgckACAHQQhqIQUjAEEgayIEJAAgBCABNgIAIARBBGogBBDzAQJAIAQoAgRBgICAgHhHBEAgBCAEKQIENwMQIAQgBCgCDCIJNgIYIAQoAhQhBiAFAn8CQAJAAkACQAJAAkAgCUEHaw4DAAECAwsgBigAAEHj0JWbBnMgBkEDaiIKKAAAQePWlaMGc3IEQCAGKAAAQeHgweMGcyAKKAAAQezSlaMGc3INAyAFQQE6AAEMBQsgBUEAOgABQQAMBQsgBikAAELyyt37pu7asuQAUgRAIAYpAABC8srBi5bN3LLkAFINAiAFQQM6AAEMBAsgBUECOgABDAMLIAYpAABC4965m9fMm7rlAIUgBkEIajEAAELkAIWEUA0BCyAFIAYgCUH8scAAQQUQ4wE2AgRBAQwCCyAFQQQ6AAELQQALOgAAIARBEGoQ+gMMAQsgBCAEQR9qQbSRwQAQYiEJIAVBAToAACAFIAk2AgQLIAFBhAhPBEAgARCGAgsgBEEgaiQAAkAgBy0ACEEBRgRAIAcoAgwhASAIQQU6AAAgCCABNgIEIAJBhAhJDQEgAhCGAgwBCyAHLQAJIQEgCCACNgIEIAggAToAAAsgB0EQaiQAIAMoAhwhAgJAAkACQAJAAkACQAJAAkACQAJAIAMtABhBAWsOBQIDBAUAAQsgAEIGNwMAIAAgAjYCCAwICyADQSBqIAIQPSADKQMgQgJRBEAgACADKAIoNgIIIABCBjcDAAwICyAAIANBIGpBMPwKAAAMBwsgA0EIaiACEOwCIAMoAghBAXFFDQMgAygCDCECDAULIANBEGogAhDsAiADKAIQQQFxRQ0DIAMoAhQhAgwECyADQSBqIAIQwgEgAAJ+IAMoAiBBgICAgHhGBEAgACADKAIkNgIIQgYMAQsgACADKAIoNgIQIAAgAykCIDcCCEIECzcDAAwECyADQSBqIAIQ/gEgAAJ+IAMtACBBAUYEQCAAIAMoAiQ2AghCBgwBCyAAIAMtACE6AAhCBQs3AwAMAwsgAEICNwMADAILIABCAzcDAAwBCyAAQgY3AwAgACACNgIICyADQdAAaiQAC/wGAQZ/IwBBQGoiBiQAAkAgAyACIAIgA0sbIgVFBEBBACEFDAELIAEgBWohBwNAQQAhAgNAIAEgAmoiAy0AAEEKRwRAIAEgAkEBaiICaiAHRw0BDAMLCyABIAVqIQcgCEEBaiEIIANBAWohASAFQQFrIgkgAmshBSACIAlHDQALIANBAWohAUEAIQULIAYgCEEBajYCEEEAIQgjAEEwayIEJAAgBCAFNgIIIAQgATYCBCAEQSBqIARBBGoQXQJAIAZBJGoiAwJ/IAQoAiAiCQRAIAQoAiQiASAEKAIsRQ0BGgJAAkAgBUUEQEEBIQcMAQsgBUEBEKcDIgdFDQELIARBADYCFCAEIAc2AhAgBCAFNgIMAkACQCABIAVLBEAgBEEMakEAIAEQ1wEgBCgCDCEFIAQoAhAhByAEKAIUIQgMAQsgAUUNAQsgAUUNACAHIAhqIAkgAfwKAAALIAQgASAIaiIBNgIUIAUgAWtBAk0EQCAEQQxqIAFBAxDXASAEKAIQIQcgBCgCFCEBCyABIAdqIgVBtozCAC0AACIIOgACIAVBtIzCAC8AACICOwAAIAQgAUEDaiIFNgIUIAQgBCkCBDcCGCAEQSBqIARBGGoQXSAEKAIgIgcEQANAIAQoAiwhCQJAAkAgBCgCJCIBIAQoAgwgBWtLBEAgBEEMaiAFIAEQ1wEgBCgCFCEFDAELIAFFDQELIAFFDQAgBCgCECAFaiAHIAH8CgAACyAEIAEgBWoiBTYCFCAJBEAgBCgCDCAFa0ECTQRAIARBDGogBUEDENcBIAQoAhQhBQsgBCgCECAFaiIBIAI7AAAgASAIOgACIAQgBUEDaiIFNgIUCyAEQSBqIARBGGoQXSAEKAIgIgcNAAsLIAMgBCgCFDYCCCADIAQpAgw3AgAMAwtBASAFEK0DAAtBASEJQQALNgIIIAMgCTYCBCADQYCAgIB4NgIACyAEQTBqJAAgBkEIaiAGQSRqKQIENwMAIAYoAgghAiAGAn8gBigCDCIBQRBPBEAgAiABED8MAQsgAiABELQBC0EBajYCICAGQQg2AjwgBkEINgI0IAYgBkEgajYCOCAGIAZBEGo2AjAgBkEUakGFhMAAIAZBMGoQaiAGKAIkQYCAgIB4RwRAIAZBJGoQ+gMLIAAgBigCHDYCCCAAIAYpAhQ3AgAgBkFAayQAC80CAQZ/IwBBQGoiBiQAIAMgAyABIAEgA0sbIgVrIQkgASAFayEKQQAhBQJAAkADQCABIAVGDQEgAyAFRg0BIAIgBWohByAAIAVqIQggBUEBaiEFIAgtAAAgBy0AAEYNAAsgAyAFayIHQQFqIQkgASAFayIIQQFqIQogBEUNACAGIAc2AjwgBiACIAVqIgE2AjggBiAKNgI0IAYgACAFaiIFQQFrNgIwIAYgCTYCLCAGIAFBAWs2AiggBiAINgIkIAYgBTYCICAGIAc2AhwgBiABNgIYIAYgCDYCFCAGIAU2AhAgBEEBayEBQQAhBwNAIAZBCGogB2oiBUEIaigCACAFQQxqKAIAIAVBEGooAgAgBUEUaigCACABEHIiCA0CIAdBIEchBSAHQRBqIQcgBQ0ACwwBCyAJIAogCSAKSxsgBE0hCAsgBkFAayQAIAgLqgUBCnsgAP0ABAAhAyAAIAH9AAQwIgT9CwQAIAAgBP0M/////////////////+/fv/1z/QsEECAAIAD9AAQgIAMgAf0ABAAiAv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3yIF/SggAyAC/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/vIgb9KP1Q/QyAgICAgICAgICAgICAgICAIgf9Tv0MAgICAgICAgKAgICAIQEVSSIIIAMgAv0NDxAREhMUFRYXGBkaGxwdHiIDQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIgkgAkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLIgogA/0MDw8PDw8PDw8PDw8PDw8PDyIL/U79Dv1O/VH9UCACIAH9AAQQIgP9DQ4PEBESExQVFhcYGRobHB0gBf0oIAIgA/0NDQ4PEBESExQVFhcYGRobHCAG/Sj9UCAH/U4gCCACIAP9DQ8QERITFBUWFxgZGhscHR4iAkEE/W39DiAJIANBBP1t/Q79TiAKIAIgC/1O/Q79Tv1R/VAgAyAB/QAEICIC/Q0ODxAREhMUFRYXGBkaGxwdIAX9KCADIAL9DQ0ODxAREhMUFRYXGBkaGxwgBv0o/VAgB/1OIAggAyAC/Q0PEBESExQVFhcYGRobHB0eIgNBBP1t/Q4gCSACQQT9bf0O/U4gCiADIAv9Tv0O/U79Uf1QIAIgBP0NDg8QERITFBUWFxgZGhscHSAF/SggAiAE/Q0NDg8QERITFBUWFxgZGhscIAb9KP1QIAf9TiAIIAIgBP0NDxAREhMUFRYXGBkaGxwdHiICQQT9bf0OIAkgBEEE/W39Dv1OIAogAiAL/U79Dv1O/VH9UP0LBCAL2AYBCH8jAEFAaiIDJAAgA0E4aiEIIwBBEGsiByQAIAdBCGohBSMAQSBrIgQkACAEIAE2AgAgBEEEaiAEEPMBAkAgBCgCBEGAgICAeEcEQCAEIAQpAgQ3AxAgBCAEKAIMIgk2AhggBCgCFCEGIAUCfwJAAkACQAJAAkACQAJAIAlBBGsOBwMEBAQAAQIECyAGKQAAQuPQlZu2rZq35wBSBEAgBikAAELh4MHjlq+at+cAUg0EIAVBAToAAQwGCyAFQQA6AAFBAAwGCyAGKQAAQvLK3fum7tq07gCFIAZBCGoiCjEAAELnAIWEQgBSBEAgBikAAELyysGLls3ctO4AhSAKMQAAQucAhYRCAFINAyAFQQM6AAEMBQsgBUECOgABDAQLIAYpAABC4965m9fMm7rpAIUgBkEIajMAAELuzgGFhFANAgwBCyAGKAAAQe/slZMHRw0AIAVBBToAAQwCCyAFIAYgCUH8s8AAQQYQ4wE2AgRBAQwCCyAFQQQ6AAELQQALOgAAIARBEGoQ+gMMAQsgBCAEQR9qQdSSwQAQYiEJIAVBAToAACAFIAk2AgQLIAFBhAhPBEAgARCGAgsgBEEgaiQAAkAgBy0ACEEBRgRAIAcoAgwhASAIQQY6AAAgCCABNgIEIAJBhAhJDQEgAhCGAgwBCyAHLQAJIQEgCCACNgIEIAggAToAAAsgB0EQaiQAIAMoAjwhAiAAAn8CQAJAAkACQAJAAkACQCAAAn8CQAJAAkACQAJAAkACQCADLQA4QQFrDgYCAwQFBgABCyAAIAI2AgRBAQwOCyADQQhqIAIQ7AIgAygCCEEBcUUNDCADKAIMDAULIANBEGogAhDsAiADKAIQQQFxRQ0FIAMoAhQMBAsgA0EYaiACEOwCIAMoAhhBAXFFDQUgAygCHAwDCyADQSBqIAIQ7AIgAygCIEEBcUUNBSADKAIkDAILIANBKGogAhDsAiADKAIoQQFxRQ0FIAMoAiwMAQsgA0EwaiACEOwCIAMoAjBBAXFFDQUgAygCNAs2AgRBAQwHCyAAQQE6AAEMBAsgAEECOgABDAMLIABBAzoAAQwCCyAAQQQ6AAEMAQsgAEEFOgABC0EADAELIABBADoAAUEACzoAACADQUBrJAAL8AIBC38jAEEwayIDJAAgA0EkaiACQQhBIBDGASADKAIoIQYgAygCJEEBRwRAIAMoAiwhCAJAIAZFDQAgAkEFdCEMIANBFGohCSADQRBqIQcgBiEKA0AgBSAMRg0BIAMgASAFaiIEEKgCAkACQAJAAkACQAJAAkBBBSAEQRBqIgsoAgAiDUGAgICAeHMgDUEAThtBAWsOBQECAwQFAAsgA0GAgICAeDYCEAwFCyAHIAv9AAMA/QsDAAwECyAHIAv9AAMA/QsDAAwDCyAJIARBFGoQqAIgA0GDgICAeDYCEAwCCyAJIARBGGooAgAgBEEcaigCABBsIANBhICAgHg2AhAMAQsgByAEQRRqKAIAIARBGGooAgAQdQsgBSAIaiIEIAP9AAMQ/QsDECAEIAP9AAMA/QsDACAFQSBqIQUgCkEBayIKDQALCyAAIAI2AgggACAINgIEIAAgBjYCACADQTBqJAAPCyAGIAMoAiwQrQMAC60GAgp/AX4jAEEgayIEJABBzPLAACECQQkhAwJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEBaw4KAAABAgMEBAUGBwgLQdXywAAhAkEIIQMMBwtBg/TAACECDAYLQd3ywAAhAgwFC0Hu8sAAIQJBCCEDDAQLQYz0wAAhAkESIQMMAwsgBEEUaiEIIAEoAgQhAyABKAIIIQojAEEgayIFJAACQAJAAkACQAJAIAoEQCAKQQN0IgJBCGtBA3atQgGGIQwgAiADaiELIANBCGohCSAMpyEHIAMhAQJAA0AgAkUNASACQQhrIQIgASgCBCEGIAFBCGohASAGIAdqIgcgBk8NAAtBkJfBAEE1QciXwQAQ2QIACyAFQRRqIAdBAUEBEMYBIAUoAhghAiAFKAIUQQFGDQEgBUEANgIQIAUgBSgCHDYCDCAFIAI2AgggBUEIaiADKAIAIgIgAiADKAIEahCXAiAHIAUoAhAiAWshAiAFKAIMIAFqIQEgCkEBRg0EA0AgAkEBTQ0DIAlBBGooAgAhBiAJKAIAIQMgAUGe9MAALwAAOwAAIAJBAmsiAiAGSQ0EIAFBAmohASAGBEAgASADIAb8CgAACyACIAZrIQIgASAGaiEBIAlBCGoiCSALRw0ACwwECyAIQQA2AgggCEKAgICAEDcCAAwECyACIAUoAhwQrQMAC0HYlsEAQRNBgJfBABDYAgALQdiWwQBBE0GAl8EAENgCAAsgCCAFKQIINwIAIAggByACazYCCAsgBUEgaiQAIARBAzYCECAEIARBFGo2AgwgAEGKhsAAIARBDGoQaiAEQRRqEPoDDAMLIAQgAS0AAUECdCIDKAK0mkE2AhAgBCADKALEmkE2AgwgBEECNgIYIAQgBEEMajYCFCAAQbeAwAAgBEEUahBqDAILIAEtAAFBAnQiAygC5JpBIQIgAygC1JpBIQMLIARBFGogA0EBQQEQxgEgBCgCGCEFIAQoAhRBAUYNASAEKAIcIQEgAwRAIAEgAiAD/AoAAAsgACADNgIIIAAgATYCBCAAIAU2AgALIARBIGokAA8LIAUgBCgCHBCtAwALyAICBn8CfiMAQSBrIgIkACAAQdANaiEHAkAgACgC9A0iAyAAKALoDSIEayIFQQAgAyAFTxsiBUECSQ0AQQEgACgC8A0gBGogAyAESRsiAy0AASIEQQpHBEAgBUECRg0BIARBDUcNASADLQACQQpHDQELIAMtAABB2wBrQd8BcUUhBgsgAiAGOgAOIAIgAC0AgA5BBEc6AA8gACkD2A0hCCACIAc2AhQgAiABNgIQIAIgAkEPajYCHCACIAJBDmo2AhggAEEYaiAIIAJBEGpB6L7AABDEAQJ+AkAgAi0ADkUEQCABLQAAQQJPDQFCAgwCCyAAKQPQDSAANQLoDXwgACkD4A19IQlCAAwBC0IEQgIgAi0ADxsLIQggACAJNwMQIABCADcDCCAAIAg3AwAgAC0AgA5BAk0EQCAAQQM6AIAOCyACQSBqJAALwwIBBH8gAEIANwIQIAACf0EAIAFBCHYiA0UNABpBHyABQYCAgAhPDQAaIAFBJiADZyICa3ZBAXEgAkEBdHJBPnMLIgI2AhwgAkECdEH4ysIAaiEDQQEgAnQiBEGUzsIAKAIAcUUEQCADIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AghBlM7CAEGUzsIAKAIAIARyNgIADwsCQAJAIAEgAygCACIEKAIEQXhxRgRAIAQhAgwBCyABQRkgAkEBdmtBACACQR9HG3QhAwNAIAQgA0EddkEEcWoiBSgCECICRQ0CIANBAXQhAyACIQQgAigCBEF4cSABRw0ACwsgAigCCCIDIAA2AgwgAiAANgIIIABBADYCGCAAIAI2AgwgACADNgIIDwsgBUEQaiAANgIAIAAgBDYCGCAAIAA2AgwgACAANgIIC6cCAgR/A34jAEEgayIDJABBFCECIAApAwAiByAHQj+HIgiFIAh9IgZC6AdaBEADQCADQQxqIAJqIgBBBGsgBiIIIAZCkM4AgCIGQpDOAH59pyIEQf//A3FB5ABuIgVBAXQvAO6ZQjsAACAAQQJrIAQgBUHkAGxrQf//A3FBAXQvAO6ZQjsAACACQQRrIQIgCEL/rOIEVg0ACwsgBkIJVgRAIAJBAmsiAiADQQxqaiAGpyIAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAO6ZQjsAACAArSEGCyAGUCAHQgBScUUEQCACQQFrIgIgA0EMamogBqdBAXQtAO+ZQjoAAAsgASAHQgBZQQFBACADQQxqIAJqQRQgAmsQSyECIANBIGokACACC60EAgd/A34jAEEwayICJAACQAJAAkAgASkDACIKQgBZBEAgAkEQakETQQFBARDGASACKAIUIQEgAigCEEEBRg0CIAJBADYCLCACIAIoAhg2AiggAiABNgIkDAELIAJBEGpBFEEBQQEQxgEgAigCFCEBIAIoAhBBAUYNAiACQQA2AiwgAiACKAIYNgIoIAIgATYCJCACQSRqQQEQlwMgAigCKCACKAIsakEtOgAAIAJBATYCLEIAIAp9IQoLIAJBCGohCCACQRBqIQZBEyEDIAoiCULoB1oEQCAGQQRrIQQDQCADIARqIgUgCSILIAlCkM4AgCIJQpDOAH59pyIHQf//A3FB5ABuIgFBAXQvAO6ZQjsAACAFQQJqIAcgAUHkAGxrQf//A3FBAXQvAO6ZQjsAACADQQRrIQMgC0L/rOIEVg0ACwsgCUIJVgRAIAYgA0ECayIDaiAJpyIFIAVB//8DcUHkAG4iBUHkAGxrQf//A3FBAXQvAO6ZQjsAACAFrSEJCyAJUCAKQgBScUUEQCAGIANBAWsiA2ogCadBAXQtAO+ZQjoAAAsgCEETIANrNgIEIAggAyAGajYCACACKAIIIQcgAkEkaiACKAIMIgEQlwMgAigCLCEEIAEEQCABBEAgAigCKCAEaiAHIAH8CgAACyACKAIsIQQLIAAgAikCJDcCACAAIAEgBGo2AgggAkEwaiQADwsgASACKAIYEK0DAAsgASACKAIYEK0DAAuuAgEDfwJAAkACQCACIANLBEAgASADai0AACIEQStrDgMCAQIBCyAAIAM2AhAgAEEGNgIADwsgBEEwa0H/AXFBCkkNASAAIAM2AhAgAEENNgIADwsgA0EBaiEDCwJAAkAgAiADSwRAIAEgA2otAABBMGtB/wFxQQlNBEAgA0EBaiEEIANBCWohBUEIIQMCQANAIANFBEAgAiAFSw0CDAULIAIgBEYNBSADQQFrIQMgASAEaiEGIARBAWohBCAGLQAAQTBrQf8BcUEKSQ0ACyAEQQFrIQIMBAsDQCABIAVqLQAALQDUnUFBAUcNAyACIAVBAWoiBUcNAAsMAwsgACADNgIQIABBDTYCAA8LIAAgAzYCECAAQQY2AgAPCyAFIQILIABBFzYCACAAIAI2AgQLqgICAX8BfiMAQSBrIgQkAAJAAkAgACACTQRAIAEgAksNAUKAgICAgAEhBSAAIAFNDQIgBCAANgIIIAQgATYCDCAEIAUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB84HAACAEQRBqIAMQ2AIACyAEIAA2AgggBCACNgIMIARCgICAgIABIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBBkIXAACAEQRBqIAMQ2AIACyAEIAE2AgggBCACNgIMIARCgICAgIABIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBByYXAACAEQRBqIAMQ2AIACyAEIAE2AgggBCACNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEHJhcAAIARBEGogAxDYAgAL7gQCBn8BbyMAQTBrIgIkABAUIQgQlQEiBCAIJgEgAiAEIgc2AhwjAEEQayIDJAAgASgCACUBIAJBHGooAgAlARAVIQgQlQEiBCAIJgEgA0EIahCTA0EBIQUgAkEQaiIGAn8gAygCCEEBRgRAIAMoAgwMAQtBACEFIAQLNgIEIAYgBTYCACADQRBqJAAgAigCFCEEAkACQAJAIAIoAhBBAUYEQCAAQQM6AAQgACAENgIADAELIAIgBDYCLCACQSxqENkDIQMgAiAENgIoIAIgA0EBczYCJCADBEAgAiAENgIgIwBBEGsiAyQAIAJBIGooAgAlASABKAIAJQEQDiEIEJUBIgEgCCYBIAEhBSADQQhqEJMDQQEhASACQQhqIgYCfyADKAIIQQFGBEAgAygCDAwBC0EAIQEgBQs2AgQgBiABNgIAIANBEGokACACKAIMIQECQCACKAIIQQFGBEAgAEEDOgAEIAAgATYCAAwBCyACIAE2AiRBACEGIwBBEGsiBSQAAkAgAkEkaiIDENcDRQ0AIAMoAgAlARAWIQgQlQEiAyAIJgEgBSADNgIMIAVBDGoQ2QMhBiADQYQISQ0AIAMQhgILIAVBEGokACAGBEAgAEEAOgAEIAAgATYCACAEQYQITwRAIAQQhgILIAdBhAhJDQUMBAsgAEECOgAEIAFBhAhJDQAgARCGAgsgBEGECEkNASAEEIYCDAELIABBAjoABAJAAkAgAkEkaiIAKAIARQRAIAAoAgQiAEGECE8NAQwCCyAAKAIEIgBBhAhJDQELIAAQhgILCyAHQYQISQ0BCyAHEIYCCyACQTBqJAALmwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIQYgB0LoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8A7plCOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8A7plCOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8A7plCOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0A75lCOgAACyABQQFBAUEAIANBDGogAmpBFCACaxBLIQIgA0EgaiQAIAILmQIBBX8CQAJAAkAgAiACQQNqQXxxIgRGBEAgA0EIayEIQQAhBAwBCyADIAQgAmsiBCADIARJGyEEIAMEQCABQf8BcSEGQQEhBwNAIAIgBWotAAAgBkYNBCAEIAVBAWoiBUcNAAsLIAQgA0EIayIISw0BCyABQf8BcUGBgoQIbCEFA0BBgIKECCACIARqIgYoAgAgBXMiB2sgB3JBgIKECCAGQQRqKAIAIAVzIgZrIAZycUGAgYKEeHFBgIGChHhHDQEgBEEIaiIEIAhNDQALCyADIARHBEAgAUH/AXEhBUEBIQcDQCAFIAIgBGotAABGBEAgBCEFDAMLIAMgBEEBaiIERw0ACwtBACEHCyAAIAU2AgQgACAHNgIAC5YCAQd/IwBBEGsiBCQAQQohAiAAKAIAIgUhAyAFQegHTwRAA0AgBEEGaiACaiIGQQRrIAMiACADQZDOAG4iA0GQzgBsayIHQf//A3FB5ABuIghBAXQvAO6ZQjsAACAGQQJrIAcgCEHkAGxrQf//A3FBAXQvAO6ZQjsAACACQQRrIQIgAEH/rOIESw0ACwsCQCADQQlNBEAgAyEADAELIAJBAmsiAiAEQQZqaiADIANB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAO6ZQjsAAAtBACAFIAAbRQRAIAJBAWsiAiAEQQZqaiAAQQF0LQDvmUI6AAALIAFBAUEBQQAgBEEGaiACakEKIAJrEEshAiAEQRBqJAAgAgu/AwEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgU2AgggAiADKAIAIANBBGooAgAQ8wIiBjYCECACIAcgAkEQahDIAyIENgIUAkAgAkEUahDaAwRAIAJBEGogBxDAA0UNAQsgARCdAyABIAQ2AgRBASEFIAFBATYCACACQQhqIAMoAgAgA0EEaigCABDHAyACQRhqIQQgAigCCCEDAn8CQAJAAkACQAJAIAIoAgwiAUEKa0Efdw4GAAQDBAIBBAtBACADQayAwQAgARC0AkUNBBogA0G2gMEAIAEQtAINA0EBDAQLIANBwIDBACABELQCDQJBAgwDCyADQdSAwQAgARC0Ag0BQQMMAgsgA0HmgMEAIAEQtAINAEEEDAELQQULIQEgBEEAOgAAIAQgAToAASACLQAYRQ0BIAAgAigCHDYCBAwDCyAEQYQITwRAIAQQhgILIAZBhAhPBEAgBhCGAgsgBSIDIAhHDQEMAwsLIAAgAi0AGToAAUEAIQULIAAgBToAACAGQYQISQ0BIAYQhgIMAQsgAEGADDsBAAsgAkEgaiQAC9wEAQd/IwBBIGsiAyQAAkACQCABKAIIIgIgASgCDCIIRg0AIAFBEGohBwJAA0ACQCABIAJBCGoiBTYCCCADIAIoAgAgAkEEaigCABDzAiIGNgIQIAMgByADQRBqEMgDIgQ2AhQCQCADQRRqENoDBEAgA0EQaiAHEMADRQ0BCyABEJ0DIAEgBDYCBEEBIQUgAUEBNgIAIANBCGogAigCACACQQRqKAIAEMcDIANBGGohBCADKAIIIQECfwJAAkACQAJAAkACQCADKAIMQQVrDgMBAAMFCyABKAAAQezStcsGcyABQQRqIgIvAABB9OYBc3INAUEADAULQQEgASgAAEHw0IWbB3MgAUEEaiICLQAAQeUAc3JFDQQaIAEoAABB8t7V8wZzIAItAABB5ABzcg0CQQMMBAsgASgAAEHj0JWbBnMgAi8AAEHr5gFzcg0CQQIMAwtBBCABKAAAQfDqyYMHcyABQQNqIgIoAABB8N7NqwZzckUNAhogASgAAEHyys2rB3MgAigAAEH12NGbB3NyDQFBBQwCC0EGIAEoAABB897V8wZzIAFBBGoiAi0AAEHkAHNyRQ0BGiABKAAAQfDkvfsGcyACLQAAQeYAc3INAEEHDAELQQgLIQEgBEEAOgAAIAQgAToAASADLQAYRQ0BIAAgAygCHDYCBAwDCyAEQYQITwRAIAQQhgILIAZBhAhPBEAgBhCGAgsgBSICIAhHDQEMAwsLIAAgAy0AGToAAUEAIQULIAAgBToAACAGQYQISQ0BIAYQhgIMAQsgAEGAEjsBAAsgA0EgaiQAC4MEAQd/IwBBIGsiAiQAAkACQCABKAIIIgMgASgCDCIIRg0AIAFBEGohBwJAA0ACQCABIANBCGoiBTYCCCACIAMoAgAgA0EEaigCABDzAiIGNgIQIAIgByACQRBqEMgDIgQ2AhQCQCACQRRqENoDBEAgAkEQaiAHEMADRQ0BCyABEJ0DIAEgBDYCBEEBIQUgAUEBNgIAIAJBCGogAygCACADQQRqKAIAEMcDIAJBGGohAyACKAIIIQECfwJAAkACQAJAAkACQAJAIAIoAgxBBGsOBQQAAgYBBgsgASgAAEHj0JWbBnMgAUEEai0AAEHrAHNyDQVBAAwGCyABKQAAQuXwpaO36Juy5QBSDQFBAQwFCyABKAAAQe/q0YMHcyABQQRqIgQvAABB9egBc3INAkECDAQLIAEpAABC9NK1q8bs07r0AFINAkEDDAMLIAEoAABB8MLNmwdHDQFBBAwCCyABKAAAQfPSnfMGcyAELwAAQeHYAXNyDQBBBQwBC0EGCyEBIANBADoAACADIAE6AAEgAi0AGEUNASAAIAIoAhw2AgQMAwsgBEGECE8EQCAEEIYCCyAGQYQITwRAIAYQhgILIAUiAyAIRw0BDAMLCyAAIAItABk6AAFBACEFCyAAIAU6AAAgBkGECEkNASAGEIYCDAELIABBgA47AQALIAJBIGokAAuDBAEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgQ2AgggAiADKAIAIANBBGooAgAQ8wIiBTYCECACIAcgAkEQahDIAyIGNgIUAkAgAkEUahDaAwRAIAJBEGogBxDAA0UNAQsgARCdAyABIAY2AgRBASEEIAFBATYCACACQQhqIAMoAgAgA0EEaigCABDHAyACQRhqIQMgAigCCCEBAn8CQAJAAkACQAJAAkAgAigCDEEEaw4IAwAFBQIBBQQFCyABKAAAQeHYsfsGcyABQQRqLQAAQfcAc3INBEEADAULIAEpAABC88rRo8etmbLCAIUgAUEIajEAAEL5AIWEQgBSDQNBAQwECyABKQAAQuHgwZP3zd2y8gBSDQJBAgwDCyABKAAAQe7e0asGRw0BQQMMAgsgASkAAEL13IWzl6yatuEAhSABQQNqKQAAQvbCpeOWzJi25QCFhEIAUg0AQQQMAQtBBQshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIAZBhAhPBEAgBhCGAgsgBUGECE8EQCAFEIYCCyAEIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBAsgACAEOgAAIAVBhAhJDQEgBRCGAgwBCyAAQYAMOwEACyACQSBqJAALoQMBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIENgIIIAIgAygCACADQQRqKAIAEPMCIgU2AhAgAiAHIAJBEGoQyAMiBjYCFAJAIAJBFGoQ2gMEQCACQRBqIAcQwANFDQELIAEQnQMgASAGNgIEQQEhBCABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQxwMgAkEYaiEDIAIoAgghAQJ/AkACQAJAIAIoAgxBBmsOBQECAgIAAgsgASkAAELm0smbx+7Xs+EAhSABQQhqMwAAQvTKAYWEQgBSDQFBAAwCCyABKAAAQfDkvbMHcyABQQRqLwAAQeXcAXNyDQBBAQwBC0ECCyEBIANBADoAACADIAE6AAEgAi0AGEUNASAAIAIoAhw2AgQMAwsgBkGECE8EQCAGEIYCCyAFQYQITwRAIAUQhgILIAQiAyAIRw0BDAMLCyAAIAItABk6AAFBACEECyAAIAQ6AAAgBUGECEkNASAFEIYCDAELIABBgAY7AQALIAJBIGokAAu6AwEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgQ2AgggAiADKAIAIANBBGooAgAQ8wIiBTYCECACIAcgAkEQahDIAyIGNgIUAkAgAkEUahDaAwRAIAJBEGogBxDAA0UNAQsgARCdAyABIAY2AgRBASEEIAFBATYCACACQQhqIAMoAgAgA0EEaigCABDHAyACQRhqIQMgAigCCCEBAn8CQAJAAkACQCACKAIMQQRrDgcAAwMBAwMCAwsgASgAAEHuwrWrBkcNAkEADAMLIAEoAABB49616wZzIAFBA2ooAABB7cK5owZzcg0BQQEMAgsgASkAAELl8MGrtozdovgAhSABQQhqMwAAQunoAYWEQgBSDQBBAgwBC0EDCyEBIANBADoAACADIAE6AAEgAi0AGEUNASAAIAIoAhw2AgQMAwsgBkGECE8EQCAGEIYCCyAFQYQITwRAIAUQhgILIAQiAyAIRw0BDAMLCyAAIAItABk6AAFBACEECyAAIAQ6AAAgBUGECEkNASAFEIYCDAELIABBgAg7AQALIAJBIGokAAvHAwEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgU2AgggAiADKAIAIANBBGooAgAQ8wIiBjYCECACIAcgAkEQahDIAyIENgIUAkAgAkEUahDaAwRAIAJBEGogBxDAA0UNAQsgARCdAyABIAQ2AgRBASEFIAFBATYCACACQQhqIAMoAgAgA0EEaigCABDHAyACQRhqIQMgAigCCCEBAn8CQAJAAkACQCACKAIMQQZrDgMBAwADCyABKQAAQuXwpaO36Juy5QBSDQFBAAwDC0EBIAEoAABB7+rRgwdzIAFBBGoiBC8AAEH16AFzckUNAhogASgAAEHz0p3zBnMgBC8AAEHh2AFzcg0BQQMMAgsgASkAAEL00rWrxuzTuvQAUg0AQQIMAQtBBAshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIARBhAhPBEAgBBCGAgsgBkGECE8EQCAGEIYCCyAFIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBQsgACAFOgAAIAZBhAhJDQEgBhCGAgwBCyAAQYAKOwEACyACQSBqJAALygMBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIENgIIIAIgAygCACADQQRqKAIAEPMCIgU2AhAgAiAHIAJBEGoQyAMiBjYCFAJAIAJBFGoQ2gMEQCACQRBqIAcQwANFDQELIAEQnQMgASAGNgIEQQEhBCABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQxwMgAkEYaiEDIAIoAgghAQJ/AkACQAJAAkAgAigCDEEIaw4GAQADAwMCAwsgASkAAELtwuGT9a2dt+QAhSABQQhqMQAAQvMAhYRCAFINAkEADAMLIAEpAABC48K5i4SOnLb5AFINAUEBDAILIAEpAABC48K5k9WM3LDpAIUgAUEFaikAAELwwqWT96iYuuUAhYRCAFINAEECDAELQQMLIQEgA0EAOgAAIAMgAToAASACLQAYRQ0BIAAgAigCHDYCBAwDCyAGQYQITwRAIAYQhgILIAVBhAhPBEAgBRCGAgsgBCIDIAhHDQEMAwsLIAAgAi0AGToAAUEAIQQLIAAgBDoAACAFQYQISQ0BIAUQhgIMAQsgAEGACDsBAAsgAkEgaiQAC4QEAQd/IwBBIGsiAiQAAkACQCABKAIIIgMgASgCDCIIRg0AIAFBEGohBwJAA0ACQCABIANBCGoiBDYCCCACIAMoAgAgA0EEaigCABDzAiIFNgIQIAIgByACQRBqEMgDIgY2AhQCQCACQRRqENoDBEAgAkEQaiAHEMADRQ0BCyABEJ0DIAEgBjYCBEEBIQQgAUEBNgIAIAJBCGogAygCACADQQRqKAIAEMcDIAJBGGohAyACKAIIIQECfwJAAkACQAJAAkACQCACKAIMQQZrDgYBBQADBQQFCyABKQAAQuXwpaO36Juy5QBSDQFBAAwFCyABKAAAQfPSnfMGcyABQQRqLwAAQeHYAXNyDQNBAQwECyABKQAAQvTStavG7NO69ABSDQJBAgwDCyABKQAAQuPCuZvWjJu25QCFIAFBCGoxAABC5ACFhEIAUg0BQQQMAgtBAyABKQAAQuzC1fO2jNqi8gCFIAFBA2opAABC7sahq6TO3LfyAIWEUA0BGgtBBQshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIAZBhAhPBEAgBhCGAgsgBUGECE8EQCAFEIYCCyAEIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBAsgACAEOgAAIAVBhAhJDQEgBRCGAgwBCyAAQYAMOwEACyACQSBqJAALnQICA38GfiMAQTBrIgJBDToAByACQYiSrOAANgADIAJBA2ohAwNAIAJBCGogBGogASADLQAAQQN0aikDADcDACADQQFqIQMgBEEIaiIEQShHDQALIAIpAwghByACKQMQIQYgAikDGCEIIAIpAyAhCSAAIAIpAygiCjcDKCAAIAk3AyAgACAINwMYIAAgBjcDCCAAIAc3AwAgACABKQN4IgU3AzAgACAFIAYgB3wiBlI6ADwgACAFQgBSIgMgBSABKQNwUXE6AD0gACAGUCADcToAOyAAIAdCAFIgBSAHVnE6ADogACADIAUgB1FxIgQ6ADkgACAFIAogCSAGIAh8fHx9NwMQIABBAEEBQQIgBSAGURtBAiADGyAEGzoAOAugAwEDfwJAQQUgACgCACIDQYCAgIB4cyADQQBOGyIEQQUgASgCACIDQYCAgIB4cyADQQBOG0cNAEEBIQICQAJAAkACQAJAIARBAWsOBQABAgMEBQsgAC0ABCABLQAERiECDAQLIAArAwggASsDCGEhAgwDC0EAIQIgACgCDCIDIAEoAgxHDQIgACgCCCABKAIIIAMQtAJFIQIMAgtBACECIAAoAgwiAyABKAIMRw0BQQEhAiADRQ0BIAAoAgghAiABKAIIIQEgA0EBayEDA0ACQCADIQAgAiABEIsBIgQNACABQRBqIQEgAkEQaiECIABBAWshAyAADQELCyAEQQFzIQIMAQtBACECIAAoAggiAyABKAIIRw0AAn8gACgCBCEAIAEoAgQhAQJAIANFDQAgAEEQaiEAIAFBEGohAQNAAkAgAEEIaygCACICIAFBCGsoAgBHDQAgAEEMaygCACABQQxrKAIAIAIQtAINACAAIAEQiwENACAAQSBqIQAgAUEgaiEBIANBAWsiAw0BDAILC0EADAELQQELIQILIAJBAXMLoAMBBH8jAEEwayIDJAAgAS0AGCEEIANBKGogAhDJAyADKAIsIQIgAAJ/AkAgAygCKCIFRQ0AIAMgAjYCJCADIAU2AiAgA0EYaiADQSBqQbKlwABBBCABEIwCAkAgAygCGEEBcQRAIAMoAhwhAgwBCyADQRBqIANBIGpBtqXAAEEHIAFBDGoQjAIgAygCEEEBcQRAIAMoAhQhAgwBCwJAIARFDQAjAEEQayICJAAgA0EgaiIGKAIAIQQCfyABQRhqIgEtAABBAUYEQCACIAEtAAG4EIwENgIEIAJBADYCACACKAIAIQUgAigCBAwBCyACQQhqIAQQrAMgAigCCCEFIAIoAgwLIQFBASEEIAVBAXFFBEAgBkEEakGHpsAAQQoQ8wIgARDUA0EAIQQLIANBCGoiBSABNgIEIAUgBDYCACACQRBqJAAgAygCCEEBcUUNACADKAIMIQIMAQsgAygCIBogAyADKAIkEMoDIAMoAgQhAiADKAIADAILIAMoAiQiAUGECEkNACABEIYCC0EBCzYCACAAIAI2AgQgA0EwaiQAC4kCAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAYQxwEgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBCABQQZ2IQMgAUGAEEkEQCACIAQ6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAQ6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAEOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBSAGajYCCEEAC+gFAQd/IwBBMGsiAyQAIANBHGohCCMAQRBrIgckACAHQQhqIQUjAEEgayIEJAAgBCABNgIAIARBBGogBBDzAQJAIAQoAgRBgICAgHhHBEAgBCAEKQIENwMQIAQgBCgCDCIJNgIYIAQoAhQhBiAFAn8CQAJAAkACQAJAAkAgCUEEaw4DAAIBBAsgBigAAEHm2IW7BkcEQCAGKAAAQfTK4aMHRw0EIAVBAjoAAQwDCyAFQQE6AAEMAgsgBigAAEHhxM2rBnMgBkEEai8AAEHu6AFzckUNAwwCCyAGKAAAQe/ooasGcyAGQQRqLQAAQfIAc3INASAFQQM6AAELQQAMAgsgBSAGIAlBsIHBAEEEEOMBNgIEQQEMAQsgBUEAOgABQQALOgAAIARBEGoQ+gMMAQsgBCAEQR9qQbSSwQAQYiEJIAVBAToAACAFIAk2AgQLIAFBhAhPBEAgARCGAgsgBEEgaiQAAkAgBy0ACEEBRgRAIAcoAgwhASAIQQQ6AAAgCCABNgIEIAJBhAhJDQEgAhCGAgwBCyAHLQAJIQEgCCACNgIEIAggAToAAAsgB0EQaiQAIAMoAiAhAgJAAkACQAJ/AkACQAJAAkACQCADLQAcQQFrDgQCAwQAAQsgAEGEgICAeDYCACAAIAI2AgQMBwsgA0EIaiACEOwCIAMoAghBAXFFDQUgAygCDAwDCyADQSRqIAIQ/gEgAAJ/IAMtACRBAUYEQCAAIAMoAig2AgRBhICAgHgMAQsgACADLQAlOgAEQYGAgIB4CzYCAAwFCyADQSRqIAIQ6wEgAygCJEGAgICAeEYEQCAAIAMoAig2AgQgAEGEgICAeDYCAAwFCyAAIAMoAiw2AgggACADKQIkNwIADAQLIANBEGogAhDsAiADKAIQQQFxRQ0BIAMoAhQLIQIgAEGEgICAeDYCACAAIAI2AgQMAgsgAEGDgICAeDYCAAwBCyAAQYCAgIB4NgIACyADQTBqJAAL4AICAX8BfiMAQeAAayICJAAgASkDKEIBfCEDAkAgAS0AIEUEQCACQQE6AFwgAiADNwMwIAIgAf0AAxj9CwMgIAIgAS0AVToAXSACIAEpAzA3AzggAiABKAI4NgJAIAIgASkCPDcCRCACIAEoAkQ2AkwgAiABKQNINwNQIAIgASgCUDYCWCACIAEpAxA3AxggAiAB/QADAP0LAwggACACQQhqEDIMAQsgACABKQMwNwN4IAAgASgCODYCgAEgACABKQI8NwKEASAAIAEoAkQ2AowBIAAgASkDSDcDkAEgACABKAJQNgKYASACIAEpAyA3AyggAiAB/QADEP0LAxggAiAB/QADAP0LAwggAS0AVCEBIABByABqIAJBCGpBKPwKAAAgAEGAgICAeDYCuAEgAEEBOgCdASAAIAE6AJwBIAAgAzcDcCAAQYCAgIB4NgKgASAAQgI3AwALIAJB4ABqJAALiQIBBn8gACgCCCEFAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBSICa0sEfyAAIAIgBhDXASAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQAL/wEBBH8jAEEwayIDJAAgA0EoaiACEMkDIAMoAiwhAiAAAn8CQCADKAIoIgRFDQAgAyACNgIkIAMgBDYCICADQRhqIANBIGogAUENahCbAgJAIAMoAhhBAXEEQCADKAIcIQIMAQsgA0EQaiADQSBqIAEQnAIgAygCEEEBcQRAIAMoAhQhAgwBCyADQQhqIANBIGpBiaPAAEEEIAFBDGoQkgIgAygCCEEBcQRAIAMoAgwhAgwBCyADKAIgIQUgAygCJCEGIAMgBhDKAyADKAIEIQIgAygCAAwCCyADKAIkIgFBhAhJDQAgARCGAgtBAQs2AgAgACACNgIEIANBMGokAAuRAgEIfyMAQSBrIgMkACADQQxqIAEoAgAiCCABKAIEIgQgASgCCEEAEFogAygCGCECIAMoAhQhBiADKAIQIQcCQCADKAIMIgVBF0cEQCAAIAMoAhw2AhAgACACNgIMIAAgBjYCCCAAIAc2AgQgACAFNgIADAELIAEgAjYCCAJAIAAgAiAESQR/A0AgAiAIai0AACIJQQlrIgVBF0sNAkEBIAV0QZOAgARxRQ0CIAEgAkEBaiICNgIIIAIgBEcNAAsgBAUgAgs2AhAgAEEENgIADAELIAlBOkYEQCAAIAY2AgggACAHNgIEIABBFzYCACABIAJBAWo2AggMAQsgACACNgIQIABBBzYCAAsgA0EgaiQAC4UCAQZ/IwBBEGshBSAAAn8CQCAERQRAIAAgAzYCFCAAQQs2AgQMAQsgBUHhADoADyAFQc4AOgAOIANBA2ohBiADQQFqIQQCQAJAIANBAmogAk8NACAEIAZLDQAgASAEai8AAEHhnAFGDQELIAIgBCACIARLGyEJIAVBD2ohAwJAA0BBBiEIIAIgBE0EQCAJIQQMAgsgASAEai0AACADLQAARwRAQQohCAwCCyAEQQFqIQQgByEKIAVBDmohA0EBIQcgCkUNAAsgBiEECyAAIAQ2AhQgACAGNgIIIAAgCDYCBAwBCyAAIAY2AhAgAEKAgICAgICA/P8ANwMIQQAMAQtBAQs2AgAL/AEBA38CQAJAIAIgA0sEQCABIANqLQAAQTBrQf8BcUEJSw0CIANBAWohBSADQQlqIQRBCCEDAkACQANAIANFBEAgAiAETQ0CA0AgASAEai0AAC0A1J1BQQFHDQMgAiAEQQFqIgRHDQALDAMLIAIgBUYNAiADQQFrIQMgASAFaiEGIAVBAWohBSAGLQAAQTBrQf8BcUEKSQ0ACyAFQQFrIQQLIAIgBEsEQCABIARqLQAAQSByQeUARg0DCyAEIQILIABBFzYCACAAIAI2AgQPCyAAIAM2AhAgAEEGNgIADwsgACABIAIgBEEBahB7DwsgACADNgIQIABBDTYCAAuBBAEJfyMAQRBrIgUkAAJAQbS/wgAoAgANAEG0v8IAQX82AgBBxL/CACgCACIDQcC/wgAoAgAiAEYEQCADIgBBuL/CACgCACIBRgRA0G9BgAEgACAAQYABTRsiAfwPASIAQX9GDQICQEHIv8IAKAIAIgJFBEBByL/CACAANgIADAELIAIgA2ogAEcNAwsgBUEIaiEGIwBBEGsiACQAQbi/wgAoAgBBwL/CACgCACICayABTwR/QYGAgIB4BSAAQQhqIQcjAEEQayIEJAACf0EAIAEgAmoiAiABSQ0AGiAEQQRqQbi/wgAgAkEEQQQQmQEgBCgCBEEBRgRAIAQoAgwhCCAEKAIIDAELIAQoAgghAUG4v8IAIAI2AgBBvL/CACABNgIAQYGAgIB4CyEBIAcgCDYCBCAHIAE2AgAgBEEQaiQAIAAoAgwhASAAKAIICyECIAYgATYCBCAGIAI2AgAgAEEQaiQAIAUoAghBgYCAgHhHDQJBuL/CACgCACEBQcC/wgAoAgAhAAsgACABTw0BQby/wgAoAgAgAEECdGogA0EBajYCAEHAv8IAIABBAWoiADYCAAsgACADTQ0AQcS/wgBBvL/CACgCACADQQJ0aigCADYCAEG0v8IAQbS/wgAoAgBBAWo2AgBByL/CACgCACEAIAVBEGokACAAIANqDwsAC6kCAQR/IwBBIGsiAiQAIAAoAgAhAwJAAkACQAJAAkAgACgCBCIADgMEAgEAC0EBIQQgAUHYh8IAQQcQuwMNAiAAQQN0IQVBACEAA0AgAiADNgIcIAAEQCABQd+HwgBBAhC7Aw0ECyACQQU2AhAgAiACQRxqNgIMIAEoAgAgASgCBEGEn8AAIAJBDGoQVA0DIANBCGohAyAAQQFrIQAgBUEIayIFDQALQQAhBAwCCyACQQI2AhggAkECNgIQIAIgAzYCDCACIANBCGo2AhQgASgCACABKAIEQaCewAAgAkEMahBUIQQMAQsgAkECNgIQIAIgAzYCDCABKAIAIAEoAgRBhJ/AACACQQxqEFQhBAsgAkEgaiQAIAQPC0G6h8IAQQ5ByIfCABCwAwAL/AEBB38gASgCACEFIAEoAgQhBiABKAIIIQMjAEEQayIIIAJBEHY6AA4gCCACOwEMIANBBGohByADQQFqIQQCQAJAIANBA2ogBk8NACAEIAdLDQAgAkH///8HcSAEIAVqIgMvAAAgA0ECai0AAEEQdHJGDQELIAYgBCAEIAZJGyEJIAQgBWohBUEAIQECQAJAA0BBBiECIAYgASAEaiIDTQRAIAkhAwwDCyABIAVqLQAAIAhBDGogAWotAABHDQEgAUEBaiIBQQNHDQALIAchAwwBC0EKIQILIAAgAzYCECAAIAc2AgQgACACNgIADwsgAEEXNgIAIAEgBzYCCAv+AQEDfyMAQRBrIgIkACAAKAIAIQACfyABLQALQRhxRQRAIAEoAgAgACABKAIEKAIQEQEADAELIAJBADYCDCABIAJBDGoCfyAAQYABTwRAIABBP3FBgH9yIQMgAEEGdiEBIABBgBBJBEAgAiADOgANIAIgAUHAAXI6AAxBAgwCCyAAQQx2IQQgAUE/cUGAf3IhASAAQf//A00EQCACIAM6AA4gAiABOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiABOgAOIAIgBEE/cUGAf3I6AA0gAiAAQRJ2QXByOgAMQQQMAQsgAiAAOgAMQQELEE8LIQAgAkEQaiQAIAAL+wECBX8BfiMAQRBrIgYkAEEBIQdBBCEFAkACQCAErSACrX4iCkIgiKcNACAKpyICQYCAgIB4IANrSw0AQQAhBSAGQQxqIQgCQCAERQ0AIAEoAgAiCUUNACAGIAM2AgwgBCAJbCEFIAEoAgQhBCAGQQhqIQgLIAggBTYCAAJAAkACfwJAIAYoAgwEQCAGKAIIIgVFBEAgAg0CIAMMAwsgBCAFIAMgAhBBDAILIAINACADIQQMAgsgAiADEKcDCyIEDQAgACADNgIEDAELIAAgBDYCBEEAIQcLQQghBQwBC0EAIQILIAAgBWogAjYCACAAIAc2AgAgBkEQaiQAC4ACAQJ/AkACQAJAIAVFBEAgBA0BIAAgAzYCECAAQQ02AgAPCyADQQhqIQYgA0EBaiEFAkAgA0EHaiACTw0AIAUgBksNACABIAVqIgM1AAAgA0EGajEAAEIwhiADQQRqMwAAQiCGhIRC7syl85aN3TxRDQILIAIgBSACIAVLGyEHIAEgBWohAUEAIQMDQCADIAVqIgQgAk8NAyABIANqLQAAIANB1KPBAGotAABHBEAgAEEKNgIAIAAgBDYCEA8LIANBAWoiA0EHRw0ACyAGIQcMAgsgACADNgIQIABBCzYCAA8LIABBFzYCACAAIAY2AgQPCyAAIAc2AhAgAEEGNgIAC/MBAQZ/IAAoAgghBiAAAn9BASABQYABSSIDDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgcQlwMgACgCBCAAKAIIaiECAkAgA0UEQCABQT9xQYB/ciEDIAFBBnYhBCABQYAQSQRAIAIgAzoAASACIARBwAFyOgAADAILIAFBDHYhBSAEQT9xQYB/ciEEIAFB//8DTQRAIAIgAzoAAiACIAQ6AAEgAiAFQeABcjoAAAwCCyACIAM6AAMgAiAEOgACIAIgBUE/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAGIAdqNgIIQQALiQEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAM2AgwgBSACNgIIIAVBpL/CACgCADYCFCAFQZi/wgAoAgA2AhAgBSAFQQhqrUKAgICA0BSENwMwIAUgBa1CgICAgNAUhDcDKCAFIAVBEGqtQoCAgIDwFIQ3AyBB1YfAACAFQSBqIAQQ2AIAC4sCAQR/IwBBIGsiAiQAIAIgATYCFAJAAkACQAJAIAJBFGoQ2ANFBEAgAkEIaiACQRRqEPsCIAIoAghBAXFFDQEgAiACKAIMIgM2AhggAxCPBEEBRgRAIAIgAkEYakEAENUDEOACIAIoAgQhBCACKAIAIQUgA0GECE8EQCADEIYCCyAAIAUgBBCuASABQYQISQ0FDAQLIAMQjwRB7JjBAEH0mMEAEKYCIQQgAEEBOgAAIAAgBDYCBCADQYQISQ0CIAMQhgIMAgsgACABQYAIEK4BDAMLIAJBFGogAkEfakH0kcEAEGIhAyAAQQE6AAAgACADNgIECyABQYQISQ0BCyABEIYCCyACQSBqJAAL/AEBCn8jAEEgayICJAAgASgCBCEDIAJBBGogASgCCCIGQQRBHBDGASACKAIIIQQgAigCBEEBRwRAIAIoAgwhBwJAIARFDQAgBkEcbCEFIAJBEGohCSAHIQEgBCEIA0AgBUUNASACQQRqIAMQqAIgCSADQQxqEKgCIAMtABkhCiADLQAYIQsgASACKQIENwIAIAEgAv0AAgz9CwIIIAIgCzoAHCACIAo6AB0gASACKAIcNgIYIAFBHGohASAFQRxrIQUgA0EcaiEDIAhBAWsiCA0ACwsgACAGNgIIIAAgBzYCBCAAIAQ2AgAgAkEgaiQADwsgBCACKAIMEK0DAAvnAQEDfyMAQUBqIgMkAEEBIQUgA0EcakEBIAEoAgAgAmogASgCBCIBIAJJGyABIAJrIgJBACABIAJPGxDrAiADQQhqIANBHGoQpAICQCADKAIIIgJBGEYEQCADKAIQIQQgAygCDCEFDAELIAJBFksNACADQQhqEJkDCyADQQhqIARBAUEBEMYBIAMoAgwhASADKAIIQQFHBEAgAygCECECAkAgBEUNACAERQ0AIAIgBSAE/AoAAAsgACAENgIIIAAgAjYCBCAAIAE2AgAgA0EcahD6AyADQUBrJAAPCyABIAMoAhAQrQMAC+EBAQN/IANBBWoiBCADQQFqIgVPIAIgBE9xRQRAIABBBDYCCCAAQgU3AgAgACACrUIghjcCDA8LIAEgBWohASADQQRqIQZBACEDQQAhBANAAn8CQAJAIAEgA2otAAAiAkEwa0H/AXFBCk8EQCACQeEAa0H/AXFBBkkNASACQcEAa0H/AXFBBkkNAiAAQQw2AgAgACADIAVqNgIQDwsgAkEPcQwCCyACQdcAawwBCyACQTdrC0H/AXEgBEEEdGohBCADQQFqIgNBBEcNAAsgACAGNgIIIAAgBDsBBCAAQRc2AgALhgIBBX8jAEEwayIDJAAgA0EYaiABKAIAIgUgASgCBCIEIAEoAgggAkEAEDQgAyAD/QACHP0LAwggAygCLCECAkAgAygCGEEBRgRAIAAgA/0AAwj9CwIAIAAgAjYCEAwBCyADIAP9AAMI/QsDGCABIAI2AggCQCAAIAIgBEkEfwNAIAIgBWotAAAiBkEJayIHQRdLDQJBASAHdEGTgIAEcUUNAiABIAJBAWoiAjYCCCACIARHDQALIAQFIAILNgIQIABBBDYCAAwBCyAGQTpGBEAgACAD/QADGP0LAgQgAEEXNgIAIAEgAkEBajYCCAwBCyAAIAI2AhAgAEEHNgIACyADQTBqJAAL5QEBAn8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARCAAQwCCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQDslUI6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFBor7CAEECIAAgA2pBEGpBACAAaxBLDAELIAAoAgAhAkEAIQADQCAAIANqQQ9qIAJBD3EtAKS+QjoAACAAQQFrIQAgAkEEdiICDQALIAFBAUGivsIAQQIgACADakEQakEAIABrEEsLIQAgA0EQaiQAIAALtwYBCX8jAEEgayIDJAACQAJAAkACQCABKAIIIgRFBEAgA0EEakEWQQFBARDGASADKAIIIQIgAygCBEEBRg0BIAMoAgwiBEG6psAAKQAANwAOIARBrKbAAP0AAAD9CwAAIABBFjYCDCAAIAQ2AgggACACNgIEDAMLIARBwABLDQEgA0EANgIcIANCATcCFCADIAEoAgA2AgwgAyABKAIEIgE2AgggAyABNgIEIAMgASAEQShsajYCECMAQUBqIgEkACABQYCAgIB4NgIIIAEgA0EEaiIEKAIYNgI4IAEgBCkCEDcDMCABIAT9AAIA/QsDICAAQQRqIQQgASABQQhqNgI8IAFBFGohCCMAQdAAayICJAAgAkEUaiABQSBqIgUQ9AECQAJAAkAgAigCFEGAgICAeEcEQCACQTBqQQRBBEEcEMYBIAIoAjQhByACKAIwQQFGDQIgAigCOCIGIAL9AAIU/QsCACAGIAIoAiw2AhggBiACKQIkNwIQIAIgBzYCCCACIAY2AgwgAkEBNgIQIAIgBf0AAhD9CwNAIAIgBf0AAgD9CwMwIAJBCGohBiMAQSBrIgUkACAFQQRqIAJBMGoiCRD0ASAFKAIEQYCAgIB4RwRAA0AgBigCCCIHIAYoAgBGBEAgBiAHQQFBBEEcEM4CCyAGKAIEIAdBHGxqIgogBSgCHDYCGCAKIAUpAhQ3AhAgCiAF/QACBP0LAgAgBiAHQQFqNgIIIAVBBGogCRD0ASAFKAIEQYCAgIB4Rw0ACwsgCRDnASAFQSBqJAAgCCACKAIQNgIIIAggAikCCDcCAAwBCyAIQQA2AgggCEKAgICAwAA3AgAgBRDnAQsgAkHQAGokAAwBCyAHIAIoAjgQrQMACyAAAn8gASgCCEGAgICAeEcEQCAEIAEoAhA2AgggBCABKQIINwIAIAFBFGoQ3QJBAQwBCyAEIAEoAhw2AgggBCABKQIUNwIAQQALNgIAIAFBQGskAAwDCyACIAMoAgwQrQMACyADQQg2AgggA0HEpsAANgIEIABBBGpB+pvAACADQQRqEGoLIABBATYCACABENUCIAFBCEEoEOgBCyADQSBqJAAL7gECAX4CfyMAQRBrIgMkACAAKAIAIQACfwJAIAEoAggiBEGAgIAQcUUEQCAEQYCAgCBxDQEgACABEH4MAgsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAOyVQjoAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUGivsIAQQIgACADakEQakEAIABrEEsMAQsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAKS+QjoAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUGivsIAQQIgACADakEQakEAIABrEEsLIQAgA0EQaiQAIAAL5gEBBX8CQAJAIAAoAgBBAEgNACAAKAIIIgNFDQAgACgCBCICIANBBXRqIQUDQCACKAIEIQQCQAJAAkAgAigCCEEDaw4FAQICAgACC0EAIQADQCAAQQdGDQUgACAEaiEBIABBtqXAAGohAyAAQQFqIQBBIEEAIAEtAAAiAUHBAGtB/wFxQRpJGyABckH/AXFBIEEAIAMtAAAiAUHBAGtB/wFxQRpJGyABckH/AXFGDQALDAELIAQvAABB49oBcyAEQQJqLQAAQeQAc3JFDQMLIAJBIGoiAiAFRw0AC0EAIQELIAEPC0EBC9oBAQV/IwBBEGsiBiQAIAZBDGohCAJAIARFDQAgASgCACIFRQ0AIAYgAzYCDCAEIAVsIQcgASgCBCEJIAZBCGohCAsgCCAHNgIAAkAgBigCDCIHBEAgBigCCCEFAkAgAkUEQCAFBEAgCSAFEJkCCyABIAM2AgQMAQsgAiAEbCEIAn8CQCAERQRAIAVFDQEgCSAFEJkCDAELIAkgBSAHIAgQQQwBCyAHCyIERQ0CIAEgBDYCBAsgASACNgIAC0GBgICAeCEHCyAAIAg2AgQgACAHNgIAIAZBEGokAAvPAwEJfyMAQSBrIgMkAAJAIAJB/wFxIglB5gBHBEAgCUH0AEcEQCAAIAFBASACEG0MAgsgA0EMaiABQRRqQfLqlQMQlwEgAygCDCICQRdHBEAgAEEEaiIBIAMoAhg2AgggASADKQIQNwIAIAAgAygCHDYCECAAIAI2AgAMAgsgAEEYNgIAIABBAToABAwBCyADQQxqIQcgAUEUaiIEKAIAIQYgBCgCBCEIIAQoAgghASMAQRBrIgpB4djNqwY2AgwgAUEFaiECIAFBAWohBQJAAkACQCABQQRqIAhPDQAgAiAFSQ0AIAUgBmooAABB4djNqwZGDQELIAggBSAFIAhJGyEJIAUgBmohC0EAIQQCQAJAA0BBBiEGIAggBCAFaiIBTQRAIAkhAQwDCyAEIAtqLQAAIApBDGogBGotAABHDQEgBEEBaiIEQQRHDQALIAIhAQwBC0EKIQYLIAcgATYCECAHIAI2AgQgByAGNgIADAELIAdBFzYCACAEIAI2AggLIAMoAgwiAkEXRwRAIABBBGoiASADKAIYNgIIIAEgAykCEDcCACAAIAMoAhw2AhAgACACNgIADAELIABBGDYCACAAQQA6AAQLIANBIGokAAvPAgECfyMAQSBrIgUkAEH0ysIAQfTKwgAoAgAiBkEBajYCAAJAAkACQAJAAkACQAJAAn9BACAGQQBIDQAaQQFB4MrCAC0AAA0AGkHgysIAQQE6AABB3MrCAEHcysIAKAIAQQFqNgIAQQILQf8BcQ4DAwEAAQtB6MrCACgCACIGQQBIDQIgBiAGQQFqIgZKDQNB6MrCACAGNgIAQezKwgAoAgBFDQEgBUEIaiAAIAEoAhQRAAAgBSAEOgAdIAUgAzoAHCAFIAI2AhggBSAFKQMINwIQQezKwgAoAgAgBUEQakHwysIAKAIAKAIUEQAADAELIAUgACABKAIYEQAAAAtB6MrCAEHoysIAKAIAIgVBAWs2AgAgBUEATA0CQeDKwgBBADoAACADDQMLAAtB+IrCAEEcQZSLwgAQ2QIAC0HQi8IAQc0AQfiLwgAQ2AIACwALzQIBB38jAEEwayIDJAAgAigCBCEEIAIoAgghAiADQSRqIAEQpQMgAAJ/AkACQCADKAIkRQRAIAMoAighBAwBCyADIAMoAiw2AiAgAyADKQIkNwMYIAJBDGwhAgNAIAJFDQIgAkEMayECIAMgBDYCJCAEQQxqIQQgA0EQaiEIIwBBEGsiBSQAIANBGGoiBigCCCEJIAYoAgAaIAVBCGogA0EkaigCACIBKAIEIAEoAggQtgNBASEHIAUoAgwhASAFKAIIQQFxRQRAIAYoAgQgCSABELwDIAYgCUEBajYCCEEAIQcLIAggATYCBCAIIAc2AgAgBUEQaiQAIAMoAhBBAUcNAAsgAygCFCEEIAMoAhwiAkGECEkNACACEIYCC0EBDAELIANBCGogA0EYahC/AyADKAIMIQQgAygCCAs2AgAgACAENgIEIANBMGokAAvCAgEHfyMAQTBrIgMkACACKAIEIQQgAigCCCECIANBJGogARClAyAAAn8CQAJAIAMoAiRFBEAgAygCKCEEDAELIAMgAygCLDYCICADIAMpAiQ3AxggAkEcbCECA0AgAkUNAiACQRxrIQIgAyAENgIkIARBHGohBCADQRBqIQcjAEEQayIBJAAgA0EYaiIFKAIIIQggAUEIaiADQSRqKAIAIAUoAgAQjAFBASEGIAEoAgwhCSABKAIIQQFxRQRAIAUoAgQgCCAJELwDIAUgCEEBajYCCEEAIQYLIAcgCTYCBCAHIAY2AgAgAUEQaiQAIAMoAhBBAUcNAAsgAygCFCEEIAMoAhwiAkGECEkNACACEIYCC0EBDAELIANBCGogA0EYahC/AyADKAIMIQQgAygCCAs2AgAgACAENgIEIANBMGokAAuhDwEWfyMAQTBrIgckACACKAIEIQ0gAigCCCECIAdBJGogARClAyAAAn8CQAJAIAcoAiRFBEAgBygCKCENDAELIAcgBygCLDYCICAHIAcpAiQ3AxggAkEcbCECA0AgAkUNAiACQRxrIQIgByANNgIkIA1BHGohDSMAQRBrIgEkACAHQRhqIhAoAgghEyAHQSRqKAIAIQogECgCACEFIwBBMGsiBiQAIAZBKGogBRDJAyAGKAIsIQUgAUEIaiIWAn8CQCAGKAIoIgRFDQAgBiAFNgIkIAYgBDYCICAGQRhqIQ8jAEEQayIFJAAgBkEgaiIRKAIAGiAFQQhqIQkjAEGwAWsiAyQAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAKQRhqLQAAQQFrDhUBAgMEBQYHCAkKCwwNDg8QERITFBUACyADQd/1wABBBRDhAiADKAIAIQQgAygCBAwVCyADQQhqQeT1wABBBBDhAiADKAIIIQQgAygCDAwUCyADQRBqQfPHwABBBRDhAiADKAIQIQQgAygCFAwTCyADQRhqQej1wABBAhDhAiADKAIYIQQgAygCHAwSCyADQSBqQer1wABBAhDhAiADKAIgIQQgAygCJAwRCyADQShqQez1wABBAhDhAiADKAIoIQQgAygCLAwQCyADQTBqQe71wABBAhDhAiADKAIwIQQgAygCNAwPCyADQThqQfD1wABBAhDhAiADKAI4IQQgAygCPAwOCyADQUBrQfL1wABBAhDhAiADKAJAIQQgAygCRAwNCyADQcgAakH09cAAQQIQ4QIgAygCSCEEIAMoAkwMDAsgA0HQAGpB9vXAAEECEOECIAMoAlAhBCADKAJUDAsLIANB2ABqQfj1wABBAhDhAiADKAJYIQQgAygCXAwKCyADQeAAakH69cAAQQIQ4QIgAygCYCEEIAMoAmQMCQsgA0HoAGpB/PXAAEECEOECIAMoAmghBCADKAJsDAgLIANB8ABqQf71wABBAhDhAiADKAJwIQQgAygCdAwHCyADQfgAakGA9sAAQQIQ4QIgAygCeCEEIAMoAnwMBgsgA0GAAWpBgvbAAEECEOECIAMoAoABIQQgAygChAEMBQsgA0GIAWpBhPbAAEECEOECIAMoAogBIQQgAygCjAEMBAsgA0GQAWpBhvbAAEECEOECIAMoApABIQQgAygClAEMAwsgA0GYAWpBiPbAAEECEOECIAMoApgBIQQgAygCnAEMAgsgA0GgAWpBivbAAEEEEOECIAMoAqABIQQgAygCpAEMAQsgA0GoAWpBjvbAAEEIEOECIAMoAqgBIQQgAygCrAELIQsgCSAENgIAIAkgCzYCBCADQbABaiQAQQEhAyAFKAIMIQQgBSgCCEEBcUUEQCARQQRqQcenwABBBBDzAiAEENQDQQAhAwsgDyAENgIEIA8gAzYCACAFQRBqJAACQCAGKAIYQQFxBEAgBigCHCEFDAELIAZBEGohDyMAQRBrIgQkACAGQSBqIhEoAgAhCyMAQTBrIgMkACAKIgUoAgQhCSAFKAIIIQUgA0EkaiALEKUDIARBCGoiFwJ/AkACQCADKAIkRQRAIAMoAighCQwBCyADIAMoAiw2AiAgAyADKQIkNwMYIAVBA3QhBQNAIAVFDQIgBUEIayEFIAMgCTYCJCAJQQhqIQkjAEEQayILJAAgA0EYaiISKAIIIRQgC0EIaiEVIANBJGooAgAhDCASKAIAIQ4jAEEQayIIJAACfyAMKAIAIhhFBEAgCCAOIAw1AgQQ9wEgCCgCACEOIAgoAgQMAQsgCEEIaiAYIAwoAgQQtgMgCCgCCCEOIAgoAgwLIQwgFSAONgIAIBUgDDYCBCAIQRBqJABBASEIIAsoAgwhDCALKAIIQQFxRQRAIBIoAgQgFCAMELwDIBIgFEEBajYCCEEAIQgLIANBEGoiDiAMNgIEIA4gCDYCACALQRBqJAAgAygCEEEBRw0ACyADKAIUIQkgAygCHCIFQYQISQ0AIAUQhgILQQEMAQsgA0EIaiADQRhqEL8DIAMoAgwhCSADKAIICzYCACAXIAk2AgQgA0EwaiQAQQEhAyAEKAIMIQUgBCgCCEEBcUUEQCARQQRqQYj1wABBBBDzAiAFENQDQQAhAwsgDyAFNgIEIA8gAzYCACAEQRBqJAAgBigCEEEBcQRAIAYoAhQhBQwBCyAGQQhqIAZBIGpBnLPAAEEHIApBDGoQjAIgBigCCEEBcQRAIAYoAgwhBQwBCyAGKAIgGiAGIAYoAiQQygMgBigCBCEFIAYoAgAMAgsgBigCJCIKQYQISQ0AIAoQhgILQQELNgIAIBYgBTYCBCAGQTBqJABBASEFIAEoAgwhCiABKAIIQQFxRQRAIBAoAgQgEyAKELwDIBAgE0EBajYCCEEAIQULIAdBEGoiAyAKNgIEIAMgBTYCACABQRBqJAAgBygCEEEBRw0ACyAHKAIUIQ0gBygCHCICQYQISQ0AIAIQhgILQQEMAQsgB0EIaiAHQRhqEL8DIAcoAgwhDSAHKAIICzYCACAAIA02AgQgB0EwaiQAC8UCAQd/IwBBMGsiAyQAIAIoAgQhBCACKAIIIQIgA0EkaiABEKUDIAACfwJAAkAgAygCJEUEQCADKAIoIQQMAQsgAyADKAIsNgIgIAMgAykCJDcDGCACQQN0IQIDQCACRQ0CIAJBCGshAiADIAQ2AiQgBEEIaiEEIANBEGohByMAQRBrIgEkACADQRhqIgUoAgghCCABQQhqIAUoAgAgA0EkaigCACkDABD3AUEBIQYgASgCDCEJIAEoAghBAXFFBEAgBSgCBCAIIAkQvAMgBSAIQQFqNgIIQQAhBgsgByAJNgIEIAcgBjYCACABQRBqJAAgAygCEEEBRw0ACyADKAIUIQQgAygCHCICQYQISQ0AIAIQhgILQQEMAQsgA0EIaiADQRhqEL8DIAMoAgwhBCADKAIICzYCACAAIAQ2AgQgA0EwaiQAC+YBAQJ/IAIgA0sEQANAAkAgASADai0AACIGLQDUn0EEQCAEIQcMAQtBACEHIAYtANShQSIGQQNGDQACQAJAAkAgBkEBaw4CAQIACyAAIAM2AhAgAEEQNgIADwsgACADNgIIIABBADoABCAAQRc2AgAgACAEQQFxOgAFDwsgACADNgIIIABBAToABCAAQRc2AgAgACAEQQFxOgAFDwsgByEEIAIgA0EBaiIDRw0ACyACIQMLIAVFBEAgACADNgIQIABBBTYCAA8LIAAgAzYCCCAAQQA6AAQgAEEXNgIAIAAgBEEBcToABQvnBAEHfyMAQSBrIgMkACADQRhqIQgjAEEQayIHJAAgB0EIaiEFIwBBIGsiBCQAIAQgATYCACAEQQRqIAQQ8wECQCAEKAIEQYCAgIB4RwRAIAQgBCkCBDcDECAEIAQoAgwiCTYCGCAEKAIUIQYgBQJ/AkACQAJAAkACQAJAIAlBBmsOBQIEAQQABAsgBikAAELl7IXj1q6YuukAhSAGQQhqMwAAQu/cAYWEQgBSDQMgBUEBOgABDAILIAYpAABC4sLNq8atmrflAFENAwwCCyAGKAAAQfLKwYsGcyAGQQRqLwAAQenkAXNyDQEgBUECOgABC0EADAILIAUgBiAJQfSjwABBAxDjATYCBEEBDAELIAVBADoAAUEACzoAACAEQRBqEPoDDAELIAQgBEEfakGEksEAEGIhCSAFQQE6AAAgBSAJNgIECyABQYQITwRAIAEQhgILIARBIGokAAJAIActAAhBAUYEQCAHKAIMIQEgCEEDOgAAIAggATYCBCACQYQISQ0BIAIQhgIMAQsgBy0ACSEBIAggAjYCBCAIIAE6AAALIAdBEGokACADKAIcIQIgAAJ/AkACQAJAAkAgAAJ/AkACQAJAAkAgAy0AGEEBaw4DAgMAAQsgACACNgIEQQEMCAsgAyACEOwCIAMoAgBBAXFFDQYgAygCBAwCCyADQQhqIAIQ7AIgAygCCEEBcUUNAiADKAIMDAELIANBEGogAhDsAiADKAIQQQFxRQ0CIAMoAhQLNgIEQQEMBAsgAEEBOgABDAELIABBAjoAAQtBAAwBCyAAQQA6AAFBAAs6AAAgA0EgaiQAC74SAhh/BH4jAEEgayILJABBAEGAhcIAKAIAEQUAIhMEQCATKAIARQRAIBNBfzYCACALQQhqIRAgACgCACEMIAAoAgQhACMAQRBrIhEkACATQQRqIgooAgQiAyAMIAAgDBsiBXEhAiAFrSIbQhmIQoGChIiQoMCAAX4hGSAKKAIAIQUCQAJAA0ACQCACIAVqKQAAIhwgGYUiGkJ/hSAaQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIhpCAFIEQANAIAwgBSAaeqdBA3YgAmogA3FBdGxqIgFBDGsoAgBGBEAgAUEIaygCACAARg0DCyAaQgF9IBqDIhpCAFINAAsLIBwgHEIBhoNCgIGChIiQoMCAf4NCAFINAiACIARBCGoiBGogA3EhAgwBCwsgECAKNgIEIBAgATYCAEEAIQoMAQsgCigCCEUEQCARQQhqIRUjAEFAaiIHJAACfwJAIAooAgwiEkEBaiIBIBJPBEACQCAKKAIEIgYgBkEBaiIFQQN2IgNBB2wgBkEISRsiFkEBdiABSQRAAn8gFkEBaiIGIAEgASAGSRsiAUEPTwRAIAFB/////wFLDQVBfyABQQN0QQduQQFrZ3ZBAWoMAQtBBCABQQhxQQhqIAFBBEkbCyEBIAdBMGohAyMAQRBrIg4kAAJAAkACQCABrUIMfiIZQiCIpw0AIBmnIgJBB2oiBCACSQ0AIAFBCGoiBSAEQXhxIgRqIgIgBUkNACACQfj///8HSw0AIAIEfyACQQgQpwMFQQgLIgUNAUEIIAIQ/QMACxCgAyADIA4pAwA3AgQgA0EANgIADAELIANBADYCDCADIAFBAWsiAjYCBCADIAQgBWo2AgAgAyACIAFBA3ZBB2wgAkEISRs2AggLIA5BEGokACAHKAI4IQ0gBygCNCIFIAcoAjAiBkUNBBogBygCPCEBIAVBCWoiAgRAIAZB/wEgAvwLAAsgByABNgIsIAcgDTYCKCAHIAU2AiQgByAGNgIgIAdBCDYCHCASBEAgCigCACIEKQMAQn+FQoCBgoSIkKDAgH+DIRlBACEBIBIhDiAEIQIDQCAZUARAA0AgAUEIaiEBIAJBCGoiAikDAEKAgYKEiJCgwIB/gyIZQoCBgoSIkKDAgH9RDQALIBlCgIGChIiQoMCAf4UhGQsgBiAFIAQgGXqnQQN2IAFqIghBdGxqIgNBDGsoAgAiCSADQQhrKAIAIAkbIglxIgNqKQAAQoCBgoSIkKDAgH+DIhpQBEBBCCEUA0AgAyAUaiEDIBRBCGohFCAGIAMgBXEiA2opAABCgIGChIiQoMCAf4MiGlANAAsLIBlCAX0gGYMhGSAGIBp6p0EDdiADaiAFcSIDaiwAAEEATgRAIAYpAwBCgIGChIiQoMCAf4N6p0EDdiEDCyADIAZqIAlBGXYiCToAACAGIANBCGsgBXFqQQhqIAk6AAAgBiADQXRsakEMayIDIAQgCEF0bGpBDGsiCCgACDYACCADIAgpAAA3AAAgDkEBayIODQALCyAHQSBqIQUgByASNgIsIAcgDSASazYCKEEAIQEDQCABIApqIgIoAgAhBiACIAEgBWoiAygCADYCACADIAY2AgAgAUEEaiIBQRBHDQALIAcoAiQiAUUNASABIAFBDGxBE2pBeHEiAmpBCWoiAUUNASAHKAIgIAJrIAEQmQIMAQsgBQRAIAMgBUEHcUEAR2ohAyAKKAIAIgIhAQNAIAEgASkDACIZQn+FQgeIQoGChIiQoMCAAYMgGUL//v379+/fv/8AhHw3AwAgAUEIaiEBIANBAWsiAw0ACwJAIAVBCE8EQCACIAVqIAIpAAA3AAAMAQsgBUUNACACQQhqIAIgBfwKAAALIAIhBUEAIQMDQCADIgFBAWohAwJAIAEgAmoiDi0AAEGAAUcNACACIANBdGxqIRcgAiABQXRsaiIEQQhrIQ0gBEEMayEUAkADQCAUKAIAIgQgDSgCACAEGyIJIAZxIgQhCCACIARqKQAAQoCBgoSIkKDAgH+DIhlQBEBBCCEPA0AgCCAPaiEIIA9BCGohDyACIAYgCHEiCGopAABCgIGChIiQoMCAf4MiGVANAAsLIAIgGXqnQQN2IAhqIAZxIghqLAAAQQBOBEAgAikDAEKAgYKEiJCgwIB/g3qnQQN2IQgLIAggBGsgASAEa3MgBnFBCE8EQCACIAhqIgQtAAAhDyAEIAlBGXYiCToAACACIAhBCGsgBnFqQQhqIAk6AAAgAiAIQXRsaiEYIA9B/wFGDQJBdCEEA0AgBCAFaiIIKAAAIQkgCCAEIBhqIg8oAAA2AAAgDyAJNgAAIARBBGoiBA0ACwwBCwsgDiAJQRl2IgQ6AAAgAiABQQhrIAZxakEIaiAEOgAADAELIA5B/wE6AAAgAiABQQhrIAZxakEIakH/AToAACAYQQxrIgQgFygACDYACCAEIBcpAAA3AAALIAVBDGshBSABIAZHDQALCyAKIBYgEms2AggLQYGAgIB4DAILEKADIAcoAgQhDSAHKAIADAELEKADIAcoAgwhDSAHKAIICyEFIBUgDTYCBCAVIAU2AgAgB0FAayQACyAQIAA2AgwgECAMNgIIIBAgGzcDAAsgECAKNgIQIBFBEGokAAJ/IAsoAhgiAwRAIAspAwghGSALKQMQIRsgCyAMIAAQswM2AhAgCyAbNwIIIAtBCGohACADKAIAIgEgAygCBCIRIBmnIgxxIgJqKQAAQoCBgoSIkKDAgH+DIhlQBEBBCCEEA0AgAiAEaiECIARBCGohBCABIAIgEXEiAmopAABCgIGChIiQoMCAf4MiGVANAAsLIAEgGXqnQQN2IAJqIBFxIgJqLAAAIgRBAE4EQCABIAEpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyABIAJqIAxBGXYiDDoAACABIAJBCGsgEXFqQQhqIAw6AAAgAyADKAIIIARBAXFrNgIIIAMgAygCDEEBajYCDCABIAJBdGxqIgNBDGsiASAAKQIANwIAIAEgACgCCDYCCCADDAELIAsoAggLQQRrKAIAIgBBgAhPIABBhAhJcUUEQCAAENEDIQALIBMgEygCAEEBajYCACALQSBqJAAgAA8LQYSFwgAQ+AIAC0H0hcIAEPcCAAvoAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpBiInCACADKAIAIgMoAgAgAygCBBBUGiACIAIoAiwiAzYCICACIAIpAiQiBDcDGCABIAM2AgggASAENwIACyABKAIIIQMgAUEANgIIIAEpAgAhBCABQoCAgIAQNwIAIAIgAzYCECACIAQ3AwhBDEEEEKcDIgFFBEBBBEEMEP0DAAsgASACKAIQNgIIIAEgAikDCDcCACAAQcCLwgA2AgQgACABNgIAIAJBMGokAAu/AQIBfwF+IwBBIGsiCCQAIAggASACIAYgBSAHELcBAkACQCAIKAIAIgdBF0cEQCAAAn8gB0EPRwRAIAgoAhAMAQsgBCAFSQ0DIAhBFGogAyAFaiAEIAVrEE0gBSAIKQIYIgkgCUIgiCAIKAIUG6dqCzYCECAAIAc2AgAgACAIQQRqIgUoAgg2AgwgACAFKQIANwIEDAELIAAgCCkCBDcCBCAAQRc2AgALIAhBIGokAA8LIAUgBCAEQZytwQAQfAAL5QECAn8BfiMAQRBrIgMkAAJAIAEoAgBBF0YEQCAAQQE7AQAgACABKAIQNgIEDAELIAMgASkCCDcDCCADIAEpAgAiBDcDAAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAEp0EDaw4TCAgICAkAAAoKAQIHAwQFAQYKAQoLQQMhAgwJC0EFIQIMCAtBByECDAcLQQIhAgwEC0EGIQIMBQtBASECDAQLQQQhAgwDC0EFIQILIAAgAjoAAAwCC0ECIQILIAAgAjoAASAAQQE6AAAgACABKAIQNgIECyADEJkDCyADQRBqJAALswEBA38jAEEQayICJAACQAJAIAFBAXEEQCACQQRqIAFBAXYiAUEBQQEQxgEgAigCCCEEIAIoAgRBAUYNAiACKAIMIQMCQCABRQ0AIAFFDQAgAyAAIAH8CgAACyACIAE2AgwgAiADNgIIIAIgBDYCBAwBCyACQQRqIAAgARBqIAIoAgwhASACKAIIIQMLIAMgARCyAyEBIAJBBGoQ+gMgAkEQaiQAIAEPCyAEIAIoAgwQrQMAC6IBAQR/IAFFBEBBAA8LIAFBA3EhBAJAIAFBBE8EQCABQfz///8HcSEFA0AgAiAAIANqIgEsAABBv39KaiABQQFqLAAAQb9/SmogAUECaiwAAEG/f0pqIAFBA2osAABBv39KaiECIAUgA0EEaiIDRw0ACyAERQ0BCyAAIANqIQEDQCACIAEsAABBv39KaiECIAFBAWohASAEQQFrIgQNAAsLIAILrQEBA38jAEEQayIHJAACQCAFRQ0AIAIgA2oiAiADSQ0AIAdBBGogASACIAEoAgBBAXQiBiACIAZLGyIGQQhBBEEBIAVBgQhJGyAFQQFGGyIIIAYgCEsbIgYgBCAFEJkBIAcoAgRBAUYEQCAHKAIMIQggBygCCCEGDAELIAcoAgghBSABIAY2AgAgASAFNgIEQYGAgIB4IQYLIAAgCDYCBCAAIAY2AgAgB0EQaiQAC64BAQN/AkACQAJAQQUgACgCACIBQYCAgIB4cyABQQBOG0EEaw4CAAECCyAAKAIMQQR0IQEgACgCCEEQayEAA0AgAUEARyECIAFFDQIgAUEQayEBIABBEGoiABC2AUUNAAsMAQtBASECIAAQpQENACAAKAIIQQV0IQEgACgCBCEAA0AgAUEARyECIAFFDQEgAUEgayEBIABBEGohAyAAQSBqIQAgAxC2AUUNAAsLIAILtgEBAX8jAEEQayIGJAACQAJAAkAgA0UEQCAGQQRqIAEgAhBNIAYoAgRFDQEgBigCCCEDAkAgBQRAIAYtAAxFDQELIABBDzYCACAAIAMgBGo2AhAMBAsgAiADSQ0CIAAgAzYCCCAAIAE2AgQgAEEXNgIADAMLIAAgAjYCCCAAIAE2AgQgAEEXNgIADAILIAAgBikCCDcCBCAAQRc2AgAMAQtBACADIAJB0K3BABB8AAsgBkEQaiQAC4MEAQh/IwBBIGsiBCQAIARBGGohByMAQRBrIgYkACAGQQhqIQUjAEEgayIDJAAgAyABNgIAIANBBGogAxDzAQJAIAMoAgRBgICAgHhHBEAgAyADKQIENwMQIAMgAygCDCIINgIYIAMoAhQhCSAFAn8CQAJAIAhBBkYEQCAJKAAAQfDKyZsHcyAJQQRqIgovAABB79wBc3JFDQIgCSgAAEHw3rHLBnMgCi8AAEHj8gFzckUNAQsgBSAJIAhBsILBAEECEOMBNgIEQQEMAgsgBUEBOgABQQAMAQsgBUEAOgABQQALOgAAIANBEGoQ+gMMAQsgAyADQR9qQeSSwQAQYiEIIAVBAToAACAFIAg2AgQLIAFBhAhPBEAgARCGAgsgA0EgaiQAAkAgBi0ACEEBRgRAIAYoAgwhASAHQQI6AAAgByABNgIEIAJBhAhJDQEgAhCGAgwBCyAGLQAJIQEgByACNgIEIAcgAToAAAsgBkEQaiQAIAQoAhwhAiAAAn8CQAJAIAACfwJAAkACQCAELQAYDgMCAQABCyAAIAI2AgRBAQwFCyAEQQhqIAIQ7AIgBCgCCEEBcUUNAiAEKAIMDAELIARBEGogAhDsAiAEKAIQQQFxRQ0CIAQoAhQLNgIEQQEMAgsgAEEBOgABQQAMAQsgAEEAOgABQQALOgAAIARBIGokAAubBAEHfyMAQSBrIgQkACAEQRhqIQcjAEEQayIGJAAgBkEIaiEFIwBBIGsiAyQAIAMgATYCACADQQRqIAMQ8wECQCADKAIEQYCAgIB4RwRAIAMgAykCBDcDECADIAMoAgwiCDYCGCADKAIUIQkgBQJ/AkACQAJAAkAgCEEMaw4FAQICAgACCyAJ/QAAAP0MYXBwcm92YWxfZmFjdG9yef0j/WMNAgwBCyAJKQAAQuTKucuWjNuv7ACFIAlBCGo1AABC6dqloweFhEIAUg0AIAVBAToAAUEADAILIAUgCSAIQdzIwABBAhDjATYCBEEBDAELIAVBADoAAUEACzoAACADQRBqEPoDDAELIAMgA0EfakHkkcEAEGIhCCAFQQE6AAAgBSAINgIECyABQYQITwRAIAEQhgILIANBIGokAAJAIAYtAAhBAUYEQCAGKAIMIQEgB0ECOgAAIAcgATYCBCACQYQISQ0BIAIQhgIMAQsgBi0ACSEBIAcgAjYCBCAHIAE6AAALIAZBEGokACAEKAIcIQIgAAJ/AkACQCAAAn8CQAJAAkAgBC0AGA4DAgEAAQsgACACNgIEQQEMBQsgBEEIaiACEOwCIAQoAghBAXFFDQIgBCgCDAwBCyAEQRBqIAIQ7AIgBCgCEEEBcUUNAiAEKAIUCzYCBEEBDAILIABBAToAAUEADAELIABBADoAAUEACzoAACAEQSBqJAALvAUBCX8jAEHQAGsiAiQAIAJBADYCPCACQgE3AjQgAiABKAIANgIsIAIgASgCBCIENgIoIAIgBDYCJCACIAQgASgCCEEEdGo2AjAjAEFAaiIBJAAgAUGAgICAeDYCCCABIAJBJGoiBCgCGDYCOCABIAQpAhA3AzAgASAE/QACAP0LAyAgAkEUaiIKQQRqIQQgASABQQhqNgI8IAFBFGohCCMAQeAAayIDJAAgA0EYaiABQSBqIgUQ9QECQAJAAkAgAykDGEICUgRAIANBQGtBBEEIQSgQxgEgAygCRCEGIAMoAkBBAUYNAiADKAJIIgcgA0EYakEo/AoAACADQQE2AhQgAyAHNgIQIAMgBjYCDCADIAX9AAIQ/QsDUCADIAX9AAIA/QsDQCADQQxqIQYjAEEwayIFJAAgBUEIaiADQUBrIgkQ9QEgBSkDCEICUgRAA0AgBigCCCIHIAYoAgBGBEAgBiAHQQFBCEEoEM4CCyAGKAIEIAdBKGxqIAVBCGpBKPwKAAAgBiAHQQFqNgIIIAVBCGogCRD1ASAFKQMIQgJSDQALCyAJEIQCIAVBMGokACAIIAMoAhQ2AgggCCADKQIMNwIADAELIAhBADYCCCAIQoCAgICAATcCACAFEIQCCyADQeAAaiQADAELIAYgAygCSBCtAwALIAoCfyABKAIIQYCAgIB4RwRAIAQgASgCEDYCCCAEIAEpAgg3AgAgAUEUahDVAiABQRRqQQhBKBDoAUEBDAELIAQgASgCHDYCCCAEIAEpAhQ3AgBBAAs2AgAgAUFAayQAIAIgAikCGDcDCCACIAIoAiA2AhACQCACKAIUQQFGBEAgACACKAIQNgIMIAAgAikDCDcCBCAAQQE2AgAMAQsgAiACKAIQNgJIIAIgAikDCDcDQCAAIAJBQGsQowELIAJB0ABqJAALpgQDCH8DfgJ8IAApAxAiDSABgyILQgBSBEAgACgCBCEEIAAoAgAhAwNAIAt6pyIFIARJBEAgAyAFQTBsaikDCCAMhCEMCyALQgF9IAuDIgtCAFINAAsLIAApAwggDIQgDUJ/hYMgAYMiC0IAUgRAA0BBACEHIwBBIGsiAyQAAkAgACIEKAIEIgggC3qnIgYiBU0NACAEKAIAIgkgBUEwbGohBSAEKQMIIAatiKdBAXFFBEAgBS0AJyEEIANBADYCCCACIARBACAEQRZHGyAGIANBCGoQ4AEMAQsgBCAGQT9xQQR0aiIKKwMYIQ5BACEEIAUtABhBDnFBCEYEQCAO/AMiBEEMcUEMRyAEQQ5xQQRGcSEECyAIIAUtACYiCEsEQCAJIAhBMGxqLQAnQRZHIQcLIAorAyAhDwJAIAUtACciBUEWRwRAIAQgB3INASADIA85AxggAyAOOQMQIANBATYCCCACQQAgBiADQQhqEOABIANBNzYCGCADQcD2wAA2AhQgA0ICNwMIIAIgBSAGIANBCGoQ4AEMAgsgBEUEQCADIA85AxggAyAOOQMQIANBATYCCCACQQAgBiADQQhqEOABDAILIAMgDzkDGCADIA45AxAgA0EBNgIIIAJBASAGIANBCGoQ4AEMAQsgAyAPOQMYIAMgDjkDECADQQE2AgggAiAFIAYgA0EIahDgAQsgA0EgaiQAIAtCAX0gC4MiC0IAUg0ACwsLqQEBBX8CfwJAIAEoAgAiAygCCCIERQ0AIARBDGwhBCABKAIEIQUgAygCBEEEaiEBIAIoAgQhByACKAIIIQZBACEDA0ACQCAGIAFBBGooAgBGBEAgASgCACAHIAYQtAJFDQELIAFBDGohASADQQJrIQMgBEEMayIEDQEMAgsLIAIgBSgCBCAFKAIIEI8CIANrIQNBAQwBC0EACyEBIAAgAzYCBCAAIAE2AgALlQEBAn8CQCACQQZJDQAgAS0AAEHcAEcNACABLQABQfUARw0AIAFBAmohBEEAIQICQANAIANBBEYNASACQQR0IAMgBGotAAAiAkHBAGtBX3FBCmogAkEwayACQTlLGyIBciECIANBAWohAyABQQ9NDQALQQAhAwwBCyACQYDwA3FBgLADRiEDCyAAIAI7AQIgACADOwEAC6cBAQV/An8CQCABKAIAIgMoAggiBEUNACAEQQxsIQUgAygCBEEEaiEDIAIoAgQhByACKAIIIQZBACEEA0ACQCAGIANBBGooAgBGBEAgAygCACAHIAYQtAJFDQELIANBDGohAyAEQQJrIQQgBUEMayIFDQEMAgsLIAIgASgCBCIDKAIEIAMoAggQjwIgBGshBEEBDAELQQALIQMgACAENgIEIAAgAzYCAAunAgEIfyMAQSBrIgUkACAFQQxqIQMgAS0AISEEIwBBIGsiAiQAIAJBDGogAUEUaiIGKAIAIAYoAgQgBigCCCAEEFogAigCGCEEIAIoAhQhByACKAIQIQgCQCACKAIMIglBF0cEQCADIAIoAhw2AhAgAyAENgIMDAELIAYgBDYCCAsgAyAHNgIIIAMgCDYCBCADIAk2AgAgAkEgaiQAIAUoAhQhAiAFKAIQIQMCQAJAIAUoAgwiBEEXRwRAIAAgBSkCGDcCDCAAIAI2AgggACADNgIEIAAgBDYCAAwBCyABKAIQIQQgAiADSQ0BIAIgBEsNASAAQRg2AgAgACACIANrNgIIIAAgASgCDCADajYCBAsgBUEgaiQADwsgAyACIARBiK/BABB8AAuiCQEHfyMAQRBrIgckACAHIAE2AgACQAJAAkAgBxDLAwRAIwBBEGsiBCQAIAcoAgAQjwQhAyAEQQA2AgwgBCADNgIIIARBADYCBCAEIAc2AgAjAEEwayICJAAgAkEUaiAEKAIABH9ByaQCIAQoAggiBSAEKAIEayIDQQAgAyAFTRsiBSAFQcmkAk8bBUEAC0EEQRwQxgEgAigCGCEFAkAgAigCFEEBRwRAIAJBADYCECACIAIoAhw2AgwgAiAFNgIIIAJBGGohBQJAA0ACQCACQRRqIQYjAEEwayIDJAACQAJAIAQoAgBFDQAgA0EIaiAEEMACIAMoAghBAXFFDQAgAygCDCEIIAQgBCgCDEEBajYCDCADQRRqIAgQPCADKAIUQYCAgIB4RgRAIAYgAygCGDYCBCAGQYGAgIB4NgIADAILIAYgAygCLDYCGCAGIAMpAiQ3AhAgBiAD/QACFP0LAgAMAQsgBkGAgICAeDYCAAsgA0EwaiQAAkACQCACKAIUIgNBgICAgHhrDgICAAELIAAgAigCGDYCBCAAQYCAgIB4NgIAIAJBCGoQ3QIMAwsgAigCECIGIAIoAghGBEAgAkEIahDBAgsgAigCDCAGQRxsaiIIIAUpAgA3AgQgCCADNgIAIAggBf0AAgj9CwIMIAIgBkEBajYCEAwBCwsgACACKAIQNgIIIAAgAikCCDcCAAsgAkEwaiQADAELIAUgAigCHBCtAwALIARBEGokAAwBCyAHQQRqIAcQfSAHKAIEIQQCQAJAAkAgBy0ACCIDQQJrDgIBAAILIABBgICAgHg2AgAgACAENgIEIAFBhAhJDQQMAwsgByAHQQ9qQbSPwQAQYiEEIABBgICAgHg2AgAgACAENgIEDAELIwBBMGsiAiQAIAIgA0EBcToABCACIAQ2AgAgAkEUakEAQQRBHBDGASACKAIYIQYCQCACKAIUQQFHBEAgAkEANgIQIAIgAigCHDYCDCACIAY2AgggAkEYaiEGAkACQANAAkAgAkEUaiEDIwBBMGsiBSQAIAVBCGogAkEEaiACEM4BIAUoAgwhBAJAAkACQAJAIAUoAggOAwIAAQALIANBgYCAgHg2AgAgAyAENgIEDAILIANBgICAgHg2AgAMAQsgBUEUaiAEEDwgBSgCGCEEIAUoAhQiCEGAgICAeEcEQCADIAUoAiw2AhggAyAF/QACHP0LAgggAyAENgIEIAMgCDYCAAwBCyADQYGAgIB4NgIAIAMgBDYCBAsgBUEwaiQAAkACQCACKAIUIgRBgICAgHhrDgICAAELIAAgAigCGDYCBCAAQYCAgIB4NgIAIAJBCGoQ3QIgAigCACIAQYQITw0DDAQLIAIoAhAiAyACKAIIRgRAIAJBCGoQwQILIAIoAgwgA0EcbGoiBSAGKQIANwIEIAUgBDYCACAFIAb9AAII/QsCDCACIANBAWo2AhAMAQsLIAAgAigCEDYCCCAAIAIpAgg3AgAgAigCACIAQYQISQ0BCyAAEIYCCyACQTBqJAAMAQsgBiACKAIcEK0DAAsLIAFBhAhJDQELIAEQhgILIAdBEGokAAvtCAIHfwJ+IwBBEGsiBiQAIAYgATYCAAJAAkACQCAGEMsDBEAjAEEQayIEJAAgBigCABCPBCEDIARBADYCDCAEIAM2AgggBEEANgIEIAQgBjYCACMAQeAAayICJAAgAkEYaiAEKAIABH9B4/EAIAQoAggiAyAEKAIEayIFQQAgAyAFTxsiAyADQePxAE8bBUEAC0EIQcgAEMYBIAIoAhwhAwJAIAIoAhhBAUcEQCACQQA2AhQgAiACKAIgNgIQIAIgAzYCDCACQSBqIQcCQANAAkAgAkEYaiEFIwBB0ABrIgMkAAJAAkAgBCgCAEUNACADIAQQwAIgAygCAEEBcUUNACADKAIEIQggBCAEKAIMQQFqNgIMIANBCGogCBAzIAMpAwhCAlEEQCAFIAMoAhA2AgggBUIDNwMADAILIAUgA0EIakHIAPwKAAAMAQsgBUICNwMACyADQdAAaiQAIAIpAxgiCUICfSIKQgFYBEAgCqdBAWsNASAAIAIoAiA2AgQgAEGAgICAeDYCACACQQxqEN4CDAMLIAIoAhQiAyACKAIMRgRAIAJBDGoQyAILIAIoAhAgA0HIAGxqIgUgCTcDACAFQQhqIAdBwAD8CgAAIAIgA0EBajYCFAwBCwsgACACKAIUNgIIIAAgAikCDDcCAAsgAkHgAGokAAwBCyADIAIoAiAQrQMACyAEQRBqJAAMAQsgBkEEaiAGEH0gBigCBCEEAkACQAJAIAYtAAgiA0ECaw4CAQACCyAAQYCAgIB4NgIAIAAgBDYCBCABQYQISQ0EDAMLIAYgBkEPakGEk8EAEGIhBCAAQYCAgIB4NgIAIAAgBDYCBAwBCyMAQeAAayICJAAgAiADQQFxOgAIIAIgBDYCBCACQRhqQQBBCEHIABDGASACKAIcIQMCQCACKAIYQQFHBEAgAkEANgIUIAIgAigCIDYCECACIAM2AgwgAkEgaiEHAkACQANAAkAgAkEYaiEEIwBB0ABrIgMkACADIAJBBGoiBUEEaiAFEM4BIAMoAgQhBQJAAkACQAJAIAMoAgAOAwIAAQALIARCAzcDACAEIAU2AggMAgsgBEICNwMADAELIANBCGogBRAzIAMoAhAhBSADKQMIIglCAlIEQCAEQQxqIANBFGpBPPwKAAAgBCAFNgIIIAQgCTcDAAwBCyAEQgM3AwAgBCAFNgIICyADQdAAaiQAIAIpAxgiCUICfSIKQgFYBEAgCqdBAWsNASAAIAIoAiA2AgQgAEGAgICAeDYCACACQQxqEN4CIAIoAgQiA0GECE8NAwwECyACKAIUIgMgAigCDEYEQCACQQxqEMgCCyACKAIQIANByABsaiIEIAk3AwAgBEEIaiAHQcAA/AoAACACIANBAWo2AhQMAQsLIAAgAigCFDYCCCAAIAIpAgw3AgAgAigCBCIDQYQISQ0BCyADEIYCCyACQeAAaiQADAELIAMgAigCIBCtAwALCyABQYQISQ0BCyABEIYCCyAGQRBqJAALnAkCB38CfiMAQRBrIgYkACAGIAE2AgACQAJAAkAgBhDLAwRAIwBBEGsiBCQAIAYoAgAQjwQhAyAEQQA2AgwgBCADNgIIIARBADYCBCAEIAY2AgAjAEFAaiICJAAgAkEYaiAEKAIABH9B5swBIAQoAggiAyAEKAIEayIFQQAgAyAFTxsiAyADQebMAU8bBUEAC0EIQSgQxgEgAigCHCEDAkAgAigCGEEBRwRAIAJBADYCFCACIAIoAiA2AhAgAiADNgIMIAJBIGohBwJAA0ACQCACQRhqIQUjAEEwayIDJAACQAJAIAQoAgBFDQAgAyAEEMACIAMoAgBBAXFFDQAgAygCBCEIIAQgBCgCDEEBajYCDCADQQhqIAgQRSADKQMIQgJRBEAgBSADKAIQNgIIIAVCAzcDAAwCCyAFIANBCGpBKPwKAAAMAQsgBUICNwMACyADQTBqJAAgAikDGCIJQgJ9IgpCAVgEQCAKp0EBaw0BIAAgAigCIDYCBCAAQYCAgIB4NgIAIAJBDGoQ1QIgAkEMakEIQSgQ6AEMAwsgAigCFCIDIAIoAgxGBEAgAkEMahDHAgsgAigCECADQShsaiIFIAk3AwAgBSAH/QADAP0LAwggBSAH/QADEP0LAxggAiADQQFqNgIUDAELCyAAIAIoAhQ2AgggACACKQIMNwIACyACQUBrJAAMAQsgAyACKAIgEK0DAAsgBEEQaiQADAELIAZBBGogBhB9IAYoAgQhBAJAAkACQCAGLQAIIgNBAmsOAgEAAgsgAEGAgICAeDYCACAAIAQ2AgQgAUGECEkNBAwDCyAGIAZBD2pBlJLBABBiIQQgAEGAgICAeDYCACAAIAQ2AgQMAQsjAEFAaiICJAAgAiADQQFxOgAIIAIgBDYCBCACQRhqQQBBCEEoEMYBIAIoAhwhAwJAIAIoAhhBAUcEQCACQQA2AhQgAiACKAIgNgIQIAIgAzYCDCACQSBqIQcCQAJAA0ACQCACQRhqIQQjAEEwayIDJAAgAyACQQRqIgVBBGogBRDOASADKAIEIQUCQAJAAkACQCADKAIADgMCAAEACyAEQgM3AwAgBCAFNgIIDAILIARCAjcDAAwBCyADQQhqIAUQRSADKAIQIQUgAykDCCIJQgJSBEAgBCADKAIsNgIkIAQgAykCJDcCHCAEIAP9AAIU/QsCDCAEIAU2AgggBCAJNwMADAELIARCAzcDACAEIAU2AggLIANBMGokACACKQMYIglCAn0iCkIBWARAIAqnQQFrDQEgACACKAIgNgIEIABBgICAgHg2AgAgAkEMahDVAiACQQxqQQhBKBDoASACKAIEIgNBhAhPDQMMBAsgAigCFCIDIAIoAgxGBEAgAkEMahDHAgsgAigCECADQShsaiIEIAk3AwAgBCAH/QADAP0LAwggBCAH/QADEP0LAxggAiADQQFqNgIUDAELCyAAIAIoAhQ2AgggACACKQIMNwIAIAIoAgQiA0GECEkNAQsgAxCGAgsgAkFAayQADAELIAMgAigCIBCtAwALCyABQYQISQ0BCyABEIYCCyAGQRBqJAALpgEBBn8CQAJAIAEtAAwNACABKAIIIgJFDQAgAkEBayEDIAEoAgAhAiABKAIEIQYDQCACIAZGDQEgASADNgIIQQEhBCABIAJBAWoiBzYCAAJAIAItAAAiBUEJayICQRdLDQBBASACdEGbgIAEcUUNACAHIQIgA0EBayIDQX9HDQEMAgsLIAVB/QBHDQEgAUEBOgAMC0EAIQQLIAAgBToAASAAIAQ6AAALrgEBAn8gACAAKQPQCkIBfDcD0AoCQCAAKALoCiIFIAAoApQMSQRAQRxBBBCnAyIERQ0BIARBDGogAiADKAIUEQAAIARBFDoAGCAEQQA2AgggBEKAgICAwAA3AgAgACgC4AogBUYEQCAAQeAKahDFAgsgACgC5AogBUEYbGoiA0EBNgIQIAMgBDYCDCADQQE2AgggAyABNwMAIAAgBUEBajYC6AoLDwtBBEEcEP0DAAusAQEBfyAAQcgAahCKAwJAAkACQAJAAkACQCAAKAK4ASIBQR91IAFB/////wdrcQ4HAQUCBQMEBQALIABBvAFqEPoDDAQLIABBuAFqEKEDDAMLIABBvAFqEPoDDAILIABBvAFqEN0CDAELIABBvAFqEN0CIABByAFqIgEQ7gIgARD5AwsgACkDAEICUgRAIAAQmgMLIAAoAqABQYCAgIB4RwRAIABBoAFqEN4CCwuHAQIBfgF/IAACfwJAAkACQCADrSABrX4iBEIgiKcNACAEpyIDQYCAgIB4IAJrSw0AIAMNASAAIAI2AgggAEEANgIEQQAMAwsgAEEANgIEDAELIAMgAhCnAyIFRQRAIAAgAzYCCCAAIAI2AgQMAQsgACAFNgIIIAAgATYCBEEADAELQQELNgIAC4ACAQZ/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABCtAwALIANBBGohBSAAKAIAIgIhBiAAKAIEIQhBASEHQQQhBAJAQQggASACQQF0IgIgASACSxsiAiACQQhNGyICIgFB/////wdLBEBBACEBDAELAkACQAJ/IAYEQCAIIAZBASABEEEMAQsgAUUEQEEBIQQMAgsgAUEBEKcDCyIEDQAgBUEBNgIEDAELIAUgBDYCBEEAIQcLQQghBAsgBCAFaiABNgIAIAUgBzYCACADKAIEQQFGBEAgAygCCCADKAIMEK0DAAsgAygCCCEBIAAgAjYCACAAIAE2AgQgA0EQaiQACwMAAAueAQECfyMAQSBrIgIkACACQRRqIAAoAgAlARAmIAIoAhQhACACIAIoAhgiAzYCHCACIAA2AhggAiADNgIUIAIgAkEUahCLAiACIAIoAgQiADYCECACIAIoAgA2AgwgAiAANgIIIAJBhQE2AhggAiACQQhqNgIUIAEoAgAgASgCBEHaocAAIAJBFGoQVCEBIAJBCGoQ+gMgAkEgaiQAIAELjQEBA38jAEEQayIDJABBAyECIAAtAAAiACEEIABBCk8EQCADIAAgAEHkAG4iBEHkAGxrQf8BcUEBdC8A7plCOwAOQQEhAgtBACAAIAQbRQRAIAJBAWsiAiADQQ1qaiAEQQF0LQDvmUI6AAALIAFBAUEBQQAgA0ENaiACakEDIAJrEEshAiADQRBqJAAgAgubBgMKfwF8AX4jAEEwayIGJAAgBkEYaiEEIAEoAhQhCCABKAIYIQcgASgCHCEFIAEtACAhDCMAQdAAayIDJAACQAJ/IAIiCUH/AXEiC0EtRwRAIAUhCkEBIAtBzgBHDQEaIANBGGogCCAHIAUgDBCTASADKAIYBEAgAygCHCEFIAMrAyAhDSAEIAMpAyg3AxAgBCANOQMIIAQgBTYCBCAEQQE2AgAMAwsgAysDICENIAQgAygCKDYCECAEIA05AwggBEEANgIADAILIAcgBUEBaiIKTQRAIAQgCjYCFCAEQQA2AgggBEKBgICA4AA3AwAMAgsgCCAKai0AACEJQQALIQsCQAJAAkACQCAJQTBrQf8BcUEKTwRAIAlB/wFxQckARg0BIAQgCjYCFCAEQoGAgIDQATcDAAwFCyADQeXcADsBMCADQQA6ADIgA0EINgIsIANB1qvBADYCKCADQQM2AiQgA0HTq8EANgIgIANBAzYCHCADQdCrwQA2AhggBSAHSw0BIANBOGogBSAIaiAHIAVrIANBGGoQMSADKAI4RQRAIAMgAysDQDkDCCADIAMoAkggBWo2AhAMAwsgAyAIIAcgBSAMEPoBQQEhBSADKAIAQQFHDQIgBCADKAIUNgIUIAQgA/0AAgT9CwIEDAMLIANBGGogCCAHIAogCyAMEJoBIAMoAhwhBSADKAIYIglBF0YEQCAEIAU2AhAgBEEANgIAIAREAAAAAAAA8H9EAAAAAAAA8P8gCxs5AwgMBAsgAzUCICEOIAQgAykCJDcDECAEIAk2AgQgBEEBNgIAIAQgBa0gDkIghoQ3AwgMAwsgBSAHIAdBjK3BABB8AAsgBCADKAIQNgIQIAQgAysDCDkDCEEAIQULIAQgBTYCAAsgA0HQAGokAEEBIQUCQCAGKAIYQQFGBEAgBiAGKQMoNwMQIAYgBisDIDkDCCAGIAYoAhw2AgQgBkEBNgIAIABBBGogASAGQQRyIAIQ/wEMAQsgBigCKCECIAAgBisDIDkDCCABIAI2AhxBACEFCyAAIAU2AgAgBkEwaiQAC5QCAgd/AX4jAEEgayIEJAAgAS0AICEGIwBBIGsiAyQAIANBDGogAUEUaiIHKAIAIAcoAgQgBygCCCACIAYQOSADIAMoAhgiBTYCCCADIAMpAhAiCjcDACADKAIcIQkgAygCDCEGIARBDGoiCCAFNgIMIAggCjcCBAJAIAZBF0cEQCAIIAk2AhAMAQsgByAJNgIICyAIIAY2AgAgA0EgaiQAAkACQCAEKAIMQRdHBEAgACABIARBDGogAhD/AQwBCyABKAIQIQMgBCgCFCICIAQoAhAiBUkNASACIANLDQEgAEEYNgIAIAAgAiAFazYCCCAAIAEoAgwgBWo2AgQLIARBIGokAA8LIAUgAiADQbivwQAQfAALjAEBBX8jAEEQayIEJAACQAJAIAJBB00EQCACDQEMAgsgBEEIakEuIAEgAhB/IAQoAghBAUYhBQwBCyACQQFrIQYgASEDA0AgAy0AAEEuRiIFDQEgA0EBaiEDIAYiB0EBayEGIAcNAAsLIAAgBSAALQAEcjoABCAAKAIAIAEgAhC7AyEDIARBEGokACADC/MBAgR/AW8jAEEQayIEJAACQCABLQAABEBBAiEDDAELIwBBEGsiAyQAIAIoAgAlARADIQcQlQEiAiAHJgEgAiEFIANBCGoQkwNBASECIARBCGoiBgJ/IAMoAghBAUYEQCADKAIMDAELQQAhAiAFCzYCBCAGIAI2AgAgA0EQaiQAQQEhAyAEKAIMIQIgBCgCCEEBRgRAIAFBAToAAAwBCwJ/IAIlARAERQRAIAIlARAFIQcQlQEiASAHJgFBAAwBCyABQQE6AABBAgshAyACQYQITwRAIAIQhgILIAEhAgsgACACNgIEIAAgAzYCACAEQRBqJAALAwAAC7QBAQF/IwBBEGsiAiQAAn8gACkDAEL///////////8Ag0KAgICAgICA+P8AWgRAIAJBiwE2AgwgAiAANgIIIAEoAgAgASgCBEHhisAAIAJBCGoQVAwBCyACQQA6AAQgAiABNgIAIAJBiwE2AgwgAiAANgIIAkAgAkHYiMIAQeGKwAAgAkEIahBUDQAgAi0ABEUEQCABQdSIwgBBAhC7Aw0BC0EADAELQQELIQAgAkEQaiQAIAALjwEBA38jAEEQayIDJAACQAJAIAJBAXEEQCADQQRqIAJBAXYiAkEBQQEQxgEgAygCCCEEIAMoAgRBAUYNAiADKAIMIQUCQCACRQ0AIAJFDQAgBSABIAL8CgAACyAAIAI2AgggACAFNgIEIAAgBDYCAAwBCyAAIAEgAhBqCyADQRBqJAAPCyAEIAMoAgwQrQMAC40BAQN/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQhBCBDOAiAAKAIIIQILIAAoAgQgAkEDdGohAwJAAkAgAUECTwRAIAFBAWshBANAIANCADcDACADQQhqIQMgBEEBayIEDQALIAEgAmpBAWshAgwBCyABRQ0BCyADQgA3AwAgAkEBaiECCyAAIAI2AggLkQEBBH8jAEEQayICJAACf0EBIAEoAgAiA0EnIAEoAgQiBSgCECIBEQEADQAaIAIgACgCAEGBAhBOAkAgAi0ADSIEQYEBTwRAIAMgAigCACABEQEARQ0BQQEMAgsgAyACIAItAAwiAGogBCAAayAFKAIMEQQARQ0AQQEMAQsgA0EnIAERAQALIQQgAkEQaiQAIAQLewEDfyMAQRBrIgEkACABQQRqQcgAQQFBARDGASABKAIIIQIgASgCBEEBRwRAIAEoAgwiAyAAQcgA/AoAACABQcgANgIMIAEgAzYCCCABIAI2AgQgA0HIABCyAyEAIAFBBGoQ+gMgAUEQaiQAIAAPCyACIAEoAgwQrQMAC5oBAQV/IwBBEGsiBSQAIAEoAgAhBgJ/IAQoAgBBgICAgHhHBEAgBCgCBCEIIAQoAgghCSAFQQhqIAggCRC2AyAFKAIIIQcgBSgCDAwBCyAFIAYQrAMgBSgCACEHIAUoAgQLIQRBASEGIAdBAXFFBEAgAUEEaiACIAMQ8wIgBBDUA0EAIQYLIAAgBDYCBCAAIAY2AgAgBUEQaiQAC6kBAQF/IwBBIGsiAiQAIAJBCGogAUEEaiABEM4BIAIoAgwhAQJAAkACQAJAIAIoAggOAwIAAQALIABBgYCAgHg2AgAgACABNgIEDAILIABBgICAgHg2AgAMAQsgAkEUaiABEOsBIAIoAhQiAUGAgICAeEcEQCAAIAIpAhg3AgQgACABNgIADAELIAIoAhghASAAQYGAgIB4NgIAIAAgATYCBAsgAkEgaiQAC4YBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABCtAwALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgIQ3wEgAygCBEEBRgRAIAMoAgggAygCDBCtAwALIAMoAgghASAAIAI2AgAgACABNgIEIANBEGokAAucAQECfyMAQSBrIgIkAAJAAkAgASgCAEUNACACQQhqIAEQwAIgAigCCEEBcUUNACACKAIMIQMgASABKAIMQQFqNgIMIAJBFGogAxDrASACKAIUQYCAgIB4RgRAIAAgAigCGDYCBCAAQYGAgIB4NgIADAILIAAgAigCHDYCCCAAIAIpAhQ3AgAMAQsgAEGAgICAeDYCAAsgAkEgaiQAC/kCAgV/AX4jAEEgayIDJAAgAyABNgIMAkAgA0EMahDWA0UEQCMAQSBrIgIkACACQQhqIANBDGoiBBCSAyAAAn8CQCACKQMIQgFRBEAgAikDECIHQgBZDQELIAAgBCACQR9qQYSPwQAQYjYCBEEBDAELIAAgBzcDCEEACzYCACACQSBqJAAgAUGECEkNASABEIYCDAELIANBEGohBCMAQSBrIgIkACACIAE2AgwgAkEQaiACQQxqENACAkACQCACKQMQQgFSDQAgAiACKQMYIgcQvgMiBTYCECACQQxqIAJBEGoQwQMhBiAFQYQITwRAIAUQhgILIAZFDQAgBEEANgIAIAQgBzcDCCABQYQISQ0BIAEQhgIMAQsgBEEBNgIAIAQgATYCBAsgAkEgaiQAIAMoAhBFBEAgACADKQMYNwMIIABBADYCACADQRBqEJ0DDAELQaCYwQAQ1AEhASAAQQE2AgAgACABNgIEIANBEGoQnQMLIANBIGokAAuHAQEDfwJ/IAEoAgAiASgCCCIDBEAgA0EMbCEDIAEoAgRBBGohASACKAIEIQUgAigCCCEEQQAhAgNAAkAgAUEEaigCACAERw0AIAEoAgAgBSAEELQCDQBBAQwDCyABQQxqIQEgAkEBaiECIANBDGsiAw0ACwtBAAshASAAIAI2AgQgACABNgIAC20BBn8gAUUEQEEADwsDQCAAIAJBHGxqIQdBACACIAEgAkkiAxtBHGwhBUEEIAAgAxtBHGshBgNAIAUiAwRAIANBHGshBSAHIAZBHGoiBhCzAkUNAQsLIAQgA0VqIQQgAkEBaiICIAFHDQALIAQLeAEEfyABKAIEIgUgASgCACIEayIDIAAoAgAgACgCCCICa0sEQCAAIAIgA0EIQQgQzgIgACgCCCECCyAAIAQgBUcEfyADQQN0IgMEQCAAKAIEIAJBA3RqIAEgBEEDdGpBCGogA/wKAAALIAIgBGsgBWoFIAILNgIIC4wDAQh/IwBBIGsiBSQAIwBBIGsiBCQAIAFBFGoiBiAGKAIIQQFqIgM2AggCQCAFQQxqIgIgBigCBCIIIANLBH8gBigCACEJA0ACQAJAAkACQCADIAlqLQAAIgdBDE0EQCAHQQlrQQJPDQEMBAsCQCAHQSBrDgMEAQIACyAHQQ1GDQMgB0H9AEYNAgsgAiADNgIQIAJBETYCAAwFCyAEQQxqIAYgARChASAEKAIMQRdHBEAgAiAEKAIcNgIQIAIgBP0AAgz9CwIADAULIAIgBP0AAhD9CwIEIAJBFzYCAAwECyACQpeAgIAgNwIAIAYgA0EBajYCCAwDCyAGIANBAWoiAzYCCCADIAhHDQALIAgFIAMLNgIQIAJBBDYCAAsgBEEgaiQAIAUoAhghAyAFKAIUIQEgBSgCECECAkAgBSgCDCIEQRdHBEAgACAFKAIcNgIQIAAgAzYCDAwBCyABQQAgAkECRxshAkEYIQQgAyEBCyAAIAE2AgggACACNgIEIAAgBDYCACAFQSBqJAALhAEBA38jAEEQayIEJAAgBEEEaiADQQFBARDGASAEKAIIIQUgBCgCBEEBRwRAIAQoAgwhBiADBEAgBiACIAP8CgAACyAAQQA6ACggACABOgApIABBgICAgHg2AgwgACADNgIIIAAgBjYCBCAAIAU2AgAgBEEQaiQADwsgBSAEKAIMEK0DAAtxAAJ/IANBAEgEQEEBIQFBACEDQQQMAQsCfwJAAn8gAQRAIAIgAUEBIAMQQQwBCyADRQRAQQEhAQwCCyADQQEQpwMLIgENACAAQQE2AgRBAQwBCyAAIAE2AgRBAAshAUEICyAAaiADNgIAIAAgATYCAAuEAQEDfyAAIAFB/wFxaiIELQAQIgVB4wBNBEAgBEEQaiAFQQFqOgAAIAAoAgwhBiAAKAIIIgUgACgCAEYEQCAAEMQCCyAAKAIEIAVBBXRqIgQgAykDEDcDECAEIAP9AAMA/QsDACAEIAI6AB0gBCABOgAcIAQgBjYCGCAAIAVBAWo2AggLC7YfAyB/AnwBfiMAQSBrIg0kACANQRRqIAEoAgQgASgCAGtBBXZBBEEcEMYBIA0oAhghAyANKAIUQQFGBEAgAyANKAIcEK0DAAsgDUEANgIQIA0gDSgCHDYCDCANIAM2AggjAEEQayIRJAAgASgCBCABKAIAa0EFdiIFIA1BCGoiAygCACADKAIIIgprSwRAIAMgCiAFQQRBHBDOAiADKAIIIQoLIANBCGohBSADKAIEIQMgESAKNgIIIBEgBTYCBCARIAM2AgwjAEGQAWsiAiQAIBFBBGoiDCgCBCESIAwoAgAhGiABKAIAIhcgASgCBCIDRwRAIAwoAgghGyABKAIMIRwgAyAXa0EFdiEdIAJBGGohHiABKAIIIRggASgCECEfA0AgGCgCLCEIIBgoAighByACQQA2AlggAkKAgICAwAA3AlBBACEMAn9BBCAXIBRBBXRqIhAtAB0iBUUNABpBBCAFIAhPDQAaIBAoAhghFUEBIQNBACEGIAUhAQNAIAMhBCAGIQkgByABQTBsaiIBKAIQQQAgASgCFCIDGyEGIAMgFSADGyEDIAIoAlAgDEYEQCMAQRBrIgokACAKQQhqIAJB0ABqIgsgCygCAEEBQQRBCBC1ASAKKAIIIgtBgYCAgHhHBEAgCyAKKAIMEK0DAAsgCkEQaiQACyACKAJUIAxBA3RqIgogAzYCBCAKIAY2AgAgAiAMQQFqIgw2AlggAS0AJiIBBEAgCUEIaiEGIARBAWohAyABIAhJDQELCyACKAJUIgogDEEBdkUNABogCSAKaiEBIARBAXYhDANAIAohAyABIQRBAiEJA0AgAygAACEGIAMgBCgAADYAACAEIAY2AAAgA0EEaiEDIARBBGohBCAJQQFrIgkNAAsgAUEIayEBIApBCGohCiAMQQFrIgwNAAsgAigCWCEMIAIoAlQLIQogAigCUCEVIBArAwghIyAQKwMQISICQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAIBAoAgBBAWsOAgAEAQsgBSAISQ0BCyACQdAAakEKQQFBARDGASACKAJUIQMgAigCUEEBRg0BIAIoAlgiAUGU9cAALwAAOwAIIAFBjPXAACkAADcAACACQQo2AkwgAiABNgJIIAIgAzYCRAwLCyAHIAVBMGxqIQMgI/wDQQ9xIgZBDE8EQCACIAMoAiA2AkAgAiADKQIYNwM4DAQLIAIgAygCIDYCQCACIAMpAhg3AzhBzPLAACEIQQkhAQJAAkACQAJAAkACQAJAAkACQAJAAkACQCAGLQDA8kBBAWsOCwABCQgCAwQFBg8HEAtB1fLAACEIQQghAQwPC0Hd8sAAIQgMDgtB9vLAACEIQQ8hAQwNC0GF88AAIQhBDCEBDAwLQZHzwAAhCEEEIQEMCwtBlfPAACEIDAoLQZ7zwAAhCEEdIQEMCQtB3vPAACEIQSUhAQwIC0EIIQEgAi0AOEEOcUEIRg0BQe7ywAAhCAwHCyAivUL///////////8Ag0L/////////9/8AVg0EICJEAAAAAAAAAABiBEBB5vLAACEIQQghASAimSIjRI3ttaD3xrA+ZkUNByAjRFDv4tbkGktEY0UNBwsgAiAiRAAAAAAAAAAAoDkDcCACQQA2AogBIAJCgICAgBA3AoABIAJBuJXBADYCVCACQqCAgIAGNwJYIAIgAkGAAWo2AlAgAkHwAGogAkHQAGoQ0QINASACIAIoAogBNgIwIAIgAikCgAE3AygMCAsgAkHEAGogHCAi/AMgHygCEBECACACKAJMIQEgAigCSCEEIAJB0ABqQQFBAUEBEMYBIAIoAlQhCSACKAJQQQFHBEAgAigCWCIIQSI6AAAgAkEBNgJ4IAIgCDYCdCACIAk2AnACQCABRQ0AIAEgBGohCEEoIQkDQAJ/IAQsAAAiAUEATgRAIAFB/wFxIQEgBEEBagwBCyAELQABQT9xIQcgAUEfcSEFIAFBX00EQCAFQQZ0IAdyIQEgBEECagwBCyAELQACQT9xIAdBBnRyIQcgBEEDaiELIAFBcEkEQCAHIAVBDHRyIQEgCwwBCyAFQRJ0QYCA8ABxIAstAABBP3EgB0EGdHJyIgFBgIDEAEYNAiAEQQRqCyEEIAlBACABQf3/A0cbRQRAIAIoAnghASACQfAAakEDEJcDIAIoAnQgAigCeGoiBEGmAToAAiAEQeKBAjsAACACIAFBA2o2AngMAgsCQAJAAkACQAJ/AkACQCABQSJGDQAgAUHcAEYNACABQSBJDQMgAUH/AGtBIUkNAyABQYABSSILRQ0BQQEMAgsgAiABNgJUIAJB3AA2AlAjAEEQayIWJAAgAkHQAGopAgAhJCACQfAAaiIPQQIQlwMgFiAkNwIIIBZBCGohICAPKAIIIRlBACEBA0AgASEFIA8Cf0EBICAgAUECdGooAgAiAUGAAUkiCw0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIhEJcDIA8oAgQgDygCCGohBwJAIAtFBEAgAUE/cUGAf3IhCyABQQZ2IQ4gAUGAEEkEQCAHIAs6AAEgByAOQcABcjoAAAwCCyABQQx2IRMgDkE/cUGAf3IhDiABQf//A00EQCAHIAs6AAIgByAOOgABIAcgE0HgAXI6AAAMAgsgByALOgADIAcgDjoAAiAHIBNBP3FBgH9yOgABIAcgAUESdkFwcjoAAAwBCyAHIAE6AAALIA8gGSAhaiIZNgIIQQEhASAFQQFxRQ0ACyAWQRBqJAAMBQtBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwshByACKAJ4IRMgAkHwAGogBxCXAyACKAJ0IAIoAnhqIQUgCw0BIAFBP3FBgH9yIQsgAUEGdiEOIAFBgBBJBEAgBSALOgABIAUgDkHAAXI6AAAMAwsgAUEMdiEPIA5BP3FBgH9yIQ4gAUH//wNNBEAgBSALOgACIAUgDjoAASAFIA9B4AFyOgAADAMLIAUgCzoAAyAFIA46AAIgBSAPQT9xQYB/cjoAASAFIAFBEnZBcHI6AAAMAgsgAiABNgJsIAJBATYCLCACIAJB7ABqNgIoIAJB0ABqQZb1wAAgAkEoahBqIAIgAigCWCIBNgKIASACIAIpAlA3A4ABIAIoAoQBIQUgAkHwAGogARCXAyACKAJ4IQcgAiABBH8gAQRAIAIoAnQgB2ogBSAB/AoAAAsgAigCeAUgBwsgAWo2AnggAkGAAWoQ+gMMAgsgBSABOgAACyACIAcgE2o2AngLIAlBAWshCSAEIAhHDQALCyACIAIoAng2AlggAiACKQJwNwNQIAJB0ABqQQEQlwMgAigCVCACKAJYakEiOgAAIAIgAikDUDcDKCACIAIoAlhBAWo2AjAgAkHEAGoQ+gMMBwsgCSACKAJYEK0DAAtB4JXBAEE3IAJBjwFqQdCVwQBBmJbBABCaAgALIAMgAigCWBCtAwALICO9IiRCIIinIQEgECgCBCIDBEAgAiAkPgJ0IAIgAzYCcCACICK9PgKEASACIAE2AoABIAJBAjYCXCACQQI2AlQgAiACQYABajYCWCACIAJB8ABqNgJQIAJBxABqQd6JwAAgAkHQAGoQagwJCyACQdAAaiAivaciA0EBQQEQxgEgAigCVCEEIAIoAlBBAUcEQCACKAJYIQYCQCADRQ0AIANFDQAgBiABIAP8CgAACyACIAM2AkwgAiAGNgJIIAIgBDYCRAwJCyAEIAIoAlgQrQMACyACQdAAakEaQQFBARDGASACKAJUIQQgAigCUEEBRwRAIAIoAlgiAUHD9cAALwAAOwAYIAFBu/XAACkAADcAECABQav1wAD9AAAA/QsAACACQRo2AjAgAiABNgIsIAIgBDYCKAwECyAEIAIoAlgQrQMAC0G788AAIQhBIyEBCyACQdAAaiABQQFBARDGASACKAJUIQkgAigCUEEBRg0CIAIoAlghBCABBEAgBCAIIAH8CgAACyACIAE2AjAgAiAENgIsIAIgCTYCKAsgBkELSw0CCyAGQQdHDQEgAy0AKEEBcQ0BQRFBACADKAIUIgMbIQEgAkGAAWogAkE4ahB2QcX1wABBASADGwwCCyAJIAIoAlgQrQMACyACQYABaiACQThqEHZBACEBQQELIQMgAiABNgJ0IAIgAzYCcCACQQI2AmQgAkEDNgJcIAJBAzYCVCACIAJB8ABqNgJgIAIgAkEoajYCWCACIAJBgAFqNgJQIAJBxABqQYiAwAAgAkHQAGoQaiACQYABahD6AyACQShqEPoDCyAQLQAcIQggAkEANgJ4IAJCgICAgBA3AnACQAJAIAxFDQAgDEEDdCEDIAohAQNAAkAgASgCACIGRQRAIAIgAUEEajYCKCACQQQ2AjwgAiACQShqNgI4IAJB0ABqQYqfwAAgAkE4ahBqIAIgAigCWCIGNgKIASACIAIpAlA3A4ABIAIoAoQBIQkgAkHwAGogBhCXAyACKAJ4IQQgAiAGBH8gBgRAIAIoAnQgBGogCSAG/AoAAAsgAigCeAUgBAsgBmo2AnggAkGAAWoQ+gMMAQsgAigCeARAIAIgATYCKCACQQU2AjwgAiACQShqNgI4IAJB0ABqQc+AwAAgAkE4ahBqIAIgAigCWCIGNgKIASACIAIpAlA3A4ABIAIoAoQBIQkgAkHwAGogBhCXAyACKAJ4IQQgAiAGBH8gBgRAIAIoAnQgBGogCSAG/AoAAAsgAigCeAUgBAsgBmo2AnggAkGAAWoQ+gMMAQsgAkHwAGogAUEEaigCACIEEJcDIAIoAnghCSACIAQEfyAEBEAgAigCdCAJaiAGIAT8CgAACyACKAJ4BSAJCyAEajYCeAsgAUEIaiEBIANBCGsiAw0ACyACKAJ4RQ0AIAIgAigCeDYCiAEgAiACKQJwNwOAAQwBCyACQdAAakEKQQFBARDGASACKAJUIQMgAigCUEEBRwRAIAIoAlgiAUGp9cAALwAAOwAIIAFBofXAACkAADcAACACQQo2AogBIAIgATYChAEgAiADNgKAASACQfAAahD6AwwBCyADIAIoAlgQrQMACyACQQM2AlwgAkEDNgJUIAIgAkHEAGo2AlggAiACQYABajYCUCAeQZOKwAAgAkHQAGoQaiACQYABahD6AyACIAg6ACQgAiAMNgIUIAIgCjYCECACIBU2AgwgAkHEAGoQ+gMgGyASQRxsaiIBIAIoAiQ2AhggASACKQIcNwIQIAEgAv0AAgz9CwIAIBJBAWohEiAUQQFqIhQgHUcNAAsLIBogEjYCACACQZABaiQAIBFBEGokACAAIA0oAhA2AgggACANKQIINwIAIA1BIGokAAukAwEJfyMAQSBrIgMkACADQRRqIAEoAgQgASgCAGtBDG5BBEEQEMYBIAMoAhghAiADKAIUQQFGBEAgAiADKAIcEK0DAAsgA0EANgIQIAMgAygCHDYCDCADIAI2AggjAEEQayIGJAAgASgCBCABKAIAa0EMbiIEIANBCGoiAigCACACKAIIIgVrSwRAIAIgBSAEQQRBEBDOAiACKAIIIQULIAJBCGohBCACKAIEIQIgBiAFNgIIIAYgBDYCBCAGIAI2AgwjAEEgayICJAAgBkEEaiIEKAIEIQcgBCgCACEJIAEoAgAiBSABKAIEIghHBEAgASgCCCEKIAQoAgggB0EEdGohBCAHIAggBWtBDG4iCGohByABKAIMIQEDQCACQRBqIAUQqAIgAkEIaiAKIAUgASgCFBECACACIAIoAgxBgICAgAQgAigCCEEBcRs2AhwgBCAC/QACEP0LAgAgBUEMaiEFIARBEGohBCAIQQFrIggNAAsLIAkgBzYCACACQSBqJAAgBkEQaiQAIAAgAygCEDYCCCAAIAMpAgg3AgAgA0EgaiQAC4UBAQF/IwBBIGsiBCQAIAQgATYCBCAEIAA2AgACfyADBEAgBCADNgIMIAQgAjYCCCAEQQ42AhwgBEECNgIUIAQgBEEIajYCGCAEIAQ2AhBBtYbAACAEQRBqELMBDAELIARBAjYCFCAEIAQ2AhBByYvAACAEQRBqELMBCyEDIARBIGokACADC2IBBH4gACACQv////8PgyIDIAFC/////w+DIgR+IgUgAkIgiCICIAR+IgQgAyABQiCIIgF+fCIDQiCGfCIGNwMAIAAgBSAGVq0gASACfiADIARUrUIghiADQiCIhHx8NwMIC38BAn8CQAJAAkACQEEFIAAoAgAiAUGAgICAeHMgAUEAThsOBQEBAQIDAAsgABDWAiAAQQhBIBDoAQsPCyAAQQRqEPoDDwsgAEEEaiECIAAoAgwiAQRAIAAoAgghAANAIAAQ5QEgAEEQaiEAIAFBAWsiAQ0ACwsgAkEIQRAQ6AELlAMCCn8BfiMAQSBrIgMkACADQRRqIAIgAWtBA3ZBBEEMEMYBIAMoAhghBSADKAIUQQFGBEAgBSADKAIcEK0DAAsgA0EANgIQIAMgAygCHDYCDCADIAU2AggjAEEQayIFJAAgA0EIaiIEIAIgAWtBA3YQlgMgBCkCBCENIAUgBEEIajYCBCAFIA1CIIk3AggjAEEQayIGJAAgBUEEaiIEKAIEIQcgBCgCACELAkACQCABIAJHBEAgBCgCCCAHQQxsaiEEIAIgAWtBA3YhCANAIAEoAgAhDCAGQQRqIAFBBGooAgAiAkEBQQEQxgEgBigCCCEJIAYoAgRBAUYNAiAGKAIMIQoCQCACRQ0AIAJFDQAgCiAMIAL8CgAACyAEIAk2AgAgBEEIaiACNgIAIARBBGogCjYCACABQQhqIQEgBEEMaiEEIAdBAWohByAIQQFrIggNAAsLIAsgBzYCACAGQRBqJAAMAQsgCSAGKAIMEK0DAAsgBUEQaiQAIAAgAygCEDYCCCAAIAMpAgg3AgAgA0EgaiQAC3cBBH8jAEEQayICJAAgACgCDCIEIAAoAgQiAWtBKG4hAyABIARHBEAgAUEcaiEBA0AgAUEMaxCoAyABEKgDIAFBKGohASADQQFrIgMNAAsLIAIgACgCADYCDCACIAAoAgg2AgggAkEIakEIQSgQ6AEgAkEQaiQAC2wBBH8jAEEQayIDJAAgA0EMaiEEAkAgAkUNACAAKAIAIgVFDQAgAyABNgIMIAIgBWwhBiAAKAIEIQIgA0EIaiEECyAEIAY2AgACQCADKAIMRQ0AIAMoAggiBEUNACACIAQQmQILIANBEGokAAsDAAALkQECAn8BfiMAQSBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AhwgAkKAgICAEDcCFCACQRRqQYiJwgAgAygCACIDKAIAIAMoAgQQVBogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEHAi8IANgIEIAAgATYCACACQSBqJAALgwEBAn8jAEEgayICJAAgAiABNgIMIAJBEGogAkEMahDzAQJAIAIoAhBBgICAgHhHBEAgACACKAIYNgIIIAAgAikCEDcCAAwBCyACQQxqIAJBH2pBxJDBABBiIQMgAEGAgICAeDYCACAAIAM2AgQLIAFBhAhPBEAgARCGAgsgAkEgaiQAC34BAX8jAEEQayICJAAgAiABNgIEAkAgAkEEahDbAkUEQCACQQhqIAEQ/gFBASEBAkAgAi0ACEEBRgRAIAAgAigCDDYCBAwBCyAAIAItAAk6AAFBACEBCyAAIAE6AAAMAQsgAEGABDsBACABQYQISQ0AIAEQhgILIAJBEGokAAvdAwIHfwF+IwBBIGsiBCQAIAQgATYCDAJAIARBDGoQ2wJFBEAgBEEQaiEFIwBBIGsiAyQAIAMgATYCDAJAIANBDGoQ1gNFBEAjAEEgayICJAAgAkEIaiADQQxqIgYQkgMgBQJ/IAIpAwhCAVEEQCAFIAIpAxA3AwhBAAwBCyAFIAYgAkEfakGEkcEAEGI2AgRBAQs2AgAgAkEgaiQAIAFBhAhJDQEgARCGAgwBCyADQRBqIQYjAEEgayICJAAgAiABNgIMIAJBEGogAkEMahDQAgJAAkAgAikDEEIBUg0AIAIgAikDGCIJEL0DIgc2AhAgAkEMaiACQRBqEMEDIQggB0GECE8EQCAHEIYCCyAIRQ0AIAZBADYCACAGIAk3AwggAUGECEkNASABEIYCDAELIAZBATYCACAGIAE2AgQLIAJBIGokACADKAIQRQRAIAUgAykDGDcDCCAFQQA2AgAgA0EQahCdAwwBC0HYl8EAENQBIQEgBUEBNgIAIAUgATYCBCADQRBqEJ0DCyADQSBqJAAgAAJ+IAQoAhBBAUYEQCAAIAQoAhQ2AghCAgwBCyAAIAQpAxg3AwhCAQs3AwAMAQsgAEIANwMAIAFBhAhJDQAgARCGAgsgBEEgaiQAC3gBBX8CQCAAIAEoAhwiAiABKAIYIgNJBH8gASgCFCEEA0AgAiAEai0AACIFQQlrIgZBF0sNAkEBIAZ0QZOAgARxRQ0CIAEgAkEBaiICNgIcIAIgA0cNAAsgAwUgAgs2AhAgAEEGNgIADwsgAEEYNgIAIAAgBToABAtwAQN/IwBBEGsiAiQAIAAoAgwiAyAAKAIEIgFHBEAgAyABa0EFdiEDA0AgARD6AyABQRBqEOUBIAFBIGohASADQQFrIgMNAAsLIAIgACgCADYCDCACIAAoAgg2AgggAkEIakEIQSAQ6AEgAkEQaiQAC38CAX8BfiMAQSBrIgMkACADIAI2AgwgAyABNgIIIAMgACkD+A1CACAALQCADkEERxs3AxAgACkD2A0hBCADIANBCGo2AhwgAyADQRBqNgIYIABBGGogBCADQRhqQfi9wAAQxAEgAC0AgA5BAk0EQCAAQQM6AIAOCyADQSBqJAALgwEBAX8jAEEQayIDJAACQAJAIAEoAgBBAUcNACADIAFBBGogAhDVAyIBNgIMIAMgA0EMahDzASABQYQITwRAIAEQhgILIAMoAgBBgICAgHhGDQAgACADKAIINgIIIAAgAykCADcCAAwBCyAAQQA2AgggAEKAgICAEDcCAAsgA0EQaiQAC2QBAX8jAEEgayIDJAAgA0EIaiAAIAEQnwEgA0EUaiAAIAIQnwFBACEAIAMoAhAiASADKAIcRgRAIAMoAgwgAygCGCABELQCRSEACyADQRRqEPoDIANBCGoQ+gMgA0EgaiQAIAALggEBAn8jAEEgayICJAAgAkEUaiABKAIAJQEQIAJAIAIoAhQiAUUEQEGAgICAeCEBDAELIAIgAigCGCIDNgIcIAIgATYCGCACIAM2AhQgAkEIaiACQRRqEIsCIAIoAgghAyAAIAIoAgwiATYCCCAAIAM2AgQLIAAgATYCACACQSBqJAALzQsDE38BfgF8IwBBQGoiBiQAIAZBJGohCyABKAIcIQwjAEGAAmsiAiQAIAEiDSABKAIQIglBAWoiBDYCEAJAAkAgASgCBCIDIAEoAgwiE0YNACACQfQBaiEOIAJBQGshDyACQTRqIQUgAkHcAWohECACQcQBaiEKIAJBFGohESACQdgAaiESA0AgDSADQShqIhQ2AgQgAykDACIVQgJRDQEgBCEBIAIgA/0AAxj9CwMQIAIgA/0AAwj9CwMAIBIgA/0AAwj9CwMAIBIgA/0AAxj9CwMQIAIgFTcDUCACIAk2AnggAiACQfgAajYCfCACQQQ2AuABIAJBsqXAADYC3AEgAiADKAIYNgLYASACIAMpAhA3A9ABIAJBwAFqIAJB/ABqIAJB0AFqQbKlwABBBBBVIAIgCikCADcDoAEgAiAKKAIINgKoAQJAAkACQAJAAkACQCACKALAAUEBRgRAIAUgAigCqAE2AgggBSACKQOgATcCACACQewAahCoAwwBCyACIAIoAqgBNgKYASACIAIpA6ABNwOQASACQQc2AuABIAJBtqXAADYC3AEgAiARKAIINgLYASACIBEpAgA3A9ABIAJBwAFqIAJB/ABqIAJB0AFqQbalwABBBxBVIAIgCikCADcDsAEgAiAKKAIINgK4ASACKALAAUEBRgRAIAUgAigCuAE2AgggBSACKQOwATcCACACQZABahD6AwwBCyACIAIoArgBIgQ2AsgBIAIgAikDsAE3A8ABIAIgAigCqAE2AogBIAIgAikDoAE3A4ABAkACQAJAIARFDQAgAigCxAEiAyAEaiEJA0ACfyADLAAAIgRBAE4EQCAEQf8BcSEEIANBAWoMAQsgAy0AAUE/cSEHIARBH3EhCCAEQV9NBEAgCEEGdCAHciEEIANBAmoMAQsgAy0AAkE/cSAHQQZ0ciEHIARBcEkEQCAHIAhBDHRyIQQgA0EDagwBCyAIQRJ0QYCA8ABxIAMtAANBP3EgB0EGdHJyIgRBgIDEAEYNAiADQQRqCyEDIARBCWtBAk8EQEGcpcAAIQdBFiEIIARBqsAAa0EFSQ0DIARB5sAAa0EESQ0DQZWlwAAhB0EHIQggBEEgSQ0DIARB/wBrQSFJDQMLIAMgCUcNAAsLQf8BIAIrA1giFvwDQQAgFkQAAAAAAAAAAGYbIBZEAAAAAADgb0BkGyEDIBVQDQMgFiADuGENAyACQQg2AtQBIAIgAkH4AGo2AtABIAVBsZ/AACACQdABahBqDAELIAIgBDYCoAEgAiAINgK0ASACIAc2ArABIAJBCTYC5AEgAkEINgLcASACQQI2AtQBIAIgAkGgAWo2AuABIAIgAkH4AGo2AtgBIAIgAkGwAWo2AtABIAVBvaXAACACQdABahBqCyACQcABahD6AyACQYABahD6AwsgAiAFKQIANwMgIAIgBSgCCDYCKAwBCyAQIAIpA8ABNwIAIBAgAigCyAE2AgggAiACKAKIATYC2AEgAiACKQOAATcDMCACIAM6AEkgAiAVPABIIAIgAikD2AE3AzggAiACKQPgATcDQCACKAIwIQMgAiAFKAIINgIoIAIgBSkCADcDICADQYCAgIB4Rw0BCyAMEKgDIAwgAigCKDYCCCAMIAIpAyA3AgBBgICAgHghAwwBCyAOIA8oAgg2AgggDiAPKQIANwIAIAIgBSkCADcD6AEgAiAFKAIINgLwASADQYGAgIB4Rg0BCyALIAIpA/gBNwIUIAsgAv0AA+gB/QsCBAwDCyANIAFBAWoiBDYCECABIQkgFCIDIBNHDQALC0GBgICAeCEDCyALIAM2AgAgAkGAAmokACAAAn9BgICAgHggBigCJCIBQYGAgIB4Rg0AGiAGIAYpAjg3AxggBiAG/QACKP0LAwhBgICAgHggAUGAgICAeEYNABogACAGKQMYNwIUIAAgBv0AAwj9CwIEIAELNgIAIAZBQGskAAugFQMQfwR+AXwjAEHQAGsiCSQAIAlBKGohDCABKAIcIQ0jAEHgAWsiAiQAIAEgASgCECIFQQFqNgIQAkACQAJAAkACQAJAAkACQCABKAIEIgMgASgCDEYNACABIANBEGo2AgQgAygCACIEQYWAgIB4Rg0AIAIgAygCDDYCDCACIAMpAgQ3AgQgAiAENgIAIAIgBTYCFCAEQQBOBEAgAigCBCEBIAIoAgghAyACQoqAgIDQgICAgH83AkwgAkGHpsAANgJIIAJCh4CAgNCAgICAfzcCNCACQbalwAA2AjAgAkKEgICA0ICAgIB/NwIcIAJBsqXAADYCGCACIAEgA0EFdGoiDzYCcCACIAQ2AmwgAiABNgJkIANFDQYgAkG4AWohEANAIAFBIGohCiABKAIAIgNBgICAgHhGBEAgCiEBDAgLIAIgASkCBCISNwJ4IAIgAzYCdCACIAH9AAIQ/QsDkAEgAUEQaiEGIBJCIIinIQMgEqchBUEAIQECQAJAAkACQAJAAkACQAJAAkACQANAIAMgAkEYaiABaiIEQQRqKAIARgRAIAQoAgAgBSADELQCRQ0CCyABQRhqIgFByABHDQALIAJBoAFqIQggAyAFaiEEIwBBEGsiASQAAkACQAJAAkADQCAEIAVGDQEgBS0AACEDIAVBAWoiBiEFIANB3wFxQcEAa0H/AXFBGUsNAAsgAUEEakEIQQFBARDGASABKAIIIQUgASgCBEEBRg0CIAEoAgwiB0EgQQAgA0HBAGtB/wFxQRpJGyADcjoAACABQQE2AgwgASAHNgIIIAEgBTYCBCABQQRqIQcgBCEDA0AgAyAGRwRAIAYtAAAhBSAGQQFqIgQhBiAFQd8BcUHBAGtB/wFxQRlLDQFBIEEAIAVBwQBrQf8BcUEaSRsgBXIhBSAHKAIIIgYgBygCAEYEQCAHQQEQlwMLIAcoAgQgBmogBToAACAHIAZBAWo2AgggBCEGDAELCyAIIAEoAgw2AgggCCABKQIENwIADAELIAhBADYCCCAIQoCAgIAQNwIACyABQRBqJAAMAQsgBSABKAIMEK0DAAtBACEGQQAhC0EFIAIoApABIgFBgICAgHhzIAFBAE4bQQJrDgICAQQLIARBCGoiASgCAEGFgICAeEcNBCACIAb9AAIA/QsDsAEMBQsgAigCmAEhAQJAAkACQCACKAKcASIDDgIFAAELIAEtAAAiBEEraw4DBAEEAQsgAS0AACEECyABIARB/wFxQStGIgRqIQEgAyAEayIDQQNPBEBBACEEA0AgA0UhCyADRQ0EIARB/wFxQQpsIgRBCHYNBCABLQAAQTBrIgVBCUsNBCABQQFqIQEgA0EBayEDIARB/wFxIAVB/wFxaiIEQf8BcSAERg0ACwwDCyADDQELQQEhCwwBCyADQQFGIQQDQCABLQAAQTBrQf8BcSIDQQpJIQsgA0EJSw0BIAFBAWohASAEQQFxIQNBASEEIANFDQALCyACQQY2AtwBIAJB0afAADYC2AEgAkEGNgLUASACQcunwAA2AtABIAJBBDYCzAEgAkHHp8AANgLIASACQQY2AsQBIAJBwafAADYCwAEgAkEENgK8ASACQb2nwAA2ArgBIAIoAqQBIQggAigCqAEhBwJAAkACQAJ/AkADQCAQIAZBA3RqIgEoAgQiA0UNCSADIAdNBEAgASgCACEFIAchBCAIIQEDQCABIAUgAxC0AkUNAyABQQFqIQEgAyAEQQFrIgRNDQALCyAGQQFqIgZBBUcNAAtBACAHQQJHDQEaIAgvAABB8sYBRiEODAILQQELIQ4gB0EESQ0AIAdBAWoiBiEDIAghAQNAIAEoAABB5fClowdGDQIgAUEBaiEBIANBAWsiA0EESw0ACwsgCyAOcUUNAQwKCyAGIgUhBCAIIgMhASAHQQZJIhFFBEADQCADKAAAQeXwwasGcyADQQRqLwAAQePoAXNyRQ0LIANBAWohAyAFQQFrIgVBB08NAAsLA0AgASgAAEHj3pGrBkYNCiABQQFqIQEgBEEBayIEQQRLDQALIBFFBEAgCCEBA0AgASgAAEHz6IWjB3MgAUEEai8AAEH15gFzckUNCyABQQFqIQEgBkEBayIGQQZLDQALCyALIA5xDQkLIAggB0HXp8AAQQpBAhByIQEgAkGgAWoQ+gMCQCABRQRAIAJBkAFqELYBDQEgAkGQAWoQ5QEMBgsgAiAKNgJoDAoLIAIgCjYCaCACQQg2AqQBIAIgAkEUajYCoAEgAkG4AWpBiYvAACACQaABahBqDAoLIAEgAkGQAWoQiwENASACIAb9AAIA/QsDsAEgARDlAQsgASAC/QADsAH9CwMADAILIAIgCjYCaCACQQM2AqwBIAJBCDYCpAEgAiACQfQAajYCqAEgAiACQRRqNgKgASACQbgBakH0ncAAIAJBoAFqEGoMBwtB4ZbBAEEcQeSnwAAQ2QIACyACQfQAahD6AyAKIgEgD0cNAAsgDyEBDAYLIAJBCDYCHCACIAJBFGo2AhggAkG4AWoiAUGui8AAIAJBGGoQaiACEOUBDAQLIAxCAzcDAAwGCyACIAo2AmggAkGgAWoQ+gMLIAJBAzYCrAEgAkEINgKkASACIAJB9ABqNgKoASACIAJBFGo2AqABIAJBuAFqQeOKwAAgAkGgAWoQagsgAkGQAWoQ5QEgAkH0AGoQ+gMgAkHkAGoQ7wFBCCEBA0AgAkEYaiABaiIDKAIAQYWAgIB4RwRAIAMQ5QELIAFBGGoiAUHQAEcNAAsgAkG4AWohAQsgAiABKAIINgIgIAIgASkDADcDGCANEKgDIA0gAigCIDYCCCANIAIpAxg3AgBCAiESDAELIAJBIGohAyACIAE2AmggAkHkAGoQ7wEgAiACQThq/QADAP0LA4ABIAIgAkHQAGoiASkDCDcDmAEgAiABKQMAIhM3A5ABQgAhEgJAIBOnIgFBhYCAgHhGDQACQAJAQQUgAUGAgICAeHMgAUEAThsOAwIAAQALRAAAAAAAAPh/IRZCASESDAELQgEhEiACKwOYASEWCyACIAMpAwg3A7gBIAIgAykDACIUNwOwAUGAgICAeCEEQYCAgIB4IQMCQAJAAkAgFKdB/f///wdqDgMAAQIBCyACKQO4ASETIAIoArQBIQMMAQsgAkGwAWoQ5QELIAIgAikDiAE3A6gBIAIgAikDgAEiFTcDoAECQAJAAkAgFadB/f///wdqDgMAAQIBCyACKQOoASEUIAIoAqQBIQQMAQsgAkGgAWoQ5QELIAIgFDcD0AEgAiAENgLMASACIBM3AsQBIAIgAzYCwAEgAiAWOQO4ASACQcQBaiEDIAJBuAFqIQQgAUGFgICAeEcEQCACQZABahDlAQsgAiAD/QACAP0LAiQgAiADKAIQNgI0IAIgBCkDADcDGCACIAQoAgg2AiALIAwgEjcDACAMIAL9AAMY/QsDCCAMIAL9AAMo/QsDGAsgAkHgAWokACAAAn5CAiAJKQMoIhJCA1ENABogCSAJ/QADQP0LAxggCSAJ/QADMP0LAwhCAiASQgJRDQAaIAAgCf0AAxj9CwMYIAAgCf0AAwj9CwMIIBILNwMAIAlB0ABqJAALbgEGfwJAIAEoAggiAiABKAIEIgRPDQAgASgCACEFA0ACQCACIAVqLQAAIgZBCWsiB0EXSw0AQQEgB3RBk4CABHFFDQAgASACQQFqIgI2AgggAiAERw0BDAILC0EBIQMLIAAgBjoAASAAIAM6AAALeAEBfyMAQRBrIgMkACADIAI3AwAgAAJ/IAEtAAJFBEAgAkKAgICAgICAEFoEQCADQQs2AgwgAyADNgIIQQEhAUHSnMAAIANBCGoQswEMAgtBACEBIAK6EIwEDAELQQAhASACEL4DCzYCBCAAIAE2AgAgA0EQaiQAC4UBAQF/IwBBEGsiAiQAIAIgATYCAAJAIAIQ2wJFBEAgAkEEaiABEOsBIAIoAgRBgICAgHhGBEAgACACKAIINgIEIABBgYCAgHg2AgAMAgsgACACKAIMNgIIIAAgAikCBDcCAAwBCyAAQYCAgIB4NgIAIAFBhAhJDQAgARCGAgsgAkEQaiQAC8AHAgh/AX4jAEEQayIHJAAgByABNgIAAkAgBxDbAkUEQCAHQQRqIQQjAEEQayIGJAAgBiABNgIAAkACQAJAIAYQywMEQCMAQRBrIgMkACAGKAIAEI8EIQIgA0EANgIMIAMgAjYCCCADQQA2AgQgAyAGNgIAIwBBIGsiAiQAIAJBFGogAygCAAR/QdWqBSADKAIIIgUgAygCBGsiCEEAIAUgCE8bIgUgBUHVqgVPGwVBAAtBBEEMEMYBIAIoAhghBQJAIAIoAhRBAUcEQCACQQA2AhAgAiACKAIcNgIMIAIgBTYCCAJAA0ACQCACQRRqIAMQ2AECQAJAIAIoAhQiBUGAgICAeGsOAgIAAQsgBCACKAIYNgIEIARBgICAgHg2AgAgAkEIahDuAiACQQhqEPkDDAMLIAIpAhghCiACKAIQIgggAigCCEYEQCACQQhqEMkCCyACKAIMIAhBDGxqIgkgCjcCBCAJIAU2AgAgAiAIQQFqNgIQDAELCyAEIAIoAhA2AgggBCACKQIINwIACyACQSBqJAAMAQsgBSACKAIcEK0DAAsgA0EQaiQADAELIAZBBGogBhB9IAYoAgQhAwJAAkACQCAGLQAIIgVBAmsOAgEAAgsgBEGAgICAeDYCACAEIAM2AgQgAUGECEkNBAwDCyAGIAZBD2pBlJHBABBiIQMgBEGAgICAeDYCACAEIAM2AgQMAQsjAEEgayICJAAgAiAFQQFxOgAEIAIgAzYCACACQRRqQQBBBEEMEMYBIAIoAhghBQJAIAIoAhRBAUcEQCACQQA2AhAgAiACKAIcNgIMIAIgBTYCCAJAAkADQAJAIAJBFGogAhDWAQJAAkAgAigCFCIFQYCAgIB4aw4CAgABCyAEIAIoAhg2AgQgBEGAgICAeDYCACACQQhqEO4CIAJBCGoQ+QMgAigCACIEQYQITw0DDAQLIAIpAhghCiACKAIQIgMgAigCCEYEQCACQQhqEMkCCyACKAIMIANBDGxqIgggCjcCBCAIIAU2AgAgAiADQQFqNgIQDAELCyAEIAIoAhA2AgggBCACKQIINwIAIAIoAgAiBEGECEkNAQsgBBCGAgsgAkEgaiQADAELIAUgAigCHBCtAwALCyABQYQISQ0BCyABEIYCCyAGQRBqJAAgBygCBEGAgICAeEYEQCAAIAcoAgg2AgQgAEGBgICAeDYCAAwCCyAAIAcoAgw2AgggACAHKQIENwIADAELIABBgICAgHg2AgAgAUGECEkNACABEIYCCyAHQRBqJAALfgEBfyMAQSBrIgUkAAJAIAIgA0sEQCAFQQxqIAEgAiADIAEgA2otAAAgBBA5IAUoAgxBF0cNAUGUrMEAQc8BQfyswQAQ2AIAC0Heq8EAQSNBhKzBABDZAgALIAAgBSgCHDYCFCAAIAX9AAIM/QsCBCAAQQE2AgAgBUEgaiQACwMAAAtlAQJ/IwBBEGsiAiQAIAAoAgAhA0EAIQADQCAAIAJqQQ9qIANBD3EtAOyVQjoAACAAQQFrIQAgA0EEdiIDDQALIAFBAUGivsIAQQIgACACakEQakEAIABrEEshACACQRBqJAAgAAtlAQJ/IwBBEGsiAiQAIAAoAgAhA0EAIQADQCAAIAJqQQ9qIANBD3EtAKS+QjoAACAAQQFrIQAgA0EEdiIDDQALIAFBAUGivsIAQQIgACACakEQakEAIABrEEshACACQRBqJAAgAAtoAQJ/IwBBEGsiAiQAIAIgATYCCCAAAn8gAkEIahCmA0H/AXEiA0ECRwRAIAAgAzoAAUEADAELIAAgAkEIaiACQQ9qQdSRwQAQYjYCBEEBCzoAACABQYQITwRAIAEQhgILIAJBEGokAAtvAQF/AkACQCADQTBrQf8BcUEKSQ0AIANB/wFxIgRBLUYNACAEQckARg0AIARBzgBGDQAgACABQQMgAxBtIAIoAgBBAWtBAUsNASACQQRqQQFBARDoAQ8LIAAgAv0AAgD9CwIAIAAgAigCEDYCEAsLAwAACwMAAAsDAAALaAEEfyMAQRBrIgEkACAAKAIMIgQgACgCBCICa0EYbiEDIAIgBEcEQANAIAIQvAIgAkEYaiECIANBAWsiAw0ACwsgASAAKAIANgIMIAEgACgCCDYCCCABQQhqQQRBGBDoASABQRBqJAALaAEDfyMAQRBrIgEkACAAKAIMIgIgACgCBCIDRwRAIAIgA2tBBHYhAgNAIAMQ5QEgA0EQaiEDIAJBAWsiAg0ACwsgASAAKAIANgIMIAEgACgCCDYCCCABQQhqQQhBEBDoASABQRBqJAAL5wEBB38jAEEQayIDJAAgA0EEaiABKAIAEJAEIgdBAUEBEMYBIAMoAgghBiADKAIEQQFGBEAgBiADKAIMEK0DAAsgASECIAMoAgwhASACKAIAEJAEIQUjAEEQayIEJAAgAigCACIIEJAEIQIgBCAFNgIMIAQgAjYCCCACIAVHBEAjAEEQayICJAAgAiAEQQxqNgIMIAIgBEEIajYCCCACQQhqQfyVwgAgAkEMakH8lcIAQdSGwgAQnAEACyABIAUgCCUBEA0gBEEQaiQAIAAgBzYCCCAAIAE2AgQgACAGNgIAIANBEGokAAuDAQEBfwJAIABBhAhPBEAgANBvJgFBtL/CACgCAA0BQbS/wgBBfzYCACAAQci/wgAoAgAiAUkNASAAIAFrIgBBwL/CACgCAE8NAUG8v8IAKAIAIABBAnRqQcS/wgAoAgA2AgBBxL/CACAANgIAQbS/wgBBtL/CACgCAEEBajYCAAsPCwALZwEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQggAkEBdCICIAJBCE0bIgIQ3wEgASgCBEEBRgRAIAEoAgggASgCDBCtAwALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAt1AQJ/IwBBEGsiAiQAAkAgASgCAEGAgICAeEcEQCACIAEoAggiAzYCCCACIAEpAgA3AwAgA0UEQCACEPoDIABBgICAgHg2AgAMAgsgACABKAIINgIIIAAgASkCADcCAAwBCyAAQYCAgIB4NgIACyACQRBqJAALagECfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBAkECEKYBIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAyACKAIMEK0DAAtkAQF/IwBBEGsiAyQAIAEEQCADQQhqIAEgAigCEBEAACADKAIMIQEgACADKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACADQRBqJAAPC0GghsIAQTIQ+AMAC2oBAn8jAEEQayICJAACQCAAIAEoAggiAyABKAIASQR/IAJBCGogASADQQFBARCmASACKAIIIgNBgYCAgHhHDQEgASgCCAUgAws2AgQgACABKAIENgIAIAJBEGokAA8LIAMgAigCDBCtAwALbwEFfyMAQRBrIgUkACABKAIAIQcgBCgCBCEIIAQoAgghCSAFQQhqIAggCRC2A0EBIQYgBSgCDCEEIAUoAghBAXFFBEAgAUEEaiACIAMQ8wIgBBDUA0EAIQYLIAAgBDYCBCAAIAY2AgAgBUEQaiQAC2cBAn8jAEEQayICJAACQAJAAkAgAARAIABBCGsiACAAKAIAQQFrIgM2AgAgAiAANgIMIAMNASACQQxqEOcCDAILQZSHwgBBGxD4AwALIAFFDQELIAJBEGokAA8LQY2MwQBBPxD4AwAL/QwBBX8jAEFAaiIGJAAgBkEEaiEDIAEQiQMhAiMAQYABayIBJAAgASACNgIUAkAgAUEUahDXA0UEQCABQRRqIAFB/wBqQfSQwQAQYiEEIANBgYCAgHg2AgAgAyAENgIEIAJBhAhJDQEgAhCGAgwBCyABQRhqIAJB9IDBAEEFEJUDIAFBgYCAgHg2AiwgAUGBgICAeDYCOCABQYGAgIB4NgJEIAFBgYCAgHg2AlAgAUGBgICAeDYCXCABQegAaiABQRhqEIEBAkACfyABLQBoRQRAA0ACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AaUEBaw4GAwQFBgEAAgsgAyABKAJkNgI4IAMgASgCYDYCNCADIAEpAlQ3AiggAyABKQJINwIcIAMgASkCPDcCECADIAEpAjA3AgQgA0GAgICAeCABKAJcIgIgAkGBgICAeEYbNgIwIANBgICAgHggASgCUCICIAJBgYCAgHhGGzYCJCADQYCAgIB4IAEoAkQiAiACQYGAgIB4Rhs2AhggA0GAgICAeCABKAI4IgIgAkGBgICAeEYbNgIMIANBgICAgHggASgCLCICIAJBgYCAgHhGGzYCAAwOCyABQQhqIAFBGGoQ1wIMCQsgASgCLEGBgICAeEYNByABQQo2AnggAUGsgMEANgJ0IAFBAjYCbCABIAFB9ABqNgJoQe6ewAAgAUHoAGoQswEMCwsgASgCOEGBgICAeEYNBSABQQo2AnggAUG2gMEANgJ0IAFBAjYCbCABIAFB9ABqNgJoQe6ewAAgAUHoAGoQswEMCgsgASgCREGBgICAeEYNAyABQRQ2AnggAUHAgMEANgJ0IAFBAjYCbCABIAFB9ABqNgJoQe6ewAAgAUHoAGoQswEMCQsgASgCUEGBgICAeEYNASABQRI2AnggAUHUgMEANgJ0IAFBAjYCbCABIAFB9ABqNgJoQe6ewAAgAUHoAGoQswEMCAsgASgCXEGBgICAeEcEQCABQQ42AnggAUHmgMEANgJ0IAFBAjYCbCABIAFB9ABqNgJoQe6ewAAgAUHoAGoQswEMCAsgASgCGCECIAFBADYCGCACBEAgAUHoAGogASgCHBD5ASABKAJsIgIgASgCaCIEQYGAgIB4Rg0IGiABKAJwIQUgASgCXEGBgICAeEcEQCABQdwAahCqAwsgASAFNgJkIAEgAjYCYCABIAQ2AlwMBQtBhJnBAEExEPgDAAsgASgCGCECIAFBADYCGCACBEAgAUHoAGogASgCHBD5ASABKAJsIgIgASgCaCIEQYGAgIB4Rg0HGiABKAJwIQUgASgCUEGBgICAeEcEQCABQdAAahCqAwsgASAFNgJYIAEgAjYCVCABIAQ2AlAMBAtBhJnBAEExEPgDAAsgASgCGCECIAFBADYCGCACBEAgAUHoAGogASgCHBD5ASABKAJsIgIgASgCaCIEQYGAgIB4Rg0GGiABKAJwIQUgASgCREGBgICAeEcEQCABQcQAahCqAwsgASAFNgJMIAEgAjYCSCABIAQ2AkQMAwtBhJnBAEExEPgDAAsgASgCGCECIAFBADYCGCACBEAgAUHoAGogASgCHBD5ASABKAJsIgIgASgCaCIEQYGAgIB4Rg0FGiABKAJwIQUgASgCOEGBgICAeEcEQCABQThqEKoDCyABIAU2AkAgASACNgI8IAEgBDYCOAwCC0GEmcEAQTEQ+AMACyABKAIYIQIgAUEANgIYIAIEQCABQegAaiABKAIcEPkBIAEoAmwiAiABKAJoIgRBgYCAgHhGDQQaIAEoAnAhBSABKAIsQYGAgIB4RwRAIAFBLGoQqgMLIAEgBTYCNCABIAI2AjAgASAENgIsDAELQYSZwQBBMRD4AwALIAFB6ABqIAFBGGoQgQEgAS0AaEUNAAsLIAEoAmwLIQIgA0GBgICAeDYCACADIAI2AgQgASgCXEGBgICAeEcEQCABQdwAahCqAwsgASgCUEGBgICAeEcEQCABQdAAahCqAwsgASgCREGBgICAeEcEQCABQcQAahCqAwsgASgCOEGBgICAeEcEQCABQThqEKoDCyABKAIsQYGAgIB4Rg0AIAFBLGoQqgMLIAFBGGoQowMLIAFBgAFqJAAgBigCCCEBIAYoAgQiAkGBgICAeEcEQCAAQQhqIAZBDGpBNPwKAAALIAAgAjYCACAAIAE2AgQgBkFAayQAC1sBAX8gAgRAIAJBDGwhAyABQQRqIQIgACgCBCEBIAAoAgghAANAAkAgAkEEaigCACAARw0AIAIoAgAgASAAELQCDQBBAQ8LIAJBDGohAiADQQxrIgMNAAsLQQALYAEBfyABLQASQQFxBEAgACgCACICIAErA6AC/AMiASACKAIAIgIgASACSRs2AgBBACECIAAoAggiAygCAEEBRgRAIAEgAygCBEYhAgsgACgCBCIBIAIgAS0AAHI6AAALCwMAAAtxAQJ/IwBBEGsiBiQAIAEoAgAaIAZBCGoiBUGCCEGDCCAELQAAGzYCBCAFQQA2AgBBASEFIAYoAgwhBCAGKAIIQQFxRQRAIAFBBGogAiADEPMCIAQQ1ANBACEFCyAAIAQ2AgQgACAFNgIAIAZBEGokAAtgAQJ/IwBBEGsiBSQAIAVBCGogASgCACAENQIAEPcBQQEhBiAFKAIMIQQgBSgCCEEBcUUEQCABQQRqIAIgAxDzAiAEENQDQQAhBgsgACAENgIEIAAgBjYCACAFQRBqJAALYQECfyMAQRBrIgYkACABKAIAIQcgBkEIaiAEIAUQtgNBASEEIAYoAgwhBSAGKAIIQQFxRQRAIAFBBGogAiADEPMCIAUQ1ANBACEECyAAIAU2AgQgACAENgIAIAZBEGokAAtgAQJ/IwBBEGsiBSQAIAVBCGogASgCACAEKQMAEPcBQQEhBiAFKAIMIQQgBSgCCEEBcUUEQCABQQRqIAIgAxDzAiAEENQDQQAhBgsgACAENgIEIAAgBjYCACAFQRBqJAALcAECfyMAQRBrIgQkACABKAIAGiAEQQhqIgMgAisDABCMBDYCBCADQQA2AgBBASEDIAQoAgwhAiAEKAIIQQFxRQRAIAFBBGpB7MjAAEEEEPMCIAIQ1ANBACEDCyAAIAI2AgQgACADNgIAIARBEGokAAteAQJ/AkACQCACIAFrIgMgACgCACAAKAIIIgRrSwRAIAAgBCADQQFBARDOAiAAKAIIIQQMAQsgASACRg0BCyADRQ0AIAAoAgQgBGogASAD/AoAAAsgACADIARqNgIICwMAAAtdAQJ/AkAgAEEEaygCACICQXhxIgNBBEEIIAJBA3EiAhsgAWpPBEAgAkEAIAMgAUEnaksbDQEgABBKDwtB+InCAEEuQaiKwgAQsAMAC0G4isIAQS5B6IrCABCwAwALXAEBfyMAQSBrIgUkACAFIAE2AgQgBSAANgIAIAUgAzYCDCAFIAI2AgggBSAFQQhqrUKAgICA0BSENwMYIAUgBa1CgICAgPAUhDcDEEHYicAAIAVBEGogBBDYAgAL7AEBBH8jAEEQayIEJAAgASgCABogBEEIaiEGIwBBIGsiAyQAAn8CQAJAAkAgAi0AAEEBaw4CAQIACyADQQhqQdqjwABBCBDhAiADKAIIIQUgAygCDAwCCyADQRBqQeKjwABBChDhAiADKAIQIQUgAygCFAwBCyADQRhqQeyjwABBBhDhAiADKAIYIQUgAygCHAshAiAGIAU2AgAgBiACNgIEIANBIGokAEEBIQMgBCgCDCECIAQoAghBAXFFBEAgAUEEakH7osAAQQcQ8wIgAhDUA0EAIQMLIAAgAjYCBCAAIAM2AgAgBEEQaiQAC50DAQp/IwBBEGsiBiQAIAEoAgAhBSMAQTBrIgMkACACKAIEIQQgAigCCCECIANBJGogBRClAyAGQQhqIgwCfwJAAkAgAygCJEUEQCADKAIoIQQMAQsgAyADKAIsNgIgIAMgAykCJDcDGCACQcgAbCECA0AgAkUNAiACQcgAayECIAMgBDYCJCAEQcgAaiEEIANBEGohCSMAQRBrIgUkACADQRhqIgcoAgghCiAFQQhqIANBJGooAgAgBygCABBlQQEhCCAFKAIMIQsgBSgCCEEBcUUEQCAHKAIEIAogCxC8AyAHIApBAWo2AghBACEICyAJIAs2AgQgCSAINgIAIAVBEGokACADKAIQQQFHDQALIAMoAhQhBCADKAIcIgJBhAhJDQAgAhCGAgtBAQwBCyADQQhqIANBGGoQvwMgAygCDCEEIAMoAggLNgIAIAwgBDYCBCADQTBqJABBASEDIAYoAgwhAiAGKAIIQQFxRQRAIAFBBGpBgqPAAEEHEPMCIAIQ1ANBACEDCyAAIAI2AgQgACADNgIAIAZBEGokAAtgAQJ/IwBBEGsiAyQAIANBCGogAiABKAIAEIwBQQEhBCADKAIMIQIgAygCCEEBcUUEQCABQQRqQZukwABBBRDzAiACENQDQQAhBAsgACACNgIEIAAgBDYCACADQRBqJAALXQECfyMAQRBrIgUkACAFQQhqIAEoAgAgBBCqAUEBIQYgBSgCDCEEIAUoAghBAXFFBEAgAUEEaiACIAMQ8wIgBBDUA0EAIQYLIAAgBDYCBCAAIAY2AgAgBUEQaiQAC9MCAQd/IwBBEGsiBSQAIAVBCGohBiABKAIAIQQjAEEwayIDJABBASEHIAIoAgAhCCADQShqIAQQyQMgAygCLCEEAkAgAygCKCIJRQ0AIAMgBDYCJCADIAk2AiAgA0EYaiADQSBqQfPHwABBBUH4x8AAQQYQlAICQCADKAIYQQFxBEAgAygCHCEEDAELAkAgCEGAgICAeEYNACADQRBqIANBIGpBsMjAAEEIIAIQ1QEgAygCEEEBcUUNACADKAIUIQQMAQsgAygCIBogA0EIaiADKAIkEMoDIAMoAgwhBCADKAIIIQcMAQsgAygCJCICQYQISQ0AIAIQhgILIAYgBzYCACAGIAQ2AgQgA0EwaiQAQQEhAyAFKAIMIQIgBSgCCEEBcUUEQCABQQRqQfDHwABBAxDzAiACENQDQQAhAwsgACACNgIEIAAgAzYCACAFQRBqJAAL0wIBB38jAEEQayIFJAAgBUEIaiEGIAEoAgAhBCMAQTBrIgMkAEEBIQcgAigCACEIIANBKGogBBDJAyADKAIsIQQCQCADKAIoIglFDQAgAyAENgIkIAMgCTYCICADQRhqIANBIGpB88fAAEEFQfTBwABBBhCUAgJAIAMoAhhBAXEEQCADKAIcIQQMAQsCQCAIQYCAgIB4Rg0AIANBEGogA0EgakGwyMAAQQggAhDVASADKAIQQQFxRQ0AIAMoAhQhBAwBCyADKAIgGiADQQhqIAMoAiQQygMgAygCDCEEIAMoAgghBwwBCyADKAIkIgJBhAhJDQAgAhCGAgsgBiAHNgIAIAYgBDYCBCADQTBqJABBASEDIAUoAgwhAiAFKAIIQQFxRQRAIAFBBGpB8MfAAEEDEPMCIAIQ1ANBACEDCyAAIAI2AgQgACADNgIAIAVBEGokAAuMAgEGfyMAQRBrIgQkACAEQQhqIQYgASgCACEDIwBBIGsiAiQAQQEhByACQRhqIAMQyQMgAigCHCEDAkAgAigCGCIFRQ0AIAIgAzYCFCACIAU2AhAgAkEIaiACQRBqQfPHwABBBUGPpcAAQQQQlAIgAigCCEEBRgRAIAIoAgwhAyACKAIUIgVBhAhJDQEgBRCGAgwBCyACKAIQGiACIAIoAhQQygMgAigCBCEDIAIoAgAhBwsgBiAHNgIAIAYgAzYCBCACQSBqJABBASECIAQoAgwhAyAEKAIIQQFxRQRAIAFBBGpB8MfAAEEDEPMCIAMQ1ANBACECCyAAIAM2AgQgACACNgIAIARBEGokAAthAQF/IwBBIGsiAiQAIAJBDGogAUEUakH12LEDEJcBAkAgAigCDCIBQRdHBEAgACACKAIYNgIMIAAgAikCEDcCBCAAIAIoAhw2AhAMAQtBGCEBCyAAIAE2AgAgAkEgaiQAC74GAQl/IwBBIGsiBSQAIAUgATYCBCAFIAA2AhggBSAFQR9qNgIUIAUgBUEfajYCECAFIAVBH2o2AgwgBSAFQQRqNgIIAn8jAEEgayIEJAACQCAFQQhqIgEoAhAiAkUEQEEbIQJBzIzBACEBDAELIAIoAgAEQEHPACECQeeMwQAhAQwBCyACQX82AgAgAkEIayIGIAYoAgBBAWoiADYCACAARQRAAAsgBCAGNgIcIAQgAjYCGCAEIAJBCGoiAjYCFCABKAIAKAIAIQojAEEgayIGJAAgAigC6A0hACACQQA2AugNIAIoAvQNIQEgAkEANgL0DSAGIAEgACAAIAFLGyIANgIYIAIgAikD0A0gAK18NwPQDSAGIAJB7A1qIgg2AhQgBiACKALwDSIDNgIMIAYgASAAazYCHCAGIAAgA2o2AhAgBkEMaiIBKAIEIQMgASgCACEHIAFCgYCAgBA3AgAgASgCECEAAkACQAJAIAMgB0cEQCAADQEMAwsgAEUNAiABKAIMIgcgASgCCCIBKAIIIgNGDQEgAEUNASABKAIEIgkgA2ogByAJaiAA/AoAAAwBCwJAIAEoAgwiByABKAIIIgEoAggiA0YNACAARQ0AIAEoAgQiCSADaiAHIAlqIAD8CgAACyABIAAgA2o2AggMAQsgASAAIANqNgIICwJAIAIoAvQNIgEgCmoiACAIKAIIIgNNBEAgCCAANgIIDAELIAAgA2siAyAIKAIAIAgoAggiAGtLBEAgCCAAIANBAUEBEM4CIAgoAgghAAsgCCgCBCIJIABqIQcCQAJAIANBAk8EQCADQQFrIgMEQCAHQQAgA/wLAAsgCSAAIANqIgBqIQcMAQsgA0UNAQsgB0EAOgAAIABBAWohAAsgCCAANgIICyAEQQhqIgBBASABIAIoAvANaiACKAL0DSICIAFJGzYCACAAIAIgAWsiAUEAIAEgAk0bNgIEIAZBIGokACAEKAIIIQIgBEEUahDoAiAEQSBqJAAgAgwBCyAEIAI2AhwgBCABNgIYIARBADYCFCAEIARBFGoQ8QIgBCgCACICQQEgAhsgBCgCBEEAIAIbEPgDAAshASAFQSBqJAAgAQvYAQEFfyMAQSBrIgMkACADQQxqIQQgAS0AISEFIwBBMGsiAiQAIAJBGGogAUEUaiIGKAIAIAYoAgQgBigCCCABIAUQNCACIAL9AAIc/QsDCCACKAIsIQUCQCACKAIYQQFGBEAgBCAC/QADCP0LAgAgBCAFNgIQDAELIAQgAv0AAwj9CwIEIARBFzYCACAGIAU2AggLIAJBMGokAAJAIAMoAgxBF0cEQCAAIAP9AAIM/QsCACAAIAMoAhw2AhAMAQsgACADKQIUNwIEIABBGDYCAAsgA0EgaiQAC18BAn8jAEEgayICJAAgACgCACIDIAMtAAAgASgCAEEYRnI6AAAgACgCBCEDIAAoAgghACACIAEoAhA2AhggAiAB/QACAP0LAwggAyACQQhqIAAoAhARAAAgAkEgaiQAC1wBAX8jAEEgayIDJAAgAyACNgIMIAMgATYCCCADIAA2AgQgA0ENNgIcIANBCDYCFCADIANBCGo2AhggAyADQQRqNgIQQdeGwAAgA0EQahCzASECIANBIGokACACC1UBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEMcBIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQALWwECfwJAAkAgASgCCCICRQRAQQEhAQwBCyABKAIEIQMgAkEBEKcDIgFFDQEgAkUNACABIAMgAvwKAAALIAAgAjYCCCAAIAE2AgQgACACNgIADwtBASACEK0DAAtWAQF/IAJFBEAgAEEANgIIIABCgICAgBA3AgAPCyACQQEQpwMiAwRAIAAgAzYCBCAAIAI2AgAgAgRAIAMgASAC/AoAAAsgACACNgIIDwtBASACEK0DAAujAwEHfyMAQSBrIgQkAAJAIARBDGoiAiABQRRqIgUoAggiASAFKAIEIgZJBH8gBSgCACEHA0ACQAJAAkACQAJAIAEgB2otAAAiA0EMTQRAIANBCWtBAkkNBQwBCyADQR9MBEAgA0ENRw0BDAULIANBIEYNBCADQSxGDQEgA0HdAEYNAgsgAiABNgIQIAJBCDYCAAwGCyAFIAFBAWoiATYCCCACIAEgBkkEfwNAIAEgB2otAAAiCEEJayIDQRdLDQNBASADdEGTgIAEcUUNAyAFIAFBAWoiATYCCCABIAZHDQALIAYFIAELNgIQIAJBBjYCAAwFCyACQQA6AAQgAkEXNgIAIAUgAUEBajYCCAwECyAIQd0ARwRAIAIgCDoABSACQQE6AAQgAkEXNgIADAQLIAIgATYCECACQRM2AgAMAwsgBSABQQFqIgE2AgggASAGRw0ACyAGBSABCzYCECACQQM2AgALAkAgBCgCDEEXRwRAIAAgBP0AAgz9CwIAIAAgBCgCHDYCEAwBCyAAIAQvARA7AQQgAEEYNgIACyAEQSBqJAAL/QEBB38jAEEgayICJAAgAUEUaiIDIAMoAghBAWoiATYCCAJAAkAgAkEMaiIEIAMoAgQiBSABSwR/IAMoAgAhBwNAIAEgB2otAAAiBkEJayIIQRdLDQJBASAIdEGTgIAEcUUNAiADIAFBAWoiATYCCCABIAVHDQALIAUFIAELNgIQIARBAzYCAAwBCwJAIAZB3QBGBEAgBEEAOgAEIAMgAUEBajYCCAwBCyAEIAY6AAUgBEEBOgAECyAEQRc2AgALAkAgAigCDEEXRwRAIAAgAv0AAgz9CwIAIAAgAigCHDYCEAwBCyAAIAIvARA7AQQgAEEYNgIACyACQSBqJAALVQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQ1wEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtaAQN/IAAoAgQoAgAhBCAAKAIAIgAoAggiAiAAKAIARgRAIAAQwgILIAAoAgQgAkEYbGoiAyAENgIAIAMgAf0AAgD9CwIEIAMgASgCEDYCFCAAIAJBAWo2AggLUAIBfwF+IwBBIGsiAyQAIAMgATYCDCADIAA2AgggA0KAgICAgAEiBCADQQhqrYQ3AxggAyAEIANBDGqthDcDEEGrg8AAIANBEGogAhDYAgALVgECfyMAQSBrIgIkACAAKAIAIgMgAy0AACABKAIAIgNBGEZyOgAAIAIgAzYCDCACIAH9AAIE/QsCECAAKAIEIAJBDGogACgCCCgCEBEAACACQSBqJAALAwAACwMAAAsDAAALTgECfwJAIAAoAhQiAyABKAIURw0AIAAoAhAgASgCECADELQCDQAgAC0AGUEAIAAtABgbQf8BcSABLQAZQQAgAS0AGBtB/wFxRiECCyACC0MBA38CQCACRQ0AA0AgAC0AACIEIAEtAAAiBUYEQCAAQQFqIQAgAUEBaiEBIAJBAWsiAg0BDAILCyAEIAVrIQMLIAML1gYBB38jAEEQayIHJAAgB0EEaiEFIwBBIGsiAyQAIAMgASACQcgAbGo2AgQgAyABNgIAIANBCGogAxBQAkACQAJAIAMoAghBgICAgHhHBEAgAygCACEGIAMoAgQhBCADQRRqQQRBBEEMEMYBIAMoAhghASADKAIUQQFGDQIgAygCHCICIAMoAhA2AgggAiADKQIINwIAIANBATYCHCADIAI2AhggAyABNgIUIANBFGohASMAQSBrIgIkACACIAQ2AhAgAiAGNgIMIAJBFGogAkEMahBQIAIoAhRBgICAgHhHBEADQCABKAIIIgQgASgCAEYEQCABQQEQlgMLIAEoAgQgBEEMbGoiBiACKAIcNgIIIAYgAikCFDcCACABIARBAWo2AgggAkEUaiACQQxqEFAgAigCFEGAgICAeEcNAAsLIAJBIGokACAFIAMoAhw2AgggBSADKQIUNwIADAELIAVBADYCCCAFQoCAgIDAADcCAAsgA0EgaiQADAELIAEgAygCHBCtAwALIAcoAgghASAHKAIMIQYjAEEgayIEJAACQAJAAkACQAJAIAYEQCAGQQxsIgNBDGsiCUEMbq1CAYanIQggASECAkADQCADRQ0BIANBDGshAyACKAIIIQUgAkEMaiECIAUgCGoiCCAFTw0AC0GQl8EAQTVByJfBABDZAgALIARBFGogCEEBQQEQxgEgBCgCGCEDIAQoAhRBAUYNASAEQQA2AhAgBCAEKAIcNgIMIAQgAzYCCCAEQQhqIAEoAgQiAyADIAEoAghqEJcCIAggBCgCECICayEDIAQoAgwgAmohAiAGQQFGDQQgAUEQaiEBA0AgA0EBTQ0DIAFBBGooAgAhBSABKAIAIQYgAkGTpcAALwAAOwAAIANBAmsiAyAFSQ0EIAJBAmohAiAFBEAgAiAGIAX8CgAACyABQQxqIQEgAyAFayEDIAIgBWohAiAJQQxrIgkNAAsMBAsgAEEANgIIIABCgICAgBA3AgAMBAsgAyAEKAIcEK0DAAtB2JbBAEETQYCXwQAQ2AIAC0HYlsEAQRNBgJfBABDYAgALIAAgBCkCCDcCACAAIAggA2s2AggLIARBIGokACAHQQRqEO4CIAdBBGoQ+QMgB0EQaiQAC1EBAn8jAEEQayICJAAgAkEEaiABEIkDEMABIAIoAgghASACKAIEIgNBgICAgHhHBEAgACACKAIMNgIICyAAIAM2AgAgACABNgIEIAJBEGokAAtRAQJ/IwBBEGsiAiQAIAJBBGogARCJAxDBASACKAIIIQEgAigCBCIDQYCAgIB4RwRAIAAgAigCDDYCCAsgACADNgIAIAAgATYCBCACQRBqJAALZAEBfyMAQRBrIgMkACADQQA2AgggAyACNgIMIAAEQCAAIAIgASgCEBEBACECIANBEGokACACDwsCQCADQQhqIgAoAgANACAAKAIEIgBBhAhJDQAgABCGAgtBoIbCAEEyEPgDAAsDAAALAwAACwMAAAtJAQF/AkACQAJAAkBBAyAAKAIEIgFBGGsgAUEXTRsOAwECAwALIAFBF0YNAiAAQQRqEJkDDwsgAEEIahDcAg8LIABBCGoQ3AILCzcAAn9BASAAQTBrQf8BcUEKSQ0AGkEAIABBLWsiAEH/AXFBIUsNABpCgYCAgCEgAK2IpwtBAXELAwAAC0ABAn8CQCAALQAAIgFBBksNAEEEIQJBASABdCIBQcwAcQR/IAIFIAFBA3FFDQEgAEEEahCoA0EQCyAAahCoAwsLTgIBfwFvIAEoAgQiAiABKAIITwR/QQAFIAEgAkEBajYCBCABKAIAKAIAJQEgAhABIQMQlQEiASADJgFBAQshAiAAIAE2AgQgACACNgIAC0UBAX8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRwQtQEgASgCCCIAQYGAgIB4RwRAIAAgASgCDBCtAwALIAFBEGokAAtFAQF/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEYELUBIAEoAggiAEGBgICAeEcEQCAAIAEoAgwQrQMACyABQRBqJAALRQEBfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQhBEBC1ASABKAIIIgBBgYCAgHhHBEAgACABKAIMEK0DAAsgAUEQaiQAC0UBAX8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEIQSAQtQEgASgCCCIAQYGAgIB4RwRAIAAgASgCDBCtAwALIAFBEGokAAtFAQF/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEEYELUBIAEoAggiAEGBgICAeEcEQCAAIAEoAgwQrQMACyABQRBqJAALSQECfyMAQRBrIgIkACABKAIAIQMgASgCBCEBIAJBAjYCDCACIAE2AgggAkELNgIEIAIgAzYCACAAQeqJwAAgAhBqIAJBEGokAAtFAQF/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBCEEoELUBIAEoAggiAEGBgICAeEcEQCAAIAEoAgwQrQMACyABQRBqJAALRgEBfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQhByAAQtQEgASgCCCIAQYGAgIB4RwRAIAAgASgCDBCtAwALIAFBEGokAAtFAQF/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEMELUBIAEoAggiAEGBgICAeEcEQCAAIAEoAgwQrQMACyABQRBqJAALOgEBfwJAIAFpQQFHDQAgAUEAIABBgICAgHggAWtNGyICRQ0AIAAEQCAAIAIQpwMiAUUNAQsgAQ8LAAs+AQF/IAAgAhCXAyAAKAIIIQMgACACBH8gAgRAIAAoAgQgA2ogASAC/AoAAAsgACgCCAUgAwsgAmo2AghBAAs1AQF/IAAoAggiAQRAIAAoAgQhAANAIAAQ+gMgAEEMahD6AyAAQRhqIQAgAUEBayIBDQALCws5AQF/IAAoAggiAQRAIAAoAgQhAANAIABBBEEIEOgBIABBDGoQ+gMgAEEcaiEAIAFBAWsiAQ0ACwsLQgEBfyMAQRBrIgUkACAFQQhqIAAgASACIAMgBBC1ASAFKAIIIgRBgYCAgHhHBEAgBCAFKAIMEK0DAAsgBUEQaiQACzsBAX8jAEEQayICJAAgAiABKAIAJQEQFyAAIAIoAgAEfiAAIAIrAwg5AwhCAQVCAAs3AwAgAkEQaiQACzsBAX8jAEEQayICJAAgAiABKAIAJQEQJSAAIAIoAgAEfiAAIAIpAwg3AwhCAQVCAAs3AwAgAkEQaiQAC9JxAyh/E34BfCABKAIIIgJBgICAAXEhCiAAKwMAIT0gAkGAgICAAXFFBEAgASEZIApBAEchFyMAQYABayINJAAgPb0iM0L/////////B4MiLUKAgICAgICACIQgM0IBhkL+////////D4MgM0I0iKdB/w9xIgAbIipCAYMhLEECIQsCQAJAAkACQAJAIC1QIhpBAkEDIBobQQQgM0KAgICAgICA+P8AgyItUBsgLUKAgICAgICA+P8AURtBAWsOBAABAgMEC0EDIQsMAwtBBCELDAILIABBswhrIQcgLFAhC0IBISsMAQtCgICAgICAgCAgKkIBhiAqQoCAgICAgIAIUSIHGyEqQgJCASAHGyErICxQIQtBy3dBzHcgBxsgAGohBwsgDSAHOwF4IA0gKzcDcCANQgE3A2ggDSAqNwNgIA0gCzoAegJ/AkACQAJAAkAgC0H/AXFBAU0EQCANQSBqIRIgDUEPaiEOIwBB0ABrIggkAAJAAkACQAJAAkACQAJAAkACQAJAIA1B4ABqIhApAwAiLUIAUgRAIBApAwgiLFANASAQKQMQIi5QDQIgLSAufCIrIC5UDQMgLCAtVg0EICtCgICAgICAgIAgWg0FIAggEC8BGCIQOwFAIAggLSAsfSIsNwM4IAggLCAreSIuhiIvIC6IIio3A0ggKiAsUg0GIAggEDsBQCAIIC03AzggCCAtIC6GIiogLogiLDcDSCAsIC1SDQdBoH8gECAup2siEWvBQdAAbEGwpwVqQc4QbSIQQdAASw0JIAhBIGogEEEEdCIQKQPAq0IiLSArIC6GEOQBIAhBEGogLSAvEOQBIAggLSAqEOQBQgFBACARIBAvAcirQmprIhGtIi2GIjBCAX0hMSAIKQMQQj+HITQgCCkDAEI/iCE2IAgpAwghOCAQLwHKq0IhECARQT9xIQIgCCkDGCE5IAgpAygiOyAIKQMgQj+IIjx8IjpCAXwiMiAtiKciDEGQzgBPBEAgDEHAhD1JDQkgDEGAwtcvTwRAQQhBCSAMQYCU69wDSSIRGyEFQYDC1y9BgJTr3AMgERshEQwMC0EGQQcgDEGAreIESSIRGyEFQcCEPUGAreIEIBEbIREMCwsgDEHkAE8EQEECQQMgDEHoB0kiERshBUHkAEHoByARGyERDAsLQQpBASAMQQlLIgUbIREMCgtB0LXCAEEcQYC3wgAQsAMAC0GQt8IAQR1BsLfCABCwAwALQcC3wgBBHEHct8IAELADAAtBtLnCAEE2Qey5wgAQsAMAC0HsuMIAQTdBpLnCABCwAwALQfy3wgBBLUGsuMIAELADAAsgCEHIAGogCEE4ahDjAgALIAhByABqIAhBOGoQ4wIAC0EEQQUgDEGgjQZJIhEbIQVBkM4AQaCNBiARGyERDAELIBBB0QBBwLbCABCuAgALIDEgMoMhLSA2IDh8ITUgAq0hLiAFIBBrQQFqIQogNCA5fSAyfEIBfCIqIDGDISxBACEQAkACQAJAAkACQAJAAkACQAJAAkADQCAMIBFuIQIgEEERRg0DIA4gEGoiACACQTBqIgE6AAAgKiAMIAIgEWxrIgytIC6GIi8gLXwiK1YNAiAFIBBGBEAgEEEBaiEQQgEhKwNAICwhLyArISogEEERTw0GIA4gEGogLUIKfiItIC6Ip0EwaiIROgAAIBBBAWohECAqQgp+ISsgLEIKfiIsIC0gMYMiLVgNAAsgLCAtfSI2IDBUIQwgKyAyIDV9fiIuICt8ITQgLSAuICt9IjFaDQggMCA2WA0CDAgLIBBBAWohECARQQpJIQIgEUEKbiERIAJFDQALQby4wgAQ3wMACyAOIBBqQQFrIQIgMCAxfSE1QgAgLX0hLiAvQgp+IDB9ITIDQAJAIC0gMHwiKyAxVA0AIC4gMXwgLSA1fFoNAEEAIQwMBwsgAiARQQFrIhE6AAAgLiAyfCIvIDBUIQwgKyAxWg0HIC4gMH0hLiArIS0gLyAwWg0ACwwGCyAqICt9IjEgEa0gLoYiLlQhESAyIDV9IixCAXwhNyArICxCAX0iMFoNAiAuIDFWDQIgOiA1fSAtIC98fSE1IDQgOnwgOX0gLSAufCItIC98fUICfCEyIC0gNnwgOHwgPH0gO30gL3whL0IAIS0DQAJAICsgLnwiLCAwVA0AIC0gNXwgL1oNAEEAIREMBAsgACABQQFrIgE6AAAgLSAyfCIxIC5UIREgLCAwWg0EIC4gL3whLyAtIC59IS0gLCErIC4gMVgNAAsMAwtBEUERQcy4wgAQrgIACyAQQRFB3LjCABCuAgALICshLAsCQCAsIDdaDQAgEQ0AIDcgLCAufCItWCA3ICx9IC0gN31UcQ0AIBJBADYCAAwECyAsICpCBH1YICxCAlpxRQRAIBJBADYCAAwECyASIAo7AQggEiAQQQFqNgIEDAILIC0hKwsCQCArIDRaDQAgDA0AIDQgKyAwfCItWCA0ICt9IC0gNH1UcQ0AIBJBADYCAAwCCwJAICsgKkIUfloEQCArICwgKkJYfnxYDQELIBJBADYCAAwCCyASIAo7AQggEiAQNgIECyASIA42AgALIAhB0ABqJABB65bCAEEBIDNCAFMiBxshGkHrlsIAQeyWwgAgBxshByAzQj+IpyELIA0oAiBFDQEgDSANKAIoNgJYIA0gDSkCIDcDUAwCCyALQQJrIhpB/wFxRQ0CQQEhC0HrlsIAQeyWwgAgM0IAUyIHG0HrlsIAQQEgBxsgFxshB0EBIDNCP4inIBcbIRcgGkH/AXFBAkcNAyANQQI7ASAgDUEBNgIoIA1B85bCADYCJCANQSBqDAQLIA1B0ABqIR4gDUEPaiEYQQAhAkEAIQhBACEMIwBBoAprIgEkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIA1B4ABqIgApAwAiKkIAUgRAIAApAwgiLFANASAAKQMQIi1QDQIgKiAtfCIrIC1UDQMgKiAsVA0EIAAsABohHSAALgEYIQAgASAqPgIAIAEgKkIgiCIqPgIEIAFBAUECICpQGzYCoAEgAUEIakEAQZgB/AsAIAEgLD4CpAEgASAsQiCIIio+AqgBIAFBAUECICpQGzYCxAIgAUGsAWpBAEGYAfwLACABIC0+AsgCIAEgLUIgiCIqPgLMAiABQQFBAiAqUBs2AugDIAFB0AJqQQBBmAH8CwAgAUHwA2pBAEGcAfwLACABQQE2AuwDIAFBATYCjAUgAKwgK0IBfXl9QsKawegEfkKAoc2gtAJ8QiCIpyIEwSEbAkAgAEEATgRAIAEgABBSGiABQaQBaiAAEFIaIAFByAJqIAAQUhoMAQsgAUHsA2pBACAAa8EQUhoLAkAgG0EASARAIAFBACAba0H//wNxIgAQOCABQaQBaiAAEDggAUHIAmogABA4DAELIAFB7ANqIARB//8BcRA4CyABQfwIaiABQaQB/AoAACABKALoAyIWIAEoApwKIgAgACAWSRsiCUEoSw0FAkAgCUUEQEEAIQkMAQsCQCAJQQFHBEAgCUEBcSEfIAlBPnEhICABQfwIaiEAIAFByAJqIQQDQCAAIAQoAgAiFSAAKAIAaiIGIAJBAXFqIg82AgAgAEEEaiICIARBBGooAgAiEyACKAIAaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgICAIQQJqIghHDQALIB9FDQELIAhBAnQiACABQfwIamoiBCABQcgCaiAAaigCACIGIAQoAgBqIgAgAmoiBDYCACAAIAZJIAAgBEtyIQILIAJFDQAgCUEoRg0HIAFB/AhqIAlBAnRqQQE2AgAgCUEBaiEJCyABIAk2ApwKIAkgASgCjAUiHCAJIBxLGyIAQSlPDQcgAEECdCEAIAFB+AhqIQYCQAJ/A0BBACAARQ0BGiAAIAZqIQQgAEEEayIAIAFB7ANqaigCACICIAQoAgAiBEYNAAsgAiAESyACIARJawsgHU4EQCABKAKgASICQSlPDQoCQCACRQRAQQAhAgwBCyACQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogASEADAELIARB/P///wdxIQRCACEqIAEhAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUA0AIAJBKEYNDCABIBVqICo+AgAgAkEBaiECCyABIAI2AqABIAEoAsQCIgJBKU8NDCABAn9BACACRQ0AGiACQQJ0Ig9BBGsiAEECdkEBaiIEQQNxIRUCQAJAIABBDEkEQEIAISogAUGkAWohAAwBCyAEQfz///8HcSEEQgAhKiABQaQBaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgFUUNAQsgFUECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLIAIgKlANABogAkEoRg0OIAFBpAFqIA9qICo+AgAgAkEBags2AsQCIAEgFgR/IBZBAnQiCEEEayIAQQJ2QQFqIgRBA3EhAgJAAkAgAEEMSQRAQgAhKiABQcgCaiEADAELIARB/P///wdxIQRCACEqIAFByAJqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyACRQ0BCyACQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlAEQCABIBY2AugDDAMLIBZBKEYNDyABQcgCaiAIaiAqPgIAIBZBAWoFQQALNgLoAwwBCyAbQQFqIRsLIAFBkAVqIAFB7ANqQaQB/AoAACABQZAFakEBEFIhIiABQbQGaiABQewDakGkAfwKAAAgAUG0BmpBAhBSISMgAUHYB2ogAUHsA2pBpAH8CgAAAkACQAJAIAFB2AdqQQMQUiImKAKgASIhIAEoAqABIgIgAiAhSRsiCkEoTQRAIAFB6ANqIR8gAUH4CGohJyABQYwFaiEWIAFBsAZqIQkgAUHUB2ohICAiKAKgASEkICMoAqABISUDQCAMIQ4gCkECdCEAAn8CQANAIABFDQEgACAgaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAtBACAEIAZLDQEaCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEHYB2ohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgJmooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRQLIAEgCjYCoAEgCiECQQgLIQMgJSACIAIgJUkbIgpBKU8NEyAKQQJ0IQACQAJAA0AgAEUNASAAIAlqIQQgAEEEayIAIAFqKAIAIgYgBCgCACIERg0ACyAEIAZNDQAgAiEKDAELIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQbQGaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgACAjaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNFgsgASAKNgKgASADQQRyIQMLICQgCiAKICRJGyIFQSlPDRUgBUECdCEAAkACQANAIABFDQEgACAWaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAsgBCAGTQ0AIAohBQwBCyAFBEBBASECQQAhCAJAIAVBAUcEQCAFQQFxIQogBUE+cSEUIAEiAEGQBWohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgCkUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgImooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRgLIAEgBTYCoAEgA0ECaiEDCyAcIAUgBSAcSRsiCkEpTw0XIApBAnQhAAJAAkADQCAARQ0BIABBBGsiACABaigCACIEIAAgAUHsA2pqKAIAIgZGDQALIAQgBk8NACAFIQoMAQsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBB7ANqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCABQewDaiAAaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNGgsgASAKNgKgASADQQFqIQMLIA5BEUYNHSAOIBhqIANBMGo6AAAgASgCxAIiEiAKIAogEkkbIgBBKU8NGSAOQQFqIQwgAEECdCEAAn8DQEEAIABFDQEaIABBBGsiACABaigCACIEIAAgAUGkAWpqKAIAIgZGDQALIAQgBksgBCAGSWsLIREgAUH8CGogAUGkAfwKAAAgASgC6AMiAyABKAKcCiIAIAAgA0kbIgVBKEsNGgJAIAVFBEBBACEFDAELQQAhAkEAIQgCQCAFQQFHBEAgBUEBcSEQIAVBPnEhFCABQfwIaiEAIAFByAJqIQQDQCAAIAQoAgAiFSAAKAIAaiIGIAJBAXFqIg82AgAgAEEEaiICIARBBGooAgAiEyACKAIAaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIBBFDQELIAhBAnQiACABQfwIamoiBCABQcgCaiAAaigCACIGIAQoAgBqIgAgAmoiBDYCACAAIAZJIAAgBEtyIQILIAJFDQAgBUEoRg0cIAFB/AhqIAVBAnRqQQE2AgAgBUEBaiEFCyABIAU2ApwKIAUgHCAFIBxLGyIAQSlPDRwgAEECdCEAAn8DQEEAIABFDQEaIAAgJ2ohBCAAIB9qIQYgAEEEayEAIAYoAgAiBiAEKAIAIgRGDQALIAQgBkkgBCAGS2sLIQAgESAdSA0CIAAgHUgNA0EAIQggAQJ/QQAgCkUNABogCkECdCIVQQRrIgBBAnZBAWoiBEEDcSECAkACQCAAQQxJBEBCACEqIAEhAAwBCyAEQfz///8HcSEEQgAhKiABIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyACRQ0BCyACQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgCiAqUA0AGiAKQShGDR8gASAVaiAqPgIAIApBAWoLIgI2AqABAkAgEkUNACASQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogAUGkAWohAAwBCyAEQfz///8HcSEEQgAhKiABQaQBaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQBEAgEiEIDAELIBJBKEYNICABQaQBaiAVaiAqPgIAIBJBAWohCAsgASAINgLEAgJAIANFBEBBACEDDAELIANBAnQiFUEEayIAQQJ2QQFqIgRBA3EhCAJAAkAgAEEMSQRAQgAhKiABQcgCaiEADAELIARB/P///wdxIQRCACEqIAFByAJqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlANACADQShGDSEgAUHIAmogFWogKj4CACADQQFqIQMLIAEgAzYC6AMgISACIAIgIUkbIgpBKUkNAAsLQQAgCkEoQfiXwgAQfAALIAAgHU4NASABQQEQUhogHCABKAKgASIAIAAgHEkbIgBBKU8NHiAAQQJ0IQAgAUEEayECIAFB6ANqIQgDQCAARQ0BIAAgCGohBCAAIAJqIQYgAEEEayEAIAYoAgAiBiAEKAIAIgRGDQALIAQgBksNAQsgDCAYaiEIQX8hBCAOIQACQANAIABBf0YNASAEQQFqIQQgACAYaiEGIABBAWsiAiEAIAYtAABBOUYNAAsgAiAYaiIGQQFqIgAgAC0AAEEBajoAACAERQ0BIAZBAmpBMCAE/AsADAELIBhBMToAACAOBEAgGEEBakEwIA78CwALIAxBEU8NHiAIQTA6AAAgG0EBaiEbIA5BAmohDAsgDEERSw0eIB4gGzsBCCAeIAw2AgQgHiAYNgIAIAFBoApqJAAMHwtB0LXCAEEcQZy7wgAQsAMAC0GQt8IAQR1BrLvCABCwAwALQcC3wgBBHEG8u8IAELADAAtBtLnCAEE2QZy8wgAQsAMAC0HsuMIAQTdBjLzCABCwAwALQQAgCUEoQfiXwgAQfAALQShBKEH4l8IAEK4CAAtBACAAQShB+JfCABB8AAtBACACQShB+JfCABB8AAtBKEEoQfiXwgAQrgIAC0EAIAJBKEH4l8IAEHwAC0EoQShB+JfCABCuAgALQShBKEH4l8IAEK4CAAtB25fCAEEaQfiXwgAQsAMAC0EAIApBKEH4l8IAEHwAC0Hbl8IAQRpB+JfCABCwAwALQQAgBUEoQfiXwgAQfAALQduXwgBBGkH4l8IAELADAAtBACAKQShB+JfCABB8AAtB25fCAEEaQfiXwgAQsAMAC0EAIABBKEH4l8IAEHwAC0EAIAVBKEH4l8IAEHwAC0EoQShB+JfCABCuAgALQQAgAEEoQfiXwgAQfAALQRFBEUHcu8IAEK4CAAtBKEEoQfiXwgAQrgIAC0EoQShB+JfCABCuAgALQShBKEH4l8IAEK4CAAtBACAAQShB+JfCABB8AAsgDEERQey7wgAQrgIAC0EAIAxBEUH8u8IAEHwACwsgByAaIBcbIQdBASALIBcbIRcgDSANKAJQIA0oAlQgDS8BWEEAIA1BIGoQbyANKAIEIQsgDSgCAAwCCyANQQM2AiggDUHtlsIANgIkIA1BAjsBIEEBIQdBACEXQQEhCyANQSBqDAELIA1BAzYCKCANQfCWwgA2AiQgDUECOwEgIA1BIGoLIRogDSALNgJcIA0gGjYCWCANIBc2AlQgDSAHNgJQIBkgDUHQAGoQUyELIA1BgAFqJAAgCw8LIAEhFSAKQQBHIRsgAS8BDiEdIwBB8AhrIgskACA9vSIrQv////////8HgyItQoCAgICAgIAIhCArQgGGQv7///////8PgyArQjSIp0H/D3EiGhsiLEIBgyEqQQIhCAJAAkACQAJAAkAgLVAiH0ECQQMgHxtBBCArQoCAgICAgID4/wCDIi1QGyAtQoCAgICAgID4/wBRG0EBaw4EAAECAwQLQQMhCAwDC0EEIQgMAgsgGkGzCGshEyAqUCEIQgEhLwwBC0KAgICAgICAICAsQgGGICxCgICAgICAgAhRIhMbISxCAkIBIBMbIS8gKlAhCEHLd0HMdyATGyAaaiETCyAdQf//A3EhHyALIBM7AegIIAsgLzcD4AggC0IBNwPYCCALICw3A9AIIAsgCDoA6ggCfwJAIAhB/wFxQQFNBEBBdEEFIBPBIghBAEgbIAhsIghBwP0ASQ0BQfaWwgBBJUGcl8IAELADAAsCQAJAIAhBAmsiGkH/AXEEQEEBIQhB65bCAEHslsIAICtCAFMiExtB65bCAEEBIBMbIBsbIRNBASArQj+IpyAbGyEbIBpB/wFxQQJHDQEgC0ECOwGQCCAdQf//A3ENAiALQQE2ApgIIAtB85bCADYClAggC0GQCGoMBAsgC0EDNgKYCCALQe2WwgA2ApQIIAtBAjsBkAhBASETQQAhG0EBIQggC0GQCGoMAwsgC0EDNgKYCCALQfCWwgA2ApQIIAtBAjsBkAggC0GQCGoMAgsgCyAfNgKgCCALQQA7AZwIQQIhCCALQQI2ApgIIAtB9JbCADYClAggC0GQCGoMAQtB65bCAEEBICtCAFMiExshGkHrlsIAQeyWwgAgExshEyArQj+IpyEoIAtBkAhqIRIgC0EQaiEZIAhBBHZBFWohDEGAgH5BACAdayAdwUEASBshCCMAQRBrIg0kAAJAAkACfwJAAkACQAJAIAtB0AhqIgApAwAiLEIAUgRAICxCgICAgICAgIAgWg0BIAxFDQJBoH8gAC8BGCAseSIrp2siAWvBQdAAbEGwpwVqQc4QbSIAQdAASw0DIA0gAEEEdCIAKQPAq0IgLCArhhDkASANKQMIIA0pAwBCP4h8IixBQCABIAAvAcirQmprIgKtIiuIpyEKIAAvAcqrQiEAQgEgK4YiKkIBfSIvICyDIitQBEAgDEEKSw0HIAxBAnRBqLzCAGooAgAgCksNBwsgAkE/cSEEIApBkM4ATwRAIApBwIQ9SQ0FIApBgMLXL08EQEEIQQkgCkGAlOvcA0kiARshBUGAwtcvQYCU69wDIAEbDAcLQQZBByAKQYCt4gRJIgEbIQVBwIQ9QYCt4gQgARsMBgsgCkHkAE8EQEECQQMgCkHoB0kiARshBUHkAEHoByABGwwGC0EKQQEgCkEJSyIFGwwFC0HQtcIAQRxB7LXCABCwAwALQfy1wgBBJEGgtsIAELADAAtBxanCAEEhQbC2wgAQsAMACyAAQdEAQcC2wgAQrgIAC0EEQQUgCkGgjQZJIgEbIQVBkM4AQaCNBiABGwshASAErSEtAkACQAJAAkAgBSAAa0EBasEiDiAIwSIASgRAIAJB//8DcSEQIA4gCGvBIAwgDiAAayAMSRsiBkEBayEEQQAhAANAIAogAW4hAiAAIAxGDQMgCiABIAJsayEKIAAgGWogAkEwajoAACAAIARGDQQgACAFRg0CIABBAWohACABQQpJIQIgAUEKbiEBIAJFDQALQdC2wgAQ3wMACyASIBkgDEEAIA4gCCAsQgqAIAGtIC2GICoQaQwFCyAAQQFqIQAgEEEBa0E/ca0hLkIBISwDQCAsIC6IQgBSBEAgEkEANgIADAYLIAAgDE8NAyAAIBlqICtCCn4iKyAtiKdBMGo6AAAgLEIKfiEsICsgL4MhKyAGIABBAWoiAEcNAAsgEiAZIAwgBiAOIAggKyAqICwQaQwECyAMIAxB4LbCABCuAgALIBIgGSAMIAYgDiAIIAqtIC2GICt8IAGtIC2GICoQaQwCCyAAIAxB8LbCABCuAgALIBJBADYCAAsgDUEQaiQAIAjBIQgCQCALKAKQCARAIAsgCygCmAg2AsgIIAsgCykCkAg3A8AIDAELIAtBwAhqIR4gC0EQaiEZIAghEEEAIQ0jAEHABmsiByQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCALQdAIaiIDKQMAIitCAFIEQCADKQMIIixQDQEgAykDECItUA0CIC0gK0J/hVYNAyArICxUDQQgAy4BGCEDIAcgKz4CDCAHICtCIIgiLD4CECAHQQFBAiAsUBs2AqwBIAdBFGpBAEGYAfwLACAHQbQBakEAQZwB/AsAIAdBATYCsAEgB0EBNgLQAiADrCArQgF9eX1CwprB6AR+QoChzaC0AnxCIIinIgLBIRcCQCADQQBOBEAgB0EMaiADEFIaDAELIAdBsAFqQQAgA2vBEFIaCwJAIBdBAEgEQCAHQQxqQQAgF2tB//8DcRA4DAELIAdBsAFqIAJB//8BcRA4CyAHQZwFaiAHQbABakGkAfwKAAAgDCIFQQpPBEAgB0GUBWohDgNAIAcoArwGIgNBKU8NBwJAIANFDQACfyADQQJ0IgNBBGsiAkUEQEIAISsgB0GcBWogA2oMAQsgAkECdkEBaiICQQFxIQ8gAyAOaiEDIAJB/v///wdxIQJCACErA0AgA0EEaiIJIAk1AgAgK0IghoQiK0KAlOvcA4AiLD4CACADIAM1AgAgKyAsQoCU69wDfn1CIIaEIitCgJTr3AOAIiw+AgAgKyAsQoCU69wDfn0hKyADQQhrIQMgAkECayICDQALIA9FDQEgA0EIagtBBGsiAyADNQIAICtCIIaEQoCU69wDgD4CAAsgBUEJayIFQQlLDQALCyAFQQJ0KAKsvEJBAXQiAkUNBiAHKAK8BiIDQSlPDQcgAwR/IAKtISsCQAJ/IANBAnQiA0EEayICRQRAQgAhLCAHQZwFaiADagwBCyACQQJ2QQFqIgJBAXEhBSACQf7///8HcSECIAMgB2pBlAVqIQNCACEsA0AgA0EEaiIJIAk1AgAgLEIghoQiLCArgCItPgIAIAMgAzUCACAsICsgLX59QiCGhCIsICuAIi0+AgAgLCArIC1+fSEsIANBCGshAyACQQJrIgINAAsgBUUNASADQQhqC0EEayIDIAM1AgAgLEIghoQgK4A+AgALIAcoArwGBUEACyEDIAcoAqwBIgAgAyAAIANLGyIUQShLDQgCQCAURQRAQQAhFAwBC0EAIQVBACEPAkAgFEEBRwRAIBRBAXEhICAUQT5xISEgB0GcBWohAyAHQQxqIQIDQCADIAIoAgAiDiADKAIAaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAJBBGooAgAiGCAFKAIAaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgISAPQQJqIg9HDQALICBFDQELIA9BAnQiAyAHQZwFamoiAiAHQQxqIANqKAIAIgkgAigCAGoiAyAFaiICNgIAIAMgCUkgAiADSXIhBQsgBUUNACAUQShGDQogB0GcBWogFEECdGpBATYCACAUQQFqIRQLIAcgFDYCvAYgBygC0AIiEiAUIBIgFEsbIgNBKU8NCiADQQJ0IQMgB0GYBWohAgJAAkADQCADRQ0BIAIgA2ooAgAiCSADQQRrIgMgB0GwAWpqKAIAIgVGDQALIAUgCU0NACAARQRAQQAhACAHQQA2AqwBDAILIABBAnQiD0EEayIDQQJ2QQFqIgJBA3EhBQJAAkAgA0EMSQRAQgAhKyAHQQxqIQMMAQsgAkH8////B3EhAkIAISsgB0EMaiEDA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtCAFIEQCAAQShGDQ4gB0EMaiAPaiArPgIAIABBAWohAAsgByAANgKsAQwBCyAXQQFqIRcLQQEhFiAXwSIDIBDBIgJIIikEQEEAIQ4MGAtBACEOIBcgEGvBIAwgAyACayAMSRsiBEUNFyAHQdQCaiAHQbABakGkAfwKAAAgB0HUAmpBARBSISIgB0H4A2ogB0GwAWpBpAH8CgAAIAdB+ANqQQIQUiEjIAdBnAVqIAdBsAFqQaQB/AoAACAHQawBaiEgIAdB0AJqIRAgB0H0A2ohFCAHQZgFaiEhIAdBnAVqQQMQUiEkICIoAqABISUgIygCoAEhJiAkKAKgASEnIAcoAqwBIQACQAJAA0AgESEGIABBKU8NDyAGQQFqIREgAEECdCEJQQAhAwNAIAMgCUYNAyAHQQxqIANqIQIgA0EEaiEDIAIoAgBFDQALICcgACAAICdJGyIBQSlPDRAgAUECdCEDAn8CQANAIANFDQEgAyAhaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAtBACACIAlLDQEaC0EBIQVBACEPAkAgAUEBRwRAIAFBAXEhCiABQT5xIQAgB0EMaiEDIAdBnAVqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICRqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0SIAcgATYCrAEgASEAQQgLIRwgJiAAIAAgJkkbIgFBKU8NEiABQQJ0IQMCQAJAA0AgA0UNASADIBRqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgACEBDAELIAEEQEEBIQVBACEPAkAgAUEBRwRAIAFBAXEhCiABQT5xIQAgB0EMaiEDIAdB+ANqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICNqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0VCyAHIAE2AqwBIBxBBHIhHAsgJSABIAEgJUkbIgpBKU8NFCAKQQJ0IQMCQAJAA0AgA0UNASADIBBqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgASEKDAELIAoEQEEBIQVBACEPAkAgCkEBRwRAIApBAXEhASAKQT5xIQAgB0EMaiEDIAdB1AJqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIAFFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICJqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0XCyAHIAo2AqwBIBxBAmohHAsgEiAKIAogEkkbIgBBKU8NFiAAQQJ0IQMCQAJAA0AgA0UNASADICBqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgCiEADAELIAAEQEEBIQVBACEPAkAgAEEBRwRAIABBAXEhCiAAQT5xIQEgB0EMaiEDIAdBsAFqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgASAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiAHQbABaiADaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNGQsgByAANgKsASAcQQFqIRwLIAYgDEYNASAGIBlqIBxBMGo6AAACQCAARQRAQQAhAAwBCyAAQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0EMaiEDDAELIAJB/P///wdxIQJCACErIAdBDGohAwNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIKfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArUA0AIABBKEYNGSAHQQxqIA9qICs+AgAgAEEBaiEACyAHIAA2AqwBIAQgEUcNAAtBACEWIAQhDgwZCyAMIAxB3LrCABCuAgALIAQgDEsNFgJAIAQgBkYNACAEIAZrIgNFDQAgBiAZakEwIAP8CwALIB4gFzsBCCAeIAQ2AgQMGAtB0LXCAEEcQfy5wgAQsAMAC0GQt8IAQR1BjLrCABCwAwALQcC3wgBBHEGcusIAELADAAtBtLnCAEE2QYy7wgAQsAMAC0HsuMIAQTdB/LrCABCwAwALQQAgA0EoQfiXwgAQfAALQcCXwgBBG0H4l8IAELADAAtBACADQShB+JfCABB8AAtBACAUQShB+JfCABB8AAtBKEEoQfiXwgAQrgIAC0EAIANBKEH4l8IAEHwAC0EoQShB+JfCABCuAgALQQAgAEEoQfiXwgAQfAALQQAgAUEoQfiXwgAQfAALQduXwgBBGkH4l8IAELADAAtBACABQShB+JfCABB8AAtB25fCAEEaQfiXwgAQsAMAC0EAIApBKEH4l8IAEHwAC0Hbl8IAQRpB+JfCABCwAwALQQAgAEEoQfiXwgAQfAALQduXwgBBGkH4l8IAELADAAtBKEEoQfiXwgAQrgIACyAGIAQgDEHsusIAEHwACwJ/AkACQAJAAkAgEkUNACASQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0GwAWohAwwBCyACQfz///8HcSECQgAhKyAHQbABaiEDA0AgAyADNQIAQgV+ICt8Iis+AgAgA0EEaiIJIAk1AgBCBX4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIFfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgV+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtQBEAgEiENDAELIBJBKEYNASAHQbABaiAPaiArPgIAIBJBAWohDQsgByANNgLQAiANIAAgACANSRsiA0EpTw0BIANBAnQhAyAHQQhqIQUgB0GsAWohDwJAAkACQAJAAkADQCADRQ0BIAMgD2ohAiADIAVqIQkgA0EEayEDIAkoAgAiCSACKAIAIgJGDQALIAIgCUkgAiAJS2tB/wFxDgIAAQcLQQAgFg0HGiAOQQFrIgMgDE8NASADIBlqLQAAQQFxRQ0GCyAMIA5JDQEgDiAZaiEFQQAhAyAZIQIDQCADIA5GDQMgA0EBaiEDIAJBAWsiAiAOaiIJLQAAQTlGDQALIAkgCS0AAEEBajoAACADQQFrIgNFDQUgCUEBakEwIAP8CwAMBQsgAyAMQay6wgAQrgIAC0EAIA4gDEG8usIAEHwAC0ExIQMCQCAWDQAgGUExOgAAQTAhAyAOQQFrIgJFDQAgGUEBakEwIAL8CwALIBdBAWohFyApDQIgDCAOTQ0CIAUgAzoAACAOQQFqIQ4MAgtBKEEoQfiXwgAQrgIAC0EAIANBKEH4l8IAEHwACyAMIA5JDQIgDgshAyAeIBc7AQggHiADNgIECyAeIBk2AgAgB0HABmokAAwBC0EAIA4gDEHMusIAEHwACwsgEyAaIBsbIRNBASAoIBsbIRsgCCALLgHICCIaSARAIAtBCGogCygCwAggCygCxAggGiAfIAtBkAhqEG8gCygCDCEIIAsoAggMAQtBAiEIIAtBAjsBkAggHUH//wNxRQRAQQEhCCALQQE2ApgIIAtB85bCADYClAggC0GQCGoMAQsgCyAfNgKgCCALQQA7AZwIIAtBAjYCmAggC0H0lsIANgKUCCALQZAIagshHSALIAg2AswIIAsgHTYCyAggCyAbNgLECCALIBM2AsAIIBUgC0HACGoQUyEIIAtB8AhqJAAgCAtAAQF/IwBBIGsiAyQAIAMgAjYCHCADIAE2AhggAyACNgIUIANBCGogA0EUahCLAiAAIAMpAwg3AwAgA0EgaiQAC0YBAn8gASgCBCECIAEoAgAhA0EIQQQQpwMiAUUEQEEEQQgQ/QMACyABIAI2AgQgASADNgIAIABBpIvCADYCBCAAIAE2AgALNgACQCADaUEBRw0AIANBACABQYCAgIB4IANrTRsiA0UNACAAIAEgAyACEEEiA0UNACADDwsACzgBAX8gACgCCCIBBEAgACgCBEEcaiEAA0AgAEEMaxCoAyAAEKgDIABBKGohACABQQFrIgENAAsLCzUBAX8gACgCCCIBBEAgACgCBCEAA0AgABD6AyAAQRBqEOUBIABBIGohACABQQFrIgENAAsLCz0BAX8gASgCACECIAFBADYCACACBEAgASgCBCIBQYQITwRAIAEQhgILIABBADYCAA8LQYSZwQBBMRD4AwAL4AECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQjAEEQayIBJAAgAEEEaiIAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAFBoInCACAAKAIEIAAoAggiAC0ACCAALQAJEKgBAAsgAUGAgICAeDYCACABIAA2AgwgAUG8icIAIAAoAgQgACgCCCIALQAIIAAtAAkQqAEACzsBAX8jAEEQayIDJAAgAyABNgIEIAMgADYCACADIAOtQoCAgIDwFIQ3AwhB4YrAACADQQhqIAIQ2AIAC8EBAQN/IwBBEGsiAiQAIAIgATYCDCACIAA2AggCfyACQQhqIQEgAkEMaiEDQQBBuLrAACgCABEFACIABEAgACgCAEUEQCAAQX82AgAgAAJ/QQAgASgCACIBQQJLDQAaQQAgAygCACIDIAAoAhBLDQAaIABBGGogAS0A0LpAIAAoAgwgA0GAgMAAQby6wAAQLSEEIAAoAgBBAWoLNgIAIAQMAgtBqJXBABD4AgALQYiVwQAQ9wIACyEBIAJBEGokACABCzYBAX8jAEEQayIBJAAgAUGBCDYCDCAAKAIAJQEgAUEMaigCACUBECRBAEchACABQRBqJAAgAAs2AQJ/IAAoAggiAgRAIAAoAgQhAQNAIAEQ5QEgAUEQaiEBIAJBAWsiAg0ACwsgAEEIQRAQ6AELNgECfyAAKAIIIgIEQCAAKAIEIQEDQCABEKEDIAFBHGohASACQQFrIgINAAsLIABBBEEcEOgBCzgBAn8gACgCCCICBEAgACgCBCEBA0AgARCaAyABQcgAaiEBIAJBAWsiAg0ACwsgAEEIQcgAEOgBC1oBA38gACgCCCICBEAgACgCBCEAA0AgACgCCCIDBEAgACgCBCEBA0AgARD6AyABQRBqIQEgA0EBayIDDQALCyAAQQRBEBDoASAAQQxqIQAgAkEBayICDQALCwsyAQJ/IAFBABCuAyECIAFBARCuAyEDIAFBhAhPBEAgARCGAgsgACADNgIEIAAgAjYCAAs2AQF/IwBBEGsiAyQAIAMgAjYCDCADIAE2AgggACADQQhqEK8BNgIEIABBADYCACADQRBqJAALPwAgACgCAEGAgICAeEcEQCABIAAoAgQgACgCCBC7Aw8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBBUCzgBAX8jAEEQayICJAAgAiABNgIMIAIgADYCCCACQQhqQYyWwgAgAkEMakGMlsIAQbCXwgAQnAEACzgAAkAgAkGAgMQARg0AIAAgAiABKAIQEQEARQ0AQQEPCyADRQRAQQAPCyAAIAMgBCABKAIMEQQAC5IBAQN/IABBIGoiAyIBKAIIIgIEQCABKAIEQQhqIQEDQCABEM0CIAFBBEEcEOgBIAFBGGohASACQQFrIgINAAsLIANBCEEYEOgBIABBLGpBCEEIEOgBIABBOGoiACIBKAIIIgIEQCABKAIEIQEDQCABQQhBCBDoASABQQxqIQEgAkEBayICDQALCyAAQQRBDBDoAQs3AQF/IwBBEGsiAiQAIAEoAgAhASACQQs2AgwgAiABNgIIIABBnJzAACACQQhqEGogAkEQaiQAC5YCAQR/IAAoAgAiAEEQaiIBQdgKahDlAiABQRhqIQMgASgCoAxBgICAgHhHBEAgAUGgDGpBCEEIEOgBCyADQQhBIBDoASABQewNahD6AyABQZAOaiIDIgIoAggiBARAIAIoAgRBHGohAgNAIAIQ+gMgAkEoaiECIARBAWsiBA0ACwsgA0EIQSgQ6AEgAUGcDmpBAkECEOgBIAFBqA5qIgMQ7gIgAxD5AyABQbgMaiEEQQAhAQNAIAEhAiAEIAFB0ABsaiEDQQAhAQNAIAEgA2pBCEEQEOgBIAFBGGoiAUHIAEcNAAtBASEBIAJBAXFFDQALAkAgAEF/Rg0AIAAgACgCBEEBayICNgIEIAINACAAQcgOEJkCCws4AQF/IAAoAgQiASABKAIAQQFqNgIAIAAoAggiASABKAIAQQFrIgE2AgAgAUUEQCAAQQhqEOcCCws4AQF/IAAoAgQiASABKAIAQQFrNgIAIAAoAggiASABKAIAQQFrIgE2AgAgAUUEQCAAQQhqEOcCCws7AQF/An8gASgCAEGBgICAeEYEQCABKAIIIQIgASgCBAwBCyABEKgDQQALIQEgACACNgIEIAAgATYCAAs+ACAAQQA2AhwgACACNgIYIAAgATYCFCAAIAI2AhAgACABNgIMIABBADsBICAAQQA2AgggAEKAgICAEDcCAAuLAQEFfyMAQRBrIgMkACADQQhqIQQjAEEQayICJAAgAiABNgIIIAJBCGoQ2wIEf0EABSACQQhqIAJBD2pBlIXCABBiIQVBAQshBiABQYQITwRAIAEQhgILIAQgBTYCBCAEIAY2AgAgAkEQaiQAIAMoAgwhASAAIAMoAgg2AgAgACABNgIEIANBEGokAAvoCwIGfwF+IwBBEGsiCSQAEJUBIgggACYBIwBBgAFrIgckACAHIAE2AgwgByAINgIIIAcgAjYCECAHIAM2AhQgByAENgIYIAcgBTYCHCAHIAY5AyAgByAHQf8AajYCeCAHIAdB/wBqNgJ0IAcgB0H/AGo2AnAgByAHQSBqNgJsIAcgB0H/AGo2AmggByAHQf8AajYCZCAHIAdBHGo2AmAgByAHQRhqNgJcIAcgB0H/AGo2AlggByAHQf8AajYCVCAHIAdBFGo2AlAgByAHQRBqNgJMIAcgB0H/AGo2AkggByAHQf8AajYCRCAHIAdB/wBqNgJAIAcgB0EMajYCPCAHIAdB/wBqNgI4IAcgB0H/AGo2AjQgByAHQf8AajYCMCAHIAdBCGo2AiwjAEGwAWsiASQAIAFBADYCOCABIAdBLGoiAigCACgCACIINgI8IAIoAhAoAgAhCwJAIAIoAiAoAgAiAwRAIAFBMGogAyACKAIkKAIAENICIAFBgAFqIAEoAjAgASgCNBCvAyABKAKAAUGAgICAeEYEQCABIAEpAoQBNwJEIAFBgYCAgHg2AkAMAgsgASABKAKIATYCSCABIAEpAoABNwNADAELIAFBgICAgHg2AkALAn8gAigCMCgCACIDBEAgAUEoaiADIAIoAjQoAgAQ0gIgAUGAAWogASgCKCABKAIsEK8DIAEoAoABQYCAgIB4RgRAIAEgASkChAE3AlQgAUGBgICAeDYCUEEBDAILIAEgASgCiAE2AlggASABKQKAASINNwNQIA2nQYGAgIB4RgwBCyABQYCAgIB4NgJQQQALIQMCQAJAIAEoAkBBgYCAgHhGDQAgAw0AIAIoAkArAwAhBiABIAEoAkg2AmggASABKQNANwNgIAEgASkDUDcDcCABIAEoAlg2AnggASAINgJ8IAFBqAFqIQQgAUH8AGoQiQMhBSMAQSBrIgIkACACIAU2AhQCQAJAAkACQCACQRRqENgDRQRAIAJBCGogAkEUahD7AiACKAIIQQFxRQ0BIAIgAigCDCIDNgIYIAMQjwRBAUYEQCACIAJBGGpBABDVAxDgAiACKAIEIQogAigCACEMIANBhAhPBEAgAxCGAgsgBCAMIAoQuAEgBUGECEkNBQwECyADEI8EQeyYwQBB9JjBABCmAiEKIARBAToAACAEIAo2AgQgA0GECEkNAiADEIYCDAILIAQgBUGACBC4AQwDCyACQRRqIAJBH2pB9I/BABBiIQMgBEEBOgAAIAQgAzYCBAsgBUGECEkNAQsgBRCGAgsgAkEgaiQAQQEhAgJAAkAgAS0AqAFBAUYEQCABKAKsASEDIAFB8ABqEKgDIAFB4ABqEKgDIAhBhAhPDQEMAgsgAUGAAWohAiABLQCpASEKIAtBAEchBSABQUBrIQQjAEEQayIDJAAgA0EEaiABQdAAahCIAgJAIAoEQCACIAY5AxAgAiAEKAIINgIMIAIgBCkCADcCBCACQQJBAyAFGzoAACADQQRqEKgDDAELIAIgAygCDDYCGCACIAMpAgQ3AhAgAiAGOQMgIAIgBCkCADcCBCACIAQoAgg2AgwgBUUEQCACQQE6AAAMAQsgAkEAOgAACyADQRBqJAAgAUEgaiABQYABahAuIAEoAiBBAXEhAiABKAIkIQMgAUGAAWoQvwIgCEGECEkNAQsgCBCGAgsgByADNgIEIAcgAjYCACABQbABaiQADAELIAFBGGogAUHQAGoQ6gIgASgCGCEHIAEoAhwhAyABQRBqIAFBQGsQ6gIgASgCECEIIAEoAhQhCyABQQhqIQUgAUE4aiICKAIEIQQCQCACKAIAIgINACAEQYQISQ0AIAQQhgILIAUgBDYCBCAFIAI2AgAgASgCCCICIAggAhsiCCAHIAgbIgdBASAHGyABKAIMIAsgAhsgAyAIG0EAIAcbEPgDAAsgCSAHKAIAIAcoAgQQiwMgB0GAAWokACAJKAIAIAkoAgQgCSgCCCEBIAlBEGokACABCy0BAX8gACgCCCIBBEAgACgCBCEAA0AgABD6AyAAQQxqIQAgAUEBayIBDQALCwvlAgEJfyMAQRBrIgUkACAAIQMjAEEwayIBJAAgAUEoakGmusAAEMkDIAEoAiwhAiAFQQhqIggCfwJAIAEoAigiBEUNACABIAI2AiQgASAENgIgIAFBGGohByMAQRBrIgIkACABQSBqIgkoAgAaIAJBCGogA0EMaiIEKAIAIAQoAgQQtgNBASEGIAIoAgwhBCACKAIIQQFxRQRAIAlBBGpBx6fAAEEEEPMCIAQQ1ANBACEGCyAHIAQ2AgQgByAGNgIAIAJBEGokAAJAIAEoAhhBAXEEQCABKAIcIQIMAQsgAUEQaiABQSBqQZyzwABBByADEIwCIAEoAhBBAXEEQCABKAIUIQIMAQsgASgCIBogAUEIaiABKAIkEMoDIAEoAgwhAiABKAIIDAILIAEoAiQiA0GECEkNACADEIYCC0EBCzYCACAIIAI2AgQgAUEwaiQAIAUoAgwhAyAAEPoDIAVBEGokACADC6IJAgt/An4jAEEQayIJJAAjAEHwAGsiBiQAIAYgATYCFCAGIAA2AhAgBiACNgIYIAYgAzYCHCAGIAQ5AyAgBiAFNgIoIAYgBkHvAGo2AmggBiAGQe8AajYCZCAGIAZB7wBqNgJgIAYgBkEoajYCXCAGIAZB7wBqNgJYIAYgBkHvAGo2AlQgBiAGQe8AajYCUCAGIAZBIGo2AkwgBiAGQe8AajYCSCAGIAZB7wBqNgJEIAYgBkEcajYCQCAGIAZBGGo2AjwgBiAGQe8AajYCOCAGIAZB7wBqNgI0IAYgBkEUajYCMCAGIAZBEGo2AiwgBkEIaiEOIwBBMGsiAyQAIAZBLGoiAigCACgCACEBIAMgAigCBCgCACILNgIkIAMgATYCICADIAs2AhwgA0EQaiADQRxqEIkCIAMoAhQhASADKAIQIQsgAigCECgCACEMIAMgAigCFCgCACIANgIkIAMgDDYCICADIAA2AhwgA0EIaiADQRxqEIkCIANBHGohDSABIQAgAygCCCEQIAMoAgwiDCEIIAIoAiArAwD8ByERIAIoAjAoAgAhBSMAQSBrIgIkACACIBE3AxAgAkELNgIcIAIgAkEQajYCGCACQQRqQbGiwAAgAkEYahBqIAIoAgghBwJ/IAIoAgwiCkEQTwRAIAcgChA/DAELIAcgChC0AQshB0EAIQogBSAHayIHQQAgBSAHTxsiBSAFQQJ2IgVrIQcgAkEEahD6AwJAIAAgBU0NACAFRQ0AIAsgBSAFQQBHa0EBdGoiAC8BAEGA+ANxQYCwA0cNAEF/QQAgAC8BAkGA+ANxQYC4A0YbIQ8LAkAgCCAHayIAQQAgACAITRsiACAITw0AIABFDQAgECAAIABBAEdrQQF0aiIILwEAQYD4A3FBgLADRw0AQX9BACAILwECQYD4A3FBgLgDRhshCgsgAiARIAcgCmoiCCAFIA9qIgVqrX0iEkIAIBEgElobNwMYIAJBCzYCCCACIAJBGGo2AgQgDUGxosAAIAJBBGoQaiANIAg2AhAgDSAFNgIMIAJBIGokACADQRxqIQUjAEEwayICJAAgAkEoakGmusAAEMkDIAIoAiwhACADAn8CQCACKAIoIgdFDQAgAiAANgIkIAIgBzYCICACQRhqIAJBIGpBr7HAAEEEIAVBDGoQkwICQCACKAIYQQFxBEAgAigCHCEADAELIAJBEGogAkEgakGzscAAQQYgBRCMAiACKAIQQQFxBEAgAigCFCEADAELIAJBCGogAkEgakG5scAAQQQgBUEQahCTAiACKAIIQQFxBEAgAigCDCEADAELIAIoAiAaIAIgAigCJBDKAyACKAIEIQAgAigCAAwCCyACKAIkIgVBhAhJDQAgBRCGAgtBAQs2AgAgAyAANgIEIAJBMGokACADKAIEIQIgAygCACEAIANBHGoQ+gMgDARAIBAgDEEBdBCZAgsgAQRAIAsgAUEBdBCZAgsgDiACNgIEIA4gAEEBcTYCACADQTBqJAAgCSAGKAIIIAYoAgwQiwMgBkHwAGokACAJKAIAIAkoAgQgCSgCCCEAIAlBEGokACAACzUBAX8CfyABKAIARQRAIAEoAgghAiABKAIEDAELIAEQ6AJBAAshASAAIAI2AgQgACABNgIACzUBAX8CfyABKAIARQRAIAEoAgghAiABKAIEDAELIAEQ6QJBAAshASAAIAI2AgQgACABNgIACy4BAX8jAEEQayICJAAgAiABNgIMIAIgADYCCCACQQhqEK8BIQEgAkEQaiQAIAELugEBAn8jAEEQayIAJAAgASgCAEG0i8IAQQsgASgCBCgCDBEEACEDIABBCGoiAkEAOgAFIAIgAzoABCACIAE2AgAgAEEIaiICLQAEIQEgAi0ABQRAIAICf0EBIAFBAXENABogAigCACIBLQAKQYABcUUEQCABKAIAQfWXwgBBAiABKAIEKAIMEQQADAELIAEoAgBBrJfCAEEBIAEoAgQoAgwRBAALIgE6AAQLIAFBAXEhASAAQRBqJAAgAQv0HwIYfwJ+IwBBEGsiEiQAEJUBIg8gACYBIwBB0CtrIgYkACAGIAE2AgggBiAPNgIEIAYgAjYCDCAGIAM2AhAgBiAENgIUIAYgBkHPK2o2AowPIAYgBkHPK2o2AogPIAYgBkHPK2o2AoQPIAYgBkEUajYCgA8gBiAGQc8rajYC/A4gBiAGQc8rajYC+A4gBiAGQc8rajYC9A4gBiAGQRBqNgLwDiAGIAZBzytqNgLsDiAGIAZBzytqNgLoDiAGIAZBDGo2AuQOIAYgBkEIajYC4A4gBiAGQc8rajYC3A4gBiAGQc8rajYC2A4gBiAGQc8rajYC1A4gBiAGQQRqNgLQDiMAQRBrIg8kACAGQdAOaiIJKAIAKAIAIRYgD0EIaiAJKAIQKAIAIAkoAhQoAgAQ0gIgBkEYaiEBIBYhFyAPKAIIIhYhBCAPKAIMIhwhDCAJKAIgKAIAIQIgCSgCMCgCAEEARyEDIwBBkAFrIgkkACAJIBc2AgggCUEBOwE8IAkgDDYCOCAJQQA2AjQgCUEBOgAwIAlBLjYCLCAJIAw2AiggCUEANgIkIAkgDDYCICAJIAQ2AhwgCUEuNgIYIAlBDGohDCMAQUBqIgQkACAEQQxqIAlBGGoiCxBbAkACQAJAIAQoAgxBgICAgHhHBEAgBEEYakEEQQRBDBDGASAEKAIcIQogBCgCGEEBRg0CIAQoAiAiByAEKAIUNgIIIAcgBCkCDDcCACAEQQE2AgggBCAHNgIEIAQgCjYCACAEQRhqIAtBKPwKAAAjAEEQayIIJAAgCEEEaiAEQRhqIgsQWyAIKAIEQYCAgIB4RwRAA0AgBCgCCCIKIAQoAgBGBEAgBEEBEJYDCyAEKAIEIApBDGxqIgcgCCgCDDYCCCAHIAgpAgQ3AgAgBCAKQQFqNgIIIAhBBGogCxBbIAgoAgRBgICAgHhHDQALCyAIQRBqJAAgDCAEKAIINgIIIAwgBCkCADcCAAwBCyAMQQA2AgggDEKAgICAwAA3AgALIARBQGskAAwBCyAKIAQoAiAQrQMACyAJQRhqIAlBCGoQjgIgCSgCHCEMAkACQCAJKAIYIgRBgYCAgHhGBEAgAUIGNwMAIAEgDDYCCCAJQQxqEO4CIAlBDGoQ+QMgF0GECE8NAQwCCyAJQdwAaiAJQSBqQTT8CgAAIAkgDDYCWCAJIAQ2AlQgASEIIAlB1ABqIQQgCUEMaiEMIwBB8BhrIgUkACAFQQA2AsgMIAVCgICAgIABNwLADCAFQfgKaiELIAVBwAxqIQojAEEgayIBJAAgAUEUakEEQQRBDBDGASABKAIYIQcgASgCFEEBRgRAIAcgASgCHBCtAwALIAFBADYCECABIAEoAhw2AgwgASAHNgIIIwBBEGsiECQAIAFBCGoiDSgCACANKAIIIhFrQQRJBEAgDSARQQRBBEEMEM4CIA0oAgghEQsgDSgCBCARQQxsaiETQQMhGANAIBBBBGohGSMAQRBrIhQkACAKIgcoAgQhGyAUQQRqIAcoAggiB0EIQQgQxgEgFCgCCCEOAkAgFCgCBEEBRwRAIBQoAgwhGiAZQQA2AgggGSAaNgIEIBkgDjYCACAHBEAgB0EDdCIOBEAgGiAbIA78CgAACyAZIAc2AggLIBRBEGokAAwBCyAOIBQoAgwQrQMACyATIBAoAgw2AgggEyAQKQIENwIAIBNBDGohEyAYQQFrIhgNAAsgEyAKKAIINgIIIBMgCikCADcCACANIBFBBGo2AgggEEEQaiQAIAsgASgCEDYCCCALIAEpAgg3AgAgAUEgaiQAIAVBwAxqQQBBJPwLACAFQgg3AuQMIAVCgICAgIABNwLsDCAFQgQ3AvwMIAVCADcC9AwgBUEANgLoCiAFQoCAgICAATcC7AogBUEANgL0CiAFIAUpA+AMNwPgCiAFQfgMakEEQQwQ6AEgBUHIF2pBAEGAAfwLACAFQgA3Ad4MIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwPQDCAFQewMakEAQbgK/AsAIAVBADYC1BggBUIENwK8FyAFQgA3ArQXIAVCgICAgIABNwKsFyAFQgg3AqQXIAVBCDYC6AwgBUIANwPIDCAFQoCAgICAATcDwAwgBf0MAAAAAAAAAAAAAAAAAAAAAP0LA8AKIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwPQCiAFQgg3AowMIAVBgICAgHg2AsgYIAVBAEGAgICAeCADGzYCiAwgBUGIC2pBAEGAAfwLACAFIAI2ApQMIAUgBUHADGpBwAr8CgAAIAVBgBdqEOUCIAUoAsgYQYCAgIB4RwRAIAVByBhqQQhBCBDoAQsgBUGcDGogBBBIIAVBADYC4BggBUKAgICAgAE3AtgYIAUoAqAMIRggBSgCpAwhGkEAIQMDQCAVLQDQukBBAnQiAigCgJtBIgogAigC0JlBaiEbIBVBBnQhESAVQQFqIRVBACELQQEhAgNAIAshBCACIQsgESAEQf8BcXIhDQJAAkAgCigCFCIERQRAIAotABghBwwBCyAKLQAYIgdBA0YNASARIAotACYiDnIhECAKKAIQIgEgBGohAwJAAkAgBEEITwRAIANBCGsiAg0BCwJAIARBBE8EQCADQQRrIgMNAQtCACEeIAEhAyAEIQJCACEdA0AgAzEAACAdQgiGhCEdIANBAWohAyACQQFrIgINAAsMAgsgAzUAACEeIAE1AAAhHQwBCyACKQAAIR4gASkAACEdCyAQQQAgDhshDiAFQcAMaiABIAQQqQIgBSgC4BgiAiAFKALYGEYEQCAFQdgYahDHAgsgBSgC3BggAkEobGoiAyANNgIYIAMgBDYCFCADIA42AhAgAyAeNwMIIAMgHTcDACADIAUpAsAMNwIcIAMgBSgCyAw2AiQgBSACQQFqIgM2AuAYCwJAAkAgB0H/AXFBCGsOAgABAgsgCigCICIORQ0BIAooAhwhEEEAIQcDQCAQIAdBA3RqIgMoAgAiASADKAIEIgRqIQMCQAJAIARBCE8EQCADQQhrIgINAQsCQCAEQQRPBEAgA0EEayIDDQELQgAhHiAERQRAQgAhHQwDCyABIQMgBCECQgAhHQNAIAMxAAAgHUIIhoQhHSADQQFqIQMgAkEBayICDQALDAILIAM1AAAhHiABNQAAIR0MAQsgAikAACEeIAEpAAAhHQsgBUHADGogASAEEKkCIAUoAuAYIgIgBSgC2BhGBEAgBUHYGGoQxwILIAUoAtwYIAJBKGxqIgMgBzYCGCADIAQ2AhQgAyANNgIQIAMgHjcDCCADIB03AwAgAyAFKQLADDcCHCADIAUoAsgMNgIkIAUgAkEBaiIDNgLgGCAOIAdBAWoiB0cNAAsMAQsgGiAKLQAZIgJNDQAgGCACQQxsaiICKAIIIgdFDQAgAigCBCIEIAdBBHRqIRADQCAEKAIEIgEgBCgCCCIHaiEDAkACQCAHQQhPBEAgA0EIayICDQELAkAgB0EETwRAIANBBGsiAw0BC0IAIR4gB0UEQEIAIR0MAwsgASEDIAchAkIAIR0DQCADMQAAIB1CCIaEIR0gA0EBaiEDIAJBAWsiAg0ACwwCCyADNQAAIR4gATUAACEdDAELIAIpAAAhHiABKQAAIR0LIAQoAgwhDiAFQcAMaiABIAcQqQIgBSgC4BgiAiAFKALYGEYEQCAFQdgYahDHAgsgBSgC3BggAkEobGoiAyAONgIYIAMgBzYCFCADIA02AhAgAyAeNwMIIAMgHTcDACADIAUpAsAMNwIcIAMgBSgCyAw2AiQgBSACQQFqIgM2AuAYIARBEGoiBCAQRw0ACwsgC0EBaiECIApBMGoiCiAbRw0ACyAVQQNHDQALIAVB5BhqIQIjAEEgayIEJAAgBEEUakF/IANBAnRBAWtndkEBakEBIAMbIgFBAkECEMYBIAQoAhghAwJAIAQoAhRBAUcEQCAEQQA2AhAgBCAEKAIcNgIMIAQgAzYCCCAEQQhqIgooAgAgCigCCCIHayABSQRAIAogByABQQJBAhDOAiAKKAIIIQcLIAooAgQgB0EBdGohCwJAAkAgAUECTwRAIAFBAWshAwNAIAtB//8DOwEAIAtBAmohCyADQQFrIgMNAAsgASAHakEBayEHDAELIAFFDQELIAtB//8DOwEAIAdBAWohBwsgCiAHNgIIIAIgBCgCEDYCCCACIAQpAgg3AgAgBEEgaiQADAELIAMgBCgCHBCtAwALIAUoAuAYIgMEQEH//wMgAyADQf//A08bIQ4gBSgC7BgiAkEBayEHIAUoAtwYIQpBACENIAUoAugYIQEDQCAKIA1BKGxqIgMpAwhCHYkgAykDAIUgAygCFCADKAIQQYECbGqthUKV+Kn6l7fem55/fkIoiKchAwNAAkAgAgRAIAEgAyAHcUEBdGoiBC8BAEH//wNGDQELIANBAWohAwwBCwsgBCANOwEAIA1BAWoiDSAORw0ACwsgBSAFKQLkGDcCtAwgBSAFKALgGDYCsAwgBSAFKALsGDYCvAwgBSAFKQLYGCIdNwOoDCAFIB03A8AMIAUgBSkDsAw3A8gMIAUgBSkDuAw3A9AMIAUgDCgCCDYC4AwgBSAMKQIANwPYDCAFQQA2ArwMIAX9DAAAAAAAAAAAAAAAAAAAAAD9CwKsDCAIQRhqIAVBmAz8CgAAIAhCATcD2A0gCEIANwPQDSAI/QwAAAAAAAAAAAAAAAAAAAAA/QsD4A0gCEIBNwPwDSAIQZAOaiAFQcAMakEk/AoAACAIQQA2AvAMIAhCgICAgIABNwPoDCAIQgA3A+AMIAhBADYC2AwgCEKAgICAgAE3A9AMIAhCADcDyAwgCEEANgLADCAIQoCAgICAATcDuAwgCEIANwOwDCAIQQQ6AIAOIAhCADcDyA0gCEEANgLADSAIQoCAgICAATcDuA0gCEIANwOwDSAIQQA2AqgNIAhCgICAgIABNwOgDSAIQgA3A5gNIAhCCDcCjA0gCCAF/QACqAz9CwL0DCAIIAUpArgMNwKEDSAIQQQ2ArQOIAhCBTcDACAIQgA3A4gOIAVBnAxqEN8CIAVBnAxqQQRBDBDoASAFQfAYaiQAIBdBhAhJDQELIBcQhgILIAlBkAFqJAAgHARAIBYgHBCZAgsgD0EQaiQAAn8gBikDGEIGUQRAQQEhCSAGKAIgDAELIAZBlB1qIAZBGGpBuA78CgAAQQAhCSAGQQA2AtAOIAZB0A5qQQRyIAZBkB1qQbwO/AoAACAGQdAOaiEWQcgOQQgQpwMiD0UEQEEIQcgOEP0DAAsgD0KBgICAEDcDACAPQQhqIBZBwA78CgAAIA9BCGoLIQ8gEiAJNgIIIBIgD0EAIAkbNgIEIBJBACAPIAkbNgIAIAZB0CtqJAAgEigCACASKAIEIBIoAgghASASQRBqJAAgAQu5AgEEfyABKAIAIQIgAUEANgIAIAJFBEBBhJnBAEExEPgDAAsgASgCBCEDIwBBIGsiASQAIAEgAzYCFAJAAkACQAJAIAFBFGoQ2ANFBEAgAUEIaiABQRRqEPsCIAEoAghBAXFFDQEgASABKAIMIgI2AhggAhCPBEEBRgRAIAEgAUEYakEAENUDEOACIAEoAgQhBCABKAIAIQUgAkGECE8EQCACEIYCCyAAIAUgBBCOASADQYQISQ0FDAQLIAIQjwRB7JjBAEH0mMEAEKYCIQQgAEGEgICAeDYCACAAIAQ2AgQgAkGECEkNAiACEIYCDAILIAAgA0GACBCOAQwDCyABQRRqIAFBH2pBxJHBABBiIQIgAEGEgICAeDYCACAAIAI2AgQLIANBhAhJDQELIAMQhgILIAFBIGokAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgIAShDcDAEHaiMAAIAEgABDYAgALLQEBfyMAQRBrIgEkACABIAFBD2qtQoCAgICgFYQ3AwBB4YrAACABIAAQ2AIAC6EJAgV/AX4jAEEQayIIJAAjAEFAaiIEJAAgBCABNgIQIAQgADYCDCAEIAI2AhQgBCADNgIYIAQgBEE/ajYCOCAEIARBP2o2AjQgBCAEQRhqNgIwIAQgBEEUajYCLCAEIARBP2o2AiggBCAEQT9qNgIkIAQgBEEQajYCICAEIARBDGo2AhwjAEHwAGsiAiQAIAJBIGogBEEcaiIAKAIAKAIAIAAoAgQoAgAQ0gIgAkEANgIsIAIgAigCJCIHNgI0IAIgAigCICIBNgIwAkAgACgCECgCACIFBEAgAkEYaiAFIAAoAhQoAgAQ0gIgAkHYAGogAigCGCACKAIcEK8DAkAgAigCWEGAgICAeEYEQCACIAIpAlw3AjwgAkGBgICAeDYCOAwBCyACIAIoAmA2AkAgAiACKQJYIgk3AzggCadBgYCAgHhHDQILIAJBEGogAkE4ahDqAiACKAIQIQcgAigCFCEEIAJBCGohAyACQSxqIgAoAgghBSAAKAIEIQECQCAAKAIAQQFGBEAgASEADAELQQAhACAFRQ0AIAEgBRCZAgsgAyAFNgIEIAMgADYCACACKAIIIgAgByAAGyIHQQEgBxsgAigCDCAEIAAbQQAgBxsQ+AMACyACQYCAgIB4NgI4CyACIAIpAzgiCTcDSCACIAIoAkAiADYCUCACKAJMQQAgCadBgICAgHhHGyEGIwBBMGsiAyQAIAMgBzYCBCADIAE2AgAgA0ECNgIoIAMgAzYCJCADQQhqQZiKwAAgA0EkahBqIAYEQCADIAA2AhggAyAGNgIUIANBAjYCICADIANBFGo2AhwgA0EkakHun8AAIANBHGoQaiADKAIoIQUgA0EIaiADKAIsIgYQlwMgAygCECEAIAMgBgR/IAYEQCADKAIMIABqIAUgBvwKAAALIAMoAhAFIAALIAZqNgIQIANBJGoQ+gMLIANBJGpBvwVBAUEBEMYBIAMoAighBiADKAIkQQFGBEAgBiADKAIsEK0DAAsgAygCLCIAQbmpwABBvwX8CgAAIAJB2ABqIgVBvwU2AgggBSAANgIEIAUgBjYCACAFIAMoAhA2AhQgBSADKQIINwIMIANBMGokACACQdgAaiEDIwBBMGsiACQAIABBKGpBprrAABDJAyAAKAIsIQUgAgJ/AkAgACgCKCIGRQ0AIAAgBTYCJCAAIAY2AiAgAEEYaiAAQSBqQYmvwABBBiADEIwCAkAgACgCGEEBcQRAIAAoAhwhBQwBCyAAQRBqIABBIGpBj6/AAEEGIANBDGoQjAIgACgCEEEBcQRAIAAoAhQhBQwBCyAAKAIgGiAAQQhqIAAoAiQQygMgACgCDCEFIAAoAggMAgsgACgCJCIDQYQISQ0AIAMQhgILQQELNgIAIAIgBTYCBCAAQTBqJAAgAigCBCEAIAIoAgAhBSACQdgAahD6AyACQeQAahD6AyACQcgAahCoAyAHBEAgASAHEJkCCyAEIAA2AgQgBCAFQQFxNgIAIAJB8ABqJAAgCCAEKAIAIAQoAgQQiwMgBEFAayQAIAgoAgAgCCgCBCAIKAIIIQAgCEEQaiQAIAAL2AIBBn8jAEEQayIFJAAgBSAANgIMAn8gBUEMaiEAAkACfwJAQQBBuLrAACgCABEFACIBBEAgASgCAA0DIAFBfzYCACAAKAIAIgAgASgCECICSw0BIAEgADYCEEEADAILQYiVwQAQ9wIACyAAIAJrIgMgAUEIaiIEKAIAIAQoAggiAGtLBEAgBCAAIANBCEEQEM4CIAQoAgghAAsgBCgCBCAAQQR0aiECAkACQCADQQJPBEAgA0EBayEGA0AgAkQAAAAAAAAAADkDACACQQhqRAAAAAAAAAAAOQMAIAJBEGohAiAGQQFrIgYNAAsgACADakEBayEADAELIANFDQELIAJEAAAAAAAAAAA5AwggAkQAAAAAAAAAADkDACAAQQFqIQALIAQgADYCCCABKAIAQQFqCyEAIAEgADYCACABKAIMDAELQaiVwQAQ+AIACyEAIAVBEGokACAACzcCAW8BfyABENcDBH8gASgCACUBEBMhAhCVASIBIAImAUEBBUEACyEDIAAgATYCBCAAIAM2AgALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEHkhsIANgIAC/wFAQ9/IwBBEGsiBCQAEJUBIgMgACYBIwBBMGsiAiQAIAIgAzYCCCACIAJBL2o2AiQgAiACQS9qNgIgIAIgAkEvajYCHCACIAJBCGo2AhggAkEMaiEJIwBBIGsiAyQAIAMgAkEYaigCACgCACIKNgIEIANBFGogA0EEahC2AiADKAIYIQYCQAJAIAMoAhQiC0GAgICAeEYEQCAJQYCAgIB4NgIAIAkgBjYCBCAKQYQITw0BDAILIAMgAygCHCIFNgIQIAMgBjYCDCADIAs2AggjAEHQAGsiASQAIAFBMGpBKUEBQQEQxgEgASgCNCEHAkAgASgCMEEBRwRAIAEoAjgiCEHQpMAAQSn8CgAAIAFBKTYCCCABIAg2AgQgASAHNgIAIAUEQCAFQRxsIQ4gBkEYaiEHQQEhCANAIAEgCDYCDCABIAdBAWotAABBACAHLQAAGzoALyABQQc2AkwgAUEDNgJEIAFBAzYCPCABQQg2AjQgASAGNgI4IAEgBkEMajYCQCABIAFBL2o2AkggASABQQxqNgIwIAFBIGpB56HAACABQTBqEGogASABKAIoIgU2AhggASABKQIgNwMQIAEoAhQhCyABIAUQlwMgASgCCCEPIAEgBQR/IAUEQCABKAIEIA9qIAsgBfwKAAALIAEoAggFIA8LIAVqNgIIIAdBHGohByAGQRxqIQYgCEEBaiEIIAFBEGoQ+gMgDkEcayIODQALCyAJIAEoAgg2AgggCSABKQIANwIAIAFB0ABqJAAMAQsgByABKAI4EK0DAAsgA0EIahDdAiAKQYQISQ0BCyAKEIYCCyADQSBqJAAgBAJ/IAIoAgxBgICAgHhGBEBBACEDIAIoAhAhDEEBDAELIAIgAigCFDYCICACIAIpAgw3AxggAiACQRhqEIsCIAIoAgQhDSACKAIAIQNBAAs2AgwgBCAMNgIIIAQgDTYCBCAEIAM2AgAgAkEwaiQAIAQoAgAgBCgCBCAEKAIIIAQoAgwhAyAEQRBqJAAgAwuFAwEKfyMAQRBrIgMkABCVASICIAAmASMAQTBrIgEkACABIAI2AgggASABQS9qNgIkIAEgAUEvajYCICABIAFBL2o2AhwgASABQQhqNgIYIAFBDGohBCMAQSBrIgIkACACIAFBGGooAgAoAgAiBTYCBCACQRRqIAJBBGoQtwIgAigCGCEGAkACQCACKAIUIglBgICAgHhGBEAgBEGAgICAeDYCACAEIAY2AgQgBUGECE8NAQwCCyACIAIoAhwiCjYCECACIAY2AgwgAiAJNgIIIAQgBiAKELUCIAJBCGoQ3gIgBUGECEkNAQsgBRCGAgsgAkEgaiQAIAMCfyABKAIMQYCAgIB4RgRAQQAhAiABKAIQIQdBAQwBCyABIAEoAhQ2AiAgASABKQIMNwMYIAEgAUEYahCLAiABKAIEIQggASgCACECQQALNgIMIAMgBzYCCCADIAg2AgQgAyACNgIAIAFBMGokACADKAIAIAMoAgQgAygCCCADKAIMIQIgA0EQaiQAIAIL8w8DCn8BfgJ8IwBBEGsiCiQAEJUBIgYgACYBIwBB0ABrIgQkACAEIAE2AgwgBCAGNgIIIAQgAjkDECAEIARBzwBqNgJIIAQgBEHPAGo2AkQgBCAEQc8AajYCQCAEIARBEGo2AjwgBCAEQc8AajYCOCAEIARBzwBqNgI0IAQgBEHPAGo2AjAgBCAEQQxqNgIsIAQgBEHPAGo2AiggBCAEQc8AajYCJCAEIARBzwBqNgIgIAQgBEEIajYCHCMAQbABayIIJAAgBEEcaiIBKAIgKwMAIQIgASgCECgCACEGIAggASgCACgCACIMNgIMIAhB9ABqIQMgCEEMahCJAyEFIwBBIGsiASQAIAEgBTYCFAJAAkACQAJAIAFBFGoQ2ANFBEAgAUEIaiABQRRqEPsCIAEoAghBAXFFDQEgASABKAIMIgk2AhggCRCPBEEBRgRAIAEgAUEYakEAENUDEOACIAEoAgQhByABKAIAIQsgCUGECE8EQCAJEIYCCyADIAsgBxBjIAVBhAhJDQUMBAsgCRCPBEHsmMEAQfSYwQAQpgIhByADQYqAgIB4NgIAIAMgBzYCBCAJQYQISQ0CIAkQhgIMAgsgAyAFQYAIEGMMAwsgAUEUaiABQR9qQdSPwQAQYiEJIANBioCAgHg2AgAgAyAJNgIECyAFQYQISQ0BCyAFEIYCCyABQSBqJAAgCCgCeCEBAkACQCAIKAJ0IglBioCAgHhGBEBBASEGIAxBhAhPDQEMAgsgCEFAayAIQfwAakE0/AoAACAIIAE2AjwgCCAJNgI4IAhBEGohBSAGQQBHIQsjAEGgAWsiAyQAAkACQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAhBOGoiBygCACIBQf3///8HaiIGQQAgASAGTxtBAWsOBgYBAgMEBQALIANBBGogB0E8/AoAAEGAgICAeCEJQYCAgIB4IQYCQAJAAkACQEECIAMoAhwiAUGAgICAeHMgAUEAThtBAWsOAwIAAgELIAFBgYCAgHhGDQEgAykCICENIAEhBgsgAyANNwJwIAMgBjYCbAJAAkBBAiADKAIoIgFBgICAgHhzIAFBAE4bQQFrDgMKAAoBCyABQYGAgIB4Rg0JIAMpAiwhDSABIQkLIAMgDTcCfCADIAk2AnhBgICAgHghBgJAAkBBAiADKAIQIgFBgICAgHhzIAFBAE4bQQFrDgMLAAsBCyABQYGAgIB4Rg0KIAMpAhQhDSABIQYLIAMgDTcCiAEgAyAGNgKEASADIAcoAgg2AkggAyAHKQIAIg03A0AgAyAHKQIwNwJMIAMgBygCODYCVCADQcwAaiEBQQ4hBwJAAkACQAJAQQIgDaciBkGAgICAeHMgBkEAThsOAgEAFQtBAiADKAJMIgZBgICAgHhzIAZBAE4bDgICARQLQQ5BCEEOIAMtAFBBAXEbIAMoAkxBgYCAgHhHGyEHDBMLIAMtAFBBAXENEgsgAy0ARCEGIANBQGsQqQMgARCpAwJ/AkACQAJAIAMoAoQBQYCAgIB4RwRAIAMoAogBIQEgAygCjAFBBWsOAwYCARcLIAtFDRIgBkEBcQ0CDBILIAEoAABB9NK1qwZzIAFBA2ooAABB5d7Vowdzcg0VIAZBAXENFUEEDAILIAEoAABB8N6xywZzIAFBBGovAABB4/IBc3INFCALRQ0QIAZBAXFFDRALQQwLIQcgA0GEAWoQqAMgA0H4AGoQqAMgA0HsAGoQqAMgAiEODBALIANBBGoQqQMgA0EQahCpAyADQShqIQcMCwsgASgAAEHo6rWLBnMgAUEEai0AAEHuAHNyRQ0LDBALIAUgAjkDECAFQQY6AAAgBSAHKAIMNgIMIAUgBykCBDcCBAwSCyAFQQc6AAAMBwsgBUEJOgAADAYLIAVBCzoAAAwFCyAFQQ06AAAMBAsgBy0ABA0CIAUgAjkDCCAFQQQ7AQAMDQsgA0HsAGoQqAMgA0EEahCpAyADQRBqIQcMAwsgA0H4AGoQqAMgA0HsAGoQqAMgA0EEaiEHDAILIAVBBToAAAsgBSACOQMIDAkLIAcQqQMgA0E0ahCpAyADQQo6AEAgAyACOQNIDAcLIAMrAnAhDiADKAJsIQEgAyADKAKAATYCmAEgAyADKQJ4NwOQASADQUBrIANBkAFqEIgCIAM1AkghDSADKwNAIQ8gBkF/c0EBcQwBCyADKwJwIQ4gAygCbCEBIAMgAygCgAE2ApgBIAMgAykCeDcDkAEgA0FAayADQZABahCIAiADQUBrEKgDIAIhDyAGQQNzCyEHIANBhAFqEKgDCyADQQo6AEAgAyACOQNIDAILIANBQGsQqQMgARCpAwsgA0GEAWoQqAMgA0H4AGoQqAMgA0HsAGoQqAMgA0EKOgBAIAMgAjkDSCAHQQ5GDQEgAiEOCyAFIAI5AyAgBSANNwMYIAUgDzkDECAFIA45AwggBSABNgIEIAVBAToAASAFIAc6AAAgA0FAaxC/AgwBCyAFIANBQGtBKPwKAAALIANBoAFqJAAgCCAIQRBqEC4gCCgCAEEBcSEGIAgoAgQhASAIQRBqEL8CIAxBhAhJDQELIAwQhgILIAQgATYCBCAEIAY2AgAgCEGwAWokACAKIAQoAgAgBCgCBBCLAyAEQdAAaiQAIAooAgAgCigCBCAKKAIIIQEgCkEQaiQAIAELKQEBfyMAQRBrIgMkACADIAApAgA3AgggA0EIaiABIAIQZiADQRBqJAALnT8CF38CfiMAQRBrIhEkABCVASICIAAmASACIQQQlQEiAiABJgEjAEFAaiIMJAAgDCACNgIYIAwgBDYCFCAMIAxBP2o2AjggDCAMQT9qNgI0IAwgDEE/ajYCMCAMIAxBGGo2AiwgDCAMQT9qNgIoIAwgDEE/ajYCJCAMIAxBP2o2AiAgDCAMQRRqNgIcIAxBCGohFSMAQdADayILJAAgDEEcaiICKAIAKAIAIRIgCyACKAIQKAIAIhA2AgwgCyASNgIIIAtB+AJqIQYgC0EIahCJAyEIIwBBwAFrIgIkACACIAg2AhQCQCACQRRqENcDRQRAIAJBFGogAkG/AWpBtJDBABBiIQUgBkGAgICAeDYCACAGIAU2AgQgCEGECEkNASAIEIYCDAELIAJBGGogCEGstMAAQQgQlQMgAkGAgICAeDYCPCACQYCAgIB4NgJIIAJBgICAgHg2AlQgAkGAgICAeDYCYCACQewAaiETIAJBiAFqIAJBGGoQggECQAJAAkACQCACLQCIAUUEQCACQZIBaiEHIAJBiAFqQQRyIQ0gAkHoAGohFyACQZABaiEYQQYhBUEDIQ9BAiEIA0ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AiQFBAWsOCQIDBAUGBwgACQELIAJBCGogAkEYahDXAgwQCyAIQf8BcUECRwRAIAJBBjYCfCACQeWzwAA2AnggAkECNgKMASACIAJB+ABqNgKIAUHunsAAIAJBiAFqELMBIQggBkGAgICAeDYCACAGIAg2AgQMFAsgAkGIAWohBCACQRhqIggoAgAhCiAIQQA2AgAgCkUEQEGEmcEAQTEQ+AMACyAEIAgoAgQQRyACKAKIASEUIAItAJEBIghBAkYNEiACIA0tAAQ6ADggAiANKAIANgI0IAIgBygBADYCLCACIAcvAQQ7ATAMDwsgBUH/AXFBBkcEQCACQQU2AnwgAkHrs8AANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB7p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEDBMLIAJBiAFqIQogAkEYaiIEKAIAIQUgBEEANgIAIAVFBEBBhJnBAEExEPgDAAsgBCgCBCEDIwBBIGsiBCQAIAQgAzYCFAJAAkACQAJAIARBFGoQ2ANFBEAgBEEIaiAEQRRqEPsCIAQoAghBAXFFDQEgBCAEKAIMIgk2AhggCRCPBEEBRgRAIAQgBEEYakEAENUDEOACIAQoAgQhBSAEKAIAIQ4gCUGECE8EQCAJEIYCCyAKIA4gBRB0IANBhAhJDQUMBAsgCRCPBEHsmMEAQfSYwQAQpgIhBSAKQQE6AAAgCiAFNgIEIAlBhAhJDQIgCRCGAgwCCyAKIANBgAgQdAwDCyAEQRRqIARBH2pB5I/BABBiIQkgCkEBOgAAIAogCTYCBAsgA0GECEkNAQsgAxCGAgsgBEEgaiQAIAItAIgBDQ0gAi0AiQEhBQwOCyACKAI8QYCAgIB4Rg0LIAJBBjYCfCACQe+ywAA2AnggAkECNgKMASACIAJB+ABqNgKIAUHunsAAIAJBiAFqELMBIQggBkGAgICAeDYCACAGIAg2AgQMEQsgGVANCSACQQU2AnwgAkG7ssAANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB7p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEDBALIA9BA0cEQCACQQc2AnwgAkH7osAANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB7p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEDBALIAJBiAFqIQogAkEYaiIEKAIAIQkgBEEANgIAIAlFBEBBhJnBAEExEPgDAAsgCiAEKAIEEJ0BIAItAIgBDQcgAi0AiQEhDwwLCyACKAJIQYCAgIB4Rg0FIAJBBzYCfCACQYKjwAA2AnggAkECNgKMASACIAJB+ABqNgKIAUHunsAAIAJBiAFqELMBIQggBkGAgICAeDYCACAGIAg2AgQMDgsgAigCVEGAgICAeEYNAyACQQU2AnwgAkHws8AANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB7p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEDA0LIAIoAmBBgICAgHhHBEAgAkEFNgJ8IAJB9bPAADYCeCACQQI2AowBIAIgAkH4AGo2AogBQe6ewAAgAkGIAWoQswEhCCAGQYCAgIB4NgIAIAYgCDYCBAwNCyACQYgBaiEKIAJBGGoiBCgCACEJIARBADYCACAJRQRAQYSZwQBBMRD4AwALIAQoAgQhCSMAQeAAayIEJAAgBCAJNgIQAkAgBEEQahDXA0UEQCAEQRBqIARB3wBqQcSPwQAQYiEDIApBgICAgHg2AgAgCiADNgIEIAlBhAhJDQEgCRCGAgwBCyAEQRRqIAlB4KbAAEECEJUDIARBgICAgHg2AiggBEGAgICAeDYCNCAEQUBrIARBFGoQhQECQAJAAkACQAJAIAQtAEBFBEADQAJAAkACQAJAAkACQAJAIAQtAEFBAWsOAwIAAwELIARBCGogBEEUahDXAgwFCyAEKAIoQYCAgIB4Rg0DIARBCjYCWCAEQc2mwAA2AlQgBEECNgJEIAQgBEHUAGo2AkBB7p7AACAEQUBrELMBIQkgCkGAgICAeDYCACAKIAk2AgRBASEJDAcLIAQoAjRBgICAgHhGDQEgBEEGNgJYIARB16bAADYCVCAEQQI2AkQgBCAEQdQAajYCQEHunsAAIARBQGsQswEhCSAKQYCAgIB4NgIAIAogCTYCBEEBIQkMBgsgBCgCKEGAgICAeEYiCUUEQCAEIAQoAjA2AkggBCAEKQIoNwNAIAQoAjQiA0GAgICAeEYEQCAEQQY2AlAgBEHXpsAANgJMIARBAjYCWCAEIARBzABqNgJUQdqewAAgBEHUAGoQswEhAyAKQYCAgIB4NgIAIAogAzYCBCAEQUBrEN0CDAcLIAogBCkCKDcCACAKIAQoAjA2AgggCiAEKQI4NwIQIAogAzYCDAwKCyAEQQo2AlAgBEHNpsAANgJMIARBAjYCWCAEIARBzABqNgJUQdqewAAgBEHUAGoQswEhAyAKQYCAgIB4NgIAIAogAzYCBAwFCyAEKAIUIQkgBEEANgIUIAkEQCAEQUBrIAQoAhgQwAEgBCgCRCEJIAQoAkAiA0GAgICAeEYEQCAKQYCAgIB4NgIAIAogCTYCBEEBIQkMBgsgBCgCSCEOIAQoAjRBgICAgHhHBEAgBEE0ahDdAgsgBCAONgI8IAQgCTYCOCAEIAM2AjQMAgtBhJnBAEExEPgDAAsgBCgCFCEJIARBADYCFCAJRQ0EIARBQGsgBCgCGBDAASAEKAJEIQkgBCgCQCIDQYCAgIB4RgRAIApBgICAgHg2AgAgCiAJNgIEQQEhCQwECyAEKAJIIQ4gBCgCKEGAgICAeEcEQCAEQShqEN0CCyAEIA42AjAgBCAJNgIsIAQgAzYCKAsgBEFAayAEQRRqEIUBIAQtAEBFDQALCyAEKAJEIQkgCkGAgICAeDYCACAKIAk2AgRBASEJCyAEKAI0QYCAgIB4Rw0BDAILQYSZwQBBMRD4AwALIARBNGoQ3QILIAkgBCgCKEGAgICAeEdxRQ0AIARBKGoQ3QILIARBFGoQowMLIARB4ABqJAAgAigCjAEhBCACKAKIASIKQYCAgIB4Rg0BIAIgGP0AAgD9CwN4IAIoAmBBgICAgHhHBEAgAkHgAGoQ3QIgExDdAgsgFyAC/QADeP0LAgAgAiAENgJkIAIgCjYCYAwICyAIQf8BcUECRwRAIAVB/wFxQQZGBEAgAkEFNgJ8IAJB67PAADYCeCACQQI2AowBIAIgAkH4AGo2AogBQdqewAAgAkGIAWoQswEhCCAGQYCAgIB4NgIAIAYgCDYCBAwNCyACKAI8IgdBgICAgHhGIQQgB0GAgICAeEYEQCACQQY2AnwgAkHvssAANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB2p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEQQEhB0EBIQ0MDgsgAiACKAJENgKoASACIAIpAjw3A6ABQQEhBwJAAkAgFkUEQCACQQU2AnwgAkG7ssAANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB2p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEDAELIA9BA0cEQCACKAJIIgpBgICAgHhGIQ0gCkGAgICAeEYEQCACQQc2ArgBIAJBgqPAADYCtAEgAkECNgKMASACIAJBtAFqNgKIAUHansAAIAJBiAFqELMBIQggBkGAgICAeDYCACAGIAg2AgQMAwsgAiACKAJQNgKAASACIAIpAkg3A3gCQCACKAJUQYCAgIB4RiIHBEAgAkEFNgKwASACQfCzwAA2AqwBIAJBAjYCuAEgAiACQawBajYCtAFB2p7AACACQbQBahCzASEIIAZBgICAgHg2AgAgBiAINgIEDAELIAIgAigCXDYCkAEgAiACKQJUNwOIASACKAJgIgpBgICAgHhHBEAgBiACKQI8NwIwIAYgAigCRDYCOCAGIAIpAkg3AjwgBiACKAJQNgJEIAYgAikCVDcCSCAGIAIoAlw2AlAgBiACLQA4OgAgIAYgAigCNDYCHCAGIBf9AAIA/QsCCCACKAJkIQcgBiAIOgAhIAYgDzoAVCAGIAU6AFUgBiAaNwMoIAYgFDYCGCAGIAc2AgQgBiAKNgIAIAYgAi8BMDsBJiAGIAIoAiw2ASIMEwsgAkEFNgKwASACQfWzwAA2AqwBIAJBAjYCuAEgAiACQawBajYCtAFB2p7AACACQbQBahCzASEIIAZBgICAgHg2AgAgBiAINgIEIAJBiAFqEN0CCyACQfgAahDeAgwCCyACQQc2AnwgAkH7osAANgJ4IAJBAjYCjAEgAiACQfgAajYCiAFB2p7AACACQYgBahCzASEIIAZBgICAgHg2AgAgBiAINgIEC0EBIQ0LIAJBoAFqEN0CDA0LIAJBBjYCfCACQeWzwAA2AnggAkECNgKMASACIAJB+ABqNgKIAUHansAAIAJBiAFqELMBIQggBkGAgICAeDYCACAGIAg2AgQMCwsgBkGAgICAeDYCACAGIAQ2AgQMCgsgAigCGCEEIAJBADYCGCAEBEAgAkGIAWogAigCHBDAASACKAKMASEEIAIoAogBIgpBgICAgHhGBEAgBkGAgICAeDYCACAGIAQ2AgQMCwsgAigCkAEhCSACKAJUQYCAgIB4RwRAIAJB1ABqEN0CCyACIAk2AlwgAiAENgJYIAIgCjYCVAwGC0GEmcEAQTEQ+AMACyACKAIYIQQgAkEANgIYIAQEQCACQYgBaiACKAIcEMEBIAIoAowBIQQgAigCiAEiCkGAgICAeEYEQCAGQYCAgIB4NgIAIAYgBDYCBAwKCyACKAKQASEJIAIoAkhBgICAgHhHBEAgAkHIAGoQ3gILIAIgCTYCUCACIAQ2AkwgAiAKNgJIDAULQYSZwQBBMRD4AwALIAIoAowBIQggBkGAgICAeDYCACAGIAg2AgQMBwsgAigCGCEEIAJBADYCGCAEBEAgAkGIAWogAigCHBDZASACKAKIAQRAIAIoAowBIQggBkGAgICAeDYCACAGIAg2AgQMCAsgAikDkAEhGkEBIRZCASEZDAMLQYSZwQBBMRD4AwALIAIoAhghBCACQQA2AhggBARAIAJBiAFqIAIoAhwQwAEgAigCjAEhBCACKAKIASIKQYCAgIB4RgRAIAZBgICAgHg2AgAgBiAENgIEDAcLIAIoApABIQkgAigCPEGAgICAeEcEQCACQTxqEN0CCyACIAk2AkQgAiAENgJAIAIgCjYCPAwCC0GEmcEAQTEQ+AMACyACKAKMASEIIAZBgICAgHg2AgAgBiAINgIEDAQLIAJBiAFqIAJBGGoQggEgAi0AiAFFDQALCyACKAKMASEIIAZBgICAgHg2AgAgBiAINgIEDAELIAZBgICAgHg2AgAgBiAUNgIEC0EBIQdBASENQQEhBAsgAigCYEGAgICAeEcEQCACQeAAahDdAiATEN0CCyACKAJUQYCAgIB4RyAHcQRAIAJB1ABqEN0CCyACKAJIQYCAgIB4RyANcQRAIAJByABqEN4CCyAEIAIoAjxBgICAgHhHcUUNACACQTxqEN0CCyACQRhqEKMDCyACQcABaiQAIAsoAvwCIQICQAJAAkAgCygC+AIiBEGAgICAeEcEQCALQfgBaiALQYADakHQAPwKAAAgCyACNgL0ASALIAQ2AvABIAtB+AJqIQYgC0EMahCJAyEIIwBBIGsiAiQAIAIgCDYCFAJAAkACQAJAIAJBFGoQ2ANFBEAgAkEIaiACQRRqEPsCIAIoAghBAXFFDQEgAiACKAIMIgQ2AhggBBCPBEEBRgRAIAIgAkEYakEAENUDEOACIAIoAgQhCSACKAIAIQogBEGECE8EQCAEEIYCCyAGIAogCRBwIAhBhAhJDQUMBAsgBBCPBEHsmMEAQfSYwQAQpgIhCSAGQgY3AwAgBiAJNgIIIARBhAhJDQIgBBCGAgwCCyAGIAhBgAgQcAwDCyACQRRqIAJBH2pBpJLBABBiIQQgBkIGNwMAIAYgBDYCCAsgCEGECEkNAQsgCBCGAgsgAkEgaiQAIAsoAoADIQIgCykD+AIiGUIGUg0BIAtB8AFqEIoDCyAQQYQITwRAIBAQhgILQQEhECASQYQITw0BDAILIAtB1AJqIAtBhANqQST8CgAAIAsgAjYC0AIgCyAZNwPIAiALQRBqIQcjAEHwA2siAyQAIAMgC0HwAWoiBS0AVSIEOgAIIANBEGogC0HIAmoiAkEw/AoAAAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAIARBAWsOBQIDBAAKAQsgAykDEEIFUQ0EDAkLIAMpAxBCAloNCCAFKAI0IQggBSgCRCEEIAUoAjghBiADQZgBaiACQTD8CgAAIAVBPGohDQJAIAQgBk8EQCADQagBahD6AyADQbQBahCoAyADQgI3A1AgA0ICNwOYAQwBCyADIAIpAhw3A4gBIAMgAigCJDYCkAEgAygCmAEhDiADLQDAASEGIAMpA6ABIRkgA0H4AmogCCAEQRxsaiIEEKgCIANBhANqIg8gBEEMahCoAiADIBk3A1ggAyAGQQFGIgY6AJQBIAMgBiAOQQFzckEBcyIOrUIBgyIaNwNQIAMgAykD+AI3A2AgAyAD/QADgAP9CwNoIAQtABghCCAELQAZIQQgAyACKQIQNwJ8IAMgAigCGDYChAEgAyAEOgCRAyADIAg6AJADIAMgAygCkAM2AnggAyAOIBkgBK1C/wGDQgAgCEEBcRtRcSICOgCVASADQfgCaiADQeAAahCoAiAPIANB7ABqEKgCIAMgAy0AeDoAkAMgAyADLQB5OgCRAyADQdQDaiADQfwAahCoAgJAIAMoAogBQYCAgIB4RwRAIANB4ANqIANBiAFqEKgCDAELIANBgICAgHg2AuADCyADIBk3A6ABIAMgGjcDmAEgAyADKQP4AjcDqAEgAyAD/QADgAP9CwOwASADIAMoApADNgLAASADIAMpAtQDNwLEASADIAMoAtwDNgLMASADIAMpA+ADNwPQASADIAMoAugDNgLYASADIAY6ANwBIAMgAjoA3QELIANBmAFqIgYpAwAiGUICUiIEIA0oAgAgDSgCCCICa0sEQCANIAIgBEEIQcgAEM4CIA0oAgghAgsgDSAZQgJSBH8gDSgCBCACQcgAbGoiBCAZNwMAIARBCGogBkEIakHAAPwKAAAgAkEBagUgAgs2AgggA0H4AmogBUHYAPwKAAAgA0GYAWogA0H4AmoQMiAHQcgAaiADQeABakHYAPwKAAAgB0GwAWogA0HIAmpBMPwKAAAgByADQdAAakHIAPwKAAAgByAD/QADuAL9CwOgASADKQOYAUICUgRAIANBmAFqEJoDCyADKQMQQgRSDQ0MDAsgAykDEEICUg0HIANBgQI7AewBIAMgBf0AAxj9CwOwASADIAUoAjg2AtABIAMgBf0AAyj9CwPAASADIAUpAjw3AtQBIAMgBSgCRDYC3AEgAyAFKQNINwPgASADIAUoAlA2AugBIAMgBf0AAwD9CwOYASADIAUpAxA3A6gBIAcgA0GYAWoQMgwICyADKQMQQgNSDQYgByAFEI8BDAcLIAMpAxBCBFINBSADIAIoAhA2AkggAyACKQIINwNAIANBmAFqIANBQGsQowEgA0GcAWohDSADKAKYAUEBRgRAIAMgDSgCCDYChAMgAyANKQIANwL8AgwECyADIA0pAgA3A+ADIAMgDSgCCCIONgLoAyADKALkAyEPIAUoAlAiAgRAIAUoAkwiCCACQRxsaiETIA5BHGwhCSAPQRxrIQoDQCAIIgZBHGohCCAJIQIgCiEEAkADQCACBEAgAkEcayECIAYgBEEcaiIEELMCRQ0BDAILCyADQQM2AlQgAyAGNgJQIANB/AJqQYeiwAAgA0HQAGoQagwFCyAIIBNHDQALCyAPIA4Q2wEgBSgCNCAFKAI4ENsBSQ0BIANBADYC+AIgAyANKAIINgKEAyADIA0pAgA3AvwCIAdB+ABqIANB/AJqEJ4BIAcgBSkCPDcChAEgByAFKAJENgKMASAHIAUpA0g3A5ABIAcgBSgCUDYCmAEgBSkDKCEZIAUtAFQhAiADIAUpAyA3A7gBIAMgBf0AAxD9CwOoASADIAX9AAMA/QsDmAEgB0HIAGogA0GYAWpBKPwKAAAgB0EEOgCdASAHIAI6AJwBIAcgGTcDcCAHIAMpAvwCNwK8ASAHIAMoAoQDNgLEASAFQTBqEN0CQYOAgIB4DAQLAkAgAy0AGEUEQCADQZgBakEiQQFBARDGASADKAKcASECIAMoApgBQQFGDQEgAygCoAEiBEH3tcAAQSL8CgAAIAcgBSkDMDcDeCAHIAUoAjg2AoABIAcgBSkCPDcChAEgByAFKAJENgKMASAHIAUpA0g3A5ABIAcgBSgCUDYCmAEgAyAF/QADGP0LA7ABIAMgBSkDEDcDqAEgAyAF/QADAP0LA5gBIAUpAyghGSAFLQBUIQUgB0HIAGogA0GYAWpBKPwKAAAgB0ECOgDIASAHQSI2AsQBIAcgBDYCwAEgByACNgK8ASAHQYaAgIB4NgK4ASAHQQU6AJ0BIAcgBToAnAEgByAZNwNwIAdBgICAgHg2AqABIAdCAjcDAAwHCyADQYIIOwHsASADIAX9AAMY/QsDsAEgAyAFKAI4NgLQASADIAX9AAMo/QsDwAEgAyAFKQI8NwLUASADIAUoAkQ2AtwBIAMgBSkDSDcD4AEgAyAFKAJQNgLoASADIAX9AAMA/QsDmAEgAyAFKQMQNwOoASAHIANBmAFqEDIMBgsgAiADKAKgARCtAwALIANB0ABqQRxBAUEBEMYBIAMoAlQhBCADKAJQQQFHBEAgAygCWCICQd62wAAoAAA2ABggAkHWtsAAKQAANwAQIAJBxrbAAP0AAAD9CwAAIANBHDYChAMgAyACNgKAAyADIAQ2AvwCDAELIAQgAygCWBCtAwALIANB4ANqEN0CCyAHIAUpAzA3A3ggByAFKAI4NgKAASAHIAUpAjw3AoQBIAcgBSgCRDYCjAEgByAFKQNINwOQASAHIAUoAlA2ApgBIAMgAygChAM2AlggAyADKQL8AjcDUCAFKQMoIRkgBS0AVCECIANBAzYCnAEgAyADQdAAajYCmAEgB0G8AWpBpYnAACADQZgBahBqIAMgBSkDIDcDuAEgAyAF/QADEP0LA6gBIAMgBf0AAwD9CwOYASAHQcgAaiADQZgBakEo/AoAACAHQQM6AMgBIAdBBToAnQEgByACOgCcASAHIBk3A3AgA0HQAGoQ+gNBhoCAgHgLIQUgB0GAgICAeDYCoAEgB0ICNwMAIAcgBTYCuAEgAykDEEIBVg0FDAILIANBmAFqQS1BAUEBEMYBIAMoApwBIQIgAygCmAFBAUYNAiADKAKgASIEQZm2wABBLfwKAAAgByAFKQMwNwN4IAcgBSgCODYCgAEgByAFKQI8NwKEASAHIAUoAkQ2AowBIAcgBSkDSDcDkAEgByAFKAJQNgKYASADIAX9AAMY/QsDsAEgAyAFKQMQNwOoASADIAX9AAMA/QsDmAEgBSkDKCEZIAUtAFQhBSAHQcgAaiADQZgBakEo/AoAACAHQQU6AMgBIAdBLTYCxAEgByAENgLAASAHIAI2ArwBIAdBhoCAgHg2ArgBIAdBBToAnQEgByAFOgCcASAHIBk3A3AgB0GAgICAeDYCoAEgB0ICNwMACyADKQMQIhmnQQFrQQAgGUIBVhsOBAADAwIDCyADQSBqEPoDIANBLGoQqAMMAgsgAiADKAKgARCtAwALIANBGGoiBxDVAiAHQQhBKBDoAQsgA0HwA2okACALIAtBEGoQbiALKAIAIQQgCygCBCECIAtBEGoQxQEgEEGECE8EQCAQEIYCCyAEQQFxIRAgEkGECEkNAQsgEhCGAgsgFSACNgIEIBUgEDYCACALQdADaiQAIBEgDCgCCCAMKAIMEIsDIAxBQGskACARKAIAIBEoAgQgESgCCCECIBFBEGokACACC5AmAht/An4jAEEQayIUJAAjAEEwayIMJAAgDCABNgIYIAwgADYCFCAMIAxBL2o2AiggDCAMQS9qNgIkIAwgDEEYajYCICAMIAxBFGo2AhwjAEFAaiIAJAAgAEEIaiAMQRxqIhcoAgAoAgAgFygCBCgCABDSAiAAQSxqIQ0gACgCCCIaIQkgACgCDCIXIQojAEGgAmsiAiQAAkACQAJAAkACQAJAAkACQAJAAkAgCkGAgMAATQRAIAJBgICAgHg2AiQgAkGAgICAeDYCNCACQQA2ApwCIAJCgICAgMAANwKUAiACQRg2AoQBIAJBADYCYCACQSRqIRUCQCAKRQRAQQQhAQwBCyACQYQBaiEOIAJBgAJqIRMgAkHAAWpBBHIhESACQYgBaiEZIAJByAFqIRIgCiEDIAkiBiEBA0ACfyABIANB3KjAAEEIEJsDRQRAQQEhBUEBIAEgA0HkqMAAQQcQmwMNARoCQCABLQAAIhhBIHJB+wBHDQACQCACKAKcAiIERQ0AIAIoApgCIARBGGxqIgRBGEYNACAEQRRrKAIAQRhJDQELIAJBmAFqIAEgAxDrAiACQcABaiACQZgBakGAARA1AkACQAJAAkACQAJAAkACQAJAIAIoAsABQQFGBEAgBkHIAWohB0HIASADayEIIAMgBmohBkEAIQMCQAJAAkADQCAGIAEgA2oiBUYEQEEAIQUgBiEBDAMLIAUtAABBCWsiBEEXSw0BQQEgBHRBm4CABHFFDQEgA0EBaiIDQcgBRw0AC0EAIQVBACEIQQAhAQwCCyAFQQFqIQFBACEIIANBxwFGBEAgASEHQQAhAQwCC0HHASADayEICyABIAhqIQQCQANAIAEgBkYEQEEAIQEgBiEHDAMLIAFBAWohByABLQAAQQlrIgNBF0sNAUEBIAN0QZuAgARxRQ0BIAchASAIQQFrIggNAAtBACEIIAQhB0EAIQEMAQsgCEEBayEICyACQQA6APQBIAIgCDYC8AEgAiAGNgLsASACIAc2AugBIAJB2AFqIQcjAEEgayIEJAAgBCACQegBaiILEMMBAkACQAJAIAQtAAAEQCAELQABIQMgBEEQakEIQQFBARDGASAEKAIUIQYgBCgCEEEBRg0CIAQoAhgiCCADOgAAIARBATYCDCAEIAg2AgggBCAGNgIEIAQgC/0AAgD9CwMQIARBBGohAyMAQRBrIgYkACAGQQhqIARBEGoiDxDDASAGLQAIBEAgBi0ACSEIA0AgAygCCCILIAMoAgBGBEAgA0EBEJcDCyADKAIEIAtqIAg6AAAgAyALQQFqNgIIIAYgDxDDASAGLQABIQggBi0AAA0ACwsgBkEQaiQAIAcgBCgCDDYCCCAHIAQpAgQ3AgAMAQsgB0EANgIIIAdCgICAgBA3AgALIARBIGokAAwBCyAGIAQoAhgQrQMACyAFRQ0CIAUtAAAhAyABBEAgA0HbAEYNAiADQfsARw0DIAEtAABBIkcNAyACQQA6AIwCIAIgAikC3AE3AoQCQQEhAyACQQE2AoACIAJBADYC9AEgAigCxAFBA2tBBEkNBiACQQA2AugBAn8gAkHoAWohBQJAAkAgEyIGKAIAIg9FDQAgBi0ADEEBcQ0AIAYoAgghCCAGKAIEIQEDQAJ/AkAgCARAQQAhBwNAIAEgB2oiCy0AAEHbAEYNAiAIIAdBAWoiB0cNAAsLIAZBAToADCABIQQgCCEHQQEMAQsgBiAHQX9zIAhqIgg2AgggBiALQQFqIgQ2AgRBAAshFiAFQQk2AgggBSAHNgIEIAUgATYCACAPQQFrIQ8CQCAHQQlPBEAgB0EBaiELIAEgB2pBCGshBwNAIAEpAABC496165bMm7IihSABQQhqMQAAQjqFhFANBSABQQFqIQEgC0EBayILQQpPDQALIAVBCDYCBCAFIAc2AgAgBCEBIA9FIBZyRQ0CDAELIAQhASAWRSAPQQBHcQ0BCwsgBiAPNgIAC0EADAELIAYgDzYCACAFIAtBAms2AgQgBSABQQFqNgIAQQELDQYCQCACKAL0ASIBRQ0AIAIoAvwBIgQgAigC+AEiBUsNACAEQQlHIQYDQCAGRQRAIAEpAABC496165bMm7IihSABQQhqMQAAQjqFhFANCQsgAUEBaiEBIAQgBUEBayIFTQ0ACwtBACEDDAYLIANB2wBGIQMMBQsgAiAS/QADAP0LA9gBIAIoArQBIQUCQCACKAKEASIDQRhGDQAgEhClAUUNACACQRg2AoQBIAIoAoABIQYgAiAZ/QACAP0LA+gBIAIoApwCIgEgAigClAJGBEAgAkGUAmoQwgILIAIoApgCIAFBGGxqIgQgAzYCBCAEIAY2AgAgBCAC/QAD6AH9CwIIIAIgAUEBajYCnAIgAkHYAWoQ5QEMCAsgAiAS/QADAP0LA+gBIAIgAkHgAGo2AnQgAiACQZQCajYCcCACQegBaiACQfAAakHsqMAAEFEMBwsgAS0AAEH7AEcNACACKALEAUEDa0EESQ0BIAIoAtwBIQEgAigC4AEiA0EHSw0CA0AgA0UNASABLQAAQTpGDQIgAUEBaiEBIANBAWshAwwACwALIAJB2AFqEPoDDAQLIAJB2AFqEPoDDAILIAJBCGpBOiABIAMQfyACKAIIQQFGIQMLIAJB2AFqEPoDIANFDQELIAIgESgCEDYC+AEgAiAR/QACAP0LA+gBIAIoAmAhBSACKAKcAiIDIAIoApQCRgRAIAJBlAJqEMICCyACKAKYAiADQRhsaiIBIAU2AgAgASAC/QAD6AH9CwIEIAEgAigC+AE2AhRBASEFIAIgA0EBajYCnAIMAgtBASEFIBhB2wBHDQAgAiARKAIQNgL4ASACIBH9AAIA/QsD6AEgAigCYCEDIAIoAoQBQRZNBEAgDhCZAwsgDiAC/QAD6AH9CwIAIA4gAigC+AE2AhAgAiADNgKAAQwBCyACKALAAUEBRw0AIAIoAsQBQRdGDQAgERCZAwsgAkGYAWoQ+gMLIBAMAQsgAigCnAIhASACQQA2ApwCIAEEQCACKAKYAiEDA0AgAxC8AiADQRhqIQMgAUEBayIBDQALCyACKAKEAUEWTQRAIA4QmQMLIAJBGDYChAFBASEFQQALIQQgAiACKAJgIAVqIgM2AmAgAyAKSyIFRQRAQQAgAyAJaiIBIAUbIQYgBCEQIAogA2siAw0BCwsgBEEBcQ0GIAIoApwCIQMgAigCmAIhASACKAKUAiEFIAIoAoQBQRZLDQAgDhCZAwsgAkE0aiERIAIgBTYC4AEgAiABNgLYASACIAEgA0EYbCIGajYC5AEgA0UNBCACQYQBaiEQIAJBxAFqIQ4gAkHsAWohB0GAgICAeCEIA0AgASIDQQRqKAIAIgVBG0YNBCABKAIAIQQgAiABQQhqIgEpAgA3A0AgAiABKAIINgJIAkACQAJAAkACQAJAQQMgBUEYayAFQRdNG0EBaw4DAAMBAgsgAiABKAIIIgU2AqABIAIgASkCACIeNwOYASAHIAU2AgggByAeNwIAIAIgBDYC6AEgAigC7AEhAQJAIAhBgICAgHhHBEAgAUGAgICAeEYNASAHENwCDAELIAIpAvABIR0gBCEYIAEhCAsgAiAdNwI4IAIgCDYCNCACIBg2AjAMBAsgA0EUaigCACEBIAIgA0EYajYC3AEgAiACKQNANwLsASACIAIoAkg2AvQBIAIgATYC+AEgAiAFNgLoAQJAIAVBA2tBBE8EQCACQbiowAAgAkHoAWogBUEXRhs2ApQCIAJBwAFqIAkgCiABIARqEHEgAkEKNgKkASACQQM2ApwBIAIgAkGUAmo2AqABIAIgAkHAAWo2ApgBIAJBgAFqQceJwAAgAkGYAWoQaiACQcABahD6AwwBCwJ/IAQgCk8EQEEPIQNByKjAAAwBC0EFQQ8gBCAJai0AAEHbAEYiARshA0HXqMAAQciowAAgARsLIQEgAiADNgKYAiACIAE2ApQCIAJBwAFqIAkgCiAEEHEgAkEDNgKkASACQQI2ApwBIAIgAkHAAWo2AqABIAIgAkGUAmo2ApgBIAJBgAFqQbSdwAAgAkGYAWoQaiACQcABahD6AwsgAiACKAKIATYCHCACIAIpAoABNwIUIAIoAugBQRdGDQcgAkHoAWoQmQMMBwsgAiABKAIINgJYIAIgASkCADcDUCACQcABaiACQdAAahC6ASACKALAAQ0FIBAgDigCCDYCCCAQIA4pAgA3AgAgAiAQKQIANwNgIAIgECgCCDYCaCACKAIkQYCAgIB4Rg0BIAIoAighFiACKAJkIRtBACELQQAhEyACKAIsIgUgAigCaEYEfyAFQRxsIRkDQAJAIBMhASALIBlGBEAgBSEBDAELIAsgFmoiE0EIaigCACIcIAsgG2oiD0EIaigCAEcNACATQQRqKAIAIA9BBGooAgAgHBC0Ag0AIAFBAWohEyAWIAtBHGoiC2pBHGsgDxCzAg0BCwsgASAFTwVBAAtFBEAgAiADQRhqNgLcASACQcABaiAJIAogEhBxIAJBmAFqIAkgCiAEEHEgAkEDNgL0ASACQQM2AuwBIAIgAkGYAWo2AvABIAIgAkHAAWo2AugBIAJBFGpBwoLAACACQegBahBqIAJBmAFqEPoDIAJBwAFqEPoDIAJB4ABqEN0CDAcLIAJB4ABqEN0CDAILIAIgA0EYajYC3AEgAkHoAWogCSAKIAQQcSACQQM2ApwBIAIgAkHoAWo2ApgBIAJBFGpB94LAACACQZgBahBqIAJB6AFqEPoDDAULIBUgAigCaDYCCCAVIAIpA2A3AgAgAiAENgIgIAQhEgsgA0EYaiEBIAZBGGsiBg0ACwwDCyMAQRBrIgkkACAJQQRqQStBAUEBEMYBIAkoAgghAQJAIAkoAgRBAUcEQCAJKAIMIgpBkqfAAEEr/AoAACANQQ42AhAgDUGEp8AANgIMIA1BKzYCCCANIAo2AgQgDSABNgIAIAlBEGokAAwBCyABIAkoAgwQrQMACwwHCyACIANBGGo2AtwBIAIgBDYCmAEgAiAOKAIINgKkASACIA4pAgA3ApwBIAJBlAJqIAkgCiAEEHEgAkEDNgL0ASACQQM2AuwBIAIgAkGcAWoiAzYC6AEgAiACQZQCajYC8AEgEEHdgcAAIAJB6AFqEGogAkGUAmoQ+gMgAxD6AyACIBAoAggiAzYCeCACIBApAgA3AhQgAiADNgIcCyACQdgBahCDAiAIQYCAgIB4Rg0DIBEQ3AIMAwsgA0EYaiEBCyACIAE2AtwBIAJB2AFqEIMCIAIgAv0AAiD9CwPoASACIAL9AAIw/QsD+AECQAJAAkAgAigC7AFBgICAgHhGBEAgAigC/AFBgICAgHhHBEAgAigC+AEhASACQYABaiARELoBIAJBhAFqIQMgAigCgAFBAUcNAiACIAE2AsABIAIgAygCCDYCzAEgAiADKQIANwLEASACQdgBaiAJIAogARBxIAJBAzYCpAEgAkEDNgKcASACIAJBxAFqIgM2ApgBIAIgAkHYAWo2AqABIAJBFGpB3YHAACACQZgBahBqIAJB2AFqEPoDIAMQ+gMMBwsgAkGYAWpBwwBBAUEBEMYBIAIoApwBIQMgAigCmAFBAUYNAyACKAKgASIBQfSnwABBwwD8CgAAIAJBwwA2AhwgAiABNgIYIAIgAzYCFAwGCyACIBUoAgg2AhwgAiAVKQIANwIUIAIoAvwBQYCAgIB4Rg0BIAJB/AFqENwCDAELIAIgAygCCDYCHCACIAMpAgA3AhQLIA0gAigCHDYCDCANIAIpAhQ3AgQgDUGAgICAeDYCAAwECyADIAIoAqABEK0DAAsgAkHoAWpBOUEBQQEQxgEgAigC7AEhBSACKALoAUEBRg0DIAIoAvABIgpBgKnAAEE5/AoAACACKAKEAUEWTQRAIA4QmQMLIAIoApwCIgEEQCACKAKYAiEDA0AgAxC8AiADQRhqIQMgAUEBayIBDQALCyACQZQCakEEQRgQ6AEgAkE5NgIcIAIgCjYCGCACIAU2AhQLIAIoAiRBgICAgHhGDQAgFRDdAgsgDSACKAIcNgIIIA0gAikCFDcCACANQQ42AhAgDUGEp8AANgIMCyACQaACaiQADAELIAUgAigC8AEQrQMACyAAIAApAjA3AyAgACAAKAI4NgIoAkAgACgCLCIEQYCAgIB4RwRAIAAoAjwhASAAIAAoAig2AjggACAAKQMgNwIwIAAgATYCPCAAIAQ2AiwgAEEsahDvAiEEQQEhAQwBCyAAIAApAyA3AxAgACAAKAIoNgIYIABBprrAACAAQSBqEKoBIAAoAgBBAXEhASAAKAIEIQQgAEEQahDdAgsgFwRAIBogFxCZAgsgDEEIaiIHIAQ2AgQgByABNgIAIABBQGskACAUIAwoAgggDCgCDBCLAyAMQTBqJAAgFCgCACAUKAIEIBQoAgghACAUQRBqJAAgAAujBAEOfyMAQRBrIgckABCVASIFIAAmASAFIQYQlQEiBSABJgEjAEFAaiICJAAgAiAFNgIYIAIgBjYCFCACIAJBP2o2AjggAiACQT9qNgI0IAIgAkE/ajYCMCACIAJBGGo2AiwgAiACQT9qNgIoIAIgAkE/ajYCJCACIAJBP2o2AiAgAiACQRRqNgIcIAJBCGohCyMAQTBrIgMkACACQRxqIgQoAgAoAgAhCCADIAQoAhAoAgAiCTYCECADIAg2AgwgA0EkaiADQQxqEIkDEJ0BAkACQAJAIAMtACRBAUYEQCADKAIoIQYMAQsgAy0AJSENIANBJGogA0EQahC3AiADKAIoIQYgAygCJCIOQYCAgIB4Rg0AAkAgAygCLCIMRQ0AIAxByABsIQQgBiEFA0AgBEUhCiAERQ0BIARByABrIQQgBS0ARSEPIAVByABqIQUgDw0ACwsgAyAKOgAgIAMgDDYCHCADIAY2AhggAyAONgIUIAMgDToAISADIANBFGpBprrAABCRASADKAIAIQQgAygCBCEGIANBFGoQ3gIgCUGECE8EQCAJEIYCCyAEQQFxIQQgCEGECEkNAgwBCyAJQYQITwRAIAkQhgILQQEhBCAIQYQISQ0BCyAIEIYCCyALIAY2AgQgCyAENgIAIANBMGokACAHIAIoAgggAigCDBCLAyACQUBrJAAgBygCACAHKAIEIAcoAgghBSAHQRBqJAAgBQvQBQIJfwN+IwBBEGsiByQAEJUBIgMgACYBIAMhAhCVASIDIAEmASADIQQjAEFAaiIDJAAgAyAENgIYIAMgAjYCFCADIANBP2o2AjggAyADQT9qNgI0IAMgA0E/ajYCMCADIANBGGo2AiwgAyADQT9qNgIoIAMgA0E/ajYCJCADIANBP2o2AiAgAyADQRRqNgIcIANBCGohCSMAQdABayICJAAgA0EcaiIEKAIAKAIAIQggAiAEKAIQKAIAIgU2AhQgAiAINgIQIAJBoAFqIAJBEGoQiQMQPCACKAKkASEEAkACQAJAIAIoAqABIgZBgICAgHhHBEAgAiACKAK4ATYCfCACIAL9AAKoAf0LAmwgAiAENgJoIAIgBjYCZCACQaABaiACQRRqEIkDED0gAigCqAEhBCACKQOgASINQgJSDQEgAkHkAGoQoQMLIAVBhAhPBEAgBRCGAgtBASEFIAhBhAhPDQEMAgsgAiACKQOwATcDkAEgAiACKAK4ATYCmAEgAiACKQK8ATcDgAEgAiACKALEATYCiAFBACEGAkAgAi0AyAFBAUYiCg0AIA2nQQFxRQ0AIAStIAI1AqwBQiCGhCIMIAIxAH1CACACLQB8G1EhBkIBIQsLIAIgAigCmAE2AkwgAiACKQOQATcCRCACIAIpA4ABNwNQIAIgAigCiAE2AlggAiACKQJkNwMoIAIgAv0AAmz9CwMwIAIgAigCfDYCQCACIAY6AF0gAiAMNwMgIAIgCzcDGCACIAo6AFwgAkEIaiACQRhqQaa6wAAQZSACKAIIIQYgAigCDCEEIAJBGGoQmgMgBUGECE8EQCAFEIYCCyAGQQFxIQUgCEGECEkNAQsgCBCGAgsgCSAENgIEIAkgBTYCACACQdABaiQAIAcgAygCCCADKAIMEIsDIANBQGskACAHKAIAIAcoAgQgBygCCCEDIAdBEGokACADC6gFAQh/IwBBEGsiByQAEJUBIgMgACYBIAMhAhCVASIDIAEmASMAQUBqIgQkACAEIAM2AhggBCACNgIUIAQgBEE/ajYCOCAEIARBP2o2AjQgBCAEQT9qNgIwIAQgBEEYajYCLCAEIARBP2o2AiggBCAEQT9qNgIkIAQgBEE/ajYCICAEIARBFGo2AhwgBEEIaiEJIwBBoAJrIgIkACAEQRxqIgMoAgAoAgAhCCACIAMoAhAoAgAiBTYCDCACIAg2AgggAkGQAmogAkEIahC2AiACKAKUAiEDAkACQAJAIAIoApACIgZBgICAgHhHBEAgAiACKAKYAjYC/AEgAiADNgL4ASACIAY2AvQBIAJBkAJqIAJBDGoQiQMQRyACKAKQAiEDIAItAJkCIgZBAkcNASACQfQBahDdAgsgBUGECE8EQCAFEIYCC0EBIQUgCEGECE8NAQwCCyACIAItAJgCOgCIAiACIAIoApQCNgKEAiACIAIoAZoCNgGKAiACIAIvAZ4COwGOAiACIAY6AIkCIAIgAzYCgAIjAEHgAGsiAyQAIANBADsBXCADQgA3AzAgA0IENwJUIANCADcCTCADQoCAgICAATcCRCADQoCAgIDAADcDCCADQgA3AxAgA0IENwMYIAMgAkGAAmr9AAMA/QsDICADIAJB9AFqIgYpAgA3AzggAyAGKAIINgJAIAJBEGogA0EIahAyIANB4ABqJAAgAiACQRBqEG4gAigCACEGIAIoAgQhAyACQRBqEMUBIAVBhAhPBEAgBRCGAgsgBkEBcSEFIAhBhAhJDQELIAgQhgILIAkgAzYCBCAJIAU2AgAgAkGgAmokACAHIAQoAgggBCgCDBCLAyAEQUBrJAAgBygCACAHKAIEIAcoAgghAyAHQRBqJAAgAwv/PgMqfwN+BHsjAEEQayIUJAAjAEEwayIQJAAgECABNgIEIBAgADYCKCAQIBBBL2o2AiQgECAQQS9qNgIgIBAgEEEvajYCHCAQIBBBBGo2AhggEEEIaiEZIwBBIGsiASQAAkACQCAQQRhqIhEoAhAiAEUEQEEbIQBBzIzBACERDAELIAAoAgAEQEHPACEAQeeMwQAhEQwBCyAAQX82AgAgAEEIayIHIAcoAgBBAWoiCTYCACAJRQRAAAsgASAHNgIcIAEgADYCGCABIABBCGoiADYCFCARKAIAKAIAQQBHIQcjAEEwayIRJAAgEUEIaiEbQQAhCSMAQdABayIEJAAgACgC8A0hCyAAKAL0DSIDIAAoAugNIgVrIgJBACACIANNGyEGAkAgByIcRQRAQYCAgIB4IQIgBiAAKAK0DkkNAQsCQCAAQdANaiIkKQMAQgAgBa19Ug0AQQEgBSALaiADIAVJGyECAn8CfwJ/AkACQAJ/AkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkAgBkEDTQRAIAZBAU0NFCACLQAAIgNB/gFrDgICAQcLAkAgAi0AACIDBEAgA0H/AUYNBCACLQABIQYgA0EJa0H/AXFB9gBPDQEgAi0AAiAGQf8BcXINBSACLQADRQ0QDAULIAItAAENBiACLQACIgMEQCADQf4BRw0VIAItAANB/wFHDRUMEAsgAi0AA0EgckH7AEYNDwwUCyADRQ0EIANB/wFHDQMgBkH/AXFB/gFHDQMMDAsgAi0AAUH+AUYNCwwSCyACLQABQf8BRw0RDAkLIAItAAEiBkH+AUYNDAsgBkH/AXENAyACLQACRQ0DIAItAANFDQgMAwsgBkH/AXFFDQ4LIAItAAINDSACLQADDQUMDQsgA0EfRg0BDAwLAkACQCADQc8ATARAIANBH0YNASADQShHDQ4gBkH/AXFBtQFHDQ4gAi0AAkEvRw0OIAItAANB/QFHDQ5Bi8HAAAwFCyADQdAARg0BIANB/gFHDQ0gBkH/AXFB/wFGDQUMDQsgBkH/AXFBiwFGDQIMDAsgBkH/AXFBywBHDQsgAi0AAkEDRw0LIAItAANBBEcNC0GPwcAAIQJBDSEDQZzBwAAMCQsgAi0AAUGLAUcNCgtB9MDAAAshAkEEIQNB+MDAACEGQRMMBwtB7MDAAAwBC0HkwMAACyECQQgMAgtBzsDAACECQQYMAQtB5MDAAEHOwMAAIAItAAMgAi0AAnIiAxshAkEIQQYgAxsLIQNB1MDAAAshBkEQCyEFIAQgAzYCkAEgBCACNgKMASAEIAU2AqQBIAQgBjYCoAEgBEECNgLEASAEQQI2ArwBIAQgBEGgAWo2AsABIAQgBEGMAWo2ArgBIARBIGpBs4fAACAEQbgBahBqIARBFDYCMCAEQazBwAA2AiwgBCgCICICQYCAgIB4Rg0AIBsgBP0AAiT9CwIEDAELIABBoAtqISUgAEEYaiEWIABBgA1qISYgAEGwDGohHSAAQZAOaiEnIARBMGohGiAEQZEBaiEeIARBpQFqIR8gBEH8AGohKCAEQaQBaiEpIARByQBqISAgBEG9AWohIQNAAkACQAJ/AkACQAJAAkACfwJAAkACQAJAAkAgACkDAEIFUQRAIAAoAvQNIgMgACgC6A0iAk0NDSAALQCADiELAkACQAJAAkACQAJAAkACQAJAAkBBASAAKALwDSIIIAJqIAIgA0sbIg0tAAAiBkErTQRAAkAgBkEJaw4FDQIODg0ACyAGQSBHDQ0MDAsgAyACayIFQQAgAyAFTxshBQJAIAZB2wBrDgMDDQQACyAGQSxGDQEgBkHvAUYNBQwMCyAAIAApA9gNQgF8NwPYDSAAIAApA9ANIAKtfEIBfDcD4A0MCgsgC0ECaw4CAgkLCyALQQJrDgMLBAMKCyALQQFrDgQEBQUJBQsgAEEBOgCADgwGCyANIAVBqL7AAEEDEJsDRQ0GIAAgACkD4A1CA3w3A+ANIAAoAugNQQJqIQIMBQsgAEEAOgCADiAAIAApA9gNNwP4DQwECyAAKQPgDSAAKQPQDSACrXxSDQUgAEEEOgCADgwQCyAAQau+wABBFBDwAQwPCyAAQQQ6AIAODAELQQAhCiMAQSBrIgMkACAAQdANaiESAkAgACkDACItQgVRBEAgACgC9A0iCCAAKALoDSIFayIHQQAgByAITRshCwwBC0EBIAAoAugNIgUgACgC8A1qIAAoAvQNIgggBUkbIQ4gCCAFayIHQQAgByAITRshCyAtQgJRBEAgA0EIaiAOIAsQWSADKAIMIQcgAygCCCEKDAELIAUgCE8NACAAKQMIIS4DQCAuISwgLachAiAKIA5qLQAAIQcCQAJAAkACQAJAAkAgAAJ+AkACQAJAAkACQCAtQgJaBEAgAkECayINQQFHDQELIAdBCkcNAUIAIS4gAEIANwMIQgEhLSAAQgE3AwAMCwtBACECIAdBCkYNByANQQJGDQEMCQsgAkEBcUUNBwJAAkACQCAHQdwATARAIAdBCWsOBQYICAgGAQsgB0HdAEYNAiAHQf0ARg0BDAcLIAdBIEcNBgwECyAsIAApAxAiLVINBgwCCyAsIAApAxAiLVINBQwBCwJAIAAtABFFBEAgAC0AECENIAdBIkYEQCAAIA1Bf3NBAXE6ABAMCgsgDUEBcQ0BAkACQCAsUARAQgAhLgJAIAdB+wBrDgMHDgIACyAHQdsAaw4DBg0KAgsCQCAHQdsAaw4DBg0BAAsgB0H7AGsOAwUMAAwLICwgLEIAUq19DAULIAdBLEcNCgwHCyAAQQA6ABEMCAsgACAHQdwARjoAEQwHC0EBIQIMBAsgLEIBfAsiLjcDCAwFCyAAKQMQIS0LICwgLVYNAUEAIQILIAIgCmohB0EBIQoMBAtCACEtIABCADcDAAsgLCEuCyALIApBAWoiCkcNAAtBACEKCyADQRBqIBIgByALIApBAXEbIgcQPiADKQMQIS0gAykDGCEuIAAgBSAHaiIHNgLoDSAAIC43A+ANIAAgLTcD2A0CQCAKRQ0AIABCBTcDACAALQCADkEERg0AIAApA/gNIC1SDQBBASAAKALwDSAHaiAHIAhLGyAIIAdrIgdBACAHIAhNG0GAv8AAQQEQmwNFDQAgAEEEOgCADgsgA0EgaiQAIAoNDQwMCyAAIAJBAWo2AugNDAwLIAtBAkYNASAAKAL0DSIDIAAoAugNIgJrIgZBACADIAZPGyEFIAAoAvANIQgLIARBIGpBASACIAhqIAIgA0sbIgpBsICAICAFIAVBsICAIE8bIgsQ6wJBsAwhAgNAIAAgAmpCADcDACACQRhqIgJB+AxHDQALQYANIQIDQCAAIAJqQgA3AwAgAkEYaiICQcgNRw0ACyAFQbGAgCBJIQMgBEG4AWogBEEgahDuASAELQC8ASECAn8gBCgCuAEiBkEYRwRAICAgISkABzcAByAgICEpAAA3AAAgBCACOgBIIAQgBjYCRCAEQRBqIARBxABqELIBIAQtABAMAQsCQAJAIAJB+wBGBEAgBEG4AWogJyAEQSBqIB0gJkEBEC8gBC0AuAFBBkYNASAEKQO4ASIsQv8Bg0IGUQ0BIAQgLDcDECAspwwDCwJAAkACQAJAAkACQCACQeUATARAIAJBIkYNAiACQdsARw0BIARBoAFqIARBIGpB2wBBARA6IAQtAKABQQZGDQcgBCkDoAEiLEL/AYNCBlENByAEICw3A1gMBgsgAkHmAEYNAyACQe4ARg0CIAJB9ABGDQMLIAIQvQINAyAEIAQ1AjxCIIZCAYQ3A1gMBAsgBEGgAWogBEEgahC/ASAEKAKgASICQRhGDQQgBCAE/QACpAH9CwJoIAQgAjYCZCAEQdgAaiAEQeQAahCyAQwDCyAEQaABaiAEQSBqEKICIAQoAqABIgJBGEYNAyAoICn9AAIA/QsCACAEIAI2AnggBEHYAGogBEH4AGoQsgEMAgsgBEGgAWogBEEgaiACEKcBIAQoAqABIgJBGEYNAiAeIB8pAAA3AAAgHiAfKQAHNwAHIAQgBC0ApAE6AJABIAQgAjYCjAEgBEHYAGogBEGMAWoQsgEMAQsgBEGgAWogBEEgaiACEMwBIAQoAqABIgJBGEYNASAEIAT9AAKkAf0LArwBIAQgAjYCuAEgBEHYAGogBEG4AWoQsgELIAQtAFhBBkYNACAEKQNYIixC/wGDQgZSDQELIAQgBCgCPDYCFCAEQQY6ABBBBgwBCyAEICw3AxAgLKcLIQIgAyAccSEIIARBIGoQ+gMgAkH/AXFBBkcEQCAEKAIQIgNB/wFxIQIgA0EQdiEYIANBCHYhFyAEKAIUIQkMCQtBBCECIAsgBCgCFCIHSQ0GIAdBgICAIEsNBiAALQCADiENAkAgB0E/TQRAIARBIGogCiAHEE0gBCgCIEUNAQwHCyMAIgIhEiACQYACa0FgcSIFJABBACECIAVBAEEw/AsAIAdBwP///wdxIQMCQANAIAIgA08EQCADIQIMAgsgAiAKaiEOIAJBQGshAiAOQRBq/QAAACIvIA79AAAAIjH9UCAOQSBq/QAAACIy/VAgDkEwav0AAAAiMP1Q/Qz//////////////////////Sf9Yw0ACyAFIDD9CwTwASAFIDL9CwTgASAFIC/9CwTQASAFIDH9CwTAASAFIAVBwAFqEHMgAiADTw0AA0AgBSACIApqIg79AAAAIi/9CwRAIAUgDkEwav0AAAAiMf0LBHAgBSAOQSBq/QAAACIy/QsEYCAFIA5BEGr9AAAAIjD9CwRQAkAgMSAyIDAgL/1Q/VD9UP0M//////////////////////0n/WNFBEAgBSAFQUBrEHMMAQsgBSAF/QAEECAF/QAEIP1Q/QsEIAsgAkFAayICIANJDQALCwJAIAIgB08NACAFQYABakEAQcAA/AsAIAIgCmohBiAFQYABaiEDIAcgAmsiAkEgTwRAIAMgBikAADcAACADIAYpAAg3AAggAyAGKQAQNwAQIAMgBikAGDcAGCADQSBqIQMgBkEgaiEGIAJBIGshAgsgAkEQTwRAIAMgBikAADcAACADIAYpAAg3AAggA0EQaiEDIAZBEGohBiACQRBrIQILIAJBCE8EQCADIAYpAAA3AAAgA0EIaiEDIAZBCGohBiACQQhrIQILIAIEQANAIAMgBi0AADoAACADQQFqIQMgBkEBaiEGIAJBAWsiAg0ACwsgBSAF/QAEsAEiMP0LBPABIAUgBf0ABKABIi/9CwTgASAFIAX9AASQASIx/QsE0AEgBSAF/QAEgAEiMv0LBMABIDAgLyAxIDL9UP1Q/VD9DP/////////////////////9J/1jRQRAIAUgBUHAAWoQcwwBCyAFIAX9AAQQIAX9AAQg/VD9CwQgCyAF/QAEICEwIAX9AAQQIS8gEiQAIC8gMP1Q/VMNBgsgCyAHayEGIAcgCmohBSAEQQhqIAogBxBZQQAhAiAEKAIIIgxBAEchIgJAIAcgC0YNAANAAkACQCACIAVqLQAAIgNBCWsOBQEDAwMBAAsgA0EgRw0CCyAGIAJBAWoiAkcNAAsMBAsgAiAGTw0DIAIgBWotAAAiA0EKRg0EAkAgDUH/AXFBBEYEQCADQdsARg0BIANB+wBGDQEgA0HvAUYNAQwDCyADQSxGDQUgA0HdAEYNBUEDDAMLIAxFDQFBASEiDAQLIABBv77AAEEpEPABDAkLQQlBCCAFIAZBgb/AAEEBEJsDGwshFyACIAdqIQlBASECDAULIAgNAEEAIQIMBAsgBCAAKQPYDTcDuAEgBCAAKQPQDSAANQLoDXw3A8ABIApBCHYhFyAKQRB2IRggACkD2AohLkEAIQ4DQCAOIgJB0ABqIQ4gAiAdaiESQQAhCwNAIBIgCy0A0LpAIg1BGGxqIgIpAwAhLAJAAkACQAJAAkAgDUEBaw4CAAECCyAsQgKDUA0DICxC4ACDUA0DIAIoAhAhAyACKAIMIQIgBCAHNgIkIAQgCjYCICAWQQEgAiADIARBIGpByL3AABAtIQ8gACAAKQPYCkIBfDcD2ApCACEsAkAgACkDUCItQiCDUA0AIAArA7AB/AMiAkEESw0AIAJFrSEsCwJAIC1CEINQDQAgACsDoAH8AyICQQ1LDQAgJSACLQDpvUBBA3RqIgIgAikDAEIBfDcDAAsgACAAKQOQDCAsfDcDkAwgACAAKQOYDEIBfDcDmAwMAgsgLEIGg0IGUg0CIAIoAhAhAyACKAIMIQIgBCAHNgIkIAQgCjYCICAWQQIgAiADIARBIGpByL3AABAtIQ8gACAAKQPYCkIBfDcD2AoMAQsgLEKCgIAIg1ANASACKAIQIQMgAigCDCECIAQgBzYCJCAEIAo2AiAgFkEAIAIgAyAEQSBqQci9wAAQLSEPIAAgACkD2ApCAXw3A9gKIAAoApQLIRUgACgCmAshAiAaQeC9wAAtAAA6AAQgGkHcvcAAKAIANgIAIARCADcCOCACRQ0AIAJBDGwhDEEAIQIgGiEDA0AgAkE8Rg0BAkAgACkDUCADMQAAIiyIQgGDUA0AAkAgAiAVaiIJQQhqIhMoAgAiCCAWICxCP4OnQQR0aisDSPwDIgZLBEAgCCEFDAELIAggBkEBaiIFTwRAIBMgBTYCAAwBCyAJIAUgCGsQ0gEgEygCACEFCyAFIAZNDQAgCUEEaigCACAGQQN0aiIGIAYpAwBCAXw3AwALIANBAWohAyAMIAJBDGoiAkcNAAsLIA8EQCAAKAKgDEGAgICAeEYNAQsgFiEIIARBuAFqIRVBACEDQQAhEyMAQfAAayIFJAACQEEBIAoiCSASKAJIIiMgB0siBhsiAiACQQAgIyAGGyIGaiIMTw0AIAwgAmtBD00EQANAIAMgAi0AAEEKRmohAyACQQFqIQIgBkEBayIGDQALDAELIAJBcHFBEGohA0EAIQYgDCACayEPA0AgBiACLQAAQQpGaiEGIAJBAWoiAiADSQ0ACwJAIA9BwABJDQAgAyAMQUBqIgJLDQADQCADQTBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIANBIGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgA0EQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAD/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAZqampqIQYgA0FAayIDIAJNDQALCyAMQRBrIgIgA08EQANAIAP9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBmohBiADQRBqIgMgAk0NAAsLQQAhAiADIAxJBEADQCACIAMtAABBCkZqIQIgA0EBaiIDIAxHDQALCyACIAZqIQMLIBUpAwAgA618ISwCQCAIKAIIRQ0AIAggCCkDyApCAXw3A8gKIAVBJmogCCkBHjcBACAFQRhqIiogCP0AAhD9CwIAIAhB7ApqIStBACEGQQAhAwNAIAMgKmohDEEAIQICQANAIAIgA2oiD0EWRg0BIAIgDGotAABFBEAgBiACQQFqIgJqQRZGDQIMAQsLIAIgBmoiBkEVayEMAkAgCCgC9AoiAyAGQZb2wABqLQAAIgJNBEAgKyACIANrQQFqENIBIAgoAvQKIAJNDQELIAgoAvAKIAJBA3RqIgMgAykDAEIBfDcDAAsgD0EBaiEDIAZBAWohBkEBIAJ0IBNyIRMgDA0BCwsgCCgC6AogCCgClAxPDQAgBSAHNgJMIAUgCTYCSCAFQci9wAA2AhggBSAINgIQIAUgCCgCBCICNgIIIAUgAiAIKAIIQQV0ajYCDCAFIAVByABqNgIUIAVBOGogBUEIahDhASAIKALoCiICIAgoAuAKRgRAIAhB4ApqEMUCCyAIKALkCiACQRhsaiIDIAUpAzg3AwggAyAsNwMAIAMgBSgCQDYCECAIIAJBAWo2AugKCwJAIAgoAogMIgNBgICAgHhGDQAgCEGIDGohBiANQQJ0QfwHcSICKALEmUEhCSACKAK4mUEhDCADIAgoApAMIgJGBEAjAEEQayIPJAAgD0EIaiAGIAYoAgBBAUEIQQgQtQEgDygCCCIDQYGAgIB4RwRAIAMgDygCDBCtAwALIA9BEGokAAsgAkEMaiEPIAgoAowMIAJBA3RqICy6OQMAIAggAkEBajYCkAwgBSAHNgIUQQAhAiAFQQA2AhAgBSAjNgIIIAUgEigCTDYCDCAVKQMIISwgBUEIaiEDA0AgBUHQAGogAmogLCADNQIAfLo5AwAgA0EEaiEDIAJBCGoiAkEgRw0ACyAFQoCAgIDAADcDCCAFIAX9AANQ/QsDECAFIAX9AANg/QsDICAGIAVBCGoQ3AEgBSATuDkDGCAFIA1B/wFxuDkDECAFQoCAgIAgNwMIIAYgBUEIahDcASAFIAhBKGo2AhAgBSAMNgIIIAUgCSAMajYCDCMAQRBrIg0kACAFQQhqIgwoAgQgDCgCAGsiAiAGIgkoAgAgBigCCCIDa0sEQCAGIAMgAkEIQQgQzgIgBigCCCEDCyAJQQhqIQIgCSgCBCEJIA0gAzYCCCANIAI2AgQgDSAJNgIMIA1BBGoiEygCBCEJIBMoAgAgDCgCACICIAwoAgQiA0cEfyAMKAIIIRUgAyACayEMIAMgCWogAmshAyATKAIIIAlBA3RqIQkDQCAJIBUpAxAgAjEAACIsiEIBg1AEfEQAAAAAAADwvwUgFSAsQj+Dp0EEdGorAyD8A7gLOQMAIAJBAWohAiAJQQhqIQkgDEEBayIMDQALIAMFIAkLNgIAIA1BEGokACAIKAKQDCICIA9PBEAgCCAPNgKQDAwBCyAPIAJrIgMgBigCACAGKAIIIglrSwRAIAYgCSADQQhBCBDOAiAGKAIIIQkLIAYoAgQgCUEDdGohAgJAAkAgA0ECTwRAIANBAWshCANAIAJEAAAAAAAA8L85AwAgAkEIaiECIAhBAWsiCA0ACyADIAlqQQFrIQkMAQsgA0UNAQsgAkQAAAAAAADwvzkDACAJQQFqIQkLIAYgCTYCCAsgBUHwAGokAAsgC0EBaiILQQNHDQALIA5BoAFHDQALIAAgACkD8AogACkD2AogLlGtfDcD8AogIgRAIARBIGogJCAHED4gACAE/QADIP0LA9gNCyAAIAAoAugNIAdqNgLoDSAALQCADkECTQRAIABBAjoAgA4LIAchCQwFC0ECIQJBAAwBC0EACyEJQQAhF0EAIRgLIAQgCTYCHCAEIBhBEHQgF0H/AXFBCHRyIAJyNgIYIAshB0EAIQ0jAEEgayIDJAACQAJAAkACQCAAAn4CQAJAIAhBAQJ/AkACQCAEQRhqIg4tAAAiBQ4CAwABCyAOKAIEQRhqIAdPDAELIAdBGEkLGwRAIAVBAUcNBCAOLQABQQVHDQQgACkDiA4iLCAAKQPQDSItIAA1AugNfCIuIA41AgR8QgF8Vg0EQQEhDSAAKAL0DSIHIC4gLCAsIC5UGyIuIC19pyIFayICQQAgAiAHTRsiCiAKQQxrIgJBACACIApNGyAIGyIGDQJCAAwDCyAHQa+AgCBLDQUMBgsgCEUNAwwCC0EBIAAoAvANIAVqIAUgB0sbIgwhAiAKIQdBACEIA0AgA0EQaiACIAcQvQEgAy8BEiELIAMvARAhBQJ/IAdBBkkEQEEAIRJBAAwBCyADQQhqIAJBBmogB0EGaxC9ASADLwEKQf+3A0shEiADLwEICyEPAkACQAJAIAVBAXEEQCASIA8gC0H//wNxQYC4A0lxcQRAQQwhCwwECyAHQQJLDQELIAggCkcNAUEBIQsMAgsgAkG9AToAAiACQe//AjsAAEEGIQsgCiAIQQNqIgdGDQFBAyAKIAdrIgcgB0EDTxshBSACQQNqIQcDQCAHQSBBACAHLQAAIgJBwQBrQf8BcUEaSRsgAnI6AAAgB0EBaiEHIAVBAWsiBQ0ACwwBC0ECQQEgAi0AAEHcAEYbIQsLIAggC2oiCCAKTQRAIAggDGohAiAKIAhrIQcgBiAISw0BCwsgCK0LIC58Iiw3A4gOICwgLlYNAwsgACAOEHdBASENDAILIAdBsICAIEkNAQsgA0EEOgAYIAAgA0EYahB3QQEhDQsgA0EgaiQAIA0NAQsLIABBsICAICAAKAL0DSICIAAoAugNIgZrIgNBACACIANPG0EBdCICIAJBsICAIE8bNgK0DkGAgICAeCECIBxFDQAgAC0AgA5BAksNACAEIAApA/gNNwMgIAApA9ANISwgACkD4A0hLSAAKQPYDSEuIAQgBEEgajYCuAEgFiAuIC0gLCAGrXxRrX0gBEG4AWpBkL7AABDEAQsgGyACNgIAIARB0AFqJAAgGQJ/IBEoAggiB0GAgICAeEcEQCARIBH9AAIM/QsCICARIAc2AhwgGSARQRxqEO8CNgIEQQEMAQsgGSAAKQPYCro5AwhBAAs2AgAgEUEwaiQAIAFBFGoQ6AIgAUEgaiQADAELIAEgADYCHCABIBE2AhggAUEANgIUIAFBCGogAUEUahDxAiABKAIIIgBBASAAGyABKAIMQQAgABsQ+AMACyAUIBAoAggiATYCDCAUIBAoAgxBACABGzYCCCAURAAAAAAAAAAAIBArAxAgARs5AwAgEEEwaiQAIBQrAwAgFCgCCCAUKAIMIQAgFEEQaiQAIAALpwQCCX8DfiMAQRBrIgUkACMAQTBrIgQkACAEIAE2AhggBCAANgIUIAQgBEEvajYCKCAEIARBL2o2AiQgBCAEQRhqNgIgIAQgBEEUajYCHCAEQQhqIQgjAEHQAWsiAiQAIARBHGoiAygCACgCACEAIAIgAygCBCgCACIDNgIYIAIgADYCFCACIAM2AhAjAEEQayIDJAACQAJAIAJBCGoiBiACQRBqIgAoAggiASAAKAIASQR/IANBCGogACABQQRBBBCmASADKAIIIgFBgYCAgHhHDQEgACgCCAUgAQs2AgQgBiAAKAIENgIAIANBEGokAAwBCyABIAMoAgwQrQMACyACKAIIIQEgAigCDCEHQQAhAyACQRBqQQBBgAH8CwAgB0ECdCEGIAcEQCAGIQkgASEAA0ACQCADQeABTwRAIAA1AgAhDQwBCyACQRBqIANBBHYtAOm9QEEDdGoiCiAANQIAIg0gCikDAHw3AwALIABBBGohACALIA18IQtCACANIANBD3EbIAx8IQwgA0EBaiEDIAlBBGsiCQ0ACyACIAs3A4gBIAIgDDcDgAELIAJBkAFqIAJBEGoQigEgAiACQZABahBJIAIoAgQhAyACKAIAIQAgBwRAIAEgBhCZAgsgCCADNgIEIAggAEEBcTYCACACQdABaiQAIAUgBCgCCCAEKAIMEIsDIARBMGokACAFKAIAIAUoAgQgBSgCCCEAIAVBEGokACAAC/ooAhN/A34jAEEQayIMJAAQlQEiAiAAJgEjAEFAaiIHJAAgByABNgIYIAcgAjYCFCAHIAdBP2o2AjggByAHQT9qNgI0IAcgB0E/ajYCMCAHIAdBGGo2AiwgByAHQT9qNgIoIAcgB0E/ajYCJCAHIAdBP2o2AiAgByAHQRRqNgIcIAdBCGohECMAQaABayIIJAAgB0EcaiIBKAIQKAIAIQUgCCABKAIAKAIAIg42AhAgCEHwAGohAyAIQRBqEIkDIQIjAEHgAGsiASQAIAEgAjYCEAJAIAFBEGoQ1wNFBEAgAUEQaiABQd8AakHkkMEAEGIhBCADQgI3AwAgAyAENgIIIAJBhAhJDQEgAhCGAgwBCyABQRRqIAJByPnAAEEFEJUDIAFBgYCAgHg2AiggAUGBgICAeDYCNCABQUBrIAFBFGoQiQECQAJAAkACQAJ/AkAgAS0AQA0AQgIhFUEDIQRBAyEGA0ACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AQUEBaw4GAwQFBgEAAgsgAyABKQI4NwMgIAMgASkCLDcCFCADQYCAgIB4IAEoAjQiAiACQYGAgIB4Rhs2AhwgA0GAgICAeCABKAIoIgIgAkGBgICAeEYbNgIQIANCACAWIBVCAlEiAhs3AwggA0IAIBUgAhs3AwAgA0ECIAYgBkEDRhs6ACkgA0ECIAQgBEH/AXFBA0YbOgAoDBELIAFBCGogAUEUahDXAgwJCyAVQgJRDQcgAUEINgJYIAFBjaPAADYCVCABQQI2AkQgASABQdQAajYCQEHunsAAIAFBQGsQswEMCwsgASgCKEGBgICAeEYNBSABQQY2AlggAUGjo8AANgJUIAFBAjYCRCABIAFB1ABqNgJAQe6ewAAgAUFAaxCzAQwKCyAEQf8BcUEDRg0DIAFBCDYCWCABQZujwAA2AlQgAUECNgJEIAEgAUHUAGo2AkBB7p7AACABQUBrELMBDAkLIAEoAjRBgYCAgHhGDQEgAUELNgJYIAFB5trAADYCVCABQQI2AkQgASABQdQAajYCQEHunsAAIAFBQGsQswEMCAsgBkEDRwRAIAFBCTYCWCABQb35wAA2AlQgAUECNgJEIAEgAUHUAGo2AkBB7p7AACABQUBrELMBDAgLIAEoAhQhAiABQQA2AhQgAgRAIAFBQGsgASgCGBDsASABLQBADQcgAS0AQSEGDAULQYSZwQBBMRD4AwALIAEoAhQhAiABQQA2AhQgAgRAIAFBQGsgASgCGBD4ASABKAJEIgIgASgCQCIJQYGAgIB4Rg0HGiABKAJIIQogASgCNEGBgICAeEcEQCABQTRqEKgDCyABIAo2AjwgASACNgI4IAEgCTYCNAwEC0GEmcEAQTEQ+AMACyABKAIUIQIgAUEANgIUIAIEQCABQUBrIAEoAhgQ7AEgAS0AQA0FIAEtAEEhBAwDC0GEmcEAQTEQ+AMACyABKAIUIQIgAUEANgIUIAIEQCABQUBrIAEoAhgQ+AEgASgCRCICIAEoAkAiCUGBgICAeEYNBRogASgCSCEKIAEoAihBgYCAgHhHBEAgAUEoahCoAwsgASAKNgIwIAEgAjYCLCABIAk2AigMAgtBhJnBAEExEPgDAAsgASgCFCECIAFBADYCFCACRQ0EIAFBQGsgASgCGBDtASABKQNAIhVCAlEEQCABKAJIDAQLIAEpA0ghFgsgAUFAayABQRRqEIkBIAEtAEBFDQALCyABKAJECyECIANCAjcDACADIAI2AgggASgCNEGBgICAeEcNAQwCC0GEmcEAQTEQ+AMACyABQTRqEKgDCyABKAIoQYGAgIB4Rg0AIAFBKGoQqAMLIAFBFGoQowMLIAFB4ABqJAAgCCgCeCEBAkACQCAIKQNwIhVCAlEEQEEBIQUgDkGECE8NAQwCCyAIQcwAaiAIQfwAakEk/AoAACAIIAE2AkggCCAVNwNAIAhBFGohAiAFQQBHIQMjAEGAAWsiASQAAkACQAJAAkACQAJAAkAgCEFAayIFKAIcQYCAgIB4RwRAIAEgBUEcaiIDKAIINgIIIAEgAykCADcDACABQRBqQRpBAUEBEMYBIAEoAhQhBiABKAIQQQFGDQEgASgCGCIEQaz6wAAvAAA7ABggBEGk+sAAKQAANwAQIARBlPrAAP0AAAD9CwAAIAFB6ABqIAEQqAIgAUGAgICAeDYCdCABQYQaOwE4IAFBADoANCABIAEpAmgiFTcCHCABIAEpAngiFjcCLCABIAMpAgA3AxAgASADKAIINgIYIAEgASkCcCIXNwIkIAJBhBo7ASggAiAVNwIMIAIgFzcCFCACIBY3AhwgAiABKAI0NgIkIAJBGjYCCCACIAQ2AgQgAiAGNgIAIAFBEGoQ+gMMBgsgBS0AKUEBcQRAIAFBEGpBGkEBQQEQxgEgASgCFCEEIAEoAhBBAUYNAiABKAIYIgNBxvrAAC8AADsAGCADQb76wAApAAA3ABAgA0Gu+sAA/QAAAP0LAAAgAUEaNgJwIAEgAzYCbCABIAQ2AmggAUEQaiABQegAahCoAiACQYIWOwEoIAJBAzoAJCACIAEpAhA3AgwgAiABKQIgNwIcIAIgASkCaDcCACACIAEoAnA2AgggAUGAgICAeDYCHCACIAEpAhg3AhQMBgsgBS0AKEEBcQRAIAFBEGpBFkEBQQEQxgEgASgCFCEEIAEoAhBBAUYNAyABKAIYIgNB1vrAACkAADcADiADQcj6wAD9AAAA/QsAACABQRY2AnAgASADNgJsIAEgBDYCaCABQRBqIAFB6ABqEKgCIAJBgxg7ASggAkEEOgAkIAIgASkCEDcCDCACIAEpAiA3AhwgAiABKQJoNwIAIAIgASgCcDYCCCABQYCAgIB4NgIcIAIgASkCGDcCFAwGCyAFKAIQQYCAgIB4RwRAIAVBEGohBAJAIAUoAhgiBkEHRgRAIAUoAhQiBigAAEHTkp2iBXMgBkEDaigAAEHUisnqBHNyRQ0BDAYLIAZBBkcNBSAFKAIUIgYoAABB05KdygRzIAZBBGovAABBzqgBc3INBQsgASAEKAIINgJgIAEgBCkCADcDWCABQQM2AhQgASABQdgAajYCECABQegAakHtgMAAIAFBEGoQaiABQRBqIAFB6ABqEKgCIAJBghY7ASggAkEDOgAkIAIgASkCEDcCDCACIAEpAiA3AhwgAiABKQJoNwIAIAIgASgCcDYCCCABQYCAgIB4NgIcIAIgASkCGDcCFCABQdgAahD6AwwHCyAFKAIADQQgAUHoAGohBCMAQRBrIgMkACADQQRqQS5BAUEBEMYBIAMoAgghCQJAIAMoAgRBAUcEQCADKAIMIgZBwfvAAEEu/AoAACAEQS42AgggBCAGNgIEIAQgCTYCACADQRBqJAAMAQsgCSADKAIMEK0DAAsgAUEQaiABQegAahCoAiACQYEUOwEoIAJBAToAJCACIAEpAhA3AgwgAiABKQIgNwIcIAIgASkCaDcCACACIAEoAnA2AgggAUGAgICAeDYCHCACIAEpAhg3AhQMBQsgBiABKAIYEK0DAAsgBCABKAIYEK0DAAsgBCABKAIYEK0DAAsgBSgCAA0AIAEgBCgCCDYCUCABIAQpAgA3A0ggAUEDNgIUIAEgAUHIAGo2AhAgAUHYAGpBjIHAACABQRBqENEBIAEgASgCUDYCcCABIAEpA0g3A2ggAUEQaiABQdgAahCoAiACQYEUOwEoIAJBAToAJCACIAEpAhA3AgwgAiABKQJYNwIAIAIgASgCYDYCCCABIAEpA2g3AhwgAiABKQIYNwIUIAEgASgCcDYCJCACIAEpAiA3AhwMAgsgBSkDCCIVUARAIANFBEAgAkEJQd76wABBNBDeAQwCCyACQQhBkvvAAEEvEN4BDAELIAEgFTcDQCABQQw2AhQgASABQUBrNgIQIAFB2ABqQZSGwAAgAUEQahBqIAFB6ABqIAFBQGsQeiABQRBqIAFB2ABqEKgCIAJBgRQ7ASggAkEBOgAkIAIgASkCEDcCDCACIAEpAlg3AgAgAiABKAJgNgIIIAEgASkCaDcCHCACIAEpAhg3AhQgASABKAJwNgIkIAIgASkCIDcCHAsgBSgCEEGAgICAeEYNACAFQRBqEPoDCyABQYABaiQAIwBBQGoiBCQAIAhBFGoiCygCDCENIARBOGpBprrAABDJAyAEKAI8IQUgCEEIaiIRAn8CQCAEKAI4IgFFDQAgBCAFNgI0IAQgATYCMCAEQShqIQYjAEEQayIFJAAgBEEwaiIKKAIAGiAFQQhqIQMjAEHwAGsiASQAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAtBKWotAABBAWsODQECAwQFBgcICQoLDA0ACyABQcXVwABBBxDhAiABKAIAIQIgASgCBAwNCyABQQhqQczVwABBBhDhAiABKAIIIQIgASgCDAwMCyABQRBqQdLVwABBCRDhAiABKAIQIQIgASgCFAwLCyABQRhqQdvVwABBBxDhAiABKAIYIQIgASgCHAwKCyABQSBqQeLVwABBBxDhAiABKAIgIQIgASgCJAwJCyABQShqQenVwABBBxDhAiABKAIoIQIgASgCLAwICyABQTBqQfDVwABBCBDhAiABKAIwIQIgASgCNAwHCyABQThqQfjVwABBCxDhAiABKAI4IQIgASgCPAwGCyABQUBrQYPWwABBCRDhAiABKAJAIQIgASgCRAwFCyABQcgAakGM1sAAQQcQ4QIgASgCSCECIAEoAkwMBAsgAUHQAGpBk9bAAEEGEOECIAEoAlAhAiABKAJUDAMLIAFB2ABqQZnWwABBCRDhAiABKAJYIQIgASgCXAwCCyABQeAAakGi1sAAQQkQ4QIgASgCYCECIAEoAmQMAQsgAUHoAGpBq9bAAEEHEOECIAEoAmghAiABKAJsCyEJIAMgAjYCACADIAk2AgQgAUHwAGokAEEBIQIgBSgCDCEBIAUoAghBAXFFBEAgCkEEakHBscAAQQUQ8wIgARDUA0EAIQILIAYgATYCBCAGIAI2AgAgBUEQaiQAAkAgBCgCKEEBcQRAIAQoAiwhBQwBCyAEQSBqIQYjAEEQayIFJAAgBEEwaiIKKAIAGiMAQTBrIgEkACAFQQhqIgMCfwJAAkACQAJAAkAgC0Eoai0AAEEBaw4EAQIDBAALIAFBCGpBtNfAAEEJEOECIAEoAgwhAiABKAIIDAQLIAFBEGpBk9bAAEEGEOECIAEoAhQhAiABKAIQDAMLIAFBGGpBmdbAAEEJEOECIAEoAhwhAiABKAIYDAILIAFBIGpBotbAAEEJEOECIAEoAiQhAiABKAIgDAELIAFBKGpBq9bAAEEHEOECIAEoAiwhAiABKAIoCzYCACADIAI2AgQgAUEwaiQAQQEhAiAFKAIMIQEgBSgCCEEBcUUEQCAKQQRqQaTXwABBEBDzAiABENQDQQAhAgsgBiABNgIEIAYgAjYCACAFQRBqJAAgBCgCIEEBcQRAIAQoAiQhBQwBCwJAIA1BgICAgHhGDQAgBEEYaiENIwBBEGsiBSQAIARBMGoiCigCACEBAn8gC0EMaiIGKAIAQYCAgIB4RwRAIwBBMGsiAiQAIAYoAgwhEiACQShqIAEQyQMgAigCLCEBIAVBCGoiEwJ/AkAgAigCKCIDRQ0AIAIgATYCJCACIAM2AiAjAEEQayIBJAAgAkEgaiIPKAIAGiMAQUBqIgMkACABQQhqIhQCfwJAAkACQAJAAkACQAJAIAZBGGotAABBAWsOBgECAwQFBgALIANBCGpBnNnAAEEGEOECIAMoAgwhCSADKAIIDAYLIANBEGpBotnAAEEJEOECIAMoAhQhCSADKAIQDAULIANBGGpBq9nAAEEMEOECIAMoAhwhCSADKAIYDAQLIANBIGpBmdbAAEEJEOECIAMoAiQhCSADKAIgDAMLIANBKGpBotbAAEEJEOECIAMoAiwhCSADKAIoDAILIANBMGpBq9bAAEEHEOECIAMoAjQhCSADKAIwDAELIANBOGpB6dXAAEEHEOECIAMoAjwhCSADKAI4CzYCACAUIAk2AgQgA0FAayQAQQEhCSABKAIMIQMgASgCCEEBcUUEQCAPQQRqQZTZwABBCBDzAiADENQDQQAhCQsgAkEYaiIPIAM2AgQgDyAJNgIAIAFBEGokAAJAIAIoAhhBAXEEQCACKAIcIQEMAQsgAkEQaiACQSBqQZyzwABBByAGEIwCIAIoAhBBAXEEQCACKAIUIQEMAQsCQCASQYCAgIB4Rg0AIAJBCGogAkEgakHHp8AAQQQgBkEMahDVASACKAIIQQFxRQ0AIAIoAgwhAQwBCyACKAIgGiACIAIoAiQQygMgAigCBCEBIAIoAgAMAgsgAigCJCIGQYQISQ0AIAYQhgILQQELNgIAIBMgATYCBCACQTBqJAAgBSgCCCECIAUoAgwMAQsgBSABEKwDIAUoAgAhAiAFKAIECyEGQQEhASACQQFxRQRAIApBBGpBjfrAAEEHEPMCIAYQ1ANBACEBCyANIAY2AgQgDSABNgIAIAVBEGokACAEKAIYQQFxRQ0AIAQoAhwhBQwBCyAEQRBqIARBMGpBlrPAAEEGIAsQjAIgBCgCEEEBcQRAIAQoAhQhBQwBCyAEKAIwGiAEQQhqIAQoAjQQygMgBCgCDCEFIAQoAggMAgsgBCgCNCILQYQISQ0AIAsQhgILQQELNgIAIBEgBTYCBCAEQUBrJAAgCCgCCCEFIAgoAgwhASAIKAIgQYCAgIB4RwRAIAhBIGoQ+gMgCEEsahCoAwsgBUEBcSEFIAhBFGoQ+gMgDkGECEkNAQsgDhCGAgsgECABNgIEIBAgBTYCACAIQaABaiQAIAwgBygCCCAHKAIMEIsDIAdBQGskACAMKAIAIAwoAgQgDCgCCCEBIAxBEGokACABCx8AIAAoAgAiAEGACE8gAEGECElxBH8gAAUgABDRAwsLKAAgAEEwahDdAiAAQTxqEN4CIABByABqEN0CIAAQ3QIgAEEMahDdAgsmACAAIAE2AgggACACQQAgAUEBcSIBGzYCBCAAQQAgAiABGzYCAAuNEQENfyMAQRBrIgwkABCVASIBIAAmASMAQSBrIgkkACAJIAE2AgggCSAJQR9qNgIYIAkgCUEfajYCFCAJIAlBH2o2AhAgCSAJQQhqNgIMIwBBMGsiByQAIAcgCUEMaigCACgCACINNgIIIAdBJGohAyAHQQhqEIkDIQsjAEEQayIGJAAgBiALNgIAAkACQAJAIAYQywMEQCMAQRBrIgQkACAGKAIAEI8EIQEgBEEANgIMIAQgATYCCCAEQQA2AgQgBCAGNgIAIwBBMGsiAiQAIAJBGGogBCgCAAR/QarVAiAEKAIIIgggBCgCBGsiBUEAIAUgCE0bIgggCEGq1QJPGwVBAAtBBEEYEMYBIAIoAhwhCAJAIAIoAhhBAUcEQCACQQA2AhQgAiACKAIgNgIQIAIgCDYCDCACQRxqIQgCQANAAkAgAkEYaiEKIwBBIGsiBSQAAkACQCAEKAIARQ0AIAUgBBDAAiAFKAIAQQFxRQ0AIAUoAgQhASAEIAQoAgxBAWo2AgwgBUEIaiABEGcgBSgCCEGAgICAeEYEQCAKIAUoAgw2AgQgCkGBgICAeDYCAAwCCyAKIAUpAhg3AhAgCiAF/QACCP0LAgAMAQsgCkGAgICAeDYCAAsgBUEgaiQAAkACQCACKAIYIgVBgICAgHhrDgICAAELIAMgAigCHDYCBCADQYCAgIB4NgIAIAJBDGoQzAIgAkEMakEEQRgQ6AEMAwsgAigCFCIKIAIoAgxGBEAgAkEMahDCAgsgAigCECAKQRhsaiIBIAU2AgAgASAI/QACAP0LAgQgASAIKAIQNgIUIAIgCkEBajYCFAwBCwsgAyACKAIUNgIIIAMgAikCDDcCAAsgAkEwaiQADAELIAggAigCIBCtAwALIARBEGokAAwBCyAGQQRqIAYQfSAGKAIEIQQCQAJAAkAgBi0ACCICQQJrDgIBAAILIANBgICAgHg2AgAgAyAENgIEIAtBhAhJDQQMAwsgBiAGQQ9qQZSPwQAQYiEEIANBgICAgHg2AgAgAyAENgIEDAELIwBBMGsiASQAIAEgAkEBcToACCABIAQ2AgQgAUEYakEAQQRBGBDGASABKAIcIQgCQCABKAIYQQFHBEAgAUEANgIUIAEgASgCIDYCECABIAg2AgwgAUEcaiEIAkACQANAAkAgAUEYaiEEIwBBIGsiAiQAIAIgAUEEaiIFQQRqIAUQzgEgAigCBCEFAkACQAJAAkAgAigCAA4DAgABAAsgBEGBgICAeDYCACAEIAU2AgQMAgsgBEGAgICAeDYCAAwBCyACQQhqIAUQZyACKAIMIQUgAigCCCIKQYCAgIB4RwRAIAQgAv0AAhD9CwIIIAQgBTYCBCAEIAo2AgAMAQsgBEGBgICAeDYCACAEIAU2AgQLIAJBIGokAAJAAkAgASgCGCIEQYCAgIB4aw4CAgABCyADIAEoAhw2AgQgA0GAgICAeDYCACABQQxqEMwCIAFBDGpBBEEYEOgBIAEoAgQiA0GECE8NAwwECyABKAIUIgIgASgCDEYEQCABQQxqEMICCyABKAIQIAJBGGxqIgUgBDYCACAFIAj9AAIA/QsCBCAFIAgoAhA2AhQgASACQQFqNgIUDAELCyADIAEoAhQ2AgggAyABKQIMNwIAIAEoAgQiA0GECEkNAQsgAxCGAgsgAUEwaiQADAELIAggASgCIBCtAwALCyALQYQISQ0BCyALEIYCCyAGQRBqJAAgBygCKCEGAkACQCAHKAIkIgRBgICAgHhGBEBBASEEIA1BhAhPDQEMAgsgByAHKAIsIgM2AiAgByAGNgIcIAcgBDYCGCAHQQxqIQFBACELIwBBIGsiBCQAIAYgA0EYbCICaiEFAkAgA0UNACAGQRRqIQMDQAJAIANBEGsoAgAgA0EMaygCAEGbusAAQQsQmwNFDQAgA0EEaygCACADKAIAEEZFDQBBASELDAILIANBGGohAyACQRhrIgINAAsLIAQgCzoACyAEIAU2AhAgBCAGNgIMIAQgBEELajYCGCAEIARBH2o2AhQgASEGIwBBMGsiAyQAIAMgBEEMaiICQQhqNgIIIAIoAgAhASACKAIEIQUCQAJAAkACQANAIAEgBUYNASADIAE2AiAgAiABQRhqIgE2AgAgA0EIaiADQSBqEDtFDQALIAFBGGsiAUUNACADQRRqIAEQqAIgAygCFEGAgICAeEYNACADQSBqQQRBBEEMEMYBIAMoAiQhBSADKAIgQQFGDQIgAygCKCIBIAMoAhw2AgggASADKQIUNwIAIANBATYCECADIAE2AgwgAyAFNgIIIAMgAv0AAgD9CwMgIANBCGohBSMAQSBrIgEkACADQSBqIgtBCGohCgNAIAEgCjYCGCALKAIAIQIgCygCBCEIAkADQCACIAhGDQEgASACNgIcIAsgAkEYaiICNgIAIAFBGGogAUEcahA7RQ0ACyACQRhrIgJFDQAgAUEMaiACEKgCIAEoAgxBgICAgHhGDQAgBSgCCCICIAUoAgBGBEAgBUEBEJYDCyAFKAIEIAJBDGxqIgggASgCFDYCCCAIIAEpAgw3AgAgBSACQQFqNgIIDAELCyABQSBqJAAgBiADKAIQNgIIIAYgAykCCDcCAAwBCyAGQQA2AgggBkKAgICAwAA3AgALIANBMGokAAwBCyAFIAMoAigQrQMACyAEQSBqJAAgB0GmusAAIAdBDGoQqQEgBygCBCEGIAcoAgAhBCAHQQxqEO4CIAdBDGoQ+QMgB0EYahDMAiAHQRhqQQRBGBDoASAEQQFxIQQgDUGECEkNAQsgDRCGAgsgCSAGNgIEIAkgBDYCACAHQTBqJAAgDCAJKAIAIAkoAgQQiwMgCUEgaiQAIAwoAgAgDCgCBCAMKAIIIQEgDEEQaiQAIAELyAQCBn8BfiMAQRBrIgUkABCVASIBIAAmASMAQSBrIgIkACACIAE2AgggAiACQR9qNgIYIAIgAkEfajYCFCACIAJBH2o2AhAgAiACQQhqNgIMIwBBgAFrIgEkACABIAJBDGooAgAoAgAiBjYCDCABQewAaiABQQxqEIkDEMIBIAEoAnAhAwJAAkACQCABKAJsIgRBgICAgHhHBEAgASABKAJ0NgJUIAEgAzYCUCABIAQ2AkwgAUE8aiABQcwAahCjASABQUBrIQMgASgCPEUEQCABIAMoAgg2AjggASADKQIANwMwDAILIAEgAygCCDYCYCABIAMpAgA3A1ggAUEDNgJoIAEgAUHYAGo2AmQgAUHsAGpBuYHAACABQeQAahBqIAFBqrrAADYCeCABQdgAahD6AyABIAEpAnA3AzAgASABKAJ4NgI4IAEoAmwiA0GAgICAeEYNASABIAEoAjgiBDYCKCABIAEpAzAiBzcDICABIAQ2AnggASAHNwJwIAFBDDYCfCABIAM2AmwgAUHsAGoQ7wIhAwtBASEEIAZBhAhPDQEMAgsgASABKAI4IgM2AiggASABKQMwIgc3AyAgASAHNwMQIAEgAzYCGCABQaa6wAAgAUEgahCqASABKAIAQQFxIQQgASgCBCEDIAFBEGoQ3QIgBkGECEkNAQsgBhCGAgsgAiADNgIEIAIgBDYCACABQYABaiQAIAUgAigCACACKAIEEIsDIAJBIGokACAFKAIAIAUoAgQgBSgCCCEBIAVBEGokACABC5wPARh/IwBBEGsiDiQAIwBBEGsiESQAIBFBCGohFCMAQSBrIgkkAAJAAkAgAEUEQEEbIQBBzIzBACEBDAELIAAoAgAiAUH+////B0sEQEHPACEAQeeMwQAhAQwBCyAAIAFBAWo2AgAgAEEIayIBIAEoAgBBAWoiAjYCACACRQRAAAsgCSABNgIcIAkgADYCGCAJIABBCGo2AhQgAEHgCmohBCMAQdAAayIBJAAgAUHIAGpBprrAABDJAyABKAJMIQMgCUEIaiIVAn8CQCABKAJIIgVFDQAgASADNgJEIAEgBTYCQCABQThqIAFBQGtB/bzAAEEHIAQQlQICQCABKAI4QQFxBEAgASgCPCEDDAELIAFBMGogAUFAa0GEvcAAQQkgBEEIahCVAiABKAIwQQFxBEAgASgCNCEDDAELIAFBKGogAUFAa0GNvcAAQQkgBEEQahCVAiABKAIoQQFxBEAgASgCLCEDDAELIAFBIGogAUFAa0GWvcAAQQcgBEEYahCVAiABKAIgQQFxBEAgASgCJCEDDAELIAFBGGohBiMAQRBrIgMkACABQUBrIgsoAgAhCiMAQTBrIgAkACAEQSBqIgUoAgQhByAFKAIIIQUgAEEkaiAKEKUDIANBCGoiFgJ/AkACQCAAKAIkRQRAIAAoAighBwwBCyAAIAAoAiw2AiAgACAAKQIkNwMYIAVBGGwhBQNAIAVFDQIgBUEYayEFIAAgBzYCJCAHQRhqIQcgAEEQaiEPIwBBEGsiCiQAIABBGGoiDCgCCCEQIABBJGooAgAhDSAMKAIAIQgjAEEwayICJAAgAkEoaiAIEMkDIAIoAiwhCCAKQQhqIhcCfwJAIAIoAigiEkUNACACIAg2AiQgAiASNgIgIAJBGGogAkEgakG+vcAAQQQgDRCVAgJAIAIoAhhBAXEEQCACKAIcIQgMAQsgAkEQaiESIwBBEGsiCCQAIAhBCGogAkEgaiIYKAIAIA1BCGoQqwFBASETIAgoAgwhDSAIKAIIQQFxRQRAIBhBBGpBwr3AAEEGEPMCIA0Q1ANBACETCyASIA02AgQgEiATNgIAIAhBEGokACACKAIQQQFxBEAgAigCFCEIDAELIAIoAiAaIAJBCGogAigCJBDKAyACKAIMIQggAigCCAwCCyACKAIkIg1BhAhJDQAgDRCGAgtBAQs2AgAgFyAINgIEIAJBMGokAEEBIQIgCigCDCEIIAooAghBAXFFBEAgDCgCBCAQIAgQvAMgDCAQQQFqNgIIQQAhAgsgDyAINgIEIA8gAjYCACAKQRBqJAAgACgCEEEBRw0ACyAAKAIUIQcgACgCHCIFQYQISQ0AIAUQhgILQQEMAQsgAEEIaiAAQRhqEL8DIAAoAgwhByAAKAIICzYCACAWIAc2AgQgAEEwaiQAQQEhByADKAIMIQUgAygCCEEBcUUEQCALQQRqQZ29wABBCBDzAiAFENQDQQAhBwsgBiAFNgIEIAYgBzYCACADQRBqJAAgASgCGEEBcQRAIAEoAhwhAwwBCyABQRBqIQYjAEEQayIDJAAgA0EIaiABQUBrIgsoAgAgBEEsahCsAUEBIQcgAygCDCEFIAMoAghBAXFFBEAgC0EEakGlvcAAQQYQ8wIgBRDUA0EAIQcLIAYgBTYCBCAGIAc2AgAgA0EQaiQAIAEoAhBBAXEEQCABKAIUIQMMAQsgAUEIaiEFIwBBEGsiAyQAIAFBQGsiBygCACEKIwBBMGsiACQAIARBOGoiBCgCBCEGIAQoAgghBCAAQSRqIAoQpQMgA0EIaiIIAn8CQAJAIAAoAiRFBEAgACgCKCEGDAELIAAgACgCLDYCICAAIAApAiQ3AxggBEEMbCEEA0AgBEUNAiAEQQxrIQQgACAGNgIkIAZBDGohBiAAQRBqIQIjAEEQayIKJAAgAEEYaiIMKAIIIQ8gCkEIaiAMKAIAIABBJGooAgAQrAFBASELIAooAgwhECAKKAIIQQFxRQRAIAwoAgQgDyAQELwDIAwgD0EBajYCCEEAIQsLIAIgEDYCBCACIAs2AgAgCkEQaiQAIAAoAhBBAUcNAAsgACgCFCEGIAAoAhwiBEGECEkNACAEEIYCC0EBDAELIABBCGogAEEYahC/AyAAKAIMIQYgACgCCAs2AgAgCCAGNgIEIABBMGokAEEBIQYgAygCDCEEIAMoAghBAXFFBEAgB0EEakGrvcAAQQcQ8wIgBBDUA0EAIQYLIAUgBDYCBCAFIAY2AgAgA0EQaiQAIAEoAghBAXEEQCABKAIMIQMMAQsgASgCQBogASABKAJEEMoDIAEoAgQhAyABKAIADAILIAEoAkQiBEGECEkNACAEEIYCC0EBCzYCACAVIAM2AgQgAUHQAGokACAJKAIIIQAgCSgCDCEBIAlBFGoQ6QIgFCABNgIEIBQgAEEBcTYCACAJQSBqJAAMAQsgCSAANgIcIAkgATYCGCAJQQA2AhQgCSAJQRRqEPICIAkoAgAiAEEBIAAbIAkoAgRBACAAGxD4AwALIA4gESgCCCARKAIMEIsDIBFBEGokACAOKAIAIA4oAgQgDigCCCEAIA5BEGokACAAC9ACAQZ/IwBBEGsiAyQAIwBBEGsiBCQAIARBCGohBSMAQeAAayIBJAACQAJAIABFBEBBGyEAQcyMwQAhAgwBCyAAKAIAIgJB/v///wdLBEBBzwAhAEHnjMEAIQIMAQsgACACQQFqNgIAIABBCGsiAiACKAIAQQFqIgY2AgAgBkUEQAALIAEgAjYCHCABIAA2AhggASAAQQhqNgIUIAFBIGogAEGoC2oQigEgAUEIaiABQSBqEEkgASgCCCEAIAEoAgwhAiABQRRqEOkCIAUgAjYCBCAFIABBAXE2AgAgAUHgAGokAAwBCyABIAA2AhwgASACNgIYIAFBADYCFCABIAFBFGoQ8gIgASgCACIAQQEgABsgASgCBEEAIAAbEPgDAAsgAyAEKAIIIAQoAgwQiwMgBEEQaiQAIAMoAgAgAygCBCADKAIIIQAgA0EQaiQAIAAL6woBGX8jAEEQayIPJAAQlQEiAyAAJgEjAEEgayIGJAAgBiADNgIIIAYgBkEfajYCGCAGIAZBH2o2AhQgBiAGQR9qNgIQIAYgBkEIajYCDCMAQZABayIDJAAgAyAGQQxqKAIAKAIAIhI2AgggA0EYaiADQQhqEI4CIAMoAhwhBAJAAkAgAygCGCIBQYGAgIB4RgRAQQEhASASQYQITw0BDAILIANB3ABqIANBIGpBNPwKAAAgAyAENgJYIAMgATYCVCADQQxqIANB1ABqEEgjAEEwayIEJAAgA0EMaiIKKAIEIQ0gCigCCCEKIARBJGpBprrAABClAyADAn8CQAJAIAQoAiRFBEAgBCgCKCENDAELIAQgBCgCLDYCICAEIAQpAiQ3AxggCkEMbCEKA0AgCkUNAiAKQQxrIQogBCANNgIkIA1BDGohDSMAQRBrIhEkACAEQRhqIhMoAgghFyATKAIAIRQgBEEkaigCACEHIwBBMGsiASQAIAcoAgQhCyAHKAIIIQcgAUEkaiAUEKUDIBFBCGoiFAJ/AkACQCABKAIkRQRAIAEoAighCwwBCyABIAEoAiw2AiAgASABKQIkNwMYIAdBBHQhBwNAIAdFDQIgB0EQayEHIAEgCzYCJCALQRBqIQsgAUEQaiEYIwBBQGoiAiQAIAFBJGooAgAhCSABQRhqIhUoAgghGSAVKAIAIQgQxAMhDCACQTBqIgVBADYCCCAFIAw2AgQgBSAINgIAAn8CQAJAIAIoAjBFBEAgAigCNCEJDAELIAIgAigCODYCKCACIAIpAjA3AyAgAkEYaiEQIwBBEGsiCCQAIAJBIGoiDCgCCCEOIAwoAgAaIAhBCGogCSgCBCAJKAIIELYDQQEhFiAIKAIMIQUgCCgCCEEBcUUEQCAMKAIEIA4gBRC8AyAMIA5BAWo2AghBACEWCyAQIAU2AgQgECAWNgIAIAhBEGokAAJ/IAIoAhhBAXEEQCACKAIcDAELIAJBEGohDCMAQRBrIgUkACACQSBqIggoAgghECAFQQhqIAgoAgAgCUEMajUCABD3AUEBIQ4gBSgCDCEJIAUoAghBAXFFBEAgCCgCBCAQIAkQvAMgCCAQQQFqNgIIQQAhDgsgDCAJNgIEIAwgDjYCACAFQRBqJAAgAigCEEEBcUUNAiACKAIUCyEJIAIoAiQiBUGECEkNACAFEIYCC0EBDAELIAIgAigCKDYCOCACIAIpAyA3AzAgAkEIaiACQTBqEL8DIAIoAgwhCSACKAIICyEIQQEhBSAIQQFxRQRAIBUoAgQgGSAJELwDIBUgGUEBajYCCEEAIQULIBggCTYCBCAYIAU2AgAgAkFAayQAIAEoAhBBAUcNAAsgASgCFCELIAEoAhwiB0GECEkNACAHEIYCC0EBDAELIAFBCGogAUEYahC/AyABKAIMIQsgASgCCAs2AgAgFCALNgIEIAFBMGokAEEBIQEgESgCDCEHIBEoAghBAXFFBEAgEygCBCAXIAcQvAMgEyAXQQFqNgIIQQAhAQsgBEEQaiILIAc2AgQgCyABNgIAIBFBEGokACAEKAIQQQFHDQALIAQoAhQhDSAEKAIcIgpBhAhJDQAgChCGAgtBAQwBCyAEQQhqIARBGGoQvwMgBCgCDCENIAQoAggLNgIAIAMgDTYCBCAEQTBqJAAgAygCBCEEIAMoAgAhASADQQxqEN8CIANBDGpBBEEMEOgBIAFBAXEhASASQYQISQ0BCyASEIYCCyAGIAQ2AgQgBiABNgIAIANBkAFqJAAgDyAGKAIAIAYoAgQQiwMgBkEgaiQAIA8oAgAgDygCBCAPKAIIIQMgD0EQaiQAIAML/QMBCH8jAEEQayIGJAAQlQEiAyAAJgEjAEEgayICJAAgAiADNgIIIAIgAkEfajYCGCACIAJBH2o2AhQgAiACQR9qNgIQIAIgAkEIajYCDCMAQSBrIgMkACADQRRqIQUgAkEMaigCACgCACEHIwBBMGsiASQAAkACQEEAQbi6wAAoAgARBQAiBEUEQCAHQYQISQ0BIAcQhgIMAQsgBCgCACIIQf////8HSQRAIAQgCEEBajYCACABIAc2AhggAUEBNgIUIAFBvLrAADYCLCABIARBGGo2AiQgASAEKAIcIgc2AhwgASAHIAQoAiBBBXRqNgIgIAEgAUEUajYCKCABQQhqIAFBHGoQ4QEgAUEUahCdAyAEIAQoAgBBAWs2AgAgASgCCEGAgICAeEYNASAFIAEoAhA2AgggBSABKQIINwIAIAFBMGokAAwCCyMAQRBrIgUkACAFIAVBD2qtQoCAgICwFYQ3AwBB4YrAACAFQZiVwQAQ2AIAC0GIlcEAEPcCAAsgA0EIakGmusAAIANBFGoQqwEgAygCCCEBIAMoAgwhBCADQRRqEM0CIANBFGpBBEEcEOgBIAIgBDYCBCACIAFBAXE2AgAgA0EgaiQAIAYgAigCACACKAIEEIsDIAJBIGokACAGKAIAIAYoAgQgBigCCCEDIAZBEGokACADCygAIAAgASgCACUBEBIEfiAAIAEoAgAlARAb/AY3AwhCAQVCAAs3AwALLQEBfkHQysIAKQMAIQFB0MrCAEIANwMAIAAgAUIgiD4CBCAAIAGnQQFGNgIAC5oDAgR/AX4jAEEQayIDJAAjAEFAaiICJAAgAiABNgIYIAIgADYCFCACIAJBP2o2AjQgAiACQT9qNgIwIAIgAkEYajYCLCACIAJBFGo2AiggAkEcaiEEIwBBMGsiACQAAkAgAkEoaiIBKAIAKAIAIgUEQCAAQRBqIAUgASgCBCgCABDSAiAAQSRqIAAoAhAgACgCFBCvAwJAIAAoAiRBgICAgHhGBEAgACAAKQIoNwIcIABBgYCAgHg2AhgMAQsgACAAKAIsNgIgIAAgACkCJCIGNwMYIAanQYGAgIB4Rw0CCyAAQQhqIABBGGoQ6gIgACgCCCIBQQEgARsgACgCDEEAIAEbEPgDAAsgAEGAgICAeDYCGAsgBCAAQRhqEIgCIABBMGokAEEAIQFBACEAIAIoAhxBgICAgHhHBEAgAiACKAIkNgIwIAIgAikCHDcDKCACQQhqIAJBKGoQiwIgAigCCCEBIAIoAgwhAAsgAiABIAAQxwMgAyACKQMANwIAIAJBQGskACADKAIAIAMoAgQhACADQRBqJAAgAAskACAAIAI2AgggACABNgIQIABBADYCACAAIAIgA0EDdGo2AgwLJAEBfyAAKAIAIAAoAggiAmsgAUkEQCAAIAIgAUEEQQwQzgILCyQBAX8gACgCACAAKAIIIgJrIAFJBEAgACACIAFBAUEBEM4CCwvTAwIGfwF+IwBBEGsiBSQAIwBBIGsiAyQAIANBFGohBCMAQSBrIgEkAAJAAkAgAEUEQEEbIQBBzIzBACECDAELIAAoAgAEQEHPACEAQeeMwQAhAgwBCyAAQX82AgAgAEEIayICIAIoAgBBAWoiBjYCACAGBEAgASACNgIcIAEgADYCGCABIABBCGo2AhQCQCAAKAKoDCICQYCAgIB4RwRAIAApAqwMIQcgAEEANgKwDCAAQoCAgICAATcCqAwgBCAHNwIEDAELIARCCDcCBEEAIQILIAQgAjYCACABQRRqEOgCIAFBIGokAAwCCwALIAEgADYCHCABIAI2AhggAUEANgIUIAFBCGogAUEUahDxAiABKAIIIgBBASAAGyABKAIMQQAgABsQ+AMACyMAQRBrIgAkAAJAAkAgA0EIaiIEIANBFGoiASgCCCICIAEoAgBJBH8gAEEIaiABIAJBCEEIEKYBIAAoAggiAkGBgICAeEcNASABKAIIBSACCzYCBCAEIAEoAgQ2AgAgAEEQaiQADAELIAIgACgCDBCtAwALIAMgAygCCCADKAIMEMcDIAUgAykDADcCACADQSBqJAAgBSgCACAFKAIEIQAgBUEQaiQAIAALGAAgACgCAEEBa0EBTQRAIABBBGoQ+gMLCxoAIABBEGoQoQMgAEEsahD6AyAAQThqEKgDCxkBAX8gASADTwR/IAIgACADELQCRQUgBAsLIwAgACABQf8BcUECdCIBKALknEE2AgQgACABKAKcnUE2AgALHwACQCAAKAIARQ0AIAAoAgQiAEGECEkNACAAEIYCCwsiACAALQAARQRAIAFBtL7CAEEFEE8PCyABQbm+wgBBBBBPCykAIAAgAC0ABCABQS5GcjoABCAAKAIAIgAoAgAgASAAKAIEKAIQEQEACxIAQYiMwgBBOUGkjMIAENgCAAsPACAAEPoDIABBDGoQ+gMLhAQBDX9BqMrCAC0AAEEBRwRAIwBBsAprIgEkAAJAAkAgAARAIAAoAgAhAiAAQgA3AwAgAkEBcQ0BC0EAIQIgAUEEakEAQZQK/AsAIAFCADcBpgogAf0MAAAAAAAAAAAAAAAAAAAAAP0LA5gKQQghC0EIIQxBCCENDAELIAAoAkghCyAALwFGIQMgACgCLCECIAAoAighBCAAKAIkIQwgACgCICEFIAAoAhwhBiAAKAIYIQcgACgCFCENIAAoAhAhCCAAKAIMIQkgACgCCCEKIAEgACkBPjcBpgogASAA/QADMP0LA5gKIAFBBGogAEHMAGpBlAr8CgAACwJAAkACQEGoysIALQAAQQFrDgIBAAILQbeUwQBB/QBB+JTBABDYAgALQajKwgBBAjoAAEHYv8IAQQhBEBDoAUHov8IAQQhBIBDoAQtB9L/CACACNgIAQfC/wgAgBDYCAEHsv8IAIAw2AgBB6L/CACAFNgIAQeS/wgAgBjYCAEHgv8IAIAc2AgBB3L/CACANNgIAQdi/wgAgCDYCAEHUv8IAIAk2AgBB0L/CACAKNgIAQfi/wgAgAf0AA5gK/QsDAEGGwMIAIAEpAaYKNwEAQZDAwgAgCzYCAEGOwMIAIAM7AQBBlMDCACABQQRqQZQK/AoAAEGoysIAQQE6AAAgAUGwCmokAAtB0L/CAAscAQF/IAAoAhAiAUGECE8EQCABEIYCCyAAEJ0DC7wDAgZ/AX5BxMrCAC0AAEEBRwRAIwBBEGsiBCQAAn8gACICRQRAQZCGwgAhAUEADAELIAIoAgAhASACQQA2AgAgAkEIakGQhsIAIAFBAXEiABshASACKAIEQQAgABsLIQIgBCAB/QACAP0LAwACQAJAAkBBxMrCAC0AAEEBaw4CAQACC0GkhcIAQf0AQeSFwgAQ2AIAC0HEysIAQQI6AAACQEG4ysIAKAIAIgFFDQBBwMrCACgCACIFBEBBtMrCACgCACIDQQhqIQYgAykDAEJ/hUKAgYKEiJCgwIB/gyEHA0AgB1AEQANAIAYiAEEIaiEGIANB4ABrIQMgACkDAEKAgYKEiJCgwIB/gyIHQoCBgoSIkKDAgH9RDQALIAdCgIGChIiQoMCAf4UhBwsgAyAHeqdBA3ZBdGxqQQRrKAIAIgBBhAhPBEAgABCGAgsgB0IBfSAHgyEHIAVBAWsiBQ0ACwsgASABQQxsQRNqQXhxIgBqQQlqIgFFDQBBtMrCACgCACAAayABEJkCCwtBsMrCACACNgIAQbTKwgAgBP0AAwD9CwIAQcTKwgBBAToAACAEQRBqJAALQbDKwgALHgEBfxDEAyECIABBADYCCCAAIAI2AgQgACABNgIACxsAQQIgACgCACUBECEiAEEARyAAQf///wdGGwsVACABQQlPBEAgASAAEGgPCyAAECwLFgAgACgCAEGAgICAeEcEQCAAEPoDCwsSACAAKAIAQQBOBEAgABD6AwsLGwAgACgCAEGAgICAeEcEQCAAEO4CIAAQ+QMLCxAAIABBDnFBCEYgAEEOSXELGgAgAEEANgIAIABBgQhBgAggAS0AABs2AgQLHwAgAARAIAAgARD9AwALQbeMwgBBI0HIjMIAENgCAAsZAQFvIAAlASABEAYhAhCVASIAIAImASAACxcAIAAgAjYCCCAAIAE2AgQgACACNgIACxIAIAAgAUEBdEEBciACENgCAAsYACABKAIAIAEoAgQgACgCACAAKAIEEFQLFwEBbyAAIAEQHCECEJUBIgAgAiYBIAALFwEBbyAAIAEQKiECEJUBIgAgAiYBIAALFgAgACgCACIAKAIEIAAoAgggARCBBAsVACAAKAIAIgAoAgQgACgCCCABEEALFQAgACABIAIQswM2AgQgAEEANgIACxMAQdDKwgAgAK1CIIZCAYQ3AwALDgAgAQRAIAAgARCZAgsLHAAgAEHwicIAKQIANwIIIABB6InCACkCADcCAAscACAAQeCJwgApAgA3AgggAEHYicIAKQIANwIACxYAIAAoAgAgASACIAAoAgQoAgwRBAALGQEBbyAAJQEgASACJQEhAyACEIYCIAMQAgsXAgFvAX8gABApIQEQlQEiAiABJgEgAgsXAgFvAX8gABArIQEQlQEiAiABJgEgAgsTACAAIAEoAgQ2AgQgAEEANgIACxUAIAAoAgAlASABKAIAJQEQGEEARwsVACAAKAIAJQEgASgCACUBEBpBAEcL0ggBAn8gACEGIwBBMGsiBSQAIAUgAzYCBCAFIAI2AgAgBSABNgIIAkACQAJAAkACQAJAAkAgASACTwRAIAEgA0kNASACIANLDQIgAkUNBCABIAJNDQQgACACaiwAAEG/f0oNBCACIQACQANAIAAgBmosAABBv39KDQEgAEEBayIADQALQQAhAAsDQCACIAZqLAAAQb9/Sg0EIAEgAkEBaiICRw0ACyABIQIMAwsgBSAFQQhqrUKAgICAgAGENwMgIAUgBa1CgICAgIABhDcDGEGYhMAAIAVBGGogBBDYAgALIAUgBUEIaq1CgICAgIABhDcDICAFIAVBBGqtQoCAgICAAYQ3AxhB1YTAACAFQRhqIAQQ2AIACyAFIAVBBGqtQoCAgICAAYQ3AyAgBSAFrUKAgICAgAGENwMYQZuCwAAgBUEYaiAEENgCAAsgBSAANgIMIAUgAjYCEAJAIAAgAksNAAJAIABFDQAgACABTwRAIAAgAUYNAQwCCyAAIAZqLAAAQUBIDQELAkAgASACTQRAIAEgAkcNAgwBCyACIAZqLAAAQb9/TA0BCyAAIAJGDQIgBQJ/IAAgBmoiBiwAACIAQQBOBEAgAEH/AXEMAQsgBi0AAUE/cSIDIABBH3EiAkEGdHIgAEFfTQ0AGiAGLQACQT9xIANBBnRyIgMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAYtAANBP3EgA0EGdHJyCzYCFCAFIAVBDGqtQoCAgICAFYQ3AyggBSAFQRRqrUKAgICAkBWENwMgIAUgBa1CgICAgIABhDcDGEG4oMAAIAVBGGogBBDYAgALIAYgASAAIAIgBBDCAwALIANFDQIgASADTQ0CIAMgBmosAABBv39KDQIgAyEAAkADQCAAIAZqLAAAQb9/Sg0BIABBAWsiAA0AC0EAIQALAkADQCADIAZqLAAAQb9/Sg0BIAEgA0EBaiIDRw0ACyABIQMLIAUgADYCDCAFIAM2AhAgACADSw0BAkAgAEUNACAAIAFPBEAgACABRg0BDAMLIAAgBmosAABBQEgNAgsCQCABIANNBEAgASADRw0DDAELIAMgBmosAABBv39MDQILIAAgA0YNACAFAn8gACAGaiIGLAAAIgBBAE4EQCAAQf8BcQwBCyAGLQABQT9xIgMgAEEfcSICQQZ0ciAAQV9NDQAaIAYtAAJBP3EgA0EGdHIiAyACQQx0ciAAQXBJDQAaIAJBEnRBgIDwAHEgBi0AA0E/cSADQQZ0cnILNgIUIAUgBUEMaq1CgICAgIAVhDcDKCAFIAVBFGqtQoCAgICQFYQ3AyAgBSAFQQRqrUKAgICAgAGENwMYQYqhwAAgBUEYaiAEENgCAAsgBBDeAwALIAYgASAAIAMgBBDCAwALIAUgBUEIaq1CgICAgIABhDcDICAFIAVBBGqtQoCAgICAAYQ3AxhB1YTAACAFQRhqIAQQ2AIACxQAIAAoAgAgASAAKAIEKAIMEQEACxUCAW8BfxAJIQAQlQEiASAAJgEgAQsRACAAKAIEIAAoAgggARCBBAsRACABIAAoAgApAwAgAhC7AQsQACAAIAI2AgQgACABNgIACyEBAW8gACgCACUBIAEoAgAlARAHIQIQlQEiACACJgEgAAshAgFvAX8QCiECEJUBIgMgAiYBIAAgAzYCBCAAIAE2AgALEAAgACABNgIEIABBADYCAAsOACAAKAIAJQEQEUEARwsRACABIAAoAgAgACgCBBC7AwsTACAAQaSLwgA2AgQgACABNgIACxAAIAAoAgAgACgCBCABEEALEQAgACgCACAAKAIEIAEQgQQLEAAgASAAKAIAIAAoAgQQTwsRAQF/EJUBIgEgACUBJgEgAQsPACAAQbiVwQAgASACEFQLDQAgAP0ABAD9ZEEARwsjAQFvIAAoAgAlASABJQEgARCGAiACJQEhAyACEIYCIAMQCAsMACAAKAIAIAEQrgMLDgAgACgCACUBEB1BAEcLDgAgACgCACUBEB5BAEcLDgAgACgCACUBEB9BAEcLDgAgACgCACUBECJBAEcLDgAgACgCACUBECNBAEcLDwAgAEHYiMIAIAEgAhBUCw8AIABBiInCACABIAIQVAsPACAAQdiMwgAgASACEFQLDwBBuJnCAEErIAAQsAMACw8AQaypwgBBMyAAENgCAAsOACABQc6iwABBBRC7AwsOACABQduOwQBBFhC7AwsOACABQfaNwQBBDBC7AwsOACABQf+TwQBBFhC7AwsOACABQeyNwQBBChC7AwsOACABQbWOwQBBChC7AwsOACABQZWUwQBBERC7AwsOACABQe6TwQBBERC7AwsOACABQYKOwQBBEhC7AwsOACABQauTwQBBFBC7AwsOACABQZSTwQBBCxC7AwsOACABQZSOwQBBERC7AwsOACABQZ+TwQBBDBC7AwsOACABQciOwQBBExC7AwsOACABQd2TwQBBERC7AwsOACABQb+OwQBBCRC7AwsOACABQb+TwQBBDhC7AwsOACABQaaUwQBBERC7AwsOACABQc2TwQBBEBC7AwsOACABQciNwQBBERC7AwsOACABQaWOwQBBEBC7AwsHACAAQQhGC5QEAQF/IAAoAgAhAiMAQRBrIgAkAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACKAIAQQFrDhYBAgMEBQYHCAkKCwwNDg8QERITFBUWAAsgAUHIr8EAQS8QuwMMFgsgACACQQRqNgIEIABBzgA2AgwgACAAQQRqNgIIIAEoAgAgASgCBEHTgMAAIABBCGoQVAwVCyAAIAJBBGo2AgQgAEHOADYCDCAAIABBBGo2AgggASgCACABKAIEQceIwAAgAEEIahBUDBQLIAFB96/BAEEYELsDDBMLIAFBj7DBAEEbELsDDBILIAFBqrDBAEEaELsDDBELIAFBxLDBAEEZELsDDBALIAFB3bDBAEEMELsDDA8LIAFB6bDBAEETELsDDA4LIAFB/LDBAEETELsDDA0LIAFBj7HBAEEOELsDDAwLIAFBnbHBAEEOELsDDAsLIAFBq7HBAEEOELsDDAoLIAFBubHBAEEOELsDDAkLIAFBx7HBAEETELsDDAgLIAFB2rHBAEEaELsDDAcLIAFB9LHBAEE+ELsDDAYLIAFBsrLBAEEUELsDDAULIAFBxrLBAEEkELsDDAQLIAFB6rLBAEEOELsDDAMLIAFB+LLBAEETELsDDAILIAFBi7PBAEEcELsDDAELIAFBp7PBAEEYELsDCyECIABBEGokACACCwwAIAAoAgAgARCAAQsJACAAIAEQGQALCwAgAEEEQQwQ6AELCwAgAEEBQQEQ6AELDAAgACgCACABEM8DCwwAIAAgASkCADcDAAs+AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIaiIAKAIAIAAoAgRB5MrCACgCACIAQY8BIAAbEQAAAAsOACABQeiNwgBBBRC7AwsNACABQYC/wgBBGBBPCw0AIAFB4L7CAEEgEE8LCgAgAiAAIAEQTwsJACAAQgE3AwALDgAgAUHwiMIAQQkQuwMLDgAgAUH9iMIAQQgQuwMLDgAgAUG3h8IAQQMQuwMLDgAgAUGvh8IAQQIQuwMLDgAgAUG0h8IAQQMQuwMLDgAgAUGxh8IAQQMQuwMLCAAgACABEEMLBwAgASACRgsOACABQfmIwgBBBBC7AwsXAgFvAX8gABAoIQEQlQEiAiABJgEgAgsMAEG8zsIAQQE6AAALCQAgAEEANgIACwgAIAAlARAACwgAIAAlARAMCwIACwMAAAsLvKwCgQIAQYiAwAALsSgIbXVzdCBiZSDABiwgbm90IMDAAApub3QgSlNPTjogwAsgYXQgY29sdW1uIMDAABVhIHdvcmQgb2Ygdm9jYWJ1bGFyeS7AAAEuwAAXRGV0ZWN0ZWQgZHVwbGljYXRlIGtleSDAABx0aGUgZXhlY3V0b3Igd2FzIHN0b3BwZWQgYnkgwAAbdGhlIGV4ZWN1dG9yIHdhcyBraWxsZWQgYnkgwAAMLCBraWxsZWQgYnkgwAAhY2hlY2tzIG11c3QgYmUgYSB2YWxpZCBnYXRlLCBidXQgwADAEiwgaW4gdGhlIGFycmF5IGF0IMAAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABVieXRlIHJhbmdlIHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACh0aGUgcmVwbHkgaGFzIHR3byBkaWZmZXJlbnQgZGVzaWducywgYXQgwAggYW5kIGF0IMAAMXRoZXJlIGlzIGEgY2hlY2sgb3V0c2lkZSB0aGUgYXJyYXkgb2YgY2hlY2tzLCBhdCDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAKbm90IEpTT046IMAJIGF0IGxpbmUgwAksIGNvbHVtbiDAAAVsaW5lIMAJLCBjb2x1bW4gwAARc3RhcnQgYnl0ZSBpbmRleCDAJyBpcyBvdXQgb2YgYm91bmRzIGZvciBzdHJpbmcgb2YgbGVuZ3RoIMAAD2VuZCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAB3N0cmluZyDAAAdvbmUgb2YgwAAedGhlIGV4ZWN1dG9yIGV4aXRlZCB3aXRoIGNvZGUgwAARdW5rbm93biB2YXJpYW50IGDADGAsIGV4cGVjdGVkIMAAD2ludmFsaWQgbGVuZ3RoIMALLCBleHBlY3RlZCDAAA9pbnZhbGlkIHZhbHVlOiDACywgZXhwZWN0ZWQgwAAOaW52YWxpZCB0eXBlOiDACywgZXhwZWN0ZWQgwAALdGhlIGxvZyBpcyDAEiwgbm90IFVURi04IHRleHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAFyByaWdodGAgZmFpbGVkCiAgbGVmdDogwAkKIHJpZ2h0OiDAABBhc3NlcnRpb24gYGxlZnQgwBAgcmlnaHRgIGZhaWxlZDogwAkKICBsZWZ0OiDACQogcmlnaHQ6IMAAEEludGVybmFsIGVycm9yOiDAAEhjYW5ub3QgYWNjZXNzIGEgVGhyZWFkIExvY2FsIFN0b3JhZ2UgdmFsdWUgZHVyaW5nIG9yIGFmdGVyIGRlc3RydWN0aW9uOiDAAB90aGUgcmVwYWlyZWQgZ2F0ZSB3YXMgcmVmdXNlZDogwAAQaW52YWxpZCBKU09OIGF0IMACOiDAAARpcyAiwAMiLCDAAChub3QgSlNPTjogdGhlIGFycmF5IHRoYXQgc3RhcnRzIG9uIGxpbmUgwAEgwAAgRGVzaWduIHRoZSBnYXRlIGZvciB0aGlzIHRhc2suCgrAAAVGQUlMIMAHIChleGl0IMDACywgZXhwZWN0ZWQgwAQpCiQgwAEKwAAJaW4gY2hlY2sgwAIsIMAVIHNob3VsZCBiZSBleHBlY3RFeGl0AAZjaGVjayDAGyBoYXMgb3RoZXIgY2hlY2tzIGluc2lkZSBpdAAGY2hlY2sgwBEgaXMgbm90IGFuIG9iamVjdAARdW5rbm93biB2YXJpYW50IGDAGGAsIHRoZXJlIGFyZSBubyB2YXJpYW50cwBjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvc2xvdy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZmx0MmRlYy9zdHJhdGVneS9ncmlzdS5ycwBjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvYmlnaW50LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZGl5X2Zsb2F0LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3N0ci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL21lbWNoci5ycwBjcmF0ZXMvaml0ZXItMC4yMS4wL3NyYy9qaXRlci5ycwBjcmF0ZXMvaml0ZXItMC4yMS4wL3NyYy9udW1iZXJfZGVjb2Rlci5ycwBjcmF0ZXMvaml0ZXItMC4yMS4wL3NyYy9zdHJpbmdfZGVjb2Rlci5ycwBjcmF0ZXMvaml0ZXItMC4yMS4wL3NyYy9zaW1kL251bWJlci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL3N0cmF0ZWd5L2RyYWdvbi5ycwBzcmMvZ2F0ZS9kZXNpZ24ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2JpZ251bS5ycwBjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvdGFibGVfZGVjaW1hbC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvdGhyZWFkL2xvY2FsLnJzAGNyYXRlcy9qcy1zeXMtMC4zLjEwNy9zcmMvZnV0dXJlcy9qc3BpLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3N0cmluZy5ycwBjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvcGFyc2UucnMAY3JhdGVzL2xleGljYWwtcGFyc2UtZmxvYXQtMS4wLjYvc3JjL2xlbWlyZS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3VuaWNvZGUvcHJpbnRhYmxlLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL2ZtdC9tb2QucnMAY3JhdGVzL3NlcmRlX2NvcmUtMS4wLjIzMC9zcmMvZGUvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3Jhd192ZWMvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL21vZC5ycwAvcnVzdC9kZXBzL2RsbWFsbG9jLTAuMi4xMS9zcmMvZGxtYWxsb2MucnMAY3JhdGVzL2pzLXN5cy0wLjMuMTA3L3NyYy9saWIucnMAY3JhdGVzL3NlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzACBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlIGxpbWl0IG9mIMAHIGxldmVscwAXdGhlIGdhdGUgaGFzIG1vcmUgdGhhbiDAByBjaGVja3MAJ2N1dCBvZmY6IHRoZSBhcnJheSB0aGF0IHN0YXJ0cyBvbiBsaW5lIMALIG5ldmVyIGVuZHMAwCwgY2FuJ3QgYmUgcmVwcmVzZW50ZWQgYXMgYSBKYXZhU2NyaXB0IG51bWJlcgAGY2hlY2sgwAggaGFzIG5vIMAfOiBpdCBtdXN0IGJlIGEgbm9uLWJsYW5rIHN0cmluZwAadGhlIHJlcGx5IGVuZHMgaW5zaWRlIHRoZSDAECB0aGF0IHN0YXJ0cyBhdCDAEDogaXQgd2FzIGN1dCBvZmYABmNoZWNrIMAFIGhhcyDABiB0d2ljZQAQZmxvYXRpbmcgcG9pbnQgYMABYAABYMAGYCBvciBgwAFgAAtjaGFyYWN0ZXIgYMABYAAJaW50ZWdlciBgwAFgAAlib29sZWFuIGDAAWAAD21pc3NpbmcgZmllbGQgYMABYAARZHVwbGljYXRlIGZpZWxkIGDAAWAAAWDAAWAAAVvAAV0AGWxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiDABCBNaUIACWluIGNoZWNrIMAwLCBleHBlY3RFeGl0IGlzIG5vdCBhIHdob2xlIG51bWJlciBmcm9tIDAgdG8gMjU1ACAKCllvdXIgbGFzdCByZXBseSB3YXMgcmVqZWN0ZWQ6IMAmClJlcGx5IGFnYWluIHdpdGggb25seSB0aGUgSlNPTiBhcnJheS4AEXN0YXJ0IGJ5dGUgaW5kZXggwCYgaXMgbm90IGEgY2hhciBib3VuZGFyeTsgaXQgaXMgaW5zaWRlIMAIIChieXRlcyDACyBvZiBzdHJpbmcpAA9lbmQgYnl0ZSBpbmRleCDAJiBpcyBub3QgYSBjaGFyIGJvdW5kYXJ5OyBpdCBpcyBpbnNpZGUgwAggKGJ5dGVzIMALIG9mIHN0cmluZykACEpzVmFsdWUowAEpAAEKwAIuIMADOiBgwA9gIChleHBlY3QgZXhpdCDAASkAJWl0IGRyb3BzIG9yIGNoYW5nZXMgdGhlIHNvdW5kIGNoZWNrICLAASIABgpb4oCmIMAQIGNoYXJzIGN1dCDigKZdCgABAgBFcnJvcgBHCRAATwAAAM0BAAA3AAAARwkQAE8AAABpBAAAJAAAAEdhdGVSdW5wdXJwb3NlcmVzdWx0c3Bhc3NleGl0Q29kZW91dHB1dHRpbWVkT3V0c2lnbmFsAAAAjREQAAgAAACVERAABgAAAJsREAAIAAAAoxEQAAYAAABHYXRlUnVuUHVycG9zZWJhc2VsaW5lZXZhbHVhdGlvbnJlcGFpcgAA2hEQAAgAAADiERAACgAAAOwREAAGAAAAR2F0ZUNoZWNrUmVzdWx0Y2hlY2sbEhAABQAAAI0REAAIAAAAlREQAAYAAACbERAACAAAAIkREAAEAAAAoxEQAAYAAABBQ0NFUFRBTkNFIEdBVEUgKGltbXV0YWJsZSBmb3IgdGhpcyBydW4pOiwgdGltZWQgb3V0KG5vIG91dHB1dClub25lCgpjb250cm9sYmlkaXJlY3Rpb25hbC1vdmVycmlkZW5hbWVjb21tYW5kC3RoZXJlIGlzIGEgwCMgY2hhcmFjdGVyIGluIHRoZSBjb21tYW5kIG9mIGNoZWNrIMAEIChVK8MgAABpBAABKQBHYXRlQ2hlY2tleHBlY3RFeGl0AAAAshIQAAQAAAC2EhAABwAAAAcTEAAKAAAAdGhlIGdhdGUgaGFzIG5vIGNoZWNrcwAAQAAAAFByb29mZmlyc3RfZ2F0ZXByb3ZlbgAAAE0TEAAKAAAAVxMQAAYAAAAAAAAADAAAAAQAAAAQAAAAEQAAAGludmFsaWRfZGVzaWdudGhlIHJlcGx5IGlzIGxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiAxIE1pQmV4aXRleHBlY3Rjb2Rlc3RhdHVzcmV0dXJuZXhwZWN0ZXhpdAAAAPsJEAASAAAAwAAAACQAAAB0aGUgcmVwbHkgaGFzIG5vIGNoZWNrczogZXhwZWN0ZWQgYSBKU09OIGFycmF5IG9mIHsgbmFtZSwgY29tbWFuZCB9AAsAQciowAALjRJhcnJheSdzIHdyYXBwZXJhcnJheTwvdGhpbms+PHRoaW5rPgAAAAAACAAAAAQAAAASAAAAEwAAAHRoZSByZXBseSBlbmRzIGluc2lkZSBpdHMgcmVhc29uaW5nIGJsb2NrOiBpdCB3YXMgY3V0IG9mZllvdSBkZXNpZ24gdGhlIGFjY2VwdGFuY2UgZ2F0ZSBmb3IgYSB0YXNrLCBiZWZvcmUgYW55b25lIHN0YXJ0cyBvbiBpdC4gRG8gbm90IGRvIHRoZSB0YXNrLgoKUmVwbHkgd2l0aCBvbmUgSlNPTiBhcnJheSBhbmQgbm90aGluZyBlbHNlOgpbeyJuYW1lIjogIndoYXQgaXQgY2hlY2tzIiwgImNvbW1hbmQiOiAiYSBzaGVsbCBjb21tYW5kIiwgImV4cGVjdEV4aXQiOiAwfV0KCi0gR2l2ZSBldmVyeSBleHBsaWNpdCByZXF1aXJlbWVudCBvZiB0aGUgdGFzayBpdHMgb3duIGNoZWNrLCB3aXRoIDEgdG8gNjQgY2hlY2tzIGluIGFsbC4KLSBBIGNoZWNrIHBhc3NlcyB3aGVuIGl0cyBjb21tYW5kIGV4aXRzIHdpdGggZXhwZWN0RXhpdCAoMCBpZiBsZWZ0IG91dCkuIE5vYm9keSByZWFkcyBpdHMgb3V0cHV0IHRvIGRlY2lkZS4KLSBFYWNoIGNoZWNrIHNob3VsZCBmYWlsIG5vdywgYW5kIHBhc3Mgb25seSBvbmNlIGl0cyByZXF1aXJlbWVudCBpcyBtZXQuCi0gQ29tbWFuZHMgcnVuIG9uZSBhdCBhIHRpbWUgaW4gYmFzaCwgaW4gdGhlIHByb2plY3QncyBmb2xkZXIsIHdpdGggbm8gaW5wdXQgYW5kIG5vIHNlY3JldHMuIFRoZXkgbXVzdCBub3QgY2hhbmdlIHRoZSBwcm9qZWN0LgotIFVzZSBvbmx5IHByb2dyYW1zIHRoYXQgYXJlIHN1cmUgdG8gYmUgaW5zdGFsbGVkLgotIEVzY2FwZSBldmVyeSBiYWNrc2xhc2ggaW4gYSBKU09OIHN0cmluZy5Db21wbGV0aW9uUmVxdWVzdHN5c3RlbXByb21wdGlzIHRydWUsIGJ1dCBleGl0Q29kZSBpcyBub3QgdGhlIGV4cGVjdGVkIG9uZWlzIGZhbHNlLCBidXQgZXhpdENvZGUgaXMgdGhlIGV4cGVjdGVkIG9uZWlzIHRydWUsIGJ1dCB0aGUgY2hlY2sgdGltZWQgb3V0bXVzdCBiZSBudWxsIHdoZW4gdGhlIGNoZWNrIHRpbWVkIG91dAAAAAAAAAAIAAAABAAAABQAAAAVAAAAaXMgZmFsc2UsIGJ1dCBldmVyeSByZXN1bHQgcGFzc2VkaXMgdHJ1ZSwgYnV0IHRoZSBydW4gaGFzIG5vIHJlc3VsdHNpcyB0cnVlLCBidXQgYSByZXN1bHQgZmFpbGVkRXhjZXJwdGhlYWRtYXJrZXJ0YWlsU3RlcHN0YXRlZWZmZWN0cmVzdWx0cnVuY2hlY2tlZGFwcGxpZWRyZXdvcmtlZHJlcGFpcmVkY29uc2VudGVk1RgQAAcAAADcGBAABwAAAOMYEAAIAAAA6xgQAAgAAADzGBAACQAAAEVmZmVjdHR5cGVydW5DaGVja2luZGV4cm91bmRhcHBseVdvcmtyZXBhaXJXb3JrZmFpbHVyZXNyZXBhaXJHYXRlYXNrQ29uc2VudGNoZWNrc3N1Y2NlZWR1bnByb3ZlbnJlamVjdFdlYWtHYXRlaGFsdHJlYXNvbm1lc3NhZ2VMb29wUGhhc2VjaGVja2luZ2FwcGx5aW5ncmV3b3JraW5ncmVwYWlyaW5nY29uc2VudGluZ292ZXJMb29wU3RhdGVsaW1pdHNwaGFzZXNvdW5kcHJvb2YAAKwZEAAIAAAAtBkQAAgAAAC8GRAACQAAAMUZEAAJAAAAzhkQAAoAAADYGRAABAAAAOUZEAAGAAAA6xkQAAUAAABvGRAABgAAADsZEAAFAAAAexEQAAcAAACCERAABwAAAPAZEAAFAAAA9RkQAAUAAABMb29wTGltaXRzbWF4Um91bmRzY2FuQXBwbHljYW5SZXBhaXJHYXRldhoQAAkAAAB/GhAACAAAAIcaEAANAAAAR2F0ZUhhbHRSZWFzb25jYXBub19hcHBseWNvbnNlbnRfcmVmdXNlZGdhdGVfd2Vha2VuZWRhYm9ydGVkY2FsbGJhY2tfZmFpbGVkdGhlIHJlcGFpcmVkIGdhdGUgd2FzIG5vdCBhcHByb3ZlZHRoZSBsb29wIGdvdCBhbiBldmVudCB0aGF0IGl0IGRpZCBub3QgYXNrIGZvcml0IGhhcyBmZXdlciBkaXN0aW5jdCBjaGVja3N0aGUgZ2F0ZSBpcyByZWQsIGFuZCB0aGVyZSBpcyBubyBhcHBseVdvcmsgdG8gY2hhbmdlIHRoZSB3b3Jrc3BhY2UidGhlIGdhdGUgaXMgc3RpbGwgcmVkIGFmdGVyIHJvdW5kIMAEIG9mIMgAAABBVVRIQVVUSE9SSVpBVElPTkNPT0tJRUNSRURTSldUS0VZS0VZU1BBU1NQQVQAANEbEAAEAAAA1RsQAA0AAADiGxAABgAAAOgbEAAFAAAA7RsQAAMAAADwGxAAAwAAAPMbEAAEAAAA9xsQAAQAAAD7GxAAAwAAAEFDQ0VTU0tFWUFQSUtFWUNSRURFTlRJQUxDUkVERU5USUFMU1BBU1NQSFJBU0VQQVNTV0RQQVNTV09SRFBSSVZBVEVLRVlTRUNSRVRTRUNSRVRLRVlTRUNSRVRTU1NIUEFTU1RPS0VOSBwQAAkAAABRHBAABgAAAFccEAAKAAAAYRwQAAsAAABsHBAACgAAAHYcEAAGAAAAfBwQAAgAAACEHBAACgAAAI4cEAAGAAAAlBwQAAkAAACdHBAABwAAAKQcEAAHAAAAqxwQAAUAAAA6Ly9HSVRfQ09ORklHXwEBAAFpbnZhbGlkX2dhdGUAABYAAAAXAAAACAAAAAQAAAAYAAAAGQAAAAABAgADAEHgusAAC6kOZXhwZWN0ZWQgYSB2YWx1ZWV4cGVjdGVkIGEga2V5IGluIGRvdWJsZSBxdW90ZXNleHBlY3RlZCBhIGNvbG9uZXhwZWN0ZWQgYSBjb21tYSBvciBhIGNsb3NpbmcgYnJhY2tldGEgdHJhaWxpbmcgY29tbWFhbiBpbnZhbGlkIGVzY2FwZWEgY29udHJvbCBjaGFyYWN0ZXIgaW4gYSBzdHJpbmdhbiBpbnZhbGlkIG51bWJlcm1vcmUgdGV4dCBhZnRlciB0aGUgdmFsdWVhIGxpbmUgdGhhdCBlbmRzIGluIENSIHdpdGhvdXQgTEZhIE5VTCBieXRlLCBhcyBpbiBiaW5hcnkgZGF0YSBvciBVVEYtMTYsQ291bnRzcmVjb3Jkc2RlZmVjdGl2ZW1hbGZvcm1lZHNraXBwZWRmaW5kaW5nc2J5Q29kZXRhbGxpZXNBdWRpdEZpbmRpbmdsaW5laXNzdWVzAAAAAAgAAAAEAAAAGgAAABsAAAAZGwMgAgQBDQABAgMEAAECAwQFBgcICQoLDA0AAAAAAAgAAAAEAAAAHAAAAB0AAAAdAAAAAAAAAAQAAAAEAAAAHgAAAB8AAAAfAAAA77u/aGFzIGEgdHJhaWxpbmcgY29tbWFsYWNrcyBhIGNvbW1hIG9yIGl0cyBlbmQgYmVmb3JlIHRoaXMgbGluZQAAAAAQAAAABAAAACAAAAAhAAAAIQAAAAoNDQo7IHRoZSByZXN0IG9mIHRoZSBsaW5lIGlzIHVucmVhZG5vdCBVVEYtOCwgYnV0IHBlcmhhcHMgV2luZG93cy0xMjUyIG9yIExhdGluLTE6IHNhdmUgdGhlIGxvZyBhcyBVVEYtOAAAAIAAAABhIG51bWJlciBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgNCwzMDAgZGlnaXRzY3V0IG9mZjogdGhlIEpTT04gdGhhdCBzdGFydHMgaGVyZSBuZXZlciBlbmRzVVRGLTMyc2F2ZSBpdCBhcyBVVEYtOFVURi0xNkxFVVRGLTE2QkVnemlwZGVjb21wcmVzcyBpdCBmaXJzdHpzdGRhIHppcCBhcmNoaXZlZXh0cmFjdCBpdCBmaXJzdHVuc3VwcG9ydGVkX2VuY29kaW5nZGlzcG9zaXRpb25raW5kYWxsb3dlZGRlbmllZM8gEAAHAAAA1iAQAAYAAABkZW5pZWRCeXBvbGljeWhvb2tvcmdwZXJzaXN0ZWRfcnVsZWNsYXNzaWZpZXJjb21wbGlhbmNld3JpdGVfcHJvdGVjdGlvbmFza19yZXNvbHV0aW9ucmVhZF9ib3VuZGFyeW1vZGUAAPQgEAAGAAAA+iAQAAQAAAD+IBAAAwAAAAEhEAAOAAAADyEQAAoAAAAZIRAACgAAACMhEAAQAAAAMyEQAA4AAABBIRAADQAAAE4hEAAEAAAAY2F1c2V1bmF2YWlsYWJsZXBhcnNlX2Vycm9yAKkhEAALAAAAtCEQAAsAAABtb2RlbFJlcXVlc3RlZG1vZGVsVXNlZGZhbGxiYWNrZnJvbXRvcmVsZWFzZWRkZWZhdWx0YWNjZXB0RWRpdHNieXBhc3NQZXJtaXNzaW9uc3BsYW5kb250QXNrYXV0bwD9IRAABwAAAAQiEAALAAAADyIQABEAAAAgIhAABAAAACQiEAAHAAAAKyIQAAQAAABhc2tDbGFzc2NsYXNzZXNvcmlnaW5tYW5kYXRlDyIQABEAAAAkIhAABwAAAHNldHRsZW1lbnRodW1hbl9hbGxvd2VkaHVtYW5fcmVmdXNlZGFwcHJvdmFsX3dpbmRvd19leHBpcmVkZGVuaWFsX2xpbWl0X3dpbmRvd19leHBpcmVkcGFya19zbGFfZXhwaXJlZG5vX2FwcHJvdmVyYXBwcm92ZXJfdW5hdmFpbGFibGVhcHByb3Zlcl9lcnJvcmFwcHJvdmVyX2NvbnRyYWN0cHJlc2VudGF0aW9uX2ZhaWxlZGJsYW5rZXRfYWxsb3dfcmVmdXNlZHBvbGljeV9hbGxvd2VkcG9saWN5X3JlZnVzZWR0YXNrX2Fib3J0ZWSWIhAADQAAAKMiEAANAAAAsCIQABcAAADHIhAAGwAAAOIiEAAQAAAA8iIQAAsAAAD9IhAAFAAAABEjEAAOAAAAHyMQABEAAAAwIxAAEwAAAEMjEAAVAAAAWCMQAA4AAABmIxAADgAAAHQjEAAMAAAAd2hvcGFydHlwZXJzb25lbmdpbmVob3N0+CMQAAYAAAD0IBAABgAAAP4jEAAGAAAABCQQAAQAAACPEhAABAAAAGFwcHJvdmVyd2luZG93YXBwcm92YWxfZmFjdG9yeWRlbmlhbF9saW1pdAAAPiQQABAAAABOJBAADAAAAHdoZW5ub3RlAAAAAP7///8BAAAAAgAAAAAAAAABAEGcycAACyEBAAAWAAAAAAAAAAD8//8AAAAAAAQAAAAAAAAAwCAQAAsAQczJwAALBQEAABYBAEHoycAACxnLIBAABAAAAAgAAADcIBAAAgAAAEAAARYBAEGYysAACxjsIBAACAAAAAgAAABUIRAACgAAAEAAARYAQcjKwAALNaQhEAAFAAAACAAAAMAhEAACAAAAQAABBwAAAAAAAAAAwA8AAAAAAADAAAAAAAAAAA8hEAAKAEGMy8AACwQBAAEIAEGoy8AACwnQIRAADgAAAAYAQbzLwAALBRAABQgBAEHYy8AACwneIRAACQAAAAcAQezLwAALIRAABQgBAAAAAAAAAAAOAAAAAAAAAA4AAAAAAADnIRAACABBnMzAAAsEAQAFCABBuMzAAAsJ7yEQAAQAAAAGAEHMzMAACwUQAAgIAQBB6MzAAAsJ8yEQAAIAAAAHAEH8zMAACwUQAAgIAQBBmM3AAAsKpCEQAAUAAAAJAwBBrM3AAAshQAAICAEAAAAAAAAAAOAPAAAAAAAA4AAAAAAAAPUhEAAIAEHczcAACwQBAAEJAEH4zcAACxlOIRAABAAAAAgAAAAwIhAABgAAAEAADAkBAEGozsAACwpgIhAACAAAAAkBAEG8zsAACwVAAAwJAQBBys7AAAsBAQBB2M7AAAsJaCIQAAcAAAABAEHszsAACwUCAAwJAQBBiM/AAAsKAQAAAAAAAAAJAQBBnM/AAAsEQAAPCQBBuM/AAAsJbyIQAAYAAAAJAEHMz8AACwRAAAwJAEHoz8AACwl1IhAABwAAAAYAQfzPwAALBBAADAkAQZjQwAALCpYZEAAGAAAACQIAQazQwAALBEAADAkAQcjQwAALGE4hEAAEAAAACAAAAHwiEAACAAAAQAABCgBB+NDAAAsKYCIQAAgAAAAJAQBBjNHAAAsEQAABCgBBmtHAAAsBgABBqNHAAAsJaCIQAAcAAAABAEG80cAACwQCAAEKAEHY0cAACwoBAAAAAAAAAAkBAEHs0cAACwRAABYKAEH70cAACxL+AAAAAAAAAEYAAAAAjCIQAAoAQZzSwAALBAEAABYAQbjSwAALGcsgEAAEAAAACAAAAIAjEAAOAAAAQAAYFgEAQdvSwAALEjgAAAAAAAAACAAAAADwIxAAAwBB/NLAAAsFAQAYFgEAQZjTwAALGfMjEAAFAAAACAAAAAgkEAAFAAAAQAAaFgEAQcjTwAALCTAkEAAIAAAABQBB3NPAAAsEMAAaFgBB+NPAAAsYOCQQAAYAAAAIAAAAXCQQAAIAAABAABoWAEGo1MAACwlsJBAABAAAAAoAQbzUwAALBQgAGBYBAEHY1MAACwlwJBAABAAAAAYAQezUwAALBBAAGBYAQYjVwAALCW8iEAAGAAAACQBBnNXAAAvFBkAAABYAAAAAAAAAAG1pc3Npb25JZHBhcmVudE1pc3Npb25JZGRlcHRoQ1JFQVRFRFFVRVVFRExBVU5DSElOR1JVTk5JTkdXQUlUSU5HQkxPQ0tFRFJFVFJZSU5HSU5URVJSVVBURURTVUNDRUVERURQQVJUSUFMRkFJTEVEQ0FOQ0VMTEVEVElNRURfT1VUQ1JBU0hFRAAAxSoQAAcAAADMKhAABgAAANIqEAAJAAAA2yoQAAcAAADiKhAABwAAAOkqEAAHAAAA8CoQAAgAAAD4KhAACwAAAAMrEAAJAAAADCsQAAcAAAATKxAABgAAABkrEAAJAAAAIisQAAkAAAArKxAABwAAAGV4ZWN1dGlvbk91dGNvbWVDT01QTEVURUQAAAC0KxAACQAAABMrEAAGAAAAGSsQAAkAAAAiKxAACQAAACsrEAAHAAAAc3VjY2Vzc291dHB1dFRleHRldmlkZW5jZVJlZnN2ZXJpZmljYXRpb252ZXJpZmllZHVudmVyaWZpZWRmYWlsZWQAAAARLBAACAAAABksEAAKAAAAIywQAAYAAABzdW1tYXJ5Y3JpdGVyaW9uSWRzY29tcGxldGlvbkRlY2lzaW9uYWNjZXB0ZWRyZWplY3RlZAAAAGksEAAIAAAAcSwQAAgAAACpIRAACwAAAGNhdGVnb3J5TEFVTkNIRVhFQ1VUSU9OVkVSSUZJQ0FUSU9OAJwsEAAGAAAAoiwQAAkAAACrLBAADAAAABkrEAAJAAAAIisQAAkAAAArKxAABwAAAOkqEAAHAAAAZGV0YWlsc3VzYWdlaW5wdXRUb2tlbnNvdXRwdXRUb2tlbnN0b3RhbFRva2Vuc2Nvc3RVc2R0dXJuc3RvdWNoZWRSZXNvdXJjZXNleGVjdXRvckRpYWdub3N0aWNzZXhlY3V0b3JJZHByb2Nlc3NFeGl0Q29kZWxhdW5jaEVycm9yc3RkZXJycmVtb3RlTG9jYXRpb251c2VyY3dkcGlkcGxhdGZvcm1yZW1vdGVFdmlkZW5jZXJlbW90ZVRhcmdldElkc3RhcnRlZEF0TXNmaW5pc2hlZEF0TXMAAAAAAAD+/////38AAHqFAUAAYAAAAQBB9NvAAAsEAQAAFgBBkNzAAAsJqCoQAAkAAAAFAEGk3MAACwUwAAAWAQBBwNzAAAsJsSoQAA8AAAAFAEHU3MAACwQwAAAWAEHw3MAACwrAKhAABQAAAAoBAEGE3cAACwUIAAAWAQBBoN3AAAsZwRgQAAUAAAAIAAAANCsQAA4AAABAAAAWAQBB0N3AAAsZpCsQABAAAAAIAAAAwCsQAAUAAABAAAAWAQBBgN7AAAsJ6CsQAAcAAAAEAEGU3sAACwUEAAAWAQBBsN7AAAsJ7ysQAAoAAAAFAEHE3sAACwQwAAAWAEHR3sAACwECAEHg3sAACwn5KxAADAAAAAEAQfTewAALBQIAABYBAEGQ38AACwkBAAAAAAAAAAUAQaTfwAALBDAACBYAQbHfwAALFHgAAAAAAAAACAAAAAAAAAUsEAAMAEHU38AACwUBAAAWAQBB8N/AAAsZyxMQAAYAAAAIAAAALCwQAAMAAABAAAoWAQBBoODAAAsJRCwQAAcAAAAFAEG04MAACwQwAAoWAEHB4MAACwFAAEHQ4MAACwlLLBAADAAAAAEAQeTgwAALBAIAChYAQYDhwAALCQEAAAAAAAAABQBBlOHAAAsEMAANFgBBsOHAAAsZVywQABIAAAAIAAAAfCwQAAMAAABAAAAWAQBB0uHAAAsBPgBB4OHAAAsJUxkQAAgAAAABAEH04cAACwUCAAAWAQBBguLAAAsPPAAAAAAAAAAMAAAAAAABAEGk4sAACwQBABAWAEHA4sAACxmULBAACAAAAAgAAAC4LBAABwAAAEAAERYBAEHw4sAACwmcGRAABwAAAAUAQYTjwAALBTAAERYBAEGg48AACwnHExAABAAAAAUAQbTjwAALBDAAERYAQdDjwAALCfAsEAAHAAAAAwBB5OPAAAsE//8RFgBB8uPAAAsCgA8AQYDkwAALBfcsEAAFAEGU5MAACwQBAAAWAEGw5MAACwn8LBAACwAAAAoAQcTkwAALBAgAFhYAQeDkwAALCQctEAAMAAAACgBB9OTAAAsECAAWFgBBkOXAAAsJEy0QAAsAAAAKAEGk5cAACwQIABYWAEHA5cAACwkeLRAABwAAAAoAQdTlwAALBAgAFhYAQfDlwAALCSUtEAAFAAAACgBBhObAAAsECAAWFgBBk+bAAAsBIABBoObAAAsJKi0QABAAAAABAEG05sAACwQCAAAWAEHQ5sAACwkBAAAAAAAAAAUAQeTmwAALBDAAHBYAQfPmwAALEoD/HwAAAAAAgAAAAAA6LRAAEwBBlOfAAAsFAQAAFgEAQbDnwAALCU0tEAAKAAAABQBBxOfAAAsFMAAeFgEAQeDnwAALClctEAAPAAAACgMAQfTnwAALBIgAHhYAQZDowAALCaMREAAGAAAABQBBpOjAAAsEMAAeFgBBwOjAAAsJmxEQAAgAAAAEAEHU6MAACwQEAB4WAEHw6MAACwlmLRAACwAAAAUAQYTpwAALBDAAHhYAQaDpwAALCXEtEAAGAAAABQBBtOnAAAsEMAAeFgBBxOnAAAsRwAcAAAAAAADABwAAdy0QAA4AQeTpwAALBAEAHhYAQYDqwAALCQQkEAAEAAAABQBBlOrAAAsFMAAlFgEAQbDqwAALCYUtEAAEAAAABQBBxOrAAAsFMAAlFgEAQeDqwAALCYktEAADAAAABQBB9OrAAAsFMAAlFgEAQZDrwAALCowtEAADAAAACgEAQaTrwAALBQgAJRYBAEHA68AACwmPLRAACAAAAAUAQdTrwAALBTAAJRYBAEHw68AACwmXLRAADgAAAAIAQYTswAALBAIAHhYAQaDswAALCaUtEAAOAAAABQBBtOzAAAsEMAAeFgBB0OzAAAsJsy0QAAsAAAAKAEHk7MAACwUIAAAWAQBBgO3AAAsJvi0QAAwAAAAKAEGU7cAACx0IAAAWAQAAAAAAAAD+PwAAAAAAAAYgAAAAAAAAAQBBxO3AAAsEAQAAFgBB4O3AAAsiexEQAAcAAAAIAAAA9BEQAAMAAABAAAAWAQAAAAAAAAD4HwBBkO7AAAsJghEQAAcAAAABAEGk7sAACx0CAAAWAQAAAAAAAADwHwAAAAAAABAPAAAAAAAAAQBB1O7AAAshAQACFgAAAAAAAAAA4AAAAAAAAABgAAAAAAAAABsSEAAFAEGE78AACwUBAAMWAQBBoO/AAAsJshIQAAQAAAAFAEG078AACwUwAAQWAQBB0O/AAAsJthIQAAcAAAAFAEHk78AACwUwAAQWAQBBgPDAAAsKBxMQAAoAAAAKAgBBlPDAAAsECAAEFgBBsPDAAAsKjREQAAgAAAAKAwBBxPDAAAsFiAADFgEAQeDwwAALCZUREAAGAAAABQBB9PDAAAsFMAADFgEAQZDxwAALCZsREAAIAAAABABBpPHAAAsFBAADFgEAQcDxwAALCYkREAAEAAAABABB1PHAAAsFBAADFgEAQfDxwAALCaMREAAGAAAABQBBhPLAAAsEMAADFgBBoPLAAAsJiREQAAQAAAAEAEG08sAAC90NBAAAFgEAAAAAAAAAAAECAwQFBgcICQoLYW4gb2JqZWN0YW4gYXJyYXlhIGJvb2xlYW5hIG51bWJlcmEgc3RyaW5nYW4gZW1wdHkgc3RyaW5nYSBrbm93biB3b3JkbnVsbHVuZGVmaW5lZGEgdmFsdWUgdGhhdCBKU09OIGNhbm5vdCBob2xkYSB2YWx1ZSB0aGF0IHRocm93cyB3aGVuIGl0IGlzIHJlYWRhbiBhcnJheSBvZiBtb3JlIHRoYW4gNCwwMDAsMDAwIGl0ZW1zYW55IHZhbHVlYSBub24tZW1wdHkgc3RyaW5nLCBhIGZpbml0ZSBudW1iZXIgZnJvbSAwIHVwYSB3aG9sZSBudW1iZXIgZnJvbSAwIHVwYSB3aG9sZSBudW1iZXIgZnJvbSAwIHRvIDI1NWEgd2hvbGUgbnVtYmVyIG9yIG51bGxJc3N1ZXBhdGhpcyBtaXNzaW5nAlx1wyAAAGkEAAB0aGUgcmVjb3JkYSBudW1iZXIgdGhhdCBpc24ndCBmaW5pdGU7IG9taXQgdGhlIG1lbWJlcklzc3VlQ29kZXNoYXBld29yZEkxSTJJM0k0STVJNkk3SThNMU0yTTNNNE01TTZHMUcyRzNqc29uaW50ZXJuYWwAAQIDBAUGBwgJCgsMDQ4PEBESExQVAAAAAAQAAAAEAAAAIgAAACMAAABpcyBwcmVzZW50LCBidXQgaG9sZHMgbm90aGluZyB0aGF0IGNvdWxkIG1lZXQgdGhpcyBydWxlTWlzc2lvbkV4ZWN1dGlvbk91dGNvbWVTdHJ1Y3R1cmVkRmFpbHVyZUNhdGVnb3J5TWlzc2lvblN0YXRlU3RydWN0dXJlZEZhaWx1cmVtdXN0IGJlIHRydWUgZXhhY3RseSB3aGVuIHN0YXRlIGlzIFNVQ0NFRURFRGJ1dCBhIHJlc3VsdCdzIHN0YXRlIG11c3QgYmUgdGVybWluYWxidXQgYSBtaXNzaW9uIHRoYXQgU1VDQ0VFREVEIG11c3QgYmUgdmVyaWZpZWRidXQgdGhlIG1pc3Npb24gU1VDQ0VFREVEYnV0IFNVQ0NFRURFRCBhbmQgUEFSVElBTCBuZWVkIENPTVBMRVRFRHNvIHRoZSBtaXNzaW9uIGlzIEZBSUxFRCwgbm90IFBBUlRJQUxpcyBiZWZvcmUgc3RhcnRlZEF0TXNjYW5jZWxsZWQAAI0REAAIAAAAoxEQAAYAAACbERAACAAAAGYtEAALAAAAvTwQAAkAAABFeGVjdXRvck91dGNvbWVDbGFzc2lmaWNhdGlvbmZhaWx1cmV0aGUgZXhlY3V0b3IgbmV2ZXIgc3RhcnRlZHRoZSBleGVjdXRvciB3YXMgY2FuY2VsbGVkdGhlIGV4ZWN1dG9yIHRpbWVkIG91dHRoZSBleGVjdXRvciBleGl0ZWQgMCwgYnV0IG5vdGhpbmcgdmVyaWZpZWQgdGhlIHdvcmt0aGUgZXhlY3V0b3IgZXhpdGVkIDAgYW5kIHRoZSB3b3JrIHdhcyB2ZXJpZmllZHRoZSBleGVjdXRvciBlbmRlZCB3aXRoIG5vIGV4aXQgY29kZSBvciBzaWduYWxNaXNzaW9uU2V0T3V0Y29tZU1pc3Npb25TZXRTdW1tYXJ5b3V0Y29tZXN1Y2NlZWRlZHBhcnRpYWxjcmFzaGVkdG90YWxhbGxTdWNjZWVkZWRzb21lU3VjY2VlZGVkYWxsRmFpbGVkYW55SGFyZEZhaWx1cmVhbGxDb21wbGV0ZWRFeGVjdXRpb24AAAIAAgMBAgMBAgEAAgRTZXR0bGVtZW50QnlBcHByb3ZhbFdpbmRvd0RlbmlhbExpbWl0V2luZG93QXBwcm92YWxGYWN0b3J5V2luZG93dG9vbGRlbmlhbF9saW1pdF9mYWxsYmFjawAAAPQgEAAGAAAA+iAQAAQAAAD+IBAAAwAAAAEhEAAOAAAAIyEQABAAAADIPhAABAAAAMw+EAAVAAAAcmVhbF9hcHByb3ZhbHdyaXRlX3VuanVkZ2Vkd3JpdGVfcHJvdGVjdGVkcnVsZV91bnJlYWRhYmxldG9vbF9kZWZhdWx0AAAAHD8QAA0AAAD6IBAABAAAAP4gEAADAAAAKT8QAA4AAAA3PxAADwAAAAEhEAAOAAAARj8QAA8AAAD0IBAABgAAAFU/EAAMAAAAAAAAAAQAAAAEAAAAJAAAACUAAAAlAAAAAAAAAAgAAAAEAAAAJgAAACcAAAAnAAAARj8QAA8AAABlcnJvcnRpbWVvdXRyYXRlX2xpbWl0ZWTkPxAABQAAAOk/EAAHAAAA8D8QAAwAQZyAwQALnQgBAAAAKAAAACkAAAApAAAAYXNrT3JpZ2luc2Fza0NsYXNzZXNyZWxlYXNhYmxlQXNrQ2xhc3Nlc21vZGVSZWxlYXNlUmVhc29uc2ZhbGxiYWNrQ2F1c2VzLEAQAAoAAAA2QBAACgAAAEBAEAAUAAAAVEAQABIAAABmQBAADgAAAGFic2VudGZsYWd0ZXh0b3RoZXIAnEAQAAYAAACiQBAABAAAAKZAEAAEAAAAqkAQAAUAAABhbnN3ZXJlZHBhcmtfc2xhbm9ib2R5dGhyZXd1bnByZXNlbnRhYmxl0EAQAAgAAAA4JBAABgAAANhAEAAIAAAA4EAQAAYAAADmQBAABQAAAOtAEAANAAAA4RoQAAcAAAD4IxAABgAAAPQgEAAGAAAAYWxsb3dzZXR0bGVkQnkAAEBBEAAFAAAARUEQAAkAAAAwJBAACAAAAHAkEAAEAAAAqSEQAAsAAABtdXN0IGJlIGFic2VudDogb25seSBhIHBlcnNvbidzIGRlY2lzaW9uIGNhcnJpZXMgYSBub3RlAAFtdXN0IGJlIGFic2VudDogb25seSB0aGUgZW5naW5lIGhhcyBvbmVpcyBtaXNzaW5nOiB0aGUgZW5naW5lIG5hbWVzIGl0cyB3aW5kb3d3aGljaCBpcyBub3QgdGhlIHdpbmRvdyBvZiB0aGlzIHNldHRsZW1lbnQua2luZG11c3QgYmUgYWJzZW50OiB0aGlzIHNldHRsZW1lbnQua2luZCBuYW1lcyBubyBhcHByb3ZlcndoaWNoIGNhbm5vdCBlbmQgYSB3YWl0IHdpdGggdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGRlbmllZG11c3QgYmUgYWJzZW50IGJlc2lkZSBhIHNldHRsZW1lbnQ6IGEgbW9kZSByZWxlYXNlcyBvbmx5IHdoYXQgbm9ib2R5IHdhcyBhc2tlZAABAgMEBWJ1dCBvbmx5IGJ5cGFzc1Blcm1pc3Npb25zIHJlbGVhc2VzIGFuIGFza211c3QgYmUgYSB3b3JkIG9mIHZvY2FidWxhcnkucmVsZWFzYWJsZUFza0NsYXNzZXMAAAAAAAAMAAAABAAAACoAAAArAAAAbXVzdCBiZSB0aGUgZWFybGllc3Qgb2YgY2xhc3NlcywgaW4gdm9jYWJ1bGFyeS5hc2tDbGFzc2VzIG9yZGVybXVzdCBiZSBvbmUgb2YgY2xhc3Nlc211c3QgYmUgYWJzZW50IHVubGVzcyB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGNsYXNzaWZpZXIgb3IgcG9saWN5bXVzdCBiZSB0aGUgc2FtZSBtb2RlbCBhcyBtb2RlbFVzZWQAQcSIwQAL8gQBAAAALAAAAC0AAABtdXN0IG5vdCBiZSBlbXB0eW11c3QgYmUgYWJzZW50IHVubGVzcyB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IG1vZGVpcyBtaXNzaW5nLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBtb2RlAAECAwQFBgcICW11c3QgYmUgYWJzZW50IHdoZW4gdGhlIGNhbGwgaXMgYWxsb3dlZGlzIG1pc3Npbmc6IGFuIG9yaWdpbiBuZWVkcyB0aGUgc2V0dGxlbWVudCBvZiBpdHMgYXNraXMgbWlzc2luZzogYSBzZXR0bGVtZW50IG5lZWRzIHRoZSBvcmlnaW4gb2YgaXRzIGFza2lzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uYW4gYXBwcm92YWwsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uYSBsYXllciB0aGF0IGNhbm5vdCBvdmVycnVsZSBhbiBhcHByb3ZhbGEgcmVmdXNhbCwgYnV0IHRoZSBjYWxsIHdhcyBhbGxvd2VkYXR0ZW1wdGVkIHRvIHRha2Ugb3duZXJzaGlwIG9mIFJ1c3QgdmFsdWUgd2hpbGUgaXQgd2FzIGJvcnJvd2VkbnVsbCBwb2ludGVyIHBhc3NlZCB0byBydXN0cmVjdXJzaXZlIHVzZSBvZiBhbiBvYmplY3QgZGV0ZWN0ZWQgd2hpY2ggd291bGQgbGVhZCB0byB1bnNhZmUgYWxpYXNpbmcgaW4gcnVzdABBwI3BAAsZAQAAAC4AAABhIHR1cGxlIG9mIHNpemUgMgBB5I3BAAuNAQEAAAAvAAAAYSBzZXF1ZW5jZXN0cnVjdCBQcm9vZnZhcmlhbnQgaWRlbnRpZmllcnN0cnVjdCBFeGVjUmVzdWx0c3RydWN0IEdhdGVDaGVja2VudW0gRXZlbnRlbnVtIFNlZW5lbnVtIEdhdGVSdW5QdXJwb3Nlc3RydWN0IEdhdGVDaGVja1Jlc3VsdABB/I7BAAsFAQAAADAAQYyPwQALBQEAAAAxAEGcj8EACwUBAAAAMgBBrI/BAAsFAQAAADMAQbyPwQALBQEAAAAyAEHMj8EACwUBAAAANABB3I/BAAsFAQAAADUAQeyPwQALBQEAAAA2AEH8j8EACwUBAAAANwBBjJDBAAsFAQAAADgAQZyQwQALBQEAAAA5AEGskMEACwUBAAAAOgBBvJDBAAsFAQAAADsAQcyQwQALBQEAAAA8AEHckMEACwUBAAAAPQBB7JDBAAsFAQAAAD4AQfyQwQALBQEAAAA/AEGMkcEACwUBAAAAQABBnJHBAAsFAQAAADIAQayRwQALBQEAAABBAEG8kcEACwUBAAAAMABBzJHBAAsFAQAAAEIAQdyRwQALBQEAAABDAEHskcEACwUBAAAAMABB/JHBAAsFAQAAAEQAQYySwQALBQEAAAAwAEGcksEACwUBAAAAMgBBrJLBAAsFAQAAAEUAQbySwQALBQEAAAAwAEHMksEACwUBAAAARgBB3JLBAAsFAQAAADAAQeySwQALBQEAAAAwAEH8ksEACwUBAAAARwBBjJPBAAvBAgEAAAAyAAAAZW51bSBFbmRpbmdlbnVtIERlY2lkZXJzdHJ1Y3QgUHJvcG9zZWRDaGVja2VudW0gTG9vcFBoYXNlc3RydWN0IExvb3BTdGF0ZXN0cnVjdCBMb29wTGltaXRzc3RydWN0IFNlZW5BbnN3ZXJzdHJ1Y3QgRXhlY3V0b3JPdXRjb21lc3RydWN0IFZvY2FidWxhcnllbnVtIEVuZ2luZVdpbmRvd0F0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAAAVAcQAF4AAABrAAAADQAAAJcKEABPAAAArAEAABkAAACXChAATwAAAKECAAAiAAAAlwoQAE8AAADCAgAAJgAAAEgAAAAMAAAABAAAAEkAAABKAAAASwBB2JXBAAv7BwEAAABMAAAAYSBEaXNwbGF5IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHVuZXhwZWN0ZWRseQARCxAASwAAAGQLAAAOAAAARwkQAE8AAADlBQAAFAAAAEcJEABPAAAA5QUAACEAAABHCRAATwAAANkFAAAhAAAAbWlkID4gbGVud2luZG93IHNpemUgbXVzdCBiZSBub24temVybwAAABEIEABIAAAAsQAAABYAAABhdHRlbXB0IHRvIGpvaW4gaW50byBjb2xsZWN0aW9uIHdpdGggbGVuID4gdXNpemU6Ok1BWAAAABEIEABIAAAAmgAAAAoAAABDb3VsZG4ndCBkZXNlcmlhbGl6ZSBpNjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIGk2NDo6TUlOLi5pNjQ6Ok1BWCBib3VuZHNDb3VsZG4ndCBkZXNlcmlhbGl6ZSB1NjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIHU2NDo6TUlOLi51NjQ6Ok1BWCBib3VuZHMxAAAAaEwQAAEAAAAAAAAACAAAAAQAAABNAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcF90aHJvdygpYCBvbiBhIGBOb25lYCB2YWx1ZQAAANweEADhHhAA4h4QAAUAAAABAAAAAgAAADAGAADQCAAAoAIAABAAAAAfAAAAEAAAACUAAAAQAAAAEQAAAB8AAAARAAAAGQAAACEAAAAoAAAAYB0QAHAdEACPHRAAnx0QAMQdEADUHRAA5R0QAAQeEAAVHhAALh4QAE8eEAAKAAAACgAAABIAAAAOAAAALEAQADZAEABUQBAAZkAQABkAAAAYAAAAHAAAABYAAAAgOhAAOToQAFE6EABtOhAAIQAAAC8AAAAOAAAAeCQQANAtEACgNhAAAQAAAAEAAAACAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAABLERAASxEQAHk+EABQHRAAfz4QAIU+EACFPhAAhT4QAIU+EACFPhAAhT4QAII+EACCPhAAhT4QAAYAAAAGAAAABgAAAAQAAAAEAAAA+CMQAPQgEAD+IxAABCQQAI8SEAAHAAAABgAAAAkAAAAHAAAABwAAAAcAAAAIAAAACwAAAMUqEADMKhAA0ioQANsqEADiKhAA6SoQAPAqEAD4KhAADQAAAA0AAAAXAAAAGwAAABAAAAALAAAAFAAAAA4AAAARAAAAEwAAABUAAAAOAAAADgAAAAwAAACWIhAAoyIQALAiEADHIhAA4iIQAPIiEAD9IhAAESMQAB8jEAAwIxAAQyMQAFgjEABmIxAAdCMQAEGEnsEACwoBAQEBAQEBAQEBAEH0n8EAC2ABAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQfShwQALoQIDAwEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMCAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDA25maW5pdHkA9ggQACkAAAB/AAAAJQAAAGludGVybmFsIGVycm9yOiBlbnRlcmVkIHVucmVhY2hhYmxlIGNvZGUFAEGkpMEAC9QDLRcb/xzXoRMXdqDvPS1of8CQjP/nMQE//rncP3cBe5GnB8QWnWvAAmEKEAA1AAAAFgAAAA4AAAAAAAAAAQAAAAAAAAAFAAAAAAAAABkAAAAAAAAAfQAAAAAAAABxAgAAAAAAADUMAAAAAAAACT0AAAAAAAAtMQEAAAAAAOH1BQAAAAAAZc0dAAAAAAD5ApUAAAAAAN0O6QIAAAAAUUqNDgAAAACVc8JIAAAAAOlBzGsBAAAAjUn9GgcAAADBb/KGIwAAAMUuvKKxAAAA2emsLXgDAAA9kWDkWBEAADHW4nW8VgAA9S5uTa6xAQDJ6iaDZ3gIAO2Vwo8FWioAoe3MzhvC0wAlpAAKi8oiBLk0AzK39K0UnQcQ+pPHZWcAAAAAAADwPwAAAAAAACRAAAAAAAAAWUAAAAAAAECPQAAAAAAAiMNAAAAAAABq+EAAAAAAgIQuQQAAAADQEmNBAAAAAITXl0EAAAAAZc3NQQAAACBfoAJCAAAA6HZIN0IAAACilBptQgAAQOWcMKJCAACQHsS81kIAADQm9WsMQwCA4Dd5w0FDAKDYhVc0dkMAyE5nbcGrQwA9kWDkWOFDQIy1eB2vFURQ7+LW5BpLRJLVTQbP8IBEAEHAqMEAC+g1AQAAAAAAAAAKAAAAAAAAAGQAAAAAAAAA6AMAAAAAAAAQJwAAAAAAAKCGAQAAAAAAQEIPAAAAAACAlpgAAAAAAADh9QUAAAAAAMqaOwAAAAAA5AtUAgAAAADodkgXAAAAABCl1OgAAAAAoHJOGAkAAABAehDzWgAAAIDGpH6NAwAAAMFv8oYjAAAAil14RWMBAABkp7O24A0AAOiJBCPHimEKEAA1AAAAPwAAAAUAAAD2BRAALAAAAMgBAAANAAAA9gUQACwAAAC+AQAADQAAAPYFEAAsAAAAvwEAAA0AAAD2BRAALAAAAMIBAAARAAAA9gUQACwAAADqAQAAEQAAAPYFEAAsAAAA5AEAABEAAAD2BRAALAAAAOUBAAARAAAA9gUQACwAAADyAQAABQAAAPYFEAAsAAAA6AAAADsAAAD2BRAALAAAAPAAAAAyAAAA9gUQACwAAADuAAAAMAAAAPYFEAAsAAAAhwAAADIAAABdCxAALQAAACQDAAAwAAAAiwsQAC4AAADdAAAAFgAAAE5hTmluZmluZmluaXR5ZmxvYXRfZXJyb3IgY2FsbGVkIHdpdGggZW1wdHkgc2xpY2UAAADMCBAAKQAAAIgAAAAiAAAAaW50ZXJuYWwgZXJyb3I6IGVudGVyZWQgdW5yZWFjaGFibGUgY29kZTogTnVtYmVyUmFuZ2Ugc2hvdWxkIHJldHVybiBhbiBlcnJvciBpZiBsZXhpY2FsLXBhcnNlLWZsb2F0IGRpZADMCBAAKQAAAIsAAAASAAAAzAgQACkAAAB9AAAAVQAAAPYIEAApAAAA7wAAADIAAABcAAAA9ggQACkAAACgAAAAJQAAAPYIEAApAAAAzwAAAC0AAAD2CBAAKQAAABYBAAA3AAAAaW50ZXJuYWwgZXJyb3I6IGVudGVyZWQgdW5yZWFjaGFibGUgY29kZTogZmV3ZXIgdGhhbiBzaXh0ZWVuIGJ5dGVzIHJlbWFpbgAAACAJEAAmAAAAOQAAACEAAAAAAAAAAQAAAAAAAAAKAAAAAAAAAGQAAAAAAAAA6AMAAAAAAAAQJwAAAAAAAKCGAQAAAAAAQEIPAAAAAACAlpgAAAAAAADh9QUAAAAAqwgQACAAAAD4AAAAFgAAAKsIEAAgAAAAgAEAACcAAACrCBAAIAAAAHABAAAvAAAAqwgQACAAAADRAAAALQAAAGZsb2F0IHZhbHVlIHdhcyBmb3VuZCB3aGVyZSBhbiBpbnQgd2FzIGV4cGVjdGVkRU9GIHdoaWxlIHBhcnNpbmcgYSBsaXN0RU9GIHdoaWxlIHBhcnNpbmcgYW4gb2JqZWN0RU9GIHdoaWxlIHBhcnNpbmcgYSBzdHJpbmdFT0Ygd2hpbGUgcGFyc2luZyBhIHZhbHVlZXhwZWN0ZWQgYDpgZXhwZWN0ZWQgYCxgIG9yIGBdYGV4cGVjdGVkIGAsYCBvciBgfWBleHBlY3RlZCBpZGVudGV4cGVjdGVkIHZhbHVlaW52YWxpZCBlc2NhcGVpbnZhbGlkIG51bWJlcm51bWJlciBvdXQgb2YgcmFuZ2VpbnZhbGlkIHVuaWNvZGUgY29kZSBwb2ludGNvbnRyb2wgY2hhcmFjdGVyIChcdTAwMDAtXHUwMDFGKSBmb3VuZCB3aGlsZSBwYXJzaW5nIGEgc3RyaW5na2V5IG11c3QgYmUgYSBzdHJpbmdsb25lIGxlYWRpbmcgc3Vycm9nYXRlIGluIGhleCBlc2NhcGV0cmFpbGluZyBjb21tYXRyYWlsaW5nIGNoYXJhY3RlcnN1bmV4cGVjdGVkIGVuZCBvZiBoZXggZXNjYXBlcmVjdXJzaW9uIGxpbWl0IGV4Y2VlZGVkAFrWO5LWU/TuPzuhBimqPxH4ZWUbZrRYlQfFJKRZysdKdr8+on/hrrpJ9i0N8Lx5XVNvzorfmVrp3HN5ECws2PSUBcG2K6DYkWnoS4qbGwd5+UZxpDbITraE4t5sguJIl7eYjU1EeuLjJZsWCCMbG/1yf3iwaoxtjvcgDuX18DD+T5+WXIXvCLI1qVFeMy29vSNHvLNmK4veghPmNYB4LK12rFUwIPsWizHMryFQyztMkxdrPOi53K09vxsqJL5K33jdhUti6FPZDa+iNK1tHddrqjNvPXHUh2it5UCMZHKGBpUAy4yNyanCGB9Rr/0OaEi6wP3v8DvU8t5mJRu9EgJtdJj+lXalhFdLYPcwtksBiJE+fjvUzqUtXjg1vaOeQeo1zl1KiULPuXWGgqxMBlKy4aB6zpWJgZMJlNHr70NzHxpJGUL766H4C/nF5usUEKZgm58S+mbK9k53d+AmGtTQOIJHl7gA/bQiVZWYsCCJgmOxjF5zIJ6wNVVdX260VWK83S82kKjFHYOqNPeJIet7K9W7Q7QS9+Qj1QF17OmlLTtlVaqwa5puNiUhyTOyR/iJvurUnAbBCoRuabvAnpl2LG4lCkRI8Q0lykPqcAbAyttkV4YqzZYoV15qkgYEOLwSPu0ndYC88uz1BDcIBcZrl43ocZKg6y5oM8ZESob3o35YMYdbRJMdIeD7au6zekyerv1ochW4ZCnYugXqYFnfRRo9A88a5r0zjimHJLlvq2swBmLB0I9W4Ph51LbTpZaGvIe68cSzbBh3mImkSI88qKspKS624IfelP6rzRozJUkLutnccYwUCx1/i8Dwn28bjigQVI6v2U3kXq7w7AdKorEyFOlx21BhnfbZLOjJbgWvn6wxJ4nSXCI6CBwxvsrGmscX/nCrBvSqSApjvW19eIG5nT1N1gix1drMuywJTuvwk4JG8IWljsUIYPW7JSEm7TgjWGynTvL2CrjyKq+qbygHLG5H0eGutA1mr/UaykV5hNukzIJN7ZDIn43ZUDyXl2USzn+joCi1ugfxD+UMff3+lsFfzMhyYqlJ7VMeT9y8vvyxd/96D7sTnOjoJbEJNvc9z6qfrOlUjGGRsXcdjAN1DYOVxxckau+59Z3VJW9E0tDjevkdrURrKHMFS3fFaoNizuybMuwKQ/ln407VdkUk+wHowj+nzZP3QZwiitRW7XkCovMPEcF4dVJDa9ZEVjSMQUWYqap4a4kTCoMM1mtB75FWvlPVVsZrmMwjj8vGEWs27O2oiuy3hr6/LDk/HOsCorOUqdbzMhTX93sHT+Olg4rguVPMsD/ZzPXaySJcjyStWOho/5yPD0Cz0b6Vmdk2bDeRoR/CuQkIECMt+/+PREeFtYqnMigMCtSr+fn/sxWZ5uJsUT8yjwzJFjv8f5CtH9CN45Jnf9mnPa5K+5/0mCdEsZx3Qd/PEc2ZHfrHMX8xld2D1RHXQ1ZAQFL8HH/vPn2KciVrZuo1KEhmO+Req44crc/uBQBlQzLaQEqdNlayY9iCagdAPtS+kGhOIuJ1Tz6HkaIE6KZEd1oC4qpaU+MNqTbLBaLQFRVxg5pVMShcUdMDPofKRFtaDZGA1R6Z2RKEwoaU/gp5WOi24Ipm/48XpXKoOb5Nl25i45gtQP9zXc6PEsgtIT0K+45/HIh/aPqAmQudvDRm5nxynyNqnwI5oYBOxOvB/x8cToesREdDh8kgYrVmsv8noyKp1xUZFOn7qLpiAJ//8Uu1yaatj6xxnam0PWDDP3dvInwQmbMXzsTTIU04tA9VyyubVH+gnQH2SGpgRqFTKn774JRPhALBmW1C/MtEdNouORl6YyVDMcAIU/v+VRGR+oifWLzukz3wyie6fqtVNXm1Y7c1dXwmlt5YNC+LVcFLojwlg5IbsLsWbwH77aqxnsuL7iN3Ipzq3MrBeakVXkZfF3V2ipWhkskeGeyJzfoLNl0SFO36Sbd7Zh9n7ID5zoT0FlmoeRzlGkDngCfht4LSWK43CcwxjxCIkLC47LLRB++ZhQs//rIVqrTc5qcfhslqAGfOzr3fmtThk+CRp2e9QmAAQaHWi+AkbVwsu8jgbVN4QJFJzK4Ybohz9+n6WEholpD1W3/anolqUHWkOa8tAV56eZmPiAOWQlLJBoRteIH12Nd/s6qDO9OmewjlyNbhMs/NX2DVZAqIkJpKHvsmzX+h4DtchX8GVZqg7vJcb8DfydhKs6YeSOrASKov9IuwV/yOHWDQJtok8dqUO/FXzrZdeRI8glgIt9YIPcV27YEktRcXy6JuymQMS4x2VGiibaLd3H3LCf19z10vlKkCCwkLFVRd/kx8XUM1O/nT4ablJo1U+p6vbRpKAcV7xJoQn3Cw6bjGGwmhnEG2mjXA1MaMHCRn+GJLyQPSYwHD+ET815F2QJsdz11CY97geTZW+002lBDC5EL1EvwVWZjEK3rhQ7mU8p2Tshd7W28+WlvsbMrznJdCnM/uLJkFpzFyJwi9MIS9U4ODKnj/xlC9TjFK7Dzl7ChkJDVWv/ikNtFerhNGD5SZvjbhlXcbh4SF9pmYFxO5P26EWXtV4ijlJnTAft1X58+J5S/a6hozT5hIOG/qlpAhdu9dyNLwP2O+WgYLpby0qVNrdXoH7Q/7bfHHTc7r4ZQoxhJZSejTveT2nPBgM41c2bur1y1xZOydNMQsOYCws8+qlk15jb1nxUH1d0eg3KCDVfyg1/DsYBtJ+aos5IlEcrWdxIYW9Dlim7fVN12s1c4ixXUoHDHHOoIly4V014uCazaTMmN9vGRx957TqIaXMQMCnP9druu9TbWGCFOo/P2DAoN/9dlmLaFiqMpn0nv9JMNj33LQYLykPanegINtHvdZnstHQnjrDY1TFmGkCOZ08IW+2VJWZlFw6Ft5zYsfkmwnLpBn9t8yRnHZa4C2U9uj2By6APOXv5fNz4agpCjSzA6k6IDwfa/9wIOoyM2yBoASzSJhbF0bPbGk0vqBXwggV4BreWMaMcbupsOcsDsFdDYw48v8YL13qpD0w5yKBhFE/Nu+O7msFdW08fRELUgVVfuS7sXziy0FEReZShxNLRXdG3W28O54RtVcv11joHha1GLS5KwqF5gKNO80fMgWcYn7hg6seg6fhoCVoE09ruY1XdQSVxnSRqjgugmhzFlgg3SJ16yfhljSmOlLyT9wOKTRKwbMI1R3g/+Rz90nRqMGY3sIvywpVWR/tkLVsRdMyDsayu53c2o9H+STSp4dX7rKID71KohihpOOnO6Ccnu0flSNsjUq+2c4skOqI0+aYZ7pMR/D9PmBxt7UlOziAPoFZH7z+Tg8ETyLBN3TjUC8g95ecDhHixULrkXUSLFQqySWdowGGe7ajdlXCZvdJNatO8kXpM/UqPiH1uWACtelTOW8HY0DCtP2qUwfIc1Mz59eK2VwhMyHdNQfZ2kAIMNHdjs/xtLf1MiEc+BBAPTZ7CkJz3fHFwr7pZBYUgBxEGj0zMJVuZ3Mec+07mZAjRSCcb+Z1ZPiH6yBMFVASNhM8cYvAMs42ycXonxqUFoOoK24O8D9BtLxnMocheTwEQjZpkowvYhGLkT9Y6YdbRZKj5AuPnYV7JxKnv6HMgROjlmaus3TGidE3cX9KT+F4fHvQCjBiOEwlVT3fPSO5lnuK9G5ePWMPt2Ums5YGTD4dLuC59YyMI4UOsEBrx88NlJq46GMP7yxmYjxwZony8PmRNzlt6cVD2D1lrnA+F46EKsp3qUR2xK4srzn8Lb2SNQVdFYP1pEXZt/rIa1kNFtJGxGVySW7zp9rkzTsvgDZDbHK+zvvacKHRrhCp+5AT1FdPfoKawSzKVjmElEqEaOltAzc5sLiDxr3j6tyuuqF5/BHk6Bz25Pg9LNWD2llZyHtWbiIUNK4GPLgLFPDPsFpaDBzVXKDc0+XjPsTOscYQkEez+pOZFAjva/6mAj5npLR5YOlYn0kbKzbOb9Kt0b3Rd9yp13OlsNLiYO3jjKMuotrTxH1gXy0nqtkZTI/L6luBqJVcqKbYYbWvf7+DntTCsiFdYdFAf0ThjZfX+ksdAa951LplkH8mKcEN7cjOBFILKCno/xRO3/RxQSlLIYVWvfESOY9E4Xvgvsi59tzTZia9dpfDVhmq6O66+DS0GA+wbPRtxDuP5bMqCaZBwX5jTEfxuWU6c+7/1Jwf0lGd/H905sP/fFh1Z8zpu/ti+q2/siCU3xuusrHwI9r6S6lZP57Y2gbCmm9+bBzxqN6zv09LT4hUaZhFpxOCFymDKG+BriNaeUP+hvDYgrzz09Jbkgm8cPek/ji8/rM78Oj24lat3Y6a1zbbZgc4HVaRimW+GUUCYYzUom+I1gT8Zezu/Z/WYtnwKYr7iwuWO19oGp07xe3QDhI25TcHFe0TqTCqOvd5FBGGhK6E+RsYWJN85JmFR7l16CW6BcdyPm6ILB3YM0y74YkXpEuEh3cdBTOCriA/6qorbW1ulYkE5KZgQ3mYL/VEhkj42ls7Zf2/+EQj5yXxavv9Y3BY/Qe+j+NyrOD/baWa3OxsnyxpviPML2g5LxkfEbQ3d7bXdD2s3ys5A72vg0sooprqTpCevDNa52Ssy4Rt0qtxlPJ0phswYZEd2B61WSd2Leoewe/x3Hoi0p8bAVfYodySa1k1xxHES1dm8fG9jqpz5vYPQ3kmNV5NIJ5eLSJ08PCTo0QHf9Ky2DxS8sQNoS6OVFYKnLfzv647R7+lEOlKIhl7rROl8I+J6mmPXqUzjLq/iliIj1zh7gpiGbMHIFfUj9afTUGCKgmNCqA/2Oh9ybPsNzCB8pSMME0YP+8ybXwAt2Ts4n8Z3zxQTg/LPzirEPUeCCsu8DtNimDp5udDUyqhEuUS9UxqYTzY5ECxRHf1GVeeZ4KfdNl8Lw1Q/bVFkr/tRdGTS6kPxaWAeqZRU6Ov9HOS1A5jc+b+4FkwNbhcS+Gwl7kiHDDgnqiffBMWk67J3N2XVUmupGMhU6Wb/gQ1fgHajrqryi27ybiu4s2VQr3iQSJ5duyo6uw2uouhOrMdKxFK2/JT0ZrrsiSnZISAMmLCzvLu+MXBtp6t0Q3F0C7bs4JvarcnYeQWeUVBR0QagpCzLbqqcJU+lePLSMSSoJGqZ9kZVTz6fgts/mrltwimJNHvX4pcCR3+d/3VryTK354WTbvGcZ26vuLWrZVPNtO61cDa6B3FOX6rvEjawuSIubtxIWIlVmeudrt7EWONqtf6ZtTdf33ArSIFLTrGALL2xGBqNL8tQPhqhmhJp/CvVLWolIHfKNEmdVfSfBGM23nS6WThC3myn+F2y1WDECkcG+OuOW4n73fplK5aw9QzUzLsiYfpwetl9Cnp0YTpAAgfi94c8gkzF6CyCgMjGYA1I47VpD6LX/2ovoyDy+AAIlyyms0efketMu5/9I6oEArT7yGgde3JqH+qL+HScgQ9uI29LDmMrgkn8nX9C19ytkNQzFdoD/m7ca7DXJ5HD1QkZR9dIjPX6n4KpHOl2NMpHV8zki14dtpm7oa4T6+r4bJGwKbItpSRMJoYZnOrVvo+6LCQauQZ9Xyw7k/Qply4vqlGQlrumDFlxrUZ8mfh83cD2DLBem4tr0gycG7h+kAVBM4PkcjZyTtaDuyqukjASkL44YMdsA2lCFlrwpytqD5zpuoj5NwRLlpPluNDuQI+MLCknO4jJXnBA6yMBIdC7a5uTtI83e9kMJIb14r8saxKKhKGvDV7LTzGgs2tq44HjJS3SBsCyjisOGNw2PaxiVfU4qUIwdZjQ6tOFp+SJxXN+iseexIr7BR2MbwnVqDLUQiGJgnG9vcZY74bEUx5PhrFQ+/+PAIiv9YG2TLno4bxdrS7jYti6w/LyI9fkZy4neRh6qE+K3XD7tqzB3YDlvqupTqUrvMhum0wp8SR+mYpek5pSfqf6gkYrNH15gjPw5kiI6x5J/SrTqgGQ1/7I6JPhX57u6jg6wkBDBoz1MZK45at6rqjKTXLQU8QsOoX7YxMWVVJbDNTXkGyxL0kjcRvz5fVReOgNAL5L6L2Lvi1m4OtyqdsaDEDp2urs5qW4sK0mR1BN7IdVJEWlqCRfIujQa+koUV+xJn1fDw4tbuPRjEtntz7ZxrYIWW1k1GVUwedaRa0CjEhrgmPEzhl6rfZZJNcQQz9ahmMEuf2T3Vq3970MbiP5kpQP6OA6hG5ZZfmoR424+/M9C9cgRSmN5898ClVtJz70BEbY+FZj6WrZqYJ3ZjqJWoSqR5EwDn3VnBfrFTfBK7Ul0NWBjAYFWvcd6daBvX6aa0EG4e8LiqDQerYiFxJpLocMoEE5azytHIVbtpDbC2Ig39xZd7YD0FOysqxBBc5GpQfLd9mriM4wRbmnqKuY5Csq2SjmDzdxzG8UAZ7Wey0x5ZN7I48FWjNy6RX+gB34hmL8XeRmxrxuK8ujsxYYsVoD07S6wjI3cbbKmKfTmuGggNCl6X7KtVIsdT7dzH2SFKkIw1veeWdXVcVBTqHIhULtp3QdZQftKSc2mZJCSq6bnQ1dEL5d2Hd9DDvy2t1GToREvGTl6VtEpi2pc87IQ+EQvvO/FavWHd+tC9SyemjtXN6oqtsey6lDlFrR6xz/JKgaXtGN5n9PxDSyyzzoHXznCHlM/qgDH8FF73X0KijQJNqXmDJaE+O5o19ffSyjBDoBNY5G4JDcoAg/K1h/38U4gYbp3Ki0h+4JG30XSefjRVz2SiXnfanVh2JQYSxp6BKgP+SjaVUcXu066HlvcFIvWDvd2DOlI7dUTNFL6aQzV5cpZqksQnipKVAJptwZSCFw88Bbd1sSz3uoAAyfE5Y90Si8YkU+572nRQoB2XBF7K6xb89tPqGhGSZAjlvIX1vKYcu/SIpWGVtn1KHuzmMmzQ4+kxKwddHZKO7pKT0J9DYi4y/zpJtKQ2Mqp3uMOH1Pq5/r4JW+FNxL6Ulea0qYl5aL4uTNmssDr3fB2QEQr2SwE3nQ8P2FwJNdwktJWM857BhIRTEw60S0ITLuG6b7AG8qVlKMuIUG8JzLyM1EUuRLeHP/n+qiTLC//rr0nXORWlaY/3vtXtvc7+5tscTYhaDkRztZeltDZBX3CJMTCV+IgKaDH8zmGEEXfMqz58ujYrDcL9vEJ65dWUv9ZNG2kEdpAyPbVpbK8FvTeGELHBwkmaP6YjhEcbR6zFp1QdcjPcgM8PK2UZ4lgXt9GppE5AE2HD0zvfT42XbhKD6iYxCKwcWmQK16NwPQrXo6RwPQrXo3A9zMzMzMzMzMzNzMzMzMzMzAAAAAAAAACAAEG33sEACwGgAEHH3sEACwHIAEHX3sEACwH6AEHm3sEACwJAnABB9t7BAAsCUMMAQYbfwQALAiT0AEGV38EACwOAlpgAQaXfwQALAyC8vgBBtd/BAAsDKGvuAEHF38EACwP5ApUAQdTfwQALBEC3Q7oAQeTfwQALBBCl1OgAQfTfwQALBCrnhJEAQYPgwQALBYD0IOa1AEGT4MEACwWgMalf4wBBo+DBAAsFBL/JG44AQbPgwQALBcUuvKKxAEHC4MEACwZAdjprC94AQdLgwQALBuiJBCPHigBB4uDBAAsGYqzF63itAEHx4MEACweAehe3JtfYAEGB4cEACweQrG4yeIaHAEGR4cEACwe0Vwo/FmipAEGh4cEAC/Ajoe3MzhvC0wAAAAAAAAAAoIQUQGFRWYQAAAAAAAAAAMilGZC5pW+lAAAAAAAAAAA6DyD0J4/LzgAAAAAAAAAAhAmU+Hg5P4EAAAAAAAAAQOULuTbXB4+hAAAAAAAAAFDeTmcEzcnyyQAAAAAAAACkliKBRUB8b/wAAAAAAAAATZ21cCuorcWdAAAAAAAAIPAF40w2Ehk3xQAAAAAAAChsxhvgw1bfhPYAAAAAAAAyx1wRbDqWCxOaAAAAAABAfzyzFQfJe86XwAAAAAAAEJ9LINtIuxrCvfAAAAAAANSGHvSIDbVQmXaWAAAAAIBEFBMx61DipD8UvAAAAACgVdkX/SXlGo5PGesAAAAACKvPXb43z9C40e+SAAAAAOXKoVqtBQMFJ8artwAAAECePUrxGcdDxrC3luUAAADQBc2cbW9c6nvOMn6PAAAAoiMAguSL8+Qagr9dswAAgIosgKLdbjCeoWIvNeAAACCtNyAL1UXeAqWdPSGMAAA0zCL0JkXWlUMOBY0prwAAQX8rsXCWTHvUUUbw89oAQBFfdt0MPA/NJPMrdtiIAMhq+2kKiKVTAO7vtpMOqwB6RXoEDeqOaIDpq6Q40tWA2NaYRZCkckHwcetmY6OFUEeGfyvapkdRbE6mQDwMpyTZZ1+2kJCZZQfiz1BLz9Btz0H347T0/59E7YESj4GCpCGJeg7x+L/HlWgi1/Ihow1qKxlSLfevObsC64xv6suQRHafpvj0mwhqwyVwC+X+tNVTR9A28gJFIpoXJidPn5BllCxCYtcB1qqAne/wIsf1frm30jpNQovV4IQrrev4st6nZYeJ4NJ3hQwzO0yTmy/riJ/0Vcxj1abP/0kfeML7JWvHcWu/PIqQw38cJxbzeu9FOU5G74tWOtrPcdjtl6y1y+Pwi3WX7MjQQ45O6b0Xo74c7e5SPSf7xNQxomPt3UvuY6iqp0z4HPskX0VelGrvdD6pyuiPNuQ57rbWdblEKxKOU/3is0RdyKlkTNPnFraWcai822BKOh3qvg/kkM0x/kbpVYm83YikpK4THbVBvr2YY6uraxSrzU2aWGTi0S3tfjyWlsbsiqBwYLd+jaI8VM/lHR78qK3IjDhl3rDLSylDX6UlOxLZ+q+G/hXdvp7zE7cO70mrx/wtFL8tijdDeGwyaTVulvl7OdkuuawEVJYHf8PCSfv32oePeufXBul7yV50M9z92ui0mazwhqNx7T27KKBpvBEjIsDXrKgMzmgN6jIIxCvWqyqwDdjSkAHDkKQ/CvXbZasajgjHg/rgedrGZyZ5Uj9WobHKuKQ4WRiRuAFwVybPqwle/ebNhm9etSYCTO14YQvGWl6wgLQFWzFYgU9U1jmOd/F13KAhx7E9rmFjaUzIcdVtkxPJ6TgezRk6vANfOs5KSXhY+yPHZUCgSKsEe+TAzi1LF512nD8oZA3rYpodcUL5HV3ElINPMr3QpTsAZQ2Td2V09Xlk437sRI/KIF/ou2q/aJnLHk7PE4uZfuh24mpF78K/fqYhw9jtP56iFJvFFquz7x4Q6vNO6c/F5eyAO+5K0JUSSnJY0fGhux8oYcqpXUS7l9yOrkVuiiomcvk8FHUV6r2TMhrXCS31WOcbpixpTZJWnF9wJiY8WS7hos93w+C2bIN3DLAvi296mYvDVfSY5EdklQ+c+20L7D83mrWY346sXr2JQb0kR+cPxQDjfpeyV7Ys7JHs7VjhU/bAm1493+3jN2e2ZykvbPSZWCFbhot07oIA0uB5vYdxwK7p8WeuEaqjgAZZ2OzpjXAaZO4B2pWUzCBIbw7osliGkP40QYjd3H8UjQUJMd7upzQ+glGqFdSfWfBGS72W6tHBzeLl1BrJB3CsGJ5snjIjmcCtD4Ww3QTGa8/iA0X/a78wmVOmHBWGt0aD24QW/0bvfH/oz2OaZ2UYZBLmbl+MFa5P8YF+wGA/j37LT0l375qZo22infA4DzNevuMcVasBgAwJy8UsB9O/9a1cYyoWAqBPy/3298jHL3PZc37aTQHEEZ+e+prd3P3nZygdUaEBNdZGxrgBFVT94YGyZaUJQsKL2PcmQhqpfFoiH18HRmlZV+eaWGmw6Y14dTM3iZfDLy2hwa6DHGSx1lIAhGt9tHt4CfKapCO9XYxnwDJjzlBN60WX4EY2lrq3QPj/+wGlIGYXvZjYwzup5VC2/3pCzqg/Xey+zrSKEx/lo9+M6YDJR7qTNwGxNmwzb8YX8CPhu9mouIRBXURHAAu4Hexs2SoQ0+blkXQVWcANppIT5Mca6kOQL9torTeYyId3GN15oeRUtPsRw5hFvroplF5U2MkdauF61vP+1m0p9B27NCeeUuKMDGZYX6bkmRjk6QGxRecasI9/LvfPXcBeXWRCHRehIdxzH/r0Q3Vwdrp+SXKuBJWJqFMceUpJBmpp3tsO2kX6q5JoYxed24cEA9aSklDX+Na2QjxdhNKpRcLFm1uShluGsqlFupIjigsyt4LyNmjypx4U12h3rGyO/2Qjr0QC79Em2QxDldcHMh8fdu1qYTWDuAfoSb3mRH/nptOoxbkCpKYJYpxsIBZfoZAIEzdoA80PjHrDh6jbNmRa5WsiISKAiZcs2lRJScL9sN4Ga6kqoGy9txCqm9vyPV2WyMVTNcjHrOWUlIKSb4z0uzq3qEL6+Rcfujkjd8vXeLWEcqlpnPtuUxQEdir/DdfiJc8ThMO6SmgZhRP1/tGMW+/CGGX0aV3CX2ZYsn4COJnVeS+/mGF62fs/dy/vA4b/Slj77r762M/6D1X7qoRnv10uuqruOM+D+VMqupWyoJf6XLQqlYNh8nt0WpTd34g9OXRhdbrk+e6aEXH5lBfrjEfRuRLpXbiqAVbNN3ruErjMIrSrkTqzCsFV4GKsqhfmfyuhFrYJYE0xa5h7V5Sd3192SZzjC7ig/YV+Wu19wuv76a1BjgdzhL4Tj1gUHLPmemQZ0rHIjyWu2LJuWeNfoJm9n0beu/Ou2Y5fym/uOwSA1iPsilRYDUi5e94l6UoFIMwsp61qrhCapxpWr6SdBij/9xDZBNqUgFGhKxuGIgR5/5qqh0IIXfDSRPuQKCtFV79BlalTSnSsBxY6NfJ1Fi0vkvrT6FyRl4mbiEK3CS58XZt8hBHauv41YZVpJYw52zTCm6WVkGl+g7n6Qy7vBxLCsgLPu/QDXuRn+ZR99URLua9hgfV4wrru4Bsd3DIWnqcbuqEyF3NpKtliZJO/m4WRoijK/tzPA3WPe314rwLnNcuy/D7Uw0RSc9pcq61hsAG/752nZPpqE4gIOhYZehzCrmvF0P24RRiqighbn5ijcprG9kU9J1eeVK2KmWM/pocgPJpLhnj24lSsNn88z4+pKMvA3acWtBtqV4SfC8Pz0/L98NVRHKGiRG1lQ+dZeMS3npYls7Gk5UpknxRhcJa1ZUa87h/eDZ9dPYdZeQz8Iv9X6+qnVdEGtQyp2MuH3XX/FpPyiNVCJPGnCc6+6VRTv9y3L+uKU23tEQyBLiQqKO/T5fqlbajIaBaPEJ1WGnl1pI+8h0RpfQFu+VVE7GDXko2zrKmVw9yByTdqVSc5jfdw4BcUe/RT4ruFYpW4Q7iaRoyO7Mx4dG2Vk7u6plRmQVivsicAl9HIejhqadDpv1Eu254xwPwFe5kG4kEi8hfz/IgDH/i94+wfRFrSqu7dLzyrwyZ2rRzoJ9XxhlVq1TsL1nSw09gj4nGKVnR1YmUFx4VJToRnVi2H9mzREru+xjin22FlAaz4KLTHhddpbvgG0VK6vgHXNjPhnLMmAkVbpIJzNBdhRgLA7IRgsEIWck2jkAFd+dcC8CeleFzTm84gzPRBtPeNA+wxzpYzyEICKf9xUqF1cQRnfkE+IL1poXmfhtOE6cZiAA/RTWgsxAlYx2gI5qN4e8BSRWGCNzUMLvmCit/MVppwp8t8sUKhx7ybkbYLQHZgpoj+212TifmrwjWkDtCT+M9q/lI1+Ov3VvNDTRLEuPaDBd5TIXvzWhaYSnCLejN6csPWqOlZsPEbvlxMLlnAGE90DBNkcBzuou1z33lv8N5iEeeLPsbR1IWUqCusRVbL3YrhLs43BkqnuZI2F9crPpVtmbrBxYccEeg3BN3Mto36yKAUmdvUsQqRoiIKQJKYnB3IWX8SSl5NtUurDNC2vgMlOjAfl9y1oOId1g+EZK5ELiR+c96pcaSN0uWJ0v7s6lytXRBWFI4NsUdfLIc+qCV0GHWUa5nxUN0Zd/coThIv0S/JPOP/llKKb6qa2XBrvYJ7+wvcvzznrAtVARBNxmxjWvoO0+8LIdhOqgFU4PdHPHhc6eN1pxSHcQqBNOz6rGWWs+NcU9HZqA1NoUGnORh/fKAcNKhFENNQoAkSEUjeHk3kkSCJK+qDMgRGqwrtSpNgXbZoa7bkpD+FF1ZNqB34ufTjQgbkHc6OZp2rYBIlNvN4zumDrtKAGWBCa3wr18EwF0LkJFoHoR/4EoZb9kyy/JxSHa4wSckntpdn8jPg3jxEp6TZfJv7saN9Ae9AmBaliugGCC5BnU6G7mCVKB+OTq2iCIp5kcTiJyq5uvKm8aJYy4rs17X127F0Z2mvEK5lF7/W86aRmSnvqOChbcqsP91uzLAQ9r/zKtNYCgn9F46Uiv/clPPvsPUH70xL/N3ZnLYfCj34lY75ZBUQr71KD0Skp0xMdrvxN74a1BptnRNVjdFf31Pq7cVtIYlhyIQsVfjim2t0krSb5LT1PP0yd2q224KGEbehwh0iM4y8PxUFpJIj6NXkSjOl6j+vqw8tg6Y7FrEFjw5Ap/KHTcsp+COQylsdx7ISEFHv6SA+dPYsNL2y5HjfFlQlaySpTZEanEC2746ri45U98K2idAaIMPQo6tylq6xKbVzJKyEoejzxIxWDzzaHnSikC3X5clxGPsXlolliJKIZXp8pi9+jd75nfvrfqq36v6YG5C73TFWeIX6ph7VZaU+fyJ0KlXeNWuTXCgzhV8nh4+ViDrVVgNGuHPyf6Y38WjzuiqJiiyEV6YQ7x/QhS1DsGl1Ky2bsvZnavUTgnP8KQ5iKTucQl/0AcXymKKPe7SRuvNJgxN3cUJ2Lz/Lc5ohNqlwHCTX1A3TU/sO/hABqoPTjCPtBqXoYxRdyZ6qQEoyBDg29EjO4nxZtHvG1dDcPgXGQ7HagRvcb6Ea+AoFlI6Gt5TdKDGR6eWkEJsmgxwZtPJ8ynJ99WMfztTB8KNjH2EvHP3P3PI8pwFK8uyMPGc5O2O8AcoXhghBbpcT2IXgAwW+1YK8nadK0Um9GE6n2ESGLUuiK4VRnUWc7J4h0Q7W5/jdRTvzUoKr4ZMDtULJ5ZC7yhcKsOdiFtq4Q2KTOx91aj2dDJyh+5sQ59Q6eApnEsUM4ocBRX1hapDFJItmgCv7J9rpQZbc+YS09u0tgGD2+bFRZNK7Uzim4XNpOaD4c3hesn5jVTTjB43o4SNke0gL219evGoB3EmwYtosPZoazpH3dWvFAVNc3PsQeMxAoUF2uiljG+GzuYmdCst/yATpqSn0O2LZICisRM29n/pFY1Qz8cq6Dyky15VArUd5F3ypwNa+1KlZf4ZdSMzMq47tSXCM7kkUMB+odFr/v1byaFyML2pcGfwm0hEx/2/sLoNzt13C2Y9dWIOrfv/FU/0xyCX1MtDzdC6kVV5/t6h8Prpvsj/EMBI6zes1X+XSG84ohc+nel5LRICzgVvPY9GAeWbDURk2XlWgH2Iyw7wF4ddANKafw7VqyKf6/vMrR9mNUMGPhzRjhfpRuf7w9phPsdLYudQAXpOc0zOfVpq/0W4HT+gJgTW4w8gAR+yAL4YKyGJiTOFCpvT6wFgnYbsnzb19vc/M6eeYnHiXuBzVOIAs3awDQOQhv8NWveZjCkfgeBSYBFBd6u50rGzg/MxYGMsM3wJSelKVyOtDDB6ANw/9z5aD5hinurrmVI8lYAXT/YN8JCDfUOlpICrzLrjGR37SzRZ0i9KRQVT6Vx0z3EwdR4EcUS5HtlLp+K3kPxPg5ZihY+X52OOmI3fZ3Q8YWI//RF4vnGeOSHbqp+oJD1eGBhAALgAAAGsEAAAXAAAAUAAAAKQNEAAqAAAANQAAAA4AQZyFwgALdwEAAABRAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAFQHEABeAAAAawAAAA0AAACXChAATwAAAKwBAAAZAAAAAAAAAP//////////CIMQAEGghsIAC80GY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAIMNEAAgAAAA+TsAAAEAAAB+AAAAfwAAAIAAAACBAAAA5woQACkAAADIAAAALAAAAOcKEAApAAAAuwAAACAAAABudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3R1OGY2NGk2NHU2NGV4cGxpY2l0IHBhbmljhwwQACcAAAAkCQAAEgAAAG9uZSBvZiAsIGJ5dGUgYXJyYXl1bml0IHZhbHVlT3B0aW9uIHZhbHVlbmV3dHlwZSBzdHJ1Y3RzZXF1ZW5jZW1hcGVudW11bml0IHZhcmlhbnRuZXd0eXBlIHZhcmlhbnR0dXBsZSB2YXJpYW50c3RydWN0IHZhcmlhbnQuMAAAAAAAAAgAAAAEAAAAjAAAAI0AAACOAAAAYSBib29sZWFudW5pdGEgc3RyaW5nAAAAkQAAAAwAAAAEAAAAkgAAAJMAAACUAAAAAAAAAAgAAAAEAAAAlQAAAJYAAACXAAAAmAAAAJkAAAAQAAAABAAAAJoAAACbAAAAnAAAAJ0AAABtXcvWLFDrY3hBpldxG4u5K4FbAb2GUewMtMKc5MnHBGFzc2VydGlvbiBmYWlsZWQ6IHBzaXplID49IHNpemUgKyBtaW5fb3ZlcmhlYWQAAFgNEAAqAAAAsQQAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBwc2l6ZSA8PSBzaXplICsgbWF4X292ZXJoZWFkAABYDRAAKgAAALcEAAANAAAAcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc7MHEABdAAAAFQAAACwAAAAAAAAACAAAAAQAAACeAAAAQWNjZXNzRXJyb3IAkQAAAAwAAAAEAAAAnwAAAHJ3bG9jayBoYXMgbm90IGJlZW4gbG9ja2VkIGZvciByZWFkaW5nAACzBxAAXQAAAD4AAAAJAAAASGFzaCB0YWJsZSBjYXBhY2l0eSBvdmVyZmxvdxAMEAAqAAAAJQAAACgAAADvv71jYXBhY2l0eSBvdmVyZmxvd68MEABQAAAAHAAAAAUAAACgAAAADAAAAAQAAAChAAAAogAAAKMAQfiMwgALgAEBAAAApAAAAGEgZm9ybWF0dGluZyB0cmFpdCBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB3aGVuIHRoZSB1bmRlcmx5aW5nIHN0cmVhbSBkaWQgbm90AAC1BhAASAAAAI8CAAAOAAAARXJyb3ICAgICAgICAgICAgBBlY7CAAsIAgIAAAAAAAIAQcyOwgALAQIAQfKOwgALAQEAQY2PwgALAQEAQe6PwgALyQxwAAcALQEBAQIBAgEBSAswFRABZQcCBgICAQQjAR4bWws6CQkBGAQBCQEDAQUrAzsJKhgBIDcBAQEECAQBAwcKAh0BOgEBAQIECAEJAQoCGgECAjkBBAIEAgIDAwEeAgMBCwI5AQQFAQIEARQCFgYBAToBAQIBBAgBBwMKAh4BOwEBAQwBCQEoAQMBNwEBAwUDAQQHAgsCHQE6AQICAQEDAwEEBwILAhwCOQIBAQIECAEJAQoCHQFIAQQBAgMBAQgBUQECBwwIYgECCQsHSQIbAQEBAQE3DgEFAQIFCwEkCQFmBAEGAQICAhkCBAMQBA0BAgIGAQ8BAAMABBwDHQIeAkACAQcIAQILCQEtAwEBdQIiAXYDBAIJAQYD2wICAToBAQcBAQEBAggGCgIBMC4CDBQEMAoEAyYJDAIgBAIGOAEBAgMBAQU4CAICmAMBDQEHBAEGAQMCxkAAAcMhAAONAWAgAAZpAgAEAQogAlACAAEDAQQBGQIFAZcCGhINASYIGQsBASwDMAECBAICAgEkAUMGAgICAgwBCAEvATMBAQMCAgUCAQEqAggB7gECAQQBAAEAEBAQAAIAAeIBlQUAAwECBQQoAwQBpQIABEEFAAJNBkYLMQR7ATYPKQECAgoDMQQCAgcBPQMkBQEIPgEMAjQJAQEIBAIBXwMCBAYBAgGdAQMIFQI5AgEBAQEMAQkBDgcDBUMBAgYBAQIBAQMEAwEBDgJVCAIDAQEXAVEBAgYBAQIBAQIBAusBAgQGAgECGwJVCAIBAQJqAQEBAghlAQEBAgQBBQAJAQL1AQoEBAGQBAICBAEgCigGAgQIAQkGAgMuDQECxgEBAwEByQcBBgEBUhYCBwECAQJ6BgMBAQIBBwEBSAIDAQEBAAILAjQFBQMXAQABBg8ADAMDAAU7BwABPwRRAQsCAAIALgIXAAUDBggIAgceBJQDADcEMggBDgEWBQEPAAcBEQIHAQIBBWQBoAcAAT0EAAT+AvMBAgEHAgUBAAdtBwBggPAAMDEyMzQ1Njc4OWFiY2RlZgAAAAAEAAAABAAAAKwAAAAAAAAABAAAAAQAAACtAAAAYXNzZXJ0aW9uIGZhaWxlZDogcGFydHMubGVuKCkgPj0gNGFzc2VydGlvbiBmYWlsZWQ6IGJ1Zi5sZW4oKSA+PSBNQVhfU0lHX0RJR0lUUy0rTmFOaW5mMDAuYXNzZXJ0aW9uIGZhaWxlZDogYnVmLmxlbigpID49IG1heGxlbgAADRAAVwAAAIsCAAANAAAAfQAAAP4GEABVAAAALgAAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBvdGhlciA+IDBhc3NlcnRpb24gZmFpbGVkOiBub2JvcnJvdyB9AA4KEABSAAAAhAEAAAEAAABhc3NlcnRpb24gZmFpbGVkOiBkaWdpdHMgPCA0MDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAAAABHCRAATwAAAGcGAAAVAAAARwkQAE8AAACVBgAAFQAAAEcJEABPAAAAlgYAABUAAABHCRAATwAAAHQFAAAoAAAARwkQAE8AAAB0BQAAEgAAAGNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWU9PSE9bWF0Y2hlczAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5LgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEH5nMIACzMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAwMDAwMDAwMDAwMDAwMDBAQEBAQAQbidwgAL9BJaCBAAUAAAAKAAAAAJAAAAWggQAFAAAACEAAAAHgAAAAAGAQEDAQQCBQcHAggICQIKBQsCDgQQARECEgUTHBQBFQIXAhkNHAUdCB8BJAFqBGsCbgKvA7ECvALPAtEC1AzVCdYC1wLaAeAF4QLmAecE6ALuIPAE+AL6BfsBDCc7Pk5Pj56en3uLk5aisrqGsQYHCTY9Plbz0NEEFBg2N1ZXf6qur7014BKHiY6eBA0OERIpMTQ6RUZJSk5PZGWKjI2PtsHDxMbL1ly2txscBwgKCxQXNjk6qKnY2Qk3kJGoBwo7PmZpj5IRb1+/7u9aYrm69Pz/U1Samy4vJyhVnaCho6SnqK26vMQGCwwVHTo/RVGmp8zNoAcZGiIlPj/f5+zv/8XGBCAjJSYoMzg6SEpMUFNVVlhaXF5gY2Vma3N4fX+KpKqvsMDQrq9ub8fd3pNeInsFAwQtA2YDAS8ugIIdAzEPHAQkCR4FKwVEBA4qgKoGJAQkBCgINAtOAzQMgTcJFgoIGDtFOQNjCAkwFgUhAxsFGyY4BEsFLwQKBwkHQCAnBAwJNgM6BRoHBAwHUEk3Mw0zBy4ICgYmAx0IAoDQUhAGCAkhLggqFhomHBQXCU4EJAlEDRkHCgZICCcJdQtCPioGOwUKBlEGAQUQAwULWQgCHWIeSAgKgKZeIkULCgYNEzoGCgYUHCwEF4C5PGRTDEgJCkZFG0gIUw1JBwpWCFgiDgoGRgodA0dJNwMOCAoGOQcKBiwECoD2GQc7Ax1VAQ8yDYObZnULgMSKTGMNhDAQFgqPmwWCR5q5OobGgjkHKgRcBiYKRgooBROBsDqAxlsFNCxLBDkHEUAFCwcJnNYpIGFzof2BMw8BHQYOBAiBjIkEawUNAwkHEI9ggP0DgbQGFw8RD0cJdDyA9gpzCHAVRnoUDBQMVwkZgIeBRwOFQg8VhFAfBgaA1SsFPiEBcC0DGgQCgUAfEToFAYHQKoDWKwQBgMA2CAKA4ID3KUwECgQCgxFETD2AwjwGAQRVBRs0AoEOLARkDFYKgK44HQ0sBAkHAg4GgJqD2QMRAw0DgNoGDAQBDwwEOAgKBigILAQCDgkngVgIHQMLAzsEHgQKB4D7hAUAAQMFBQYGAgcGCAcJEQocCxkMGQ0QDgwPBBADEhITCRYBFwQYARkDGgkbARwCHxYgAysCLQsuATAEMQIyAakCqgSrCPoC+wX+A/8JrXh5i42iMFdYi4yQHN0OD0tM+/wuLz9cXV/ihI2OkZKpsbq7xcbJyt7k5f8ABBESKTE0Nzo7PUlKXYSOkqmxtLq7xsrOz+TlAAQNDhESKTE0OjtFRklKXmRlhJGbncnOzw0RKTo7RUlXW15fZGWNkam0urvFyd/k5fANEUVJZGWAhLK8vr/V1/Dxg4WLpKa+v8XHz9rbSJi9zcbOz0lOT1dZXl+Jjo+xtre/wcbH1xEWF1tc9vf+/4Btcd7fDh9ubxwdX31+rq/e3027vBYXHh9GR05PWFpcXn5/tcXU1dzw8fVyc490dSYuL6evt7/Hz9ffmgBAl5gwjx/O/05PWlsHCA8QJy/u725vNz0/QkVTZ3XIydDR2Nnn/v8AIF8igt8EgkQIGwQGEYGsDoCrBSAHgRwDGQgBBC8ENAQHAwEHBgcRClAPEgdVBwMEHAoJAwgDBwMCAwMDDAQFAwsGAQ4VBU4HGwdXBwIFGAxQBEMDLQMBBBEGDww6BB0lXyBtBGolgMgFgrADGgaC/QNZBxYJGAkUDBQMagYKBhoGWQcrBUYKLAQMBAEDMQssBBoGCwOArAYKBkwUgPQIPAMPAz4FOAgrBYL/ERgILxEtAyIOIQ+AjASCmhYLFYiUBS8FOwcCDhgJgL4idAyA1hqBEAWA4QnyngM3CYFcFIC4CIDdFDwDCgY4CEYIDAZ0Cx4DWgRZCYCDGBwKFglMBICKBqukDBcEMaEEgdomBwwFBYKzICoGTASAjQSAvgMbAw8NugsQAFUAAAAKAAAAKwAAALoLEABVAAAAGgAAADYAAABhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvYXNzZXJ0aW9uIGZhaWxlZDogIWJ1Zi5pc19lbXB0eSgpAAAADRAAVwAAALcAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogYnVmWzBdID4gYicwJwAADRAAVwAAALgAAAAFAAAAAA0QAFcAAAC5AAAABQAAAAADAACDBCAAkQVgAF0ToAASFyAfDCBgH+8sYCsqMOArb6agLAKoIC0e+yAuAP5gNp7/oDb9ASE3AQphNyQNITirDqE5LxghOvMeIUtANKFTHmHhVPBqYVVPb+FVnbxhVgDPYVdl0aFXANohWADgoVmu4iFb7OThXNDoYV0gAO5e8AF/XwAAAADfRRo9A88a5sH7zP4AAAAAysaaxxf+cKvc+9T+AAAAAE/cvL78sXf/9vvc/gAAAAAM1mtB75FWvhH85P4AAAAAPPx/kK0f0I0s/Oz+AAAAAIOaVTEoXFHTRvz0/gAAAAC1yaatj6xxnWH8/P4AAAAAy4vuI3cinOp7/AT/AAAAAG1TeECRScyulvwM/wAAAABXzrZdeRI8grH8FP8AAAAAN1b7TTaUEMLL/Bz/AAAAAE+YSDhv6paQ5vwk/wAAAADHOoIly4V01wD9LP8AAAAA9Je/l83PhqAb/TT/AAAAAOWsKheYCjTvNf08/wAAAACOsjUq+2c4slD9RP8AAAAAOz/G0t/UyIRr/Uz/AAAAALrN0xonRN3Fhf1U/wAAAACWySW7zp9rk6D9XP8AAAAAhKVifSRsrNu6/WT/AAAAAPbaXw1YZquj1f1s/wAAAAAm8cPek/ji8+/9dP8AAAAAuID/qqittbUK/nz/AAAAAItKfGwFX2KHJf6E/wAAAABTMME0YP+8yT/+jP8AAAAAVSa6kYyFTpZa/pT/AAAAAL1+KXAkd/nfdP6c/wAAAACPuOW4n73fpo/+pP8AAAAAlH10iM9fqfip/qz/AAAAAM+bqI+TcES5xP60/wAAAABrFQ+/+PAIit/+vP8AAAAAtjExZVUlsM35/sT/AAAAAKx/e9DG4j+ZFP/M/wAAAAAGOysqxBBc5C7/1P8AAAAA05JzaZkkJKpJ/9z/AAAAAA7KAIPytYf9Y//k/wAAAADrGhGSZAjlvH7/7P8AAAAAzIhQbwnMvIyZ//T/AAAAACxlGeJYF7fRs//8/wBBtrDCAAsFQJzO/wQAQcSwwgAL6Q4QpdTo6P8MAAAAAAAAAGKsxet4rQMAFAAAAAAAhAmU+Hg5P4EeABwAAAAAALMVB8l7zpfAOAAkAAAAAABwXOp7zjJ+j1MALAAAAAAAaIDpq6Q40tVtADQAAAAAAEUimhcmJ0+fiAA8AAAAAAAn+8TUMaJj7aIARAAAAAAAqK3IjDhl3rC9AEwAAAAAANtlqxqOCMeD2ABUAAAAAACaHXFC+R1dxPIAXAAAAAAAWOcbpixpTZINAWQAAAAAAOqNcBpk7gHaJwFsAAAAAABKd++amaNtokIBdAAAAAAAhWt9tHt4CfJcAXwAAAAAAHcY3Xmh5FS0dwGEAAAAAADCxZtbkoZbhpIBjAAAAAAAPV2WyMVTNcisAZQAAAAAALOgl/pctCqVxwGcAAAAAADjX6CZvZ9G3uEBpAAAAAAAJYw52zTCm6X8AawAAAAAAFyfmKNymsb2FgK0AAAAAADOvulUU7/ctzECvAAAAAAA4kEi8hfz/IhMAsQAAAAAAKV4XNObziDMZgLMAAAAAADfUyF781oWmIEC1AAAAAAAOjAfl9y1oOKbAtwAAAAAAJaz41xT0dmotgLkAAAAAAA8RKek2Xyb+9AC7AAAAAAAEESkp0xMdrvrAvQAAAAAABqcQLbvjquLBgP8AAAAAAAshFemEO8f0CADBAEAAAAAKTGR6eWkEJs7AwwBAAAAAJ0MnKH7mxDnVQMUAQAAAAAp9Dti2SAorHADHAEAAAAAhc+nel5LRICLAyQBAAAAAC3drANA5CG/pQMsAQAAAACP/0ReL5xnjsADNAEAAAAAQbiMnJ0XM9TaAzwBAAAAAKkb47SS2xme9QNEAQAAAADZd9+6br+W6w8ETAEAAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50ID4gMCMGEABiAAAA3gEAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQgPCAoMSA8PCA2MSkjBhAAYgAAAN8BAAAFAAAAIwYQAGIAAADgAQAABQAAACMGEABiAAAAfwAAABUAAAAjBhAAYgAAADUCAAARAAAAIwYQAGIAAAA4AgAACQAAACMGEABiAAAAbgIAAAkAAAAjBhAAYgAAAKsAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5taW51cyA+IDAAAAAjBhAAYgAAAKwAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5wbHVzID4gMCMGEABiAAAArQAAAAUAAAAjBhAAYgAAALAAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50ICsgZC5wbHVzIDwgKDEgPDwgNjEpAAAAIwYQAGIAAACxAAAABQAAACMGEABiAAAADAEAABEAAAAjBhAAYgAAAA8BAAAJAAAAIwYQAGIAAABCAQAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudC5jaGVja2VkX3N1YihkLm1pbnVzKS5pc19zb21lKCkAIwYQAGIAAACvAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudC5jaGVja2VkX2FkZChkLnBsdXMpLmlzX3NvbWUoKQAAIwYQAGIAAACuAAAABQAAAJcJEABjAAAADQEAAAUAAACXCRAAYwAAAA4BAAAFAAAAlwkQAGMAAAAPAQAABQAAAJcJEABjAAAAdAEAACQAAACXCRAAYwAAAHkBAAAvAAAAlwkQAGMAAACGAQAAEgAAAJcJEABjAAAAaAEAAA0AAACXCRAAYwAAAE4BAAAiAAAAlwkQAGMAAAARAQAABQAAAJcJEABjAAAAEAEAAAUAAACXCRAAYwAAAHgAAAAFAAAAlwkQAGMAAAB5AAAABQAAAJcJEABjAAAAegAAAAUAAACXCRAAYwAAAH0AAAAFAAAAlwkQAGMAAADEAAAACQAAAJcJEABjAAAA/QAAAA0AAACXCRAAYwAAAAQBAAASAAAAlwkQAGMAAAB8AAAABQAAAJcJEABjAAAAewAAAAUAAAABAAAACgAAAGQAAADoAwAAECcAAKCGAQBAQg8AgJaYAADh9QUAypo7wW/yhiMAAACB76yFW0FtLe4EAAABH2q/ZO04bu2Xp9r0+T/pA08YAAE+lS4Jmd8D/TgVDy/kdCPs9c/TCNwExNqwzbwZfzOmAyYf6U4CAAABfC6YW4fTvnKf2diHLxUSxlDea3BuSs8P2JXVbnGyJrBmxq0kNhUdWtNCPA5U/2PAc1XMF+/5ZfIovFX3x9yA3O1u9M7v3F/3UwUAIwYQAGIAAADxAgAAJgAAACMGEABiAAAA5QIAACYAAAAjBhAAYgAAAM4CAAAmAAAALi4weDAxMjM0NTY3ODlBQkNERUZmYWxzZXRydWUAAAA7DBAASwAAAIULAAAmAAAAOwwQAEsAAACOCwAAGgAAAFJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2Vk44wQAOWMEADnjBAAAgAAAAIAAAAHAEGwv8IACwGGAEG8v8IACwEEAJ0BD3RhcmdldF9mZWF0dXJlcwkrD211dGFibGUtZ2xvYmFscysTbm9udHJhcHBpbmctZnB0b2ludCsHc2ltZDEyOCsLYnVsay1tZW1vcnkrCHNpZ24tZXh0Kw9yZWZlcmVuY2UtdHlwZXMrCm11bHRpdmFsdWUrD2J1bGstbWVtb3J5LW9wdCsWY2FsbC1pbmRpcmVjdC1vdmVybG9uZw==";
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
	tape[top] = head;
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
Object.defineProperty(exports, "ASK_CLASSES", {
	enumerable: true,
	get: function() {
		return ASK_CLASSES;
	}
});
Object.defineProperty(exports, "ASK_ORIGINS", {
	enumerable: true,
	get: function() {
		return ASK_ORIGINS;
	}
});
Object.defineProperty(exports, "AUTO_MODE_FALLBACK_CAUSES", {
	enumerable: true,
	get: function() {
		return AUTO_MODE_FALLBACK_CAUSES;
	}
});
Object.defineProperty(exports, "BoundedOutput", {
	enumerable: true,
	get: function() {
		return BoundedOutput;
	}
});
Object.defineProperty(exports, "CLASSIFIER_DENY_CAUSES", {
	enumerable: true,
	get: function() {
		return CLASSIFIER_DENY_CAUSES;
	}
});
Object.defineProperty(exports, "DENIED_BY_MAY_CARRY_CAUSE", {
	enumerable: true,
	get: function() {
		return DENIED_BY_MAY_CARRY_CAUSE;
	}
});
Object.defineProperty(exports, "DENIED_BY_MAY_VETO", {
	enumerable: true,
	get: function() {
		return DENIED_BY_MAY_VETO;
	}
});
Object.defineProperty(exports, "DENIED_BY_VALUES", {
	enumerable: true,
	get: function() {
		return DENIED_BY_VALUES;
	}
});
Object.defineProperty(exports, "GateHaltError", {
	enumerable: true,
	get: function() {
		return GateHaltError;
	}
});
Object.defineProperty(exports, "MISSION_CHAIN_CONTINUE_STATES", {
	enumerable: true,
	get: function() {
		return MISSION_CHAIN_CONTINUE_STATES;
	}
});
Object.defineProperty(exports, "MISSION_EXECUTION_OUTCOMES", {
	enumerable: true,
	get: function() {
		return MISSION_EXECUTION_OUTCOMES;
	}
});
Object.defineProperty(exports, "MODE_RELEASE_REASONS", {
	enumerable: true,
	get: function() {
		return MODE_RELEASE_REASONS;
	}
});
Object.defineProperty(exports, "RELEASABLE_ASK_CLASSES", {
	enumerable: true,
	get: function() {
		return RELEASABLE_ASK_CLASSES;
	}
});
Object.defineProperty(exports, "SETTLEMENT_IS_REFUSAL", {
	enumerable: true,
	get: function() {
		return SETTLEMENT_IS_REFUSAL;
	}
});
Object.defineProperty(exports, "SETTLEMENT_KINDS", {
	enumerable: true,
	get: function() {
		return SETTLEMENT_KINDS;
	}
});
Object.defineProperty(exports, "SETTLEMENT_NOBODY_JUDGED", {
	enumerable: true,
	get: function() {
		return SETTLEMENT_NOBODY_JUDGED;
	}
});
Object.defineProperty(exports, "SETTLEMENT_PARTIES", {
	enumerable: true,
	get: function() {
		return SETTLEMENT_PARTIES;
	}
});
Object.defineProperty(exports, "WeakGateError", {
	enumerable: true,
	get: function() {
		return WeakGateError;
	}
});
Object.defineProperty(exports, "abortedError", {
	enumerable: true,
	get: function() {
		return abortedError;
	}
});
Object.defineProperty(exports, "after", {
	enumerable: true,
	get: function() {
		return after;
	}
});
Object.defineProperty(exports, "aggregateMissionResults", {
	enumerable: true,
	get: function() {
		return aggregateMissionResults;
	}
});
Object.defineProperty(exports, "auditLog", {
	enumerable: true,
	get: function() {
		return auditLog;
	}
});
Object.defineProperty(exports, "classifyExecutorOutcome", {
	enumerable: true,
	get: function() {
		return classifyExecutorOutcome;
	}
});
Object.defineProperty(exports, "codedError", {
	enumerable: true,
	get: function() {
		return codedError;
	}
});
Object.defineProperty(exports, "core", {
	enumerable: true,
	get: function() {
		return core;
	}
});
Object.defineProperty(exports, "createMissionResult", {
	enumerable: true,
	get: function() {
		return createMissionResult;
	}
});
Object.defineProperty(exports, "createScreens", {
	enumerable: true,
	get: function() {
		return createScreens;
	}
});
Object.defineProperty(exports, "decidersNote", {
	enumerable: true,
	get: function() {
		return decidersNote;
	}
});
Object.defineProperty(exports, "designGate", {
	enumerable: true,
	get: function() {
		return designGate;
	}
});
Object.defineProperty(exports, "draftGate", {
	enumerable: true,
	get: function() {
		return draftGate;
	}
});
Object.defineProperty(exports, "gateListing", {
	enumerable: true,
	get: function() {
		return gateListing;
	}
});
Object.defineProperty(exports, "gateOutcomeSchema", {
	enumerable: true,
	get: function() {
		return gateOutcomeSchema;
	}
});
Object.defineProperty(exports, "gateRunSchema", {
	enumerable: true,
	get: function() {
		return gateRunSchema;
	}
});
Object.defineProperty(exports, "isClassifierDenyCause", {
	enumerable: true,
	get: function() {
		return isClassifierDenyCause;
	}
});
Object.defineProperty(exports, "isDeniedBy", {
	enumerable: true,
	get: function() {
		return isDeniedBy;
	}
});
Object.defineProperty(exports, "isMissionExecutionOutcome", {
	enumerable: true,
	get: function() {
		return isMissionExecutionOutcome;
	}
});
Object.defineProperty(exports, "isSettlementKind", {
	enumerable: true,
	get: function() {
		return isSettlementKind;
	}
});
Object.defineProperty(exports, "isSettlementParty", {
	enumerable: true,
	get: function() {
		return isSettlementParty;
	}
});
Object.defineProperty(exports, "members", {
	enumerable: true,
	get: function() {
		return members;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "missionResultSchema", {
	enumerable: true,
	get: function() {
		return missionResultSchema;
	}
});
Object.defineProperty(exports, "onAbort", {
	enumerable: true,
	get: function() {
		return onAbort;
	}
});
Object.defineProperty(exports, "optional", {
	enumerable: true,
	get: function() {
		return optional;
	}
});
Object.defineProperty(exports, "parseGateDesign", {
	enumerable: true,
	get: function() {
		return parseGateDesign;
	}
});
Object.defineProperty(exports, "readExecOptions", {
	enumerable: true,
	get: function() {
		return readExecOptions;
	}
});
Object.defineProperty(exports, "reading", {
	enumerable: true,
	get: function() {
		return reading;
	}
});
Object.defineProperty(exports, "runGate", {
	enumerable: true,
	get: function() {
		return runGate;
	}
});
Object.defineProperty(exports, "runGateWith", {
	enumerable: true,
	get: function() {
		return runGateWith;
	}
});
Object.defineProperty(exports, "runGatedFusion", {
	enumerable: true,
	get: function() {
		return runGatedFusion;
	}
});
Object.defineProperty(exports, "runGatedFusionWith", {
	enumerable: true,
	get: function() {
		return runGatedFusionWith;
	}
});
Object.defineProperty(exports, "screenGateOutcome", {
	enumerable: true,
	get: function() {
		return screenGateOutcome;
	}
});
Object.defineProperty(exports, "screenGateRun", {
	enumerable: true,
	get: function() {
		return screenGateRun;
	}
});
Object.defineProperty(exports, "screenMissionResult", {
	enumerable: true,
	get: function() {
		return screenMissionResult;
	}
});
Object.defineProperty(exports, "settle", {
	enumerable: true,
	get: function() {
		return settle;
	}
});
Object.defineProperty(exports, "settledByDecider", {
	enumerable: true,
	get: function() {
		return settledByDecider;
	}
});
Object.defineProperty(exports, "shouldContinueMissionChain", {
	enumerable: true,
	get: function() {
		return shouldContinueMissionChain;
	}
});
Object.defineProperty(exports, "text", {
	enumerable: true,
	get: function() {
		return text;
	}
});
Object.defineProperty(exports, "verbatimFailures", {
	enumerable: true,
	get: function() {
		return verbatimFailures;
	}
});
