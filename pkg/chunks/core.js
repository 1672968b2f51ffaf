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
		function approach(intent, call, bound, phase, is_run_closed) {
			const val1 = +is_run_closed;
			const ret = wasm.approach(intent, call, isLikeNone(bound) ? 0 : addToExternrefTable0(bound), isLikeNone(phase) ? 0 : addToExternrefTable0(phase), val1);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function classify(outcome, verified) {
			const ret = wasm.classify(outcome, verified);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function closeAsk(open, closing, now) {
			const ret = wasm.closeAsk(open, closing, now);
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
		function digestJson(text) {
			const ptr0 = passArray8ToWasm0(text, wasm.__wbindgen_malloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.digestJson(ptr0, len0);
			let v2;
			if (ret[0] !== 0) {
				v2 = getStringFromWasm0(ret[0], ret[1]);
				wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
			}
			return v2;
		}
		function endUnasked(ending, now) {
			const ret = wasm.endUnasked(ending, now);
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
		function expire(open, now) {
			const ret = wasm.expire(open, now);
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
		function haltsBatch(explanation) {
			const ret = wasm.haltsBatch(explanation);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return ret[0] !== 0;
		}
		function isSuccess(state) {
			return wasm.isSuccess(state) !== 0;
		}
		function judgeCheck(check, report) {
			const ret = wasm.judgeCheck(check, report);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function messageForModel(explanation) {
			let deferred2_0;
			let deferred2_1;
			try {
				const ret = wasm.messageForModel(explanation);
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
		function nextLease(lease_until, is_holder, now) {
			const ret = wasm.nextLease(lease_until, is_holder, now);
			return ret[0] === 0 ? void 0 : ret[1];
		}
		function parseDesign(reply) {
			const ptr0 = passStringToWasm0(reply, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.parseDesign(ptr0, len0);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function refuseClaim(phase, is_aborted) {
			const ret = wasm.refuseClaim(phase, is_aborted);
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
		function verdict(word, object) {
			const ptr0 = passStringToWasm0(word, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
			const len0 = WASM_VECTOR_LEN;
			const ret = wasm.verdict(ptr0, len0, isLikeNone(object) ? 0 : addToExternrefTable0(object));
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function withheldVariables(variables) {
			const ret = wasm.withheldVariables(variables);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function withoutAsk(verdict) {
			const ret = wasm.withoutAsk(verdict);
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
			return __wbg_finalize_init(new WebAssembly.Instance(module, imports), module);
		}
		exports.LogReader = LogReader;
		exports.aggregate = aggregate;
		exports.approach = approach;
		exports.classify = classify;
		exports.closeAsk = closeAsk;
		exports.concludeRun = concludeRun;
		exports.continuesChain = continuesChain;
		exports.decidersNote = decidersNote;
		exports.designRequest = designRequest;
		exports.digestJson = digestJson;
		exports.endUnasked = endUnasked;
		exports.excerpt = excerpt;
		exports.expire = expire;
		exports.gateListing = gateListing;
		exports.haltsBatch = haltsBatch;
		exports.initSync = initSync;
		exports.isSuccess = isSuccess;
		exports.judgeCheck = judgeCheck;
		exports.messageForModel = messageForModel;
		exports.nextLease = nextLease;
		exports.parseDesign = parseDesign;
		exports.refuseClaim = refuseClaim;
		exports.reserveTape = reserveTape;
		exports.screenTape = screenTape;
		exports.settle = settle;
		exports.settledByDecider = settledByDecider;
		exports.startLoop = startLoop;
		exports.stepLoop = stepLoop;
		exports.tapeIssues = tapeIssues;
		exports.validateGate = validateGate;
		exports.verbatimFailures = verbatimFailures;
		exports.verdict = verdict;
		exports.withheldVariables = withheldVariables;
		exports.withoutAsk = withoutAsk;
		exports.wordCodes = wordCodes;
		return exports;
	})({});
}
// src/js/generated/inline.ts
const WASM_BASE64 = "AGFzbQEAAAAB0gRSYAJ/fwF/YAJ/fwBgA39/fwBgAX8AYAN/f38Bf2AEf39/fwBgAAN/f39gAX8Bf2ABbwF/YAV/f39/fwBgBn9/f39/fwBgBX9/f39/AX9gAW8Df39/YAFvAW9gBH9/f38Bf2ACf28AYAAAYAZ/f39/f38Bf2ACb28Df39/YAJvbwFvYAABb2ACb28Bf2AAAX9gAW8Ef39/f2AABH9/f39gAAJ/f2ACb38Bb2ACf38Bb2ABfgFvYAJ+fwF9YAJ+fwF8YAN/fn4AYAJvfAN/f39gAm9/A39/f2ACf38Df39/YAF/A39/f2ACf38Cf39gAX4Bf2ADb39vAGADb29vAGADf39vAGABbwF8YAF8AW9gBnx/f39/fwF8YAZ9f39/f38BfWAEf39/fABgB39/f39/f38Bf2AEf39/fgBgBX9/f35/AGAHf39/f39/fwBgCX9/f39/f35+fgBgAn5/AGACf3wBf2ACf34AYAJ+fwF/YAN/f34AYAZ/f399f38AYAZ/f398f38AYAZ/f39+f38AYAV/f39/fgBgA39/fABgBH9+fn8AYAdvf39/f398A39/f2AGf39/f3x/A39/f2AFb29/f38Df39/YAVvf39/fwN/f39gBH9/f38Df39/YAN/f38Df39/YANvb3wDf39/YANvf3wDf39/YAV/f31/fwBgBX9/fX9/AX9gBX9/fn9/AX9gBX9/fH9/AGAFf39+f38AYAV/f3x/fwF/YAJ/fwN8f39gA3x/fAJ/fGABfwJ/f2ABfAF/YAADfH9/YAACf3wC1hMsEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19sZW5ndGhfYjAzYTBmYWJiMTA5YjFlOQAIEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfZDcxNzZjZmI3NmQ3MTExNAAaEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19zZXRfZDJkMzNiNTI0NThlOTg0YQAmEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19nZXRfdW5jaGVja2VkX2U2MzI1YWQzNzRlZmY4NjEAGhIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfbmV4dF9hZjVhYzZhMDhiYjBhNzE3AA0SLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2RvbmVfNTdlMDhkMGJlNmUzMGMwMgAIEi4vZ2F0ZXdyaWdodF9iZy5qcxxfX3diZ192YWx1ZV9lMGYzMjg5NjVlMTg0OTMxAA0SLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX2dldF93aXRoX3JlZl9rZXlfZmM2MDEyNDcwNjBiNzIwNAATEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAnEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAAUEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfY2Q0MzQ4MjkwYWZhZTU4NgAUEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfMTNkZTQyODMzNDA0MmQyNgANEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19sZW5ndGhfMTg2MTYzMjEyZmZlNzljMwAIEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19wcm90b3R5cGVzZXRjYWxsXzEzMTYyOTY1ZDFmZTdhYTMAKBIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfaW5zdGFuY2VvZl9VaW50OEFycmF5X2Q3YWViMGRjYjMxMDhmZWEACBIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfaW5zdGFuY2VvZl9BcnJheUJ1ZmZlcl8xMmNkYWE0MTYxNDIzZTZiAAgSLi9nYXRld3JpZ2h0X2JnLmpzHl9fd2JnX2lzQXJyYXlfYmNmMTM3NmQwZDczMmQwOAAIEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19pc1NhZmVJbnRlZ2VyXzFhMzViYTRkMzFlNzFkMzgACBIuL2dhdGV3cmlnaHRfYmcuanMeX193YmdfZW50cmllc183YmIxNDU5YmQ5YjVjMmI5AA0SLi9nYXRld3JpZ2h0X2JnLmpzH19fd2JnX2l0ZXJhdG9yX2U0YzVlOGY2OGFkYTdiNTgAFBIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfbmV4dF8xNzhjMTY1MWMxMTQzMmIzAA0SLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX2dldF82MzVlZWEzMTFmYTFhMjkxABMSLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2NhbGxfNDBiMDA4YmEzMmY3Mzk5MQATEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX3N0cmluZ19nZXRfN2NlOGVlZTdmZDMyNzU0NQAPEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX251bWJlcl9nZXRfOTM0YjY0MGQwODg5YWY3OAAPEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19fX3diaW5kZ2VuX2luXzNmNThhOWQzYjNhN2VlZDIAFRIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAESLi9nYXRld3JpZ2h0X2JnLmpzKl9fd2JnX19fd2JpbmRnZW5fanN2YWxfZXFfMzhkN2JmYmU0Y2M4NDAzOQAVEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19OdW1iZXJfZmYxOTJhNzJhMGRjZGY2ZAApEi4vZ2F0ZXdyaWdodF9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwABsSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfYmlnaW50XzVmYTEwNjQxZTAzOWQzZWYACBIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19vYmplY3RfOGI5NjhjM2FiOGU5NjU5NQAIEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX3N0cmluZ19mYzQ1NmZlZTVkMzMxN2RlAAgSLi9nYXRld3JpZ2h0X2JnLmpzLV9fd2JnX19fd2JpbmRnZW5fYm9vbGVhbl9nZXRfNGYxYmFmOWEwMGJlM2M3NAAIEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19fX3diaW5kZ2VuX2lzX2Z1bmN0aW9uXzc0MWZmMmJiNjEyODM2ZjUACBIuL2dhdGV3cmlnaHRfYmcuanMuX193YmdfX193YmluZGdlbl9pc191bmRlZmluZWRfYmU1YjM0MjQ5ZmYxZmMxNQAIEi4vZ2F0ZXdyaWdodF9iZy5qczBfX3diZ19fX3diaW5kZ2VuX2pzdmFsX2xvb3NlX2VxX2IyZjIxNGUyZTRiMzBlMzYAFRIuL2dhdGV3cmlnaHRfYmcuanMzX193YmdfX193YmluZGdlbl9iaWdpbnRfZ2V0X2FzX2k2NF8xMWRhNGI1MmNkMGFlZGVmAA8SLi9nYXRld3JpZ2h0X2JnLmpzLl9fd2JnX19fd2JpbmRnZW5fZGVidWdfc3RyaW5nX2YyNDlhMmE3NmNhYTlhNTUADxIuL2dhdGV3cmlnaHRfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAQEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMQAqEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMgAcEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMwAbEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwNAAcA4wEigQrLAsBBwECEQUECwUBCQECBAsCAQEBAQIBCQACAS0CAgUFAQEBLhEBAgIBAQEBAQEBAQEEAAQBDgECAgICAQIBCgECAQUBAxECAQEBLwIEBAICAAIEAQACHR4DAQEAADACAg4CBQEABAQJAgAAAQICMQECBQIAHwIBAhACBx0CBR4AMgQCAQUzBQUAAQUCCgMLAQICBQMAAgEBAgABNAAABRYABQAAAgAAAQA1AgIAAwAACQMDAwMCAgABAQEBAAIABQcEAzYKAQkAAQMHAgEFCgEDAgUFBwACAQoHAwIDCQMJAQAJCgAAAwkFBQoDAAQDAAIJAwEDAwAFBQAfAzcBAgAFAAADAwMDAwMDAwMDAwUDAw4FBQQ4OToFAQIFAgUCAwEJOzwEBAQEAQcBAj0FAwQBAQIABAMBAQEBAgICAAABAQABAwEFAAICBAcRAAABCwMHPg4/CwBAQQEFDgMDQgMBF0NEFxdFAgIBRkdISUpLICEgEhISEiJMISIFDAxNDAwjIwwMAQQkJE4DAAADEAMBBwABAAAHAwIABwcAAAAAAgICAQEEAk8lJQAAAAkAFhYAAAABAQMAAAEABwQEBAACBwcHBwcHBAQEAwMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAQEBAQAAAAQBAAAAAAAABAcBAAEHBwcHAhAECwJwAdMB0wFvAIQIBQMBABIGGQN/AUGAgMAAC38AQYT1wwALfwBBqIDEAAsH2QYzBm1lbW9yeQIAFF9fd2JnX2xvZ3JlYWRlcl9mcmVlAMcCCWFnZ3JlZ2F0ZQCoAwhhcHByb2FjaACFAwhjbGFzc2lmeQCnAwhjbG9zZUFzawCRAwtjb25jbHVkZVJ1bgCkAw5jb250aW51ZXNDaGFpbgDEAwxkZWNpZGVyc05vdGUAtgMNZGVzaWduUmVxdWVzdACMAwpkaWdlc3RKc29uALUDCmVuZFVuYXNrZWQAoAMHZXhjZXJwdACCAwZleHBpcmUAngMLZ2F0ZUxpc3RpbmcAkgMKaGFsdHNCYXRjaACrAwlpc1N1Y2Nlc3MArAQKanVkZ2VDaGVjawCiAxBsb2dyZWFkZXJfY291bnRzAK8DEmxvZ3JlYWRlcl9taXNzaW9ucwCwAw1sb2dyZWFkZXJfbmV3AIYDDmxvZ3JlYWRlcl9yZWFkAKYDEWxvZ3JlYWRlcl9yZXNlcnZlAKEBE2xvZ3JlYWRlcl90YWtlSW5kZXgAtwMPbWVzc2FnZUZvck1vZGVsAI8DCW5leHRMZWFzZQCsAwtwYXJzZURlc2lnbgClAwtyZWZ1c2VDbGFpbQCfAwtyZXNlcnZlVGFwZQDuAQpzY3JlZW5UYXBlAK0CBnNldHRsZQCUAxBzZXR0bGVkQnlEZWNpZGVyAIADCXN0YXJ0TG9vcAChAwhzdGVwTG9vcACjAwp0YXBlSXNzdWVzALIDDHZhbGlkYXRlR2F0ZQCtAxB2ZXJiYXRpbUZhaWx1cmVzAJMDB3ZlcmRpY3QAkAMRd2l0aGhlbGRWYXJpYWJsZXMArgMKd2l0aG91dEFzawCqAwl3b3JkQ29kZXMAsQMPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIRX193YmluZGdlbl9tYWxsb2MA+gISX193YmluZGdlbl9yZWFsbG9jAIEDD19fd2JpbmRnZW5fZnJlZQDQAxRfX3diaW5kZ2VuX2V4bl9zdG9yZQDkAxdfX2V4dGVybnJlZl90YWJsZV9hbGxvYwDNARVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARlfX2V4dGVybnJlZl90YWJsZV9kZWFsbG9jAL0CEF9fd2JpbmRnZW5fc3RhcnQAJwmnAwEAQQEL0gHMA+ADmgLfA9ABsALcA5cBzgH7A80DrwLKAcIB3gLlAucC5gKVA6UBuAOrBKwCmwL5AYkCiQLKAswCtAS0BKgEiwT+A40EhASPBJgEigT9A4YEkgSMBKcEgwSFBJQEhwSRBJMEkASIBKYElwSBBJYEggSABKUE/AOZBJUEqgSJBP8DjgSpBLwCsgGzBKQExgK1AYACwAK0AaQEyQK4AYEC3ALSAtEB6gO9A9QC0wHrA/oD5gPhA8cBvQPfA+EDrQSbBOIDtAS9A9UC1AHsA5oEowKkAvUB2AKcBNgC3AOnAq4EKIMDjQKJA4MDgwOZA5oDgwOdA40ChgLEApgDnAOGAqkDjQKGAo0CxQKNAsMChgKNAo0CjQKbA4gDywKNAo0CtAOJA4MDhgL5AoMDtAPBAokDjQKNAsgCjgOcAs0C8QIqKSvfA7UEzQPgA7kDkwLcAeUD7wLvAboD9QOvBMsB3wPgA4QDvQPVAtQB9gPmA/IC5wOeBLsD+wL9AasCrQTSA9EDvQPdAtYB9wOgBNwDxwPoA5gBnQKhBKIE5QHqAQwCqAIKhKESigTeJAMLfwV+AnsjAEGwAmsiBiQAAn8gAkUEQAJAIAQEfwJAAkADQCADIAdqLQAAQTBHDQEgBCAHQQFqIgdHDQALIAQhBwwBCyAEIAdJDQILIAMgB2ohAyAEIAdrBUEACyENQYCAgIB4IAUgB2siCEEfdUGAgICAeHMgCCAHQQBKIAUgCEpzGyIFQQFrIgggBSAITBsMAgsgByAEIARBkLLBABDMAQALIAQhDSAFIAJBAWsiCWoiCEEfdUGAgICAeHMgCCAJQQBIIAUgCEpzGwtBgQYgAiAEaiAHayIHIAdBgQZPG2tBAWohDCADIA1qIQ4gASACaiEPIAZBoAJqEI0DQQAhBUEAIQcCQAJAA0ACQAJ/AkAgAUUNACABIA9GDQAgAUEBaiEJIAMMAQsgAyAORgRAIAUhBAwCC0EAIQkgAyIBQQFqCyEKIAEtAAAhCAJAIAdBEkcNACAGAn8CQCAGKAKoAiILRQ0AIAtBAWtB/////wFxIgNBAWoiBEEDcSEHQgAhESAGKAKkAiIQIQECQCADQQNPBEAgBEH8////A3EhAwNAIAZBsAFqIAEpAwBCgICQu7rWrfANEKgCIAEgBikDsAEiEiARfCIRNwMAIAZB4AFqIAFBCGoiBCkDAEKAgJC7utat8A0QqAIgBCAGKQPgASITIAYpA7gBIBEgElStfHwiETcDACAGQdABaiABQRBqIgQpAwBCgICQu7rWrfANEKgCIAQgBikD0AEiEiAGKQPoASARIBNUrXx8IhE3AwAgBkHAAWogAUEYaiIEKQMAQoCAkLu61q3wDRCoAiAEIAYpA8ABIhMgBikD2AEgESASVK18fCIRNwMAIAFBIGohASAGKQPIASARIBNUrXwhESADQQRrIgMNAAsgB0UNAQsDQCAGQaABaiABKQMAQoCAkLu61q3wDRCoAiABIAYpA6ABIhIgEXwiETcDACABQQhqIQEgBikDqAEgESASVK18IREgB0EBayIHDQALCwJAIBFCAFIEQCAGKAKgAiALRgR/IAZBoAJqELYCIAYoAqQCBSAQCyALQQN0aiARNwMAIAYgC0EBaiIENgKoAgwBCyAGKAKoAiEECyAERQ0AIAYoAqQCIgEgASkDACIRIBR8IhI3AwBBACEHQgAhFCARIBJYDQIgAUEIaiEBIAQhAwNAIANBAWsiA0UEQCAGKAKgAiAERgRAIAZBoAJqELYCCyAGKAKkAiAEQQN0akIBNwMAIARBAWoMAwsgASABKQMAQgF8IhE3AwAgAUEIaiEBIBFQDQALDAILIAYoAqACRQRAIAZBoAJqELYCCyAGKAKkAiAUNwMAQQELNgKoAkEAIQdCACEUCyAIQTBrIgFBCUsNAiAHQQFqIQcgAa0gFEIKfnwhFEGABiEEIAohAyAJIQEgBUEBaiIFQYAGRw0BCwsgB0UNASAHQRRJBEACQCAGKAKoAiIIRQ0AIAdBA3QpA9CwQSERIAhBAWtB/////wFxIgNBAWoiBUEDcSEHIAYoAqQCIgkhAUIAIRICQCADQQNPBEAgBUH8////A3EhAwNAIAZB4ABqIAEpAwAgERCoAiABIAYpA2AiEyASfCISNwMAIAZBkAFqIAFBCGoiBSkDACAREKgCIAUgBikDkAEiFSAGKQNoIBIgE1StfHwiEjcDACAGQYABaiABQRBqIgUpAwAgERCoAiAFIAYpA4ABIhMgBikDmAEgEiAVVK18fCISNwMAIAZB8ABqIAFBGGoiBSkDACAREKgCIAUgBikDcCIVIAYpA4gBIBIgE1StfHwiEjcDACABQSBqIQEgBikDeCASIBVUrXwhEiADQQRrIgMNAAsgB0UNAQsDQCAGQdAAaiABKQMAIBEQqAIgASAGKQNQIhMgEnwiEjcDACABQQhqIQEgBikDWCASIBNUrXwhEiAHQQFrIgcNAAsLAkAgEkIAUgRAIAYoAqACIAhGBH8gBkGgAmoQtgIgBigCpAIFIAkLIAhBA3RqIBI3AwAgBiAIQQFqIgM2AqgCDAELIAYoAqgCIQMLIANFDQAgBigCpAIiASABKQMAIhEgFHwiEjcDACARIBJYDQMgAUEIaiEBIAMhBwNAIAdBAWsiB0UEQCAGKAKgAiADRgRAIAZBoAJqELYCCyAGKAKkAiADQQN0akIBNwMAIAYgA0EBajYCqAIMBQsgASABKQMAQgF8IhE3AwAgAUEIaiEBIBFQDQALDAMLIAYoAqACRQRAIAZBoAJqELYCCyAGKAKkAiAUNwMAIAZBATYCqAIMAgsgB0EUQYCywQAQ4AIAC0HwscEAEPgDAAsCQCAEIAIgDWpPDQACQCAGKAKoAiIFRQ0AIAVBAWtB/////wFxIgNBAWoiBEEDcSEHIAYoAqQCIgghAUIAIRECQCADQQNPBEAgBEH8////A3EhAwNAIAZBEGogASkDAEIKEKgCIAEgBikDECISIBF8IhE3AwAgBkFAayABQQhqIgQpAwBCChCoAiAEIAYpA0AiEyAGKQMYIBEgElStfHwiETcDACAGQTBqIAFBEGoiBCkDAEIKEKgCIAQgBikDMCISIAYpA0ggESATVK18fCIRNwMAIAZBIGogAUEYaiIEKQMAQgoQqAIgBCAGKQMgIhMgBikDOCARIBJUrXx8IhE3AwAgAUEgaiEBIAYpAyggESATVK18IREgA0EEayIDDQALIAdFDQELA0AgBiABKQMAQgoQqAIgASAGKQMAIhIgEXwiETcDACABQQhqIQEgBikDCCARIBJUrXwhESAHQQFrIgcNAAsLAkAgEUIAUgRAIAYoAqACIAVGBH8gBkGgAmoQtgIgBigCpAIFIAgLIAVBA3RqIBE3AwAgBiAFQQFqIgM2AqgCDAELIAYoAqgCIQMLIANFDQAgBigCpAIiASABKQMAQgF8IhE3AwAgEUIAUg0BIAFBCGohASADIQcDQCAHQQFrIgdFBEAgBigCoAIgA0YEQCAGQaACahC2AgsgBigCpAIgA0EDdGpCATcDACAGIANBAWo2AqgCDAMLIAEgASkDAEIBfCIRNwMAIAFBCGohASARUA0ACwwBCyAGKAKgAkUEQCAGQaACahC2AgsgBigCpAJCATcDACAGQQE2AqgCCyAGIAYoAqgCNgL4ASAGIAYpAqACNwPwAQJAIAxBAEgEQCAGIAYoAvgBNgKIAiAGIAYpA/ABNwOAAkHOdyAAvSIUQjSIp0H/D3FBswhrIBRCgICAgICAgPj/AINQIgEbIQcgFEIBhkL+////////D4NCAUKBgICAgICAECABG4QhESAGQaACahCNAyAGKAKoAiIBIAYoAqACRgRAIAZBoAJqIAFBAUEIQQgQlQIgBigCqAIhAQsgBigCpAIgAUEDdGogETcDACAGIAFBAWo2ApgCIAYgBikCoAI3A5ACIAZBkAJqQQAgDGsQRAJAAkACQAJAIAcgDEF/c2oiAUEATARAIAFBAE4NBEEAIAFrIgFBBnYhBCABQT9xIgFFDQNBwAAgAWshByAGKAKEAiEFIAYoAogCIggNASAHrSESQgAhEQwCCyABQQZ2IQQCQCABQT9xIgFFDQBBwAAgAWshByAGKAKUAiEFAkAgBigCmAIiCEUEQCAHrSESQgAhEQwBCyAHrSESIAGtIRNCACERIAUhASAIQQN0IglBCGsiB0EYTwRAIAEgB0EDdkEBaiILQf7///8DcSIKQQN0aiEBIAohAyAFIQcDQCAHIAf9AAMAIhYgE6f9ywEgFyAW/Q0ICQoLDA0ODxAREhMUFRYXIBKn/c0B/VD9CwMAIAdBEGohByAWIRcgA0ECayIDDQALIBb9HQEhESAKIAtGDQELIAUgCWohBwNAIAEgESASiCABKQMAIhEgE4aENwMAIAFBCGoiASAHRw0ACwsgESASiCIRUA0AIAYoApACIAhGBH8gBkGQAmoQtgIgBigClAIFIAULIAhBA3RqIBE3AwAgBiAIQQFqNgKYAgsgBEUNAyAGQZACaiAEEFYMAwsgB60hEiABrSETQgAhESAFIQEgCEEDdCIJQQhrIgdBGE8EQCABIAdBA3ZBAWoiC0H+////A3EiCkEDdGohASAKIQMgBSEHA0AgByAH/QADACIWIBOn/csBIBcgFv0NCAkKCwwNDg8QERITFBUWFyASp/3NAf1Q/QsDACAHQRBqIQcgFiEXIANBAmsiAw0ACyAW/R0BIREgCiALRg0BCyAFIAlqIQcDQCABIBEgEoggASkDACIRIBOGhDcDACABQQhqIgEgB0cNAAsLIBEgEogiEVANACAGKAKAAiAIRgR/IAZBgAJqELYCIAYoAoQCBSAFCyAIQQN0aiARNwMAIAYgCEEBajYCiAILIARFDQAgBkGAAmogBBBWCyAGKAKUAiEFAkACQCAGKAKIAiIBIAYoApgCIgdLDQAgASAHSQ0BIAdBA3QhByAFQQhrIQMgAUEDdCEBIAYoAoQCQQhrIQQDQAJAIAFFDQAgB0UNACABIARqKQMAIhEgAyAHaikDACISVg0CIAdBCGshByABQQhrIQEgESASWg0BDAMLCyAAIBRCAXy/IBRCAYNQGyEADAELIBRCAXy/IQALIAYoApACIgEEQCAFIAFBA3QQzgILIAYoAoACIgFFDQEgBigChAIgAUEDdBDOAgwBCyAGIAYoAvgBNgKoAiAGIAYpA/ABNwOgAiAGQaACaiAMEEQgDEEGdiEEAkAgDEE/cSIBRQ0AQcAAIAFrIQcgBigCpAIhBQJAIAYoAqgCIghFBEAgB60hEkIAIREMAQsgB60hEiABrSETQgAhESAFIQEgCEEDdCIJQQhrIgdBGE8EQCABIAdBA3ZBAWoiC0H+////A3EiCkEDdGohASAKIQMgBSEHA0AgByAH/QADACIWIBOn/csBIBcgFv0NCAkKCwwNDg8QERITFBUWFyASp/3NAf1Q/QsDACAHQRBqIQcgFiEXIANBAmsiAw0ACyAW/R0BIREgCiALRg0BCyAFIAlqIQcDQCABIBEgEoggASkDACIRIBOGhDcDACABQQhqIgEgB0cNAAsLIBEgEogiEVANACAGKAKgAiAIRgR/IAZBoAJqELYCIAYoAqQCBSAFCyAIQQN0aiARNwMAIAYgCEEBajYCqAILIAQEQCAGQaACaiAEEFYLQgAhESAGKAKkAiEDQQAhBCAGKAKoAiIBIQcCQAJAAkACQAJAAkACQAJAIAEOAwcCAQALIAMgAUEDdGoiB0EQaykDACETIAdBCGspAwAiEXkiEkIAUg0CQgAhEgwECyADKQMAIRMgA0EIaikDACIReSISUARAQgAhEgwDCyARIBKGIBNCACASfYiEIREgEkI/gyESDAILIAMpAwAiESAReYYhEQwDCyARIBKGIBNCACASfYiEIREgEkI/gyESDAELIBMgEoZCAFIhBAwBC0EBIQQgEyAShkIAUg0AIAFBA3QhBCADQRhrIQUDQCAEIgdBEEcEQCAHQQhrIQQgBSAHaikDAFANAQsLIAdBEEchBCABDQBBACEHDAELIAMgAUEDdGpBCGspAwB5pyEHCyARQQAgEXmnIBFQGyIFrYYhEgJAAkACQAJAAkBBv38gAUEGdCAHa0FAaiABQf///x9LGyAFayIHQQtqIgFBzndOBEAgEkILiCERIBJC/w+DIhNCgAhRDQEgE0KACFYNAwwECyAHQY13Sw0BRAAAAAAAAAAAIQAMBAsgBCASQoAQg0ILiKdyRQ0CDAELAkACQCAHQY53RgRAIBJCgICAgICAgICAf1YhB0IAIREgEkKAgICAgICAgIB/Ug0BDAILIBJCf0HOdyAHa60iEYZCf4WDIhNCASARQgF9hiIUViEHIBIgEYghESATIBRRDQELQc53IQEgBw0BDAILQc53IQEgBA0AIAcgEadyQQFxRQ0BCyARQgF8IRELIBFCgICAgICAgAggEUKAgICAgICAEIMiElAbIRECQAJAIAEgEkI1iKdqIgFBzAdrQTVJBEBCf0I1IAFBywdrrSISfYZCgICAgICAgHCFIBGDUA0BC0QAAAAAAAAAACEAIBFQDQIgAUHOd0gNAiABQcsHTA0BRAAAAAAAAPB/IQAMAgtBywchASARIBKGIhFCAFINAEQAAAAAAAAAACEADAELIBFC/////////weDIAFBswhqrUI0hiISIBFCC4ZCP4eDIBIgAUHOd0YbhL8hAAsgBigCoAIiAUUNACADIAFBA3QQzgILIAZBsAJqJAAgAAu8JAMLfwV+AnsjAEGwAmsiBiQAAn8gAkUEQAJAIAQEfwJAAkADQCADIAdqLQAAQTBHDQEgBCAHQQFqIgdHDQALIAQhBwwBCyAEIAdJDQILIAMgB2ohAyAEIAdrBUEACyEOQYCAgIB4IAUgB2siCEEfdUGAgICAeHMgCCAHQQBKIAUgCEpzGyIFQQFrIgggBSAITBsMAgsgByAEIARBkLLBABDMAQALIAQhDiAFIAJBAWsiCWoiCEEfdUGAgICAeHMgCCAJQQBIIAUgCEpzGwtB8gAgAiAEaiAHayIHIAdB8gBPG2tBAWohDCADIA5qIQ8gASACaiENIAZBoAJqEI0DQQAhBUEAIQcCQAJAA0ACQAJ/AkAgAUUNACABIA1GDQAgAUEBaiEJIAMMAQsgAyAPRgRAIAUhBAwCC0EAIQkgAyIBQQFqCyELIAEtAAAhCAJAIAdBEkcNACAGAn8CQCAGKAKoAiIKRQ0AIApBAWtB/////wFxIgNBAWoiBEEDcSEHQgAhESAGKAKkAiIQIQECQCADQQNPBEAgBEH8////A3EhAwNAIAZBsAFqIAEpAwBCgICQu7rWrfANEKgCIAEgBikDsAEiEiARfCIRNwMAIAZB4AFqIAFBCGoiBCkDAEKAgJC7utat8A0QqAIgBCAGKQPgASITIAYpA7gBIBEgElStfHwiETcDACAGQdABaiABQRBqIgQpAwBCgICQu7rWrfANEKgCIAQgBikD0AEiEiAGKQPoASARIBNUrXx8IhE3AwAgBkHAAWogAUEYaiIEKQMAQoCAkLu61q3wDRCoAiAEIAYpA8ABIhMgBikD2AEgESASVK18fCIRNwMAIAFBIGohASAGKQPIASARIBNUrXwhESADQQRrIgMNAAsgB0UNAQsDQCAGQaABaiABKQMAQoCAkLu61q3wDRCoAiABIAYpA6ABIhIgEXwiETcDACABQQhqIQEgBikDqAEgESASVK18IREgB0EBayIHDQALCwJAIBFCAFIEQCAGKAKgAiAKRgR/IAZBoAJqELYCIAYoAqQCBSAQCyAKQQN0aiARNwMAIAYgCkEBaiIENgKoAgwBCyAGKAKoAiEECyAERQ0AIAYoAqQCIgEgASkDACIRIBR8IhI3AwBBACEHQgAhFCARIBJYDQIgAUEIaiEBIAQhAwNAIANBAWsiA0UEQCAGKAKgAiAERgRAIAZBoAJqELYCCyAGKAKkAiAEQQN0akIBNwMAIARBAWoMAwsgASABKQMAQgF8IhE3AwAgAUEIaiEBIBFQDQALDAILIAYoAqACRQRAIAZBoAJqELYCCyAGKAKkAiAUNwMAQQELNgKoAkEAIQdCACEUCyAIQTBrIgFBCUsNAiAHQQFqIQcgAa0gFEIKfnwhFEHxACEEIAshAyAJIQEgBUEBaiIFQfEARw0BCwsgB0UNASAHQRRJBEACQCAGKAKoAiIIRQ0AIAdBA3QpA9CwQSERIAhBAWtB/////wFxIgNBAWoiBUEDcSEHIAYoAqQCIgkhAUIAIRICQCADQQNPBEAgBUH8////A3EhAwNAIAZB4ABqIAEpAwAgERCoAiABIAYpA2AiEyASfCISNwMAIAZBkAFqIAFBCGoiBSkDACAREKgCIAUgBikDkAEiFSAGKQNoIBIgE1StfHwiEjcDACAGQYABaiABQRBqIgUpAwAgERCoAiAFIAYpA4ABIhMgBikDmAEgEiAVVK18fCISNwMAIAZB8ABqIAFBGGoiBSkDACAREKgCIAUgBikDcCIVIAYpA4gBIBIgE1StfHwiEjcDACABQSBqIQEgBikDeCASIBVUrXwhEiADQQRrIgMNAAsgB0UNAQsDQCAGQdAAaiABKQMAIBEQqAIgASAGKQNQIhMgEnwiEjcDACABQQhqIQEgBikDWCASIBNUrXwhEiAHQQFrIgcNAAsLAkAgEkIAUgRAIAYoAqACIAhGBH8gBkGgAmoQtgIgBigCpAIFIAkLIAhBA3RqIBI3AwAgBiAIQQFqIgM2AqgCDAELIAYoAqgCIQMLIANFDQAgBigCpAIiASABKQMAIhEgFHwiEjcDACARIBJYDQMgAUEIaiEBIAMhBwNAIAdBAWsiB0UEQCAGKAKgAiADRgRAIAZBoAJqELYCCyAGKAKkAiADQQN0akIBNwMAIAYgA0EBajYCqAIMBQsgASABKQMAQgF8IhE3AwAgAUEIaiEBIBFQDQALDAMLIAYoAqACRQRAIAZBoAJqELYCCyAGKAKkAiAUNwMAIAZBATYCqAIMAgsgB0EUQYCywQAQ4AIAC0HwscEAEPgDAAsCQCAEIAIgDmpPDQACQCAGKAKoAiIFRQ0AIAVBAWtB/////wFxIgNBAWoiBEEDcSEHIAYoAqQCIgghAUIAIRECQCADQQNPBEAgBEH8////A3EhAwNAIAZBEGogASkDAEIKEKgCIAEgBikDECISIBF8IhE3AwAgBkFAayABQQhqIgQpAwBCChCoAiAEIAYpA0AiEyAGKQMYIBEgElStfHwiETcDACAGQTBqIAFBEGoiBCkDAEIKEKgCIAQgBikDMCISIAYpA0ggESATVK18fCIRNwMAIAZBIGogAUEYaiIEKQMAQgoQqAIgBCAGKQMgIhMgBikDOCARIBJUrXx8IhE3AwAgAUEgaiEBIAYpAyggESATVK18IREgA0EEayIDDQALIAdFDQELA0AgBiABKQMAQgoQqAIgASAGKQMAIhIgEXwiETcDACABQQhqIQEgBikDCCARIBJUrXwhESAHQQFrIgcNAAsLAkAgEUIAUgRAIAYoAqACIAVGBH8gBkGgAmoQtgIgBigCpAIFIAgLIAVBA3RqIBE3AwAgBiAFQQFqIgM2AqgCDAELIAYoAqgCIQMLIANFDQAgBigCpAIiASABKQMAQgF8IhE3AwAgEUIAUg0BIAFBCGohASADIQcDQCAHQQFrIgdFBEAgBigCoAIgA0YEQCAGQaACahC2AgsgBigCpAIgA0EDdGpCATcDACAGIANBAWo2AqgCDAMLIAEgASkDAEIBfCIRNwMAIAFBCGohASARUA0ACwwBCyAGKAKgAkUEQCAGQaACahC2AgsgBigCpAJCATcDACAGQQE2AqgCCyAGIAYoAqgCNgL4ASAGIAYpAqACNwPwAQJAIAxBAEgEQCAGIAYoAvgBNgKIAiAGIAYpA/ABNwOAAiAAvCIEQRd2Qf8BcUGWAWtB634gBEGAgID8B3EiARshByAEQQF0Qf7//wdxQYGAgAhBASABG3KtIREgBkGgAmoQjQMgBigCqAIiASAGKAKgAkYEQCAGQaACaiABQQFBCEEIEJUCIAYoAqgCIQELIAYoAqQCIAFBA3RqIBE3AwAgBiABQQFqNgKYAiAGIAYpAqACNwOQAiAGQZACakEAIAxrEEQCQAJAAkACQCAHIAxBf3NqIgFBAEwEQCABQQBODQRBACABayIBQQZ2IQUgAUE/cSIBRQ0DQcAAIAFrIQcgBigChAIhCCAGKAKIAiIJDQEgB60hEkIAIREMAgsgAUEGdiEFAkAgAUE/cSIBRQ0AQcAAIAFrIQcgBigClAIhCAJAIAYoApgCIglFBEAgB60hEkIAIREMAQsgB60hEiABrSETQgAhESAIIQEgCUEDdCILQQhrIgdBGE8EQCABIAdBA3ZBAWoiDUH+////A3EiCkEDdGohASAKIQMgCCEHA0AgByAH/QADACIWIBOn/csBIBcgFv0NCAkKCwwNDg8QERITFBUWFyASp/3NAf1Q/QsDACAHQRBqIQcgFiEXIANBAmsiAw0ACyAW/R0BIREgCiANRg0BCyAIIAtqIQcDQCABIBEgEoggASkDACIRIBOGhDcDACABQQhqIgEgB0cNAAsLIBEgEogiEVANACAGKAKQAiAJRgR/IAZBkAJqELYCIAYoApQCBSAICyAJQQN0aiARNwMAIAYgCUEBajYCmAILIAVFDQMgBkGQAmogBRBWDAMLIAetIRIgAa0hE0IAIREgCCEBIAlBA3QiC0EIayIHQRhPBEAgASAHQQN2QQFqIg1B/v///wNxIgpBA3RqIQEgCiEDIAghBwNAIAcgB/0AAwAiFiATp/3LASAXIBb9DQgJCgsMDQ4PEBESExQVFhcgEqf9zQH9UP0LAwAgB0EQaiEHIBYhFyADQQJrIgMNAAsgFv0dASERIAogDUYNAQsgCCALaiEHA0AgASARIBKIIAEpAwAiESAThoQ3AwAgAUEIaiIBIAdHDQALCyARIBKIIhFQDQAgBigCgAIgCUYEfyAGQYACahC2AiAGKAKEAgUgCAsgCUEDdGogETcDACAGIAlBAWo2AogCCyAFRQ0AIAZBgAJqIAUQVgsgBigClAIhCAJAAkAgBigCiAIiASAGKAKYAiIHSw0AIAEgB0kNASAHQQN0IQcgCEEIayEDIAFBA3QhASAGKAKEAkEIayEFA0ACQCABRQ0AIAdFDQAgASAFaikDACIRIAMgB2opAwAiElYNAiAHQQhrIQcgAUEIayEBIBEgEloNAQwDCwsgBEEBar4gACAEQQFxGyEADAELIARBAWq+IQALIAYoApACIgEEQCAIIAFBA3QQzgILIAYoAoACIgFFDQEgBigChAIgAUEDdBDOAgwBCyAGIAYoAvgBNgKoAiAGIAYpA/ABNwOgAiAGQaACaiAMEEQgDEEGdiEEAkAgDEE/cSIBRQ0AQcAAIAFrIQcgBigCpAIhBQJAIAYoAqgCIghFBEAgB60hEkIAIREMAQsgB60hEiABrSETQgAhESAFIQEgCEEDdCIJQQhrIgdBGE8EQCABIAdBA3ZBAWoiCkH+////A3EiC0EDdGohASALIQMgBSEHA0AgByAH/QADACIWIBOn/csBIBcgFv0NCAkKCwwNDg8QERITFBUWFyASp/3NAf1Q/QsDACAHQRBqIQcgFiEXIANBAmsiAw0ACyAW/R0BIREgCiALRg0BCyAFIAlqIQcDQCABIBEgEoggASkDACIRIBOGhDcDACABQQhqIgEgB0cNAAsLIBEgEogiEVANACAGKAKgAiAIRgR/IAZBoAJqELYCIAYoAqQCBSAFCyAIQQN0aiARNwMAIAYgCEEBajYCqAILIAQEQCAGQaACaiAEEFYLQgAhESAGKAKkAiEDQQAhBCAGKAKoAiIBIQcCQAJAAkACQAJAAkACQAJAIAEOAwcCAQALIAMgAUEDdGoiB0EQaykDACETIAdBCGspAwAiEXkiEkIAUg0CQgAhEgwECyADKQMAIRMgA0EIaikDACIReSISUARAQgAhEgwDCyARIBKGIBNCACASfYiEIREgEkI/gyESDAILIAMpAwAiESAReYYhEQwDCyARIBKGIBNCACASfYiEIREgEkI/gyESDAELIBMgEoZCAFIhBAwBC0EBIQQgEyAShkIAUg0AIAFBA3QhBCADQRhrIQUDQCAEIgdBEEcEQCAHQQhrIQQgBSAHaikDAFANAQsLIAdBEEchBCABDQBBACEHDAELIAMgAUEDdGpBCGspAwB5pyEHCyARQQAgEXmnIBFQGyIFrYYhEgJAAkACQAJAAkACQAJAAkBBv38gAUEGdCAHa0FAaiABQf///x9LGyAFayIHQShqIgFB635OBEAgEkIoiCERIBJC//////8fgyITQoCAgICAEFENASATQoCAgICAEFYNBQwGCyAHQap+TQ0GIAdBq35HDQEgEkKAgICAgICAgIB/ViEHQgAhESASQoCAgICAgICAgH9SDQIMAwsgBCASQoCAgICAIINCKIinckUNBAwDCyASQn9B634gB2utIhGGQn+FgyITQgEgEUIBfYYiFFYhByASIBGIIREgEyAUUQ0BC0HrfiEBIAcNAQwCC0HrfiEBIAQNACAHIBGnckEBcUUNAQsgEUIBfCERCyARQoCAgAQgEUKAgIAIgyISUBshEQJAAkAgASASQhiIp2oiAUHpAGtBGEkEQEJ/QhggAUHoAGutIhJ9hkKAgIB4hSARg1ANAQtDAAAAACEAIBFQDQMgAUHrfkgNAyABQegATA0BQwAAgH8hAAwDCyARUA0BIBEgEoYhEUHoACEBCyARQv///wODIAFBF3RBgICA2ARqrSISIBFCKIZCP4eDIBIgAUHrfkYbhKe+IQAMAQtDAAAAACEACyAGKAKgAiIBRQ0AIAMgAUEDdBDOAgsgBkGwAmokACAAC+YoBBt/An4BewF8IwBBEGsiCiQAAkACQAJAAkAgBEGAAU0EQCABIAEoAhAiG0EBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiB0EgSw0BCyABENcCIQcgASgCECEFCyABIAUgB0H/AXFB/QBGIgdqIgU2AhAgBw0DIARBAWohDyAAKAIcIhhBDGohHCAAKAIUIhlBAWshEiAAKAIgIgRBAWshHSADRSAERXIhHiAAKAIQIRMgACgCCCEUIAAoAgQhGgNAAkAgASgCECIJIAEoAgwiBUkEQCABKAIIIgggCWotAABBIkYNAQsgASAJNgIEQQEhBCABQQE6AAEgASAFIAlLOgAADAYLQQAhCyAJQQFqIhAhBANAQQEgBCAIaiAEIAVLGyEHAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEGYgCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIQcgBEEQaiEEIAdFDQACQCAHaCIGIARqIgdBEGsiDCAFTw0AAkAgBiAIaiAEaiIEQRBrLQAAIgZB3ABHBEAgBkEiRg0BDAILIAdBD2sgBU8NAQJAAkAgBEEPay0AACIEQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgBEEiRw0CCyAHQQ5rIQRBASELDAILIAEgB0EPayIGNgIQAkAgBSAGSwRAIARBD2stAAAiBEEgSw0BCyABENcCIQQLIAEoAhAhBSAEQf8BcUE6RwRAIAEgBTYCBCABQQI6AAEgASAFIAEoAgxJOgAADAULIAcgCWtBEWtBACAJIAxJIgQbIQYgCCAQakEBIAQbIQkgASAFQQFqNgIQQYCAgIB4IRACfiALQQFxBEAgCiAJIAYQaCAKKAIEIQkgCigCACEQIAooAgghBgsgBkEITwRAIAYgCWpBCGspAAAhISAJKQAADAELIAZBBE8EQCAGIAlqQQRrNQAAISEgCTUAAAwBC0IAISFCACAGRQ0AGiAJMQAAIiAgBkEBRg0AGiAJMQABICBCCIaEIiAgBkECRg0AGiAJMQACICBCCIaECyEgQQAhCAJAIBlFDQAgEyASIAatICFCHYmFICCFQpX4qfqXt96bnn9+QiiIpyIEcUEBdGovAQAiBSAUTw0AIARBAWohBwNAIAchBAJAIBogBUEobGoiBSkDACAgUg0AIAUpAwggIVINACAFKAIQDQAgBSgCFCAGRw0AIAZBEU8EQCAFKAIkIAZHDQEgBSgCICAJIAYQ4gINAQsgBSgCGCEMQQEhCAwCCyAEQQFqIQcgFCATIAQgEnFBAXRqLwEAIgVLDQALCyABKAIQIQQCQAJAAkACQCAeDQAgBiAYKAIIRw0AIAkgGCgCBCAGEOICDQAgACABIBwgHSADIA8QUg0DIAhBAXMgDEG/AUtyDQIMAQsgCCAMQcABSXENAAJAIAEoAgwgBEsEQCABKAIIIARqLQAAIgRBIU8NAQsgARDXAiEECwJAAkACQAJAAkACQAJAAkACQAJAIARB/wFxIgRB2wBrDiEDAQEBAQEBAQEBAQUBAQEBAQEBBAEBAQEBBgEBAQEBAQcACyAEQSJGDQELAkACQCABKAIQIgggASgCDCIFSQRAIAEoAggiByAIai0AACIEQS1GDQEgBEEwa0H/AXFBCkkNAgsgASAINgIEIAFBADoAASABIAUgCEs6AAAMDAsgASAIQQFqIgg2AhALIAUgCE0EQEEAIQQMCAsgCCEEA0AgBCAHai0AAEE6a0H/AXEiBkH1AU0NByAFIARBAWoiBEcNAAsgBSEEDAYLIAEoAhBBAWohBANAQQEgASgCCCIIIARqIAEoAgwiBSAESRshBwJAAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEGYgCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgcEQCAHaCAEaiIEIAVPDQECQCAEIAhqLQAAIgdB3ABHBEAgB0EiRg0BDAMLIARBAWoiByAFTw0CAkACQCAHIAhqLQAAIgVBL2sORgEEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEEBAQEBAEEBAQBBAQEBAQEBAEEBAQBBAEACyAFQSJHDQMLIARBAmohBAwDCyABIARBAWo2AhAMCwsgBEEQaiEEDAELIAEgBBDaAQ0KIARBBmohBAwACwALIAFB3QAgDxA8RQ0HDAgLQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAIAUgBGsiBkEAIAUgBk8bIgZBBE8EQCAHKAAAQe7qseMGRgRAIAEgBEEEajYCEAwJCyAGQQRHDQELIAFBEEEMIAdBzb3AACAGEOICG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBwtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEFTwRAIAc1AAAgB0EEajEAAEIghoRC5sKxm9cMUQRAIAEgBEEFajYCEAwICyAGQQVHDQELIAFBEEEMIAdByL3AACAGEOICG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBgtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB9OTVqwZGBEAgASAEQQRqNgIQDAcLIAZBBEcNAQsgAUEQQQwgB0HEvcAAIAYQ4gIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwFCyABQf0AIA8QPEUNAwwECyAEIAhGBEAgBkH2AUkhBAwBCyABIAQ2AhACQAJAAkACQCAHIAhqLQAAQTBGBEAgBCAIQQFqIgZLDQELIAQgBU8NAiAEIAdqLQAAQS5HDQIgASAEQQFqIgg2AhAgBSAITQRAQQAhBAwECyAIIQQDQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0CIAUgBEEBaiIERw0ACyAFIQQMAQsgASAGNgIEIAFBBzoAASABIAUgBks6AAAMBgsgBCAIRgRAIAZB9gFJIQQMAgsgASAENgIQCyAEIAVPDQMgBCAHai0AAEEgckHlAEcNAyAFIARBAWoiCEsEQEEBQQIgByAIai0AAEEra0H9AXEbIARqIQgLIAEgCDYCEAJAIAUgCE0EQEEAIQQMAQsgCCEEAkADQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0BIARBAWoiBCAFSQ0ACyAFIQQLIAQgCEYEQCAGQfYBSSEEDAELIAEgBDYCEAwECyABIAg2AgQgAUEHOgABIAEgBDoAAAwECyABIAg2AgQgAUEHOgABIAEgBDoAAAwDCyABIAg2AgQgAUEHOgABIAEgBDoAAAwCCyACIAxBBnYiBUEYbGoiCykDACIgUARAIAtBADYCEEIAISAgCygCCEUEQCALQQhqELQCIAspAwAhIAsgC0EBNgIQIAsoAgwiB0IANwMIIAdCgICAgICAgJjDADcDAAsgASAENgIQIAsgIEIBIAythoQ3AwBBmO/AACEOIAxBP3EiByAFQQN0IgUoAtzyQEkEQCAFQdjywABqKAIAIAdBMGxqQRhqIQ4LAkAgASgCDCAESwRAIAEoAgggBGotAAAiBEEhTw0BCyABENcCIQQLIAtBCGohFgJAAkACQAJAAkACQAJAAkACQCAEQf8BcSIEQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgBEEiRg0BCyAKIAEQaSAKKAIADQggCisDCCEjQQMhBAwGC0EAIREgASgCECIfQQFqIhUhBANAIARBEGshBCABKAIMIQUgASgCCCEIA0BBASAEQRBqIgQgCGogBCAFSxshBwJ/IAUgBGsiBkEAIAUgBk8bIgZBD00EQCAKIAcgBhBmIAr9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAf9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIHRQ0ACwJAAkAgB2giByAEaiIGIAVPDQACQCAHIAhqIARqIhctAAAiDUHcAEcEQCANQSJGDQEMAgsgBkEBaiAFTw0BQQIhBQJAIBdBAWotAAAiCEEvaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAhBIkcNAQwCCyABIAZBAWo2AhACQCAOLQAAQQ5xQQhHDQBBASAIIBVqIAYgFUkbIQ0gBiAVayIEQQAgBCAGTRshCCARQQFxBH8gCiANIAgQaCAKKAIIIQggCigCBCENIAooAgAFQYCAgIB4CyERAn4gCEEITwRAIAggDWpBCGspAAAhISANKQAADAELIAhBBE8EQCAIIA1qQQRrNQAAISEgDTUAAAwBC0IAISFCACAIRQ0AGiANMQAAIiAgCEEBRg0AGiANMQABICBCCIaEIiAgCEECRg0AGiANMQACICBCCIaECyEgQQAhDkQAAAAAAAAAACEjAkAgGUUNACAUIBMgEiAIIAxBgQJsaq0gIUIdiYUgIIVClfip+pe33puef35CKIinIgRxQQF0ai8BACIFTQ0AIARBAWohByAIQRFJIRcDQCAHIQQCQCAaIAVBKGxqIgUpAwAgIFINACAFKQMIICFSDQAgBSgCECAMRw0AIAUoAhQgCEcNACAXRQRAIAUoAiQgCEcNASAFKAIgIA0gCBDiAg0BCyAFKAIYuCEjQQEhDgwCCyAEQQFqIQcgFCATIAQgEnFBAXRqLwEAIgVLDQALCyARQYCAgIB4ckGAgICAeEcEQCANIBEQzgILIA5FDQBBBiEEDAkLQQRBBSAGIBVLIgUbIQQgH7hEAAAAAAAAAAAgBRshIwwIC0EGIQUgASAGENoBDQkLIAUgB2ogBGohBEEBIREMAAsACyAOLQAAQQFHBEAgASAPEEYNB0EBIQREAAAAAAAAAAAhIwwFCyAAIAEgDCAWIA8QPUUNBQwGCyAOLQAABEAgASAPEEYNBkEAIQREAAAAAAAAAAAhIwwECyAAIAEgDCAWIA8QNg0FDAQLQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAAkAgBSAEayIGQQAgBSAGTxsiBkEFTwRAIAc1AAAgB0EEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgB0HIvcAAIAYQ4gIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwFCyABIARBBWo2AhBBAiEERAAAAAAAAAAAISMMAgtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAdBxL3AACAGEOICG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBAsgASAEQQRqNgIQQQIhBEQAAAAAAADwPyEjDAELQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAHQc29wAAgBhDiAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAMLIAEgBEEEajYCEEEHIQREAAAAAAAAAAAhIwsgBCAMQQR0QfAHcXKtQoCAgICAgICYwwCEISAgCygCECIEIAsoAghGBEAgFhC0AgsgCyAEQQFqNgIQIAsoAgwgBEEEdGoiBCAjOQMIIAQgIDcDAAsCQCABKAIQIgQgASgCDEkEQCABKAIIIARqLQAAIgVBIEsNAQsgARDXAiEFIAEoAhAhBAsgASAEQQFqIgc2AhACQAJ/AkACQCAFQf8BcSIFQSxHBEAgBUH9AEcNAUEADAMLIAEoAgwgB0sEQCABKAIIIAdqLQAAIgRBIU8NAgsgARDXAiEEDAELIAEgBDYCBCABQQM6AAEgASAEIAEoAgxJOgAADAMLIARB/wFxQf0ARg0BQQELIQQgEEGAgICAeHJBgICAgHhHBEAgCSAQEM4CCyAERQ0HDAQLIAFBBDoAASABIAEoAhAiBDYCBCABIAQgASgCDEk6AAALQQEhBCAQQYCAgIB4ckGAgICAeEYNByAJIBAQzgIMBwsgASAMENoBDQMgB0EKayEEIAEoAgwhBSABKAIIIQhBASELDAALAAsACyABQQI6AAALQQEhBAwCCyABKAIQIQULIAIgBTYCTCACIBs2AkhBACEECyAKQRBqJAAgBAuaJQMKfwJ+AXsjAEHwAmsiAiQAAkACQAJAAkACQAJAAkACfwJ/AkACQAJAAkACQAJAAkACfwJAAn8CQAJ/AkACQAJAAkAgASgCFCIDIAEoAhAiB0kEQEEAIAdrIQkgA0ECaiEDIAFBDGohCCABKAIMIQUDQAJAAkAgAyAFaiIEQQJrLQAAIgZBCWsOJQEBEREBERERERERERERERERERERERERAREOEREREREREREREQ0ACyAGQdsAaw4hDhAQEBAQEBAQEBAFEBAQEBAQEAMQEBAQEAQQEBAQEBAREAsgASADQQFrNgIUIAkgA0EBaiIDakECRw0ACwsgAkEFNgKYAiACQQhqIAFBDGoQ3wIgAkGYAmogAigCCCACKAIMEPcCIQMgAEEGOgAAIAAgAzYCBAwYCyABIANBAWsiBTYCFCAFIAdPDQIgASADNgIUAkAgBEEBay0AAEH1AEcNACADIAUgByAFIAdLGyIFRg0DIAEgA0EBaiIGNgIUIAQtAABB7ABHDQAgBSAGRg0DIAEgA0ECajYCFCAEQQFqLQAAQewARw0AQQAhBAwXCyACQQk2ApgCIAJBGGogCBDwAiACQZgCaiACKAIYIAIoAhwQ9wIMAwsgASADQQFrIgU2AhQgBSAHTw0DIAEgAzYCFAJAIARBAWstAABB8gBHDQAgAyAFIAcgBSAHSxsiBUYNBCABIANBAWoiBjYCFCAELQAAQfUARw0AIAUgBkYNBCABIANBAmo2AhRBASEJIARBAWotAABB5QBHDQBBASEEDBYLIAJBCTYCmAIgAkEoaiAIEPACIAJBmAJqIAIoAiggAigCLBD3AgwECyABIANBAWsiBTYCFCAFIAdPDQQgASADNgIUAkAgBEEBay0AAEHhAEcNACADIAUgByAFIAdLGyIFRg0FIAEgA0EBaiIGNgIUIAQtAABB7ABHDQAgBSAGRg0FIAEgA0ECaiIGNgIUIARBAWotAABB8wBHDQAgBSAGRg0FIAEgA0EDajYCFCAEQQJqLQAAQeUARw0AQQEhBEEAIQkMFQsgAkEJNgKYAiACQThqIAgQ8AIgAkGYAmogAigCOCACKAI8EPcCDAULIAJBBTYCmAIgAkEQaiAIEPACIAJBmAJqIAIoAhAgAigCFBD3AgshAyAAQQY6AAAgACADNgIEDBMLIAJBBTYCmAIgAkEgaiAIEPACIAJBmAJqIAIoAiAgAigCJBD3AgshAyAAQQY6AAAgACADNgIEDBELIAJBBTYCmAIgAkEwaiAIEPACIAJBmAJqIAIoAjAgAigCNBD3AgshAyAAQQY6AAAgACADNgIEDA8LIAEgA0EBazYCFEEAIQUgAkHYAmogAUEAEJsBIAIpA9gCIg1CA1ENCkECIQQgAikD4AIhDAJAAkACQCANp0EBaw4CAgEAC0EAIQQgDEL///////////8Ag0L/////////9/8AWARAIAJBADoAmAIgAkGYAmoQ8AFBAiEEC0ECIQVBACEDDA8LIAxCP4inIQULQQAhAwwNCyABQQA2AgggASADQQFrNgIUIAJBmAJqIAggARBuIAIoApwCIQEgAigCmAIiBEECRg0IIAIoAqACIQMCQAJAIARBAUYEQEEAIQQgA0EATgRAIANFBEBBASEFDAQLQQEhBCADQQEQwAMiBQ0CCyAEIAMQwQMAC0EAIQQgA0EASA0DIANFBEBBASEFDAILQQEhBCADQQEQwAMiBUUNAwsgA0UNACAFIAEgA/wKAAALQQMhBCADIQYMDAsgASABLQAZQQFrIgQ6ABkgBEH/AXFFDQYgASADQQFrIgM2AhQgAkEANgLgAiACQoCAgICAATcC2AIgAyAHTw0DIAJBoAJqIQsgAkGYAmpBAXIhCkEBIQkDQCAIKAIAIQUDQAJAIAMgBWotAAAiBkEJayIEQRdLDQBBASAEdEGTgIAEcUUNACABIANBAWoiAzYCFCADIAdHDQEMBgsLAkACQAJAIAZB3QBHBEAgCUEBcQ0DIAZBLEcNASABIANBAWoiAzYCFCADIAdJBEADQCADIAVqLQAAIgZBCWsiBEEXSw0EQQEgBHRBk4CABHFFDQQgASADQQFqIgM2AhQgAyAHRw0ACwsgAkEFNgKYAiACQfAAaiAIEN8CIAJBmAJqIAIoAnAgAigCdBD3AgwJCyACKQLcAiEMIAIoAtgCIQZBBCEEQQAMCQsgAkEHNgKYAiACQYABaiAIEN8CIAJBmAJqIAIoAoABIAIoAoQBEPcCDAcLIAZB3QBHDQAgAkEVNgKYAiACQfgAaiAIEN8CIAJBmAJqIAIoAnggAigCfBD3AgwGCyACQZgCaiABEC8gAi0AmAIiBUEGRgRAIAIoApwCDAYLIAIgCi0AAjoA1gIgAiAKLwAAOwHUAiACIAv9AAMA/QsDwAIgAigCnAIhBiACKALgAiIEIAIoAtgCRgRAIAJB2AJqELUCCyACKALcAiAEQRhsaiIDIAItANYCOgADIAMgAi8B1AI7AAEgAyAFOgAAIAMgBjYCBCADIAL9AAPAAv0LAAggAiAEQQFqNgLgAkEAIQkgASgCFCIDIAEoAhAiB0kNAAsMAwsgBCADEMEDAAsgBkEwa0H/AXFBCk8EQCACQQo2ApgCIAIgCBDfAiACQZgCaiACKAIAIAIoAgQQ9wIgARDhAiEDIABBBjoAACAAIAM2AgQMCwsgAkHYAmogAUEBEJsBIAIpA9gCIg1CA1EEQCAAIAIoAuACNgIEIABBBjoAAAwLC0EAIQNBAiEEIAIpA+ACIQxBACEFAkACQCANp0EBaw4CCwEAC0EAIQQgDEL///////////8Ag0L/////////9/8AWARAIAJBADoAmAIgAkGYAmoQ8AFBAiEEC0ECIQUMCgsgDEI/iKchBQwJCyABIAEtABlBAWsiBDoAGSAEQf8BcQRAIAEgA0EBazYCFCACIAE2AsQBIAJBAToAyAEgAkGYAmogAkHEAWoQkQECfwJAIAItAJgCQQFGBEAgAigCnAIhAwwBCwJAAkACQAJAIAItAJkCQQFGBEAgAigCxAEiA0EANgIIIAMgAygCFEEBajYCFCACQZgCaiADQQxqIAMQbiACKAKcAiEDIAIoApgCIgVBAkYNBSACKAKgAiEEAkACQAJAIAVBAUYEQEEAIQYgBEEATgRAIARFDQNBASEGIARBARDAAyIFDQILIAYgBBDBAwALQQAhBiAEQQBIDQQgBEUNAUEBIQYgBEEBEMADIgVFDQQLIARFDQEgBSADIAT8CgAADAELQQEhBQsgAkEANgLUASACQQA2AswBIAIgBDYC4AIgAiAFNgLcAiACIAQ2AtgCIAJBqAFqIQMCQCACQcQBaigCACIGEIICIgoEQCADQQY6AAAgAyAKNgIEDAELIAMgBhAvCyACLQCoAUEGRgRAIARFDQUgBSAEEM4CDAULIAJBmAJqIAJBzAFqIAJB2AJqIAJBqAFqEDcgAi0AmAJBBkcEQCACQZgCahDwAQsgAkGYAmogAkHEAWoQkQECQCACLQCYAkUEQCACQdwBaiEJIAJBnAJqIQcDQCACLQCZAkEBRw0CIAIoAsQBIgNBADYCCCADIAMoAhRBAWo2AhQgAkGYAmogA0EMaiADEG4gAigCnAIhBSACKAKYAiIGQQJGDQYgAigCoAIhBAJAAkAgBkEBRgRAQQAhCiAEQQBOBEAgBEUEQEEBIQYMBAtBASEKIARBARDAAyIGDQILIAogBBDBAwALQQAhCiAEQQBIDQcgBEUEQEEBIQYMAgtBASEKIARBARDAAyIGRQ0HCyAERQ0AIAYgBSAE/AoAAAsCQCADEIICIgVFBEAgAkGYAmogAxAvIAItAJgCQQZHDQEgAigCnAIhBQsgBEUNByAGIAQQzgIMBwsgAiACKQOoAiIMNwPoAiACIAL9AAOYAiIO/QsD2AIgByAMNwIQIAcgDv0LAgAgAiACKQKYAjcD2AEgAiAC/QACoAL9CwPgASACIAIoArACNgLwASACIAQ2AvwBIAIgBjYC+AEgAiAENgL0ASACIAkpAhA3A5ACIAIgCf0AAgD9CwOAAiACQZgCaiACQcwBaiACQfQBaiACQYACahA3IAItAJgCQQZHBEAgAkGYAmoQ8AELIAJBmAJqIAJBxAFqEJEBIAItAJgCRQ0ACwsgAigCnAIhBQwECyACIAIpAswBNwCbAiACIAIoAtQBNgCjAiACQQU6AKgBIAIgAikAmAI3AKkBIAIgAikAnwI3ALABQQUMBgsgAkEANgK0ASACQQA2AqwBIAJBBToAqAFBBQwFCyAGIAQQwQMACyAKIAQQwQMACyACIAU2AqwBIAJBBjoAqAELIAICfyACKALMASIDRQRAQQAhA0EADAELIAIgAigC0AEiBDYCtAIgAiADNgKwAiACQQA2AqwCIAIgBDYCpAIgAiADNgKgAiACQQA2ApwCQQEhAyACKALUAQs2ArgCIAIgAzYCqAIgAiADNgKYAiACQdgCaiACQZgCahB2IAIoAtgCBEADQCACQdgCahCZAiACQdgCaiACQZgCahB2IAIoAtgCDQALC0EGDAELIAJBBjoAqAEgAiADNgKsAUEGCyEKIAEgAS0AGUEBajoAGQJAAkACfwJAAkACQCABKAIUIgMgASgCECIGSQRAIAgoAgAhBANAAkAgAyAEai0AACIFQQlrDiQAAAQEAAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAUDCyABIANBAWoiAzYCFCADIAZHDQALCyACQQM2AtgCIAJBmAFqIAgQ3wIgAkHYAmogAigCmAEgAigCnAEQ9wIMAwsgBUH9AEYNAwsgAkEWNgLYAiACQZABaiAIEN8CIAJB2AJqIAIoApABIAIoApQBEPcCDAELIAJBFTYC2AIgAkGgAWogCBDfAiACQdgCaiACKAKgASACKAKkARD3AgshBiACIAL9AAOwAf0LA6ACIAIgAikDqAEiDDcDmAIgAiAGNgKwAkEGIQQgDKdB/wFxQQZGDQEgAkGYAmoQ8AEMCgsgASADQQFqNgIUIAIgAikDqAEiDDcDmAIgAiAC/QADsAH9CwOgAkEGIQQgDKdB/wFxQQZHDQggAigCnAIhBgwJCyACKAKcAiEJIAYQqQIgCSEGDAgLIAJBGDYCmAIgAkGIAWogCBDfAiACQZgCaiACKAKIASACKAKMARD3AiEDIABBBjoAACAAIAM2AgQMCQsgAkECNgKYAiACQegAaiAIEN8CIAJBmAJqIAIoAmggAigCbBD3AgshBiACQdgCahDgASACKALYAiIDBEAgAigC3AIgA0EYbBDOAgsgASgCFCEDIAEoAhAhB0EGIQRBAQshCiABIAEtABlBAWo6ABkgAgJ/AkACQAJAAkACQAJAIAMgB0kEQCAIKAIAIQUDQAJAIAMgBWotAAAiCUEJaw4kAAAEBAAEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQFAwsgASADQQFqIgM2AhQgAyAHRw0ACwsgAkECNgKYAiACQdAAaiAIEN8CIAJBmAJqIAIoAlAgAigCVBD3AgwGCyAJQd0ARg0CCyACQRY2ApgCIAJByABqIAgQ3wIgAkGYAmogAigCSCACKAJMEPcCDAQLIAEgA0EBaiIDNgIUIAMgB08NAgNAIAMgBWotAAAiC0EJayIJQRdLDQJBASAJdEGTgIAEcUUNAiABIANBAWoiAzYCFCADIAdHDQALDAILIAEgA0EBajYCFCAKBEBBBiEEDAgLIAxCIIinIQMgDKchBQwHCyALQd0ARw0AIAJBFTYCmAIgAkHgAGogCBDfAiACQZgCaiACKAJgIAIoAmQQ9wIMAQsgAkEWNgKYAiACQdgAaiAIEN8CIAJBmAJqIAIoAlggAigCXBD3AgsiCTYCsAIgAiAMNwOgAiACIAY2ApwCIAIgBDoAmAIgCkUEQCACQZgCahDwAUEGIQQgCSEGDAULIAkQqQJBBiEEDAQLIAJBGDYCmAIgAkFAayAIEN8CIAJBmAJqIAIoAkAgAigCRBD3AiEDIABBBjoAACAAIAM2AgQMBQsgAEEGOgAAIAAgATYCBAwECyAAIAIoAuACNgIEIABBBjoAAAwDCyACKQO4ASEMIAIoArQBIQMgAigCsAEhBSACKAKsASEGIAIvAaoBIQcgAi0AqQEhCSAKIQQLIARBBkcNACAGIAEQ4QIhAyAAQQY6AAAgACADNgIEDAELIAAgDDcDECAAIAM2AgwgACAFNgIIIAAgBjYCBCAAIAc7AQIgACAJOgABIAAgBDoAAAsgAkHwAmokAAvQJQIJfwF+IwBBEGsiCCQAAkACQAJAIABB9QFPBEAgAEHM/3tLBEBBACEADAQLIABBC2oiAUF4cSEEQeSDxAAoAgAiCUUNAkEfIQcgAEH1//8HTw0BIARBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmohBwwBCwJAAkACQAJAAkBB4IPEACgCACIDQRAgAEELakH4A3EgAEELSRsiBEEDdiIBdiIAQQNxBEAgAEF/c0EBcSABaiIFQQN0IgRB2IHEAGoiACAEQeCBxABqKAIAIgEoAggiAkYNASACIAA2AgwgACACNgIIDAILIARB6IPEACgCAE0NBiAADQJB5IPEACgCACIARQ0GIABoQQJ0QciAxABqKAIAIgIoAgRBeHEgBGshASACIQMDQAJAIAIoAhAiAA0AIAIoAhQiAA0AIAMoAhghBwJAAkAgAyADKAIMIgBGBEAgA0EUQRAgAygCFCIAG2ooAgAiAg0BQQAhAAwCCyADKAIIIgIgADYCDCAAIAI2AggMAQsgA0EUaiADQRBqIAAbIQUDQCAFIQYgAiIAQRRqIABBEGogACgCFCICGyEFIABBFEEQIAIbaigCACICDQALIAZBADYCAAsgB0UNBgJAIAMoAhxBAnRByIDEAGoiAigCACADRwRAIAMgBygCEEcEQCAHIAA2AhQgAA0CDAkLIAcgADYCECAADQEMCAsgAiAANgIAIABFDQYLIAAgBzYCGCADKAIQIgIEQCAAIAI2AhAgAiAANgIYCyADKAIUIgJFDQYgACACNgIUIAIgADYCGAwGCyAAKAIEQXhxIARrIgIgASABIAJLIgIbIQEgACADIAIbIQMgACECDAALAAtB4IPEACADQX4gBXdxNgIACyABQQhqIQAgASAEQQNyNgIEIAEgBGoiBCAEKAIEQQFyNgIEDAULAkAgACABdEECIAF0IgBBACAAa3JxaCIGQQN0IgFB2IHEAGoiAiABQeCBxABqKAIAIgAoAggiBUcEQCAFIAI2AgwgAiAFNgIIDAELQeCDxAAgA0F+IAZ3cTYCAAsgACAEQQNyNgIEIAAgBGoiAyABIARrIgJBAXI2AgQgACABaiACNgIAQeiDxAAoAgAiAQRAQfCDxAAoAgAhBAJAQeCDxAAoAgAiBUEBIAFBA3Z0IgZxRQRAQeCDxAAgBSAGcjYCACABQXhxQdiBxABqIgEhBQwBCyABQXhxIgFB2IHEAGohBSABQeCBxABqKAIAIQELIAUgBDYCCCABIAQ2AgwgBCAFNgIMIAQgATYCCAsgAEEIaiEAQfCDxAAgAzYCAEHog8QAIAI2AgAMBAtB5IPEAEHkg8QAKAIAQX4gAygCHHdxNgIACwJAAkAgAUEQTwRAIAMgBEEDcjYCBCADIARqIgIgAUEBcjYCBCABIAJqIAE2AgBB6IPEACgCACIFRQ0BQfCDxAAoAgAhAAJAQeCDxAAoAgAiBkEBIAVBA3Z0IgdxRQRAQeCDxAAgBiAHcjYCACAFQXhxQdiBxABqIgUhBgwBCyAFQXhxIgVB2IHEAGohBiAFQeCBxABqKAIAIQULIAYgADYCCCAFIAA2AgwgACAGNgIMIAAgBTYCCAwBCyADIAEgBGoiAEEDcjYCBCAAIANqIgAgACgCBEEBcjYCBAwBC0Hwg8QAIAI2AgBB6IPEACABNgIACyADQQhqIgBFDQEMAgtBACAEayEBAkACQAJAIAdBAnRByIDEAGooAgAiA0UEQEEAIQAMAQsgBEEZIAdBAXZrQQAgB0EfRxt0IQVBACEAA0ACQCADKAIEQXhxIgYgBEkNACAGIARrIgYgAU8NACADIQIgBiIBDQBBACEBIAMhAAwDCyADKAIUIgYgACAGIAMgBUEddkEEcWooAhAiA0cbIAAgBhshACAFQQF0IQUgAw0ACwsgACACckUEQEEAIQJBAiAHdCIAQQAgAGtyIAlxIgBFDQMgAGhBAnRByIDEAGooAgAhAAsgAEUNAQsDQCABIAAoAgRBeHEiAyAEayIFIAEgASAFSyIGGyADIARJIgUbIQEgAiAAIAIgBhsgBRshAiAAKAIQIgMEfyADBSAAKAIUCyIADQALCyACRQ0AIARB6IPEACgCACIATSABIAAgBGtPcQ0AIAIoAhghBwJAAkAgAiACKAIMIgBGBEAgAkEUQRAgAigCFCIAG2ooAgAiAw0BQQAhAAwCCyACKAIIIgMgADYCDCAAIAM2AggMAQsgAkEUaiACQRBqIAAbIQUDQCAFIQYgAyIAQRRqIABBEGogACgCFCIDGyEFIABBFEEQIAMbaigCACIDDQALIAZBADYCAAsCQCAHRQ0AAkACQCACKAIcQQJ0QciAxABqIgMoAgAgAkcEQCACIAcoAhBHBEAgByAANgIUIAANAgwECyAHIAA2AhAgAA0BDAMLIAMgADYCACAARQ0BCyAAIAc2AhggAigCECIDBEAgACADNgIQIAMgADYCGAsgAigCFCIDRQ0BIAAgAzYCFCADIAA2AhgMAQtB5IPEAEHkg8QAKAIAQX4gAigCHHdxNgIACwJAIAFBEE8EQCACIARBA3I2AgQgAiAEaiIAIAFBAXI2AgQgACABaiABNgIAIAFBgAJPBEAgACABEMUBDAILAkBB4IPEACgCACIDQQEgAUEDdnQiBXFFBEBB4IPEACADIAVyNgIAIAFB+AFxQdiBxABqIgEhAwwBCyABQfgBcSIBQdiBxABqIQMgAUHggcQAaigCACEBCyADIAA2AgggASAANgIMIAAgAzYCDCAAIAE2AggMAQsgAiABIARqIgBBA3I2AgQgACACaiIAIAAoAgRBAXI2AgQLIAJBCGoiAA0BCwJAAkACQAJAAkAgBEHog8QAKAIAIgBLBEAgBEHsg8QAKAIAIgBPBEAgCEEEaiECAn8gBEGvgARqQYCAfHEiAEEQdiAAQf//A3FBAEdqIgBAACIGQX9GBEBBACEAQQAMAQsgAEEQdCIDQRBrIAMgBkEQdCIAQQAgA2tGGwshAyACQQA2AgggAiADNgIEIAIgADYCACAIKAIEIgNFBEBBACEADAgLIAgoAgwhB0H4g8QAIAgoAggiBkH4g8QAKAIAaiIANgIAQfyDxAAgAEH8g8QAKAIAIgEgACABSxs2AgACQAJAQfSDxAAoAgAiAQRAQciBxAAhAANAIAMgACgCACICIAAoAgQiBWpGDQIgACgCCCIADQALDAILQYSExAAoAgAiAEEAIAAgA00bRQRAQYSExAAgAzYCAAtBiITEAEH/HzYCAEHUgcQAIAc2AgBBzIHEACAGNgIAQciBxAAgAzYCAEHkgcQAQdiBxAA2AgBB7IHEAEHggcQANgIAQeCBxABB2IHEADYCAEH0gcQAQeiBxAA2AgBB6IHEAEHggcQANgIAQfyBxABB8IHEADYCAEHwgcQAQeiBxAA2AgBBhILEAEH4gcQANgIAQfiBxABB8IHEADYCAEGMgsQAQYCCxAA2AgBBgILEAEH4gcQANgIAQZSCxABBiILEADYCAEGIgsQAQYCCxAA2AgBBnILEAEGQgsQANgIAQZCCxABBiILEADYCAEGkgsQAQZiCxAA2AgBBmILEAEGQgsQANgIAQaCCxABBmILEADYCAEGsgsQAQaCCxAA2AgBBqILEAEGggsQANgIAQbSCxABBqILEADYCAEGwgsQAQaiCxAA2AgBBvILEAEGwgsQANgIAQbiCxABBsILEADYCAEHEgsQAQbiCxAA2AgBBwILEAEG4gsQANgIAQcyCxABBwILEADYCAEHIgsQAQcCCxAA2AgBB1ILEAEHIgsQANgIAQdCCxABByILEADYCAEHcgsQAQdCCxAA2AgBB2ILEAEHQgsQANgIAQeSCxABB2ILEADYCAEHsgsQAQeCCxAA2AgBB4ILEAEHYgsQANgIAQfSCxABB6ILEADYCAEHogsQAQeCCxAA2AgBB/ILEAEHwgsQANgIAQfCCxABB6ILEADYCAEGEg8QAQfiCxAA2AgBB+ILEAEHwgsQANgIAQYyDxABBgIPEADYCAEGAg8QAQfiCxAA2AgBBlIPEAEGIg8QANgIAQYiDxABBgIPEADYCAEGcg8QAQZCDxAA2AgBBkIPEAEGIg8QANgIAQaSDxABBmIPEADYCAEGYg8QAQZCDxAA2AgBBrIPEAEGgg8QANgIAQaCDxABBmIPEADYCAEG0g8QAQaiDxAA2AgBBqIPEAEGgg8QANgIAQbyDxABBsIPEADYCAEGwg8QAQaiDxAA2AgBBxIPEAEG4g8QANgIAQbiDxABBsIPEADYCAEHMg8QAQcCDxAA2AgBBwIPEAEG4g8QANgIAQdSDxABByIPEADYCAEHIg8QAQcCDxAA2AgBB3IPEAEHQg8QANgIAQdCDxABByIPEADYCAEH0g8QAIANBD2pBeHEiAEEIayIBNgIAQdiDxABB0IPEADYCAEHsg8QAIAMgAGsgBkEoayIAakEIaiICNgIAIAEgAkEBcjYCBCAAIANqQSg2AgRBgITEAEGAgIABNgIADAgLIAEgA08NACABIAJJDQAgACgCDCICQQFxDQAgAkEBdiAHRg0DC0GEhMQAQYSExAAoAgAiACADIAAgA0kbNgIAIAMgBmohAkHIgcQAIQACQAJAA0AgAiAAKAIAIgVHBEAgACgCCCIADQEMAgsLIAAoAgwiAkEBcQ0AIAJBAXYgB0YNAQtByIHEACEAA0ACQCABIAAoAgAiAk8EQCABIAIgACgCBGoiAkkNAQsgACgCCCEADAELC0H0g8QAIANBD2pBeHEiAEEIayIFNgIAQeyDxAAgAyAAayAGQShrIgBqQQhqIgk2AgAgBSAJQQFyNgIEIAAgA2pBKDYCBEGAhMQAQYCAgAE2AgAgASACQSBrQXhxQQhrIgAgACABQRBqSRsiBUEbNgIEQciBxAApAgAhCiAFQRBqQdCBxAApAgA3AgAgBUEIaiIAIAo3AgBB1IHEACAHNgIAQcyBxAAgBjYCAEHIgcQAIAM2AgBB0IHEACAANgIAIAVBHGohAANAIABBBzYCACAAQQRqIgAgAkkNAAsgASAFRg0HIAUgBSgCBEF+cTYCBCABIAUgAWsiAEEBcjYCBCAFIAA2AgAgAEGAAk8EQCABIAAQxQEMCAsCQEHgg8QAKAIAIgJBASAAQQN2dCIDcUUEQEHgg8QAIAIgA3I2AgAgAEH4AXFB2IHEAGoiACECDAELIABB+AFxIgBB2IHEAGohAiAAQeCBxABqKAIAIQALIAIgATYCCCAAIAE2AgwgASACNgIMIAEgADYCCAwHCyAAIAM2AgAgACAAKAIEIAZqNgIEIANBD2pBeHFBCGsiAiAEQQNyNgIEIAVBD2pBeHFBCGsiASACIARqIgBrIQQgAUH0g8QAKAIARg0DIAFB8IPEACgCAEYNBCABKAIEIgNBA3FBAUYEQCABIANBeHEiAxC3ASADIARqIQQgASADaiIBKAIEIQMLIAEgA0F+cTYCBCAAIARBAXI2AgQgACAEaiAENgIAIARBgAJPBEAgACAEEMUBDAYLAkBB4IPEACgCACIBQQEgBEEDdnQiA3FFBEBB4IPEACABIANyNgIAIARB+AFxQdiBxABqIgQhAQwBCyAEQfgBcSIEQdiBxABqIQEgBEHggcQAaigCACEECyABIAA2AgggBCAANgIMIAAgATYCDCAAIAQ2AggMBQtB7IPEACAAIARrIgE2AgBB9IPEAEH0g8QAKAIAIgAgBGoiAjYCACACIAFBAXI2AgQgACAEQQNyNgIEIABBCGohAAwGC0Hwg8QAKAIAIQECQCAAIARrIgJBD00EQEHwg8QAQQA2AgBB6IPEAEEANgIAIAEgAEEDcjYCBCAAIAFqIgAgACgCBEEBcjYCBAwBC0Hog8QAIAI2AgBB8IPEACABIARqIgM2AgAgAyACQQFyNgIEIAAgAWogAjYCACABIARBA3I2AgQLIAFBCGohAAwFCyAAIAUgBmo2AgRB9IPEAEH0g8QAKAIAIgBBD2pBeHEiAUEIayICNgIAQeyDxAAgACABa0Hsg8QAKAIAIAZqIgFqQQhqIgM2AgAgAiADQQFyNgIEIAAgAWpBKDYCBEGAhMQAQYCAgAE2AgAMAwtB9IPEACAANgIAQeyDxABB7IPEACgCACAEaiIENgIAIAAgBEEBcjYCBAwBC0Hwg8QAIAA2AgBB6IPEAEHog8QAKAIAIARqIgQ2AgAgACAEQQFyNgIEIAAgBGogBDYCAAsgAkEIaiEADAELQQAhAEHsg8QAKAIAIgEgBE0NAEHsg8QAIAEgBGsiATYCAEH0g8QAQfSDxAAoAgAiACAEaiICNgIAIAIgAUEBcjYCBCAAIARBA3I2AgQgAEEIaiEACyAIQRBqJAAgAAvlJwMUfwJ+AnsjAEHQA2siAiQAIAFBPGohBSABLQBUIQkCQAJAAkAgASgCRCIGIAEoAjhPBEAgAUEANgJEIAEoAkAhCiABKAI8IQ4gAUKAgICAgAE3AjwCQCAGRQ0AIAZByABsIQMgCiEEA0AgA0UhCCADRQ0BIANByABrIQMgBEHFAGohCyAEQcgAaiEEIAstAAANAAsLIAIgCDoADCACIAY2AgggAiAKNgIEIAIgDjYCACACIAk6AA0gAS0AIA0BDAILIAEpAyghFiACQfABaiABKAI0IAZBHGxqIgMQ1gIgAkH8AWogA0EMahDWAiADLwEYIQMgACABKQMwNwN4IAAgASgCODYCgAEgACAFKQIANwKEASAAIAUoAgg2AowBIAAgASkDSDcDkAEgACABKAJQNgKYASACIAEpAyAiFzcDMCACIAH9AAMQIhj9CwMgIAIgAf0AAwAiGf0LAxAgACAXNwNoIAAgGP0LA1ggACAZ/QsDSCAAIBY3A7ABIABBADoAnQEgACAJOgCcASAAIBY3A3AgACAJOgDYASAAIAY2AtQBIAAgAzsB0AEgAEICNwMAIABBgICAgHg2AqABIAAgAikDgAI3A8gBIAAgAv0AA/AB/QsDuAEMAgsjAEEwayIMJAAgAigCCCINBEAgAigCBCIHIA1ByABsaiEEIAxBFGohECACLQANIRMDQAJAAkACQAJAIBMEQCABKAIIIgMEQCADQRxsIQ0gASgCBEEZaiEDIAcoAiAhDiAHKAIkIQ8gBy0AKUEAIActACgbQf8BcSERA0ACQCAPIANBBWsoAgBHDQAgDiADQQlrKAIAIA8Q4gINACARIAMtAABBACADQQFrLQAAG0H/AXFGDQULIANBHGohAyANQRxrIg0NAAsLIActAEVBAUYNAiAHKQMAQgFSDQIgBykDCEL/AFENAgwBCyAHLQBFDQILIAcpAwBQDQAgASgCECELIAEoAhQiEQRAIBFBHGwhDSALQRlqIQMgBygCICEOIAcoAiQhDyAHLQApQQAgBy0AKBtB/wFxIRIDQAJAIA8gA0EFaygCAEcNACAOIANBCWsoAgAgDxDiAg0AIBIgAy0AAEEAIANBAWstAAAbQf8BcUYNAwsgA0EcaiEDIA1BHGsiDQ0ACwsgDEEkaiAHQRBqENYCIBAgB0EcahDWAiAMIAwpAiQ3AwggDCAMKAIsNgIQIActACkhDSAHLQAoIQ8gASgCDCARRgRAIAFBDGoQsQIgASgCECELCyABIBFBAWo2AhQgCyARQRxsaiIDIAwpAxg3AhAgAyAM/QADCP0LAgAgAyANOgAZIAMgDzoAGAsgEw0BCyAMQSRqIAdBEGoQ1gIgECAHQRxqENYCIAwgDCkCJDcDCCAMIAwoAiw2AhAgBy0AKSENIActACghDyABKAIIIgMgASgCAEYEQCABELECCyABIANBAWo2AgggASgCBCADQRxsaiIDIAwpAwg3AgAgAyAM/QADEP0LAgggAyANOgAZIAMgDzoAGAsgB0HIAGoiByAERw0ACwsgDEEwaiQACyABQRhqIQMCQAJAAkACQAJAAkACQAJAIAlB/wFxRQRAIAhFBEAgAUHIAGohAyABQTBqIQQgAUEhaiELIAEpAyhCAXwhFiABKQMYIRcgAS0AIEEBcQ0CIAEtAFUhCCACQQA6AJgDIAIgFzcDkAMgAiAIOgDNAyACQQE6AMwDIAIgFjcDoAMgAiALKAAANgCZAyACIAsoAAM2AJwDIAIgBCkDADcDqAMgAiAEKAIINgKwAyACIAUpAgA3ArQDIAIgBSgCCDYCvAMgAiADKQMANwPAAyACIAMoAgg2AsgDIAIgASkDEDcDiAMgAiAB/QADAP0LA/gCIAJBEGogAkH4AmoQMSAAIAL9AAIA/QsCoAEgAigCsAEhAyAAQcgAaiACQdgAakHYAPwKAAAgACAC/QAD4AH9CwPQASAAIAL9AAPQAf0LA8ABIAAgAv0AA8AB/QsDsAEgACACQRBqQcgA/AoAACADQYCAgIB4Rg0KIAJBsAFqEP4BDAoLIAIgA/0AAwD9CwOQAyACIAEpAzA3A4gBIAIgASgCODYCkAEgAiAFKQIANwKUASACIAUoAgg2ApwBIAIgASgCUDYCqAEgAiABKQNINwOgASACIAEpAxA3A4gDIAIgAf0AAwD9CwP4AiABLQBUIQMgAiABKQMoNwOAASACQYWAgIB4NgLIASACQQU6AK0BIAIgAzoArAEgAkICNwMQIAJBgICAgHg2ArABIAIgAikDmAM3A3ggAiAC/QADiAP9CwNoIAIgAv0AA/gC/QsDWAwICwJAAkAgCEUEQCACQfgCaiABQdgA/AoAACACLQCYA0UEQCACLQDMAyEEIAIpA6ADIRZBwgBBARDAAyIDRQ0DIANB0rzAAEHCAPwKAAAgAiABKQMgIhc3A8gCIAIgAf0AAxAiGP0LA7gCIAIgASkDMDcDiAEgAiABKAI4NgKQASACIAEpAjw3ApQBIAIgASgCRDYCnAEgAiABKQNINwOgASACIAEoAlA2AqgBIAIgAf0AAwAiGf0LA6gCIAIgFzcDeCACIBj9CwNoIAIgGf0LA1ggAiAWNwOAASACIAM2AtABIAJBwgA2AtQBIAJChoCAgKgINwPIASACQQE6ANgBIAJBBToArQEgAiAEOgCsASACQgI3AxAgAkGAgICAeDYCsAEMCwsgAkGQA2ohCyACLQCZA0UNCSAGRQ0JIAogBkHIAGwiCGohCSAIIQQgCiEDA0ACQAJAIANBxQBqLQAADQAgAygCAEUNACADQQhqKQMAQv8AUQ0BCyADQcgAaiEDIARByABrIgQNAQwLCwtBACEFIAJBADoAmQNBACEBIAohAwJ/A0BBBCEGQQAgASIEIAhGDQEaAkAgAy0ARQ0AIAMpAwBCAVINACABQcgAaiEBIAMpAwghFiADQcgAaiEDIBZC/wBRDQELCyACQRBqIAQgCmoiA0EQahDWAiACQRxqIANBHGoQ1gIgAiADQShqLwEAOwEoIAIgAv0AAhT9CwPgAiACIAIpAiQ3A/ACQQAgAigCECIKQYCAgIB4Rg0AGkHwAEEEEMADIgRFDQIgA0HIAGohASAEIAo2AgAgBCACKQPgAjcCBCAEIAL9AAPoAv0LAgwgAkEBNgLcAiACIAQ2AtgCIAJBBDYC1AIgAkEcaiEKIAJBFGohCEEBIQUDQAJAIAEiAyAJRg0AAkAgAUHFAGotAAANACABKQMAQgFSDQAgAUHIAGohASADQQhqKQMAQv8AUQ0CCyACQRBqIANBEGoQ1gIgCiADQRxqENYCIAIgA0Eoai8BADsBKCACIAj9AAIA/QsDqAIgAiAIKQIQNwO4AiACKAIQIgZBgICAgHhGDQAgA0HIAGohASACKALUAiAFRgRAIAJB1AJqIAVBAUEEQRwQkAIgAigC2AIhBAsgBCAFQRxsaiIDIAY2AgAgAyACKQOoAjcCBCADIAL9AAOwAv0LAgwgAiAFQQFqIgU2AtwCDAELCyACKALYAiEGIAIoAtQCCyEIIAIoAsQDIQkgAigCyAMiAQRAIAkhAwNAIAMoAgAiBARAIANBBGooAgAgBBDOAgsgA0EMaigCACIEBEAgA0EQaigCACAEEM4CCyADQRxqIQMgAUEBayIBDQALCyACQcADaiEDIAIoAsADIgEEQCAJIAFBHGwQzgILIAIgBTYCyAMgAiAGNgLEAyACIAg2AsADIAIgAikDqAM3A4gBIAIgAigCsAM2ApABIAIgAikCtAM3ApQBIAIgAigCvAM2ApwBIAIgC/0AAwD9CwPAAiACIAMpAwA3A6ABIAIgAygCCDYCqAEgAikDoAMhFiACLQDMAyEDIAIgAikDiAM3A7gCIAIgAv0AA/gC/QsDqAIgAiACKQPIAjcDeCACIAL9AAO4Av0LA2ggAiAC/QADqAL9CwNYIAJBgoCAgHg2AsgBIAJBAzoArQEgAiADOgCsASACIBY3A4ABIAJBgICAgHg2ArABIAJCAjcDEAwKCyACIAH9AAMA/QsDqAIgAiAD/QADAP0LA+ACIAIgBSkCADcDmAIgAiAFKAIINgKgAiACIAEpA0g3A4gCIAIgASgCUDYCkAIgASgCNCESIAEoAhAhDCABKAIUIQcgASkDKCEWIAEoAjAhDyABLQBUIREgASgCOCIORQRAQQQhEEEAIQZBBCEJDAYLIBIgDkEcbCINaiEUIAdBHGwhEwJAIAcEQCAMQRlqIQkgEiEFDAELIBJBHGohBSASIQgMBAsDQCAFIghBHGohBSAIKAIQIQsgCCgCFCEEIAgtABlBACAILQAYG0H/AXEhBiATIQEgCSEDA0ACQAJAIAQgA0EFaygCAEcNACALIANBCWsoAgAgBBDiAg0AIAYgAy0AAEEAIANBAWstAAAbQf8BcUYNAQsgA0EcaiEDIAFBHGsiAQ0BDAYLC0EEIRBBACEGIAUgFEcNAAsMBAtBBEHwABDBAwALQQFBwgAQwQMACyABLQBUIQggAiALKAADNgB8IAIgCygAADYAeSACIAQpAwA3A4gBIAIgBCgCCDYCkAEgAiAFKQIANwKUASACIAUoAgg2ApwBIAIgAykDADcDoAEgAiADKAIINgKoASACIAH9AAMA/QsDWCACIAEpAxA3A2ggAkGAgICAeDYCyAEgAkEBOgCtASACIAg6AKwBIAIgFjcDgAEgAkEBOgB4IAIgFzcDcCACQgI3AxAgAkGAgICAeDYCsAEMBgsgAkH4AmogCBDWAiACKAL4AkGAgICAeEYEQEEEIRBBACEGDAELQTBBBBDAAyIKRQ0DIAogAigCgAM2AgggCiACKQL4AjcCAEEBIQYgAkEBNgLcAiACIAo2AtgCIAJBBDYC1AICQCAFIBRGDQACQCAHBEAgDEEZaiEQDAELQQwhAwNAIAJBEGogBRDWAiACKAIQQYCAgIB4Rg0CIAIoAtQCIAZGBEAgAkHUAmogBkEBQQRBDBCQAiACKALYAiEKCyADIApqIgEgAigCGDYCCCABIAIpAhA3AgAgAiAGQQFqIgY2AtwCIANBDGohAyAFQRxqIgUgFEcNAAsMAQsDQCAFIglBHGohBSAJKAIQIQsgCSgCFCEEIAktABlBACAJLQAYG0H/AXEhCCATIQEgECEDAkADQAJAIAQgA0EFaygCAEcNACALIANBCWsoAgAgBBDiAg0AIAggAy0AAEEAIANBAWstAAAbQf8BcUYNAgsgA0EcaiEDIAFBHGsiAQ0ACyACQRBqIAkQ1gIgAigCEEGAgICAeEYNAiACKALUAiAGRgRAIAJB1AJqIAZBAUEEQQwQkAIgAigC2AIhCgsgCiAGQQxsaiIDIAIoAhg2AgggAyACKQIQNwIAIAIgBkEBaiIGNgLcAiAFIBRHDQEMAgsgBSAURw0ACwsgAigC2AIhECACKALUAiEVCyANQQQQwAMiCUUNASAOQRxsIQUgAkGEA2ohCkEAIQEgEiEDIA4hCwNAIAEgBUYNASACQfgCaiADENYCIAogA0EMahDWAiADLwEYIQggASAJaiIEIAIpAvgCNwIAIAQgAv0AAoAD/QsCCCACIAg7AZADIAQgAigCkAM2AhggAUEcaiEBIANBHGohAyALQQFrIgsNAAsLIAIgAv0AA+AC/QsDcCACIA42ApABIAIgEjYCjAEgAiAPNgKIASACIAIpA5gCNwKUASACIAIoAqACNgKcASACIAIpA4gCNwOgASACIAIoApACNgKoASACIAL9AAOoAv0LA1ggAiAROgCsASACIAY2AuABIAIgEDYC3AEgAiAVNgLYASACIA42AtQBIAIgCTYC0AEgAiAONgLMASACQYSAgIB4NgLIASACQQU6AK0BIAIgFjcDgAEgAiAHNgJsIAIgDDYCaCACQYCAgIB4NgKwASACQgI3AxAMAwtBBCANEMEDAAtBBEEwEMEDAAsgAikDoAMiFiACKQOQA1QEQCACIAH9AAMY/QsDwAIgAiABKQMwNwOIASACIAEoAjg2ApABIAIgASkCPDcClAEgAiABKAJENgKcASACIAEpA0g3A6ABIAIgASgCUDYCqAEgAiAB/QADAP0LA6gCIAIgASkDEDcDuAIgAi0AzAMhAyACQcwBaiAKIAYQZyACQYGAgIB4NgLIASACQQI6AK0BIAIgAzoArAEgAiAWNwOAASACQYCAgIB4NgKwASACQgI3AxAgAiACKQPIAjcDeCACIAL9AAO4Av0LA2ggAiAC/QADqAL9CwNYDAELIAIgAkGgA2qtQoCAgICQAYQ3A6gCIAJBzAFqQZS9wAAgAkGoAmoQsAEgAiACKQOoAzcDiAEgAiACKAKwAzYCkAEgAiACKQK0AzcClAEgAiACKAK8AzYCnAEgAiACKALIAzYCqAEgAiACKQPAAzcDoAEgAiACKQOIAzcDuAIgAiAC/QAD+AL9CwOoAiACIAv9AAMA/QsDwAIgAi0AzAMhAyACIAIpA6ADNwOAASACQYaAgIB4NgLIASACQQA6ANgBIAJBBToArQEgAiADOgCsASACQgI3AxAgAkGAgICAeDYCsAEgAiACKQPIAjcDeCACIAL9AAO4Av0LA2ggAiAC/QADqAL9CwNYCyAAIAL9AAIA/QsCoAEgAEHIAGogAkHYAGpB2AD8CgAAIAAgAv0AA+AB/QsD0AEgACAC/QAD0AH9CwPAASAAIAL9AAPAAf0LA7ABIAAgAkEQakHIAPwKAAALIAJB0ANqJAALjB8BDH8jAEGgA2siAyQAAn8CfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEBaw4NAQIDBAUGBwgJCgsMDQALQQNBBCABKAIQIgVBgICAgHhGGyEKIANBmANqIAIQ4wMgAygCnAMhAgJAIAMoApgDIgRFDQAgAyACNgKUAyADIAQ2ApADIANBIGpB7sHAAEENEM4DAn8gAygCJCICIAMoAiBBAUYNABogA0GUA2pBor7AAEEEEIIBIAIQ7gMgA0EYaiADQZADaiABQQRqEOMBIAMoAhhBAXEEQCADKAIcDAELIANBEGogA0GQA2ogASsDIBDRAiADKAIQQQFxBEAgAygCFAwBCyAFQYCAgIB4Rg0PIANBCGogA0GQA2pByMXAAEEEIAFBEGoQnwIgAygCCEEBcUUNDyADKAIMCyECIAMoApQDIgFBhAhJDQAgARC9AgtBAQwRC0EDQQQgASgCECIFQYCAgIB4RhshCyADQZgDaiACEOMDIAMoApwDIQICQCADKAKYAyIERQ0AIAMgAjYClAMgAyAENgKQAyADQUBrQfvBwABBDRDOAwJ/IAMoAkQiAiADKAJAQQFGDQAaIANBlANqQaK+wABBBBCCASACEO4DIANBOGogA0GQA2ogAUEEahDjASADKAI4QQFxBEAgAygCPAwBCyADQTBqIANBkANqIAErAyAQ0QIgAygCMEEBcQRAIAMoAjQMAQsgBUGAgICAeEYNDiADQShqIANBkANqQcjFwABBBCABQRBqEJ8CIAMoAihBAXFFDQ4gAygCLAshAiADKAKUAyIBQYQISQ0AIAEQvQILQQEMEAsgA0GYA2ogAhDjAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HYAGpBsMPAAEEOEM4DAn8gAygCXCIEIAMoAlhBAUYNABogA0GUA2pBor7AAEEEEIIBIAQQ7gMgA0HQAGogA0GQA2ogAUEEahDkASADKAJQQQFGBEAgAygClAMhAiADKAJUDAELIANByABqIANBkANqIAErAxAQ0QIgAygClAMiAiADKAJIQQFxRQ0OGiADKAJMCyEEIAJBhAhPBEAgAhC9AgsgBCECC0EBDA8LIANBmANqIAIQ4wMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB8ABqQb7DwABBDhDOAwJ/IAMoAnQiBCADKAJwQQFGDQAaIANBlANqQaK+wABBBBCCASAEEO4DIANB6ABqIANBkANqIAFBBGoQ5AEgAygCaEEBRgRAIAMoApQDIQIgAygCbAwBCyADQeAAaiADQZADaiABKwMQENECIAMoApQDIgIgAygCYEEBcUUNDRogAygCZAshBCACQYQITwRAIAIQvQILIAQhAgtBAQwOCyADQZgDaiACEOMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYCjAMgAyAENgKIAyADQZgBakGIwsAAQRcQzgMgAygCnAEhBQJAIAMoApgBQQFGDQAgA0GMA2oiB0GivsAAQQQQggEgBRDuAwJAAkAgAS0AAUEBRgRAIANBmANqIAQQ4wMgAygCnAMhBCADKAKYAyIFDQEgBCEFDAMLIANBmANqIAQQ4wMgAygCnAMhBCADKAKYAyIGRQRAIAQhBQwDCyADIAQ2ApQDIAMgBjYCkAMgA0GQAWpB1sTAAEEGEM4DIAMoApQBIQUCQCADKAKQAUEBcQ0AIANBlANqIghBy8TAAEEFEIIBIAUQ7gMgA0GIAWpBlsXAAEEQEM8DIAMoAowBIQUgAygCiAFBAXENACAIQZDFwABBBhCCASAFEO4DDAILIARBhAhJDQIgBBC9AgwCCyADIAQ2ApQDIAMgBTYCkAMgA0GAAWpB3MTAAEEEEM4DIAMoAoQBIQUgAygCgAFBAUYEQCAEQYQISQ0CIAQQvQIMAgsgA0GUA2pBy8TAAEEFEIIBIAUQ7gMLIAdByMTAAEEDEIIBIAQQ7gMgA0H4AGogA0GIA2ogASsDCBDRAiADKAKMAyICIAMoAnhBAXFFDQwaIAMoAnwhBQsgAkGECE8EQCACEL0CCyAFIQILQQEMDQsgA0GYA2ogAhDjAyADKAKcAyECIAMoApgDIgQEQCADIAI2AowDIAMgBDYCiAMgA0G4AWpBn8LAAEEbEM4DIAMoArwBIQUCQCADKAK4AUEBRg0AIANBjANqIgdBor7AAEEEEIIBIAUQ7gMgA0GYA2ogBBDjAyADKAKcAyEEIAMoApgDIgZFBEAgBCEFDAELIAMgBDYClAMgAyAGNgKQAyADQbABakHWxMAAQQYQzgMgAygCtAEhBQJAIAMoArABQQFxRQRAIANBlANqIghBy8TAAEEFEIIBIAUQ7gMgA0GoAWpBpsXAAEEMEM8DIAMoAqwBIQUgAygCqAFBAUcNAQsgBEGECEkNASAEEL0CDAELIAhBkMXAAEEGEIIBIAUQ7gMgB0HIxMAAQQMQggEgBBDuAyADQaABaiADQYgDaiABKwMIENECIAMoAowDIgIgAygCoAFBAXFFDQsaIAMoAqQBIQULIAJBhAhPBEAgAhC9AgsgBSECC0EBDAwLIANBmANqIAIQ4wMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKMAyADIAQ2AogDIANB2AFqQbrCwABBEBDOAyADKALcASEFAkAgAygC2AFBAUYNACADQYwDaiIIQaK+wABBBBCCASAFEO4DQQFBAiABKAIEIgdBgICAgHhGGyEMIANBmANqIAQQ4wMgAygCnAMhBCADKAKYAyIGRQRAIAQhBQwBCyADIAQ2ApQDIAMgBjYCkAMgA0HQAWpB3MTAAEEEEM4DIAMoAtQBIQUCQCADKALQAUEBcQ0AIANBlANqIglBy8TAAEEFEIIBIAUQ7gMgB0GAgICAeEcEQCABKAIIIQ0gASgCDCEOIANByAFqIA0gDhDOAyADKALMASEFIAMoAsgBQQFxDQEgCUGIxcAAQQgQggEgBRDuAwsgCEHIxMAAQQMQggEgBBDuAyADQcABaiADQYgDaiABKwMQENECIAMoAowDIgIgAygCwAFBAXFFDQsaIAMoAsQBIQUMAQsgBEGECEkNACAEEL0CCyACQYQITwRAIAIQvQILIAUhAgtBAQwLCyADQZgDaiACEOMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQfABakHKwsAAQQsQzgMCfyADKAL0ASIEIAMoAvABQQFGDQAaIANBlANqQaK+wABBBBCCASAEEO4DIANB6AFqIANBkANqEIUCIAMoAugBQQFGBEAgAygClAMhAiADKALsAQwBCyADQeABaiADQZADaiABKwMIENECIAMoApQDIgIgAygC4AFBAXFFDQkaIAMoAuQBCyEEIAJBhAhPBEAgAhC9AgsgBCECC0EBDAoLIANBmANqIAIQ4wMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANBiAJqQdXCwABBFBDOAwJ/IAMoAowCIgQgAygCiAJBAUYNABogA0GUA2pBor7AAEEEEIIBIAQQ7gMgA0GAAmogA0GQA2oQhQIgAygCgAJBAUYEQCADKAKUAyECIAMoAoQCDAELIANB+AFqIANBkANqIAErAwgQ0QIgAygClAMiAiADKAL4AUEBcUUNCBogAygC/AELIQQgAkGECE8EQCACEL0CCyAEIQILQQEMCQsgA0GYA2ogAhDjAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0GgAmpB6cLAAEEOEM4DAn8gAygCpAIiBCADKAKgAkEBRg0AGiADQZQDakGivsAAQQQQggEgBBDuAyADQZgCaiADQZADahCFAiADKAKYAkEBRgRAIAMoApQDIQIgAygCnAIMAQsgA0GQAmogA0GQA2ogASsDCBDRAiADKAKUAyICIAMoApACQQFxRQ0HGiADKAKUAgshBCACQYQITwRAIAIQvQILIAQhAgtBAQwICyADQZgDaiACEOMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQbgCakH3wsAAQREQzgMCfyADKAK8AiIEIAMoArgCQQFGDQAaIANBlANqQaK+wABBBBCCASAEEO4DIANBsAJqIANBkANqEIUCIAMoArACQQFGBEAgAygClAMhAiADKAK0AgwBCyADQagCaiADQZADaiABKwMIENECIAMoApQDIgIgAygCqAJBAXFFDQYaIAMoAqwCCyEEIAJBhAhPBEAgAhC9AgsgBCECC0EBDAcLIANBmANqIAIQ4wMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB0AJqQYjDwABBExDOAwJ/IAMoAtQCIgQgAygC0AJBAUYNABogA0GUA2pBor7AAEEEEIIBIAQQ7gMgA0HIAmogA0GQA2oQhQIgAygCyAJBAUYEQCADKAKUAyECIAMoAswCDAELIANBwAJqIANBkANqIAErAwgQ0QIgAygClAMiAiADKALAAkEBcUUNBRogAygCxAILIQQgAkGECE8EQCACEL0CCyAEIQILQQEMBgsgA0GYA2ogAhDjAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HoAmpBm8PAAEEVEM4DAn8gAygC7AIiBCADKALoAkEBRg0AGiADQZQDakGivsAAQQQQggEgBBDuAyADQeACaiADQZADahCFAiADKALgAkEBRgRAIAMoApQDIQIgAygC5AIMAQsgA0HYAmogA0GQA2ogASsDCBDRAiADKAKUAyICIAMoAtgCQQFxRQ0EGiADKALcAgshBCACQYQITwRAIAIQvQILIAQhAgtBAQwFCyADQZgDaiACEOMDIAMoApwDIgIgAygCmAMiBEUNAxogAyACNgKUAyADIAQ2ApADIANBgANqQczDwABBDBDOAyADKAKEAyEEIAMoAoADQQFGDQIgA0GUA2pBor7AAEEEEIIBIAQQ7gMgA0H4AmogA0GQA2oQhQIgAygC+AJBAUYEQCADKAL8AiEEIAMoApQDIQIMAwsgA0HwAmogA0GQA2ogASsDCBDRAiADKAKUAyICIAMoAvACQQFxRQ0BGiADKAL0AiEEDAILIAMoApQDCyECQQAMAgsgAkGECE8EQCACEL0CCyAECyECQQELIQEgACACNgIEIAAgATYCACADQaADaiQAC4ofAwl/BH4BfCMAQTBrIgYkACAAKAIIBEAgAEEANgIIIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMQIABCADcBHgsgAEEoaiEIAkACQAJAAkACQAJAAkACQCABQf8BcUEBaw4CAgABCyAIQfjpwABBDiACIAMgABBsIAAtADhBAXENAgwGCyAIQdDFwABBISACIAMgABBsIAApAzgiD0IBg1ANBUECIQoCQCAPQgSDUA0AIAArA2j8AyIBQQFLDQAgAS0AvodBIQoLQQohCwJAIA9CCINQDQAgACsDePwDIgFBCUsNACABLQDNjUEhCwtBDiEJAkAgD0KAgIAQg1ANACAAKwPYA/wDIgFBDUsNACABLQCEvkAhCQsgBSgCDCEOAkACQCAKDgMAAQYBCyAALQAwQQhxRQ0FIAZBJzYCICAGQdeNwQA2AhwgBkICNwMQIABBAEEDIAZBEGoQpgIMBQsgAC0AMEEIcQ0EIAZBCjYCICAGQb/1wAA2AhwgBkICNwMQIABBAEEDIAZBEGoQpgIMBAsgCEGo2MAAQS8gAiADIAAQbCAAKQM4Ig9CAYNQDQQgD0IQg1ANAiAAKwOIAfwDIgNBDUsNAiADLQCEvkAhAgJAIA9CwACDUA0AIANBCEYgACsDqAH8A0EAR0YNACAGQSw2AiAgBkGA+cAANgIcIAZCAjcDECAAQQtBBiAGQRBqEKYCCyADQQdNBEAgBkElNgIgIAZBrPnAADYCHCAGQQI2AhAgBiACQQJ0IgIoApCvQTYCGCAGIAIoArCvQTYCFCAAQQxBBCAGQRBqEKYCQQMhAiAPQoAQg1ANAiAAKwP4AfwDIghBAksNAiAILQDsvUAhAgwCC0EDIQICQCAPQoAQg1ANACAAKwP4AfwDIghBAksNACAILQDsvUAhAgsgA0EIRw0BQfHUwAAhCEEKIQECQAJAAkAgAkH/AXFBAWsOAgEAAgtB+9TAACEIQQYhAQsgBkEtNgIgIAZB0fnAADYCHCAGIAE2AhggBiAINgIUIAZBAjYCECAAQQ1BCyAGQRBqEKYCCyAPQoCAAoNQDQEgACsDuAL8A0EBRw0BIAZBGTYCICAGQf75wAA2AhwgBkEINgIYIAZBydXAADYCFCAGQQI2AhAgAEENQQ8gBkEQahCmAgwBCyAGQQA6AAggBkEAOgAAIAYgBjYCFCAGIAZBCGo2AhAgCEECIAIgAyAAIAZBEGpBpLbAABBRIQMgACkDOEKEwACDQoTAAFINAyAAKwOYAvwDRQRAIANFDQQgBi0ACEEBcQ0EIAYtAABBAXENBCAGQSE2AiAgBkG4tsAANgIcIAZCAjcDECAAQRFBDSAGQRBqEKYCDAQLIAMEQCAGLQAIQQFHDQQgBkEcNgIgIAZB/LbAADYCHCAGQgI3AxAgAEERQQ0gBkEQahCmAgwECyAGQSM2AiAgBkHZtsAANgIcIAZCAjcDECAAQRFBDSAGQRBqEKYCDAMLQQUhCAJAIA9CIINQDQAgACsDmAH8AyIBQQRLDQAgAS0Akr5AIQgLAkAgA0EOcUEIRw0AQQYhAUHr0sAAIQUCQAJAAkACQCAIQf8BcUEBaw4EAwABAgQLQQkhAUHx0sAAIQUMAgtBCSEBQfrSwAAhBQwBC0EHIQFBg9PAACEFCyAGQSg2AiAgBkGX+sAANgIcIAYgATYCGCAGIAU2AhQgBkECNgIQIABBDkEFIAZBEGoQpgILIANBCUcNACACQf8BcUECRw0AIAZBJTYCICAGQb/6wAA2AhwgBkEGNgIYIAZB+9TAADYCFCAGQQI2AhAgAEEPQQsgBkEQahCmAgtBACEDAkAgD0KAgICAgIAIg1ANACAALQA1QSBxBEAgACkDkAZCD4NCB1ENAQsgACsDmAYhE0EBIQMLIA9CgICAgICAEINQDQEgAyAALQA1QcAAcUUgACkDoAZCD4NCB1JycUUNASAAKwOoBiATY0UNASAGQRU2AiAgBkHk+sAANgIcIAZCAjcDECAAQRBBLiAGQRBqEKYCDAELAkAgCUEORgRAIAApAzAhEAwBCyAAKQMwIRACQCAJQQJJDQAgEEKAgICACINQDQAgBkE3NgIgIAZB+IbBADYCHCAGQgI3AxAgAEECQR8gBkEQahCmAgsgD0KAgIDAAINQDQAgACsD+AP8AyIHQQVPDQAgCUECdEH8B3EiBSgCkK1BQQNsIQEgBSgCyK1BQQNrIQUgBy0Akr5AIQ0CQAJAA0AgAUUNASABQQNrIQEgBUEFaiEHIAVBA2oiDCEFIActAAAgDUcNAAsgDEEBai0AACEBAn9BAiAPQoCAgIACg1ANABpBAiAAKwOYBPwDIgdBAUsNABogBy0AvodBCyEFIBBCgICAgAKDIRECQCABQf8BcUECRwRAIBFCAFINASAGQSc2AiAgBkHnh8EANgIcIAZCAjcDECAAQQJBHSAGQRBqEKYCDAMLIBFQDQIgBkEnNgIgIAZBwIfBADYCHCAGQgI3AxAgAEECQR0gBkEQahCmAgwCCyAFQf8BcSIHQQJGDQEgByABQf8BcUYNASAFQQFxBEAgBkEvNgIgIAZBjojBADYCHCAGQQw2AhggBkGmxcAANgIUIAZBAjYCECAAQQJBHSAGQRBqEKYCDAILIAZBLzYCICAGQY6IwQA2AhwgBkEQNgIYIAZBlsXAADYCFCAGQQI2AhAgAEECQR0gBkEQahCmAgwBCyAGQTE2AiAgBkHziMEANgIcIAZBAjYCECAGIA1BAnQiASgCgK5BNgIYIAYgASgClK5BNgIUIABBAkEbIAZBEGoQpgIMAQsgEEKAgICAAYNQDQAgDC0AAA0AIAZBNjYCICAGQb2IwQA2AhwgBkICNwMQIABBAkEcIAZBEGoQpgILIBBCgICAgBCDIRECQAJAAkACQAJAAkACQAJAAkACQCAQQoCAgAiDIhJQBEAgEVANASAGQTU2AiAgBkH+jcEANgIcIAZCAjcDECAAQQNBGCAGQRBqEKYCDAELIBFQBEAgBkE0NgIgIAZB6I7BADYCHCAGQgI3AxAgAEEDQSAgBkEQahCmAgsgCUEORg0IIAsiAUEKRyEFIAFBB0YNAQwCCyALQQdHDQIgBkE1NgIgIAZBs47BADYCHCAGQgI3AxAgAEEEQRggBkEQahCmAkEBIQUgCUEORg0HCyAJIgFBAWtBCkkNAEHuwcAAIQdBDSEMIAFBAWsODQcHBwcHBwcHBwcCAAADCyAKQQFHDQQgBUUNBAwDCyAJQQ5GDQQgCkEBRw0DIAtBCkcNAgwDC0Gww8AAIQdBDiEMCyAGQTY2AiAgBkGcj8EANgIcIAYgDDYCGCAGIAc2AhQgBkECNgIQIABBBEEZIAZBEGoQpgIgBUEBcyAKQQFHcg0BCyAJIgFBAWtBCkkNAQJAIAFBAWsODQMDAwMDAwMDAwMAAgIAC0HnvsAAIQFBCiEFAkACQAJAAkAgC0EEaw4GAwAFAQUCBQtB8b7AACEBDAILQYu/wAAhAUEOIQUMAQtBpr/AACEBQQQhBQsgBkEoNgIgIAZB0o/BADYCHCAGIAU2AhggBiABNgIUIAZBAjYCECAAQQVBAyAGQRBqEKYCDAELIApBAkYNACAKQQFxDQBBASAJdEGBEHENACAGQSM2AiAgBkH6j8EANgIcIAZBAjYCECAGIAlBAWtB/wFxQQJ0IgEoAtyuQTYCGCAGIAEoAqiuQTYCFCAAQQZBGSAGQRBqEKYCCwJAIBBCEINQDQACQCAKQQFxRSAKQQJHcQ0AIAtBCkYNAEEBIAt0QRFxDQELIAZBwQA2AiAgBkHli8EANgIcIAZCAjcDECAAQQdBBCAGQRBqEKYCCwJAIA9CgAmDQoAJUg0AIAQgACsD6AH8AyAAKwO4AfwDIA4RBAANACAGQSM2AiAgBkGmjMEANgIcIAZCAjcDECAAQQhBCiAGQRBqEKYCCwJAIA9CgCCDUA0AIApBAXEEQCAGQSY2AiAgBkGkicEANgIcIAZCAjcDECAAQQlBDCAGQRBqEKYCCyASQgBSBEAgBkHOADYCICAGQcqJwQA2AhwgBkICNwMQIABBCUEMIAZBEGoQpgILAkAgD0KAwACDUA0AIAArA5gC/AMiAUEFSw0AIAEtAJiKQSIBQQJGDQBBByEHQdXAwAAhBQJAAkACQAJAAkAgAUEBaw4FAAcBAgMEC0ELIQdB3MDAACEFDAMLQQQhB0H4wMAAIQUMAgtB/MDAACEFDAELQQQhB0GDwcAAIQULIAZBKjYCICAGQZ6KwQA2AhwgBiAHNgIYIAYgBTYCFCAGQQI2AhAgAEEJQQ0gBkEQahCmAgsgACsDqAL8AyEBAkAgD0KAgAGDUCIFDQAgAUEBcQ0AIAZBMTYCICAGQciKwQA2AhwgBkICNwMQIABBCUEOIAZBEGoQpgILIA9CgIACg1ANAEEAIQcgBiAPQoCAIINCAFIEfyAGIAArA/gC/AM2AgRBAQUgBws2AgAgBkF/NgIIIAZBADoADyAGIAY2AhggBiAGQQ9qNgIUIAYgBkEIajYCECAIQQ8gAiADIAAgBkEQakH8isEAEFEaAkAgBQ0AIAEgBigCCEYNACAGQT82AiAgBkGQi8EANgIcIAZCAjcDECAAQQlBDiAGQRBqEKYCCwJAIAYoAgBFDQAgBi0AD0EBcQ0AIAZBFjYCICAGQc+LwQA2AhwgBkICNwMQIABBCUETIAZBEGoQpgILIAApAzAhEAsgEEKAgMAAgyEPAkACQCALQQlHBEAgD0IAUg0BDAILIA9QBEAgBkErNgIgIAZBoo3BADYCHCAGQgI3AxAgAEEKQRQgBkEQahCmAgsgEEKAgIABg1AEQCAGQSs2AiAgBkGijcEANgIcIAZCAjcDECAAQQpBFSAGQRBqEKYCCyAQQoCAgAKDUARAIAZBKzYCICAGQaKNwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQpgILIAAtADpBwABxRQ0DIAhBFiACIAMgACAGQS9qQcyMwQAQUQ0DIAZBETYCICAGQeCMwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQpgIMAwsgBkExNgIgIAZB8YzBADYCHCAGQgI3AxAgAEEKQRQgBkEQahCmAgsgEEKAgIABg0IAUgRAIAZBMTYCICAGQfGMwQA2AhwgBkICNwMQIABBCkEVIAZBEGoQpgILIBBCgICAAoNQDQEgBkExNgIgIAZB8YzBADYCHCAGQgI3AxAgAEEKQRYgBkEQahCmAgwBCwALIAAoAgghACAGQTBqJAAgAEUL+B0DGH8CfAp+IwBBgAFrIgQkAAJAIAEoAggiE0UEQEEEIRQMAQsgASgCBCEZIBNBHGwiBUEEEMADIhQEQCAEQQxqrUKAgICAwACEISEgBEE4aq0iIEKAgICAwACEISIgBEEYaq0iH0KAgICAoAGEISMgH0KAgICAsAGEISQgIEKAgICAIIQhICAfQoCAgIDAAIQhJSAEQfAAaq0iH0KAgICAwACEISYgBEHkAGqtQoCAgIDAAYQhJyAfQoCAgIAghCEfIAMoAhAhGiABKAIsIRYgASgCKCEXA0AgBEEANgJQIARCgICAgMAANwJIAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgGSAVQQV0aiIKLQAdIg8gFk8EQEEEIQxBACENIAooAgBBAkYNAUEAIRAMGAsgCigCGCEQQQAhDUEEIQZBBCEDIA8hAQNAIAFB/wFxRQ0CAn8gFyABQTBsaiIBKAIUIgVFBEAgECEFQQAMAQsgASgCEAshCCAEKAJIIA1GBEAjAEEQayIMJAAgDEEEaiAEQcgAaiIGKAIAIgcgBigCBEEEIAdBAXQiByAHQQRNGyIHQQRBCBCRAiAMKAIEQQFGBEAgDCgCCCAMKAIMEMEDAAsgDCgCCCEJIAYgBzYCACAGIAk2AgQgDEEQaiQAIAQoAkwhBgsgAyAGaiILIAU2AgAgC0EEayAINgIAIAQgDUEBaiINNgJQIANBCGohAyAWIAEtACYiAUsNAAsMAQsgCisDECEcIAopAwgiHqchAUEAIRAMAQsgBCgCTCEMAkAgDUEBdiIBRQ0AIAwgDUEDdGohBkEAIQUgAUEBRwRAIAFBAXEhCSABQf7///8HcSEQIAZBCGshAyAMIQEDQCABKQAAIR4gASADKQAANwAAIAMgHjcAACABQQhqIggpAAAhHiAIIAYgBUH+////AXNBA3RqIgspAAA3AAAgCyAeNwAAIANBEGshAyABQRBqIQEgECAFQQJqIgVHDQALIAlFDQELIAwgBUEDdGoiASkAACEeIAEgBiAFQX9zQQN0aiIDKQAANwAAIAMgHjcAAAsgBCgCSCEQIAorAxAhHCAKKQMIIh6nIQEgCigCAEEBaw4CAQAVCyAeQiCIpyEDIAooAgQiBUUNASAEIAE2AjwgBCAFNgI4IAQgHL0+AnQgBCADNgJwIAQgHzcDUCAEICA3A0ggBEEMakGDisAAIARByABqELABDBULIBcgD0EwbGohAyABQQ9xIghBDEkiC0UEQCAEIAMoAiA2AjAgBCADKQIYNwMoDAwLIAQgAygCIDYCMCAEIAMpAhg3AyhB4vPAACEGQQkhAQJAAkACQAJAIAgtAN/1QEEBaw4LDAsBAAoJCAcGDwUQC0EIIQEgBC0AKEEOcUEIRg0BQYX0wAAhBgwPCyAcvUL///////////8Ag0L/////////9/8AWARAIBxEAAAAAAAAAABiBEBBhfbAACEGQQghASAcmSIdRI3ttaD3xrA+ZkUNECAdRFDv4tbkGktEY0UNEAsgBCAcRAAAAAAAAAAAoDkDOCAEQQA2AnggBEKAgICAEDcCcCAEQeCjwQA2AkwgBEKggICABjcCUCAEIARB8ABqNgJIIARBOGogBEHIAGoQ7wINAiAEIAQoAng2AiAgBCAEKQJwNwMYDBELQRpBARDAAyIBRQ0MIAFBg/bAAC8AADsAGCABQfv1wAApAAA3ABAgAUHr9cAA/QAAAP0LAAAgBEEaNgIgIAQgATYCHCAEQRo2AhgMEAsgBEE4aiACIBz8AyAaEQIAIAQoAkAhBSAEKAI8IQZBAUEBEMADIg4EQCAOQSI6AABBASEBIARBATYCeCAEIA42AnQgBEEBNgJwIAVFDQsgBSAGaiEbQSghDwNAAn8gBiwAACIFQQBOBEAgBUH/AXEhBSAGQQFqDAELIAYtAAFBP3EhByAFQR9xIQkgBUFfTQRAIAlBBnQgB3IhBSAGQQJqDAELIAYtAAJBP3EgB0EGdHIhByAFQXBJBEAgByAJQQx0ciEFIAZBA2oMAQsgCUESdEGAgPAAcSAGLQADQT9xIAdBBnRyciEFIAZBBGoLIQYgD0EAIAVB/f8DRxtFBEAgASEFIAQoAnAgAWtBAk0EfyAEQfAAaiABQQNBAUEBEJACIAQoAngFIAULIAQoAnRqIgVBpgE6AAIgBUHigQI7AAAgBCABQQNqIgE2AngMDQsCQCAEAn8CQAJAAn8CQAJAIAVBIkYNACAFQdwARg0AIAVBIEkNAyAFQf8Aa0EhSQ0DIAVBgAFJIhFFDQFBAQwCCwJ/IAQoAnAiCSABa0EBTQRAIARB8ABqIAFBAkEBQQEQkAIgBCgCcCEJIAQoAnghAQsgASABIAlHDQAaIARB8ABqIAlBAUEBQQEQkAIgBCgCcCEJIAQoAngLIAQoAnQiDmpB3AA6AAAgBCABQQFqIgc2AnggByAJRgR/IARB8ABqIAlBAUEBQQEQkAIgBCgCdCEOIAQoAngFIAcLIA5qIAU6AAAgAUECagwEC0ECIAVBgBBJDQAaQQNBBCAFQYCABEkbCyEJIAEhByAEKAJwIAFrIAlJBH8gBEHwAGogASAJQQFBARCQAiAEKAJ0IQ4gBCgCeAUgBwsgDmohByARDQEgBUE/cUGAf3IhESAFQQZ2IRIgBUGAEEkEQCAHIBE6AAEgByASQcABcjoAACABIAlqDAMLIAVBDHYhGCASQT9xQYB/ciESIAVB//8DTQRAIAcgEToAAiAHIBI6AAEgByAYQeABcjoAACABIAlqDAMLIAcgEToAAyAHIBI6AAIgByAYQT9xQYB/cjoAASAHIAVBEnZBcHI6AAAgASAJagwCCyAEIAU2AmQgBCAnNwNoIARByABqQcr1wAAgBEHoAGoQsAEgBCgCSCEJIAQoAkwhBwJAAkAgBCgCUCIFIAQoAnAgAWtLBEAgBEHwAGogASAFQQFBARCQAiAEKAJ4IQEMAQsgBUUNAQsgBCgCdCEOIAVFDQAgASAOaiAHIAX8CgAACyAEIAEgBWoiATYCeCAJRQ0CIAcgCRDOAgwCCyAHIAU6AAAgASAJagsiATYCeAsgD0EBayEPIAYgG0cNAAsMCwtBAUEBEMEDAAtBiKTBAEE3IARB/wBqQfijwQBBwKTBABDPAgALQQAhBQJAIBy9pyIBQQBIDQACQCABRQRAQQEhCAwBC0EBIQUgAUEBEMADIghFDQEgAUUNACAIIAMgAfwKAAALIAQgATYCFCAEIAg2AhAgBCABNgIMDBQLIAUgARDBAwALQfH2wAAhBkElIQEMCgtBsfbAACEGQR0hAQwJC0Go9sAAIQYMCAtBzb3AACEGQQQhAQwHC0Gc9sAAIQZBDCEBDAYLQY32wAAhBkEPIQEMBQtB/PPAACEGDAQLQevzwAAhBkEIIQEMAwsgASAEKAJwRgRAIARB8ABqIAFBAUEBQQEQkAIgBCgCeCEBCyAEKAJ0IAFqQSI6AAAgBCABQQFqNgIgIAQgBCkCcDcDGCAEKAI4IgFFDQMgBCgCPCABEM4CDAMLQQFBGhDBAwALQc72wAAhBkEjIQELIAFBARDAAyIFRQ0FIAEEQCAFIAYgAfwKAAALIAQgATYCICAEIAU2AhwgBCABNgIYCyALRQ0BCyAIQQdHDQAgAy0AKEEBcUUNAQsgBEHwAGogBEEoahBrQQAhAUEBDAELQRFBACADKAIUIgMbIQEgBEHwAGogBEEoahBrQZb3wABBASADGwshAyAEIAE2AjwgBCADNgI4IAQgIDcDWCAEICU3A1AgBCAmNwNIIARBDGpBiIDAACAEQcgAahCwASAEKAJwIgEEQCAEKAJ0IAEQzgILIAQoAhgiAUUNAiAEKAIcIAEQzgIMAgtBASABEMEDAAtBCkEBEMADIgFFBEBBAUEKEMEDAAsgAUHH9cAALwAAOwAIIAFBv/XAACkAADcAACAEQQo2AhQgBCABNgIQIARBCjYCDAsgCi0AHCEPIARBADYCeCAEQoCAgIAQNwJwAkACQAJAIA0EQCANQQN0IQVBACEDQQEhCiAMIQEDQAJAIAEoAgAiCEUEQCAEIAFBBGo2AhggBCAjNwMoIARByABqQeyiwAAgBEEoahCwASAEKAJIIQsgBCgCTCEGAkACQCAEKAJQIgggBCgCcCADa0sEQCAEQfAAaiADIAhBAUEBEJACIAQoAnghAwwBCyAIRQ0BCyAEKAJ0IQogCEUNACADIApqIAYgCPwKAAALIAQgAyAIaiIDNgJ4IAtFDQEgBiALEM4CDAELIANFBEACQAJAIAFBBGooAgAiAyAEKAJwSwRAIARB8ABqQQAgA0EBQQEQkAIgBCgCeCELDAELQQAhCyADRQ0BCyAEKAJ0IQogA0UNACAKIAtqIAggA/wKAAALIAQgAyALaiIDNgJ4DAELIAQgATYCGCAEICQ3AyggBEHIAGpBz4DAACAEQShqELABIAQoAkghCyAEKAJMIQYCQAJAIAQoAlAiCCAEKAJwIANrSwRAIARB8ABqIAMgCEEBQQEQkAIgBCgCdCEKIAQoAnghAwwBCyAIRQ0BCyAIRQ0AIAMgCmogBiAI/AoAAAsgBCADIAhqIgM2AnggC0UNACAGIAsQzgILIAFBCGohASAFQQhrIgUNAAsgAw0BC0EKQQEQwAMiAUUNASABQd31wAAvAAA7AAggAUHV9cAAKQAANwAAIARBCjYCQCAEIAE2AjwgBEEKNgI4IAQoAnAiAUUNAiAEKAJ0IAEQzgIMAgsgBCAEKAJ4NgJAIAQgBCkCcDcDOAwBC0EBQQoQwQMACyAEICE3A1AgBCAiNwNIIARB8ABqQbiKwAAgBEHIAGoQsAEgBCgCOCIBBEAgBCgCPCABEM4CCyAEKAIMIgEEQCAEKAIQIAEQzgILIBQgFUEcbGoiASANNgIIIAEgDDYCBCABIBA2AgAgASAEKQJwNwIMIAEgBCgCeDYCFCABIA86ABggEyAVQQFqIhVHDQALDAELQQQgBRDBAwALIAAgEzYCCCAAIBQ2AgQgACATNgIAIARBgAFqJAAL7ScCFX8BfiMAQfABayIEJAAgASgCACEFIAAoAgAiAUEYaiEHIAEoAiAiAyABKAIYRgRAIAcQuAILIAEoAhwgA0EMbGoiBkEANgIIIAZCgICAgBA3AgAgASADQQFqNgIgIABBAjoABAJAIAEgBUEEaigCACAFQQhqKAIAEF8iAA0AAkAgASgCICIABEAgASAAQQFrIgA2AiAgASgCHCAAQQxsaiIAKQIEIRggACgCACEFIAEoAhQiACABKAIMRgRAIAFBDGoQuAILIAEoAhAgAEEMbGoiAyAYNwIEIAMgBTYCACABIABBAWo2AhQMAQsgBEEIakEVQdapwQBBLRCuAiAELQAIQQRGDQAgBCAEKQMINwMwIARBMGoQ/wIhAAwBCyABKAIgIgAgASgCGEYEQCAHELgCCyABKAIcIABBDGxqIgVBADYCCCAFQoCAgIAQNwIAIAEgAEEBajYCICACKAIAIAEQfiIADQACQCABKAIgIgBFBEAgBEHQAWpBFUGDqsEAQTEQrgIMAQsgASAAQQFrIgA2AiAgASgCHCAAQQxsaiIAKAIEIQMgACgCACEFAkAgASgCFCIGRQRAIARB0AFqQRVBtKrBAEEtEK4CDAELIAAoAgghAiABIAZBAWsiADYCFCABKAIQIABBDGxqIgAoAgQhByAAKAIAIQYgASgCCCIKBEAgASgCBCEBIAQgACgCCDYCuAEgBCAHNgK0ASAEIAY2ArABIAQgAjYC2AEgBCADNgLUASAEIAU2AtABIARBCGohCyAEQdABaiEMIwBBgAFrIgMkACAEQbABaiIOKAIEIQUgDigCCCEAIANBADYCUCADIAA2AkwgAyAFNgJIIANBADYCRCADQoCAgIAQNwI8IANBgIACOwFUIANBIGogA0E8ahAvAkACQAJAAkACfwJAAkACQAJAIAMtACAiB0EGRwRAIAMgAykDMDcDaCADIAP9AAMg/QsDWAJAIAMoAlAiACADKAJMIghJBEAgA0HIAGohDSADKAJIIQIDQCAAIAJqLQAAQQlrIgZBF0sNAkEBIAZ0QZOAgARxRQ0CIAggAEEBaiIARw0ACyADIAg2AlALIAMoAjwiAEUNAwwCCyADIAA2AlAgA0EWNgJ0IAMgDRDfAiADIANB9ABqIAMoAgAgAygCBBD3AjYCJCADQQY6ACAgA0HYAGoQ8AELQQYhByADKAI8IgBFDQILIAMoAkAgABDOAgsgB0EGRg0AIAMgAy0AIzoACyADIAMvACE7AAkgAyAD/QADKP0LAxAgAyADKAIkNgIMIAMgBzoACCAHQQNHDQMgAygCFCIGDQFBACEGQQAhCEECDAILIAtBBGohAgJAAkAgAygCJCIAKAIAIgZBAUcEQEEBIAZ0QcH//w9xDQEgAkElIAAQlgMMAgsgAiAAKQIENwIAIABBFBDOAgwBCyACQRUgABCWAwsgC0GAgICAeDYCAAwDCyADKAIQIgAgBmohDQJAIAAsAAAiBkEATgRAIABBAWohByAGQf8BcSEJQQAhAAwBCyAALQABQT9xIQggBkEfcSECIAZBX00EQCACQQZ0IAhyIQkgAEECaiEHQQAhAAwBCyAALQACQT9xIAhBBnRyIQgCfyAGQXBJBEAgCCACQQx0ciEJIABBA2oMAQsgAkESdEGAgPAAcSAALQADQT9xIAhBBnRyciEJIABBBGoLIQcgCUH//wNNBEBBACEADAELIAlB/wdxQYC4f3IhACAJQYCA/AdqQQp2QYCwf3IhCQtBACEIQQMgDSAHayIGQQNuIgIgAEEAR2ogBiACQQNsR2oiBiAGQQNNG0EBaiIPQQF0IQIgBkH+////A0sNA0ECIQggAkECEMADIgVFDQMgBSAJOwEAIANBATYCRCADIAU2AkAgAyAPNgI8QQEhBgNAAkACQCAAQf//A3EEQEEAIQIMAQsgByANRg0BIAcsAAAiAEEATgRAIAdBAWohByAAQf8BcSEAQQAhAgwBCyAHLQABQT9xIQIgAEEfcSEJIABBX00EQCAJQQZ0IAJyIQAgB0ECaiEHQQAhAgwBCyAHLQACQT9xIAJBBnRyIQICfyAAQXBJBEAgAiAJQQx0ciEAIAdBA2oMAQsgCUESdEGAgPAAcSAHLQADQT9xIAJBBnRyciEAIAdBBGoLIQcgAEH//wNNBEBBACECDAELIABB/wdxQYC4f3IhAiAAQYCA/AdqQQp2QYCwf3IhAAsgAygCPCAGRgRAIANBPGogBiANIAdrIgVBA24iCUECQQEgAhtqIAUgCUEDbEdqQQJBAhCVAiADKAJAIQULIAUgCGogADsBACADIAZBAWoiBjYCRCAIQQJqIQggAiEADAELCyADKAI8IQggAygCQAshACALIAY2AgggCyAANgIEIAsgCDYCACALIA4pAgA3AgwgCyAOKAIINgIUIAsgDCkCADcCGCALIAwoAgg2AiAgA0EIahDwAQwDCyADQTxqQRVBkLrBAEEVEK4CIAMpAjwhGCALQYCAgIB4NgIAIAsgGDcCBCADQQhqEPABCyAMKAIAIgAEQCAMKAIEIAAQzgILIA4oAgAiAEUNASAFIAAQzgIMAQsgCCACEMEDAAsgA0GAAWokACAEKAIIIgdBgICAgHhGBEAgBCAEKQIMNwPQAQwDCyAEIAQpAhQ3AjwgBCAE/QACHP0LAkQgBCAEKQIMIhg3AjQgBCAHNgIwIBhCIIinIQsgGKchDAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASAKQQxsaiIOQQxrIhQoAgAiDQRAIA5BCGsiFygCACIVIQIgDSEDAkADQCADQQRqIQggAy8BkgMiCkEkbCEGQQAhAUF/IQACQAJAA0AgASAGRgRAIAohAAwCCyABIANqIQUgAUEkaiEBIABBAWohAAJ/AkAgBUEEaiIJKAIIIhIgBEEwaiIFKAIIIhMgEiATSRsiFgRAIAkoAgQhCSAFKAIEIQUDQCAFLwEAIg8gCS8BACIRRw0CIAVBAmohBSAJQQJqIQkgFkEBayIWDQALCyASIBNJIBIgE0trDAELIA8gEUsgDyARSWsLQf8BcSIFQQFGDQALIAVFDQELIAJFDQIgAkEBayECIAMgAEECdGooApQDIQMMAQsLIAcEQCAMIAdBAXQQzgILIAQoAjwiAQRAIAQoAkAgARDOAgsgBCgCSCIBBEAgBCgCTCABEM4CCyAEQdABakEVQYyrwQBBFBCuAgwSCyAEIAT9AAJE/QsDWCAEKAJAIQIgBCgCPCEKAn8CQAJAAkAgAy8BkgMiBUELTwRAQQUhAUEEIQUgAEEFSQ0BIAAhBSAAQQVrDgIBAwILAkAgACAFTw0AIAUgAGtBJGwiAUUNACAIIABBJGxqIgZBJGogBiAB/AoAAAsgCCAAQSRsaiIBIAc2AgAgASACNgIQIAEgCjYCDCABIAs2AgggASAMNgIEIAEgBP0AA1j9CwIUIAMgBUEBajsBkgMMDwtBlANBBBDAAyIGRQ0EIAZBADYCACAGIAMvAZIDIAVBf3NqIgk7AZIDIAlBDE8NBSAIIAVBJGxqIQEgCUEkbCIIBEAgBkEEaiABQSRqIAj8CgAACyADIAU7AZIDIAQgAf0AAgT9CwMIIAQgAf0AAhT9CwMYIAEoAgAhCCADDAILIABBB2shEEEGIQELQZQDQQQQwAMiBkUNBCAGQQA2AgAgBiADLwGSAyABQX9zaiIFOwGSAyAFQQxPDQUgCCABQSRsaiEAIAVBJGwiBQRAIAZBBGogAEEkaiAF/AoAAAsgAyABOwGSAyAEIAD9AAIE/QsDCCAEIAD9AAIU/QsDGCAAKAIAIQggBi8BkgMhBSAQIQAgBgsiCUEEaiEBAkAgBUH//wNxIhAgAE0NACAQIABrQSRsIhBFDQAgASAAQSRsaiIPQSRqIA8gEPwKAAALIAEgAEEkbGoiASACNgIQIAEgCjYCDCABIAs2AgggASAMNgIEIAEgBzYCACABIAT9AANY/QsCFCAJIAVBAWo7AZIDIAQgBP0AAxj9CwPgASAEIAT9AAMI/QsD0AEgCEGAgICAeEYNCyAEIAT9AAPgAf0LA5gBIAQgBP0AA9AB/QsDiAEgAygCACIARQRAQQAhDAwLCyAGIQtBACEMIAghCQNAIAMvAZADIQECQAJAIAAiCi8BkgMiA0ELTwRAIARBrAFqIQIgAUEFTw0BIAEhB0EEIQEMAgsgCkEEaiIHIAFBJGxqIQUgAUEBaiEAIANBAWohBgJAIAEgA08EQCAFIAk2AgAgBSAE/QADiAH9CwIEIAUgBP0AA5gB/QsCFAwBCyADIAFrIgJBJGwiCARAIAcgAEEkbGogBSAI/AoAAAsgBSAJNgIAIAUgBP0AA4gB/QsCBCAFIAT9AAOYAf0LAhQgAkECdCIFRQ0AIApBlANqIgcgAUECdGpBCGogByAAQQJ0aiAF/AoAAAsgCiAGOwGSAyAKIABBAnRqIAs2ApQDIAAgA0ECaiIGTw0OIAMgAWsiB0EBakEDcSIFBEAgCiABQQJ0akGYA2ohAQNAIAEoAgAiAyAAOwGQAyADIAo2AgAgAUEEaiEBIABBAWohACAFQQFrIgUNAAsLIAdBA0kNDiAAQQJ0IApqQaADaiEBA0AgAUEMaygCACIFIAA7AZADIAUgCjYCACABQQhrKAIAIgUgAEEBajsBkAMgBSAKNgIAIAFBBGsoAgAiBSAAQQJqOwGQAyAFIAo2AgAgASgCACIFIABBA2o7AZADIAUgCjYCACABQRBqIQEgBiAAQQRqIgBHDQALDA4LIAEhBwJAAkAgAUEFaw4CAgEACyABQQdrIQcgBEGoAWohAkEGIQEMAQtBACEHIARBqAFqIQJBBSEBC0HEA0EEEMADIgZFDQYgBkEANgIAIAYgCi8BkgMgAUF/c2oiBTsBkgMgBCAKIAFBJGxqIgD9AAII/QsDCCAEIAD9AAIY/QsDGCAFQQxPDQcgACgCBCEIIAVBJGwiBQRAIAZBBGogAEEoaiAF/AoAAAsgCiABOwGSAyAEIAT9AAMI/QsD0AEgBCAE/QADGP0LA+ABIAYvAZIDIgBBAWohBSAAQQxPDQggAyABayAFRw0JIAZBlANqIQMgBUECdCIFBEAgAyAKIAFBAnRqQZgDaiAF/AoAAAsgDEEBaiEMQQAhAQNAAkAgAyABQQJ0aigCACIFIAE7AZADIAUgBjYCACAAIAFNDQAgASAAIAFLaiIBIABNDQELCyAEIAo2AqwBIAQgBP0AA9AB/QsDsAEgBCAE/QAD4AH9CwPAASAEIAY2AqgBIAIoAgAiBUEEaiIQIAdBJGxqIQAgB0EBaiEBIAUvAZIDIgNBAWohAgJAIAMgB00EQCAAIAk2AgAgACAE/QADiAH9CwIEIAAgBP0AA5gB/QsCFAwBCyADIAdrIg9BJGwiEQRAIBAgAUEkbGogACAR/AoAAAsgACAJNgIAIAAgBP0AA4gB/QsCBCAAIAT9AAOYAf0LAhQgD0ECdCIARQ0AIAVBlANqIgkgB0ECdGpBCGogCSABQQJ0aiAA/AoAAAsgBSACOwGSAyAFIAFBAnRqIAs2ApQDAkAgASADQQJqIgJPDQAgAyAHayILQQFqQQNxIgMEQCAFIAdBAnRqQZgDaiEAA0AgACgCACIHIAE7AZADIAcgBTYCACAAQQRqIQAgAUEBaiEBIANBAWsiAw0ACwsgC0EDSQ0AIAUgAUECdGpBoANqIQADQCAAQQxrKAIAIgMgATsBkAMgAyAFNgIAIABBCGsoAgAiAyABQQFqOwGQAyADIAU2AgAgAEEEaygCACIDIAFBAmo7AZADIAMgBTYCACAAKAIAIgMgAUEDajsBkAMgAyAFNgIAIABBEGohACACIAFBBGoiAUcNAAsLIAQgBP0AA8AB/QsDeCAEIAT9AAOwAf0LA2ggCEGAgICAeEYNDCAEIAT9AAN4/QsDmAEgBCAE/QADaP0LA4gBIAYhCyAIIQkgCiIDKAIAIgANAAsMCgsgBCgCQCEAIAQoAjwhBUGUA0EEEMADIgFFDQggFCABNgIAIAFBADYCACABQQE7AZIDIAEgADYCFCABIAU2AhAgASALNgIMIAEgDDYCCCABIAc2AgQgASAE/QACRP0LAhggDkEIa0EANgIADAoLQQRBlAMQnwQAC0EAIAlBC0HIpsEAEMwBAAtBBEGUAxCfBAALQQAgBUELQcimwQAQzAEAC0EEQcQDEJ8EAAtBACAFQQtByKbBABDMAQALQQAgBUEMQdimwQAQzAEAC0GQpsEAQShBuKbBABDGAwALQQRBlAMQnwQAC0HEA0EEEMADIgFFDQEgASANNgKUAyABQQA7AZIDIAFBADYCACAVQQFqIgBFDQIgDUEAOwGQAyANIAE2AgAgFCABNgIAIBcgADYCACAMIBVHDQMgASAE/QADmAH9CwIYIAEgBP0AA4gB/QsCCCABIAg2AgQgAUEBOwGSAyABIAY2ApgDIAZBATsBkAMgBiABNgIACyAOQQRrIgEgASgCAEEBajYCAEEAIQAMBgtBBEHEAxCfBAALQYCmwQAQ+AMAC0HApcEAQTBB8KXBABDGAwALIARBCGpBFUHhqsEAQSsQrgIgBCAELwAJOwDRASAEIAQtAAs6ANMBIAQgBCgCDDYC1AEgBCAELQAIOgDQASAGRQ0AIAcgBhDOAgsgBUUNACADIAUQzgILQQAhACAELQDQAUEERg0AIAQgBCkD0AE3AzAgBEEwahD/AiEACyAEQfABaiQAIAALpxsEE38CfgF7AXwjAEEQayIKJAAgAkEEdEHwB3GtQoCAgICAgICYwwCEIRggAygCCCIFIAMoAgBGBEAgAxC0AgtBASEGIAMgBUEBajYCCCADKAIEIAVBBHRqIgVCADcDCCAFIBg3AwACQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABENcCIQYgASgCECEFCyABIAUgBkH/AXFB/QBGIgZqNgIQIAYEQEEAIQYMAgsgBEEBaiEOIAJBgQJsIRQgACgCFCIVQQFrIQ8gACgCECEQIAAoAgghESAAKAIEIRMDQAJAIAEoAhAiCSABKAIMIgRJBEAgASgCCCIIIAlqLQAAQSJGDQELIAEgCTYCBEEBIQYgAUEBOgABIAEgBCAJSzoAAAwDC0EAIQwgCUEBaiINIQUDQEEBIAUgCGogBCAFSRshBgJ/IAQgBWsiB0EAIAQgB08bIgdBD00EQCAKIAYgBxBmIAr9AAQAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyEGIAVBEGohBSAGRQ0AAkAgBmgiByAFaiIGQRBrIgsgBE8NAAJAIAcgCGogBWoiBUEQay0AACIHQdwARwRAIAdBIkYNAQwCCyAGQQ9rIARPDQECQAJAIAVBD2stAAAiBUEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAVBIkcNAgsgBkEOayEFQQEhDAwCCyABIAZBD2siBzYCEAJAIAQgB0sEQCAFQQ9rLQAAIgVBIEsNAQsgARDXAiEFCyABKAIQIQQgBUH/AXFBOkcEQCABIAQ2AgQgAUECOgABIAEgBCABKAIMSToAAEEBIQYMBQsgBiAJa0ERa0EAIAkgC0kiBRshByAIIA1qQQEgBRshCCABIARBAWo2AhBBgICAgHghCyAMQQFxBEAgCiAIIAcQaCAKKAIIIQcgCigCBCEIIAooAgAhCwsCfiAHQQhPBEAgByAIakEIaykAACEZIAgpAAAMAQsgB0EETwRAIAcgCGpBBGs1AAAhGSAINQAADAELQgAhGUIAIAdFDQAaIAgxAAAiGCAHQQFGDQAaIAgxAAEgGEIIhoQiGCAHQQJGDQAaIAgxAAIgGEIIhoQLIRgCQAJAIBVFDQAgESAQIA8gByAUaq0gGUIdiYUgGIVClfip+pe33puef35CKIinIgVxQQF0ai8BACIETQ0AIAVBAWohBiAHQRFJIQwDQCAGIQUCQCATIARBKGxqIgQpAwAgGFINACAEKQMIIBlSDQAgBCgCECACRw0AIAQoAhQgB0cNACAMRQRAIAQoAiQgB0cNASAEKAIgIAggBxDiAg0BCyAEKAIYIQwgC0GAgICAeHJBgICAgHhHBEAgCCALEM4CC0GY78AAIQ0CQCAMQb8BSw0AIAxBP3EiBSAMQQN2Qfj///8BcSIEKALc8kBPDQAgBEHY8sAAaigCACAFQTBsakEYaiENCwJAIAEoAhAiBSABKAIMSQRAIAEoAgggBWotAAAiBUEhTw0BCyABENcCIQULAkACQAJAAkACQAJAAkACQAJAAkAgBUH/AXEiBUHbAGsOIQQBAQEBAQEBAQEBBgEBAQEBAQEIAQEBAQEHAQEBAQEBBQALIAVBIkYNAQsgCiABEGkgCigCAEUNAUEBIQYMEAtBACELIAEoAhAiFkEBaiISIQUDQCAFQRBrIQUgASgCDCEEIAEoAgghCANAQQEgBUEQaiIFIAhqIAQgBUkbIQYCfyAEIAVrIgdBACAEIAdPGyIHQQ9NBEAgCiAGIAcQZiAK/QAEACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAG/QAAACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBkUNAAsCQAJAIAZoIgYgBWoiByAETw0AAkAgBiAIaiAFaiIXLQAAIglB3ABHBEAgCUEiRg0BDAILIAdBAWogBE8NAUECIQQCQCAXQQFqLQAAIghBL2sORgMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMCAgICAgMCAgIDAgICAgICAgMCAgIDAgMACyAIQSJHDQEMAgsgASAHQQFqNgIQAkAgDS0AAEEOcUEIRw0AQQEgCCASaiAHIBJJGyEJIAcgEmsiBUEAIAUgB00bIQggC0EBcQR/IAogCSAIEGggCigCCCEIIAooAgQhCSAKKAIABUGAgICAeAshC0EAIQ1EAAAAAAAAAAAhGwJAIBEgECAPAn4gCEEITwRAIAggCWpBCGspAAAhGSAJKQAADAELIAhBBE8EQCAIIAlqQQRrNQAAIRkgCTUAAAwBC0IAIRlCACAIRQ0AGiAJMQAAIhggCEEBRg0AGiAJMQABIBhCCIaEIhggCEECRg0AGiAJMQACIBhCCIaECyIYIAggDEGBAmxqrSAZQh2JhYVClfip+pe33puef35CKIinIgVxQQF0ai8BACIETQ0AIAVBAWohBgNAIAYhBQJAIBMgBEEobGoiBCkDACAYUg0AIAQpAwggGVINACAEKAIQIAxHDQAgBCgCFCAIRw0AIAhBEU8EQCAEKAIkIAhHDQEgBCgCICAJIAgQ4gINAQsgBCgCGLghG0EBIQ0MAgsgBUEBaiEGIBEgECAFIA9xQQF0ai8BACIESw0ACwsgC0GAgICAeHJBgICAgHhHBEAgCSALEM4CCyANRQ0AQQYhBgwKC0EEQQUgByASSyIFGyEGIBa4RAAAAAAAAAAAIAUbIRsMCQtBBiEEIAEgBxDaAUUNAEEBIQYMEQsgBCAGaiAFaiEFQQEhCwwACwALIAorAwghG0EDIQYMBQsgDS0AAEEBRwRAQQEhBiABIA4QRg0ORAAAAAAAAAAAIRsMBQsgACABIAwgAyAOED1FDQhBASEGDA0LIA0tAAAEQCABIA4QRkUEQEEAIQZEAAAAAAAAAAAhGwwFC0EBIQYMDQsgACABIAwgAyAOEDZFDQdBASEGDAwLQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EFTwRAIAY1AAAgBkEEajEAAEIghoRC5sKxm9cMUQ0CIAdBBUcNAQsgAUEQQQwgBkHIvcAAIAcQ4gIbaigCACEFCyABIAU2AgQgAUEAOgABIAEgBCAFSzoAAEEBIQYMDAsgASAFQQVqNgIQQQIhBkQAAAAAAAAAACEbDAILQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EETwRAIAYoAABB9OTVqwZGDQIgB0EERw0BCyABQRBBDCAGQcS9wAAgBxDiAhtqKAIAIQULIAEgBTYCBCABQQA6AAEgASAEIAVLOgAAQQEhBgwLCyABIAVBBGo2AhBBAiEGRAAAAAAAAPA/IRsMAQtBASABKAIQIgUgASgCCGogASgCDCIEIAVJGyEGAkACQCAEIAVrIgdBACAEIAdPGyIHQQRPBEAgBigAAEHu6rHjBkYNAiAHQQRHDQELIAFBEEEMIAZBzb3AACAHEOICG2ooAgAhBQsgASAFNgIEIAFBADoAASABIAQgBUs6AABBASEGDAoLIAEgBUEEajYCEEEHIQZEAAAAAAAAAAAhGwsgBiAMQQR0QfAHcXKtQoCAgICAgICYwwCEIRggAygCCCIFIAMoAgBGBEAgAxC0AgsgAyAFQQFqNgIIIAMoAgQgBUEEdGoiBSAbOQMIIAUgGDcDAAwDCyAFQQFqIQYgESAQIAUgD3FBAXRqLwEAIgRLDQALCyALQYCAgIB4ckGAgICAeEcEQCAIIAsQzgILIAEgDhBGRQ0AQQEhBgwFCwJAIAEoAhAiBSABKAIMSQRAIAEoAgggBWotAAAiBEEgSw0BCyABENcCIQQgASgCECEFCyABIAVBAWoiBjYCEAJAAkACQCAEQf8BcSIEQSxHBEAgBEH9AEcNAUEAIQYMCAsgBiABKAIMTw0BIAEoAgggBmotAAAiBUEhSQ0BDAILIAEgBTYCBCABQQM6AAEgASAFIAEoAgxJOgAAQQEhBgwGCyABENcCIQULIAVB/wFxQf0ARw0CIAFBBDoAASABIAEoAhAiBTYCBCABIAUgASgCDEk6AABBASEGDAQLIAEgCxDaAQRAQQEhBgwEBSAGQQprIQUgASgCDCEEIAEoAgghCEEBIQwMAQsACwALAAsgAUECOgAACyAKQRBqJAAgBgurGQIQfwJ+IwBBsAFrIgckAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEoAgAiDARAIAIoAgghBiACKAIEIQsgASgCBCEOAkADQCAMLwGSAyINQQxsIQVBfyEIIAxBjAJqIg8hBAJAAkADQCAFRQRAIA0hCAwCCyAEQQhqIQogBEEEaiEJIAVBDGshBSAIQQFqIQggBEEMaiEEIAsgCSgCACAGIAooAgAiCiAGIApJGxDiAiIJIAYgCmsgCRsiCkEASiAKQQBIa0H/AXEiCkEBRg0ACyAKRQ0BCyAORQ0CIA5BAWshDiAMIAhBAnRqKAKYAyEMDAELCyACKAIAIgRFDQMgCyAEEM4CDAMLIAIoAgAiBEGAgICAeEcNAyALIQwMAQsgAigCBCEMIAIoAgAiBUGAgICAeEcNAwsgASEICyAHIAwgCEEYbGoiBCkDEDcDiAEgByAE/QADAP0LA3ggBCADKQMANwMAIAQgAykDCDcDCCAEIAMpAxA3AxAgACAH/QADgAH9CwMIIAAgBykDeDcDAAwLCwJAAkACQCANQQtPBEAgB0GYAWohDUEEIQUgCEEFSQ0DIAgiBUEFaw4CAwIBCyAPIAhBDGxqIQUCQCAIIA1PBEAgBSAGNgIIIAUgCzYCBCAFIAQ2AgAMAQsgDSAIayIKQQxsIgkEQCAFQQxqIAUgCfwKAAALIAUgBjYCCCAFIAs2AgQgBSAENgIAIApBGGwiBEUNACAMIAhBGGxqIgVBGGogBSAE/AoAAAsgDCAIQRhsaiIEIAMpAxA3AxAgBCAD/QADAP0LAwAgDCANQQFqOwGSAwwMCyAIQQdrIQggB0HQAGohDUEGIQUMAQtBACEIIAdB0ABqIQ1BBSEFC0GYA0EIEMADIgpFDQEgCkEANgKIAiAKIAwvAZIDIAVBf3NqIgk7AZIDIAlBDE8NAiAPIAVBDGxqIgIpAgQhFSACKAIAIQ4gCUEMbCIPBEAgCkGMAmogAkEMaiAP/AoAAAsgDCAFQRhsaiECIAlBGGwiCQRAIAogAkEYaiAJ/AoAAAsgDCAFOwGSAyAHIAIpAgA3AnwgByAC/QACCP0LAoQBIAcgDDYCmAEgByAKNgJQIAcgBykCeDcDWCAHIAcpAoABNwNgIAcgBykCiAE3A2ggByAHKAKQATYCcCANKAIAIgVBjAJqIg0gCEEMbGohCQJAIAggBS8BkgMiAk8EQCAJIAY2AgggCSALNgIEIAkgBDYCAAwBCyACIAhrIg9BDGwiEARAIAhBDGwgDWpBDGogCSAQ/AoAAAsgCSAGNgIIIAkgCzYCBCAJIAQ2AgAgD0EYbCIERQ0AIAUgCEEYbGoiBkEYaiAGIAT8CgAACyAFIAhBGGxqIgQgAykDEDcDECAEIAP9AAMA/QsDACAFIAJBAWo7AZIDIAcgBykDWDcDCCAHIAf9AANg/QsDECAHIAcoAnA2AiAgDkGAgICAeEYNCSAHIAcoAiA2AkAgByAHKQMYNwM4IAcgB/0AAwj9CwMoIAwoAogCIgVFBEBBACECDAkLIAdB/ABqIQ0gB0EoakEEciEDIAohD0EAIQIgFSEUIA4hEANAIAwvAZADIQQCQAJAIAUiCy8BkgMiCEELTwRAIAdB0ABqIQwgBEEFTw0BIAQhCUEEIQQMAgsgC0GMAmoiDCAEQQxsaiEGIARBAWohBSAIQQFqIQoCQCAEIAhPBEAgBiAUNwIEIAYgEDYCACALIARBGGxqIgYgAykCEDcCECAGIAP9AAIA/QsCAAwBCyAIIARrIglBDGwiDgRAIAwgBUEMbGogBiAO/AoAAAsgBiAUNwIEIAYgEDYCACALIARBGGxqIQYgCUEYbCIMBEAgCyAFQRhsaiAGIAz8CgAACyAGIAMpAhA3AhAgBiAD/QACAP0LAgAgCUECdCIGRQ0AIAtBmANqIgkgBEECdGpBCGogCSAFQQJ0aiAG/AoAAAsgCyAKOwGSAyALIAVBAnRqIA82ApgDIAUgCEECaiIJTw0MIAggBGsiCEEBakEDcSIGBEAgCyAEQQJ0akGcA2ohBANAIAQoAgAiCiAFOwGQAyAKIAs2AogCIARBBGohBCAFQQFqIQUgBkEBayIGDQALCyAIQQNJDQwgBUECdCALakGkA2ohBANAIARBDGsoAgAiBiAFOwGQAyAGIAs2AogCIARBCGsoAgAiBiAFQQFqOwGQAyAGIAs2AogCIARBBGsoAgAiBiAFQQJqOwGQAyAGIAs2AogCIAQoAgAiBiAFQQNqOwGQAyAGIAs2AogCIARBEGohBCAJIAVBBGoiBUcNAAsMDAsgBCEJAkACQCAEQQVrDgICAQALIARBB2shCSAHQcgAaiEMQQYhBAwBC0EAIQkgB0HIAGohDEEFIQQLQcgDQQgQwAMiCkUNBCAKQQA2AogCIAogCy8BkgMgBEF/c2oiBTsBkgMgByALIARBGGxqIgYpAwA3A5gBIAcgBv0AAwj9CwOgASAFQQxPDQUgC0GMAmoiESAEQQxsaiIGKQIEIRUgBigCACEOIARBAWohBiAFQQxsIhIEQCAKQYwCaiARIAZBDGxqIBL8CgAACyAFQRhsIgUEQCAKIAsgBkEYbGogBfwKAAALIAsgBDsBkgMgDSAHKQOYATcCACANIAf9AAOgAf0LAgggCi8BkgMiBUEBaiEGIAVBDE8NBiAIIARrIAZHDQcgCkGYA2ohCCAGQQJ0IgYEQCAIIAsgBEECdGpBnANqIAb8CgAACyACQQFqIQJBACEEA0ACQCAIIARBAnRqKAIAIgYgBDsBkAMgBiAKNgKIAiAEIAVPDQAgBCAEIAVJaiIEIAVNDQELCyAHIAs2AlAgByAHKQJ4NwNYIAcgB/0AAoAB/QsDYCAHIAcoApABNgJwIAcgCjYCSCAMKAIAIgZBjAJqIhIgCUEMbGohCCAJQQFqIQQgBi8BkgMiBUEBaiEMAkAgBSAJTQRAIAggFDcCBCAIIBA2AgAgBiAJQRhsaiIIIAMpAhA3AhAgCCAD/QACAP0LAgAMAQsgBSAJayIRQQxsIhMEQCASIARBDGxqIAggE/wKAAALIAggFDcCBCAIIBA2AgAgBiAJQRhsaiEIIBFBGGwiEARAIAYgBEEYbGogCCAQ/AoAAAsgCCADKQIQNwIQIAggA/0AAgD9CwIAIBFBAnQiCEUNACAGQZgDaiIQIAlBAnRqQQhqIBAgBEECdGogCPwKAAALIAYgDDsBkgMgBiAEQQJ0aiAPNgKYAwJAIAQgBUECaiIMTw0AIAUgCWsiD0EBakEDcSIIBEAgBiAJQQJ0akGcA2ohBQNAIAUoAgAiCSAEOwGQAyAJIAY2AogCIAVBBGohBSAEQQFqIQQgCEEBayIIDQALCyAPQQNJDQAgBiAEQQJ0akGkA2ohBQNAIAVBDGsoAgAiCCAEOwGQAyAIIAY2AogCIAVBCGsoAgAiCCAEQQFqOwGQAyAIIAY2AogCIAVBBGsoAgAiCCAEQQJqOwGQAyAIIAY2AogCIAUoAgAiCCAEQQNqOwGQAyAIIAY2AogCIAVBEGohBSAMIARBBGoiBEcNAAsLIAcgBygCcDYCICAHIAcpA2g3AxggByAH/QADWP0LAwggDkGAgICAeEYNCiAHIAcoAiA2AkAgByAHKQMYNwM4IAcgB/0AAwj9CwMoIAohDyALIQwgFSEUIA4hECALKAKIAiIFDQALDAgLIAIoAgghBkGYA0EIEMADIgRFDQYgAUEANgIEIAEgBDYCACAEQQA2AogCIARBATsBkgMgBCAGNgKUAiAEIAw2ApACIAQgBTYCjAIgBCADKQMANwMAIAQgA/0AAwj9CwMIDAgLQQhBmAMQnwQAC0EAIAlBC0G4vcEAEMwBAAtBCEHIAxCfBAALQQAgBUELQbi9wQAQzAEAC0EAIAZBDEHIvcEAEMwBAAtBgL3BAEEoQai9wQAQxgMAC0EIQZgDEJ8EAAsCQCABKAIAIgUEQCABKAIEIQZByANBCBDAAyIERQ0EIAQgBTYCmAMgBEEAOwGSAyAEQQA2AogCIAZBAWoiCEUNBSAFQQA7AZADIAUgBDYCiAIgASAINgIEIAEgBDYCACACIAZGDQFBsLzBAEEwQeC8wQAQxgMAC0GgvMEAEPgDAAsgBCAVNwOQAiAEIA42AowCIARBATsBkgMgBCAHKQIsNwIAIAQgB/0AAjT9CwIIIAQgCjYCnAMgCkEBOwGQAyAKIAQ2AogCCyAAQQY6AAAgASABKAIIQQFqNgIICyAHQbABaiQADwtBCEHIAxCfBAALQfC8wQAQ+AMAC64aAgt/AX4jAEHQAmsiAiQAIAEoAqABIQwgASkDACENIAJByAJqQdG9wAAQ4wMgAigCzAIhCUEBIQsCQCACKALIAiIHRQRAIAkhAwwBCyACIAk2ArQCIAIgBzYCsAIgAkHIAmogBxDjAyACKALMAiEDAkAgAigCyAIiBEUNACACIAM2ArwCIAIgBDYCuAIgAkHIAmogBBDjAyACKALMAiEGAkACQCACKALIAiIDRQRAIAYhAwwBCyACIAY2AsQCIAIgAzYCwAIgAkGoAmogAyABKQNgEKoCIAIoAqwCIQMgAigCqAJBAUYEQCAGQYQISQ0BIAYQvQIMAQsgAkHEAmoiBUHmusAAQQkQggEgAxDuAyABLQBoIQMgBUHvusAAQQgQggFBgghBgwggAxsQ7gMgAS0AaSEDIAVB97rAAEENEIIBQYIIQYMIIAMbEO4DIAJBvAJqIgVB1bnAAEEGEIIBIAYQ7gMCfwJAAkACQAJAAkACQCABLQCdAUEBaw4FAQIDBAUACyACQfgBakGcucAAQQgQzwMgAigC+AEhBCACKAL8AQwFCyACQYACakGkucAAQQgQzwMgAigCgAIhBCACKAKEAgwECyACQYgCakGsucAAQQkQzwMgAigCiAIhBCACKAKMAgwDCyACQZACakG1ucAAQQkQzwMgAigCkAIhBCACKAKUAgwCCyACQZgCakG+ucAAQQoQzwMgAigCmAIhBCACKAKcAgwBCyACQaACakHIucAAQQQQzwMgAigCoAIhBCACKAKkAgshAyAEQQFGDQAgBUHbucAAQQUQggEgAxDuAyACQfABaiACQbgCakHfuMAAQQYgASgCfCABKAKAARD8ASACKALwAUEBcQRAIAIoAvQBIQMMAQsgAkHoAWogAigCuAIgASkDcBCqAiACKALsASEDIAIoAugBQQFGDQAgBUGruMAAQQUQggEgAxDuAyACQeABaiACQbgCaiABLQCcARD/ASACKALgAUEBcQRAIAIoAuQBIQMMAQsgAkHYAWogAkG4AmogASgCiAEgASgCjAEQ+wEgAigC2AFBAXEEQCACKALcASEDDAELIAJB0AFqIAJBuAJqQeC5wABBBSABKAKUASABKAKYARD8ASACKALQAUEBcQRAIAIoAtQBIQMMAQsgAkHIAWohBSABQcgAaiEEIwBBIGsiAyQAIANBGGogAkG4AmoiCCgCABDjAyADKAIcIQYCfwJAAkAgAygCGCIKRQ0AIAMgBjYCFCADIAo2AhAgA0EIaiADQRBqQa2rwABBCiAEKAIEIAQoAggQ/AECfyADKAIIQQFxBEAgAygCDAwBCyADIANBEGpBt6vAAEEGIAQoAhAgBCgCFBD8ASADKAIAQQFHDQIgAygCBAshBiADKAIUIgRBhAhJDQAgBBC9AgtBAQwBCyADKAIUIQYgCEEEakHlucAAQQUQggEgBhDuA0EACyEEIAUgBjYCBCAFIAQ2AgAgA0EgaiQAIAIoAsgBQQFHDQEgAigCzAEhAwsgAigCvAIiAUGECEkNASABEL0CDAELIAIoArwCIQMgAkG0AmoiBkGxt8AAQQUQggEgAxDuAwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASgCuAEiA0EfdSADQf////8Ha3FBAWsOBwABAgMEBQYHCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiAw0HIAQhAwwTCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiBQ0HIAQhAwwSCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiAw0HIAQhAwwRCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiAw0HIAQhAwwQCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiAw0HIAQhAwwPCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiAw0HIAQhAwwOCyACQcgCaiAHEOMDIAIoAswCIQQgAigCyAIiBQ0HIAQhAwwNCyACQcgCaiAHEOMDIAIoAswCIQMgAigCyAIiBEUNDCACIAM2AsQCIAIgBDYCwAIgAkEwakGeuMAAQQgQzgMCfyACKAI0IgMgAigCMEEBRg0AGiACQcQCaiIFQZq4wABBBBCCASADEO4DIAJBKGogAUG4AWogBBDYASACKAIsIgMgAigCKEEBRg0AGiAFQf+owABBBRCCASADEO4DIAJBIGohBSABKALUASEDIwBBEGsiBCQAIARBCGogAkHAAmoiCigCACADrRCqAkEBIQggBCgCDCEDIAQoAghBAXFFBEAgCkEEakGmuMAAQQUQggEgAxDuA0EAIQgLIAUgAzYCBCAFIAg2AgAgBEEQaiQAIAIoAiBBAXEEQCACKAIkDAELIAJBGGogAkHAAmogAS0A2AEQ/wEgAigCGEEBcQRAIAIoAhwMAQsgAkEQaiACQcACakGruMAAQQUgASkDsAEQ0AIgAigCEEEBcUUNCCACKAIUCyEDIAIoAsQCIgFBhAhJDQwgARC9AgwMCyACIAQ2AsQCIAIgAzYCwAIgAkE4akGwuMAAQQkQzgMgAigCPCEDIAIoAjhBAUcNByAEQYQISQ0LIAQQvQIMCwsgAiAENgLEAiACIAU2AsACIAJByABqQbm4wABBChDOAyACKAJMIQMCQCACKAJIQQFxDQAgAkHEAmoiCEGauMAAQQQQggEgAxDuAyACQUBrIAEoAsABIAEoAsQBEM4DIAIoAkQhAyACKAJAQQFxDQAgCEHDuMAAQQgQggEgAxDuAwwKCyAEQYQISQ0KIAQQvQIMCgsgAiAENgLEAiACIAM2AsACIAJB0ABqQcu4wABBChDOAyACKAJUIQMgAigCUEEBRw0GIARBhAhJDQkgBBC9AgwJCyACIAQ2AsQCIAIgAzYCwAIgAkHgAGpB1bjAAEEKEM4DIAIoAmQhAyACKAJgQQFHBEAgAkHEAmpBmrjAAEEEEIIBIAMQ7gMgAkHYAGogAkHAAmpB37jAAEEGIAEoAsABIAEoAsQBEPwBIAIoAsQCIQQgAigCWEEBcUUNCCACKAJcIQMLIARBhAhJDQggBBC9AgwICyACIAQ2AsQCIAIgAzYCwAIgAkH4AGpB5bjAAEEHEM4DAn8gAigCfCIDIAIoAnhBAUYNABogAkHEAmpBmrjAAEEEEIIBIAMQ7gMgAkHwAGogAkHAAmpB37jAAEEGIAEoAsABIAEoAsQBEPwBIAIoAnBBAUYEQCACKALEAiEEIAIoAnQMAQsgAkHoAGogAkHAAmpB7LjAAEEIIAEoAswBIAEoAtABEPIBIAIoAsQCIQQgAigCaEEBcUUNByACKAJsCyEDIARBhAhJDQcgBBC9AgwHCyACIAQ2AsQCIAIgAzYCwAIgAkGAAWpB9LjAAEEOEM4DIAIoAoQBIQMgAigCgAFBAUcNBCAEQYQISQ0GIAQQvQIMBgsgAiAENgLEAiACIAU2AsACIAJBwAFqQYK5wABBBBDOAyACKALEASEDAkAgAigCwAFBAUYNACACQcQCaiIIQZq4wABBBBCCASADEO4DAn8CQAJAAkACQAJAAkAgAS0AyAFBAWsOBQECAwQFAAsgAkGQAWpBqrvAAEEDEM8DIAIoApABIQUgAigClAEMBQsgAkGYAWpBrbvAAEEIEM8DIAIoApgBIQUgAigCnAEMBAsgAkGgAWpBtbvAAEEPEM8DIAIoAqABIQUgAigCpAEMAwsgAkGoAWpBxLvAAEENEM8DIAIoAqgBIQUgAigCrAEMAgsgAkGwAWpB0bvAAEEHEM8DIAIoArABIQUgAigCtAEMAQsgAkG4AWpB2LvAAEEPEM8DIAIoArgBIQUgAigCvAELIQMgBUEBRg0AIAhBhrnAAEEGEIIBIAMQ7gMgAkGIAWohCCABKALAASEDIAEoAsQBIQQjAEEQayIFJAAgAkHAAmoiCigCABogBUEIaiADIAQQzgNBASEDIAUoAgwhBCAFKAIIQQFxRQRAIApBBGpBjLnAAEEHEIIBIAQQ7gNBACEDCyAIIAQ2AgQgCCADNgIAIAVBEGokACACKALEAiEEIAIoAogBQQFxRQ0FIAIoAowBIQMLIARBhAhJDQUgBBC9AgwFCyACKALEAiEEDAMLIAJBxAJqQZq4wABBBBCCASADEO4DDAILIAJBxAJqQZq4wABBBBCCASADEO4DDAELIAJBxAJqQZq4wABBBBCCASADEO4DCyAGQba3wABBBhCCASAEEO4DIA1CAlIEQCACQQhqIAEgBxCnASACKAIMIQMgAigCCEEBcQ0BIAZBvLfAAEEGEIIBIAMQ7gMLIAxBgICAgHhHBEAgAiABQaABaiAHEOsBIAIoAgQhAyACKAIAQQFxDQEgBkHCt8AAQQMQggEgAxDuAwsgCSEDQQAhCwwBCyAJQYQISQ0AIAkQvQILIAAgAzYCBCAAIAs2AgAgAkHQAmokAAvLEwILfwR+IwBB0AFrIgUkAAJAAkACQAJAAkAgBEEhTwRAIAIgBEEBdiIGSQ0DIAVBADYCzAEgBUKAgICAgAE3AsQBIAVBxAFqQQAgBkEIQQgQlQIgBSgCzAEhCCAGQQN0IgdFIgpFBEAgBSgCyAEgCEEDdGogASAH/AoAAAsgBSAGIAhqNgLMASAFQcQBaiABIAdqIgwgAiAGayINQQAQcCAFKALEASECIAUoAswBIQ4gBSgCyAEhCSAFQQA2AswBIAVCgICAgIABNwLEASAFQcQBakEAIAZBCEEIEJUCIAUoAswBIQggCkUEQCAFKALIASAIQQN0aiADIAf8CgAACyAFIAYgCGo2AswBIAVBxAFqIAMgB2oiByAEIAZrIghBABBwIAUoAsQBIQsgBSgCzAEhDyAFKALIASEKIAVBoAFqIAEgBiADIAYQOSAFQawBaiAJIA4gCiAPEDkgBUG4AWogDCANIAcgCBA5IAVBrAFqIAUoArwBIgMgBSgCwAEiCBCNASAFQawBaiAFKAKkASAFKAKoASIHEI0BIAggBEH+////AHEiAWoiBCAFKAK0ASINIAZqIgwgByAHIAxJGyIHIAQgB0sbIgQgBSgCqAEiB2sgBSgCoAEiDCAHa00NAiAEIAdPDQFBAEEAEMEDAAsgBEUNBCAFQQA2AsABIAVCgICAgIABNwK4ASADKQMAIRFBCCELAkAgAkUNACAFQbgBakEAIAJBCEEIEJUCIAUoAsABIQcgBSgCvAEhCyACQQN0IghFDQAgCyAHQQN0aiABIAj8CgAACyAFIAIgB2oiCjYCwAECQCAKRQ0AIApBAWtB/////wFxIghBAWoiCUEDcSEHIAshBgJAIAhBA08EQCAJQfz///8DcSEIA0AgBUHgAGogBikDACAREKgCIAYgBSkDYCISIBB8IhA3AwAgBUGQAWogBkEIaiIJKQMAIBEQqAIgCSAFKQOQASITIAUpA2ggECASVK18fCIQNwMAIAVBgAFqIAZBEGoiCSkDACAREKgCIAkgBSkDgAEiEiAFKQOYASAQIBNUrXx8IhA3AwAgBUHwAGogBkEYaiIJKQMAIBEQqAIgCSAFKQNwIhMgBSkDiAEgECASVK18fCIQNwMAIAZBIGohBiAFKQN4IBAgE1StfCEQIAhBBGsiCA0ACyAHRQ0BCwNAIAVB0ABqIAYpAwAgERCoAiAGIAUpA1AiEiAQfCIQNwMAIAZBCGohBiAFKQNYIBAgElStfCEQIAdBAWsiBw0ACwsgEFAEQCAKIQYMAQsgBSgCuAEgCkYEfyAFQbgBahC2AiAFKAK8AQUgCwsgCkEDdGogEDcDACAFIApBAWoiBjYCwAELIAYgAiAEaiIHSQRAIAcgBmsiByAFKAK4ASAGa0sEQCAFQbgBaiAGIAdBCEEIEJUCIAUoAsABIQYLIAUoArwBIgkgBkEDdGohCCAHQQJPBH8gB0EDdEEIayIKBEAgCEEAIAr8CwALIAYgB2oiB0EBayEGIAkgB0EDdGpBCGsFIAgLQgA3AwAgBkEBaiEHCyAFIAc2AsABAkAgBEEBRwRAIAMgBEEDdGohDCACQQN0IQ0gA0EIaiEKQQAhCwNAIAopAwAhESAFQQA2AswBIAVCgICAgIABNwLEAUEIIQNBACEGAkAgAkUNACAFQcQBakEAIAJBCEEIEJUCIAUoAswBIQYgBSgCyAEhAyANRQ0AIAMgBkEDdGogASAN/AoAAAsgBSACIAZqIgQ2AswBAkAgBEUEQEEAIQQMAQsgBEEBa0H/////AXEiCEEBaiIJQQNxIQdCACEQIAMhBgJAIAhBA08EQCAJQfz///8DcSEIA0AgBUEQaiAGKQMAIBEQqAIgBiAFKQMQIhIgEHwiEDcDACAFQUBrIAZBCGoiCSkDACAREKgCIAkgBSkDQCITIAUpAxggECASVK18fCIQNwMAIAVBMGogBkEQaiIJKQMAIBEQqAIgCSAFKQMwIhIgBSkDSCAQIBNUrXx8IhA3AwAgBUEgaiAGQRhqIgkpAwAgERCoAiAJIAUpAyAiEyAFKQM4IBAgElStfHwiEDcDACAGQSBqIQYgBSkDKCAQIBNUrXwhECAIQQRrIggNAAsgB0UNAQsDQCAFIAYpAwAgERCoAiAGIAUpAwAiEiAQfCIQNwMAIAZBCGohBiAFKQMIIBAgElStfCEQIAdBAWsiBw0ACwsgEFANACAFKALEASAERgR/IAVBxAFqELYCIAUoAsgBBSADCyAEQQN0aiAQNwMAIARBAWohBCAFKALIASEDCyAFKALEASEGIAVBuAFqIAMgBCALQQFqIgsQcCAGBEAgAyAGQQN0EM4CCyAKQQhqIgogDEcNAAsgBSgCwAEiB0UNAQsCQCAFKAK8ASIIIAdBAWsiBkEDdGopAwBCAFINACAHQQN0IAhqQRBrIQcCQANAIAYEQCAGQQFrIQYgBykDACERIAdBCGshByARUA0BDAILC0EAIQcMAQsgBkEBaiEHCyAFIAc2AsABCyAAIAUoAsABNgIIIAAgBSkCuAE3AgAMAwsgBUHEAWogDCAFKAKkASAEQQhBCBCRAiAFKALEAUEBRgRAIAUoAsgBIAUoAswBEMEDAAsgBSAFKALIATYCpAEgBSAENgKgAQsgBUGgAWogBSgCsAEiByANIAYQcCAFQaABaiADIAggARBwIAAgBSgCqAE2AgggACAFKQKgATcCACAFKAK4ASIGBEAgAyAGQQN0EM4CCyAFKAKsASIGBEAgByAGQQN0EM4CCyALBEAgCiALQQN0EM4CCyACRQ0BIAkgAkEDdBDOAgwBCyAFQQA2AsABIAVCgICAgIABNwK4ASAFQbgBakEAIAIgBGoiBkEIQQgQlQIgBSgCwAEhCCAFKAK8ASEJIAZBA3RBCGsiCgRAIAkgCEEDdGpBACAK/AsACyAFIAYgCGoiBjYCwAEgCSAGQQN0akEIa0IANwMAA0AgBUHEAWogASACIAMgBCACIAIgBEsbIgYQOSAFQbgBaiAFKALIASIJIAUoAswBIAcQcCAEIAZrIQQgBkEDdCEIIAUoAsQBIgoEQCAJIApBA3QQzgILIAYgB2ohByADIAhqIQMgBA0ACyAFKALAASIHBEACQCAFKAK8ASIIIAdBAWsiBkEDdGopAwBCAFINACAHQQN0IAhqQRBrIQcCQANAIAYEQCAGQQFrIQYgBykDACERIAdBCGshByARUA0BDAILC0EAIQcMAQsgBkEBaiEHCyAFIAc2AsABCyAAIAUoAsABNgIIIAAgBSkCuAE3AgALIAVB0AFqJAAPC0EAQQBBpJ7CABDgAgALuxQDE38DfgF8IwBB4AFrIgIkACABIAEoAhAiBEEBajYCEAJAAkACQAJAIAEoAgQiAyABKAIMRg0AIAEoAhwhCyABIANBEGo2AgQgAygCACIFQYWAgIB4Rg0AIAIgBDYCACACIAMoAgw2AhQgAiADKQIEIhU3AgwgAiAFNgIIIAIoAhAhAyACIAQ2AlQCQCAFQQBOBEAgAkKKgICA0ICAgIB/NwKMASACQemqwAA2AogBIAJCh4CAgNCAgICAfzcCdCACQZiqwAA2AnAgAkKEgICA0ICAgIB/NwJcIAJBlKrAADYCWCACIBWnIgEgA0EFdGoiETYCsAEgAiAFNgKsASACIAE2AqgBIAIgATYCpAEgAkGQAWohDiACQfgAaiEPIAJB4ABqIRAgA0UNAyACQYgBaiESIAJB8ABqIRMDQAJAIAIgAUEgaiIMNgKoASABKAIAIgNBgICAgHhGDQAgAiABKQIEIhU3ArgBIAIgAzYCtAEgAiAB/QACEP0LA8ABIBWnIQQCQAJAAkACQCAVQiCIpyIDIAIoAlxHDQAgAigCWCAEIAMQ4gINACACQdgAaiEFDAELIAMgAigCdEYEQCATIQUgAigCcCAEIAMQ4gJFDQELIAMgAigCjAFGBEAgEiEFIAIoAogBIAQgAxDiAkUNAQsgAyAEaiEHAkACQAJAAn8DQEEAIQggA0UEQEEAIQVBACENQQEMAgsgA0EBayEDIAQtAAAhBSAEQQFqIgEhBCAFQd8BcUHBAGtB/wFxQRlLDQALQQhBARDAAyIGRQ0BIAZBIEEAIAVBwQBrQf8BcUEaSRsgBXI6AABBASEFIAJBATYC2AEgAiAGNgLUASACQQg2AtABA0AgASAHRwRAIAEtAAAhAyABQQFqIgQhASADQd8BcUHBAGtB/wFxQRlLDQFBIEEAIANBwQBrQf8BcUEaSRsgA3IhASACKALQASAFRgRAIAJB0AFqIAVBAUEBQQEQkAIgAigC1AEhBgsgBSAGaiABOgAAIAIgBUEBaiIFNgLYASAEIQEMAQsLIAIoAtABIQ0gAigC1AELIQYCQAJAAkBBBSACKALAASIBQYCAgIB4cyABQQBOG0ECaw4CAAECC0EBIQgMAQsgAigCyAEhAQJAAkACQCACKALMASIDDgIDAAELIAEtAAAiBEEraw4DAgECAQsgAS0AACEECyABIARB/wFxQStGIgdqIQQgAyAHayIBQQNPBEBBACEDA0AgAUUhCCABRQ0CIANB/wFxQQpsIgNBCHYNAiAELQAAQTBrIgdBCUsNAiAEQQFqIQQgAUEBayEBIANB/wFxIAdB/wFxaiIDQf8BcSADRg0ACwwBCyABRQRAQQEhCAwBCyAELQAAQTprQf8BcUH2AUkNAEEBIQggAUEBRg0AIAQtAAFBMGtB/wFxQQpJIQgLAkACQAJAAkAgBUEESSIHDQAgBUEBaiIJIQMgBiEBA0BBASEEIAEoAABB5fClowdGDQIgAUEBaiEBIANBAWsiA0EESw0ACyAFQQZJIgpFBEAgCSEDIAYhAQNAIAEoAABB5fDBqwZzIAFBBGovAABB4+gBc3JFDQMgAUEBaiEBIANBAWsiA0EGSw0ACwsgCSEDIAYhAQNAIAEoAABB496RqwZGDQIgAUEBaiEBIANBAWsiA0EESw0ACyAKDQAgCSEDIAYhAQNAIAEoAABB8+iFowdzIAFBBGovAABB9eYBc3JFDQIgAUEBaiEBIANBAWsiA0EGSw0ACyAGIQEDQCABKAAAQfLK0asHcyABQQRqLwAAQfLcAXNyRQ0CIAFBAWohASAJQQFrIglBBksNAAsLQQAhBCAFQQJHDQAgBi8AAEHyxgFGIQQMAQsgBw0AIAVBAWoiCiEDIAYhAQNAIAEoAABB5fClowdGDQIgAUEBaiEBIANBAWsiA0EESw0ACwsgBCAIcUUNAkEBIQMMAwsgCiIJIQcgBiIDIQEgBUEGSSIURQRAA0AgAygAAEHl8MGrBnMgA0EEai8AAEHj6AFzckUEQEEBIQMMBQsgA0EBaiEDIAlBAWsiCUEHTw0ACwsDQEEBIQMgASgAAEHj3pGrBkYNAyABQQFqIQEgB0EBayIHQQRLDQALIBRFBEAgBiEBA0AgASgAAEHz6IWjB3MgAUEEai8AAEH15gFzckUNBCABQQFqIQEgCkEBayIKQQZLDQALCyAEIAhxQQFHDQEMAgtBAUEIEMEDAAsgBiAFQaeswABBCkECELwBIQMLIA0EQCAGIA0QzgILAkAgA0UEQCACQcABahCHAg0BIAJBwAFqEJQCDAQLIAIgAkG0AWqtQoCAgIDAAIQ3A9gBIAIgAkHUAGqtQoCAgIDQAIQ3A9ABIAJBMGpBiIvAACACQdABahCwAQwCCyACIAJB1ABqrUKAgICA0ACENwPQASACQTBqQa6LwAAgAkHQAWoQsAEMAQsgAUEQaiEDIAVBCGohAQJAAkAgBSgCCEGFgICAeEYEQCACIAP9AAIA/QsD0AEMAQsgASACQcABahC2AUUNASACIAP9AAIA/QsD0AEgARCUAgsgASAC/QAD0AH9CwMADAILIAIgAkG0AWqtQoCAgIDAAIQ3A9gBIAIgAkHUAGqtQoCAgIDQAIQ3A9ABIAJBMGpB1qHAACACQdABahCwAQsgAkHAAWoQlAIgAigCtAEiAQRAIAIoArgBIAEQzgILIAJBpAFqEOIBIAIoAmBBhYCAgHhHBEAgEBCUAgsgAigCeEGFgICAeEcEQCAPEJQCCyACKAKQAUGFgICAeEcEQCAOEJQCCyACQTBqIQEMBAsgAigCtAEiAQRAIAIoArgBIAEQzgILIAwiASARRw0BCwsgAigCkAEhAyACKwOYASEYIAJBpAFqEOIBIANBhYCAgHhGBEBBASEBDAULQQAhAQJAAkBBBSADQYCAgIB4cyADQQBOGw4DBgABAAtEAAAAAAAA+H8hGAtCASEXDAQLIAIgAkHUAGqtQoCAgIDQAIQ3A1ggAkEwaiIBQdOLwAAgAkHYAGoQsAEgAkEIahCUAgsgAiABKAIINgIgIAIgASkDADcDGCALKAIAIgFBAEoEQCALKAIEIAEQzgILIAsgAigCIDYCCCALIAIpAxg3AgALIABCAjcDAAwCCyACQaQBahDiAUEBIQELIAIoAmQhAyACKQNoIRUCQAJAIAIoAmAiBEH9////B2oOAwEAAQALIBAQlAILIARBg4CAgHhGIQQgAigCeCIFQYOAgIB4RiEIIAIoAnwhByACKQOAASEWAkACQCAFQf3///8Hag4DAQABAAsgDxCUAgsgA0GAgICAeCAEGyEDIAdBgICAgHggCBshBCAWQiCIpyEFIBVCIIinIQggFqchByAVpyEMIAFFBEAgDhCUAgsgACAFNgIkIAAgBzYCICAAIAQ2AhwgACAINgIYIAAgDDYCFCAAIAM2AhAgACAYOQMIIAAgFzcDAAsgAkHgAWokAAuvFQEVfyMAQeAAayIDJAAgAyABNgJMIANBOGogA0HMAGoQ5AICQAJAAkAgAygCOCIFQYCAgIB4RwRAIAMoAjwhBAJAAkACQAJAAkACQAJAIAMoAkAiDUEFaw4JBAEGAAgICAgFCAsgBCkAAELh3M2718zcsuQAUg0BDAgLIAQoAABB99K5owZzIARBBGoiBi8AAEHv7gFzcg0BQQEhBgwHCyAEKQAAQvDCydv265y24QBSDQVBAiEGDAYLIAQoAABB7t6J+wZzIAYvAABB5PIBc3INBEEDIQYMBQtBBCEGIAQoAABB9NDJqwZzIARBBGotAABB9wBzcg0DDAQLQQUhBiAEKQAAQvXcwZPX7Nyy7gCFIARBBWopAABC88q5o5fMmLblAIWEUA0DDAILIAQoAABB4cS9kwdzIARBA2ooAABB8uiVowZzcg0BQQYhBgwCC0EBIQsgA0HMAGogA0HfAGpBvJnBABCvASENDAILQQEhCyAEIA1B/IXBAEEHEL8CIQ0LIAVFDQAgBCAFEM4CCyABQYQITwRAIAEQvQILAkAgCwRAIAJBhAhPBEAgAhC9AgsgAEGKgICAeDYCACAAIA02AgQMAQsCQAJAAkACQAJAAkACQCAGQf8BcUEBaw4GBQQDAgEABgsgAyACEKECIAMoAgBBAXFFBEAgAEGJgICAeDYCAAwHCyADKAIEIQEgAEGKgICAeDYCACAAIAE2AgQMBgsgA0EoaiACEKECIAMoAihBAXFFBEAgAEGIgICAeDYCAAwGCyADKAIsIQEgAEGKgICAeDYCACAAIAE2AgQMBQsgA0EgaiACEKECIAMoAiBBAXFFBEAgAEGHgICAeDYCAAwFCyADKAIkIQEgAEGKgICAeDYCACAAIAE2AgQMBAsgA0EYaiACEKECIAMoAhhBAXFFBEAgAEGGgICAeDYCAAwECyADKAIcIQEgAEGKgICAeDYCACAAIAE2AgQMAwsgAyACNgJYAkAgA0HYAGoQ+AJFBEAgAyACNgJMIANBOGogA0HMAGoQ5AICfyADKAI4IgFBgICAgHhHBEAgAygCQCEFIAMoAjwMAQsgA0HMAGogA0HfAGpBrJzBABCvAQshBCACQYQITwRAIAIQvQILIAFBgICAgHhHDQEgAEGKgICAeDYCACAAIAQ2AgQMBAtBgICAgHghASACQYQITwRAIAIQvQILCyAAIAU2AgwgACAENgIIIAAgATYCBCAAQYWAgIB4NgIADAILIAMgAjYCTAJAAkACQAJAIANBzABqEPIDRQRAIANBEGogA0HMAGoQlwMgAygCEEEBcUUNASADKAIUIgEQsARBAUYEQCADQQhqIAFBABDCAxCHAyADKAIMIQQgAygCCCEFIAFBhAhPBEAgARC9AgsgA0E4aiAFIAQQvgEgAkGECE8NBAwFCyABELAEQZSpwQBBnKnBABDCAiEEIANBAToAOCADIAQ2AjwgAUGECEkNAiABEL0CDAILIANBOGogAkGACBC+AQwDCyADQcwAaiADQd8AakGMm8EAEK8BIQEgA0EBOgA4IAMgATYCPAsgAkGECEkNAQsgAhC9AgsgAy0AOARAIAAgAygCPDYCBCAAQYqAgIB4NgIADAILIAAgAy0AOToABCAAQYSAgIB4NgIADAELIAMgAjYCNAJAIANBNGoQ8QNFBEAgA0E0aiADQd8AakGcm8EAEK8BIQUgAkGECEkNASACEL0CDAELIANB+IbBADYCRCADIAI2AkggA0EANgI4IANByABqIQtBhICAgHghB0GEgICAeCEIQYSAgIB4IQlBhICAgHghCkGEgICAeCEMQQAhAQNAIAFBCGohAQJAAn8DQAJAIAMgAUHQhsEAajYCQCADIAFByIbBAGooAgAiBiABQcyGwQBqKAIAIg0QggEiBTYCWCADIAsgA0HYAGoQ7QMiBDYCTAJAIANBzABqEPQDBEAgA0HYAGogCxDYA0UNAQsgAyAENgI8IANBATYCOAJAAkACQAJAAkAgDUEEaw4IAwAGBgIBBgQGCyAGKAAAQeHYsfsGcyAGQQRqLQAAQfcAc3INBUEADAcLIAYpAABC88rRo8etmbLCAIUgBkEIajEAAEL5AIWEQgBSDQRBAQwGCyAGKQAAQuHgwZP3zd2y8gBSDQNBAgwFCyAGKAAAQe7e0asGRw0CQQMMBAsgBikAAEL13IWzl6yatuEAhSAGQQNqKQAAQvbCpeOWzJi25QCFhEIAUg0BQQQMAwsgBEGECE8EQCAEEL0CCyAFQYQITwRAIAUQvQILIAFBCGoiAUEwRw0BDAMLC0EFCyEGIAVBhAhPBEAgBRC9AgsCQAJAAkACQAJAAkACQAJAAkACQCAGDgUBAgMEBQALIANBADYCOCAEQYQISQ0IIAQQvQIMCAsgB0GEgICAeEcEQEEBIQFBs4PBAEEFEOsCIQUMBQsgA0EANgI4IANBzABqIAQQ6AEgAygCUCEFIAMoAkwiB0GEgICAeEYEQEGEgICAeCEHQQAhAQwFCyADKAJUIRMgBSEPDAcLIAhBhICAgHhHBEBBASEBQcSGwQBBCRDrAiEFDAQLIANBADYCOCADQcwAaiAEEOgBIAMoAlAhBSADKAJMIghBhICAgHhGBEBBhICAgHghCEEAIQEMBAsgAygCVCEUIAUhEAwGCyAJQYSAgIB4RwRAQQEhAUGIxcAAQQgQ6wIhBQwDCyADQQA2AjggA0HMAGogBBDoASADKAJQIQUgAygCTCIJQYSAgIB4RgRAQYSAgIB4IQlBACEBDAMLIAMoAlQhFSAFIREMBQsgCkGEgICAeEcEQEEBIQFByMXAAEEEEOsCIQUMAgsgA0EANgI4IANBzABqIAQQ6AEgAygCUCEFIAMoAkwiCkGEgICAeEYEQEGEgICAeCEKQQAhAQwCCyADKAJUIRYgBSESDAQLIAxBhICAgHhHBEBBASEBQYHAwABBCxDrAiEFDAILIANBADYCOCADQcwAaiAEEOgBIAMoAlAhDiADKAJMIgxBhICAgHhGBEBBACEBIA4hBQwDCyADKAJUIRcMAwsgDEGEgICAeEYNAQsgDEEATA0AIA4gDBDOAgsCQCAKQYSAgIB4Rg0AIApBAEwNACASIAoQzgILAkAgCUGEgICAeEYNACAJQQBMDQAgESAJEM4CCwJAIAhBhICAgHhGDQAgCEEATA0AIBAgCBDOAgsCQCAHQYSAgIB4Rg0AIAdBAEwNACAPIAcQzgILIAJBhAhPBEAgAhC9AgsgAUUNAyAEQYQISQ0DIAQQvQIMAwsgAUEoRw0BCwtBgICAgHggDCAMQYSAgIB4RhshAUGAgICAeCAKIApBhICAgHhGGyEEQYCAgIB4IAkgCUGEgICAeEYbIQVBgICAgHggCCAIQYSAgIB4RhshC0GAgICAeCAHIAdBhICAgHhGGyEGIAJBhAhPBEAgAhC9AgsgACAXNgI4IAAgDjYCNCAAIAE2AjAgACAWNgIsIAAgEjYCKCAAIAQ2AiQgACAVNgIgIAAgETYCHCAAIAU2AhggACAUNgIUIAAgEDYCECAAIAs2AgwgACATNgIIIAAgDzYCBCAAIAY2AgAMAQsgAEGKgICAeDYCACAAIAU2AgQLIANB4ABqJAALqhQCCH8BeyMAQRBrIgckAAJ/AkAgAkGAAU0EQCAAIAAoAhBBAWoiAzYCEAJAIAAoAgwgA0sEQCAAKAIIIANqLQAAIgRBIEsNAQsgABDXAiEEIAAoAhAhAwsgACADIAFB/wFxIgggBEH/AXFGIgRqNgIQQQAgBA0CGiACQQFqIQkgCEH9AEYhCgJAAkACQANAIAAoAgwhAyAAKAIQIQICQCAKRQ0AAkAgAiADSQRAIAAoAggiBSACai0AAEEiRg0BCyAAIAI2AgQgAEEBOgABIAAgAiADSToAAEEBDAgLIAJBAWohAgNAQQEgAiAFaiACIANLGyEEAkACfyADIAJrIgZBACADIAZPGyIGQQ9NBEAgByAEIAYQZiAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBWotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBWotAAAiBEEvaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIARBIkcNAwsgAkECaiECDAMLIAAgAkEBaiICNgIQAkAgAiADSQRAIAIgBWotAAAiAkEgSw0BCyAAENcCIQILIAAoAhAhAyACQf8BcUE6RwRAIAAgAzYCBCAAQQI6AAEgACADIAAoAgxJOgAADAoLIAAgA0EBaiICNgIQIAAoAgwhAwwDCyACQRBqIQIMAQsgACACENoBDQcgAkEGaiECIAAoAgwhAyAAKAIIIQUMAAsACwJAIAIgA0kEQCAAKAIIIAJqLQAAIgJBIU8NAQsgABDXAiECCwJAAkACQAJAAkACQAJAAkACQAJAAkAgAkH/AXEiAkHbAGsOIQMBAQEBAQEBAQEBBQEBAQEBAQEEAQEBAQEGAQEBAQEBBwALIAJBIkYNAQsCQAJAIAAoAhAiBiAAKAIMIgNJBEAgACgCCCIEIAZqLQAAIgJBLUYNASACQTBrQf8BcUEKSQ0CCyAAIAY2AgQgAEEAOgABIAAgAyAGSzoAAAwQCyAAIAZBAWoiBjYCEAsgAyAGTQRAQQAhAgwNCyAGIQIDQCACIARqLQAAQTprQf8BcSIFQfUBTQ0HIAMgAkEBaiICRw0ACyADIQIMBgsgACgCEEEBaiECA0BBASAAKAIIIgYgAmogACgCDCIDIAJJGyEEAkACfyADIAJrIgVBACADIAVPGyIFQQ9NBEAgByAEIAUQZiAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBmotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBmotAAAiA0Evaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIANBIkcNAwsgAkECaiECDAMLIAJBAWohAgwJCyACQRBqIQIMAQsgACACENoBDQ4gAkEGaiECDAALAAsgAEHdACAJEDwNDAwGC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgMgAkkbIQQCQCADIAJrIgVBACADIAVPGyIFQQRPBEAgBCgAAEHu6rHjBkYEQCACQQRqIQIMBwsgBUEERw0BCyAAQRBBDCAEQc29wAAgBRDiAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAsLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBU8EQCAENQAAIARBBGoxAABCIIaEQubCsZvXDFEEQCACQQVqIQIMBgsgBUEFRw0BCyAAQRBBDCAEQci9wAAgBRDiAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAoLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBE8EQCAEKAAAQfTk1asGRgRAIAJBBGohAgwFCyAFQQRHDQELIABBEEEMIARBxL3AACAFEOICG2ooAgAhAgsgACACNgIEIABBADoAASAAIAIgA0k6AAAMCQsgAEH9ACAJEDwNCAwCCyACIAZGBEAgBUH2AUkhAgwGCyAAIAI2AhACQAJAAkAgBCAGai0AAEEwRgRAIAIgBkEBaiIFSw0BCyACIANPDQIgAiAEai0AAEEuRw0CIAAgAkEBaiIGNgIQIAMgBk0EQEEAIQIMCAsgBiECA0AgAiAEai0AAEE6a0H/AXEiBUH1AU0NAiADIAJBAWoiAkcNAAsgAyECDAELIAAgBTYCBCAAQQc6AAEgACADIAVLOgAADAkLIAIgBkYEQCAFQfYBSSECDAYLIAAgAjYCEAsgAiADTw0BIAIgBGotAABBIHJB5QBHDQEgAyACQQFqIgZLBEBBAUECIAQgBmotAABBK2tB/QFxGyACaiEGCyAAIAY2AhAgAyAGTQRAQQAhAgwECyAGIQICQANAIAIgBGotAABBOmtB/wFxIgVB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAGRw0AIAVB9gFJIQIMAwsgACACNgIQCwJAIAAoAhAiAiAAKAIMSQRAIAAoAgggAmotAAAiBEEgSw0BCyAAENcCIQQgACgCECECCyAAIAJBAWoiAzYCEAJAAkACQCAEQf8BcUEsRwRAIARB/wFxIAFB/wFxRw0BQQAMCgsgAyAAKAIMTw0BIAAoAgggA2otAAAiAkEhSQ0BDAILIAAgAjYCBCAAQQM6AAEgACACIAAoAgxJOgAADAcLIAAQ1wIhAgsgAkH/AXEgCEcNAAsgAEEEOgABIAAgACgCECICNgIEIAAgAiAAKAIMSToAAAwECyAAIAY2AgQgAEEHOgABIAAgAjoAAAwDCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwCCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwBCyAAQQI6AAALQQELIQQgB0EQaiQAIAQLrxMEGX8DfgF8AXsjAEEQayIJJAAgAkEEdEHwB3GtIiBCgYCAgICAgJjDAIQhHiADKAIIIgsgAygCAEYEQCADELQCCyADIAtBAWo2AgggAygCBCALQQR0aiIFQgA3AwggBSAeNwMAAn8CQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABENcCIQYgASgCECEFCyABIAUgBkH/AXFB3QBGIgZqNgIQQQAgBg0CGiAgQouAgICAgICYwwCEISAgAkE/cUEBaiIFIAJBQHFyIgxBgQJsIRUgBEEBaiEOIAVBBHRB8AdxIRYgACgCFCIXQQFrIREgDEEDdkH4////AXFB2PLAAGohEiAAKAIQIRMgACgCCCEUIAAoAgQhGCAMQb8BSyEZIAVBP3EiGkEwbCEbA0BBmO/AACEKAkAgGQ0AIBogEigCBE8NACASKAIAIBtqQRhqIQoLAkAgASgCECICIAEoAgxJBEAgASgCCCACai0AACICQSFPDQELIAEQ1wIhAgsCQAJAAkACQAJAAkACQAJAAkACQCACQf8BcSICQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgAkEiRg0BCyAJIAEQaSAJKAIADQogCSsDCCEhQQMhAgwGC0EAIQ0gASgCECIcQQFqIg8hAgNAIAJBEGshAiABKAIMIQQgASgCCCEHA0BBASACQRBqIgIgB2ogAiAESxshBgJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAJIAYgBRBmIAn9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIFRQ0ACwJAAkAgBWgiBSACaiIGIARPDQACQCAFIAdqIAJqIhAtAAAiCEHcAEcEQCAIQSJGDQEMAgsgBkEBaiAETw0BQQIhBAJAIBBBAWotAAAiB0Evaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAdBIkcNAQwCCyABIAZBAWo2AhACQCAKLQAAQQ5xQQhHDQBBASAHIA9qIAYgD0kbIQggBiAPayICQQAgAiAGTRshByANQQFxBH8gCSAIIAcQaCAJKAIIIQcgCSgCBCEIIAkoAgAFQYCAgIB4CyENAn4gB0EITwRAIAcgCGpBCGspAAAhHyAIKQAADAELIAdBBE8EQCAHIAhqQQRrNQAAIR8gCDUAAAwBC0IAIR9CACAHRQ0AGiAIMQAAIh4gB0EBRg0AGiAIMQABIB5CCIaEIh4gB0ECRg0AGiAIMQACIB5CCIaECyEeQQAhCkQAAAAAAAAAACEhAkAgF0UNACAUIBMgESAHIBVqrSAfQh2JhSAehUKV+Kn6l7fem55/fkIoiKciAnFBAXRqLwEAIgRNDQAgAkEBaiEFIAdBEUkhEANAIAUhAgJAIBggBEEobGoiBCkDACAeUg0AIAQpAwggH1INACAEKAIQIAxHDQAgBCgCFCAHRw0AIBBFBEAgBCgCJCAHRw0BIAQoAiAgCCAHEOICDQELIAQoAhi4ISFBASEKDAILIAJBAWohBSAUIBMgAiARcUEBdGovAQAiBEsNAAsLIA1BgICAgHhyQYCAgIB4RwRAIAggDRDOAgsgCkUNAEEGIQIMCQtBBEEFIAYgD0siBBshAiAcuEQAAAAAAAAAACAEGyEhDAgLQQYhBCABIAYQ2gENCwsgBCAFaiACaiECQQEhDQwACwALIAotAABBAUcEQEEBIgIgASAOEEYNChpEAAAAAAAAAAAhIQwFCyAAIAEgDCADIA4QPQ0IDAULIAotAAAEQCABIA4QRg0IQQAhAkQAAAAAAAAAACEhDAQLIAAgASAMIAMgDhA2RQ0EDAcLQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEFTwRAIAU1AAAgBUEEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgBUHIvcAAIAYQ4gIbaigCACECCyABIAI2AgQgAUEAOgABIAEgAiAESToAAAwHCyABIAJBBWo2AhBBAiECRAAAAAAAAAAAISEMAgtBASABKAIQIgIgASgCCGogASgCDCIEIAJJGyEFAkACQCAEIAJrIgZBACAEIAZPGyIGQQRPBEAgBSgAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAVBxL3AACAGEOICG2ooAgAhAgsgASACNgIEIAFBADoAASABIAIgBEk6AAAMBgsgASACQQRqNgIQQQIhAkQAAAAAAADwPyEhDAELQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEETwRAIAUoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAFQc29wAAgBhDiAhtqKAIAIQILIAEgAjYCBCABQQA6AAEgASACIARJOgAADAULIAEgAkEEajYCEEEHIQJEAAAAAAAAAAAhIQsgAiAWcq1CgICAgICAgJjDAIQhHiADKAIIIgIgAygCAEYEQCADELQCCyADIAJBAWo2AgggAygCBCACQQR0aiICICE5AwggAiAeNwMACyAdQQFqIh1BgZL0AU8EQCADKAIIIgIgC08EQCADIAs2AgggCyECCyADKAIAIAJGBEAgAxC0AgsgAyACQQFqNgIIIAMoAgQgAkEEdGoiAkIANwMIIAIgIDcDAAsCQCABKAIQIgIgASgCDEkEQCABKAIIIAJqLQAAIgRBIEsNAQsgARDXAiEEIAEoAhAhAgsgASACQQFqIgU2AhACQAJAAkAgBEH/AXEiBEEsRwRAIARB3QBHDQFBAAwHCyAFIAEoAgxPDQEgASgCCCAFai0AACICQSFJDQEMAgsgASACNgIEIAFBAzoAASABIAIgASgCDEk6AAAMBAsgARDXAiECCyACQf8BcUHdAEcNAAsgAUEEOgABIAEgASgCECICNgIEIAEgAiABKAIMSToAAAwBCyABQQI6AAALQQELIQIgCUEQaiQAIAILjRMBDX8jAEGwAmsiAyQAQQEhDSABKAKkASEOIAEtAAAhDyADQagCaiACEOMDIAMoAqwCIQoCQCADKAKoAiIMRQRAIAohAgwBCyADIAo2ApQCIAMgDDYCkAICQAJAAkACQAJ/An8CQAJAAkACQAJAAkACQAJAAkACQCABKAIoIgRBgYCAgHhGBEAgASgCLCIHQYCAgIB4RxpBAkEDIAEtAIABIgZBAkYbGiABLQCBASEFIAEoAmghCCABKAJ0IQkgA0GoAmogDBDjAyADKAKsAiECIAMoAqgCIgRFDRAgAyACNgKkAiADIAQ2AqACIANBoAFqQa2+wABBBhDOAyADKAKkASECIAMoAqABQQFGDQ0gA0GkAmoiC0GivsAAQQQQggEgAhDuAyABLQCCAUEBaw4JAgMEBQYHCAkKAQsgASgCZCEFIANBqAJqIAwQ4wMgAygCrAIhAiADKAKoAiIGRQ0PIAMgAjYCnAIgAyAGNgKYAiADQYgCakGmvsAAQQcQzgMgAygCjAIhAiADKAKIAkEBRg0OIANBnAJqIgZBor7AAEEEEIIBIAIQ7gMCQCAEQYCAgIB4Rg0AIANBgAJqIANBmAJqIAFBKGoQlgEgAygCgAJBAXFFDQAgAygChAIhAgwPCyAFQYCAgIB4RwRAIAEoAogBIQggASgCfCEHIAEoApQBIQkgA0GoAmogAygCmAIQ4wMgAygCrAIhAiADKAKoAiIERQ0PIAMgAjYCpAIgAyAENgKgAgJ/AkACQAJAAkACQAJAIAEtAKABQQFrDgUBAgMEBQALIANB0AFqQdXAwABBBxDPAyADKALQASEFIAMoAtQBDAULIANB2AFqQdzAwABBCxDPAyADKALYASEFIAMoAtwBDAQLIANB4AFqQefAwABBERDPAyADKALgASEFIAMoAuQBDAMLIANB6AFqQfjAwABBBBDPAyADKALoASEFIAMoAuwBDAILIANB8AFqQfzAwABBBxDPAyADKALwASEFIAMoAvQBDAELIANB+AFqQYPBwABBBBDPAyADKAL4ASEFIAMoAvwBCyECIAVBAUYNDiADQaQCaiIFQaa/wABBBBCCASACEO4DIANByAFqIAEoAmggASgCbBDOAyADKALMASECIAMoAsgBQQFGDQ4gBUG4wcAAQQgQggEgAhDuAyADQcABaiADQaACakHAwcAAQQcgASgCdCABKAJ4EPIBIAMoAsABQQFxBEAgAygCxAEhAgwPCyAHQYCAgIB4RwRAIAMoAqACGiADQbgBaiABKAKAASABKAKEARDOAyADKAK8ASECIAMoArgBQQFGDQ8gBUHHwcAAQQYQggEgAhDuAwsgCEGAgICAeEcEQCADKAKgAhogA0GwAWogASgCjAEgASgCkAEQzgMgAygCtAEhAiADKAKwAUEBRg0PIAVBzcHAAEEHEIIBIAIQ7gMLIAlBgICAgHhHBEAgAygCoAIaIANBqAFqIAEoApgBIAEoApwBEM4DIAMoAqwBIQIgAygCqAFBAUYNDyAFQYa5wABBBhCCASACEO4DCyADKAKkAiECIAZBzcDAAEEIEIIBIAIQ7gMLIAMoApwCDAsLIANB0ABqQcy+wABBBhDPAyADKAJQIQQgAygCVAwJCyADQdgAakHSvsAAQQQQzwMgAygCWCEEIAMoAlwMCAsgA0HgAGpB1r7AAEEDEM8DIAMoAmAhBCADKAJkDAcLIANB6ABqQdm+wABBDhDPAyADKAJoIQQgAygCbAwGCyADQfAAakHnvsAAQQoQzwMgAygCcCEEIAMoAnQMBQsgA0H4AGpB8b7AAEEKEM8DIAMoAnghBCADKAJ8DAQLIANBgAFqQfu+wABBEBDPAyADKAKAASEEIAMoAoQBDAMLIANBiAFqQYu/wABBDhDPAyADKAKIASEEIAMoAowBDAILIANBkAFqQZm/wABBDRDPAyADKAKQASEEIAMoApQBDAELIANBmAFqQaa/wABBBBDPAyADKAKYASEEIAMoApwBCyECIARBAUYNASALQcS+wABBCBCCASACEO4DIAZBAkcEQAJ/IAYEQCADQcgAakGMwMAAQQsQzwMgAygCSCEEIAMoAkwMAQsgA0FAa0GBwMAAQQsQzwMgAygCQCEEIAMoAkQLIQIgBEEBRg0CIAtB/L/AAEEFEIIBIAIQ7gMLAkAgB0GAgICAeEYNACADQThqIANBoAJqIAFBLGoQlgEgAygCOEEBcUUNACADKAI8IQIMAgsgBUECRwRAIAMoAqACGgJ/IAUEQCADQTBqQfzAwABBBxDPAyADKAIwIQQgAygCNAwBCyADQShqQefAwABBERDPAyADKAIoIQQgAygCLAshAiAEQQFGDQIgC0Gmv8AAQQQQggEgAhDuAwsCQCAIQYCAgIB4Rg0AIANBIGogA0GgAmpBuMHAAEEIIAFB6ABqEJ8CIAMoAiBBAXFFDQAgAygCJCECDAILAkAgCUGAgICAeEYNACADQRhqIQkjAEEgayIHJAAgA0GgAmoiCygCACECAkACQCABQfQAaiIEKAIAQYCAgIB4RwRAIAQoAgQhBUEBIQYgBCgCCCEEIAdBFGogAhC+AyAHKAIYIQIgBygCFEUNAiAERQ0BIARBDGwhCCAHKAIcIQYgBUEIaiEEA0ACQCAHQQhqIARBBGsoAgAgBCgCABDOAyAHKAIMIQUgBygCCEEBcQ0AIAIgBiAFENQDIARBDGohBCAGQQFqIQYgCEEMayIIDQEMAwsLQQEhBiACQYQISQRAIAUhAgwDCyACEL0CIAUhAgwCC0GBCEGACCACLQAAGyECCyALQQRqQcDBwABBBxCCASACEO4DQQAhBgsgCSACNgIEIAkgBjYCACAHQSBqJAAgAygCGEEBcUUNACADKAIcIQIMAgsgAygCpAILIQIgA0GUAmoiBEGXvsAAQQsQggEgAhDuAyAPQQ5HBEAgA0EQaiABIAwQMiADKAIUIQIgAygCEEEBcQ0EIARB5MHAAEEKEIIBIAIQ7gMLIA5BgICAgHhHBEAgA0EIaiABKAKoASABKAKsARDOAyADKAIMIQIgAygCCEEBcQ0EIARBx8HAAEEGEIIBIAIQ7gMLIAohAkEAIQ0MBAsgAygCpAIiAUGECEkNAiABEL0CDAILIAMoAqQCIgFBhAhJDQAgARC9AgsgAygCnAIiAUGECEkNACABEL0CCyAKQYQISQ0AIAoQvQILIAAgAjYCBCAAIA02AgAgA0GwAmokAAuYEAEXfyMAQRBrIggkAAJAAkAgASgCACINIAEoAgQiE0cEQCABKAIMIRQDQCABIA1BGGoiFTYCACANKAIEIQUCQAJAAkACQAJAAkAgDSgCCCICQQtPBEAgBSkAAELHktH6teiTp8YAhSAFQQNqKQAAQt+GvfLkqNKj3wCFhFANAiAIQQA2AgwgCEKAgICAEDcCBAwBCyAIQQA2AgwgCEKAgICAEDcCBCACRQ0CCyACIAVqIQ5BACEKQQEhCUEAIQMDQAJ/IAUsAAAiAkEATgRAIAJB/wFxIQIgBUEBagwBCyAFLQABQT9xIQYgAkEfcSEEIAJBX00EQCAEQQZ0IAZyIQIgBUECagwBCyAFLQACQT9xIAZBBnRyIQYgAkFwSQRAIAYgBEEMdHIhAiAFQQNqDAELIARBEnRBgIDwAHEgBS0AA0E/cSAGQQZ0cnIhAiAFQQRqCyEFIAJBwQBrQRpJIANxBEAgCiIGIAgoAgRGBH8gCEEEaiAGQQFBAUEBEJACIAgoAgghCSAIKAIMBSAGCyAJakHfADoAACAIIApBAWoiCjYCDAsCf0EBIAJBIHMgAiACQeEAa0EaSSIDGyICQYABSSILDQAaQQIgAkGAEEkNABpBA0EEIAJBgIAESRsLIgYgCCgCBCAKIgRrSwR/IAhBBGogBCAGQQFBARCQAiAIKAIMBSAECyAIKAIIIglqIQQCQCALRQRAIAJBP3FBgH9yIQsgAkEGdiEMIAJBgBBJBEAgBCALOgABIAQgDEHAAXI6AAAMAgsgAkEMdiEHIAxBP3FBgH9yIQwgAkH//wNNBEAgBCALOgACIAQgDDoAASAEIAdB4AFyOgAADAILIAQgCzoAAyAEIAw6AAIgBCAHQT9xQYB/cjoAASAEIAJBEnZBcHI6AAAMAQsgBCACOgAACyAIIAYgCmoiCjYCDCAFIA5HDQALIAgoAgQhESAKQQRJDQIgCSAKakEEaygAAEHfoN2iBEcNAkEBIQIMAwsgFC0AAEUNAwwGC0EBIQlBACEKQQAhEQsgCSAKaiEMQQAhBiAJIQVBACEHA0AgBiEEAkAgBSICIAxGIgsEQCAHIQ4gCiEEDAELAn8gAiwAACIGQQBOBEAgBkH/AXEhAyACQQFqDAELIAItAAFBP3EhAyAGQR9xIQUgBkFfTQRAIAVBBnQgA3IhAyACQQJqDAELIAItAAJBP3EgA0EGdHIhAyAGQXBJBEAgAyAFQQx0ciEDIAJBA2oMAQsgBUESdEGAgPAAcSACLQADQT9xIANBBnRyciEDIAJBBGoLIgUgAmsgBGoiBiEOIANB3///AHFB2wBrQWVLDQELIAcgCWohAwJAAkACQAJ/AkACQAJAAkACQAJAAkACQCAEIAdrIgdBA2sOCwQAAwIFBQUFBQUBBQtBASECIAMoAABBwarRwgRGDQwgAygAAEHLiuWaBUYNDCADKAAAIgRB0ILNmgVGIQIgCw0MIA4hByAEQdCCzZoFRw0LDAwLIAMpAABCwarRwvTJ1KTaAIUgA0EFaikAAELSkumKxKrSp84AhYRCAFINBEEBIQIMCwtBASICIAMoAABBw5692gRzIANBBGovAABByYoBc3INBRoMCgsgAygAAEHDpJWiBHMgA0EEai0AAEHTAHNyDQZBASECDAkLQQEhAiADLwAAQcquAXMgA0ECaiIELQAAQdQAc3JFDQggAy8AAEHLigFzIAQtAABB2QBzckUNCCADLwAAQdCCAXMgBC0AAEHUAHNyIgRFIQIgCw0IIA4hByAEDQcMCAsgB0EJSQ0BC0EAIAQgCWpBCWsiAikAAELBho2qtOrUpcUAhSACQQhqMQAAQtkAhYRCAFINARpBASECDAYLIAdBBkkNAUEBCyECIAQgCWoiD0EGayIDKAAAQcGgpdoEcyADQQRqIhIvAABBxbIBc3JFBEBBASECDAULAkAgB0EKSSIWDQAgD0EKayIQKQAAQsOklaLUyJOqyQCFIBBBCGoiFzMAAELBmAGFhFAEQEEBIQIMBgsCQCAHQQpGDQAgD0ELayIYKQAAQsOklaLUyJOqyQCFIBhBA2opAABCxIq5opWpkKbTAIWEQgBSDQBBASECDAYLIBApAABC0ILNmoWKkqnBAIUgFzMAAELTigGFhEIAUg0AQQEhAgwFCyADKAAAQdCCzZoFcyASLwAAQdeIAXNyRQRAQQEhAgwFCwJAIAdBCEkNACAPQQhrKQAAQtCCzZr16pOpxABRBEBBASECDAYLIBYNACAPQQprIhApAABC0KSlspWI1aLLAIUgEEEIajMAAELFsgGFhEIAUg0AQQEhAgwFCyADKAAAQdOKjZIFcyASLwAAQcWoAXNyRQRAQQEhAgwFCwJAIAINACAPQQlrIgIpAABC04qNktWI1aXFAIUgAkEIajEAAELZAIWEQgBSDQBBASECDAULIAdBB0kNASAPQQdrIgIoAABB04qNkgVzIAJBA2oiAygAAEHSitGaBXNyRQRAQQEhAgwFCyACKAAAQdOmoYIFcyADKAAAQdCCzZoFc3INAUEBIQIMBAsgB0EFRw0BCyAEIAlqQQVrIgIoAABB1J6tqgRzIAJBBGotAABBzgBzciIERSECIAsNAiAOIQcgBA0BDAILIA4hByACIAxHDQALQQAhAgsgEQRAIAkgERDOAgsgAg0DIA0oAhAgDSgCFBCSAQ0DCyAVIg0gE0cNAAsLIABBgICAgHg2AgAMAQsgACANENYCCyAIQRBqJAALmBACGH8DfiMAQUBqIgIkACACIAE2AgACQCACEPEDRQRAIAIgAkE/akG8nMEAEK8BIQQgAEICNwMAIAAgBDYCCCABQYQISQ0BIAEQvQIMAQtBtKnAACEOIAJBtKnAADYCECACIAE2AhQgAkEANgIEIAJBFGohD0GEqcAAIQFCAiEaQQIhBUECIQhBgICAgHghB0GAgICAeCEGQYGAgIB4IQkCQAJAAkACQANAAkAgAiABQQhqIgQ2AgwgAiABKAIAIAFBBGoiEigCABCCASIKNgI4IAIgDyACQThqEO0DIgM2AhgCfwJAAkAgAkEYahD0AwRAIAJBOGogDxDYA0UNAQsCQCACKAIERQ0AIAIoAggiBEGECEkNACAEEL0CCyACIAM2AgggAkEBNgIEIAEoAgAhAQJAAkACQAJAAkACQCASKAIAQQRrDgUEAAIHAQcLIAEoAABB49CVmwZzIAFBBGotAABB6wBzcg0GQQAMBwsgASkAAELl8KWjt+ibsuUAUg0BQQEMBgsgASgAAEHv6tGDB3MgAUEEaiIELwAAQfXoAXNyDQJBAgwFCyABKQAAQvTStavG7NO69ABSDQNBAwwECyABKAAAQfDCzZsHRw0CQQQMAwsgASgAAEHz0p3zBnMgBC8AAEHh2AFzcg0BQQUMAgsgA0GECE8EQCADEL0CCyAKQYQITwRAIAoQvQILIA4gBCIBRw0DDAILQQYLIQEgCkGECE8EQCAKEL0CCwJAAn8CQAJAAkACQAJAAkACQAJAIAFBAWsOBgIDBAUGAAELIAJBADYCBCADQYQISQ0IIAMQvQIMCAsgB0GAgICAeEcEQEH/qMAAQQUQ6wIhASAAQgI3AwAgACABNgIIQQEMBwsgAkEANgIEIAJBGGogAxBQIAIoAhwhASACKAIYIgdBgICAgHhGBEAgAEICNwMAIAAgATYCCEGAgICAeCEHQQEMBwsgAikCLCEbIAIoAighECACKAIkIQsgAigCICETIAEhEQwHCyAaQgJSBEBB8afAAEEIEOsCIQEgAEICNwMAIAAgATYCCEEBDAYLIAJBGGogAkEEahCxASACKQMYIhpCAlEEQCACKAIgIQEgAEICNwMAIAAgATYCCEEBDAYLIAIpAyAhHAwGCyAGQYCAgIB4RwRAQfmnwABBBhDrAiEBIABCAjcDACAAIAE2AghBAQwFCyACQQA2AgQgAiADNgI4IAJBGGogAkE4ahDkAgJ/IAIoAhgiBkGAgICAeEcEQCACKAIgIRQgAigCHAwBCyACQThqIAJBP2pBrJzBABCvAQshASADQYQITwRAIAMQvQILIAZBgICAgHhGDQMgASEMDAULIAhB/wFxQQJHBEBB/6fAAEEIEOsCIQEgAEICNwMAIAAgATYCCEEBDAQLIAJBADYCBCACIAM2AhggAkEYahC/A0H/AXEiCEECRyIBRQRAIAJBGGogAkE/akHsmsEAEK8BIRUgFiEICyADQYQITwRAIAMQvQILIAEEQCAIIRYMBQsgAEICNwMAIAAgFTYCCEEBDAMLIAVB/wFxQQJHBEBB7afAAEEEEOsCIQEgAEICNwMAIAAgATYCCEEBDAMLIAJBADYCBCACIAM2AhggAkEYahC/A0H/AXEiBUECRyIBRQRAIAJBGGogAkE/akHsmsEAEK8BIRcgGCEFCyADQYQITwRAIAMQvQILIAEEQCAFIRgMBAsgAEICNwMAIAAgFzYCCEEBDAILIAlBgYCAgHhHBEBBh6jAAEEGEOsCIQEgAEICNwMAIAAgATYCCEEBIQFBASEEDAcLIAJBGGogAkEEahD2ASACKAIcIQ0gAigCGCIJQYGAgIB4RgRAIABCAjcDACAAIA02AghBASEEQQEhAQwICyACKAIgIRkMAgsgAEICNwMAIAAgATYCCEGAgICAeCEGQQELIQRBASEBDAMLIAIoAgwiASACKAIQIg5HDQELCwJAAn8CQAJAAkAgB0GAgICAeEYiAUUEQCACIBs3AiwgAiAQNgIoIAIgCzYCJCACIBM2AiAgAiARNgIcIAIgBzYCGCAGQYCAgIB4RiIEDQEgCEH/AXFBAkYNAiAFQf8BcUECRg0DIAAgAigCMDYCKCAAIAIpAig3AiAgACAC/QACGP0LAhAgACAFOgBFIAAgCDoARCAAIBQ2AjQgACAMNgIwIAAgBjYCLCAAIBw3AwggACAaQgAgGkICUhs3AwAgAEGAgICAeCAJIAlBgYCAgHhGGzYCOCAAIA2tIBmtQiCGhDcCPCACKAIUIgFBhAhPBEAgARC9AgsgAigCBEUNCiACKAIIIgFBhAhJDQoMCQtB/6jAAEEFEOwCIQQgAEICNwMAIAAgBDYCCEEBIQQMBQtB+afAAEEGEOwCIQMgAEICNwMAIAAgAzYCCAwDC0H/p8AAQQgQ7AIMAQtB7afAAEEEEOwCCyEDIABCAjcDACAAIAM2AgggBkUNACAMIAYQzgILIAJBGGoiACgCACIFBEAgACgCBCAFEM4CCyAAKAIMIgUEQCAAKAIQIAUQzgILCyAJQYGAgIB4Rg0BCyAJQYCAgIB4ckGAgICAeEYNACANIAkQzgILAkAgBkH/////B3FFDQAgBEUNACAMIAYQzgILAkAgB0GAgICAeEcgAXFFDQAgBwRAIBEgBxDOAgsgC0UNACAQIAsQzgILIAIoAhQiAUGECE8EQCABEL0CCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARC9AgsgAkFAayQAC4gNARd/IwBB0ABrIgQkACAEQQRqIAFBkP/AAEEHEO0BIARBEGogAUEMakGQgMEAQQkQ7QEgBEEcaiABQRhqQbCAwQBBBRDtAQJAAkACQAJAQTBBBBDAAyIIBEAgBCgCDCIMQQR0IQIgDEH///8/Sw0BIAQoAgghEUEEIRIgDARAQQQhAyACQQQQwAMiEkUNAiARQQRqIQkgDEEMbCEKA0AgBEFAayARIAdBDGxqIgIQ1gIgAigCBCELIAIoAgghBiAKIQUgCSECQQAhAwJAA0AgBiACQQRqKAIARgRAIAIoAgAgCyAGEOICRQ0CCyACQQxqIQIgA0EBaiEDIAVBDGsiBQ0AC0GAgICABCEDCyAEIAM2AkwgEiAHQQR0aiAE/QACQP0LAgAgB0EBaiIHIAxHDQALCyAEKAIYIglBBHQhAkEAIQMgCUH///8/Sw0CIAQoAhQhDUEEIRMgCQRAQQQhAyACQQQQwAMiE0UNAyAEKAIgQQRqIQ4gDUEEaiEKIAQoAiQiD0EMbCEUIAlBDGwhEEEAIQcDQCAEQUBrIA0gB0EMbGoiAhDWAiACKAIEIQsgAigCCCEGIBAhBSAKIQJBACEDIAQCfwJAA0AgBiACQQRqKAIARgRAIAIoAgAgCyAGEOICRQ0CCyACQQxqIQIgA0ECayEDIAVBDGsiBQ0AC0GAgICABAwBC0EAIANrIA9FDQAaIBQhBSAOIQICfwNAAkAgAkEEaigCACAGRw0AIAIoAgAgCyAGEOICDQBBAQwCCyACQQxqIQIgBUEMayIFDQALQQALIANrCzYCTCATIAdBBHRqIAT9AAJA/QsCACAHQQFqIgcgCUcNAAsLIARBKGogAUEkakHYgMEAQQEQ7QEgBCgCMCIKQQR0IQJBACEDIApB////P0sNAyAEKAIsIQ5BBCEPIAoEQEEEIQMgAkEEEMADIg9FDQQgBCgCIEEEaiEVIA1BBGohFCAEKAIkIhZBDGwhFyAJQQxsIRhBACEHA0AgBEFAayAOIAdBDGxqIgIQ1gJBgICAgAQhEAJAIAlFDQAgAigCBCELIAIoAgghBkEAIQMgGCEFIBQhAgNAAkAgBiACQQRqKAIARgRAIAIoAgAgCyAGEOICRQ0BCyACQQxqIQIgA0ECayEDIAVBDGsiBQ0BDAILCyAWRQRAQQAgA2shEAwBCyAXIQUgFSECAn8DQAJAIAJBBGooAgAgBkcNACACKAIAIAsgBhDiAg0AQQEMAgsgAkEMaiECIAVBDGsiBQ0AC0EACyADayEQCyAEIBA2AkwgDyAHQQR0aiAE/QACQP0LAgAgB0EBaiIHIApHDQALCyAEQTRqIAFBMGpB+IDBAEEDEO0BIAQoAjwiBUEEdCECQQAhAyAFQf///z9LDQQgBCgCOCEHQQQhCyAFBEBBBCEDIAJBBBDAAyILRQ0FIAchAiALIQMgBSEGA0AgBEFAayACENYCIARBADYCTCADIAT9AAJA/QsCACADQRBqIQMgAkEMaiECIAZBAWsiBg0ACwsgCCAFNgIsIAggCzYCKCAIIAU2AiQgCCAKNgIgIAggDzYCHCAIIAo2AhggCCAJNgIUIAggEzYCECAIIAk2AgwgCCAMNgIIIAggEjYCBCAIIAw2AgAgAEEENgIIIAAgCDYCBCAAQQQ2AgAgBQRAIAchAgNAIAIoAgAiAwRAIAJBBGooAgAgAxDOAgsgAkEMaiECIAVBAWsiBQ0ACwsgBCgCNCICBEAgByACQQxsEM4CCyAKBEAgDiECA0AgAigCACIDBEAgAkEEaigCACADEM4CCyACQQxqIQIgCkEBayIKDQALCyAEKAIoIgIEQCAOIAJBDGwQzgILIAQoAiAhBiAEKAIkIgMEQCAGIQIDQCACKAIAIgUEQCACQQRqKAIAIAUQzgILIAJBDGohAiADQQFrIgMNAAsLIAQoAhwiAgRAIAYgAkEMbBDOAgsgCQRAIA0hAgNAIAIoAgAiAwRAIAJBBGooAgAgAxDOAgsgAkEMaiECIAlBAWsiCQ0ACwsgBCgCECICBEAgDSACQQxsEM4CCyAMBEAgESECA0AgAigCACIDBEAgAkEEaigCACADEM4CCyACQQxqIQIgDEEBayIMDQALCyAEKAIEIgIEQCARIAJBDGwQzgILIARB0ABqJAAPC0EEQTAQnwQACyADIAIQwQMACyADIAIQwQMACyADIAIQwQMACyADIAIQwQMAC70OAhZ/BX4jAEEwayICJAAgAUGECEkgAUGACE9xRQRAIAEQ6QMhAQsgAiABNgIEAkACQCACQQRqEPEDRQRAIAJBBGogAkEvakGMnsEAEK8BIQMgAUGECEkNASABEL0CDAELQcyBwQAhBiACQcyBwQA2AhQgAiABNgIYIAJBADYCCCACQRhqIQxBpIHBACEBQYGAgIB4IQdBgYCAgHghCEGBgICAeCEJQYGAgIB4IQpBgYCAgHghCwNAAkAgAiABQQhqIgM2AhAgAiABKAIAIAFBBGoiDSgCABCCASIENgIoIAIgDCACQShqEO0DIgU2AhwCQAJAAkACQAJAAkACQAJAAkACQAJAIAJBHGoQ9AMEQCACQShqIAwQ2ANFDQELAkAgAigCCEUNACACKAIMIgNBhAhJDQAgAxC9AgsgAiAFNgIMIAJBATYCCEEFIQMgASgCACEGAkACQAJAAkACQCANKAIAIgFBCmtBH3cOBgAEAwQCAQQLIAZBn/TAACABEOICRQRAQQAhAwwECyAGQan0wAAgARDiAkUEQEEBIQMMBAsgAUEOaw4HAgMDAwEDAAMLIAZBkIHBACABEOICRQRAQQIhAwwDCyABQQ5rDgUBAgICAAILIAZBs/TAACABEOICRQRAQQMhAwwCCyABQQ5HDQELQQVBBCAGQcX0wAAgARDiAhshAwsgBEGECE8EQCAEEL0CCyADDgUCAwQFBgELIAVBhAhPBEAgBRC9AgsgBEGECE8EQCAEEL0CCyAGIAMiAUcNCwwKCyACQQA2AgggBUGECEkNCCAFEL0CDAgLIAdBgYCAgHhHBEBBn/TAAEEKEOsCIQMMBQsgAkEcaiACQQhqEFsgAigCICEDIAIoAhwiB0GBgICAeEYEQEGBgICAeCEHDAULIAIoAiQhDiADIRQMBwsgCEGBgICAeEcEQEGp9MAAQQoQ6wIhAwwECyACQRxqIAJBCGoQWyACKAIgIQMgAigCHCIIQYGAgIB4RgRAQYGAgIB4IQgMBAsgAigCJCEPIAMhFQwGCyAJQYGAgIB4RwRAQZCBwQBBFBDrAiEDDAMLIAJBHGogAkEIahBbIAIoAiAhAyACKAIcIglBgYCAgHhGBEBBgYCAgHghCQwDCyACKAIkIRAgAyEWDAULIApBgYCAgHhHBEBBs/TAAEESEOsCIQMMAgsgAkEcaiACQQhqEFsgAigCICEDIAIoAhwiCkGBgICAeEYEQEGBgICAeCEKDAILIAIoAiQhESADIRcMBAsgC0GBgICAeEcEQEHF9MAAQQ4Q6wIhAyALQYCAgIB4Rg0DDAILIAJBHGogAkEIahBbIAIoAiAhEiACKAIcIgtBgYCAgHhGBEAgEiEDDAMLIAIoAiQhEwwDCyALQYGAgIB4TA0BCyATBEAgEiEBA0AgASgCACIEBEAgAUEEaigCACAEEM4CCyABQQxqIQEgE0EBayITDQALCyALRQ0AIBIgC0EMbBDOAgsCQCAKQYKAgIB4SA0AIBEEQCAXIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQzgILIAFBDGohASARQQFrIhENAAsLIApFDQAgFyAKQQxsEM4CCwJAIAlBgoCAgHhIDQAgEARAIBYhAQNAIAEoAgAiBARAIAFBBGooAgAgBBDOAgsgAUEMaiEBIBBBAWsiEA0ACwsgCUUNACAWIAlBDGwQzgILAkAgCEGCgICAeEgNACAPBEAgFSEBA0AgASgCACIEBEAgAUEEaigCACAEEM4CCyABQQxqIQEgD0EBayIPDQALCyAIRQ0AIBUgCEEMbBDOAgsCQCAHQYKAgIB4SA0AIA4EQCAUIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQzgILIAFBDGohASAOQQFrIg4NAAsLIAdFDQAgFCAHQQxsEM4CCyACKAIYIgFBhAhPBEAgARC9AgsgAigCCEUNAyACKAIMIgFBhAhJDQMgARC9AgwDCyACKAIQIgEgAigCFCIGRw0BCwsgC0GBgICAeEYhASAKQYGAgIB4RiEDIAlBgYCAgHhGIQQgCEGBgICAeEYhBSAHQYGAgIB4RiEMIBOtQiCGIRggEq0hGSARrUIghiEaIBetIRsgEK1CIIYhHCACKAIYIg1BhAhPBEAgDRC9AgtBgICAgHggCyABGyEBQYCAgIB4IAogAxshA0GAgICAeCAJIAQbIQRBgICAgHggCCAFGyEFQYCAgIB4IAcgDBshDCAYIBmEIRggGiAbhCEZIBatIByEIRogFa0gD61CIIaEIRsgFK0gDq1CIIaEIRwCQCACKAIIRQ0AIAIoAgwiDUGECEkNACANEL0CCyAAIBg3AjQgACABNgIwIAAgGTcCKCAAIAM2AiQgACAaNwIcIAAgBDYCGCAAIBs3AhAgACAFNgIMIAAgHDcCBCAAIAw2AgAMAQsgAEGBgICAeDYCACAAIAM2AgQLIAJBMGokAAvmDgILfwF7IwBB4ABrIgQkAAJAIAEoAhAiAyABKAIMSQRAIAEoAgggA2otAAAiA0EhTw0BCyABENcCIQMLQd0AIQZBASEKAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgA0H/AXEiA0HbAGsOIQYBAQEBAQEBAQEBAwEBAQEBAQEEAQEBAQECAQEBAQEBBQALIANBIkYNCQsgBEEoaiABEGkgACAEKAIoBH9BhYCAgHgFIAAgBCsDMDkDCEGCgICAeAs2AgAMEAtBASABKAIQIgMgASgCCGogASgCDCIGIANJGyECAkAgBiADayIFQQAgBSAGTRsiBUEETwRAIAIoAABB9OTVqwZGDQggBUEERw0BCyABQRBBDCACQcS9wAAgBRDiAhtqKAIAIQMLIAEgAzYCBCABQQA6AAEgAEGFgICAeDYCACABIAMgBkk6AAAMDwtBASABKAIQIgMgASgCCGogASgCDCIGIANJGyECAkAgBiADayIFQQAgBSAGTRsiBUEFTwRAIAI1AAAgAkEEajEAAEIghoRC5sKxm9cMUQ0GIAVBBUcNAQsgAUEQQQwgAkHIvcAAIAUQ4gIbaigCACEDCyABIAM2AgQgAUEAOgABIABBhYCAgHg2AgAgASADIAZJOgAADA4LQQEgASgCECIDIAEoAghqIAEoAgwiBiADSRshAgJAIAYgA2siBUEAIAUgBk0bIgVBBE8EQCACKAAAQe7qseMGRg0EIAVBBEcNAQsgAUEQQQwgAkHNvcAAIAUQ4gIbaigCACEDCyABIAM2AgQgAUEAOgABIABBhYCAgHg2AgAgASADIAZJOgAADA0LQf0AIQZBACEKCyAEQQA2AgggBEKAgICAgAE3AwAgBEEANgIUIARCgICAgIABNwIMIAJBgAFNBEAgASABKAIQQQFqIgM2AhACQCABKAIMIANLBEAgASgCCCADai0AACIFQSBLDQELIAEQ1wIhBSABKAIQIQMLIAEgAyAFQf8BcSAGRiIFajYCECAFDQYgAkEBaiELIAoNBSAEQSxqIQ1BACECQQghDEEMIQUDQCAEQUBrIAFBARBVIAQoAkAiCEGAgICAeEYEQCAAQYWAgIB4NgIADA0LIAQoAkghCSAEKAJEIQcgBEFAayABIAsQQyAEKAJAQYWAgIB4RgRAIABBhYCAgHg2AgAgCEUNDSAHIAgQzgIMDQsgBCAE/QADQCIO/QsDUCANIA79CwIAIAQoAgwgAkYEQCAEQQxqELMCIAQoAhAhDAsgBSAMaiIDQQRrIAk2AgAgA0EIayAHNgIAIANBDGsgCDYCACADIAT9AAIo/QsCACADIAQoAjg2AhAgBCACQQFqIgI2AhQCQCABKAIQIgMgASgCDEkEQCABKAIIIANqLQAAIgdBIEsNAQsgARDXAiEHIAEoAhAhAwsgASADQQFqIgg2AhAgB0H/AXFBLEcEQCAHQf8BcSAGRg0IQQMMCwsCQCABKAIMIAhLBEAgASgCCCAIai0AACIDQSFPDQELIAEQ1wIhAwsgBUEgaiEFIANB/wFxIAZHDQALDAgLIABBhYCAgHg2AgAgAUECOgAADAoLIABBgICAgHg2AgAgASADQQRqNgIQDAoLIABBADoABCAAQYGAgIB4NgIAIAEgA0EFajYCEAwJCyAAQQE6AAQgAEGBgICAeDYCACABIANBBGo2AhAMCAsgBEEoaiABQQAQVSAAIAQoAihBgICAgHhHBH8gACAEKAIwNgIMIAAgBCkCKDcCBEGDgICAeAVBhYCAgHgLNgIADAcLQQghCUEAIQVBACECA0AgBEEoaiABIAsQQyAEKAIoQYWAgIB4Rg0CIAQgBP0AAyj9CwMYIAQoAgAgAkYEQCAEELQCIAQoAgQhCQsgBSAJaiAE/QADGP0LAwAgBCACQQFqIgI2AggCQCABKAIQIgMgASgCDEkEQCABKAIIIANqLQAAIgdBIEsNAQsgARDXAiEHIAEoAhAhAwsgASADQQFqIgg2AhAgB0H/AXFBLEcEQCAHQf8BcSAGRg0CQQMMBQsCQCABKAIMIAhLBEAgASgCCCAIai0AACIDQSBLDQELIAEQ1wIhAwsgBUEQaiEFIANB/wFxIAZHDQALDAILIAoNAyAAIAQpAhA3AgQgACAEKAIMNgIAIAQoAgQhACAEKAIIIgMEQCAAIQEDQCABEJQCIAFBEGohASADQQFrIgMNAAsLIAQoAgAiAUUNBSAAIAFBBHQQzgIMBQsgAEGFgICAeDYCAAwDCyABKAIQIQNBBAshBiABIAM2AgQgASAGOgABIABBhYCAgHg2AgAgASADIAEoAgxJOgAADAELIAAgBCgCCDYCDCAAIAQpAwA3AgQgAEGEgICAeDYCACAEQQxqEIgCDAELIARBDGoQiAIgBCgCBCEAIAQoAggiAwRAIAAhAQNAIAEQlAIgAUEQaiEBIANBAWsiAw0ACwsgBCgCACIBRQ0AIAAgAUEEdBDOAgsgBEHgAGokAAvGDAIJfwR+IwBBgAJrIgIkAAJAIAFFDQACQCABZ0EfcyIDQQ5JBEAgACgCCCIFIANBA3QoAozGQmpBwABJDQFBACEFQQEhCANAAkAgASAIcUUNACAFQQ5PBEAgBUEOQYjHwgAQ4AIACyAFQQN0IgcoAojGQiEDAkACQAJAIAVBBU8EQCAAKAIEIQYgACgCCCIEIAcoAozGQiIHSQ0BIAJB9AFqIAMgByAGIAQQOQwCCyAAKAIIIglFDQIgAykDACEMIAlBAWtB/////wFxIgZBAWoiBEEDcSEHQgAhCyAAKAIEIgohAwJAIAZBA08EQCAEQfz///8DcSEGA0AgAkGwAWogAykDACAMEKgCIAMgAikDsAEiDSALfCILNwMAIAJB4AFqIANBCGoiBCkDACAMEKgCIAQgAikD4AEiDiACKQO4ASALIA1UrXx8Igs3AwAgAkHQAWogA0EQaiIEKQMAIAwQqAIgBCACKQPQASINIAIpA+gBIAsgDlStfHwiCzcDACACQcABaiADQRhqIgQpAwAgDBCoAiAEIAIpA8ABIg4gAikD2AEgCyANVK18fCILNwMAIANBIGohAyACKQPIASALIA5UrXwhCyAGQQRrIgYNAAsgB0UNAQsDQCACQaABaiADKQMAIAwQqAIgAyACKQOgASINIAt8Igs3AwAgA0EIaiEDIAIpA6gBIAsgDVStfCELIAdBAWsiBw0ACwsgC1ANAiAAKAIAIAlGBEAgABC2AiAAKAIEIQoLIAAgCUEBajYCCCAKIAlBA3RqIAs3AwAgASAIcyEBDAMLIAJB9AFqIAYgBCADIAcQOQsgACgCACIDBEAgBiADQQN0EM4CCyAAIAIoAvwBNgIIIAAgAikC9AE3AgALIAEgCHMhAQsgCEEBdCEIIAVBAWohBSABDQALDAILIANBDkH4xsIAEOACAAsgAUEbTwRAIAVFDQEgACgCBCEIA0ACQCAAKAIIIgVFDQAgBUEBa0H/////AXEiBkEBaiIEQQNxIQdCACEMIAghAwJAIAZBA08EQCAEQfz///8DcSEGA0AgAkHgAGogAykDAEKdj8DQv/LxsucAEKgCIAMgAikDYCILIAx8Igw3AwAgAkGQAWogA0EIaiIEKQMAQp2PwNC/8vGy5wAQqAIgBCACKQOQASINIAIpA2ggCyAMVq18fCIMNwMAIAJBgAFqIANBEGoiBCkDAEKdj8DQv/LxsucAEKgCIAQgAikDgAEiCyACKQOYASAMIA1UrXx8Igw3AwAgAkHwAGogA0EYaiIEKQMAQp2PwNC/8vGy5wAQqAIgBCACKQNwIg0gAikDiAEgCyAMVq18fCIMNwMAIANBIGohAyACKQN4IAwgDVStfCEMIAZBBGsiBg0ACyAHRQ0BCwNAIAJB0ABqIAMpAwBCnY/A0L/y8bLnABCoAiADIAIpA1AiCyAMfCIMNwMAIANBCGohAyACKQNYIAsgDFatfCEMIAdBAWsiBw0ACwsgDFANACAAKAIAIAVGBEAgABC2AiAAKAIEIQgLIAAgBUEBajYCCCAIIAVBA3RqIAw3AwALIAFBG2siAUEaSw0ACyAAKAIIIQULIAVFDQAgAUEDdCkDyJ5CIQwgBUEBa0H/////AXEiBkEBaiIEQQNxIQcgACgCBCIBIQNCACELAkAgBkEDTwRAIARB/P///wNxIQYDQCACQRBqIAMpAwAgDBCoAiADIAIpAxAiDSALfCILNwMAIAJBQGsgA0EIaiIEKQMAIAwQqAIgBCACKQNAIg4gAikDGCALIA1UrXx8Igs3AwAgAkEwaiADQRBqIgQpAwAgDBCoAiAEIAIpAzAiDSACKQNIIAsgDlStfHwiCzcDACACQSBqIANBGGoiBCkDACAMEKgCIAQgAikDICIOIAIpAzggCyANVK18fCILNwMAIANBIGohAyACKQMoIAsgDlStfCELIAZBBGsiBg0ACyAHRQ0BCwNAIAIgAykDACAMEKgCIAMgAikDACINIAt8Igs3AwAgA0EIaiEDIAIpAwggCyANVK18IQsgB0EBayIHDQALCyALUA0AIAAoAgAgBUYEQCAAELYCIAAoAgQhAQsgACAFQQFqNgIIIAEgBUEDdGogCzcDAAsgAkGAAmokAAv6CwQKfwN+AXwBfSMAQUBqIgckAAJAAkACQAJAAkACQAJAAkACQAJAIAEoAggiBSADTwRAIAEoAgQiCSADaiELIAEtABhFBEADQCAFIgggA0cEQCAFQQFrIgUgCWotAABBMEYNAQsLIAggCWohDSAIIANrIQwgCyEGIAkhBQJ/IAwCfwNAIA8hEAJ/AkAgBUUNACAFIAtGDQAgBUEBaiEKIAYMAQtBACAGIA1GDQIaQQAhCiAGIgVBAWoLIQYgBS0AAEEwayIOQQpPDQUgB0EgaiAQQgoQqAIgBykDKFAEQCAKIQUgBykDICIRIA6tfCIPIBFaDQELCyAJIAsgCmtBACAKGyAGa2ogCGpBAWoLIgVNBEBB/////wcgBEH/////ByADIAVqIAhrIgUgBUH/////B08bIgVqIgYgBUEASCAEIAZKcxsMAQtBgICAgHggBEH/////ByAIIAMgBWprIgUgBUH/////B08bIgVrIgYgBUEASiAEIAZKcxsLIQUgB0EANgI4IAcgEDcDMCAHQTBqIAVBARB6IQUgBygCOCEGIAcpAzAhDyAFDQMgD0EAIA95pyAPUBsiBa2GIQ8gBiAFayIGQQtqIgVBzndOBEAgD0ILiCEPDAoLIAZBjXdNBEAMCwsgD0EOIAZrrYhCACAGQY53RxshD0HOdyEFDAkLA0AgBSIIIANHBEAgBUEBayIFIAlqLQAAQTBGDQELCyAIIAlqIQ0gCCADayEMIAshBiAJIQUCfyAMAn8DQCAPIRACfwJAIAVFDQAgBSALRg0AIAVBAWohCiAGDAELQQAgBiANRg0CGkEAIQogBiIFQQFqCyEGIAUtAABBMGsiDkEKTw0GIAdBEGogEEIKEKgCIAcpAxhQBEAgCiEFIAcpAxAiESAOrXwiDyARWg0BCwsgCSALIAprQQAgChsgBmtqIAhqQQFqCyIFTQRAQf////8HIARB/////wcgAyAFaiAIayIFIAVB/////wdPGyIFaiIGIAVBAEggBCAGSnMbDAELQYCAgIB4IARB/////wcgCCADIAVqayIFIAVB/////wdPGyIFayIGIAVBAEogBCAGSnMbCyEFIAdBADYCOCAHIBA3AzAgB0EwaiAFQQEQeyEFIAcoAjghBiAHKQMwIQ8gBQ0EIA9BACAPeacgD1AbIgWthiEPIAYgBWsiBkEoaiIFQet+TgRAIA9CKIghDwwGCyAGQap+TQRADAcLIA9BKyAGa62IQgAgBkGrfkcbIQ9B634hBQwFC0EAIAMgBUGwsMEAEMwBAAtBwLDBABD4AwALIA8gBhCsASESDAcLQcCwwQAQ+AMACyAPIAYQqQEhEwwCCyAPIA9CGIhCAYMiEIghDwJAAkAgBSAQp2oiBUHpAGtBGEkEQEJ/QhggBUHoAGutIhB9hkKAgIB4hSAPg1ANAQsgD1ANAiAFQet+SA0CIAVB6ABMDQFDAACAfyETDAILQegAIQUgDyAQhiIPQgBSDQAMAQsgD0L///8DgyAFQRd0QYCAgNgEaq0iECAPQiiGQj+HgyAQIAVB635GG4SnviETCyATvEH/////B3FB////+wdLDQAgEyAJIAMgCyAMIAQQLSETCyATuyESDAILIA8gD0I1iEIBgyIQiCEPAkACQCAFIBCnaiIFQcwHa0E1SQRAQn9CNSAFQcsHa60iEH2GQoCAgICAgIBwhSAPg1ANAQsgD1ANAiAFQc53SA0CIAVBywdMDQFEAAAAAAAA8H8hEgwCC0HLByEFIA8gEIYiD0IAUg0ADAELIA9C/////////weDIAVBswhqrUI0hiIQIA9CC4ZCP4eDIBAgBUHOd0YbhL8hEgsgEr1C////////////AINC//////////f/AFYNACASIAkgAyALIAwgBBAsIRILIAACfyASmUQAAAAAAADwf2IEQCAAIBIgEpogAhs5AwhBAAwBCyAHQQ42AjAgB0EIaiABQQxqEPACIAAgB0EwaiAHKAIIIAcoAgwQ9wI2AgRBAQs2AgAgB0FAayQAC4YNAgZ/AXsjAEEQayIHJAACQCAAKAIQIgIgACgCDEkEQCAAKAIIIAJqLQAAIgJBIU8NAQsgABDXAiECCwJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAIAJB/wFxIgJB2wBrDiEGAQEBAQEBAQEBAQQBAQEBAQEBAwEBAQEBBQEBAQEBAQcACyACQSJGDQELAkACQCAAKAIQIgQgACgCDCIDSQRAIAAoAggiBSAEai0AACICQS1GDQEgAkEwa0H/AXFBCkkNAgsgACAENgIEIABBADoAASAAIAMgBEs6AAAMCwsgACAEQQFqIgQ2AhALQQAgAyAETQ0HGiAEIQIDQCACIAVqLQAAQTprQf8BcSIBQfUBTQ0HIAMgAkEBaiICRw0ACyADIQIMBgsgACgCEEEBaiECA0BBASAAKAIIIgQgAmogACgCDCIBIAJJGyEDAkACfyABIAJrIgVBACABIAVPGyIFQQ9NBEAgByADIAUQZiAH/QAEACII/QwiIiIiIiIiIiIiIiIiIiIi/SMgCP0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCP0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAD/QAAACII/QwiIiIiIiIiIiIiIiIiIiIi/SMgCP0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCP0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiAwRAIANoIAJqIgIgAU8NASACIARqLQAAIgNB3ABHBEAgA0EiRw0CIAAgAkEBajYCEEEAIQEMDQsgAkEBaiIDIAFPDQECQAJAIAMgBGotAAAiAUEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAFBIkcNAgsgAkECaiECDAILIAJBEGohAgwBCyAAIAIQ2gENCSACQQZqIQIMAAsAC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgEgAkkbIQMCQCABIAJrIgVBACABIAVPGyIFQQRPBEAgAygAAEHu6rHjBkYEQCAAIAJBBGo2AhBBACEBDAsLIAVBBEcNAQsgAEEQQQwgA0HNvcAAIAUQ4gIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgASACSzoAAAwHC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgEgAkkbIQMCQCABIAJrIgVBACABIAVPGyIFQQVPBEAgAzUAACADQQRqMQAAQiCGhELmwrGb1wxRBEAgACACQQVqNgIQQQAhAQwKCyAFQQVHDQELIABBEEEMIANByL3AACAFEOICG2ooAgAhAgsgACACNgIEIABBADoAASAAIAEgAks6AAAMBgtBASAAKAIQIgIgACgCCGogACgCDCIBIAJJGyEDAkAgASACayIFQQAgASAFTxsiBUEETwRAIAMoAABB9OTVqwZGBEAgACACQQRqNgIQQQAhAQwJCyAFQQRHDQELIABBEEEMIANBxL3AACAFEOICG2ooAgAhAgsgACACNgIEIABBADoAASAAIAEgAks6AAAMBQsgAEHdACABEDwhAQwFCyAAQf0AIAEQPCEBDAQLIAIgBEcNASABQfYBSQshAiAAIAQ2AgQgAEEHOgABIAAgAjoAAAwBCyAAIAI2AhACQAJAAn8CQAJAIAQgBWotAABBMEYEQEEBIQEgAiAEQQFqIgRLDQELIAIgA08NBCACIAVqLQAAQS5HDQRBASEBIAAgAkEBaiIGNgIQQQAgAyAGTQ0CGiAGIQIDQCACIAVqLQAAQTprQf8BcSIEQfUBTQ0CIAMgAkEBaiICRw0ACyADIQIMAQsgACAENgIEIABBBzoAASAAIAMgBEs6AAAMBQsgAiAGRw0BIARB9gFJCyECIAAgBjYCBCAAQQc6AAEgACACOgAADAMLIAAgAjYCEAtBACEBIAIgA08NASACIAVqLQAAQSByQeUARw0BIAMgAkEBaiIESwRAQQFBAiAEIAVqLQAAQStrQf0BcRsgAmohBAsgACAENgIQQQAhAgJAIAMgBEsEQCAEIQICQANAIAIgBWotAABBOmtB/wFxIgFB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAERw0BIAFB9gFJIQILIAAgBDYCBCAAQQc6AAEgACACOgAADAELIAAgAjYCEEEAIQEMAQtBASEBCyAHQRBqJAAgAQuTDAIPfwl7IwBBQGoiDSQAIAIEQCABIAJBBnRqIREgAP0AAhAhFCAA/QACACEVA0AgDSAB/QAAACAT/Q0DAgEABwYFBAsKCQgPDg0MIhf9DJgvikKRRDdxz/vAtaXbten9rgH9CwQAIA0gAf0AABAgE/0NAwIBAAcGBQQLCgkIDw4NDCIY/QxbwlY58RHxWaSCP5LVXhyr/a4B/QsEECANIAH9AAAgIBP9DQMCAQAHBgUECwoJCA8ODQwiFv0MmKoH2AFbgxK+hTEkw30MVf2uAf0LBCAgDSAB/QAAMCAT/Q0DAgEABwYFBAsKCQgPDg0MIhn9DHRdvnL+sd6Apwbcm3Txm8H9rgH9CwQwIAFBQGshASAV/RsDIQkgFf0bAiEKIBX9GwEhCCAV/RsAIQQgFP0bAyEFIBT9GwIhBiAU/RsBIQcgFP0bACEDQQAhEEEQIQsDQAJAIAtBPE0EQCAQQQFqIRAgC0ECdEGoz8IAaiEOQQAhDCAEIQIgFyESIBghFyAWIRggGSEWIAghBCAKIQggCSEKA0AgDCANaiIJ/QAEACETIAkgGCAW/Q0EBQYHCAkKCwwNDg8QERITIBL9rgEgEiAX/Q0EBQYHCAkKCwwNDg8QERITIhJBA/2tASASQQf9rQH9USASQRL9rQH9USASQQ79qwH9USASQRn9qwH9Uf2uASAWIBP9DQgJCgsICQoLDA0ODwwNDg8iEkER/c0BIBJBCv2tAf1RIBJBE/3NAf1R/QwAAAAAAAAAAAAAAAAAAAAAIhn9DQABAgMICQoLHB0eHxwdHh/9rgEiGiAT/Q0AAQIDAAECAwQFBgcEBQYHIhJBEf3NASASQQr9rQH9USASQRP9zQH9USAZ/Q0cHR4fHB0eHwABAgMICQoLIBr9rgEiGSAMIA5q/QACAP2uAf0LBAAgA0EadyADQRV3cyADQQd3cyAFaiAGIAdzIANxIAZzaiAT/RsAaiIFIAQgCHMgAnEgBCAIcXMgAkEedyACQRN3cyACQQp3c2pqIglBHncgCUETd3MgCUEKd3MgCSACIARzcSACIARxc2ogE/0bASAGaiAFIApqIgUgAyAHc3EgB3NqIAVBGncgBUEVd3MgBUEHd3NqIgZqIgpBHncgCkETd3MgCkEKd3MgCiACIAlzcSACIAlxc2ogE/0bAiAHaiAGIAhqIgYgAyAFc3EgA3NqIAZBGncgBkEVd3MgBkEHd3NqIgdqIghBHncgCEETd3MgCEEKd3MgCCAJIApzcSAJIApxc2ogE/0bAyADaiAEIAdqIgcgBSAGc3EgBXNqIAdBGncgB0EVd3MgB0EHd3NqIgNqIQQgAiADaiEDIAxBEGoiDEHAAEYNAiALQTlJIQ8gBCECIBchEiALQQRqIQsgGCEXIBYhGCAZIRYgCCEEIAohCCAJIQogDw0ACwtBAEEEQcAAIAtrQajRwgAQzAEACyALQQRqIQsgEEEDRw0AC0EAIQ8DQCANIA9qIgJBDGooAgAgA2ogAkEIaigCACAHaiACQQRqKAIAIAZqIAIoAgAgA0EadyADQRV3cyADQQd3cyAFaiAGIAdzIANxIAZzamoiAiAJaiIFIAMgB3NxIAdzaiAFQRp3IAVBFXdzIAVBB3dzaiIJIApqIgYgAyAFc3EgA3NqIAZBGncgBkEVd3MgBkEHd3NqIgsgCGoiByAFIAZzcSAFc2ogB0EadyAHQRV3cyAHQQd3c2oiDiAEaiEDIAggCnMgBHEgCCAKcXMgBEEedyAEQRN3cyAEQQp3c2ogAmoiAkEedyACQRN3cyACQQp3cyACIAQgCHNxIAQgCHFzaiAJaiIMQR53IAxBE3dzIAxBCndzIAwgAiAEc3EgAiAEcXNqIAtqIgtBHncgC0ETd3MgC0EKd3MgCyACIAxzcSACIAxxc2ogDmoiDiEEIAshCCAMIQogAiEJIA9BEGoiD0HAAEcNAAsgACAD/REgB/0cASAG/RwCIAX9HAMgFP2uASIU/QsCECAAIA79ESAI/RwBIAr9HAIgAv0cAyAV/a4BIhX9CwIAIAEgEUcNAAsLIA1BQGskAAuIDAEMfyMAQeAAayICJAAgAUGECEkgAUGACE9xRQRAIAEQ6QMhAQsgAiABNgIwAkACQAJAIAJBMGoQ8QNFBEAgAkEwaiACQd8AakHcnsEAEK8BIQMgAUGECEkNASABEL0CDAELQbSUwQAhCyACQbSUwQA2AkAgAiABNgJEIAJBADYCNCACQcQAaiEMQZyUwQAhAUELIQdBDyEIQYGAgIB4IQYCQAJAAn8DQCACIAFBCGoiAzYCPCACIAEoAgAgAUEEaiIJKAIAEIIBIgU2AlggAiAMIAJB2ABqEO0DIgQ2AkgCfwJAAkAgAkHIAGoQ9AMEQCACQdgAaiAMENgDRQ0BCwJAIAIoAjRFDQAgAigCOCIDQYQISQ0AIAMQvQILIAIgBDYCOCACQQE2AjQgASgCACEDAkACQCAJKAIAQQRrDgUBAwMDAAMLIAMpAABC5Mq5y9aMmaH5AFINAkEADAMLQQEgAygAAEHr0rmjBkYNAhogAygAAEHu3tGrBkcNAUECDAILIARBhAhPBEAgBBC9AgsgBUGECE8EQCAFEL0CCyADIQEgAyALRw0CDAcLQQMLIQMgBUGECE8EQCAFEL0CCyABQQhqIQECQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADQQFrDgMCAwABCyACQQA2AjQgBEGECEkNDSAEEL0CDA0LIAdBC0cEQEHEvsAAQQgQ6wIMEAsgAkEANgI0IAIgBDYCVCACQdQAahD4AkUEQCACIAQ2AlggAkHYAGoQ8gMNAyACQQhqIAJB2ABqEJcDIAIoAghBAXFFDQQgAigCDCIDELAEQQFGBEAgAiADQQAQwgMQhwMgAigCBCEFIAIoAgAhCSADQYQITwRAIAMQvQILIAJByABqIAkgBRBlIARBhAhPDQwMDQsgAxCwBEGUqcEAQZypwQAQwgIhBSACQQE6AEggAiAFNgJMIANBhAhJDQogAxC9AgwKCyAEQYQITwRAIAQQvQILQQohBwwMCyAIQQ9HBEBBor7AAEEEEOsCDA8LIAJBADYCNCACIAQ2AlQgAkHUAGoQ+AJFBEAgAiAENgJYIAJB2ABqEPIDDQQgAkEYaiACQdgAahCXAyACKAIYQQFxRQ0FIAIoAhwiAxCwBEEBRgRAIAJBEGogA0EAEMIDEIcDIAIoAhQhBSACKAIQIQkgA0GECE8EQCADEL0CCyACQcgAaiAJIAUQSyAEQYQITw0IDAkLIAMQsARBlKnBAEGcqcEAEMICIQUgAkEBOgBIIAIgBTYCTCADQYQISQ0GIAMQvQIMBgsgBEGECE8EQCAEEL0CC0EOIQgMCwsgBkGBgICAeEcEQEHIxcAAQQQQ6wIhAyAGQYCAgIB4ckGAgICAeEYNEAwPCyACQcgAaiACQTRqEPYBIAIoAkwhCiACKAJIIgZBgYCAgHhGBEAgCiEDDBALIAIoAlAhDSACKAI8IQEgAigCQCELDAoLIAJByABqIARBgAgQZQwICyACQdgAaiACQd8AakHsnsEAEK8BIQMgAkEBOgBIIAIgAzYCTAwFCyACQcgAaiAEQYAIEEsMAwsgAkHYAGogAkHfAGpBnJ3BABCvASEDIAJBAToASCACIAM2AkwLIARBhAhJDQELIAQQvQILIAItAEgNBCACLQBJIQgMAwsgBEGECEkNAQsgBBC9AgsgAi0ASA0BIAItAEkhBwsgASALRw0BDAYLCyACKAJMCyEDIAZBgoCAgHhIDQEgBkUNAQsgCiAGEM4CCyACKAJEIgFBhAhPBEAgARC9AgsgAigCNEUNACACKAI4IgFBhAhJDQAgARC9AgsgAEGBgICAeDYCACAAIAM2AgQMAQsgAkEOIAggCEEPRhs6ACkgAkEKIAcgB0ELRhs6ACggAiAKrSANrUIghoQ3AyAgBkGBgICAeEYhASACKAJEIgNBhAhPBEAgAxC9AgtBgICAgHggBiABGyEBAkAgAigCNEUNACACKAI4IgNBhAhJDQAgAxC9AgsgACACKQIkNwIIIAAgCjYCBCAAIAE2AgALIAJB4ABqJAAL9wwDC38DfgF8IwBB0ABrIgQkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEoAgAiB0H9////B2oiBUEAIAUgB00bQQFrDgYGAQIDBAUAC0GAgICAeCEGIAEoAjQhDiABKAIwIQsgASgCJCEIIAEoAgwhBSABKAIEIQwgASkCECEPIAEpAighEEGAgICAeCEJQQEhDQJAAkACQAJAAkBBAiABKAIYIgpBgICAgHhzIApBAE4bQQFrDgMCAAIBCyABKQIcIREgCiEJC0EAIQ0gEachAQJAQQIgCEGAgICAeHMgCEEAThtBAWsOAwACAAMLIAlBgICAgHhyQYCAgIB4Rg0AIAEgCRDOAgsgB0EASgRAIAwgBxDOAgsgBUEASgRAIA+nIAUQzgILIA1FDQ4gCEEATA0OIBCnIAgQzgIMDgsgCCEGCyAQpyENQYCAgIB4IQgCQAJAAkBBAiAFQYCAgIB4cyAFQQBOG0EBaw4DAAEAAgsgBkGAgICAeHJBgICAgHhHBEAgDSAGEM4CCyAJQYCAgIB4ckGAgICAeEcEQCABIAkQzgILIAdBAEwNDiAMIAcQzgIMDgsgBSEICyAPpyEKQQ4hBQJAAkACQAJAQQIgB0GAgICAeHMgB0EAThsOAgEADAtBAiALQYCAgIB4cyALQQBOGw4CAgELC0EOQQhBDiAOQQFxGyALQYGAgIB4RxshBQwKCyAOQQFxDQkLIAdBAEoEQCAMIAcQzgILIAtBAEoEQCAOIAsQzgILAkACfwJAAkACQAJAIAhBgICAgHhHBEAgD0IgiKdBBWsOAwECBBALIAJFDQIgDEEBcUUNAkEMIQUMBQsgCigAAEHo6rWLBnMgCkEEai0AAEHuAHNyDQ5BgICAgHghAQJAIAZBgICAgHhGDQAgEEIgiCIPQgBSBEAgD6chByAGIQEMAQsgBkUNACANIAYQzgILIAQgAzkDOCAEIAk2AhwgBCAHNgIwIAQgDTYCLCAEIAE2AiggDEF/c0EBcSEFIBG/IRIMDAsgCigAAEHw3rHLBnMgCkEEai8AAEHj8gFzcg0NIAJFDQBBDCAMQQFxDQIaCyAEIBE3AkggBCAJNgJEIAQgEDcCBCAEIAY2AgAgBEEYaiEGIAxBAXEhByAEQcQAaiEJQQAhBUGAgICAeCEBAkAgBCgCACICQYCAgIB4Rg0AIAQoAgQhBSAEKAIIBEAgAiEBDAELIAJFDQAgBSACEM4CCyAGIAkoAgg2AgwgBiAJKQIANwIEIAYgAzkDECAGQQJBAyAHGzoAACABQYCAgIB4ckGAgICAeEcEQCAFIAEQzgILIAQrAyAhEiAELQAYIQUMCgsgCigAAEH00rWrBnMgCkEDaigAAEHl3tWjB3NyDQsgDEEBcQ0LIARBAToAGUEECyEFIAQgBCgAHDYARyAEIAQoABk2AkQgCEGAgICAeHJBgICAgHhGDQAgCiAIEM4CCyAGQYCAgIB4ckGAgICAeEcEQCANIAYQzgILIAlBgICAgHhyQYCAgIB4RwRAIAEgCRDOAgsgBEEKOgAYIAQgAzkDICADIRIMCwsgACADOQMQIABBBjoAACAAIAEoAgw2AgwgACABKQIENwIEDA0LIABBBzoAAAwECyAAQQk6AAAMAwsgAEELOgAADAILIABBDToAAAwBCyABLQAERQRAIAAgAzkDCCAAQQQ7AQAMCQsgAEEFOgAACyAAIAM5AwgMBwsgBCAEKAAcNgBHIAQgBCgAGTYCRCAEIAQpAyg3AwAgBCAE/QADMP0LAwggCEGAgICAeHJBgICAgHhGDQIgCiAIEM4CDAILIAdBAEoEQCAMIAcQzgILIAtBAEwNACAOIAsQzgILIAhBgICAgHhyQYCAgIB4RwRAIAogCBDOAgsgBkGAgICAeHJBgICAgHhHBEAgDSAGEM4CCyAJQYCAgIB4ckGAgICAeEcEQCABIAkQzgILIAMhEgsgBEEKOgAYIAQgAzkDICAFQf8BcUEORg0CCyAAIAU6AAAgACAEKAJENgABIAAgBCgARzYABCAAIBI5AwggACAEKQMANwMQIAAgBP0AAwj9CwMYIARBGGoQigIMAgsgC0EASgRAIA4gCxDOAgsgBEEKOgAYIAQgAzkDIAsgACAEKQM4NwMgIAAgBP0AAyj9CwMQIAAgBP0AAxj9CwMACyAEQdAAaiQAC5oMAwt/BXsCfgJ+AkACQAJAQQAgAiACIAEoAiQiAyABKAIYIgprIgVBACADIAVPG0siBRsiBkUNAEEBQQEgASgCICAKaiAFGyADIApJGyIEIAZqIQgCQCAGQQ9NBEAgCCECA0AgAiAETQ0DIAJBAWsiAi0AAEEKRw0ACwwBCyAIQRBr/QAAAP0MCgoKCgoKCgoKCgoKCgoKCiIO/SP9ZCICBEAgBiACZ0Efc2pBEGshCyABKQMIIRMMAwsgBiAIQQ9xIgNrIQICQCAGQcAASQ0AIAJBwABJDQAgBiADa0FAayEDAkADQCADIARqIgJB8ABr/QAEACAO/SMiDyACQYABa/0ABAAgDv0jIhD9UCACQeAAa/0ABAAgDv0jIhH9UCACQdAAa/0ABAAgDv0jIhL9UP1kRQRAIANBQGoiA0GAAU8NAQwCCwsCQCAS/WQiAkUEQCAR/WQiAg0BIA/9ZCICRQRAIAQgEP1kZ2sgA2pB4QBrIQIMBQsgBCACZ0Efc2ogA2pB8ABrIQIMBAsgBCACZ0Efc2ogA2pB0ABrIQIMAwsgBCACZ0Efc2ogA2pB4ABrIQIMAgsgA0FAaiECCwNAIAJBD0wEQCACQQBMDQMgBP0AAAAgDv0j/WQiAkUNAyAEIAJna0EfaiECDAILIAJBEGsiAiAEav0AAAAgDv0j/WQiA0UNAAsgBCADZ0Efc2ogAmohAgsgAiAEayELIAEpAwghEyAGQQ9LDQFBACEDAkAgBkEESQRAIAQhAgwBCyAEIAZBDHEiBWohAv0MAAAAAAAAAAAAAAAAAAAAACEOIAUhAwNAIA4gBP1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIQ4gBEEEaiEEIANBBGsiAw0ACyAOIA4gDv0NCAkKCwwNDg8AAQIDAAECA/2uASIOIA4gDv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEDIAUgBkYNAwsDQCADIAItAABBCkZqIQMgAkEBaiICIAhHDQALDAILIAEpAxAhFCABKQMIDAILIARBECAEQQ9xayINaiECQQAhAyAEIQUCQCAEQXBxQRBqIgcgBEEBaiIJIAcgCUsbIARrIglBBE8EQCAEIAlBfHEiDGohBf0MAAAAAAAAAAAAAAAAAAAAACEOIAQhAyAMIQcDQCAOIAP9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASEOIANBBGohAyAHQQRrIgcNAAsgDiAOIA79DQgJCgsMDQ4PAAECAwABAgP9rgEiDiAOIA79DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhAyAJIAxGDQELA0AgAyAFLQAAQQpGaiEDIAVBAWoiBSACSQ0ACwsCQCAGQcAASQ0AIA0gBkFAakoNACAIQUBqIQUDQCAC/QAEAP0MCgoKCgoKCgoKCgoKCgoKCiIO/SP9ZGkgA2ogAkEQav0ABAAgDv0j/WRpaiACQSBq/QAEACAO/SP9ZGlqIAJBMGr9AAQAIA79I/1kaWohAyACQUBrIgIgBU0NAAsLIAhBEGsiBSACTwRAA0AgAv0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSADaiEDIAJBEGoiAiAFTQ0ACwtBACEHAkAgAiAITw0AAkAgBCAGaiACayIGQQRJBEAgAiEFDAELIAIgBkF8cSIJaiEF/QwAAAAAAAAAAAAAAAAAAAAAIQ4gCSEEA0AgDiAC/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhDiACQQRqIQIgBEEEayIEDQALIA4gDiAO/Q0ICQoLDA0ODwABAgMAAQID/a4BIg4gDiAO/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQcgBiAJRg0BCwNAIAcgBS0AAEEKRmohByAFQQFqIgUgCEcNAAsLIAMgB2ohAwsgASkDACAKrSALrXx8QgF8IRQgEyADrXwLIRMgACAUNwMIIAAgEzcDAAvdDAEGfyMAQSBrIgYkACAGIAE2AgwgBkEQaiAGQQxqEOQCAkAgBigCECIEQYCAgIB4RwRAIAYoAhQhAwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgBigCGCIFQQtrDhEECwAGDAMHDAgFCQwBDAwMAgwLIAMpAABC6Oq1i+bt17DsAIUgA0EFaiIHKQAAQt/CseP27d2y5ACFhFAEQEEAIQUMDQsgAykAAELo6rWL5u2XueUAhSAHKQAAQt/klbPW7tyy5ACFhEIAUg0LQQEhBQwMCyADKQAAQuHgwZP3zd2w7ACFIANBB2opAABC7L7dy+aN2bf3AIWEIAMpAAhC3+6l88bs27vfAIUgA0EPaikAAELfyuGDl83csuQAhYSEQgBSDQpBAiEFDAsLIAMpAABC5Mq5y5aM26/sAIUgA0ELaikAAEL0vt3L5o3Zt/cAhYQgAykACELp2qWj9+vdtO4AhSADQRNqKQAAQt/K4YOXzdyy5ACFhIRCAFINCUEDIQUMCgsgA/0AAAD9DHBhcmtfc2xhX2V4cGlyZWT9I/1jRQ0IQQQhBQwJCyADKQAAQu7e/YqGjpy57wCFIANBA2opAABC4eDBk/fN3bLyAIWEQgBSDQdBBSEFDAgLIAMpAABC4eDBk/fN3bLyAIUgA0EQajUAAELhxLGrBoWEIAMpAAhC3+q5i+au2LTsAIWEQgBSDQZBBiEFDAcLIAMpAABC4eDBk/fN3bLyAIUgA0EGaiIHKQAAQuXk/aqmzty38gCFhEIAUg0DQQchBQwGCyADKQAAQuHgwZP3zd2y8gCFIANBEGoxAABC9ACFhCADKQAIQt/GvfPGztyw4wCFhEIAUg0EQQghBQwFCyADKQAAQvDklZvXzJu64QCFIANBA2opAABC88q5o5eM3bTvAIWEIAMpAAhC9NK98/bL2bDpAIUgA0ELaikAAELuvpmLlo3bsuQAhYSEQgBSDQNBCSEFDAQLIAMpAABC4tiF87atmbrfAIUgA0EFaikAAELl6P2Kxo3bt/cAhYQgAykACELh2LH79u6XueUAhSADQQ1qKQAAQt/klbPW7tyy5ACFhIRCAFINAkEKIQUMAwsgAykAAELw3rHLtqzer+EAhSAHKQAAQt/CseP27d2y5ACFhFAEQEELIQUMAwsgAykAAELw3rHLtqzer/IAhSADQQZqKQAAQt/klbPW7tyy5ACFhEIAUg0BQQwhBQwCCyADKQAAQvTCzdv2q5ix7wCFIANBCGo1AABC8uiVowaFhEIAUg0AQQ0hBQwBC0EBIQggAyAFQdjDwABBDhC/AiEHCyAERQ0BIAMgBBDOAgwBC0EBIQggBkEMaiAGQR9qQayZwQAQrwEhBwsgAUGECE8EQCABEL0CCwJAIAgEQCACQYQITwRAIAIQvQILIAAgBzYCBEEBIQMMAQsgBiACEKECIAYoAgQhBCAGKAIAIQECQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAFQf8BcUEBaw4NDAsKCQgHBgUEAwIBAA8LQQEhAyABQQFxRQRAIABBDToAAQwNCyAAIAQ2AgQMDwtBASEDIAFBAXFFBEAgAEEMOgABDAwLIAAgBDYCBAwOC0EBIQMgAUEBcUUEQCAAQQs6AAEMCwsgACAENgIEDA0LQQEhAyABQQFxRQRAIABBCjoAAQwKCyAAIAQ2AgQMDAtBASEDIAFBAXFFBEAgAEEJOgABDAkLIAAgBDYCBAwLC0EBIQMgAUEBcUUEQCAAQQg6AAEMCAsgACAENgIEDAoLQQEhAyABQQFxRQRAIABBBzoAAQwHCyAAIAQ2AgQMCQtBASEDIAFBAXFFBEAgAEEGOgABDAYLIAAgBDYCBAwIC0EBIQMgAUEBcUUEQCAAQQU6AAEMBQsgACAENgIEDAcLQQEhAyABQQFxRQRAIABBBDoAAQwECyAAIAQ2AgQMBgtBASEDIAFBAXFFBEAgAEEDOgABDAMLIAAgBDYCBAwFC0EBIQMgAUEBcUUEQCAAQQI6AAEMAgsgACAENgIEDAQLQQEhAyABQQFxDQEgAEEBOgABC0EAIQMMAgsgACAENgIEDAELQQEhAyABQQFxRQRAQQAhAyAAQQA6AAEMAQsgACAENgIECyAAIAM6AAAgBkEgaiQAC4UMAgh/BXsCQAJAAkACQAJAAkACQCACIANPBEAgA0UNBiABIANqIQQgA0EPTQRAA0AgASAETw0IIARBAWsiBC0AAEEKRw0ADAcLAAsgBEEQayIF/QAAAP0MCgoKCgoKCgoKCgoKCgoKCiIM/SP9ZCIGBEAgBSAGZ0Efc2ohBAwGCyADIARBD3EiBWshBCADQcAASQ0EIARBwABJDQQgAyAFa0FAayEFA0AgASAFaiIEQfAAa/0ABAAgDP0jIg8gBEGAAWv9AAQAIAz9IyIQ/VAgBEHgAGv9AAQAIAz9IyIN/VAgBEHQAGv9AAQAIAz9IyIO/VD9ZEUEQCAFQUBqIgVBgAFPDQEMBQsLIA79ZCIEDQEgDf1kIgQNAiAP/WQiBEUEQCABIBD9ZGdrIAVqQeEAayEEDAYLIAEgBGdBH3NqIAVqQfAAayEEDAULQQAgAyACQZSewgAQzAEACyABIARnQR9zaiAFakHQAGshBAwDCyABIARnQR9zaiAFakHgAGshBAwCCyAFQUBqIQQLAkADQCAEQQ9MBEAgBEEASg0CQQAhBAwFCyAEQRBrIgQgAWr9AAAAIAz9I/1kIgVFDQALIAEgBWdBH3NqIARqIQQMAQtBACEEIAH9AAAAIAz9I/1kIgVFDQIgASAFZ2tBH2ohBAsgBCABayIIQQFqIQcgAiAISwRAIAEgB2oiCSABTQRAQQAhBAwDCyAIQQ5NBEBBACEEIAhBA08EQAJ7IAH9XAAA/QwKCgoKCgoKCgoKCgoKCgoKIg79I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAACIN/U4iDCAHQRxxIgVBBEYNABogDCABQQRq/VwAACAO/SP9iQH9qQEgDf1O/a4BIgwgBUEIRg0AGiAMIAFBCGr9XAAAIA79I/2JAf2pASAN/U79rgELIgwgDCAM/Q0ICQoLDA0ODwABAgMAAQID/a4BIgwgDCAM/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQQgBSAHRg0EIAEgBWohAQsDQCAEIAEtAABBCkZqIQQgAUEBaiIBIAlHDQALDAMLQQAhAgJAAkAgAUFwcUEQaiIFIAFBAWoiBiAFIAZLGyABayIKQQRJBEAgASEGDAELIAEgCkF8cSILaiEG/QwAAAAAAAAAAAAAAAAAAAAAIQwgCyECA0AgDCAB/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhDCABQQRqIQEgAkEEayICDQALIAwgDCAM/Q0ICQoLDA0ODwABAgMAAQID/a4BIgwgDCAM/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQIgCiALRg0BCwNAIAIgBi0AAEEKRmohAiAGQQFqIgYgBUkNAAsLAkAgCEE/SQ0AIAUgCUFAaiIBSw0AA0AgBf0ABAD9DAoKCgoKCgoKCgoKCgoKCgoiDP0j/WRpIAJqIAVBEGr9AAQAIAz9I/1kaWogBUEgav0ABAAgDP0j/WRpaiAFQTBq/QAEACAM/SP9ZGlqIQIgBUFAayIFIAFNDQALCyAJQRBrIgEgBU8EQANAIAX9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgAmohAiAFQRBqIgUgAU0NAAsLQQAhBgJAIAUgCU8NAAJAIAQgBWtBAWoiCEEESQRAIAUhAQwBCyAFIAhBfHEiCmohAf0MAAAAAAAAAAAAAAAAAAAAACEMIAohBANAIAwgBf1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIQwgBUEEaiEFIARBBGsiBA0ACyAMIAwgDP0NCAkKCwwNDg8AAQIDAAECA/2uASIMIAwgDP0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEGIAggCkYNAQsDQCAGIAEtAABBCkZqIQYgAUEBaiIBIAlHDQALCyACIAZqIQQMAgtBACAHIAJBhJ7CABDMAQALQQAhBAsgACADIAdrNgIEIAAgBEEBajYCAAumCgEQfyMAQeABayIEJABBASEFIARB1AFqIAMQvgMgBCgC2AEhCAJAIAQoAtQBIg5FDQAgAkUEQEEAIQUMAQsgASACQRxsaiEPIAQoAtwBIQsgBEHQAWohDAJAAkADQCAEQdQBaiAOEOMDIAQoAtgBIQkgBCgC1AEiBkUEQCAJIQcMAwsgBCAJNgLQASAEIAY2AswBAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAYQQFrDhUBAgMEBQYHCAkKCwwNDg8QERITFBUACyAEQRhqQbD3wABBBRDPAyAEKAIYIQUgBCgCHAwVCyAEQSBqQbX3wABBBBDPAyAEKAIgIQUgBCgCJAwUCyAEQShqQcvEwABBBRDPAyAEKAIoIQUgBCgCLAwTCyAEQTBqQbn3wABBAhDPAyAEKAIwIQUgBCgCNAwSCyAEQThqQbv3wABBAhDPAyAEKAI4IQUgBCgCPAwRCyAEQUBrQb33wABBAhDPAyAEKAJAIQUgBCgCRAwQCyAEQcgAakG/98AAQQIQzwMgBCgCSCEFIAQoAkwMDwsgBEHQAGpBwffAAEECEM8DIAQoAlAhBSAEKAJUDA4LIARB2ABqQcP3wABBAhDPAyAEKAJYIQUgBCgCXAwNCyAEQeAAakHF98AAQQIQzwMgBCgCYCEFIAQoAmQMDAsgBEHoAGpBx/fAAEECEM8DIAQoAmghBSAEKAJsDAsLIARB8ABqQcn3wABBAhDPAyAEKAJwIQUgBCgCdAwKCyAEQfgAakHL98AAQQIQzwMgBCgCeCEFIAQoAnwMCQsgBEGAAWpBzffAAEECEM8DIAQoAoABIQUgBCgChAEMCAsgBEGIAWpBz/fAAEECEM8DIAQoAogBIQUgBCgCjAEMBwsgBEGQAWpB0ffAAEECEM8DIAQoApABIQUgBCgClAEMBgsgBEGYAWpB0/fAAEECEM8DIAQoApgBIQUgBCgCnAEMBQsgBEGgAWpB1ffAAEECEM8DIAQoAqABIQUgBCgCpAEMBAsgBEGoAWpB1/fAAEECEM8DIAQoAqgBIQUgBCgCrAEMAwsgBEGwAWpB2ffAAEECEM8DIAQoArABIQUgBCgCtAEMAgsgBEG4AWpB2/fAAEEEEM8DIAQoArgBIQUgBCgCvAEMAQsgBEHAAWpB3/fAAEEIEM8DIAQoAsABIQUgBCgCxAELIQcgBUEBcQ0BIAxBnazAAEEEEIIBIAcQ7gMgASgCBCEFIAEoAggiAiERIARB1AFqIAYQvgMgBCgC2AEhByAEKALUASINRQ0BAkAgAgRAIAUgAkEDdGohECAEKALcASECA0AgBUEEaigCACEDAn8gBSgCACIKRQRAIARBCGogDSADrRCqAiAEKAIIIQogBCgCDAwBCyAEQRBqIAogAxDOAyAEKAIQIQogBCgCFAshAyAKQQFxDQIgByACIAMQ1AMgAkEBaiECIAVBCGoiBSAQRw0ACwsgDEG79cAAQQQQggEgBxDuAyABKAIQIRIgASgCFCETIAQgEiATEM4DIAQoAgQhByAEKAIAQQFGDQIgDEGMucAAQQcQggEgBxDuAyAIIAsgCRDUAyALQQFqIQtBACEFIAFBHGoiASAPRw0BDAQLCyAHQYQITwRAIAcQvQILIAMhBwsgCUGECEkNACAJEL0CC0EBIQUgCEGECE8EQCAIEL0CCyAHIQgLIAAgCDYCBCAAIAU2AgAgBEHgAWokAAuYCQIGfwJ+AkACQAJAAkACQCABQQhPBEAgAUEHcSICRQ0FIAAoAqABIgVBKU8NASAFRQRAIABBADYCoAEMBgsgBUECdCIHQQRrIgNBAnZBAWoiBEEDcSEGIAJBAnQoAvzvQyACdq0hCSAAIQICQCADQQxPBEAgBEH8////B3EhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgAkEIaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACACQQxqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAhCIIghCCACQRBqIQIgA0EEayIDDQALIAZFDQELIAZBAnQhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGohAiAIQiCIIQggA0EEayIDDQALCyAAIAhCAFIEfyAFQShGDQMgACAHaiAIPgIAIAVBAWoFIAULNgKgAQwFCyAAKAKgASIEQSlPDQIgBEUEQCAAQQA2AqABDwsgAUECdDUC/O9DIQkgBEECdCIGQQRrIgNBAnZBAWoiAUEDcSEFIAAhAgJAIANBDE8EQCABQfz///8HcSEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiIBIAE1AgAgCX4gCEIgiHwiCD4CACACQQhqIgEgATUCACAJfiAIQiCIfCIIPgIAIAJBDGoiASABNQIAIAl+IAhCIIh8Igg+AgAgCEIgiCEIIAJBEGohAiADQQRrIgMNAAsgBUUNAQsgBUECdCEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiECIAhCIIghCCADQQRrIgMNAAsLIAAgCEIAUgR/IARBKEYNBCAAIAZqIAg+AgAgBEEBagUgBAs2AqABDwtBACAFQShB/O3CABDMAQALQShBKEH87cIAEOACAAtBACAEQShB/O3CABDMAQALQShBKEH87cIAEOACAAsCQAJAIAFBCHEEQCAAKAKgASIFQSlPDQECQCAFRQRAQQAhBQwBCyAFQQJ0IgdBBGsiA0ECdkEBaiIEQQNxIQZCACEJIAAhAgJAIANBDE8EQCAEQfz///8HcSEDA0AgAiACNQIAQuHrF34gCXwiCT4CACACQQRqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgAkEIaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAJBDGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACAJQiCIIQkgAkEQaiECIANBBGsiAw0ACyAGRQ0BCyAGQQJ0IQMDQCACIAI1AgBC4esXfiAJfCIJPgIAIAJBBGohAiAJQiCIIQkgA0EEayIDDQALCyAJUA0AIAVBKEYNAyAAIAdqIAk+AgAgBUEBaiEFCyAAIAU2AqABCyABQRBxBEAgAEGk8MMAQQIQagsgAUEgcQRAIABBrPDDAEEDEGoLIAFBwABxBEAgAEG48MMAQQUQagsgAUGAAXEEQCAAQczwwwBBChBqCyABQYACcQRAIABB9PDDAEETEGoLIAAgARCJARoPC0EAIAVBKEH87cIAEMwBAAtBKEEoQfztwgAQ4AIAC9MKAg5/An4jAEEwayICJAAgAiABNgIAAkAgAhDxA0UEQCACIAJBL2pBzJnBABCvASEDIABCAjcDACAAIAM2AgggAUGECEkNASABEL0CDAELQbCowAAhCyACQbCowAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQxBkKjAACEBQgIhEEEDIQdBgICAgHghBEGBgICAeCEGAkACQAJAAkADQCADIQgCQAJ/AkADQCACIAFBCGoiAzYCDCACIAEoAgAgAUEEaiINKAIAEIIBIgk2AiggAiAMIAJBKGoQ7QMiBTYCGAJAIAJBGGoQ9AMEQCACQShqIAwQ2ANFDQELAkAgAigCBEUNACACKAIIIgNBhAhJDQAgAxC9AgsgAiAFNgIIIAJBATYCBCABKAIAIQECQAJAAkACQCANKAIAQQZrDgMBBgAGCyABKQAAQuXwpaO36Juy5QBSDQFBAAwGCyABKAAAQe/q0YMHcyABQQRqIgMvAABB9egBc3INAUEBDAULIAEpAABC9NK1q8bs07r0AFINA0ECDAQLIAEoAABB89Kd8wZzIAMvAABB4dgBc3INAkEDDAMLIAVBhAhPBEAgBRC9AgsgCUGECE8EQCAJEL0CCyALIAMiAUcNAAsgCCEDDAILQQQLIQEgCUGECE8EQCAJEL0CCwJAAkACQAJAAkACQAJAIAEOBAECAwQACyACQQA2AgQgBUGECEkNBCAFEL0CDAQLIBBCAlIEQEHxp8AAQQgQ6wIhAyAEIQEMCAsgAkEYaiACQQRqELEBIAIpAxgiEEICUQRAIAIoAiAhAyAEIQEMCAsgAikDICERDAMLIARBgICAgHhHBEBB+afAAEEGEOsCIQMgBCEBDAcLIAJBADYCBCACIAU2AiggAkEYaiACQShqEOQCAn8gAigCGCIEQYCAgIB4RwRAIAIoAiAhDiACKAIcDAELIAJBKGogAkEvakGsnMEAEK8BCyEDIAVBhAhPBEAgBRC9AgtBgICAgHghASAEQYCAgIB4Rw0DDAYLIAdBA0cEQEH/p8AAQQgQ6wIhAyAEIQEMBgsgAkEANgIEIAIgBTYCKCACQShqEPgCRQRAIAIgBTYCGCACQRhqEL8DQf8BcSIHQQJGBEAgAkEYaiACQS9qQeyawQAQrwEhAwsgBUGECE8EQCAFEL0CCyAHQQJHDQIgBCEBDAYLQQIhByAFQYQISQ0BIAUQvQIMAQsgBkGBgICAeEcEQEGHqMAAQQYQ6wIhASAAQgI3AwAgACABNgIIIAZBgICAgHhyQYCAgIB4Rg0HDAYLIAJBGGogAkEEahD2ASACKAIcIQogAigCGCIGQYGAgIB4RgRAIABCAjcDACAAIAo2AggMBwsgAigCICEPCyAIIQMLIAIoAgwiASACKAIQIgtHDQELCyADIQhBgICAgHghASAEQYCAgIB4RwRAIAAgDjYCGCAAIAM2AhQgACAENgIQIAAgETcDCCAAQYCAgIB4IAYgBkGBgICAeEYbNgIcIAAgEEIAIBBCAlIbNwMAIABBAiAHIAdBA0YbOgAoIAAgCq0gD61CIIaENwMgIAIoAhQiAUGECE8EQCABEL0CCyACKAIERQ0FIAIoAggiAUGECEkNBQwEC0H5p8AAQQYQ7AIhAwsgAEICNwMAIAAgAzYCCCAGQYKAgIB4SARAIAEhBAwCCyABIQQgBkUNAQsgCiAGEM4CCyAEQYCAgIB4ckGAgICAeEcEQCAIIAQQzgILIAIoAhQiAUGECE8EQCABEL0CCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARC9AgsgAkEwaiQAC6ELAhB/AX4jAEHQAGsiAiQAIAIgATYCCAJAAkAgAkEIahDxA0UEQCACQQhqIAJBzwBqQcyewQAQrwEhAyAAQYCAgIB4NgIAIAAgAzYCBCABQYQITw0BDAILIAJBjKvAADYCGCACIAE2AhwgAkEANgIMIAJBHGohDUECIQpBgICAgHghBkGAgICAeCEJAkACQAJAAkACQANAIAQhByADQQhqIQMCQAJ/AkADQCACIANB9KrAAGo2AhQgAiADQeyqwABqKAIAIgggA0HwqsAAaigCACIOEIIBIgU2AiggAiANIAJBKGoQ7QMiBDYCOAJAIAJBOGoQ9AMEQCACQShqIA0Q2ANFDQELIAIgBDYCECACQQE2AgwCQAJAAkAgDkEEaw4HAAUFAQUFAgULIAgoAABB7sK1qwZHDQRBAAwFCyAIKAAAQePetesGcyAIQQNqKAAAQe3CuaMGc3INA0EBDAQLIAgpAABC5fDBq7aM3aL4AIUgCEEIajMAAELp6AGFhEIAUg0CQQIMAwsgBEGECE8EQCAEEL0CCyAFQYQITwRAIAUQvQILIANBCGoiA0EgRw0ACyAHIQQMAgtBAwshCCAFQYQITwRAIAUQvQILAkACQAJAAkACQAJAIAhBAWsOAwIDAAELIAJBADYCDCAEQYQISQ0EIAQQvQIMBAsgBkGAgICAeEcEQEEBIQNBlKrAAEEEEOsCIQUMCAsgAkEANgIMIAIgBDYCKCACQThqIAJBKGoQ5AICfyACKAI4IgZBgICAgHhHBEAgAigCQCEPIAIoAjwMAQsgAkEoaiACQc8AakGsnMEAEK8BCyEFIARBhAhPBEAgBBC9AgsgBkGAgICAeEYNAiAFIQsMAwsgCUGAgICAeEcEQEGYqsAAQQcQ6wIhAyAAQYCAgIB4NgIAIAAgAzYCBEEBIQMgCUUNCQwICyACQQA2AgwgAiAENgIoIAJBOGogAkEoahDkAgJ/IAIoAjgiCUGAgICAeEcEQCACKAJAIRAgAigCPAwBCyACQShqIAJBzwBqQaycwQAQrwELIQwgBEGECE8EQCAEEL0CCyAJQYCAgIB4Rw0CIABBgICAgHg2AgAgACAMNgIEQQAhAwwICyAKQQJHBEBBASEDQemqwABBChDrAiEFDAYLIAJBADYCDCACIAQ2AiAgAkEgahD4AkUEQCACIAQ2AiQgAkEoaiACQSRqELMDAn8CQCACKQMoQgFRBEAgAikDMCISQgBZDQELIAJBJGogAkHPAGpBjJfBABCvASEFQQEMAQsgEkL/AVgEQCASpyERQQAMAQsgAkEBOgA4IAIgEjcDQCMAQSBrIgckACAHQYyXwQA2AgwgByACQc8AajYCCCAHIAdBCGqtQoCAgIDwAIQ3AxggByACQThqrUKAgICAgAGENwMQQfOGwAAgB0EQahCSAiEFIAdBIGokAEEBCyEIIARBhAhPBEAgBBC9AgtBASEKIAhFDQJBACEDDAYLQQAhCiAEQYQISQ0BIAQQvQIMAQtBACEDDAMLIANBGEcNAQsLAkAgBkGAgICAeEcEQCAJQYCAgIB4Rg0BIAAgEToAGSAAIBA2AhQgACAMNgIQIAAgCTYCDCAAIA82AgggACALNgIEIAAgBjYCACAAIApBAXE6ABggAUGECE8NBwwIC0EAIQNBlKrAAEEEEOwCIQUMAQtBmKrAAEEHEOwCIQMgAEGAgICAeDYCACAAIAM2AgRBACEDIAZFDQQgCyAGEM4CDAQLQYCAgIB4IQYLIABBgICAgHg2AgAgACAFNgIEIAlBgICAgHhyQYCAgIB4Rg0BCyAMIAkQzgILIAZBgICAgHhyQYCAgIB4Rg0AIAsgBhDOAgsgAUGECE8EQCABEL0CCyADRQ0BIAQhASAEQYQISQ0BCyABEL0CCyACQdAAaiQAC7kJAwN8BH4LfwJAIAAoAgQiFyABQf8BcSIOTQ0AIAApAxAiCyABrYhCAYNQDQAgACgCACETAkACQCABQf8BcUHAAE8EQCABQQFqIRQgAEEYaiEVIAIgA0EEdGohFiAGKAIQIQYMAQsgAUEBaiEUIABBGGohFSACIANBBHRqIRYgBigCECEGIAAgDkECdGooApgIIgFFDQAgASADTw0CIAIgAUEEdGohAgwBCyADRQ0BCyATIA5BMGxqIhgpAwAgAikDACIMQgSIIgqIQgGDUA0AIAJBEGohDwJAIAqnQf8BcSIBIBdPDQAgAisDCCEIIBMgAUEwbGohA0EKIQ5BASEQAkAgDKdBD3EiEkELSw0AIBItAN/1QCEOIBJBA0cNACADLQAYQQpHDQBBACEQIAi9Qv///////////wCDQv/////////3/wBWDQAgCJ0hBwJAAkACQAJAIAMtABlBAWsOAwIBAAMLIAcgCGINAyAImUT///////8/Q2UhEAwDCyAHIAhiDQIgCEQAAAAAAOBvQGUgCEQAAAAAAAAAAGZxIRAMAgsgByAIYg0BIAhEAAAAAAAAAABmIRAMAQsgCEQAAAAAAAAAAGYhEAsgAUE/Sw0AIBUgAUEEdGoiASAIOQMIIAEgDDcDACAAIAsgAykDACIMQgEgCoYiCoRCf4WDIgs3AxAgACAAKQMIIAxCf4WDIAqENwMIIAMvASQgDnZBAXFFIBBBAXNyDQAgACAKIAuEIgs3AxALAn8CQCAPIBZGBEBBACEBIA8hA0EAIQ4MAQsgAkEgaiEDIBgpAwAgAikDEEIEiCIKiEIBg1AEQEEBIQ5BACEBDAELQQAhDiAPIQFBACAUQf8BcSAKp0H/AXFHDQEaCyAEQQA2AgwgBSAAIAQgBhECAEEBCyEPIAFFDQADQAJAIAErAwAiCL0iCkIEiCIMp0H/AXEiAiAXTw0AIAErAwghByATIAJBMGxqIQFBCiESQQEhEQJAIAqnQQ9xIhBBC0sNACAQLQDf9UAhEiAQQQNHDQAgAS0AGEEKRw0AQQAhESAHvUL///////////8Ag0L/////////9/8AVg0AIAedIQkCQAJAAkACQCABLQAZQQFrDgMBAgMACyAHRAAAAAAAAAAAZiERDAMLIAcgCWINAiAHRAAAAAAAAAAAZiERDAILIAcgCWINASAHRAAAAAAA4G9AZSAHRAAAAAAAAAAAZnEhEQwBCyAHIAliDQAgB5lE////////P0NlIRELIAJBP0sNACAVIAJBBHRqIgIgBzkDCCACIAg5AwAgACALIAEpAwAiDUIBIAyGIgqEQn+FgyILNwMQIAAgACkDCCANQn+FgyAKhDcDCCARRSABLwEkIBJ2QQFxRXINACAAIAogC4QiCzcDEAsCQAJAIA5BAXEEQEEAIQEgAyECQQEhDgwBCyADIBZGBEBBACEBIAMhAkEAIQ4MAQsgA0EQaiECIBgpAwAgAykDAEIEiCIKiEIBg1AEQEEAIQFBASEODAELQQAhDiADIQEgFEH/AXEgCqdB/wFxRg0ADAELIAQgDzYCDCAFIAAgBCAGEQIAIA9BAWohDwsgAiEDIAENAAsLIA8LogoCC38BeyMAQRBrIggkACAEQgA3AzAgBEIANwMYIARCADcDAAJAIAEoAhAiBiABKAIMSQRAIAEoAgggBmotAAAiBkEgSw0BCyABENcCIQYLAn8CQAJAIAZB/wFxQfsARgRAIANFBEAgACABIARBACAFEC4MBAsgBUGAAUsNAiABIAEoAhBBAWoiBjYCEAJAIAEoAgwgBksEQCABKAIIIAZqLQAAIgdBIEsNAQsgARDXAiEHIAEoAhAhBgsgASAGIAdB/wFxQf0ARiIHajYCECAHRQ0BQQAMAwsgASAFEEYMAgsgA0EBayEOIAJBDGohDyAFQQFqIQwDQAJAIAEoAhAiCSABKAIMIgVJBEAgASgCCCIKIAlqLQAAQSJGDQELIAEgCTYCBCABQQE6AAEgASAFIAlLOgAAQQEMAwtBACELIAlBAWoiECEGA0BBASAGIApqIAUgBkkbIQcCfyAFIAZrIgNBACADIAVNGyIDQQ9NBEAgCCAHIAMQZiAI/QAEACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAshAyAGQRBqIQYgA0UNAAJAIANoIgcgBmoiA0EQayINIAVPDQACQCAHIApqIAZqIgZBEGstAAAiB0HcAEcEQCAHQSJGDQEMAgsgA0EPayAFTw0BAkACQCAGQQ9rLQAAIgZBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAGQSJHDQILIANBDmshBkEBIQsMAgsgASADQQ9rIgc2AhACQCAFIAdLBEAgBkEPay0AACIGQSBLDQELIAEQ1wIhBgsgASgCECEFAkACQCAGQf8BcUE6RgRAIAMgCWtBEWtBACAJIA1JIgMbIQYgCiAQakEBIAMbIQMgASAFQQFqNgIQQYCAgIB4IQUgCwRAIAggAyAGEGggCCgCCCEGIAgoAgAhBSAIKAIEIQMLIAIoAgggBkcEQCAFQYCAgIB4ckGAgICAeEYNAiADIAUQzgIMAgsgAyACKAIEIAYQ4gIhBiAFQYCAgIB4ckGAgICAeEcEQCADIAUQzgILIAYNASAAIAEgDyAOIAQgDBBSRQ0CQQEMBwsgASAFNgIEIAFBAjoAASABIAUgASgCDEk6AABBAQwGCyABIAwQRkUNAEEBDAULAkAgASgCECIGIAEoAgxJBEAgASgCCCAGai0AACIFQSBLDQELIAEQ1wIhBSABKAIQIQYLIAEgBkEBaiIDNgIQAkACQAJAIAVB/wFxIgVBLEcEQCAFQf0ARw0BQQAMCAsgAyABKAIMTw0BIAEoAgggA2otAAAiBkEhSQ0BDAILIAEgBjYCBCABQQM6AAEgASAGIAEoAgxJOgAAQQEMBgsgARDXAiEGCyAGQf8BcUH9AEcNAiABQQQ6AAEgASABKAIQIgY2AgQgASAGIAEoAgxJOgAAQQEMBAtBASABIA0Q2gENAxogA0EKayEGIAEoAgwhBSABKAIIIQpBASELDAALAAsACyABQQI6AABBAQshBiAIQRBqJAAgBgujCgIQfwJ+IwBBMGsiAiQAQYQIIgMgAUsgAUGACE9xRQRAIAEQ6QMhAQsgAiABNgIEAkACQCACQQRqEPEDRQRAIAJBBGogAkEvakHsm8EAEK8BIQMgAUGECEkNASABEL0CDAELQfyDwQAhCyACQfyDwQA2AhQgAiABNgIYIAJBADYCCCACQRhqIQxB5IPBACEBQYCAgIB4IQRBgYCAgHghBkGBgICAeCEHAkACQAJAA0AgAyEIAkACfwJAA0AgAiABQQhqIgM2AhAgAiABKAIAIAFBBGoiDigCABCCASIJNgIcIAIgDCACQRxqEO0DIgU2AiACQCACQSBqEPQDBEAgAkEcaiAMENgDRQ0BCwJAIAIoAghFDQAgAigCDCIDQYQISQ0AIAMQvQILIAIgBTYCDCACQQE2AgggASgCACEBAkACQAJAIA4oAgBBBGsOCwAFBQUFBQEFBQUCBQsgASgAAEH03r3jBkcNBEEADAULIAEpAABC4eSdm8eo2rPlAIUgAUEIajMAAELz6AGFhEIAUg0DQQEMBAsgASkAAELh4MGT983dsuQAhSABQQZqKQAAQuXIkcr2rNm59ACFhEIAUg0CQQIMAwsgBUGECE8EQCAFEL0CCyAJQYQITwRAIAkQvQILIAsgAyIBRw0ACyAIIQMMAgtBAwshASAJQYQITwRAIAkQvQILAkACQAJAAkACQCABQQFrDgMCAwABCyACQQA2AgggBUGECEkEQCAIIQMMBAsgBRC9AiAIIQMMAwsgBEGAgICAeEcEQEH1/sAAQQQQ6wIhAyAEIQEMBgsgAkEANgIIIAIgBTYCHCACQSBqIAJBHGoQ5AICfyACKAIgIgRBgICAgHhHBEAgAigCKCEPIAIoAiQMAQsgAkEcaiACQS9qQaycwQAQrwELIQMgBUGECE8EQCAFEL0CC0GAgICAeCEBIARBgICAgHhGDQUMAgsgBkGBgICAeEcEQEHJg8EAQQoQ6wIhAyAEIQEMBQsgAkEgaiACQQhqEPYBIAIoAiQhAyACKAIgIgZBgYCAgHhGBEBBgYCAgHghBiAEIQEMBQsgAigCKCEQIAMhDSAIIQMMAQsgB0GBgICAeEcEQEHTg8EAQQ4Q6wIhAyAHQYCAgIB4ckGAgICAeEYNBgwFCyACQSBqIAJBCGoQ9gEgAigCJCEKIAIoAiAiB0GBgICAeEYEQCAKIQMMBgsgAigCKCERIAghAwsgAigCECIBIAIoAhQiC0cNAQsLIAMhCEGAgICAeCEBIARBgICAgHhHBEAgB0GBgICAeEYhASAGQYGAgIB4RiEDIBGtQiCGIRIgCq0hEyACKAIYIgVBhAhPBEAgBRC9AgtBgICAgHggByABGyEBQYCAgIB4IAYgAxshAyASIBOEIRIgDa0gEK1CIIaEIRMCQCACKAIIRQ0AIAIoAgwiBUGECEkNACAFEL0CCyAAIBI3AhwgACABNgIYIAAgEzcCECAAIAM2AgwgACAPNgIIIAAgCDYCBCAAIAQ2AgAMBQtB9f7AAEEEEOwCIQMLIAdBgoCAgHhIBEAgASEEDAILIAEhBCAHRQ0BCyAKIAcQzgILAkAgBkGCgICAeEgNACAGRQ0AIA0gBhDOAgsgBEGAgICAeHJBgICAgHhHBEAgCCAEEM4CCyACKAIYIgFBhAhPBEAgARC9AgsgAigCCEUNACACKAIMIgFBhAhJDQAgARC9AgsgAEGAgICAeDYCACAAIAM2AgQLIAJBMGokAAvqCAILfwF+IwBB0ABrIgMkAAJAAkACQCABKAIIIgRFBEAgAEEVQaypwQBBJRCuAgwBCyABIARBAWsiBDYCCCADIAEoAgQgBEEMbGoiBCgCCCIHNgIIIAMgBCkCACIONwMAAn8gASgCICIERQRAQQRBBBDAAyIFRQ0EIAUgAjYCAEGQocEADAELIAEoAhwhAUEEQQQQwAMiBUUNAiAFIAEgBEEMbGpBDGs2AgBBuKHBAAshBiADQRBqIAVB0anBAEEBIAYoAhwiCBEFACADLQAQQQRHBEAgACADKQMQNwIAIAYoAgAiAQRAIAUgAREDAAsgBigCBCIBBEAgBigCCBogBSABEM4CCyADEOEBDAELQQAhBCADQQA2AjQgAyAHQQAgDqciARs2AjAgAyAOQiCIpyICNgIsIAMgATYCKCADQQA2AiQgAyABQQBHIgc2AiAgAyACNgIcIAMgATYCGCADQQA2AhQgAyAHNgIQIANBQGsgA0EQahB1AkACQCADKAJAIgFFDQADQCABIAMoAkhBJGxqIgEoAgQiAkGAgICAeEYNASABQQRqIgEoAiAhDCABKAIcIQsgASgCGCEHIAEoAhQhDSABKAIQIQogASgCDCEJIAEoAgQhAQJAAkACQCAEBEAgA0FAayAFQdOpwQBBASAIEQUAIAMtAEBBBEcNAQsgA0FAayAFIAogDSAIEQUAIAMtAEBBBEcNACADQUBrIAVB1KnBAEEBIAgRBQAgAy0AQEEERw0AIANBOGogBSALIAwgCBEFACACBEAgASACQQF0EM4CCyAJBEAgCiAJEM4CCyAHDQEMAgsgAyADKQNANwM4IAIEQCABIAJBAXQQzgILIAkEQCAKIAkQzgILIAdFDQELIAsgBxDOAgsgAy0AOEEERwRAIAMpAzgiDkL/AYNCBFINAwsgBEEBaiEEIANBQGsgA0EQahB1IAMoAkAiAQ0ACwsgAyAENgI0IANBQGsgA0EQahB1IAMoAkAiAQRAA0AgASADKAJIQSRsaiIEQQRqIQEgBCgCBCIEBEAgASgCBCAEQQF0EM4CCyABKAIMIgQEQCABKAIQIAQQzgILIAEoAhgiBARAIAEoAhwgBBDOAgsgA0FAayADQRBqEHUgAygCQCIBDQALCyAAIAVB0qnBAEEBIAgRBQAgBigCACIBBEAgBSABEQMACyAGKAIEIgFFDQEgBigCCBogBSABEM4CDAELIAAgDjcCACADIARBAWo2AjQgA0FAayADQRBqEHUgAygCQCIBBEADQCABIAMoAkhBJGxqIgRBBGohASAEKAIEIgQEQCABKAIEIARBAXQQzgILIAEoAgwiBARAIAEoAhAgBBDOAgsgASgCGCIEBEAgASgCHCAEEM4CCyADQUBrIANBEGoQdSADKAJAIgENAAsLIAYoAgAiAQRAIAUgAREDAAsgBigCBCIBRQ0AIAYoAggaIAUgARDOAgsgA0HQAGokAA8LQQRBBBCfBAALQQRBBBCfBAALiAsCCn8BeyMAQRBrIgckACABKAIQIQgCQAJ/AkACQAJAAkAgAkUEQCAIQQFqIgohAgNAIAJBEGshAiABKAIMIQQgASgCCCEGA0BBASACQRBqIgIgBmogAiAESxshAwJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAHIAMgBRBmIAf9AAQAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAP9AAAAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIDRQ0ACwJAAkAgA2giAyACaiIFIARPDQAgAyAGaiACaiILLQAAIglB3ABHBEAgCUEiRw0BIAEgBUEBajYCEEEBIAYgCmogBSAKSRshBiAFIAprIgJBACACIAVNGyECIAxBAXFFDQUMCAsgBUEBaiAETw0AQQIhBAJAIAtBAWotAAAiBkEvaw5GAgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAgEBAQEBAgEBAQIBAQEBAQEBAgEBAQIBAgALIAZBIkYNAQtBBiEEIAEgBRDaAQ0FCyADIARqIAJqIQJBASEMDAALAAsgASgCDCIEIAhNBEBBASECDAILIAEoAggiBiAIai0AAEEiRwRAQQEhA0EBIQIMAgsgCEEBaiILIQIDQEEBIAIgBmogAiAESxshAwJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAHIAMgBRBmIAf9AAQAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAP9AAAAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyEDIAJBEGohAiADRQ0AAkAgA2giBSACaiIDQRBrIgwgBE8NAAJAIAUgBmogAmoiAkEQay0AACIFQdwARwRAIAVBIkYNAQwCCyADQQ9rIARPDQECQAJAIAJBD2stAAAiAkEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAJBIkcNAgsgA0EOayECQQEhCQwCCyABIANBD2siBTYCEAJAIAQgBUsEQCACQQ9rLQAAIgJBIEsNAQsgARDXAiECCyABKAIQIQQgAkH/AXFBOkcEQCAEIAEoAgxJIQNBAiECIAQhCAwECyADIAhrQRFrQQAgA0EQayAISyIDGyECIAYgC2pBASADGyEGIAEgBEEBajYCECAJQQFxDQUMAgsgASAMENoBDQMgA0EKayECIAEoAgwhBCABKAIIIQZBASEJDAALAAtBACEEAkAgAkEASA0AIAJFBEBBASEDQQAhAkEADAULQQEhBCACQQEQwAMiA0UNACACBEAgAyAGIAL8CgAACyACDAQLIAQgAhDBAwALIAEgCDYCBCABIAI6AAEgASADOgAACyAAQYCAgIB4NgIADAILIAcgBiACEGggBygCCCECIAcoAgQhAyAHKAIACyEEIAcgAyACEHwgBygCAEEBRgRAIAEgCDYCBCABQQU6AAEgASAIIAEoAgxJOgAAIAQEQCADIAQQzgILIABBgICAgHg2AgAMAQsgACACNgIIIAAgAzYCBCAAIAQ2AgALIAdBEGokAAvwCAIOfwF7IAAoAggiBwRAIABBCGoiCwJ/AkAgACgCACAHayABTwRAIABBADYCCCAAQQRqIQIMAQsgACAHIAFBCEEIEJUCIAAoAgghByAAQQA2AgggAEEEaiECIAcNACAAKAIAIAFJBEAgAEEAIAFBCEEIEJUCIAAoAgghAwsgAUEDdCIFBEAgAigCACADQQN0akEAIAX8CwALIAEgA2oMAQsCQAJAAkACQAJAAkACQAJ/AkAgACgCACAHayABTwRAIAIoAgAhBiAHQQN0IgoEQCAGIAFBA3RqIAYgCvwKAAALDAELIAAgByABQQhBCBCVAiAAKAIEIQYgACgCCCEEIAdBA3QiCgRAIAYgAUEDdGogBiAK/AoAAAsgASABIARNDQEaCyABQQFrIgIgBGsiAyACIAIgA0sbIgJBA3RBCGoiAwRAIAYgBEEDdGpBACAD/AsACwJAIAJBBEkEQCABIQUgBCEDDAELIAQgAkEBaiICIAJBA3EiAkEEIAIbayICaiEDIAEgAmshBf0MAAAAAAAAAAAAAAAAAAAAACAE/RwAIRADQCAQ/QwBAAAAAQAAAAEAAAABAAAA/a4BIRAgAkEEayICDQALIBAgECAQ/Q0ICQoLDA0ODwABAgMAAQID/a4BIhAgECAQ/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQQLIANBf3MgAWohCEEAIQMCQANAIAggAyICRg0BIAUgAkEBaiIDRw0ACyALIAMgBGo2AgAgAiAEakEBaiEDDAMLIAsgAiAEakEBaiIENgIAIAIgBUEBa0YEQCAEIQMMAwsgAkF/cyAFagsiDEEDdCIOIgIQMCIDRQ0AIANBBGstAABBA3FFDQAgAkUNACADQQAgAvwLAAsgAyIJRQ0BIAAoAgAgASAHaiICayAMSQRAIAAgAiAMQQhBCBCVAiAAKAIEIQYgACgCCCEECyABIAxqIQ0gCgRAIAYgDUEDdGogBiABQQN0aiAK/AoAAAsgBCANTwRAIAQhAwwFCyAMQf////8BcSICIAEgDGoiDyAEQX9zaiIDIAIgA0kbIgJBFkkNAiAGIARBA3RqIgMgAEEMaiIBSSALIAMgAkEDdCIFakEIaiIISXENAiADIAUgCWpBCGoiBUkgCCAJS3ENAiAFIAtLIAEgCUtxDQIgBiAEQQN0aiEFIAQgAkH+////AXEiAWohAyAJIAFBA3RqIQIgCSEIA0AgBSAI/QADAP0LAwAgBEECaiEEIAhBEGohCCAFQRBqIQUgAUECayIBDQALIAsgBDYCAAwDCyABIQ0MBAtBCCAOEMEDAAsgBCEDIAkhAgsgCSAOaiEEIA8gA2shCCAGIANBA3RqIQUDQCACIARGDQEgBSACKQMANwMAIAsgA0EBaiIDNgIAIAVBCGohBSACQQhqIQIgCEEBayIIDQALCyAJIAxBA3QQzgILAkAgAyANRg0AIApFDQAgBiADQQN0aiAGIA1BA3RqIAr8CgAACyADIAdqCzYCAAsL1AgBBX8jAEGgAWsiAyQAAkACQAJAAkACQCABKAIIIgVFBEBBFkEBEMADIgJFDQEgAEEWNgIMIAAgAjYCCCAAQoGAgIDgAjcCACACQZqrwAApAAA3AA4gAkGMq8AA/QAAAP0LAAAgASgCBCEGDAQLIAVBwABLDQIgASgCACEEIAEoAgQhAiADQYCAgIB4NgIMIANBADYCMCADQgE3AiggAyACIAVBKGxqNgIkIAMgBDYCICADIAI2AhwgAyACNgIYIAMgA0EMajYCNCADQcQAaiADQRhqEFgCfyADKAJEQYCAgIB4RwRAQfAAQQQQwAMiBkUNAyAGIAMoAlw2AhggBiADKQJUNwIQIAYgA/0AAkT9CwIAQQEhBSADQQE2AkAgAyAGNgI8IANBBDYCOCADIAP9AAIo/QsDcCADIAP9AAIY/QsDYCADQYQBaiADQeAAahBYIAMoAoQBQYCAgIB4RwRAQRwhAgNAIAMoAjggBUYEQCADQThqIAVBAUEEQRwQkAIgAygCPCEGCyACIAZqIgQgAygCnAE2AhggBCADKQKUATcCECAEIAP9AAKEAf0LAgAgAyAFQQFqIgU2AkAgAkEcaiECIANBhAFqIANB4ABqEFggAygChAFBgICAgHhHDQALCyADKAJsIgEgAygCZCICa0EobiEEIAEgAkcEQCACQSBqIQIDQCACQRBrKAIAIgFBAEoEQCACQQxrKAIAIAEQzgILIAJBBGsoAgAiAUEASgRAIAIoAgAgARDOAgsgAkEoaiECIARBAWsiBA0ACwsgAygCaCICBEAgAygCYCACQShsEM4CCyADKAI4DAELIAMoAiQiBCADKAIcIgJrQShuIQUgAiAERwRAIAJBIGohAgNAIAJBEGsoAgAiBEEASgRAIAJBDGsoAgAgBBDOAgsgAkEEaygCACIEQQBKBEAgAigCACAEEM4CCyACQShqIQIgBUEBayIFDQALC0EEIQZBACEFIAMoAiAiAgRAIAMoAhggAkEobBDOAgtBAAshASADKAIMQYCAgIB4RwRAIAAgAygCFDYCDCAAIAMpAgw3AgQgAEEBNgIAIAUEQCAGIQIDQCACKAIAIgQEQCACQQRqKAIAIAQQzgILIAJBDGooAgAiBARAIAJBEGooAgAgBBDOAgsgAkEcaiECIAVBAWsiBQ0ACwsgAUUNBSAGIAFBHGwQzgIMBQsgACAFNgIMIAAgBjYCCCAAIAE2AgQgAEEANgIADAQLQQFBFhDBAwALQQRB8AAQwQMACyADQqSrwIDQADcDYCAAQQRqQdyfwAAgA0HgAGoQsAEgAEEBNgIAIAEoAgQiBkEgaiECA0AgAkEQaygCACIEQQBKBEAgAkEMaygCACAEEM4CCyACQQRrKAIAIgRBAEoEQCACKAIAIAQQzgILIAJBKGohAiAFQQFrIgUNAAsLIAEoAgAiAkUNACAGIAJBKGwQzgILIANBoAFqJAALoQkDEX8BfAF+IwBB4ABrIgIkACABIAEoAhAiCEEBaiIENgIQAkACQCABKAIEIgMgASgCDCIQRg0AIAEoAhwhDSACQRhqIQkCQAJAAkACQANAIAEgA0EoaiIRNgIEIAMpAwAiFEICUQ0FIAQhDyADKwMIIRMgAiADKAIYNgJQIAIgAykDEDcDSCADKAIcIQQgAygCICEFIAMoAiQhAyACIAg2AjAgAkEENgJYIAJBlKrAADYCVCACQTRqIAJBMGogAkHIAGpBlKrAAEEEEJUBIAIoAjghBiACKAI8IQsgAigCQCEOIAIoAjRBAUYEQCACIA42AiAgAiALNgIcIAIgBjYCGCAEQQBMDQQgBSAEEM4CDAQLIAJBBzYCWCACQZiqwAA2AlQgAiADNgJQIAIgBTYCTCACIAQ2AkggAkE0aiACQTBqIAJByABqQZiqwABBBxCVASACKAI4IQwgAigCPCEFIAIoAkAhCCACKAI0QQFGBEAgAiAINgIgIAIgBTYCHCACIAw2AhggBkUNBCALIAYQzgIMBAsCQCAIRQ0AIAUgCGohEiAFIQMDQAJ/IAMsAAAiBEEATgRAIARB/wFxIQQgA0EBagwBCyADLQABQT9xIQcgBEEfcSEKIARBX00EQCAKQQZ0IAdyIQQgA0ECagwBCyADLQACQT9xIAdBBnRyIQcgBEFwSQRAIAcgCkEMdHIhBCADQQNqDAELIApBEnRBgIDwAHEgAy0AA0E/cSAHQQZ0cnIiBEGAgMQARg0CIANBBGoLIQMgBEEJa0ECTwRAQRYhB0H+qcAAIQoCQCAEQarAAGsOQAUFBQUFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAUFBQUAC0EHIQdB96nAACEKIARBIEkNBCAEQf8Aa0EhSQ0ECyADIBJHDQALC0H/ASAT/ANBACATRAAAAAAAAAAAZhsgE0QAAAAAAOBvQGQbIQMCQCAUQgFSDQAgEyADuGENACACIAJBMGqtQoCAgIDQAIQ3A0ggCUGTo8AAIAJByABqELABDAMLIAIgAzoALSACIBQ8ACwgAiAINgIoIAIgBTYCJCACIAw2AiAgAiAONgIcIAIgCzYCGCACIAkpAgA3AwggAiAJKAIINgIQIAZBgICAgHhGDQQgBkGBgICAeEYEQCABIA9BAWoiBDYCECAPIQggESIDIBBHDQEMBgsLIAAgAikCKDcCFCAAIAU2AhAgACAMNgIMIAAgDjYCCCAAIAs2AgQgACAGNgIADAULIAIgBDYCRCACIAc2AjggAiAKNgI0IAIgAkHEAGqtQoCAgIDgAIQ3A1ggAiACQTBqrUKAgICA0ACENwNQIAIgAkE0aq1CgICAgCCENwNIIAlBn6rAACACQcgAahCwAQsgDARAIAUgDBDOAgsgBkUNACALIAYQzgILIAIgCSkCADcDCCACIAkoAgg2AhALIA0oAgAiA0EASgRAIA0oAgQgAxDOAgsgDSACKAIQNgIIIA0gAikDCDcCAAsgAEGAgICAeDYCAAsgAkHgAGokAAvoCAIJfwF+IwBB4ABrIgIkACACIAE2AgACQAJAAkACQAJAAkACQAJAIAIQ7wMEQEHmzAEgARCwBCIIIAhB5swBTxshBCAIRQ0EIARBKGwiA0EIEMADIglFDQFBACEDIAJBADYCDCACIAk2AgggAiAENgIEQQwhBSACQTxqIQYDQCACQTBqIAEgAxDDAxBeIAIoAjghByACKQMwIgtCAlEEQCAAQYCAgIB4NgIAIAAgBzYCBCACKAIIIQYgAwRAIAZBIGohBANAIARBEGsoAgAiBUEASgRAIARBDGsoAgAgBRDOAgsgBEEEaygCACIFQQBKBEAgBCgCACAFEM4CCyAEQShqIQQgA0EBayIDDQALCyACKAIEIgNFDQggBiADQShsEM4CDAgLIAIgBigCGDYCKCACIAYpAhA3AyAgAiAG/QACAP0LAxAgAigCBCADRgRAIAJBBGoQtwIgAigCCCEJCyAFIAlqIgRBBGsgBzYCACAEQQxrIAs3AwAgBCACKQMQNwIAIAQgAv0AAxj9CwIIIAQgAigCKDYCGCACIANBAWoiAzYCDCAFQShqIQUgAyAIRw0ACwwFCyACQTBqIAIQyAEgAigCMCEGAkACQAJAIAItADQiA0ECaw4CAgABCyAAQYCAgIB4NgIAIAAgBjYCBCABQYQITw0IDAkLIAJBADYCDCACQoCAgICAATcCBAJAIANBAXENACAGEMgDIQNBkIDEACgCACEFQYyAxAAoAgAhB0GMgMQAQgA3AgAgB0EBRg0DQQwhByACQTxqIQhBCCEKA0AgAxCxBCIJRQRAIAMQyQMhBQsgA0GECE8EQCADEL0CCyAJDQEgAkEwaiAFEF4gAigCOCEFIAIpAzAiC0ICUQ0EIAIgCCgCGDYCKCACIAgpAhA3AyAgAiAI/QACAP0LAxAgAigCBCAERgRAIAJBBGoQtwIgAigCCCEKCyAHIApqIgNBBGsgBTYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAigCKDYCGCACIARBAWoiBDYCDCAGEMgDIQNBkIDEACgCACEFQYyAxAAoAgAhCUGMgMQAQgA3AgAgB0EoaiEHIAlBAUcNAAsMAwsgACACKAIMNgIIIAAgAikCBDcCACAGQYQISQ0GDAMLIAIgAkHfAGpBjJ/BABCvASEDIABBgICAgHg2AgAgACADNgIEDAULQQggAxDBAwALIABBgICAgHg2AgAgACAFNgIEIAIoAgghByAEBEAgB0EgaiEDA0AgA0EQaygCACIFQQBKBEAgA0EMaygCACAFEM4CCyADQQRrKAIAIgVBAEoEQCADKAIAIAUQzgILIANBKGohAyAEQQFrIgQNAAsLIAIoAgQiAwRAIAcgA0EobBDOAgsgBkGECEkNAwsgBhC9AgwCCyACQgg3AgggAiAENgIECyAAIAIoAgw2AgggACACKQIENwIACyABQYQISQ0BCyABEL0CCyACQeAAaiQAC70IAQl/IwBB0ABrIgIkACACIAE2AggCQAJAAkACQAJAAkACQAJAIAJBCGoQ7wMEQEHJpAIgARCwBCIJIAlByaQCTxshBCAJRQ0EIARBHGwiA0EEEMADIgpFDQFBACEDIAJBADYCFCACIAo2AhAgAiAENgIMQQghBSACQThqIQcDQCACQTBqIAEgAxDDAxBQIAIoAjQhBiACKAIwIghBgICAgHhGBEAgAEGAgICAeDYCACAAIAY2AgQgAigCECEGIAMEQCAGIQQDQCAEKAIAIgUEQCAEQQRqKAIAIAUQzgILIARBDGooAgAiBQRAIARBEGooAgAgBRDOAgsgBEEcaiEEIANBAWsiAw0ACwsgAigCDCIDRQ0IIAYgA0EcbBDOAgwICyACIAcoAhA2AiggAiAH/QACAP0LAxggAigCDCADRgRAIAJBDGoQsQIgAigCECEKCyAFIApqIgRBBGsgBjYCACAEQQhrIAg2AgAgBCAC/QADGP0LAgAgBCACKAIoNgIQIAIgA0EBaiIDNgIUIAVBHGohBSADIAlHDQALDAULIAJBMGogAkEIahDIASACKAIwIQYCQAJAAkAgAi0ANCIDQQJrDgICAAELIABBgICAgHg2AgAgACAGNgIEIAFBhAhPDQgMCQsgAkEANgIUIAJCgICAgMAANwIMAkAgA0EBcQ0AIAYQyAMhA0GQgMQAKAIAIQVBjIDEACgCACEHQYyAxABCADcCACAHQQFGDQNBCCEHIAJBOGohCUEEIQoDQCADELEEIghFBEAgAxDJAyEFCyADQYQITwRAIAMQvQILIAgNASACQTBqIAUQUCACKAI0IQUgAigCMCIIQYCAgIB4Rg0EIAIgCSgCEDYCKCACIAn9AAIA/QsDGCACKAIMIARGBEAgAkEMahCxAiACKAIQIQoLIAcgCmoiA0EEayAFNgIAIANBCGsgCDYCACADIAL9AAMY/QsCACADIAIoAig2AhAgAiAEQQFqIgQ2AhQgBhDIAyEDQZCAxAAoAgAhBUGMgMQAKAIAIQhBjIDEAEIANwIAIAdBHGohByAIQQFHDQALDAMLIAAgAigCFDYCCCAAIAIpAgw3AgAgBkGECEkNBgwDCyACQQhqIAJBzwBqQaydwQAQrwEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EEIAMQwQMACyAAQYCAgIB4NgIAIAAgBTYCBCACKAIQIQcgBARAIAchAwNAIAMoAgAiBQRAIANBBGooAgAgBRDOAgsgA0EMaigCACIFBEAgA0EQaigCACAFEM4CCyADQRxqIQMgBEEBayIEDQALCyACKAIMIgMEQCAHIANBHGwQzgILIAZBhAhJDQMLIAYQvQIMAgsgAkIENwIQIAIgBDYCDAsgACACKAIUNgIIIAAgAikCDDcCAAsgAUGECEkNAQsgARC9AgsgAkHQAGokAAuaCAIIfwJ+IwBBMGsiAiQAIAEoAgAhAyABQQA2AgACQAJAAkACQAJAAkACQAJAIANBAUYEQCACIAEoAgQiBzYCBCACQQRqEPgCRQRAIAIgBzYCCCACQQhqEO8DRQ0DQdWqBSAHELAEIgUgBUHVqgVPGyEDIAVFBEBBBCEEQQAhBQwFC0EEIQYgA0EMbCIBQQQQwAMiCUUNAkEAIQEgAkEANgIcIAIgCTYCGCACIAM2AhQDQCACIAcgARDDAyIENgIMIAJBIGogAkEMahDkAgJ+IAIoAiAiA0GAgICAeEcEQCACKAIkIQggAjUCKEIghgwBCyACQQxqIAJBL2pBrJzBABCvASEIQgALIQogBEGECE8EQCAEEL0CCyAIIAunciEEIANBgICAgHhGBEAgAigCGCEFIAEEQCAFIQMDQCADKAIAIgYEQCADQQRqKAIAIAYQzgILIANBDGohAyABQQFrIgENAAsLQYCAgIB4IQMgAigCFCIBBEAgBSABQQxsEM4CCwwGCyAKIASthCELIAIoAhQgAUYEQCACQRRqELgCIAIoAhghCQsgBiAJaiIEIAs3AgAgBEEEayADNgIAIAIgAUEBaiIBNgIcIAZBDGohBiAKIQsgASAFRw0ACyACKAIYIQQgAigCFCEDDAQLIABBgICAgHg2AgAgB0GECEkNCCAHEL0CDAgLQdCnwQBBMRCdBAALQQQgARDBAwALIAJBIGogAkEIahDIASACKAIgIQQCQAJAAkAgAi0AJCIBQQJrDgIAAgELQYCAgIB4IQMgAkEIaiACQS9qQZyawQAQrwEhBAwCCyACIAE6ABAgAiAENgIMIAJBADYCHCACQoCAgIDAADcCFCACQSBqIAJBDGoQ1QECQAJAIAIoAiAiAUGBgICAeEcEQEEEIQRBBCEDA0AgAUGAgICAeEYNAiACKQIkIQogAigCFCAFRgRAIAJBFGoQuAIgAigCGCEECyADIARqIgYgCjcCACAGQQRrIAE2AgAgAiAFQQFqIgU2AhwgA0EMaiEDIAJBIGogAkEMahDVASACKAIgIgFBgYCAgHhHDQALCyACKAIkIQQgAigCGCEIIAUEQCAIIQEgBSEDA0AgASgCACIGBEAgAUEEaigCACAGEM4CCyABQQxqIQEgA0EBayIDDQALCyACKAIUIgEEQCAIIAFBDGwQzgILQYCAgIB4IQMgAigCDCIBQYQISQ0DDAELIAIoAhQhAyACKAIYIQQgAigCDCIBQYQISQ0CCyABEL0CDAELIAdBhAhJDQNBgICAgHghAwwBCyAHQYQISQ0BCyAHEL0CCyADQYCAgIB4Rw0BCyAAQYGAgIB4NgIAIAAgBDYCBAwBCyAAIAU2AgggACAENgIEIAAgAzYCAAsgAkEwaiQAC7MIAg1/An4jAEEwayICJAAgAiABNgIAAkAgAhDxA0UEQCACIAJBL2pBzJvBABCvASEEIABBAjoACSAAIAQ2AgAgAUGECEkNASABEL0CDAELQZy7wAAhCCACQZy7wAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQpBhLvAACEBQQIhBkECIQcCQAJAAkADQCAEIQkCQAJ/A0ACQCACIAFBCGoiBDYCDCACIAEoAgAgAUEEaiILKAIAEIIBIgU2AiggAiAKIAJBKGoQ7QMiAzYCGAJAIAJBGGoQ9AMEQCACQShqIAoQ2ANFDQELAkAgAigCBEUNACACKAIIIgRBhAhJDQAgBBC9AgsgAiADNgIIIAJBATYCBCABKAIAIQQCQAJAAkAgCygCAEEIaw4GAQAEBAQCBAsgBCkAAELtwuGT9a2dt+QAhSAEQQhqMQAAQvMAhYRCAFINA0EADAULIAQpAABC48K5i4SOnLb5AFINAkEBDAQLIAQpAABC48K5k9WM3LDpAIUgBEEFaikAAELwwqWT96iYuuUAhYRCAFINAUECDAMLIANBhAhPBEAgAxC9AgsgBUGECE8EQCAFEL0CCyAIIAQiAUcNAQwDCwtBAwshBCAFQYQITwRAIAUQvQILIAFBCGohAQJAAkACQAJAAkACQCAEQQFrDgMDBAABCyACQQA2AgQgA0GECEkNASADEL0CDAELIA+nDQYgAkEYaiACQQRqEL0BIAIoAhhBAUYEQCACKAIcIQMMCAsgAikDICEQQgEhDyACKAIMIQEgAigCECEICyAJIQQMAgsgB0H/AXFBAkcEQEHvusAAQQgQ6wIhAwwGCyACQQA2AgQgAiADNgIYIAJBGGoQvwNB/wFxIgUhBCAFQQJGBEAgAkEYaiACQS9qQeyawQAQrwEhDCAJIQQLIANBhAhPBEAgAxC9AgsgBCEHIAwhAyAFQQJHDQEMBQsgBkH/AXFBAkcEQEH3usAAQQ0Q6wIhAwwFCyACQQA2AgQgAiADNgIYIAJBGGoQvwNB/wFxIgUhBiAFQQJGBEAgAkEYaiACQS9qQeyawQAQrwEhDSAOIQYLIANBhAhPBEAgAxC9AgsgCSEEIAYhDiANIQMgBUECRg0ECyABIAhHDQELCwJAAkAgD6cEQCAHQf8BcUECRg0BIAZB/wFxQQJGDQIgACAGOgAJIAAgBzoACCAAIBA3AwAgAigCFCIBQYQITwRAIAEQvQILIAIoAgRFDQYgAigCCCIBQYQITw0FDAYLQea6wABBCRDsAiEDDAMLQe+6wABBCBDsAiEDDAILQfe6wABBDRDsAiEDDAELQea6wABBCRDrAiEDCyAAQQI6AAkgACADNgIAIAIoAhQiAUGECE8EQCABEL0CCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARC9AgsgAkEwaiQAC68IAwp/A34BfCMAQTBrIgIkAEGECCIDIAFLIAFBgAhPcUUEQCABEOkDIQELIAIgATYCAAJAAkAgAhDxA0UEQCACIAJBL2pBrJvBABCvASEFIAFBhAhJDQEgARC9AgwBC0HAgsEAIQkgAkHAgsEANgIQIAIgATYCFCACQQA2AgQgAkEUaiEKQaiCwQAhAUECIQdCAiEMQgIhDQJAA0AgAyEGAkACfwNAAkAgAiABQQhqIgM2AgwgAiABKAIAIAFBBGoiCygCABCCASIINgIoIAIgCiACQShqEO0DIgQ2AhgCQCACQRhqEPQDBEAgAkEoaiAKENgDRQ0BCwJAIAIoAgRFDQAgAigCCCIDQYQISQ0AIAMQvQILIAIgBDYCCCACQQE2AgQgASgCACEBAkACQAJAIAsoAgBBCWsODAECBAQEBAQEBAQEAAQLIAEpAABC8srFq5fN3LLzAIUgAUEQajUAAELv7IXjBoWEIAEpAAhC0sqF45aInLjyAIWEQgBSDQNBAAwFCyABKQAAQuXwwcumrtm5wQCFIAFBCGoxAABC9ACFhEIAUg0CQQEMBAsgASkAAELsyoWb16yVt/QAhSABQQhqMwAAQunYAYWEQgBSDQFBAgwDCyAEQYQITwRAIAQQvQILIAhBhAhPBEAgCBC9AgsgCSADIgFHDQEMAwsLQQMLIQEgCEGECE8EQCAIEL0CCwJAAkACQAJAAkAgAUEBaw4DAgMAAQsgAkEANgIEIARBhAhJBEAgBiEDDAQLIAQQvQIgBiEDDAMLIAdB/wFxQQJHBEBBgYLBAEEUEOsCIQUMBgsgAkEANgIEIAIgBDYCGCACQRhqEL8DQf8BcSIBIQMgAUECRgRAIAJBGGogAkEvakHsmsEAEK8BIQUgBiEDCyAEQYQITwRAIAQQvQILIAMhByABQQJGDQUMAgsgDEICUgRAQZWCwQBBCRDrAiEFDAULIAJBGGogAkEEahD6ASACKQMYIgxCAlEEQCACKAIgIQUMBQsgAikDICEOIAYhAwwBCyANQgJSBEBBnoLBAEEKEOsCIQUMBAsgAkEYaiACQQRqEPoBIAIpAxgiDUICUQRAIAIoAiAhBQwECyACKwMgIQ8gBiEDCyACKAIMIgEgAigCECIJRw0BCwsgB0H/AXFBAkcEQCANQgJRIQEgDEICUSEDIAIoAhQiBEGECE8EQCAEEL0CC0IAIA0gARshDUIAIAwgAxshDAJAIAIoAgRFDQAgAigCCCIBQYQISQ0AIAEQvQILIAAgBzoAICAAIA85AxggACANNwMQIAAgDjcDCCAAIAw3AwAMAwtBgYLBAEEUEOwCIQULIAIoAhQiAUGECE8EQCABEL0CCyACKAIERQ0AIAIoAggiAUGECEkNACABEL0CCyAAQgI3AwAgACAFNgIICyACQTBqJAALrwgDDX8BfgF8IwBBMGsiAiQAIAIgATYCAAJAIAIQ8QNFBEAgAiACQS9qQayewQAQrwEhBSAAQgI3AwAgACAFNgIIIAFBhAhJDQEgARC9AgwBC0GMq8AAIQkgAkGMq8AANgIQIAIgATYCFCACQQA2AgQgAkEUaiEKQfSqwAAhAUICIQ9BgYCAgHghA0GBgICAeCEEAkADQAJAIAIgAUEIaiIFNgIMIAIgASgCACABQQRqIgwoAgAQggEiBzYCKCACIAogAkEoahDtAyIGNgIYAn8CQAJAIAJBGGoQ9AMEQCACQShqIAoQ2ANFDQELAkAgAigCBEUNACACKAIIIgVBhAhJDQAgBRC9AgsgAiAGNgIIIAJBATYCBCABKAIAIQECQAJAAkAgDCgCAEEEaw4HAAQEAQQEAgQLIAEoAABB7sK1qwZHDQNBAAwECyABKAAAQePetesGcyABQQNqKAAAQe3CuaMGc3INAkEBDAMLIAEpAABC5fDBq7aM3aL4AIUgAUEIajMAAELp6AGFhEIAUg0BQQIMAgsgBkGECE8EQCAGEL0CCyAHQYQITwRAIAcQvQILIAkgBSIBRw0DDAILQQMLIQEgB0GECE8EQCAHEL0CCwJAAkACQAJAAkACQAJAAkACQCABQQFrDgMCAwABCyACQQA2AgQgBkGECEkNByAGEL0CDAcLIANBgYCAgHhHBEBBlKrAAEEEEOsCIQEMAwsgAkEYaiACQQRqEPYBIAIoAhwhASACKAIYIgNBgYCAgHhGBEBBgYCAgHghAwwDCyACKAIgIQ0gASELDAYLIARBgYCAgHhHBEBBmKrAAEEHEOsCIQEgAEICNwMAIAAgATYCCCAEQYCAgIB4ckGAgICAeEYNBQwECyACQRhqIAJBBGoQ9gEgAigCHCEIIAIoAhgiBEGBgICAeEYEQCAAQgI3AwAgACAINgIIDAULIAIoAiAhDgwFCyAPQgJSBEBB6arAAEEKEOsCIQEMAQsgAkEYaiACQQRqEPoBIAIpAxgiD0ICUg0BIAIoAiAhAQsgAEICNwMAIAAgATYCCCAEQYKAgIB4SA0CIAQNAQwCCyACKwMgIRAMAgsgCCAEEM4CCwJAIANBgoCAgHhIDQAgA0UNACALIAMQzgILIAIoAhQiAUGECE8EQCABEL0CCyACKAIERQ0EIAIoAggiAUGECEkNBAwDCyACKAIMIgEgAigCECIJRw0BCwsgACAQOQMIIABBgICAgHggBCAEQYGAgIB4Rhs2AhwgAEGAgICAeCADIANBgYCAgHhGGzYCECAAIA9CACAPQgJSGzcDACAAIAitIA6tQiCGhDcDICAAIAutIA2tQiCGhDcCFCACKAIUIgFBhAhPBEAgARC9AgsgAigCBEUNASACKAIIIgFBhAhJDQELIAEQvQILIAJBMGokAAv2BwEIfyMAQSBrIgQkACAAQSRqIQggACgCHCEJAkACQAJAAkACQAJAAkACQAJ/IAAoAiAiB0UEQEEEQQQQwAMiA0UNAiADIAg2AgBBkKHBAAwBC0EEQQQQwAMiA0UNAiADIAkgB0EMbGpBDGs2AgBBuKHBAAshACAEQQhqIANByfXAAEEBIAAoAhwRBQAgACgCACIGBEAgAyAGEQMACyAAKAIEIgYEQCAAKAIIGiADIAYQzgILAn8CQCAELQAIQQRHDQAgCSAHQQxsakEMayEKAkADQEEAIQACQANAIAAgAkYEQCACDQIgBEEEOgAIDAQLIAAgAWohAyAAQQFqIgYhACADLQAAIgUtAPCSQiIDRQ0ACyAGQQFHBEAgBEEIaiAJIAcgCCABIAZBAWsQmAIgBC0ACEEERw0ECwJAAn8CQAJAAkACQAJAAkACQAJAAkAgA0HcAGsOGgEAAAAAAAIAAAADAAAAAAAAAAQAAAAFAAYHCAsAC0Giq8EADAcLQaSrwQAMBgtBpqvBAAwFC0Goq8EADAQLQaqrwQAMAwtBrKvBAAwCCyAEQdzqwYEDNgAaIAQgBUEPcS0AoLBBOgAfIAQgBUEEdi0AoLBBOgAeAn8gB0UEQEEEQQQQwAMiA0UNDCADIAg2AgBBkKHBAAwBC0EEQQQQwAMiA0UNDCADIAo2AgBBuKHBAAshACAEQQhqIAMgBEEaakEGIAAoAhwRBQAgACgCACIFBEAgAyAFEQMACyAAKAIEIgVFDQIgACgCCBogAyAFEM4CDAILQaCrwQALIQUCfyAHRQRAQQRBBBDAAyIDRQ0MIAMgCDYCAEGQocEADAELQQRBBBDAAyIDRQ0MIAMgCjYCAEG4ocEACyEAIARBCGogAyAFQQIgACgCHBEFACAAKAIAIgUEQCADIAURAwALIAAoAgQiBUUNACAAKAIIGiADIAUQzgILIAIgBmshAiABIAZqIQEgBC0ACEEERg0BDAMLCyAEQQhqIAkgByAIIAEgAhCYAiAELQAIQQRHDQELAn8gB0UEQEEEQQQQwAMiA0UNCiADIAg2AgBBkKHBAAwBC0EEQQQQwAMiA0UNCiADIAo2AgBBuKHBAAshACAEQQhqIANByfXAAEEBIAAoAhwRBQAgACgCACICBEAgAyACEQMACyAAKAIEIgIEQCAAKAIIGiADIAIQzgILQQAgBC0ACEEERg0BGgsgBCAEKQMINwMQIARBEGoQ/wILIQAgBEEgaiQAIAAPC0EEQQQQnwQAC0EEQQQQnwQAC0EEQQQQnwQAC0EEQQQQnwQAC0EEQQQQnwQAC0EEQQQQnwQAC0EEQQQQnwQAC0EEQQQQnwQAC78GAQh/AkACQCABIABBA2pBfHEiAiAAayIGSQ0AIAEgBmsiCUECdiIHRQ0AIAlBA3EhCEEAIQEgACACRwRAIAAgAmsiA0F8TQRAA0AgASAAIARqIgIsAABBv39KaiACQQFqLAAAQb9/SmogAkECaiwAAEG/f0pqIAJBA2osAABBv39KaiEBIARBBGoiBA0ACwsgACAEaiECA0AgASACLAAAQb9/SmohASACQQFqIQIgA0EBaiIDDQALCyAAIAZqIQMCQCAIRQ0AIAMgCUH8////B3FqIgIsAABBv39KIQUgCEEBRg0AIAUgAiwAAUG/f0pqIQUgCEECRg0AIAUgAiwAAkG/f0pqIQULIAEgBWohBANAIAMhBiAHRQ0CQcABIAcgB0HAAU8bIgVBA3EhCAJAIAVBAnQiCUHwB3EiAUUEQEEAIQIMAQsgASAGaiEAQQAhAiAGIQEDQCABQQxqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgAUEIaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAFBBGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgAmpqamohAiABQRBqIgEgAEcNAAsLIAcgBWshByAGIAlqIQMgAkEIdkH/gfwHcSACQf+B/AdxakGBgARsQRB2IARqIQQgCEUNAAsCfyAGIAVB/AFxQQJ0aiICKAIAIgFBf3NBB3YgAUEGdnJBgYKECHEiASAIQQFGDQAaIAIoAgQiA0F/c0EHdiADQQZ2ckGBgoQIcSABaiIBIAhBAkYNABogAigCCCICQX9zQQd2IAJBBnZyQYGChAhxIAFqCyIBQQh2Qf+BHHEgAUH/gfwHcWpBgYAEbEEQdiAEaiEEDAELIAFFBEBBAA8LIAFBA3EhAiABQQRPBEAgAUF8cSEHA0AgBCAAIANqIgEsAABBv39KaiABQQFqLAAAQb9/SmogAUECaiwAAEG/f0pqIAFBA2osAABBv39KaiEEIAcgA0EEaiIDRw0ACyACRQ0BCyAAIANqIQEDQCAEIAEsAABBv39KaiEEIAFBAWohASACQQFrIgINAAsLIAQLuAYBD38jAEEQayIKJABBASEMAkAgAigCACILQSIgAigCBCINKAIQIg4RAAANAAJAIAFFBEBBACECDAELQQAgAWshDyABIQUgACEGAkACfwNAIAUgBmohEEEAIQICQANAIAIgBmoiCC0AACIDQf8Aa0H/AXFBoQFJDQEgA0EiRg0BIANB3ABGDQEgBSACQQFqIgJHDQALIAUgB2oMAgsgCEEBaiEGAkAgCCwAACIDQQBOBEAgA0H/AXEhAwwBCyAGLQAAQT9xIQkgA0EfcSEFIAhBAmohBiADQV9NBEAgBUEGdCAJciEDDAELIAYtAABBP3EgCUEGdHIhCSAIQQNqIQYgA0FwSQRAIAkgBUEMdHIhAwwBCyAFQRJ0QYCA8ABxIAYtAABBP3EgCUEGdHJyIQMgCEEEaiEGCyAKIANBgYAEEH8CQCAKLQANIgggCi0ADCIJayIRQf8BcUEBRg0AAkACQAJAIAQgAiAHaiIFSw0AAkAgBEUNACABIARNBEAgASAERw0CDAELIAAgBGosAABBv39MDQELAkAgBUUNACABIAVNBEAgBSAPakUNAQwCCyAAIAdqIAJqLAAAQb9/TA0BCyALIAAgBGogByAEayACaiANKAIMIgURBABFDQEMAgsgACABIAQgBUGU9MMAENsDAAsCQCAIQYEBTwRAIAsgCigCACAOEQAADQIMAQsgCyAJIApqIBEgBREEAA0BCwJ/QQEgA0GAAUkNABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsgB2ogAmohBAwBCwwFCwJ/QQEgA0GAAUkNABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsgB2oiAyACaiEHIBAgBmsiBQ0ACyACIANqCyICIARJDQBBACEDAkAgBEUNACABIARNBEAgBCIDIAFHDQIMAQsgBCIDIABqLAAAQb9/TA0BCyACRQRAQQAhAgwCCyABIAJNBEAgASACRg0CIAMhBAwBCyAAIAJqLAAAQb9/Sg0BIAMhBAsgACABIAQgAkGk9MMAENsDAAsgCyAAIANqIAIgA2sgDSgCDBEEAA0AIAtBIiAOEQAAIQwLIApBEGokACAMC7oGAQx/IwBBEGsiCCQAAkAgASgCECIJIAEoAgwiBUkNACAJIAEoAggiDUsNACABKAIEIQsgAUEUaiIHIAEtABgiCmpBAWstAAAhBgJAIApBBU8EQCAGIQcDQCAFIAtqIQQCQCAJIAVrIgJBB00EQCACRQRAQQAhAkEAIQMMAgsgByAELQAARgRAQQEhA0EAIQIMAgsgAkEBRgRAQQAhAwwCC0EBIQMgByAELQABRgRAQQEhAgwCCyACQQJGBEBBACEDDAILIAcgBC0AAkYEQEECIQIMAgsgAkEDRgRAQQAhAwwCCyAHIAQtAANGBEBBAyECDAILIAJBBEYEQEEAIQMMAgsgByAELQAERgRAQQQhAgwCCyACQQVGBEBBACEDDAILIAcgBC0ABUYEQEEFIQIMAgsgAkEGRgRAQQAhAwwCC0EGIAIgBC0ABiAHRiIDGyECDAELIAhBCGogBiAEIAIQzwEgCCgCDCECIAgoAgghAwsgA0EBRw0CIAEgAiAFakEBaiIFNgIMIAUgDU0gBSAKT3FFBEAgBSAJTQ0BDAQLC0EAIApBBEG4p8AAEMwBAAsDQCAFIAtqIQQCQCAJIAVrIgJBCE8EQCAIIAYgBCACEM8BIAgoAgQhAiAIKAIAIQMMAQsgAkUEQEEAIQJBACEDDAELIAYgBC0AAEYEQEEBIQNBACECDAELIAJBAUYEQEEAIQMMAQtBASEDIAYgBC0AAUYEQEEBIQIMAQsgAkECRgRAQQAhAwwBCyAGIAQtAAJGBEBBAiECDAELIAJBA0YEQEEAIQMMAQsgBiAELQADRgRAQQMhAgwBCyACQQRGBEBBACEDDAELIAYgBC0ABEYEQEEEIQIMAQsgAkEFRgRAQQAhAwwBCyAGIAQtAAVGBEBBBSECDAELIAJBBkYEQEEAIQMMAQtBBiACIAQtAAYgBkYiAxshAgsgA0EBRw0BIAEgAiAFakEBaiIFNgIMAkACQCAFIApJDQAgBSANSw0AIAsgBSAKayICaiAHIAoQ4gJFDQELIAUgCU0NAQwDCwsgACAFNgIIIAAgAjYCBEEBIQwMAQsgASAJNgIMCyAAIAw2AgAgCEEQaiQAC+0GAQV/AkACQAJAAkACQAJAAkAgAEEEayIIKAIAIgZBeHEiBUEEQQggBkEDcSIEGyABak8EQCAEQQAgAUEnaiIHIAVJGw0BAkAgAkEJTwRAIAIgAxCtASICDQFBAA8LQQAhAiADQcz/e0sNCEEQIANBC2pBeHEgA0ELSRshASAAQQhrIQcgBEUEQCABQYACSQ0HIAdFDQcgASAFTw0HIAUgAWtBgIAISw0HIAAPCyAFIAdqIQQCQCABIAVLBEAgBEH0g8QAKAIARg0BQfCDxAAoAgAgBEcEQCAEKAIEIgZBAnENCSAFIAZBeHEiBWoiBiABSQ0JIAQgBRC3ASAGIAFrIgRBEE8EQCAIIAEgCCgCAEEBcXJBAnI2AgAgASAHaiIBIARBA3I2AgQgBiAHaiIGIAYoAgRBAXI2AgQgASAEEJ0BDAkLIAggBiAIKAIAQQFxckECcjYCACAGIAdqIgEgASgCBEEBcjYCBAwIC0Hog8QAKAIAIAVqIgQgAUkNCAJAIAQgAWsiBUEPTQRAIAggBkEBcSAEckECcjYCACAEIAdqIgEgASgCBEEBcjYCBEEAIQVBACEBDAELIAggASAGQQFxckECcjYCACABIAdqIgEgBUEBcjYCBCAEIAdqIgQgBTYCACAEIAQoAgRBfnE2AgQLQfCDxAAgATYCAEHog8QAIAU2AgAMBwsgBSABayIFQQ9NDQYgCCABIAZBAXFyQQJyNgIAIAEgB2oiASAFQQNyNgIEIAQgBCgCBEEBcjYCBCABIAUQnQEMBgtB7IPEACgCACAFaiIEIAFLDQQMBgsgAyABIAEgA0sbIgMEQCACIAAgA/wKAAALIAgoAgAiA0F4cSIEQQRBCCADQQNxIgMbIAFqSQ0CIANFDQYgBCAHTQ0GQdTWwgBBLkGE18IAEMYDAAtBlNbCAEEuQcTWwgAQxgMAC0HU1sIAQS5BhNfCABDGAwALQZTWwgBBLkHE1sIAEMYDAAsgCCABIAZBAXFyQQJyNgIAIAEgB2oiBiAEIAFrIgFBAXI2AgRB7IPEACABNgIAQfSDxAAgBjYCAAsgB0UNACAADwsgAxAwIgFFDQEgA0F8QXggCCgCACICQQNxGyACQXhxaiICIAIgA0sbIgMEQCABIAAgA/wKAAALIAEhAgsgABByCyACC/4HAgl/AX4jAEGgAWsiAiQAIAIgATYCAAJAAkACQAJAAkACQAJAAkAgAhDvAwRAQePxACABELAEIgggCEHj8QBPGyEDIAhFDQQgA0HIAGwiBEEIEMADIgdFDQFBACEEIAJBADYCDCACIAc2AgggAiADNgIEQQwhBiACQdwAaiEFA0AgAkHQAGogASAEEMMDEEAgAigCWCEJIAIpA1AiC0ICUQRAIABBgICAgHg2AgAgACAJNgIEIAJBBGoQ/gEMCAsgAiAFKAI4NgJIIAIgBSkCMDcDQCACIAX9AAIg/QsDMCACIAX9AAIQ/QsDICACIAX9AAIA/QsDECACKAIEIARGBEAgAkEEahC6AiACKAIIIQcLIAYgB2oiA0EEayAJNgIAIANBDGsgCzcDACADIAIpAxA3AgAgAyAC/QADGP0LAgggAyAC/QADKP0LAhggAyAC/QADOP0LAiggAyACKAJINgI4IAIgBEEBaiIENgIMIAZByABqIQYgBCAIRw0ACwwFCyACQdAAaiACEMgBIAIoAlAhBQJAAkACQCACLQBUIgNBAmsOAgIAAQsgAEGAgICAeDYCACAAIAU2AgQgAUGECE8NCAwJCyACQQA2AgwgAkKAgICAgAE3AgQCQCADQQFxDQAgBRDIAyEDQZCAxAAoAgAhBkGMgMQAKAIAIQRBjIDEAEIANwIAIARBAUYNA0EMIQkgAkHcAGohBEEIIQoDQCADELEEIgdFBEAgAxDJAyEGCyADQYQITwRAIAMQvQILIAcNASACQdAAaiAGEEAgAigCWCEGIAIpA1AiC0ICUQ0EIAIgBCgCODYCSCACIAQpAjA3A0AgAiAE/QACIP0LAzAgAiAE/QACEP0LAyAgAiAE/QACAP0LAxAgAigCBCAIRgRAIAJBBGoQugIgAigCCCEKCyAJIApqIgNBBGsgBjYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAv0AAyj9CwIYIAMgAv0AAzj9CwIoIAMgAigCSDYCOCACIAhBAWoiCDYCDCAFEMgDIQNBkIDEACgCACEGQYyAxAAoAgAhB0GMgMQAQgA3AgAgCUHIAGohCSAHQQFHDQALDAMLIAAgAigCDDYCCCAAIAIpAgQ3AgAgBUGECEkNBgwDCyACIAJBnwFqQbydwQAQrwEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EIIAQQwQMACyAAQYCAgIB4NgIAIAAgBjYCBCACQQRqEP4BIAVBhAhJDQMLIAUQvQIMAgsgAkIINwIIIAIgAzYCBAsgACACKAIMNgIIIAAgAikCBDcCAAsgAUGECEkNAQsgARC9AgsgAkGgAWokAAvnBwEGfyMAQSBrIgYkACAGIAE2AgwgBkEQaiAGQQxqEOQCAkAgBigCECIEQYCAgIB4RwRAIAYoAhQhAwJAAkACQAJAAkACQAJAAkACQAJAAkAgBigCGCIHQQNrDg4CAQkACQkJBAkJBwMJBQkLIAMoAABB8N6xywZzIANBBGovAABB4/IBc3INCAwJCyADKAAAQejevdsGRw0GQQEhBQwIC0ECIQUgAy8AAEHv5AFzIANBAmotAABB5wBzcg0GDAcLIAMpAABC8MrJm5ftnLrlAIUgA0EGaiIFKQAAQvTKkfulrp225QCFhEIAUg0CQQMhBQwGCyADKQAAQuPYhZu3rpqz6QCFIANBCGoiBTMAAELl5AGFhFAEQEEEIQUMBgsgAykAAELj3rWDx63asO4AhSAFMwAAQuPKAYWEQgBSDQRBBSEFDAULIAP9AAAA/Qx3cml0ZV9wcm90ZWN0aW9u/SP9Y0UNA0EGIQUMBAsgAykAAELh5q37pa7Zue8AhSAFKQAAQvPesavHrtq37gCFhEIAUg0CQQchBQwDCyADKQAAQvLKhaP2y9i39QCFIANBBWopAABC4t7V88asmLn5AIWEQgBSDQFBCCEFDAILIAMoAABB7d6RqwZHDQBBCSEFDAELQQEhCCADIAdBrL/AAEEKEL8CIQcLIARFDQEgAyAEEM4CDAELQQEhCCAGQQxqIAZBH2pB/J3BABCvASEHCyABQYQITwRAIAEQvQILAkAgCARAIAJBhAhPBEAgAhC9AgsgACAHNgIEQQEhAQwBCyAGIAIQoQIgBigCBCEEIAYoAgAhAwJAAkACQAJAAkACQAJAAkACQAJAAkACQCAFQf8BcUEBaw4JCAcGBQQDAgEACwtBASEBIANBAXFFBEAgAEEJOgABDAkLIAAgBDYCBAwLC0EBIQEgA0EBcUUEQCAAQQg6AAEMCAsgACAENgIEDAoLQQEhASADQQFxRQRAIABBBzoAAQwHCyAAIAQ2AgQMCQtBASEBIANBAXFFBEAgAEEGOgABDAYLIAAgBDYCBAwIC0EBIQEgA0EBcUUEQCAAQQU6AAEMBQsgACAENgIEDAcLQQEhASADQQFxRQRAIABBBDoAAQwECyAAIAQ2AgQMBgtBASEBIANBAXFFBEAgAEEDOgABDAMLIAAgBDYCBAwFC0EBIQEgA0EBcUUEQCAAQQI6AAEMAgsgACAENgIEDAQLQQEhASADQQFxDQEgAEEBOgABC0EAIQEMAgsgACAENgIEDAELQQEhASADQQFxRQRAQQAhASAAQQA6AAEMAQsgACAENgIECyAAIAE6AAAgBkEgaiQAC4IDARB/AkAgAkUEQAwBCyABLQAAIRIgAkEBRgRADAELIAEtAAEhECACQQNJBEAMAQsgAS0AAiEPIAJBA0YEQAwBCyABLQADIQ4gAkEFSQRADAELIAEtAAQhDSACQQVGBEAMAQsgAS0ABSEMIAJBB0kEQAwBCyABLQAGIQsgAkEHRgRADAELIAEtAAchCiACQQlJBEAMAQsgAS0ACCEJIAJBCUYEQAwBCyABLQAJIQggAkELSQRADAELIAEtAAohByACQQtGBEAMAQsgAS0ACyEGIAJBDUkEQAwBCyABLQAMIQUgAkENRgRADAELIAEtAA0hBCACQQ9JBEAMAQsgAS0ADiEDIAJBD0YNACABLQAPIRELIAAgEToADyAAIAM6AA4gACAEOgANIAAgBToADCAAIAY6AAsgACAHOgAKIAAgCDoACSAAIAk6AAggACAKOgAHIAAgCzoABiAAIAw6AAUgACANOgAEIAAgDjoAAyAAIA86AAIgACAQOgABIAAgEjoAAAvoBgEJfyMAQUBqIgMkACADIAE2AgwgAyABIAJByABsajYCECADQSBqIANBDGoQgQECQCADKAIgQYCAgIB4RwRAIAMoAhAhASADKAIMIQICQAJAAkBBMEEEEMADIgQEQCAEIAMoAig2AgggBCADKQIgNwIAIANBATYCHCADIAQ2AhggA0EENgIUIAMgATYCMCADIAI2AiwgA0E0aiADQSxqEIEBQQEhCCADKAI0QYCAgIB4RwRAQQwhAQNAIAMoAhQgCEYEQCADQRRqIAhBAUEEQQwQkAIgAygCGCEECyABIARqIgIgAygCPDYCCCACIAMpAjQ3AgAgAyAIQQFqIgg2AhwgAUEMaiEBIANBNGogA0EsahCBASADKAI0QYCAgIB4Rw0ACwsgCEEMbCIHQQxrQQxuQQF0IQQgAygCFCEKIAchASADKAIYIgkhAgJAA0AgAUUNASACQQhqIQUgAUEMayEBIAJBDGohAiAFKAIAIgUgBGoiBCAFTw0AC0GIp8EAQTVBwKfBABD2AgALQQAhASAEQQBIDQECQCAERQRAQQEhBgwBC0EBIQEgBEEBEMADIgZFDQILQQAhAiADQQA2AjwgAyAGNgI4IAlBCGooAgAhASADIAQ2AjQgCUEEaigCACEFAkACQCABIARLBEAgA0E0akEAIAFBAUEBEJACIAMoAjghBiADKAI8IQIMAQsgAUUNAQsgAUUNACACIAZqIAUgAfwKAAALIAQgASACaiIBayEFIAhBAUcEQCAHQQxrIQsgCUEUaiECIAEgBmohBwNAIAVBAU0NBCACQQRrKAIAIQYgAigCACEBIAdBihQ7AAAgBUECayIFIAFJDQUgB0ECaiEHIAEEQCAHIAYgAfwKAAALIAJBDGohAiAFIAFrIQUgASAHaiEHIAtBDGsiCw0ACyADKAI4IQYLIAMoAjQhASAAIAQgBWs2AgggACAGNgIEIAAgATYCACAJIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQzgILIAFBDGohASAIQQFrIggNAAsgCkUNBSAJIApBDGwQzgIMBQtBBEEwEMEDAAsgASAEEMEDAAtBgKXBAEETQfimwQAQ9QIAC0GApcEAQRNB+KbBABD1AgALIABBADYCCCAAQoCAgIAQNwIACyADQUBrJAALyAYBB38jAEEgayIDJAACQAJAIAJFBEAgA0IBNwIUIAMgAjYCEAwBCyACQQEQwAMiB0UNASADQQA2AhggAyAHNgIUIAMgAjYCEANAIANBCGogASACIgcQ2QEgAygCDCECIAMoAgghBiADAn8CQAJAAn8CQAJAAkACQCAHQQVNBEBBBiEEIAZBAXENAiAHQQFHDQEgAS0AACEEDAcLIAMgAUEGaiAHQQZrENkBIAZBAUcNAEEGIQQgAygCAEEBRw0BIAJBgHhxQYCwA0cNASADKAIEIgZBgHhxQYC4A0cNASACQQp0QYD4P3EgBkH/B3FyQYCABGohAkEMIQQMAQsgAS0AACIEQdwARw0FAkAgAS0AASICQeIAayIEQQd0IARB/gFxQQF2ckH/AXEiBkEKTw0AQcUGIAZ2QQFxRQ0AIANBADYCHEECIQQgBkECdCgCsKtBIQIMAgtBAiEECyACQYCwA3NBgIDEAGtBgJC8f0kNAyADQQA2AhwgAkGAAUkNACACQT9xQYB/ciEGIAJBBnYhCCACQYAQTw0BIAMgBjoAHSADIAhBwAFyOgAcQQIMAgsgAyACOgAcQQEMAQsgAkEMdiEJIAhBP3FBgH9yIQggAkH//wNNBEAgAyAGOgAeIAMgCDoAHSADIAlB4AFyOgAcQQMMAQsgAyAGOgAfIAMgCDoAHiADIAlBP3FBgH9yOgAdIAMgAkESdkFwcjoAHEEECyICIAMoAhAgBWtLBEAgA0EQaiAFIAJBAUEBEJACIAMoAhghBQsgAgRAIAMoAhQgBWogA0EcaiAC/AoAAAsgAiAFagwCCyACQT9xQYB/ciEGIAJBBnZBP3FBgH9yIQggAygCECAFa0ECTQRAIANBEGogBUEDQQFBARCQAiADKAIYIQULIAMoAhQgBWoiAiAGOgACIAIgCDoAASACQe0BOgAAIAVBA2oMAQsgAygCECAFRgRAIANBEGoQvgILIAMoAhQgBWogBDoAAEEBIQQgBUEBagsiBTYCGEEBIAEgBGogBCAHSxshASAHIARrIgJBACACIAdNGyECIAQgB0kNAAsLIAAgAygCGDYCCCAAIAMpAhA3AgAgA0EgaiQADwtBASACEMEDAAvTJgMUfwV+AXwjAEEQayIOJAAgAAJ+AkACQAJAIAEoAhAiECABKAIMIghJBEAgASgCCCIHIBBqIgUtAAAiBEEtRg0BIBAhAyAEQTBrQf8BcUEKSQ0CCyABIBA2AgQgAUEAOgABIAEgCCAQSzoAAAwCCyABIBBBAWoiAzYCEAtBACEEAkAgAyAISQRAIAMhBAJAA0AgBCAHai0AAEEwayICQf8BcSIJQQpPDQEgF0IKfiACrUL/AYN8IRcgCCAEQQFqIgRHDQALIAghBAsgAyAERw0BIAlBCUshBAsgASADNgIEIAFBBzoAASABIAQ6AAAMAQsgASAENgIQAkACQAJ/AkACQCADIAdqLQAAQTBGBEAgBCADQQFqIgJLDQELIAQiAiAITw0EIAIgB2otAABBLkcNBCABIAJBAWoiBjYCEEEAIAYgCE8NAhogBiECA0AgAiAHai0AAEE6a0H/AXEiCUH1AU0NAiAIIAJBAWoiAkcNAAsgCCECDAELIAEgAjYCBCABQQc6AAEgASACIAhJOgAADAQLIAIgBkcNASAJQfYBSQshAiABIAY2AgQgAUEHOgABIAEgAjoAAAwCCyABIAI2AhALAkAgAiAITw0AIAIgB2otAABBIHJB5QBHDQAgCCACQQFqIgZLBEBBAUECIAYgB2otAABBK2tB/QFxGyACaiEGCyABIAY2AhBBACECAkAgBiAISQRAIAYhAgJAA0AgAiAHai0AAEE6a0H/AXEiCUH1AU0NASACQQFqIgIgCEkNAAsgCCECCyACIAZHDQEgCUH2AUkhAgsgASAGNgIEIAFBBzoAASABIAI6AAAMAgsgASACNgIQCwJAIAMgEEcNACAEIBBrQQ9LDQAgAiAERw0AIAAgF7k5AwhCAAwCCwJAIAIgEEkNACACIAhLDQAgDiAFIAIgEGsQfCAOKAIAQQFGDQAgDigCBCEEIA4oAgghB0EAIQkjAEGwBmsiCyQAAkAgB0UEQCAOQQE7AQAMAQsCQAJAAkACQCAELQAAIhVBK2sOAwABAAELIAdBAWsiB0UNASAEQQFqIQQLIAtBIGohESAEIgUhAgJAAkACQAJAAkACQAJAIAciCCIKQQhPBEADQCACKQAAIhhCxoyZsuTIkaPGAHwgGEKw4MCBg4aMmDB9IhiEQoCBgoSIkKDAgH+DQgBSDQIgGkKAwtcvfiAYQgp+IBhCCIh8IhhCEIhC/4GAgPAfg0KBgICAgOIJfiAYQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiHwhGiACQQhqIQIgCkEIayIKQQdLDQALCyAKRQ0BCwNAIAIgCWoiAy0AACIMQTBrIgZB/wFxQQlLDQIgGkIKfiAGrUL/AYN8IRogCiAJQQFqIglHDQALCyAIRQ0BQgAhGEEBIQwgCCEJDAILIAogCWshDwJ/IAxB/wFxQS5HBEAgDyECQQAMAQsgAiAJakEBaiEDIAlBf3MgCmohAgJAAkACQCAPQQlOBEADQCADKQAAIhhCxoyZsuTIkaPGAHwgGEKw4MCBg4aMmDB9IhiEQoCBgoSIkKDAgH+DQgBSDQIgGkKAwtcvfiAYQgp+IBhCCIh8IhhCEIhC/4GAgPAfg0KBgICAgOIJfiAYQv+BgIDwH4NC5ICAgIDI0Ad+fEIgiHwhGiADQQhqIQMgAkEIayICQQdLDQALCyACRQ0BCyADIgYgAmohAwNAIAYtAABBMGsiDEH/AXFBCUsEQCAGIQMMAwsgGkIKfiAMrUL/AYN8IRogBkEBaiEGIAJBAWsiAg0ACwtBACECCyACIAprIAlqQQFqrCEWIAogAmsgCUF/c2oLIQxBAiEGIAwgCCAKa2ogCWoiCUUNAkIAIRggAkUEQEEBIQwMAgsgAy0AAEEgckHlAEcEQEEAIQwMAgsgAkEBayIMRQ0CIANBAWohCiADLQABIhMhFAJAAkAgE0Eraw4DAAEAAQsgAkECayIMRQ0DIANBAmohCiADLQACIRQLIBRBMGtB/wFxQQlLDQICQANAIAotAABBMGsiAkH/AXFBCUsNASAYQgp+IAKtQv8Bg3wiFyAYIBhCgIAEUyICGyEYIBcgGSACGyEZIApBAWohCiAMQQFrIgwNAAtBACEMC0IAIBl9IBkgE0EtRhsiGCAWfCEWIAxFIQwMAQsgEUECOgARDAILQQAhBiAJQRROBEACQCAYAn8CQAJAIAhFDQAgCUETayEKIAghBiAFIQIDQAJAAkAgAi0AACIJQS5rDgMAAQABCyAKIAlBL2siA0EAIAMgCU0bayEKIAJBAWohAiAGQQFrIgYNAQsLIApBAEwNA0EAIAhrIQJCACEaAn8CQANAIAIhCSAFLQAAQTBrIgZB/wFxQQlLDQEgBUEBaiEFIBpCCn4gBq1C/wGDfCIaQv//j7u61q3wDVhBACACQQFqIgIbDQALIBpC//+Pu7rWrfANVg0DIAlBf0YNAkEAIAJrDAELQQAgCWsLQQFrIghFBEBBACAIawwDCyAFQQFqIQkgCCECA0AgAiAIayAJLQAAQTBrIgZB/wFxQQlLDQMaIAJBAWshAyAaQgp+IAatQv8Bg3wiGkL//4+7utat8A1YBEAgCUEBaiEJIAJBAUchBiADIQIgBg0BCwsgAyAIawwCC0EBQQBBAEHQjcMAEMwBAAtBACACIA9qawusfCEWCyAKQQBKIQYLIAxFBEAgEUECOgARDAILIBFBADoAECARIBo3AwggESAWNwMACyARIAY6ABELAkACfAJAIAstADEiBUECRwRAIAspAyghGSALKQMgIhZCJn1CRFQNAyAZQoCAgICAgIAQVg0DIAVBAXENAyAWQhZXBEAgFqchByAZuiEbIBZCAFMNAiAHQQN0KwP48UMgG6IMAwsgCyAZIBanQQN0QbDpwgBqKQMAEKgCIAspAwhCAFINAyALKQMAIhdCgICAgICAgBBWDQMgF7pEktVNBs/wgESiDAILAkAgDgJ8AkACQCAHQQNrDgYBAwMDAwADCyAEKQAAQt+///79+/fvX4NCyZyZyuSpkqrZAFINAkQAAAAAAADwfwwBC0QAAAAAAADwfyAEMwAAIAQxAAJCEIaEQt+//waDIhlCyZyZAlENABogGULOgrkCUg0BRAAAAAAAAPh/CyIbmiAbIBVBLUYbOQMIIA5BADoAAAwGCyAOQQE6AAEgDkEBOgAADAULIBtB+PHDACAHQQN0aysDAKMLIRsgDkEAOgAAIA4gG5ogGyAVQS1GGzkDCAwDCyALQRBqIBYgGRCiASALKAIYIQ8gBUEBcUUNASAPQQBIDQEgC0EgaiAWIBlCAXwQogFBf0F/IA8gDyALKAIoRxsgCykDECALKQMgUhshDwwBCyAOQYECOwEADAELAkAgD0EATgRAIAspAxAhGQwBCyALQSBqIQkgBCEGQQAhA0EAIQJBACEIIwBBkAZrIgokACAKQQRqQQBBiQb8CwACQAJAAkACQCAHRQ0AIApBDGohESAKQQRqIRMgByECAkACQAJAAkACQAJ/AkACQAJAAkADQCADIAZqIgQtAAAiBUEwRwRAIAVBMGsiDUH/AXFBCUsNAyADIAZqIQggA0F/cyAHaiEEQQAhBQNAIAUiA0H/BU0EQCADIBFqIA06AAALIAMgBEcEQCADQQFqIQUgAyAIakEBai0AACIMQTBrIg1B/wFxQQlLDQQMAQsLIBMgA0EBaiIFNgIAIAUgCGohBEEAIQhBACENDAoLIAJBAWshAiAHIANBAWoiA0cNAAtBACECDAoLIAogBTYCBCAFIAhqIQQgAiAFayENIAxB/wFxQS5GDQEgA0EBaiEFQQAhCAwHCyAHIANrIQ1BACECIApBADYCBCAFQS5HDQcgAyAGakEBaiEIIANBf3MgB2ohDAwBCyAFQX9zIAJqIQwgBSAIakEBaiEIIAVFDQAgCCECIAwMAQsgDEUEQEEAIQVBACENIAghBAwECyAEIA1qIQRBACEDAkADQCADIAhqIgItAABBMEcNASAMIANBAWoiA0cNAAtBACEFQQAhDQwEC0EAIQUgDCADawsiDUEITwRAIAVBCGohAwJAA0AgA0GABk8NAyACKQAAIhdCxoyZsuTIkaPGAHwgF0Kw4MCBg4aMmDB9IheEQoCBgoSIkKDAgH+DQgBSDQMgA0EIa0GABk0EQCAKQQRqIANqIBc3AAAgCiADNgIEIANBCGohAyACQQhqIQIgDUEIayINQQdNDQIMAQsLIANBCGtBgAZBgAZBgILDABDMAQALIANBCGshBQsgDQ0BQQAhDSACIQQMAgsgA0EIayEFCyACLQAAQTBrIghB/wFxQQlLBH8gAgUgAkEBaiEUIA1BAWshESAFIApqQQxqIQ9BACEEAn8DQCAFIAQiA2oiE0H/BU0EQCADIA9qIAg6AAALIAMgEUcEQCADQQFqIQQgDUEBayINIAMgFGotAABBMGsiCEH/AXFBCUsNAhoMAQsLQQALIQ0gE0EBaiEFIAIgA2pBAWoLIQQgCiAFNgIECyAKIA0gDGsiCDYCCAsgBUUEQEEAIQIMAQsgByANayEDIAcgDUkNA0EAIQICQCAHIA1GDQAgBkEBayEHA0ACQAJAIAMgB2otAABBLmsOAwEDAAMLIAJBAWohAgsgA0EBayIDDQALCyAKIAUgCGoiCDYCCCAKIAUgAmsiAjYCBCACQYEGSQ0AQYAGIQIgCkGABjYCBCAKQQE6AIwGCwJAIA1FDQAgBC0AAEEgckHlAEcNACAKIA1BAWsiBQR/AkACQAJAAkAgBEEBaiIHLQAAIgxBK2sOAwABAAELIA1BAmsiBUUNASAEQQJqIQcLQQAhBkEAIQMDQCAHLQAAQTBrQf8BcSIEQQlLDQIgA0EKbCAEaiIEIAMgA0GAgARIIg0bIQMgBCAGIA0bIQYgB0EBaiEHIAVBAWsiBQ0ACwwBC0EAIQYLQQAgBmsgBiAMQS1GGwVBAAsgCGo2AggLIAJBEksNAQtBEyACayIDRQ0AIAIgCmpBDGpBACAD/AsACyAJIApBBGpBjAb8CgAAIApBkAZqJAAMAQtBACADIAdBkILDABDMAQALQgAhGQJAAkAgCygCIEUNACALKAIkIgdBvH1IDQBB/w8hDyAHQbUCSg0CIAdBAEwEQEEAIQQMAgtBACEEA0BBPCEFIAdBE0kEQCAHLQCg7UIhBQsgC0EgaiAFEIcBIAsoAiQiB0GAcEwNASAEIAVqIQQgB0EASg0ACwwBC0EAIQ8MAQsgC0EoaiEDA0ACQCALQSBqAn8gB0UEQCALLQAoIgdBBEsNAkECQQEgB0ECSRsMAQtBPEEAIAdrIgdBE08NABogBy0AoO1CCyIFEIgBIAsoAiQiB0H/D0oNAiAEIAVrIQQgB0EATA0BCwsgBEEBayIHQYF4TARAA0AgC0EgakE8QYJ4IAdrIgQgBEE8TxsiBBCHASAEIAdqIgdBgnhJDQALCyAHQf8HakH+D0oNACALQSBqQTUQiAECQAJAAkACfwJAAkAgCygCICIFRQ0AIAsoAiQiBkEASA0AIAZBEksNBCAGRQRAQgAhFgwECyAGQQFGBEBCACEWQQAMAwsgBkEBcSEIIAZBHnEhAkIAIRYDQCAWQgp+IRYgBSASIgRLBH4gFiAEIAtqQShqMQAAfAUgFgtCCn4hFiAFIARBAWoiEksEQCAWIAQgC2pBKWoxAAB8IRYLIAIgEkEBaiISRw0ACwwBCyAHQf4HaiEPDAULIAhFDQEgBEECagshBCAWQgp+IRYgBCAFTw0AIBYgAyAEajEAAHwhFgsCQCAFIAZNDQACQCAFIAZBAWpGIAMgBmoiEi0AACIEQQVGcUUEQCAEQf8BcUEESw0BDAILIAstAKgGDQAgBkUNASASQQFrLQAAQQFxRQ0BCyAWQgF8IRYLIBZCgICAgICAgBBUDQELIAtBIGpBARCHAUIAIRdBACEEAkAgC0EgaiIFKAIAIgZFDQAgBSgCBCIJQQBIDQBCfyEXIAlBEksNAAJAIAlFBEBCACEXDAELAn8gCUEBRgRAQgAhF0EADAELIAlBAXEhAyAJQR5xIQhCACEXA0AgF0IKfiEXIAYgBCICSwR+IBcgAiAFakEIajEAAHwFIBcLQgp+IRcgBiACQQFqIgRLBEAgFyACIAVqQQlqMQAAfCEXCyAEQQFqIgQgCEcNAAsgA0UNASACQQJqCyECIBdCCn4hFyACIAZPDQAgFyAFQQhqIAJqMQAAfCEXCyAGIAlNDQACQCAGIAlBAWpGIAUgCWoiBC0ACCICQQVGcUUEQCACQf8BcUEESw0BDAILIAUtAIgGDQAgCUUNASAEQQdqLQAAQQFxRQ0BCyAXQgF8IRcLIBchFiAHQYAIakH+D0oNASAHQQFqIQcLIBZC/////////weDIRlB/gdB/wcgFkKAgICAgICACFQbIAdqIQ8LIA5BADoAACAOIA+tQjSGIBmEvyIbmiAbIBVBLUYbOQMICyALQbAGaiQAIA4tAABBAUYNACAAIA4rAwg5AwhCAAwCCyABIBA2AgQgAUGBDjsBAAtCAQs3AwAgDkEQaiQAC+oFAgx/An4jAEGgAWsiCiQAIApBAEGgAfwLAAJAAkACQCACIAAoAqABIgZNBEAgBkEpTw0BIAEgAkECdGohCQJAAkAgBgRAIAZBAWohDCAGQQJ0IQIDQCAKIAVBAnRqIQQDQCAFIQsgBCEDIAEgCUYNCCADQQRqIQQgBUEBaiEFIAEoAgAhByABQQRqIg0hASAHRQ0ACyAHrSEQQgAhDyACIQcgCyEBIAAhBANAIAFBKE8NBCADIA8gAzUCAHwgBDUCACAQfnwiDz4CACAPQiCIIQ8gA0EEaiEDIAFBAWohASAEQQRqIQQgB0EEayIHDQALIAYhAyAIIA9CAFIEfyADIAtqIgNBKE8NAyAKIANBAnRqIA8+AgAgDAUgAwsgC2oiAyADIAhJGyEIIA0hAQwACwALA0AgASAJRg0GIANBAWohAyABKAIAIQQgAUEEaiIFIQEgBEUNACAIIANBAWsiASABIAhJGyEIIAUhAQwACwALIANBKEH87cIAEOACAAsgAUEoQfztwgAQ4AIACyAGQSlPDQEgAkEBaiEOIAJBAnQhDCAAIAZBAnRqIQ0gACEEAkADQCAKIAtBAnRqIQUDQCALIQcgBSEDIAQgDUYNBSADQQRqIQUgB0EBaiELIAQoAgAhCSAEQQRqIgYhBCAJRQ0ACyAJrSEQQgAhDyAMIQkgByEEIAEhBQNAIARBKE8NAiADIA8gAzUCAHwgBTUCACAQfnwiDz4CACAPQiCIIQ8gA0EEaiEDIARBAWohBCAFQQRqIQUgCUEEayIJDQALIAIhAwJAIAggD0IAUgR/IAMgB2oiA0EoTw0BIAogA0ECdGogDz4CACAOBSADCyAHaiIDIAMgCEkbIQggBiEEDAELCyADQShB/O3CABDgAgALIARBKEH87cIAEOACAAtBACAGQShB/O3CABDMAQALQQAgBkEoQfztwgAQzAEACyAAIApBoAH8CgAAIAAgCDYCoAEgCkGgAWokAAvMBgEIfyMAQSBrIgMkAEHi88AAIQRBCSECAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQQFrDgoAAAECAwQEBQgGBwtB6/PAACEEQQghAgwGC0Hz88AAIQQMBQtB/PPAACEEDAQLQYX0wAAhBEEIIQIMAwtBjfTAACEEQRIhAgwCCwJ/IAEoAggiBkUEQEEBIQJBACEBQQAMAQsgASgCBCIHIAZBA3QiAmohCCACQQhrQQJ2IQQgByEBAkADQCACRQ0BIAFBBGohBSACQQhrIQIgAUEIaiEBIAUoAgAiBSAEaiIEIAVPDQALQYinwQBBNUHAp8EAEPYCAAtBACEBIARBAEgNBQJAIARFBEBBASECDAELQQEhASAEQQEQwAMiAkUNBgtBACEFIANBADYCGCADIAI2AhQgB0EEaigCACEBIAMgBDYCECAHKAIAIQkCQAJAIAEgBEsEQCADQRBqQQAgAUEBQQEQkAIgAygCFCECIAMoAhghBQwBCyABRQ0BCyABRQ0AIAIgBWogCSAB/AoAAAsgBCABIAVqIgFrIQUgBkEBRwRAIAEgAmohBiAHQQhqIQEDQCAFQQFNDQggAUEEaigCACECIAEoAgAhByAGQazAADsAACAFQQJrIgUgAkkNCSAGQQJqIQYgAgRAIAYgByAC/AoAAAsgBSACayEFIAIgBmohBiABQQhqIgEgCEcNAAsgAygCFCECCyAEIAVrIQEgAygCEAshBCADIAE2AhggAyACNgIUIAMgBDYCECADIANBEGqtQoCAgIDAAIQ3AwggAEGHhsAAIANBCGoQsAEgAygCECICRQ0HIAMoAhQgAhDOAgwHCyABLQABQQJ0IgIoAoCtQSEEIAIoAvCsQSECCyACQQEQwAMiAQ0BQQEgAhDBAwALIAMgAS0AAUECdCICKALgrEE2AgwgAyACKALQrEE2AgggAyADQQhqrUKAgICAIIQ3AxAgAEG3gMAAIANBEGoQsAEMBAsgAgRAIAEgBCAC/AoAAAsgACACNgIIIAAgATYCBCAAIAI2AgAMAwsgASAEEMEDAAtBgKXBAEETQfimwQAQ9QIAC0GApcEAQRNB+KbBABD1AgALIANBIGokAAvyBQMHfgN8C38jAEEQayISJAAgACACNgIEIAAgATYCACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDCAJAIARFBEAMAQsgBEEEdCEXIABBmAhqIRkgAEEYaiEaQQEhFSADIRADQAJAQgEgECsDACIPvSIMQgSIIgmGIgYgCoNCAFINACAJp0H/AXEiFiACTw0AIBBBCGorAwAhDSABIBZBMGxqIRNBCiEYQQEhEQJAIAynQQ9xIhRBC0sNACAULQDf9UAhGCAUQQNHDQAgEy0AGEEKRw0AQQAhESANvUL///////////8Ag0L/////////9/8AVg0AIA2dIQ4CQAJAAkACQCATLQAZQQFrDgMBAgMACyANRAAAAAAAAAAAZiERDAMLIA0gDmINAiANRAAAAAAAAAAAZiERDAILIA0gDmINASANRAAAAAAA4G9AZSANRAAAAAAAAAAAZnEhEQwBCyANIA5iDQAgDZlE////////P0NlIRELIBogFkEEdGoiFCANOQMIIBQgDzkDACAAIAsgEykDACIJIAaEQn+FgyILNwMQIAAgCCAJQn+FgyAGhCIINwMIAkAgEUUNACATLwEkQQEgGHRxRQ0AIAAgBiALhCILNwMQCyATLQAYQQFHDQAgGSAWQQJ0aiAVNgIAIAkgCoQhCiAGIAeEIQcLIBBBEGohECAVQQFqIRUgF0EQayIXDQALIAtQDQBCACEKIAshBgNAIAZCAX0gBoMhCSAGeqciECACSQRAIAEgEEEwbGopAwggCoQhCgsgCSIGQgBSDQALIAggCoQgC0J/hYMhCAsgCEIAUgRAA0AgACAIeqcgBRCeASAIQgF9IAiDIghCAFINAAsLIAdCAFIEQCAHeiEJA0AgB0IBfSAHgyEHQgAhBiASIAmnIhAgAkkEfiABIBBBMGxqKQMABSAGCzcDACASIBI2AgwgACAQIAMgBCAFIBJBDGpB6PfAABBRGiAHeiEJIAdCAFINAAsLIBJBEGokAAuEBgEIfyMAQcABayICJAAgASgCACEEIAEoAgQhAyABKAIIIQEgAkGAgICAeDYCGCACQQA2AjwgAkIBNwI0IAIgAyABQQR0ajYCMCACIAQ2AiwgAiADNgIoIAIgAzYCJCACIAJBGGo2AkAgAkHQAGogAkEkahA6AkACfyACKQNQQgJSBEBBoAFBCBDAAyIFRQ0CIAUgAikDcDcDICAFIAL9AANg/QsDECAFIAL9AANQ/QsDAEEBIQMgAkEBNgJMIAIgBTYCSCACQQQ2AkQgAiAC/QACNP0LA4gBIAIgAv0AAiT9CwN4IAJBmAFqIAJB+ABqEDogAikDmAFCAlIEQEEoIQEDQCACKAJEIANGBEAgAkHEAGogA0EBQQhBKBCQAiACKAJIIQULIAEgBWoiBCACKQO4ATcDICAEIAL9AAOoAf0LAxAgBCAC/QADmAH9CwMAIAIgA0EBaiIDNgJMIAFBKGohASACQZgBaiACQfgAahA6IAIpA5gBQgJSDQALCyACKAKEASIEIAIoAnwiAUcEQCAEIAFrQQR2IQQDQCABEJQCIAFBEGohASAEQQFrIgQNAAsLIAIoAoABIgEEQCACKAJ4IAFBBHQQzgILIAIoAkQMAQsgAigCMCIDIAIoAigiAUcEQCADIAFrQQR2IQMDQCABEJQCIAFBEGohASADQQFrIgMNAAsLQQAhAyACKAIsIgEEfyACKAIkIAFBBHQQzgJBCAVBCAshBUEACyEGAkAgAigCGCIHQYCAgIB4RwRAIAIoAiAhCCACKAIcIQkgAwRAIAVBIGohAQNAIAFBEGsoAgAiBEEASgRAIAFBDGsoAgAgBBDOAgsgAUEEaygCACIEQQBKBEAgASgCACAEEM4CCyABQShqIQEgA0EBayIDDQALCyAGBEAgBSAGQShsEM4CCyAAIAg2AgwgACAJNgIIIAAgBzYCBCAAQQE2AgAMAQsgAiADNgIUIAIgBTYCECACIAY2AgwgACACQQxqEFcLIAJBwAFqJAAPC0EIQaABEMEDAAvICAIIfwF+IwBBMGsiBCQAAkACQAJAAkACQANAIAEoAgghBwJAIAEoAggiAyABKAIEIgVGDQAgAyAFSQRAIAEoAgAiCCADai0AACIGQSJGDQEgBkHcAEYNASAGQSBJDQEgCEEBaiEGQQAgBSADQQFqIghrIglB+P///wdxayEFA0AgBUUEQCABIAlBeHEgCGo2AggCQCABKAIIIgMgASgCBCIITw0AIAEoAgAhBgNAIAMgBmotAAAiBUEiRg0BIAVB3ABGDQEgBUEgSQ0BIAEgA0EBaiIDNgIIIAMgCEcNAAsLDAMLIAMgBmohCiADQQhqIQMgBUEIaiEFIAopAAAiC0J/hSALQty48eLFi5eu3ACFQoGChIiQoMCAAX0gC0KixIiRosSIkSKFQoGChIiQoMCAAX0gC0KgwICBgoSIkCB9hISDQoCBgoSIkKDAgH+DIgtQDQALIAEgC3qnQQN2IANqQQdrNgIIDAELIAMgBUG0ncIAEOACAAsgASgCCCIDIAEoAgQiBUYNASADIAVPDQIgASgCACIIIANqLQAAIgZB3ABHBEAgBkEiRwRAIAEgA0EBajYCCCAEQRA2AiQgACABIARBJGoQ6gIMBwsCQCACKAIIIgYEQCADIAdPDQEgByADIAVB5J3CABDMAQALIAMgB0kNBSABIANBAWoiAjYCCCAEQRhqIAcgCGogAyAHayIBEHwgBCgCGARAIAQoAhwhByAEQQhqIAggBSACEEwgBCgCCCECIAQoAgwhAyAEQQ82AiQgBEEkaiACIAMgByABa2oiAUEAIAEgA00bEPcCIQEgAEECNgIAIAAgATYCBAwICyAAIAQpAhw3AgQgAEEANgIADAcLAkACQCADIAdrIgkgAigCACAGa0sEQCACIAYgCUEBQQEQlQIgAigCCCEGDAELIAMgB0YNAQsgCUUNACACKAIEIAZqIAcgCGogCfwKAAALIAEgA0EBaiIDNgIIIAIgBiAJaiIBNgIIIARBGGogAigCBCABEHwgBCgCGARAIAQoAhwhAiAEQRBqIAggBSADEEwgBCgCECEHIAQoAhQhAyAEQQ82AiQgBEEkaiAHIAMgAiABa2oiAUEAIAEgA00bEPcCIQEgAEECNgIAIAAgATYCBAwHCyAAIAQpAhw3AgQgAEEBNgIADAYLIAMgB0kNBAJAAkAgAyAHayIFIAIoAgAgAigCCCIGa0sEQCACIAYgBUEBQQEQlQIgAigCCCEGDAELIAMgB0YNAQsgBUUNACACKAIEIAZqIAcgCGogBfwKAAALIAEgA0EBajYCCCACIAUgBmo2AgggAUEBIAIQlAEiA0UNAAsgAEECNgIAIAAgAzYCBAwECyAEQQQ2AiQgACABIARBJGoQ6gIMAwsgAyAFQcSdwgAQ4AIACyAHIAMgBUHUncIAEMwBAAsgByADIAVB9J3CABDMAQALIARBMGokAAu8BQEJfyMAQRBrIgckAAJAIAEtAEkEQAwBCyABKAI0IQMgASgCMCEEAkACQAJAAkACQAJAIAEoAgBFBEAgAS0ADkUEQCABLQAMIQUCQCABKAIEIgJFDQAgAiADTwRAIAIgA0YNAQwFCyACIARqLAAAQUBIDQQLIAIgA0cEQAJ/IAIgBGoiCCwAACIGQQBIBEAgCC0AAUE/cSEJIAZBH3EhCiAKQQZ0IAlyIAZBYEkNARogCC0AAkE/cSAJQQZ0ciEJIAkgCkEMdHIgBkFwSQ0BGiAKQRJ0QYCA8ABxIAgtAANBP3EgCUEGdHJyDAELIAZB/wFxCyEGQQEhCCAFQQFxDQUCQCAGQYABSQ0AQQIhCCAGQYAQSQ0AQQNBBCAGQYCABEkbIQgLIAEgAiAIaiICNgIEAkAgAkUNACACIANPBEAgAiADRg0BDAULIAIgBGosAABBQEgNBAsgAiADRg0GIAIgBGosAAAaDAULIAEgBUF/c0EBcToADCAFQQFxDQYgAUEBOgAOCyAHQQA2AgQMBgsgAUEIaiECIAEoAjwhBiABKAI4IQUgASgCJEF/RwRAIAdBBGogAiAEIAMgBSAGQQAQnAEMBgsgB0EEaiACIAQgAyAFIAZBARCcAQwFC0EBIQULIAEgBUF/c0EBcToADCAEIAMgAiADQcinwAAQ2wMACyACIQMLIAFBADoADAsgByADNgIMIAcgAzYCCCAHQQE2AgQLIAcoAgRBAUYEQCABKAJAIQIgASAHKAIMNgJAIAIgBGohAyAHKAIIIAJrIQQMAQtBACEDIAEtAEkNACABQQE6AEkCQCABLQBIQQFGBEAgASgCRCEFIAEoAkAhAgwBCyABKAJEIgUgASgCQCICRg0BCyAFIAJrIQQgASgCMCACaiEDCyAAIAQ2AgQgACADNgIAIAdBEGokAAuiBQIKfwN+AkAgACgCCCIEIANrIAJPBEAgBCEGDAELIAQgAiADaiIGSQRAIAYgBGsiBSAAKAIAIARrSwRAIAAgBCAFQQhBCBCVAiAAKAIIIQQLIAAoAgQiCCAEQQN0aiEHIAVBAk8EfyAFQQN0QQhrIgkEQCAHQQAgCfwLAAsgBCAFaiIFQQFrIQQgCCAFQQN0akEIawUgBwtCADcDACAEQQFqIQYLIAAgBjYCCAsCQAJAAkACQAJAAkACQCADIAZNBEAgAiAGIANrIgQgAiAESRsiBEUNBCAAKAIEIgogA0EDdGohC0EAIQdBACEIIARBAUYNAiAEQQFxIQwgBEH+////AHEhDSABIQUgCyEEA0AgBCAEKQMAIg8gBSkDAHwiDjcDACAHQQFxBH8gBCAOQgF8IhA3AwAgEFAgDiAPVHIFIA4gD1QLIQkgBEEIaiIHIAcpAwAiDyAFQQhqKQMAfCIONwMAIAkEfyAHIA5CAXwiEDcDACAQUCAOIA9UcgUgDiAPVAshByAFQRBqIQUgBEEQaiEEIAhBAmoiCCANRw0ACwwBCyADIAYgBkG0nsIAEMwBAAsgDEUNAQsgCyAIQQN0IgVqIgQgBCkDACIPIAEgBWopAwB8Ig43AwAgB0UEQCAOIA9UIQcMAQsgBCAOQgF8IhA3AwAgEFAgDiAPVHIhBwsgB0UNACAGIAIgA2oiBU0NASAKIAVBA3RqIgQgBCkDAEIBfCIONwMAIA5CAFINACAEQQhqIQQDQCAFQQFqIgUgBkYEQCAGIAAoAgBHDQUMBAsgBCAEKQMAQgF8Ig43AwAgBEEIaiEEIA5QDQALCw8LIAYgACgCAEcNAQsgABC2AiAAKAIEIQoLIAAgBkEBajYCCCAKIAZBA3RqQgE3AwALwQYCB38BfiMAQSBrIgIkACACIAE2AgQCQAJAAkAgAkEEahDvAwRAAkACQAJAIAEQsAQiBgRAIAIgAUEAEMMDIgQ2AgggAkEQaiACQQhqEOQCAn8gAigCECIDQYCAgIB4RwRAIAIoAhghCCACKAIUDAELIAJBCGogAkEfakGsnMEAEK8BCyEFIARBhAhPBEAgBBC9AgsgA0GAgICAeEYNASAGQQFGDQIgAiABQQEQwwMiBDYCCCACQRBqIAJBCGoQ5AICfyACKAIQIgZBgICAgHhHBEAgAjUCGEIghiEJIAIoAhQMAQsgAkEIaiACQR9qQaycwQAQrwELIQcgBEGECE8EQCAEEL0CCyAGQYCAgIB4Rg0DIAAgBjYCDCAAIAg2AgggACAFNgIEIAAgAzYCACAAIAkgB62ENwIQDAULQQAgAkEfakGwl8EAEMICIQULIABBgICAgHg2AgAgACAFNgIEDAMLQQEgAkEfakGwl8EAEMICIQcLIABBgICAgHg2AgAgACAHNgIEIANFDQEgBSADEM4CDAELIAJBEGogAkEEahDIASACKAIQIQMCQAJAAkAgAi0AFCIEQQJrDgIBAAILIABBgICAgHg2AgAgACADNgIEIAFBhAhJDQQMAwsgAkEEaiACQR9qQbCXwQAQrwEhAyAAQYCAgIB4NgIAIAAgAzYCBAwBCyACIAQ6AAwgAiADNgIIIAJBEGogAkEIahDVAQJAAkACfwJAAkACQAJ/AkACQAJAIAIoAhAiA0GAgICAeGsOAgIAAQsgAigCFAwCCyACKAIYIQUgAigCFCEEIAJBEGogAkEIahDVASACKAIQIgZBgICAgHhrDgIEAgMLQQAgAkEfakGwl8EAEMICCyEDIABBgICAgHg2AgAgACADNgIEDAQLIAIoAhQMAgsgACACKQIUNwIQIAAgBjYCDCAAIAU2AgggACAENgIEIAAgAzYCACACKAIIIgBBhAhJDQQMAwtBASACQR9qQbCXwQAQwgILIQUgAEGAgICAeDYCACAAIAU2AgQgA0UNACAEIAMQzgILIAIoAggiAEGECEkNAQsgABC9AgsgAUGECEkNAQsgARC9AgsgAkEgaiQAC6UGAQR/IABBCGsiASAAQQRrKAIAIgNBeHEiAGohAgJAAkAgA0EBcQ0AIANBAnFFDQEgASgCACIDIABqIQAgASADayIBQfCDxAAoAgBGBEAgAigCBEEDcUEDRw0BQeiDxAAgADYCACACIAIoAgRBfnE2AgQgASAAQQFyNgIEIAIgADYCAA8LIAEgAxC3AQsCQAJAQYiExAACfwJAAkACQAJAIAIoAgQiA0ECcUUEQCACQfSDxAAoAgBGDQIgAkHwg8QAKAIARg0DIAIgA0F4cSIDELcBIAEgACADaiIAQQFyNgIEIAAgAWogADYCACABQfCDxAAoAgBHDQFB6IPEACAANgIADwsgAiADQX5xNgIEIAEgAEEBcjYCBCAAIAFqIAA2AgALIABBgAJJDQQgASAAEMUBQYiExABBiITEACgCAEEBayIBNgIAIAENBkHQgcQAKAIAIgANAkH/HwwDC0H0g8QAIAE2AgBB7IPEAEHsg8QAKAIAIABqIgA2AgAgASAAQQFyNgIEQfCDxAAoAgAgAUYEQEHog8QAQQA2AgBB8IPEAEEANgIACyAAQYCExAAoAgAiA00NBUH0g8QAKAIAIgBFDQVB7IPEACgCACIEQSlJDQRByIHEACEBA0AgACABKAIAIgJPBEAgACACIAEoAgRqSQ0GCyABKAIIIQEMAAsAC0Hwg8QAIAE2AgBB6IPEAEHog8QAKAIAIABqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAA8LQQAhAQNAIAFBAWohASAAKAIIIgANAAtB/x8gASABQf8fTRsLNgIADwsCQEHgg8QAKAIAIgJBASAAQQN2dCIDcUUEQEHgg8QAIAIgA3I2AgAgAEH4AXFB2IHEAGoiACECDAELIABB+AFxIgBB2IHEAGohAiAAQeCBxABqKAIAIQALIAIgATYCCCAAIAE2AgwgASACNgIMIAEgADYCCA8LQYiExABB0IHEACgCACIABH9BACEBA0AgAUEBaiEBIAAoAggiAA0AC0H/HyABIAFB/x9NGwVB/x8LNgIAIAMgBE8NAEGAhMQAQX82AgALC8QFAgh/AX5BK0GAgMQAIAAoAggiDUGAgIABcSIGGyELIAZBFXZBASABGyAFaiEKAkAgDUGAgIAEcUUEQEEAIQIMAQsCQCADQRBPBEAgAiADEGAhBgwBCyADRQRAQQAhBgwBCyADQQNxIQhBACEGIANBBE8EQCADQQxxIQwDQCAGIAIgCWoiBywAAEG/f0pqIAdBAWosAABBv39KaiAHQQJqLAAAQb9/SmogB0EDaiwAAEG/f0pqIQYgDCAJQQRqIglHDQALIAhFDQELIAIgCWohBwNAIAYgBywAAEG/f0pqIQYgB0EBaiEHIAhBAWsiCA0ACwsgBiAKaiEKCyALQS0gARshDAJAIAAvAQwiASAKSwRAAkACQCANQYCAgAhxRQRAIAEgCmshC0EAIQZBACEBAkACQAJAIA1BHXZBA3FBAWsOAwABAAILIAshAQwBCyALQf7/A3FBAXYhAQsgDUH///8AcSEKIAAoAgQhCSAAKAIAIQgDQCAGQf//A3EgAUH//wNxTw0CQQEhByAGQQFqIQYgCCAKIAkoAhARAABFDQALDAQLIAAgACkCCCIOp0GAgID/eXFBsICAgAJyNgIIQQEhByAAKAIAIgggACgCBCIJIAwgAiADEP0CDQNBACEGIAEgCmtB//8DcSECA0AgBkH//wNxIAJPDQIgBkEBaiEGIAhBMCAJKAIQEQAARQ0ACwwDC0EBIQcgCCAJIAwgAiADEP0CDQIgCCAEIAUgCSgCDBEEAA0CQQAhBiALIAFrQf//A3EhAANAIAZB//8DcSICIABJIQcgACACTQ0DIAZBAWohBiAIIAogCSgCEBEAAEUNAAsMAgsgCCAEIAUgCSgCDBEEAA0BIAAgDjcCCEEADwtBASEHIAAoAgAiBiAAKAIEIgggDCACIAMQ/QINACAGIAQgBSAIKAIMEQQAIQcLIAcL6wUBCX8jAEEgayIDJAAgABCoASEKIANBADoAAyADIAI2AgwgAyABNgIIIAAoAgAhBiADIANBA2o2AgQCQAJAAkACQEEFIAZBgICAgHhzIAZBAE4bIgtBBGsOAgABAwsgAEEEaiEHIAAoAgwiBkEEdCEIIAAoAgghBQNAIAQgCEYNAiAFIARBEGoiBGpBEGsQqAFFDQALIANBAToAAyADQQA2AhAgAyAHKAIINgIcIAMgBykCADcCFCABIANBEGogAigCEBEBAAwCCyAAKAIEIQkgACgCCCIEBEAgCSAEQQV0aiEHIAkhBANAIARBBGooAgAhBSAEKAIAIQggAyAEQRBq/QADAP0LAxAgA0EQaiADQQRqQdCrwAAQdCAIBEAgBSAIEM4CCyAEQSBqIgQgB0cNAAsLIAZFDQEgCSAGQQV0EM4CDAELIAcoAgAhBwJAIAYEQCAFKAIAQQBOBEBBEEEIEMADIgRFDQICQAJAAkACQAJAAkACQEEFIAUoAgAiBkGAgICAeHMgBkEAThtBAWsOBQECAwQFAAsgA0GAgICAeDYCEAwFCyADIAX9AAMA/QsDEAwECyADIAX9AAMA/QsDEAwDCyADQRBqQQRyIAVBBGoQ1gIgA0GDgICAeDYCEAwCCyADQRBqQQRyIAUoAgggBSgCDBC5ASADQYSAgIB4NgIQDAELIANBEGogBSgCBCAFKAIIEMMBCyAEIAP9AAMQ/QsDACADKAIIIQYgAygCDCEJIANBATYCHCADIAQ2AhggA0KBgICAEDcCECAGIANBEGogCSgCEBEBAAsgBSEEA0AgAyAE/QADAP0LAxAgA0EQaiADQQRqQdCrwAAQdCAEQRBqIQQgCEEQayIIDQALCyAHRQ0BIAUgB0EEdBDOAgwBC0EIQRAQnwQACwJAIApFDQAgAy0AA0EBcQ0AIANBAjYCECABIANBEGogAigCEBEBAAsgC0F+cUEERwRAIAAQlAILIANBIGokAAvzBQEHfwJAAn8CQCABKAIgIgJFBEAgASgCACECIAFBADYCACACQQFHDQMgASgCCCICIAEoAgQiAw0CGiABKAIMIgRFDQECQCAEQQdxIgVFBEAgBCEDDAELIAQhAwNAIANBAWshAyACKAKUAyECIAVBAWsiBQ0ACwsgBEEISQ0BA0AgAigClAMoApQDKAKUAygClAMoApQDKAKUAygClAMoApQDIQIgA0EIayIDDQALDAELIAEgAkEBazYCIAJAIAEoAgBBAUYEQCABKAIEIgJFBEAgASgCCCECAkAgASgCDCIERQ0AAkAgBEEHcSIFRQRAIAQhAwwBCyAEIQMDQCADQQFrIQMgAigClAMhAiAFQQFrIgUNAAsLIARBCEkNAANAIAIoApQDKAKUAygClAMoApQDKAKUAygClAMoApQDKAKUAyECIANBCGsiAw0ACwsgAUIANwIIIAEgAjYCBCABQQE2AgALIAEoAgghAwJAIAEoAgwiBiACLwGSA0kEQCACIQUMAQsDQCACKAIAIgVFDQMgAi8BkAMhBiACQcQDQZQDIAMbEM4CIANBAWohAyAGIAUiAi8BkgNPDQALCwJAIANFBEAgBkEBaiEHIAUhCAwBCyAFIAZBAnRqQZgDaiECAkAgA0EHcSIHRQRAIAMhBAwBCyADIQQDQCAEQQFrIQQgAigCACIIQZQDaiECIAdBAWsiBw0ACwtBACEHIANBCEkNAANAIAIoAgAoApQDKAKUAygClAMoApQDKAKUAygClAMoApQDIghBlANqIQIgBEEIayIEDQALCyABIAc2AgwgAUEANgIIIAEgCDYCBCAAIAY2AgggACADNgIEIAAgBTYCAA8LQbClwQAQ+AMACyACQcQDQZQDIAMbEM4CQeimwQAQ+AMACyACIQNBAAshAiADKAIAIgUEQANAIANBxANBlAMgAhsQzgIgAkEBaiECIAUiAygCACIFDQALCyADQcQDQZQDIAIbEM4CCyAAQQA2AgAL9gUBB38CQAJ/AkAgASgCICICRQRAIAEoAgAhAiABQQA2AgAgAkEBRw0DIAEoAggiAiABKAIEIgMNAhogASgCDCIERQ0BAkAgBEEHcSIFRQRAIAQhAwwBCyAEIQMDQCADQQFrIQMgAigCmAMhAiAFQQFrIgUNAAsLIARBCEkNAQNAIAIoApgDKAKYAygCmAMoApgDKAKYAygCmAMoApgDKAKYAyECIANBCGsiAw0ACwwBCyABIAJBAWs2AiACQCABKAIAQQFGBEAgASgCBCICRQRAIAEoAgghAgJAIAEoAgwiBEUNAAJAIARBB3EiBUUEQCAEIQMMAQsgBCEDA0AgA0EBayEDIAIoApgDIQIgBUEBayIFDQALCyAEQQhJDQADQCACKAKYAygCmAMoApgDKAKYAygCmAMoApgDKAKYAygCmAMhAiADQQhrIgMNAAsLIAFCADcCCCABIAI2AgQgAUEBNgIACyABKAIIIQMCQCABKAIMIgYgAi8BkgNJBEAgAiEFDAELA0AgAigCiAIiBUUNAyACLwGQAyEGIAJByANBmAMgAxsQzgIgA0EBaiEDIAYgBSICLwGSA08NAAsLAkAgA0UEQCAGQQFqIQcgBSEIDAELIAUgBkECdGpBnANqIQICQCADQQdxIgdFBEAgAyEEDAELIAMhBANAIARBAWshBCACKAIAIghBmANqIQIgB0EBayIHDQALC0EAIQcgA0EISQ0AA0AgAigCACgCmAMoApgDKAKYAygCmAMoApgDKAKYAygCmAMiCEGYA2ohAiAEQQhrIgQNAAsLIAEgBzYCDCABQQA2AgggASAINgIEIAAgBjYCCCAAIAM2AgQgACAFNgIADwtBkLzBABD4AwALIAJByANBmAMgAxsQzgJB2L3BABD4AwALIAIhA0EACyECIAMoAogCIgUEQANAIANByANBmAMgAhsQzgIgAkEBaiECIAUiAygCiAIiBQ0ACwsgA0HIA0GYAyACGxDOAgsgAEEANgIAC/oFAQR/IwBB4ABrIgIkACACQdgAakHRvcAAEOMDIAIoAlwhAwJAIAIoAlgiBUUEQEEBIQUMAQsgAiADNgJcIAIgBTYCWAJ/AkACQAJAIAEtADhBAWsOAgECAAsgAkFAa0Hb0sAAQQkQzwMgAigCQCEEIAIoAkQMAgsgAkHIAGpB5NLAAEEHEM8DIAIoAkghBCACKAJMDAELIAJB0ABqQevSwABBBhDPAyACKAJQIQQgAigCVAshAwJAAkAgBEEBRg0AIAJB3ABqIgRBzf3AAEEHEIIBIAMQ7gMgAkE4aiAFIAEpAwAQqgIgAigCPCEDIAIoAjhBAUYNACAEQdT9wABBCRCCASADEO4DIAJBMGogBSABKQMIEKoCIAIoAjQhAyACKAIwQQFGDQAgBEHd/cAAQQcQggEgAxDuAyACQShqIAUgASkDEBCqAiACKAIsIQMgAigCKEEBRg0AIARB+9TAAEEGEIIBIAMQ7gMgAkEgaiAFIAEpAxgQqgIgAigCJCEDIAIoAiBBAUYNACAEQfn6wABBCRCCASADEO4DIAJBGGogAkHYAGpB/6fAAEEIIAEpAyAQ0AIgAigCGEEBcQRAIAIoAhwhAwwBCyACQRBqIAJB2ABqQeT9wABBByABKQMoENACIAIoAhBBAXEEQCACKAIUIQMMAQsgAkEIaiACQdgAakHr/cAAQQUgASkDMBDQAiACKAIIQQFHDQEgAigCDCEDC0EBIQUgAigCXCIBQYQISQ0BIAEQvQIMAQsgAS0AOSEDIARB8P3AAEEMEIIBQYIIQYMIIAMbEO4DIAEtADohAyAEQfz9wABBDRCCAUGCCEGDCCADGxDuAyABLQA7IQMgBEGJ/sAAQQkQggFBgghBgwggAxsQ7gMgAS0APCEDIARBkv7AAEEOEIIBQYIIQYMIIAMbEO4DIAEtAD0hAyAEQaD+wABBFRCCAUGCCEGDCCADGxDuA0EAIQUgAigCXCEDCyAAIAM2AgQgACAFNgIAIAJB4ABqJAALqgcDCn8CfgF8IwBBQGoiBCQAAkACQAJAAkACQAJAAkACQCABKAIUIgUgASgCECIHSQRAIAFBDGoiCSgCACIKIAVqLQAAIgZBLkYNASAGQcUARg0CIAZB5QBGDQILIAJFDQJCASEODAYLIAEgBUEBaiIGNgIUAkAgBiAHSQRAIAYgCmohCiAFQQJqIQsgBiAHayEIIAVBf3MgB2ohDEEAIQUDQCAFIApqLQAAIg1BMGsiB0H/AXEiBkEKTwRAIAVFBEAgBEENNgI0IARBGGogCRDfAiAEIARBNGogBCgCGCAEKAIcEPcCNgIkIARBATYCIAwIC0EAIAVrIQggDUEgckHlAEcNBiAEQSBqIAEgAiADIAgQiwEMBwsgA0KYs+bMmbPmzBlWBEAgA0KZs+bMmbPmzBlSDQMgBkEFSw0DCyABIAUgC2o2AhQgA0IKfiAHrUL/AYN8IQMgDCAFQQFqIgVHDQALIAgNBAsgBEEFNgI0IARBCGogCRDfAiAEIARBNGogBCgCCCAEKAIMEPcCNgIkIARBATYCIAwECyAEQSBqIQtBACEGIwBBMGsiCCQAIAMgCEEIahDxASEHIAFBADYCCCABKAIAIQlBAEEAIAVrIgxrIgVBFSAHayIKTwRAIAUgCmsiCkEBaiEGQQAhBSAJIApNBEAgAUEAIAZBAUEBEJUCIAEoAgAhCSABKAIIIQULIAYEQCABKAIEIAVqQTAgBvwLAAsgASAFIAZqIgY2AggLAkACQEEUIAdrIgUgCSAGa0sEQCABIAYgBUEBQQEQlQIgASgCCCEGDAELIAdBFEYNAQsgBUUNACABKAIEIAZqIAhBCGogB2ogBfwKAAALIAEgBSAGaiIHNgIIIAsgASACIAcgDGoQqwEgCEEwaiQADAMLIARBIGogASACIANBABCLASAEKAIgRQ0DIAAgBCgCJDYCCCAAQgM3AwAMBQtCACADfSIPQgBTBEBCAiEOIA8hAwwECyADur1CgICAgICAgICAf4QhAwwDCwJ8IAEtABhFBEAgAyAIEIUBDAELIAMgCBCEAbsLIhCZRAAAAAAAAPB/YgRAIAQgECAQmiACGzkDKCAEQQA2AiAMAQsgBEEONgI0IARBEGogCRDwAiAEIARBNGogBCgCECAEKAIUEPcCNgIkIARBATYCIAsgBCgCIEUNACAAIAQoAiQ2AgggAEIDNwMADAILIAQpAyghAwsgACADNwMIIAAgDjcDAAsgBEFAayQAC/IFAQZ/IwBB0ABrIgMkACADIAE2AkggA0EYaiADQcgAahDkAgJAIAMoAhgiB0GAgICAeEcEQCADKAIcIQQCQAJAAkACQAJAIAMoAiAiBUEHaw4DAAECAwsgBCgAAEHj0JWbBnMgBEEDaiIGKAAAQePWlaMGc3JFBEBBACEFDAQLIAQoAABB4eDB4wZzIAYoAABB7NKVowZzcg0CQQEhBQwDCyAEKQAAQvLK3fum7tqy5ABRBEBBAiEFDAMLIAQpAABC8srBi5bN3LLkAFINAUEDIQUMAgsgBCkAAELj3rmb18ybuuUAhSAEQQhqMQAAQuQAhYRCAFINAEEEIQUMAQtBASEIIAQgBUHst8AAQQUQvwIhBgsgB0UNASAEIAcQzgIMAQtBASEIIANByABqIANBzwBqQcydwQAQrwEhBgsgAUGECE8EQCABEL0CCwJAIAgEQCACQYQITwRAIAIQvQILIABCBjcDACAAIAY2AggMAQsCQAJ/AkACQAJAAkACQCAFQf8BcUEBaw4EBAMAAgELIANBGGogAhBZIAMoAhhBgICAgHhHBEAgACADKAIgNgIQIAAgAykCGDcCCCAAQgQ3AwAMBwsgACADKAIcNgIIIABCBjcDAAwGCyADQRhqIAIQTyADKQMYQgJSBEAgACAD/QADOP0LAyAgACAD/QADKP0LAxAgACAD/QADGP0LAwAMBgsgACADKAIgNgIIIABCBjcDAAwFCyADIAI2AhggA0EYahC/A0H/AXEiBEECRgRAIANBGGogA0HPAGpB7JrBABCvASEBCyACQYQITwRAIAIQvQILIARBAkYEQCAAQgY3AwAgACABNgIIDAULIAAgBDoACCAAQgU3AwAMBAsgA0EQaiACEKECIAMoAhBBAXEEQCADKAIUDAILIABCAzcDAAwDCyADQQhqIAIQoQIgAygCCEEBcUUNASADKAIMCyEEIABCBjcDACAAIAQ2AggMAQsgAEICNwMACyADQdAAaiQAC40FAgV+A38jAEEQayIKJABB/////wcgAUHeAmoiCCABIAhKGyIIQQptIQECQAJAAkAgCEEATgRAIAFBwQBLDQEgCCABQQpsayIJQQBIDQJBBEEAIAIbIQggCiAAKQMAIgMgCUEDdCICKQOwuUEQqAICQCAKKQMIUARAIAAoAghBACAKKQMAIgN5pyADUBsiCWshAiADIAmthiEDDAELIAIpA6CyQSIEQv////8PgyIFIANBACADeacgA1AbIgKthiIDQiCIIgZ+IgdCIIggBEIgiCIEIAZ+fCAEIANC/////w+DIgN+IgRCIIh8IARC/////w+DIAdC/////w+DfCADIAV+QiCIfEKAgICACHxCIIh8IQMgCUECdCgC8LJBIAAoAgggAmtqQUBrIQIgCEEEaiEICyAAIAFBAnQoAqi3QSACakEAIANCIIgiBCABQQN0KQOYs0EiBUL/////D4MiBn4iB0IgiCAEIAVCIIgiBX58IANC/////w+DIgMgBX4iBEIgiHwgBEL/////D4MgB0L/////D4N8IAMgBn5CIIh8QoCAgIAIfEIgiHwiA3mnIANQGyIBayICQUBrIgk2AgggACADIAGthiIDNwMAQQEhAEELQY53IAJrIAlBw3dOGyICQcEASw0DIAKtIQUgCEEFakEEIAgbIAF0rSEEAkACQAJAIAJBQGoOAgIAAQsgBCADQn+FWCEADAULIANCfyAFhkJ/hYMhAwtCASAFQgF9hiIFIAR9IANaIAMgBCAFfFpyIQAMAwsgAEIANwMAQQEhAAwCCyAAQf8PNgIIIABCgICAgICAgICAfzcDAEEBIQAMAQsgCUEKQYC6wQAQ4AIACyAKQRBqJAAgAAuNBQIFfgN/IwBBEGsiCiQAQf////8HIAFB3gJqIgggASAIShsiCEEKbSEBAkACQAJAIAhBAE4EQCABQcEASw0BIAggAUEKbGsiCUEASA0CQQRBACACGyEIIAogACkDACIDIAlBA3QiAikDsLlBEKgCAkAgCikDCFAEQCAAKAIIQQAgCikDACIDeacgA1AbIglrIQIgAyAJrYYhAwwBCyACKQOgskEiBEL/////D4MiBSADQQAgA3mnIANQGyICrYYiA0IgiCIGfiIHQiCIIARCIIgiBCAGfnwgBCADQv////8PgyIDfiIEQiCIfCAEQv////8PgyAHQv////8Pg3wgAyAFfkIgiHxCgICAgAh8QiCIfCEDIAlBAnQoAvCyQSAAKAIIIAJrakFAayECIAhBBGohCAsgACABQQJ0KAKot0EgAmpBACADQiCIIgQgAUEDdCkDmLNBIgVC/////w+DIgZ+IgdCIIggBCAFQiCIIgV+fCADQv////8PgyIDIAV+IgRCIIh8IARC/////w+DIAdC/////w+DfCADIAZ+QiCIfEKAgICACHxCIIh8IgN5pyADUBsiAWsiAkFAayIJNgIIIAAgAyABrYYiAzcDAEEBIQBBKEGrfiACayAJQcN+ThsiAkHBAEsNAyACrSEFIAhBBWpBBCAIGyABdK0hBAJAAkACQCACQUBqDgICAAELIAQgA0J/hVghAAwFCyADQn8gBYZCf4WDIQMLQgEgBUIBfYYiBSAEfSADWiADIAQgBXxaciEADAMLIABCADcDAEEBIQAMAgsgAEH/DzYCCCAAQoCAgICAgICAgH83AwBBASEADAELIAlBCkGAusEAEOACAAsgCkEQaiQAIAALrAUCBn8BfgJAIAJFDQAgAkEHayIDQQAgAiADTxshByABQQNqQXxxIAFrIQhBACEDA0ACQAJAAkAgASADai0AACIEwCIGQQBOBEAgCCADa0EDcQ0BIAMgB08NAgNAIAEgA2oiBEEEaigCACAEKAIAckGAgYKEeHENAyADQQhqIgMgB0kNAAsMAgtCgICAgJAgIQkCQAJAAkACQAJAAkACQAJAAkAgBC0A+/FCQQJrDgMAAQIHCyADQQFqIgQgAkkNAkIAIQkMBgsgA0EBaiIFIAJJDQJCACEJDAULIANBAWoiBSACSQ0CQgAhCQwECyABIARqLAAAQb9/Sg0DDAQLIAEgBWosAAAhBQJAAkACQCAEQeABaw4OAAICAgICAgICAgICAgECCyAFQWBxQaB/Rg0DDAQLIAVBn39KDQMMAgsgBkEfakH/AXFBDE8EQCAGQX5xQW5HDQMgBUFASA0CDAMLIAVBQEgNAQwCCyABIAVqLAAAIQUCQAJAAkACQCAEQfABaw4FAQAAAAIACyAGQQ9qQf8BcUECSw0EIAVBQEgNAgwECyAFQfAAakH/AXFBMEkNAQwDCyAFQY9/Sg0CCyACIANBAmoiBE0EQEIAIQkMAgsgASAEaiwAAEG/f0oEQEKAgICAkMAAIQkMAgtCACEJIANBA2oiBCACTw0BIAEgBGosAABBQEgNAkKAgICAkOAAIQkMAQtCACEJIANBAmoiBCACTw0AIAEgBGosAABBv39MDQFCgICAgJDAACEJCyAAIAkgA62ENwIEIABBATYCAA8LIARBAWohAwwCCyADQQFqIQMMAQsgAiADTQ0AA0AgASADaiwAAEEASA0BIAIgA0EBaiIDRw0ACwwCCyACIANLDQALCyAAIAI2AgggACABNgIEIABBADYCAAvBBQEGfyMAQTBrIgMkACADIAE2AhwgA0EgaiADQRxqEOQCAkAgAygCICIGQYCAgIB4RwRAIAMoAiQhBAJAAkACQAJAAkAgAygCKCIFQQRrDgMBAgADCyAEKAAAQeHEzasGcyAEQQRqLwAAQe7oAXNyDQJBACEFDAMLIAQoAABB5tiFuwZGBEBBASEFDAMLIAQoAABB9MrhowdHDQFBAiEFDAILIAQoAABB7+ihqwZzIARBBGotAABB8gBzcg0AQQMhBQwBC0EBIQcgBCAFQcCFwQBBBBC/AiEICyAGRQ0BIAQgBhDOAgwBC0EBIQcgA0EcaiADQS9qQdyawQAQrwEhCAsgAUGECE8EQCABEL0CCwJAIAcEQCACQYQITwRAIAIQvQILIABBhICAgHg2AgAgACAINgIEDAELAkACfwJAAkACQAJAIAVB/wFxQQFrDgMCAQADCyADQQhqIAIQoQIgAygCCEEBcQRAIAMoAgwMBAsgAEGDgICAeDYCAAwFCyADIAI2AhwgA0EgaiADQRxqEOQCAn8gAygCICIBQYCAgIB4RwRAIAMoAighBiADKAIkDAELIANBHGogA0EvakGsnMEAEK8BCyEEIAJBhAhPBEAgAhC9AgsgAUGAgICAeEYEQCAAQYSAgIB4NgIAIAAgBDYCBAwFCyAAIAY2AgggACAENgIEIAAgATYCAAwECyADIAI2AiAgA0EgahC/A0H/AXEiAUECRgRAIANBIGogA0EvakHsmsEAEK8BIQQLIAJBhAhPBEAgAhC9AgsgAUECRgRAIABBhICAgHg2AgAgACAENgIEDAQLIAAgAToABCAAQYGAgIB4NgIADAMLIANBEGogAhChAiADKAIQQQFxRQ0BIAMoAhQLIQEgAEGEgICAeDYCACAAIAE2AgQMAQsgAEGAgICAeDYCAAsgA0EwaiQAC4wFAQR/IwBBIGsiAiQAAkACQAJAAkACQAJAAkBBBSAAKAIAIgRBgICAgHhzIARBAE4bQQFrDgUBAgMEBQALIAJBEGogASgCHCABKAIgIAFBJGoQlgIgAi0AEEEERg0FIAIgAikDEDcDGCACQRhqEP8CIQMMBQsgASAALQAEEOwBIQMMBAsgASAAKwMIEMkBIQMMAwsgASAAKAIIIAAoAgwQXyEDDAILIAAoAgghBCACQRhqIAEgACgCDCIAEMYBIAIoAhghAyACLQAcIgFBA0YNASACIAE6AAwgAiADNgIIIABBBHQhAANAIAAEQCAAQRBrIQAgAiAENgIYIARBEGohBCACQQhqIAJBGGoQ3QEiA0UNAQwDCwsgAi0ADEUEQEEAIQMMAgsgAkEQaiACKAIIIgQoAhwgBCgCICAEQSRqEJcCQQAhAyACLQAQQQRGDQEgAiACKQMQNwMYIAJBGGoQ/wIhAwwBCyAAKAIIIQMgACgCBCEEIAEoAggiACABKAIARgRAIAEQuAILIAEoAgQgAEEMbGoiBUEANgIIIAVBADYCAEEBIQUgASAAQQFqNgIIAkAgAiADBH8gBQUgAkEQaiABIAFBJGoQVCACLQAQQQRHDQFBAAs6AAwgAiABNgIIIANBBXQhAANAIAAEQCACIAQ2AhAgAiAEQRBqNgIYIABBIGshACAEQSBqIQQgAkEIaiACQRBqIAJBGGoQNSIDRQ0BDAMLCyACLQAMRQRAQQAhAwwCCyACQRBqIAIoAggiBCAEQSRqEFRBACEDIAItABBBBEYNASACIAIpAxA3AxggAkEYahD/AiEDDAELIAIgAikDEDcDGCACQRhqEP8CIQMLIAJBIGokACADC7gOAQd/IwBBIGsiBiQAIAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAQ4oAgEBAQEBAQEBAwUBAQQBAQEBAQEBAQEBAQEBAQEBAQEBAQgBAQEBBwALIAFB3ABGDQULIAFBgAZJDQcgAkEBcUUNB0EQQQAgASICQaudBE8bIgMgA0EIciIDIANBAnQoAvyAQ0ELdCABQQt0IgNLGyIFIAVBBHIiBSAFQQJ0KAL8gENBC3QgA0sbIgUgBUECciIFIAVBAnQoAvyAQ0ELdCADSxsiBSAFQQFqIgUgBUECdCgC/IBDQQt0IANLGyIFIAVBAWoiBSAFQQJ0KAL8gENBC3QgA0sbIgVBAnQoAvyAQ0ELdCIEIANGIAMgBEtqIAVqIgVBAnQiA0H8gMMAaiEIIAMoAvyAQ0EVdiEDQf8FIQQCQCAFQR9NBEAgCCgCBEEVdiEEIAVFDQELIAhBBGsoAgBB////AHEhBwsCQCAEIANBf3NqRQ0AIAIgB2shBSAEQQFrIQRBACECA0AgAiADQd3kwgBqLQAAaiICIAVLDQEgBCADQQFqIgNHDQALCyADQQFxRQ0HIAZBADoADiAGQQA7AQwgBiABQRR2LQDg60I6AA8gBiABQQR2QQ9xLQDg60I6ABMgBiABQQh2QQ9xLQDg60I6ABIgBiABQQx2QQ9xLQDg60I6ABEgBiABQRB2QQ9xLQDg60I6ABAgAUEBcmdBAnYiAiAGQQxqaiIIQfsAOgAAIAhBAWtB9QA6AAAgAkECayICIAZBDGpqQdwAOgAAIAAgBikBDDcAACAGQf0AOgAVIAYgAUEPcS0A4OtCOgAUIAAgBi8BFDsACAwICyAAQgA3AQIgAEHc4AA7AQAMCgsgAEIANwECIABB3OgBOwEADAkLIABCADcBAiAAQdzkATsBAAwICyAAQgA3AQIgAEHc3AE7AQAMBwsgAEIANwECIABB3LgBOwEADAYLIAJBgAJxRQ0BIABCADcBAiAAQdzOADsBAAwFCyACQf///wdxQYCABE8NAwtBACEEQQAhAgJAIAEiA0EgSQ0AIANB/wBJBEBBASEEDAELAkACQCADQYCABE8EQCADQYCACEkNASADQf7//wBxIgRBrp0LRyADQeD//wBxQeDNCkcgBEGe8ApHcXEgA0Hw1wtrQXFJcSADQYDwC2tB3mxJcSADQYCADGtBnnRJcSADQdCmDGtBe0lxIANBgII4a0H65lRJcSADQfCDOElxIQQMAwsgA0EIdkH/AXEhCQNAIARBAmohCCACIAQtAMX6QiIFaiEHIAkgBC0AxPpCIgRHBEAgBCAJSw0DIAchAiAIIgRBzABHDQEMAwsCQAJAAkAgAiAHSw0AIAdBnAJLDQAgBUUNAiACQZD7wgBqIQQMAQsgAiAHQZwCQdD/wgAQzAEACwNAIAQtAAAgA0H/AXFHBEAgBEEBaiEEIAVBAWsiBQ0BDAILC0EAIQQMBAsgByECIAgiBEHMAEcNAAsMAQsgA0EIdkH/AXEhCQNAAkAgBEECaiEIIAIgBC0AnfRCIgVqIQcgCSAELQCc9EIiBEcEQCAEIAlLDQEgByECIAgiBEHcAEcNAgwBCwJAAkACQCACIAdLDQAgB0HUAUsNACAFRQ0CIAJB+PTCAGohBAwBCyACIAdB1AFB0P/CABDMAQALA0AgBC0AACADQf8BcUcEQCAEQQFqIQQgBUEBayIFDQEMAgsLQQAhBAwECyAHIQIgCCIEQdwARw0BCwsgA0H//wNxIQdBASEEQQAhAwNAIANBAWohAgJAIAMsAMz2QiIFQQBOBEAgAiEDDAELIAJB+ANHBEAgA0HN9sIAai0AACAFQf8AcUEIdHIhBSADQQJqIQMMAQtB4P/CABD4AwALIAcgBWsiB0EASA0CIARBAXMhBCADQfgDRw0ACwwBC0EBIQRBACEFA0AgBUEBaiECAkAgBSwArP1CIgdBAE4EQCACIQUMAQsgAkGkAkcEQCAFQa39wgBqLQAAIAdB/wBxQQh0ciEHIAVBAmohBQwBC0Hg/8IAEPgDAAsgAyAHayIDQQBIDQEgBEEBcyEEIAVBpAJHDQALCyAEQQFxDQEgBkEAOgAYIAZBADsBFiAGIAFBFHYtAODrQjoAGSAGIAFBBHZBD3EtAODrQjoAHSAGIAFBCHZBD3EtAODrQjoAHCAGIAFBDHZBD3EtAODrQjoAGyAGIAFBEHZBD3EtAODrQjoAGiABQQFyZ0ECdiICIAZBFmpqIghB+wA6AAAgCEEBa0H1ADoAACACQQJrIgIgBkEWampB3AA6AAAgACAGKQEWNwAAIAZB/QA6AB8gBiABQQ9xLQDg60I6AB4gACAGLwEeOwAIC0EKDAMLIAAgATYCAEGAASECQYEBDAILIABCADcBAiAAQdzEADsBAAtBACECQQILOgANIAAgAjoADCAGQSBqJAAL0QQBB38CQAJAIAAoAggiCEGAgIDAAXFFDQACQAJAAkACQCAIQYCAgIABcQRAIAAvAQ4iBg0BQQAhAgwCCyACQRBPBEAgASACEGAhAwwECyACRQRADAQLIAJBA3EhBSACQQRPBEAgAkEMcSEGA0AgAyABIAdqIgQsAABBv39KaiAEQQFqLAAAQb9/SmogBEECaiwAAEG/f0pqIARBA2osAABBv39KaiEDIAYgB0EEaiIHRw0ACyAFRQ0ECyABIAdqIQQDQCADIAQsAABBv39KaiEDIARBAWohBCAFQQFrIgUNAAsMAwsgASACaiEHQQAhAiABIQQgBiEFA0AgBCIDIAdGDQICfyADQQFqIAMsAAAiBEEATg0AGiADQQJqIARBYEkNABogA0EEQQMgBEFvSxtqCyIEIANrIAJqIQIgBUEBayIFDQALC0EAIQULIAYgBWshAwsgAyAALwEMIgRPDQAgBCADayEJQQAhA0EAIQYCQAJAAkAgCEEddkEDcUEBaw4CAAECCyAJIQYMAQsgCUH+/wNxQQF2IQYLIAhB////AHEhByAAKAIEIQUgACgCACEAA0AgA0H//wNxIAZB//8DcUkEQEEBIQQgA0EBaiEDIAAgByAFKAIQEQAARQ0BDAMLC0EBIQQgACABIAIgBSgCDBEEAA0BQQAhAyAJIAZrQf//A3EhAgNAIANB//8DcSIGIAJJIQQgAiAGTQ0CIANBAWohAyAAIAcgBSgCEBEAAEUNAAsMAQsgACgCACABIAIgACgCBCgCDBEEACEECyAEC/4EAQV/IwBB8ABrIgIkACABKAIAQcgAayEDIAEoAgQhBQJAAkACQAJAAkADQCADQcgAaiIEIAVGDQEgASADQZABajYCACADQY0BaiEGIAQhAyAGLQAADQALIAIgA0EQajYCFCACIANBHGo2AhgCQCADKQMAQgFRBEAgAkEcaiADQQhqKQMAENcBDAELQQRBARDAAyIDRQ0CIANB7t65qwY2AAAgAkEENgIkIAIgAzYCICACQQQ2AhwLIARBxABqLQAARQRAIARBOGoiAygCAEGAgICAeEcEQCACIAM2AgggAiACQQhqrUKAgICAEIQ3A0AgAkEoakGQgcAAIAJBQGsQsAEMBQsgAkEANgIwIAJCgICAgBA3AigMBAtBC0EBEMADIgNFDQIgA0HkqcAAKAAANgAHIANB3anAACkAADcAACACQQs2AjAgAiADNgIsIAJBCzYCKAwDCyAAQYCAgIB4NgIADAMLQQFBBBDBAwALQQFBCxDBAwALIAIgBEE0aigCACIDQQsgAxs2AjggAiAEQTBqKAIAQeipwAAgAxs2AjQgAiAEQSlqLQAAQQAgBEEoai0AABs6AD8gAiACQTRqrUKAgICAIIQ3A2ggAiACQRhqrUKAgICAEIQ3A2AgAiACQT9qrUKAgICAMIQ3A1ggAiACQShqrUKAgICAwACENwNQIAIgAkEcaq1CgICAgMAAhDcDSCACIAJBFGqtQoCAgIAQhDcDQCACQQhqQeCKwAAgAkFAaxCwASACKAIoIgMEQCACKAIsIAMQzgILIAIoAhwiAwRAIAIoAiAgAxDOAgsgACACKAIQNgIIIAAgAikCCDcCAAsgAkHwAGokAAuyFAMSfwN+AXsjAEEQayISJABBhIDEAC0AAEEBRwRAAkAjAEEQayIPJAAgD0HQ0cIA/QACAP0LAwACQAJAAkBBhIDEAC0AAEEBaw4CAAIBC0GEgMQAQQI6AABB+P/DACgCACIHRQ0AQYCAxAAoAgAiAgRAQfT/wwAoAgAiB0EIaiEDIAcpAwBCf4VCgIGChIiQoMCAf4MhFQNAIBVQBEADQCADIgVBCGohAyAHQeAAayEHIAUpAwBCgIGChIiQoMCAf4MiFUKAgYKEiJCgwIB/UQ0ACyAVQoCBgoSIkKDAgH+FIRULIAcgFXqnQQN2QXRsakEEaygCACIFQYQITwRAIAUQvQILIBVCAX0gFYMhFSACQQFrIgINAAtB+P/DACgCACEHCyAHIAdBDGxBE2pBeHEiA2pBCWoiB0UNAEH0/8MAKAIAIANrIAcQzgILQfD/wwBBADYCAEH0/8MAIA/9AAMA/QsCAEGEgMQAQQE6AAAgD0EQaiQADAELQfDRwgBB/QBBsNLCABD1AgALC0Hw/8MAKAIARQRAQfD/wwBBfzYCAEH4/8MAKAIAIgcgAHEhAyAAQRl2Ig+tQoGChIiQoMCAAX4hFkH0/8MAKAIAIQICQANAIAIgA2opAAAiFCAWhSIVQn+FIBVCgYKEiJCgwIABfYNCgIGChIiQoMCAf4MiFUIAUgRAA0AgACACIBV6p0EDdiADaiAHcUF0bGoiBUEMaygCAEYEQCAFQQhrKAIAIAFGDQQLIBVCAX0gFYMiFUIAUg0ACwsgFCAUQgGGg0KAgYKEiJCgwIB/g1AEQCADIAZBCGoiBmogB3EhAwwBCwtB/P/DACgCAEUEQCASQQhqIRMjAEEgayINJAACQEGAgMQAKAIAIgdBAWoiAiAHTwRAQfj/wwAoAgAiCyALQQFqIglBA3YiBkEHbCALQQhJGyIRQQF2IAJJBEACQAJAAkACfyARQQFqIgYgAiACIAZJGyICQQ9PBEAgAkH/////AUsNAkF/IAJBA3RBB25BAWtndkEBagwBC0EEIAJBCHFBCGogAkEESRsLIgKtQgx+IhRCIIinDQEgFKciBkF4Sw0BIAZBB2pBeHEiBCACQQhqIgpqIgYgBEkNASAGQfj///8HSw0BIAZBCBDAAyIIDQJBCCAGEJ8EAAsQvAMgDSgCHCECIA0oAhghAwwECxC8AyANKAIMIQIgDSgCCCEDDAMLIAQgCGohBiAKBEAgBkH/ASAK/AsACyACQQFrIgogAkEDdkEHbCACQQlJGyERQfT/wwAoAgAhCCAHBEAgCCkDAEJ/hUKAgYKEiJCgwIB/gyEUIAghA0EAIQIgByEFA0AgFFAEQANAIAJBCGohAiADQQhqIgMpAwBCgIGChIiQoMCAf4MiFEKAgYKEiJCgwIB/UQ0ACyAUQoCBgoSIkKDAgH+FIRQLIAYgCCAUeqdBA3YgAmoiEEF0bGoiBEEMaygCACIOIARBCGsoAgAgDhsiDiAKcSIEaikAAEKAgYKEiJCgwIB/gyIWUARAQQghDANAIAQgDGohBCAMQQhqIQwgBiAEIApxIgRqKQAAQoCBgoSIkKDAgH+DIhZQDQALCyAUQgF9IBSDIRQgBiAWeqdBA3YgBGogCnEiBGosAABBAE4EQCAGKQMAQoCBgoSIkKDAgH+DeqdBA3YhBAsgBCAGaiAOQRl2Ig46AAAgBiAEQQhrIApxakEIaiAOOgAAIAYgBEF0bGpBDGsiBCAIIBBBdGxqQQxrIhAoAAg2AAggBCAQKQAANwAAIAVBAWsiBQ0ACwtB+P/DACAKNgIAQfT/wwAgBjYCAEH8/8MAIBEgB2s2AgBBgYCAgHghAyALRQ0CIAsgCUEMbEEHakF4cSICakEJaiILRQ0CIAggAmsgCxDOAgwCCyAJBEBB9P/DACgCACEDAkACQCAGIAlBB3FBAEdqIgpBAkkEQCAKIQYMAQsgCkEBcSEGIApB/v///wNxIgVBA3QhCCAFIQQgAyECA0AgAiAC/QADACIX/U1BB/3NAf0MAQEBAQEBAQEBAQEBAQEBAf1OIBf9DH9/f39/f39/f39/f39/f3/9UP3OAf0LAwAgAkEQaiECIARBAmsiBA0ACyAFIApGDQELIAMgCGohAgNAIAIgAikDACIUQn+FQgeIQoGChIiQoMCAAYMgFEL//v379+/fv/8AhHw3AwAgAkEIaiECIAZBAWsiBg0ACwsCQCAJQQhPBEAgAyAJaiADKQAANwAADAELIAlFDQAgA0EIaiADIAn8CgAAC0EAIQYDQCAGIgJBAWohBgJAIAIgA2oiCi0AAEGAAUcNACADIAZBdGxqIQkgAyACQXRsaiIEQQhrIRAgBEEMayEOAkADQCAOKAIAIgQgECgCACAEGyIFIAtxIgQhCCADIARqKQAAQoCBgoSIkKDAgH+DIhRQBEBBCCEMA0AgCCAMaiEIIAxBCGohDCADIAggC3EiCGopAABCgIGChIiQoMCAf4MiFFANAAsLIAMgFHqnQQN2IAhqIAtxIghqLAAAQQBOBEAgAykDAEKAgYKEiJCgwIB/g3qnQQN2IQgLIAggBGsgAiAEa3MgC3FBCE8EQCADIAhqIgQtAAAhDCAEIAVBGXYiBToAACADIAhBCGsgC3FqQQhqIAU6AAAgAyAIQXRsaiIIQQxrIQQgDEH/AUYNAiAJKAAAIQUgCSAEKAAANgAAIAQgBTYAACAJKAAEIQQgCSAIQQhrIgUoAAA2AAQgBSAENgAAIAkoAAghBCAJIAhBBGsiCCgAADYACCAIIAQ2AAAMAQsLIAogBUEZdiIEOgAAIAMgAkEIayALcWpBCGogBDoAAAwBCyAKQf8BOgAAIAMgAkEIayALcWpBCGpB/wE6AAAgBCAJKAAINgAIIAQgCSkAADcAAAsgAiALRw0ACwtB/P/DACARIAdrNgIAQYGAgIB4IQMMAQsQvAMgDSgCBCECIA0oAgAhAwsgEyACNgIEIBMgAzYCACANQSBqJAALIAAgARDLAyEGQfT/wwAoAgAiBUH4/8MAKAIAIgIgAHEiA2opAABCgIGChIiQoMCAf4MiFVAEQEEIIQcDQCADIAdqIQMgB0EIaiEHIAUgAiADcSIDaikAAEKAgYKEiJCgwIB/gyIVUA0ACwsgBSAVeqdBA3YgA2ogAnEiA2osAAAiB0EATgRAIAUgBSkDAEKAgYKEiJCgwIB/g3qnQQN2IgNqLQAAIQcLIAMgBWogDzoAACAFIANBCGsgAnFqQQhqIA86AABB/P/DAEH8/8MAKAIAIAdBAXFrNgIAQYCAxABBgIDEACgCAEEBajYCACAFIANBdGxqIgVBBGsgBjYCACAFQQhrIAE2AgAgBUEMayAANgIACyAFQQRrKAIAIgBBgAhPIABBhAhJcUUEQCAAEOkDIQALQfD/wwBB8P/DACgCAEEBajYCACASQRBqJAAgAA8LQbjRwgAQigMAC5gFAQZ/IwBBIGsiBCQAIAQgATYCDCAEQRBqIARBDGoQ5AICQCAEKAIQIgVBgICAgHhHBEAgBCgCFCEDAkACQAJAAkACQAJAIAQoAhgiBkEEaw4HAwQEBAABAgQLIAMpAABC49CVm7atmrfnAFEEQEEAIQYMBQsgAykAAELh4MHjlq+at+cAUg0DQQEhBgwECyADKQAAQvLK3fum7tq07gCFIANBCGoiBzEAAELnAIWEUARAQQIhBgwECyADKQAAQvLKwYuWzdy07gCFIAcxAABC5wCFhEIAUg0CQQMhBgwDCyADKQAAQuPeuZvXzJu66QCFIANBCGozAABC7s4BhYRCAFINAUEEIQYMAgsgAygAAEHv7JWTB0cNAEEFIQYMAQtBASEIIAMgBkHsucAAQQYQvwIhBwsgBUUNASADIAUQzgIMAQtBASEIIARBDGogBEEfakHcm8EAEK8BIQcLIAFBhAhPBEAgARC9AgsCQCAIBEAgAkGECE8EQCACEL0CCyAAIAc2AgRBASEBDAELIAQgAhChAiAEKAIEIQUgBCgCACEDAkACQAJAAkACQAJAAkACQCAGQf8BcUEBaw4FBAMCAQAHC0EBIQEgA0EBcUUEQCAAQQU6AAEMBQsgACAFNgIEDAcLQQEhASADQQFxRQRAIABBBDoAAQwECyAAIAU2AgQMBgtBASEBIANBAXFFBEAgAEEDOgABDAMLIAAgBTYCBAwFC0EBIQEgA0EBcUUEQCAAQQI6AAEMAgsgACAFNgIEDAQLQQEhASADQQFxDQEgAEEBOgABC0EAIQEMAgsgACAFNgIEDAELQQEhASADQQFxRQRAQQAhASAAQQA6AAEMAQsgACAFNgIECyAAIAE6AAAgBEEgaiQAC6oEAwJ+AX0DfyMAQUBqIgYkAAJAIABQBEAMAQsCQCAAQv///wdWDQAgAUUEQCAAtSEEDAILIAFBCmpBFU8EQCABQRJPDQEgBiAAIAFBA3RBgLDBAGopAwAQqAIgBikDCEIAUg0BIAYpAwAiAkL///8HVg0BIAK1Q/kCFVCUIQQMAgsgALUhBCABQQBMBEAgBEGousEAIAFBAnRrKgIAlSEEDAILIAFBAnQqAqi6QSAElCEEDAELIAZBADYCICAGIAA3AxggBkEYaiABQQAQeyEFIAYoAiAhByAGKQMYIQICQAJAIAVFBEAgAkEAIAJ5pyACUBsiBa2GIQIgByAFayIFQShqIgdB635OBEAgAkIoiCECDAILIAVBqn5NBEAMAwsgAkErIAVrrYhCACAFQat+RxshAkHrfiEHDAELIAIgBxCpASEEDAILIAIgAkIYiEIBgyIDiCECAkACQCAHIAOnaiIFQekAa0EYSQRAQn9CGCAFQegAa60iA32GQoCAgHiFIAKDUA0BCyACUA0CIAVB635IDQIgBUHoAEwNAUMAAIB/IQQMAgtB6AAhBSACIAOGIgJCAFINAAwBCyACQv///wODIAVBF3RBgICA2ARqrSIDIAJCKIZCP4eDIAMgBUHrfkYbhKe+IQQLIAS8Qf////8HcUH////7B0sNACAEIAAgBkEYahDxASIFIAZBGGpqQRQgBWtBAUEAIAEQLSEECyAGQUBrJAAgBAvIBAMCfgF8A38jAEFAaiIGJAACQCAAUARADAELAkAgAEL/////////D1YNACABRQRAIAC6IQQMAgsgAUEWakEtTwRAIAFBJk8NASAGIAAgAUEDdEGgr8EAaikDABCoAiAGKQMIQgBSDQEgBikDACICQv////////8PVg0BIAK6RJLVTQbP8IBEoiEEDAILIAC6IQQgAUEATARAIARB2LrBACABQQN0aysDAKMhBAwCCyABQQN0KwPYukEgBKIhBAwBCyAGQQA2AiAgBiAANwMYIAZBGGogAUEAEHohBSAGKAIgIQcgBikDGCECAkACQCAFRQRAIAJBACACeacgAlAbIgWthiECIAcgBWsiBUELaiIHQc53TgRAIAJCC4ghAgwCCyAFQY13TQRADAMLIAJBDiAFa62IQgAgBUGOd0cbIQJBznchBwwBCyACIAcQrAEhBAwCCyACIAJCNYhCAYMiA4ghAgJAAkAgByADp2oiBUHMB2tBNUkEQEJ/QjUgBUHLB2utIgN9hkKAgICAgICAcIUgAoNQDQELIAJQDQIgBUHOd0gNAiAFQcsHTA0BRAAAAAAAAPB/IQQMAgtBywchBSACIAOGIgJCAFINAAwBCyACQv////////8HgyAFQbMIaq1CNIYiAyACQguGQj+HgyADIAVBzndGG4S/IQQLIAS9Qv///////////wCDQv/////////3/wBWDQAgBCAAIAZBGGoQ8QEiBSAGQRhqakEUIAVrQQFBACABECwhBAsgBkFAayQAIAQLxgQBBH8gAEHIAGoQ2wECQAJAAkACQAJAAkAgACgCuAEiAUEfdSABQf////8Ha3EOBwEFAgUDBAUACyAAKAK8ASIBRQ0EIAAoAsABIAEQzgIMBAsgAQRAIAAoArwBIAEQzgILIAAoAsQBIgFFDQMgACgCyAEgARDOAgwDCyAAKAK8ASIBRQ0CIAAoAsABIAEQzgIMAgsgACgCwAEhAyAAKALEASIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEM4CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQzgILIAFBHGohASAEQQFrIgQNAAsLIAAoArwBIgFFDQEgAyABQRxsEM4CDAELIAAoAsABIQMgACgCxAEiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDOAgsgAUEMaigCACICBEAgAUEQaigCACACEM4CCyABQRxqIQEgBEEBayIEDQALCyAAKAK8ASIBBEAgAyABQRxsEM4CCyAAKALMASEDIAAoAtABIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQzgILIAFBDGohASAEQQFrIgQNAAsLIAAoAsgBIgFFDQAgAyABQQxsEM4CCwJAIAApAwBCAlENACAAKAIQIgEEQCAAKAIUIAEQzgILIAAoAhwiAQRAIAAoAiAgARDOAgsgACgCLCIBBEAgACgCMCABEM4CCyAAKAI4IgFBAEwNACAAKAI8IAEQzgILIAAoAqABQYCAgIB4RwRAIABBoAFqEP4BCwunBAIHfwR+IABBCGohBSAAKAIAIgRBAWshAyABQT9xrSEKQQAhAQJAAkACQAJAA0AgASAERg0CIAFBgAZHBEAgACABaiICQQhqMQAAIAlCCn58IgkgCohCAFINAiABIANGDQMgAUECaiEBIAJBCWoxAAAgCUIKfnwiCSAKiFANAQwECwtBgAZBgAZBzO7CABDgAgALIAFBAWohAQwBCyAJUA0BIAkgCohCAFIEQCAEIQEMAQsgBCEBA0AgAUEBaiEBIAlCCn4iCSAKiFANAAsLIAAgACgCBCABa0EBaiICNgIEIAJBgXBOBEBCfyAKhkJ/hSEMQQAhAiABIARJBEBBACEDQYAGIAFrIgJBACACQYAGTRshBiABIARrIQcgASAFaiEIIAQgAWshAgNAIAMgBkYEQCABIANqQYAGQdzuwgAQ4AIACyADIAhqMQAAIQsgAyAFaiAJIAqIPAAAIAsgCSAMg0IKfnwhCSAHIANBAWoiA2oNAAsLIAlCAFIEQANAIAkiCyAMg0IKfiEJIAsgCoinIQECQCACQYAGTwRAIAFB/wFxRQ0BIABBAToAiAYMAQsgAiAFaiABOgAAIAJBAWohAgsgCUIAUg0ACwsgAkGABkshAwNAIAAgAjYCACACRQ0CIANFBEAgACACaiEBIAJBAWshAiABQQdqLQAARQ0BDAMLCyACQQFrQYAGQazuwgAQ4AIACyAAQQA6AIgGIABCADcCAAsLrQQCCX8EfgJAIAAoAgAiBUUNACABQT9xIgZBAXQiAS8BoIJDIgJB/w9xIgcgAS8BooJDQf8PcWshCEEAIAVrIQkgAEEIaiEKIAJBC3YhAkHkdSEBAkACQAJAA0AgASAIakHkdUYNAyABIAdqIgNFDQMgASAJakHkdUYNASABQeR7Rg0CIAEgCmohBCABQQFqIQEgBEGcCmotAAAiBCADQb6NwwBqLQAAIgNGDQALIAIgBCADQf8BcUlrIQIMAgsgAkEBayECDAELQYAGQYAGQcCNwwAQ4AIACyAFQQFrIQEgAEEHaiIDIAJqIQQgBq0hDgNAAkACQCABQQFqQYEGSQRAIAEgA2pBAWoxAAAgDoYgDXwiCyALQgqAIg1Cdn58IQwgASACakGABkkNASAMUA0CIABBAToAiAYMAgsgAUGABkG87sIAEOACAAsgASAEakEBaiAMPAAACyABQQFrIgFBf0cNAAsgC0IKWgRAIAJBB2ohAQNAIA0iCyALQgqAIg1Cdn58IQwCQCABQQhrQYAGTwRAIAxQDQEgAEEBOgCIBgwBCyAAIAFqIAw8AAALIAFBAWshASALQgpaDQALCyAAIAAoAgQgAmo2AgQgAEGABiAAKAIAIAJqIgIgAkGABk8bIgE2AgAgAkUNAANAAkAgAUGABk0EQCAAIAFqQQdqLQAARQ0BDAMLIAFBAWtBgAZBrO7CABDgAgALIAAgAUEBayIBNgIAIAENAAsLC6IEAQh/AkACQCABQYAKSQRAIAFBBXYhBwJAAkAgACgCoAEiAwRAIANBAWshAiADQQJ0IABqQQRrIQQgAyAHakECdCAAakEEayEFIANBKUkhAwNAIANFDQIgAiAHaiIGQShPDQMgBSAEKAIANgIAIARBBGshBCAFQQRrIQUgAkEBayICQX9HDQALCyABQR9xIQQCQCAHRQ0AIAdBAnQiAkUNACAAQQAgAvwLAAsgACgCoAEiBiAHaiECIARFBEAgACACNgKgASAADwsgAkEBayIFQSdLDQMgAiEIIAAgBUECdGooAgBBICAEayIFdiIDRQ0EIAJBJ00EQCAAIAJBAnRqIAM2AgAgAkEBaiEIDAULIAJBKEH87cIAEOACAAsgAkEoQfztwgAQ4AIACyAGQShB/O3CABDgAgALQYzuwgBBHUH87cIAEMYDAAsgBUEoQfztwgAQ4AIACwJAIAdBAWoiCSACTw0AAkAgBkEBcQRAIAIhAwwBCyAAIAJBAWsiA0ECdGoiASABKAIAIAR0IAAgAkECdGpBCGsoAgAgBXZyNgIACyAGQQJGDQAgA0ECdCAAakEMayECA0AgAkEIaiIGIAYoAgAgBHQgAkEEaiIBKAIAIgYgBXZyNgIAIAEgBiAEdCACKAIAIAV2cjYCACACQQhrIQIgCSADQQJrIgNJDQALCyAAIAdBAnRqIgIgAigCACAEdDYCACAAIAg2AqABIAAL3AQCB38BfiMAQRBrIgMkAAJAIAAvAQwiAkUEQCAAKAIAIAAoAgQgARCTASEBDAELIAMgASkCCDcDCCADIAEpAgA3AwACQAJ/IAApAggiCaciBkGAgIAIcUUEQCADKAIEDAELIAAoAgAgAygCACADKAIEIgEgACgCBCgCDBEEAA0BIAAgBkGAgID/eXFBsICAgAJyIgY2AgggA0IBNwMAIAIgAUH//wNxayIBQQAgASACTRshAkEACyEEIAMoAgwiBwRAIAMoAgghAQNAQX8CfwJAAkACQAJAIAEvAQBBAWsOAgECAAsgAUEEaigCAAwDCyABQQJqLwEAIgUNAUEBDAILIAFBCGooAgAMAQsgBUH2/xdqIAVBnP8fanEgBUGY+DdqIAVB8LEfanFzQRF2QQFqCyAEaiIFIAQgBUsbIQQgAUEMaiEBIAdBAWsiBw0ACwsgAkH//wNxIARNBEAgACgCACAAKAIEIAMQkwEhASAAIAk3AggMAgsgAiAEayEIQQAhAUEAIQICQAJAAkAgBkEddkEDcUEBaw4DAAEAAgsgCCECDAELIAhB/v8DcUEBdiECCyAGQf///wBxIQUgACgCBCEEIAAoAgAhBwNAIAFB//8DcSACQf//A3FJBEAgAUEBaiEBIAcgBSAEKAIQEQAARQ0BDAILCyAHIAQgAxCTAQ0AQQAhBiAIIAJrQf//A3EhAgNAAkAgBkH//wNxIgggAkkhASACIAhNDQAgBkEBaiEGIAcgBSAEKAIQEQAARQ0BCwsgACAJNwIIDAELQQEhAQsgA0EQaiQAIAELtgQCCH8BfCMAQTBrIgYkAEEBIQggASABKAIUIgVBAWoiBzYCFCABQQxqIQkCQCAHIAEoAhAiCk8NAAJAAkAgCSgCACAHai0AAEEraw4DAQIAAgtBACEICyABIAVBAmoiBzYCFAsCQAJAIAcgCkkEQCABIAdBAWoiBTYCFCABKAIMIgwgB2otAABBMGtB/wFxIgdBCk8EQCAGQQ02AiQgBkEQaiAJEPACIAZBJGogBigCECAGKAIUEPcCIQUgAEEBNgIAIAAgBTYCBAwDCyAFIApPDQEDQCAFIAxqLQAAQTBrQf8BcSILQQpPDQIgASAFQQFqIgU2AhQCQCAHQcuZs+YASgRAIAdBzJmz5gBHDQEgC0EHSw0BCyAHQQpsIAtqIQcgBSAKRw0BDAMLCyAAIAEgAiADUCAIEIsCDAILIAZBBTYCJCAGQRhqIAkQ8AIgBkEkaiAGKAIYIAYoAhwQ9wIhBSAAQQE2AgAgACAFNgIEDAELAn8gCEUEQCAEIAdrIgVBH3VBgICAgHhzIAUgB0EASiAEIAVKcxsMAQsgBCAHaiIFQR91QYCAgIB4cyAFIAdBAEggBCAFSnMbCyEFIAACfwJ8IAEtABhFBEAgAyAFEIUBDAELIAMgBRCEAbsLIg2ZRAAAAAAAAPB/YgRAIAAgDSANmiACGzkDCEEADAELIAZBDjYCJCAGQQhqIAkQ8AIgACAGQSRqIAYoAgggBigCDBD3AjYCBEEBCzYCAAsgBkEwaiQAC8IEAQV/IwBBMGsiAyQAIAMgAjYCCCADIAE2AgQgA0EgaiADQQRqEJkBAkAgAAJ/IAMoAiAiBQRAIAMoAiQiASADKAIsRQ0BGgJAAkAgAkUEQEEBIQQMAQsgAkEBEMADIgRFDQELIANBADYCFCADIAQ2AhAgAyACNgIMAkACQCABIAJLBEAgA0EMakEAIAEQngIgAygCDCECIAMoAhAhBCADKAIUIQYMAQsgAUUNAQsgAUUNACAEIAZqIAUgAfwKAAALIAMgASAGaiIBNgIUIAIgAWtBAk0EQCADQQxqIAFBAxCeAiADKAIQIQQgAygCFCEBCyABIARqIgJBpuHCAC0AACIGOgACIAJBpOHCAC8AACIHOwAAIAMgAUEDaiICNgIUIAMgAykCBDcCGCADQSBqIANBGGoQmQEgAygCICIEBEADQCADKAIsIQUCQAJAIAMoAiQiASADKAIMIAJrSwRAIANBDGogAiABEJ4CIAMoAhQhAgwBCyABRQ0BCyABRQ0AIAMoAhAgAmogBCAB/AoAAAsgAyABIAJqIgI2AhQgBQRAIAMoAgwgAmtBAk0EQCADQQxqIAJBAxCeAiADKAIUIQILIAMoAhAgAmoiASAHOwAAIAEgBjoAAiADIAJBA2oiAjYCFAsgA0EgaiADQRhqEJkBIAMoAiAiBA0ACwsgACADKAIUNgIIIAAgAykCDDcCAAwDC0EBIAIQwQMAC0EBIQVBAAs2AgggACAFNgIEIABBgICAgHg2AgALIANBMGokAAv8AwIJfwN+IAAoAgQhBwJAAkACQCACIAAoAggiBCACIARJGyIDBEACQCADQQFHBEAgA0EBcSEJIANB/v///wBxIQogASEGIAchAwNAIAMgAykDACIMIAYpAwAiDX0iDjcDACAFQQFxBH8gAyAOQgF9NwMAIAwgDVgFIAwgDVQLIQsgA0EIaiIFIAUpAwAiDCAGQQhqKQMAIg19Ig43AwAgCwR/IAUgDkIBfTcDACAMIA1YBSAMIA1UCyEFIAZBEGohBiADQRBqIQMgCiAIQQJqIghHDQALIAlFDQELIAcgCEEDdCIGaiIDIAMpAwAiDCABIAZqKQMAIg19Ig43AwAgBUUEQCAMIA1UIQUMAQsgAyAOQgF9NwMAIAwgDVghBQsgBQ0BCyAERQ0BIARBA3QgB2pBCGshAwNAIAMpAwBCAFINAiAAIARBAWsiBDYCCCADQQhrIQMgBA0ACwwBCyACIARPDQEgByACQQN0aiIDIAMpAwAiDEIBfTcDAAJAIAxCAFINACAEIAJrIQYgA0EIaiEDA0AgBkEBayIGRQ0BIAMgAykDACIMQgF9NwMAIANBCGohAyAMUA0ACwsgBEEDdCAHakEIayEDA0AgAykDAEIAUg0BIAAgBEEBayIENgIIIANBCGshAyAEDQALCw8LIAIgBEGYx8IAEOACAAv/AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgQNAUEADAILIAAgAiADQQF2IAEoAgwRBAAMAQsgASgCDCEKA0AgAkEBaiEFAkACQAJAAkAgBMBBAEgEQCAEQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiBCgCACAGIAQoAgQRAABFDQJBAQwGCyAAIAUgBEH/AXEiBCAKEQQARQRAIAQgBWohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQQARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAFIQIMAQtBoICAgAYhCyAEQQFxBEAgAigAASELIAJBBWohBQtBACEIAn8gBEECcUUEQEEAIQkgBQwBCyAFLwAAIQkgBUECagshAiAEQQRxBH8gAi8AACEIIAJBAmoFIAILIQUgBEEIcQR/IAUvAAAhByAFQQJqBSAFCyECIARBEHEEQCADIAlBA3RqLwEEIQkLIAYgBEEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgQNAAtBAAshBCAGQRBqJAAgBAvZBAEGfyMAQSBrIgQkACAEIAE2AgwgBEEQaiAEQQxqEOQCAkAgBCgCECIFQYCAgIB4RwRAIAQoAhQhAwJAAkACQAJAIAQoAhgiB0EGaw4CAAECCyADKAAAQeHmrcsGcyADQQRqIgYvAABB7s4Bc3JFBEBBACEGDAMLIAMoAABB8MLJ2wZzIAYvAABB5cgBc3JFBEBBASEGDAMLIAMoAABB5Mq5ywZzIANBBGovAABB5cgBc3INAUECIQYMAgtBAyEGIAMoAABB4dix+wZzIANBA2ooAABB7+6VowZzckUNASADKAAAQePYhcsGcyADQQNqKAAAQenalaMGc3INAEEEIQYMAQtBASEIIAMgB0GEhcEAQQUQvwIhBwsgBUUNASADIAUQzgIMAQtBASEIIARBDGogBEEfakG8m8EAEK8BIQcLIAFBhAhPBEAgARC9AgsCQCAIBEAgAkGECE8EQCACEL0CCyAAIAc2AgRBASEDDAELIAQgAhChAiAEKAIEIQUgBCgCACEBAkACQAJAAkACQAJAAkAgBkH/AXFBAWsOBAMCAQAGC0EBIQMgAUEBcUUEQCAAQQQ6AAEMBAsgACAFNgIEDAYLQQEhAyABQQFxRQRAIABBAzoAAQwDCyAAIAU2AgQMBQtBASEDIAFBAXFFBEAgAEECOgABDAILIAAgBTYCBAwEC0EBIQMgAUEBcQ0BIABBAToAAQtBACEDDAILIAAgBTYCBAwBC0EBIQMgAUEBcUUEQEEAIQMgAEEAOgABDAELIAAgBTYCBAsgACADOgAAIARBIGokAAu0BQIFfwF7IwBBMGsiBCQAIARBADoAHCAEQQA2AhggBEEAOgAIIARBASABIANqIAIgA0kbIgY2AhAgBCACIANrIgNBACACIANPGyICNgIUQQEhAwJAA0AgA0ERayEDA0BBASADQRFqIgEgBmogASACSxshBSADQRBqIQMCfyACIAFrIgFBACABIAJNGyIBQQ9NBEAgBEEgaiAFIAEQZiAE/QAEICIJ/QwiIiIiIiIiIiIiIiIiIiIi/SMgCf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAF/QAAACIJ/QwiIiIiIiIiIiIiIiIiIiIi/SMgCf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCf0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiAUUNAAsCQAJAIAFoIgUgA2oiAUEBaiIIIAJPDQACQCAFIAZqIANqIgNBAWotAAAiBUHcAEcEQCAFQSJGDQEMAgsgAUECaiACTw0BAkACQCADQQJqLQAAIgNBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyADQSJHDQILIAFBA2ohA0EBIQcMAwsgBCABQQJqNgIYIAFBACABIAJJIgIbIQMgB0UEQCAGQQFqQQEgAhshAUGAgICAeCECDAQLIARBIGogBkEAIAIbQQFqIAMQaCAEKAIgIgJBgYCAgHhGDQEgBCgCKCEDIAQoAiQhAQwDCyAEQQhqIAgQ2gENACABQQdqIQNBASEHIAQoAhQhAiAEKAIQIQYMAQsLQQEhAUEAIQJBACEDCyAAIAM2AgggACABNgIEIAAgAjYCACAEQTBqJAALtQQBCH8jAEFAaiICJAACQAJAAkAgASgCACIEKAIUIgMgBCgCECIISQRAIARBDGohByAEKAIMIQkDQCADIAlqLQAAIgZBCWsiBUEXSw0CQQEgBXRBk4CABHFFDQIgBCADQQFqIgM2AhQgAyAIRw0ACwsgAkEDNgI0IAJBKGogBEEMahDfAiAAIAJBNGogAigCKCACKAIsEPcCNgIEDAELIAZB/QBGBEBBACEFIABBADoAAQwCCwJAAkAgAS0ABEUEQCAGQSxHDQFBASEFIAQgA0EBaiIDNgIUIAMgCEkEQANAIAMgCWotAAAiAUEJayIGQRlLDQRBASAGdEGTgIAEcUUEQCAGQRlHDQUgAEEBOgABQQAhBQwHCyAEIANBAWoiAzYCFCADIAhHDQALCyACQQU2AjQgAkEQaiAHEN8CIAAgAkE0aiACKAIQIAIoAhQQ9wI2AgQMBAtBACEFIAFBADoABCAGQSJHBEAgAkERNgI0IAIgBxDfAiAAIAJBNGogAigCACACKAIEEPcCNgIEDAMLIABBAToAAQwDCyACQQg2AjQgAkEgaiAHEN8CIAAgAkE0aiACKAIgIAIoAiQQ9wI2AgQMAQsgAUH9AEcEQCACQRE2AjQgAkEIaiAHEN8CIAAgAkE0aiACKAIIIAIoAgwQ9wI2AgQMAQsgAkEVNgI0IAJBGGogBxDfAiAAIAJBNGogAigCGCACKAIcEPcCNgIEC0EBIQULIAAgBToAACACQUBrJAALuBACDH8BfiMAQaABayIHJAAgB0EgaiELIAAhDEEBIQlBASEIQQEhAEEBIQUDQAJAIAMgBmoiAkEDSQRAIABBwb3AAGotAAAiACACQcG9wABqLQAAIgJPBEAgACACRwRAQQEhCUEAIQMgBSEGIAVBAWohBQwDC0EAIANBAWoiACAAIAlGIgIbIQMgAEEAIAIbIAVqIQUMAgsgAyAFakEBaiIFIAZrIQlBACEDDAELIAJBA0Gs78IAEOACAAsgAyAFaiIAQQNJDQALQQEhAEEBIQVBACEDA0ACQAJAIAMgBGoiAkEDSQRAIABBwb3AAGotAAAiACACQcG9wABqLQAAIgJLDQEgACACRwRAQQEhCEEAIQMgBSIEQQFqIQUMAwtBACADQQFqIgAgACAIRiICGyEDIABBACACGyAFaiEFDAILIAJBA0Gs78IAEOACAAsgAyAFakEBaiIFIARrIQhBACEDCyADIAVqIgBBA0kNAAsCQAJAAkACQAJAAkAgBiAEIAQgBkkiAxsiCkEDTQRAIAkgCCADGyIFIApqIgMgBUkNASADQQNLDQECf0HBvcAAIAVBwb3AAGogChDiAgRAQQMhBUHBvcAAIQMDQEIBIAMxAACGIA6EIQ4gA0EBaiEDIAVBAWsiBQ0AC0EDIAprIgMgCiADIApLG0EBaiEFQX8hAyAKIQRBfwwBC0EBIQZBACEDQQEhAkEAIQgDQCACIgAgA2oiBEEDSQRAQQMgA2sgAkF/c2oiAkEDTw0IQQIgAyAIamsiCUEDTw0HAkACQCACQcG9wABqLQAAIgIgCUHBvcAAai0AACIJTwRAIAIgCUYNASAAQQFqIQJBACEDQQEhBiAAIQgMAgsgBEEBaiICIAhrIQZBACEDDAELQQAgA0EBaiICIAIgBkYiCRshAyACQQAgCRsgAGohAgsgBSAGRw0BCwtBASEGQQAhA0EBIQJBACEEA0AgAiIAIANqIg1BA0kEQEEDIANrIAJBf3NqIgJBA08NBUECIAMgBGprIglBA08NBgJAAkAgAkHBvcAAai0AACICIAlBwb3AAGotAAAiCU0EQCACIAlGDQEgAEEBaiECQQAhA0EBIQYgACEEDAILIA1BAWoiAiAEayEGQQAhAwwBC0EAIANBAWoiAiACIAZGIgkbIQMgAkEAIAkbIABqIQILIAUgBkcNAQsLQQMgBCAIIAQgCEsbayEEAkAgBUUEQEEAIQUMAQsgBUEDcSEAAkAgBUEESQRAQQAhAgwBCyAFQXxxIQZBACECA0BCASACQcG9wABqIgNBA2oxAACGQgEgAzEAAIYgDoRCASADQQFqMQAAhoRCASADQQJqMQAAhoSEIQ4gBiACQQRqIgJHDQALIABFDQELIAJBwb3AAGohAwNAQgEgAzEAAIYgDoQhDiADQQFqIQMgAEEBayIADQALC0EAIQNBAwshACALQQM2AjwgC0HBvcAANgI4IAsgATYCNCALIAw2AjAgCyAANgIoIAsgAzYCJCALIAE2AiAgC0EANgIcIAsgBTYCGCALIAQ2AhQgCyAKNgIQIAsgDjcDCCALQQE2AgAMBgtBACAKQQNB7O/CABDMAQALIAUgA0EDQdzvwgAQzAEACyACQQNBvO/CABDgAgALIAlBA0HM78IAEOACAAsgCUEDQczvwgAQ4AIACyACQQNBvO/CABDgAgALQQAhACAHQQA2AnAgB0EBOwFoIAcgATYCZCAHQQA2AmAgB0EYaiAHQSBqEG8CQCAHKAIYRQ0AIAdBEGogB0EgahBvIAcoAhAiAkUNACAHKAIUIQUDQCACIAVqIQpBACEBIAIhBANAAkAgASEAIAogBCIBRgRAIAUhAAwBCwJ/IAEsAAAiBkEATgRAIAZB/wFxIQYgAUEBagwBCyABLQABQT9xIQggBkEfcSEEIAZBX00EQCAEQQZ0IAhyIQYgAUECagwBCyABLQACQT9xIAhBBnRyIQggBkFwSQRAIAggBEEMdHIhBiABQQNqDAELIARBEnRBgIDwAHEgAS0AA0E/cSAIQQZ0cnIhBiABQQRqCyIEIAAgAWtqIQEgBkEgaw4QAAEBAQEBAQEBAQEBAQEBAAELCyAAIQECQANAIAdBCGohAyABIQYgASEFAkACQAJ/AkACQAJAIAJBA2pBfHEgAmsiBCABTQRAIAEgASAEa0EHcSIIayEGIAEgCEkNASAEIQULQQAgBmshCiACQQFrIQwgASEEA0AgBCAKakUNAiAEIAxqIQggBEEBayEEIAgtAABBwABHDQALDAILIAYgASABQYz0wgAQzAEACwNAIAUgBiIESQRAIARBCGshBkGAgoQIIAIgBGoiCkEIaygCAEHAgIGCBHMiDGsgDHJBgIKECCAKQQRrKAIAQcCAgYIEcyIKayAKcnFBgIGChHhxQYCBgoR4Rg0BCwsgASAESQ0CIAJBAWshBgNAQQAgBEUNAhogBCAGaiEIIARBAWshBCAILQAAQcAARw0ACwtBAQshCCADIAQ2AgQgAyAINgIADAELQQAgBCABQfzzwgAQzAEACyAHKAIIQQFHDQECQCAAIAcoAgwiAUsEQCABIAJqLQAAQcAARg0BCyAAIAFPDQEMAgsLIAcgATYClAEgB0EANgKQASAHIAE2AowBIAcgAjYCiAEgB0EBOgCcASAHQTo2AoQBIAdBOjYCmAEgB0H4AGogB0GEAWoQYiAHKAJ4RQ0AIAEgBygCgAFGDQBBASEADAILIAcgB0EgahBvIAcoAgQhBSAHKAIAIgINAAtBACEACyAHQaABaiQAIAALmgQBB38jAEEQayIGJAACfwJAIAIoAgQiBARAIAAgAigCACAEIAEoAgwRBAANAQtBACACKAIMIgNFDQEaIAIoAggiBCADQQxsaiEHA0ACQAJAAn8CQAJAAkACQAJAIAQvAQBBAWsOAgECAAsgBCgCBCICQcEASQ0CIAFBDGooAgAhAwNAIABB7O7CAEHAACADEQQADQkgAkFAaiICQcAASw0ACwwFCyAELwECIQIgBkEAOgAMIAZBADYCCCACDQJBAQwDCyAAIAQoAgQgBCgCCCABQQxqKAIAEQQARQ0EDAYLIAINAgwDCyACQfb/F2ogAkGc/x9qcSACQZj4N2ogAkHwsR9qcXNBEXZBAWoLIgNBAWsiCCAGQQhqaiIFIAIgAkEKbiIJQQpsa0EwcjoAAAJAIAhFDQAgBUEBayAJQQpwQTByOgAAIANBAkYNACAFQQJrIAJB5ABuQQpwQTByOgAAIANBA0YNACAFQQNrIAJB6AduQQpwQTByOgAAIANBBEYNACAFQQRrIAJBkM4AbkEwcjoAACADQQVGDQAgBUEFa0EwOgAAIANBBkYNACAFQQZrQTA6AAAgA0EHRg0AIAVBB2tBMDoAAAsgACAGQQhqIAMgAUEMaigCABEEAEUNAQwDCyAAQezuwgAgAiABQQxqKAIAEQQADQILIARBDGoiBCAHRw0AC0EADAELQQELIQIgBkEQaiQAIAILnhEBCH8jAEEgayIHJAACfwJAIAAoAggiBiAAKAIESQRAIAAgBkEBajYCCCAHIAAoAgAgBmotAAA6AA0MAQsgB0EENgIUIAdBDGogACAHQRRqEOgCIActAAxBAUcNACAHKAIQDAELAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQANQSJrDlQCAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAABQAAAAYAAAAAAAAABwAAAAgACQEACyAHQQw2AhQgACAHQRRqEPQCDAoLIAEhCSACIQUjAEEgayIEJAACfwJAAkAgACIDKAIEIgYgACgCCCICTwRAAkAgBiACa0EDTQRAIAAgBjYCCCAEQQQ2AhQgBEEMaiAAIARBFGoQ6QIgBiEADAELIAMgAkEEaiIANgIIIAMoAgAgAmoiAi0AAUEBdC8BtJVCIAItAABBAXQvAbSZQnLBQQh0IAItAAJBAXQuAbSZQnIgAi0AA0EBdC4BtJVCciICQQBOBEAgBEEAOwEMIAQgAjsBDgwBCyAEQQw2AhQgBEEMaiADIARBFGoQ6QILIAQvAQxBAUYEQCAEKAIQDAQLAkACfwJAAkACQAJAAkACQAJAIAlBACAELwEOIgJBgPgDcUGAuANGG0UEQCACQYDIAGpB//8DcUGA+ANPDQEgAiEBDAILIARBFDYCFCADIARBFGoQ9AIMDAsgAygCACEKA0ACfyAAIAZJBEAgACAKai0AAAwBCyAEQQQ2AhQgBEEMaiADIARBFGoQ6AIgBC0ADEEBRgRAIAQoAhAMDgsgBC0ADQtB/wFxQdwARw0FIAMgAEEBaiIBNgIIAn8gASAGSQRAIAEgCmotAAAMAQsgBEEENgIUIARBDGogAyAEQRRqEOgCIAQtAAwNDCAELQANC0H/AXFB9QBHDQQgAyAAQQJqIgE2AgggASAGSw0KAkAgBiABa0EDTQRAIAMgBjYCCCAEQQQ2AhQgBEEMaiADIARBFGoQ6QIgBiEADAELIAMgAEEGaiIANgIIIAEgCmoiAS0AAUEBdC8BtJVCIAEtAABBAXQvAbSZQnLBQQh0IAEtAAJBAXQuAbSZQnIgAS0AA0EBdC4BtJVCciIBQQBOBEAgBEEAOwEMIAQgATsBDgwBCyAEQQw2AhQgBEEMaiADIARBFGoQ6QILIAQvAQwEQCAEKAIQDA0LIAQvAQ4iAUGAQGtB//8DcUH/9wNLDQIgCQ0DIAUoAgAgBSgCCCIIa0EDTQRAIAUgCEEEQQFBARCVAiAFKAIIIQgLIAUgCEEDajYCCCAFKAIEIAhqIghB7QE6AAAgCEECaiACQT9xQYABcjoAACAIIAJBBnZBL3FBgAFyOgABIAEiAkGAyABqQf//A3FBgPgDTw0ACwsgAUH//wNxQYABSQ0GIAUoAgAgBSgCCCIAa0EDTQRAIAUgAEEEQQFBARCVAiAFKAIIIQALIAUoAgQgAGohAyABQf//A3FBgBBPDQQgAUEGdkFAciECQQIMBQsgAUGAyABqQf//A3EgAkGA0ABqQf//A3FBCnRyIgZBgIAEaiEAIAUoAgAgBSgCCCIDa0EDTQRAIAUgA0EEQQFBARCVAiAFKAIIIQMLIAUgA0EEajYCCCAFKAIEIANqIgMgAEESdkHwAXI6AAAgA0EDaiABQT9xQYABcjoAACADIAZBBnZBP3FBgAFyOgACIAMgAEEMdkE/cUGAAXI6AAFBAAwJCyAEQRQ2AhQgAyAEQRRqEPQCDAgLIAlFBEAgBSgCACAFKAIIIgBrQQNNBEAgBSAAQQRBAUEBEJUCIAUoAgghAAsgBSAAQQNqNgIIIAUoAgQgAGoiAEHtAToAACAAQQJqIAJBP3FBgAFyOgAAIAAgAkEGdkEvcUGAAXI6AAEgA0EAIAUQlAEMCAsgAyAAQQJqNgIIIARBFzYCFCADIARBFGoQ9AIMBwsgCUUEQCAFKAIAIAUoAggiA2tBA00EQCAFIANBBEEBQQEQlQIgBSgCCCEDCyAFIANBA2o2AgggBSgCBCADaiIDQe0BOgAAIANBAmogAkE/cUGAAXI6AAAgAyACQQZ2QS9xQYABcjoAAUEADAcLIAMgAEEBajYCCCAEQRc2AhQgAyAEQRRqEPQCDAYLIAMgAUEGdkE/cUGAAXI6AAEgAUGA4ANxQQx2QWByIQJBAwshBiADIAI6AAAgBSAAIAZqNgIIIAMgBmpBAWsgAUE/cUGAAXI6AABBAAwECyAFKAIIIgMgBSgCAEYEQCAFEL4CCyAFKAIEIANqIAE6AAAgBSADQQFqNgIIQQAMAwsgAiAGIAZB0M3CABDMAQALIAEgBiAGQdDNwgAQzAEACyAEKAIQCyEDIARBIGokACADDAkLIAIoAggiACACKAIARgRAIAIQvgILIAIoAgQgAGpBIjoAACACIABBAWo2AggMBwsgAigCCCIAIAIoAgBGBEAgAhC+AgsgAigCBCAAakHcADoAACACIABBAWo2AggMBgsgAigCCCIAIAIoAgBGBEAgAhC+AgsgAigCBCAAakEvOgAAIAIgAEEBajYCCAwFCyACKAIIIgAgAigCAEYEQCACEL4CCyACKAIEIABqQQg6AAAgAiAAQQFqNgIIDAQLIAIoAggiACACKAIARgRAIAIQvgILIAIoAgQgAGpBDDoAACACIABBAWo2AggMAwsgAigCCCIAIAIoAgBGBEAgAhC+AgsgAigCBCAAakEKOgAAIAIgAEEBajYCCAwCCyACKAIIIgAgAigCAEYEQCACEL4CCyACKAIEIABqQQ06AAAgAiAAQQFqNgIIDAELIAIoAggiACACKAIARgRAIAIQvgILIAIoAgQgAGpBCToAACACIABBAWo2AggLQQALIQIgB0EgaiQAIAILmQQBBn8jAEEgayIGJAAgBiAENgIMIAYgAzYCCCAAAn8CQAJAIAIoAgAiCUGAgICAeEYNACACKAIEIQgCQCACKAIIIgpFDQAgCCAKaiEDIAghAgNAAn8gAiwAACIEQQBOBEAgBEH/AXEhBCACQQFqDAELIAItAAFBP3EhBSAEQR9xIQcgBEFfTQRAIAdBBnQgBXIhBCACQQJqDAELIAItAAJBP3EgBUEGdHIhBSAEQXBJBEAgBSAHQQx0ciEEIAJBA2oMAQsgB0ESdEGAgPAAcSACLQADQT9xIAVBBnRyciIEQYCAxABGDQIgAkEEagshAgJAIARBCWtBBUkNACAEQSBGDQAgBEGFAU8EQEEAIQUCQAJAAkACQAJAIARBCHYiB0EWaw4bAAQEBAQEBAQEBAMEBAQEBAQEBAQEBAQEBAQBAgsgBEGALUYhBQwDCyAEQYDgAEYhBQwCCyAHDQEgBEH/AXEtAN3iQiEFDAELIARB/wFxLQDd4kJBAnFBAXYhBQsgBUEBcQ0BIARBi8AAa0EDSQ0BCyAEQf/9A0YNACAEQeDAAEcNBAsgAiADRw0ACwsgCUUNACAIIAkQzgILIAYgBkEIaq1CgICAgCCENwMYIAYgAa1CgICAgNAAhDcDECAAQQRqQeOgwAAgBkEQahCwAUEBDAELIAAgCjYCDCAAIAg2AgggACAJNgIEQQALNgIAIAZBIGokAAvUBAESfyMAQUBqIgMkACABKAIAIQQCfwJAIAIoAgBBgICAgHhHBEBBAkEDIAIoAhgiBkGAgICAeEYbIQogA0E4aiAEEOMDIAMoAjwhByADKAI4IgVFBEAgByEEQQEMAwsgAyAHNgIsIAMgBTYCKCACKAIEIQsgAigCCCEMIANBIGogCyAMEM4DIAMoAiQhBAJAAkAgAygCIEEBcQ0AIANBLGoiCEGowMAAQQ4QggEgBBDuAyACKAIQIQ0gAigCFCEOIANBGGogDSAOEM4DIAMoAhwhBCADKAIYQQFxDQAgCEG2wMAAQQkQggEgBBDuAyAGQYCAgIB4Rg0DIANBOGogBRDjAyADKAI8IQUgAygCOCIGRQRAIAUhBAwBCyADIAU2AjQgAyAGNgIwIAIoAhwhDyACKAIgIRAgA0EQaiAPIBAQzgMgAygCFCEEAkAgAygCEEEBcQ0AIANBNGoiCUHHwMAAQQQQggEgBBDuAyACKAIoIREgAigCLCESIANBCGogESASEM4DIAMoAgwhBCADKAIIQQFxDQAgCUHLwMAAQQIQggEgBBDuAyACKAI0IRMgAigCOCEUIAMgEyAUEM4DIAMoAgQhBCADKAIAQQFHDQILIAVBhAhJDQAgBRC9AgsgB0GECE8EQCAHEL0CC0EBDAMLIAlB/L/AAEEFEIIBIAQQ7gMgCEG/wMAAQQgQggEgBRDuAwwBC0GBCEGACCAELQAAGyEHCyABQQRqQee+wABBChCCASAHEO4DQQALIQIgACAENgIEIAAgAjYCACADQUBrJAALyAQBAX8jAEEQayICJAACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAALQAAQQFrDhEBAgMEBQYHCAkKCwwNDg8QEQALIAIgAC0AAToAACACIAKtQoCAgICQFYQ3AwggASgCACABKAIEQa6iwAAgAkEIahCOAQwRCyACIAApAwg3AwAgAiACrUKAgICAkAGENwMIIAEoAgAgASgCBEGgosAAIAJBCGoQjgEMEAsgAiAAKQMINwMAIAIgAq1CgICAgNABhDcDCCABKAIAIAEoAgRBoKLAACACQQhqEI4BDA8LIAIgACsDCDkDACACIAKtQoCAgICgFYQ3AwggASgCACABKAIEQe2hwAAgAkEIahCOAQwOCyACIAAoAgQ2AgAgAiACrUKAgICAsBWENwMIIAEoAgAgASgCBEGQosAAIAJBCGoQjgEMDQsgAiAAKQIENwIAIAIgAq1CgICAgMAVhDcDCCABKAIAIAEoAgRB/YXAACACQQhqEI4BDAwLIAFBgdTCAEEKENMDDAsLIAFBi9TCAEEKENMDDAoLIAFBldTCAEEMENMDDAkLIAFBodTCAEEOENMDDAgLIAFBr9TCAEEIENMDDAcLIAFBt9TCAEEDENMDDAYLIAFButTCAEEEENMDDAULIAFBvtTCAEEMENMDDAQLIAFBytTCAEEPENMDDAMLIAFB2dTCAEENENMDDAILIAFB5tTCAEEOENMDDAELIAEgACgCBCAAKAIIENMDCyEAIAJBEGokACAAC+MDAQN/IwBBEGsiBCQAAkACQAJAIAEoAggiAkGAgIAQcUUEQCACQYCAgCBxDQEgACABENABRQ0CQQEhAwwDCyAAKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQDg60I6AAAgAkEBayECIANBBHYiAw0AC0EBIQMgAUEBQfjzwwBBAiACIARqQRBqQQAgAmsQc0UNAQwCCyAAKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQD680M6AAAgAkEBayECIANBBHYiAw0AC0EBIQMgAUEBQfjzwwBBAiACIARqQRBqQQAgAmsQcw0BCyABKAIAQfDxwwBBAiABKAIEKAIMEQQABEBBASEDDAELIABBBGohAgJAIAEoAggiA0GAgIAQcUUEQCADQYCAgCBxDQEgAiABENABIQMMAgsgAigCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0A4OtCOgAAIAJBAWshAiADQQR2IgMNAAsgAUEBQfjzwwBBAiACIARqQRBqQQAgAmsQcyEDDAELIAIoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAPrzQzoAACACQQFrIQIgA0EEdiIDDQALIAFBAUH488MAQQIgAiAEakEQakEAIAJrEHMhAwsgBEEQaiQAIAML9wMBB38gASgCBCIFBEAgASgCACEEA0ACQCADQQFqIQICfyACIAMgBGotAAAiB8AiCEEATg0AGgJAAkACQAJAAkACQAJAAkACQAJAAkAgBy0A+/FCQQJrDgMAAQIMC0Gvp8AAIAIgBGogAiAFTxssAABBQE4NCyADQQJqDAoLQa+nwAAgAiAEaiACIAVPGywAACEGIAdB4AFrDg4BAwMDAwMDAwMDAwMDAgMLQa+nwAAgAiAEaiACIAVPGywAACEGIAdB8AFrDgUEAwMDBQMLIAZBYHFBoH9HDQgMBgsgBkGff0oNBwwFCyAIQR9qQf8BcUEMTwRAIAhBfnFBbkcNByAGQUBODQcMBQsgBkFATg0GDAQLIAhBD2pB/wFxQQJLDQUgBkFATg0FDAILIAZB8ABqQf8BcUEwTw0EDAELIAZBj39KDQMLQa+nwAAgBCADQQJqIgJqIAIgBU8bLAAAQb9/Sg0CQa+nwAAgBCADQQNqIgJqIAIgBU8bLAAAQb9/Sg0CIANBBGoMAQtBr6fAACAEIANBAmoiAmogAiAFTxssAABBQE4NASADQQNqCyIDIgIgBUkNAQsLIAAgAzYCBCAAIAQ2AgAgASAFIAJrNgIEIAEgAiAEajYCACAAIAIgA2s2AgwgACADIARqNgIIDwsgAEEANgIAC5AEAQZ/IwBBIGsiBCQAIAQgATYCDCAEQRBqIARBDGoQ5AICQCAEKAIQIgVBgICAgHhHBEAgBCgCFCEDAn8CQAJAAkACQAJAIAQoAhgiBkEDaw4IAgEABAQEBAMECyADKAAAQeHYsfsGcyADQQRqLQAAQfcAc3INA0EADAQLIAMoAABB5Mq5ywdHDQJBASEHQQAMAwtBAiEHIAMvAABB4eYBcyADQQJqLQAAQesAc3INAUEADAILIAMpAABC4eat+4WumbnzAIUgA0EIajMAAELv3AGFhEIAUg0AQQMhB0EADAELIAMgBkG4hMEAQQQQvwIhBkEBCyEIIAVFDQEgAyAFEM4CDAELQQEhCCAEQQxqIARBH2pBjJnBABCvASEGCyABQYQITwRAIAEQvQILAkAgCARAIAJBhAhPBEAgAhC9AgsgACAGNgIEQQEhAQwBCyAEIAIQoQIgBCgCBCEFIAQoAgAhAwJAAkACQAJAAkACQCAHQQFrDgMCAQAFC0EBIQEgA0EBcUUEQCAAQQM6AAEMAwsgACAFNgIEDAULQQEhASADQQFxRQRAIABBAjoAAQwCCyAAIAU2AgQMBAtBASEBIANBAXENASAAQQE6AAELQQAhAQwCCyAAIAU2AgQMAQtBASEBIANBAXFFBEBBACEBIABBADoAAQwBCyAAIAU2AgQLIAAgAToAACAEQSBqJAALpwYCBn8BfiMAQTBrIgQkACABQQxqIQYCQAJAIAEoAhQiBSABKAIQIgdJBEAgASAFQQFqIgM2AhQgASgCDCIIIAVqLQAAIgVBMEYEQAJAIAMgB0kEQCADIAhqLQAAQTBrQf8BcUEKSQ0BCyAAIAEgAkIAEHgMBAsgBEENNgIgIARBCGogBhDfAiAEQSBqIAQoAgggBCgCDBD3AiEDIABCAzcDACAAIAM2AggMAwsgBUExa0H/AXFBCU8EQCAEQQ02AiAgBEEQaiAGEPACIARBIGogBCgCECAEKAIUEPcCIQMgAEIDNwMAIAAgAzYCCAwDCyAFQTBrrUL/AYMhCQJAIAMgB08NAANAIAMgCGotAABBMGsiBUH/AXEiBkEKTw0BIAlCmbPmzJmz5swZWgRAIAlCmbPmzJmz5swZUg0EIAZBBUsNBAsgASADQQFqIgM2AhQgCUIKfiAFrUL/AYN8IQkgAyAHRw0ACwsgACABIAIgCRB4DAILIARBBTYCICAEQRhqIAYQ8AIgBEEgaiAEKAIYIAQoAhwQ9wIhAyAAQgM3AwAgACADNgIIDAELIARBIGohB0EAIQUjAEEwayIIJAAgAUEANgIIAkACQEEUIAkgCEEIahDxASIGayIDIAEoAgBLBEAgAUEAIANBAUEBEJUCIAEoAgghBQwBCyAGQRRGDQELIANFDQAgASgCBCAFaiAIQQhqIAZqIAP8CgAACyABIAMgBWoiAzYCCAJAAkAgASgCFCIFIAEoAhBPDQADQCABKAIMIAVqLQAAIgZBMGtB/wFxQQpPBEACQCAGQcUARg0AIAZB5QBGDQAgBkEuRw0DIAEgBUEBajYCFCAHIAEgAiADEKsBDAQLIAcgASACIAMQnwEMAwsgASgCACADRgRAIAEQvgILIAEoAgQgA2ogBjoAACABIANBAWoiAzYCCCABIAEoAhRBAWoiBTYCFCAFIAEoAhBJDQALCyAHIAEgAiADQQAQRQsgCEEwaiQAIAQoAiBBAUYEQCAAIAQoAiQ2AgggAEIDNwMADAELIAAgBCsDKDkDCCAAQgA3AwALIARBMGokAAvNAwINfwF+IAMgBUEBayIOIAEoAhQiCGoiB0sEQEEAIAEoAggiCWshDyAFIAEoAhAiEGshESABKAIcIQogASkDACEUA0ACQCABAn8CQCAUIAIgB2oxAACIQgGDUARAIAEgBSAIaiIINgIUIAYNAwwBCyAJIAogCSAJIApJGyAGGyIMIAUgBSAMSRshEiACIAhqIRMgDCEHAkACQAJAA0AgByASRgRAQQAgCiAGGyENIAkhBwNAIAcgDU0EQCABIAUgCGoiBzYCFCAGRQRAIAFBADYCHAsgACAHNgIIIAAgCDYCBCAAQQE2AgAPCyAHQQFrIgcgBU8NBSAHIAhqIgsgA08NAyAEIAdqLQAAIAIgC2otAABGDQALIAEgCCAQaiIINgIUIBEgBkUNBhoMBwsgByAIaiADTw0CIAcgE2ohCyAEIAdqIQ0gB0EBaiEHIA0tAAAgCy0AAEYNAAsgCCAPaiAHaiEIIAZFDQMMBQsgCyADQeCkwQAQ4AIACyADIAggDGoiByADIAdLGyADQfCkwQAQ4AIACyAHIAVB0KTBABDgAgALQQALIgc2AhwgByEKCyAIIA5qIgcgA0kNAAsLIAEgAzYCFCAAQQA2AgALkgQBAn8gACABaiECAkACQCAAKAIEIgNBAXENACADQQJxRQ0BIAAoAgAiAyABaiEBIAAgA2siAEHwg8QAKAIARgRAIAIoAgRBA3FBA0cNAUHog8QAIAE2AgAgAiACKAIEQX5xNgIEIAAgAUEBcjYCBCACIAE2AgAMAgsgACADELcBCwJAAkACQCACKAIEIgNBAnFFBEAgAkH0g8QAKAIARg0CIAJB8IPEACgCAEYNAyACIANBeHEiAxC3ASAAIAEgA2oiAUEBcjYCBCAAIAFqIAE2AgAgAEHwg8QAKAIARw0BQeiDxAAgATYCAA8LIAIgA0F+cTYCBCAAIAFBAXI2AgQgACABaiABNgIACyABQYACTwRAIAAgARDFAQ8LAkBB4IPEACgCACICQQEgAUEDdnQiA3FFBEBB4IPEACACIANyNgIAIAFB+AFxQdiBxABqIgEhAgwBCyABQfgBcSIBQdiBxABqIQIgAUHggcQAaigCACEBCyACIAA2AgggASAANgIMIAAgAjYCDCAAIAE2AggPC0H0g8QAIAA2AgBB7IPEAEHsg8QAKAIAIAFqIgE2AgAgACABQQFyNgIEIABB8IPEACgCAEcNAUHog8QAQQA2AgBB8IPEAEEANgIADwtB8IPEACAANgIAQeiDxABB6IPEACgCACABaiIBNgIAIAAgAUEBcjYCBCAAIAFqIAE2AgALC8ADAgV/AnwjAEEgayIDJAACQCAAKAIEIgYgAUH/AXEiBE0NACAAKAIAIgcgBEEwbGohBCAAKQMIIAGtiEIBg1AEQCAELQAnIQAgA0EANgIIIAIgAEEAIABBFkcbIAEgA0EIahCmAgwBCyAAIAFBP3FBBHRqIgUrAxghCEEAIQAgBC0AGEEOcUEIRgRAIAi9pyIAQQxxQQxHIABBDnFBBEZxIQALIAUrAyAhCSAELQAnIQUCQAJAAkACQCAELQAmIgQgBk8EQCAFQf8BcUEWRg0BIAANAwwECyAFQf8BcUEWRw0BCyAARQRAIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBACABIANBCGoQpgIMBAsgAyAJOQMYIAMgCDkDECADQQE2AgggAkEBIAEgA0EIahCmAgwDCyAAIAcgBEEwbGotACdBFkdyRQ0BCyADIAk5AxggAyAIOQMQIANBATYCCCACIAUgASADQQhqEKYCDAELIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBACABIANBCGoQpgIgA0E3NgIYIANB/PfAADYCFCADQgI3AwggAiAFIAEgA0EIahCmAgsgA0EgaiQAC74DAQd/IwBBIGsiBiQAQQEhCSABIAEoAhQiBUEBaiIENgIUIAFBDGohBwJAIAQgASgCECIITw0AAkACQCAHKAIAIARqLQAAQStrDgMBAgACC0EAIQkLIAEgBUECaiIENgIUCwJAAkAgBCAISQRAIAEgBEEBaiIFNgIUIAEoAgwiCiAEai0AAEEwa0H/AXEiBEEKTwRAIAZBDTYCFCAGIAcQ8AIgBkEUaiAGKAIAIAYoAgQQ9wIhBSAAQQE2AgAgACAFNgIEDAMLIAUgCE8NAQNAIAUgCmotAABBMGtB/wFxIgdBCk8NAiABIAVBAWoiBTYCFAJAIARBy5mz5gBKBEAgBEHMmbPmAEcNASAHQQdLDQELIARBCmwgB2ohBCAFIAhHDQEMAwsLIAEoAgghBCABKAIEIQUDQCAEIgcEQCAEQQFrIQQgBS0AACEIIAVBAWohBSAIQTBGDQELCyAAIAEgAiAHRSAJEIsCDAILIAZBBTYCFCAGQQhqIAcQ8AIgBkEUaiAGKAIIIAYoAgwQ9wIhBSAAQQE2AgAgACAFNgIEDAELIAAgASACIAMgBEEAIARrIAkbEEULIAZBIGokAAvvAwEGfyMAQSBrIgMkACADIAE2AgwgA0EQaiADQQxqEOQCAkAgAygCECIFQYCAgIB4RwRAIAMoAhQhBAJ/AkACQAJAAkAgAygCGCIGQQdrDgcBAwADAwMCAwsgBCkAAEL13I3Dlszbs+UAhSAEQQhqMQAAQuQAhYRCAFINAkEAIQZBAAwDCyAEKAAAQePQhfMGcyAEQQNqKAAAQe7OlaMGc3INAUEBIQZBAAwCCyAEKQAAQvXcwZPX7Nyy7gCFIARBBWopAABC88q5o5fMmLblAIWEQgBSDQBBAiEGQQAMAQsgBCAGQeCCwQBBAxC/AiEHQQELIQggBUUNASAEIAUQzgIMAQtBASEIIANBDGogA0EfakGMnMEAEK8BIQcLIAFBhAhPBEAgARC9AgsCQCAIBEAgAkGECE8EQCACEL0CCyAAIAc2AgRBASEBDAELIAMgAhChAiADKAIEIQUgAygCACEEAkACQAJAAkACQCAGQf8BcUEBaw4CAQAEC0EBIQEgBEEBcUUEQCAAQQI6AAEMAgsgACAFNgIEDAQLQQEhASAEQQFxDQEgAEEBOgABC0EAIQEMAgsgACAFNgIEDAELQQEhASAEQQFxRQRAQQAhASAAQQA6AAEMAQsgACAFNgIECyAAIAE6AAAgA0EgaiQAC7QDAQh/IwBBEGsiBiQAIABFBEBBoZbBAEEbEJ0EAAsgACgCAARAQbyWwQBBzwAQnQQACyAAQX82AgAgAEEIayIHIAcoAgBBAWoiAzYCAAJAAkACQCADBEAgACgC8A0hBEEAIQMgAEEANgLwDSAAKAL8DSECIABBADYC/A0gACAAKQPYDSACIAQgAiAESRsiCa18NwPYDSAGIAc2AgwgBiAANgIIIAYgAEEIajYCBCAAKAL4DSEFIAIgCWshCCAJRQ0BIAIgBE0NAyAIRQ0CIAUgBSAJaiAI/AoAAAwCCwALIAIgBE0NAQsgACAINgL8DSAIIQMLIAMgASADaiICSQRAIAAoAvQNIAMiAmsgAUkEQCAAQfQNaiACIAFBAUEBEJACIAAoAvgNIQUgACgC/A0hAgsgAiAFaiEEIAFBAk8EfyABQQFrIgEEQCAEQQAgAfwLAAsgBSABIAJqIgJqBSAEC0EAOgAAIAJBAWohAgsgACACNgL8DSAAIAAoAgBBAWo2AgAgByAHKAIAQQFrIgA2AgAgAEUEQCAGQQxqEP4CCyAGQRBqJABBASADIAVqIAIgA0kbC6EDAgV+A38jAEEgayIKJAAgAEH/DzYCCCAAQgA3AwACQAJAIAFCqn1TDQAgAlANACABQrQCVQ0BIApBEGogAaciCUEEdCIIQcC4wwBqKQMAIAIgAnkiBYYiAxCoAiAKKQMQIQQgCikDGCICQv8Dg0L/A1EEQCAKIAhByLjDAGopAwAgAxCoAiAKKQMIIgMgBHwiBCADVK0gAnwhAgsgAUIbfELTAFoEQEF/IQggBEJ/UQ0BCyACIAJCP4giBkIJfCIHiCEDIAACfiAGpyAJQeqkDWxBEHUgBadrakE/aiIJQYJ4TgRAIAlBgAhB/wcgA0L8/////////wCDIAMgAyAHhiACURsgAyADQgODQgFRGyADIARCAlQbIAMgAUIEfEIcVBsiAUIBgyABfCIBQv////////8fViIJG2oiCEH+D0sNA0IAIAFCAYhC//////////f/AIMgCRsMAQtBACEIIAlBw3dJDQEgA0GCeCAJa62IIgFCAYMgAXwiAUL/////////D1YhCCABQgGICzcDAAsgACAINgIICyAKQSBqJAAL1AMBBn8jAEEgayIDJAAgAyABNgIMIANBEGogA0EMahDkAgJAIAMoAhAiBUGAgICAeEcEQCADKAIUIQQCfwJAAkACQAJAIAMoAhgiBkEGaw4FAgMAAwEDCyAEKQAAQuLCzavGrZq35QBSDQJBACEGQQAMAwsgBCkAAELl7IXj1q6YuukAhSAEQQhqMwAAQu/cAYWEQgBSDQFBASEGQQAMAgsgBCgAAEHyysGLBnMgBEEEai8AAEHp5AFzcg0AQQIhBkEADAELIAQgBkHYqMAAQQMQvwIhB0EBCyEIIAVFDQEgBCAFEM4CDAELQQEhCCADQQxqIANBH2pBnJnBABCvASEHCyABQYQITwRAIAEQvQILAkAgCARAIAJBhAhPBEAgAhC9AgsgACAHNgIEQQEhAQwBCyADIAIQoQIgAygCBCEFIAMoAgAhBAJAAkACQAJAAkAgBkH/AXFBAWsOAgEABAtBASEBIARBAXFFBEAgAEECOgABDAILIAAgBTYCBAwEC0EBIQEgBEEBcQ0BIABBAToAAQtBACEBDAILIAAgBTYCBAwBC0EBIQEgBEEBcUUEQEEAIQEgAEEAOgABDAELIAAgBTYCBAsgACABOgAAIANBIGokAAuoAwEHfyMAQRBrIgMkAAJAAkACQAJAIAEtAAwNACABKAIIIgJFDQAgAkEBayEEIAEoAgAhAiABKAIEIQgDQCACIAhGDQEgASAENgIIIAEgAkEBaiIGNgIAAkAgAi0AACIFQQlrIgdBF0sNAEEBIAd0QZuAgARxRQ0AIAYhAiAEQQFrIgRBf0cNAQwCCwsgBUH9AEcNAQsgAEEANgIIIABCgICAgBA3AgAMAQtBCEEBEMADIgZFDQEgBiAFOgAAIANBATYCDCADIAY2AgggA0EINgIEAkAgBEUNACACQQFqIQJBASEFA0BBASAEayEBA0AgAiAIRg0CAkAgAi0AACIHQQlrIgRBF0sNAEEBIAR0QZuAgARxRQ0AIAJBAWohAiABQQFqIgFBAUcNAQwDCwsgB0H9AEYNASACQQFqIQJBACABayEEIAMoAgQgBUYEQCADQQRqIAVBAUEBQQEQkAIgAygCCCEGCyAFIAZqIAc6AAAgAyAFQQFqIgU2AgwgAQ0ACwsgACADKAIMNgIIIAAgAykCBDcCAAsgA0EQaiQADwtBAUEIEMEDAAuyAwMDfwJ+AnwjAEEgayIDJAAgASkDECIGQoAQg1AiBEUEQCAAKAIAIgUgBS0AACABKwPQAfwDRXI6AAALIAAoAgQiACAEIAAtAAByOgAAAkAgBkKACINQDQAgBkKAAoNQDQAgASsDwAH8AyEEIAEpAwgiB6dBCHYgASkDmAFCD4NCB1FxIQAgASsDoAEhCQJAAkAgB0KAAYNCAFIEQCAGQoABg1ANASABKQOIAUIPg0IHUQ0BIAErA5ABIQgLIAZCkBCDQpAQUg0AIAAgCCAJYnIhBSABKwPQAfwDIQEgBARAAkAgAQRAIANBIDYCGCADQdy1wAA2AhQgA0ICNwMIIAJBEkELIANBCGoQpgIMAQsgBQ0CCyAADQMMAgsgBQRAIAFFDQMgA0EtNgIYIANBhbXAADYCFCADQgI3AwggAkESQQsgA0EIahCmAgwDCyABDQIgA0EqNgIYIANBsrXAADYCFCADQgI3AwggAkESQQsgA0EIahCmAgwCCyAERSAAcg0BCyADQSU2AhggA0H8tcAANgIUIANCAjcDCCACQRNBCCADQQhqEKYCCyADQSBqJAAL5AIBAn8jAEGwCmsiACQAIABCADcBpgogAP0MAAAAAAAAAAAAAAAAAAAAAP0LA5gKIABBBGpBAEGUCvwLAAJAAkACQEHo/8MALQAAQQFrDgIAAgELQej/wwBBAjoAAEGY9cMAKAIAIgEEQEGc9cMAKAIAIAFBBHQQzgILQaj1wwAoAgAiAUUNAEGs9cMAKAIAIAFBBXQQzgILQbT1wwBBADYCAEGw9cMAQQA2AgBBrPXDAEEINgIAQaj1wwBBADYCAEGk9cMAQQA2AgBBoPXDAEEANgIAQZz1wwBBCDYCAEGY9cMAQQA2AgBBlPXDAEEANgIAQZD1wwBBADYCAEG49cMAIAD9AAOYCv0LAwBBxvXDACAAKQGmCjcBAEHQ9cMAQQg2AgBBzvXDAEEAOwEAQdT1wwAgAEEEakGUCvwKAABB6P/DAEEBOgAAIABBsApqJAAPC0HgosEAQf0AQaCjwQAQ9QIAC6sEAgZ/AX4jAEEwayIDJAAgASgCOCEIIANBKGogAhDjAyADKAIsIQICQCADKAIoIgUEQCADIAI2AiwgAyAFNgIoIANBIGogAUEQaiAFENgBIAMoAiQhBAJAIAMoAiBBAXENACADQSxqIgdB/6jAAEEFEIIBIAQQ7gMCfyABKQMAQgFRBEAgASkDCCEJIwBBEGsiBCQAIAQgCTcDACADQRhqIgYCfyAFLQACRQRAIAlC/////////w98Qv////////8fWgRAIAQgBK1CgICAgNABhDcDCEEBIQVBtKDAACAEQQhqEI8CDAILQQAhBSAJuRDVAwwBC0EAIQUgCRDWAws2AgQgBiAFNgIAIARBEGokACADKAIYIQYgAygCHAwBC0GBCEGACCAFLQAAGwshBCAGQQFxDQAgB0Hxp8AAQQgQggEgBBDuAyADQRBqIAEoAjAgASgCNBDOAyADKAIUIQQgAygCEEEBcQ0AIAdB+afAAEEGEIIBIAQQ7gMgAS0ARCEEIAdB/6fAAEEIEIIBQYIIQYMIIAQbEO4DIAEtAEUhBCAHQe2nwABBBBCCAUGCCEGDCCAEGxDuA0EAIQYgCEGAgICAeEYNAiADQQhqIAEoAjwgASgCQBDOAyADKAIMIQQgAygCCEEBcQ0AIAdBh6jAAEEGEIIBIAQQ7gMMAgsgAkGECE8EQCACEL0CCyAEIQILQQEhBgsgACACNgIEIAAgBjYCACADQTBqJAALgwMBA38CQCAAKAIAQQBIDQAgACgCCCIDRQ0AIANBBXQhAyAAKAIEQQhqIQADQCAAQQRrKAIAIQECQAJAAkAgACgCAEEDaw4FAQICAgACC0EgQQAgAS0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUHjAEcNAUEgQQAgAS0AASICQcEAa0H/AXFBGkkbIAJyQf8BcUHvAEcNAUEgQQAgAS0AAiICQcEAa0H/AXFBGkkbIAJyQf8BcUHtAEcNAUEgQQAgAS0AAyICQcEAa0H/AXFBGkkbIAJyQf8BcUHtAEcNAUEgQQAgAS0ABCICQcEAa0H/AXFBGkkbIAJyQf8BcUHhAEcNAUEgQQAgAS0ABSICQcEAa0H/AXFBGkkbIAJyQf8BcUHuAEcNAUEgQQAgAS0ABiIBQcEAa0H/AXFBGkkbIAFyQf8BcUHkAEcNAUEBDwsgAS8AAEHj2gFzIAFBAmotAABB5ABzcg0AQQEPCyAAQSBqIQAgA0EgayIDDQALQQAhAQsgAQuHAwMCfgF/AX0gAEEAIAB5pyAAUBsiBK2GIQICQAJAAkAgASAEayIBQShqIgRB635OBEAgAkIoiCEAIAJC//////8fg0KAgICAgBBWDQEgAkL//////z+DQoCAgICAMFINAgwBCyABQap+TQ0CIAFBq35GBEAgAkKAgICAgICAgIB/WA0DQgAhAEHrfiEEDAELIAJB634gAWutIgOIIQAgAkJ/IAOGQn+FgyICQgEgA0IBfYYiA1YEQEHrfiEEDAELQet+IQQgAEIBg1ANASACIANSDQELIABCAXwhAAsgAEKAgIAEIABCgICACIMiAlAbIQACQAJAAkAgBCACQhiIp2oiAUHpAGtBGEkEQEJ/QhggAUHoAGutIgJ9hkKAgIB4hSAAg1ANAQsgAFANAyABQet+SA0DIAFB6ABMDQFDAACAfw8LIABQDQEgACAChiEAQegAIQELIABC////A4MgAUEXdEGAgIDYBGqtIgIgAEIohkI/h4MgAiABQet+RhuEp74PCwsgBQuyAwEGfyMAQSBrIgMkACADIAE2AgwgA0EQaiADQQxqEOQCAkAgAygCECIFQYCAgIB4RwRAIAMoAhQhBAJAAkACQAJAIAMoAhgiBkEEaw4EAAICAQILIAQoAABB8MLNmwdGBEBBACEGDAMLIAQoAABB8MLJ2wZHDQFBASEGDAILIAQoAABB5fCVmwZzIARBA2ooAABB4+rRqwZzcg0AQQIhBgwBC0EBIQcgBCAGQZSDwQBBAxC/AiEICyAFRQ0BIAQgBRDOAgwBC0EBIQcgA0EMaiADQR9qQYydwQAQrwEhCAsgAUGECE8EQCABEL0CCwJAIAcEQCACQYQITwRAIAIQvQILIAAgCDYCBEEBIQEMAQsgAyACEKECIAMoAgQhBSADKAIAIQQCQAJAAkACQAJAIAZB/wFxQQFrDgIBAAQLQQEhASAEQQFxRQRAIABBAjoAAQwCCyAAIAU2AgQMBAtBASEBIARBAXENASAAQQE6AAELQQAhAQwCCyAAIAU2AgQMAQtBASEBIARBAXFFBEBBACEBIABBADoAAQwBCyAAIAU2AgQLIAAgAToAACADQSBqJAALnAMBBH8jAEEgayIEJAAgAUEMaiEHIAEoAgghBgJAAkACQAJAAkACQCABKAIUIgUgASgCEEkEQCABKAIMIAVqLQAAIgVBMGtB/wFxQQlLDQEgASgCACAGRgRAIAEQvgILIAEoAgQgBmogBToAACABIAZBAWoiBjYCCCABIAEoAhRBAWoiBTYCFCAFIAEoAhBPDQMDQCAHKAIAIAVqLQAAIgVBMGtB/wFxQQpPDQMgASgCACAGRgRAIAEQvgILIAEoAgQgBmogBToAACABIAZBAWoiBjYCCCABIAEoAhRBAWoiBTYCFCAFIAEoAhBJDQALDAMLIAMgBkkNAiAEQQU2AhQgBEEIaiAHEN8CIARBFGogBCgCCCAEKAIMEPcCIQEgAEEBNgIAIAAgATYCBAwFCyADIAZPDQMLIAVBIHJB/wFxQeUARg0BCyAAIAEgAiADQQAQRQwCCyAAIAEgAiADEJ8BDAELIARBDTYCFCAEIAcQ3wIgBEEUaiAEKAIAIAQoAgQQ9wIhASAAQQE2AgAgACABNgIECyAEQSBqJAALjwMDAn4BfwF8IABBACAAeacgAFAbIgSthiECAkACQAJAIAEgBGsiAUELaiIEQc53TgRAIAJCC4ghACACQv8Pg0KACFYNASACQv8fg0KAGFINAgwBCyABQY13TQ0CIAFBjndGBEAgAkKAgICAgICAgIB/WA0DQgAhAEHOdyEEDAELIAJBzncgAWutIgOIIQAgAkJ/IAOGQn+FgyICQgEgA0IBfYYiA1YEQEHOdyEEDAELQc53IQQgAEIBg1ANASACIANSDQELIABCAXwhAAsgAEKAgICAgICACCAAQoCAgICAgIAQgyICUBshAAJAAkAgBCACQjWIp2oiAUHMB2tBNUkEQEJ/QjUgAUHLB2utIgJ9hkKAgICAgICAcIUgAINQDQELIABQDQIgAUHOd0gNAiABQcsHTA0BRAAAAAAAAPB/DwtBywchASAAIAKGIgBCAFINAEQAAAAAAAAAAA8LIABC/////////weDIAFBswhqrUI0hiICIABCC4ZCP4eDIAIgAUHOd0YbhL8hBQsgBQvpAgEFfwJAIAFBzf97QRAgACAAQRBNGyIAa08NACAAQRAgAUELakF4cSABQQtJGyIEakEMahAwIgFFDQAgAUEIayECAkAgAEEBayIDIAFxRQRAIAIhAAwBCyABQQRrIgUoAgAiBkF4cSABIANqQQAgAGtxQQhrIgEgAEEAIAEgAmtBEE0baiIAIAJrIgFrIQMgBkEDcQRAIAAgAyAAKAIEQQFxckECcjYCBCAAIANqIgMgAygCBEEBcjYCBCAFIAEgBSgCAEEBcXJBAnI2AgAgASACaiIDIAMoAgRBAXI2AgQgAiABEJ0BDAELIAIoAgAhAiAAIAM2AgQgACABIAJqNgIACwJAIAAoAgQiAUEDcUUNACABQXhxIgIgBEEQak0NACAAIAQgAUEBcXJBAnI2AgQgACAEaiIBIAIgBGsiBEEDcjYCBCAAIAJqIgIgAigCBEEBcjYCBCABIAQQnQELIABBCGohAgsgAgv4AgEEfwJAAkACQAJAAkACQCAHIAhWBEAgByAIfSAIWA0DIAYgByAGfVQEQCAHIAZCAYZ9IAhCAYZaDQMLIAYgCFgNBiAHIAYgCH0iCH0gCFYNBiACIANPDQFBACADIAJB0PHDABDMAQALIABBADYCAA8LIAEgA2ohDCABIQoCQAJAA0AgAyAJRg0BIAlBAWohCSAKQQFrIgogA2oiCy0AAEE5Rg0ACyALIAstAABBAWo6AAAgCUEBayIJRQ0BIAtBAWpBMCAJ/AsADAELAkAgA0UEQEExIQkMAQsgAUExOgAAQTAhCSADQQFrIgpFDQAgAUEBakEwIAr8CwALIARBAWrBIgQgBcFMDQAgAiADTQ0AIAwgCToAACADQQFqIQMLIAIgA0kNAgwDCyACIANPDQJBACADIAJB4PHDABDMAQALIABBADYCAA8LQQAgAyACQcDxwwAQzAEACyAAIAQ7AQggACADNgIEIAAgATYCAA8LIABBADYCAAuxBAIEfwFvIwBB0ABrIgMkACADQYEINgIQAkACQCAAIANBEGoQ2gNFBEAgABC/A0H/AXEiBEECRwRAIANBADoAACADIAQ6AAEgAyABIAIQ0wIhAAwDCyADQRBqIAAQ7QIgAykDEEIBUg0BIAMgAysDGDkDCCADQQM6AAAgAyABIAIQ0wIhAAwCCyADQQc6AAAgAyABIAIQ0wIhAAwBCyADQSRqIAAQ5AICQCADKAIkIgRBgICAgHhHBEAgAyADKAIsNgIIIAMgAygCKCIFNgIEIANBBToAAAwBCyADQTBqIQYjAEEQayIFJAACQCAAIgQoAgAlARAOBEAgBUEEaiAEEI4CIAYgBSgCDDYCCCAGIAUpAgQ3AgAMAQsgBCgCACUBEA8EQCAEKAIAJQEQCyEHEM0BIgQgByYBIAUgBDYCACAFQQRqIAUQjgIgBiAFKAIMNgIIIAYgBSkCBDcCACAEQYQISQ0BIAQQvQIMAQsgBkGAgICAeDYCAAsgBUEQaiQAIAMoAjAiBEGAgICAeEcEQCADIAMoAjg2AgggAyADKAI0IgU2AgQgA0EGOgAAIAMgASACENMCIQAgBEUNAiAFIAQQzgIMAgsgAyAArUKAgICAgA6ENwNIIANBPGpBhovAACADQcgAahCwASADQRE6AAAgAyADKAJENgIIIAMgAygCQCIFNgIEIAMoAjwhBAsgAyABIAIQ0wIhACAERQ0AIAUgBBDOAgsgA0HQAGokACAAC/QCAQZ/IwBBEGsiBSQAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AQQAhByAGQQF0IgNBAEgNBAsgAw0BC0EBIQRBACEDDAELQQEhByADQQEQwAMiBEUNAQsgBUEANgIIIAUgBDYCBCAFIAM2AgAgBUHI4cIAIAEgAhCOAUUNAUHw4cIAQdYAIAVBD2pB4OHCAEHI4sIAEM8CAAsgByADEMEDAAsgACAFKAIINgIIIAAgBSkCADcCACAFQRBqJAALnAMCA38CfiMAQTBrIgIkACABKAIAIQMgAUEANgIAAkACQCADQQFGBEAgAiABKAIEIgE2AgwCQCACQQxqEPgCRQRAIAIgATYCEAJAIAJBEGoQ8ANFBEAgAkEYaiACQRBqELMDAkAgAikDGCIGQgFRBEAgAikDICEFDAELIAJBEGogAkEvakH8nsEAEK8BIQMLIAanIQQgAUGECE8EQCABEL0CCyAERQ0BDAULIAIgATYCFCACQRhqIAJBFGoQ7gICQCACKQMYQgFSDQAgAiACKQMgIgUQ1gMiAzYCGCACQRRqIAJBGGoQ2QMhBCADQYQITwRAIAMQvQILIARFDQAgAUGECEkNBSABEL0CDAULQcgAQQEQwAMiBEUNAiAEQYGowQBByAD8CgAAIARByAAQygMhAyAEQcgAEM4CIAFBhAhJDQAgARC9AgsgAEICNwMAIAAgAzYCCAwECyAAQgA3AwAgAUGECEkNAyABEL0CDAMLQQFByAAQwQMAC0HQp8EAQTEQnQQACyAAIAU3AwggAEIBNwMACyACQTBqJAALpgMCBn8BewJAIANFBEAMAQsgA0EDdCEFIAEoAgAhCCADQQVPBEAgAkEEaiEBIAMgA0EDcSIEQQQgBBtrIgchBANAIAFBGGogAUEQaiAB/QACACAK/Q0AAQIDCAkKCwABAgMAAQID/VYCAAL9VgIAAyAK/a4BIQogAUEgaiEBIARBBGsiBA0ACyAKIAogCv0NCAkKCwwNDg8AAQIDAAECA/2uASIKIAogCv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEGCyACIAVqIQkgCCgCACEFIAMgB2shBCAHQQN0IAJqQQRqIQEDQCABKAIAIAZqIQYgAUEIaiEBIARBAWsiBA0ACyAFKAIAIAUoAggiBGsgBkkEQCAFIAQgBkEBQQEQkAIgBSgCCCEECwNAIAIoAgAhAwJAAkAgAkEEaigCACIBIAUoAgAgBGtLBEAgBSAEIAFBAUEBEJACIAUoAgghBAwBCyABRQ0BCyABRQ0AIAUoAgQgBGogAyAB/AoAAAsgBSABIARqIgQ2AgggAkEIaiICIAlHDQALCyAAQQQ6AAAgACAGNgIEC44DAQV/AkAgAEKAgICAEFQEQCABIQIMAQsgAUEIayICIAAgAEKAwtcvgCIAQoC+qNAPfnynIgNBkM4AbiIEQZDOAHAiBUHkAG4iBkEBdC8A6L1BOwAAIAFBBGsgAyAEQZDOAGxrIgNB//8DcUHkAG4iBEEBdC8A6L1BOwAAIAFBBmsgBSAGQeQAbGtB//8DcUEBdC8A6L1BOwAAIAFBAmsgAyAEQeQAbGtB//8DcUEBdC8A6L1BOwAACyAApyIDQZDOAE8EQCACQQRrIQIDQCACIAMiASABQZDOAG4iA0HwsX9saiIEQeQAbiIFQQF0LwDovUE7AAAgAkECaiAEIAVB5ABsa0EBdC8A6L1BOwAAIAJBBGshAiABQf/B1y9LDQALIAJBBGohAgsCQCADQeMATQRAIAMhAQwBCyACQQJrIgIgAyADQf//A3FB5ABuIgFB5ABsa0H//wNxQQF0LwDovUE7AAALIAFBCU0EQCACQQFrIAFBMHI6AAAPCyACQQJrIAFBAXQvAOi9QTsAAAufAwIFfwF7AkAgA0UEQAwBCyADQQN0IQcgA0EFTwRAIAJBBGohBSADIANBA3EiBEEEIAQbayIIIQQDQCAFQRhqIAVBEGogBf0AAgAgCf0NAAECAwgJCgsAAQIDAAECA/1WAgAC/VYCAAMgCf2uASEJIAVBIGohBSAEQQRrIgQNAAsgCSAJIAn9DQgJCgsMDQ4PAAECAwABAgP9rgEiCSAJIAn9DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhBgsgAiAHaiEHIAEoAgAhASADIAhrIQQgCEEDdCACakEEaiEFA0AgBSgCACAGaiEGIAVBCGohBSAEQQFrIgQNAAsgASgCACABKAIIIgRrIAZJBEAgASAEIAZBAUEBEJACIAEoAgghBAsDQCACKAIAIQMCQAJAIAJBBGooAgAiBSABKAIAIARrSwRAIAEgBCAFQQFBARCQAiABKAIIIQQMAQsgBUUNAQsgBUUNACABKAIEIARqIAMgBfwKAAALIAEgBCAFaiIENgIIIAJBCGoiAiAHRw0ACwsgAEEEOgAAIAAgBjYCBAuZAwIGfwF7IAMEQCADQQN0IQUgASgCACEIIANBBU8EQCACQQRqIQEgAyADQQNxIgRBBCAEG2siByEEA0AgAUEYaiABQRBqIAH9AAIAIAr9DQABAgMICQoLAAECAwABAgP9VgIAAv1WAgADIAr9rgEhCiABQSBqIQEgBEEEayIEDQALIAogCiAK/Q0ICQoLDA0ODwABAgMAAQID/a4BIgogCiAK/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQYLIAIgBWohCSAIKAIAIQUgAyAHayEEIAdBA3QgAmpBBGohAQNAIAEoAgAgBmohBiABQQhqIQEgBEEBayIEDQALIAUoAgAgBSgCCCIEayAGSQRAIAUgBCAGQQFBARCQAiAFKAIIIQQLA0AgAigCACEGAkACQCACQQRqKAIAIgEgBSgCACAEa0sEQCAFIAQgAUEBQQEQkAIgBSgCCCEEDAELIAFFDQELIAFFDQAgBSgCBCAEaiAGIAH8CgAACyAFIAEgBGoiBDYCCCACQQhqIgIgCUcNAAsLIABBBDoAAAv+AgEDfwJAAkBBBSAAKAIAIgJBgICAgHhzIAJBAE4bIgNBBSABKAIAIgJBgICAgHhzIAJBAE4bRw0AQQEhAgJAAkACQAJAAkAgA0EBaw4FBAMCAQAGCyAAKAIIIgMgASgCCEcNBCADRQRAQQEPCyABKAIEQRBqIQIgACgCBEEQaiEBA0AgAUEIaygCACIAIAJBCGsoAgBHDQUgAUEMaygCACACQQxrKAIAIAAQ4gINBSABIAIQtgFFDQUgAkEgaiECIAFBIGohASADQQFrIgMNAAtBAQ8LQQAhAiAAKAIMIgMgASgCDEcNBEEBIQIgA0UNBCAAKAIIIQAgASgCCCEBIANBAWshAwNAIAAgARC2ASICRQ0FIANBAEchBCABQRBqIQEgAEEQaiEAIANBAWshAyAEDQALDAQLQQAhAiAAKAIMIgMgASgCDEcNAyAAKAIIIAEoAgggAxDiAkUPCyAAKwMIIAErAwhhDwsgAC0ABCABLQAERg8LQQAhAgsgAguCAwEEfyAAKAIMIQICQAJAAkAgAUGAAk8EQCAAKAIYIQMCQAJAIAAgAkYEQCAAQRRBECAAKAIUIgIbaigCACIBDQFBACECDAILIAAoAggiASACNgIMIAIgATYCCAwBCyAAQRRqIABBEGogAhshBANAIAQhBSABIgJBFGogAkEQaiACKAIUIgEbIQQgAkEUQRAgARtqKAIAIgENAAsgBUEANgIACyADRQ0CAkAgACgCHEECdEHIgMQAaiIBKAIAIABHBEAgAygCECAARg0BIAMgAjYCFCACDQMMBAsgASACNgIAIAJFDQQMAgsgAyACNgIQIAINAQwCCyAAKAIIIgQgAkcEQCAEIAI2AgwgAiAENgIIDwtB4IPEAEHgg8QAKAIAQX4gAUEDdndxNgIADwsgAiADNgIYIAAoAhAiAQRAIAIgATYCECABIAI2AhgLIAAoAhQiAUUNACACIAE2AhQgASACNgIYDwsPC0Hkg8QAQeSDxAAoAgBBfiAAKAIcd3E2AgALkgMCBX8BeyADBEAgA0EDdCEHIANBBU8EQCACQQRqIQUgAyADQQNxIgRBBCAEG2siCCEEA0AgBUEYaiAFQRBqIAX9AAIAIAn9DQABAgMICQoLAAECAwABAgP9VgIAAv1WAgADIAn9rgEhCSAFQSBqIQUgBEEEayIEDQALIAkgCSAJ/Q0ICQoLDA0ODwABAgMAAQID/a4BIgkgCSAJ/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQYLIAIgB2ohByABKAIAIQEgAyAIayEEIAhBA3QgAmpBBGohBQNAIAUoAgAgBmohBiAFQQhqIQUgBEEBayIEDQALIAEoAgAgASgCCCIEayAGSQRAIAEgBCAGQQFBARCQAiABKAIIIQQLA0AgAigCACEGAkACQCACQQRqKAIAIgUgASgCACAEa0sEQCABIAQgBUEBQQEQkAIgASgCCCEEDAELIAVFDQELIAVFDQAgASgCBCAEaiAGIAX8CgAACyABIAQgBWoiBDYCCCACQQhqIgIgB0cNAAsLIABBBDoAAAuFAwIIfwF+IwBBEGsiBCQAAn8gAkUEQEEIIQhBAAwBCwJAIAJBBHQiBUEIEMADIggEQCACQQR0IQpBACEFA0AgBSAKRg0CQYCAgIB4IQYCQAJAAkACQAJAAkBBBSABIAVqIgMoAgAiCUGAgICAeHMgCUEAThtBAWsOBQABAgMEBQsgA0EMaigCACEHIANBBGopAgAhCyAJIQYMBAsgA0EMaigCACEHIANBBGopAgAhCyAJIQYMAwsgBCADQQRqENYCIAQoAgghByAEKQMAIQtBg4CAgHghBgwCCyAEIANBCGooAgAgA0EMaigCABC5ASAEKAIIIQcgBCkDACELQYSAgIB4IQYMAQsgBCADQQRqKAIAIANBCGooAgAQwwEgBCkCBCELIAQoAgAhBgsgBSAIaiIDIAY2AgAgA0EMaiAHNgIAIANBBGogCzcCACAKIAVBEGoiBUcNAAsMAQtBCCAFEMEDAAsgAgshBSAAIAI2AgggACAINgIEIAAgBTYCACAEQRBqJAAL8AIBAX8CQCACBEAgAS0AAEEwTQ0BIAVBAjsBAAJAAkACQAJAIAPBIgZBAEoEQCAFIAE2AgQgAiADQf//A3EiA0sNAiAFQQA7AQwgBSACNgIIIAUgAyACazYCECAEDQFBAiEBDAQLIAUgAjYCICAFIAE2AhwgBUECOwEYIAVBADsBDCAFQQI2AgggBUHo7MIANgIEIAVBACAGayIDNgIQQQMhASACIARPDQMgBCACayICIANNDQMgAiAGaiEEDAILIAVBATYCICAFQfrxwgA2AhwgBUECOwEYDAELIAVBAjsBGCAFQQE2AhQgBUH68cIANgIQIAVBAjsBDCAFIAM2AgggBSACIANrIgI2AiAgBSABIANqNgIcIAIgBE8EQEEDIQEMAgsgBCACayEECyAFIAQ2AiggBUEAOwEkQQQhAQsgACABNgIEIAAgBTYCAA8LQYmAwwBBIUGsgMMAEMYDAAtBvIDDAEEfQdyAwwAQxgMAC88CAQV/AkAgACgCAEGBgICAeEcEQCAAEKACIAAoAjwiAUGAgICAeEYNASABBEAgACgCQCABEM4CCyAAKAJMIQIgACgCUCIDBEAgAiEBA0AgASgCACIEBEAgAUEEaigCACAEEM4CCyABQQxqIQEgA0EBayIDDQALCyAAKAJIIgEEQCACIAFBDGwQzgILIAAoAlQiAUEASgRAIAAoAlggARDOAgsgACgCYCIBQQBKBEAgACgCZCABEM4CCyAAKAJsIgFBAEwNASAAKAJwIAEQzgIPCyAAQQRqEKACIAAoAkAiAUEASgRAIAAoAkQgARDOAgsgACgCTCICQYCAgIB4Rg0AIAAoAlAhBSAAKAJUIgMEQCAFIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQzgILIAFBDGohASADQQFrIgMNAAsLIAJFDQAgBSACQQxsEM4CCwvOAgEGfyMAQUBqIgYkACADIAMgASABIANLGyIFayEJIAEgBWshCkEAIQUCQAJAA0AgASAFRg0BIAMgBUYNASACIAVqIQcgACAFaiEIIAVBAWohBSAILQAAIActAABGDQALIAMgBWsiB0EBaiEJIAEgBWsiCEEBaiEKIARFDQAgBiAHNgI8IAYgAiAFaiIBNgI4IAYgCjYCNCAGIAAgBWoiBUEBazYCMCAGIAk2AiwgBiABQQFrNgIoIAYgCDYCJCAGIAU2AiAgBiAHNgIcIAYgATYCGCAGIAg2AhQgBiAFNgIQIARBAWshAUEAIQcDQCAGQQhqIAdqIgVBCGooAgAgBUEMaigCACAFQRBqKAIAIAVBFGooAgAgARC8ASIIDQIgB0EgRyEFIAdBEGohByAFDQALDAELIAkgCiAJIApLGyAETSEICyAGQUBrJAAgCAvwAgIDfwF+IwBBIGsiAiQAIAEoAgAhAyABQQA2AgAgA0EBRgRAIAIgASgCBCIBNgIAAkACQAJAIAIQ8ANFBEAgAkEIaiACELMDIAACfwJAIAIpAwhCAVEEQCACKQMQIgVCAFkNAQsgACACIAJBH2pBvJ7BABCvATYCBEEBDAELIAAgBTcDCEEACzYCACABQYQITw0BDAILIAIgATYCBCACQQhqIAJBBGoQ7gICQCACKQMIQgFSDQAgAiACKQMQIgUQ1wMiAzYCCCACQQRqIAJBCGoQ2QMhBCADQYQITwRAIAMQvQILIARFDQAgAUGECE8EQCABEL0CCyAAQQA2AgAgACAFNwMIDAILQcgAQQEQwAMiA0UNAiADQcmowQBByAD8CgAAIANByAAQygMhBCADQcgAEM4CIABBATYCACAAIAQ2AgQgAUGECEkNAQsgARC9AgsgAkEgaiQADwtBAUHIABDBAwALQdCnwQBBMRCdBAAL+AIBBn8jAEEgayIDJAAgAyABNgIMIANBEGogA0EMahDkAgJAIAMoAhAiBkGAgICAeEcEQCADKAIUIQQCfwJAAkACQCADKAIYIgVBDGsOBQECAgIAAgsgBP0AAAD9DGFwcHJvdmFsX2ZhY3Rvcnn9I/1jRQ0BQQAhBUEADAILIAQpAABC5Mq5y5aM26/sAIUgBEEIajUAAELp2qWjB4WEQgBSDQBBASEFQQAMAQsgBCAFQbTFwABBAhC/AiEHQQELIQggBkUNASAEIAYQzgIMAQtBASEIIANBDGogA0EfakGcn8EAEK8BIQcLIAFBhAhPBEAgARC9AgsgAAJ/IAgEQCACQYQITwRAIAIQvQILIAAgBzYCBEEBDAELIAMgAhChAiADKAIEIQQgAygCACEBAkACQCAFQf8BcQRAIAFBAXFFDQEMAgsgAUEBcQ0BIABBADoAAUEADAILIABBAToAAUEADAELIAAgBDYCBEEBCzoAACADQSBqJAAL3AIBBn8jAEEgayIDJAAgAyABNgIMIANBEGogA0EMahDkAgJAIAMoAhAiB0GAgICAeEcEQCADKAIUIQQCQAJAIAMoAhgiBUEGRw0AIAQoAABB8MrJmwdzIARBBGoiBi8AAEHv3AFzckUEQEEAIQUMAgsgBCgAAEHw3rHLBnMgBi8AAEHj8gFzcg0AQQEhBQwBC0EBIQggBCAFQbSGwQBBAhC/AiEGCyAHRQ0BIAQgBxDOAgwBC0EBIQggA0EMaiADQR9qQeycwQAQrwEhBgsgAUGECE8EQCABEL0CCyAAAn8gCARAIAJBhAhPBEAgAhC9AgsgACAGNgIEQQEMAQsgAyACEKECIAMoAgQhBCADKAIAIQECQAJAIAVB/wFxBEAgAUEBcUUNAQwCCyABQQFxDQEgAEEAOgABQQAMAgsgAEEBOgABQQAMAQsgACAENgIEQQELOgAAIANBIGokAAuqAgEGfyMAQTBrIgQkAAJAIAMgAiACIANLGyIFRQ0AIAEgBWohBwNAIAUhBkEAIQICQANAIAEgAmoiAy0AAEEKRg0BIAEgAkEBaiICaiAHRw0ACyAGIQUMAgsgASAGaiEHIAhBAWohCCADQQFqIQEgBkEBayIJIAJrIQUgAiAJRw0ACyACQX9zIAZqIQUgA0EBaiEBCyAEIAhBAWo2AgwgBEEUaiABIAUQjAEgBCgCGCECIAQoAhQhASAEAn8gBCgCHCIDQRBPBEAgAiADEGAMAQsgAiADEIMCC0EBajYCECAEIARBEGqtQoCAgIDQAIQ3AyggBCAEQQxqrUKAgICA0ACENwMgIABB64PAACAEQSBqELABIAFBAEoEQCACIAEQzgILIARBMGokAAudAgEIfyAAKAIkIQUgACgCKCIIBEADQCAFIAJBGGxqIgYoAgwhByAGKAIQIgMEQCAHIQEDQCABKAIAIgQEQCABQQRqKAIAIARBA3QQzgILIAFBDGooAgAiBARAIAFBEGooAgAgBBDOAgsgAUEcaiEBIANBAWsiAw0ACwsgBigCCCIBBEAgByABQRxsEM4CCyACQQFqIgIgCEcNAAsLIAAoAiAiAQRAIAUgAUEYbBDOAgsgACgCLCIBBEAgACgCMCABQQN0EM4CCyAAKAI8IQIgACgCQCIDBEAgAiEBA0AgASgCACIEBEAgAUEEaigCACAEQQN0EM4CCyABQQxqIQEgA0EBayIDDQALCyAAKAI4IgEEQCACIAFBDGwQzgILC+YCAgR/AX4jAEEgayICJAAgACgCACEDAkACQAJAAkACQAJAIAAoAgQiBA4DAwIBAAtBASEAIAFB+NPCAEEHENMDDQQgAiADNgIcIAEoAgQhACABKAIAIQUgAiACQRxqrUKAgICA8BSEIgY3AwggBSAAQeaiwAAgAkEIahCOAQ0DIARBA3RBCGshBCADQQhqIQMDQCACIAM2AhwgAUH/08IAQQIQ0wMNBCACIAY3AwggASgCACABKAIEQeaiwAAgAkEIahCOAQ0EIANBCGohA0EAIQAgBEEIayIEDQALDAQLIAJCgICAgIAVIgYgA0EIaq2ENwMQIAIgBiADrYQ3AwggASgCACABKAIEQYKiwAAgAkEIahCOASEADAMLIAIgA61CgICAgIAVhDcDCCABKAIAIAEoAgRB5qLAACACQQhqEI4BIQAMAgtB2tPCAEEOQejTwgAQxgMAC0EBIQALIAJBIGokACAAC+YCAQl/IwBBIGsiAyQAAn8gAkUEQEEIIQZBAAwBCwJAIAJBBXQiBEEIEMADIgYEQCACQQV0IQggA0EUaiEJIANBEGohB0EAIQQDQCAEIAhGDQIgAyABIARqIgUQ1gICQAJAAkACQAJAAkACQEEFIAVBEGoiCigCACILQYCAgIB4cyALQQBOG0EBaw4FAQIDBAUACyADQYCAgIB4NgIQDAULIAcgCv0AAwD9CwMADAQLIAcgCv0AAwD9CwMADAMLIAkgBUEUahDWAiADQYOAgIB4NgIQDAILIAkgBUEYaigCACAFQRxqKAIAELkBIANBhICAgHg2AhAMAQsgByAFQRRqKAIAIAVBGGooAgAQwwELIAQgBmoiBSAD/QADEP0LAxAgBSAD/QADAP0LAwAgCCAEQSBqIgRHDQALDAELQQggBBDBAwALIAILIQQgACACNgIIIAAgBjYCBCAAIAQ2AgAgA0EgaiQAC9MCAQR/IwBBIGsiAiQAIAFBhAhJIAFBgAhPcUUEQCABEOkDIQELIAIgATYCGAJAAkACQAJAIAJBGGoQ8gNFBEAgAkEIaiACQRhqEJcDIAIoAghBAXFFDQEgAigCDCIDELAEQQFGBEAgAiADQQAQwgMQhwMgAigCBCEEIAIoAgAhBSADQYQITwRAIAMQvQILIAJBEGogBSAEEI8BIAFBhAhPDQQMBQsgAxCwBEGUqcEAQZypwQAQwgIhBCACQQE6ABAgAiAENgIUIANBhAhJDQIgAxC9AgwCCyACQRBqIAFBgAgQjwEMAwsgAkEYaiACQR9qQayawQAQrwEhAyACQQE6ABAgAiADNgIUCyABQYQISQ0BCyABEL0CC0EBIQECQCACLQAQQQFGBEAgACACKAIUNgIEDAELIAAgAi0AEToAAUEAIQELIAAgAToAACACQSBqJAALwwIBBH8gAEIANwIQIAACf0EAIAFBCHYiA0UNABpBHyABQYCAgAhPDQAaIAFBJiADZyICa3ZBAXEgAkEBdHJBPnMLIgI2AhwgAkECdEHIgMQAaiEDQQEgAnQiBEHkg8QAKAIAcUUEQCADIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AghB5IPEAEHkg8QAKAIAIARyNgIADwsCQAJAIAEgAygCACIEKAIEQXhxRgRAIAQhAgwBCyABQRkgAkEBdmtBACACQR9HG3QhAwNAIAQgA0EddkEEcWoiBSgCECICRQ0CIANBAXQhAyACIQQgAigCBEF4cSABRw0ACwsgAigCCCIDIAA2AgwgAiAANgIIIABBADYCGCAAIAI2AgwgACADNgIIDwsgBUEQaiAANgIAIAAgBDYCGCAAIAA2AgwgACAANgIIC7QCAQV/IwBBIGsiAyQAIAFBJGohBwJAAkACfyABKAIgIgRFBEBBBEEEEMADIgVFDQIgBSAHNgIAQZChwQAMAQsgASgCHCEGQQRBBBDAAyIFRQ0CIAUgBiAEQQxsakEMazYCAEG4ocEACyEEIANBCGogBUHVqcEAQQEgBCgCHBEFACAEKAIAIgYEQCAFIAYRAwALIAQoAgQiBgRAIAQoAggaIAUgBhDOAgsgAAJ/IAMtAAhBBEcEQCADIAMpAwg3AxAgA0EQahD/AiEBQQMMAQtBASACDQAaIANBCGogASgCHCABKAIgIAcQlwIgAy0ACEEERwRAIAMgAykDCDcDGCADQRhqEP8CIQFBAwwBC0EACzoABCAAIAE2AgAgA0EgaiQADwtBBEEEEJ8EAAtBBEEEEJ8EAAuUBgEBfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAoAgBBAWsOGAECAwQFBgcICQoLDA0ODxAREhMUFRYXGAALIAEgACgCBCAAKAIIENMDDwsCfyMAQSBrIgIkAAJAAkACQAJAAkACQCAAQQRqIgAtAABBAWsOAwECAwALIAIgACgCBDYCAEEUQQEQwAMiAEUNBCAAQb3dwgAoAAA2ABAgAEG13cIAKQAANwAIIABBrd3CACkAADcAACACQRQ2AgwgAiAANgIIIAJBFDYCBCACIAKtQoCAgICgFoQ3AxggAiACQQRqrUKAgICAsBaENwMQIAEoAgAgASgCBEG3psAAIAJBEGoQjgEhACACKAIEIgFFDQMgAigCCCABEM4CDAMLIAIgAC0AAUECdCIAKAKo3kI2AgggAiAAKALQ30I2AgQgAiACQQRqrUKAgICAwBaENwMQIAEoAgAgASgCBEGGi8AAIAJBEGoQjgEhAAwCCyAAKAIEIgAoAgAgACgCBCABEKMEIQAMAQsgACgCBCIAKAIAIAEgACgCBCgCEBEAACEACyACQSBqJAAgAAwBC0EBQRQQwQMACw8LIAFBnMnCAEEYENMDDwsgAUG0ycIAQRsQ0wMPCyABQc/JwgBBGhDTAw8LIAFB6cnCAEEZENMDDwsgAUGCysIAQQwQ0wMPCyABQY7KwgBBExDTAw8LIAFBocrCAEETENMDDwsgAUG0ysIAQQ4Q0wMPCyABQcLKwgBBDhDTAw8LIAFB0MrCAEEMENMDDwsgAUHcysIAQQ4Q0wMPCyABQerKwgBBDhDTAw8LIAFB+MrCAEETENMDDwsgAUGLy8IAQRoQ0wMPCyABQaXLwgBBPhDTAw8LIAFB48vCAEEUENMDDwsgAUH3y8IAQTQQ0wMPCyABQavMwgBBLBDTAw8LIAFB18zCAEEkENMDDwsgAUH7zMIAQQ4Q0wMPCyABQYnNwgBBExDTAw8LIAFBnM3CAEEcENMDDwsgAUG4zcIAQRgQ0wMLkgMCBX8BbyMAQRBrIgMkABATIQcQzQEiAiAHJgEgAiEGIAEoAgAiBSUBIAIlARAVIQcQzQEiASAHJgFBkIDEACgCACEEQYyAxAAoAgAhAkGMgMQAQgA3AgACQAJAAkAgAkEBRgRAIABBAzoABCAAIAQ2AgAMAQsgAyABNgIEAkAgA0EEahDzAwRAIAElASAFJQEQFiEHEM0BIgIgByYBQZCAxAAoAgAhBUGMgMQAKAIAIQRBjIDEAEIANwIAAkAgBEEBRgRAIABBAzoABCAAIAU2AgAMAQsgAyACNgIIAkAgA0EIahDxA0UNACACJQEQFCEHEM0BIgQgByYBIAMgBDYCDCADQQxqEPMDIQUgBEGECE8EQCAEEL0CCyAFRQ0AIABBADoABCAAIAI2AgAgAUGECE8EQCABEL0CCyAGQYQISQ0GDAULIABBAjoABCACQYQISQ0AIAIQvQILIAFBhAhPDQEMAgsgAEECOgAEIAFBhAhJDQELIAEQvQILIAZBhAhJDQELIAYQvQILIANBEGokAAvrFAIMfwd+IwBBoAFrIgckACAAQSRqIQwCQAJAAn8gAb1C////////////AINCgICAgICAgPj/AFoEQCAHQRhqIAAoAhwgACgCICAMEJYCQQAgBy0AGEEERg0BGiAHIAcpAxg3AwggB0EIahD/AgwBCyAAKAIgIQ0gACgCHCEAIAdBGGohCCMAQaACayIEJAACQAJ/AkACQAJAAkACQCABvSIOQjSIp0H/D3EiAkUgDkL/////////B4MiD1BxRQRAIA5CAFMEQCAIQS06AABBASEJCyACQQJJIA9CAFJyIQMgD0KAgICAgICACIQgDyACGyIPQgKGIQ4gD0IBgyETIAJBtQhrQcx3IAIbIgJBAE4NASAEQZACakGwv8EAIAJBhaJTbEEUdiACQX9HayIFIAJqIgpBBHQiAmspAwAiDyAOQgKEIhAQqAIgBEGAAmpBuL/BACACaykDACIRIBAQqAIgBEHwAWogBCkDmAIiECAEKQOAAnwiEiAEKQOIAiAQIBJWrXwgBSAKQbHZtR9sQRN2a0H8AGpB/wBxQcAAcyICENoCIARBsAFqIA8gDiADQX9zrHwiEBCoAiAEQaABaiARIBAQqAIgBEGQAWogBCkDuAEiECAEKQOgAXwiEiAEKQOoASAQIBJWrXwgAhDaAiAEQeABaiAPIA4QqAIgBEHQAWogESAOEKgCIARBwAFqIAQpA+gBIg8gBCkD0AF8IhEgBCkD2AEgDyARVq18IAIQ2gIgBCkDwAEhESAEKQOQASEPIAQpA/ABIRIgBUECSQ0CIAVBP08NBSAOQn8gBa2GQn+Fg0IAUg0FQQEhBQwECyAIQTA6AABBASEDDAYLIARBgAFqIAJBwegEbEESdiACQQNLayIKQQR0IgUpA5DoQSIPIA5CAoQiEBCoAiAEQfAAaiAFQZjowQBqKQMAIhEgEBCoAiAEQeAAaiAEKQOIASISIAQpA3B8IhQgBCkDeCASIBRWrXwgCiACayAKQc+mygBsQRN2akH9AGpB/wBxQcAAcyICENoCIARBIGogDyAOIANBf3OsfCISEKgCIARBEGogESASEKgCIAQgBCkDKCISIAQpAxB8IhQgBCkDGCASIBRWrXwgAhDaAiAEQdAAaiAPIA4QqAIgBEFAayARIA4QqAIgBEEwaiAEKQNYIg8gBCkDQHwiESAEKQNIIA8gEVatfCACENoCIAQpAzAhESAEKQMAIQ8gBCkDYCESIApBFkkNAQwDCyASIBN9IRIgE1AgA3EhBkEBIQUMAQsCf0EAIA6nayAOQgWAp0F7bEYEQEF/IQIDQCACQQFqIQIgDkLNmbPmzJmz5kx+Ig5CtObMmbPmzJkzVA0ACyACIApPIQVBAAwBCyATQgBSBEBBfyECA0AgAkEBaiECIBBCzZmz5syZs+ZMfiIQQrTmzJmz5syZM1QNAAsgEiACIApPrX0hEkEAIQVBAAwBCyADrUJ/hSAOfCEOQX8hAgNAIAJBAWohAiAOQs2Zs+bMmbPmTH4iDkK05syZs+bMmTNUDQALQQAhBSACIApPCyIGDQAgBUUNAQtBACEDAkAgEkIKgCIOIA9CCoAiEFgEQEEAIQIMAQtBACECA0AgBkEAIA+nayAQIg+nQXZsRnEhBiACQQFqIQIgBSADQf8BcUVxIQUgESIQQgqAIhGnQXZsIBCnaiEDIA5CCoAiDiAPQgqAIhBWDQALCwJAAkAgBgRAQQAgD6drIA9CCoAiEKdBdmxGDQELIBEhDgwBCyARIQ4DQCAQpyELIAJBAWohAiAFIANB/wFxRXEhBSAOIg9CCoAiDqdBdmwgD6dqIQMgECIPQgqAIhEhEEEAIAtrIBGnQXZsRg0ACwsgE1AgBnFFIA4gD1FxQQRBBSAOQgGDUBsgAyADQf8BcUEFRhsgAyAFQQFxG0H/AXFBBEtyDAELQQAhAgJ/IBJC5ACAIhMgD0LkAIAiEFgEQCAPIRAgEiETIBEhDkEADAELQQIhAiARpyARQuQAgCIOp0Gcf2xqQTFLCyEDIBNCCoAiDyAQQgqAIhFWBH8DQCACQQFqIQIgDiISQgqAIQ4gD0IKgCIPIBEiEEIKgCIRVg0ACyASpyAOp0F2bGpBBEsFIAMLIA4gEFFyCyEDAkACQAJAAkACQAJAIAIgCmoiBUEATiAFAn9BESAOIAOtQgGDfCIOQv//g/6m3uERVg0AGkEQIA5C//+Zpuqv4wFWDQAaQQ8gDkL//+iDsd4WVg0AGkEOIA5C/7/K84SjAlYNABpBDSAOQv+flKWNHVYNABpBDCAOQv/P28P0AlYNABpBCyAOQv/Hr6AlVg0AGkEKIA5C/5Pr3ANWDQAaQQkgDkL/wdcvVg0AGkEIIA5C/6ziBFYNABpBByAOQr+EPVYNABpBBiAOQp+NBlYNABpBBSAOQo/OAFYNABpBBCAOQucHVg0AGkEDIA5C4wBWDQAaQQJBASAOQglWGwsiA2oiAkEWSHFFBEAgAkEBayIFQRVJDQEgAkEFakEGSQ0CIANBAUcNBCAIIAlqIgJB5QA6AAEgAiAOp0EwajoAACAIIAlBAnIiBmoiA0EtQSsgBUEASBs6AAAgBSAFQR91IgJzIAJrIgJB4wBKDQUgAkEJSg0DIAMgAkEwajoAASAGQQJqIQMMBwsgDiAIIAlqIANqELMBAkAgAiADTA0AIAVFDQAgAyAIaiAJakEwIAX8CwALIAIgCWohAwwGCyAOIAggAyAJakEBaiIDahCzASAIIAlqIQUgAgRAIAUgBUEBaiAC/AoAAAsgAiAFakEuOgAADAULIAggCWoiBkGw3AA7AABBAiACayEFAkAgAkEATg0AQQMgBSAFQQNNG0ECayICRQ0AIAZBAmpBMCAC/AsACyAOIAggAyAJaiAFaiIDahCzAQwECyADIAJBAXRB6L3BAGovAAA7AAEgBkEDaiEDDAMLIA4gCCADIAlqIgNqIgZBAWoQswEgCCAJaiICLQABIQsgAkEuOgABIAIgCzoAACAIIANBAmoiC2oiA0EtQSsgBUEASBs6AAAgBkHlADoAASAFIAVBH3UiAnMgAmsiAkHjAEoNASACQQlMBEAgAyACQTBqOgABIAtBAmohAwwDCyADIAJBAXRB6L3BAGovAAA7AAEgC0EDaiEDDAILIAMgAkHkAG4iBUEwajoAASADIAIgBUHkAGxrQQF0LwDovUE7AAIgBkEEaiEDDAELIAMgAkHkAG4iBUEwajoAASADIAIgBUHkAGxrQQF0LwDovUE7AAIgC0EEaiEDCyAEQaACaiQAAn8gDUUEQEEEQQQQwAMiAkUNAyACIAw2AgBBkKHBAAwBC0EEQQQQwAMiAkUNAyACIAAgDUEMbGpBDGs2AgBBuKHBAAshACAHIAIgB0EYaiADIAAoAhwRBQAgACgCACIMBEAgAiAMEQMACyAAKAIEIgwEQCAAKAIIGiACIAwQzgILQQAgBy0AAEEERg0AGiAHIAcpAwA3AxAgB0EQahD/AgshACAHQaABaiQAIAAPC0EEQQQQnwQAC0EEQQQQnwQAC6cCAgR/A34jAEEgayIDJABBFCECIAApAwAiByAHQj+HIgiFIAh9IgZC6AdaBEADQCADQQxqIAJqIgBBBGsgBiIIIAZCkM4AgCIGQpDOAH59pyIEQf//A3FB5ABuIgVBAXQvALLwQjsAACAAQQJrIAQgBUHkAGxrQf//A3FBAXQvALLwQjsAACACQQRrIQIgCEL/rOIEVg0ACwsgBkIJVgRAIAJBAmsiAiADQQxqaiAGpyIAIABB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvALLwQjsAACAArSEGCyAGUCAHQgBScUUEQCACQQFrIgIgA0EMamogBqdBAXQtALPwQjoAAAsgASAHQgBZQQFBACADQQxqIAJqQRQgAmsQcyECIANBIGokACACC6UCAQd/IwBBEGsiBCQAQQohAiAAKAIAIgUgBUEfdSIAcyAAayIDQegHTwRAA0AgBEEGaiACaiIGQQRrIAMiACAAQZDOAG4iA0GQzgBsayIHQf//A3FB5ABuIghBAXQvALLwQjsAACAGQQJrIAcgCEHkAGxrQf//A3FBAXQvALLwQjsAACACQQRrIQIgAEH/rOIESw0ACwsCQCADQQlNBEAgAyEADAELIAJBAmsiAiAEQQZqaiADIANB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvALLwQjsAAAtBACAFIAAbRQRAIAJBAWsiAiAEQQZqaiAAQQF0LQCz8EI6AAALIAEgBUF/c0EfdkEBQQAgBEEGaiACakEKIAJrEHMhAiAEQRBqJAAgAguqAgIBfwF+IwBBIGsiBCQAAkACQCAAIAJNBEAgASACSw0BQoCAgIDQACEFIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEHZgcAAIARBEGogAxD1AgALIAQgADYCCCAEIAI2AgwgBEKAgICA0AAiBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEGNhcAAIARBEGogAxD1AgALIAQgATYCCCAEIAI2AgwgBEKAgICA0AAiBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEHGhcAAIARBEGogAxD1AgALIAQgATYCCCAEIAI2AgwgBCAFIARBDGqthDcDGCAEIAUgBEEIaq2ENwMQQcaFwAAgBEEQaiADEPUCAAvoAwIIfwF+IwBBEGsiBCQAAkBBlIDEACgCAA0AQZSAxABBfzYCAAJ/AkACQAJAQaCAxAAoAgAiAUGcgMQAKAIAIgBGBEAgAUGYgMQAKAIAIgBHDQHQb0GAASABIAFBgAFNGyID/A8BIgBBf0cNAgwFCyAAIAFNDQRBiPXDACgCACABQQJ0aigCACEAQQAMAwsgACABTQ0DQYj1wwAoAgAhAAwBCwJAQaSAxAAoAgAiAkUEQEGkgMQAIAA2AgAMAQsgASACaiAARw0DCyAEQQRqIQJBiPXDACgCACEHQQEhBkEEIQUCQCABIANqIgOtQgKGIghCIIhCAFIEQEEAIQAMAQsgCKciAEH8////B0sEQEEAIQAMAQsCQAJAAn8gAQRAIAcgAUECdEEEIAAQYwwBCyAARQ0BIABBBBDAAwsiBQ0AIAJBBDYCBAwBCyACIAU2AgRBACEGC0EIIQULIAIgBWogADYCACACIAY2AgAgBCgCBEEBRg0CQYj1wwAgBCgCCCIANgIAQZiAxAAgAzYCAAsgACABQQJ0aiABQQFqIgA2AgBBnIDEACAANgIAQZSAxAAoAgBBAWoLIQNBoIDEACAANgIAQZSAxAAgAzYCAEGkgMQAKAIAIQAgBEEQaiQAIAAgAWoPCwALmwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIQYgB0LoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8AsvBCOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8AsvBCOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8AsvBCOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0As/BCOgAACyABQQFBAUEAIANBDGogAmpBFCACaxBzIQIgA0EgaiQAIAILmQIBBX8CQAJAAkAgAiACQQNqQXxxIgRGBEAgA0EIayEIQQAhBAwBCyADIAQgAmsiBCADIARJGyEEIAMEQCABQf8BcSEGQQEhBwNAIAIgBWotAAAgBkYNBCAEIAVBAWoiBUcNAAsLIAQgA0EIayIISw0BCyABQf8BcUGBgoQIbCEFA0BBgIKECCACIARqIgYoAgAgBXMiB2sgB3JBgIKECCAGQQRqKAIAIAVzIgZrIAZycUGAgYKEeHFBgIGChHhHDQEgBEEIaiIEIAhNDQALCyADIARHBEAgAUH/AXEhBUEBIQcDQCAFIAIgBGotAABGBEAgBCEFDAMLIAMgBEEBaiIERw0ACwtBACEHCyAAIAU2AgQgACAHNgIAC5YCAQd/IwBBEGsiBCQAQQohAiAAKAIAIgUhAyAFQegHTwRAA0AgBEEGaiACaiIGQQRrIAMiACADQZDOAG4iA0GQzgBsayIHQf//A3FB5ABuIghBAXQvALLwQjsAACAGQQJrIAcgCEHkAGxrQf//A3FBAXQvALLwQjsAACACQQRrIQIgAEH/rOIESw0ACwsCQCADQQlNBEAgAyEADAELIAJBAmsiAiAEQQZqaiADIANB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvALLwQjsAAAtBACAFIAAbRQRAIAJBAWsiAiAEQQZqaiAAQQF0LQCz8EI6AAALIAFBAUEBQQAgBEEGaiACakEKIAJrEHMhAiAEQRBqJAAgAguXAgEEfyMAQRBrIgIkACACQQA2AgwCfyABQYABTwRAIAFBP3FBgH9yIQMgAUEGdiEEIAFBgBBJBEAgAiADOgANIAIgBEHAAXI6AAxBAgwCCyABQQx2IQUgBEE/cUGAf3IhBCABQf//A00EQCACIAM6AA4gAiAEOgANIAIgBUHgAXI6AAxBAwwCCyACIAM6AA8gAiAEOgAOIAIgBUE/cUGAf3I6AA0gAiABQRJ2QXByOgAMQQQMAQsgAiABOgAMQQELIgEgACgCCCIAKAIAIAAoAggiA2tLBEAgACADIAFBAUEBEJACIAAoAgghAwsgAQRAIAAoAgQgA2ogAkEMaiAB/AoAAAsgACABIANqNgIIIAJBEGokAEEAC6wCAgJ/AX4jAEEgayIDJAAgAyACNgIEIAMgATYCACAAIAApA+gKQgF8NwPoCiADIAApA/gNQgAgAC0AgA4iBEEERxs3AwgCQCAAKAKACyIBIAAoAqwMSQRAIAApA9gNIQVBHEEEEMADIgJFDQEgAyADrUKAgICAIIQ3AxggAyADQQhqrUKAgICAkAGENwMQIAJBDGpBj4rAACADQRBqELABIAJBFDoAGCACQQA2AgggAkKAgICAwAA3AgAgACgC+AogAUYEQCAAQfgKahC1AiAALQCADiEECyAAIAFBAWo2AoALIAAoAvwKIAFBGGxqIgFBATYCECABIAI2AgwgAUEBNgIIIAEgBTcDAAsgBEEDSQRAIABBAzoAgA4LIANBIGokAA8LQQRBHBCfBAALjQIBBn8gACgCCCEFAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBSICa0sEfyAAIAIgBkEBQQEQkAIgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBCABQQZ2IQMgAUGAEEkEQCACIAQ6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAQ6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAEOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBSAGajYCCEEAC40CAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAZBAUEBEJUCIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAu7AgIEfwF+IwBBIGsiAiQAAkACQCABLQAERQRAIAEoAgAQyAMhA0GQgMQAKAIAIQVBjIDEACgCACEEQYyAxABCADcCACAEQQFGBEAgACAFNgIEIAFBAToABCAAQYGAgIB4NgIADAMLAkAgAxCxBCIERQRAIAMQyQMhAQwBCyABQQE6AAQLIANBhAhPBEAgAxC9AgsgBEUNAQsgAEGAgICAeDYCAAwBCyACIAE2AgwgAkEQaiACQQxqEOQCAn8gAigCECIDQYCAgIB4RwRAIAI1AhhCIIYhBiACKAIUDAELIAJBDGogAkEfakGsnMEAEK8BCyEEIAFBhAhPBEAgARC9AgsgA0GAgICAeEYEQCAAQYGAgIB4NgIAIAAgBDYCBAwBCyAAIAM2AgAgACAGIASthDcCBAsgAkEgaiQAC4kCAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAYQngIgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBCABQQZ2IQMgAUGAEEkEQCACIAQ6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAQ6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAEOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBSAGajYCCEEAC/4DAgt/An4jAEEwayICJAACQAJAAkAgAUIAWQRAQRMhCkETQQEQwAMiBUUNAiACQQA2AiwgAiAFNgIoIAJBEzYCJAwBC0EBIQZBFCEKQRRBARDAAyIFRQ0CIAVBLToAACACIAU2AiggAkEUNgIkIAJBATYCLEIAIAF9IQELIAJBCGohCyACQRFqIQhBEyEDIAEiDULoB1oEQCAIQQRrIQwDQCADIAxqIgcgDSIOIA1CkM4AgCINQpDOAH59pyIEQf//A3FB5ABuIglBAXQvALLwQjsAACAHQQJqIAQgCUHkAGxrQf//A3FBAXQvALLwQjsAACADQQRrIQMgDkL/rOIEVg0ACwsgDUIJVgRAIAggA0ECayIDaiANpyIHIAdB//8DcUHkAG4iB0HkAGxrQf//A3FBAXQvALLwQjsAACAHrSENCyANUCABQgBScUUEQCAIIANBAWsiA2ogDadBAXQtALPwQjoAAAsgC0ETIANrNgIEIAsgAyAIajYCACACKAIIIQkCQAJAIAIoAgwiBCAKIAZrSwRAIAJBJGogBiAEQQFBARCQAiACKAIoIQUgAigCLCEGDAELIARFDQELIARFDQAgBSAGaiAJIAT8CgAACyAAIAIpAiQ3AgAgACAEIAZqNgIIIAJBMGokAA8LQQFBExDBAwALQQFBFBDBAwALmQIBBX8jAEEgayIDJAAgAS0AGCEGIANBGGogAhDjAyADKAIcIQICQCADKAIYIgQEQCADIAI2AhwgAyAENgIYIANBEGogASgCBCABKAIIEM4DIAMoAhQhBAJAIAMoAhBBAXENACADQRxqIgVBlKrAAEEEEIIBIAQQ7gMgA0EIaiABKAIQIAEoAhQQzgMgAygCDCEEIAMoAghBAXENACAFQZiqwABBBxCCASAEEO4DIAZFDQIgAyABLQAZuBDVAzYCBCADQQA2AgAgAygCBCEEIAMoAgBBAXENACAFQemqwABBChCCASAEEO4DDAILIAJBhAhPBEAgAhC9AgsgBCECC0EBIQcLIAAgAjYCBCAAIAc2AgAgA0EgaiQAC9UBAQR/AkAgAkECSQ0AIAEvAABB3OoBRw0AIAJBBkkNACABLQACIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiBEEPSw0AIAEtAAMiAkHBAGtBX3FBCmogAkEwayACQTlLGyIFQQ9LDQAgAS0ABCICQcEAa0FfcUEKaiACQTBrIAJBOUsbIgZBD0sNACABLQAFIgFBwQBrQV9xQQpqIAFBMGsgAUE5SxsiAUEPSw0AIAEgBiAEQQh0IAVBBHRyckEEdHIhAkEBIQMLIAAgAjYCBCAAIAM2AgAL9QEBBn9BBiEGAkAgACgCDCIEIAFNBEAMAQtBASEFIAAoAggiByABai0AACEDAkAgBCABQQFqIgJNBEAgA0H/AXFB3ABGDQEMAgsgA0H/AXFB3ABHDQEgAiAHai0AAEH1AEcNACABQQZqIgIgAUECaiIBIAEgAkkbIQMDQCABIANGBEBBAA8LQQAhAiABIARJBEAgASAHai0AACECCyABQQFqIQEgAkE6a0H/AXFB9QFLDQAgAkFfcUHHAGtB/wFxQfkBSw0ACyABQQFrIQILIAIgBEkhBUEFIQYgAiEBCyAAIAE2AgQgACAGOgABIAAgBToAAEEBC+sBAQR/IAAoAjQhAyAAKAI4IgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQzgILIAFBDGooAgAiAgRAIAFBEGooAgAgAhDOAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCMCIBBEAgAyABQRxsEM4CCyAAQTxqEP4BIAAoAkwhAyAAKAJQIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQzgILIAFBDGooAgAiAgRAIAFBEGooAgAgAhDOAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCSCIBBEAgAyABQRxsEM4CCyAAEN8BC/8BAQN/IwBBEGsiAiQAIAAoAgAhAAJ/IAEtAAtBGHFFBEAgASgCACAAIAEoAgQoAhARAAAMAQsgAkEANgIMIAEgAkEMagJ/IABBgAFPBEAgAEE/cUGAf3IhAyAAQQZ2IQEgAEGAEEkEQCACIAM6AA0gAiABQcABcjoADEECDAILIABBDHYhBCABQT9xQYB/ciEBIABB//8DTQRAIAIgAzoADiACIAE6AA0gAiAEQeABcjoADEEDDAILIAIgAzoADyACIAE6AA4gAiAEQT9xQYB/cjoADSACIABBEnZBcHI6AAxBBAwBCyACIAA6AAxBAQsQgAELIQAgAkEQaiQAIAALigIBBX8jAEEQayICJAAgACgCACEGAkACQAJ/AkAgAC0ABEEBRg0AAn8gBkEgaigCACIDRQRAQQRBBBDAAyIERQ0EIAQgBkEkajYCAEGQocEADAELIAZBHGooAgAhBUEEQQQQwAMiBEUNBCAEIAUgA0EMbGpBDGs2AgBBuKHBAAshAyACIARB06nBAEEBIAMoAhwRBQAgAygCACIFBEAgBCAFEQMACyADKAIEIgUEQCADKAIIGiAEIAUQzgILIAItAABBBEYNACACIAIpAwA3AwggAkEIahD/AgwBCyAAQQI6AAQgASgCACAGEH4LIQAgAkEQaiQAIAAPC0EEQQQQnwQAC0EEQQQQnwQAC4kBAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSADNgIMIAUgAjYCCCAFQfj0wwAoAgA2AhQgBUHs9MMAKAIANgIQIAUgBUEIaq1CgICAgKAZhDcDMCAFIAWtQoCAgICgGYQ3AyggBSAFQRBqrUKAgICAwBmENwMgQdKHwAAgBUEgaiAEEPUCAAveAQEEfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEM4CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQzgILIAFBHGohASAEQQFrIgQNAAsLIAAoAgAiAQRAIAMgAUEcbBDOAgsgACgCECEDIAAoAhQiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDOAgsgAUEMaigCACICBEAgAUEQaigCACACEM4CCyABQRxqIQEgBEEBayIEDQALCyAAKAIMIgEEQCADIAFBHGwQzgILC90EAQd/IwBBMGsiBCQAIAAoAggiBgRAIAAoAgQhAANAAkACQAJAAkAgAC0AAA4FAwMDAQIACyAEAn8gAEEEaigCACICBEAgBCACNgIkIARCATcCHCAEIAI2AhQgBEIBNwIMIAQgAEEIaigCACICNgIoIAQgAjYCGCAAQQxqKAIADAELIARBADYCHCAEQQA2AgxBAAs2AiwjAEEQayICJAAgAiAEQQxqIgcQdiACKAIAIgEEQANAIAIgASACKAIIIgNBGGxqNgIMIAEgA0EMbGoiASgCjAIiAwRAIAFBkAJqKAIAIAMQzgILIwBBMGsiASQAAkACQAJAAkAgAkEMaigCACIFLQAADgUDAwMBAgALAn8gBSgCBCIDRQRAQQAhA0EADAELIAEgAzYCGCABQQA2AhQgASADNgIIIAFBADYCBCABIAUoAggiAzYCHCABIAM2AgwgBSgCDCEDQQELIQUgASADNgIgIAEgBTYCECABIAU2AgAgAUEkaiABEHYgASgCJEUNAgNAIAFBJGoQmQIgAUEkaiABEHYgASgCJA0ACwwCCyAFKAIEIgNFDQEgBUEIaigCACADEM4CDAELIAVBBGoQ4AEgBSgCBCIDRQ0AIAVBCGooAgAgA0EYbBDOAgsgAUEwaiQAIAIgBxB2IAIoAgAiAQ0ACwsgAkEQaiQADAILIABBBGooAgAiAkUNASAAQQhqKAIAIAIQzgIMAQsgAEEEaiICEOABIAIoAgAiAkUNACAAQQhqKAIAIAJBGGwQzgILIABBGGohACAGQQFrIgYNAAsLIARBMGokAAvyAQECfyMAQTBrIgEkAAJ/IAAoAgAiAkUEQEEAIQJBAAwBCyABIAI2AhggAUEANgIUIAEgAjYCCCABQQA2AgQgASAAKAIEIgI2AhwgASACNgIMIAAoAgghAkEBCyEAIAEgAjYCICABIAA2AhAgASAANgIAIAFBJGogARB1IAEoAiQiAARAA0AgACABKAIsQSRsaiICQQRqIQAgAigCBCICBEAgACgCBCACQQF0EM4CCyAAKAIMIgIEQCAAKAIQIAIQzgILIAAoAhgiAgRAIAAoAhwgAhDOAgsgAUEkaiABEHUgASgCJCIADQALCyABQTBqJAAL7QEBB38gACgCDCIBIAAoAgQiA0cEQCABIANrQQV2IQcDQCADIARBBXRqIgIoAgAiAQRAIAIoAgQgARDOAgsCQAJAAkACQEEFIAIoAhAiAUGAgICAeHMgAUEAThsOBQMDAwECAAsgAkEQahCIAgwCCyACKAIUIgFFDQEgAigCGCABEM4CDAELIAIoAhghBSACKAIcIgYEQCAFIQEDQCABEJQCIAFBEGohASAGQQFrIgYNAAsLIAIoAhQiAUUNACAFIAFBBHQQzgILIARBAWoiBCAHRw0ACwsgACgCCCIBBEAgACgCACABQQV0EM4CCwuaAgELfyMAQSBrIgMkAEEBIQcgASgCACEKQQFBAiACKAIAIghBgICAgHhGGyELIANBGGogChDjAyADKAIcIQQCQCADKAIYIgZFBEAgBCEFDAELIAMgBDYCFCADIAY2AhAgA0EIakHQxMAAQQYQzgMgAygCDCEFAkAgAygCCEEBcQ0AIANBFGoiCUHLxMAAQQUQggEgBRDuAyAIQYCAgIB4RwRAIAIoAgQhDCACKAIIIQ0gAyAMIA0QzgMgAygCBCEFIAMoAgBBAXENASAJQYjFwABBCBCCASAFEO4DCyABQQRqQcjEwABBAxCCASAEEO4DQQAhBwwBCyAEQYQISQ0AIAQQvQILIAAgBTYCBCAAIAc2AgAgA0EgaiQAC5oCAQt/IwBBIGsiAyQAQQEhByABKAIAIQpBAUECIAIoAgAiCEGAgICAeEYbIQsgA0EYaiAKEOMDIAMoAhwhBAJAIAMoAhgiBkUEQCAEIQUMAQsgAyAENgIUIAMgBjYCECADQQhqQcy+wABBBhDOAyADKAIMIQUCQCADKAIIQQFxDQAgA0EUaiIJQcvEwABBBRCCASAFEO4DIAhBgICAgHhHBEAgAigCBCEMIAIoAgghDSADIAwgDRDOAyADKAIEIQUgAygCAEEBcQ0BIAlBiMXAAEEIEIIBIAUQ7gMLIAFBBGpByMTAAEEDEIIBIAQQ7gNBACEHDAELIARBhAhJDQAgBBC9AgsgACAFNgIEIAAgBzYCACADQSBqJAAL5QEBAn8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARDQAQwCCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQDg60I6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFB+PPDAEECIAAgA2pBEGpBACAAaxBzDAELIAAoAgAhAkEAIQADQCAAIANqQQ9qIAJBD3EtAPrzQzoAACAAQQFrIQAgAkEEdiICDQALIAFBAUH488MAQQIgACADakEQakEAIABrEHMLIQAgA0EQaiQAIAALhQIBBH8jAEEgayICJAAgAiABNgIYAkACQAJAAkAgAkEYahDyA0UEQCACQRBqIAJBGGoQlwMgAigCEEEBcUUNASACKAIUIgMQsARBAUYEQCACQQhqIANBABDCAxCHAyACKAIMIQQgAigCCCEFIANBhAhPBEAgAxC9AgsgACAFIAQQowEgAUGECE8NBAwFCyADELAEQZSpwQBBnKnBABDCAiEEIABBAToAACAAIAQ2AgQgA0GECEkNAiADEL0CDAILIAAgAUGACBCjAQwDCyACQRhqIAJBH2pB7J3BABCvASEDIABBAToAACAAIAM2AgQLIAFBhAhJDQELIAEQvQILIAJBIGokAAuFAgEEfyMAQSBrIgIkACACIAE2AhgCQAJAAkACQCACQRhqEPIDRQRAIAJBEGogAkEYahCXAyACKAIQQQFxRQ0BIAIoAhQiAxCwBEEBRgRAIAJBCGogA0EAEMIDEIcDIAIoAgwhBCACKAIIIQUgA0GECE8EQCADEL0CCyAAIAUgBBCaASABQYQITw0EDAULIAMQsARBlKnBAEGcqcEAEMICIQQgAEEBOgAAIAAgBDYCBCADQYQISQ0CIAMQvQIMAgsgACABQYAIEJoBDAMLIAJBGGogAkEfakH8msEAEK8BIQMgAEEBOgAAIAAgAzYCBAsgAUGECEkNAQsgARC9AgsgAkEgaiQAC4sCAQR/IwBBIGsiAiQAIAIgATYCGAJAAkACQAJAIAJBGGoQ8gNFBEAgAkEQaiACQRhqEJcDIAIoAhBBAXFFDQEgAigCFCIDELAEQQFGBEAgAkEIaiADQQAQwgMQhwMgAigCDCEEIAIoAgghBSADQYQITwRAIAMQvQILIAAgBSAEEH0gAUGECE8NBAwFCyADELAEQZSpwQBBnKnBABDCAiEEIABBhICAgHg2AgAgACAENgIEIANBhAhJDQIgAxC9AgwCCyAAIAFBgAgQfQwDCyACQRhqIAJBH2pBvJrBABCvASEDIABBhICAgHg2AgAgACADNgIECyABQYQISQ0BCyABEL0CCyACQSBqJAALiwIBBH8jAEEgayICJAAgAiABNgIYAkACQAJAAkAgAkEYahDyA0UEQCACQRBqIAJBGGoQlwMgAigCEEEBcUUNASACKAIUIgMQsARBAUYEQCACQQhqIANBABDCAxCHAyACKAIMIQQgAigCCCEFIANBhAhPBEAgAxC9AgsgACAFIAQQOyABQYQITw0EDAULIAMQsARBlKnBAEGcqcEAEMICIQQgAEGKgICAeDYCACAAIAQ2AgQgA0GECEkNAiADEL0CDAILIAAgAUGACBA7DAMLIAJBGGogAkEfakH8nMEAEK8BIQMgAEGKgICAeDYCACAAIAM2AgQLIAFBhAhJDQELIAEQvQILIAJBIGokAAvvAQIBfgJ/IwBBEGsiAyQAIAAoAgAhAAJ/AkAgASgCCCIEQYCAgBBxRQRAIARBgICAIHENASAAIAEQzgEMAgsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAODrQjoAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUH488MAQQIgACADakEQakEAIABrEHMMAQsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAPrzQzoAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUH488MAQQIgACADakEQakEAIABrEHMLIQAgA0EQaiQAIAAL7gEBAn8jAEEgayIDJAAgA0EYaiACEOMDIAMoAhwhAgJAIAMoAhgiBEUEQEEBIQQMAQsgAyACNgIcIAMgBDYCGCADQRBqIANBGGogAS0ADRD/AUEBIQQCQCADKAIQQQFxBEAgAygCFCECDAELIANBCGogA0EYaiABKAIEIAEoAggQ+wEgAygCCEEBcQRAIAMoAgwhAgwBCyABLQAMIQIgA0EcakHtp8AAQQQQggFBgghBgwggAhsQ7gNBACEEIAMoAhwhAgwBCyADKAIcIgFBhAhJDQAgARC9AgsgACACNgIEIAAgBDYCACADQSBqJAAL7QEBA38jAEEQayICJAACQAJAAn8gACgCICIERQRAQQRBBBDAAyIDRQ0CIAMgAEEkajYCAEGQocEADAELIAAoAhwhAEEEQQQQwAMiA0UNAiADIAAgBEEMbGpBDGs2AgBBuKHBAAshACACIANBxL3AAEHIvcAAIAEbQQRBBSABGyAAKAIcEQUAIAAoAgAiAQRAIAMgAREDAAsgACgCBCIBBEAgACgCCBogAyABEM4CC0EAIQAgAi0AAEEERwRAIAIgAikDADcDCCACQQhqEP8CIQALIAJBEGokACAADwtBBEEEEJ8EAAtBBEEEEJ8EAAvjAQEGfyABKAIAQYCAgIB4RwRAIAAgASgCCDYCCCAAIAEpAgA3AgAPCwJAIANBDGwiBkEEEMADIgcEQANAIAJBBGooAgAiAUEASARAQQAhBAwDCwJAIAFFBEBBASEFDAELIAIoAgAhCUEBIQQgAUEBEMADIgVFDQMgAUUNACAFIAkgAfwKAAALIAcgCGoiBCABNgIAIARBCGogATYCACAEQQRqIAU2AgAgAkEIaiECIAYgCEEMaiIIRw0ACyAAIAM2AgggACAHNgIEIAAgAzYCAA8LQQQgBhDBAwALIAQgARDBAwALjgIBBH9B6P/DAC0AAEEBRwRAEKYBC0GQ9cMAKAIARQRAQZD1wwBBfzYCAAJAQaD1wwAoAgAiASAATwRAQZz1wwAoAgAhAwwBCyAAIAFrIgBBmPXDACgCACABa0sEQEGY9cMAIAEgAEEIQRAQkAJBoPXDACgCACEBC0Gc9cMAKAIAIgMgAUEEdGohAiAAQQJPBH8gAEEEdEEQayIEBEAgAkEAIAT8CwALIAAgAWoiAEEBayEBIAMgAEEEdGpBEGsFIAIL/QwAAAAAAAAAAAAAAAAAAAAA/QsDACABQQFqIQBBkPXDACgCAEEBaiECC0GQ9cMAIAI2AgBBoPXDACAANgIAIAMPC0HQo8EAEIoDAAvbAQECfyMAQRBrIgQkAAJAAkAgAkEHTQRAIAINAQwCCyAEQQhqQS4gASACEM8BIAQoAghBAUYhAwwBCyABLQAAQS5GIgMNACACQQFGDQAgAS0AAUEuRiIDDQAgAkECRg0AIAEtAAJBLkYiAw0AIAJBA0YNACABLQADQS5GIgMNACACQQRGDQAgAS0ABEEuRiIDDQAgAkEFRg0AIAEtAAVBLkYiAw0AIAJBBkYNACABLQAGQS5GIQMLIAAgAyAALQAEcjoABCAAKAIAIAEgAhDTAyECIARBEGokACACC/UBAQJ/IwBBMGsiASQAAkACQAJAAkAgAC0AAA4FAwMDAQIACwJ/IAAoAgQiAkUEQEEAIQJBAAwBCyABIAI2AhggAUEANgIUIAEgAjYCCCABQQA2AgQgASAAKAIIIgI2AhwgASACNgIMIAAoAgwhAkEBCyEAIAEgAjYCICABIAA2AhAgASAANgIAIAFBJGogARB2IAEoAiRFDQIDQCABQSRqEJkCIAFBJGogARB2IAEoAiQNAAsMAgsgACgCBCICRQ0BIAAoAgggAhDOAgwBCyAAQQRqEOABIAAoAgQiAkUNACAAKAIIIAJBGGwQzgILIAFBMGokAAvPAQIEfwJ+QRQhAiAAIgZC6AdaBEADQCABIAJqIgNBBGsgBiIHIAZCkM4AgCIGQpDOAH59pyIEQfsobEETdiIFQQF0LwHgzUI7AAAgA0ECayAFQZx/bCAEakEBdC8B4M1COwAAIAJBBGshAiAHQv+s4gRWDQALCyAGQgpaBEAgASACQQJrIgJqIAanIgNB+yhsQRN2IgRBnH9sIANqQQF0LwHgzUI7AAAgBK0hBgsgBlAgAEIAUnFFBEAgASACQQFrIgJqIAanQTBqOgAACyACC+YBAQh/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEL4DIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQQxsIQkgBigCHCEHIARBCGohBQNAIAVBBGsoAgAhDCAFKAIAIQ0gBkEIaiAMIA0QzgMgBigCDCEEIAYoAghBAXENAiAIIAcgBBDUAyAFQQxqIQUgB0EBaiEHIAlBDGsiCQ0ACwsgAUEEaiACIAMQggEgCBDuA0EAIQcMAQtBASEHIAhBhAhPBEAgCBC9AgsgBCEICyAAIAg2AgQgACAHNgIAIAZBIGokAAvVAQECfyMAQTBrIgIkAAJ/AkACQAJAAkACQCABQf8BcUEBaw4EAQIDBAALIAJBCGpBrb7AAEEGEM8DIAIoAgghAyACKAIMDAQLIAJBEGpB3oHBAEEHEM8DIAIoAhAhAyACKAIUDAMLIAJBGGpB5YHBAEEMEM8DIAIoAhghAyACKAIcDAILIAJBIGpB0bvAAEEHEM8DIAIoAiAhAyACKAIkDAELIAJBKGpB8YHBAEEQEM8DIAIoAighAyACKAIsCyEBIAAgAzYCACAAIAE2AgQgAkEwaiQAC88CAQJ/IwBBIGsiBSQAQcSAxABBxIDEACgCACIGQQFqNgIAAkACQAJAAkACQAJAAkACf0EAIAZBAEgNABpBAUGwgMQALQAADQAaQbCAxABBAToAAEGsgMQAQayAxAAoAgBBAWo2AgBBAgtB/wFxDgMDAQABC0G4gMQAKAIAIgZBAEgNAiAGIAZBAWoiBkoNA0G4gMQAIAY2AgBBvIDEACgCAEUNASAFQQhqIAAgASgCFBEBACAFIAQ6AB0gBSADOgAcIAUgAjYCGCAFIAUpAwg3AhBBvIDEACgCACAFQRBqQcCAxAAoAgAoAhQRAQAMAQsgBSAAIAEoAhgRAQAAC0G4gMQAQbiAxAAoAgAiBUEBazYCACAFQQBMDQJBsIDEAEEAOgAAIAMNAwsAC0GU18IAQRxBsNfCABD2AgALQfDdwgBBzQBBmN7CABD1AgALAAvxAQEBfyMAQUBqIgIkACAAKAIAIQAgAkEANgI4IAJCgICAgBA3AjAgAkGox8IANgIcIAJCoICAgAY3AiAgAiACQTBqNgIYIAAgAkEYahDHAUUEQCACIAIoAjg2AhAgAiACKQIwNwMIIAIgAEEQaq1CgICAgNAAhDcDKCACIABBDGqtQoCAgIDQAIQ3AyAgAiACQQhqrUKAgICAsAuENwMYIAEoAgAgASgCBEHIpsAAIAJBGGoQjgEhACACKAIIIgEEQCACKAIMIAEQzgILIAJBQGskACAADwtB0MfCAEE3IAJBP2pBwMfCAEGIyMIAEM8CAAvvAQEEfyMAQSBrIgIkACABKAIAIQMgAUEANgIAIANBAUYEQCACIAEoAgQiATYCCAJAIAJBCGoQ+AJFBEAgAiABNgIMIAJBEGogAkEMahDkAgJ/IAIoAhAiA0GAgICAeEcEQCACKAIYIQQgAigCFAwBCyACQQxqIAJBH2pBrJzBABCvAQshBSABQYQITwRAIAEQvQILQYGAgIB4IQEgACADQYCAgIB4RwR/IAAgBDYCCCADBSABCzYCACAAIAU2AgQMAQsgAEGAgICAeDYCACABQYQISQ0AIAEQvQILIAJBIGokAA8LQdCnwQBBMRCdBAAL1AEBB38gACgCDCIBIAAoAgQiBWtBFG4hByABIAVHBEADQAJAAkACQAJAIAUgBkEUbGoiAigCBA4CAAEDCyACKAIMIQQgAigCECIDRQ0BIAQhAQNAIAEQlAIgAUEQaiEBIANBAWsiAw0ACwwBCyACKAIMIQQgAigCECIDRQ0AIAQhAQNAIAEQlAIgAUEQaiEBIANBAWsiAw0ACwsgAigCCCIBRQ0AIAQgAUEEdBDOAgsgBkEBaiIGIAdHDQALCyAAKAIIIgEEQCAAKAIAIAFBFGwQzgILC90BAQR/IwBBIGsiASQAIAFBGGpB0b3AABDjAyABKAIcIQMCQCABKAIYIgJFDQAgASADNgIcIAEgAjYCGCABQRBqIAAoAgwgACgCEBDOAyABKAIUIQICQCABKAIQQQFxDQAgAUEcaiIEQZ2swABBBBCCASACEO4DIAFBCGogACgCBCAAKAIIEM4DIAEoAgwhAiABKAIIQQFxDQAgBEGMucAAQQcQggEgAhDuAwwBCyADQYQITwRAIAMQvQILIAIhAwsgACgCACICBEAgACgCBCACEM4CCyABQSBqJAAgAwvcAQEFfyMAQSBrIgMkACADQRRqIAEoAgAgASgCBCACEJABIAMoAhQhASADQQhqIAMoAhgiBSADKAIcEIwBAkACQCADKAIIQYCAgIB4RwRAIAAgAygCEDYCCCAAIAMpAgg3AgAMAQsgAygCECICQQBIDQECQCACRQRAQQEhBAwBCyADKAIMIQZBASEHIAJBARDAAyIERQ0CIAJFDQAgBCAGIAL8CgAACyAAIAI2AgggACAENgIEIAAgAjYCAAsgAUEASgRAIAUgARDOAgsgA0EgaiQADwsgByACEMEDAAvgAQMDfwF+AXwjAEEgayICJAAgASgCACEDIAFBADYCAAJAAkAgA0EBRgRAIAIgASgCBCIBNgIAIAIQ+AJFBEAgAiABNgIEIAJBCGogAkEEahDtAgJAIAIpAwgiBUIBUQRAIAIrAxAhBgwBCyACQQRqIAJBH2pB3J3BABCvASEECyAFpyEDIAFBhAhPBEAgARC9AgsgAw0CIAAgBDYCCCAAQgI3AwAMAwsgAEIANwMAIAFBhAhJDQIgARC9AgwCC0HQp8EAQTEQnQQACyAAIAY5AwggAEIBNwMACyACQSBqJAAL1AEBBn8jAEEgayIEJABBASEFIAEoAgAhCSAEQRRqIAkQvgMgBCgCGCEGAkAgBCgCFCIIRQ0AAkAgAwRAIANByABsIQUgBCgCHCEDA0AgBEEIaiACIAgQpwEgBCgCDCEHIAQoAghBAXENAiAGIAMgBxDUAyADQQFqIQMgAkHIAGohAiAFQcgAayIFDQALCyABQQRqQeanwABBBxCCASAGEO4DQQAhBQwBC0EBIQUgBkGECE8EQCAGEL0CCyAHIQYLIAAgBjYCBCAAIAU2AgAgBEEgaiQAC84BAQZ/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEL4DIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQRxsIQcgBigCHCEFA0AgBkEIaiAEIAoQ2AEgBigCDCEJIAYoAghBAXENAiAIIAUgCRDUAyAFQQFqIQUgBEEcaiEEIAdBHGsiBw0ACwsgAUEEaiACIAMQggEgCBDuA0EAIQcMAQtBASEHIAhBhAhPBEAgCBC9AgsgCSEICyAAIAg2AgQgACAHNgIAIAZBIGokAAvpAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpBpNXCACADKAIAIgMoAgAgAygCBBCOARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQxBBBDAAyIBRQRAQQRBDBCfBAALIAEgAigCEDYCCCABIAIpAwg3AgAgAEHg3cIANgIEIAAgATYCACACQTBqJAALrQEBBH8gACgCBCEDIAAoAggiBARAIAMhAQNAIAFBEGooAgAiAgRAIAFBFGooAgAgAhDOAgsgAUEcaigCACICBEAgAUEgaigCACACEM4CCyABQSxqKAIAIgIEQCABQTBqKAIAIAIQzgILIAFBOGooAgAiAkEASgRAIAFBPGooAgAgAhDOAgsgAUHIAGohASAEQQFrIgQNAAsLIAAoAgAiAQRAIAMgAUHIAGwQzgILC78BAQN/IwBBIGsiAyQAIAEoAgAhBAJ/AkACQAJAIAJB/wFxQQFrDgIBAgALIANBCGpBvqjAAEEIEM8DIAMoAgghBSADKAIMDAILIANBEGpBxqjAAEEKEM8DIAMoAhAhBSADKAIUDAELIANBGGpB0KjAAEEGEM8DIAMoAhghBSADKAIcCyECQQEhBCAFQQFxRQRAIAFBBGpB36fAAEEHEIIBIAIQ7gNBACEECyAAIAI2AgQgACAENgIAIANBIGokAAvOAQEBfyMAQRBrIgQkACABKAIAKAIAIQEgAEEEOgAAIAQgATYCCCAEIAApAgA3AwAgBEHgocEAIAIgAxCOASEBIAQtAAAhAwJAAkAgAQRAIANB/wFxQQRHDQFB+KHBAEGtAUHQosEAEPUCAAsgA0H/AXFBA0cNASAEKAIEIgAoAgAhAyAAQQRqKAIAIgEoAgAiAgRAIAMgAhEDAAsgASgCBCICBEAgASgCCBogAyACEM4CCyAAQQwQzgIMAQsgACAEKQMANwIACyAEQRBqJAALywEBAX8jAEEQayIEJAAgASgCACEBIABBBDoAACAEIAE2AgggBCAAKQIANwMAIARB4KHBACACIAMQjgEhASAELQAAIQMCQAJAIAEEQCADQf8BcUEERw0BQfihwQBBrQFB0KLBABD1AgALIANB/wFxQQNHDQEgBCgCBCIAKAIAIQMgAEEEaigCACIBKAIAIgIEQCADIAIRAwALIAEoAgQiAgRAIAEoAggaIAMgAhDOAgsgAEEMEM4CDAELIAAgBCkDADcCAAsgBEEQaiQAC/ABAQV/IwBBIGsiASQAAn8CQAJAIAAoAhQiAiAAKAIQIgNJBEAgAEEMaiEEIAAoAgwhBQNAAkAgAiAFai0AAEEJaw4yAAAEBAAEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAMECyAAIAJBAWoiAjYCFCACIANHDQALCyABQQM2AhQgAUEIaiAAQQxqEN8CIAFBFGogASgCCCABKAIMEPcCDAILIAAgAkEBajYCFEEADAELIAFBBjYCFCABIAQQ3wIgAUEUaiABKAIAIAEoAgQQ9wILIQIgAUEgaiQAIAILogEBBH8gAUUEQEEADwsgAUEDcSEEAkAgAUEETwRAIAFB/P///wdxIQUDQCACIAAgA2oiASwAAEG/f0pqIAFBAWosAABBv39KaiABQQJqLAAAQb9/SmogAUEDaiwAAEG/f0pqIQIgBSADQQRqIgNHDQALIARFDQELIAAgA2ohAQNAIAIgASwAAEG/f0pqIQIgAUEBaiEBIARBAWsiBA0ACwsgAgu5AQEGfyMAQSBrIgMkAEEBIQUgA0EUakHRvcAAEL4DIAMoAhghBAJAIAMoAhQiCEUNAEEAIQUgAkUNACACQRxsIQYgAygCHCECA0ACQCADQQhqIAEgCBDYASADKAIMIQcgAygCCEEBcQ0AIAQgAiAHENQDIAJBAWohAiABQRxqIQEgBkEcayIGDQEMAgsLQQEhBSAEQYQITwRAIAQQvQILIAchBAsgACAENgIEIAAgBTYCACADQSBqJAALvAEBBX8jAEEgayICJABBASEFIAEoAgAhBiACQRhqIAYQ4wMgAigCHCEEAkAgAigCGCIDRQRAIAQhAwwBCyACIAQ2AhQgAiADNgIQIAJBCGpB86nAAEEEEM4DIAIoAgwhAyACKAIIQQFGBEAgBEGECEkNASAEEL0CDAELIAJBFGpBy8TAAEEFEIIBIAMQ7gMgAUEEakHIxMAAQQMQggEgBBDuA0EAIQULIAAgAzYCBCAAIAU2AgAgAkEgaiQACwMAAAuuAQEDfwJAAkACQEEFIAAoAgAiAUGAgICAeHMgAUEAThtBBGsOAgABAgsgACgCDEEEdCEBIAAoAghBEGshAANAIAFBAEchAiABRQ0CIAFBEGshASAAQRBqIgAQhwJFDQALDAELQQEhAiAAEKgBDQAgACgCCEEFdCEBIAAoAgQhAANAIAFBAEchAiABRQ0BIAFBIGshASAAQRBqIQMgAEEgaiEAIAMQhwJFDQALCyACC7EBAQV/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQzgILAkACQAJAAkBBBSABQRBqIgUoAgAiAkGAgICAeHMgAkEAThsOBQMDAwECAAsgBRCIAgwCCyABQRRqKAIAIgJFDQEgAUEYaigCACACEM4CDAELIAFBFGoQ4wILIAFBIGohASAEQQFrIgQNAAsLIAAoAgAiAQRAIAMgAUEFdBDOAgsLlQECBH4CfwJAIAEpAxAiBSAAKAIAKQMAIgaDIgNQBEAMAQsgASgCBCEHIAEoAgAhCANAIAN6pyIAIAdJBEAgCCAAQTBsaikDCCAEhCEECyADQgF9IAODIgNCAFINAAsLIAEpAwggBIQgBUJ/hYMgBoMiA0IAUgRAA0AgASADeqcgAhCeASADQgF9IAODIgNCAFINAAsLC68BAQF/AkACfwJAAkACQAJAAkAgAC0AAA4HAAECAwYGBAYLIAAoAgQiAUEASgRAIAAoAgggARDOAgsgACgCECIBQQBMDQVBFAwECyAAKAIEIgFBAEoEQCAAKAIIIAEQzgILIAAoAhAiAUEATA0EQRQMAwsgACgCBCIBQQBMDQNBCAwCCyAAKAIEIgFBAEwNAkEIDAELIAAoAgQiAUEATA0BQQgLIABqKAIAIAEQzgILC7gBAQJ/IwBBIGsiBSQAIAACfwJAIANBASAEGwRAIAEoAhQiAyABKAIQIgRPDQEgASgCDCEGA0AgAyAGai0AAEEwa0H/AXFBCk8NAiABIANBAWoiAzYCFCADIARHDQALDAELIAVBDjYCFCAFQQhqIAFBDGoQ8AIgACAFQRRqIAUoAgggBSgCDBD3AjYCBEEBDAELIABEAAAAAAAAAABEAAAAAAAAAIAgAhs5AwhBAAs2AgAgBUEgaiQAC68BAQJ/AkACQAJAIAAoAgAiAUH9////B2oiAkEAIAEgAk8bDgMAAgECCyABQQBKBEAgACgCBCABEM4CCyAAKAIMIgFBAEoEQCAAKAIQIAEQzgILIAAoAhgiAUEASgRAIAAoAhwgARDOAgsgACgCJCIBQQBKBEAgACgCKCABEM4CCyAAKAIwIgFBAEwNASAAKAI0IAEQzgIPCyAAKAIEIgFBAEwNACAAKAIIIAEQzgILCwMAAAvPAQEFfyMAQRBrIgIkAAJAAkAgASgCACIEELIEIgFBAEgNAAJAIAFFBEBBASEFDAELQQEhAyABQQEQwAMiBUUNAQsgACAFNgIEIAAgATYCACAEELIEIQMgBBCyBCEGIAIgAzYCDCACIAY2AgggAyAGRw0BIAUgAyAEJQEQDSAAIAE2AgggAkEQaiQADwsgAyABEMEDAAsjAEEQayIAJAAgACACQQxqNgIMIAAgAkEIajYCCCAAQQhqQfDrwgAgAEEMakHw68IAQfTSwgAQ3gEAC5gBAQJ/IwBBEGsiAiQAQQEhAwJAAn8gAUEBcQRAIAFBAXYiAUUEQCABDAILIAFBARDAAyIDRQ0CIAEgAUUNARogAyAAIAH8CgAAIAEMAQsgAkEEaiAAIAEQsAEgAigCDCEBIAIoAgghAyACKAIECyEAIAMgARDKAyEBIAAEQCADIAAQzgILIAJBEGokACABDwtBASABEMEDAAudAQEBfyMAQRBrIgUkACACIAEgAmoiAUsEQEEAQQAQwQMACyAFQQRqIAAoAgAiAiAAKAIEIAEgAkEBdCICIAEgAksbIgJBCEEEQQEgBEGBCEkbIARBAUYbIgEgASACSRsiAiADIAQQkQIgBSgCBEEBRgRAIAUoAgggBSgCDBDBAwALIAUoAgghBCAAIAI2AgAgACAENgIEIAVBEGokAAueAQICfwF+QQEhB0EEIQYCQCAFrSADrX4iCEIgiEIAUgRAQQAhAwwBCyAIpyIDQYCAgIB4IARrSwRAQQAhAwwBCwJAAkACfyABBEAgAiABIAVsIAQgAxBjDAELIANFBEAgBCEGDAILIAMgBBDAAwsiBg0AIAAgBDYCBAwBCyAAIAY2AgRBACEHC0EIIQYLIAAgBmogAzYCACAAIAc2AgALnAEBAn8jAEEQayICJAACQAJAAkAgAUEBcQRAIAFBAXYiAUUEQEEBQQAQygMhAAwDCyABQQEQwAMiA0UNAyABBEAgAyAAIAH8CgAACyADIAEQygMhAAwBCyACQQRqIAAgARCwASACKAIEIQEgAigCCCIDIAIoAgwQygMhACABRQ0BCyADIAEQzgILIAJBEGokACAADwtBASABEMEDAAu4AQEBfyMAQRBrIgIkAAJ/IAApAwBC////////////AINCgICAgICAgPj/AFoEQCACIACtQoCAgIDQFYQ3AwggASgCACABKAIEQYaLwAAgAkEIahCOAQwBCyACQQA6AAQgAiABNgIAIAIgAK1CgICAgNAVhDcDCAJAIAJB9NTCAEGGi8AAIAJBCGoQjgENACACLQAERQRAIAFBjNXCAEECENMDDQELQQAMAQtBAQshACACQRBqJAAgAAunAgEEfwJAAkACQAJAQQUgACgCACIEQYCAgIB4cyAEQQBOGw4FAwMDAQIACyAAKAIEIQIgACgCCCIBBEAgAiEAA0AgACgCACIDBEAgACgCBCADEM4CCwJAAkACQAJAQQUgACgCECIDQYCAgIB4cyADQQBOGw4FAwMDAQIACyAAQRBqEIgCDAILIAAoAhQiA0UNASAAKAIYIAMQzgIMAQsgAEEUahDjAgsgAEEgaiEAIAFBAWsiAQ0ACwsgBEUNAiACIARBBXQQzgIMAgsgACgCBCIBRQ0BIAAoAgggARDOAg8LIABBBGoiAigCCCIBBEAgAigCBCECA0AgAhCUAiACQRBqIQIgAUEBayIBDQALCyAAKAIEIgFFDQAgACgCCCABQQR0EM4CCwuUAQEBfyMAQRBrIgUkACACIAEgAmoiAUsEQEEAQQAQwQMACyAFQQRqIAAoAgAiAiAAKAIEIAEgAkEBdCICIAEgAksbIgJBCEEEIARBAUYbIgEgASACSRsiAiADIAQQkQIgBSgCBEEBRgRAIAUoAgggBSgCDBDBAwALIAUoAgghBCAAIAI2AgAgACAENgIEIAVBEGokAAucAQEBfwJAAkACfyACRQRAQQRBBBDAAyIERQ0CIAQgAzYCAEGQocEADAELQQRBBBDAAyIERQ0CIAQgASACQQxsakEMazYCAEG4ocEACyECIAAgBEHNvcAAQQQgAigCHBEFACACKAIAIgAEQCAEIAARAwALIAIoAgQiAARAIAIoAggaIAQgABDOAgsPC0EEQQQQnwQAC0EEQQQQnwQAC5wBAQF/AkACQAJ/IAJFBEBBBEEEEMADIgRFDQIgBCADNgIAQZChwQAMAQtBBEEEEMADIgRFDQIgBCABIAJBDGxqQQxrNgIAQbihwQALIQIgACAEQa6rwQBBASACKAIcEQUAIAIoAgAiAARAIAQgABEDAAsgAigCBCIABEAgAigCCBogBCAAEM4CCw8LQQRBBBCfBAALQQRBBBCfBAALmQEBAX8CQAJAAn8gAkUEQEEEQQQQwAMiBkUNAiAGIAM2AgBBkKHBAAwBC0EEQQQQwAMiBkUNAiAGIAEgAkEMbGpBDGs2AgBBuKHBAAshAiAAIAYgBCAFIAIoAhwRBQAgAigCACIFBEAgBiAFEQMACyACKAIEIgUEQCACKAIIGiAGIAUQzgILDwtBBEEEEJ8EAAtBBEEEEJ8EAAuzAgECfyAAKAIAIgEgACgCCCICQRhsaiEAIAEgAkEMbGoiASgCjAIiAgRAIAFBkAJqKAIAIAIQzgILAkACQAJAAkAgAC0AAA4FAwMDAQIACyMAQTBrIgEkAAJ/IABBBGoiAigCACIARQRAQQAhAEEADAELIAEgADYCGCABQQA2AhQgASAANgIIIAFBADYCBCABIAIoAgQiADYCHCABIAA2AgwgAigCCCEAQQELIQIgASAANgIgIAEgAjYCECABIAI2AgAgAUEkaiABEHYgASgCJARAA0AgAUEkahCZAiABQSRqIAEQdiABKAIkDQALCyABQTBqJAAPCyAAKAIEIgFFDQEgAEEIaigCACABEM4CDwsgAEEEahDgASAAKAIEIgFFDQAgAEEIaigCACABQRhsEM4CCwuNAQEDfyMAQRBrIgMkAEEDIQIgAC0AACIAIQQgAEEKTwRAIAMgACAAQeQAbiIEQeQAbGtB/wFxQQF0LwCy8EI7AA5BASECC0EAIAAgBBtFBEAgAkEBayICIANBDWpqIARBAXQtALPwQjoAAAsgAUEBQQFBACADQQ1qIAJqQQMgAmsQcyECIANBEGokACACC5ABAQJ/IwBBIGsiAyQAIANBCGogACgCACIEIAAoAgQiACABEJABIANBFGogBCAAIAIQkAFBACEAIAMoAhAiASADKAIcRgRAIAMoAgwgAygCGCABEOICRSEACyADKAIUIgFBAEoEQCADKAIYIAEQzgILIAMoAggiAUEASgRAIAMoAgwgARDOAgsgA0EgaiQAIAALnQEBAn8jAEEQayICJAAgAiAAQQhrIgE2AgwCQAJAAkACQCAALQAMQQFrDgMDAQMACyAAKAIAQf////8HSQRAIAAoAgRFDQMgASABKAIAQQFqIgE2AgAgAUUNAiAAQQE6AAwAC0Gk08IAEIsDAAsgAEEDOgAMDAELAAsgASABKAIAQQFrIgA2AgAgAEUEQCACQQxqELsCCyACQRBqJAALkQEBBH8jAEEQayICJAACf0EBIAEoAgAiA0EnIAEoAgQiBSgCECIBEQAADQAaIAIgACgCAEGBAhB/AkAgAi0ADSIEQYEBTwRAIAMgAigCACABEQAARQ0BQQEMAgsgAyACIAItAAwiAGogBCAAayAFKAIMEQQARQ0AQQEMAQsgA0EnIAERAAALIQQgAkEQaiQAIAQLhgEBAX8jAEEQayIDJAAgAiABIAJqIgFLBEBBAEEAEMEDAAsgA0EEaiAAKAIAIgIgACgCBEEIIAEgAkEBdCICIAEgAksbIgIgAkEITRsiAhClAiADKAIEQQFGBEAgAygCCCADKAIMEMEDAAsgAygCCCEBIAAgAjYCACAAIAE2AgQgA0EQaiQAC5MBAQV/IwBBEGsiBiQAIAEoAgAhBQJ/IAQoAgBBgICAgHhHBEAgBCgCBCEIIAQoAgghCSAGQQhqIAggCRDOAyAGKAIIIQcgBigCDAwBC0GBCEGACCAFLQAAGwshBEEBIQUgB0EBcUUEQCABQQRqIAIgAxCCASAEEO4DQQAhBQsgACAENgIEIAAgBTYCACAGQRBqJAALgQEBAX8CQCAAKAIAIgFBgICAgHhGDQAgAQRAIAAoAgQgARDOAgsgACgCDCIBBEAgACgCECABEM4CCyAAKAIYIgFBgICAgHhGDQAgAQRAIAAoAhwgARDOAgsgACgCJCIBBEAgACgCKCABEM4CCyAAKAIwIgFFDQAgACgCNCABEM4CCwtqAQN/IwBBEGsiAiQAIAIgATYCBCACQYEINgIIIAJBBGogAkEIahDaAwR/QQAFIAJBBGogAkEPakHg0cIAEK8BIQNBAQshBCABQYQITwRAIAEQvQILIAAgAzYCBCAAIAQ2AgAgAkEQaiQAC3EBBH8gACgCBCEDIAAoAggiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhDOAgsgAUEMaigCACICBEAgAUEQaigCACACEM4CCyABQRxqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBHGwQzgILC4YBAQR/AkACQAJAIAAoAgAiACgCAA4CAAECCyAAKAIIIgFFDQEgACgCBCABEM4CDAELIAAtAARBA0cNACAAKAIIIgEoAgAhAyABQQRqKAIAIgQoAgAiAgRAIAMgAhEDAAsgBCgCBCICBEAgBCgCCBogAyACEM4CCyABQQwQzgILIABBFBDOAgt+AgF/AX4jAEEgayICJAACfyAAKAIAIgAoAgxFBEAgACABEMcBDAELIAJCgICAgNAAIgMgAEEQaq2ENwMYIAIgAyAAQQxqrYQ3AxAgAiAArUKAgICAwAuENwMIIAEoAgAgASgCBEH+g8AAIAJBCGoQjgELIQAgAkEgaiQAIAALcQACfyADQQBIBEBBASEBQQAhA0EEDAELAn8CQAJ/IAEEQCACIAFBASADEGMMAQsgA0UEQEEBIQEMAgsgA0EBEMADCyIBDQAgAEEBNgIEQQEMAQsgACABNgIEQQALIQFBCAsgAGogAzYCACAAIAE2AgALhAEBAn8gACABQf8BcWoiBC0AECIFQeMATQRAIARBEGogBUEBajoAACAAKAIMIQUgACgCCCIEIAAoAgBGBEAgABCzAgsgACAEQQFqNgIIIAAoAgQgBEEFdGoiACADKQMANwMAIAAgA/0AAwj9CwMIIAAgAjoAHSAAIAE6ABwgACAFNgIYCwuBAQEBfyMAQSBrIgIkACACQRhqIAAoAgAlARAmIAIgAigCHCIANgIUIAIgAigCGDYCECACIAA2AgwgAiACQQxqrUKAgICA0BSENwMYIAEoAgAgASgCBEGKpsAAIAJBGGoQjgEhASACKAIMIgAEQCACKAIQIAAQzgILIAJBIGokACABC2IBBH4gACACQv////8PgyIDIAFC/////w+DIgR+IgUgAkIgiCICIAR+IgQgAyABQiCIIgF+fCIDQiCGfCIGNwMAIAAgBSAGVq0gASACfiADIARUrUIghiADQiCIhHx8NwMIC4EBAQR/AkACQAJAIAAoAgAOAgABAgsgACgCCCIBRQ0BIAAoAgQgARDOAgwBCyAALQAEQQNHDQAgACgCCCIBKAIAIQMgAUEEaigCACIEKAIAIgIEQCADIAIRAwALIAQoAgQiAgRAIAQoAggaIAMgAhDOAgsgAUEMEM4CCyAAQRQQzgILegEBfyMAQRBrIgMkACADIAI3AwAgAAJ/IAEtAAJFBEAgAkKAgICAgICAEFoEQCADIAOtQoCAgICQAYQ3AwhBASEBQbSgwAAgA0EIahCPAgwCC0EAIQEgAroQ1QMMAQtBACEBIAIQ1wMLNgIEIAAgATYCACADQRBqJAALkgECAn8BfiMAQSBrIgIkACABKAIAQYCAgIB4RgRAIAEoAgwhAyACQQA2AhwgAkKAgICAEDcCFCACQRRqQaTVwgAgAygCACIDKAIAIAMoAgQQjgEaIAIgAigCHCIDNgIQIAIgAikCFCIENwMIIAEgAzYCCCABIAQ3AgALIABB4N3CADYCBCAAIAE2AgAgAkEgaiQAC4QBAQF/IwBBEGsiAyQAAkACQCABKAIAQQFGBEAgAyABKAIEIAIQwgMiATYCDCADIANBDGoQ5AIgAUGECE8EQCABEL0CCyADKAIAQYCAgIB4Rw0BCyAAQQA2AgggAEKAgICAEDcCAAwBCyAAIAMoAgg2AgggACADKQIANwIACyADQRBqJAALiwEBAX9B6P/DAC0AAEEBRwRAEKYBC0GQ9cMAKAIARQRAQZD1wwBBfzYCAEGQ9cMAAn9BACAAQQJLDQAaQQAgAUGg9cMAKAIASw0AGkGo9cMAIAAtAOy9QEGc9cMAKAIAIAFBgIDAAEHwvcAAEDMhAkGQ9cMAKAIAQQFqCzYCACACDwtB0KPBABCKAwALdAEBfwJAAkACQCADRQRAQQEhBAwBCyADQQEQwAMiBEUNASADRQ0AIAQgAiAD/AoAAAtBDEEEEMADIgJFDQEgAiADNgIIIAIgBDYCBCACIAM2AgAgACABIAJBiJXCABDzAg8LQQEgAxDBAwALQQRBDBCfBAALZQECfyMAQRBrIgIkACAAKAIAIQNBACEAA0AgACACakEPaiADQQ9xLQDg60I6AAAgAEEBayEAIANBBHYiAw0ACyABQQFB+PPDAEECIAAgAmpBEGpBACAAaxBzIQAgAkEQaiQAIAALZQECfyMAQRBrIgIkACAAKAIAIQNBACEAA0AgACACakEPaiADQQ9xLQD680M6AAAgAEEBayEAIANBBHYiAw0ACyABQQFB+PPDAEECIAAgAmpBEGpBACAAaxBzIQAgAkEQaiQAIAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEcEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEUEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEgEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEQEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEYEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEIEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEoEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEMEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEYEJECIAEoAgRBAUYEQCABKAIIIAEoAgwQwQMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALbAEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEHIABCRAiABKAIEQQFGBEAgASgCCCABKAIMEMEDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC20BA38CQCAAKAIAIgBBDGooAgAiAUUNACAAQRBqKAIAIgMoAgAiAgRAIAEgAhEDAAsgAygCBCICRQ0AIAMoAggaIAEgAhDOAgsCQCAAQX9GDQAgACAAKAIEQQFrIgE2AgQgAQ0AIABBGBDOAgsLbQEBfwJAAkAgASgCACgCACIBKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQkAIgASgCCCEEDAELIANFDQELIANFDQAgASgCBCAEaiACIAP8CgAACyAAIAM2AgQgAEEEOgAAIAEgAyAEajYCCAuDAQEBfwJAIABBhAhPBEAgANBvJgFBlIDEACgCAA0BQZSAxABBfzYCACAAQaSAxAAoAgAiAUkNASAAIAFrIgBBnIDEACgCAE8NAUGI9cMAKAIAIABBAnRqQaCAxAAoAgA2AgBBoIDEACAANgIAQZSAxABBlIDEACgCAEEBajYCAAsPCwALZwEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQggAkEBdCICIAJBCE0bIgIQpQIgASgCBEEBRgRAIAEoAgggASgCDBDBAwALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtjAQF/IwBBIGsiBCQAIAQgATYCBCAEIAA2AgAgBCADNgIMIAQgAjYCCCAEIARBCGqtQoCAgIDgAYQ3AxggBCAErUKAgICAIIQ3AxBBsobAACAEQRBqEJICIQEgBEEgaiQAIAELagEBfwJAAkAgASgCACIBKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQkAIgASgCCCEEDAELIANFDQELIANFDQAgASgCBCAEaiACIAP8CgAACyAAIAM2AgQgAEEEOgAAIAEgAyAEajYCCAtlAQF/IwBBEGsiBCQAIAEEQCAEQQhqIAEgAyACKAIQEQIAIAAgBC0ACCIBNgIIIAAgBCgCDEEAIAEbNgIEIABBACAELQAJIAEbNgIAIARBEGokAA8LIAMQxQNBwNLCAEEyEJ0EAAtgAQF/IwBBIGsiAyQAIAMgAjYCDCADIAE2AgggAyAANgIEIAMgA0EIaq1CgICAgPAAhDcDGCADIANBBGqtQoCAgIDQAIQ3AxBB1IbAACADQRBqEJICIQIgA0EgaiQAIAILAwAACwMAAAsDAAALZgEBfwJAAkAgASgCACgCACIBKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQkAIgASgCCCEEDAELIANFDQELIANFDQAgASgCBCAEaiACIAP8CgAACyAAQQQ6AAAgASADIARqNgIIC2YBAn8jAEEQayICJAACQCAABEAgAEEIayIAIAAoAgBBAWsiAzYCACACIAA2AgwCQCADRQRAIAJBDGoQ/gIMAQsgAUUNAgsgAkEQaiQADwtBtNPCAEEbEJ0EAAtB4pXBAEE/EJ0EAAtkAQF/IwBBEGsiAyQAIAFFBEBBwNLCAEEyEJ0EAAsgA0EIaiABIAIoAhARAQAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQAC2MBAX8CQAJAIAEoAgAiASgCACABKAIIIgRrIANJBEAgASAEIANBAUEBEJACIAEoAgghBAwBCyADRQ0BCyADRQ0AIAEoAgQgBGogAiAD/AoAAAsgAEEEOgAAIAEgAyAEajYCCAtgAQF/IAEtABJBAXEEQCAAKAIAIgIgASsDoAL8AyIBIAIoAgAiAiABIAJJGzYCAEEAIQIgACgCCCIDKAIAQQFGBEAgASADKAIERiECCyAAKAIEIgEgAiABLQAAcjoAAAsLXQEBfyMAQRBrIgQkACABBEAgBEEIaiABIAMgAigCEBECACAEKAIMIQEgACAEKAIIIgM2AgQgACABQQAgA0EBcRs2AgAgBEEQaiQADwsgAxDFA0HA0sIAQTIQnQQAC10BAX8gAS0AEkEBcQRAIAAoAgAiAiABKwOgAvwDIgEgAigCACICIAEgAkkbNgIAQQAhAiAAKAIIIgMoAgAEQCABIAMoAgRGIQILIAAoAgQiASACIAEtAAByOgAACwtrAQF/AkACQAJAAkACQCAALQAMQQFrDgMBAwEACyAAKAIAQf////8HTw0BIAAoAgRFDQAgAEEIayIBIAEoAgBBAWoiATYCACABRQ0DIABBAToADAALDwtBpNPCABCLAwALIABBAzoADA8LAAtdAQJ/AkAgAEEEaygCACICQXhxIgNBBEEIIAJBA3EiAhsgAWpPBEAgAkEAIAMgAUEnaksbDQEgABByDwtBlNbCAEEuQcTWwgAQxgMAC0HU1sIAQS5BhNfCABDGAwALXAEBfyMAQSBrIgUkACAFIAE2AgQgBSAANgIAIAUgAzYCDCAFIAI2AgggBSAFQQhqrUKAgICAoBmENwMYIAUgBa1CgICAgMAZhDcDEEH9icAAIAVBEGogBBD1AgALXQEDfyMAQRBrIgUkACAFQQhqIAEoAgAgBBCqAkEBIQYgBSgCDCEHIAUoAghBAXFFBEAgAUEEaiACIAMQggEgBxDuA0EAIQYLIAAgBzYCBCAAIAY2AgAgBUEQaiQAC20BA38jAEEQayIEJAAgASgCABogBEEIaiIDIAIQ1QM2AgQgA0EANgIAQQEhAyAEKAIMIQUgBCgCCEEBcUUEQCABQQRqQcTFwABBBBCCASAFEO4DQQAhAwsgACAFNgIEIAAgAzYCACAEQRBqJAALXgEBfwJAAkAgACgCCCIAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQkAIgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtWAQF/IwBBIGsiAyQAIAMgAjYCDCADIAE2AgggAyADQQhqrUKAgICA8A2ENwMYIAMgAK1CgICAgIABhDcDEEGSh8AAIANBEGoQjwIhAiADQSBqJAAgAgtZAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQkAIgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtZAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQlQIgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtbAQJ/AkACQCABKAIIIgJFBEBBASEBDAELIAEoAgQhAyACQQEQwAMiAUUNASACRQ0AIAEgAyAC/AoAAAsgACACNgIIIAAgATYCBCAAIAI2AgAPC0EBIAIQwQMAC3EBBH8CQCAAKAIQIgEgACgCDCIDSQRAIAAoAgghBANAAkACQCABIARqLQAAIgJBCWsOGAEABAQBBAQEBAQEBAQEBAQEBAQEBAQEAQQLIABBAToAFAsgACABQQFqIgE2AhAgASADRw0ACwtBACECCyACC6MBAQR/IwBBEGsiAyQAIAEoAgAiASgCAEEBRwR/QQAFIANBCGohBCMAQRBrIgIkACABQQRqIgEtAABBA0cEf0EABSACQQhqIAEoAgQiASgCACABKAIEKAIYEQEAIAIoAgwhBSACKAIICyEBIAQgBTYCBCAEIAE2AgAgAkEQaiQAIAMoAgwhAiADKAIICyEBIAAgAjYCBCAAIAE2AgAgA0EQaiQAC1YBAX8gAkUEQCAAQQA2AgggAEKAgICAEDcCAA8LIAJBARDAAyIDBEAgACADNgIEIAAgAjYCACACBEAgAyABIAL8CgAACyAAIAI2AggPC0EBIAIQwQMAC00BAX4CQCADQcAAcUUEQCADRQ0BIAJBACADa62GIAEgA60iBIiEIQEgAiAEiCECDAELIAIgA62IIQFCACECCyAAIAE3AwAgACACNwMIC1YBAX8gA0EBEMADIgQEQCADBEAgBCACIAP8CgAACyAAQQA6ACggACABOgApIABBgICAgHg2AgwgACADNgIIIAAgBDYCBCAAIAM2AgAPC0EBIAMQwQMAC1IBA38gAC0AAEEDRgRAIAAoAgQiACgCACECIABBBGooAgAiAygCACIBBEAgAiABEQMACyADKAIEIgEEQCADKAIIGiACIAEQzgILIABBDBDOAgsLVQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQngIgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtZAQJ/IwBBEGsiAiQAIAAoAgAiAyADLQAAIAEoAgAiA0VyOgAAIAIgAzYCACACIAEoAgw2AgwgAiABKQIENwIEIAAoAgQgAiAAKAIIKAIQEQEAIAJBEGokAAtRAQJ/IwBBEGsiAiQAIAJBCGogASgCACABKAIEIgMgASgCCEEBaiIBIAMgASADSRsQTCACKAIMIQEgACACKAIINgIAIAAgATYCBCACQRBqJAALUAIBfwF+IwBBIGsiAyQAIAMgATYCDCADIAA2AgggA0KAgICA0AAiBCADQQhqrYQ3AxggAyAEIANBDGqthDcDEEGRg8AAIANBEGogAhD1AgALTAEBfyMAQRBrIgIkAAJAIAAoAgwEQCAAIQEMAQsgAkEIaiABQQxqEPACIAAgAigCCCACKAIMEPcCIQEgAEEUEM4CCyACQRBqJAAgAQtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC0UBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQlAIgAUEQaiEBIANBAWsiAw0ACwsgACgCACIBBEAgAiABQQR0EM4CCwtUAQJ/IwBBEGsiAiQAIAJBCGogASgCACUBEBcCQCACKAIIIgNFBEBBgICAgHghAQwBCyAAIAIoAgwiATYCCCAAIAM2AgQLIAAgATYCACACQRBqJAALUAECfyMAQRBrIgIkACAAKAIAIgMgAy0AACABKAIARXI6AAAgACgCBCEDIAAoAgghACACIAH9AAIA/QsDACADIAIgACgCEBEBACACQRBqJAALUAEDfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAELICCyAAKAIEIAJBFGxqIgQgAzYCACAEIAH9AAIA/QsCBCAAIAJBAWo2AggLUAECfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAELICCyAAIAJBAWo2AgggACgCBCACQRRsaiIAIAM2AgAgACAB/QACAP0LAgQLSQEBfyMAQRBrIgMkACADQQhqIAEoAgAgASgCBCABKAIIEEwgAiADKAIIIAMoAgwQ9wIhASAAQQE6AAAgACABNgIEIANBEGokAAtJAQF/IwBBEGsiAyQAIANBCGogASgCACABKAIEIAEoAggQTCACIAMoAgggAygCDBD3AiEBIABBATsBACAAIAE2AgQgA0EQaiQAC0kBAX8jAEEQayIDJAAgA0EIaiABKAIAIAEoAgQgASgCCBBMIAIgAygCCCADKAIMEPcCIQEgAEECNgIAIAAgATYCBCADQRBqJAALQgEBfyMAQRBrIgIkACACIAE2AgQgAiAANgIAIAIgAq1CgICAgCCENwMIQdCiwAAgAkEIahCSAiEBIAJBEGokACABC0IBAX8jAEEQayICJAAgAiABNgIEIAIgADYCACACIAKtQoCAgIAghDcDCEG8osAAIAJBCGoQkgIhASACQRBqJAAgAQs7AQF/IwBBEGsiAiQAIAIgASgCACUBEBggACACKAIABH4gACACKwMIOQMIQgEFQgALNwMAIAJBEGokAAs7AQF/IwBBEGsiAiQAIAIgASgCACUBECUgACACKAIABH4gACACKQMINwMIQgEFQgALNwMAIAJBEGokAAuAcgMofxN+AXwgASgCCCICQYCAgAFxIQogACsDACE9IAJBgICAgAFxRQRAIAEhGSAKQQBHIRcjAEGAAWsiDSQAID29IjNC/////////weDIi1CgICAgICAgAiEIDNCAYZC/v///////w+DIDNCNIinQf8PcSIAGyIqQgGDISxBAiELAkACQAJAAkACQCAtUCIaQQJBAyAaG0EEIDNCgICAgICAgPj/AIMiLVAbIC1CgICAgICAgPj/AFEbQQFrDgQAAQIDBAtBAyELDAMLQQQhCwwCCyAAQbMIayEHICxQIQtCASErDAELQoCAgICAgIAgICpCAYYgKkKAgICAgICACFEiBxshKkICQgEgBxshKyAsUCELQct3Qcx3IAcbIABqIQcLIA0gBzsBeCANICs3A3AgDUIBNwNoIA0gKjcDYCANIAs6AHoCfwJAAkACQAJAIAtB/wFxQQFNBEAgDUEgaiESIA1BD2ohDiMAQdAAayIIJAACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIQKQMAIi1CAFIEQCAQKQMIIixQDQEgECkDECIuUA0CIC0gLnwiKyAuVA0DICwgLVYNBCArQoCAgICAgICAIFoNBSAIIBAvARgiEDsBQCAIIC0gLH0iLDcDOCAIICwgK3kiLoYiLyAuiCIqNwNIICogLFINBiAIIBA7AUAgCCAtNwM4IAggLSAuhiIqIC6IIiw3A0ggLCAtUg0HQaB/IBAgLqdrIhFrwUHQAGxBsKcFakHOEG0iEEHQAEsNCSAIQSBqIBBBBHQiECkDkN9DIi0gKyAuhhCoAiAIQRBqIC0gLxCoAiAIIC0gKhCoAkIBQQAgESAQLwGY30NqayIRrSIthiIwQgF9ITEgCCkDEEI/hyE0IAgpAwBCP4ghNiAIKQMIITggEC8Bmt9DIRAgEUE/cSECIAgpAxghOSAIKQMoIjsgCCkDIEI/iCI8fCI6QgF8IjIgLYinIgxBkM4ATwRAIAxBwIQ9SQ0JIAxBgMLXL08EQEEIQQkgDEGAlOvcA0kiERshBUGAwtcvQYCU69wDIBEbIREMDAtBBkEHIAxBgK3iBEkiERshBUHAhD1BgK3iBCARGyERDAsLIAxB5ABPBEBBAkEDIAxB6AdJIhEbIQVB5ABB6AcgERshEQwLC0EKQQEgDEEJSyIFGyERDAoLQaDpwwBBHEHQ6sMAEMYDAAtB4OrDAEEdQYDrwwAQxgMAC0GQ68MAQRxBrOvDABDGAwALQYTtwwBBNkG87cMAEMYDAAtBvOzDAEE3QfTswwAQxgMAC0HM68MAQS1B/OvDABDGAwALIAhByABqIAhBOGoQ/AIACyAIQcgAaiAIQThqEPwCAAtBBEEFIAxBoI0GSSIRGyEFQZDOAEGgjQYgERshEQwBCyAQQdEAQZDqwwAQ4AIACyAxIDKDIS0gNiA4fCE1IAKtIS4gBSAQa0EBaiEKIDQgOX0gMnxCAXwiKiAxgyEsQQAhEAJAAkACQAJAAkACQAJAAkACQAJAA0AgDCARbiECIBBBEUYNAyAOIBBqIgAgAkEwaiIBOgAAICogDCACIBFsayIMrSAuhiIvIC18IitWDQIgBSAQRgRAIBBBAWohEEIBISsDQCAsIS8gKyEqIBBBEU8NBiAOIBBqIC1CCn4iLSAuiKdBMGoiEToAACAQQQFqIRAgKkIKfiErICxCCn4iLCAtIDGDIi1YDQALICwgLX0iNiAwVCEMICsgMiA1fX4iLiArfCE0IC0gLiArfSIxWg0IIDAgNlgNAgwICyAQQQFqIRAgEUEKSSECIBFBCm4hESACRQ0AC0GM7MMAEPkDAAsgDiAQakEBayECIDAgMX0hNUIAIC19IS4gL0IKfiAwfSEyA0ACQCAtIDB8IisgMVQNACAuIDF8IC0gNXxaDQBBACEMDAcLIAIgEUEBayIROgAAIC4gMnwiLyAwVCEMICsgMVoNByAuIDB9IS4gKyEtIC8gMFoNAAsMBgsgKiArfSIxIBGtIC6GIi5UIREgMiA1fSIsQgF8ITcgKyAsQgF9IjBaDQIgLiAxVg0CIDogNX0gLSAvfH0hNSA0IDp8IDl9IC0gLnwiLSAvfH1CAnwhMiAtIDZ8IDh8IDx9IDt9IC98IS9CACEtA0ACQCArIC58IiwgMFQNACAtIDV8IC9aDQBBACERDAQLIAAgAUEBayIBOgAAIC0gMnwiMSAuVCERICwgMFoNBCAuIC98IS8gLSAufSEtICwhKyAuIDFYDQALDAMLQRFBEUGc7MMAEOACAAsgEEERQazswwAQ4AIACyArISwLAkAgLCA3Wg0AIBENACA3ICwgLnwiLVggNyAsfSAtIDd9VHENACASQQA2AgAMBAsgLCAqQgR9WCAsQgJacUUEQCASQQA2AgAMBAsgEiAKOwEIIBIgEEEBajYCBAwCCyAtISsLAkAgKyA0Wg0AIAwNACA0ICsgMHwiLVggNCArfSAtIDR9VHENACASQQA2AgAMAgsCQCArICpCFH5aBEAgKyAsICpCWH58WA0BCyASQQA2AgAMAgsgEiAKOwEIIBIgEDYCBAsgEiAONgIACyAIQdAAaiQAQd/swgBBASAzQgBTIgcbIRpB3+zCAEHg7MIAIAcbIQcgM0I/iKchCyANKAIgRQ0BIA0gDSgCKDYCWCANIA0pAiA3A1AMAgsgC0ECayIaQf8BcUUNAkEBIQtB3+zCAEHg7MIAIDNCAFMiBxtB3+zCAEEBIAcbIBcbIQdBASAzQj+IpyAXGyEXIBpB/wFxQQJHDQMgDUECOwEgIA1BATYCKCANQefswgA2AiQgDUEgagwECyANQdAAaiEeIA1BD2ohGEEAIQJBACEIQQAhDCMAQaAKayIBJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIAKQMAIipCAFIEQCAAKQMIIixQDQEgACkDECItUA0CICogLXwiKyAtVA0DICogLFQNBCAALAAaIR0gAC4BGCEAIAEgKj4CACABICpCIIgiKj4CBCABQQFBAiAqUBs2AqABIAFBCGpBAEGYAfwLACABICw+AqQBIAEgLEIgiCIqPgKoASABQQFBAiAqUBs2AsQCIAFBrAFqQQBBmAH8CwAgASAtPgLIAiABIC1CIIgiKj4CzAIgAUEBQQIgKlAbNgLoAyABQdACakEAQZgB/AsAIAFB8ANqQQBBnAH8CwAgAUEBNgLsAyABQQE2AowFIACsICtCAX15fULCmsHoBH5CgKHNoLQCfEIgiKciBMEhGwJAIABBAE4EQCABIAAQiQEaIAFBpAFqIAAQiQEaIAFByAJqIAAQiQEaDAELIAFB7ANqQQAgAGvBEIkBGgsCQCAbQQBIBEAgAUEAIBtrQf//A3EiABBOIAFBpAFqIAAQTiABQcgCaiAAEE4MAQsgAUHsA2ogBEH//wFxEE4LIAFB/AhqIAFBpAH8CgAAIAEoAugDIhYgASgCnAoiACAAIBZJGyIJQShLDQUCQCAJRQRAQQAhCQwBCwJAIAlBAUcEQCAJQQFxIR8gCUE+cSEgIAFB/AhqIQAgAUHIAmohBANAIAAgBCgCACIVIAAoAgBqIgYgAkEBcWoiDzYCACAAQQRqIgIgBEEEaigCACITIAIoAgBqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAgIAhBAmoiCEcNAAsgH0UNAQsgCEECdCIAIAFB/AhqaiIEIAFByAJqIABqKAIAIgYgBCgCAGoiACACaiIENgIAIAAgBkkgACAES3IhAgsgAkUNACAJQShGDQcgAUH8CGogCUECdGpBATYCACAJQQFqIQkLIAEgCTYCnAogCSABKAKMBSIcIAkgHEsbIgBBKU8NByAAQQJ0IQAgAUH4CGohBgJAAn8DQEEAIABFDQEaIAAgBmohBCAAQQRrIgAgAUHsA2pqKAIAIgIgBCgCACIERg0ACyACIARLIAIgBElrCyAdTgRAIAEoAqABIgJBKU8NCgJAIAJFBEBBACECDAELIAJBAnQiFUEEayIAQQJ2QQFqIgRBA3EhCAJAAkAgAEEMSQRAQgAhKiABIQAMAQsgBEH8////B3EhBEIAISogASEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQDQAgAkEoRg0MIAEgFWogKj4CACACQQFqIQILIAEgAjYCoAEgASgCxAIiAkEpTw0MIAECf0EAIAJFDQAaIAJBAnQiD0EEayIAQQJ2QQFqIgRBA3EhFQJAAkAgAEEMSQRAQgAhKiABQaQBaiEADAELIARB/P///wdxIQRCACEqIAFBpAFqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAVRQ0BCyAVQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgAiAqUA0AGiACQShGDQ4gAUGkAWogD2ogKj4CACACQQFqCzYCxAIgASAWBH8gFkECdCIIQQRrIgBBAnZBAWoiBEEDcSECAkACQCAAQQxJBEBCACEqIAFByAJqIQAMAQsgBEH8////B3EhBEIAISogAUHIAmohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAJFDQELIAJBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUARAIAEgFjYC6AMMAwsgFkEoRg0PIAFByAJqIAhqICo+AgAgFkEBagVBAAs2AugDDAELIBtBAWohGwsgAUGQBWogAUHsA2pBpAH8CgAAIAFBkAVqQQEQiQEhIiABQbQGaiABQewDakGkAfwKAAAgAUG0BmpBAhCJASEjIAFB2AdqIAFB7ANqQaQB/AoAAAJAAkACQCABQdgHakEDEIkBIiYoAqABIiEgASgCoAEiAiACICFJGyIKQShNBEAgAUHoA2ohHyABQfgIaiEnIAFBjAVqIRYgAUGwBmohCSABQdQHaiEgICIoAqABISQgIygCoAEhJQNAIAwhDiAKQQJ0IQACfwJAA0AgAEUNASAAICBqIQQgAEEEayIAIAFqKAIAIgYgBCgCACIERg0AC0EAIAQgBksNARoLIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQdgHaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgACAmaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNFAsgASAKNgKgASAKIQJBCAshAyAlIAIgAiAlSRsiCkEpTw0TIApBAnQhAAJAAkADQCAARQ0BIAAgCWohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALIAQgBk0NACACIQoMAQsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBBtAZqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICNqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0WCyABIAo2AqABIANBBHIhAwsgJCAKIAogJEkbIgVBKU8NFSAFQQJ0IQACQAJAA0AgAEUNASAAIBZqIQQgAEEEayIAIAFqKAIAIgYgBCgCACIERg0ACyAEIAZNDQAgCiEFDAELIAUEQEEBIQJBACEIAkAgBUEBRwRAIAVBAXEhCiAFQT5xIRQgASIAQZAFaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAKRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgACAiaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNGAsgASAFNgKgASADQQJqIQMLIBwgBSAFIBxJGyIKQSlPDRcgCkECdCEAAkACQANAIABFDQEgAEEEayIAIAFqKAIAIgQgACABQewDamooAgAiBkYNAAsgBCAGTw0AIAUhCgwBCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEHsA2ohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAFB7ANqIABqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0aCyABIAo2AqABIANBAWohAwsgDkERRg0dIA4gGGogA0EwajoAACABKALEAiISIAogCiASSRsiAEEpTw0ZIA5BAWohDCAAQQJ0IQACfwNAQQAgAEUNARogAEEEayIAIAFqKAIAIgQgACABQaQBamooAgAiBkYNAAsgBCAGSyAEIAZJawshESABQfwIaiABQaQB/AoAACABKALoAyIDIAEoApwKIgAgACADSRsiBUEoSw0aAkAgBUUEQEEAIQUMAQtBACECQQAhCAJAIAVBAUcEQCAFQQFxIRAgBUE+cSEUIAFB/AhqIQAgAUHIAmohBANAIAAgBCgCACIVIAAoAgBqIgYgAkEBcWoiDzYCACAAQQRqIgIgBEEEaigCACITIAIoAgBqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgEEUNAQsgCEECdCIAIAFB/AhqaiIEIAFByAJqIABqKAIAIgYgBCgCAGoiACACaiIENgIAIAAgBkkgACAES3IhAgsgAkUNACAFQShGDRwgAUH8CGogBUECdGpBATYCACAFQQFqIQULIAEgBTYCnAogBSAcIAUgHEsbIgBBKU8NHCAAQQJ0IQACfwNAQQAgAEUNARogACAnaiEEIAAgH2ohBiAAQQRrIQAgBigCACIGIAQoAgAiBEYNAAsgBCAGSSAEIAZLawshACARIB1IDQIgACAdSA0DQQAhCCABAn9BACAKRQ0AGiAKQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQICQAJAIABBDEkEQEIAISogASEADAELIARB/P///wdxIQRCACEqIAEhAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAJFDQELIAJBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAKICpQDQAaIApBKEYNHyABIBVqICo+AgAgCkEBagsiAjYCoAECQCASRQ0AIBJBAnQiFUEEayIAQQJ2QQFqIgRBA3EhCAJAAkAgAEEMSQRAQgAhKiABQaQBaiEADAELIARB/P///wdxIQRCACEqIAFBpAFqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlAEQCASIQgMAQsgEkEoRg0gIAFBpAFqIBVqICo+AgAgEkEBaiEICyABIAg2AsQCAkAgA0UEQEEAIQMMAQsgA0ECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAFByAJqIQAMAQsgBEH8////B3EhBEIAISogAUHIAmohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUA0AIANBKEYNISABQcgCaiAVaiAqPgIAIANBAWohAwsgASADNgLoAyAhIAIgAiAhSRsiCkEpSQ0ACwtBACAKQShB/O3CABDMAQALIAAgHU4NASABQQEQiQEaIBwgASgCoAEiACAAIBxJGyIAQSlPDR4gAEECdCEAIAFBBGshAiABQegDaiEIA0AgAEUNASAAIAhqIQQgACACaiEGIABBBGshACAGKAIAIgYgBCgCACIERg0ACyAEIAZLDQELIAwgGGohCEF/IQQgDiEAAkADQCAAQX9GDQEgBEEBaiEEIAAgGGohBiAAQQFrIgIhACAGLQAAQTlGDQALIAIgGGoiBkEBaiIAIAAtAABBAWo6AAAgBEUNASAGQQJqQTAgBPwLAAwBCyAYQTE6AAAgDgRAIBhBAWpBMCAO/AsACyAMQRFPDR4gCEEwOgAAIBtBAWohGyAOQQJqIQwLIAxBEUsNHiAeIBs7AQggHiAMNgIEIB4gGDYCACABQaAKaiQADB8LQaDpwwBBHEHs7sMAEMYDAAtB4OrDAEEdQfzuwwAQxgMAC0GQ68MAQRxBjO/DABDGAwALQYTtwwBBNkHs78MAEMYDAAtBvOzDAEE3QdzvwwAQxgMAC0EAIAlBKEH87cIAEMwBAAtBKEEoQfztwgAQ4AIAC0EAIABBKEH87cIAEMwBAAtBACACQShB/O3CABDMAQALQShBKEH87cIAEOACAAtBACACQShB/O3CABDMAQALQShBKEH87cIAEOACAAtBKEEoQfztwgAQ4AIAC0Hf7cIAQRpB/O3CABDGAwALQQAgCkEoQfztwgAQzAEAC0Hf7cIAQRpB/O3CABDGAwALQQAgBUEoQfztwgAQzAEAC0Hf7cIAQRpB/O3CABDGAwALQQAgCkEoQfztwgAQzAEAC0Hf7cIAQRpB/O3CABDGAwALQQAgAEEoQfztwgAQzAEAC0EAIAVBKEH87cIAEMwBAAtBKEEoQfztwgAQ4AIAC0EAIABBKEH87cIAEMwBAAtBEUERQazvwwAQ4AIAC0EoQShB/O3CABDgAgALQShBKEH87cIAEOACAAtBKEEoQfztwgAQ4AIAC0EAIABBKEH87cIAEMwBAAsgDEERQbzvwwAQ4AIAC0EAIAxBEUHM78MAEMwBAAsLIAcgGiAXGyEHQQEgCyAXGyEXIA0gDSgCUCANKAJUIA0vAVhBACANQSBqELoBIA0oAgQhCyANKAIADAILIA1BAzYCKCANQeHswgA2AiQgDUECOwEgQQEhB0EAIRdBASELIA1BIGoMAQsgDUEDNgIoIA1B5OzCADYCJCANQQI7ASAgDUEgagshGiANIAs2AlwgDSAaNgJYIA0gFzYCVCANIAc2AlAgGSANQdAAahCKASELIA1BgAFqJAAgCw8LIAEhFSAKQQBHIRsgAS8BDiEdIwBB8AhrIgskACA9vSIrQv////////8HgyItQoCAgICAgIAIhCArQgGGQv7///////8PgyArQjSIp0H/D3EiGhsiLEIBgyEqQQIhCAJAAkACQAJAAkAgLVAiH0ECQQMgHxtBBCArQoCAgICAgID4/wCDIi1QGyAtQoCAgICAgID4/wBRG0EBaw4EAAECAwQLQQMhCAwDC0EEIQgMAgsgGkGzCGshEyAqUCEIQgEhLwwBC0KAgICAgICAICAsQgGGICxCgICAgICAgAhRIhMbISxCAkIBIBMbIS8gKlAhCEHLd0HMdyATGyAaaiETCyAdQf//A3EhHyALIBM7AegIIAsgLzcD4AggC0IBNwPYCCALICw3A9AIIAsgCDoA6ggCfwJAIAhB/wFxQQFNBEBBdEEFIBPBIghBAEgbIAhsIghBwP0ASQ0BQerswgBBJUGQ7cIAEMYDAAsCQAJAIAhBAmsiGkH/AXEEQEEBIQhB3+zCAEHg7MIAICtCAFMiExtB3+zCAEEBIBMbIBsbIRNBASArQj+IpyAbGyEbIBpB/wFxQQJHDQEgC0ECOwGQCCAdQf//A3ENAiALQQE2ApgIIAtB5+zCADYClAggC0GQCGoMBAsgC0EDNgKYCCALQeHswgA2ApQIIAtBAjsBkAhBASETQQAhG0EBIQggC0GQCGoMAwsgC0EDNgKYCCALQeTswgA2ApQIIAtBAjsBkAggC0GQCGoMAgsgCyAfNgKgCCALQQA7AZwIQQIhCCALQQI2ApgIIAtB6OzCADYClAggC0GQCGoMAQtB3+zCAEEBICtCAFMiExshGkHf7MIAQeDswgAgExshEyArQj+IpyEoIAtBkAhqIRIgC0EQaiEZIAhBBHZBFWohDEGAgH5BACAdayAdwUEASBshCCMAQRBrIg0kAAJAAkACfwJAAkACQAJAIAtB0AhqIgApAwAiLEIAUgRAICxCgICAgICAgIAgWg0BIAxFDQJBoH8gAC8BGCAseSIrp2siAWvBQdAAbEGwpwVqQc4QbSIAQdAASw0DIA0gAEEEdCIAKQOQ30MgLCArhhCoAiANKQMIIA0pAwBCP4h8IixBQCABIAAvAZjfQ2prIgKtIiuIpyEKIAAvAZrfQyEAQgEgK4YiKkIBfSIvICyDIitQBEAgDEEKSw0HIAxBAnRB+O/DAGooAgAgCksNBwsgAkE/cSEEIApBkM4ATwRAIApBwIQ9SQ0FIApBgMLXL08EQEEIQQkgCkGAlOvcA0kiARshBUGAwtcvQYCU69wDIAEbDAcLQQZBByAKQYCt4gRJIgEbIQVBwIQ9QYCt4gQgARsMBgsgCkHkAE8EQEECQQMgCkHoB0kiARshBUHkAEHoByABGwwGC0EKQQEgCkEJSyIFGwwFC0Gg6cMAQRxBvOnDABDGAwALQczpwwBBJEHw6cMAEMYDAAtBiYDDAEEhQYDqwwAQxgMACyAAQdEAQZDqwwAQ4AIAC0EEQQUgCkGgjQZJIgEbIQVBkM4AQaCNBiABGwshASAErSEtAkACQAJAAkAgBSAAa0EBasEiDiAIwSIASgRAIAJB//8DcSEQIA4gCGvBIAwgDiAAayAMSRsiBkEBayEEQQAhAANAIAogAW4hAiAAIAxGDQMgCiABIAJsayEKIAAgGWogAkEwajoAACAAIARGDQQgACAFRg0CIABBAWohACABQQpJIQIgAUEKbiEBIAJFDQALQaDqwwAQ+QMACyASIBkgDEEAIA4gCCAsQgqAIAGtIC2GICoQrgEMBQsgAEEBaiEAIBBBAWtBP3GtIS5CASEsA0AgLCAuiEIAUgRAIBJBADYCAAwGCyAAIAxPDQMgACAZaiArQgp+IisgLYinQTBqOgAAICxCCn4hLCArIC+DISsgBiAAQQFqIgBHDQALIBIgGSAMIAYgDiAIICsgKiAsEK4BDAQLIAwgDEGw6sMAEOACAAsgEiAZIAwgBiAOIAggCq0gLYYgK3wgAa0gLYYgKhCuAQwCCyAAIAxBwOrDABDgAgALIBJBADYCAAsgDUEQaiQAIAjBIQgCQCALKAKQCARAIAsgCygCmAg2AsgIIAsgCykCkAg3A8AIDAELIAtBwAhqIR4gC0EQaiEZIAghEEEAIQ0jAEHABmsiByQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCALQdAIaiIDKQMAIitCAFIEQCADKQMIIixQDQEgAykDECItUA0CIC0gK0J/hVYNAyArICxUDQQgAy4BGCEDIAcgKz4CDCAHICtCIIgiLD4CECAHQQFBAiAsUBs2AqwBIAdBFGpBAEGYAfwLACAHQbQBakEAQZwB/AsAIAdBATYCsAEgB0EBNgLQAiADrCArQgF9eX1CwprB6AR+QoChzaC0AnxCIIinIgLBIRcCQCADQQBOBEAgB0EMaiADEIkBGgwBCyAHQbABakEAIANrwRCJARoLAkAgF0EASARAIAdBDGpBACAXa0H//wNxEE4MAQsgB0GwAWogAkH//wFxEE4LIAdBnAVqIAdBsAFqQaQB/AoAACAMIgVBCk8EQCAHQZQFaiEOA0AgBygCvAYiA0EpTw0HAkAgA0UNAAJ/IANBAnQiA0EEayICRQRAQgAhKyAHQZwFaiADagwBCyACQQJ2QQFqIgJBAXEhDyADIA5qIQMgAkH+////B3EhAkIAISsDQCADQQRqIgkgCTUCACArQiCGhCIrQoCU69wDgCIsPgIAIAMgAzUCACArICxCgJTr3AN+fUIghoQiK0KAlOvcA4AiLD4CACArICxCgJTr3AN+fSErIANBCGshAyACQQJrIgINAAsgD0UNASADQQhqC0EEayIDIAM1AgAgK0IghoRCgJTr3AOAPgIACyAFQQlrIgVBCUsNAAsLIAVBAnQoAvzvQ0EBdCICRQ0GIAcoArwGIgNBKU8NByADBH8gAq0hKwJAAn8gA0ECdCIDQQRrIgJFBEBCACEsIAdBnAVqIANqDAELIAJBAnZBAWoiAkEBcSEFIAJB/v///wdxIQIgAyAHakGUBWohA0IAISwDQCADQQRqIgkgCTUCACAsQiCGhCIsICuAIi0+AgAgAyADNQIAICwgKyAtfn1CIIaEIiwgK4AiLT4CACAsICsgLX59ISwgA0EIayEDIAJBAmsiAg0ACyAFRQ0BIANBCGoLQQRrIgMgAzUCACAsQiCGhCArgD4CAAsgBygCvAYFQQALIQMgBygCrAEiACADIAAgA0sbIhRBKEsNCAJAIBRFBEBBACEUDAELQQAhBUEAIQ8CQCAUQQFHBEAgFEEBcSEgIBRBPnEhISAHQZwFaiEDIAdBDGohAgNAIAMgAigCACIOIAMoAgBqIgkgBUEBcWoiFjYCACADQQRqIgUgAkEEaigCACIYIAUoAgBqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAhIA9BAmoiD0cNAAsgIEUNAQsgD0ECdCIDIAdBnAVqaiICIAdBDGogA2ooAgAiCSACKAIAaiIDIAVqIgI2AgAgAyAJSSACIANJciEFCyAFRQ0AIBRBKEYNCiAHQZwFaiAUQQJ0akEBNgIAIBRBAWohFAsgByAUNgK8BiAHKALQAiISIBQgEiAUSxsiA0EpTw0KIANBAnQhAyAHQZgFaiECAkACQANAIANFDQEgAiADaigCACIJIANBBGsiAyAHQbABamooAgAiBUYNAAsgBSAJTQ0AIABFBEBBACEAIAdBADYCrAEMAgsgAEECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBDGohAwwBCyACQfz///8HcSECQgAhKyAHQQxqIQMDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBCGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EMaiIJIAk1AgBCCn4gK0IgiHwiKz4CACArQiCIISsgA0EQaiEDIAJBBGsiAg0ACyAFRQ0BCyAFQQJ0IQIDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIQMgK0IgiCErIAJBBGsiAg0ACwsgK0IAUgRAIABBKEYNDiAHQQxqIA9qICs+AgAgAEEBaiEACyAHIAA2AqwBDAELIBdBAWohFwtBASEWIBfBIgMgEMEiAkgiKQRAQQAhDgwYC0EAIQ4gFyAQa8EgDCADIAJrIAxJGyIERQ0XIAdB1AJqIAdBsAFqQaQB/AoAACAHQdQCakEBEIkBISIgB0H4A2ogB0GwAWpBpAH8CgAAIAdB+ANqQQIQiQEhIyAHQZwFaiAHQbABakGkAfwKAAAgB0GsAWohICAHQdACaiEQIAdB9ANqIRQgB0GYBWohISAHQZwFakEDEIkBISQgIigCoAEhJSAjKAKgASEmICQoAqABIScgBygCrAEhAAJAAkADQCARIQYgAEEpTw0PIAZBAWohESAAQQJ0IQlBACEDA0AgAyAJRg0DIAdBDGogA2ohAiADQQRqIQMgAigCAEUNAAsgJyAAIAAgJ0kbIgFBKU8NECABQQJ0IQMCfwJAA0AgA0UNASADICFqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0AC0EAIAIgCUsNARoLQQEhBUEAIQ8CQCABQQFHBEAgAUEBcSEKIAFBPnEhACAHQQxqIQMgB0GcBWohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAAIA9BAmoiD0cNAAsgCkUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAMgJGooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRIgByABNgKsASABIQBBCAshHCAmIAAgACAmSRsiAUEpTw0SIAFBAnQhAwJAAkADQCADRQ0BIAMgFGohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALIAIgCU0NACAAIQEMAQsgAQRAQQEhBUEAIQ8CQCABQQFHBEAgAUEBcSEKIAFBPnEhACAHQQxqIQMgB0H4A2ohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAAIA9BAmoiD0cNAAsgCkUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAMgI2ooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRULIAcgATYCrAEgHEEEciEcCyAlIAEgASAlSRsiCkEpTw0UIApBAnQhAwJAAkADQCADRQ0BIAMgEGohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALIAIgCU0NACABIQoMAQsgCgRAQQEhBUEAIQ8CQCAKQQFHBEAgCkEBcSEBIApBPnEhACAHQQxqIQMgB0HUAmohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAAIA9BAmoiD0cNAAsgAUUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAMgImooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRcLIAcgCjYCrAEgHEECaiEcCyASIAogCiASSRsiAEEpTw0WIABBAnQhAwJAAkADQCADRQ0BIAMgIGohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALIAIgCU0NACAKIQAMAQsgAARAQQEhBUEAIQ8CQCAAQQFHBEAgAEEBcSEKIABBPnEhASAHQQxqIQMgB0GwAWohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyABIA9BAmoiD0cNAAsgCkUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAdBsAFqIANqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0ZCyAHIAA2AqwBIBxBAWohHAsgBiAMRg0BIAYgGWogHEEwajoAAAJAIABFBEBBACEADAELIABBAnQiD0EEayIDQQJ2QQFqIgJBA3EhBQJAAkAgA0EMSQRAQgAhKyAHQQxqIQMMAQsgAkH8////B3EhAkIAISsgB0EMaiEDA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtQDQAgAEEoRg0ZIAdBDGogD2ogKz4CACAAQQFqIQALIAcgADYCrAEgBCARRw0AC0EAIRYgBCEODBkLIAwgDEGs7sMAEOACAAsgBCAMSw0WAkAgBCAGRg0AIAQgBmsiA0UNACAGIBlqQTAgA/wLAAsgHiAXOwEIIB4gBDYCBAwYC0Gg6cMAQRxBzO3DABDGAwALQeDqwwBBHUHc7cMAEMYDAAtBkOvDAEEcQeztwwAQxgMAC0GE7cMAQTZB3O7DABDGAwALQbzswwBBN0HM7sMAEMYDAAtBACADQShB/O3CABDMAQALQcTtwgBBG0H87cIAEMYDAAtBACADQShB/O3CABDMAQALQQAgFEEoQfztwgAQzAEAC0EoQShB/O3CABDgAgALQQAgA0EoQfztwgAQzAEAC0EoQShB/O3CABDgAgALQQAgAEEoQfztwgAQzAEAC0EAIAFBKEH87cIAEMwBAAtB3+3CAEEaQfztwgAQxgMAC0EAIAFBKEH87cIAEMwBAAtB3+3CAEEaQfztwgAQxgMAC0EAIApBKEH87cIAEMwBAAtB3+3CAEEaQfztwgAQxgMAC0EAIABBKEH87cIAEMwBAAtB3+3CAEEaQfztwgAQxgMAC0EoQShB/O3CABDgAgALIAYgBCAMQbzuwwAQzAEACwJ/AkACQAJAAkAgEkUNACASQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0GwAWohAwwBCyACQfz///8HcSECQgAhKyAHQbABaiEDA0AgAyADNQIAQgV+ICt8Iis+AgAgA0EEaiIJIAk1AgBCBX4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIFfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgV+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtQBEAgEiENDAELIBJBKEYNASAHQbABaiAPaiArPgIAIBJBAWohDQsgByANNgLQAiANIAAgACANSRsiA0EpTw0BIANBAnQhAyAHQQhqIQUgB0GsAWohDwJAAkACQAJAAkADQCADRQ0BIAMgD2ohAiADIAVqIQkgA0EEayEDIAkoAgAiCSACKAIAIgJGDQALIAIgCUkgAiAJS2tB/wFxDgIAAQcLQQAgFg0HGiAOQQFrIgMgDE8NASADIBlqLQAAQQFxRQ0GCyAMIA5JDQEgDiAZaiEFQQAhAyAZIQIDQCADIA5GDQMgA0EBaiEDIAJBAWsiAiAOaiIJLQAAQTlGDQALIAkgCS0AAEEBajoAACADQQFrIgNFDQUgCUEBakEwIAP8CwAMBQsgAyAMQfztwwAQ4AIAC0EAIA4gDEGM7sMAEMwBAAtBMSEDAkAgFg0AIBlBMToAAEEwIQMgDkEBayICRQ0AIBlBAWpBMCAC/AsACyAXQQFqIRcgKQ0CIAwgDk0NAiAFIAM6AAAgDkEBaiEODAILQShBKEH87cIAEOACAAtBACADQShB/O3CABDMAQALIAwgDkkNAiAOCyEDIB4gFzsBCCAeIAM2AgQLIB4gGTYCACAHQcAGaiQADAELQQAgDiAMQZzuwwAQzAEACwsgEyAaIBsbIRNBASAoIBsbIRsgCCALLgHICCIaSARAIAtBCGogCygCwAggCygCxAggGiAfIAtBkAhqELoBIAsoAgwhCCALKAIIDAELQQIhCCALQQI7AZAIIB1B//8DcUUEQEEBIQggC0EBNgKYCCALQefswgA2ApQIIAtBkAhqDAELIAsgHzYCoAggC0EAOwGcCCALQQI2ApgIIAtB6OzCADYClAggC0GQCGoLIR0gCyAINgLMCCALIB02AsgIIAsgGzYCxAggCyATNgLACCAVIAtBwAhqEIoBIQggC0HwCGokACAIC0IBAX8jAEEQayICJAAgAkEIaiABKAIAIAEoAgQgASgCCBBMIAIoAgwhASAAIAIoAgg2AgAgACABNgIEIAJBEGokAAs9AQJ/IwBBEGsiASQAIABBCGsiACAAKAIAQQFrIgI2AgAgASAANgIMIAJFBEAgAUEMahC7AgsgAUEQaiQAC0YBAn8gASgCBCECIAEoAgAhA0EIQQQQwAMiAUUEQEEEQQgQnwQACyABIAI2AgQgASADNgIAIABBxN3CADYCBCAAIAE2AgALPAEBf0EMQQQQwAMiBEUEQEEEQQwQnwQACyAEIAE6AAggBCADNgIEIAQgAjYCACAAIAStQiCGQgOENwIACz0BAX8jAEEQayICJAAgAkEIaiAAKAIAIAAoAgQgACgCCBBMIAEgAigCCCACKAIMEPcCIQAgAkEQaiQAIAAL4AECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQjAEEQayIBJAAgAEEEaiIAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAFBvNXCACAAKAIEIAAoAggiAC0ACCAALQAJEPQBAAsgAUGAgICAeDYCACABIAA2AgwgAUHY1cIAIAAoAgQgACgCCCIALQAIIAAtAAkQ9AEACzsBAX8jAEEQayIDJAAgAyABNgIEIAMgADYCACADIAOtQoCAgIDAGYQ3AwhBhovAACADQQhqIAIQ9QIACz0BAX9BFEEEEMADIgNFBEBBBEEUEJ8EAAsgAyACNgIQIAMgATYCDCADIAAoAgg2AgggAyAAKQIANwIAIAMLKgEBfyMAQRBrIgEkACABQYEINgIMIAAgAUEMahDaAyEAIAFBEGokACAACwMAAAswAAJAIAFpQQFHDQAgAEGAgICAeCABa0sNACAABEAgACABEMADIgFFDQELIAEPCwALQAAgACgCAEGAgICAeEcEQCABIAAoAgQgACgCCBDTAw8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBCOAQs4AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIakGA7MIAIAJBDGpBgOzCAEG07cIAEN4BAAs4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADIAQgASgCDBEEAAvjAwEFfyAAKAIAIgBBEGoiAkHYCmoQwQEgAigCoAwiAUEASgRAIAIoAqQMIAFBA3QQzgILIAIoAhgiAQRAIAIoAhwgAUEFdBDOAgsgAigC7A0iAQRAIAIoAvANIAEQzgILIAIoAowOIQMgAigCkA4iBARAIANBIGohAQNAIAFBBGsoAgAiBQRAIAEoAgAgBRDOAgsgAUEoaiEBIARBAWsiBA0ACwsgAigCiA4iAQRAIAMgAUEobBDOAgsgAigClA4iAQRAIAIoApgOIAFBAXQQzgILIAIoAqQOIQMgAigCqA4iBARAIAMhAQNAIAEoAgAiBQRAIAFBBGooAgAgBRDOAgsgAUEMaiEBIARBAWsiBA0ACwsgAigCoA4iAQRAIAMgAUEMbBDOAgsgAigCuAwiAQRAIAIoArwMIAFBBHQQzgILIAIoAtAMIgEEQCACKALUDCABQQR0EM4CCyACKALoDCIBBEAgAigC7AwgAUEEdBDOAgsgAigCiA0iAQRAIAIoAowNIAFBBHQQzgILIAIoAqANIgEEQCACKAKkDSABQQR0EM4CCyACKAK4DSIBBEAgAigCvA0gAUEEdBDOAgsCQCAAQX9GDQAgACAAKAIEQQFrIgM2AgQgAw0AIABBwA4QzgILCzcBAX4gACkCACEBQRRBBBDAAyIARQRAQQRBFBCfBAALIABCADcCDCAAIAE3AgQgAEEBNgIAIAALtwUBB38jAEEQayIKJAAQzQEiCCAAJgEgASENIwBB0ABrIgckACAIQYQISSAIIgFBgAhPcUUEQCABEOkDIQgLIAcgCDYCSAJAAkACQAJAIAdByABqEPIDRQRAIAdBEGogB0HIAGoQlwMgBygCEEEBcUUNASAHKAIUIgkQsARBAUYEQCAHQQhqIAlBABDCAxCHAyAHKAIMIQsgBygCCCEMIAlBhAhPBEAgCRC9AgsgB0FAayAMIAsQvwEgCEGECE8NBAwFCyAJELAEQZSpwQBBnKnBABDCAiELIAdBAToAQCAHIAs2AkQgCUGECEkNAiAJEL0CDAILIAdBQGsgCEGACBC/AQwDCyAHQcgAaiAHQc8AakGMmsEAEK8BIQkgB0EBOgBAIAcgCTYCRAsgCEGECEkNAQsgCBC9AgsgBUGAgICAeCAEGyEIIANBgICAgHggAhshCwJAAkAgBy0AQEEBRgRAIAcoAkQhCSAIQQBKBEAgBCAFEM4CC0EBIQggC0EASgRAIAIgAxDOAgsgAUGECE8NAQwCCyAHLQBBIQwCQAJAIAhBgICAgHhGDQAgBSIJDQEgCEUNACAEQQAQzgILQYCAgIB4IQkLIAcgAzYCJCAHIAI2AiAgByALNgIcAkAgDEEBcQRAIAcgBjkDKCAHQQJBAyANGzoAGCAJQYCAgIB4Rg0BIAQgCRDOAgwBCyAHIAU2AjAgByAENgIsIAcgCTYCKCAHIAY5AzggDUUEQCAHQQE6ABgMAQsgB0EAOgAYCyAHIAdBGGpB0b3AABAyIAcoAgBBAXEhCCAHKAIEIQkgB0EYahCKAiABQYQISQ0BCyABEL0CCyAKIAg2AgggCiAJQQAgCBs2AgQgCkEAIAkgCBs2AgAgB0HQAGokACAKKAIAIAooAgQgCigCCCEBIApBEGokACABCy4AAkAgA2lBAUcNACABQYCAgIB4IANrSw0AIAAgASADIAIQYyIDRQ0AIAMPCwALjwYCCX8CfiMAQRBrIgskACAAIQ0jAEFAaiIGJAAgBkEkaiEMIAEhACADIQgjAEEgayIHJAAgByAE/AciDzcDECAHIAdBEGqtQoCAgICQAYQ3AxggB0GTp8AAIAdBGGoQsAEgBygCBCEKIAUCfyAHKAIIIglBEE8EQCAKIAkQYAwBCyAKIAkQgwILayIJQQAgBSAJTxshCSAHKAIAIgUEQCAKIAUQzgILIAkgCUECdiIFayEJAkAgACAFTQ0AIAVFDQAgDSAFIAVBAEdrQQF0aiIKLwEAQYD4A3FBgLADRw0AQX9BACAKLwECQYD4A3FBgLgDRhshDgtBACEKAkAgCCAJayIAQQAgACAITRsiACAITw0AIABFDQAgAiAAIABBAEdrQQF0aiIILwEAQYD4A3FBgLADRw0AQX9BACAILwECQYD4A3FBgLgDRhshCgsgByAPIAkgCmoiCCAFIA5qIgVqrX0iEEIAIA8gEFobNwMYIAcgB0EYaq1CgICAgJABhDcDACAMQZOnwAAgBxCwASAMIAg2AhAgDCAFNgIMIAdBIGokACAGQThqQdG9wAAQ4wMgBigCPCEFAkAgBigCOCIIRQRAQQEhBwwBCyAGIAU2AjwgBiAINgI4IAZBGGogCCAGNQIwEKoCQQEhByAGKAIcIQACQAJAIAYoAhhBAXENACAGQTxqIglBn7fAAEEEEIIBIAAQ7gMgBkEQaiAGKAIoIAYoAiwQzgMgBigCFCEAIAYoAhBBAXENACAJQaO3wABBBhCCASAAEO4DIAZBCGogCCAGNQI0EKoCIAYoAgwhACAGKAIIQQFHDQELIAVBhAhJBEAgACEFDAILIAUQvQIgACEFDAELIAlBqbfAAEEEEIIBIAAQ7gNBACEHCyAGKAIkIggEQCAGKAIoIAgQzgILIAMEQCACIANBAXQQzgILIAEEQCANIAFBAXQQzgILIAsgBzYCCCALIAVBACAHGzYCBCALQQAgBSAHGzYCACAGQUBrJAAgCygCACALKAIEIAsoAgghACALQRBqJAAgAAsDAAALugEBAn8jAEEQayIAJAAgASgCAEHU3cIAQQsgASgCBCgCDBEEACEDIABBCGoiAkEAOgAFIAIgAzoABCACIAE2AgAgAEEIaiICLQAEIQEgAi0ABQRAIAICf0EBIAFBAXENABogAigCACIBLQAKQYABcUUEQCABKAIAQfntwgBBAiABKAIEKAIMEQQADAELIAEoAgBBs+3CAEEBIAEoAgQoAgwRBAALIgE6AAQLIAFBAXEhASAAQRBqJAAgAQvSDgESfyMAQRBrIgwkABDNASIGIAAmASAGIQ0QzQEiBiABJgEgBiETIAQhCUEAIQQjAEGQAWsiBSQAIAwCfwJAAkACQAJAAkAgAkEAIAMbRQRAAkAgAkUNACACQYQISQ0AIAIQvQILIAMNAUGAgICAeCEGDAMLIAVB5ABqIAIQUyAFKAJoIQQCQCAFKAJkIgZBgICAgHhHBEAgBSgChAEhDyAFKAKAASEKIAUoAnwhByAFKAJ4IRAgBSgCdCELIAUoAnAhCCAFKAJsIREgBUHkAGogAxDEASAFLQBkQQFHDQEgBSgCaCEJIAYEQCAEIAYQzgILIAhBAEoEQCALIAgQzgILIAdBAEoEQCAKIAcQzgILIAkhBAsgA0GECE8EQCADEL0CCyACQYQISQ0EIAIQvQIMBAsgBS0AZSESIANBhAhPBEAgAxC9AgsgAkGECEkNAgwBC0GAgICAeCEGIAMiAkGECEkNAQsgAhC9AgsCQCANQYAITwRAIA0iAkGECEkNAQsgDRDpAyECCyAFIAI2AkACQAJAAkACQCAFQUBrEPIDRQRAIAVBOGogBUFAaxCXAyAFKAI4QQFxRQ0BIAUoAjwiAxCwBEEBRgRAIAVBMGogA0EAEMIDEIcDIAUoAjQhDiAFKAIwIRQgA0GECE8EQCADEL0CCyAFQeQAaiAUIA4QqgEgAkGECE8NBAwFCyADELAEQZSpwQBBnKnBABDCAiEOIAVBAToAZCAFIA42AmggA0GECEkNAiADEL0CDAILIAVB5ABqIAJBgAgQqgEMAwsgBUFAayAFQY8BakHMmsEAEK8BIQMgBUEBOgBkIAUgAzYCaAsgAkGECEkNAQsgAhC9AgsCQCAFLQBkBEAgBSgCaCEDDAELIAUtAGUhAiAFQeQAaiATEFMgBSgCaCEDIAUoAmQiDkGAgICAeEYNACAFIAUoAoQBNgJgIAUgBSkCfDcCWCAFIAX9AAJs/QsCSCAFIAM2AkQgBSAONgJAIAUgEjoAiAEgBSAPNgKEASAFIAo2AoABIAUgBzYCfCAFIBA2AnggBSALNgJ0IAUgCDYCcCAFIBE2AmwgBSAENgJoIAUgBjYCZCAFQShqIRUgBUFAayEIQQAhB0EAIRIgBUHkAGoiBCgCACEGAkACQCAJRQRAQQAhCSAGQYCAgIB4Rg0CIAgoAgwhByAELQAkIRYgBCgCHCEPIAQoAhghCyAEKAIUIRQgBCgCECEQIAQoAgwhCiAEKAIIIQkgBCgCBCERAkAgAkH/AXFBAkcNACAHQYCAgIB4Rg0AIAtBgICAgHhGDQAgBCgCICIEIAgoAhRHDQAgCCgCECAPIAQQ4gJFIRILIAgoAgggCUcNASAIKAIEIBEgCRDiAg0BAkAgB0GAgICAeEYEfyAKQYCAgIB4RgUCQCAKQYCAgIB4RwRAIAgoAhQgFEYNAQsgEkUNBAwCCyAIKAIQIBAgFBDiAkULIBJyQQFxRQ0CC0EAIQlBASEHAkACQAJAIBZBAWsOBAABAQECCyACQf8BcUEBRyEJDAELQQIhBwsgBgRAIBEgBhDOAgsgCkEASgRAIBAgChDOAgsgC0EATA0CIA8gCxDOAgwCC0EBIQlBAyEHIAZBgICAgHhGDQEgBgRAIAQoAgQgBhDOAgsgBCgCDCIGQQBKBEAgBCgCECAGEM4CCyAEKAIYIgZBAEwNASAEKAIcIAYQzgIMAQsgBgRAIBEgBhDOAgtBASEJIApBAEoEQCAQIAoQzgILQQIhByALQQBMDQAgDyALEM4CCyAVIAc6AAEgFSAJOgAAIAUtACkhAgJAAkAgBS0AKARAIAVBCGogAhDzAUEBIQQgBSgCDCEGIAUoAghBAXEEQCAGIQIMAwsgBRDeAyICNgJkIAVB5ABqQdm9wABBBxCCASAGEO4DDAELQQEhBAJ/AkACQAJAIAJB/wFxQQFrDgIBAgALIAVBEGpB4ITBAEEEEM8DIAUoAhQhBiAFKAIQDAILIAVBGGpB5ITBAEEEEM8DIAUoAhwhBiAFKAIYDAELIAVBIGpB6ITBAEEGEM8DIAUoAiQhBiAFKAIgC0EBcQRAIAYhAgwCCyAFEN4DIgI2AmQgBUHkAGpB1b3AAEEEEIIBIAYQ7gMLQQAhBAsgDgRAIAMgDhDOAgsgBSgCTCIDQQBKBEAgBSgCUCADEM4CCyAFKAJYIgNBAEoEQCAFKAJcIAMQzgILIBNBhAhPBEAgExC9AgsCQAJAIA1BhAhPBEAgDRC9AiAEDQFBACEEQQAMBgsgBEUNAQsgAiEEDAMLQQAhBEEADAMLAkAgBkGAgICAeEYNACAGBEAgBCAGEM4CCyAIQQBKBEAgCyAIEM4CCyAHQQBMDQAgCiAHEM4CCyADIQQLIBNBhAhPBEAgExC9AgsgDUGECEkNACANEL0CC0EAIQJBAQs2AgggDCAENgIEIAwgAjYCACAFQZABaiQAIAwoAgAgDCgCBCAMKAIIIQIgDEEQaiQAIAIL8hwCGX8CfiMAQRBrIhIkABDNASIXIAAmASMAQfAcayITJAAgE0EIaiEUIAMhGyAEQQBHIQMjAEHAAWsiBSQAIAVBATsBLCAFIAIiBDYCKCAFQQA2AiQgBUEBOgAgIAVBLjYCHCAFIAQ2AhggBUEANgIUIAUgBDYCECAFIAEiCTYCDCAFQS42AgggBUEwaiAFQQhqEGICQAJAAkACfwJAAkACQAJ/IAUoAjBBAUYEQCAFKAIkIQQgBSAFKAI4NgIkIAQgCWohDSAFKAI0IARrDAELIAUtAC0NASAFQQE6AC0CQCAFLQAsQQFGBEAgBSgCKCEJIAUoAiQhBAwBCyAFKAIoIgkgBSgCJCIERg0CCyAFKAIMIARqIQ0gCSAEawsiBEUEQEEBIQkMAwsgBEEBEMADIglFDQEgBARAIAkgDSAE/AoAAAsgBEGAgICAeEcNAkEAIQlBBAwDC0EAIQlBBAwCC0EBIAQQwQMAC0EwQQQQwAMiEEUNASAQIAQ2AgggECAJNgIEIBAgBDYCAEEBIQkgBUEBNgKwASAFIBA2AqwBIAVBBDYCqAEgBSAFKQIoNwNQIAUgBf0AAhj9CwNAIAUgBf0AAgj9CwMwAkAgBS0AVQ0AQRQhDQNAIAUoAjQhBCAFQbQBaiAFQTBqEGICQAJ/IAUoArQBQQFGBEAgBSgCTCEMIAUgBSgCvAE2AkwgBCAMaiEIIAUoArgBIAxrDAELIAUtAFUNAyAFQQE6AFUCQCAFLQBUQQFGBEAgBSgCUCEMIAUoAkwhBAwBCyAFKAJQIgwgBSgCTCIERg0ECyAFKAI0IARqIQggDCAEawsiBEUEQEEBIQcMAQsgBEEBEMADIgdFDQUgBARAIAcgCCAE/AoAAAsgBEGAgICAeEYNAgsgBSgCqAEgCUYEQCAFQagBaiAJQQFBBEEMEJACIAUoAqwBIRALIA0gEGoiDCAENgIAIAxBBGsgBzYCACAMQQhrIAQ2AgAgBSAJQQFqIgk2ArABIA1BDGohDSAFLQBVQQFHDQALCyAFKAKoASEMIAUoAqwBCyEHIAVBMGogFxBCIAUoAjQhBAJAAkAgBSgCMCINQYGAgIB4RgRAIBRCBjcDACAUIAQ2AgggCQRAIAchBANAIAQoAgAiDQRAIARBBGooAgAgDRDOAgsgBEEMaiEEIAlBAWsiCQ0ACwsgDARAIAcgDEEMbBDOAgsgF0GECE8NAQwCCyAFIAUoAmg2AqQBIAUgBf0AAlj9CwKUASAFIAX9AAJI/QsChAEgBSAF/QACOP0LAnQgBSAENgJwIAUgDTYCbCAFIAk2AjggBSAHNgI0IAUgDDYCMCAUIQggBUHsAGohBCAFQTBqIRlBACEJIwBBoBhrIgYkAAJAQTBBBBDAAyIVBEAgFUIINwIoIBVCADcCICAVQoCAgICAATcCGCAVQgg3AhAgFUIANwIIIBVCgICAgIABNwIAIAZBgBdqIgdBAEHwAPwLACAGQgA3AZYMIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwOIDCAGQbgMakEAQaQK/AsAIAZBADYCjBggBkIENwL0FiAGQgA3AuwWIAZCgICAgIABNwLkFiAGQgg3AtwWIAZBADYC+AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA/AXIAZBCDYCoAwgBkEANgKEDCAGQgg3AvwLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwKkDCAGQQA2ArQMIAZBADYC6AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA8gLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwPYCyAGQYCAgIB4NgKAGCAGQQhqIAdBgAH8CgAAIAZBiAFqIAZB+AtqQcAK/AoAACAGQbgWahDBASAGQewLaiAEEEEgBigC9AshHCAGKALwCyEdIAZBADYCnBggBkKAgICAgAE3ApQYQQBBgICAgHggAxshDEEIIRgDQCAWLQDsvUBBAnQiAygC8KtBIg8gAygC/KtBaiENIBZBBnQhGiAWQQFqIRZBASEDQQAhFANAIBQhBCADIRQgGiAEQf8BcXIhDiAPLQAYIQQCQCAPKAIUIgMEQCAEQQNGDQEgDygCECEHIBogDy0AJiIKciELAn4gA0EITwRAIAMgB2pBCGspAAAhHyAHKQAADAELIANBBE8EQCADIAdqQQRrNQAAIR8gBzUAAAwBC0IAIR8gBzEAACIeIANBAUYNABogBzEAASAeQgiGhCIeIANBAkYNABogBzEAAiAeQgiGhAshHiALQQAgChshCiAGQfgLaiAHIAMQ2QIgBigClBggCUYEQCAGQZQYahC3AiAGKAKYGCEYCyAYIAlBKGxqIgcgDjYCGCAHIAM2AhQgByAKNgIQIAcgHzcDCCAHIB43AwAgByAGKQL4CzcCHCAHIAYoAoAMNgIkIAYgCUEBaiIJNgKcGAsCQAJAAkAgBEEIaw4CAAEDCyAPKAIgIhBFDQIgDygCHCEKIAlBKGwhC0EAIQcDQCAKKAIAIQMCfiAKQQRqKAIAIgRBCE8EQCADIARqQQhrKQAAIR8gAykAAAwBCyAEQQRPBEAgAyAEakEEazUAACEfIAM1AAAMAQtCACEfQgAgBEUNABogAzEAACIeIARBAUYNABogAzEAASAeQgiGhCIeIARBAkYNABogAzEAAiAeQgiGhAshHiAGQfgLaiADIAQQ2QIgByAJaiIRIAYoApQYRgRAIAZBlBhqELcCCyAGKAKYGCIYIAtqIgMgHjcDACADQRhqIAc2AgAgA0EUaiAENgIAIANBEGogDjYCACADQQhqIB83AwAgA0EcaiAGKQL4CzcCACADQSRqIAYoAoAMNgIAIAYgEUEBajYCnBggCkEIaiEKIAtBKGohCyAHQQFqIgcgEEcNAAsMAQsgHCAPLQAZIgNNDQEgHSADQQxsaiIDKAIIIgRFDQEgBEEEdCELIAMoAgRBDGohBCAJQShsIQoDQCAEQQhrKAIAIQMCfiAEQQRrKAIAIgdBCE8EQCADIAdqQQhrKQAAIR8gAykAAAwBCyAHQQRPBEAgAyAHakEEazUAACEfIAM1AAAMAQtCACEfQgAgB0UNABogAzEAACIeIAdBAUYNABogAzEAASAeQgiGhCIeIAdBAkYNABogAzEAAiAeQgiGhAshHiAEKAIAIREgBkH4C2ogAyAHENkCIAYoApQYIAlGBEAgBkGUGGoQtwILIAYoApgYIhggCmoiAyAeNwMAIANBGGogETYCACADQRRqIAc2AgAgA0EQaiAONgIAIANBCGogHzcDACADQRxqIAYpAvgLNwIAIANBJGogBigCgAw2AgAgBiAJQQFqIgk2ApwYIARBEGohBCAKQShqIQogC0EQayILDQALDAELIAcgCWohCQsgFEEBaiEDIA9BMGoiDyANRw0ACyAWQQNHDQALQQEhDiAJBEBBfyAJQQJ0QQFrZ3ZBAWohDgsgDkEBdCIEQQIQwAMiBwRAIAchAyAOQQJPBH8gBEECayIDBEAgB0H/ASAD/AsACyADIAdqBSADC0H//wM7AQAgCQRAQf//AyAJIAlB//8DTxshCSAOQQFrIQogBigCmBghEUEAIQsDQCARIAtBKGxqIgMpAwAgAygCFCADKAIQQYECbGqthSADKQMIQh2JhUKV+Kn6l7fem55/fkIoiKchAwNAIAMgCnEhBCADQQFqIQMgByAEQQF0aiIELwEAQf//A0cNAAsgBCALOwEAIAtBAWoiCyAJRw0ACwsgCCAGKAKcGDYCkA4gCCAGKQKUGDcCiA4gCEEYaiAGQYgBakHkCvwKAAAgCEEENgKYCyAIIBU2ApQLIAhCgICAgMAANwKMCyAIQoCAgICAATcChAsgCEIINwL8CiAIQZwLaiAGQQRqQYQB/AoAACAIQgE3A9gNIAhCADcD0A0gCCAbNgKsDCAIQgg3AqQMIAggDDYCoAwgCP0MAAAAAAAAAAAAAAAAAAAAAP0LA+ANIAggDjYCnA4gCCAHNgKYDiAIIA42ApQOQQAhCiAIQQA2AvQNIAhBATYC8A0gCEEANgLwDCAIQoCAgICAATcD6AwgCEIANwPgDCAIQQA2AtgMIAhCgICAgIABNwPQDCAIQgA3A8gMIAhBADYCwAwgCEKAgICAgAE3A7gMIAhCADcDsAwgCCAZKQIANwKgDiAIIBkoAgg2AqgOIAhBADYCiA0gCP0MAAAAAAAAAAAAAAAAAAAAAP0LA/gMIAhCADcDmA0gCEEANgKoDSAIQgA3A7ANIAhBADYCwA0gCEIINwKMDSAIQoCAgICAATcDoA0gCEKAgICAgAE3A7gNIAhCADcDyA0gCEEEOgCADiAIQgU3AwAgCEEENgKsDiAGKALwCyERIAYoAvQLIg4EQANAIBEgCkEMbGoiCygCBCEJIAsoAggiBARAIAkhAwNAIAMoAgAiBwRAIANBBGooAgAgBxDOAgsgA0EQaiEDIARBAWsiBA0ACwsgCygCACIDBEAgCSADQQR0EM4CCyAKQQFqIgogDkcNAAsLIAYoAuwLIgMEQCARIANBDGwQzgILIAZBoBhqJAAMAgtBAiAEEMEDAAtBBEEwEMEDAAsgF0GECEkNAQsgFxC9AgsgBUHAAWokAAwCC0EEQTAQwQMAC0EBIAQQwQMACyACBEAgASACEM4CCwJAAkACfyATKQMIQgZRBEBBASECIBMoAhAMAQsgE0HADmogE0EIakGwDvwKAABBwA5BCBDAAyIBRQ0BQQAhAiABQQA2AgggAUKBgICAEDcDACABQQxqIBNBvA5qQbQO/AoAACABQQhqCyEBIBIgAjYCCCASIAFBACACGzYCBCASQQAgASACGzYCACATQfAcaiQADAELQQhBwA4QnwQACyASKAIAIBIoAgQgEigCCCEBIBJBEGokACABCzIBAn8gAUEAEMIDIQIgAUEBEMIDIQMgAUGECE8EQCABEL0CCyAAIAM2AgQgACACNgIACysAIAAEQCAAIAIgAyABKAIQEQIADwsgAxDFAyACEMUDQcDSwgBBMhCdBAALAwAACy0BAX8jAEEQayIBJAAgASABQQ9qrUKAgICA8BmENwMAQYaLwAAgASAAEPUCAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgIAahDcDAEGGi8AAIAEgABD1AgALxQUBB38jAEEQayIHJAAgACEJIwBBMGsiBSQAAn8gAkUEQEEAIQJBgICAgHgMAQsgAwshCiMAQUBqIgQkACAEIAE2AhAgBCAJNgIMIAQgBEEMaq1CgICAgCCENwMoIARBFGpBvYrAACAEQShqELABAkAgAiIARQ0AIAQgAzYCJCAEIAA2AiAgBCAEQSBqrUKAgICAIIQ3AzggBEEoakHQo8AAIARBOGoQsAEgBCgCKCEIIAQoAiwhBgJAAkAgBCgCMCIAIAQoAhQgBCgCHCIDa0sEQCAEQRRqIAMgAEEBQQEQkAIgBCgCHCEDDAELIABFDQELIABFDQAgBCgCGCADaiAGIAD8CgAACyAEIAAgA2o2AhwgCEUNACAGIAgQzgILQb8FQQEQwAMiAEUEQEEBQb8FEMEDAAsgAEGpr8AAQb8F/AoAACAFQRBqIgNBvwU2AgggAyAANgIEIANBvwU2AgAgAyAEKAIcNgIUIAMgBCkCFDcCDCAEQUBrJAAgBUEoakHRvcAAEOMDIAUoAiwhAwJAIAUoAigiAEUEQEEBIQYMAQsgBSADNgIsIAUgADYCKCAFQQhqIAUoAhQgBSgCGBDOA0EBIQYgBSgCDCEAAkAgBSgCCEEBcUUEQCAFQSxqIghB+bTAAEEGEIIBIAAQ7gMgBSAFKAIgIAUoAiQQzgMgBSgCBCEAIAUoAgBBAUcNAQsgA0GECEkEQCAAIQMMAgsgAxC9AiAAIQMMAQsgCEH/tMAAQQYQggEgABDuA0EAIQYLIAUoAhAiAARAIAUoAhQgABDOAgsgBSgCHCIABEAgBSgCICAAEM4CCyAKQQBKBEAgAiAKEM4CCyABBEAgCSABEM4CCyAHIAY2AgggByADQQAgBhs2AgQgB0EAIAMgBhs2AgAgBUEwaiQAIAcoAgAgBygCBCAHKAIIIQAgB0EQaiQAIAALMAEBf0GgAUEIEMADIgFFBEBBCEGgARDBAwALIABBADYCCCAAIAE2AgQgAEEUNgIACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABBhNPCADYCAAudCQEQfyMAQRBrIgYkABDNASIEIAAmASMAQTBrIgIkACACQSBqIAQQSCACKAIkIQUCQAJAIAYCfwJAAkAgAigCICIHQYGAgIB4RgRAIAIgBTYCCCACQYCAgIB4NgIEIARBhAhPDQFBACEHQQAhBEEBDAMLIAIgAikCKDcCGCACIAU2AhQgAiAHNgIQIAJBBGohCyMAQTBrIgEkACACQRBqIgMtAAwhCAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADLQANIgxBAWsODgsCAgIDBAUGBwgBCQoAAQsgCEEKRg0NIAEgCEECdCIDKAL4r0E2AiQgASADKALQr0E2AiAgASABQSBqrUKAgICAIIQ3AyggAUEQakHOpMAAIAFBKGoQsAEgASABKAIYNgIMIAEgASgCFCINNgIIIAEoAhAhDEEBIQkMDgsgCEEKRw0KDAwLIAFBLDYCDCABQdWQwQA2AggMCgsgAUEwNgIMIAFBgZHBADYCCAwJCyABQTQ2AgwgAUGxkcEANgIIDAgLIAFBKjYCDCABQeWRwQA2AggMBwsgAUEsNgIMIAFBj5LBADYCCAwGCyABQcAANgIMIAFBu5LBADYCCAwFCyABQTo2AgwgAUH7ksEANgIIDAQLIAFBKDYCDCABQbWTwQA2AggMAwsgAUEqNgIMIAFB3ZPBADYCCAwCCwJAIAMoAgBBgICAgHhHBEAgAygCCA0BCyABQTg2AgwgAUGdkMEANgIIDAILIAEgAzYCICABIAFBIGqtQoCAgIAQhDcDKCABQRBqQaiJwAAgAUEoahCwASABIAEoAhg2AgwgASABKAIUIg42AgggASgCECEIQQEhCkEBIQlBAAwECwJAIAwODAACAgICAgICAgICAAILIAEgCEECdCIDKAL4r0E2AiQgASADKALQr0E2AiAgASABQSBqrUKAgICAIIQ3AyggAUEQakGapMAAIAFBKGoQsAEgASABKAIYNgIMIAEgASgCFCIPNgIIIAEoAhAhA0EBIQoMAgtBASEKQQEhCQwBC0EVQQEQwAMiA0UEQEEBQRUQwQMACyALQRU2AgggCyADNgIEIAtBFTYCACADQZSUwQApAAA3AA0gA0GHlMEA/QAAAP0LAAAMAgtBAQshECABIAFBCGqtQoCAgIAghDcDECALQcSIwAAgAUEQahCwAQJAIAoNACAMRQ0AIA0gDBDOAgsgCSADRXJFBEAgDyADEM4CCyAQIAhFcg0AIA4gCBDOAgsgAUEwaiQAIAdBgICAgHhyQYCAgIB4RwRAIAUgBxDOAgsgBEGECEkNAQsgBBC9AgsgAigCBCIFQYCAgIB4RgRAQQAhByACKAIIIQVBACEEQQEMAQsgAigCCCEBAkAgAigCDCIEIAVPBEAgASEHDAELIARFBEBBASEHIAEgBRDOAgwBCyABIAVBASAEEGMiB0UNAgtBACEFQQALNgIMIAYgBTYCCCAGIAQ2AgQgBiAHNgIAIAJBMGokAAwBC0EBIAQQwQMACyAGKAIAIAYoAgQgBigCCCAGKAIMIQQgBkEQaiQAIAQLnQQBBX8jAEEQayIGJAAjAEEwayIDJAACQAJAAn8CQAJAAkACQAJAAkACQCACRQRAQYSAgIB4IQQMAQsCQCACQYAITwRAIAIiBEGECEkNAQsgAhDpAyEECyADQSRqIAQQ6AEgAygCKCEFIAMoAiQiBEGEgICAeEYNAQtBASEHAkACQCABQQNrDgMBAwADCyAAKAAAQeHYsfsGcyAAQQRqLQAAQfcAc3INAiAEQYSAgIB4RyEHDAILIAAvAABB4eYBcyAAQQJqLQAAQesAc3INASAEQYSAgIB4Rg0EAkACQEECIARBgICAgHhzIARBAE4bDgIBAAQLIAVBAXFFDQBBAyEHDAMLQQIhBwwCC0EBIQQgAkGECEkNBwwGCyAEQYSAgIB4Rg0BCyAEQQBMDQAgBSAEEM4CCwJAAkAgB0EBaw4DAQIDAAsgA0Gzg8EAQQUQzwMgAygCBCEFIAMoAgAMAwsgA0EIakG4g8EAQQQQzwMgAygCDCEFIAMoAggMAgsgA0EQakG8g8EAQQMQzwMgAygCFCEFIAMoAhAMAQsgA0EYakG/g8EAQQoQzwMgAygCHCEFIAMoAhgLQQFxIQQgAkUNASACQYQISQ0BCyACEL0CCyABBEAgACABEM4CCyAGIAQ2AgggBiAFQQAgBBs2AgQgBkEAIAUgBBs2AgAgA0EwaiQAIAYoAgAgBigCBCAGKAIIIQAgBkEQaiQAIAAL8RkDFX8BfgF8IwBBEGsiECQAEM0BIgYgACYBIAYhFRDNASIGIAEmASAGIREjAEGQBGsiAyQAIANByANqIBUQXSADKALQAyEGAkACQAJAAkAgAykDyAMiGEICUQ0AIAMgAygC7AM2AvwBIAMgAykC5AM3AvQBIAMgA/0AAtQD/QsC5AEgAyAGNgLgASADIBg3A9gBAkAgEUGACE8EQCARIgpBhAhJDQELIBEQ6QMhCgsgAyAKNgL0AiADQfQCahDxA0UEQCADQfQCaiADQY8EakHcmcEAEK8BIQYgCkGECEkNASAKEL0CDAELIANBuITBADYChAMgAyAKNgKIAyADQQA2AvgCIANBioCAgHg2AowDIANBlANqIQ8gA0HQA2ohFiADQYgDaiESQQUhE0ECIQRBAyEXQYqAgIB4IQsCQAJAA0AgBSEMIAdBCGohBwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkADQCADIAdBmITBAGo2AoADIAMgB0GQhMEAaigCACINIAdBlITBAGooAgAiFBCCASIINgKIBCADIBIgA0GIBGoQ7QMiBTYCyAMCQCADQcgDahD0AwRAIANBiARqIBIQ2ANFDQELIAMgBTYC/AIgA0EBNgL4AgJ/AkACQAJAAkACQCAUQQRrDgcBBAADBAQCBAsgDSgAAEHl3JHLBnMgDUEEai8AAEHuzgFzcg0DQQAMBAsgDSgAAEHlyKWjB0cNAkEBDAMLIA0pAABC6eaRqras2rnpAIUgDUEIajMAAELv3AGFhEIAUg0BQQIMAgtBAyANKAAAQfLKjcMGcyANQQNqKAAAQejKjdsGc3JFDQEaC0EECyEUIAhBhAhPBEAgCBC9AgsgFA4EAwQFBgILIAVBhAhPBEAgBRC9AgsgCEGECE8EQCAIEL0CCyAHQQhqIgdBKEcNAAsgDCEFDBILIANBADYC+AIgBUGECEkNDiAFEL0CDA4LIAtBioCAgHhHBEAgAyALNgKMAyADIAY2ApADQQEhB0H8g8EAQQYQ6wIhBgwPCyADQQA2AvgCIANByANqIAUQ6QEgAygCzAMhBiADKALIAyILQYqAgIB4RgRAQQAhBwwSCyAPIBYoAjA2AjAgDyAW/QACIP0LAiAgDyAW/QACEP0LAhAgDyAW/QACAP0LAgAMDQsgF0EDRwRAIAMgCzYCjAMgAyAGNgKQA0GChMEAQQQQ6wIhCUEBDAwLIANBADYC+AIgAyAFNgKIBCADQYgEahDyAw0DIANBGGogA0GIBGoQlwMgAygCGEEBcUUNBCADKAIcIggQsARBAUYEQCADQRBqIAhBABDCAxCHAyADKAIUIQ0gAygCECEUIAhBhAhPBEAgCBC9AgsgA0HIA2ogFCANEKABIAVBhAhPDQcMCAsgCBCwBEGUqcEAQZypwQAQwgIhDSADQQE6AMgDIAMgDTYCzAMgCEGECEkNBSAIEL0CDAULIARB/wFxQQJHBEAgAyALNgKMAyADIAY2ApADQYaEwQBBChDrAiEJQQEMCwsgA0EANgL4AiADIAU2AsgDIANByANqEL8DQf8BcSIEQQJHIghFBEAgA0HIA2ogA0GPBGpB7JrBABCvASEJIA4hBAsgBUGECE8EQCAFEL0CCyAIRQ0BIAQhDgwLCyATQQVHBEAgAyALNgKMAyADIAY2ApADQZCEwQBBBxDrAiEJQQEMCgsgA0EANgL4AiADIAU2AogEIANBiARqEPgCRQRAIANByANqIAUQ5wEgAy0AyAMNByADLQDJAyETDAsLIAVBhAhPBEAgBRC9AgtBBCETDAoLIAMgCzYCjAMgAyAGNgKQAwwHCyADQcgDaiAFQYAIEKABDAMLIANBiARqIANBjwRqQZycwQAQrwEhCCADQQE6AMgDIAMgCDYCzAMLIAVBhAhJDQELIAUQvQILIAMtAMgDQQFHDQELIAMgCzYCjAMgAyAGNgKQAyADKALMAyEJDAELIAMtAMkDIRcMAgtBAAshByALQYqAgIB4RwRAIAkhBgwCCyAJIQYMBAsgB0EgRw0BDAILCyADQYwDahCMAgwBCyADIAY2ApADIAMgCzYCjAMCQAJAAkACQAJAAkACQCALQYqAgIB4RwRAIBdBA0YNASAEQf8BcUECRg0CIAMgDygCMDYC8AIgAyAP/QACIP0LA+ACIAMgD/0AAhD9CwPQAiADIA/9AAIA/QsDwAJBBCATIBNBBUYbIQcgCkGECE8EQCAKEL0CCyADIAY2AoQCIAMgCzYCgAIgAyAD/QADwAL9CwKIAiADIAP9AAPQAv0LApgCIAMgA/0AA+AC/QsCqAIgAyADKALwAjYCuAIgAyAEOgC8AiADIBc6AL0CIAMgBzoAvgIgA0EgaiEJIANB2AFqIQwjAEGgAmsiBCQAIAQgA0GAAmoiBSgCODYCOCAEIAX9AAIo/QsDKCAEIAX9AAIY/QsDGCAEIAX9AAII/QsDCCAEIAUpAgAiGDcDACAFLQA+IQogBS0APCELIAUtAD0hCAJAIBinQYOAgIB4Sw0AQYWAgIB4QYSAgIB4IAwpAxBQGyEOAkAgDCkDAEIBUQRAIAwrAwghGSAEQasBakGAAToAACAEQQA7AKkBIARBADoAqAEgBCAONgKkASACIBlkRQ0BIAQgBEGoAWoiBykCMDcCNCAEIAf9AAIg/QsCJCAEIAf9AAIQ/QsCFCAEIAf9AAIA/QsCBCAEIA42AgAgBRCMAgwCCyAEQasBakGAAToAACAEQQA7AKkBIARBADoAqAEgBCAONgKkAQsgBEGkAWoQjAIgBCAFKQIANwMAIAQgBf0AAgj9CwMIIAQgBf0AAhj9CwMYIAQgBf0AAij9CwMoIAQgBSgCODYCOAsgBEFAayAEIAwtACAgCkH/AXFBA0ZyQQFxIAIQSQJAAn8CQAJAAkAgBC0AQCIMQQNrQQtJDQAgDEEBRg0AIAgiBUECRgRAIARBiICAgHg2AqQBIARB6ABqIARBpAFqQQAgAhBJIARBQGsQigIgBCAE/QADgAH9CwNYIAQgBP0AA3D9CwNIIAQgBCkDaCIYNwNAIBinIQxBAAwECyAKQf8BcUEERw0AIAVBAUYgC3JBAXENAQtBACAIQQFHDQIaIAxBA2tBC0kNAUEBIAxBAWsNAhoMAQsgCUGBgICAeDYCpAEgBEFAaxCKAgwCC0EACyEOQQchCAJ/AkACQCAMQf8BcSIFQQNrQQtJDQAgBUEBRg0AQQAhCCAKQf8BcUEBRw0BCyAEQYCAgIB4NgLgASAEQYCAgIB4NgKkASAEQaQBahC7AUGBgICAeAwBCyAEQYCAgIB4NgLgASAEIAQpAqwBNwNoIAQgBP0AArQB/QsDcCAEIAT9AALEAf0LA4ABIAQgBP0AAtQB/QsDkAFBCiEIQYCAgIB4CyELQQZBARDAAyIFRQRAQQFBBhDBAwALIAkgBCkDaDcCMCAJIAT9AANw/QsCOCAJIAT9AAOAAf0LAkggCSAE/QADkAH9CwJYIAVB0L7AAC8AADsABCAFQcy+wAAoAAA2AAAgCSAEQUBrQQFyIgr9AAAQ/QsAESAJIAr9AAAA/QsAASAJIAopAB83ACAgCSAOOgCwASAJQQY2AqwBIAkgBTYCqAEgCUEGNgKkASAJIAg6AIIBIAlBggQ7AYABIAlBgICAgHg2AnQgCUGAgICAeDYCaCAJQYCAgIB4NgIsIAkgCzYCKCAJIAw6AAALIARBoAJqJAAgAygCxAEiB0GBgICAeEYNBEECIQUgA0HIA2pB0b3AABDjAyADKALMAyEIIAMoAsgDIhINAyAIIQYMBQtBACEHQfyDwQBBBhDsAiEGDAcLQYKEwQBBBBDsAiEGDAULQYaEwQBBChDsAiEGDAQLIAMgCDYCzAMgAyASNgLIAyADQQhqIANBIGogEhA+IAMoAgwhBiADKAIIQQFGBEAgCEGECEkNAiAIEL0CDAILIANBzANqIgVBzf3AAEEHEIIBIAYQ7gMgAy0A0AEhEiAFQf6CwQBBCRCCAUGCCEGDCCASGxDuAyAIIQZBASEFDAELQQAhBQwBCyADQcgAahC7ASADLQAgQQ5HBEAgA0EgahCKAgsgB0EATA0AIAMoAsgBIAcQzgILIBFBhAhPBEAgERC9AgsgFUGECEkNBAwDCyADQYwDahCMAkEAIQcLIApBhAhPBEAgChC9AgsgB0UNACAFQYQISQ0AIAUQvQILIBFBhAhPBEAgERC9AgtBAiEFIBVBhAhPDQBBASEHDAILIBUQvQILQQEhBwJAAkAgBQ4DAAECAQtBACEGC0EAIQcLIBAgBzYCCCAQIAZBACAHGzYCBCAQQQAgBiAHGzYCACADQZAEaiQAIBAoAgAgECgCBCAQKAIIIQYgEEEQaiQAIAYLiQcCEX8DfiMAQRBrIgUkABDNASIDIAAmASMAQSBrIgQkAAJAIANBgAhPBEAgAyICQYQISQ0BCyADEOkDIQILIARBFGogAhBaIAQoAhghBwJAAkAgBQJ/AkACQCAEKAIUIg1BgICAgHhGBEAgBCAHNgIMIARBgICAgHg2AgggA0GECE8NAUEAIQJBAQwDCyAEQQhqIQ4gByECIAQoAhwiBiEIIwBBQGoiASQAAkBBKUEBEMADIgkEQCAJQdypwAAtAAA6ACggCUHUqcAAKQAANwAgIAlBxKnAAP0AAAD9CwAQIAlBtKnAAP0AAAD9CwAAIAFBKTYCCCABIAk2AgQgAUEpNgIAIAgEQCAIQRxsIQ8gAkEMaiELIAJBGGohCCACrUKAgICAwACEIRIgAUEfaq1CgICAgDCEIRMgAUEMaq1CgICAgNAAhCEUQSkhCkEBIQwDQCABIAw2AgwgASAILQAABH8gCEEBai0AAAVBAAs6AB8gASATNwM4IAEgC61CgICAgMAAhDcDMCABIBI3AyggASAUNwMgIAFBEGpBl6bAACABQSBqELABIAEoAhAhECABKAIUIRECQAJAIAEoAhgiAiABKAIAIAprSwRAIAEgCiACQQFBARCQAiABKAIEIQkgASgCCCEKDAELIAJFDQELIAJFDQAgCSAKaiARIAL8CgAACyABIAIgCmoiCjYCCCAQBEAgESAQEM4CCyASQhx8IRIgC0EcaiELIAhBHGohCCAMQQFqIQwgD0EcayIPDQALCyAOIAEoAgg2AgggDiABKQIANwIAIAFBQGskAAwBC0EBQSkQwQMACyAGBEAgByECA0AgAigCACIBBEAgAkEEaigCACABEM4CCyACQQxqKAIAIgEEQCACQRBqKAIAIAEQzgILIAJBHGohAiAGQQFrIgYNAAsLIA0EQCAHIA1BHGwQzgILIANBhAhJDQELIAMQvQILIAQoAggiAUGAgICAeEYEQEEAIQYgBCgCDCEHQQAhAkEBDAELIAQoAgwhAwJAIAQoAhAiAiABTwRAIAMhBgwBCyACRQRAQQEhBiADIAEQzgIMAQsgAyABQQEgAhBjIgZFDQILQQAhB0EACzYCDCAFIAc2AgggBSACNgIEIAUgBjYCACAEQSBqJAAMAQtBASACEMEDAAsgBSgCACAFKAIEIAUoAgggBSgCDCEDIAVBEGokACADC/wCAQZ/IwBBEGsiBCQAEM0BIgEgACYBIwBBMGsiAiQAIAJBJGoCfyABQYAITwRAIAEgAUGECEkNARoLIAEQ6QMLEGQgAigCKCEDAkACQCAEAn8CQAJAIAIoAiQiBUGAgICAeEYEQCACIAM2AhAgAkGAgICAeDYCDCABQYQITw0BQQAhBUEAIQFBAQwDCyACIAIoAiwiBjYCICACIAM2AhwgAiAFNgIYIAJBDGogAyAGEGcgAkEYahD+ASABQYQISQ0BCyABEL0CCyACKAIMIgNBgICAgHhGBEBBACEFIAIoAhAhA0EAIQFBAQwBCyACKAIQIQYCQCACKAIUIgEgA08EQCAGIQUMAQsgAUUEQEEBIQUgBiADEM4CDAELIAYgA0EBIAEQYyIFRQ0CC0EAIQNBAAs2AgwgBCADNgIIIAQgATYCBCAEIAU2AgAgAkEwaiQADAELQQEgARDBAwALIAQoAgAgBCgCBCAEKAIIIAQoAgwhASAEQRBqJAAgAQu7AgEFfyMAQRBrIgQkABDNASIFIAAmASMAQbABayIDJAAgA0H0AGoCfyAFQYAITwRAIAUgBUGECEkNARoLIAUQ6QMLEOkBIAMoAnghBwJAAkAgAygCdCIGQYqAgIB4RgRAQQEhBiAFQYQITw0BDAILIAMgAygCrAE2AnAgAyAD/QACnAH9CwJgIAMgA/0AAowB/QsCUCADIAP9AAJ8/QsCQCADIAc2AjwgAyAGNgI4IANBEGogA0E4aiABQQBHIAIQSSADQQhqIANBEGpB0b3AABAyIAMoAghBAXEhBiADKAIMIQcgA0EQahCKAiAFQYQISQ0BCyAFEL0CCyAEIAY2AgggBCAHQQAgBhs2AgQgBEEAIAcgBhs2AgAgA0GwAWokACAEKAIAIAQoAgQgBCgCCCEBIARBEGokACABCyoBAX8jAEEQayIDJAAgAyAAKQIANwIIIANBCGogASACEKUBIANBEGokAAsuAQF/QQRBBBDAAyIDRQRAQQRBBBCfBAALIAMgAjYCACAAIAEgA0HwyMIAEPMCCzcCAW8BfyABEPEDBH8gASgCACUBEBIhAhDNASIBIAImAUEBBUEACyEDIAAgATYCBCAAIAM2AgALAwAACwMAAAsDAAALAwAACwMAAAsDAAAL6AYDBn8BfgF8IwBBEGsiBiQAEM0BIgQgACYBIwBB4ANrIgIkACACQeACaiAEEF0CQAJAAkACQAJAIAIpA+ACIghCAlEEQCACKALoAiEDQQIhBSAEQYQITw0BQQEhBAwDC0GFgICAeEGEgICAeCACKQPwAlAbIQMCfwJAIAhCAVEEQCACKwPoAiEJIAJB5wJqQYABOgAAIAJBADsA5QIgAkEAOgDkAiACIAM2AuACIAEgCWRFDQEgAiACQeQCaiIFKQIwNwL4ASACIAX9AAIg/QsC6AEgAiAF/QACEP0LAtgBIAIgBf0AAgD9CwLIASACIAM2AsQBIAJBgAJqIAJBxAFqQQEgARBJAn8CQCACLQCAAiIDQQNrQQtJDQAgA0EBRg0AQYCAgIB4IQMgAkGAgICAeDYCnAMgAiACKQLoAjcDqAIgAiAC/QAC8AL9CwOwAiACIAL9AAKAA/0LA8ACIAIgAv0AApAD/QsD0AJBCgwBCyACQYCAgIB4NgKcAyACQYCAgIB4NgLgAiACQeACahC7AUGBgICAeCEDQQcLIQVBBkEBEMADIgdFDQYgB0HQvsAALwAAOwAEIAdBzL7AACgAADYAACACIAIpA6gCNwNAIAIgAv0AA7AC/QsDSCACIAL9AAPAAv0LA1ggAiAC/QAD0AL9CwNoIAIgAv0AA5AC/QsDICACIAL9AAOAAv0LAxAgAiACKQOgAjcDMCACIAM2AjggAkGAgICAeDYCPCACQYCAgIB4NgJ4IAJBgICAgHg2AoQBIAJBBjYCtAEgAiAHNgK4ASACQQY2ArwBIAIgBToAkgEgAkGCBDsBkAEgAkEIaiACQRBqQdG9wAAQPiACKAIMIQMgAigCCCEFIAJBOGoQuwEgBUEBcSEFIAItABBBDkcEQCACQRBqEIoCCyAHQQYQzgIgBUEBagwCCyACQecCakGAAToAACACQQA7AOUCIAJBADoA5AIgAiADNgLgAgsgAkHgAmoQjAJBAAshBSAEQYQISQ0BCyAEEL0CC0EBIQQCQAJAIAUOAwABAgELQQAhAwtBACEECyAGIAQ2AgggBiADQQAgBBs2AgQgBkEAIAMgBBs2AgAgAkHgA2okAAwBC0EBQQYQwQMACyAGKAIAIAYoAgQgBigCCCEEIAZBEGokACAEC6ICAQd/IwBBEGsiBCQAEM0BIgUgACYBIwBBEGsiAyQAIANBCGogBRDEAUEBIQICQAJ/AkAgAy0ACEEBRgRAQQIhBiADKAIMIgchASAFQYQITw0BDAMLQQRBAyADLQAJIghBBEYbIQICQAJAIAENACAIQQRGDQBBASECAkAgCEECaw4CAAIBC0EAIQILIAMgAhDzASADKAIAQQFxQQFqIQYgAygCBCEHCyAGIAVBhAhJDQEaCyAFEL0CIAYLIgEhAgJ/AkACQCABDgMDAQABC0EBDAELQQALIQIgByEBCyAEIAI2AgggBCABQQAgAkEBcSICGzYCBCAEQQAgASACGzYCACADQRBqJAAgBCgCACAEKAIEIAQoAgghASAEQRBqJAAgAQvYBQEGfyMAQRBrIgYkABDNASIEIAAmASMAQeADayICJAAgAkHkAmoCfyAEQYAITwRAIAQgBEGECEkNARoLIAQQ6QMLEOkBIAIoAugCIQUCQAJAAkACQCACKALkAiIDQYqAgIB4RgRAQQEhAyAEQYQITw0BDAILIAIgAigCnAM2AqQCIAIgAv0AAowD/QsClAIgAiAC/QAC/AL9CwKEAiACIAL9AALsAv0LAvQBIAIgBTYC8AEgAiADNgLsASACQcABaiACQewBakEBIAEQSQJ/AkAgAi0AwAEiBUEDa0ELSQ0AIAVBAUYNACACQYCAgIB4NgKgAyACIAIpAuwCNwOoAiACIAL9AAL0Av0LA7ACIAIgAv0AAoQD/QsDwAIgAiAC/QAClAP9CwPQAkEKIQNBgICAgHgMAQsgAkGAgICAeDYCoAMgAkGAgICAeDYC5AIgAkHkAmoQuwFBByEDQYGAgIB4CyEFQQZBARDAAyIHRQ0CIAdB0L7AAC8AADsABCAHQcy+wAAoAAA2AAAgAkGAgICAeDYCPCACIAU2AjggAiACKQOoAjcDQCACIAL9AAOwAv0LA0ggAiAC/QADwAL9CwNYIAIgAv0AA9AC/QsDaCACQYCAgIB4NgJ4IAJBgICAgHg2AoQBIAIgAzoAkgEgAkGCBDsBkAEgAkEGNgK0ASACIAc2ArgBIAJBBjYCvAEgAiACKQPgATcDMCACIAL9AAPQAf0LAyAgAiAC/QADwAH9CwMQIAJBCGogAkEQakHRvcAAED4gAigCDCEFIAIoAgghAyACQThqELsBIAItABBBDkcEQCACQRBqEIoCCyADQQFxIQMgB0EGEM4CIARBhAhJDQELIAQQvQILIAYgAzYCCCAGIAVBACADGzYCBCAGQQAgBSADGzYCACACQeADaiQADAELQQFBBhDBAwALIAYoAgAgBigCBCAGKAIIIQQgBkEQaiQAIAQL7QQBCn8jAEEQayIFJAAQzQEiAyAAJgEgAyEGEM0BIgMgASYBIAMhByMAQdACayICJAACQCAGQYAITwRAIAYiA0GECEkNAQsgBhDpAyEDCyACQfgBaiADEFogAigC/AEhBAJAAkAgAigC+AEiCUGAgICAeEcEQCACKAKAAiEIAkAgB0GACE8EQCAHIgNBhAhJDQELIAcQ6QMhAwsgAkHoAWogAxBcIAIoAugBIQsgAi0A8QEiA0ECRw0BIAgEQCAEIQMDQCADKAIAIgoEQCADQQRqKAIAIAoQzgILIANBDGooAgAiCgRAIANBEGooAgAgChDOAgsgA0EcaiEDIAhBAWsiCA0ACwsgCQRAIAQgCUEcbBDOAgsgCyEECyAHQYQITwRAIAcQvQILIAZBhAhPBEAgBhC9AgtBASEDDAELIAIgAi0A8AE6AJgCIAIgAigC7AE2ApQCIAIgAigB8gE2AZoCIAIgAi8B9gE7AZ4CIAIgAzoAmQIgAiALNgKQAiACIAg2ArACIAIgBDYCrAIgAiAJNgKoAiACQQA7AcwCIAJCADcDoAIgAkIENwLEAiACQgA3ArwCIAJCgICAgIABNwK0AiACQgQ3A4gCIAJCADcDgAIgAkKAgICAwAA3A/gBIAJBCGogAkH4AWoQMSACIAJBCGoQOCACKAIEIQQgAigCACEDIAJBCGoQhgEgB0GECE8EQCAHEL0CCyAGQYQISQ0AIAYQvQILIAUgA0EBcSIDNgIIIAUgBEEAIAMbNgIEIAVBACAEIAMbNgIAIAJB0AJqJAAgBSgCACAFKAIEIAUoAgghAyAFQRBqJAAgAwvUBQIQfwJ+IwBBEGsiBSQAEM0BIgMgACYBIAMhBhDNASIDIAEmASADIQQjAEGgAWsiAiQAIAJB8ABqAn8gBkGACE8EQCAGIAZBhAhJDQEaCyAGEOkDCxBQIAIoAnQhAwJAAkACQAJAIAIoAnAiB0GAgICAeEYEQCADIQgMAQsgAi0AiQEhCiACLwGKASEPIAItAIgBIQ0gAigChAEhECACKAKAASELIAIoAnwhCSACKAJ4IREgAkHwAGoCfyAEQYAITwRAIAQgBEGECEkNARoLIAQQ6QMLEE8gAigCeCEIIAIpA3AiEkICUg0BIAcEQCADIAcQzgILIAlFDQAgCyAJEM4CCyAEQYQITwRAIAQQvQILQQEhBCAGQYQITw0BDAILIAIgAikDgAE3A2AgAiACKAKIATYCaCACIAIpAowBNwNQIAIgAigClAE2AlggAi0AmAEhDgJAIBJCAVINACAOQQFxDQAgCK0gAjUCfEIghoQiEiAKrUL/AYNCACANQQFxG1EhDEIBIRMLIAIgAigCaDYCPCACIAIpA2A3AjQgAiACKQNQNwNAIAIgAigCWDYCSCACIA87ATIgAiAKOgAxIAIgDToAMCACIBA2AiwgAiALNgIoIAIgCTYCJCACIBE2AiAgAiADNgIcIAIgBzYCGCACIAw6AE0gAiAOQQFxOgBMIAIgEjcDECACIBM3AwggAiACQQhqQdG9wAAQpwEgAigCACEKIAIoAgQhCCAHBEAgAyAHEM4CCyAJBEAgCyAJEM4CCyACKAI0IgMEQCACKAI4IAMQzgILIAIoAkAiA0EASgRAIAIoAkQgAxDOAgsgBEGECE8EQCAEEL0CCyAKQQFxIQQgBkGECEkNAQsgBhC9AgsgBSAENgIIIAUgCEEAIAQbNgIEIAVBACAIIAQbNgIAIAJBoAFqJAAgBSgCACAFKAIEIAUoAgghAyAFQRBqJAAgAwvESAMlfwN+AnsjAEEQayIVJAAQzQEiAyAAJgEgAyEWEM0BIgMgASYBIAMhFyMAQeAEayICJAACQCAWQYAITwRAIBYiA0GECEkNAQsgFhDpAyEDCyACIAM2AugDAkACQCACQegDahDxA0UEQCACQegDaiACQd8EakHcnMEAEK8BIQcgA0GECEkNASADEL0CDAELQdy6wAAhGCACQdy6wAA2AvgDIAIgAzYC/AMgAkEANgLsAyACQYCAgIB4NgKABCACQYCAgIB4NgKoBCACQbAEaiElIAJB+AJqISIgAkHyAmohIyACQegCakEEciEkIAJB/ANqIQtBnLrAACEHQQIhHkEGIR9BAyEgQYCAgIB4IRBBgICAgHghEkGAgICAeCENQYCAgIB4IQwCQAJAAkACQANAAkAgAiAHQQhqIgM2AvQDIAIgBygCACAHQQRqIgQoAgAQggEiCTYC2AMgAiALIAJB2ANqEO0DIgg2AugCAn8CQAJAIAJB6AJqEPQDBEAgAkHYA2ogCxDYA0UNAQsCQCACKALsA0UNACACKALwAyIDQYQISQ0AIAMQvQILIAIgCDYC8AMgAkEBNgLsAyAHKAIAIQMCQAJAAkACQAJAAkAgBCgCAEEFaw4DAQAEBwsgAygAAEHs0rXLBnMgA0EEaiIELwAAQfTmAXNyDQFBAAwHCyADKAAAQfDQhZsHcyADQQRqIgQtAABB5QBzcg0BQQEMBgsgAygAAEHj0JWbBnMgBC8AAEHr5gFzcg0EQQIMBQsgAygAAEHy3tXzBnMgBC0AAEHkAHNyDQFBAwwEC0EEIAMoAABB8OrJgwdzIANBA2oiBCgAAEHw3s2rBnNyRQ0DGiADKAAAQfLKzasHcyAEKAAAQfXY0ZsHc3INAkEFDAMLQQYgAygAAEHz3tXzBnMgBC0AAEHkAHNyRQ0CGiADKAAAQfDkvfsGcyAELQAAQeYAc3INAUEHDAILIAhBhAhPBEAgCBC9AgsgCUGECE8EQCAJEL0CCyADIQcgAyAYRw0DDAILQQgLIQMgCUGECE8EQCAJEL0CCyAHQQhqIQcCQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAMOCAECAwQFBgcIAAsgAkEANgLsAyAIQYQISQ0VIAgQvQIMFQsgHkECRwRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEQQEhA0HVucAAQQYQ6wIhBwwYCyACQQA2AuwDIAJB6AJqIAgQXCACLQDxAiIeQQJGBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgAQgAigC6AIMEwsgAiAkKAIANgKUBCACICQtAAQ6AJgEIAIgIygBADYCjAQgAiAjLwEEOwGQBCACKALoAiEhDBQLIB9BBkcEQCACIAU2AogEIAIgBjYChAQgAiANNgKABEEBIQNB27nAAEEFEOsCIQcMFwsgAkEANgLsAyACIAg2AtgDIAJB2ANqEPIDDQcgAkEoaiACQdgDahCXAyACKAIoQQFxRQ0GIAIoAiwiAxCwBEEBRgRAIAJBIGogA0EAEMIDEIcDIAIoAiQhCSACKAIgIQQgA0GECE8EQCADEL0CCyACQegCaiAEIAkQgwEgCEGECE8NDgwPCyADELAEQZSpwQBBnKnBABDCAiEJIAJBAToA6AIgAiAJNgLsAiADQYQISQ0MIAMQvQIMDAsgEEGAgICAeEcEQCACIAU2AogEIAIgBjYChAQgAiANNgKABEEBIQNB37jAAEEGEOsCIQcMFgsgAkEANgLsAyACQegCaiAIEFogAigC6AIiEEGAgICAeEYEQCACIAU2AogEIAIgBjYChAQgAiANNgKABCACKALsAiEHQQEhA0GAgICAeCEQDBYLIAIoAvACIRsgAigC7AIhDgwSCyAnQgFRDQkgAkHoAmogAkHsA2oQvQEgAigC6AJBAUYNDSACKQPwAiEoQgEhJyACKAL0AyEHIAIoAvgDIRgMEQsgIEEDRwRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEQQEhA0Hfp8AAQQcQ6wIhBwwUCyACQQA2AuwDIAJB6AJqIAgQ5gEgAi0A6AJBAUYNDCACLQDpAiEgDBALIA1BgICAgHhHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEDQeanwABBBxDrAiEHDBMLIAJBADYC7AMgAkHoAmogCBBkIAIoAugCIg1BgICAgHhGBEAgAiAFNgKIBCACIAY2AoQEQYCAgIB4IQ0MDQsgAigC8AIhBSACKALsAiEGDA8LIBJBgICAgHhHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEDQeC5wABBBRDrAiEHDBILIAJBADYC7AMgAkHoAmogCBBaIAIoAugCIhJBgICAgHhGBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgAQgAigC7AIhB0EBIQNBgICAgHghEgwSCyACKALwAiEcIAIoAuwCIQ8MDgsgDEGAgICAeEcEQCACIAU2AogEIAIgBjYChAQgAiANNgKABEEBIQhB5bnAAEEFEOsCIQdBASELQQEhAwwTCyACQQA2AuwDIAIgCDYCuAMgAkG4A2oQ8QNFBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgAQgAkG4A2ogAkHfBGpB7JnBABCvASEHIAhBhAhJDQUgCBC9AgwFCyACQdCrwAA2AvQCIAIgCDYC+AJBACEDIAJBADYC6AJBgICAgHghDEGAgICAeCEUAn8CQANAIAkhEyADQQhqIQMCQAJ/AkADQCACIANBwKvAAGo2AvACIAIgA0G4q8AAaigCACIaIANBvKvAAGooAgAiJhCCASIENgKcBCACICIgAkGcBGoQ7QMiCTYC2AMCQCACQdgDahD0AwRAIAJBnARqICIQ2ANFDQELIAIgCTYC7AIgAkEBNgLoAgJAAkAgJkEGaw4FAQQEBAAECyAaKQAAQubSyZvH7tez4QCFIBpBCGozAABC9MoBhYRCAFINA0EADAQLIBooAABB8OS9swdzIBpBBGovAABB5dwBc3INAkEBDAMLIAlBhAhPBEAgCRC9AgsgBEGECE8EQCAEEL0CCyADQQhqIgNBGEcNAAsgEyEJDAILQQILIRogBEGECE8EQCAEEL0CCwJAAkACQAJAIBpBAWsOAgIAAQsgAkEANgLoAiAJQYQISQ0CIAkQvQIMAgsgDEGAgICAeEcEQCACIAU2AogEIAIgBjYChAQgAiANNgKABEGtq8AAQQoQ6wIhB0EBIQRBAQwGCyACQQA2AugCIAJB2ANqIAkQWiACKALYAyIMQYCAgIB4RgRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEIAIoAtwDIQdBASEEQYCAgIB4IQwMBQsgAigC4AMhGSACKALcAyEKDAELIBRBgICAgHhHBEAgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBASEYQberwABBBhDrAiEHQQEhBAwICyACQQA2AugCIAJB2ANqIAkQWiACKALYAyIUQYCAgIB4RgRAIAIgBTYCiAQgAiAGNgKEBCACIA02AoAEIAIoAtwDIQdBASEEQQAhGAwJCyACKALgAyEdIAIoAtwDIRELIANBEEcNAQsLAkAgDEGAgICAeEYiBEUEQCACIBk2AuADIAIgCjYC3AMgAiAMNgLYAyAUQYCAgIB4Rg0BIAhBhAhPBEAgCBC9AgsgAiAdNgK8BCACIBE2ArgEIAIgFDYCtAQgAiAZNgKwBCACIAo2AqwEIAIgDDYCqAQMEQsgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBravAAEEKEOwCIQcMAQsgAiAFNgKIBCACIAY2AoQEIAIgDTYCgARBt6vAAEEGEOwCIQcgAkHYA2oQogJBgICAgHghFAtBAAshGCAUQYCAgIB4Rw0CDAMLIAJB2ANqIAJB3wRqQfybwQAQrwEhAyACQQE6AOgCIAIgAzYC7AIMBQsgAkHoAmogCEGACBCDAQwGCyAdBEAgESEDA0AgAygCACILBEAgA0EEaigCACALEM4CCyADQQxqKAIAIgsEQCADQRBqKAIAIAsQzgILIANBHGohAyAdQQFrIh0NAAsLIBRFDQAgESAUQRxsEM4CCwJAIAxBgICAgHhGDQAgBEUNACAZBEAgCiEDA0AgAygCACILBEAgA0EEaigCACALEM4CCyADQQxqKAIAIgsEQCADQRBqKAIAIAsQzgILIANBHGohAyAZQQFrIhkNAAsLIAxFDQAgCiAMQRxsEM4CCyAIQYQITwRAIAgQvQILIBhFDQAgCUGECEkNACAJEL0CC0EBIQhBASELQQEhAwwOCyACIAU2AogEIAIgBjYChAQgAiANNgKABEEBIQNBq7jAAEEFEOsCIQcMCgsgCEGECEkNAQsgCBC9AgsgAi0A6AJBAUcNAwsgAiAFNgKIBCACIAY2AoQECyACIA02AoAEIAIoAuwCCyEHQQEhAwwECyACLQDpAiEfCyAHIBhHDQELCyACIAU2AogEIAIgBjYChAQgAiANNgKABAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIB5BAkcEQCAfQQZGDQEgEEGAgICAeEYiCA0HIAIgGzYCpAQgAiAONgKgBCACIBA2ApwEQQEhAyAnp0EBcUUNAiAgQQNGDQMgDUGAgICAeEYNBCASQYCAgIB4RiIDDQUgAiAcNgLwAiACIA82AuwCIAIgEjYC6AIgDEGAgICAeEYNBiACIAIpApwENwO4AyACIAIoAqQENgLAAyACIAIpAoAENwOoAyACIAIoAogENgKwAyACIAIpAugCNwOYAyACIAIoAvACNgKgAyACIAItAJgEOgDUAyACIAIoApQENgLQAyACICX9AAIA/QsD2AMgAiACLwGQBDsBzAMgAiACKAKMBDYCyAMgAigC/AMiB0GECE8EQCAHEL0CCwJAIAIoAuwDRQ0AIAIoAvADIgdBhAhJDQAgBxC9AgsgAiAKNgKUAiACIAw2ApACIAIgAv0AA9gD/QsDmAIgAiAhNgKoAiACIAIoAtADNgKsAiACIAItANQDOgCwAiACIB46ALECIAIgAigCyAM2AbICIAIgAi8BzAM7AbYCIAIgKDcDuAIgAiACKALAAzYCyAIgAiACKQO4AzcDwAIgAiACKAKwAzYC1AIgAiACKQOoAzcCzAIgAiACKAKgAzYC4AIgAiACKQOYAzcD2AIgAiAfOgDlAiACICA6AOQCAkAgF0GACE8EQCAXIgdBhAhJDQELIBcQ6QMhBwsgAiAHNgLoAiACQegCahDyAw0JIAJBGGogAkHoAmoQlwMgAigCGEEBcUUNCiACKAIcIgMQsARBAUcNCCACQRBqIANBABDCAxCHAyACKAIUIQggAigCECEJIANBhAhPBEAgAxC9AgsgAkGoBGogCSAIEHkgB0GECE8NDAwNC0EBIQNB1bnAAEEGEOwCIQcMEAtBASEDQdu5wABBBRDsAiEHDA8LQau4wABBBRDsAiEHDAwLQd+nwABBBxDsAiEHDAsLQeanwABBBxDsAiEHDAoLQeC5wABBBRDsAiEHDAgLQeW5wABBBRDsAiEHIAJB6AJqEKICDAcLQQEhA0HfuMAAQQYQ7AIhB0EBIQsMCgsgAxCwBEGUqcEAQZypwQAQwgIhCCACQgY3A6gEIAIgCDYCsAQgA0GECEkNAiADEL0CDAILIAJBqARqIAdBgAgQeQwDCyACQegCaiACQd8EakHMnMEAEK8BIQMgAkIGNwOoBCACIAM2ArAECyAHQYQISQ0BCyAHEL0CCyACKAKwBCEHIAIpA6gEIidCBlEEQCACQZACahDbAQwICyACIAIoAtQENgKUAyACIAL9AALEBP0LAoQDIAIgAv0AArQE/QsC9AIgAiAHNgLwAiACICc3A+gCIAJBMGohBUIAIShBACEQIwBBgAVrIgQkACACQegCaiIDKAIgIQkgAygCHCEPIAMoAhQhCyADKAIQIQogAygCDCEOIAMoAgghDCADKQMAIScCQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAkGQAmoiBi0AVQ4FAQIDBAAJCyAnQgVRDQQMCAsgJ0ICWg0HAkAgBigCRCIHIAYoAjhPBEAgBEICNwPAASAKBEAgCyAKEM4CCyAPQQBMDQEgCSAPEM4CDAELIAMtACghEyADKAIkIQ0gAygCGCESIARBwARqIAYoAjQgB0EcbGoiAxDWAiAEQcwEaiADQQxqENYCIAMtABkhCCADLQAYIRECQCAnQgFSDQAgE0EBcQ0AIAytIA6tQiCGhCInIAitQv8Bg0IAIBFBAXEbUSEQQgEhKAsgBCAnNwPIASAEICg3A8ABIAQgBCkDwAQ3A9ABIAQgBP0AA8gE/QsD2AEgBCAQOgCFAiAEIA02AoACIAQgCTYC/AEgBCASNgL0ASAEIAs2AvABIAQgCjYC7AEgBCAIOgDpASAEIBE6AOgBIAQgE0EBcSIMOgCEAiAEIA82AvgBIARB6ARqIARB0AFqENYCIARB9ARqIARB3AFqENYCIARB6ANqIARB7AFqENYCQYCAgIB4IQogD0GAgICAeEcEQCAEQYgCaiAEQfgBahDWAiAEKQKMAiEpIAQoAogCIQoLIAQgBCgC8AM2AeQEIAQgBCkC6AM3AdwEIAcgBigCPEYEQCAGQTxqIAdBAUEIQcgAEJACIAYoAkQhBwsgBigCQCAHQcgAbGoiAyAnNwMIIAMgKDcDACADIAQpA+gENwMQIAMgBP0AA/AE/QsDGCADIAg6ACkgAyAROgAoIAMgBCkB2gQ3ASogAyAEKQHgBDcBMCADIBA6AEUgAyAMOgBEIAMgKTcCPCADIAo2AjggB0EBaiEHCyAGIAc2AkQgBSAEQcABakHIAPwKAAAgBEHoA2ogBkHYAPwKAAAgBEGIAmogBEHoA2oQMSAFQcgAaiAEQdACakHYAPwKAAAgBSAEKQPgAzcD2AEgBSAE/QAD0AP9CwPIASAFIAT9AAPAA/0LA7gBIAUgBP0AA7AD/QsDqAEgBSAEKQOoAzcDoAEgBCkDiAJCAlENCSAEKAKYAiIDBEAgBCgCnAIgAxDOAgsgBCgCpAIiAwRAIAQoAqgCIAMQzgILIAQoArQCIgMEQCAEKAK4AiADEM4CCyAEKALAAiIDQQBMDQkgBCgCxAIgAxDOAgwJCyAnQgJSDQYgBEGBAjsB3AIgBCAG/QADGP0LA6ACIAQgBigCODYCwAIgBCAG/QADKP0LA7ACIAQgBikCPDcCxAIgBCAGKAJENgLMAiAEIAYpA0g3A9ACIAQgBigCUDYC2AIgBCAG/QADAP0LA4gCIAQgBikDEDcDmAIgBSAEQYgCahAxDAcLICdCA1INBSAGQcgAaiEDIAZBMGohByAGKQMoQgF8ISggBi0AIEUEQCAEQYEEOwHcAiAEICg3A7ACIAQgBv0AAxj9CwOgAiAEIAcpAwA3A7gCIAQgBygCCDYCwAIgBCAGKQI8NwLEAiAEIAYoAkQ2AswCIAQgAykDADcD0AIgBCADKAIINgLYAiAEIAYpAxA3A5gCIAQgBv0AAwD9CwOIAiAFIARBiAJqEDEMBwsgBSAHKQMANwN4IAUgBygCCDYCgAEgBSAGKQI8NwKEASAFIAYoAkQ2AowBIAUgAykDADcDkAEgBSADKAIINgKYASAEIAYpAyA3A6gCIAQgBv0AAxD9CwOYAiAEIAb9AAMA/QsDiAIgBi0AVCEDIAUgKDcDcCAFQYCAgIB4NgK4ASAFQQE6AJ0BIAUgAzoAnAEgBUICNwMAIAVBgICAgHg2AqABIAUgBCkDqAI3A2ggBSAE/QADmAL9CwNYIAUgBP0AA4gC/QsDSAwGCyAnQgRSDQQgBCAKNgIMIAQgDjYCCCAEIAw2AgQgBEHoA2ogBEEEahBXIAQoAugDDQMgBCgC9AMhDiAEKALwAyETIAQoAuwDIRIgBigCUCIDBEAgBigCTCEHIA5FBEAgByEJDAMLIAcgA0EcbGohECAOQRxsIQggE0EZaiERA0AgByIJQRxqIQcgCSgCECEPIAkoAhQhDCAJLQAZQQAgCS0AGBtB/wFxIQsgCCEKIBEhAwNAAkACQCAMIANBBWsoAgBHDQAgDyADQQlrKAIAIAwQ4gINACALIAMtAABBACADQQFrLQAAG0H/AXFGDQELIANBHGohAyAKQRxrIgoNAQwFCwsgByAQRw0ACwtBACERQQAhECAOBEBBACELA0ACf0EBQQAgCyALIA5LIgMbIgpFDQAaIApBHGwhCkEEIBMgAxtBGWohAyATIAtBHGxqIgkoAhAhDyAJKAIUIQwgCS0AGUEAIAktABgbQf8BcSEHA0ACQCAMIANBBWsoAgBHDQAgDyADQQlrKAIAIAwQ4gINAEEAIAcgAy0AAEEAIANBAWstAAAbQf8BcUYNAhoLIANBHGohAyAKQRxrIgoNAAtBAQsgEGohECALQQFqIgsgDkcNAAsLIAYoAjQhDSAGKAI4IggEQEEAIQsDQAJ/QQFBACALIAggC0kiAxsiCkUNABogCkEcbCEKQQQgDSADG0EZaiEDIA0gC0EcbGoiCSgCECEPIAkoAhQhDCAJLQAZQQAgCS0AGBtB/wFxIQcDQAJAIAwgA0EFaygCAEcNACAPIANBCWsoAgAgDBDiAg0AQQAgByADLQAAQQAgA0EBay0AABtB/wFxRg0CGgsgA0EcaiEDIApBHGsiCg0AC0EBCyARaiERIAtBAWoiCyAIRw0ACwsCQAJAIBAgEUkEQEEcQQEQwAMiA0UNASADQc68wAAoAAA2ABggA0HGvMAAKQAANwAQIANBtrzAAP0AAAD9CwAAIARBHDYC9AMgBCADNgLwAyAEQRw2AuwDDAULIARBADYC6ANBBCELAkAgDkUNACAOQRxsIgNBBBDAAyILRQ0CIA5BHGwhByAEQZQCaiERQQAhCiATIQMgDiEPA0AgByAKRg0BIARBiAJqIAMQ1gIgESADQQxqENYCIAMvARghCSAKIAtqIgwgBCkCiAI3AgAgDCAE/QACkAL9CwIIIAQgCTsBoAIgDCAEKAKgAjYCGCAKQRxqIQogA0EcaiEDIA9BAWsiDw0ACwsgBSAGKQI8NwKEASAFIAYoAkQ2AowBIAUgBikDSDcDkAEgBSAGKAJQNgKYASAFIAb9AAMQIir9CwNYIAUgBv0AAwAiK/0LA0ggBSAGKQMgIic3A2ggBCAnNwOoAiAEICr9CwOYAiAEICv9CwOIAiAGKQMoIScgBi0AVCEDIAUgDjYCxAEgBSATNgLAASAFIBI2ArwBIAVBg4CAgHg2ArgBIAVBBDoAnQEgBSADOgCcASAFIA42AoABIAUgCzYCfCAFIA42AnggBSAnNwNwIAVCAjcDACAFQYCAgIB4NgKgASAIBEAgDSEDA0AgAygCACIKBEAgA0EEaigCACAKEM4CCyADQQxqKAIAIgoEQCADQRBqKAIAIAoQzgILIANBHGohAyAIQQFrIggNAAsLIAYoAjAiA0UNCCANIANBHGwQzgIMCAtBAUEcEMEDAAtBBCADEMEDAAsCQCAMQQFxRQRAIAQgBv0AAxj9CwMQIAQgBikCMDcDICAEIAYoAjg2AiggBCAGKQI8NwMwIAQgBigCRDYCOCAEIAYpAkg3A0AgBCAGKAJQNgJIIAQgBikCEDcDYCAEIAb9AAIA/QsDUCAGKQMoISggBi0AVCEGQSJBARDAAyIDRQ0BIANBh7zAAC8AADsAICADQfe7wAD9AAAA/QsAECADQee7wAD9AAAA/QsAACAFIAQpAyA3AnggBSAEKAIoNgKAASAFIAQpAzA3AoQBIAUgBCgCODYCjAEgBCAE/QADEP0LA6ACIAUgBCkDQDcCkAEgBSAEKAJINgKYASAEIAQpA2A3A5gCIAQgBP0AA1D9CwOIAiAFIAQpA6gCNwNoIAUgBP0AA5gC/QsDWCAFIAT9AAOIAv0LA0ggBUECOgDIASAFQSI2AsQBIAUgAzYCwAEgBUKGgICAqAQ3A7gBIAVBBToAnQEgBSAGOgCcASAFICg3A3AgBUGAgICAeDYCoAEgBUICNwMADAYLIARBggg7AdwCIAQgBv0AAxj9CwOgAiAEIAYoAjg2AsACIAQgBv0AAyj9CwOwAiAEIAYpAjw3AsQCIAQgBigCRDYCzAIgBCAGKQNINwPQAiAEIAYoAlA2AtgCIAQgBv0AAwD9CwOIAiAEIAYpAxA3A5gCIAUgBEGIAmoQMQwFC0EBQSIQwQMACyAEIAmtQoCAgIDAAIQ3A4gCIARB7ANqQemmwAAgBEGIAmoQsAELIA4EQCATIQMDQCADKAIAIgoEQCADQQRqKAIAIAoQzgILIANBDGooAgAiCgRAIANBEGooAgAgChDOAgsgA0EcaiEDIA5BAWsiDg0ACwsgEkUNACATIBJBHGwQzgILIAQgBCgC9AM2AsgBIAQgBCkC7AM3A8ABIAUgBikDMDcDeCAFIAYoAjg2AoABIAUgBikCPDcChAEgBSAGKAJENgKMASAFIAYpA0g3A5ABIAUgBigCUDYCmAEgBCAG/QADGP0LA6ACIAYpAyghJyAGLQBUIQMgBCAEQcABaq1CgICAgMAAhDcD6AQgBUG8AWpByonAACAEQegEahCwASAFIAT9AAOgAv0LA2AgBUEDOgDIASAFQYaAgIB4NgK4ASAFQQU6AJ0BIAUgAzoAnAEgBSAnNwNwIAVBgICAgHg2AqABIAVCAjcDACAFIAYpAwA3A0ggBSAG/QADCP0LA1AgBCgCwAEiA0UNAiAEKALEASADEM4CDAILIAQgBv0AAxj9CwNoIAQgBikCMDcDeCAEIAYoAjg2AoABIAQgBikCPDcDiAEgBCAGKAJENgKQASAEIAYpAkg3A5gBIAQgBigCUDYCoAEgBCAGKQIQNwO4ASAEIAb9AAIA/QsDqAEgBikDKCEoIAYtAFQhBkEtQQEQwAMiA0UEQEEBQS0QwQMACyADQa68wAApAAA3ACUgA0GpvMAAKQAANwAgIANBmbzAAP0AAAD9CwAQIANBibzAAP0AAAD9CwAAIAUgBCkDeDcCeCAFIAQoAoABNgKAASAFIAQpA4gBNwKEASAFIAQoApABNgKMASAEIAT9AANo/QsDoAIgBSAEKQOYATcCkAEgBSAEKAKgATYCmAEgBCAEKQO4ATcDmAIgBCAE/QADqAH9CwOIAiAFIAQpA6gCNwNoIAUgBP0AA5gC/QsDWCAFIAT9AAOIAv0LA0ggBUEFOgDIASAFQS02AsQBIAUgAzYCwAEgBUKGgICA2AU3A7gBIAVBBToAnQEgBSAGOgCcASAFICg3A3AgBUGAgICAeDYCoAEgBUICNwMACwJAAkAgJ6dBAWtBACAnQgFWGw4EAAICAQILIAoEQCALIAoQzgILIA9BAEwNASAJIA8QzgIMAQsgCgRAIA5BIGohAwNAIANBEGsoAgAiBUEASgRAIANBDGsoAgAgBRDOAgsgA0EEaygCACIFQQBKBEAgAygCACAFEM4CCyADQShqIQMgCkEBayIKDQALCyAMRQ0AIA4gDEEobBDOAgsgBEGABWokACACQQhqIAJBMGoQOCACKAIMIQcgAigCCCEDIAJBMGoQhgEgF0GECE8EQCAXEL0CCyAWQYQISQ0IIBYQvQIMCAsgAkGABGoQ/gFBAAwBC0EBCyELIAJBnARqEKICDAELQQEhC0EBIQgLIAxBgICAgHhGDQELIAJBqARqEN8BCwJAIANFDQAgEkGAgICAeEYNACAcBEAgDyEDA0AgAygCACIJBEAgA0EEaigCACAJEM4CCyADQQxqKAIAIgkEQCADQRBqKAIAIAkQzgILIANBHGohAyAcQQFrIhwNAAsLIBJFDQAgDyASQRxsEM4CCyALIA1BgICAgHhHcQRAIAJBgARqEP4BCwJAIAggEEGAgICAeEdxRQ0AIBsEQCAOIQMDQCADKAIAIggEQCADQQRqKAIAIAgQzgILIANBDGooAgAiCARAIANBEGooAgAgCBDOAgsgA0EcaiEDIBtBAWsiGw0ACwsgEEUNACAOIBBBHGwQzgILIAIoAvwDIgNBhAhPBEAgAxC9AgsgAigC7ANFDQAgAigC8AMiA0GECEkNACADEL0CCyAXQYQITwRAIBcQvQILIBZBhAhPBEAgFhC9AgtBASEDCyAVIANBAXEiAzYCCCAVIAdBACADGzYCBCAVQQAgByADGzYCACACQeAEaiQAIBUoAgAgFSgCBCAVKAIIIQMgFUEQaiQAIAMLxgMBDH8jAEEQayIEJAAQzQEiAiAAJgEgAiEGEM0BIgIgASYBIAIhBSMAQTBrIgMkAAJAIAZBgAhPBEAgBiICQYQISQ0BCyAGEOkDIQILIANBJGogAhDmAQJAAkACQCADLQAkQQFGBEAgAygCKCEHDAELIAMtACUhCwJAIAVBgAhPBEAgBSICQYQISQ0BCyAFEOkDIQILIANBJGogAhBkIAMoAighByADKAIkIgxBgICAgHhGDQACQCADKAIsIgpFDQAgCkHIAGwhAiAHIQgDQCACRSEJIAJFDQEgAkHIAGshAiAIQcUAaiENIAhByABqIQggDS0AAA0ACwsgAyAJOgAgIAMgCjYCHCADIAc2AhggAyAMNgIUIAMgCzoAISADQQhqIANBFGpB0b3AABDrASADKAIIIQIgAygCDCEHIANBFGoQ/gEgBUGECE8EQCAFEL0CCyACQQFxIQIgBkGECEkNAgwBCyAFQYQITwRAIAUQvQILQQEhAiAGQYQISQ0BCyAGEL0CCyAEIAI2AgggBCAHQQAgAhs2AgQgBEEAIAcgAhs2AgAgA0EwaiQAIAQoAgAgBCgCBCAEKAIIIQIgBEEQaiQAIAIL3icCGH8DfiMAQRBrIhQkACAAIQ5BACEAIwBBIGsiCiQAIApBDGohDyMAQZABayICJAACQAJAAkACQCABIhkiCEGAgMAATQRAIAJBADYCVCACQoCAgIDAADcCTCACQQA2AhAgCCAOaiEBQQMhEgNAIAAgCEYNAiAAIA5qIQMCQAJAAkAgCCAAayIFQQhPBEAgAykAAEK83tDDls3btT5SDQEgAigCVCEHQQAhFyACQQA2AlRBAyESQQEhCSAHRQ0DIAIoAlAhDEEAIQUDQAJAAkACQAJAIAwgBUEUbGoiBCgCBA4CAAEDCyAEKAIMIQYgBCgCECIDRQ0BIAYhAANAIAAQlAIgAEEQaiEAIANBAWsiAw0ACwwBCyAEKAIMIQYgBCgCECIDRQ0AIAYhAANAIAAQlAIgAEEQaiEAIANBAWsiAw0ACwsgBCgCCCIARQ0AIAYgAEEEdBDOAgsgBUEBaiIFIAdHDQALDAMLIAVBB0cNAQsgAygAAEG86KHLBnMgA0EDaigAAEHp3K3zA3NyDQBBASEJQQEhFwwBC0EBIQkgAy0AACITQSByQfsARw0AIAIoAlQiAARAIAIoAlAgAEEUbGpBEGsoAgBBA0YNAQsgAkEAOgBsIAJBADYCaCACIAU2AmQgAiADNgJgIAJBADoAWCACQYABaiACQdgAakEBEEMCQAJAAkACQAJAIAIoAoABIgBBhYCAgHhGBEAgBUEBayEJIAVBAmshFSAFQQNrIQ0gBUEEayEQIANByAFqIRZByAEgBWshESACKQNYIhpCCIghHCAapyELQQAhAAJ/AkACQAJAAkACQANAQQEhDCAAIAVGDQggACADaiIELQAAQQlrIgZBF0sNBEEBIAZ0QZuAgARxRQ0EIAAgCUYNCCAEQQFqIgYtAABBCWsiB0EXSw0DQQEgB3RBm4CABHFFDQMgACAVRg0IIARBAmoiBi0AAEEJayIHQRdLDQJBASAHdEGbgIAEcUUNAiAAIA1GDQggBEEDaiIGLQAAQQlrIgdBF0sNAUEBIAd0QZuAgARxRQ0BIAAgEEYNCCAEQQRqIgYtAABBCWsiB0EXSw0FQQEgB3RBm4CABHFFDQUgAEEFaiIAQcgBRw0AC0EAIQMgAkEAOgCMASACQQA2AogBIAIgATYChAEgAiAWNgKAASACQSBqIAJBgAFqEKQBDAsLQcQBIABrIRFBACEJIARBBGoMBAtBxQEgAGshEUEAIQkgBEEDagwDC0HGASAAayERQQAhCSAEQQJqDAILQccBIABrIRFBACEJIAQhBiAEQQFqDAELIABBwwFGIQlBwwEgAGshESAEQQVqCyEHQQAhDEEAIQQgCQ0DDAILIAIgAigCjAE2AnwgAiACKQKEATcCdCACIAA2AnAgAigCaCEJAkAgEkH/AXFBA0cEQCACQfAAahCoAQ0BCyACIAJBEGo2AoQBIAIgAkHMAGo2AoABIAJB8ABqIAJBgAFqQdyuwAAQdAwGCyACKAJUIgMgAigCTEYEQCACQcwAahCyAgsgAigCUCADQRRsaiIAIBs+AAkgACASOgAIQQMhEiAAQQM2AgQgACAYNgIAIABBD2ogG0IwiDwAACAAQQ1qIBtCIIg9AAAgAiADQQFqNgJUIAJB8ABqEJQCDAULQQAhBiABIQcLIAMgBWogB2shCSARIQQgByEAAkADQCAAIAFGBEAgCSERDAILIAAtAAAiBUEJayIDQRdLDQNBASADdEGbgIAEcUUNAyAAQQFqIQAgBEEBayIEDQALQQAhBAsgByARaiEHC0EAIQMgAkEAOgCMASACIAQ2AogBIAIgATYChAEgAiAHNgKAASACQSBqIAJBgAFqEKQBIAwNASAGLQAAQdsARiEDDAELQQAhAyACQQA6AIwBIAIgATYChAEgAiAEQQFrNgKIASACIABBAWo2AoABIAJBIGogAkGAAWoQpAEgDA0AAkACQAJAIAYtAAAiAEH7AEcEQCAAQdsARw0EIAVB+wBHDQQgC0H/AXENAUEBIQMMBAsgBUEiRw0DIAtB/wFxDQFBASEDDAMLIAIoAiQhBCACKAIoIgBBB0sNASAARQ0CIAQtAABBOkYiAw0CIABBAUYNAiAELQABQTpGIgMNAiAAQQJGDQIgBC0AAkE6RiIDDQIgAEEDRg0CIAQtAANBOkYiAw0CIABBBEYNAiAELQAEQTpGIgMNAiAAQQVGDQIgBC0ABUE6RiIDDQIgAEEGRg0CIAQtAAZBOkYhAwwCCyACKAIoIgVFDQEgAigCJCEEQQAhAAJAA0AgACAEai0AAEHbAEYNASAFIABBAWoiAEcNAAsgBSEACyAAQQlJDQEDQCAEKQAAQuPeteuWzJuyIoUgBEEIajEAAEI6hYRQIgMNAiAEQQFqIQQgAEEKSSEFIABBAWshACAFRQ0ACwwBCyACQQhqQTogBCAAEM8BIAIoAghBAUYhAwsgAigCICIABEAgAigCJCAAEM4CCyADRQRAQQEhCSATQdsARw0BIAIoAhAhGCALIRIgHCEbDAELIAIoAhAhBCACKAJUIgAgAigCTEYEQCACQcwAahCyAgsgAigCUCAAQRRsaiIDIBo3AgggA0EDNgIEIAMgBDYCAEEBIQkgAiAAQQFqNgJUCyACIAIoAhAgCWoiADYCECAAIAhNDQALDAELQStBARDAAyIABEAgD0EONgIQIA9B5KvAADYCDCAPQSs2AgggDyAANgIEIA9BKzYCACAAQZmswAAoAAA2ACcgAEGSrMAAKQAANwAgIABBgqzAAP0AAAD9CwAQIABB8qvAAP0AAAD9CwAADAILQQFBKxDBAwALAkAgF0EBcQRAQTlBARDAAyIIBEBBACEFIAhBqK/AAC0AADoAOCAIQaCvwAApAAA3ADAgCEGQr8AA/QAAAP0LACAgCEGAr8AA/QAAAP0LABAgCEHwrsAA/QAAAP0LAAAgAigCUCEHIAIoAlQiDARAA0ACQAJAAkACQCAHIAVBFGxqIgQoAgQOAgABAwsgBCgCDCEGIAQoAhAiA0UNASAGIQADQCAAEJQCIABBEGohACADQQFrIgMNAAsMAQsgBCgCDCEGIAQoAhAiA0UNACAGIQADQCAAEJQCIABBEGohACADQQFrIgMNAAsLIAQoAggiAEUNACAGIABBBHQQzgILIAVBAWoiBSAMRw0ACwsgAigCTCIABEAgByAAQRRsEM4CCyACQTk2AhwgAiAINgIYIAJCgYCAgJAHNwIQDAILQQFBORDBAwALIAIoAkwhACACIAIoAlAiByACKAJUIgNBFGxqIhc2AiwgAiAANgIoIAIgBzYCJCACIAc2AiACQCADRQRAIAJBIGoQ9wEMAQsgAkH0AGohFkGAgICAeCETQYCAgIB4IRACQAJAA0ACQCACIAciAEEUaiIHNgIkIAAoAhAhAyAAKQIIIRogACgCACENAkACQAJAAkACQAJAIAAoAgRBAWsOBAABAgkDCyAaQiCIpyEMIBqnIQUgEEGAgICAeEcNAyADIQYgDCELIAUhECANIRgMBAsgAkHYAGogDiAIIA0QwAEgAiACQdgAaq1CgICAgMAAhDcDECACQYABakHdgsAAIAJBEGoQsAEgAigCWCIABEAgAigCXCAAEM4CCyACIAIpAoABNwIUIAIgAigCiAE2AhwgAkEBNgIQDAYLAkACQAJ/AkACQAJAIBqnIgBB/wFxQQFrDgIEAQALIAggDUsNAUEPIQBB9KzAAAwCCyACQYABaiAOIAggDRDAASACQtiuwIDQADcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQYGfwAAgAkHYAGoQsAEgAigCgAEiAEUNAyACKAKEASAAEM4CDAMLQQVBDyANIA5qLQAAQdsARiIDGyEAQYOtwABB9KzAACADGwshAyACIAA2AhQgAiADNgIQIAJBgAFqIA4gCCANEMABIAIgAkGAAWqtQoCAgIDAAIQ3A2AgAiACQRBqrUKAgICAIIQ3A1ggAkHMAGpBlqHAACACQdgAahCwASACKAKAASIARQ0BIAIoAoQBIAAQzgIMAQsgAkGAAWogDiAIIA0gGkIgiKdqEMABIAIgAEEGdkH8B3EiAEGsrMEAaigCADYCFCACIAAoAoisQTYCECACIAJBEGqtQoCAgIAghDcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQeyJwAAgAkHYAGoQsAEgAigCgAEiAEUNACACKAKEASAAEM4CCyACIAIoAlQ2AhwgAiACKQJMNwIUIAJBATYCEAwFCyACIAM2AjggAiAaNwMwIAJB8ABqIAJBMGoQbSACKAJwDQIgAigCfCEDIAIoAnghASACKAJ0IRIgE0GAgICAeEYEQCADIQQgASEVIBIhEyANIREMAgsCQCADIARGBEBBACEFQX8hDANAIAQgDEEBaiIMRg0CAkAgBSAVaiIAQQhqKAIAIgkgASAFaiIDQQhqKAIARw0AIABBBGooAgAgA0EEaigCACAJEOICDQAgAEEUaigCACIJIANBFGooAgBHDQAgAEEQaigCACADQRBqKAIAIAkQ4gINACAFQRxqIQUgAEEZai0AAEEAIABBGGotAAAbQf8BcSADQRlqLQAAQQAgA0EYai0AABtB/wFxRg0BCwsgBCEDCyACQcwAaiAOIAggERDAASACQYABaiAOIAggDRDAASACIAJBgAFqrUKAgICAwACENwNgIAIgAkHMAGqtQoCAgIDAAIQ3A1ggAkEUakGogsAAIAJB2ABqELABIAJBATYCECACKAKAASIABEAgAigChAEgABDOAgsgAigCTCIABEAgAigCUCAAEM4CCyADBEAgASEAA0AgACgCACIFBEAgAEEEaigCACAFEM4CCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQzgILIABBHGohACADQQFrIgMNAAsLIBJFDQUgASASQRxsEM4CDAULIAQEQCABIQAgBCEDA0AgACgCACIFBEAgAEEEaigCACAFEM4CCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQzgILIABBHGohACADQQFrIgMNAAsLIBJFDQEgASASQRxsEM4CDAELIAVBgICAgHhGDQAgAwRAIAwhAANAIAAQlAIgAEEQaiEAIANBAWsiAw0ACwsgBUUNACAMIAVBBHQQzgILIAcgF0cNAQwDCwsgAiAWKAIINgKMASACIBYpAgA3AoQBIAIgDTYCgAEgAkEQaiAOIAggDRDAASACIAJBEGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqELABIAIoAhAiAARAIAIoAhQgABDOAgsgAigChAEiAARAIAIoAogBIAAQzgILIBYgAigCVDYCCCAWIAIpAkw3AgAgAkEBNgJwIAJBATYCECACIAIoAnw2AhwgAiACKQJ0NwIUCyACQSBqEPcBAkAgEEGAgICAeEYNACAGBEAgCyEAA0AgABCUAiAAQRBqIQAgBkEBayIGDQALCyAQRQ0AIAsgEEEEdBDOAgsgE0GAgICAeEYNAiAEBEAgFSEAA0AgACgCACIDBEAgAEEEaigCACADEM4CCyAAQQxqKAIAIgMEQCAAQRBqKAIAIAMQzgILIABBHGohACAEQQFrIgQNAAsLIBNFDQIgFSATQRxsEM4CDAILIAJBIGoQ9wEgE0GAgICAeEYEQCAQQYCAgIB4Rg0BIAIgBjYCSCACIAs2AkQgAiAQNgJAIAJBEGogAkFAaxBtIAIoAhBFDQIgAiACKAIcNgKMASACIAIpAhQ3AoQBIAIgGDYCgAEgAkEgaiAOIAggGBDAASACIAJBIGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqELABIAIoAiAiAARAIAIoAiQgABDOAgsgAkEUaiEAIAIoAoQBIgMEQCACKAKIASADEM4CCyAAIAIoAlQ2AgggACACKQJMNwIAIAJBATYCEAwCCyACIBM2AhQgAkEANgIQIAIgFa0gBK1CIIaENwIYIBBBgICAgHhGDQEgBgRAIAshAANAIAAQlAIgAEEQaiEAIAZBAWsiBg0ACwsgEEUNASALIBBBBHQQzgIMAQtBwwBBARDAAyIARQ0CIABBsazAAEHDAPwKAAAgAkHDADYCHCACIAA2AhggAkKBgICAsAg3AhALIAJBFGohACACKAIQBEAgD0EONgIQIA9B5KvAADYCDCAPIAAoAgg2AgggDyAAKQIANwIADAELIA9BgICAgHg2AgAgDyAAKAIINgIMIA8gACkCADcCBAsgAkGQAWokAAwBC0EBQcMAEMEDAAsgCigCGCEEIAooAhQhBiAKKAIQIQMCQCAKKAIMIgBBgICAgHhHBEAgCiAKKAIcNgIcIAogBDYCGCAKIAY2AhQgCiADNgIQIAogADYCDCAKQQxqEPgBIQFBASEHDAELIAogBiAEEIQCIAooAgQhASAKKAIAIQcgBARAIAYhAANAIAAoAgAiCwRAIABBBGooAgAgCxDOAgsgAEEMaigCACILBEAgAEEQaigCACALEM4CCyAAQRxqIQAgBEEBayIEDQALCyADRQ0AIAYgA0EcbBDOAgsgGQRAIA4gGRDOAgsgFCAHQQFxIgA2AgggFCABQQAgABs2AgQgFEEAIAEgABs2AgAgCkEgaiQAIBQoAgAgFCgCBCAUKAIIIQAgFEEQaiQAIAALumMEKH8HewZ+AnwjAEEQayIaJAAjAEFAaiIXJAAgAEUEQEGhlsEAQRsQnQQACyAAKAIABEBBvJbBAEHPABCdBAALIABBfzYCACAAQQhrIh0gHSgCAEEBaiIeNgIAAkAgHgRAIBcgHTYCECAXIAA2AgwgFyAAQQhqIgI2AghBACEeIBdBFGohHyMAQUBqIgwkACACIgMoAvANIRUgAigC9A0iAiADKALoDSIIayIEQQAgAiAETxshBAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABQQBHIiFFBEAgBCADKAKsDkkNAQsgA0HQDWoiJSkDAEIAIAitfVINE0EBIAggFWogAiAISRshAiAEQQNLDQEgBEEBTQ0TIAItAAAiBEH+AWsOAgMCCgsgH0GAgICAeDYCAAwTCwJAIAItAAAiBARAIARB/wFGDQQgAi0AASEIIARBCWtB/wFxQfYATw0BIAItAAIgCEH/AXFyDQUgAi0AA0UNEAwFCyACLQABDQYgAi0AAiIEBEAgBEH+AUcNEyACLQADQf8BRw0TDBALIAItAANBIHJB+wBGDQ8MEgsgBEUNBCAEQf8BRw0DIAhB/wFxQf4BRw0DDA0LIAItAAFB/gFGDQwMEAsgAi0AAUH/AUcNDwwKCyACLQABIghB/gFGDQwLAkAgCEH/AXENACACLQACRQ0AIAItAANFDQoLIARBH2sOCgINDQ0NDQ0NDQMFCyAIQf8BcUUNDAsgAi0AAg0LIAItAAMNBgwLCyAIQf8BcUGLAUYNBAwKCyAIQf8BcUG1AUcNCSACLQACQS9HDQkgAi0AA0H9AUcNCUETIQhBmvPAACEVQQQhAkGt88AADAgLIARBH0YNAQwICyAEQdAARwRAIARB/gFHDQggCEH/AXFB/wFGDQMMCAsgCEH/AXFBywBHDQcgAi0AAkEDRw0HIAItAANBBEcNB0EQIQhBvvPAACEVQQ0hAkGx88AADAYLIAItAAFBiwFHDQYLQRMhCEGa88AAIRVBBCECQZbzwAAMBAtBECEIQfbywAAhFUEIIQJBjvPAAAwDC0EQIQhB9vLAACEVQQghAkGG88AADAILQRAhCEH28sAAIRVBBiECQfDywAAMAQtBCEEGIAItAAMgAi0AAnIiBBshAkEQIQhB9vLAACEVQYbzwABB8PLAACAEGwshBCAMIAI2AgQgDCAENgIAIAwgCDYCDCAMIBU2AgggDCAMQQhqrUKAgICAIIQ3AxggDCAMrUKAgICAIIQ3AxAgDEEgakGwh8AAIAxBEGoQsAEgDEEUNgIwIAxBzvPAADYCLCAMKAIgQYCAgIB4Rg0AIB8gDCgCMDYCECAfIAz9AAIg/QsCAAwBCyADQaALaiEmIANBGGohCyADQYANaiEnIANBsAxqISIgA0GIDmohKCAMQTBqISADQCAEIRAgAiEFAkACQANAIAMpAwBCBVIEQEEAIQcjAEEQayITJAACQCADKQMAIjFCBVEEQCADKAL0DSIRIAMoAugNIg5rIgJBACACIBFNGyEUDAELQQEgAygC6A0iDiADKALwDWogAygC9A0iESAOSRshBCARIA5rIgJBACACIBFNGyEUAn8CQAJAAkAgMUICUQRAIA4gEU8NBQJAIBRBD00EQCAOIBEgDiARSRshCSAEIQIDQCACLQAAQQpGDQIgAkEBaiECIBEgCUEBaiIJRw0ACwwHCyAE/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiAgRAIAQgAmhqIARrDAYLIAQgFGohCCAEQRAgBEEPcSIBayIJaiECAkACQCAUQcAASQ0AIAkgFEFAaksNACAIQUBqIQYgBCABa0EgaiECA0AgAv0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIqIAJBEGsiCf0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIs/VAgAkEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIv/VAgAkEgav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIr/VD9ZA0CIAJBQGshAiAJQUBrIAZNDQALIAJBEGshAgsgAiAIQRBrIglLDQUDQCAC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiBkUEQCAJIAJBEGoiAk8NAQwHCwsgAiAGaGogBGsMBgsgLP1kIgcNAyAq/WQiBw0CIAIgK/1kaGpBIGogBGsgL/1kIgdFDQUaIAIgB2hqQRBqIQILIAIgBGsMBAsgDiARTw0EIAMpAwghNANAIDQhMyAxpyEJIAQgB2otAAAhAgJAAkACQAJAIAMCfgJAAkACQAJAIDFCAloEQCAJQQJrIgZBAUcNAQsgAkEKRw0BQgAhNCADQgA3AwhCASExIANCATcDAAwIC0EAIQkgAkEKRg0FIAZBAkYNAQwHCyAJQQFxRQ0FIAJBCWsiCUEXSw0DQQEgCXRBkYCABHFFDQMMAQsCQCADLQARRQRAIAMtABAhBiACQSJGBEAgAyAGQX9zQQFxOgAQDAgLIAZBAXENAQJAAkAgM1AEQEIAITQgAkHbAGsOIwUKCAoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKBQoBAgsgAkHbAGsOIwQJAAkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJBAkACQsgMyAzQgBSrX0MBAsgAkEsRw0HDAULIANBADoAEQwGCyADIAJB3ABGOgARDAULIDNCAXwLIjQ3AwgMAwsCQCACQd0ARwRAIAJB/QBHBEAgAykDECExDAILIDMgAykDECIxUg0BQQEhCQwCCyAzIAMpAxAiMVINAEEBIQkMAQsgMSAzVA0BQQAhCQsgByAJagwGC0IAITEgA0IANwMAIDMhNAsgFCAHQQFqIgdHDQALQQAhBwwECyACIAdoaiAEawwCCyACIAdoakEQayAEawwBCyACIAhPDQEgCEEQayIC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiCUUNASACIAloaiAEawshFEEBIQcLIBMgA0HQDWogFBBKIBMpAwAhMSATKQMIITQgAyAOIBRqIgI2AugNIAMgNDcD4A0gAyAxNwPYDQJAIAdFDQAgA0IFNwMAIAMtAIAOQQRGDQAgAykD+A0gMVINACACIBFPDQAgAygC8A0gAmotAABBCkcNACADQQQ6AIAOCyATQRBqJAAgBw0BDAMLIAMoAvQNIgQgAygC6A0iAk0NAiAEIAJrIghBACAEIAhPGyEIIAMtAIAOIRUCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAMoAvANIAJqIAIgBEsbIgEtAAAiBEEJaw4kCwEMDAsMDAwMDAwMDAwMDAwMDAwMDAwLDAwMDAwMDAwMDAwCAAsCQCAEQdsAaw4DBAwFAAsgBEHvAUYNAgwLCyADIAMpA9gNQgF8NwPYDSADIAMpA9ANIAKtfEIBfDcD4A0MCQsgFUECaw4CAwgKCyAIQQNJDQggAS8AAEHv9wJzIAFBAmotAABBvwFzcg0IIAMgAykD4A1CA3w3A+ANIAJBAmohAgwHCyAVQQJrDgMJAwIICyAVQQFrDgQDBAQHBAsgA0EBOgCADgwECyADQQA6AIAOIAMgAykD2A03A/gNDAMLIAMpA+ANIAMpA9ANIAKtfFINBCADQQQ6AIAODAcLIANBmPLAAEEUENIBDAYLIANBBDoAgA4LIAMgAkEBajYC6A0MBAsgFUECRg0BCyADQgA3A7ANIANCADcDmA0gA0IANwOADSADQgA3A+AMIANCADcDyAwgA0IANwOwDCAMQQA6ADQgDEEANgIwIAxBADoAICAMQZCAgCAgCCAIQZCAgCBPGyINNgIsIAwgATYCKCAhIAhBkYCAIElxIQcCQCABLQAAIgJBIE0EfyAMQSBqENcCBSACC0H/AXFB+wBGBEAgKCAMQSBqICIgJ0EBEC4NAQwDCyAMQSBqQQEQRkUNAgsgDCkDICIyQiCIpyEEIDKnIQIMAwsgA0Gs8sAAQSkQ0gEMAQsLQQAhBEEEIQIgDSAMKAIwIhNJDQAgE0GAgIAgSw0AIAwtADQhGyADLQCADiEcAkACQCATQcAATwRAIAEhAkEAIQb9DAAAAAAAAAAAAAAAAAAAAAAhMP0MAAAAAAAAAAAAAAAAAAAAACErIwBBQGohCSATIghBwP///wdxIQ4CQANAIAYgDk8EQP0MAAAAAAAAAAAAAAAAAAAAACEsIA4hBgwCCyACIAZqIQogBkFAayEGIAr9AAAAIiogCkEwav0AAAAiLP1QIApBEGr9AAAAIi39UCAKQSBq/QAAACIu/VD9DP/////////////////////9J/1jDQALICogLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICogLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAqIC39DQ8QERITFBUWFxgZGhscHR4iL0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgL/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/QwAAAAAAAAAAAAAAAAAAAAAICr9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KP0MAAAAAAAAAAAAAAAAAAAAACAq/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJ/QwAAAAAAAAAAAAAAAAAAAAAICr9DQ8QERITFBUWFxgZGhscHR4iL0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAqQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgL/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLSAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLSAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC0gLv0NDxAREhMUFRYXGBkaGxwdHiIqQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAq/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuICz9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuICz9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAs/Q0PEBESExQVFhcYGRobHB0eIipBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLEEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICr9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QITAgLP0M/////////////////+/fv/1zISsgBiAOTw0AA0ACQCACIAZqIgpBEGr9AAAAIiogCv0AAAAiLf1QIApBIGr9AAAAIi79UCAKQTBq/QAAACIv/VD9DP/////////////////////9J/1jRQRAICwgLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICwgLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAsIC39DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1RIC0gKv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC0gKv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAtICr9DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAqQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgKiAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggKiAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICogLv0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuIC/9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuIC/9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAv/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgL0EE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QISogL/0M/////////////////+/fv/1zISsgLyEsDAELICshKgsgMCAq/VAhMCAGQUBrIgYgDkkNAAsLAkAgBiAITw0AIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQwIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQgIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAIgBmohDiAJIQIgCCAGayIPQSBPBEAgAiAO/QAAEP0LBBAgAiAO/QAAAP0LBAAgD0EgayEPIA5BIGohDiACQSBqIQILIA9BEE8EQCACIA79AAAA/QsAACAPQRBrIQ8gDkEQaiEOIAJBEGohAgsgD0EITwRAIAIgDikAADcAACAPQQhrIQ8gDkEIaiEOIAJBCGohAgsCQCAPRQ0AAkAgD0EQSQRAIA8hCCAOIQYgAiEKDAELIA9BD3EhCCACIA9BcHEiEWohCiAOIBFqIQYgESEUA0AgAiAO/QAAAP0LAAAgDkEQaiEOIAJBEGohAiAUQRBrIhQNAAsgDyARRg0BCwNAIAogBi0AADoAACAKQQFqIQogBkEBaiEGIAhBAWsiCA0ACwsgCf0ABBAiKiAJ/QAEACIt/VAgCf0ABCAiLv1QIAn9AAQwIi/9UP0M//////////////////////0n/WNFBEAgL/0M/////////////////+/fv/1zISsgMCAsIC39DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAsIC39DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLCAt/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLUEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79USAtICr9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAtICr9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLSAq/Q0PEBESExQVFhcYGRobHB0eIi1BBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgKkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLIC39DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QICogLv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICogLv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAqIC79DQ8QERITFBUWFxgZGhscHR4iKkEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAuQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgKv0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLiAv/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLiAv/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC4gL/0NDxAREhMUFRYXGBkaGxwdHiIqQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC9BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAq/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UP1QITAMAQsgMCAr/VAhMAsgKyAw/VD9U0UNAQwCCyAMQSBqIAEgExB8IAwoAiANAQsgDSATayEIIAEgE2ohFUEAIQICfwJ/AkACQAJAAkACQCANIBNGDQADQCACIBVqLQAAQQlrIgRBF0sNAUEBIAR0QZGAgARxRQ0BIAggAkEBaiICRw0ACwwBCyACIAhJDQELIAcNAUEAIQhBAAwECyACIBVqLQAAIgRBCkYNAAJAAkACQCAcQf8BcUEERgRAIARB2wBGDQEgBEH7AEYNAyAEQe8BRg0CDAULIARBLEYNAyAEQd0ARg0DQYAGIQggAiATagwFCyAbQQFxIQRBASEbIARFDQMMAgsgG0EBcSEEQQEhGyAERQ0CDAELIBtBAXEhBEEBIRsgBEUNAQsgAykD0A0gAzUC6A18ITMgAykD2AohNSADKQPYDSE0QQAhDgNAIA4iAkHQAGohDiACICJqIiNBzABqISkgI0HIAGohD0EAIRUDQCAjIBUtAOy9QCIIQRhsaiICKQMAITJCgoCACCExAkACQAJAAkAgCEEBaw4CAAECCyAyQgKDUA0CQuAAITEMAQsgMkICg1ANAUIEITELIDEgMoNQDQAgAigCDCEEIAIoAhAhAiAMIBM2AiQgDCABNgIgIAsgCCAEIAIgDEEgakH88cAAEDMhCSADIAMpA9gKQgF8NwPYCgJAAkACQCAIQQFrDgIBAgALIAMoApQLIREgAygCmAshAiAgQZTywAAtAAA6AAQgIEGQ8sAAKAIANgIAIAxCADcCOCACRQ0BIAJBDGwhHCADKQNQITFBACECICAhBANAIAJBPEYNAgJAIDEgBDEAACIyiEIBg1ANACACIBFqIhBBCGoiCigCACINIAsgMkI/g6dBBHRqKwNI/AMiB00EQCAKIA0gB0EBaiIFSQRAIAUgDWsiBSAQKAIAIA1rSwRAIBAgDSAFQQhBCBCQAiAKKAIAIQ0LIBBBBGooAgAiFCANQQN0aiEKIAVBAk8EfyAFQQN0QQhrIgYEQCAKQQAgBvwLAAsgBSANaiIFQQFrIQ0gFCAFQQN0akEIawUgCgtCADcDACANQQFqIQULIAU2AgAgBSAHTQ0BCyAQQQRqKAIAIAdBA3RqIg0gDSkDAEIBfDcDAAsgBEEBaiEEIBwgAkEMaiICRw0ACwwBC0IAITICQCADKQNQIjFCIINQDQAgAysDsAH8AyICQQRLDQAgAkWtITILAkAgMUIQg1ANACADKwOgAfwDIgJBDUsNACAmIAItAIS+QEEDdGoiAiACKQMAQgF8NwMACyADIAMpA5AMIDJ8NwOQDCADIAMpA5gMQgF8NwOYDAsgCSADKAKgDEGAgICAeEZxDQAgDygCACEJICkoAgAhCiA0ITIgMyExQQAhBf0MAAAAAAAAAAAAAAAAAAAAACErQQAhGCMAQUBqIhkkAAJAQQEgASIRIAkgEyIQSyIGGyICIAJBACAJIAYbIhZqIhJPDQAgFkEPTQRAIBZBBE8EQAJ7IAL9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9TiIrIBZBDHEiBkEERg0AGiArIAJBBGr9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASIrIAZBCEYNABogKyACQQhq/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgELIisgKyAr/Q0ICQoLDA0ODwABAgMAAQID/a4BIisgKyAr/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQUgBiAWRg0CIAIgBmohAgsDQCAFIAItAABBCkZqIQUgAkEBaiICIBJHDQALDAELQQAhBgJAAkAgAkFwcUEQaiIFIAJBAWoiBCAEIAVJGyACayIHQQRJBEAgAiEEDAELIAIgB0F8cSIUaiEEIBQhBgNAICsgAv1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BISsgAkEEaiECIAZBBGsiBg0ACyArICsgK/0NCAkKCwwNDg8AAQIDAAECA/2uASIrICsgK/0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEGIAcgFEYNAQsDQCAGIAQtAABBCkZqIQYgBEEBaiIEIAVJDQALCwJAIBZBwABJDQAgBSASQUBqIgJLDQADQCAFQTBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAVBIGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBUEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAF/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAZqampqIQYgBUFAayIFIAJNDQALCyASQRBrIgIgBU8EQANAIAX9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBmohBiAFQRBqIgUgAk0NAAsLQQAhBAJAIAUgEk8NAAJAIBIgBWsiFkEESQRAIAUhAgwBCyAFIBZBfHEiB2ohAv0MAAAAAAAAAAAAAAAAAAAAACErIAchBANAICsgBf1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BISsgBUEEaiEFIARBBGsiBA0ACyArICsgK/0NCAkKCwwNDg8AAQIDAAECA/2uASIrICsgK/0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEEIAcgFkYNAQsDQCAEIAItAABBCkZqIQQgAkEBaiICIBJHDQALCyAEIAZqIQULIDIgBa18ITICQCALKAIIRQ0AIAsgCykDyApCAXw3A8gKIBlBJmogCykBHjcBACAZQRhqIhYgC/0AAhD9CwIAIAtB7ApqIQdBACEGQQAhAgNAIAIgFmohBEEAIQUCQANAIAIgBWoiEkEWRg0BIAQgBWotAABFBEAgBiAFQQFqIgVqQRZGDQIMAQsLIAUgBmoiBkEVayEUAkAgCygC9AoiBSAGQebxwABqLQAAIgRNBEAgBCAFa0EBaiICIAsoAuwKIAVrSwRAIAcgBSACQQhBCBCQAiALKAL0CiEFCyALKALwCiIcIAVBA3RqISQgAkECTwR/IAJBA3RBCGsiDQRAICRBACAN/AsACyACIAVqIgJBAWshBSAcIAJBA3RqQQhrBSAkC0IANwMAIAsgBUEBajYC9AogBCAFSw0BCyALKALwCiAEQQN0aiIFIAUpAwBCAXw3AwALIBJBAWohAiAGQQFqIQZBASAEdCAYciEYIBQNAQsLIAsoAugKIgUgCygClAxPDQAgGSAQNgI8IBkgETYCOCAZQQhqIAsgGUE4akH88cAAEDQgCygC4AogBUYEQCALQeAKahC1AgsgCyAFQQFqNgLoCiALKALkCiAFQRhsaiIFIDI3AwAgBSAZKQMINwMIIAUgGSgCEDYCEAsgCygCiAwiBUGAgICAeEcEQCAIQQJ0QfwHcSICKALkq0EhBiACKALYq0EhBCAyuiE3IAUgCygCkAwiEUYEQCALQYgMahC2AiALKAKIDCEFCyALIBFBAWoiAjYCkAwgCygCjAwiFiARQQN0aiA3OQMAIDEgEK18uiE3IDEgCq18uiE4IAUgAmtBA00EQCALQYgMaiACQQRBCEEIEJACIAsoAogMIQUgCygCjAwhFiALKAKQDCECCyALIAJBBGoiEjYCkAwgFiACQQN0aiICIDc5AxggAiAxujkDECACIDg5AwggAiAxIAmtfLo5AwAgCEH/AXG4ITcgGLghOCAFIBJrQQFNBEAgC0GIDGogEkECQQhBCBCQAiALKAKQDCESIAsoAowMIRYLIBYgEkEDdGoiBSA4OQMIIAUgNzkDACALIBJBAmoiEjYCkAwgCygCiAwgEmsgBkkEQCALQYgMaiASIAZBCEEIEJACIAsoApAMIRILIBFBDGohCSALKAKMDCIYIBJBA3RqIQIgCykDOCEyQQAhBQNAIAIgMiAEIAVqMQAAIjGIQgGDUAR8RAAAAAAAAPC/BSALIDFCP4OnQQR0aisDSPwDuAs5AwAgAkEIaiECIAYgBUEBaiIFRw0ACyALIAUgEmoiEDYCkAwgCyAJIBBLBH8gECEJIBEgEmsiFiAFa0EMaiICIAsoAogMIBJrIAVrSwRAIAtBiAxqIAkgAkEIQQgQkAIgCygCjAwhGCALKAKQDCEJCyAYIAlBA3RqIQQCQCACQQJJBEAgBCECDAELQQEhGAJAAkAgESAGIBJqa0ELaiISQQJJBEAgBCECDAELIBJBAXIhGCAEIBJBfnEiCEEDdGohAiAIIQYDQCAE/QwAAAAAAADwvwAAAAAAAPC//QsDACAEQRBqIQQgBkECayIGDQALIAggEkYNAQsgEEEBayEEIBEgGGtBC2ohBgNAIAJCgICAgICAgPi/fzcDACACQQhqIQIgBCAGQQFrIgZHDQALCyAJIBZqIAVrQQtqIQkLIAJCgICAgICAgPi/fzcDACAJQQFqBSAJCzYCkAwLIBlBQGskAAsgFUEBaiIVQQNHDQALIA5BoAFHDQALIAMgAykD8AogAykD2AogNVGtfDcD8AogG0EBcQRAIAxBIGogJSATEEogAyAM/QADIP0LA9gNCyADIAMoAugNIBNqNgLoDSADLQCADkECTQRAIANBAjoAgA4LIAEhAiATIQQMBgsgFS0AAEENRgRAQQAhCEEFDAILQYAQIQggAiATagshBEEBCyECIAIgBUGAgHxxciAIciECDAELQQMhAiAQIQQLIAwgBDYCFCAMIAI2AhAgDSEBQgAhNCMAQSBrIhAkAAJ/AkACQAJAIAxBEGoiBi0AACIIQQJLDQACfwJAAkAgCEEBaw4CAQMACyAHQQFzDAELIAcNASAGKAIEQQRqIAFPCyEHIAFBj4CAIE0EQEEAIAcNBBoLIAcNAQsgECAGKQIANwMADAELIBBBBDoAAAtBACEIIANB0A1qIQECQCADKAL0DSIGIAMoAugNIgdrIhNBACAGIBNPGyITQQFNDQBBASADKALwDSAHaiAGIAdJGyIGLQABIgdBCkcEQCATQQJGDQEgB0ENRw0BIAYtAAJBCkcNAQsgBi0AAEHbAGtB3wFxRSEICyAQIAg6AA4gECADLQCADkEERzoADyADKQPYDSEzIAMgAykD6ApCAXw3A+gKIBAgATYCFCADKAKsDCEBIAMoAoALIQYgECAQQQ9qNgIcIBAgEEEOajYCGCAQIBA2AhACQAJAAkACQCABIAZLBEBBHEEEEMADIghFDQIgCEEMaiENIwBBQGoiCiQAAkACQAJAAkACQAJAAkACQAJAAn8CQAJAAkACQAJAAkAgEEEQaiIPKAIAKQIAIjKnQf8BcSIHQQJrQQAgB0ECSxtBAWsOAwcBCAALIAdBAWsOAgECAwsgCkKkq8CA0AA3AyggDUHyosAAIApBKGoQsAEMCQsgDygCDC0AACEOIA8oAggtAAAhEyAKQShqIA8oAgQiByAyQiCIIjanIg8QSiAKIAopAygiNTcDCCAKIAcoAhgiBa0gNiAHKQMAfHxCAXwiNiAKKQMwfSIxQgAgMSA2WBs3AxBBAUEBIAUgBygCIGogBygCJCIJIAVJGyAPaiAJIAVrIgVBACAFIAlNGyIFIA9JGyERIAUgD00iAQ0CIBEtAAANAkEoIQlB0e/AAAwDCyAKQtiuwIDQADcDKCANQbGfwAAgCkEoahCwAQwHC0EtQQEQwAMiB0UNCSANQS02AgggDSAHNgIEIA1BLTYCACAHQcnvwAApAAA3ACUgB0HE78AAKQAANwAgIAdBtO/AAP0AAAD9CwAQIAdBpO/AAP0AAAD9CwAADAYLIDJCCIinQf8BcUECdCIUKAKsrEEhCSAUKAKIrEELIRQgCiAJNgIcIAogFDYCGCATQQFxDQICQCA1IAcpAwhWDQACQCABDQAgES0AAEEKRg0BIAUgD2siB0EAIAUgB08bQQJJDQAgES8AAEGNFEYNAQsgCkEgQQAgDkEBcSIHGzYCJCAKQfnvwABBASAHGzYCICAKIApBIGqtQoCAgIAghDcDOCAKIApBEGqtQoCAgICQAYQ3AzAgCiAKQRhqrUKAgICAIIQ3AyhBASEHAkACQCAKQShqIg9BAXEEQAJAIA9BAXYiD0UNACAPQQEQwAMiB0UNAiAPRQ0AIAdBnIDAACAP/AoAAAsgDSAPNgIIIA0gBzYCBCANIA82AgAMAgsgDUGcgMAAIA8QsAEMAQtBASAPEMEDAAsMBQtBLUEBEMADIgdFDQMgDUEtNgIIIA0gBzYCBCANQS02AgAgB0HJ78AAKQAANwAlIAdBxO/AACkAADcAICAHQbTvwAD9AAAA/QsAECAHQaTvwAD9AAAA/QsAAAwEC0HFAEEBEMADIgdFDQUgB0GZ8MAAQcUA/AoAACANQcUANgIIIA0gBzYCBCANQcUANgIADAMLQTdBARDAAyIHRQ0DIA1BNzYCCCANIAc2AgQgDUE3NgIAIAdBjfHAACkAADcALyAHQf7wwAD9AAAA/QsAICAHQe7wwAD9AAAA/QsAECAHQd7wwAD9AAAA/QsAAAwCCyAKIApBEGqtQoCAgICQAYQ3AzggCiAKQQhqrUKAgICAkAGENwMwIAogCkEYaq1CgICAgCCENwMoIA1ByIPAACAKQShqELABDAELQQFBLRDBAwALIApBQGskAAwDC0EBQTcQwQMAC0EBQcUAEMEDAAtBAUEtEMEDAAsgCEEUOgAYIAhBADYCCCAIQoCAgIDAADcCACADKAL4CiAGRgRAIANB+ApqELUCCyADIAZBAWo2AoALIAMoAvwKIAZBGGxqIgZBATYCECAGIAg2AgwgBkEBNgIIIAYgMzcDACAQLQAORQ0BDAMLIAgNAgtCAiE0AkACQAJAAkAgEC0AACIGQQJrQQAgBkECSxsOAwABAgYLIAZBAkcNBSAQLQAPQQFxDQIMBQsgEC0ADw0BDAQLIBAtAA9BAUcNAwtCBCE0QgAhMwwCC0EEQRwQnwQACyADKQPQDSADNQLoDXwgAykD4A19ITMLIAMgMzcDECADQgA3AwggAyA0NwMAIAMtAIAOQQNJBEAgA0EDOgCADgtBAQshCCAQQSBqJAAgCA0BCwsgA0GQgIAgIAMoAvQNIgIgAygC6A0iCGsiBEEAIAIgBE8bQQF0IgIgAkGQgIAgTxs2AqwOAkACQCAhRQ0AIAMtAIAOQQJLDQAgAykD+A0hMiADIAMpA+gKQgF8NwPoCiAMIDI3AxAgAygCgAsiBCADKAKsDE8NACADKQPQDSEyIAMpA+ANITEgAykD2A0hM0EcQQQQwAMiAkUNASAzIDIgCK18IDFRrX0hMiAMIAxBEGqtQoCAgICQAYQ3AyAgAkEMakH+n8AAIAxBIGoQsAEgAkEUOgAYIAJBADYCCCACQoCAgIDAADcCACADKAL4CiAERgRAIANB+ApqELUCCyADIARBAWo2AoALIAMoAvwKIARBGGxqIgRBATYCECAEIAI2AgwgBEEBNgIIIAQgMjcDAAsgH0GAgICAeDYCAAwBC0EEQRwQnwQACyAMQUBrJAACfCAXKAIUIgFBgICAgHhHBEAgFyAXKAIkNgI4IBcgF/0AAhT9CwMoIBdBKGoQ+AEhHkQAAAAAAAAAAAwBCyAAKQPgCroLITggACAAKAIAQQFqNgIAIB0gHSgCAEEBayIANgIAIABFBEAgF0EQahD+AgsgGiAeNgIIIBogODkDACAaIAFBgICAgHhHNgIMIBdBQGskAAwBCwALIBorAwAgGigCCCAaKAIMIQAgGkEQaiQAIAALpCUCEn8EfiMAQRBrIg4kABDNASIPIAAmASABIQMjAEGAA2siAiQAAkAgD0GACE8EQCAPIgFBhAhJDQELIA8Q6QMhAQsgAiABNgLIAiAOAn8CQAJAIAJByAJqEPEDRQRAIAJByAJqIAJB/wJqQfyZwQAQrwEhBCABQYQISQ0BIAEQvQIMAQtBrPvAACEGIAJBrPvAADYC2AIgAiABNgLcAiACQQA2AswCIAJB3AJqIQxBhPvAACEBQgIhFEEDIQ1BAyEJQYGAgIB4IQdBgYCAgHghCgNAAkAgAiABQQhqIgQ2AtQCIAIgASgCACABQQRqIhAoAgAQggEiCDYC9AIgAiAMIAJB9AJqEO0DIgU2AuACAn8CQAJAAkAgAkHgAmoQ9AMEQCACQfQCaiAMENgDRQ0BCwJAIAIoAswCRQ0AIAIoAtACIgRBhAhJDQAgBBC9AgsgAiAFNgLQAiACQQE2AswCIAEoAgAhAQJAAkACQAJAIBAoAgBBBmsOBgEGAAMGBQYLIAEpAABC5fClo7fom7LlAFINAUEADAYLIAEoAABB89Kd8wZzIAFBBGovAABB4dgBc3INBEEBDAULIAEpAABC9NK1q8bs07r0AFINA0ECDAQLIAEpAABC48K5m9aMm7blAIUgAUEIajEAAELkAIWEQgBSDQJBBAwDCyAFQYQITwRAIAUQvQILIAhBhAhPBEAgCBC9AgsgBiAEIgFHDQQMAwtBAyABKQAAQuzC1fO2jNqi8gCFIAFBA2opAABC7sahq6TO3LfyAIWEUA0BGgtBBQshBCAIQYQITwRAIAgQvQILAkACQAJAAkACQAJAAkACQAJAAkAgBA4FAQIDBAUACyACQQA2AswCIAVBhAhJDQggBRC9AgwICyAUQgJSBEBB8afAAEEIEOsCIQQMBQsgAkHgAmogAkHMAmoQsQEgAikD4AIiFEICUQRAIAIoAugCIQQMBQsgAikD6AIhFwwHCyAHQYGAgIB4RwRAQYeowABBBhDrAiEEDAQLIAJB4AJqIAJBzAJqEPYBIAIoAuQCIQQgAigC4AIiB0GBgICAeEYEQEGBgICAeCEHDAQLIAIoAugCIRIgBCERDAYLIA1B/wFxQQNHBEBB/6fAAEEIEOsCIQQMAwsgAkEANgLMAiACIAU2AvQCIAJB9AJqEPgCRQRAIAIgBTYC4AIgAkHgAmoQvwNB/wFxIg1BAkYEQCACQeACaiACQf8CakHsmsEAEK8BIQQLIAVBhAhPBEAgBRC9AgsgDUECRw0GDAMLQQIhDSAFQYQISQ0FIAUQvQIMBQsgCkGBgICAeEcEQEG+18AAQQsQ6wIhBCAKQYCAgIB4ckGAgICAeEcNAwwECyACQeACaiACQcwCahD2ASACKALkAiELIAIoAuACIgpBgYCAgHhGBEAgCyEEDAQLIAIoAugCIRMMBAsgCUH/AXFBA0cEQEH5+sAAQQkQ6wIhBAwBCyACQQA2AswCIAIgBTYC9AIgAkH0AmoQ+AJFBEAgAiAFNgLgAiACQeACahC/A0H/AXEiCUECRgRAIAJB4AJqIAJB/wJqQeyawQAQrwEhBAsgBUGECE8EQCAFEL0CCyAJQQJHDQQMAQtBAiEJIAVBhAhJDQMgBRC9AgwDCyAKQYKAgIB4SA0BIApFDQELIAsgChDOAgsCQCAHQYKAgIB4SA0AIAdFDQAgESAHEM4CCyACKALcAiIBQYQITwRAIAEQvQILIAIoAswCRQ0DIAIoAtACIgFBhAhJDQMgARC9AgwDCyACKALUAiIBIAIoAtgCIgZHDQELCyAKQYGAgIB4RiEBIAdBgYCAgHhGIQQgFEICUSEFIAlB/wFxQQNGIQggDUH/AXFBA0YhDCATrUIghiEVIAutIRYgAigC3AIiEEGECE8EQCAQEL0CC0GAgICAeCAKIAEbIQFBgICAgHggByAEGyEEQgAgFCAFGyEUQQIgCSAIGyEFQQIgDSAMGyEIIBUgFoQhFSARrSASrUIghoQhFgJAIAIoAswCRQ0AIAIoAtACIgxBhAhJDQAgDBC9AgsgAiAFOgDBAiACIAg6AMACIAIgFTcDuAIgAiABNgK0AiACIBY3AqwCIAIgBDYCqAIgAiAXNwOgAiACIBQ3A5gCIAJB7AFqIQEgA0EARyEEIwBBkAFrIgMkAAJAAkACQAJAAkACQAJAAkAgAkGYAmoiBSgCHEGAgICAeEcEQCADIAVBHGoiBCgCCDYCECADIAQpAgA3AwhBGkEBEMADIgRFDQEgBEHo+8AALwAAOwAYIARB4PvAACkAADcAECAEQdD7wAD9AAAA/QsAACADQeAAaiADQQhqENYCIAFBhBo7ASggAUEAOgAkIAFBGjYCCCABIAQ2AgQgAUEaNgIAIAEgAykCYDcCDCABIAMpAnA3AhwgA0GAgICAeDYCbCABIAMpAmg3AhQgAygCCCIBRQ0HIAMoAgwgARDOAgwHCyAFLQApQQFxBEBBGkEBEMADIgRFDQIgBEGC/MAALwAAOwAYIARB+vvAACkAADcAECAEQer7wAD9AAAA/QsAACADQRo2AlggAyAENgJUIANBGjYCUCADQfgAaiADQdAAahDWAiABQYIWOwEoIAFBAzoAJCABIAMpAng3AgwgASADKQKIATcCHCABIAMpAlA3AgAgASADKAJYNgIIIANBgICAgHg2AoQBIAEgAykCgAE3AhQMBwsgBS0AKEEBcQRAQRZBARDAAyIERQ0DIARBkvzAACkAADcADiAEQYT8wAD9AAAA/QsAACADQRY2AlggAyAENgJUIANBFjYCUCADQfgAaiADQdAAahDWAiABQYMYOwEoIAFBBDoAJCABIAMpAng3AgwgASADKQKIATcCHCABIAMpAlA3AgAgASADKAJYNgIIIANBgICAgHg2AoQBIAEgAykCgAE3AhQMBwsgBSgCEEGAgICAeEcEQCAFQRBqIQYCQAJAAkAgBSgCGEEGaw4CAQAICyAFKAIUIgsoAABB05KdogVzIAtBA2ooAABB1IrJ6gRzckUNAQwHCyAFKAIUIgsoAABB05KdygRzIAtBBGovAABBzqgBc3INBgsgAyAGKAIINgJYIAMgBikCADcDUCADIANB0ABqrUKAgICAwACENwN4IANBFGpB04DAACADQfgAahCwASADQfgAaiADQRRqENYCIAFBghY7ASggAUEDOgAkIAEgAykCeDcCDCABIAMpAogBNwIcIAEgAykCFDcCACABIAMoAhw2AgggA0GAgICAeDYChAEgASADKQKAATcCFCADKAJQIgFFDQggAygCVCABEM4CDAgLIAUoAgANBUEuQQEQwAMiBEUNAyAEQaP9wAApAAA3ACYgBEGd/cAAKQAANwAgIARBjf3AAP0AAAD9CwAQIARB/fzAAP0AAAD9CwAAIANBLjYCWCADIAQ2AlQgA0EuNgJQIANB+ABqIANB0ABqENYCIAFBgRQ7ASggAUEBOgAkIAEgAykCeDcCDCABIAMpAogBNwIcIAEgAykCUDcCACABIAMoAlg2AgggA0GAgICAeDYChAEgASADKQKAATcCFAwGC0EBQRoQwQMAC0EBQRoQwQMAC0EBQRYQwQMAC0EBQS4QwQMACyAFKAIADQAgAyAGKAIINgJAIAMgBikCADcDOCADIANBOGqtQoCAgIDAAIQ3A3ggA0HEAGpB8oDAACADQfgAahCwASADIAMoAkA2AlggAyADKQM4NwNQIANB+ABqIANBxABqENYCIAFBgRQ7ASggAUEBOgAkIAEgAykCeDcCDCABIAMpAkQ3AgAgASADKAJMNgIIIAMgAykDUDcChAEgASADKQKAATcCFCADIAMoAlg2AowBIAEgAykCiAE3AhwMAgsgBSkDCCIUUARAIARFBEAgAUEJQZr8wABBNBDbAgwCCyABQQhBzvzAAEEvENsCDAELIAMgFDcDICADIANBIGqtQoCAgIDQAYQ3A3ggA0EsakGRhsAAIANB+ABqELABIANB0ABqIAMpAyAQ1wEgA0H4AGogA0EsahDWAiABQYEUOwEoIAFBAToAJCABIAMpAng3AgwgASADKQIsNwIAIAEgAygCNDYCCCADIAMpAlA3AoQBIAEgAykCgAE3AhQgAyADKAJYNgKMASABIAMpAogBNwIcCyAFKAIQIgFBgICAgHhGDQAgAUUNACAFKAIUIAEQzgILIANBkAFqJAAgAigC+AEiEEGAgICAeEYhDCACQcwCakHRvcAAEOMDIAIoAtACIQECQCACKALMAiIERQRAQQEhCAwBCyACIAE2AvgCIAIgBDYC9AICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAi0AlQJBAWsODQECAwQFBgcICQoLDA0ACyACQfgAakGd0sAAQQcQzwMgAigCeCEGIAIoAnwMDQsgAkGAAWpBpNLAAEEGEM8DIAIoAoABIQYgAigChAEMDAsgAkGIAWpBqtLAAEEJEM8DIAIoAogBIQYgAigCjAEMCwsgAkGQAWpBs9LAAEEHEM8DIAIoApABIQYgAigClAEMCgsgAkGYAWpButLAAEEHEM8DIAIoApgBIQYgAigCnAEMCQsgAkGgAWpBwdLAAEEHEM8DIAIoAqABIQYgAigCpAEMCAsgAkGoAWpByNLAAEEIEM8DIAIoAqgBIQYgAigCrAEMBwsgAkGwAWpB0NLAAEELEM8DIAIoArABIQYgAigCtAEMBgsgAkG4AWpB29LAAEEJEM8DIAIoArgBIQYgAigCvAEMBQsgAkHAAWpB5NLAAEEHEM8DIAIoAsABIQYgAigCxAEMBAsgAkHIAWpB69LAAEEGEM8DIAIoAsgBIQYgAigCzAEMAwsgAkHQAWpB8dLAAEEJEM8DIAIoAtABIQYgAigC1AEMAgsgAkHYAWpB+tLAAEEJEM8DIAIoAtgBIQYgAigC3AEMAQsgAkHgAWpBg9PAAEEHEM8DIAIoAuABIQYgAigC5AELIQVBASEIAkAgBkEBcQ0AIAJB+AJqIglBsbfAAEEFEIIBIAUQ7gMCfwJAAkACQAJAAkAgAi0AlAJBAWsOBAECAwQACyACQdAAakGM1MAAQQkQzwMgAigCUCEGIAIoAlQMBAsgAkHYAGpB69LAAEEGEM8DIAIoAlghBiACKAJcDAMLIAJB4ABqQfHSwABBCRDPAyACKAJgIQYgAigCZAwCCyACQegAakH60sAAQQkQzwMgAigCaCEGIAIoAmwMAQsgAkHwAGpBg9PAAEEHEM8DIAIoAnAhBiACKAJ0CyEFIAZBAXENACAJQfzTwABBEBCCASAFEO4DAkAgEEGAgICAeEcEQCACKAKEAiEKIAJBzAJqIAQQ4wMgAigC0AIhBiACKALMAiINRQRAIAYhBQwDCyACIAY2AuQCIAIgDTYC4AICfwJAAkACQAJAAkACQAJAIAItAJACQQFrDgYBAgMEBQYACyACQRhqQfTVwABBBhDPAyACKAIYIQcgAigCHAwGCyACQSBqQfrVwABBCRDPAyACKAIgIQcgAigCJAwFCyACQShqQYPWwABBDBDPAyACKAIoIQcgAigCLAwECyACQTBqQfHSwABBCRDPAyACKAIwIQcgAigCNAwDCyACQThqQfrSwABBCRDPAyACKAI4IQcgAigCPAwCCyACQUBrQYPTwABBBxDPAyACKAJAIQcgAigCRAwBCyACQcgAakHB0sAAQQcQzwMgAigCSCEHIAIoAkwLIQUgB0EBcQ0BIAJB5AJqIgdB7NXAAEEIEIIBIAUQ7gMgAkEQaiACKAL8ASACKAKAAhDOAyACKAIUIQUgAigCEEEBcQ0BIAdBjLnAAEEHEIIBIAUQ7gMgCkGAgICAeEcEQCACQQhqIAIoAogCIAIoAowCEM4DIAIoAgwhBSACKAIIQQFxDQIgB0GdrMAAQQQQggEgBRDuAwsgCUHJ+8AAQQcQggEgBhDuAwsgAiACKALwASACKAL0ARDOAyACKAIEIQUgAigCAEEBRg0BIAlBhrnAAEEGEIIBIAUQ7gNBACEIDAILIAZBhAhJDQAgBhC9AgsgAUGECE8EQCABEL0CCyAFIQELAkAgDA0AIBAEQCACKAL8ASAQEM4CCyACKAKEAiIEQQBMDQAgAigCiAIgBBDOAgsgAigC7AEiBARAIAIoAvABIAQQzgILAkAgD0GECE8EQCAPEL0CIAgNAUEAIQRBAAwECyAIDQBBACEEQQAMAwsgASEEDAELIA9BhAhJDQAgDxC9AgtBACEBQQELNgIIIA4gBDYCBCAOIAE2AgAgAkGAA2okACAOKAIAIA4oAgQgDigCCCEBIA5BEGokACABC4kEAgh/CH4jAEEQayIFJAAjAEHQAWsiAiQAIAJBEGpBAEGAAfwLAEECIQMgASIJQQJ0IQgCfwJAIAEEQCAIIQEgACEDA0ACQCAEQeABTwRAIAM1AgAhCwwBCyACQRBqIARBBHYtAIS+QEEDdGoiBiADNQIAIgsgBikDAHw3AwALIANBBGohAyAKIAt8IQpCACALIARBD3EbIA18IQ0gBEEBaiEEIAFBBGsiAQ0ACwwBC0EADAELIAIpA1giESACKQNQIgx8IQsgAikDeCEOIAIpA3AhDyACKQNoIRAgClAEQEECIQNCACEKQQAhBEEAIQZBAAwBC0EAQQFBAiAKIAtRGyAKIAxRIgcbIQMgDEIAUiAKIAxWcSEGIAogDVEhBCALUAshASACIAQ6AM0BIAIgAToAywEgAiAGOgDKASACIAc6AMkBIAIgETcDmAEgAiAMNwOQASACIAM6AMgBIAIgCjcDwAEgAiAKIAtSOgDMASACIBA3A6gBIAIgDzcDsAEgAiAONwO4ASACIAogCyAQfCAPfCAOfH03A6ABIAJBCGogAkGQAWoQdyACKAIMIQQgAigCCCEDIAkEQCAAIAgQzgILIAUgA0EBcSIDNgIIIAUgBEEAIAMbNgIEIAVBACAEIAMbNgIAIAJB0AFqJAAgBSgCACAFKAIEIAUoAgghACAFQRBqJAAgAAsmACAABEAgACACIAMgASgCEBECAA8LIAIQxQNBwNLCAEEyEJ0EAAuqBAEGfyMAQRBrIgUkABDNASICIAAmASMAQfACayIBJABBhAghBCABQfQBagJ/IAJBgAhPBEAgAiACQYQISQ0BGgsgAhDpAwsQ5wFBASEDAkACQAJAIAEtAPQBQQFGBEAgASgC+AEhBEECIQYgAkGECE8NAQwDCwJ/An8CQAJAAkAgAS0A9QFBAWsOAwIBAQALIAFBgICAgHg2ArACIAEgASkC/AE3A7gBIAEgAf0AAoQC/QsDwAEgASAB/QAClAL9CwPQASABIAH9AAKkAv0LA+ABQQohBEGAgICAeAwCC0EADAILIAFBgICAgHg2ArACIAFBgICAgHg2AvQBIAFB9AFqELsBQQAhBEGBgICAeAshAyABQYCAgIB4NgI0IAEgAzYCMCABQQ46AAggASABKQO4ATcDOCABIAH9AAPAAf0LA0AgASAB/QAD0AH9CwNQIAEgAf0AA+AB/QsDYCABQYIEOwGIASABIAQ6AIoBIAFBgICAgHg2AqwBIAFBgICAgHg2AnwgAUGAgICAeDYCcCABIAFBCGpB0b3AABA+IAEoAgQhBCABKAIAIQMgAUEwahC7ASADQQFxQQFqCyEGIAJBhAhJDQELIAIQvQILQQEhAwJAAkAgBg4DAAECAQtBACEEC0EAIQMLIAUgAzYCCCAFIARBACADGzYCBCAFQQAgBCADGzYCACABQfACaiQAIAUoAgAgBSgCBCAFKAIIIQIgBUEQaiQAIAIL8gECB38BfiMAQRBrIgEkABDNASIDIAAmASMAQRBrIgQkACAEIAMQSCAEKAIEIQYCQAJAIAQoAgAiAkGBgICAeEYEQEEBIQcgBiECIANBhAhPDQEMAgsCQCAEKQIIIghCgICAgIDgP4NCgICAgIAgUQRAQQEhBSACQYCAgIB4Rg0BIAinRSEFCyACQYCAgIB4ckGAgICAeEYNACAGIAIQzgILQQAhBkEAIQIgA0GECEkNAQsgAxC9AiAGIQILIAEgBzYCCCABIAI2AgQgASAFNgIAIARBEGokACABKAIAIAEoAgQgASgCCCEDIAFBEGokACADC2EBAX8jAEEQayIDJAAgAyACRAAAAAAAiNNARAAAAAAAAAAAIAEboCAAZiIBNgIAIAMgAkQAAAAAAEzdQKBEAAAAAAAAAAAgARs5AwggAygCACADKwMIIQAgA0EQaiQAIAALiQQCCn8BfiMAQRBrIgQkABDNASIDIAAmASMAQdAAayIBJAACQCADQYAITwRAIAMiAkGECEkNAQsgAxDpAyECCyABQShqIAIQWSABKAIsIQUCQAJAIAEoAigiAkGAgICAeEcEQCABIAEoAjA2AkQgASAFNgJAIAEgAjYCPCABQQhqIAFBPGoQVyABKAIIQQFHDQEgASABQQxqIgIoAgg2AiAgASACKQIANwMYIAEgAUEYaq1CgICAgMAAhDcDSCABQShqQZ+BwAAgAUHIAGoQsAEgASgCGCICBEAgASgCHCACEM4CCyABKQIoIQsgASgCMCECIAFBDDYCOCABQeC9wAA2AjQgASACNgIwIAEgCzcCKCABQShqEPgBIQULIANBhAhPBEAgAxC9AgtBASEIDAELIAEoAgwhCSABIAEoAhAiCiABKAIUIgYQhAIgASgCBCEFIAEoAgAhCCAGBEAgCiECA0AgAigCACIHBEAgAkEEaigCACAHEM4CCyACQQxqKAIAIgcEQCACQRBqKAIAIAcQzgILIAJBHGohAiAGQQFrIgYNAAsLIAkEQCAKIAlBHGwQzgILIANBhAhJDQAgAxC9AgsgBCAIQQFxIgI2AgggBCAFQQAgAhs2AgQgBEEAIAUgAhs2AgAgAUHQAGokACAEKAIAIAQoAgQgBCgCCCEDIARBEGokACADC+oPAQ5/IwBBEGsiDCQAEM0BIgsgACYBIwBB4ABrIgMkAAJAIAtBgAhPBEAgCyIKQYQISQ0BCyALEOkDIQoLIAMgCjYCIAJAAkACQAJAAkACQAJAIANBIGoQ7wMEQEGq1QIgChCwBCIGIAZBqtUCTxshCSAGRQRAQQQhCEEAIQYMAgsgCUEYbCIBQQQQwAMiBwRAQQAhASADQQA2AiwgAyAHNgIoIAMgCTYCJEEIIQIgA0HMAGohCQNAIANBxABqIAogARDDAxBxIAMoAkghCCADKAJEIgVBgICAgHhGBEAgAygCKCEEIAEEQCAEIQYDQCAGKAIAIgIEQCAGQQRqKAIAIAIQzgILIAZBDGooAgAiAgRAIAZBEGooAgAgAhDOAgsgBkEYaiEGIAFBAWsiAQ0ACwtBgICAgHghCSADKAIkIgEEQCAEIAFBGGwQzgILDAQLIAMgCf0AAgD9CwMwIAMoAiQgAUYEQCADQSRqELkCIAMoAighBwsgAiAHaiIEQQRrIAg2AgAgBEEIayAFNgIAIAQgA/0AAzD9CwIAIAMgAUEBaiIBNgIsIAJBGGohAiABIAZHDQALIAMoAighCCADKAIkIQkMAgtBBCABEMEDAAsgA0HEAGogA0EgahDIASADKAJEIQUCQAJAAkAgAy0ASCIBQQJrDgIAAgELQYCAgIB4IQkgA0EgaiADQd8AakGcnsEAEK8BIQgMAgsgA0EANgIsIANCgICAgMAANwIkQQQhCAJAAkACQCABQQFxDQAgBRDIAyEBQZCAxAAoAgAhCEGMgMQAKAIAIQJBjIDEAEIANwIAIAJBAUYNAUEIIQIgA0HMAGohCUEEIQcDQCABELEEIghFBEAgARDJAyEECyABQYQITwRAIAEQvQILAkAgCEUEQCADQcQAaiAEEHEgAygCSCEIIAMoAkQiBEGAgICAeEcNAQwECyADKAIoIQggAygCJCEJDAILIAMgCf0AAgD9CwMwIAMoAiQgBkYEQCADQSRqELkCIAMoAighBwsgAiAHaiIBQQRrIAg2AgAgAUEIayAENgIAIAEgA/0AAzD9CwIAIAMgBkEBaiIGNgIsIAUQyAMhAUGQgMQAKAIAIQhBjIDEACgCACEEQYyAxABCADcCACACQRhqIQIgBEEBRw0ACwwBCyAFQYQISQ0DDAELIAMoAighBCAGBEAgBCEBA0AgASgCACICBEAgAUEEaigCACACEM4CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQzgILIAFBGGohASAGQQFrIgYNAAsLIAMoAiQiAQRAIAQgAUEYbBDOAgtBgICAgHghCSAFQYQISQ0CCyAFEL0CDAELIApBhAhJDQNBgICAgHghCSAFIQgMAQsgCkGECEkNAQsgChC9AgsgCUGAgICAeEcNASAIIQULQQEhByALQYQITw0BDAILIANBFGohDUEAIQQjAEHQAGsiAiQAIAZBGGwiByAIIgVqIQoCQCAGRQ0AIAVBFGohAQNAAkAgAUEMaygCAEELSQ0AIAFBEGsoAgAiDikAAELHktH6teiTp8YAhSAOQQNqKQAAQt+GvfLkqNKj3wCFhEIAUg0AIAFBBGsoAgAgASgCABCSAUUNAEEBIQQMAgsgAUEYaiEBIAdBGGsiBw0ACwsgAiAKNgIMIAIgBTYCCCACIAQ6AAcgAiACQQdqNgIUIAIgAkHPAGo2AhAgAkEkaiACQQhqED8CQAJAAkAgAigCJEGAgICAeEcEQEEwQQQQwAMiBUUNAiAFIAIoAiw2AgggBSACKQIkNwIAIAJBATYCICACIAU2AhwgAkEENgIYIAIgAv0AAgj9CwMwIAJBQGsgAkEwahA/IAIoAkBBgICAgHhHBEBBDCEHQQEhAQNAIAIoAhggAUYEQCACQRhqIAFBAUEEQQwQkAIgAigCHCEFCyAFIAdqIg4gAigCSDYCCCAOIAIpAkA3AgAgAiABQQFqIgE2AiAgB0EMaiEHIAJBQGsgAkEwahA/IAIoAkBBgICAgHhHDQALCyANIAIoAiA2AgggDSACKQIYNwIADAELIA1BADYCCCANQoCAgIDAADcCAAsgAkHQAGokAAwBC0EEQTAQwQMACyADKAIYIQ4gAygCFCENQQEhByADKAIcIQIgA0HEAGpB0b3AABC+AyADKAJIIQUCQAJAIAMoAkRFDQAgAkUEQEEAIQcMAgsgAkEMbCEHIAMoAkwhBCAOQQhqIQECQANAIANBCGogAUEEaygCACABKAIAEM4DIAMoAgwhCiADKAIIQQFxDQEgBSAEIAoQ1AMgAUEMaiEBIARBAWohBCAHQQxrIgcNAAtBACEHDAELQQEhByAFQYQITwRAIAUQvQILIAohBQsgAkUNACAOIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQzgILIAFBDGohASACQQFrIgINAAsLIA0EQCAOIA1BDGwQzgILIAYEQCAIIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQzgILIAFBDGooAgAiAgRAIAFBEGooAgAgAhDOAgsgAUEYaiEBIAZBAWsiBg0ACwsgCQRAIAggCUEYbBDOAgsgC0GECEkNAQsgCxC9AgsgDCAHNgIIIAwgBUEAIAdBAXEiARs2AgQgDEEAIAUgARs2AgAgA0HgAGokACAMKAIAIAwoAgQgDCgCCCELIAxBEGokACALC4kMARJ/IwBBEGsiDCQAIwBBIGsiCiQAIABFBEBBoZbBAEEbEJ0EAAsgACgCACINQf7///8HSwRAQbyWwQBBzwAQnQQACyAAIA1BAWo2AgAgAEEIayINIA0oAgBBAWoiBTYCAAJAIAUEQCAKIA02AhwgCiAANgIYIAogAEEIaiIFNgIUIApBCGohESMAQeAAayIBJAAgAUHMAGpB0b3AABDjAyABKAJQIQQCQCABKAJMIgJFBEBBASECDAELIAEgBDYCSCABIAI2AkQgAUE4aiACIAUpA9gKEKoCAn8gASgCPCIDIAEoAjhBAUYNABogAUHIAGoiCUGb8cAAQQcQggEgAxDuAyABQTBqIAIgBSkD4AoQqgIgASgCNCIDIAEoAjBBAUYNABogCUGi8cAAQQkQggEgAxDuAyABQShqIAIgBSkD6AoQqgIgASgCLCIDIAEoAihBAUYNABogCUGr8cAAQQkQggEgAxDuAyABQSBqIAIgBSkD8AoQqgIgASgCJCIDIAEoAiBBAUYNABogCUG08cAAQQcQggEgAxDuAyAFKAL8CiEGIAUoAoALIQggAUHMAGogAhC+AyABKAJQIgMgASgCTCIPRQ0AGiAIBEAgBiAIQRhsaiEQIAEoAlQhCyABQdwAaiEOA0AgAUHMAGogDxDjAyABKAJQIQcCQAJAIAEoAkwiCEUEQCAHIQIMAQsgASAHNgJcIAEgCDYCWCABQRhqIAggBikDABCqAiABKAIcIQIgASgCGEEBcUUEQCAOQdzxwABBBBCCASACEO4DIAFBEGogBkEMaigCACAGQRBqKAIAIAgQTSABKAIUIQIgASgCEEEBRw0CCyAHQYQISQ0AIAcQvQILIANBhAhPBEAgAxC9AgsgAgwDCyAOQeDxwABBBhCCASACEO4DIAMgCyAHENQDIAtBAWohCyAGQRhqIgYgEEcNAAsLIAlBu/HAAEEIEIIBIAMQ7gMgAUEIaiEJIAUoAogLIQggBSgCjAshByMAQSBrIgQkAEEBIQYgBEEUaiABQcQAaiILKAIAEL4DIAQoAhghAgJAIAQoAhQiDkUNAAJAIAcEQCAHQQN0IQYgBCgCHCEHA0AgBEEIaiAOIAgpAwAQqgIgBCgCDCEDIAQoAghBAXENAiACIAcgAxDUAyAHQQFqIQcgCEEIaiEIIAZBCGsiBg0ACwsgC0EEakHD8cAAQQYQggEgAhDuA0EAIQYMAQtBASEGIAJBhAhPBEAgAhC9AgsgAyECCyAJIAI2AgQgCSAGNgIAIARBIGokACABKAIIQQFGBEAgASgCSCEEIAEoAgwMAQsgBSgClAshBiAFKAKYCyEHIwBBIGsiAyQAQQEhBCADQRRqIAFBxABqIhAoAgAQvgMgAygCGCECAkAgAygCFCISRQ0AAn8CQCAHBEAgBiAHQQxsaiEOIAMoAhwhCANAIAZBBGooAgAhByAGQQhqKAIAIQQgA0EUaiASEL4DIAMoAhgiBSADKAIUIg9FDQMaIAQEQCAEQQN0IQkgAygCHCEEA0AgA0EIaiAPIAcpAwAQqgIgAygCDCELIAMoAghBAXENBCAFIAQgCxDUAyAEQQFqIQQgB0EIaiEHIAlBCGsiCQ0ACwsgAiAIIAUQ1AMgCEEBaiEIIAZBDGoiBiAORw0ACwsgEEEEakHJ8cAAQQcQggEgAhDuA0EAIQQMAgsgBUGECE8EQCAFEL0CCyALCyEFQQEhBCACQYQITwRAIAIQvQILIAUhAgsgASACNgIEIAEgBDYCACADQSBqJAAgASgCSCEEIAEoAgBBAUcEQEEAIQIMAgsgASgCBAshA0EBIQIgBEGECE8EQCAEEL0CCyADIQQLIBEgBDYCBCARIAI2AgAgAUHgAGokACAKKAIMIQUgCigCCCECIAAgACgCAEEBazYCACANIA0oAgBBAWsiADYCACAARQRAIApBHGoQ/gILIAwgAkEBcSIANgIIIAwgBUEAIAAbNgIEIAxBACAFIAAbNgIAIApBIGokAAwBCwALIAwoAgAgDCgCBCAMKAIIIQAgDEEQaiQAIAAL+wMCCH8HfiMAQRBrIgIkACMAQeAAayIBJAAgAEUEQEGhlsEAQRsQnQQACyAAKAIAIgVB/v///wdLBEBBvJbBAEHPABCdBAALIAAgBUEBajYCACAAQQhrIgUgBSgCAEEBaiIENgIAAkAgBARAIAEgBTYCHCABIAA2AhggASAAQQhqNgIUIAApA+gLIgogACkDoAwiCVEhBCAAKQPwCyIPIAp8IQsgACkDkAwhDCAAKQOIDCENIAApA4AMIQ4gCUIAUgRAIApCAFIgCSAKVnEhBiAAKQOYDCAJUSEIIAtQIQcgBCEDCyABIAg6AF0gASAHOgBbIAEgBjoAWiABIAM6AFkgASAPNwMoIAEgCTcDUCABIAkgC1I6AFwgASAONwM4IAEgDTcDQCABIAw3A0ggASAJIAsgDnwgDXwgDHx9NwMwIAEgCjcDICABQQBBAUECIAkgC1EbQQIgCUIAUiIDGyIGIAQbIAYgAxs6AFggAUEIaiABQSBqEHcgASgCDCEEIAEoAgghAyAAIAAoAgBBAWs2AgAgBSAFKAIAQQFrIgA2AgAgAEUEQCABQRxqEP4CCyACIANBAXEiADYCCCACIARBACAAGzYCBCACQQAgBCAAGzYCACABQeAAaiQADAELAAsgAigCACACKAIEIAIoAgghACACQRBqJAAgAAu7BgETfyMAQRBrIgckABDNASIIIAAmASMAQaABayIBJAAgAUEoaiAIEEIgASgCLCEFAkACQCABKAIoIgJBgYCAgHhGBEBBASEEIAhBhAhPDQEMAgsgASABKAJgNgKcASABIAH9AAJQ/QsCjAEgASAB/QACQP0LAnwgASAB/QACMP0LAmwgASAFNgJoIAEgAjYCZCABQRxqIAFB5ABqEEEgASgCICENQQEhBCABKAIkIQ4gAUEoakHRvcAAEL4DIAEoAiwhBQJAAkAgASgCKCIRRQ0AIA5FBEBBACEEDAILIA0gDkEMbGohEiABKAIwIRAgDSEPAkADQCAPQQRqKAIAIQMgD0EIaigCACECIAFBKGogERC+AyABKAIsIQkgASgCKCITRQ0BIAIEQCACQQR0IQQgASgCMCEKIANBDGohAgNAEN0DIQYgAUEoaiIDQQA2AgggAyAGNgIEIAMgEzYCACABKAIsIQMCQCABKAIoIgsEQCABKAIwIQwgAUEQaiACQQhrKAIAIAJBBGsoAgAQzgMgASgCFCEGIAEoAhBBAXFFBEAgAyAMIAYQ1AMgAUEIaiALIAI1AgAQqgIgASgCDCEGIAEoAghBAUcNAgsgA0GECE8EQCADEL0CCyAGIQMLIAlBhAhPBEAgCRC9AgsgAyEJDAQLIAMgDEEBaiAGENQDIAkgCiADENQDIAJBEGohAiAKQQFqIQogBEEQayIEDQALCyAFIBAgCRDUAyAQQQFqIRAgD0EMaiIPIBJHDQALQQAhBAwBC0EBIQQgBUGECE8EQCAFEL0CCyAJIQULIA5FDQBBACELA0AgDSALQQxsaiIKKAIEIQwgCigCCCIDBEAgDCECA0AgAigCACIGBEAgAkEEaigCACAGEM4CCyACQRBqIQIgA0EBayIDDQALCyAKKAIAIgIEQCAMIAJBBHQQzgILIAtBAWoiCyAORw0ACwsgASgCHCICBEAgDSACQQxsEM4CCyAIQYQISQ0BCyAIEL0CCyAHIAQ2AgggByAFQQAgBEEBcSICGzYCBCAHQQAgBSACGzYCACABQaABaiQAIAcoAgAgBygCBCAHKAIIIQggB0EQaiQAIAgLuwMBCX8jAEEQayIDJAAQzQEiASAAJgEjAEEgayICJABB6P/DAC0AAEEBRwRAEKYBCwJAAkBBkPXDACgCACIEQf////8HSQRAQZD1wwAgBEEBajYCACACIAE2AhwgAkEBNgIYIAJBDGpBqPXDACACQRhqQfC9wAAQNAJAIAIoAhhFDQAgAigCHCIBQYQISQ0AIAEQvQILQZD1wwBBkPXDACgCAEEBazYCACACKAIMIgZBgICAgHhGDQEgAiACKAIQIgcgAigCFCIEQdG9wAAQTSACKAIEIQggAigCACEJIAQEQCAHIQEDQCABKAIAIgUEQCABQQRqKAIAIAVBA3QQzgILIAFBDGooAgAiBQRAIAFBEGooAgAgBRDOAgsgAUEcaiEBIARBAWsiBA0ACwsgBgRAIAcgBkEcbBDOAgsgAyAJQQFxIgE2AgggAyAIQQAgARs2AgQgA0EAIAggARs2AgAgAkEgaiQADAILQcCjwQAQiwMACyMAQRBrIgMkACADIANBD2qtQoCAgIDQFoQ3AwBB3YjAACADQbCjwQAQ9QIACyADKAIAIAMoAgQgAygCCCEBIANBEGokACABCygAIAAgASgCACUBEBEEfiAAIAEoAgAlARAc/AY3AwhCAQVCAAs3AwALJAAgAARAIAAgAiABKAIQEQAADwsgAhDFA0HA0sIAQTIQnQQAC/oUAxB/A34BfCMAQRBrIgskACMAQRBrIgwkACAMQQRqIQ4jAEHgAGsiAiQAIAJBADoANCACQQA2AjAgAiABNgIsIAIgADYCKCACQQA6ACAgAkEQaiACQSBqQQEQQwJAAkACQAJAIAIoAhBBhYCAgHhHBEAgAiAC/QADEP0LAwBBgAFBARDAAyIERQ0BIAJBADYCGCACIAQ2AhQgAkGAATYCECACQQA2AkAgAkKAgICAwAA3AjggAkIENwIwIAJCADcCKCACQoCAgIDAADcCICACKAIAIQQgAiACQRBqNgJEAkACQAJAAkACQAJAQQUgBEGAgICAeHMgBEEAThtBAWsOBQECAwQFAAsgAigCRCIEKAIAIAQoAggiB2tBA00EQCAEIAdBBEEBQQEQkAIgBCgCCCEHCyAEIAdBBGo2AgggBCgCBCAHakHu6rHjBjYAAAwICyACQSBqIAItAAQQ7AEhBgwHCyACKwMIIhW9Qv///////////wCDQoCAgICAgID4/wBaBEAgAkHYAGpBFEG1lcEAQS0QrgIgAkHYAGoQ/wIhBgwHCyACQSBqIBUQyQEhBgwGCyACQSBqIAIoAgggAigCDBBfIQYMBQsgAigCCCEEIAJB2ABqIAJBIGogAigCDCIHEMYBIAIoAlghBiACLQBcIgVBA0YNBCACIAU6AEwgAiAGNgJIIAdBBHQhBwNAIAcEQCAHQRBrIQcgAiAENgJYIARBEGohBCACQcgAaiACQdgAahDdASIGRQ0BDAYLCyACLQBMRQRAQQAhBgwFCyACQdAAaiACKAJIIgQoAhwgBCgCICAEQSRqEJcCQQAhBiACLQBQQQRGDQQgAiACKQNQNwNYIAJB2ABqEP8CIQYMBAsgAigCBCEEIAIoAgghByACQSBqELgCIAIoAiQiBUEANgIIIAVBADYCAEEBIQUgAkEBNgIoIAdFBEAgAkHQAGogAkEgaiACQcQAahBUIAItAFBBBEcNA0EAIQULIAdBBXQhByACIAU6AEwgAiACQSBqNgJIA0AgBwRAIAIgBDYCUCACIARBEGo2AlggB0EgayEHIARBIGohBCACQcgAaiACQdAAaiACQdgAahA1IgZFDQEMBQsLIAItAExFBEBBACEGDAQLIAJB0ABqIAIoAkgiBCAEQSRqEFRBACEGIAItAFBBBEYNAyACIAIpA1A3A1ggAkHYAGoQ/wIhBgwDCyAOQYCAgIB4NgIADAMLQQFBgAEQwQMACyACIAIpA1A3A1ggAkHYAGoQ/wIhBgsgAigCJCEFIAIoAigiBwRAIAUhBANAIAQQ4QEgBEEMaiEEIAdBAWsiBw0ACwsgAigCICIEBEAgBSAEQQxsEM4CCyACKAIwIQggAigCNCIHBEAgCCEEA0AgBCgCACIFBEAgBEEEaigCACAFEM4CCyAEQQxqIQQgB0EBayIHDQALCyACKAIsIgQEQCAIIARBDGwQzgILIAIoAjwhCCACKAJAIgcEQCAIIQQDQCAEKAIAIgUEQCAEQQRqKAIAIAUQzgILIARBDGohBCAHQQFrIgcNAAsLIAIoAjgiBARAIAggBEEMbBDOAgsgAigCFCEHIAIoAhAhBAJAAkACQCAGBEAgBEUNASAHIAQQzgIMAQsgBEGAgICAeEcNASAHIQYLAkACQAJAIAYoAgAOAgABAgsgBigCCCIFRQ0BIAYoAgQgBRDOAgwBCyAGLQAEQQNHDQAgBigCCCIFKAIAIQQgBUEEaigCACIHKAIAIggEQCAEIAgRAwALIAcoAgQiCARAIAcoAggaIAQgCBDOAgsgBUEMEM4CCyAGQRQQzgIgDkGAgICAeDYCAAwBCyAHIQggAigCGCEGIwBBkAJrIgMkACADQgA3A2AgA0EAOgA/IANBoKXBAP0AAwD9CwNQIANBkKXBAP0AAwD9CwNAAkAgBkE/TQRAIAYEQCADIAcgBvwKAAALIAMgBjoAPwwBCyADIAZBBnYiBa03A2AgA0FAayAIIAUQRyADIAZBP3EiBToAPyAFRQ0AIAMgCCAGQcD///8HcWogBfwKAAALIANB6ABqIANB6AD8CgAAIAMtAKcBIgYgA0HoAGpqIgVBgAE6AAAgAykDyAEhEyAGQT9zIggEQCAFQQFqQQAgCPwLAAsgA0GoAWohBSAGrSESIAhBB00EQCADIAP9AAOYAf0LA4ACIAMgA/0AA4gB/QsD8AEgAyAD/QADeP0LA+ABIAMgA/0AA2j9CwPQASAFIANB0AFqQQEQRyADQgA3A2ggA/0MAAAAAAAAAAAAAAAAAAAAAP0LA3AgA/0MAAAAAAAAAAAAAAAAAAAAAP0LA4ABIAP9DAAAAAAAAAAAAAAAAAAAAAD9CwOQAQsgAyASQjuGIBNCCYYiFCASQgOGhCISQoD+A4NCKIaEIBJCgID8B4NCGIYgEkKAgID4D4NCCIaEhCATQgGGQoCAgPgPgyATQg+IQoCA/AeDhCATQh+IQoD+A4MgFEI4iISEhDcDoAEgAyAD/QADmAH9CwOAAiADIAP9AAOIAf0LA/ABIAMgA/0AA3j9CwPgASADIAP9AANo/QsD0AEgBSADQdABakEBEEcgAygCqAEhCCADKAKsASEFIAMoArABIQ0gAygCtAEhCSADKAK4ASEKIAMoArwBIQ8gAygCwAEhECADKALEASERQQAhBiADQQA2AgggA0KAgICAEDcCACADIBFBGHhB/4H8B3EgEUH/gfwHcUEIeHI2AowBIAMgEEEYeEH/gfwHcSAQQf+B/AdxQQh4cjYCiAEgAyAPQRh4Qf+B/AdxIA9B/4H8B3FBCHhyNgKEASADIApBGHhB/4H8B3EgCkH/gfwHcUEIeHI2AoABIAMgCUEYeEH/gfwHcSAJQf+B/AdxQQh4cjYCfCADIA1BGHhB/4H8B3EgDUH/gfwHcUEIeHI2AnggAyAFQRh4Qf+B/AdxIAVB/4H8B3FBCHhyNgJ0IAMgCEEYeEH/gfwHcSAIQf+B/AdxQQh4cjYCcCADQfAAaiEIQQEhCQNAIAgtAAAiDUEEdiIFQTByIAVB1wBqIA1BoAFJGyEPIAYiBSADKAIAIgpGBH8gAyAFQQFBAUEBEJACIAMoAgQhCSADKAIAIQogAygCCAUgBQsgCWogDzoAACADIAZBAWoiBTYCCCAFIApGBH8gAyAKQQFBAUEBEJACIAMoAgQhCSADKAIIBSAFCyAJaiANQQ9xIgVBMHIgBUHXAGogBUEKSRs6AAAgAyAGQQJqIgY2AgggCEEBaiEIIAZBwABHDQALIA4gAygCCDYCCCAOIAMpAgA3AgAgA0GQAmokACAERQ0AIAcgBBDOAgsgAhCUAgsgAkHgAGokACABBEAgACABEM4CC0EAIQFBACEAAkACQAJAIAwoAgQiB0GAgICAeEYNACAMKAIIIQQgDCgCDCIBIAdPBEAgBCEADAELIAFFBEBBASEAIAQgBxDOAgwBCyAEIAdBASABEGMiAEUNAQsgCyABNgIEIAsgADYCACAMQRBqJAAMAQtBASABEMEDAAsgCygCACALKAIEIQAgC0EQaiQAIAALSgEBfyMAQRBrIgIkAAJ/IABFBEBBACEBQQAMAQsgAEEAIAEbCyEAIAIgATYCBCACIAA2AgAgAigCACACKAIEIQAgAkEQaiQAIAALggIBBH8jAEEQayICJAAgAEUEQEGhlsEAQRsQnQQACyAAKAIABEBBvJbBAEHPABCdBAALAkACQCAAQQhrKAIAQX9HBEACQCAAKAKoDCIDQYCAgIB4RgRAIABBADYCAEEIIQAMAQsgAEEANgIAIAAoArAMIQEgAEEANgKwDCAAKAKsDCEEIABCgICAgIABNwKoDCABIANPBEAgBCEADAELIANBA3QhAyABRQRAQQghACAEIAMQzgJBACEBDAELIAQgA0EIIAFBA3QiBBBjIgBFDQILIAIgATYCBCACIAA2AgAMAgsAC0EIIAQQwQMACyACKAIAIAIoAgQhACACQRBqJAAgAAsfAAJAIAAoAgBFDQAgACgCBCIAQYQISQ0AIAAQvQILCyQAIAAtAABFBEAgAUGK9MMAQQUQgAEPCyABQY/0wwBBBBCAAQspACAAIAAtAAQgAUEuRnI6AAQgACgCACIAKAIAIAEgACgCBCgCEBEAAAsbAQF/IAAoAgAiAUEASgRAIAAoAgQgARDOAgsLEgBB+ODCAEE5QZThwgAQ9QIACxgBAX8gACgCACIBBEAgACgCBCABEM4CCwseAQF/EN0DIQIgAEEANgIIIAAgAjYCBCAAIAE2AgALGwBBAiAAKAIAJQEQISIAQQBHIABB////B0YbCxYAIAFBCU8EQCABIAAQrQEPCyAAEDALHwAgAARAIAAgARCfBAALQafhwgBBI0G44cIAEPUCAAsZAQFvIAAlASABEAEhAhDNASIAIAImASAACxkBAW8gACUBIAEQAyECEM0BIgAgAiYBIAALEAAgAEEOcUEIRiAAQQ5JcQsQACAAQYQITwRAIAAQvQILCxIAIAAgAUEBdEEBciACEPUCAAsZACABKAIAIAEoAgQgACgCACAAKAIEEI4BCxcBAW8gACUBEAQhARDNASIAIAEmASAACxcBAW8gACUBEAYhARDNASIAIAEmASAACxcBAW8gACABEB0hAhDNASIAIAImASAACxcBAW8gACABECohAhDNASIAIAImASAACxYAIAAoAgAiACgCBCAAKAIIIAEQowQLFgAgACgCACIAKAIAIAAoAgQgARCjBAsVACAAIAEgAhDLAzYCBCAAQQA2AgALFQAgACABIAIQggE2AgQgAEEANgIACw4AIAEEQCAAIAEQzgILCxwAIABBjNbCACkCADcCCCAAQYTWwgApAgA3AgALHAAgAEH81cIAKQIANwIIIABB9NXCACkCADcCAAsWACAAKAIAIAEgAiAAKAIEKAIMEQQACxkBAW8gACUBIAEgAiUBIQMgAhC9AiADEAILFwIBbwF/IAAQKCEBEM0BIgIgASYBIAILFwIBbwF/IAAQKSEBEM0BIgIgASYBIAILFwIBbwF/IAAQKyEBEM0BIgIgASYBIAILFQAgACgCACUBIAEoAgAlARAZQQBHCxUAIAAoAgAlASABKAIAJQEQG0EARwsVACAAKAIAJQEgASgCACUBECRBAEcL0ggBAn8gACEGIwBBMGsiBSQAIAUgAzYCBCAFIAI2AgAgBSABNgIIAkACQAJAAkACQAJAAkAgASACTwRAIAEgA0kNASACIANLDQIgAkUNBCABIAJNDQQgACACaiwAAEG/f0oNBCACIQACQANAIAAgBmosAABBv39KDQEgAEEBayIADQALQQAhAAsDQCACIAZqLAAAQb9/Sg0EIAEgAkEBaiICRw0ACyABIQIMAwsgBSAFQQhqrUKAgICA0ACENwMgIAUgBa1CgICAgNAAhDcDGEGVhMAAIAVBGGogBBD1AgALIAUgBUEIaq1CgICAgNAAhDcDICAFIAVBBGqtQoCAgIDQAIQ3AxhB0oTAACAFQRhqIAQQ9QIACyAFIAVBBGqtQoCAgIDQAIQ3AyAgBSAFrUKAgICA0ACENwMYQYGCwAAgBUEYaiAEEPUCAAsgBSAANgIMIAUgAjYCEAJAIAAgAksNAAJAIABFDQAgACABTwRAIAAgAUYNAQwCCyAAIAZqLAAAQUBIDQELAkAgASACTQRAIAEgAkcNAgwBCyACIAZqLAAAQb9/TA0BCyAAIAJGDQIgBQJ/IAAgBmoiBiwAACIAQQBOBEAgAEH/AXEMAQsgBi0AAUE/cSIDIABBH3EiAkEGdHIgAEFfTQ0AGiAGLQACQT9xIANBBnRyIgMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAYtAANBP3EgA0EGdHJyCzYCFCAFIAVBDGqtQoCAgIDQGYQ3AyggBSAFQRRqrUKAgICA4BmENwMgIAUgBa1CgICAgNAAhDcDGEHopMAAIAVBGGogBBD1AgALIAYgASAAIAIgBBDbAwALIANFDQIgASADTQ0CIAMgBmosAABBv39KDQIgAyEAAkADQCAAIAZqLAAAQb9/Sg0BIABBAWsiAA0AC0EAIQALAkADQCADIAZqLAAAQb9/Sg0BIAEgA0EBaiIDRw0ACyABIQMLIAUgADYCDCAFIAM2AhAgACADSw0BAkAgAEUNACAAIAFPBEAgACABRg0BDAMLIAAgBmosAABBQEgNAgsCQCABIANNBEAgASADRw0DDAELIAMgBmosAABBv39MDQILIAAgA0YNACAFAn8gACAGaiIGLAAAIgBBAE4EQCAAQf8BcQwBCyAGLQABQT9xIgMgAEEfcSICQQZ0ciAAQV9NDQAaIAYtAAJBP3EgA0EGdHIiAyACQQx0ciAAQXBJDQAaIAJBEnRBgIDwAHEgBi0AA0E/cSADQQZ0cnILNgIUIAUgBUEMaq1CgICAgNAZhDcDKCAFIAVBFGqtQoCAgIDgGYQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbqlwAAgBUEYaiAEEPUCAAsgBBD4AwALIAYgASAAIAMgBBDbAwALIAUgBUEIaq1CgICAgNAAhDcDICAFIAVBBGqtQoCAgIDQAIQ3AxhB0oTAACAFQRhqIAQQ9QIACxQAIAAoAgAgASAAKAIEKAIMEQAACxUCAW8BfxAJIQAQzQEiASAAJgEgAQsVAgFvAX8QCiEAEM0BIgEgACYBIAELEQAgACgCBCAAKAIIIAEQowQLEQAgACgCACAAKAIEIAEQowQLEAAgACgCBCAAKAIIIAEQYQsTACAAQSg2AgQgAEGYyMIANgIACxEAIAAQ3gM2AgQgACABNgIACxYAQZCAxAAgADYCAEGMgMQAQQE2AgALEAAgACgCACAAKAIEIAEQYQsRACABIAAoAgAgACgCBBDTAwsTACAAQcTdwgA2AgQgACABNgIACxEAIAEgACgCACAAKAIEEIABCxEBAX8QzQEiASAAJQEmASABCxAAIABB4KHBACABIAIQjgELEAAgAEHgo8EAIAEgAhCOAQsQACAAQajHwgAgASACEI4BCyEBAW8gACgCACUBIAEoAgAlARAHIQIQzQEiACACJgEgAAsjAQFvIAAoAgAlASABJQEgARC9AiACJQEhAyACEL0CIAMQCAsOACAAKAIAJQEQEEEARwsOACAAKAIAJQEQHkEARwsOACAAKAIAJQEQH0EARwsOACAAKAIAJQEQIEEARwsOACAAKAIAJQEQIkEARwsOACAAKAIAJQEQI0EARwsQACAAQfTUwgAgASACEI4BCxAAIABBpNXCACABIAIQjgELEAAgAEHI4cIAIAEgAhCOAQsPAEH878IAQSsgABDGAwALDwBB8P/CAEEzIAAQ9QIACw4AIAFBsKfAAEEFENMDCwwAIAAoAgAgARDQAQsOACABQbqYwQBBExDTAwsOACABQcCXwQBBChDTAwsOACABQdaXwQBBEhDTAwsOACABQbKgwQBBEhDTAwsOACABQfygwQBBExDTAwsOACABQZyYwQBBChDTAwsOACABQayfwQBBCxDTAwsOACABQemYwQBBDBDTAwsOACABQduYwQBBDhDTAwsOACABQeugwQBBERDTAwsOACABQbefwQBBDhDTAwsOACABQfmXwQBBChDTAwsOACABQYOYwQBBCRDTAwsOACABQYyYwQBBEBDTAwsOACABQcWfwQBBDBDTAwsOACABQZyXwQBBERDTAwsOACABQaaYwQBBCxDTAwsOACABQeiXwQBBERDTAwsOACABQaWgwQBBDRDTAwsOACABQcqXwQBBDBDTAwsOACABQeWfwQBBDhDTAwsOACABQYOgwQBBERDTAwsOACABQbGYwQBBCRDTAwsOACABQc2YwQBBDhDTAwsOACABQZSgwQBBERDTAwsOACABQdGfwQBBFBDTAwsOACABQfOfwQBBEBDTAwsOACABQfWYwQBBFhDTAwsOACABQcSgwQBBFhDTAwsOACABQdqgwQBBERDTAwsOACABQfCUwgBBBRDTAwsRACAAQcDIwgD9AAIA/QsCAAsRACAAQdDIwgD9AAIA/QsCAAsJACAAIAEQGgALDAAgACABKQIANwMACz4BAX8jAEEQayICJAAgAiABNgIMIAIgADYCCCACQQhqIgAoAgAgACgCBEG0gMQAKAIAIgBBsQEgABsRAQAACw4AIAFB2OLCAEEFENMDCw4AIAFB1PTDAEEYEIABCw4AIAFBtPTDAEEgEIABCwsAIAIgACABEIABCwkAIABBBDoAAAsOACABQdHTwgBBAxDTAwsOACABQZvVwgBBCBDTAwsOACABQY7VwgBBCRDTAwsOACABQc/TwgBBAhDTAwsOACABQdTTwgBBAxDTAwsOACABQdfTwgBBAxDTAwsHACABIAJGCwcAIABBCEYLCQAgAEEANgIACw4AIAFBl9XCAEEEENMDCwwAQYyExABBAToAAAsIACAAJQEQAAsIACAAJQEQBQsIACAAJQEQDAsDAAALAgALAwAACwvM4gOoAgBBiIDAAAvZRQhtdXN0IGJlIMAGLCBub3QgwMAACm5vdCBKU09OOiDACyBhdCBjb2x1bW4gwMAAFWEgd29yZCBvZiB2b2NhYnVsYXJ5LsAAAS7AABx0aGUgZXhlY3V0b3Igd2FzIHN0b3BwZWQgYnkgwAAbdGhlIGV4ZWN1dG9yIHdhcyBraWxsZWQgYnkgwAAMLCBraWxsZWQgYnkgwAAhY2hlY2tzIG11c3QgYmUgYSB2YWxpZCBnYXRlLCBidXQgwADAEiwgaW4gdGhlIGFycmF5IGF0IMAAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABVieXRlIHJhbmdlIHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACh0aGUgcmVwbHkgaGFzIHR3byBkaWZmZXJlbnQgZGVzaWducywgYXQgwAggYW5kIGF0IMAAMXRoZXJlIGlzIGEgY2hlY2sgb3V0c2lkZSB0aGUgYXJyYXkgb2YgY2hlY2tzLCBhdCDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAKbm90IEpTT046IMAJIGF0IGxpbmUgwAksIGNvbHVtbiDAAAVsaW5lIMAJLCBjb2x1bW4gwADACSBhdCBsaW5lIMAIIGNvbHVtbiDAABFzdGFydCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAPZW5kIGJ5dGUgaW5kZXggwCcgaXMgb3V0IG9mIGJvdW5kcyBmb3Igc3RyaW5nIG9mIGxlbmd0aCDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAHc3RyaW5nIMAAB29uZSBvZiDAAB50aGUgZXhlY3V0b3IgZXhpdGVkIHdpdGggY29kZSDAABF1bmtub3duIHZhcmlhbnQgYMAMYCwgZXhwZWN0ZWQgwAAPaW52YWxpZCBsZW5ndGggwAssIGV4cGVjdGVkIMAAD2ludmFsaWQgdmFsdWU6IMALLCBleHBlY3RlZCDAAA5pbnZhbGlkIHR5cGU6IMALLCBleHBlY3RlZCDAAAt0aGUgbG9nIGlzIMASLCBub3QgVVRGLTggdGV4dDogwAAQYXNzZXJ0aW9uIGBsZWZ0IMAXIHJpZ2h0YCBmYWlsZWQKICBsZWZ0OiDACQogcmlnaHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAECByaWdodGAgZmFpbGVkOiDACQogIGxlZnQ6IMAJCiByaWdodDogwAAWVGhlIGNhbGwgZGlkIG5vdCBydW46IMAASGNhbm5vdCBhY2Nlc3MgYSBUaHJlYWQgTG9jYWwgU3RvcmFnZSB2YWx1ZSBkdXJpbmcgb3IgYWZ0ZXIgZGVzdHJ1Y3Rpb246IMAAH3RoZSB1c2VyIHJlZnVzZWQgaXQsIGFuZCBzYWlkOiDAAB90aGUgcmVwYWlyZWQgZ2F0ZSB3YXMgcmVmdXNlZDogwAAQaW52YWxpZCBKU09OIGF0IMACOiDAAARpcyAiwAMiLCDAAChub3QgSlNPTjogdGhlIGFycmF5IHRoYXQgc3RhcnRzIG9uIGxpbmUgwAEgwAAgRGVzaWduIHRoZSBnYXRlIGZvciB0aGlzIHRhc2suCgrAAAVGQUlMIMAHIChleGl0IMDACywgZXhwZWN0ZWQgwAQpCiQgwAEKwAAJaW4gY2hlY2sgwAIsIMAVIHNob3VsZCBiZSBleHBlY3RFeGl0AAZjaGVjayDAGyBoYXMgb3RoZXIgY2hlY2tzIGluc2lkZSBpdAAGY2hlY2sgwBEgaXMgbm90IGFuIG9iamVjdAAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9jb2xsZWN0aW9ucy9idHJlZS9tYXAvZW50cnkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvc3RyYXRlZ3kvZ3Jpc3UucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvZm10LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9kaXlfZmxvYXQucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy90aHJlYWRfbG9jYWwvbm9fdGhyZWFkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3N5bmMvcndsb2NrL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvc3RyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvbWVtY2hyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9kZWMyZmx0L2RlY2ltYWxfc2VxLnJzAGNyYXRlcy9zZXJkZV9qc29uLTEuMC4xNTcvc3JjL2xleGljYWwvYmhjb21wLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvc3RyYXRlZ3kvZHJhZ29uLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9iaWdudW0ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3RocmVhZC9sb2NhbC5ycwBjcmF0ZXMvanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBjcmF0ZXMvc2VyZGVfanNvbi0xLjAuMTU3L3NyYy9sZXhpY2FsL21hdGgucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvc3RyaW5nLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2NvbGxlY3Rpb25zL2J0cmVlL25hdmlnYXRlLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9kZWMyZmx0L3BhcnNlLnJzAGNyYXRlcy9zZXJkZV9qc29uLTEuMC4xNTcvc3JjL2xleGljYWwvcGFyc2UucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy91bmljb2RlL3ByaW50YWJsZS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9jb2xsZWN0aW9ucy9idHJlZS9ub2RlLnJzAGNyYXRlcy9zZXJkZV9qc29uLTEuMC4xNTcvc3JjL2RlLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL2ZtdC9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL2lvL21vZC5ycwBjcmF0ZXMvc2VyZGVfY29yZS0xLjAuMjMwL3NyYy9kZS9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvbW9kLnJzAGNyYXRlcy9zZXJkZV9qc29uLTEuMC4xNTcvc3JjL2xleGljYWwvY2FjaGVkLnJzAGNyYXRlcy9zZXJkZV9qc29uLTEuMC4xNTcvc3JjL3JlYWQucnMAL3J1c3QvZGVwcy9kbG1hbGxvYy0wLjIuMTEvc3JjL2RsbWFsbG9jLnJzAGNyYXRlcy9qcy1zeXMtMC4zLjEwNy9zcmMvbGliLnJzAGNyYXRlcy9zZXJkZS13YXNtLWJpbmRnZW4tMC42LjUvc3JjL2xpYi5ycwBjcmF0ZXMvc2hhMi0wLjExLjMvc3JjL3NoYTI1Ni93YXNtMzJfc2ltZDEyOC5ycwAMdGhlIEpTT04gYXQgwBcgaXMgbmVzdGVkIGRlZXBlciB0aGFuIMAHIGxldmVscwAgbmVzdGVkIGRlZXBlciB0aGFuIHRoZSBsaW1pdCBvZiDAByBsZXZlbHMAF3RoZSBnYXRlIGhhcyBtb3JlIHRoYW4gwAcgY2hlY2tzACdjdXQgb2ZmOiB0aGUgYXJyYXkgdGhhdCBzdGFydHMgb24gbGluZSDACyBuZXZlciBlbmRzAMAsIGNhbid0IGJlIHJlcHJlc2VudGVkIGFzIGEgSmF2YVNjcmlwdCBudW1iZXIABmNoZWNrIMAIIGhhcyBubyDAHzogaXQgbXVzdCBiZSBhIG5vbi1ibGFuayBzdHJpbmcAGnRoZSByZXBseSBlbmRzIGluc2lkZSB0aGUgwBAgdGhhdCBzdGFydHMgYXQgwBA6IGl0IHdhcyBjdXQgb2ZmAAZjaGVjayDABSBoYXMgwAYgdHdpY2UAEGZsb2F0aW5nIHBvaW50IGDAAWAAAWDABmAgb3IgYMABYAALY2hhcmFjdGVyIGDAAWAACWludGVnZXIgYMABYAAJYm9vbGVhbiBgwAFgAA9taXNzaW5nIGZpZWxkIGDAAWAAEWR1cGxpY2F0ZSBmaWVsZCBgwAFgAAFgwAFgAAFbwAFdABlsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAQgTWlCAAlpbiBjaGVjayDAMCwgZXhwZWN0RXhpdCBpcyBub3QgYSB3aG9sZSBudW1iZXIgZnJvbSAwIHRvIDI1NQAgCgpZb3VyIGxhc3QgcmVwbHkgd2FzIHJlamVjdGVkOiDAJgpSZXBseSBhZ2FpbiB3aXRoIG9ubHkgdGhlIEpTT04gYXJyYXkuAB5pdCB3YXMgYXBwcm92ZWQsIGJ1dCB0aGVuIHRoZSDAEiBsYXllciBibG9ja2VkIGl0LgAEdGhlIMASIGxheWVyIGJsb2NrZWQgaXQuABFzdGFydCBieXRlIGluZGV4IMAmIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSDACCAoYnl0ZXMgwAsgb2Ygc3RyaW5nKQAPZW5kIGJ5dGUgaW5kZXggwCYgaXMgbm90IGEgY2hhciBib3VuZGFyeTsgaXQgaXMgaW5zaWRlIMAIIChieXRlcyDACyBvZiBzdHJpbmcpAAhKc1ZhbHVlKMABKQABCsACLiDAAzogYMAPYCAoZXhwZWN0IGV4aXQgwAEpAMALIChvcyBlcnJvciDAASkABkVycm9yKMAILCBsaW5lOiDACiwgY29sdW1uOiDAASkAJWl0IGRyb3BzIG9yIGNoYW5nZXMgdGhlIHNvdW5kIGNoZWNrICLAASIABgpb4oCmIMAQIGNoYXJzIGN1dCDigKZdCgABAgBFcnJvcgAAADgJEABPAAAAzQEAADcAAAA4CRAATwAAAGkEAAAkAAAAR2F0ZVJ1bnB1cnBvc2VyZXN1bHRzcGFzc2V4aXRDb2Rlb3V0cHV0dGltZWRPdXRzaWduYWwAAADxExAACAAAAPkTEAAGAAAA/xMQAAgAAAAHFBAABgAAAEdhdGVSdW5QdXJwb3NlYmFzZWxpbmVldmFsdWF0aW9ucmVwYWlyAAA+FBAACAAAAEYUEAAKAAAAUBQQAAYAAABHYXRlQ2hlY2tSZXN1bHRjaGVja38UEAAFAAAA8RMQAAgAAAD5ExAABgAAAP8TEAAIAAAA7RMQAAQAAAAHFBAABgAAAEFDQ0VQVEFOQ0UgR0FURSAoaW1tdXRhYmxlIGZvciB0aGlzIHJ1bik6LCB0aW1lZCBvdXQobm8gb3V0cHV0KW5vbmVjb250cm9sYmlkaXJlY3Rpb25hbC1vdmVycmlkZW5hbWVjb21tYW5kC3RoZXJlIGlzIGEgwCMgY2hhcmFjdGVyIGluIHRoZSBjb21tYW5kIG9mIGNoZWNrIMAEIChVK8MgAABpBAABKQBHYXRlQ2hlY2tleHBlY3RFeGl0ABQVEAAEAAAAGBUQAAcAAABpFRAACgAAAHRoZSBnYXRlIGhhcyBubyBjaGVja3MAAEAAAABQcm9vZmZpcnN0X2dhdGVwcm92ZW4AAACtFRAACgAAALcVEAAGAAAAAAAAAAwAAAAEAAAADwAAABAAAABpbnZhbGlkX2Rlc2lnbnRoZSByZXBseSBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgMSBNaUJjb2Rlc3RhdHVzZXhwZWN0ZXhpdHRoZSByZXBseSBoYXMgbm8gY2hlY2tzOiBleHBlY3RlZCBhIEpTT04gYXJyYXkgb2YgeyBuYW1lLCBjb21tYW5kIH1hcnJheSdzIHdyYXBwZXJhcnJheWV4cGVjdGVkIGEgdmFsdWVleHBlY3RlZCBhIGtleSBpbiBkb3VibGUgcXVvdGVzZXhwZWN0ZWQgYSBjb2xvbmV4cGVjdGVkIGEgY29tbWEgb3IgYSBjbG9zaW5nIGJyYWNrZXRhIHRyYWlsaW5nIGNvbW1hYW4gaW52YWxpZCBlc2NhcGVhIGNvbnRyb2wgY2hhcmFjdGVyIGluIGEgc3RyaW5nYW4gaW52YWxpZCBudW1iZXJtb3JlIHRleHQgYWZ0ZXIgdGhlIHZhbHVlAACAAAAAAAAAAAgAAAAEAAAAEQAAABIAAAB0aGUgcmVwbHkgZW5kcyBpbnNpZGUgaXRzIHJlYXNvbmluZyBibG9jazogaXQgd2FzIGN1dCBvZmZZb3UgZGVzaWduIHRoZSBhY2NlcHRhbmNlIGdhdGUgZm9yIGEgdGFzaywgYmVmb3JlIGFueW9uZSBzdGFydHMgb24gaXQuIERvIG5vdCBkbyB0aGUgdGFzay4KClJlcGx5IHdpdGggb25lIEpTT04gYXJyYXkgYW5kIG5vdGhpbmcgZWxzZToKW3sibmFtZSI6ICJ3aGF0IGl0IGNoZWNrcyIsICJjb21tYW5kIjogImEgc2hlbGwgY29tbWFuZCIsICJleHBlY3RFeGl0IjogMH1dCgotIEdpdmUgZXZlcnkgZXhwbGljaXQgcmVxdWlyZW1lbnQgb2YgdGhlIHRhc2sgaXRzIG93biBjaGVjaywgd2l0aCAxIHRvIDY0IGNoZWNrcyBpbiBhbGwuCi0gQSBjaGVjayBwYXNzZXMgd2hlbiBpdHMgY29tbWFuZCBleGl0cyB3aXRoIGV4cGVjdEV4aXQgKDAgaWYgbGVmdCBvdXQpLiBOb2JvZHkgcmVhZHMgaXRzIG91dHB1dCB0byBkZWNpZGUuCi0gRWFjaCBjaGVjayBzaG91bGQgZmFpbCBub3csIGFuZCBwYXNzIG9ubHkgb25jZSBpdHMgcmVxdWlyZW1lbnQgaXMgbWV0LgotIENvbW1hbmRzIHJ1biBvbmUgYXQgYSB0aW1lIGluIGJhc2gsIGluIHRoZSBwcm9qZWN0J3MgZm9sZGVyLCB3aXRoIG5vIGlucHV0IGFuZCBubyBzZWNyZXRzLiBUaGV5IG11c3Qgbm90IGNoYW5nZSB0aGUgcHJvamVjdC4KLSBVc2Ugb25seSBwcm9ncmFtcyB0aGF0IGFyZSBzdXJlIHRvIGJlIGluc3RhbGxlZC4KLSBFc2NhcGUgZXZlcnkgYmFja3NsYXNoIGluIGEgSlNPTiBzdHJpbmcuQ29tcGxldGlvblJlcXVlc3RzeXN0ZW1wcm9tcHRpcyB0cnVlLCBidXQgZXhpdENvZGUgaXMgbm90IHRoZSBleHBlY3RlZCBvbmVpcyBmYWxzZSwgYnV0IGV4aXRDb2RlIGlzIHRoZSBleHBlY3RlZCBvbmVpcyB0cnVlLCBidXQgdGhlIGNoZWNrIHRpbWVkIG91dG11c3QgYmUgbnVsbCB3aGVuIHRoZSBjaGVjayB0aW1lZCBvdXQAAAAAAAAACAAAAAQAAAATAAAAFAAAAGlzIGZhbHNlLCBidXQgZXZlcnkgcmVzdWx0IHBhc3NlZGlzIHRydWUsIGJ1dCB0aGUgcnVuIGhhcyBubyByZXN1bHRzaXMgdHJ1ZSwgYnV0IGEgcmVzdWx0IGZhaWxlZEV4Y2VycHRoZWFkbWFya2VydGFpbFN0ZXBzdGF0ZWVmZmVjdHJlc3VsdHJ1bmNoZWNrZWRhcHBsaWVkcmV3b3JrZWRyZXBhaXJlZGNvbnNlbnRlZMUbEAAHAAAAzBsQAAcAAADTGxAACAAAANsbEAAIAAAA4xsQAAkAAABFZmZlY3R0eXBlcnVuQ2hlY2tpbmRleHJvdW5kYXBwbHlXb3JrcmVwYWlyV29ya2ZhaWx1cmVzcmVwYWlyR2F0ZWFza0NvbnNlbnRjaGVja3NzdWNjZWVkdW5wcm92ZW5yZWplY3RXZWFrR2F0ZWhhbHRyZWFzb25tZXNzYWdlTG9vcFBoYXNlY2hlY2tpbmdhcHBseWluZ3Jld29ya2luZ3JlcGFpcmluZ2NvbnNlbnRpbmdvdmVyTG9vcFN0YXRlbGltaXRzcGhhc2Vzb3VuZHByb29mAACcHBAACAAAAKQcEAAIAAAArBwQAAkAAAC1HBAACQAAAL4cEAAKAAAAyBwQAAQAAADVHBAABgAAANscEAAFAAAAXxwQAAYAAAArHBAABQAAAN8TEAAHAAAA5hMQAAcAAADgHBAABQAAAOUcEAAFAAAATG9vcExpbWl0c21heFJvdW5kc2NhbkFwcGx5Y2FuUmVwYWlyR2F0ZWYdEAAJAAAAbx0QAAgAAAB3HRAADQAAAEdhdGVIYWx0UmVhc29uY2Fwbm9fYXBwbHljb25zZW50X3JlZnVzZWRnYXRlX3dlYWtlbmVkYWJvcnRlZGNhbGxiYWNrX2ZhaWxlZHRoZSByZXBhaXJlZCBnYXRlIHdhcyBub3QgYXBwcm92ZWR0aGUgbG9vcCBnb3QgYW4gZXZlbnQgdGhhdCBpdCBkaWQgbm90IGFzayBmb3JpdCBoYXMgZmV3ZXIgZGlzdGluY3QgY2hlY2tzdGhlIGdhdGUgaXMgcmVkLCBhbmQgdGhlcmUgaXMgbm8gYXBwbHlXb3JrIHRvIGNoYW5nZSB0aGUgd29ya3NwYWNlInRoZSBnYXRlIGlzIHN0aWxsIHJlZCBhZnRlciByb3VuZCDABCBvZiDIAAAAOi8vdHJ1ZWZhbHNlbnVsbAEBAAFuZXh0cmVmdXNhbGludmFsaWRfZ2F0ZQABAgAVAAAACAAAAAQAAAAWAAAAFwAAAAABAgMEBQYHCAkKCwwNAAECAwRkaXNwb3NpdGlvbmtpbmRhbGxvd2VkZGVuaWVkACYfEAAHAAAALR8QAAYAAABkZW5pZWRCeXBvbGljeWhvb2tvcmdwZXJzaXN0ZWRfcnVsZWNsYXNzaWZpZXJjb21wbGlhbmNld3JpdGVfcHJvdGVjdGlvbmFza19yZXNvbHV0aW9ucmVhZF9ib3VuZGFyeW1vZGUAAEwfEAAGAAAAUh8QAAQAAABWHxAAAwAAAFkfEAAOAAAAZx8QAAoAAABxHxAACgAAAHsfEAAQAAAAix8QAA4AAACZHxAADQAAAKYfEAAEAAAAY2F1c2V1bmF2YWlsYWJsZXBhcnNlX2Vycm9yAAEgEAALAAAADCAQAAsAAABtb2RlbFJlcXVlc3RlZG1vZGVsVXNlZGZhbGxiYWNrZnJvbXRvcmVsZWFzZWRkZWZhdWx0YWNjZXB0RWRpdHNieXBhc3NQZXJtaXNzaW9uc3BsYW5kb250QXNrYXV0bwBVIBAABwAAAFwgEAALAAAAZyAQABEAAAB4IBAABAAAAHwgEAAHAAAAgyAQAAQAAABhc2tDbGFzc2NsYXNzZXNvcmlnaW5tYW5kYXRlZyAQABEAAAB8IBAABwAAAHNldHRsZW1lbnRodW1hbl9hbGxvd2VkaHVtYW5fcmVmdXNlZGFwcHJvdmFsX3dpbmRvd19leHBpcmVkZGVuaWFsX2xpbWl0X3dpbmRvd19leHBpcmVkcGFya19zbGFfZXhwaXJlZG5vX2FwcHJvdmVyYXBwcm92ZXJfdW5hdmFpbGFibGVhcHByb3Zlcl9lcnJvcmFwcHJvdmVyX2NvbnRyYWN0cHJlc2VudGF0aW9uX2ZhaWxlZGJsYW5rZXRfYWxsb3dfcmVmdXNlZHBvbGljeV9hbGxvd2VkcG9saWN5X3JlZnVzZWR0YXNrX2Fib3J0ZWTuIBAADQAAAPsgEAANAAAACCEQABcAAAAfIRAAGwAAADohEAAQAAAASiEQAAsAAABVIRAAFAAAAGkhEAAOAAAAdyEQABEAAACIIRAAEwAAAJshEAAVAAAAsCEQAA4AAAC+IRAADgAAAMwhEAAMAAAAd2hvcGFydHlwZXJzb25lbmdpbmVob3N0UCIQAAYAAABMHxAABgAAAFYiEAAGAAAAXCIQAAQAAADzFBAABAAAAGFwcHJvdmVyd2luZG93YXBwcm92YWxfZmFjdG9yeWRlbmlhbF9saW1pdAAAliIQABAAAACmIhAADAAAAHdoZW5ub3RlAAAAAP7///8BAAAAAgAAAAAAAAABAEH0xcAACyEBAAAWAAAAAAAAAAD8//8AAAAAAAQAAAAAAAAAFx8QAAsAQaTGwAALBQEAABYBAEHAxsAACxkiHxAABAAAAAgAAAA0HxAAAgAAAEAAARYBAEHwxsAACxhEHxAACAAAAAgAAACsHxAACgAAAEAAARYAQaDHwAALNfwfEAAFAAAACAAAABggEAACAAAAQAABBwAAAAAAAAAAwA8AAAAAAADAAAAAAAAAAGcfEAAKAEHkx8AACwQBAAEIAEGAyMAACwkoIBAADgAAAAYAQZTIwAALBRAABQgBAEGwyMAACwk2IBAACQAAAAcAQcTIwAALIRAABQgBAAAAAAAAAAAOAAAAAAAAAA4AAAAAAAA/IBAACABB9MjAAAsEAQAFCABBkMnAAAsJRyAQAAQAAAAGAEGkycAACwUQAAgIAQBBwMnAAAsJSyAQAAIAAAAHAEHUycAACwUQAAgIAQBB8MnAAAsK/B8QAAUAAAAJAwBBhMrAAAshQAAICAEAAAAAAAAAAOAPAAAAAAAA4AAAAAAAAE0gEAAIAEG0ysAACwQBAAEJAEHQysAACxmmHxAABAAAAAgAAACIIBAABgAAAEAADAkBAEGAy8AACwq4IBAACAAAAAkBAEGUy8AACwVAAAwJAQBBosvAAAsBAQBBsMvAAAsJwCAQAAcAAAABAEHEy8AACwUCAAwJAQBB4MvAAAsKAQAAAAAAAAAJAQBB9MvAAAsEQAAPCQBBkMzAAAsJxyAQAAYAAAAJAEGkzMAACwRAAAwJAEHAzMAACwnNIBAABwAAAAYAQdTMwAALBBAADAkAQfDMwAALCoYcEAAGAAAACQIAQYTNwAALBEAADAkAQaDNwAALGKYfEAAEAAAACAAAANQgEAACAAAAQAABCgBB0M3AAAsKuCAQAAgAAAAJAQBB5M3AAAsEQAABCgBB8s3AAAsBgABBgM7AAAsJwCAQAAcAAAABAEGUzsAACwQCAAEKAEGwzsAACwoBAAAAAAAAAAkBAEHEzsAACwRAABYKAEHTzsAACxL+AAAAAAAAAEYAAAAA5CAQAAoAQfTOwAALBAEAABYAQZDPwAALGSIfEAAEAAAACAAAANghEAAOAAAAQAAYFgEAQbPPwAALEjgAAAAAAAAACAAAAABIIhAAAwBB1M/AAAsFAQAYFgEAQfDPwAALGUsiEAAFAAAACAAAAGAiEAAFAAAAQAAaFgEAQaDQwAALCYgiEAAIAAAABQBBtNDAAAsEMAAaFgBB0NDAAAsYkCIQAAYAAAAIAAAAtCIQAAIAAABAABoWAEGA0cAACwnEIhAABAAAAAoAQZTRwAALBQgAGBYBAEGw0cAACwnIIhAABAAAAAYAQcTRwAALBBAAGBYAQeDRwAALCccgEAAGAAAACQBB9NHAAAvFBkAAABYAAAAAAAAAAG1pc3Npb25JZHBhcmVudE1pc3Npb25JZGRlcHRoQ1JFQVRFRFFVRVVFRExBVU5DSElOR1JVTk5JTkdXQUlUSU5HQkxPQ0tFRFJFVFJZSU5HSU5URVJSVVBURURTVUNDRUVERURQQVJUSUFMRkFJTEVEQ0FOQ0VMTEVEVElNRURfT1VUQ1JBU0hFRAAAHSkQAAcAAAAkKRAABgAAACopEAAJAAAAMykQAAcAAAA6KRAABwAAAEEpEAAHAAAASCkQAAgAAABQKRAACwAAAFspEAAJAAAAZCkQAAcAAABrKRAABgAAAHEpEAAJAAAAeikQAAkAAACDKRAABwAAAGV4ZWN1dGlvbk91dGNvbWVDT01QTEVURUQAAAAMKhAACQAAAGspEAAGAAAAcSkQAAkAAAB6KRAACQAAAIMpEAAHAAAAc3VjY2Vzc291dHB1dFRleHRldmlkZW5jZVJlZnN2ZXJpZmljYXRpb252ZXJpZmllZHVudmVyaWZpZWRmYWlsZWQAAABpKhAACAAAAHEqEAAKAAAAeyoQAAYAAABzdW1tYXJ5Y3JpdGVyaW9uSWRzY29tcGxldGlvbkRlY2lzaW9uYWNjZXB0ZWRyZWplY3RlZAAAAMEqEAAIAAAAySoQAAgAAAABIBAACwAAAGNhdGVnb3J5TEFVTkNIRVhFQ1VUSU9OVkVSSUZJQ0FUSU9OAPQqEAAGAAAA+ioQAAkAAAADKxAADAAAAHEpEAAJAAAAeikQAAkAAACDKRAABwAAAEEpEAAHAAAAZGV0YWlsc3VzYWdlaW5wdXRUb2tlbnNvdXRwdXRUb2tlbnN0b3RhbFRva2Vuc2Nvc3RVc2R0dXJuc3RvdWNoZWRSZXNvdXJjZXNleGVjdXRvckRpYWdub3N0aWNzZXhlY3V0b3JJZHByb2Nlc3NFeGl0Q29kZWxhdW5jaEVycm9yc3RkZXJycmVtb3RlTG9jYXRpb251c2VyY3dkcGlkcGxhdGZvcm1yZW1vdGVFdmlkZW5jZXJlbW90ZVRhcmdldElkc3RhcnRlZEF0TXNmaW5pc2hlZEF0TXMAAAAAAAD+/////38AAHqFAUAAYAAAAQBBzNjAAAsEAQAAFgBB6djAAAsIKRAACQAAAAUAQfzYwAALBTAAABYBAEGY2cAACwkJKRAADwAAAAUAQazZwAALBDAAABYAQcjZwAALChgpEAAFAAAACgEAQdzZwAALBQgAABYBAEH42cAACxmxGxAABQAAAAgAAACMKRAADgAAAEAAABYBAEGo2sAACxn8KRAAEAAAAAgAAAAYKhAABQAAAEAAABYBAEHY2sAACwlAKhAABwAAAAQAQezawAALBQQAABYBAEGI28AACwlHKhAACgAAAAUAQZzbwAALBDAAABYAQanbwAALAQIAQbjbwAALCVEqEAAMAAAAAQBBzNvAAAsFAgAAFgEAQejbwAALCQEAAAAAAAAABQBB/NvAAAsEMAAIFgBBidzAAAsUeAAAAAAAAAAIAAAAAAAAXSoQAAwAQazcwAALBQEAABYBAEHI3MAACxkhFhAABgAAAAgAAACEKhAAAwAAAEAAChYBAEH43MAACwmcKhAABwAAAAUAQYzdwAALBDAAChYAQZndwAALAUAAQajdwAALCaMqEAAMAAAAAQBBvN3AAAsEAgAKFgBB2N3AAAsJAQAAAAAAAAAFAEHs3cAACwQwAA0WAEGI3sAACxmvKhAAEgAAAAgAAADUKhAAAwAAAEAAABYBAEGq3sAACwE+AEG43sAACwlDHBAACAAAAAEAQczewAALBQIAABYBAEHa3sAACw88AAAAAAAAAAwAAAAAAAEAQfzewAALBAEAEBYAQZjfwAALGewqEAAIAAAACAAAABArEAAHAAAAQAARFgEAQcjfwAALCYwcEAAHAAAABQBB3N/AAAsFMAARFgEAQfjfwAALCR0WEAAEAAAABQBBjODAAAsEMAARFgBBqODAAAsJSCsQAAcAAAADAEG84MAACwT//xEWAEHK4MAACwKADwBB2ODAAAsFTysQAAUAQezgwAALBAEAABYAQYjhwAALCVQrEAALAAAACgBBnOHAAAsECAAWFgBBuOHAAAsJXysQAAwAAAAKAEHM4cAACwQIABYWAEHo4cAACwlrKxAACwAAAAoAQfzhwAALBAgAFhYAQZjiwAALCXYrEAAHAAAACgBBrOLAAAsECAAWFgBByOLAAAsJfSsQAAUAAAAKAEHc4sAACwQIABYWAEHr4sAACwEgAEH44sAACwmCKxAAEAAAAAEAQYzjwAALBAIAABYAQajjwAALCQEAAAAAAAAABQBBvOPAAAsEMAAcFgBBy+PAAAsSgP8fAAAAAACAAAAAAJIrEAATAEHs48AACwUBAAAWAQBBiOTAAAsJpSsQAAoAAAAFAEGc5MAACwUwAB4WAQBBuOTAAAsKrysQAA8AAAAKAwBBzOTAAAsEiAAeFgBB6OTAAAsJBxQQAAYAAAAFAEH85MAACwQwAB4WAEGY5cAACwn/ExAACAAAAAQAQazlwAALBAQAHhYAQcjlwAALCb4rEAALAAAABQBB3OXAAAsEMAAeFgBB+OXAAAsJySsQAAYAAAAFAEGM5sAACwQwAB4WAEGc5sAACxHABwAAAAAAAMAHAADPKxAADgBBvObAAAsEAQAeFgBB2ObAAAsJXCIQAAQAAAAFAEHs5sAACwUwACUWAQBBiOfAAAsJ3SsQAAQAAAAFAEGc58AACwUwACUWAQBBuOfAAAsJ4SsQAAMAAAAFAEHM58AACwUwACUWAQBB6OfAAAsK5CsQAAMAAAAKAQBB/OfAAAsFCAAlFgEAQZjowAALCecrEAAIAAAABQBBrOjAAAsFMAAlFgEAQcjowAALCe8rEAAOAAAAAgBB3OjAAAsEAgAeFgBB+OjAAAsJ/SsQAA4AAAAFAEGM6cAACwQwAB4WAEGo6cAACwkLLBAACwAAAAoAQbzpwAALBQgAABYBAEHY6cAACwkWLBAADAAAAAoAQezpwAALHQgAABYBAAAAAAAAAP4/AAAAAAAABiAAAAAAAAABAEGc6sAACwQBAAAWAEG46sAACyLfExAABwAAAAgAAABYFBAAAwAAAEAAABYBAAAAAAAAAPgfAEHo6sAACwnmExAABwAAAAEAQfzqwAALHQIAABYBAAAAAAAAAPAfAAAAAAAAEA8AAAAAAAABAEGs68AACyEBAAIWAAAAAAAAAADgAAAAAAAAAGAAAAAAAAAAfxQQAAUAQdzrwAALBQEAAxYBAEH468AACwkUFRAABAAAAAUAQYzswAALBTAABBYBAEGo7MAACwkYFRAABwAAAAUAQbzswAALBTAABBYBAEHY7MAACwppFRAACgAAAAoCAEHs7MAACwQIAAQWAEGI7cAACwrxExAACAAAAAoDAEGc7cAACwWIAAMWAQBBuO3AAAsJ+RMQAAYAAAAFAEHM7cAACwUwAAMWAQBB6O3AAAsJ/xMQAAgAAAAEAEH87cAACwUEAAMWAQBBmO7AAAsJ7RMQAAQAAAAEAEGs7sAACwUEAAMWAQBByO7AAAsJBxQQAAYAAAAFAEHc7sAACwQwAAMWAEH47sAACwntExAABAAAAAQAQYzvwAALDQQAABYBAAAAAAAAAAMAQaTvwAALpR1jdXQgb2ZmOiB0aGUgSlNPTiB0aGF0IHN0YXJ0cyBoZXJlIG5ldmVyIGVuZHNhIE5VTCBieXRlLCBhcyBpbiBiaW5hcnkgZGF0YSBvciBVVEYtMTYsOyB0aGUgcmVzdCBvZiB0aGUgbGluZSBpcyB1bnJlYWRub3QgVVRGLTgsIGJ1dCBwZXJoYXBzIFdpbmRvd3MtMTI1MiBvciBMYXRpbi0xOiBzYXZlIHRoZSBsb2cgYXMgVVRGLTh0aGUgbGluZXMgZW5kIGluIENSIGFsb25lOiBzYXZlIHRoZSBsb2cgd2l0aCBMRiBvciBDUkxGQ291bnRzcmVjb3Jkc2RlZmVjdGl2ZW1hbGZvcm1lZHNraXBwZWRmaW5kaW5nc2J5Q29kZXRhbGxpZXNBdWRpdEZpbmRpbmdsaW5laXNzdWVzAAECAwQFBgcICQoLDA0ODxAREhMUFQAAAAAIAAAABAAAABgAAAAZAAAAGRsDIAIEAQ1oYXMgYSB0cmFpbGluZyBjb21tYWxhY2tzIGEgY29tbWEgb3IgaXRzIGVuZCBiZWZvcmUgdGhpcyBsaW5lAAAA0CIQACEAAAAoLBAALwAAAPg0EAAOAAAAVVRGLTMyc2F2ZSBpdCBhcyBVVEYtOFVURi0xNkxFVVRGLTE2QkVnemlwZGVjb21wcmVzcyBpdCBmaXJzdHpzdGRhIHppcCBhcmNoaXZlZXh0cmFjdCBpdCBmaXJzdHVuc3VwcG9ydGVkX2VuY29kaW5nYW4gb2JqZWN0YW4gYXJyYXlhbnkgdmFsdWVhIGJvb2xlYW5hIHN0cmluZ2Egbm9uLWVtcHR5IHN0cmluZ2Fza09yaWdpbnNhc2tDbGFzc2VzbW9kZVJlbGVhc2VSZWFzb25zZmFsbGJhY2tDYXVzZXNhIGZpbml0ZSBudW1iZXIgZnJvbSAwIHVwYSB3aG9sZSBudW1iZXIgZnJvbSAwIHVwYSB3aG9sZSBudW1iZXIgZnJvbSAwIHRvIDI1NWEgd2hvbGUgbnVtYmVyIG9yIG51bGxJc3N1ZXBhdGhpcyBtaXNzaW5nIgJcdcMgAABpBAAAdGhlIHJlY29yZAABAgMEBQYHCAkKC2EgbnVtYmVyIHRoYXQgaXNuJ3QgZmluaXRlYSBudW1iZXJhbiBlbXB0eSBzdHJpbmdhIGtub3duIHdvcmR1bmRlZmluZWRhIHZhbHVlIHRoYXQgSlNPTiBjYW5ub3QgaG9sZGEgdmFsdWUgdGhhdCB0aHJvd3Mgd2hlbiBpdCBpcyByZWFkYW4gYXJyYXkgb2YgbW9yZSB0aGFuIDQsMDAwLDAwMCBpdGVtczsgb21pdCB0aGUgbWVtYmVySXNzdWVDb2Rlc2hhcGV3b3JkSTFJMkkzSTRJNUk2STdJOE0xTTJNM000TTVNNkcxRzJHM2pzb25pbnRlcm5hbAAAAAAABAAAAAQAAAAaAAAAGwAAAGlzIHByZXNlbnQsIGJ1dCBob2xkcyBub3RoaW5nIHRoYXQgY291bGQgbWVldCB0aGlzIHJ1bGVNaXNzaW9uRXhlY3V0aW9uT3V0Y29tZVN0cnVjdHVyZWRGYWlsdXJlQ2F0ZWdvcnlNaXNzaW9uU3RhdGVTdHJ1Y3R1cmVkRmFpbHVyZW11c3QgYmUgdHJ1ZSBleGFjdGx5IHdoZW4gc3RhdGUgaXMgU1VDQ0VFREVEYnV0IGEgcmVzdWx0J3Mgc3RhdGUgbXVzdCBiZSB0ZXJtaW5hbGJ1dCBhIG1pc3Npb24gdGhhdCBTVUNDRUVERUQgbXVzdCBiZSB2ZXJpZmllZGJ1dCB0aGUgbWlzc2lvbiBTVUNDRUVERURidXQgU1VDQ0VFREVEIGFuZCBQQVJUSUFMIG5lZWQgQ09NUExFVEVEc28gdGhlIG1pc3Npb24gaXMgRkFJTEVELCBub3QgUEFSVElBTGlzIGJlZm9yZSBzdGFydGVkQXRNc2NhbmNlbGxlZAAA8RMQAAgAAAAHFBAABgAAAP8TEAAIAAAAvisQAAsAAAB5PRAACQAAAEV4ZWN1dG9yT3V0Y29tZUNsYXNzaWZpY2F0aW9uZmFpbHVyZXRoZSBleGVjdXRvciBuZXZlciBzdGFydGVkdGhlIGV4ZWN1dG9yIHdhcyBjYW5jZWxsZWR0aGUgZXhlY3V0b3IgdGltZWQgb3V0dGhlIGV4ZWN1dG9yIGV4aXRlZCAwLCBidXQgbm90aGluZyB2ZXJpZmllZCB0aGUgd29ya3RoZSBleGVjdXRvciBleGl0ZWQgMCBhbmQgdGhlIHdvcmsgd2FzIHZlcmlmaWVkdGhlIGV4ZWN1dG9yIGVuZGVkIHdpdGggbm8gZXhpdCBjb2RlIG9yIHNpZ25hbE1pc3Npb25TZXRPdXRjb21lTWlzc2lvblNldFN1bW1hcnlvdXRjb21lc3VjY2VlZGVkcGFydGlhbGNyYXNoZWR0b3RhbGFsbFN1Y2NlZWRlZHNvbWVTdWNjZWVkZWRhbGxGYWlsZWRhbnlIYXJkRmFpbHVyZWFsbENvbXBsZXRlZEV4ZWN1dGlvblNldHRsZW1lbnRCeUFwcHJvdmFsV2luZG93RGVuaWFsTGltaXRXaW5kb3dBcHByb3ZhbEZhY3RvcnlXaW5kb3d0b29sZGVuaWFsX2xpbWl0X2ZhbGxiYWNrAABMHxAABgAAAFIfEAAEAAAAVh8QAAMAAABZHxAADgAAAHsfEAAQAAAAdT8QAAQAAAB5PxAAFQAAAHJlYWxfYXBwcm92YWx3cml0ZV91bmp1ZGdlZHdyaXRlX3Byb3RlY3RlZHJ1bGVfdW5yZWFkYWJsZXRvb2xfZGVmYXVsdAAAAMg/EAANAAAAUh8QAAQAAABWHxAAAwAAANU/EAAOAAAA4z8QAA8AAABZHxAADgAAAPI/EAAPAAAATB8QAAYAAAABQBAADAAAAPI/EAAPAAAAZXJyb3J0aW1lb3V0cmF0ZV9saW1pdGVkYEAQAAUAAABlQBAABwAAAGxAEAAMAAAAcmVsZWFzYWJsZUFza0NsYXNzZXMfOhAACgAAACk6EAAKAAAAkEAQABQAAAAzOhAAEgAAAEU6EAAOAAAAQXBwcm92YWxEZW5pZWRDb2RlcGVuZGluZ2FyZ3NfY2hhbmdlZGFscmVhZHlfZXhlY3V0ZWRyZXF1aXJlc1JlYWxBcHByb3ZhbGV4cGlyZXNBdGxlYXNlVW50aWwBQRAAFAAAABVBEAAJAAAAHkEQAAoAAAB1bmNoYW5nZWRjaGFuZ2VkdW5wcmVzZW50YWJsZQAAAEBBEAAJAAAASUEQAAcAAABQQRAADQAAAENsb3NlZGtlZXBzRWRpdHBhcmtleGVjdXRlAADtExAABAAAAIdBEAAEAAAAi0EQAAcAAABWZXJkaWN0YWxsb3dkZW55YXNrYXNrX3BlcnNvbmFyZ3NEaWdlc3RhcHByb3ZlZERpZ2VzdAAAAHU/EAAEAAAAyUEQAAoAAADTQRAADgAAAGVuZGluZ2VkaXRpc0RlY2lzaW9ucmVjaGVjawD8QRAABgAAAAJCEAAEAAAABkIQAAoAAAAQQhAABwAAALNBEAAFAAAAuEEQAAQAAAC8QRAAAwAAAL9BEAAKAAAAQXBwcm9hY2hvcGVuam9pbnJlY2FsbGFza2luZ3BhcmtlZGNsYWltZWQAAABuQhAABgAAAHRCEAAGAAAALR8QAAYAAAAmHxAABwAAAHpCEAAHAAAAYWJzZW50ZmxhZ3RleHRvdGhlcgCsQhAABgAAALJCEAAEAAAAtkIQAAQAAAC6QhAABQAAAGFuc3dlcmVkcGFya19zbGFub2JvZHl0aHJldwDgQhAACAAAAJAiEAAGAAAA6EIQAAgAAADwQhAABgAAAPZCEAAFAAAAUEEQAA0AAADRHRAABwAAAFAiEAAGAAAATB8QAAYAAABzZXR0bGVkQnkAAACzQRAABQAAAERDEAAJAAAAiCIQAAgAAADIIhAABAAAAAEgEAALAAAAbXVzdCBiZSBhYnNlbnQ6IG9ubHkgYSBwZXJzb24ncyBkZWNpc2lvbiBjYXJyaWVzIGEgbm90ZQAAAgACAwECAwECAQACBAABbXVzdCBiZSBhYnNlbnQ6IG9ubHkgdGhlIGVuZ2luZSBoYXMgb25laXMgbWlzc2luZzogdGhlIGVuZ2luZSBuYW1lcyBpdHMgd2luZG93d2hpY2ggaXMgbm90IHRoZSB3aW5kb3cgb2YgdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudDogdGhpcyBzZXR0bGVtZW50LmtpbmQgbmFtZXMgbm8gYXBwcm92ZXJ3aGljaCBjYW5ub3QgZW5kIGEgd2FpdCB3aXRoIHRoaXMgc2V0dGxlbWVudC5raW5kbXVzdCBiZSBhYnNlbnQgd2hlbiB0aGUgY2FsbCBpcyBkZW5pZWRtdXN0IGJlIGFic2VudCBiZXNpZGUgYSBzZXR0bGVtZW50OiBhIG1vZGUgcmVsZWFzZXMgb25seSB3aGF0IG5vYm9keSB3YXMgYXNrZWQAAQIDBAVidXQgb25seSBieXBhc3NQZXJtaXNzaW9ucyByZWxlYXNlcyBhbiBhc2ttdXN0IGJlIGEgd29yZCBvZiB2b2NhYnVsYXJ5LnJlbGVhc2FibGVBc2tDbGFzc2VzAAAAAAAAAAwAAAAEAAAAHAAAAB0AAABtdXN0IGJlIHRoZSBlYXJsaWVzdCBvZiBjbGFzc2VzLCBpbiB2b2NhYnVsYXJ5LmFza0NsYXNzZXMgb3JkZXJtdXN0IGJlIG9uZSBvZiBjbGFzc2VzbXVzdCBiZSBhYnNlbnQgdW5sZXNzIHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgY2xhc3NpZmllciBvciBwb2xpY3ltdXN0IGJlIHRoZSBzYW1lIG1vZGVsIGFzIG1vZGVsVXNlZABB1IzBAAu3CgEAAAAeAAAAHwAAAG11c3Qgbm90IGJlIGVtcHR5bXVzdCBiZSBhYnNlbnQgdW5sZXNzIHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgbW9kZWlzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IG1vZGUAAQIDBAUGBwgJbXVzdCBiZSBhYnNlbnQgd2hlbiB0aGUgY2FsbCBpcyBhbGxvd2VkaXMgbWlzc2luZzogYW4gb3JpZ2luIG5lZWRzIHRoZSBzZXR0bGVtZW50IG9mIGl0cyBhc2tpcyBtaXNzaW5nLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBhc2tfcmVzb2x1dGlvbmlzIG1pc3Npbmc6IGEgc2V0dGxlbWVudCBuZWVkcyB0aGUgb3JpZ2luIG9mIGl0cyBhc2thbiBhcHByb3ZhbCwgYnV0IHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgYXNrX3Jlc29sdXRpb25hIGxheWVyIHRoYXQgY2Fubm90IG92ZXJydWxlIGFuIGFwcHJvdmFsYSByZWZ1c2FsLCBidXQgdGhlIGNhbGwgd2FzIGFsbG93ZWR0aGUgdXNlciByZWZ1c2VkIGl0LiBTdG9wLCBhbmQgd2FpdCBmb3IgdGhlaXIgZGlyZWN0aW9uLml0cyBhcHByb3ZhbCByZXF1ZXN0IGV4cGlyZWQgd2l0aCBubyBhbnN3ZXIuaXQgbmVlZHMgYXBwcm92YWwsIGFuZCB0aGlzIHJ1biBoYXMgbm8gYXBwcm92ZXIuaXQgbmVlZHMgYXBwcm92YWwsIGFuZCBubyBhcHByb3ZlciBjb3VsZCBiZSByZWFjaGVkLnRoZSBhcHByb3ZhbCBjaGFubmVsIGZhaWxlZCB3aXRoIGFuIGVycm9yLnRoZSBhcHByb3ZhbCBjaGFubmVsIGdhdmUgYW4gaW52YWxpZCBhbnN3ZXIuaXRzIGFyZ3VtZW50cyBjb3VsZCBub3QgYmUgcHJlc2VudGVkIGZvciBhcHByb3ZhbCBhcyBwbGFpbiBKU09OLml0IG5lZWRzIGEgbWFudWFsIGFwcHJvdmFsLCBhbmQgZ290IG9ubHkgYW4gYXV0b21hdGljIG9uZS5hbiBhdXRvbWF0aWMgYXBwcm92YWwgcG9saWN5IHJlZnVzZWQgaXQudGhlIHJ1biB3YXMgYWJvcnRlZCBiZWZvcmUgaXQgd2FzIGRlY2lkZWQuVGhlIGNhbGwgd2FzIGFsbG93ZWQuRB8QAAgAAAAiHxAABAAAAMgiEAAEAAAAUmVmdXNpbmdNb2RlUGVybWlzc2lvbk1vZGVHYXRlRGlzcG9zaXRpb25BdXRvTW9kZUZhbGxiYWNrQ2xhc3NpZmllckRlbnlDYXVzZUF1dG9Nb2RlQ2xhc3NpZmllclJvdW5kRGVuaWVkQnlHYXRlT3V0Y29tZU1vZGVSZWxlYXNlTmFOIGFuZCArLy1JbmZpbml0eSBhcmUgbm90IHBlcm1pdHRlZCBpbiBKU09OYXR0ZW1wdGVkIHRvIHRha2Ugb3duZXJzaGlwIG9mIFJ1c3QgdmFsdWUgd2hpbGUgaXQgd2FzIGJvcnJvd2VkbnVsbCBwb2ludGVyIHBhc3NlZCB0byBydXN0cmVjdXJzaXZlIHVzZSBvZiBhbiBvYmplY3QgZGV0ZWN0ZWQgd2hpY2ggd291bGQgbGVhZCB0byB1bnNhZmUgYWxpYXNpbmcgaW4gcnVzdABBlJfBAAsZAQAAACAAAABhIHR1cGxlIG9mIHNpemUgMgBBuJfBAAvTAQEAAAAhAAAAYSBzZXF1ZW5jZXN0cnVjdCBQcm9vZnZhcmlhbnQgaWRlbnRpZmllcnN0cnVjdCBFeGVjUmVzdWx0c3RydWN0IEFza2VudW0gRWRpdHN0cnVjdCBHYXRlQ2hlY2tlbnVtIEV2ZW50ZW51bSBJbnRlbnRlbnVtIFNlZW5lbnVtIEdhdGVSdW5QdXJwb3Nlc3RydWN0IEJpbmRpbmdzdHJ1Y3QgQ2xvc2luZ2VudW0gVmVyZGljdHN0cnVjdCBHYXRlQ2hlY2tSZXN1bHQAQZSZwQALBQEAAAAiAEGkmcEACwUBAAAAIgBBtJnBAAsFAQAAACIAQcSZwQALBQEAAAAiAEHUmcEACwUBAAAAIwBB5JnBAAsFAQAAACQAQfSZwQALBQEAAAAlAEGEmsEACwUBAAAAJgBBlJrBAAsFAQAAACcAQaSawQALBQEAAAAoAEG0msEACwUBAAAAKQBBxJrBAAsFAQAAACoAQdSawQALBQEAAAArAEHkmsEACwUBAAAAIgBB9JrBAAsFAQAAACwAQYSbwQALBQEAAAAtAEGUm8EACwUBAAAALgBBpJvBAAsFAQAAAC8AQbSbwQALBQEAAAAwAEHEm8EACwUBAAAAIgBB1JvBAAsFAQAAADEAQeSbwQALBQEAAAAiAEH0m8EACwUBAAAAMgBBhJzBAAsFAQAAADMAQZScwQALBQEAAAAiAEGknMEACwUBAAAANABBtJzBAAsFAQAAADUAQcScwQALBQEAAAA2AEHUnMEACwUBAAAANwBB5JzBAAsFAQAAADgAQfScwQALBQEAAAAiAEGEncEACwUBAAAAOQBBlJ3BAAsFAQAAACIAQaSdwQALBQEAAAA6AEG0ncEACwUBAAAAKABBxJ3BAAsFAQAAACgAQdSdwQALBQEAAAAiAEHkncEACwUBAAAAOwBB9J3BAAsFAQAAADwAQYSewQALBQEAAAAiAEGUnsEACwUBAAAAPQBBpJ7BAAsFAQAAACgAQbSewQALBQEAAAA+AEHEnsEACwUBAAAAPwBB1J7BAAsFAQAAAEAAQeSewQALBQEAAABBAEH0nsEACwUBAAAAQgBBhJ/BAAsFAQAAAEMAQZSfwQALBQEAAAAoAEGkn8EAC9EEAQAAACIAAABlbnVtIEVuZGluZ2VudW0gQ2FsbFBoYXNlZW51bSBEZWNpZGVyc3RydWN0IFByb3Bvc2VkQ2hlY2tlbnVtIExvb3BQaGFzZXN0cnVjdCBMb29wU3RhdGVzdHJ1Y3QgTG9vcExpbWl0c3N0cnVjdCBTZWVuQW5zd2VyZW51bSBEZW5pZWRCeXN0cnVjdCBFeHBsYW5hdGlvbnN0cnVjdCBFeGVjdXRvck91dGNvbWVzdHJ1Y3QgVm9jYWJ1bGFyeWVudW0gRW5naW5lV2luZG93ZW51bSBTZXR0bGVtZW50S2luZAAAAAAABAAAAAQAAABEAAAARQAAAEYAAABHAAAASAAAAEkAAABKAAAAAAAAAAQAAAAEAAAASwAAAEwAAABGAAAATQAAAE4AAABPAAAAUAAAAFEAAAAMAAAABAAAAFIAAABTAAAAVAAAAGEgZm9ybWF0dGluZyB0cmFpdCBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB3aGVuIHRoZSB1bmRlcmx5aW5nIHN0cmVhbSBkaWQgbm90AABpDRAASQAAAHYCAAARAAAAQXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAFEHEABeAAAAawAAAA0AAAA/ChAATwAAAKwBAAAZAAAAPwoQAE8AAAChAgAAIgAAAD8KEABPAAAAwgIAACYAAABVAAAADAAAAAQAAABWAAAAVwAAAFgAQYCkwQALuQcBAAAAWQAAAGEgRGlzcGxheSBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB1bmV4cGVjdGVkbHkA5woQAEsAAABkCwAADgAAADgJEABPAAAA5QUAABQAAAA4CRAATwAAAOUFAAAhAAAAOAkQAE8AAADZBQAAIQAAAG1pZCA+IGxlbgAAAAAAAABn5glqha5nu3Lzbjw69U+lf1IOUYxoBZur2YMfGc3gWzMLEABfAAAAxgAAACcAAABhc3NlcnRpb24gZmFpbGVkOiBlZGdlLmhlaWdodCA9PSBzZWxmLmhlaWdodCAtIDFyDBAAWwAAALYCAAAJAAAAcgwQAFsAAADwAAAATQAAAGFzc2VydGlvbiBmYWlsZWQ6IHNyYy5sZW4oKSA9PSBkc3QubGVuKClyDBAAWwAAAFQHAAAFAAAAcgwQAFsAAADQBAAAIwAAAHIMEABbAAAAEwUAACQAAAAzCxAAXwAAAFgCAAAwAAAADggQAEgAAACxAAAAFgAAAGF0dGVtcHQgdG8gam9pbiBpbnRvIGNvbGxlY3Rpb24gd2l0aCBsZW4gPiB1c2l6ZTo6TUFYAAAADggQAEgAAACaAAAACgAAAGNhbGxlZCBgT3B0aW9uOjp1bndyYXBfdGhyb3coKWAgb24gYSBgTm9uZWAgdmFsdWVDb3VsZG4ndCBkZXNlcmlhbGl6ZSBpNjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIGk2NDo6TUlOLi5pNjQ6Ok1BWCBib3VuZHNDb3VsZG4ndCBkZXNlcmlhbGl6ZSB1NjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIHU2NDo6TUlOLi51NjQ6Ok1BWCBib3VuZHMxAACRVBAAAQAAAAAAAAAIAAAABAAAAFoAAABlbmRfb2JqZWN0IGNhbGxlZCBiZWZvcmUgc3RhcnRfb2JqZWN0e30sOltlbmRfb2JqZWN0X2tleSBjYWxsZWQgYmVmb3JlIGJlZ2luX29iamVjdF9rZXllbmRfb2JqZWN0X3ZhbHVlIGNhbGxlZCBiZWZvcmUgYmVnaW5fb2JqZWN0X3ZhbHVlZW5kX29iamVjdF92YWx1ZSBjYWxsZWQgYmVmb3JlIGVuZF9vYmplY3Rfa2V5ZW5kX29iamVjdF92YWx1ZSBjYWxsZWQgYmVmb3JlIHN0YXJ0X29iamVjdGR1cGxpY2F0ZSBvYmplY3Qga2V5XCJcXFxiXGZcblxyXHRdAAgAAAAAAAAADABByKvBAAvVBgoAAAAAAAAADQAAAAkAAAAQORAAFTkQABY5EAAFAAAAAQAAAAIAAADQIhAAKCwQAPg0EAAwBgAA0AgAAKACAACIFhAAmBYQALcWEADHFhAA7BYQAPwWEAANFxAALBcQAD0XEAAQAAAAHwAAABAAAAAlAAAAEAAAABEAAAAfAAAAEQAAABkAAAAfOhAAKToQADM6EABFOhAACgAAAAoAAAASAAAADgAAABkAAAAYAAAAHAAAABYAAABTOhAAbDoQAIQ6EACgOhAAAQAAAAEAAAACAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAACtExAArRMQAK9DEADsHhAAtUMQALtDEAC7QxAAu0MQALtDEAC7QxAAu0MQALhDEAC4QxAAu0MQAAYAAAAGAAAABgAAAAQAAAAEAAAAUCIQAEwfEABWIhAAXCIQAPMUEAD7IBAACCEQAB8hEAA6IRAASiEQAFUhEABpIRAAdyEQAIghEACbIRAAsCEQAL4hEADMIRAADQAAABcAAAAbAAAAEAAAAAsAAAAUAAAADgAAABEAAAATAAAAFQAAAA4AAAAOAAAADAAAAAcAAAAGAAAACQAAAAcAAAAHAAAABwAAAAgAAAALAAAAHSkQACQpEAAqKRAAMykQADopEABBKRAASCkQAFApEABMHxAAUh8QAFYfEABZHxAAZx8QAHEfEAB7HxAAix8QAJkfEACmHxAABgAAAAQAAAADAAAADgAAAAoAAAAKAAAAEAAAAA4AAAANAAAABAAAADAxMjM0NTY3ODlhYmNkZWbODBAAIwAAAHMDAAAkAAAA7QsQAC4AAAA/AAAAOgAAAAEAAAAAAAAACgAAAAAAAABkAAAAAAAAAOgDAAAAAAAAECcAAAAAAACghgEAAAAAAEBCDwAAAAAAgJaYAAAAAAAA4fUFAAAAAADKmjsAAAAAAOQLVAIAAAAA6HZIFwAAAAAQpdToAAAAAKByThgJAAAAQHoQ81oAAACAxqR+jQMAAADBb/KGIwAAAIpdeEVjAQAAZKeztuANAADoiQQjx4oICRAALwAAAC4AAAAqAAAACAkQAC8AAAA6AAAAGwAAAAgJEAAvAAAAywAAAB0AQaeywQALrQiAAAAAAAAAAKAAAAAAAAAAyAAAAAAAAAD6AAAAAAAAQJwAAAAAAABQwwAAAAAAACT0AAAAAACAlpgAAAAAACC8vgAAAAAAKGvuwf///8T////H////yv///87////R////1P///9j////b////3v///xkWbg/XDVygdr8+on/hrrp43YVLYuhT2dA4gkeXuAD9o35YMYdbRJPKxprHF/5wqx2MA3UNg5XHySJcjyStWOhoTiLidU8+h7XJpq2PrHGdNl0SFO36SbfW4TLPzV9g1cDUxowcJGf4T5hIOG/qlpDrvU21hghTqPxgvXeqkPTDyu53c2o9H+Q7P8bS39TIhLl49Yw+3ZSak6Bz25Pg9LOgp6P8UTt/0Sbxw96T+OLzj5yXxavv9Y3+uO0e/pRDpTmNz5v7gWTAvX4pcCR3+d8veHPIJMxegqUZCWu6YMWXN+iseexIr7C2MTFlVSWwzXz3wKVW0nPvxuK8ujsxYYsx/BRe919CouoaEZJkCOW8vtXtvc7+5tsAAAAAAAAAgAAAAAAA+QKVAABirMXreK3eTmcEzcnyyf0l5RqOTxnrD80k8yt22IhFIpoXJidPnzbkOe621nW5+/fah49659dfOs5KSXhY+1jnG6YsaU2S3u6nND6CUaodUaEBNdZGxh3sbNkqENPmwsWbW5KGW4bXeLWEcqlpnKoX5n8roRa28nUWLS+S+tNbn5ijcprG9hCdVhp5daSPbNESu77GOKf+212TifmrwjowH5fctaDiTeSRIIkr6oNlF7/W86aRmfgjkMpbHceyLIRXphDvH9DP3PI8pwFK8rJ+Y1U04weNJfUy0PN0LqQs3awDQOQhvzb7//9X+///ePv//5n7//+7+///3Pv///37//8e/P//QPz//2H8//+C/P//o/z//8T8///m/P//B/3//yj9//9J/f//a/3//4z9//+t/f//zv3//+/9//8R/v//Mv7//1P+//90/v//lv7//7f+///Y/v//+f7//xr///88////Xf///37///+f////wf///+L///8DAAAAJAAAAEUAAABnAAAAiAAAAKkAAADKAAAA6wAAAA0BAAAuAQAATwEAAHABAACSAQAAswEAANQBAAD1AQAAFgIAADgCAABZAgAAegIAAJsCAAC9AgAA3gIAAP8CAAAgAwAAQQMAAGMDAACEAwAApQMAAAEAAAAAAAAACgAAAAAAAABkAAAAAAAAAOgDAAAAAAAAECcAAAAAAACghgEAAAAAAEBCDwAAAAAAgJaYAAAAAAAA4fUFAAAAAADKmjsAAAAAhA4QAC8AAABBAAAACQAAAEludmFsaWQgVVRGOCBzZXF1ZW5jZQAAAAAAgD8AACBBAADIQgAAekQAQBxGAFDDRwAkdEmAlhhLILy+TChrbk75AhVQAEHeusEAC9IE8D8AAAAAAAAkQAAAAAAAAFlAAAAAAABAj0AAAAAAAIjDQAAAAAAAavhAAAAAAICELkEAAAAA0BJjQQAAAACE15dBAAAAAGXNzUEAAAAgX6ACQgAAAOh2SDdCAAAAopQabUIAAEDlnDCiQgAAkB7EvNZCAAA0JvVrDEMAgOA3ecNBQwCg2IVXNHZDAMhOZ23Bq0MAPZFg5FjhQ0CMtXgdrxVEUO/i1uQaS0SS1U0Gz/CARDMLEABfAAAAxgAAACcAAADuBRAAYAAAAKABAAAuAAAAYXNzZXJ0aW9uIGZhaWxlZDogZWRnZS5oZWlnaHQgPT0gc2VsZi5oZWlnaHQgLSAxcgwQAFsAAAC2AgAACQAAAHIMEABbAAAA8AAAAE0AAABhc3NlcnRpb24gZmFpbGVkOiBzcmMubGVuKCkgPT0gZHN0LmxlbigpcgwQAFsAAABUBwAABQAAAHIMEABbAAAA0AQAACMAAAByDBAAWwAAABMFAAAkAAAAMwsQAF8AAABYAgAAMAAAADAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5AEG/v8EACwEQAEHPv8EACwEUAEHfv8EACwEZAEHuv8EACwJAHwBB/r/BAAsCiBMAQY7AwQALAmoYAEGdwMEACwOAhB4AQa3AwQALA9ASEwBBvcDBAAsDhNcXAEHNwMEACwNlzR0AQdzAwQALBCBfoBIAQezAwQALBOh2SBcAQfzAwQALBKKUGh0AQYvBwQALBUDlnDASAEGbwcEACwWQHsS8FgBBq8HBAAsFNCb1axwAQbrBwQALBoDgN3nDEQBBysHBAAsGoNiFVzQWAEHawcEACwbITmdtwRsAQerBwQALBj2RYORYEQBB+cHBAAsHQIy1eB2vFQBBicLBAAsHUO/i1uQaGwBBmcLBAAv4JZLVTQbP8BAAAAAAAAAAAID2SuHHAi0VAAAAAAAAAAAgtJ3ZeUN4GgAAAAAAAAAAlJACKCwqixAAAAAAAAAAALk0AzK39K0UAAAAAAAAAEDnAYT+5HHZGQAAAAAAAACIMIESHy/nJxAAAAAAAAAAqnwh1+b64DEUAAAAAAAAgNTb6YygOVk+GQAAAAAAAKDJUiSwCIjvjR8AAAAAAAAEvrMWbgW1tbgTAAAAAAAAha1gnMlGIuOmGAAAAAAAQObYeAN82Oqb0B4AAAAAAOiPhyuCTcdyYUITAAAAAADic2m24iB5z/kSGAAAAACA2tADZBtpV0O4Fx4AAAAAkIhigh6xoRYq084SAAAAALQq+yJmHUqc9IeCFwAAAABh9bmrv6Rcw/EpYx0AAACgXDlUy/fmGRo3+l0SAAAAyLNHKb61YKDgxHj1FgAAALqgmbMt43jIGPbWshwAAEB0BECQ/I1Lfc9Zxu8RAABQkQVQtHtxnlxD8LdrFgAApPUGZKHaDcYzVOylBhwAgIZZhN6kqMhboLSzJ4QRACDobyUWztK6csihoDHlFQAo4suum4GHaY86ygh+XhsAWW0/TQGx9KGZZH7FDhsRQK9Ij6BB3XEKwP3ddtJhFRDbGrMIklQODTB9lRRHuhrqyPBvRdv0KAg+bt1sbLQQJPvsyxYSMjOKzckUiIfhFO056H6clv6/7ED8GWrpGRo0JFHPIR7/95OoPVDiMVAQQW0lQ6rl/vW4Ek3kWj5kFJLI7tMUn34zZ1dgnfFNfRm2euoI2kZeAEFtuARuodwfsoySRUjsOqBIRPPC5OTpE94v91Zap0nIWhWw8x1e5BjW+7TsMBFcerEanHCldR0fZR3xk76KeeyukGFmh2lyE79k7Thu7Zen2vT5P+kDTxjvvSjHyeh9URFy+I/jxGIetXZ5HH6x7tJKR/s5Drv9EmLUl6PdXaqHHRl6yNEpvRd7yX0MVfWU6WSfmDpGdKwd7Z3OJ1UZ/RGfY5/kq8iLEmhFwnGqX3zWhjzH3da6LhfC1jIOlXcbjKgLOZWMafocOcbfKL0qkVdJp0Pd94EcEsi3F3NsdXWtG5GU1HWioxa6pd2Px9LSmGK1uUkTi0wclIfqubzDg59dERQO7NavEXkpZeirtGQHtRWZEafMGxbXc37i1uE9SSJb/9XQv6IbZgiPTSatxm31mL+F4rdFEYDK8uBvWDjJMn8vJ9sllxUgfS/Zi26Ge/9e+/BR7/waNK69ZxcFNK1fG502kxXeEMEZrUFdBoGYN2JEBPiaFRUyYBiS9EehfsV6VQW2AVsaHzxP2/jMJG+7bFXDEeF4ECcLIxI3AO5K6scqNFYZlxTwzavWRICp3eR5NcGr37wZtmArBivwiQovbMFYywsWEOQ4tsc1bCzNOsfxLr6OGxQdx6M5Q4d3gAk5rrptciIZ5LgMCBRpleBLx1kpCQ9rH47zB4WsYV1sjxzYuWXpohNy8EmmF7p0R7MjTii/o4sYj2zcj53oURmgrGHyroyuHtnD6XliMdMP5At9V+0XLRPPNGQYu/3HE91OXK3oXfgXA0J93in9uViUYrPYYnX2HUJJDis6PnS3nB1wx10JuhKS29G1yE1R5QMlTDm1i2gXd1JG4zqhpd5ELp+Hoq5CHYrzC87EhCcL63zDlCWtSRJt8I4B9mXxzSVc9PluGNwWiKzygXO/bUEvc3G4ih6THNWrNzGol+SI/edGsxbz2xHKloU9kr0d6/yhGGDc71IWffzmzPYs5SV8yh5406vnG85dEEAaPK+XjT4TK2TLcBFCdRTQIAub/TAO2DU9/swVkpIZBOnNAT29EU6DzD1AG5v7j6KxICFGFssQ0p8mCBGC+jML3mip19v9lMZHMEoVI/kAjhXDk81SPTq4WbycGrabwHjtWXzAU2YkE7j1oRCjwvDWaHCbsOh/7Rcmc8oUTPOsDINMwtzi3+id7w/9GQ8Y7OfRb/nJ7YuxwvUpPhATHudhxst3POnuXTNztE0UmOVg+re+lYujajUAkCFhGf4e+fhlLntuTMVCAPRpuR9fs5u7//wMxU+7KYA44tMTN6CCqj88ULYjKjSgxtrIGERII5VPS+SjrDRBSHgR+x4rDTa9Ea9u5uvAKC3r6lwTdZCDLNZaCuAm8XL4pSU0GJN0pLeL8QyYcK2Pdg8vQR7cyMZS9xYIX2bMGappvegSE3t4J7UcyvZ/P6AUxOyiF9eZVnHio3z0X0/IGfWnix0mINaGbebN+JsxHTD5SHcSMKiL6AhgAfcCfiR8NxsVFzySriILuMG0g50tWwVi2hxlG631BhP5UHKC/FhDfQgSP2IYs8hXN+UOozsvlJyKFs963t+6LYWe0osKO7lDLRzBDOvLlDwTo2OX5sRTSpwR8c/l/rkL2Is8PSC26FwDFu5Dn36oDs6ui0yo4yI0hBt1iiNPKclATdcvSc6VoDIREm3sonP7kCDNe9tBu0h/FVaIp4tQOrVowFpSEuoa3xo2tUhXckRxQbh4c0vScMsQg+Ia7Y6VzVHmVlDeBk3+FCSbYajy+kDmn2zklUjgPRr3AD2p15zo7+PDrl0trGYQNEGMkw3E4uvcdBq1OFeAFIFRb/gQddsmFBJh4gZtoBnxkkWbKilJmEyrfE0kRAQQrfcWQnVzW74f1ttgLVUFFJi1nJJSUPKtp8sSuXiqBhn/4kM3Z+RumZF+V+cWVUgf322KgsBO5f8ar5ZQLjWNE1cJLaNwot6/4Vq85HmCcBitS/jLDEvWL5px610Yo4weTC97/+fu5V0AJ7M67+UXEx/7Wf+hal91wPBfCWvf3RfneTB/SkW3kvDst8tFV9UdMEx+j06LslsW9FKfi1alEjzfXTMiLp/yG7Enhy6sThcLVzXAqvlG72Kd8Sg6VyIdZ1YhuApcjNVdApdZhHY1EgGsKWYNc+9K9cL8byXUwhYBF7S/0E+rnbLz+8suiXMcYI7Qd+IRi6JPeH0/vTXIEfmxxBVb1i2LY9ZcjyxDOhZ33jXb8Uv5bfwLNLP308gbCqsBKXfPu8R9hwDQeoRdEc0VQvNUw+o1XakAhJnltBVAmxIwKnRlg7TTAOX/HiIbCKELXppoH9JQhCDvX1P1EEqJjvXAQqcGZaXo6jeoMhWdK/IycRNRSL7OouVFUn8aQlvXvyasMu02wYWva5OPEBIyzW8wV3+ohDFnm0Z4sxSXfsCL/Cyf0uX9QEJYVuAZHk9Y1x18o6Ovnmgp9zUsEOZiLk0lW4yMW8bC83RDNxSf+3mg7nGvb/J3szBSFEUZh3qYSGpOmwvvVeC8ZlmWH5RMX20CEUFntTUMNuD3vRO6H7cIQ1URwSJDj0PYda0YqOfkypOqVXHrE3NUTtPYHskQz16citUmc+zH9BCERxP71IJ2Q+2K8I/n+TEVZRkYOoojVJSorexzYXh+Wr4fHmQ2lrRciexz6DwLj/jW0xL9w7vhs6vnkCIMzrK2zIgX/bQq2qCWITUrj4Ff5P9qHR6xWogk/jQBe/mwu+7fYhJlXXGqrT2Cwdk3nWrql/sWv7QNFRnN4jHQhUQF5X26HPeQKK0vwC0fotNKI6+O9BE1tXKYOzD5poqIHexasnEWgmKPfkp8t1Ct6iSn8R4OHJGdGY+urXJSrBJ3CFfTiBH2BOAyGlkPZ1fXlMosCOsVMwaYv2Av00AtDTr9N8plG+ADv3ec/YNIPEhE/mKeHxHYxK6VA/2kWkta1b37hWcVDnYae0Q8TjHesEqtemfBGsmJ8Myq5dDeiq5OrKzguBA7rCyAFR+Fli1aYtfXGOcUStc34NpmJvy48DrNDd8gGo7mIsxIAJidc9ZEoGiLVBAyoCv/WgD+hBAMVshCrmkUPoj2vnGAPaYUj2t60xmEGU4qtC6O4MzP2XIGWUgg5R9wmjDdWAzgIcgHpDctNO8TDcF8FG8PWCq6CY2FOAHrGFDxm9lKE+60KEzwpobBJR/SdgHIDswUcZkvVij0mHcThtQBehL/Wc1/u2syMX9VGKhJghjXfrDAX6oGf/3eah4JblFvRk9u2HsqZG9eywITi8klCxjjic4aNT0LNn7DF+477w3eWyyCYYIMjsNdtB11hbXIarlb8XzRxziaupAS0ubiesWnsi3cxfnGQOk0F4agm9m2UR85Uze4+JAjAh1URAFIEpOzA5Qic5s6ViESaZUB2tZ3oAQ5609CyaupFsP6gZDMlchFB+bjkrsWVBy6PFHan12di8Rvzjs1jrQR6Ivl0Ae1hK61C8KKwrEhFuPuHsVJ4iUao45yLTMeqhtNVTMbbq1X8CWZZ/zfUkoRoSoAosmYbWxvf4H7l+ecFUk1gAr8/ohHS99h+n0hBBtOIZCGXZ+1DI8rfbzulOIQoSk06DQH489ydpxrKjobFQo0QSICyduDD5SDBrUIYhqGwGhVoV1psok8EiRxRX0Qp/DCqgm1Ax+syxZtzZacFNGscxVMosQml35cyIC8wxkDTGiNb+U6eB7POX3QVRoQA1/CcMueSRbmQoicROsgFMT28kx+Btybn1OqwxUmKRl2tC/gHQjTgofolDSbb3MfydAdrBLlw7FUEd0AwSWoE/xEJVdX3jTeqVUUQTEvkhg7lu4s7RXCVRRrWZH9urYe5R0VPLRNmbXs4td63jQyE15lGkshof/ip9uNGRbC/he2/uCdaYm/25FS8Z+bcv4dMZ+sAuK1Vymb0/ZDoQe/Ev7GV4Nao63zgYj0lInJbhe9uC0kMQyZcKKqMfrre0oddpOctp6nX4alCl98c41OElS4Q2SGkffnTs12W9Aw4hZpplT953X1oaKAVHIEvZocAehU/rBpOaVl0HTHIrbgEQIi6j0dxIcOfwRSeavjWBaCqmSNJLUp0p6FpleWHO8bkepe2DYRWkODE8j23XF1ETaldo6ElTAUZBh6dFXO0hWDThSy5bo8GX2emNHqgUcbErFMj8/0xS8OY//CMrEMEVbdH3MDcre70Tu/c3/dTxWs1OdPhE6lKsYKr1Df1KMa6+TwsRJRp9q7Zm2SC2WmECYebV5XJVHRasAId07+zxSwZQg2rW6lhYXwyhTi/QMajj/FQSxlh3NT1v5MrX5CEHGPNlJ3PmlQ6Is+oFgeUxROM8QmFY6DZOIuTsju5WcZIkB1cJpxpP2aumF6at/BHxVISYYAx4beoBR9jKIr2RMamtunwHgoFslZnC+Lds8YoYDS0fCWsls7cIP7LVQDH2SQI4NWnk8ZJSYyvZwUYhN+dOwj7IWjX66vfuzDmToYnZHnLGdnjPeZW57nNEBJHgK7EHygwLc6QPnCECHI7RLD6RSbyLBlSZC381QpOqkXMyTawfocv1t0pTCqs4iTHaBWKLkccle5aGdeSnA1fBJIbHLno06t50IB9lzMQhsXWgdP4UyimKGTgTN0fxPiHJhk0QxwZf9E/DCgqC9MDRK+vQUQzD4/Vjs9yJI7n5AWLi0HFH8OzyuKTHp3Csc0HD18hGwPaWFb1m+simb8oBFMm6VHU8M58suLVy2AOwkWHwKPGSg0yO6+bq04YIqLG1Nh+Q+ZID1VN2VsI3w2NxGoufdTv2iMKoV+RywbBIUVEqj1KO+CL3UmXln3IUXmGguJmXnVsT0J2NqXOjXrzxBO6//XSh6NC47RPYkC5gMVIub/jd1lcI7xRY0rg99EGtXvv3iqPwb5tks4+7ELaxDK6+8Wlc9Ht6ReBnqezoUUvearXHrDGeVN9ocYRkKnGTZw63ksGjCv8PlUz2uJCBBDTGaYtyD82mw4KsPGqwoUVN9/fuUouxGIxvRzuFYNGSrXH94e8ykWKvjxkGasUB965tNK8zfaTRo7lxrAa5ITGeCIHfDFUOHgCT0hsAZ3GB8Y6yRs96QZWUyMKVzIlB4T7xKXoxoHsLev95k5/RwT2KrXfEzhCJylm3UAiDzkF46VDZyfGQsDjwKTAKpL3R15fYjBA/DmYZnhW0BKT6oS15zqsQSsYLr/2XLQHONUFw1EZd4F1/iof5CPBOQbKh2ISv+qY4abyU+62YJuUToSKh2/lfxnArzjKJAjyuXIFnTkLrv7AQOrHDN0rDwfexzJTv1UPeHh6vGfyOuF88wRe6I8qoxZmmXux7pmZzBAFhrLy9Tv7wD/6XlpQIE80BvwXv/k9ZVgPzLsQcjQJWIRrDY/XnO7OM8+Z1L6RK+6FVcEzzVQ6gaDDgHnOBZbKRu2YqEhclLkEalgkOPt2PkQZLsJqg5nXVbTeHRcKU84FT0qjFTSwPQrCJeRs/Nihhpmmtd0g/h4G2X+OlDY/ZMQAIENUqQ2V2L+vUlkTv24FEDhkGZNBO36fS1c/aE85xnIjBpgsCLUvG6cWT7lhTAQ+i8heFwrCWyKA/CNXqc8FPh7KZYzdgsHbQRsMTbRSxn22rN7wFPOSIgFx72DxZ4f2mhQTVj0gC11Y5xWcjvDExCDpGBuMeF4UnxD7E4KtBgBAEGf6MEAC/QqIJqZmZmZmZmZmZmZmZmZmRkVrkfhehSuR+F6FK5H4XoU3iQGgZVDi2zn+6nx0k1iEJbUCWgibHh6pSxDHOviNhqrQ26GG/D5YYTwaOOItfgUIjZYOEnzx7Q2je21oPfGEGojjcAOUqaHV0ivvJry1xqIT9dmpUG4n985jDDijnkVB6YSH1EBLeaylNYm6AsuEaQJUcuBaK7Wt7q919nffBvqOqeiNO3x3l+VZHnhf/0Vu8iF6PbwJ38ZEeotgZmXEfgN1kC+tAxlwoF2SWjCJRyTcd4zmJBw6gGbK6GGm4QWQ8F+KeCm8yGbFVbnnq8DEjc1MQ/N14VpK7yJ2Jey0hz5kFo/1983IYmW1EZG9Q4X+nNIzEXmX+egq0PS0V1yEl2GDXo8PWalNKzStk/Jgx2xnteUY5ceUV0jQpIMoZwXwUt53YLfftp9T5sOCrTjEmisW2LRmGQqluVeFxAgOR5T8OKBp+C27kRRshJAsy0YqSZPzlJNklhqp46omcJXE0GkfrC3e1Anqth92vXQ8h40UGXAX8mmUrsTy67EQMIYkKbqmUzU6w7JDzzyNprOE4AKEcOtU3mxQRlgUL72sB9nCHQCi9wtwWdHs6b+XloZUqApNW+wJDSGn8Lr/ktIFNsZ7pDyWR2Qnn9oiWXWORBfKbC0HcP7TJcyp6jVI/YZsrpZXbE1lj2sWx+6d+nEFChi4X0nXquXVklM+5KHnRANnWjJ2Mmr8vAOevi3pZUaPhe6OnqhvFtaci4tk4REFctF+y7IGsqvro6LikKdAxFFCZKxpvfcskrkeKqd+zgbBKFBweuSffVugy1VsS/HFQO0Z2eJdWTEWJxXdycmbBHS7KXY24htbfTGJfILPeAb2yPrRhYHvorDOB4oo/1MFkm2VdIRbP5unGBLU08x1xEOiu+2TxOXsWBnRYUYgoscpaG/+HIPrCcauWo3rQHWFh5OmWDCcla54WBVLCTORBKVFsLNAx5X9TXOuxNt4zodq6sBCwMYrCor2C92ik9iF1aJNG8C4Ly7VRPzxG4MtRKJqO2x0MzHku8euNRKeu4dB7pXjkAK09vyS5MQb/vxFwbI33EA1ah89W8P2lj8JxPWDGbpM7un+rtMsimOYKYeEdeEhyn8UpXJo45UCxqFGA6s0NK6yaiqB4PYdm+unRPjrBoeXtza3aXRwFeysGIfT4pIS0uwSH5RQZqsjsAbGdmh09XVWW3L2s3hVqUzFhR7gdx3EXtXPOLX56vqwhEQKs9gWYJe8sY2JqasqgS2GbulgEdoGPVrxVHrVlWdkRSWhAAG7XkqI9GnIt/dfXQQVgc0o+GP3dGBDNExlvxTGkVs9ugac+SnND2n9ET9DxWeVvhT4igdU12XUl1ql9kQYleNuQPbYesu8lCVEL/1GuhFpMfPSE68WFva3aZlkRUga4Ns2dNxY63i4RcfHkERzRGfrSiGHJ9IBAPzZGObGwvbGL5Ta7DlBp01jx3pFRaiFUfLD4nz6mtKkXLkIKsRN7xxeEzbuERGqhuEbQFFHF9jwcbWFccDBVVJA76anRYZ6c1rRd44Njd3B2n+rhcSwUEWRqJjwVZYWHIOl7HyHM5nq9GBHAHfeRP1cRKOKBel7FVBzhY0f2HckMEO2IYSbkdWNX0kIGUCx+do5IykHSU5ePcwHYDqAWy5IB3XtheE+iz587CZuzQjYU0XrPgSOfdHKFNOXF9UOGgV8qxaHi4s07l1C31/Q2BTRFuKSBhYI9zH99Uwmc8ZqTZ8O20TJtL5coyJtI6yjw7x+SsVH7hBLo+jBypyKKYL9Me83Rj6mr6lTzm7wYYe1lwGl+QT9vcwCRnCXpzXMPD61iTUH/hfWgcUaOVJeY0mL9+Ddhlg5uEFECBRbscKUr/lz14UGoWB0QyA2vEFbw6ZhNlLEPXUaIIUAMRP1uTj9KD1Ehord+0Bqplp2RG3HPez99sUvMWKAYgU7q10krDFXPmvECwJ3mim7XxJVOqAb5Qosxok1ORTuFfKOhBVmr92IFwVg3YdQ2B5O2Jzqq7/XoAWEZ69yNFm9SuduBCxMsszVxt/ZG1BUsS8fWAN9I6iXN8VzLaKZ9tp/crmPcPYTn1/Ed+Kd3LFDy+r1y8FjuQu/xuA1ZJbBHPyiKyMaj4dv2UWZkRCSdAo9dNWPVWYSv/qEaOgA0JNQYi5V5W78xAyqxzp5gJo1805YXl3/MJAW+8WVFICIHlxYect+clozRVZEoZQnZmOtWilfFt2dBVWWx3SpkrhPpEgUf0VxfbdRHwXDh+iGv9ATafKRDeSsdDJEkrLafdkzq4LEW5YUE+0Dx47PO7FUNiLPKfxeXM/kAwYycnxN9p5CcqF9MfCMkA9E9tC6b/2wqipb7oMnrdmyB7jm7rMK89TISaVcH4sUqAYgkmVcIlyqRq43SZl8HSzE511iBoPhHX3jC8+COeHhR8XXqB7cjaRXwommAbsnzcZ3+QZllv4QBnVhEYF8H8sFEzqR6uvxgDhEDcF0YyZIxBH3T9FTKRnzuck1bRHj9IZBrHMndbpUtgft93Dn3KoFDgnCktF7tt5GSx+aRnChhBZ2KkRouNfKY9GMA+PNnEaehO7p4Ecs7qla/PY2F4nFS+pleya4yhiUYmPreBL7BAXde/g9zgOnegOTK+arBMbeSpZGpMt2LBTctYl4lapFS5VR0gPvnmN3MHet4FFVBF8uwvafpaPFZScl4zPCLobly/WFP8Rpnd2sN/Wcm0uFnmM3kP/p1H5kfOyePW9vhGOrf3S/j8cwhzst1oiY2Qc2IpkQjIzsAEX8F8VtbW2Fkaig5uOwlkBrFnm3ZDEKxKjAzlfFwT2zqzCo/wa1BIdg5wtTKxpXnK9mxzKSENCF5zjitaJVBj1/eIWCAdpmxLGBau9D1SN7i9r8QzYdMUdBWsi/nJ2176MIsFwRirRFwS8TssoxRL/1k5njWu7DROg+X14dDtRyyR+2HsSX3weTWH++SnJDQm3Ma38QX9jGAqBy5Qh1NegxSckyjTMghN3znhUz7m/Z28MbUMhrTcf+XEt3aWUzB9ZcIrPTVf5GMf0vX1R3dZ/evOhPz6s+hML7i/J6C6+/8O4nDL9efcf1iTzoCC/MWY2+hbC/ceSGXgdXBoazCe4XvurActsdRRg5Hx7rglTkxjJvGei8F0QmaCUxbBC6x70dJQ/aucvGuHmdgQnAonlXCrdMogf8xTn6yudhc6gt7DusCigf8IQ2N/fYW9KAVm0Sk50M8zQGq1M5ucl1c3gKaI+kI/WcxXx1lGGUXdxTe60y9lyeCkR6Ffp1ui+6HuwVKyPhI11GyATId9TMrr8Wd2JDGqk9xWAQucYQyjIY65KbnDu6ZIRZmrYJzgNDQYXEUoaF0MeHOshrewspD1rEnRuexKcfhZWTle98Bz+iNtcWPxB4/4RI0olYrSUlkFfYY1gNgXLHOnUHegpqqtnf+c9TfjQCBeH3RcguyFWuTK5ZNf5c20SpZWMZitpI8LqwTrywux7HR3e1h6JuoLOuzRiWwJXlhcYGN9LB2I1pfz2tOIBrN4SWfNkediciDuU8Yc3NhMxHuH1g8dGSm383FoGxpFCJxgaKwMGn25XMBevntGnm1ITkN7RPMt9JRolGDEcppLqHkDlpzA8/h1It3la44SouxgAUYbAyTFL08XHroKdU8kTzbSjzULpEVIJphfRyIWoH6SQHD4CIdt0B7jfQDqeUxlQDUrLAbQV9wVgGWf75EIUpwoICZsp3vg3s3pS/IM1ENfdDKiRQjCOWbgqt5M57xkTSwogDgKNPuH57vhCYb8UDzwIgD6bPWXnx1j6mxqZEOQsDQBk+MhupQyOkPmQjhrqI6SZ6fnTi7ejcUBh2j4VuxxQ4bqUqTz5gvSZGhX/ECths5vEunXHjtEgw127MRuJGikWapXE0gsO52ixYsEVoXu6EYh30NtvPh+HJ4JnEZuSXRxAv4As5mOYPj/Q2BtJdeRJM8wzvVG2RmX/DEcW1F1Qbo/Wj8qnXgVRzHDSEVPJs+NLVxlE2f1uTq3ngxypOvaCCXlHA+GXJaWK7M8WuvvEaNRgbM+AeYTqbvA/Eir5Bw6HNHrlmvXTEEsaMx0ilDkLbJAuUeIqQ9oIFVwXtanH1bymi9qBVc/h0xCwEocP2SIucd+QnFXlAlOB5h1sDBRPi1pM2hbeHc+omusXiqOppaJ7o654frGlIOIiE6kFqaJqX9J9J5e1opo2nh5U0SCCiH/blx+s904Vkn4Yd6eAzgZmfHlMI8bY3XSYE/ELAeQKcC2PrWujJ5ZUWh9a1gBQolkkDL7vtR94EBUZFUWa2YEUHXD+8vey+dkQFHdqexSbQxfA/lvGKC57DRDyQ5LtxAXyzMosCg59K68ZwpwOvtA3WwpvvaFxyiKMFM7jPstz+UgIjJe0J9UbcBCwn2R47FsO2qwlVAxV+UwawH9QYPCvPnu9t6nWEGEKFTNmQIDzv8uVlyzu3nMa1RBScM1mUmas71hHsGS5kO4a21mkuA6FIyZHbPO2+qaLFUmutpPY0IIebCMpX5WFPBF1sIof9Bqe/aw4qP7uCJQb91nVsimvsZe9k4aYJQcQFix7d/W6JY6sl9yeEx5sphETxVgiKwl9er8t/rjJeT0cdmqtTu+g/WHMV8tgoZSXFsXuvQtZGv7nCRMJ503dEhI6sfxFW11jptyEDtiv++ocyI0wa69KHIWw0D4T82IiF9TXJrzybuPQJtrLdcLogRKGjKTG6heftNcpRomdp5wda3BQBe/fGCpG7gShF4awF4nz2Z0ls+BUa4udTXme8xJ0UvZib+vNh3hFL3wol1IeXahegr8iC9PGar/JhhJCGOS5S2jMGzwPn4j/OtIOaBNtKXlAeixgGJjamJGD5AwfJCGUM8hWs0YT4hMONh3XGLZNQymgeI843LTcpJFK3xOKr2uoZid/WmAhYaGCqssfor/vueuFMhVNtE20m7tvGU6ZjGGJ0Y6qPZCk9uJiWRQM4dYaoafY7srZtitPgkcQRZskXptyJ34R9orfsQMMGgRJHRhJ9YX+Dfg7GVtp1hTQoEoT1F2ey6T5LxR8h6sQTQERUlPJY986XOa5+QusGnFn2nQPoRwZL7Ae+/pvVhXBUkgq2YCwrSXASy8v8xERNFENqo405xUJzRKyfutPG8QNce4+XR+rbQoPKDKJ2RWdpI2LZRcZvFcIDCAo1HoRlDp8Ejzy9CxZDeDM2bn3G0OVltv89MPw4D2zcOHHXxYDERIWl102WhrL9SaBOeYRBOgc8CT8VpCQ3iILNY+jHNDs44wdMN/ZpkuCol0/6RbaI4M9sVl/4euizk6xMlQSXDk4L7XCy2h50X3kToRTHeMtYL9dNdZTlKdkUHIDdhcci+ZlsSp4qXbstqaOz8QS+kTXb7WqJg/xE4vXfbIHHmJq378qIlI/J0NvrGQoBhhOiH+ZiE7bZR+c8olQIDgTSg3MKHRKxW9lk+oPtDPAHjukCYf2oWpZhA8ic/bCmRiWtgds+OfurTbZtPWRNa4TVlcM4PM/fkkk9boigyJ9H0Ws1kz2/2TU6ZCV6GjoMBnRiXg9+P+DQ+5zRO1TICcUdKGTl8bMnM/xjwPxD00fEFICuSWkR2F/HLMF6H+uyxkPNce36dJNzBZc0ez/8aIU2ZDSXyEPCz0SsNojM1uCEMHnUJloS6thULMqBoUrahpnuUAUuqIiTkBcVWtqvCEVU5QA3ZToTgvNSUS87snnEFHtAMiH2hcSSKnTxkp2DBvavQCgbEhG22yH3GvVkaMVr2TNTL0GBUmKn+Pv3adPEbE64nrICgioQ/845i+mshv0Luj7OaI5U2n/kx7zhCgWXfLsL/u0x3WH/w+y9QO6ES7qR+aRIdkiP/9/tiLTXBzyVAaFQYF6tWX//5HoqLAW9UM4NwEBYsS3MjPbhu0mEu6f8/EBaDY6WYTrkaQVCx2LGfYnm7le++BpvHRQETwX1npehuL6fi/nh2NdQHSWElaR/dbQ95flcdk4Ys2GvR2r2sp4DZN5hMF6Leg90soXVhVvLXFCYdCayIqGMagIEyIiGK9OamhNkdqqPU9AdB7otHnyPohTpNquiGQ/AF0Yh11hKP9s3OmuWG1QzJl9E6SVaA1lrmCp5I1IGnpcLx+DRO09t76zuoNxoK5hsPIYNp2KMSwy9i42wea+51n1E/Bhd4ITHb3kiZvXlz/27h9aTiw1qX3Kg6Gv398y+IsZFaVW9yD+oZzn8rJMwvlvFKodEvmzMRtKuSiPcJuUWRDdlbbB7LVeQ/UN5YDF7SgaSt5eAVde5TXEpB1nBIvtFNWxGAGsfrfEaR1+UtAIvhAitlqbeZcloQ8vMLezp8kagV4VSWGst03ZWPP4wh9uFZtLRAeBI8bXreD1kzXmJBErrNM+mwU9WUk0VoYiPW4bvIncyxWe/eBtwxEFgsrxFWOh428RGP6zJGlBN5s7jhHRm9J/tVljhgd1NSXFxRYcDuMOM5EU6dHSkPdQN554FgscP4/adrp0dQ3GQCwY+hF4xjHlkCT37btIo2fgWcMcLQVbt0AdLIvJ07UfTa4CFyQEfF/NfVZv1A8r5nCLaBIGbcaYSMnwfu2yET1OEnQdn72e4AahwJhXwqf9pA6QF+bKS03SgABHeZvsylCl2RKiRHlIHc4A2I7FrUSBCCkegtAtbRfYMxM/0VedmtMgGM6mJCR5RvaoZaesShV2TRN9pDqgjj29dG+leneIVuIeZFCV5j4xZF2Mt/vFBhK1GLemquvLjbZKcCyW0WsOxBNXpKoSExYkERpH8OgSF6Af3+nuDtxEg9oUbPNTQt9MGYAhv9h8nQLiQyMpQ2h/PRQzgTJ6/X1oTjYcVM+5MjEQuM5QkJXJQEq9xrlLKVHoGcYLp6Z31DMIMdLHb4fauRRrCewexnYpoI0O07/SrpQQ39usZKNXQgBJF7j/HX6HGhnjI+q13wHNoBJgmbExORWutRyIkUzOcE115q0njvoQ4lWUprWt4xqvu3BJDH0qG+h3Q4XEV+l78mKNBz2XuxWH+TUEanmHyY61CgZk32IRccK8BhCPpXXkiHfWbGXRGyc1ymumpbf36dOSq/AdQRYfxKG8Hh7GX+4PD1aNsc0RZdMCYWRjo/8Ws7GJSE98HFHcm01QHOky3yiO1AbZyRYOfUlxc+Mgj7Ig2HYFFDsSfC4PgoUFm37qzVnxO1MrHcq+pQGeN6/L7tdH9C/cVRehmIQ0S/lYCb+sbMOMFqsSdXV1dXV1dXVidG51ZnJ1dXV1dXV1dXV1dXV1dXV1dXUAACIAQcyTwgALAVwAQfCUwgALzTJFcnJvcgAAAF0AAAAMAAAABAAAAF4AAABdAAAADAAAAAQAAABfAAAAXgAAAHiKEABgAAAAYQAAAGIAAABgAAAAYwAAAP///////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////wAAAQACAAMABAAFAAYABwAIAAkA//////////////////8KAAsADAANAA4ADwD/////////////////////////////////////////////////////////////////////CgALAAwADQAOAA8A////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////AAAQACAAMABAAFAAYABwAIAAkAD//////////////////6AAsADAANAA4ADwAP////////////////////////////////////////////////////////////////////+gALAAwADQAOAA8AD///////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////////+0DhAAJQAAAM4BAAAaAAAAtA4QACUAAAAbAgAAEwAAALQOEAAlAAAAIAIAADMAAAC0DhAAJQAAACQCAAA+AAAAtA4QACUAAAAqAgAAOgAAALQOEAAlAAAAxgEAAD0AAAC0DhAAJQAAAMEBAABFAAAAuQoQAC0AAACiAgAALgAAALkKEAAtAAAAUgIAABoAAAAAAAAAAQAAAAAAAAAFAAAAAAAAABkAAAAAAAAAfQAAAAAAAABxAgAAAAAAADUMAAAAAAAACT0AAAAAAAAtMQEAAAAAAOH1BQAAAAAAZc0dAAAAAAD5ApUAAAAAAN0O6QIAAAAAUUqNDgAAAACVc8JIAAAAAOlBzGsBAAAAjUn9GgcAAADBb/KGIwAAAMUuvKKxAAAA2emsLXgDAAA9kWDkWBEAADHW4nW8VgAA9S5uTa6xAQDJ6iaDZ3gIAO2Vwo8FWioAoe3MzhvC0wAlpAAKi8oiBLk0AzK39K0UnQcQ+pPHZWcFAAAAAAAAABkAAAAAAAAAcQIAAAAAAADh9QUAAAAAAMFv8oYjAAAAge+shVtBbS3uBAAAAAAAAAEfar9k7Thu7Zen2vT5P+kDTxgAAAAAAAE+lS4Jmd8D/TgVDy/kdCPs9c/TCNwExNqwzbwZfzOmAyYf6U4CAAABfC6YW4fTvnKf2diHLxUSxlDea3BuSs8P2JXVbnGyJrBmxq0kNhUdWtNCPA5U/2PAc1XMF+/5ZfIovFX3x9yA3O1u9M7v3F/3UwUAAAAAAAH4bPxncvJ33EaVj2+Xll2Xijq42RoewxMFxEZHV+aUwXaJyHm1dUQ7c/gov6EdqiHTPnDqzyUeIi8asi77UbxdT+GWrO2jv65XnDJTcfznlQb8wyQZqYVeY1/54I6QsuStq5Mqc2YTXHdJlA5bvmmsr0NzgbyZsEYdp0VIl2miA3OwjBMfC4qXiquM2TjSwdQVNGMcAAAAAfAZKXIrW/VbIXxuhp/CHodOHJmIGsUVNcUKFBoefUwZ2CzMDkTRDu40Zon7bOF9H/ZDHn2Dzp+cKx0jx1U+I9dg3GWLIVH0NNFcHIZZY8mfuyuSMZTopwcqn59aab5ixEIQjnR6WwTjHb4apSLYihHENLoFtRTYs94/vxYaxY+8lrix7O5t9f1r+zFLZfS2FjYaEPuVdWv+RxrciYDZgKWlvYCCKCCaZg/rMZAfj/wQM2qXfntq4oo2aN+4oOM8zmJCjqJRo3XJtrBsg3VZRD9ltTGK41bDpqv6NaD7kAFS7cSfG0m8iEoRQBZBgFsAXiPz9ElGjR4G3qg2SVPFcyq95qcMl6bBlHAYR+9J29JbP2yS1Alirkk5Qy3Go/Q0lF0w1AUa1tklAwAAAAAAAAHgMxNlaAnjP019ss+N4kkhRy7sVOOH7oR1Bra7ios2kaHlpVVt1S5zd4L9QtFQ6rKNt1GeLDSYvNpQyPHWboYSLDQZh0l5ksJp+NJKLpFmj/3HcS2Ep1frUlUjzO1/++AchvPhnCA4SbQTlzQBwTTeVGyMnCiop0Nmuy3zZMvjAf90gOkuieOUf8EQkm/xqNYeKKizu3qWQBQVWu37UplEHrQTwwnmrxakvKIfghHxtGQS+3TJupGr1sfWNf9IjkO9GURlVqbEEFVeaDZMVTOXhkmr/iG9DR1J/jxmpC2Yp0zqy3sMEZ6Ka8V5R6DFXy4O2IRE9KkaPCAPc6uxV2qm91LXYtynh/9FRZRgBGZAL6TBd103rMnv12bo8JVGdIWMQoGWa/yhe3yR1xk88HtB6zNbkfcVV1+ubI/9CAfbjqwlsbfmXHhbgcZW2+pGb+6+7k7YVVMZPN5EosCJc529GnZTGdCZz0vCnt45znYNgbG+cO7sVS55YPjVS51t9fuGiPuDWu8TxUOPQKSJMz9DedP6XPTMWEb4Lfg+f1xBGOgVKfRcPYsnX0RqerXb+HAAj8rsA9iKNHzoskWSjwNsit2+4N7Jx1Z9rA4U+tMqQAje4HxndffVCr3xHiK+krkf+oekBJ3OqW/D0iRwbz9iryiw7lV4kNZJPtjcxfpOqxoV52uMzXd9O3UKtAj5CiM2mIwnMA/lcScilNbiCB3mKOn3plzu8jy5YRsrlusRHLJIlqHLK85Ucfc0ML6+exmjJuWsKeOM0nRK3tVT3LWz6AkAAAAAAAHAZyqNTnLU53r+jpAemvgXQQjvVFHgVFG7sRMp6GtQcrEp+05XmeVGYdrw0w5sgL7lariTXhVFwhxZwDR8Hn7aI0h8zkwfHeihi5t137/WEL5B43iu38KyZ2sBGn8jD82rvj10JWqv1+azyoAOLhQnkZVhEUgjLAGXAIeC+UvLhJwW+IwvBYjU5t1oYRcTvAUJC/9BnKtUJLITdk4wHBp7Fv47Ry0cRJzqbE+BYfB4uJ9l60GuxzAODX6U18rroVaVfdlNUDAhywmDGgfVrPIqx44/OjeC/bxCqJUyTQ8owIph8wRPGoG0pcNtG3qW05jIuBWPOP7coLJORQm5OIeW6cQQEczZKwzNlzIw7F9lsSUHrugOCfTuGX0D7W+MOWvymjtQpJTJQxc0tbKXpnXBuVCsklvLPAVi4P9hlzKoQlLq39vKg+v3rZ3nae4gPBdoCh56uSFw+nQwdHanbBf2ivt365uh7N7xupISt2Ovi8g13oyP66Tp1TfhoGS0QOjN0Ye9O5JC/2KPzfOQJi4W3F4JG5/IWV39qB89dThRKSsKORgvFYAl2dgtPtiE+XQuh3qvH57BLVRN7dC1+ex16mKU3wo8xTShrgw51KI3ii76yH4ygSEnuHtuIAgkLeAQvlC41JNYuSsxqyIjKx8lPwtE3n5iv4nH2nKVuAi2Kn54ePCz3oareu5v9HOTu3v17Cd+tdj3n2qi/NLoBD3LE9/JaoJyMXyNns3g2Pyol5TDstlBdjDBOckcz8QIJr/H0bZ+ajI95hmv7l/iE44rMGPul23+LVgdlyXEPB3kfGKACpq1javIN+qed/sK6c8ZypAsNeOeUMgTNoLWeP5Qbo94BAkGW6TRG7c0tew/DEUss1c4wyDaz+mmzvQ5AodxSUiV25qhiu2StKimrJXZbM1NUCMbzyqx6PuMd2cazDrrOIOjLcOxahL7qEA/oEb1W+0kR87p/XRKTNgwoXMtDpbZwdbroutvq5R8OyNvgGASSXOae46RkIxLmfmY0rU26DX/3m2pMZsRlrzZDWuNP8zG+2YlKOeCuHI7n3bWPTR0pptQ/ACJd7/cP2om1v1Blq4bVIlOBzSVEQMNQFNa1w2ORTO15a0ZjxC8iYsQVMmkQWMrO+B/PXtDju2sl3Bm1svCCFUsabwOZfAuT1y/9k+Q36KFmZ7drZ850theMlhYJbkc5ePU8fQPmi3AVgT4TowTiqDByAH9E3F20ub0NMKnzHYBnfI919CJ+otNzRBPVLLgFyt9XAq3Sf6G/UE/N9+7lUQh/VfohNUT0wC+/JYEREe6pILJyuhunsKuOHDshxmlAHA7M+6uLORm/yVr/Yo79rQD3JF5vcfZuFpOaNQubBp0SA2UBq9JY9wvzX49sG+ZdOn5Z3isIYfsUkqd3bwALd2OBt5XNfhZx0G51FY58glUp6HYPBKrDxC24iF7PjtijS6inZWSd1+jvKUDDCBXtPw15Ma2Gyi5TvdUC109IR3Mh28EZElAQq4YdbJo2Ja00ov0Y1Uc9dg0wnDpaPj/HxX5ouR7ru4zESci2Q+7MkklJcCfCqZkzUsQRQEpMGIAAAABgM9kJlI0n+VjSWRTUI17KarwSS/IRbl49A9DuGs7kwot+F/UAcVkdPG7c7PhwZ4D6Ps7iQYB6Y4NOfeAje8/JRMd82tEcyySesr1eeMZHL7yCiecnS31SO0r6+FyvzrC/8RKCDXPfoKaASJaelk4PHtqvm7/UZo3hNKinb4KDOrGnnz/h5jHmchRWNAgZEOB1ervf1S1crXSsZn42HoHW7/dXO0FQzvHGobj/fOILb5Daz2qIDI5BSQ45ZUg1hyWDKFh4dGgh12llcrmM8lo4oLgnruJgHfpnkJB1Ni2+w1QKcVxVM8mKb65aECxydZaY74HUhgVhIIhV7U1A3ODtAAj6zEtMd2b3dYFnKWNSCVNeDdALiza+pKNaiDXV2qsQQuVMoZ68GLwVc1q0Mou59+j5rCLyTSPfXacsSEFttGvKnW+Fn3oKNfhnQyLiuUwOAHGGcGiL1aRTzzIQJtRj/xYUBtweKtHnMWtVKUCxW8osw9M8Edmbge0nciVpF6x+nSciw/wtDx6fInGtJLQQAM+KKgf8zLMCLfu4j22Z4s8e08rwCvv478U2sBEk8S+hbyqnubEtqaKzi4WEKFjTbrPGdnkanJCC8kPB+dq7kqwkELFq5pNDgcr+80GSfMKS/UfCZfKUuG/QgtwFUMWdjAPmLtlVWtKTIzrdjzmnHHH5LlTTKI9+mYCb2Y8DrV5T+N2lku7AT7PSJkkob4PEq2+htxO+qEckB7R+Xu5wwMOc3GOpQw3FZexSOJnZIiXdCPbJH5yPNLMFiFu12eOz65z+dPtvTTsgNYxBatCsKCWDncXPFz8dBhvq85OILil80NY7QxsQS8R3RGDAXiV2EvHsROGDn47RcaWEPyfp1F2FbIK2tb8pzRqg6zM0D02Wm4x7UlgSbK8IgN9qaHeWqryzVONVzkxqRodyWUFA+3LmNEnCk4yij64XTQlQyjoI7+QwDSxXLbaCt1RUJ4A2mGt+NemNn5XXseEqub/vS5T1bUOaI0TrN2EvaF0X0rRAP/M+oxTVYyLlLARgFJILvhF49d6BJ7/cOdu8L536mk2wQ9nJRYvrCaUhmxoFAZk9D86gu1jQkebWLN6WiBXrSQ/IWvEb65OPuA9PxMr2ZtYWjFKwkkbyxs4czjBQRYllMl72gpovJq8z6WEmC6WcA2WCvYSjfxM7xjtaMisYBRd6po2MBETfshHx7ClmS2zmzY6WDZrADVRihHmpj/kkHGUtF7APaG4PXPXcHG9DdFn+8Pn134RSSrX4p7pX8BA2ziWW6Jx2WjUOUJZlRUaPCIKhZJzEcHY29IiwF97Vuu0xZJ6AFHAmQDMESBXNfsNgQdpYYGEOfQ0hV7yntFhZsToLjywCop2rzTCFKWahzWidJdX2uVZs2bEm1q9OfNtAqtEZ/21uwJylyvyyYU2ANzlA541VHCwzzlSCB+hm2J1I/iHhiWc3RC1o4+/x1LP0B6zeeBFMtP4n//HOO66YlV98bmzAvdjhUzMXSfKy9HZBeCs2xfoCpLGBVDjzmLA6h0PuUngGXSfWVkWeqKyWh2R8A3wzn1m3QM2USJVNzU3gZfaIqBfFpSEDcJXvu+S5aAwlpJhV0fMU8lDUHMRrSY1qOBLRMA8Rvi1NlH/FjFmCiosVzfw2mQE06qNv7H3GFd/fp4+D+fPpOUkJm/C5FqbjIX06N/jgvr2CRVKxupKsqwgsiQwwCqw3d3+zd10xTTYw4ZMOJngBNlxpUjdX6BQRXRcs3dxX+iBbdzrqrGwmw9UwM3Uhd/0eq+GV4SHOOXlypEq3xGCpfbEo4lWFar2jDqYBadSL7+f8P7nLGJK6EhlUztKRxoo+HIIitT23COEPpyS8ElQSgQbB+zpNszeFxsM4yATKPxFahlCM/m3r0Y34wFmOUR1MNGUgPESQYvT0Q1BYTZredjYTX3ZC7zpR5FRgIDa4oQVwTjkzfEkXZWhWZZAsVAJG19jCVq+/rFluXJUYQrAXVJn4Ahj1OKJQKQF59QJkvxDJovBMvqlR0RTESev3MoXNtLwxE2Gsy5p7xaharyRWWUL3EEGl5VGVGSWVcboD5x0Gg3cSx4406dhKinF3F+2TsJMR0Jzscby7snfGZmhGQrjLs6+jXeLxnyqA6rwhtvIvtJUruABKrmP9OPeqcAjYFIorvY7djOinstBpN3dRjK3tIs6w6P6RMjyjjAWhRz9NCWG0ufrJTtvbzNiRWozDOYsjgtx8Wfo8qHuEexyOVIDSd9oJFjAULdM71Go8k3LFeH6Py/KGrVfY9E+xhz/1p/AWgrW2Y7eb8c9Ct3Ywl3eHZk3sqxb+RNurYDuBTAWpsf41IDRJTIID3akTQD/X4caK5t2hernZgvQXFKER+wN2F0oOSQRIKGzAUPIn4f/jLbL+rj2aq+E33+x8dkIwnaVSPTpppSHLIbMrUzlgw6khRaTgMUBqzspQB76hNfKf98dH4RghWuyIufOi5M5HLROJXT068zHmm3CubnfCGskzj4u7FUUmBAE9t8rToC8i6Nv4AxUNLVSPOVy77LfAlrApbKlogJQODMxl/9TfFlV9B3WGiblNMUurDmrDLzGOXWLOMAvcz8Ex+oA2SH7kh6XicADpf+0jz/5erZT43IjGzGor8lmgsqW5B2wFtvbUQv61u+lkZmJMFa9D76MFuOhVAlFkntTI5fQUy0nZyi5jFWGJvCDCxBdyPpRKVb4ldtdHshoNq2Se9JI5rcwyZmKtRnjdN6jF6nNqe41bstu0U161emATD8HhE2oW6l0wM//nOuFhNJyY3kVzekXV9+o7XdOPEer4WW5rVlprf9ZVsBbgDjWbicCJPsLhRQg391f0ZJF1/198zi1gi6OOm85cxT47aX2IRrkPBo1xAxkgk51c165qpYbgsdj9C/0qvpCwmWsAN0OJn4I9ZPRFygDvg3JY0qElg/R+d2RqoXsJ/G6u9q2CqXmhc5P0vUaFmq15xlabM2f19FXKCv8XfDSTeyhZP4YaiFyjXcgIl8ISvFyEZuw2Ks48DtEH8/GfF0mxOewsdosjTlGaNzPfdMF57bm0a9KgxEsNgcRcNi3mKz2fk0RrSSUZNZRtQrE5MbR3Q8DMqHIhNLJKmYf2+5pQIJLkFdBrbNGyMqBhNMXjCQKH4NGyOtfdOioJQAAAAAAACiQEAABAAAAMJAQAAEAAAA4kBAAAQAAAECQEAABAAAASJAQAAEAAABQkBAAAgAAAGCQEAADAAAAeJAQAAUAAACgkBAACgAAAPCQEAATAAAAiJEQACYAAAC4khAASwAAABCVEACVAAAAuJkQACoBAAC5ChAALQAAAJYBAAAWAAAAuQoQAC0AAACxAQAAJAAAALkKEAAtAAAAPwEAACwAAABkAAAADAAAAAQAAABlAAAAZgAAAGcAQcjHwgALiwoBAAAAaAAAAGEgRGlzcGxheSBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB1bmV4cGVjdGVkbHkA5woQAEsAAABkCwAADgAAAGRlc2NyaXB0aW9uKCkgaXMgZGVwcmVjYXRlZDsgdXNlIERpc3BsYXnz2uYAkUvravaVQt+Tf/Vgqqleot5FuJCnyw6z5JI6q2kAAAAEAAAABAAAAGoAAABpAAAABAAAAAQAAABrAAAAagAAAGCkEABsAAAAbQAAAGIAAABuAAAAYwAAAEVPRiB3aGlsZSBwYXJzaW5nIGEgbGlzdEVPRiB3aGlsZSBwYXJzaW5nIGFuIG9iamVjdEVPRiB3aGlsZSBwYXJzaW5nIGEgc3RyaW5nRU9GIHdoaWxlIHBhcnNpbmcgYSB2YWx1ZWV4cGVjdGVkIGA6YGV4cGVjdGVkIGAsYCBvciBgXWBleHBlY3RlZCBgLGAgb3IgYH1gZXhwZWN0ZWQgaWRlbnRleHBlY3RlZCB2YWx1ZWV4cGVjdGVkIGAiYGludmFsaWQgZXNjYXBlaW52YWxpZCBudW1iZXJudW1iZXIgb3V0IG9mIHJhbmdlaW52YWxpZCB1bmljb2RlIGNvZGUgcG9pbnRjb250cm9sIGNoYXJhY3RlciAoXHUwMDAwLVx1MDAxRikgZm91bmQgd2hpbGUgcGFyc2luZyBhIHN0cmluZ2tleSBtdXN0IGJlIGEgc3RyaW5naW52YWxpZCB2YWx1ZTogZXhwZWN0ZWQga2V5IHRvIGJlIGEgbnVtYmVyIGluIHF1b3Rlc2Zsb2F0IGtleSBtdXN0IGJlIGZpbml0ZSAoZ290IE5hTiBvciArLy1pbmYpbG9uZSBsZWFkaW5nIHN1cnJvZ2F0ZSBpbiBoZXggZXNjYXBldHJhaWxpbmcgY29tbWF0cmFpbGluZyBjaGFyYWN0ZXJzdW5leHBlY3RlZCBlbmQgb2YgaGV4IGVzY2FwZXJlY3Vyc2lvbiBsaW1pdCBleGNlZWRlZLQOEAAlAAAAiQIAABkAAAAwMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OZgvikKRRDdxz/vAtaXbtelbwlY58RHxWaSCP5LVXhyrmKoH2AFbgxK+hTEkw30MVXRdvnL+sd6Apwbcm3Txm8HBaZvkhke+78adwQ/MoQwkbyzpLaqEdErcqbBc2oj5dlJRPphtxjGoyCcDsMd/Wb/zC+DGR5Gn1VFjygZnKSkUhQq3JzghGy78bSxNEw04U1RzCmW7Cmp2LsnCgYUscpKh6L+iS2YaqHCLS8KjUWzHGeiS0SQGmdaFNQ70cKBqEBbBpBkIbDceTHdIJ7W8sDSzDBw5SqrYTk/KnFvzby5o7oKPdG9jpXgUeMiECALHjPr/vpDrbFCk96P5vvJ4ccZRDxAALwAAALkAAAAvAAAAJg8QACoAAAA1AAAADgAAAP//////////yKgQAEHo0cIAC/UPAQAAAHEAAABBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAAUQcQAF4AAABrAAAADQAAAGNsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAAAFDxAAIAAAAPk7AAABAAAAngAAAJ8AAACgAAAAoQAAAI8KEAApAAAAyAAAACwAAACPChAAKQAAALsAAAAgAAAAbnVsbCBwb2ludGVyIHBhc3NlZCB0byBydXN0dThmNjRpNjR1NjRleHBsaWNpdCBwYW5pY7MNEAAnAAAAJAkAABIAAABvbmUgb2YgLCBieXRlIGFycmF5dW5pdCB2YWx1ZU9wdGlvbiB2YWx1ZW5ld3R5cGUgc3RydWN0c2VxdWVuY2VtYXBlbnVtdW5pdCB2YXJpYW50bmV3dHlwZSB2YXJpYW50dHVwbGUgdmFyaWFudHN0cnVjdCB2YXJpYW50AAAAAAgAAAAEAAAArgAAAK8AAACwAAAALjBhIGJvb2xlYW51bml0YSBzdHJpbmcAtgAAAAwAAAAEAAAAtwAAALgAAAC5AAAAAAAAAAgAAAAEAAAAugAAALsAAAC8AAAAvQAAAL4AAAAQAAAABAAAAL8AAADAAAAAwQAAAMIAAABtXcvWLFDrY3hBpldxG4u5K4FbAb2GUewMtMKc5MnHBGFzc2VydGlvbiBmYWlsZWQ6IHBzaXplID49IHNpemUgKyBtaW5fb3ZlcmhlYWQAANoOEAAqAAAAsQQAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBwc2l6ZSA8PSBzaXplICsgbWF4X292ZXJoZWFkAADaDhAAKgAAALcEAAANAAAAcndsb2NrIG92ZXJmbG93ZWQgcmVhZCBsb2Nrc7AHEABdAAAAFQAAACwAAABlbnRpdHkgbm90IGZvdW5kcGVybWlzc2lvbiBkZW5pZWRjb25uZWN0aW9uIHJlZnVzZWRjb25uZWN0aW9uIHJlc2V0aG9zdCB1bnJlYWNoYWJsZW5ldHdvcmsgdW5yZWFjaGFibGVjb25uZWN0aW9uIGFib3J0ZWRub3QgY29ubmVjdGVkYWRkcmVzcyBpbiB1c2VhZGRyZXNzIG5vdCBhdmFpbGFibGVuZXR3b3JrIGRvd25icm9rZW4gcGlwZWVudGl0eSBhbHJlYWR5IGV4aXN0c29wZXJhdGlvbiB3b3VsZCBibG9ja25vdCBhIGRpcmVjdG9yeWlzIGEgZGlyZWN0b3J5ZGlyZWN0b3J5IG5vdCBlbXB0eXJlYWQtb25seSBmaWxlc3lzdGVtIG9yIHN0b3JhZ2UgbWVkaXVtZmlsZXN5c3RlbSBsb29wIG9yIGluZGlyZWN0aW9uIGxpbWl0IChlLmcuIHN5bWxpbmsgbG9vcClzdGFsZSBuZXR3b3JrIGZpbGUgaGFuZGxlaW52YWxpZCBpbnB1dCBwYXJhbWV0ZXJpbnZhbGlkIGRhdGF0aW1lZCBvdXR3cml0ZSB6ZXJvbm8gc3RvcmFnZSBzcGFjZXNlZWsgb24gdW5zZWVrYWJsZSBmaWxlcXVvdGEgZXhjZWVkZWRmaWxlIHRvbyBsYXJnZXJlc291cmNlIGJ1c3lleGVjdXRhYmxlIGZpbGUgYnVzeWRlYWRsb2NrY3Jvc3MtZGV2aWNlIGxpbmsgb3IgcmVuYW1ldG9vIG1hbnkgbGlua3NpbnZhbGlkIGZpbGVuYW1lYXJndW1lbnQgbGlzdCB0b28gbG9uZ29wZXJhdGlvbiBpbnRlcnJ1cHRlZHVuc3VwcG9ydGVkdW5leHBlY3RlZCBlbmQgb2YgZmlsZW91dCBvZiBtZW1vcnlpbiBwcm9ncmVzc290aGVyIGVycm9ydW5jYXRlZ29yaXplZCBlcnJvcm9wZXJhdGlvbiBzdWNjZXNzZnVsAAAAAAAAAAgAAAAEAAAAwwAAAEFjY2Vzc0Vycm9yALYAAAAMAAAABAAAAMQAAAByd2xvY2sgaGFzIG5vdCBiZWVuIGxvY2tlZCBmb3IgcmVhZGluZwAAsAcQAF0AAAA+AAAACQAAABAAAAARAAAAEgAAABAAAAAQAAAAEwAAABIAAAANAAAADgAAABUAAAAMAAAACwAAABUAAAAVAAAADwAAAA4AAAATAAAAJgAAADgAAAAZAAAAFwAAAAwAAAAJAAAACgAAABAAAAAXAAAADgAAAA4AAAANAAAAFAAAAAgAAAAbAAAADgAAABAAAAAWAAAAFQAAAAsAAAAWAAAADQAAAAsAAAALAAAAEwAAAMCrEADQqxAA4asQAPOrEAADrBAAE6wQACasEAA4rBAARawQAFOsEABorBAAdKwQAH+sEACUrBAAqawQALisEADGrBAA2awQAP+sEAA3rRAAUK0QAGetEABzrRAAfK0QAIatEACWrRAAra0QALutEADJrRAA1q0QAOqtEADyrRAADa4QABuuEAArrhAAQa4QAFauEABhrhAAd64QAISuEACPrhAAmq4QAEhhc2ggdGFibGUgY2FwYWNpdHkgb3ZlcmZsb3fyDBAAKgAAACUAAAAoAAAA77+9Y2FwYWNpdHkgb3ZlcmZsb3fbDRAAUAAAABwAAAAFAAAAxQAAAAwAAAAEAAAAxgAAAMcAAADIAEHo4cIAC4ABAQAAAMkAAABhIGZvcm1hdHRpbmcgdHJhaXQgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3Igd2hlbiB0aGUgdW5kZXJseWluZyBzdHJlYW0gZGlkIG5vdAAAsgYQAEgAAACPAgAADgAAAEVycm9yAgICAgICAgICAgIAQYXjwgALCAICAAAAAAACAEG848IACwECAEHi48IACwEBAEH948IACwEBAEHe5MIAC50OcAAHAC0BAQECAQIBAUgLMBUQAWUHAgYCAgEEIwEeG1sLOgkJARgEAQkBAwEFKwM7CSoYASA3AQEBBAgEAQMHCgIdAToBAQECBAgBCQEKAhoBAgI5AQQCBAICAwMBHgIDAQsCOQEEBQECBAEUAhYGAQE6AQECAQQIAQcDCgIeATsBAQEMAQkBKAEDATcBAQMFAwEEBwILAh0BOgECAgEBAwMBBAcCCwIcAjkCAQECBAgBCQEKAh0BSAEEAQIDAQEIAVEBAgcMCGIBAgkLB0kCGwEBAQEBNw4BBQECBQsBJAkBZgQBBgECAgIZAgQDEAQNAQICBgEPAQADAAQcAx0CHgJAAgEHCAECCwkBLQMBAXUCIgF2AwQCCQEGA9sCAgE6AQEHAQEBAQIIBgoCATAuAgwUBDAKBAMmCQwCIAQCBjgBAQIDAQEFOAgCApgDAQ0BBwQBBgEDAsZAAAHDIQADjQFgIAAGaQIABAEKIAJQAgABAwEEARkCBQGXAhoSDQEmCBkLAQEsAzABAgQCAgIBJAFDBgICAgIMAQgBLwEzAQEDAgIFAgEBKgIIAe4BAgEEAQABABAQEAACAAHiAZUFAAMBAgUEKAMEAaUCAARBBQACTQZGCzEEewE2DykBAgIKAzEEAgIHAT0DJAUBCD4BDAI0CQEBCAQCAV8DAgQGAQIBnQEDCBUCOQIBAQEBDAEJAQ4HAwVDAQIGAQECAQEDBAMBAQ4CVQgCAwEBFwFRAQIGAQECAQECAQLrAQIEBgIBAhsCVQgCAQECagEBAQIIZQEBAQIEAQUACQEC9QEKBAQBkAQCAgQBIAooBgIECAEJBgIDLg0BAsYBAQMBAckHAQYBAVIWAgcBAgECegYDAQECAQcBAUgCAwEBAQACCwI0BQUDFwEAAQYPAAwDAwAFOwcAAT8EUQELAgACAC4CFwAFAwYICAIHHgSUAwA3BDIIAQ4BFgUBDwAHARECBwECAQVkAaAHAAE9BAAE/gLzAQIBBwIFAQAHbQcAYIDwAAAAAAABAAAAAAAAAAoAAAAAAAAAZAAAAAAAAADoAwAAAAAAABAnAAAAAAAAoIYBAAAAAABAQg8AAAAAAICWmAAAAAAAAOH1BQAAAAAAypo7AAAAAADkC1QCAAAAAOh2SBcAAAAAEKXU6AAAAACgck4YCQAAAEB6EPNaAAAAgMakfo0DADAxMjM0NTY3ODlhYmNkZWYAAAAABAAAAAQAAADRAAAAAAAAAAQAAAAEAAAA0gAAAGFzc2VydGlvbiBmYWlsZWQ6IHBhcnRzLmxlbigpID49IDRhc3NlcnRpb24gZmFpbGVkOiBidWYubGVuKCkgPj0gTUFYX1NJR19ESUdJVFMtK05hTmluZjAwLmFzc2VydGlvbiBmYWlsZWQ6IGJ1Zi5sZW4oKSA+PSBtYXhsZW4ALA4QAFcAAACLAgAADQAAAAADBgkNEBMXGh0hJCcrLjE1ODt9+wYQAFUAAAAuAAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IG90aGVyID4gMGFzc2VydGlvbiBmYWlsZWQ6IG5vYm9ycm93IH0A7AkQAFIAAACEAQAAAQAAAGFzc2VydGlvbiBmYWlsZWQ6IGRpZ2l0cyA8IDQwAAAAqAgQAF8AAABYAAAAJwAAAKgIEABfAAAAigAAABMAAACoCBAAXwAAALIAAAAgAAAAqAgQAF8AAADJAAAAJQAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDA4CRAATwAAAGcGAAAVAAAAOAkQAE8AAACVBgAAFQAAADgJEABPAAAAlgYAABUAAAA4CRAATwAAAHQFAAAoAAAAOAkQAE8AAAB0BQAAEgAAAGNhbGxlZCBgT3B0aW9uOjp1bndyYXAoKWAgb24gYSBgTm9uZWAgdmFsdWU9PSE9bWF0Y2hlczAwMDEwMjAzMDQwNTA2MDcwODA5MTAxMTEyMTMxNDE1MTYxNzE4MTkyMDIxMjIyMzI0MjUyNjI3MjgyOTMwMzEzMjMzMzQzNTM2MzczODM5NDA0MTQyNDM0NDQ1NDY0NzQ4NDk1MDUxNTI1MzU0NTU1NjU3NTg1OTYwNjE2MjYzNjQ2NTY2Njc2ODY5NzA3MTcyNzM3NDc1NzY3Nzc4Nzk4MDgxODI4Mzg0ODU4Njg3ODg4OTkwOTE5MjkzOTQ5NTk2OTc5ODk5LgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEG988IACzMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAwMDAwMDAwMDAwMDAwMDBAQEBAQAQfzzwgALzERXCBAAUAAAAKAAAAAJAAAAVwgQAFAAAACEAAAAHgAAAAAGAQEDAQQCBQcHAggICQIKBQsCDgQQARECEgUTHBQBFQIXAhkNHAUdCB8BJAFqBGsCbgKvA7ECvALPAtEC1AzVCdYC1wLaAeAF4QLmAecE6ALuIPAE+AL6BfsBDCc7Pk5Pj56en3uLk5aisrqGsQYHCTY9Plbz0NEEFBg2N1ZXf6qur7014BKHiY6eBA0OERIpMTQ6RUZJSk5PZGWKjI2PtsHDxMbL1ly2txscBwgKCxQXNjk6qKnY2Qk3kJGoBwo7PmZpj5IRb1+/7u9aYrm69Pz/U1Samy4vJyhVnaCho6SnqK26vMQGCwwVHTo/RVGmp8zNoAcZGiIlPj/f5+zv/8XGBCAjJSYoMzg6SEpMUFNVVlhaXF5gY2Vma3N4fX+KpKqvsMDQrq9ub8fd3pNeInsFAwQtA2YDAS8ugIIdAzEPHAQkCR4FKwVEBA4qgKoGJAQkBCgINAtOAzQMgTcJFgoIGDtFOQNjCAkwFgUhAxsFGyY4BEsFLwQKBwkHQCAnBAwJNgM6BRoHBAwHUEk3Mw0zBy4ICgYmAx0IAoDQUhAGCAkhLggqFhomHBQXCU4EJAlEDRkHCgZICCcJdQtCPioGOwUKBlEGAQUQAwULWQgCHWIeSAgKgKZeIkULCgYNEzoGCgYUHCwEF4C5PGRTDEgJCkZFG0gIUw1JBwpWCFgiDgoGRgodA0dJNwMOCAoGOQcKBiwECoD2GQc7Ax1VAQ8yDYObZnULgMSKTGMNhDAQFgqPmwWCR5q5OobGgjkHKgRcBiYKRgooBROBsDqAxlsFNCxLBDkHEUAFCwcJnNYpIGFzof2BMw8BHQYOBAiBjIkEawUNAwkHEI9ggP0DgbQGFw8RD0cJdDyA9gpzCHAVRnoUDBQMVwkZgIeBRwOFQg8VhFAfBgaA1SsFPiEBcC0DGgQCgUAfEToFAYHQKoDWKwQBgMA2CAKA4ID3KUwECgQCgxFETD2AwjwGAQRVBRs0AoEOLARkDFYKgK44HQ0sBAkHAg4GgJqD2QMRAw0DgNoGDAQBDwwEOAgKBigILAQCDgkngVgIHQMLAzsEHgQKB4D7hAUAAQMFBQYGAgcGCAcJEQocCxkMGQ0QDgwPBBADEhITCRYBFwQYARkDGgkbARwCHxYgAysCLQsuATAEMQIyAakCqgSrCPoC+wX+A/8JrXh5i42iMFdYi4yQHN0OD0tM+/wuLz9cXV/ihI2OkZKpsbq7xcbJyt7k5f8ABBESKTE0Nzo7PUlKXYSOkqmxtLq7xsrOz+TlAAQNDhESKTE0OjtFRklKXmRlhJGbncnOzw0RKTo7RUlXW15fZGWNkam0urvFyd/k5fANEUVJZGWAhLK8vr/V1/Dxg4WLpKa+v8XHz9rbSJi9zcbOz0lOT1dZXl+Jjo+xtre/wcbH1xEWF1tc9vf+/4Btcd7fDh9ubxwdX31+rq/e3027vBYXHh9GR05PWFpcXn5/tcXU1dzw8fVyc490dSYuL6evt7/Hz9ffmgBAl5gwjx/O/05PWlsHCA8QJy/u725vNz0/QkVTZ3XIydDR2Nnn/v8AIF8igt8EgkQIGwQGEYGsDoCrBSAHgRwDGQgBBC8ENAQHAwEHBgcRClAPEgdVBwMEHAoJAwgDBwMCAwMDDAQFAwsGAQ4VBU4HGwdXBwIFGAxQBEMDLQMBBBEGDww6BB0lXyBtBGolgMgFgrADGgaC/QNZBxYJGAkUDBQMagYKBhoGWQcrBUYKLAQMBAEDMQssBBoGCwOArAYKBkwUgPQIPAMPAz4FOAgrBYL/ERgILxEtAyIOIQ+AjASCmhYLFYiUBS8FOwcCDhgJgL4idAyA1hqBEAWA4QnyngM3CYFcFIC4CIDdFDwDCgY4CEYIDAZ0Cx4DWgRZCYCDGBwKFglMBICKBqukDBcEMaEEgdomBwwFBYKzICoGTASAjQSAvgMbAw8NHAwQAFUAAAAKAAAAKwAAABwMEABVAAAAGgAAADYAAABhdHRlbXB0IHRvIGRpdmlkZSBieSB6ZXJvYXNzZXJ0aW9uIGZhaWxlZDogIWJ1Zi5pc19lbXB0eSgpAAAsDhAAVwAAALcAAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogYnVmWzBdID4gYicwJwAsDhAAVwAAALgAAAAFAAAALA4QAFcAAAC5AAAABQAAAAADAACDBCAAkQVgAF0ToAASFyAfDCBgH+8sYCsqMOArb6agLAKoIC0e+yAuAP5gNp7/oDb9ASE3AQphNyQNITirDqE5LxghOvMeIUtANKFTHmHhVPBqYVVPb+FVnbxhVgDPYVdl0aFXANohWADgoVmu4iFb7OThXNDoYV0gAO5e8AF/X6gIEABfAAAA9gAAABUAAACoCBAAXwAAAAEBAAAYAAAAAAAACAEIAwgGEAkQDRASGBcYHRgkICsgMyA8IEYoUChbKGcwczCAMI44nDirOLs4zEDdQO9AAkkVSSlJPlFTUWlRgFGYWbBZyVnjYf1hGGI0alBqbWqLaqpyyXLpcgp7K3tNe3CDk4O3g9yDAowojE+Md5SflMiU8pwcBRwFHAUcBQUCBQECBQYCBQMBAgUBBQYCBQcIAQIFAwkABgIFAQkFAwECBQkHBgUGAgUECAgCCAECBQIEBAEEAAYCBQECAgAHAAMBAgUGAQADBQEFBgIFAwAFAQcFBwgBAgUBBQIFCAcICQAGAgUHBgIJAwkEBQMBAgUDCAEEBgkHAgYFBgIFAQkABwMECAYDAggBAgUJBQMGBwQDAQYEAAYCBQQHBggDBwEFCAIAAwECBQIDCAQBCAUHCQEAAQUGAgUBAQkCAAkCCAkFBQAHCAECBQUJBgAEBgQEBwcFAwkABgIFAgkIAAIDAgIDCAcGCQUDAQIFAQQJAAEBBgEBCQMIBAcGBQYCBQcEBQAFCAAFCQYJAgMIAggBAgUDBwIFAgkAAgkIBAYBCQEEAAYCBQEIBgIGBAUBBAkCAwAJBQcAAwECBQkDAQMCAgUHBAYBBQQHCAUBBQYCBQQGBQYGAQIIBwMABwcDCQIFBwgBAgUCAwIIAwAGBAMGBQMIBgkGAggJAAYCBQEBBgQBBQMCAQgCBgkDBAgBBAQFAwECBQUIAgAHBgYACQEDBAYHBAAHAgIGBQYCBQIJAQADCAMABAUGBwMDBwADBgEDAggBAgUBBAUFAQkBBQICCAMGBggFAQgABgYEAAYCBQcCBwUJBQcGAQQBCAMEAgUJAAMDAgADAQIFAwYDBwkHCAgABwAJAQcBAgkFAQYGAAEFBgIFAQgBCAkICQQAAwUEBQgFBgQHBQgDAAAHCAECBQkACQQJBAcAAQcHAgkCCAIDBwkBBQADCQAGAgUEBQQHBAcDBQAICAYEBgQBAQgJBQcFAQkFAwECBQICBwMHAwYHBQQEAwIDAgAFCQQHCAcFCQcGBQYCBQEBAwYIBggDBwcCAQYBBgACCQcDCQMHCQgIAggBAgUFBggEAwQBCAgGAAgACAABBAgGCQYICQkEAQQABgIFAggEAgEHAAkEAwAEAAQAAAcEAwQIBAQJBwAHAAMBAgUBBAIBAAgFBAcBBQIAAgAAAwcBBwQCAgQIBQMFAQUGAgUHAQAFBAIHAwUHBgABAAABCAUIBwEBAgQCBgcFBwgBAgUDBQUCBwEDBgcICAAABQAACQIJAwUFBgIBAwMHCAkABgIFAQcHBgMFBggDCQQAAAIFAAQGBAYHBwgBAAYGCAkEBQMBAgUICAgBBwgEAQkHAAABAgUCAwIDAwgJAAUDAwQEBwIGBQYCBQQEBAAICQIACQgFAAAGAgYBBgEGCQQFAgYGBwIDBgMCCAECBQICAgAEBAYABAkCBQADAQMACAAIBAcCBgMDAwYBCAEGBAAGAgUBAQEAAgIDAAIEBgIFAQUGBQQABAIDBgMBBgYIAAkACAIAAwECBQUFBQEBAQUBAgMBAgUHCAIHAAIBAQgBBQgDBAAEBQQBAAEFBgIFAgcHBQUFBwUGAQUGAggJAQMFAQAFCQAHCQEHAAICBwAFAAcIAQIFAQMIBwcHCAcIAAcIAQQEBQYHBQUCCQUDCQUIBQEBAwUCBQMJAAYCBQYJAwgICQMJAAMJAAcCAggDBwcGBAcGCQcJAgUFBgcGAgYJBQMBAgUDBAYJBAQGCQUBCQUDBgEEAQgICAIDCAQICQYCBwgDCAEDBAcGBQYCBQEHAwQHAgMEBwUJBwYIAAcACQQEAQEJAgQECAEDCQEJAAYHAwgCCAECBQgGBwMGAQcDBwkICAQAAwUEBwIABQkGAgIEAAYJBQkFAwMGCQEEAAYCBQAAqAgQAF8AAABzAQAAEwAAAJMLEABZAAAArgAAABMAAABa1juS1lP07j87oQYpqj8R+GVlG2a0WJUHxSSkWcrHSna/PqJ/4a66SfYtDfC8eV1Tb86K35la6dxzeRAsLNj0lAXBtiug2JFp6EuKmxsHeflGcaQ2yE62hOLebILiSJe3mI1NRHri4yWbFggjGxv9cn94sGqMbY73IA7l9fAw/k+fllyF7wiyNalRXjMtvb0jR7yzZiuL3oIT5jWAeCytdqxVMCD7FosxzK8hUMs7TJMXazzoudytPb8bKiS+St943YVLYuhT2Q2vojStbR3Xa6ozbz1x1IdoreVAjGRyhgaVAMuMjcmpwhgfUa/9DmhIusD97/A71PLeZiUbvRICbXSY/pV2pYRXS2D3MLZLAYiRPn471M6lLV44Nb2jnkHqNc5dSolCz7l1hoKsTAZSsuGges6ViYGTCZTR6+9Dcx8aSRlC++uh+Av5xebrFBCmYJufEvpmyvZOd3fgJhrU0DiCR5e4AP20IlWVmLAgiYJjsYxecyCesDVVXV9utFVivN0vNpCoxR2DqjT3iSHreyvVu0O0EvfkI9UBdezppS07ZVWqsGuabjYlIckzskf4ib7q1JwGwQqEbmm7wJ6ZdixuJQpESPENJcpD6nAGwMrbZFeGKs2WKFdeapIGBDi8Ej7tJ3WAvPLs9QQ3CAXGa5eN6HGSoOsuaDPGREqG96N+WDGHW0STHSHg+2rus3pMnq79aHIVuGQp2LoF6mBZ30UaPQPPGua9M44phyS5b6trMAZiwdCPVuD4edS206WWhryHuvHEs2wYd5iJpEiPPKirKSkutuCH3pT+q80aMyVJC7rZ3HGMFAsdf4vA8J9vG44oEFSOr9lN5F6u8OwHSqKxMhTpcdtQYZ322SzoyW4Fr5+sMSeJ0lwiOggcMb7KxprHF/5wqwb0qkgKY71tfXiBuZ09TdYIsdXazLssCU7r8JOCRvCFpY7FCGD1uyUhJu04I1hsp07y9gq48iqvqm8oByxuR9HhrrQNZq/1GspFeYTbpMyCTe2QyJ+N2VA8l5dlEs5/o6AotboH8Q/lDH39/pbBX8zIcmKpSe1THk/cvL78sXf/eg+7E5zo6CWxCTb3Pc+qn6zpVIxhkbF3HYwDdQ2DlccXJGrvufWd1SVvRNLQ43r5Ha1EayhzBUt3xWqDYs7smzLsCkP5Z+NO1XZFJPsB6MI/p82T90GcIorUVu15AqLzDxHBeHVSQ2vWRFY0jEFFmKmqeGuJEwqDDNZrQe+RVr5T1VbGa5jMI4/LxhFrNuztqIrst4a+vyw5PxzrAqKzlKnW8zIU1/d7B0/jpYOK4LlTzLA/2cz12skiXI8krVjoaP+cjw9As9G+lZnZNmw3kaEfwrkJCBAjLfv/j0RHhbWKpzIoDArUq/n5/7MVmebibFE/Mo8MyRY7/H+QrR/QjeOSZ3/Zpz2uSvuf9JgnRLGcd0HfzxHNmR36xzF/MZXdg9UR10NWQEBS/Bx/7z59inIla2bqNShIZjvkXquOHK3P7gUAZUMy2kBKnTZWsmPYgmoHQD7UvpBoTiLidU8+h5GiBOimRHdaAuKqWlPjDak2ywWi0BUVcYOaVTEoXFHTAz6HykRbWg2RgNUemdkShMKGlP4KeVjotuCKZv+PF6VyqDm+TZduYuOYLUD/c13OjxLILSE9CvuOfxyIf2j6gJkLnbw0ZuZ8cp8jap8COaGATsTrwf8fHE6HrERHQ4fJIGK1ZrL/J6MiqdcVGRTp+6i6YgCf//FLtcmmrY+scZ2ptD1gwz93byJ8EJmzF87E0yFNOLQPVcsrm1R/oJ0B9khqYEahUyp+++CUT4QCwZltQvzLRHTaLjkZemMlQzHACFP7/lURkfqIn1i87pM98Monun6rVTV5tWO3NXV8JpbeWDQvi1XBS6I8JYOSG7C7Fm8B++2qsZ7Li+4jdyKc6tzKwXmpFV5GXxd1doqVoZLJHhnsic36CzZdEhTt+km3e2YfZ+yA+c6E9BZZqHkc5RpA54An4beC0liuNwnMMY8QiJCwuOyy0QfvmYULP/6yFaq03OanH4bJagBnzs6935rU4ZPgkadnvUJgAEGh1ovgJG1cLLvI4G1TeECRScyuGG6Ic/fp+lhIaJaQ9Vt/2p6JalB1pDmvLQFeenmZj4gDlkJSyQaEbXiB9djXf7OqgzvTpnsI5cjW4TLPzV9g1WQKiJCaSh77Js1/oeA7XIV/BlWaoO7yXG/A38nYSrOmHkjqwEiqL/SLsFf8jh1g0CbaJPHalDvxV862XXkSPIJYCLfWCD3Fdu2BJLUXF8uibspkDEuMdlRoom2i3dx9ywn9fc9dL5SpAgsJCxVUXf5MfF1DNTv50+Gm5SaNVPqer20aSgHFe8SaEJ9wsOm4xhsJoZxBtpo1wNTGjBwkZ/hiS8kD0mMBw/hE/NeRdkCbHc9dQmPe4Hk2VvtNNpQQwuRC9RL8FVmYxCt64UO5lPKdk7IXe1tvPlpb7GzK85yXQpzP7iyZBacxcicIvTCEvVODgyp4/8ZQvU4xSuw85ewoZCQ1Vr/4pDbRXq4TRg+Umb424ZV3G4eEhfaZmBcTuT9uhFl7VeIo5SZ0wH7dV+fPieUv2uoaM0+YSDhv6paQIXbvXcjS8D9jvloGC6W8tKlTa3V6B+0P+23xx03O6+GUKMYSWUno073k9pzwYDONXNm7q9ctcWTsnTTELDmAsLPPqpZNeY29Z8VB9XdHoNygg1X8oNfw7GAbSfmqLOSJRHK1ncSGFvQ5Ypu31TddrNXOIsV1KBwxxzqCJcuFdNeLgms2kzJjfbxkcfee06iGlzEDApz/Xa7rvU21hghTqPz9gwKDf/XZZi2hYqjKZ9J7/STDY99y0GC8pD2p3oCDbR73WZ7LR0J46w2NUxZhpAjmdPCFvtlSVmZRcOhbec2LH5JsJy6QZ/bfMkZx2WuAtlPbo9gcugDzl7+Xzc+GoKQo0swOpOiA8H2v/cCDqMjNsgaAEs0iYWxdGz2xpNL6gV8IIFeAa3ljGjHG7qbDnLA7BXQ2MOPL/GC9d6qQ9MOcigYRRPzbvju5rBXVtPH0RC1IFVX7ku7F84stBREXmUocTS0V3Rt1tvDueEbVXL9dY6B4WtRi0uSsKheYCjTvNHzIFnGJ+4YOrHoOn4aAlaBNPa7mNV3UElcZ0kao4LoJocxZYIN0idesn4ZY0pjpS8k/cDik0SsGzCNUd4P/kc/dJ0ajBmN7CL8sKVVkf7ZC1bEXTMg7Gsrud3NqPR/kk0qeHV+6yiA+9SqIYoaTjpzugnJ7tH5UjbI1KvtnOLJDqiNPmmGe6TEfw/T5gcbe1JTs4gD6BWR+8/k4PBE8iwTd041AvIPeXnA4R4sVC65F1EixUKsklnaMBhnu2o3ZVwmb3STWrTvJF6TP1Kj4h9blgArXpUzlvB2NAwrT9qlMHyHNTM+fXitlcITMh3TUH2dpACDDR3Y7P8bS39TIhHPgQQD02ewpCc93xxcK+6WQWFIAcRBo9MzCVbmdzHnPtO5mQI0UgnG/mdWT4h+sgTBVQEjYTPHGLwDLONsnF6J8alBaDqCtuDvA/QbS8ZzKHIXk8BEI2aZKML2IRi5E/WOmHW0WSo+QLj52FeycSp7+hzIETo5ZmrrN0xonRN3F/Sk/heHx70AowYjhMJVU93z0juZZ7ivRuXj1jD7dlJrOWBkw+HS7gufWMjCOFDrBAa8fPDZSauOhjD+8sZmI8cGaJ8vD5kTc5benFQ9g9Za5wPheOhCrKd6lEdsSuLK85/C29kjUFXRWD9aRF2bf6yGtZDRbSRsRlcklu86fa5M07L4A2Q2xyvs772nCh0a4QqfuQE9RXT36CmsEsylY5hJRKhGjpbQM3ObC4g8a94+rcrrqhefwR5Ogc9uT4PSzVg9pZWch7Vm4iFDSuBjy4CxTwz7BaWgwc1Vyg3NPl4z7EzrHGEJBHs/qTmRQI72v+pgI+Z6S0eWDpWJ9JGys2zm/SrdG90XfcqddzpbDS4mDt44yjLqLa08R9YF8tJ6rZGUyPy+pbgaiVXKim2GG1r3+/g57UwrIhXWHRQH9E4Y2X1/pLHQGvedS6ZZB/JinBDe3IzgRSCygp6P8UTt/0cUEpSyGFVr3xEjmPROF74L7Iufbc02YmvXaXw1YZqujuuvg0tBgPsGz0bcQ7j+WzKgmmQcF+Y0xH8bllOnPu/9ScH9JRnfx/dObD/3xYdWfM6bv7Yvqtv7IglN8brrKx8CPa+kupWT+e2NoGwppvfmwc8ajes79PS0+IVGmYRacTghcpgyhvga4jWnlD/obw2IK889PSW5IJvHD3pP44vP6zO/Do9uJWrd2Omtc222YHOB1WkYplvhlFAmGM1KJviNYE/GXs7v2f1mLZ8CmK+4sLljtfaBqdO8Xt0A4SNuU3BxXtE6kwqjr3eRQRhoSuhPkbGFiTfOSZhUe5deglugXHcj5uiCwd2DNMu+GJF6RLhId3HQUzgq4gP+qqK21tbpWJBOSmYEN5mC/1RIZI+NpbO2X9v/hEI+cl8Wr7/WNwWP0Hvo/jcqzg/22lmtzsbJ8sab4jzC9oOS8ZHxG0N3e213Q9rN8rOQO9r4NLKKKa6k6QnrwzWudkrMuEbdKrcZTydKYbMGGRHdgetVkndi3qHsHv8dx6ItKfGwFX2KHckmtZNccRxEtXZvHxvY6qc+b2D0N5JjVeTSCeXi0idPDwk6NEB3/Sstg8UvLEDaEujlRWCpy387+uO0e/pRDpSiIZe60TpfCPieppj16lM4y6v4pYiI9c4e4KYhmzByBX1I/Wn01BgioJjQqgP9jofcmz7DcwgfKUjDBNGD/vMm18ALdk7OJ/Gd88UE4Pyz84qxD1HggrLvA7TYpg6ebnQ1MqoRLlEvVMamE82ORAsUR39RlXnmeCn3TZfC8NUP21RZK/7UXRk0upD8WlgHqmUVOjr/RzktQOY3Pm/uBZMDW4XEvhsJe5Ihww4J6on3wTFpOuydzdl1VJrqRjIVOlm/4ENX4B2o66q8otu8m4ruLNlUK94kEieXbsqOrsNrqLoTqzHSsRStvyU9Ga67Ikp2SEgDJiws7y7vjFwbaerdENxdAu27OCb2q3J2HkFnlFQUdEGoKQsy26qnCVPpXjy0jEkqCRqmfZGVU8+n4LbP5q5bcIpiTR71+KXAkd/nf91a8kyt+eFk27xnGdur7i1q2VTzbTutXA2ugdxTl+q7xI2sLkiLm7cSFiJVZnrna7exFjjarX+mbU3X99wK0iBS06xgCy9sRgajS/LUD4aoZoSafwr1S1qJSB3yjRJnVX0nwRjNt50ulk4Qt5sp/hdstVgxApHBvjrjluJ+936ZSuWsPUM1My7ImH6cHrZfQp6dGE6QAIH4veHPIJMxegsgoDIxmANSOO1aQ+i1/9qL6Mg8vgACJcsprNHn5HrTLuf/SOqBAK0+8hoHXtyah/qi/h0nIEPbiNvSw5jK4JJ/J1/QtfcrZDUMxXaA/5u3Guw1yeRw9UJGUfXSIz1+p+CqRzpdjTKR1fM5IteHbaZu6GuE+vq+GyRsCmyLaUkTCaGGZzq1b6PuiwkGrkGfV8sO5P0KZcuL6pRkJa7pgxZca1GfJn4fN3A9gywXpuLa9IMnBu4fpAFQTOD5HI2ck7Wg7sqrpIwEpC+OGDHbANpQhZa8Kcrag+c6bqI+TcES5aT5bjQ7kCPjCwpJzuIyV5wQOsjASHQu2ubk7SPN3vZDCSG9eK/LGsSioShrw1ey08xoLNrauOB4yUt0gbAso4rDhjcNj2sYlX1OKlCMHWY0OrThafkicVzforHnsSK+wUdjG8J1agy1EIhiYJxvb3GWO+GxFMeT4axUPv/jwCIr/WBtky56OG8Xa0u42LYusPy8iPX5GcuJ3kYeqhPit1w+7aswd2A5b6rqU6lK7zIbptMKfEkfpmKXpOaUn6n+oJGKzR9eYIz8OZIiOseSf0q06oBkNf+yOiT4V+e7uo4OsJAQwaM9TGSuOWreq6oyk1y0FPELDqF+2MTFlVSWwzU15BssS9JI3Eb8+X1UXjoDQC+S+i9i74tZuDrcqnbGgxA6drq7OaluLCtJkdQTeyHVSRFpagkXyLo0GvpKFFfsSZ9Xw8OLW7j0YxLZ7c+2ca2CFltZNRlVMHnWkWtAoxIa4JjxM4Zeq32WSTXEEM/WoZjBLn9k91at/e9DG4j+ZKUD+jgOoRuWWX5qEeNuPvzPQvXIEUpjefPfApVbSc+9ARG2PhWY+lq2amCd2Y6iVqEqkeRMA591ZwX6xU3wSu1JdDVgYwGBVr3HenWgb1+mmtBBuHvC4qg0Hq2IhcSaS6HDKBBOWs8rRyFW7aQ2wtiIN/cWXe2A9BTsrKsQQXORqUHy3fZq4jOMEW5p6irmOQrKtko5g83ccxvFAGe1nstMeWTeyOPBVozcukV/oAd+IZi/F3kZsa8bivLo7MWGLFaA9O0usIyN3G2ypin05rhoIDQpel+yrVSLHU+3cx9khSpCMNb3nlnV1XFQU6hyIVC7ad0HWUH7SknNpmSQkqum50NXRC+Xdh3fQw78trdRk6ERLxk5elbRKYtqXPOyEPhEL7zvxWr1h3frQvUsnpo7VzeqKrbHsupQ5Ra0esc/ySoGl7RjeZ/T8Q0sss86B185wh5TP6oAx/BRe919Coo0CTal5gyWhPjuaNfX30sowQ6ATWORuCQ3KAIPytYf9/FOIGG6dyotIfuCRt9F0nn40Vc9kol532p1YdiUGEsaegSoD/ko2lVHF7tOuh5b3BSL1g73dgzpSO3VEzRS+mkM1eXKWapLEJ4qSlQCabcGUghcPPAW3dbEs97qAAMnxOWPdEovGJFPue9p0UKAdlwReyusW/PbT6hoRkmQI5byF9bymHLv0iKVhlbZ9Sh7s5jJs0OPpMSsHXR2Sju6Sk9CfQ2IuMv86SbSkNjKqd7jDh9T6uf6+CVvhTcS+lJXmtKmJeWi+LkzZrLA693wdkBEK9ksBN50PD9hcCTXcJLSVjPOewYSEUxMOtEtCEy7hum+wBvKlZSjLiFBvCcy8jNRFLkS3hz/5/qokywv/669J1zkVpWmP977V7b3O/ubbHE2IWg5Ec7WXpbQ2QV9wiTEwlfiICmgx/M5hhBF3zKs+fLo2Kw3C/bxCeuXVlL/WTRtpBHaQMj21aWyvBb03hhCxwcJJmj+mI4RHG0esxadUHXIz3IDPDytlGeJYF7fRqaROQBNhw9M730+Nl24Sg+omMQisHFpkCtejcD0K16OkcD0K16NwPczMzMzMzMzMzczMzMzMzMwAAAAAAAAAgABB17jDAAsBoABB57jDAAsByABB97jDAAsB+gBBhrnDAAsCQJwAQZa5wwALAlDDAEGmucMACwIk9ABBtbnDAAsDgJaYAEHFucMACwMgvL4AQdW5wwALAyhr7gBB5bnDAAsD+QKVAEH0ucMACwRAt0O6AEGEusMACwQQpdToAEGUusMACwQq54SRAEGjusMACwWA9CDmtQBBs7rDAAsFoDGpX+MAQcO6wwALBQS/yRuOAEHTusMACwXFLryisQBB4rrDAAsGQHY6awveAEHyusMACwboiQQjx4oAQYK7wwALBmKsxet4rQBBkbvDAAsHgHoXtybX2ABBobvDAAsHkKxuMniGhwBBsbvDAAsHtFcKPxZoqQBBwbvDAAu7KKHtzM4bwtMAAAAAAAAAAKCEFEBhUVmEAAAAAAAAAADIpRmQuaVvpQAAAAAAAAAAOg8g9CePy84AAAAAAAAAAIQJlPh4OT+BAAAAAAAAAEDlC7k21wePoQAAAAAAAABQ3k5nBM3J8skAAAAAAAAApJYigUVAfG/8AAAAAAAAAE2dtXArqK3FnQAAAAAAACDwBeNMNhIZN8UAAAAAAAAobMYb4MNW34T2AAAAAAAAMsdcEWw6lgsTmgAAAAAAQH88sxUHyXvOl8AAAAAAABCfSyDbSLsawr3wAAAAAADUhh70iA21UJl2lgAAAACARBQTMetQ4qQ/FLwAAAAAoFXZF/0l5RqOTxnrAAAAAAirz12+N8/QuNHvkgAAAADlyqFarQUDBSfGq7cAAABAnj1K8RnHQ8awt5blAAAA0AXNnG1vXOp7zjJ+jwAAAKIjAILki/PkGoK/XbMAAICKLICi3W4wnqFiLzXgAAAgrTcgC9VF3gKlnT0hjAAANMwi9CZF1pVDDgWNKa8AAEF/K7Fwlkx71FFG8PPaAEARX3bdDDwPzSTzK3bYiADIavtpCoilUwDu77aTDqsAekV6BA3qjmiA6aukONLVgNjWmEWQpHJB8HHrZmOjhVBHhn8r2qZHUWxOpkA8DKck2WdftpCQmWUH4s9QS8/Qbc9B9+O09P+fRO2BEo+BgqQhiXoO8fi/x5VoItfyIaMNaisZUi33rzm7AuuMb+rLkER2n6b49JsIasMlcAvl/rTVU0fQNvICRSKaFyYnT5+QZZQsQmLXAdaqgJ3v8CLH9X65t9I6TUKL1eCEK63r+LLep2WHieDSd4UMMztMk5sv64if9FXMY9Wmz/9JH3jC+yVrx3FrvzyKkMN/HCcW83rvRTlORu+LVjraz3HY7Zestcvj8It1l+zI0EOOTum9F6O+HO3uUj0n+8TUMaJj7d1L7mOoqqdM+Bz7JF9FXpRq73Q+qcrojzbkOe621nW5RCsSjlP94rNEXcipZEzT5xa2lnGovNtgSjod6r4P5JDNMf5G6VWJvN2IpKSuEx21Qb69mGOrq2sUq81Nmlhk4tEt7X48lpbG7IqgcGC3fo2iPFTP5R0e/KityIw4Zd6wy0spQ1+lJTsS2fqvhv4V3b6e8xO3Du9Jq8f8LRS/LYo3Q3hsMmk1bpb5eznZLrmsBFSWB3/Dwkn799qHj3rn1wbpe8ledDPc/drotJms8Iajce09uyigabwRIyLA16yoDM5oDeoyCMQr1qsqsA3Y0pABw5CkPwr122WrGo4Ix4P64HnaxmcmeVI/VqGxyrikOFkYkbgBcFcmz6sJXv3mzYZvXrUmAkzteGELxlpesIC0BVsxWIFPVNY5jnfxddygIcexPa5hY2lMyHHVbZMTyek4Hs0ZOrwDXzrOSkl4WPsjx2VAoEirBHvkwM4tSxeddpw/KGQN62KaHXFC+R1dxJSDTzK90KU7AGUNk3dldPV5ZON+7ESPyiBf6Ltqv2iZyx5OzxOLmX7oduJqRe/Cv36mIcPY7T+eohSbxRars+8eEOrzTunPxeXsgDvuStCVEkpyWNHxobsfKGHKqV1Eu5fcjq5FbooqJnL5PBR1Feq9kzIa1wkt9VjnG6YsaU2SVpxfcCYmPFku4aLPd8PgtmyDdwywL4tvepmLw1X0mORHZJUPnPttC+w/N5q1mN+OrF69iUG9JEfnD8UA436Xsle2LOyR7O1Y4VP2wJtePd/t4zdntmcpL2z0mVghW4aLdO6CANLgeb2HccCu6fFnrhGqo4AGWdjs6Y1wGmTuAdqVlMwgSG8O6LJYhpD+NEGI3dx/FI0FCTHe7qc0PoJRqhXUn1nwRku9lurRwc3i5dQayQdwrBiebJ4yI5nArQ+FsN0ExmvP4gNF/2u/MJlTphwVhrdGg9uEFv9G73x/6M9jmmdlGGQS5m5fjBWuT/GBfsBgP49+y09Jd++amaNtop3wOA8zXr7jHFWrAYAMCcvFLAfTv/WtXGMqFgKgT8v99vfIxy9z2XN+2k0BxBGfnvqa3dz952coHVGhATXWRsa4ARVU/eGBsmWlCULCi9j3JkIaqXxaIh9fB0ZpWVfnmlhpsOmNeHUzN4mXwy8tocGugxxksdZSAIRrfbR7eAnymqQjvV2MZ8AyY85QTetFl+BGNpa6t0D4//sBpSBmF72Y2MM7qeVQtv96Qs6oP13svs60ihMf5aPfjOmAyUe6kzcBsTZsM2/GF/Aj4bvZqLiEQV1ERwALuB3sbNkqENPm5ZF0FVnADaaSE+THGupDkC/baK03mMiHdxjdeaHkVLT7EcOYRb66KZReVNjJHWrhetbz/tZtKfQduzQnnlLijAxmWF+m5JkY5OkBsUXnGrCPfy73z13AXl1kQh0XoSHccx/69EN1cHa6fklyrgSViahTHHlKSQZqad7bDtpF+quSaGMXnduHBAPWkpJQ1/jWtkI8XYTSqUXCxZtbkoZbhrKpRbqSI4oLMreC8jZo8qceFNdod6xsjv9kI69EAu/RJtkMQ5XXBzIfH3btamE1g7gH6Em95kR/56bTqMW5AqSmCWKcbCAWX6GQCBM3aAPND4x6w4eo2zZkWuVrIiEigImXLNpUSUnC/bDeBmupKqBsvbcQqpvb8j1dlsjFUzXIx6zllJSCkm+M9Ls6t6hC+vkXH7o5I3fL13i1hHKpaZz7blMUBHYq/w3X4iXPE4TDukpoGYUT9f7RjFvvwhhl9Gldwl9mWLJ+AjiZ1Xkvv5hhetn7P3cv7wOG/0pY++6++tjP+g9V+6qEZ79dLrqq7jjPg/lTKrqVsqCX+ly0KpWDYfJ7dFqU3d+IPTl0YXW65PnumhFx+ZQX64xH0bkS6V24qgFWzTd67hK4zCK0q5E6swrBVeBirKoX5n8roRa2CWBNMWuYe1eUnd9fdkmc4wu4oP2FflrtfcLr++mtQY4Hc4S+E49YFByz5npkGdKxyI8lrtiyblnjX6CZvZ9G3rvzrtmOX8pv7jsEgNYj7IpUWA1IuXveJelKBSDMLKetaq4QmqcaVq+knQYo//cQ2QTalIBRoSsbhiIEef+aqodCCF3w0kT7kCgrRVe/QZWpU0p0rAcWOjXydRYtL5L60+hckZeJm4hCtwkufF2bfIQR2rr+NWGVaSWMOds0wpullZBpfoO5+kMu7wcSwrICz7v0A17kZ/mUffVES7mvYYH1eMK67uAbHdwyFp6nG7qhMhdzaSrZYmSTv5uFkaIoyv7czwN1j3t9eK8C5zXLsvw+1MNEUnPaXKutYbABv++dp2T6ahOICDoWGXocwq5rxdD9uEUYqooIW5+Yo3KaxvZFPSdXnlStipljP6aHIDyaS4Z49uJUrDZ/PM+PqSjLwN2nFrQbaleEnwvD89Py/fDVURyhokRtZUPnWXjEt56WJbOxpOVKZJ8UYXCWtWVGvO4f3g2fXT2HWXkM/CL/V+vqp1XRBrUMqdjLh911/xaT8ojVQiTxpwnOvulUU7/cty/rilNt7REMgS4kKijv0+X6pW2oyGgWjxCdVhp5daSPvIdEaX0BbvlVROxg15KNs6yplcPcgck3alUnOY33cOAXFHv0U+K7hWKVuEO4mkaMjuzMeHRtlZO7uqZUZkFYr7InAJfRyHo4amnQ6b9RLtueMcD8BXuZBuJBIvIX8/yIAx/4vePsH0Ra0qru3S88q8Mmdq0c6CfV8YZVatU7C9Z0sNPYI+JxilZ0dWJlBceFSU6EZ1Yth/Zs0RK7vsY4p9thZQGs+Ci0x4XXaW74BtFSur4B1zYz4ZyzJgJFW6SCczQXYUYCwOyEYLBCFnJNo5ABXfnXAvAnpXhc05vOIMz0QbT3jQPsMc6WM8hCAin/cVKhdXEEZ35BPiC9aaF5n4bThOnGYgAP0U1oLMQJWMdoCOajeHvAUkVhgjc1DC75gorfzFaacKfLfLFCoce8m5G2C0B2YKaI/ttdk4n5q8I1pA7Qk/jPav5SNfjr91bzQ00SxLj2gwXeUyF781oWmEpwi3ozenLD1qjpWbDxG75cTC5ZwBhPdAwTZHAc7qLtc995b/DeYhHniz7G0dSFlKgrrEVWy92K4S7ONwZKp7mSNhfXKz6VbZm6wcWHHBHoNwTdzLaN+sigFJnb1LEKkaIiCkCSmJwdyFl/EkpeTbVLqwzQtr4DJTowH5fctaDiHdYPhGSuRC4kfnPeqXGkjdLlidL+7OpcrV0QVhSODbFHXyyHPqgldBh1lGuZ8VDdGXf3KE4SL9EvyTzj/5ZSim+qmtlwa72Ce/sL3L8856wLVQEQTcZsY1r6DtPvCyHYTqoBVOD3Rzx4XOnjdacUh3EKgTTs+qxllrPjXFPR2agNTaFBpzkYf3ygHDSoRRDTUKAJEhFI3h5N5JEgiSvqgzIERqsK7UqTYF22aGu25KQ/hRdWTagd+Ln040IG5B3Ojmadq2ASJTbzeM7pg67SgBlgQmt8K9fBMBdC5CRaB6Ef+BKGW/ZMsvycUh2uMEnJJ7aXZ/Iz4N48RKek2Xyb+7GjfQHvQJgWpYroBgguQZ1Ohu5glSgfjk6togiKeZHE4icqubrypvGiWMuK7Ne19duxdGdprxCuZRe/1vOmkZkp76jgoW3KrD/dbsywEPa/8yrTWAoJ/ReOlIr/3JTz77D1B+9MS/zd2Zy2Hwo9+JWO+WQVEK+9Sg9EpKdMTHa78Te+GtQabZ0TVY3RX99T6u3FbSGJYciELFX44ptrdJK0m+S09Tz9MndqttuChhG3ocIdIjOMvD8VBaSSI+jV5Eozpeo/r6sPLYOmOxaxBY8OQKfyh03LKfgjkMpbHceyEhBR7+kgPnT2LDS9suR43xZUJWskqU2RGpxAtu+Oq4uOVPfCtonQGiDD0KOrcpausSm1cySshKHo88SMVg882h50opAt1+XJcRj7F5aJZYiSiGV6fKYvfo3e+Z37636qt+r+mBuQu90xVniF+qYe1WWlPn8idCpV3jVrk1woM4VfJ4ePlYg61VYDRrhz8n+mN/Fo87oqiYoshFemEO8f0IUtQ7BpdSstm7L2Z2r1E4Jz/CkOYik7nEJf9AHF8piij3u0kbrzSYMTd3FCdi8/y3OaITapcBwk19QN01P7Dv4QAaqD04wj7Qal6GMUXcmeqkBKMgQ4NvRIzuJ8WbR7xtXQ3D4FxkOx2oEb3G+hGvgKBZSOhreU3SgxkenlpBCbJoMcGbTyfMpyffVjH87UwfCjYx9hLxz9z9zyPKcBSvLsjDxnOTtjvAHKF4YIQW6XE9iF4AMFvtWCvJ2nStFJvRhOp9hEhi1LoiuFUZ1FnOyeIdEO1uf43UU781KCq+GTA7VCyeWQu8oXCrDnYhbauENikzsfdWo9nQycofubEOfUOngKZxLFDOKHAUV9YWqQxSSLZoAr+yfa6UGW3PmEtPbtLYBg9vmxUWTSu1M4puFzaTmg+HN4XrJ+Y1U04weN6OEjZHtIC9tfXrxqAdxJsGLaLD2aGs6R93VrxQFTXNz7EHjMQKFBdropYxvhs7mJnQrLf8gE6akp9Dti2SAorETNvZ/6RWNUM/HKug8pMteVQK1HeRd8qcDWvtSpWX+GXUjMzKuO7UlwjO5JFDAfqHRa/79W8mhcjC9qXBn8JtIRMf9v7C6Dc7ddwtmPXViDq37/xVP9Mcgl9TLQ83QupFVef7eofD66b7I/xDASOs3rNV/l0hvOKIXPp3peS0SAs4Fbz2PRgHlmw1EZNl5VoB9iMsO8BeHXQDSmn8O1asin+v7zK0fZjVDBj4c0Y4X6Ubn+8PaYT7HS2LnUAF6TnNMzn1aav9FuB0/oCYE1uMPIAEfsgC+GCshiYkzhQqb0+sBYJ2G7J829fb3PzOnnmJx4l7gc1TiALN2sA0DkIb/DVr3mYwpH4HgUmARQXerudKxs4PzMWBjLDN8CUnpSlcjrQwwegDcP/c+Wg+YYp7q65lSPJWAF0/2DfCQg31DpaSAq8y64xkd+0s0WdIvSkUFU+lcdM9xMHUeBHFEuR7ZS6fit5D8T4OWYoWPl+djjpiN32d0PGFiP/0ReL5xnjkh26qfqCQ9X30UaPQPPGubB+8z+AAAAAMrGmscX/nCr3PvU/gAAAABP3Ly+/LF3//b73P4AAAAADNZrQe+RVr4R/OT+AAAAADz8f5CtH9CNLPzs/gAAAACDmlUxKFxR00b89P4AAAAAtcmmrY+scZ1h/Pz+AAAAAMuL7iN3Ipzqe/wE/wAAAABtU3hAkUnMrpb8DP8AAAAAV862XXkSPIKx/BT/AAAAADdW+002lBDCy/wc/wAAAABPmEg4b+qWkOb8JP8AAAAAxzqCJcuFdNcA/Sz/AAAAAPSXv5fNz4agG/00/wAAAADlrCoXmAo07zX9PP8AAAAAjrI1KvtnOLJQ/UT/AAAAADs/xtLf1MiEa/1M/wAAAAC6zdMaJ0TdxYX9VP8AAAAAlsklu86fa5Og/Vz/AAAAAISlYn0kbKzbuv1k/wAAAAD22l8NWGaro9X9bP8AAAAAJvHD3pP44vPv/XT/AAAAALiA/6qorbW1Cv58/wAAAACLSnxsBV9ihyX+hP8AAAAAUzDBNGD/vMk//oz/AAAAAFUmupGMhU6WWv6U/wAAAAC9filwJHf533T+nP8AAAAAj7jluJ+936aP/qT/AAAAAJR9dIjPX6n4qf6s/wAAAADPm6iPk3BEucT+tP8AAAAAaxUPv/jwCIrf/rz/AAAAALYxMWVVJbDN+f7E/wAAAACsf3vQxuI/mRT/zP8AAAAABjsrKsQQXOQu/9T/AAAAANOSc2mZJCSqSf/c/wAAAAAOygCD8rWH/WP/5P8AAAAA6xoRkmQI5bx+/+z/AAAAAMyIUG8JzLyMmf/0/wAAAAAsZRniWBe30bP//P8AQYbkwwALBUCczv8EAEGU5MMAC94NEKXU6Oj/DAAAAAAAAABirMXreK0DABQAAAAAAIQJlPh4OT+BHgAcAAAAAACzFQfJe86XwDgAJAAAAAAAcFzqe84yfo9TACwAAAAAAGiA6aukONLVbQA0AAAAAABFIpoXJidPn4gAPAAAAAAAJ/vE1DGiY+2iAEQAAAAAAKityIw4Zd6wvQBMAAAAAADbZasajgjHg9gAVAAAAAAAmh1xQvkdXcTyAFwAAAAAAFjnG6YsaU2SDQFkAAAAAADqjXAaZO4B2icBbAAAAAAASnfvmpmjbaJCAXQAAAAAAIVrfbR7eAnyXAF8AAAAAAB3GN15oeRUtHcBhAAAAAAAwsWbW5KGW4aSAYwAAAAAAD1dlsjFUzXIrAGUAAAAAACzoJf6XLQqlccBnAAAAAAA41+gmb2fRt7hAaQAAAAAACWMOds0wpul/AGsAAAAAABcn5ijcprG9hYCtAAAAAAAzr7pVFO/3LcxArwAAAAAAOJBIvIX8/yITALEAAAAAACleFzTm84gzGYCzAAAAAAA31Mhe/NaFpiBAtQAAAAAADowH5fctaDimwLcAAAAAACWs+NcU9HZqLYC5AAAAAAAPESnpNl8m/vQAuwAAAAAABBEpKdMTHa76wL0AAAAAAAanEC2746riwYD/AAAAAAALIRXphDvH9AgAwQBAAAAACkxkenlpBCbOwMMAQAAAACdDJyh+5sQ51UDFAEAAAAAKfQ7YtkgKKxwAxwBAAAAAIXPp3peS0SAiwMkAQAAAAAt3awDQOQhv6UDLAEAAAAAj/9EXi+cZ47AAzQBAAAAAEG4jJydFzPU2gM8AQAAAACpG+O0ktsZnvUDRAEAAAAA2Xffum6/lusPBEwBAAAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCA+IDBPBhAAYgAAAN4BAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50IDwgKDEgPDwgNjEpTwYQAGIAAADfAQAABQAAAE8GEABiAAAA4AEAAAUAAABPBhAAYgAAAH8AAAAVAAAATwYQAGIAAAA1AgAAEQAAAE8GEABiAAAAOAIAAAkAAABPBhAAYgAAAG4CAAAJAAAATwYQAGIAAACrAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWludXMgPiAwAAAATwYQAGIAAACsAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQucGx1cyA+IDBPBhAAYgAAAK0AAAAFAAAATwYQAGIAAACwAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCArIGQucGx1cyA8ICgxIDw8IDYxKQAAAE8GEABiAAAAsQAAAAUAAABPBhAAYgAAAAwBAAARAAAATwYQAGIAAAAPAQAACQAAAE8GEABiAAAAQgEAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9zdWIoZC5taW51cykuaXNfc29tZSgpAE8GEABiAAAArwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9hZGQoZC5wbHVzKS5pc19zb21lKCkAAE8GEABiAAAArgAAAAUAAACICRAAYwAAAA0BAAAFAAAAiAkQAGMAAAAOAQAABQAAAIgJEABjAAAADwEAAAUAAACICRAAYwAAAHQBAAAkAAAAiAkQAGMAAAB5AQAALwAAAIgJEABjAAAAhgEAABIAAACICRAAYwAAAGgBAAANAAAAiAkQAGMAAABOAQAAIgAAAIgJEABjAAAAEQEAAAUAAACICRAAYwAAABABAAAFAAAAiAkQAGMAAAB4AAAABQAAAIgJEABjAAAAeQAAAAUAAACICRAAYwAAAHoAAAAFAAAAiAkQAGMAAAB9AAAABQAAAIgJEABjAAAAxAAAAAkAAACICRAAYwAAAP0AAAANAAAAiAkQAGMAAAAEAQAAEgAAAIgJEABjAAAAfAAAAAUAAACICRAAYwAAAHsAAAAFAAAAAQAAAAoAAABkAAAA6AMAABAnAACghgEAQEIPAICWmAAA4fUFAMqaO8Fv8oYjAAAAge+shVtBbS3uBAAAAR9qv2TtOG7tl6fa9Pk/6QNPGAABPpUuCZnfA/04FQ8v5HQj7PXP0wjcBMTasM28GX8zpgMmH+lOAgAAAXwumFuH075yn9nYhy8VEsZQ3mtwbkrPD9iV1W5xsiawZsatJDYVHVrTQjwOVP9jwHNVzBfv+WXyKLxV98fcgNztbvTO79xf91MFAE8GEABiAAAA8QIAACYAAABPBhAAYgAAAOUCAAAmAAAATwYQAGIAAADOAgAAJgAAAC4uAEH+8cMAC7IB8D8AAAAAAAAkQAAAAAAAAFlAAAAAAABAj0AAAAAAAIjDQAAAAAAAavhAAAAAAICELkEAAAAA0BJjQQAAAACE15dBAAAAAGXNzUEAAAAgX6ACQgAAAOh2SDdCAAAAopQabUIAAEDlnDCiQgAAkB7EvNZCAAA0JvVrDEMAgOA3ecNBQwCg2IVXNHZDAMhOZ23Bq0MAPZFg5FjhQ0CMtXgdrxVEUO/i1uQaS0SS1U0Gz/CARABB+PPDAAuJATB4MDEyMzQ1Njc4OUFCQ0RFRmZhbHNldHJ1ZQAdDRAASwAAAIULAAAmAAAAHQ0QAEsAAACOCwAAGgAAAFJlZkNlbGwgYWxyZWFkeSBtdXRhYmx5IGJvcnJvd2VkUmVmQ2VsbCBhbHJlYWR5IGJvcnJvd2VkJ7gQACm4EAAruBAAAgAAAAIAAAAHAEGE9cMACwWmAAAABACdAQ90YXJnZXRfZmVhdHVyZXMJKw9tdXRhYmxlLWdsb2JhbHMrE25vbnRyYXBwaW5nLWZwdG9pbnQrB3NpbWQxMjgrC2J1bGstbWVtb3J5KwhzaWduLWV4dCsPcmVmZXJlbmNlLXR5cGVzKwptdWx0aXZhbHVlKw9idWxrLW1lbW9yeS1vcHQrFmNhbGwtaW5kaXJlY3Qtb3Zlcmxvbmc=";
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
// src/js/approval/gate/explain.ts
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
/** Why a call didn't run, for the model. It blames a person only if one refused. */
function messageForModel(record) {
	return core("messageForModel", members(record, "record", { gate: readOutcome }).gate);
}
/** Whether a person refused with no note. The model has nothing to go on, so stop its other calls too. */
function haltsBatch(record) {
	return core("haltsBatch", members(record, "record", { gate: readOutcome }).gate);
}
const REASONS = {
	denied: "it was denied.",
	pending: "it is still waiting for approval.",
	args_changed: "its tool or arguments are not those that were put up for approval.",
	aborted: "its run was aborted or closed.",
	already_executed: "it has been started once already, and an approval is used only once."
};
/** A gate didn't let a call run. The message is fit to show to the model. */
var ApprovalDeniedError = class extends Error {
	name = "ApprovalDeniedError";
	code;
	/** The call's record, if it has one. */
	record;
	constructor(code, record) {
		super(code === "denied" && record ? messageForModel(record) : `The call did not run: ${REASONS[code]}`);
		this.code = code;
		this.record = record;
	}
};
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
function callbackFailure(name, cause) {
	return codedError("callback_failed", `${name} failed: ${messageOf(cause)}`, { cause });
}
/** Awaits a host callback. It rejects only with `aborted` or `callback_failed`. */
function callHost(name, signal, call) {
	return unlessAborted(signal, async () => {
		try {
			return await call();
		} catch (cause) {
			throw callbackFailure(name, cause);
		}
	});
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
/** @internal */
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
// src/js/approval/store/memory.ts
/**
* A store for one process. It never forgets a call, since that call could then run again: at `maxCalls`
* (100,000 by default) it rejects with `store_full`. `closeRun` frees a run's calls for one marker.
*/
function createMemoryStore(options = {}) {
	const { maxCalls } = members(options, "options", { maxCalls: withDefault(wholeNumberFrom(1), 1e5) });
	const rows = /* @__PURE__ */ new Map();
	const openRows = /* @__PURE__ */ new Map();
	const idsByRun = /* @__PURE__ */ new Map();
	function admit({ id, run }) {
		if (rows.size >= maxCalls && !idsByRun.has(id)) throw codedError("store_full", `the memory store is full at ${maxCalls} calls: close finished runs with closeRun, raise maxCalls, or use a store from gatewright/sql`);
		if (idsByRun.get(run)?.push(id) === void 0) idsByRun.set(run, [id]);
	}
	return {
		get(id) {
			const row = rows.get(id);
			return row && { ...row };
		},
		put(given) {
			const row = readRow(given);
			if ((rows.get(row.id)?.revision ?? 0) !== row.revision - 1) return false;
			if (row.revision === 1) admit(row);
			rows.set(row.id, row);
			if (row.open) openRows.set(row.id, row);
			else openRows.delete(row.id);
			return true;
		},
		listOpen(filter) {
			const { run, expiresBefore } = members(filter, "filter", {
				run: optional(text),
				expiresBefore: optional(instant)
			});
			const isDue = ({ expiresAt }) => expiresBefore === void 0 || (expiresAt ?? 1e400) < expiresBefore;
			return [...openRows.values()].filter((row) => (run ?? row.run) === row.run && isDue(row)).map((row) => ({ ...row }));
		},
		forgetRun(run) {
			for (const id of idsByRun.get(run) ?? []) {
				rows.delete(id);
				openRows.delete(id);
			}
			idsByRun.delete(run);
		}
	};
}
function readRow(row) {
	const expiresAt = (value, name) => value === null ? null : instant(value, name);
	return members(row, "row", {
		id: text,
		run: text,
		revision: wholeNumberFrom(1),
		open: flag,
		expiresAt,
		body: text
	});
}
// src/js/approval/store/store.ts
/** @internal */
function readStore(store, name) {
	members(store, name, {
		get: callback,
		put: callback,
		listOpen: callback,
		forgetRun: optional(callback)
	});
	return store;
}
// src/js/approval/gate/call.ts
const MAX_DEPTH = 128;
const MAX_ARGS_LENGTH = 16777216;
const MAX_ID_LENGTH = 4096;
const encoder = /* @__PURE__ */ new TextEncoder();
/** `JSON.stringify` would quietly change a Date, a Map or NaN, so that what runs isn't what was asked for. */
function strictJson(root) {
	let json = "";
	const write = (value, depth) => {
		const room = MAX_ARGS_LENGTH - json.length;
		if (value === null || typeof value === "boolean" || Number.isFinite(value)) json += value;
		else if (typeof value === "string" && value.length < room && value.isWellFormed()) json += JSON.stringify(value);
		else if (typeof value === "object" && depth <= MAX_DEPTH && room > 0) writeHolder(value, depth);
		else throw new TypeError();
	};
	const writeHolder = (holder, depth) => {
		const isArray = Array.isArray(holder);
		const prototype = Object.getPrototypeOf(holder);
		if (!isArray && prototype !== null && Object.getPrototypeOf(prototype) !== null) throw new TypeError();
		let comma = "";
		json += isArray ? "[" : "{";
		for (const [key, member] of isArray ? holder.entries() : Object.entries(holder)) {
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
function digestOf(json) {
	return core("digestJson", encoder.encode(json));
}
/** Reads arguments once; `undefined` if they aren't plain JSON. */
function snapshotArgs(getArgs) {
	let json;
	try {
		json = strictJson(getArgs());
	} catch {
		return;
	}
	const digest = digestOf(json);
	return digest === void 0 ? void 0 : {
		json,
		digest
	};
}
function identifier(value, name) {
	const id = text(value, name);
	if (id !== "" && id.length <= MAX_ID_LENGTH && id.isWellFormed()) return id;
	throw wrongArgument(name, `1 to ${MAX_ID_LENGTH} characters with no lone surrogate`, value);
}
/** Keys are digests, so that a store sees only short hexadecimal strings. A run's key is that of its id alone. */
function keyOf(...ids) {
	return digestOf(JSON.stringify(ids));
}
function holdCall(call) {
	const names = members(call, "call", {
		runId: identifier,
		callId: identifier,
		tool: identifier
	});
	const args = snapshotArgs(() => call.args);
	return {
		id: keyOf(names.runId, names.callId),
		run: keyOf(names.runId),
		names,
		args
	};
}
/** A fresh copy of a call, for a callback. */
function showCall({ runId, callId, tool }, argsJson) {
	return {
		runId,
		callId,
		tool,
		args: JSON.parse(argsJson)
	};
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
// src/js/approval/gate/ledger.ts
const FORMAT_VERSION = 1;
function phaseOf(entry) {
	if (entry.ask) return entry.ask.leaseUntil === void 0 ? "parked" : "asking";
	if (entry.claimed !== false) return "claimed";
	return entry.record.gate.disposition.kind;
}
function bindingOf(entry) {
	const { tool, argsDigest } = entry.ask ?? entry.record;
	return {
		tool,
		argsDigest,
		approvedDigest: entry.record?.approvedDigest
	};
}
function requireSound({ ask, record }) {
	const texts = ask ? [
		ask.tool,
		ask.argsDigest,
		ask.argsJson
	] : [record.tool];
	const [defect] = ask ? [] : screenGateOutcome(record.gate);
	if (defect === void 0 && texts.every((it) => typeof it === "string") && !(ask && record)) return;
	throw new Error(`a row is damaged: ${defect ?? "its members are wrong"}`);
}
function decode({ id, run, revision, body: json }) {
	const { v, ...body } = JSON.parse(json);
	if (v !== FORMAT_VERSION) throw new Error(`a row has format version ${describe(v)}, which this release can't read`);
	if (!Number.isSafeInteger(revision)) throw new Error(`a row's revision is ${describe(revision)}`);
	requireSound(body);
	return {
		...body,
		id,
		run,
		revision
	};
}
async function guarded(action) {
	try {
		return await action();
	} catch (cause) {
		if (cause instanceof Error && cause.code === "store_full") throw cause;
		throw codedError("store_failed", `the approval store failed: ${messageOf(cause)}`, { cause });
	}
}
/** A row has only a few revisions, so a store that refuses more writes than this is broken. */
const MAX_ATTEMPTS = 50;
/** Repeats a read, decide and write until its write isn't overtaken, which it says by returning `undefined`. */
async function untilWritten(attempt) {
	for (let count = 0; count < MAX_ATTEMPTS; count++) {
		const result = await attempt();
		if (result !== void 0) return result;
	}
	throw codedError("store_failed", `the approval store refused ${MAX_ATTEMPTS} writes in a row`);
}
var Ledger = class {
	#store;
	constructor(store) {
		this.#store = store;
	}
	async #get(id) {
		const row = await this.#store.get(id) ?? void 0;
		if (row === void 0 || row.id === id) return row;
		throw new Error("get returned another row than was asked for");
	}
	/** A call's row. The marker of a closed run is no call. */
	read(id) {
		return guarded(async () => {
			const row = await this.#get(id);
			return row && row.run !== "" ? decode(row) : void 0;
		});
	}
	listOpen(filter) {
		return guarded(async () => (await this.#store.listOpen(filter)).map(decode));
	}
	/** The new entry, or `undefined` if another writer got there first. */
	write({ id, run, revision: before }, body) {
		return guarded(async () => {
			requireSound(body);
			const revision = before + 1;
			const json = JSON.stringify({
				v: FORMAT_VERSION,
				...body
			});
			const row = {
				id,
				run,
				revision,
				open: body.ask !== void 0,
				expiresAt: body.ask?.expiresAt ?? null,
				body: json
			};
			const isWritten = await this.#store.put(row);
			if (typeof isWritten !== "boolean") throw new Error(`put returned ${describe(isWritten)}, not a boolean`);
			return isWritten ? {
				...body,
				id,
				run,
				revision
			} : void 0;
		});
	}
	isClosed(run) {
		return guarded(async () => await this.#get(run) !== void 0);
	}
	async markClosed(run) {
		const body = JSON.stringify({
			v: FORMAT_VERSION,
			closed: true
		});
		await untilWritten(async () => {
			await guarded(() => this.#store.put({
				id: run,
				run: "",
				revision: 1,
				open: false,
				expiresAt: null,
				body
			}));
			return await this.isClosed(run) || void 0;
		});
	}
	async forget(run) {
		await guarded(() => this.#store.forgetRun?.(run));
	}
};
// src/js/approval/gate/desk.ts
/** An answer's `args`, if it has any. */
function readEdit(answer) {
	let args;
	try {
		args = isObject(answer) ? answer.args : void 0;
	} catch {
		return null;
	}
	return args === void 0 ? void 0 : snapshotArgs(() => args) ?? null;
}
function copyOf(record) {
	return JSON.parse(JSON.stringify(record));
}
var Desk = class {
	ledger;
	options;
	/** Tells the live wait on a row, if there is one here, that the row has been settled. */
	listeners = /* @__PURE__ */ new Map();
	constructor(ledger, options) {
		this.ledger = ledger;
		this.options = options;
	}
	now() {
		const { now = Date.now } = this.options;
		try {
			return instant(now(), "its answer");
		} catch (cause) {
			throw callbackFailure("now", cause);
		}
	}
	/** The policy's verdict. One that throws or outlasts the time limit denies. */
	async consult(names, argsJson) {
		const { policy, timeoutMs = 1e400 } = this.options;
		if (policy === void 0) return "ask";
		let cancel = () => {};
		try {
			const answer = await new Promise((resolve, reject) => {
				cancel = after(timeoutMs, reject);
				Promise.resolve(policy(showCall(names, argsJson))).then(resolve, reject);
			});
			const [word, object] = isObject(answer) ? [answer.verdict, see(answer.requiresRealApproval)] : [answer];
			return core("verdict", typeof word === "string" ? word : "", object);
		} catch {
			return "deny";
		} finally {
			cancel();
		}
	}
	/** Stores a call's one record and announces it; `undefined` if another writer got there first. */
	async mint(slot, subject, gate, edit) {
		const { runId, callId, tool, argsDigest, askedAt } = subject;
		const record = {
			v: 1,
			runId,
			callId,
			tool,
			argsDigest,
			...edit && {
				approvedArgs: JSON.parse(edit.json),
				approvedDigest: edit.digest
			},
			askedAt,
			gate
		};
		const entry = await this.ledger.write(slot, {
			record,
			claimed: false
		});
		const { onRecord } = this.options;
		if (entry === void 0) return void 0;
		if (onRecord) await callHost("onRecord", void 0, () => onRecord(copyOf(record)));
		this.listeners.get(slot.id)?.(record);
		return entry;
	}
	/** Ends an ask, unless something has already. `null` if there is no such row. */
	end(id, { ending, edit, isDecision = false }) {
		const now = this.now();
		let recheck;
		return untilWritten(async () => {
			const entry = await this.ledger.read(id);
			if (!entry?.ask) return entry ? {
				status: "already_settled",
				record: entry.record
			} : null;
			const { ask } = entry;
			const change = edit && edit.digest !== ask.argsDigest ? edit : void 0;
			const closing = {
				ending: await this.ledger.isClosed(entry.run) ? "aborted" : ending,
				edit: edit === null ? "unpresentable" : change ? "changed" : "unchanged",
				isDecision,
				recheck
			};
			const closed = core("closeAsk", ask, closing, now);
			if (closed === void 0) {
				recheck = await this.consult(ask, change?.json ?? ask.argsJson);
				return;
			}
			const record = (await this.mint(entry, ask, closed.outcome, closed.keepsEdit ? change : void 0))?.record;
			return record && {
				status: closing.ending === ending ? "settled" : "already_settled",
				record
			};
		});
	}
};
// src/js/approval/gate/entrance.ts
/** What the store knows of a call, and what follows. It rejects if the call is refused. */
async function meet(desk, call, intent) {
	const entry = await desk.ledger.read(call.id);
	const isClosed = await desk.ledger.isClosed(call.run);
	const meeting = core("approach", intent, {
		tool: call.names.tool,
		argsDigest: call.args?.digest
	}, entry && bindingOf(entry), entry && phaseOf(entry), isClosed);
	if ("refusal" in meeting) throw new ApprovalDeniedError(meeting.refusal, entry?.record && copyOf(entry.record));
	return [meeting.next, entry];
}
async function consultUnlessAborted(desk, call, json, manner) {
	if (manner.intent === "park") return desk.consult(call.names, json);
	const { abort } = manner;
	const verdict = abort.isAborted || await Promise.race([abort.aborted, desk.consult(call.names, json)]);
	return abort.isAborted ? void 0 : verdict;
}
async function open(desk, call, manner) {
	const { id, run, names, args } = call;
	const slot = {
		id,
		run,
		revision: 0
	};
	if (args === void 0) return desk.mint(slot, names, core("endUnasked", "unpresentable", desk.now()));
	const subject = {
		...names,
		argsDigest: args.digest
	};
	const verdict = await consultUnlessAborted(desk, call, args.json, manner);
	if (await desk.ledger.isClosed(run)) throw new ApprovalDeniedError("aborted");
	const outcome = verdict ? core("withoutAsk", verdict) : core("endUnasked", "aborted", desk.now());
	if (outcome) return desk.mint(slot, subject, outcome);
	const askedAt = desk.now();
	const { approver, timeoutMs = 1e400 } = desk.options;
	if (manner.intent === "pass" && approver === void 0) return desk.mint(slot, {
		...subject,
		askedAt
	}, core("endUnasked", "nobody", askedAt));
	const expiresAt = timeoutMs === 1e400 ? void 0 : askedAt + timeoutMs;
	const limits = manner.intent === "park" ? { expiresAt: manner.expiresAt } : {
		expiresAt,
		leaseUntil: core("nextLease", 0, true, askedAt)
	};
	const ask = {
		...subject,
		argsJson: args.json,
		askedAt,
		requiresRealApproval: verdict === "ask_person",
		...limits
	};
	const entry = await desk.ledger.write(slot, { ask });
	if (entry && await desk.ledger.isClosed(run)) throw new ApprovalDeniedError("aborted", (await desk.end(id, { ending: "aborted" }))?.record);
	return entry;
}
/** A call's entry, made now if it had none. */
function enter(desk, call, manner) {
	return untilWritten(async () => {
		const [, known] = await meet(desk, call, manner.intent);
		const entry = known ?? await open(desk, call, manner);
		return entry && {
			entry,
			isNew: known === void 0
		};
	});
}
// src/js/approval/gate/live.ts
const FIRST_POLL_MS = 20;
const LONGEST_POLL_MS = 1e3;
var LiveWait = class {
	#desk;
	#id;
	#ask;
	#withdrawal = new AbortController();
	/** Whether this process has put the ask to its own approver. */
	#isHolder = false;
	#isAnswered = false;
	#cause;
	#record;
	#wake = () => {};
	constructor(desk, id, ask) {
		this.#desk = desk;
		this.#id = id;
		this.#ask = ask;
	}
	/** The record, however the ask ends. `isOpener` says that this process opened the ask. */
	async outcome(isOpener, { isAborted, aborted }) {
		const { expiresAt } = this.#ask;
		const left = expiresAt === void 0 ? 1e400 : expiresAt - this.#desk.now();
		const cancel = after(Math.max(left, 0), () => this.#end({ ending: { window: "approval_factory" } }));
		this.#desk.listeners.set(this.#id, (record) => {
			this.#record = record;
			this.#wake();
		});
		try {
			aborted.then(() => this.#end({ ending: "aborted" }));
			if (isOpener && !isAborted) this.#putToApprover();
			return await this.#watch(aborted);
		} finally {
			cancel();
			this.#desk.listeners.delete(this.#id);
			if (!this.#isAnswered) this.#withdrawal.abort();
		}
	}
	#end(cause) {
		this.#cause ??= cause;
		this.#wake();
	}
	async #putToApprover() {
		this.#isHolder = true;
		try {
			const { approver } = this.#desk.options;
			const answer = await approver?.(showCall(this.#ask, this.#ask.argsJson), { signal: this.#withdrawal.signal });
			this.#isAnswered = this.#cause === void 0;
			this.#end({
				ending: { answered: seeAnswer(() => answer) },
				edit: readEdit(answer)
			});
		} catch {
			this.#end({ ending: "threw" });
		}
	}
	async #watch(aborted) {
		for (let delay = FIRST_POLL_MS; !this.#record && !this.#cause; delay = Math.min(delay * 2, LONGEST_POLL_MS)) if (await this.#pause(delay)) await this.#poll().catch((error) => this.#isHolder ? void 0 : Promise.reject(error));
		if (this.#record) return this.#record;
		const cause = this.#cause;
		const ended = this.#desk.end(this.#id, cause);
		const overtaken = cause.edit ? [aborted.then(() => this.#desk.end(this.#id, { ending: "aborted" }))] : [];
		const record = (await Promise.race([ended, ...overtaken]))?.record ?? this.#record;
		if (record) return record;
		throw new ApprovalDeniedError("aborted");
	}
	/** True if the time passed with nothing happening. */
	#pause(delay) {
		return new Promise((resolve) => {
			const timer = setTimeout(resolve, delay, true);
			if (this.#isHolder) timer.unref?.();
			this.#wake = () => {
				clearTimeout(timer);
				resolve(false);
			};
		});
	}
	async #poll() {
		const { ledger, options } = this.#desk;
		const entry = await ledger.read(this.#id);
		if (entry === void 0) return this.#end({ ending: "aborted" });
		if (entry.record) {
			this.#record = entry.record;
			return;
		}
		const leaseUntil = core("nextLease", entry.ask.leaseUntil ?? 0, this.#isHolder, this.#desk.now());
		if (leaseUntil === void 0) return;
		if (options.approver === void 0) return this.#end({ ending: "nobody" });
		if (await ledger.write(entry, { ask: {
			...entry.ask,
			leaseUntil
		} }) && !this.#isHolder && this.#cause === void 0) this.#putToApprover();
	}
};
// src/js/approval/gate/gate.ts
function readSignal(options) {
	return members(options, "options", { signal: optional(abortSignal) }).signal;
}
function readDecision(decision) {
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
	if (decidedBy !== "sla_timeout") return {
		ending: { answered: seeAnswer(() => ({
			...answer,
			settledBy: decidedBy === "person" ? "human" : "policy"
		})) },
		edit: readEdit(decision),
		isDecision: true
	};
	if (answer.allow) throw argumentError("decision.allow must be false when decidedBy is \"sla_timeout\", not true", RangeError);
	return { ending: { park_sla: answer.approver } };
}
function startPass(desk, call) {
	let resolve = () => {};
	const state = {
		isAborted: false,
		aborted: new Promise((it) => {
			resolve = it;
		})
	};
	const record = enter(desk, call, {
		intent: "pass",
		abort: state
	}).then(({ entry, isNew }) => entry.ask ? new LiveWait(desk, entry.id, entry.ask).outcome(isNew, state) : entry.record);
	const abort = () => {
		state.isAborted = true;
		resolve();
	};
	return {
		record,
		abort
	};
}
/** Uses up a call's approval, and returns its record. */
async function claim(desk, call, signal) {
	const record = await untilWritten(async () => {
		const [, entry] = await meet(desk, call, "execute");
		if (entry === void 0) return void 0;
		const refusal = core("refuseClaim", phaseOf(entry), signal?.aborted === true);
		if (refusal || !entry.record) throw new ApprovalDeniedError(refusal ?? "pending", entry.record);
		return (await desk.ledger.write(entry, {
			record: entry.record,
			claimed: true
		}))?.record;
	});
	if (await desk.ledger.isClosed(call.run) || signal?.aborted) throw new ApprovalDeniedError("aborted", record);
	return record;
}
function showPending({ id, ask }) {
	if (ask === void 0) return [];
	const { argsDigest, askedAt, expiresAt, requiresRealApproval } = ask;
	const limit = expiresAt === void 0 ? {} : { expiresAt };
	return [{
		id,
		...showCall(ask, ask.argsJson),
		argsDigest,
		askedAt,
		...limit,
		requiresRealApproval
	}];
}
/** A gate that fails closed, records who decided each tool call, and lets an approved call run at most once. */
function createApprovalGate(options = {}) {
	const { store = createMemoryStore(), ...settings } = members(options, "options", {
		policy: optional(callback),
		approver: optional(callback),
		timeoutMs: optional(duration),
		store: optional(readStore),
		onRecord: optional(callback),
		now: optional(callback)
	});
	const ledger = new Ledger(store);
	const desk = new Desk(ledger, settings);
	const passes = /* @__PURE__ */ new Map();
	async function pass(call, signal) {
		const key = `${call.id} ${call.args?.digest} ${call.names.tool}`;
		const shared = passes.get(key) ?? startPass(desk, call);
		passes.set(key, shared);
		const forget = onAbort(signal, shared.abort);
		try {
			return copyOf(await shared.record);
		} finally {
			forget();
			if (passes.get(key) === shared) passes.delete(key);
		}
	}
	return {
		pass: async (call, options = {}) => pass(holdCall(call), readSignal(options)),
		async park(call, options = {}) {
			const { expiresAt } = members(options, "options", { expiresAt: optional(instant) });
			const { entry } = await enter(desk, holdCall(call), {
				intent: "park",
				expiresAt
			});
			return entry.ask ? {
				status: "parked",
				id: entry.id
			} : {
				status: "settled",
				record: copyOf(entry.record)
			};
		},
		async decide(id, decision) {
			const cause = readDecision(decision);
			const settled = /^[0-9a-f]{64}$/.test(text(id, "id")) ? await desk.end(id, cause) : null;
			if (settled) return {
				status: settled.status,
				record: copyOf(settled.record)
			};
			throw codedError("unknown_ask", `this gate's store has no ask with the id ${describe(id)}`);
		},
		async pending(filter = {}) {
			const { runId } = members(filter, "filter", { runId: optional(identifier) });
			return (await ledger.listOpen(runId === void 0 ? {} : { run: keyOf(runId) })).flatMap(showPending).sort((a, b) => a.askedAt - b.askedAt);
		},
		async sweep() {
			const records = [];
			for (const entry of await ledger.listOpen({ expiresBefore: desk.now() })) {
				const outcome = entry.ask && core("expire", entry.ask, desk.now());
				const record = entry.ask && outcome && (await desk.mint(entry, entry.ask, outcome))?.record;
				if (record) records.push(copyOf(record));
			}
			return records;
		},
		async execute(call, tool, options = {}) {
			const [held, run, signal] = [
				holdCall(call),
				callback(tool, "tool"),
				readSignal(options)
			];
			const [approach] = await meet(desk, held, "execute");
			if (approach !== "recall") await pass(held, signal);
			const { approvedArgs, approvedDigest } = await claim(desk, held, signal);
			return run(approvedDigest === void 0 ? JSON.parse(held.args?.json ?? "") : approvedArgs);
		},
		async closeRun(runId) {
			const run = keyOf(identifier(runId, "runId"));
			await ledger.markClosed(run);
			for (const { id } of await ledger.listOpen({ run })) await desk.end(id, { ending: "aborted" });
			await ledger.forget(run);
		}
	};
}
// src/js/approval/store/conformance.ts
const RACERS = 16;
function randomKey() {
	return Array.from(crypto.getRandomValues(/* @__PURE__ */ new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");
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
	async "forgetRun, if there is one, deletes only that run's calls"(store) {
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
		expectSame(await Promise.all(rows.map(({ id }) => store.get(id))), [void 0, ...rows.slice(1)]);
	}
};
/** The conformance suite for a store: a sentence for each rule that it breaks. It leaves rows behind, so use a scratch one. */
async function checkApprovalStore(store) {
	readStore(store, "store");
	const broken = [];
	for (const [rule, check] of Object.entries(RULES)) await check(store).catch((error) => broken.push(`${rule}: ${messageOf(error)}`));
	return broken;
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
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError, BoundedOutput, CLASSIFIER_DENY_CAUSES, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, abortedError, after, aggregateMissionResults, argumentError, auditLog, checkApprovalStore, classifyExecutorOutcome, codedError, core, createApprovalGate, createMemoryStore, createMissionResult, createScreens, decidersNote, describe, designGate, draftGate, gateListing, gateOutcomeSchema, gateRunSchema, haltsBatch, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, members, messageForModel, messageOf, missionResultSchema, onAbort, optional, parseGateDesign, readExecOptions, readVocabulary, reading, runGate, runGateWith, runGatedFusion, runGatedFusionWith, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, text, verbatimFailures };
