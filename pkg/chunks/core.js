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
const WASM_BASE64 = "AGFzbQEAAAABtAM9YAJ/fwBgAn9/AX9gA39/fwBgAX8AYAN/f38Bf2ABfwF/YAV/f39/fwBgAAN/f39gAW8Bf2AEf39/fwBgBH9/f38Bf2ABbwFvYAJ/bwBgBn9/f39/fwBgAm9vA39/f2ABbwN/f39gAm9vAW9gAAFvYAJvbwF/YAAAYAV/f39+fwBgBX9/f39/AX9gAm9/AW9gAn9/AW9gAX4Bb2AGf39/f39/AX9gAAF/YAFvBH9/f39gAn9/A39/f2ABfgF/YAAEf39/f2ADb39vAGADb29vAGADf39vAGABbwF8YAF8AW9gB39/f39/f38Bf2AHf39/f39/fwBgCX9/f39/f35+fgBgBH9/f34AYAJ+fwF/YAN/fn8AYAN/fn4AYAN/f34AYAZ/f398f38AYAZ/f39+f38AYAZ/f399f38AYAV/f35/fwF/YAV/f3x/fwF/YAV/f31/fwF/YAV/f31/fwBgBX9/fn9/AGAFf398f38AYAdvf39/f398A39/f2AGf39/f3x/A39/f2AEf39/fwN/f39gA29/fAN/f39gAm9/A39/f2ACf38Cf39gAXwBf2AAAn9/AtYTLBIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfbGVuZ3RoX2IwM2EwZmFiYjEwOWIxZTkACBIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfZ2V0X3VuY2hlY2tlZF9lNjMyNWFkMzc0ZWZmODYxABYSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX3NldF9kMmQzM2I1MjQ1OGU5ODRhAB8SLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX25leHRfYWY1YWM2YTA4YmIwYTcxNwALEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19kb25lXzU3ZTA4ZDBiZTZlMzBjMDIACBIuL2dhdGV3cmlnaHRfYmcuanMcX193YmdfdmFsdWVfZTBmMzI4OTY1ZTE4NDkzMQALEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfZDcxNzZjZmI3NmQ3MTExNAAWEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19nZXRfd2l0aF9yZWZfa2V5X2ZjNjAxMjQ3MDYwYjcyMDQAEBIuL2dhdGV3cmlnaHRfYmcuanMaX193Ymdfc2V0X2U0YjlhODMzZDI4ODc1OWEAIBIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3XzM3ZWI0NWFhZjVlZWI4MjAAERIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3X2NkNDM0ODI5MGFmYWU1ODYAERIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfbmV3XzEzZGU0MjgzMzQwNDJkMjYACxIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfbGVuZ3RoXzE4NjE2MzIxMmZmZTc5YzMACBIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfcHJvdG90eXBlc2V0Y2FsbF8xMzE2Mjk2NWQxZmU3YWEzACESLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2NhbGxfNDBiMDA4YmEzMmY3Mzk5MQAQEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19pbnN0YW5jZW9mX1VpbnQ4QXJyYXlfZDdhZWIwZGNiMzEwOGZlYQAIEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19pbnN0YW5jZW9mX0FycmF5QnVmZmVyXzEyY2RhYTQxNjE0MjNlNmIACBIuL2dhdGV3cmlnaHRfYmcuanMeX193YmdfaXNBcnJheV9iY2YxMzc2ZDBkNzMyZDA4AAgSLi9nYXRld3JpZ2h0X2JnLmpzJF9fd2JnX2lzU2FmZUludGVnZXJfMWEzNWJhNGQzMWU3MWQzOAAIEi4vZ2F0ZXdyaWdodF9iZy5qcx5fX3diZ19lbnRyaWVzXzdiYjE0NTliZDliNWMyYjkACxIuL2dhdGV3cmlnaHRfYmcuanMfX193YmdfaXRlcmF0b3JfZTRjNWU4ZjY4YWRhN2I1OAAREi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfNjM1ZWVhMzExZmExYTI5MQAQEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19uZXh0XzE3OGMxNjUxYzExNDMyYjMACxIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfX193YmluZGdlbl9udW1iZXJfZ2V0XzkzNGI2NDBkMDg4OWFmNzgADBIuL2dhdGV3cmlnaHRfYmcuanMkX193YmdfX193YmluZGdlbl9pbl8zZjU4YTlkM2IzYTdlZWQyABISLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX19fd2JpbmRnZW5fdGhyb3dfNGM4OGQ4YmYyNjRmZDk4NAAAEi4vZ2F0ZXdyaWdodF9iZy5qcypfX3diZ19fX3diaW5kZ2VuX2pzdmFsX2VxXzM4ZDdiZmJlNGNjODQwMzkAEhIuL2dhdGV3cmlnaHRfYmcuanMdX193YmdfTnVtYmVyX2ZmMTkyYTcyYTBkY2RmNmQAIhIuL2dhdGV3cmlnaHRfYmcuanMcX193YmdfRXJyb3JfMjA4NDQ2ODA3ZDBkMWUzMAAXEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX2JpZ2ludF81ZmExMDY0MWUwMzlkM2VmAAgSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfb2JqZWN0XzhiOTY4YzNhYjhlOTY1OTUACBIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19zdHJpbmdfZmM0NTZmZWU1ZDMzMTdkZQAIEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX3N0cmluZ19nZXRfN2NlOGVlZTdmZDMyNzU0NQAMEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19fX3diaW5kZ2VuX2Jvb2xlYW5fZ2V0XzRmMWJhZjlhMDBiZTNjNzQACBIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfX193YmluZGdlbl9pc19mdW5jdGlvbl83NDFmZjJiYjYxMjgzNmY1AAgSLi9nYXRld3JpZ2h0X2JnLmpzLl9fd2JnX19fd2JpbmRnZW5faXNfdW5kZWZpbmVkX2JlNWIzNDI0OWZmMWZjMTUACBIuL2dhdGV3cmlnaHRfYmcuanMwX193YmdfX193YmluZGdlbl9qc3ZhbF9sb29zZV9lcV9iMmYyMTRlMmU0YjMwZTM2ABISLi9nYXRld3JpZ2h0X2JnLmpzM19fd2JnX19fd2JpbmRnZW5fYmlnaW50X2dldF9hc19pNjRfMTFkYTRiNTJjZDBhZWRlZgAMEi4vZ2F0ZXdyaWdodF9iZy5qcy5fX3diZ19fX3diaW5kZ2VuX2RlYnVnX3N0cmluZ19mMjQ5YTJhNzZjYWE5YTU1AAwSLi9nYXRld3JpZ2h0X2JnLmpzH19fd2JpbmRnZW5faW5pdF9leHRlcm5yZWZfdGFibGUAExIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDEAIxIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDIAGBIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDMAFxIuL2dhdGV3cmlnaHRfYmcuanMjX193YmluZGdlbl9nZW5lcmljXzAwMDAwMDAwMDAwMDAwMDQAGAPOA8wDBQAAAAYAAAEBAAEAAgEECiQBAgABAAMZAAIEAAIBAQQKBgQBAAIlAQAUAgQCAgIAFAEmAgAADQIJFQIAAgABBAEAAQkCAAEJAQAAAAAAAAAAAAIBAQIAARQCAgIaAQEABgEGAAAEAQAnAQUJBigABgICAAIBBAUABgEBDQICACkFAgIAAAAAAwkCBgEBBAIJDQEBBQYAAgAAAgEACQkJAAoqAgMDAgMZAAAAAAMCAAAAAisDAAAJAQAsLS4DAwADAwAAAwIABgMEAhUGBg0GAgIKAAYCAgIGAgIABQQEBAAEAAACAS8wMQEDAAQCAAAEMjM0AAADAwADAwMDAwMBBAMGAAABAgICAwMCAAoDAwMAAgIBBAAFAwMDAAACAQAVAAUBADUDBTYBAQMAAwMDNwUAABsbOAIJDhwODg4cOQUDAwIPDw8PAAM6CQAJAAMKAAMBAQMTAwUDBQAFAwEDAwMFAgAAAQICAQEBAQIDAgAABAIdHQABAQYBGgECBQACAQAABQEBAAEBAQUEAQIBBQUFBQUEBAQDAwEBAQEBAQEBAQEBAQEBAQEBAQEBAQMFAQMAAAMBAAABAQEEAgEBAQEBAQQAATsABQUCEwQLAnABsAGwAW8AhAgFAwEAEQYZA38BQYCAwAALfwBB4IHCAAt/AEGIjcIACwe0BCEGbWVtb3J5AgAJYWdncmVnYXRlAOkCCGNsYXNzaWZ5AOoCC2NvbmNsdWRlUnVuAOQCDmNvbnRpbnVlc0NoYWluAI0DDGRlY2lkZXJzTm90ZQD1Ag1kZXNpZ25SZXF1ZXN0ANsCB2V4Y2VycHQA0wILZ2F0ZUxpc3RpbmcA3wIJaXNTdWNjZXNzANsDCmp1ZGdlQ2hlY2sA5gILcGFyc2VEZXNpZ24A5QILcmVzZXJ2ZVRhcGUA3AIKc2NyZWVuVGFwZQC/AgZzZXR0bGUA4QIQc2V0dGxlZEJ5RGVjaWRlcgDQAglzdGFydExvb3AA5wIIc3RlcExvb3AA6AIKdGFwZUlzc3VlcwDxAgx2YWxpZGF0ZUdhdGUA8AIQdmVyYmF0aW1GYWlsdXJlcwDgAhF3aXRoaGVsZFZhcmlhYmxlcwDvAgl3b3JkQ29kZXMA8gIPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIRX193YmluZGdlbl9tYWxsb2MAqgISX193YmluZGdlbl9yZWFsbG9jALgCD19fd2JpbmRnZW5fZnJlZQCaAxRfX3diaW5kZ2VuX2V4bl9zdG9yZQCZAxdfX2V4dGVybnJlZl90YWJsZV9hbGxvYwCIARVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARlfX2V4dGVybnJlZl90YWJsZV9kZWFsbG9jAOsBEF9fd2JpbmRnZW5fc3RhcnQAJwnYAgEAQQELrwGxA6cD3APhA5cDuAF04wFybKUDiQFTjQKfAqACoALiAlqDA/0C7wPZAagDqAPFAcUBrQGuAegD6AP1AfUB9gP2A+4D0QPZA84DyAPpA8sD1wPsA9MD7QPMA8YDxwPKA9UDzwPWA9QD2APSA8kD6gPrA80D0APaA6sCjQG3A8UDsANq3QOnA7QD8APeA6oD9gOJAn+3AYUD8QPiASjwAZsC4gGbAuIBtgHiAbYBtgH9AbYBtgH9Af0BtgG2AfYBtgG2AeUBvAH2AbwBvAG2AZwC5gG8AZ0C9gGRAvYBvAGSAucB9gG2AZ4CkwK2AfYB0wHeAqEC7QK1AiopK6cD9wP+Ar0BigGzA7ACuQH/AsAD8wNupwOxA9UCiAOKAoABwQOwA7cCsgPiA4ADyQKjAdQB8AOcA5sDiAOMAoMBwgPkA6UDlAO1A0++AeUD5gOSAZUBDALmAQr8jgzMA8wlAgl/AX4jAEEQayIIJAACQAJAAkAgAEH1AU8EQCAAQcz/e0sEQEEAIQAMBAsgAEELaiIBQXhxIQRBxJDCACgCACIJRQ0CQR8hByAAQfX//wdPDQEgBEEmIAFBCHZnIgBrdkEBcSAAQQF0a0E+aiEHDAELAkACQAJAAkACQEHAkMIAKAIAIgNBECAAQQtqQfgDcSAAQQtJGyIEQQN2IgF2IgBBA3EEQCAAQX9zQQFxIAFqIgVBA3QiBEG4jsIAaiIAIARBwI7CAGooAgAiASgCCCICRg0BIAIgADYCDCAAIAI2AggMAgsgBEHIkMIAKAIATQ0GIAANAkHEkMIAKAIAIgBFDQYgAGhBAnRBqI3CAGooAgAiAigCBEF4cSAEayEBIAIhAwNAAkAgAigCECIADQAgAigCFCIADQAgAygCGCEHAkACQCADIAMoAgwiAEYEQCADQRRBECADKAIUIgAbaigCACICDQFBACEADAILIAMoAggiAiAANgIMIAAgAjYCCAwBCyADQRRqIANBEGogABshBQNAIAUhBiACIgBBFGogAEEQaiAAKAIUIgIbIQUgAEEUQRAgAhtqKAIAIgINAAsgBkEANgIACyAHRQ0GAkAgAygCHEECdEGojcIAaiICKAIAIANHBEAgAyAHKAIQRwRAIAcgADYCFCAADQIMCQsgByAANgIQIAANAQwICyACIAA2AgAgAEUNBgsgACAHNgIYIAMoAhAiAgRAIAAgAjYCECACIAA2AhgLIAMoAhQiAkUNBiAAIAI2AhQgAiAANgIYDAYLIAAoAgRBeHEgBGsiAiABIAEgAksiAhshASAAIAMgAhshAyAAIQIMAAsAC0HAkMIAIANBfiAFd3E2AgALIAFBCGohACABIARBA3I2AgQgASAEaiIEIAQoAgRBAXI2AgQMBQsCQCAAIAF0QQIgAXQiAEEAIABrcnFoIgZBA3QiAUG4jsIAaiICIAFBwI7CAGooAgAiACgCCCIFRwRAIAUgAjYCDCACIAU2AggMAQtBwJDCACADQX4gBndxNgIACyAAIARBA3I2AgQgACAEaiIDIAEgBGsiAkEBcjYCBCAAIAFqIAI2AgBByJDCACgCACIBBEBB0JDCACgCACEEAkBBwJDCACgCACIFQQEgAUEDdnQiBnFFBEBBwJDCACAFIAZyNgIAIAFBeHFBuI7CAGoiASEFDAELIAFBeHEiAUG4jsIAaiEFIAFBwI7CAGooAgAhAQsgBSAENgIIIAEgBDYCDCAEIAU2AgwgBCABNgIICyAAQQhqIQBB0JDCACADNgIAQciQwgAgAjYCAAwEC0HEkMIAQcSQwgAoAgBBfiADKAIcd3E2AgALAkACQCABQRBPBEAgAyAEQQNyNgIEIAMgBGoiAiABQQFyNgIEIAEgAmogATYCAEHIkMIAKAIAIgVFDQFB0JDCACgCACEAAkBBwJDCACgCACIGQQEgBUEDdnQiB3FFBEBBwJDCACAGIAdyNgIAIAVBeHFBuI7CAGoiBSEGDAELIAVBeHEiBUG4jsIAaiEGIAVBwI7CAGooAgAhBQsgBiAANgIIIAUgADYCDCAAIAY2AgwgACAFNgIIDAELIAMgASAEaiIAQQNyNgIEIAAgA2oiACAAKAIEQQFyNgIEDAELQdCQwgAgAjYCAEHIkMIAIAE2AgALIANBCGoiAEUNAQwCC0EAIARrIQECQAJAAkAgB0ECdEGojcIAaigCACIDRQRAQQAhAAwBCyAEQRkgB0EBdmtBACAHQR9HG3QhBUEAIQADQAJAIAMoAgRBeHEiBiAESQ0AIAYgBGsiBiABTw0AIAMhAiAGIgENAEEAIQEgAyEADAMLIAMoAhQiBiAAIAYgAyAFQR12QQRxaigCECIDRxsgACAGGyEAIAVBAXQhBSADDQALCyAAIAJyRQRAQQAhAkECIAd0IgBBACAAa3IgCXEiAEUNAyAAaEECdEGojcIAaigCACEACyAARQ0BCwNAIAEgACgCBEF4cSIDIARrIgUgASABIAVLIgYbIAMgBEkiBRshASACIAAgAiAGGyAFGyECIAAoAhAiAwR/IAMFIAAoAhQLIgANAAsLIAJFDQAgBEHIkMIAKAIAIgBNIAEgACAEa09xDQAgAigCGCEHAkACQCACIAIoAgwiAEYEQCACQRRBECACKAIUIgAbaigCACIDDQFBACEADAILIAIoAggiAyAANgIMIAAgAzYCCAwBCyACQRRqIAJBEGogABshBQNAIAUhBiADIgBBFGogAEEQaiAAKAIUIgMbIQUgAEEUQRAgAxtqKAIAIgMNAAsgBkEANgIACwJAIAdFDQACQAJAIAIoAhxBAnRBqI3CAGoiAygCACACRwRAIAIgBygCEEcEQCAHIAA2AhQgAA0CDAQLIAcgADYCECAADQEMAwsgAyAANgIAIABFDQELIAAgBzYCGCACKAIQIgMEQCAAIAM2AhAgAyAANgIYCyACKAIUIgNFDQEgACADNgIUIAMgADYCGAwBC0HEkMIAQcSQwgAoAgBBfiACKAIcd3E2AgALAkAgAUEQTwRAIAIgBEEDcjYCBCACIARqIgAgAUEBcjYCBCAAIAFqIAE2AgAgAUGAAk8EQCAAIAEQaQwCCwJAQcCQwgAoAgAiA0EBIAFBA3Z0IgVxRQRAQcCQwgAgAyAFcjYCACABQfgBcUG4jsIAaiIBIQMMAQsgAUH4AXEiAUG4jsIAaiEDIAFBwI7CAGooAgAhAQsgAyAANgIIIAEgADYCDCAAIAM2AgwgACABNgIIDAELIAIgASAEaiIAQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIECyACQQhqIgANAQsCQAJAAkACQAJAIARByJDCACgCACIASwRAIARBzJDCACgCACIATwRAIAhBBGohAgJ/IARBr4AEakGAgHxxIgBBEHYgAEH//wNxQQBHaiIAQAAiBkF/RgRAQQAhAEEADAELIABBEHQiA0EQayADIAZBEHQiAEEAIANrRhsLIQMgAkEANgIIIAIgAzYCBCACIAA2AgAgCCgCBCIDRQRAQQAhAAwICyAIKAIMIQdB2JDCACAIKAIIIgZB2JDCACgCAGoiADYCAEHckMIAIABB3JDCACgCACIBIAAgAUsbNgIAAkACQEHUkMIAKAIAIgEEQEGojsIAIQADQCADIAAoAgAiAiAAKAIEIgVqRg0CIAAoAggiAA0ACwwCC0HkkMIAKAIAIgBBACAAIANNG0UEQEHkkMIAIAM2AgALQeiQwgBB/x82AgBBtI7CACAHNgIAQayOwgAgBjYCAEGojsIAIAM2AgBBxI7CAEG4jsIANgIAQcyOwgBBwI7CADYCAEHAjsIAQbiOwgA2AgBB1I7CAEHIjsIANgIAQciOwgBBwI7CADYCAEHcjsIAQdCOwgA2AgBB0I7CAEHIjsIANgIAQeSOwgBB2I7CADYCAEHYjsIAQdCOwgA2AgBB7I7CAEHgjsIANgIAQeCOwgBB2I7CADYCAEH0jsIAQeiOwgA2AgBB6I7CAEHgjsIANgIAQfyOwgBB8I7CADYCAEHwjsIAQeiOwgA2AgBBhI/CAEH4jsIANgIAQfiOwgBB8I7CADYCAEGAj8IAQfiOwgA2AgBBjI/CAEGAj8IANgIAQYiPwgBBgI/CADYCAEGUj8IAQYiPwgA2AgBBkI/CAEGIj8IANgIAQZyPwgBBkI/CADYCAEGYj8IAQZCPwgA2AgBBpI/CAEGYj8IANgIAQaCPwgBBmI/CADYCAEGsj8IAQaCPwgA2AgBBqI/CAEGgj8IANgIAQbSPwgBBqI/CADYCAEGwj8IAQaiPwgA2AgBBvI/CAEGwj8IANgIAQbiPwgBBsI/CADYCAEHEj8IAQbiPwgA2AgBBzI/CAEHAj8IANgIAQcCPwgBBuI/CADYCAEHUj8IAQciPwgA2AgBByI/CAEHAj8IANgIAQdyPwgBB0I/CADYCAEHQj8IAQciPwgA2AgBB5I/CAEHYj8IANgIAQdiPwgBB0I/CADYCAEHsj8IAQeCPwgA2AgBB4I/CAEHYj8IANgIAQfSPwgBB6I/CADYCAEHoj8IAQeCPwgA2AgBB/I/CAEHwj8IANgIAQfCPwgBB6I/CADYCAEGEkMIAQfiPwgA2AgBB+I/CAEHwj8IANgIAQYyQwgBBgJDCADYCAEGAkMIAQfiPwgA2AgBBlJDCAEGIkMIANgIAQYiQwgBBgJDCADYCAEGckMIAQZCQwgA2AgBBkJDCAEGIkMIANgIAQaSQwgBBmJDCADYCAEGYkMIAQZCQwgA2AgBBrJDCAEGgkMIANgIAQaCQwgBBmJDCADYCAEG0kMIAQaiQwgA2AgBBqJDCAEGgkMIANgIAQbyQwgBBsJDCADYCAEGwkMIAQaiQwgA2AgBB1JDCACADQQ9qQXhxIgBBCGsiATYCAEG4kMIAQbCQwgA2AgBBzJDCACADIABrIAZBKGsiAGpBCGoiAjYCACABIAJBAXI2AgQgACADakEoNgIEQeCQwgBBgICAATYCAAwICyABIANPDQAgASACSQ0AIAAoAgwiAkEBcQ0AIAJBAXYgB0YNAwtB5JDCAEHkkMIAKAIAIgAgAyAAIANJGzYCACADIAZqIQJBqI7CACEAAkACQANAIAIgACgCACIFRwRAIAAoAggiAA0BDAILCyAAKAIMIgJBAXENACACQQF2IAdGDQELQaiOwgAhAANAAkAgASAAKAIAIgJPBEAgASACIAAoAgRqIgJJDQELIAAoAgghAAwBCwtB1JDCACADQQ9qQXhxIgBBCGsiBTYCAEHMkMIAIAMgAGsgBkEoayIAakEIaiIJNgIAIAUgCUEBcjYCBCAAIANqQSg2AgRB4JDCAEGAgIABNgIAIAEgAkEga0F4cUEIayIAIAAgAUEQakkbIgVBGzYCBEGojsIAKQIAIQogBUEQakGwjsIAKQIANwIAIAVBCGoiACAKNwIAQbSOwgAgBzYCAEGsjsIAIAY2AgBBqI7CACADNgIAQbCOwgAgADYCACAFQRxqIQADQCAAQQc2AgAgAEEEaiIAIAJJDQALIAEgBUYNByAFIAUoAgRBfnE2AgQgASAFIAFrIgBBAXI2AgQgBSAANgIAIABBgAJPBEAgASAAEGkMCAsCQEHAkMIAKAIAIgJBASAAQQN2dCIDcUUEQEHAkMIAIAIgA3I2AgAgAEH4AXFBuI7CAGoiACECDAELIABB+AFxIgBBuI7CAGohAiAAQcCOwgBqKAIAIQALIAIgATYCCCAAIAE2AgwgASACNgIMIAEgADYCCAwHCyAAIAM2AgAgACAAKAIEIAZqNgIEIANBD2pBeHFBCGsiAiAEQQNyNgIEIAVBD2pBeHFBCGsiASACIARqIgBrIQQgAUHUkMIAKAIARg0DIAFB0JDCACgCAEYNBCABKAIEIgNBA3FBAUYEQCABIANBeHEiAxBgIAMgBGohBCABIANqIgEoAgQhAwsgASADQX5xNgIEIAAgBEEBcjYCBCAAIARqIAQ2AgAgBEGAAk8EQCAAIAQQaQwGCwJAQcCQwgAoAgAiAUEBIARBA3Z0IgNxRQRAQcCQwgAgASADcjYCACAEQfgBcUG4jsIAaiIEIQEMAQsgBEH4AXEiBEG4jsIAaiEBIARBwI7CAGooAgAhBAsgASAANgIIIAQgADYCDCAAIAE2AgwgACAENgIIDAULQcyQwgAgACAEayIBNgIAQdSQwgBB1JDCACgCACIAIARqIgI2AgAgAiABQQFyNgIEIAAgBEEDcjYCBCAAQQhqIQAMBgtB0JDCACgCACEBAkAgACAEayICQQ9NBEBB0JDCAEEANgIAQciQwgBBADYCACABIABBA3I2AgQgACABaiIAIAAoAgRBAXI2AgQMAQtByJDCACACNgIAQdCQwgAgASAEaiIDNgIAIAMgAkEBcjYCBCAAIAFqIAI2AgAgASAEQQNyNgIECyABQQhqIQAMBQsgACAFIAZqNgIEQdSQwgBB1JDCACgCACIAQQ9qQXhxIgFBCGsiAjYCAEHMkMIAIAAgAWtBzJDCACgCACAGaiIBakEIaiIDNgIAIAIgA0EBcjYCBCAAIAFqQSg2AgRB4JDCAEGAgIABNgIADAMLQdSQwgAgADYCAEHMkMIAQcyQwgAoAgAgBGoiBDYCACAAIARBAXI2AgQMAQtB0JDCACAANgIAQciQwgBByJDCACgCACAEaiIENgIAIAAgBEEBcjYCBCAAIARqIAQ2AgALIAJBCGohAAwBC0EAIQBBzJDCACgCACIBIARNDQBBzJDCACABIARrIgE2AgBB1JDCAEHUkMIAKAIAIgAgBGoiAjYCACACIAFBAXI2AgQgACAEQQNyNgIEIABBCGohAAsgCEEQaiQAIAALkCYBC38jAEHgA2siAiQAIAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACfwJAAn8CQAJ/AkACfwJAAn8CQAJ/AkACfwJAAn8CQAJ/AkACfwJAAn8CQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEBaw4NAQIDBAUGBwgJCgsMDQALIAEoAhAhByACQdgDakH+tsAAEK0DIAIoAtwDIQQgAigC2AMiA0UNNiACIAQ2AtQDIAIgAzYC0AMgAkEgaiACQdADakG2t8AAQQRBgrvAAEENEPkBIAIoAiBBAXFFDQ0gAigCJCEEDDULIAEoAhAhByACQdgDakH+tsAAEK0DIAIoAtwDIQQgAigC2AMiA0UNNSACIAQ2AtQDIAIgAzYC0AMgAkHIAGogAkHQA2pBtrfAAEEEQY+7wABBDRD5ASACKAJIQQFxRQ0NIAIoAkwMDgsgAkHYA2pB/rbAABCtAyACKALcAyEEIAIoAtgDIgNFDTQgAiAENgLUAyACIAM2AtADIAJB6ABqIAJB0ANqQba3wABBBEHEvMAAQQ4Q+QEgAigCaEEBcUUNDiACKAJsDA8LIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0zIAIgBDYC1AMgAiADNgLQAyACQYgBaiACQdADakG2t8AAQQRB0rzAAEEOEPkBIAIoAogBQQFxRQ0PIAIoAowBDBALIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0yIAIgBDYC1AMgAiADNgLQAyACQagBaiACQdADakG2t8AAQQRBnLvAAEEXEPkBIAIoAqgBQQFxRQ0QIAIoAqwBDBELIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0xIAIgBDYC1AMgAiADNgLQAyACQcgBaiACQdADakG2t8AAQQRBs7vAAEEbEPkBIAIoAsgBQQFxRQ0RIAIoAswBDBILIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0wIAIgBDYC1AMgAiADNgLQAyACQegBaiACQdADakG2t8AAQQRBzrvAAEEQEPkBIAIoAugBQQFxRQ0SIAIoAuwBDBMLIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0vIAIgBDYC1AMgAiADNgLQAyACQYgCaiACQdADakG2t8AAQQRB3rvAAEELEPkBIAIoAogCQQFxRQ0TIAIoAowCDBQLIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0uIAIgBDYC1AMgAiADNgLQAyACQagCaiACQdADakG2t8AAQQRB6bvAAEEUEPkBIAIoAqgCQQFxRQ0UIAIoAqwCDBULIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0tIAIgBDYC1AMgAiADNgLQAyACQcgCaiACQdADakG2t8AAQQRB/bvAAEEOEPkBIAIoAsgCQQFxRQ0VIAIoAswCDBYLIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0sIAIgBDYC1AMgAiADNgLQAyACQegCaiACQdADakG2t8AAQQRBi7zAAEEREPkBIAIoAugCQQFxRQ0WIAIoAuwCDBcLIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0rIAIgBDYC1AMgAiADNgLQAyACQYgDaiACQdADakG2t8AAQQRBnLzAAEETEPkBIAIoAogDQQFxRQ0XIAIoAowDDBgLIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0qIAIgBDYC1AMgAiADNgLQAyACQagDaiACQdADakG2t8AAQQRBr7zAAEEVEPkBIAIoAqgDQQFxRQ0YIAIoAqwDDBkLIAJB2ANqQf62wAAQrQMgAigC3AMhBCACKALYAyIDRQ0pIAIgBDYC1AMgAiADNgLQAyACQcgDaiACQdADakG2t8AAQQRB4LzAAEEMEPkBIAIoAsgDQQFxRQ0ZIAIoAswDDBoLIAJBGGogAkHQA2ogAUEEahCEAiACKAIYQQFxBEAgAigCHCEEDCgLIAJBEGogAkHQA2ogAUEgahD7ASACKAIQQQFxBEAgAigCFCEEDCgLAkAgB0GAgICAeEYNACACQQhqIAJB0ANqQdy+wABBBCABQRBqEMABIAIoAghBAXFFDQAgAigCDCEEDCgLIAIoAtADGiACIAIoAtQDEK4DIAIoAgQhBCACKAIADCkLIAJBQGsgAkHQA2ogAUEEahCEAiACKAJAQQFxBEAgAigCRAwBCyACQThqIAJB0ANqIAFBIGoQ+wEgAigCOEEBcQRAIAIoAjwMAQsgB0GAgICAeEYNGSACQTBqIAJB0ANqQdy+wABBBCABQRBqEMABIAIoAjBBAXFFDRkgAigCNAshBCACKALUAyIBQYQISQ0mIAEQ6wEMJgsgAkHgAGogAkHQA2ogAUEEahCFAiACKAJgQQFxBEAgAigCZAwBCyACQdgAaiACQdADaiABQRBqEPsBIAIoAlhBAXFFDRggAigCXAshBCACKALUAyIBQYQISQ0kIAEQ6wEMJAsgAkGAAWogAkHQA2ogAUEEahCFAiACKAKAAUEBcQRAIAIoAoQBDAELIAJB+ABqIAJB0ANqIAFBEGoQ+wEgAigCeEEBcUUNFyACKAJ8CyEEIAIoAtQDIgFBhAhJDSIgARDrAQwiCyACQaABaiEHIwBBEGsiBCQAIAJB0ANqIgooAgAhBiMAQUBqIgMkACAEQQhqIgsCfwJAAkACQCABQQFqLQAAQQFGBEAgA0E4aiAGEK0DIAMoAjwhBSADKAI4IgZFDQMgAyAFNgI0IAMgBjYCMCADQRBqIANBMGpB373AAEEFQfC9wABBBBD5ASADKAIQQQFHDQEgAygCFCEFIAMoAjQiBkGECEkNAyAGEOsBDAMLIANBOGogBhCtAyADKAI8IQUgAygCOCIGRQ0CIAMgBTYCNCADIAY2AjAgA0EoaiADQTBqQd+9wABBBUHqvcAAQQYQ+QEgAygCKEEBcQRAIAMoAiwhBQwCCyADQSBqIQYjAEEQayIFJAAgA0EwaiIMKAIAGiAFQQhqQaq+wABBEBDIAiAFKAIMIQkCQCAFKAIIQQFxBEBBASEIDAELIAxBBGpBpL7AAEEGENQCIAkQuQMLIAYgCTYCBCAGIAg2AgAgBUEQaiQAIAMoAiBBAXEEQCADKAIkIQUMAgsgAygCMBogA0EYaiADKAI0EK4DIAMoAhwhBSADKAIYDAMLIAMoAjAaIANBCGogAygCNBCuAyADKAIMIQUgAygCCAwCCyADKAI0IgZBhAhJDQAgBhDrAQtBAQs2AgAgCyAFNgIEIANBQGskAEEBIQUgBCgCDCEDIAQoAghBAXFFBEAgCkEEakHcvcAAQQMQ1AIgAxC5A0EAIQULIAcgAzYCBCAHIAU2AgAgBEEQaiQAIAIoAqABQQFxBEAgAigCpAEMAQsgAkGYAWogAkHQA2ogAUEIahD7ASACKAKYAUEBcUUNFiACKAKcAQshBCACKALUAyIBQYQISQ0gIAEQ6wEMIAsgAkHAAWohAyMAQRBrIgQkACACQdADaiIKKAIAIQYjAEEwayIFJAAgBUEoaiAGEK0DIAUoAiwhBiAEQQhqIgsCfwJAIAUoAigiB0UNACAFIAY2AiQgBSAHNgIgIAVBGGogBUEgakHfvcAAQQVB6r3AAEEGEPkBAkAgBSgCGEEBcQRAIAUoAhwhBgwBCyAFQRBqIQcjAEEQayIGJAAgBUEgaiIMKAIAGiAGQQhqQbq+wABBDBDIAiAGKAIMIQkCQCAGKAIIQQFxBEBBASEIDAELIAxBBGpBpL7AAEEGENQCIAkQuQMLIAcgCTYCBCAHIAg2AgAgBkEQaiQAIAUoAhBBAXEEQCAFKAIUIQYMAQsgBSgCIBogBUEIaiAFKAIkEK4DIAUoAgwhBiAFKAIIDAILIAUoAiQiB0GECEkNACAHEOsBC0EBCzYCACALIAY2AgQgBUEwaiQAQQEhByAEKAIMIQUgBCgCCEEBcUUEQCAKQQRqQdy9wABBAxDUAiAFELkDQQAhBwsgAyAFNgIEIAMgBzYCACAEQRBqJAAgAigCwAFBAXEEQCACKALEAQwBCyACQbgBaiACQdADaiABQQhqEPsBIAIoArgBQQFxRQ0VIAIoArwBCyEEIAIoAtQDIgFBhAhJDR4gARDrAQweCyACQeABaiEHIwBBEGsiBCQAIARBCGohCSACQdADaiIKKAIAIQUjAEEwayIDJABBASEIIAFBBGoiBigCACEMIANBKGogBRCtAyADKAIsIQUCQCADKAIoIgtFDQAgAyAFNgIkIAMgCzYCICADQRhqIANBIGpB373AAEEFQfC9wABBBBD5AQJAIAMoAhhBAXEEQCADKAIcIQUMAQsCQCAMQYCAgIB4Rg0AIANBEGogA0EgakGcvsAAQQggBhDAASADKAIQQQFxRQ0AIAMoAhQhBQwBCyADKAIgGiADQQhqIAMoAiQQrgMgAygCDCEFIAMoAgghCAwBCyADKAIkIgZBhAhJDQAgBhDrAQsgCSAINgIAIAkgBTYCBCADQTBqJABBASEFIAQoAgwhAyAEKAIIQQFxRQRAIApBBGpB3L3AAEEDENQCIAMQuQNBACEFCyAHIAM2AgQgByAFNgIAIARBEGokACACKALgAUEBcQRAIAIoAuQBDAELIAJB2AFqIAJB0ANqIAFBEGoQ+wEgAigC2AFBAXFFDRQgAigC3AELIQQgAigC1AMiAUGECEkNHCABEOsBDBwLIAJBgAJqIAJB0ANqEIYCIAIoAoACQQFxBEAgAigChAIMAQsgAkH4AWogAkHQA2ogAUEIahD7ASACKAL4AUEBcUUNEyACKAL8AQshBCACKALUAyIBQYQISQ0aIAEQ6wEMGgsgAkGgAmogAkHQA2oQhgIgAigCoAJBAXEEQCACKAKkAgwBCyACQZgCaiACQdADaiABQQhqEPsBIAIoApgCQQFxRQ0SIAIoApwCCyEEIAIoAtQDIgFBhAhJDRggARDrAQwYCyACQcACaiACQdADahCGAiACKALAAkEBcQRAIAIoAsQCDAELIAJBuAJqIAJB0ANqIAFBCGoQ+wEgAigCuAJBAXFFDREgAigCvAILIQQgAigC1AMiAUGECEkNFiABEOsBDBYLIAJB4AJqIAJB0ANqEIYCIAIoAuACQQFxBEAgAigC5AIMAQsgAkHYAmogAkHQA2ogAUEIahD7ASACKALYAkEBcUUNECACKALcAgshBCACKALUAyIBQYQISQ0UIAEQ6wEMFAsgAkGAA2ogAkHQA2oQhgIgAigCgANBAXEEQCACKAKEAwwBCyACQfgCaiACQdADaiABQQhqEPsBIAIoAvgCQQFxRQ0PIAIoAvwCCyEEIAIoAtQDIgFBhAhJDRIgARDrAQwSCyACQaADaiACQdADahCGAiACKAKgA0EBcQRAIAIoAqQDDAELIAJBmANqIAJB0ANqIAFBCGoQ+wEgAigCmANBAXFFDQ4gAigCnAMLIQQgAigC1AMiAUGECEkNECABEOsBDBALIAJBwANqIAJB0ANqEIYCIAIoAsADQQFxBEAgAigCxAMMAQsgAkG4A2ogAkHQA2ogAUEIahD7ASACKAK4A0EBcUUNDSACKAK8AwshBCACKALUAyIBQYQISQ0OIAEQ6wEMDgsgAigC0AMaIAJBKGogAigC1AMQrgMgAigCLCEEIAIoAigMDgsgAigC0AMaIAJB0ABqIAIoAtQDEK4DIAIoAlQhBCACKAJQDA0LIAIoAtADGiACQfAAaiACKALUAxCuAyACKAJ0IQQgAigCcAwMCyACKALQAxogAkGQAWogAigC1AMQrgMgAigClAEhBCACKAKQAQwLCyACKALQAxogAkGwAWogAigC1AMQrgMgAigCtAEhBCACKAKwAQwKCyACKALQAxogAkHQAWogAigC1AMQrgMgAigC1AEhBCACKALQAQwJCyACKALQAxogAkHwAWogAigC1AMQrgMgAigC9AEhBCACKALwAQwICyACKALQAxogAkGQAmogAigC1AMQrgMgAigClAIhBCACKAKQAgwHCyACKALQAxogAkGwAmogAigC1AMQrgMgAigCtAIhBCACKAKwAgwGCyACKALQAxogAkHQAmogAigC1AMQrgMgAigC1AIhBCACKALQAgwFCyACKALQAxogAkHwAmogAigC1AMQrgMgAigC9AIhBCACKALwAgwECyACKALQAxogAkGQA2ogAigC1AMQrgMgAigClAMhBCACKAKQAwwDCyACKALQAxogAkGwA2ogAigC1AMQrgMgAigCtAMhBCACKAKwAwwCCyACKALUAyIBQYQISQ0AIAEQ6wELQQELNgIAIAAgBDYCBCACQeADaiQAC8QgAg5/AX4jAEHwA2siAiQAIAEpAyghECABLQBUIQogAkHIAmohBCABKAI0IAEoAkQiB0EcbGpBACAHIAEoAjhJGyEDIwBBIGsiBiQAAkAgAwRAIAZBBGogAxCLAiAGQRBqIANBDGoQiwIgBCAGKQIENwIAIAQgBv0AAgz9CwIIIAYgAy0AGDoAHCAGIAMtABk6AB0gBCAGKAIcNgIYDAELIARBgICAgHg2AgALIAZBIGokAAJAIAIoAsgCQYCAgIB4RwRAIAAgAigC4AI2AtABIAAgAikC2AI3AsgBIAAgAv0AAsgC/QsCuAEgACABKQMwNwN4IAAgASgCODYCgAEgACABQTxqIgQpAgA3AoQBIAAgBCgCCDYCjAEgACABKAJQNgKYASAAIAEpA0g3A5ABIAIgASkDIDcDMCACIAH9AAMQ/QsDICACIAH9AAMA/QsDECAAQcgAaiACQRBqQSj8CgAAIAAgCjoA2AEgACAHNgLUASAAIBA3A7ABIABBADoAnQEgACAKOgCcASAAIBA3A3AgAEGAgICAeDYCoAEgAEICNwMADAELIAEoAkAhBiABQgg3A0AgASgCPCEFIAFBADYCPAJAIAdFDQAgB0HIAGwhBCAGIQMDQCAERSEJIARFDQEgBEHIAGshBCADLQBFIQggA0HIAGohAyAIDQALCyACIAk6AAwgAiAHNgIIIAIgBjYCBCACIAU2AgAgAiAKOgANIAJB8AFqIAFB2AD8CgAAIAItAJACBEAgAkHwAWohBCMAQSBrIggkACACKAIIIgUEQCACKAIEIgMgBUHIAGxqIQ4gBEEMaiEPIAhBEGohDCACLQANIQ0DQAJAAkAgDUUEQCADLQBFIQEgAykDACEQDAELIANBEGohCyAEKAIIQRxsIQEgBCgCBEEcayEFA0AgAQRAIAFBHGshASALIAVBHGoiBRCUAkUNAQwDCwsgAykDACEQIAMtAEUiAQ0AIBCnRQ0AIAMpAwhC/wBRDQFBACEBQgEhEAsgAUEBcQ0AIBBQDQAgA0EQaiELIAQoAhRBHGwhASAEKAIQQRxrIQUDQCABBEAgAUEcayEBIAsgBUEcaiIFEJQCRQ0BDAILCyAIQQRqIAsQiwIgDCADQRxqEIsCIAggAy0AKDoAHCAIIAMtACk6AB0gBCgCFCIBIAQoAgxGBEAgDxCkAgsgBCgCECABQRxsaiIFIAgoAhw2AhggBSAIKQIUNwIQIAUgCP0AAgT9CwIAIAQgAUEBajYCFAsgDUUEQCAIQQRqIANBEGoQiwIgDCADQRxqEIsCIAggAy0AKDoAHCAIIAMtACk6AB0gBCgCCCIBIAQoAgBGBEAgBBCkAgsgBCgCBCABQRxsaiIFIAgoAhw2AhggBSAIKQIUNwIQIAUgCP0AAgT9CwIAIAQgAUEBajYCCAsgA0HIAGoiAyAORw0ACwsgCEEgaiQACwJAAkACQAJAIApFBEAgCQ0BIAJByAJqIAJB8AFqQdgA/AoAACACQRBqIAJByAJqEIIBIAIoArABIQQgACAC/QACAP0LAqABIABByABqIAJB2ABqQdgA/AoAACAAQbABaiACQcABakEw/AoAACAAIAJBEGpByAD8CgAAIARBgICAgHhGDQUgAkGwAWoQxQIMBQsgCUUEQCACQcgCaiACQfABakHYAPwKAAAgAkHgAmohCCACLQDoAkUEQCACLQCcAyEDIAIpA/ACIRAgAkEQakHCAEEBQQEQtAEgAigCFCEEIAIoAhBBAUYNAyACKAIYIgFBurPAAEHCAPwKAAAgAiACKQP4AjcDiAEgAiACKAKAAzYCkAEgAiACKQKEAzcClAEgAiACKAKMAzYCnAEgAiACKQOQAzcDoAEgAiACKAKYAzYCqAEgAiAC/QADyAL9CwPIAyACIAIpA9gCNwPYAyACIAj9AAMA/QsD4AMgAkHYAGogAkHIA2pBKPwKAAAgAkEBOgDYASACQcIANgLUASACIAE2AtABIAIgBDYCzAEgAkGGgICAeDYCyAEgAkEFOgCtASACIAM6AKwBIAIgEDcDgAEgAkGAgICAeDYCsAEgAkICNwMQDAULIAItAOkCRQ0DIAdFDQMgBiAHQcgAbCIBaiEJQQAhBANAAkACQCAEIAZqIgNBxQBqLQAADQAgAygCAEUNACADQQhqKQMAQv8AUQ0BCyAEQcgAaiIEIAFHDQEMBQsLIAJBADoA6QIgAkHIA2ohBCMAQUBqIgMkAAJAAkACQAJAA0AgBiIBIAlGDQECQCABQcUAai0AAA0AIAEoAgBFDQAgAUHIAGohBiABQQhqKQMAQv8AUQ0BCwsgA0EkaiABQRBqEIsCIANBMGogAUEcahCLAiADIAFBKGotAAA6ADwgAyABQSlqLQAAOgA9IAMgA/0AAij9CwMIIAMgAykCODcDGCADKAIkIgdBgICAgHhGDQAgA0EkakEEQQRBHBC0ASADKAIoIQUgAygCJEEBRg0CIAMoAiwiBiADKQMINwIEIAYgBzYCACAGIAP9AAMQ/QsCDCADQQE2AiwgAyAGNgIoIAMgBTYCJCADQSRqIQUgAUHIAGohBiMAQUBqIgEkACABQShqIQwgAUEwaiENA0ACQAJAAkAgBiAJRg0AAkAgBkHFAGotAAANACAGKAIARQ0AIAZBCGopAwBC/wBRDQILIAFBJGogBkEQahCLAiANIAZBHGoQiwIgASAGQShqLQAAOgA8IAEgBkEpai0AADoAPSABIAz9AAIA/QsDCCABIAwpAhA3AxggASgCJCIKQYCAgIB4Rg0AIAUoAggiByAFKAIARgRAIAUgB0EBQQRBHBCtAgsgBSgCBCAHQRxsaiILIAEpAwg3AgQgCyAKNgIAIAsgAf0AAxD9CwIMIAUgB0EBajYCCAwBCyABQUBrJAAMAQsgBkHIAGohBgwBCwsgBCADKAIsNgIIIAQgAykCJDcCAAwBCyAEQQA2AgggBEKAgICAwAA3AgALIANBQGskAAwBCyAFIAMoAiwQkAMACyACQZADahDEAiACIAIoAtADIgQ2ApgDIAIgAikCyAMiEDcDkAMgAiACKQP4AjcDiAEgAiACKAKAAzYCkAEgAiACKQKEAzcClAEgAiACKAKMAzYCnAEgAiAQNwOgASACIAQ2AqgBIAIpA/ACIRAgAi0AnAMhBCACIAj9AAMA/QsD4AMgAiACKQPIAjcDyAMgAiAC/QAD0AL9CwPQAyACQdgAaiACQcgDakEo/AoAACACQYKAgIB4NgLIASACQQM6AK0BIAIgBDoArAEgAiAQNwOAASACQYCAgIB4NgKwASACQgI3AxAMBAsgAkHIAmogAkHwAWpB2AD8CgAAIAIoAoADIQQgAiACKAL8AiIDNgIQIAIgAyAEQRxsajYCFCACIAJByAJqNgIYIAJBoANqIQsjAEEwayIFJAACQAJAIAJBEGoiBygCACIJIAcoAgQiCkYNACAHKAIIIgEoAhRBHGwhBCABKAIQQRxrIQgDQCAJIgNBHGohCSAEIQEgCCEGAkADQCABBEAgAUEcayEBIAMgBkEcaiIGEJQCRQ0BDAILCyAHIAk2AgAgA0UNAiAFQRRqIAMQiwIgBSgCFEGAgICAeEYNAiAFQSBqQQRBBEEMELQBIAUoAiQhBiAFKAIgQQFHBEAgBSgCKCIBIAUoAhw2AgggASAFKQIUNwIAIAVBATYCECAFIAE2AgwgBSAGNgIIIAUgBygCCDYCKCAFIAcpAgA3AyAgBUEIaiEHIwBBEGsiCiQAAkAgBUEgaiINKAIAIgMgDSgCBCIORg0AIA0oAgghDANAIAwoAhRBHGwhBCAMKAIQQRxrIQgDQCADIglBHGohAyAEIQEgCCEGAkADQCABBEAgAUEcayEBIAkgBkEcaiIGEJQCRQ0BDAILCyANIAM2AgAgCUUNAyAKQQRqIAkQiwIgCigCBEGAgICAeEYNAyAHKAIIIgEgBygCAEYEQCAHQQEQ+QILIAcoAgQgAUEMbGoiBiAKKAIMNgIIIAYgCikCBDcCACAHIAFBAWo2AgggAyAORw0CDAMLIAMgDkcNAAsLCyAKQRBqJAAgCyAFKAIQNgIIIAsgBSkCCDcCAAwECyAGIAUoAigQkAMACyAJIApHDQALCyALQQA2AgggC0KAgICAwAA3AgALIAVBMGokACACQcwBaiACQfgCahCQASACIAL9AAPgAv0LA+ADIAIgAikD+AI3A4gBIAIgAigCgAM2ApABIAIgAikChAM3ApQBIAIgAigCjAM2ApwBIAIgAikDkAM3A6ABIAIgAigCmAM2AqgBIAIgAikD2AI3A9gDIAIgAv0AA8gC/QsDyAMgAikD8AIhECACLQCcAyEEIAJB2ABqIAJByANqQSj8CgAAIAJBhICAgHg2AsgBIAJBBToArQEgAiAEOgCsASACIBA3A4ABIAJBgICAgHg2ArABIAJCAjcDECACIAIpA6ADNwPYASACIAIoAqgDNgLgAQwDCyACIAIpA6ACNwOIASACIAIoAqgCNgKQASACIAIpAqwCNwKUASACIAIoArQCNgKcASACIAIpA7gCNwOgASACIAIoAsACNgKoASACKQOYAiEQIAItAMQCIQQgAiAC/QADiAL9CwPgAiACIAIpA/ABNwPIAiACIAL9AAP4Af0LA9ACIAJB2ABqIAJByAJqQSj8CgAAIAJBhYCAgHg2AsgBIAJBBToArQEgAiAEOgCsASACIBA3A4ABIAJBgICAgHg2ArABIAJCAjcDEAwCCyAEIAIoAhgQkAMACyACKQPwAiIQIAIpA+ACVARAIAJBoANqIAJB8AFqQSj8CgAAIAIgAigCqAI2ApABIAIgAikDoAI3A4gBIAIgAikCrAI3ApQBIAIgAigCtAI2ApwBIAIgAikDuAI3A6ABIAIgAigCwAI2AqgBIAItAJwDIQQgAkHMAWogBiAHEJgCIAIgAv0AA7gD/QsD4AMgAiACKQOgAzcDyAMgAiAC/QADqAP9CwPQAyACQdgAaiACQcgDakEo/AoAACACQYGAgIB4NgLIASACQQI6AK0BIAIgBDoArAEgAiAQNwOAASACQYCAgIB4NgKwASACQgI3AxAMAQsgAkEJNgLMAyACIAJB8AJqNgLIAyACQcwBakH8s8AAIAJByANqEF8gAiACKQP4AjcDiAEgAiACKAKAAzYCkAEgAiACKQKEAzcClAEgAiACKAKMAzYCnAEgAiACKQOQAzcDoAEgAiACKAKYAzYCqAEgAikD8AIhECACLQCcAyEEIAIgCP0AAwD9CwPgAyACIAIpA8gCNwPIAyACIAL9AAPQAv0LA9ADIAJB2ABqIAJByANqQSj8CgAAIAJBADoA2AEgAkGGgICAeDYCyAEgAkEFOgCtASACIAQ6AKwBIAIgEDcDgAEgAkGAgICAeDYCsAEgAkICNwMQCyAAIAL9AAIA/QsCoAEgAEHIAGogAkHYAGpB2AD8CgAAIABBsAFqIAJBwAFqQTD8CgAAIAAgAkEQakHIAPwKAAALIAJB8ANqJAAL1xACB38CfiMAQaABayICJAAgAiABNgIMAkAgAkEMahC8A0UEQCACQQxqIAJBnwFqQdCFwQAQVyEEIABCAjcDACAAIAQ2AgggAUGECEkNASABEOsBDAELIAJBEGogAUGAocAAQQYQ+AIgAkGAgICAeDYCJCACQYCAgIB4NgJAIAJBgYCAgHg2AkwgAkHwAGogAkEQahB8AkACQAJAAkAgAi0AcEUEQCACQSxqIQYgAkH4AGohB0ICIQlBAiEBQQIhBANAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACLQBxQQFrDgcCAwQFBgAHAQsgAiACQRBqELwCDAwLIAIoAiRBgICAgHhHBEAgAkEFNgJcIAJB+6DAADYCWCACQQE2AnQgAiACQdgAajYCcEGUm8AAIAJB8ABqEKUBIQEgAEICNwMAIAAgATYCCAwQCyACQfAAaiEFIAJBEGoiAygCACEIIANBADYCACAIRQRAQcCNwQBBMRDfAwALIAUgAygCBBA1IAIoAnQhAyACKAJwIgVBgICAgHhGDQ4gAiAHKAIQNgJoIAIgB/0AAgD9CwNYIAIoAiRBgICAgHhHBEAgAkEkahCCAwsgBiAC/QADWP0LAgAgBiACKAJoNgIQIAIgAzYCKCACIAU2AiQMCwsgCUICUQ0JIAJBCDYCXCACQe2fwAA2AlggAkEBNgJ0IAIgAkHYAGo2AnBBlJvAACACQfAAahClASEBIABCAjcDACAAIAE2AggMDgsgAigCQEGAgICAeEYNByACQQY2AlwgAkH1n8AANgJYIAJBATYCdCACIAJB2ABqNgJwQZSbwAAgAkHwAGoQpQEhASAAQgI3AwAgACABNgIIDA0LIAFB/wFxQQJGDQUgAkEINgJcIAJB+5/AADYCWCACQQE2AnQgAiACQdgAajYCcEGUm8AAIAJB8ABqEKUBIQEgAEICNwMAIAAgATYCCAwMCyAEQf8BcUECRg0DIAJBBDYCXCACQemfwAA2AlggAkEBNgJ0IAIgAkHYAGo2AnBBlJvAACACQfAAahClASEBIABCAjcDACAAIAE2AggMCwsgAigCTEGBgICAeEYNASACQQY2AlwgAkGDoMAANgJYIAJBATYCdCACIAJB2ABqNgJwQZSbwAAgAkHwAGoQpQEhASAAQgI3AwAgACABNgIIDAoLAkACfwJAIAIoAiRBgICAgHhGIgdFBEAgAiACKAI8NgKIASACIAIpAjQ3A4ABIAIgAv0AAiT9CwNwIAIoAkBBgICAgHhGIgYEQCACQQY2ApABIAJB9Z/AADYCjAEgAkEBNgKYASACIAJBjAFqNgKUAUGAm8AAIAJBlAFqEKUBIQEgAEICNwMAIAAgATYCCAwECyACIAIoAkg2AmAgAiACKQJANwNYIAFB/wFxQQJGBEAgAkEINgKQASACQfufwAA2AowBIAJBATYCmAEgAiACQYwBajYClAFBgJvAACACQZQBahClAQwDCyAEQf8BcUECRg0BIAAgAikCJDcCECAAIAL9AAIs/QsCGCAAIAIoAjw2AiggACACKQJANwIsIAAgAigCSDYCNCAAIAQ6AEUgACABOgBEIABCACAKIAlCAlEiARs3AwggAEIAIAkgARs3AwAgACACKAJUNgJAIAAgAigCUDYCPCAAQYCAgIB4IAIoAkwiASABQYGAgIB4Rhs2AjgMDwsgAkEFNgKYASACQfugwAA2ApQBIAJBATYCXCACIAJBlAFqNgJYQYCbwAAgAkHYAGoQpQEhASAAQgI3AwAgACABNgIIQQEhBgwNCyACQQQ2ApABIAJB6Z/AADYCjAEgAkEBNgKYASACIAJBjAFqNgKUAUGAm8AAIAJBlAFqEKUBCyEBIABCAjcDACAAIAE2AgggAkHYAGoQ3QMLIAJB8ABqEIIDDAoLIAIoAhAhAyACQQA2AhAgAwRAIAJB8ABqIAIoAhQQ4AEgAigCdCEDIAIoAnAiBUGBgICAeEYEQCAAQgI3AwAgACADNgIIDAoLIAIoAnghCCACKAJMQYGAgIB4RwRAIAJBzABqEIoDCyACIAg2AlQgAiADNgJQIAIgBTYCTAwFC0HAjcEAQTEQ3wMACyACKAIQIQQgAkEANgIQIAQEQCACQfAAaiACKAIUEOQBIAItAHAEQCACKAJ0IQEgAEICNwMAIAAgATYCCAwJCyACLQBxIQQMBAtBwI3BAEExEN8DAAsgAigCECEBIAJBADYCECABBEAgAkHwAGogAigCFBDkASACLQBwBEAgAigCdCEBIABCAjcDACAAIAE2AggMCAsgAi0AcSEBDAMLQcCNwQBBMRDfAwALIAIoAhAhAyACQQA2AhAgAwRAIAJB8ABqIAIoAhQQ1QEgAigCdCEDIAIoAnAiBUGAgICAeEYEQCAAQgI3AwAgACADNgIIDAcLIAIoAnghCCACQUBrEIoDIAIgCDYCSCACIAM2AkQgAiAFNgJADAILQcCNwQBBMRDfAwALIAIoAhAhAyACQQA2AhAgAwRAIAJB8ABqIAIoAhQQ1gEgAikDcCIJQgJRBEAgAigCeCEBIABCAjcDACAAIAE2AggMBgsgAikDeCEKDAELQcCNwQBBMRDfAwALIAJB8ABqIAJBEGoQfCACLQBwRQ0ACwsgAigCdCEBIABCAjcDACAAIAE2AggMAQsgAEICNwMAIAAgAzYCCAtBASEGQQEhBwsgAigCTEGBgICAeEcEQCACQcwAahCKAwsgAigCQEGAgICAeEcgBnEEQCACQUBrEN0DCyAHIAIoAiRBgICAgHhHcUUNACACQSRqEIIDCyACQRBqEIQDCyACQaABaiQAC/gKAgt/AX4gBEUEQCAAQQA2AjwgACADNgI4IAAgAjYCNCAAIAE2AjAgAEEAOgAOIABBgQI7AQwgACACNgIIIABCADcDAA8LQQEhCUEBIQwgBEEBRwRAQQEhB0EBIQgDQAJAIAQgBSAKaiIGSwRAIAMgB2otAAAiByADIAZqLQAAIgZPBEAgBiAHRwRAQQEhCUEAIQUgCCEKIAhBAWohCAwDC0EAIAVBAWoiByAHIAlGIgYbIQUgB0EAIAYbIAhqIQgMAgsgBSAIakEBaiIIIAprIQlBACEFDAELIAYgBEGc28EAEI8CAAsgBSAIaiIHIARJDQALQQEhB0EBIQhBACEFA0ACQAJAIAQgBSALaiIGSwRAIAMgB2otAAAiByADIAZqLQAAIgZLDQEgBiAHRwRAQQEhDEEAIQUgCCELIAhBAWohCAwDC0EAIAVBAWoiByAHIAxGIgYbIQUgB0EAIAYbIAhqIQgMAgsgBiAEQZzbwQAQjwIACyAFIAhqQQFqIgggC2shDEEAIQULIAUgCGoiByAESQ0ACwsCQAJAAkACQAJAIAogCyAKIAtLIgUbIg0gBE0EQCAJIAwgBRsiCCANaiIFIAhJDQEgBCAFSQ0BAn8gAyADIAhqIA0QlwIEQCAEQQNxIQgCQAJAIARBAWtBA0kEQEEAIQcMAQsgBEF8cSEGQQAhBwNAQgEgAyAHaiIFQQNqMQAAhkIBIAUxAACGIBCEQgEgBUEBajEAAIaEQgEgBUECajEAAIaEhCEQIAYgB0EEaiIHRw0ACyAIRQ0BCyADIAdqIQUDQEIBIAUxAACGIBCEIRAgBUEBaiEFIAhBAWsiCA0ACwsgBCANayIFIA0gBSANSxtBAWohCEF/IQUgDSELQX8MAQsgBEEBayELQQEhCkEAIQVBASEGQQAhDANAIAQgBiIHIAVqIg5LBEAgBCAFayAGQX9zaiIGIARPDQggCyAFIAxqayIJIARPDQcCQAJAIAMgBmotAAAiBiADIAlqLQAAIglPBEAgBiAJRg0BIAdBAWohBkEAIQVBASEKIAchDAwCCyAOQQFqIgYgDGshCkEAIQUMAQtBACAFQQFqIgYgBiAKRiIJGyEFIAZBACAJGyAHaiEGCyAIIApHDQELC0EBIQpBACEFQQEhBkEAIQ4DQCAEIAYiByAFaiIPSwRAIAQgBWsgBkF/c2oiBiAETw0FIAsgBSAOamsiCSAETw0GAkACQCADIAZqLQAAIgYgAyAJai0AACIJTQRAIAYgCUYNASAHQQFqIQZBACEFQQEhCiAHIQ4MAgsgD0EBaiIGIA5rIQpBACEFDAELQQAgBUEBaiIGIAYgCkYiCRshBSAGQQAgCRsgB2ohBgsgCCAKRw0BCwsgBCAOIAwgDCAOSRtrIQsCQCAIRQRAQQAhCAwBCyAIQQNxIQcCQCAIQQRJBEBBACEGDAELIAhBfHEhCkEAIQYDQEIBIAMgBmoiBUEDajEAAIZCASAFMQAAhiAQhEIBIAVBAWoxAACGhEIBIAVBAmoxAACGhIQhECAKIAZBBGoiBkcNAAsgB0UNAQsgAyAGaiEFA0BCASAFMQAAhiAQhCEQIAVBAWohBSAHQQFrIgcNAAsLQQAhBSAECyEHIAAgBDYCPCAAIAM2AjggACACNgI0IAAgATYCMCAAIAc2AiggACAFNgIkIAAgAjYCICAAQQA2AhwgACAINgIYIAAgCzYCFCAAIA02AhAgACAQNwMIIABBATYCAA8LQQAgDSAEQdzbwQAQbwALIAggBSAEQczbwQAQbwALIAYgBEGs28EAEI8CAAsgCSAEQbzbwQAQjwIACyAJIARBvNvBABCPAgALIAYgBEGs28EAEI8CAAvzGQILfwJ+IwBB4ABrIgMkAAJAAkAgASgCFCICIAEoAhAiBUkEQCABQQxqIQcgASgCDCEIA0AgAiAIai0AACIGQQlrIgRBF0sNAkEBIAR0QZOAgARxRQ0CIAEgAkEBaiICNgIUIAIgBUcNAAsLIANBBTYCMCADQRhqIAFBDGoQlgIgA0EwaiADKAIYIAMoAhwQwAIhAiAAQQY2AgAgACACNgIEDAELAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAZB5QBNBEAgBkEiRg0FIAZBLUYNBCAGQdsARw0BIAEgAS0AGEEBayIEOgAYIARB/wFxDQYgA0EYNgIwIANBCGogBxCWAiADQTBqIAMoAgggAygCDBDAAiECIABBBjYCACAAIAI2AgQMEAsgBkHzAE0EQCAGQeYARg0DIAZB7gBHDQEgASACQQFqNgIUIAFB8Y3BAEEDEKEBIgJFDQogAEEGNgIAIAAgAjYCBAwQCyAGQfQARg0BIAZB+wBGDQYLIAZBMGtB/wFxQQpJDQcgA0EKNgIwIAMgBxCWAiADQTBqIAMoAgAgAygCBBDAAiABEJACIQIgAEEGNgIAIAAgAjYCBAwOCyABIAJBAWo2AhQgAUH0jcEAQQMQoQEiAgRAIABBBjYCACAAIAI2AgQMDgsgA0EBNgIgDAoLIAEgAkEBajYCFCABQfeNwQBBBBChASICBEAgAEEGNgIAIAAgAjYCBAwNCyADQQE2AiAMCQsgASACQQFqNgIUIANBMGogAUEAEFEgAykDMCIOQgNRDQMgAykDOCENIAMCfAJAAkACQCAOp0EBaw4CAQIACyANvwwCCyANugwBCyANuQs5AyggA0ECNgIgDAgLIAFBADYCCCABIAJBAWo2AhQgA0EwaiAHIAEQViADKAI0IQIgAygCMEECRg0JIANBIGohByADKAI4IQQjAEEQayIGJAAgBkEEaiAEQQFBARC0ASAGKAIIIQgCQCAGKAIEQQFHBEAgBigCDCEFAkAgBEUNACAERQ0AIAUgAiAE/AoAAAsgByAENgIMIAcgBTYCCCAHIAg2AgQgB0EDNgIAIAZBEGokAAwBCyAIIAYoAgwQkAMACwwGCyABIAJBAWo2AhQgA0EBOgBQIAMgATYCTCADQdQAaiEGIwBBEGsiAiQAIAJBADYCACACQQRqIQkjAEEwayIEJAAgBCACNgIMIAQgA0HMAGoiCjYCCCAEQSBqIARBCGoQxwECQAJAAkAgBCgCICILQQZHBEAgBCAEKAIsNgIYIAQgBCkCJDcDECAEQSBqQQRBCEEQELQBIAQoAiQhCCAEKAIgQQFGDQIgBCgCKCIFIAQpAxA3AgQgBSALNgIAIAUgBCgCGDYCDCAEQQE2AiggBCAFNgIkIAQgCDYCICAEQSBqIQgjAEEwayIFJAAgBSACNgIMIAUgCjYCCCAFQSBqIAVBCGoQxwEgBSgCICIMQQZHBEAgBUEgakEEciELA0AgBSALKAIINgIYIAUgCykCADcDECAIKAIIIgcgCCgCAEYEQCAIIAdBAUEIQRAQrQILIAgoAgQgB0EEdGoiCiAFKQMQNwIEIAogDDYCACAKIAUoAhg2AgwgCCAHQQFqNgIIIAVBIGogBUEIahDHASAFKAIgIgxBBkcNAAsLIAVBMGokACAJIAQoAig2AgggCSAEKQIgNwIADAELIAlBADYCCCAJQoCAgICAATcCAAsgBEEwaiQADAELIAggBCgCKBCQAwALAkAgAigCACIEBEAgBkGAgICAeDYCACAGIAQ2AgQgAkEEahDDAgwBCyAGIAIoAgw2AgggBiACKQIENwIACyACQRBqJAAgAwJ/IAMoAlQiBEGAgICAeEYEQCADIAMoAlg2AjRBBgwBCyADIAMoAlw2AjwgAyADKQJUNwI0QQQLNgIwIAEgAS0AGEEBajoAGCMAQTBrIgIkAAJ/IAEoAhQiBiABKAIQIglJBEAgAUEMaiEFIAEoAgwhCANAAkACQAJAAkAgBiAIai0AACIHQQxNBEAgB0EJa0ECSQ0EDAELIAdBH0wEQCAHQQ1HDQEMBAsgB0EgRg0DIAdB3QBGDQEgB0EsRg0CCyACQRY2AiQgAiAFEJYCIAJBJGogAigCACACKAIEEMACDAULIAEgBkEBajYCFEEADAQLIAEgBkEBaiIGNgIUAkAgBiAJTw0AA0ACQCAGIAhqLQAAIgpBCWsiB0EXSw0AQQEgB3RBk4CABHFFDQAgASAGQQFqIgY2AhQgBiAJRw0BDAILCyAKQd0ARw0AIAJBFTYCJCACQRhqIAUQlgIgAkEkaiACKAIYIAIoAhwQwAIMBAsgAkEWNgIkIAJBEGogBRCWAiACQSRqIAIoAhAgAigCFBDAAgwDCyABIAZBAWoiBjYCFCAGIAlHDQALCyACQQI2AiQgAkEIaiABQQxqEJYCIAJBJGogAigCCCACKAIMEMACCyEGIAJBMGokACADIAYiAjYCQCAEQYCAgIB4RwRAIAJFBEAgAyAD/QADMP0LAyAMBwsgA0EGNgIgIAMgAjYCJCADQTBqEN8BDAYLIAMgAygCNDYCJCADQQY2AiAgAkUNBSADQUBrEM8BDAULIAEgAS0AGEEBayIEOgAYIARB/wFxRQ0GIAEgAkEBajYCFCADQQE6AFAgAyABNgJMIANB1ABqIQYjAEEQayICJAAgAkEANgIAIAJBBGohCiMAQdAAayIEJAAgBCACNgIMIAQgA0HMAGoiCTYCCCAEQTBqIARBCGoQmgECQAJAAkAgBCgCQCILQQZHBEAgBCAE/QADMP0LAyAgBCAEKQJENwMQIAQgBCgCTDYCGCAEQTBqQQRBCEEgELQBIAQoAjQhCCAEKAIwQQFGDQIgBCgCOCIFIAT9AAMg/QsDACAFIAs2AhAgBSAEKQMQNwIUIAUgBCgCGDYCHCAEIAg2AjAgBCAFNgI0IARBATYCOCAEQTBqIQgjAEHQAGsiBSQAIAUgAjYCDCAFIAk2AgggBUEwaiAFQQhqEJoBIAUoAkAiDEEGRwRAIAVBxABqIQsDQCAFIAX9AAMw/QsDICAFIAspAgA3AxAgBSALKAIINgIYIAgoAggiCSAIKAIARgRAIAggCUEBQQhBIBCtAgsgCCgCBCAJQQV0aiIHIAX9AAMg/QsDACAHIAw2AhAgByAFKQMQNwIUIAcgBSgCGDYCHCAIIAlBAWo2AgggBUEwaiAFQQhqEJoBIAUoAkAiDEEGRw0ACwsgBUHQAGokACAKIAQoAjg2AgggCiAEKQIwNwIADAELIApBADYCCCAKQoCAgICAATcCAAsgBEHQAGokAAwBCyAIIAQoAjgQkAMACwJAIAIoAgAiBARAIAZBgICAgHg2AgAgBiAENgIEIAJBBGoQuwIgAkEEakEIQSAQ0QEMAQsgBiACKAIMNgIIIAYgAikCBDcCAAsgAkEQaiQAIAMCfyADKAJUIgRBgICAgHhGBEAgAyADKAJYNgI0QQYMAQsgAyADKAJcNgI8IAMgAykCVDcCNEEFCzYCMCABIAEtABhBAWo6ABgjAEEwayICJAACfyABKAIUIgcgASgCECIJSQRAIAFBDGohBSABKAIMIQgDQAJAAkACQAJAIAcgCGotAAAiBkEMTQRAIAZBCWtBAkkNBAwBCyAGQR9NBEAgBkENRw0BDAQLIAZBIEYNAyAGQf0ARg0BIAZBLEYNAgsgAkEWNgIkIAJBCGogBRCWAiACQSRqIAIoAgggAigCDBDAAgwFCyABIAdBAWo2AhRBAAwECyACQRU2AiQgAkEYaiAFEJYCIAJBJGogAigCGCACKAIcEMACDAMLIAEgB0EBaiIHNgIUIAcgCUcNAAsLIAJBAzYCJCACQRBqIAFBDGoQlgIgAkEkaiACKAIQIAIoAhQQwAILIQcgAkEwaiQAIAMgByICNgJAIARBgICAgHhHBEAgAkUEQCADIAP9AAMw/QsDIAwGCyADQQY2AiAgAyACNgIkIANBMGoQ3wEMBQsgAyADKAI0NgIkIANBBjYCICACRQ0EIANBQGsQzwEMBAsgACADKAI4NgIEIABBBjYCAAwHCyADQTBqIAFBARBRIAMpAzAiDkIDUQ0BIAMpAzghDSADAnwCQAJAAkAgDqdBAWsOAgECAAsgDb8MAgsgDboMAQsgDbkLOQMoIANBAjYCIAwDCyADQQA2AiAMAgsgACADKAI4NgIEIABBBjYCAAwECyADKAIgQQZHDQAgAygCJCABEJACIQIgAEEGNgIAIAAgAjYCBAwDCyAAIAP9AAMg/QsDAAwCCyADQRg2AjAgA0EQaiAHEJYCIANBMGogAygCECADKAIUEMACIQIgAEEGNgIAIAAgAjYCBAwBCyAAQQY2AgAgACACNgIECyADQeAAaiQAC5QJAgZ/An4CQAJAAkACQAJAIAFBCE8EQCABQQdxIgJFDQUgACgCoAEiBUEpTw0BIAVFBEAgAEEANgKgAQwGCyAFQQJ0IgdBBGsiA0ECdkEBaiIEQQNxIQYgAkECdCgC3P5BIAJ2rSEJIAAhAgJAIANBDE8EQCAEQfz///8HcSEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACACQQhqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAJBDGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgCEIgiCEIIAJBEGohAiADQQRrIgMNAAsgBkUNAQsgBkECdCEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiECIAhCIIghCCADQQRrIgMNAAsLIAAgCEIAUgR/IAVBKEYNAyAAIAdqIAg+AgAgBUEBagUgBQs2AqABDAULIAAoAqABIgRBKU8NAiAERQRAIABBADYCoAEPCyABQQJ0NQLc/kEhCSAEQQJ0IgZBBGsiA0ECdkEBaiIBQQNxIQUgACECAkAgA0EMTwRAIAFB/P///wdxIQMDQCACIAI1AgAgCX4gCHwiCD4CACACQQRqIgEgATUCACAJfiAIQiCIfCIIPgIAIAJBCGoiASABNQIAIAl+IAhCIIh8Igg+AgAgAkEMaiIBIAE1AgAgCX4gCEIgiHwiCD4CACAIQiCIIQggAkEQaiECIANBBGsiAw0ACyAFRQ0BCyAFQQJ0IQMDQCACIAI1AgAgCX4gCHwiCD4CACACQQRqIQIgCEIgiCEIIANBBGsiAw0ACwsgACAIQgBSBH8gBEEoRg0EIAAgBmogCD4CACAEQQFqBSAECzYCoAEPC0EAIAVBKEGs2sEAEG8AC0EoQShBrNrBABCPAgALQQAgBEEoQazawQAQbwALQShBKEGs2sEAEI8CAAsCQAJAIAFBCHEEQCAAKAKgASIFQSlPDQECQCAFRQRAQQAhBQwBCyAFQQJ0IgdBBGsiA0ECdkEBaiIEQQNxIQZCACEJIAAhAgJAIANBDE8EQCAEQfz///8HcSEDA0AgAiACNQIAQuHrF34gCXwiCT4CACACQQRqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgAkEIaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAJBDGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACAJQiCIIQkgAkEQaiECIANBBGsiAw0ACyAGRQ0BCyAGQQJ0IQMDQCACIAI1AgBC4esXfiAJfCIJPgIAIAJBBGohAiAJQiCIIQkgA0EEayIDDQALCyAJUA0AIAVBKEYNAyAAIAdqIAk+AgAgBUEBaiEFCyAAIAU2AqABCyABQRBxBEAgAEGE/8EAQQIQPgsgAUEgcQRAIABBjP/BAEEDED4LIAFBwABxBEAgAEGY/8EAQQUQPgsgAUGAAXEEQCAAQaz/wQBBChA+CyABQYACcQRAIABB1P/BAEETED4LIAAgARBJGg8LQQAgBUEoQazawQAQbwALQShBKEGs2sEAEI8CAAvAEAEHfyMAQdAAayICJAACQAJAAkACQCACAn8CQAJAAkACQAJAAkACQAJAIAAtAABBAWsOBQECAwQFAAsgASgCACIAKAKEASIBQf0Aa0EDTQRAIAJByABqIAAQxgIgAi0ASEEERw0GIAAoAoQBIQELIAFB/QBPDQggACABakEEakEEQZ2nwQBBBBDjAiAAIAAoAoQBQQRqNgKEAUEAIQAMCwsCQEEEQQUgAC0AASIEGyIAQYABIAEoAgAiASgChAEiA2tLBEAgAkHIAGogARDGAiACLQBIQQRHDQEgASgChAEhAwsgACADaiIGIANJDQkgBkGBAU8NCSABIANqQQRqIABBmafBAEGUp8EAIAQbIAAQ4wIgASABKAKEASAAajYChAFBACEADAsLIAIgAikDSDcDGCACQRhqEM0CIQAMCgsgAEEIaiABED0hAAwJCyACQcgAaiABIAAoAgggACgCDBCXAUEAIQAgAi0ASEEERg0IIAIgAikDSDcDGCACQRhqEM0CIQAMCAsjAEEQayIFJAAgAEEEaiIAKAIIIQQgACgCBCEGAkACQAJAIAEoAgAiACgChAEiA0GAAUYEQCAFIAAQxgIgBS0AAEEERw0BIAAoAoQBIQMLIANBgAFJDQEgAyADQQFqQYABQaiwwQAQbwALIAUgBSkDADcDCCAFQQhqEM0CIQQMAQsgAEEEaiIHIANqQQFBoafBAEEBEOMCIAAgACgChAFBAWoiAzYChAEgBEUEQAJAAkAgA0GAAUYEQCAFIAAQxgIgBS0AAEEERw0BIAAoAoQBIQMLIANBgAFJDQEgAyADQQFqQYABQaiwwQAQbwALIAUgBSkDADcDCCAFQQhqEM0CIQQMAgsgAyAHakEBQaWnwQBBARDjAiAAIAAoAoQBQQFqNgKEAQsgBEEARyEDIARBGGwhACAERSEHAkACQAJAA0AgAARAIANBAXFFBEAgASgCACIEKAKEASIDQYABRgRAIAUgBBDGAiAFLQAAQQRHDQUgBCgChAEhAwsgA0GAAU8NAyADIARqQQRqQQFBo6fBAEEBEOMCIAQgBCgChAFBAWo2AoQBCyAAQRhrIQBBACEDIAYgARAzIQRBACEHIAZBGGohBiAERQ0BDAULC0EAIQQgB0EBcQ0DAkAgASgCACIAKAKEASIGQYABRgRAIAUgABDGAiAFLQAAQQRHDQEgACgChAEhBgsgBkGAAU8NAyAAIAZqQQRqQQFBpafBAEEBEOMCIAAgACgChAFBAWo2AoQBDAQLIAUgBSkDADcDCCAFQQhqEM0CIQQMAwsgAyADQQFqQYABQaiwwQAQbwALIAUgBSkDADcDCCAFQQhqEM0CIQQMAQsgBiAGQQFqQYABQaiwwQAQbwALIAVBEGokACAEIQAMBwsgACgCDCEGAkACQCABKAIAIgMoAoQBIgRBgAFGBEAgAkHIAGogAxDGAiACLQBIQQRHDQEgAygChAEhBAsgBEGAAUkNASAEIARBAWpBgAFBqLDBABBvAAsgAiACKQNINwMYIAJBGGoQzQIhAAwHCyADQQRqIgUgBGpBAUGip8EAQQEQ4wIgAyADKAKEAUEBaiIENgKEAUEBIAYNAhoCQCAEQYABRgRAIAJByABqIAMQxgIgAi0ASEEERw0BIAMoAoQBIQQLIARBgAFJDQIgBCAEQQFqQYABQaiwwQAQbwALIAIgAikDSDcDGCACQRhqEM0CIQAMBgsgAiACKQNINwMYIAJBGGoQzQIhAAwFCyAEIAVqQQFBkqfBAEEBEOMCIAMgAygChAFBAWo2AoQBQQALOgAUIAIgATYCEEEAIQUgACgCCCEDIAIgBkEAIAAoAgQiABs2AjggAiADNgI0IAIgADYCMCACQQA2AiwgAiAAQQBHIgQ2AiggAiADNgIkIAIgADYCICACQQA2AhwgAiAENgIYIAJBCGogAkEYahCLAQJAAkAgAigCCCIARQ0AIAIoAgwhBANAIwBBEGsiASQAIAJBEGoiBygCACEIAn8CQAJAIActAARBAUcEQCAIKAIAIgMoAoQBIgZBgAFGBEAgASADEMYCIAEtAABBBEcNAyADKAKEASEGCyAGQYABTw0BIAMgBmpBBGpBAUGjp8EAQQEQ4wIgAyADKAKEAUEBajYChAELIAdBAjoABCABIAggACgCBCAAKAIIEJcBIAEtAABBBEcEQCABIAEpAwA3AwggAUEIahDNAgwDC0EADAILIAYgBkEBakGAAUGosMEAEG8ACyABIAEpAwA3AwggAUEIahDNAgshByABQRBqJAAgByIADQYgAigCECIBKAIAIgAoAoQBIgNBgAFGBEAgAkFAayAAEMYCIAItAEBBBEcNAyAAKAKEASEDCyADQYABSQRAIAAgA2pBBGpBAUGkp8EAQQEQ4wIgACAAKAKEAUEBajYChAEgBCABEDMiAA0HIAIgAkEYahCLASACKAIEIQQgAigCACIARQ0CDAELCyADIANBAWpBgAFBqLDBABBvAAsCQCACLQAURQ0AAkAgASgCACIAKAKEASIBQYABRgRAIAJByABqIAAQxgIgAi0ASEEERw0BIAAoAoQBIQELIAFBgAFPDQUgACABakEEakEBQZKnwQBBARDjAiAAIAAoAoQBQQFqNgKEAQwBCyACIAIpA0g3AxggAkEYahDNAiEFCyAFIQAMBAsgAiACKQNANwNIIAJByABqEM0CIQAMAwsgASABQQRqQYABQaiwwQAQbwALIAMgBkGAAUGosMEAEG8ACyABIAFBAWpBgAFBqLDBABBvAAsgAkHQAGokACAAC84IAQ1/IwBBIGsiAyQAIAAoAgAhAAJ/IAEoAgAiCSgCBCAJKAIIELgDRQRAIAkoAgghACAJKAIEIQEgA0EANgIcIANCgICAgBA3AhQCQCAARQ0AIAAgAWohCgNAAn8gASwAACIAQQBOBEAgAEH/AXEhACABQQFqDAELIAEtAAFBP3EhAiAAQR9xIQUgAEFfTQRAIAVBBnQgAnIhACABQQJqDAELIAEtAAJBP3EgAkEGdHIhAiAAQXBJBEAgAiAFQQx0ciEAIAFBA2oMAQsgBUESdEGAgPAAcSABLQADQT9xIAJBBnRyciIAQYCAxABGDQIgAUEEagshASAAQcEAa0EaSSALcQRAIANBFGpBARD3AiADKAIYIAMoAhxqQd8AOgAAIAMgBEEBaiIENgIcCyADQRRqAn9BASAAQd8AcSAAIABB4QBrQRpJIgsbIgBBgAFJIgcNABpBAiAAQYAQSQ0AGkEDQQQgAEGAgARJGwsiBRD3AiADKAIYIAMoAhxqIQICQCAHRQRAIABBP3FBgH9yIQcgAEEGdiEGIABBgBBJBEAgAiAHOgABIAIgBkHAAXI6AAAMAgsgAEEMdiEIIAZBP3FBgH9yIQYgAEH//wNNBEAgAiAHOgACIAIgBjoAASACIAhB4AFyOgAADAILIAIgBzoAAyACIAY6AAIgAiAIQT9xQYB/cjoAASACIABBEnZBcHI6AAAMAQsgAiAAOgAACyADIAQgBWoiBDYCHCABIApHDQALCyADIAMoAhwiDDYCECADIAMpAhQ3AwggAygCDCEIAkAgDEEETwRAIAggDGpBBGsoAABB36DdogRGDQELIAggDGohC0EAIQIgCCEBQQAhBgNAIAIhBQJAIAEiACALRiIHBEAgCyEBIAYhCiAMIQUMAQsCfyAALAAAIgRBAE4EQCAEQf8BcSEEIABBAWoMAQsgAC0AAUE/cSEBIARBH3EhAiAEQV9NBEAgAkEGdCABciEEIABBAmoMAQsgAC0AAkE/cSABQQZ0ciEBIARBcEkEQCABIAJBDHRyIQQgAEEDagwBCyACQRJ0QYCA8ABxIAAtAANBP3EgAUEGdHJyIQQgAEEEagsiASAAayAFaiICIQogBEHf//8AcUHbAGtBZUsNAQsgAyAFIAZrIgU2AhggAyAGIAhqIgY2AhQCf0HYtMAAIQBByAAhDSADQRRqIgQoAgAhDiAEKAIEIQQDQAJAIABBBGooAgAgBEcNACAAKAIAIA4gBBCXAg0AQQEMAgsgAEEIaiEAIA1BCGsiDQ0AC0EACw0BQZh/IQADQCAAQfS2wABqKAIAIgQgBU0EQCAAQfC2wABqKAIAIAYgBSAEa2ogBBCXAkUNAwsgAEEIaiIADQALIAohBiAHRQ0ACyADQQhqEN0DIAkoAhAgCSgCFBBADAILIANBCGoQ3QNBAQwBCyAAKAIELQAACyEAIANBIGokACAAQQFxC74MAgd/AX4jAEHwAGsiAiQAIAIgATYCCAJAIAJBCGoQvANFBEAgAkEIaiACQe8AakHghMEAEFchAyAAQYCAgIB4NgIAIAAgAzYCBCABQYQISQ0BIAEQ6wEMAQsgAkEMaiABQfSiwABBAxD4AiACQYCAgIB4NgIgIAJBgICAgHg2AiwgAkHIAGogAkEMahB6AkACQAJAAkACQCACLQBIRQRAQQIhAQNAAkACQAJAAkACQAJAAkACQAJAIAItAElBAWsOBAIDAAQBCyACIAJBDGoQvAIMBwsgAigCIEGAgICAeEYNBSACQQQ2AjwgAkGSosAANgI4IAJBATYCTCACIAJBOGo2AkhBlJvAACACQcgAahClASEBIABBgICAgHg2AgAgACABNgIEQQEhAwwJCyACKAIsQYCAgIB4Rg0DIAJBBzYCPCACQZaiwAA2AjggAkEBNgJMIAIgAkE4ajYCSEGUm8AAIAJByABqEKUBIQEgAEGAgICAeDYCACAAIAE2AgRBASEDDAgLIAFB/wFxQQJGDQEgAkEKNgI8IAJB56LAADYCOCACQQE2AkwgAiACQThqNgJIQZSbwAAgAkHIAGoQpQEhASAAQYCAgIB4NgIAIAAgATYCBEEBIQMMBwsgAigCIEGAgICAeEYiA0UEQCACIAIoAig2AkAgAiACKQIgNwM4IAIoAixBgICAgHhHBEAgACACKQIgNwIAIAAgBDoAGSAAIAFBAXE6ABggAiACKAIoNgJQIAIgAikCLDcCVCAAIAIpA1A3AgggAiACKAI0NgJcIAAgAikDWDcCEAwMCyACQQc2AmggAkGWosAANgJkIAJBATYCTCACIAJB5ABqNgJIQYCbwAAgAkHIAGoQpQEhASAAQYCAgIB4NgIAIAAgATYCBCACQThqEN0DDAcLIAJBBDYCaCACQZKiwAA2AmQgAkEBNgJMIAIgAkHkAGo2AkhBgJvAACACQcgAahClASEBIABBgICAgHg2AgAgACABNgIEDAYLIAIoAgwhASACQQA2AgwgAQRAIAJByABqIQUgAigCECEBIwBBEGsiAyQAIAMgATYCBAJAIANBBGoQwgJFBEAjAEEQayIGJAAgBiABNgIMIwBBQGoiBCQAIAQgBkEMaiIIEPMCIANBCGoiBwJ/AkAgBCkDAEIBUQRAIAQpAwgiCUIAWQ0BCyAHIAggBEE/akHkgcEAEFc2AgRBAQwBCyAJQoACWgRAIARBAToAECAEIAk3AxggBEHkgcEANgIoIAQgBEE/ajYCJCAEQQs2AjggBEENNgIwIAQgBEEkajYCNCAEIARBEGo2AiwgB0G1hsAAIARBLGoQpQE2AgRBAQwBCyAHIAk8AAFBAAs6AAAgBEFAayQAIAFBhAhPBEAgARDrAQsgBkEQaiQAQQEhAQJAIAMtAAhBAUYEQCAFIAMoAgw2AgQMAQsgBSADLQAJOgACIAVBAToAAUEAIQELIAUgAToAAAwBCyAFQQA7AQAgAUGECEkNACABEOsBCyADQRBqJAAgAi0ASARAIAIoAkwhASAAQYCAgIB4NgIAIAAgATYCBEEBIQMMBwsgAi0ASiEEIAItAEkhAQwDC0HAjcEAQTEQ3wMACyACKAIMIQMgAkEANgIMIAMEQCACQcgAaiACKAIQENUBIAIoAkwhAyACKAJIIgVBgICAgHhGBEAgAEGAgICAeDYCACAAIAM2AgRBASEDDAYLIAIoAlAhBiACQSxqEIoDIAIgBjYCNCACIAM2AjAgAiAFNgIsDAILQcCNwQBBMRDfAwALIAIoAgwhAyACQQA2AgwgA0UNBCACQcgAaiACKAIQENUBIAIoAkwhAyACKAJIIgVBgICAgHhGBEAgAEGAgICAeDYCACAAIAM2AgRBASEDDAQLIAIoAlAhBiACQSBqEIoDIAIgBjYCKCACIAM2AiQgAiAFNgIgCyACQcgAaiACQQxqEHogAi0ASEUNAAsLIAIoAkwhASAAQYCAgIB4NgIAIAAgATYCBEEBIQMLIAIoAixBgICAgHhHDQEMAgtBwI3BAEExEN8DAAsgAkEsahDdAwsgAyACKAIgQYCAgIB4R3FFDQAgAkEgahDdAwsgAkEMahCEAwsgAkHwAGokAAuODwEKfyMAQdAAayICJAACQAJAAkACQCACAn8CQAJAAkACQAJAAkACQAJAIAAtAABBAWsOBQECAwQFAAsgASgCACIBKAKEASIAQf0Aa0EDTQRAIAJByABqIAEQxgIgAi0ASEEERw0GIAEoAoQBIQALIABB/QBPDQggACABakEEakEEQZ2nwQBBBBDjAiABIAEoAoQBQQRqNgKEAUEAIQAMCwsCQEEEQQUgAC0AASIFGyIAQYABIAEoAgAiASgChAEiA2tLBEAgAkHIAGogARDGAiACLQBIQQRHDQEgASgChAEhAwsgACADaiIGIANJDQkgBkGBAU8NCSABIANqQQRqIABBmafBAEGUp8EAIAUbIAAQ4wIgASABKAKEASAAajYChAFBACEADAsLIAIgAikDSDcDGCACQRhqEM0CIQAMCgsgAEEIaiABED0hAAwJCyACQcgAaiABIAAoAgggACgCDBCXAUEAIQAgAi0ASEEERg0IIAIgAikDSDcDGCACQRhqEM0CIQAMCAsCfyMAQRBrIgQkACAAQQRqIgAoAgQhCSAAKAIIIQUgAUEAOgAQIAEgASgCDEEBajYCDAJAAkACQAJAIAEoAgAiACgChAEiA0GAAUYEQCAEIAAQxgIgBC0AAEEERw0BIAAoAoQBIQMLIANBgAFJDQEgAyADQQFqQYABQaiwwQAQbwALIAQgBCkDADcDCCAEQQhqEM0CIQAMAQsgAUEEaiEGIAAgA2pBBGpBAUGhp8EAQQEQ4wIgACAAKAKEAUEBajYChAEgBUUEQCAEIAYgARCFASAELQAAQQRHBEAgBCAEKQMANwMIIARBCGoQzQIhAAwCC0EAIQAMAQsgBUEYbCEHQQEhAANAAkACQEEBQQIgAEEBcSIKGyIDQYABIAEoAgAiACgChAEiBWtLBEAgBCAAEMYCIAQtAABBBEcNASAAKAKEASEFCyADIAVqIgggBUkNBCAIQYEBTw0EIAAgBWpBBGogA0GotsEAQam2wQAgChsgAxDjAiAAIAAoAoQBIANqNgKEASAEQQQ6AAAgBCABIAEoAgwgASgCBCABKAIIEKQBIAQtAABBBEYNAQsgBCAEKQMANwMIIARBCGoQzQIhAAwCCyAJIAEQNiIADQEgCUEYaiEJIAFBAToAEEEAIQAgB0EYayIHDQALIAQgBiABEIUBIAQtAABBBEYNACAEIAQpAwA3AwggBEEIahDNAiEACyAEQRBqJAAgAAwBCyAFIAhBgAFBqLDBABBvAAshAAwHCyAAKAIMIQYgAUEAOgAQIAEgASgCDEEBajYCDAJAAkAgASgCACIDKAKEASIFQYABRgRAIAJByABqIAMQxgIgAi0ASEEERw0BIAMoAoQBIQULIAVBgAFJDQEgBSAFQQFqQYABQaiwwQAQbwALIAIgAikDSDcDGCACQRhqEM0CIQAMBwsgAyAFakEEakEBQaKnwQBBARDjAiADIAMoAoQBQQFqNgKEAUEBIAYNAhogAkHIAGogAUEEaiABEIYBIAItAEhBBEYNASACIAIpA0g3AxggAkEYahDNAiEADAYLIAIgAikDSDcDGCACQRhqEM0CIQAMBQtBAAs6ABQgAiABNgIQIAAoAgghAyACIAZBACAAKAIEIgAbNgI4IAIgAzYCNCACIAA2AjAgAkEANgIsIAIgAEEARyIFNgIoIAIgAzYCJCACIAA2AiAgAkEANgIcIAIgBTYCGCACQQhqIAJBGGoQiwECQCACKAIIIgAEQCACKAIMIQUDQAJ/IwBBEGsiASQAAkACfwJAAkBBAUECIAJBEGoiCi0ABEEBRiILGyIIQYABIAooAgAiAygCACIGKAKEASIHa0sEQCABIAYQxgIgAS0AAEEERw0BIAYoAoQBIQcLIAcgCGoiCSAHSQ0DIAlBgQFPDQMgBiAHakEEaiAIQai2wQBBqbbBACALGyAIEOMCIAYgBigChAEgCGo2AoQBIAFBBDoAACABIAMgAygCDCADKAIEIAMoAggQpAEgAS0AAEEERg0BCyABIAEpAwA3AwggAUEIahDNAgwBCyAKQQI6AAQgASADIAAoAgQgACgCCBCXASABLQAAQQRHBEAgASABKQMANwMIIAFBCGoQzQIMAQtBAAshAyABQRBqJAAgAwwBCyAHIAlBgAFBqLDBABBvAAsiAA0GIAIoAhAiASgCACIAKAKEASIDQf8Aa0EBTQRAIAJBQGsgABDGAiACLQBAQQRHDQMgACgChAEhAwsgA0H/AE8NBSAAIANqQQRqQQJBq7bBAEECEOMCIAAgACgChAFBAmo2AoQBIAUgARA2IgANBiABQQE6ABAgAiACQRhqEIsBIAIoAgQhBSACKAIAIgANAAsLAkAgAi0AFEUNACACQcgAaiABQQRqIAEQhgEgAi0ASEEERg0AIAIgAikDSDcDGCACQRhqEM0CIQQLIAQhAAwECyACIAIpA0A3A0ggAkHIAGoQzQIhAAwDCyAAIABBBGpBgAFBqLDBABBvAAsgAyAGQYABQaiwwQAQbwALIAMgA0ECakGAAUGosMEAEG8ACyACQdAAaiQAIAAL5AgCBH8CfiMAQeAAayICJAAgAiABNgIQAkAgAkEQahC8A0UEQCACQRBqIAJB3wBqQaCDwQAQVyEDIABCAjcDACAAIAM2AgggAUGECEkNASABEOsBDAELIAJBFGogAUGMoMAAQQQQ+AIgAkGAgICAeDYCKCACQYGAgIB4NgI0IAJBQGsgAkEUahB4AkACQAJAAkACfwJAIAItAEANAEICIQZBAyEDA0ACQAJAAkACQAJAAkACQAJAAkACQAJAIAItAEFBAWsOBQIDBAAFAQsgAkEIaiACQRRqELwCDAkLIAZCAlENByACQQg2AlggAkHtn8AANgJUIAJBATYCRCACIAJB1ABqNgJAQZSbwAAgAkFAaxClAQwLCyACKAIoQYCAgIB4Rg0FIAJBBjYCWCACQfWfwAA2AlQgAkEBNgJEIAIgAkHUAGo2AkBBlJvAACACQUBrEKUBDAoLIANB/wFxQQNGDQMgAkEINgJYIAJB+5/AADYCVCACQQE2AkQgAiACQdQAajYCQEGUm8AAIAJBQGsQpQEMCQsgAigCNEGBgICAeEYNASACQQY2AlggAkGDoMAANgJUIAJBATYCRCACIAJB1ABqNgJAQZSbwAAgAkFAaxClAQwICyACKAIoQYCAgIB4RwRAIAAgAigCMDYCGCAAIAIpAig3AhAgACACKAI8NgIkIAAgAigCODYCICAAQYCAgIB4IAIoAjQiASABQYGAgIB4Rhs2AhwgAEIAIAcgBkICUSIBGzcDCCAAQgAgBiABGzcDACAAQQIgAyADQf8BcUEDRhs6ACgMDAsgAkEGNgJYIAJB9Z/AADYCVCACQQE2AkQgAiACQdQAajYCQEGAm8AAIAJBQGsQpQEMBwsgAigCFCEBIAJBADYCFCABBEAgAkFAayACKAIYEOABIAIoAkQiASACKAJAIgRBgYCAgHhGDQcaIAIoAkghBSACKAI0QYGAgIB4RwRAIAJBNGoQigMLIAIgBTYCPCACIAE2AjggAiAENgI0DAQLQcCNwQBBMRDfAwALIAIoAhQhASACQQA2AhQgAQRAIAJBQGsgAigCGBDXASACLQBADQUgAi0AQSEDDAMLQcCNwQBBMRDfAwALIAIoAhQhASACQQA2AhQgAQRAIAJBQGsgAigCGBDVASACKAJEIgEgAigCQCIEQYCAgIB4Rg0FGiACKAJIIQUgAkEoahCKAyACIAU2AjAgAiABNgIsIAIgBDYCKAwCC0HAjcEAQTEQ3wMACyACKAIUIQEgAkEANgIUIAFFDQQgAkFAayACKAIYENYBIAIpA0AiBkICUQRAIAIoAkgMBAsgAikDSCEHCyACQUBrIAJBFGoQeCACLQBARQ0ACwsgAigCRAshASAAQgI3AwAgACABNgIIIAIoAjRBgYCAgHhHDQEMAgtBwI3BAEExEN8DAAsgAkE0ahCKAwsgAigCKEGAgICAeEYNACACQShqEN0DCyACQRRqEIQDCyACQeAAaiQAC5AIAgd/BHsjAEEQayIIJAACQAJAAkACQCABKAIEIgcgAk8EQCABKAIAIQEgAkUNAyABIAJqIgMgAWtBD0sNAQNAIAEgA08NBCADQQFrIgMtAABBCkcNAAsMAgtBACACIAdB+K/BABBvAAsgAyABayEJIANBEGsiBP0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIgYEQCAEIAZnQR9zaiEDDAELIAIgA0EPcWshAwJAIAlBwABJDQADQCADQcAASA0BIAggASADaiIEQTBr/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0jIgogBEFAav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIL/VAgBEEga/0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIM/VAgBEEQa/0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIN/VD9CwQAIANBQGohAyAI/QAEAP1kRQ0ACwJAIA39ZCIERQRAIAz9ZCIEDQEgCv1kIgRFBEAgASAL/WRnayADakEfaiEDDAQLIAEgBGdBH3NqIANqQRBqIQMMAwsgASAEZ0Efc2ogA2pBMGohAwwCCyABIARnQR9zaiADakEgaiEDDAELA0AgA0EPTARAQQAhBiADQQBMDQMgAf0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIgNFDQMgASADZ2tBH2ohAwwCCyADQRBrIgMgAWr9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZCIERQ0ACyABIARnQR9zaiADaiEDCyADIAFrIgNBAWohBiADIAdPDQELAkAgASABIAZqIgRPDQAgBCABa0EPTQRAIAYhAwNAIAUgAS0AAEEKRmohBSABQQFqIQEgA0EBayIDDQALDAELIAFBcHFBEGohBUEAIQMgBCABayEHA0AgAyABLQAAQQpGaiEDIAFBAWoiASAFSQ0ACwJAIAdBwABJDQAgBSAEQUBqIgFLDQADQCAFQTBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAVBIGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBUEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAF/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIANqampqIQMgBUFAayIFIAFNDQALCyAEQRBrIgEgBU8EQANAIAX9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgA2ohAyAFQRBqIgUgAU0NAAsLQQAhASAEIAVLBEADQCABIAUtAABBCkZqIQEgBUEBaiIFIARHDQALCyABIANqIQULIAAgAiAGazYCBCAAIAVBAWo2AgAgCEEQaiQADwtBACAGIAdBiLDBABBvAAu/BgEIfwJAAkAgASAAQQNqQXxxIgIgAGsiBkkNACABIAZrIglBAnYiB0UNACAJQQNxIQhBACEBIAAgAkcEQCAAIAJrIgNBfE0EQANAIAEgACAEaiICLAAAQb9/SmogAkEBaiwAAEG/f0pqIAJBAmosAABBv39KaiACQQNqLAAAQb9/SmohASAEQQRqIgQNAAsLIAAgBGohAgNAIAEgAiwAAEG/f0pqIQEgAkEBaiECIANBAWoiAw0ACwsgACAGaiEDAkAgCEUNACADIAlB/P///wdxaiICLAAAQb9/SiEFIAhBAUYNACAFIAIsAAFBv39KaiEFIAhBAkYNACAFIAIsAAJBv39KaiEFCyABIAVqIQQDQCADIQYgB0UNAkHAASAHIAdBwAFPGyIFQQNxIQgCQCAFQQJ0IglB8AdxIgFFBEBBACECDAELIAEgBmohAEEAIQIgBiEBA0AgAUEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAFBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgASgCACIDQX9zQQd2IANBBnZyQYGChAhxIAJqampqIQIgAUEQaiIBIABHDQALCyAHIAVrIQcgBiAJaiEDIAJBCHZB/4H8B3EgAkH/gfwHcWpBgYAEbEEQdiAEaiEEIAhFDQALAn8gBiAFQfwBcUECdGoiAigCACIBQX9zQQd2IAFBBnZyQYGChAhxIgEgCEEBRg0AGiACKAIEIgNBf3NBB3YgA0EGdnJBgYKECHEgAWoiASAIQQJGDQAaIAIoAggiAkF/c0EHdiACQQZ2ckGBgoQIcSABagsiAUEIdkH/gRxxIAFB/4H8B3FqQYGABGxBEHYgBGohBAwBCyABRQRAQQAPCyABQQNxIQIgAUEETwRAIAFBfHEhBwNAIAQgACADaiIBLAAAQb9/SmogAUEBaiwAAEG/f0pqIAFBAmosAABBv39KaiABQQNqLAAAQb9/SmohBCAHIANBBGoiA0cNAAsgAkUNAQsgACADaiEBA0AgBCABLAAAQb9/SmohBCABQQFqIQEgAkEBayICDQALCyAEC7gGAQ9/IwBBEGsiCiQAQQEhDAJAIAIoAgAiC0EiIAIoAgQiDSgCECIOEQEADQACQCABRQRAQQAhAgwBC0EAIAFrIQ8gASEFIAAhBgJAAn8DQCAFIAZqIRBBACECAkADQCACIAZqIggtAAAiA0H/AGtB/wFxQaEBSQ0BIANBIkYNASADQdwARg0BIAUgAkEBaiICRw0ACyAFIAdqDAILIAhBAWohBgJAIAgsAAAiA0EATgRAIANB/wFxIQMMAQsgBi0AAEE/cSEJIANBH3EhBSAIQQJqIQYgA0FfTQRAIAVBBnQgCXIhAwwBCyAGLQAAQT9xIAlBBnRyIQkgCEEDaiEGIANBcEkEQCAJIAVBDHRyIQMMAQsgBUESdEGAgPAAcSAGLQAAQT9xIAlBBnRyciEDIAhBBGohBgsgCiADQYGABBBFAkAgCi0ADSIIIAotAAwiCWsiEUH/AXFBAUYNAAJAAkACQCAEIAIgB2oiBUsNAAJAIARFDQAgASAETQRAIAEgBEcNAgwBCyAAIARqLAAAQb9/TA0BCwJAIAVFDQAgASAFTQRAIAUgD2pFDQEMAgsgACAHaiACaiwAAEG/f0wNAQsgCyAAIARqIAcgBGsgAmogDSgCDCIFEQQARQ0BDAILIAAgASAEIAVB8IDCABCkAwALAkAgCEGBAU8EQCALIAooAgAgDhEBAA0CDAELIAsgCSAKaiARIAURBAANAQsCf0EBIANBgAFJDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIAdqIAJqIQQMAQsMBQsCf0EBIANBgAFJDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIAdqIgMgAmohByAQIAZrIgUNAAsgAiADagsiAiAESQ0AQQAhAwJAIARFDQAgASAETQRAIAQiAyABRw0CDAELIAQiAyAAaiwAAEG/f0wNAQsgAkUEQEEAIQIMAgsgASACTQRAIAEgAkYNAiADIQQMAQsgACACaiwAAEG/f0oNASADIQQLIAAgASAEIAJBgIHCABCkAwALIAsgACADaiACIANrIA0oAgwRBAANACALQSIgDhEBACEMCyAKQRBqJAAgDAvpBgEFfwJAAkACQAJAAkACQAJAIABBBGsiCCgCACIGQXhxIgVBBEEIIAZBA3EiBBsgAWpPBEAgBEEAIAFBJ2oiByAFSRsNAQJAIAJBCU8EQCACIAMQXSICDQFBAA8LQQAhAiADQcz/e0sNCEEQIANBC2pBeHEgA0ELSRshASAAQQhrIQcgBEUEQCABQYACSQ0HIAdFDQcgASAFTw0HIAUgAWtBgIAISw0HIAAPCyAFIAdqIQQCQCABIAVLBEAgBEHUkMIAKAIARg0BQdCQwgAoAgAgBEcEQCAEKAIEIgZBAnENCSAFIAZBeHEiBWoiBiABSQ0JIAQgBRBgIAYgAWsiBEEQTwRAIAggASAIKAIAQQFxckECcjYCACABIAdqIgEgBEEDcjYCBCAGIAdqIgYgBigCBEEBcjYCBCABIAQQVAwJCyAIIAYgCCgCAEEBcXJBAnI2AgAgBiAHaiIBIAEoAgRBAXI2AgQMCAtByJDCACgCACAFaiIEIAFJDQgCQCAEIAFrIgVBD00EQCAIIAZBAXEgBHJBAnI2AgAgBCAHaiIBIAEoAgRBAXI2AgRBACEFQQAhAQwBCyAIIAEgBkEBcXJBAnI2AgAgASAHaiIBIAVBAXI2AgQgBCAHaiIEIAU2AgAgBCAEKAIEQX5xNgIEC0HQkMIAIAE2AgBByJDCACAFNgIADAcLIAUgAWsiBUEPTQ0GIAggASAGQQFxckECcjYCACABIAdqIgEgBUEDcjYCBCAEIAQoAgRBAXI2AgQgASAFEFQMBgtBzJDCACgCACAFaiIEIAFLDQQMBgsgAyABIAEgA0sbIgMEQCACIAAgA/wKAAALIAgoAgAiA0F4cSIEQQRBCCADQQNxIgMbIAFqSQ0CIANFDQYgBCAHTQ0GQZjEwQBBLkHIxMEAEJMDAAtB2MPBAEEuQYjEwQAQkwMAC0GYxMEAQS5ByMTBABCTAwALQdjDwQBBLkGIxMEAEJMDAAsgCCABIAZBAXFyQQJyNgIAIAEgB2oiBiAEIAFrIgFBAXI2AgRBzJDCACABNgIAQdSQwgAgBjYCAAsgB0UNACAADwsgAxAsIgFFDQEgA0F8QXggCCgCACICQQNxGyACQXhxaiICIAIgA0sbIgMEQCABIAAgA/wKAAALIAEhAgsgABBCCyACC6gGAw1/A3wDfgJAIAAoAgQiECABQf8BcSILTQ0AIAApAxAiFyABrYhCAYNQDQAgC0EwbCEKIAAoAgAhDiABQf8BcUE/TQRAIAAgC0ECdGooApgIIQcLIAogDmohDyAAQRhqIREgAiADQQR0aiEKIAYoAhAhEiABQQFqQf8BcSETA0AgCCELIAkhBgJAA0ACfyAGQQFxRQRAIAtBAXENBQJAIAdFBEAgAiAKRw0BDAcLIAcgCiACa0EEdk8NBiACIAdBBHRqIQILIA8pAwAgAisDACIW/AMiA0EEdiIGrYhCAYNQDQVBACEHIAIhCSACQRBqDAELIAFFDQQgASsDACIW/AMiA0EEdiEGIAEhCSACCyEBAkAgBkH/AXEiAiAQTw0AIA4gAkEwbGohCCAJKwMIIRRBASENQQohCQJAIANBD3EiA0ELSw0AIAMtAKjoQCEJIANBA0cNACAILQAYQQpHDQBBACENQQMhCSAUvUL///////////8Ag0L/////////9/8AVg0AIBSdIRUCQAJAAkACQCAILQAZQQFrDgMAAgMBCyAUIBViDQMLIBREAAAAAAAAAABmIQ0MAgsgFCAVYg0BIBREAAAAAADgb0BlIBREAAAAAAAAAABmcSENDAELIBQgFWINACAUmUT///////8/Q2UhDQsgAkE/Sw0AIBEgAkEEdGoiAiAUOQMIIAIgFjkDACAAIBcgCCkDACIZQgEgBq2GIhiEQn+FgyIXNwMQIAAgACkDCCAZQn+FgyAYhDcDCCANRSAILwEkIAl2QQFxRXINACAAIBcgGIQiFzcDEAtBASEJIAtBAXEEQEEBIQggASECQQAhAQwCCwJAAkAgB0UEQCABIApHDQEMAgsgByAKIAFrQQR2Tw0BIAEgB0EEdGohAQsgAUEQaiECIA8pAwAgASsDAPwDQQR2IgOtiEIBg1AEQEEAIQdBASEIQQAhAQwDC0EBIQZBACEHQQAhC0EAIQggEyADQf8BcUcNAQwCCwtBACEHQQAhCCAKIQJBACEBCyAEIAw2AgwgBSAAIAQgEhECACAMQQFqIQwMAAsACyAMC78XAwZ+CH8BfCMAQUBqIgokAAJAAkACQAJAAn8CQAJAAkAgACgCAEEBaw4CAQIACyAKIApBEGogACkDCCAKQRBqEJkBEI4DIAooAgAhCQJAIAooAgQiAEGAASABKAIAIgEoAoQBIghrSwRAIApBOGogARDGAiAKLQA4QQRHDQEgASgChAEhCAsgACAIaiILIAhJDQQgC0GBAU8NBCABIAhqQQRqIAAgCSAAEOMCIAEgASgChAEgAGo2AoQBQQAMAwsgCiAKKQM4NwMQIApBEGoQzQIMAgsgCkEIaiELIAApAwghAiMAQRBrIgAkACACIAJCP4ciA4UgA30gCkEQaiIIEJkBIQkgAkIAUwRAIAggCUEBayIJakEtOgAACyAAQQhqIAggCRCOAyAAKAIMIQggCyAAKAIINgIAIAsgCDYCBCAAQRBqJAAgCigCCCEJAkACQCAKKAIMIgBBgAEgASgCACIBKAKEASIIa0sEQCAKQThqIAEQxgIgCi0AOEEERw0CIABBgAFLDQEgASgChAEhCAsgACAIaiILIAhJDQUgC0GBAU8NBSABIAhqQQRqIAAgCSAAEOMCIAEgASgChAEgAGo2AoQBQQAMAwsgCkE4aiABKAIAIAkgABD2AkEAIAotADhBBEYNAhoLIAogCikDODcDECAKQRBqEM0CDAELIAArAwgiEL1C////////////AINC//////////f/AFgEQCMAQfABayIAJAAgCkEQaiIJQS06AAAgEL0iAkL/////////B4MhAyAJIAJCP4inaiEMAn8CfwJAAkACQCACQjSIQv8PgyIEUARAIANQDQIgAEEwaiADQgWGIgNCwtjg8d6Di/t8EM0BIABBIGogA0K1r/vsvcCnucYAEM0BIABBEGogACkDOCAAKQMoIgMgACkDMHwiBCADVK18IgVCOoYgBEIGiIQiA0IKEM0BQbx9IQlCAEICIAApAxggACkDECIEQvr//////////wB9IARUrXwgA0KAgICAgICAgMAAURtCACACQgGDQpGWuNz34OKeP4UiAiADWBsgAiADQn+FViILGyALrSAFQgaIfEIKfnwiAkL//5mm6q/jAVgEQANAIAlBAWshCSACQgp+IgJCgICapuqv4wFTDQALCyAAIAJCmrPmzJmz5swZEM0BIAApAwgiA0J2fiACfCICQgBSIQ0gAqchDgwBCyADQoCAgICAgIAIhCEFIASnQbMIayILQYWiE2whCQJ+IANQBEAgAEGAAWpBrgIgCUGAgAhrQRR1IglrIghB//8DcUEcbiINQQR0Ig4pA/i5QSIGIAggDUEcbGtB//8DcUEDdCkDkLhBIgQQzQEgAEGQAWogDikD8LlBIgIgBBDNASAJQZXb8gdsQZXb8gdqQRB2IAtqIgtBB2ohCCAAKQOYASACIAR+IgIgACkDiAF8IgMgAlStfCICQgBZBEAgAkIBhiADQj+IhCECIANCAYYgBCAGfkI/iIQhAwsgAEHgAGogAiAFIAithiIEEM0BIABB8ABqIANBpAIgCWsiCEEDdkH8////AXEoAuC8QSAIdkEBca19IAQQzQEgAEHQAGogACkDaCAAKQN4IgMgACkDYHwiBCADVK18IgVCOoYgBEIGiIQiA0IKEM0BIABBQGsgAyACQQAgC2utiCICQgGIIgR9QgoQzQEgAiADQn+FViIIIAMgBFRyIQsgACkDWCAAKQNQIgJC////////////AHwgAlStfKciDSAAKQNIIAApA0BCAFKtfKciDiANIA5LGyEOIAitIAVCBoh8DAELIABB0AFqQa4CIAlBFHUiCWsiCEH//wNxQRxuIg1BBHQiDikD+LlBIgcgCCANQRxsa0H//wNxQQN0KQOQuEEiBBDNASAAQeABaiAOKQPwuUEiAyAEEM0BIAJCf4VCAYMhBiAJQZXb8gdsQZXb8gdqQRB2IAtqIgtBB2ohCCAAKQPoASADIAR+IgIgACkD2AF8IgMgAlStfCICQgBZBEAgAkIBhiADQj+IhCECIANCAYYgBCAHfkI/iIQhAwsgAEGwAWogAiAFIAithiIEEM0BIABBwAFqIANBpAIgCWsiCEEDdkH8////AXEoAuC8QSAIdkEBca19IAQQzQEgAEGgAWogACkDuAEgACkDyAEiAyAAKQOwAXwiBCADVK18IgVCOoYgBEIGiIQiA0IKEM0BIAJBACALa62IIAZ8IgIgA0J/hVYiCCACIANWciELQQIgACkDqAEgACkDoAEiAkL6//////////8AfSACVK18pyADQoCAgICAgICAwABRGyEOIAitIAVCBoh8CyEDIAtBAXMhDQsgA0KAwtcvgCIFQv////8PgyICQrvxtjR+QiiIQvCx//8PfiACfCICQvsofkITiEL/gICA8A+DQpz/A34gAnwiAkLnAH5CCohCj4C8gPCBwAeDQvYBfiACfCICQjiGIAJCgP4Dg0IohoQgAkKAgPwHg0IYhiACQoCAgPgPg0IIhoSEIAJCCIhCgICA+A+DIAJCGIhCgID8B4OEIAJCKIhCgP4DgyACQjiIhISEIQQgCSADQv//mabqr+MBViILakEPaiEJIAMgBUKAwtcvfn0iAkIAUg0BQrDgwIGDhoyYMCECQcYAIARCAYZCAYR5p2tBA3YMAgsgDEEwOgACIAxBsNwAOwAAIAxBA2oMAgsgAkK78bY0fkIoiELwsf//D34gAnwiAkL7KH5CE4hC/4CAgPAPg0Kc/wN+IAJ8IgJC5wB+QgqIQo+AvIDwgcAHg0L2AX4gAnwiAkI4hiACQoD+A4NCKIaEIAJCgID8B4NCGIYgAkKAgID4D4NCCIaEhCACQgiIQoCAgPgPgyACQhiIQoCA/AeDhCACQiiIQoD+A4MgAkI4iISEhCIDQrDgwIGDhoyYMHwhAkHGACADQgGGQgGEeadrQQN2QQhqCyEPIAsgDGoiCCAOQTBqOgAQIAggAjcACCAIIARCsODAgYOGjJgwfDcAAEERIA8gDRsgC2oiCEEBayELIAlBBWpBFU8EQCAMLQABIQggDEEuOgABIAwgCDoAACALIAxqIAtBAUtqIgsgCSAJQR91IgxzIAxrIgxBCUpqIgggDEH7KGxBE3YiDUEwajoAASAIQQFqIAxB4wBKaiIIIA1BuH5sIAxBAXRqQbC9wQBqLwEAOwAAIAtB5dYAQeXaACAJQQBOGzsAACAIQQJqDAELAkAgCSAIQQJrSARAIAxBAWohDSAJQQBODQEgDEEBIAlrIglqIQggCwRAIAggDSAL/AoAAAsgCQRAIAxBMCAJ/AsACyAMQS46AAEgCCALagwCCyALBEAgDCAMQQFqIAv8CgAACyAJQQNqIgggC2siDQRAIAsgDGpBMCAN/AsACyAJIAxqQQFqQS46AAAgCCAMagwBCyAJQQFqIgkEQCAMIA0gCfwKAAALIAkgDGpBLjoAACAIIAxqCyEJIABB8AFqJAACQAJAIAkgCkEQamsiAEGAASABKAIAIgEoAoQBIghrSwRAIApBOGogARDGAiAKLQA4QQRHDQIgAEGAAUsNASABKAKEASEICyAAIAhqIgkgCEkNBiAJQYEBTw0GIAEgCGpBBGogACAKQRBqIAAQ4wIgASABKAKEASAAajYChAFBAAwDCyAKQThqIAEoAgAgCkEQaiAAEPYCQQAgCi0AOEEERg0CGgsgCiAKKQM4NwMQIApBEGoQzQIMAQsCQCABKAIAIgAoAoQBIgFB/QBrQQNNBEAgCkE4aiAAEMYCIAotADhBBEcNASAAKAKEASEBCyABQf0ATw0FIAAgAWpBBGpBBEGdp8EAQQQQ4wIgACAAKAKEAUEEajYChAFBAAwBCyAKIAopAzg3AxAgCkEQahDNAgshACAKQUBrJAAgAA8LIAggC0GAAUGosMEAEG8ACyAIIAtBgAFBqLDBABBvAAsgCCAJQYABQaiwwQAQbwALIAEgAUEEakGAAUGosMEAEG8AC+gFAgx/An4jAEGgAWsiCiQAIApBAEGgAfwLAAJAAkACQCACIAAoAqABIgZNBEAgBkEpTw0BIAEgAkECdGohCQJAAkAgBgRAIAZBAWohDCAGQQJ0IQIDQCAKIAVBAnRqIQQDQCAFIQsgBCEDIAEgCUYNCCADQQRqIQQgBUEBaiEFIAEoAgAhByABQQRqIg0hASAHRQ0ACyAHrSEQQgAhDyACIQcgCyEBIAAhBANAIAFBKE8NBCADIA8gAzUCAHwgBDUCACAQfnwiDz4CACAPQiCIIQ8gA0EEaiEDIAFBAWohASAEQQRqIQQgB0EEayIHDQALIAYhAyAIIA9CAFIEfyADIAtqIgNBKE8NAyAKIANBAnRqIA8+AgAgDAUgAwsgC2oiAyADIAhJGyEIIA0hAQwACwALA0AgASAJRg0GIANBAWohAyABKAIAIQQgAUEEaiIFIQEgBEUNACAIIANBAWsiASABIAhJGyEIIAUhAQwACwALIANBKEGs2sEAEI8CAAsgAUEoQazawQAQjwIACyAGQSlPDQEgAkEBaiEOIAJBAnQhDCAAIAZBAnRqIQ0gACEEAkADQCAKIAtBAnRqIQUDQCALIQcgBSEDIAQgDUYNBSADQQRqIQUgB0EBaiELIAQoAgAhCSAEQQRqIgYhBCAJRQ0ACyAJrSEQQgAhDyAMIQkgByEEIAEhBQNAIARBKE8NAiADIA8gAzUCAHwgBTUCACAQfnwiDz4CACAPQiCIIQ8gA0EEaiEDIARBAWohBCAFQQRqIQUgCUEEayIJDQALIAIhAwJAIAggD0IAUgR/IAMgB2oiA0EoTw0BIAogA0ECdGogDz4CACAOBSADCyAHaiIDIAMgCEkbIQggBiEEDAELCyADQShBrNrBABCPAgALIARBKEGs2sEAEI8CAAtBACAGQShBrNrBABBvAAtBACAGQShBrNrBABBvAAsgACAKQaAB/AoAACAAIAg2AqABIApBoAFqJAAL/ggDBX8BfgF8IwBB4ABrIgIkACACIAE2AhACQCACQRBqELwDRQRAIAJBEGogAkHfAGpB8IPBABBXIQMgAEICNwMAIAAgAzYCCCABQYQISQ0BIAEQ6wEMAQsgAkEUaiABQfSiwABBAxD4AiACQYGAgIB4NgIoIAJBgYCAgHg2AjQgAkFAayACQRRqEHoCQAJ/IAItAEBFBEBCAiEHA0ACQAJAAkACQAJAAkACQAJAIAItAEFBAWsOBAMEAQACCyAAIAIpAjg3AyAgACACKQIsNwIUIABBgICAgHggAigCNCIBIAFBgYCAgHhGGzYCHCAAQYCAgIB4IAIoAigiASABQYGAgIB4Rhs2AhAgAEQAAAAAAAAAACAIIAdCAlEiARs5AwggAEIAIAcgARs3AwAMCgsgAkEIaiACQRRqELwCDAULIAIoAihBgYCAgHhGDQMgAkEENgJYIAJBkqLAADYCVCACQQE2AkQgAiACQdQAajYCQEGUm8AAIAJBQGsQpQEMBwsgAigCNEGBgICAeEYNASACQQc2AlggAkGWosAANgJUIAJBATYCRCACIAJB1ABqNgJAQZSbwAAgAkFAaxClAQwGCyAHQgJSBEAgAkEKNgJYIAJB56LAADYCVCACQQE2AkQgAiACQdQAajYCQEGUm8AAIAJBQGsQpQEMBgsgAigCFCEBIAJBADYCFAJAIAEEQCACQUBrIQMgAigCGCEEIwBBIGsiASQAIAEgBDYCDAJAIAFBDGoQwgJFBEAjAEEgayIFJAAgBSAENgIEIAVBCGogBUEEahCuAiABQRBqIgYCfyAFKQMIQgFRBEAgBiAFKwMQOQMIQQAMAQsgBiAFQQRqIAVBH2pB0IPBABBXNgIEQQELNgIAIARBhAhPBEAgBBDrAQsgBUEgaiQAIAMCfiABKAIQQQFGBEAgAyABKAIUNgIIQgIMAQsgAyABKwMYOQMIQgELNwMADAELIANCADcDACAEQYQISQ0AIAQQ6wELIAFBIGokACACKQNAIgdCAlINASACKAJIDAcLQcCNwQBBMRDfAwALIAIrA0ghCAwCCyACKAIUIQEgAkEANgIUIAEEQCACQUBrIAIoAhgQ4AEgAigCRCIBIAIoAkAiA0GBgICAeEYNBRogAigCSCEEIAIoAjRBgYCAgHhHBEAgAkE0ahCKAwsgAiAENgI8IAIgATYCOCACIAM2AjQMAgtBwI3BAEExEN8DAAsgAigCFCEBIAJBADYCFCABBEAgAkFAayACKAIYEOABIAIoAkQiASACKAJAIgNBgYCAgHhGDQQaIAIoAkghBCACKAIoQYGAgIB4RwRAIAJBKGoQigMLIAIgBDYCMCACIAE2AiwgAiADNgIoDAELQcCNwQBBMRDfAwALIAJBQGsgAkEUahB6IAItAEBFDQALCyACKAJECyEBIABCAjcDACAAIAE2AgggAigCNEGBgICAeEcEQCACQTRqEIoDCyACKAIoQYGAgIB4Rg0AIAJBKGoQigMLIAJBFGoQhAMLIAJB4ABqJAALpwgBCX8jAEHQAWsiAiQAIAJBgAFqIAAgAUHwtsAAQQMQMCACQQE7AcgBIAIgATYCxAFBACEBIAJBADYCwAEgAkEoaiACQYABakHQAPwKAAAgAkEANgJ4IAJBIGogAkEoahBEAkAgAigCIEUNACACQRhqIAJBKGoQRCACKAIYIgZFDQAgAigCHCEDA0AgAkEBOwGkASACQgA3A5gBIAJCr4CAgIAENwOAASACIAM2AqABIAIgAzYCjAEgAiAGNgKIASACIAMgBmoiCjYClAFBACEHAkAgA0UNACAGIQEDQCACIAFBAWoiBTYCkAECQCABLQAAIgTAQQBODQAgAiABQQJqIgU2ApABIAEtAAFBP3EhACAEQR9xIQggBEHfAU0EQCAIQQZ0IAByIQQMAQsgAiABQQNqIgU2ApABIAEtAAJBP3EgAEEGdHIhACAEQfABSQRAIAAgCEEMdHIhBAwBCyACIAFBBGoiBTYCkAEgCEESdEGAgPAAcSABLQADQT9xIABBBnRyciEECyACIAUgAWsgB2oiCDYCmAFBACEBA0AgAUEIRwRAIAJBgAFqIAFqIQAgAUEEaiEBIAAoAgAgBEcNAQwDCwsgCCEHIAUiASAKRw0ACyADIQcLIAchAQNAAkAgAkEQaiEDIAEiCCEFAkACQAJ/AkACQAJAIAZBA2pBfHEgBmsiACABTQRAIAEgASAAa0EHcSIJayEFIAEgCUkNASAAIQELQQAgBWshBCAGQQFrIQogCCEAA0AgACAEakUNAiAAIApqIQkgAEEBayEAIAktAABBwABHDQALDAILIAUgCCAIQfzfwQAQbwALA0AgASAFIgBJBEAgAEEIayEFQYCChAggACAGaiIEQQhrKAIAQcCAgYIEcyIKayAKckGAgoQIIARBBGsoAgBBwICBggRzIgRrIARycUGAgYKEeHFBgIGChHhGDQELCyAAIAhLDQIgBkEBayEFA0BBACAARQ0CGiAAIAVqIQkgAEEBayEAIAktAABBwABHDQALC0EBCyEJIAMgADYCBCADIAk2AgAMAQtBACAAIAhB7N/BABBvAAsgAigCEEEBcUUNAAJAIAIoAhQiASAHTw0AIAEgBmotAABBwABHDQBBACEDA0AgAyAGaiEEAn8gASADayIHQQdNBEBBACEAQQAgB0UNARoDQEEBIAAgBGotAABBOkYNAhogByAAQQFqIgBHDQALIAchAEEADAELIAJBCGpBOiAEIAcQcyACKAIMIQAgAigCCAtBAUcNAiAAIANqIgBBAWohAwJAIAAgAU8NACAAIAZqLQAAQTpHDQAgASADRg0DQQEhAQwGCyABIANPDQALDAELIAEgB00NAQsLIAIgAkEoahBEIAIoAgQhAyACKAIAIgYNAAtBACEBCyACQdABaiQAIAELpgYCA38CfiMAQUBqIgIkACACIAE2AggCQCACQQhqELwDRQRAIAJBCGogAkE/akGghsEAEFchAyAAQQI6AAkgACADNgIAIAFBhAhJDQEgARDrAQwBCyACQQxqIAFB7LHAAEEDEPgCIAJBIGogAkEMahB9AkAgAAJ/AkAgAi0AIA0AQQIhA0ECIQEDQAJAAkACQAJAAkACQAJAAkACQCACLQAhQQFrDgQCAwAEAQsgAiACQQxqELwCDAcLIAVQDQUgAkEJNgI4IAJBzrHAADYCNCACQQE2AiQgAiACQTRqNgIgQZSbwAAgAkEgahClAQwJCyADQf8BcUECRg0DIAJBCDYCOCACQdexwAA2AjQgAkEBNgIkIAIgAkE0ajYCIEGUm8AAIAJBIGoQpQEMCAsgAUH/AXFBAkYNASACQQ02AjggAkHfscAANgI0IAJBATYCJCACIAJBNGo2AiBBlJvAACACQSBqEKUBDAcLIARBAXFFBEAgAkEJNgI4IAJBzrHAADYCNCACQQE2AiQgAiACQTRqNgIgQYCbwAAgAkEgahClAQwHCyADQf8BcUECRgRAIAJBCDYCOCACQdexwAA2AjQgAkEBNgIkIAIgAkE0ajYCIEGAm8AAIAJBIGoQpQEMBwsgAUH/AXFBAkYEQCACQQ02AjggAkHfscAANgI0IAJBATYCJCACIAJBNGo2AiBBgJvAACACQSBqEKUBDAcLIAAgAzoACCAAIAY3AwAMBwsgAigCDCEBIAJBADYCDCABBEAgAkEgaiACKAIQEOQBIAItACANBSACLQAhIQEMAwtBwI3BAEExEN8DAAsgAigCDCEDIAJBADYCDCADBEAgAkEgaiACKAIQEOQBIAItACANBCACLQAhIQMMAgtBwI3BAEExEN8DAAsgAigCDCEEIAJBADYCDCAEBEAgAkEgaiACKAIQEMQBIAIoAiANAyACKQMoIQZBASEEQgEhBQwBC0HAjcEAQTEQ3wMACyACQSBqIAJBDGoQfSACLQAgRQ0ACwsgAigCJAs2AgBBAiEBCyAAIAE6AAkgAkEMahCEAwsgAkFAayQAC6IGAQR/IABBCGsiASAAQQRrKAIAIgNBeHEiAGohAgJAAkAgA0EBcQ0AIANBAnFFDQEgASgCACIDIABqIQAgASADayIBQdCQwgAoAgBGBEAgAigCBEEDcUEDRw0BQciQwgAgADYCACACIAIoAgRBfnE2AgQgASAAQQFyNgIEIAIgADYCAA8LIAEgAxBgCwJAAkBB6JDCAAJ/AkACQAJAAkAgAigCBCIDQQJxRQRAIAJB1JDCACgCAEYNAiACQdCQwgAoAgBGDQMgAiADQXhxIgMQYCABIAAgA2oiAEEBcjYCBCAAIAFqIAA2AgAgAUHQkMIAKAIARw0BQciQwgAgADYCAA8LIAIgA0F+cTYCBCABIABBAXI2AgQgACABaiAANgIACyAAQYACSQ0EIAEgABBpQeiQwgBB6JDCACgCAEEBayIBNgIAIAENBkGwjsIAKAIAIgANAkH/HwwDC0HUkMIAIAE2AgBBzJDCAEHMkMIAKAIAIABqIgA2AgAgASAAQQFyNgIEQdCQwgAoAgAgAUYEQEHIkMIAQQA2AgBB0JDCAEEANgIACyAAQeCQwgAoAgAiA00NBUHUkMIAKAIAIgBFDQVBzJDCACgCACIEQSlJDQRBqI7CACEBA0AgACABKAIAIgJPBEAgACACIAEoAgRqSQ0GCyABKAIIIQEMAAsAC0HQkMIAIAE2AgBByJDCAEHIkMIAKAIAIABqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAA8LQQAhAQNAIAFBAWohASAAKAIIIgANAAtB/x8gASABQf8fTRsLNgIADwsCQEHAkMIAKAIAIgJBASAAQQN2dCIDcUUEQEHAkMIAIAIgA3I2AgAgAEH4AXFBuI7CAGoiACECDAELIABB+AFxIgBBuI7CAGohAiAAQcCOwgBqKAIAIQALIAIgATYCCCAAIAE2AgwgASACNgIMIAEgADYCCA8LQeiQwgBBsI7CACgCACIABH9BACEBA0AgAUEBaiEBIAAoAggiAA0AC0H/HyABIAFB/x9NGwVB/x8LNgIAIAMgBE8NAEHgkMIAQX82AgALC8QFAgh/AX5BK0GAgMQAIAAoAggiDUGAgIABcSIGGyELIAZBFXZBASABGyAFaiEKAkAgDUGAgIAEcUUEQEEAIQIMAQsCQCADQRBPBEAgAiADEDkhBgwBCyADRQRAQQAhBgwBCyADQQNxIQhBACEGIANBBE8EQCADQQxxIQwDQCAGIAIgCWoiBywAAEG/f0pqIAdBAWosAABBv39KaiAHQQJqLAAAQb9/SmogB0EDaiwAAEG/f0pqIQYgDCAJQQRqIglHDQALIAhFDQELIAIgCWohBwNAIAYgBywAAEG/f0pqIQYgB0EBaiEHIAhBAWsiCA0ACwsgBiAKaiEKCyALQS0gARshDAJAIAAvAQwiASAKSwRAAkACQCANQYCAgAhxRQRAIAEgCmshC0EAIQZBACEBAkACQAJAIA1BHXZBA3FBAWsOAwABAAILIAshAQwBCyALQf7/A3FBAXYhAQsgDUH///8AcSEKIAAoAgQhCSAAKAIAIQgDQCAGQf//A3EgAUH//wNxTw0CQQEhByAGQQFqIQYgCCAKIAkoAhARAQBFDQALDAQLIAAgACkCCCIOp0GAgID/eXFBsICAgAJyNgIIQQEhByAAKAIAIgggACgCBCIJIAwgAiADEMsCDQNBACEGIAEgCmtB//8DcSECA0AgBkH//wNxIAJPDQIgBkEBaiEGIAhBMCAJKAIQEQEARQ0ACwwDC0EBIQcgCCAJIAwgAiADEMsCDQIgCCAEIAUgCSgCDBEEAA0CQQAhBiALIAFrQf//A3EhAANAIAZB//8DcSICIABJIQcgACACTQ0DIAZBAWohBiAIIAogCSgCEBEBAEUNAAsMAgsgCCAEIAUgCSgCDBEEAA0BIAAgDjcCCEEADwtBASEHIAAoAgAiBiAAKAIEIgggDCACIAMQywINACAGIAQgBSAIKAIMEQQAIQcLIAcL/AQBCn8jAEEQayIGJAACQAJAIAEtAEkEQAwBCyABKAI0IQQgASgCMCEHAkAgASgCAEUEQAJAIAEtAA4NACABLQAMIQggASgCBCECAkACQANAAkAgAkUNACACIARPBEAgAiAERg0BDAkLIAIgB2osAABBQEgNCAsgAiAERwRAAn8gAiAHaiIFLAAAIgNBAE4EQCADQf8BcQwBCyAFLQABQT9xIQkgA0EfcSEKIApBBnQgCXIgA0FfTQ0AGiAFLQACQT9xIAlBBnRyIQkgCSAKQQx0ciADQXBJDQAaIApBEnRBgIDwAHEgBS0AA0E/cSAJQQZ0cnILIQMgCEEBcQ0CQQEhCCABAn9BASADQYABSQ0AGkECIANBgBBJDQAaQQNBBCADQYCABEkbCyACaiICNgIEDAELCyABIAhBf3NBAXE6AAwgCEEBcQ0BIAFBAToADgwCCyABQQA6AAwgAiEECyAGIAQ2AgwgBiAENgIIQQEhCwsgBiALNgIEDAELIAFBCGohAiABKAI8IQUgASgCOCEDIAEoAiRBf0cEQCAGQQRqIAIgByAEIAMgBUEAEFIMAQsgBkEEaiACIAcgBCADIAVBARBSCyAGKAIEQQFGBEAgASgCQCEDIAEgBigCDDYCQCADIAdqIQIgBigCCCADayEDDAELQQAhAiABLQBJDQAgAUEBOgBJAkAgAS0ASEEBRgRAIAEoAkQhBCABKAJAIQUMAQsgASgCRCIEIAEoAkAiBUYNAQsgBCAFayEDIAEoAjAgBWohAgsgACADNgIEIAAgAjYCACAGQRBqJAAPCyABIAhBf3NBAXE6AAwgByAEIAIgBEHEn8AAEKQDAAu2DgEHfyMAQSBrIgYkACAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEOKAIBAQEBAQEBAQMFAQEEAQEBAQEBAQEBAQEBAQEBAQEBAQEIAQEBAQcACyABQdwARg0FCyABQYAGSQ0HIAJBAXFFDQdBEEEAIAEiAkGrnQRPGyIDIANBCHIiAyADQQJ0KALs7EFBC3QgAUELdCIDSxsiBSAFQQRyIgUgBUECdCgC7OxBQQt0IANLGyIFIAVBAnIiBSAFQQJ0KALs7EFBC3QgA0sbIgUgBUEBaiIFIAVBAnQoAuzsQUELdCADSxsiBSAFQQFqIgUgBUECdCgC7OxBQQt0IANLGyIFQQJ0KALs7EFBC3QiBCADRiADIARLaiAFaiIFQQJ0IgNB7OzBAGohCCADKALs7EFBFXYhA0H/BSEEAkAgBUEfTQRAIAgoAgRBFXYhBCAFRQ0BCyAIQQRrKAIAQf///wBxIQcLAkAgBCADQX9zakUNACACIAdrIQUgBEEBayEEQQAhAgNAIAIgA0Gh0sEAai0AAGoiAiAFSw0BIAQgA0EBaiIDRw0ACwsgA0EBcUUNByAGQQA6AA4gBkEAOwEMIAYgAUEUdi0AoNhBOgAPIAYgAUEEdkEPcS0AoNhBOgATIAYgAUEIdkEPcS0AoNhBOgASIAYgAUEMdkEPcS0AoNhBOgARIAYgAUEQdkEPcS0AoNhBOgAQIAFBAXJnQQJ2IgIgBkEMamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQQxqakHcADoAACAAIAYpAQw3AAAgBkH9ADoAFSAGIAFBD3EtAKDYQToAFCAAIAYvARQ7AAgMCAsgAEIANwECIABB3OAAOwEADAoLIABCADcBAiAAQdzoATsBAAwJCyAAQgA3AQIgAEHc5AE7AQAMCAsgAEIANwECIABB3NwBOwEADAcLIABCADcBAiAAQdy4ATsBAAwGCyACQYACcUUNASAAQgA3AQIgAEHczgA7AQAMBQsgAkH///8HcUGAgARPDQMLQQAhBEEAIQICQCABIgNBIEkNACADQf8ASQRAQQEhBAwBCwJAAkAgA0GAgARPBEAgA0GAgAhJDQEgA0H+//8AcSIEQa6dC0cgA0Hg//8AcUHgzQpHIARBnvAKR3FxIANB8NcLa0FxSXEgA0GA8AtrQd5sSXEgA0GAgAxrQZ50SXEgA0HQpgxrQXtJcSADQYCCOGtB+uZUSXEgA0HwgzhJcSEEDAMLIANBCHZB/wFxIQkDQCAEQQJqIQggAiAELQC15kEiBWohByAJIAQtALTmQSIERwRAIAQgCUsNAyAHIQIgCCIEQcwARw0BDAMLAkACQAJAIAIgB0sNACAHQZwCSw0AIAVFDQIgAkGA58EAaiEEDAELIAIgB0GcAkHA68EAEG8ACwNAIAQtAAAgA0H/AXFHBEAgBEEBaiEEIAVBAWsiBQ0BDAILC0EAIQQMBAsgByECIAgiBEHMAEcNAAsMAQsgA0EIdkH/AXEhCQNAAkAgBEECaiEIIAIgBC0AjeBBIgVqIQcgCSAELQCM4EEiBEcEQCAEIAlLDQEgByECIAgiBEHcAEcNAgwBCwJAAkACQCACIAdLDQAgB0HUAUsNACAFRQ0CIAJB6ODBAGohBAwBCyACIAdB1AFBwOvBABBvAAsDQCAELQAAIANB/wFxRwRAIARBAWohBCAFQQFrIgUNAQwCCwtBACEEDAQLIAchAiAIIgRB3ABHDQELCyADQf//A3EhB0EBIQRBACEDA0AgA0EBaiECAkAgAywAvOJBIgVBAE4EQCACIQMMAQsgAkH4A0cEQCADQb3iwQBqLQAAIAVB/wBxQQh0ciEFIANBAmohAwwBC0HQ68EAEMMDAAsgByAFayIHQQBIDQIgBEEBcyEEIANB+ANHDQALDAELQQEhBEEAIQUDQCAFQQFqIQICQCAFLACc6UEiB0EATgRAIAIhBQwBCyACQaQCRwRAIAVBnenBAGotAAAgB0H/AHFBCHRyIQcgBUECaiEFDAELQdDrwQAQwwMACyADIAdrIgNBAEgNASAEQQFzIQQgBUGkAkcNAAsLIARBAXENASAGQQA6ABggBkEAOwEWIAYgAUEUdi0AoNhBOgAZIAYgAUEEdkEPcS0AoNhBOgAdIAYgAUEIdkEPcS0AoNhBOgAcIAYgAUEMdkEPcS0AoNhBOgAbIAYgAUEQdkEPcS0AoNhBOgAaIAFBAXJnQQJ2IgIgBkEWamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQRZqakHcADoAACAAIAYpARY3AAAgBkH9ADoAHyAGIAFBD3EtAKDYQToAHiAAIAYvAR47AAgLQQoMAwsgACABNgIAQYABIQJBgQEMAgsgAEIANwECIABB3MQAOwEAC0EAIQJBAgs6AA0gACACOgAMIAZBIGokAAvRBAEHfwJAAkAgACgCCCIIQYCAgMABcUUNAAJAAkACQAJAIAhBgICAgAFxBEAgAC8BDiIGDQFBACECDAILIAJBEE8EQCABIAIQOSEDDAQLIAJFBEAMBAsgAkEDcSEFIAJBBE8EQCACQQxxIQYDQCADIAEgB2oiBCwAAEG/f0pqIARBAWosAABBv39KaiAEQQJqLAAAQb9/SmogBEEDaiwAAEG/f0pqIQMgBiAHQQRqIgdHDQALIAVFDQQLIAEgB2ohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwwDCyABIAJqIQdBACECIAEhBCAGIQUDQCAEIgMgB0YNAgJ/IANBAWogAywAACIEQQBODQAaIANBAmogBEFgSQ0AGiADQQRBAyAEQW9LG2oLIgQgA2sgAmohAiAFQQFrIgUNAAsLQQAhBQsgBiAFayEDCyADIAAvAQwiBE8NACAEIANrIQlBACEDQQAhBgJAAkACQCAIQR12QQNxQQFrDgIAAQILIAkhBgwBCyAJQf7/A3FBAXYhBgsgCEH///8AcSEHIAAoAgQhBSAAKAIAIQADQCADQf//A3EgBkH//wNxSQRAQQEhBCADQQFqIQMgACAHIAUoAhARAQBFDQEMAwsLQQEhBCAAIAEgAiAFKAIMEQQADQFBACEDIAkgBmtB//8DcSECA0AgA0H//wNxIgYgAkkhBCACIAZNDQIgA0EBaiEDIAAgByAFKAIQEQEARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQQAIQQLIAQLhAUBBX8jAEHgAGsiAiQAIAEoAgBByABrIQMgASgCBCEGAkACQAJAAkADQCADQcgAaiIEIAZGDQEgASADQZABajYCACADQY0BaiEFIAQhAyAFLQAADQALIAIgBEEQajYCBCACIARBHGo2AggCQCAEKQMAQgFRBEAgAiAEQQhqKQMANwMwIAJBDGogAkEwahBtDAELIAJBMGpBBEEBQQEQtAEgAigCNCEDIAIoAjBBAUYNAyACKAI4IgVB7t65qwY2AAAgAkEENgIUIAIgBTYCECACIAM2AgwLAkACQCAEQcQAai0AAEUEQCAEQThqIgMoAgBBgICAgHhGDQEgAiADNgIkIAJBBTYCNCACIAJBJGo2AjAgAkEYakH1gMAAIAJBMGoQXwwCCyACQTBqQQtBAUEBELQBIAIoAjQhBSACKAIwQQFGDQUgAigCOCIDQeChwAAoAAA2AAcgA0HZocAAKQAANwAAIAJBCzYCICACIAM2AhwgAiAFNgIYDAELIAJBADYCICACQoCAgIAQNwIYCyACIARBNGooAgAiA0ELIAMbNgIoIAIgBEEwaigCAEHkocAAIAMbNgIkIAIgBEEpai0AAEEAIARBKGotAAAbOgAvIAJBATYCXCACQQU2AlQgAkEGNgJMIAJBAjYCRCACQQI2AjwgAkEFNgI0IAIgAkEkajYCWCACIAJBCGo2AlAgAiACQS9qNgJIIAIgAkEYajYCQCACIAJBDGo2AjggAiACQQRqNgIwIABBnInAACACQTBqEF8gAkEYahDdAyACQQxqEN0DDAELIABBgICAgHg2AgALIAJB4ABqJAAPCyADIAIoAjgQkAMACyAFIAIoAjgQkAMAC+YGAQl/IwBBIGsiAyQAIAAQlgEhCyADQQA6AAMgAyACNgIMIAMgATYCCCAAKAIAIQogAyADQQNqNgIEAkACQAJAIApBBGsOAgEAAgsgACgCDCEEIAAoAgghBSADIAAoAgQ2AhggAyAFNgIQIAMgBTYCFCADIAUgBEEFdGo2AhwgA0EEaiEIIwBBMGsiBCQAIANBEGoiBigCBCIFIAYoAgwiCUcEQANAIAQgBf0AAwD9CwMAIAQgBUEQaiIH/QADAP0LAxAgBCAH/QADAP0LAyAgBEEgaiAIQdCjwAAQSCAEEN0DIAVBIGoiBSAJRw0ACwsgBigCCCEFIAQgBigCADYCBCAEIAU2AgAgBEEIQSAQ0QEgBEEwaiQADAELIABBBGohBiAAKAIIIgQgACgCDCIIQQR0IgdqIQkCQANAIAUgB0YNASAEIAVBEGoiBWpBEGsQlgFFDQALIANBAToAAyADQQA2AhAgAyAGKAIINgIcIAMgBikCADcCFCABIANBEGogAigCEBEAAAwBCyAGKAIAIQUCQAJAIAhFDQAgBCgCAEEFRw0AQRBBCBCJAyIHRQ0BAkACQAJAAkACQAJAAkAgBCgCAEEBaw4FAQIDBAUACyADQQA2AhAMBQsgA0EBNgIQDAQLIAMgBP0AAwD9CwMQDAMLIANBEGpBBHIgBEEEahCLAiADQQM2AhAMAgsgA0EQakEEciAEKAIIIAQoAgwQcCADQQQ2AhAMAQsgA0EQakEEciAEKAIIIAQoAgwQaCADQQU2AhALIAcgA/0AAxD9CwMAIAMoAgghBiADKAIMIQggA0EBNgIcIAMgBzYCGCADQoGAgIAQNwIQIAYgA0EQaiAIKAIQEQAACyADIAU2AhggAyAENgIQIAMgCTYCHCADIAQ2AhQgA0EEaiEHIwBBEGsiBCQAIANBEGoiBigCBCIFIAYoAgwiCEcEQANAIAQgBf0AAwD9CwMAIAQgB0HQo8AAEEggBUEQaiIFIAhHDQALCyAGKAIIIQUgBCAGKAIANgIEIAQgBTYCACAEQQhBEBDRASAEQRBqJAAMAQtBCEEQEOMDAAsCQCALRQ0AIAMtAANBAXENACADQQI2AhAgASADQRBqIAIoAhARAAALIApBBnFBBEcEQCAAEN8BCyADQSBqJAALogQBCH8CQAJAIAFBgApJBEAgAUEFdiEHAkACQCAAKAKgASIDBEAgA0EBayECIANBAnQgAGpBBGshBCADIAdqQQJ0IABqQQRrIQUgA0EpSSEDA0AgA0UNAiACIAdqIgZBKE8NAyAFIAQoAgA2AgAgBEEEayEEIAVBBGshBSACQQFrIgJBf0cNAAsLIAFBH3EhBAJAIAdFDQAgB0ECdCICRQ0AIABBACAC/AsACyAAKAKgASIGIAdqIQIgBEUEQCAAIAI2AqABIAAPCyACQQFrIgVBJ0sNAyACIQggACAFQQJ0aigCAEEgIARrIgV2IgNFDQQgAkEnTQRAIAAgAkECdGogAzYCACACQQFqIQgMBQsgAkEoQazawQAQjwIACyACQShBrNrBABCPAgALIAZBKEGs2sEAEI8CAAtBvNrBAEEdQazawQAQkwMACyAFQShBrNrBABCPAgALAkAgB0EBaiIJIAJPDQACQCAGQQFxBEAgAiEDDAELIAAgAkEBayIDQQJ0aiIBIAEoAgAgBHQgACACQQJ0akEIaygCACAFdnI2AgALIAZBAkYNACADQQJ0IABqQQxrIQIDQCACQQhqIgYgBigCACAEdCACQQRqIgEoAgAiBiAFdnI2AgAgASAGIAR0IAIoAgAgBXZyNgIAIAJBCGshAiAJIANBAmsiA0kNAAsLIAAgB0ECdGoiAiACKAIAIAR0NgIAIAAgCDYCoAEgAAvZBAIHfwF+IwBBEGsiAyQAAkAgAC8BDCICRQRAIAAoAgAgACgCBCABEE4hAQwBCyADIAEpAgg3AwggAyABKQIANwMAAkACfyAAKQIIIgmnIgZBgICACHFFBEAgAygCBAwBCyAAKAIAIAMoAgAgAygCBCIBIAAoAgQoAgwRBAANASAAIAZBgICA/3lxQbCAgIACciIGNgIIIANCATcDACACIAFB//8DcWsiAUEAIAEgAk0bIQJBAAshBCADKAIMIgcEQCADKAIIIQEDQEF/An8CQAJAAkACQCABLwEAQQFrDgIBAgALIAFBBGooAgAMAwsgAUECai8BACIFDQFBAQwCCyABQQhqKAIADAELIAVB9v8XaiAFQZz/H2pxIAVBmPg3aiAFQfCxH2pxc0ERdkEBagsgBGoiBSAEIAVLGyEEIAFBDGohASAHQQFrIgcNAAsLIAJB//8DcSAETQRAIAAoAgAgACgCBCADEE4hASAAIAk3AggMAgsgAiAEayEIQQAhAUEAIQICQAJAAkAgBkEddkEDcUEBaw4DAAEAAgsgCCECDAELIAhB/v8DcUEBdiECCyAGQf///wBxIQUgACgCBCEEIAAoAgAhBwNAIAFB//8DcSACQf//A3FJBEAgAUEBaiEBIAcgBSAEKAIQEQEARQ0BDAILCyAHIAQgAxBODQBBACEGIAggAmtB//8DcSECA0ACQCAGQf//A3EiCCACSSEBIAIgCE0NACAGQQFqIQYgByAFIAQoAhARAQBFDQELCyAAIAk3AggMAQtBASEBCyADQRBqJAAgAQvXEAEIfyMAQRBrIgckACAHQQRqIQYjAEEQayIDJAACQCAAKAIIIgQgACgCBEkEQCAGQQA6AAAgACAEQQFqNgIIIAYgACgCACAEai0AADoAAQwBCyADQQQ2AgQgBiAAIANBBGoQsQILIANBEGokAAJ/IActAARBAUYEQCAHKAIIDAELAkACQAJAAkACQAJAAkACQAJAAkAgBy0ABSIGQe0ATQRAIAZB4QBNBEAgBkEiRg0CIAZBL0YNBCAGQdwARg0DDAsLIAZB4gBrDgUECgoKBQoLIAZB7gBrDggFCQkJBgkHCAkLIAIoAggiACACKAIARgRAIAIQ7AELIAIoAgQgAGpBIjoAACACIABBAWo2AghBAAwJCyACKAIIIgAgAigCAEYEQCACEOwBCyACKAIEIABqQdwAOgAAIAIgAEEBajYCCEEADAgLIAIoAggiACACKAIARgRAIAIQ7AELIAIoAgQgAGpBLzoAACACIABBAWo2AghBAAwHCyACKAIIIgAgAigCAEYEQCACEOwBCyACKAIEIABqQQg6AAAgAiAAQQFqNgIIQQAMBgsgAigCCCIAIAIoAgBGBEAgAhDsAQsgAigCBCAAakEMOgAAIAIgAEEBajYCCEEADAULIAIoAggiACACKAIARgRAIAIQ7AELIAIoAgQgAGpBCjoAACACIABBAWo2AghBAAwECyACKAIIIgAgAigCAEYEQCACEOwBCyACKAIEIABqQQ06AAAgAiAAQQFqNgIIQQAMAwsgAigCCCIAIAIoAgBGBEAgAhDsAQsgAigCBCAAakEJOgAAIAIgAEEBajYCCEEADAILIAEhCSACIQQjAEEgayIFJAACfwJAAkACQCAAIgMoAgQiBiAAKAIIIgBPBEACQCAGIABrQQNNBEAgAyAGNgIIIAVBBDYCFCAFQQxqIAMgBUEUahCyAiAGIQEMAQsgAyAAQQRqIgE2AgggAygCACAAaiIALQABQQF0LwGmp0EgAC0AAEEBdC8BpqtBcsFBCHQgAC0AAkEBdC4BpqtBciAALQADQQF0LgGmp0FyIgBBAE4EQCAFQQA7AQwgBSAAOwEODAELIAVBDDYCFCAFQQxqIAMgBUEUahCyAgsgBS8BDEEBRg0DAn8CQAJAAkACQAJAAkACQAJAIAlBACAFLwEOIgBBgPgDcUGAuANGG0UEQCAAQYDIAGpB//8DcUGA+ANPDQEgACECDAILIAVBFDYCFCADIAVBFGoQzgIMDQsgAygCACEKA0AgBUEUaiADEI4CIAUtABRBAUYNCyAFLQAVQdwARw0FIAMgAUEBajYCCCAFQRRqIAMQjgIgBS0AFA0LIAUtABVB9QBHDQQgAyABQQJqIgI2AgggAiAGSw0KAkAgBiACa0EDTQRAIAMgBjYCCCAFQQQ2AhQgBUEMaiADIAVBFGoQsgIgBiEBDAELIAMgAUEGaiIBNgIIIAIgCmoiAi0AAUEBdC8BpqdBIAItAABBAXQvAaarQXLBQQh0IAItAAJBAXQuAaarQXIgAi0AA0EBdC4BpqdBciICQQBOBEAgBUEAOwEMIAUgAjsBDgwBCyAFQQw2AhQgBUEMaiADIAVBFGoQsgILIAUvAQwNDCAFLwEOIgJBgEBrQf//A3FB//cDSw0CIAkNAyAEKAIAIAQoAggiCGtBA00EQCAEIAhBBEEBQQEQrQIgBCgCCCEICyAEIAhBA2o2AgggBCgCBCAIaiIIQe0BOgAAIAhBAmogAEE/cUGAAXI6AAAgCCAAQQZ2QS9xQYABcjoAASACIgBBgMgAakH//wNxQYD4A08NAAsLIAJB//8DcUGAAUkNBCAEKAIAIAQoAggiAWtBA00EQCAEIAFBBEEBQQEQrQIgBCgCCCEBCyAEKAIEIAFqIQMgAkH//wNxQYAQTw0FQQIhACACQQZ2QUByDAYLIAJBgMgAakH//wNxIABBgNAAakH//wNxQQp0ciIAQYCABGohASAEKAIAIAQoAggiA2tBA00EQCAEIANBBEEBQQEQrQIgBCgCCCEDCyAEIANBBGo2AgggBCgCBCADaiIDIAFBEnZB8AFyOgAAIANBA2ogAkE/cUGAAXI6AAAgAyAAQQZ2QT9xQYABcjoAAiADIAFBDHZBP3FBgAFyOgABQQAMCgsgBUEUNgIUIAMgBUEUahDOAgwJCyAJRQRAIAQoAgAgBCgCCCIBa0EDTQRAIAQgAUEEQQFBARCtAiAEKAIIIQELIAQgAUEDajYCCCAEKAIEIAFqIgFB7QE6AAAgAUECaiAAQT9xQYABcjoAACABIABBBnZBL3FBgAFyOgABIANBACAEEEsMCQsgAyABQQJqNgIIIAVBFzYCFCADIAVBFGoQzgIMCAsgCUUEQCAEKAIAIAQoAggiA2tBA00EQCAEIANBBEEBQQEQrQIgBCgCCCEDCyAEIANBA2o2AgggBCgCBCADaiIDQe0BOgAAIANBAmogAEE/cUGAAXI6AAAgAyAAQQZ2QS9xQYABcjoAAUEADAgLIAMgAUEBajYCCCAFQRc2AhQgAyAFQRRqEM4CDAcLIAQoAggiAyAEKAIARgRAIAQQ7AELIAQoAgQgA2ogAjoAACAEIANBAWo2AghBAAwGCyADIAJBBnZBP3FBgAFyOgABQQMhACACQYDgA3FBDHZBYHILIQYgAyAGOgAAIAQgACABajYCCCAAIANqQQFrIAJBP3FBgAFyOgAAQQAMBAsgACAGIAZBmLbBABBvAAsgAiAGIAZBmLbBABBvAAsgBSgCGAwBCyAFKAIQCyEDIAVBIGokACADDAELIAdBDDYCBCAAIAdBBGoQzgILIQIgB0EQaiQAIAIL/wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIEDQFBAAwCCyAAIAIgA0EBdiABKAIMEQQADAELIAEoAgwhCgNAIAJBAWohBQJAAkACQAJAIATAQQBIBEAgBEH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgQoAgAgBiAEKAIEEQEARQ0CQQEMBgsgACAFIARB/wFxIgQgChEEAEUEQCAEIAVqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEEAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBSECDAELQaCAgIAGIQsgBEEBcQRAIAIoAAEhCyACQQVqIQULQQAhCAJ/IARBAnFFBEBBACEJIAUMAQsgBS8AACEJIAVBAmoLIQIgBEEEcQR/IAIvAAAhCCACQQJqBSACCyEFIARBCHEEfyAFLwAAIQcgBUECagUgBQshAiAEQRBxBEAgAyAJQQN0ai8BBCEJCyAGIARBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQEADQIaIAdBAWohBwsgAi0AACIEDQALQQALIQQgBkEQaiQAIAQLkQQBBX8jAEEgayIFJAAgBSAENgIMIAUgAzYCCCAAAn8CQCACKAIAIghBgICAgHhHBEAgBSACKQIANwMQIAUgAigCCCIDNgIYAkAgA0UNACAFKAIUIgQgA2ohCQNAAn8gBCwAACIDQQBOBEAgA0H/AXEhAyAEQQFqDAELIAQtAAFBP3EhBiADQR9xIQcgA0FfTQRAIAdBBnQgBnIhAyAEQQJqDAELIAQtAAJBP3EgBkEGdHIhBiADQXBJBEAgBiAHQQx0ciEDIARBA2oMAQsgB0ESdEGAgPAAcSAELQADQT9xIAZBBnRyciIDQYCAxABGDQIgBEEEagshBAJAIANBCWtBBUkNACADQSBGDQBBACEGAkAgA0GFAUkNAAJAAkAgA0EIdiIHQR9NBEAgB0UNASAHQRZHDQMgA0GALUYhBgwDCyAHQSBGDQEgB0EwRw0CIANBgOAARiEGDAILIANB/wFxLQCh0EEhBgwBCyADQf8BcS0AodBBQQJxQQF2IQYLIAZBAXENACADQYvAAGtBA0kNACADQf/9A0YNACADQeDAAEcNBAsgBCAJRw0ACwsgBUEQahDdAwsgASgCACEEIAVBATYCHCAFQQc2AhQgBSAENgIQIAUgBUEIajYCGCAAQQRqQaeZwAAgBUEQahBfQQEMAQsgACACKQIENwIIIAAgCDYCBEEACzYCACAFQSBqJAALmgQBB38jAEEQayIGJAACfwJAIAIoAgQiBARAIAAgAigCACAEIAEoAgwRBAANAQtBACACKAIMIgNFDQEaIAIoAggiBCADQQxsaiEHA0ACQAJAAn8CQAJAAkACQAJAIAQvAQBBAWsOAgECAAsgBCgCBCICQcEASQ0CIAFBDGooAgAhAwNAIABB2drBAEHAACADEQQADQkgAkFAaiICQcAASw0ACwwFCyAELwECIQIgBkEAOgAMIAZBADYCCCACDQJBAQwDCyAAIAQoAgQgBCgCCCABQQxqKAIAEQQARQ0EDAYLIAINAgwDCyACQfb/F2ogAkGc/x9qcSACQZj4N2ogAkHwsR9qcXNBEXZBAWoLIgNBAWsiCCAGQQhqaiIFIAIgAkEKbiIJQQpsa0EwcjoAAAJAIAhFDQAgBUEBayAJQQpwQTByOgAAIANBAkYNACAFQQJrIAJB5ABuQQpwQTByOgAAIANBA0YNACAFQQNrIAJB6AduQQpwQTByOgAAIANBBEYNACAFQQRrIAJBkM4AbkEwcjoAACADQQVGDQAgBUEFa0EwOgAAIANBBkYNACAFQQZrQTA6AAAgA0EHRg0AIAVBB2tBMDoAAAsgACAGQQhqIAMgAUEMaigCABEEAEUNAQwDCyAAQdnawQAgAiABQQxqKAIAEQQADQILIARBDGoiBCAHRw0AC0EADAELQQELIQIgBkEQaiQAIAIL4QMBA38jAEEQayIEJAACQAJAAkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQdEUNAkEBIQMMAwsgACgCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0AoNhBOgAAIAJBAWshAiADQQR2IgMNAAtBASEDIAFBAUHSgMIAQQIgAiAEakEQakEAIAJrEENFDQEMAgsgACgCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0A1IBCOgAAIAJBAWshAiADQQR2IgMNAAtBASEDIAFBAUHSgMIAQQIgAiAEakEQakEAIAJrEEMNAQsgASgCAEHQgMIAQQIgASgCBCgCDBEEAARAQQEhAwwBCyAAQQRqIQICQCABKAIIIgNBgICAEHFFBEAgA0GAgIAgcQ0BIAIgARB0IQMMAgsgAigCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0AoNhBOgAAIAJBAWshAiADQQR2IgMNAAsgAUEBQdKAwgBBAiACIARqQRBqQQAgAmsQQyEDDAELIAIoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtANSAQjoAACACQQFrIQIgA0EEdiIDDQALIAFBAUHSgMIAQQIgAiAEakEQakEAIAJrEEMhAwsgBEEQaiQAIAML9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0A691BQQJrDgMAAQIMC0G7n8AAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQbufwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQbufwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQbufwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQbufwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtBu5/AACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC5oFAgd/AX4jAEEwayIDJAACQAJAIAEoAhQiBiABKAIQIgdJBEAgASAGQQFqIgQ2AhQgAUEMaiEFIAEoAgwiCCAGai0AACIGQTBGBEACQCAEIAdJBEAgBCAIai0AAEEwa0H/AXFBCkkNAQsgACABIAJCABCUAQwECyADQQ02AiAgA0EIaiAFEJYCIANBIGogAygCCCADKAIMEMACIQQgAEIDNwMAIAAgBDYCCAwDCyAGQTFrQf8BcUEJTwRAIANBDTYCICADQRBqIAUQwQIgA0EgaiADKAIQIAMoAhQQwAIhBCAAQgM3AwAgACAENgIIDAMLIAZBMGutQv8BgyEKAkAgBCAHTw0AA0AgBCAIai0AAEEwayIGQf8BcSIFQQpPDQEgCkKZs+bMmbPmzBlaBEAgCkKZs+bMmbPmzBlSDQQgBUEFSw0ECyABIARBAWoiBDYCFCAKQgp+IAatQv8Bg3whCiAEIAdHDQALCyAAIAEgAiAKEJQBDAILIANBBTYCICADQRhqIAFBDGoQwQIgA0EgaiADKAIYIAMoAhwQwAIhBCAAQgM3AwAgACAENgIIDAELIANBIGohByACIQRBACECAkACQAJAIAEoAhAiCCABKAIUIgVNDQAgBUEBaiEJIAggBWshBiABKAIMIAVqIQgDQCACIAhqLQAAIgVBMGtB/wFxQQpPBEAgBUEuRg0DIAVBxQBHIAVB5QBHcQ0CIAcgASAEIAogAhBVDAQLIAEgAiAJajYCFCAGIAJBAWoiAkcNAAsgBiECCyAHIAEgBCAKIAIQhAEMAQsgByABIAQgCiACEFwLIAACfiADKAIgQQFGBEAgACADKAIkNgIIQgMMAQsgACADKwMoOQMIQgALNwMACyADQTBqJAALzAMCDX8BfiAAAn8gAyAFQQFrIg4gASgCFCIIaiIHSwRAQQAgASgCCCIJayEPIAUgASgCECIQayERIAEoAhwhCiABKQMAIRQDQAJAIAECfwJAIBQgAiAHajEAAIhCAYNQBEAgASAFIAhqIgg2AhQgBg0DDAELIAkgCiAJIAkgCkkbIAYbIgwgBSAFIAxJGyESIAIgCGohEyAMIQcCQAJAAkADQCAHIBJGBEBBACAKIAYbIQ0gCSEHA0AgByANTQRAIAEgBSAIaiIHNgIUIAZFBEAgAUEANgIcCyAAIAc2AgggACAINgIEQQEMDAsgB0EBayIHIAVPDQUgByAIaiILIANPDQMgBCAHai0AACACIAtqLQAARg0ACyABIAggEGoiCDYCFCARIAZFDQYaDAcLIAcgCGogA08NAiAHIBNqIQsgBCAHaiENIAdBAWohByANLQAAIAstAABGDQALIAggD2ogB2ohCCAGRQ0DDAULIAsgA0HkisEAEI8CAAsgAyAIIAxqIgcgAyAHSxsgA0H0isEAEI8CAAsgByAFQdSKwQAQjwIAC0EACyIHNgIcIAchCgsgCCAOaiIHIANJDQALCyABIAM2AhRBAAs2AgALugQBAX8jAEEQayICJAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAALQAAQQFrDhEBAgMEBQYHCAkKCwwNDg8QEQALIAIgAC0AAToAACACQYYBNgIMIAIgAjYCCCABKAIAIAEoAgRB8prAACACQQhqEEwMEQsgAiAAKQMINwMAIAJBCTYCDCACIAI2AgggASgCACABKAIEQeSawAAgAkEIahBMDBALIAIgACkDCDcDACACQQo2AgwgAiACNgIIIAEoAgAgASgCBEHkmsAAIAJBCGoQTAwPCyACIAArAwg5AwAgAkGHATYCDCACIAI2AgggASgCACABKAIEQbGawAAgAkEIahBMDA4LIAIgACgCBDYCACACQYgBNgIMIAIgAjYCCCABKAIAIAEoAgRB1JrAACACQQhqEEwMDQsgAiAAKQIENwIAIAJBiQE2AgwgAiACNgIIIAEoAgAgASgCBEG/hcAAIAJBCGoQTAwMCyABQcHBwQBBChCdAwwLCyABQcvBwQBBChCdAwwKCyABQdXBwQBBDBCdAwwJCyABQeHBwQBBDhCdAwwICyABQe/BwQBBCBCdAwwHCyABQffBwQBBAxCdAwwGCyABQfrBwQBBBBCdAwwFCyABQf7BwQBBDBCdAwwECyABQYrCwQBBDxCdAwwDCyABQZnCwQBBDRCdAwwCCyABQabCwQBBDhCdAwwBCyABIAAoAgQgACgCCBCdAwshACACQRBqJAAgAAuPBAECfyAAIAFqIQICQAJAIAAoAgQiA0EBcQ0AIANBAnFFDQEgACgCACIDIAFqIQEgACADayIAQdCQwgAoAgBGBEAgAigCBEEDcUEDRw0BQciQwgAgATYCACACIAIoAgRBfnE2AgQgACABQQFyNgIEIAIgATYCAAwCCyAAIAMQYAsCQAJAAkAgAigCBCIDQQJxRQRAIAJB1JDCACgCAEYNAiACQdCQwgAoAgBGDQMgAiADQXhxIgMQYCAAIAEgA2oiAUEBcjYCBCAAIAFqIAE2AgAgAEHQkMIAKAIARw0BQciQwgAgATYCAA8LIAIgA0F+cTYCBCAAIAFBAXI2AgQgACABaiABNgIACyABQYACTwRAIAAgARBpDwsCQEHAkMIAKAIAIgJBASABQQN2dCIDcUUEQEHAkMIAIAIgA3I2AgAgAUH4AXFBuI7CAGoiASECDAELIAFB+AFxIgFBuI7CAGohAiABQcCOwgBqKAIAIQELIAIgADYCCCABIAA2AgwgACACNgIMIAAgATYCCA8LQdSQwgAgADYCAEHMkMIAQcyQwgAoAgAgAWoiATYCACAAIAFBAXI2AgQgAEHQkMIAKAIARw0BQciQwgBBADYCAEHQkMIAQQA2AgAPC0HQkMIAIAA2AgBByJDCAEHIkMIAKAIAIAFqIgE2AgAgACABQQFyNgIEIAAgAWogATYCAAsL8AQBB38jAEEgayIHJABBASEIIAEgASgCFCIFQQFqIgY2AhQCQCAGIAEoAhAiCU8NAAJAAkAgASgCDCAGai0AAEEraw4DAQIAAgtBACEICyABIAVBAmoiBjYCFAsCQAJAIAYgCUkEQCABIAZBAWoiBTYCFCABKAIMIgsgBmotAABBMGtB/wFxIgZBCk8EQCAHQQ02AhQgByABQQxqEMECIAdBFGogBygCACAHKAIEEMACIQUgAEEBNgIAIAAgBTYCBAwDCyAFIAlPDQEDQCAFIAtqLQAAQTBrQf8BcSIKQQpPDQIgASAFQQFqIgU2AhQCQCAGQcuZs+YASgRAIAZBzJmz5gBHDQEgCkEHSw0BCyAGQQpsIApqIQYgBSAJRw0BDAMLCyMAQSBrIgQkACAAAn8CQCADQgAgCBtQBEAgASgCFCIFIAEoAhAiCE8NASABKAIMIQYDQCAFIAZqLQAAQTBrQf8BcUEKTw0CIAEgBUEBaiIFNgIUIAUgCEcNAAsMAQsgBEEONgIUIARBCGogAUEMahDBAiAAIARBFGogBCgCCCAEKAIMEMACNgIEQQEMAQsgAEQAAAAAAAAAAEQAAAAAAAAAgCACGzkDCEEACzYCACAEQSBqJAAMAgsgB0EFNgIUIAdBCGogAUEMahDBAiAHQRRqIAcoAgggBygCDBDAAiEFIABBATYCACAAIAU2AgQMAQsgACABIAIgAwJ/IAhFBEAgBCAGayIFQR91QYCAgIB4cyAFIAZBAEogBCAFSnMbDAELIAQgBmoiBUEfdUGAgICAeHMgBSAGQQBIIAQgBUpzGwsQhAELIAdBIGokAAvJBgIJfwF+IwBBEGsiBSQAAkACQAJAAkACQAJAAkADQCABKAIIIQYjAEEQayIKJAACQCABKAIIIgMgASgCBCIERg0AAkAgAyAESQRAIAEoAgAiCCADai0AACIHQSJGDQIgB0HcAEYNAiAHQSBJDQIgASADQQFqIgk2AgggCEEBaiEHQQAgBCAJayILQfj///8HcWshBANAIARFDQIgAyAHaiEIIARBCGohBCADQQhqIQMgCCkAACIMQqLEiJGixIiRIoVCgYKEiJCgwIABfSAMQqDAgIGChIiQIH2EIAxC3Ljx4sWLl67cAIVCgYKEiJCgwIABfYQgDEJ/hYNCgIGChIiQoMCAf4MiDFANAAsgASAMeqdBA3YgA2pBB2s2AggMAgsgAyAEQaivwQAQjwIACyABIAtBeHEgCWo2AggCQCABKAIIIgMgASgCBCIITw0AIAEoAgAhBwNAIAMgB2otAAAiBEEiRg0BIARB3ABGDQEgBEEgSQ0BIAEgA0EBaiIDNgIIIAMgCEcNAAsLCyAKQRBqJAAgASgCCCIDIAEoAgQiBEYNAiADIARPDQMgASgCACIHIANqIggtAAAiCUHcAEcEQCAJQSJGDQIgASADQQFqNgIIIAVBEDYCBCAAIAEgBUEEahCzAgwICyADIAZJDQQgAiAGIAdqIAgQ/AEgASADQQFqNgIIIAFBASACEEsiA0UNAAsgAEECNgIAIAAgAzYCBAwGCyACKAIIBEAgAyAGSQ0EIAIgBiAHaiAIEPwBQQEhBiABIANBAWo2AgggBUEEaiABIAIoAgQgAigCCBC7AQJAIAUoAgQiAUUEQEECIQYgBSgCCCEBDAELIAAgBSgCCDYCCAsgACAGNgIAIAAgATYCBAwGCyADIAZJDQQgASADQQFqNgIIIAVBBGogASAGIAdqIAMgBmsQuwEgAAJ/IAUoAgQiAUUEQCAFKAIIIQFBAgwBCyAAIAUoAgg2AghBAAs2AgAgACABNgIEDAULIAVBBDYCBCAAIAEgBUEEahCzAgwECyADIARBuK/BABCPAgALIAYgAyAEQeivwQAQbwALIAYgAyAEQcivwQAQbwALIAYgAyAEQdivwQAQbwALIAVBEGokAAuaBQIEfwFvIwBB4ABrIgMkAAJAAkACQCAAEMICRQRAIAAQhwNB/wFxIgVBAkcEQCADQQA6ACAgAyAFOgAhDAILIANB0ABqIAAQrgIgAykDUEIBUg0CIAMgAysDWDkDKCADQQM6ACAMAQsgA0EHOgAgCyADIAI2AkAgAyABNgI8IANBCzYCXCADQQ02AlQgAyADQTxqNgJYIAMgA0EgajYCUEHUhsAAIANB0ABqEKUBIQAMAQsgA0EwaiAAENoBAkAgAygCMEGAgICAeEcEQCADIAMoAjg2AgggAyADKQIwNwMAIANBBToAICADIAMpAgQ3AiQMAQsgA0E8aiEGIwBBEGsiBCQAAkAgACIFKAIAJQEQDwRAIARBBGogABDqASAGIAQoAgw2AgggBiAEKQIENwIADAELIAUoAgAlARAQBEAgBSgCACUBEAshBxCIASIFIAcmASAEIAU2AgAgBEEEaiAEEOoBIAYgBCgCDDYCCCAGIAQpAgQ3AgAgBUGECEkNASAFEOsBDAELIAZBgICAgHg2AgALIARBEGokACADKAI8QYCAgIB4RwRAIAMgAygCRDYCGCADIAMpAjw3AxAgA0EGOgAgIAMgAykCFDcCJCADIAI2AkAgAyABNgI8IANBCzYCXCADQQ02AlQgAyADQTxqNgJYIAMgA0EgajYCUEHUhsAAIANB0ABqEKUBIQAgA0EQahDdAwwCCyADQc4ANgJMIAMgADYCSCADQcKJwAAgA0HIAGoQXyADQRE6ACAgAyADKQIENwIkCyADIAI2AkAgAyABNgI8IANBCzYCXCADQQ02AlQgAyADQTxqNgJYIAMgA0EgajYCUEHUhsAAIANB0ABqEKUBIQAgAxDdAwsgA0HgAGokACAAC94WAQt/IwBB8ABrIgUkACAFQSxqIQYjAEEQayIEJAAgBEEIaiEHIwBBIGsiAyQAIAMgATYCACADQQRqIAMQ2gECQCADKAIEQYCAgIB4RwRAIAMgAykCBDcDECADIAMoAgwiCTYCGCADKAIUIQggBwJ/AkACQAJAAkACQAJAAkACQAJAAkAgCUEFaw4JAwAEAQYGBgYCBgsgCCgAAEH30rmjBnMgCEEEaiIKLwAAQe/uAXNyRQ0EIAgoAABB7t6J+wZzIAovAABB5PIBc3INBSAHQQM6AAEMBwsgCCkAAELh3M2718zcsuQAUQ0HIAgpAABC8MLJ2/brnLbhAFINBCAHQQI6AAEMBgsgCEG/98AAIAkQlwINAyAHQQU6AAEMBQsgCEG698AAIAkQlwJFDQMMAgsgCEG5ssAAIAkQlwINASAHQQY6AAEMAwsgB0EBOgABDAILIAcgCCAJQcz3wABBBxDMATYCBEEBDAMLIAdBBDoAAQtBAAwBCyAHQQA6AAFBAAs6AAAgA0EQahDdAwwBCyADIANBH2pBkIbBABBXIQkgB0EBOgAAIAcgCTYCBAsgAUGECE8EQCABEOsBCyADQSBqJAACQCAELQAIQQFGBEAgBCgCDCEBIAZBBzoAACAGIAE2AgQgAkGECEkNASACEOsBDAELIAQtAAkhASAGIAI2AgQgBiABOgAACyAEQRBqJAAgBSgCMCECAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQCAFLQAsQQFrDgcCAwQFBgcAAQsgAEGKgICAeDYCACAAIAI2AgQMDAsgBUE0aiEGIwBB4AFrIgEkACABIAI2AhACQCABQRBqELwDRQRAIAFBEGogAUHfAWpB0IbBABBXIQQgBkGEgICAeDYCACAGIAQ2AgQgAkGECEkNASACEOsBDAELIAFBFGogAkGk+MAAQQUQ+AIgAUGEgICAeDYCKCABQYSAgIB4NgI0IAFBhICAgHg2AkAgAUGEgICAeDYCTCABQYSAgIB4NgJYIAFBoAFqIAFBFGoQdgJAAn8CQCABLQCgAQ0AA0ACQAJAAkACQAJAAkACQAJAIAEtAKEBQQFrDgYCAwQFAAcBCyABQQhqIAFBFGoQvAIMBQsgASgCKEGEgICAeEcEQCABQQU2AmggAUGU+MAANgJkIAFBATYCpAEgASABQeQAajYCoAFBlJvAACABQaABahClAQwJCyABQaABaiABQRRqENcCIAEoAqQBIgIgASgCoAEiBEGEgICAeEYNCBogASgCqAEhAyABKAIoQYSAgIB4RwRAIAFBKGoQiwMLIAEgAzYCMCABIAI2AiwgASAENgIoDAQLIAEoAjRBhICAgHhHBEAgAUEJNgJoIAFBmfjAADYCZCABQQE2AqQBIAEgAUHkAGo2AqABQZSbwAAgAUGgAWoQpQEMCAsgAUGgAWogAUEUahDXAiABKAKkASICIAEoAqABIgRBhICAgHhGDQcaIAEoAqgBIQMgASgCNEGEgICAeEcEQCABQTRqEIsDCyABIAM2AjwgASACNgI4IAEgBDYCNAwDCyABKAJAQYSAgIB4RwRAIAFBCDYCaCABQZy+wAA2AmQgAUEBNgKkASABIAFB5ABqNgKgAUGUm8AAIAFBoAFqEKUBDAcLIAFBoAFqIAFBFGoQ1wIgASgCpAEiAiABKAKgASIEQYSAgIB4Rg0GGiABKAKoASEDIAEoAkBBhICAgHhHBEAgAUFAaxCLAwsgASADNgJIIAEgAjYCRCABIAQ2AkAMAgsgASgCTEGEgICAeEcEQCABQQQ2AmggAUHcvsAANgJkIAFBATYCpAEgASABQeQAajYCoAFBlJvAACABQaABahClAQwGCyABQaABaiABQRRqENcCIAEoAqQBIgIgASgCoAEiBEGEgICAeEYNBRogASgCqAEhAyABKAJMQYSAgIB4RwRAIAFBzABqEIsDCyABIAM2AlQgASACNgJQIAEgBDYCTAwBCyABKAJYQYSAgIB4RwRAIAFBCzYCaCABQZW5wAA2AmQgAUEBNgKkASABIAFB5ABqNgKgAUGUm8AAIAFBoAFqEKUBDAULIAFBoAFqIAFBFGoQ1wIgASgCpAEiAiABKAKgASIEQYSAgIB4Rg0EGiABKAKoASEDIAEoAlhBhICAgHhHBEAgAUHYAGoQiwMLIAEgAzYCYCABIAI2AlwgASAENgJYCyABQaABaiABQRRqEHYgAS0AoAFFDQEMAgsLIAFBgICAgHg2ApQBIAFBgICAgHg2AogBIAFBgICAgHg2AnwgAUGAgICAeDYCcCABQYCAgIB4NgJkIAEgAUHkAGogAUEoaiABKAIoQYSAgIB4RiICGyIEKAIINgKoASABIAQpAgA3A6ABIAEgAUHwAGoiCSABQTRqIAEoAjRBhICAgHhGIgQbIgMpAgA3AqwBIAEgAygCCDYCtAEgASABQfwAaiIKIAFBQGsgASgCQCIDQYSAgIB4RhsiBykCADcDuAEgASAHKAIINgLAASABIAFBiAFqIgsgAUHMAGogASgCTCIHQYSAgIB4RhsiCCkCADcCxAEgASAIKAIINgLMASABIAFBlAFqIgwgAUHYAGogASgCWCIIQYSAgIB4RhsiDSgCCDYC2AEgASANKQIANwPQASAGIAFBoAFqQTz8CgAAIAJFBEAgAUHkAGoQiwMLIARFBEAgCRCLAwsgA0GEgICAeEcEQCAKEIsDCyAHQYSAgIB4RwRAIAsQiwMLIAhBhICAgHhGDQIgDBCLAwwCCyABKAKkAQshAiAGQYSAgIB4NgIAIAYgAjYCBCABKAJYQYSAgIB4RwRAIAFB2ABqEIsDCyABKAJMQYSAgIB4RwRAIAFBzABqEIsDCyABKAJAQYSAgIB4RwRAIAFBQGsQiwMLIAEoAjRBhICAgHhHBEAgAUE0ahCLAwsgASgCKEGEgICAeEYNACABQShqEIsDCyABQRRqEIQDCyABQeABaiQAIAUoAjRBhICAgHhGBEAgACAFKAI4NgIEIABBioCAgHg2AgAMDAsgACAFQTRqQTz8CgAADAsLIAVBNGohBiMAQSBrIgEkACABIAI2AhQCQAJAAkACQCABQRRqEL0DRQRAIAFBCGogAUEUahDdAiABKAIIQQFxRQ0BIAEgASgCDCIENgIYIAQQ9ANBAUYEQCABIAFBGGpBABC6AxDHAiABKAIEIQMgASgCACEHIARBhAhPBEAgBBDrAQsgBiAHIAMQqQEgAkGECEkNBQwECyAEEPQDQaiNwQBBsI3BABCIAiEDIAZBAToAACAGIAM2AgQgBEGECEkNAiAEEOsBDAILIAYgAkGACBCpAQwDCyABQRRqIAFBH2pBwIXBABBXIQQgBkEBOgAAIAYgBDYCBAsgAkGECEkNAQsgAhDrAQsgAUEgaiQAIAACfyAFLQA0QQFGBEAgACAFKAI4NgIEQYqAgIB4DAELIAAgBS0ANToABEGEgICAeAs2AgAMCgsgBUE0aiACEOABIAACfyAFKAI0QYGAgIB4RgRAIAAgBSgCODYCBEGKgICAeAwBCyAAIAUoAjw2AgwgACAFKQI0NwIEQYWAgIB4CzYCAAwJCyAFQQhqIAIQzwIgBSgCCEEBcUUNByAFKAIMDAMLIAVBEGogAhDPAiAFKAIQQQFxRQ0DIAUoAhQMAgsgBUEYaiACEM8CIAUoAhhBAXFFDQMgBSgCHAwBCyAFQSBqIAIQzwIgBSgCIEEBcUUNAyAFKAIkCyECIABBioCAgHg2AgAgACACNgIEDAQLIABBh4CAgHg2AgAMAwsgAEGIgICAeDYCAAwCCyAAQYmAgIB4NgIADAELIABBhoCAgHg2AgALIAVB8ABqJAALngUCBn8BfiMAQdAAayIDJAAgASgCOCEHIANByABqIAIQrQMgAygCTCECIAACfwJAIAMoAkgiBEUNACADIAI2AkQgAyAENgJAIANBOGogA0FAayABQRBqEIICAkAgAygCOEEBcQRAIAMoAjwhAgwBCyMAQRBrIgQkACADQUBrIggoAgAhBQJ/IAEpAwBCAVEEQCABKQMIIQkjAEEQayICJAAgAiAJNwMAIAQCfyAFLQACRQRAIAlC/////////w98Qv////////8fWgRAIAJBCjYCDCACIAI2AghBASEFQfiYwAAgAkEIahClAQwCC0EAIQUgCbkQ8gMMAQtBACEFIAkQnwMLNgIEIAQgBTYCACACQRBqJAAgBCgCACEGIAQoAgQMAQsgBEEIaiAFEI8DIAQoAgghBiAEKAIMCyECQQEhBSAGQQFxRQRAIAhBBGpB7Z/AAEEIENQCIAIQuQNBACEFCyADQTBqIgYgAjYCBCAGIAU2AgAgBEEQaiQAIAMoAjBBAXEEQCADKAI0IQIMAQsgA0EoaiADQUBrQfWfwABBBiABQSxqEPIBIAMoAihBAXEEQCADKAIsIQIMAQsgA0EgaiADQUBrQfufwABBCCABQcQAahD3ASADKAIgQQFxBEAgAygCJCECDAELIANBGGogA0FAa0Hpn8AAQQQgAUHFAGoQ9wEgAygCGEEBcQRAIAMoAhwhAgwBCwJAIAdBgICAgHhGDQAgA0EQaiADQUBrQYOgwABBBiABQThqEMABIAMoAhBBAXFFDQAgAygCFCECDAELIAMoAkAaIANBCGogAygCRBCuAyADKAIMIQIgAygCCAwCCyADKAJEIgFBhAhJDQAgARDrAQtBAQs2AgAgACACNgIEIANB0ABqJAALwQMDBX8CfAJ+IwBBIGsiAyQAIAAoAgAiBCAELQAAIAErA9AB/AMiBUUgASkDECIKp0ELdnFyOgAAIAAoAgQiACAKQoAQg1AiBCAALQAAcjoAAAJAIApCgAqDQoAKUg0AIAErA8ABIQgCfwJAIAEpAwgiC0KAAoNQDQAgASsDmAH8A0EPcUEHRw0AQQEMAQsgASsDoAEhCUEBIQZBAAshByAI/AMhAEQAAAAAAAAAACEIAkACQCALQoABg0IAUgRAIApCgAGDUA0BIAErA4gB/ANBD3FBB0YNASABKwOQASEICyAKQhCDUA0AIAQNACAARQRAIAYgCCAJYXFFBEAgBUUNBCADQS02AhggA0Htq8AANgIUIANCAjcDCCACQRJBCyADQQhqEMoBDAQLIAUNAyADQSo2AhggA0GarMAANgIUIANCAjcDCCACQRJBCyADQQhqEMoBDAMLIAUEQCADQSA2AhggA0HErMAANgIUIANCAjcDCCACQRJBCyADQQhqEMoBCyAHDQIMAQsgAEUgB3INAQsgA0ElNgIYIANB5KzAADYCFCADQgI3AwggAkETQQggA0EIahDKAQsgA0EgaiQAC4MGAgR/AX4jAEEwayIDJAAgAyABNgIIAkACQAJAIANBCGoQrwMEQCMAQTBrIgIkACADQQhqIgQoAgAQ9AMhBSACQQA2AhAgAiAFNgIMIAJBADYCCCACIAQ2AgQgAkEgaiACQQRqEMMBAkACfwJAAkACQAJ/AkACQAJAIAIoAiAiBEGAgICAeGsOAgIAAQsgAigCJAwCCyACIAIpAiQ3AhggAiAENgIUIAJBIGogAkEEahDDASACKAIgIgRBgICAgHhrDgIEAgMLQQAgAkEvakGIgsEAEIgCCyEEIABBgICAgHg2AgAgACAENgIEDAQLIAIoAiQMAgsgAikCJCEGIAAgAigCHDYCCCAAIAIpAhQ3AgAgACAGNwIQIAAgBDYCDAwCC0EBIAJBL2pBiILBABCIAgshBCAAQYCAgIB4NgIAIAAgBDYCBCACQRRqEN0DCyACQTBqJAAMAQsgA0EgaiADQQhqEHEgAygCICECAkACQAJAIAMtACQiBEECaw4CAQACCyAAQYCAgIB4NgIAIAAgAjYCBCABQYQISQ0EDAMLIANBCGogA0EvakGIgsEAEFchAiAAQYCAgIB4NgIAIAAgAjYCBAwBCyADIAQ6ABAgAyACNgIMIANBIGogA0EMahDBAQJAAkACfwJAAkACQAJ/AkACQAJAIAMoAiAiAkGAgICAeGsOAgIAAQsgAygCJAwCCyADIAMpAiQ3AhggAyACNgIUIANBIGogA0EMahDBASADKAIgIgJBgICAgHhrDgIEAgMLQQAgA0EvakGIgsEAEIgCCyECIABBgICAgHg2AgAgACACNgIEDAQLIAMoAiQMAgsgAykCJCEGIAAgAygCHDYCCCAAIAMpAhQ3AgAgACAGNwIQIAAgAjYCDCADKAIMIgBBhAhJDQQMAwtBASADQS9qQYiCwQAQiAILIQIgAEGAgICAeDYCACAAIAI2AgQgA0EUahDdAwsgAygCDCIAQYQISQ0BCyAAEOsBCyABQYQISQ0BCyABEOsBCyADQTBqJAALgAQBDH8jAEEgayIGJAAgASABKAIUIgVBAWoiCDYCFAJAAkACQCAIIAEoAhAiCU8NACAIIAlrIQogAUEMaiELIAEoAgxBAWohDCAFIAlrQQFqIQ0CQANAIAUgDGotAAAiDkEwayIPQf8BcSIQQQpPBEAgB0UEQCAGQQ02AhQgBkEIaiALEJYCIAZBFGogBigCCCAGKAIMEMACIQUgAEEBNgIAIAAgBTYCBAwGCyAEIAdqIQUgDkEgckHlAEcNBCAAIAEgAiADIAUQVQwFCwJAIANCmLPmzJmz5swZVgRAIANCmbPmzJmz5swZUg0BIBBBBUsNAQsgASAFQQJqNgIUIAVBAWohBSADQgp+IA+tQv8Bg3whAyANIAdBAWsiB0YNAgwBCwsgBCAHaiEFAkACQAJAIAEoAhQiBCABKAIQIglPDQAgASgCDCEHA0AgBCAHai0AACIIQTBrQf8BcUEJTQRAIAEgBEEBaiIENgIUIAQgCUcNAQwCCwsgCEEgckHlAEYNAQsgACABIAIgAyAFEIQBDAELIAAgASACIAMgBRBVCwwDCyAIIAlGDQAgBCAKaiEFDAELIAZBBTYCFCAGIAFBDGoQlgIgBkEUaiAGKAIAIAYoAgQQwAIhBSAAQQE2AgAgACAFNgIEDAELIAAgASACIAMgBRCEAQsgBkEgaiQAC+cCAQV/AkAgAUHN/3tBECAAIABBEE0bIgBrTw0AIABBECABQQtqQXhxIAFBC0kbIgRqQQxqECwiAUUNACABQQhrIQICQCAAQQFrIgMgAXFFBEAgAiEADAELIAFBBGsiBSgCACIGQXhxIAEgA2pBACAAa3FBCGsiASAAQQAgASACa0EQTRtqIgAgAmsiAWshAyAGQQNxBEAgACADIAAoAgRBAXFyQQJyNgIEIAAgA2oiAyADKAIEQQFyNgIEIAUgASAFKAIAQQFxckECcjYCACABIAJqIgMgAygCBEEBcjYCBCACIAEQVAwBCyACKAIAIQIgACADNgIEIAAgASACajYCAAsCQCAAKAIEIgFBA3FFDQAgAUF4cSICIARBEGpNDQAgACAEIAFBAXFyQQJyNgIEIAAgBGoiASACIARrIgRBA3I2AgQgACACaiICIAIoAgRBAXI2AgQgASAEEFQLIABBCGohAgsgAgv1AgEEfwJAAkACQAJAAkACQCAHIAhWBEAgByAIfSAIWA0DIAYgByAGfVQEQCAHIAZCAYZ9IAhCAYZaDQMLIAYgCFgNBiAHIAYgCH0iCH0gCFYNBiACIANPDQFBACADIAJBsIDCABBvAAsgAEEANgIADwsgASADaiEMIAEhCgJAAkADQCADIAlGDQEgCUEBaiEJIApBAWsiCiADaiILLQAAQTlGDQALIAsgCy0AAEEBajoAACAJQQFrIglFDQEgC0EBakEwIAn8CwAMAQsCQCADRQRAQTEhCQwBCyABQTE6AABBMCEJIANBAWsiCkUNACABQQFqQTAgCvwLAAsgBEEBasEiBCAFwUwNACACIANNDQAgDCAJOgAAIANBAWohAwsgAiADSQ0CDAMLIAIgA08NAkEAIAMgAkHAgMIAEG8ACyAAQQA2AgAPC0EAIAMgAkGggMIAEG8ACyAAIAQ7AQggACADNgIEIAAgATYCAA8LIABBADYCAAvzAgEGfyMAQRBrIgUkAAJAAkACQAJAAkACQCACQQFxBEAgAkEBdiEDDAELIAEtAAAiA0UNASABIQQDQCAEQQFqIQQCQCADwEEASARAIANB/wFxQYABRgRAIAYgBC8AACIDaiEGIAMgBGpBAmohBAwCCyAEIANBA3FBCHgiCEEFdEGAgICABHEgCEEHdHJBHXZqIANBAXZBAnFqIANBAnZBAnFqIQQgBkUgB3IhBwwBCyAEIANB/wFxIgNqIQQgAyAGaiEGCyAELQAAIgMNAAtBACEDIAcgBkEQSXENAEEAIQcgBkEBdCIDQQBIDQQLIAMNAQtBASEEQQAhAwwBC0EBIQcgA0EBEIkDIgRFDQELIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBjM/BACABIAIQTEUNAUG0z8EAQdYAIAVBD2pBpM/BAEGM0MEAEP8BAAsgByADEJADAAsgACAFKAIINgIIIAAgBSkCADcCACAFQRBqJAALggMBBH8gACgCDCECAkACQAJAIAFBgAJPBEAgACgCGCEDAkACQCAAIAJGBEAgAEEUQRAgACgCFCICG2ooAgAiAQ0BQQAhAgwCCyAAKAIIIgEgAjYCDCACIAE2AggMAQsgAEEUaiAAQRBqIAIbIQQDQCAEIQUgASICQRRqIAJBEGogAigCFCIBGyEEIAJBFEEQIAEbaigCACIBDQALIAVBADYCAAsgA0UNAgJAIAAoAhxBAnRBqI3CAGoiASgCACAARwRAIAMoAhAgAEYNASADIAI2AhQgAg0DDAQLIAEgAjYCACACRQ0EDAILIAMgAjYCECACDQEMAgsgACgCCCIEIAJHBEAgBCACNgIMIAIgBDYCCA8LQcCQwgBBwJDCACgCAEF+IAFBA3Z3cTYCAA8LIAIgAzYCGCAAKAIQIgEEQCACIAE2AhAgASACNgIYCyAAKAIUIgFFDQAgAiABNgIUIAEgAjYCGA8LDwtBxJDCAEHEkMIAKAIAQX4gACgCHHdxNgIAC8EiAhB/AX4jAEFAaiIHJAAgASgCoAEhECABKQMAIRIgB0E4akH+tsAAEK0DIAcoAjwhCCAAAn8CQCAHKAI4IgJFDQAgByAINgI0IAcgAjYCMCAHQShqIQsjAEEQayIIJAAgAUHIAGohCiAHQTBqIgwoAgAhBCMAQeAAayIDJAAgA0HYAGogBBCtAyADKAJcIQQgCEEIaiIRAn8CQCADKAJYIgVFDQAgAyAENgJUIAMgBTYCUCADQcgAaiEJIwBBEGsiBCQAIApBGGohBiADQdAAaiINKAIAIQUjAEEwayICJAAgAkEoaiAFEK0DIAIoAiwhBSAEQQhqIg4CfwJAIAIoAigiD0UNACACIAU2AiQgAiAPNgIgIAJBGGogAkEgakHOscAAQQkgBhD6AQJAIAIoAhhBAXEEQCACKAIcIQUMAQsgAkEQaiACQSBqQdexwABBCCAGQQhqEPcBIAIoAhBBAXEEQCACKAIUIQUMAQsgAkEIaiACQSBqQd+xwABBDSAGQQlqEPcBIAIoAghBAXEEQCACKAIMIQUMAQsgAigCIBogAiACKAIkEK4DIAIoAgQhBSACKAIADAILIAIoAiQiBkGECEkNACAGEOsBC0EBCzYCACAOIAU2AgQgAkEwaiQAQQEhBiAEKAIMIQUgBCgCCEEBcUUEQCANQQRqQb2wwABBBhDUAiAFELkDQQAhBgsgCSAFNgIEIAkgBjYCACAEQRBqJAACQCADKAJIQQFxBEAgAygCTCEEDAELIANBQGshCSMAQRBrIgQkACADQdAAaiINKAIAGiAEQQhqIQYjAEEwayICJAACfwJAAkACQAJAAkACQCAKQdUAai0AAEEBaw4FAQIDBAUACyACQYSwwABBCBDIAiACKAIAIQUgAigCBAwFCyACQQhqQYywwABBCBDIAiACKAIIIQUgAigCDAwECyACQRBqQZSwwABBCRDIAiACKAIQIQUgAigCFAwDCyACQRhqQZ2wwABBCRDIAiACKAIYIQUgAigCHAwCCyACQSBqQaawwABBChDIAiACKAIgIQUgAigCJAwBCyACQShqQbCwwABBBBDIAiACKAIoIQUgAigCLAshDiAGIAU2AgAgBiAONgIEIAJBMGokAEEBIQYgBCgCDCEFIAQoAghBAXFFBEAgDUEEakHDsMAAQQUQ1AIgBRC5A0EAIQYLIAkgBTYCBCAJIAY2AgAgBEEQaiQAIAMoAkBBAXEEQCADKAJEIQQMAQsgA0E4aiADQdAAakHHr8AAQQYgCkEwahCDAiADKAI4QQFxBEAgAygCPCEEDAELIANBMGogA0HQAGpBk6/AAEEFIApBKGoQ+gEgAygCMEEBcQRAIAMoAjQhBAwBCyADQShqIANB0ABqIApB1ABqEIACIAMoAihBAXEEQCADKAIsIQQMAQsgA0EgaiADQdAAaiAKQTxqEIECIAMoAiBBAXEEQCADKAIkIQQMAQsgA0EYaiADQdAAakHIsMAAQQUgCkHIAGoQgwIgAygCGEEBcQRAIAMoAhwhBAwBCyADQRBqIQUjAEEQayIEJAAgA0HQAGoiBigCACEJIwBBMGsiAiQAIAJBKGogCRCtAyACKAIsIQkgBEEIaiINAn8CQCACKAIoIg5FDQAgAiAJNgIkIAIgDjYCICACQRhqIAJBIGpBraPAAEEKIAoQgwICQCACKAIYQQFxBEAgAigCHCEJDAELIAJBEGogAkEgakG3o8AAQQYgCkEMahCDAiACKAIQQQFxBEAgAigCFCEJDAELIAIoAiAaIAJBCGogAigCJBCuAyACKAIMIQkgAigCCAwCCyACKAIkIgpBhAhJDQAgChDrAQtBAQs2AgAgDSAJNgIEIAJBMGokAEEBIQkgBCgCDCEKIAQoAghBAXFFBEAgBkEEakHNsMAAQQUQ1AIgChC5A0EAIQkLIAUgCjYCBCAFIAk2AgAgBEEQaiQAIAMoAhBBAXEEQCADKAIUIQQMAQsgAygCUBogA0EIaiADKAJUEK4DIAMoAgwhBCADKAIIDAILIAMoAlQiCkGECEkNACAKEOsBC0EBCzYCACARIAQ2AgQgA0HgAGokAEEBIQMgCCgCDCECIAgoAghBAXFFBEAgDEEEakGZrsAAQQUQ1AIgAhC5A0EAIQMLIAsgAjYCBCALIAM2AgAgCEEQaiQAAkAgBygCKEEBcQRAIAcoAiwhCAwBCyAHQSBqIQsjAEEQayIIJAAgB0EwaiIMKAIAIQMjAEHgAWsiAiQAIAhBCGoiDwJ/AkACQAJAAkACQAJAAkACQAJAAn8CQAJAAn8CQAJ/AkACQAJ/AkACQAJAAkACQAJAAkACQCABQbABaiIFKAIIIgRBH3UgBEH/////B2txQQFrDgcGAQkCAw4EAAsgAkHYAWogAxCtAyACKALcASEDIAIoAtgBIgRFDRggAiADNgLUASACIAQ2AtABIAJBKGogAkHQAWpBgq/AAEEEQYavwABBCBD5ASACKAIoQQFxRQ0EIAIoAiwhAwwXCyACQdgBaiADEK0DIAIoAtwBIQMgAigC2AEiBEUNFyACIAM2AtQBIAIgBDYC0AEgAkHQAGogAkHQAWpBgq/AAEEEQaGvwABBChD5ASACKAJQQQFxRQ0FIAIoAlQMBgsgAkHYAWogAxCtAyACKALcASEDIAIoAtgBIgRFDRYgAiADNgLUASACIAQ2AtABIAJB+ABqIAJB0AFqQYKvwABBBEG9r8AAQQoQ+QEgAigCeEEBcUUNByACKAJ8DAgLIAJB2AFqIAMQrQMgAigC3AEhAyACKALYASIERQ0VIAIgAzYC1AEgAiAENgLQASACQZgBaiACQdABakGCr8AAQQRBza/AAEEHEPkBIAIoApgBQQFxRQ0IIAIoApwBDAkLIAJB2AFqIAMQrQMgAigC3AEhAyACKALYASIERQ0UIAIgAzYC1AEgAiAENgLQASACQcgBaiACQdABakGCr8AAQQRB6q/AAEEEEPkBIAIoAsgBQQFxRQ0KIAIoAswBDAsLIAJBIGogAkHQAWogBUEIahCCAiACKAIgQQFxBEAgAigCJCEDDBMLIAJBGGogAkHQAWpBjq/AAEEFIAVBJGoQ+AEgAigCGEEBcQRAIAIoAhwhAwwTCyACQRBqIAJB0AFqIAVBKGoQgAIgAigCEEEBcQRAIAIoAhQhAwwTCyACQQhqIAJB0AFqQZOvwABBBSAFEPoBIAIoAghBAXEEQCACKAIMIQMMEwsgAigC0AEaIAIgAigC1AEQrgMgAigCBCEDIAIoAgAMFAsgAkHYAWogAxCtAyACKALcASEDIAIoAtgBIgVFDRIgAiADNgLUASACIAU2AtABIAJBOGogAkHQAWpBgq/AAEEEQZivwABBCRD5ASACKAI4QQFHDQogAigCPCEDIAIoAtQBIgVBhAhJDRIgBRDrAQwSCyACQcgAaiACQdABakGrr8AAQQggBUEMahDyASACKAJIQQFxRQ0KIAIoAkwLIQMgAigC1AEiBUGECEkNECAFEOsBDBALIAJB2AFqIAMQrQMgAigC3AEhAyACKALYASIFRQ0PIAIgAzYC1AEgAiAFNgLQASACQeAAaiACQdABakGCr8AAQQRBs6/AAEEKEPkBIAIoAmBBAUcNCSACKAJkIQMgAigC1AEiBUGECEkNDyAFEOsBDA8LIAJB8ABqIAJB0AFqQcevwABBBiAFQQxqEIMCIAIoAnBBAXFFDQkgAigCdAshAyACKALUASIFQYQISQ0NIAUQ6wEMDQsgAkGQAWogAkHQAWpBx6/AAEEGIAVBDGoQgwIgAigCkAFBAXEEQCACKAKUAQwBCyACQYgBaiEEIwBBEGsiAyQAIANBCGogAkHQAWoiBigCACAFQRhqEJwBQQEhCSADKAIMIQUgAygCCEEBcUUEQCAGQQRqQdSvwABBCBDUAiAFELkDQQAhCQsgBCAFNgIEIAQgCTYCACADQRBqJAAgAigCiAFBAXFFDQggAigCjAELIQMgAigC1AEiBUGECEkNCyAFEOsBDAsLIAJB2AFqIAMQrQMgAigC3AEhAyACKALYASIFRQ0KIAIgAzYC1AEgAiAFNgLQASACQagBaiACQdABakGCr8AAQQRB3K/AAEEOEPkBIAIoAqgBQQFHDQcgAigCrAEhAyACKALUASIFQYQISQ0KIAUQ6wEMCgsgAkHAAWohCSMAQRBrIgMkACACQdABaiINKAIAGiADQQhqIQojAEEwayIEJAACfwJAAkACQAJAAkACQCAFQRhqLQAAQQFrDgUBAgMEBQALIARBkrLAAEEDEMgCIAQoAgAhBiAEKAIEDAULIARBCGpBlbLAAEEIEMgCIAQoAgghBiAEKAIMDAQLIARBEGpBnbLAAEEPEMgCIAQoAhAhBiAEKAIUDAMLIARBGGpBrLLAAEENEMgCIAQoAhghBiAEKAIcDAILIARBIGpBubLAAEEHEMgCIAQoAiAhBiAEKAIkDAELIARBKGpBwLLAAEEPEMgCIAQoAighBiAEKAIsCyEOIAogBjYCACAKIA42AgQgBEEwaiQAQQEhBiADKAIMIQQgAygCCEEBcUUEQCANQQRqQe6vwABBBhDUAiAEELkDQQAhBgsgCSAENgIEIAkgBjYCACADQRBqJAAgAigCwAFBAXEEQCACKALEAQwBCyACQbgBaiACQdABakH0r8AAQQcgBUEMahDyASACKAK4AUEBcUUNByACKAK8AQshAyACKALUASIFQYQISQ0IIAUQ6wEMCAsgAigC0AEaIAJBMGogAigC1AEQrgMgAigCNCEDIAIoAjAMCAsgAigC0AEaIAJBQGsgAigC1AEQrgMgAigCRCEDIAIoAkAMBwsgAigC0AEaIAJB2ABqIAIoAtQBEK4DIAIoAlwhAyACKAJYDAYLIAIoAtABGiACQegAaiACKALUARCuAyACKAJsIQMgAigCaAwFCyACKALQARogAkGAAWogAigC1AEQrgMgAigChAEhAyACKAKAAQwECyACKALQARogAkGgAWogAigC1AEQrgMgAigCpAEhAyACKAKgAQwDCyACKALQARogAkGwAWogAigC1AEQrgMgAigCtAEhAyACKAKwAQwCCyACKALUASIFQYQISQ0AIAUQ6wELQQELNgIAIA8gAzYCBCACQeABaiQAQQEhAyAIKAIMIQIgCCgCCEEBcUUEQCAMQQRqQZ6uwABBBhDUAiACELkDQQAhAwsgCyACNgIEIAsgAzYCACAIQRBqJAAgBygCIEEBcQRAIAcoAiQhCAwBCwJAIBJCAlENACAHQRhqIQwjAEEQayICJAAgB0EwaiIEKAIAIQsCfyABKQMAQgJSBEAgAkEIaiABIAsQWSACKAIIIQMgAigCDAwBCyACIAsQjwMgAigCACEDIAIoAgQLIQhBASELIANBAXFFBEAgBEEEakGkrsAAQQYQ1AIgCBC5A0EAIQsLIAwgCDYCBCAMIAs2AgAgAkEQaiQAIAcoAhhBAXFFDQAgBygCHCEIDAELAkAgEEGAgICAeEYNACAHQRBqIQMjAEEQayIIJAAgB0EwaiIMKAIAIQICfyABQaABaiIBKAIAQYCAgIB4RwRAIAhBCGogASACEIcBIAgoAgghCyAIKAIMDAELIAggAhCPAyAIKAIAIQsgCCgCBAshAUEBIQIgC0EBcUUEQCAMQQRqQaquwABBAxDUAiABELkDQQAhAgsgAyABNgIEIAMgAjYCACAIQRBqJAAgBygCEEEBcUUNACAHKAIUIQgMAQsgBygCMBogB0EIaiAHKAI0EK4DIAcoAgwhCCAHKAIIDAILIAcoAjQiAUGECEkNACABEOsBC0EBCzYCACAAIAg2AgQgB0FAayQAC/ACAQF/AkAgAgRAIAEtAABBME0NASAFQQI7AQACQAJAAkACQCADwSIGQQBKBEAgBSABNgIEIAIgA0H//wNxIgNLDQIgBUEAOwEMIAUgAjYCCCAFIAMgAms2AhAgBA0BQQIhAQwECyAFIAI2AiAgBSABNgIcIAVBAjsBGCAFQQA7AQwgBUECNgIIIAVBqNnBADYCBCAFQQAgBmsiAzYCEEEDIQEgAiAETw0DIAQgAmsiAiADTQ0DIAIgBmohBAwCCyAFQQE2AiAgBUHq3cEANgIcIAVBAjsBGAwBCyAFQQI7ARggBUEBNgIUIAVB6t3BADYCECAFQQI7AQwgBSADNgIIIAUgAiADayICNgIgIAUgASADajYCHCACIARPBEBBAyEBDAILIAQgAmshBAsgBSAENgIoIAVBADsBJEEEIQELIAAgATYCBCAAIAU2AgAPC0H568EAQSFBnOzBABCTAwALQazswQBBH0HM7MEAEJMDAAvHBgEIfyMAQdAAayIDJAAgA0EYaiEIIwBBEGsiByQAIAdBCGohBSMAQSBrIgQkACAEIAE2AgAgBEEEaiAEENoBAkAgBCgCBEGAgICAeEcEQCAEIAQpAgQ3AxAgBCAEKAIMIgk2AhggBCgCFCEGIAUCfwJAAkACQAJAAkACQCAJQQdrDgMAAQIDCyAGKAAAQePQlZsGcyAGQQNqIgooAABB49aVowZzcgRAIAYoAABB4eDB4wZzIAooAABB7NKVowZzcg0DIAVBAToAAQwFCyAFQQA6AAFBAAwFCyAGKQAAQvLK3fum7tqy5ABSBEAgBikAAELyysGLls3csuQAUg0CIAVBAzoAAQwECyAFQQI6AAEMAwsgBikAAELj3rmb18ybuuUAhSAGQQhqMQAAQuQAhYRQDQELIAUgBiAJQdSuwABBBRDMATYCBEEBDAILIAVBBDoAAQtBAAs6AAAgBEEQahDdAwwBCyAEIARBH2pBsITBABBXIQkgBUEBOgAAIAUgCTYCBAsgAUGECE8EQCABEOsBCyAEQSBqJAACQCAHLQAIQQFGBEAgBygCDCEBIAhBBToAACAIIAE2AgQgAkGECEkNASACEOsBDAELIActAAkhASAIIAI2AgQgCCABOgAACyAHQRBqJAAgAygCHCECAkACQAJAAkACQAJAAkACQAJAAkAgAy0AGEEBaw4FAgMEBQABCyAAQgY3AwAgACACNgIIDAgLIANBIGogAhA3IAMpAyBCAlEEQCAAIAMoAig2AgggAEIGNwMADAgLIAAgA0EgakEw/AoAAAwHCyADQQhqIAIQzwIgAygCCEEBcUUNAyADKAIMIQIMBQsgA0EQaiACEM8CIAMoAhBBAXFFDQMgAygCFCECDAQLIANBIGogAhCxASAAAn4gAygCIEGAgICAeEYEQCAAIAMoAiQ2AghCBgwBCyAAIAMoAig2AhAgACADKQIgNwIIQgQLNwMADAQLIANBIGogAhDkASAAAn4gAy0AIEEBRgRAIAAgAygCJDYCCEIGDAELIAAgAy0AIToACEIFCzcDAAwDCyAAQgI3AwAMAgsgAEIDNwMADAELIABCBjcDACAAIAI2AggLIANB0ABqJAAL/AYBBn8jAEFAaiIGJAACQCADIAIgAiADSxsiBUUEQEEAIQUMAQsgASAFaiEHA0BBACECA0AgASACaiIDLQAAQQpHBEAgASACQQFqIgJqIAdHDQEMAwsLIAEgBWohByAIQQFqIQggA0EBaiEBIAVBAWsiCSACayEFIAIgCUcNAAsgA0EBaiEBQQAhBQsgBiAIQQFqNgIQQQAhCCMAQTBrIgQkACAEIAU2AgggBCABNgIEIARBIGogBEEEahBQAkAgBkEkaiIDAn8gBCgCICIJBEAgBCgCJCIBIAQoAixFDQEaAkACQCAFRQRAQQEhBwwBCyAFQQEQiQMiB0UNAQsgBEEANgIUIAQgBzYCECAEIAU2AgwCQAJAIAEgBUsEQCAEQQxqQQAgARDCASAEKAIMIQUgBCgCECEHIAQoAhQhCAwBCyABRQ0BCyABRQ0AIAcgCGogCSAB/AoAAAsgBCABIAhqIgE2AhQgBSABa0ECTQRAIARBDGogAUEDEMIBIAQoAhAhByAEKAIUIQELIAEgB2oiBUHqzsEALQAAIgg6AAIgBUHozsEALwAAIgI7AAAgBCABQQNqIgU2AhQgBCAEKQIENwIYIARBIGogBEEYahBQIAQoAiAiBwRAA0AgBCgCLCEJAkACQCAEKAIkIgEgBCgCDCAFa0sEQCAEQQxqIAUgARDCASAEKAIUIQUMAQsgAUUNAQsgAUUNACAEKAIQIAVqIAcgAfwKAAALIAQgASAFaiIFNgIUIAkEQCAEKAIMIAVrQQJNBEAgBEEMaiAFQQMQwgEgBCgCFCEFCyAEKAIQIAVqIgEgAjsAACABIAg6AAIgBCAFQQNqIgU2AhQLIARBIGogBEEYahBQIAQoAiAiBw0ACwsgAyAEKAIUNgIIIAMgBCkCDDcCAAwDC0EBIAUQkAMAC0EBIQlBAAs2AgggAyAJNgIEIANBgICAgHg2AgALIARBMGokACAGQQhqIAZBJGopAgQ3AwAgBigCCCECIAYCfyAGKAIMIgFBEE8EQCACIAEQOQwBCyACIAEQpgELQQFqNgIgIAZBBzYCPCAGQQc2AjQgBiAGQSBqNgI4IAYgBkEQajYCMCAGQRRqQa2DwAAgBkEwahBfIAYoAiRBgICAgHhHBEAgBkEkahDdAwsgACAGKAIcNgIIIAAgBikCFDcCACAGQUBrJAALzQIBBn8jAEFAaiIGJAAgAyADIAEgASADSxsiBWshCSABIAVrIQpBACEFAkACQANAIAEgBUYNASADIAVGDQEgAiAFaiEHIAAgBWohCCAFQQFqIQUgCC0AACAHLQAARg0ACyADIAVrIgdBAWohCSABIAVrIghBAWohCiAERQ0AIAYgBzYCPCAGIAIgBWoiATYCOCAGIAo2AjQgBiAAIAVqIgVBAWs2AjAgBiAJNgIsIAYgAUEBazYCKCAGIAg2AiQgBiAFNgIgIAYgBzYCHCAGIAE2AhggBiAINgIUIAYgBTYCECAEQQFrIQFBACEHA0AgBkEIaiAHaiIFQQhqKAIAIAVBDGooAgAgBUEQaigCACAFQRRqKAIAIAEQZSIIDQIgB0EgRyEFIAdBEGohByAFDQALDAELIAkgCiAJIApLGyAETSEICyAGQUBrJAAgCAvYBgEIfyMAQUBqIgMkACADQThqIQgjAEEQayIHJAAgB0EIaiEFIwBBIGsiBCQAIAQgATYCACAEQQRqIAQQ2gECQCAEKAIEQYCAgIB4RwRAIAQgBCkCBDcDECAEIAQoAgwiCTYCGCAEKAIUIQYgBQJ/AkACQAJAAkACQAJAAkAgCUEEaw4HAwQEBAABAgQLIAYpAABC49CVm7atmrfnAFIEQCAGKQAAQuHgweOWr5q35wBSDQQgBUEBOgABDAYLIAVBADoAAUEADAYLIAYpAABC8srd+6bu2rTuAIUgBkEIaiIKMQAAQucAhYRCAFIEQCAGKQAAQvLKwYuWzdy07gCFIAoxAABC5wCFhEIAUg0DIAVBAzoAAQwFCyAFQQI6AAEMBAsgBikAAELj3rmb18ybuukAhSAGQQhqMwAAQu7OAYWEUA0CDAELIAYoAABB7+yVkwdHDQAgBUEFOgABDAILIAUgBiAJQdSwwABBBhDMATYCBEEBDAILIAVBBDoAAQtBAAs6AAAgBEEQahDdAwwBCyAEIARBH2pBoIXBABBXIQkgBUEBOgAAIAUgCTYCBAsgAUGECE8EQCABEOsBCyAEQSBqJAACQCAHLQAIQQFGBEAgBygCDCEBIAhBBjoAACAIIAE2AgQgAkGECEkNASACEOsBDAELIActAAkhASAIIAI2AgQgCCABOgAACyAHQRBqJAAgAygCPCECIAACfwJAAkACQAJAAkACQAJAIAACfwJAAkACQAJAAkACQAJAIAMtADhBAWsOBgIDBAUGAAELIAAgAjYCBEEBDA4LIANBCGogAhDPAiADKAIIQQFxRQ0MIAMoAgwMBQsgA0EQaiACEM8CIAMoAhBBAXFFDQUgAygCFAwECyADQRhqIAIQzwIgAygCGEEBcUUNBSADKAIcDAMLIANBIGogAhDPAiADKAIgQQFxRQ0FIAMoAiQMAgsgA0EoaiACEM8CIAMoAihBAXFFDQUgAygCLAwBCyADQTBqIAIQzwIgAygCMEEBcUUNBSADKAI0CzYCBEEBDAcLIABBAToAAQwECyAAQQI6AAEMAwsgAEEDOgABDAILIABBBDoAAQwBCyAAQQU6AAELQQAMAQsgAEEAOgABQQALOgAAIANBQGskAAutBgIKfwF+IwBBIGsiBCQAQbTowAAhAkEJIQMCQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBAWsOCgAAAQIDBAQFBgcIC0G96MAAIQJBCCEDDAcLQePpwAAhAgwGC0HF6MAAIQIMBQtBzujAACECQQghAwwEC0Hs6cAAIQJBEiEDDAMLIARBFGohCCABKAIEIQMgASgCCCEKIwBBIGsiBSQAAkACQAJAAkACQCAKBEAgCkEDdCICQQhrQQN2rUIBhiEMIAIgA2ohCyADQQhqIQkgDKchByADIQECQANAIAJFDQEgAkEIayECIAEoAgQhBiABQQhqIQEgBiAHaiIHIAZPDQALQbyLwQBBNUH0i8EAEL4CAAsgBUEUaiAHQQFBARC0ASAFKAIYIQIgBSgCFEEBRg0BIAVBADYCECAFIAUoAhw2AgwgBSACNgIIIAVBCGogAygCACICIAIgAygCBGoQ/AEgByAFKAIQIgFrIQIgBSgCDCABaiEBIApBAUYNBANAIAJBAU0NAyAJQQRqKAIAIQYgCSgCACEDIAFB/unAAC8AADsAACACQQJrIgIgBkkNBCABQQJqIQEgBgRAIAEgAyAG/AoAAAsgAiAGayECIAEgBmohASAJQQhqIgkgC0cNAAsMBAsgCEEANgIIIAhCgICAgBA3AgAMBAsgAiAFKAIcEJADAAtBhIvBAEETQayLwQAQvQIAC0GEi8EAQRNBrIvBABC9AgALIAggBSkCCDcCACAIIAcgAms2AggLIAVBIGokACAEQQI2AhAgBCAEQRRqNgIMIABByYXAACAEQQxqEF8gBEEUahDdAwwDCyAEIAEtAAFBAnQiAygC/I1BNgIQIAQgAygCjI5BNgIMIARBATYCGCAEIARBDGo2AhQgAEGcgMAAIARBFGoQXwwCCyABLQABQQJ0IgMoAqyOQSECIAMoApyOQSEDCyAEQRRqIANBAUEBELQBIAQoAhghBSAEKAIUQQFGDQEgBCgCHCEBIAMEQCABIAIgA/wKAAALIAAgAzYCCCAAIAE2AgQgACAFNgIACyAEQSBqJAAPCyAFIAQoAhwQkAMAC9sCAQl/IwBBMGsiAyQAIANBJGogAkEIQSAQtAEgAygCKCEEIAMoAiRBAUcEQCADKAIsIQgCQCAERQ0AIAJBBXQhBiADQRRqIQcgA0EQaiEKIAghBSAEIQkDQCAGRQ0BIAMgARCLAgJAAkACQAJAAkACQAJAIAFBEGoiCygCAEEBaw4FAQIDBAUACyADQQA2AhAMBQsgA0EBNgIQDAQLIAogC/0AAwD9CwMADAMLIAcgAUEUahCLAiADQQM2AhAMAgsgByABQRhqKAIAIAFBHGooAgAQcCADQQQ2AhAMAQsgByABQRhqKAIAIAFBHGooAgAQaCADQQU2AhALIAFBIGohASAFIAP9AAMQ/QsDECAFIAP9AAMA/QsDACAFQSBqIQUgBkEgayEGIAlBAWsiCQ0ACwsgACACNgIIIAAgCDYCBCAAIAQ2AgAgA0EwaiQADwsgBCADKAIsEJADAAvDAgEEfyAAQgA3AhAgAAJ/QQAgAUEIdiIDRQ0AGkEfIAFBgICACE8NABogAUEmIANnIgJrdkEBcSACQQF0ckE+cwsiAjYCHCACQQJ0QaiNwgBqIQNBASACdCIEQcSQwgAoAgBxRQRAIAMgADYCACAAIAM2AhggACAANgIMIAAgADYCCEHEkMIAQcSQwgAoAgAgBHI2AgAPCwJAAkAgASADKAIAIgQoAgRBeHFGBEAgBCECDAELIAFBGSACQQF2a0EAIAJBH0cbdCEDA0AgBCADQR12QQRxaiIFKAIQIgJFDQIgA0EBdCEDIAIhBCACKAIEQXhxIAFHDQALCyACKAIIIgMgADYCDCACIAA2AgggAEEANgIYIAAgAjYCDCAAIAM2AggPCyAFQRBqIAA2AgAgACAENgIYIAAgADYCDCAAIAA2AggLkgYBAX8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAKAIAQQFrDhgBAgMEBQYHCAkKCwwNDg8QERITFBUWFxgACyABIAAoAgQgACgCCBCdAw8LAn8jAEEgayICJAACQAJAAkACQAJAAkAgAEEEaiIALQAAQQFrDgMBAgMACyACIAAoAgQ2AgBBFEEBEIkDIgBFDQQgAEGBy8EAKAAANgAQIABB+crBACkAADcACCAAQfHKwQApAAA3AAAgAkEUNgIMIAIgADYCCCACQRQ2AgQgAiACrUKAgICA8BGENwMYIAIgAkEEaq1CgICAgIAShDcDECABKAIAIAEoAgRB5J7AACACQRBqEEwhACACKAIEIgFFDQMgAigCCCABEP4BDAMLIAIgAC0AAUECdCIAKALsy0E2AgggAiAAKAKUzUE2AgQgAiACQQRqrUKAgICAkBKENwMQIAEoAgAgASgCBEHCicAAIAJBEGoQTCEADAILIAAoAgQiACgCACAAKAIEIAEQ5wMhAAwBCyAAKAIEIgAoAgAgASAAKAIEKAIQEQEAIQALIAJBIGokACAADAELQQFBFBCQAwALDwsgAUHhscEAQRgQnQMPCyABQfmxwQBBGxCdAw8LIAFBlLLBAEEaEJ0DDwsgAUGussEAQRkQnQMPCyABQceywQBBDBCdAw8LIAFB07LBAEETEJ0DDwsgAUHmssEAQRMQnQMPCyABQfmywQBBDhCdAw8LIAFBh7PBAEEOEJ0DDwsgAUGVs8EAQQwQnQMPCyABQaGzwQBBDhCdAw8LIAFBr7PBAEEOEJ0DDwsgAUG9s8EAQRMQnQMPCyABQdCzwQBBGhCdAw8LIAFB6rPBAEE+EJ0DDwsgAUGotMEAQRQQnQMPCyABQby0wQBBNBCdAw8LIAFB8LTBAEEsEJ0DDwsgAUGctcEAQSQQnQMPCyABQcC1wQBBDhCdAw8LIAFBzrXBAEETEJ0DDwsgAUHhtcEAQRwQnQMPCyABQf21wQBBGBCdAwuxAgEFf0EBIQcCQCACRQ0AA0ACQCAAIAZqIgNBCGooAgAiBCABIAZqIgVBCGooAgBHDQAgA0EEaigCACAFQQRqKAIAIAQQlwINACADQRBqKAIAIgQgBUEQaigCAEcNAAJAAkACQAJAAkAgBEECaw4EAwABAgQLIANBHGooAgAiBCAFQRxqKAIARw0EIANBGGooAgAgBUEYaigCACAEEJcCRQ0DDAQLIANBHGooAgAiBCAFQRxqKAIARw0DIANBGGooAgAgBUEYaigCACAEEJEBDQIMAwsgA0EcaigCACIEIAVBHGooAgBHDQIgA0EYaigCACAFQRhqKAIAIAQQaw0BDAILIANBGGorAwAgBUEYaisDAGINAQsgBkEgaiEGIAJBAWsiAg0BDAILC0EAIQcLIAcLpwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIAdCP4ciCIUgCH0iBkLoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8AotxBOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8AotxBOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8AotxBOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0Ao9xBOgAACyABIAdCAFlBAUEAIANBDGogAmpBFCACaxBDIQIgA0EgaiQAIAILrQQCB38DfiMAQTBrIgIkAAJAAkACQCABKQMAIgpCAFkEQCACQRBqQRNBAUEBELQBIAIoAhQhASACKAIQQQFGDQIgAkEANgIsIAIgAigCGDYCKCACIAE2AiQMAQsgAkEQakEUQQFBARC0ASACKAIUIQEgAigCEEEBRg0CIAJBADYCLCACIAIoAhg2AiggAiABNgIkIAJBJGpBARD3AiACKAIoIAIoAixqQS06AAAgAkEBNgIsQgAgCn0hCgsgAkEIaiEIIAJBEGohBkETIQMgCiIJQugHWgRAIAZBBGshBANAIAMgBGoiBSAJIgsgCUKQzgCAIglCkM4Afn2nIgdB//8DcUHkAG4iAUEBdC8AotxBOwAAIAVBAmogByABQeQAbGtB//8DcUEBdC8AotxBOwAAIANBBGshAyALQv+s4gRWDQALCyAJQglWBEAgBiADQQJrIgNqIAmnIgUgBUH//wNxQeQAbiIFQeQAbGtB//8DcUEBdC8AotxBOwAAIAWtIQkLIAlQIApCAFJxRQRAIAYgA0EBayIDaiAJp0EBdC0Ao9xBOgAACyAIQRMgA2s2AgQgCCADIAZqNgIAIAIoAgghByACQSRqIAIoAgwiARD3AiACKAIsIQQgAQRAIAEEQCACKAIoIARqIAcgAfwKAAALIAIoAiwhBAsgACACKQIkNwIAIAAgASAEajYCCCACQTBqJAAPCyABIAIoAhgQkAMACyABIAIoAhgQkAMAC6UCAQd/IwBBEGsiBCQAQQohAiAAKAIAIgUgBUEfdSIAcyAAayIDQegHTwRAA0AgBEEGaiACaiIGQQRrIAMiACAAQZDOAG4iA0GQzgBsayIHQf//A3FB5ABuIghBAXQvAKLcQTsAACAGQQJrIAcgCEHkAGxrQf//A3FBAXQvAKLcQTsAACACQQRrIQIgAEH/rOIESw0ACwsCQCADQQlNBEAgAyEADAELIAJBAmsiAiAEQQZqaiADIANB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAKLcQTsAAAtBACAFIAAbRQRAIAJBAWsiAiAEQQZqaiAAQQF0LQCj3EE6AAALIAEgBUF/c0EfdkEBQQAgBEEGaiACakEKIAJrEEMhAiAEQRBqJAAgAguqAgIBfwF+IwBBIGsiBCQAAkACQCAAIAJNBEAgASACSw0BQoCAgIDwACEFIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEG+gcAAIARBEGogAxC9AgALIAQgADYCCCAEIAI2AgwgBEKAgICA8AAiBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEHPhMAAIARBEGogAxC9AgALIAQgATYCCCAEIAI2AgwgBEKAgICA8AAiBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEGIhcAAIARBEGogAxC9AgALIAQgATYCCCAEIAI2AgwgBCAFIARBDGqthDcDGCAEIAUgBEEIaq2ENwMQQYiFwAAgBEEQaiADEL0CAAuvAgEIfyMAQSBrIgMkACADQRRqIAJBCEEQELQBIAMoAhghBiADKAIUQQFHBEAgAygCHCEHAkAgBkUNACACQQR0IQkgBiEIA0AgBSAJRg0BAkACQAJAAkACQCABIAVqIgQoAgAiCkECaw4EAAECAwQLIAMgBEEMaigCADYCECADIARBBGopAgA3AwgMAwsgA0EIaiAEQQRqEIsCDAILIANBCGogBEEIaigCACAEQQxqKAIAEHAMAQsgA0EIaiAEQQhqKAIAIARBDGooAgAQaAsgBSAHaiIEIAo2AgAgBEEEaiADKQMINwIAIARBDGogAygCEDYCACAFQRBqIQUgCEEBayIIDQALCyAAIAI2AgggACAHNgIEIAAgBjYCACADQSBqJAAPCyAGIAMoAhwQkAMAC+4EAgZ/AW8jAEEwayICJAAQFCEIEIgBIgQgCCYBIAIgBCIHNgIcIwBBEGsiAyQAIAEoAgAlASACQRxqKAIAJQEQFSEIEIgBIgQgCCYBIANBCGoQ9AJBASEFIAJBEGoiBgJ/IAMoAghBAUYEQCADKAIMDAELQQAhBSAECzYCBCAGIAU2AgAgA0EQaiQAIAIoAhQhBAJAAkACQCACKAIQQQFGBEAgAEEDOgAEIAAgBDYCAAwBCyACIAQ2AiwgAkEsahC+AyEDIAIgBDYCKCACIANBAXM2AiQgAwRAIAIgBDYCICMAQRBrIgMkACACQSBqKAIAJQEgASgCACUBEA4hCBCIASIBIAgmASABIQUgA0EIahD0AkEBIQEgAkEIaiIGAn8gAygCCEEBRgRAIAMoAgwMAQtBACEBIAULNgIEIAYgATYCACADQRBqJAAgAigCDCEBAkAgAigCCEEBRgRAIABBAzoABCAAIAE2AgAMAQsgAiABNgIkQQAhBiMAQRBrIgUkAAJAIAJBJGoiAxC8A0UNACADKAIAJQEQFiEIEIgBIgMgCCYBIAUgAzYCDCAFQQxqEL4DIQYgA0GECEkNACADEOsBCyAFQRBqJAAgBgRAIABBADoABCAAIAE2AgAgBEGECE8EQCAEEOsBCyAHQYQISQ0FDAQLIABBAjoABCABQYQISQ0AIAEQ6wELIARBhAhJDQEgBBDrAQwBCyAAQQI6AAQCQAJAIAJBJGoiACgCAEUEQCAAKAIEIgBBhAhPDQEMAgsgACgCBCIAQYQISQ0BCyAAEOsBCwsgB0GECEkNAQsgBxDrAQsgAkEwaiQAC5sCAgR/A34jAEEgayIDJABBFCECIAApAwAiByEGIAdC6AdaBEADQCADQQxqIAJqIgBBBGsgBiIIIAZCkM4AgCIGQpDOAH59pyIEQf//A3FB5ABuIgVBAXQvAKLcQTsAACAAQQJrIAQgBUHkAGxrQf//A3FBAXQvAKLcQTsAACACQQRrIQIgCEL/rOIEVg0ACwsgBkIJVgRAIAJBAmsiAiADQQxqaiAGpyIAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAKLcQTsAACAArSEGCyAGUCAHQgBScUUEQCACQQFrIgIgA0EMamogBqdBAXQtAKPcQToAAAsgAUEBQQFBACADQQxqIAJqQRQgAmsQQyECIANBIGokACACC5kCAQV/AkACQAJAIAIgAkEDakF8cSIERgRAIANBCGshCEEAIQQMAQsgAyAEIAJrIgQgAyAESRshBCADBEAgAUH/AXEhBkEBIQcDQCACIAVqLQAAIAZGDQQgBCAFQQFqIgVHDQALCyAEIANBCGsiCEsNAQsgAUH/AXFBgYKECGwhBQNAQYCChAggAiAEaiIGKAIAIAVzIgdrIAdyQYCChAggBkEEaigCACAFcyIGayAGcnFBgIGChHhxQYCBgoR4Rw0BIARBCGoiBCAITQ0ACwsgAyAERwRAIAFB/wFxIQVBASEHA0AgBSACIARqLQAARgRAIAQhBQwDCyADIARBAWoiBEcNAAsLQQAhBwsgACAFNgIEIAAgBzYCAAuWAgEHfyMAQRBrIgQkAEEKIQIgACgCACIFIQMgBUHoB08EQANAIARBBmogAmoiBkEEayADIgAgA0GQzgBuIgNBkM4AbGsiB0H//wNxQeQAbiIIQQF0LwCi3EE7AAAgBkECayAHIAhB5ABsa0H//wNxQQF0LwCi3EE7AAAgAkEEayECIABB/6ziBEsNAAsLAkAgA0EJTQRAIAMhAAwBCyACQQJrIgIgBEEGamogAyADQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwCi3EE7AAALQQAgBSAAG0UEQCACQQFrIgIgBEEGamogAEEBdC0Ao9xBOgAACyABQQFBAUEAIARBBmogAmpBCiACaxBDIQIgBEEQaiQAIAILvwMBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIFNgIIIAIgAygCACADQQRqKAIAENQCIgY2AhAgAiAHIAJBEGoQrAMiBDYCFAJAIAJBFGoQvwMEQCACQRBqIAcQogNFDQELIAEQ/QIgASAENgIEQQEhBSABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQqwMgAkEYaiEEIAIoAgghAwJ/AkACQAJAAkACQCACKAIMIgFBCmtBH3cOBgAEAwQCAQQLQQAgA0GA9sAAIAEQlwJFDQQaIANBivbAACABEJcCDQNBAQwECyADQZT2wAAgARCXAg0CQQIMAwsgA0Go9sAAIAEQlwINAUEDDAILIANBuvbAACABEJcCDQBBBAwBC0EFCyEBIARBADoAACAEIAE6AAEgAi0AGEUNASAAIAIoAhw2AgQMAwsgBEGECE8EQCAEEOsBCyAGQYQITwRAIAYQ6wELIAUiAyAIRw0BDAMLCyAAIAItABk6AAFBACEFCyAAIAU6AAAgBkGECEkNASAGEOsBDAELIABBgAw7AQALIAJBIGokAAuDBAEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgQ2AgggAiADKAIAIANBBGooAgAQ1AIiBTYCECACIAcgAkEQahCsAyIGNgIUAkAgAkEUahC/AwRAIAJBEGogBxCiA0UNAQsgARD9AiABIAY2AgRBASEEIAFBATYCACACQQhqIAMoAgAgA0EEaigCABCrAyACQRhqIQMgAigCCCEBAn8CQAJAAkACQAJAAkAgAigCDEEEaw4IAwAFBQIBBQQFCyABKAAAQeHYsfsGcyABQQRqLQAAQfcAc3INBEEADAULIAEpAABC88rRo8etmbLCAIUgAUEIajEAAEL5AIWEQgBSDQNBAQwECyABKQAAQuHgwZP3zd2y8gBSDQJBAgwDCyABKAAAQe7e0asGRw0BQQMMAgsgASkAAEL13IWzl6yatuEAhSABQQNqKQAAQvbCpeOWzJi25QCFhEIAUg0AQQQMAQtBBQshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIAZBhAhPBEAgBhDrAQsgBUGECE8EQCAFEOsBCyAEIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBAsgACAEOgAAIAVBhAhJDQEgBRDrAQwBCyAAQYAMOwEACyACQSBqJAALhAQBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIENgIIIAIgAygCACADQQRqKAIAENQCIgU2AhAgAiAHIAJBEGoQrAMiBjYCFAJAIAJBFGoQvwMEQCACQRBqIAcQogNFDQELIAEQ/QIgASAGNgIEQQEhBCABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQqwMgAkEYaiEDIAIoAgghAQJ/AkACQAJAAkACQAJAIAIoAgxBBmsOBgEFAAMFBAULIAEpAABC5fClo7fom7LlAFINAUEADAULIAEoAABB89Kd8wZzIAFBBGovAABB4dgBc3INA0EBDAQLIAEpAABC9NK1q8bs07r0AFINAkECDAMLIAEpAABC48K5m9aMm7blAIUgAUEIajEAAELkAIWEQgBSDQFBBAwCC0EDIAEpAABC7MLV87aM2qLyAIUgAUEDaikAAELuxqGrpM7ct/IAhYRQDQEaC0EFCyEBIANBADoAACADIAE6AAEgAi0AGEUNASAAIAIoAhw2AgQMAwsgBkGECE8EQCAGEOsBCyAFQYQITwRAIAUQ6wELIAQiAyAIRw0BDAMLCyAAIAItABk6AAFBACEECyAAIAQ6AAAgBUGECEkNASAFEOsBDAELIABBgAw7AQALIAJBIGokAAvHAwEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgU2AgggAiADKAIAIANBBGooAgAQ1AIiBjYCECACIAcgAkEQahCsAyIENgIUAkAgAkEUahC/AwRAIAJBEGogBxCiA0UNAQsgARD9AiABIAQ2AgRBASEFIAFBATYCACACQQhqIAMoAgAgA0EEaigCABCrAyACQRhqIQMgAigCCCEBAn8CQAJAAkACQCACKAIMQQZrDgMBAwADCyABKQAAQuXwpaO36Juy5QBSDQFBAAwDC0EBIAEoAABB7+rRgwdzIAFBBGoiBC8AAEH16AFzckUNAhogASgAAEHz0p3zBnMgBC8AAEHh2AFzcg0BQQMMAgsgASkAAEL00rWrxuzTuvQAUg0AQQIMAQtBBAshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIARBhAhPBEAgBBDrAQsgBkGECE8EQCAGEOsBCyAFIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBQsgACAFOgAAIAZBhAhJDQEgBhDrAQwBCyAAQYAKOwEACyACQSBqJAAL3AQBB38jAEEgayIDJAACQAJAIAEoAggiAiABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgAkEIaiIFNgIIIAMgAigCACACQQRqKAIAENQCIgY2AhAgAyAHIANBEGoQrAMiBDYCFAJAIANBFGoQvwMEQCADQRBqIAcQogNFDQELIAEQ/QIgASAENgIEQQEhBSABQQE2AgAgA0EIaiACKAIAIAJBBGooAgAQqwMgA0EYaiEEIAMoAgghAQJ/AkACQAJAAkACQAJAIAMoAgxBBWsOAwEAAwULIAEoAABB7NK1ywZzIAFBBGoiAi8AAEH05gFzcg0BQQAMBQtBASABKAAAQfDQhZsHcyABQQRqIgItAABB5QBzckUNBBogASgAAEHy3tXzBnMgAi0AAEHkAHNyDQJBAwwECyABKAAAQePQlZsGcyACLwAAQevmAXNyDQJBAgwDC0EEIAEoAABB8OrJgwdzIAFBA2oiAigAAEHw3s2rBnNyRQ0CGiABKAAAQfLKzasHcyACKAAAQfXY0ZsHc3INAUEFDAILQQYgASgAAEHz3tXzBnMgAUEEaiICLQAAQeQAc3JFDQEaIAEoAABB8OS9+wZzIAItAABB5gBzcg0AQQcMAQtBCAshASAEQQA6AAAgBCABOgABIAMtABhFDQEgACADKAIcNgIEDAMLIARBhAhPBEAgBBDrAQsgBkGECE8EQCAGEOsBCyAFIgIgCEcNAQwDCwsgACADLQAZOgABQQAhBQsgACAFOgAAIAZBhAhJDQEgBhDrAQwBCyAAQYASOwEACyADQSBqJAALugMBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIENgIIIAIgAygCACADQQRqKAIAENQCIgU2AhAgAiAHIAJBEGoQrAMiBjYCFAJAIAJBFGoQvwMEQCACQRBqIAcQogNFDQELIAEQ/QIgASAGNgIEQQEhBCABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQqwMgAkEYaiEDIAIoAgghAQJ/AkACQAJAAkAgAigCDEEEaw4HAAMDAQMDAgMLIAEoAABB7sK1qwZHDQJBAAwDCyABKAAAQePetesGcyABQQNqKAAAQe3CuaMGc3INAUEBDAILIAEpAABC5fDBq7aM3aL4AIUgAUEIajMAAELp6AGFhEIAUg0AQQIMAQtBAwshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIAZBhAhPBEAgBhDrAQsgBUGECE8EQCAFEOsBCyAEIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBAsgACAEOgAAIAVBhAhJDQEgBRDrAQwBCyAAQYAIOwEACyACQSBqJAALoQMBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIENgIIIAIgAygCACADQQRqKAIAENQCIgU2AhAgAiAHIAJBEGoQrAMiBjYCFAJAIAJBFGoQvwMEQCACQRBqIAcQogNFDQELIAEQ/QIgASAGNgIEQQEhBCABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQqwMgAkEYaiEDIAIoAgghAQJ/AkACQAJAIAIoAgxBBmsOBQECAgIAAgsgASkAAELm0smbx+7Xs+EAhSABQQhqMwAAQvTKAYWEQgBSDQFBAAwCCyABKAAAQfDkvbMHcyABQQRqLwAAQeXcAXNyDQBBAQwBC0ECCyEBIANBADoAACADIAE6AAEgAi0AGEUNASAAIAIoAhw2AgQMAwsgBkGECE8EQCAGEOsBCyAFQYQITwRAIAUQ6wELIAQiAyAIRw0BDAMLCyAAIAItABk6AAFBACEECyAAIAQ6AAAgBUGECEkNASAFEOsBDAELIABBgAY7AQALIAJBIGokAAuDBAEHfyMAQSBrIgIkAAJAAkAgASgCCCIDIAEoAgwiCEYNACABQRBqIQcCQANAAkAgASADQQhqIgU2AgggAiADKAIAIANBBGooAgAQ1AIiBjYCECACIAcgAkEQahCsAyIENgIUAkAgAkEUahC/AwRAIAJBEGogBxCiA0UNAQsgARD9AiABIAQ2AgRBASEFIAFBATYCACACQQhqIAMoAgAgA0EEaigCABCrAyACQRhqIQMgAigCCCEBAn8CQAJAAkACQAJAAkACQCACKAIMQQRrDgUEAAIGAQYLIAEoAABB49CVmwZzIAFBBGotAABB6wBzcg0FQQAMBgsgASkAAELl8KWjt+ibsuUAUg0BQQEMBQsgASgAAEHv6tGDB3MgAUEEaiIELwAAQfXoAXNyDQJBAgwECyABKQAAQvTStavG7NO69ABSDQJBAwwDCyABKAAAQfDCzZsHRw0BQQQMAgsgASgAAEHz0p3zBnMgBC8AAEHh2AFzcg0AQQUMAQtBBgshASADQQA6AAAgAyABOgABIAItABhFDQEgACACKAIcNgIEDAMLIARBhAhPBEAgBBDrAQsgBkGECE8EQCAGEOsBCyAFIgMgCEcNAQwDCwsgACACLQAZOgABQQAhBQsgACAFOgAAIAZBhAhJDQEgBhDrAQwBCyAAQYAOOwEACyACQSBqJAALygMBB38jAEEgayICJAACQAJAIAEoAggiAyABKAIMIghGDQAgAUEQaiEHAkADQAJAIAEgA0EIaiIENgIIIAIgAygCACADQQRqKAIAENQCIgU2AhAgAiAHIAJBEGoQrAMiBjYCFAJAIAJBFGoQvwMEQCACQRBqIAcQogNFDQELIAEQ/QIgASAGNgIEQQEhBCABQQE2AgAgAkEIaiADKAIAIANBBGooAgAQqwMgAkEYaiEDIAIoAgghAQJ/AkACQAJAAkAgAigCDEEIaw4GAQADAwMCAwsgASkAAELtwuGT9a2dt+QAhSABQQhqMQAAQvMAhYRCAFINAkEADAMLIAEpAABC48K5i4SOnLb5AFINAUEBDAILIAEpAABC48K5k9WM3LDpAIUgAUEFaikAAELwwqWT96iYuuUAhYRCAFINAEECDAELQQMLIQEgA0EAOgAAIAMgAToAASACLQAYRQ0BIAAgAigCHDYCBAwDCyAGQYQITwRAIAYQ6wELIAVBhAhPBEAgBRDrAQsgBCIDIAhHDQEMAwsLIAAgAi0AGToAAUEAIQQLIAAgBDoAACAFQYQISQ0BIAUQ6wEMAQsgAEGACDsBAAsgAkEgaiQAC6ADAQR/IwBBMGsiAyQAIAEtABghBCADQShqIAIQrQMgAygCLCECIAACfwJAIAMoAigiBUUNACADIAI2AiQgAyAFNgIgIANBGGogA0EgakGSosAAQQQgARDyAQJAIAMoAhhBAXEEQCADKAIcIQIMAQsgA0EQaiADQSBqQZaiwABBByABQQxqEPIBIAMoAhBBAXEEQCADKAIUIQIMAQsCQCAERQ0AIwBBEGsiAiQAIANBIGoiBigCACEEAn8gAUEYaiIBLQAAQQFGBEAgAiABLQABuBDyAzYCBCACQQA2AgAgAigCACEFIAIoAgQMAQsgAkEIaiAEEI8DIAIoAgghBSACKAIMCyEBQQEhBCAFQQFxRQRAIAZBBGpB56LAAEEKENQCIAEQuQNBACEECyADQQhqIgUgATYCBCAFIAQ2AgAgAkEQaiQAIAMoAghBAXFFDQAgAygCDCECDAELIAMoAiAaIAMgAygCJBCuAyADKAIEIQIgAygCAAwCCyADKAIkIgFBhAhJDQAgARDrAQtBAQs2AgAgACACNgIEIANBMGokAAuNAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGQQFBARCtAiAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQALiQIBBn8gACgCCCEFAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBSICa0sEfyAAIAIgBhC1ASAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQAL6AUBB38jAEEwayIDJAAgA0EcaiEIIwBBEGsiByQAIAdBCGohBSMAQSBrIgQkACAEIAE2AgAgBEEEaiAEENoBAkAgBCgCBEGAgICAeEcEQCAEIAQpAgQ3AxAgBCAEKAIMIgk2AhggBCgCFCEGIAUCfwJAAkACQAJAAkACQCAJQQRrDgMAAgEECyAGKAAAQebYhbsGRwRAIAYoAABB9MrhowdHDQQgBUECOgABDAMLIAVBAToAAQwCCyAGKAAAQeHEzasGcyAGQQRqLwAAQe7oAXNyRQ0DDAILIAYoAABB7+ihqwZzIAZBBGotAABB8gBzcg0BIAVBAzoAAQtBAAwCCyAFIAYgCUGE98AAQQQQzAE2AgRBAQwBCyAFQQA6AAFBAAs6AAAgBEEQahDdAwwBCyAEIARBH2pB4IbBABBXIQkgBUEBOgAAIAUgCTYCBAsgAUGECE8EQCABEOsBCyAEQSBqJAACQCAHLQAIQQFGBEAgBygCDCEBIAhBBDoAACAIIAE2AgQgAkGECEkNASACEOsBDAELIActAAkhASAIIAI2AgQgCCABOgAACyAHQRBqJAAgAygCICECAkACQAJAAn8CQAJAAkACQAJAIAMtABxBAWsOBAIDBAABCyAAQYSAgIB4NgIAIAAgAjYCBAwHCyADQQhqIAIQzwIgAygCCEEBcUUNBSADKAIMDAMLIANBJGogAhDkASAAAn8gAy0AJEEBRgRAIAAgAygCKDYCBEGEgICAeAwBCyAAIAMtACU6AARBgYCAgHgLNgIADAULIANBJGogAhDVASADKAIkQYCAgIB4RgRAIAAgAygCKDYCBCAAQYSAgIB4NgIADAULIAAgAygCLDYCCCAAIAMpAiQ3AgAMBAsgA0EQaiACEM8CIAMoAhBBAXFFDQEgAygCFAshAiAAQYSAgIB4NgIAIAAgAjYCBAwCCyAAQYOAgIB4NgIADAELIABBgICAgHg2AgALIANBMGokAAvgAgIBfwF+IwBB4ABrIgIkACABKQMoQgF8IQMCQCABLQAgRQRAIAJBAToAXCACIAM3AzAgAiAB/QADGP0LAyAgAiABLQBVOgBdIAIgASkDMDcDOCACIAEoAjg2AkAgAiABKQI8NwJEIAIgASgCRDYCTCACIAEpA0g3A1AgAiABKAJQNgJYIAIgASkDEDcDGCACIAH9AAMA/QsDCCAAIAJBCGoQLgwBCyAAIAEpAzA3A3ggACABKAI4NgKAASAAIAEpAjw3AoQBIAAgASgCRDYCjAEgACABKQNINwOQASAAIAEoAlA2ApgBIAIgASkDIDcDKCACIAH9AAMQ/QsDGCACIAH9AAMA/QsDCCABLQBUIQEgAEHIAGogAkEIakEo/AoAACAAQYCAgIB4NgK4ASAAQQE6AJ0BIAAgAToAnAEgACADNwNwIABBgICAgHg2AqABIABCAjcDAAsgAkHgAGokAAuJAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGEMIBIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAueAgICfwJ8IwBBIGsiBSQAIAO6IQcgAAJ/AkACQAJAAkAgBCAEQR91IgZzIAZrIgZBtQJPBEADQCAHRAAAAAAAAAAAYQ0FIARBAE4NAiAHRKDI64XzzOF/oyEHIARBtAJqIgQgBEEfdSIGcyAGayIGQbQCSw0ACwsgBkEDdCsD6JNBIQggBEEATg0BIAcgCKMhBwwDCyAFQQ42AhQgBSABQQxqEMECIAAgBUEUaiAFKAIAIAUoAgQQwAI2AgQMAQsgByAIoiIHmUQAAAAAAADwf2INASAFQQ42AhQgBUEIaiABQQxqEMECIAAgBUEUaiAFKAIIIAUoAgwQwAI2AgQLQQEMAQsgACAHIAeaIAIbOQMIQQALNgIAIAVBIGokAAulAgEDfyABIAEoAghBAWsiBTYCCCACKAIAIQMCQAJAAkAgAS0ADEUNACADKAKEASIEQYABRgRAIAAgAxDGAiAALQAAQQRHDQIgAygChAEhBAsgBEGAAUkEQCADIARqQQRqQQFBqLbBAEEBEOMCIABBBDoAACADIAMoAoQBQQFqNgKEASAAIAIgBSABKAIAIAEoAgQQpAEgAC0AAEEERg0BDAILIAQgBEEBakGAAUGosMEAEG8ACyADKAKEASIBQYABRgRAIAAgAxDGAiAALQAAQQRHDQEgAygChAEhAQsgAUGAAU8NASABIANqQQRqQQFBpafBAEEBEOMCIABBBDoAACADIAMoAoQBQQFqNgKEAQ8LDwsgASABQQFqQYABQaiwwQAQbwALpQIBA38gASABKAIIQQFrIgU2AgggAigCACEDAkACQAJAIAEtAAxFDQAgAygChAEiBEGAAUYEQCAAIAMQxgIgAC0AAEEERw0CIAMoAoQBIQQLIARBgAFJBEAgAyAEakEEakEBQai2wQBBARDjAiAAQQQ6AAAgAyADKAKEAUEBajYChAEgACACIAUgASgCACABKAIEEKQBIAAtAABBBEYNAQwCCyAEIARBAWpBgAFBqLDBABBvAAsgAygChAEiAUGAAUYEQCAAIAMQxgIgAC0AAEEERw0BIAMoAoQBIQELIAFBgAFPDQEgASADakEEakEBQZKnwQBBARDjAiAAQQQ6AAAgAyADKAKEAUEBajYChAEPCw8LIAEgAUEBakGAAUGosMEAEG8AC/8BAQR/IwBBMGsiAyQAIANBKGogAhCtAyADKAIsIQIgAAJ/AkAgAygCKCIERQ0AIAMgAjYCJCADIAQ2AiAgA0EYaiADQSBqIAFBDWoQgAICQCADKAIYQQFxBEAgAygCHCECDAELIANBEGogA0EgaiABEIECIAMoAhBBAXEEQCADKAIUIQIMAQsgA0EIaiADQSBqQemfwABBBCABQQxqEPcBIAMoAghBAXEEQCADKAIMIQIMAQsgAygCICEFIAMoAiQhBiADIAYQrgMgAygCBCECIAMoAgAMAgsgAygCJCIBQYQISQ0AIAEQ6wELQQELNgIAIAAgAjYCBCADQTBqJAALgQQBCX8jAEEQayIFJAACQEHkgcIAKAIADQBB5IHCAEF/NgIAQfSBwgAoAgAiA0HwgcIAKAIAIgBGBEAgAyIAQeiBwgAoAgAiAUYEQNBvQYABIAAgAEGAAU0bIgH8DwEiAEF/Rg0CAkBB+IHCACgCACICRQRAQfiBwgAgADYCAAwBCyACIANqIABHDQMLIAVBCGohBiMAQRBrIgAkAEHogcIAKAIAQfCBwgAoAgAiAmsgAU8Ef0GBgICAeAUgAEEIaiEHIwBBEGsiBCQAAn9BACABIAJqIgIgAUkNABogBEEEakHogcIAIAJBBEEEEIwBIAQoAgRBAUYEQCAEKAIMIQggBCgCCAwBCyAEKAIIIQFB6IHCACACNgIAQeyBwgAgATYCAEGBgICAeAshASAHIAg2AgQgByABNgIAIARBEGokACAAKAIMIQEgACgCCAshAiAGIAE2AgQgBiACNgIAIABBEGokACAFKAIIQYGAgIB4Rw0CQeiBwgAoAgAhAUHwgcIAKAIAIQALIAAgAU8NAUHsgcIAKAIAIABBAnRqIANBAWo2AgBB8IHCACAAQQFqIgA2AgALIAAgA00NAEH0gcIAQeyBwgAoAgAgA0ECdGooAgA2AgBB5IHCAEHkgcIAKAIAQQFqNgIAQfiBwgAoAgAhACAFQRBqJAAgACADag8LAAupAgEEfyMAQSBrIgIkACAAKAIAIQMCQAJAAkACQAJAIAAoAgQiAA4DBAIBAAtBASEEIAFBuMHBAEEHEJ0DDQIgAEEDdCEFQQAhAANAIAIgAzYCHCAABEAgAUG/wcEAQQIQnQMNBAsgAkEENgIQIAIgAkEcajYCDCABKAIAIAEoAgRBqpvAACACQQxqEEwNAyADQQhqIQMgAEEBayEAIAVBCGsiBQ0AC0EAIQQMAgsgAkEBNgIYIAJBATYCECACIAM2AgwgAiADQQhqNgIUIAEoAgAgASgCBEHGmsAAIAJBDGoQTCEEDAELIAJBATYCECACIAM2AgwgASgCACABKAIEQaqbwAAgAkEMahBMIQQLIAJBIGokACAEDwtBl8HBAEEOQajBwQAQkwMAC/4BAQN/IwBBEGsiAiQAIAAoAgAhAAJ/IAEtAAtBGHFFBEAgASgCACAAIAEoAgQoAhARAQAMAQsgAkEANgIMIAEgAkEMagJ/IABBgAFPBEAgAEE/cUGAf3IhAyAAQQZ2IQEgAEGAEEkEQCACIAM6AA0gAiABQcABcjoADEECDAILIABBDHYhBCABQT9xQYB/ciEBIABB//8DTQRAIAIgAzoADiACIAE6AA0gAiAEQeABcjoADEEDDAILIAIgAzoADyACIAE6AA4gAiAEQT9xQYB/cjoADSACIABBEnZBcHI6AAxBBAwBCyACIAA6AAxBAQsQRgshACACQRBqJAAgAAuGAgEFfwJAAkAgASgCICICBH8gASACQQFrNgIgIAEQhwIiBEUNAiAEKAIEIQECQCAEKAIIIgUgBCgCACIDLwGSA0kEQCADIQIMAQsDQCADKAKIAiICRQ0DIAFBAWohASADLwGQAyEFIAIhAyAFIAIvAZIDTw0ACwsgBAJ/IAFFBEAgAiEGIAVBAWoMAQsgAiAFQQJ0akGcA2ohAwNAIAMoAgAiBkGYA2ohAyABQQFrIgENAAtBAAs2AgggBEEANgIEIAQgBjYCACACIAVBGGxqIQMgAiAFQQxsakGMAmoFQQALIQEgACADNgIEIAAgATYCAA8LQbixwQAQwwMAC0HIscEAEMMDAAv7AQIFfwF+IwBBEGsiBiQAQQEhB0EEIQUCQAJAIAStIAKtfiIKQiCIpw0AIAqnIgJBgICAgHggA2tLDQBBACEFIAZBDGohCAJAIARFDQAgASgCACIJRQ0AIAYgAzYCDCAEIAlsIQUgASgCBCEEIAZBCGohCAsgCCAFNgIAAkACQAJ/AkAgBigCDARAIAYoAggiBUUEQCACDQIgAwwDCyAEIAUgAyACEDsMAgsgAg0AIAMhBAwCCyACIAMQiQMLIgQNACAAIAM2AgQMAQsgACAENgIEQQAhBwtBCCEFDAELQQAhAgsgACAFaiACNgIAIAAgBzYCACAGQRBqJAAL8wEBBn8gACgCCCEGIAACf0EBIAFBgAFJIgMNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBxD3AiAAKAIEIAAoAghqIQICQCADRQRAIAFBP3FBgH9yIQMgAUEGdiEEIAFBgBBJBEAgAiADOgABIAIgBEHAAXI6AAAMAgsgAUEMdiEFIARBP3FBgH9yIQQgAUH//wNNBEAgAiADOgACIAIgBDoAASACIAVB4AFyOgAADAILIAIgAzoAAyACIAQ6AAIgAiAFQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAYgB2o2AghBAAuJAQEBfyMAQUBqIgUkACAFIAE2AgQgBSAANgIAIAUgAzYCDCAFIAI2AgggBUHUgcIAKAIANgIUIAVByIHCACgCADYCECAFIAVBCGqtQoCAgIDwFIQ3AzAgBSAFrUKAgICA8BSENwMoIAUgBUEQaq1CgICAgJAVhDcDIEHyhsAAIAVBIGogBBC9AgALiwIBBH8jAEEgayICJAAgAiABNgIUAkACQAJAAkAgAkEUahC9A0UEQCACQQhqIAJBFGoQ3QIgAigCCEEBcUUNASACIAIoAgwiAzYCGCADEPQDQQFGBEAgAiACQRhqQQAQugMQxwIgAigCBCEEIAIoAgAhBSADQYQITwRAIAMQ6wELIAAgBSAEEJ8BIAFBhAhJDQUMBAsgAxD0A0GojcEAQbCNwQAQiAIhBCAAQQE6AAAgACAENgIEIANBhAhJDQIgAxDrAQwCCyAAIAFBgAgQnwEMAwsgAkEUaiACQR9qQbCHwQAQVyEDIABBAToAACAAIAM2AgQLIAFBhAhJDQELIAEQ6wELIAJBIGokAAv8AQEKfyMAQSBrIgIkACABKAIEIQMgAkEEaiABKAIIIgZBBEEcELQBIAIoAgghBCACKAIEQQFHBEAgAigCDCEHAkAgBEUNACAGQRxsIQUgAkEQaiEJIAchASAEIQgDQCAFRQ0BIAJBBGogAxCLAiAJIANBDGoQiwIgAy0AGSEKIAMtABghCyABIAIpAgQ3AgAgASAC/QACDP0LAgggAiALOgAcIAIgCjoAHSABIAIoAhw2AhggAUEcaiEBIAVBHGshBSADQRxqIQMgCEEBayIIDQALCyAAIAY2AgggACAHNgIEIAAgBDYCACACQSBqJAAPCyAEIAIoAgwQkAMAC/cBAQF/AkAgAkUNAANAAkAgACgCACIDIAEoAgBHDQACQAJAAkACQAJAIANBAmsOBAMAAQIECyAAQQxqKAIAIgMgAUEMaigCAEcNBCAAQQhqKAIAIAFBCGooAgAgAxCXAg0EDAMLIABBDGooAgAiAyABQQxqKAIARw0DIABBCGooAgAgAUEIaigCACADEJEBRQ0DDAILIABBDGooAgAiAyABQQxqKAIARw0CIABBCGooAgAgAUEIaigCACADEGsNAQwCCyAAQQhqKwMAIAFBCGorAwBiDQELIABBEGohACABQRBqIQEgAkEBayICDQEMAgsLQQAPC0EBC+QBAQJ/IwBBEGsiAyQAIAAoAgAhAAJ/AkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQdAwCCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQCg2EE6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFB0oDCAEECIAAgA2pBEGpBACAAaxBDDAELIAAoAgAhAkEAIQADQCAAIANqQQ9qIAJBD3EtANSAQjoAACAAQQFrIQAgAkEEdiICDQALIAFBAUHSgMIAQQIgACADakEQakEAIABrEEMLIQAgA0EQaiQAIAALtwYBCX8jAEEgayIDJAACQAJAAkACQCABKAIIIgRFBEAgA0EEakEWQQFBARC0ASADKAIIIQIgAygCBEEBRg0BIAMoAgwiBEGao8AAKQAANwAOIARBjKPAAP0AAAD9CwAAIABBFjYCDCAAIAQ2AgggACACNgIEDAMLIARBwABLDQEgA0EANgIcIANCATcCFCADIAEoAgA2AgwgAyABKAIEIgE2AgggAyABNgIEIAMgASAEQShsajYCECMAQUBqIgEkACABQYCAgIB4NgIIIAEgA0EEaiIEKAIYNgI4IAEgBCkCEDcDMCABIAT9AAIA/QsDICAAQQRqIQQgASABQQhqNgI8IAFBFGohCCMAQdAAayICJAAgAkEUaiABQSBqIgUQ2wECQAJAAkAgAigCFEGAgICAeEcEQCACQTBqQQRBBEEcELQBIAIoAjQhByACKAIwQQFGDQIgAigCOCIGIAL9AAIU/QsCACAGIAIoAiw2AhggBiACKQIkNwIQIAIgBzYCCCACIAY2AgwgAkEBNgIQIAIgBf0AAhD9CwNAIAIgBf0AAgD9CwMwIAJBCGohBiMAQSBrIgUkACAFQQRqIAJBMGoiCRDbASAFKAIEQYCAgIB4RwRAA0AgBigCCCIHIAYoAgBGBEAgBiAHQQFBBEEcEK0CCyAGKAIEIAdBHGxqIgogBSgCHDYCGCAKIAUpAhQ3AhAgCiAF/QACBP0LAgAgBiAHQQFqNgIIIAVBBGogCRDbASAFKAIEQYCAgIB4Rw0ACwsgCRDQASAFQSBqJAAgCCACKAIQNgIIIAggAikCCDcCAAwBCyAIQQA2AgggCEKAgICAwAA3AgAgBRDQAQsgAkHQAGokAAwBCyAHIAIoAjgQkAMACyAAAn8gASgCCEGAgICAeEcEQCAEIAEoAhA2AgggBCABKQIINwIAIAFBFGoQxAJBAQwBCyAEIAEoAhw2AgggBCABKQIUNwIAQQALNgIAIAFBQGskAAwDCyACIAMoAgwQkAMACyADQQc2AgggA0Gko8AANgIEIABBBGpB1pjAACADQQRqEF8LIABBATYCACABELoCIAFBCEEoENEBCyADQSBqJAAL9wECAn8CfiMAQRBrIgQkAAJAAkACQAJAAkACQAJAIAEoAhQiBSABKAIQSQRAIAEoAgwgBWotAAAiBUEuRg0BIAVBxQBGDQIgBUHlAEYNAgsgAkUNAkIBIQYMBQsgBCABIAIgA0EAEFwgBCgCAA0CDAMLIAQgASACIANBABBVIAQoAgBFDQIgACAEKAIENgIIIABCAzcDAAwEC0IAIAN9IgdCAFMEQEICIQYgByEDDAMLIAO6vUKAgICAgICAgIB/hCEDDAILIAAgBCgCBDYCCCAAQgM3AwAMAgsgBCkDCCEDCyAAIAM3AwggACAGNwMACyAEQRBqJAAL7gECAX4CfyMAQRBrIgMkACAAKAIAIQACfwJAIAEoAggiBEGAgIAQcUUEQCAEQYCAgCBxDQEgACABEHIMAgsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAKDYQToAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUHSgMIAQQIgACADakEQakEAIABrEEMMAQsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtANSAQjoAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUHSgMIAQQIgACADakEQakEAIABrEEMLIQAgA0EQaiQAIAAL5gEBBX8CQAJAIAAoAgBBBUcNACAAKAIMIgNFDQAgACgCCCICIANBBXRqIQUDQCACKAIEIQQCQAJAAkAgAigCCEEDaw4FAQICAgACC0EAIQADQCAAQQdGDQUgACAEaiEBIABBlqLAAGohAyAAQQFqIQBBIEEAIAEtAAAiAUHBAGtB/wFxQRpJGyABckH/AXFBIEEAIAMtAAAiAUHBAGtB/wFxQRpJGyABckH/AXFGDQALDAELIAQvAABB49oBcyAEQQJqLQAAQeQAc3JFDQMLIAJBIGoiAiAFRw0AC0EAIQELIAEPC0EBC+EHAQt/AkACQAJAIAEoAgAiBSgChAEiBEGAAUYEQCAAIAUQxgIgAC0AAEEERw0BIAUoAoQBIQQLIARBgAFPDQIgBUEEaiIMIARqQQFBk6fBAEEBEOMCIABBBDoAACAFIAUoAoQBQQFqNgKEASMAQRBrIgYkACABKAIAIgRBBGohCQJAAkACQAJAA0BBACEBAkADQCABIANGBEAgAwRAAkBBgAEgBCgChAEiAWsgA0kEQCAAIAQQxgIgAC0AAEEERw0KIANBgAFLDQEgBCgChAEhAQsgASADaiIHIAFJDQQgB0GBAU8NBCABIAlqIAMgAiADEOMCIABBBDoAACAEIAQoAoQBIANqNgKEAQwJCyAAIAQoAgAgAiADEPYCDAgLIABBBDoAAAwHCyABIAJqIQcgAUEBaiIIIQEgBy0AACILLQCckUEiB0UNAAsCQCAIQQFGDQACQCAIQQFrIgpBgAEgBCgChAEiAWtLBEAgACAEEMYCIAAtAABBBEcNCCAKQYABSw0BIAQoAoQBIQELIAEgCGoiDUEBayIOIAFJDQQgDkGBAU8NBCABIAlqIAogAiAKEOMCIABBBDoAACAEIAQoAoQBIAhqQQFrNgKEAQwBCyAAIAQoAgAgAiAKEPYCIAAtAABBBEcNBgsCQCAHQfUARgRAIAZB3OrBgQM2AAggBiALQQ9xLQCck0E6AA0gBiALQQR2LQCck0E6AAwgBCgChAEiAUH7AGtBBU0EQCAAIAQQxgIgAC0AACIBQQRHDQIgBCgChAEhAQsgAUH7AE8NBSABIAlqQQYgBkEIakEGEOMCQQQhASAAQQQ6AAAgBCAEKAKEAUEGajYChAEMAQsgBiAHOgAPIAZB3AA6AA4gBCgChAEiAUH/AGtBAU0EQCAAIAQQxgIgAC0AACIBQQRHDQEgBCgChAEhAQsgAUH/AE8NBSABIAlqQQIgBkEOakECEOMCQQQhASAAQQQ6AAAgBCAEKAKEAUECajYChAELIAMgCGshAyACIAhqIQIgAUEERg0BDAULCyABIAdBgAFBqLDBABBvAAsgASANQQFrQYABQaiwwQAQbwALIAEgAUEGakGAAUGosMEAEG8ACyABIAFBAmpBgAFBqLDBABBvAAsgBkEQaiQAIAAtAABBBEcNACAFKAKEASIEQYABRgRAIAAgBRDGAiAALQAAQQRHDQEgBSgChAEhBAsgBEGAAU8NASAEIAxqQQFBk6fBAEEBEOMCIABBBDoAACAFIAUoAoQBQQFqNgKEAQsPCyAEIARBAWpBgAFBqLDBABBvAAsgBCAEQQFqQYABQaiwwQAQbwAL2gEBBX8jAEEQayIGJAAgBkEMaiEIAkAgBEUNACABKAIAIgVFDQAgBiADNgIMIAQgBWwhByABKAIEIQkgBkEIaiEICyAIIAc2AgACQCAGKAIMIgcEQCAGKAIIIQUCQCACRQRAIAUEQCAJIAUQ/gELIAEgAzYCBAwBCyACIARsIQgCfwJAIARFBEAgBUUNASAJIAUQ/gEMAQsgCSAFIAcgCBA7DAELIAcLIgRFDQIgASAENgIECyABIAI2AgALQYGAgIB4IQcLIAAgCDYCBCAAIAc2AgAgBkEQaiQAC88BAgR/An5BFCECIAAiBkLoB1oEQANAIAEgAmoiA0EEayAGIgcgBkKQzgCAIgZCkM4Afn2nIgRB+yhsQRN2IgVBAXQvAca2QTsAACADQQJrIAVBnH9sIARqQQF0LwHGtkE7AAAgAkEEayECIAdC/6ziBFYNAAsLIAZCCloEQCABIAJBAmsiAmogBqciA0H7KGxBE3YiBEGcf2wgA2pBAXQvAca2QTsAACAErSEGCyAGUCAAQgBScUUEQCABIAJBAWsiAmogBqdBMHI6AAALIAILowoCDX8BfiMAQUBqIgUkACABKAIEIQwgBUEYaiEHIAEoAgAhBCMAQRBrIgEkACABQQRqIQYjAEFAaiICJAACQAJAAkAgBCgCACIJKAIUIgMgCSgCECINSQRAIAlBDGohCyAJKAIMIQ4DQCADIA5qLQAAIghBCWsiCkEXSw0CQQEgCnRBk4CABHFFDQIgCSADQQFqIgM2AhQgAyANRw0ACwsgAkEDNgI0IAJBKGogCUEMahCWAiAGIAJBNGogAigCKCACKAIsEMACNgIEDAELIAhB/QBGBEBBACEKIAZBADoAAQwCCwJAIAQtAARFBEAgCEEsRw0BQQEhCiAJIANBAWoiAzYCFCADIA1JBEADQAJAAkACQAJAIAMgDmotAAAiCEEMTQRAIAhBCWtBAk8NAQwECwJAIAhBIGsOAwQBAgALIAhBDUYNAyAIQf0ARg0CCyACQRE2AjQgAkEIaiALEJYCIAYgAkE0aiACKAIIIAIoAgwQwAI2AgQMBwsgBkEBOgABQQAhCgwHCyACQRU2AjQgAkEYaiALEJYCIAYgAkE0aiACKAIYIAIoAhwQwAI2AgQMBQsgCSADQQFqIgM2AhQgAyANRw0ACwsgAkEFNgI0IAJBEGogCxCWAiAGIAJBNGogAigCECACKAIUEMACNgIEDAMLQQAhCiAEQQA6AAQgCEEiRwRAIAJBETYCNCACIAsQlgIgBiACQTRqIAIoAgAgAigCBBDAAjYCBAwCCyAGQQE6AAEMAgsgAkEINgI0IAJBIGogCxCWAiAGIAJBNGogAigCICACKAIkEMACNgIEC0EBIQoLIAYgCjoAACACQUBrJAACQCABLQAEQQFGBEAgByABKAIINgIEIAdBgYCAgHg2AgAMAQsgAS0ABUUEQCAHQYCAgIB4NgIADAELIAFBBGohBiAEKAIAIQIjAEEQayIDJAAgAkEANgIIIAIgAigCFEEBajYCFCADQQRqIAJBDGogAhBWIAMoAgghAgJAIAMoAgRBAkYEQCAGQYCAgIB4NgIAIAYgAjYCBAwBCyAGIAIgAygCDBDdAQsgA0EQaiQAIAEoAgRBgICAgHhHBEAgByABKAIMNgIIIAcgASkCBDcCAAwBCyAHIAEoAgg2AgQgB0GBgICAeDYCAAsgAUEQaiQAAkACQAJAAkACQAJAIAUoAhgiAUGAgICAeGsOAgEAAgsgBSgCHCEBDAILIABBBjYCEAwDCyAFIAUpAhwiDzcCKCAFIAE2AiQgBUEwaiEHIAQoAgAhAyMAQSBrIgQkAAJ/AkAgAygCFCICIAMoAhAiC0kEQCADQQxqIQYgAygCDCEIA0AgAiAIai0AACIKQQlrIglBF0sNAkEBIAl0QZOAgARxRQ0CIAMgAkEBaiICNgIUIAIgC0cNAAsLIARBAzYCFCAEQQhqIANBDGoQlgIgBEEUaiAEKAIIIAQoAgwQwAIMAQsgCkE6RgRAIAMgAkEBajYCFEEADAELIARBBjYCFCAEIAYQlgIgBEEUaiAEKAIAIAQoAgQQwAILIQIgBEEgaiQAAkAgAgRAIAdBBjYCACAHIAI2AgQMAQsgByADEDELIAUoAjAiBEEGRwRAIAUgBSgCPDYCECAFIAUpAjQ3AwgMAgsgBSgCNCEBIAVBJGoQ3QMLIAwoAgAEQCAMEM8BCyAMIAE2AgBBBiEECyAAIAQ2AhAgACAPNwIEIAAgATYCACAAIAUpAwg3AhQgACAFKAIQNgIcCyAFQUBrJAALzwIBAn8jAEEgayIFJABBpI3CAEGkjcIAKAIAIgZBAWo2AgACQAJAAkACQAJAAkACQAJ/QQAgBkEASA0AGkEBQZCNwgAtAAANABpBkI3CAEEBOgAAQYyNwgBBjI3CACgCAEEBajYCAEECC0H/AXEOAwMBAAELQZiNwgAoAgAiBkEASA0CIAYgBkEBaiIGSg0DQZiNwgAgBjYCAEGcjcIAKAIARQ0BIAVBCGogACABKAIUEQAAIAUgBDoAHSAFIAM6ABwgBSACNgIYIAUgBSkDCDcCEEGcjcIAKAIAIAVBEGpBoI3CACgCACgCFBEAAAwBCyAFIAAgASgCGBEAAAALQZiNwgBBmI3CACgCACIFQQFrNgIAIAVBAEwNAkGQjcIAQQA6AAAgAw0DCwALQdjEwQBBHEH0xMEAEL4CAAtBtMvBAEHNAEHcy8EAEL0CAAsAC80CAQd/IwBBMGsiAyQAIAIoAgQhBCACKAIIIQIgA0EkaiABEIYDIAACfwJAAkAgAygCJEUEQCADKAIoIQQMAQsgAyADKAIsNgIgIAMgAykCJDcDGCACQQxsIQIDQCACRQ0CIAJBDGshAiADIAQ2AiQgBEEMaiEEIANBEGohCCMAQRBrIgUkACADQRhqIgYoAgghCSAGKAIAGiAFQQhqIANBJGooAgAiASgCBCABKAIIEJgDQQEhByAFKAIMIQEgBSgCCEEBcUUEQCAGKAIEIAkgARCeAyAGIAlBAWo2AghBACEHCyAIIAE2AgQgCCAHNgIAIAVBEGokACADKAIQQQFHDQALIAMoAhQhBCADKAIcIgJBhAhJDQAgAhDrAQtBAQwBCyADQQhqIANBGGoQoQMgAygCDCEEIAMoAggLNgIAIAAgBDYCBCADQTBqJAALwQIBB38jAEEwayIDJAAgAigCBCEEIAIoAgghAiADQSRqIAEQhgMgAAJ/AkACQCADKAIkRQRAIAMoAighBAwBCyADIAMoAiw2AiAgAyADKQIkNwMYIAJBHGwhAgNAIAJFDQIgAkEcayECIAMgBDYCJCAEQRxqIQQgA0EQaiEHIwBBEGsiASQAIANBGGoiBSgCCCEIIAFBCGogA0EkaigCACAFKAIAEH5BASEGIAEoAgwhCSABKAIIQQFxRQRAIAUoAgQgCCAJEJ4DIAUgCEEBajYCCEEAIQYLIAcgCTYCBCAHIAY2AgAgAUEQaiQAIAMoAhBBAUcNAAsgAygCFCEEIAMoAhwiAkGECEkNACACEOsBC0EBDAELIANBCGogA0EYahChAyADKAIMIQQgAygCCAs2AgAgACAENgIEIANBMGokAAv2BAIKfwF+IwBBEGsiBSQAAkACQAJAAkAgASgCICICRQRAIAEoAgAhAiABQQA2AgAgAkEBRw0DIAEoAgwhAiABKAIIIQMgASgCBCIBBEAgAyEEDAMLIAJFDQEDQCADKAKYAyEDIAJBAWsiAg0ACwwBCyABIAJBAWs2AiAgARCHAiIBBEAgBUEEaiEEIwBBMGsiAyQAIANBCGohBiABKAIEIQcCQAJAAkAgASgCCCIIIAEoAgAiAi8BkgNJBEAgAiEJDAELA0AgAigCiAIiCUUNAiACLwGQAyEIIAJByANBmAMgBxsQ/gEgB0EBaiEHIAggCSICLwGSA08NAAsLAn8gB0UEQCAJIQogCEEBagwBCyAJIAhBAnRqQZwDaiECIAchCwNAIAIoAgAiCkGYA2ohAiALQQFrIgsNAAtBAAshAiAGIAg2AhQgBiAHNgIQIAYgCTYCDCAGIAI2AgggBkEANgIEIAYgCjYCAAwBCyACQcgDQZgDIAcbEP4BIAZBADYCAAsCQCADKAIIBEAgBCADKQIUNwIAIAQgAygCHDYCCCADIAMoAhAiBDYCKCADIAMpAggiDDcDICABIAQ2AgggASAMNwIAIANBMGokAAwBC0GoscEAEMMDAAsgACAFKAIMNgIIIAAgBSkCBDcCAAwEC0GYscEAEMMDAAtBACECIAMhAQsgBSACNgIMIAUgBDYCCCAFIAE2AgQgBUEEaiIBKAIEIQQgASgCACIBKAKIAiIDBEADQCABQcgDQZgDIAQbEP4BIARBAWohBCADIgEoAogCIgMNAAsLIAFByANBmAMgBBsQ/gELIABBADYCAAsgBUEQaiQAC+cEAQd/IwBBIGsiAyQAIANBGGohCCMAQRBrIgckACAHQQhqIQUjAEEgayIEJAAgBCABNgIAIARBBGogBBDaAQJAIAQoAgRBgICAgHhHBEAgBCAEKQIENwMQIAQgBCgCDCIJNgIYIAQoAhQhBiAFAn8CQAJAAkACQAJAAkAgCUEGaw4FAgQBBAAECyAGKQAAQuXshePWrpi66QCFIAZBCGozAABC79wBhYRCAFINAyAFQQE6AAEMAgsgBikAAELiws2rxq2at+UAUQ0DDAILIAYoAABB8srBiwZzIAZBBGovAABB6eQBc3INASAFQQI6AAELQQAMAgsgBSAGIAlB1KDAAEEDEMwBNgIEQQEMAQsgBUEAOgABQQALOgAAIARBEGoQ3QMMAQsgBCAEQR9qQdCEwQAQVyEJIAVBAToAACAFIAk2AgQLIAFBhAhPBEAgARDrAQsgBEEgaiQAAkAgBy0ACEEBRgRAIAcoAgwhASAIQQM6AAAgCCABNgIEIAJBhAhJDQEgAhDrAQwBCyAHLQAJIQEgCCACNgIEIAggAToAAAsgB0EQaiQAIAMoAhwhAiAAAn8CQAJAAkACQCAAAn8CQAJAAkACQCADLQAYQQFrDgMCAwABCyAAIAI2AgRBAQwICyADIAIQzwIgAygCAEEBcUUNBiADKAIEDAILIANBCGogAhDPAiADKAIIQQFxRQ0CIAMoAgwMAQsgA0EQaiACEM8CIAMoAhBBAXFFDQIgAygCFAs2AgRBAQwECyAAQQE6AAEMAQsgAEECOgABC0EADAELIABBADoAAUEACzoAACADQSBqJAALlAIBAn8jAEGwAWsiAiQAIAEoAgghAyACQQxqQQBBgAH8CwAgAkEANgKMASACIAE2AggCfwJAAkAgA0GAgIAEcUUEQCACIAJBCGo2ApgBIAAgAkGYAWoQMyIBRQ0BDAILIAJBADoAqAEgAkICNwKgASACQZCnwQA2ApwBIAIgAkEIajYCmAEgACACQZgBahA2IgENAQsgAkGQAWogAkEIahDGAiACLQCQASIBQQRHBEAgAiACKQOQATcDmAEgAkGYAWoQlQILIAFBBEcMAQsCQAJAAkAgASgCAA4CAAECCyABKAIIIgBFDQEgASgCBCAAEP4BDAELIAFBBGoQlQILIAFBFBD+AUEBCyEBIAJBsAFqJAAgAQvPAQEIfyMAQSBrIgMkACAAKAIUIgQgACgCECIFIAQgBUsbIQcgAEEMaiEGIAAoAgwhCAJ/AkADQEEAIAJFDQIaIAQgB0YNASAAIARBAWoiBTYCFCACQQFrIQIgBCAIaiEJIAEtAAAhCiAFIQQgAUEBaiEBIAogCS0AAEYNAAsgA0EJNgIUIANBCGogBhDBAiADQRRqIAMoAgggAygCDBDAAgwBCyADQQU2AhQgAyAGEMECIANBFGogAygCACADKAIEEMACCyEEIANBIGokACAEC74SAhh/BH4jAEEgayILJABBAEH4vsEAKAIAEQUAIhMEQCATKAIARQRAIBNBfzYCACALQQhqIRAgACgCACEMIAAoAgQhACMAQRBrIhEkACATQQRqIgooAgQiAyAMIAAgDBsiBXEhAiAFrSIbQhmIQoGChIiQoMCAAX4hGSAKKAIAIQUCQAJAA0ACQCACIAVqKQAAIhwgGYUiGkJ/hSAaQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIhpCAFIEQANAIAwgBSAaeqdBA3YgAmogA3FBdGxqIgFBDGsoAgBGBEAgAUEIaygCACAARg0DCyAaQgF9IBqDIhpCAFINAAsLIBwgHEIBhoNCgIGChIiQoMCAf4NCAFINAiACIARBCGoiBGogA3EhAgwBCwsgECAKNgIEIBAgATYCAEEAIQoMAQsgCigCCEUEQCARQQhqIRUjAEFAaiIHJAACfwJAIAooAgwiEkEBaiIBIBJPBEACQCAKKAIEIgYgBkEBaiIFQQN2IgNBB2wgBkEISRsiFkEBdiABSQRAAn8gFkEBaiIGIAEgASAGSRsiAUEPTwRAIAFB/////wFLDQVBfyABQQN0QQduQQFrZ3ZBAWoMAQtBBCABQQhxQQhqIAFBBEkbCyEBIAdBMGohAyMAQRBrIg4kAAJAAkACQCABrUIMfiIZQiCIpw0AIBmnIgJBB2oiBCACSQ0AIAFBCGoiBSAEQXhxIgRqIgIgBUkNACACQfj///8HSw0AIAIEfyACQQgQiQMFQQgLIgUNAUEIIAIQ4wMACxCBAyADIA4pAwA3AgQgA0EANgIADAELIANBADYCDCADIAFBAWsiAjYCBCADIAQgBWo2AgAgAyACIAFBA3ZBB2wgAkEISRs2AggLIA5BEGokACAHKAI4IQ0gBygCNCIFIAcoAjAiBkUNBBogBygCPCEBIAVBCWoiAgRAIAZB/wEgAvwLAAsgByABNgIsIAcgDTYCKCAHIAU2AiQgByAGNgIgIAdBCDYCHCASBEAgCigCACIEKQMAQn+FQoCBgoSIkKDAgH+DIRlBACEBIBIhDiAEIQIDQCAZUARAA0AgAUEIaiEBIAJBCGoiAikDAEKAgYKEiJCgwIB/gyIZQoCBgoSIkKDAgH9RDQALIBlCgIGChIiQoMCAf4UhGQsgBiAFIAQgGXqnQQN2IAFqIghBdGxqIgNBDGsoAgAiCSADQQhrKAIAIAkbIglxIgNqKQAAQoCBgoSIkKDAgH+DIhpQBEBBCCEUA0AgAyAUaiEDIBRBCGohFCAGIAMgBXEiA2opAABCgIGChIiQoMCAf4MiGlANAAsLIBlCAX0gGYMhGSAGIBp6p0EDdiADaiAFcSIDaiwAAEEATgRAIAYpAwBCgIGChIiQoMCAf4N6p0EDdiEDCyADIAZqIAlBGXYiCToAACAGIANBCGsgBXFqQQhqIAk6AAAgBiADQXRsakEMayIDIAQgCEF0bGpBDGsiCCgACDYACCADIAgpAAA3AAAgDkEBayIODQALCyAHQSBqIQUgByASNgIsIAcgDSASazYCKEEAIQEDQCABIApqIgIoAgAhBiACIAEgBWoiAygCADYCACADIAY2AgAgAUEEaiIBQRBHDQALIAcoAiQiAUUNASABIAFBDGxBE2pBeHEiAmpBCWoiAUUNASAHKAIgIAJrIAEQ/gEMAQsgBQRAIAMgBUEHcUEAR2ohAyAKKAIAIgIhAQNAIAEgASkDACIZQn+FQgeIQoGChIiQoMCAAYMgGUL//v379+/fv/8AhHw3AwAgAUEIaiEBIANBAWsiAw0ACwJAIAVBCE8EQCACIAVqIAIpAAA3AAAMAQsgBUUNACACQQhqIAIgBfwKAAALIAIhBUEAIQMDQCADIgFBAWohAwJAIAEgAmoiDi0AAEGAAUcNACACIANBdGxqIRcgAiABQXRsaiIEQQhrIQ0gBEEMayEUAkADQCAUKAIAIgQgDSgCACAEGyIJIAZxIgQhCCACIARqKQAAQoCBgoSIkKDAgH+DIhlQBEBBCCEPA0AgCCAPaiEIIA9BCGohDyACIAYgCHEiCGopAABCgIGChIiQoMCAf4MiGVANAAsLIAIgGXqnQQN2IAhqIAZxIghqLAAAQQBOBEAgAikDAEKAgYKEiJCgwIB/g3qnQQN2IQgLIAggBGsgASAEa3MgBnFBCE8EQCACIAhqIgQtAAAhDyAEIAlBGXYiCToAACACIAhBCGsgBnFqQQhqIAk6AAAgAiAIQXRsaiEYIA9B/wFGDQJBdCEEA0AgBCAFaiIIKAAAIQkgCCAEIBhqIg8oAAA2AAAgDyAJNgAAIARBBGoiBA0ACwwBCwsgDiAJQRl2IgQ6AAAgAiABQQhrIAZxakEIaiAEOgAADAELIA5B/wE6AAAgAiABQQhrIAZxakEIakH/AToAACAYQQxrIgQgFygACDYACCAEIBcpAAA3AAALIAVBDGshBSABIAZHDQALCyAKIBYgEms2AggLQYGAgIB4DAILEIEDIAcoAgQhDSAHKAIADAELEIEDIAcoAgwhDSAHKAIICyEFIBUgDTYCBCAVIAU2AgAgB0FAayQACyAQIAA2AgwgECAMNgIIIBAgGzcDAAsgECAKNgIQIBFBEGokAAJ/IAsoAhgiAwRAIAspAwghGSALKQMQIRsgCyAMIAAQlgM2AhAgCyAbNwIIIAtBCGohACADKAIAIgEgAygCBCIRIBmnIgxxIgJqKQAAQoCBgoSIkKDAgH+DIhlQBEBBCCEEA0AgAiAEaiECIARBCGohBCABIAIgEXEiAmopAABCgIGChIiQoMCAf4MiGVANAAsLIAEgGXqnQQN2IAJqIBFxIgJqLAAAIgRBAE4EQCABIAEpAwBCgIGChIiQoMCAf4N6p0EDdiICai0AACEECyABIAJqIAxBGXYiDDoAACABIAJBCGsgEXFqQQhqIAw6AAAgAyADKAIIIARBAXFrNgIIIAMgAygCDEEBajYCDCABIAJBdGxqIgNBDGsiASAAKQIANwIAIAEgACgCCDYCCCADDAELIAsoAggLQQRrKAIAIgBBgAhPIABBhAhJcUUEQCAAELYDIQALIBMgEygCAEEBajYCACALQSBqJAAgAA8LQfy+wQAQ2QIAC0Hsv8EAENgCAAvoAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpB6MLBACADKAIAIgMoAgAgAygCBBBMGiACIAIoAiwiAzYCICACIAIpAiQiBDcDGCABIAM2AgggASAENwIACyABKAIIIQMgAUEANgIIIAEpAgAhBCABQoCAgIAQNwIAIAIgAzYCECACIAQ3AwhBDEEEEIkDIgFFBEBBBEEMEOMDAAsgASACKAIQNgIIIAEgAikDCDcCACAAQaTLwQA2AgQgACABNgIAIAJBMGokAAvJAQEDfwJAAkAgAgRAIAEoAgAiAUEEaiEHA0ACQAJAQYABIAEoAoQBIgVrIARJBEAgACABEMYCIAAtAABBBEcNBSAEQYABSw0BIAEoAoQBIQULIAQgBWoiBiAFSQ0FIAZBgQFPDQUgBSAHaiAEIAMgBBDjAiAAQQQ6AAAgASABKAKEASAEajYChAEMAQsgACABKAIAIAMgBBD2AiAALQAAQQRHDQMLIAJBAWsiAg0ACwsgAEEEOgAACw8LIAUgBkGAAUGosMEAEG8AC7MBAQN/IwBBEGsiAiQAAkACQCABQQFxBEAgAkEEaiABQQF2IgFBAUEBELQBIAIoAgghBCACKAIEQQFGDQIgAigCDCEDAkAgAUUNACABRQ0AIAMgACAB/AoAAAsgAiABNgIMIAIgAzYCCCACIAQ2AgQMAQsgAkEEaiAAIAEQXyACKAIMIQEgAigCCCEDCyADIAEQlQMhASACQQRqEN0DIAJBEGokACABDwsgBCACKAIMEJADAAuiAQEEfyABRQRAQQAPCyABQQNxIQQCQCABQQRPBEAgAUH8////B3EhBQNAIAIgACADaiIBLAAAQb9/SmogAUEBaiwAAEG/f0pqIAFBAmosAABBv39KaiABQQNqLAAAQb9/SmohAiAFIANBBGoiA0cNAAsgBEUNAQsgACADaiEBA0AgAiABLAAAQb9/SmohAiABQQFqIQEgBEEBayIEDQALCyACC60BAQN/IwBBEGsiByQAAkAgBUUNACACIANqIgIgA0kNACAHQQRqIAEgAiABKAIAQQF0IgYgAiAGSxsiBkEIQQRBASAFQYEISRsgBUEBRhsiCCAGIAhLGyIGIAQgBRCMASAHKAIEQQFGBEAgBygCDCEIIAcoAgghBgwBCyAHKAIIIQUgASAGNgIAIAEgBTYCBEGBgICAeCEGCyAAIAg2AgQgACAGNgIAIAdBEGokAAuDBAEIfyMAQSBrIgQkACAEQRhqIQcjAEEQayIGJAAgBkEIaiEFIwBBIGsiAyQAIAMgATYCACADQQRqIAMQ2gECQCADKAIEQYCAgIB4RwRAIAMgAykCBDcDECADIAMoAgwiCDYCGCADKAIUIQkgBQJ/AkACQCAIQQZGBEAgCSgAAEHwysmbB3MgCUEEaiIKLwAAQe/cAXNyRQ0CIAkoAABB8N6xywZzIAovAABB4/IBc3JFDQELIAUgCSAIQYT4wABBAhDMATYCBEEBDAILIAVBAToAAUEADAELIAVBADoAAUEACzoAACADQRBqEN0DDAELIAMgA0EfakHAg8EAEFchCCAFQQE6AAAgBSAINgIECyABQYQITwRAIAEQ6wELIANBIGokAAJAIAYtAAhBAUYEQCAGKAIMIQEgB0ECOgAAIAcgATYCBCACQYQISQ0BIAIQ6wEMAQsgBi0ACSEBIAcgAjYCBCAHIAE6AAALIAZBEGokACAEKAIcIQIgAAJ/AkACQCAAAn8CQAJAAkAgBC0AGA4DAgEAAQsgACACNgIEQQEMBQsgBEEIaiACEM8CIAQoAghBAXFFDQIgBCgCDAwBCyAEQRBqIAIQzwIgBCgCEEEBcUUNAiAEKAIUCzYCBEEBDAILIABBAToAAUEADAELIABBADoAAUEACzoAACAEQSBqJAALmwQBB38jAEEgayIEJAAgBEEYaiEHIwBBEGsiBiQAIAZBCGohBSMAQSBrIgMkACADIAE2AgAgA0EEaiADENoBAkAgAygCBEGAgICAeEcEQCADIAMpAgQ3AxAgAyADKAIMIgg2AhggAygCFCEJIAUCfwJAAkACQAJAIAhBDGsOBQECAgIAAgsgCf0AAAD9DGFwcHJvdmFsX2ZhY3Rvcnn9I/1jDQIMAQsgCSkAAELkyrnLlozbr+wAhSAJQQhqNQAAQunapaMHhYRCAFINACAFQQE6AAFBAAwCCyAFIAkgCEHIvsAAQQIQzAE2AgRBAQwBCyAFQQA6AAFBAAs6AAAgA0EQahDdAwwBCyADIANBH2pBgIbBABBXIQggBUEBOgAAIAUgCDYCBAsgAUGECE8EQCABEOsBCyADQSBqJAACQCAGLQAIQQFGBEAgBigCDCEBIAdBAjoAACAHIAE2AgQgAkGECEkNASACEOsBDAELIAYtAAkhASAHIAI2AgQgByABOgAACyAGQRBqJAAgBCgCHCECIAACfwJAAkAgAAJ/AkACQAJAIAQtABgOAwIBAAELIAAgAjYCBEEBDAULIARBCGogAhDPAiAEKAIIQQFxRQ0CIAQoAgwMAQsgBEEQaiACEM8CIAQoAhBBAXFFDQIgBCgCFAs2AgRBAQwCCyAAQQE6AAFBAAwBCyAAQQA6AAFBAAs6AAAgBEEgaiQAC7wFAQl/IwBB0ABrIgIkACACQQA2AjwgAkIBNwI0IAIgASgCADYCLCACIAEoAgQiBDYCKCACIAQ2AiQgAiAEIAEoAghBBHRqNgIwIwBBQGoiASQAIAFBgICAgHg2AgggASACQSRqIgQoAhg2AjggASAEKQIQNwMwIAEgBP0AAgD9CwMgIAJBFGoiCkEEaiEEIAEgAUEIajYCPCABQRRqIQgjAEHgAGsiAyQAIANBGGogAUEgaiIFENwBAkACQAJAIAMpAxhCAlIEQCADQUBrQQRBCEEoELQBIAMoAkQhBiADKAJAQQFGDQIgAygCSCIHIANBGGpBKPwKAAAgA0EBNgIUIAMgBzYCECADIAY2AgwgAyAF/QACEP0LA1AgAyAF/QACAP0LA0AgA0EMaiEGIwBBMGsiBSQAIAVBCGogA0FAayIJENwBIAUpAwhCAlIEQANAIAYoAggiByAGKAIARgRAIAYgB0EBQQhBKBCtAgsgBigCBCAHQShsaiAFQQhqQSj8CgAAIAYgB0EBajYCCCAFQQhqIAkQ3AEgBSkDCEICUg0ACwsgCRDpASAFQTBqJAAgCCADKAIUNgIIIAggAykCDDcCAAwBCyAIQQA2AgggCEKAgICAgAE3AgAgBRDpAQsgA0HgAGokAAwBCyAGIAMoAkgQkAMACyAKAn8gASgCCEGAgICAeEcEQCAEIAEoAhA2AgggBCABKQIINwIAIAFBFGoQugIgAUEUakEIQSgQ0QFBAQwBCyAEIAEoAhw2AgggBCABKQIUNwIAQQALNgIAIAFBQGskACACIAIpAhg3AwggAiACKAIgNgIQAkAgAigCFEEBRgRAIAAgAigCEDYCDCAAIAIpAwg3AgQgAEEBNgIADAELIAIgAigCEDYCSCACIAIpAwg3A0AgACACQUBrEJMBCyACQdAAaiQAC6YEAwh/A34CfCAAKQMQIg0gAYMiC0IAUgRAIAAoAgQhBCAAKAIAIQMDQCALeqciBSAESQRAIAMgBUEwbGopAwggDIQhDAsgC0IBfSALgyILQgBSDQALCyAAKQMIIAyEIA1Cf4WDIAGDIgtCAFIEQANAQQAhByMAQSBrIgMkAAJAIAAiBCgCBCIIIAt6pyIGIgVNDQAgBCgCACIJIAVBMGxqIQUgBCkDCCAGrYinQQFxRQRAIAUtACchBCADQQA2AgggAiAEQQAgBEEWRxsgBiADQQhqEMoBDAELIAQgBkE/cUEEdGoiCisDGCEOQQAhBCAFLQAYQQ5xQQhGBEAgDvwDIgRBDHFBDEcgBEEOcUEERnEhBAsgCCAFLQAmIghLBEAgCSAIQTBsai0AJ0EWRyEHCyAKKwMgIQ8CQCAFLQAnIgVBFkcEQCAEIAdyDQEgAyAPOQMYIAMgDjkDECADQQE2AgggAkEAIAYgA0EIahDKASADQTc2AhggA0GA7MAANgIUIANCAjcDCCACIAUgBiADQQhqEMoBDAILIARFBEAgAyAPOQMYIAMgDjkDECADQQE2AgggAkEAIAYgA0EIahDKAQwCCyADIA85AxggAyAOOQMQIANBATYCCCACQQEgBiADQQhqEMoBDAELIAMgDzkDGCADIA45AxAgA0EBNgIIIAIgBSAGIANBCGoQygELIANBIGokACALQgF9IAuDIgtCAFINAAsLC6ABAQN/AkACQAJAIAAoAgBBBGsOAgABAgsgACgCDEEEdCEBIAAoAghBEGshAANAIAFBAEchAiABRQ0CIAFBEGshASAAQRBqIgAQrAFFDQALDAELIAAQlgEEQEEBIQIMAQsgACgCDEEFdCEBIAAoAgghAANAIAFBAEchAiABRQ0BIAFBIGshASAAQRBqIQMgAEEgaiEAIAMQrAFFDQALCyACC6kBAQV/An8CQCABKAIAIgMoAggiBEUNACAEQQxsIQQgASgCBCEFIAMoAgRBBGohASACKAIEIQcgAigCCCEGQQAhAwNAAkAgBiABQQRqKAIARgRAIAEoAgAgByAGEJcCRQ0BCyABQQxqIQEgA0ECayEDIARBDGsiBA0BDAILCyACIAUoAgQgBSgCCBD0ASADayEDQQEMAQtBAAshASAAIAM2AgQgACABNgIAC6cBAQV/An8CQCABKAIAIgMoAggiBEUNACAEQQxsIQUgAygCBEEEaiEDIAIoAgQhByACKAIIIQZBACEEA0ACQCAGIANBBGooAgBGBEAgAygCACAHIAYQlwJFDQELIANBDGohAyAEQQJrIQQgBUEMayIFDQEMAgsLIAIgASgCBCIDKAIEIAMoAggQ9AEgBGshBEEBDAELQQALIQMgACAENgIEIAAgAzYCAAuiCQEHfyMAQRBrIgckACAHIAE2AgACQAJAAkAgBxCvAwRAIwBBEGsiBCQAIAcoAgAQ9AMhAyAEQQA2AgwgBCADNgIIIARBADYCBCAEIAc2AgAjAEEwayICJAAgAkEUaiAEKAIABH9ByaQCIAQoAggiBSAEKAIEayIDQQAgAyAFTRsiBSAFQcmkAk8bBUEAC0EEQRwQtAEgAigCGCEFAkAgAigCFEEBRwRAIAJBADYCECACIAIoAhw2AgwgAiAFNgIIIAJBGGohBQJAA0ACQCACQRRqIQYjAEEwayIDJAACQAJAIAQoAgBFDQAgA0EIaiAEEKMCIAMoAghBAXFFDQAgAygCDCEIIAQgBCgCDEEBajYCDCADQRRqIAgQNSADKAIUQYCAgIB4RgRAIAYgAygCGDYCBCAGQYGAgIB4NgIADAILIAYgAygCLDYCGCAGIAMpAiQ3AhAgBiAD/QACFP0LAgAMAQsgBkGAgICAeDYCAAsgA0EwaiQAAkACQCACKAIUIgNBgICAgHhrDgICAAELIAAgAigCGDYCBCAAQYCAgIB4NgIAIAJBCGoQxAIMAwsgAigCECIGIAIoAghGBEAgAkEIahCkAgsgAigCDCAGQRxsaiIIIAUpAgA3AgQgCCADNgIAIAggBf0AAgj9CwIMIAIgBkEBajYCEAwBCwsgACACKAIQNgIIIAAgAikCCDcCAAsgAkEwaiQADAELIAUgAigCHBCQAwALIARBEGokAAwBCyAHQQRqIAcQcSAHKAIEIQQCQAJAAkAgBy0ACCIDQQJrDgIBAAILIABBgICAgHg2AgAgACAENgIEIAFBhAhJDQQMAwsgByAHQQ9qQYCFwQAQVyEEIABBgICAgHg2AgAgACAENgIEDAELIwBBMGsiAiQAIAIgA0EBcToABCACIAQ2AgAgAkEUakEAQQRBHBC0ASACKAIYIQYCQCACKAIUQQFHBEAgAkEANgIQIAIgAigCHDYCDCACIAY2AgggAkEYaiEGAkACQANAAkAgAkEUaiEDIwBBMGsiBSQAIAVBCGogAkEEaiACELoBIAUoAgwhBAJAAkACQAJAIAUoAggOAwIAAQALIANBgYCAgHg2AgAgAyAENgIEDAILIANBgICAgHg2AgAMAQsgBUEUaiAEEDUgBSgCGCEEIAUoAhQiCEGAgICAeEcEQCADIAUoAiw2AhggAyAF/QACHP0LAgggAyAENgIEIAMgCDYCAAwBCyADQYGAgIB4NgIAIAMgBDYCBAsgBUEwaiQAAkACQCACKAIUIgRBgICAgHhrDgICAAELIAAgAigCGDYCBCAAQYCAgIB4NgIAIAJBCGoQxAIgAigCACIAQYQITw0DDAQLIAIoAhAiAyACKAIIRgRAIAJBCGoQpAILIAIoAgwgA0EcbGoiBSAGKQIANwIEIAUgBDYCACAFIAb9AAII/QsCDCACIANBAWo2AhAMAQsLIAAgAigCEDYCCCAAIAIpAgg3AgAgAigCACIAQYQISQ0BCyAAEOsBCyACQTBqJAAMAQsgBiACKAIcEJADAAsLIAFBhAhJDQELIAEQ6wELIAdBEGokAAvtCAIHfwJ+IwBBEGsiBiQAIAYgATYCAAJAAkACQCAGEK8DBEAjAEEQayIEJAAgBigCABD0AyEDIARBADYCDCAEIAM2AgggBEEANgIEIAQgBjYCACMAQeAAayICJAAgAkEYaiAEKAIABH9B4/EAIAQoAggiAyAEKAIEayIFQQAgAyAFTxsiAyADQePxAE8bBUEAC0EIQcgAELQBIAIoAhwhAwJAIAIoAhhBAUcEQCACQQA2AhQgAiACKAIgNgIQIAIgAzYCDCACQSBqIQcCQANAAkAgAkEYaiEFIwBB0ABrIgMkAAJAAkAgBCgCAEUNACADIAQQowIgAygCAEEBcUUNACADKAIEIQggBCAEKAIMQQFqNgIMIANBCGogCBAvIAMpAwhCAlEEQCAFIAMoAhA2AgggBUIDNwMADAILIAUgA0EIakHIAPwKAAAMAQsgBUICNwMACyADQdAAaiQAIAIpAxgiCUICfSIKQgFYBEAgCqdBAWsNASAAIAIoAiA2AgQgAEGAgICAeDYCACACQQxqEMUCDAMLIAIoAhQiAyACKAIMRgRAIAJBDGoQpwILIAIoAhAgA0HIAGxqIgUgCTcDACAFQQhqIAdBwAD8CgAAIAIgA0EBajYCFAwBCwsgACACKAIUNgIIIAAgAikCDDcCAAsgAkHgAGokAAwBCyADIAIoAiAQkAMACyAEQRBqJAAMAQsgBkEEaiAGEHEgBigCBCEEAkACQAJAIAYtAAgiA0ECaw4CAQACCyAAQYCAgIB4NgIAIAAgBDYCBCABQYQISQ0EDAMLIAYgBkEPakGwhcEAEFchBCAAQYCAgIB4NgIAIAAgBDYCBAwBCyMAQeAAayICJAAgAiADQQFxOgAIIAIgBDYCBCACQRhqQQBBCEHIABC0ASACKAIcIQMCQCACKAIYQQFHBEAgAkEANgIUIAIgAigCIDYCECACIAM2AgwgAkEgaiEHAkACQANAAkAgAkEYaiEEIwBB0ABrIgMkACADIAJBBGoiBUEEaiAFELoBIAMoAgQhBQJAAkACQAJAIAMoAgAOAwIAAQALIARCAzcDACAEIAU2AggMAgsgBEICNwMADAELIANBCGogBRAvIAMoAhAhBSADKQMIIglCAlIEQCAEQQxqIANBFGpBPPwKAAAgBCAFNgIIIAQgCTcDAAwBCyAEQgM3AwAgBCAFNgIICyADQdAAaiQAIAIpAxgiCUICfSIKQgFYBEAgCqdBAWsNASAAIAIoAiA2AgQgAEGAgICAeDYCACACQQxqEMUCIAIoAgQiA0GECE8NAwwECyACKAIUIgMgAigCDEYEQCACQQxqEKcCCyACKAIQIANByABsaiIEIAk3AwAgBEEIaiAHQcAA/AoAACACIANBAWo2AhQMAQsLIAAgAigCFDYCCCAAIAIpAgw3AgAgAigCBCIDQYQISQ0BCyADEOsBCyACQeAAaiQADAELIAMgAigCIBCQAwALCyABQYQISQ0BCyABEOsBCyAGQRBqJAALnAkCB38CfiMAQRBrIgYkACAGIAE2AgACQAJAAkAgBhCvAwRAIwBBEGsiBCQAIAYoAgAQ9AMhAyAEQQA2AgwgBCADNgIIIARBADYCBCAEIAY2AgAjAEFAaiICJAAgAkEYaiAEKAIABH9B5swBIAQoAggiAyAEKAIEayIFQQAgAyAFTxsiAyADQebMAU8bBUEAC0EIQSgQtAEgAigCHCEDAkAgAigCGEEBRwRAIAJBADYCFCACIAIoAiA2AhAgAiADNgIMIAJBIGohBwJAA0ACQCACQRhqIQUjAEEwayIDJAACQAJAIAQoAgBFDQAgAyAEEKMCIAMoAgBBAXFFDQAgAygCBCEIIAQgBCgCDEEBajYCDCADQQhqIAgQPyADKQMIQgJRBEAgBSADKAIQNgIIIAVCAzcDAAwCCyAFIANBCGpBKPwKAAAMAQsgBUICNwMACyADQTBqJAAgAikDGCIJQgJ9IgpCAVgEQCAKp0EBaw0BIAAgAigCIDYCBCAAQYCAgIB4NgIAIAJBDGoQugIgAkEMakEIQSgQ0QEMAwsgAigCFCIDIAIoAgxGBEAgAkEMahCmAgsgAigCECADQShsaiIFIAk3AwAgBSAH/QADAP0LAwggBSAH/QADEP0LAxggAiADQQFqNgIUDAELCyAAIAIoAhQ2AgggACACKQIMNwIACyACQUBrJAAMAQsgAyACKAIgEJADAAsgBEEQaiQADAELIAZBBGogBhBxIAYoAgQhBAJAAkACQCAGLQAIIgNBAmsOAgEAAgsgAEGAgICAeDYCACAAIAQ2AgQgAUGECEkNBAwDCyAGIAZBD2pBsIbBABBXIQQgAEGAgICAeDYCACAAIAQ2AgQMAQsjAEFAaiICJAAgAiADQQFxOgAIIAIgBDYCBCACQRhqQQBBCEEoELQBIAIoAhwhAwJAIAIoAhhBAUcEQCACQQA2AhQgAiACKAIgNgIQIAIgAzYCDCACQSBqIQcCQAJAA0ACQCACQRhqIQQjAEEwayIDJAAgAyACQQRqIgVBBGogBRC6ASADKAIEIQUCQAJAAkACQCADKAIADgMCAAEACyAEQgM3AwAgBCAFNgIIDAILIARCAjcDAAwBCyADQQhqIAUQPyADKAIQIQUgAykDCCIJQgJSBEAgBCADKAIsNgIkIAQgAykCJDcCHCAEIAP9AAIU/QsCDCAEIAU2AgggBCAJNwMADAELIARCAzcDACAEIAU2AggLIANBMGokACACKQMYIglCAn0iCkIBWARAIAqnQQFrDQEgACACKAIgNgIEIABBgICAgHg2AgAgAkEMahC6AiACQQxqQQhBKBDRASACKAIEIgNBhAhPDQMMBAsgAigCFCIDIAIoAgxGBEAgAkEMahCmAgsgAigCECADQShsaiIEIAk3AwAgBCAH/QADAP0LAwggBCAH/QADEP0LAxggAiADQQFqNgIUDAELCyAAIAIoAhQ2AgggACACKQIMNwIAIAIoAgQiA0GECEkNAQsgAxDrAQsgAkFAayQADAELIAMgAigCIBCQAwALCyABQYQISQ0BCyABEOsBCyAGQRBqJAALpgEBBn8CQAJAIAEtAAwNACABKAIIIgJFDQAgAkEBayEDIAEoAgAhAiABKAIEIQYDQCACIAZGDQEgASADNgIIQQEhBCABIAJBAWoiBzYCAAJAIAItAAAiBUEJayICQRdLDQBBASACdEGbgIAEcUUNACAHIQIgA0EBayIDQX9HDQEMAgsLIAVB/QBHDQEgAUEBOgAMC0EAIQQLIAAgBToAASAAIAQ6AAALrAEBAX8gAEHIAGoQ7AICQAJAAkACQAJAAkAgACgCuAEiAUEfdSABQf////8Ha3EOBwEFAgUDBAUACyAAQbwBahDdAwwECyAAQbgBahCCAwwDCyAAQbwBahDdAwwCCyAAQbwBahDEAgwBCyAAQbwBahDEAiAAQcgBaiIBENECIAEQ4AMLIAApAwBCAlIEQCAAEPoCCyAAKAKgAUGAgICAeEcEQCAAQaABahDFAgsLhwECAX4BfyAAAn8CQAJAAkAgA60gAa1+IgRCIIinDQAgBKciA0GAgICAeCACa0sNACADDQEgACACNgIIIABBADYCBEEADAMLIABBADYCBAwBCyADIAIQiQMiBUUEQCAAIAM2AgggACACNgIEDAELIAAgBTYCCCAAIAE2AgRBAAwBC0EBCzYCAAuAAgEGfyMAQRBrIgMkACACIAEgAmoiAUsEQEEAQQAQkAMACyADQQRqIQUgACgCACICIQYgACgCBCEIQQEhB0EEIQQCQEEIIAEgAkEBdCICIAEgAksbIgIgAkEITRsiAiIBQf////8HSwRAQQAhAQwBCwJAAkACfyAGBEAgCCAGQQEgARA7DAELIAFFBEBBASEEDAILIAFBARCJAwsiBA0AIAVBATYCBAwBCyAFIAQ2AgRBACEHC0EIIQQLIAQgBWogATYCACAFIAc2AgAgAygCBEEBRgRAIAMoAgggAygCDBCQAwALIAMoAgghASAAIAI2AgAgACABNgIEIANBEGokAAsDAAALngEBAn8jAEEgayICJAAgAkEUaiAAKAIAJQEQJiACKAIUIQAgAiACKAIYIgM2AhwgAiAANgIYIAIgAzYCFCACIAJBFGoQ8QEgAiACKAIEIgA2AhAgAiACKAIANgIMIAIgADYCCCACQYQBNgIYIAIgAkEIajYCFCABKAIAIAEoAgRB353AACACQRRqEEwhASACQQhqEN0DIAJBIGokACABC40BAQN/IwBBEGsiAyQAQQMhAiAALQAAIgAhBCAAQQpPBEAgAyAAIABB5ABuIgRB5ABsa0H/AXFBAXQvAKLcQTsADkEBIQILQQAgACAEG0UEQCACQQFrIgIgA0ENamogBEEBdC0Ao9xBOgAACyABQQFBAUEAIANBDWogAmpBAyACaxBDIQIgA0EQaiQAIAILjAEBBX8jAEEQayIEJAACQAJAIAJBB00EQCACDQEMAgsgBEEIakEuIAEgAhBzIAQoAghBAUYhBQwBCyACQQFrIQYgASEDA0AgAy0AAEEuRiIFDQEgA0EBaiEDIAYiB0EBayEGIAcNAAsLIAAgBSAALQAEcjoABCAAKAIAIAEgAhCdAyEDIARBEGokACADC/MBAgR/AW8jAEEQayIEJAACQCABLQAABEBBAiEDDAELIwBBEGsiAyQAIAIoAgAlARADIQcQiAEiAiAHJgEgAiEFIANBCGoQ9AJBASECIARBCGoiBgJ/IAMoAghBAUYEQCADKAIMDAELQQAhAiAFCzYCBCAGIAI2AgAgA0EQaiQAQQEhAyAEKAIMIQIgBCgCCEEBRgRAIAFBAToAAAwBCwJ/IAIlARAERQRAIAIlARAFIQcQiAEiASAHJgFBAAwBCyABQQE6AABBAgshAyACQYQITwRAIAIQ6wELIAEhAgsgACACNgIEIAAgAzYCACAEQRBqJAALtgYCCH8BfiMAQSBrIgckACAHQQhqIQgCQAJAIANFDQAgA0EHayIEQQAgAyAETxshCiACQQNqQXxxIAJrIQtBACEEA0ACQAJAAkAgAiAEai0AACIFwCIJQQBOBEAgCyAEa0EDcQ0BIAQgCk8NAgNAIAIgBGoiBUEEaigCACAFKAIAckGAgYKEeHENAyAEQQhqIgQgCkkNAAsMAgtCgICAgJAgIQwCQAJAAkACQAJAAkACQAJAAkAgBS0A691BQQJrDgMAAQIHCyAEQQFqIgUgA0kNAkIAIQwMBgsgBEEBaiIGIANJDQJCACEMDAULIARBAWoiBiADSQ0CQgAhDAwECyACIAVqLAAAQb9/Sg0DDAQLIAIgBmosAAAhBgJAAkACQCAFQeABaw4OAAICAgICAgICAgICAgECCyAGQWBxQaB/Rg0DDAQLIAZBn39KDQMMAgsgCUEfakH/AXFBDE8EQCAJQX5xQW5HDQMgBkFASA0CDAMLIAZBQEgNAQwCCyACIAZqLAAAIQYCQAJAAkACQCAFQfABaw4FAQAAAAIACyAJQQ9qQf8BcUECSw0EIAZBQEgNAgwECyAGQfAAakH/AXFBMEkNAQwDCyAGQY9/Sg0CCyADIARBAmoiBU0EQEIAIQwMAgsgAiAFaiwAAEG/f0oEQEKAgICAkMAAIQwMAgtCACEMIARBA2oiBSADTw0BIAIgBWosAABBQEgNAkKAgICAkOAAIQwMAQtCACEMIARBAmoiBSADTw0AIAIgBWosAABBv39MDQFCgICAgJDAACEMCyAIIAwgBK2ENwIEIAhBATYCAAwGCyAFQQFqIQQMAgsgBEEBaiEEDAELIAMgBE0NAANAIAIgBGosAABBAEgNASADIARBAWoiBEcNAAsMAgsgAyAESw0ACwsgCCADNgIIIAggAjYCBCAIQQA2AgALIAACfyAHKAIIQQFGBEAgBygCDCECIAcgASABKAIIEDggBygCACEEIAcoAgQhASAHQQ82AhQgB0EUaiAEIAEgAiADa2oiA0EAIAEgA08bEMACIQNBAAwBCyAHKAIQIQMgBygCDAs2AgAgACADNgIEIAdBIGokAAsDAAALtAEBAX8jAEEQayICJAACfyAAKQMAQv///////////wCDQoCAgICAgID4/wBaBEAgAkGKATYCDCACIAA2AgggASgCACABKAIEQcKJwAAgAkEIahBMDAELIAJBADoABCACIAE2AgAgAkGKATYCDCACIAA2AggCQCACQbjCwQBBwonAACACQQhqEEwNACACLQAERQRAIAFBtMLBAEECEJ0DDQELQQAMAQtBAQshACACQRBqJAAgAAuRAQEEfyMAQRBrIgIkAAJ/QQEgASgCACIDQScgASgCBCIFKAIQIgERAQANABogAiAAKAIAQYECEEUCQCACLQANIgRBgQFPBEAgAyACKAIAIAERAQBFDQFBAQwCCyADIAIgAi0ADCIAaiAEIABrIAUoAgwRBABFDQBBAQwBCyADQScgAREBAAshBCACQRBqJAAgBAt7AQN/IwBBEGsiASQAIAFBBGpByABBAUEBELQBIAEoAgghAiABKAIEQQFHBEAgASgCDCIDIABByAD8CgAAIAFByAA2AgwgASADNgIIIAEgAjYCBCADQcgAEJUDIQAgAUEEahDdAyABQRBqJAAgAA8LIAIgASgCDBCQAwALmgEBBX8jAEEQayIFJAAgASgCACEGAn8gBCgCAEGAgICAeEcEQCAEKAIEIQggBCgCCCEJIAVBCGogCCAJEJgDIAUoAgghByAFKAIMDAELIAUgBhCPAyAFKAIAIQcgBSgCBAshBEEBIQYgB0EBcUUEQCABQQRqIAIgAxDUAiAEELkDQQAhBgsgACAENgIEIAAgBjYCACAFQRBqJAALqQEBAX8jAEEgayICJAAgAkEIaiABQQRqIAEQugEgAigCDCEBAkACQAJAAkAgAigCCA4DAgABAAsgAEGBgICAeDYCACAAIAE2AgQMAgsgAEGAgICAeDYCAAwBCyACQRRqIAEQ1QEgAigCFCIBQYCAgIB4RwRAIAAgAikCGDcCBCAAIAE2AgAMAQsgAigCGCEBIABBgYCAgHg2AgAgACABNgIECyACQSBqJAALhgEBAX8jAEEQayIDJAAgAiABIAJqIgFLBEBBAEEAEJADAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgIgAkEITRsiAhDJASADKAIEQQFGBEAgAygCCCADKAIMEJADAAsgAygCCCEBIAAgAjYCACAAIAE2AgQgA0EQaiQAC5wBAQJ/IwBBIGsiAiQAAkACQCABKAIARQ0AIAJBCGogARCjAiACKAIIQQFxRQ0AIAIoAgwhAyABIAEoAgxBAWo2AgwgAkEUaiADENUBIAIoAhRBgICAgHhGBEAgACACKAIYNgIEIABBgYCAgHg2AgAMAgsgACACKAIcNgIIIAAgAikCFDcCAAwBCyAAQYCAgIB4NgIACyACQSBqJAAL+QICBX8BfiMAQSBrIgMkACADIAE2AgwCQCADQQxqELsDRQRAIwBBIGsiAiQAIAJBCGogA0EMaiIEEPMCIAACfwJAIAIpAwhCAVEEQCACKQMQIgdCAFkNAQsgACAEIAJBH2pBgIfBABBXNgIEQQEMAQsgACAHNwMIQQALNgIAIAJBIGokACABQYQISQ0BIAEQ6wEMAQsgA0EQaiEEIwBBIGsiAiQAIAIgATYCDCACQRBqIAJBDGoQrwICQAJAIAIpAxBCAVINACACIAIpAxgiBxCgAyIFNgIQIAJBDGogAkEQahCjAyEGIAVBhAhPBEAgBRDrAQsgBkUNACAEQQA2AgAgBCAHNwMIIAFBhAhJDQEgARDrAQwBCyAEQQE2AgAgBCABNgIECyACQSBqJAAgAygCEEUEQCAAIAMpAxg3AwggAEEANgIAIANBEGoQ/QIMAQtB3IzBABC/ASEBIABBATYCACAAIAE2AgQgA0EQahD9AgsgA0EgaiQAC4cBAQN/An8gASgCACIBKAIIIgMEQCADQQxsIQMgASgCBEEEaiEBIAIoAgQhBSACKAIIIQRBACECA0ACQCABQQRqKAIAIARHDQAgASgCACAFIAQQlwINAEEBDAMLIAFBDGohASACQQFqIQIgA0EMayIDDQALC0EACyEBIAAgAjYCBCAAIAE2AgALbQEGfyABRQRAQQAPCwNAIAAgAkEcbGohB0EAIAIgASACSSIDG0EcbCEFQQQgACADG0EcayEGA0AgBSIDBEAgA0EcayEFIAcgBkEcaiIGEJQCRQ0BCwsgBCADRWohBCACQQFqIgIgAUcNAAsgBAvVBQIMfwF+IwBBEGsiAyQAIAEoAgQhByABKAIAIQwjAEEQayIBJAAjAEEwayICJAACQAJAIAwiCCgCACIGKAIUIgQgBigCECIKSQRAIAZBDGohCyAGKAIMIQ0DQCAEIA1qLQAAIglBCWsiBUEXSw0CQQEgBXRBk4CABHFFDQIgBiAEQQFqIgQ2AhQgBCAKRw0ACwsgAkECNgIkIAJBGGogBkEMahCWAiABIAJBJGogAigCGCACKAIcEMACNgIEQQEhBQwBCyAJQd0ARgRAQQAhBSABQQA6AAEMAQsCQAJAIAgtAARFBEAgCUEsRw0BQQEhBSAGIARBAWoiBDYCFCAEIApJBEADQCAEIA1qLQAAIghBCWsiCUEXSw0EQQEgCXRBk4CABHFFDQQgBiAEQQFqIgQ2AhQgBCAKRw0ACwsgAkEFNgIkIAIgCxCWAiABIAJBJGogAigCACACKAIEEMACNgIEDAMLIAFBAToAAUEAIQUgCEEAOgAEDAILIAJBBzYCJCACQRBqIAsQlgIgASACQSRqIAIoAhAgAigCFBDAAjYCBEEBIQUMAQsgCEHdAEYEQCACQRU2AiQgAkEIaiALEJYCIAEgAkEkaiACKAIIIAIoAgwQwAI2AgQMAQsgAUEBOgABQQAhBQsgASAFOgAAIAJBMGokAAJAIAEtAABBAUYEQCADIAEoAgQ2AgQgA0EHNgIADAELIAEtAAFFBEAgA0EGNgIADAELIAEgDCgCABAxIAEoAgBBBkcEQCADIAH9AAMA/QsDAAwBCyADIAEoAgQ2AgQgA0EHNgIACyABQRBqJAACQAJAAkACQAJAIAMoAgAiAUEGaw4CAwABCyADKAIEIQEgBygCAARAIAcQzwELIAcgATYCAEEGIQEMAQsgAykDCCEOIAMoAgQhBwsgACAONwMIIAAgBzYCBCAAIAE2AgAMAQsgAEEGNgIACyADQRBqJAALhAEBA38jAEEQayIEJAAgBEEEaiADQQFBARC0ASAEKAIIIQUgBCgCBEEBRwRAIAQoAgwhBiADBEAgBiACIAP8CgAACyAAQQA6ACggACABOgApIABBgICAgHg2AgwgACADNgIIIAAgBjYCBCAAIAU2AgAgBEEQaiQADwsgBSAEKAIMEJADAAtxAAJ/IANBAEgEQEEBIQFBACEDQQQMAQsCfwJAAn8gAQRAIAIgAUEBIAMQOwwBCyADRQRAQQEhAQwCCyADQQEQiQMLIgENACAAQQE2AgRBAQwBCyAAIAE2AgRBAAshAUEICyAAaiADNgIAIAAgATYCAAvAAQEEfyAAIAFB/wFxaiIELQAQIgVB4wBNBEAgBEEQaiAFQQFqOgAAIAAoAgwhByAAKAIIIgUgACgCAEYEQCMAQRBrIgYkACAGQQhqIAAgACgCAEEBQQhBIBCnASAGKAIIIgRBgYCAgHhHBEAgBCAGKAIMEJADAAsgBkEQaiQACyAAKAIEIAVBBXRqIgQgAykDEDcDECAEIAP9AAMA/QsDACAEIAI6AB0gBCABOgAcIAQgBzYCGCAAIAVBAWo2AggLC6QDAQl/IwBBIGsiAyQAIANBFGogASgCBCABKAIAa0EMbkEEQRAQtAEgAygCGCECIAMoAhRBAUYEQCACIAMoAhwQkAMACyADQQA2AhAgAyADKAIcNgIMIAMgAjYCCCMAQRBrIgYkACABKAIEIAEoAgBrQQxuIgQgA0EIaiICKAIAIAIoAggiBWtLBEAgAiAFIARBBEEQEK0CIAIoAgghBQsgAkEIaiEEIAIoAgQhAiAGIAU2AgggBiAENgIEIAYgAjYCDCMAQSBrIgIkACAGQQRqIgQoAgQhByAEKAIAIQkgASgCACIFIAEoAgQiCEcEQCABKAIIIQogBCgCCCAHQQR0aiEEIAcgCCAFa0EMbiIIaiEHIAEoAgwhAQNAIAJBEGogBRCLAiACQQhqIAogBSABKAIUEQIAIAIgAigCDEGAgICABCACKAIIQQFxGzYCHCAEIAL9AAIQ/QsCACAFQQxqIQUgBEEQaiEEIAhBAWsiCA0ACwsgCSAHNgIAIAJBIGokACAGQRBqJAAgACADKAIQNgIIIAAgAykCCDcCACADQSBqJAALhQEBAX8jAEEgayIEJAAgBCABNgIEIAQgADYCAAJ/IAMEQCAEIAM2AgwgBCACNgIIIARBDDYCHCAEQQE2AhQgBCAEQQhqNgIYIAQgBDYCEEH0hcAAIARBEGoQpQEMAQsgBEEBNgIUIAQgBDYCEEGqisAAIARBEGoQpQELIQMgBEEgaiQAIAMLYgEEfiAAIAJC/////w+DIgMgAUL/////D4MiBH4iBSACQiCIIgIgBH4iBCADIAFCIIgiAX58IgNCIIZ8IgY3AwAgACAFIAZWrSABIAJ+IAMgBFStQiCGIANCIIiEfHw3AwgLlAMCCn8BfiMAQSBrIgMkACADQRRqIAIgAWtBA3ZBBEEMELQBIAMoAhghBSADKAIUQQFGBEAgBSADKAIcEJADAAsgA0EANgIQIAMgAygCHDYCDCADIAU2AggjAEEQayIFJAAgA0EIaiIEIAIgAWtBA3YQ+QIgBCkCBCENIAUgBEEIajYCBCAFIA1CIIk3AggjAEEQayIGJAAgBUEEaiIEKAIEIQcgBCgCACELAkACQCABIAJHBEAgBCgCCCAHQQxsaiEEIAIgAWtBA3YhCANAIAEoAgAhDCAGQQRqIAFBBGooAgAiAkEBQQEQtAEgBigCCCEJIAYoAgRBAUYNAiAGKAIMIQoCQCACRQ0AIAJFDQAgCiAMIAL8CgAACyAEIAk2AgAgBEEIaiACNgIAIARBBGogCjYCACABQQhqIQEgBEEMaiEEIAdBAWohByAIQQFrIggNAAsLIAsgBzYCACAGQRBqJAAMAQsgCSAGKAIMEJADAAsgBUEQaiQAIAAgAygCEDYCCCAAIAMpAgg3AgAgA0EgaiQAC4IBAQN/AkACQAJAIAAoAgAiACgCAA4CAAECCyAAKAIIIgFFDQEgACgCBCABEP4BDAELIAAtAARBA0cNACAAKAIIIgEoAgQiAygCACICBEAgASgCACACEQMACyADKAIEIgIEQCADKAIIGiABKAIAIAIQ/gELIAFBDBD+AQsgAEEUEP4BC3cBBH8jAEEQayICJAAgACgCDCIEIAAoAgQiAWtBKG4hAyABIARHBEAgAUEcaiEBA0AgAUEMaxCKAyABEIoDIAFBKGohASADQQFrIgMNAAsLIAIgACgCADYCDCACIAAoAgg2AgggAkEIakEIQSgQ0QEgAkEQaiQAC2wBBH8jAEEQayIDJAAgA0EMaiEEAkAgAkUNACAAKAIAIgVFDQAgAyABNgIMIAIgBWwhBiAAKAIEIQIgA0EIaiEECyAEIAY2AgACQCADKAIMRQ0AIAMoAggiBEUNACACIAQQ/gELIANBEGokAAvbAQEEfyMAQTBrIgEkAAJ/IAAoAgAiAkUEQEEAIQJBAAwBCyABIAI2AiQgAUEANgIgIAEgAjYCFCABQQA2AhAgASAAKAIEIgI2AiggASACNgIYIAAoAgghAkEBCyEAIAEgAjYCLCABIAA2AhwgASAANgIMIwBBEGsiACQAIABBBGogAUEMaiIDEJ4BIAAoAgQiAgRAA0AgAiAAKAIMIgRBDGxqQYwCakEBQQEQ0QEgAiAEQRhsahDvASAAQQRqIAMQngEgACgCBCICDQALCyAAQRBqJAAgAUEwaiQACwMAAAuRAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpB6MLBACADKAIAIgMoAgAgAygCBBBMGiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQaTLwQA2AgQgACABNgIAIAJBIGokAAuDAQECfyMAQSBrIgIkACACIAE2AgwgAkEQaiACQQxqENoBAkAgAigCEEGAgICAeEcEQCAAIAIoAhg2AgggACACKQIQNwIADAELIAJBDGogAkEfakGAhMEAEFchAyAAQYCAgIB4NgIAIAAgAzYCBAsgAUGECE8EQCABEOsBCyACQSBqJAAL3QMCB38BfiMAQSBrIgQkACAEIAE2AgwCQCAEQQxqEMICRQRAIARBEGohBSMAQSBrIgMkACADIAE2AgwCQCADQQxqELsDRQRAIwBBIGsiAiQAIAJBCGogA0EMaiIGEPMCIAUCfyACKQMIQgFRBEAgBSACKQMQNwMIQQAMAQsgBSAGIAJBH2pBkIfBABBXNgIEQQELNgIAIAJBIGokACABQYQISQ0BIAEQ6wEMAQsgA0EQaiEGIwBBIGsiAiQAIAIgATYCDCACQRBqIAJBDGoQrwICQAJAIAIpAxBCAVINACACIAIpAxgiCRCfAyIHNgIQIAJBDGogAkEQahCjAyEIIAdBhAhPBEAgBxDrAQsgCEUNACAGQQA2AgAgBiAJNwMIIAFBhAhJDQEgARDrAQwBCyAGQQE2AgAgBiABNgIECyACQSBqJAAgAygCEEUEQCAFIAMpAxg3AwggBUEANgIAIANBEGoQ/QIMAQtBlIzBABC/ASEBIAVBATYCACAFIAE2AgQgA0EQahD9AgsgA0EgaiQAIAACfiAEKAIQQQFGBEAgACAEKAIUNgIIQgIMAQsgACAEKQMYNwMIQgELNwMADAELIABCADcDACABQYQISQ0AIAEQ6wELIARBIGokAAt+AQF/IwBBEGsiAiQAIAIgATYCBAJAIAJBBGoQwgJFBEAgAkEIaiABEOQBQQEhAQJAIAItAAhBAUYEQCAAIAIoAgw2AgQMAQsgACACLQAJOgABQQAhAQsgACABOgAADAELIABBgAQ7AQAgAUGECEkNACABEOsBCyACQRBqJAALcAEDfyMAQRBrIgIkACAAKAIMIgMgACgCBCIBRwRAIAMgAWtBBXYhAwNAIAEQ3QMgAUEQahDfASABQSBqIQEgA0EBayIDDQALCyACIAAoAgA2AgwgAiAAKAIINgIIIAJBCGpBCEEgENEBIAJBEGokAAuDAQEBfyMAQRBrIgMkAAJAAkAgASgCAEEBRw0AIAMgAUEEaiACELoDIgE2AgwgAyADQQxqENoBIAFBhAhPBEAgARDrAQsgAygCAEGAgICAeEYNACAAIAMoAgg2AgggACADKQIANwIADAELIABBADYCCCAAQoCAgIAQNwIACyADQRBqJAALggEBAn8jAEEgayICJAAgAkEUaiABKAIAJQEQIAJAIAIoAhQiAUUEQEGAgICAeCEBDAELIAIgAigCGCIDNgIcIAIgATYCGCACIAM2AhQgAkEIaiACQRRqEPEBIAIoAgghAyAAIAIoAgwiATYCCCAAIAM2AgQLIAAgATYCACACQSBqJAALzQsDE38BfgF8IwBBQGoiBiQAIAZBJGohCyABKAIcIQwjAEGAAmsiAiQAIAEiDSABKAIQIglBAWoiBDYCEAJAAkAgASgCBCIDIAEoAgwiE0YNACACQfQBaiEOIAJBQGshDyACQTRqIQUgAkHcAWohECACQcQBaiEKIAJBFGohESACQdgAaiESA0AgDSADQShqIhQ2AgQgAykDACIVQgJRDQEgBCEBIAIgA/0AAxj9CwMQIAIgA/0AAwj9CwMAIBIgA/0AAwj9CwMAIBIgA/0AAxj9CwMQIAIgFTcDUCACIAk2AnggAiACQfgAajYCfCACQQQ2AuABIAJBkqLAADYC3AEgAiADKAIYNgLYASACIAMpAhA3A9ABIAJBwAFqIAJB/ABqIAJB0AFqQZKiwABBBBBNIAIgCikCADcDoAEgAiAKKAIINgKoAQJAAkACQAJAAkACQCACKALAAUEBRgRAIAUgAigCqAE2AgggBSACKQOgATcCACACQewAahCKAwwBCyACIAIoAqgBNgKYASACIAIpA6ABNwOQASACQQc2AuABIAJBlqLAADYC3AEgAiARKAIINgLYASACIBEpAgA3A9ABIAJBwAFqIAJB/ABqIAJB0AFqQZaiwABBBxBNIAIgCikCADcDsAEgAiAKKAIINgK4ASACKALAAUEBRgRAIAUgAigCuAE2AgggBSACKQOwATcCACACQZABahDdAwwBCyACIAIoArgBIgQ2AsgBIAIgAikDsAE3A8ABIAIgAigCqAE2AogBIAIgAikDoAE3A4ABAkACQAJAIARFDQAgAigCxAEiAyAEaiEJA0ACfyADLAAAIgRBAE4EQCAEQf8BcSEEIANBAWoMAQsgAy0AAUE/cSEHIARBH3EhCCAEQV9NBEAgCEEGdCAHciEEIANBAmoMAQsgAy0AAkE/cSAHQQZ0ciEHIARBcEkEQCAHIAhBDHRyIQQgA0EDagwBCyAIQRJ0QYCA8ABxIAMtAANBP3EgB0EGdHJyIgRBgIDEAEYNAiADQQRqCyEDIARBCWtBAk8EQEH8ocAAIQdBFiEIIARBqsAAa0EFSQ0DIARB5sAAa0EESQ0DQfWhwAAhB0EHIQggBEEgSQ0DIARB/wBrQSFJDQMLIAMgCUcNAAsLQf8BIAIrA1giFvwDQQAgFkQAAAAAAAAAAGYbIBZEAAAAAADgb0BkGyEDIBVQDQMgFiADuGENAyACQQc2AtQBIAIgAkH4AGo2AtABIAVBtpvAACACQdABahBfDAELIAIgBDYCoAEgAiAINgK0ASACIAc2ArABIAJBCDYC5AEgAkEHNgLcASACQQE2AtQBIAIgAkGgAWo2AuABIAIgAkH4AGo2AtgBIAIgAkGwAWo2AtABIAVBnaLAACACQdABahBfCyACQcABahDdAyACQYABahDdAwsgAiAFKQIANwMgIAIgBSgCCDYCKAwBCyAQIAIpA8ABNwIAIBAgAigCyAE2AgggAiACKAKIATYC2AEgAiACKQOAATcDMCACIAM6AEkgAiAVPABIIAIgAikD2AE3AzggAiACKQPgATcDQCACKAIwIQMgAiAFKAIINgIoIAIgBSkCADcDICADQYCAgIB4Rw0BCyAMEIoDIAwgAigCKDYCCCAMIAIpAyA3AgBBgICAgHghAwwBCyAOIA8oAgg2AgggDiAPKQIANwIAIAIgBSkCADcD6AEgAiAFKAIINgLwASADQYGAgIB4Rg0BCyALIAIpA/gBNwIUIAsgAv0AA+gB/QsCBAwDCyANIAFBAWoiBDYCECABIQkgFCIDIBNHDQALC0GBgICAeCEDCyALIAM2AgAgAkGAAmokACAAAn9BgICAgHggBigCJCIBQYGAgIB4Rg0AGiAGIAYpAjg3AxggBiAG/QACKP0LAwhBgICAgHggAUGAgICAeEYNABogACAGKQMYNwIUIAAgBv0AAwj9CwIEIAELNgIAIAZBQGskAAuZFgMRfwR+AXwjAEHQAGsiCiQAIApBKGohDCABKAIcIQ0jAEHwAWsiAiQAIAEgASgCECIEQQFqNgIQAkACQAJAAkACQAJAAkACQCABKAIEIgMgASgCDEYNACABIANBEGo2AgQgAygCACIBQQZGDQAgAiADKAIMNgIMIAIgAykCBDcCBCACIAE2AgAgAiAENgIUIAFBBUYEQCACKAIEIQQgAigCCCEBIAIoAgwhAyACQoqAgIDgADcCTCACQeeiwAA2AkggAkKHgICA4AA3AjQgAkGWosAANgIwIAJChICAgOAANwIcIAJBkqLAADYCGCACIAEgA0EFdGoiDzYCbCACIAQ2AmggAiABNgJgIANFDQYgAkHIAWohESACQaABakEEciEQA0AgAiAB/QADAP0LA3AgAUEgaiELIAEoAhAiCEEGRgRAIAshAQwICyACIAIoAngiAzYCiAEgAiACKQNwNwOAASAQIAEpAhQ3AgAgECABKAIcNgIIIAIgCDYCoAFBACEBIAIoAoQBIQUCQAJAAkACQAJAAkACQAJAAkACQANAIAMgAkEYaiABaiIEQQRqKAIARgRAIAQoAgAgBSADEJcCRQ0CCyABQRhqIgFByABHDQALIAJBsAFqIQkgAyAFaiEEIwBBEGsiASQAAkACQAJAAkADQCAEIAVGDQEgBS0AACEDIAVBAWoiBiEFIANB3wFxQcEAa0H/AXFBGUsNAAsgAUEEakEIQQFBARC0ASABKAIIIQUgASgCBEEBRg0CIAEoAgwiB0EgQQAgA0HBAGtB/wFxQRpJGyADcjoAACABQQE2AgwgASAHNgIIIAEgBTYCBCABQQRqIQcgBCEDA0AgAyAGRwRAIAYtAAAhBSAGQQFqIgQhBiAFQd8BcUHBAGtB/wFxQRlLDQFBIEEAIAVBwQBrQf8BcUEaSRsgBXIhBSAHKAIIIgYgBygCAEYEQCAHQQEQ9wILIAcoAgQgBmogBToAACAHIAZBAWo2AgggBCEGDAELCyAJIAEoAgw2AgggCSABKQIENwIADAELIAlBADYCCCAJQoCAgIAQNwIACyABQRBqJAAMAQsgBSABKAIMEJADAAtBACEGQQAhByAIQQJrDgICAQQLIARBCGoiASgCACIDQQZHDQQgAiAC/QADoAH9CwPAAQwFCyACKAKoASEBAkACQAJAIAIoAqwBIgMOAgUAAQsgAS0AACIEQStrDgMEAQQBCyABLQAAIQQLIAEgBEH/AXFBK0YiBGohASADIARrIgNBA08EQEEAIQQDQCADRSEHIANFDQQgBEH/AXFBCmwiBEEIdg0EIAEtAABBMGsiBUEJSw0EIAFBAWohASADQQFrIQMgBEH/AXEgBUH/AXFqIgRB/wFxIARGDQALDAMLIAMNAQtBASEHDAELIANBAUYhBANAIAEtAABBMGtB/wFxIgNBCkkhByADQQlLDQEgAUEBaiEBIARBAXEhA0EBIQQgA0UNAAsLIAJBBjYC7AEgAkGxpMAANgLoASACQQY2AuQBIAJBq6TAADYC4AEgAkEENgLcASACQaekwAA2AtgBIAJBBjYC1AEgAkGhpMAANgLQASACQQQ2AswBIAJBnaTAADYCyAEgAigCtAEhCSACKAK4ASEIAkACQAJAAn8CQANAIBEgBkEDdGoiASgCBCIDRQ0IIAMgCE0EQCABKAIAIQUgCCEEIAkhAQNAIAEgBSADEJcCRQ0DIAFBAWohASADIARBAWsiBE0NAAsLIAZBAWoiBkEFRw0AC0EAIAhBAkcNARogCS8AAEHyxgFGIQ4MAgtBAQshDiAIQQRJDQAgCEEBaiIGIQMgCSEBA0AgASgAAEHl8KWjB0YNAiABQQFqIQEgA0EBayIDQQRLDQALCyAHIA5xRQ0BDAoLIAYiBSEEIAkiAyEBIAhBBkkiEkUEQANAIAMoAABB5fDBqwZzIANBBGovAABB4+gBc3JFDQsgA0EBaiEDIAVBAWsiBUEHTw0ACwsDQCABKAAAQePekasGRg0KIAFBAWohASAEQQFrIgRBBEsNAAsgEkUEQCAJIQEDQCABKAAAQfPohaMHcyABQQRqLwAAQfXmAXNyRQ0LIAFBAWohASAGQQFrIgZBBksNAAsLIAcgDnENCQsgCSAIQbekwABBCkECEGUhASACQbABahDdAwJAIAFFBEAgAkGgAWoQrAENASACQaABahDfAQwGCyACIAs2AmQMCgsgAiALNgJkIAJBBzYCtAEgAiACQRRqNgKwASACQcgBakHqicAAIAJBsAFqEF8MCgsgAyAIRw0CAkACQAJAAkACQCAIQQJrDgQDAAECBAsgBEEUaigCACIDIAIoAqwBRw0GIARBEGooAgAgAigCqAEgAxCXAg0GDAMLIARBFGooAgAiAyACKAKsAUcNBSAEQRBqKAIAIAIoAqgBIAMQkQFFDQUMAgsgBEEUaigCACIDIAIoAqwBRw0EIARBEGooAgAgAigCqAEgAxBrDQEMBAsgBEEQaisDACACKwOoAWINAwsgAiAC/QADoAH9CwPAASABEN8BCyABIAL9AAPAAf0LAwAMAgtBjYvBAEEcQcSkwAAQvgIACyACIAs2AmQgAkECNgK8ASACQQc2ArQBIAIgAkGAAWo2ArgBIAIgAkEUajYCsAEgAkHIAWpBmprAACACQbABahBfDAYLIAJBgAFqEN0DIAsiASAPRw0ACyAPIQEMBgsgAkEHNgIcIAIgAkEUajYCGCACQcgBaiIBQY+KwAAgAkEYahBfIAIQ3wEMBAsgDEIDNwMADAYLIAIgCzYCZCACQbABahDdAwsgAkECNgK8ASACQQc2ArQBIAIgAkGAAWo2ArgBIAIgAkEUajYCsAEgAkHIAWpBxInAACACQbABahBfCyACQaABahDfASACQYABahDdAyACQeAAahDYAUEIIQEDQCACQRhqIAFqIgMoAgBBBkcEQCADEN8BCyABQRhqIgFB0ABHDQALIAJByAFqIQELIAIgASgCCDYCICACIAEpAwA3AxggDRCKAyANIAIoAiA2AgggDSACKQMYNwIAQgIhEwwBCyACQSBqIQMgAiABNgJkIAJB4ABqENgBIAIgAkE4av0AAwD9CwOQASACIAJB0ABqIgEpAwg3A6gBIAIgASkDACIUNwOgAQJAAkACQCAUpyIEDgcCAAEAAAACAAtEAAAAAAAA+H8hF0IBIRMMAQtCASETIAIrA6gBIRcLIAIgAykDCDcDyAEgAiADKQMAIhU3A8ABQYCAgIB4IQNBgICAgHghAQJAAkACQCAVp0EDaw4EAAEBAgELIAIpA8gBIRQgAigCxAEhAQwBCyACQcABahDfAQsgAiACKQOYATcDuAEgAiACKQOQASIWNwOwAQJAAkACQCAWp0EDaw4EAAEBAgELIAIpA7gBIRUgAigCtAEhAwwBCyACQbABahDfAQsgAiAVNwPgASACIAM2AtwBIAIgFDcC1AEgAiABNgLQASACIBc5A8gBIAJB1AFqIQEgAkHIAWohAyAEQQZHBEAgAkGgAWoQ3wELIAIgAf0AAgD9CwIkIAIgASgCEDYCNCACIAMpAwA3AxggAiADKAIINgIgCyAMIBM3AwAgDCAC/QADGP0LAwggDCAC/QADKP0LAxgLIAJB8AFqJAAgAAJ+QgIgCikDKCITQgNRDQAaIAogCv0AA0D9CwMYIAogCv0AAzD9CwMIQgIgE0ICUQ0AGiAAIAr9AAMY/QsDGCAAIAr9AAMI/QsDCCATCzcDACAKQdAAaiQAC3MBA38jAEEQayIDJAAgA0EEaiACQQFBARC0ASADKAIIIQQgAygCBEEBRwRAIAMoAgwhBQJAIAJFDQAgAkUNACAFIAEgAvwKAAALIAAgAjYCCCAAIAU2AgQgACAENgIAIANBEGokAA8LIAQgAygCDBCQAwALeAEBfyMAQRBrIgMkACADIAI3AwAgAAJ/IAEtAAJFBEAgAkKAgICAgICAEFoEQCADQQk2AgwgAyADNgIIQQEhAUH4mMAAIANBCGoQpQEMAgtBACEBIAK6EPIDDAELQQAhASACEKADCzYCBCAAIAE2AgAgA0EQaiQAC3MBAn8CQAJAAkACQCAAKAIADgUBAQECAwALIABBBGoiABC7AiAAQQhBIBDRAQsPCyAAQQRqEN0DDwsgAEEEaiECIAAoAgwiAQRAIAAoAgghAANAIAAQ3wEgAEEQaiEAIAFBAWsiAQ0ACwsgAkEIQRAQ0QELhQEBAX8jAEEQayICJAAgAiABNgIAAkAgAhDCAkUEQCACQQRqIAEQ1QEgAigCBEGAgICAeEYEQCAAIAIoAgg2AgQgAEGBgICAeDYCAAwCCyAAIAIoAgw2AgggACACKQIENwIADAELIABBgICAgHg2AgAgAUGECEkNACABEOsBCyACQRBqJAALwAcCCH8BfiMAQRBrIgckACAHIAE2AgACQCAHEMICRQRAIAdBBGohBCMAQRBrIgYkACAGIAE2AgACQAJAAkAgBhCvAwRAIwBBEGsiAyQAIAYoAgAQ9AMhAiADQQA2AgwgAyACNgIIIANBADYCBCADIAY2AgAjAEEgayICJAAgAkEUaiADKAIABH9B1aoFIAMoAggiBSADKAIEayIIQQAgBSAITxsiBSAFQdWqBU8bBUEAC0EEQQwQtAEgAigCGCEFAkAgAigCFEEBRwRAIAJBADYCECACIAIoAhw2AgwgAiAFNgIIAkADQAJAIAJBFGogAxDDAQJAAkAgAigCFCIFQYCAgIB4aw4CAgABCyAEIAIoAhg2AgQgBEGAgICAeDYCACACQQhqENECIAJBCGoQ4AMMAwsgAikCGCEKIAIoAhAiCCACKAIIRgRAIAJBCGoQqAILIAIoAgwgCEEMbGoiCSAKNwIEIAkgBTYCACACIAhBAWo2AhAMAQsLIAQgAigCEDYCCCAEIAIpAgg3AgALIAJBIGokAAwBCyAFIAIoAhwQkAMACyADQRBqJAAMAQsgBkEEaiAGEHEgBigCBCEDAkACQAJAIAYtAAgiBUECaw4CAQACCyAEQYCAgIB4NgIAIAQgAzYCBCABQYQISQ0EDAMLIAYgBkEPakHghcEAEFchAyAEQYCAgIB4NgIAIAQgAzYCBAwBCyMAQSBrIgIkACACIAVBAXE6AAQgAiADNgIAIAJBFGpBAEEEQQwQtAEgAigCGCEFAkAgAigCFEEBRwRAIAJBADYCECACIAIoAhw2AgwgAiAFNgIIAkACQANAAkAgAkEUaiACEMEBAkACQCACKAIUIgVBgICAgHhrDgICAAELIAQgAigCGDYCBCAEQYCAgIB4NgIAIAJBCGoQ0QIgAkEIahDgAyACKAIAIgRBhAhPDQMMBAsgAikCGCEKIAIoAhAiAyACKAIIRgRAIAJBCGoQqAILIAIoAgwgA0EMbGoiCCAKNwIEIAggBTYCACACIANBAWo2AhAMAQsLIAQgAigCEDYCCCAEIAIpAgg3AgAgAigCACIEQYQISQ0BCyAEEOsBCyACQSBqJAAMAQsgBSACKAIcEJADAAsLIAFBhAhJDQELIAEQ6wELIAZBEGokACAHKAIEQYCAgIB4RgRAIAAgBygCCDYCBCAAQYGAgIB4NgIADAILIAAgBygCDDYCCCAAIAcpAgQ3AgAMAQsgAEGAgICAeDYCACABQYQISQ0AIAEQ6wELIAdBEGokAAsDAAALZQECfyMAQRBrIgIkACAAKAIAIQNBACEAA0AgACACakEPaiADQQ9xLQDUgEI6AAAgAEEBayEAIANBBHYiAw0ACyABQQFB0oDCAEECIAAgAmpBEGpBACAAaxBDIQAgAkEQaiQAIAALaAECfyMAQRBrIgIkACACIAE2AgggAAJ/IAJBCGoQhwNB/wFxIgNBAkcEQCAAIAM6AAFBAAwBCyAAIAJBCGogAkEPakGghMEAEFc2AgRBAQs6AAAgAUGECE8EQCABEOsBCyACQRBqJAALAwAACwMAAAsDAAALaAEEfyMAQRBrIgEkACAAKAIMIgQgACgCBCICa0EUbiEDIAIgBEcEQANAIAIQ1gIgAkEUaiECIANBAWsiAw0ACwsgASAAKAIANgIMIAEgACgCCDYCCCABQQhqQQRBFBDRASABQRBqJAALaAEDfyMAQRBrIgEkACAAKAIMIgIgACgCBCIDRwRAIAIgA2tBBHYhAgNAIAMQ3wEgA0EQaiEDIAJBAWsiAg0ACwsgASAAKAIANgIMIAEgACgCCDYCCCABQQhqQQhBEBDRASABQRBqJAAL5wEBB38jAEEQayIDJAAgA0EEaiABKAIAEPUDIgdBAUEBELQBIAMoAgghBiADKAIEQQFGBEAgBiADKAIMEJADAAsgASECIAMoAgwhASACKAIAEPUDIQUjAEEQayIEJAAgAigCACIIEPUDIQIgBCAFNgIMIAQgAjYCCCACIAVHBEAjAEEQayICJAAgAiAEQQxqNgIMIAIgBEEIajYCCCACQQhqQbDYwQAgAkEMakGw2MEAQczAwQAQjgEACyABIAUgCCUBEA0gBEEQaiQAIAAgBzYCCCAAIAE2AgQgACAGNgIAIANBEGokAAuDAQEBfwJAIABBhAhPBEAgANBvJgFB5IHCACgCAA0BQeSBwgBBfzYCACAAQfiBwgAoAgAiAUkNASAAIAFrIgBB8IHCACgCAE8NAUHsgcIAKAIAIABBAnRqQfSBwgAoAgA2AgBB9IHCACAANgIAQeSBwgBB5IHCACgCAEEBajYCAAsPCwALZwEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQggAkEBdCICIAJBCE0bIgIQyQEgASgCBEEBRgRAIAEoAgggASgCDBCQAwALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAt1AQJ/IwBBEGsiAiQAAkAgASgCAEGAgICAeEcEQCACIAEoAggiAzYCCCACIAEpAgA3AwAgA0UEQCACEN0DIABBgICAgHg2AgAMAgsgACABKAIINgIIIAAgASkCADcCAAwBCyAAQYCAgIB4NgIACyACQRBqJAALagECfyMAQRBrIgIkAAJAIAAgASgCCCIDIAEoAgBJBH8gAkEIaiABIANBAkECEJgBIAIoAggiA0GBgICAeEcNASABKAIIBSADCzYCBCAAIAEoAgQ2AgAgAkEQaiQADwsgAyACKAIMEJADAAtsAQJ/AkACQAJAAkAgAC0AAA4FAQEBAgMACyAAQQRqENIBCw8LIABBBGpBAUEBENEBDwsgAEEEaiECIAAoAgwiAQRAIAAoAgghAANAIAAQ7wEgAEEYaiEAIAFBAWsiAQ0ACwsgAkEIQRgQ0QELZAEBfyMAQRBrIgMkACABBEAgA0EIaiABIAIoAhARAAAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQADwtBmMDBAEEyEN8DAAtqAQJ/IwBBEGsiAiQAAkAgACABKAIIIgMgASgCAEkEfyACQQhqIAEgA0EBQQEQmAEgAigCCCIDQYGAgIB4Rw0BIAEoAggFIAMLNgIEIAAgASgCBDYCACACQRBqJAAPCyADIAIoAgwQkAMAC28BBX8jAEEQayIFJAAgASgCACEHIAQoAgQhCCAEKAIIIQkgBUEIaiAIIAkQmANBASEGIAUoAgwhBCAFKAIIQQFxRQRAIAFBBGogAiADENQCIAQQuQNBACEGCyAAIAQ2AgQgACAGNgIAIAVBEGokAAtvAQF/AkACQAJAAkACQAJAIAAoAgAiAC0AFEEBaw4DAQIBAAsgAEEIaigCAEH/////B08NAyAAKAIMDQILDwsgAEEDOgAUDwsgACAAKAIAQQFqIgE2AgAgAUUNASAAQQE6ABQAC0H8wMEAENoCCwALWwEBfyACBEAgAkEMbCEDIAFBBGohAiAAKAIEIQEgACgCCCEAA0ACQCACQQRqKAIAIABHDQAgAigCACABIAAQlwINAEEBDwsgAkEMaiECIANBDGsiAw0ACwtBAAtgAQF/IAEtABJBAXEEQCAAKAIAIgIgASsDoAL8AyIBIAIoAgAiAiABIAJJGzYCAEEAIQIgACgCCCIDKAIAQQFGBEAgASADKAIERiECCyAAKAIEIgEgAiABLQAAcjoAAAsLAwAAC3EBAn8jAEEQayIGJAAgASgCABogBkEIaiIFQYIIQYMIIAQtAAAbNgIEIAVBADYCAEEBIQUgBigCDCEEIAYoAghBAXFFBEAgAUEEaiACIAMQ1AIgBBC5A0EAIQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC2ABAn8jAEEQayIFJAAgBUEIaiABKAIAIAQ1AgAQ3gFBASEGIAUoAgwhBCAFKAIIQQFxRQRAIAFBBGogAiADENQCIAQQuQNBACEGCyAAIAQ2AgQgACAGNgIAIAVBEGokAAthAQJ/IwBBEGsiBiQAIAEoAgAhByAGQQhqIAQgBRCYA0EBIQQgBigCDCEFIAYoAghBAXFFBEAgAUEEaiACIAMQ1AIgBRC5A0EAIQQLIAAgBTYCBCAAIAQ2AgAgBkEQaiQAC2ABAn8jAEEQayIFJAAgBUEIaiABKAIAIAQpAwAQ3gFBASEGIAUoAgwhBCAFKAIIQQFxRQRAIAFBBGogAiADENQCIAQQuQNBACEGCyAAIAQ2AgQgACAGNgIAIAVBEGokAAtwAQJ/IwBBEGsiBCQAIAEoAgAaIARBCGoiAyACKwMAEPIDNgIEIANBADYCAEEBIQMgBCgCDCECIAQoAghBAXFFBEAgAUEEakHYvsAAQQQQ1AIgAhC5A0EAIQMLIAAgAjYCBCAAIAM2AgAgBEEQaiQAC14BAn8CQAJAIAIgAWsiAyAAKAIAIAAoAggiBGtLBEAgACAEIANBAUEBEK0CIAAoAgghBAwBCyABIAJGDQELIANFDQAgACgCBCAEaiABIAP8CgAACyAAIAMgBGo2AggLAwAAC10BAn8CQCAAQQRrKAIAIgJBeHEiA0EEQQggAkEDcSICGyABak8EQCACQQAgAyABQSdqSxsNASAAEEIPC0HYw8EAQS5BiMTBABCTAwALQZjEwQBBLkHIxMEAEJMDAAtcAQF/IwBBIGsiBSQAIAUgATYCBCAFIAA2AgAgBSADNgIMIAUgAjYCCCAFIAVBCGqtQoCAgIDwFIQ3AxggBSAFrUKAgICAkBWENwMQQeKIwAAgBUEQaiAEEL0CAAvsAQEEfyMAQRBrIgQkACABKAIAGiAEQQhqIQYjAEEgayIDJAACfwJAAkACQCACLQAAQQFrDgIBAgALIANBCGpBuqDAAEEIEMgCIAMoAgghBSADKAIMDAILIANBEGpBwqDAAEEKEMgCIAMoAhAhBSADKAIUDAELIANBGGpBzKDAAEEGEMgCIAMoAhghBSADKAIcCyECIAYgBTYCACAGIAI2AgQgA0EgaiQAQQEhAyAEKAIMIQIgBCgCCEEBcUUEQCABQQRqQdufwABBBxDUAiACELkDQQAhAwsgACACNgIEIAAgAzYCACAEQRBqJAALnQMBCn8jAEEQayIGJAAgASgCACEFIwBBMGsiAyQAIAIoAgQhBCACKAIIIQIgA0EkaiAFEIYDIAZBCGoiDAJ/AkACQCADKAIkRQRAIAMoAighBAwBCyADIAMoAiw2AiAgAyADKQIkNwMYIAJByABsIQIDQCACRQ0CIAJByABrIQIgAyAENgIkIARByABqIQQgA0EQaiEJIwBBEGsiBSQAIANBGGoiBygCCCEKIAVBCGogA0EkaigCACAHKAIAEFlBASEIIAUoAgwhCyAFKAIIQQFxRQRAIAcoAgQgCiALEJ4DIAcgCkEBajYCCEEAIQgLIAkgCzYCBCAJIAg2AgAgBUEQaiQAIAMoAhBBAUcNAAsgAygCFCEEIAMoAhwiAkGECEkNACACEOsBC0EBDAELIANBCGogA0EYahChAyADKAIMIQQgAygCCAs2AgAgDCAENgIEIANBMGokAEEBIQMgBigCDCECIAYoAghBAXFFBEAgAUEEakHin8AAQQcQ1AIgAhC5A0EAIQMLIAAgAjYCBCAAIAM2AgAgBkEQaiQAC18BAn8jAEEQayIDJAAgA0EIaiACIAEoAgAQfkEBIQQgAygCDCECIAMoAghBAXFFBEAgAUEEakH7oMAAQQUQ1AIgAhC5A0EAIQQLIAAgAjYCBCAAIAQ2AgAgA0EQaiQAC10BAn8jAEEQayIFJAAgBUEIaiABKAIAIAQQnQFBASEGIAUoAgwhBCAFKAIIQQFxRQRAIAFBBGogAiADENQCIAQQuQNBACEGCyAAIAQ2AgQgACAGNgIAIAVBEGokAAvTAgEHfyMAQRBrIgUkACAFQQhqIQYgASgCACEEIwBBMGsiAyQAQQEhByACKAIAIQggA0EoaiAEEK0DIAMoAiwhBAJAIAMoAigiCUUNACADIAQ2AiQgAyAJNgIgIANBGGogA0EgakHfvcAAQQVB5L3AAEEGEPkBAkAgAygCGEEBcQRAIAMoAhwhBAwBCwJAIAhBgICAgHhGDQAgA0EQaiADQSBqQZy+wABBCCACEMABIAMoAhBBAXFFDQAgAygCFCEEDAELIAMoAiAaIANBCGogAygCJBCuAyADKAIMIQQgAygCCCEHDAELIAMoAiQiAkGECEkNACACEOsBCyAGIAc2AgAgBiAENgIEIANBMGokAEEBIQMgBSgCDCECIAUoAghBAXFFBEAgAUEEakHcvcAAQQMQ1AIgAhC5A0EAIQMLIAAgAjYCBCAAIAM2AgAgBUEQaiQAC9MCAQd/IwBBEGsiBSQAIAVBCGohBiABKAIAIQQjAEEwayIDJABBASEHIAIoAgAhCCADQShqIAQQrQMgAygCLCEEAkAgAygCKCIJRQ0AIAMgBDYCJCADIAk2AiAgA0EYaiADQSBqQd+9wABBBUHgt8AAQQYQ+QECQCADKAIYQQFxBEAgAygCHCEEDAELAkAgCEGAgICAeEYNACADQRBqIANBIGpBnL7AAEEIIAIQwAEgAygCEEEBcUUNACADKAIUIQQMAQsgAygCIBogA0EIaiADKAIkEK4DIAMoAgwhBCADKAIIIQcMAQsgAygCJCICQYQISQ0AIAIQ6wELIAYgBzYCACAGIAQ2AgQgA0EwaiQAQQEhAyAFKAIMIQIgBSgCCEEBcUUEQCABQQRqQdy9wABBAxDUAiACELkDQQAhAwsgACACNgIEIAAgAzYCACAFQRBqJAALjAIBBn8jAEEQayIEJAAgBEEIaiEGIAEoAgAhAyMAQSBrIgIkAEEBIQcgAkEYaiADEK0DIAIoAhwhAwJAIAIoAhgiBUUNACACIAM2AhQgAiAFNgIQIAJBCGogAkEQakHfvcAAQQVB76HAAEEEEPkBIAIoAghBAUYEQCACKAIMIQMgAigCFCIFQYQISQ0BIAUQ6wEMAQsgAigCEBogAiACKAIUEK4DIAIoAgQhAyACKAIAIQcLIAYgBzYCACAGIAM2AgQgAkEgaiQAQQEhAiAEKAIMIQMgBCgCCEEBcUUEQCABQQRqQdy9wABBAxDUAiADELkDQQAhAgsgACADNgIEIAAgAjYCACAEQRBqJAALXgEDfwJAIAAoAgAiA0EBRw0AIAAoAgQNACAAKAIIIQEgACgCDCICBEADQCABKAKYAyEBIAJBAWsiAg0ACwsgAEIANwIIIAAgATYCBCAAQQE2AgALIABBBGpBACADGwtcAQF/IwBBIGsiAyQAIAMgAjYCDCADIAE2AgggAyAANgIEIANBCzYCHCADQQc2AhQgAyADQQhqNgIYIAMgA0EEajYCEEGWhsAAIANBEGoQpQEhAiADQSBqJAAgAgtZAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQrQIgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtVAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhC1ASAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC1sBAn8CQAJAIAEoAggiAkUEQEEBIQEMAQsgASgCBCEDIAJBARCJAyIBRQ0BIAJFDQAgASADIAL8CgAACyAAIAI2AgggACABNgIEIAAgAjYCAA8LQQEgAhCQAwALVQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQwgEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtZAQJ/IwBBEGsiAiQAIAAoAgAiAyADLQAAIAEoAgAiA0VyOgAAIAIgAzYCACACIAEoAgw2AgwgAiABKQIENwIEIAAoAgQgAiAAKAIIKAIQEQAAIAJBEGokAAtTAQJ/IwBBEGsiAiQAAkAgASgCCCIDIAEoAgRJBEAgAEEAOgAAIAAgASgCACADai0AADoAAQwBCyACQQQ2AgQgACABIAJBBGoQsQILIAJBEGokAAtQAgF/AX4jAEEgayIDJAAgAyABNgIMIAMgADYCCCADQoCAgIDwACIEIANBCGqthDcDGCADIAQgA0EMaq2ENwMQQfaCwAAgA0EQaiACEL0CAAtMAQF/IwBBEGsiAiQAAkAgACgCDARAIAAhAQwBCyACQQhqIAFBDGoQwQIgACACKAIIIAIoAgwQwAIhASAAQRQQ/gELIAJBEGokACABCwMAAAsDAAALAwAAC04BAn8CQCAAKAIUIgMgASgCFEcNACAAKAIQIAEoAhAgAxCXAg0AIAAtABlBACAALQAYG0H/AXEgAS0AGUEAIAEtABgbQf8BcUYhAgsgAgtOAQJ/IAAtAABBA0YEQCAAKAIEIgAoAgQiAigCACIBBEAgACgCACABEQMACyACKAIEIgEEQCACKAIIGiAAKAIAIAEQ/gELIABBDBD+AQsLTAECfyMAQRBrIgIkACACQQhqIAEgASgCCEEBaiIDIAEoAgQiASABIANLGxA4IAIoAgwhASAAIAIoAgg2AgAgACABNgIEIAJBEGokAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC9YGAQd/IwBBEGsiByQAIAdBBGohBSMAQSBrIgMkACADIAEgAkHIAGxqNgIEIAMgATYCACADQQhqIAMQRwJAAkACQCADKAIIQYCAgIB4RwRAIAMoAgAhBiADKAIEIQQgA0EUakEEQQRBDBC0ASADKAIYIQEgAygCFEEBRg0CIAMoAhwiAiADKAIQNgIIIAIgAykCCDcCACADQQE2AhwgAyACNgIYIAMgATYCFCADQRRqIQEjAEEgayICJAAgAiAENgIQIAIgBjYCDCACQRRqIAJBDGoQRyACKAIUQYCAgIB4RwRAA0AgASgCCCIEIAEoAgBGBEAgAUEBEPkCCyABKAIEIARBDGxqIgYgAigCHDYCCCAGIAIpAhQ3AgAgASAEQQFqNgIIIAJBFGogAkEMahBHIAIoAhRBgICAgHhHDQALCyACQSBqJAAgBSADKAIcNgIIIAUgAykCFDcCAAwBCyAFQQA2AgggBUKAgICAwAA3AgALIANBIGokAAwBCyABIAMoAhwQkAMACyAHKAIIIQEgBygCDCEGIwBBIGsiBCQAAkACQAJAAkACQCAGBEAgBkEMbCIDQQxrIglBDG6tQgGGpyEIIAEhAgJAA0AgA0UNASADQQxrIQMgAigCCCEFIAJBDGohAiAFIAhqIgggBU8NAAtBvIvBAEE1QfSLwQAQvgIACyAEQRRqIAhBAUEBELQBIAQoAhghAyAEKAIUQQFGDQEgBEEANgIQIAQgBCgCHDYCDCAEIAM2AgggBEEIaiABKAIEIgMgAyABKAIIahD8ASAIIAQoAhAiAmshAyAEKAIMIAJqIQIgBkEBRg0EIAFBEGohAQNAIANBAU0NAyABQQRqKAIAIQUgASgCACEGIAJB86HAAC8AADsAACADQQJrIgMgBUkNBCACQQJqIQIgBQRAIAIgBiAF/AoAAAsgAUEMaiEBIAMgBWshAyACIAVqIQIgCUEMayIJDQALDAQLIABBADYCCCAAQoCAgIAQNwIADAQLIAMgBCgCHBCQAwALQYSLwQBBE0Gsi8EAEL0CAAtBhIvBAEETQayLwQAQvQIACyAAIAQpAgg3AgAgACAIIANrNgIICyAEQSBqJAAgB0EEahDRAiAHQQRqEOADIAdBEGokAAtRAQJ/IwBBEGsiAiQAIAJBBGogARDrAhCwASACKAIIIQEgAigCBCIDQYCAgIB4RwRAIAAgAigCDDYCCAsgACADNgIAIAAgATYCBCACQRBqJAALUQECfyMAQRBrIgIkACACQQRqIAEQ6wIQrwEgAigCCCEBIAIoAgQiA0GAgICAeEcEQCAAIAIoAgw2AggLIAAgAzYCACAAIAE2AgQgAkEQaiQAC2QBAX8jAEEQayIDJAAgA0EANgIIIAMgAjYCDCAABEAgACACIAEoAhARAQAhAiADQRBqJAAgAg8LAkAgA0EIaiIAKAIADQAgACgCBCIAQYQISQ0AIAAQ6wELQZjAwQBBMhDfAwALAwAACwMAAAsDAAALUAECfyMAQRBrIgIkACAAKAIAIgMgAy0AACABKAIARXI6AAAgACgCBCEDIAAoAgghACACIAH9AAIA/QsDACADIAIgACgCEBEAACACQRBqJAALUAEDfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAEKUCCyAAKAIEIAJBFGxqIgQgAzYCACAEIAH9AAIA/QsCBCAAIAJBAWo2AggLRQEBfyMAQRBrIgEkACABIABBCGsiADYCDCABQQxqEPMBIAAgACgCAEEBayIANgIAIABFBEAgAUEMahC0AgsgAUEQaiQAC0ABAn8CQCAALQAAIgFBBksNAEEEIQJBASABdCIBQcwAcQR/IAIFIAFBA3FFDQEgAEEEahCKA0EQCyAAahCKAwsLTgIBfwFvIAEoAgQiAiABKAIITwR/QQAFIAEgAkEBajYCBCABKAIAKAIAJQEgAhABIQMQiAEiASADJgFBAQshAiAAIAE2AgQgACACNgIAC0UBAX8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRwQpwEgASgCCCIAQYGAgIB4RwRAIAAgASgCDBCQAwALIAFBEGokAAtFAQF/IwBBEGsiASQAIAFBCGogACAAKAIAQQFBBEEUEKcBIAEoAggiAEGBgICAeEcEQCAAIAEoAgwQkAMACyABQRBqJAALRQEBfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQhBKBCnASABKAIIIgBBgYCAgHhHBEAgACABKAIMEJADAAsgAUEQaiQAC0YBAX8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEIQcgAEKcBIAEoAggiAEGBgICAeEcEQCAAIAEoAgwQkAMACyABQRBqJAALRQEBfyMAQRBrIgEkACABQQhqIAAgACgCAEEBQQRBDBCnASABKAIIIgBBgYCAgHhHBEAgACABKAIMEJADAAsgAUEQaiQAC0UBAX8jAEEQayIBJAAgAUEIaiAAIAAoAgBBAUEEQRgQpwEgASgCCCIAQYGAgIB4RwRAIAAgASgCDBCQAwALIAFBEGokAAs6AQF/AkAgAWlBAUcNACABQQAgAEGAgICAeCABa00bIgJFDQAgAARAIAAgAhCJAyIBRQ0BCyABDwsACz4BAX8gACACEPcCIAAoAgghAyAAIAIEfyACBEAgACgCBCADaiABIAL8CgAACyAAKAIIBSADCyACajYCCEEACzUBAX8gACgCCCIBBEAgACgCBCEAA0AgABDdAyAAQQxqEN0DIABBGGohACABQQFrIgENAAsLC0IBAX8jAEEQayIFJAAgBUEIaiAAIAEgAiADIAQQpwEgBSgCCCIEQYGAgIB4RwRAIAQgBSgCDBCQAwALIAVBEGokAAs7AQF/IwBBEGsiAiQAIAIgASgCACUBEBcgACACKAIABH4gACACKwMIOQMIQgEFQgALNwMAIAJBEGokAAs7AQF/IwBBEGsiAiQAIAIgASgCACUBECUgACACKAIABH4gACACKQMINwMIQgEFQgALNwMAIAJBEGokAAvScQMofxN+AXwgASgCCCICQYCAgAFxIQogACsDACE9IAJBgICAgAFxRQRAIAEhGSAKQQBHIRcjAEGAAWsiDSQAID29IjNC/////////weDIi1CgICAgICAgAiEIDNCAYZC/v///////w+DIDNCNIinQf8PcSIAGyIqQgGDISxBAiELAkACQAJAAkACQCAtUCIaQQJBAyAaG0EEIDNCgICAgICAgPj/AIMiLVAbIC1CgICAgICAgPj/AFEbQQFrDgQAAQIDBAtBAyELDAMLQQQhCwwCCyAAQbMIayEHICxQIQtCASErDAELQoCAgICAgIAgICpCAYYgKkKAgICAgICACFEiBxshKkICQgEgBxshKyAsUCELQct3Qcx3IAcbIABqIQcLIA0gBzsBeCANICs3A3AgDUIBNwNoIA0gKjcDYCANIAs6AHoCfwJAAkACQAJAIAtB/wFxQQFNBEAgDUEgaiESIA1BD2ohDiMAQdAAayIIJAACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIQKQMAIi1CAFIEQCAQKQMIIixQDQEgECkDECIuUA0CIC0gLnwiKyAuVA0DICwgLVYNBCArQoCAgICAgICAIFoNBSAIIBAvARgiEDsBQCAIIC0gLH0iLDcDOCAIICwgK3kiLoYiLyAuiCIqNwNIICogLFINBiAIIBA7AUAgCCAtNwM4IAggLSAuhiIqIC6IIiw3A0ggLCAtUg0HQaB/IBAgLqdrIhFrwUHQAGxBsKcFakHOEG0iEEHQAEsNCSAIQSBqIBBBBHQiECkD8O1BIi0gKyAuhhDNASAIQRBqIC0gLxDNASAIIC0gKhDNAUIBQQAgESAQLwH47UFqayIRrSIthiIwQgF9ITEgCCkDEEI/hyE0IAgpAwBCP4ghNiAIKQMIITggEC8B+u1BIRAgEUE/cSECIAgpAxghOSAIKQMoIjsgCCkDIEI/iCI8fCI6QgF8IjIgLYinIgxBkM4ATwRAIAxBwIQ9SQ0JIAxBgMLXL08EQEEIQQkgDEGAlOvcA0kiERshBUGAwtcvQYCU69wDIBEbIREMDAtBBkEHIAxBgK3iBEkiERshBUHAhD1BgK3iBCARGyERDAsLIAxB5ABPBEBBAkEDIAxB6AdJIhEbIQVB5ABB6AcgERshEQwLC0EKQQEgDEEJSyIFGyERDAoLQYD4wQBBHEGw+cEAEJMDAAtBwPnBAEEdQeD5wQAQkwMAC0Hw+cEAQRxBjPrBABCTAwALQeT7wQBBNkGc/MEAEJMDAAtBnPvBAEE3QdT7wQAQkwMAC0Gs+sEAQS1B3PrBABCTAwALIAhByABqIAhBOGoQygIACyAIQcgAaiAIQThqEMoCAAtBBEEFIAxBoI0GSSIRGyEFQZDOAEGgjQYgERshEQwBCyAQQdEAQfD4wQAQjwIACyAxIDKDIS0gNiA4fCE1IAKtIS4gBSAQa0EBaiEKIDQgOX0gMnxCAXwiKiAxgyEsQQAhEAJAAkACQAJAAkACQAJAAkACQAJAA0AgDCARbiECIBBBEUYNAyAOIBBqIgAgAkEwaiIBOgAAICogDCACIBFsayIMrSAuhiIvIC18IitWDQIgBSAQRgRAIBBBAWohEEIBISsDQCAsIS8gKyEqIBBBEU8NBiAOIBBqIC1CCn4iLSAuiKdBMGoiEToAACAQQQFqIRAgKkIKfiErICxCCn4iLCAtIDGDIi1YDQALICwgLX0iNiAwVCEMICsgMiA1fX4iLiArfCE0IC0gLiArfSIxWg0IIDAgNlgNAgwICyAQQQFqIRAgEUEKSSECIBFBCm4hESACRQ0AC0Hs+sEAEMQDAAsgDiAQakEBayECIDAgMX0hNUIAIC19IS4gL0IKfiAwfSEyA0ACQCAtIDB8IisgMVQNACAuIDF8IC0gNXxaDQBBACEMDAcLIAIgEUEBayIROgAAIC4gMnwiLyAwVCEMICsgMVoNByAuIDB9IS4gKyEtIC8gMFoNAAsMBgsgKiArfSIxIBGtIC6GIi5UIREgMiA1fSIsQgF8ITcgKyAsQgF9IjBaDQIgLiAxVg0CIDogNX0gLSAvfH0hNSA0IDp8IDl9IC0gLnwiLSAvfH1CAnwhMiAtIDZ8IDh8IDx9IDt9IC98IS9CACEtA0ACQCArIC58IiwgMFQNACAtIDV8IC9aDQBBACERDAQLIAAgAUEBayIBOgAAIC0gMnwiMSAuVCERICwgMFoNBCAuIC98IS8gLSAufSEtICwhKyAuIDFYDQALDAMLQRFBEUH8+sEAEI8CAAsgEEERQYz7wQAQjwIACyArISwLAkAgLCA3Wg0AIBENACA3ICwgLnwiLVggNyAsfSAtIDd9VHENACASQQA2AgAMBAsgLCAqQgR9WCAsQgJacUUEQCASQQA2AgAMBAsgEiAKOwEIIBIgEEEBajYCBAwCCyAtISsLAkAgKyA0Wg0AIAwNACA0ICsgMHwiLVggNCArfSAtIDR9VHENACASQQA2AgAMAgsCQCArICpCFH5aBEAgKyAsICpCWH58WA0BCyASQQA2AgAMAgsgEiAKOwEIIBIgEDYCBAsgEiAONgIACyAIQdAAaiQAQZ/ZwQBBASAzQgBTIgcbIRpBn9nBAEGg2cEAIAcbIQcgM0I/iKchCyANKAIgRQ0BIA0gDSgCKDYCWCANIA0pAiA3A1AMAgsgC0ECayIaQf8BcUUNAkEBIQtBn9nBAEGg2cEAIDNCAFMiBxtBn9nBAEEBIAcbIBcbIQdBASAzQj+IpyAXGyEXIBpB/wFxQQJHDQMgDUECOwEgIA1BATYCKCANQafZwQA2AiQgDUEgagwECyANQdAAaiEeIA1BD2ohGEEAIQJBACEIQQAhDCMAQaAKayIBJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIAKQMAIipCAFIEQCAAKQMIIixQDQEgACkDECItUA0CICogLXwiKyAtVA0DICogLFQNBCAALAAaIR0gAC4BGCEAIAEgKj4CACABICpCIIgiKj4CBCABQQFBAiAqUBs2AqABIAFBCGpBAEGYAfwLACABICw+AqQBIAEgLEIgiCIqPgKoASABQQFBAiAqUBs2AsQCIAFBrAFqQQBBmAH8CwAgASAtPgLIAiABIC1CIIgiKj4CzAIgAUEBQQIgKlAbNgLoAyABQdACakEAQZgB/AsAIAFB8ANqQQBBnAH8CwAgAUEBNgLsAyABQQE2AowFIACsICtCAX15fULCmsHoBH5CgKHNoLQCfEIgiKciBMEhGwJAIABBAE4EQCABIAAQSRogAUGkAWogABBJGiABQcgCaiAAEEkaDAELIAFB7ANqQQAgAGvBEEkaCwJAIBtBAEgEQCABQQAgG2tB//8DcSIAEDIgAUGkAWogABAyIAFByAJqIAAQMgwBCyABQewDaiAEQf//AXEQMgsgAUH8CGogAUGkAfwKAAAgASgC6AMiFiABKAKcCiIAIAAgFkkbIglBKEsNBQJAIAlFBEBBACEJDAELAkAgCUEBRwRAIAlBAXEhHyAJQT5xISAgAUH8CGohACABQcgCaiEEA0AgACAEKAIAIhUgACgCAGoiBiACQQFxaiIPNgIAIABBBGoiAiAEQQRqKAIAIhMgAigCAGoiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAICAgCEECaiIIRw0ACyAfRQ0BCyAIQQJ0IgAgAUH8CGpqIgQgAUHIAmogAGooAgAiBiAEKAIAaiIAIAJqIgQ2AgAgACAGSSAAIARLciECCyACRQ0AIAlBKEYNByABQfwIaiAJQQJ0akEBNgIAIAlBAWohCQsgASAJNgKcCiAJIAEoAowFIhwgCSAcSxsiAEEpTw0HIABBAnQhACABQfgIaiEGAkACfwNAQQAgAEUNARogACAGaiEEIABBBGsiACABQewDamooAgAiAiAEKAIAIgRGDQALIAIgBEsgAiAESWsLIB1OBEAgASgCoAEiAkEpTw0KAkAgAkUEQEEAIQIMAQsgAkECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAEhAAwBCyAEQfz///8HcSEEQgAhKiABIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlANACACQShGDQwgASAVaiAqPgIAIAJBAWohAgsgASACNgKgASABKALEAiICQSlPDQwgAQJ/QQAgAkUNABogAkECdCIPQQRrIgBBAnZBAWoiBEEDcSEVAkACQCAAQQxJBEBCACEqIAFBpAFqIQAMAQsgBEH8////B3EhBEIAISogAUGkAWohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIBVFDQELIBVBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyACICpQDQAaIAJBKEYNDiABQaQBaiAPaiAqPgIAIAJBAWoLNgLEAiABIBYEfyAWQQJ0IghBBGsiAEECdkEBaiIEQQNxIQICQAJAIABBDEkEQEIAISogAUHIAmohAAwBCyAEQfz///8HcSEEQgAhKiABQcgCaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgAkUNAQsgAkECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQBEAgASAWNgLoAwwDCyAWQShGDQ8gAUHIAmogCGogKj4CACAWQQFqBUEACzYC6AMMAQsgG0EBaiEbCyABQZAFaiABQewDakGkAfwKAAAgAUGQBWpBARBJISIgAUG0BmogAUHsA2pBpAH8CgAAIAFBtAZqQQIQSSEjIAFB2AdqIAFB7ANqQaQB/AoAAAJAAkACQCABQdgHakEDEEkiJigCoAEiISABKAKgASICIAIgIUkbIgpBKE0EQCABQegDaiEfIAFB+AhqIScgAUGMBWohFiABQbAGaiEJIAFB1AdqISAgIigCoAEhJCAjKAKgASElA0AgDCEOIApBAnQhAAJ/AkADQCAARQ0BIAAgIGohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALQQAgBCAGSw0BGgsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBB2AdqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICZqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0UCyABIAo2AqABIAohAkEICyEDICUgAiACICVJGyIKQSlPDRMgCkECdCEAAkACQANAIABFDQEgACAJaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAsgBCAGTQ0AIAIhCgwBCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEG0BmohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgI2ooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRYLIAEgCjYCoAEgA0EEciEDCyAkIAogCiAkSRsiBUEpTw0VIAVBAnQhAAJAAkADQCAARQ0BIAAgFmohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALIAQgBk0NACAKIQUMAQsgBQRAQQEhAkEAIQgCQCAFQQFHBEAgBUEBcSEKIAVBPnEhFCABIgBBkAVqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIApFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICJqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0YCyABIAU2AqABIANBAmohAwsgHCAFIAUgHEkbIgpBKU8NFyAKQQJ0IQACQAJAA0AgAEUNASAAQQRrIgAgAWooAgAiBCAAIAFB7ANqaigCACIGRg0ACyAEIAZPDQAgBSEKDAELIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQewDaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgAUHsA2ogAGooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRoLIAEgCjYCoAEgA0EBaiEDCyAOQRFGDR0gDiAYaiADQTBqOgAAIAEoAsQCIhIgCiAKIBJJGyIAQSlPDRkgDkEBaiEMIABBAnQhAAJ/A0BBACAARQ0BGiAAQQRrIgAgAWooAgAiBCAAIAFBpAFqaigCACIGRg0ACyAEIAZLIAQgBklrCyERIAFB/AhqIAFBpAH8CgAAIAEoAugDIgMgASgCnAoiACAAIANJGyIFQShLDRoCQCAFRQRAQQAhBQwBC0EAIQJBACEIAkAgBUEBRwRAIAVBAXEhECAFQT5xIRQgAUH8CGohACABQcgCaiEEA0AgACAEKAIAIhUgACgCAGoiBiACQQFxaiIPNgIAIABBBGoiAiAEQQRqKAIAIhMgAigCAGoiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAQRQ0BCyAIQQJ0IgAgAUH8CGpqIgQgAUHIAmogAGooAgAiBiAEKAIAaiIAIAJqIgQ2AgAgACAGSSAAIARLciECCyACRQ0AIAVBKEYNHCABQfwIaiAFQQJ0akEBNgIAIAVBAWohBQsgASAFNgKcCiAFIBwgBSAcSxsiAEEpTw0cIABBAnQhAAJ/A0BBACAARQ0BGiAAICdqIQQgACAfaiEGIABBBGshACAGKAIAIgYgBCgCACIERg0ACyAEIAZJIAQgBktrCyEAIBEgHUgNAiAAIB1IDQNBACEIIAECf0EAIApFDQAaIApBAnQiFUEEayIAQQJ2QQFqIgRBA3EhAgJAAkAgAEEMSQRAQgAhKiABIQAMAQsgBEH8////B3EhBEIAISogASEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgAkUNAQsgAkECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLIAogKlANABogCkEoRg0fIAEgFWogKj4CACAKQQFqCyICNgKgAQJAIBJFDQAgEkECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAFBpAFqIQAMAQsgBEH8////B3EhBEIAISogAUGkAWohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUARAIBIhCAwBCyASQShGDSAgAUGkAWogFWogKj4CACASQQFqIQgLIAEgCDYCxAICQCADRQRAQQAhAwwBCyADQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogAUHIAmohAAwBCyAEQfz///8HcSEEQgAhKiABQcgCaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQDQAgA0EoRg0hIAFByAJqIBVqICo+AgAgA0EBaiEDCyABIAM2AugDICEgAiACICFJGyIKQSlJDQALC0EAIApBKEGs2sEAEG8ACyAAIB1ODQEgAUEBEEkaIBwgASgCoAEiACAAIBxJGyIAQSlPDR4gAEECdCEAIAFBBGshAiABQegDaiEIA0AgAEUNASAAIAhqIQQgACACaiEGIABBBGshACAGKAIAIgYgBCgCACIERg0ACyAEIAZLDQELIAwgGGohCEF/IQQgDiEAAkADQCAAQX9GDQEgBEEBaiEEIAAgGGohBiAAQQFrIgIhACAGLQAAQTlGDQALIAIgGGoiBkEBaiIAIAAtAABBAWo6AAAgBEUNASAGQQJqQTAgBPwLAAwBCyAYQTE6AAAgDgRAIBhBAWpBMCAO/AsACyAMQRFPDR4gCEEwOgAAIBtBAWohGyAOQQJqIQwLIAxBEUsNHiAeIBs7AQggHiAMNgIEIB4gGDYCACABQaAKaiQADB8LQYD4wQBBHEHM/cEAEJMDAAtBwPnBAEEdQdz9wQAQkwMAC0Hw+cEAQRxB7P3BABCTAwALQeT7wQBBNkHM/sEAEJMDAAtBnPvBAEE3Qbz+wQAQkwMAC0EAIAlBKEGs2sEAEG8AC0EoQShBrNrBABCPAgALQQAgAEEoQazawQAQbwALQQAgAkEoQazawQAQbwALQShBKEGs2sEAEI8CAAtBACACQShBrNrBABBvAAtBKEEoQazawQAQjwIAC0EoQShBrNrBABCPAgALQY/awQBBGkGs2sEAEJMDAAtBACAKQShBrNrBABBvAAtBj9rBAEEaQazawQAQkwMAC0EAIAVBKEGs2sEAEG8AC0GP2sEAQRpBrNrBABCTAwALQQAgCkEoQazawQAQbwALQY/awQBBGkGs2sEAEJMDAAtBACAAQShBrNrBABBvAAtBACAFQShBrNrBABBvAAtBKEEoQazawQAQjwIAC0EAIABBKEGs2sEAEG8AC0ERQRFBjP7BABCPAgALQShBKEGs2sEAEI8CAAtBKEEoQazawQAQjwIAC0EoQShBrNrBABCPAgALQQAgAEEoQazawQAQbwALIAxBEUGc/sEAEI8CAAtBACAMQRFBrP7BABBvAAsLIAcgGiAXGyEHQQEgCyAXGyEXIA0gDSgCUCANKAJUIA0vAVhBACANQSBqEGIgDSgCBCELIA0oAgAMAgsgDUEDNgIoIA1BodnBADYCJCANQQI7ASBBASEHQQAhF0EBIQsgDUEgagwBCyANQQM2AiggDUGk2cEANgIkIA1BAjsBICANQSBqCyEaIA0gCzYCXCANIBo2AlggDSAXNgJUIA0gBzYCUCAZIA1B0ABqEEohCyANQYABaiQAIAsPCyABIRUgCkEARyEbIAEvAQ4hHSMAQfAIayILJAAgPb0iK0L/////////B4MiLUKAgICAgICACIQgK0IBhkL+////////D4MgK0I0iKdB/w9xIhobIixCAYMhKkECIQgCQAJAAkACQAJAIC1QIh9BAkEDIB8bQQQgK0KAgICAgICA+P8AgyItUBsgLUKAgICAgICA+P8AURtBAWsOBAABAgMEC0EDIQgMAwtBBCEIDAILIBpBswhrIRMgKlAhCEIBIS8MAQtCgICAgICAgCAgLEIBhiAsQoCAgICAgIAIUSITGyEsQgJCASATGyEvICpQIQhBy3dBzHcgExsgGmohEwsgHUH//wNxIR8gCyATOwHoCCALIC83A+AIIAtCATcD2AggCyAsNwPQCCALIAg6AOoIAn8CQCAIQf8BcUEBTQRAQXRBBSATwSIIQQBIGyAIbCIIQcD9AEkNAUGq2cEAQSVB0NnBABCTAwALAkACQCAIQQJrIhpB/wFxBEBBASEIQZ/ZwQBBoNnBACArQgBTIhMbQZ/ZwQBBASATGyAbGyETQQEgK0I/iKcgGxshGyAaQf8BcUECRw0BIAtBAjsBkAggHUH//wNxDQIgC0EBNgKYCCALQafZwQA2ApQIIAtBkAhqDAQLIAtBAzYCmAggC0Gh2cEANgKUCCALQQI7AZAIQQEhE0EAIRtBASEIIAtBkAhqDAMLIAtBAzYCmAggC0Gk2cEANgKUCCALQQI7AZAIIAtBkAhqDAILIAsgHzYCoAggC0EAOwGcCEECIQggC0ECNgKYCCALQajZwQA2ApQIIAtBkAhqDAELQZ/ZwQBBASArQgBTIhMbIRpBn9nBAEGg2cEAIBMbIRMgK0I/iKchKCALQZAIaiESIAtBEGohGSAIQQR2QRVqIQxBgIB+QQAgHWsgHcFBAEgbIQgjAEEQayINJAACQAJAAn8CQAJAAkACQCALQdAIaiIAKQMAIixCAFIEQCAsQoCAgICAgICAIFoNASAMRQ0CQaB/IAAvARggLHkiK6drIgFrwUHQAGxBsKcFakHOEG0iAEHQAEsNAyANIABBBHQiACkD8O1BICwgK4YQzQEgDSkDCCANKQMAQj+IfCIsQUAgASAALwH47UFqayICrSIriKchCiAALwH67UEhAEIBICuGIipCAX0iLyAsgyIrUARAIAxBCksNByAMQQJ0Qdj+wQBqKAIAIApLDQcLIAJBP3EhBCAKQZDOAE8EQCAKQcCEPUkNBSAKQYDC1y9PBEBBCEEJIApBgJTr3ANJIgEbIQVBgMLXL0GAlOvcAyABGwwHC0EGQQcgCkGAreIESSIBGyEFQcCEPUGAreIEIAEbDAYLIApB5ABPBEBBAkEDIApB6AdJIgEbIQVB5ABB6AcgARsMBgtBCkEBIApBCUsiBRsMBQtBgPjBAEEcQZz4wQAQkwMAC0Gs+MEAQSRB0PjBABCTAwALQfnrwQBBIUHg+MEAEJMDAAsgAEHRAEHw+MEAEI8CAAtBBEEFIApBoI0GSSIBGyEFQZDOAEGgjQYgARsLIQEgBK0hLQJAAkACQAJAIAUgAGtBAWrBIg4gCMEiAEoEQCACQf//A3EhECAOIAhrwSAMIA4gAGsgDEkbIgZBAWshBEEAIQADQCAKIAFuIQIgACAMRg0DIAogASACbGshCiAAIBlqIAJBMGo6AAAgACAERg0EIAAgBUYNAiAAQQFqIQAgAUEKSSECIAFBCm4hASACRQ0AC0GA+cEAEMQDAAsgEiAZIAxBACAOIAggLEIKgCABrSAthiAqEF4MBQsgAEEBaiEAIBBBAWtBP3GtIS5CASEsA0AgLCAuiEIAUgRAIBJBADYCAAwGCyAAIAxPDQMgACAZaiArQgp+IisgLYinQTBqOgAAICxCCn4hLCArIC+DISsgBiAAQQFqIgBHDQALIBIgGSAMIAYgDiAIICsgKiAsEF4MBAsgDCAMQZD5wQAQjwIACyASIBkgDCAGIA4gCCAKrSAthiArfCABrSAthiAqEF4MAgsgACAMQaD5wQAQjwIACyASQQA2AgALIA1BEGokACAIwSEIAkAgCygCkAgEQCALIAsoApgINgLICCALIAspApAINwPACAwBCyALQcAIaiEeIAtBEGohGSAIIRBBACENIwBBwAZrIgckAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgC0HQCGoiAykDACIrQgBSBEAgAykDCCIsUA0BIAMpAxAiLVANAiAtICtCf4VWDQMgKyAsVA0EIAMuARghAyAHICs+AgwgByArQiCIIiw+AhAgB0EBQQIgLFAbNgKsASAHQRRqQQBBmAH8CwAgB0G0AWpBAEGcAfwLACAHQQE2ArABIAdBATYC0AIgA6wgK0IBfXl9QsKawegEfkKAoc2gtAJ8QiCIpyICwSEXAkAgA0EATgRAIAdBDGogAxBJGgwBCyAHQbABakEAIANrwRBJGgsCQCAXQQBIBEAgB0EMakEAIBdrQf//A3EQMgwBCyAHQbABaiACQf//AXEQMgsgB0GcBWogB0GwAWpBpAH8CgAAIAwiBUEKTwRAIAdBlAVqIQ4DQCAHKAK8BiIDQSlPDQcCQCADRQ0AAn8gA0ECdCIDQQRrIgJFBEBCACErIAdBnAVqIANqDAELIAJBAnZBAWoiAkEBcSEPIAMgDmohAyACQf7///8HcSECQgAhKwNAIANBBGoiCSAJNQIAICtCIIaEIitCgJTr3AOAIiw+AgAgAyADNQIAICsgLEKAlOvcA359QiCGhCIrQoCU69wDgCIsPgIAICsgLEKAlOvcA359ISsgA0EIayEDIAJBAmsiAg0ACyAPRQ0BIANBCGoLQQRrIgMgAzUCACArQiCGhEKAlOvcA4A+AgALIAVBCWsiBUEJSw0ACwsgBUECdCgC3P5BQQF0IgJFDQYgBygCvAYiA0EpTw0HIAMEfyACrSErAkACfyADQQJ0IgNBBGsiAkUEQEIAISwgB0GcBWogA2oMAQsgAkECdkEBaiICQQFxIQUgAkH+////B3EhAiADIAdqQZQFaiEDQgAhLANAIANBBGoiCSAJNQIAICxCIIaEIiwgK4AiLT4CACADIAM1AgAgLCArIC1+fUIghoQiLCArgCItPgIAICwgKyAtfn0hLCADQQhrIQMgAkECayICDQALIAVFDQEgA0EIagtBBGsiAyADNQIAICxCIIaEICuAPgIACyAHKAK8BgVBAAshAyAHKAKsASIAIAMgACADSxsiFEEoSw0IAkAgFEUEQEEAIRQMAQtBACEFQQAhDwJAIBRBAUcEQCAUQQFxISAgFEE+cSEhIAdBnAVqIQMgB0EMaiECA0AgAyACKAIAIg4gAygCAGoiCSAFQQFxaiIWNgIAIANBBGoiBSACQQRqKAIAIhggBSgCAGoiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDICEgD0ECaiIPRw0ACyAgRQ0BCyAPQQJ0IgMgB0GcBWpqIgIgB0EMaiADaigCACIJIAIoAgBqIgMgBWoiAjYCACADIAlJIAIgA0lyIQULIAVFDQAgFEEoRg0KIAdBnAVqIBRBAnRqQQE2AgAgFEEBaiEUCyAHIBQ2ArwGIAcoAtACIhIgFCASIBRLGyIDQSlPDQogA0ECdCEDIAdBmAVqIQICQAJAA0AgA0UNASACIANqKAIAIgkgA0EEayIDIAdBsAFqaigCACIFRg0ACyAFIAlNDQAgAEUEQEEAIQAgB0EANgKsAQwCCyAAQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0EMaiEDDAELIAJB/P///wdxIQJCACErIAdBDGohAwNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIKfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArQgBSBEAgAEEoRg0OIAdBDGogD2ogKz4CACAAQQFqIQALIAcgADYCrAEMAQsgF0EBaiEXC0EBIRYgF8EiAyAQwSICSCIpBEBBACEODBgLQQAhDiAXIBBrwSAMIAMgAmsgDEkbIgRFDRcgB0HUAmogB0GwAWpBpAH8CgAAIAdB1AJqQQEQSSEiIAdB+ANqIAdBsAFqQaQB/AoAACAHQfgDakECEEkhIyAHQZwFaiAHQbABakGkAfwKAAAgB0GsAWohICAHQdACaiEQIAdB9ANqIRQgB0GYBWohISAHQZwFakEDEEkhJCAiKAKgASElICMoAqABISYgJCgCoAEhJyAHKAKsASEAAkACQANAIBEhBiAAQSlPDQ8gBkEBaiERIABBAnQhCUEAIQMDQCADIAlGDQMgB0EMaiADaiECIANBBGohAyACKAIARQ0ACyAnIAAgACAnSRsiAUEpTw0QIAFBAnQhAwJ/AkADQCADRQ0BIAMgIWohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALQQAgAiAJSw0BGgtBASEFQQAhDwJAIAFBAUcEQCABQQFxIQogAUE+cSEAIAdBDGohAyAHQZwFaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAAgD0ECaiIPRw0ACyAKRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgAyAkaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNEiAHIAE2AqwBIAEhAEEICyEcICYgACAAICZJGyIBQSlPDRIgAUECdCEDAkACQANAIANFDQEgAyAUaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAsgAiAJTQ0AIAAhAQwBCyABBEBBASEFQQAhDwJAIAFBAUcEQCABQQFxIQogAUE+cSEAIAdBDGohAyAHQfgDaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAAgD0ECaiIPRw0ACyAKRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgAyAjaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNFQsgByABNgKsASAcQQRyIRwLICUgASABICVJGyIKQSlPDRQgCkECdCEDAkACQANAIANFDQEgAyAQaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAsgAiAJTQ0AIAEhCgwBCyAKBEBBASEFQQAhDwJAIApBAUcEQCAKQQFxIQEgCkE+cSEAIAdBDGohAyAHQdQCaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAAgD0ECaiIPRw0ACyABRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgAyAiaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNFwsgByAKNgKsASAcQQJqIRwLIBIgCiAKIBJJGyIAQSlPDRYgAEECdCEDAkACQANAIANFDQEgAyAgaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAsgAiAJTQ0AIAohAAwBCyAABEBBASEFQQAhDwJAIABBAUcEQCAAQQFxIQogAEE+cSEBIAdBDGohAyAHQbABaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAEgD0ECaiIPRw0ACyAKRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgB0GwAWogA2ooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRkLIAcgADYCrAEgHEEBaiEcCyAGIAxGDQEgBiAZaiAcQTBqOgAAAkAgAEUEQEEAIQAMAQsgAEECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBDGohAwwBCyACQfz///8HcSECQgAhKyAHQQxqIQMDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBCGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EMaiIJIAk1AgBCCn4gK0IgiHwiKz4CACArQiCIISsgA0EQaiEDIAJBBGsiAg0ACyAFRQ0BCyAFQQJ0IQIDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIQMgK0IgiCErIAJBBGsiAg0ACwsgK1ANACAAQShGDRkgB0EMaiAPaiArPgIAIABBAWohAAsgByAANgKsASAEIBFHDQALQQAhFiAEIQ4MGQsgDCAMQYz9wQAQjwIACyAEIAxLDRYCQCAEIAZGDQAgBCAGayIDRQ0AIAYgGWpBMCAD/AsACyAeIBc7AQggHiAENgIEDBgLQYD4wQBBHEGs/MEAEJMDAAtBwPnBAEEdQbz8wQAQkwMAC0Hw+cEAQRxBzPzBABCTAwALQeT7wQBBNkG8/cEAEJMDAAtBnPvBAEE3Qaz9wQAQkwMAC0EAIANBKEGs2sEAEG8AC0H02cEAQRtBrNrBABCTAwALQQAgA0EoQazawQAQbwALQQAgFEEoQazawQAQbwALQShBKEGs2sEAEI8CAAtBACADQShBrNrBABBvAAtBKEEoQazawQAQjwIAC0EAIABBKEGs2sEAEG8AC0EAIAFBKEGs2sEAEG8AC0GP2sEAQRpBrNrBABCTAwALQQAgAUEoQazawQAQbwALQY/awQBBGkGs2sEAEJMDAAtBACAKQShBrNrBABBvAAtBj9rBAEEaQazawQAQkwMAC0EAIABBKEGs2sEAEG8AC0GP2sEAQRpBrNrBABCTAwALQShBKEGs2sEAEI8CAAsgBiAEIAxBnP3BABBvAAsCfwJAAkACQAJAIBJFDQAgEkECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBsAFqIQMMAQsgAkH8////B3EhAkIAISsgB0GwAWohAwNAIAMgAzUCAEIFfiArfCIrPgIAIANBBGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCBX4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIFfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIFfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArUARAIBIhDQwBCyASQShGDQEgB0GwAWogD2ogKz4CACASQQFqIQ0LIAcgDTYC0AIgDSAAIAAgDUkbIgNBKU8NASADQQJ0IQMgB0EIaiEFIAdBrAFqIQ8CQAJAAkACQAJAA0AgA0UNASADIA9qIQIgAyAFaiEJIANBBGshAyAJKAIAIgkgAigCACICRg0ACyACIAlJIAIgCUtrQf8BcQ4CAAEHC0EAIBYNBxogDkEBayIDIAxPDQEgAyAZai0AAEEBcUUNBgsgDCAOSQ0BIA4gGWohBUEAIQMgGSECA0AgAyAORg0DIANBAWohAyACQQFrIgIgDmoiCS0AAEE5Rg0ACyAJIAktAABBAWo6AAAgA0EBayIDRQ0FIAlBAWpBMCAD/AsADAULIAMgDEHc/MEAEI8CAAtBACAOIAxB7PzBABBvAAtBMSEDAkAgFg0AIBlBMToAAEEwIQMgDkEBayICRQ0AIBlBAWpBMCAC/AsACyAXQQFqIRcgKQ0CIAwgDk0NAiAFIAM6AAAgDkEBaiEODAILQShBKEGs2sEAEI8CAAtBACADQShBrNrBABBvAAsgDCAOSQ0CIA4LIQMgHiAXOwEIIB4gAzYCBAsgHiAZNgIAIAdBwAZqJAAMAQtBACAOIAxB/PzBABBvAAsLIBMgGiAbGyETQQEgKCAbGyEbIAggCy4ByAgiGkgEQCALQQhqIAsoAsAIIAsoAsQIIBogHyALQZAIahBiIAsoAgwhCCALKAIIDAELQQIhCCALQQI7AZAIIB1B//8DcUUEQEEBIQggC0EBNgKYCCALQafZwQA2ApQIIAtBkAhqDAELIAsgHzYCoAggC0EAOwGcCCALQQI2ApgIIAtBqNnBADYClAggC0GQCGoLIR0gCyAINgLMCCALIB02AsgIIAsgGzYCxAggCyATNgLACCAVIAtBwAhqEEohCCALQfAIaiQAIAgLQQEBfyMAQRBrIgMkACADQQhqIAEgASgCCBA4IAIgAygCCCADKAIMEMACIQEgAEEBOgAAIAAgATYCBCADQRBqJAALQQEBfyMAQRBrIgMkACADQQhqIAEgASgCCBA4IAIgAygCCCADKAIMEMACIQEgAEEBOwEAIAAgATYCBCADQRBqJAALQQEBfyMAQRBrIgMkACADQQhqIAEgASgCCBA4IAIgAygCCCADKAIMEMACIQEgAEECNgIAIAAgATYCBCADQRBqJAALbQEDfyAAKAIAIgAoAgwEQCAAQQxqIgIoAgQiAygCACIBBEAgAigCACABEQMACyADKAIEIgEEQCADKAIIGiACKAIAIAEQ/gELCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEYEP4BCws9AQJ/IwBBEGsiASQAIABBCGsiACAAKAIAQQFrIgI2AgAgASAANgIMIAJFBEAgAUEMahC0AgsgAUEQaiQAC0ABAX8jAEEgayIDJAAgAyACNgIcIAMgATYCGCADIAI2AhQgA0EIaiADQRRqEPEBIAAgAykDCDcDACADQSBqJAALRgECfyABKAIEIQIgASgCACEDQQhBBBCJAyIBRQRAQQRBCBDjAwALIAEgAjYCBCABIAM2AgAgAEGIy8EANgIEIAAgATYCAAs2AAJAIANpQQFHDQAgA0EAIAFBgICAgHggA2tNGyIDRQ0AIAAgASADIAIQOyIDRQ0AIAMPCwALaAECfwJAAkACQAJAIAAtAAAOBQEBAQIDAAsgAEEEahDSAQsPCyAAQQRqEN0DDwsgAEEEaiIAIgEoAggiAgRAIAEoAgQhAQNAIAEQ7wEgAUEYaiEBIAJBAWsiAg0ACwsgAEEIQRgQ0QELOAEBfyAAKAIIIgEEQCAAKAIEQRxqIQADQCAAQQxrEIoDIAAQigMgAEEoaiEAIAFBAWsiAQ0ACwsLNQEBfyAAKAIIIgEEQCAAKAIEIQADQCAAEN0DIABBEGoQ3wEgAEEgaiEAIAFBAWsiAQ0ACwsLPQEBfyABKAIAIQIgAUEANgIAIAIEQCABKAIEIgFBhAhPBEAgARDrAQsgAEEANgIADwtBwI3BAEExEN8DAAvgAQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCMAQRBrIgEkACAAQQRqIgAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgAUGAw8EAIAAoAgQgACgCCCIALQAIIAAtAAkQmwEACyABQYCAgIB4NgIAIAEgADYCDCABQZzDwQAgACgCBCAAKAIIIgAtAAggAC0ACRCbAQALOwEBfyMAQRBrIgMkACADIAE2AgQgAyAANgIAIAMgA61CgICAgJAVhDcDCEHCicAAIANBCGogAhC9AgAL2yIDEn8GfgN8IwBBEGsiDyQAIA8gATYCDCAPIAA2AggCfyAPQQhqIQAgD0EMaiEBQQBBkLfAACgCABEFACIMBEAgDCgCAEUEQCAMQX82AgAgDAJ/QQAgACgCACIAQQJLDQAaQQAgASgCACIBIAwoAhBLDQAaIAAtAKi3QCERIAwoAgwhCiABIQ0jAEHQAGsiAiQAIAxBGGoiAygCCARAIANBADYCCCAD/QwAAAAAAAAAAAAAAAAAAAAA/QsDECADQgA3AR4LIANBKGohDiAD/QwAAAAAAAAAAAAAAAAAAAAA/QsDMCADIBFBAnRB/AdxIgAoAryOQSIGNgIsIAMgACgCyI5BIhA2AigCQCANRQRAIA5CfyADEKsBDAELIAogDUEEdGohByADQcAIaiESIANBQGshE0EBIQQgCiEAA0ACQEIBIAArAwAiG/wDIghBBHYiBa2GIhUgFoNCAFINACAFQf8BcSIFIAZPDQAgAEEIaisDACEaIBAgBUEwbGohC0EBIQlBCiEBAkAgCEEPcSIIQQtLDQAgCC0AqOhAIQEgCEEDRw0AIAstABhBCkcNAEEAIQlBAyEBIBq9Qv///////////wCDQv/////////3/wBWDQAgGp0hHAJAAkACQAJAIAstABlBAWsOAwACAwELIBogHGINAwsgGkQAAAAAAAAAAGYhCQwCCyAaIBxiDQEgGkQAAAAAAOBvQGUgGkQAAAAAAAAAAGZxIQkMAQsgGiAcYg0AIBqZRP///////z9DZSEJCyATIAVBBHRqIgggGjkDCCAIIBs5AwAgAyAXIAspAwAiGSAVhEJ/hYMiFzcDOCADIBggGUJ/hYMgFYQiGDcDMAJAIAlFDQAgCy8BJEEBIAF0cUUNACADIBUgF4QiFzcDOAsgCy0AGEEBRw0AIBIgBUECdGogBDYCACAWIBmEIRYgFCAVhCEUCyAEQQFqIQQgAEEQaiIAIAdHDQALIA5CfyADEKsBIBRQDQADQCAUQgF9IBSDIRUgAiAUeqciACAGSQR+IBAgAEEwbGopAwAFQgALNwMwIAIgAkEwajYCJCAOIAAgCiANIAMgAkEkakHs68AAEDwaIBUiFEIAUg0ACwsCQCADKQM4IhRCAYNQDQAgA0EwaiEIAkACQAJAAkACQAJAAkAgEUEBaw4CAQIAC0ECIQECQCAUQgSDUA0AIAMrA2j8AyIAQQFLDQAgAC0Ag/lAIQELQQohBgJAIBRCCINQDQAgAysDePwDIgBBCUsNACAALQCR/0AhBgtBDiEHAkAgFEKAgIAQg1ANACADKwPYA/wDIgBBDUsNACAALQC37EAhBwsCQCABIgAEQEEBIQkgAEEBRg0BDAYLIAgtAABBCHFFDQUgAkEnNgJAIAJBm//AADYCPCACQgI3AzBBACEJIANBAEEDIAJBMGoQygEMBgsgCC0AAEEIcQ0FIAJBCjYCQCACQezqwAA2AjwgAkICNwMwIANBAEEDIAJBMGoQygEMBQsgFEIQg1ANAiADKwOIAfwDIgBBDUsNAiAALQC37EAhBAJAIBRCwACDUA0AIABBCEYgAysDqAH8A0EAR0YNACACQSw2AkAgAkGX7cAANgI8IAJCAjcDMCADQQtBBiACQTBqEMoBCyAAQQdNBEAgAkElNgJAIAJBw+3AADYCPCACQQI2AjAgAiAEQQJ0IgQoAuyPQTYCOCACIAQoAoyQQTYCNCADQQxBBCACQTBqEMoBC0EDIQQCQCAUQoAQg1ANACADKwP4AfwDIgVBAksNACAFLQCot0AhBAsgAEEIRw0BIARBAyAEQf8BcRtB/wFxIgVBA0cEQEGBzsAAIQYgAkEtNgJAIAJB6O3AADYCPCACIAVBAkYEf0GLzsAAIQZBBgVBCgs2AjggAiAGNgI0IAJBAjYCMCADQQ1BCyACQTBqEMoBCyAUQoCAAoNQDQEgAysDuAL8A0EBRw0BIAJBGTYCQCACQZXuwAA2AjwgAkEINgI4IAJB2c7AADYCNCACQQI2AjAgA0ENQQ8gAkEwahDKAQwBCyACQQA6ABwgAkEAOgAkIAIgAkEkajYCNCACIAJBHGo2AjAgDkECIAogDSADIAJBMGpBjK3AABA8IQAgAykDOCIUQoDAAINQDQQCQAJAQQIgAysDmAL8A0EARyAUQgSDUBsOAwABBgELIABFDQUgAi0AHEEBcQ0FIAItACRBAXENBSACQSE2AkAgAkGgrcAANgI8IAJCAjcDMCADQRFBDSACQTBqEMoBDAULIAAEQCACLQAcQQFHDQUgAkEcNgJAIAJB5K3AADYCPCACQgI3AzAgA0ERQQ0gAkEwahDKAQwFCyACQSM2AkAgAkHBrcAANgI8IAJCAjcDMCADQRFBDSACQTBqEMoBDAQLAkAgFEIgg1ANACAAQQ5xQQhHDQAgAysDmAH8AyIFQQVPDQAgBS0Age1AIgVFDQBB+8vAACEGQQYhBwJAAkACQAJAIAVBAmsOAwABAgMLQYHMwAAhBkEJIQcMAgtBiszAACEGQQkhBwwBC0GTzMAAIQZBByEHCyACQSg2AkAgAkGu7sAANgI8IAIgBzYCOCACIAY2AjQgAkECNgIwIANBDkEFIAJBMGoQygELIABBCUcNACAEQf8BcUECRw0AIAJBJTYCQCACQdbuwAA2AjwgAkEGNgI4IAJBi87AADYCNCACQQI2AjAgA0EPQQsgAkEwahDKAQtBACEAAkAgFEKAgICAgIAIg1ANACAILQAFQSBxBEAgAysDkAb8A0EPcUEHRg0BCyADKwOYBiEbQQEhAAsgFEKAgICAgIAQg1ANAiAILQAFQcAAcQRAIAMrA6AG/ANBD3FBB0YNAwsgAysDqAYgG2NFIABBAXNyDQIgAkEVNgJAIAJB++7AADYCPCACQgI3AzAgA0EQQS4gAkEwahDKAQwCC0EAIQkLAkAgB0H/AXFBDkYEQCAIKQMAIRUMAQsCQCAIKQMAIhVCgICAgAiDUA0AIAdB/wFxQQFNDQAgAkE3NgJAIAJBzPjAADYCPCACQgI3AzAgA0ECQR8gAkEwahDKAQsgFEKAgIDAAINQDQAgAysD+AP8AyIFQQRLDQAgB0ECdEH8B3EiBCgC1I5BQQNsIQAgBCgCjI9BQQNrIQQgBS0Age1AIRACQAJAA0AgAEUNASAAQQNrIQAgBEEFaiEFIARBA2oiCyEEIAUtAAAgEEcNAAsgC0EBai0AACEAAn9BAiAUQoCAgIACg1ANABpBAiADKwOYBPwDIgVBAUsNABogBS0Ag/lACyEEIBVCgICAgAKDIRYCQCAAQf8BcUECRwRAIBZCAFINASACQSc2AkAgAkGs+cAANgI8IAJCAjcDMCADQQJBHSACQTBqEMoBDAMLIBZQDQIgAkEnNgJAIAJBhfnAADYCPCACQgI3AzAgA0ECQR0gAkEwahDKAQwCCyAEQf8BcSIFQQJGDQEgBSAAQf8BcUYNASACQS82AkAgAkHT+cAANgI8IAJBAjYCMCACQQxBECAEQQFxIgAbNgI4IAJBur7AAEGqvsAAIAAbNgI0IANBAkEdIAJBMGoQygEMAQsgAkExNgJAIAJBuPrAADYCPCACQQI2AjAgAiAQQQJ0IgAoAsSPQTYCOCACIAAoAtiPQTYCNCADQQJBGyACQTBqEMoBDAELIBVCgICAgAGDUA0AIAstAAANACACQTY2AkAgAkGC+sAANgI8IAJCAjcDMCADQQJBHCACQTBqEMoBCyAVQoCAgIAQgyEWAkAgFUKAgIAIgyIXUARAIBZQDQEgAkE1NgJAIAJBwv/AADYCPCACQgI3AzAgA0EDQRggAkEwahDKAQwBCyAWQgBSDQAgAkE0NgJAIAJB9//AADYCPCACQgI3AzAgA0EDQSAgAkEwahDKAQsCQAJAAkACQAJAAkACQCAGQf8BcUEHRwRAIAdB/wFxQQ5GDQMgBkH/AXFBCkcgCXENAQwCCyAXUARAIAJBNTYCQCACQauAwQA2AjwgAkICNwMwIANBBEEYIAJBMGoQygELAkAgB0H/AXEiAEEBa0EKSQ0AAkAgAEEMaw4DAQEEAAsgAkEQaiAHEPwCIAIpAxAhFiACQTY2AkAgAkHggMEANgI8IAIgFjcCNCACQQI2AjAgA0EEQRkgAkEwahDKAQsgCUUNAQsgB0H/AXEiAEEBa0EKSQ0AAkAgAEEMaw4CAQEAC0H7t8AAIQBBCiEEAkACQAJAAkAgBkH/AXFBBGsOBgMABAEEAgQLQYW4wAAhAAwCC0GfuMAAIQBBDiEEDAELQbq4wAAhAEEEIQQLIAJBKDYCQCACQZaBwQA2AjwgAiAENgI4IAIgADYCNCACQQI2AjAgA0EFQQMgAkEwahDKAQsgAQ0BQQEgB3RBgRBxDQAgAkEIaiAHEPwCIAIpAwghFiACQSM2AkAgAkG+gcEANgI8IAIgFjcCNCACQQI2AjAgA0EGQRkgAkEwahDKAQsgFUIQg1ANAyABRQ0CDAELIBVCEINQDQILQQEgBnRBEXENAQsgAkHBADYCQCACQan9wAA2AjwgAkICNwMwIANBB0EEIAJBMGoQygELAkAgFEKACYNCgAlSDQBBgIDAACADKwPoAfwDIAMrA7gB/ANBoLfAACgCABEEAA0AIAJBIzYCQCACQer9wAA2AjwgAkICNwMwIANBCEEKIAJBMGoQygELAkAgFEKAIINQDQAgCQRAIAJBJjYCQCACQen6wAA2AjwgAkICNwMwIANBCUEMIAJBMGoQygELIBdCAFIEQCACQc4ANgJAIAJBj/vAADYCPCACQgI3AzAgA0EJQQwgAkEwahDKAQsCQAJAAkACQCAUQoDAAINQDQAgAysDmAL8AyIAQQVLDQAgAC0A3ftAIgBBAkYNAEHpucAAIQRBByEFAkACfwJAAkACQAJAIABBAWsOBQAHAQIDBQtB8LnAACEEQQshBQwEC0GMusAADAILQZC6wAAhBAwCC0GXusAACyEEQQQhBQsgAkEqNgJAIAJB4/vAADYCPCACIAU2AjggAiAENgI0IAJBAjYCMCADQQlBDSACQTBqEMoBCyAUQoCAAYNQIgQNAiADKwOoAvwDIgBBAXFFDQEMAgsACyACQTE2AkAgAkGN/MAANgI8IAJCAjcDMCADQQlBDiACQTBqEMoBCyAUQoCAAoNQDQAgAiAUQoCAIINCE4g+AiQgAiADKwP4AvwDNgIoIAJBfzYCHCACQQA6ACMgAiACQSRqNgI4IAIgAkEjajYCNCACIAJBHGo2AjAgDkEPIAogDSADIAJBMGpBwPzAABA8GgJAIAQNACAAIAIoAhxGDQAgAkE/NgJAIAJB1PzAADYCPCACQgI3AzAgA0EJQQ4gAkEwahDKAQsCQCACKAIkRQ0AIAItACNBAXENACACQRY2AkAgAkGT/cAANgI8IAJCAjcDMCADQQlBEyACQTBqEMoBCyAIKQMAIRULIAJBLmpBFjoAACACQZQqOwEsIAJBLGohBUEAIQAgBkH/AXFBCUYhCANAQgEgACAFai0AACIErYYgFYMhFAJAIAhFBEAgFFANASACQTE2AkAgAkG1/sAANgI8IAJCAjcDMCADQQogBCACQTBqEMoBDAELIBRCAFINACACQSs2AkAgAkHm/sAANgI8IAJCAjcDMCADQQogBCACQTBqEMoBCyAAQQFqIgBBA0cNAAsgBkH/AXFBCUcNACADLQA6QcAAcUUNACAOQRYgCiANIAMgAkHPAGpBkP7AABA8DQAgAkERNgJAIAJBpP7AADYCPCACQgI3AzAgA0EKQRYgAkEwahDKAQsgAygCCCEAIAJB0ABqJAAgAEUhCiAMKAIAQQFqCzYCACAKDAILQdSJwQAQ2QIAC0G0icEAENgCAAshASAPQRBqJAAgAQs9AQF/QRRBBBCJAyIDRQRAQQRBFBDjAwALIAMgAjYCECADIAE2AgwgAyAAKAIINgIIIAMgACkCADcCACADCzoBAX8jAEEQayICJAAgAkEIaiABIAEoAggQOCACKAIMIQEgACACKAIINgIAIAAgATYCBCACQRBqJAALNgEBfyMAQRBrIgEkACABQYEINgIMIAAoAgAlASABQQxqKAIAJQEQJEEARyEAIAFBEGokACAACzYBAn8gACgCCCICBEAgACgCBCEBA0AgARDfASABQRBqIQEgAkEBayICDQALCyAAQQhBEBDRAQs2AQJ/IAAoAggiAgRAIAAoAgQhAQNAIAEQggMgAUEcaiEBIAJBAWsiAg0ACwsgAEEEQRwQ0QELOAECfyAAKAIIIgIEQCAAKAIEIQEDQCABEPoCIAFByABqIQEgAkEBayICDQALCyAAQQhByAAQ0QELPQEBfyABKAKEASECIAFBADYChAEgAkGBAU8EQEEAIAJBgAFBmLDBABBvAAsgACABKAIAIAFBBGogAhD2AgsyAQJ/IAFBABCRAyECIAFBARCRAyEDIAFBhAhPBEAgARDrAQsgACADNgIEIAAgAjYCAAs2AQF/IwBBEGsiAyQAIAMgAjYCDCADIAE2AgggACADQQhqEKIBNgIEIABBADYCACADQRBqJAALPwAgACgCAEGAgICAeEcEQCABIAAoAgQgACgCCBCdAw8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBBMCzgBAX8jAEEQayICJAAgAiABNgIMIAIgADYCCCACQQhqQcDYwQAgAkEMakHA2MEAQeTZwQAQjgEACzgAAkAgAkGAgMQARg0AIAAgAiABKAIQEQEARQ0AQQEPCyADRQRAQQAPCyAAIAMgBCABKAIMEQQACzsBAX8CfyABKAIAQYGAgIB4RgRAIAEoAgghAiABKAIEDAELIAEQigNBAAshASAAIAI2AgQgACABNgIACzcBAX4gACkCACEBQRRBBBCJAyIARQRAQQRBFBDjAwALIABCADcCDCAAIAE3AgQgAEEBNgIAIAALNQEBfyMAQRBrIgIkACACQQhqIAAgACgCCBA4IAEgAigCCCACKAIMEMACIQAgAkEQaiQAIAALiwEBBX8jAEEQayIDJAAgA0EIaiEEIwBBEGsiAiQAIAIgATYCCCACQQhqEMICBH9BAAUgAkEIaiACQQ9qQYy/wQAQVyEFQQELIQYgAUGECE8EQCABEOsBCyAEIAU2AgQgBCAGNgIAIAJBEGokACADKAIMIQEgACADKAIINgIAIAAgATYCBCADQRBqJAAL6AsCBn8BfiMAQRBrIgkkABCIASIIIAAmASMAQYABayIHJAAgByABNgIMIAcgCDYCCCAHIAI2AhAgByADNgIUIAcgBDYCGCAHIAU2AhwgByAGOQMgIAcgB0H/AGo2AnggByAHQf8AajYCdCAHIAdB/wBqNgJwIAcgB0EgajYCbCAHIAdB/wBqNgJoIAcgB0H/AGo2AmQgByAHQRxqNgJgIAcgB0EYajYCXCAHIAdB/wBqNgJYIAcgB0H/AGo2AlQgByAHQRRqNgJQIAcgB0EQajYCTCAHIAdB/wBqNgJIIAcgB0H/AGo2AkQgByAHQf8AajYCQCAHIAdBDGo2AjwgByAHQf8AajYCOCAHIAdB/wBqNgI0IAcgB0H/AGo2AjAgByAHQQhqNgIsIwBBsAFrIgEkACABQQA2AjggASAHQSxqIgIoAgAoAgAiCDYCPCACKAIQKAIAIQsCQCACKAIgKAIAIgMEQCABQTBqIAMgAigCJCgCABC2AiABQYABaiABKAIwIAEoAjQQkgMgASgCgAFBgICAgHhGBEAgASABKQKEATcCRCABQYGAgIB4NgJADAILIAEgASgCiAE2AkggASABKQKAATcDQAwBCyABQYCAgIB4NgJACwJ/IAIoAjAoAgAiAwRAIAFBKGogAyACKAI0KAIAELYCIAFBgAFqIAEoAiggASgCLBCSAyABKAKAAUGAgICAeEYEQCABIAEpAoQBNwJUIAFBgYCAgHg2AlBBAQwCCyABIAEoAogBNgJYIAEgASkCgAEiDTcDUCANp0GBgICAeEYMAQsgAUGAgICAeDYCUEEACyEDAkACQCABKAJAQYGAgIB4Rg0AIAMNACACKAJAKwMAIQYgASABKAJINgJoIAEgASkDQDcDYCABIAEpA1A3A3AgASABKAJYNgJ4IAEgCDYCfCABQagBaiEEIAFB/ABqEOsCIQUjAEEgayICJAAgAiAFNgIUAkACQAJAAkAgAkEUahC9A0UEQCACQQhqIAJBFGoQ3QIgAigCCEEBcUUNASACIAIoAgwiAzYCGCADEPQDQQFGBEAgAiACQRhqQQAQugMQxwIgAigCBCEKIAIoAgAhDCADQYQITwRAIAMQ6wELIAQgDCAKEKgBIAVBhAhJDQUMBAsgAxD0A0GojcEAQbCNwQAQiAIhCiAEQQE6AAAgBCAKNgIEIANBhAhJDQIgAxDrAQwCCyAEIAVBgAgQqAEMAwsgAkEUaiACQR9qQZCEwQAQVyEDIARBAToAACAEIAM2AgQLIAVBhAhJDQELIAUQ6wELIAJBIGokAEEBIQICQAJAIAEtAKgBQQFGBEAgASgCrAEhAyABQfAAahCKAyABQeAAahCKAyAIQYQITw0BDAILIAFBgAFqIQIgAS0AqQEhCiALQQBHIQUgAUFAayEEIwBBEGsiAyQAIANBBGogAUHQAGoQ7QECQCAKBEAgAiAGOQMQIAIgBCgCCDYCDCACIAQpAgA3AgQgAkECQQMgBRs6AAAgA0EEahCKAwwBCyACIAMoAgw2AhggAiADKQIENwIQIAIgBjkDICACIAQpAgA3AgQgAiAEKAIINgIMIAVFBEAgAkEBOgAADAELIAJBADoAAAsgA0EQaiQAIAFBIGogAUGAAWoQLSABKAIgQQFxIQIgASgCJCEDIAFBgAFqEKICIAhBhAhJDQELIAgQ6wELIAcgAzYCBCAHIAI2AgAgAUGwAWokAAwBCyABQRhqIAFB0ABqEMwCIAEoAhghByABKAIcIQMgAUEQaiABQUBrEMwCIAEoAhAhCCABKAIUIQsgAUEIaiEFIAFBOGoiAigCBCEEAkAgAigCACICDQAgBEGECEkNACAEEOsBCyAFIAQ2AgQgBSACNgIAIAEoAggiAiAIIAIbIgggByAIGyIHQQEgBxsgASgCDCALIAIbIAMgCBtBACAHGxDfAwALIAkgBygCACAHKAIEEO4CIAdBgAFqJAAgCSgCACAJKAIEIAkoAgghASAJQRBqJAAgAQstAQF/IAAoAggiAQRAIAAoAgQhAANAIAAQ3QMgAEEMaiEAIAFBAWsiAQ0ACwsL5QIBCX8jAEEQayIFJAAgACEDIwBBMGsiASQAIAFBKGpB/rbAABCtAyABKAIsIQIgBUEIaiIIAn8CQCABKAIoIgRFDQAgASACNgIkIAEgBDYCICABQRhqIQcjAEEQayICJAAgAUEgaiIJKAIAGiACQQhqIANBDGoiBCgCACAEKAIEEJgDQQEhBiACKAIMIQQgAigCCEEBcUUEQCAJQQRqQaekwABBBBDUAiAEELkDQQAhBgsgByAENgIEIAcgBjYCACACQRBqJAACQCABKAIYQQFxBEAgASgCHCECDAELIAFBEGogAUEgakH0r8AAQQcgAxDyASABKAIQQQFxBEAgASgCFCECDAELIAEoAiAaIAFBCGogASgCJBCuAyABKAIMIQIgASgCCAwCCyABKAIkIgNBhAhJDQAgAxDrAQtBAQs2AgAgCCACNgIEIAFBMGokACAFKAIMIQMgABDdAyAFQRBqJAAgAwuiCQILfwJ+IwBBEGsiCSQAIwBB8ABrIgYkACAGIAE2AhQgBiAANgIQIAYgAjYCGCAGIAM2AhwgBiAEOQMgIAYgBTYCKCAGIAZB7wBqNgJoIAYgBkHvAGo2AmQgBiAGQe8AajYCYCAGIAZBKGo2AlwgBiAGQe8AajYCWCAGIAZB7wBqNgJUIAYgBkHvAGo2AlAgBiAGQSBqNgJMIAYgBkHvAGo2AkggBiAGQe8AajYCRCAGIAZBHGo2AkAgBiAGQRhqNgI8IAYgBkHvAGo2AjggBiAGQe8AajYCNCAGIAZBFGo2AjAgBiAGQRBqNgIsIAZBCGohDiMAQTBrIgMkACAGQSxqIgIoAgAoAgAhASADIAIoAgQoAgAiCzYCJCADIAE2AiAgAyALNgIcIANBEGogA0EcahDuASADKAIUIQEgAygCECELIAIoAhAoAgAhDCADIAIoAhQoAgAiADYCJCADIAw2AiAgAyAANgIcIANBCGogA0EcahDuASADQRxqIQ0gASEAIAMoAgghECADKAIMIgwhCCACKAIgKwMA/AchESACKAIwKAIAIQUjAEEgayICJAAgAiARNwMQIAJBCTYCHCACIAJBEGo2AhggAkEEakGfn8AAIAJBGGoQXyACKAIIIQcCfyACKAIMIgpBEE8EQCAHIAoQOQwBCyAHIAoQpgELIQdBACEKIAUgB2siB0EAIAUgB08bIgUgBUECdiIFayEHIAJBBGoQ3QMCQCAAIAVNDQAgBUUNACALIAUgBUEAR2tBAXRqIgAvAQBBgPgDcUGAsANHDQBBf0EAIAAvAQJBgPgDcUGAuANGGyEPCwJAIAggB2siAEEAIAAgCE0bIgAgCE8NACAARQ0AIBAgACAAQQBHa0EBdGoiCC8BAEGA+ANxQYCwA0cNAEF/QQAgCC8BAkGA+ANxQYC4A0YbIQoLIAIgESAHIApqIgggBSAPaiIFaq19IhJCACARIBJaGzcDGCACQQk2AgggAiACQRhqNgIEIA1Bn5/AACACQQRqEF8gDSAINgIQIA0gBTYCDCACQSBqJAAgA0EcaiEFIwBBMGsiAiQAIAJBKGpB/rbAABCtAyACKAIsIQAgAwJ/AkAgAigCKCIHRQ0AIAIgADYCJCACIAc2AiAgAkEYaiACQSBqQYeuwABBBCAFQQxqEPgBAkAgAigCGEEBcQRAIAIoAhwhAAwBCyACQRBqIAJBIGpBi67AAEEGIAUQ8gEgAigCEEEBcQRAIAIoAhQhAAwBCyACQQhqIAJBIGpBka7AAEEEIAVBEGoQ+AEgAigCCEEBcQRAIAIoAgwhAAwBCyACKAIgGiACIAIoAiQQrgMgAigCBCEAIAIoAgAMAgsgAigCJCIFQYQISQ0AIAUQ6wELQQELNgIAIAMgADYCBCACQTBqJAAgAygCBCECIAMoAgAhACADQRxqEN0DIAwEQCAQIAxBAXQQ/gELIAEEQCALIAFBAXQQ/gELIA4gAjYCBCAOIABBAXE2AgAgA0EwaiQAIAkgBigCCCAGKAIMEO4CIAZB8ABqJAAgCSgCACAJKAIEIAkoAgghACAJQRBqJAAgAAsuAQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIahCiASEBIAJBEGokACABC7oBAQJ/IwBBEGsiACQAIAEoAgBBmMvBAEELIAEoAgQoAgwRBAAhAyAAQQhqIgJBADoABSACIAM6AAQgAiABNgIAIABBCGoiAi0ABCEBIAItAAUEQCACAn9BASABQQFxDQAaIAIoAgAiAS0ACkGAAXFFBEAgASgCAEGp2sEAQQIgASgCBCgCDBEEAAwBCyABKAIAQeDZwQBBASABKAIEKAIMEQQACyIBOgAECyABQQFxIQEgAEEQaiQAIAELNgACQAJAAkACQCAAKAIEQQFrDgMCAwABCyAAQQhqEM8BDwsgAEEIahDDAg8LIABBCGoQwwILC7kCAQR/IAEoAgAhAiABQQA2AgAgAkUEQEHAjcEAQTEQ3wMACyABKAIEIQMjAEEgayIBJAAgASADNgIUAkACQAJAAkAgAUEUahC9A0UEQCABQQhqIAFBFGoQ3QIgASgCCEEBcUUNASABIAEoAgwiAjYCGCACEPQDQQFGBEAgASABQRhqQQAQugMQxwIgASgCBCEEIAEoAgAhBSACQYQITwRAIAIQ6wELIAAgBSAEEIEBIANBhAhJDQUMBAsgAhD0A0GojcEAQbCNwQAQiAIhBCAAQYSAgIB4NgIAIAAgBDYCBCACQYQISQ0CIAIQ6wEMAgsgACADQYAIEIEBDAMLIAFBFGogAUEfakGwg8EAEFchAiAAQYSAgIB4NgIAIAAgAjYCBAsgA0GECEkNAQsgAxDrAQsgAUEgaiQACy0BAX8jAEEQayIBJAAgASABQQ9qrUKAgICAoBKENwMAQeSHwAAgASAAEL0CAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgMAVhDcDAEHCicAAIAEgABC9AgALLQEBfyMAQRBrIgEkACABIAFBD2qtQoCAgIDQFYQ3AwBBwonAACABIAAQvQIAC6EJAgV/AX4jAEEQayIIJAAjAEFAaiIEJAAgBCABNgIQIAQgADYCDCAEIAI2AhQgBCADNgIYIAQgBEE/ajYCOCAEIARBP2o2AjQgBCAEQRhqNgIwIAQgBEEUajYCLCAEIARBP2o2AiggBCAEQT9qNgIkIAQgBEEQajYCICAEIARBDGo2AhwjAEHwAGsiAiQAIAJBIGogBEEcaiIAKAIAKAIAIAAoAgQoAgAQtgIgAkEANgIsIAIgAigCJCIHNgI0IAIgAigCICIBNgIwAkAgACgCECgCACIFBEAgAkEYaiAFIAAoAhQoAgAQtgIgAkHYAGogAigCGCACKAIcEJIDAkAgAigCWEGAgICAeEYEQCACIAIpAlw3AjwgAkGBgICAeDYCOAwBCyACIAIoAmA2AkAgAiACKQJYIgk3AzggCadBgYCAgHhHDQILIAJBEGogAkE4ahDMAiACKAIQIQcgAigCFCEEIAJBCGohAyACQSxqIgAoAgghBSAAKAIEIQECQCAAKAIAQQFGBEAgASEADAELQQAhACAFRQ0AIAEgBRD+AQsgAyAFNgIEIAMgADYCACACKAIIIgAgByAAGyIHQQEgBxsgAigCDCAEIAAbQQAgBxsQ3wMACyACQYCAgIB4NgI4CyACIAIpAzgiCTcDSCACIAIoAkAiADYCUCACKAJMQQAgCadBgICAgHhHGyEGIwBBMGsiAyQAIAMgBzYCBCADIAE2AgAgA0EBNgIoIAMgAzYCJCADQQhqQfmIwAAgA0EkahBfIAYEQCADIAA2AhggAyAGNgIUIANBATYCICADIANBFGo2AhwgA0EkakHzm8AAIANBHGoQXyADKAIoIQUgA0EIaiADKAIsIgYQ9wIgAygCECEAIAMgBgR/IAYEQCADKAIMIABqIAUgBvwKAAALIAMoAhAFIAALIAZqNgIQIANBJGoQ3QMLIANBJGpBvwVBAUEBELQBIAMoAighBiADKAIkQQFGBEAgBiADKAIsEJADAAsgAygCLCIAQZGmwABBvwX8CgAAIAJB2ABqIgVBvwU2AgggBSAANgIEIAUgBjYCACAFIAMoAhA2AhQgBSADKQIINwIMIANBMGokACACQdgAaiEDIwBBMGsiACQAIABBKGpB/rbAABCtAyAAKAIsIQUgAgJ/AkAgACgCKCIGRQ0AIAAgBTYCJCAAIAY2AiAgAEEYaiAAQSBqQeGrwABBBiADEPIBAkAgACgCGEEBcQRAIAAoAhwhBQwBCyAAQRBqIABBIGpB56vAAEEGIANBDGoQ8gEgACgCEEEBcQRAIAAoAhQhBQwBCyAAKAIgGiAAQQhqIAAoAiQQrgMgACgCDCEFIAAoAggMAgsgACgCJCIDQYQISQ0AIAMQ6wELQQELNgIAIAIgBTYCBCAAQTBqJAAgAigCBCEAIAIoAgAhBSACQdgAahDdAyACQeQAahDdAyACQcgAahCKAyAHBEAgASAHEP4BCyAEIAA2AgQgBCAFQQFxNgIAIAJB8ABqJAAgCCAEKAIAIAQoAgQQ7gIgBEFAayQAIAgoAgAgCCgCBCAIKAIIIQAgCEEQaiQAIAAL2AIBBn8jAEEQayIFJAAgBSAANgIMAn8gBUEMaiEAAkACfwJAQQBBkLfAACgCABEFACIBBEAgASgCAA0DIAFBfzYCACAAKAIAIgAgASgCECICSw0BIAEgADYCEEEADAILQbSJwQAQ2AIACyAAIAJrIgMgAUEIaiIEKAIAIAQoAggiAGtLBEAgBCAAIANBCEEQEK0CIAQoAgghAAsgBCgCBCAAQQR0aiECAkACQCADQQJPBEAgA0EBayEGA0AgAkQAAAAAAAAAADkDACACQQhqRAAAAAAAAAAAOQMAIAJBEGohAiAGQQFrIgYNAAsgACADakEBayEADAELIANFDQELIAJEAAAAAAAAAAA5AwggAkQAAAAAAAAAADkDACAAQQFqIQALIAQgADYCCCABKAIAQQFqCyEAIAEgADYCACABKAIMDAELQdSJwQAQ2QIACyEAIAVBEGokACAACzcCAW8BfyABELwDBH8gASgCACUBEBMhAhCIASIBIAImAUEBBUEACyEDIAAgATYCBCAAIAM2AgALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEHcwMEANgIAC/wFAQ9/IwBBEGsiBCQAEIgBIgMgACYBIwBBMGsiAiQAIAIgAzYCCCACIAJBL2o2AiQgAiACQS9qNgIgIAIgAkEvajYCHCACIAJBCGo2AhggAkEMaiEJIwBBIGsiAyQAIAMgAkEYaigCACgCACIKNgIEIANBFGogA0EEahCaAiADKAIYIQYCQAJAIAMoAhQiC0GAgICAeEYEQCAJQYCAgIB4NgIAIAkgBjYCBCAKQYQITw0BDAILIAMgAygCHCIFNgIQIAMgBjYCDCADIAs2AggjAEHQAGsiASQAIAFBMGpBKUEBQQEQtAEgASgCNCEHAkAgASgCMEEBRwRAIAEoAjgiCEGwocAAQSn8CgAAIAFBKTYCCCABIAg2AgQgASAHNgIAIAUEQCAFQRxsIQ4gBkEYaiEHQQEhCANAIAEgCDYCDCABIAdBAWotAABBACAHLQAAGzoALyABQQY2AkwgAUECNgJEIAFBAjYCPCABQQc2AjQgASAGNgI4IAEgBkEMajYCQCABIAFBL2o2AkggASABQQxqNgIwIAFBIGpBxJ7AACABQTBqEF8gASABKAIoIgU2AhggASABKQIgNwMQIAEoAhQhCyABIAUQ9wIgASgCCCEPIAEgBQR/IAUEQCABKAIEIA9qIAsgBfwKAAALIAEoAggFIA8LIAVqNgIIIAdBHGohByAGQRxqIQYgCEEBaiEIIAFBEGoQ3QMgDkEcayIODQALCyAJIAEoAgg2AgggCSABKQIANwIAIAFB0ABqJAAMAQsgByABKAI4EJADAAsgA0EIahDEAiAKQYQISQ0BCyAKEOsBCyADQSBqJAAgBAJ/IAIoAgxBgICAgHhGBEBBACEDIAIoAhAhDEEBDAELIAIgAigCFDYCICACIAIpAgw3AxggAiACQRhqEPEBIAIoAgQhDSACKAIAIQNBAAs2AgwgBCAMNgIIIAQgDTYCBCAEIAM2AgAgAkEwaiQAIAQoAgAgBCgCBCAEKAIIIAQoAgwhAyAEQRBqJAAgAwuFAwEKfyMAQRBrIgMkABCIASICIAAmASMAQTBrIgEkACABIAI2AgggASABQS9qNgIkIAEgAUEvajYCICABIAFBL2o2AhwgASABQQhqNgIYIAFBDGohBCMAQSBrIgIkACACIAFBGGooAgAoAgAiBTYCBCACQRRqIAJBBGoQmQIgAigCGCEGAkACQCACKAIUIglBgICAgHhGBEAgBEGAgICAeDYCACAEIAY2AgQgBUGECE8NAQwCCyACIAIoAhwiCjYCECACIAY2AgwgAiAJNgIIIAQgBiAKEJgCIAJBCGoQxQIgBUGECEkNAQsgBRDrAQsgAkEgaiQAIAMCfyABKAIMQYCAgIB4RgRAQQAhAiABKAIQIQdBAQwBCyABIAEoAhQ2AiAgASABKQIMNwMYIAEgAUEYahDxASABKAIEIQggASgCACECQQALNgIMIAMgBzYCCCADIAg2AgQgAyACNgIAIAFBMGokACADKAIAIAMoAgQgAygCCCADKAIMIQIgA0EQaiQAIAIL8w8DCn8BfgJ8IwBBEGsiCiQAEIgBIgYgACYBIwBB0ABrIgQkACAEIAE2AgwgBCAGNgIIIAQgAjkDECAEIARBzwBqNgJIIAQgBEHPAGo2AkQgBCAEQc8AajYCQCAEIARBEGo2AjwgBCAEQc8AajYCOCAEIARBzwBqNgI0IAQgBEHPAGo2AjAgBCAEQQxqNgIsIAQgBEHPAGo2AiggBCAEQc8AajYCJCAEIARBzwBqNgIgIAQgBEEIajYCHCMAQbABayIIJAAgBEEcaiIBKAIgKwMAIQIgASgCECgCACEGIAggASgCACgCACIMNgIMIAhB9ABqIQMgCEEMahDrAiEFIwBBIGsiASQAIAEgBTYCFAJAAkACQAJAIAFBFGoQvQNFBEAgAUEIaiABQRRqEN0CIAEoAghBAXFFDQEgASABKAIMIgk2AhggCRD0A0EBRgRAIAEgAUEYakEAELoDEMcCIAEoAgQhByABKAIAIQsgCUGECE8EQCAJEOsBCyADIAsgBxBYIAVBhAhJDQUMBAsgCRD0A0GojcEAQbCNwQAQiAIhByADQYqAgIB4NgIAIAMgBzYCBCAJQYQISQ0CIAkQ6wEMAgsgAyAFQYAIEFgMAwsgAUEUaiABQR9qQfCFwQAQVyEJIANBioCAgHg2AgAgAyAJNgIECyAFQYQISQ0BCyAFEOsBCyABQSBqJAAgCCgCeCEBAkACQCAIKAJ0IglBioCAgHhGBEBBASEGIAxBhAhPDQEMAgsgCEFAayAIQfwAakE0/AoAACAIIAE2AjwgCCAJNgI4IAhBEGohBSAGQQBHIQsjAEGgAWsiAyQAAkACQAJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAhBOGoiBygCACIBQf3///8HaiIGQQAgASAGTxtBAWsOBgYBAgMEBQALIANBBGogB0E8/AoAAEGAgICAeCEJQYCAgIB4IQYCQAJAAkACQEECIAMoAhwiAUGAgICAeHMgAUEAThtBAWsOAwIAAgELIAFBgYCAgHhGDQEgAykCICENIAEhBgsgAyANNwJwIAMgBjYCbAJAAkBBAiADKAIoIgFBgICAgHhzIAFBAE4bQQFrDgMKAAoBCyABQYGAgIB4Rg0JIAMpAiwhDSABIQkLIAMgDTcCfCADIAk2AnhBgICAgHghBgJAAkBBAiADKAIQIgFBgICAgHhzIAFBAE4bQQFrDgMLAAsBCyABQYGAgIB4Rg0KIAMpAhQhDSABIQYLIAMgDTcCiAEgAyAGNgKEASADIAcoAgg2AkggAyAHKQIAIg03A0AgAyAHKQIwNwJMIAMgBygCODYCVCADQcwAaiEBQQ4hBwJAAkACQAJAQQIgDaciBkGAgICAeHMgBkEAThsOAgEAFQtBAiADKAJMIgZBgICAgHhzIAZBAE4bDgICARQLQQ5BCEEOIAMtAFBBAXEbIAMoAkxBgYCAgHhHGyEHDBMLIAMtAFBBAXENEgsgAy0ARCEGIANBQGsQiwMgARCLAwJ/AkACQAJAIAMoAoQBQYCAgIB4RwRAIAMoAogBIQEgAygCjAFBBWsOAwYCARcLIAtFDRIgBkEBcQ0CDBILIAEoAABB9NK1qwZzIAFBA2ooAABB5d7Vowdzcg0VIAZBAXENFUEEDAILIAEoAABB8N6xywZzIAFBBGovAABB4/IBc3INFCALRQ0QIAZBAXFFDRALQQwLIQcgA0GEAWoQigMgA0H4AGoQigMgA0HsAGoQigMgAiEODBALIANBBGoQiwMgA0EQahCLAyADQShqIQcMCwsgASgAAEHo6rWLBnMgAUEEai0AAEHuAHNyRQ0LDBALIAUgAjkDECAFQQY6AAAgBSAHKAIMNgIMIAUgBykCBDcCBAwSCyAFQQc6AAAMBwsgBUEJOgAADAYLIAVBCzoAAAwFCyAFQQ06AAAMBAsgBy0ABA0CIAUgAjkDCCAFQQQ7AQAMDQsgA0HsAGoQigMgA0EEahCLAyADQRBqIQcMAwsgA0H4AGoQigMgA0HsAGoQigMgA0EEaiEHDAILIAVBBToAAAsgBSACOQMIDAkLIAcQiwMgA0E0ahCLAyADQQo6AEAgAyACOQNIDAcLIAMrAnAhDiADKAJsIQEgAyADKAKAATYCmAEgAyADKQJ4NwOQASADQUBrIANBkAFqEO0BIAM1AkghDSADKwNAIQ8gBkF/c0EBcQwBCyADKwJwIQ4gAygCbCEBIAMgAygCgAE2ApgBIAMgAykCeDcDkAEgA0FAayADQZABahDtASADQUBrEIoDIAIhDyAGQQNzCyEHIANBhAFqEIoDCyADQQo6AEAgAyACOQNIDAILIANBQGsQiwMgARCLAwsgA0GEAWoQigMgA0H4AGoQigMgA0HsAGoQigMgA0EKOgBAIAMgAjkDSCAHQQ5GDQEgAiEOCyAFIAI5AyAgBSANNwMYIAUgDzkDECAFIA45AwggBSABNgIEIAVBAToAASAFIAc6AAAgA0FAaxCiAgwBCyAFIANBQGtBKPwKAAALIANBoAFqJAAgCCAIQRBqEC0gCCgCAEEBcSEGIAgoAgQhASAIQRBqEKICIAxBhAhJDQELIAwQ6wELIAQgATYCBCAEIAY2AgAgCEGwAWokACAKIAQoAgAgBCgCBBDuAiAEQdAAaiQAIAooAgAgCigCBCAKKAIIIQEgCkEQaiQAIAELKQEBfyMAQRBrIgMkACADIAApAgA3AgggA0EIaiABIAIQWiADQRBqJAALagAgASADRgRAIAEEQCAAIAIgAfwKAAALDwsjAEEgayIAJAAgACADNgIIIAAgATYCDCAAIABBDGqtQoCAgIDwAIQ3AxggACAAQQhqrUKAgICA8ACENwMQQeydwAAgAEEQakG4sMEAEL0CAAujBAEOfyMAQRBrIgckABCIASIFIAAmASAFIQYQiAEiBSABJgEjAEFAaiICJAAgAiAFNgIYIAIgBjYCFCACIAJBP2o2AjggAiACQT9qNgI0IAIgAkE/ajYCMCACIAJBGGo2AiwgAiACQT9qNgIoIAIgAkE/ajYCJCACIAJBP2o2AiAgAiACQRRqNgIcIAJBCGohCyMAQTBrIgMkACACQRxqIgQoAgAoAgAhCCADIAQoAhAoAgAiCTYCECADIAg2AgwgA0EkaiADQQxqEOsCEI8BAkACQAJAIAMtACRBAUYEQCADKAIoIQYMAQsgAy0AJSENIANBJGogA0EQahCZAiADKAIoIQYgAygCJCIOQYCAgIB4Rg0AAkAgAygCLCIMRQ0AIAxByABsIQQgBiEFA0AgBEUhCiAERQ0BIARByABrIQQgBS0ARSEPIAVByABqIQUgDw0ACwsgAyAKOgAgIAMgDDYCHCADIAY2AhggAyAONgIUIAMgDToAISADIANBFGpB/rbAABCHASADKAIAIQQgAygCBCEGIANBFGoQxQIgCUGECE8EQCAJEOsBCyAEQQFxIQQgCEGECEkNAgwBCyAJQYQITwRAIAkQ6wELQQEhBCAIQYQISQ0BCyAIEOsBCyALIAY2AgQgCyAENgIAIANBMGokACAHIAIoAgggAigCDBDuAiACQUBrJAAgBygCACAHKAIEIAcoAgghBSAHQRBqJAAgBQvuLAIbfwJ+IwBBEGsiFyQAIwBBMGsiECQAIBAgATYCGCAQIAA2AhQgECAQQS9qNgIoIBAgEEEvajYCJCAQIBBBGGo2AiAgECAQQRRqNgIcIwBBQGoiACQAIABBCGogEEEcaiIaKAIAKAIAIBooAgQoAgAQtgIgAEEsaiETIAAoAggiHCESIAAoAgwiGiELIwBBsAJrIgIkAAJAAkACQAJAAkACQAJAAkACQAJAIAtBgIDAAE0EQCACQYCAgIB4NgIoIAJBgICAgHg2AjggAkEANgJMIAJCgICAgMAANwJEIAJBADYCdCACQQA2AmAgAkEoaiEZAkAgC0UEQEEEIQEMAQsgAkH0AGohFSACQfABaiEPIAJBqAFqQQRyIRYgCyEDIBIiByEBA0ACQAJAIAEgA0G0pcAAQQgQ+wJFBEBBASEFIAEgA0G8pcAAQQcQ+wJFDQFBASEODAILIAIoAkwhASACQQA2AkwgAQRAIAIoAkghAwNAIAMQ1gIgA0EUaiEDIAFBAWsiAQ0ACwsgFARAIBUQzwELQQAhFCACQQA2AnRBASEFQQAhDgwBCyABLQAAIhtBIHJB+wBHDQACQCACKAJMIgRFDQAgAigCSCAEQRRsaiIEQRRGDQAgBEEQaygCAEEDRg0BCyACQdgBaiIEQQA2AhQgBCADNgIQIAQgATYCDCAEQYABOgAYIARBADYCCCAEQoCAgIAQNwIAIAJBADoAoAEgAiACKQLYATcDgAEgAiAC/QAC4AH9CwOIASACIAIpAuwBQiCJNwOYASACQagBaiEKIwBBIGsiDCQAAkAgAkGAAWoiCCgCFCIGIAgoAhAiBEkEQCAIKAIMIQ0DQAJAAn8CQAJAIAYgDWotAAAiEUEfTQRAIBFBCWtBAkkNBCARQQ1HDQEMBAsCQCARQSBrDgMEAQIACyARQdsARg0BIBFB+wBGDQELQQAMAQtBAQshESAIIAY2AhwgDCAIEDECQAJAIAwoAgBBBkYEQCAIKAIUIgYgCCgCECIRSw0CIAggBjYCEAwBCyAIIAgoAhQ2AhwgEQ0AQQAhDSMAQSBrIgYkAAJAIAgoAhQiBCAIKAIQTw0AAkACQCAIKAIMIARqLQAAIgRBK00EQCAEQQlrQQJJDQMgBEEgaw4DAwIDAQsgBEH6AEwEQAJAIARB2wBrDgMEAwQACyAEQSxGDQMgBEE6Rw0CDAMLIARB+wBrDgMCAQIBCyAEQQ1GDQELIAZBCGogCEEMahCWAiAGKAIMIQggBigCCCENIAZBFjYCFCAGQRRqIA0gCBDAAiENCyAGQSBqJAAgDCAM/QADAP0LAxAgDSIGRQ0AIAxBBjYCACAMIAY2AgQgDEEQahDfAQsgCiAM/QADAP0LAwAMBAtBACAGIBFBhIzBABBvAAsgCCAGQQFqIgY2AhQgBCAGRw0ACyAEIQYLIApBBzYCACAIIAY2AhwLIAxBIGokAAJAAkACQAJAAkACQAJAAkACQAJAAkACQCACKAKoAUEGaw4CAAsBCyAHQcgBaiEJQcgBIANrIQggAyAHaiEEQQAhAwJAAkACQANAIAQgASADaiIFRgRAQQAhBSAEIQEMAwsgBS0AAEEJayIHQRdLDQFBASAHdEGbgIAEcUUNASADQQFqIgNByAFHDQALQQAhBUEAIQhBACEBDAILIAVBAWohAUEAIQggA0HHAUYEQCABIQlBACEBDAILQccBIANrIQgLIAEgCGohBwJAA0AgASAERgRAQQAhASAEIQkMAwsgAUEBaiEJIAEtAABBCWsiA0EXSw0BQQEgA3RBm4CABHFFDQEgCSEBIAhBAWsiCA0AC0EAIQggByEJQQAhAQwBCyAIQQFrIQgLIAJBADoA5AEgAiAINgLgASACIAQ2AtwBIAIgCTYC2AEgAkG4AWohDSMAQSBrIgokACAKIAJB2AFqIgQQsgECQAJAAkAgCi0AAARAIAotAAEhByAKQRBqQQhBAUEBELQBIAooAhQhBiAKKAIQQQFGDQIgCigCGCIDIAc6AAAgCkEBNgIMIAogAzYCCCAKIAY2AgQgCiAE/QACAP0LAxAgCkEEaiEDIwBBEGsiBCQAIARBCGogCkEQaiIIELIBIAQtAAgEQCAELQAJIQcDQCADKAIIIgYgAygCAEYEQCADQQEQ9wILIAMoAgQgBmogBzoAACADIAZBAWo2AgggBCAIELIBIAQtAAEhByAELQAADQALCyAEQRBqJAAgDSAKKAIMNgIIIA0gCikCBDcCAAwBCyANQQA2AgggDUKAgICAEDcCAAsgCkEgaiQADAELIAYgCigCGBCQAwALIAVFDQIgBS0AACEDIAEEQCADQdsARg0CIANB+wBHDQMgAS0AAEEiRw0DIAJBADoA/AEgAiACKQK8ATcC9AFBASEDIAJBATYC8AEgAkEANgLkASAWEKkDDQYgAkEANgLYAQJ/IAJB2AFqIQwCQAJAIA8oAgAiDUUNACAPLQAMQQFxDQAgDygCCCEHIA8oAgQhBANAAn8CQCAHBEBBACEFA0AgBCAFaiIKLQAAQdsARg0CIAcgBUEBaiIFRw0ACwsgD0EBOgAMIAQhASAHIQVBAQwBCyAPIAVBf3MgB2oiBzYCCCAPIApBAWoiATYCBEEACyEGIAxBCTYCCCAMIAU2AgQgDCAENgIAIA1BAWshDQJAIAVBCU8EQCAFQQFqIQogBCAFakEIayEFA0AgBCkAAELj3rXrlsybsiKFIARBCGoxAABCOoWEUA0FIARBAWohBCAKQQFrIgpBCk8NAAsgDEEINgIEIAwgBTYCACABIQQgDUUgBnJFDQIMAQsgASEEIAZFIA1BAEdxDQELCyAPIA02AgALQQAMAQsgDyANNgIAIAwgCkECazYCBCAMIARBAWo2AgBBAQsNBgJAIAIoAuQBIgFFDQAgAigC7AEiByACKALoASIFSw0AIAdBCUchBANAIARFBEAgASkAAELj3rXrlsybsiKFIAFBCGoxAABCOoWEUA0JCyABQQFqIQEgByAFQQFrIgVNDQALC0EAIQMMBgsgA0HbAEYhAwwFCyACIAL9AAOoAf0LA7gBIAIoApwBIQUCQCAURQ0AIAJBqAFqEJYBRQ0AIAJBADYCdCACKAJMIgMgAigCREcNCCACQcQAahClAgwICyACIAL9AAOoAf0LA9gBIAIgAkHgAGo2AtABIAIgAkHEAGo2AswBIAJB2AFqIAJBzAFqQcSlwAAQSAwJCyABLQAAQfsARw0AIBYQqQMNASACKAK8ASEBIAIoAsABIgNBB0sNAgNAIANFDQEgAS0AAEE6Rg0CIAFBAWohASADQQFrIQMMAAsACyACQbgBahDdAwwECyACQbgBahDdAwwCCyACQQhqQTogASADEHMgAigCCEEBRiEDCyACQbgBahDdAyADRQ0BCyACKAJgIQUgAigCrAEhByACKAJMIgMgAigCREYEQCACQcQAahClAgsgAigCSCADQRRsaiIBIAc2AgggAUEDNgIEIAEgBTYCAEEBIQUgAiADQQFqNgJMDAMLQQEhBSAbQdsARw0BIAIoAmAhGCACKAKsASEDIBQEQCAVEM8BCyACIAM2AnQgAiAYNgJwIAMhFAwCCyACKAJIIANBFGxqIgEgFDYCCCABQQM2AgQgASAYNgIAIAIgA0EBajYCTCACQbgBahDfAUEAIRQgAigCqAFBBkcNAQsgFhDPAQsgAkGAAWoQ3QMLIAIgAigCYCAFaiIDNgJgIAMgC0siBUUEQEEAIAMgEmoiASAFGyEHIAsgA2siAw0BCwsgDkEBcQ0GIAIoAkwhAyACKAJIIQEgAigCRCEFIBRFDQAgFRDPAQsgAkE4aiEbIAIgBTYCTCACIAE2AkQgAiABIANBFGxqIhQ2AlAgA0UNBCACQawBaiEHIAJBvAFqIQggAkHcAWohFUGAgICAeCEEA0AgASIDQQxqKQIAIR0gA0EIaigCACEBIAMoAgAhBQJAAkACQAJAAkACQAJAIANBBGooAgBBAWsOBAADAQsCCyACIB03AuABIAIgATYC3AEgAiAFNgLYAQJAIARBgICAgHhHBEAgAUGAgICAeEYNASAVEMMCDAELIAUhDiABIQQgHSEeCyACIB43AjwgAiAENgI4IAIgDjYCNAwFCyACIANBFGo2AkggAiABNgJwAkAgAkHwAGoQqQNFBEAgAiAFIAtPOgDkASACQQEgBSASaiAFIAtLGzYC3AEgAiALIAVrIgNBACADIAtNGzYC4AEgAiABKAIMIgMgA0EAR2s2AtgBQQAhAwJAIAJB2AFqIg4oAgAiCUUNACAOLQAMIQ8gDigCBCEHIA4oAgghBgNAIA9BAXENASADAn8CQCAGRQ0AQQAhDgNAIAcgDmotAABBCkcEQCAGIA5BAWoiDkcNAQwCCwsgBkEBayAORg0AQQAhDyAOQQFqDAELQQEhDyAGCyIOaiEDIAcgDmohByAGIA5rIQYgCUEBayIJDQALCyADIQcgAkEANgKIASACQoCAgIAQNwKAASACQeSJwQA2AtwBIAJCoICAgAY3AuABIAIgAkGAAWo2AtgBIAJB8ABqKAIAIQMgAkHYAWohBiMAQSBrIgkkAAJ/IAMoAgxFBEAgAyAGEGoMAQsgCUEHNgIcIAlBBzYCFCAJIANBDGo2AhAgCUHEADYCDCAJIAM2AgggCSADQRBqNgIYIAYoAgAgBigCBEHAg8AAIAlBCGoQTAshAyAJQSBqJAAgAw0EIAIgAigCiAEiAzYCwAEgAiACKQKAATcDuAEgAkHYAWogAigCvAEgA0GXpcAAQQkQMCACIAM2ApwCIAJBATsBoAIgAkEANgKYAiACIAJB2AFqEEQgAiACKAIEQQAgAigCACIDGzYC0AEgAiADQQEgAxs2AswBIAJBgAFqIBIgCyABKAIQIAUgB2pqIgMgA0EAR2sQZCACQQE2AuQBIAJBAjYC3AEgAiACQcwBajYC4AEgAiACQYABajYC2AEgAkGoAWpB0YjAACACQdgBahBfIAJBgAFqEN0DIAJBuAFqEN0DDAELAn8gBSALTwRAQQ8hA0GgpcAADAELQQVBDyAFIBJqLQAAQdsARiIBGyEDQa+lwABBoKXAACABGwshASACIAM2ArwBIAIgATYCuAEgAkGAAWogEiALIAUQZCACQQI2AuQBIAJBATYC3AEgAiACQYABajYC4AEgAiACQbgBajYC2AEgAkGoAWpB2pnAACACQdgBahBfIAJBgAFqEN0DCyACIAIoArABNgIgIAIgAikCqAE3AhggAkHwAGoQzwEMCAsgAiAdNwJYIAIgATYCVCACQbgBaiACQdQAahCqASACKAK4AQ0GIAcgCCgCCDYCCCAHIAgpAgA3AgAgAiAHKQIANwNgIAIgBygCCDYCaCACKAIoQYCAgIB4Rg0CIAIoAiwhFiACKAJkIRhBACERQQAhBiACKAIwIg8gAigCaEYEfyAPQRxsIQoDQAJAIAYhASAKIBFGBEAgDyEBDAELIBEgFmoiBkEIaigCACINIBEgGGoiDEEIaigCAEcNACAGQQRqKAIAIAxBBGooAgAgDRCXAg0AIAFBAWohBiAWIBFBHGoiEWpBHGsgDBCUAg0BCwsgASAPTwVBAAtFBEAgAiADQRRqNgJIIAJBuAFqIBIgCyAJEGQgAkGAAWogEiALIAUQZCACQQI2AuQBIAJBAjYC3AEgAiACQYABajYC4AEgAiACQbgBajYC2AEgAkEYakGNgsAAIAJB2AFqEF8gAkGAAWoQ3QMgAkG4AWoQ3QMgAkHgAGoQxAIMCAsgAkHgAGoQxAIMAwsgAiADQRRqNgJIIAJB2AFqIBIgCyAFEGQgAkECNgKEASACIAJB2AFqNgKAASACQRhqQcKCwAAgAkGAAWoQXyACQdgBahDdAwwGC0GMisEAQTcgAkGvAmpB/InBAEHEisEAEP8BAAsgGSACKAJoNgIIIBkgAikDYDcCACACIAU2AiQgBSEJCyADQRRqIgEgFEcNAAsMAwsjAEEQayIJJAAgCUEEakErQQFBARC0ASAJKAIIIRICQCAJKAIEQQFHBEAgCSgCDCILQfKjwABBK/wKAAAgE0EONgIQIBNB5KPAADYCDCATQSs2AgggEyALNgIEIBMgEjYCACAJQRBqJAAMAQsgEiAJKAIMEJADAAsMBwsgAiADQRRqNgJIIAIgBTYCgAEgAiAIKAIINgKMASACIAgpAgA3AoQBIAJBzAFqIBIgCyAFEGQgAkECNgLkASACQQI2AtwBIAIgAkGEAWoiAzYC2AEgAiACQcwBajYC4AEgB0GogcAAIAJB2AFqEF8gAkHMAWoQ3QMgAxDdAyACIAcoAggiAzYCeCACIAcpAgA3AhggAiADNgIgCyACQcQAahDoASAEQYCAgIB4Rg0DIBsQwwIMAwsgA0EUaiEBCyACIAE2AkggAkHEAGoQ6AEgAiAC/QACJP0LA9gBIAIgAv0AAjT9CwPoAQJAAkACQCACKALcAUGAgICAeEYEQCACKALsAUGAgICAeEcEQCACKALoASEBIAJBqAFqIBsQqgEgAkGsAWohAyACKAKoAUEBRw0CIAIgATYCuAEgAiADKAIINgLEASACIAMpAgA3ArwBIAJBxABqIBIgCyABEGQgAkECNgKMASACQQI2AoQBIAIgAkG8AWoiAzYCgAEgAiACQcQAajYCiAEgAkEYakGogcAAIAJBgAFqEF8gAkHEAGoQ3QMgAxDdAwwHCyACQYABakHDAEEBQQEQtAEgAigChAEhAyACKAKAAUEBRg0DIAIoAogBIgFB1KTAAEHDAPwKAAAgAkHDADYCICACIAE2AhwgAiADNgIYDAYLIAIgGSgCCDYCICACIBkpAgA3AhggAigC7AFBgICAgHhGDQEgAkHsAWoQwwIMAQsgAiADKAIINgIgIAIgAykCADcCGAsgEyACKAIgNgIMIBMgAikCGDcCBCATQYCAgIB4NgIADAQLIAMgAigCiAEQkAMACyACQdgBakE5QQFBARC0ASACKALcASEFIAIoAtgBQQFGDQMgAigC4AEiC0HYpcAAQTn8CgAAIBQEQCAVEM8BCyACKAJMIgEEQCACKAJIIQMDQCADENYCIANBFGohAyABQQFrIgENAAsLIAJBxABqQQRBFBDRASACQTk2AiAgAiALNgIcIAIgBTYCGAsgAigCKEGAgICAeEYNACAZEMQCCyATIAIoAiA2AgggEyACKQIYNwIAIBNBDjYCECATQeSjwAA2AgwLIAJBsAJqJAAMAQsgBSACKALgARCQAwALIAAgACkCMDcDICAAIAAoAjg2AigCQCAAKAIsIgRBgICAgHhHBEAgACgCPCEBIAAgACgCKDYCOCAAIAApAyA3AjAgACABNgI8IAAgBDYCLCAAQSxqENICIQRBASEBDAELIAAgACkDIDcDECAAIAAoAig2AhggAEH+tsAAIABBIGoQnQEgACgCAEEBcSEBIAAoAgQhBCAAQRBqEMQCCyAaBEAgHCAaEP4BCyAQQQhqIgkgBDYCBCAJIAE2AgAgAEFAayQAIBcgECgCCCAQKAIMEO4CIBBBMGokACAXKAIAIBcoAgQgFygCCCEAIBdBEGokACAAC9AFAgl/A34jAEEQayIHJAAQiAEiAyAAJgEgAyECEIgBIgMgASYBIAMhBCMAQUBqIgMkACADIAQ2AhggAyACNgIUIAMgA0E/ajYCOCADIANBP2o2AjQgAyADQT9qNgIwIAMgA0EYajYCLCADIANBP2o2AiggAyADQT9qNgIkIAMgA0E/ajYCICADIANBFGo2AhwgA0EIaiEJIwBB0AFrIgIkACADQRxqIgQoAgAoAgAhCCACIAQoAhAoAgAiBTYCFCACIAg2AhAgAkGgAWogAkEQahDrAhA1IAIoAqQBIQQCQAJAAkAgAigCoAEiBkGAgICAeEcEQCACIAIoArgBNgJ8IAIgAv0AAqgB/QsCbCACIAQ2AmggAiAGNgJkIAJBoAFqIAJBFGoQ6wIQNyACKAKoASEEIAIpA6ABIg1CAlINASACQeQAahCCAwsgBUGECE8EQCAFEOsBC0EBIQUgCEGECE8NAQwCCyACIAIpA7ABNwOQASACIAIoArgBNgKYASACIAIpArwBNwOAASACIAIoAsQBNgKIAUEAIQYCQCACLQDIAUEBRiIKDQAgDadBAXFFDQAgBK0gAjUCrAFCIIaEIgwgAjEAfUIAIAItAHwbUSEGQgEhCwsgAiACKAKYATYCTCACIAIpA5ABNwJEIAIgAikDgAE3A1AgAiACKAKIATYCWCACIAIpAmQ3AyggAiAC/QACbP0LAzAgAiACKAJ8NgJAIAIgBjoAXSACIAw3AyAgAiALNwMYIAIgCjoAXCACQQhqIAJBGGpB/rbAABBZIAIoAgghBiACKAIMIQQgAkEYahD6AiAFQYQITwRAIAUQ6wELIAZBAXEhBSAIQYQISQ0BCyAIEOsBCyAJIAQ2AgQgCSAFNgIAIAJB0AFqJAAgByADKAIIIAMoAgwQ7gIgA0FAayQAIAcoAgAgBygCBCAHKAIIIQMgB0EQaiQAIAMLqAUBCH8jAEEQayIHJAAQiAEiAyAAJgEgAyECEIgBIgMgASYBIwBBQGoiBCQAIAQgAzYCGCAEIAI2AhQgBCAEQT9qNgI4IAQgBEE/ajYCNCAEIARBP2o2AjAgBCAEQRhqNgIsIAQgBEE/ajYCKCAEIARBP2o2AiQgBCAEQT9qNgIgIAQgBEEUajYCHCAEQQhqIQkjAEGgAmsiAiQAIARBHGoiAygCACgCACEIIAIgAygCECgCACIFNgIMIAIgCDYCCCACQZACaiACQQhqEJoCIAIoApQCIQMCQAJAAkAgAigCkAIiBkGAgICAeEcEQCACIAIoApgCNgL8ASACIAM2AvgBIAIgBjYC9AEgAkGQAmogAkEMahDrAhBBIAIoApACIQMgAi0AmQIiBkECRw0BIAJB9AFqEMQCCyAFQYQITwRAIAUQ6wELQQEhBSAIQYQITw0BDAILIAIgAi0AmAI6AIgCIAIgAigClAI2AoQCIAIgAigBmgI2AYoCIAIgAi8BngI7AY4CIAIgBjoAiQIgAiADNgKAAiMAQeAAayIDJAAgA0EAOwFcIANCADcDMCADQgQ3AlQgA0IANwJMIANCgICAgIABNwJEIANCgICAgMAANwMIIANCADcDECADQgQ3AxggAyACQYACav0AAwD9CwMgIAMgAkH0AWoiBikCADcDOCADIAYoAgg2AkAgAkEQaiADQQhqEC4gA0HgAGokACACIAJBEGoQYSACKAIAIQYgAigCBCEDIAJBEGoQswEgBUGECE8EQCAFEOsBCyAGQQFxIQUgCEGECEkNAQsgCBDrAQsgCSADNgIEIAkgBTYCACACQaACaiQAIAcgBCgCCCAEKAIMEO4CIARBQGskACAHKAIAIAcoAgQgBygCCCEDIAdBEGokACADC5k/Ahd/An4jAEEQayIRJAAQiAEiAiAAJgEgAiEEEIgBIgIgASYBIwBBQGoiDCQAIAwgAjYCGCAMIAQ2AhQgDCAMQT9qNgI4IAwgDEE/ajYCNCAMIAxBP2o2AjAgDCAMQRhqNgIsIAwgDEE/ajYCKCAMIAxBP2o2AiQgDCAMQT9qNgIgIAwgDEEUajYCHCAMQQhqIRUjAEHQA2siCyQAIAxBHGoiAigCACgCACESIAsgAigCECgCACIQNgIMIAsgEjYCCCALQfgCaiEGIAtBCGoQ6wIhCCMAQcABayICJAAgAiAINgIUAkAgAkEUahC8A0UEQCACQRRqIAJBvwFqQfCGwQAQVyEFIAZBgICAgHg2AgAgBiAFNgIEIAhBhAhJDQEgCBDrAQwBCyACQRhqIAhBhLHAAEEIEPgCIAJBgICAgHg2AjwgAkGAgICAeDYCSCACQYCAgIB4NgJUIAJBgICAgHg2AmAgAkHsAGohEyACQYgBaiACQRhqEHkCQAJAAkACQCACLQCIAUUEQCACQZIBaiEHIAJBiAFqQQRyIQ0gAkHoAGohFyACQZABaiEYQQYhBUEDIQ9BAiEIA0ACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AiQFBAWsOCQIDBAUGBwgACQELIAJBCGogAkEYahC8AgwQCyAIQf8BcUECRwRAIAJBBjYCfCACQb2wwAA2AnggAkEBNgKMASACIAJB+ABqNgKIAUGUm8AAIAJBiAFqEKUBIQggBkGAgICAeDYCACAGIAg2AgQMFAsgAkGIAWohBCACQRhqIggoAgAhCiAIQQA2AgAgCkUEQEHAjcEAQTEQ3wMACyAEIAgoAgQQQSACKAKIASEUIAItAJEBIghBAkYNEiACIA0tAAQ6ADggAiANKAIANgI0IAIgBygBADYCLCACIAcvAQQ7ATAMDwsgBUH/AXFBBkcEQCACQQU2AnwgAkHDsMAANgJ4IAJBATYCjAEgAiACQfgAajYCiAFBlJvAACACQYgBahClASEIIAZBgICAgHg2AgAgBiAINgIEDBMLIAJBiAFqIQogAkEYaiIEKAIAIQUgBEEANgIAIAVFBEBBwI3BAEExEN8DAAsgBCgCBCEDIwBBIGsiBCQAIAQgAzYCFAJAAkACQAJAIARBFGoQvQNFBEAgBEEIaiAEQRRqEN0CIAQoAghBAXFFDQEgBCAEKAIMIgk2AhggCRD0A0EBRgRAIAQgBEEYakEAELoDEMcCIAQoAgQhBSAEKAIAIQ4gCUGECE8EQCAJEOsBCyAKIA4gBRBmIANBhAhJDQUMBAsgCRD0A0GojcEAQbCNwQAQiAIhBSAKQQE6AAAgCiAFNgIEIAlBhAhJDQIgCRDrAQwCCyAKIANBgAgQZgwDCyAEQRRqIARBH2pBkIXBABBXIQkgCkEBOgAAIAogCTYCBAsgA0GECEkNAQsgAxDrAQsgBEEgaiQAIAItAIgBDQ0gAi0AiQEhBQwOCyACKAI8QYCAgIB4Rg0LIAJBBjYCfCACQcevwAA2AnggAkEBNgKMASACIAJB+ABqNgKIAUGUm8AAIAJBiAFqEKUBIQggBkGAgICAeDYCACAGIAg2AgQMEQsgGVANCSACQQU2AnwgAkGTr8AANgJ4IAJBATYCjAEgAiACQfgAajYCiAFBlJvAACACQYgBahClASEIIAZBgICAgHg2AgAgBiAINgIEDBALIA9BA0cEQCACQQc2AnwgAkHbn8AANgJ4IAJBATYCjAEgAiACQfgAajYCiAFBlJvAACACQYgBahClASEIIAZBgICAgHg2AgAgBiAINgIEDBALIAJBiAFqIQogAkEYaiIEKAIAIQkgBEEANgIAIAlFBEBBwI3BAEExEN8DAAsgCiAEKAIEEI8BIAItAIgBDQcgAi0AiQEhDwwLCyACKAJIQYCAgIB4Rg0FIAJBBzYCfCACQeKfwAA2AnggAkEBNgKMASACIAJB+ABqNgKIAUGUm8AAIAJBiAFqEKUBIQggBkGAgICAeDYCACAGIAg2AgQMDgsgAigCVEGAgICAeEYNAyACQQU2AnwgAkHIsMAANgJ4IAJBATYCjAEgAiACQfgAajYCiAFBlJvAACACQYgBahClASEIIAZBgICAgHg2AgAgBiAINgIEDA0LIAIoAmBBgICAgHhHBEAgAkEFNgJ8IAJBzbDAADYCeCACQQE2AowBIAIgAkH4AGo2AogBQZSbwAAgAkGIAWoQpQEhCCAGQYCAgIB4NgIAIAYgCDYCBAwNCyACQYgBaiEKIAJBGGoiBCgCACEJIARBADYCACAJRQRAQcCNwQBBMRDfAwALIAQoAgQhCSMAQeAAayIEJAAgBCAJNgIQAkAgBEEQahC8A0UEQCAEQRBqIARB3wBqQaCHwQAQVyEDIApBgICAgHg2AgAgCiADNgIEIAlBhAhJDQEgCRDrAQwBCyAEQRRqIAlBwKPAAEECEPgCIARBgICAgHg2AiggBEGAgICAeDYCNCAEQUBrIARBFGoQewJAAkACQAJAAkAgBC0AQEUEQANAAkACQAJAAkACQAJAAkAgBC0AQUEBaw4DAgADAQsgBEEIaiAEQRRqELwCDAULIAQoAihBgICAgHhGDQMgBEEKNgJYIARBraPAADYCVCAEQQE2AkQgBCAEQdQAajYCQEGUm8AAIARBQGsQpQEhCSAKQYCAgIB4NgIAIAogCTYCBEEBIQkMBwsgBCgCNEGAgICAeEYNASAEQQY2AlggBEG3o8AANgJUIARBATYCRCAEIARB1ABqNgJAQZSbwAAgBEFAaxClASEJIApBgICAgHg2AgAgCiAJNgIEQQEhCQwGCyAEKAIoQYCAgIB4RiIJRQRAIAQgBCgCMDYCSCAEIAQpAig3A0AgBCgCNCIDQYCAgIB4RgRAIARBBjYCUCAEQbejwAA2AkwgBEEBNgJYIAQgBEHMAGo2AlRBgJvAACAEQdQAahClASEDIApBgICAgHg2AgAgCiADNgIEIARBQGsQxAIMBwsgCiAEKQIoNwIAIAogBCgCMDYCCCAKIAQpAjg3AhAgCiADNgIMDAoLIARBCjYCUCAEQa2jwAA2AkwgBEEBNgJYIAQgBEHMAGo2AlRBgJvAACAEQdQAahClASEDIApBgICAgHg2AgAgCiADNgIEDAULIAQoAhQhCSAEQQA2AhQgCQRAIARBQGsgBCgCGBCvASAEKAJEIQkgBCgCQCIDQYCAgIB4RgRAIApBgICAgHg2AgAgCiAJNgIEQQEhCQwGCyAEKAJIIQ4gBCgCNEGAgICAeEcEQCAEQTRqEMQCCyAEIA42AjwgBCAJNgI4IAQgAzYCNAwCC0HAjcEAQTEQ3wMACyAEKAIUIQkgBEEANgIUIAlFDQQgBEFAayAEKAIYEK8BIAQoAkQhCSAEKAJAIgNBgICAgHhGBEAgCkGAgICAeDYCACAKIAk2AgRBASEJDAQLIAQoAkghDiAEKAIoQYCAgIB4RwRAIARBKGoQxAILIAQgDjYCMCAEIAk2AiwgBCADNgIoCyAEQUBrIARBFGoQeyAELQBARQ0ACwsgBCgCRCEJIApBgICAgHg2AgAgCiAJNgIEQQEhCQsgBCgCNEGAgICAeEcNAQwCC0HAjcEAQTEQ3wMACyAEQTRqEMQCCyAJIAQoAihBgICAgHhHcUUNACAEQShqEMQCCyAEQRRqEIQDCyAEQeAAaiQAIAIoAowBIQQgAigCiAEiCkGAgICAeEYNASACIBj9AAIA/QsDeCACKAJgQYCAgIB4RwRAIAJB4ABqEMQCIBMQxAILIBcgAv0AA3j9CwIAIAIgBDYCZCACIAo2AmAMCAsgCEH/AXFBAkcEQCAFQf8BcUEGRgRAIAJBBTYCfCACQcOwwAA2AnggAkEBNgKMASACIAJB+ABqNgKIAUGAm8AAIAJBiAFqEKUBIQggBkGAgICAeDYCACAGIAg2AgQMDQsgAigCPCIHQYCAgIB4RiEEIAdBgICAgHhGBEAgAkEGNgJ8IAJBx6/AADYCeCACQQE2AowBIAIgAkH4AGo2AogBQYCbwAAgAkGIAWoQpQEhCCAGQYCAgIB4NgIAIAYgCDYCBEEBIQdBASENDA4LIAIgAigCRDYCqAEgAiACKQI8NwOgAUEBIQcCQAJAIBZFBEAgAkEFNgJ8IAJBk6/AADYCeCACQQE2AowBIAIgAkH4AGo2AogBQYCbwAAgAkGIAWoQpQEhCCAGQYCAgIB4NgIAIAYgCDYCBAwBCyAPQQNHBEAgAigCSCIKQYCAgIB4RiENIApBgICAgHhGBEAgAkEHNgK4ASACQeKfwAA2ArQBIAJBATYCjAEgAiACQbQBajYCiAFBgJvAACACQYgBahClASEIIAZBgICAgHg2AgAgBiAINgIEDAMLIAIgAigCUDYCgAEgAiACKQJINwN4AkAgAigCVEGAgICAeEYiBwRAIAJBBTYCsAEgAkHIsMAANgKsASACQQE2ArgBIAIgAkGsAWo2ArQBQYCbwAAgAkG0AWoQpQEhCCAGQYCAgIB4NgIAIAYgCDYCBAwBCyACIAIoAlw2ApABIAIgAikCVDcDiAEgAigCYCIKQYCAgIB4RwRAIAYgAikCPDcCMCAGIAIoAkQ2AjggBiACKQJINwI8IAYgAigCUDYCRCAGIAIpAlQ3AkggBiACKAJcNgJQIAYgAi0AODoAICAGIAIoAjQ2AhwgBiAX/QACAP0LAgggAigCZCEHIAYgCDoAISAGIA86AFQgBiAFOgBVIAYgGjcDKCAGIBQ2AhggBiAHNgIEIAYgCjYCACAGIAIvATA7ASYgBiACKAIsNgEiDBMLIAJBBTYCsAEgAkHNsMAANgKsASACQQE2ArgBIAIgAkGsAWo2ArQBQYCbwAAgAkG0AWoQpQEhCCAGQYCAgIB4NgIAIAYgCDYCBCACQYgBahDEAgsgAkH4AGoQxQIMAgsgAkEHNgJ8IAJB25/AADYCeCACQQE2AowBIAIgAkH4AGo2AogBQYCbwAAgAkGIAWoQpQEhCCAGQYCAgIB4NgIAIAYgCDYCBAtBASENCyACQaABahDEAgwNCyACQQY2AnwgAkG9sMAANgJ4IAJBATYCjAEgAiACQfgAajYCiAFBgJvAACACQYgBahClASEIIAZBgICAgHg2AgAgBiAINgIEDAsLIAZBgICAgHg2AgAgBiAENgIEDAoLIAIoAhghBCACQQA2AhggBARAIAJBiAFqIAIoAhwQrwEgAigCjAEhBCACKAKIASIKQYCAgIB4RgRAIAZBgICAgHg2AgAgBiAENgIEDAsLIAIoApABIQkgAigCVEGAgICAeEcEQCACQdQAahDEAgsgAiAJNgJcIAIgBDYCWCACIAo2AlQMBgtBwI3BAEExEN8DAAsgAigCGCEEIAJBADYCGCAEBEAgAkGIAWogAigCHBCwASACKAKMASEEIAIoAogBIgpBgICAgHhGBEAgBkGAgICAeDYCACAGIAQ2AgQMCgsgAigCkAEhCSACKAJIQYCAgIB4RwRAIAJByABqEMUCCyACIAk2AlAgAiAENgJMIAIgCjYCSAwFC0HAjcEAQTEQ3wMACyACKAKMASEIIAZBgICAgHg2AgAgBiAINgIEDAcLIAIoAhghBCACQQA2AhggBARAIAJBiAFqIAIoAhwQxAEgAigCiAEEQCACKAKMASEIIAZBgICAgHg2AgAgBiAINgIEDAgLIAIpA5ABIRpBASEWQgEhGQwDC0HAjcEAQTEQ3wMACyACKAIYIQQgAkEANgIYIAQEQCACQYgBaiACKAIcEK8BIAIoAowBIQQgAigCiAEiCkGAgICAeEYEQCAGQYCAgIB4NgIAIAYgBDYCBAwHCyACKAKQASEJIAIoAjxBgICAgHhHBEAgAkE8ahDEAgsgAiAJNgJEIAIgBDYCQCACIAo2AjwMAgtBwI3BAEExEN8DAAsgAigCjAEhCCAGQYCAgIB4NgIAIAYgCDYCBAwECyACQYgBaiACQRhqEHkgAi0AiAFFDQALCyACKAKMASEIIAZBgICAgHg2AgAgBiAINgIEDAELIAZBgICAgHg2AgAgBiAUNgIEC0EBIQdBASENQQEhBAsgAigCYEGAgICAeEcEQCACQeAAahDEAiATEMQCCyACKAJUQYCAgIB4RyAHcQRAIAJB1ABqEMQCCyACKAJIQYCAgIB4RyANcQRAIAJByABqEMUCCyAEIAIoAjxBgICAgHhHcUUNACACQTxqEMQCCyACQRhqEIQDCyACQcABaiQAIAsoAvwCIQICQAJAAkAgCygC+AIiBEGAgICAeEcEQCALQfgBaiALQYADakHQAPwKAAAgCyACNgL0ASALIAQ2AvABIAtB+AJqIQYgC0EMahDrAiEIIwBBIGsiAiQAIAIgCDYCFAJAAkACQAJAIAJBFGoQvQNFBEAgAkEIaiACQRRqEN0CIAIoAghBAXFFDQEgAiACKAIMIgQ2AhggBBD0A0EBRgRAIAIgAkEYakEAELoDEMcCIAIoAgQhCSACKAIAIQogBEGECE8EQCAEEOsBCyAGIAogCRBjIAhBhAhJDQUMBAsgBBD0A0GojcEAQbCNwQAQiAIhCSAGQgY3AwAgBiAJNgIIIARBhAhJDQIgBBDrAQwCCyAGIAhBgAgQYwwDCyACQRRqIAJBH2pBwIbBABBXIQQgBkIGNwMAIAYgBDYCCAsgCEGECEkNAQsgCBDrAQsgAkEgaiQAIAsoAoADIQIgCykD+AIiGUIGUg0BIAtB8AFqEOwCCyAQQYQITwRAIBAQ6wELQQEhECASQYQITw0BDAILIAtB1AJqIAtBhANqQST8CgAAIAsgAjYC0AIgCyAZNwPIAiALQRBqIQcjAEHwA2siAyQAIAMgC0HwAWoiBS0AVSIEOgAIIANBEGogC0HIAmoiAkEw/AoAAAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAIARBAWsOBQIDBAAKAQsgAykDEEIFUQ0EDAkLIAMpAxBCAloNCCAFKAI0IQggBSgCRCEEIAUoAjghBiADQZgBaiACQTD8CgAAIAVBPGohDQJAIAQgBk8EQCADQagBahDdAyADQbQBahCKAyADQgI3A1AgA0ICNwOYAQwBCyADIAIpAhw3A4gBIAMgAigCJDYCkAEgAygCmAEhDiADLQDAASEGIAMpA6ABIRkgA0H4AmogCCAEQRxsaiIEEIsCIANBhANqIg8gBEEMahCLAiADIBk3A1ggAyAGQQFGIgY6AJQBIAMgBiAOQQFzckEBcyIOrUIBgyIaNwNQIAMgAykD+AI3A2AgAyAD/QADgAP9CwNoIAQtABghCCAELQAZIQQgAyACKQIQNwJ8IAMgAigCGDYChAEgAyAEOgCRAyADIAg6AJADIAMgAygCkAM2AnggAyAOIBkgBK1C/wGDQgAgCEEBcRtRcSICOgCVASADQfgCaiADQeAAahCLAiAPIANB7ABqEIsCIAMgAy0AeDoAkAMgAyADLQB5OgCRAyADQdQDaiADQfwAahCLAgJAIAMoAogBQYCAgIB4RwRAIANB4ANqIANBiAFqEIsCDAELIANBgICAgHg2AuADCyADIBk3A6ABIAMgGjcDmAEgAyADKQP4AjcDqAEgAyAD/QADgAP9CwOwASADIAMoApADNgLAASADIAMpAtQDNwLEASADIAMoAtwDNgLMASADIAMpA+ADNwPQASADIAMoAugDNgLYASADIAY6ANwBIAMgAjoA3QELIANBmAFqIgYpAwAiGUICUiIEIA0oAgAgDSgCCCICa0sEQCANIAIgBEEIQcgAEK0CIA0oAgghAgsgDSAZQgJSBH8gDSgCBCACQcgAbGoiBCAZNwMAIARBCGogBkEIakHAAPwKAAAgAkEBagUgAgs2AgggA0H4AmogBUHYAPwKAAAgA0GYAWogA0H4AmoQLiAHQcgAaiADQeABakHYAPwKAAAgB0GwAWogA0HIAmpBMPwKAAAgByADQdAAakHIAPwKAAAgByAD/QADuAL9CwOgASADKQOYAUICUgRAIANBmAFqEPoCCyADKQMQQgRSDQ0MDAsgAykDEEICUg0HIANBgQI7AewBIAMgBf0AAxj9CwOwASADIAUoAjg2AtABIAMgBf0AAyj9CwPAASADIAUpAjw3AtQBIAMgBSgCRDYC3AEgAyAFKQNINwPgASADIAUoAlA2AugBIAMgBf0AAwD9CwOYASADIAUpAxA3A6gBIAcgA0GYAWoQLgwICyADKQMQQgNSDQYgByAFEIIBDAcLIAMpAxBCBFINBSADIAIoAhA2AkggAyACKQIINwNAIANBmAFqIANBQGsQkwEgA0GcAWohDSADKAKYAUEBRgRAIAMgDSgCCDYChAMgAyANKQIANwL8AgwECyADIA0pAgA3A+ADIAMgDSgCCCIONgLoAyADKALkAyEPIAUoAlAiAgRAIAUoAkwiCCACQRxsaiETIA5BHGwhCSAPQRxrIQoDQCAIIgZBHGohCCAJIQIgCiEEAkADQCACBEAgAkEcayECIAYgBEEcaiIEEJQCRQ0BDAILCyADQQI2AlQgAyAGNgJQIANB/AJqQfWewAAgA0HQAGoQXwwFCyAIIBNHDQALCyAPIA4QxgEgBSgCNCAFKAI4EMYBSQ0BIANBADYC+AIgAyANKAIINgKEAyADIA0pAgA3AvwCIAdB+ABqIANB/AJqEJABIAcgBSkCPDcChAEgByAFKAJENgKMASAHIAUpA0g3A5ABIAcgBSgCUDYCmAEgBSkDKCEZIAUtAFQhAiADIAUpAyA3A7gBIAMgBf0AAxD9CwOoASADIAX9AAMA/QsDmAEgB0HIAGogA0GYAWpBKPwKAAAgB0EEOgCdASAHIAI6AJwBIAcgGTcDcCAHIAMpAvwCNwK8ASAHIAMoAoQDNgLEASAFQTBqEMQCQYOAgIB4DAQLAkAgAy0AGEUEQCADQZgBakEiQQFBARC0ASADKAKcASECIAMoApgBQQFGDQEgAygCoAEiBEHPssAAQSL8CgAAIAcgBSkDMDcDeCAHIAUoAjg2AoABIAcgBSkCPDcChAEgByAFKAJENgKMASAHIAUpA0g3A5ABIAcgBSgCUDYCmAEgAyAF/QADGP0LA7ABIAMgBSkDEDcDqAEgAyAF/QADAP0LA5gBIAUpAyghGSAFLQBUIQUgB0HIAGogA0GYAWpBKPwKAAAgB0ECOgDIASAHQSI2AsQBIAcgBDYCwAEgByACNgK8ASAHQYaAgIB4NgK4ASAHQQU6AJ0BIAcgBToAnAEgByAZNwNwIAdBgICAgHg2AqABIAdCAjcDAAwHCyADQYIIOwHsASADIAX9AAMY/QsDsAEgAyAFKAI4NgLQASADIAX9AAMo/QsDwAEgAyAFKQI8NwLUASADIAUoAkQ2AtwBIAMgBSkDSDcD4AEgAyAFKAJQNgLoASADIAX9AAMA/QsDmAEgAyAFKQMQNwOoASAHIANBmAFqEC4MBgsgAiADKAKgARCQAwALIANB0ABqQRxBAUEBELQBIAMoAlQhBCADKAJQQQFHBEAgAygCWCICQbazwAAoAAA2ABggAkGus8AAKQAANwAQIAJBnrPAAP0AAAD9CwAAIANBHDYChAMgAyACNgKAAyADIAQ2AvwCDAELIAQgAygCWBCQAwALIANB4ANqEMQCCyAHIAUpAzA3A3ggByAFKAI4NgKAASAHIAUpAjw3AoQBIAcgBSgCRDYCjAEgByAFKQNINwOQASAHIAUoAlA2ApgBIAMgAygChAM2AlggAyADKQL8AjcDUCAFKQMoIRkgBS0AVCECIANBAjYCnAEgAyADQdAAajYCmAEgB0G8AWpBr4jAACADQZgBahBfIAMgBSkDIDcDuAEgAyAF/QADEP0LA6gBIAMgBf0AAwD9CwOYASAHQcgAaiADQZgBakEo/AoAACAHQQM6AMgBIAdBBToAnQEgByACOgCcASAHIBk3A3AgA0HQAGoQ3QNBhoCAgHgLIQUgB0GAgICAeDYCoAEgB0ICNwMAIAcgBTYCuAEgAykDEEIBVg0FDAILIANBmAFqQS1BAUEBELQBIAMoApwBIQIgAygCmAFBAUYNAiADKAKgASIEQfGywABBLfwKAAAgByAFKQMwNwN4IAcgBSgCODYCgAEgByAFKQI8NwKEASAHIAUoAkQ2AowBIAcgBSkDSDcDkAEgByAFKAJQNgKYASADIAX9AAMY/QsDsAEgAyAFKQMQNwOoASADIAX9AAMA/QsDmAEgBSkDKCEZIAUtAFQhBSAHQcgAaiADQZgBakEo/AoAACAHQQU6AMgBIAdBLTYCxAEgByAENgLAASAHIAI2ArwBIAdBhoCAgHg2ArgBIAdBBToAnQEgByAFOgCcASAHIBk3A3AgB0GAgICAeDYCoAEgB0ICNwMACyADKQMQIhmnQQFrQQAgGUIBVhsOBAADAwIDCyADQSBqEN0DIANBLGoQigMMAgsgAiADKAKgARCQAwALIANBGGoiBxC6AiAHQQhBKBDRAQsgA0HwA2okACALIAtBEGoQYSALKAIAIQQgCygCBCECIAtBEGoQswEgEEGECE8EQCAQEOsBCyAEQQFxIRAgEkGECEkNAQsgEhDrAQsgFSACNgIEIBUgEDYCACALQdADaiQAIBEgDCgCCCAMKAIMEO4CIAxBQGskACARKAIAIBEoAgQgESgCCCECIBFBEGokACACC/kNAgx/Bn4jAEEQayIJJAAjAEEwayIGJAAgBiABNgIYIAYgADYCFCAGIAZBL2o2AiggBiAGQS9qNgIkIAYgBkEYajYCICAGIAZBFGo2AhwjAEHQAWsiBCQAIAZBHGoiAigCACgCACEAIAQgAigCBCgCACICNgIYIAQgADYCFCAEIAI2AhAjAEEQayIHJAACQAJAIARBCGoiAiAEQRBqIggoAggiASAIKAIASQR/IAdBCGogCCABQQRBBBCYASAHKAIIIgFBgYCAgHhHDQEgCCgCCAUgAQs2AgQgAiAIKAIENgIAIAdBEGokAAwBCyABIAcoAgwQkAMACyAEKAIIIQcgBCgCDCELQQAhAiAEQRBqQQBBgAH8CwAgC0ECdCEIIAsEQCAIIQEgByEAA0ACQCACQeABTwRAIAA1AgAhDwwBCyAEQRBqIAJBBHYtALfsQEEDdGoiBSAANQIAIg8gBSkDAHw3AwALIABBBGohACAPIBF8IRFCACAPIAJBD3EbIBN8IRMgAkEBaiECIAFBBGsiAQ0ACyAEIBE3A4gBIAQgEzcDgAELIARBkAFqIQMgBEEQaiECQQAhASMAQTBrIgVBDToAByAFQYiSrOAANgADIAVBA2ohAANAIAVBCGogAWogAiAALQAAQQN0aikDADcDACAAQQFqIQAgAUEIaiIBQShHDQALIAUpAwghEiAFKQMQIRAgBSkDGCEPIAUpAyAhESADIAUpAygiEzcDKCADIBE3AyAgAyAPNwMYIAMgEDcDCCADIBI3AwAgAyACKQN4Ig43AzAgAyAOIBAgEnwiEFI6ADwgAyAOQgBSIgAgDiACKQNwUXE6AD0gAyAQUCAAcToAOyADIBJCAFIgDiASVnE6ADogAyAAIA4gElFxIgE6ADkgAyAOIBMgESAPIBB8fHx9NwMQIANBAEEBQQIgDiAQURtBAiAAGyABGzoAOCAEQZABaiECIwBBgAFrIgAkACAAQfgAakH+tsAAEK0DIAAoAnwhASAEAn8CQCAAKAJ4IgNFDQAgACABNgJ0IAAgAzYCcCMAQRBrIgEkACAAQfAAaiIMKAIAGiABQQhqIQojAEEgayIDJAACfwJAAkACQCACQThqLQAAQQFrDgIBAgALIANBCGpB68vAAEEJEMgCIAMoAgghBSADKAIMDAILIANBEGpB9MvAAEEHEMgCIAMoAhAhBSADKAIUDAELIANBGGpB+8vAAEEGEMgCIAMoAhghBSADKAIcCyENIAogBTYCACAKIA02AgQgA0EgaiQAQQEhBSABKAIMIQMgASgCCEEBcUUEQCAMQQRqQeXxwABBBxDUAiADELkDQQAhBQsgAEHoAGoiCiADNgIEIAogBTYCACABQRBqJAACQCAAKAJoQQFxBEAgACgCbCEBDAELIABB4ABqIABB8ABqQezxwABBCSACEPoBIAAoAmBBAXEEQCAAKAJkIQEMAQsgAEHYAGogAEHwAGpB9fHAAEEHIAJBCGoQ+gEgACgCWEEBcQRAIAAoAlwhAQwBCyAAQdAAaiAAQfAAakGLzsAAQQYgAkEQahD6ASAAKAJQQQFxBEAgACgCVCEBDAELIABByABqIABB8ABqQZDvwABBCSACQRhqEPoBIAAoAkhBAXEEQCAAKAJMIQEMAQsgAEFAayAAQfAAakH7n8AAQQggAkEgahD6ASAAKAJAQQFxBEAgACgCRCEBDAELIABBOGogAEHwAGpB/PHAAEEHIAJBKGoQ+gEgACgCOEEBcQRAIAAoAjwhAQwBCyAAQTBqIABB8ABqQYPywABBBSACQTBqEPoBIAAoAjBBAXEEQCAAKAI0IQEMAQsgAEEoaiAAQfAAakGI8sAAQQwgAkE5ahD3ASAAKAIoQQFxBEAgACgCLCEBDAELIABBIGogAEHwAGpBlPLAAEENIAJBOmoQ9wEgACgCIEEBcQRAIAAoAiQhAQwBCyAAQRhqIABB8ABqQaHywABBCSACQTtqEPcBIAAoAhhBAXEEQCAAKAIcIQEMAQsgAEEQaiAAQfAAakGq8sAAQQ4gAkE8ahD3ASAAKAIQQQFxBEAgACgCFCEBDAELIABBCGogAEHwAGpBuPLAAEEVIAJBPWoQ9wEgACgCCEEBcQRAIAAoAgwhAQwBCyAAKAJwGiAAIAAoAnQQrgMgACgCBCEBIAAoAgAMAgsgACgCdCICQYQISQ0AIAIQ6wELQQELNgIAIAQgATYCBCAAQYABaiQAIAQoAgQhAiAEKAIAIQAgCwRAIAcgCBD+AQsgBkEIaiIBIAI2AgQgASAAQQFxNgIAIARB0AFqJAAgCSAGKAIIIAYoAgwQ7gIgBkEwaiQAIAkoAgAgCSgCBCAJKAIIIQAgCUEQaiQAIAALqCkCE38DfiMAQRBrIgwkABCIASICIAAmASMAQUBqIgckACAHIAE2AhggByACNgIUIAcgB0E/ajYCOCAHIAdBP2o2AjQgByAHQT9qNgIwIAcgB0EYajYCLCAHIAdBP2o2AiggByAHQT9qNgIkIAcgB0E/ajYCICAHIAdBFGo2AhwgB0EIaiEQIwBBoAFrIggkACAHQRxqIgEoAhAoAgAhBCAIIAEoAgAoAgAiDjYCECAIQfAAaiEDIAhBEGoQ6wIhAiMAQeAAayIBJAAgASACNgIQAkAgAUEQahC8A0UEQCABQRBqIAFB3wBqQfCEwQAQVyEFIANCAjcDACADIAU2AgggAkGECEkNASACEOsBDAELIAFBFGogAkGc78AAQQUQ+AIgAUGBgICAeDYCKCABQYGAgIB4NgI0IAFBQGsgAUEUahB3AkACQAJAAkACfwJAIAEtAEANAEICIRVBAyEFQQMhBgNAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAEFBAWsOBgMEBQYBAAILIAMgASkCODcDICADIAEpAiw3AhQgA0GAgICAeCABKAI0IgIgAkGBgICAeEYbNgIcIANBgICAgHggASgCKCICIAJBgYCAgHhGGzYCECADQgAgFiAVQgJRIgIbNwMIIANCACAVIAIbNwMAIANBAiAGIAZBA0YbOgApIANBAiAFIAVB/wFxQQNGGzoAKAwRCyABQQhqIAFBFGoQvAIMCQsgFUICUQ0HIAFBCDYCWCABQe2fwAA2AlQgAUEBNgJEIAEgAUHUAGo2AkBBlJvAACABQUBrEKUBDAsLIAEoAihBgYCAgHhGDQUgAUEGNgJYIAFBg6DAADYCVCABQQE2AkQgASABQdQAajYCQEGUm8AAIAFBQGsQpQEMCgsgBUH/AXFBA0YNAyABQQg2AlggAUH7n8AANgJUIAFBATYCRCABIAFB1ABqNgJAQZSbwAAgAUFAaxClAQwJCyABKAI0QYGAgIB4Rg0BIAFBCzYCWCABQc7QwAA2AlQgAUEBNgJEIAEgAUHUAGo2AkBBlJvAACABQUBrEKUBDAgLIAZBA0cEQCABQQk2AlggAUGQ78AANgJUIAFBATYCRCABIAFB1ABqNgJAQZSbwAAgAUFAaxClAQwICyABKAIUIQIgAUEANgIUIAIEQCABQUBrIAEoAhgQ1wEgAS0AQA0HIAEtAEEhBgwFC0HAjcEAQTEQ3wMACyABKAIUIQIgAUEANgIUIAIEQCABQUBrIAEoAhgQ4AEgASgCRCICIAEoAkAiCUGBgICAeEYNBxogASgCSCEKIAEoAjRBgYCAgHhHBEAgAUE0ahCKAwsgASAKNgI8IAEgAjYCOCABIAk2AjQMBAtBwI3BAEExEN8DAAsgASgCFCECIAFBADYCFCACBEAgAUFAayABKAIYENcBIAEtAEANBSABLQBBIQUMAwtBwI3BAEExEN8DAAsgASgCFCECIAFBADYCFCACBEAgAUFAayABKAIYEOABIAEoAkQiAiABKAJAIglBgYCAgHhGDQUaIAEoAkghCiABKAIoQYGAgIB4RwRAIAFBKGoQigMLIAEgCjYCMCABIAI2AiwgASAJNgIoDAILQcCNwQBBMRDfAwALIAEoAhQhAiABQQA2AhQgAkUNBCABQUBrIAEoAhgQ1gEgASkDQCIVQgJRBEAgASgCSAwECyABKQNIIRYLIAFBQGsgAUEUahB3IAEtAEBFDQALCyABKAJECyECIANCAjcDACADIAI2AgggASgCNEGBgICAeEcNAQwCC0HAjcEAQTEQ3wMACyABQTRqEIoDCyABKAIoQYGAgIB4Rg0AIAFBKGoQigMLIAFBFGoQhAMLIAFB4ABqJAAgCCgCeCEBAkACQCAIKQNwIhVCAlEEQEEBIQQgDkGECE8NAQwCCyAIQcwAaiAIQfwAakEk/AoAACAIIAE2AkggCCAVNwNAIAhBFGohAiAEQQBHIQQjAEGAAWsiASQAAkACQAJAAkACQAJAAkAgCEFAayIDKAIcQYCAgIB4RwRAIAEgA0EcaiIEKAIINgIIIAEgBCkCADcDACABQRBqQRpBAUEBELQBIAEoAhQhBiABKAIQQQFGDQEgASgCGCIFQYDwwAAvAAA7ABggBUH478AAKQAANwAQIAVB6O/AAP0AAAD9CwAAIAFB6ABqIAEQiwIgAUGAgICAeDYCdCABQYQaOwE4IAFBADoANCABIAEpAmgiFTcCHCABIAEpAngiFjcCLCABIAQpAgA3AxAgASAEKAIINgIYIAEgASkCcCIXNwIkIAJBhBo7ASggAiAVNwIMIAIgFzcCFCACIBY3AhwgAiABKAI0NgIkIAJBGjYCCCACIAU2AgQgAiAGNgIAIAFBEGoQ3QMMBgsgAy0AKUEBcQRAIAFBEGpBGkEBQQEQtAEgASgCFCEFIAEoAhBBAUYNAiABKAIYIgRBmvDAAC8AADsAGCAEQZLwwAApAAA3ABAgBEGC8MAA/QAAAP0LAAAgAUEaNgJwIAEgBDYCbCABIAU2AmggAUEQaiABQegAahCLAiACQYIWOwEoIAJBAzoAJCACIAEpAhA3AgwgAiABKQIgNwIcIAIgASkCaDcCACACIAEoAnA2AgggAUGAgICAeDYCHCACIAEpAhg3AhQMBgsgAy0AKEEBcQRAIAFBEGpBFkEBQQEQtAEgASgCFCEFIAEoAhBBAUYNAyABKAIYIgRBqvDAACkAADcADiAEQZzwwAD9AAAA/QsAACABQRY2AnAgASAENgJsIAEgBTYCaCABQRBqIAFB6ABqEIsCIAJBgxg7ASggAkEEOgAkIAIgASkCEDcCDCACIAEpAiA3AhwgAiABKQJoNwIAIAIgASgCcDYCCCABQYCAgIB4NgIcIAIgASkCGDcCFAwGCyADKAIQQYCAgIB4RwRAIANBEGohBQJAIAMoAhgiBkEHRgRAIAMoAhQiBigAAEHTkp2iBXMgBkEDaigAAEHUisnqBHNyRQ0BDAYLIAZBBkcNBSADKAIUIgYoAABB05KdygRzIAZBBGovAABBzqgBc3INBQsgASAFKAIINgJgIAEgBSkCADcDWCABQQI2AhQgASABQdgAajYCECABQegAakG4gMAAIAFBEGoQXyABQRBqIAFB6ABqEIsCIAJBghY7ASggAkEDOgAkIAIgASkCEDcCDCACIAEpAiA3AhwgAiABKQJoNwIAIAIgASgCcDYCCCABQYCAgIB4NgIcIAIgASkCGDcCFCABQdgAahDdAwwHCyADKAIADQQgAUHoAGpBlfHAAEEuEN0BIAFBEGogAUHoAGoQiwIgAkGBFDsBKCACQQE6ACQgAiABKQIQNwIMIAIgASkCIDcCHCACIAEpAmg3AgAgAiABKAJwNgIIIAFBgICAgHg2AhwgAiABKQIYNwIUDAULIAYgASgCGBCQAwALIAUgASgCGBCQAwALIAUgASgCGBCQAwALIAMoAgANACABIAUoAgg2AlAgASAFKQIANwNIIAFBAjYCFCABIAFByABqNgIQIAFB2ABqIQUjAEEQayIEJAACQAJAAkAgAUEQaiIDQQFxBEAgBEEEaiADQQF2IgNBAUEBELQBIAQoAgghBiAEKAIEQQFGDQIgBCgCDCEJAkAgA0UNACADRQ0AIAlB14DAACAD/AoAAAsgBSADNgIIIAUgCTYCBCAFIAY2AgAMAQsgBUHXgMAAIAMQXwsgBEEQaiQADAELIAYgBCgCDBCQAwALIAEgASgCUDYCcCABIAEpA0g3A2ggAUEQaiABQdgAahCLAiACQYEUOwEoIAJBAToAJCACIAEpAhA3AgwgAiABKQJYNwIAIAIgASgCYDYCCCABIAEpA2g3AhwgAiABKQIYNwIUIAEgASgCcDYCJCACIAEpAiA3AhwMAgsgAykDCCIVUARAIARFBEAgAkEJQbLwwABBNBDIAQwCCyACQQhB5vDAAEEvEMgBDAELIAEgFTcDQCABQQo2AhQgASABQUBrNgIQIAFB2ABqQdOFwAAgAUEQahBfIAFB6ABqIAFBQGsQbSABQRBqIAFB2ABqEIsCIAJBgRQ7ASggAkEBOgAkIAIgASkCEDcCDCACIAEpAlg3AgAgAiABKAJgNgIIIAEgASkCaDcCHCACIAEpAhg3AhQgASABKAJwNgIkIAIgASkCIDcCHAsgAygCEEGAgICAeEYNACADQRBqEN0DCyABQYABaiQAIwBBQGoiBCQAIAhBFGoiCygCDCENIARBOGpB/rbAABCtAyAEKAI8IQUgCEEIaiIRAn8CQCAEKAI4IgFFDQAgBCAFNgI0IAQgATYCMCAEQShqIQYjAEEQayIFJAAgBEEwaiIKKAIAGiAFQQhqIQMjAEHwAGsiASQAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAtBKWotAABBAWsODQECAwQFBgcICQoLDA0ACyABQa3LwABBBxDIAiABKAIAIQIgASgCBAwNCyABQQhqQbTLwABBBhDIAiABKAIIIQIgASgCDAwMCyABQRBqQbrLwABBCRDIAiABKAIQIQIgASgCFAwLCyABQRhqQcPLwABBBxDIAiABKAIYIQIgASgCHAwKCyABQSBqQcrLwABBBxDIAiABKAIgIQIgASgCJAwJCyABQShqQdHLwABBBxDIAiABKAIoIQIgASgCLAwICyABQTBqQdjLwABBCBDIAiABKAIwIQIgASgCNAwHCyABQThqQeDLwABBCxDIAiABKAI4IQIgASgCPAwGCyABQUBrQevLwABBCRDIAiABKAJAIQIgASgCRAwFCyABQcgAakH0y8AAQQcQyAIgASgCSCECIAEoAkwMBAsgAUHQAGpB+8vAAEEGEMgCIAEoAlAhAiABKAJUDAMLIAFB2ABqQYHMwABBCRDIAiABKAJYIQIgASgCXAwCCyABQeAAakGKzMAAQQkQyAIgASgCYCECIAEoAmQMAQsgAUHoAGpBk8zAAEEHEMgCIAEoAmghAiABKAJsCyEJIAMgAjYCACADIAk2AgQgAUHwAGokAEEBIQIgBSgCDCEBIAUoAghBAXFFBEAgCkEEakGZrsAAQQUQ1AIgARC5A0EAIQILIAYgATYCBCAGIAI2AgAgBUEQaiQAAkAgBCgCKEEBcQRAIAQoAiwhBQwBCyAEQSBqIQYjAEEQayIFJAAgBEEwaiIKKAIAGiMAQTBrIgEkACAFQQhqIgMCfwJAAkACQAJAAkAgC0Eoai0AAEEBaw4EAQIDBAALIAFBCGpBnM3AAEEJEMgCIAEoAgwhAiABKAIIDAQLIAFBEGpB+8vAAEEGEMgCIAEoAhQhAiABKAIQDAMLIAFBGGpBgczAAEEJEMgCIAEoAhwhAiABKAIYDAILIAFBIGpBiszAAEEJEMgCIAEoAiQhAiABKAIgDAELIAFBKGpBk8zAAEEHEMgCIAEoAiwhAiABKAIoCzYCACADIAI2AgQgAUEwaiQAQQEhAiAFKAIMIQEgBSgCCEEBcUUEQCAKQQRqQYzNwABBEBDUAiABELkDQQAhAgsgBiABNgIEIAYgAjYCACAFQRBqJAAgBCgCIEEBcQRAIAQoAiQhBQwBCwJAIA1BgICAgHhGDQAgBEEYaiENIwBBEGsiBSQAIARBMGoiCigCACEBAn8gC0EMaiIGKAIAQYCAgIB4RwRAIwBBMGsiAiQAIAYoAgwhEiACQShqIAEQrQMgAigCLCEBIAVBCGoiEwJ/AkAgAigCKCIDRQ0AIAIgATYCJCACIAM2AiAjAEEQayIBJAAgAkEgaiIPKAIAGiMAQUBqIgMkACABQQhqIhQCfwJAAkACQAJAAkACQAJAIAZBGGotAABBAWsOBgECAwQFBgALIANBCGpBhM/AAEEGEMgCIAMoAgwhCSADKAIIDAYLIANBEGpBis/AAEEJEMgCIAMoAhQhCSADKAIQDAULIANBGGpBk8/AAEEMEMgCIAMoAhwhCSADKAIYDAQLIANBIGpBgczAAEEJEMgCIAMoAiQhCSADKAIgDAMLIANBKGpBiszAAEEJEMgCIAMoAiwhCSADKAIoDAILIANBMGpBk8zAAEEHEMgCIAMoAjQhCSADKAIwDAELIANBOGpB0cvAAEEHEMgCIAMoAjwhCSADKAI4CzYCACAUIAk2AgQgA0FAayQAQQEhCSABKAIMIQMgASgCCEEBcUUEQCAPQQRqQfzOwABBCBDUAiADELkDQQAhCQsgAkEYaiIPIAM2AgQgDyAJNgIAIAFBEGokAAJAIAIoAhhBAXEEQCACKAIcIQEMAQsgAkEQaiACQSBqQfSvwABBByAGEPIBIAIoAhBBAXEEQCACKAIUIQEMAQsCQCASQYCAgIB4Rg0AIAJBCGogAkEgakGnpMAAQQQgBkEMahDAASACKAIIQQFxRQ0AIAIoAgwhAQwBCyACKAIgGiACIAIoAiQQrgMgAigCBCEBIAIoAgAMAgsgAigCJCIGQYQISQ0AIAYQ6wELQQELNgIAIBMgATYCBCACQTBqJAAgBSgCCCECIAUoAgwMAQsgBSABEI8DIAUoAgAhAiAFKAIECyEGQQEhASACQQFxRQRAIApBBGpB4e/AAEEHENQCIAYQuQNBACEBCyANIAY2AgQgDSABNgIAIAVBEGokACAEKAIYQQFxRQ0AIAQoAhwhBQwBCyAEQRBqIARBMGpB7q/AAEEGIAsQ8gEgBCgCEEEBcQRAIAQoAhQhBQwBCyAEKAIwGiAEQQhqIAQoAjQQrgMgBCgCDCEFIAQoAggMAgsgBCgCNCILQYQISQ0AIAsQ6wELQQELNgIAIBEgBTYCBCAEQUBrJAAgCCgCCCEEIAgoAgwhASAIKAIgQYCAgIB4RwRAIAhBIGoQ3QMgCEEsahCKAwsgBEEBcSEEIAhBFGoQ3QMgDkGECEkNAQsgDhDrAQsgECABNgIEIBAgBDYCACAIQaABaiQAIAwgBygCCCAHKAIMEO4CIAdBQGskACAMKAIAIAwoAgQgDCgCCCEBIAxBEGokACABCx8AIAAoAgAiAEGACE8gAEGECElxBH8gAAUgABC2AwsLKAAgAEEwahDEAiAAQTxqEMUCIABByABqEMQCIAAQxAIgAEEMahDEAgsmAQF/IwBBEGsiASQAIAEgAEEIazYCDCABQQxqEPMBIAFBEGokAAsmACAAIAE2AgggACACQQAgAUEBcSIBGzYCBCAAQQAgAiABGzYCAAuGEQENfyMAQRBrIgwkABCIASIBIAAmASMAQSBrIgkkACAJIAE2AgggCSAJQR9qNgIYIAkgCUEfajYCFCAJIAlBH2o2AhAgCSAJQQhqNgIMIwBBMGsiByQAIAcgCUEMaigCACgCACINNgIIIAdBJGohAyAHQQhqEOsCIQsjAEEQayIGJAAgBiALNgIAAkACQAJAIAYQrwMEQCMAQRBrIgQkACAGKAIAEPQDIQEgBEEANgIMIAQgATYCCCAEQQA2AgQgBCAGNgIAIwBBMGsiAiQAIAJBGGogBCgCAAR/QarVAiAEKAIIIgggBCgCBGsiBUEAIAUgCE0bIgggCEGq1QJPGwVBAAtBBEEYELQBIAIoAhwhCAJAIAIoAhhBAUcEQCACQQA2AhQgAiACKAIgNgIQIAIgCDYCDCACQRxqIQgCQANAAkAgAkEYaiEKIwBBIGsiBSQAAkACQCAEKAIARQ0AIAUgBBCjAiAFKAIAQQFxRQ0AIAUoAgQhASAEIAQoAgxBAWo2AgwgBUEIaiABEFsgBSgCCEGAgICAeEYEQCAKIAUoAgw2AgQgCkGBgICAeDYCAAwCCyAKIAUpAhg3AhAgCiAF/QACCP0LAgAMAQsgCkGAgICAeDYCAAsgBUEgaiQAAkACQCACKAIYIgVBgICAgHhrDgICAAELIAMgAigCHDYCBCADQYCAgIB4NgIAIAJBDGoQrAIgAkEMakEEQRgQ0QEMAwsgAigCFCIKIAIoAgxGBEAgAkEMahCpAgsgAigCECAKQRhsaiIBIAU2AgAgASAI/QACAP0LAgQgASAIKAIQNgIUIAIgCkEBajYCFAwBCwsgAyACKAIUNgIIIAMgAikCDDcCAAsgAkEwaiQADAELIAggAigCIBCQAwALIARBEGokAAwBCyAGQQRqIAYQcSAGKAIEIQQCQAJAAkAgBi0ACCICQQJrDgIBAAILIANBgICAgHg2AgAgAyAENgIEIAtBhAhJDQQMAwsgBiAGQQ9qQcCEwQAQVyEEIANBgICAgHg2AgAgAyAENgIEDAELIwBBMGsiASQAIAEgAkEBcToACCABIAQ2AgQgAUEYakEAQQRBGBC0ASABKAIcIQgCQCABKAIYQQFHBEAgAUEANgIUIAEgASgCIDYCECABIAg2AgwgAUEcaiEIAkACQANAAkAgAUEYaiEEIwBBIGsiAiQAIAIgAUEEaiIFQQRqIAUQugEgAigCBCEFAkACQAJAAkAgAigCAA4DAgABAAsgBEGBgICAeDYCACAEIAU2AgQMAgsgBEGAgICAeDYCAAwBCyACQQhqIAUQWyACKAIMIQUgAigCCCIKQYCAgIB4RwRAIAQgAv0AAhD9CwIIIAQgBTYCBCAEIAo2AgAMAQsgBEGBgICAeDYCACAEIAU2AgQLIAJBIGokAAJAAkAgASgCGCIEQYCAgIB4aw4CAgABCyADIAEoAhw2AgQgA0GAgICAeDYCACABQQxqEKwCIAFBDGpBBEEYENEBIAEoAgQiA0GECE8NAwwECyABKAIUIgIgASgCDEYEQCABQQxqEKkCCyABKAIQIAJBGGxqIgUgBDYCACAFIAj9AAIA/QsCBCAFIAgoAhA2AhQgASACQQFqNgIUDAELCyADIAEoAhQ2AgggAyABKQIMNwIAIAEoAgQiA0GECEkNAQsgAxDrAQsgAUEwaiQADAELIAggASgCIBCQAwALCyALQYQISQ0BCyALEOsBCyAGQRBqJAAgBygCKCEGAkACQCAHKAIkIgRBgICAgHhGBEBBASEEIA1BhAhPDQEMAgsgByAHKAIsIgM2AiAgByAGNgIcIAcgBDYCGCAHQQxqIQFBACELIwBBIGsiBCQAIAYgA0EYbCICaiEFAkAgA0UNACAGQRRqIQMDQAJAIANBEGsoAgAgA0EMaygCABC4A0UNACADQQRrKAIAIAMoAgAQQEUNAEEBIQsMAgsgA0EYaiEDIAJBGGsiAg0ACwsgBCALOgALIAQgBTYCECAEIAY2AgwgBCAEQQtqNgIYIAQgBEEfajYCFCABIQYjAEEwayIDJAAgAyAEQQxqIgJBCGo2AgggAigCACEBIAIoAgQhBQJAAkACQAJAA0AgASAFRg0BIAMgATYCICACIAFBGGoiATYCACADQQhqIANBIGoQNEUNAAsgAUEYayIBRQ0AIANBFGogARCLAiADKAIUQYCAgIB4Rg0AIANBIGpBBEEEQQwQtAEgAygCJCEFIAMoAiBBAUYNAiADKAIoIgEgAygCHDYCCCABIAMpAhQ3AgAgA0EBNgIQIAMgATYCDCADIAU2AgggAyAC/QACAP0LAyAgA0EIaiEFIwBBIGsiASQAIANBIGoiC0EIaiEKA0AgASAKNgIYIAsoAgAhAiALKAIEIQgCQANAIAIgCEYNASABIAI2AhwgCyACQRhqIgI2AgAgAUEYaiABQRxqEDRFDQALIAJBGGsiAkUNACABQQxqIAIQiwIgASgCDEGAgICAeEYNACAFKAIIIgIgBSgCAEYEQCAFQQEQ+QILIAUoAgQgAkEMbGoiCCABKAIUNgIIIAggASkCDDcCACAFIAJBAWo2AggMAQsLIAFBIGokACAGIAMoAhA2AgggBiADKQIINwIADAELIAZBADYCCCAGQoCAgIDAADcCAAsgA0EwaiQADAELIAUgAygCKBCQAwALIARBIGokACAHQf62wAAgB0EMahCcASAHKAIEIQYgBygCACEEIAdBDGoQ0QIgB0EMahDgAyAHQRhqEKwCIAdBGGpBBEEYENEBIARBAXEhBCANQYQISQ0BCyANEOsBCyAJIAY2AgQgCSAENgIAIAdBMGokACAMIAkoAgAgCSgCBBDuAiAJQSBqJAAgDCgCACAMKAIEIAwoAgghASAMQRBqJAAgAQvIBAIGfwF+IwBBEGsiBSQAEIgBIgEgACYBIwBBIGsiAiQAIAIgATYCCCACIAJBH2o2AhggAiACQR9qNgIUIAIgAkEfajYCECACIAJBCGo2AgwjAEGAAWsiASQAIAEgAkEMaigCACgCACIGNgIMIAFB7ABqIAFBDGoQ6wIQsQEgASgCcCEDAkACQAJAIAEoAmwiBEGAgICAeEcEQCABIAEoAnQ2AlQgASADNgJQIAEgBDYCTCABQTxqIAFBzABqEJMBIAFBQGshAyABKAI8RQRAIAEgAygCCDYCOCABIAMpAgA3AzAMAgsgASADKAIINgJgIAEgAykCADcDWCABQQI2AmggASABQdgAajYCZCABQewAakGEgcAAIAFB5ABqEF8gAUGCt8AANgJ4IAFB2ABqEN0DIAEgASkCcDcDMCABIAEoAng2AjggASgCbCIDQYCAgIB4Rg0BIAEgASgCOCIENgIoIAEgASkDMCIHNwMgIAEgBDYCeCABIAc3AnAgAUEMNgJ8IAEgAzYCbCABQewAahDSAiEDC0EBIQQgBkGECE8NAQwCCyABIAEoAjgiAzYCKCABIAEpAzAiBzcDICABIAc3AxAgASADNgIYIAFB/rbAACABQSBqEJ0BIAEoAgBBAXEhBCABKAIEIQMgAUEQahDEAiAGQYQISQ0BCyAGEOsBCyACIAM2AgQgAiAENgIAIAFBgAFqJAAgBSACKAIAIAIoAgQQ7gIgAkEgaiQAIAUoAgAgBSgCBCAFKAIIIQEgBUEQaiQAIAELmzUDKX8CfAF+IwBBEGsiISQAEIgBIgsgACYBIwBBIGsiESQAIBEgCzYCCCARIBFBH2o2AhggESARQR9qNgIUIBEgEUEfajYCECARIBFBCGo2AgwjAEEgayIaJAAgGkEUaiEYIBFBDGooAgAoAgAhDyMAQTBrIhIkAAJAAkBBAEGQt8AAKAIAEQUAIh5FBEAgD0GECEkNASAPEOsBDAELIB4oAgAiKEH/////B0kEQCAeIChBAWo2AgAgEiAPNgIYIBJBATYCFCASQZS3wAA2AiwgEiAeQRhqNgIkIBIgHigCHCIPNgIcIBIgDyAeKAIgQQV0ajYCICASIBJBFGo2AiggEkEIaiEoIwBBIGsiDyQAIA9BFGogEkEcaiICKAIEIAIoAgBrQQV2QQRBHBC0ASAPKAIYIQQgDygCFEEBRgRAIAQgDygCHBCQAwALIA9BADYCECAPIA8oAhw2AgwgDyAENgIIIwBBEGsiIiQAIAIoAgQgAigCAGtBBXYiBSAPQQhqIgQoAgAgBCgCCCIGa0sEQCAEIAYgBUEEQRwQrQIgBCgCCCEGCyAEQQhqIQUgBCgCBCEEICIgBjYCCCAiIAU2AgQgIiAENgIMIwBBoAFrIgEkACAiQQRqIhMoAgQhAyATKAIAIRsgAigCACIOIAIoAgQiB0cEQCATKAIIIRwgAigCDCEfIAcgDmtBBXYhIyABQRhqISQgAUHoAGpBBHIhFCACKAIIIRUgAigCECElA0AgFSgCLCEIIBUoAighDSABQQA2AnAgAUKAgICAwAA3AmhBACETAn9BBCAOIAxBBXRqIiAtAB0iBUUNABpBBCAFIAhPDQAaICAoAhghCUEBIQdBACEKIAUhAgNAIAchBCAKIQYgDSACQTBsaiICKAIQQQAgAigCFCIHGyEKIAcgCSAHGyEHIAEoAmggE0YEQCMAQRBrIhAkACAQQQhqIAFB6ABqIhYgFigCAEEBQQRBCBCnASAQKAIIIhZBgYCAgHhHBEAgFiAQKAIMEJADAAsgEEEQaiQACyABKAJsIBNBA3RqIhAgBzYCBCAQIAo2AgAgASATQQFqIhM2AnAgAi0AJiICBEAgBkEIaiEKIARBAWohByACIAhJDQELCyABKAJsIhAgE0EBdkUNABogBiAQaiECIARBAXYhEwNAIBAhBCACIQdBAiEGA0AgBCgAACEKIAQgBygAADYAACAHIAo2AAAgBEEEaiEEIAdBBGohByAGQQFrIgYNAAsgAkEIayECIBBBCGohECATQQFrIhMNAAsgASgCcCETIAEoAmwLIRAgASgCaCEJICArAwghKyAgKwMQISoCQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAICAoAgBBAWsOAgADAQsgBSAISQ0BCyABQegAakEKQQFBARC0ASABKAJsIQcgASgCaEEBRg0CIAEoAnAiAkH06sAALwAAOwAIIAJB7OrAACkAADcAACABQQo2AmAgASACNgJcIAEgBzYCWAwOCyANIAVBMGxqIQcgK/wDQQ9xIgpBDE8EQCABIAcoAiA2AkAgASAHKQIYNwM4DAgLIAEgBygCIDYCQCABIAcpAhg3AzhBtOjAACEIQQkhAgJAAkACQAJAAkACQAJAAkACQAJAAkAgCi0AqOhAQQFrDgsAAQkIAgMEBQYSBxMLQb3owAAhCEEIIQIMEgtBxejAACEIDBELQdbowAAhCEEPIQIMEAtB5ejAACEIQQwhAgwPC0Hx6MAAIQhBBCECDA4LQfXowAAhCAwNC0H+6MAAIQhBHSECDAwLQb7pwAAhCEElIQIMCwtBCCECIAEtADhBDnFBCEYNAUHO6MAAIQgMCgsgKr1C////////////AINC//////////f/AFYNByABQegAaiECIwBBIGsiBCQAIARBADoACAJAICq9Qv///////////wCDQv/////////3/wBYBEAgAiAqOQMQIAJCAjcDCCACQQI6AAAgBEEIahDvAQwBCyACIAQpAxg3AxAgAiAE/QADCP0LAwALIARBIGokACABQQA2ApgBIAFCgICAgBA3ApABIAFB5InBADYChAEgAUKggICABjcCiAEgASABQZABajYCgAEgAUHoAGogAUGAAWoQoAENAyABIAEoApgBNgJgIAEgASkCkAE3A1ggAUHoAGoQuQJBACEEIAEoAlwhCCABQegAaiABKAJgIgJBAmsiBiACIAJBAk8EQCAIQQAgBiAIai8AACIEQQh0IARBgP4DcUEIdnJB//8DcUGw3ABGGyEECyAEGyICQQFBARC0ASABKAJsIQ0gASgCaEEBRg0EIAEoAnAhBgJAIAJFDQAgAkUNACAGIAQgCCAEGyAC/AoAAAsgASACNgIwIAEgBjYCLCABIA02AiggAUHYAGoQ3QMMCgsgAUHEAGogHyAq/AMgJSgCEBECACABIAEoAkgiAiABKAJMajYCVCABIAI2AlAgAUEANgJwIAFCgICAgBA3AmgjAEEQayICJAAgAUHoAGoiBUEoIAFB0ABqIgYoAgQgBigCAGsiBEECdiAEQQNxQQBHaiIEIARBKEsbEPcCIAJBKDYCDCACIAY2AgggBSEIQSchCyACQQhqKAIAIiYoAgAhBCAmKAIEISlBASEXAkADQCAEIClGDQEgJiAEQQFqIgY2AgACQAJAAkAgBC0AACINwEEASARAICYgBEECaiIFNgIAIAQtAAFBP3EhBiANQR9xIR0gDUHfAUsNASAdQQZ0IAZyIQ0MAgsgCCgCCCEdQQEhFiAGIQRBASEGDAILICYgBEEDaiIFNgIAIAQtAAJBP3EgBkEGdHIhBiANQfABSQRAIAYgHUEMdHIhDQwBCyAmIARBBGoiBTYCACAdQRJ0QYCA8ABxIAQtAANBP3EgBkEGdHJyIg1BgIDEAEYNAwsgCCgCCCEdQQEhBiANQYABSQRAIAUhBEEBIRYMAQtBAiEGQQAhFiANQYAQTwRAQQNBBCANQYCABEkbIQYLIAUhBAsgCCAGEPcCIAgoAgQgCCgCCGohBQJAIBZFBEAgDUE/cUGAf3IhFiANQQZ2IScgDUGAEEkEQCAFIBY6AAEgBSAnQcABcjoAAAwCCyANQQx2IRkgJ0E/cUGAf3IhJyANQf//A00EQCAFIBY6AAIgBSAnOgABIAUgGUHgAXI6AAAMAgsgBSAWOgADIAUgJzoAAiAFIBlBP3FBgH9yOgABIAUgDUESdkFwcjoAAAwBCyAFIA06AAALIAggBiAdajYCCCALQQFrIgtBf0cNAAtBACEXCyACIAs2AgQgAiAXNgIAIAJBEGokACABIAEoAnA2AmAgASABKQJoNwNYAkAgASgCUCICIAEoAlRHBEAgASACQQFqNgJQQabAACEEIAItAAAiBsBBAE4NASABIAJBAmo2AlAgBkHgAUkNASABIAJBA2o2AlAgBkHwAUkNASACLQABIQggASACQQRqNgJQIAZBEnRBgIDwAHEgAi0AA0E/cSACLQACQT9xQQZ0IAhBP3FBDHRycnJBgIDEAEcNAQtBgIDEACEECyABQdgAaiIIIARBgIDEAEcQ9wIgBEGAgMQARwRAIAgoAgghFiAIAn9BASAEQYABSSIGDQAaQQIgBEGAEEkNABpBA0EEIARBgIAESRsLIh0Q9wIgCCgCBCAIKAIIaiECAkAgBkUEQCAEQT9xQYB/ciEGIARBBnYhBSAEQYAQSQRAIAIgBjoAASACIAVBwAFyOgAADAILIARBDHYhDSAFQT9xQYB/ciEFIARB//8DTQRAIAIgBjoAAiACIAU6AAEgAiANQeABcjoAAAwCCyACIAY6AAMgAiAFOgACIAIgDUE/cUGAf3I6AAEgAiAEQRJ2QXByOgAADAELIAIgBDoAAAsgCCAWIB1qNgIICyAUIAEoAmA2AgggFCABKQNYNwIAIAFBAzoAaCABQQA2ApgBIAFCgICAgBA3ApABIAFB5InBADYChAEgAUKggICABjcCiAEgASABQZABajYCgAEgAUHoAGogAUGAAWoQoAENBCABIAEoApgBNgIwIAEgASkCkAE3AyggAUHoAGoQuQIgAUHEAGoQ3QMMCQsgK70iLEIgiKchAiAgKAIEIgcEQCABICw+ApQBIAEgBzYCkAEgASAqvT4ChAEgASACNgKAASABQQE2AnQgAUEBNgJsIAEgAUGAAWo2AnAgASABQZABajYCaCABQdgAakHoiMAAIAFB6ABqEF8MDQsgAUHoAGogKr2nIgdBAUEBELQBIAEoAmwhBCABKAJoQQFGDQQgASgCcCEKAkAgB0UNACAHRQ0AIAogAiAH/AoAAAsgASAHNgJgIAEgCjYCXCABIAQ2AlgMDAsgByABKAJwEJADAAtBjIrBAEE3IAFBnwFqQfyJwQBBxIrBABD/AQALIA0gASgCcBCQAwALQYyKwQBBNyABQZ8BakH8icEAQcSKwQAQ/wEACyAEIAEoAnAQkAMACyABQegAakEaQQFBARC0ASABKAJsIQQgASgCaEEBRwRAIAEoAnAiAkGY68AALwAAOwAYIAJBkOvAACkAADcAECACQYDrwAD9AAAA/QsAACABQRo2AjAgASACNgIsIAEgBDYCKAwDCyAEIAEoAnAQkAMAC0Gb6cAAIQhBIyECCyABQegAaiACQQFBARC0ASABKAJsIQYgASgCaEEBRgRAIAYgASgCcBCQAwALIAEoAnAhBCACBEAgBCAIIAL8CgAACyABIAI2AjAgASAENgIsIAEgBjYCKCAKQQtLDQELIApBB0cNACAHLQAoQQFxRQ0BCyABQYABaiABQThqEGdBACECQQEMAQtBEUEAIAcoAhQiBxshAiABQYABaiABQThqEGdBmuvAAEEBIAcbCyEHIAEgAjYClAEgASAHNgKQASABQQE2AnwgAUECNgJ0IAFBAjYCbCABIAFBkAFqNgJ4IAEgAUEoajYCcCABIAFBgAFqNgJoIAFB2ABqQYiAwAAgAUHoAGoQXyABQYABahDdAyABQShqEN0DCyAgLQAcIQggAUEANgKYASABQoCAgIAQNwKQAQJAAkAgE0UNACATQQN0IQcgECECA0ACQCACKAIAIgpFBEAgASACQQRqNgI4IAFBAzYCSCABIAFBOGo2AkQgAUHoAGpBsJvAACABQcQAahBfIAEgASgCcCIKNgKIASABIAEpAmg3A4ABIAEoAoQBIQYgAUGQAWogChD3AiABKAKYASEEIAEgCgR/IAoEQCABKAKUASAEaiAGIAr8CgAACyABKAKYAQUgBAsgCmo2ApgBIAFBgAFqEN0DDAELIAEoApgBBEAgASACNgI4IAFBBDYCSCABIAFBOGo2AkQgAUHoAGpBtIDAACABQcQAahBfIAEgASgCcCIKNgKIASABIAEpAmg3A4ABIAEoAoQBIQYgAUGQAWogChD3AiABKAKYASEEIAEgCgR/IAoEQCABKAKUASAEaiAGIAr8CgAACyABKAKYAQUgBAsgCmo2ApgBIAFBgAFqEN0DDAELIAFBkAFqIAJBBGooAgAiBBD3AiABKAKYASEGIAEgBAR/IAQEQCABKAKUASAGaiAKIAT8CgAACyABKAKYAQUgBgsgBGo2ApgBCyACQQhqIQIgB0EIayIHDQALIAEoApgBRQ0AIAEgASgCmAE2AogBIAEgASkCkAE3A4ABDAELIAFB6ABqQQpBAUEBELQBIAEoAmwhByABKAJoQQFHBEAgASgCcCICQf7qwAAvAAA7AAggAkH26sAAKQAANwAAIAFBCjYCiAEgASACNgKEASABIAc2AoABIAFBkAFqEN0DDAELIAcgASgCcBCQAwALIAFBAjYCdCABQQI2AmwgASABQdgAajYCcCABIAFBgAFqNgJoICRB9IjAACABQegAahBfIAFBgAFqEN0DIAEgCDoAJCABIBM2AhQgASAQNgIQIAEgCTYCDCABQdgAahDdAyAcIANBHGxqIgIgASgCJDYCGCACIAEpAhw3AhAgAiAB/QACDP0LAgAgA0EBaiEDIAxBAWoiDCAjRw0ACwsgGyADNgIAIAFBoAFqJAAgIkEQaiQAICggDygCEDYCCCAoIA8pAgg3AgAgD0EgaiQAIBJBFGoQ/QIgHiAeKAIAQQFrNgIAIBIoAghBgICAgHhGDQEgGCASKAIQNgIIIBggEikCCDcCACASQTBqJAAMAgtBxInBABDaAgALQbSJwQAQ2AIACyMAQTBrIgskACAaQRRqIg4oAgQhFyAOKAIIIQ4gC0EkakH+tsAAEIYDIBpBCGoiEAJ/AkACQCALKAIkRQRAIAsoAighFwwBCyALIAsoAiw2AiAgCyALKQIkNwMYIA5BHGwhDgNAIA5FDQIgDkEcayEOIAsgFzYCJCAXQRxqIRcjAEEQayIcJAAgC0EYaiIlKAIIIQogC0EkaigCACEEICUoAgAhBSMAQTBrIgwkACAMQShqIAUQrQMgDCgCLCEFIBxBCGoiAgJ/AkAgDCgCKCIJRQ0AIAwgBTYCJCAMIAk2AiAgDEEYaiEfIwBBEGsiBSQAIAxBIGoiIygCABogBUEIaiEVIwBBsAFrIgMkAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgBEEYai0AAEEBaw4VAQIDBAUGBwgJCgsMDQ4PEBESExQVAAsgA0G068AAQQUQyAIgAygCACEJIAMoAgQMFQsgA0EIakG568AAQQQQyAIgAygCCCEJIAMoAgwMFAsgA0EQakHfvcAAQQUQyAIgAygCECEJIAMoAhQMEwsgA0EYakG968AAQQIQyAIgAygCGCEJIAMoAhwMEgsgA0EgakG/68AAQQIQyAIgAygCICEJIAMoAiQMEQsgA0EoakHB68AAQQIQyAIgAygCKCEJIAMoAiwMEAsgA0EwakHD68AAQQIQyAIgAygCMCEJIAMoAjQMDwsgA0E4akHF68AAQQIQyAIgAygCOCEJIAMoAjwMDgsgA0FAa0HH68AAQQIQyAIgAygCQCEJIAMoAkQMDQsgA0HIAGpByevAAEECEMgCIAMoAkghCSADKAJMDAwLIANB0ABqQcvrwABBAhDIAiADKAJQIQkgAygCVAwLCyADQdgAakHN68AAQQIQyAIgAygCWCEJIAMoAlwMCgsgA0HgAGpBz+vAAEECEMgCIAMoAmAhCSADKAJkDAkLIANB6ABqQdHrwABBAhDIAiADKAJoIQkgAygCbAwICyADQfAAakHT68AAQQIQyAIgAygCcCEJIAMoAnQMBwsgA0H4AGpB1evAAEECEMgCIAMoAnghCSADKAJ8DAYLIANBgAFqQdfrwABBAhDIAiADKAKAASEJIAMoAoQBDAULIANBiAFqQdnrwABBAhDIAiADKAKIASEJIAMoAowBDAQLIANBkAFqQdvrwABBAhDIAiADKAKQASEJIAMoApQBDAMLIANBmAFqQd3rwABBAhDIAiADKAKYASEJIAMoApwBDAILIANBoAFqQd/rwABBBBDIAiADKAKgASEJIAMoAqQBDAELIANBqAFqQePrwABBCBDIAiADKAKoASEJIAMoAqwBCyEZIBUgCTYCACAVIBk2AgQgA0GwAWokAEEBIQMgBSgCDCEJIAUoAghBAXFFBEAgI0EEakGnpMAAQQQQ1AIgCRC5A0EAIQMLIB8gCTYCBCAfIAM2AgAgBUEQaiQAAkAgDCgCGEEBcQRAIAwoAhwhBQwBCyAMQRBqIR8jAEEQayIJJAAgDEEgaiIjKAIAIRkjAEEwayIDJAAgBCgCBCEVIAQoAgghBSADQSRqIBkQhgMgCUEIaiIGAn8CQAJAIAMoAiRFBEAgAygCKCEVDAELIAMgAygCLDYCICADIAMpAiQ3AxggBUEDdCEFA0AgBUUNAiAFQQhrIQUgAyAVNgIkIBVBCGohFSMAQRBrIhkkACADQRhqIiQoAgghKSAZQQhqIQggA0EkaigCACEYICQoAgAhGyMAQRBrIhQkAAJ/IBgoAgAiB0UEQCAUIBsgGDUCBBDeASAUKAIAIRsgFCgCBAwBCyAUQQhqIAcgGCgCBBCYAyAUKAIIIRsgFCgCDAshGCAIIBs2AgAgCCAYNgIEIBRBEGokAEEBIRQgGSgCDCEYIBkoAghBAXFFBEAgJCgCBCApIBgQngMgJCApQQFqNgIIQQAhFAsgA0EQaiIbIBg2AgQgGyAUNgIAIBlBEGokACADKAIQQQFHDQALIAMoAhQhFSADKAIcIgVBhAhJDQAgBRDrAQtBAQwBCyADQQhqIANBGGoQoQMgAygCDCEVIAMoAggLNgIAIAYgFTYCBCADQTBqJABBASEDIAkoAgwhBSAJKAIIQQFxRQRAICNBBGpB6OrAAEEEENQCIAUQuQNBACEDCyAfIAU2AgQgHyADNgIAIAlBEGokACAMKAIQQQFxBEAgDCgCFCEFDAELIAxBCGogDEEgakH0r8AAQQcgBEEMahDyASAMKAIIQQFxBEAgDCgCDCEFDAELIAwoAiAaIAwgDCgCJBCuAyAMKAIEIQUgDCgCAAwCCyAMKAIkIgRBhAhJDQAgBBDrAQtBAQs2AgAgAiAFNgIEIAxBMGokAEEBIQIgHCgCDCEFIBwoAghBAXFFBEAgJSgCBCAKIAUQngMgJSAKQQFqNgIIQQAhAgsgC0EQaiIEIAU2AgQgBCACNgIAIBxBEGokACALKAIQQQFHDQALIAsoAhQhFyALKAIcIg5BhAhJDQAgDhDrAQtBAQwBCyALQQhqIAtBGGoQoQMgCygCDCEXIAsoAggLNgIAIBAgFzYCBCALQTBqJAAgGigCCCELIBooAgwhHCAaQRRqIg4oAggiFwRAIA4oAgQhDgNAIA5BBEEIENEBIA5BDGoQ3QMgDkEcaiEOIBdBAWsiFw0ACwsgGkEUakEEQRwQ0QEgESAcNgIEIBEgC0EBcTYCACAaQSBqJAAgISARKAIAIBEoAgQQ7gIgEUEgaiQAICEoAgAgISgCBCAhKAIIIQsgIUEQaiQAIAsLoB4CGX8BfiMAQRBrIg8kABCIASIBIAAmASMAQSBrIgkkACAJIAE2AgggCSAJQR9qNgIYIAkgCUEfajYCFCAJIAlBH2o2AhAgCSAJQQhqNgIMIwBBkAFrIgckACAHIAlBDGooAgAoAgAiEjYCCCAHQdQAaiEDIAdBCGoQ6wIhAiMAQYABayIBJAAgASACNgIUAkAgAUEUahC8A0UEQCABQRRqIAFB/wBqQeCDwQAQVyEEIANBgYCAgHg2AgAgAyAENgIEIAJBhAhJDQEgAhDrAQwBCyABQRhqIAJByPbAAEEFEPgCIAFBgYCAgHg2AiwgAUGBgICAeDYCOCABQYGAgIB4NgJEIAFBgYCAgHg2AlAgAUGBgICAeDYCXCABQegAaiABQRhqEHUCQAJ/IAEtAGhFBEADQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQBpQQFrDgYDBAUGAQACCyADIAEoAmQ2AjggAyABKAJgNgI0IAMgASkCVDcCKCADIAEpAkg3AhwgAyABKQI8NwIQIAMgASkCMDcCBCADQYCAgIB4IAEoAlwiAiACQYGAgIB4Rhs2AjAgA0GAgICAeCABKAJQIgIgAkGBgICAeEYbNgIkIANBgICAgHggASgCRCICIAJBgYCAgHhGGzYCGCADQYCAgIB4IAEoAjgiAiACQYGAgIB4Rhs2AgwgA0GAgICAeCABKAIsIgIgAkGBgICAeEYbNgIADA4LIAFBCGogAUEYahC8AgwJCyABKAIsQYGAgIB4Rg0HIAFBCjYCeCABQYD2wAA2AnQgAUEBNgJsIAEgAUH0AGo2AmhBlJvAACABQegAahClAQwLCyABKAI4QYGAgIB4Rg0FIAFBCjYCeCABQYr2wAA2AnQgAUEBNgJsIAEgAUH0AGo2AmhBlJvAACABQegAahClAQwKCyABKAJEQYGAgIB4Rg0DIAFBFDYCeCABQZT2wAA2AnQgAUEBNgJsIAEgAUH0AGo2AmhBlJvAACABQegAahClAQwJCyABKAJQQYGAgIB4Rg0BIAFBEjYCeCABQaj2wAA2AnQgAUEBNgJsIAEgAUH0AGo2AmhBlJvAACABQegAahClAQwICyABKAJcQYGAgIB4RwRAIAFBDjYCeCABQbr2wAA2AnQgAUEBNgJsIAEgAUH0AGo2AmhBlJvAACABQegAahClAQwICyABKAIYIQIgAUEANgIYIAIEQCABQegAaiABKAIcEOEBIAEoAmwiAiABKAJoIgRBgYCAgHhGDQgaIAEoAnAhBSABKAJcQYGAgIB4RwRAIAFB3ABqEIwDCyABIAU2AmQgASACNgJgIAEgBDYCXAwFC0HAjcEAQTEQ3wMACyABKAIYIQIgAUEANgIYIAIEQCABQegAaiABKAIcEOEBIAEoAmwiAiABKAJoIgRBgYCAgHhGDQcaIAEoAnAhBSABKAJQQYGAgIB4RwRAIAFB0ABqEIwDCyABIAU2AlggASACNgJUIAEgBDYCUAwEC0HAjcEAQTEQ3wMACyABKAIYIQIgAUEANgIYIAIEQCABQegAaiABKAIcEOEBIAEoAmwiAiABKAJoIgRBgYCAgHhGDQYaIAEoAnAhBSABKAJEQYGAgIB4RwRAIAFBxABqEIwDCyABIAU2AkwgASACNgJIIAEgBDYCRAwDC0HAjcEAQTEQ3wMACyABKAIYIQIgAUEANgIYIAIEQCABQegAaiABKAIcEOEBIAEoAmwiAiABKAJoIgRBgYCAgHhGDQUaIAEoAnAhBSABKAI4QYGAgIB4RwRAIAFBOGoQjAMLIAEgBTYCQCABIAI2AjwgASAENgI4DAILQcCNwQBBMRDfAwALIAEoAhghAiABQQA2AhggAgRAIAFB6ABqIAEoAhwQ4QEgASgCbCICIAEoAmgiBEGBgICAeEYNBBogASgCcCEFIAEoAixBgYCAgHhHBEAgAUEsahCMAwsgASAFNgI0IAEgAjYCMCABIAQ2AiwMAQtBwI3BAEExEN8DAAsgAUHoAGogAUEYahB1IAEtAGhFDQALCyABKAJsCyECIANBgYCAgHg2AgAgAyACNgIEIAEoAlxBgYCAgHhHBEAgAUHcAGoQjAMLIAEoAlBBgYCAgHhHBEAgAUHQAGoQjAMLIAEoAkRBgYCAgHhHBEAgAUHEAGoQjAMLIAEoAjhBgYCAgHhHBEAgAUE4ahCMAwsgASgCLEGBgICAeEYNACABQSxqEIwDCyABQRhqEIQDCyABQYABaiQAIAcoAlghAQJAAkAgBygCVCIEQYGAgIB4RgRAQQEhBCASQYQITw0BDAILIAdBIGogB0HcAGpBNPwKAAAgByABNgIcIAcgBDYCGCAHQQxqIQojAEGAAWsiASQAAkAgB0EYaiIEKAIAIgNBgICAgHhHBEAgASAEKQIENwIIIAEgAzYCBAwBCyABQQRqQbjzwABB8PPAABDOAQsCQCAEKAIMIgNBgICAgHhHBEAgASAEKQIQNwIUIAEgAzYCEAwBCyABQRBqQbj0wABBgPXAABDOAQsCQCAEKAIYIgNBgICAgHhHBEAgASAEKQIcNwIgIAEgAzYCHAwBCyABQRxqQdj0wABBgPXAABDOAQsgASABQRxqNgIsIAEgAUEQajYCKAJAQTBBBBCJAyIDBEAgASgCCCECIAEoAgwhBSABIAFBBGo2AjwgAUGA9cAANgJ8IAEgAiAFQQxsajYCdCABIAI2AnAgASABQTxqNgJ4IAFBMGogAUHwAGoQywEgASgCFCECIAEoAhghBSABQZj1wAA2AnwgASACIAVBDGxqNgJ0IAEgAjYCcCABIAFBKGo2AnggAUFAayABQfAAahDLAQJ/IAQoAiQiAkGAgICAeEcEQCAEKQIoIRogASACNgJYIAEgGjcCXCAaQiCIpyEFIBqnDAELIAFB2ABqQbD1wABBuPXAABDOASABKAJgIQUgASgCXAshAiABQZj1wAA2AnwgASACNgJwIAEgAiAFQQxsajYCdCABIAFBKGo2AnggAUHMAGogAUHwAGoQywECfyAEKAIwIgJBgICAgHhHBEAgBCkCNCEaIAEgAjYCZCABIBo3AmggGkIgiKchAiAapwwBCyABQeQAakHQ9cAAQej1wAAQzgEgASgCbCECIAEoAmgLIQQgAUHo9cAANgJ8IAFBATYCeCABIAQ2AnAgASAEIAJBDGxqNgJ0IANBJGogAUHwAGoQywEgAyABKAI4NgIIIAMgASkCMDcCACADIAEpAkA3AgwgAyABKAJINgIUIAMgASkCTDcCGCADIAEoAlQ2AiAgCkEENgIIIAogAzYCBCAKQQQ2AgAgAUHkAGoQ0QIgAUHkAGoQ4AMgAUHYAGoQ0QIgAUHYAGoQ4AMgAUEcahDRAiABQRxqEOADIAFBEGoQ0QIgAUEQahDgAyABQQRqENECIAFBBGoQ4AMgAUGAAWokAAwBC0EEQTAQ4wMACyMAQTBrIgEkACAHQQxqIgQoAgQhAiAEKAIIIQQgAUEkakH+tsAAEIYDIAcCfwJAAkAgASgCJEUEQCABKAIoIQIMAQsgASABKAIsNgIgIAEgASkCJDcDGCAEQQxsIQQDQCAERQ0CIARBDGshBCABIAI2AiQgAkEMaiECIwBBEGsiESQAIAFBGGoiEygCCCEXIBMoAgAhFCABQSRqKAIAIQUjAEEwayIDJAAgBSgCBCEKIAUoAgghBSADQSRqIBQQhgMgEUEIaiIUAn8CQAJAIAMoAiRFBEAgAygCKCEKDAELIAMgAygCLDYCICADIAMpAiQ3AxggBUEEdCEFA0AgBUUNAiAFQRBrIQUgAyAKNgIkIApBEGohCiADQRBqIRgjAEFAaiIGJAAgA0EkaigCACEMIANBGGoiFSgCCCEZIBUoAgAhCxCmAyENIAZBMGoiCEEANgIIIAggDTYCBCAIIAs2AgACfwJAAkAgBigCMEUEQCAGKAI0IQwMAQsgBiAGKAI4NgIoIAYgBikCMDcDICAGQRhqIRAjAEEQayILJAAgBkEgaiINKAIIIQ4gDSgCABogC0EIaiAMKAIEIAwoAggQmANBASEWIAsoAgwhCCALKAIIQQFxRQRAIA0oAgQgDiAIEJ4DIA0gDkEBajYCCEEAIRYLIBAgCDYCBCAQIBY2AgAgC0EQaiQAAn8gBigCGEEBcQRAIAYoAhwMAQsgBkEQaiENIwBBEGsiCCQAIAZBIGoiCygCCCEQIAhBCGogCygCACAMQQxqNQIAEN4BQQEhDiAIKAIMIQwgCCgCCEEBcUUEQCALKAIEIBAgDBCeAyALIBBBAWo2AghBACEOCyANIAw2AgQgDSAONgIAIAhBEGokACAGKAIQQQFxRQ0CIAYoAhQLIQwgBigCJCIIQYQISQ0AIAgQ6wELQQEMAQsgBiAGKAIoNgI4IAYgBikDIDcDMCAGQQhqIAZBMGoQoQMgBigCDCEMIAYoAggLIQtBASEIIAtBAXFFBEAgFSgCBCAZIAwQngMgFSAZQQFqNgIIQQAhCAsgGCAMNgIEIBggCDYCACAGQUBrJAAgAygCEEEBRw0ACyADKAIUIQogAygCHCIFQYQISQ0AIAUQ6wELQQEMAQsgA0EIaiADQRhqEKEDIAMoAgwhCiADKAIICzYCACAUIAo2AgQgA0EwaiQAQQEhBSARKAIMIQMgESgCCEEBcUUEQCATKAIEIBcgAxCeAyATIBdBAWo2AghBACEFCyABQRBqIgYgAzYCBCAGIAU2AgAgEUEQaiQAIAEoAhBBAUcNAAsgASgCFCECIAEoAhwiBEGECEkNACAEEOsBC0EBDAELIAFBCGogAUEYahChAyABKAIMIQIgASgCCAs2AgAgByACNgIEIAFBMGokACAHKAIEIQEgBygCACEEIAdBDGoiAigCCCIFBEAgAigCBCECA0AgAigCCCIKBEAgAigCBCEDA0AgAxDdAyADQRBqIQMgCkEBayIKDQALCyACQQRBEBDRASACQQxqIQIgBUEBayIFDQALCyAHQQxqQQRBDBDRASAEQQFxIQQgEkGECEkNAQsgEhDrAQsgCSABNgIEIAkgBDYCACAHQZABaiQAIA8gCSgCACAJKAIEEO4CIAlBIGokACAPKAIAIA8oAgQgDygCCCEBIA9BEGokACABCygAIAAgASgCACUBEBIEfiAAIAEoAgAlARAb/AY3AwhCAQVCAAs3AwALLQEBfkGAjcIAKQMAIQFBgI3CAEIANwMAIAAgAUIgiD4CBCAAIAGnQQFGNgIAC5oDAgR/AX4jAEEQayIDJAAjAEFAaiICJAAgAiABNgIYIAIgADYCFCACIAJBP2o2AjQgAiACQT9qNgIwIAIgAkEYajYCLCACIAJBFGo2AiggAkEcaiEEIwBBMGsiACQAAkAgAkEoaiIBKAIAKAIAIgUEQCAAQRBqIAUgASgCBCgCABC2AiAAQSRqIAAoAhAgACgCFBCSAwJAIAAoAiRBgICAgHhGBEAgACAAKQIoNwIcIABBgYCAgHg2AhgMAQsgACAAKAIsNgIgIAAgACkCJCIGNwMYIAanQYGAgIB4Rw0CCyAAQQhqIABBGGoQzAIgACgCCCIBQQEgARsgACgCDEEAIAEbEN8DAAsgAEGAgICAeDYCGAsgBCAAQRhqEO0BIABBMGokAEEAIQFBACEAIAIoAhxBgICAgHhHBEAgAiACKAIkNgIwIAIgAikCHDcDKCACQQhqIAJBKGoQ8QEgAigCCCEBIAIoAgwhAAsgAiABIAAQqwMgAyACKQMANwIAIAJBQGskACADKAIAIAMoAgQhACADQRBqJAAgAAvRAQEBfyABIAIgAxCdAwRAIwBBEGsiAiQAIAJBBGpBCUEBQQEQtAEgAigCCCEBAkACQCACKAIEQQFHBEAgAigCDCIEQdixwQBBCfwKAABBDEEEEIkDIgNFDQEgA0EJNgIIIAMgBDYCBCADIAE2AgBBDEEEEIkDIgFFBEBBBEEMEOMDAAsgAUEoOgAIIAFBvJPBADYCBCABIAM2AgAgACABrUIghkIDhDcCACACQRBqJAAMAgsgASACKAIMEJADAAtBBEEMEOMDAAsPCyAAQQQ6AAALJAEBfyAAKAIAIAAoAggiAmsgAUkEQCAAIAIgAUEBQQEQrQILCyQAIAAgAjYCCCAAIAE2AhAgAEEANgIAIAAgAiADQQN0ajYCDAskAQF/IAAoAgAgACgCCCICayABSQRAIAAgAiABQQRBDBCtAgsLGgAgAEEQahCCAyAAQSxqEN0DIABBOGoQigMLGQEBfyABIANPBH8gAiAAIAMQlwJFBSAECwsjACAAIAFB/wFxQQJ0IgEoAqyQQTYCBCAAIAEoAuSQQTYCAAsfAAJAIAAoAgBFDQAgACgCBCIAQYQISQ0AIAAQ6wELCyIAIAAtAABFBEAgAUHkgMIAQQUQRg8LIAFB6YDCAEEEEEYLKQAgACAALQAEIAFBLkZyOgAEIAAoAgAiACgCACABIAAoAgQoAhARAQALGwEBfyAAKAIAIgFBAEoEQCAAKAIEIAEQ/gELCxIAQbzOwQBBOUHYzsEAEL0CAAsPACAAEN0DIABBDGoQ3QMLhAQBDX9B2IzCAC0AAEEBRwRAIwBBsAprIgEkAAJAAkAgAARAIAAoAgAhAiAAQgA3AwAgAkEBcQ0BC0EAIQIgAUEEakEAQZQK/AsAIAFCADcBpgogAf0MAAAAAAAAAAAAAAAAAAAAAP0LA5gKQQghC0EIIQxBCCENDAELIAAoAkghCyAALwFGIQMgACgCLCECIAAoAighBCAAKAIkIQwgACgCICEFIAAoAhwhBiAAKAIYIQcgACgCFCENIAAoAhAhCCAAKAIMIQkgACgCCCEKIAEgACkBPjcBpgogASAA/QADMP0LA5gKIAFBBGogAEHMAGpBlAr8CgAACwJAAkACQEHYjMIALQAAQQFrDgIBAAILQeOIwQBB/QBBpInBABC9AgALQdiMwgBBAjoAAEGIgsIAQQhBEBDRAUGYgsIAQQhBIBDRAQtBpILCACACNgIAQaCCwgAgBDYCAEGcgsIAIAw2AgBBmILCACAFNgIAQZSCwgAgBjYCAEGQgsIAIAc2AgBBjILCACANNgIAQYiCwgAgCDYCAEGEgsIAIAk2AgBBgILCACAKNgIAQaiCwgAgAf0AA5gK/QsDAEG2gsIAIAEpAaYKNwEAQcCCwgAgCzYCAEG+gsIAIAM7AQBBxILCACABQQRqQZQK/AoAAEHYjMIAQQE6AAAgAUGwCmokAAtBgILCAAscAQF/IAAoAhAiAUGECE8EQCABEOsBCyAAEP0CC7wDAgZ/AX5B9IzCAC0AAEEBRwRAIwBBEGsiBCQAAn8gACICRQRAQYjAwQAhAUEADAELIAIoAgAhASACQQA2AgAgAkEIakGIwMEAIAFBAXEiABshASACKAIEQQAgABsLIQIgBCAB/QACAP0LAwACQAJAAkBB9IzCAC0AAEEBaw4CAQACC0Gcv8EAQf0AQdy/wQAQvQIAC0H0jMIAQQI6AAACQEHojMIAKAIAIgFFDQBB8IzCACgCACIFBEBB5IzCACgCACIDQQhqIQYgAykDAEJ/hUKAgYKEiJCgwIB/gyEHA0AgB1AEQANAIAYiAEEIaiEGIANB4ABrIQMgACkDAEKAgYKEiJCgwIB/gyIHQoCBgoSIkKDAgH9RDQALIAdCgIGChIiQoMCAf4UhBwsgAyAHeqdBA3ZBdGxqQQRrKAIAIgBBhAhPBEAgABDrAQsgB0IBfSAHgyEHIAVBAWsiBQ0ACwsgASABQQxsQRNqQXhxIgBqQQlqIgFFDQBB5IzCACgCACAAayABEP4BCwtB4IzCACACNgIAQeSMwgAgBP0AAwD9CwIAQfSMwgBBAToAACAEQRBqJAALQeCMwgALHgEBfxCmAyECIABBADYCCCAAIAI2AgQgACABNgIACxsAQQIgACgCACUBECEiAEEARyAAQf///wdGGwsYAQF/IAAoAgAiAQRAIAAoAgQgARD+AQsLFQAgAUEJTwRAIAEgABBdDwsgABAsCxYAIAAoAgBBgICAgHhHBEAgABDdAwsLEgAgACgCAEEATgRAIAAQ3QMLCxsAIAAoAgBBgICAgHhHBEAgABDRAiAAEOADCwsQACAAQQ5xQQhGIABBDklxCxYAIABBFCACazYCBCAAIAEgAmo2AgALGgAgAEEANgIAIABBgQhBgAggAS0AABs2AgQLHwAgAARAIAAgARDjAwALQevOwQBBI0H8zsEAEL0CAAsZAQFvIAAlASABEAYhAhCIASIAIAImASAACxcAIAAgAjYCCCAAIAE2AgQgACACNgIACxIAIAAgAUEBdEEBciACEL0CAAsYACABKAIAIAEoAgQgACgCACAAKAIEEEwLFwEBbyAAIAEQHCECEIgBIgAgAiYBIAALFwEBbyAAIAEQKiECEIgBIgAgAiYBIAALFgAgACgCACIAKAIEIAAoAgggARDnAwsVACAAIAEgAhCWAzYCBCAAQQA2AgALEwBBgI3CACAArUIghkIBhDcDAAsOACABBEAgACABEP4BCwscACAAQdDDwQApAgA3AgggAEHIw8EAKQIANwIACxwAIABBwMPBACkCADcCCCAAQbjDwQApAgA3AgALFgAgACgCACABIAIgACgCBCgCDBEEAAsZAQFvIAAlASABIAIlASEDIAIQ6wEgAxACCxcCAW8BfyAAECkhARCIASICIAEmASACCxcCAW8BfyAAECshARCIASICIAEmASACCxMAIAAgASgCBDYCBCAAQQA2AgALFQAgACgCACUBIAEoAgAlARAYQQBHCxUAIAAoAgAlASABKAIAJQEQGkEARwvSCAECfyAAIQYjAEEwayIFJAAgBSADNgIEIAUgAjYCACAFIAE2AggCQAJAAkACQAJAAkACQCABIAJPBEAgASADSQ0BIAIgA0sNAiACRQ0EIAEgAk0NBCAAIAJqLAAAQb9/Sg0EIAIhAAJAA0AgACAGaiwAAEG/f0oNASAAQQFrIgANAAtBACEACwNAIAIgBmosAABBv39KDQQgASACQQFqIgJHDQALIAEhAgwDCyAFIAVBCGqtQoCAgIDwAIQ3AyAgBSAFrUKAgICA8ACENwMYQdeDwAAgBUEYaiAEEL0CAAsgBSAFQQhqrUKAgICA8ACENwMgIAUgBUEEaq1CgICAgPAAhDcDGEGUhMAAIAVBGGogBBC9AgALIAUgBUEEaq1CgICAgPAAhDcDICAFIAWtQoCAgIDwAIQ3AxhB5oHAACAFQRhqIAQQvQIACyAFIAA2AgwgBSACNgIQAkAgACACSw0AAkAgAEUNACAAIAFPBEAgACABRg0BDAILIAAgBmosAABBQEgNAQsCQCABIAJNBEAgASACRw0CDAELIAIgBmosAABBv39MDQELIAAgAkYNAiAFAn8gACAGaiIGLAAAIgBBAE4EQCAAQf8BcQwBCyAGLQABQT9xIgMgAEEfcSICQQZ0ciAAQV9NDQAaIAYtAAJBP3EgA0EGdHIiAyACQQx0ciAAQXBJDQAaIAJBEnRBgIDwAHEgBi0AA0E/cSADQQZ0cnILNgIUIAUgBUEMaq1CgICAgKAVhDcDKCAFIAVBFGqtQoCAgICwFYQ3AyAgBSAFrUKAgICA8ACENwMYQb2cwAAgBUEYaiAEEL0CAAsgBiABIAAgAiAEEKQDAAsgA0UNAiABIANNDQIgAyAGaiwAAEG/f0oNAiADIQACQANAIAAgBmosAABBv39KDQEgAEEBayIADQALQQAhAAsCQANAIAMgBmosAABBv39KDQEgASADQQFqIgNHDQALIAEhAwsgBSAANgIMIAUgAzYCECAAIANLDQECQCAARQ0AIAAgAU8EQCAAIAFGDQEMAwsgACAGaiwAAEFASA0CCwJAIAEgA00EQCABIANHDQMMAQsgAyAGaiwAAEG/f0wNAgsgACADRg0AIAUCfyAAIAZqIgYsAAAiAEEATgRAIABB/wFxDAELIAYtAAFBP3EiAyAAQR9xIgJBBnRyIABBX00NABogBi0AAkE/cSADQQZ0ciIDIAJBDHRyIABBcEkNABogAkESdEGAgPAAcSAGLQADQT9xIANBBnRycgs2AhQgBSAFQQxqrUKAgICAoBWENwMoIAUgBUEUaq1CgICAgLAVhDcDICAFIAVBBGqtQoCAgIDwAIQ3AxhBj53AACAFQRhqIAQQvQIACyAEEMMDAAsgBiABIAAgAyAEEKQDAAsgBSAFQQhqrUKAgICA8ACENwMgIAUgBUEEaq1CgICAgPAAhDcDGEGUhMAAIAVBGGogBBC9AgALFAAgACgCACABIAAoAgQoAgwRAQALFQIBbwF/EAkhABCIASIBIAAmASABCxEAIAAoAgQgACgCCCABEOcDCxEAIAEgACgCACkDACACEKsBCxIAIAAoAgAoAgAtAK22QUEDRgsTACAAQSg2AgQgAEHgsMEANgIACxAAIAAgAjYCBCAAIAE2AgALIQEBbyAAKAIAJQEgASgCACUBEAchAhCIASIAIAImASAACyECAW8BfxAKIQIQiAEiAyACJgEgACADNgIEIAAgATYCAAsQACAAIAE2AgQgAEEANgIACw4AIAAoAgAlARARQQBHCxEAIAEgACgCACAAKAIEEJ0DCxEAIAAoAgAgACgCBCABEOcDCxMAIABBiMvBADYCBCAAIAE2AgALEAAgACgCACAAKAIEIAEQOgsQACAAKAIEIAAoAgggARA6CxAAIAEgACgCACAAKAIEEEYLEQEBfxCIASIBIAAlASYBIAELDwAgAEHIsMEAIAEgAhBMCxAAIAAgAUHztsAAQQsQ+wILIwEBbyAAKAIAJQEgASUBIAEQ6wEgAiUBIQMgAhDrASADEAgLDAAgACgCACABEJEDCw4AIAAoAgAlARAdQQBHCw4AIAAoAgAlARAeQQBHCw4AIAAoAgAlARAfQQBHCw4AIAAoAgAlARAiQQBHCw4AIAAoAgAlARAjQQBHCw8AIABBuMLBACABIAIQTAsPACAAQejCwQAgASACEEwLDwAgAEGMz8EAIAEgAhBMCw8AQezbwQBBKyAAEJMDAAsPAEHg68EAQTMgABC9AgALDgAgAUG8n8AAQQUQnQMLDgAgAUHRgsEAQRAQnQMLDgAgAUGriMEAQRYQnQMLDgAgAUGugsEAQRIQnQMLDgAgAUH5h8EAQRAQnQMLDgAgAUHrh8EAQQ4QnQMLDgAgAUHBiMEAQREQnQMLDgAgAUGYgsEAQQoQnQMLDgAgAUGigsEAQQwQnQMLDgAgAUHrgsEAQQkQnQMLDgAgAUGHg8EAQRYQnQMLDgAgAUH0gsEAQRMQnQMLDgAgAUH0gcEAQREQnQMLDgAgAUGaiMEAQREQnQMLDgAgAUHLh8EAQQwQnQMLDgAgAUGJiMEAQREQnQMLDgAgAUHSiMEAQREQnQMLDgAgAUHAh8EAQQsQnQMLDgAgAUHXh8EAQRQQnQMLDgAgAUHhgsEAQQoQnQMLDgAgAUHAgsEAQREQnQMLBwAgABDdAwsHACAAQQhGCwsAIAAoAgAgARB0CwsAIABBAUEBENEBCxEAIABBiLHBAP0AAgD9CwIACwkAIAAgARAZAAsLACAAQQRBDBDRAQsMACAAKAIAIAEQsQMLDAAgACABKQIANwMACz4BAX8jAEEQayICJAAgAiABNgIMIAIgADYCCCACQQhqIgAoAgAgACgCBEGUjcIAKAIAIgBBjgEgABsRAAAACw4AIAFBnNDBAEEFEJ0DCw0AIAFBsIHCAEEYEEYLDQAgAUGQgcIAQSAQRgsKACACIAAgARBGCwkAIABCATcDAAsOACABQY7BwQBBAxCdAwsOACABQZTBwQBBAxCdAwsOACABQZHBwQBBAxCdAwsOACABQd3CwQBBCBCdAwsOACABQdDCwQBBCRCdAwsOACABQYzBwQBBAhCdAwsHACABIAJGCwkAIABBADYCAAsOACABQdnCwQBBBBCdAwsXAgFvAX8gABAoIQEQiAEiAiABJgEgAgsMAEHskMIAQQE6AAALCAAgACUBEAALCAAgACUBEAwLAgALAwAACwvm8QHmAQBBiIDAAAvpPghtdXN0IGJlIMAGLCBub3QgwMAAFWEgd29yZCBvZiB2b2NhYnVsYXJ5LsAAAS7AABx0aGUgZXhlY3V0b3Igd2FzIHN0b3BwZWQgYnkgwAAbdGhlIGV4ZWN1dG9yIHdhcyBraWxsZWQgYnkgwAAMLCBraWxsZWQgYnkgwAAhY2hlY2tzIG11c3QgYmUgYSB2YWxpZCBnYXRlLCBidXQgwADAEiwgaW4gdGhlIGFycmF5IGF0IMAAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABVieXRlIHJhbmdlIHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACh0aGUgcmVwbHkgaGFzIHR3byBkaWZmZXJlbnQgZGVzaWducywgYXQgwAggYW5kIGF0IMAAMXRoZXJlIGlzIGEgY2hlY2sgb3V0c2lkZSB0aGUgYXJyYXkgb2YgY2hlY2tzLCBhdCDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAFbGluZSDACSwgY29sdW1uIMAAwAkgYXQgbGluZSDACCBjb2x1bW4gwAARc3RhcnQgYnl0ZSBpbmRleCDAJyBpcyBvdXQgb2YgYm91bmRzIGZvciBzdHJpbmcgb2YgbGVuZ3RoIMAAD2VuZCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAB3N0cmluZyDAAAdvbmUgb2YgwAAedGhlIGV4ZWN1dG9yIGV4aXRlZCB3aXRoIGNvZGUgwAARdW5rbm93biB2YXJpYW50IGDADGAsIGV4cGVjdGVkIMAAD2ludmFsaWQgbGVuZ3RoIMALLCBleHBlY3RlZCDAAA9pbnZhbGlkIHZhbHVlOiDACywgZXhwZWN0ZWQgwAAOaW52YWxpZCB0eXBlOiDACywgZXhwZWN0ZWQgwAAQYXNzZXJ0aW9uIGBsZWZ0IMAXIHJpZ2h0YCBmYWlsZWQKICBsZWZ0OiDACQogcmlnaHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAECByaWdodGAgZmFpbGVkOiDACQogIGxlZnQ6IMAJCiByaWdodDogwABIY2Fubm90IGFjY2VzcyBhIFRocmVhZCBMb2NhbCBTdG9yYWdlIHZhbHVlIGR1cmluZyBvciBhZnRlciBkZXN0cnVjdGlvbjogwAAfdGhlIHJlcGFpcmVkIGdhdGUgd2FzIHJlZnVzZWQ6IMAAEGludmFsaWQgSlNPTiBhdCDAAjogwAAEaXMgIsADIiwgwADAASDAACBEZXNpZ24gdGhlIGdhdGUgZm9yIHRoaXMgdGFzay4KCsAABUZBSUwgwAcgKGV4aXQgwMALLCBleHBlY3RlZCDABCkKJCDAAQrAAAlpbiBjaGVjayDAAiwgwBUgc2hvdWxkIGJlIGV4cGVjdEV4aXQABmNoZWNrIMAbIGhhcyBvdGhlciBjaGVja3MgaW5zaWRlIGl0AAZjaGVjayDAESBpcyBub3QgYW4gb2JqZWN0ABF1bmtub3duIHZhcmlhbnQgYMAYYCwgdGhlcmUgYXJlIG5vIHZhcmlhbnRzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL3N0cmF0ZWd5L2dyaXN1LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZGl5X2Zsb2F0LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3N0ci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL21lbWNoci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL3N0cmF0ZWd5L2RyYWdvbi5ycwBzcmMvZ2F0ZS9kZXNpZ24ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2JpZ251bS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvdGhyZWFkL2xvY2FsLnJzAGNyYXRlcy9qcy1zeXMtMC4zLjEwNy9zcmMvZnV0dXJlcy9qc3BpLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3N0cmluZy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9jb2xsZWN0aW9ucy9idHJlZS9uYXZpZ2F0ZS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3VuaWNvZGUvcHJpbnRhYmxlLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL2ZtdC9tb2QucnMAY3JhdGVzL3NlcmRlX2pzb24tMS4wLjE1Ny9zcmMvdmFsdWUvbW9kLnJzAGNyYXRlcy9zZXJkZV9jb3JlLTEuMC4yMzAvc3JjL2RlL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZmx0MmRlYy9tb2QucnMAY3JhdGVzL3NlcmRlX2pzb24tMS4wLjE1Ny9zcmMvcmVhZC5ycwAvcnVzdC9kZXBzL2RsbWFsbG9jLTAuMi4xMS9zcmMvZGxtYWxsb2MucnMAY3JhdGVzL2pzLXN5cy0wLjMuMTA3L3NyYy9saWIucnMAY3JhdGVzL3NlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzABd0aGUgZ2F0ZSBoYXMgbW9yZSB0aGFuIMAHIGNoZWNrcwDALCBjYW4ndCBiZSByZXByZXNlbnRlZCBhcyBhIEphdmFTY3JpcHQgbnVtYmVyAAZjaGVjayDACCBoYXMgbm8gwB86IGl0IG11c3QgYmUgYSBub24tYmxhbmsgc3RyaW5nABp0aGUgcmVwbHkgZW5kcyBpbnNpZGUgdGhlIMAQIHRoYXQgc3RhcnRzIGF0IMAQOiBpdCB3YXMgY3V0IG9mZgAGY2hlY2sgwAUgaGFzIMAGIHR3aWNlABBmbG9hdGluZyBwb2ludCBgwAFgAAFgwAZgIG9yIGDAAWAAC2NoYXJhY3RlciBgwAFgAAlpbnRlZ2VyIGDAAWAACWJvb2xlYW4gYMABYAAPbWlzc2luZyBmaWVsZCBgwAFgABFkdXBsaWNhdGUgZmllbGQgYMABYAABYMABYAABW8ABXQAJaW4gY2hlY2sgwDAsIGV4cGVjdEV4aXQgaXMgbm90IGEgd2hvbGUgbnVtYmVyIGZyb20gMCB0byAyNTUAIAoKWW91ciBsYXN0IHJlcGx5IHdhcyByZWplY3RlZDogwCYKUmVwbHkgYWdhaW4gd2l0aCBvbmx5IHRoZSBKU09OIGFycmF5LgARc3RhcnQgYnl0ZSBpbmRleCDAJiBpcyBub3QgYSBjaGFyIGJvdW5kYXJ5OyBpdCBpcyBpbnNpZGUgwAggKGJ5dGVzIMALIG9mIHN0cmluZykAD2VuZCBieXRlIGluZGV4IMAmIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSDACCAoYnl0ZXMgwAsgb2Ygc3RyaW5nKQAISnNWYWx1ZSjAASkAJmNvcHlfZnJvbV9zbGljZTogc291cmNlIHNsaWNlIGxlbmd0aCAowCspIGRvZXMgbm90IG1hdGNoIGRlc3RpbmF0aW9uIHNsaWNlIGxlbmd0aCAowAEpAAEKwAIuIMADOiBgwA9gIChleHBlY3QgZXhpdCDAASkAwAsgKG9zIGVycm9yIMABKQAlaXQgZHJvcHMgb3IgY2hhbmdlcyB0aGUgc291bmQgY2hlY2sgIsABIgAGClvigKYgwBAgY2hhcnMgY3V0IOKApl0KAAECAEVycm9yAAAAsAcQAE8AAABpBAAAJAAAAEdhdGVSdW5wdXJwb3NlcmVzdWx0c3Bhc3NleGl0Q29kZW91dHB1dHRpbWVkT3V0c2lnbmFsAAAA7Q8QAAgAAAD1DxAABgAAAPsPEAAIAAAAAxAQAAYAAABHYXRlUnVuUHVycG9zZWJhc2VsaW5lZXZhbHVhdGlvbnJlcGFpcgAAOhAQAAgAAABCEBAACgAAAEwQEAAGAAAAR2F0ZUNoZWNrUmVzdWx0Y2hlY2t7EBAABQAAAO0PEAAIAAAA9Q8QAAYAAAD7DxAACAAAAOkPEAAEAAAAAxAQAAYAAABBQ0NFUFRBTkNFIEdBVEUgKGltbXV0YWJsZSBmb3IgdGhpcyBydW4pOiwgdGltZWQgb3V0KG5vIG91dHB1dClub25lCgpjb250cm9sYmlkaXJlY3Rpb25hbC1vdmVycmlkZW5hbWVjb21tYW5kC3RoZXJlIGlzIGEgwCMgY2hhcmFjdGVyIGluIHRoZSBjb21tYW5kIG9mIGNoZWNrIMAEIChVK8MgAABpBAABKQBHYXRlQ2hlY2tleHBlY3RFeGl0AAAAEhEQAAQAAAAWERAABwAAAGcREAAKAAAAdGhlIGdhdGUgaGFzIG5vIGNoZWNrcwAAQAAAAFByb29mZmlyc3RfZ2F0ZXByb3ZlbgAAAK0REAAKAAAAtxEQAAYAAAAAAAAADAAAAAQAAAAOAAAADwAAAGludmFsaWRfZGVzaWdudGhlIHJlcGx5IGlzIGxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiAxIE1pQmV4aXRleHBlY3Rjb2Rlc3RhdHVzcmV0dXJuZXhwZWN0ZXhpdAAAAGQIEAASAAAAvwAAACQAAAB0aGUgcmVwbHkgaGFzIG5vIGNoZWNrczogZXhwZWN0ZWQgYSBKU09OIGFycmF5IG9mIHsgbmFtZSwgY29tbWFuZCB9IGF0IGxpbmUgYXJyYXkncyB3cmFwcGVyYXJyYXk8L3RoaW5rPjx0aGluaz4AAAAAAAgAAAAEAAAAEAAAABEAAAB0aGUgcmVwbHkgZW5kcyBpbnNpZGUgaXRzIHJlYXNvbmluZyBibG9jazogaXQgd2FzIGN1dCBvZmZZb3UgZGVzaWduIHRoZSBhY2NlcHRhbmNlIGdhdGUgZm9yIGEgdGFzaywgYmVmb3JlIGFueW9uZSBzdGFydHMgb24gaXQuIERvIG5vdCBkbyB0aGUgdGFzay4KClJlcGx5IHdpdGggb25lIEpTT04gYXJyYXkgYW5kIG5vdGhpbmcgZWxzZToKW3sibmFtZSI6ICJ3aGF0IGl0IGNoZWNrcyIsICJjb21tYW5kIjogImEgc2hlbGwgY29tbWFuZCIsICJleHBlY3RFeGl0IjogMH1dCgotIEdpdmUgZXZlcnkgZXhwbGljaXQgcmVxdWlyZW1lbnQgb2YgdGhlIHRhc2sgaXRzIG93biBjaGVjaywgd2l0aCAxIHRvIDY0IGNoZWNrcyBpbiBhbGwuCi0gQSBjaGVjayBwYXNzZXMgd2hlbiBpdHMgY29tbWFuZCBleGl0cyB3aXRoIGV4cGVjdEV4aXQgKDAgaWYgbGVmdCBvdXQpLiBOb2JvZHkgcmVhZHMgaXRzIG91dHB1dCB0byBkZWNpZGUuCi0gRWFjaCBjaGVjayBzaG91bGQgZmFpbCBub3csIGFuZCBwYXNzIG9ubHkgb25jZSBpdHMgcmVxdWlyZW1lbnQgaXMgbWV0LgotIENvbW1hbmRzIHJ1biBvbmUgYXQgYSB0aW1lIGluIGJhc2gsIGluIHRoZSBwcm9qZWN0J3MgZm9sZGVyLCB3aXRoIG5vIGlucHV0IGFuZCBubyBzZWNyZXRzLiBUaGV5IG11c3Qgbm90IGNoYW5nZSB0aGUgcHJvamVjdC4KLSBVc2Ugb25seSBwcm9ncmFtcyB0aGF0IGFyZSBzdXJlIHRvIGJlIGluc3RhbGxlZC4KLSBFc2NhcGUgZXZlcnkgYmFja3NsYXNoIGluIGEgSlNPTiBzdHJpbmcuQ29tcGxldGlvblJlcXVlc3RzeXN0ZW1wcm9tcHRpcyB0cnVlLCBidXQgZXhpdENvZGUgaXMgbm90IHRoZSBleHBlY3RlZCBvbmVpcyBmYWxzZSwgYnV0IGV4aXRDb2RlIGlzIHRoZSBleHBlY3RlZCBvbmVpcyB0cnVlLCBidXQgdGhlIGNoZWNrIHRpbWVkIG91dG11c3QgYmUgbnVsbCB3aGVuIHRoZSBjaGVjayB0aW1lZCBvdXQAAAAAAAAACAAAAAQAAAASAAAAEwAAAGlzIGZhbHNlLCBidXQgZXZlcnkgcmVzdWx0IHBhc3NlZGlzIHRydWUsIGJ1dCB0aGUgcnVuIGhhcyBubyByZXN1bHRzaXMgdHJ1ZSwgYnV0IGEgcmVzdWx0IGZhaWxlZEV4Y2VycHRoZWFkbWFya2VydGFpbFN0ZXBzdGF0ZWVmZmVjdHJlc3VsdHJ1bmNoZWNrZWRhcHBsaWVkcmV3b3JrZWRyZXBhaXJlZGNvbnNlbnRlZC0XEAAHAAAANBcQAAcAAAA7FxAACAAAAEMXEAAIAAAASxcQAAkAAABFZmZlY3R0eXBlcnVuQ2hlY2tpbmRleHJvdW5kYXBwbHlXb3JrcmVwYWlyV29ya2ZhaWx1cmVzcmVwYWlyR2F0ZWFza0NvbnNlbnRjaGVja3NzdWNjZWVkdW5wcm92ZW5yZWplY3RXZWFrR2F0ZWhhbHRyZWFzb25tZXNzYWdlTG9vcFBoYXNlY2hlY2tpbmdhcHBseWluZ3Jld29ya2luZ3JlcGFpcmluZ2NvbnNlbnRpbmdvdmVyTG9vcFN0YXRlbGltaXRzcGhhc2Vzb3VuZHByb29mAAAEGBAACAAAAAwYEAAIAAAAFBgQAAkAAAAdGBAACQAAACYYEAAKAAAAMBgQAAQAAAA9GBAABgAAAEMYEAAFAAAAxxcQAAYAAACTFxAABQAAANsPEAAHAAAA4g8QAAcAAABIGBAABQAAAE0YEAAFAAAATG9vcExpbWl0c21heFJvdW5kc2NhbkFwcGx5Y2FuUmVwYWlyR2F0Zc4YEAAJAAAA1xgQAAgAAADfGBAADQAAAEdhdGVIYWx0UmVhc29uY2Fwbm9fYXBwbHljb25zZW50X3JlZnVzZWRnYXRlX3dlYWtlbmVkYWJvcnRlZGNhbGxiYWNrX2ZhaWxlZHRoZSByZXBhaXJlZCBnYXRlIHdhcyBub3QgYXBwcm92ZWR0aGUgbG9vcCBnb3QgYW4gZXZlbnQgdGhhdCBpdCBkaWQgbm90IGFzayBmb3JpdCBoYXMgZmV3ZXIgZGlzdGluY3QgY2hlY2tzdGhlIGdhdGUgaXMgcmVkLCBhbmQgdGhlcmUgaXMgbm8gYXBwbHlXb3JrIHRvIGNoYW5nZSB0aGUgd29ya3NwYWNlInRoZSBnYXRlIGlzIHN0aWxsIHJlZCBhZnRlciByb3VuZCDABCBvZiDIAAAAQVVUSEFVVEhPUklaQVRJT05DT09LSUVDUkVEU0pXVEtFWUtFWVNQQVNTUEFUAAApGhAABAAAAC0aEAANAAAAOhoQAAYAAABAGhAABQAAAEUaEAADAAAASBoQAAMAAABLGhAABAAAAE8aEAAEAAAAUxoQAAMAAABBQ0NFU1NLRVlBUElLRVlDUkVERU5USUFMQ1JFREVOVElBTFNQQVNTUEhSQVNFUEFTU1dEUEFTU1dPUkRQUklWQVRFS0VZU0VDUkVUU0VDUkVUS0VZU0VDUkVUU1NTSFBBU1NUT0tFTqAaEAAJAAAAqRoQAAYAAACvGhAACgAAALkaEAALAAAAxBoQAAoAAADOGhAABgAAANQaEAAIAAAA3BoQAAoAAADmGhAABgAAAOwaEAAJAAAA9RoQAAcAAAD8GhAABwAAAAMbEAAFAAAAOi8vR0lUX0NPTkZJR18BAQABaW52YWxpZF9nYXRlAAAUAAAAFQAAAAgAAAAEAAAAFgAAABcAAAAAAQJkaXNwb3NpdGlvbmtpbmRhbGxvd2VkZGVuaWVkALobEAAHAAAAwRsQAAYAAABkZW5pZWRCeXBvbGljeWhvb2tvcmdwZXJzaXN0ZWRfcnVsZWNsYXNzaWZpZXJjb21wbGlhbmNld3JpdGVfcHJvdGVjdGlvbmFza19yZXNvbHV0aW9ucmVhZF9ib3VuZGFyeW1vZGUAAOAbEAAGAAAA5hsQAAQAAADqGxAAAwAAAO0bEAAOAAAA+xsQAAoAAAAFHBAACgAAAA8cEAAQAAAAHxwQAA4AAAAtHBAADQAAADocEAAEAAAAY2F1c2V1bmF2YWlsYWJsZXBhcnNlX2Vycm9yAJUcEAALAAAAoBwQAAsAAABtb2RlbFJlcXVlc3RlZG1vZGVsVXNlZGZhbGxiYWNrZnJvbXRvcmVsZWFzZWRkZWZhdWx0YWNjZXB0RWRpdHNieXBhc3NQZXJtaXNzaW9uc3BsYW5kb250QXNrYXV0bwDpHBAABwAAAPAcEAALAAAA+xwQABEAAAAMHRAABAAAABAdEAAHAAAAFx0QAAQAAABhc2tDbGFzc2NsYXNzZXNvcmlnaW5tYW5kYXRl+xwQABEAAAAQHRAABwAAAHNldHRsZW1lbnRodW1hbl9hbGxvd2VkaHVtYW5fcmVmdXNlZGFwcHJvdmFsX3dpbmRvd19leHBpcmVkZGVuaWFsX2xpbWl0X3dpbmRvd19leHBpcmVkcGFya19zbGFfZXhwaXJlZG5vX2FwcHJvdmVyYXBwcm92ZXJfdW5hdmFpbGFibGVhcHByb3Zlcl9lcnJvcmFwcHJvdmVyX2NvbnRyYWN0cHJlc2VudGF0aW9uX2ZhaWxlZGJsYW5rZXRfYWxsb3dfcmVmdXNlZHBvbGljeV9hbGxvd2VkcG9saWN5X3JlZnVzZWR0YXNrX2Fib3J0ZWSCHRAADQAAAI8dEAANAAAAnB0QABcAAACzHRAAGwAAAM4dEAAQAAAA3h0QAAsAAADpHRAAFAAAAP0dEAAOAAAACx4QABEAAAAcHhAAEwAAAC8eEAAVAAAARB4QAA4AAABSHhAADgAAAGAeEAAMAAAAd2hvcGFydHlwZXJzb25lbmdpbmVob3N05B4QAAYAAADgGxAABgAAAOoeEAAGAAAA8B4QAAQAAADvEBAABAAAAGFwcHJvdmVyd2luZG93YXBwcm92YWxfZmFjdG9yeWRlbmlhbF9saW1pdAAAKh8QABAAAAA6HxAADAAAAHdoZW5ub3Rl/v///wEAAAACAAAAAAAAAAEAQYS/wAALIQEAABYAAAAAAAAAAPz//wAAAAAABAAAAAAAAACrGxAACwBBtL/AAAsFAQAAFgEAQdC/wAALGbYbEAAEAAAACAAAAMgbEAACAAAAQAABFgEAQYDAwAALGNgbEAAIAAAACAAAAEAcEAAKAAAAQAABFgBBsMDAAAs1kBwQAAUAAAAIAAAArBwQAAIAAABAAAEHAAAAAAAAAADADwAAAAAAAMAAAAAAAAAA+xsQAAoAQfTAwAALBAEAAQgAQZDBwAALCbwcEAAOAAAABgBBpMHAAAsFEAAFCAEAQcDBwAALCcocEAAJAAAABwBB1MHAAAshEAAFCAEAAAAAAAAAAA4AAAAAAAAADgAAAAAAANMcEAAIAEGEwsAACwQBAAUIAEGgwsAACwnbHBAABAAAAAYAQbTCwAALBRAACAgBAEHQwsAACwnfHBAAAgAAAAcAQeTCwAALBRAACAgBAEGAw8AACwqQHBAABQAAAAkDAEGUw8AACyFAAAgIAQAAAAAAAAAA4A8AAAAAAADgAAAAAAAA4RwQAAgAQcTDwAALBAEAAQkAQeDDwAALGTocEAAEAAAACAAAABwdEAAGAAAAQAAMCQEAQZDEwAALCkwdEAAIAAAACQEAQaTEwAALBUAADAkBAEGyxMAACwEBAEHAxMAACwlUHRAABwAAAAEAQdTEwAALBQIADAkBAEHwxMAACwoBAAAAAAAAAAkBAEGExcAACwRAAA8JAEGgxcAACwlbHRAABgAAAAkAQbTFwAALBEAADAkAQdDFwAALCWEdEAAHAAAABgBB5MXAAAsEEAAMCQBBgMbAAAsK7hcQAAYAAAAJAgBBlMbAAAsEQAAMCQBBsMbAAAsYOhwQAAQAAAAIAAAAaB0QAAIAAABAAAEKAEHgxsAACwpMHRAACAAAAAkBAEH0xsAACwRAAAEKAEGCx8AACwGAAEGQx8AACwlUHRAABwAAAAEAQaTHwAALBAIAAQoAQcDHwAALCgEAAAAAAAAACQEAQdTHwAALBEAAFgoAQePHwAALEv4AAAAAAAAARgAAAAB4HRAACgBBhMjAAAsEAQAAFgBBoMjAAAsZthsQAAQAAAAIAAAAbB4QAA4AAABAABgWAQBBw8jAAAsSOAAAAAAAAAAIAAAAANweEAADAEHkyMAACwUBABgWAQBBgMnAAAsZ3x4QAAUAAAAIAAAA9B4QAAUAAABAABoWAQBBsMnAAAsJHB8QAAgAAAAFAEHEycAACwQwABoWAEHgycAACxgkHxAABgAAAAgAAABIHxAAAgAAAEAAGhYAQZDKwAALCVgfEAAEAAAACgBBpMrAAAsFCAAYFgEAQcDKwAALCVwfEAAEAAAABgBB1MrAAAsEEAAYFgBB8MrAAAsJWx0QAAYAAAAJAEGEy8AAC8UGQAAAFgAAAAAAAAAAbWlzc2lvbklkcGFyZW50TWlzc2lvbklkZGVwdGhDUkVBVEVEUVVFVUVETEFVTkNISU5HUlVOTklOR1dBSVRJTkdCTE9DS0VEUkVUUllJTkdJTlRFUlJVUFRFRFNVQ0NFRURFRFBBUlRJQUxGQUlMRURDQU5DRUxMRURUSU1FRF9PVVRDUkFTSEVEAACtJRAABwAAALQlEAAGAAAAuiUQAAkAAADDJRAABwAAAMolEAAHAAAA0SUQAAcAAADYJRAACAAAAOAlEAALAAAA6yUQAAkAAAD0JRAABwAAAPslEAAGAAAAASYQAAkAAAAKJhAACQAAABMmEAAHAAAAZXhlY3V0aW9uT3V0Y29tZUNPTVBMRVRFRAAAAJwmEAAJAAAA+yUQAAYAAAABJhAACQAAAAomEAAJAAAAEyYQAAcAAABzdWNjZXNzb3V0cHV0VGV4dGV2aWRlbmNlUmVmc3ZlcmlmaWNhdGlvbnZlcmlmaWVkdW52ZXJpZmllZGZhaWxlZAAAAPkmEAAIAAAAAScQAAoAAAALJxAABgAAAHN1bW1hcnljcml0ZXJpb25JZHNjb21wbGV0aW9uRGVjaXNpb25hY2NlcHRlZHJlamVjdGVkAAAAUScQAAgAAABZJxAACAAAAJUcEAALAAAAY2F0ZWdvcnlMQVVOQ0hFWEVDVVRJT05WRVJJRklDQVRJT04AhCcQAAYAAACKJxAACQAAAJMnEAAMAAAAASYQAAkAAAAKJhAACQAAABMmEAAHAAAA0SUQAAcAAABkZXRhaWxzdXNhZ2VpbnB1dFRva2Vuc291dHB1dFRva2Vuc3RvdGFsVG9rZW5zY29zdFVzZHR1cm5zdG91Y2hlZFJlc291cmNlc2V4ZWN1dG9yRGlhZ25vc3RpY3NleGVjdXRvcklkcHJvY2Vzc0V4aXRDb2RlbGF1bmNoRXJyb3JzdGRlcnJyZW1vdGVMb2NhdGlvbnVzZXJjd2RwaWRwbGF0Zm9ybXJlbW90ZUV2aWRlbmNlcmVtb3RlVGFyZ2V0SWRzdGFydGVkQXRNc2ZpbmlzaGVkQXRNcwAAAAAAAP7/////fwAAeoUBQABgAAABAEHc0cAACwQBAAAWAEH40cAACwmQJRAACQAAAAUAQYzSwAALBTAAABYBAEGo0sAACwmZJRAADwAAAAUAQbzSwAALBDAAABYAQdjSwAALCqglEAAFAAAACgEAQezSwAALBQgAABYBAEGI08AACxkZFxAABQAAAAgAAAAcJhAADgAAAEAAABYBAEG408AACxmMJhAAEAAAAAgAAACoJhAABQAAAEAAABYBAEHo08AACwnQJhAABwAAAAQAQfzTwAALBQQAABYBAEGY1MAACwnXJhAACgAAAAUAQazUwAALBDAAABYAQbnUwAALAQIAQcjUwAALCeEmEAAMAAAAAQBB3NTAAAsFAgAAFgEAQfjUwAALCQEAAAAAAAAABQBBjNXAAAsEMAAIFgBBmdXAAAsUeAAAAAAAAAAIAAAAAAAA7SYQAAwAQbzVwAALBQEAABYBAEHY1cAACxkrEhAABgAAAAgAAAAUJxAAAwAAAEAAChYBAEGI1sAACwksJxAABwAAAAUAQZzWwAALBDAAChYAQanWwAALAUAAQbjWwAALCTMnEAAMAAAAAQBBzNbAAAsEAgAKFgBB6NbAAAsJAQAAAAAAAAAFAEH81sAACwQwAA0WAEGY18AACxk/JxAAEgAAAAgAAABkJxAAAwAAAEAAABYBAEG618AACwE+AEHI18AACwmrFxAACAAAAAEAQdzXwAALBQIAABYBAEHq18AACw88AAAAAAAAAAwAAAAAAAEAQYzYwAALBAEAEBYAQajYwAALGXwnEAAIAAAACAAAAKAnEAAHAAAAQAARFgEAQdjYwAALCfQXEAAHAAAABQBB7NjAAAsFMAARFgEAQYjZwAALCScSEAAEAAAABQBBnNnAAAsEMAARFgBBuNnAAAsJ2CcQAAcAAAADAEHM2cAACwT//xEWAEHa2cAACwKADwBB6NnAAAsF3ycQAAUAQfzZwAALBAEAABYAQZjawAALCeQnEAALAAAACgBBrNrAAAsECAAWFgBByNrAAAsJ7ycQAAwAAAAKAEHc2sAACwQIABYWAEH42sAACwn7JxAACwAAAAoAQYzbwAALBAgAFhYAQajbwAALCQYoEAAHAAAACgBBvNvAAAsECAAWFgBB2NvAAAsJDSgQAAUAAAAKAEHs28AACwQIABYWAEH728AACwEgAEGI3MAACwkSKBAAEAAAAAEAQZzcwAALBAIAABYAQbjcwAALCQEAAAAAAAAABQBBzNzAAAsEMAAcFgBB29zAAAsSgP8fAAAAAACAAAAAACIoEAATAEH83MAACwUBAAAWAQBBmN3AAAsJNSgQAAoAAAAFAEGs3cAACwUwAB4WAQBByN3AAAsKPygQAA8AAAAKAwBB3N3AAAsEiAAeFgBB+N3AAAsJAxAQAAYAAAAFAEGM3sAACwQwAB4WAEGo3sAACwn7DxAACAAAAAQAQbzewAALBAQAHhYAQdjewAALCU4oEAALAAAABQBB7N7AAAsEMAAeFgBBiN/AAAsJWSgQAAYAAAAFAEGc38AACwQwAB4WAEGs38AACxHABwAAAAAAAMAHAABfKBAADgBBzN/AAAsEAQAeFgBB6N/AAAsJ8B4QAAQAAAAFAEH838AACwUwACUWAQBBmODAAAsJbSgQAAQAAAAFAEGs4MAACwUwACUWAQBByODAAAsJcSgQAAMAAAAFAEHc4MAACwUwACUWAQBB+ODAAAsKdCgQAAMAAAAKAQBBjOHAAAsFCAAlFgEAQajhwAALCXcoEAAIAAAABQBBvOHAAAsFMAAlFgEAQdjhwAALCX8oEAAOAAAAAgBB7OHAAAsEAgAeFgBBiOLAAAsJjSgQAA4AAAAFAEGc4sAACwQwAB4WAEG44sAACwmbKBAACwAAAAoAQcziwAALBQgAABYBAEHo4sAACwmmKBAADAAAAAoAQfziwAALHQgAABYBAAAAAAAAAP4/AAAAAAAABiAAAAAAAAABAEGs48AACwQBAAAWAEHI48AACyLbDxAABwAAAAgAAABUEBAAAwAAAEAAABYBAAAAAAAAAPgfAEH448AACwniDxAABwAAAAEAQYzkwAALHQIAABYBAAAAAAAAAPAfAAAAAAAAEA8AAAAAAAABAEG85MAACyEBAAIWAAAAAAAAAADgAAAAAAAAAGAAAAAAAAAAexAQAAUAQezkwAALBQEAAxYBAEGI5cAACwkSERAABAAAAAUAQZzlwAALBTAABBYBAEG45cAACwkWERAABwAAAAUAQczlwAALBTAABBYBAEHo5cAACwpnERAACgAAAAoCAEH85cAACwQIAAQWAEGY5sAACwrtDxAACAAAAAoDAEGs5sAACwWIAAMWAQBByObAAAsJ9Q8QAAYAAAAFAEHc5sAACwUwAAMWAQBB+ObAAAsJ+w8QAAgAAAAEAEGM58AACwUEAAMWAQBBqOfAAAsJ6Q8QAAQAAAAEAEG858AACwUEAAMWAQBB2OfAAAsJAxAQAAYAAAAFAEHs58AACwQwAAMWAEGI6MAACwnpDxAABAAAAAQAQZzowAALyQ0EAAAWAQAAAAAAAAAAAQIDBAUGBwgJCgthbiBvYmplY3RhbiBhcnJheWEgYm9vbGVhbmEgc3RyaW5nYW4gZW1wdHkgc3RyaW5nYSBrbm93biB3b3JkbnVsbHVuZGVmaW5lZGEgdmFsdWUgdGhhdCBKU09OIGNhbm5vdCBob2xkYSB2YWx1ZSB0aGF0IHRocm93cyB3aGVuIGl0IGlzIHJlYWRhbiBhcnJheSBvZiBtb3JlIHRoYW4gNCwwMDAsMDAwIGl0ZW1zYW55IHZhbHVlYSBub24tZW1wdHkgc3RyaW5nLCBhIGZpbml0ZSBudW1iZXIgZnJvbSAwIHVwYSB3aG9sZSBudW1iZXIgZnJvbSAwIHVwYSB3aG9sZSBudW1iZXIgZnJvbSAwIHRvIDI1NWEgd2hvbGUgbnVtYmVyIG9yIG51bGxJc3N1ZXBhdGhpcyBtaXNzaW5ndGhlIHJlY29yZGEgbnVtYmVyIHRoYXQgaXNuJ3QgZmluaXRlOyBvbWl0IHRoZSBtZW1iZXJJc3N1ZUNvZGVzaGFwZXdvcmRJMUkySTNJNEk1STZJN0k4TTFNMk0zTTRNNU02RzFHMkczanNvbmludGVybmFsAAAAAAAEAAAABAAAABgAAAAZAAAAaXMgcHJlc2VudCwgYnV0IGhvbGRzIG5vdGhpbmcgdGhhdCBjb3VsZCBtZWV0IHRoaXMgcnVsZQABAgMEBQYHCAkKCwwNTWlzc2lvbkV4ZWN1dGlvbk91dGNvbWVTdHJ1Y3R1cmVkRmFpbHVyZUNhdGVnb3J5TWlzc2lvblN0YXRlAAECAwRTdHJ1Y3R1cmVkRmFpbHVyZW11c3QgYmUgdHJ1ZSBleGFjdGx5IHdoZW4gc3RhdGUgaXMgU1VDQ0VFREVEYnV0IGEgcmVzdWx0J3Mgc3RhdGUgbXVzdCBiZSB0ZXJtaW5hbGJ1dCBhIG1pc3Npb24gdGhhdCBTVUNDRUVERUQgbXVzdCBiZSB2ZXJpZmllZGJ1dCB0aGUgbWlzc2lvbiBTVUNDRUVERURidXQgU1VDQ0VFREVEIGFuZCBQQVJUSUFMIG5lZWQgQ09NUExFVEVEc28gdGhlIG1pc3Npb24gaXMgRkFJTEVELCBub3QgUEFSVElBTGlzIGJlZm9yZSBzdGFydGVkQXRNc2NhbmNlbGxlZAAAAO0PEAAIAAAAAxAQAAYAAAD7DxAACAAAAE4oEAALAAAAkDcQAAkAAABFeGVjdXRvck91dGNvbWVDbGFzc2lmaWNhdGlvbmZhaWx1cmV0aGUgZXhlY3V0b3IgbmV2ZXIgc3RhcnRlZHRoZSBleGVjdXRvciB3YXMgY2FuY2VsbGVkdGhlIGV4ZWN1dG9yIHRpbWVkIG91dHRoZSBleGVjdXRvciBleGl0ZWQgMCwgYnV0IG5vdGhpbmcgdmVyaWZpZWQgdGhlIHdvcmt0aGUgZXhlY3V0b3IgZXhpdGVkIDAgYW5kIHRoZSB3b3JrIHdhcyB2ZXJpZmllZHRoZSBleGVjdXRvciBlbmRlZCB3aXRoIG5vIGV4aXQgY29kZSBvciBzaWduYWxNaXNzaW9uU2V0T3V0Y29tZU1pc3Npb25TZXRTdW1tYXJ5b3V0Y29tZXN1Y2NlZWRlZHBhcnRpYWxjcmFzaGVkdG90YWxhbGxTdWNjZWVkZWRzb21lU3VjY2VlZGVkYWxsRmFpbGVkYW55SGFyZEZhaWx1cmVhbGxDb21wbGV0ZWRFeGVjdXRpb24AAAIAAgMBAgMBAgEAAgRTZXR0bGVtZW50QnlBcHByb3ZhbFdpbmRvd0RlbmlhbExpbWl0V2luZG93QXBwcm92YWxGYWN0b3J5V2luZG93dG9vbGRlbmlhbF9saW1pdF9mYWxsYmFjawAAAOAbEAAGAAAA5hsQAAQAAADqGxAAAwAAAO0bEAAOAAAADxwQABAAAACcORAABAAAAKA5EAAVAAAAcmVhbF9hcHByb3ZhbHdyaXRlX3VuanVkZ2Vkd3JpdGVfcHJvdGVjdGVkcnVsZV91bnJlYWRhYmxldG9vbF9kZWZhdWx0AAAA8DkQAA0AAADmGxAABAAAAOobEAADAAAA/TkQAA4AAAALOhAADwAAAO0bEAAOAAAAGjoQAA8AAADgGxAABgAAACk6EAAMAAAAAAAAAAQAAAAEAAAAGgAAABsAAAAbAAAAAAAAAAgAAAAEAAAAHAAAAB0AAAAdAAAAGjoQAA8AAABlcnJvcnRpbWVvdXRyYXRlX2xpbWl0ZWS4OhAABQAAAL06EAAHAAAAxDoQAAwAQfD1wAALnQgBAAAAHgAAAB8AAAAfAAAAYXNrT3JpZ2luc2Fza0NsYXNzZXNyZWxlYXNhYmxlQXNrQ2xhc3Nlc21vZGVSZWxlYXNlUmVhc29uc2ZhbGxiYWNrQ2F1c2VzADsQAAoAAAAKOxAACgAAABQ7EAAUAAAAKDsQABIAAAA6OxAADgAAAGFic2VudGZsYWd0ZXh0b3RoZXIAcDsQAAYAAAB2OxAABAAAAHo7EAAEAAAAfjsQAAUAAABhbnN3ZXJlZHBhcmtfc2xhbm9ib2R5dGhyZXd1bnByZXNlbnRhYmxlpDsQAAgAAAAkHxAABgAAAKw7EAAIAAAAtDsQAAYAAAC6OxAABQAAAL87EAANAAAAORkQAAcAAADkHhAABgAAAOAbEAAGAAAAYWxsb3dzZXR0bGVkQnkAABQ8EAAFAAAAGTwQAAkAAAAcHxAACAAAAFwfEAAEAAAAlRwQAAsAAABtdXN0IGJlIGFic2VudDogb25seSBhIHBlcnNvbidzIGRlY2lzaW9uIGNhcnJpZXMgYSBub3RlAAFtdXN0IGJlIGFic2VudDogb25seSB0aGUgZW5naW5lIGhhcyBvbmVpcyBtaXNzaW5nOiB0aGUgZW5naW5lIG5hbWVzIGl0cyB3aW5kb3d3aGljaCBpcyBub3QgdGhlIHdpbmRvdyBvZiB0aGlzIHNldHRsZW1lbnQua2luZG11c3QgYmUgYWJzZW50OiB0aGlzIHNldHRsZW1lbnQua2luZCBuYW1lcyBubyBhcHByb3ZlcndoaWNoIGNhbm5vdCBlbmQgYSB3YWl0IHdpdGggdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGRlbmllZG11c3QgYmUgYWJzZW50IGJlc2lkZSBhIHNldHRsZW1lbnQ6IGEgbW9kZSByZWxlYXNlcyBvbmx5IHdoYXQgbm9ib2R5IHdhcyBhc2tlZAABAgMEBWJ1dCBvbmx5IGJ5cGFzc1Blcm1pc3Npb25zIHJlbGVhc2VzIGFuIGFza211c3QgYmUgYSB3b3JkIG9mIHZvY2FidWxhcnkucmVsZWFzYWJsZUFza0NsYXNzZXMAAAAAAAAMAAAABAAAACAAAAAhAAAAbXVzdCBiZSB0aGUgZWFybGllc3Qgb2YgY2xhc3NlcywgaW4gdm9jYWJ1bGFyeS5hc2tDbGFzc2VzIG9yZGVybXVzdCBiZSBvbmUgb2YgY2xhc3Nlc211c3QgYmUgYWJzZW50IHVubGVzcyB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGNsYXNzaWZpZXIgb3IgcG9saWN5bXVzdCBiZSB0aGUgc2FtZSBtb2RlbCBhcyBtb2RlbFVzZWQAQZj+wAALyQMBAAAAIgAAACMAAABtdXN0IG5vdCBiZSBlbXB0eW11c3QgYmUgYWJzZW50IHVubGVzcyB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IG1vZGVpcyBtaXNzaW5nLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBtb2RlAAECAwQFBgcICW11c3QgYmUgYWJzZW50IHdoZW4gdGhlIGNhbGwgaXMgYWxsb3dlZGlzIG1pc3Npbmc6IGFuIG9yaWdpbiBuZWVkcyB0aGUgc2V0dGxlbWVudCBvZiBpdHMgYXNraXMgbWlzc2luZzogYSBzZXR0bGVtZW50IG5lZWRzIHRoZSBvcmlnaW4gb2YgaXRzIGFza2lzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uYW4gYXBwcm92YWwsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uYSBsYXllciB0aGF0IGNhbm5vdCBvdmVycnVsZSBhbiBhcHByb3ZhbGEgcmVmdXNhbCwgYnV0IHRoZSBjYWxsIHdhcyBhbGxvd2VkAEHsgcEACxkBAAAAJAAAAGEgdHVwbGUgb2Ygc2l6ZSAyAEGQgsEAC40BAQAAACUAAABhIHNlcXVlbmNlc3RydWN0IFByb29mdmFyaWFudCBpZGVudGlmaWVyc3RydWN0IEV4ZWNSZXN1bHRzdHJ1Y3QgR2F0ZUNoZWNrZW51bSBFdmVudGVudW0gU2VlbmVudW0gR2F0ZVJ1blB1cnBvc2VzdHJ1Y3QgR2F0ZUNoZWNrUmVzdWx0AEGog8EACwUBAAAAJgBBuIPBAAsFAQAAACcAQciDwQALBQEAAAAoAEHYg8EACwUBAAAAKQBB6IPBAAsFAQAAACoAQfiDwQALBQEAAAArAEGIhMEACwUBAAAALABBmITBAAsFAQAAAC0AQaiEwQALBQEAAAAuAEG4hMEACwUBAAAAKABByITBAAsFAQAAAC8AQdiEwQALBQEAAAAoAEHohMEACwUBAAAAMABB+ITBAAsFAQAAADEAQYiFwQALBQEAAAAvAEGYhcEACwUBAAAAMgBBqIXBAAsFAQAAACgAQbiFwQALBQEAAAAvAEHIhcEACwUBAAAAMwBB2IXBAAsFAQAAADQAQeiFwQALBQEAAAAvAEH4hcEACwUBAAAANQBBiIbBAAsFAQAAACgAQZiGwQALBQEAAAAoAEGohsEACwUBAAAANgBBuIbBAAsFAQAAAC8AQciGwQALBQEAAAA3AEHYhsEACwUBAAAAOABB6IbBAAsFAQAAACgAQfiGwQALBQEAAAA5AEGIh8EACwUBAAAAOgBBmIfBAAsFAQAAADsAQaiHwQALBQEAAAA8AEG4h8EAC8ECAQAAAD0AAABlbnVtIEVuZGluZ2VudW0gRGVjaWRlcnN0cnVjdCBQcm9wb3NlZENoZWNrZW51bSBMb29wUGhhc2VzdHJ1Y3QgTG9vcFN0YXRlc3RydWN0IExvb3BMaW1pdHNzdHJ1Y3QgU2VlbkFuc3dlcnN0cnVjdCBFeGVjdXRvck91dGNvbWVzdHJ1Y3QgVm9jYWJ1bGFyeWVudW0gRW5naW5lV2luZG93QXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAABZBhAAXgAAAGsAAAANAAAAyggQAE8AAACsAQAAGQAAAMoIEABPAAAAoQIAACIAAADKCBAATwAAAMICAAAmAAAAPgAAAAwAAAAEAAAAPwAAAEAAAABBAEGEisEAC7sHAQAAAEIAAABhIERpc3BsYXkgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3IgdW5leHBlY3RlZGx5AEQJEABLAAAAZAsAAA4AAACwBxAATwAAAOUFAAAUAAAAsAcQAE8AAADlBQAAIQAAALAHEABPAAAA2QUAACEAAABtaWQgPiBsZW53aW5kb3cgc2l6ZSBtdXN0IGJlIG5vbi16ZXJvAAAAFgcQAEgAAACxAAAAFgAAAGF0dGVtcHQgdG8gam9pbiBpbnRvIGNvbGxlY3Rpb24gd2l0aCBsZW4gPiB1c2l6ZTo6TUFYAAAAFgcQAEgAAACaAAAACgAAALkLEAAlAAAAuQIAACEAAABDb3VsZG4ndCBkZXNlcmlhbGl6ZSBpNjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIGk2NDo6TUlOLi5pNjQ6Ok1BWCBib3VuZHNDb3VsZG4ndCBkZXNlcmlhbGl6ZSB1NjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIHU2NDo6TUlOLi51NjQ6Ok1BWCBib3VuZHMxAAAApEYQAAEAAAAAAAAACAAAAAQAAABDAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcF90aHJvdygpYCBvbiBhIGBOb25lYCB2YWx1ZXVsbHJ1ZWFsc2UACgAAAAoAAAASAAAADgAAAAA7EAAKOxAAKDsQADo7EAAZAAAAGAAAABwAAAAWAAAAADUQABk1EAAxNRAATTUQACEAAAAvAAAADgAAAGAfEAC4KBAAiDEQAAEAAAABAAAAAgAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAuQ8QALkPEABNORAAqBsQAFM5EABZORAAWTkQAFk5EABZORAAWTkQAFk5EABWORAAVjkQAFk5EAAGAAAABgAAAAYAAAAEAAAABAAAAOQeEADgGxAA6h4QAPAeEADvEBAABwAAAAYAAAAJAAAABwAAAAcAAAAHAAAACAAAAAsAAACtJRAAtCUQALolEADDJRAAyiUQANElEADYJRAA4CUQAA0AAAANAAAAFwAAABsAAAAQAAAACwAAABQAAAAOAAAAEQAAABMAAAAVAAAADgAAAA4AAAAMAAAAgh0QAI8dEACcHRAAsx0QAM4dEADeHRAA6R0QAP0dEAALHhAAHB4QAC8eEABEHhAAUh4QAGAeEAB1dXV1dXV1dWJ0bnVmcnV1dXV1dXV1dXV1dXV1dXV1dQAAIgBB+JHBAAsBXABBnJPBAAtJMDEyMzQ1Njc4OWFiY2RlZkUAAAAMAAAABAAAAEYAAABFAAAADAAAAAQAAABHAAAARgAAAKxJEABIAAAASQAAAEoAAABIAAAASwBB7pPBAAugJPA/AAAAAAAAJEAAAAAAAABZQAAAAAAAQI9AAAAAAACIw0AAAAAAAGr4QAAAAACAhC5BAAAAANASY0EAAAAAhNeXQQAAAABlzc1BAAAAIF+gAkIAAADodkg3QgAAAKKUGm1CAABA5ZwwokIAAJAexLzWQgAANCb1awxDAIDgN3nDQUMAoNiFVzR2QwDITmdtwatDAD2RYORY4UNAjLV4Ha8VRFDv4tbkGktEktVNBs/wgET2SuHHAi21RLSd2XlDeOpEkQIoLCqLIEU1AzK39K1URQKE/uRx2YlFgRIfL+cnwEUh1+b64DH0ReqMoDlZPilGJLAIiO+NX0YXbgW1tbiTRpzJRiLjpshGA3zY6pvQ/kaCTcdyYUIzR+Mgec/5EmhHG2lXQ7gXnkexoRYq087SRx1KnPSHggdIpVzD8SljPUjnGRo3+l1ySGGg4MR49aZIecgY9tay3EhMfc9Zxu8RSZ5cQ/C3a0ZJxjNU7KUGfElcoLSzJ4SxSXPIoaAx5eVJjzrKCH5eG0qaZH7FDhtRSsD93XbSYYVKMH2VFEe6uko+bt1sbLTwSs7JFIiH4SRLQfwZaukZWkupPVDiMVCQSxNN5Fo+ZMRLV2Cd8U19+UttuARuodwvTETzwuTk6WNMFbDzHV7kmEwbnHCldR3PTJFhZodpcgNN9fk/6QNPOE1y+I/jxGJuTUf7OQ67/aJNGXrI0Sm9102fmDpGdKwNTmSf5KvIi0JOPcfd1roud04MOZWMafqsTqdD3feBHOJOkZTUdaKjFk+1uUkTi0xMTxEUDuzWr4FPFpkRp8wbtk9b/9XQv6LrT5m/heK3RSFQfy8n2yWXVVBf+/BR7/yKUBudNpMV3sBQYkQE+JoV9VB7VQW2AVsqUW1VwxHheGBRyCo0VhmXlFF6NcGr37zJUWzBWMsLFgBSx/Euvo4bNFI5rrptciJpUsdZKQkPa59SHdi5Zemi01IkTii/o4sIU61h8q6Mrj5TDH1X7Rctc1NPXK3oXfinU2Oz2GJ19t1THnDHXQm6ElQlTDm1i2hHVC6fh6KuQn1UfcOUJa1JslRc9PluGNzmVHNxuIoekxxV6EazFvPbUVWiGGDc71KGVcoeeNOr57tVPxMrZMtw8VUO2DU9/swlVhJOg8w9QFtWyxDSnyYIkVb+lMZHMErFVj06uFm8nPpWZiQTuPWhMFeA7Rcmc8pkV+Done8P/ZlXjLHC9Sk+0FfvXTNztE0EWGs1AJAhYTlYxUIA9Gm5b1i7KYA44tOjWCo0oMbayNhYNUFIeBH7DlnBKC3r6lxDWfFy+KUlNHhZrY92Dy9BrlnMGappvejiWT+gFMTsohdaT8gZ9aeLTVoyHTD5SHeCWn4kfDcbFbdani1bBWLa7FqC/FhDfQgiW6M7L5ScilZbjAo7uUMtjFuX5sRTSpzBWz0gtuhcA/ZbTajjIjSEK1wwSc6VoDJhXHzbQbtIf5VcW1IS6hrfylx5c0vScMsAXVdQ3gZN/jRdbeSVSOA9al3Erl0trGagXXUatThXgNRdEmHiBm2gCV6rfE0kRARAXtbbYC1VBXRezBK5eKoGqV5/V+cWVUjfXq+WUC41jRNfW7zkeYJwSF9y610Yo4x+XyezOu/lF7Nf8V8Ja9/d51/tt8tFV9UdYPRSn4tWpVJgsSeHLqxOh2Cd8Sg6VyK9YAKXWYR2NfJgw/xvJdTCJmH0+8suiXNcYXh9P701yJFh1lyPLEM6xmEMNLP308j7YYcA0HqEXTFiqQCEmeW0ZWLUAOX/HiKbYoQg719T9dBipejqN6gyBWPPouVFUn86Y8GFr2uTj3BjMmebRnizpGP+QEJYVuDZY59oKfc1LBBkxsLzdEM3RGR4szBSFEV5ZFbgvGZZlq9kNgw24Pe942RDj0PYda0YZRRzVE7T2E5l7Mf0EIRHg2Xo+TEVZRm4ZWF4flq+H+5lPQuP+NbTImYMzrK2zIhXZo+BX+T/ao1m+bC77t9iwmY4nWrql/v2ZoZEBeV9uixn1Eojr470YWeJHexasnGWZ+skp/EeDsxnE3cIV9OIAWjXlMosCOs1aA06/TfKZWtoSET+Yp4foWha1b37hWfVaLFKrXpnwQppr06srOC4QGlaYtfXGOd0afE6zQ3fIKpp1kSgaItU4GkMVshCrmkUao9retMZhElqcwZZSCDlf2oIpDctNO+zagqNhTgB6+hqTPCmhsElH2swVij0mHdTa7trMjF/VYhrqgZ//d5qvmsqZG9eywLzazU9CzZ+wydsggyOw120XWzRxziaupCSbMb5xkDpNMdsN7j4kCMC/Wwjc5s6ViEybetPQsmrqWZt5uOSuxZUnG1wzjs1jrTRbQzCisKxIQZuj3ItMx6qO26ZZ/zfUkpxbn+B+5fnnKVu32H6fSEE224sfbzulOIQb3acayo6G0VvlIMGtQhiem89EiRxRX2wb8wWbc2WnORvf1zIgLzDGXDPOX3QVRpQcEOInETrIIRwVKrDFSYpuXDplDSbb3PvcBHdAMElqCNxVhRBMS+SWHFrWZH9uraOcePXet40MsNx3I0ZFsL+93FT8Z+bcv4tctT2Q6EHv2JyifSUiclul3KrMfrre0rNcgtffHONTgJzzXZb0DDiNnOBVHIEvZpsc9B0xyK24KFzBFJ5q+NY1nOGpleWHO8LdBTI9t1xdUF0GHp0Vc7SdXSemNHqgUerdGP/wjKxDOF0PL9zf91PFXULr1Df1KNKdWdtkgtlpoB1wAh3Tv7PtHXxyhTi/QPqddb+TK1+QiB2jD6gWB5TVHYvTsju5WeJdrthemrfwb92FX2MoivZ83ZanC+Lds8od3CD+y1UA193JjK9nBRik3ewfuzDmTrId1ye5zRASf53+cIQIcjtMni481QpOqlneKUwqrOIk514Z15KcDV80ngB9lzMQhsHeYIzdH8T4jx5MaCoL0wNcnk9yJI7n5CmeU16dwrHNNx5cKyKZvygEXqMVy2AOwlGem+tOGCKi3t6ZWwjfDY3sXp/RywbBIXlel5Z9yFF5hp725c6NevPUHvSPYkC5gOFe0aNK4PfRLp7TDj7sQtr8HtfBnqezoUkfPaHGEZCp1l8+lTPa4kIkHw4KsPGqwrEfMf0c7hWDfl8+PGQZqxQL307lxrAa5JjfQo9IbAGd5h9TIwpXMiUzn2w95k5/RwDfpx1AIg85Dd+A5MAqkvdbX7iW0BKT6qiftpy0BzjVNd+kI8E5BsqDX+62YJuUTpCfymQI8rlyHZ/M3SsPB97rH+gyOuF88zhfyAgfSJmYWxzZXRydWVudWxsW3ssOl3///////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////8AAAEAAgADAAQABQAGAAcACAAJAP//////////////////CgALAAwADQAOAA8A/////////////////////////////////////////////////////////////////////woACwAMAA0ADgAPAP///////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////wAAEAAgADAAQABQAGAAcACAAJAA//////////////////+gALAAwADQAOAA8AD/////////////////////////////////////////////////////////////////////oACwAMAA0ADgAPAA////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////AAC5CxAAJQAAAM4BAAAaAAAAuQsQACUAAAAbAgAAEwAAALkLEAAlAAAAJAIAAD4AAAC5CxAAJQAAACACAAAzAAAAuQsQACUAAAAqAgAAOgAAALkLEAAlAAAAwQEAAEUAAAC5CxAAJQAAAMYBAAA9AAAAvQoQACoAAAD8AAAAMAAAAL0KEAAqAAAA9QAAABkAAAC9ChAAKgAAAPUAAAA6AAAARQAAAAwAAAAEAAAATAAAAE0AAABBAAAAZGVzY3JpcHRpb24oKSBpcyBkZXByZWNhdGVkOyB1c2UgRGlzcGxhefPa5gCRS+tq9pVC35N/9WCQCRAAXwAAAMYAAAAnAAAAkAkQAF8AAABYAgAAMAAAAJAJEABfAAAAFgIAAC8AAACQCRAAXwAAAKEAAAAkAAAAZm10IGVycm9yRU9GIHdoaWxlIHBhcnNpbmcgYSBsaXN0RU9GIHdoaWxlIHBhcnNpbmcgYW4gb2JqZWN0RU9GIHdoaWxlIHBhcnNpbmcgYSBzdHJpbmdFT0Ygd2hpbGUgcGFyc2luZyBhIHZhbHVlZXhwZWN0ZWQgYDpgZXhwZWN0ZWQgYCxgIG9yIGBdYGV4cGVjdGVkIGAsYCBvciBgfWBleHBlY3RlZCBpZGVudGV4cGVjdGVkIHZhbHVlZXhwZWN0ZWQgYCJgaW52YWxpZCBlc2NhcGVpbnZhbGlkIG51bWJlcm51bWJlciBvdXQgb2YgcmFuZ2VpbnZhbGlkIHVuaWNvZGUgY29kZSBwb2ludGNvbnRyb2wgY2hhcmFjdGVyIChcdTAwMDAtXHUwMDFGKSBmb3VuZCB3aGlsZSBwYXJzaW5nIGEgc3RyaW5na2V5IG11c3QgYmUgYSBzdHJpbmdpbnZhbGlkIHZhbHVlOiBleHBlY3RlZCBrZXkgdG8gYmUgYSBudW1iZXIgaW4gcXVvdGVzZmxvYXQga2V5IG11c3QgYmUgZmluaXRlIChnb3QgTmFOIG9yICsvLWluZilsb25lIGxlYWRpbmcgc3Vycm9nYXRlIGluIGhleCBlc2NhcGV0cmFpbGluZyBjb21tYXRyYWlsaW5nIGNoYXJhY3RlcnN1bmV4cGVjdGVkIGVuZCBvZiBoZXggZXNjYXBlcmVjdXJzaW9uIGxpbWl0IGV4Y2VlZGVkAAAAuQsQACUAAACJAgAAGQAAAAosCjogAgADAwMDAQEBAQEBAQEBAQEBAQEBAQEBATAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AEGXuMEAC/IGgAAAAAAAAACgAAAAAAAAAMgAAAAAAAAA+gAAAAAAAECcAAAAAAAAUMMAAAAAAAAk9AAAAAAAgJaYAAAAAAAgvL4AAAAAAChr7gAAAAAA+QKVAAAAAEC3Q7oAAAAAEKXU6AAAAAAq54SRAAAAgPQg5rUAAACgMalf4wAAAAS/yRuOAAAAxS68orEAAEB2OmsL3gAA6IkEI8eKAABirMXreK0AgHoXtybX2ACQrG4yeIaHALRXCj8WaKkAoe3MzhvC06CEFEBhUVmEyKUZkLmlb6U6DyD0J4/Lzm8bjigQVI6v2k3kXq7w7AdK+5/0mCdEsZ13Qd/PEc2ZB++ZhQs//rIVqrTc5qcfhmO+WgYLpby0qlNrdXoH7Q8IvywpVWR/tkPVsRdMyDsa+zvvacKHRrhCp+5AT1FdPevd5FBGGhK6E+RsYWJN85Lqryi27ybiu4w2VQr3iQSJD2DLBem4tr0hycG7h+kAVJZfmoR424+/NNC9cgRSmN4nipKVAJptwZSCFw88Bbd1AAAAAAAAUMMAAAAAAAAAAAXjTDYSGTfFAAAAAAAAKGzWqoCd7/Aix/Z+ubfSOk1CTMhx1W2TE8nqOB7NGTq8AxxVqwGADAnLxiwH07/1rVyhkAgTN2gDzRCMesOHqNs2Lu8HEsKyAs+89ANe5Gf5lMeF12lu+AbRUrq+Adc2M+F8oBw0qEUQ01GgCRIRSN4eMVZ4hfqmHtVmpT5/InQqVTPxyroPKTLXlkCtR3kXfKl0CDjHsdhK2bwieK6BUjcYPzZOCkAYAAAAZAAAQAAgJAAAAAAAAAAMgBPIgh/gTF4P9jDXGwAAAAAAAAD8//fN2AGCbtE/zUABJWTbDQ0AAAAkBBRAOHFTtB14EQAAAAAwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OU8AAAArDBAAKgAAADUAAAAOAEGUv8EAC3cBAAAAUAAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAABZBhAAXgAAAGsAAAANAAAAyggQAE8AAACsAQAAGQAAAAAAAAD//////////wBgEABBmMDBAAuJD2Nsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAAAKDBAAIAAAAPk7AAABAAAAfQAAAH4AAAB/AAAAgAAAABoJEAApAAAAyAAAACwAAAAaCRAAKQAAALsAAAAgAAAAdThmNjRpNjR1NjRleHBsaWNpdCBwYW5pYwAAAOgKEAAnAAAAJAkAABIAAABvbmUgb2YgLCBieXRlIGFycmF5dW5pdCB2YWx1ZU9wdGlvbiB2YWx1ZW5ld3R5cGUgc3RydWN0c2VxdWVuY2VtYXBlbnVtdW5pdCB2YXJpYW50bmV3dHlwZSB2YXJpYW50dHVwbGUgdmFyaWFudHN0cnVjdCB2YXJpYW50LjAAAAAAAAAIAAAABAAAAIsAAACMAAAAjQAAAGEgYm9vbGVhbnVuaXRhIHN0cmluZwAAAJMAAAAMAAAABAAAAJQAAACVAAAAlgAAAAAAAAAIAAAABAAAAJcAAACYAAAAmQAAAJoAAACbAAAAEAAAAAQAAACcAAAAnQAAAJ4AAACfAAAAbV3L1ixQ62N4QaZXcRuLuSuBWwG9hlHsDLTCnOTJxwRhc3NlcnRpb24gZmFpbGVkOiBwc2l6ZSA+PSBzaXplICsgbWluX292ZXJoZWFkAADfCxAAKgAAALEEAAAJAAAAYXNzZXJ0aW9uIGZhaWxlZDogcHNpemUgPD0gc2l6ZSArIG1heF9vdmVyaGVhZAAA3wsQACoAAAC3BAAADQAAAHJ3bG9jayBvdmVyZmxvd2VkIHJlYWQgbG9ja3O4BhAAXQAAABUAAAAsAAAAZW50aXR5IG5vdCBmb3VuZHBlcm1pc3Npb24gZGVuaWVkY29ubmVjdGlvbiByZWZ1c2VkY29ubmVjdGlvbiByZXNldGhvc3QgdW5yZWFjaGFibGVuZXR3b3JrIHVucmVhY2hhYmxlY29ubmVjdGlvbiBhYm9ydGVkbm90IGNvbm5lY3RlZGFkZHJlc3MgaW4gdXNlYWRkcmVzcyBub3QgYXZhaWxhYmxlbmV0d29yayBkb3duYnJva2VuIHBpcGVlbnRpdHkgYWxyZWFkeSBleGlzdHNvcGVyYXRpb24gd291bGQgYmxvY2tub3QgYSBkaXJlY3RvcnlpcyBhIGRpcmVjdG9yeWRpcmVjdG9yeSBub3QgZW1wdHlyZWFkLW9ubHkgZmlsZXN5c3RlbSBvciBzdG9yYWdlIG1lZGl1bWZpbGVzeXN0ZW0gbG9vcCBvciBpbmRpcmVjdGlvbiBsaW1pdCAoZS5nLiBzeW1saW5rIGxvb3Apc3RhbGUgbmV0d29yayBmaWxlIGhhbmRsZWludmFsaWQgaW5wdXQgcGFyYW1ldGVyaW52YWxpZCBkYXRhdGltZWQgb3V0d3JpdGUgemVyb25vIHN0b3JhZ2Ugc3BhY2VzZWVrIG9uIHVuc2Vla2FibGUgZmlsZXF1b3RhIGV4Y2VlZGVkZmlsZSB0b28gbGFyZ2VyZXNvdXJjZSBidXN5ZXhlY3V0YWJsZSBmaWxlIGJ1c3lkZWFkbG9ja2Nyb3NzLWRldmljZSBsaW5rIG9yIHJlbmFtZXRvbyBtYW55IGxpbmtzaW52YWxpZCBmaWxlbmFtZWFyZ3VtZW50IGxpc3QgdG9vIGxvbmdvcGVyYXRpb24gaW50ZXJydXB0ZWR1bnN1cHBvcnRlZHVuZXhwZWN0ZWQgZW5kIG9mIGZpbGVvdXQgb2YgbWVtb3J5aW4gcHJvZ3Jlc3NvdGhlciBlcnJvcnVuY2F0ZWdvcml6ZWQgZXJyb3JvcGVyYXRpb24gc3VjY2Vzc2Z1bAAAAAAAAAAIAAAABAAAAKAAAABBY2Nlc3NFcnJvcgCTAAAADAAAAAQAAAChAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAALgGEABdAAAAPgAAAAkAAAAQAAAAEQAAABIAAAAQAAAAEAAAABMAAAASAAAADQAAAA4AAAAVAAAADAAAAAsAAAAVAAAAFQAAAA8AAAAOAAAAEwAAACYAAAA4AAAAGQAAABcAAAAMAAAACQAAAAoAAAAQAAAAFwAAAA4AAAAOAAAADQAAABQAAAAIAAAAGwAAAA4AAAAQAAAAFgAAABUAAAALAAAAFgAAAA0AAAALAAAACwAAABMAAACEYhAAlGIQAKViEAC3YhAAx2IQANdiEADqYhAA/GIQAAljEAAXYxAALGMQADhjEABDYxAAWGMQAG1jEAB8YxAAimMQAJ1jEADDYxAA+2MQABRkEAArZBAAN2QQAEBkEABKZBAAWmQQAHFkEAB/ZBAAjWQQAJpkEACuZBAAtmQQANFkEADfZBAA72QQAAVlEAAaZRAAJWUQADtlEABIZRAAU2UQAF5lEABIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG93RgoQACoAAAAlAAAAKAAAAO+/vWNhcGFjaXR5IG92ZXJmbG93EAsQAFAAAAAcAAAABQAAAKIAAAAMAAAABAAAAKMAAACkAAAApQBBrM/BAAuAAQEAAACmAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAALoFEABIAAAAjwIAAA4AAABFcnJvcgICAgICAgICAgICAEHJ0MEACwgCAgAAAAAAAgBBgNHBAAsBAgBBptHBAAsBAQBBwdHBAAsBAQBBotLBAAvJDHAABwAtAQEBAgECAQFICzAVEAFlBwIGAgIBBCMBHhtbCzoJCQEYBAEJAQMBBSsDOwkqGAEgNwEBAQQIBAEDBwoCHQE6AQEBAgQIAQkBCgIaAQICOQEEAgQCAgMDAR4CAwELAjkBBAUBAgQBFAIWBgEBOgEBAgEECAEHAwoCHgE7AQEBDAEJASgBAwE3AQEDBQMBBAcCCwIdAToBAgIBAQMDAQQHAgsCHAI5AgEBAgQIAQkBCgIdAUgBBAECAwEBCAFRAQIHDAhiAQIJCwdJAhsBAQEBATcOAQUBAgULASQJAWYEAQYBAgICGQIEAxAEDQECAgYBDwEAAwAEHAMdAh4CQAIBBwgBAgsJAS0DAQF1AiIBdgMEAgkBBgPbAgIBOgEBBwEBAQECCAYKAgEwLgIMFAQwCgQDJgkMAiAEAgY4AQECAwEBBTgIAgKYAwENAQcEAQYBAwLGQAABwyEAA40BYCAABmkCAAQBCiACUAIAAQMBBAEZAgUBlwIaEg0BJggZCwEBLAMwAQIEAgICASQBQwYCAgICDAEIAS8BMwEBAwICBQIBASoCCAHuAQIBBAEAAQAQEBAAAgAB4gGVBQADAQIFBCgDBAGlAgAEQQUAAk0GRgsxBHsBNg8pAQICCgMxBAICBwE9AyQFAQg+AQwCNAkBAQgEAgFfAwIEBgECAZ0BAwgVAjkCAQEBAQwBCQEOBwMFQwECBgEBAgEBAwQDAQEOAlUIAgMBARcBUQECBgEBAgEBAgEC6wECBAYCAQIbAlUIAgEBAmoBAQECCGUBAQECBAEFAAkBAvUBCgQEAZAEAgIEASAKKAYCBAgBCQYCAy4NAQLGAQEDAQHJBwEGAQFSFgIHAQIBAnoGAwEBAgEHAQFIAgMBAQEAAgsCNAUFAxcBAAEGDwAMAwMABTsHAAE/BFEBCwIAAgAuAhcABQMGCAgCBx4ElAMANwQyCAEOARYFAQ8ABwERAgcBAgEFZAGgBwABPQQABP4C8wECAQcCBQEAB20HAGCA8AAwMTIzNDU2Nzg5YWJjZGVmAAAAAAQAAAAEAAAArgAAAAAAAAAEAAAABAAAAK8AAABhc3NlcnRpb24gZmFpbGVkOiBwYXJ0cy5sZW4oKSA+PSA0YXNzZXJ0aW9uIGZhaWxlZDogYnVmLmxlbigpID49IE1BWF9TSUdfRElHSVRTLStOYU5pbmYwMC5hc3NlcnRpb24gZmFpbGVkOiBidWYubGVuKCkgPj0gbWF4bGVuAGELEABXAAAAiwIAAA0AAAB9AAAAAwYQAFUAAAAuAAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IG90aGVyID4gMGFzc2VydGlvbiBmYWlsZWQ6IG5vYm9ycm93IH0AdwgQAFIAAACEAQAAAQAAAGFzc2VydGlvbiBmYWlsZWQ6IGRpZ2l0cyA8IDQwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAALAHEABPAAAAZwYAABUAAACwBxAATwAAAJUGAAAVAAAAsAcQAE8AAACWBgAAFQAAALAHEABPAAAAdAUAACgAAACwBxAATwAAAHQFAAASAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZT09IT1tYXRjaGVzMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkuAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQa3fwQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABB7N/BAAvwEl8HEABQAAAAoAAAAAkAAABfBxAAUAAAAIQAAAAeAAAAAAYBAQMBBAIFBwcCCAgJAgoFCwIOBBABEQISBRMcFAEVAhcCGQ0cBR0IHwEkAWoEawJuAq8DsQK8As8C0QLUDNUJ1gLXAtoB4AXhAuYB5wToAu4g8AT4AvoF+wEMJzs+Tk+Pnp6fe4uTlqKyuoaxBgcJNj0+VvPQ0QQUGDY3Vld/qq6vvTXgEoeJjp4EDQ4REikxNDpFRklKTk9kZYqMjY+2wcPExsvWXLa3GxwHCAoLFBc2OTqoqdjZCTeQkagHCjs+ZmmPkhFvX7/u71piubr0/P9TVJqbLi8nKFWdoKGjpKeorbq8xAYLDBUdOj9FUaanzM2gBxkaIiU+P9/n7O//xcYEICMlJigzODpISkxQU1VWWFpcXmBjZWZrc3h9f4qkqq+wwNCur25vx93ek14iewUDBC0DZgMBLy6Agh0DMQ8cBCQJHgUrBUQEDiqAqgYkBCQEKAg0C04DNAyBNwkWCggYO0U5A2MICTAWBSEDGwUbJjgESwUvBAoHCQdAICcEDAk2AzoFGgcEDAdQSTczDTMHLggKBiYDHQgCgNBSEAYICSEuCCoWGiYcFBcJTgQkCUQNGQcKBkgIJwl1C0I+KgY7BQoGUQYBBRADBQtZCAIdYh5ICAqApl4iRQsKBg0TOgYKBhQcLAQXgLk8ZFMMSAkKRkUbSAhTDUkHClYIWCIOCgZGCh0DR0k3Aw4ICgY5BwoGLAQKgPYZBzsDHVUBDzINg5tmdQuAxIpMYw2EMBAWCo+bBYJHmrk6hsaCOQcqBFwGJgpGCigFE4GwOoDGWwU0LEsEOQcRQAULBwmc1ikgYXOh/YEzDwEdBg4ECIGMiQRrBQ0DCQcQj2CA/QOBtAYXDxEPRwl0PID2CnMIcBVGehQMFAxXCRmAh4FHA4VCDxWEUB8GBoDVKwU+IQFwLQMaBAKBQB8ROgUBgdAqgNYrBAGAwDYIAoDggPcpTAQKBAKDEURMPYDCPAYBBFUFGzQCgQ4sBGQMVgqArjgdDSwECQcCDgaAmoPZAxEDDQOA2gYMBAEPDAQ4CAoGKAgsBAIOCSeBWAgdAwsDOwQeBAoHgPuEBQABAwUFBgYCBwYIBwkRChwLGQwZDRAODA8EEAMSEhMJFgEXBBgBGQMaCRsBHAIfFiADKwItCy4BMAQxAjIBqQKqBKsI+gL7Bf4D/wmteHmLjaIwV1iLjJAc3Q4PS0z7/C4vP1xdX+KEjY6RkqmxurvFxsnK3uTl/wAEERIpMTQ3Ojs9SUpdhI6SqbG0urvGys7P5OUABA0OERIpMTQ6O0VGSUpeZGWEkZudyc7PDREpOjtFSVdbXl9kZY2RqbS6u8XJ3+Tl8A0RRUlkZYCEsry+v9XX8PGDhYukpr6/xcfP2ttImL3Nxs7PSU5PV1leX4mOj7G2t7/BxsfXERYXW1z29/7/gG1x3t8OH25vHB1ffX6ur97fTbu8FhceH0ZHTk9YWlxefn+1xdTV3PDx9XJzj3R1Ji4vp6+3v8fP19+aAECXmDCPH87/Tk9aWwcIDxAnL+7vbm83PT9CRVNndcjJ0NHY2ef+/wAgXyKC3wSCRAgbBAYRgawOgKsFIAeBHAMZCAEELwQ0BAcDAQcGBxEKUA8SB1UHAwQcCgkDCAMHAwIDAwMMBAUDCwYBDhUFTgcbB1cHAgUYDFAEQwMtAwEEEQYPDDoEHSVfIG0EaiWAyAWCsAMaBoL9A1kHFgkYCRQMFAxqBgoGGgZZBysFRgosBAwEAQMxCywEGgYLA4CsBgoGTBSA9Ag8Aw8DPgU4CCsFgv8RGAgvES0DIg4hD4CMBIKaFgsViJQFLwU7BwIOGAmAviJ0DIDWGoEQBYDhCfKeAzcJgVwUgLgIgN0UPAMKBjgIRggMBnQLHgNaBFkJgIMYHAoWCUwEgIoGq6QMFwQxoQSB2iYHDAUFgrMgKgZMBICNBIC+AxsDDw3wCRAAVQAAAAoAAAArAAAA8AkQAFUAAAAaAAAANgAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hc3NlcnRpb24gZmFpbGVkOiAhYnVmLmlzX2VtcHR5KCkAAGELEABXAAAAtwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBidWZbMF0gPiBiJzAnAGELEABXAAAAuAAAAAUAAABhCxAAVwAAALkAAAAFAAAAAAMAAIMEIACRBWAAXROgABIXIB8MIGAf7yxgKyow4CtvpqAsAqggLR77IC4A/mA2nv+gNv0BITcBCmE3JA0hOKsOoTkvGCE68x4hS0A0oVMeYeFU8GphVU9v4VWdvGFWAM9hV2XRoVcA2iFYAOChWa7iIVvs5OFc0OhhXSAA7l7wAX9f30UaPQPPGubB+8z+AAAAAMrGmscX/nCr3PvU/gAAAABP3Ly+/LF3//b73P4AAAAADNZrQe+RVr4R/OT+AAAAADz8f5CtH9CNLPzs/gAAAACDmlUxKFxR00b89P4AAAAAtcmmrY+scZ1h/Pz+AAAAAMuL7iN3Ipzqe/wE/wAAAABtU3hAkUnMrpb8DP8AAAAAV862XXkSPIKx/BT/AAAAADdW+002lBDCy/wc/wAAAABPmEg4b+qWkOb8JP8AAAAAxzqCJcuFdNcA/Sz/AAAAAPSXv5fNz4agG/00/wAAAADlrCoXmAo07zX9PP8AAAAAjrI1KvtnOLJQ/UT/AAAAADs/xtLf1MiEa/1M/wAAAAC6zdMaJ0TdxYX9VP8AAAAAlsklu86fa5Og/Vz/AAAAAISlYn0kbKzbuv1k/wAAAAD22l8NWGaro9X9bP8AAAAAJvHD3pP44vPv/XT/AAAAALiA/6qorbW1Cv58/wAAAACLSnxsBV9ihyX+hP8AAAAAUzDBNGD/vMk//oz/AAAAAFUmupGMhU6WWv6U/wAAAAC9filwJHf533T+nP8AAAAAj7jluJ+936aP/qT/AAAAAJR9dIjPX6n4qf6s/wAAAADPm6iPk3BEucT+tP8AAAAAaxUPv/jwCIrf/rz/AAAAALYxMWVVJbDN+f7E/wAAAACsf3vQxuI/mRT/zP8AAAAABjsrKsQQXOQu/9T/AAAAANOSc2mZJCSqSf/c/wAAAAAOygCD8rWH/WP/5P8AAAAA6xoRkmQI5bx+/+z/AAAAAMyIUG8JzLyMmf/0/wAAAAAsZRniWBe30bP//P8AQebywQALBUCczv8EAEH08sEAC+kOEKXU6Oj/DAAAAAAAAABirMXreK0DABQAAAAAAIQJlPh4OT+BHgAcAAAAAACzFQfJe86XwDgAJAAAAAAAcFzqe84yfo9TACwAAAAAAGiA6aukONLVbQA0AAAAAABFIpoXJidPn4gAPAAAAAAAJ/vE1DGiY+2iAEQAAAAAAKityIw4Zd6wvQBMAAAAAADbZasajgjHg9gAVAAAAAAAmh1xQvkdXcTyAFwAAAAAAFjnG6YsaU2SDQFkAAAAAADqjXAaZO4B2icBbAAAAAAASnfvmpmjbaJCAXQAAAAAAIVrfbR7eAnyXAF8AAAAAAB3GN15oeRUtHcBhAAAAAAAwsWbW5KGW4aSAYwAAAAAAD1dlsjFUzXIrAGUAAAAAACzoJf6XLQqlccBnAAAAAAA41+gmb2fRt7hAaQAAAAAACWMOds0wpul/AGsAAAAAABcn5ijcprG9hYCtAAAAAAAzr7pVFO/3LcxArwAAAAAAOJBIvIX8/yITALEAAAAAACleFzTm84gzGYCzAAAAAAA31Mhe/NaFpiBAtQAAAAAADowH5fctaDimwLcAAAAAACWs+NcU9HZqLYC5AAAAAAAPESnpNl8m/vQAuwAAAAAABBEpKdMTHa76wL0AAAAAAAanEC2746riwYD/AAAAAAALIRXphDvH9AgAwQBAAAAACkxkenlpBCbOwMMAQAAAACdDJyh+5sQ51UDFAEAAAAAKfQ7YtkgKKxwAxwBAAAAAIXPp3peS0SAiwMkAQAAAAAt3awDQOQhv6UDLAEAAAAAj/9EXi+cZ47AAzQBAAAAAEG4jJydFzPU2gM8AQAAAACpG+O0ktsZnvUDRAEAAAAA2Xffum6/lusPBEwBAAAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCA+IDBXBRAAYgAAAN4BAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50IDwgKDEgPDwgNjEpVwUQAGIAAADfAQAABQAAAFcFEABiAAAA4AEAAAUAAABXBRAAYgAAAH8AAAAVAAAAVwUQAGIAAAA1AgAAEQAAAFcFEABiAAAAOAIAAAkAAABXBRAAYgAAAG4CAAAJAAAAVwUQAGIAAACrAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWludXMgPiAwAAAAVwUQAGIAAACsAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQucGx1cyA+IDBXBRAAYgAAAK0AAAAFAAAAVwUQAGIAAACwAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCArIGQucGx1cyA8ICgxIDw8IDYxKQAAAFcFEABiAAAAsQAAAAUAAABXBRAAYgAAAAwBAAARAAAAVwUQAGIAAAAPAQAACQAAAFcFEABiAAAAQgEAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9zdWIoZC5taW51cykuaXNfc29tZSgpAFcFEABiAAAArwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9hZGQoZC5wbHVzKS5pc19zb21lKCkAAFcFEABiAAAArgAAAAUAAAAACBAAYwAAAA0BAAAFAAAAAAgQAGMAAAAOAQAABQAAAAAIEABjAAAADwEAAAUAAAAACBAAYwAAAHQBAAAkAAAAAAgQAGMAAAB5AQAALwAAAAAIEABjAAAAhgEAABIAAAAACBAAYwAAAGgBAAANAAAAAAgQAGMAAABOAQAAIgAAAAAIEABjAAAAEQEAAAUAAAAACBAAYwAAABABAAAFAAAAAAgQAGMAAAB4AAAABQAAAAAIEABjAAAAeQAAAAUAAAAACBAAYwAAAHoAAAAFAAAAAAgQAGMAAAB9AAAABQAAAAAIEABjAAAAxAAAAAkAAAAACBAAYwAAAP0AAAANAAAAAAgQAGMAAAAEAQAAEgAAAAAIEABjAAAAfAAAAAUAAAAACBAAYwAAAHsAAAAFAAAAAQAAAAoAAABkAAAA6AMAABAnAACghgEAQEIPAICWmAAA4fUFAMqaO8Fv8oYjAAAAge+shVtBbS3uBAAAAR9qv2TtOG7tl6fa9Pk/6QNPGAABPpUuCZnfA/04FQ8v5HQj7PXP0wjcBMTasM28GX8zpgMmH+lOAgAAAXwumFuH075yn9nYhy8VEsZQ3mtwbkrPD9iV1W5xsiawZsatJDYVHVrTQjwOVP9jwHNVzBfv+WXyKLxV98fcgNztbvTO79xf91MFAFcFEABiAAAA8QIAACYAAABXBRAAYgAAAOUCAAAmAAAAVwUQAGIAAADOAgAAJgAAAC4uMHgwMTIzNDU2Nzg5QUJDREVGZmFsc2V0cnVlAAAAcQoQAEsAAACFCwAAJgAAAHEKEABLAAAAjgsAABoAAABSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZBduEAAZbhAAG24QAAIAAAACAAAABwBB4IHCAAsBhQBB7IHCAAsBBACdAQ90YXJnZXRfZmVhdHVyZXMJKw9tdXRhYmxlLWdsb2JhbHMrE25vbnRyYXBwaW5nLWZwdG9pbnQrB3NpbWQxMjgrC2J1bGstbWVtb3J5KwhzaWduLWV4dCsPcmVmZXJlbmNlLXR5cGVzKwptdWx0aXZhbHVlKw9idWxrLW1lbW9yeS1vcHQrFmNhbGwtaW5kaXJlY3Qtb3Zlcmxvbmc=";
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
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, BoundedOutput, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, abortedError, after, aggregateMissionResults, classifyExecutorOutcome, codedError, core, createMissionResult, createScreens, decidersNote, designGate, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, members, messageOf, missionResultSchema, onAbort, optional, parseGateDesign, readExecOptions, reading, runGate, runGateWith, runGatedFusion, runGatedFusionWith, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, text, verbatimFailures };
