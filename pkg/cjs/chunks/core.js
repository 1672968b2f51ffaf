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
const WASM_BASE64 = "AGFzbQEAAAABnARLYAJ/fwF/YAJ/fwBgA39/fwBgA39/fwF/YAF/AGAAA39/f2ABfwF/YAR/f39/AGABbwF/YAV/f39/fwBgBn9/f39/fwBgBH9/f38Bf2AFf39/f38Bf2ABbwN/f39gAW8Bb2ACf28AYAAAYAZ/f39/f38Bf2ACb28Df39/YAJvbwFvYAABb2ACb28Bf2AAAX9gAW8Ef39/f2AABH9/f39gAAJ/f2ACb38Bb2ACf38Bb2ABfgFvYAd/f39/f39/AGAEf35+fwBgAm98A39/f2ACb38Df39/YAJ/fwN/f39gAX8Df39/YAJ/fwJ/f2ABfgF/YANvf28AYANvb28AYAN/f28AYAFvAXxgAXwBb2ABfAF8YAR/f398AGAHf39/f39/fwF/YAl/f39/f39+fn4AYAJ+fwBgAn9+AGADf35+AGADf39+AGAGf39/fX9/AGAGf39/fH9/AGAGf39/fn9/AGAFf39/f34AYAN/f3wAYAdvf39/f398A39/f2AGf39/f3x/A39/f2AFb29/f38Df39/YAVvf39/fwN/f39gBH9/f38Df39/YANvb3wDf39/YAN/f38Df39/YANvf3wDf39/YAV/f31/fwBgBX9/fX9/AX9gBX9/fn9/AX9gBX9/fH9/AGAFf39+f38AYAV/f3x/fwF/YAJ/fwN8f39gA3x/fAJ/fGABfwJ/f2ABfAF/YAADfH9/YAACf3wC1hMsEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19zZXRfZDJkMzNiNTI0NThlOTg0YQAlEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19sZW5ndGhfYjAzYTBmYWJiMTA5YjFlOQAIEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19nZXRfZDcxNzZjZmI3NmQ3MTExNAAaEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19nZXRfdW5jaGVja2VkX2U2MzI1YWQzNzRlZmY4NjEAGhIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfbmV4dF9hZjVhYzZhMDhiYjBhNzE3AA4SLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2RvbmVfNTdlMDhkMGJlNmUzMGMwMgAIEi4vZ2F0ZXdyaWdodF9iZy5qcxxfX3diZ192YWx1ZV9lMGYzMjg5NjVlMTg0OTMxAA4SLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX2dldF93aXRoX3JlZl9rZXlfZmM2MDEyNDcwNjBiNzIwNAATEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAmEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAAUEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfY2Q0MzQ4MjkwYWZhZTU4NgAUEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfMTNkZTQyODMzNDA0MmQyNgAOEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19sZW5ndGhfMTg2MTYzMjEyZmZlNzljMwAIEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19wcm90b3R5cGVzZXRjYWxsXzEzMTYyOTY1ZDFmZTdhYTMAJxIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfaW5zdGFuY2VvZl9VaW50OEFycmF5X2Q3YWViMGRjYjMxMDhmZWEACBIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfaW5zdGFuY2VvZl9BcnJheUJ1ZmZlcl8xMmNkYWE0MTYxNDIzZTZiAAgSLi9nYXRld3JpZ2h0X2JnLmpzHl9fd2JnX2lzQXJyYXlfYmNmMTM3NmQwZDczMmQwOAAIEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19pc1NhZmVJbnRlZ2VyXzFhMzViYTRkMzFlNzFkMzgACBIuL2dhdGV3cmlnaHRfYmcuanMeX193YmdfZW50cmllc183YmIxNDU5YmQ5YjVjMmI5AA4SLi9nYXRld3JpZ2h0X2JnLmpzH19fd2JnX2l0ZXJhdG9yX2U0YzVlOGY2OGFkYTdiNTgAFBIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfbmV4dF8xNzhjMTY1MWMxMTQzMmIzAA4SLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX2dldF82MzVlZWEzMTFmYTFhMjkxABMSLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2NhbGxfNDBiMDA4YmEzMmY3Mzk5MQATEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX3N0cmluZ19nZXRfN2NlOGVlZTdmZDMyNzU0NQAPEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX251bWJlcl9nZXRfOTM0YjY0MGQwODg5YWY3OAAPEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19fX3diaW5kZ2VuX2luXzNmNThhOWQzYjNhN2VlZDIAFRIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAESLi9nYXRld3JpZ2h0X2JnLmpzKl9fd2JnX19fd2JpbmRnZW5fanN2YWxfZXFfMzhkN2JmYmU0Y2M4NDAzOQAVEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19OdW1iZXJfZmYxOTJhNzJhMGRjZGY2ZAAoEi4vZ2F0ZXdyaWdodF9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwABsSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfYmlnaW50XzVmYTEwNjQxZTAzOWQzZWYACBIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19vYmplY3RfOGI5NjhjM2FiOGU5NjU5NQAIEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX3N0cmluZ19mYzQ1NmZlZTVkMzMxN2RlAAgSLi9nYXRld3JpZ2h0X2JnLmpzLV9fd2JnX19fd2JpbmRnZW5fYm9vbGVhbl9nZXRfNGYxYmFmOWEwMGJlM2M3NAAIEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19fX3diaW5kZ2VuX2lzX2Z1bmN0aW9uXzc0MWZmMmJiNjEyODM2ZjUACBIuL2dhdGV3cmlnaHRfYmcuanMuX193YmdfX193YmluZGdlbl9pc191bmRlZmluZWRfYmU1YjM0MjQ5ZmYxZmMxNQAIEi4vZ2F0ZXdyaWdodF9iZy5qczBfX3diZ19fX3diaW5kZ2VuX2pzdmFsX2xvb3NlX2VxX2IyZjIxNGUyZTRiMzBlMzYAFRIuL2dhdGV3cmlnaHRfYmcuanMzX193YmdfX193YmluZGdlbl9iaWdpbnRfZ2V0X2FzX2k2NF8xMWRhNGI1MmNkMGFlZGVmAA8SLi9nYXRld3JpZ2h0X2JnLmpzLl9fd2JnX19fd2JpbmRnZW5fZGVidWdfc3RyaW5nX2YyNDlhMmE3NmNhYTlhNTUADxIuL2dhdGV3cmlnaHRfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAQEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMQApEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMgAcEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMwAbEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwNAAcA60DqwMdDAMGAQIRBwwKAAEBAwwCASoBAQECAAICBysCAQEBLBEBAgEBAQEBAQEBAQADAQsBAgICAQIBCgEBAAEEEQICAgsCAgMBAAEEAAACCwcHAAMJAgAAAR0BAgIAAQIQAgYALQEDAgEuAAECCgQMAQcHBAACAQEABxYCAAcAAgIAAAEALwIBAgIABAAHCQQEAgIAAQEABwYDCgkBBAYCAQcKAQQLAAIBAQoGBAIEBAkBAAkKAAAEBAIAAwQAAgkEAQQHBwAwMQECAAIAAAQEBAQEBAQEBAQECwcDMjM0AQICAgQBCTU2AwMDAQYCHh4HAwECAwQBAQEBAQAAAQEABAECAgYRAAABDAQBBjcLOAwAOToBCwQEOwE8PRcXFz4CAT9AQUJDRB8gHxISIRISRSEgRg0NDQ0iIg0NAQMjI0cEAAAEEAQBBgABAAAGAgAGBgAAAAIAAgIBAQMCSCQkAAAACQAWFgAAAQEEAAABAAAGAwACBgYGBgYGAwMDBAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQEBAQAAAAMAAAAAAAADBgEAAQYGBgIQBAsCcAGoAagBbwCECAUDAQARBhkDfwFBgIDAAAt/AEGI98EAC38AQaiCwgALB9kGMwZtZW1vcnkCABRfX3diZ19sb2dyZWFkZXJfZnJlZQCIAglhZ2dyZWdhdGUA2gIIYXBwcm9hY2gAuwIIY2xhc3NpZnkA2wIIY2xvc2VBc2sAwwILY29uY2x1ZGVSdW4A1wIOY29udGludWVzQ2hhaW4A9gIMZGVjaWRlcnNOb3RlAOgCDWRlc2lnblJlcXVlc3QAwQIKZGlnZXN0SnNvbgDnAgplbmRVbmFza2VkANECB2V4Y2VycHQAuAIGZXhwaXJlANMCC2dhdGVMaXN0aW5nAMYCCmhhbHRzQmF0Y2gA3gIJaXNTdWNjZXNzAM4DCmp1ZGdlQ2hlY2sA2AIQbG9ncmVhZGVyX2NvdW50cwDhAhJsb2dyZWFkZXJfbWlzc2lvbnMA4gINbG9ncmVhZGVyX25ldwC8Ag5sb2dyZWFkZXJfcmVhZADZAhFsb2dyZWFkZXJfcmVzZXJ2ZQCGARNsb2dyZWFkZXJfdGFrZUluZGV4AOkCD21lc3NhZ2VGb3JNb2RlbADFAgluZXh0TGVhc2UA3AILcGFyc2VEZXNpZ24A1gILcmVmdXNlQ2xhaW0A0gILcmVzZXJ2ZVRhcGUAwQEKc2NyZWVuVGFwZQDzAQZzZXR0bGUAyAIQc2V0dGxlZEJ5RGVjaWRlcgC2AglzdGFydExvb3AA1QIIc3RlcExvb3AA1AIKdGFwZUlzc3VlcwDkAgx2YWxpZGF0ZUdhdGUA4AIQdmVyYmF0aW1GYWlsdXJlcwDHAgd2ZXJkaWN0AMQCEXdpdGhoZWxkVmFyaWFibGVzAN8CCndpdGhvdXRBc2sA3QIJd29yZENvZGVzAOMCD19fYWJvcnRfaGFuZGxlcgMBFV9faW5zdGFuY2VfdGVybWluYXRlZAMCEV9fd2JpbmRnZW5fbWFsbG9jAK8CEl9fd2JpbmRnZW5fcmVhbGxvYwC3Ag9fX3diaW5kZ2VuX2ZyZWUAgQMUX193YmluZGdlbl9leG5fc3RvcmUAlAMXX19leHRlcm5yZWZfdGFibGVfYWxsb2MAowEVX193YmluZGdlbl9leHRlcm5yZWZzAQEZX19leHRlcm5yZWZfdGFibGVfZGVhbGxvYwCBAhBfX3diaW5kZ2VuX3N0YXJ0ACcJ0AIBAEEBC6cB/QKRA+MBkAOnAfYBjQN/pQGqA/8C9QGhAZ0BmwKgAqICoQLJAogB6gLNA/IB5AHIAdYB1gGKAosC1QPVA8kDrAPKA68DuQO1A7IDtAO7A8sDvQO+A7oDtgOrA60DvAOwA8wDswO4A7cDxwOuA7EDyAPvApICqgGbA6kDlgPvApADmAPPA78DkgPVA40D7gHQAyi5AtkBvgK5ArkCzALNArkC0ALZAdMBhgLLAs8C0wGDAtkB0wHZAYcC2QGFAtMB2QHZAdkBzgKDAoMC2QHZAeYCvgK5AtMBrgK5AuYCgwK+AtkB2QGJAsIC5QGMAqkCKikrkAPWA/8CkQPrAt8BtQGVA6gCwgHsAqQD0QO6Au8CkwKrAaUDlgOqApcDwQPtArACzAHxAc8DgwOCA+8CmgKtAaYDwwONA/gCmQOAAeYBxAPFA7wBvwEMAuUBCs+DEKsDnSQCF38BfiMAQUBqIhYkAAJAAkACQAJAIAFBIUkEQCABIQ4MAQsgAkEoayEbAkADQCAERQRAIAAgASACIANBASAGEDUMBgsgACABQQN2IglBmAJsaiEHIAAgCUGgAWxqIQggBEEBayEEIBYCfyABQcAATwRAIAAgCCAHIAkQzgEMAQsgACAAQRBqKAIAIgkgAEEUaigCACIMIAhBEGooAgAiCyAIQRRqKAIAIgoQbSITIAkgDCAHQRBqKAIAIhIgB0EUaigCACIQEG1HDQAaIAcgCCALIAogEiAQEG0gE3MbCyIVKQIgNwMoIBYgFf0AAhD9CwMYIBYgFf0AAgD9CwMIIBUgAGtBKG4hGQJAIAUEQCAFQRBqKAIAIAVBFGooAgAgFUEQaigCACAVQRRqKAIAEG1FDQELIAEgA0sNBEEAIQ4gACENIAIgAUEobCIcaiIaIQ8gGSEXA0AgACAXQShsaiIYIA1LBEADQCAVQRBqKAIAIgogFUEUaigCAGohEiANQRBqKAIAIgsgDUEUaigCAGohEEEAIRNBACEJQQAhDAJ/AkACQANAIAkhBwJAIAwiCEH//wNxBEBBACEMDAELIAsgEEYNAiALLAAAIghBAE4EQCALQQFqIQsgCEH/AXEhCEEAIQwMAQsgCy0AAUE/cSEMIAhBH3EhCSAIQV9NBEAgCUEGdCAMciEIIAtBAmohC0EAIQwMAQsgCy0AAkE/cSAMQQZ0ciEMAn8gCEFwSQRAIAwgCUEMdHIhCCALQQNqDAELIAlBEnRBgIDwAHEgCy0AA0E/cSAMQQZ0cnIhCCALQQRqCyELIAhB//8DTQRAQQAhDAwBCyAIQf8HcUGAuH9yIQwgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEwwBCyAKIBJGDQMgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEUIAdBH3EhESAHQV9NBEAgEUEGdCAUciEHIApBAmohCgwBCyAKLQACQT9xIBRBBnRyIRQCfyAHQXBJBEAgFCARQQx0ciEHIApBA2oMAQsgEUESdEGAgPAAcSAKLQADQT9xIBRBBnRyciEHIApBBGoLIQogB0H//wNNDQAgB0H/B3EhCSAHQYCA/AdqQQp2QYCwf3IhByAJQYC4f3IiEyEJCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgAiAPQShrIg8gByAISyIIGwwCCwJAIBNB//8DcQ0AIAogEkYNASAKLAAAQQBODQALIA9BKGshD0EBIQggAgwBC0EAIQggD0EoayIPCyAOQShsaiIHIA0pAiA3AiAgByAN/QACEP0LAhAgByAN/QACAP0LAgAgCCAOaiEOIA1BKGoiDSAYSQ0ACwsgASAXRwRAIA9BKGsiDyAOQShsaiIHIA0pAiA3AiAgByAN/QACEP0LAhAgByAN/QACAP0LAgAgDUEoaiENIAEhFwwBCwsgDkEobCIKBEAgACACIAr8CgAACyABIA5rIRMCQCABIA5GDQAgACAKaiESQQAhCSAOQQFqIAFHBEAgE0EBcSEQIBNBfnEhCyAbIBxqIQggEiEHA0AgByAIKQIgNwIgIAcgCP0AAhD9CwIQIAcgCP0AAgD9CwIAIAdBKGogGiAJQf7///8Bc0EobGoiDCkCADcCACAHQTBqIAz9AAII/QsCACAHQUBrIAz9AAIY/QsCACAIQdAAayEIIAdB0ABqIQcgCyAJQQJqIglHDQALIBBFDQELIBIgCUEobGoiByAaIAlBf3NBKGxqIggpAiA3AiAgByAI/QACEP0LAhAgByAI/QACAP0LAgALIA5FDQAgASAOSQ0CIAAgCmogEyACIAMgBCAWQQhqIAYQLCAOIgFBIUkNAwwBCyABIANLDQNBACEPIAAhDSACIAFBKGwiGmoiFyEOA0AgACAZQShsaiIYIA1LBEADQCANQRBqKAIAIgogDUEUaigCAGohEiAVQRBqKAIAIgsgFUEUaigCAGohEEEAIRNBACEJQQAhDAJ/AkACQANAIAkhBwJAIAwiCEH//wNxBEBBACEMDAELIAsgEEYNAiALLAAAIghBAE4EQCALQQFqIQsgCEH/AXEhCEEAIQwMAQsgCy0AAUE/cSEJIAhBH3EhDCAIQV9NBEAgDEEGdCAJciEIIAtBAmohC0EAIQwMAQsgCy0AAkE/cSAJQQZ0ciEJAn8gCEFwSQRAIAkgDEEMdHIhCCALQQNqDAELIAxBEnRBgIDwAHEgCy0AA0E/cSAJQQZ0cnIhCCALQQRqCyELIAhB//8DTQRAQQAhDAwBCyAIQf8HcUGAuH9yIQwgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEwwBCyAKIBJGDQMgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSERIAdBH3EhFCAHQV9NBEAgFEEGdCARciEHIApBAmohCgwBCyAKLQACQT9xIBFBBnRyIRECfyAHQXBJBEAgESAUQQx0ciEHIApBA2oMAQsgFEESdEGAgPAAcSAKLQADQT9xIBFBBnRyciEHIApBBGoLIQogB0H//wNNDQAgB0H/B3EhCSAHQYCA/AdqQQp2QYCwf3IhByAJQYC4f3IiEyEJCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgAiAOQShrIg4gByAITSIIGwwCCwJAIBNB//8DcQ0AIAogEkYNASAKLAAAQQBODQALQQAhCCAOQShrIg4MAQsgDkEoayEOQQEhCCACCyAPQShsaiIHIA0pAiA3AiAgByAN/QACEP0LAhAgByAN/QACAP0LAgAgCCAPaiEPIA1BKGoiDSAYSQ0ACwsgASAZRwRAIAIgD0EobGoiByANKQIgNwIgIAcgDf0AAhD9CwIQIAcgDf0AAgD9CwIAIA1BKGohDSAPQQFqIQ8gDkEoayEOIAEhGQwBCwsgD0EobCIKBEAgACACIAr8CgAACyABIA9GDQUgASAPayEOIAAgCmohE0EAIQkCQCAPQQFqIAFHBEAgDkEBcSESIA5BfnEhCyAaIBtqIQggEyEHA0AgByAIKQIgNwIgIAcgCP0AAhD9CwIQIAcgCP0AAgD9CwIAIAdBKGogFyAJQf7///8Bc0EobGoiDCkCADcCACAHQTBqIAz9AAII/QsCACAHQUBrIAz9AAIY/QsCACAIQdAAayEIIAdB0ABqIQcgCyAJQQJqIglHDQALIBJFDQELIBMgCUEobGoiByAXIAlBf3NBKGxqIggpAiA3AiAgByAI/QACEP0LAhAgByAI/QACAP0LAgALIAEgD08EQCAAIApqIQBBACEFIA4iAUEhSQ0DDAELCyAPIAEgAUHIlsEAEKIBAAtBrJbBAEETQbiWwQAQqwIACyAOQQJJDQIgAyAOQRBqSQ0AQQEhBiACIA5BAXYiA0EobCIHaiEFIAAgB2ohBwJAIA5BB0sEQCAAIAIQjgEgByAFEI4BQQQhBgwBCyACIAApAiA3AiAgAiAA/QACEP0LAhAgAiAA/QACAP0LAgAgBSAHKQIgNwIgIAUgB/0AAhD9CwIQIAUgB/0AAgD9CwIACyAWQgI3AjQgFiADNgI8IA4gA2shGyAWQThqIR1BACEHA0AgFiAHQQFqIhw2AjAgGyADIB0gB0ECdGooAgAiBxsiGSAGSwRAIAIgB0EobCIHaiEBIAAgB2ohBCAGIRcDQCABIBciD0EobCIHaiIQQRBqIAQgB2oiFSkCECIeNwIAIBAgFf0AAhj9CwIYIBAgFf0AAgD9CwIAIBBBGGsoAgAiCiAQQRRrKAIAaiENIB6nIhggEEEUaigCACIaaiETIA9BAWohF0EAIRJBACEJIBghC0EAIQwCQAJAAkADQCAJIQcCQCAMIghB//8DcQRAQQAhDAwBCyALIBNGDQIgCywAACIIQQBOBEAgC0EBaiELIAhB/wFxIQhBACEMDAELIAstAAFBP3EhCSAIQR9xIQwgCEFfTQRAIAxBBnQgCXIhCCALQQJqIQtBACEMDAELIAstAAJBP3EgCUEGdHIhCQJ/IAhBcEkEQCAJIAxBDHRyIQggC0EDagwBCyAMQRJ0QYCA8ABxIAstAANBP3EgCUEGdHJyIQggC0EEagshCyAIQf//A00EQEEAIQwMAQsgCEH/B3FBgLh/ciEMIAhBgID8B2pBCnZBgLB/ciEIC0EAIQkCQCAHQf//A3EEQEEAIRIMAQsgCiANRg0EIAosAAAiB0EATgRAIApBAWohCiAHQf8BcSEHDAELIAotAAFBP3EhESAHQR9xIRQgB0FfTQRAIBRBBnQgEXIhByAKQQJqIQoMAQsgCi0AAkE/cSARQQZ0ciERAn8gB0FwSQRAIBEgFEEMdHIhByAKQQNqDAELIBRBEnRBgIDwAHEgCi0AA0E/cSARQQZ0cnIhByAKQQRqCyEKIAdB//8DTQ0AIAdB/wdxIQkgB0GAgPwHakEKdkGAsH9yIQcgCUGAuH9yIhIhCQsgCEH//wNxIgggB0H//wNxIgdGDQALIAcgCEsNAQwCCyASQf//A3ENACAKIA1GDQEgCiwAABoLIBAgEEEoayIHKQIANwIAIBAgB/0AAgj9CwIIIBAgB/0AAhj9CwIYIBYgFf0AAhj9CwMIAkAgD0EBRgRAIBAhDwwBCwNAIBAhDyAHIRAgD0FAaigCACIKIA9BPGsoAgBqIQ1BACESQQAhCSAYIQtBACEMAkACQANAIAkhBwJAIAwiCEH//wNxBEBBACEMDAELIAsgE0YNAiALLAAAIghBAE4EQCALQQFqIQsgCEH/AXEhCEEAIQwMAQsgCy0AAUE/cSEJIAhBH3EhDCAIQV9NBEAgDEEGdCAJciEIIAtBAmohC0EAIQwMAQsgCy0AAkE/cSAJQQZ0ciEJAn8gCEFwSQRAIAkgDEEMdHIhCCALQQNqDAELIAxBEnRBgIDwAHEgCy0AA0E/cSAJQQZ0cnIhCCALQQRqCyELIAhB//8DTQRAQQAhDAwBCyAIQf8HcUGAuH9yIQwgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEgwBCyAKIA1GBEAgECEHDAYLIAosAAAiB0EATgRAIApBAWohCiAHQf8BcSEHDAELIAotAAFBP3EhESAHQR9xIRQgB0FfTQRAIBRBBnQgEXIhByAKQQJqIQoMAQsgCi0AAkE/cSARQQZ0ciERAn8gB0FwSQRAIBEgFEEMdHIhByAKQQNqDAELIBRBEnRBgIDwAHEgCi0AA0E/cSARQQZ0cnIhByAKQQRqCyEKIAdB//8DTQ0AIAdB/wdxIQkgB0GAgPwHakEKdkGAsH9yIQcgCUGAuH9yIhIhCQsgCEH//wNxIgggB0H//wNxIgdGDQALIAcgCEsNASAQIQcMAwsgEkH//wNxDQAgCiANRgRAIBAhBwwDCyAKLAAAGgsgECAQQShrIgcpAiA3AiAgECAH/QACEP0LAhAgECAH/QACAP0LAgAgASAHRw0ACyAQIQ8gASEHCyAHIBX9AAIA/QsCACAPQRRrIBo2AgAgD0EYayAYNgIAIA9BEGsgFv0AAwj9CwIACyAXIBlHDQALC0EBIQcgHEECRw0ACyAFQShrIQcgAiAOQShsQShrIglqIQggACAJaiEJA0AgACAFIAIgBUEQaigCACAFQRRqKAIAIAJBEGooAgAgAkEUaigCABBtIgwbIgspAiA3AiAgACAL/QACEP0LAhAgACAL/QACAP0LAgAgCSAHIAggCEEQaigCACAIQRRqKAIAIAdBEGooAgAgB0EUaigCABBtIgsbIgopAiA3AiAgCSAK/QACEP0LAhAgCSAK/QACAP0LAgAgBSAMQShsaiEFIAIgDEEBc0EobGohAiAHIAtBWGxqIQcgC0EobCAIakEoayEIIAlBKGshCSAAQShqIQAgA0EBayIDDQALDAELAAsgB0EoaiEHIA5BAXEEfyAAIAIgBSACIAdJIgwbIgkpAiA3AiAgACAJ/QACEP0LAhAgACAJ/QACAP0LAgAgBSACIAdPQShsaiEFIAIgDEEobGoFIAILIAdGIAUgCEEoakZxDQBBiOLBAEGZAUHU4sEAEKsCAAsgFkFAayQAC+YoBBt/An4BewF8IwBBEGsiCiQAAkACQAJAAkAgBEGAAU0EQCABIAEoAhAiG0EBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiB0EgSw0BCyABEJUCIQcgASgCECEFCyABIAUgB0H/AXFB/QBGIgdqIgU2AhAgBw0DIARBAWohDyAAKAIcIhhBDGohHCAAKAIUIhlBAWshEiAAKAIgIgRBAWshHSADRSAERXIhHiAAKAIQIRMgACgCCCEUIAAoAgQhGgNAAkAgASgCECIJIAEoAgwiBUkEQCABKAIIIgggCWotAABBIkYNAQsgASAJNgIEQQEhBCABQQE6AAEgASAFIAlLOgAADAYLQQAhCyAJQQFqIhAhBANAQQEgBCAIaiAEIAVLGyEHAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEF0gCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIQcgBEEQaiEEIAdFDQACQCAHaCIGIARqIgdBEGsiDCAFTw0AAkAgBiAIaiAEaiIEQRBrLQAAIgZB3ABHBEAgBkEiRg0BDAILIAdBD2sgBU8NAQJAAkAgBEEPay0AACIEQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgBEEiRw0CCyAHQQ5rIQRBASELDAILIAEgB0EPayIGNgIQAkAgBSAGSwRAIARBD2stAAAiBEEgSw0BCyABEJUCIQQLIAEoAhAhBSAEQf8BcUE6RwRAIAEgBTYCBCABQQI6AAEgASAFIAEoAgxJOgAADAULIAcgCWtBEWtBACAJIAxJIgQbIQYgCCAQakEBIAQbIQkgASAFQQFqNgIQQYCAgIB4IRACfiALQQFxBEAgCiAJIAYQXyAKKAIEIQkgCigCACEQIAooAgghBgsgBkEITwRAIAYgCWpBCGspAAAhISAJKQAADAELIAZBBE8EQCAGIAlqQQRrNQAAISEgCTUAAAwBC0IAISFCACAGRQ0AGiAJMQAAIiAgBkEBRg0AGiAJMQABICBCCIaEIiAgBkECRg0AGiAJMQACICBCCIaECyEgQQAhCAJAIBlFDQAgEyASIAatICFCHYmFICCFQpX4qfqXt96bnn9+QiiIpyIEcUEBdGovAQAiBSAUTw0AIARBAWohBwNAIAchBAJAIBogBUEobGoiBSkDACAgUg0AIAUpAwggIVINACAFKAIQDQAgBSgCFCAGRw0AIAZBEU8EQCAFKAIkIAZHDQEgBSgCICAJIAYQnQINAQsgBSgCGCEMQQEhCAwCCyAEQQFqIQcgFCATIAQgEnFBAXRqLwEAIgVLDQALCyABKAIQIQQCQAJAAkACQCAeDQAgBiAYKAIIRw0AIAkgGCgCBCAGEJ0CDQAgACABIBwgHSADIA8QTA0DIAhBAXMgDEG/AUtyDQIMAQsgCCAMQcABSXENAAJAIAEoAgwgBEsEQCABKAIIIARqLQAAIgRBIU8NAQsgARCVAiEECwJAAkACQAJAAkACQAJAAkACQAJAIARB/wFxIgRB2wBrDiEDAQEBAQEBAQEBAQUBAQEBAQEBBAEBAQEBBgEBAQEBAQcACyAEQSJGDQELAkACQCABKAIQIgggASgCDCIFSQRAIAEoAggiByAIai0AACIEQS1GDQEgBEEwa0H/AXFBCkkNAgsgASAINgIEIAFBADoAASABIAUgCEs6AAAMDAsgASAIQQFqIgg2AhALIAUgCE0EQEEAIQQMCAsgCCEEA0AgBCAHai0AAEE6a0H/AXEiBkH1AU0NByAFIARBAWoiBEcNAAsgBSEEDAYLIAEoAhBBAWohBANAQQEgASgCCCIIIARqIAEoAgwiBSAESRshBwJAAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEF0gCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgcEQCAHaCAEaiIEIAVPDQECQCAEIAhqLQAAIgdB3ABHBEAgB0EiRg0BDAMLIARBAWoiByAFTw0CAkACQCAHIAhqLQAAIgVBL2sORgEEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEEBAQEBAEEBAQBBAQEBAQEBAEEBAQBBAEACyAFQSJHDQMLIARBAmohBAwDCyABIARBAWo2AhAMCwsgBEEQaiEEDAELIAEgBBCzAQ0KIARBBmohBAwACwALIAFB3QAgDxA5RQ0HDAgLQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAIAUgBGsiBkEAIAUgBk8bIgZBBE8EQCAHKAAAQe7qseMGRgRAIAEgBEEEajYCEAwJCyAGQQRHDQELIAFBEEEMIAdB/rfAACAGEJ0CG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBwtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEFTwRAIAc1AAAgB0EEajEAAEIghoRC5sKxm9cMUQRAIAEgBEEFajYCEAwICyAGQQVHDQELIAFBEEEMIAdB+bfAACAGEJ0CG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBgtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB9OTVqwZGBEAgASAEQQRqNgIQDAcLIAZBBEcNAQsgAUEQQQwgB0H1t8AAIAYQnQIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwFCyABQf0AIA8QOUUNAwwECyAEIAhGBEAgBkH2AUkhBAwBCyABIAQ2AhACQAJAAkACQCAHIAhqLQAAQTBGBEAgBCAIQQFqIgZLDQELIAQgBU8NAiAEIAdqLQAAQS5HDQIgASAEQQFqIgg2AhAgBSAITQRAQQAhBAwECyAIIQQDQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0CIAUgBEEBaiIERw0ACyAFIQQMAQsgASAGNgIEIAFBBzoAASABIAUgBks6AAAMBgsgBCAIRgRAIAZB9gFJIQQMAgsgASAENgIQCyAEIAVPDQMgBCAHai0AAEEgckHlAEcNAyAFIARBAWoiCEsEQEEBQQIgByAIai0AAEEra0H9AXEbIARqIQgLIAEgCDYCEAJAIAUgCE0EQEEAIQQMAQsgCCEEAkADQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0BIARBAWoiBCAFSQ0ACyAFIQQLIAQgCEYEQCAGQfYBSSEEDAELIAEgBDYCEAwECyABIAg2AgQgAUEHOgABIAEgBDoAAAwECyABIAg2AgQgAUEHOgABIAEgBDoAAAwDCyABIAg2AgQgAUEHOgABIAEgBDoAAAwCCyACIAxBBnYiBUEYbGoiCykDACIgUARAIAtBADYCEEIAISAgCygCCEUEQCALQQhqEPoBIAspAwAhIAsgC0EBNgIQIAsoAgwiB0IANwMIIAdCgICAgICAgJjDADcDAAsgASAENgIQIAsgIEIBIAythoQ3AwBBqOnAACEOIAxBP3EiByAFQQN0IgUoAuzsQEkEQCAFQejswABqKAIAIAdBMGxqQRhqIQ4LAkAgASgCDCAESwRAIAEoAgggBGotAAAiBEEhTw0BCyABEJUCIQQLIAtBCGohFgJAAkACQAJAAkACQAJAAkACQCAEQf8BcSIEQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgBEEiRg0BCyAKIAEQYCAKKAIADQggCisDCCEjQQMhBAwGC0EAIREgASgCECIfQQFqIhUhBANAIARBEGshBCABKAIMIQUgASgCCCEIA0BBASAEQRBqIgQgCGogBCAFSxshBwJ/IAUgBGsiBkEAIAUgBk8bIgZBD00EQCAKIAcgBhBdIAr9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAf9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIHRQ0ACwJAAkAgB2giByAEaiIGIAVPDQACQCAHIAhqIARqIhctAAAiDUHcAEcEQCANQSJGDQEMAgsgBkEBaiAFTw0BQQIhBQJAIBdBAWotAAAiCEEvaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAhBIkcNAQwCCyABIAZBAWo2AhACQCAOLQAAQQ5xQQhHDQBBASAIIBVqIAYgFUkbIQ0gBiAVayIEQQAgBCAGTRshCCARQQFxBH8gCiANIAgQXyAKKAIIIQggCigCBCENIAooAgAFQYCAgIB4CyERAn4gCEEITwRAIAggDWpBCGspAAAhISANKQAADAELIAhBBE8EQCAIIA1qQQRrNQAAISEgDTUAAAwBC0IAISFCACAIRQ0AGiANMQAAIiAgCEEBRg0AGiANMQABICBCCIaEIiAgCEECRg0AGiANMQACICBCCIaECyEgQQAhDkQAAAAAAAAAACEjAkAgGUUNACAUIBMgEiAIIAxBgQJsaq0gIUIdiYUgIIVClfip+pe33puef35CKIinIgRxQQF0ai8BACIFTQ0AIARBAWohByAIQRFJIRcDQCAHIQQCQCAaIAVBKGxqIgUpAwAgIFINACAFKQMIICFSDQAgBSgCECAMRw0AIAUoAhQgCEcNACAXRQRAIAUoAiQgCEcNASAFKAIgIA0gCBCdAg0BCyAFKAIYuCEjQQEhDgwCCyAEQQFqIQcgFCATIAQgEnFBAXRqLwEAIgVLDQALCyARQYCAgIB4ckGAgICAeEcEQCANIBEQjQILIA5FDQBBBiEEDAkLQQRBBSAGIBVLIgUbIQQgH7hEAAAAAAAAAAAgBRshIwwIC0EGIQUgASAGELMBDQkLIAUgB2ogBGohBEEBIREMAAsACyAOLQAAQQFHBEAgASAPEEINB0EBIQREAAAAAAAAAAAhIwwFCyAAIAEgDCAWIA8QOkUNBQwGCyAOLQAABEAgASAPEEINBkEAIQREAAAAAAAAAAAhIwwECyAAIAEgDCAWIA8QNA0FDAQLQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAAkAgBSAEayIGQQAgBSAGTxsiBkEFTwRAIAc1AAAgB0EEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgB0H5t8AAIAYQnQIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwFCyABIARBBWo2AhBBAiEERAAAAAAAAAAAISMMAgtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAdB9bfAACAGEJ0CG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBAsgASAEQQRqNgIQQQIhBEQAAAAAAADwPyEjDAELQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAHQf63wAAgBhCdAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAMLIAEgBEEEajYCEEEHIQREAAAAAAAAAAAhIwsgBCAMQQR0QfAHcXKtQoCAgICAgICYwwCEISAgCygCECIEIAsoAghGBEAgFhD6AQsgCyAEQQFqNgIQIAsoAgwgBEEEdGoiBCAjOQMIIAQgIDcDAAsCQCABKAIQIgQgASgCDEkEQCABKAIIIARqLQAAIgVBIEsNAQsgARCVAiEFIAEoAhAhBAsgASAEQQFqIgc2AhACQAJ/AkACQCAFQf8BcSIFQSxHBEAgBUH9AEcNAUEADAMLIAEoAgwgB0sEQCABKAIIIAdqLQAAIgRBIU8NAgsgARCVAiEEDAELIAEgBDYCBCABQQM6AAEgASAEIAEoAgxJOgAADAMLIARB/wFxQf0ARg0BQQELIQQgEEGAgICAeHJBgICAgHhHBEAgCSAQEI0CCyAERQ0HDAQLIAFBBDoAASABIAEoAhAiBDYCBCABIAQgASgCDEk6AAALQQEhBCAQQYCAgIB4ckGAgICAeEYNByAJIBAQjQIMBwsgASAMELMBDQMgB0EKayEEIAEoAgwhBSABKAIIIQhBASELDAALAAsACyABQQI6AAALQQEhBAwCCyABKAIQIQULIAIgBTYCTCACIBs2AkhBACEECyAKQRBqJAAgBAu5IQILfwF+IwBBIGsiBCQAIABBEGohCAJ/AkACQAJAAkACQCAAKAIMBEAgBEEQaiAAEKMCIAQtABBBBEcNASAEQRBqIAQoAhQQtAIgBC0AEEEERgRAIAQoAhQiB0EYQQAgBy0AJBtqIQUMAwsgBCkDECIOQiCIpyEFIA5C/wGDQgRRDQIgDqdBCHYhCgwECyAIKAIAIgcoAgAgBygCCCIDRgRAIAcgA0EBQQFBARDcASAHKAIIIQMLIAcgA0EBajYCCCAHKAIEIANqQSI6AAAMAgsgBCkDECIOp0EIdiEKIA5CIIinIQUgDkL/AYNCBFINAgwBCyAFKAIIIgcgBSgCAEYEQCAFIAdBAUEBQQEQ3AEgBSgCCCEHCyAFIAdBAWo2AgggBSgCBCAHakEiOgAACwJAAkADQEEAIQcDQCACIAdGBEAgAkUNBAJAIAQCfyAAKAIMRQRAQQEhAyAIIQZBAAwBCyAEQQhqIAAQowIgBC0ACEEERw0BIARBCGogBCgCDBC0AiAELQAIQQRHDQFBACEDQQAgBCgCDCIHIActACQiCRshBiAHQRhBDCAJG2oLNgIYIAQgBjYCFCAEIAM2AhAgBEEIaiAEQRBqIAEgAhCaAUEEIQMgBC0ACEEERg0ECyAEKQMIIg6nIgNBCHYhCiAOQiCIpyEFDAMLIAEgB2ohAyAHQQFqIgYhByADLQAAIgktAMivQSIDRQ0ACwJAAkAgBkEBRgRAIAUhBwwBCwJAAkAgBAJ/IAAoAgxFBEBBASELIAghDEEADAELIARBCGogABCjAiAELQAIQQRHDQEgBEEIaiAEKAIMELQCIAQtAAhBBEcNAUEAIQtBACAEKAIMIgcgBy0AJCINGyEMIAdBGEEMIA0bags2AhggBCAMNgIUIAQgCzYCECAEQQhqIARBEGogASAGQQFrEJoBIAQtAAhBBEYNAQsgBCkDCCIOp0EIdiEKIA5CIIinIgchBSAOQv8Bg0IEUg0CDAELIAUhBwsgAiAGayECIAEgBmohAQJAAkACQAJAAkACQAJAAkACQAJAIANB3ABrDhoCAAAAAAADAAAABAAAAAAAAAAFAAAABgAHCAELAAsgBEEQaiAAELABIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDcASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQSI6AAALAkACQCAAKAIMBEAgBEEQaiAAEKMCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMDAsgBEEQaiAEKAIUELQCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBENwBIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3MQAOwAAIAchBQwMCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINCQsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBENwBIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3MQAOwAAIAchBQwKCyAEKQIUIg5CIIinIQUMBwsgBEEQaiAAELABIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDcASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQdwAOgAACwJAAkAgACgCDARAIARBEGogABCjAiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAsLIARBEGogBCgCFBC0AiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDcASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdy4ATsAACAHIQUMCwsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQgLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDcASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdy4ATsAACAHIQUMCQsgBCkCFCIOQiCIpyEFDAYLIARBEGogABCwASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ3AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEIOgAACwJAAkAgACgCDARAIARBEGogABCjAiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAoLIARBEGogBCgCFBC0AiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDcASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzEATsAACAHIQUMCgsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQcLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDcASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzEATsAACAHIQUMCAsgBCkCFCIOQiCIpyEFDAULIARBEGogABCwASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ3AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEMOgAACwJAAkAgACgCDARAIARBEGogABCjAiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAkLIARBEGogBCgCFBC0AiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDcASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzMATsAACAHIQUMCQsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQYLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDcASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzMATsAACAHIQUMBwsgBCkCFCIOQiCIpyEFDAQLIARBEGogABCwASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ3AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEKOgAACwJAAkAgACgCDARAIARBEGogABCjAiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAgLIARBEGogBCgCFBC0AiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDcASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzcATsAACAHIQUMCAsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQULIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDcASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzcATsAACAHIQUMBgsgBCkCFCIOQiCIpyEFDAMLIARBEGogABCwASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ3AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakENOgAACwJAAkAgACgCDARAIARBEGogABCjAiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAcLIARBEGogBCgCFBC0AiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDcASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzkATsAACAHIQUMBwsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQQLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDcASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzkATsAACAHIQUMBQsgBCkCFCIOQiCIpyEFDAILIARBEGogABCwASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ3AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEJOgAACwJAAkAgACgCDARAIARBEGogABCjAiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAYLIARBEGogBCgCFBC0AiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDcASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzoATsAACAHIQUMBgsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQMLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDcASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzoATsAACAHIQUMBAsgBCkCFCIOQiCIpyEFDAELIARBEGogABCwASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ3AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGaiAJOgAACyAIIQUCQCAAKAIMIgNFDQAgBEEQaiAAEKMCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMAwsgBEEQaiAEKAIUELQCIAQtABBBBEYEQCAEKAIUIgZBGEEAIAYtACQbaiEFDAELIAQpAxAiDkIgiKchBSAOQv8Bg0IEUg0CCyAJQQ9xLQDgpkEhBiAJQQR2LQDgpkEhCSADRQRAIAUoAgAiAygCACADKAIIIgVrQQVNBEAgAyAFQQZBAUEBENwBIAMoAgghBQsgAyAFQQZqNgIIIAMoAgQgBWoiAyAGOgAFIAMgCToABCADQdzqwYEDNgAAIAchBQwECyAFKAIAIAUoAggiA2tBBU0EQCAFIANBBkEBQQEQ3AEgBSgCCCEDCyAFIANBBmo2AgggBSgCBCADaiIDIAY6AAUgAyAJOgAEIANB3OrBgQM2AAAgByEFDAMLIAQpAhQiDkIgiKchBQsgDqdBCHYhCiAOQv8Bg0IEUQ0BCwsgDqchAwsgA0H/AXFBBEcNAgsCQAJAIAAoAgwEQCAEQRBqIAAQowICQCAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAELIARBEGogBCgCFBC0AiAELQAQQQRGBEAgBCgCFCIHQRhBACAHLQAkG2ohBQwDCyAEKQMQIg5CIIinIQUgDkL/AYNCBFENAgsgDqdBCHYhCgwDCyAIKAIAIgcoAgAgBygCCCIDRgRAIAcgA0EBQQFBARDcASAHKAIIIQMLIAcgA0EBajYCCCAHKAIEIANqQSI6AAAMAQsgBSgCCCIHIAUoAgBGBEAgBSAHQQFBAUEBENwBIAUoAgghBwsgBSAHQQFqNgIIIAUoAgQgB2pBIjoAAAtBAAwCC0EAIA6nIgNB/wFxQQRGDQEaCyAEIAU2AgQgBCADQf8BcSAKQQh0cjYCACAEELUCCyEHIARBIGokACAHC9AlAgl/AX4jAEEQayIIJAACQAJAAkAgAEH1AU8EQCAAQcz/e0sEQEEAIQAMBAsgAEELaiIBQXhxIQRB5IXCACgCACIJRQ0CQR8hByAAQfX//wdPDQEgBEEmIAFBCHZnIgBrdkEBcSAAQQF0a0E+aiEHDAELAkACQAJAAkACQEHghcIAKAIAIgNBECAAQQtqQfgDcSAAQQtJGyIEQQN2IgF2IgBBA3EEQCAAQX9zQQFxIAFqIgVBA3QiBEHYg8IAaiIAIARB4IPCAGooAgAiASgCCCICRg0BIAIgADYCDCAAIAI2AggMAgsgBEHohcIAKAIATQ0GIAANAkHkhcIAKAIAIgBFDQYgAGhBAnRByILCAGooAgAiAigCBEF4cSAEayEBIAIhAwNAAkAgAigCECIADQAgAigCFCIADQAgAygCGCEHAkACQCADIAMoAgwiAEYEQCADQRRBECADKAIUIgAbaigCACICDQFBACEADAILIAMoAggiAiAANgIMIAAgAjYCCAwBCyADQRRqIANBEGogABshBQNAIAUhBiACIgBBFGogAEEQaiAAKAIUIgIbIQUgAEEUQRAgAhtqKAIAIgINAAsgBkEANgIACyAHRQ0GAkAgAygCHEECdEHIgsIAaiICKAIAIANHBEAgAyAHKAIQRwRAIAcgADYCFCAADQIMCQsgByAANgIQIAANAQwICyACIAA2AgAgAEUNBgsgACAHNgIYIAMoAhAiAgRAIAAgAjYCECACIAA2AhgLIAMoAhQiAkUNBiAAIAI2AhQgAiAANgIYDAYLIAAoAgRBeHEgBGsiAiABIAEgAksiAhshASAAIAMgAhshAyAAIQIMAAsAC0HghcIAIANBfiAFd3E2AgALIAFBCGohACABIARBA3I2AgQgASAEaiIEIAQoAgRBAXI2AgQMBQsCQCAAIAF0QQIgAXQiAEEAIABrcnFoIgZBA3QiAUHYg8IAaiICIAFB4IPCAGooAgAiACgCCCIFRwRAIAUgAjYCDCACIAU2AggMAQtB4IXCACADQX4gBndxNgIACyAAIARBA3I2AgQgACAEaiIDIAEgBGsiAkEBcjYCBCAAIAFqIAI2AgBB6IXCACgCACIBBEBB8IXCACgCACEEAkBB4IXCACgCACIFQQEgAUEDdnQiBnFFBEBB4IXCACAFIAZyNgIAIAFBeHFB2IPCAGoiASEFDAELIAFBeHEiAUHYg8IAaiEFIAFB4IPCAGooAgAhAQsgBSAENgIIIAEgBDYCDCAEIAU2AgwgBCABNgIICyAAQQhqIQBB8IXCACADNgIAQeiFwgAgAjYCAAwEC0HkhcIAQeSFwgAoAgBBfiADKAIcd3E2AgALAkACQCABQRBPBEAgAyAEQQNyNgIEIAMgBGoiAiABQQFyNgIEIAEgAmogATYCAEHohcIAKAIAIgVFDQFB8IXCACgCACEAAkBB4IXCACgCACIGQQEgBUEDdnQiB3FFBEBB4IXCACAGIAdyNgIAIAVBeHFB2IPCAGoiBSEGDAELIAVBeHEiBUHYg8IAaiEGIAVB4IPCAGooAgAhBQsgBiAANgIIIAUgADYCDCAAIAY2AgwgACAFNgIIDAELIAMgASAEaiIAQQNyNgIEIAAgA2oiACAAKAIEQQFyNgIEDAELQfCFwgAgAjYCAEHohcIAIAE2AgALIANBCGoiAEUNAQwCC0EAIARrIQECQAJAAkAgB0ECdEHIgsIAaigCACIDRQRAQQAhAAwBCyAEQRkgB0EBdmtBACAHQR9HG3QhBUEAIQADQAJAIAMoAgRBeHEiBiAESQ0AIAYgBGsiBiABTw0AIAMhAiAGIgENAEEAIQEgAyEADAMLIAMoAhQiBiAAIAYgAyAFQR12QQRxaigCECIDRxsgACAGGyEAIAVBAXQhBSADDQALCyAAIAJyRQRAQQAhAkECIAd0IgBBACAAa3IgCXEiAEUNAyAAaEECdEHIgsIAaigCACEACyAARQ0BCwNAIAEgACgCBEF4cSIDIARrIgUgASABIAVLIgYbIAMgBEkiBRshASACIAAgAiAGGyAFGyECIAAoAhAiAwR/IAMFIAAoAhQLIgANAAsLIAJFDQAgBEHohcIAKAIAIgBNIAEgACAEa09xDQAgAigCGCEHAkACQCACIAIoAgwiAEYEQCACQRRBECACKAIUIgAbaigCACIDDQFBACEADAILIAIoAggiAyAANgIMIAAgAzYCCAwBCyACQRRqIAJBEGogABshBQNAIAUhBiADIgBBFGogAEEQaiAAKAIUIgMbIQUgAEEUQRAgAxtqKAIAIgMNAAsgBkEANgIACwJAIAdFDQACQAJAIAIoAhxBAnRByILCAGoiAygCACACRwRAIAIgBygCEEcEQCAHIAA2AhQgAA0CDAQLIAcgADYCECAADQEMAwsgAyAANgIAIABFDQELIAAgBzYCGCACKAIQIgMEQCAAIAM2AhAgAyAANgIYCyACKAIUIgNFDQEgACADNgIUIAMgADYCGAwBC0HkhcIAQeSFwgAoAgBBfiACKAIcd3E2AgALAkAgAUEQTwRAIAIgBEEDcjYCBCACIARqIgAgAUEBcjYCBCAAIAFqIAE2AgAgAUGAAk8EQCAAIAEQnwEMAgsCQEHghcIAKAIAIgNBASABQQN2dCIFcUUEQEHghcIAIAMgBXI2AgAgAUH4AXFB2IPCAGoiASEDDAELIAFB+AFxIgFB2IPCAGohAyABQeCDwgBqKAIAIQELIAMgADYCCCABIAA2AgwgACADNgIMIAAgATYCCAwBCyACIAEgBGoiAEEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAsgAkEIaiIADQELAkACQAJAAkACQCAEQeiFwgAoAgAiAEsEQCAEQeyFwgAoAgAiAE8EQCAIQQRqIQICfyAEQa+ABGpBgIB8cSIAQRB2IABB//8DcUEAR2oiAEAAIgZBf0YEQEEAIQBBAAwBCyAAQRB0IgNBEGsgAyAGQRB0IgBBACADa0YbCyEDIAJBADYCCCACIAM2AgQgAiAANgIAIAgoAgQiA0UEQEEAIQAMCAsgCCgCDCEHQfiFwgAgCCgCCCIGQfiFwgAoAgBqIgA2AgBB/IXCACAAQfyFwgAoAgAiASAAIAFLGzYCAAJAAkBB9IXCACgCACIBBEBByIPCACEAA0AgAyAAKAIAIgIgACgCBCIFakYNAiAAKAIIIgANAAsMAgtBhIbCACgCACIAQQAgACADTRtFBEBBhIbCACADNgIAC0GIhsIAQf8fNgIAQdSDwgAgBzYCAEHMg8IAIAY2AgBByIPCACADNgIAQeSDwgBB2IPCADYCAEHsg8IAQeCDwgA2AgBB4IPCAEHYg8IANgIAQfSDwgBB6IPCADYCAEHog8IAQeCDwgA2AgBB/IPCAEHwg8IANgIAQfCDwgBB6IPCADYCAEGEhMIAQfiDwgA2AgBB+IPCAEHwg8IANgIAQYyEwgBBgITCADYCAEGAhMIAQfiDwgA2AgBBlITCAEGIhMIANgIAQYiEwgBBgITCADYCAEGchMIAQZCEwgA2AgBBkITCAEGIhMIANgIAQaSEwgBBmITCADYCAEGYhMIAQZCEwgA2AgBBoITCAEGYhMIANgIAQayEwgBBoITCADYCAEGohMIAQaCEwgA2AgBBtITCAEGohMIANgIAQbCEwgBBqITCADYCAEG8hMIAQbCEwgA2AgBBuITCAEGwhMIANgIAQcSEwgBBuITCADYCAEHAhMIAQbiEwgA2AgBBzITCAEHAhMIANgIAQciEwgBBwITCADYCAEHUhMIAQciEwgA2AgBB0ITCAEHIhMIANgIAQdyEwgBB0ITCADYCAEHYhMIAQdCEwgA2AgBB5ITCAEHYhMIANgIAQeyEwgBB4ITCADYCAEHghMIAQdiEwgA2AgBB9ITCAEHohMIANgIAQeiEwgBB4ITCADYCAEH8hMIAQfCEwgA2AgBB8ITCAEHohMIANgIAQYSFwgBB+ITCADYCAEH4hMIAQfCEwgA2AgBBjIXCAEGAhcIANgIAQYCFwgBB+ITCADYCAEGUhcIAQYiFwgA2AgBBiIXCAEGAhcIANgIAQZyFwgBBkIXCADYCAEGQhcIAQYiFwgA2AgBBpIXCAEGYhcIANgIAQZiFwgBBkIXCADYCAEGshcIAQaCFwgA2AgBBoIXCAEGYhcIANgIAQbSFwgBBqIXCADYCAEGohcIAQaCFwgA2AgBBvIXCAEGwhcIANgIAQbCFwgBBqIXCADYCAEHEhcIAQbiFwgA2AgBBuIXCAEGwhcIANgIAQcyFwgBBwIXCADYCAEHAhcIAQbiFwgA2AgBB1IXCAEHIhcIANgIAQciFwgBBwIXCADYCAEHchcIAQdCFwgA2AgBB0IXCAEHIhcIANgIAQfSFwgAgA0EPakF4cSIAQQhrIgE2AgBB2IXCAEHQhcIANgIAQeyFwgAgAyAAayAGQShrIgBqQQhqIgI2AgAgASACQQFyNgIEIAAgA2pBKDYCBEGAhsIAQYCAgAE2AgAMCAsgASADTw0AIAEgAkkNACAAKAIMIgJBAXENACACQQF2IAdGDQMLQYSGwgBBhIbCACgCACIAIAMgACADSRs2AgAgAyAGaiECQciDwgAhAAJAAkADQCACIAAoAgAiBUcEQCAAKAIIIgANAQwCCwsgACgCDCICQQFxDQAgAkEBdiAHRg0BC0HIg8IAIQADQAJAIAEgACgCACICTwRAIAEgAiAAKAIEaiICSQ0BCyAAKAIIIQAMAQsLQfSFwgAgA0EPakF4cSIAQQhrIgU2AgBB7IXCACADIABrIAZBKGsiAGpBCGoiCTYCACAFIAlBAXI2AgQgACADakEoNgIEQYCGwgBBgICAATYCACABIAJBIGtBeHFBCGsiACAAIAFBEGpJGyIFQRs2AgRByIPCACkCACEKIAVBEGpB0IPCACkCADcCACAFQQhqIgAgCjcCAEHUg8IAIAc2AgBBzIPCACAGNgIAQciDwgAgAzYCAEHQg8IAIAA2AgAgBUEcaiEAA0AgAEEHNgIAIABBBGoiACACSQ0ACyABIAVGDQcgBSAFKAIEQX5xNgIEIAEgBSABayIAQQFyNgIEIAUgADYCACAAQYACTwRAIAEgABCfAQwICwJAQeCFwgAoAgAiAkEBIABBA3Z0IgNxRQRAQeCFwgAgAiADcjYCACAAQfgBcUHYg8IAaiIAIQIMAQsgAEH4AXEiAEHYg8IAaiECIABB4IPCAGooAgAhAAsgAiABNgIIIAAgATYCDCABIAI2AgwgASAANgIIDAcLIAAgAzYCACAAIAAoAgQgBmo2AgQgA0EPakF4cUEIayICIARBA3I2AgQgBUEPakF4cUEIayIBIAIgBGoiAGshBCABQfSFwgAoAgBGDQMgAUHwhcIAKAIARg0EIAEoAgQiA0EDcUEBRgRAIAEgA0F4cSIDEJQBIAMgBGohBCABIANqIgEoAgQhAwsgASADQX5xNgIEIAAgBEEBcjYCBCAAIARqIAQ2AgAgBEGAAk8EQCAAIAQQnwEMBgsCQEHghcIAKAIAIgFBASAEQQN2dCIDcUUEQEHghcIAIAEgA3I2AgAgBEH4AXFB2IPCAGoiBCEBDAELIARB+AFxIgRB2IPCAGohASAEQeCDwgBqKAIAIQQLIAEgADYCCCAEIAA2AgwgACABNgIMIAAgBDYCCAwFC0HshcIAIAAgBGsiATYCAEH0hcIAQfSFwgAoAgAiACAEaiICNgIAIAIgAUEBcjYCBCAAIARBA3I2AgQgAEEIaiEADAYLQfCFwgAoAgAhAQJAIAAgBGsiAkEPTQRAQfCFwgBBADYCAEHohcIAQQA2AgAgASAAQQNyNgIEIAAgAWoiACAAKAIEQQFyNgIEDAELQeiFwgAgAjYCAEHwhcIAIAEgBGoiAzYCACADIAJBAXI2AgQgACABaiACNgIAIAEgBEEDcjYCBAsgAUEIaiEADAULIAAgBSAGajYCBEH0hcIAQfSFwgAoAgAiAEEPakF4cSIBQQhrIgI2AgBB7IXCACAAIAFrQeyFwgAoAgAgBmoiAWpBCGoiAzYCACACIANBAXI2AgQgACABakEoNgIEQYCGwgBBgICAATYCAAwDC0H0hcIAIAA2AgBB7IXCAEHshcIAKAIAIARqIgQ2AgAgACAEQQFyNgIEDAELQfCFwgAgADYCAEHohcIAQeiFwgAoAgAgBGoiBDYCACAAIARBAXI2AgQgACAEaiAENgIACyACQQhqIQAMAQtBACEAQeyFwgAoAgAiASAETQ0AQeyFwgAgASAEayIBNgIAQfSFwgBB9IXCACgCACIAIARqIgI2AgAgAiABQQFyNgIEIAAgBEEDcjYCBCAAQQhqIQALIAhBEGokACAAC+UnAxR/An4CeyMAQdADayICJAAgAUE8aiEFIAEtAFQhCQJAAkACQCABKAJEIgYgASgCOE8EQCABQQA2AkQgASgCQCEKIAEoAjwhDiABQoCAgICAATcCPAJAIAZFDQAgBkHIAGwhAyAKIQQDQCADRSEIIANFDQEgA0HIAGshAyAEQcUAaiELIARByABqIQQgCy0AAA0ACwsgAiAIOgAMIAIgBjYCCCACIAo2AgQgAiAONgIAIAIgCToADSABLQAgDQEMAgsgASkDKCEWIAJB8AFqIAEoAjQgBkEcbGoiAxCUAiACQfwBaiADQQxqEJQCIAMvARghAyAAIAEpAzA3A3ggACABKAI4NgKAASAAIAUpAgA3AoQBIAAgBSgCCDYCjAEgACABKQNINwOQASAAIAEoAlA2ApgBIAIgASkDICIXNwMwIAIgAf0AAxAiGP0LAyAgAiAB/QADACIZ/QsDECAAIBc3A2ggACAY/QsDWCAAIBn9CwNIIAAgFjcDsAEgAEEAOgCdASAAIAk6AJwBIAAgFjcDcCAAIAk6ANgBIAAgBjYC1AEgACADOwHQASAAQgI3AwAgAEGAgICAeDYCoAEgACACKQOAAjcDyAEgACAC/QAD8AH9CwO4AQwCCyMAQTBrIgwkACACKAIIIg0EQCACKAIEIgcgDUHIAGxqIQQgDEEUaiEQIAItAA0hEwNAAkACQAJAAkAgEwRAIAEoAggiAwRAIANBHGwhDSABKAIEQRlqIQMgBygCICEOIAcoAiQhDyAHLQApQQAgBy0AKBtB/wFxIREDQAJAIA8gA0EFaygCAEcNACAOIANBCWsoAgAgDxCdAg0AIBEgAy0AAEEAIANBAWstAAAbQf8BcUYNBQsgA0EcaiEDIA1BHGsiDQ0ACwsgBy0ARUEBRg0CIAcpAwBCAVINAiAHKQMIQv8AUQ0CDAELIActAEUNAgsgBykDAFANACABKAIQIQsgASgCFCIRBEAgEUEcbCENIAtBGWohAyAHKAIgIQ4gBygCJCEPIActAClBACAHLQAoG0H/AXEhEgNAAkAgDyADQQVrKAIARw0AIA4gA0EJaygCACAPEJ0CDQAgEiADLQAAQQAgA0EBay0AABtB/wFxRg0DCyADQRxqIQMgDUEcayINDQALCyAMQSRqIAdBEGoQlAIgECAHQRxqEJQCIAwgDCkCJDcDCCAMIAwoAiw2AhAgBy0AKSENIActACghDyABKAIMIBFGBEAgAUEMahD3ASABKAIQIQsLIAEgEUEBajYCFCALIBFBHGxqIgMgDCkDGDcCECADIAz9AAMI/QsCACADIA06ABkgAyAPOgAYCyATDQELIAxBJGogB0EQahCUAiAQIAdBHGoQlAIgDCAMKQIkNwMIIAwgDCgCLDYCECAHLQApIQ0gBy0AKCEPIAEoAggiAyABKAIARgRAIAEQ9wELIAEgA0EBajYCCCABKAIEIANBHGxqIgMgDCkDCDcCACADIAz9AAMQ/QsCCCADIA06ABkgAyAPOgAYCyAHQcgAaiIHIARHDQALCyAMQTBqJAALIAFBGGohAwJAAkACQAJAAkACQAJAAkAgCUH/AXFFBEAgCEUEQCABQcgAaiEDIAFBMGohBCABQSFqIQsgASkDKEIBfCEWIAEpAxghFyABLQAgQQFxDQIgAS0AVSEIIAJBADoAmAMgAiAXNwOQAyACIAg6AM0DIAJBAToAzAMgAiAWNwOgAyACIAsoAAA2AJkDIAIgCygAAzYAnAMgAiAEKQMANwOoAyACIAQoAgg2ArADIAIgBSkCADcCtAMgAiAFKAIINgK8AyACIAMpAwA3A8ADIAIgAygCCDYCyAMgAiABKQMQNwOIAyACIAH9AAMA/QsD+AIgAkEQaiACQfgCahAwIAAgAv0AAgD9CwKgASACKAKwASEDIABByABqIAJB2ABqQdgA/AoAACAAIAL9AAPgAf0LA9ABIAAgAv0AA9AB/QsDwAEgACAC/QADwAH9CwOwASAAIAJBEGpByAD8CgAAIANBgICAgHhGDQogAkGwAWoQzQEMCgsgAiAD/QADAP0LA5ADIAIgASkDMDcDiAEgAiABKAI4NgKQASACIAUpAgA3ApQBIAIgBSgCCDYCnAEgAiABKAJQNgKoASACIAEpA0g3A6ABIAIgASkDEDcDiAMgAiAB/QADAP0LA/gCIAEtAFQhAyACIAEpAyg3A4ABIAJBhYCAgHg2AsgBIAJBBToArQEgAiADOgCsASACQgI3AxAgAkGAgICAeDYCsAEgAiACKQOYAzcDeCACIAL9AAOIA/0LA2ggAiAC/QAD+AL9CwNYDAgLAkACQCAIRQRAIAJB+AJqIAFB2AD8CgAAIAItAJgDRQRAIAItAMwDIQQgAikDoAMhFkHCAEEBEPICIgNFDQMgA0GDt8AAQcIA/AoAACACIAEpAyAiFzcDyAIgAiAB/QADECIY/QsDuAIgAiABKQMwNwOIASACIAEoAjg2ApABIAIgASkCPDcClAEgAiABKAJENgKcASACIAEpA0g3A6ABIAIgASgCUDYCqAEgAiAB/QADACIZ/QsDqAIgAiAXNwN4IAIgGP0LA2ggAiAZ/QsDWCACIBY3A4ABIAIgAzYC0AEgAkHCADYC1AEgAkKGgICAqAg3A8gBIAJBAToA2AEgAkEFOgCtASACIAQ6AKwBIAJCAjcDECACQYCAgIB4NgKwAQwLCyACQZADaiELIAItAJkDRQ0JIAZFDQkgCiAGQcgAbCIIaiEJIAghBCAKIQMDQAJAAkAgA0HFAGotAAANACADKAIARQ0AIANBCGopAwBC/wBRDQELIANByABqIQMgBEHIAGsiBA0BDAsLC0EAIQUgAkEAOgCZA0EAIQEgCiEDAn8DQEEEIQZBACABIgQgCEYNARoCQCADLQBFDQAgAykDAEIBUg0AIAFByABqIQEgAykDCCEWIANByABqIQMgFkL/AFENAQsLIAJBEGogBCAKaiIDQRBqEJQCIAJBHGogA0EcahCUAiACIANBKGovAQA7ASggAiAC/QACFP0LA+ACIAIgAikCJDcD8AJBACACKAIQIgpBgICAgHhGDQAaQfAAQQQQ8gIiBEUNAiADQcgAaiEBIAQgCjYCACAEIAIpA+ACNwIEIAQgAv0AA+gC/QsCDCACQQE2AtwCIAIgBDYC2AIgAkEENgLUAiACQRxqIQogAkEUaiEIQQEhBQNAAkAgASIDIAlGDQACQCABQcUAai0AAA0AIAEpAwBCAVINACABQcgAaiEBIANBCGopAwBC/wBRDQILIAJBEGogA0EQahCUAiAKIANBHGoQlAIgAiADQShqLwEAOwEoIAIgCP0AAgD9CwOoAiACIAgpAhA3A7gCIAIoAhAiBkGAgICAeEYNACADQcgAaiEBIAIoAtQCIAVGBEAgAkHUAmogBUEBQQRBHBDcASACKALYAiEECyAEIAVBHGxqIgMgBjYCACADIAIpA6gCNwIEIAMgAv0AA7AC/QsCDCACIAVBAWoiBTYC3AIMAQsLIAIoAtgCIQYgAigC1AILIQggAigCxAMhCSACKALIAyIBBEAgCSEDA0AgAygCACIEBEAgA0EEaigCACAEEI0CCyADQQxqKAIAIgQEQCADQRBqKAIAIAQQjQILIANBHGohAyABQQFrIgENAAsLIAJBwANqIQMgAigCwAMiAQRAIAkgAUEcbBCNAgsgAiAFNgLIAyACIAY2AsQDIAIgCDYCwAMgAiACKQOoAzcDiAEgAiACKAKwAzYCkAEgAiACKQK0AzcClAEgAiACKAK8AzYCnAEgAiAL/QADAP0LA8ACIAIgAykDADcDoAEgAiADKAIINgKoASACKQOgAyEWIAItAMwDIQMgAiACKQOIAzcDuAIgAiAC/QAD+AL9CwOoAiACIAIpA8gCNwN4IAIgAv0AA7gC/QsDaCACIAL9AAOoAv0LA1ggAkGCgICAeDYCyAEgAkEDOgCtASACIAM6AKwBIAIgFjcDgAEgAkGAgICAeDYCsAEgAkICNwMQDAoLIAIgAf0AAwD9CwOoAiACIAP9AAMA/QsD4AIgAiAFKQIANwOYAiACIAUoAgg2AqACIAIgASkDSDcDiAIgAiABKAJQNgKQAiABKAI0IRIgASgCECEMIAEoAhQhByABKQMoIRYgASgCMCEPIAEtAFQhESABKAI4Ig5FBEBBBCEQQQAhBkEEIQkMBgsgEiAOQRxsIg1qIRQgB0EcbCETAkAgBwRAIAxBGWohCSASIQUMAQsgEkEcaiEFIBIhCAwECwNAIAUiCEEcaiEFIAgoAhAhCyAIKAIUIQQgCC0AGUEAIAgtABgbQf8BcSEGIBMhASAJIQMDQAJAAkAgBCADQQVrKAIARw0AIAsgA0EJaygCACAEEJ0CDQAgBiADLQAAQQAgA0EBay0AABtB/wFxRg0BCyADQRxqIQMgAUEcayIBDQEMBgsLQQQhEEEAIQYgBSAURw0ACwwEC0EEQfAAEPMCAAtBAUHCABDzAgALIAEtAFQhCCACIAsoAAM2AHwgAiALKAAANgB5IAIgBCkDADcDiAEgAiAEKAIINgKQASACIAUpAgA3ApQBIAIgBSgCCDYCnAEgAiADKQMANwOgASACIAMoAgg2AqgBIAIgAf0AAwD9CwNYIAIgASkDEDcDaCACQYCAgIB4NgLIASACQQE6AK0BIAIgCDoArAEgAiAWNwOAASACQQE6AHggAiAXNwNwIAJCAjcDECACQYCAgIB4NgKwAQwGCyACQfgCaiAIEJQCIAIoAvgCQYCAgIB4RgRAQQQhEEEAIQYMAQtBMEEEEPICIgpFDQMgCiACKAKAAzYCCCAKIAIpAvgCNwIAQQEhBiACQQE2AtwCIAIgCjYC2AIgAkEENgLUAgJAIAUgFEYNAAJAIAcEQCAMQRlqIRAMAQtBDCEDA0AgAkEQaiAFEJQCIAIoAhBBgICAgHhGDQIgAigC1AIgBkYEQCACQdQCaiAGQQFBBEEMENwBIAIoAtgCIQoLIAMgCmoiASACKAIYNgIIIAEgAikCEDcCACACIAZBAWoiBjYC3AIgA0EMaiEDIAVBHGoiBSAURw0ACwwBCwNAIAUiCUEcaiEFIAkoAhAhCyAJKAIUIQQgCS0AGUEAIAktABgbQf8BcSEIIBMhASAQIQMCQANAAkAgBCADQQVrKAIARw0AIAsgA0EJaygCACAEEJ0CDQAgCCADLQAAQQAgA0EBay0AABtB/wFxRg0CCyADQRxqIQMgAUEcayIBDQALIAJBEGogCRCUAiACKAIQQYCAgIB4Rg0CIAIoAtQCIAZGBEAgAkHUAmogBkEBQQRBDBDcASACKALYAiEKCyAKIAZBDGxqIgMgAigCGDYCCCADIAIpAhA3AgAgAiAGQQFqIgY2AtwCIAUgFEcNAQwCCyAFIBRHDQALCyACKALYAiEQIAIoAtQCIRULIA1BBBDyAiIJRQ0BIA5BHGwhBSACQYQDaiEKQQAhASASIQMgDiELA0AgASAFRg0BIAJB+AJqIAMQlAIgCiADQQxqEJQCIAMvARghCCABIAlqIgQgAikC+AI3AgAgBCAC/QACgAP9CwIIIAIgCDsBkAMgBCACKAKQAzYCGCABQRxqIQEgA0EcaiEDIAtBAWsiCw0ACwsgAiAC/QAD4AL9CwNwIAIgDjYCkAEgAiASNgKMASACIA82AogBIAIgAikDmAI3ApQBIAIgAigCoAI2ApwBIAIgAikDiAI3A6ABIAIgAigCkAI2AqgBIAIgAv0AA6gC/QsDWCACIBE6AKwBIAIgBjYC4AEgAiAQNgLcASACIBU2AtgBIAIgDjYC1AEgAiAJNgLQASACIA42AswBIAJBhICAgHg2AsgBIAJBBToArQEgAiAWNwOAASACIAc2AmwgAiAMNgJoIAJBgICAgHg2ArABIAJCAjcDEAwDC0EEIA0Q8wIAC0EEQTAQ8wIACyACKQOgAyIWIAIpA5ADVARAIAIgAf0AAxj9CwPAAiACIAEpAzA3A4gBIAIgASgCODYCkAEgAiABKQI8NwKUASACIAEoAkQ2ApwBIAIgASkDSDcDoAEgAiABKAJQNgKoASACIAH9AAMA/QsDqAIgAiABKQMQNwO4AiACLQDMAyEDIAJBzAFqIAogBhBeIAJBgYCAgHg2AsgBIAJBAjoArQEgAiADOgCsASACIBY3A4ABIAJBgICAgHg2ArABIAJCAjcDECACIAIpA8gCNwN4IAIgAv0AA7gC/QsDaCACIAL9AAOoAv0LA1gMAQsgAiACQaADaq1CgICAgJABhDcDqAIgAkHMAWpBxbfAACACQagCahCQASACIAIpA6gDNwOIASACIAIoArADNgKQASACIAIpArQDNwKUASACIAIoArwDNgKcASACIAIoAsgDNgKoASACIAIpA8ADNwOgASACIAIpA4gDNwO4AiACIAL9AAP4Av0LA6gCIAIgC/0AAwD9CwPAAiACLQDMAyEDIAIgAikDoAM3A4ABIAJBhoCAgHg2AsgBIAJBADoA2AEgAkEFOgCtASACIAM6AKwBIAJCAjcDECACQYCAgIB4NgKwASACIAIpA8gCNwN4IAIgAv0AA7gC/QsDaCACIAL9AAOoAv0LA1gLIAAgAv0AAgD9CwKgASAAQcgAaiACQdgAakHYAPwKAAAgACAC/QAD4AH9CwPQASAAIAL9AAPQAf0LA8ABIAAgAv0AA8AB/QsDsAEgACACQRBqQcgA/AoAAAsgAkHQA2okAAv0HgEMfyMAQaADayIDJAACfwJ/AkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQQFrDg0BAgMEBQYHCAkKCwwNAAtBA0EEIAEoAhAiBUGAgICAeEYbIQogA0GYA2ogAhCTAyADKAKcAyECAkAgAygCmAMiBEUNACADIAI2ApQDIAMgBDYCkAMgA0EgakGevMAAQQ0QgAMCfyADKAIkIgIgAygCIEEBRg0AGiADQZQDakHSuMAAQQQQciACEJ0DIANBGGogA0GQA2ogAUEEahC6ASADKAIYQQFxBEAgAygCHAwBCyADQRBqIANBkANqIAErAyAQkAIgAygCEEEBcQRAIAMoAhQMAQsgBUGAgICAeEYNDyADQQhqIANBkANqQei/wABBBCABQRBqEOgBIAMoAghBAXFFDQ8gAygCDAshAiADKAKUAyIBQYQISQ0AIAEQgQILQQEMEQtBA0EEIAEoAhAiBUGAgICAeEYbIQsgA0GYA2ogAhCTAyADKAKcAyECAkAgAygCmAMiBEUNACADIAI2ApQDIAMgBDYCkAMgA0FAa0GrvMAAQQ0QgAMCfyADKAJEIgIgAygCQEEBRg0AGiADQZQDakHSuMAAQQQQciACEJ0DIANBOGogA0GQA2ogAUEEahC6ASADKAI4QQFxBEAgAygCPAwBCyADQTBqIANBkANqIAErAyAQkAIgAygCMEEBcQRAIAMoAjQMAQsgBUGAgICAeEYNDiADQShqIANBkANqQei/wABBBCABQRBqEOgBIAMoAihBAXFFDQ4gAygCLAshAiADKAKUAyIBQYQISQ0AIAEQgQILQQEMEAsgA0GYA2ogAhCTAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HYAGpB4L3AAEEOEIADAn8gAygCXCIEIAMoAlhBAUYNABogA0GUA2pB0rjAAEEEEHIgBBCdAyADQdAAaiADQZADaiABQQRqELsBIAMoAlBBAUYEQCADKAKUAyECIAMoAlQMAQsgA0HIAGogA0GQA2ogASsDEBCQAiADKAKUAyICIAMoAkhBAXFFDQ4aIAMoAkwLIQQgAkGECE8EQCACEIECCyAEIQILQQEMDwsgA0GYA2ogAhCTAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HwAGpB7r3AAEEOEIADAn8gAygCdCIEIAMoAnBBAUYNABogA0GUA2pB0rjAAEEEEHIgBBCdAyADQegAaiADQZADaiABQQRqELsBIAMoAmhBAUYEQCADKAKUAyECIAMoAmwMAQsgA0HgAGogA0GQA2ogASsDEBCQAiADKAKUAyICIAMoAmBBAXFFDQ0aIAMoAmQLIQQgAkGECE8EQCACEIECCyAEIQILQQEMDgsgA0GYA2ogAhCTAyADKAKcAyECIAMoApgDIgQEQCADIAI2AowDIAMgBDYCiAMgA0GYAWpBuLzAAEEXEIADIAMoApwBIQUCQCADKAKYAUEBRg0AIANBjANqIgdB0rjAAEEEEHIgBRCdAwJAAkAgAS0AAUEBRgRAIANBmANqIAQQkwMgAygCnAMhBCADKAKYAyIFDQEgBCEFDAMLIANBmANqIAQQkwMgAygCnAMhBCADKAKYAyIGRQRAIAQhBQwDCyADIAQ2ApQDIAMgBjYCkAMgA0GQAWpBhr/AAEEGEIADIAMoApQBIQUCQCADKAKQAUEBcQ0AIANBlANqIghB+77AAEEFEHIgBRCdAyADQYgBakHvo8AAQRAQgAMgAygCjAEhBSADKAKIAUEBcQ0AIAhBwL/AAEEGEHIgBRCdAwwCCyAEQYQISQ0CIAQQgQIMAgsgAyAENgKUAyADIAU2ApADIANBgAFqQYy/wABBBBCAAyADKAKEASEFIAMoAoABQQFGBEAgBEGECEkNAiAEEIECDAILIANBlANqQfu+wABBBRByIAUQnQMLIAdB+L7AAEEDEHIgBBCdAyADQfgAaiADQYgDaiABKwMIEJACIAMoAowDIgIgAygCeEEBcUUNDBogAygCfCEFCyACQYQITwRAIAIQgQILIAUhAgtBAQwNCyADQZgDaiACEJMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYCjAMgAyAENgKIAyADQbgBakHPvMAAQRsQgAMgAygCvAEhBQJAIAMoArgBQQFGDQAgA0GMA2oiB0HSuMAAQQQQciAFEJ0DIANBmANqIAQQkwMgAygCnAMhBCADKAKYAyIGRQRAIAQhBQwBCyADIAQ2ApQDIAMgBjYCkAMgA0GwAWpBhr/AAEEGEIADIAMoArQBIQUCQCADKAKwAUEBcUUEQCADQZQDaiIIQfu+wABBBRByIAUQnQMgA0GoAWpBxr/AAEEMEIADIAMoAqwBIQUgAygCqAFBAUcNAQsgBEGECEkNASAEEIECDAELIAhBwL/AAEEGEHIgBRCdAyAHQfi+wABBAxByIAQQnQMgA0GgAWogA0GIA2ogASsDCBCQAiADKAKMAyICIAMoAqABQQFxRQ0LGiADKAKkASEFCyACQYQITwRAIAIQgQILIAUhAgtBAQwMCyADQZgDaiACEJMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYCjAMgAyAENgKIAyADQdgBakHqvMAAQRAQgAMgAygC3AEhBQJAIAMoAtgBQQFGDQAgA0GMA2oiCEHSuMAAQQQQciAFEJ0DQQFBAiABKAIEIgdBgICAgHhGGyEMIANBmANqIAQQkwMgAygCnAMhBCADKAKYAyIGRQRAIAQhBQwBCyADIAQ2ApQDIAMgBjYCkAMgA0HQAWpBjL/AAEEEEIADIAMoAtQBIQUCQCADKALQAUEBcQ0AIANBlANqIglB+77AAEEFEHIgBRCdAyAHQYCAgIB4RwRAIAEoAgghDSABKAIMIQ4gA0HIAWogDSAOEIADIAMoAswBIQUgAygCyAFBAXENASAJQbi/wABBCBByIAUQnQMLIAhB+L7AAEEDEHIgBBCdAyADQcABaiADQYgDaiABKwMQEJACIAMoAowDIgIgAygCwAFBAXFFDQsaIAMoAsQBIQUMAQsgBEGECEkNACAEEIECCyACQYQITwRAIAIQgQILIAUhAgtBAQwLCyADQZgDaiACEJMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQfABakH6vMAAQQsQgAMCfyADKAL0ASIEIAMoAvABQQFGDQAaIANBlANqQdK4wABBBBByIAQQnQMgA0HoAWogA0GQA2oQ0gEgAygC6AFBAUYEQCADKAKUAyECIAMoAuwBDAELIANB4AFqIANBkANqIAErAwgQkAIgAygClAMiAiADKALgAUEBcUUNCRogAygC5AELIQQgAkGECE8EQCACEIECCyAEIQILQQEMCgsgA0GYA2ogAhCTAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0GIAmpBhb3AAEEUEIADAn8gAygCjAIiBCADKAKIAkEBRg0AGiADQZQDakHSuMAAQQQQciAEEJ0DIANBgAJqIANBkANqENIBIAMoAoACQQFGBEAgAygClAMhAiADKAKEAgwBCyADQfgBaiADQZADaiABKwMIEJACIAMoApQDIgIgAygC+AFBAXFFDQgaIAMoAvwBCyEEIAJBhAhPBEAgAhCBAgsgBCECC0EBDAkLIANBmANqIAIQkwMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANBoAJqQZm9wABBDhCAAwJ/IAMoAqQCIgQgAygCoAJBAUYNABogA0GUA2pB0rjAAEEEEHIgBBCdAyADQZgCaiADQZADahDSASADKAKYAkEBRgRAIAMoApQDIQIgAygCnAIMAQsgA0GQAmogA0GQA2ogASsDCBCQAiADKAKUAyICIAMoApACQQFxRQ0HGiADKAKUAgshBCACQYQITwRAIAIQgQILIAQhAgtBAQwICyADQZgDaiACEJMDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQbgCakGnvcAAQREQgAMCfyADKAK8AiIEIAMoArgCQQFGDQAaIANBlANqQdK4wABBBBByIAQQnQMgA0GwAmogA0GQA2oQ0gEgAygCsAJBAUYEQCADKAKUAyECIAMoArQCDAELIANBqAJqIANBkANqIAErAwgQkAIgAygClAMiAiADKAKoAkEBcUUNBhogAygCrAILIQQgAkGECE8EQCACEIECCyAEIQILQQEMBwsgA0GYA2ogAhCTAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HQAmpBuL3AAEETEIADAn8gAygC1AIiBCADKALQAkEBRg0AGiADQZQDakHSuMAAQQQQciAEEJ0DIANByAJqIANBkANqENIBIAMoAsgCQQFGBEAgAygClAMhAiADKALMAgwBCyADQcACaiADQZADaiABKwMIEJACIAMoApQDIgIgAygCwAJBAXFFDQUaIAMoAsQCCyEEIAJBhAhPBEAgAhCBAgsgBCECC0EBDAYLIANBmANqIAIQkwMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB6AJqQcu9wABBFRCAAwJ/IAMoAuwCIgQgAygC6AJBAUYNABogA0GUA2pB0rjAAEEEEHIgBBCdAyADQeACaiADQZADahDSASADKALgAkEBRgRAIAMoApQDIQIgAygC5AIMAQsgA0HYAmogA0GQA2ogASsDCBCQAiADKAKUAyICIAMoAtgCQQFxRQ0EGiADKALcAgshBCACQYQITwRAIAIQgQILIAQhAgtBAQwFCyADQZgDaiACEJMDIAMoApwDIgIgAygCmAMiBEUNAxogAyACNgKUAyADIAQ2ApADIANBgANqQfy9wABBDBCAAyADKAKEAyEEIAMoAoADQQFGDQIgA0GUA2pB0rjAAEEEEHIgBBCdAyADQfgCaiADQZADahDSASADKAL4AkEBRgRAIAMoAvwCIQQgAygClAMhAgwDCyADQfACaiADQZADaiABKwMIEJACIAMoApQDIgIgAygC8AJBAXFFDQEaIAMoAvQCIQQMAgsgAygClAMLIQJBAAwCCyACQYQITwRAIAIQgQILIAQLIQJBAQshASAAIAI2AgQgACABNgIAIANBoANqJAALih8DCX8EfgF8IwBBMGsiBiQAIAAoAggEQCAAQQA2AgggAP0MAAAAAAAAAAAAAAAAAAAAAP0LAxAgAEIANwEeCyAAQShqIQgCQAJAAkACQAJAAkACQAJAIAFB/wFxQQFrDgICAAELIAhBiOTAAEEOIAIgAyAAEGMgAC0AOEEBcQ0CDAYLIAhB8L/AAEEhIAIgAyAAEGMgACkDOCIPQgGDUA0FQQIhCgJAIA9CBINQDQAgACsDaPwDIgFBAUsNACABLQC6/kAhCgtBCiELAkAgD0IIg1ANACAAKwN4/AMiAUEJSw0AIAEtAMmEQSELC0EOIQkCQCAPQoCAgBCDUA0AIAArA9gD/AMiAUENSw0AIAEtALS4QCEJCyAFKAIMIQ4CQAJAIAoOAwABBgELIAAtADBBCHFFDQUgBkEnNgIgIAZB04TBADYCHCAGQgI3AxAgAEEAQQMgBkEQahDtAQwFCyAALQAwQQhxDQQgBkEKNgIgIAZBz+/AADYCHCAGQgI3AxAgAEEAQQMgBkEQahDtAQwECyAIQYjSwABBLyACIAMgABBjIAApAzgiD0IBg1ANBCAPQhCDUA0CIAArA4gB/AMiA0ENSw0CIAMtALS4QCECAkAgD0LAAINQDQAgA0EIRiAAKwOoAfwDQQBHRg0AIAZBLDYCICAGQczywAA2AhwgBkICNwMQIABBC0EGIAZBEGoQ7QELIANBB00EQCAGQSU2AiAgBkH48sAANgIcIAZBAjYCECAGIAJBAnQiAigCqKFBNgIYIAYgAigCyKFBNgIUIABBDEEEIAZBEGoQ7QFBAyECIA9CgBCDUA0CIAArA/gB/AMiCEECSw0CIAgtAJ24QCECDAILQQMhAgJAIA9CgBCDUA0AIAArA/gB/AMiCEECSw0AIAgtAJ24QCECCyADQQhHDQFB8c7AACEIQQohAQJAAkACQCACQf8BcUEBaw4CAQACC0H7zsAAIQhBBiEBCyAGQS02AiAgBkGd88AANgIcIAYgATYCGCAGIAg2AhQgBkECNgIQIABBDUELIAZBEGoQ7QELIA9CgIACg1ANASAAKwO4AvwDQQFHDQEgBkEZNgIgIAZByvPAADYCHCAGQQg2AhggBkHJz8AANgIUIAZBAjYCECAAQQ1BDyAGQRBqEO0BDAELIAZBADoACCAGQQA6AAAgBiAGNgIUIAYgBkEIajYCECAIQQIgAiADIAAgBkEQakGIssAAEEshAyAAKQM4QoTAAINChMAAUg0DIAArA5gC/ANFBEAgA0UNBCAGLQAIQQFxDQQgBi0AAEEBcQ0EIAZBITYCICAGQZyywAA2AhwgBkICNwMQIABBEUENIAZBEGoQ7QEMBAsgAwRAIAYtAAhBAUcNBCAGQRw2AiAgBkHgssAANgIcIAZCAjcDECAAQRFBDSAGQRBqEO0BDAQLIAZBIzYCICAGQb2ywAA2AhwgBkICNwMQIABBEUENIAZBEGoQ7QEMAwtBBSEIAkAgD0Igg1ANACAAKwOYAfwDIgFBBEsNACABLQDCuEAhCAsCQCADQQ5xQQhHDQBBBiEBQYTNwAAhBQJAAkACQAJAIAhB/wFxQQFrDgQDAAECBAtBCSEBQc+jwAAhBQwCC0EJIQFB2KPAACEFDAELQQchAUHho8AAIQULIAZBKDYCICAGQePzwAA2AhwgBiABNgIYIAYgBTYCFCAGQQI2AhAgAEEOQQUgBkEQahDtAQsgA0EJRw0AIAJB/wFxQQJHDQAgBkElNgIgIAZBi/TAADYCHCAGQQY2AhggBkH7zsAANgIUIAZBAjYCECAAQQ9BCyAGQRBqEO0BC0EAIQMCQCAPQoCAgICAgAiDUA0AIAAtADVBIHEEQCAAKQOQBkIPg0IHUQ0BCyAAKwOYBiETQQEhAwsgD0KAgICAgIAQg1ANASADIAAtADVBwABxRSAAKQOgBkIPg0IHUnJxRQ0BIAArA6gGIBNjRQ0BIAZBFTYCICAGQbD0wAA2AhwgBkICNwMQIABBEEEuIAZBEGoQ7QEMAQsCQCAJQQ5GBEAgACkDMCEQDAELIAApAzAhEAJAIAlBAkkNACAQQoCAgIAIg1ANACAGQTc2AiAgBkH0/cAANgIcIAZCAjcDECAAQQJBHyAGQRBqEO0BCyAPQoCAgMAAg1ANACAAKwP4A/wDIgdBBU8NACAJQQJ0QfwHcSIFKAKon0FBA2whASAFKALgn0FBA2shBSAHLQDCuEAhDQJAAkADQCABRQ0BIAFBA2shASAFQQVqIQcgBUEDaiIMIQUgBy0AACANRw0ACyAMQQFqLQAAIQECf0ECIA9CgICAgAKDUA0AGkECIAArA5gE/AMiB0EBSw0AGiAHLQC6/kALIQUgEEKAgICAAoMhEQJAIAFB/wFxQQJHBEAgEUIAUg0BIAZBJzYCICAGQeP+wAA2AhwgBkICNwMQIABBAkEdIAZBEGoQ7QEMAwsgEVANAiAGQSc2AiAgBkG8/sAANgIcIAZCAjcDECAAQQJBHSAGQRBqEO0BDAILIAVB/wFxIgdBAkYNASAHIAFB/wFxRg0BIAVBAXEEQCAGQS82AiAgBkGK/8AANgIcIAZBDDYCGCAGQca/wAA2AhQgBkECNgIQIABBAkEdIAZBEGoQ7QEMAgsgBkEvNgIgIAZBiv/AADYCHCAGQRA2AhggBkHvo8AANgIUIAZBAjYCECAAQQJBHSAGQRBqEO0BDAELIAZBMTYCICAGQe//wAA2AhwgBkECNgIQIAYgDUECdCIBKAKYoEE2AhggBiABKAKsoEE2AhQgAEECQRsgBkEQahDtAQwBCyAQQoCAgIABg1ANACAMLQAADQAgBkE2NgIgIAZBuf/AADYCHCAGQgI3AxAgAEECQRwgBkEQahDtAQsgEEKAgICAEIMhEQJAAkACQAJAAkACQAJAAkACQAJAIBBCgICACIMiElAEQCARUA0BIAZBNTYCICAGQfqEwQA2AhwgBkICNwMQIABBA0EYIAZBEGoQ7QEMAQsgEVAEQCAGQTQ2AiAgBkHkhcEANgIcIAZCAjcDECAAQQNBICAGQRBqEO0BCyAJQQ5GDQggCyIBQQpHIQUgAUEHRg0BDAILIAtBB0cNAiAGQTU2AiAgBkGvhcEANgIcIAZCAjcDECAAQQRBGCAGQRBqEO0BQQEhBSAJQQ5GDQcLIAkiAUEBa0EKSQ0AQZ68wAAhB0ENIQwgAUEBaw4NBwcHBwcHBwcHBwIAAAMLIApBAUcNBCAFRQ0EDAMLIAlBDkYNBCAKQQFHDQMgC0EKRw0CDAMLQeC9wAAhB0EOIQwLIAZBNjYCICAGQZiGwQA2AhwgBiAMNgIYIAYgBzYCFCAGQQI2AhAgAEEEQRkgBkEQahDtASAFQQFzIApBAUdyDQELIAkiAUEBa0EKSQ0BAkAgAUEBaw4NAwMDAwMDAwMDAwACAgALQZe5wAAhAUEKIQUCQAJAAkACQCALQQRrDgYDAAUBBQIFC0GhucAAIQEMAgtBu7nAACEBQQ4hBQwBC0HWucAAIQFBBCEFCyAGQSg2AiAgBkHOhsEANgIcIAYgBTYCGCAGIAE2AhQgBkECNgIQIABBBUEDIAZBEGoQ7QEMAQsgCkECRg0AIApBAXENAEEBIAl0QYEQcQ0AIAZBIzYCICAGQfaGwQA2AhwgBkECNgIQIAYgCUEBa0H/AXFBAnQiASgC9KBBNgIYIAYgASgCwKBBNgIUIABBBkEZIAZBEGoQ7QELAkAgEEIQg1ANAAJAIApBAXFFIApBAkdxDQAgC0EKRg0AQQEgC3RBEXENAQsgBkHBADYCICAGQeGCwQA2AhwgBkICNwMQIABBB0EEIAZBEGoQ7QELAkAgD0KACYNCgAlSDQAgBCAAKwPoAfwDIAArA7gB/AMgDhEDAA0AIAZBIzYCICAGQaKDwQA2AhwgBkICNwMQIABBCEEKIAZBEGoQ7QELAkAgD0KAIINQDQAgCkEBcQRAIAZBJjYCICAGQaCAwQA2AhwgBkICNwMQIABBCUEMIAZBEGoQ7QELIBJCAFIEQCAGQc4ANgIgIAZBxoDBADYCHCAGQgI3AxAgAEEJQQwgBkEQahDtAQsCQCAPQoDAAINQDQAgACsDmAL8AyIBQQVLDQAgAS0AlIFBIgFBAkYNAEEHIQdBhbvAACEFAkACQAJAAkACQCABQQFrDgUABwECAwQLQQshB0GMu8AAIQUMAwtBBCEHQai7wAAhBQwCC0Gsu8AAIQUMAQtBBCEHQbO7wAAhBQsgBkEqNgIgIAZBmoHBADYCHCAGIAc2AhggBiAFNgIUIAZBAjYCECAAQQlBDSAGQRBqEO0BCyAAKwOoAvwDIQECQCAPQoCAAYNQIgUNACABQQFxDQAgBkExNgIgIAZBxIHBADYCHCAGQgI3AxAgAEEJQQ4gBkEQahDtAQsgD0KAgAKDUA0AQQAhByAGIA9CgIAgg0IAUgR/IAYgACsD+AL8AzYCBEEBBSAHCzYCACAGQX82AgggBkEAOgAPIAYgBjYCGCAGIAZBD2o2AhQgBiAGQQhqNgIQIAhBDyACIAMgACAGQRBqQfiBwQAQSxoCQCAFDQAgASAGKAIIRg0AIAZBPzYCICAGQYyCwQA2AhwgBkICNwMQIABBCUEOIAZBEGoQ7QELAkAgBigCAEUNACAGLQAPQQFxDQAgBkEWNgIgIAZBy4LBADYCHCAGQgI3AxAgAEEJQRMgBkEQahDtAQsgACkDMCEQCyAQQoCAwACDIQ8CQAJAIAtBCUcEQCAPQgBSDQEMAgsgD1AEQCAGQSs2AiAgBkGehMEANgIcIAZCAjcDECAAQQpBFCAGQRBqEO0BCyAQQoCAgAGDUARAIAZBKzYCICAGQZ6EwQA2AhwgBkICNwMQIABBCkEVIAZBEGoQ7QELIBBCgICAAoNQBEAgBkErNgIgIAZBnoTBADYCHCAGQgI3AxAgAEEKQRYgBkEQahDtAQsgAC0AOkHAAHFFDQMgCEEWIAIgAyAAIAZBL2pByIPBABBLDQMgBkERNgIgIAZB3IPBADYCHCAGQgI3AxAgAEEKQRYgBkEQahDtAQwDCyAGQTE2AiAgBkHtg8EANgIcIAZCAjcDECAAQQpBFCAGQRBqEO0BCyAQQoCAgAGDQgBSBEAgBkExNgIgIAZB7YPBADYCHCAGQgI3AxAgAEEKQRUgBkEQahDtAQsgEEKAgIACg1ANASAGQTE2AiAgBkHtg8EANgIcIAZCAjcDECAAQQpBFiAGQRBqEO0BDAELAAsgACgCCCEAIAZBMGokACAARQv4HQMYfwJ8Cn4jAEGAAWsiBCQAAkAgASgCCCITRQRAQQQhFAwBCyABKAIEIRkgE0EcbCIFQQQQ8gIiFARAIARBDGqtQoCAgIDAAIQhISAEQThqrSIgQoCAgIDAAIQhIiAEQRhqrSIfQoCAgICgAYQhIyAfQoCAgICwAYQhJCAgQoCAgIAghCEgIB9CgICAgMAAhCElIARB8ABqrSIfQoCAgIDAAIQhJiAEQeQAaq1CgICAgMABhCEnIB9CgICAgCCEIR8gAygCECEaIAEoAiwhFiABKAIoIRcDQCAEQQA2AlAgBEKAgICAwAA3AkgCQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAZIBVBBXRqIgotAB0iDyAWTwRAQQQhDEEAIQ0gCigCAEECRg0BQQAhEAwYCyAKKAIYIRBBACENQQQhBkEEIQMgDyEBA0AgAUH/AXFFDQICfyAXIAFBMGxqIgEoAhQiBUUEQCAQIQVBAAwBCyABKAIQCyEIIAQoAkggDUYEQCMAQRBrIgwkACAMQQRqIARByABqIgYoAgAiByAGKAIEQQQgB0EBdCIHIAdBBE0bIgdBBEEIEN0BIAwoAgRBAUYEQCAMKAIIIAwoAgwQ8wIACyAMKAIIIQkgBiAHNgIAIAYgCTYCBCAMQRBqJAAgBCgCTCEGCyADIAZqIgsgBTYCACALQQRrIAg2AgAgBCANQQFqIg02AlAgA0EIaiEDIBYgAS0AJiIBSw0ACwwBCyAKKwMQIRwgCikDCCIepyEBQQAhEAwBCyAEKAJMIQwCQCANQQF2IgFFDQAgDCANQQN0aiEGQQAhBSABQQFHBEAgAUEBcSEJIAFB/v///wdxIRAgBkEIayEDIAwhAQNAIAEpAAAhHiABIAMpAAA3AAAgAyAeNwAAIAFBCGoiCCkAACEeIAggBiAFQf7///8Bc0EDdGoiCykAADcAACALIB43AAAgA0EQayEDIAFBEGohASAQIAVBAmoiBUcNAAsgCUUNAQsgDCAFQQN0aiIBKQAAIR4gASAGIAVBf3NBA3RqIgMpAAA3AAAgAyAeNwAACyAEKAJIIRAgCisDECEcIAopAwgiHqchASAKKAIAQQFrDgIBABULIB5CIIinIQMgCigCBCIFRQ0BIAQgATYCPCAEIAU2AjggBCAcvT4CdCAEIAM2AnAgBCAfNwNQIAQgIDcDSCAEQQxqQeyJwAAgBEHIAGoQkAEMFQsgFyAPQTBsaiEDIAFBD3EiCEEMSSILRQRAIAQgAygCIDYCMCAEIAMpAhg3AygMDAsgBCADKAIgNgIwIAQgAykCGDcDKEHy7cAAIQZBCSEBAkACQAJAAkAgCC0A7u9AQQFrDgsMCwEACgkIBwYPBRALQQghASAELQAoQQ5xQQhGDQFBle7AACEGDA8LIBy9Qv///////////wCDQv/////////3/wBYBEAgHEQAAAAAAAAAAGIEQEGU8MAAIQZBCCEBIByZIh1Eje21oPfGsD5mRQ0QIB1EUO/i1uQaS0RjRQ0QCyAEIBxEAAAAAAAAAACgOQM4IARBADYCeCAEQoCAgIAQNwJwIARBjJXBADYCTCAEQqCAgIAGNwJQIAQgBEHwAGo2AkggBEE4aiAEQcgAahCoAg0CIAQgBCgCeDYCICAEIAQpAnA3AxgMEQtBGkEBEPICIgFFDQwgAUGS8MAALwAAOwAYIAFBivDAACkAADcAECABQfrvwAD9AAAA/QsAACAEQRo2AiAgBCABNgIcIARBGjYCGAwQCyAEQThqIAIgHPwDIBoRAgAgBCgCQCEFIAQoAjwhBkEBQQEQ8gIiDgRAIA5BIjoAAEEBIQEgBEEBNgJ4IAQgDjYCdCAEQQE2AnAgBUUNCyAFIAZqIRtBKCEPA0ACfyAGLAAAIgVBAE4EQCAFQf8BcSEFIAZBAWoMAQsgBi0AAUE/cSEHIAVBH3EhCSAFQV9NBEAgCUEGdCAHciEFIAZBAmoMAQsgBi0AAkE/cSAHQQZ0ciEHIAVBcEkEQCAHIAlBDHRyIQUgBkEDagwBCyAJQRJ0QYCA8ABxIAYtAANBP3EgB0EGdHJyIQUgBkEEagshBiAPQQAgBUH9/wNHG0UEQCABIQUgBCgCcCABa0ECTQR/IARB8ABqIAFBA0EBQQEQ3AEgBCgCeAUgBQsgBCgCdGoiBUGmAToAAiAFQeKBAjsAACAEIAFBA2oiATYCeAwNCwJAIAQCfwJAAkACfwJAAkAgBUEiRg0AIAVB3ABGDQAgBUEgSQ0DIAVB/wBrQSFJDQMgBUGAAUkiEUUNAUEBDAILAn8gBCgCcCIJIAFrQQFNBEAgBEHwAGogAUECQQFBARDcASAEKAJwIQkgBCgCeCEBCyABIAEgCUcNABogBEHwAGogCUEBQQFBARDcASAEKAJwIQkgBCgCeAsgBCgCdCIOakHcADoAACAEIAFBAWoiBzYCeCAHIAlGBH8gBEHwAGogCUEBQQFBARDcASAEKAJ0IQ4gBCgCeAUgBwsgDmogBToAACABQQJqDAQLQQIgBUGAEEkNABpBA0EEIAVBgIAESRsLIQkgASEHIAQoAnAgAWsgCUkEfyAEQfAAaiABIAlBAUEBENwBIAQoAnQhDiAEKAJ4BSAHCyAOaiEHIBENASAFQT9xQYB/ciERIAVBBnYhEiAFQYAQSQRAIAcgEToAASAHIBJBwAFyOgAAIAEgCWoMAwsgBUEMdiEYIBJBP3FBgH9yIRIgBUH//wNNBEAgByAROgACIAcgEjoAASAHIBhB4AFyOgAAIAEgCWoMAwsgByAROgADIAcgEjoAAiAHIBhBP3FBgH9yOgABIAcgBUESdkFwcjoAACABIAlqDAILIAQgBTYCZCAEICc3A2ggBEHIAGpB2e/AACAEQegAahCQASAEKAJIIQkgBCgCTCEHAkACQCAEKAJQIgUgBCgCcCABa0sEQCAEQfAAaiABIAVBAUEBENwBIAQoAnghAQwBCyAFRQ0BCyAEKAJ0IQ4gBUUNACABIA5qIAcgBfwKAAALIAQgASAFaiIBNgJ4IAlFDQIgByAJEI0CDAILIAcgBToAACABIAlqCyIBNgJ4CyAPQQFrIQ8gBiAbRw0ACwwLC0EBQQEQ8wIAC0G0lcEAQTcgBEH/AGpBpJXBAEHslcEAEI4CAAtBACEFAkAgHL2nIgFBAEgNAAJAIAFFBEBBASEIDAELQQEhBSABQQEQ8gIiCEUNASABRQ0AIAggAyAB/AoAAAsgBCABNgIUIAQgCDYCECAEIAE2AgwMFAsgBSABEPMCAAtBgPHAACEGQSUhAQwKC0HA8MAAIQZBHSEBDAkLQbfwwAAhBgwIC0H+t8AAIQZBBCEBDAcLQavwwAAhBkEMIQEMBgtBnPDAACEGQQ8hAQwFC0GM7sAAIQYMBAtB++3AACEGQQghAQwDCyABIAQoAnBGBEAgBEHwAGogAUEBQQFBARDcASAEKAJ4IQELIAQoAnQgAWpBIjoAACAEIAFBAWo2AiAgBCAEKQJwNwMYIAQoAjgiAUUNAyAEKAI8IAEQjQIMAwtBAUEaEPMCAAtB3fDAACEGQSMhAQsgAUEBEPICIgVFDQUgAQRAIAUgBiAB/AoAAAsgBCABNgIgIAQgBTYCHCAEIAE2AhgLIAtFDQELIAhBB0cNACADLQAoQQFxRQ0BCyAEQfAAaiAEQShqEGJBACEBQQEMAQtBEUEAIAMoAhQiAxshASAEQfAAaiAEQShqEGJBpfHAAEEBIAMbCyEDIAQgATYCPCAEIAM2AjggBCAgNwNYIAQgJTcDUCAEICY3A0ggBEEMakGIgMAAIARByABqEJABIAQoAnAiAQRAIAQoAnQgARCNAgsgBCgCGCIBRQ0CIAQoAhwgARCNAgwCC0EBIAEQ8wIAC0EKQQEQ8gIiAUUEQEEBQQoQ8wIACyABQdfvwAAvAAA7AAggAUHP78AAKQAANwAAIARBCjYCFCAEIAE2AhAgBEEKNgIMCyAKLQAcIQ8gBEEANgJ4IARCgICAgBA3AnACQAJAAkAgDQRAIA1BA3QhBUEAIQNBASEKIAwhAQNAAkAgASgCACIIRQRAIAQgAUEEajYCGCAEICM3AyggBEHIAGpB/J7AACAEQShqEJABIAQoAkghCyAEKAJMIQYCQAJAIAQoAlAiCCAEKAJwIANrSwRAIARB8ABqIAMgCEEBQQEQ3AEgBCgCeCEDDAELIAhFDQELIAQoAnQhCiAIRQ0AIAMgCmogBiAI/AoAAAsgBCADIAhqIgM2AnggC0UNASAGIAsQjQIMAQsgA0UEQAJAAkAgAUEEaigCACIDIAQoAnBLBEAgBEHwAGpBACADQQFBARDcASAEKAJ4IQsMAQtBACELIANFDQELIAQoAnQhCiADRQ0AIAogC2ogCCAD/AoAAAsgBCADIAtqIgM2AngMAQsgBCABNgIYIAQgJDcDKCAEQcgAakHPgMAAIARBKGoQkAEgBCgCSCELIAQoAkwhBgJAAkAgBCgCUCIIIAQoAnAgA2tLBEAgBEHwAGogAyAIQQFBARDcASAEKAJ0IQogBCgCeCEDDAELIAhFDQELIAhFDQAgAyAKaiAGIAj8CgAACyAEIAMgCGoiAzYCeCALRQ0AIAYgCxCNAgsgAUEIaiEBIAVBCGsiBQ0ACyADDQELQQpBARDyAiIBRQ0BIAFB7O/AAC8AADsACCABQeTvwAApAAA3AAAgBEEKNgJAIAQgATYCPCAEQQo2AjggBCgCcCIBRQ0CIAQoAnQgARCNAgwCCyAEIAQoAng2AkAgBCAEKQJwNwM4DAELQQFBChDzAgALIAQgITcDUCAEICI3A0ggBEHwAGpBoYrAACAEQcgAahCQASAEKAI4IgEEQCAEKAI8IAEQjQILIAQoAgwiAQRAIAQoAhAgARCNAgsgFCAVQRxsaiIBIA02AgggASAMNgIEIAEgEDYCACABIAQpAnA3AgwgASAEKAJ4NgIUIAEgDzoAGCATIBVBAWoiFUcNAAsMAQtBBCAFEPMCAAsgACATNgIIIAAgFDYCBCAAIBM2AgAgBEGAAWokAAunGwQTfwJ+AXsBfCMAQRBrIgokACACQQR0QfAHca1CgICAgICAgJjDAIQhGCADKAIIIgUgAygCAEYEQCADEPoBC0EBIQYgAyAFQQFqNgIIIAMoAgQgBUEEdGoiBUIANwMIIAUgGDcDAAJAIARBgAFNBEAgASABKAIQQQFqIgU2AhACQCABKAIMIAVLBEAgASgCCCAFai0AACIGQSBLDQELIAEQlQIhBiABKAIQIQULIAEgBSAGQf8BcUH9AEYiBmo2AhAgBgRAQQAhBgwCCyAEQQFqIQ4gAkGBAmwhFCAAKAIUIhVBAWshDyAAKAIQIRAgACgCCCERIAAoAgQhEwNAAkAgASgCECIJIAEoAgwiBEkEQCABKAIIIgggCWotAABBIkYNAQsgASAJNgIEQQEhBiABQQE6AAEgASAEIAlLOgAADAMLQQAhDCAJQQFqIg0hBQNAQQEgBSAIaiAEIAVJGyEGAn8gBCAFayIHQQAgBCAHTxsiB0EPTQRAIAogBiAHEF0gCv0ABAAiGv0MIiIiIiIiIiIiIiIiIiIiIv0jIBr9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIBr9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgBv0AAAAiGv0MIiIiIiIiIiIiIiIiIiIiIv0jIBr9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIBr9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIQYgBUEQaiEFIAZFDQACQCAGaCIHIAVqIgZBEGsiCyAETw0AAkAgByAIaiAFaiIFQRBrLQAAIgdB3ABHBEAgB0EiRg0BDAILIAZBD2sgBE8NAQJAAkAgBUEPay0AACIFQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgBUEiRw0CCyAGQQ5rIQVBASEMDAILIAEgBkEPayIHNgIQAkAgBCAHSwRAIAVBD2stAAAiBUEgSw0BCyABEJUCIQULIAEoAhAhBCAFQf8BcUE6RwRAIAEgBDYCBCABQQI6AAEgASAEIAEoAgxJOgAAQQEhBgwFCyAGIAlrQRFrQQAgCSALSSIFGyEHIAggDWpBASAFGyEIIAEgBEEBajYCEEGAgICAeCELIAxBAXEEQCAKIAggBxBfIAooAgghByAKKAIEIQggCigCACELCwJ+IAdBCE8EQCAHIAhqQQhrKQAAIRkgCCkAAAwBCyAHQQRPBEAgByAIakEEazUAACEZIAg1AAAMAQtCACEZQgAgB0UNABogCDEAACIYIAdBAUYNABogCDEAASAYQgiGhCIYIAdBAkYNABogCDEAAiAYQgiGhAshGAJAAkAgFUUNACARIBAgDyAHIBRqrSAZQh2JhSAYhUKV+Kn6l7fem55/fkIoiKciBXFBAXRqLwEAIgRNDQAgBUEBaiEGIAdBEUkhDANAIAYhBQJAIBMgBEEobGoiBCkDACAYUg0AIAQpAwggGVINACAEKAIQIAJHDQAgBCgCFCAHRw0AIAxFBEAgBCgCJCAHRw0BIAQoAiAgCCAHEJ0CDQELIAQoAhghDCALQYCAgIB4ckGAgICAeEcEQCAIIAsQjQILQajpwAAhDQJAIAxBvwFLDQAgDEE/cSIFIAxBA3ZB+P///wFxIgQoAuzsQE8NACAEQejswABqKAIAIAVBMGxqQRhqIQ0LAkAgASgCECIFIAEoAgxJBEAgASgCCCAFai0AACIFQSFPDQELIAEQlQIhBQsCQAJAAkACQAJAAkACQAJAAkACQCAFQf8BcSIFQdsAaw4hBAEBAQEBAQEBAQEGAQEBAQEBAQgBAQEBAQcBAQEBAQEFAAsgBUEiRg0BCyAKIAEQYCAKKAIARQ0BQQEhBgwQC0EAIQsgASgCECIWQQFqIhIhBQNAIAVBEGshBSABKAIMIQQgASgCCCEIA0BBASAFQRBqIgUgCGogBCAFSRshBgJ/IAQgBWsiB0EAIAQgB08bIgdBD00EQCAKIAYgBxBdIAr9AAQAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIGRQ0ACwJAAkAgBmgiBiAFaiIHIARPDQACQCAGIAhqIAVqIhctAAAiCUHcAEcEQCAJQSJGDQEMAgsgB0EBaiAETw0BQQIhBAJAIBdBAWotAAAiCEEvaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAhBIkcNAQwCCyABIAdBAWo2AhACQCANLQAAQQ5xQQhHDQBBASAIIBJqIAcgEkkbIQkgByASayIFQQAgBSAHTRshCCALQQFxBH8gCiAJIAgQXyAKKAIIIQggCigCBCEJIAooAgAFQYCAgIB4CyELQQAhDUQAAAAAAAAAACEbAkAgESAQIA8CfiAIQQhPBEAgCCAJakEIaykAACEZIAkpAAAMAQsgCEEETwRAIAggCWpBBGs1AAAhGSAJNQAADAELQgAhGUIAIAhFDQAaIAkxAAAiGCAIQQFGDQAaIAkxAAEgGEIIhoQiGCAIQQJGDQAaIAkxAAIgGEIIhoQLIhggCCAMQYECbGqtIBlCHYmFhUKV+Kn6l7fem55/fkIoiKciBXFBAXRqLwEAIgRNDQAgBUEBaiEGA0AgBiEFAkAgEyAEQShsaiIEKQMAIBhSDQAgBCkDCCAZUg0AIAQoAhAgDEcNACAEKAIUIAhHDQAgCEERTwRAIAQoAiQgCEcNASAEKAIgIAkgCBCdAg0BCyAEKAIYuCEbQQEhDQwCCyAFQQFqIQYgESAQIAUgD3FBAXRqLwEAIgRLDQALCyALQYCAgIB4ckGAgICAeEcEQCAJIAsQjQILIA1FDQBBBiEGDAoLQQRBBSAHIBJLIgUbIQYgFrhEAAAAAAAAAAAgBRshGwwJC0EGIQQgASAHELMBRQ0AQQEhBgwRCyAEIAZqIAVqIQVBASELDAALAAsgCisDCCEbQQMhBgwFCyANLQAAQQFHBEBBASEGIAEgDhBCDQ5EAAAAAAAAAAAhGwwFCyAAIAEgDCADIA4QOkUNCEEBIQYMDQsgDS0AAARAIAEgDhBCRQRAQQAhBkQAAAAAAAAAACEbDAULQQEhBgwNCyAAIAEgDCADIA4QNEUNB0EBIQYMDAtBASABKAIQIgUgASgCCGogASgCDCIEIAVJGyEGAkACQCAEIAVrIgdBACAEIAdPGyIHQQVPBEAgBjUAACAGQQRqMQAAQiCGhELmwrGb1wxRDQIgB0EFRw0BCyABQRBBDCAGQfm3wAAgBxCdAhtqKAIAIQULIAEgBTYCBCABQQA6AAEgASAEIAVLOgAAQQEhBgwMCyABIAVBBWo2AhBBAiEGRAAAAAAAAAAAIRsMAgtBASABKAIQIgUgASgCCGogASgCDCIEIAVJGyEGAkACQCAEIAVrIgdBACAEIAdPGyIHQQRPBEAgBigAAEH05NWrBkYNAiAHQQRHDQELIAFBEEEMIAZB9bfAACAHEJ0CG2ooAgAhBQsgASAFNgIEIAFBADoAASABIAQgBUs6AABBASEGDAsLIAEgBUEEajYCEEECIQZEAAAAAAAA8D8hGwwBC0EBIAEoAhAiBSABKAIIaiABKAIMIgQgBUkbIQYCQAJAIAQgBWsiB0EAIAQgB08bIgdBBE8EQCAGKAAAQe7qseMGRg0CIAdBBEcNAQsgAUEQQQwgBkH+t8AAIAcQnQIbaigCACEFCyABIAU2AgQgAUEAOgABIAEgBCAFSzoAAEEBIQYMCgsgASAFQQRqNgIQQQchBkQAAAAAAAAAACEbCyAGIAxBBHRB8Adxcq1CgICAgICAgJjDAIQhGCADKAIIIgUgAygCAEYEQCADEPoBCyADIAVBAWo2AgggAygCBCAFQQR0aiIFIBs5AwggBSAYNwMADAMLIAVBAWohBiARIBAgBSAPcUEBdGovAQAiBEsNAAsLIAtBgICAgHhyQYCAgIB4RwRAIAggCxCNAgsgASAOEEJFDQBBASEGDAULAkAgASgCECIFIAEoAgxJBEAgASgCCCAFai0AACIEQSBLDQELIAEQlQIhBCABKAIQIQULIAEgBUEBaiIGNgIQAkACQAJAIARB/wFxIgRBLEcEQCAEQf0ARw0BQQAhBgwICyAGIAEoAgxPDQEgASgCCCAGai0AACIFQSFJDQEMAgsgASAFNgIEIAFBAzoAASABIAUgASgCDEk6AABBASEGDAYLIAEQlQIhBQsgBUH/AXFB/QBHDQIgAUEEOgABIAEgASgCECIFNgIEIAEgBSABKAIMSToAAEEBIQYMBAsgASALELMBBEBBASEGDAQFIAZBCmshBSABKAIMIQQgASgCCCEIQQEhDAwBCwALAAsACyABQQI6AAALIApBEGokACAGC88UAxh/An4BeyMAQdACayIWJAACQCABQQJJDQBCgICAgICAgIDAACABrSIegCIfIB5+QoCAgICAgICAwABSrSEeAn8gAUGBIE8EQEEBIAFBAXJnQR9zIgZBAXYgBkEBcWoiBnQgASAGdmpBAXYMAQtBwAAgASABQQF2ayIHIAdBwABPGwshFSAeIB98IR8gAEHkAGohGkEBIQcDQEEAIRdBASEYIAEgE0siHQRAIAAgE0EobCINaiEPAn8CQCABIBNrIgYgFUkNAAJAIAZBAkkEQCAGIQkMAQsCQAJAAkACQAJAIA9BOGooAgAiCyAPQTxqKAIAIgogD0EQaigCACAPQRRqKAIAEG0iEkUEQCAGQQJGDQQgDSAaaiEMQQIhCQNAIAxBBGsoAgAiECAMKAIAIg4gCyAKEG0NAyAMQShqIQwgDiEKIBAhCyAGIAlBAWoiCUcNAAsMAQsgBkECRg0CIA0gGmohDEECIQkDQCAMQQRrKAIAIhAgDCgCACIOIAsgChBtRQ0CIAxBKGohDCAOIQogECELIAYgCUEBaiIJRw0ACwsgBiEJCyAJIBVJDQQgEkUNAyAJQQF2IhBFDQMMAgtBAiEJQQEhECAVQQJLDQMMAQtBAiEJIBVBAksNAgwBCyAAIAlBKGxqIQsgACEKA0AgCiANaiIG/QACACEgIAYgCyANaiIMQShrIg/9AAIA/QsCACAPICD9CwIAIAZBEGoiD/0AAgAhICAPIAxBGGsiDv0AAgD9CwIAIA4gIP0LAgAgBkEgaiIGKQIAIR4gBiAMQQhrIgwpAgA3AgAgDCAeNwIAIAtBKGshCyAKQShqIQogEEEBayIQDQALCyAJQQF0QQFyDAELIAYgFSAGIBVJG0EBdCAERQ0AGiAPQSAgBiAGQSBPGyIGIAIgA0EAQQAgBRAsIAZBAXRBAXILIRggE60iHiAYQQF2IBNqrXwgH34gEyAHQQF2a60gHnwgH36FeachFwsCQAJAIAhBAkkNACAAIBNBKGxqIRsDQCAIQQFrIhwgFkGOAmpqLQAAIBdJDQECfwJAAkAgAyAWQQRqIBxBAnRqKAIAIglBAXYiCCAHQQF2IgZqIhlPIAcgCXJBAXFFcUUEQCAAIBMgGWtBKGxqIQ4gCUEBcUUNAQwCCyAZQQF0DAILIA4gCCACIAMgCEEBcmdBAXRBPnNBACAFECwLIAdBAXFFBEAgDiAIQShsaiAGIAIgAyAGQQFyZ0EBdEE+c0EAIAUQLAsCQCAGRQ0AIAhFDQAgAyAGIAggBiAISSIHGyIGSQ0AIA4gCEEobGohDSAGQShsIggEQCACIA0gDiAHGyAI/AoAAAsgAiAIaiESAkAgB0UEQCACIREDQCARQRBqKAIAIgogEUEUaigCAGohECANQRBqKAIAIgsgDUEUaigCAGohD0EAIQxBACEGQQAhCQJAAkACQANAIAYhBwJAIAkiCEH//wNxBEBBACEJDAELIAsgD0YNAiALLAAAIghBAE4EQCALQQFqIQsgCEH/AXEhCEEAIQkMAQsgCy0AAUE/cSEGIAhBH3EhCSAIQV9NBEAgCUEGdCAGciEIIAtBAmohC0EAIQkMAQsgCy0AAkE/cSAGQQZ0ciEGAn8gCEFwSQRAIAYgCUEMdHIhCCALQQNqDAELIAlBEnRBgIDwAHEgCy0AA0E/cSAGQQZ0cnIhCCALQQRqCyELIAhB//8DTQRAQQAhCQwBCyAIQf8HcUGAuH9yIQkgCEGAgPwHakEKdkGAsH9yIQgLQQAhBgJAIAdB//8DcQRAQQAhDAwBCyAKIBBGDQMgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEGIAdBH3EhFCAHQV9NBEAgFEEGdCAGciEHIApBAmohCkEAIQYMAQsgCi0AAkE/cSAGQQZ0ciEGAn8gB0FwSQRAIAYgFEEMdHIhByAKQQNqDAELIBRBEnRBgIDwAHEgCi0AA0E/cSAGQQZ0cnIhByAKQQRqCyEKIAdB//8DTQRAQQAhBgwBCyAHQf8HcSEGIAdBgID8B2pBCnZBgLB/ciEHIAZBgLh/ciIMIQYLIAhB//8DcSIIIAdB//8DcSIHRg0ACyANIBEgByAISyIJGyEGIAcgCE0hBwwCCwJAIAxB//8DcQRAQQEhCUEAIQcMAQsgCiAQRg0BQQEhCUEAIQcgCiwAAEEATg0ACyANIQYMAQtBACEJQQEhByARIQYLIA4gBikCIDcCICAOIAb9AAIQ/QsCECAOIAb9AAIA/QsCACAOQShqIQ4gESAHQShsaiIRIBJGDQIgDSAJQShsaiINIBtHDQALDAELIBshFANAIA1BGGsoAgAiCiANQRRrKAIAaiEQIBJBGGsoAgAiCyASQRRrKAIAaiEPIBJBKGshEiANQShrIRFBACEMQQAhBkEAIQkgFEEoayIUAn8CQAJAA0AgBiEHAkAgCSIIQf//A3EEQEEAIQkMAQsgCyAPRg0CIAssAAAiCEEATgRAIAtBAWohCyAIQf8BcSEIQQAhCQwBCyALLQABQT9xIQYgCEEfcSEJIAhBX00EQCAJQQZ0IAZyIQggC0ECaiELQQAhCQwBCyALLQACQT9xIAZBBnRyIQYCfyAIQXBJBEAgBiAJQQx0ciEIIAtBA2oMAQsgCUESdEGAgPAAcSALLQADQT9xIAZBBnRyciEIIAtBBGoLIQsgCEH//wNNBEBBACEJDAELIAhB/wdxQYC4f3IhCSAIQYCA/AdqQQp2QYCwf3IhCAtBACEGAkAgB0H//wNxBEBBACEMDAELIAogEEYNAyAKLAAAIgdBAE4EQCAKQQFqIQogB0H/AXEhBwwBCyAKLQABQT9xIQYgB0EfcSENIAdBX00EQCANQQZ0IAZyIQcgCkECaiEKQQAhBgwBCyAKLQACQT9xIAZBBnRyIQYCfyAHQXBJBEAgBiANQQx0ciEHIApBA2oMAQsgDUESdEGAgPAAcSAKLQADQT9xIAZBBnRyciEHIApBBGoLIQogB0H//wNNBEBBACEGDAELIAdB/wdxIQYgB0GAgPwHakEKdkGAsH9yIQcgBkGAuH9yIgwhBgsgCEH//wNxIgggB0H//wNxIgdGDQALIBEgEiAHIAhLIggbDAILQQEhCAJAIAxB//8DcQ0AIAogEEYNASAKLAAAQQBODQALIBEMAQtBACEIIBILIgcpAiA3AiAgFCAH/QACEP0LAhAgFCAH/QACAP0LAgAgDiARIAhBAXNBKGxqIg1HIBIgCEEobGoiEiACR3ENAAsgDSEOIAIhEQsgEiARayIHRQ0AIA4gESAH/AoAAAsgGUEBdEEBcgshB0EBIQYgHCIIQQFLDQALDAELIAghBgsgFkGOAmogBmogFzoAACAWQQRqIAZBAnRqIAc2AgAgHQRAIAZBAWohCCAYQQF2IBNqIRMgGCEHDAELCyAHQQFxDQAgACABIAIgAyABQQFyZ0EBdEE+c0EAIAUQLAsgFkHQAmokAAv9LAMJfwd+AXwjAEHQAGsiAiQAAkACQAJAAkACQAJAAkACQAJAQQUgACgCACIEQYCAgIB4cyAEQQBOG0EBaw4FAQIDBAUACyACQRhqIAEgAUEQahCkASACLQAYQQRGDQcgAiACKQMYNwMoIAJBKGoQtQIhAwwHCyAALQAEIQACQAJAAkAgASgCDARAIAJBKGogARCjAiACLQAoQQRHDQIgAkEoaiACKAIsELQCAkAgAi0AKEEERgRAIAIoAiwiAUEYQQAgAS0AJBtqIQEMAQsgAikDKCILQiCIpyEBIAtC/wGDQgRSDQQLIABBAXENASABKAIAIAEoAggiAGtBBE0EQCABIABBBUEBQQEQ3AEgASgCCCEACyABIABBBWo2AgggASgCBCAAaiIBQfm3wAAoAAA2AAAgAUH9t8AALQAAOgAEDAoLIAEoAhAhASAAQQFxRQRAIAEoAgAgASgCCCIAa0EETQRAIAEgAEEFQQFBARDcASABKAIIIQALIAEgAEEFajYCCCABKAIEIABqIgFB+bfAACgAADYAACABQf23wAAtAAA6AAQMCgsgASgCACABKAIIIgBrQQNNBEAgASAAQQRBAUEBENwBIAEoAgghAAsgASAAQQRqNgIIIAEoAgQgAGpB9OTVqwY2AAAMCQsgASgCACABKAIIIgBrQQNNBEAgASAAQQRBAUEBENwBIAEoAgghAAsgASAAQQRqNgIIIAEoAgQgAGpB9OTVqwY2AAAMCAsgAikDKCILQv8Bg0IEUQ0HIAtCIIinIQELIAIgATYCLCACIAs+AiggAkEoahC1AiEDDAYLIAArAwgiEr1C////////////AINCgICAgICAgPj/AFoEQCACQShqIAEgAUEQahCkASACLQAoQQRGDQYgAiACKQMoNwMQIAJBEGoQtQIhAwwGCwJAIAICfyABKAIMRQRAIAFBEGohAUEBIQNBAAwBCyACQShqIAEQowIgAi0AKEEERwRAIAIgAikDKDcDCAwCCyACQShqIAIoAiwQtAIgAi0AKEEERwRAIAIgAikDKDcDCAwCC0EAIAIoAiwiACAALQAkIgQbIQEgAEEYQQwgBBtqCzYCICACIAE2AhwgAiADNgIYIBJEAAAAAAAAAABhBEAgAkEIaiACQRhqQfyLwQBBARCaAQwBCyACQShqIQgjAEGgA2siASQAAkACfwJAAkACQAJAAkAgEr0iC0I0iKdB/w9xIgBFIAtC/////////weDIgxQcUUEQCALQgBTBEAgCEEtOgAAQQEhBwsgAEECSSAMQgBSciEFIAxCgICAgICAgAiEIAwgABsiDEIChiELIAxCAYMhECAAQbUIa0HMdyAAGyIAQQBODQEgAEGFolNsQRR2IABBf0drIgQgACAEaiIDQbHZtR9sQRN2a0H8AGohCUEAIANrIgBB//8DcUEabiIGQQR0IgopA5CsQSEMIAopA4isQSENIAZBGmwiCiAARwRAIAFBkANqIAAgCmtBA3QpA7iqQSIOIA0Q7wEgAUGAA2ogDiAMEO8BIAFB8AJqIAEpA5ADIAEpA5gDIANBsdm1f2xBE3YgBkGG7IsPbEETdmsiBkH/AHEQmAIgAUHgAmogASkDgAMgASkDiANBwAAgBmtB/wBxEJcCIAEpA/ACIg0gASkD4AJ8IgwgDVStIAEpA/gCIAEpA+gCfHwgDCAAQQJ2Qfz///8DcSgClKlBIABBAXR2QQNxrXwiDSAMVK18IQwLIAFB0AJqIA0gC0IChCIOEO8BIAFBsAJqIAwgDhDvASABQZACaiABKQPYAiIOIAEpA7ACfCIPIAEpA7gCIA4gD1atfCAJQf8AcUHAAHMiABCYAiABQfABaiANIAsgBUF/c6x8Ig4Q7wEgAUHgAWogDCAOEO8BIAFB0AFqIAEpA/gBIg4gASkD4AF8Ig8gASkD6AEgDiAPVq18IAAQmAIgAUHAAmogDSALEO8BIAFBoAJqIAwgCxDvASABQYACaiABKQPIAiIMIAEpA6ACfCINIAEpA6gCIAwgDVatfCAAEJgCIAEpA4ACIQ0gASkDkAIhDyABKQPQASEMIARBAkkNAiAEQT9PDQUgC0J/IASthkJ/hYNCAFINBUEBIQRBACEGDAQLIAhBMDoAAEEBIQUMBgsgAEHB6ARsQRJ2IABBA0trIgMgAGsgA0HPpsoAbEETdiIJakH9AGohBCADQRlqQf//A3FBGm4iAEEEdCIGKQPgrUEhDCAGKQPYrUEhDSADIABBGmwiBkcEQCABQcABaiAGIANrQQN0KQO4qkEiDiANQgF9EO8BIAFBsAFqIA4gDBDvASABQaABaiABKQPAASABKQPIASAAQYbsiw9sQRN2IAlrIgBB/wBxEJgCIAFBkAFqIAEpA7ABIAEpA7gBQcAAIABrQf8AcRCXAiABKQOQASINIAEpA6ABfCIMIA1UrSABKQOYASABKQOoAXx8IAwgA0ECdkH8////A3EoAuipQSADQQF0dkEDca18Ig0gDFStfCANQgF8Ig1QrXwhDAsgAUGAAWogDSALQgKEIg4Q7wEgAUHgAGogDCAOEO8BIAFBQGsgASkDiAEiDyABKQNgfCIRIAEpA2ggDyARVq18IARB/wBxQcAAcyIAEJgCIAFBIGogDSALIAVBf3OsfCIPEO8BIAFBEGogDCAPEO8BIAEgASkDKCIPIAEpAxB8IhEgASkDGCAPIBFWrXwgABCYAiABQfAAaiANIAsQ7wEgAUHQAGogDCALEO8BIAFBMGogASkDeCIMIAEpA1B8Ig0gASkDWCAMIA1WrXwgABCYAiABKQMwIQ0gASkDQCEPIAEpAwAhDCADQRZJDQEMAwsgDyAQfSEPIBBQIAVxIQZBASEEDAELAn9BACALp2sgC0IFgKdBe2xGBEBBfyEAA0AgAEEBaiEAQQAgC6drIAtCBYAiC6dBe2xGDQALQQAhBiAAIANPDAELIBBCAFIEQEF/IQADQCAAQQFqIQBBACAOp2sgDkIFgCIOp0F7bEYNAAsgDyAAIANPrX0hD0EAIQZBAAwBCyAFrUJ/hSALfCELQX8hAANAIABBAWohAEEAIAunayALQgWAIgunQXtsRg0ACyAAIANPIQZBAAshBCAGDQAgBEUNAQtBACEFAkAgD0IKgCILIAxCCoAiDlgEQEEAIQAMAQtBACEAA0AgBkEAIAynayAOIgynQXZsRnEhBiAAQQFqIQAgBCAFQf8BcUVxIQQgDSIOQgqAIg2nQXZsIA6naiEFIAtCCoAiCyAMQgqAIg5WDQALCwJAAkAgBgRAQQAgDKdrIAxCCoAiDqdBdmxGDQELIA0hCwwBCyANIQsDQCAOpyEJIABBAWohACAEIAVB/wFxRXEhBCALIgxCCoAiC6dBdmwgDKdqIQUgDiIMQgqAIg0hDkEAIAlrIA2nQXZsRg0ACwsgEFAgBnFFIAsgDFFxQQRBBSALQgGDUBsgBSAFQf8BcUEFRhsgBSAEQQFxG0H/AXFBBEtyDAELQQAhAAJ/IA9C5ACAIhAgDELkAIAiDlgEQCAMIQ4gDyEQIA0hC0EADAELQQIhACANpyANQuQAgCILp0Gcf2xqQTFLCyEFIBBCCoAiDCAOQgqAIg1WBH8DQCAAQQFqIQAgCyIPQgqAIQsgDEIKgCIMIA0iDkIKgCINVg0ACyAPpyALp0F2bGpBBEsFIAULIAsgDlFyCyEFAkACQAJAAkACQAJAIAAgA2oiBEEATiAEAn9BESALIAWtQgGDfCILQv//g/6m3uERVg0AGkEQIAtC//+Zpuqv4wFWDQAaQQ8gC0L//+iDsd4WVg0AGkEOIAtC/7/K84SjAlYNABpBDSALQv+flKWNHVYNABpBDCALQv/P28P0AlYNABpBCyALQv/Hr6AlVg0AGkEKIAtC/5Pr3ANWDQAaQQkgC0L/wdcvVg0AGkEIIAtC/6ziBFYNABpBByALQr+EPVYNABpBBiALQp+NBlYNABpBBSALQo/OAFYNABpBBCALQucHVg0AGkEDIAtC4wBWDQAaQQJBASALQglWGwsiBWoiAEEWSHFFBEAgAEEBayIEQRVJDQEgAEEFakEGSQ0CIAVBAUcNBCAHIAhqIgBB5QA6AAEgACALp0EwajoAACAIIAdBAnIiBmoiBUEtQSsgBEEASBs6AAAgBCAEQR91IgBzIABrIgBB4wBKDQUgAEEJSg0DIAUgAEEwajoAASAGQQJqIQUMBwsgCyAHIAhqIAVqEJIBAkAgACAFTA0AIARFDQAgBSAIaiAHakEwIAT8CwALIAAgB2ohBQwGCyALIAggBSAHakEBaiIFahCSASAHIAhqIQQgAARAIAQgBEEBaiAA/AoAAAsgACAEakEuOgAADAULIAcgCGoiBkGw3AA7AABBAiAAayEEAkAgAEEATg0AQQMgBCAEQQNNG0ECayIARQ0AIAZBAmpBMCAA/AsACyALIAggBSAHaiAEaiIFahCSAQwECyAFIABBAXRBy6fBAGovAAA7AAEgBkEDaiEFDAMLIAsgCCAFIAdqIgVqIgZBAWoQkgEgByAIaiIALQABIQMgAEEuOgABIAAgAzoAACAIIAVBAmoiA2oiBUEtQSsgBEEASBs6AAAgBkHlADoAASAEIARBH3UiAHMgAGsiAEHjAEoNASAAQQlMBEAgBSAAQTBqOgABIANBAmohBQwDCyAFIABBAXRBy6fBAGovAAA7AAEgA0EDaiEFDAILIAUgAEHkAG4iBEEwajoAASAFIAAgBEHkAGxrQQF0LwDLp0E7AAIgBkEEaiEFDAELIAUgAEHkAG4iBEEwajoAASAFIAAgBEHkAGxrQQF0LwDLp0E7AAIgA0EEaiEFCyABQaADaiQAIAJBCGogAkEYaiACQShqIAUQmgELQQAhAyACLQAIQQRGDQUgAiACKQMINwNIIAJByABqELUCIQMMBQsgASAAKAIIIAAoAgwQLiEDDAQLIAFBEGohCiAAKAIMIQkgACgCCCEAAkACQCABKAIMBEAgAkEoaiABEKMCIAItAChBBEcNASACQShqIAIoAiwQtAIgAi0AKEEERgRAIAIoAiwiA0EYQQAgAy0AJBtqIQMMBQsgAikDKCILQiCIpyEDIAtC/wGDQgRRDQQMAgsgCigCACIDKAIAIAMoAggiBEYEQCADIARBAUEBQQEQ3AEgAygCCCEECyADIARBAWo2AgggAygCBCAEakHbADoAAAwECyACKQMoIgtC/wGDQgRRDQMgC0IgiKchAwsgAiADNgJMIAIgCz4CSCACQcgAahC1AiEDDAMLIAAoAgghAyAAKAIEIQggASABKAIMIgAgASgCACIERgR/IAEiACgCACEFIAEQ/QECQCABKAIIIgcgBSABKAIMIgZrTQ0AIAUgB2siBCAGIARrIgZLIAEoAgAiCSAFayAGT3FFBEAgCSAEayEFIARBDGwiBgRAIAEoAgQiBCAFQQxsaiAEIAdBDGxqIAb8CgAACyAAIAU2AggMAQsgBkEMbCIHRQ0AIAAoAgQiACAFQQxsaiAAIAf8CgAACyABKAIAIQQgASgCDAUgAAtBAWo2AgwgASABKAIIQQFrIgAgBGoiBCAAIAAgBEsbIgA2AgggASgCBCAAQQxsaiIAQQA2AgggAEKAgICAwAA3AgAgA0UEQCACQRhqIAEgASgCEBCFASACLQAYQQRGBEBBACEDDAQLIAIgAikDGDcDKCACQShqELUCIQMMAwsgA0EFdCEHIAhBCGohAANAIAJBKGogARCjAgJAIAItAChBBEYEQCACKAIsIgQoAggiCCAEKAIARgRAIwBBEGsiBSQAIAVBBGogBCgCACIGIAQoAgRBBCAGQQF0IgYgBkEETRsiBkEEQSgQ3QEgBSgCBEEBRgRAIAUoAgggBSgCDBDzAgALIAUoAgghAyAEIAY2AgAgBCADNgIEIAVBEGokAAsgBCgCBCAIQShsaiIDQQA6ACQgA0EANgIgIANCgICAgBA3AhggA0IBNwIQIANCADcCCCADQoCAgIAQNwIAIAQgCEEBajYCCAwBCyACKQMoIgtC/wGDQgRRDQAgAiALNwNIIAJByABqELUCIQMMBAsgASAAQQRrKAIAIAAoAgAQLiIDDQMgAkEoaiABEKMCAkACQAJ/IAItAChBBEcEQCACKQMoIgtCIIinIQQgC6cMAQsgAkEoaiACKAIsELQCIAItAChBBEYNASACKAIsIQQgAigCKAsiA0H/AXFBBEYNASACIAQ2AhwgAiADNgIYIAJBGGoQtQIhAwwFCyACKAIsQQE6ACQLIABBCGogARA2IgMNAyAAQSBqIQAgB0EgayIHDQALIAJBGGogASABKAIQEIUBQQAhAyACLQAYQQRGDQIgAiACKQMYNwMoIAJBKGoQtQIhAwwCCyADKAIIIgQgAygCAEYEQCADIARBAUEBQQEQ3AEgAygCCCEECyADIARBAWo2AgggAygCBCAEakHbADoAAAsCfwJAAkACQAJAIAlFBEAgAkEoaiABIAoQqAEgAi0AKEEERg0BIAIgAikDKDcDGCACQRhqELUCIQMMBgsgASgCDEUNASACQShqIAEQowICQCACLQAoQQRHBEAgAikDKCELDAELIAJBKGogAigCLBC0AiACLQAoQQRGDQIgAikDKCILQv8Bg0IEUQ0CCyALQiCIpyEFIAunIgdB/wFxQQRHDQMMAgtBACEDDAQLQQQhBwsgACABEDYiAw0CAkACQAJAIAEoAgxFDQAgAkEoaiABEKMCAkAgAi0AKEEERwRAIAIpAyghCwwBCyACQShqIAIoAiwQtAIgAi0AKEEERg0BIAIpAygiC0L/AYNCBFENAQsgC0IgiKchBiALpyIIQf8BcUEERw0CDAELQQQhCAsgCUEBRwRAIABBEGohBCAJQQR0QRBrIQkDQAJ/AkACQCABKAIMBEAgAkEoaiABEKMCIAItAChBBEcEQCACKQMoIgtCIIinIQAgC6cMBAsgAkEoaiACKAIsELQCIAItAChBBEYEQCACKAIsIgBBGEEAIAAtACQbaiEADAILIAIpAygiC0IgiKchACALQv8Bg0IEUQ0BIAunDAMLIAooAgAiACgCACAAKAIIIgNGBEAgACADQQFBAUEBENwBIAAoAgghAwsgACADQQFqNgIIIAAoAgQgA2pBLDoAAAwBCyAAKAIIIgMgACgCAEYEQCAAIANBAUEBQQEQ3AEgACgCCCEDCyAAIANBAWo2AgggACgCBCADakEsOgAACyAFIQAgB0GAfnFBBHILIgdB/wFxQQRHBEAgACEFDAQLIAQgARA2IgMNBQJ/AkAgASgCDEUNACACQShqIAEQowICQCACLQAoQQRHBEAgAikDKCELDAELIAJBKGogAigCLBC0AiACLQAoQQRGDQEgAikDKCILQv8Bg0IEUQ0BCyALQiCIpyEGIAunDAELIAhBgH5xQQRyCyIIQf8BcUEERw0CIARBEGohBCAAIQUgCUEQayIJDQALCyACQRhqIAEgChCoAUEAIQMgAi0AGEEERg0DIAIgAikDGDcDKCACQShqELUCIQMMAwsgAiAINgIYIAYhBSACQRhqDAELIAIgBzYCSCACQcgAagsiASAFNgIEIAEQtQIhAwsgAkHQAGokACADC7sUAxN/A34BfCMAQeABayICJAAgASABKAIQIgRBAWo2AhACQAJAAkACQCABKAIEIgMgASgCDEYNACABKAIcIQsgASADQRBqNgIEIAMoAgAiBUGFgICAeEYNACACIAQ2AgAgAiADKAIMNgIUIAIgAykCBCIVNwIMIAIgBTYCCCACKAIQIQMgAiAENgJUAkAgBUEATgRAIAJCioCAgNCAgICAfzcCjAEgAkHNpsAANgKIASACQoeAgIDQgICAgH83AnQgAkH8pcAANgJwIAJChICAgNCAgICAfzcCXCACQfilwAA2AlggAiAVpyIBIANBBXRqIhE2ArABIAIgBTYCrAEgAiABNgKoASACIAE2AqQBIAJBkAFqIQ4gAkH4AGohDyACQeAAaiEQIANFDQMgAkGIAWohEiACQfAAaiETA0ACQCACIAFBIGoiDDYCqAEgASgCACIDQYCAgIB4Rg0AIAIgASkCBCIVNwK4ASACIAM2ArQBIAIgAf0AAhD9CwPAASAVpyEEAkACQAJAAkAgFUIgiKciAyACKAJcRw0AIAIoAlggBCADEJ0CDQAgAkHYAGohBQwBCyADIAIoAnRGBEAgEyEFIAIoAnAgBCADEJ0CRQ0BCyADIAIoAowBRgRAIBIhBSACKAKIASAEIAMQnQJFDQELIAMgBGohBwJAAkACQAJ/A0BBACEIIANFBEBBACEFQQAhDUEBDAILIANBAWshAyAELQAAIQUgBEEBaiIBIQQgBUHfAXFBwQBrQf8BcUEZSw0AC0EIQQEQ8gIiBkUNASAGQSBBACAFQcEAa0H/AXFBGkkbIAVyOgAAQQEhBSACQQE2AtgBIAIgBjYC1AEgAkEINgLQAQNAIAEgB0cEQCABLQAAIQMgAUEBaiIEIQEgA0HfAXFBwQBrQf8BcUEZSw0BQSBBACADQcEAa0H/AXFBGkkbIANyIQEgAigC0AEgBUYEQCACQdABaiAFQQFBAUEBENwBIAIoAtQBIQYLIAUgBmogAToAACACIAVBAWoiBTYC2AEgBCEBDAELCyACKALQASENIAIoAtQBCyEGAkACQAJAQQUgAigCwAEiAUGAgICAeHMgAUEAThtBAmsOAgABAgtBASEIDAELIAIoAsgBIQECQAJAAkAgAigCzAEiAw4CAwABCyABLQAAIgRBK2sOAwIBAgELIAEtAAAhBAsgASAEQf8BcUErRiIHaiEEIAMgB2siAUEDTwRAQQAhAwNAIAFFIQggAUUNAiADQf8BcUEKbCIDQQh2DQIgBC0AAEEwayIHQQlLDQIgBEEBaiEEIAFBAWshASADQf8BcSAHQf8BcWoiA0H/AXEgA0YNAAsMAQsgAUUEQEEBIQgMAQsgBC0AAEE6a0H/AXFB9gFJDQBBASEIIAFBAUYNACAELQABQTBrQf8BcUEKSSEICwJAAkACQAJAIAVBBEkiBw0AIAVBAWoiCSEDIAYhAQNAQQEhBCABKAAAQeXwpaMHRg0CIAFBAWohASADQQFrIgNBBEsNAAsgBUEGSSIKRQRAIAkhAyAGIQEDQCABKAAAQeXwwasGcyABQQRqLwAAQePoAXNyRQ0DIAFBAWohASADQQFrIgNBBksNAAsLIAkhAyAGIQEDQCABKAAAQePekasGRg0CIAFBAWohASADQQFrIgNBBEsNAAsgCg0AIAkhAyAGIQEDQCABKAAAQfPohaMHcyABQQRqLwAAQfXmAXNyRQ0CIAFBAWohASADQQFrIgNBBksNAAsgBiEBA0AgASgAAEHyytGrB3MgAUEEai8AAEHy3AFzckUNAiABQQFqIQEgCUEBayIJQQZLDQALC0EAIQQgBUECRw0AIAYvAABB8sYBRiEEDAELIAcNACAFQQFqIgohAyAGIQEDQCABKAAAQeXwpaMHRg0CIAFBAWohASADQQFrIgNBBEsNAAsLIAQgCHFFDQJBASEDDAMLIAoiCSEHIAYiAyEBIAVBBkkiFEUEQANAIAMoAABB5fDBqwZzIANBBGovAABB4+gBc3JFBEBBASEDDAULIANBAWohAyAJQQFrIglBB08NAAsLA0BBASEDIAEoAABB496RqwZGDQMgAUEBaiEBIAdBAWsiB0EESw0ACyAURQRAIAYhAQNAIAEoAABB8+iFowdzIAFBBGovAABB9eYBc3JFDQQgAUEBaiEBIApBAWsiCkEGSw0ACwsgBCAIcUEBRw0BDAILQQFBCBDzAgALIAYgBUGLqMAAQQpBAhCYASEDCyANBEAgBiANEI0CCwJAIANFBEAgAkHAAWoQ1AENASACQcABahDgAQwECyACIAJBtAFqrUKAgICAwACENwPYASACIAJB1ABqrUKAgICA0ACENwPQASACQTBqQfGKwAAgAkHQAWoQkAEMAgsgAiACQdQAaq1CgICAgNAAhDcD0AEgAkEwakGXi8AAIAJB0AFqEJABDAELIAFBEGohAyAFQQhqIQECQAJAIAUoAghBhYCAgHhGBEAgAiAD/QACAP0LA9ABDAELIAEgAkHAAWoQkwFFDQEgAiAD/QACAP0LA9ABIAEQ4AELIAEgAv0AA9AB/QsDAAwCCyACIAJBtAFqrUKAgICAwACENwPYASACIAJB1ABqrUKAgICA0ACENwPQASACQTBqQeadwAAgAkHQAWoQkAELIAJBwAFqEOABIAIoArQBIgEEQCACKAK4ASABEI0CCyACQaQBahC5ASACKAJgQYWAgIB4RwRAIBAQ4AELIAIoAnhBhYCAgHhHBEAgDxDgAQsgAigCkAFBhYCAgHhHBEAgDhDgAQsgAkEwaiEBDAQLIAIoArQBIgEEQCACKAK4ASABEI0CCyAMIgEgEUcNAQsLIAIoApABIQMgAisDmAEhGCACQaQBahC5ASADQYWAgIB4RgRAQQEhAQwFC0EAIQECQAJAQQUgA0GAgICAeHMgA0EAThsOAwYAAQALRAAAAAAAAPh/IRgLQgEhFwwECyACIAJB1ABqrUKAgICA0ACENwNYIAJBMGoiAUG8i8AAIAJB2ABqEJABIAJBCGoQ4AELIAIgASgCCDYCICACIAEpAwA3AxggCygCACIBQQBKBEAgCygCBCABEI0CCyALIAIoAiA2AgggCyACKQMYNwIACyAAQgI3AwAMAgsgAkGkAWoQuQFBASEBCyACKAJkIQMgAikDaCEVAkACQCACKAJgIgRB/f///wdqDgMBAAEACyAQEOABCyAEQYOAgIB4RiEEIAIoAngiBUGDgICAeEYhCCACKAJ8IQcgAikDgAEhFgJAAkAgBUH9////B2oOAwEAAQALIA8Q4AELIANBgICAgHggBBshAyAHQYCAgIB4IAgbIQQgFkIgiKchBSAVQiCIpyEIIBanIQcgFachDCABRQRAIA4Q4AELIAAgBTYCJCAAIAc2AiAgACAENgIcIAAgCDYCGCAAIAw2AhQgACADNgIQIAAgGDkDCCAAIBc3AwALIAJB4AFqJAALrhgCC38BfiMAQYACayICJAAgASgCoAEhDCABKQMAIQ0gAkH4AWpBgrjAABCTAyACKAL8ASEKQQEhCwJAIAIoAvgBIgdFBEAgCiEDDAELIAIgCjYC5AEgAiAHNgLgASACQfgBaiAHEJMDIAIoAvwBIQMCQCACKAL4ASIERQ0AIAIgAzYC7AEgAiAENgLoASACQfgBaiAEEJMDIAIoAvwBIQYCQAJAIAIoAvgBIgNFBEAgBiEDDAELIAIgBjYC9AEgAiADNgLwASACQdgBaiADIAEpA2AQ8AEgAigC3AEhAyACKALYAUEBRgRAIAZBhAhJDQEgBhCBAgwBCyACQfQBaiIFQeK1wABBCRByIAMQnQMgAS0AaCEDIAVB67XAAEEIEHJBgghBgwggAxsQnQMgAS0AaSEDIAVB87XAAEENEHJBgghBgwggAxsQnQMgAkHsAWoiBUGAtcAAQQYQciAGEJ0DIAJB0AFqIAEtAJ0BQQJ0IgMoApCdQSADKAL4nEEQgAMgAigC1AEhAyACKALQAUEBRg0AIAVBhrXAAEEFEHIgAxCdAyACQcgBaiACQegBakHDtMAAQQYgASgCfCABKAKAARDLASACKALIAUEBcQRAIAIoAswBIQMMAQsgAkHAAWogAigC6AEgASkDcBDwASACKALEASEDIAIoAsABQQFGDQAgBUGPtMAAQQUQciADEJ0DIAJBuAFqIAEtAJwBQQJ0IgMoAqSkQSADKAKYpEEQgAMgAigCvAEhAyACKAK4AUEBRg0AIAVBhqTAAEEHEHIgAxCdAyACQbABaiACQegBaiABKAKIASABKAKMARDKASACKAKwAUEBcQRAIAIoArQBIQMMAQsgAkGoAWogAkHoAWpBi7XAAEEFIAEoApQBIAEoApgBEMsBIAIoAqgBQQFxBEAgAigCrAEhAwwBCyACQaABaiEFIAFByABqIQQjAEEgayIDJAAgA0EYaiACQegBaiIIKAIAEJMDIAMoAhwhBgJ/AkACQCADKAIYIglFDQAgAyAGNgIUIAMgCTYCECADQQhqIANBEGpBkafAAEEKIAQoAgQgBCgCCBDLAQJ/IAMoAghBAXEEQCADKAIMDAELIAMgA0EQakGbp8AAQQYgBCgCECAEKAIUEMsBIAMoAgBBAUcNAiADKAIECyEGIAMoAhQiBEGECEkNACAEEIECC0EBDAELIAMoAhQhBiAIQQRqQZC1wABBBRByIAYQnQNBAAshBCAFIAY2AgQgBSAENgIAIANBIGokACACKAKgAUEBRw0BIAIoAqQBIQMLIAIoAuwBIgFBhAhJDQEgARCBAgwBCyACKALsASEDIAJB5AFqIgZBlbPAAEEFEHIgAxCdAwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASgCuAEiA0EfdSADQf////8Ha3FBAWsOBwABAgMEBQYHCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiAw0HIAQhAwwTCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiBQ0HIAQhAwwSCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiAw0HIAQhAwwRCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiAw0HIAQhAwwQCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiAw0HIAQhAwwPCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiAw0HIAQhAwwOCyACQfgBaiAHEJMDIAIoAvwBIQQgAigC+AEiBQ0HIAQhAwwNCyACQfgBaiAHEJMDIAIoAvwBIQMgAigC+AEiBEUNDCACIAM2AvQBIAIgBDYC8AEgAkEwakGCtMAAQQgQgAMCfyACKAI0IgMgAigCMEEBRg0AGiACQfQBaiIFQf6zwABBBBByIAMQnQMgAkEoaiABQbgBaiAEEK8BIAIoAiwiAyACKAIoQQFGDQAaIAVB46TAAEEFEHIgAxCdAyACQSBqIQUgASgC1AEhAyMAQRBrIgQkACAEQQhqIAJB8AFqIgkoAgAgA60Q8AFBASEIIAQoAgwhAyAEKAIIQQFxRQRAIAlBBGpBirTAAEEFEHIgAxCdA0EAIQgLIAUgAzYCBCAFIAg2AgAgBEEQaiQAIAIoAiBBAXEEQCACKAIkDAELIAJBGGohBSABLQDYASEDIwBBEGsiBCQAIAJB8AFqIgkoAgAaIARBCGogA0H/AXFBAnQiAygCpKRBIAMoApikQRCAA0EBIQggBCgCDCEDIAQoAghBAXFFBEAgCUEEakGGpMAAQQcQciADEJ0DQQAhCAsgBSADNgIEIAUgCDYCACAEQRBqJAAgAigCGEEBcQRAIAIoAhwMAQsgAkEQaiACQfABakGPtMAAQQUgASkDsAEQjwIgAigCEEEBcUUNCCACKAIUCyEDIAIoAvQBIgFBhAhJDQwgARCBAgwMCyACIAQ2AvQBIAIgAzYC8AEgAkE4akGUtMAAQQkQgAMgAigCPCEDIAIoAjhBAUcNByAEQYQISQ0LIAQQgQIMCwsgAiAENgL0ASACIAU2AvABIAJByABqQZ20wABBChCAAyACKAJMIQMCQCACKAJIQQFxDQAgAkH0AWoiBUH+s8AAQQQQciADEJ0DIAJBQGsgASgCwAEgASgCxAEQgAMgAigCRCEDIAIoAkBBAXENACAFQae0wABBCBByIAMQnQMMCgsgBEGECEkNCiAEEIECDAoLIAIgBDYC9AEgAiADNgLwASACQdAAakGvtMAAQQoQgAMgAigCVCEDIAIoAlBBAUcNBiAEQYQISQ0JIAQQgQIMCQsgAiAENgL0ASACIAM2AvABIAJB4ABqQbm0wABBChCAAyACKAJkIQMgAigCYEEBRwRAIAJB9AFqQf6zwABBBBByIAMQnQMgAkHYAGogAkHwAWpBw7TAAEEGIAEoAsABIAEoAsQBEMsBIAIoAvQBIQQgAigCWEEBcUUNCCACKAJcIQMLIARBhAhJDQggBBCBAgwICyACIAQ2AvQBIAIgAzYC8AEgAkH4AGpBybTAAEEHEIADAn8gAigCfCIDIAIoAnhBAUYNABogAkH0AWpB/rPAAEEEEHIgAxCdAyACQfAAaiACQfABakHDtMAAQQYgASgCwAEgASgCxAEQywEgAigCcEEBRgRAIAIoAvQBIQQgAigCdAwBCyACQegAaiACQfABakHQtMAAQQggASgCzAEgASgC0AEQwwEgAigC9AEhBCACKAJoQQFxRQ0HIAIoAmwLIQMgBEGECEkNByAEEIECDAcLIAIgBDYC9AEgAiADNgLwASACQYABakHYtMAAQQ4QgAMgAigChAEhAyACKAKAAUEBRw0EIARBhAhJDQYgBBCBAgwGCyACIAQ2AvQBIAIgBTYC8AEgAkGYAWpB5rTAAEEEEIADAn8gAigCnAEiAyACKAKYAUEBRg0AGiACQfQBaiIFQf6zwABBBBByIAMQnQMgAkGQAWogAS0AyAFBAnQiAygCwJ1BIAMoAqidQRCAAyACKAKUASIDIAIoApABQQFGDQAaIAVB6rTAAEEGEHIgAxCdAyACQYgBaiEIIAEoAsABIQMgASgCxAEhBCMAQRBrIgUkACACQfABaiIJKAIAGiAFQQhqIAMgBBCAA0EBIQMgBSgCDCEEIAUoAghBAXFFBEAgCUEEakHwtMAAQQcQciAEEJ0DQQAhAwsgCCAENgIEIAggAzYCACAFQRBqJAAgAigC9AEhBCACKAKIAUEBcUUNBSACKAKMAQshAyAEQYQISQ0FIAQQgQIMBQsgAigC9AEhBAwDCyACQfQBakH+s8AAQQQQciADEJ0DDAILIAJB9AFqQf6zwABBBBByIAMQnQMMAQsgAkH0AWpB/rPAAEEEEHIgAxCdAwsgBkGas8AAQQYQciAEEJ0DIA1CAlIEQCACQQhqIAEgBxCKASACKAIMIQMgAigCCEEBcQ0BIAZBoLPAAEEGEHIgAxCdAwsgDEGAgICAeEcEQCACIAFBoAFqIAcQsgEgAigCBCEDIAIoAgBBAXENASAGQaazwABBAxByIAMQnQMLIAohA0EAIQsMAQsgCkGECEkNACAKEIECCyAAIAM2AgQgACALNgIAIAJBgAJqJAALqhQCCH8BeyMAQRBrIgckAAJ/AkAgAkGAAU0EQCAAIAAoAhBBAWoiAzYCEAJAIAAoAgwgA0sEQCAAKAIIIANqLQAAIgRBIEsNAQsgABCVAiEEIAAoAhAhAwsgACADIAFB/wFxIgggBEH/AXFGIgRqNgIQQQAgBA0CGiACQQFqIQkgCEH9AEYhCgJAAkACQANAIAAoAgwhAyAAKAIQIQICQCAKRQ0AAkAgAiADSQRAIAAoAggiBSACai0AAEEiRg0BCyAAIAI2AgQgAEEBOgABIAAgAiADSToAAEEBDAgLIAJBAWohAgNAQQEgAiAFaiACIANLGyEEAkACfyADIAJrIgZBACADIAZPGyIGQQ9NBEAgByAEIAYQXSAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBWotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBWotAAAiBEEvaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIARBIkcNAwsgAkECaiECDAMLIAAgAkEBaiICNgIQAkAgAiADSQRAIAIgBWotAAAiAkEgSw0BCyAAEJUCIQILIAAoAhAhAyACQf8BcUE6RwRAIAAgAzYCBCAAQQI6AAEgACADIAAoAgxJOgAADAoLIAAgA0EBaiICNgIQIAAoAgwhAwwDCyACQRBqIQIMAQsgACACELMBDQcgAkEGaiECIAAoAgwhAyAAKAIIIQUMAAsACwJAIAIgA0kEQCAAKAIIIAJqLQAAIgJBIU8NAQsgABCVAiECCwJAAkACQAJAAkACQAJAAkACQAJAAkAgAkH/AXEiAkHbAGsOIQMBAQEBAQEBAQEBBQEBAQEBAQEEAQEBAQEGAQEBAQEBBwALIAJBIkYNAQsCQAJAIAAoAhAiBiAAKAIMIgNJBEAgACgCCCIEIAZqLQAAIgJBLUYNASACQTBrQf8BcUEKSQ0CCyAAIAY2AgQgAEEAOgABIAAgAyAGSzoAAAwQCyAAIAZBAWoiBjYCEAsgAyAGTQRAQQAhAgwNCyAGIQIDQCACIARqLQAAQTprQf8BcSIFQfUBTQ0HIAMgAkEBaiICRw0ACyADIQIMBgsgACgCEEEBaiECA0BBASAAKAIIIgYgAmogACgCDCIDIAJJGyEEAkACfyADIAJrIgVBACADIAVPGyIFQQ9NBEAgByAEIAUQXSAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBmotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBmotAAAiA0Evaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIANBIkcNAwsgAkECaiECDAMLIAJBAWohAgwJCyACQRBqIQIMAQsgACACELMBDQ4gAkEGaiECDAALAAsgAEHdACAJEDkNDAwGC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgMgAkkbIQQCQCADIAJrIgVBACADIAVPGyIFQQRPBEAgBCgAAEHu6rHjBkYEQCACQQRqIQIMBwsgBUEERw0BCyAAQRBBDCAEQf63wAAgBRCdAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAsLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBU8EQCAENQAAIARBBGoxAABCIIaEQubCsZvXDFEEQCACQQVqIQIMBgsgBUEFRw0BCyAAQRBBDCAEQfm3wAAgBRCdAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAoLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBE8EQCAEKAAAQfTk1asGRgRAIAJBBGohAgwFCyAFQQRHDQELIABBEEEMIARB9bfAACAFEJ0CG2ooAgAhAgsgACACNgIEIABBADoAASAAIAIgA0k6AAAMCQsgAEH9ACAJEDkNCAwCCyACIAZGBEAgBUH2AUkhAgwGCyAAIAI2AhACQAJAAkAgBCAGai0AAEEwRgRAIAIgBkEBaiIFSw0BCyACIANPDQIgAiAEai0AAEEuRw0CIAAgAkEBaiIGNgIQIAMgBk0EQEEAIQIMCAsgBiECA0AgAiAEai0AAEE6a0H/AXEiBUH1AU0NAiADIAJBAWoiAkcNAAsgAyECDAELIAAgBTYCBCAAQQc6AAEgACADIAVLOgAADAkLIAIgBkYEQCAFQfYBSSECDAYLIAAgAjYCEAsgAiADTw0BIAIgBGotAABBIHJB5QBHDQEgAyACQQFqIgZLBEBBAUECIAQgBmotAABBK2tB/QFxGyACaiEGCyAAIAY2AhAgAyAGTQRAQQAhAgwECyAGIQICQANAIAIgBGotAABBOmtB/wFxIgVB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAGRw0AIAVB9gFJIQIMAwsgACACNgIQCwJAIAAoAhAiAiAAKAIMSQRAIAAoAgggAmotAAAiBEEgSw0BCyAAEJUCIQQgACgCECECCyAAIAJBAWoiAzYCEAJAAkACQCAEQf8BcUEsRwRAIARB/wFxIAFB/wFxRw0BQQAMCgsgAyAAKAIMTw0BIAAoAgggA2otAAAiAkEhSQ0BDAILIAAgAjYCBCAAQQM6AAEgACACIAAoAgxJOgAADAcLIAAQlQIhAgsgAkH/AXEgCEcNAAsgAEEEOgABIAAgACgCECICNgIEIAAgAiAAKAIMSToAAAwECyAAIAY2AgQgAEEHOgABIAAgAjoAAAwDCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwCCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwBCyAAQQI6AAALQQELIQQgB0EQaiQAIAQLrxMEGX8DfgF8AXsjAEEQayIJJAAgAkEEdEHwB3GtIiBCgYCAgICAgJjDAIQhHiADKAIIIgsgAygCAEYEQCADEPoBCyADIAtBAWo2AgggAygCBCALQQR0aiIFQgA3AwggBSAeNwMAAn8CQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABEJUCIQYgASgCECEFCyABIAUgBkH/AXFB3QBGIgZqNgIQQQAgBg0CGiAgQouAgICAgICYwwCEISAgAkE/cUEBaiIFIAJBQHFyIgxBgQJsIRUgBEEBaiEOIAVBBHRB8AdxIRYgACgCFCIXQQFrIREgDEEDdkH4////AXFB6OzAAGohEiAAKAIQIRMgACgCCCEUIAAoAgQhGCAMQb8BSyEZIAVBP3EiGkEwbCEbA0BBqOnAACEKAkAgGQ0AIBogEigCBE8NACASKAIAIBtqQRhqIQoLAkAgASgCECICIAEoAgxJBEAgASgCCCACai0AACICQSFPDQELIAEQlQIhAgsCQAJAAkACQAJAAkACQAJAAkACQCACQf8BcSICQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgAkEiRg0BCyAJIAEQYCAJKAIADQogCSsDCCEhQQMhAgwGC0EAIQ0gASgCECIcQQFqIg8hAgNAIAJBEGshAiABKAIMIQQgASgCCCEHA0BBASACQRBqIgIgB2ogAiAESxshBgJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAJIAYgBRBdIAn9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIFRQ0ACwJAAkAgBWgiBSACaiIGIARPDQACQCAFIAdqIAJqIhAtAAAiCEHcAEcEQCAIQSJGDQEMAgsgBkEBaiAETw0BQQIhBAJAIBBBAWotAAAiB0Evaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAdBIkcNAQwCCyABIAZBAWo2AhACQCAKLQAAQQ5xQQhHDQBBASAHIA9qIAYgD0kbIQggBiAPayICQQAgAiAGTRshByANQQFxBH8gCSAIIAcQXyAJKAIIIQcgCSgCBCEIIAkoAgAFQYCAgIB4CyENAn4gB0EITwRAIAcgCGpBCGspAAAhHyAIKQAADAELIAdBBE8EQCAHIAhqQQRrNQAAIR8gCDUAAAwBC0IAIR9CACAHRQ0AGiAIMQAAIh4gB0EBRg0AGiAIMQABIB5CCIaEIh4gB0ECRg0AGiAIMQACIB5CCIaECyEeQQAhCkQAAAAAAAAAACEhAkAgF0UNACAUIBMgESAHIBVqrSAfQh2JhSAehUKV+Kn6l7fem55/fkIoiKciAnFBAXRqLwEAIgRNDQAgAkEBaiEFIAdBEUkhEANAIAUhAgJAIBggBEEobGoiBCkDACAeUg0AIAQpAwggH1INACAEKAIQIAxHDQAgBCgCFCAHRw0AIBBFBEAgBCgCJCAHRw0BIAQoAiAgCCAHEJ0CDQELIAQoAhi4ISFBASEKDAILIAJBAWohBSAUIBMgAiARcUEBdGovAQAiBEsNAAsLIA1BgICAgHhyQYCAgIB4RwRAIAggDRCNAgsgCkUNAEEGIQIMCQtBBEEFIAYgD0siBBshAiAcuEQAAAAAAAAAACAEGyEhDAgLQQYhBCABIAYQswENCwsgBCAFaiACaiECQQEhDQwACwALIAotAABBAUcEQEEBIgIgASAOEEINChpEAAAAAAAAAAAhIQwFCyAAIAEgDCADIA4QOg0IDAULIAotAAAEQCABIA4QQg0IQQAhAkQAAAAAAAAAACEhDAQLIAAgASAMIAMgDhA0RQ0EDAcLQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEFTwRAIAU1AAAgBUEEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgBUH5t8AAIAYQnQIbaigCACECCyABIAI2AgQgAUEAOgABIAEgAiAESToAAAwHCyABIAJBBWo2AhBBAiECRAAAAAAAAAAAISEMAgtBASABKAIQIgIgASgCCGogASgCDCIEIAJJGyEFAkACQCAEIAJrIgZBACAEIAZPGyIGQQRPBEAgBSgAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAVB9bfAACAGEJ0CG2ooAgAhAgsgASACNgIEIAFBADoAASABIAIgBEk6AAAMBgsgASACQQRqNgIQQQIhAkQAAAAAAADwPyEhDAELQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEETwRAIAUoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAFQf63wAAgBhCdAhtqKAIAIQILIAEgAjYCBCABQQA6AAEgASACIARJOgAADAULIAEgAkEEajYCEEEHIQJEAAAAAAAAAAAhIQsgAiAWcq1CgICAgICAgJjDAIQhHiADKAIIIgIgAygCAEYEQCADEPoBCyADIAJBAWo2AgggAygCBCACQQR0aiICICE5AwggAiAeNwMACyAdQQFqIh1BgZL0AU8EQCADKAIIIgIgC08EQCADIAs2AgggCyECCyADKAIAIAJGBEAgAxD6AQsgAyACQQFqNgIIIAMoAgQgAkEEdGoiAkIANwMIIAIgIDcDAAsCQCABKAIQIgIgASgCDEkEQCABKAIIIAJqLQAAIgRBIEsNAQsgARCVAiEEIAEoAhAhAgsgASACQQFqIgU2AhACQAJAAkAgBEH/AXEiBEEsRwRAIARB3QBHDQFBAAwHCyAFIAEoAgxPDQEgASgCCCAFai0AACICQSFJDQEMAgsgASACNgIEIAFBAzoAASABIAIgASgCDEk6AAAMBAsgARCVAiECCyACQf8BcUHdAEcNAAsgAUEEOgABIAEgASgCECICNgIEIAEgAiABKAIMSToAAAwBCyABQQI6AAALQQELIQIgCUEQaiQAIAILnBQBFX8jAEHgAGsiAyQAIAMgATYCTCADQThqIANBzABqEJ8CAkACQAJAIAMoAjgiBUGAgICAeEcEQCADKAI8IQQCQAJAAkACQAJAAkACQCADKAJAIg1BBWsOCQQBBgAICAgIBQgLIAQpAABC4dzNu9fM3LLkAFINAQwICyAEKAAAQffSuaMGcyAEQQRqIgYvAABB7+4Bc3INAUEBIQYMBwsgBCkAAELwwsnb9uuctuEAUg0FQQIhBgwGCyAEKAAAQe7eifsGcyAGLwAAQeTyAXNyDQRBAyEGDAULQQQhBiAEKAAAQfTQyasGcyAEQQRqLQAAQfcAc3INAwwEC0EFIQYgBCkAAEL13MGT1+zcsu4AhSAEQQVqKQAAQvPKuaOXzJi25QCFhFANAwwCCyAEKAAAQeHEvZMHcyAEQQNqKAAAQfLolaMGc3INAUEGIQYMAgtBASELIANBzABqIANB3wBqQaCRwQAQjwEhDQwCC0EBIQsgBCANQYj9wABBBxCCAiENCyAFRQ0AIAQgBRCNAgsgAUGECE8EQCABEIECCwJAIAsEQCACQYQITwRAIAIQgQILIABBioCAgHg2AgAgACANNgIEDAELAkACQAJAAkACQAJAAkAgBkH/AXFBAWsOBgUEAwIBAAYLIANBCGogAhDqASADKAIIQQFxRQRAIABBiYCAgHg2AgAMBwsgAygCDCEBIABBioCAgHg2AgAgACABNgIEDAYLIANBKGogAhDqASADKAIoQQFxRQRAIABBiICAgHg2AgAMBgsgAygCLCEBIABBioCAgHg2AgAgACABNgIEDAULIANBIGogAhDqASADKAIgQQFxRQRAIABBh4CAgHg2AgAMBQsgAygCJCEBIABBioCAgHg2AgAgACABNgIEDAQLIANBGGogAhDqASADKAIYQQFxRQRAIABBhoCAgHg2AgAMBAsgAygCHCEBIABBioCAgHg2AgAgACABNgIEDAMLIAMgAjYCWAJAIANB2ABqEK0CRQRAIAMgAjYCTCADQThqIANBzABqEJ8CAn8gAygCOCIBQYCAgIB4RwRAIAMoAkAhBSADKAI8DAELIANBzABqIANB3wBqQdCRwQAQjwELIQQgAkGECE8EQCACEIECCyABQYCAgIB4Rw0BIABBioCAgHg2AgAgACAENgIEDAQLQYCAgIB4IQEgAkGECE8EQCACEIECCwsgACAFNgIMIAAgBDYCCCAAIAE2AgQgAEGFgICAeDYCAAwCCyADQRBqQdS/wABBAiACELYBIAMoAhQhAQJAAkAgAygCEEEBcUUEQCABQQJJDQFBDEEBEPICIgRFDQIgBEGAmMEAKAAANgAIIARB+JfBACkAADcAACAEQQwQ+wIhASAEQQwQjQILIABBioCAgHg2AgAgACABNgIEDAMLIABBhICAgHg2AgAgACABLQC6/kA6AAQMAgtBAUEMEPMCAAsgAyACNgI0AkAgA0E0ahCgA0UEQCADQTRqIANB3wBqQfCRwQAQjwEhBSACQYQISQ0BIAIQgQIMAQsgA0H0/cAANgJEIAMgAjYCSCADQQA2AjggA0HIAGohC0GEgICAeCEHQYSAgIB4IQhBhICAgHghCUGEgICAeCEKQYSAgIB4IQxBACEBA0AgAUEIaiEBAkACfwNAAkAgAyABQcz9wABqNgJAIAMgAUHE/cAAaigCACIGIAFByP3AAGooAgAiDRByIgU2AlggAyALIANB2ABqEJwDIgQ2AkwCQCADQcwAahCjAwRAIANB2ABqIAsQiQNFDQELIAMgBDYCPCADQQE2AjgCQAJAAkACQAJAIA1BBGsOCAMABgYCAQYEBgsgBigAAEHh2LH7BnMgBkEEai0AAEH3AHNyDQVBAAwHCyAGKQAAQvPK0aPHrZmywgCFIAZBCGoxAABC+QCFhEIAUg0EQQEMBgsgBikAAELh4MGT983dsvIAUg0DQQIMBQsgBigAAEHu3tGrBkcNAkEDDAQLIAYpAABC9dyFs5esmrbhAIUgBkEDaikAAEL2wqXjlsyYtuUAhYRCAFINAUEEDAMLIARBhAhPBEAgBBCBAgsgBUGECE8EQCAFEIECCyABQQhqIgFBMEcNAQwDCwtBBQshBiAFQYQITwRAIAUQgQILAkACQAJAAkACQAJAAkACQAJAAkAgBg4FAQIDBAUACyADQQA2AjggBEGECEkNCCAEEIECDAgLIAdBhICAgHhHBEBBASEBQZz8wABBBRCkAiEFDAULIANBADYCOCADQcwAaiAEEL0BIAMoAlAhBSADKAJMIgdBhICAgHhGBEBBhICAgHghB0EAIQEMBQsgAygCVCETIAUhDwwHCyAIQYSAgIB4RwRAQQEhAUHA/cAAQQkQpAIhBQwECyADQQA2AjggA0HMAGogBBC9ASADKAJQIQUgAygCTCIIQYSAgIB4RgRAQYSAgIB4IQhBACEBDAQLIAMoAlQhFCAFIRAMBgsgCUGEgICAeEcEQEEBIQFBuL/AAEEIEKQCIQUMAwsgA0EANgI4IANBzABqIAQQvQEgAygCUCEFIAMoAkwiCUGEgICAeEYEQEGEgICAeCEJQQAhAQwDCyADKAJUIRUgBSERDAULIApBhICAgHhHBEBBASEBQei/wABBBBCkAiEFDAILIANBADYCOCADQcwAaiAEEL0BIAMoAlAhBSADKAJMIgpBhICAgHhGBEBBhICAgHghCkEAIQEMAgsgAygCVCEWIAUhEgwECyAMQYSAgIB4RwRAQQEhAUGxusAAQQsQpAIhBQwCCyADQQA2AjggA0HMAGogBBC9ASADKAJQIQ4gAygCTCIMQYSAgIB4RgRAQQAhASAOIQUMAwsgAygCVCEXDAMLIAxBhICAgHhGDQELIAxBAEwNACAOIAwQjQILAkAgCkGEgICAeEYNACAKQQBMDQAgEiAKEI0CCwJAIAlBhICAgHhGDQAgCUEATA0AIBEgCRCNAgsCQCAIQYSAgIB4Rg0AIAhBAEwNACAQIAgQjQILAkAgB0GEgICAeEYNACAHQQBMDQAgDyAHEI0CCyACQYQITwRAIAIQgQILIAFFDQMgBEGECEkNAyAEEIECDAMLIAFBKEcNAQsLQYCAgIB4IAwgDEGEgICAeEYbIQFBgICAgHggCiAKQYSAgIB4RhshBEGAgICAeCAJIAlBhICAgHhGGyEFQYCAgIB4IAggCEGEgICAeEYbIQtBgICAgHggByAHQYSAgIB4RhshBiACQYQITwRAIAIQgQILIAAgFzYCOCAAIA42AjQgACABNgIwIAAgFjYCLCAAIBI2AiggACAENgIkIAAgFTYCICAAIBE2AhwgACAFNgIYIAAgFDYCFCAAIBA2AhAgACALNgIMIAAgEzYCCCAAIA82AgQgACAGNgIADAELIABBioCAgHg2AgAgACAFNgIECyADQeAAaiQAC5cQARd/IwBBEGsiCCQAAkACQCABKAIAIg0gASgCBCITRwRAIAEoAgwhFANAIAEgDUEYaiIVNgIAIA0oAgQhBQJAAkACQAJAAkACQCANKAIIIgJBC08EQCAFKQAAQseS0fq16JOnxgCFIAVBA2opAABC34a98uSo0qPfAIWEUA0CIAhBADYCDCAIQoCAgIAQNwIEDAELIAhBADYCDCAIQoCAgIAQNwIEIAJFDQILIAIgBWohDkEAIQpBASEJQQAhAwNAAn8gBSwAACICQQBOBEAgAkH/AXEhAiAFQQFqDAELIAUtAAFBP3EhBiACQR9xIQQgAkFfTQRAIARBBnQgBnIhAiAFQQJqDAELIAUtAAJBP3EgBkEGdHIhBiACQXBJBEAgBiAEQQx0ciECIAVBA2oMAQsgBEESdEGAgPAAcSAFLQADQT9xIAZBBnRyciECIAVBBGoLIQUgAkHBAGtBGkkgA3EEQCAKIgYgCCgCBEYEfyAIQQRqIAZBAUEBQQEQ3AEgCCgCCCEJIAgoAgwFIAYLIAlqQd8AOgAAIAggCkEBaiIKNgIMCwJ/QQEgAkEgcyACIAJB4QBrQRpJIgMbIgJBgAFJIgsNABpBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBiAIKAIEIAoiBGtLBH8gCEEEaiAEIAZBAUEBENwBIAgoAgwFIAQLIAgoAggiCWohBAJAIAtFBEAgAkE/cUGAf3IhCyACQQZ2IQwgAkGAEEkEQCAEIAs6AAEgBCAMQcABcjoAAAwCCyACQQx2IQcgDEE/cUGAf3IhDCACQf//A00EQCAEIAs6AAIgBCAMOgABIAQgB0HgAXI6AAAMAgsgBCALOgADIAQgDDoAAiAEIAdBP3FBgH9yOgABIAQgAkESdkFwcjoAAAwBCyAEIAI6AAALIAggBiAKaiIKNgIMIAUgDkcNAAsgCCgCBCERIApBBEkNAiAJIApqQQRrKAAAQd+g3aIERw0CQQEhAgwDCyAULQAARQ0DDAYLQQEhCUEAIQpBACERCyAJIApqIQxBACEGIAkhBUEAIQcDQCAGIQQCQCAFIgIgDEYiCwRAIAchDiAKIQQMAQsCfyACLAAAIgZBAE4EQCAGQf8BcSEDIAJBAWoMAQsgAi0AAUE/cSEDIAZBH3EhBSAGQV9NBEAgBUEGdCADciEDIAJBAmoMAQsgAi0AAkE/cSADQQZ0ciEDIAZBcEkEQCADIAVBDHRyIQMgAkEDagwBCyAFQRJ0QYCA8ABxIAItAANBP3EgA0EGdHJyIQMgAkEEagsiBSACayAEaiIGIQ4gA0Hf//8AcUHbAGtBZUsNAQsgByAJaiEDAkACQAJAAn8CQAJAAkACQAJAAkACQAJAIAQgB2siB0EDaw4LBAADAgUFBQUFBQEFC0EBIQIgAygAAEHBqtHCBEYNDCADKAAAQcuK5ZoFRg0MIAMoAAAiBEHQgs2aBUYhAiALDQwgDiEHIARB0ILNmgVHDQsMDAsgAykAAELBqtHC9MnUpNoAhSADQQVqKQAAQtKS6YrEqtKnzgCFhEIAUg0EQQEhAgwLC0EBIgIgAygAAEHDnr3aBHMgA0EEai8AAEHJigFzcg0FGgwKCyADKAAAQcOklaIEcyADQQRqLQAAQdMAc3INBkEBIQIMCQtBASECIAMvAABByq4BcyADQQJqIgQtAABB1ABzckUNCCADLwAAQcuKAXMgBC0AAEHZAHNyRQ0IIAMvAABB0IIBcyAELQAAQdQAc3IiBEUhAiALDQggDiEHIAQNBwwICyAHQQlJDQELQQAgBCAJakEJayICKQAAQsGGjaq06tSlxQCFIAJBCGoxAABC2QCFhEIAUg0BGkEBIQIMBgsgB0EGSQ0BQQELIQIgBCAJaiIPQQZrIgMoAABBwaCl2gRzIANBBGoiEi8AAEHFsgFzckUEQEEBIQIMBQsCQCAHQQpJIhYNACAPQQprIhApAABCw6SVotTIk6rJAIUgEEEIaiIXMwAAQsGYAYWEUARAQQEhAgwGCwJAIAdBCkYNACAPQQtrIhgpAABCw6SVotTIk6rJAIUgGEEDaikAAELEirmilamQptMAhYRCAFINAEEBIQIMBgsgECkAAELQgs2ahYqSqcEAhSAXMwAAQtOKAYWEQgBSDQBBASECDAULIAMoAABB0ILNmgVzIBIvAABB14gBc3JFBEBBASECDAULAkAgB0EISQ0AIA9BCGspAABC0ILNmvXqk6nEAFEEQEEBIQIMBgsgFg0AIA9BCmsiECkAAELQpKWylYjVossAhSAQQQhqMwAAQsWyAYWEQgBSDQBBASECDAULIAMoAABB04qNkgVzIBIvAABBxagBc3JFBEBBASECDAULAkAgAg0AIA9BCWsiAikAAELTio2S1YjVpcUAhSACQQhqMQAAQtkAhYRCAFINAEEBIQIMBQsgB0EHSQ0BIA9BB2siAigAAEHTio2SBXMgAkEDaiIDKAAAQdKK0ZoFc3JFBEBBASECDAULIAIoAABB06ahggVzIAMoAABB0ILNmgVzcg0BQQEhAgwECyAHQQVHDQELIAQgCWpBBWsiAigAAEHUnq2qBHMgAkEEai0AAEHOAHNyIgRFIQIgCw0CIA4hByAEDQEMAgsgDiEHIAIgDEcNAAtBACECCyARBEAgCSAREI0CCyACDQMgDSgCECANKAIUEHsNAwsgFSINIBNHDQALCyAAQYCAgIB4NgIADAELIAAgDRCUAgsgCEEQaiQAC/AKAwV8A38BfiAAvSIJQiCIpyIGQf////8HcSIHIAmnIghyBHwCQAJAIAdBgYDA/wdPDQAgCEEAIAdBgIDA/wdGGw0ADAELIABEAAAAAAAAJECgDwsCQCAIDQACQAJAAkACQAJAIAdBgIDA/wNHBEAgB0GAgMD/B0cNAQwFCyAJQgBTDQFEAAAAAAAAJEAPCyAGQYCAgP8DRg0CIAZBgICAgARGDQEMBAtEmpmZmZmZuT8PC0QAAAAAAABZQA8LRFNb2jpYTAlADwsgAEQAAAAAAAAAACAJQgBZGw8LAkAgB0GAgICPBE0EQEHw9sEAKwMARAAAAAAAAPA/QeD2wQArAwAiAUQAAAAAAAD0P6CjIgJEAAAAAAAA9D8gAaEiAyADIAKiIgO9QoCAgIBwg78iAkQAAAAAAAAGQKKhIAFEAAAAAAAABsCgRAAAAAAAAPQ/oCACoqGiIgEgAiACoiIERAAAAAAAAAhAoCABIAMgAqCiIAMgA6IiASABoiABIAEgASABIAFE705FSih+yj+iRGXbyZNKhs0/oKJEAUEdqWB00T+gokRNJo9RVVXVP6CiRP+rb9u2bds/oKJEAzMzMzMz4z+goqAiBaC9QoCAgIBwg78iAaIgAyAFIAFEAAAAAAAACMCgIAShoaKgIgMgAyACIAGiIgKgvUKAgICAcIO/IgEgAqGhRP0DOtwJx+4/oiABRPUBWxTgLz6+oqCgIgJBgPfBACsDACIDIAIgAUQAAADgCcfuP6IiBKCgRAAAAAAAAAhAoL1CgICAgHCDvyIBRAAAAAAAAAjAoCADoSAEoaEhAwwBCyAHQYCAwJ8ESwRARAAAAAAAAPB/RAAAAAAAAAAAIAZBAEobDwsgBkEATARARAAAAAAAAAAADwtEAAAAAAAA8H8PCyABIAlCgICAgHCDvyIEoiICIAAgBKEgAaIgACADoqAiAKAiAb0iCachBgJAAkAgCUIgiKciB0H//7+EBEwEQCAHQYD4//8HcUH/l8OEBE0NAiAHQYDovPsDaiAGcg0BIAAgASACoWVFDQJEAAAAAAAAAAAPCyAHQYCAwIQEayAGcgRARAAAAAAAAPB/DwsgAET+gitlRxWXPKAgASACoWRFDQFEAAAAAAAA8H8PC0QAAAAAAAAAAA8LQQAhBgJ8IAdB/////wdxQYCAgP8DSwR+QQBBgIDAACAHQRR2QQJqdiAHaiIHQf//P3FBgIDAAHJBEyAHQRR2IghrdiIGayAGIAlCAFMbIQYgACACQYCAQCAIQQFqdSAHca1CIIa/oSICoL0FIAkLQoCAgIBwg78iAUQAAAAAQy7mP6IiAyAAIAEgAqGhRO85+v5CLuY/oiABRDlsqAxhXCC+oqAiAqAiACAAIAAgACAAoiIBIAEgASABIAFE0KS+cmk3Zj6iRPFr0sVBvbu+oKJELN4lr2pWET+gokSTvb4WbMFmv6CiRD5VVVVVVcU/oKKhIgGiIAFEAAAAAAAAAMCgoyACIAAgA6GhIgEgACABoqChoUQAAAAAAADwP6AiAL0iCUIgiKcgBkEUdGoiB0GAgMAATgRAIAlC/////w+DIAetQiCGhL8MAQsCQAJAAkAgBkH/B0wEQCAGQYJ4Tg0DIABEAAAAAAAAYAOiIQAgBkG4cE0NASAGQckHaiEGDAMLIABEAAAAAAAA4H+iIQAgBkH+D0sNASAGQf8HayEGDAILIABEAAAAAAAAYAOiIQBB8GggBiAGQfBoTRtBkg9qIQYMAQsgAEQAAAAAAADgf6IhAEH9FyAGIAZB/RdPG0H+D2shBgsgACAGQf8Haq1CNIa/ogtEAAAAAAAA8D+iBUQAAAAAAADwPwsLlxACGH8DfiMAQUBqIgIkACACIAE2AgACQCACEKADRQRAIAIgAkE/akGgkMEAEI8BIQQgAEICNwMAIAAgBDYCCCABQYQISQ0BIAEQgQIMAQtBmKXAACEOIAJBmKXAADYCECACIAE2AhQgAkEANgIEIAJBFGohD0HopMAAIQFCAiEaQQIhBUECIQhBgICAgHghB0GAgICAeCEGQYGAgIB4IQkCQAJAAkACQANAAkAgAiABQQhqIgQ2AgwgAiABKAIAIAFBBGoiEigCABByIgo2AjggAiAPIAJBOGoQnAMiAzYCGAJ/AkACQCACQRhqEKMDBEAgAkE4aiAPEIkDRQ0BCwJAIAIoAgRFDQAgAigCCCIEQYQISQ0AIAQQgQILIAIgAzYCCCACQQE2AgQgASgCACEBAkACQAJAAkACQAJAIBIoAgBBBGsOBQQAAgcBBwsgASgAAEHj0JWbBnMgAUEEai0AAEHrAHNyDQZBAAwHCyABKQAAQuXwpaO36Juy5QBSDQFBAQwGCyABKAAAQe/q0YMHcyABQQRqIgQvAABB9egBc3INAkECDAULIAEpAABC9NK1q8bs07r0AFINA0EDDAQLIAEoAABB8MLNmwdHDQJBBAwDCyABKAAAQfPSnfMGcyAELwAAQeHYAXNyDQFBBQwCCyADQYQITwRAIAMQgQILIApBhAhPBEAgChCBAgsgDiAEIgFHDQMMAgtBBgshASAKQYQITwRAIAoQgQILAkACfwJAAkACQAJAAkACQAJAAkAgAUEBaw4GAgMEBQYAAQsgAkEANgIEIANBhAhJDQggAxCBAgwICyAHQYCAgIB4RwRAQeOkwABBBRCkAiEBIABCAjcDACAAIAE2AghBAQwHCyACQQA2AgQgAkEYaiADEEogAigCHCEBIAIoAhgiB0GAgICAeEYEQCAAQgI3AwAgACABNgIIQYCAgIB4IQdBAQwHCyACKQIsIRsgAigCKCEQIAIoAiQhCyACKAIgIRMgASERDAcLIBpCAlIEQEGYpMAAQQgQpAIhASAAQgI3AwAgACABNgIIQQEMBgsgAkEYaiACQQRqEJEBIAIpAxgiGkICUQRAIAIoAiAhASAAQgI3AwAgACABNgIIQQEMBgsgAikDICEcDAYLIAZBgICAgHhHBEBBoKTAAEEGEKQCIQEgAEICNwMAIAAgATYCCEEBDAULIAJBADYCBCACIAM2AjggAkEYaiACQThqEJ8CAn8gAigCGCIGQYCAgIB4RwRAIAIoAiAhFCACKAIcDAELIAJBOGogAkE/akHQkcEAEI8BCyEBIANBhAhPBEAgAxCBAgsgBkGAgICAeEYNAyABIQwMBQsgCEH/AXFBAkcEQEGmpMAAQQgQpAIhASAAQgI3AwAgACABNgIIQQEMBAsgAkEANgIEIAIgAzYCGCACQRhqEPECQf8BcSIIQQJHIgFFBEAgAkEYaiACQT9qQZCPwQAQjwEhFSAWIQgLIANBhAhPBEAgAxCBAgsgAQRAIAghFgwFCyAAQgI3AwAgACAVNgIIQQEMAwsgBUH/AXFBAkcEQEGUpMAAQQQQpAIhASAAQgI3AwAgACABNgIIQQEMAwsgAkEANgIEIAIgAzYCGCACQRhqEPECQf8BcSIFQQJHIgFFBEAgAkEYaiACQT9qQZCPwQAQjwEhFyAYIQULIANBhAhPBEAgAxCBAgsgAQRAIAUhGAwECyAAQgI3AwAgACAXNgIIQQEMAgsgCUGBgICAeEcEQEGupMAAQQYQpAIhASAAQgI3AwAgACABNgIIQQEhAUEBIQQMBwsgAkEYaiACQQRqEMUBIAIoAhwhDSACKAIYIglBgYCAgHhGBEAgAEICNwMAIAAgDTYCCEEBIQRBASEBDAgLIAIoAiAhGQwCCyAAQgI3AwAgACABNgIIQYCAgIB4IQZBAQshBEEBIQEMAwsgAigCDCIBIAIoAhAiDkcNAQsLAkACfwJAAkACQCAHQYCAgIB4RiIBRQRAIAIgGzcCLCACIBA2AiggAiALNgIkIAIgEzYCICACIBE2AhwgAiAHNgIYIAZBgICAgHhGIgQNASAIQf8BcUECRg0CIAVB/wFxQQJGDQMgACACKAIwNgIoIAAgAikCKDcCICAAIAL9AAIY/QsCECAAIAU6AEUgACAIOgBEIAAgFDYCNCAAIAw2AjAgACAGNgIsIAAgHDcDCCAAIBpCACAaQgJSGzcDACAAQYCAgIB4IAkgCUGBgICAeEYbNgI4IAAgDa0gGa1CIIaENwI8IAIoAhQiAUGECE8EQCABEIECCyACKAIERQ0KIAIoAggiAUGECEkNCgwJC0HjpMAAQQUQpQIhBCAAQgI3AwAgACAENgIIQQEhBAwFC0GgpMAAQQYQpQIhAyAAQgI3AwAgACADNgIIDAMLQaakwABBCBClAgwBC0GUpMAAQQQQpQILIQMgAEICNwMAIAAgAzYCCCAGRQ0AIAwgBhCNAgsgAkEYaiIAKAIAIgUEQCAAKAIEIAUQjQILIAAoAgwiBQRAIAAoAhAgBRCNAgsLIAlBgYCAgHhGDQELIAlBgICAgHhyQYCAgIB4Rg0AIA0gCRCNAgsCQCAGQf////8HcUUNACAERQ0AIAwgBhCNAgsCQCAHQYCAgIB4RyABcUUNACAHBEAgESAHEI0CCyALRQ0AIBAgCxCNAgsgAigCFCIBQYQITwRAIAEQgQILIAIoAgRFDQEgAigCCCIBQYQISQ0BCyABEIECCyACQUBrJAALiA0BF38jAEHQAGsiBCQAIARBBGogAUGk+MAAQQcQwAEgBEEQaiABQQxqQaT5wABBCRDAASAEQRxqIAFBGGpBxPnAAEEFEMABAkACQAJAAkBBMEEEEPICIggEQCAEKAIMIgxBBHQhAiAMQf///z9LDQEgBCgCCCERQQQhEiAMBEBBBCEDIAJBBBDyAiISRQ0CIBFBBGohCSAMQQxsIQoDQCAEQUBrIBEgB0EMbGoiAhCUAiACKAIEIQsgAigCCCEGIAohBSAJIQJBACEDAkADQCAGIAJBBGooAgBGBEAgAigCACALIAYQnQJFDQILIAJBDGohAiADQQFqIQMgBUEMayIFDQALQYCAgIAEIQMLIAQgAzYCTCASIAdBBHRqIAT9AAJA/QsCACAHQQFqIgcgDEcNAAsLIAQoAhgiCUEEdCECQQAhAyAJQf///z9LDQIgBCgCFCENQQQhEyAJBEBBBCEDIAJBBBDyAiITRQ0DIAQoAiBBBGohDiANQQRqIQogBCgCJCIPQQxsIRQgCUEMbCEQQQAhBwNAIARBQGsgDSAHQQxsaiICEJQCIAIoAgQhCyACKAIIIQYgECEFIAohAkEAIQMgBAJ/AkADQCAGIAJBBGooAgBGBEAgAigCACALIAYQnQJFDQILIAJBDGohAiADQQJrIQMgBUEMayIFDQALQYCAgIAEDAELQQAgA2sgD0UNABogFCEFIA4hAgJ/A0ACQCACQQRqKAIAIAZHDQAgAigCACALIAYQnQINAEEBDAILIAJBDGohAiAFQQxrIgUNAAtBAAsgA2sLNgJMIBMgB0EEdGogBP0AAkD9CwIAIAdBAWoiByAJRw0ACwsgBEEoaiABQSRqQez5wABBARDAASAEKAIwIgpBBHQhAkEAIQMgCkH///8/Sw0DIAQoAiwhDkEEIQ8gCgRAQQQhAyACQQQQ8gIiD0UNBCAEKAIgQQRqIRUgDUEEaiEUIAQoAiQiFkEMbCEXIAlBDGwhGEEAIQcDQCAEQUBrIA4gB0EMbGoiAhCUAkGAgICABCEQAkAgCUUNACACKAIEIQsgAigCCCEGQQAhAyAYIQUgFCECA0ACQCAGIAJBBGooAgBGBEAgAigCACALIAYQnQJFDQELIAJBDGohAiADQQJrIQMgBUEMayIFDQEMAgsLIBZFBEBBACADayEQDAELIBchBSAVIQICfwNAAkAgAkEEaigCACAGRw0AIAIoAgAgCyAGEJ0CDQBBAQwCCyACQQxqIQIgBUEMayIFDQALQQALIANrIRALIAQgEDYCTCAPIAdBBHRqIAT9AAJA/QsCACAHQQFqIgcgCkcNAAsLIARBNGogAUEwakGM+sAAQQMQwAEgBCgCPCIFQQR0IQJBACEDIAVB////P0sNBCAEKAI4IQdBBCELIAUEQEEEIQMgAkEEEPICIgtFDQUgByECIAshAyAFIQYDQCAEQUBrIAIQlAIgBEEANgJMIAMgBP0AAkD9CwIAIANBEGohAyACQQxqIQIgBkEBayIGDQALCyAIIAU2AiwgCCALNgIoIAggBTYCJCAIIAo2AiAgCCAPNgIcIAggCjYCGCAIIAk2AhQgCCATNgIQIAggCTYCDCAIIAw2AgggCCASNgIEIAggDDYCACAAQQQ2AgggACAINgIEIABBBDYCACAFBEAgByECA0AgAigCACIDBEAgAkEEaigCACADEI0CCyACQQxqIQIgBUEBayIFDQALCyAEKAI0IgIEQCAHIAJBDGwQjQILIAoEQCAOIQIDQCACKAIAIgMEQCACQQRqKAIAIAMQjQILIAJBDGohAiAKQQFrIgoNAAsLIAQoAigiAgRAIA4gAkEMbBCNAgsgBCgCICEGIAQoAiQiAwRAIAYhAgNAIAIoAgAiBQRAIAJBBGooAgAgBRCNAgsgAkEMaiECIANBAWsiAw0ACwsgBCgCHCICBEAgBiACQQxsEI0CCyAJBEAgDSECA0AgAigCACIDBEAgAkEEaigCACADEI0CCyACQQxqIQIgCUEBayIJDQALCyAEKAIQIgIEQCANIAJBDGwQjQILIAwEQCARIQIDQCACKAIAIgMEQCACQQRqKAIAIAMQjQILIAJBDGohAiAMQQFrIgwNAAsLIAQoAgQiAgRAIBEgAkEMbBCNAgsgBEHQAGokAA8LQQRBMBDCAwALIAMgAhDzAgALIAMgAhDzAgALIAMgAhDzAgALIAMgAhDzAgALvA4CFn8FfiMAQTBrIgIkACABQYQISSABQYAIT3FFBEAgARCaAyEBCyACIAE2AgQCQAJAIAJBBGoQoANFBEAgAkEEaiACQS9qQcCSwQAQjwEhAyABQYQISQ0BIAEQgQIMAQtB4PrAACEGIAJB4PrAADYCFCACIAE2AhggAkEANgIIIAJBGGohDEG4+sAAIQFBgYCAgHghB0GBgICAeCEIQYGAgIB4IQlBgYCAgHghCkGBgICAeCELA0ACQCACIAFBCGoiAzYCECACIAEoAgAgAUEEaiINKAIAEHIiBDYCKCACIAwgAkEoahCcAyIFNgIcAkACQAJAAkACQAJAAkACQAJAAkACQCACQRxqEKMDBEAgAkEoaiAMEIkDRQ0BCwJAIAIoAghFDQAgAigCDCIDQYQISQ0AIAMQgQILIAIgBTYCDCACQQE2AghBBSEDIAEoAgAhBgJAAkACQAJAAkAgDSgCACIBQQprQR93DgYABAMEAgEECyAGQa/uwAAgARCdAkUEQEEAIQMMBAsgBkG57sAAIAEQnQJFBEBBASEDDAQLIAFBDmsOBwIDAwMBAwADCyAGQaT6wAAgARCdAkUEQEECIQMMAwsgAUEOaw4FAQICAgACCyAGQcPuwAAgARCdAkUEQEEDIQMMAgsgAUEORw0BC0EFQQQgBkHV7sAAIAEQnQIbIQMLIARBhAhPBEAgBBCBAgsgAw4FAgMEBQYBCyAFQYQITwRAIAUQgQILIARBhAhPBEAgBBCBAgsgBiADIgFHDQsMCgsgAkEANgIIIAVBhAhJDQggBRCBAgwICyAHQYGAgIB4RwRAQa/uwABBChCkAiEDDAULIAJBHGogAkEIahBUIAIoAiAhAyACKAIcIgdBgYCAgHhGBEBBgYCAgHghBwwFCyACKAIkIQ4gAyEUDAcLIAhBgYCAgHhHBEBBue7AAEEKEKQCIQMMBAsgAkEcaiACQQhqEFQgAigCICEDIAIoAhwiCEGBgICAeEYEQEGBgICAeCEIDAQLIAIoAiQhDyADIRUMBgsgCUGBgICAeEcEQEGk+sAAQRQQpAIhAwwDCyACQRxqIAJBCGoQVCACKAIgIQMgAigCHCIJQYGAgIB4RgRAQYGAgIB4IQkMAwsgAigCJCEQIAMhFgwFCyAKQYGAgIB4RwRAQcPuwABBEhCkAiEDDAILIAJBHGogAkEIahBUIAIoAiAhAyACKAIcIgpBgYCAgHhGBEBBgYCAgHghCgwCCyACKAIkIREgAyEXDAQLIAtBgYCAgHhHBEBB1e7AAEEOEKQCIQMgC0GAgICAeEYNAwwCCyACQRxqIAJBCGoQVCACKAIgIRIgAigCHCILQYGAgIB4RgRAIBIhAwwDCyACKAIkIRMMAwsgC0GBgICAeEwNAQsgEwRAIBIhAQNAIAEoAgAiBARAIAFBBGooAgAgBBCNAgsgAUEMaiEBIBNBAWsiEw0ACwsgC0UNACASIAtBDGwQjQILAkAgCkGCgICAeEgNACARBEAgFyEBA0AgASgCACIEBEAgAUEEaigCACAEEI0CCyABQQxqIQEgEUEBayIRDQALCyAKRQ0AIBcgCkEMbBCNAgsCQCAJQYKAgIB4SA0AIBAEQCAWIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQjQILIAFBDGohASAQQQFrIhANAAsLIAlFDQAgFiAJQQxsEI0CCwJAIAhBgoCAgHhIDQAgDwRAIBUhAQNAIAEoAgAiBARAIAFBBGooAgAgBBCNAgsgAUEMaiEBIA9BAWsiDw0ACwsgCEUNACAVIAhBDGwQjQILAkAgB0GCgICAeEgNACAOBEAgFCEBA0AgASgCACIEBEAgAUEEaigCACAEEI0CCyABQQxqIQEgDkEBayIODQALCyAHRQ0AIBQgB0EMbBCNAgsgAigCGCIBQYQITwRAIAEQgQILIAIoAghFDQMgAigCDCIBQYQISQ0DIAEQgQIMAwsgAigCECIBIAIoAhQiBkcNAQsLIAtBgYCAgHhGIQEgCkGBgICAeEYhAyAJQYGAgIB4RiEEIAhBgYCAgHhGIQUgB0GBgICAeEYhDCATrUIghiEYIBKtIRkgEa1CIIYhGiAXrSEbIBCtQiCGIRwgAigCGCINQYQITwRAIA0QgQILQYCAgIB4IAsgARshAUGAgICAeCAKIAMbIQNBgICAgHggCSAEGyEEQYCAgIB4IAggBRshBUGAgICAeCAHIAwbIQwgGCAZhCEYIBogG4QhGSAWrSAchCEaIBWtIA+tQiCGhCEbIBStIA6tQiCGhCEcAkAgAigCCEUNACACKAIMIg1BhAhJDQAgDRCBAgsgACAYNwI0IAAgATYCMCAAIBk3AiggACADNgIkIAAgGjcCHCAAIAQ2AhggACAbNwIQIAAgBTYCDCAAIBw3AgQgACAMNgIADAELIABBgYCAgHg2AgAgACADNgIECyACQTBqJAAL5g4CC38BeyMAQeAAayIEJAACQCABKAIQIgMgASgCDEkEQCABKAIIIANqLQAAIgNBIU8NAQsgARCVAiEDC0HdACEGQQEhCgJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIANB/wFxIgNB2wBrDiEGAQEBAQEBAQEBAQMBAQEBAQEBBAEBAQEBAgEBAQEBAQUACyADQSJGDQkLIARBKGogARBgIAAgBCgCKAR/QYWAgIB4BSAAIAQrAzA5AwhBgoCAgHgLNgIADBALQQEgASgCECIDIAEoAghqIAEoAgwiBiADSRshAgJAIAYgA2siBUEAIAUgBk0bIgVBBE8EQCACKAAAQfTk1asGRg0IIAVBBEcNAQsgAUEQQQwgAkH1t8AAIAUQnQIbaigCACEDCyABIAM2AgQgAUEAOgABIABBhYCAgHg2AgAgASADIAZJOgAADA8LQQEgASgCECIDIAEoAghqIAEoAgwiBiADSRshAgJAIAYgA2siBUEAIAUgBk0bIgVBBU8EQCACNQAAIAJBBGoxAABCIIaEQubCsZvXDFENBiAFQQVHDQELIAFBEEEMIAJB+bfAACAFEJ0CG2ooAgAhAwsgASADNgIEIAFBADoAASAAQYWAgIB4NgIAIAEgAyAGSToAAAwOC0EBIAEoAhAiAyABKAIIaiABKAIMIgYgA0kbIQICQCAGIANrIgVBACAFIAZNGyIFQQRPBEAgAigAAEHu6rHjBkYNBCAFQQRHDQELIAFBEEEMIAJB/rfAACAFEJ0CG2ooAgAhAwsgASADNgIEIAFBADoAASAAQYWAgIB4NgIAIAEgAyAGSToAAAwNC0H9ACEGQQAhCgsgBEEANgIIIARCgICAgIABNwMAIARBADYCFCAEQoCAgICAATcCDCACQYABTQRAIAEgASgCEEEBaiIDNgIQAkAgASgCDCADSwRAIAEoAgggA2otAAAiBUEgSw0BCyABEJUCIQUgASgCECEDCyABIAMgBUH/AXEgBkYiBWo2AhAgBQ0GIAJBAWohCyAKDQUgBEEsaiENQQAhAkEIIQxBDCEFA0AgBEFAayABQQEQTiAEKAJAIghBgICAgHhGBEAgAEGFgICAeDYCAAwNCyAEKAJIIQkgBCgCRCEHIARBQGsgASALEEEgBCgCQEGFgICAeEYEQCAAQYWAgIB4NgIAIAhFDQ0gByAIEI0CDA0LIAQgBP0AA0AiDv0LA1AgDSAO/QsCACAEKAIMIAJGBEAgBEEMahD5ASAEKAIQIQwLIAUgDGoiA0EEayAJNgIAIANBCGsgBzYCACADQQxrIAg2AgAgAyAE/QACKP0LAgAgAyAEKAI4NgIQIAQgAkEBaiICNgIUAkAgASgCECIDIAEoAgxJBEAgASgCCCADai0AACIHQSBLDQELIAEQlQIhByABKAIQIQMLIAEgA0EBaiIINgIQIAdB/wFxQSxHBEAgB0H/AXEgBkYNCEEDDAsLAkAgASgCDCAISwRAIAEoAgggCGotAAAiA0EhTw0BCyABEJUCIQMLIAVBIGohBSADQf8BcSAGRw0ACwwICyAAQYWAgIB4NgIAIAFBAjoAAAwKCyAAQYCAgIB4NgIAIAEgA0EEajYCEAwKCyAAQQA6AAQgAEGBgICAeDYCACABIANBBWo2AhAMCQsgAEEBOgAEIABBgYCAgHg2AgAgASADQQRqNgIQDAgLIARBKGogAUEAEE4gACAEKAIoQYCAgIB4RwR/IAAgBCgCMDYCDCAAIAQpAig3AgRBg4CAgHgFQYWAgIB4CzYCAAwHC0EIIQlBACEFQQAhAgNAIARBKGogASALEEEgBCgCKEGFgICAeEYNAiAEIAT9AAMo/QsDGCAEKAIAIAJGBEAgBBD6ASAEKAIEIQkLIAUgCWogBP0AAxj9CwMAIAQgAkEBaiICNgIIAkAgASgCECIDIAEoAgxJBEAgASgCCCADai0AACIHQSBLDQELIAEQlQIhByABKAIQIQMLIAEgA0EBaiIINgIQIAdB/wFxQSxHBEAgB0H/AXEgBkYNAkEDDAULAkAgASgCDCAISwRAIAEoAgggCGotAAAiA0EgSw0BCyABEJUCIQMLIAVBEGohBSADQf8BcSAGRw0ACwwCCyAKDQMgACAEKQIQNwIEIAAgBCgCDDYCACAEKAIEIQAgBCgCCCIDBEAgACEBA0AgARDgASABQRBqIQEgA0EBayIDDQALCyAEKAIAIgFFDQUgACABQQR0EI0CDAULIABBhYCAgHg2AgAMAwsgASgCECEDQQQLIQYgASADNgIEIAEgBjoAASAAQYWAgIB4NgIAIAEgAyABKAIMSToAAAwBCyAAIAQoAgg2AgwgACAEKQMANwIEIABBhICAgHg2AgAgBEEMahDVAQwBCyAEQQxqENUBIAQoAgQhACAEKAIIIgMEQCAAIQEDQCABEOABIAFBEGohASADQQFrIgMNAAsLIAQoAgAiAUUNACAAIAFBBHQQjQILIARB4ABqJAALhg0CBn8BeyMAQRBrIgckAAJAIAAoAhAiAiAAKAIMSQRAIAAoAgggAmotAAAiAkEhTw0BCyAAEJUCIQILAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkAgAkH/AXEiAkHbAGsOIQYBAQEBAQEBAQEBBAEBAQEBAQEDAQEBAQEFAQEBAQEBBwALIAJBIkYNAQsCQAJAIAAoAhAiBCAAKAIMIgNJBEAgACgCCCIFIARqLQAAIgJBLUYNASACQTBrQf8BcUEKSQ0CCyAAIAQ2AgQgAEEAOgABIAAgAyAESzoAAAwLCyAAIARBAWoiBDYCEAtBACADIARNDQcaIAQhAgNAIAIgBWotAABBOmtB/wFxIgFB9QFNDQcgAyACQQFqIgJHDQALIAMhAgwGCyAAKAIQQQFqIQIDQEEBIAAoAggiBCACaiAAKAIMIgEgAkkbIQMCQAJ/IAEgAmsiBUEAIAEgBU8bIgVBD00EQCAHIAMgBRBdIAf9AAQAIgj9DCIiIiIiIiIiIiIiIiIiIiL9IyAI/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAI/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAP9AAAAIgj9DCIiIiIiIiIiIiIiIiIiIiL9IyAI/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAI/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIDBEAgA2ggAmoiAiABTw0BIAIgBGotAAAiA0HcAEcEQCADQSJHDQIgACACQQFqNgIQQQAhAQwNCyACQQFqIgMgAU8NAQJAAkAgAyAEai0AACIBQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgAUEiRw0CCyACQQJqIQIMAgsgAkEQaiECDAELIAAgAhCzAQ0JIAJBBmohAgwACwALQQEgACgCECICIAAoAghqIAAoAgwiASACSRshAwJAIAEgAmsiBUEAIAEgBU8bIgVBBE8EQCADKAAAQe7qseMGRgRAIAAgAkEEajYCEEEAIQEMCwsgBUEERw0BCyAAQRBBDCADQf63wAAgBRCdAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACABIAJLOgAADAcLQQEgACgCECICIAAoAghqIAAoAgwiASACSRshAwJAIAEgAmsiBUEAIAEgBU8bIgVBBU8EQCADNQAAIANBBGoxAABCIIaEQubCsZvXDFEEQCAAIAJBBWo2AhBBACEBDAoLIAVBBUcNAQsgAEEQQQwgA0H5t8AAIAUQnQIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgASACSzoAAAwGC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgEgAkkbIQMCQCABIAJrIgVBACABIAVPGyIFQQRPBEAgAygAAEH05NWrBkYEQCAAIAJBBGo2AhBBACEBDAkLIAVBBEcNAQsgAEEQQQwgA0H1t8AAIAUQnQIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgASACSzoAAAwFCyAAQd0AIAEQOSEBDAULIABB/QAgARA5IQEMBAsgAiAERw0BIAFB9gFJCyECIAAgBDYCBCAAQQc6AAEgACACOgAADAELIAAgAjYCEAJAAkACfwJAAkAgBCAFai0AAEEwRgRAQQEhASACIARBAWoiBEsNAQsgAiADTw0EIAIgBWotAABBLkcNBEEBIQEgACACQQFqIgY2AhBBACADIAZNDQIaIAYhAgNAIAIgBWotAABBOmtB/wFxIgRB9QFNDQIgAyACQQFqIgJHDQALIAMhAgwBCyAAIAQ2AgQgAEEHOgABIAAgAyAESzoAAAwFCyACIAZHDQEgBEH2AUkLIQIgACAGNgIEIABBBzoAASAAIAI6AAAMAwsgACACNgIQC0EAIQEgAiADTw0BIAIgBWotAABBIHJB5QBHDQEgAyACQQFqIgRLBEBBAUECIAQgBWotAABBK2tB/QFxGyACaiEECyAAIAQ2AhBBACECAkAgAyAESwRAIAQhAgJAA0AgAiAFai0AAEE6a0H/AXEiAUH1AU0NASACQQFqIgIgA0kNAAsgAyECCyACIARHDQEgAUH2AUkhAgsgACAENgIEIABBBzoAASAAIAI6AAAMAQsgACACNgIQQQAhAQwBC0EBIQELIAdBEGokACABC70OAQ1/IwBBsAFrIgMkAEEBIQwgASgCpAEhDSABLQAAIQ4gA0GoAWogAhCTAyADKAKsASEKAkAgAygCqAEiC0UEQCAKIQIMAQsgAyAKNgKUASADIAs2ApABAkACQAJAAkACfwJAIAEoAigiBEGBgICAeEYEQCABKAIsIghBgICAgHhHGkECQQMgAS0AgAEiBUECRhsaIAEtAIEBIQcgASgCaCEJIAEoAnQhBiADQagBaiALEJMDIAMoAqwBIQIgAygCqAEiBEUNBiADIAI2AqQBIAMgBDYCoAEgA0HIAGpB3bjAAEEGEIADIAMoAkwhAiADKAJIQQFGDQUgA0GkAWoiBEHSuMAAQQQQciACEJ0DIANBQGsgAS0AggFBAnQiAigCwKJBIAIoApiiQRCAAyADKAJEIQIgAygCQEEBRg0FIARB9LjAAEEIEHIgAhCdAyAFQQJHBEAgA0E4akG8usAAQbG6wAAgBUEBcRtBCxCAAyADKAI8IQIgAygCOEEBRg0GIARBrLrAAEEFEHIgAhCdAwsgCEGAgICAeEYNASADQTBqIANBoAFqIAFBLGoQfiADKAIwQQFxRQ0BIAMoAjQhAgwFCyABKAJkIQcgA0GoAWogCxCTAyADKAKsASECIAMoAqgBIgVFDQUgAyACNgKcASADIAU2ApgBIANBiAFqQda4wABBBxCAAyADKAKMASECIAMoAogBQQFGDQMgA0GcAWoiBUHSuMAAQQQQciACEJ0DAkAgBEGAgICAeEYNACADQYABaiADQZgBaiABQShqEH4gAygCgAFBAXFFDQAgAygChAEhAgwECyAHQYCAgIB4RwRAIAEoAogBIQggASgCfCEHIAEoApQBIQkgA0GoAWogAygCmAEQkwMgAygCrAEhAiADKAKoASIERQ0EIAMgAjYCpAEgAyAENgKgASADQfgAaiABLQCgAUECdCICKAKAokEgAigC6KFBEIADIAMoAnwhAiADKAJ4QQFGDQMgA0GkAWoiBkHWucAAQQQQciACEJ0DIANB8ABqIAEoAmggASgCbBCAAyADKAJ0IQIgAygCcEEBRg0DIAZB6LvAAEEIEHIgAhCdAyADQegAaiADQaABakHwu8AAQQcgASgCdCABKAJ4EMMBIAMoAmhBAXEEQCADKAJsIQIMBAsgB0GAgICAeEcEQCADKAKgARogA0HgAGogASgCgAEgASgChAEQgAMgAygCZCECIAMoAmBBAUYNBCAGQfe7wABBBhByIAIQnQMLIAhBgICAgHhHBEAgAygCoAEaIANB2ABqIAEoAowBIAEoApABEIADIAMoAlwhAiADKAJYQQFGDQQgBkH9u8AAQQcQciACEJ0DCyAJQYCAgIB4RwRAIAMoAqABGiADQdAAaiABKAKYASABKAKcARCAAyADKAJUIQIgAygCUEEBRg0EIAZB6rTAAEEGEHIgAhCdAwsgAygCpAEhAiAFQf26wABBCBByIAIQnQMLIAMoApwBDAELIAdBAkcEQCADKAKgARogA0EoakGsu8AAQZe7wAAgB0EBcSICG0EHQREgAhsQgAMgAygCLCECIAMoAihBAUYNBCAEQda5wABBBBByIAIQnQMLAkAgCUGAgICAeEYNACADQSBqIANBoAFqQei7wABBCCABQegAahDoASADKAIgQQFxRQ0AIAMoAiQhAgwECwJAIAZBgICAgHhGDQAgA0EYaiEJIwBBIGsiBiQAIANBoAFqIg8oAgAhAgJAAkAgAUH0AGoiBSgCAEGAgICAeEcEQCAFKAIEIQRBASEHIAUoAgghBSAGQRRqIAIQ8AIgBigCGCECIAYoAhRFDQIgBUUNASAFQQxsIQggBigCHCEHIARBCGohBQNAAkAgBkEIaiAFQQRrKAIAIAUoAgAQgAMgBigCDCEEIAYoAghBAXENACACIAcgBBCFAyAFQQxqIQUgB0EBaiEHIAhBDGsiCA0BDAMLC0EBIQcgAkGECEkEQCAEIQIMAwsgAhCBAiAEIQIMAgtBgQhBgAggAi0AABshAgsgD0EEakHwu8AAQQcQciACEJ0DQQAhBwsgCSACNgIEIAkgBzYCACAGQSBqJAAgAygCGEEBcUUNACADKAIcIQIMBAsgAygCpAELIQIgA0GUAWoiBEHHuMAAQQsQciACEJ0DIA5BDkcEQCADQRBqIAEgCxAxIAMoAhQhAiADKAIQQQFxDQQgBEGUvMAAQQoQciACEJ0DCyANQYCAgIB4RwRAIANBCGogASgCqAEgASgCrAEQgAMgAygCDCECIAMoAghBAXENBCAEQfe7wABBBhByIAIQnQMLIAohAkEAIQwMBAsgAygCpAEiAUGECEkNACABEIECCyADKAKcASIBQYQISQ0BIAEQgQIMAQsgAygCpAEiAUGECEkNACABEIECCyAKQYQISQ0AIAoQgQILIAAgAjYCBCAAIAw2AgAgA0GwAWokAAuTDAIPfwl7IwBBQGoiDSQAIAIEQCABIAJBBnRqIREgAP0AAhAhFCAA/QACACEVA0AgDSAB/QAAACAT/Q0DAgEABwYFBAsKCQgPDg0MIhf9DJgvikKRRDdxz/vAtaXbten9rgH9CwQAIA0gAf0AABAgE/0NAwIBAAcGBQQLCgkIDw4NDCIY/QxbwlY58RHxWaSCP5LVXhyr/a4B/QsEECANIAH9AAAgIBP9DQMCAQAHBgUECwoJCA8ODQwiFv0MmKoH2AFbgxK+hTEkw30MVf2uAf0LBCAgDSAB/QAAMCAT/Q0DAgEABwYFBAsKCQgPDg0MIhn9DHRdvnL+sd6Apwbcm3Txm8H9rgH9CwQwIAFBQGshASAV/RsDIQkgFf0bAiEKIBX9GwEhCCAV/RsAIQQgFP0bAyEFIBT9GwIhBiAU/RsBIQcgFP0bACEDQQAhEEEQIQsDQAJAIAtBPE0EQCAQQQFqIRAgC0ECdEHYucEAaiEOQQAhDCAEIQIgFyESIBghFyAWIRggGSEWIAghBCAKIQggCSEKA0AgDCANaiIJ/QAEACETIAkgGCAW/Q0EBQYHCAkKCwwNDg8QERITIBL9rgEgEiAX/Q0EBQYHCAkKCwwNDg8QERITIhJBA/2tASASQQf9rQH9USASQRL9rQH9USASQQ79qwH9USASQRn9qwH9Uf2uASAWIBP9DQgJCgsICQoLDA0ODwwNDg8iEkER/c0BIBJBCv2tAf1RIBJBE/3NAf1R/QwAAAAAAAAAAAAAAAAAAAAAIhn9DQABAgMICQoLHB0eHxwdHh/9rgEiGiAT/Q0AAQIDAAECAwQFBgcEBQYHIhJBEf3NASASQQr9rQH9USASQRP9zQH9USAZ/Q0cHR4fHB0eHwABAgMICQoLIBr9rgEiGSAMIA5q/QACAP2uAf0LBAAgA0EadyADQRV3cyADQQd3cyAFaiAGIAdzIANxIAZzaiAT/RsAaiIFIAQgCHMgAnEgBCAIcXMgAkEedyACQRN3cyACQQp3c2pqIglBHncgCUETd3MgCUEKd3MgCSACIARzcSACIARxc2ogE/0bASAGaiAFIApqIgUgAyAHc3EgB3NqIAVBGncgBUEVd3MgBUEHd3NqIgZqIgpBHncgCkETd3MgCkEKd3MgCiACIAlzcSACIAlxc2ogE/0bAiAHaiAGIAhqIgYgAyAFc3EgA3NqIAZBGncgBkEVd3MgBkEHd3NqIgdqIghBHncgCEETd3MgCEEKd3MgCCAJIApzcSAJIApxc2ogE/0bAyADaiAEIAdqIgcgBSAGc3EgBXNqIAdBGncgB0EVd3MgB0EHd3NqIgNqIQQgAiADaiEDIAxBEGoiDEHAAEYNAiALQTlJIQ8gBCECIBchEiALQQRqIQsgGCEXIBYhGCAZIRYgCCEEIAohCCAJIQogDw0ACwtBAEEEQcAAIAtrQdi7wQAQogEACyALQQRqIQsgEEEDRw0AC0EAIQ8DQCANIA9qIgJBDGooAgAgA2ogAkEIaigCACAHaiACQQRqKAIAIAZqIAIoAgAgA0EadyADQRV3cyADQQd3cyAFaiAGIAdzIANxIAZzamoiAiAJaiIFIAMgB3NxIAdzaiAFQRp3IAVBFXdzIAVBB3dzaiIJIApqIgYgAyAFc3EgA3NqIAZBGncgBkEVd3MgBkEHd3NqIgsgCGoiByAFIAZzcSAFc2ogB0EadyAHQRV3cyAHQQd3c2oiDiAEaiEDIAggCnMgBHEgCCAKcXMgBEEedyAEQRN3cyAEQQp3c2ogAmoiAkEedyACQRN3cyACQQp3cyACIAQgCHNxIAQgCHFzaiAJaiIMQR53IAxBE3dzIAxBCndzIAwgAiAEc3EgAiAEcXNqIAtqIgtBHncgC0ETd3MgC0EKd3MgCyACIAxzcSACIAxxc2ogDmoiDiEEIAshCCAMIQogAiEJIA9BEGoiD0HAAEcNAAsgACAD/REgB/0cASAG/RwCIAX9HAMgFP2uASIU/QsCECAAIA79ESAI/RwBIAr9HAIgAv0cAyAV/a4BIhX9CwIAIAEgEUcNAAsLIA1BQGskAAuiFAIUfwJ7IwBBEGsiDCQAIAMoAggiBSADKAIARgRAIAMgBUEBQQFBARDcASADKAIIIQULIAMgBUEBajYCCCADKAIEIAVqQfsAOgAAIAJBKGwhEAJAIAJFBEAgDCACNgIIIAxChICAgMAANwIAQQQhBCAMIBBBBGo2AgwMAQsCQAJAAkAgEEEEEPICIgkEQCACIQcDQCAOIBBHBEBBASEKQQEhCwJAIAEoAggiBkUNACABKAIEIQUgBkEBEPICIgtFDQQgBkUNACALIAUgBvwKAAALAkAgASgCFCIIRQ0AIAEoAhAhBSAIQQEQ8gIiCkUNBSAIRQ0AIAogBSAI/AoAAAsCQCABKAIgIgRFBEBBASENDAELIAEoAhwhBSAEQQEQ8gIiDUUNBiAERQ0AIA0gBSAE/AoAAAsgCSAOaiIFIAY2AgAgBUEkaiABLQAkOgAAIAVBIGogBDYCACAFQRxqIA02AgAgBUEYaiAENgIAIAVBFGogCDYCACAFQRBqIAo2AgAgBUEMaiAINgIAIAVBCGogBjYCACAFQQRqIAs2AgAgDkEoaiEOIAFBKGohASAHQQFrIgcNAQsLAkAgAkEBRg0AIAJBFU8EQEEAIQUjAEGAIGsiASQAAkACQEHAmgwgAiACQcCaDE8bIgQgAiACQQF2ayIHIAQgB0sbIgRB5wBPBEAgBEEobCEPIAdBs+bMGUsNAkEEIQUgD0EEEPICIgdFDQIgAUEANgIIIAEgBzYCBCABIAQ2AgAgCSACIAcgBCACQcEASSAMEDUgARDhAQwBCyAJIAIgAUHmACACQcEASSAMEDULIAFBgCBqJAAMAgsgBSAPEPMCAAsjAEEgayIRJAAgCUEoaiEHIAkgAkEobGohFiAJIQQDQCAHIQUgBEE4aigCACIOIARBPGooAgAiFCAEQRBqKAIAIARBFGooAgAQbQRAIAT9AAJAIRggBf0AAgAhGSAFIAVBKGsiBCkCADcCACAFIAT9AAII/QsCCCAFIAT9AAIY/QsCGCARIBn9CwMQIBEgGP0LAwAgBSEPAkAgBCAJIgFGDQAgDiAUaiEXIAUhAQNAIAEhDyAEIQEgD0FAaigCACIKIA9BPGsoAgBqIRVBACESQQAhCCAOIQZBACELAkACQANAIAghBAJAIAsiB0H//wNxBEBBACELDAELIAYgF0YNAiAGLAAAIgdBAE4EQCAGQQFqIQYgB0H/AXEhB0EAIQsMAQsgBi0AAUE/cSEIIAdBH3EhCyAHQV9NBEAgC0EGdCAIciEHIAZBAmohBkEAIQsMAQsgBi0AAkE/cSAIQQZ0ciEIAn8gB0FwSQRAIAggC0EMdHIhByAGQQNqDAELIAtBEnRBgIDwAHEgBi0AA0E/cSAIQQZ0cnIhByAGQQRqCyEGIAdB//8DTQRAQQAhCwwBCyAHQf8HcUGAuH9yIQsgB0GAgPwHakEKdkGAsH9yIQcLQQAhCAJAIARB//8DcQRAQQAhEgwBCyAKIBVGDQUgCiwAACIEQQBOBEAgCkEBaiEKIARB/wFxIQQMAQsgCi0AAUE/cSENIARBH3EhEyAEQV9NBEAgE0EGdCANciEEIApBAmohCgwBCyAKLQACQT9xIA1BBnRyIQ0CfyAEQXBJBEAgDSATQQx0ciEEIApBA2oMAQsgE0ESdEGAgPAAcSAKLQADQT9xIA1BBnRyciEEIApBBGoLIQogBEH//wNNDQAgBEH/B3EhCCAEQYCA/AdqQQp2QYCwf3IhBCAIQYC4f3IiEiEICyAHQf//A3EiByAEQf//A3EiBEYNAAsgBCAHTQ0DDAELIBJB//8DcQ0AIAogFUYNAiAKLAAAGgsgASABQShrIgQpAiA3AiAgASAE/QACEP0LAhAgASAE/QACAP0LAgAgBCAJRw0ACyABIQ8gCSEBCyABIBH9AAMQ/QsCACAPQRRrIBQ2AgAgD0EYayAONgIAIA9BEGsgEf0AAwD9CwIACyAFIgRBKGoiByAWRw0ACyARQSBqJAALIAwgAjYCCCAMIAk2AgQgDCAJNgIAIAwgCSAQaiIPNgIMIAkoAgAiBkGAgICAeEYEQCAJQShqIQQMBQsgCSgCICEFIAkoAhwhCiAJKAIYIQQgCSgCECEHIAkoAgwhDiAJKAIEIQ0CQAJAIAkoAggiASADKAIAIgggAygCCCILa00EQCABDQEMAgsgAyALIAFBAUEBENwBIAMoAgghCwsgAQRAIAMoAgQgC2ogDSAB/AoAAAsgAygCACEICyADIAEgC2oiATYCCCABIAhGBEAgAyAIQQFBAUEBENwBIAMoAgghAQsgAygCBCABakE6OgAAIAMgAUEBaiIBNgIIAkACQCADKAIAIAFrIAVPBEAgBQ0BDAILIAMgASAFQQFBARDcASADKAIIIQELIAVFDQAgAygCBCABaiAKIAX8CgAACyADIAEgBWo2AgggBgRAIA0gBhCNAgsgDgRAIAcgDhCNAgsgBARAIAogBBCNAgsgAkEBRgRAIA8hBAwFCyAJQdAAaiEBA0AgASIEQShrIgUoAgAiDkGAgICAeEYNBSAFQSBqKAIAIQEgBUEcaigCACEHIAVBGGooAgAhCiAFQRBqKAIAIRAgBUEMaigCACENIAVBCGooAgAhBiAFQQRqKAIAIQkgAygCCCIIIAMoAgBGBEAgAyAIQQFBAUEBENwBIAMoAgghCAsgAygCBCAIakEsOgAAIAMgCEEBaiIINgIIAkACQCADKAIAIgsgCGsgBkkEQCADIAggBkEBQQEQ3AEgAygCCCEIDAELIAZFDQELIAYEQCADKAIEIAhqIAkgBvwKAAALIAMoAgAhCwsgAyAGIAhqIgY2AgggBiALRgRAIAMgC0EBQQFBARDcASADKAIIIQYLIAMoAgQgBmpBOjoAACADIAZBAWoiBjYCCAJAAkAgAygCACAGayABSQRAIAMgBiABQQFBARDcASADKAIIIQYMAQsgAUUNAQsgAUUNACADKAIEIAZqIAcgAfwKAAALIAMgASAGajYCCCAOBEAgCSAOEI0CCyANBEAgECANEI0CCyAKBEAgByAKEI0CCyAEQShqIQEgDyAFQShqRw0ACwwEC0EEIBAQ8wIAC0EBIAYQ8wIAC0EBIAgQ8wIAC0EBIAQQ8wIACyAMIAQ2AgQgDCgCDCICIAwoAgQiAWtBKG4hBCABIAJHBEADQCABKAIAIgIEQCABQQRqKAIAIAIQjQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCNAgsgAUEYaigCACICBEAgAUEcaigCACACEI0CCyABQShqIQEgBEEBayIEDQALCyAMKAIIIgEEQCAMKAIAIAFBKGwQjQILIAMoAggiBSADKAIARgRAIAMgBUEBQQFBARDcASADKAIIIQULIABBBDoAACADIAVBAWo2AgggAygCBCAFakH9ADoAACAMQRBqJAAL9wwDC38DfgF8IwBB0ABrIgQkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEoAgAiB0H9////B2oiBUEAIAUgB00bQQFrDgYGAQIDBAUAC0GAgICAeCEGIAEoAjQhDiABKAIwIQsgASgCJCEIIAEoAgwhBSABKAIEIQwgASkCECEPIAEpAighEEGAgICAeCEJQQEhDQJAAkACQAJAAkBBAiABKAIYIgpBgICAgHhzIApBAE4bQQFrDgMCAAIBCyABKQIcIREgCiEJC0EAIQ0gEachAQJAQQIgCEGAgICAeHMgCEEAThtBAWsOAwACAAMLIAlBgICAgHhyQYCAgIB4Rg0AIAEgCRCNAgsgB0EASgRAIAwgBxCNAgsgBUEASgRAIA+nIAUQjQILIA1FDQ4gCEEATA0OIBCnIAgQjQIMDgsgCCEGCyAQpyENQYCAgIB4IQgCQAJAAkBBAiAFQYCAgIB4cyAFQQBOG0EBaw4DAAEAAgsgBkGAgICAeHJBgICAgHhHBEAgDSAGEI0CCyAJQYCAgIB4ckGAgICAeEcEQCABIAkQjQILIAdBAEwNDiAMIAcQjQIMDgsgBSEICyAPpyEKQQ4hBQJAAkACQAJAQQIgB0GAgICAeHMgB0EAThsOAgEADAtBAiALQYCAgIB4cyALQQBOGw4CAgELC0EOQQhBDiAOQQFxGyALQYGAgIB4RxshBQwKCyAOQQFxDQkLIAdBAEoEQCAMIAcQjQILIAtBAEoEQCAOIAsQjQILAkACfwJAAkACQAJAIAhBgICAgHhHBEAgD0IgiKdBBWsOAwECBBALIAJFDQIgDEEBcUUNAkEMIQUMBQsgCigAAEHo6rWLBnMgCkEEai0AAEHuAHNyDQ5BgICAgHghAQJAIAZBgICAgHhGDQAgEEIgiCIPQgBSBEAgD6chByAGIQEMAQsgBkUNACANIAYQjQILIAQgAzkDOCAEIAk2AhwgBCAHNgIwIAQgDTYCLCAEIAE2AiggDEF/c0EBcSEFIBG/IRIMDAsgCigAAEHw3rHLBnMgCkEEai8AAEHj8gFzcg0NIAJFDQBBDCAMQQFxDQIaCyAEIBE3AkggBCAJNgJEIAQgEDcCBCAEIAY2AgAgBEEYaiEGIAxBAXEhByAEQcQAaiEJQQAhBUGAgICAeCEBAkAgBCgCACICQYCAgIB4Rg0AIAQoAgQhBSAEKAIIBEAgAiEBDAELIAJFDQAgBSACEI0CCyAGIAkoAgg2AgwgBiAJKQIANwIEIAYgAzkDECAGQQJBAyAHGzoAACABQYCAgIB4ckGAgICAeEcEQCAFIAEQjQILIAQrAyAhEiAELQAYIQUMCgsgCigAAEH00rWrBnMgCkEDaigAAEHl3tWjB3NyDQsgDEEBcQ0LIARBAToAGUEECyEFIAQgBCgAHDYARyAEIAQoABk2AkQgCEGAgICAeHJBgICAgHhGDQAgCiAIEI0CCyAGQYCAgIB4ckGAgICAeEcEQCANIAYQjQILIAlBgICAgHhyQYCAgIB4RwRAIAEgCRCNAgsgBEEKOgAYIAQgAzkDICADIRIMCwsgACADOQMQIABBBjoAACAAIAEoAgw2AgwgACABKQIENwIEDA0LIABBBzoAAAwECyAAQQk6AAAMAwsgAEELOgAADAILIABBDToAAAwBCyABLQAERQRAIAAgAzkDCCAAQQQ7AQAMCQsgAEEFOgAACyAAIAM5AwgMBwsgBCAEKAAcNgBHIAQgBCgAGTYCRCAEIAQpAyg3AwAgBCAE/QADMP0LAwggCEGAgICAeHJBgICAgHhGDQIgCiAIEI0CDAILIAdBAEoEQCAMIAcQjQILIAtBAEwNACAOIAsQjQILIAhBgICAgHhyQYCAgIB4RwRAIAogCBCNAgsgBkGAgICAeHJBgICAgHhHBEAgDSAGEI0CCyAJQYCAgIB4ckGAgICAeEcEQCABIAkQjQILIAMhEgsgBEEKOgAYIAQgAzkDICAFQf8BcUEORg0CCyAAIAU6AAAgACAEKAJENgABIAAgBCgARzYABCAAIBI5AwggACAEKQMANwMQIAAgBP0AAwj9CwMYIARBGGoQ1wEMAgsgC0EASgRAIA4gCxCNAgsgBEEKOgAYIAQgAzkDIAsgACAEKQM4NwMgIAAgBP0AAyj9CwMQIAAgBP0AAxj9CwMACyAEQdAAaiQAC5oMAwt/BXsCfgJ+AkACQAJAQQAgAiACIAEoAiQiAyABKAIYIgprIgVBACADIAVPG0siBRsiBkUNAEEBQQEgASgCICAKaiAFGyADIApJGyIEIAZqIQgCQCAGQQ9NBEAgCCECA0AgAiAETQ0DIAJBAWsiAi0AAEEKRw0ACwwBCyAIQRBr/QAAAP0MCgoKCgoKCgoKCgoKCgoKCiIO/SP9ZCICBEAgBiACZ0Efc2pBEGshCyABKQMIIRMMAwsgBiAIQQ9xIgNrIQICQCAGQcAASQ0AIAJBwABJDQAgBiADa0FAayEDAkADQCADIARqIgJB8ABr/QAEACAO/SMiDyACQYABa/0ABAAgDv0jIhD9UCACQeAAa/0ABAAgDv0jIhH9UCACQdAAa/0ABAAgDv0jIhL9UP1kRQRAIANBQGoiA0GAAU8NAQwCCwsCQCAS/WQiAkUEQCAR/WQiAg0BIA/9ZCICRQRAIAQgEP1kZ2sgA2pB4QBrIQIMBQsgBCACZ0Efc2ogA2pB8ABrIQIMBAsgBCACZ0Efc2ogA2pB0ABrIQIMAwsgBCACZ0Efc2ogA2pB4ABrIQIMAgsgA0FAaiECCwNAIAJBD0wEQCACQQBMDQMgBP0AAAAgDv0j/WQiAkUNAyAEIAJna0EfaiECDAILIAJBEGsiAiAEav0AAAAgDv0j/WQiA0UNAAsgBCADZ0Efc2ogAmohAgsgAiAEayELIAEpAwghEyAGQQ9LDQFBACEDAkAgBkEESQRAIAQhAgwBCyAEIAZBDHEiBWohAv0MAAAAAAAAAAAAAAAAAAAAACEOIAUhAwNAIA4gBP1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIQ4gBEEEaiEEIANBBGsiAw0ACyAOIA4gDv0NCAkKCwwNDg8AAQIDAAECA/2uASIOIA4gDv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEDIAUgBkYNAwsDQCADIAItAABBCkZqIQMgAkEBaiICIAhHDQALDAILIAEpAxAhFCABKQMIDAILIARBECAEQQ9xayINaiECQQAhAyAEIQUCQCAEQXBxQRBqIgcgBEEBaiIJIAcgCUsbIARrIglBBE8EQCAEIAlBfHEiDGohBf0MAAAAAAAAAAAAAAAAAAAAACEOIAQhAyAMIQcDQCAOIAP9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASEOIANBBGohAyAHQQRrIgcNAAsgDiAOIA79DQgJCgsMDQ4PAAECAwABAgP9rgEiDiAOIA79DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhAyAJIAxGDQELA0AgAyAFLQAAQQpGaiEDIAVBAWoiBSACSQ0ACwsCQCAGQcAASQ0AIA0gBkFAakoNACAIQUBqIQUDQCAC/QAEAP0MCgoKCgoKCgoKCgoKCgoKCiIO/SP9ZGkgA2ogAkEQav0ABAAgDv0j/WRpaiACQSBq/QAEACAO/SP9ZGlqIAJBMGr9AAQAIA79I/1kaWohAyACQUBrIgIgBU0NAAsLIAhBEGsiBSACTwRAA0AgAv0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSADaiEDIAJBEGoiAiAFTQ0ACwtBACEHAkAgAiAITw0AAkAgBCAGaiACayIGQQRJBEAgAiEFDAELIAIgBkF8cSIJaiEF/QwAAAAAAAAAAAAAAAAAAAAAIQ4gCSEEA0AgDiAC/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhDiACQQRqIQIgBEEEayIEDQALIA4gDiAO/Q0ICQoLDA0ODwABAgMAAQID/a4BIg4gDiAO/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQcgBiAJRg0BCwNAIAcgBS0AAEEKRmohByAFQQFqIgUgCEcNAAsLIAMgB2ohAwsgASkDACAKrSALrXx8QgF8IRQgEyADrXwLIRMgACAUNwMIIAAgEzcDAAuXCQIGfwJ+AkACQAJAAkACQCABQQhPBEAgAUEHcSICRQ0FIAAoAqABIgVBKU8NASAFRQRAIABBADYCoAEMBgsgBUECdCIHQQRrIgNBAnZBAWoiBEEDcSEGIAJBAnQoAtTzQSACdq0hCSAAIQICQCADQQxPBEAgBEH8////B3EhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgAkEIaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACACQQxqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAhCIIghCCACQRBqIQIgA0EEayIDDQALIAZFDQELIAZBAnQhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGohAiAIQiCIIQggA0EEayIDDQALCyAAIAhCAFIEfyAFQShGDQMgACAHaiAIPgIAIAVBAWoFIAULNgKgAQwFCyAAKAKgASIEQSlPDQIgBEUEQCAAQQA2AqABDwsgAUECdDUC1PNBIQkgBEECdCIGQQRrIgNBAnZBAWoiAUEDcSEFIAAhAgJAIANBDE8EQCABQfz///8HcSEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiIBIAE1AgAgCX4gCEIgiHwiCD4CACACQQhqIgEgATUCACAJfiAIQiCIfCIIPgIAIAJBDGoiASABNQIAIAl+IAhCIIh8Igg+AgAgCEIgiCEIIAJBEGohAiADQQRrIgMNAAsgBUUNAQsgBUECdCEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiECIAhCIIghCCADQQRrIgMNAAsLIAAgCEIAUgR/IARBKEYNBCAAIAZqIAg+AgAgBEEBagUgBAs2AqABDwtBACAFQShBxM7BABCiAQALQShBKEHEzsEAEJwCAAtBACAEQShBxM7BABCiAQALQShBKEHEzsEAEJwCAAsCQAJAIAFBCHEEQCAAKAKgASIFQSlPDQECQCAFRQRAQQAhBQwBCyAFQQJ0IgdBBGsiA0ECdkEBaiIEQQNxIQZCACEJIAAhAgJAIANBDE8EQCAEQfz///8HcSEDA0AgAiACNQIAQuHrF34gCXwiCT4CACACQQRqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgAkEIaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAJBDGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACAJQiCIIQkgAkEQaiECIANBBGsiAw0ACyAGRQ0BCyAGQQJ0IQMDQCACIAI1AgBC4esXfiAJfCIJPgIAIAJBBGohAiAJQiCIIQkgA0EEayIDDQALCyAJUA0AIAVBKEYNAyAAIAdqIAk+AgAgBUEBaiEFCyAAIAU2AqABCyABQRBxBEAgAEH888EAQQIQYQsgAUEgcQRAIABBhPTBAEEDEGELIAFBwABxBEAgAEGQ9MEAQQUQYQsgAUGAAXEEQCAAQaT0wQBBChBhCyABQYACcQRAIABBzPTBAEETEGELIAAgARB1Gg8LQQAgBUEoQcTOwQAQogEAC0EoQShBxM7BABCcAgAL0goCDn8CfiMAQTBrIgIkACACIAE2AgACQCACEKADRQRAIAIgAkEvakGwkMEAEI8BIQMgAEICNwMAIAAgAzYCCCABQYQISQ0BIAEQgQIMAQtB1KTAACELIAJB1KTAADYCECACIAE2AhQgAkEANgIEIAJBFGohDEG0pMAAIQFCAiEQQQMhB0GAgICAeCEEQYGAgIB4IQYCQAJAAkACQANAIAMhCAJAAn8CQANAIAIgAUEIaiIDNgIMIAIgASgCACABQQRqIg0oAgAQciIJNgIoIAIgDCACQShqEJwDIgU2AhgCQCACQRhqEKMDBEAgAkEoaiAMEIkDRQ0BCwJAIAIoAgRFDQAgAigCCCIDQYQISQ0AIAMQgQILIAIgBTYCCCACQQE2AgQgASgCACEBAkACQAJAAkAgDSgCAEEGaw4DAQYABgsgASkAAELl8KWjt+ibsuUAUg0BQQAMBgsgASgAAEHv6tGDB3MgAUEEaiIDLwAAQfXoAXNyDQFBAQwFCyABKQAAQvTStavG7NO69ABSDQNBAgwECyABKAAAQfPSnfMGcyADLwAAQeHYAXNyDQJBAwwDCyAFQYQITwRAIAUQgQILIAlBhAhPBEAgCRCBAgsgCyADIgFHDQALIAghAwwCC0EECyEBIAlBhAhPBEAgCRCBAgsCQAJAAkACQAJAAkACQCABDgQBAgMEAAsgAkEANgIEIAVBhAhJDQQgBRCBAgwECyAQQgJSBEBBmKTAAEEIEKQCIQMgBCEBDAgLIAJBGGogAkEEahCRASACKQMYIhBCAlEEQCACKAIgIQMgBCEBDAgLIAIpAyAhEQwDCyAEQYCAgIB4RwRAQaCkwABBBhCkAiEDIAQhAQwHCyACQQA2AgQgAiAFNgIoIAJBGGogAkEoahCfAgJ/IAIoAhgiBEGAgICAeEcEQCACKAIgIQ4gAigCHAwBCyACQShqIAJBL2pB0JHBABCPAQshAyAFQYQITwRAIAUQgQILQYCAgIB4IQEgBEGAgICAeEcNAwwGCyAHQQNHBEBBpqTAAEEIEKQCIQMgBCEBDAYLIAJBADYCBCACIAU2AiggAkEoahCtAkUEQCACIAU2AhggAkEYahDxAkH/AXEiB0ECRgRAIAJBGGogAkEvakGQj8EAEI8BIQMLIAVBhAhPBEAgBRCBAgsgB0ECRw0CIAQhAQwGC0ECIQcgBUGECEkNASAFEIECDAELIAZBgYCAgHhHBEBBrqTAAEEGEKQCIQEgAEICNwMAIAAgATYCCCAGQYCAgIB4ckGAgICAeEYNBwwGCyACQRhqIAJBBGoQxQEgAigCHCEKIAIoAhgiBkGBgICAeEYEQCAAQgI3AwAgACAKNgIIDAcLIAIoAiAhDwsgCCEDCyACKAIMIgEgAigCECILRw0BCwsgAyEIQYCAgIB4IQEgBEGAgICAeEcEQCAAIA42AhggACADNgIUIAAgBDYCECAAIBE3AwggAEGAgICAeCAGIAZBgYCAgHhGGzYCHCAAIBBCACAQQgJSGzcDACAAQQIgByAHQQNGGzoAKCAAIAqtIA+tQiCGhDcDICACKAIUIgFBhAhPBEAgARCBAgsgAigCBEUNBSACKAIIIgFBhAhJDQUMBAtBoKTAAEEGEKUCIQMLIABCAjcDACAAIAM2AgggBkGCgICAeEgEQCABIQQMAgsgASEEIAZFDQELIAogBhCNAgsgBEGAgICAeHJBgICAgHhHBEAgCCAEEI0CCyACKAIUIgFBhAhPBEAgARCBAgsgAigCBEUNASACKAIIIgFBhAhJDQELIAEQgQILIAJBMGokAAugCwIQfwF+IwBB0ABrIgIkACACIAE2AggCQAJAIAJBCGoQoANFBEAgAkEIaiACQc8AakGwj8EAEI8BIQMgAEGAgICAeDYCACAAIAM2AgQgAUGECE8NAQwCCyACQfCmwAA2AhggAiABNgIcIAJBADYCDCACQRxqIQ1BAiEKQYCAgIB4IQZBgICAgHghCQJAAkACQAJAAkADQCAEIQcgA0EIaiEDAkACfwJAA0AgAiADQdimwABqNgIUIAIgA0HQpsAAaigCACIIIANB1KbAAGooAgAiDhByIgU2AiggAiANIAJBKGoQnAMiBDYCOAJAIAJBOGoQowMEQCACQShqIA0QiQNFDQELIAIgBDYCECACQQE2AgwCQAJAAkAgDkEEaw4HAAUFAQUFAgULIAgoAABB7sK1qwZHDQRBAAwFCyAIKAAAQePetesGcyAIQQNqKAAAQe3CuaMGc3INA0EBDAQLIAgpAABC5fDBq7aM3aL4AIUgCEEIajMAAELp6AGFhEIAUg0CQQIMAwsgBEGECE8EQCAEEIECCyAFQYQITwRAIAUQgQILIANBCGoiA0EgRw0ACyAHIQQMAgtBAwshCCAFQYQITwRAIAUQgQILAkACQAJAAkACQAJAIAhBAWsOAwIDAAELIAJBADYCDCAEQYQISQ0EIAQQgQIMBAsgBkGAgICAeEcEQEEBIQNB+KXAAEEEEKQCIQUMCAsgAkEANgIMIAIgBDYCKCACQThqIAJBKGoQnwICfyACKAI4IgZBgICAgHhHBEAgAigCQCEPIAIoAjwMAQsgAkEoaiACQc8AakHQkcEAEI8BCyEFIARBhAhPBEAgBBCBAgsgBkGAgICAeEYNAiAFIQsMAwsgCUGAgICAeEcEQEH8pcAAQQcQpAIhAyAAQYCAgIB4NgIAIAAgAzYCBEEBIQMgCUUNCQwICyACQQA2AgwgAiAENgIoIAJBOGogAkEoahCfAgJ/IAIoAjgiCUGAgICAeEcEQCACKAJAIRAgAigCPAwBCyACQShqIAJBzwBqQdCRwQAQjwELIQwgBEGECE8EQCAEEIECCyAJQYCAgIB4Rw0CIABBgICAgHg2AgAgACAMNgIEQQAhAwwICyAKQQJHBEBBASEDQc2mwABBChCkAiEFDAYLIAJBADYCDCACIAQ2AiAgAkEgahCtAkUEQCACIAQ2AiQgAkEoaiACQSRqEOUCAn8CQCACKQMoQgFRBEAgAikDMCISQgBZDQELIAJBJGogAkHPAGpB1I3BABCPASEFQQEMAQsgEkL/AVgEQCASpyERQQAMAQsgAkEBOgA4IAIgEjcDQCMAQSBrIgckACAHQdSNwQA2AgwgByACQc8AajYCCCAHIAdBCGqtQoCAgIDwAIQ3AxggByACQThqrUKAgICAgAGENwMQQdyGwAAgB0EQahDeASEFIAdBIGokAEEBCyEIIARBhAhPBEAgBBCBAgtBASEKIAhFDQJBACEDDAYLQQAhCiAEQYQISQ0BIAQQgQIMAQtBACEDDAMLIANBGEcNAQsLAkAgBkGAgICAeEcEQCAJQYCAgIB4Rg0BIAAgEToAGSAAIBA2AhQgACAMNgIQIAAgCTYCDCAAIA82AgggACALNgIEIAAgBjYCACAAIApBAXE6ABggAUGECE8NBwwIC0EAIQNB+KXAAEEEEKUCIQUMAQtB/KXAAEEHEKUCIQMgAEGAgICAeDYCACAAIAM2AgRBACEDIAZFDQQgCyAGEI0CDAQLQYCAgIB4IQYLIABBgICAgHg2AgAgACAFNgIEIAlBgICAgHhyQYCAgIB4Rg0BCyAMIAkQjQILIAZBgICAgHhyQYCAgIB4Rg0AIAsgBhCNAgsgAUGECE8EQCABEIECCyADRQ0BIAQhASAEQYQISQ0BCyABEIECCyACQdAAaiQAC7kJAwN8BH4LfwJAIAAoAgQiFyABQf8BcSIOTQ0AIAApAxAiCyABrYhCAYNQDQAgACgCACETAkACQCABQf8BcUHAAE8EQCABQQFqIRQgAEEYaiEVIAIgA0EEdGohFiAGKAIQIQYMAQsgAUEBaiEUIABBGGohFSACIANBBHRqIRYgBigCECEGIAAgDkECdGooApgIIgFFDQAgASADTw0CIAIgAUEEdGohAgwBCyADRQ0BCyATIA5BMGxqIhgpAwAgAikDACIMQgSIIgqIQgGDUA0AIAJBEGohDwJAIAqnQf8BcSIBIBdPDQAgAisDCCEIIBMgAUEwbGohA0EKIQ5BASEQAkAgDKdBD3EiEkELSw0AIBItAO7vQCEOIBJBA0cNACADLQAYQQpHDQBBACEQIAi9Qv///////////wCDQv/////////3/wBWDQAgCJ0hBwJAAkACQAJAIAMtABlBAWsOAwIBAAMLIAcgCGINAyAImUT///////8/Q2UhEAwDCyAHIAhiDQIgCEQAAAAAAOBvQGUgCEQAAAAAAAAAAGZxIRAMAgsgByAIYg0BIAhEAAAAAAAAAABmIRAMAQsgCEQAAAAAAAAAAGYhEAsgAUE/Sw0AIBUgAUEEdGoiASAIOQMIIAEgDDcDACAAIAsgAykDACIMQgEgCoYiCoRCf4WDIgs3AxAgACAAKQMIIAxCf4WDIAqENwMIIAMvASQgDnZBAXFFIBBBAXNyDQAgACAKIAuEIgs3AxALAn8CQCAPIBZGBEBBACEBIA8hA0EAIQ4MAQsgAkEgaiEDIBgpAwAgAikDEEIEiCIKiEIBg1AEQEEBIQ5BACEBDAELQQAhDiAPIQFBACAUQf8BcSAKp0H/AXFHDQEaCyAEQQA2AgwgBSAAIAQgBhECAEEBCyEPIAFFDQADQAJAIAErAwAiCL0iCkIEiCIMp0H/AXEiAiAXTw0AIAErAwghByATIAJBMGxqIQFBCiESQQEhEQJAIAqnQQ9xIhBBC0sNACAQLQDu70AhEiAQQQNHDQAgAS0AGEEKRw0AQQAhESAHvUL///////////8Ag0L/////////9/8AVg0AIAedIQkCQAJAAkACQCABLQAZQQFrDgMBAgMACyAHRAAAAAAAAAAAZiERDAMLIAcgCWINAiAHRAAAAAAAAAAAZiERDAILIAcgCWINASAHRAAAAAAA4G9AZSAHRAAAAAAAAAAAZnEhEQwBCyAHIAliDQAgB5lE////////P0NlIRELIAJBP0sNACAVIAJBBHRqIgIgBzkDCCACIAg5AwAgACALIAEpAwAiDUIBIAyGIgqEQn+FgyILNwMQIAAgACkDCCANQn+FgyAKhDcDCCARRSABLwEkIBJ2QQFxRXINACAAIAogC4QiCzcDEAsCQAJAIA5BAXEEQEEAIQEgAyECQQEhDgwBCyADIBZGBEBBACEBIAMhAkEAIQ4MAQsgA0EQaiECIBgpAwAgAykDAEIEiCIKiEIBg1AEQEEAIQFBASEODAELQQAhDiADIQEgFEH/AXEgCqdB/wFxRg0ADAELIAQgDzYCDCAFIAAgBCAGEQIAIA9BAWohDwsgAiEDIAENAAsLIA8LogoCC38BeyMAQRBrIggkACAEQgA3AzAgBEIANwMYIARCADcDAAJAIAEoAhAiBiABKAIMSQRAIAEoAgggBmotAAAiBkEgSw0BCyABEJUCIQYLAn8CQAJAIAZB/wFxQfsARgRAIANFBEAgACABIARBACAFEC0MBAsgBUGAAUsNAiABIAEoAhBBAWoiBjYCEAJAIAEoAgwgBksEQCABKAIIIAZqLQAAIgdBIEsNAQsgARCVAiEHIAEoAhAhBgsgASAGIAdB/wFxQf0ARiIHajYCECAHRQ0BQQAMAwsgASAFEEIMAgsgA0EBayEOIAJBDGohDyAFQQFqIQwDQAJAIAEoAhAiCSABKAIMIgVJBEAgASgCCCIKIAlqLQAAQSJGDQELIAEgCTYCBCABQQE6AAEgASAFIAlLOgAAQQEMAwtBACELIAlBAWoiECEGA0BBASAGIApqIAUgBkkbIQcCfyAFIAZrIgNBACADIAVNGyIDQQ9NBEAgCCAHIAMQXSAI/QAEACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAshAyAGQRBqIQYgA0UNAAJAIANoIgcgBmoiA0EQayINIAVPDQACQCAHIApqIAZqIgZBEGstAAAiB0HcAEcEQCAHQSJGDQEMAgsgA0EPayAFTw0BAkACQCAGQQ9rLQAAIgZBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAGQSJHDQILIANBDmshBkEBIQsMAgsgASADQQ9rIgc2AhACQCAFIAdLBEAgBkEPay0AACIGQSBLDQELIAEQlQIhBgsgASgCECEFAkACQCAGQf8BcUE6RgRAIAMgCWtBEWtBACAJIA1JIgMbIQYgCiAQakEBIAMbIQMgASAFQQFqNgIQQYCAgIB4IQUgCwRAIAggAyAGEF8gCCgCCCEGIAgoAgAhBSAIKAIEIQMLIAIoAgggBkcEQCAFQYCAgIB4ckGAgICAeEYNAiADIAUQjQIMAgsgAyACKAIEIAYQnQIhBiAFQYCAgIB4ckGAgICAeEcEQCADIAUQjQILIAYNASAAIAEgDyAOIAQgDBBMRQ0CQQEMBwsgASAFNgIEIAFBAjoAASABIAUgASgCDEk6AABBAQwGCyABIAwQQkUNAEEBDAULAkAgASgCECIGIAEoAgxJBEAgASgCCCAGai0AACIFQSBLDQELIAEQlQIhBSABKAIQIQYLIAEgBkEBaiIDNgIQAkACQAJAIAVB/wFxIgVBLEcEQCAFQf0ARw0BQQAMCAsgAyABKAIMTw0BIAEoAgggA2otAAAiBkEhSQ0BDAILIAEgBjYCBCABQQM6AAEgASAGIAEoAgxJOgAAQQEMBgsgARCVAiEGCyAGQf8BcUH9AEcNAiABQQQ6AAEgASABKAIQIgY2AgQgASAGIAEoAgxJOgAAQQEMBAtBASABIA0QswENAxogA0EKayEGIAEoAgwhBSABKAIIIQpBASELDAALAAsACyABQQI6AABBAQshBiAIQRBqJAAgBguiCgIQfwJ+IwBBMGsiAiQAQYQIIgMgAUsgAUGACE9xRQRAIAEQmgMhAQsgAiABNgIEAkACQCACQQRqEKADRQRAIAJBBGogAkEvakHAj8EAEI8BIQMgAUGECEkNASABEIECDAELQeD7wAAhCyACQeD7wAA2AhQgAiABNgIYIAJBADYCCCACQRhqIQxByPvAACEBQYCAgIB4IQRBgYCAgHghBkGBgICAeCEHAkACQAJAA0AgAyEIAkACfwJAA0AgAiABQQhqIgM2AhAgAiABKAIAIAFBBGoiDigCABByIgk2AhwgAiAMIAJBHGoQnAMiBTYCIAJAIAJBIGoQowMEQCACQRxqIAwQiQNFDQELAkAgAigCCEUNACACKAIMIgNBhAhJDQAgAxCBAgsgAiAFNgIMIAJBATYCCCABKAIAIQECQAJAAkAgDigCAEEEaw4LAAUFBQUFAQUFBQIFCyABKAAAQfTeveMGRw0EQQAMBQsgASkAAELh5J2bx6jas+UAhSABQQhqMwAAQvPoAYWEQgBSDQNBAQwECyABKQAAQuHgwZP3zd2y5ACFIAFBBmopAABC5ciRyvas2bn0AIWEQgBSDQJBAgwDCyAFQYQITwRAIAUQgQILIAlBhAhPBEAgCRCBAgsgCyADIgFHDQALIAghAwwCC0EDCyEBIAlBhAhPBEAgCRCBAgsCQAJAAkACQAJAIAFBAWsOAwIDAAELIAJBADYCCCAFQYQISQRAIAghAwwECyAFEIECIAghAwwDCyAEQYCAgIB4RwRAQYr4wABBBBCkAiEDIAQhAQwGCyACQQA2AgggAiAFNgIcIAJBIGogAkEcahCfAgJ/IAIoAiAiBEGAgICAeEcEQCACKAIoIQ8gAigCJAwBCyACQRxqIAJBL2pB0JHBABCPAQshAyAFQYQITwRAIAUQgQILQYCAgIB4IQEgBEGAgICAeEYNBQwCCyAGQYGAgIB4RwRAQa/7wABBChCkAiEDIAQhAQwFCyACQSBqIAJBCGoQxQEgAigCJCEDIAIoAiAiBkGBgICAeEYEQEGBgICAeCEGIAQhAQwFCyACKAIoIRAgAyENIAghAwwBCyAHQYGAgIB4RwRAQbn7wABBDhCkAiEDIAdBgICAgHhyQYCAgIB4Rg0GDAULIAJBIGogAkEIahDFASACKAIkIQogAigCICIHQYGAgIB4RgRAIAohAwwGCyACKAIoIREgCCEDCyACKAIQIgEgAigCFCILRw0BCwsgAyEIQYCAgIB4IQEgBEGAgICAeEcEQCAHQYGAgIB4RiEBIAZBgYCAgHhGIQMgEa1CIIYhEiAKrSETIAIoAhgiBUGECE8EQCAFEIECC0GAgICAeCAHIAEbIQFBgICAgHggBiADGyEDIBIgE4QhEiANrSAQrUIghoQhEwJAIAIoAghFDQAgAigCDCIFQYQISQ0AIAUQgQILIAAgEjcCHCAAIAE2AhggACATNwIQIAAgAzYCDCAAIA82AgggACAINgIEIAAgBDYCAAwFC0GK+MAAQQQQpQIhAwsgB0GCgICAeEgEQCABIQQMAgsgASEEIAdFDQELIAogBxCNAgsCQCAGQYKAgIB4SA0AIAZFDQAgDSAGEI0CCyAEQYCAgIB4ckGAgICAeEcEQCAIIAQQjQILIAIoAhgiAUGECE8EQCABEIECCyACKAIIRQ0AIAIoAgwiAUGECEkNACABEIECCyAAQYCAgIB4NgIAIAAgAzYCBAsgAkEwaiQAC4gLAgp/AXsjAEEQayIHJAAgASgCECEIAkACfwJAAkACQAJAIAJFBEAgCEEBaiIKIQIDQCACQRBrIQIgASgCDCEEIAEoAgghBgNAQQEgAkEQaiICIAZqIAIgBEsbIQMCfyAEIAJrIgVBACAEIAVPGyIFQQ9NBEAgByADIAUQXSAH/QAEACIN/QwiIiIiIiIiIiIiIiIiIiIi/SMgDf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgDf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAD/QAAACIN/QwiIiIiIiIiIiIiIiIiIiIi/SMgDf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgDf0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiA0UNAAsCQAJAIANoIgMgAmoiBSAETw0AIAMgBmogAmoiCy0AACIJQdwARwRAIAlBIkcNASABIAVBAWo2AhBBASAGIApqIAUgCkkbIQYgBSAKayICQQAgAiAFTRshAiAMQQFxRQ0FDAgLIAVBAWogBE8NAEECIQQCQCALQQFqLQAAIgZBL2sORgIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQIBAQEBAQIBAQECAQEBAQEBAQIBAQECAQIACyAGQSJGDQELQQYhBCABIAUQswENBQsgAyAEaiACaiECQQEhDAwACwALIAEoAgwiBCAITQRAQQEhAgwCCyABKAIIIgYgCGotAABBIkcEQEEBIQNBASECDAILIAhBAWoiCyECA0BBASACIAZqIAIgBEsbIQMCfyAEIAJrIgVBACAEIAVPGyIFQQ9NBEAgByADIAUQXSAH/QAEACIN/QwiIiIiIiIiIiIiIiIiIiIi/SMgDf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgDf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAD/QAAACIN/QwiIiIiIiIiIiIiIiIiIiIi/SMgDf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgDf0MICAgICAgICAgICAgICAgIP0m/VD9ZAshAyACQRBqIQIgA0UNAAJAIANoIgUgAmoiA0EQayIMIARPDQACQCAFIAZqIAJqIgJBEGstAAAiBUHcAEcEQCAFQSJGDQEMAgsgA0EPayAETw0BAkACQCACQQ9rLQAAIgJBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyACQSJHDQILIANBDmshAkEBIQkMAgsgASADQQ9rIgU2AhACQCAEIAVLBEAgAkEPay0AACICQSBLDQELIAEQlQIhAgsgASgCECEEIAJB/wFxQTpHBEAgBCABKAIMSSEDQQIhAiAEIQgMBAsgAyAIa0ERa0EAIANBEGsgCEsiAxshAiAGIAtqQQEgAxshBiABIARBAWo2AhAgCUEBcQ0FDAILIAEgDBCzAQ0DIANBCmshAiABKAIMIQQgASgCCCEGQQEhCQwACwALQQAhBAJAIAJBAEgNACACRQRAQQEhA0EAIQJBAAwFC0EBIQQgAkEBEPICIgNFDQAgAgRAIAMgBiAC/AoAAAsgAgwECyAEIAIQ8wIACyABIAg2AgQgASACOgABIAEgAzoAAAsgAEGAgICAeDYCAAwCCyAHIAYgAhBfIAcoAgghAiAHKAIEIQMgBygCAAshBCAHIAMgAhBsIAcoAgBBAUYEQCABIAg2AgQgAUEFOgABIAEgCCABKAIMSToAACAEBEAgAyAEEI0CCyAAQYCAgIB4NgIADAELIAAgAjYCCCAAIAM2AgQgACAENgIACyAHQRBqJAAL1wkBDH8jAEHQAGsiAiQAIAFBhAhJIAFBgAhPcUUEQCABEJoDIQELIAIgATYCJAJAAkAgAkEkahCgA0UEQCACQSRqIAJBzwBqQaCSwQAQjwEhAyABQYQISQ0BIAEQgQIMAQtBsIvBACEKIAJBsIvBADYCNCACIAE2AjggAkEANgIoIAJBOGohC0GYi8EAIQFBCyEGQQ8hB0GBgICAeCEFA0ACQCACIAFBCGoiAzYCMCACIAEoAgAgAUEEaiIMKAIAEHIiCDYCSCACIAsgAkHIAGoQnAMiBDYCPAJ/AkACQCACQTxqEKMDBEAgAkHIAGogCxCJA0UNAQsCQCACKAIoRQ0AIAIoAiwiA0GECEkNACADEIECCyACIAQ2AiwgAkEBNgIoIAEoAgAhAwJAAkAgDCgCAEEEaw4FAQMDAwADCyADKQAAQuTKucvWjJmh+QBSDQJBAAwDC0EBIAMoAABB69K5owZGDQIaIAMoAABB7t7RqwZHDQFBAgwCCyAEQYQITwRAIAQQgQILIAhBhAhPBEAgCBCBAgsgCiADIgFHDQMMAgtBAwshAyAIQYQITwRAIAgQgQILIAFBCGohAQJAAkACQAJAAkACQAJAAkACQAJAIANBAWsOAwIDAAELIAJBADYCKCAEQYQISQ0IIAQQgQIMCAsgBkELRwRAQfS4wABBCBCkAiEDDAULIAJBADYCKCACIAQ2AjwCQCACQTxqEK0CRQRAIAJBCGpB3LnAAEEKIAQQtgEgAigCDCEDIAIoAghBAXENBiADQQpJDQFBDEEBEPICIgFFDQQgAUGAmMEAKAAANgAIIAFB+JfBACkAADcAACABQQwQ+wIhAyABQQwQjQIMBgtBCiEGIARBhAhJDQggBBCBAgwICyADLQDJhEEhBgwHCyAHQQ9HBEBB0rjAAEEEEKQCIQMMBAsgAkEANgIoIAIgBDYCPAJAIAJBPGoQrQJFBEAgAkEQakGIvsAAQQ4gBBC2ASACKAIUIQMgAigCEEEBcQ0FIANBDkkNAUEMQQEQ8gIiAUUNBCABQYCYwQAoAAA2AAggAUH4l8EAKQAANwAAIAFBDBD7AiEDIAFBDBCNAgwFC0EOIQcgBEGECEkNByAEEIECDAcLIAMtALS4QCEHDAYLIAVBgYCAgHhHBEBB6L/AAEEEEKQCIQMgBUGAgICAeHJBgICAgHhHDQQMBQsgAkE8aiACQShqEMUBIAIoAkAhCSACKAI8IgVBgYCAgHhGBEAgCSEDDAULIAIoAkQhDSACKAIwIQEgAigCNCEKDAULQQFBDBDzAgALQQFBDBDzAgALIAVBgoCAgHhIDQEgBUUNAQsgCSAFEI0CCyACKAI4IgFBhAhPBEAgARCBAgsgAigCKEUNAyACKAIsIgFBhAhJDQMgARCBAgwDCyABIApHDQELCyACQQ4gByAHQQ9GGzoAISACQQogBiAGQQtGGzoAICACIAmtIA2tQiCGhDcDGCAFQYGAgIB4RiEBIAIoAjgiA0GECE8EQCADEIECC0GAgICAeCAFIAEbIQECQCACKAIoRQ0AIAIoAiwiA0GECEkNACADEIECCyAAIAIpAhw3AgggACAJNgIEIAAgATYCAAwBCyAAQYGAgIB4NgIAIAAgAzYCBAsgAkHQAGokAAvUCAEFfyMAQaABayIDJAACQAJAAkACQAJAIAEoAggiBUUEQEEWQQEQ8gIiAkUNASAAQRY2AgwgACACNgIIIABCgYCAgOACNwIAIAJB/qbAACkAADcADiACQfCmwAD9AAAA/QsAACABKAIEIQYMBAsgBUHAAEsNAiABKAIAIQQgASgCBCECIANBgICAgHg2AgwgA0EANgIwIANCATcCKCADIAIgBUEobGo2AiQgAyAENgIgIAMgAjYCHCADIAI2AhggAyADQQxqNgI0IANBxABqIANBGGoQUQJ/IAMoAkRBgICAgHhHBEBB8ABBBBDyAiIGRQ0DIAYgAygCXDYCGCAGIAMpAlQ3AhAgBiAD/QACRP0LAgBBASEFIANBATYCQCADIAY2AjwgA0EENgI4IAMgA/0AAij9CwNwIAMgA/0AAhj9CwNgIANBhAFqIANB4ABqEFEgAygChAFBgICAgHhHBEBBHCECA0AgAygCOCAFRgRAIANBOGogBUEBQQRBHBDcASADKAI8IQYLIAIgBmoiBCADKAKcATYCGCAEIAMpApQBNwIQIAQgA/0AAoQB/QsCACADIAVBAWoiBTYCQCACQRxqIQIgA0GEAWogA0HgAGoQUSADKAKEAUGAgICAeEcNAAsLIAMoAmwiASADKAJkIgJrQShuIQQgASACRwRAIAJBIGohAgNAIAJBEGsoAgAiAUEASgRAIAJBDGsoAgAgARCNAgsgAkEEaygCACIBQQBKBEAgAigCACABEI0CCyACQShqIQIgBEEBayIEDQALCyADKAJoIgIEQCADKAJgIAJBKGwQjQILIAMoAjgMAQsgAygCJCIEIAMoAhwiAmtBKG4hBSACIARHBEAgAkEgaiECA0AgAkEQaygCACIEQQBKBEAgAkEMaygCACAEEI0CCyACQQRrKAIAIgRBAEoEQCACKAIAIAQQjQILIAJBKGohAiAFQQFrIgUNAAsLQQQhBkEAIQUgAygCICICBEAgAygCGCACQShsEI0CC0EACyEBIAMoAgxBgICAgHhHBEAgACADKAIUNgIMIAAgAykCDDcCBCAAQQE2AgAgBQRAIAYhAgNAIAIoAgAiBARAIAJBBGooAgAgBBCNAgsgAkEMaigCACIEBEAgAkEQaigCACAEEI0CCyACQRxqIQIgBUEBayIFDQALCyABRQ0FIAYgAUEcbBCNAgwFCyAAIAU2AgwgACAGNgIIIAAgATYCBCAAQQA2AgAMBAtBAUEWEPMCAAtBBEHwABDzAgALIANCiKfAgNAANwNgIABBBGpB7JvAACADQeAAahCQASAAQQE2AgAgASgCBCIGQSBqIQIDQCACQRBrKAIAIgRBAEoEQCACQQxrKAIAIAQQjQILIAJBBGsoAgAiBEEASgRAIAIoAgAgBBCNAgsgAkEoaiECIAVBAWsiBQ0ACwsgASgCACICRQ0AIAYgAkEobBCNAgsgA0GgAWokAAufCQMRfwF8AX4jAEHgAGsiAiQAIAEgASgCECIIQQFqIgQ2AhACQAJAIAEoAgQiAyABKAIMIhBGDQAgASgCHCENIAJBGGohCQJAAkACQAJAA0AgASADQShqIhE2AgQgAykDACIUQgJRDQUgBCEPIAMrAwghEyACIAMoAhg2AlAgAiADKQMQNwNIIAMoAhwhBCADKAIgIQUgAygCJCEDIAIgCDYCMCACQQQ2AlggAkH4pcAANgJUIAJBNGogAkEwaiACQcgAakH4pcAAQQQQfSACKAI4IQYgAigCPCELIAIoAkAhDiACKAI0QQFGBEAgAiAONgIgIAIgCzYCHCACIAY2AhggBEEATA0EIAUgBBCNAgwECyACQQc2AlggAkH8pcAANgJUIAIgAzYCUCACIAU2AkwgAiAENgJIIAJBNGogAkEwaiACQcgAakH8pcAAQQcQfSACKAI4IQwgAigCPCEFIAIoAkAhCCACKAI0QQFGBEAgAiAINgIgIAIgBTYCHCACIAw2AhggBkUNBCALIAYQjQIMBAsCQCAIRQ0AIAUgCGohEiAFIQMDQAJ/IAMsAAAiBEEATgRAIARB/wFxIQQgA0EBagwBCyADLQABQT9xIQcgBEEfcSEKIARBX00EQCAKQQZ0IAdyIQQgA0ECagwBCyADLQACQT9xIAdBBnRyIQcgBEFwSQRAIAcgCkEMdHIhBCADQQNqDAELIApBEnRBgIDwAHEgAy0AA0E/cSAHQQZ0cnIiBEGAgMQARg0CIANBBGoLIQMgBEEJa0ECTwRAQRYhB0HipcAAIQoCQCAEQarAAGsOQAUFBQUFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAUFBQUAC0EHIQdB26XAACEKIARBIEkNBCAEQf8Aa0EhSQ0ECyADIBJHDQALC0H/ASAT/ANBACATRAAAAAAAAAAAZhsgE0QAAAAAAOBvQGQbIQMCQCAUQgFSDQAgEyADuGENACACIAJBMGqtQoCAgIDQAIQ3A0ggCUGjn8AAIAJByABqEJABDAMLIAIgAzoALSACIBQ8ACwgAiAINgIoIAIgBTYCJCACIAw2AiAgAiAONgIcIAIgCzYCGCACIAkpAgA3AwggAiAJKAIINgIQIAZBgICAgHhGDQQgBkGBgICAeEYEQCABIA9BAWoiBDYCECAPIQggESIDIBBHDQEMBgsLIAAgAikCKDcCFCAAIAU2AhAgACAMNgIMIAAgDjYCCCAAIAs2AgQgACAGNgIADAULIAIgBDYCRCACIAc2AjggAiAKNgI0IAIgAkHEAGqtQoCAgIDgAIQ3A1ggAiACQTBqrUKAgICA0ACENwNQIAIgAkE0aq1CgICAgCCENwNIIAlBg6bAACACQcgAahCQAQsgDARAIAUgDBCNAgsgBkUNACALIAYQjQILIAIgCSkCADcDCCACIAkoAgg2AhALIA0oAgAiA0EASgRAIA0oAgQgAxCNAgsgDSACKAIQNgIIIA0gAikDCDcCAAsgAEGAgICAeDYCAAsgAkHgAGokAAvoCAIJfwF+IwBB4ABrIgIkACACIAE2AgACQAJAAkACQAJAAkACQAJAIAIQngMEQEHmzAEgARDSAyIIIAhB5swBTxshBCAIRQ0EIARBKGwiA0EIEPICIglFDQFBACEDIAJBADYCDCACIAk2AgggAiAENgIEQQwhBSACQTxqIQYDQCACQTBqIAEgAxD1AhBXIAIoAjghByACKQMwIgtCAlEEQCAAQYCAgIB4NgIAIAAgBzYCBCACKAIIIQYgAwRAIAZBIGohBANAIARBEGsoAgAiBUEASgRAIARBDGsoAgAgBRCNAgsgBEEEaygCACIFQQBKBEAgBCgCACAFEI0CCyAEQShqIQQgA0EBayIDDQALCyACKAIEIgNFDQggBiADQShsEI0CDAgLIAIgBigCGDYCKCACIAYpAhA3AyAgAiAG/QACAP0LAxAgAigCBCADRgRAIAJBBGoQ/AEgAigCCCEJCyAFIAlqIgRBBGsgBzYCACAEQQxrIAs3AwAgBCACKQMQNwIAIAQgAv0AAxj9CwIIIAQgAigCKDYCGCACIANBAWoiAzYCDCAFQShqIQUgAyAIRw0ACwwFCyACQTBqIAIQoAEgAigCMCEGAkACQAJAIAItADQiA0ECaw4CAgABCyAAQYCAgIB4NgIAIAAgBjYCBCABQYQITw0IDAkLIAJBADYCDCACQoCAgICAATcCBAJAIANBAXENACAGEPkCIQNBkILCACgCACEFQYyCwgAoAgAhB0GMgsIAQgA3AgAgB0EBRg0DQQwhByACQTxqIQhBCCEKA0AgAxDTAyIJRQRAIAMQ+gIhBQsgA0GECE8EQCADEIECCyAJDQEgAkEwaiAFEFcgAigCOCEFIAIpAzAiC0ICUQ0EIAIgCCgCGDYCKCACIAgpAhA3AyAgAiAI/QACAP0LAxAgAigCBCAERgRAIAJBBGoQ/AEgAigCCCEKCyAHIApqIgNBBGsgBTYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAigCKDYCGCACIARBAWoiBDYCDCAGEPkCIQNBkILCACgCACEFQYyCwgAoAgAhCUGMgsIAQgA3AgAgB0EoaiEHIAlBAUcNAAsMAwsgACACKAIMNgIIIAAgAikCBDcCACAGQYQISQ0GDAMLIAIgAkHfAGpB8JDBABCPASEDIABBgICAgHg2AgAgACADNgIEDAULQQggAxDzAgALIABBgICAgHg2AgAgACAFNgIEIAIoAgghByAEBEAgB0EgaiEDA0AgA0EQaygCACIFQQBKBEAgA0EMaygCACAFEI0CCyADQQRrKAIAIgVBAEoEQCADKAIAIAUQjQILIANBKGohAyAEQQFrIgQNAAsLIAIoAgQiAwRAIAcgA0EobBCNAgsgBkGECEkNAwsgBhCBAgwCCyACQgg3AgggAiAENgIECyAAIAIoAgw2AgggACACKQIENwIACyABQYQISQ0BCyABEIECCyACQeAAaiQAC70IAQl/IwBB0ABrIgIkACACIAE2AggCQAJAAkACQAJAAkACQAJAIAJBCGoQngMEQEHJpAIgARDSAyIJIAlByaQCTxshBCAJRQ0EIARBHGwiA0EEEPICIgpFDQFBACEDIAJBADYCFCACIAo2AhAgAiAENgIMQQghBSACQThqIQcDQCACQTBqIAEgAxD1AhBKIAIoAjQhBiACKAIwIghBgICAgHhGBEAgAEGAgICAeDYCACAAIAY2AgQgAigCECEGIAMEQCAGIQQDQCAEKAIAIgUEQCAEQQRqKAIAIAUQjQILIARBDGooAgAiBQRAIARBEGooAgAgBRCNAgsgBEEcaiEEIANBAWsiAw0ACwsgAigCDCIDRQ0IIAYgA0EcbBCNAgwICyACIAcoAhA2AiggAiAH/QACAP0LAxggAigCDCADRgRAIAJBDGoQ9wEgAigCECEKCyAFIApqIgRBBGsgBjYCACAEQQhrIAg2AgAgBCAC/QADGP0LAgAgBCACKAIoNgIQIAIgA0EBaiIDNgIUIAVBHGohBSADIAlHDQALDAULIAJBMGogAkEIahCgASACKAIwIQYCQAJAAkAgAi0ANCIDQQJrDgICAAELIABBgICAgHg2AgAgACAGNgIEIAFBhAhPDQgMCQsgAkEANgIUIAJCgICAgMAANwIMAkAgA0EBcQ0AIAYQ+QIhA0GQgsIAKAIAIQVBjILCACgCACEHQYyCwgBCADcCACAHQQFGDQNBCCEHIAJBOGohCUEEIQoDQCADENMDIghFBEAgAxD6AiEFCyADQYQITwRAIAMQgQILIAgNASACQTBqIAUQSiACKAI0IQUgAigCMCIIQYCAgIB4Rg0EIAIgCSgCEDYCKCACIAn9AAIA/QsDGCACKAIMIARGBEAgAkEMahD3ASACKAIQIQoLIAcgCmoiA0EEayAFNgIAIANBCGsgCDYCACADIAL9AAMY/QsCACADIAIoAig2AhAgAiAEQQFqIgQ2AhQgBhD5AiEDQZCCwgAoAgAhBUGMgsIAKAIAIQhBjILCAEIANwIAIAdBHGohByAIQQFHDQALDAMLIAAgAigCFDYCCCAAIAIpAgw3AgAgBkGECEkNBgwDCyACQQhqIAJBzwBqQYCRwQAQjwEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EEIAMQ8wIACyAAQYCAgIB4NgIAIAAgBTYCBCACKAIQIQcgBARAIAchAwNAIAMoAgAiBQRAIANBBGooAgAgBRCNAgsgA0EMaigCACIFBEAgA0EQaigCACAFEI0CCyADQRxqIQMgBEEBayIEDQALCyACKAIMIgMEQCAHIANBHGwQjQILIAZBhAhJDQMLIAYQgQIMAgsgAkIENwIQIAIgBDYCDAsgACACKAIUNgIIIAAgAikCDDcCAAsgAUGECEkNAQsgARCBAgsgAkHQAGokAAuaCAIIfwJ+IwBBMGsiAiQAIAEoAgAhAyABQQA2AgACQAJAAkACQAJAAkACQAJAIANBAUYEQCACIAEoAgQiBzYCBCACQQRqEK0CRQRAIAIgBzYCCCACQQhqEJ4DRQ0DQdWqBSAHENIDIgUgBUHVqgVPGyEDIAVFBEBBBCEEQQAhBQwFC0EEIQYgA0EMbCIBQQQQ8gIiCUUNAkEAIQEgAkEANgIcIAIgCTYCGCACIAM2AhQDQCACIAcgARD1AiIENgIMIAJBIGogAkEMahCfAgJ+IAIoAiAiA0GAgICAeEcEQCACKAIkIQggAjUCKEIghgwBCyACQQxqIAJBL2pB0JHBABCPASEIQgALIQogBEGECE8EQCAEEIECCyAIIAunciEEIANBgICAgHhGBEAgAigCGCEFIAEEQCAFIQMDQCADKAIAIgYEQCADQQRqKAIAIAYQjQILIANBDGohAyABQQFrIgENAAsLQYCAgIB4IQMgAigCFCIBBEAgBSABQQxsEI0CCwwGCyAKIASthCELIAIoAhQgAUYEQCACQRRqEP0BIAIoAhghCQsgBiAJaiIEIAs3AgAgBEEEayADNgIAIAIgAUEBaiIBNgIcIAZBDGohBiAKIQsgASAFRw0ACyACKAIYIQQgAigCFCEDDAQLIABBgICAgHg2AgAgB0GECEkNCCAHEIECDAgLQeiYwQBBMRDAAwALQQQgARDzAgALIAJBIGogAkEIahCgASACKAIgIQQCQAJAAkAgAi0AJCIBQQJrDgIAAgELQYCAgIB4IQMgAkEIaiACQS9qQZCSwQAQjwEhBAwCCyACIAE6ABAgAiAENgIMIAJBADYCHCACQoCAgIDAADcCFCACQSBqIAJBDGoQrAECQAJAIAIoAiAiAUGBgICAeEcEQEEEIQRBBCEDA0AgAUGAgICAeEYNAiACKQIkIQogAigCFCAFRgRAIAJBFGoQ/QEgAigCGCEECyADIARqIgYgCjcCACAGQQRrIAE2AgAgAiAFQQFqIgU2AhwgA0EMaiEDIAJBIGogAkEMahCsASACKAIgIgFBgYCAgHhHDQALCyACKAIkIQQgAigCGCEIIAUEQCAIIQEgBSEDA0AgASgCACIGBEAgAUEEaigCACAGEI0CCyABQQxqIQEgA0EBayIDDQALCyACKAIUIgEEQCAIIAFBDGwQjQILQYCAgIB4IQMgAigCDCIBQYQISQ0DDAELIAIoAhQhAyACKAIYIQQgAigCDCIBQYQISQ0CCyABEIECDAELIAdBhAhJDQNBgICAgHghAwwBCyAHQYQISQ0BCyAHEIECCyADQYCAgIB4Rw0BCyAAQYGAgIB4NgIAIAAgBDYCBAwBCyAAIAU2AgggACAENgIEIAAgAzYCAAsgAkEwaiQAC7IIAg1/An4jAEEwayICJAAgAiABNgIAAkAgAhCgA0UEQCACIAJBL2pBsJHBABCPASEEIABBAjoACSAAIAQ2AgAgAUGECEkNASABEIECDAELQZi2wAAhCCACQZi2wAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQpBgLbAACEBQQIhBkECIQcCQAJAAkADQCAEIQkCQAJ/A0ACQCACIAFBCGoiBDYCDCACIAEoAgAgAUEEaiILKAIAEHIiBTYCKCACIAogAkEoahCcAyIDNgIYAkAgAkEYahCjAwRAIAJBKGogChCJA0UNAQsCQCACKAIERQ0AIAIoAggiBEGECEkNACAEEIECCyACIAM2AgggAkEBNgIEIAEoAgAhBAJAAkACQCALKAIAQQhrDgYBAAQEBAIECyAEKQAAQu3C4ZP1rZ235ACFIARBCGoxAABC8wCFhEIAUg0DQQAMBQsgBCkAAELjwrmLhI6ctvkAUg0CQQEMBAsgBCkAAELjwrmT1YzcsOkAhSAEQQVqKQAAQvDCpZP3qJi65QCFhEIAUg0BQQIMAwsgA0GECE8EQCADEIECCyAFQYQITwRAIAUQgQILIAggBCIBRw0BDAMLC0EDCyEEIAVBhAhPBEAgBRCBAgsgAUEIaiEBAkACQAJAAkACQAJAIARBAWsOAwMEAAELIAJBADYCBCADQYQISQ0BIAMQgQIMAQsgD6cNBiACQRhqIAJBBGoQmQEgAigCGEEBRgRAIAIoAhwhAwwICyACKQMgIRBCASEPIAIoAgwhASACKAIQIQgLIAkhBAwCCyAHQf8BcUECRwRAQeu1wABBCBCkAiEDDAYLIAJBADYCBCACIAM2AhggAkEYahDxAkH/AXEiBSEEIAVBAkYEQCACQRhqIAJBL2pBkI/BABCPASEMIAkhBAsgA0GECE8EQCADEIECCyAEIQcgDCEDIAVBAkcNAQwFCyAGQf8BcUECRwRAQfO1wABBDRCkAiEDDAULIAJBADYCBCACIAM2AhggAkEYahDxAkH/AXEiBSEGIAVBAkYEQCACQRhqIAJBL2pBkI/BABCPASENIA4hBgsgA0GECE8EQCADEIECCyAJIQQgBiEOIA0hAyAFQQJGDQQLIAEgCEcNAQsLAkACQCAPpwRAIAdB/wFxQQJGDQEgBkH/AXFBAkYNAiAAIAY6AAkgACAHOgAIIAAgEDcDACACKAIUIgFBhAhPBEAgARCBAgsgAigCBEUNBiACKAIIIgFBhAhPDQUMBgtB4rXAAEEJEKUCIQMMAwtB67XAAEEIEKUCIQMMAgtB87XAAEENEKUCIQMMAQtB4rXAAEEJEKQCIQMLIABBAjoACSAAIAM2AgAgAigCFCIBQYQITwRAIAEQgQILIAIoAgRFDQEgAigCCCIBQYQISQ0BCyABEIECCyACQTBqJAALrggDCn8DfgF8IwBBMGsiAiQAQYQIIgMgAUsgAUGACE9xRQRAIAEQmgMhAQsgAiABNgIAAkACQCACEKADRQRAIAIgAkEvakHQj8EAEI8BIQUgAUGECEkNASABEIECDAELQaD7wAAhCSACQaD7wAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQpBiPvAACEBQQIhB0ICIQxCAiENAkADQCADIQYCQAJ/A0ACQCACIAFBCGoiAzYCDCACIAEoAgAgAUEEaiILKAIAEHIiCDYCKCACIAogAkEoahCcAyIENgIYAkAgAkEYahCjAwRAIAJBKGogChCJA0UNAQsCQCACKAIERQ0AIAIoAggiA0GECEkNACADEIECCyACIAQ2AgggAkEBNgIEIAEoAgAhAQJAAkACQCALKAIAQQlrDgwBAgQEBAQEBAQEBAAECyABKQAAQvLKxauXzdyy8wCFIAFBEGo1AABC7+yF4waFhCABKQAIQtLKheOWiJy48gCFhEIAUg0DQQAMBQsgASkAAELl8MHLpq7ZucEAhSABQQhqMQAAQvQAhYRCAFINAkEBDAQLIAEpAABC7MqFm9eslbf0AIUgAUEIajMAAELp2AGFhEIAUg0BQQIMAwsgBEGECE8EQCAEEIECCyAIQYQITwRAIAgQgQILIAkgAyIBRw0BDAMLC0EDCyEBIAhBhAhPBEAgCBCBAgsCQAJAAkACQAJAIAFBAWsOAwIDAAELIAJBADYCBCAEQYQISQRAIAYhAwwECyAEEIECIAYhAwwDCyAHQf8BcUECRwRAQeD6wABBFBCkAiEFDAYLIAJBADYCBCACIAQ2AhggAkEYahDxAkH/AXEiASEDIAFBAkYEQCACQRhqIAJBL2pBkI/BABCPASEFIAYhAwsgBEGECE8EQCAEEIECCyADIQcgAUECRg0FDAILIAxCAlIEQEH0+sAAQQkQpAIhBQwFCyACQRhqIAJBBGoQyQEgAikDGCIMQgJRBEAgAigCICEFDAULIAIpAyAhDiAGIQMMAQsgDUICUgRAQf36wABBChCkAiEFDAQLIAJBGGogAkEEahDJASACKQMYIg1CAlEEQCACKAIgIQUMBAsgAisDICEPIAYhAwsgAigCDCIBIAIoAhAiCUcNAQsLIAdB/wFxQQJHBEAgDUICUSEBIAxCAlEhAyACKAIUIgRBhAhPBEAgBBCBAgtCACANIAEbIQ1CACAMIAMbIQwCQCACKAIERQ0AIAIoAggiAUGECEkNACABEIECCyAAIAc6ACAgACAPOQMYIAAgDTcDECAAIA43AwggACAMNwMADAMLQeD6wABBFBClAiEFCyACKAIUIgFBhAhPBEAgARCBAgsgAigCBEUNACACKAIIIgFBhAhJDQAgARCBAgsgAEICNwMAIAAgBTYCCAsgAkEwaiQAC64IAw1/AX4BfCMAQTBrIgIkACACIAE2AgACQCACEKADRQRAIAIgAkEvakHAkMEAEI8BIQUgAEICNwMAIAAgBTYCCCABQYQISQ0BIAEQgQIMAQtB8KbAACEJIAJB8KbAADYCECACIAE2AhQgAkEANgIEIAJBFGohCkHYpsAAIQFCAiEPQYGAgIB4IQNBgYCAgHghBAJAA0ACQCACIAFBCGoiBTYCDCACIAEoAgAgAUEEaiIMKAIAEHIiBzYCKCACIAogAkEoahCcAyIGNgIYAn8CQAJAIAJBGGoQowMEQCACQShqIAoQiQNFDQELAkAgAigCBEUNACACKAIIIgVBhAhJDQAgBRCBAgsgAiAGNgIIIAJBATYCBCABKAIAIQECQAJAAkAgDCgCAEEEaw4HAAQEAQQEAgQLIAEoAABB7sK1qwZHDQNBAAwECyABKAAAQePetesGcyABQQNqKAAAQe3CuaMGc3INAkEBDAMLIAEpAABC5fDBq7aM3aL4AIUgAUEIajMAAELp6AGFhEIAUg0BQQIMAgsgBkGECE8EQCAGEIECCyAHQYQITwRAIAcQgQILIAkgBSIBRw0DDAILQQMLIQEgB0GECE8EQCAHEIECCwJAAkACQAJAAkACQAJAAkACQCABQQFrDgMCAwABCyACQQA2AgQgBkGECEkNByAGEIECDAcLIANBgYCAgHhHBEBB+KXAAEEEEKQCIQEMAwsgAkEYaiACQQRqEMUBIAIoAhwhASACKAIYIgNBgYCAgHhGBEBBgYCAgHghAwwDCyACKAIgIQ0gASELDAYLIARBgYCAgHhHBEBB/KXAAEEHEKQCIQEgAEICNwMAIAAgATYCCCAEQYCAgIB4ckGAgICAeEYNBQwECyACQRhqIAJBBGoQxQEgAigCHCEIIAIoAhgiBEGBgICAeEYEQCAAQgI3AwAgACAINgIIDAULIAIoAiAhDgwFCyAPQgJSBEBBzabAAEEKEKQCIQEMAQsgAkEYaiACQQRqEMkBIAIpAxgiD0ICUg0BIAIoAiAhAQsgAEICNwMAIAAgATYCCCAEQYKAgIB4SA0CIAQNAQwCCyACKwMgIRAMAgsgCCAEEI0CCwJAIANBgoCAgHhIDQAgA0UNACALIAMQjQILIAIoAhQiAUGECE8EQCABEIECCyACKAIERQ0EIAIoAggiAUGECEkNBAwDCyACKAIMIgEgAigCECIJRw0BCwsgACAQOQMIIABBgICAgHggBCAEQYGAgIB4Rhs2AhwgAEGAgICAeCADIANBgYCAgHhGGzYCECAAIA9CACAPQgJSGzcDACAAIAitIA6tQiCGhDcDICAAIAutIA2tQiCGhDcCFCACKAIUIgFBhAhPBEAgARCBAgsgAigCBEUNASACKAIIIgFBhAhJDQELIAEQgQILIAJBMGokAAu/BgEIfwJAAkAgASAAQQNqQXxxIgIgAGsiBkkNACABIAZrIglBAnYiB0UNACAJQQNxIQhBACEBIAAgAkcEQCAAIAJrIgNBfE0EQANAIAEgACAEaiICLAAAQb9/SmogAkEBaiwAAEG/f0pqIAJBAmosAABBv39KaiACQQNqLAAAQb9/SmohASAEQQRqIgQNAAsLIAAgBGohAgNAIAEgAiwAAEG/f0pqIQEgAkEBaiECIANBAWoiAw0ACwsgACAGaiEDAkAgCEUNACADIAlB/P///wdxaiICLAAAQb9/SiEFIAhBAUYNACAFIAIsAAFBv39KaiEFIAhBAkYNACAFIAIsAAJBv39KaiEFCyABIAVqIQQDQCADIQYgB0UNAkHAASAHIAdBwAFPGyIFQQNxIQgCQCAFQQJ0IglB8AdxIgFFBEBBACECDAELIAEgBmohAEEAIQIgBiEBA0AgAUEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAFBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgASgCACIDQX9zQQd2IANBBnZyQYGChAhxIAJqampqIQIgAUEQaiIBIABHDQALCyAHIAVrIQcgBiAJaiEDIAJBCHZB/4H8B3EgAkH/gfwHcWpBgYAEbEEQdiAEaiEEIAhFDQALAn8gBiAFQfwBcUECdGoiAigCACIBQX9zQQd2IAFBBnZyQYGChAhxIgEgCEEBRg0AGiACKAIEIgNBf3NBB3YgA0EGdnJBgYKECHEgAWoiASAIQQJGDQAaIAIoAggiAkF/c0EHdiACQQZ2ckGBgoQIcSABagsiAUEIdkH/gRxxIAFB/4H8B3FqQYGABGxBEHYgBGohBAwBCyABRQRAQQAPCyABQQNxIQIgAUEETwRAIAFBfHEhBwNAIAQgACADaiIBLAAAQb9/SmogAUEBaiwAAEG/f0pqIAFBAmosAABBv39KaiABQQNqLAAAQb9/SmohBCAHIANBBGoiA0cNAAsgAkUNAQsgACADaiEBA0AgBCABLAAAQb9/SmohBCABQQFqIQEgAkEBayICDQALCyAEC7gGAQ9/IwBBEGsiCiQAQQEhDAJAIAIoAgAiC0EiIAIoAgQiDSgCECIOEQAADQACQCABRQRAQQAhAgwBC0EAIAFrIQ8gASEFIAAhBgJAAn8DQCAFIAZqIRBBACECAkADQCACIAZqIggtAAAiA0H/AGtB/wFxQaEBSQ0BIANBIkYNASADQdwARg0BIAUgAkEBaiICRw0ACyAFIAdqDAILIAhBAWohBgJAIAgsAAAiA0EATgRAIANB/wFxIQMMAQsgBi0AAEE/cSEJIANBH3EhBSAIQQJqIQYgA0FfTQRAIAVBBnQgCXIhAwwBCyAGLQAAQT9xIAlBBnRyIQkgCEEDaiEGIANBcEkEQCAJIAVBDHRyIQMMAQsgBUESdEGAgPAAcSAGLQAAQT9xIAlBBnRyciEDIAhBBGohBgsgCiADQYGABBBvAkAgCi0ADSIIIAotAAwiCWsiEUH/AXFBAUYNAAJAAkACQCAEIAIgB2oiBUsNAAJAIARFDQAgASAETQRAIAEgBEcNAgwBCyAAIARqLAAAQb9/TA0BCwJAIAVFDQAgASAFTQRAIAUgD2pFDQEMAgsgACAHaiACaiwAAEG/f0wNAQsgCyAAIARqIAcgBGsgAmogDSgCDCIFEQMARQ0BDAILIAAgASAEIAVB6PXBABCMAwALAkAgCEGBAU8EQCALIAooAgAgDhEAAA0CDAELIAsgCSAKaiARIAURAwANAQsCf0EBIANBgAFJDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIAdqIAJqIQQMAQsMBQsCf0EBIANBgAFJDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIAdqIgMgAmohByAQIAZrIgUNAAsgAiADagsiAiAESQ0AQQAhAwJAIARFDQAgASAETQRAIAQiAyABRw0CDAELIAQiAyAAaiwAAEG/f0wNAQsgAkUEQEEAIQIMAgsgASACTQRAIAEgAkYNAiADIQQMAQsgACACaiwAAEG/f0oNASADIQQLIAAgASAEIAJB+PXBABCMAwALIAsgACADaiACIANrIA0oAgwRAwANACALQSIgDhEAACEMCyAKQRBqJAAgDAu6BgEMfyMAQRBrIggkAAJAIAEoAhAiCSABKAIMIgVJDQAgCSABKAIIIg1LDQAgASgCBCELIAFBFGoiByABLQAYIgpqQQFrLQAAIQYCQCAKQQVPBEAgBiEHA0AgBSALaiEEAkAgCSAFayICQQdNBEAgAkUEQEEAIQJBACEDDAILIAcgBC0AAEYEQEEBIQNBACECDAILIAJBAUYEQEEAIQMMAgtBASEDIAcgBC0AAUYEQEEBIQIMAgsgAkECRgRAQQAhAwwCCyAHIAQtAAJGBEBBAiECDAILIAJBA0YEQEEAIQMMAgsgByAELQADRgRAQQMhAgwCCyACQQRGBEBBACEDDAILIAcgBC0ABEYEQEEEIQIMAgsgAkEFRgRAQQAhAwwCCyAHIAQtAAVGBEBBBSECDAILIAJBBkYEQEEAIQMMAgtBBiACIAQtAAYgB0YiAxshAgwBCyAIQQhqIAYgBCACEKYBIAgoAgwhAiAIKAIIIQMLIANBAUcNAiABIAIgBWpBAWoiBTYCDCAFIA1NIAUgCk9xRQRAIAUgCU0NAQwECwtBACAKQQRBlKPAABCiAQALA0AgBSALaiEEAkAgCSAFayICQQhPBEAgCCAGIAQgAhCmASAIKAIEIQIgCCgCACEDDAELIAJFBEBBACECQQAhAwwBCyAGIAQtAABGBEBBASEDQQAhAgwBCyACQQFGBEBBACEDDAELQQEhAyAGIAQtAAFGBEBBASECDAELIAJBAkYEQEEAIQMMAQsgBiAELQACRgRAQQIhAgwBCyACQQNGBEBBACEDDAELIAYgBC0AA0YEQEEDIQIMAQsgAkEERgRAQQAhAwwBCyAGIAQtAARGBEBBBCECDAELIAJBBUYEQEEAIQMMAQsgBiAELQAFRgRAQQUhAgwBCyACQQZGBEBBACEDDAELQQYgAiAELQAGIAZGIgMbIQILIANBAUcNASABIAIgBWpBAWoiBTYCDAJAAkAgBSAKSQ0AIAUgDUsNACALIAUgCmsiAmogByAKEJ0CRQ0BCyAFIAlNDQEMAwsLIAAgBTYCCCAAIAI2AgRBASEMDAELIAEgCTYCDAsgACAMNgIAIAhBEGokAAvtBgEFfwJAAkACQAJAAkACQAJAIABBBGsiCCgCACIGQXhxIgVBBEEIIAZBA3EiBBsgAWpPBEAgBEEAIAFBJ2oiByAFSRsNAQJAIAJBCU8EQCACIAMQjAEiAg0BQQAPC0EAIQIgA0HM/3tLDQhBECADQQtqQXhxIANBC0kbIQEgAEEIayEHIARFBEAgAUGAAkkNByAHRQ0HIAEgBU8NByAFIAFrQYCACEsNByAADwsgBSAHaiEEAkAgASAFSwRAIARB9IXCACgCAEYNAUHwhcIAKAIAIARHBEAgBCgCBCIGQQJxDQkgBSAGQXhxIgVqIgYgAUkNCSAEIAUQlAEgBiABayIEQRBPBEAgCCABIAgoAgBBAXFyQQJyNgIAIAEgB2oiASAEQQNyNgIEIAYgB2oiBiAGKAIEQQFyNgIEIAEgBBCDAQwJCyAIIAYgCCgCAEEBcXJBAnI2AgAgBiAHaiIBIAEoAgRBAXI2AgQMCAtB6IXCACgCACAFaiIEIAFJDQgCQCAEIAFrIgVBD00EQCAIIAZBAXEgBHJBAnI2AgAgBCAHaiIBIAEoAgRBAXI2AgRBACEFQQAhAQwBCyAIIAEgBkEBcXJBAnI2AgAgASAHaiIBIAVBAXI2AgQgBCAHaiIEIAU2AgAgBCAEKAIEQX5xNgIEC0HwhcIAIAE2AgBB6IXCACAFNgIADAcLIAUgAWsiBUEPTQ0GIAggASAGQQFxckECcjYCACABIAdqIgEgBUEDcjYCBCAEIAQoAgRBAXI2AgQgASAFEIMBDAYLQeyFwgAoAgAgBWoiBCABSw0EDAYLIAMgASABIANLGyIDBEAgAiAAIAP8CgAACyAIKAIAIgNBeHEiBEEEQQggA0EDcSIDGyABakkNAiADRQ0GIAQgB00NBkGEwcEAQS5BtMHBABD3AgALQcTAwQBBLkH0wMEAEPcCAAtBhMHBAEEuQbTBwQAQ9wIAC0HEwMEAQS5B9MDBABD3AgALIAggASAGQQFxckECcjYCACABIAdqIgYgBCABayIBQQFyNgIEQeyFwgAgATYCAEH0hcIAIAY2AgALIAdFDQAgAA8LIAMQLyIBRQ0BIANBfEF4IAgoAgAiAkEDcRsgAkF4cWoiAiACIANLGyIDBEAgASAAIAP8CgAACyABIQILIAAQaAsgAgv+BwIJfwF+IwBBoAFrIgIkACACIAE2AgACQAJAAkACQAJAAkACQAJAIAIQngMEQEHj8QAgARDSAyIIIAhB4/EATxshAyAIRQ0EIANByABsIgRBCBDyAiIHRQ0BQQAhBCACQQA2AgwgAiAHNgIIIAIgAzYCBEEMIQYgAkHcAGohBQNAIAJB0ABqIAEgBBD1AhA+IAIoAlghCSACKQNQIgtCAlEEQCAAQYCAgIB4NgIAIAAgCTYCBCACQQRqEM0BDAgLIAIgBSgCODYCSCACIAUpAjA3A0AgAiAF/QACIP0LAzAgAiAF/QACEP0LAyAgAiAF/QACAP0LAxAgAigCBCAERgRAIAJBBGoQ/wEgAigCCCEHCyAGIAdqIgNBBGsgCTYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAv0AAyj9CwIYIAMgAv0AAzj9CwIoIAMgAigCSDYCOCACIARBAWoiBDYCDCAGQcgAaiEGIAQgCEcNAAsMBQsgAkHQAGogAhCgASACKAJQIQUCQAJAAkAgAi0AVCIDQQJrDgICAAELIABBgICAgHg2AgAgACAFNgIEIAFBhAhPDQgMCQsgAkEANgIMIAJCgICAgIABNwIEAkAgA0EBcQ0AIAUQ+QIhA0GQgsIAKAIAIQZBjILCACgCACEEQYyCwgBCADcCACAEQQFGDQNBDCEJIAJB3ABqIQRBCCEKA0AgAxDTAyIHRQRAIAMQ+gIhBgsgA0GECE8EQCADEIECCyAHDQEgAkHQAGogBhA+IAIoAlghBiACKQNQIgtCAlENBCACIAQoAjg2AkggAiAEKQIwNwNAIAIgBP0AAiD9CwMwIAIgBP0AAhD9CwMgIAIgBP0AAgD9CwMQIAIoAgQgCEYEQCACQQRqEP8BIAIoAgghCgsgCSAKaiIDQQRrIAY2AgAgA0EMayALNwMAIAMgAikDEDcCACADIAL9AAMY/QsCCCADIAL9AAMo/QsCGCADIAL9AAM4/QsCKCADIAIoAkg2AjggAiAIQQFqIgg2AgwgBRD5AiEDQZCCwgAoAgAhBkGMgsIAKAIAIQdBjILCAEIANwIAIAlByABqIQkgB0EBRw0ACwwDCyAAIAIoAgw2AgggACACKQIENwIAIAVBhAhJDQYMAwsgAiACQZ8BakHgkMEAEI8BIQMgAEGAgICAeDYCACAAIAM2AgQMBQtBCCAEEPMCAAsgAEGAgICAeDYCACAAIAY2AgQgAkEEahDNASAFQYQISQ0DCyAFEIECDAILIAJCCDcCCCACIAM2AgQLIAAgAigCDDYCCCAAIAIpAgQ3AgALIAFBhAhJDQELIAEQgQILIAJBoAFqJAALggMBEH8CQCACRQRADAELIAEtAAAhEiACQQFGBEAMAQsgAS0AASEQIAJBA0kEQAwBCyABLQACIQ8gAkEDRgRADAELIAEtAAMhDiACQQVJBEAMAQsgAS0ABCENIAJBBUYEQAwBCyABLQAFIQwgAkEHSQRADAELIAEtAAYhCyACQQdGBEAMAQsgAS0AByEKIAJBCUkEQAwBCyABLQAIIQkgAkEJRgRADAELIAEtAAkhCCACQQtJBEAMAQsgAS0ACiEHIAJBC0YEQAwBCyABLQALIQYgAkENSQRADAELIAEtAAwhBSACQQ1GBEAMAQsgAS0ADSEEIAJBD0kEQAwBCyABLQAOIQMgAkEPRg0AIAEtAA8hEQsgACAROgAPIAAgAzoADiAAIAQ6AA0gACAFOgAMIAAgBjoACyAAIAc6AAogACAIOgAJIAAgCToACCAAIAo6AAcgACALOgAGIAAgDDoABSAAIA06AAQgACAOOgADIAAgDzoAAiAAIBA6AAEgACASOgAAC+UGAQl/IwBBQGoiAyQAIAMgATYCDCADIAEgAkHIAGxqNgIQIANBIGogA0EMahBxAkAgAygCIEGAgICAeEcEQCADKAIQIQEgAygCDCECAkACQAJAQTBBBBDyAiIEBEAgBCADKAIoNgIIIAQgAykCIDcCACADQQE2AhwgAyAENgIYIANBBDYCFCADIAE2AjAgAyACNgIsIANBNGogA0EsahBxQQEhCCADKAI0QYCAgIB4RwRAQQwhAQNAIAMoAhQgCEYEQCADQRRqIAhBAUEEQQwQ3AEgAygCGCEECyABIARqIgIgAygCPDYCCCACIAMpAjQ3AgAgAyAIQQFqIgg2AhwgAUEMaiEBIANBNGogA0EsahBxIAMoAjRBgICAgHhHDQALCyAIQQxsIgdBDGtBDG5BAXQhBCADKAIUIQogByEBIAMoAhgiCSECAkADQCABRQ0BIAJBCGohBSABQQxrIQEgAkEMaiECIAUoAgAiBSAEaiIEIAVPDQALQYiXwQBBNUHAl8EAEKwCAAtBACEBIARBAEgNAQJAIARFBEBBASEGDAELQQEhASAEQQEQ8gIiBkUNAgtBACECIANBADYCPCADIAY2AjggCUEIaigCACEBIAMgBDYCNCAJQQRqKAIAIQUCQAJAIAEgBEsEQCADQTRqQQAgAUEBQQEQ3AEgAygCOCEGIAMoAjwhAgwBCyABRQ0BCyABRQ0AIAIgBmogBSAB/AoAAAsgBCABIAJqIgFrIQUgCEEBRwRAIAdBDGshCyAJQRRqIQIgASAGaiEHA0AgBUEBTQ0EIAJBBGsoAgAhBiACKAIAIQEgB0GKFDsAACAFQQJrIgUgAUkNBSAHQQJqIQcgAQRAIAcgBiAB/AoAAAsgAkEMaiECIAUgAWshBSABIAdqIQcgC0EMayILDQALIAMoAjghBgsgAygCNCEBIAAgBCAFazYCCCAAIAY2AgQgACABNgIAIAkhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCNAgsgAUEMaiEBIAhBAWsiCA0ACyAKRQ0FIAkgCkEMbBCNAgwFC0EEQTAQ8wIACyABIAQQ8wIAC0GslsEAQRNB+JbBABCrAgALQayWwQBBE0H4lsEAEKsCAAsgAEEANgIIIABCgICAgBA3AgALIANBQGskAAuoBwEHfyMAQSBrIgMkAAJAAkAgAkUEQCADQgE3AhQgAyACNgIQDAELIAJBARDyAiIIRQ0BIANBADYCGCADIAg2AhQgAyACNgIQA0AgA0EIaiABIAIiCBCxASADKAIMIQIgAygCCCEEIAMCfwJAAkACfwJAAkACQAJAIAhBBU0EQEEGIQUgBEEBcQ0CIAhBAUcNASABLQAAIQUMBwsgAyABQQZqIAhBBmsQsQEgBEEBRw0AQQYhBSADKAIAQQFHDQEgAkGAeHFBgLADRw0BIAMoAgQiBEGAeHFBgLgDRw0BIAJBCnRBgPg/cSAEQf8HcXJBgIAEaiECQQwhBQwBCyABLQAAIgVB3ABHDQUCQCABLQABIgJB4gBrIgVBB3QgBUH+AXFBAXZyQf8BcSIEQQpPDQBBxQYgBHZBAXFFDQAgA0EANgIcQQIhBSAEQQJ0KALQnEEhAgwCC0ECIQULIAJBgLADc0GAgMQAa0GAkLx/SQ0DIANBADYCHCACQYABSQ0AIAJBP3FBgH9yIQQgAkEGdiEHIAJBgBBPDQEgAyAEOgAdIAMgB0HAAXI6ABxBAgwCCyADIAI6ABxBAQwBCyACQQx2IQkgB0E/cUGAf3IhByACQf//A00EQCADIAQ6AB4gAyAHOgAdIAMgCUHgAXI6ABxBAwwBCyADIAQ6AB8gAyAHOgAeIAMgCUE/cUGAf3I6AB0gAyACQRJ2QXByOgAcQQQLIgIgAygCECAGa0sEQCADQRBqIAYgAkEBQQEQ3AEgAygCGCEGCyACBEAgAygCFCAGaiADQRxqIAL8CgAACyACIAZqDAILIAJBP3FBgH9yIQQgAkEGdkE/cUGAf3IhByADKAIQIAZrQQJNBEAgA0EQaiAGQQNBAUEBENwBIAMoAhghBgsgAygCFCAGaiICIAQ6AAIgAiAHOgABIAJB7QE6AAAgBkEDagwBCyADKAIQIAZGBEAjAEEQayICJAAgAkEEaiADQRBqIgcoAgAiBCAHKAIEQQggBEEBdCIEIARBCE0bIgQQ7AEgAigCBEEBRgRAIAIoAgggAigCDBDzAgALIAIoAgghCSAHIAQ2AgAgByAJNgIEIAJBEGokAAsgAygCFCAGaiAFOgAAQQEhBSAGQQFqCyIGNgIYQQEgASAFaiAFIAhLGyEBIAggBWsiAkEAIAIgCE0bIQIgBSAISQ0ACwsgACADKAIYNgIIIAAgAykCEDcCACADQSBqJAAPC0EBIAIQ8wIAC7xvBBl/BX4CewF8IwBBEGsiFSQAAkACQAJAIAEoAhAiFyABKAIMIgNJBEAgASgCCCIRIBdqIhItAAAiB0EtRg0BIBchBiAHQTBrQf8BcUEKSQ0CCyABIBc2AgQgAUEAOgABIAEgAyAXSzoAACAAQgE3AwAMAgsgASAXQQFqIgY2AhALQQAhBwJAIAMgBksEQCAGIQcCQANAIAcgEWotAABBMGsiAkH/AXEiFkEKTw0BIBxCCn4gAq1C/wGDfCEcIAMgB0EBaiIHRw0ACyADIQcLIAYgB0cNASAWQQlLIQcLIAEgBjYCBCABQQc6AAEgASAHOgAAIABCATcDAAwBCyABIAc2AhACQAJAAn8CQAJAIAYgEWotAABBMEYEQCAHIAZBAWoiAksNAQsgByICIANPDQQgAiARai0AAEEuRw0EIAEgAkEBaiIENgIQQQAgAyAETQ0CGiAEIQIDQCACIBFqLQAAQTprQf8BcSIWQfUBTQ0CIAMgAkEBaiICRw0ACyADIQIMAQsgASACNgIEIAFBBzoAASABIAIgA0k6AAAgAEIBNwMADAQLIAIgBEcNASAWQfYBSQshAiABIAQ2AgQgAUEHOgABIAEgAjoAACAAQgE3AwAMAgsgASACNgIQCwJAIAIgA08NACACIBFqLQAAQSByQeUARw0AIAMgAkEBaiIESwRAQQFBAiAEIBFqLQAAQStrQf0BcRsgAmohBAsgASAENgIQQQAhAgJAIAMgBEsEQCAEIQICQANAIAIgEWotAABBOmtB/wFxIhZB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAERw0BIBZB9gFJIQILIAEgBDYCBCABQQc6AAEgASACOgAAIABCATcDAAwCCyABIAI2AhALAkAgBiAXRw0AIAcgF2tBD0sNACACIAdHDQAgACAcuTkDCCAAQgA3AwAMAQtBASASIAIgF0kgAiADS3IiBxshEkEAIRFBACEWIwBBgAFrIg0kAAJAQQAgAiAXayAHGyIQRQ0AAkACQCASLQAAQStrDgMBAgACC0EBIRYLQQEhEQsgFQJ/AkACQAJAAkACQCAQIBFLBEAgDSARNgIgIA0gEDYCHCANIBI2AhggDUEoaiEOQQAhBEIAIRwgDUEYaiIGKAIAIQoCQCAGKAIEIgIgBigCCCIMTSIUBEAgDCIHIQMMAQsgDCEDAkAgCkUNAANAIAMgCmotAABBMGsiB0H/AXFBCUsNASAGIANBAWoiAzYCCCAbQgp+IAetQv8Bg3whGyACIANHDQALIAIhByACIQMMAQsgAyAKai0AAEEuRwRAIAMhBwwBC0EBIQUCQCACIANBAWoiBE0EQCAEIQcMAQsgBCEHA0AgByAKai0AAEEwayIJQf8BcUEJSw0BIBtCCn4gCa1C/wGDfCEbIAIgB0EBaiIHRw0ACyACIQcLIAYgBzYCCCAEIApqIQtCACAHIARrIgStfSEcCyADIAxrIQ8CQAJAAkACQCAUAn8gAiAHSwRAQSBBACAHIApqLQAAIglBwQBrQf8BcUEaSRsgCXJB/wFxIQkgBCAPaiIIDQIgCUHlAEYMAQsgBCAPaiIIDQNBAAsgBXJyRQ0BIA5BAjoAISAOIAc2AgQgDkEENgIADAMLIAlB5QBHBEAMAgsgBiAHQQFqIgU2AggCQCACIAVNDQACQAJAIAUgCmotAABBK2sOAwECAAILQQEhEwsgBiAHQQJqIgU2AggLAkAgAiAFSwRAIAUhBwJAA0AgByAKai0AAEEwayIJQf8BcUEJSw0BIAYgB0EBaiIHNgIIIB1CCn4gCa1C/wGDfCAdIB1CgICAgAFTGyEdIAIgB0cNAAsgAiEHCyAFIAdHDQELIA5BAjoAISAOIAU2AgQgDkEFNgIADAMLQgAgHX0gHSATGyIdIBx8IRwMAQsgDkECOgAhIA4gDDYCBCAOQQI2AgAMAQsgCiAMaiEFAkACQAJAAkACQAJAAkAgCEEUTwRAIAhBE2shCSAMIQYCQAJAIBQNACAKRQ0AA0AgBiAKai0AAEEwRw0BIAIgBkEBaiIGRw0ACyAJIAwgAmtqIgZBACAGIAlNGyEIIAIhBgwBCyAJIAwgBmtqIgggCUshCUEAIAggCRshCCACIAZLBEAgBiAGIApqLQAAQS5GaiEGCyACIAZNBEAgBiECDAELIApFBEAgBiECDAELIAYhCQNAIAkgCmotAABBMEcEQCAJIQIMAgsgAiAJQQFqIglHDQALCyAIIAIgBmsiBk0NB0EAIQICQCADIAxGDQAgCkUNAANAIAIgBWotAABBMEcNASAPIAJBAWoiAkcNAAsMAwsgAiAPTw0CIAIgBWotAABBMGutQv8BgyEbIA8gAkEBaiIDRgRAQRIhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBAmoiA0YEQEERIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQNqIgNGBEBBECEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEEaiIDRgRAQQ8hCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBBWoiA0YEQEEOIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQZqIgNGBEBBDSEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEHaiIDRgRAQQwhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBCGoiA0YEQEELIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRtBCSEKIA8gAkEJaiIDRgRAQQohCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyACQQpqIgMgD0YNASAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBC2oiA0YEQEEIIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQxqIgNGBEBBByEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkENaiIDRgRAQQYhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBDmoiA0YEQEEFIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQ9qIgNGBEBBBCEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEQaiIDRgRAQQMhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBEWoiA0YEQEECIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQRJqIgNGBEBBASEKDAILIA+tIRwgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgAkETaiEDDAYLIA4gBzYCKCAOQQA6ACEgDiAWOgAgIA4gDzYCHCAOIAU2AhggDiAENgIUIA4gCzYCECAOIBs3AwggDiAcNwMADAcLIAtFDQEgG1ANAkEAIQMMAwtBEyEKIAsNAQtBwLnBABCnAwALQgAhG0EAIQMgBEUNAANAIAMgC2otAABBMEcNASAEIANBAWoiA0cNAAtCACEcIAQhAwwBC0IAIRwgAyAETw0AA0AgCkUNASAbQgp+IAMgC2otAABBMGutQv8Bg3whGyAKQQFrIQogBCADQQFqIgNHDQALIAQhAwsgHCADrX0gHXwhHAsgDiAHNgIoIA4gFjoAICAOIA82AhwgDiAFNgIYIA4gBDYCFCAOIAs2AhAgDiAbNwMIIA4gHDcDACAOIAYgCEk6ACELQQIhBiANKAIsIQcgDSgCKCEDIA0tAEkiBEECRw0BIAchAiADIQYMAgsgFSARNgIIIBVBAzYCBEEBDAULIA0gDS0ASDoAeCANIA0pA0A3A3AgDSAN/QADMP0LA2AgDSANKAFKNgJYIA0gDS8BTjsBXCANKAJQIgIgEEYNAQsgDSARNgJoIA0gEDYCZCANIBI2AmAgDUEoaiEKQgAhGwJAIA1B4ABqIgQoAgQiCSAEKAIIIgNrIgVBA0kNACAEKAIAIQxBACEEAnwCQAJAIAMgCU8iDgRAIAMhBwwBCyADIAxqLQAAQd8BcUHOAEcNASADQQFqIgcgCU8NACAHIAxqLQAAQd8BcUHBAEcNASADQQJqIgcgCU8NACAHIAxqLQAAQd8BcUHOAEcNASADQQNqIQdBASEECyAERQ0AIAdFDQBEAAAAAAAA+H8MAQsCQCAFQQhJDQAgAyAMaiEPQQAhBANAAkAgAyAEaiEHIARBCEYNACAHIAlPDQAgBEHQucEAaiEHIAQgD2ohBSAEQQFqIQQgBS0AACIFIActAAAiB0YNASAFIAdzQSBGDQEMAgsLIARBCEcNACAHRQ0ARAAAAAAAAPB/DAELQQAhBAJAIA4EQCADIQcMAQsgAyAMai0AAEHfAXFByQBHDQIgA0EBaiIHIAlPDQAgByAMai0AAEHfAXFBzgBHDQIgA0ECaiIHIAlPDQAgByAMai0AAEHfAXFBxgBHDQIgA0EDaiEHQQEhBAsgBEUNASAHRQ0BRAAAAAAAAPB/CyEiIAogBzYCECAKICI5AwhCASEbCyAKIBs3AwAgDSkDKEIBUQRAIA0oAjggEEYNAgsgFSACNgIIIBUgBjYCBEEBDAMLIA0gBzYCLCANIAM2AiggDSANLQB4OgBIIA0gDSkDcDcDQCANIA39AANg/QsDMCANIA0oAlg2AUogDSANLwFcOwFOIA0gBDoASQJAIA0pAygiG0JqUw0AIBtCJVUNACANKQMwIhxCgICAgICAgBBWDQAgBEEBcQ0AIBUCfCAbQhdZBEAgG6dBFmshEEIKIRtCASEdA0ACQCAQQQFxBEAgGyAdfiEdIBBBAUYNAQsgEEEBdiEQIBsgG34hGwwBCwsgDSAcIB0Q7wEgDSkDCEIAUg0CIA0pAwAiG0KAgICAgICAEFYNAiAbukSS1U0Gz/CARKIMAQsgG6chECAcuiEiIBtCAFkEQCAQuBA9ICKiDAELICJBACAQa7gQPaMLIiKaICIgDS0ASBs5AwgMAgtBACEJIwBBMGsiBiQAIA1BGGoiDEH/DzYCCCAMQgA3AwACQAJAIA1BKGoiAikDCCIcUA0AIAIpAwAiG0KBYFMNACAbQv8fVQ0BIBunQd4CaiIEwUEKbSEDAkACQCAbQqJ9WQRAIANB//8DcUHBAEsNBCAEIANBCmxrwSIHQQBIDQEgA8EhBCACLQAhQQJ0QQRxIQNCACEbIAYgHCAHQQN0IgIpA6C3QRDvASAGKQMIUARAIAYpAwAiHFAEQEEAIQIMBAsgHCAceSIdhiEbQQAgHadrIQIMAwsgHCAceSIbhiEdIAIpA8CyQSEcIAZBIGoiAiAHQeqkDWxBEHYgG6drQQFqNgIIIAIgHEL/////D4MiGyAdQiCIIh5+Ih9CIIggHEIgiCIcIB5+fCAcIB1C/////w+DIh1+IhxCIIh8IBxC/////w+DIB9C/////w+DfCAbIB1+QiCIfEKAgICACHxCIIh8NwMAIANBBGohAyAGKAIoIQIgBikDICEbDAILIAxBADYCCAwDCyAHQQpB8LfBABCcAgALIAYgG0IgiCIcIARBA3QpA5CzQSIdQv////8PgyIefiIfQiCIIBwgHUIgiCIdfnwgG0L/////D4MiGyAdfiIcQiCIfCAcQv////8PgyAfQv////8Pg3wgGyAefkIgiHxCgICAgAh8QiCIfCIbNwMQIARBpPCEAWytQpSm1dv//z98QhCIpyACakEBaiECQQAhBEIAIRwCQCAbUARAQgAhGwwBCyAGIBsgG3kiHYYiGzcDECAdpyIHQR9xIQkgAiAHayECCyAGIAJBswhqIgc2AhgCQCACQbEIakG+f0gNAAJ/IBshHSADQQVqQQQgAxsgCXStIR5BC0EBIAdrIAdBdk4bIgNBwABMBEBCASADrSIdQgF9hiIfIB59Qn9CfyAdhkJ/hSADQcAARhsgG4MiHVogHSAeIB98WnIMAQsgHUJ/hSAeWgsEQCAHQUBGDQECQCAGQRBqIgIoAggiB0EBa0F1TgRAIAIgB0ELaiIDNgIIAn4gAikDACIbQguIIBtC/x+DQoAYUSAbQv8Pg0KACFZyrXwiG0KAgICAgICAEFoEQCACIAdBDGoiAzYCCEIADAELIBtC/////////weDCyEbIANB/g9MBEAgAiAbNwMADAILIAJB/w82AgggAkIANwMADAELIAJCACACKQMAIhxBwABBASAHayIHIAdBwABOG60iG4ggB0E/SiIHGyIdIBxCf0J/IBuGQn+FIAcbgyIcQgEgG0IBfYYiG1YgHacgGyAcUXFyrXwiGzcDACACIBtC/////////wdWNgIICyAMIAYoAhg2AgggDCAGKQMQNwMADAMLIAJBzfcBayEEIBshHAsgDCAENgIIIAwgHDcDAAwBCyAMQQA2AggLIAZBMGokACANKQMYIRsgFSANKAIgIhBBAEgEfiANQeAAaiEZIBshHSAQQYCAAmohGEEAIQVBACEEQQAhA0EAIQxBACEPIwBB8AtrIgskACANQShqIgIpAwAhHiACKQMIIhtCkM4AWgRAA0AgHkIEfCEeIBsiHEKQzgCAIRsgHEL/wdcvVg0ACwsgG0LkAFoEQANAIB5CAnwhHiAbIhxC5ACAIRsgHEKPzgBWDQALCyAbQgpaBEADQCAeQgF8IR4gG0LjAFYhCSAbQgqAIRsgCQ0ACwsgC0H8A2ohGiMAQYAEayIIJAAgCEEAOwH8AyACIgkoAhghEAJAIAIoAhwiEUUNAANAIAwgEGotAABBMEcNASARIAxBAWoiDEcNAAsgESEMCyARIAxrIgJBACACIBFNGyESIAwgEGohE0EAIAxrIRRBACECIAwhDgJAAkACQANAAkAgD0GBBkkgBUEITXFFBEAgD0GBBkYNBANAAkAgBEH//wNxIgRFDQAgBEEBa0H/////A3EiAkEBaiIFQQNxIQQCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIAVB/P///wdxIQVCACEbIAhBCGohAgNAIAIgAjUCAEKAlOvcA34gG3wiGz4CACACQQRqIgYgBjUCAEKAlOvcA34gG0IgiHwiGz4CACACQQhqIgYgBjUCAEKAlOvcA34gG0IgiHwiGz4CACACQQxqIgYgBjUCAEKAlOvcA34gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIAVBBGsiBQ0ACyAERQ0BCwNAIAIgAjUCAEKAlOvcA34gG3wiGz4CACACQQRqIQIgG0IgiCEbIARBAWsiBA0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQUgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcSEHIANBAEchBgJAIANFDQAgAkH//wNxRQ0AIAhBCGohBEEBIQoDQCAEIAQoAgAiBSADaiIGNgIAIAUgBkshAyAILwH8AyECIAUgBk0EQCADIQYgAiEHDAILIARBBGohBCACIApLIQUgAyEGIAIhByAKQQFqIQogBQ0ACwsgBgRAIAJB//8DcUH8AEsNAyAIQQhqIAdBAnRqIAM2AgAgCCAILwH8A0EBaiICOwH8AwtBACEDIAIhBEEAIQUgD0GBBk8NAAsLIA8gEkYEQAJAIAkoAhAiFEUNACAJKAIUIRBBACEPAkAgDCARSQ0AIBBFDQADQCAPIBRqLQAAQTBHDQEgECAPQQFqIg9HDQALIBAhDwsgDyAQIA8gEEsbIQwgDyAUaiEOQQAgD2shEwNAAkAgEkGBBkkgBUEITXENACASQYEGRwRAAkADQAJAAkAgBEH//wNxIgRFDQAgBEEBa0H/////A3EiAkEBaiIFQQNxIQQCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIAVB/P///wdxIQVCACEbIAhBCGohAgNAIAIgAjUCAEKAlOvcA34gG3wiGz4CACACQQRqIgYgBjUCAEKAlOvcA34gG0IgiHwiGz4CACACQQhqIgYgBjUCAEKAlOvcA34gG0IgiHwiGz4CACACQQxqIgYgBjUCAEKAlOvcA34gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIAVBBGsiBQ0ACyAERQ0BCwNAIAIgAjUCAEKAlOvcA34gG3wiGz4CACACQQRqIQIgG0IgiCEbIARBAWsiBA0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcSEHIANBAEchBgJAIANFDQAgAkH//wNxRQ0AIAhBCGohBEEBIQoDQCAEIAQoAgAiBSADaiIGNgIAIAUgBkshAyAILwH8AyECIAUgBk0EQCADIQYgAiEHDAILIARBBGohBCACIApLIQUgAyEGIAIhByAKQQFqIQogBQ0ACwsgBgRAIAJB//8DcUH8AEsNAyAIQQhqIAdBAnRqIAM2AgAgCCAILwH8A0EBaiICOwH8AwtBACEDIAIhBEEAIQUgEkGBBk8NAQwECwtBwLjBABCnAwALQcC4wQAQpwMACwJAIAVFDQBCCiEbQgEhHANAAkAgBUEBcQRAIBsgHH4hHCAFQQFGDQELIAVBAXYhBSAbIBt+IRsMAQsLAkACQAJAIARB//8DcSIERQ0AIBxC/////w+DIRsgBEEBa0H/////A3EiAkEBaiIFQQNxIQQCQAJAIAJBA0kEQEIAIRwgCEEIaiECDAELIAVB/P///wdxIQVCACEcIAhBCGohAgNAIAIgGyACNQIAfiAcfCIcPgIAIAJBBGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgAkEIaiIGIBsgBjUCAH4gHEIgiHwiHD4CACACQQxqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIBxCIIghHCACQRBqIQIgBUEEayIFDQALIARFDQELA0AgAiAbIAI1AgB+IBx8Ihw+AgAgAkEEaiECIBxCIIghHCAEQQFrIgQNAAsLIAgvAfwDIQIgHFANACACQfwASw0BIAhBCGogAkECdGogHD4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3EhByADQQBHIQYgA0UNASACQf//A3FFDQEgCEEIaiEEQQEhCgNAIAQgBCgCACIFIANqIgY2AgAgBSAGSyEDIAgvAfwDIQIgBSAGTQRAIAMhBiACIQcMAwsgBEEEaiEEIAIgCkshBSADIQYgAiEHIApBAWohCiAFDQALDAELQdC4wQAQpwMACwJAIAYEQCACQf//A3FB/ABLDQEgCEEIaiAHQQJ0aiADNgIAIAggCC8B/ANBAWoiAjsB/AMLIAIhBAwBC0HQuMEAEKcDAAsCQAJAAkACQAJAA0AgECATakEHSwRAIBNBCGshEyAOKQAAIRsgDkEIaiEOIBtCsODAgYOGjJgwUQ0BDAILC0EAIQNBACATayEGA0AgECADIAZqTQRAQYEGIRIMDwsgAyAOaiEFIANBAWohAyAFLQAAQTBGDQALAkACQCAEQf//A3EiA0UNACADQQFrQf////8DcSICQQFqIgRBA3EhAwJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBEH8////B3EhBEIAIRsgCEEIaiECA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQhqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBDGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAEQQRrIgQNAAsgA0UNAQsDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIQIgG0IgiCEbIANBAWsiAw0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcUUEQEEAIQYMBAsgCEEIaiECQQEhBUEBIQQDQCACIAIoAgAiAyAEaiIENgIAIAgvAfwDIQYgAyAETSIKDQMgAkEEaiECIAMgBEshBCAFIAZJIQMgBUEBaiEFIAMNAAsMAgtB4LjBABCnAwALAkACQAJAAkACQAJAIARB//8DcSIDRQ0AIANBAWtB/////wNxIgJBAWoiBEEDcSEDAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAEQfz///8HcSEEQgAhGyAIQQhqIQIDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBCGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEMaiIFIAU1AgBCCn4gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIARBBGsiBA0ACyADRQ0BCwNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgA0EBayIDDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxRQRAQQAhBgwDCyAIQQhqIQJBASEDQQEhBQNAIAIgAigCACIEIAVqIgU2AgAgCC8B/AMhBiAEIAVNIgoNAiACQQRqIQIgBCAFSyEFIAMgBkkhBCADQQFqIQMgBA0ACwwBC0HguMEAEKcDAAsgCg0BIAZB/ABLDQILIAhBCGogBkECdGpBATYCACAIIAgvAfwDQQFqOwH8AwtBggYhEgwNC0HguMEAEKcDAAsgCg0BIAZB/ABLDQILIAhBCGogBkECdGpBATYCACAIIAgvAfwDQQFqOwH8AwtBggYhEgwJC0HguMEAEKcDAAsgDCAPRg0BIANBCmwgDyAUai0AAEEwa0H/AXFqIQMgDkEBaiEOIBNBAWshEyASQQFqIRIgBUEBaiEFIA9BAWohDwwACwALIAVFDQVCCiEbQgEhHANAAkAgBUEBcQRAIBsgHH4hHCAFQQFGDQELIAVBAXYhBSAbIBt+IRsMAQsLAkACQAJAIARB//8DcSIERQ0AIBxC/////w+DIRsgBEEBa0H/////A3EiAkEBaiIFQQNxIQQCQAJAIAJBA0kEQEIAIRwgCEEIaiECDAELIAVB/P///wdxIQVCACEcIAhBCGohAgNAIAIgGyACNQIAfiAcfCIcPgIAIAJBBGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgAkEIaiIGIBsgBjUCAH4gHEIgiHwiHD4CACACQQxqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIBxCIIghHCACQRBqIQIgBUEEayIFDQALIARFDQELA0AgAiAbIAI1AgB+IBx8Ihw+AgAgAkEEaiECIBxCIIghHCAEQQFrIgQNAAsLIAgvAfwDIQIgHFANACACQfwASw0BIAhBCGogAkECdGogHD4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3EhByADQQBHIQYgA0UNASACQf//A3FFDQEgCEEIaiEEQQEhCgNAIAQgBCgCACIFIANqIgY2AgAgBSAGSyEDIAgvAfwDIQIgBSAGTQRAIAMhBiACIQcMAwsgBEEEaiEEIAIgCkshBSADIQYgAiEHIApBAWohCiAFDQALDAELQfC4wQAQpwMACyAGRQ0FIAJB//8DcUH8AE0EQCAIQQhqIAdBAnRqIAM2AgAgCCAILwH8A0EBajsB/AMMBgtB8LjBABCnAwAFIANBCmwgDiAQai0AAEEwa0H/AXFqIQMgE0EBaiETIBRBAWshFCAPQQFqIQ8gBUEBaiEFIA5BAWohDgwCCwALC0GAuMEAEKcDAAtBgLjBABCnAwALAkAgBUUNAEIKIRtCASEcA0ACQCAFQQFxBEAgGyAcfiEcIAVBAUYNAQsgBUEBdiEFIBsgG34hGwwBCwsCQAJAAkAgBEH//wNxIgRFDQAgHEL/////D4MhGyAEQQFrQf////8DcSICQQFqIgVBA3EhBAJAAkAgAkEDSQRAQgAhHCAIQQhqIQIMAQsgBUH8////B3EhBUIAIRwgCEEIaiECA0AgAiAbIAI1AgB+IBx8Ihw+AgAgAkEEaiIGIBsgBjUCAH4gHEIgiHwiHD4CACACQQhqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIAJBDGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgHEIgiCEcIAJBEGohAiAFQQRrIgUNAAsgBEUNAQsDQCACIBsgAjUCAH4gHHwiHD4CACACQQRqIQIgHEIgiCEcIARBAWsiBA0ACwsgCC8B/AMhAiAcUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAcPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcSEHIANBAEchBiADRQ0BIAJB//8DcUUNASAIQQhqIQRBASEKA0AgBCAEKAIAIgUgA2oiBjYCACAFIAZLIQMgCC8B/AMhAiAFIAZNBEAgAyEGIAIhBwwDCyAEQQRqIQQgAiAKSyEFIAMhBiACIQcgCkEBaiEKIAUNAAsMAQtBkLjBABCnAwALAkAgBgRAIAJB//8DcUH8AEsNASAIQQhqIAdBAnRqIAM2AgAgCCAILwH8A0EBaiICOwH8AwsgAiEEDAELQZC4wQAQpwMACwJAAkACQAJAAkACQAJAAkACQAJAA0AgESAUakEHSwRAIBRBCGshFCATKQAAIRsgE0EIaiETIBtCsODAgYOGjJgwUQ0BDAILC0EAIQNBACAUayEGA0AgESADIAZqTQRAIAkoAhAiCkUEQEGBBiESDA0LQQAhBiAJKAIUIgdBB00NCyAHQXhxIQYgByEFIAohAwNAIAMpAABCsODAgYOGjJgwUQRAIANBCGohAyAFQQhrIgVBB0sNAQwNCwsCQAJAIARB//8DcSIDRQ0AIANBAWtB/////wNxIgJBAWoiBEEDcSEDAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAEQfz///8HcSEEQgAhGyAIQQhqIQIDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBCGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEMaiIFIAU1AgBCCn4gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIARBBGsiBA0ACyADRQ0BCwNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgA0EBayIDDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxRQRAQQAhBgwKCyAIQQhqIQJBASEDQQEhBQNAIAIgAigCACIEIAVqIgU2AgAgCC8B/AMhBiAEIAVNIgoNCSACQQRqIQIgBCAFSyEFIAMgBkkhBCADQQFqIQMgBA0ACwwIC0GguMEAEKcDAAsgAyATaiEFIANBAWohAyAFLQAAQTBGDQALAkACQCAEQf//A3EiA0UNACADQQFrQf////8DcSICQQFqIgRBA3EhAwJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBEH8////B3EhBEIAIRsgCEEIaiECA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQhqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBDGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAEQQRrIgQNAAsgA0UNAQsDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIQIgG0IgiCEbIANBAWsiAw0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcUUEQEEAIQYMBAsgCEEIaiECQQEhA0EBIQUDQCACIAIoAgAiBCAFaiIFNgIAIAgvAfwDIQYgBCAFTSIKDQMgAkEEaiECIAQgBUshBSADIAZJIQQgA0EBaiEDIAQNAAsMAgtBsLjBABCnAwALAkACQAJAAkACQAJAIARB//8DcSIDRQ0AIANBAWtB/////wNxIgJBAWoiBEEDcSEDAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAEQfz///8HcSEEQgAhGyAIQQhqIQIDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBCGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEMaiIFIAU1AgBCCn4gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIARBBGsiBA0ACyADRQ0BCwNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgA0EBayIDDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxRQRAQQAhBgwDCyAIQQhqIQJBASEDQQEhBQNAIAIgAigCACIEIAVqIgU2AgAgCC8B/AMhBiAEIAVNIgoNAiACQQRqIQIgBCAFSyEFIAMgBkkhBCADQQFqIQMgBA0ACwwBC0GwuMEAEKcDAAsgCg0BIAZB/ABLDQILIAhBCGogBkECdGpBATYCACAIIAgvAfwDQQFqOwH8AwtBggYhEgwKC0GwuMEAEKcDAAsgCg0BIAZB/ABLDQILIAhBCGogBkECdGpBATYCACAIIAgvAfwDQQFqOwH8AwtBggYhEgwGC0GwuMEAEKcDAAsgCg0BIAZB/ABLDQILIAhBCGogBkECdGpBATYCACAIIAgvAfwDQQFqOwH8AwtBggYhEgwCC0GguMEAEKcDAAsgByAGayEDIAYgCmohBQNAIANFBEBBgQYhEgwCCyADQQFrIQMgBS0AACEGIAVBAWohBSAGQTBGDQALAkACQAJAAkACQAJAIARB//8DcSIDRQ0AIANBAWtB/////wNxIgJBAWoiBEEDcSEDAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAEQfz///8HcSEEQgAhGyAIQQhqIQIDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBCGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEMaiIFIAU1AgBCCn4gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIARBBGsiBA0ACyADRQ0BCwNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgA0EBayIDDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxRQRAQQAhBgwDCyAIQQhqIQJBASEDQQEhBQNAIAIgAigCACIEIAVqIgU2AgAgCC8B/AMhBiAEIAVNIgoNAiACQQRqIQIgBCAFSyEFIAMgBkkhBCADQQFqIQMgBA0ACwwBC0GguMEAEKcDAAsgCg0BIAZB/ABLDQILIAhBCGogBkECdGpBATYCACAIIAgvAfwDQQFqOwH8AwtBggYhEgwBC0GguMEAEKcDAAsgGiAIQQhqQfgD/AoAACAaIBI2AvgDIAhBgARqJAAgC0EEaiALQfwDakH4A/wKAAACQAJAAkACQAJAAkACQAJAAkACfwJ+AkACQAJAAkACQCAepyALKAL0B2tBAWoiDkEASARAIAtB+AdqIAtBBGpB+AP8CgAAAkAgGEEBayIGQXRMBEAgHUHAAEEBIBhrIgkgCUHAAE4brYhCACAJQT9MGyIbQv////////8HViEJDAELIBhBC2oiCUH+D0oEQEIAIRtB/w8hCQwBCyAdQguIQv////////8HgyEbCyALIBtCAYZC/v///////w+DIh4gHkKAgICAgICAEIQgCa1CNIYgG4RCgICAgICAgPj/AIMiHlAiCRsiG6dBAXI2AvwDIAsgG0IgiCIbPgKABCALQQFBAiAbUBs7AfAHIAtB/ANqQQAgDmsQZkUNAQJAIA5Bf3NBzncgHkI0iKdBswhrIAkbaiIOQQBMBEAgDkEATg0OQQAgDmsiDkEfcSIMDQEMDQsgDkEfcSIMRQ0KQSAgDGshBAJAIAsvAfAHIglFBEBBACECDAELAkAgCUECdCIQQQRrIglBDEkEQCALQfwDaiEJQQAhAgwBCyALQfwDaiAJQQJ2QQFqIhFB/P///wdxIgNBAnRqIQkgC0H8A2ohAiADIQcDQCACIAL9AAIAIiAgDP2rASAhICD9DQwNDg8QERITFBUWFxgZGhsgBP2tAf1Q/QsCACACQRBqIQIgICEhIAdBBGsiBw0ACyAg/RsDIQIgAyARRg0BCyALQfwDaiAQaiEHA0AgCSACIAR2IAkoAgAiAiAMdHI2AgAgCUEEaiIJIAdHDQALCyACIAR2IglFDQogCy8B8AciAkH8AEsNCyALQfwDaiACQQJ0aiAJNgIAIAsgCy8B8AdBAWo7AfAHDAoLQSAgDGshBAJAIAsvAewLIglFBEBBACECDAELAkAgCUECdCIQQQRrIglBDEkEQCALQfgHaiEJQQAhAgwBCyALQfgHaiAJQQJ2QQFqIhFB/P///wdxIgNBAnRqIQkgC0H4B2ohAiADIQcDQCACIAL9AAIAIiAgDP2rASAhICD9DQwNDg8QERITFBUWFxgZGhsgBP2tAf1Q/QsCACACQRBqIQIgICEhIAdBBGsiBw0ACyAg/RsDIQIgAyARRg0BCyALQfgHaiAQaiEHA0AgCSACIAR2IAkoAgAiAiAMdHI2AgAgCUEEaiIJIAdHDQALCyACIAR2IglFDQsgCy8B7AsiAkH8AEsNDSALQfgHaiACQQJ0aiAJNgIAIAsgCy8B7AtBAWo7AewLDAsLIAtBBGogDhBmRQ0CIA5BH3EiDEUNAUEgIAxrIQQCQCALLwH4AyIJRQRAQQAhAgwBCwJAIAlBAnQiGEEEayIJQQxJBEAgC0EEaiEJQQAhAgwBCyALQQRqIAlBAnZBAWoiEEH8////B3EiBkECdGohCSALQQRqIQIgBiEHA0AgAiAC/QACACIgIAz9qwEgISAg/Q0MDQ4PEBESExQVFhcYGRobIAT9rQH9UP0LAgAgAkEQaiECICAhISAHQQRrIgcNAAsgIP0bAyECIAYgEEYNAQsgC0EEaiAYaiEHA0AgCSACIAR2IAkoAgAiAiAMdHI2AgAgCUEEaiIJIAdHDQALCyACIAR2IglFDQEgCy8B+AMiAkH8AEsNAiALQQRqIAJBAnRqIAk2AgAgCyALLwH4A0EBajsB+AMMAQtBgLnBABCnAwALIAsvAfgDIQkCQCAOQQV2IgJFBEAgCSEEDAELIAIgCWoiBEH9AEsNASAJRQRAQgAhG0EAIQlBACECQQAhDAwHCyACQQJ0IQIgCUECdCIJBEAgC0EEaiACaiALQQRqIAn8CgAACyACBEAgC0EEakEAIAL8CwALIAsgBDsB+AMLQgAhG0EAIQIgBEH//wNxIgkhDAJAIAkOAwYCAwALIAlBAnQiDCALQQRqaiICQQxrKQIAIh5BICACQQRrKAIAIgJnIgdrrYggAq0gB0Egc60iHIaEIRtBASAeIByGQgBSDQQaIAtBDGshBwNAIAwiAkEMRwRAIAJBBGshDCACIAdqKAIARQ0BCwsgAkEMRyICIARB//8DcQ0EGkEAIQlBACEMDAULQbC5wQAQpwMACyALKAIEIgKtIAJnQSBzrYYMAQsgCykCBCIbIBt5hgshG0EACyECIAsgCUECdGooAgBnIQwgCUEFdCEJCyAZQf8PIAkgDGtB/gdB/wcgG0ILiCAbQv8fg0KAGFEgG0L/D4MiG0KACFYgAiAbQoAIUXFycq18IhtCgICAgICAgBBUG2oiCSAJQf4PSyIJGzYCCCAZQgAgG0L/////////B4MgCRs3AwAMBwsgDkEFdiIJRQ0CIAkgCy8B8AciAmoiDEH9AEsNACACRQ0CIAlBAnQhCSACQQJ0IgIEQCALQfwDaiAJaiALQfwDaiAC/AoAAAsgCQRAIAtB/ANqQQAgCfwLAAsgCyAMOwHwBwwCC0GgucEAEKcDAAsgDkEFdiIJRQ0AIAkgCy8B7AsiAmoiDEH9AEsNASACRQ0AIAlBAnQhCSACQQJ0IgIEQCALQfgHaiAJaiALQfgHaiAC/AoAAAsgCQRAIAtB+AdqQQAgCfwLAAsgCyAMOwHsCwsgCy8B7AsiCSALLwHwByICRg0BIAIgCUkgAiAJS2shDAwCC0GQucEAEKcDAAsgAkECdCECIAlBAnQhCSALQfgDaiEHIAtB9AdqIQ4DQEEAIQwgCUUNASACRQ0BIAIgB2ohDCAJIA5qIQQgAkEEayECIAlBBGshCSAEKAIAIgQgDCgCACIMRg0ACyAEIAxLIAQgDElrIQwLIBkCfyAGQXVOBEAgHUILiCEbQgACfgJAAkACQCAMQf8BcQ4CAQIAC0IADAILIBtCAYMMAQtCAQsgG3wiG0L/////////B4NBC0EMIBtCgICAgICAgBBUGyAYaiIJQf4PSiICGyEbQf8PIAkgAhsMAQtCACEbIB1BwABBASAYayIJIAlBwABOG62IQgAgCUE/TBshHgJAAkACQCAMQf8BcQ4CAAECCyAeQgGDIRsMAQtCASEbCyAbIB58IhtC/////////wdWCzYCCCAZIBs3AwALIAtB8AtqJAAgDSgCaCEQIA0pA2AFIBsLIBCtQjSGhL8iIpogIiAWGzkDCAwBCyAVIA0rAzAiIpogIiAWGzkDCAtBAAs2AgAgDUGAAWokACAAAn4gFSgCAARAIAEgFzYCBCABQYEOOwEAQgEMAQsgACAVKwMIOQMIQgALNwMACyAVQRBqJAAL6gUCDH8CfiMAQaABayIKJAAgCkEAQaAB/AsAAkACQAJAIAIgACgCoAEiBk0EQCAGQSlPDQEgASACQQJ0aiEJAkACQCAGBEAgBkEBaiEMIAZBAnQhAgNAIAogBUECdGohBANAIAUhCyAEIQMgASAJRg0IIANBBGohBCAFQQFqIQUgASgCACEHIAFBBGoiDSEBIAdFDQALIAetIRBCACEPIAIhByALIQEgACEEA0AgAUEoTw0EIAMgDyADNQIAfCAENQIAIBB+fCIPPgIAIA9CIIghDyADQQRqIQMgAUEBaiEBIARBBGohBCAHQQRrIgcNAAsgBiEDIAggD0IAUgR/IAMgC2oiA0EoTw0DIAogA0ECdGogDz4CACAMBSADCyALaiIDIAMgCEkbIQggDSEBDAALAAsDQCABIAlGDQYgA0EBaiEDIAEoAgAhBCABQQRqIgUhASAERQ0AIAggA0EBayIBIAEgCEkbIQggBSEBDAALAAsgA0EoQcTOwQAQnAIACyABQShBxM7BABCcAgALIAZBKU8NASACQQFqIQ4gAkECdCEMIAAgBkECdGohDSAAIQQCQANAIAogC0ECdGohBQNAIAshByAFIQMgBCANRg0FIANBBGohBSAHQQFqIQsgBCgCACEJIARBBGoiBiEEIAlFDQALIAmtIRBCACEPIAwhCSAHIQQgASEFA0AgBEEoTw0CIAMgDyADNQIAfCAFNQIAIBB+fCIPPgIAIA9CIIghDyADQQRqIQMgBEEBaiEEIAVBBGohBSAJQQRrIgkNAAsgAiEDAkAgCCAPQgBSBH8gAyAHaiIDQShPDQEgCiADQQJ0aiAPPgIAIA4FIAMLIAdqIgMgAyAISRshCCAGIQQMAQsLIANBKEHEzsEAEJwCAAsgBEEoQcTOwQAQnAIAC0EAIAZBKEHEzsEAEKIBAAtBACAGQShBxM7BABCiAQALIAAgCkGgAfwKAAAgACAINgKgASAKQaABaiQAC8wGAQh/IwBBIGsiAyQAQfLtwAAhBEEJIQICQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBAWsOCgAAAQIDBAQFCAYHC0H77cAAIQRBCCECDAYLQYPuwAAhBAwFC0GM7sAAIQQMBAtBle7AACEEQQghAgwDC0Gd7sAAIQRBEiECDAILAn8gASgCCCIGRQRAQQEhAkEAIQFBAAwBCyABKAIEIgcgBkEDdCICaiEIIAJBCGtBAnYhBCAHIQECQANAIAJFDQEgAUEEaiEFIAJBCGshAiABQQhqIQEgBSgCACIFIARqIgQgBU8NAAtBiJfBAEE1QcCXwQAQrAIAC0EAIQEgBEEASA0FAkAgBEUEQEEBIQIMAQtBASEBIARBARDyAiICRQ0GC0EAIQUgA0EANgIYIAMgAjYCFCAHQQRqKAIAIQEgAyAENgIQIAcoAgAhCQJAAkAgASAESwRAIANBEGpBACABQQFBARDcASADKAIUIQIgAygCGCEFDAELIAFFDQELIAFFDQAgAiAFaiAJIAH8CgAACyAEIAEgBWoiAWshBSAGQQFHBEAgASACaiEGIAdBCGohAQNAIAVBAU0NCCABQQRqKAIAIQIgASgCACEHIAZBrMAAOwAAIAVBAmsiBSACSQ0JIAZBAmohBiACBEAgBiAHIAL8CgAACyAFIAJrIQUgAiAGaiEGIAFBCGoiASAIRw0ACyADKAIUIQILIAQgBWshASADKAIQCyEEIAMgATYCGCADIAI2AhQgAyAENgIQIAMgA0EQaq1CgICAgMAAhDcDCCAAQfCFwAAgA0EIahCQASADKAIQIgJFDQcgAygCFCACEI0CDAcLIAEtAAFBAnQiAigCmJ9BIQQgAigCiJ9BIQILIAJBARDyAiIBDQFBASACEPMCAAsgAyABLQABQQJ0IgIoAvieQTYCDCADIAIoAuieQTYCCCADIANBCGqtQoCAgIAghDcDECAAQbeAwAAgA0EQahCQAQwECyACBEAgASAEIAL8CgAACyAAIAI2AgggACABNgIEIAAgAjYCAAwDCyABIAQQ8wIAC0GslsEAQRNB+JbBABCrAgALQayWwQBBE0H4lsEAEKsCAAsgA0EgaiQAC/IFAwd+A3wLfyMAQRBrIhIkACAAIAI2AgQgACABNgIAIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMIAkAgBEUEQAwBCyAEQQR0IRcgAEGYCGohGSAAQRhqIRpBASEVIAMhEANAAkBCASAQKwMAIg+9IgxCBIgiCYYiBiAKg0IAUg0AIAmnQf8BcSIWIAJPDQAgEEEIaisDACENIAEgFkEwbGohE0EKIRhBASERAkAgDKdBD3EiFEELSw0AIBQtAO7vQCEYIBRBA0cNACATLQAYQQpHDQBBACERIA29Qv///////////wCDQv/////////3/wBWDQAgDZ0hDgJAAkACQAJAIBMtABlBAWsOAwECAwALIA1EAAAAAAAAAABmIREMAwsgDSAOYg0CIA1EAAAAAAAAAABmIREMAgsgDSAOYg0BIA1EAAAAAADgb0BlIA1EAAAAAAAAAABmcSERDAELIA0gDmINACANmUT///////8/Q2UhEQsgGiAWQQR0aiIUIA05AwggFCAPOQMAIAAgCyATKQMAIgkgBoRCf4WDIgs3AxAgACAIIAlCf4WDIAaEIgg3AwgCQCARRQ0AIBMvASRBASAYdHFFDQAgACAGIAuEIgs3AxALIBMtABhBAUcNACAZIBZBAnRqIBU2AgAgCSAKhCEKIAYgB4QhBwsgEEEQaiEQIBVBAWohFSAXQRBrIhcNAAsgC1ANAEIAIQogCyEGA0AgBkIBfSAGgyEJIAZ6pyIQIAJJBEAgASAQQTBsaikDCCAKhCEKCyAJIgZCAFINAAsgCCAKhCALQn+FgyEICyAIQgBSBEADQCAAIAh6pyAFEIQBIAhCAX0gCIMiCEIAUg0ACwsgB0IAUgRAIAd6IQkDQCAHQgF9IAeDIQdCACEGIBIgCaciECACSQR+IAEgEEEwbGopAwAFIAYLNwMAIBIgEjYCDCAAIBAgAyAEIAUgEkEMakHw8cAAEEsaIAd6IQkgB0IAUg0ACwsgEkEQaiQAC4QGAQh/IwBBwAFrIgIkACABKAIAIQQgASgCBCEDIAEoAgghASACQYCAgIB4NgIYIAJBADYCPCACQgE3AjQgAiADIAFBBHRqNgIwIAIgBDYCLCACIAM2AiggAiADNgIkIAIgAkEYajYCQCACQdAAaiACQSRqEDcCQAJ/IAIpA1BCAlIEQEGgAUEIEPICIgVFDQIgBSACKQNwNwMgIAUgAv0AA2D9CwMQIAUgAv0AA1D9CwMAQQEhAyACQQE2AkwgAiAFNgJIIAJBBDYCRCACIAL9AAI0/QsDiAEgAiAC/QACJP0LA3ggAkGYAWogAkH4AGoQNyACKQOYAUICUgRAQSghAQNAIAIoAkQgA0YEQCACQcQAaiADQQFBCEEoENwBIAIoAkghBQsgASAFaiIEIAIpA7gBNwMgIAQgAv0AA6gB/QsDECAEIAL9AAOYAf0LAwAgAiADQQFqIgM2AkwgAUEoaiEBIAJBmAFqIAJB+ABqEDcgAikDmAFCAlINAAsLIAIoAoQBIgQgAigCfCIBRwRAIAQgAWtBBHYhBANAIAEQ4AEgAUEQaiEBIARBAWsiBA0ACwsgAigCgAEiAQRAIAIoAnggAUEEdBCNAgsgAigCRAwBCyACKAIwIgMgAigCKCIBRwRAIAMgAWtBBHYhAwNAIAEQ4AEgAUEQaiEBIANBAWsiAw0ACwtBACEDIAIoAiwiAQR/IAIoAiQgAUEEdBCNAkEIBUEICyEFQQALIQYCQCACKAIYIgdBgICAgHhHBEAgAigCICEIIAIoAhwhCSADBEAgBUEgaiEBA0AgAUEQaygCACIEQQBKBEAgAUEMaygCACAEEI0CCyABQQRrKAIAIgRBAEoEQCABKAIAIAQQjQILIAFBKGohASADQQFrIgMNAAsLIAYEQCAFIAZBKGwQjQILIAAgCDYCDCAAIAk2AgggACAHNgIEIABBATYCAAwBCyACIAM2AhQgAiAFNgIQIAIgBjYCDCAAIAJBDGoQUAsgAkHAAWokAA8LQQhBoAEQ8wIAC7wFAQl/IwBBEGsiByQAAkAgAS0ASQRADAELIAEoAjQhAyABKAIwIQQCQAJAAkACQAJAAkAgASgCAEUEQCABLQAORQRAIAEtAAwhBQJAIAEoAgQiAkUNACACIANPBEAgAiADRg0BDAULIAIgBGosAABBQEgNBAsgAiADRwRAAn8gAiAEaiIILAAAIgZBAEgEQCAILQABQT9xIQkgBkEfcSEKIApBBnQgCXIgBkFgSQ0BGiAILQACQT9xIAlBBnRyIQkgCSAKQQx0ciAGQXBJDQEaIApBEnRBgIDwAHEgCC0AA0E/cSAJQQZ0cnIMAQsgBkH/AXELIQZBASEIIAVBAXENBQJAIAZBgAFJDQBBAiEIIAZBgBBJDQBBA0EEIAZBgIAESRshCAsgASACIAhqIgI2AgQCQCACRQ0AIAIgA08EQCACIANGDQEMBQsgAiAEaiwAAEFASA0ECyACIANGDQYgAiAEaiwAABoMBQsgASAFQX9zQQFxOgAMIAVBAXENBiABQQE6AA4LIAdBADYCBAwGCyABQQhqIQIgASgCPCEGIAEoAjghBSABKAIkQX9HBEAgB0EEaiACIAQgAyAFIAZBABCCAQwGCyAHQQRqIAIgBCADIAUgBkEBEIIBDAULQQEhBQsgASAFQX9zQQFxOgAMIAQgAyACIANBpKPAABCMAwALIAIhAwsgAUEAOgAMCyAHIAM2AgwgByADNgIIIAdBATYCBAsgBygCBEEBRgRAIAEoAkAhAiABIAcoAgw2AkAgAiAEaiEDIAcoAgggAmshBAwBC0EAIQMgAS0ASQ0AIAFBAToASQJAIAEtAEhBAUYEQCABKAJEIQUgASgCQCECDAELIAEoAkQiBSABKAJAIgJGDQELIAUgAmshBCABKAIwIAJqIQMLIAAgBDYCBCAAIAM2AgAgB0EQaiQAC8QFAgR/An4gAUENTwRAA0ACQCAALwH0AyICRQ0AIAJBAWtB/////wNxIgRBAWoiA0EDcSEFQgAhBiAAIQICQCAEQQNPBEAgA0H8////B3EhBANAIAIgAjUCAEKV54nGBH4gBnwiBj4CACACQQRqIgMgAzUCAEKV54nGBH4gBkIgiHwiBj4CACACQQhqIgMgAzUCAEKV54nGBH4gBkIgiHwiBj4CACACQQxqIgMgAzUCAEKV54nGBH4gBkIgiHwiBj4CACAGQiCIIQYgAkEQaiECIARBBGsiBA0ACyAFRQ0BCwNAIAIgAjUCAEKV54nGBH4gBnwiBj4CACACQQRqIQIgBkIgiCEGIAVBAWsiBQ0ACwsgBlANACAALwH0AyICQfwASwRAQQAPCyAAIAJBAnRqIAY+AgAgACAALwH0A0EBajsB9AMLIAFBDWsiAUEMSw0ACwsgAUUEQEEBDwtCBSEGQgEhBwNAAkAgAUEBcQRAIAYgB34hByABQQFGDQELIAFBAXYhASAGIAZ+IQYMAQsLIAAvAfQDIgJFBEBBAQ8LIAdC/////w+DIQYgAkEBa0H/////A3EiBEEBaiIDQQNxIQVCACEHIAAhAgJAIARBA08EQCADQfz///8HcSEEA0AgAiAGIAI1AgB+IAd8Igc+AgAgAkEEaiIDIAYgAzUCAH4gB0IgiHwiBz4CACACQQhqIgMgBiADNQIAfiAHQiCIfCIHPgIAIAJBDGoiAyAGIAM1AgB+IAdCIIh8Igc+AgAgB0IgiCEHIAJBEGohAiAEQQRrIgQNAAsgBUUNAQsDQCACIAYgAjUCAH4gB3wiBz4CACACQQRqIQIgB0IgiCEHIAVBAWsiBQ0ACwsgB1AEQEEBDwsgAC8B9AMiAkH8AEsEQEEADwsgACACQQJ0aiAHPgIAIAAgAC8B9ANBAWo7AfQDQQELwQYCB38BfiMAQSBrIgIkACACIAE2AgQCQAJAAkAgAkEEahCeAwRAAkACQAJAIAEQ0gMiBgRAIAIgAUEAEPUCIgQ2AgggAkEQaiACQQhqEJ8CAn8gAigCECIDQYCAgIB4RwRAIAIoAhghCCACKAIUDAELIAJBCGogAkEfakHQkcEAEI8BCyEFIARBhAhPBEAgBBCBAgsgA0GAgICAeEYNASAGQQFGDQIgAiABQQEQ9QIiBDYCCCACQRBqIAJBCGoQnwICfyACKAIQIgZBgICAgHhHBEAgAjUCGEIghiEJIAIoAhQMAQsgAkEIaiACQR9qQdCRwQAQjwELIQcgBEGECE8EQCAEEIECCyAGQYCAgIB4Rg0DIAAgBjYCDCAAIAg2AgggACAFNgIEIAAgAzYCACAAIAkgB62ENwIQDAULQQAgAkEfakH4jcEAEIQCIQULIABBgICAgHg2AgAgACAFNgIEDAMLQQEgAkEfakH4jcEAEIQCIQcLIABBgICAgHg2AgAgACAHNgIEIANFDQEgBSADEI0CDAELIAJBEGogAkEEahCgASACKAIQIQMCQAJAAkAgAi0AFCIEQQJrDgIBAAILIABBgICAgHg2AgAgACADNgIEIAFBhAhJDQQMAwsgAkEEaiACQR9qQfiNwQAQjwEhAyAAQYCAgIB4NgIAIAAgAzYCBAwBCyACIAQ6AAwgAiADNgIIIAJBEGogAkEIahCsAQJAAkACfwJAAkACQAJ/AkACQAJAIAIoAhAiA0GAgICAeGsOAgIAAQsgAigCFAwCCyACKAIYIQUgAigCFCEEIAJBEGogAkEIahCsASACKAIQIgZBgICAgHhrDgIEAgMLQQAgAkEfakH4jcEAEIQCCyEDIABBgICAgHg2AgAgACADNgIEDAQLIAIoAhQMAgsgACACKQIUNwIQIAAgBjYCDCAAIAU2AgggACAENgIEIAAgAzYCACACKAIIIgBBhAhJDQQMAwtBASACQR9qQfiNwQAQhAILIQUgAEGAgICAeDYCACAAIAU2AgQgA0UNACAEIAMQjQILIAIoAggiAEGECEkNAQsgABCBAgsgAUGECEkNAQsgARCBAgsgAkEgaiQAC6UGAQR/IABBCGsiASAAQQRrKAIAIgNBeHEiAGohAgJAAkAgA0EBcQ0AIANBAnFFDQEgASgCACIDIABqIQAgASADayIBQfCFwgAoAgBGBEAgAigCBEEDcUEDRw0BQeiFwgAgADYCACACIAIoAgRBfnE2AgQgASAAQQFyNgIEIAIgADYCAA8LIAEgAxCUAQsCQAJAQYiGwgACfwJAAkACQAJAIAIoAgQiA0ECcUUEQCACQfSFwgAoAgBGDQIgAkHwhcIAKAIARg0DIAIgA0F4cSIDEJQBIAEgACADaiIAQQFyNgIEIAAgAWogADYCACABQfCFwgAoAgBHDQFB6IXCACAANgIADwsgAiADQX5xNgIEIAEgAEEBcjYCBCAAIAFqIAA2AgALIABBgAJJDQQgASAAEJ8BQYiGwgBBiIbCACgCAEEBayIBNgIAIAENBkHQg8IAKAIAIgANAkH/HwwDC0H0hcIAIAE2AgBB7IXCAEHshcIAKAIAIABqIgA2AgAgASAAQQFyNgIEQfCFwgAoAgAgAUYEQEHohcIAQQA2AgBB8IXCAEEANgIACyAAQYCGwgAoAgAiA00NBUH0hcIAKAIAIgBFDQVB7IXCACgCACIEQSlJDQRByIPCACEBA0AgACABKAIAIgJPBEAgACACIAEoAgRqSQ0GCyABKAIIIQEMAAsAC0HwhcIAIAE2AgBB6IXCAEHohcIAKAIAIABqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAA8LQQAhAQNAIAFBAWohASAAKAIIIgANAAtB/x8gASABQf8fTRsLNgIADwsCQEHghcIAKAIAIgJBASAAQQN2dCIDcUUEQEHghcIAIAIgA3I2AgAgAEH4AXFB2IPCAGoiACECDAELIABB+AFxIgBB2IPCAGohAiAAQeCDwgBqKAIAIQALIAIgATYCCCAAIAE2AgwgASACNgIMIAEgADYCCA8LQYiGwgBB0IPCACgCACIABH9BACEBA0AgAUEBaiEBIAAoAggiAA0AC0H/HyABIAFB/x9NGwVB/x8LNgIAIAMgBE8NAEGAhsIAQX82AgALC8QFAgh/AX5BK0GAgMQAIAAoAggiDUGAgIABcSIGGyELIAZBFXZBASABGyAFaiEKAkAgDUGAgIAEcUUEQEEAIQIMAQsCQCADQRBPBEAgAiADEFghBgwBCyADRQRAQQAhBgwBCyADQQNxIQhBACEGIANBBE8EQCADQQxxIQwDQCAGIAIgCWoiBywAAEG/f0pqIAdBAWosAABBv39KaiAHQQJqLAAAQb9/SmogB0EDaiwAAEG/f0pqIQYgDCAJQQRqIglHDQALIAhFDQELIAIgCWohBwNAIAYgBywAAEG/f0pqIQYgB0EBaiEHIAhBAWsiCA0ACwsgBiAKaiEKCyALQS0gARshDAJAIAAvAQwiASAKSwRAAkACQCANQYCAgAhxRQRAIAEgCmshC0EAIQZBACEBAkACQAJAIA1BHXZBA3FBAWsOAwABAAILIAshAQwBCyALQf7/A3FBAXYhAQsgDUH///8AcSEKIAAoAgQhCSAAKAIAIQgDQCAGQf//A3EgAUH//wNxTw0CQQEhByAGQQFqIQYgCCAKIAkoAhARAABFDQALDAQLIAAgACkCCCIOp0GAgID/eXFBsICAgAJyNgIIQQEhByAAKAIAIgggACgCBCIJIAwgAiADELICDQNBACEGIAEgCmtB//8DcSECA0AgBkH//wNxIAJPDQIgBkEBaiEGIAhBMCAJKAIQEQAARQ0ACwwDC0EBIQcgCCAJIAwgAiADELICDQIgCCAEIAUgCSgCDBEDAA0CQQAhBiALIAFrQf//A3EhAANAIAZB//8DcSICIABJIQcgACACTQ0DIAZBAWohBiAIIAogCSgCEBEAAEUNAAsMAgsgCCAEIAUgCSgCDBEDAA0BIAAgDjcCCEEADwtBASEHIAAoAgAiBiAAKAIEIgggDCACIAMQsgINACAGIAQgBSAIKAIMEQMAIQcLIAcL6wUBCX8jAEEgayIDJAAgABCLASEKIANBADoAAyADIAI2AgwgAyABNgIIIAAoAgAhBiADIANBA2o2AgQCQAJAAkACQEEFIAZBgICAgHhzIAZBAE4bIgtBBGsOAgABAwsgAEEEaiEHIAAoAgwiBkEEdCEIIAAoAgghBQNAIAQgCEYNAiAFIARBEGoiBGpBEGsQiwFFDQALIANBAToAAyADQQA2AhAgAyAHKAIINgIcIAMgBykCADcCFCABIANBEGogAigCEBEBAAwCCyAAKAIEIQkgACgCCCIEBEAgCSAEQQV0aiEHIAkhBANAIARBBGooAgAhBSAEKAIAIQggAyAEQRBq/QADAP0LAxAgA0EQaiADQQRqQbSnwAAQaiAIBEAgBSAIEI0CCyAEQSBqIgQgB0cNAAsLIAZFDQEgCSAGQQV0EI0CDAELIAcoAgAhBwJAIAYEQCAFKAIAQQBOBEBBEEEIEPICIgRFDQICQAJAAkACQAJAAkACQEEFIAUoAgAiBkGAgICAeHMgBkEAThtBAWsOBQECAwQFAAsgA0GAgICAeDYCEAwFCyADIAX9AAMA/QsDEAwECyADIAX9AAMA/QsDEAwDCyADQRBqQQRyIAVBBGoQlAIgA0GDgICAeDYCEAwCCyADQRBqQQRyIAUoAgggBSgCDBCVASADQYSAgIB4NgIQDAELIANBEGogBSgCBCAFKAIIEJ4BCyAEIAP9AAMQ/QsDACADKAIIIQYgAygCDCEJIANBATYCHCADIAQ2AhggA0KBgICAEDcCECAGIANBEGogCSgCEBEBAAsgBSEEA0AgAyAE/QADAP0LAxAgA0EQaiADQQRqQbSnwAAQaiAEQRBqIQQgCEEQayIIDQALCyAHRQ0BIAUgB0EEdBCNAgwBC0EIQRAQwgMACwJAIApFDQAgAy0AA0EBcQ0AIANBAjYCECABIANBEGogAigCEBEBAAsgC0F+cUEERwRAIAAQ4AELIANBIGokAAvyBQEGfyMAQdAAayIDJAAgAyABNgJIIANBGGogA0HIAGoQnwICQCADKAIYIgdBgICAgHhHBEAgAygCHCEEAkACQAJAAkACQCADKAIgIgVBB2sOAwABAgMLIAQoAABB49CVmwZzIARBA2oiBigAAEHj1pWjBnNyRQRAQQAhBQwECyAEKAAAQeHgweMGcyAGKAAAQezSlaMGc3INAkEBIQUMAwsgBCkAAELyyt37pu7asuQAUQRAQQIhBQwDCyAEKQAAQvLKwYuWzdyy5ABSDQFBAyEFDAILIAQpAABC4965m9fMm7rlAIUgBEEIajEAAELkAIWEQgBSDQBBBCEFDAELQQEhCCAEIAVB0LPAAEEFEIICIQYLIAdFDQEgBCAHEI0CDAELQQEhCCADQcgAaiADQc8AakHwj8EAEI8BIQYLIAFBhAhPBEAgARCBAgsCQCAIBEAgAkGECE8EQCACEIECCyAAQgY3AwAgACAGNgIIDAELAkACfwJAAkACQAJAAkAgBUH/AXFBAWsOBAQDAAIBCyADQRhqIAIQUiADKAIYQYCAgIB4RwRAIAAgAygCIDYCECAAIAMpAhg3AgggAEIENwMADAcLIAAgAygCHDYCCCAAQgY3AwAMBgsgA0EYaiACEEkgAykDGEICUgRAIAAgA/0AAzj9CwMgIAAgA/0AAyj9CwMQIAAgA/0AAxj9CwMADAYLIAAgAygCIDYCCCAAQgY3AwAMBQsgAyACNgIYIANBGGoQ8QJB/wFxIgRBAkYEQCADQRhqIANBzwBqQZCPwQAQjwEhAQsgAkGECE8EQCACEIECCyAEQQJGBEAgAEIGNwMAIAAgATYCCAwFCyAAIAQ6AAggAEIFNwMADAQLIANBEGogAhDqASADKAIQQQFxBEAgAygCFAwCCyAAQgM3AwAMAwsgA0EIaiACEOoBIAMoAghBAXFFDQEgAygCDAshBCAAQgY3AwAgACAENgIIDAELIABCAjcDAAsgA0HQAGokAAusBQIGfwF+AkAgAkUNACACQQdrIgNBACACIANPGyEHIAFBA2pBfHEgAWshCEEAIQMDQAJAAkACQCABIANqLQAAIgTAIgZBAE4EQCAIIANrQQNxDQEgAyAHTw0CA0AgASADaiIEQQRqKAIAIAQoAgByQYCBgoR4cQ0DIANBCGoiAyAHSQ0ACwwCC0KAgICAkCAhCQJAAkACQAJAAkACQAJAAkACQCAELQCD0kFBAmsOAwABAgcLIANBAWoiBCACSQ0CQgAhCQwGCyADQQFqIgUgAkkNAkIAIQkMBQsgA0EBaiIFIAJJDQJCACEJDAQLIAEgBGosAABBv39KDQMMBAsgASAFaiwAACEFAkACQAJAIARB4AFrDg4AAgICAgICAgICAgICAQILIAVBYHFBoH9GDQMMBAsgBUGff0oNAwwCCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAyAFQUBIDQIMAwsgBUFASA0BDAILIAEgBWosAAAhBQJAAkACQAJAIARB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLDQQgBUFASA0CDAQLIAVB8ABqQf8BcUEwSQ0BDAMLIAVBj39KDQILIAIgA0ECaiIETQRAQgAhCQwCCyABIARqLAAAQb9/SgRAQoCAgICQwAAhCQwCC0IAIQkgA0EDaiIEIAJPDQEgASAEaiwAAEFASA0CQoCAgICQ4AAhCQwBC0IAIQkgA0ECaiIEIAJPDQAgASAEaiwAAEG/f0wNAUKAgICAkMAAIQkLIAAgCSADrYQ3AgQgAEEBNgIADwsgBEEBaiEDDAILIANBAWohAwwBCyACIANNDQADQCABIANqLAAAQQBIDQEgAiADQQFqIgNHDQALDAILIAIgA0sNAAsLIAAgAjYCCCAAIAE2AgQgAEEANgIAC8AEAQZ/IAIgA2ohCCAAIAFqIQkCQANAIAQhAwJAIAUiAUH//wNxBEBBACEFDAELIAAgCUYNAiAALAAAIgFBAE4EQCAAQQFqIQAgAUH/AXEhAUEAIQUMAQsgAC0AAUE/cSEEIAFBH3EhBSABQV9NBEAgBUEGdCAEciEBIABBAmohAEEAIQUMAQsgAC0AAkE/cSAEQQZ0ciEEAn8gAUFwSQRAIAQgBUEMdHIhASAAQQNqDAELIAVBEnRBgIDwAHEgAC0AA0E/cSAEQQZ0cnIhASAAQQRqCyEAIAFB//8DTQRAQQAhBQwBCyABQf8HcUGAuH9yIQUgAUGAgPwHakEKdkGAsH9yIQELQQAhBAJAIANB//8DcQRAQQAhBgwBCyACIAhGBEBBAA8LIAIsAAAiA0EATgRAIAJBAWohAiADQf8BcSEDDAELIAItAAFBP3EhBCADQR9xIQcgA0FfTQRAIAdBBnQgBHIhAyACQQJqIQJBACEEDAELIAItAAJBP3EgBEEGdHIhBAJ/IANBcEkEQCAEIAdBDHRyIQMgAkEDagwBCyAHQRJ0QYCA8ABxIAItAANBP3EgBEEGdHJyIQMgAkEEagshAiADQf//A00EQEEAIQQMAQsgA0H/B3EhBCADQYCA/AdqQQp2QYCwf3IhAyAEQYC4f3IiBiEECyABQf//A3EgA0H//wNxRg0ACyABQf//A3EgA0H//wNxSQ8LAkAgBkH//wNxDQAgAiAIRgRAQQAPCyACLAAAQQBODQALQQELwQUBBn8jAEEwayIDJAAgAyABNgIcIANBIGogA0EcahCfAgJAIAMoAiAiBkGAgICAeEcEQCADKAIkIQQCQAJAAkACQAJAIAMoAigiBUEEaw4DAQIAAwsgBCgAAEHhxM2rBnMgBEEEai8AAEHu6AFzcg0CQQAhBQwDCyAEKAAAQebYhbsGRgRAQQEhBQwDCyAEKAAAQfTK4aMHRw0BQQIhBQwCCyAEKAAAQe/ooasGcyAEQQRqLQAAQfIAc3INAEEDIQUMAQtBASEHIAQgBUG4/MAAQQQQggIhCAsgBkUNASAEIAYQjQIMAQtBASEHIANBHGogA0EvakGgj8EAEI8BIQgLIAFBhAhPBEAgARCBAgsCQCAHBEAgAkGECE8EQCACEIECCyAAQYSAgIB4NgIAIAAgCDYCBAwBCwJAAn8CQAJAAkACQCAFQf8BcUEBaw4DAgEAAwsgA0EIaiACEOoBIAMoAghBAXEEQCADKAIMDAQLIABBg4CAgHg2AgAMBQsgAyACNgIcIANBIGogA0EcahCfAgJ/IAMoAiAiAUGAgICAeEcEQCADKAIoIQYgAygCJAwBCyADQRxqIANBL2pB0JHBABCPAQshBCACQYQITwRAIAIQgQILIAFBgICAgHhGBEAgAEGEgICAeDYCACAAIAQ2AgQMBQsgACAGNgIIIAAgBDYCBCAAIAE2AgAMBAsgAyACNgIgIANBIGoQ8QJB/wFxIgFBAkYEQCADQSBqIANBL2pBkI/BABCPASEECyACQYQITwRAIAIQgQILIAFBAkYEQCAAQYSAgIB4NgIAIAAgBDYCBAwECyAAIAE6AAQgAEGBgICAeDYCAAwDCyADQRBqIAIQ6gEgAygCEEEBcUUNASADKAIUCyEBIABBhICAgHg2AgAgACABNgIEDAELIABBgICAgHg2AgALIANBMGokAAu4DgEHfyMAQSBrIgYkACAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEOKAIBAQEBAQEBAQMFAQEEAQEBAQEBAQEBAQEBAQEBAQEBAQEIAQEBAQcACyABQdwARg0FCyABQYAGSQ0HIAJBAXFFDQdBEEEAIAEiAkGrnQRPGyIDIANBCHIiAyADQQJ0KAKE4UFBC3QgAUELdCIDSxsiBSAFQQRyIgUgBUECdCgChOFBQQt0IANLGyIFIAVBAnIiBSAFQQJ0KAKE4UFBC3QgA0sbIgUgBUEBaiIFIAVBAnQoAoThQUELdCADSxsiBSAFQQFqIgUgBUECdCgChOFBQQt0IANLGyIFQQJ0KAKE4UFBC3QiBCADRiADIARLaiAFaiIFQQJ0IgNBhOHBAGohCCADKAKE4UFBFXYhA0H/BSEEAkAgBUEfTQRAIAgoAgRBFXYhBCAFRQ0BCyAIQQRrKAIAQf///wBxIQcLAkAgBCADQX9zakUNACACIAdrIQUgBEEBayEEQQAhAgNAIAIgA0G5xsEAai0AAGoiAiAFSw0BIAQgA0EBaiIDRw0ACwsgA0EBcUUNByAGQQA6AA4gBkEAOwEMIAYgAUEUdi0AuMxBOgAPIAYgAUEEdkEPcS0AuMxBOgATIAYgAUEIdkEPcS0AuMxBOgASIAYgAUEMdkEPcS0AuMxBOgARIAYgAUEQdkEPcS0AuMxBOgAQIAFBAXJnQQJ2IgIgBkEMamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQQxqakHcADoAACAAIAYpAQw3AAAgBkH9ADoAFSAGIAFBD3EtALjMQToAFCAAIAYvARQ7AAgMCAsgAEIANwECIABB3OAAOwEADAoLIABCADcBAiAAQdzoATsBAAwJCyAAQgA3AQIgAEHc5AE7AQAMCAsgAEIANwECIABB3NwBOwEADAcLIABCADcBAiAAQdy4ATsBAAwGCyACQYACcUUNASAAQgA3AQIgAEHczgA7AQAMBQsgAkH///8HcUGAgARPDQMLQQAhBEEAIQICQCABIgNBIEkNACADQf8ASQRAQQEhBAwBCwJAAkAgA0GAgARPBEAgA0GAgAhJDQEgA0H+//8AcSIEQa6dC0cgA0Hg//8AcUHgzQpHIARBnvAKR3FxIANB8NcLa0FxSXEgA0GA8AtrQd5sSXEgA0GAgAxrQZ50SXEgA0HQpgxrQXtJcSADQYCCOGtB+uZUSXEgA0HwgzhJcSEEDAMLIANBCHZB/wFxIQkDQCAEQQJqIQggAiAELQDN2kEiBWohByAJIAQtAMzaQSIERwRAIAQgCUsNAyAHIQIgCCIEQcwARw0BDAMLAkACQAJAIAIgB0sNACAHQZwCSw0AIAVFDQIgAkGY28EAaiEEDAELIAIgB0GcAkHY38EAEKIBAAsDQCAELQAAIANB/wFxRwRAIARBAWohBCAFQQFrIgUNAQwCCwtBACEEDAQLIAchAiAIIgRBzABHDQALDAELIANBCHZB/wFxIQkDQAJAIARBAmohCCACIAQtAKXUQSIFaiEHIAkgBC0ApNRBIgRHBEAgBCAJSw0BIAchAiAIIgRB3ABHDQIMAQsCQAJAAkAgAiAHSw0AIAdB1AFLDQAgBUUNAiACQYDVwQBqIQQMAQsgAiAHQdQBQdjfwQAQogEACwNAIAQtAAAgA0H/AXFHBEAgBEEBaiEEIAVBAWsiBQ0BDAILC0EAIQQMBAsgByECIAgiBEHcAEcNAQsLIANB//8DcSEHQQEhBEEAIQMDQCADQQFqIQICQCADLADU1kEiBUEATgRAIAIhAwwBCyACQfgDRwRAIANB1dbBAGotAAAgBUH/AHFBCHRyIQUgA0ECaiEDDAELQejfwQAQpwMACyAHIAVrIgdBAEgNAiAEQQFzIQQgA0H4A0cNAAsMAQtBASEEQQAhBQNAIAVBAWohAgJAIAUsALTdQSIHQQBOBEAgAiEFDAELIAJBpAJHBEAgBUG13cEAai0AACAHQf8AcUEIdHIhByAFQQJqIQUMAQtB6N/BABCnAwALIAMgB2siA0EASA0BIARBAXMhBCAFQaQCRw0ACwsgBEEBcQ0BIAZBADoAGCAGQQA7ARYgBiABQRR2LQC4zEE6ABkgBiABQQR2QQ9xLQC4zEE6AB0gBiABQQh2QQ9xLQC4zEE6ABwgBiABQQx2QQ9xLQC4zEE6ABsgBiABQRB2QQ9xLQC4zEE6ABogAUEBcmdBAnYiAiAGQRZqaiIIQfsAOgAAIAhBAWtB9QA6AAAgAkECayICIAZBFmpqQdwAOgAAIAAgBikBFjcAACAGQf0AOgAfIAYgAUEPcS0AuMxBOgAeIAAgBi8BHjsACAtBCgwDCyAAIAE2AgBBgAEhAkGBAQwCCyAAQgA3AQIgAEHcxAA7AQALQQAhAkECCzoADSAAIAI6AAwgBkEgaiQAC9EEAQd/AkACQCAAKAIIIghBgICAwAFxRQ0AAkACQAJAAkAgCEGAgICAAXEEQCAALwEOIgYNAUEAIQIMAgsgAkEQTwRAIAEgAhBYIQMMBAsgAkUEQAwECyACQQNxIQUgAkEETwRAIAJBDHEhBgNAIAMgASAHaiIELAAAQb9/SmogBEEBaiwAAEG/f0pqIARBAmosAABBv39KaiAEQQNqLAAAQb9/SmohAyAGIAdBBGoiB0cNAAsgBUUNBAsgASAHaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALDAMLIAEgAmohB0EAIQIgASEEIAYhBQNAIAQiAyAHRg0CAn8gA0EBaiADLAAAIgRBAE4NABogA0ECaiAEQWBJDQAaIANBBEEDIARBb0sbagsiBCADayACaiECIAVBAWsiBQ0ACwtBACEFCyAGIAVrIQMLIAMgAC8BDCIETw0AIAQgA2shCUEAIQNBACEGAkACQAJAIAhBHXZBA3FBAWsOAgABAgsgCSEGDAELIAlB/v8DcUEBdiEGCyAIQf///wBxIQcgACgCBCEFIAAoAgAhAANAIANB//8DcSAGQf//A3FJBEBBASEEIANBAWohAyAAIAcgBSgCEBEAAEUNAQwDCwtBASEEIAAgASACIAUoAgwRAwANAUEAIQMgCSAGa0H//wNxIQIDQCADQf//A3EiBiACSSEEIAIgBk0NAiADQQFqIQMgACAHIAUoAhARAABFDQALDAELIAAoAgAgASACIAAoAgQoAgwRAwAhBAsgBAv+BAEFfyMAQfAAayICJAAgASgCAEHIAGshAyABKAIEIQUCQAJAAkACQAJAA0AgA0HIAGoiBCAFRg0BIAEgA0GQAWo2AgAgA0GNAWohBiAEIQMgBi0AAA0ACyACIANBEGo2AhQgAiADQRxqNgIYAkAgAykDAEIBUQRAIAJBHGogA0EIaikDABCuAQwBC0EEQQEQ8gIiA0UNAiADQe7euasGNgAAIAJBBDYCJCACIAM2AiAgAkEENgIcCyAEQcQAai0AAEUEQCAEQThqIgMoAgBBgICAgHhHBEAgAiADNgIIIAIgAkEIaq1CgICAgBCENwNAIAJBKGpBkIHAACACQUBrEJABDAULIAJBADYCMCACQoCAgIAQNwIoDAQLQQtBARDyAiIDRQ0CIANByKXAACgAADYAByADQcGlwAApAAA3AAAgAkELNgIwIAIgAzYCLCACQQs2AigMAwsgAEGAgICAeDYCAAwDC0EBQQQQ8wIAC0EBQQsQ8wIACyACIARBNGooAgAiA0ELIAMbNgI4IAIgBEEwaigCAEHMpcAAIAMbNgI0IAIgBEEpai0AAEEAIARBKGotAAAbOgA/IAIgAkE0aq1CgICAgCCENwNoIAIgAkEYaq1CgICAgBCENwNgIAIgAkE/aq1CgICAgDCENwNYIAIgAkEoaq1CgICAgMAAhDcDUCACIAJBHGqtQoCAgIDAAIQ3A0ggAiACQRRqrUKAgICAEIQ3A0AgAkEIakHJisAAIAJBQGsQkAEgAigCKCIDBEAgAigCLCADEI0CCyACKAIcIgMEQCACKAIgIAMQjQILIAAgAigCEDYCCCAAIAIpAgg3AgALIAJB8ABqJAALshQDEn8DfgF7IwBBEGsiEiQAQYSCwgAtAABBAUcEQAJAIwBBEGsiDyQAIA9BgLzBAP0AAgD9CwMAAkACQAJAQYSCwgAtAABBAWsOAgACAQtBhILCAEECOgAAQfiBwgAoAgAiB0UNAEGAgsIAKAIAIgIEQEH0gcIAKAIAIgdBCGohAyAHKQMAQn+FQoCBgoSIkKDAgH+DIRUDQCAVUARAA0AgAyIFQQhqIQMgB0HgAGshByAFKQMAQoCBgoSIkKDAgH+DIhVCgIGChIiQoMCAf1ENAAsgFUKAgYKEiJCgwIB/hSEVCyAHIBV6p0EDdkF0bGpBBGsoAgAiBUGECE8EQCAFEIECCyAVQgF9IBWDIRUgAkEBayICDQALQfiBwgAoAgAhBwsgByAHQQxsQRNqQXhxIgNqQQlqIgdFDQBB9IHCACgCACADayAHEI0CC0HwgcIAQQA2AgBB9IHCACAP/QADAP0LAgBBhILCAEEBOgAAIA9BEGokAAwBC0GgvMEAQf0AQeC8wQAQqwIACwtB8IHCACgCAEUEQEHwgcIAQX82AgBB+IHCACgCACIHIABxIQMgAEEZdiIPrUKBgoSIkKDAgAF+IRZB9IHCACgCACECAkADQCACIANqKQAAIhQgFoUiFUJ/hSAVQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIhVCAFIEQANAIAAgAiAVeqdBA3YgA2ogB3FBdGxqIgVBDGsoAgBGBEAgBUEIaygCACABRg0ECyAVQgF9IBWDIhVCAFINAAsLIBQgFEIBhoNCgIGChIiQoMCAf4NQBEAgAyAGQQhqIgZqIAdxIQMMAQsLQfyBwgAoAgBFBEAgEkEIaiETIwBBIGsiDSQAAkBBgILCACgCACIHQQFqIgIgB08EQEH4gcIAKAIAIgsgC0EBaiIJQQN2IgZBB2wgC0EISRsiEUEBdiACSQRAAkACQAJAAn8gEUEBaiIGIAIgAiAGSRsiAkEPTwRAIAJB/////wFLDQJBfyACQQN0QQduQQFrZ3ZBAWoMAQtBBCACQQhxQQhqIAJBBEkbCyICrUIMfiIUQiCIpw0BIBSnIgZBeEsNASAGQQdqQXhxIgQgAkEIaiIKaiIGIARJDQEgBkH4////B0sNASAGQQgQ8gIiCA0CQQggBhDCAwALEO4CIA0oAhwhAiANKAIYIQMMBAsQ7gIgDSgCDCECIA0oAgghAwwDCyAEIAhqIQYgCgRAIAZB/wEgCvwLAAsgAkEBayIKIAJBA3ZBB2wgAkEJSRshEUH0gcIAKAIAIQggBwRAIAgpAwBCf4VCgIGChIiQoMCAf4MhFCAIIQNBACECIAchBQNAIBRQBEADQCACQQhqIQIgA0EIaiIDKQMAQoCBgoSIkKDAgH+DIhRCgIGChIiQoMCAf1ENAAsgFEKAgYKEiJCgwIB/hSEUCyAGIAggFHqnQQN2IAJqIhBBdGxqIgRBDGsoAgAiDiAEQQhrKAIAIA4bIg4gCnEiBGopAABCgIGChIiQoMCAf4MiFlAEQEEIIQwDQCAEIAxqIQQgDEEIaiEMIAYgBCAKcSIEaikAAEKAgYKEiJCgwIB/gyIWUA0ACwsgFEIBfSAUgyEUIAYgFnqnQQN2IARqIApxIgRqLAAAQQBOBEAgBikDAEKAgYKEiJCgwIB/g3qnQQN2IQQLIAQgBmogDkEZdiIOOgAAIAYgBEEIayAKcWpBCGogDjoAACAGIARBdGxqQQxrIgQgCCAQQXRsakEMayIQKAAINgAIIAQgECkAADcAACAFQQFrIgUNAAsLQfiBwgAgCjYCAEH0gcIAIAY2AgBB/IHCACARIAdrNgIAQYGAgIB4IQMgC0UNAiALIAlBDGxBB2pBeHEiAmpBCWoiC0UNAiAIIAJrIAsQjQIMAgsgCQRAQfSBwgAoAgAhAwJAAkAgBiAJQQdxQQBHaiIKQQJJBEAgCiEGDAELIApBAXEhBiAKQf7///8DcSIFQQN0IQggBSEEIAMhAgNAIAIgAv0AAwAiF/1NQQf9zQH9DAEBAQEBAQEBAQEBAQEBAQH9TiAX/Qx/f39/f39/f39/f39/f39//VD9zgH9CwMAIAJBEGohAiAEQQJrIgQNAAsgBSAKRg0BCyADIAhqIQIDQCACIAIpAwAiFEJ/hUIHiEKBgoSIkKDAgAGDIBRC//79+/fv37//AIR8NwMAIAJBCGohAiAGQQFrIgYNAAsLAkAgCUEITwRAIAMgCWogAykAADcAAAwBCyAJRQ0AIANBCGogAyAJ/AoAAAtBACEGA0AgBiICQQFqIQYCQCACIANqIgotAABBgAFHDQAgAyAGQXRsaiEJIAMgAkF0bGoiBEEIayEQIARBDGshDgJAA0AgDigCACIEIBAoAgAgBBsiBSALcSIEIQggAyAEaikAAEKAgYKEiJCgwIB/gyIUUARAQQghDANAIAggDGohCCAMQQhqIQwgAyAIIAtxIghqKQAAQoCBgoSIkKDAgH+DIhRQDQALCyADIBR6p0EDdiAIaiALcSIIaiwAAEEATgRAIAMpAwBCgIGChIiQoMCAf4N6p0EDdiEICyAIIARrIAIgBGtzIAtxQQhPBEAgAyAIaiIELQAAIQwgBCAFQRl2IgU6AAAgAyAIQQhrIAtxakEIaiAFOgAAIAMgCEF0bGoiCEEMayEEIAxB/wFGDQIgCSgAACEFIAkgBCgAADYAACAEIAU2AAAgCSgABCEEIAkgCEEIayIFKAAANgAEIAUgBDYAACAJKAAIIQQgCSAIQQRrIggoAAA2AAggCCAENgAADAELCyAKIAVBGXYiBDoAACADIAJBCGsgC3FqQQhqIAQ6AAAMAQsgCkH/AToAACADIAJBCGsgC3FqQQhqQf8BOgAAIAQgCSgACDYACCAEIAkpAAA3AAALIAIgC0cNAAsLQfyBwgAgESAHazYCAEGBgICAeCEDDAELEO4CIA0oAgQhAiANKAIAIQMLIBMgAjYCBCATIAM2AgAgDUEgaiQACyAAIAEQ/AIhBkH0gcIAKAIAIgVB+IHCACgCACICIABxIgNqKQAAQoCBgoSIkKDAgH+DIhVQBEBBCCEHA0AgAyAHaiEDIAdBCGohByAFIAIgA3EiA2opAABCgIGChIiQoMCAf4MiFVANAAsLIAUgFXqnQQN2IANqIAJxIgNqLAAAIgdBAE4EQCAFIAUpAwBCgIGChIiQoMCAf4N6p0EDdiIDai0AACEHCyADIAVqIA86AAAgBSADQQhrIAJxakEIaiAPOgAAQfyBwgBB/IHCACgCACAHQQFxazYCAEGAgsIAQYCCwgAoAgBBAWo2AgAgBSADQXRsaiIFQQRrIAY2AgAgBUEIayABNgIAIAVBDGsgADYCAAsgBUEEaygCACIAQYAITyAAQYQISXFFBEAgABCaAyEAC0HwgcIAQfCBwgAoAgBBAWo2AgAgEkEQaiQAIAAPC0Hou8EAEL8CAAuvBQEGfyMAQdAAayICJAAgAkHIAGpBgrjAABCTAyACKAJMIQMCQCACKAJIIgRFBEBBASEEDAELIAIgAzYCTCACIAQ2AkggAS0AOEECdCIDKALknUEhBiADKALYnUEhByACQUBrIAYgBxCAAwJAAn8gAigCRCIDIAIoAkBBAUYNABogAkHMAGoiBUGI98AAQQcQciADEJ0DIAJBOGogBCABKQMAEPABIAIoAjwiAyACKAI4QQFGDQAaIAVBj/fAAEEJEHIgAxCdAyACQTBqIAQgASkDCBDwASACKAI0IgMgAigCMEEBRg0AGiAFQZj3wABBBxByIAMQnQMgAkEoaiAEIAEpAxAQ8AEgAigCLCIDIAIoAihBAUYNABogBUH7zsAAQQYQciADEJ0DIAJBIGogBCABKQMYEPABIAIoAiQiAyACKAIgQQFGDQAaIAVBxfTAAEEJEHIgAxCdAyACQRhqIAJByABqQaakwABBCCABKQMgEI8CIAIoAhhBAXEEQCACKAIcDAELIAJBEGogAkHIAGpBn/fAAEEHIAEpAygQjwIgAigCEEEBcQRAIAIoAhQMAQsgAkEIaiACQcgAakGm98AAQQUgASkDMBCPAiACKAIIQQFHDQEgAigCDAshA0EBIQQgAigCTCIBQYQISQ0BIAEQgQIMAQsgAS0AOSEDIAVBq/fAAEEMEHJBgghBgwggAxsQnQMgAS0AOiEDIAVBt/fAAEENEHJBgghBgwggAxsQnQMgAS0AOyEDIAVBxPfAAEEJEHJBgghBgwggAxsQnQMgAS0APCEDIAVBzffAAEEOEHJBgghBgwggAxsQnQMgAS0APSEDIAVB2/fAAEEVEHJBgghBgwggAxsQnQNBACEEIAIoAkwhAwsgACADNgIEIAAgBDYCACACQdAAaiQAC8YEAQR/IABByABqELQBAkACQAJAAkACQAJAIAAoArgBIgFBH3UgAUH/////B2txDgcBBQIFAwQFAAsgACgCvAEiAUUNBCAAKALAASABEI0CDAQLIAEEQCAAKAK8ASABEI0CCyAAKALEASIBRQ0DIAAoAsgBIAEQjQIMAwsgACgCvAEiAUUNAiAAKALAASABEI0CDAILIAAoAsABIQMgACgCxAEiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCNAgsgAUEMaigCACICBEAgAUEQaigCACACEI0CCyABQRxqIQEgBEEBayIEDQALCyAAKAK8ASIBRQ0BIAMgAUEcbBCNAgwBCyAAKALAASEDIAAoAsQBIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQjQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCNAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCvAEiAQRAIAMgAUEcbBCNAgsgACgCzAEhAyAAKALQASIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEI0CCyABQQxqIQEgBEEBayIEDQALCyAAKALIASIBRQ0AIAMgAUEMbBCNAgsCQCAAKQMAQgJRDQAgACgCECIBBEAgACgCFCABEI0CCyAAKAIcIgEEQCAAKAIgIAEQjQILIAAoAiwiAQRAIAAoAjAgARCNAgsgACgCOCIBQQBMDQAgACgCPCABEI0CCyAAKAKgAUGAgICAeEcEQCAAQaABahDNAQsLogQBCH8CQAJAIAFBgApJBEAgAUEFdiEHAkACQCAAKAKgASIDBEAgA0EBayECIANBAnQgAGpBBGshBCADIAdqQQJ0IABqQQRrIQUgA0EpSSEDA0AgA0UNAiACIAdqIgZBKE8NAyAFIAQoAgA2AgAgBEEEayEEIAVBBGshBSACQQFrIgJBf0cNAAsLIAFBH3EhBAJAIAdFDQAgB0ECdCICRQ0AIABBACAC/AsACyAAKAKgASIGIAdqIQIgBEUEQCAAIAI2AqABIAAPCyACQQFrIgVBJ0sNAyACIQggACAFQQJ0aigCAEEgIARrIgV2IgNFDQQgAkEnTQRAIAAgAkECdGogAzYCACACQQFqIQgMBQsgAkEoQcTOwQAQnAIACyACQShBxM7BABCcAgALIAZBKEHEzsEAEJwCAAtB1M7BAEEdQcTOwQAQ9wIACyAFQShBxM7BABCcAgALAkAgB0EBaiIJIAJPDQACQCAGQQFxBEAgAiEDDAELIAAgAkEBayIDQQJ0aiIBIAEoAgAgBHQgACACQQJ0akEIaygCACAFdnI2AgALIAZBAkYNACADQQJ0IABqQQxrIQIDQCACQQhqIgYgBigCACAEdCACQQRqIgEoAgAiBiAFdnI2AgAgASAGIAR0IAIoAgAgBXZyNgIAIAJBCGshAiAJIANBAmsiA0kNAAsLIAAgB0ECdGoiAiACKAIAIAR0NgIAIAAgCDYCoAEgAAvZBAIHfwF+IwBBEGsiAyQAAkAgAC8BDCICRQRAIAAoAgAgACgCBCABEHwhAQwBCyADIAEpAgg3AwggAyABKQIANwMAAkACfyAAKQIIIgmnIgZBgICACHFFBEAgAygCBAwBCyAAKAIAIAMoAgAgAygCBCIBIAAoAgQoAgwRAwANASAAIAZBgICA/3lxQbCAgIACciIGNgIIIANCATcDACACIAFB//8DcWsiAUEAIAEgAk0bIQJBAAshBCADKAIMIgcEQCADKAIIIQEDQEF/An8CQAJAAkACQCABLwEAQQFrDgIBAgALIAFBBGooAgAMAwsgAUECai8BACIFDQFBAQwCCyABQQhqKAIADAELIAVB9v8XaiAFQZz/H2pxIAVBmPg3aiAFQfCxH2pxc0ERdkEBagsgBGoiBSAEIAVLGyEEIAFBDGohASAHQQFrIgcNAAsLIAJB//8DcSAETQRAIAAoAgAgACgCBCADEHwhASAAIAk3AggMAgsgAiAEayEIQQAhAUEAIQICQAJAAkAgBkEddkEDcUEBaw4DAAEAAgsgCCECDAELIAhB/v8DcUEBdiECCyAGQf///wBxIQUgACgCBCEEIAAoAgAhBwNAIAFB//8DcSACQf//A3FJBEAgAUEBaiEBIAcgBSAEKAIQEQAARQ0BDAILCyAHIAQgAxB8DQBBACEGIAggAmtB//8DcSECA0ACQCAGQf//A3EiCCACSSEBIAIgCE0NACAGQQFqIQYgByAFIAQoAhARAABFDQELCyAAIAk3AggMAQtBASEBCyADQRBqJAAgAQvCBAEFfyMAQTBrIgMkACADIAI2AgggAyABNgIEIANBIGogA0EEahCBAQJAIAACfyADKAIgIgUEQCADKAIkIgEgAygCLEUNARoCQAJAIAJFBEBBASEEDAELIAJBARDyAiIERQ0BCyADQQA2AhQgAyAENgIQIAMgAjYCDAJAAkAgASACSwRAIANBDGpBACABEOcBIAMoAgwhAiADKAIQIQQgAygCFCEGDAELIAFFDQELIAFFDQAgBCAGaiAFIAH8CgAACyADIAEgBmoiATYCFCACIAFrQQJNBEAgA0EMaiABQQMQ5wEgAygCECEEIAMoAhQhAQsgASAEaiICQYLDwQAtAAAiBjoAAiACQYDDwQAvAAAiBzsAACADIAFBA2oiAjYCFCADIAMpAgQ3AhggA0EgaiADQRhqEIEBIAMoAiAiBARAA0AgAygCLCEFAkACQCADKAIkIgEgAygCDCACa0sEQCADQQxqIAIgARDnASADKAIUIQIMAQsgAUUNAQsgAUUNACADKAIQIAJqIAQgAfwKAAALIAMgASACaiICNgIUIAUEQCADKAIMIAJrQQJNBEAgA0EMaiACQQMQ5wEgAygCFCECCyADKAIQIAJqIgEgBzsAACABIAY6AAIgAyACQQNqIgI2AhQLIANBIGogA0EYahCBASADKAIgIgQNAAsLIAAgAygCFDYCCCAAIAMpAgw3AgAMAwtBASACEPMCAAtBASEFQQALNgIIIAAgBTYCBCAAQYCAgIB4NgIACyADQTBqJAAL/wMBCH8jAEEQayIGJAACfwJAIANBAXFFBEAgAi0AACIEDQFBAAwCCyAAIAIgA0EBdiABKAIMEQMADAELIAEoAgwhCgNAIAJBAWohBQJAAkACQAJAIATAQQBIBEAgBEH/AXEiCEGAAUYNASAIQcABRw0DIAYgATYCBCAGIAA2AgAgBkKggICABjcCCCADIAdBA3RqIgQoAgAgBiAEKAIEEQAARQ0CQQEMBgsgACAFIARB/wFxIgQgChEDAEUEQCAEIAVqIQIMBAtBAQwFCyAAIAJBA2oiBCACLwABIgIgChEDAEUEQCACIARqIQIMAwtBAQwECyAHQQFqIQcgBSECDAELQaCAgIAGIQsgBEEBcQRAIAIoAAEhCyACQQVqIQULQQAhCAJ/IARBAnFFBEBBACEJIAUMAQsgBS8AACEJIAVBAmoLIQIgBEEEcQR/IAIvAAAhCCACQQJqBSACCyEFIARBCHEEfyAFLwAAIQcgBUECagUgBQshAiAEQRBxBEAgAyAJQQN0ai8BBCEJCyAGIARBIHEEfyADIAhBA3RqLwEEBSAICzsBDiAGIAk7AQwgBiALNgIIIAYgATYCBCAGIAA2AgBBASADIAdBA3RqIgQoAgAgBiAEKAIEEQAADQIaIAdBAWohBwsgAi0AACIEDQALQQALIQQgBkEQaiQAIAQLvQQBE38jAEFAaiIEJABBASELIARBNGogAxDwAiAEKAI4IQYCQCAEKAI0Ig9FDQBBACELIAJFDQAgASACQRxsaiEQIAQoAjwhDCAEQTBqIQ0CQAJ/A0AgBEE0aiAPEJMDIAQoAjghByAEKAI0IglFBEAgByEFDAMLIAQgBzYCMCAEIAk2AiwgAS0AGEECdCICKALAo0EhEiACKALookEhEyAEQSBqIBIgExCAAyAEKAIkIgUgBCgCIEEBcQ0BGiANQYGowABBBBByIAUQnQMgASgCBCECIAEoAggiAyEUIARBNGogCRDwAiAEKAI4IgUgBCgCNCIORQ0BGgJAIAMEQCACIANBA3RqIREgBCgCPCEDA0AgAkEEaigCACEIAn8gAigCACIKRQRAIARBEGogDiAIrRDwASAEKAIQIQogBCgCFAwBCyAEQRhqIAogCBCAAyAEKAIYIQogBCgCHAshCCAKQQFxDQIgBSADIAgQhQMgA0EBaiEDIAJBCGoiAiARRw0ACwsgDUHL78AAQQQQciAFEJ0DIAEoAhAhFSABKAIUIRYgBEEIaiAVIBYQgAMgBCgCDCIFIAQoAghBAUYNAhogDUHwtMAAQQcQciAFEJ0DIAYgDCAHEIUDIAxBAWohDCABQRxqIgEgEEcNAQwECwsgBUGECE8EQCAFEIECCyAICyEFIAdBhAhJDQAgBxCBAgtBASELIAZBhAhPBEAgBhCBAgsgBSEGCyAAIAY2AgQgACALNgIAIARBQGskAAu0BQIFfwF7IwBBMGsiBCQAIARBADoAHCAEQQA2AhggBEEAOgAIIARBASABIANqIAIgA0kbIgY2AhAgBCACIANrIgNBACACIANPGyICNgIUQQEhAwJAA0AgA0ERayEDA0BBASADQRFqIgEgBmogASACSxshBSADQRBqIQMCfyACIAFrIgFBACABIAJNGyIBQQ9NBEAgBEEgaiAFIAEQXSAE/QAEICIJ/QwiIiIiIiIiIiIiIiIiIiIi/SMgCf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAF/QAAACIJ/QwiIiIiIiIiIiIiIiIiIiIi/SMgCf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCf0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiAUUNAAsCQAJAIAFoIgUgA2oiAUEBaiIIIAJPDQACQCAFIAZqIANqIgNBAWotAAAiBUHcAEcEQCAFQSJGDQEMAgsgAUECaiACTw0BAkACQCADQQJqLQAAIgNBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyADQSJHDQILIAFBA2ohA0EBIQcMAwsgBCABQQJqNgIYIAFBACABIAJJIgIbIQMgB0UEQCAGQQFqQQEgAhshAUGAgICAeCECDAQLIARBIGogBkEAIAIbQQFqIAMQXyAEKAIgIgJBgYCAgHhGDQEgBCgCKCEDIAQoAiQhAQwDCyAEQQhqIAgQswENACABQQdqIQNBASEHIAQoAhQhAiAEKAIQIQYMAQsLQQEhAUEAIQJBACEDCyAAIAM2AgggACABNgIEIAAgAjYCACAEQTBqJAALuBACDH8BfiMAQaABayIHJAAgB0EgaiELIAAhDEEBIQlBASEIQQEhAEEBIQUDQAJAIAMgBmoiAkEDSQRAIABB8rfAAGotAAAiACACQfK3wABqLQAAIgJPBEAgACACRwRAQQEhCUEAIQMgBSEGIAVBAWohBQwDC0EAIANBAWoiACAAIAlGIgIbIQMgAEEAIAIbIAVqIQUMAgsgAyAFakEBaiIFIAZrIQlBACEDDAELIAJBA0G0z8EAEJwCAAsgAyAFaiIAQQNJDQALQQEhAEEBIQVBACEDA0ACQAJAIAMgBGoiAkEDSQRAIABB8rfAAGotAAAiACACQfK3wABqLQAAIgJLDQEgACACRwRAQQEhCEEAIQMgBSIEQQFqIQUMAwtBACADQQFqIgAgACAIRiICGyEDIABBACACGyAFaiEFDAILIAJBA0G0z8EAEJwCAAsgAyAFakEBaiIFIARrIQhBACEDCyADIAVqIgBBA0kNAAsCQAJAAkACQAJAAkAgBiAEIAQgBkkiAxsiCkEDTQRAIAkgCCADGyIFIApqIgMgBUkNASADQQNLDQECf0Hyt8AAIAVB8rfAAGogChCdAgRAQQMhBUHyt8AAIQMDQEIBIAMxAACGIA6EIQ4gA0EBaiEDIAVBAWsiBQ0AC0EDIAprIgMgCiADIApLG0EBaiEFQX8hAyAKIQRBfwwBC0EBIQZBACEDQQEhAkEAIQgDQCACIgAgA2oiBEEDSQRAQQMgA2sgAkF/c2oiAkEDTw0IQQIgAyAIamsiCUEDTw0HAkACQCACQfK3wABqLQAAIgIgCUHyt8AAai0AACIJTwRAIAIgCUYNASAAQQFqIQJBACEDQQEhBiAAIQgMAgsgBEEBaiICIAhrIQZBACEDDAELQQAgA0EBaiICIAIgBkYiCRshAyACQQAgCRsgAGohAgsgBSAGRw0BCwtBASEGQQAhA0EBIQJBACEEA0AgAiIAIANqIg1BA0kEQEEDIANrIAJBf3NqIgJBA08NBUECIAMgBGprIglBA08NBgJAAkAgAkHyt8AAai0AACICIAlB8rfAAGotAAAiCU0EQCACIAlGDQEgAEEBaiECQQAhA0EBIQYgACEEDAILIA1BAWoiAiAEayEGQQAhAwwBC0EAIANBAWoiAiACIAZGIgkbIQMgAkEAIAkbIABqIQILIAUgBkcNAQsLQQMgBCAIIAQgCEsbayEEAkAgBUUEQEEAIQUMAQsgBUEDcSEAAkAgBUEESQRAQQAhAgwBCyAFQXxxIQZBACECA0BCASACQfK3wABqIgNBA2oxAACGQgEgAzEAAIYgDoRCASADQQFqMQAAhoRCASADQQJqMQAAhoSEIQ4gBiACQQRqIgJHDQALIABFDQELIAJB8rfAAGohAwNAQgEgAzEAAIYgDoQhDiADQQFqIQMgAEEBayIADQALC0EAIQNBAwshACALQQM2AjwgC0Hyt8AANgI4IAsgATYCNCALIAw2AjAgCyAANgIoIAsgAzYCJCALIAE2AiAgC0EANgIcIAsgBTYCGCALIAQ2AhQgCyAKNgIQIAsgDjcDCCALQQE2AgAMBgtBACAKQQNB9M/BABCiAQALIAUgA0EDQeTPwQAQogEACyACQQNBxM/BABCcAgALIAlBA0HUz8EAEJwCAAsgCUEDQdTPwQAQnAIACyACQQNBxM/BABCcAgALQQAhACAHQQA2AnAgB0EBOwFoIAcgATYCZCAHQQA2AmAgB0EYaiAHQSBqEGUCQCAHKAIYRQ0AIAdBEGogB0EgahBlIAcoAhAiAkUNACAHKAIUIQUDQCACIAVqIQpBACEBIAIhBANAAkAgASEAIAogBCIBRgRAIAUhAAwBCwJ/IAEsAAAiBkEATgRAIAZB/wFxIQYgAUEBagwBCyABLQABQT9xIQggBkEfcSEEIAZBX00EQCAEQQZ0IAhyIQYgAUECagwBCyABLQACQT9xIAhBBnRyIQggBkFwSQRAIAggBEEMdHIhBiABQQNqDAELIARBEnRBgIDwAHEgAS0AA0E/cSAIQQZ0cnIhBiABQQRqCyIEIAAgAWtqIQEgBkEgaw4QAAEBAQEBAQEBAQEBAQEBAAELCyAAIQECQANAIAdBCGohAyABIQYgASEFAkACQAJ/AkACQAJAIAJBA2pBfHEgAmsiBCABTQRAIAEgASAEa0EHcSIIayEGIAEgCEkNASAEIQULQQAgBmshCiACQQFrIQwgASEEA0AgBCAKakUNAiAEIAxqIQggBEEBayEEIAgtAABBwABHDQALDAILIAYgASABQZTUwQAQogEACwNAIAUgBiIESQRAIARBCGshBkGAgoQIIAIgBGoiCkEIaygCAEHAgIGCBHMiDGsgDHJBgIKECCAKQQRrKAIAQcCAgYIEcyIKayAKcnFBgIGChHhxQYCBgoR4Rg0BCwsgASAESQ0CIAJBAWshBgNAQQAgBEUNAhogBCAGaiEIIARBAWshBCAILQAAQcAARw0ACwtBAQshCCADIAQ2AgQgAyAINgIADAELQQAgBCABQYTUwQAQogEACyAHKAIIQQFHDQECQCAAIAcoAgwiAUsEQCABIAJqLQAAQcAARg0BCyAAIAFPDQEMAgsLIAcgATYClAEgB0EANgKQASAHIAE2AowBIAcgAjYCiAEgB0EBOgCcASAHQTo2AoQBIAdBOjYCmAEgB0H4AGogB0GEAWoQWiAHKAJ4RQ0AIAEgBygCgAFGDQBBASEADAILIAcgB0EgahBlIAcoAgQhBSAHKAIAIgINAAtBACEACyAHQaABaiQAIAALmgQBB38jAEEQayIGJAACfwJAIAIoAgQiBARAIAAgAigCACAEIAEoAgwRAwANAQtBACACKAIMIgNFDQEaIAIoAggiBCADQQxsaiEHA0ACQAJAAn8CQAJAAkACQAJAIAQvAQBBAWsOAgECAAsgBCgCBCICQcEASQ0CIAFBDGooAgAhAwNAIABB8c7BAEHAACADEQMADQkgAkFAaiICQcAASw0ACwwFCyAELwECIQIgBkEAOgAMIAZBADYCCCACDQJBAQwDCyAAIAQoAgQgBCgCCCABQQxqKAIAEQMARQ0EDAYLIAINAgwDCyACQfb/F2ogAkGc/x9qcSACQZj4N2ogAkHwsR9qcXNBEXZBAWoLIgNBAWsiCCAGQQhqaiIFIAIgAkEKbiIJQQpsa0EwcjoAAAJAIAhFDQAgBUEBayAJQQpwQTByOgAAIANBAkYNACAFQQJrIAJB5ABuQQpwQTByOgAAIANBA0YNACAFQQNrIAJB6AduQQpwQTByOgAAIANBBEYNACAFQQRrIAJBkM4AbkEwcjoAACADQQVGDQAgBUEFa0EwOgAAIANBBkYNACAFQQZrQTA6AAAgA0EHRg0AIAVBB2tBMDoAAAsgACAGQQhqIAMgAUEMaigCABEDAEUNAQwDCyAAQfHOwQAgAiABQQxqKAIAEQMADQILIARBDGoiBCAHRw0AC0EADAELQQELIQIgBkEQaiQAIAILmQQBBn8jAEEgayIGJAAgBiAENgIMIAYgAzYCCCAAAn8CQAJAIAIoAgAiCUGAgICAeEYNACACKAIEIQgCQCACKAIIIgpFDQAgCCAKaiEDIAghAgNAAn8gAiwAACIEQQBOBEAgBEH/AXEhBCACQQFqDAELIAItAAFBP3EhBSAEQR9xIQcgBEFfTQRAIAdBBnQgBXIhBCACQQJqDAELIAItAAJBP3EgBUEGdHIhBSAEQXBJBEAgBSAHQQx0ciEEIAJBA2oMAQsgB0ESdEGAgPAAcSACLQADQT9xIAVBBnRyciIEQYCAxABGDQIgAkEEagshAgJAIARBCWtBBUkNACAEQSBGDQAgBEGFAU8EQEEAIQUCQAJAAkACQAJAIARBCHYiB0EWaw4bAAQEBAQEBAQEBAMEBAQEBAQEBAQEBAQEBAQBAgsgBEGALUYhBQwDCyAEQYDgAEYhBQwCCyAHDQEgBEH/AXEtALnEQSEFDAELIARB/wFxLQC5xEFBAnFBAXYhBQsgBUEBcQ0BIARBi8AAa0EDSQ0BCyAEQf/9A0YNACAEQeDAAEcNBAsgAiADRw0ACwsgCUUNACAIIAkQjQILIAYgBkEIaq1CgICAgCCENwMYIAYgAa1CgICAgNAAhDcDECAAQQRqQfOcwAAgBkEQahCQAUEBDAELIAAgCjYCDCAAIAg2AgggACAJNgIEQQALNgIAIAZBIGokAAvNBAESfyMAQUBqIgMkACABKAIAIQQCfwJAIAIoAgBBgICAgHhHBEBBAkEDIAIoAhgiBkGAgICAeEYbIQogA0E4aiAEEJMDIAMoAjwhByADKAI4IgVFBEAgByEEQQEMAwsgAyAHNgIsIAMgBTYCKCACKAIEIQsgAigCCCEMIANBIGogCyAMEIADIAMoAiQhBAJAAkAgAygCIEEBcQ0AIANBLGoiCEHYusAAQQ4QciAEEJ0DIAIoAhAhDSACKAIUIQ4gA0EYaiANIA4QgAMgAygCHCEEIAMoAhhBAXENACAIQea6wABBCRByIAQQnQMgBkGAgICAeEYNAyADQThqIAUQkwMgAygCPCEFIAMoAjgiBkUEQCAFIQQMAQsgAyAFNgI0IAMgBjYCMCACKAIcIQ8gAigCICEQIANBEGogDyAQEIADIAMoAhQhBAJAIAMoAhBBAXENACADQTRqIglB97rAAEEEEHIgBBCdAyACKAIoIREgAigCLCESIANBCGogESASEIADIAMoAgwhBCADKAIIQQFxDQAgCUH7usAAQQIQciAEEJ0DIAIoAjQhEyACKAI4IRQgAyATIBQQgAMgAygCBCEEIAMoAgBBAUcNAgsgBUGECEkNACAFEIECCyAHQYQITwRAIAcQgQILQQEMAwsgCUGsusAAQQUQciAEEJ0DIAhB77rAAEEIEHIgBRCdAwwBC0GBCEGACCAELQAAGyEHCyABQQRqQZe5wABBChByIAcQnQNBAAshAiAAIAQ2AgQgACACNgIAIANBQGskAAvCBAEBfyMAQRBrIgIkAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAtAABBAWsOEQECAwQFBgcICQoLDA0ODxARAAsgAiAALQABOgAAIAIgAq1CgICAgJAQhDcDCCABKAIAIAEoAgRBvp7AACACQQhqEHgMEQsgAiAAKQMINwMAIAIgAq1CgICAgJABhDcDCCABKAIAIAEoAgRBsJ7AACACQQhqEHgMEAsgAiAAKQMINwMAIAIgAq1CgICAgNABhDcDCCABKAIAIAEoAgRBsJ7AACACQQhqEHgMDwsgAiAAKwMIOQMAIAIgAq1CgICAgKAQhDcDCCABKAIAIAEoAgRB/Z3AACACQQhqEHgMDgsgAiAAKAIENgIAIAIgAq1CgICAgLAQhDcDCCABKAIAIAEoAgRBoJ7AACACQQhqEHgMDQsgAiAAKQIENwIAIAIgAq1CgICAgMAQhDcDCCABKAIAIAEoAgRB5oXAACACQQhqEHgMDAsgAUGxvsEAQQoQhAMMCwsgAUG7vsEAQQoQhAMMCgsgAUHFvsEAQQwQhAMMCQsgAUHRvsEAQQ4QhAMMCAsgAUHfvsEAQQgQhAMMBwsgAUHnvsEAQQMQhAMMBgsgAUHqvsEAQQQQhAMMBQsgAUHuvsEAQQwQhAMMBAsgAUH6vsEAQQ8QhAMMAwsgAUGJv8EAQQ0QhAMMAgsgAUGWv8EAQQ4QhAMMAQsgASAAKAIEIAAoAggQhAMLIQAgAkEQaiQAIAAL4wMBA38jAEEQayIEJAACQAJAAkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQpwFFDQJBASEDDAMLIAAoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtALjMQToAACACQQFrIQIgA0EEdiIDDQALQQEhAyABQQFByvXBAEECIAIgBGpBEGpBACACaxBpRQ0BDAILIAAoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAMz1QToAACACQQFrIQIgA0EEdiIDDQALQQEhAyABQQFByvXBAEECIAIgBGpBEGpBACACaxBpDQELIAEoAgBByPXBAEECIAEoAgQoAgwRAwAEQEEBIQMMAQsgAEEEaiECAkAgASgCCCIDQYCAgBBxRQRAIANBgICAIHENASACIAEQpwEhAwwCCyACKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQC4zEE6AAAgAkEBayECIANBBHYiAw0ACyABQQFByvXBAEECIAIgBGpBEGpBACACaxBpIQMMAQsgAigCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0AzPVBOgAAIAJBAWshAiADQQR2IgMNAAsgAUEBQcr1wQBBAiACIARqQRBqQQAgAmsQaSEDCyAEQRBqJAAgAwv3AwEHfyABKAIEIgUEQCABKAIAIQQDQAJAIANBAWohAgJ/IAIgAyAEai0AACIHwCIIQQBODQAaAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQCD0kFBAmsOAwABAgwLQY2jwAAgAiAEaiACIAVPGywAAEFATg0LIANBAmoMCgtBjaPAACACIARqIAIgBU8bLAAAIQYgB0HgAWsODgEDAwMDAwMDAwMDAwMCAwtBjaPAACACIARqIAIgBU8bLAAAIQYgB0HwAWsOBQQDAwMFAwsgBkFgcUGgf0cNCAwGCyAGQZ9/Sg0HDAULIAhBH2pB/wFxQQxPBEAgCEF+cUFuRw0HIAZBQE4NBwwFCyAGQUBODQYMBAsgCEEPakH/AXFBAksNBSAGQUBODQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtBjaPAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJBjaPAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0GNo8AAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgALzQMCDX8BfiADIAVBAWsiDiABKAIUIghqIgdLBEBBACABKAIIIglrIQ8gBSABKAIQIhBrIREgASgCHCEKIAEpAwAhFANAAkAgAQJ/AkAgFCACIAdqMQAAiEIBg1AEQCABIAUgCGoiCDYCFCAGDQMMAQsgCSAKIAkgCSAKSRsgBhsiDCAFIAUgDEkbIRIgAiAIaiETIAwhBwJAAkACQANAIAcgEkYEQEEAIAogBhshDSAJIQcDQCAHIA1NBEAgASAFIAhqIgc2AhQgBkUEQCABQQA2AhwLIAAgBzYCCCAAIAg2AgQgAEEBNgIADwsgB0EBayIHIAVPDQUgByAIaiILIANPDQMgBCAHai0AACACIAtqLQAARg0ACyABIAggEGoiCDYCFCARIAZFDQYaDAcLIAcgCGogA08NAiAHIBNqIQsgBCAHaiENIAdBAWohByANLQAAIAstAABGDQALIAggD2ogB2ohCCAGRQ0DDAULIAsgA0GMlsEAEJwCAAsgAyAIIAxqIgcgAyAHSxsgA0GclsEAEJwCAAsgByAFQfyVwQAQnAIAC0EACyIHNgIcIAchCgsgCCAOaiIHIANJDQALCyABIAM2AhQgAEEANgIAC5IEAQJ/IAAgAWohAgJAAkAgACgCBCIDQQFxDQAgA0ECcUUNASAAKAIAIgMgAWohASAAIANrIgBB8IXCACgCAEYEQCACKAIEQQNxQQNHDQFB6IXCACABNgIAIAIgAigCBEF+cTYCBCAAIAFBAXI2AgQgAiABNgIADAILIAAgAxCUAQsCQAJAAkAgAigCBCIDQQJxRQRAIAJB9IXCACgCAEYNAiACQfCFwgAoAgBGDQMgAiADQXhxIgMQlAEgACABIANqIgFBAXI2AgQgACABaiABNgIAIABB8IXCACgCAEcNAUHohcIAIAE2AgAPCyACIANBfnE2AgQgACABQQFyNgIEIAAgAWogATYCAAsgAUGAAk8EQCAAIAEQnwEPCwJAQeCFwgAoAgAiAkEBIAFBA3Z0IgNxRQRAQeCFwgAgAiADcjYCACABQfgBcUHYg8IAaiIBIQIMAQsgAUH4AXEiAUHYg8IAaiECIAFB4IPCAGooAgAhAQsgAiAANgIIIAEgADYCDCAAIAI2AgwgACABNgIIDwtB9IXCACAANgIAQeyFwgBB7IXCACgCACABaiIBNgIAIAAgAUEBcjYCBCAAQfCFwgAoAgBHDQFB6IXCAEEANgIAQfCFwgBBADYCAA8LQfCFwgAgADYCAEHohcIAQeiFwgAoAgAgAWoiATYCACAAIAFBAXI2AgQgACABaiABNgIACwvAAwIFfwJ8IwBBIGsiAyQAAkAgACgCBCIGIAFB/wFxIgRNDQAgACgCACIHIARBMGxqIQQgACkDCCABrYhCAYNQBEAgBC0AJyEAIANBADYCCCACIABBACAAQRZHGyABIANBCGoQ7QEMAQsgACABQT9xQQR0aiIFKwMYIQhBACEAIAQtABhBDnFBCEYEQCAIvaciAEEMcUEMRyAAQQ5xQQRGcSEACyAFKwMgIQkgBC0AJyEFAkACQAJAAkAgBC0AJiIEIAZPBEAgBUH/AXFBFkYNASAADQMMBAsgBUH/AXFBFkcNAQsgAEUEQCADIAk5AxggAyAIOQMQIANBATYCCCACQQAgASADQQhqEO0BDAQLIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBASABIANBCGoQ7QEMAwsgACAHIARBMGxqLQAnQRZHckUNAQsgAyAJOQMYIAMgCDkDECADQQE2AgggAiAFIAEgA0EIahDtAQwBCyADIAk5AxggAyAIOQMQIANBATYCCCACQQAgASADQQhqEO0BIANBNzYCGCADQYTywAA2AhQgA0ICNwMIIAIgBSABIANBCGoQ7QELIANBIGokAAvBAwIFfwF+IwBBIGsiAyQAAkACQAJAAkACQCABKAIMIgRFDQAgASAEQQFrIgY2AgwgASABKAIIIgRBAWoiBSABKAIAIgdBACAFIAdPG2s2AgggASgCBCAEQQxsaiIEKAIAIgVBgICAgHhGDQAgAyAFNgIMIAMgBCkCBCIINwIQIAhCIIinIQQgCKchBSAGRQRAIANBGGogBSAEIAIQRSADLQAYQQRGDQMgACADKQMYNwIADAQLIANBGGogARCjAiADLQAYQQRHBEAgACADKQMYIghCIIg+AgQgACAIPAAAIABBA2ogCKciAUEYdjoAACAAIAFBCHY7AAEMBAsgA0EYaiADKAIcELQCIAMtABhBBEYEQCADKAIcIgFBGEEAIAEtACQbaiEBDAILIAMpAxgiCEIgiKchASAIQv8Bg0IEUQ0BIAAgATYCBCAAIAg8AAAgAEEDaiAIpyIBQRh2OgAAIAAgAUEIdjsAAQwDCyAAQf2LwQBBKxD0AQwDCyADQRhqIAUgBCABEEUgAy0AGEEERg0AIAAgAykDGDcCAAwBCyAAQQQ6AAAgA0EMahDhAQwBCyADQQxqEOEBCyADQSBqJAALtAMBCH8jAEEQayIGJAAgAEUEQEHnjMEAQRsQwAMACyAAKAIABEBBgo3BAEHPABDAAwALIABBfzYCACAAQQhrIgcgBygCAEEBaiIDNgIAAkACQAJAIAMEQCAAKALwDSEEQQAhAyAAQQA2AvANIAAoAvwNIQIgAEEANgL8DSAAIAApA9gNIAIgBCACIARJGyIJrXw3A9gNIAYgBzYCDCAGIAA2AgggBiAAQQhqNgIEIAAoAvgNIQUgAiAJayEIIAlFDQEgAiAETQ0DIAhFDQIgBSAFIAlqIAj8CgAADAILAAsgAiAETQ0BCyAAIAg2AvwNIAghAwsgAyABIANqIgJJBEAgACgC9A0gAyICayABSQRAIABB9A1qIAIgAUEBQQEQ3AEgACgC+A0hBSAAKAL8DSECCyACIAVqIQQgAUECTwR/IAFBAWsiAQRAIARBACAB/AsACyAFIAEgAmoiAmoFIAQLQQA6AAAgAkEBaiECCyAAIAI2AvwNIAAgACgCAEEBajYCACAHIAcoAgBBAWsiADYCACAARQRAIAZBDGoQswILIAZBEGokAEEBIAMgBWogAiADSRsLqAMBB38jAEEQayIDJAACQAJAAkACQCABLQAMDQAgASgCCCICRQ0AIAJBAWshBCABKAIAIQIgASgCBCEIA0AgAiAIRg0BIAEgBDYCCCABIAJBAWoiBjYCAAJAIAItAAAiBUEJayIHQRdLDQBBASAHdEGbgIAEcUUNACAGIQIgBEEBayIEQX9HDQEMAgsLIAVB/QBHDQELIABBADYCCCAAQoCAgIAQNwIADAELQQhBARDyAiIGRQ0BIAYgBToAACADQQE2AgwgAyAGNgIIIANBCDYCBAJAIARFDQAgAkEBaiECQQEhBQNAQQEgBGshAQNAIAIgCEYNAgJAIAItAAAiB0EJayIEQRdLDQBBASAEdEGbgIAEcUUNACACQQFqIQIgAUEBaiIBQQFHDQEMAwsLIAdB/QBGDQEgAkEBaiECQQAgAWshBCADKAIEIAVGBEAgA0EEaiAFQQFBAUEBENwBIAMoAgghBgsgBSAGaiAHOgAAIAMgBUEBaiIFNgIMIAENAAsLIAAgAygCDDYCCCAAIAMpAgQ3AgALIANBEGokAA8LQQFBCBDzAgALsgMDA38CfgJ8IwBBIGsiAyQAIAEpAxAiBkKAEINQIgRFBEAgACgCACIFIAUtAAAgASsD0AH8A0VyOgAACyAAKAIEIgAgBCAALQAAcjoAAAJAIAZCgAiDUA0AIAZCgAKDUA0AIAErA8AB/AMhBCABKQMIIgenQQh2IAEpA5gBQg+DQgdRcSEAIAErA6ABIQkCQAJAIAdCgAGDQgBSBEAgBkKAAYNQDQEgASkDiAFCD4NCB1ENASABKwOQASEICyAGQpAQg0KQEFINACAAIAggCWJyIQUgASsD0AH8AyEBIAQEQAJAIAEEQCADQSA2AhggA0HAscAANgIUIANCAjcDCCACQRJBCyADQQhqEO0BDAELIAUNAgsgAA0DDAILIAUEQCABRQ0DIANBLTYCGCADQemwwAA2AhQgA0ICNwMIIAJBEkELIANBCGoQ7QEMAwsgAQ0CIANBKjYCGCADQZaxwAA2AhQgA0ICNwMIIAJBEkELIANBCGoQ7QEMAgsgBEUgAHINAQsgA0ElNgIYIANB4LHAADYCFCADQgI3AwggAkETQQggA0EIahDtAQsgA0EgaiQAC+QCAQJ/IwBBsAprIgAkACAAQgA3AaYKIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOYCiAAQQRqQQBBlAr8CwACQAJAAkBB6IHCAC0AAEEBaw4CAAIBC0HogcIAQQI6AABBmPfBACgCACIBBEBBnPfBACgCACABQQR0EI0CC0Go98EAKAIAIgFFDQBBrPfBACgCACABQQV0EI0CC0G098EAQQA2AgBBsPfBAEEANgIAQaz3wQBBCDYCAEGo98EAQQA2AgBBpPfBAEEANgIAQaD3wQBBADYCAEGc98EAQQg2AgBBmPfBAEEANgIAQZT3wQBBADYCAEGQ98EAQQA2AgBBuPfBACAA/QADmAr9CwMAQcb3wQAgACkBpgo3AQBB0PfBAEEINgIAQc73wQBBADsBAEHU98EAIABBBGpBlAr8CgAAQeiBwgBBAToAACAAQbAKaiQADwtBjJTBAEH9AEHMlMEAEKsCAAulBAIGfwF+IwBBMGsiAyQAIAEoAjghCCADQShqIAIQkwMgAygCLCECAkAgAygCKCIFBEAgAyACNgIsIAMgBTYCKCADQSBqIAFBEGogBRCvASADKAIkIQQCQCADKAIgQQFxDQAgA0EsaiIHQeOkwABBBRByIAQQnQMCfyABKQMAQgFRBEAgASkDCCEJIwBBEGsiBCQAIAQgCTcDACADQRhqIgYCfyAFLQACRQRAIAlC/////////w98Qv////////8fWgRAIAQgBK1CgICAgNABhDcDCEEBIQVBxJzAACAEQQhqENsBDAILQQAhBSAJuRCGAwwBC0EAIQUgCRCHAws2AgQgBiAFNgIAIARBEGokACADKAIYIQYgAygCHAwBC0GBCEGACCAFLQAAGwshBCAGQQFxDQAgB0GYpMAAQQgQciAEEJ0DIANBEGogASgCMCABKAI0EIADIAMoAhQhBCADKAIQQQFxDQAgB0GgpMAAQQYQciAEEJ0DIAEtAEQhBCAHQaakwABBCBByQYIIQYMIIAQbEJ0DIAEtAEUhBCAHQZSkwABBBBByQYIIQYMIIAQbEJ0DQQAhBiAIQYCAgIB4Rg0CIANBCGogASgCPCABKAJAEIADIAMoAgwhBCADKAIIQQFxDQAgB0GupMAAQQYQciAEEJ0DDAILIAJBhAhPBEAgAhCBAgsgBCECC0EBIQYLIAAgAjYCBCAAIAY2AgAgA0EwaiQAC4MDAQN/AkAgACgCAEEASA0AIAAoAggiA0UNACADQQV0IQMgACgCBEEIaiEAA0AgAEEEaygCACEBAkACQAJAIAAoAgBBA2sOBQECAgIAAgtBIEEAIAEtAAAiAkHBAGtB/wFxQRpJGyACckH/AXFB4wBHDQFBIEEAIAEtAAEiAkHBAGtB/wFxQRpJGyACckH/AXFB7wBHDQFBIEEAIAEtAAIiAkHBAGtB/wFxQRpJGyACckH/AXFB7QBHDQFBIEEAIAEtAAMiAkHBAGtB/wFxQRpJGyACckH/AXFB7QBHDQFBIEEAIAEtAAQiAkHBAGtB/wFxQRpJGyACckH/AXFB4QBHDQFBIEEAIAEtAAUiAkHBAGtB/wFxQRpJGyACckH/AXFB7gBHDQFBIEEAIAEtAAYiAUHBAGtB/wFxQRpJGyABckH/AXFB5ABHDQFBAQ8LIAEvAABB49oBcyABQQJqLQAAQeQAc3INAEEBDwsgAEEgaiEAIANBIGsiAw0AC0EAIQELIAEL6QIBBX8CQCABQc3/e0EQIAAgAEEQTRsiAGtPDQAgAEEQIAFBC2pBeHEgAUELSRsiBGpBDGoQLyIBRQ0AIAFBCGshAgJAIABBAWsiAyABcUUEQCACIQAMAQsgAUEEayIFKAIAIgZBeHEgASADakEAIABrcUEIayIBIABBACABIAJrQRBNG2oiACACayIBayEDIAZBA3EEQCAAIAMgACgCBEEBcXJBAnI2AgQgACADaiIDIAMoAgRBAXI2AgQgBSABIAUoAgBBAXFyQQJyNgIAIAEgAmoiAyADKAIEQQFyNgIEIAIgARCDAQwBCyACKAIAIQIgACADNgIEIAAgASACajYCAAsCQCAAKAIEIgFBA3FFDQAgAUF4cSICIARBEGpNDQAgACAEIAFBAXFyQQJyNgIEIAAgBGoiASACIARrIgRBA3I2AgQgACACaiICIAIoAgRBAXI2AgQgASAEEIMBCyAAQQhqIQILIAIL+AIBBH8CQAJAAkACQAJAAkAgByAIVgRAIAcgCH0gCFgNAyAGIAcgBn1UBEAgByAGQgGGfSAIQgGGWg0DCyAGIAhYDQYgByAGIAh9Igh9IAhWDQYgAiADTw0BQQAgAyACQaj1wQAQogEACyAAQQA2AgAPCyABIANqIQwgASEKAkACQANAIAMgCUYNASAJQQFqIQkgCkEBayIKIANqIgstAABBOUYNAAsgCyALLQAAQQFqOgAAIAlBAWsiCUUNASALQQFqQTAgCfwLAAwBCwJAIANFBEBBMSEJDAELIAFBMToAAEEwIQkgA0EBayIKRQ0AIAFBAWpBMCAK/AsACyAEQQFqwSIEIAXBTA0AIAIgA00NACAMIAk6AAAgA0EBaiEDCyACIANJDQIMAwsgAiADTw0CQQAgAyACQbj1wQAQogEACyAAQQA2AgAPC0EAIAMgAkGY9cEAEKIBAAsgACAEOwEIIAAgAzYCBCAAIAE2AgAPCyAAQQA2AgALoQMBCH8gAEE4aigCACAAQTxqKAIAIABBEGooAgAgAEEUaigCABBtIQIgAEH4AEHQACAAQYgBaigCACAAQYwBaigCACAAQeAAaigCACAAQeQAaigCABBtIgMbaiEEIABB0ABB+AAgAxtqIgMgACACQQFzQShsaiIFIAQgBEEQaigCACAEQRRqKAIAIAAgAkEobGoiAEEQaigCACAAQRRqKAIAEG0iBxsgA0EQaigCACADQRRqKAIAIAVBEGooAgAgBUEUaigCABBtIggbIgJBEGooAgAgAkEUaigCACAAIAQgBSAIGyAHGyIGQRBqKAIAIAZBFGooAgAQbSEJIAEgBCAAIAcbIgApAiA3AiAgASAA/QACEP0LAhAgASAA/QACAP0LAgAgASACIAYgCRsiAP0AAgj9CwIwIAEgAP0AAhj9CwJAIAEgACkCADcCKCABIAYgAiAJGyIAKQIANwJQIAEgAP0AAgj9CwJYIAEgAP0AAhj9CwJoIAEgBSADIAgbIgD9AAIY/QsCkAEgASAA/QACCP0LAoABIAEgACkCADcCeAuxBAIEfwFvIwBB0ABrIgMkACADQYEINgIQAkACQCAAIANBEGoQiwNFBEAgABDxAkH/AXEiBEECRwRAIANBADoAACADIAQ6AAEgAyABIAIQkQIhAAwDCyADQRBqIAAQpgIgAykDEEIBUg0BIAMgAysDGDkDCCADQQM6AAAgAyABIAIQkQIhAAwCCyADQQc6AAAgAyABIAIQkQIhAAwBCyADQSRqIAAQnwICQCADKAIkIgRBgICAgHhHBEAgAyADKAIsNgIIIAMgAygCKCIFNgIEIANBBToAAAwBCyADQTBqIQYjAEEQayIFJAACQCAAIgQoAgAlARAOBEAgBUEEaiAEENoBIAYgBSgCDDYCCCAGIAUpAgQ3AgAMAQsgBCgCACUBEA8EQCAEKAIAJQEQCyEHEKMBIgQgByYBIAUgBDYCACAFQQRqIAUQ2gEgBiAFKAIMNgIIIAYgBSkCBDcCACAEQYQISQ0BIAQQgQIMAQsgBkGAgICAeDYCAAsgBUEQaiQAIAMoAjAiBEGAgICAeEcEQCADIAMoAjg2AgggAyADKAI0IgU2AgQgA0EGOgAAIAMgASACEJECIQAgBEUNAiAFIAQQjQIMAgsgAyAArUKAgICAgAmENwNIIANBPGpB74rAACADQcgAahCQASADQRE6AAAgAyADKAJENgIIIAMgAygCQCIFNgIEIAMoAjwhBAsgAyABIAIQkQIhACAERQ0AIAUgBBCNAgsgA0HQAGokACAAC/MCAQZ/IwBBEGsiBSQAAkACQAJAAkACQAJAIAJBAXEEQCACQQF2IQMMAQsgAS0AACIDRQ0BIAEhBANAIARBAWohBAJAIAPAQQBIBEAgA0H/AXFBgAFGBEAgBiAELwAAIgNqIQYgAyAEakECaiEEDAILIAQgA0EDcUEIeCIIQQV0QYCAgIAEcSAIQQd0ckEddmogA0EBdkECcWogA0ECdkECcWohBCAGRSAHciEHDAELIAQgA0H/AXEiA2ohBCADIAZqIQYLIAQtAAAiAw0AC0EAIQMgByAGQRBJcQ0AQQAhByAGQQF0IgNBAEgNBAsgAw0BC0EBIQRBACEDDAELQQEhByADQQEQ8gIiBEUNAQsgBUEANgIIIAUgBDYCBCAFIAM2AgAgBUGkw8EAIAEgAhB4RQ0BQczDwQBB1gAgBUEPakG8w8EAQaTEwQAQjgIACyAHIAMQ8wIACyAAIAUoAgg2AgggACAFKQIANwIAIAVBEGokAAucAwIDfwJ+IwBBMGsiAiQAIAEoAgAhAyABQQA2AgACQAJAIANBAUYEQCACIAEoAgQiATYCDAJAIAJBDGoQrQJFBEAgAiABNgIQAkAgAkEQahCfA0UEQCACQRhqIAJBEGoQ5QICQCACKQMYIgZCAVEEQCACKQMgIQUMAQsgAkEQaiACQS9qQbCSwQAQjwEhAwsgBqchBCABQYQITwRAIAEQgQILIARFDQEMBQsgAiABNgIUIAJBGGogAkEUahCnAgJAIAIpAxhCAVINACACIAIpAyAiBRCHAyIDNgIYIAJBFGogAkEYahCKAyEEIANBhAhPBEAgAxCBAgsgBEUNACABQYQISQ0FIAEQgQIMBQtByABBARDyAiIERQ0CIARByJrBAEHIAPwKAAAgBEHIABD7AiEDIARByAAQjQIgAUGECEkNACABEIECCyAAQgI3AwAgACADNgIIDAQLIABCADcDACABQYQISQ0DIAEQgQIMAwtBAUHIABDzAgALQeiYwQBBMRDAAwALIAAgBTcDCCAAQgE3AwALIAJBMGokAAuOAwEFfwJAIABCgICAgBBUBEAgASECDAELIAFBCGsiAiAAIABCgMLXL4AiAEKAvqjQD358pyIDQZDOAG4iBEGQzgBwIgVB5ABuIgZBAXQvAMunQTsAACABQQRrIAMgBEGQzgBsayIDQf//A3FB5ABuIgRBAXQvAMunQTsAACABQQZrIAUgBkHkAGxrQf//A3FBAXQvAMunQTsAACABQQJrIAMgBEHkAGxrQf//A3FBAXQvAMunQTsAAAsgAKciA0GQzgBPBEAgAkEEayECA0AgAiADIgEgAUGQzgBuIgNB8LF/bGoiBEHkAG4iBUEBdC8Ay6dBOwAAIAJBAmogBCAFQeQAbGtBAXQvAMunQTsAACACQQRrIQIgAUH/wdcvSw0ACyACQQRqIQILAkAgA0HjAE0EQCADIQEMAQsgAkECayICIAMgA0H//wNxQeQAbiIBQeQAbGtB//8DcUEBdC8Ay6dBOwAACyABQQlNBEAgAkEBayABQTByOgAADwsgAkECayABQQF0LwDLp0E7AAAL/gIBA38CQAJAQQUgACgCACICQYCAgIB4cyACQQBOGyIDQQUgASgCACICQYCAgIB4cyACQQBOG0cNAEEBIQICQAJAAkACQAJAIANBAWsOBQQDAgEABgsgACgCCCIDIAEoAghHDQQgA0UEQEEBDwsgASgCBEEQaiECIAAoAgRBEGohAQNAIAFBCGsoAgAiACACQQhrKAIARw0FIAFBDGsoAgAgAkEMaygCACAAEJ0CDQUgASACEJMBRQ0FIAJBIGohAiABQSBqIQEgA0EBayIDDQALQQEPC0EAIQIgACgCDCIDIAEoAgxHDQRBASECIANFDQQgACgCCCEAIAEoAgghASADQQFrIQMDQCAAIAEQkwEiAkUNBSADQQBHIQQgAUEQaiEBIABBEGohACADQQFrIQMgBA0ACwwEC0EAIQIgACgCDCIDIAEoAgxHDQMgACgCCCABKAIIIAMQnQJFDwsgACsDCCABKwMIYQ8LIAAtAAQgAS0ABEYPC0EAIQILIAILggMBBH8gACgCDCECAkACQAJAIAFBgAJPBEAgACgCGCEDAkACQCAAIAJGBEAgAEEUQRAgACgCFCICG2ooAgAiAQ0BQQAhAgwCCyAAKAIIIgEgAjYCDCACIAE2AggMAQsgAEEUaiAAQRBqIAIbIQQDQCAEIQUgASICQRRqIAJBEGogAigCFCIBGyEEIAJBFEEQIAEbaigCACIBDQALIAVBADYCAAsgA0UNAgJAIAAoAhxBAnRByILCAGoiASgCACAARwRAIAMoAhAgAEYNASADIAI2AhQgAg0DDAQLIAEgAjYCACACRQ0EDAILIAMgAjYCECACDQEMAgsgACgCCCIEIAJHBEAgBCACNgIMIAIgBDYCCA8LQeCFwgBB4IXCACgCAEF+IAFBA3Z3cTYCAA8LIAIgAzYCGCAAKAIQIgEEQCACIAE2AhAgASACNgIYCyAAKAIUIgFFDQAgAiABNgIUIAEgAjYCGA8LDwtB5IXCAEHkhcIAKAIAQX4gACgCHHdxNgIAC4UDAgh/AX4jAEEQayIEJAACfyACRQRAQQghCEEADAELAkAgAkEEdCIFQQgQ8gIiCARAIAJBBHQhCkEAIQUDQCAFIApGDQJBgICAgHghBgJAAkACQAJAAkACQEEFIAEgBWoiAygCACIJQYCAgIB4cyAJQQBOG0EBaw4FAAECAwQFCyADQQxqKAIAIQcgA0EEaikCACELIAkhBgwECyADQQxqKAIAIQcgA0EEaikCACELIAkhBgwDCyAEIANBBGoQlAIgBCgCCCEHIAQpAwAhC0GDgICAeCEGDAILIAQgA0EIaigCACADQQxqKAIAEJUBIAQoAgghByAEKQMAIQtBhICAgHghBgwBCyAEIANBBGooAgAgA0EIaigCABCeASAEKQIEIQsgBCgCACEGCyAFIAhqIgMgBjYCACADQQxqIAc2AgAgA0EEaiALNwIAIAogBUEQaiIFRw0ACwwBC0EIIAUQ8wIACyACCyEFIAAgAjYCCCAAIAg2AgQgACAFNgIAIARBEGokAAvwAgEBfwJAIAIEQCABLQAAQTBNDQEgBUECOwEAAkACQAJAAkAgA8EiBkEASgRAIAUgATYCBCACIANB//8DcSIDSw0CIAVBADsBDCAFIAI2AgggBSADIAJrNgIQIAQNAUECIQEMBAsgBSACNgIgIAUgATYCHCAFQQI7ARggBUEAOwEMIAVBAjYCCCAFQcDNwQA2AgQgBUEAIAZrIgM2AhBBAyEBIAIgBE8NAyAEIAJrIgIgA00NAyACIAZqIQQMAgsgBUEBNgIgIAVBgtLBADYCHCAFQQI7ARgMAQsgBUECOwEYIAVBATYCFCAFQYLSwQA2AhAgBUECOwEMIAUgAzYCCCAFIAIgA2siAjYCICAFIAEgA2o2AhwgAiAETwRAQQMhAQwCCyAEIAJrIQQLIAUgBDYCKCAFQQA7ASRBBCEBCyAAIAE2AgQgACAFNgIADwtBkeDBAEEhQbTgwQAQ9wIAC0HE4MEAQR9B5ODBABD3AgALzwIBBX8CQCAAKAIAQYGAgIB4RwRAIAAQ6QEgACgCPCIBQYCAgIB4Rg0BIAEEQCAAKAJAIAEQjQILIAAoAkwhAiAAKAJQIgMEQCACIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQjQILIAFBDGohASADQQFrIgMNAAsLIAAoAkgiAQRAIAIgAUEMbBCNAgsgACgCVCIBQQBKBEAgACgCWCABEI0CCyAAKAJgIgFBAEoEQCAAKAJkIAEQjQILIAAoAmwiAUEATA0BIAAoAnAgARCNAg8LIABBBGoQ6QEgACgCQCIBQQBKBEAgACgCRCABEI0CCyAAKAJMIgJBgICAgHhGDQAgACgCUCEFIAAoAlQiAwRAIAUhAQNAIAEoAgAiBARAIAFBBGooAgAgBBCNAgsgAUEMaiEBIANBAWsiAw0ACwsgAkUNACAFIAJBDGwQjQILC84CAQZ/IwBBQGoiBiQAIAMgAyABIAEgA0sbIgVrIQkgASAFayEKQQAhBQJAAkADQCABIAVGDQEgAyAFRg0BIAIgBWohByAAIAVqIQggBUEBaiEFIAgtAAAgBy0AAEYNAAsgAyAFayIHQQFqIQkgASAFayIIQQFqIQogBEUNACAGIAc2AjwgBiACIAVqIgE2AjggBiAKNgI0IAYgACAFaiIFQQFrNgIwIAYgCTYCLCAGIAFBAWs2AiggBiAINgIkIAYgBTYCICAGIAc2AhwgBiABNgIYIAYgCDYCFCAGIAU2AhAgBEEBayEBQQAhBwNAIAZBCGogB2oiBUEIaigCACAFQQxqKAIAIAVBEGooAgAgBUEUaigCACABEJgBIggNAiAHQSBHIQUgB0EQaiEHIAUNAAsMAQsgCSAKIAkgCksbIARNIQgLIAZBQGskACAIC/ACAgN/AX4jAEEgayICJAAgASgCACEDIAFBADYCACADQQFGBEAgAiABKAIEIgE2AgACQAJAAkAgAhCfA0UEQCACQQhqIAIQ5QIgAAJ/AkAgAikDCEIBUQRAIAIpAxAiBUIAWQ0BCyAAIAIgAkEfakHgksEAEI8BNgIEQQEMAQsgACAFNwMIQQALNgIAIAFBhAhPDQEMAgsgAiABNgIEIAJBCGogAkEEahCnAgJAIAIpAwhCAVINACACIAIpAxAiBRCIAyIDNgIIIAJBBGogAkEIahCKAyEEIANBhAhPBEAgAxCBAgsgBEUNACABQYQITwRAIAEQgQILIABBADYCACAAIAU3AwgMAgtByABBARDyAiIDRQ0CIANBkJvBAEHIAPwKAAAgA0HIABD7AiEEIANByAAQjQIgAEEBNgIAIAAgBDYCBCABQYQISQ0BCyABEIECCyACQSBqJAAPC0EBQcgAEPMCAAtB6JjBAEExEMADAAvYAgEDfwJAIANFDQAgASgCBCEEIAEoAgBBAUYEQCAEKAIAIgEoAgAgASgCCCIEayADSQRAIAEgBCADQQFBARDcASABKAIIIQQLIAMEQCABKAIEIARqIAIgA/wKAAALIAEgAyAEajYCCAwBCyABKAIIIQEgBEUEQCABKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQ3AEgASgCCCEECyADBEAgASgCBCAEaiACIAP8CgAACyABIAMgBGo2AggMAQsgBCgCACAEKAIIIgVrIANJBEAgBCAFIANBAUEBENwBIAQoAgghBQsgA0UiBkUEQCAEKAIEIAVqIAIgA/wKAAALIAQgAyAFajYCCCABKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQ3AEgASgCCCEECyAGRQRAIAEoAgQgBGogAiAD/AoAAAsgASADIARqNgIICyAAQQQ6AAALqQIBBn8jAEEwayIEJAACQCADIAIgAiADSxsiBUUNACABIAVqIQcDQCAFIQZBACECAkADQCABIAJqIgMtAABBCkYNASABIAJBAWoiAmogB0cNAAsgBiEFDAILIAEgBmohByAIQQFqIQggA0EBaiEBIAZBAWsiCSACayEFIAIgCUcNAAsgAkF/cyAGaiEFIANBAWohAQsgBCAIQQFqNgIMIARBFGogASAFEHcgBCgCGCECIAQoAhQhASAEAn8gBCgCHCIDQRBPBEAgAiADEFgMAQsgAiADEM8BC0EBajYCECAEIARBEGqtQoCAgIDQAIQ3AyggBCAEQQxqrUKAgICA0ACENwMgIABB64PAACAEQSBqEJABIAFBAEoEQCACIAEQjQILIARBMGokAAudAgEIfyAAKAIkIQUgACgCKCIIBEADQCAFIAJBGGxqIgYoAgwhByAGKAIQIgMEQCAHIQEDQCABKAIAIgQEQCABQQRqKAIAIARBA3QQjQILIAFBDGooAgAiBARAIAFBEGooAgAgBBCNAgsgAUEcaiEBIANBAWsiAw0ACwsgBigCCCIBBEAgByABQRxsEI0CCyACQQFqIgIgCEcNAAsLIAAoAiAiAQRAIAUgAUEYbBCNAgsgACgCLCIBBEAgACgCMCABQQN0EI0CCyAAKAI8IQIgACgCQCIDBEAgAiEBA0AgASgCACIEBEAgAUEEaigCACAEQQN0EI0CCyABQQxqIQEgA0EBayIDDQALCyAAKAI4IgEEQCACIAFBDGwQjQILC+ICAgR/AX4jAEEgayICJAAgACgCACEDAkACQAJAAkACQAJAIAAoAgQiBA4DAwIBAAtBASEAIAFBqL7BAEEHEIQDDQQgAiADNgIcIAEoAgQhACABKAIAIQUgAiACQRxqrUKAgICA8A+EIgY3AwggBSAAQfaewAAgAkEIahB4DQMgBEEDdEEIayEEIANBCGohAwNAIAIgAzYCHCABQa++wQBBAhCEAw0EIAIgBjcDCCABKAIAIAEoAgRB9p7AACACQQhqEHgNBCADQQhqIQNBACEAIARBCGsiBA0ACwwECyACQoCAgICAECIGIANBCGqthDcDECACIAYgA62ENwMIIAEoAgAgASgCBEGSnsAAIAJBCGoQeCEADAMLIAIgA61CgICAgIAQhDcDCCABKAIAIAEoAgRB9p7AACACQQhqEHghAAwCC0GKvsEAQQ5BmL7BABD3AgALQQEhAAsgAkEgaiQAIAAL5gIBCX8jAEEgayIDJAACfyACRQRAQQghBkEADAELAkAgAkEFdCIEQQgQ8gIiBgRAIAJBBXQhCCADQRRqIQkgA0EQaiEHQQAhBANAIAQgCEYNAiADIAEgBGoiBRCUAgJAAkACQAJAAkACQAJAQQUgBUEQaiIKKAIAIgtBgICAgHhzIAtBAE4bQQFrDgUBAgMEBQALIANBgICAgHg2AhAMBQsgByAK/QADAP0LAwAMBAsgByAK/QADAP0LAwAMAwsgCSAFQRRqEJQCIANBg4CAgHg2AhAMAgsgCSAFQRhqKAIAIAVBHGooAgAQlQEgA0GEgICAeDYCEAwBCyAHIAVBFGooAgAgBUEYaigCABCeAQsgBCAGaiIFIAP9AAMQ/QsDECAFIAP9AAMA/QsDACAIIARBIGoiBEcNAAsMAQtBCCAEEPMCAAsgAgshBCAAIAI2AgggACAGNgIEIAAgBDYCACADQSBqJAALwwIBBH8gAEIANwIQIAACf0EAIAFBCHYiA0UNABpBHyABQYCAgAhPDQAaIAFBJiADZyICa3ZBAXEgAkEBdHJBPnMLIgI2AhwgAkECdEHIgsIAaiEDQQEgAnQiBEHkhcIAKAIAcUUEQCADIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AghB5IXCAEHkhcIAKAIAIARyNgIADwsCQAJAIAEgAygCACIEKAIEQXhxRgRAIAQhAgwBCyABQRkgAkEBdmtBACACQR9HG3QhAwNAIAQgA0EddkEEcWoiBSgCECICRQ0CIANBAXQhAyACIQQgAigCBEF4cSABRw0ACwsgAigCCCIDIAA2AgwgAiAANgIIIABBADYCGCAAIAI2AgwgACADNgIIDwsgBUEQaiAANgIAIAAgBDYCGCAAIAA2AgwgACAANgIIC5IDAgV/AW8jAEEQayIDJAAQEyEHEKMBIgIgByYBIAIhBiABKAIAIgUlASACJQEQFSEHEKMBIgEgByYBQZCCwgAoAgAhBEGMgsIAKAIAIQJBjILCAEIANwIAAkACQAJAIAJBAUYEQCAAQQM6AAQgACAENgIADAELIAMgATYCBAJAIANBBGoQogMEQCABJQEgBSUBEBYhBxCjASICIAcmAUGQgsIAKAIAIQVBjILCACgCACEEQYyCwgBCADcCAAJAIARBAUYEQCAAQQM6AAQgACAFNgIADAELIAMgAjYCCAJAIANBCGoQoANFDQAgAiUBEBQhBxCjASIEIAcmASADIAQ2AgwgA0EMahCiAyEFIARBhAhPBEAgBBCBAgsgBUUNACAAQQA6AAQgACACNgIAIAFBhAhPBEAgARCBAgsgBkGECEkNBgwFCyAAQQI6AAQgAkGECEkNACACEIECCyABQYQITw0BDAILIABBAjoABCABQYQISQ0BCyABEIECCyAGQYQISQ0BCyAGEIECCyADQRBqJAALpwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIAdCP4ciCIUgCH0iBkLoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8AutBBOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8AutBBOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8AutBBOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0Au9BBOgAACyABIAdCAFlBAUEAIANBDGogAmpBFCACaxBpIQIgA0EgaiQAIAILqgICAX8BfiMAQSBrIgQkAAJAAkAgACACTQRAIAEgAksNAUKAgICA0AAhBSAAIAFNDQIgBCAANgIIIAQgATYCDCAEIAUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB2YHAACAEQRBqIAMQqwIACyAEIAA2AgggBCACNgIMIARCgICAgNAAIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB9oTAACAEQRBqIAMQqwIACyAEIAE2AgggBCACNgIMIARCgICAgNAAIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBBr4XAACAEQRBqIAMQqwIACyAEIAE2AgggBCACNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEGvhcAAIARBEGogAxCrAgAL6AMCCH8BfiMAQRBrIgQkAAJAQZSCwgAoAgANAEGUgsIAQX82AgACfwJAAkACQEGggsIAKAIAIgFBnILCACgCACIARgRAIAFBmILCACgCACIARw0B0G9BgAEgASABQYABTRsiA/wPASIAQX9HDQIMBQsgACABTQ0EQYz3wQAoAgAgAUECdGooAgAhAEEADAMLIAAgAU0NA0GM98EAKAIAIQAMAQsCQEGkgsIAKAIAIgJFBEBBpILCACAANgIADAELIAEgAmogAEcNAwsgBEEEaiECQYz3wQAoAgAhB0EBIQZBBCEFAkAgASADaiIDrUIChiIIQiCIQgBSBEBBACEADAELIAinIgBB/P///wdLBEBBACEADAELAkACQAJ/IAEEQCAHIAFBAnRBBCAAEFsMAQsgAEUNASAAQQQQ8gILIgUNACACQQQ2AgQMAQsgAiAFNgIEQQAhBgtBCCEFCyACIAVqIAA2AgAgAiAGNgIAIAQoAgRBAUYNAkGM98EAIAQoAggiADYCAEGYgsIAIAM2AgALIAAgAUECdGogAUEBaiIANgIAQZyCwgAgADYCAEGUgsIAKAIAQQFqCyEDQaCCwgAgADYCAEGUgsIAIAM2AgBBpILCACgCACEAIARBEGokACAAIAFqDwsAC7gCAgF/AX4jAEEQayIDJAACQAJAAkACQAJAIAEoAgwEQCADQQhqIAEQowIgAy0ACEEERwRAIAMpAwgiBEIgiKchAQwDCyADQQhqIAMoAgwQtAIgAy0ACEEERw0BIAMoAgwiAUEYQQAgAS0AJBtqIQEMAwsgAigCACIBKAIAIAEoAggiAmtBA00EQCABIAJBBEEBQQEQ3AEgASgCCCECCyABIAJBBGo2AgggASgCBCACakHu6rHjBjYAAAwDCyADKQMIIgRCIIinIQEgBEL/AYNCBFENAQsgACABNgIEIAAgBD4CAAwCCyABKAIAIAEoAggiAmtBA00EQCABIAJBBEEBQQEQ3AEgASgCCCECCyABIAJBBGo2AgggASgCBCACakHu6rHjBjYAAAsgAEEEOgAACyADQRBqJAALmwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIQYgB0LoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8AutBBOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8AutBBOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8AutBBOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0Au9BBOgAACyABQQFBAUEAIANBDGogAmpBFCACaxBpIQIgA0EgaiQAIAILmQIBBX8CQAJAAkAgAiACQQNqQXxxIgRGBEAgA0EIayEIQQAhBAwBCyADIAQgAmsiBCADIARJGyEEIAMEQCABQf8BcSEGQQEhBwNAIAIgBWotAAAgBkYNBCAEIAVBAWoiBUcNAAsLIAQgA0EIayIISw0BCyABQf8BcUGBgoQIbCEFA0BBgIKECCACIARqIgYoAgAgBXMiB2sgB3JBgIKECCAGQQRqKAIAIAVzIgZrIAZycUGAgYKEeHFBgIGChHhHDQEgBEEIaiIEIAhNDQALCyADIARHBEAgAUH/AXEhBUEBIQcDQCAFIAIgBGotAABGBEAgBCEFDAMLIAMgBEEBaiIERw0ACwtBACEHCyAAIAU2AgQgACAHNgIAC5YCAQd/IwBBEGsiBCQAQQohAiAAKAIAIgUhAyAFQegHTwRAA0AgBEEGaiACaiIGQQRrIAMiACADQZDOAG4iA0GQzgBsayIHQf//A3FB5ABuIghBAXQvALrQQTsAACAGQQJrIAcgCEHkAGxrQf//A3FBAXQvALrQQTsAACACQQRrIQIgAEH/rOIESw0ACwsCQCADQQlNBEAgAyEADAELIAJBAmsiAiAEQQZqaiADIANB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvALrQQTsAAAtBACAFIAAbRQRAIAJBAWsiAiAEQQZqaiAAQQF0LQC70EE6AAALIAFBAUEBQQAgBEEGaiACakEKIAJrEGkhAiAEQRBqJAAgAguqAgIBfwF+IwBBEGsiAyQAAkACQAJAIAEoAgwEQCADQQhqIAEQowICQCADLQAIQQRHBEAgAykDCCIEQiCIpyEBDAELIANBCGogAygCDBC0AiADLQAIQQRGBEAgAygCDCIBQRhBACABLQAkG2ohAQwDCyADKQMIIgRCIIinIQEgBEL/AYNCBFENAgsgACABNgIEIAAgBD4CAAwDCyACKAIAIgEoAgAgASgCCCICRgRAIAEgAkEBQQFBARDcASABKAIIIQILIAEgAkEBajYCCCABKAIEIAJqQd0AOgAADAELIAEoAggiAiABKAIARgRAIAEgAkEBQQFBARDcASABKAIIIQILIAEgAkEBajYCCCABKAIEIAJqQd0AOgAACyAAQQQ6AAALIANBEGokAAusAgICfwF+IwBBIGsiAyQAIAMgAjYCBCADIAE2AgAgACAAKQPoCkIBfDcD6AogAyAAKQP4DUIAIAAtAIAOIgRBBEcbNwMIAkAgACgCgAsiASAAKAKsDEkEQCAAKQPYDSEFQRxBBBDyAiICRQ0BIAMgA61CgICAgCCENwMYIAMgA0EIaq1CgICAgJABhDcDECACQQxqQfiJwAAgA0EQahCQASACQRQ6ABggAkEANgIIIAJCgICAgMAANwIAIAAoAvgKIAFGBEAgAEH4CmoQ+wEgAC0AgA4hBAsgACABQQFqNgKACyAAKAL8CiABQRhsaiIBQQE2AhAgASACNgIMIAFBATYCCCABIAU3AwALIARBA0kEQCAAQQM6AIAOCyADQSBqJAAPC0EEQRwQwgMAC40CAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAZBAUEBENwBIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAuJAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGEOIBIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAu7AgIEfwF+IwBBIGsiAiQAAkACQCABLQAERQRAIAEoAgAQ+QIhA0GQgsIAKAIAIQVBjILCACgCACEEQYyCwgBCADcCACAEQQFGBEAgACAFNgIEIAFBAToABCAAQYGAgIB4NgIADAMLAkAgAxDTAyIERQRAIAMQ+gIhAQwBCyABQQE6AAQLIANBhAhPBEAgAxCBAgsgBEUNAQsgAEGAgICAeDYCAAwBCyACIAE2AgwgAkEQaiACQQxqEJ8CAn8gAigCECIDQYCAgIB4RwRAIAI1AhhCIIYhBiACKAIUDAELIAJBDGogAkEfakHQkcEAEI8BCyEEIAFBhAhPBEAgARCBAgsgA0GAgICAeEYEQCAAQYGAgIB4NgIAIAAgBDYCBAwBCyAAIAM2AgAgACAGIASthDcCBAsgAkEgaiQAC4kCAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAYQ5wEgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBCABQQZ2IQMgAUGAEEkEQCACIAQ6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAQ6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAEOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBSAGajYCCEEAC/4DAgt/An4jAEEwayICJAACQAJAAkAgAUIAWQRAQRMhCkETQQEQ8gIiBUUNAiACQQA2AiwgAiAFNgIoIAJBEzYCJAwBC0EBIQZBFCEKQRRBARDyAiIFRQ0CIAVBLToAACACIAU2AiggAkEUNgIkIAJBATYCLEIAIAF9IQELIAJBCGohCyACQRFqIQhBEyEDIAEiDULoB1oEQCAIQQRrIQwDQCADIAxqIgcgDSIOIA1CkM4AgCINQpDOAH59pyIEQf//A3FB5ABuIglBAXQvALrQQTsAACAHQQJqIAQgCUHkAGxrQf//A3FBAXQvALrQQTsAACADQQRrIQMgDkL/rOIEVg0ACwsgDUIJVgRAIAggA0ECayIDaiANpyIHIAdB//8DcUHkAG4iB0HkAGxrQf//A3FBAXQvALrQQTsAACAHrSENCyANUCABQgBScUUEQCAIIANBAWsiA2ogDadBAXQtALvQQToAAAsgC0ETIANrNgIEIAsgAyAIajYCACACKAIIIQkCQAJAIAIoAgwiBCAKIAZrSwRAIAJBJGogBiAEQQFBARDcASACKAIoIQUgAigCLCEGDAELIARFDQELIARFDQAgBSAGaiAJIAT8CgAACyAAIAIpAiQ3AgAgACAEIAZqNgIIIAJBMGokAA8LQQFBExDzAgALQQFBFBDzAgALlgIBBX8jAEEgayIDJAAgAS0AGCEGIANBGGogAhCTAyADKAIcIQICQCADKAIYIgQEQCADIAI2AhwgAyAENgIYIANBEGogASgCBCABKAIIEIADIAMoAhQhBAJAIAMoAhBBAXENACADQRxqIgVB+KXAAEEEEHIgBBCdAyADQQhqIAEoAhAgASgCFBCAAyADKAIMIQQgAygCCEEBcQ0AIAVB/KXAAEEHEHIgBBCdAyAGRQ0CIAMgAS0AGbgQhgM2AgQgA0EANgIAIAMoAgQhBCADKAIAQQFxDQAgBUHNpsAAQQoQciAEEJ0DDAILIAJBhAhPBEAgAhCBAgsgBCECC0EBIQcLIAAgAjYCBCAAIAc2AgAgA0EgaiQAC4gCAgJ/AX4jAEEQayIDJAACQAJAIAEoAgxFBEBBASECDAELAkACfyABKAIEIAEoAggiAiABKAIAIgFBACABIAJNG2tBDGxqIgFBCGooAgAiAgRAIAFBBGooAgAgAkEobGpBKGsMAQsgA0EIakGbp8EAQTAQ9AEgAy0ACEEERw0BIAMoAgwLIQFBACECQQAgAUEMaiABLQAkGyEBDAELIAMpAwgiBEIgiKchAUEAIQIgBEL/AYNCBFENACAAIAE2AgggACAEPAAEIABBATYCACAAQQdqIASnIgFBGHY6AAAgACABQQh2OwAFDAELIAAgATYCCCAAIAI2AgQgAEEANgIACyADQRBqJAAL1QEBBH8CQCACQQJJDQAgAS8AAEHc6gFHDQAgAkEGSQ0AIAEtAAIiAkHBAGtBX3FBCmogAkEwayACQTlLGyIEQQ9LDQAgAS0AAyICQcEAa0FfcUEKaiACQTBrIAJBOUsbIgVBD0sNACABLQAEIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiBkEPSw0AIAEtAAUiAUHBAGtBX3FBCmogAUEwayABQTlLGyIBQQ9LDQAgASAGIARBCHQgBUEEdHJyQQR0ciECQQEhAwsgACACNgIEIAAgAzYCAAubAgEFfyMAQSBrIgMkACADQRhqIAIQkwMgAygCHCECAkAgAygCGCIERQRAQQEhBAwBCyADIAI2AhwgAyAENgIYIAEtAA1BAnQiBSgCpKRBIQYgBSgCmKRBIQcgA0EQaiAGIAcQgANBASEEIAMoAhQhBQJAAn8gAygCEEEBcQRAIAIhASAFDAELIANBHGoiAkGGpMAAQQcQciAFEJ0DIANBCGogA0EYaiABKAIEIAEoAggQygEgAygCCEEBRw0BIAMoAhwhASADKAIMCyECIAFBhAhJDQEgARCBAgwBCyABLQAMIQEgAkGUpMAAQQQQckGCCEGDCCABGxCdA0EAIQQgAygCHCECCyAAIAI2AgQgACAENgIAIANBIGokAAv1AQEGf0EGIQYCQCAAKAIMIgQgAU0EQAwBC0EBIQUgACgCCCIHIAFqLQAAIQMCQCAEIAFBAWoiAk0EQCADQf8BcUHcAEYNAQwCCyADQf8BcUHcAEcNASACIAdqLQAAQfUARw0AIAFBBmoiAiABQQJqIgEgASACSRshAwNAIAEgA0YEQEEADwtBACECIAEgBEkEQCABIAdqLQAAIQILIAFBAWohASACQTprQf8BcUH1AUsNACACQV9xQccAa0H/AXFB+QFLDQALIAFBAWshAgsgAiAESSEFQQUhBiACIQELIAAgATYCBCAAIAY6AAEgACAFOgAAQQEL6wEBBH8gACgCNCEDIAAoAjgiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCNAgsgAUEMaigCACICBEAgAUEQaigCACACEI0CCyABQRxqIQEgBEEBayIEDQALCyAAKAIwIgEEQCADIAFBHGwQjQILIABBPGoQzQEgACgCTCEDIAAoAlAiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCNAgsgAUEMaigCACICBEAgAUEQaigCACACEI0CCyABQRxqIQEgBEEBayIEDQALCyAAKAJIIgEEQCADIAFBHGwQjQILIAAQuAEL/gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxBwCyEAIAJBEGokACAAC/wBAQZ/IwBBIGsiBCQAIAQgAzYCDCAEQRBqIARBDGoQnwICfyAEKAIQIgVBgICAgHhHBEAgBCgCGCEHIAQoAhQMAQsgBEEMaiAEQR9qQdCRwQAQjwELIQYgA0GECE8EQCADEIECC0EBIQgCQCAFQYCAgIB4RgRAIAYhAwwBC0EAIQhBACEDAkAgAkUNACACQQN0IgJBCGtBA3ZBAWohCQNAIAcgAUEEaigCAEYEQCABKAIAIAYgBxCdAkUNAgsgAUEIaiEBIANBAWohAyACQQhrIgINAAsgCSEDCyAFRQ0AIAYgBRCNAgsgACADNgIEIAAgCDYCACAEQSBqJAALiQEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAM2AgwgBSACNgIIIAVBzPbBACgCADYCFCAFQcD2wQAoAgA2AhAgBSAFQQhqrUKAgICA8BOENwMwIAUgBa1CgICAgPAThDcDKCAFIAVBEGqtQoCAgICQFIQ3AyBBu4fAACAFQSBqIAQQqwIAC94BAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQjQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCNAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQRxsEI0CCyAAKAIQIQMgACgCFCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEI0CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQjQILIAFBHGohASAEQQFrIgQNAAsLIAAoAgwiAQRAIAMgAUEcbBCNAgsL7QEBB38gACgCDCIBIAAoAgQiA0cEQCABIANrQQV2IQcDQCADIARBBXRqIgIoAgAiAQRAIAIoAgQgARCNAgsCQAJAAkACQEEFIAIoAhAiAUGAgICAeHMgAUEAThsOBQMDAwECAAsgAkEQahDVAQwCCyACKAIUIgFFDQEgAigCGCABEI0CDAELIAIoAhghBSACKAIcIgYEQCAFIQEDQCABEOABIAFBEGohASAGQQFrIgYNAAsLIAIoAhQiAUUNACAFIAFBBHQQjQILIARBAWoiBCAHRw0ACwsgACgCCCIBBEAgACgCACABQQV0EI0CCwuXAgELfyMAQSBrIgMkAEEBIQcgASgCACEKQQFBAiACKAIAIghBgICAgHhGGyELIANBGGogChCTAyADKAIcIQQCQCADKAIYIgZFBEAgBCEFDAELIAMgBDYCFCADIAY2AhAgA0EIakGAv8AAQQYQgAMgAygCDCEFAkAgAygCCEEBcQ0AIANBFGoiCUH7vsAAQQUQciAFEJ0DIAhBgICAgHhHBEAgAigCBCEMIAIoAgghDSADIAwgDRCAAyADKAIEIQUgAygCAEEBcQ0BIAlBuL/AAEEIEHIgBRCdAwsgAUEEakH4vsAAQQMQciAEEJ0DQQAhBwwBCyAEQYQISQ0AIAQQgQILIAAgBTYCBCAAIAc2AgAgA0EgaiQAC5cCAQt/IwBBIGsiAyQAQQEhByABKAIAIQpBAUECIAIoAgAiCEGAgICAeEYbIQsgA0EYaiAKEJMDIAMoAhwhBAJAIAMoAhgiBkUEQCAEIQUMAQsgAyAENgIUIAMgBjYCECADQQhqQfy4wABBBhCAAyADKAIMIQUCQCADKAIIQQFxDQAgA0EUaiIJQfu+wABBBRByIAUQnQMgCEGAgICAeEcEQCACKAIEIQwgAigCCCENIAMgDCANEIADIAMoAgQhBSADKAIAQQFxDQEgCUG4v8AAQQgQciAFEJ0DCyABQQRqQfi+wABBAxByIAQQnQNBACEHDAELIARBhAhJDQAgBBCBAgsgACAFNgIEIAAgBzYCACADQSBqJAAL5QEBAn8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARCnAQwCCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQC4zEE6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFByvXBAEECIAAgA2pBEGpBACAAaxBpDAELIAAoAgAhAkEAIQADQCAAIANqQQ9qIAJBD3EtAMz1QToAACAAQQFrIQAgAkEEdiICDQALIAFBAUHK9cEAQQIgACADakEQakEAIABrEGkLIQAgA0EQaiQAIAALiwIBBH8jAEEgayICJAAgAiABNgIYAkACQAJAAkAgAkEYahChA0UEQCACQRBqIAJBGGoQygIgAigCEEEBcUUNASACKAIUIgMQ0gNBAUYEQCACQQhqIANBABD0AhC9AiACKAIMIQQgAigCCCEFIANBhAhPBEAgAxCBAgsgACAFIAQQbiABQYQITw0EDAULIAMQ0gNB3JvBAEHkm8EAEIQCIQQgAEGEgICAeDYCACAAIAQ2AgQgA0GECEkNAiADEIECDAILIAAgAUGACBBuDAMLIAJBGGogAkEfakHgkcEAEI8BIQMgAEGEgICAeDYCACAAIAM2AgQLIAFBhAhJDQELIAEQgQILIAJBIGokAAuLAgEEfyMAQSBrIgIkACACIAE2AhgCQAJAAkACQCACQRhqEKEDRQRAIAJBEGogAkEYahDKAiACKAIQQQFxRQ0BIAIoAhQiAxDSA0EBRgRAIAJBCGogA0EAEPQCEL0CIAIoAgwhBCACKAIIIQUgA0GECE8EQCADEIECCyAAIAUgBBA7IAFBhAhPDQQMBQsgAxDSA0Hcm8EAQeSbwQAQhAIhBCAAQYqAgIB4NgIAIAAgBDYCBCADQYQISQ0CIAMQgQIMAgsgACABQYAIEDsMAwsgAkEYaiACQR9qQYCQwQAQjwEhAyAAQYqAgIB4NgIAIAAgAzYCBAsgAUGECEkNAQsgARCBAgsgAkEgaiQAC+8BAgF+An8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgRBgICAEHFFBEAgBEGAgIAgcQ0BIAAgARClAQwCCyAAKQMAIQJBACEAA0AgACADakEPaiACp0EPcS0AuMxBOgAAIABBAWshACACQgSIIgJCAFINAAsgAUEBQcr1wQBBAiAAIANqQRBqQQAgAGsQaQwBCyAAKQMAIQJBACEAA0AgACADakEPaiACp0EPcS0AzPVBOgAAIABBAWshACACQgSIIgJCAFINAAsgAUEBQcr1wQBBAiAAIANqQRBqQQAgAGsQaQshACADQRBqJAAgAAvjAQEGfyABKAIAQYCAgIB4RwRAIAAgASgCCDYCCCAAIAEpAgA3AgAPCwJAIANBDGwiBkEEEPICIgcEQANAIAJBBGooAgAiAUEASARAQQAhBAwDCwJAIAFFBEBBASEFDAELIAIoAgAhCUEBIQQgAUEBEPICIgVFDQMgAUUNACAFIAkgAfwKAAALIAcgCGoiBCABNgIAIARBCGogATYCACAEQQRqIAU2AgAgAkEIaiECIAYgCEEMaiIIRw0ACyAAIAM2AgggACAHNgIEIAAgAzYCAA8LQQQgBhDzAgALIAQgARDzAgALjgIBBH9B6IHCAC0AAEEBRwRAEIkBC0GQ98EAKAIARQRAQZD3wQBBfzYCAAJAQaD3wQAoAgAiASAATwRAQZz3wQAoAgAhAwwBCyAAIAFrIgBBmPfBACgCACABa0sEQEGY98EAIAEgAEEIQRAQ3AFBoPfBACgCACEBC0Gc98EAKAIAIgMgAUEEdGohAiAAQQJPBH8gAEEEdEEQayIEBEAgAkEAIAT8CwALIAAgAWoiAEEBayEBIAMgAEEEdGpBEGsFIAIL/QwAAAAAAAAAAAAAAAAAAAAA/QsDACABQQFqIQBBkPfBACgCAEEBaiECC0GQ98EAIAI2AgBBoPfBACAANgIAIAMPC0H8lMEAEL8CAAvbAQECfyMAQRBrIgQkAAJAAkAgAkEHTQRAIAINAQwCCyAEQQhqQS4gASACEKYBIAQoAghBAUYhAwwBCyABLQAAQS5GIgMNACACQQFGDQAgAS0AAUEuRiIDDQAgAkECRg0AIAEtAAJBLkYiAw0AIAJBA0YNACABLQADQS5GIgMNACACQQRGDQAgAS0ABEEuRiIDDQAgAkEFRg0AIAEtAAVBLkYiAw0AIAJBBkYNACABLQAGQS5GIQMLIAAgAyAALQAEcjoABCAAKAIAIAEgAhCEAyECIARBEGokACACC+UBAQh/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEPACIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQQxsIQkgBigCHCEHIARBCGohBQNAIAVBBGsoAgAhDCAFKAIAIQ0gBkEIaiAMIA0QgAMgBigCDCEEIAYoAghBAXENAiAIIAcgBBCFAyAFQQxqIQUgB0EBaiEHIAlBDGsiCQ0ACwsgAUEEaiACIAMQciAIEJ0DQQAhBwwBC0EBIQcgCEGECE8EQCAIEIECCyAEIQgLIAAgCDYCBCAAIAc2AgAgBkEgaiQAC88CAQJ/IwBBIGsiBSQAQcSCwgBBxILCACgCACIGQQFqNgIAAkACQAJAAkACQAJAAkACf0EAIAZBAEgNABpBAUGwgsIALQAADQAaQbCCwgBBAToAAEGsgsIAQayCwgAoAgBBAWo2AgBBAgtB/wFxDgMDAQABC0G4gsIAKAIAIgZBAEgNAiAGIAZBAWoiBkoNA0G4gsIAIAY2AgBBvILCACgCAEUNASAFQQhqIAAgASgCFBEBACAFIAQ6AB0gBSADOgAcIAUgAjYCGCAFIAUpAwg3AhBBvILCACgCACAFQRBqQcCCwgAoAgAoAhQRAQAMAQsgBSAAIAEoAhgRAQAAC0G4gsIAQbiCwgAoAgAiBUEBazYCACAFQQBMDQJBsILCAEEAOgAAIAMNAwsAC0HEwcEAQRxB4MHBABCsAgALQZzCwQBBzQBBxMLBABCrAgALAAvvAQEEfyMAQSBrIgIkACABKAIAIQMgAUEANgIAIANBAUYEQCACIAEoAgQiATYCCAJAIAJBCGoQrQJFBEAgAiABNgIMIAJBEGogAkEMahCfAgJ/IAIoAhAiA0GAgICAeEcEQCACKAIYIQQgAigCFAwBCyACQQxqIAJBH2pB0JHBABCPAQshBSABQYQITwRAIAEQgQILQYGAgIB4IQEgACADQYCAgIB4RwR/IAAgBDYCCCADBSABCzYCACAAIAU2AgQMAQsgAEGAgICAeDYCACABQYQISQ0AIAEQgQILIAJBIGokAA8LQeiYwQBBMRDAAwAL1AEBB38gACgCDCIBIAAoAgQiBWtBFG4hByABIAVHBEADQAJAAkACQAJAIAUgBkEUbGoiAigCBA4CAAEDCyACKAIMIQQgAigCECIDRQ0BIAQhAQNAIAEQ4AEgAUEQaiEBIANBAWsiAw0ACwwBCyACKAIMIQQgAigCECIDRQ0AIAQhAQNAIAEQ4AEgAUEQaiEBIANBAWsiAw0ACwsgAigCCCIBRQ0AIAQgAUEEdBCNAgsgBkEBaiIGIAdHDQALCyAAKAIIIgEEQCAAKAIAIAFBFGwQjQILC9sBAQR/IwBBIGsiASQAIAFBGGpBgrjAABCTAyABKAIcIQMCQCABKAIYIgJFDQAgASADNgIcIAEgAjYCGCABQRBqIAAoAgwgACgCEBCAAyABKAIUIQICQCABKAIQQQFxDQAgAUEcaiIEQYGowABBBBByIAIQnQMgAUEIaiAAKAIEIAAoAggQgAMgASgCDCECIAEoAghBAXENACAEQfC0wABBBxByIAIQnQMMAQsgA0GECE8EQCADEIECCyACIQMLIAAoAgAiAgRAIAAoAgQgAhCNAgsgAUEgaiQAIAML2gEBBX8jAEEgayIDJAAgA0EUaiABKAIAIAEoAgQgAhB6IAMoAhQhASADQQhqIAMoAhgiBSADKAIcEHcCQAJAIAMoAghBgICAgHhHBEAgACADKAIQNgIIIAAgAykCCDcCAAwBCyADKAIQIgJBAEgNAQJAIAJFBEBBASEEDAELIAMoAgwhBkEBIQcgAkEBEPICIgRFDQIgAkUNACAEIAYgAvwKAAALIAAgAjYCCCAAIAQ2AgQgACACNgIACyABQQBKBEAgBSABEI0CCyADQSBqJAAPCyAHIAIQ8wIAC+ABAwN/AX4BfCMAQSBrIgIkACABKAIAIQMgAUEANgIAAkACQCADQQFGBEAgAiABKAIEIgE2AgAgAhCtAkUEQCACIAE2AgQgAkEIaiACQQRqEKYCAkAgAikDCCIFQgFRBEAgAisDECEGDAELIAJBBGogAkEfakGQkMEAEI8BIQQLIAWnIQMgAUGECE8EQCABEIECCyADDQIgACAENgIIIABCAjcDAAwDCyAAQgA3AwAgAUGECEkNAiABEIECDAILQeiYwQBBMRDAAwALIAAgBjkDCCAAQgE3AwALIAJBIGokAAvTAQEGfyMAQSBrIgQkAEEBIQUgASgCACEJIARBFGogCRDwAiAEKAIYIQYCQCAEKAIUIghFDQACQCADBEAgA0HIAGwhBSAEKAIcIQMDQCAEQQhqIAIgCBCKASAEKAIMIQcgBCgCCEEBcQ0CIAYgAyAHEIUDIANBAWohAyACQcgAaiECIAVByABrIgUNAAsLIAFBBGpBjaTAAEEHEHIgBhCdA0EAIQUMAQtBASEFIAZBhAhPBEAgBhCBAgsgByEGCyAAIAY2AgQgACAFNgIAIARBIGokAAvNAQEGfyMAQSBrIgYkAEEBIQcgASgCACELIAZBFGogCxDwAiAGKAIYIQgCQCAGKAIUIgpFDQACQCAFBEAgBUEcbCEHIAYoAhwhBQNAIAZBCGogBCAKEK8BIAYoAgwhCSAGKAIIQQFxDQIgCCAFIAkQhQMgBUEBaiEFIARBHGohBCAHQRxrIgcNAAsLIAFBBGogAiADEHIgCBCdA0EAIQcMAQtBASEHIAhBhAhPBEAgCBCBAgsgCSEICyAAIAg2AgQgACAHNgIAIAZBIGokAAvoAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpB1L/BACADKAIAIgMoAgAgAygCBBB4GiACIAIoAiwiAzYCICACIAIpAiQiBDcDGCABIAM2AgggASAENwIACyABKAIIIQMgAUEANgIIIAEpAgAhBCABQoCAgIAQNwIAIAIgAzYCECACIAQ3AwhBDEEEEPICIgFFBEBBBEEMEMIDAAsgASACKAIQNgIIIAEgAikDCDcCACAAQYzCwQA2AgQgACABNgIAIAJBMGokAAutAQEEfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgAUEQaigCACICBEAgAUEUaigCACACEI0CCyABQRxqKAIAIgIEQCABQSBqKAIAIAIQjQILIAFBLGooAgAiAgRAIAFBMGooAgAgAhCNAgsgAUE4aigCACICQQBKBEAgAUE8aigCACACEI0CCyABQcgAaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQcgAbBCNAgsLtQEBBH8gA0EITwRAIAAgACADQQN2IgNBoAFsIgRqIAAgA0GYAmwiBWogAxDOASEAIAEgASAEaiABIAVqIAMQzgEhASACIAIgBGogAiAFaiADEM4BIQILIABBEGooAgAiAyAAQRRqKAIAIgQgAUEQaigCACIFIAFBFGooAgAiBhBtIgcgAyAEIAJBEGooAgAiAyACQRRqKAIAIgQQbUYEfyACIAEgBSAGIAMgBBBtIAdzGwUgAAsLogEBBH8gAUUEQEEADwsgAUEDcSEEAkAgAUEETwRAIAFB/P///wdxIQUDQCACIAAgA2oiASwAAEG/f0pqIAFBAWosAABBv39KaiABQQJqLAAAQb9/SmogAUEDaiwAAEG/f0pqIQIgBSADQQRqIgNHDQALIARFDQELIAAgA2ohAQNAIAIgASwAAEG/f0pqIQIgAUEBaiEBIARBAWsiBA0ACwsgAgu5AQEGfyMAQSBrIgMkAEEBIQUgA0EUakGCuMAAEPACIAMoAhghBAJAIAMoAhQiCEUNAEEAIQUgAkUNACACQRxsIQYgAygCHCECA0ACQCADQQhqIAEgCBCvASADKAIMIQcgAygCCEEBcQ0AIAQgAiAHEIUDIAJBAWohAiABQRxqIQEgBkEcayIGDQEMAgsLQQEhBSAEQYQITwRAIAQQgQILIAchBAsgACAENgIEIAAgBTYCACADQSBqJAALwQEBA38jAEEQayICJAAgAkEIakHwmcEAQQUgAUGECEkgAUGACE9xBH8gAQUgARCaAwsQtgFBASEEIAIoAgwhAQJAAkACQCACKAIIQQFxRQRAIAFBBUkNAUEMQQEQ8gIiA0UNAyADQYCYwQAoAAA2AAggA0H4l8EAKQAANwAAIANBDBD7AiEBIANBDBCNAgsgACABNgIEDAELIAAgAS0AwrhAOgABQQAhBAsgACAEOgAAIAJBEGokAA8LQQFBDBDzAgALugEBBX8jAEEgayICJABBASEFIAEoAgAhBiACQRhqIAYQkwMgAigCHCEEAkAgAigCGCIDRQRAIAQhAwwBCyACIAQ2AhQgAiADNgIQIAJBCGpB16XAAEEEEIADIAIoAgwhAyACKAIIQQFGBEAgBEGECEkNASAEEIECDAELIAJBFGpB+77AAEEFEHIgAxCdAyABQQRqQfi+wABBAxByIAQQnQNBACEFCyAAIAM2AgQgACAFNgIAIAJBIGokAAsDAAALrgEBA38CQAJAAkBBBSAAKAIAIgFBgICAgHhzIAFBAE4bQQRrDgIAAQILIAAoAgxBBHQhASAAKAIIQRBrIQADQCABQQBHIQIgAUUNAiABQRBrIQEgAEEQaiIAENQBRQ0ACwwBC0EBIQIgABCLAQ0AIAAoAghBBXQhASAAKAIEIQADQCABQQBHIQIgAUUNASABQSBrIQEgAEEQaiEDIABBIGohACADENQBRQ0ACwsgAguxAQEFfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEI0CCwJAAkACQAJAQQUgAUEQaiIFKAIAIgJBgICAgHhzIAJBAE4bDgUDAwMBAgALIAUQ1QEMAgsgAUEUaigCACICRQ0BIAFBGGooAgAgAhCNAgwBCyABQRRqEJ4CCyABQSBqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBBXQQjQILC5UBAgR+An8CQCABKQMQIgUgACgCACkDACIGgyIDUARADAELIAEoAgQhByABKAIAIQgDQCADeqciACAHSQRAIAggAEEwbGopAwggBIQhBAsgA0IBfSADgyIDQgBSDQALCyABKQMIIASEIAVCf4WDIAaDIgNCAFIEQANAIAEgA3qnIAIQhAEgA0IBfSADgyIDQgBSDQALCwuvAQEBfwJAAn8CQAJAAkACQAJAIAAtAAAOBwABAgMGBgQGCyAAKAIEIgFBAEoEQCAAKAIIIAEQjQILIAAoAhAiAUEATA0FQRQMBAsgACgCBCIBQQBKBEAgACgCCCABEI0CCyAAKAIQIgFBAEwNBEEUDAMLIAAoAgQiAUEATA0DQQgMAgsgACgCBCIBQQBMDQJBCAwBCyAAKAIEIgFBAEwNAUEICyAAaigCACABEI0CCwuvAQECfwJAAkACQCAAKAIAIgFB/f///wdqIgJBACABIAJPGw4DAAIBAgsgAUEASgRAIAAoAgQgARCNAgsgACgCDCIBQQBKBEAgACgCECABEI0CCyAAKAIYIgFBAEoEQCAAKAIcIAEQjQILIAAoAiQiAUEASgRAIAAoAiggARCNAgsgACgCMCIBQQBMDQEgACgCNCABEI0CDwsgACgCBCIBQQBMDQAgACgCCCABEI0CCwsDAAALzwEBBX8jAEEQayICJAACQAJAIAEoAgAiBBDUAyIBQQBIDQACQCABRQRAQQEhBQwBC0EBIQMgAUEBEPICIgVFDQELIAAgBTYCBCAAIAE2AgAgBBDUAyEDIAQQ1AMhBiACIAM2AgwgAiAGNgIIIAMgBkcNASAFIAMgBCUBEA0gACABNgIIIAJBEGokAA8LIAMgARDzAgALIwBBEGsiACQAIAAgAkEMajYCDCAAIAJBCGo2AgggAEEIakHIzMEAIABBDGpByMzBAEGkvcEAELcBAAuYAQECfyMAQRBrIgIkAEEBIQMCQAJ/IAFBAXEEQCABQQF2IgFFBEAgAQwCCyABQQEQ8gIiA0UNAiABIAFFDQEaIAMgACAB/AoAACABDAELIAJBBGogACABEJABIAIoAgwhASACKAIIIQMgAigCBAshACADIAEQ+wIhASAABEAgAyAAEI0CCyACQRBqJAAgAQ8LQQEgARDzAgALnQEBAX8jAEEQayIFJAAgAiABIAJqIgFLBEBBAEEAEPMCAAsgBUEEaiAAKAIAIgIgACgCBCABIAJBAXQiAiABIAJLGyICQQhBBEEBIARBgQhJGyAEQQFGGyIBIAEgAkkbIgIgAyAEEN0BIAUoAgRBAUYEQCAFKAIIIAUoAgwQ8wIACyAFKAIIIQQgACACNgIAIAAgBDYCBCAFQRBqJAALngECAn8BfkEBIQdBBCEGAkAgBa0gA61+IghCIIhCAFIEQEEAIQMMAQsgCKciA0GAgICAeCAEa0sEQEEAIQMMAQsCQAJAAn8gAQRAIAIgASAFbCAEIAMQWwwBCyADRQRAIAQhBgwCCyADIAQQ8gILIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhBwtBCCEGCyAAIAZqIAM2AgAgACAHNgIAC5wBAQJ/IwBBEGsiAiQAAkACQAJAIAFBAXEEQCABQQF2IgFFBEBBAUEAEPsCIQAMAwsgAUEBEPICIgNFDQMgAQRAIAMgACAB/AoAAAsgAyABEPsCIQAMAQsgAkEEaiAAIAEQkAEgAigCBCEBIAIoAggiAyACKAIMEPsCIQAgAUUNAQsgAyABEI0CCyACQRBqJAAgAA8LQQEgARDzAgALtgEBAX8jAEEQayICJAACfyAAKQMAQv///////////wCDQoCAgICAgID4/wBaBEAgAiAArUKAgICA0BCENwMIIAEoAgAgASgCBEHvisAAIAJBCGoQeAwBCyACQQA6AAQgAiABNgIAIAIgAK1CgICAgNAQhDcDCAJAIAJBpL/BAEHvisAAIAJBCGoQeA0AIAItAARFBEAgAUG8v8EAQQIQhAMNAQtBAAwBC0EBCyEAIAJBEGokACAAC6cCAQR/AkACQAJAAkBBBSAAKAIAIgRBgICAgHhzIARBAE4bDgUDAwMBAgALIAAoAgQhAiAAKAIIIgEEQCACIQADQCAAKAIAIgMEQCAAKAIEIAMQjQILAkACQAJAAkBBBSAAKAIQIgNBgICAgHhzIANBAE4bDgUDAwMBAgALIABBEGoQ1QEMAgsgACgCFCIDRQ0BIAAoAhggAxCNAgwBCyAAQRRqEJ4CCyAAQSBqIQAgAUEBayIBDQALCyAERQ0CIAIgBEEFdBCNAgwCCyAAKAIEIgFFDQEgACgCCCABEI0CDwsgAEEEaiICKAIIIgEEQCACKAIEIQIDQCACEOABIAJBEGohAiABQQFrIgENAAsLIAAoAgQiAUUNACAAKAIIIAFBBHQQjQILC4sBAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQjQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCNAgsgAUEYaigCACICBEAgAUEcaigCACACEI0CCyABQShqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBKGwQjQILC4oBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABDzAgALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgJBAUEBEN0BIAMoAgRBAUYEQCADKAIIIAMoAgwQ8wIACyADKAIIIQEgACACNgIAIAAgATYCBCADQRBqJAALjQEBA38jAEEQayIDJABBAyECIAAtAAAiACEEIABBCk8EQCADIAAgAEHkAG4iBEHkAGxrQf8BcUEBdC8AutBBOwAOQQEhAgtBACAAIAQbRQRAIAJBAWsiAiADQQ1qaiAEQQF0LQC70EE6AAALIAFBAUEBQQAgA0ENaiACakEDIAJrEGkhAiADQRBqJAAgAguOAQECfyMAQSBrIgMkACADQQhqIAAoAgAiBCAAKAIEIgAgARB6IANBFGogBCAAIAIQekEAIQAgAygCECIBIAMoAhxGBEAgAygCDCADKAIYIAEQnQJFIQALIAMoAhQiAUEASgRAIAMoAhggARCNAgsgAygCCCIBQQBKBEAgAygCDCABEI0CCyADQSBqJAAgAAudAQECfyMAQRBrIgIkACACIABBCGsiATYCDAJAAkACQAJAIAAtAAxBAWsOAwMBAwALIAAoAgBB/////wdJBEAgACgCBEUNAyABIAEoAgBBAWoiATYCACABRQ0CIABBAToADAALQdS9wQAQwAIACyAAQQM6AAwMAQsACyABIAEoAgBBAWsiADYCACAARQRAIAJBDGoQgAILIAJBEGokAAuRAQEEfyMAQRBrIgIkAAJ/QQEgASgCACIDQScgASgCBCIFKAIQIgERAAANABogAiAAKAIAQYECEG8CQCACLQANIgRBgQFPBEAgAyACKAIAIAERAABFDQFBAQwCCyADIAIgAi0ADCIAaiAEIABrIAUoAgwRAwBFDQBBAQwBCyADQScgAREAAAshBCACQRBqJAAgBAuGAQEBfyMAQRBrIgMkACACIAEgAmoiAUsEQEEAQQAQ8wIACyADQQRqIAAoAgAiAiAAKAIEQQggASACQQF0IgIgASACSxsiAiACQQhNGyICEOwBIAMoAgRBAUYEQCADKAIIIAMoAgwQ8wIACyADKAIIIQEgACACNgIAIAAgATYCBCADQRBqJAALkgEBBX8jAEEQayIGJAAgASgCACEFAn8gBCgCAEGAgICAeEcEQCAEKAIEIQggBCgCCCEJIAZBCGogCCAJEIADIAYoAgghByAGKAIMDAELQYEIQYAIIAUtAAAbCyEEQQEhBSAHQQFxRQRAIAFBBGogAiADEHIgBBCdA0EAIQULIAAgBDYCBCAAIAU2AgAgBkEQaiQAC4EBAQF/AkAgACgCACIBQYCAgIB4Rg0AIAEEQCAAKAIEIAEQjQILIAAoAgwiAQRAIAAoAhAgARCNAgsgACgCGCIBQYCAgIB4Rg0AIAEEQCAAKAIcIAEQjQILIAAoAiQiAQRAIAAoAiggARCNAgsgACgCMCIBRQ0AIAAoAjQgARCNAgsLagEDfyMAQRBrIgIkACACIAE2AgQgAkGBCDYCCCACQQRqIAJBCGoQiwMEf0EABSACQQRqIAJBD2pBkLzBABCPASEDQQELIQQgAUGECE8EQCABEIECCyAAIAM2AgQgACAENgIAIAJBEGokAAtxAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQjQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCNAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQRxsEI0CCwtxAAJ/IANBAEgEQEEBIQFBACEDQQQMAQsCfwJAAn8gAQRAIAIgAUEBIAMQWwwBCyADRQRAQQEhAQwCCyADQQEQ8gILIgENACAAQQE2AgRBAQwBCyAAIAE2AgRBAAshAUEICyAAaiADNgIAIAAgATYCAAuEAQECfyAAIAFB/wFxaiIELQAQIgVB4wBNBEAgBEEQaiAFQQFqOgAAIAAoAgwhBSAAKAIIIgQgACgCAEYEQCAAEPkBCyAAIARBAWo2AgggACgCBCAEQQV0aiIAIAMpAwA3AwAgACAD/QADCP0LAwggACACOgAdIAAgAToAHCAAIAU2AhgLC4ABAQF/IwBBIGsiAiQAIAJBGGogACgCACUBECYgAiACKAIcIgA2AhQgAiACKAIYNgIQIAIgADYCDCACIAJBDGqtQoCAgIDQD4Q3AxggASgCACABKAIEQZqiwAAgAkEYahB4IQEgAigCDCIABEAgAigCECAAEI0CCyACQSBqJAAgAQtiAQR+IAAgAkL/////D4MiAyABQv////8PgyIEfiIFIAJCIIgiAiAEfiIEIAMgAUIgiCIBfnwiA0IghnwiBjcDACAAIAUgBlatIAEgAn4gAyAEVK1CIIYgA0IgiIR8fDcDCAt6AQF/IwBBEGsiAyQAIAMgAjcDACAAAn8gAS0AAkUEQCACQoCAgICAgIAQWgRAIAMgA61CgICAgJABhDcDCEEBIQFBxJzAACADQQhqENsBDAILQQAhASACuhCGAwwBC0EAIQEgAhCIAws2AgQgACABNgIAIANBEGokAAuRAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpB1L/BACADKAIAIgMoAgAgAygCBBB4GiACIAIoAhwiAzYCECACIAIpAhQiBDcDCCABIAM2AgggASAENwIACyAAQYzCwQA2AgQgACABNgIAIAJBIGokAAuEAQEBfyMAQRBrIgMkAAJAAkAgASgCAEEBRgRAIAMgASgCBCACEPQCIgE2AgwgAyADQQxqEJ8CIAFBhAhPBEAgARCBAgsgAygCAEGAgICAeEcNAQsgAEEANgIIIABCgICAgBA3AgAMAQsgACADKAIINgIIIAAgAykCADcCAAsgA0EQaiQAC4sBAQF/QeiBwgAtAABBAUcEQBCJAQtBkPfBACgCAEUEQEGQ98EAQX82AgBBkPfBAAJ/QQAgAEECSw0AGkEAIAFBoPfBACgCAEsNABpBqPfBACAALQCduEBBnPfBACgCACABQYCAwABBoLjAABAyIQJBkPfBACgCAEEBags2AgAgAg8LQfyUwQAQvwIAC6EBAQF/AkACQAJAIAJFBEBBASEDDAELIAJBARDyAiIDRQ0BIAJFDQAgAyABIAL8CgAAC0EMQQQQ8gIiAUUNASABIAI2AgggASADNgIEIAEgAjYCAEEMQQQQ8gIiAkUEQEEEQQwQwgMACyACQRU6AAggAkHYscEANgIEIAIgATYCACAAIAKtQiCGQgOENwIADwtBASACEPMCAAtBBEEMEMIDAAtlAQJ/IwBBEGsiAiQAIAAoAgAhA0EAIQADQCAAIAJqQQ9qIANBD3EtALjMQToAACAAQQFrIQAgA0EEdiIDDQALIAFBAUHK9cEAQQIgACACakEQakEAIABrEGkhACACQRBqJAAgAAtlAQJ/IwBBEGsiAiQAIAAoAgAhA0EAIQADQCAAIAJqQQ9qIANBD3EtAMz1QToAACAAQQFrIQAgA0EEdiIDDQALIAFBAUHK9cEAQQIgACACakEQakEAIABrEGkhACACQRBqJAAgAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQRwQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQRQQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQSAQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQRAQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQRgQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQSgQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQQwQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtrAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEEQRgQ3QEgASgCBEEBRgRAIAEoAgggASgCDBDzAgALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAtsAQN/IwBBEGsiASQAIAFBBGogACgCACICIAAoAgRBBCACQQF0IgIgAkEETRsiAkEIQcgAEN0BIAEoAgRBAUYEQCABKAIIIAEoAgwQ8wIACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALbQEDfwJAIAAoAgAiAEEMaigCACIBRQ0AIABBEGooAgAiAygCACICBEAgASACEQQACyADKAIEIgJFDQAgAygCCBogASACEI0CCwJAIABBf0YNACAAIAAoAgRBAWsiATYCBCABDQAgAEEYEI0CCwuDAQEBfwJAIABBhAhPBEAgANBvJgFBlILCACgCAA0BQZSCwgBBfzYCACAAQaSCwgAoAgAiAUkNASAAIAFrIgBBnILCACgCAE8NAUGM98EAKAIAIABBAnRqQaCCwgAoAgA2AgBBoILCACAANgIAQZSCwgBBlILCACgCAEEBajYCAAsPCwALYwEBfyMAQSBrIgQkACAEIAE2AgQgBCAANgIAIAQgAzYCDCAEIAI2AgggBCAEQQhqrUKAgICA4AGENwMYIAQgBK1CgICAgCCENwMQQZuGwAAgBEEQahDeASEBIARBIGokACABCwMAAAtgAQF/IwBBIGsiAyQAIAMgAjYCDCADIAE2AgggAyAANgIEIAMgA0EIaq1CgICAgPAAhDcDGCADIANBBGqtQoCAgIDQAIQ3AxBBvYbAACADQRBqEN4BIQIgA0EgaiQAIAILAwAACwMAAAsDAAALZgECfyMAQRBrIgIkAAJAIAAEQCAAQQhrIgAgACgCAEEBayIDNgIAIAIgADYCDAJAIANFBEAgAkEMahCzAgwBCyABRQ0CCyACQRBqJAAPC0HkvcEAQRsQwAMAC0GojMEAQT8QwAMAC2QBAX8jAEEQayIDJAAgAUUEQEHwvMEAQTIQwAMACyADQQhqIAEgAigCEBEBACADKAIMIQEgACADKAIIIgI2AgggACABQQAgAkEBcSICGzYCBCAAQQAgASACGzYCACADQRBqJAALYAEBfyABLQASQQFxBEAgACgCACICIAErA6AC/AMiASACKAIAIgIgASACSRs2AgBBACECIAAoAggiAygCAEEBRgRAIAEgAygCBEYhAgsgACgCBCIBIAIgAS0AAHI6AAALC10BAX8gAS0AEkEBcQRAIAAoAgAiAiABKwOgAvwDIgEgAigCACICIAEgAkkbNgIAQQAhAiAAKAIIIgMoAgAEQCABIAMoAgRGIQILIAAoAgQiASACIAEtAAByOgAACwtrAQF/AkACQAJAAkACQCAALQAMQQFrDgMBAwEACyAAKAIAQf////8HTw0BIAAoAgRFDQAgAEEIayIBIAEoAgBBAWoiATYCACABRQ0DIABBAToADAALDwtB1L3BABDAAgALIABBAzoADA8LAAtdAQJ/AkAgAEEEaygCACICQXhxIgNBBEEIIAJBA3EiAhsgAWpPBEAgAkEAIAMgAUEnaksbDQEgABBoDwtBxMDBAEEuQfTAwQAQ9wIAC0GEwcEAQS5BtMHBABD3AgALXAEBfyMAQSBrIgUkACAFIAE2AgQgBSAANgIAIAUgAzYCDCAFIAI2AgggBSAFQQhqrUKAgICA8BOENwMYIAUgBa1CgICAgJAUhDcDEEHmicAAIAVBEGogBBCrAgALXAEDfyMAQRBrIgUkACAFQQhqIAEoAgAgBBDwAUEBIQYgBSgCDCEHIAUoAghBAXFFBEAgAUEEaiACIAMQciAHEJ0DQQAhBgsgACAHNgIEIAAgBjYCACAFQRBqJAALbAEDfyMAQRBrIgQkACABKAIAGiAEQQhqIgMgAhCGAzYCBCADQQA2AgBBASEDIAQoAgwhBSAEKAIIQQFxRQRAIAFBBGpB5L/AAEEEEHIgBRCdA0EAIQMLIAAgBTYCBCAAIAM2AgAgBEEQaiQAC1YBAX8jAEEgayIDJAAgAyACNgIMIAMgATYCCCADIANBCGqtQoCAgIDwCIQ3AxggAyAArUKAgICAgAGENwMQQfuGwAAgA0EQahDbASECIANBIGokACACC1kBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACQQFBARDcASAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC1UBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEOIBIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQALWwECfwJAAkAgASgCCCICRQRAQQEhAQwBCyABKAIEIQMgAkEBEPICIgFFDQEgAkUNACABIAMgAvwKAAALIAAgAjYCCCAAIAE2AgQgACACNgIADwtBASACEPMCAAtxAQR/AkAgACgCECIBIAAoAgwiA0kEQCAAKAIIIQQDQAJAAkAgASAEai0AACICQQlrDhgBAAQEAQQEBAQEBAQEBAQEBAQEBAQEBAEECyAAQQE6ABQLIAAgAUEBaiIBNgIQIAEgA0cNAAsLQQAhAgsgAgtWAQF/IAJFBEAgAEEANgIIIABCgICAgBA3AgAPCyACQQEQ8gIiAwRAIAAgAzYCBCAAIAI2AgAgAgRAIAMgASAC/AoAAAsgACACNgIIDwtBASACEPMCAAtNAQF+AkAgA0HAAHFFBEAgA0UNASACIAOtIgSGIAFBACADa62IhCECIAEgBIYhAQwBCyABIAOthiECQgAhAQsgACABNwMAIAAgAjcDCAtNAQF+AkAgA0HAAHFFBEAgA0UNASACQQAgA2uthiABIAOtIgSIhCEBIAIgBIghAgwBCyACIAOtiCEBQgAhAgsgACABNwMAIAAgAjcDCAtWAQF/IANBARDyAiIEBEAgAwRAIAQgAiAD/AoAAAsgAEEAOgAoIAAgAToAKSAAQYCAgIB4NgIMIAAgAzYCCCAAIAQ2AgQgACADNgIADwtBASADEPMCAAtVAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhDnASAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC1kBAn8jAEEQayICJAAgACgCACIDIAMtAAAgASgCACIDRXI6AAAgAiADNgIAIAIgASgCDDYCDCACIAEpAgQ3AgQgACgCBCACIAAoAggoAhARAQAgAkEQaiQAC1ACAX8BfiMAQSBrIgMkACADIAE2AgwgAyAANgIIIANCgICAgNAAIgQgA0EIaq2ENwMYIAMgBCADQQxqrYQ3AxBBkYPAACADQRBqIAIQqwIAC0MBA38CQCACRQ0AA0AgAC0AACIEIAEtAAAiBUYEQCAAQQFqIQAgAUEBaiEBIAJBAWsiAg0BDAILCyAEIAVrIQMLIAMLRQEDfyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgARDgASABQRBqIQEgA0EBayIDDQALCyAAKAIAIgEEQCACIAFBBHQQjQILC1QBAn8jAEEQayICJAAgAkEIaiABKAIAJQEQFwJAIAIoAggiA0UEQEGAgICAeCEBDAELIAAgAigCDCIBNgIIIAAgAzYCBAsgACABNgIAIAJBEGokAAtQAQJ/IwBBEGsiAiQAIAAoAgAiAyADLQAAIAEoAgBFcjoAACAAKAIEIQMgACgCCCEAIAIgAf0AAgD9CwMAIAMgAiAAKAIQEQEAIAJBEGokAAtQAQN/IAAoAgQoAgAhAyAAKAIAIgAoAggiAiAAKAIARgRAIAAQ+AELIAAoAgQgAkEUbGoiBCADNgIAIAQgAf0AAgD9CwIEIAAgAkEBajYCCAtQAQJ/IAAoAgQoAgAhAyAAKAIAIgAoAggiAiAAKAIARgRAIAAQ+AELIAAgAkEBajYCCCAAKAIEIAJBFGxqIgAgAzYCACAAIAH9AAIA/QsCBAtEACABKAIMRQRAIABB8KbBAEErEPQBDwsgAEEEOgAAIAAgASgCBCABKAIIIgAgASgCACIBQQAgACABTxtrQQxsajYCBAtCAQF/IwBBEGsiAiQAIAIgATYCBCACIAA2AgAgAiACrUKAgICAIIQ3AwhB4J7AACACQQhqEN4BIQEgAkEQaiQAIAELQgEBfyMAQRBrIgIkACACIAE2AgQgAiAANgIAIAIgAq1CgICAgCCENwMIQcyewAAgAkEIahDeASEBIAJBEGokACABCzsBAX8jAEEQayICJAAgAiABKAIAJQEQGCAAIAIoAgAEfiAAIAIrAwg5AwhCAQVCAAs3AwAgAkEQaiQACzsBAX8jAEEQayICJAAgAiABKAIAJQEQJSAAIAIoAgAEfiAAIAIpAwg3AwhCAQVCAAs3AwAgAkEQaiQAC/FxAyh/E34BfCABKAIIIgJBgICAAXEhCiAAKwMAIT0gAkGAgICAAXFFBEAgASEZIApBAEchFyMAQYABayINJAAgPb0iM0L/////////B4MiLUKAgICAgICACIQgM0IBhkL+////////D4MgM0I0iKdB/w9xIgAbIipCAYMhLEECIQsCQAJAAkACQAJAIC1QIhpBAkEDIBobQQQgM0KAgICAgICA+P8AgyItUBsgLUKAgICAgICA+P8AURtBAWsOBAABAgMEC0EDIQsMAwtBBCELDAILIABBswhrIQcgLFAhC0IBISsMAQtCgICAgICAgCAgKkIBhiAqQoCAgICAgIAIUSIHGyEqQgJCASAHGyErICxQIQtBy3dBzHcgBxsgAGohBwsgDSAHOwF4IA0gKzcDcCANQgE3A2ggDSAqNwNgIA0gCzoAegJ/AkACQAJAAkAgC0H/AXFBAU0EQCANQSBqIRIgDUEPaiEOIwBB0ABrIggkAAJAAkACQAJAAkACQAJAAkACQAJAIA1B4ABqIhApAwAiLUIAUgRAIBApAwgiLFANASAQKQMQIi5QDQIgLSAufCIrIC5UDQMgLCAtVg0EICtCgICAgICAgIAgWg0FIAggEC8BGCIQOwFAIAggLSAsfSIsNwM4IAggLCAreSIuhiIvIC6IIio3A0ggKiAsUg0GIAggEDsBQCAIIC03AzggCCAtIC6GIiogLogiLDcDSCAsIC1SDQdBoH8gECAup2siEWvBQdAAbEGwpwVqQc4QbSIQQdAASw0JIAhBIGogEEEEdCIQKQPo4kEiLSArIC6GEO8BIAhBEGogLSAvEO8BIAggLSAqEO8BQgFBACARIBAvAfDiQWprIhGtIi2GIjBCAX0hMSAIKQMQQj+HITQgCCkDAEI/iCE2IAgpAwghOCAQLwHy4kEhECARQT9xIQIgCCkDGCE5IAgpAygiOyAIKQMgQj+IIjx8IjpCAXwiMiAtiKciDEGQzgBPBEAgDEHAhD1JDQkgDEGAwtcvTwRAQQhBCSAMQYCU69wDSSIRGyEFQYDC1y9BgJTr3AMgERshEQwMC0EGQQcgDEGAreIESSIRGyEFQcCEPUGAreIEIBEbIREMCwsgDEHkAE8EQEECQQMgDEHoB0kiERshBUHkAEHoByARGyERDAsLQQpBASAMQQlLIgUbIREMCgtB+OzBAEEcQajuwQAQ9wIAC0G47sEAQR1B2O7BABD3AgALQejuwQBBHEGE78EAEPcCAAtB3PDBAEE2QZTxwQAQ9wIAC0GU8MEAQTdBzPDBABD3AgALQaTvwQBBLUHU78EAEPcCAAsgCEHIAGogCEE4ahCxAgALIAhByABqIAhBOGoQsQIAC0EEQQUgDEGgjQZJIhEbIQVBkM4AQaCNBiARGyERDAELIBBB0QBB6O3BABCcAgALIDEgMoMhLSA2IDh8ITUgAq0hLiAFIBBrQQFqIQogNCA5fSAyfEIBfCIqIDGDISxBACEQAkACQAJAAkACQAJAAkACQAJAAkADQCAMIBFuIQIgEEERRg0DIA4gEGoiACACQTBqIgE6AAAgKiAMIAIgEWxrIgytIC6GIi8gLXwiK1YNAiAFIBBGBEAgEEEBaiEQQgEhKwNAICwhLyArISogEEERTw0GIA4gEGogLUIKfiItIC6Ip0EwaiIROgAAIBBBAWohECAqQgp+ISsgLEIKfiIsIC0gMYMiLVgNAAsgLCAtfSI2IDBUIQwgKyAyIDV9fiIuICt8ITQgLSAuICt9IjFaDQggMCA2WA0CDAgLIBBBAWohECARQQpJIQIgEUEKbiERIAJFDQALQeTvwQAQqAMACyAOIBBqQQFrIQIgMCAxfSE1QgAgLX0hLiAvQgp+IDB9ITIDQAJAIC0gMHwiKyAxVA0AIC4gMXwgLSA1fFoNAEEAIQwMBwsgAiARQQFrIhE6AAAgLiAyfCIvIDBUIQwgKyAxWg0HIC4gMH0hLiArIS0gLyAwWg0ACwwGCyAqICt9IjEgEa0gLoYiLlQhESAyIDV9IixCAXwhNyArICxCAX0iMFoNAiAuIDFWDQIgOiA1fSAtIC98fSE1IDQgOnwgOX0gLSAufCItIC98fUICfCEyIC0gNnwgOHwgPH0gO30gL3whL0IAIS0DQAJAICsgLnwiLCAwVA0AIC0gNXwgL1oNAEEAIREMBAsgACABQQFrIgE6AAAgLSAyfCIxIC5UIREgLCAwWg0EIC4gL3whLyAtIC59IS0gLCErIC4gMVgNAAsMAwtBEUERQfTvwQAQnAIACyAQQRFBhPDBABCcAgALICshLAsCQCAsIDdaDQAgEQ0AIDcgLCAufCItWCA3ICx9IC0gN31UcQ0AIBJBADYCAAwECyAsICpCBH1YICxCAlpxRQRAIBJBADYCAAwECyASIAo7AQggEiAQQQFqNgIEDAILIC0hKwsCQCArIDRaDQAgDA0AIDQgKyAwfCItWCA0ICt9IC0gNH1UcQ0AIBJBADYCAAwCCwJAICsgKkIUfloEQCArICwgKkJYfnxYDQELIBJBADYCAAwCCyASIAo7AQggEiAQNgIECyASIA42AgALIAhB0ABqJABBt83BAEEBIDNCAFMiBxshGkG3zcEAQbjNwQAgBxshByAzQj+IpyELIA0oAiBFDQEgDSANKAIoNgJYIA0gDSkCIDcDUAwCCyALQQJrIhpB/wFxRQ0CQQEhC0G3zcEAQbjNwQAgM0IAUyIHG0G3zcEAQQEgBxsgFxshB0EBIDNCP4inIBcbIRcgGkH/AXFBAkcNAyANQQI7ASAgDUEBNgIoIA1Bv83BADYCJCANQSBqDAQLIA1B0ABqIR4gDUEPaiEYQQAhAkEAIQhBACEMIwBBoAprIgEkAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIA1B4ABqIgApAwAiKkIAUgRAIAApAwgiLFANASAAKQMQIi1QDQIgKiAtfCIrIC1UDQMgKiAsVA0EIAAsABohHSAALgEYIQAgASAqPgIAIAEgKkIgiCIqPgIEIAFBAUECICpQGzYCoAEgAUEIakEAQZgB/AsAIAEgLD4CpAEgASAsQiCIIio+AqgBIAFBAUECICpQGzYCxAIgAUGsAWpBAEGYAfwLACABIC0+AsgCIAEgLUIgiCIqPgLMAiABQQFBAiAqUBs2AugDIAFB0AJqQQBBmAH8CwAgAUHwA2pBAEGcAfwLACABQQE2AuwDIAFBATYCjAUgAKwgK0IBfXl9QsKawegEfkKAoc2gtAJ8QiCIpyIEwSEbAkAgAEEATgRAIAEgABB1GiABQaQBaiAAEHUaIAFByAJqIAAQdRoMAQsgAUHsA2pBACAAa8EQdRoLAkAgG0EASARAIAFBACAba0H//wNxIgAQSCABQaQBaiAAEEggAUHIAmogABBIDAELIAFB7ANqIARB//8BcRBICyABQfwIaiABQaQB/AoAACABKALoAyIWIAEoApwKIgAgACAWSRsiCUEoSw0FAkAgCUUEQEEAIQkMAQsCQCAJQQFHBEAgCUEBcSEfIAlBPnEhICABQfwIaiEAIAFByAJqIQQDQCAAIAQoAgAiFSAAKAIAaiIGIAJBAXFqIg82AgAgAEEEaiICIARBBGooAgAiEyACKAIAaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgICAIQQJqIghHDQALIB9FDQELIAhBAnQiACABQfwIamoiBCABQcgCaiAAaigCACIGIAQoAgBqIgAgAmoiBDYCACAAIAZJIAAgBEtyIQILIAJFDQAgCUEoRg0HIAFB/AhqIAlBAnRqQQE2AgAgCUEBaiEJCyABIAk2ApwKIAkgASgCjAUiHCAJIBxLGyIAQSlPDQcgAEECdCEAIAFB+AhqIQYCQAJ/A0BBACAARQ0BGiAAIAZqIQQgAEEEayIAIAFB7ANqaigCACICIAQoAgAiBEYNAAsgAiAESyACIARJawsgHU4EQCABKAKgASICQSlPDQoCQCACRQRAQQAhAgwBCyACQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogASEADAELIARB/P///wdxIQRCACEqIAEhAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUA0AIAJBKEYNDCABIBVqICo+AgAgAkEBaiECCyABIAI2AqABIAEoAsQCIgJBKU8NDCABAn9BACACRQ0AGiACQQJ0Ig9BBGsiAEECdkEBaiIEQQNxIRUCQAJAIABBDEkEQEIAISogAUGkAWohAAwBCyAEQfz///8HcSEEQgAhKiABQaQBaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgFUUNAQsgFUECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLIAIgKlANABogAkEoRg0OIAFBpAFqIA9qICo+AgAgAkEBags2AsQCIAEgFgR/IBZBAnQiCEEEayIAQQJ2QQFqIgRBA3EhAgJAAkAgAEEMSQRAQgAhKiABQcgCaiEADAELIARB/P///wdxIQRCACEqIAFByAJqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyACRQ0BCyACQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlAEQCABIBY2AugDDAMLIBZBKEYNDyABQcgCaiAIaiAqPgIAIBZBAWoFQQALNgLoAwwBCyAbQQFqIRsLIAFBkAVqIAFB7ANqQaQB/AoAACABQZAFakEBEHUhIiABQbQGaiABQewDakGkAfwKAAAgAUG0BmpBAhB1ISMgAUHYB2ogAUHsA2pBpAH8CgAAAkACQAJAIAFB2AdqQQMQdSImKAKgASIhIAEoAqABIgIgAiAhSRsiCkEoTQRAIAFB6ANqIR8gAUH4CGohJyABQYwFaiEWIAFBsAZqIQkgAUHUB2ohICAiKAKgASEkICMoAqABISUDQCAMIQ4gCkECdCEAAn8CQANAIABFDQEgACAgaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAtBACAEIAZLDQEaCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEHYB2ohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgJmooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRQLIAEgCjYCoAEgCiECQQgLIQMgJSACIAIgJUkbIgpBKU8NEyAKQQJ0IQACQAJAA0AgAEUNASAAIAlqIQQgAEEEayIAIAFqKAIAIgYgBCgCACIERg0ACyAEIAZNDQAgAiEKDAELIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQbQGaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgACAjaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNFgsgASAKNgKgASADQQRyIQMLICQgCiAKICRJGyIFQSlPDRUgBUECdCEAAkACQANAIABFDQEgACAWaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAsgBCAGTQ0AIAohBQwBCyAFBEBBASECQQAhCAJAIAVBAUcEQCAFQQFxIQogBUE+cSEUIAEiAEGQBWohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgCkUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgImooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRgLIAEgBTYCoAEgA0ECaiEDCyAcIAUgBSAcSRsiCkEpTw0XIApBAnQhAAJAAkADQCAARQ0BIABBBGsiACABaigCACIEIAAgAUHsA2pqKAIAIgZGDQALIAQgBk8NACAFIQoMAQsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBB7ANqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCABQewDaiAAaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNGgsgASAKNgKgASADQQFqIQMLIA5BEUYNHSAOIBhqIANBMGo6AAAgASgCxAIiEiAKIAogEkkbIgBBKU8NGSAOQQFqIQwgAEECdCEAAn8DQEEAIABFDQEaIABBBGsiACABaigCACIEIAAgAUGkAWpqKAIAIgZGDQALIAQgBksgBCAGSWsLIREgAUH8CGogAUGkAfwKAAAgASgC6AMiAyABKAKcCiIAIAAgA0kbIgVBKEsNGgJAIAVFBEBBACEFDAELQQAhAkEAIQgCQCAFQQFHBEAgBUEBcSEQIAVBPnEhFCABQfwIaiEAIAFByAJqIQQDQCAAIAQoAgAiFSAAKAIAaiIGIAJBAXFqIg82AgAgAEEEaiICIARBBGooAgAiEyACKAIAaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIBBFDQELIAhBAnQiACABQfwIamoiBCABQcgCaiAAaigCACIGIAQoAgBqIgAgAmoiBDYCACAAIAZJIAAgBEtyIQILIAJFDQAgBUEoRg0cIAFB/AhqIAVBAnRqQQE2AgAgBUEBaiEFCyABIAU2ApwKIAUgHCAFIBxLGyIAQSlPDRwgAEECdCEAAn8DQEEAIABFDQEaIAAgJ2ohBCAAIB9qIQYgAEEEayEAIAYoAgAiBiAEKAIAIgRGDQALIAQgBkkgBCAGS2sLIQAgESAdSA0CIAAgHUgNA0EAIQggAQJ/QQAgCkUNABogCkECdCIVQQRrIgBBAnZBAWoiBEEDcSECAkACQCAAQQxJBEBCACEqIAEhAAwBCyAEQfz///8HcSEEQgAhKiABIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyACRQ0BCyACQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgCiAqUA0AGiAKQShGDR8gASAVaiAqPgIAIApBAWoLIgI2AqABAkAgEkUNACASQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogAUGkAWohAAwBCyAEQfz///8HcSEEQgAhKiABQaQBaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQBEAgEiEIDAELIBJBKEYNICABQaQBaiAVaiAqPgIAIBJBAWohCAsgASAINgLEAgJAIANFBEBBACEDDAELIANBAnQiFUEEayIAQQJ2QQFqIgRBA3EhCAJAAkAgAEEMSQRAQgAhKiABQcgCaiEADAELIARB/P///wdxIQRCACEqIAFByAJqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlANACADQShGDSEgAUHIAmogFWogKj4CACADQQFqIQMLIAEgAzYC6AMgISACIAIgIUkbIgpBKUkNAAsLQQAgCkEoQcTOwQAQogEACyAAIB1ODQEgAUEBEHUaIBwgASgCoAEiACAAIBxJGyIAQSlPDR4gAEECdCEAIAFBBGshAiABQegDaiEIA0AgAEUNASAAIAhqIQQgACACaiEGIABBBGshACAGKAIAIgYgBCgCACIERg0ACyAEIAZLDQELIAwgGGohCEF/IQQgDiEAAkADQCAAQX9GDQEgBEEBaiEEIAAgGGohBiAAQQFrIgIhACAGLQAAQTlGDQALIAIgGGoiBkEBaiIAIAAtAABBAWo6AAAgBEUNASAGQQJqQTAgBPwLAAwBCyAYQTE6AAAgDgRAIBhBAWpBMCAO/AsACyAMQRFPDR4gCEEwOgAAIBtBAWohGyAOQQJqIQwLIAxBEUsNHiAeIBs7AQggHiAMNgIEIB4gGDYCACABQaAKaiQADB8LQfjswQBBHEHE8sEAEPcCAAtBuO7BAEEdQdTywQAQ9wIAC0Ho7sEAQRxB5PLBABD3AgALQdzwwQBBNkHE88EAEPcCAAtBlPDBAEE3QbTzwQAQ9wIAC0EAIAlBKEHEzsEAEKIBAAtBKEEoQcTOwQAQnAIAC0EAIABBKEHEzsEAEKIBAAtBACACQShBxM7BABCiAQALQShBKEHEzsEAEJwCAAtBACACQShBxM7BABCiAQALQShBKEHEzsEAEJwCAAtBKEEoQcTOwQAQnAIAC0GnzsEAQRpBxM7BABD3AgALQQAgCkEoQcTOwQAQogEAC0GnzsEAQRpBxM7BABD3AgALQQAgBUEoQcTOwQAQogEAC0GnzsEAQRpBxM7BABD3AgALQQAgCkEoQcTOwQAQogEAC0GnzsEAQRpBxM7BABD3AgALQQAgAEEoQcTOwQAQogEAC0EAIAVBKEHEzsEAEKIBAAtBKEEoQcTOwQAQnAIAC0EAIABBKEHEzsEAEKIBAAtBEUERQYTzwQAQnAIAC0EoQShBxM7BABCcAgALQShBKEHEzsEAEJwCAAtBKEEoQcTOwQAQnAIAC0EAIABBKEHEzsEAEKIBAAsgDEERQZTzwQAQnAIAC0EAIAxBEUGk88EAEKIBAAsLIAcgGiAXGyEHQQEgCyAXGyEXIA0gDSgCUCANKAJUIA0vAVhBACANQSBqEJYBIA0oAgQhCyANKAIADAILIA1BAzYCKCANQbnNwQA2AiQgDUECOwEgQQEhB0EAIRdBASELIA1BIGoMAQsgDUEDNgIoIA1BvM3BADYCJCANQQI7ASAgDUEgagshGiANIAs2AlwgDSAaNgJYIA0gFzYCVCANIAc2AlAgGSANQdAAahB2IQsgDUGAAWokACALDwsgASEVIApBAEchGyABLwEOIR0jAEHwCGsiCyQAID29IitC/////////weDIi1CgICAgICAgAiEICtCAYZC/v///////w+DICtCNIinQf8PcSIaGyIsQgGDISpBAiEIAkACQAJAAkACQCAtUCIfQQJBAyAfG0EEICtCgICAgICAgPj/AIMiLVAbIC1CgICAgICAgPj/AFEbQQFrDgQAAQIDBAtBAyEIDAMLQQQhCAwCCyAaQbMIayETICpQIQhCASEvDAELQoCAgICAgIAgICxCAYYgLEKAgICAgICACFEiExshLEICQgEgExshLyAqUCEIQct3Qcx3IBMbIBpqIRMLIB1B//8DcSEfIAsgEzsB6AggCyAvNwPgCCALQgE3A9gIIAsgLDcD0AggCyAIOgDqCAJ/AkAgCEH/AXFBAU0EQEF0QQUgE8EiCEEASBsgCGwiCEHA/QBJDQFBws3BAEElQejNwQAQ9wIACwJAAkAgCEECayIaQf8BcQRAQQEhCEG3zcEAQbjNwQAgK0IAUyITG0G3zcEAQQEgExsgGxshE0EBICtCP4inIBsbIRsgGkH/AXFBAkcNASALQQI7AZAIIB1B//8DcQ0CIAtBATYCmAggC0G/zcEANgKUCCALQZAIagwECyALQQM2ApgIIAtBuc3BADYClAggC0ECOwGQCEEBIRNBACEbQQEhCCALQZAIagwDCyALQQM2ApgIIAtBvM3BADYClAggC0ECOwGQCCALQZAIagwCCyALIB82AqAIIAtBADsBnAhBAiEIIAtBAjYCmAggC0HAzcEANgKUCCALQZAIagwBC0G3zcEAQQEgK0IAUyITGyEaQbfNwQBBuM3BACATGyETICtCP4inISggC0GQCGohEiALQRBqIRkgCEEEdkEVaiEMQYCAfkEAIB1rIB3BQQBIGyEIIwBBEGsiDSQAAkACQAJ/AkACQAJAAkAgC0HQCGoiACkDACIsQgBSBEAgLEKAgICAgICAgCBaDQEgDEUNAkGgfyAALwEYICx5IiunayIBa8FB0ABsQbCnBWpBzhBtIgBB0ABLDQMgDSAAQQR0IgApA+jiQSAsICuGEO8BIA0pAwggDSkDAEI/iHwiLEFAIAEgAC8B8OJBamsiAq0iK4inIQogAC8B8uJBIQBCASArhiIqQgF9Ii8gLIMiK1AEQCAMQQpLDQcgDEECdEHQ88EAaigCACAKSw0HCyACQT9xIQQgCkGQzgBPBEAgCkHAhD1JDQUgCkGAwtcvTwRAQQhBCSAKQYCU69wDSSIBGyEFQYDC1y9BgJTr3AMgARsMBwtBBkEHIApBgK3iBEkiARshBUHAhD1BgK3iBCABGwwGCyAKQeQATwRAQQJBAyAKQegHSSIBGyEFQeQAQegHIAEbDAYLQQpBASAKQQlLIgUbDAULQfjswQBBHEGU7cEAEPcCAAtBpO3BAEEkQcjtwQAQ9wIAC0GR4MEAQSFB2O3BABD3AgALIABB0QBB6O3BABCcAgALQQRBBSAKQaCNBkkiARshBUGQzgBBoI0GIAEbCyEBIAStIS0CQAJAAkACQCAFIABrQQFqwSIOIAjBIgBKBEAgAkH//wNxIRAgDiAIa8EgDCAOIABrIAxJGyIGQQFrIQRBACEAA0AgCiABbiECIAAgDEYNAyAKIAEgAmxrIQogACAZaiACQTBqOgAAIAAgBEYNBCAAIAVGDQIgAEEBaiEAIAFBCkkhAiABQQpuIQEgAkUNAAtB+O3BABCoAwALIBIgGSAMQQAgDiAIICxCCoAgAa0gLYYgKhCNAQwFCyAAQQFqIQAgEEEBa0E/ca0hLkIBISwDQCAsIC6IQgBSBEAgEkEANgIADAYLIAAgDE8NAyAAIBlqICtCCn4iKyAtiKdBMGo6AAAgLEIKfiEsICsgL4MhKyAGIABBAWoiAEcNAAsgEiAZIAwgBiAOIAggKyAqICwQjQEMBAsgDCAMQYjuwQAQnAIACyASIBkgDCAGIA4gCCAKrSAthiArfCABrSAthiAqEI0BDAILIAAgDEGY7sEAEJwCAAsgEkEANgIACyANQRBqJAAgCMEhCAJAIAsoApAIBEAgCyALKAKYCDYCyAggCyALKQKQCDcDwAgMAQsgC0HACGohHiALQRBqIRkgCCEQQQAhDSMAQcAGayIHJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAtB0AhqIgMpAwAiK0IAUgRAIAMpAwgiLFANASADKQMQIi1QDQIgLSArQn+FVg0DICsgLFQNBCADLgEYIQMgByArPgIMIAcgK0IgiCIsPgIQIAdBAUECICxQGzYCrAEgB0EUakEAQZgB/AsAIAdBtAFqQQBBnAH8CwAgB0EBNgKwASAHQQE2AtACIAOsICtCAX15fULCmsHoBH5CgKHNoLQCfEIgiKciAsEhFwJAIANBAE4EQCAHQQxqIAMQdRoMAQsgB0GwAWpBACADa8EQdRoLAkAgF0EASARAIAdBDGpBACAXa0H//wNxEEgMAQsgB0GwAWogAkH//wFxEEgLIAdBnAVqIAdBsAFqQaQB/AoAACAMIgVBCk8EQCAHQZQFaiEOA0AgBygCvAYiA0EpTw0HAkAgA0UNAAJ/IANBAnQiA0EEayICRQRAQgAhKyAHQZwFaiADagwBCyACQQJ2QQFqIgJBAXEhDyADIA5qIQMgAkH+////B3EhAkIAISsDQCADQQRqIgkgCTUCACArQiCGhCIrQoCU69wDgCIsPgIAIAMgAzUCACArICxCgJTr3AN+fUIghoQiK0KAlOvcA4AiLD4CACArICxCgJTr3AN+fSErIANBCGshAyACQQJrIgINAAsgD0UNASADQQhqC0EEayIDIAM1AgAgK0IghoRCgJTr3AOAPgIACyAFQQlrIgVBCUsNAAsLIAVBAnQoAtTzQUEBdCICRQ0GIAcoArwGIgNBKU8NByADBH8gAq0hKwJAAn8gA0ECdCIDQQRrIgJFBEBCACEsIAdBnAVqIANqDAELIAJBAnZBAWoiAkEBcSEFIAJB/v///wdxIQIgAyAHakGUBWohA0IAISwDQCADQQRqIgkgCTUCACAsQiCGhCIsICuAIi0+AgAgAyADNQIAICwgKyAtfn1CIIaEIiwgK4AiLT4CACAsICsgLX59ISwgA0EIayEDIAJBAmsiAg0ACyAFRQ0BIANBCGoLQQRrIgMgAzUCACAsQiCGhCArgD4CAAsgBygCvAYFQQALIQMgBygCrAEiACADIAAgA0sbIhRBKEsNCAJAIBRFBEBBACEUDAELQQAhBUEAIQ8CQCAUQQFHBEAgFEEBcSEgIBRBPnEhISAHQZwFaiEDIAdBDGohAgNAIAMgAigCACIOIAMoAgBqIgkgBUEBcWoiFjYCACADQQRqIgUgAkEEaigCACIYIAUoAgBqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAhIA9BAmoiD0cNAAsgIEUNAQsgD0ECdCIDIAdBnAVqaiICIAdBDGogA2ooAgAiCSACKAIAaiIDIAVqIgI2AgAgAyAJSSACIANJciEFCyAFRQ0AIBRBKEYNCiAHQZwFaiAUQQJ0akEBNgIAIBRBAWohFAsgByAUNgK8BiAHKALQAiISIBQgEiAUSxsiA0EpTw0KIANBAnQhAyAHQZgFaiECAkACQANAIANFDQEgAiADaigCACIJIANBBGsiAyAHQbABamooAgAiBUYNAAsgBSAJTQ0AIABFBEBBACEAIAdBADYCrAEMAgsgAEECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBDGohAwwBCyACQfz///8HcSECQgAhKyAHQQxqIQMDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBCGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EMaiIJIAk1AgBCCn4gK0IgiHwiKz4CACArQiCIISsgA0EQaiEDIAJBBGsiAg0ACyAFRQ0BCyAFQQJ0IQIDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIQMgK0IgiCErIAJBBGsiAg0ACwsgK0IAUgRAIABBKEYNDiAHQQxqIA9qICs+AgAgAEEBaiEACyAHIAA2AqwBDAELIBdBAWohFwtBASEWIBfBIgMgEMEiAkgiKQRAQQAhDgwYC0EAIQ4gFyAQa8EgDCADIAJrIAxJGyIERQ0XIAdB1AJqIAdBsAFqQaQB/AoAACAHQdQCakEBEHUhIiAHQfgDaiAHQbABakGkAfwKAAAgB0H4A2pBAhB1ISMgB0GcBWogB0GwAWpBpAH8CgAAIAdBrAFqISAgB0HQAmohECAHQfQDaiEUIAdBmAVqISEgB0GcBWpBAxB1ISQgIigCoAEhJSAjKAKgASEmICQoAqABIScgBygCrAEhAAJAAkADQCARIQYgAEEpTw0PIAZBAWohESAAQQJ0IQlBACEDA0AgAyAJRg0DIAdBDGogA2ohAiADQQRqIQMgAigCAEUNAAsgJyAAIAAgJ0kbIgFBKU8NECABQQJ0IQMCfwJAA0AgA0UNASADICFqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0AC0EAIAIgCUsNARoLQQEhBUEAIQ8CQCABQQFHBEAgAUEBcSEKIAFBPnEhACAHQQxqIQMgB0GcBWohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAAIA9BAmoiD0cNAAsgCkUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAMgJGooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRIgByABNgKsASABIQBBCAshHCAmIAAgACAmSRsiAUEpTw0SIAFBAnQhAwJAAkADQCADRQ0BIAMgFGohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALIAIgCU0NACAAIQEMAQsgAQRAQQEhBUEAIQ8CQCABQQFHBEAgAUEBcSEKIAFBPnEhACAHQQxqIQMgB0H4A2ohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAAIA9BAmoiD0cNAAsgCkUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAMgI2ooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRULIAcgATYCrAEgHEEEciEcCyAlIAEgASAlSRsiCkEpTw0UIApBAnQhAwJAAkADQCADRQ0BIAMgEGohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALIAIgCU0NACABIQoMAQsgCgRAQQEhBUEAIQ8CQCAKQQFHBEAgCkEBcSEBIApBPnEhACAHQQxqIQMgB0HUAmohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyAAIA9BAmoiD0cNAAsgAUUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAMgImooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRcLIAcgCjYCrAEgHEECaiEcCyASIAogCiASSRsiAEEpTw0WIABBAnQhAwJAAkADQCADRQ0BIAMgIGohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALIAIgCU0NACAKIQAMAQsgAARAQQEhBUEAIQ8CQCAAQQFHBEAgAEEBcSEKIABBPnEhASAHQQxqIQMgB0GwAWohAgNAIAMgAygCACIOIAIoAgBBf3NqIgkgBUEBcWoiFjYCACADQQRqIgUgBSgCACIYIAJBBGooAgBBf3NqIgUgCSAOSSAJIBZLcmoiCTYCACAFIBhJIAUgCUtyIQUgAkEIaiECIANBCGohAyABIA9BAmoiD0cNAAsgCkUNAQsgD0ECdCIDIAdBDGpqIgIgAigCACICIAdBsAFqIANqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0ZCyAHIAA2AqwBIBxBAWohHAsgBiAMRg0BIAYgGWogHEEwajoAAAJAIABFBEBBACEADAELIABBAnQiD0EEayIDQQJ2QQFqIgJBA3EhBQJAAkAgA0EMSQRAQgAhKyAHQQxqIQMMAQsgAkH8////B3EhAkIAISsgB0EMaiEDA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtQDQAgAEEoRg0ZIAdBDGogD2ogKz4CACAAQQFqIQALIAcgADYCrAEgBCARRw0AC0EAIRYgBCEODBkLIAwgDEGE8sEAEJwCAAsgBCAMSw0WAkAgBCAGRg0AIAQgBmsiA0UNACAGIBlqQTAgA/wLAAsgHiAXOwEIIB4gBDYCBAwYC0H47MEAQRxBpPHBABD3AgALQbjuwQBBHUG08cEAEPcCAAtB6O7BAEEcQcTxwQAQ9wIAC0Hc8MEAQTZBtPLBABD3AgALQZTwwQBBN0Gk8sEAEPcCAAtBACADQShBxM7BABCiAQALQYzOwQBBG0HEzsEAEPcCAAtBACADQShBxM7BABCiAQALQQAgFEEoQcTOwQAQogEAC0EoQShBxM7BABCcAgALQQAgA0EoQcTOwQAQogEAC0EoQShBxM7BABCcAgALQQAgAEEoQcTOwQAQogEAC0EAIAFBKEHEzsEAEKIBAAtBp87BAEEaQcTOwQAQ9wIAC0EAIAFBKEHEzsEAEKIBAAtBp87BAEEaQcTOwQAQ9wIAC0EAIApBKEHEzsEAEKIBAAtBp87BAEEaQcTOwQAQ9wIAC0EAIABBKEHEzsEAEKIBAAtBp87BAEEaQcTOwQAQ9wIAC0EoQShBxM7BABCcAgALIAYgBCAMQZTywQAQogEACwJ/AkACQAJAAkAgEkUNACASQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0GwAWohAwwBCyACQfz///8HcSECQgAhKyAHQbABaiEDA0AgAyADNQIAQgV+ICt8Iis+AgAgA0EEaiIJIAk1AgBCBX4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIFfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgV+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtQBEAgEiENDAELIBJBKEYNASAHQbABaiAPaiArPgIAIBJBAWohDQsgByANNgLQAiANIAAgACANSRsiA0EpTw0BIANBAnQhAyAHQQhqIQUgB0GsAWohDwJAAkACQAJAAkADQCADRQ0BIAMgD2ohAiADIAVqIQkgA0EEayEDIAkoAgAiCSACKAIAIgJGDQALIAIgCUkgAiAJS2tB/wFxDgIAAQcLQQAgFg0HGiAOQQFrIgMgDE8NASADIBlqLQAAQQFxRQ0GCyAMIA5JDQEgDiAZaiEFQQAhAyAZIQIDQCADIA5GDQMgA0EBaiEDIAJBAWsiAiAOaiIJLQAAQTlGDQALIAkgCS0AAEEBajoAACADQQFrIgNFDQUgCUEBakEwIAP8CwAMBQsgAyAMQdTxwQAQnAIAC0EAIA4gDEHk8cEAEKIBAAtBMSEDAkAgFg0AIBlBMToAAEEwIQMgDkEBayICRQ0AIBlBAWpBMCAC/AsACyAXQQFqIRcgKQ0CIAwgDk0NAiAFIAM6AAAgDkEBaiEODAILQShBKEHEzsEAEJwCAAtBACADQShBxM7BABCiAQALIAwgDkkNAiAOCyEDIB4gFzsBCCAeIAM2AgQLIB4gGTYCACAHQcAGaiQADAELQQAgDiAMQfTxwQAQogEACwsgEyAaIBsbIRNBASAoIBsbIRsgCCALLgHICCIaSARAIAtBCGogCygCwAggCygCxAggGiAfIAtBkAhqEJYBIAsoAgwhCCALKAIIDAELQQIhCCALQQI7AZAIIB1B//8DcUUEQEEBIQggC0EBNgKYCCALQb/NwQA2ApQIIAtBkAhqDAELIAsgHzYCoAggC0EAOwGcCCALQQI2ApgIIAtBwM3BADYClAggC0GQCGoLIR0gCyAINgLMCCALIB02AsgIIAsgGzYCxAggCyATNgLACCAVIAtBwAhqEHYhCCALQfAIaiQAIAgLPQECfyMAQRBrIgEkACAAQQhrIgAgACgCAEEBayICNgIAIAEgADYCDCACRQRAIAFBDGoQgAILIAFBEGokAAtGAQJ/IAEoAgQhAiABKAIAIQNBCEEEEPICIgFFBEBBBEEIEMIDAAsgASACNgIEIAEgAzYCACAAQfDBwQA2AgQgACABNgIAC+ABAgF/AX4jAEEgayIDJAAgAyABNgIQIAMgADYCDCADQQE7ARwgAyACNgIYIAMgA0EMajYCFCMAQRBrIgAkACADQRRqIgEpAgAhBCAAIAE2AgwgACAENwIEIwBBEGsiASQAIABBBGoiACgCACICKAIEIgNBAXEEQCACKAIAIQIgASADQQF2NgIEIAEgAjYCACABQey/wQAgACgCBCAAKAIIIgAtAAggAC0ACRDEAQALIAFBgICAgHg2AgAgASAANgIMIAFBiMDBACAAKAIEIAAoAggiAC0ACCAALQAJEMQBAAs7AQF/IwBBEGsiAyQAIAMgATYCBCADIAA2AgAgAyADrUKAgICAkBSENwMIQe+KwAAgA0EIaiACEKsCAAsqAQF/IwBBEGsiASQAIAFBgQg2AgwgACABQQxqEIsDIQAgAUEQaiQAIAALAwAACzAAAkAgAWlBAUcNACAAQYCAgIB4IAFrSw0AIAAEQCAAIAEQ8gIiAUUNAQsgAQ8LAAs/ACAAKAIAQYCAgIB4RwRAIAEgACgCBCAAKAIIEIQDDwsgASgCACABKAIEIAAoAgwoAgAiACgCACAAKAIEEHgLOAEBfyMAQRBrIgIkACACIAE2AgwgAiAANgIIIAJBCGpB2MzBACACQQxqQdjMwQBB/M3BABC3AQALOAACQCACQYCAxABGDQAgACACIAEoAhARAABFDQBBAQ8LIANFBEBBAA8LIAAgAyAEIAEoAgwRAwAL4wMBBX8gACgCACIAQRBqIgJB2ApqEJwBIAIoAqAMIgFBAEoEQCACKAKkDCABQQN0EI0CCyACKAIYIgEEQCACKAIcIAFBBXQQjQILIAIoAuwNIgEEQCACKALwDSABEI0CCyACKAKMDiEDIAIoApAOIgQEQCADQSBqIQEDQCABQQRrKAIAIgUEQCABKAIAIAUQjQILIAFBKGohASAEQQFrIgQNAAsLIAIoAogOIgEEQCADIAFBKGwQjQILIAIoApQOIgEEQCACKAKYDiABQQF0EI0CCyACKAKkDiEDIAIoAqgOIgQEQCADIQEDQCABKAIAIgUEQCABQQRqKAIAIAUQjQILIAFBDGohASAEQQFrIgQNAAsLIAIoAqAOIgEEQCADIAFBDGwQjQILIAIoArgMIgEEQCACKAK8DCABQQR0EI0CCyACKALQDCIBBEAgAigC1AwgAUEEdBCNAgsgAigC6AwiAQRAIAIoAuwMIAFBBHQQjQILIAIoAogNIgEEQCACKAKMDSABQQR0EI0CCyACKAKgDSIBBEAgAigCpA0gAUEEdBCNAgsgAigCuA0iAQRAIAIoArwNIAFBBHQQjQILAkAgAEF/Rg0AIAAgACgCBEEBayIDNgIEIAMNACAAQcAOEI0CCws2AQF/IAEoAggiAkUEQCAAQZunwQBBMBD0AQ8LIABBBDoAACAAIAEoAgQgAkEobGpBKGs2AgQLNwEBfiAAKQIAIQFBFEEEEPICIgBFBEBBBEEUEMIDAAsgAEIANwIMIAAgATcCBCAAQQE2AgAgAAuqBAEHfyMAQRBrIggkABCjASIKIAAmASABIQkgAiELIwBBQGoiByQAAkAgCiICQYAITwRAIAIiAUGECEkNAQsgAhCaAyEBCyAFQYCAgIB4IAQbIQogA0GAgICAeCALGyEMIAdBEGpBnJnBAEECIAEQtgEgBygCFCEBAkACQAJAAkACQCAHKAIQQQFxRQRAIAFBAkkNAUEMQQEQ8gIiCUUNBCAJQYCYwQAoAAA2AAggCUH4l8EAKQAANwAAIAlBDBD7AiEBIAlBDBCNAgsgCkEASgRAIAQgBRCNAgtBASEFIAxBAEoEQCALIAMQjQILIAJBhAhPDQEMAgsgAS0Auv5AIQ0CQAJAIApBgICAgHhGDQAgBSIBDQEgCkUNACAEQQAQjQILQYCAgIB4IQELIAcgAzYCJCAHIAs2AiAgByAMNgIcAkAgDUEBcQRAIAcgBjkDKCAHQQJBAyAJGzoAGCABQYCAgIB4Rg0BIAQgARCNAgwBCyAHIAU2AjAgByAENgIsIAcgATYCKCAHIAY5AzggCUUEQCAHQQE6ABgMAQsgB0EAOgAYCyAHQQhqIAdBGGpBgrjAABAxIAcoAghBAXEhBSAHKAIMIQEgB0EYahDXASACQYQISQ0BCyACEIECCyAIIAU2AgggCCABQQAgBRs2AgQgCEEAIAEgBRs2AgAgB0FAayQADAELQQFBDBDzAgALIAgoAgAgCCgCBCAIKAIIIQEgCEEQaiQAIAELLgACQCADaUEBRw0AIAFBgICAgHggA2tLDQAgACABIAMgAhBbIgNFDQAgAw8LAAuMBgIJfwJ+IwBBEGsiCyQAIAAhDSMAQUBqIgYkACAGQSRqIQwgASEAIAMhCCMAQSBrIgckACAHIAT8ByIPNwMQIAcgB0EQaq1CgICAgJABhDcDGCAHQfGiwAAgB0EYahCQASAHKAIEIQogBQJ/IAcoAggiCUEQTwRAIAogCRBYDAELIAogCRDPAQtrIglBACAFIAlPGyEJIAcoAgAiBQRAIAogBRCNAgsgCSAJQQJ2IgVrIQkCQCAAIAVNDQAgBUUNACANIAUgBUEAR2tBAXRqIgovAQBBgPgDcUGAsANHDQBBf0EAIAovAQJBgPgDcUGAuANGGyEOC0EAIQoCQCAIIAlrIgBBACAAIAhNGyIAIAhPDQAgAEUNACACIAAgAEEAR2tBAXRqIggvAQBBgPgDcUGAsANHDQBBf0EAIAgvAQJBgPgDcUGAuANGGyEKCyAHIA8gCSAKaiIIIAUgDmoiBWqtfSIQQgAgDyAQWhs3AxggByAHQRhqrUKAgICAkAGENwMAIAxB8aLAACAHEJABIAwgCDYCECAMIAU2AgwgB0EgaiQAIAZBOGpBgrjAABCTAyAGKAI8IQUCQCAGKAI4IghFBEBBASEHDAELIAYgBTYCPCAGIAg2AjggBkEYaiAIIAY1AjAQ8AFBASEHIAYoAhwhAAJAAkAgBigCGEEBcQ0AIAZBPGoiCUGDs8AAQQQQciAAEJ0DIAZBEGogBigCKCAGKAIsEIADIAYoAhQhACAGKAIQQQFxDQAgCUGHs8AAQQYQciAAEJ0DIAZBCGogCCAGNQI0EPABIAYoAgwhACAGKAIIQQFHDQELIAVBhAhJBEAgACEFDAILIAUQgQIgACEFDAELIAlBjbPAAEEEEHIgABCdA0EAIQcLIAYoAiQiCARAIAYoAiggCBCNAgsgAwRAIAIgA0EBdBCNAgsgAQRAIA0gAUEBdBCNAgsgCyAHNgIIIAsgBUEAIAcbNgIEIAtBACAFIAcbNgIAIAZBQGskACALKAIAIAsoAgQgCygCCCEAIAtBEGokACAACwMAAAu6AQECfyMAQRBrIgAkACABKAIAQYDCwQBBCyABKAIEKAIMEQMAIQMgAEEIaiICQQA6AAUgAiADOgAEIAIgATYCACAAQQhqIgItAAQhASACLQAFBEAgAgJ/QQEgAUEBcQ0AGiACKAIAIgEtAApBgAFxRQRAIAEoAgBBwc7BAEECIAEoAgQoAgwRAwAMAQsgASgCAEH4zcEAQQEgASgCBCgCDBEDAAsiAToABAsgAUEBcSEBIABBEGokACABC/sMARJ/IwBBEGsiDCQAEKMBIgYgACYBIAYhDRCjASIGIAEmASAGIRIgBCEJQQAhBCMAQfAAayIFJAAgDAJ/AkACQAJAAkACQCACQQAgAxtFBEACQCACRQ0AIAJBhAhJDQAgAhCBAgsgAw0BQYCAgIB4IQYMAwsgBUHIAGogAhBNIAUoAkwhBAJAIAUoAkgiBkGAgICAeEcEQCAFKAJoIQ4gBSgCZCEKIAUoAmAhByAFKAJcIQ8gBSgCWCELIAUoAlQhCCAFKAJQIRAgBUHIAGogAxDRASAFLQBIQQFHDQEgBSgCTCEJIAYEQCAEIAYQjQILIAhBAEoEQCALIAgQjQILIAdBAEoEQCAKIAcQjQILIAkhBAsgA0GECE8EQCADEIECCyACQYQISQ0EIAIQgQIMBAsgBS0ASSERIANBhAhPBEAgAxCBAgsgAkGECEkNAgwBC0GAgICAeCEGIAMiAkGECEkNAQsgAhCBAgsCQCANQYAITwRAIA0iAkGECEkNAQsgDRCaAyECCyAFQRhqQZCYwQBBAyACELYBIAUoAhwhAgJAIAUoAhhBAXEEQCACIQMMAQsCQAJAIAJBA08EQEEMQQEQ8gIiAkUNASACQYCYwQAoAAA2AAggAkH4l8EAKQAANwAAIAJBDBD7AiEDIAJBDBCNAgwDCyAFQcgAaiASEE0gBSgCTCEDIAUoAkgiE0GAgICAeEYNAiACLQCduEAhAiAFIAUoAmg2AkQgBSAFKQJgNwI8IAUgBf0AAlD9CwIsIAUgAzYCKCAFIBM2AiQgBSAROgBsIAUgDjYCaCAFIAo2AmQgBSAHNgJgIAUgDzYCXCAFIAs2AlggBSAINgJUIAUgEDYCUCAFIAQ2AkwgBSAGNgJIIAVBEGohFCAFQSRqIQhBACEHQQAhESAFQcgAaiIEKAIAIQYCQAJAIAlFBEBBACEJIAZBgICAgHhGDQIgCCgCDCEHIAQtACQhFiAEKAIcIQ4gBCgCGCELIAQoAhQhFSAEKAIQIQ8gBCgCDCEKIAQoAgghCSAEKAIEIRACQCACQf8BcUECRw0AIAdBgICAgHhGDQAgC0GAgICAeEYNACAEKAIgIgQgCCgCFEcNACAIKAIQIA4gBBCdAkUhEQsgCCgCCCAJRw0BIAgoAgQgECAJEJ0CDQECQCAHQYCAgIB4RgR/IApBgICAgHhGBQJAIApBgICAgHhHBEAgCCgCFCAVRg0BCyARRQ0EDAILIAgoAhAgDyAVEJ0CRQsgEXJBAXFFDQILQQAhCUEBIQcCQAJAAkAgFkEBaw4EAAEBAQILIAJB/wFxQQFHIQkMAQtBAiEHCyAGBEAgECAGEI0CCyAKQQBKBEAgDyAKEI0CCyALQQBMDQIgDiALEI0CDAILQQEhCUEDIQcgBkGAgICAeEYNASAGBEAgBCgCBCAGEI0CCyAEKAIMIgZBAEoEQCAEKAIQIAYQjQILIAQoAhgiBkEATA0BIAQoAhwgBhCNAgwBCyAGBEAgECAGEI0CC0EBIQkgCkEASgRAIA8gChCNAgtBAiEHIAtBAEwNACAOIAsQjQILIBQgBzoAASAUIAk6AAAgBS0AESECAkACQCAFLQAQBEAgBSACQQJ0IgIoAsSkQSACKAKwpEEQgANBASEEIAUoAgQhBiAFKAIAQQFxBEAgBiECDAMLIAUQjwMiAjYCSCAFQcgAakGKuMAAQQcQciAGEJ0DDAELIAVBCGogAkECdCICKALkpEEgAigC2KRBEIADQQEhBCAFKAIMIQYgBSgCCEEBcQRAIAYhAgwCCyAFEI8DIgI2AkggBUHIAGpBhrjAAEEEEHIgBhCdAwtBACEECyATBEAgAyATEI0CCyAFKAIwIgNBAEoEQCAFKAI0IAMQjQILIAUoAjwiA0EASgRAIAUoAkAgAxCNAgsgEkGECE8EQCASEIECCwJAIA1BhAhPBEAgDRCBAiAEDQFBACEEQQAMBwsgBEUNAgsgAiEEDAQLQQFBDBDzAgALQQAhBEEADAMLAkAgBkGAgICAeEYNACAGBEAgBCAGEI0CCyAIQQBKBEAgCyAIEI0CCyAHQQBMDQAgCiAHEI0CCyADIQQLIBJBhAhPBEAgEhCBAgsgDUGECEkNACANEIECC0EAIQJBAQs2AgggDCAENgIEIAwgAjYCACAFQfAAaiQAIAwoAgAgDCgCBCAMKAIIIQIgDEEQaiQAIAIL8hwCGX8CfiMAQRBrIhIkABCjASIXIAAmASMAQfAcayITJAAgE0EIaiEUIAMhGyAEQQBHIQMjAEHAAWsiBSQAIAVBATsBLCAFIAIiBDYCKCAFQQA2AiQgBUEBOgAgIAVBLjYCHCAFIAQ2AhggBUEANgIUIAUgBDYCECAFIAEiCTYCDCAFQS42AgggBUEwaiAFQQhqEFoCQAJAAkACfwJAAkACQAJ/IAUoAjBBAUYEQCAFKAIkIQQgBSAFKAI4NgIkIAQgCWohDSAFKAI0IARrDAELIAUtAC0NASAFQQE6AC0CQCAFLQAsQQFGBEAgBSgCKCEJIAUoAiQhBAwBCyAFKAIoIgkgBSgCJCIERg0CCyAFKAIMIARqIQ0gCSAEawsiBEUEQEEBIQkMAwsgBEEBEPICIglFDQEgBARAIAkgDSAE/AoAAAsgBEGAgICAeEcNAkEAIQlBBAwDC0EAIQlBBAwCC0EBIAQQ8wIAC0EwQQQQ8gIiEEUNASAQIAQ2AgggECAJNgIEIBAgBDYCAEEBIQkgBUEBNgKwASAFIBA2AqwBIAVBBDYCqAEgBSAFKQIoNwNQIAUgBf0AAhj9CwNAIAUgBf0AAgj9CwMwAkAgBS0AVQ0AQRQhDQNAIAUoAjQhBCAFQbQBaiAFQTBqEFoCQAJ/IAUoArQBQQFGBEAgBSgCTCEMIAUgBSgCvAE2AkwgBCAMaiEIIAUoArgBIAxrDAELIAUtAFUNAyAFQQE6AFUCQCAFLQBUQQFGBEAgBSgCUCEMIAUoAkwhBAwBCyAFKAJQIgwgBSgCTCIERg0ECyAFKAI0IARqIQggDCAEawsiBEUEQEEBIQcMAQsgBEEBEPICIgdFDQUgBARAIAcgCCAE/AoAAAsgBEGAgICAeEYNAgsgBSgCqAEgCUYEQCAFQagBaiAJQQFBBEEMENwBIAUoAqwBIRALIA0gEGoiDCAENgIAIAxBBGsgBzYCACAMQQhrIAQ2AgAgBSAJQQFqIgk2ArABIA1BDGohDSAFLQBVQQFHDQALCyAFKAKoASEMIAUoAqwBCyEHIAVBMGogFxBAIAUoAjQhBAJAAkAgBSgCMCINQYGAgIB4RgRAIBRCBjcDACAUIAQ2AgggCQRAIAchBANAIAQoAgAiDQRAIARBBGooAgAgDRCNAgsgBEEMaiEEIAlBAWsiCQ0ACwsgDARAIAcgDEEMbBCNAgsgF0GECE8NAQwCCyAFIAUoAmg2AqQBIAUgBf0AAlj9CwKUASAFIAX9AAJI/QsChAEgBSAF/QACOP0LAnQgBSAENgJwIAUgDTYCbCAFIAk2AjggBSAHNgI0IAUgDDYCMCAUIQggBUHsAGohBCAFQTBqIRlBACEJIwBBoBhrIgYkAAJAQTBBBBDyAiIVBEAgFUIINwIoIBVCADcCICAVQoCAgICAATcCGCAVQgg3AhAgFUIANwIIIBVCgICAgIABNwIAIAZBgBdqIgdBAEHwAPwLACAGQgA3AZYMIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwOIDCAGQbgMakEAQaQK/AsAIAZBADYCjBggBkIENwL0FiAGQgA3AuwWIAZCgICAgIABNwLkFiAGQgg3AtwWIAZBADYC+AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA/AXIAZBCDYCoAwgBkEANgKEDCAGQgg3AvwLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwKkDCAGQQA2ArQMIAZBADYC6AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA8gLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwPYCyAGQYCAgIB4NgKAGCAGQQhqIAdBgAH8CgAAIAZBiAFqIAZB+AtqQcAK/AoAACAGQbgWahCcASAGQewLaiAEED8gBigC9AshHCAGKALwCyEdIAZBADYCnBggBkKAgICAgAE3ApQYQQBBgICAgHggAxshDEEIIRgDQCAWLQCduEBBAnQiAygCiJ5BIg8gAygClJ5BaiENIBZBBnQhGiAWQQFqIRZBASEDQQAhFANAIBQhBCADIRQgGiAEQf8BcXIhDiAPLQAYIQQCQCAPKAIUIgMEQCAEQQNGDQEgDygCECEHIBogDy0AJiIKciELAn4gA0EITwRAIAMgB2pBCGspAAAhHyAHKQAADAELIANBBE8EQCADIAdqQQRrNQAAIR8gBzUAAAwBC0IAIR8gBzEAACIeIANBAUYNABogBzEAASAeQgiGhCIeIANBAkYNABogBzEAAiAeQgiGhAshHiALQQAgChshCiAGQfgLaiAHIAMQlgIgBigClBggCUYEQCAGQZQYahD8ASAGKAKYGCEYCyAYIAlBKGxqIgcgDjYCGCAHIAM2AhQgByAKNgIQIAcgHzcDCCAHIB43AwAgByAGKQL4CzcCHCAHIAYoAoAMNgIkIAYgCUEBaiIJNgKcGAsCQAJAAkAgBEEIaw4CAAEDCyAPKAIgIhBFDQIgDygCHCEKIAlBKGwhC0EAIQcDQCAKKAIAIQMCfiAKQQRqKAIAIgRBCE8EQCADIARqQQhrKQAAIR8gAykAAAwBCyAEQQRPBEAgAyAEakEEazUAACEfIAM1AAAMAQtCACEfQgAgBEUNABogAzEAACIeIARBAUYNABogAzEAASAeQgiGhCIeIARBAkYNABogAzEAAiAeQgiGhAshHiAGQfgLaiADIAQQlgIgByAJaiIRIAYoApQYRgRAIAZBlBhqEPwBCyAGKAKYGCIYIAtqIgMgHjcDACADQRhqIAc2AgAgA0EUaiAENgIAIANBEGogDjYCACADQQhqIB83AwAgA0EcaiAGKQL4CzcCACADQSRqIAYoAoAMNgIAIAYgEUEBajYCnBggCkEIaiEKIAtBKGohCyAHQQFqIgcgEEcNAAsMAQsgHCAPLQAZIgNNDQEgHSADQQxsaiIDKAIIIgRFDQEgBEEEdCELIAMoAgRBDGohBCAJQShsIQoDQCAEQQhrKAIAIQMCfiAEQQRrKAIAIgdBCE8EQCADIAdqQQhrKQAAIR8gAykAAAwBCyAHQQRPBEAgAyAHakEEazUAACEfIAM1AAAMAQtCACEfQgAgB0UNABogAzEAACIeIAdBAUYNABogAzEAASAeQgiGhCIeIAdBAkYNABogAzEAAiAeQgiGhAshHiAEKAIAIREgBkH4C2ogAyAHEJYCIAYoApQYIAlGBEAgBkGUGGoQ/AELIAYoApgYIhggCmoiAyAeNwMAIANBGGogETYCACADQRRqIAc2AgAgA0EQaiAONgIAIANBCGogHzcDACADQRxqIAYpAvgLNwIAIANBJGogBigCgAw2AgAgBiAJQQFqIgk2ApwYIARBEGohBCAKQShqIQogC0EQayILDQALDAELIAcgCWohCQsgFEEBaiEDIA9BMGoiDyANRw0ACyAWQQNHDQALQQEhDiAJBEBBfyAJQQJ0QQFrZ3ZBAWohDgsgDkEBdCIEQQIQ8gIiBwRAIAchAyAOQQJPBH8gBEECayIDBEAgB0H/ASAD/AsACyADIAdqBSADC0H//wM7AQAgCQRAQf//AyAJIAlB//8DTxshCSAOQQFrIQogBigCmBghEUEAIQsDQCARIAtBKGxqIgMpAwAgAygCFCADKAIQQYECbGqthSADKQMIQh2JhUKV+Kn6l7fem55/fkIoiKchAwNAIAMgCnEhBCADQQFqIQMgByAEQQF0aiIELwEAQf//A0cNAAsgBCALOwEAIAtBAWoiCyAJRw0ACwsgCCAGKAKcGDYCkA4gCCAGKQKUGDcCiA4gCEEYaiAGQYgBakHkCvwKAAAgCEEENgKYCyAIIBU2ApQLIAhCgICAgMAANwKMCyAIQoCAgICAATcChAsgCEIINwL8CiAIQZwLaiAGQQRqQYQB/AoAACAIQgE3A9gNIAhCADcD0A0gCCAbNgKsDCAIQgg3AqQMIAggDDYCoAwgCP0MAAAAAAAAAAAAAAAAAAAAAP0LA+ANIAggDjYCnA4gCCAHNgKYDiAIIA42ApQOQQAhCiAIQQA2AvQNIAhBATYC8A0gCEEANgLwDCAIQoCAgICAATcD6AwgCEIANwPgDCAIQQA2AtgMIAhCgICAgIABNwPQDCAIQgA3A8gMIAhBADYCwAwgCEKAgICAgAE3A7gMIAhCADcDsAwgCCAZKQIANwKgDiAIIBkoAgg2AqgOIAhBADYCiA0gCP0MAAAAAAAAAAAAAAAAAAAAAP0LA/gMIAhCADcDmA0gCEEANgKoDSAIQgA3A7ANIAhBADYCwA0gCEIINwKMDSAIQoCAgICAATcDoA0gCEKAgICAgAE3A7gNIAhCADcDyA0gCEEEOgCADiAIQgU3AwAgCEEENgKsDiAGKALwCyERIAYoAvQLIg4EQANAIBEgCkEMbGoiCygCBCEJIAsoAggiBARAIAkhAwNAIAMoAgAiBwRAIANBBGooAgAgBxCNAgsgA0EQaiEDIARBAWsiBA0ACwsgCygCACIDBEAgCSADQQR0EI0CCyAKQQFqIgogDkcNAAsLIAYoAuwLIgMEQCARIANBDGwQjQILIAZBoBhqJAAMAgtBAiAEEPMCAAtBBEEwEPMCAAsgF0GECEkNAQsgFxCBAgsgBUHAAWokAAwCC0EEQTAQ8wIAC0EBIAQQ8wIACyACBEAgASACEI0CCwJAAkACfyATKQMIQgZRBEBBASECIBMoAhAMAQsgE0HADmogE0EIakGwDvwKAABBwA5BCBDyAiIBRQ0BQQAhAiABQQA2AgggAUKBgICAEDcDACABQQxqIBNBvA5qQbQO/AoAACABQQhqCyEBIBIgAjYCCCASIAFBACACGzYCBCASQQAgASACGzYCACATQfAcaiQADAELQQhBwA4QwgMACyASKAIAIBIoAgQgEigCCCEBIBJBEGokACABCzIBAn8gAUEAEPQCIQIgAUEBEPQCIQMgAUGECE8EQCABEIECCyAAIAM2AgQgACACNgIACwMAAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgMAUhDcDAEHvisAAIAEgABCrAgALLQEBfyMAQRBrIgEkACABIAFBD2qtQoCAgIDQFIQ3AwBB74rAACABIAAQqwIAC8MFAQd/IwBBEGsiByQAIAAhCSMAQTBrIgUkAAJ/IAJFBEBBACECQYCAgIB4DAELIAMLIQojAEFAaiIEJAAgBCABNgIQIAQgCTYCDCAEIARBDGqtQoCAgIAghDcDKCAEQRRqQaaKwAAgBEEoahCQAQJAIAIiAEUNACAEIAM2AiQgBCAANgIgIAQgBEEgaq1CgICAgCCENwM4IARBKGpB4J/AACAEQThqEJABIAQoAighCCAEKAIsIQYCQAJAIAQoAjAiACAEKAIUIAQoAhwiA2tLBEAgBEEUaiADIABBAUEBENwBIAQoAhwhAwwBCyAARQ0BCyAARQ0AIAQoAhggA2ogBiAA/AoAAAsgBCAAIANqNgIcIAhFDQAgBiAIEI0CC0G/BUEBEPICIgBFBEBBAUG/BRDzAgALIABBjavAAEG/BfwKAAAgBUEQaiIDQb8FNgIIIAMgADYCBCADQb8FNgIAIAMgBCgCHDYCFCADIAQpAhQ3AgwgBEFAayQAIAVBKGpBgrjAABCTAyAFKAIsIQMCQCAFKAIoIgBFBEBBASEGDAELIAUgAzYCLCAFIAA2AiggBUEIaiAFKAIUIAUoAhgQgANBASEGIAUoAgwhAAJAIAUoAghBAXFFBEAgBUEsaiIIQd2wwABBBhByIAAQnQMgBSAFKAIgIAUoAiQQgAMgBSgCBCEAIAUoAgBBAUcNAQsgA0GECEkEQCAAIQMMAgsgAxCBAiAAIQMMAQsgCEHjsMAAQQYQciAAEJ0DQQAhBgsgBSgCECIABEAgBSgCFCAAEI0CCyAFKAIcIgAEQCAFKAIgIAAQjQILIApBAEoEQCACIAoQjQILIAEEQCAJIAEQjQILIAcgBjYCCCAHIANBACAGGzYCBCAHQQAgAyAGGzYCACAFQTBqJAAgBygCACAHKAIEIAcoAgghACAHQRBqJAAgAAswAQF/IAFBCGsiAiACKAIAQQFqIgI2AgAgAkUEQAALIAAgATYCBCAAQbS9wQA2AgALiRsDFX8BfgF8IwBBEGsiECQAEKMBIgQgACYBIAQhFRCjASIEIAEmASAEIRIjAEGQBGsiAyQAIANByANqIBUQViADKALQAyEJAkACQAJAAkAgAykDyAMiGEICUQ0AIAMgAygC7AM2AvwBIAMgAykC5AM3AvQBIAMgA/0AAtQD/QsC5AEgAyAJNgLgASADIBg3A9gBAkAgBEGACE8EQCAEIgxBhAhJDQELIBIQmgMhDAsgAyAMNgL0AiADQfQCahCgA0UEQCADQfQCaiADQY8EakHAkcEAEI8BIQkgDEGECEkNASAMEIECDAELIANBnPzAADYChAMgAyAMNgKIAyADQQA2AvgCIANBioCAgHg2AowDIANBlANqIQ8gA0HQA2ohFiADQYgDaiEKQQUhE0ECIQVBAyEUQYqAgIB4IQ0CQAJAAkACQAJAAkADQCAGIQggB0EIaiEHAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkADQCADIAdB/PvAAGo2AoADIAMgB0H0+8AAaigCACIRIAdB+PvAAGooAgAiFxByIgQ2AogEIAMgCiADQYgEahCcAyIGNgLIAwJAIANByANqEKMDBEAgA0GIBGogChCJA0UNAQsgAyAGNgL8AiADQQE2AvgCAn8CQAJAAkACQAJAIBdBBGsOBwEEAAMEBAIECyARKAAAQeXckcsGcyARQQRqLwAAQe7OAXNyDQNBAAwECyARKAAAQeXIpaMHRw0CQQEMAwsgESkAAELp5pGqtqzauekAhSARQQhqMwAAQu/cAYWEQgBSDQFBAgwCC0EDIBEoAABB8sqNwwZzIBFBA2ooAABB6MqN2wZzckUNARoLQQQLIRcgBEGECE8EQCAEEIECCyAXDgQDBAUGAgsgBkGECE8EQCAGEIECCyAEQYQITwRAIAQQgQILIAdBCGoiB0EoRw0ACyAIIQYMDgsgA0EANgL4AiAGQYQISQ0KIAYQgQIMCgsgDUGKgICAeEcEQCADIA02AowDIAMgCTYCkANBASEHQeD7wABBBhCkAiEJDAsLIANBADYC+AIgA0HIA2ogBhC+ASADKALMAyEJIAMoAsgDIg1BioCAgHhGBEBBACEHDA4LIA8gFigCMDYCMCAPIBb9AAIg/QsCICAPIBb9AAIQ/QsCECAPIBb9AAIA/QsCAAwJCyAUQQNHBEAgAyANNgKMAyADIAk2ApADQeb7wABBBBCkAiEEQQEMBgsgA0EANgL4AiADQRhqQeCXwQBBAyAGELYBIAMoAhwhBCADKAIYQQFxDQIgBEEDTwRAIAMgDTYCjAMgAyAJNgKQA0EMQQEQ8gIiCkUNByAKQYCYwQAoAAA2AAggCkH4l8EAKQAANwAAIApBDBD7AiEEIApBDBCNAkEADAYLIAQtAJ24QCEUDAgLIAVB/wFxQQJHBEAgAyANNgKMAyADIAk2ApADQer7wABBChCkAiEEQQEMBQsgA0EANgL4AiADIAY2AsgDIANByANqEPECQf8BcSIFQQJHIgRFBEAgA0HIA2ogA0GPBGpBkI/BABCPASEOIAshBQsgBkGECE8EQCAGEIECCyAERQ0DIAUhCwwHCyATQQVHBEAgAyANNgKMAyADIAk2ApADQfT7wABBBxCkAiEEQQEMBAsgA0EANgL4AiADIAY2AsgDIANByANqEK0CRQRAIANBEGpBxJjBAEEEIAYQtgEgAygCFCEEIAMoAhBBAXENASAEQQRJDQIgAyANNgKMAyADIAk2ApADQQxBARDyAiIKRQ0GIApBgJjBACgAADYACCAKQfiXwQApAAA3AAAgCkEMEPsCIQQgCkEMEI0CQQAMBAtBBCETIAZBhAhJDQYgBhCBAgwGCyADIA02AowDIAMgCTYCkANBAAwCCyAELQDkmEEhEwwECyADIA02AowDIAMgCTYCkAMgDiEEQQALIQcgDUGKgICAeEcEQCAEIQkMBAsgBCEJDAYLQQFBDBDzAgALQQFBDBDzAgALIAdBIEcNAQwCCwsgA0GMA2oQ2AEMAQsgAyAJNgKQAyADIA02AowDAn8CQAJAIA1BioCAgHhHBEAgFEEDRw0CIANByANqIQgjAEEQayILJAAgC0EIakHm+8AAQQQQ/gJBASEHIAsoAgwhBAJAAkACQCALKAIIQQFGBEAgCCAENgIEDAELIARBA08EQEEMQQEQ8gIiBEUNAiAEQYCYwQAoAAA2AAggBEH4l8EAKQAANwAAIARBDBD7AiEOIARBDBCNAiAIIA42AgQMAQsgCCAELQCduEA6AAFBACEHCyAIIAc6AAAgC0EQaiQADAELQQFBDBDzAgALIAMtAMgDQQFHDQEgAygCzAMMAwtBACEHQeD7wABBBhClAiEJDAMLIAMtAMkDIRQLIAVB/wFxQQJHBEAgAyAPKAIwNgLwAiADIA/9AAIg/QsD4AIgAyAP/QACEP0LA9ACIAMgD/0AAgD9CwPAAkEEIBMgE0EFRhshByAMQYQITwRAIAwQgQILIAMgCTYChAIgAyANNgKAAiADIAP9AAPAAv0LAogCIAMgA/0AA9AC/QsCmAIgAyAD/QAD4AL9CwKoAiADIAMoAvACNgK4AiADIAU6ALwCIAMgFDoAvQIgAyAHOgC+AiADQSBqIQggA0HYAWohCyMAQaACayIFJAAgBSADQYACaiIEKAI4NgI4IAUgBP0AAij9CwMoIAUgBP0AAhj9CwMYIAUgBP0AAgj9CwMIIAUgBCkCACIYNwMAIAQtAD4hDiAELQA8IQogBC0APSEGAkAgGKdBg4CAgHhLDQBBhYCAgHhBhICAgHggCykDEFAbIQwCQCALKQMAQgFRBEAgCysDCCEZIAVBqwFqQYABOgAAIAVBADsAqQEgBUEAOgCoASAFIAw2AqQBIAIgGWRFDQEgBSAFQagBaiIHKQIwNwI0IAUgB/0AAiD9CwIkIAUgB/0AAhD9CwIUIAUgB/0AAgD9CwIEIAUgDDYCACAEENgBDAILIAVBqwFqQYABOgAAIAVBADsAqQEgBUEAOgCoASAFIAw2AqQBCyAFQaQBahDYASAFIAQpAgA3AwAgBSAE/QACCP0LAwggBSAE/QACGP0LAxggBSAE/QACKP0LAyggBSAEKAI4NgI4CyAFQUBrIAUgCy0AICAOQf8BcUEDRnJBAXEgAhBGAkACfwJAAkACQCAFLQBAIgtBA2tBC0kNACALQQFGDQAgBiIEQQJGBEAgBUGIgICAeDYCpAEgBUHoAGogBUGkAWpBACACEEYgBUFAaxDXASAFIAX9AAOAAf0LA1ggBSAF/QADcP0LA0ggBSAFKQNoIhg3A0AgGKchC0EADAQLIA5B/wFxQQRHDQAgBEEBRiAKckEBcQ0BC0EAIAZBAUcNAhogC0EDa0ELSQ0BQQEgC0EBaw0CGgwBCyAIQYGAgIB4NgKkASAFQUBrENcBDAILQQALIQxBByEGAn8CQAJAIAtB/wFxIgRBA2tBC0kNACAEQQFGDQBBACEGIA5B/wFxQQFHDQELIAVBgICAgHg2AuABIAVBgICAgHg2AqQBIAVBpAFqEJcBQYGAgIB4DAELIAVBgICAgHg2AuABIAUgBSkCrAE3A2ggBSAF/QACtAH9CwNwIAUgBf0AAsQB/QsDgAEgBSAF/QAC1AH9CwOQAUEKIQZBgICAgHgLIQpBBkEBEPICIgRFBEBBAUEGEPMCAAsgCCAFKQNoNwIwIAggBf0AA3D9CwI4IAggBf0AA4AB/QsCSCAIIAX9AAOQAf0LAlggBEGAucAALwAAOwAEIARB/LjAACgAADYAACAIIAVBQGtBAXIiDv0AABD9CwARIAggDv0AAAD9CwABIAggDikAHzcAICAIIAw6ALABIAhBBjYCrAEgCCAENgKoASAIQQY2AqQBIAggBjoAggEgCEGCBDsBgAEgCEGAgICAeDYCdCAIQYCAgIB4NgJoIAhBgICAgHg2AiwgCCAKNgIoIAggCzoAAAsgBUGgAmokACADKALEASIHQYGAgIB4Rg0EQQIhBiADQcgDakGCuMAAEJMDIAMoAswDIQQgAygCyAMiCg0DIAQhCQwFC0Hq+8AAQQoQpQILIQkgA0GMA2oQ2AFBACEHCyAMQYQITwRAIAwQgQILIAdFDQQgBkGECEkNBCAGEIECDAQLIAMgBDYCzAMgAyAKNgLIAyADQQhqIANBIGogChBDIAMoAgwhCSADKAIIQQFGBEAgBEGECEkNAiAEEIECDAILIANBzANqIgZBiPfAAEEHEHIgCRCdAyADLQDQASEKIAZBpvvAAEEJEHJBgghBgwggChsQnQMgBCEJQQEhBgwBC0EAIQYMAQsgA0HIAGoQlwEgAy0AIEEORwRAIANBIGoQ1wELIAdBAEwNACADKALIASAHEI0CCyASQYQITwRAIBIQgQILIBVBhAhJDQIMAQsgEkGECE8EQCASEIECC0ECIQYgFUGECE8NAEEBIQcMAgsgFRCBAgtBASEHAkACQCAGDgMAAQIBC0EAIQkLQQAhBwsgECAHNgIIIBAgCUEAIAcbNgIEIBBBACAJIAcbNgIAIANBkARqJAAgECgCACAQKAIEIBAoAgghBCAQQRBqJAAgBAvSAwEFfyMAQRBrIgUkACMAQSBrIgYkAAJAAkACfwJAAkACQAJAAkAgAkUEQEGEgICAeCEDDAELAkAgAkGACE8EQCACIgNBhAhJDQELIAIQmgMhAwsgBkEUaiADEL0BIAYoAhghBCAGKAIUIgNBhICAgHhGDQELQQEhBwJAAkAgAUEDaw4DAQMAAwsgACgAAEHh2LH7BnMgAEEEai0AAEH3AHNyDQIgA0GEgICAeEchBwwCCyAALwAAQeHmAXMgAEECai0AAEHrAHNyDQEgA0GEgICAeEYEQEGh/MAAIQNBAwwFCwJAAkBBAiADQYCAgIB4cyADQQBOGw4CAQAECyAEQQFxRQ0AQQMhBwwDC0ECIQcMAgtBASEDIAJBhAhJDQUMBAsgA0GEgICAeEYNAQsgA0EATA0AIAQgAxCNAgsgB0ECdCIEKALQpkEhAyAEKALApkELIQQgBkEIaiADIAQQgAMgBigCCEEBcSEDIAYoAgwhBCACRQ0BIAJBhAhJDQELIAIQgQILIAEEQCAAIAEQjQILIAUgAzYCCCAFIARBACADGzYCBCAFQQAgBCADGzYCACAGQSBqJAAgBSgCACAFKAIEIAUoAgghACAFQRBqJAAgAAudCQEQfyMAQRBrIgYkABCjASIEIAAmASMAQTBrIgIkACACQSBqIAQQTyACKAIkIQUCQAJAIAYCfwJAAkAgAigCICIHQYGAgIB4RgRAIAIgBTYCCCACQYCAgIB4NgIEIARBhAhPDQFBACEHQQAhBEEBDAMLIAIgAikCKDcCGCACIAU2AhQgAiAHNgIQIAJBBGohCyMAQTBrIgEkACACQRBqIgMtAAwhCAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADLQANIgxBAWsODgsCAgIDBAUGBwgBCQoAAQsgCEEKRg0NIAEgCEECdCIDKAKYokE2AiQgASADKALAokE2AiAgASABQSBqrUKAgICAIIQ3AyggAUEQakHeoMAAIAFBKGoQkAEgASABKAIYNgIMIAEgASgCFCINNgIIIAEoAhAhDEEBIQkMDgsgCEEKRw0KDAwLIAFBLDYCDCABQdGHwQA2AggMCgsgAUEwNgIMIAFB/YfBADYCCAwJCyABQTQ2AgwgAUGtiMEANgIIDAgLIAFBKjYCDCABQeGIwQA2AggMBwsgAUEsNgIMIAFBi4nBADYCCAwGCyABQcAANgIMIAFBt4nBADYCCAwFCyABQTo2AgwgAUH3icEANgIIDAQLIAFBKDYCDCABQbGKwQA2AggMAwsgAUEqNgIMIAFB2YrBADYCCAwCCwJAIAMoAgBBgICAgHhHBEAgAygCCA0BCyABQTg2AgwgAUGZh8EANgIIDAILIAEgAzYCICABIAFBIGqtQoCAgIAQhDcDKCABQRBqQZGJwAAgAUEoahCQASABIAEoAhg2AgwgASABKAIUIg42AgggASgCECEIQQEhCkEBIQlBAAwECwJAIAwODAACAgICAgICAgICAAILIAEgCEECdCIDKAKYokE2AiQgASADKALAokE2AiAgASABQSBqrUKAgICAIIQ3AyggAUEQakGqoMAAIAFBKGoQkAEgASABKAIYNgIMIAEgASgCFCIPNgIIIAEoAhAhA0EBIQoMAgtBASEKQQEhCQwBC0EVQQEQ8gIiA0UEQEEBQRUQ8wIACyALQRU2AgggCyADNgIEIAtBFTYCACADQZCLwQApAAA3AA0gA0GDi8EA/QAAAP0LAAAMAgtBAQshECABIAFBCGqtQoCAgIAghDcDECALQa2IwAAgAUEQahCQAQJAIAoNACAMRQ0AIA0gDBCNAgsgCSADRXJFBEAgDyADEI0CCyAQIAhFcg0AIA4gCBCNAgsgAUEwaiQAIAdBgICAgHhyQYCAgIB4RwRAIAUgBxCNAgsgBEGECEkNAQsgBBCBAgsgAigCBCIFQYCAgIB4RgRAQQAhByACKAIIIQVBACEEQQEMAQsgAigCCCEBAkAgAigCDCIEIAVPBEAgASEHDAELIARFBEBBASEHIAEgBRCNAgwBCyABIAVBASAEEFsiB0UNAgtBACEFQQALNgIMIAYgBTYCCCAGIAQ2AgQgBiAHNgIAIAJBMGokAAwBC0EBIAQQ8wIACyAGKAIAIAYoAgQgBigCCCAGKAIMIQQgBkEQaiQAIAQLiQcCEX8DfiMAQRBrIgUkABCjASIDIAAmASMAQSBrIgQkAAJAIANBgAhPBEAgAyICQYQISQ0BCyADEJoDIQILIARBFGogAhBTIAQoAhghBwJAAkAgBQJ/AkACQCAEKAIUIg1BgICAgHhGBEAgBCAHNgIMIARBgICAgHg2AgggA0GECE8NAUEAIQJBAQwDCyAEQQhqIQ4gByECIAQoAhwiBiEIIwBBQGoiASQAAkBBKUEBEPICIgkEQCAJQcClwAAtAAA6ACggCUG4pcAAKQAANwAgIAlBqKXAAP0AAAD9CwAQIAlBmKXAAP0AAAD9CwAAIAFBKTYCCCABIAk2AgQgAUEpNgIAIAgEQCAIQRxsIQ8gAkEMaiELIAJBGGohCCACrUKAgICAwACEIRIgAUEfaq1CgICAgDCEIRMgAUEMaq1CgICAgNAAhCEUQSkhCkEBIQwDQCABIAw2AgwgASAILQAABH8gCEEBai0AAAVBAAs6AB8gASATNwM4IAEgC61CgICAgMAAhDcDMCABIBI3AyggASAUNwMgIAFBEGpBp6LAACABQSBqEJABIAEoAhAhECABKAIUIRECQAJAIAEoAhgiAiABKAIAIAprSwRAIAEgCiACQQFBARDcASABKAIEIQkgASgCCCEKDAELIAJFDQELIAJFDQAgCSAKaiARIAL8CgAACyABIAIgCmoiCjYCCCAQBEAgESAQEI0CCyASQhx8IRIgC0EcaiELIAhBHGohCCAMQQFqIQwgD0EcayIPDQALCyAOIAEoAgg2AgggDiABKQIANwIAIAFBQGskAAwBC0EBQSkQ8wIACyAGBEAgByECA0AgAigCACIBBEAgAkEEaigCACABEI0CCyACQQxqKAIAIgEEQCACQRBqKAIAIAEQjQILIAJBHGohAiAGQQFrIgYNAAsLIA0EQCAHIA1BHGwQjQILIANBhAhJDQELIAMQgQILIAQoAggiAUGAgICAeEYEQEEAIQYgBCgCDCEHQQAhAkEBDAELIAQoAgwhAwJAIAQoAhAiAiABTwRAIAMhBgwBCyACRQRAQQEhBiADIAEQjQIMAQsgAyABQQEgAhBbIgZFDQILQQAhB0EACzYCDCAFIAc2AgggBSACNgIEIAUgBjYCACAEQSBqJAAMAQtBASACEPMCAAsgBSgCACAFKAIEIAUoAgggBSgCDCEDIAVBEGokACADC/wCAQZ/IwBBEGsiBCQAEKMBIgEgACYBIwBBMGsiAiQAIAJBJGoCfyABQYAITwRAIAEgAUGECEkNARoLIAEQmgMLEFwgAigCKCEDAkACQCAEAn8CQAJAIAIoAiQiBUGAgICAeEYEQCACIAM2AhAgAkGAgICAeDYCDCABQYQITw0BQQAhBUEAIQFBAQwDCyACIAIoAiwiBjYCICACIAM2AhwgAiAFNgIYIAJBDGogAyAGEF4gAkEYahDNASABQYQISQ0BCyABEIECCyACKAIMIgNBgICAgHhGBEBBACEFIAIoAhAhA0EAIQFBAQwBCyACKAIQIQYCQCACKAIUIgEgA08EQCAGIQUMAQsgAUUEQEEBIQUgBiADEI0CDAELIAYgA0EBIAEQWyIFRQ0CC0EAIQNBAAs2AgwgBCADNgIIIAQgATYCBCAEIAU2AgAgAkEwaiQADAELQQEgARDzAgALIAQoAgAgBCgCBCAEKAIIIAQoAgwhASAEQRBqJAAgAQu7AgEFfyMAQRBrIgQkABCjASIFIAAmASMAQbABayIDJAAgA0H0AGoCfyAFQYAITwRAIAUgBUGECEkNARoLIAUQmgMLEL4BIAMoAnghBwJAAkAgAygCdCIGQYqAgIB4RgRAQQEhBiAFQYQITw0BDAILIAMgAygCrAE2AnAgAyAD/QACnAH9CwJgIAMgA/0AAowB/QsCUCADIAP9AAJ8/QsCQCADIAc2AjwgAyAGNgI4IANBEGogA0E4aiABQQBHIAIQRiADQQhqIANBEGpBgrjAABAxIAMoAghBAXEhBiADKAIMIQcgA0EQahDXASAFQYQISQ0BCyAFEIECCyAEIAY2AgggBCAHQQAgBhs2AgQgBEEAIAcgBhs2AgAgA0GwAWokACAEKAIAIAQoAgQgBCgCCCEBIARBEGokACABCyoBAX8jAEEQayIDJAAgAyAAKQIANwIIIANBCGogASACEIgBIANBEGokAAs3AgFvAX8gARCgAwR/IAEoAgAlARASIQIQowEiASACJgFBAQVBAAshAyAAIAE2AgQgACADNgIACwMAAAsDAAALAwAACwMAAAsDAAALAwAAC9gFAQZ/IwBBEGsiBiQAEKMBIgQgACYBIwBB4ANrIgIkACACQeQCagJ/IARBgAhPBEAgBCAEQYQISQ0BGgsgBBCaAwsQvgEgAigC6AIhBQJAAkACQAJAIAIoAuQCIgNBioCAgHhGBEBBASEDIARBhAhPDQEMAgsgAiACKAKcAzYCpAIgAiAC/QACjAP9CwKUAiACIAL9AAL8Av0LAoQCIAIgAv0AAuwC/QsC9AEgAiAFNgLwASACIAM2AuwBIAJBwAFqIAJB7AFqQQEgARBGAn8CQCACLQDAASIFQQNrQQtJDQAgBUEBRg0AIAJBgICAgHg2AqADIAIgAikC7AI3A6gCIAIgAv0AAvQC/QsDsAIgAiAC/QAChAP9CwPAAiACIAL9AAKUA/0LA9ACQQohA0GAgICAeAwBCyACQYCAgIB4NgKgAyACQYCAgIB4NgLkAiACQeQCahCXAUEHIQNBgYCAgHgLIQVBBkEBEPICIgdFDQIgB0GAucAALwAAOwAEIAdB/LjAACgAADYAACACQYCAgIB4NgI8IAIgBTYCOCACIAIpA6gCNwNAIAIgAv0AA7AC/QsDSCACIAL9AAPAAv0LA1ggAiAC/QAD0AL9CwNoIAJBgICAgHg2AnggAkGAgICAeDYChAEgAiADOgCSASACQYIEOwGQASACQQY2ArQBIAIgBzYCuAEgAkEGNgK8ASACIAIpA+ABNwMwIAIgAv0AA9AB/QsDICACIAL9AAPAAf0LAxAgAkEIaiACQRBqQYK4wAAQQyACKAIMIQUgAigCCCEDIAJBOGoQlwEgAi0AEEEORwRAIAJBEGoQ1wELIANBAXEhAyAHQQYQjQIgBEGECEkNAQsgBBCBAgsgBiADNgIIIAYgBUEAIAMbNgIEIAZBACAFIAMbNgIAIAJB4ANqJAAMAQtBAUEGEPMCAAsgBigCACAGKAIEIAYoAgghBCAGQRBqJAAgBAvFAgEHfyMAQRBrIgQkABCjASIFIAAmASMAQRBrIgMkACADQQhqIAUQ0QFBASECAkACfwJAAkACfwJAIAMtAAhBAUYEQEECIQYgAygCDCIHIQEgBUGECE8NAQwGCwJAAkAgAUUgAy0ACSICQQRHcUUEQEG9nMEAQYD9wAAgAkEERiICGyEBQRBBByACGyEIDAELQaqcwQAhAUEHIQgCQCACQQJrDgIAAgELQd24wAAhAUEGIQgLIAMgASAIEIADIAMoAgBBAXFBAWohBiADKAIEIQcLIAYgBUGECEkNARoLIAUQgQIgBgsiASICDgMDAQABC0EBDAELQQALIQIgByEBCyAEIAI2AgggBCABQQAgAkEBcSICGzYCBCAEQQAgASACGzYCACADQRBqJAAgBCgCACAEKAIEIAQoAgghASAEQRBqJAAgAQvoBgMGfwF+AXwjAEEQayIGJAAQowEiBCAAJgEjAEHgA2siAiQAIAJB4AJqIAQQVgJAAkACQAJAAkAgAikD4AIiCEICUQRAIAIoAugCIQNBAiEFIARBhAhPDQFBASEEDAMLQYWAgIB4QYSAgIB4IAIpA/ACUBshAwJ/AkAgCEIBUQRAIAIrA+gCIQkgAkHnAmpBgAE6AAAgAkEAOwDlAiACQQA6AOQCIAIgAzYC4AIgASAJZEUNASACIAJB5AJqIgUpAjA3AvgBIAIgBf0AAiD9CwLoASACIAX9AAIQ/QsC2AEgAiAF/QACAP0LAsgBIAIgAzYCxAEgAkGAAmogAkHEAWpBASABEEYCfwJAIAItAIACIgNBA2tBC0kNACADQQFGDQBBgICAgHghAyACQYCAgIB4NgKcAyACIAIpAugCNwOoAiACIAL9AALwAv0LA7ACIAIgAv0AAoAD/QsDwAIgAiAC/QACkAP9CwPQAkEKDAELIAJBgICAgHg2ApwDIAJBgICAgHg2AuACIAJB4AJqEJcBQYGAgIB4IQNBBwshBUEGQQEQ8gIiB0UNBiAHQYC5wAAvAAA7AAQgB0H8uMAAKAAANgAAIAIgAikDqAI3A0AgAiAC/QADsAL9CwNIIAIgAv0AA8AC/QsDWCACIAL9AAPQAv0LA2ggAiAC/QADkAL9CwMgIAIgAv0AA4AC/QsDECACIAIpA6ACNwMwIAIgAzYCOCACQYCAgIB4NgI8IAJBgICAgHg2AnggAkGAgICAeDYChAEgAkEGNgK0ASACIAc2ArgBIAJBBjYCvAEgAiAFOgCSASACQYIEOwGQASACQQhqIAJBEGpBgrjAABBDIAIoAgwhAyACKAIIIQUgAkE4ahCXASAFQQFxIQUgAi0AEEEORwRAIAJBEGoQ1wELIAdBBhCNAiAFQQFqDAILIAJB5wJqQYABOgAAIAJBADsA5QIgAkEAOgDkAiACIAM2AuACCyACQeACahDYAUEACyEFIARBhAhJDQELIAQQgQILQQEhBAJAAkAgBQ4DAAECAQtBACEDC0EAIQQLIAYgBDYCCCAGIANBACAEGzYCBCAGQQAgAyAEGzYCACACQeADaiQADAELQQFBBhDzAgALIAYoAgAgBigCBCAGKAIIIQQgBkEQaiQAIAQLkEwDJX8DfgJ7IwBBEGsiFiQAEKMBIgMgACYBIAMhFxCjASIDIAEmASADIRgjAEHABGsiAiQAAkAgF0GACE8EQCAXIgNBhAhJDQELIBcQmgMhAwsgAiADNgLUAwJAAkAgAkHUA2oQoANFBEAgAkHUA2ogAkG/BGpBkJHBABCPASEGIANBhAhJDQEgAxCBAgwBC0HYtcAAIRkgAkHYtcAANgLkAyACIAM2AugDIAJBADYC2AMgAkGAgICAeDYC7AMgAkGAgICAeDYCiAQgAkGQBGohJSACQfACaiEiIAJB6gJqISMgAkHgAmpBBHIhJCACQegDaiELQZi1wAAhA0ECISBBBiEeQQMhH0GAgICAeCESQYCAgIB4IRRBgICAgHghBEGAgICAeCEOAkACQAJAAkACQANAAkAgAiADQQhqIgY2AuADIAIgAygCACADQQRqIgUoAgAQciIINgLAAyACIAsgAkHAA2oQnAMiCTYC4AICfwJAAkAgAkHgAmoQowMEQCACQcADaiALEIkDRQ0BCwJAIAIoAtgDRQ0AIAIoAtwDIgZBhAhJDQAgBhCBAgsgAiAJNgLcAyACQQE2AtgDIAMoAgAhBgJAAkACQAJAAkACQCAFKAIAQQVrDgMBAAQHCyAGKAAAQezStcsGcyAGQQRqIgUvAABB9OYBc3INAUEADAcLIAYoAABB8NCFmwdzIAZBBGoiBS0AAEHlAHNyDQFBAQwGCyAGKAAAQePQlZsGcyAFLwAAQevmAXNyDQRBAgwFCyAGKAAAQfLe1fMGcyAFLQAAQeQAc3INAUEDDAQLQQQgBigAAEHw6smDB3MgBkEDaiIFKAAAQfDezasGc3JFDQMaIAYoAABB8srNqwdzIAUoAABB9djRmwdzcg0CQQUMAwtBBiAGKAAAQfPe1fMGcyAFLQAAQeQAc3JFDQIaIAYoAABB8OS9+wZzIAUtAABB5gBzcg0BQQcMAgsgCUGECE8EQCAJEIECCyAIQYQITwRAIAgQgQILIBkgBiIDRw0DDAILQQgLIQYgCEGECE8EQCAIEIECCyADQQhqIQMCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAGDggBAgMEBQgJCgALIAJBADYC2AMgCUGECEkNESAJEIECDBELICBBAkcEQCACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIQlBgLXAAEEGEKQCIQYMFQsgAkEANgLYAyACQeACaiAJEFUgAi0A6QIiIEECRgRAIAIgBzYC9AMgAiAKNgLwAyACIAQ2AuwDIAIoAuACIQZBASEJDBULIAIgJCgCADYCgAQgAiAkLQAEOgCEBCACICMoAQA2AvgDIAIgIy8BBDsB/AMgAigC4AIhIQwQCyAeQQZHBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7ANBASEJQYa1wABBBRCkAiEGDBQLIAJBADYC2AMgAkEYakGYmsEAQQYgCRC2ASACKAIcIQYgAigCGEEBcQ0DIAZBBk8EQCACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIQlBDEEBEPICIgNFDQogA0GAmMEAKAAANgAIIANB+JfBACkAADcAACADQQwQ+wIhBiADQQwQjQIMFAsgBi0AlIFBIR4MDwsgEkGAgICAeEcEQCACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIQlBw7TAAEEGEKQCIQYMEwsgAkEANgLYAyACQeACaiAJEFMgAigC4AIiEkGAgICAeEYEQCACIAc2AvQDIAIgCjYC8AMgAiAENgLsAyACKALkAiEGQQEhCQwSCyACKALoAiEMIAIoAuQCIQ0MDgsgJ0IBUQ0MIAJB4AJqIAJB2ANqEJkBIAIoAuACQQFGBEAgAiAHNgL0AyACIAo2AvADDAwLIAIpA+gCIShCASEnIAIoAuADIQMgAigC5AMhGQwNCyAfQQNHBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7ANBASEJQYakwABBBxCkAiEGDBELIAJBADYC2AMgAkEgakHw48AAQQMgCRC2ASACKAIkIQYgAigCIEEBcQ0AIAZBA0kNASACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIQlBDEEBEPICIgNFDQUgA0GAmMEAKAAANgAIIANB+JfBACkAADcAACADQQwQ+wIhBiADQQwQjQIMEAsgAiAHNgL0AyACIAo2AvADIAIgBDYC7ANBASEJDA8LIAYtAJ24QCEfDAoLIARBgICAgHhHBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7ANBASEJQY2kwABBBxCkAiEGDA4LIAJBADYC2AMgAkHgAmogCRBcIAIoAuACIgRBgICAgHhGBEAgAiAHNgL0AyACIAo2AvADQYCAgIB4IQQMCAsgAigC6AIhByACKALkAiEKDAkLIBRBgICAgHhHBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7ANBASEJQYu1wABBBRCkAiEGDA0LIAJBADYC2AMgAkHgAmogCRBTIAIoAuACIhRBgICAgHhGBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7AMgAigC5AIhBkEBIQlBgICAgHghFAwNCyACKALoAiEcIAIoAuQCIRMMCAsgDkGAgICAeEcEQCACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIQhBkLXAAEEFEKQCIQZBASEFQQEhCQwOCyACQQA2AtgDIAIgCTYCkAMgAkGQA2oQoANFBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7AMgAkGQA2ogAkG/BGpB0JLBABCPASEGIAlBhAhJDQUgCRCBAgwFCyACQbSnwAA2AuwCIAIgCTYC8AJBACEGIAJBADYC4AJBgICAgHghDkGAgICAeCEVAn8CQANAIAghESAGQQhqIQYCQAJ/AkADQCACIAZBpKfAAGo2AugCIAIgBkGcp8AAaigCACIbIAZBoKfAAGooAgAiJhByIgU2AqADIAIgIiACQaADahCcAyIINgLAAwJAIAJBwANqEKMDBEAgAkGgA2ogIhCJA0UNAQsgAiAINgLkAiACQQE2AuACAkACQCAmQQZrDgUBBAQEAAQLIBspAABC5tLJm8fu17PhAIUgG0EIajMAAEL0ygGFhEIAUg0DQQAMBAsgGygAAEHw5L2zB3MgG0EEai8AAEHl3AFzcg0CQQEMAwsgCEGECE8EQCAIEIECCyAFQYQITwRAIAUQgQILIAZBCGoiBkEYRw0ACyARIQgMAgtBAgshGyAFQYQITwRAIAUQgQILAkACQAJAAkAgG0EBaw4CAgABCyACQQA2AuACIAhBhAhJDQIgCBCBAgwCCyAOQYCAgIB4RwRAIAIgBzYC9AMgAiAKNgLwAyACIAQ2AuwDQZGnwABBChCkAiEGQQEhBUEBDAYLIAJBADYC4AIgAkHAA2ogCBBTIAIoAsADIg5BgICAgHhGBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7AMgAigCxAMhBkEBIQVBgICAgHghDgwFCyACKALIAyEaIAIoAsQDIQ8MAQsgFUGAgICAeEcEQCACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIRlBm6fAAEEGEKQCIQZBASEFDAgLIAJBADYC4AIgAkHAA2ogCBBTIAIoAsADIhVBgICAgHhGBEAgAiAHNgL0AyACIAo2AvADIAIgBDYC7AMgAigCxAMhBkEBIQVBACEZDAkLIAIoAsgDIR0gAigCxAMhEAsgBkEQRw0BCwsCQCAOQYCAgIB4RiIFRQRAIAIgGjYCyAMgAiAPNgLEAyACIA42AsADIBVBgICAgHhGDQEgCUGECE8EQCAJEIECCyACIB02ApwEIAIgEDYCmAQgAiAVNgKUBCACIBo2ApAEIAIgDzYCjAQgAiAONgKIBAwLCyACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0GRp8AAQQoQpQIhBgwBCyACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0Gbp8AAQQYQpQIhBiACQcADahDrAUGAgICAeCEVC0EACyEZIBVBgICAgHhHDQIMAwtBAUEMEPMCAAtBAUEMEPMCAAsgHQRAIBAhAwNAIAMoAgAiCwRAIANBBGooAgAgCxCNAgsgA0EMaigCACILBEAgA0EQaigCACALEI0CCyADQRxqIQMgHUEBayIdDQALCyAVRQ0AIBAgFUEcbBCNAgsCQCAOQYCAgIB4Rg0AIAVFDQAgGgRAIA8hAwNAIAMoAgAiCwRAIANBBGooAgAgCxCNAgsgA0EMaigCACILBEAgA0EQaigCACALEI0CCyADQRxqIQMgGkEBayIaDQALCyAORQ0AIA8gDkEcbBCNAgsgCUGECE8EQCAJEIECCyAZRQ0AIAhBhAhJDQAgCBCBAgtBASEIQQEhBUEBIQkMCQsgAiAENgLsAyACKALkAiEGQQEhCQwFCyACIAc2AvQDIAIgCjYC8AMgAiAENgLsA0EBIQlBj7TAAEEFEKQCIQYMBAsgAyAZRw0BCwsgAiAHNgL0AyACIAo2AvADIAIgBDYC7AMCQAJAICBBAkcEQCAeQQZHDQIgAkHgAmohCCMAQRBrIhEkACARQQhqQYa1wABBBRD+AkEBIRAgESgCDCEDAkACQAJAIBEoAghBAUYEQCAIIAM2AgQMAQsgA0EGTwRAQQxBARDyAiIDRQ0CIANBgJjBACgAADYACCADQfiXwQApAAA3AAAgA0EMEPsCIQYgA0EMEI0CIAggBjYCBAwBCyAIIAMtAJSBQToAAUEAIRALIAggEDoAACARQRBqJAAMAQtBAUEMEPMCAAtBASEJIAItAOACQQFHDQEgAigC5AIhBgwEC0EBIQlBgLXAAEEGEKUCIQYMAwsgAi0A4QIhHgsCQAJAAkACQAJAAkACQAJAAkAgEkGAgICAeEcEQEEBIQkCQAJAICenQQFxBEAgH0EDRw0CIAJB4AJqIQgjAEEQayIRJAAgEUEIakGGpMAAQQcQ/gJBASEQIBEoAgwhAwJAAkACQCARKAIIQQFGBEAgCCADNgIEDAELIANBA08EQEEMQQEQ8gIiA0UNAiADQYCYwQAoAAA2AAggA0H4l8EAKQAANwAAIANBDBD7AiEGIANBDBCNAiAIIAY2AgQMAQsgCCADLQCduEA6AAFBACEQCyAIIBA6AAAgEUEQaiQADAELQQFBDBDzAgALQQEhBSACLQDgAkEBRw0BIAIoAuQCIQYMDAtBj7TAAEEFEKUCIQYMCgsgAi0A4QIhHwsgBEGAgICAeEYNAQJAAkAgFEGAgICAeEYiCUUEQCACIBw2AugCIAIgEzYC5AIgAiAUNgLgAiAOQYCAgIB4Rg0BIAIgAikC7AM3A6ADIAIgAigC9AM2AqgDIAIgAikC4AI3A5ADIAIgAigC6AI2ApgDIAIgAigCgAQ2ArgDIAIgAi0AhAQ6ALwDIAIgAi8B/AM7AbQDIAIgAigC+AM2ArADIAIgJf0AAgD9CwPAAyACKALoAyIDQYQITwRAIAMQgQILAkAgAigC2ANFDQAgAigC3AMiA0GECEkNACADEIECCyACIA82AowCIAIgDjYCiAIgAiAC/QADwAP9CwOQAiACICE2AqACIAIgAigCuAM2AqQCIAIgAi0AvAM6AKgCIAIgIDoAqQIgAiACKAKwAzYBqgIgAiACLwG0AzsBrgIgAiAMNgLAAiACIA02ArwCIAIgEjYCuAIgAiAoNwOwAiACIAIoAqgDNgLMAiACIAIpA6ADNwLEAiACIAIoApgDNgLYAiACIAIpA5ADNwPQAiACIB46AN0CIAIgHzoA3AICQCAYQYAITwRAIBgiA0GECEkNAQsgGBCaAyEDCyACIAM2AuACIAJB4AJqEKEDDQUgAkEQaiACQeACahDKAiACKAIQQQFxRQ0GIAIoAhQiBhDSA0EBRw0CIAJBCGogBkEAEPQCEL0CIAIoAgwhCSACKAIIIQggBkGECE8EQCAGEIECCyACQYgEaiAIIAkQayADQYQITw0IDAkLQYu1wABBBRClAiEGDAkLQZC1wABBBRClAiEGIAJB4AJqEOsBDAgLIAYQ0gNB3JvBAEHkm8EAEIQCIQkgAkIGNwOIBCACIAk2ApAEIAZBhAhJDQQgBhCBAgwEC0EBIQlBw7TAAEEGEKUCIQYMCQtBjaTAAEEHEKUCIQYMBgsgAkGIBGogA0GACBBrDAMLIAJB4AJqIAJBvwRqQdCQwQAQjwEhBiACQgY3A4gEIAIgBjYCkAQLIANBhAhJDQELIAMQgQILIAIoApAEIQYgAikDiAQiJ0IGUQRAIAJBiAJqELQBDAkLIAIgAigCtAQ2AowDIAIgAv0AAqQE/QsC/AIgAiAC/QAClAT9CwLsAiACIAY2AugCIAIgJzcD4AIgAkEoaiEFQgAhKEEAIQ4jAEGABWsiBCQAIAJB4AJqIgMoAiAhDSADKAIcIQ8gAygCFCEKIAMoAhAhBiADKAIMIQwgAygCCCELIAMpAwAhJwJAAkACQAJAAkACQAJAAkACQAJAAkACQCACQYgCaiIHLQBVDgUBAgMEAAkLICdCBVENBAwICyAnQgJaDQcCQCAHKAJEIgggBygCOE8EQCAEQgI3A8ABIAYEQCAKIAYQjQILIA9BAEwNASANIA8QjQIMAQsgAy0AKCERIAMoAiQhCSADKAIYIRIgBEHABGogBygCNCAIQRxsaiIDEJQCIARBzARqIANBDGoQlAIgAy0AGSEQIAMtABghEwJAICdCAVINACARQQFxDQAgC60gDK1CIIaEIicgEK1C/wGDQgAgE0EBcRtRIQ5CASEoCyAEICc3A8gBIAQgKDcDwAEgBCAEKQPABDcD0AEgBCAE/QADyAT9CwPYASAEIA46AIUCIAQgCTYCgAIgBCANNgL8ASAEIBI2AvQBIAQgCjYC8AEgBCAGNgLsASAEIBA6AOkBIAQgEzoA6AEgBCARQQFxIgs6AIQCIAQgDzYC+AEgBEHoBGogBEHQAWoQlAIgBEH0BGogBEHcAWoQlAIgBEHoA2ogBEHsAWoQlAJBgICAgHghBiAPQYCAgIB4RwRAIARBiAJqIARB+AFqEJQCIAQpAowCISkgBCgCiAIhBgsgBCAEKALwAzYB5AQgBCAEKQLoAzcB3AQgCCAHKAI8RgRAIAdBPGogCEEBQQhByAAQ3AEgBygCRCEICyAHKAJAIAhByABsaiIDICc3AwggAyAoNwMAIAMgBCkD6AQ3AxAgAyAE/QAD8AT9CwMYIAMgEDoAKSADIBM6ACggAyAEKQHaBDcBKiADIAQpAeAENwEwIAMgDjoARSADIAs6AEQgAyApNwI8IAMgBjYCOCAIQQFqIQgLIAcgCDYCRCAFIARBwAFqQcgA/AoAACAEQegDaiAHQdgA/AoAACAEQYgCaiAEQegDahAwIAVByABqIARB0AJqQdgA/AoAACAFIAQpA+ADNwPYASAFIAT9AAPQA/0LA8gBIAUgBP0AA8AD/QsDuAEgBSAE/QADsAP9CwOoASAFIAQpA6gDNwOgASAEKQOIAkICUQ0JIAQoApgCIgMEQCAEKAKcAiADEI0CCyAEKAKkAiIDBEAgBCgCqAIgAxCNAgsgBCgCtAIiAwRAIAQoArgCIAMQjQILIAQoAsACIgNBAEwNCSAEKALEAiADEI0CDAkLICdCAlINBiAEQYECOwHcAiAEIAf9AAMY/QsDoAIgBCAHKAI4NgLAAiAEIAf9AAMo/QsDsAIgBCAHKQI8NwLEAiAEIAcoAkQ2AswCIAQgBykDSDcD0AIgBCAHKAJQNgLYAiAEIAf9AAMA/QsDiAIgBCAHKQMQNwOYAiAFIARBiAJqEDAMBwsgJ0IDUg0FIAdByABqIQMgB0EwaiEIIAcpAyhCAXwhKCAHLQAgRQRAIARBgQQ7AdwCIAQgKDcDsAIgBCAH/QADGP0LA6ACIAQgCCkDADcDuAIgBCAIKAIINgLAAiAEIAcpAjw3AsQCIAQgBygCRDYCzAIgBCADKQMANwPQAiAEIAMoAgg2AtgCIAQgBykDEDcDmAIgBCAH/QADAP0LA4gCIAUgBEGIAmoQMAwHCyAFIAgpAwA3A3ggBSAIKAIINgKAASAFIAcpAjw3AoQBIAUgBygCRDYCjAEgBSADKQMANwOQASAFIAMoAgg2ApgBIAQgBykDIDcDqAIgBCAH/QADEP0LA5gCIAQgB/0AAwD9CwOIAiAHLQBUIQMgBSAoNwNwIAVBgICAgHg2ArgBIAVBAToAnQEgBSADOgCcASAFQgI3AwAgBUGAgICAeDYCoAEgBSAEKQOoAjcDaCAFIAT9AAOYAv0LA1ggBSAE/QADiAL9CwNIDAYLICdCBFINBCAEIAY2AgwgBCAMNgIIIAQgCzYCBCAEQegDaiAEQQRqEFAgBCgC6AMNAyAEKAL0AyEMIAQoAvADIREgBCgC7AMhEiAHKAJQIgMEQCAHKAJMIQggDEUEQCAIIQ0MAwsgCCADQRxsaiEOIAxBHGwhECARQRlqIRMDQCAIIg1BHGohCCANKAIQIQ8gDSgCFCELIA0tABlBACANLQAYG0H/AXEhCiAQIQYgEyEDA0ACQAJAIAsgA0EFaygCAEcNACAPIANBCWsoAgAgCxCdAg0AIAogAy0AAEEAIANBAWstAAAbQf8BcUYNAQsgA0EcaiEDIAZBHGsiBg0BDAULCyAIIA5HDQALC0EAIRNBACEOIAwEQEEAIQoDQAJ/QQFBACAKIAogDEsiAxsiBkUNABogBkEcbCEGQQQgESADG0EZaiEDIBEgCkEcbGoiDSgCECEPIA0oAhQhCyANLQAZQQAgDS0AGBtB/wFxIQgDQAJAIAsgA0EFaygCAEcNACAPIANBCWsoAgAgCxCdAg0AQQAgCCADLQAAQQAgA0EBay0AABtB/wFxRg0CGgsgA0EcaiEDIAZBHGsiBg0AC0EBCyAOaiEOIApBAWoiCiAMRw0ACwsgBygCNCEJIAcoAjgiEARAQQAhCgNAAn9BAUEAIAogCiAQSyIDGyIGRQ0AGiAGQRxsIQZBBCAJIAMbQRlqIQMgCSAKQRxsaiINKAIQIQ8gDSgCFCELIA0tABlBACANLQAYG0H/AXEhCANAAkAgCyADQQVrKAIARw0AIA8gA0EJaygCACALEJ0CDQBBACAIIAMtAABBACADQQFrLQAAG0H/AXFGDQIaCyADQRxqIQMgBkEcayIGDQALQQELIBNqIRMgCkEBaiIKIBBHDQALCwJAAkAgDiATSQRAQRxBARDyAiIDRQ0BIANB/7bAACgAADYAGCADQfe2wAApAAA3ABAgA0HntsAA/QAAAP0LAAAgBEEcNgL0AyAEIAM2AvADIARBHDYC7AMMBQsgBEEANgLoA0EEIQoCQCAMRQ0AIAxBHGwiA0EEEPICIgpFDQIgDEEcbCEIIARBlAJqIRNBACEGIBEhAyAMIQ8DQCAGIAhGDQEgBEGIAmogAxCUAiATIANBDGoQlAIgAy8BGCENIAYgCmoiCyAEKQKIAjcCACALIAT9AAKQAv0LAgggBCANOwGgAiALIAQoAqACNgIYIAZBHGohBiADQRxqIQMgD0EBayIPDQALCyAFIAcpAjw3AoQBIAUgBygCRDYCjAEgBSAHKQNINwOQASAFIAcoAlA2ApgBIAUgB/0AAxAiKv0LA1ggBSAH/QADACIr/QsDSCAFIAcpAyAiJzcDaCAEICc3A6gCIAQgKv0LA5gCIAQgK/0LA4gCIAcpAyghJyAHLQBUIQMgBSAMNgLEASAFIBE2AsABIAUgEjYCvAEgBUGDgICAeDYCuAEgBUEEOgCdASAFIAM6AJwBIAUgDDYCgAEgBSAKNgJ8IAUgDDYCeCAFICc3A3AgBUICNwMAIAVBgICAgHg2AqABIBAEQCAJIQMDQCADKAIAIgYEQCADQQRqKAIAIAYQjQILIANBDGooAgAiBgRAIANBEGooAgAgBhCNAgsgA0EcaiEDIBBBAWsiEA0ACwsgBygCMCIDRQ0IIAkgA0EcbBCNAgwIC0EBQRwQ8wIAC0EEIAMQ8wIACwJAIAtBAXFFBEAgBCAH/QADGP0LAxAgBCAHKQIwNwMgIAQgBygCODYCKCAEIAcpAjw3AzAgBCAHKAJENgI4IAQgBykCSDcDQCAEIAcoAlA2AkggBCAHKQIQNwNgIAQgB/0AAgD9CwNQIAcpAyghKCAHLQBUIQdBIkEBEPICIgNFDQEgA0G4tsAALwAAOwAgIANBqLbAAP0AAAD9CwAQIANBmLbAAP0AAAD9CwAAIAUgBCkDIDcCeCAFIAQoAig2AoABIAUgBCkDMDcChAEgBSAEKAI4NgKMASAEIAT9AAMQ/QsDoAIgBSAEKQNANwKQASAFIAQoAkg2ApgBIAQgBCkDYDcDmAIgBCAE/QADUP0LA4gCIAUgBCkDqAI3A2ggBSAE/QADmAL9CwNYIAUgBP0AA4gC/QsDSCAFQQI6AMgBIAVBIjYCxAEgBSADNgLAASAFQoaAgICoBDcDuAEgBUEFOgCdASAFIAc6AJwBIAUgKDcDcCAFQYCAgIB4NgKgASAFQgI3AwAMBgsgBEGCCDsB3AIgBCAH/QADGP0LA6ACIAQgBygCODYCwAIgBCAH/QADKP0LA7ACIAQgBykCPDcCxAIgBCAHKAJENgLMAiAEIAcpA0g3A9ACIAQgBygCUDYC2AIgBCAH/QADAP0LA4gCIAQgBykDEDcDmAIgBSAEQYgCahAwDAULQQFBIhDzAgALIAQgDa1CgICAgMAAhDcDiAIgBEHsA2pBx6LAACAEQYgCahCQAQsgDARAIBEhAwNAIAMoAgAiBgRAIANBBGooAgAgBhCNAgsgA0EMaigCACIGBEAgA0EQaigCACAGEI0CCyADQRxqIQMgDEEBayIMDQALCyASRQ0AIBEgEkEcbBCNAgsgBCAEKAL0AzYCyAEgBCAEKQLsAzcDwAEgBSAHKQMwNwN4IAUgBygCODYCgAEgBSAHKQI8NwKEASAFIAcoAkQ2AowBIAUgBykDSDcDkAEgBSAHKAJQNgKYASAEIAf9AAMY/QsDoAIgBykDKCEnIActAFQhAyAEIARBwAFqrUKAgICAwACENwPoBCAFQbwBakGzicAAIARB6ARqEJABIAUgBP0AA6AC/QsDYCAFQQM6AMgBIAVBhoCAgHg2ArgBIAVBBToAnQEgBSADOgCcASAFICc3A3AgBUGAgICAeDYCoAEgBUICNwMAIAUgBykDADcDSCAFIAf9AAMI/QsDUCAEKALAASIDRQ0CIAQoAsQBIAMQjQIMAgsgBCAH/QADGP0LA2ggBCAHKQIwNwN4IAQgBygCODYCgAEgBCAHKQI8NwOIASAEIAcoAkQ2ApABIAQgBykCSDcDmAEgBCAHKAJQNgKgASAEIAcpAhA3A7gBIAQgB/0AAgD9CwOoASAHKQMoISggBy0AVCEHQS1BARDyAiIDRQRAQQFBLRDzAgALIANB37bAACkAADcAJSADQdq2wAApAAA3ACAgA0HKtsAA/QAAAP0LABAgA0G6tsAA/QAAAP0LAAAgBSAEKQN4NwJ4IAUgBCgCgAE2AoABIAUgBCkDiAE3AoQBIAUgBCgCkAE2AowBIAQgBP0AA2j9CwOgAiAFIAQpA5gBNwKQASAFIAQoAqABNgKYASAEIAQpA7gBNwOYAiAEIAT9AAOoAf0LA4gCIAUgBCkDqAI3A2ggBSAE/QADmAL9CwNYIAUgBP0AA4gC/QsDSCAFQQU6AMgBIAVBLTYCxAEgBSADNgLAASAFQoaAgIDYBTcDuAEgBUEFOgCdASAFIAc6AJwBIAUgKDcDcCAFQYCAgIB4NgKgASAFQgI3AwALAkACQCAnp0EBa0EAICdCAVYbDgQAAgIBAgsgBgRAIAogBhCNAgsgD0EATA0BIA0gDxCNAgwBCyAGBEAgDEEgaiEDA0AgA0EQaygCACIFQQBKBEAgA0EMaygCACAFEI0CCyADQQRrKAIAIgVBAEoEQCADKAIAIAUQjQILIANBKGohAyAGQQFrIgYNAAsLIAtFDQAgDCALQShsEI0CCyAEQYAFaiQAIAIgAkEoahA4IAIoAgQhBiACKAIAIQMgAkEoahB0IBhBhAhPBEAgGBCBAgsgF0GECEkNCSAXEIECDAkLIAJB7ANqEM0BQQAhBQwBC0EBIQULIAwEQCANIQMgDCEIA0AgAygCACILBEAgA0EEaigCACALEI0CCyADQQxqKAIAIgsEQCADQRBqKAIAIAsQjQILIANBHGohAyAIQQFrIggNAAsLQQAhCCASRQRAQQAhEgwDCyANIBJBHGwQjQIMAgtBgICAgHghEgtBASEFQQEhCAsgDkGAgICAeEYNAQsgAkGIBGoQuAELAkAgCUUNACAUQYCAgIB4Rg0AIBwEQCATIQMDQCADKAIAIgkEQCADQQRqKAIAIAkQjQILIANBDGooAgAiCQRAIANBEGooAgAgCRCNAgsgA0EcaiEDIBxBAWsiHA0ACwsgFEUNACATIBRBHGwQjQILIAUgBEGAgICAeEdxBEAgAkHsA2oQzQELAkAgCCASQYCAgIB4R3FFDQAgDARAIA0hAwNAIAMoAgAiCQRAIANBBGooAgAgCRCNAgsgA0EMaigCACIJBEAgA0EQaigCACAJEI0CCyADQRxqIQMgDEEBayIMDQALCyASRQ0AIA0gEkEcbBCNAgsgAigC6AMiA0GECE8EQCADEIECCyACKALYA0UNACACKALcAyIDQYQISQ0AIAMQgQILIBhBhAhPBEAgGBCBAgsgF0GECE8EQCAXEIECC0EBIQMLIBYgA0EBcSIDNgIIIBYgBkEAIAMbNgIEIBZBACAGIAMbNgIAIAJBwARqJAAgFigCACAWKAIEIBYoAgghAyAWQRBqJAAgAwvsBAEKfyMAQRBrIgUkABCjASIDIAAmASADIQYQowEiAyABJgEgAyEHIwBB0AJrIgIkAAJAIAZBgAhPBEAgBiIDQYQISQ0BCyAGEJoDIQMLIAJB+AFqIAMQUyACKAL8ASEEAkACQCACKAL4ASIJQYCAgIB4RwRAIAIoAoACIQgCQCAHQYAITwRAIAciA0GECEkNAQsgBxCaAyEDCyACQegBaiADEFUgAigC6AEhCyACLQDxASIDQQJHDQEgCARAIAQhAwNAIAMoAgAiCgRAIANBBGooAgAgChCNAgsgA0EMaigCACIKBEAgA0EQaigCACAKEI0CCyADQRxqIQMgCEEBayIIDQALCyAJBEAgBCAJQRxsEI0CCyALIQQLIAdBhAhPBEAgBxCBAgsgBkGECE8EQCAGEIECC0EBIQMMAQsgAiACLQDwAToAmAIgAiACKALsATYClAIgAiACKAHyATYBmgIgAiACLwH2ATsBngIgAiADOgCZAiACIAs2ApACIAIgCDYCsAIgAiAENgKsAiACIAk2AqgCIAJBADsBzAIgAkIANwOgAiACQgQ3AsQCIAJCADcCvAIgAkKAgICAgAE3ArQCIAJCBDcDiAIgAkIANwOAAiACQoCAgIDAADcD+AEgAkEIaiACQfgBahAwIAIgAkEIahA4IAIoAgQhBCACKAIAIQMgAkEIahB0IAdBhAhPBEAgBxCBAgsgBkGECEkNACAGEIECCyAFIANBAXEiAzYCCCAFIARBACADGzYCBCAFQQAgBCADGzYCACACQdACaiQAIAUoAgAgBSgCBCAFKAIIIQMgBUEQaiQAIAML3icCGH8DfiMAQRBrIhQkACAAIQ5BACEAIwBBIGsiCiQAIApBDGohDyMAQZABayICJAACQAJAAkACQCABIhkiCEGAgMAATQRAIAJBADYCVCACQoCAgIDAADcCTCACQQA2AhAgCCAOaiEBQQMhEgNAIAAgCEYNAiAAIA5qIQMCQAJAAkAgCCAAayIFQQhPBEAgAykAAEK83tDDls3btT5SDQEgAigCVCEHQQAhFyACQQA2AlRBAyESQQEhCSAHRQ0DIAIoAlAhDEEAIQUDQAJAAkACQAJAIAwgBUEUbGoiBCgCBA4CAAEDCyAEKAIMIQYgBCgCECIDRQ0BIAYhAANAIAAQ4AEgAEEQaiEAIANBAWsiAw0ACwwBCyAEKAIMIQYgBCgCECIDRQ0AIAYhAANAIAAQ4AEgAEEQaiEAIANBAWsiAw0ACwsgBCgCCCIARQ0AIAYgAEEEdBCNAgsgBUEBaiIFIAdHDQALDAMLIAVBB0cNAQsgAygAAEG86KHLBnMgA0EDaigAAEHp3K3zA3NyDQBBASEJQQEhFwwBC0EBIQkgAy0AACITQSByQfsARw0AIAIoAlQiAARAIAIoAlAgAEEUbGpBEGsoAgBBA0YNAQsgAkEAOgBsIAJBADYCaCACIAU2AmQgAiADNgJgIAJBADoAWCACQYABaiACQdgAakEBEEECQAJAAkACQAJAIAIoAoABIgBBhYCAgHhGBEAgBUEBayEJIAVBAmshFSAFQQNrIQ0gBUEEayEQIANByAFqIRZByAEgBWshESACKQNYIhpCCIghHCAapyELQQAhAAJ/AkACQAJAAkACQANAQQEhDCAAIAVGDQggACADaiIELQAAQQlrIgZBF0sNBEEBIAZ0QZuAgARxRQ0EIAAgCUYNCCAEQQFqIgYtAABBCWsiB0EXSw0DQQEgB3RBm4CABHFFDQMgACAVRg0IIARBAmoiBi0AAEEJayIHQRdLDQJBASAHdEGbgIAEcUUNAiAAIA1GDQggBEEDaiIGLQAAQQlrIgdBF0sNAUEBIAd0QZuAgARxRQ0BIAAgEEYNCCAEQQRqIgYtAABBCWsiB0EXSw0FQQEgB3RBm4CABHFFDQUgAEEFaiIAQcgBRw0AC0EAIQMgAkEAOgCMASACQQA2AogBIAIgATYChAEgAiAWNgKAASACQSBqIAJBgAFqEIcBDAsLQcQBIABrIRFBACEJIARBBGoMBAtBxQEgAGshEUEAIQkgBEEDagwDC0HGASAAayERQQAhCSAEQQJqDAILQccBIABrIRFBACEJIAQhBiAEQQFqDAELIABBwwFGIQlBwwEgAGshESAEQQVqCyEHQQAhDEEAIQQgCQ0DDAILIAIgAigCjAE2AnwgAiACKQKEATcCdCACIAA2AnAgAigCaCEJAkAgEkH/AXFBA0cEQCACQfAAahCLAQ0BCyACIAJBEGo2AoQBIAIgAkHMAGo2AoABIAJB8ABqIAJBgAFqQcCqwAAQagwGCyACKAJUIgMgAigCTEYEQCACQcwAahD4AQsgAigCUCADQRRsaiIAIBs+AAkgACASOgAIQQMhEiAAQQM2AgQgACAYNgIAIABBD2ogG0IwiDwAACAAQQ1qIBtCIIg9AAAgAiADQQFqNgJUIAJB8ABqEOABDAULQQAhBiABIQcLIAMgBWogB2shCSARIQQgByEAAkADQCAAIAFGBEAgCSERDAILIAAtAAAiBUEJayIDQRdLDQNBASADdEGbgIAEcUUNAyAAQQFqIQAgBEEBayIEDQALQQAhBAsgByARaiEHC0EAIQMgAkEAOgCMASACIAQ2AogBIAIgATYChAEgAiAHNgKAASACQSBqIAJBgAFqEIcBIAwNASAGLQAAQdsARiEDDAELQQAhAyACQQA6AIwBIAIgATYChAEgAiAEQQFrNgKIASACIABBAWo2AoABIAJBIGogAkGAAWoQhwEgDA0AAkACQAJAIAYtAAAiAEH7AEcEQCAAQdsARw0EIAVB+wBHDQQgC0H/AXENAUEBIQMMBAsgBUEiRw0DIAtB/wFxDQFBASEDDAMLIAIoAiQhBCACKAIoIgBBB0sNASAARQ0CIAQtAABBOkYiAw0CIABBAUYNAiAELQABQTpGIgMNAiAAQQJGDQIgBC0AAkE6RiIDDQIgAEEDRg0CIAQtAANBOkYiAw0CIABBBEYNAiAELQAEQTpGIgMNAiAAQQVGDQIgBC0ABUE6RiIDDQIgAEEGRg0CIAQtAAZBOkYhAwwCCyACKAIoIgVFDQEgAigCJCEEQQAhAAJAA0AgACAEai0AAEHbAEYNASAFIABBAWoiAEcNAAsgBSEACyAAQQlJDQEDQCAEKQAAQuPeteuWzJuyIoUgBEEIajEAAEI6hYRQIgMNAiAEQQFqIQQgAEEKSSEFIABBAWshACAFRQ0ACwwBCyACQQhqQTogBCAAEKYBIAIoAghBAUYhAwsgAigCICIABEAgAigCJCAAEI0CCyADRQRAQQEhCSATQdsARw0BIAIoAhAhGCALIRIgHCEbDAELIAIoAhAhBCACKAJUIgAgAigCTEYEQCACQcwAahD4AQsgAigCUCAAQRRsaiIDIBo3AgggA0EDNgIEIAMgBDYCAEEBIQkgAiAAQQFqNgJUCyACIAIoAhAgCWoiADYCECAAIAhNDQALDAELQStBARDyAiIABEAgD0EONgIQIA9ByKfAADYCDCAPQSs2AgggDyAANgIEIA9BKzYCACAAQf2nwAAoAAA2ACcgAEH2p8AAKQAANwAgIABB5qfAAP0AAAD9CwAQIABB1qfAAP0AAAD9CwAADAILQQFBKxDzAgALAkAgF0EBcQRAQTlBARDyAiIIBEBBACEFIAhBjKvAAC0AADoAOCAIQYSrwAApAAA3ADAgCEH0qsAA/QAAAP0LACAgCEHkqsAA/QAAAP0LABAgCEHUqsAA/QAAAP0LAAAgAigCUCEHIAIoAlQiDARAA0ACQAJAAkACQCAHIAVBFGxqIgQoAgQOAgABAwsgBCgCDCEGIAQoAhAiA0UNASAGIQADQCAAEOABIABBEGohACADQQFrIgMNAAsMAQsgBCgCDCEGIAQoAhAiA0UNACAGIQADQCAAEOABIABBEGohACADQQFrIgMNAAsLIAQoAggiAEUNACAGIABBBHQQjQILIAVBAWoiBSAMRw0ACwsgAigCTCIABEAgByAAQRRsEI0CCyACQTk2AhwgAiAINgIYIAJCgYCAgJAHNwIQDAILQQFBORDzAgALIAIoAkwhACACIAIoAlAiByACKAJUIgNBFGxqIhc2AiwgAiAANgIoIAIgBzYCJCACIAc2AiACQCADRQRAIAJBIGoQxgEMAQsgAkH0AGohFkGAgICAeCETQYCAgIB4IRACQAJAA0ACQCACIAciAEEUaiIHNgIkIAAoAhAhAyAAKQIIIRogACgCACENAkACQAJAAkACQAJAIAAoAgRBAWsOBAABAgkDCyAaQiCIpyEMIBqnIQUgEEGAgICAeEcNAyADIQYgDCELIAUhECANIRgMBAsgAkHYAGogDiAIIA0QmwEgAiACQdgAaq1CgICAgMAAhDcDECACQYABakHdgsAAIAJBEGoQkAEgAigCWCIABEAgAigCXCAAEI0CCyACIAIpAoABNwIUIAIgAigCiAE2AhwgAkEBNgIQDAYLAkACQAJ/AkACQAJAIBqnIgBB/wFxQQFrDgIEAQALIAggDUsNAUEPIQBB2KjAAAwCCyACQYABaiAOIAggDRCbASACQryqwIDQADcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQZGbwAAgAkHYAGoQkAEgAigCgAEiAEUNAyACKAKEASAAEI0CDAMLQQVBDyANIA5qLQAAQdsARiIDGyEAQeeowABB2KjAACADGwshAyACIAA2AhQgAiADNgIQIAJBgAFqIA4gCCANEJsBIAIgAkGAAWqtQoCAgIDAAIQ3A2AgAiACQRBqrUKAgICAIIQ3A1ggAkHMAGpBpp3AACACQdgAahCQASACKAKAASIARQ0BIAIoAoQBIAAQjQIMAQsgAkGAAWogDiAIIA0gGkIgiKdqEJsBIAIgAEEGdkH8B3EiAEHEnsEAaigCADYCFCACIAAoAqCeQTYCECACIAJBEGqtQoCAgIAghDcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQdWJwAAgAkHYAGoQkAEgAigCgAEiAEUNACACKAKEASAAEI0CCyACIAIoAlQ2AhwgAiACKQJMNwIUIAJBATYCEAwFCyACIAM2AjggAiAaNwMwIAJB8ABqIAJBMGoQZCACKAJwDQIgAigCfCEDIAIoAnghASACKAJ0IRIgE0GAgICAeEYEQCADIQQgASEVIBIhEyANIREMAgsCQCADIARGBEBBACEFQX8hDANAIAQgDEEBaiIMRg0CAkAgBSAVaiIAQQhqKAIAIgkgASAFaiIDQQhqKAIARw0AIABBBGooAgAgA0EEaigCACAJEJ0CDQAgAEEUaigCACIJIANBFGooAgBHDQAgAEEQaigCACADQRBqKAIAIAkQnQINACAFQRxqIQUgAEEZai0AAEEAIABBGGotAAAbQf8BcSADQRlqLQAAQQAgA0EYai0AABtB/wFxRg0BCwsgBCEDCyACQcwAaiAOIAggERCbASACQYABaiAOIAggDRCbASACIAJBgAFqrUKAgICAwACENwNgIAIgAkHMAGqtQoCAgIDAAIQ3A1ggAkEUakGogsAAIAJB2ABqEJABIAJBATYCECACKAKAASIABEAgAigChAEgABCNAgsgAigCTCIABEAgAigCUCAAEI0CCyADBEAgASEAA0AgACgCACIFBEAgAEEEaigCACAFEI0CCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQjQILIABBHGohACADQQFrIgMNAAsLIBJFDQUgASASQRxsEI0CDAULIAQEQCABIQAgBCEDA0AgACgCACIFBEAgAEEEaigCACAFEI0CCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQjQILIABBHGohACADQQFrIgMNAAsLIBJFDQEgASASQRxsEI0CDAELIAVBgICAgHhGDQAgAwRAIAwhAANAIAAQ4AEgAEEQaiEAIANBAWsiAw0ACwsgBUUNACAMIAVBBHQQjQILIAcgF0cNAQwDCwsgAiAWKAIINgKMASACIBYpAgA3AoQBIAIgDTYCgAEgAkEQaiAOIAggDRCbASACIAJBEGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqEJABIAIoAhAiAARAIAIoAhQgABCNAgsgAigChAEiAARAIAIoAogBIAAQjQILIBYgAigCVDYCCCAWIAIpAkw3AgAgAkEBNgJwIAJBATYCECACIAIoAnw2AhwgAiACKQJ0NwIUCyACQSBqEMYBAkAgEEGAgICAeEYNACAGBEAgCyEAA0AgABDgASAAQRBqIQAgBkEBayIGDQALCyAQRQ0AIAsgEEEEdBCNAgsgE0GAgICAeEYNAiAEBEAgFSEAA0AgACgCACIDBEAgAEEEaigCACADEI0CCyAAQQxqKAIAIgMEQCAAQRBqKAIAIAMQjQILIABBHGohACAEQQFrIgQNAAsLIBNFDQIgFSATQRxsEI0CDAILIAJBIGoQxgEgE0GAgICAeEYEQCAQQYCAgIB4Rg0BIAIgBjYCSCACIAs2AkQgAiAQNgJAIAJBEGogAkFAaxBkIAIoAhBFDQIgAiACKAIcNgKMASACIAIpAhQ3AoQBIAIgGDYCgAEgAkEgaiAOIAggGBCbASACIAJBIGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqEJABIAIoAiAiAARAIAIoAiQgABCNAgsgAkEUaiEAIAIoAoQBIgMEQCACKAKIASADEI0CCyAAIAIoAlQ2AgggACACKQJMNwIAIAJBATYCEAwCCyACIBM2AhQgAkEANgIQIAIgFa0gBK1CIIaENwIYIBBBgICAgHhGDQEgBgRAIAshAANAIAAQ4AEgAEEQaiEAIAZBAWsiBg0ACwsgEEUNASALIBBBBHQQjQIMAQtBwwBBARDyAiIARQ0CIABBlajAAEHDAPwKAAAgAkHDADYCHCACIAA2AhggAkKBgICAsAg3AhALIAJBFGohACACKAIQBEAgD0EONgIQIA9ByKfAADYCDCAPIAAoAgg2AgggDyAAKQIANwIADAELIA9BgICAgHg2AgAgDyAAKAIINgIMIA8gACkCADcCBAsgAkGQAWokAAwBC0EBQcMAEPMCAAsgCigCGCEEIAooAhQhBiAKKAIQIQMCQCAKKAIMIgBBgICAgHhHBEAgCiAKKAIcNgIcIAogBDYCGCAKIAY2AhQgCiADNgIQIAogADYCDCAKQQxqEMcBIQFBASEHDAELIAogBiAEENABIAooAgQhASAKKAIAIQcgBARAIAYhAANAIAAoAgAiCwRAIABBBGooAgAgCxCNAgsgAEEMaigCACILBEAgAEEQaigCACALEI0CCyAAQRxqIQAgBEEBayIEDQALCyADRQ0AIAYgA0EcbBCNAgsgGQRAIA4gGRCNAgsgFCAHQQFxIgA2AgggFCABQQAgABs2AgQgFEEAIAEgABs2AgAgCkEgaiQAIBQoAgAgFCgCBCAUKAIIIQAgFEEQaiQAIAALlAQBDH8jAEEQayIFJAAQowEiAiAAJgEgAiEHEKMBIgIgASYBIAIhBiMAQTBrIgMkAAJAIAdBgAhPBEAgByICQYQISQ0BCyAHEJoDIQILIANBCGpB8OPAAEEDIAIQtgEgAygCDCEEAkACQAJAIAMoAghBAXENAAJAIARBA08EQEEMQQEQ8gIiAkUNASACQYCYwQAoAAA2AAggAkH4l8EAKQAANwAAIAJBDBD7AiEEIAJBDBCNAgwCCyAELQCduEAhCwJAIAZBgAhPBEAgBiICQYQISQ0BCyAGEJoDIQILIANBJGogAhBcIAMoAighBCADKAIkIgxBgICAgHhGDQECQCADKAIsIgpFDQAgCkHIAGwhAiAEIQgDQCACRSEJIAJFDQEgAkHIAGshAiAIQcUAaiENIAhByABqIQggDS0AAA0ACwsgAyAJOgAgIAMgCjYCHCADIAQ2AhggAyAMNgIUIAMgCzoAISADIANBFGpBgrjAABCyASADKAIAIQIgAygCBCEEIANBFGoQzQEgBkGECE8EQCAGEIECCyACQQFxIQIgB0GECEkNAwwCC0EBQQwQ8wIACyAGQYQITwRAIAYQgQILQQEhAiAHQYQISQ0BCyAHEIECCyAFIAI2AgggBSAEQQAgAhs2AgQgBUEAIAQgAhs2AgAgA0EwaiQAIAUoAgAgBSgCBCAFKAIIIQIgBUEQaiQAIAIL1AUCEH8CfiMAQRBrIgUkABCjASIDIAAmASADIQYQowEiAyABJgEgAyEEIwBBoAFrIgIkACACQfAAagJ/IAZBgAhPBEAgBiAGQYQISQ0BGgsgBhCaAwsQSiACKAJ0IQMCQAJAAkACQCACKAJwIgdBgICAgHhGBEAgAyEIDAELIAItAIkBIQogAi8BigEhDyACLQCIASENIAIoAoQBIRAgAigCgAEhCyACKAJ8IQkgAigCeCERIAJB8ABqAn8gBEGACE8EQCAEIARBhAhJDQEaCyAEEJoDCxBJIAIoAnghCCACKQNwIhJCAlINASAHBEAgAyAHEI0CCyAJRQ0AIAsgCRCNAgsgBEGECE8EQCAEEIECC0EBIQQgBkGECE8NAQwCCyACIAIpA4ABNwNgIAIgAigCiAE2AmggAiACKQKMATcDUCACIAIoApQBNgJYIAItAJgBIQ4CQCASQgFSDQAgDkEBcQ0AIAitIAI1AnxCIIaEIhIgCq1C/wGDQgAgDUEBcRtRIQxCASETCyACIAIoAmg2AjwgAiACKQNgNwI0IAIgAikDUDcDQCACIAIoAlg2AkggAiAPOwEyIAIgCjoAMSACIA06ADAgAiAQNgIsIAIgCzYCKCACIAk2AiQgAiARNgIgIAIgAzYCHCACIAc2AhggAiAMOgBNIAIgDkEBcToATCACIBI3AxAgAiATNwMIIAIgAkEIakGCuMAAEIoBIAIoAgAhCiACKAIEIQggBwRAIAMgBxCNAgsgCQRAIAsgCRCNAgsgAigCNCIDBEAgAigCOCADEI0CCyACKAJAIgNBAEoEQCACKAJEIAMQjQILIARBhAhPBEAgBBCBAgsgCkEBcSEEIAZBhAhJDQELIAYQgQILIAUgBDYCCCAFIAhBACAEGzYCBCAFQQAgCCAEGzYCACACQaABaiQAIAUoAgAgBSgCBCAFKAIIIQMgBUEQaiQAIAMLnGQEKH8HewZ+AnwjAEEQayIaJAAjAEFAaiIXJAAgAEUEQEHnjMEAQRsQwAMACyAAKAIABEBBgo3BAEHPABDAAwALIABBfzYCACAAQQhrIh0gHSgCAEEBaiIeNgIAAkAgHgRAIBcgHTYCECAXIAA2AgwgFyAAQQhqIgM2AghBACEeIBdBFGohHyMAQUBqIg0kACADKALwDSEVIAMoAvQNIgIgAygC6A0iCGsiBEEAIAIgBE8bIQQCQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAUEARyIhRQRAIAQgAygCrA5JDQELIANB0A1qIiUpAwBCACAIrX1SDRNBASAIIBVqIAIgCEkbIQIgBEEDSw0BIARBAU0NEyACLQAAIgRB/gFrDgIDAgoLIB9BgICAgHg2AgAMEwsCQCACLQAAIgQEQCAEQf8BRg0EIAItAAEhCCAEQQlrQf8BcUH2AE8NASACLQACIAhB/wFxcg0FIAItAANFDRAMBQsgAi0AAQ0GIAItAAIiBARAIARB/gFHDRMgAi0AA0H/AUcNEwwQCyACLQADQSByQfsARg0PDBILIARFDQQgBEH/AUcNAyAIQf8BcUH+AUcNAwwNCyACLQABQf4BRg0MDBALIAItAAFB/wFHDQ8MCgsgAi0AASIIQf4BRg0MCwJAIAhB/wFxDQAgAi0AAkUNACACLQADRQ0KCyAEQR9rDgoCDQ0NDQ0NDQ0DBQsgCEH/AXFFDQwLIAItAAINCyACLQADDQYMCwsgCEH/AXFBiwFGDQQMCgsgCEH/AXFBtQFHDQkgAi0AAkEvRw0JIAItAANB/QFHDQlBEyEIQartwAAhFUEEIQJBve3AAAwICyAEQR9GDQEMCAsgBEHQAEcEQCAEQf4BRw0IIAhB/wFxQf8BRg0DDAgLIAhB/wFxQcsARw0HIAItAAJBA0cNByACLQADQQRHDQdBECEIQc7twAAhFUENIQJBwe3AAAwGCyACLQABQYsBRw0GC0ETIQhBqu3AACEVQQQhAkGm7cAADAQLQRAhCEGG7cAAIRVBCCECQZ7twAAMAwtBECEIQYbtwAAhFUEIIQJBlu3AAAwCC0EQIQhBhu3AACEVQQYhAkGA7cAADAELQQhBBiACLQADIAItAAJyIgQbIQJBECEIQYbtwAAhFUGW7cAAQYDtwAAgBBsLIQQgDSACNgIEIA0gBDYCACANIAg2AgwgDSAVNgIIIA0gDUEIaq1CgICAgCCENwMYIA0gDa1CgICAgCCENwMQIA1BIGpBmYfAACANQRBqEJABIA1BFDYCMCANQd7twAA2AiwgDSgCIEGAgICAeEYNACAfIA0oAjA2AhAgHyAN/QACIP0LAgAMAQsgA0GgC2ohJiADQRhqIQsgA0GADWohJyADQbAMaiEiIANBiA5qISggDUEwaiEgA0AgBCEQIAIhBQJAAkADQCADKQMAQgVSBEBBACEHIwBBEGsiFCQAAkAgAykDACIxQgVRBEAgAygC9A0iESADKALoDSIOayICQQAgAiARTRshEwwBC0EBIAMoAugNIg4gAygC8A1qIAMoAvQNIhEgDkkbIQQgESAOayICQQAgAiARTRshEwJ/AkACQAJAIDFCAlEEQCAOIBFPDQUCQCATQQ9NBEAgDiARIA4gEUkbIQkgBCECA0AgAi0AAEEKRg0CIAJBAWohAiARIAlBAWoiCUcNAAsMBwsgBP0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIgIEQCAEIAJoaiAEawwGCyAEIBNqIQggBEEQIARBD3EiAWsiCWohAgJAAkAgE0HAAEkNACAJIBNBQGpLDQAgCEFAaiEGIAQgAWtBIGohAgNAIAL9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SMiKiACQRBrIgn9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SMiLP1QIAJBEGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SMiL/1QIAJBIGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SMiK/1Q/WQNAiACQUBrIQIgCUFAayAGTQ0ACyACQRBrIQILIAIgCEEQayIJSw0FA0AgAv0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIgZFBEAgCSACQRBqIgJPDQEMBwsLIAIgBmhqIARrDAYLICz9ZCIHDQMgKv1kIgcNAiACICv9ZGhqQSBqIARrIC/9ZCIHRQ0FGiACIAdoakEQaiECCyACIARrDAQLIA4gEU8NBCADKQMIITQDQCA0ITMgMachCSAEIAdqLQAAIQICQAJAAkACQCADAn4CQAJAAkACQCAxQgJaBEAgCUECayIGQQFHDQELIAJBCkcNAUIAITQgA0IANwMIQgEhMSADQgE3AwAMCAtBACEJIAJBCkYNBSAGQQJGDQEMBwsgCUEBcUUNBSACQQlrIglBF0sNA0EBIAl0QZGAgARxRQ0DDAELAkAgAy0AEUUEQCADLQAQIQYgAkEiRgRAIAMgBkF/c0EBcToAEAwICyAGQQFxDQECQAJAIDNQBEBCACE0IAJB2wBrDiMFCggKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgUKAQILIAJB2wBrDiMECQAJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQQJAAkLIDMgM0IAUq19DAQLIAJBLEcNBwwFCyADQQA6ABEMBgsgAyACQdwARjoAEQwFCyAzQgF8CyI0NwMIDAMLAkAgAkHdAEcEQCACQf0ARwRAIAMpAxAhMQwCCyAzIAMpAxAiMVINAUEBIQkMAgsgMyADKQMQIjFSDQBBASEJDAELIDEgM1QNAUEAIQkLIAcgCWoMBgtCACExIANCADcDACAzITQLIBMgB0EBaiIHRw0AC0EAIQcMBAsgAiAHaGogBGsMAgsgAiAHaGpBEGsgBGsMAQsgAiAITw0BIAhBEGsiAv0AAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kIglFDQEgAiAJaGogBGsLIRNBASEHCyAUIANB0A1qIBMQRyAUKQMAITEgFCkDCCE0IAMgDiATaiICNgLoDSADIDQ3A+ANIAMgMTcD2A0CQCAHRQ0AIANCBTcDACADLQCADkEERg0AIAMpA/gNIDFSDQAgAiARTw0AIAMoAvANIAJqLQAAQQpHDQAgA0EEOgCADgsgFEEQaiQAIAcNAQwDCyADKAL0DSIEIAMoAugNIgJNDQIgBCACayIIQQAgBCAITxshCCADLQCADiEVAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkBBASADKALwDSACaiACIARLGyIBLQAAIgRBCWsOJAsBDAwLDAwMDAwMDAwMDAwMDAwMDAwMCwwMDAwMDAwMDAwMAgALAkAgBEHbAGsOAwQMBQALIARB7wFGDQIMCwsgAyADKQPYDUIBfDcD2A0gAyADKQPQDSACrXxCAXw3A+ANDAkLIBVBAmsOAgMICgsgCEEDSQ0IIAEvAABB7/cCcyABQQJqLQAAQb8Bc3INCCADIAMpA+ANQgN8NwPgDSACQQJqIQIMBwsgFUECaw4DCQMCCAsgFUEBaw4EAwQEBwQLIANBAToAgA4MBAsgA0EAOgCADiADIAMpA9gNNwP4DQwDCyADKQPgDSADKQPQDSACrXxSDQQgA0EEOgCADgwHCyADQajswABBFBCpAQwGCyADQQQ6AIAOCyADIAJBAWo2AugNDAQLIBVBAkYNAQsgA0IANwOwDSADQgA3A5gNIANCADcDgA0gA0IANwPgDCADQgA3A8gMIANCADcDsAwgDUEAOgA0IA1BADYCMCANQQA6ACAgDUGQgIAgIAggCEGQgIAgTxsiDDYCLCANIAE2AiggISAIQZGAgCBJcSEHAkAgAS0AACICQSBNBH8gDUEgahCVAgUgAgtB/wFxQfsARgRAICggDUEgaiAiICdBARAtDQEMAwsgDUEgakEBEEJFDQILIA0pAyAiMkIgiKchBCAypyECDAMLIANBvOzAAEEpEKkBDAELC0EAIQRBBCECIAwgDSgCMCIUSQ0AIBRBgICAIEsNACANLQA0IRsgAy0AgA4hHAJAAkAgFEHAAE8EQCABIQJBACEG/QwAAAAAAAAAAAAAAAAAAAAAITD9DAAAAAAAAAAAAAAAAAAAAAAhKyMAQUBqIQkgFCIIQcD///8HcSEOAkADQCAGIA5PBED9DAAAAAAAAAAAAAAAAAAAAAAhLCAOIQYMAgsgAiAGaiEKIAZBQGshBiAK/QAAACIqIApBMGr9AAAAIiz9UCAKQRBq/QAAACIt/VAgCkEgav0AAAAiLv1Q/Qz//////////////////////Sf9Yw0ACyAqIC39DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAqIC39DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgKiAt/Q0PEBESExQVFhcYGRobHB0eIi9BBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLUEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLIC/9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf0MAAAAAAAAAAAAAAAAAAAAACAq/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/Sj9DAAAAAAAAAAAAAAAAAAAAAAgKv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSf0MAAAAAAAAAAAAAAAAAAAAACAq/Q0PEBESExQVFhcYGRobHB0eIi9BBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgKkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLIC/9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QIC0gLv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC0gLv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAtIC79DQ8QERITFBUWFxgZGhscHR4iKkEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAuQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgKv0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLiAs/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLiAs/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC4gLP0NDxAREhMUFRYXGBkaGxwdHiIqQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBICxBBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAq/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCEwICz9DP/////////////////v37/9cyErIAYgDk8NAANAAkAgAiAGaiIKQRBq/QAAACIqIAr9AAAAIi39UCAKQSBq/QAAACIu/VAgCkEwav0AAAAiL/1Q/Qz//////////////////////Sf9Y0UEQCAsIC39DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAsIC39DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLCAt/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLUEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79USAtICr9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAtICr9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLSAq/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgKkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QICogLv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICogLv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAqIC79DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAuQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLiAv/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLiAv/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC4gL/0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC9BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCEqIC/9DP/////////////////v37/9cyErIC8hLAwBCyArISoLIDAgKv1QITAgBkFAayIGIA5JDQALCwJAIAYgCE8NACAJ/QwAAAAAAAAAAAAAAAAAAAAA/QsEMCAJ/QwAAAAAAAAAAAAAAAAAAAAA/QsEICAJ/QwAAAAAAAAAAAAAAAAAAAAA/QsEECAJ/QwAAAAAAAAAAAAAAAAAAAAA/QsEACACIAZqIQ4gCSECIAggBmsiD0EgTwRAIAIgDv0AABD9CwQQIAIgDv0AAAD9CwQAIA9BIGshDyAOQSBqIQ4gAkEgaiECCyAPQRBPBEAgAiAO/QAAAP0LAAAgD0EQayEPIA5BEGohDiACQRBqIQILIA9BCE8EQCACIA4pAAA3AAAgD0EIayEPIA5BCGohDiACQQhqIQILAkAgD0UNAAJAIA9BEEkEQCAPIQggDiEGIAIhCgwBCyAPQQ9xIQggAiAPQXBxIhFqIQogDiARaiEGIBEhEwNAIAIgDv0AAAD9CwAAIA5BEGohDiACQRBqIQIgE0EQayITDQALIA8gEUYNAQsDQCAKIAYtAAA6AAAgCkEBaiEKIAZBAWohBiAIQQFrIggNAAsLIAn9AAQQIiogCf0ABAAiLf1QIAn9AAQgIi79UCAJ/QAEMCIv/VD9DP/////////////////////9J/1jRQRAIC/9DP/////////////////v37/9cyErIDAgLCAt/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLCAt/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICwgLf0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC1BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VEgLSAq/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLSAq/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC0gKv0NDxAREhMUFRYXGBkaGxwdHiItQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBICpBBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAt/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAqIC79DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAqIC79DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgKiAu/Q0PEBESExQVFhcYGRobHB0eIipBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICr9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QIC4gL/0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC4gL/0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAuIC/9DQ8QERITFBUWFxgZGhscHR4iKkEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAvQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgKv0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VD9UCEwDAELIDAgK/1QITALICsgMP1Q/VNFDQEMAgsgDUEgaiABIBQQbCANKAIgDQELIAwgFGshCCABIBRqIRVBACECAn8CfwJAAkACQAJAAkAgDCAURg0AA0AgAiAVai0AAEEJayIEQRdLDQFBASAEdEGRgIAEcUUNASAIIAJBAWoiAkcNAAsMAQsgAiAISQ0BCyAHDQFBACEIQQAMBAsgAiAVai0AACIEQQpGDQACQAJAAkAgHEH/AXFBBEYEQCAEQdsARg0BIARB+wBGDQMgBEHvAUYNAgwFCyAEQSxGDQMgBEHdAEYNA0GABiEIIAIgFGoMBQsgG0EBcSEEQQEhGyAERQ0DDAILIBtBAXEhBEEBIRsgBEUNAgwBCyAbQQFxIQRBASEbIARFDQELIAMpA9ANIAM1AugNfCEzIAMpA9gKITUgAykD2A0hNEEAIQ4DQCAOIgJB0ABqIQ4gAiAiaiIjQcwAaiEpICNByABqIQ9BACEVA0AgIyAVLQCduEAiCEEYbGoiAikDACEyQoKAgAghMQJAAkACQAJAIAhBAWsOAgABAgsgMkICg1ANAkLgACExDAELIDJCAoNQDQFCBCExCyAxIDKDUA0AIAIoAgwhBCACKAIQIQIgDSAUNgIkIA0gATYCICALIAggBCACIA1BIGpBjOzAABAyIQkgAyADKQPYCkIBfDcD2AoCQAJAAkAgCEEBaw4CAQIACyADKAKUCyERIAMoApgLIQIgIEGk7MAALQAAOgAEICBBoOzAACgCADYCACANQgA3AjggAkUNASACQQxsIRwgAykDUCExQQAhAiAgIQQDQCACQTxGDQICQCAxIAQxAAAiMohCAYNQDQAgAiARaiIQQQhqIgooAgAiDCALIDJCP4OnQQR0aisDSPwDIgdNBEAgCiAMIAdBAWoiBUkEQCAFIAxrIgUgECgCACAMa0sEQCAQIAwgBUEIQQgQ3AEgCigCACEMCyAQQQRqKAIAIhMgDEEDdGohCiAFQQJPBH8gBUEDdEEIayIGBEAgCkEAIAb8CwALIAUgDGoiBUEBayEMIBMgBUEDdGpBCGsFIAoLQgA3AwAgDEEBaiEFCyAFNgIAIAUgB00NAQsgEEEEaigCACAHQQN0aiIMIAwpAwBCAXw3AwALIARBAWohBCAcIAJBDGoiAkcNAAsMAQtCACEyAkAgAykDUCIxQiCDUA0AIAMrA7AB/AMiAkEESw0AIAJFrSEyCwJAIDFCEINQDQAgAysDoAH8AyICQQ1LDQAgJiACLQC0uEBBA3RqIgIgAikDAEIBfDcDAAsgAyADKQOQDCAyfDcDkAwgAyADKQOYDEIBfDcDmAwLIAkgAygCoAxBgICAgHhGcQ0AIA8oAgAhCSApKAIAIQogNCEyIDMhMUEAIQX9DAAAAAAAAAAAAAAAAAAAAAAhK0EAIRgjAEFAaiIZJAACQEEBIAEiESAJIBQiEEsiBhsiAiACQQAgCSAGGyIWaiISTw0AIBZBD00EQCAWQQRPBEACeyAC/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U4iKyAWQQxxIgZBBEYNABogKyACQQRq/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEiKyAGQQhGDQAaICsgAkEIav1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BCyIrICsgK/0NCAkKCwwNDg8AAQIDAAECA/2uASIrICsgK/0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEFIAYgFkYNAiACIAZqIQILA0AgBSACLQAAQQpGaiEFIAJBAWoiAiASRw0ACwwBC0EAIQYCQAJAIAJBcHFBEGoiBSACQQFqIgQgBCAFSRsgAmsiB0EESQRAIAIhBAwBCyACIAdBfHEiE2ohBCATIQYDQCArIAL9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASErIAJBBGohAiAGQQRrIgYNAAsgKyArICv9DQgJCgsMDQ4PAAECAwABAgP9rgEiKyArICv9DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhBiAHIBNGDQELA0AgBiAELQAAQQpGaiEGIARBAWoiBCAFSQ0ACwsCQCAWQcAASQ0AIAUgEkFAaiICSw0AA0AgBUEwav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAFQSBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAVBEGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBf0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAGampqaiEGIAVBQGsiBSACTQ0ACwsgEkEQayICIAVPBEADQCAF/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAZqIQYgBUEQaiIFIAJNDQALC0EAIQQCQCAFIBJPDQACQCASIAVrIhZBBEkEQCAFIQIMAQsgBSAWQXxxIgdqIQL9DAAAAAAAAAAAAAAAAAAAAAAhKyAHIQQDQCArIAX9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASErIAVBBGohBSAEQQRrIgQNAAsgKyArICv9DQgJCgsMDQ4PAAECAwABAgP9rgEiKyArICv9DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhBCAHIBZGDQELA0AgBCACLQAAQQpGaiEEIAJBAWoiAiASRw0ACwsgBCAGaiEFCyAyIAWtfCEyAkAgCygCCEUNACALIAspA8gKQgF8NwPICiAZQSZqIAspAR43AQAgGUEYaiIWIAv9AAIQ/QsCACALQewKaiEHQQAhBkEAIQIDQCACIBZqIQRBACEFAkADQCACIAVqIhJBFkYNASAEIAVqLQAARQRAIAYgBUEBaiIFakEWRg0CDAELCyAFIAZqIgZBFWshEwJAIAsoAvQKIgUgBkH268AAai0AACIETQRAIAQgBWtBAWoiAiALKALsCiAFa0sEQCAHIAUgAkEIQQgQ3AEgCygC9AohBQsgCygC8AoiHCAFQQN0aiEkIAJBAk8EfyACQQN0QQhrIgwEQCAkQQAgDPwLAAsgAiAFaiICQQFrIQUgHCACQQN0akEIawUgJAtCADcDACALIAVBAWo2AvQKIAQgBUsNAQsgCygC8AogBEEDdGoiBSAFKQMAQgF8NwMACyASQQFqIQIgBkEBaiEGQQEgBHQgGHIhGCATDQELCyALKALoCiIFIAsoApQMTw0AIBkgEDYCPCAZIBE2AjggGUEIaiALIBlBOGpBjOzAABAzIAsoAuAKIAVGBEAgC0HgCmoQ+wELIAsgBUEBajYC6AogCygC5AogBUEYbGoiBSAyNwMAIAUgGSkDCDcDCCAFIBkoAhA2AhALIAsoAogMIgVBgICAgHhHBEAgCEECdEH8B3EiAigC/J1BIQYgAigC8J1BIQQgMrohNyAFIAsoApAMIhFGBEAjAEEQayIMJAAgDEEEaiALQYgMaiITKAIAIgUgEygCBEEEIAVBAXQiBSAFQQRNGyIFQQhBCBDdASAMKAIEQQFGBEAgDCgCCCAMKAIMEPMCAAsgDCgCCCECIBMgBTYCACATIAI2AgQgDEEQaiQAIAsoAogMIQULIAsgEUEBaiICNgKQDCALKAKMDCIWIBFBA3RqIDc5AwAgMSAQrXy6ITcgMSAKrXy6ITggBSACa0EDTQRAIAtBiAxqIAJBBEEIQQgQ3AEgCygCiAwhBSALKAKMDCEWIAsoApAMIQILIAsgAkEEaiISNgKQDCAWIAJBA3RqIgIgNzkDGCACIDG6OQMQIAIgODkDCCACIDEgCa18ujkDACAIQf8BcbghNyAYuCE4IAUgEmtBAU0EQCALQYgMaiASQQJBCEEIENwBIAsoAowMIRYgCygCkAwhEgsgFiASQQN0aiIFIDg5AwggBSA3OQMAIAsgEkECaiISNgKQDCALKAKIDCASayAGSQRAIAtBiAxqIBIgBkEIQQgQ3AEgCygCkAwhEgsgEUEMaiEJIAsoAowMIhggEkEDdGohAiALKQM4ITJBACEFA0AgAiAyIAQgBWoxAAAiMYhCAYNQBHxEAAAAAAAA8L8FIAsgMUI/g6dBBHRqKwNI/AO4CzkDACACQQhqIQIgBiAFQQFqIgVHDQALIAsgBSASaiIQNgKQDCALIAkgEEsEfyAQIQkgESASayIWIAVrQQxqIgIgCygCiAwgEmsgBWtLBEAgC0GIDGogCSACQQhBCBDcASALKAKMDCEYIAsoApAMIQkLIBggCUEDdGohBAJAIAJBAkkEQCAEIQIMAQtBASEYAkACQCARIAYgEmprQQtqIhJBAkkEQCAEIQIMAQsgEkEBciEYIAQgEkF+cSIIQQN0aiECIAghBgNAIAT9DAAAAAAAAPC/AAAAAAAA8L/9CwMAIARBEGohBCAGQQJrIgYNAAsgCCASRg0BCyAQQQFrIQQgESAYa0ELaiEGA0AgAkKAgICAgICA+L9/NwMAIAJBCGohAiAEIAZBAWsiBkcNAAsLIAkgFmogBWtBC2ohCQsgAkKAgICAgICA+L9/NwMAIAlBAWoFIAkLNgKQDAsgGUFAayQACyAVQQFqIhVBA0cNAAsgDkGgAUcNAAsgAyADKQPwCiADKQPYCiA1Ua18NwPwCiAbQQFxBEAgDUEgaiAlIBQQRyADIA39AAMg/QsD2A0LIAMgAygC6A0gFGo2AugNIAMtAIAOQQJNBEAgA0ECOgCADgsgASECIBQhBAwGCyAVLQAAQQ1GBEBBACEIQQUMAgtBgBAhCCACIBRqCyEEQQELIQIgAiAFQYCAfHFyIAhyIQIMAQtBAyECIBAhBAsgDSAENgIUIA0gAjYCECAMIQFCACE0IwBBIGsiECQAAn8CQAJAAkAgDUEQaiIGLQAAIghBAksNAAJ/AkACQCAIQQFrDgIBAwALIAdBAXMMAQsgBw0BIAYoAgRBBGogAU8LIQcgAUGPgIAgTQRAQQAgBw0EGgsgBw0BCyAQIAYpAgA3AwAMAQsgEEEEOgAAC0EAIQggA0HQDWohAQJAIAMoAvQNIgYgAygC6A0iB2siFEEAIAYgFE8bIhRBAU0NAEEBIAMoAvANIAdqIAYgB0kbIgYtAAEiB0EKRwRAIBRBAkYNASAHQQ1HDQEgBi0AAkEKRw0BCyAGLQAAQdsAa0HfAXFFIQgLIBAgCDoADiAQIAMtAIAOQQRHOgAPIAMpA9gNITMgAyADKQPoCkIBfDcD6AogECABNgIUIAMoAqwMIQEgAygCgAshBiAQIBBBD2o2AhwgECAQQQ5qNgIYIBAgEDYCEAJAAkACQAJAIAEgBksEQEEcQQQQ8gIiCEUNAiAIQQxqIQwjAEFAaiIKJAACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQCAQQRBqIg8oAgApAgAiMqdB/wFxIgdBAmtBACAHQQJLG0EBaw4DBwEIAAsgB0EBaw4CAQIDCyAKQoinwIDQADcDKCAMQYKfwAAgCkEoahCQAQwJCyAPKAIMLQAAIQ4gDygCCC0AACEUIApBKGogDygCBCIHIDJCIIgiNqciDxBHIAogCikDKCI1NwMIIAogBygCGCIFrSA2IAcpAwB8fEIBfCI2IAopAzB9IjFCACAxIDZYGzcDEEEBQQEgBSAHKAIgaiAHKAIkIgkgBUkbIA9qIAkgBWsiBUEAIAUgCU0bIgUgD0kbIREgBSAPTSIBDQIgES0AAA0CQSghCUHh6cAADAMLIApCvKrAgNAANwMoIAxBwZvAACAKQShqEJABDAcLQS1BARDyAiIHRQ0JIAxBLTYCCCAMIAc2AgQgDEEtNgIAIAdB2enAACkAADcAJSAHQdTpwAApAAA3ACAgB0HE6cAA/QAAAP0LABAgB0G06cAA/QAAAP0LAAAMBgsgMkIIiKdB/wFxQQJ0IhMoAsSeQSEJIBMoAqCeQQshEyAKIAk2AhwgCiATNgIYIBRBAXENAgJAIDUgBykDCFYNAAJAIAENACARLQAAQQpGDQEgBSAPayIHQQAgBSAHTxtBAkkNACARLwAAQY0URg0BCyAKQSBBACAOQQFxIgcbNgIkIApBierAAEEBIAcbNgIgIAogCkEgaq1CgICAgCCENwM4IAogCkEQaq1CgICAgJABhDcDMCAKIApBGGqtQoCAgIAghDcDKEEBIQcCQAJAIApBKGoiD0EBcQRAAkAgD0EBdiIPRQ0AIA9BARDyAiIHRQ0CIA9FDQAgB0GcgMAAIA/8CgAACyAMIA82AgggDCAHNgIEIAwgDzYCAAwCCyAMQZyAwAAgDxCQAQwBC0EBIA8Q8wIACwwFC0EtQQEQ8gIiB0UNAyAMQS02AgggDCAHNgIEIAxBLTYCACAHQdnpwAApAAA3ACUgB0HU6cAAKQAANwAgIAdBxOnAAP0AAAD9CwAQIAdBtOnAAP0AAAD9CwAADAQLQcUAQQEQ8gIiB0UNBSAHQanqwABBxQD8CgAAIAxBxQA2AgggDCAHNgIEIAxBxQA2AgAMAwtBN0EBEPICIgdFDQMgDEE3NgIIIAwgBzYCBCAMQTc2AgAgB0Gd68AAKQAANwAvIAdBjuvAAP0AAAD9CwAgIAdB/urAAP0AAAD9CwAQIAdB7urAAP0AAAD9CwAADAILIAogCkEQaq1CgICAgJABhDcDOCAKIApBCGqtQoCAgICQAYQ3AzAgCiAKQRhqrUKAgICAIIQ3AyggDEHIg8AAIApBKGoQkAEMAQtBAUEtEPMCAAsgCkFAayQADAMLQQFBNxDzAgALQQFBxQAQ8wIAC0EBQS0Q8wIACyAIQRQ6ABggCEEANgIIIAhCgICAgMAANwIAIAMoAvgKIAZGBEAgA0H4CmoQ+wELIAMgBkEBajYCgAsgAygC/AogBkEYbGoiBkEBNgIQIAYgCDYCDCAGQQE2AgggBiAzNwMAIBAtAA5FDQEMAwsgCA0CC0ICITQCQAJAAkACQCAQLQAAIgZBAmtBACAGQQJLGw4DAAECBgsgBkECRw0FIBAtAA9BAXENAgwFCyAQLQAPDQEMBAsgEC0AD0EBRw0DC0IEITRCACEzDAILQQRBHBDCAwALIAMpA9ANIAM1AugNfCADKQPgDX0hMwsgAyAzNwMQIANCADcDCCADIDQ3AwAgAy0AgA5BA0kEQCADQQM6AIAOC0EBCyEIIBBBIGokACAIDQELCyADQZCAgCAgAygC9A0iAiADKALoDSIIayIEQQAgAiAETxtBAXQiAiACQZCAgCBPGzYCrA4CQAJAICFFDQAgAy0AgA5BAksNACADKQP4DSEyIAMgAykD6ApCAXw3A+gKIA0gMjcDECADKAKACyIEIAMoAqwMTw0AIAMpA9ANITIgAykD4A0hMSADKQPYDSEzQRxBBBDyAiICRQ0BIDMgMiAIrXwgMVGtfSEyIA0gDUEQaq1CgICAgJABhDcDICACQQxqQY6cwAAgDUEgahCQASACQRQ6ABggAkEANgIIIAJCgICAgMAANwIAIAMoAvgKIARGBEAgA0H4CmoQ+wELIAMgBEEBajYCgAsgAygC/AogBEEYbGoiBEEBNgIQIAQgAjYCDCAEQQE2AgggBCAyNwMACyAfQYCAgIB4NgIADAELQQRBHBDCAwALIA1BQGskAAJ8IBcoAhQiAUGAgICAeEcEQCAXIBcoAiQ2AjggFyAX/QACFP0LAyggF0EoahDHASEeRAAAAAAAAAAADAELIAApA+AKugshNyAAIAAoAgBBAWo2AgAgHSAdKAIAQQFrIgA2AgAgAEUEQCAXQRBqELMCCyAaIB42AgggGiA3OQMAIBogAUGAgICAeEc2AgwgF0FAayQADAELAAsgGisDACAaKAIIIBooAgwhACAaQRBqJAAgAAuJBAIIfwh+IwBBEGsiBSQAIwBB0AFrIgIkACACQRBqQQBBgAH8CwBBAiEDIAEiCUECdCEIAn8CQCABBEAgCCEBIAAhAwNAAkAgBEHgAU8EQCADNQIAIQsMAQsgAkEQaiAEQQR2LQC0uEBBA3RqIgYgAzUCACILIAYpAwB8NwMACyADQQRqIQMgCiALfCEKQgAgCyAEQQ9xGyANfCENIARBAWohBCABQQRrIgENAAsMAQtBAAwBCyACKQNYIhEgAikDUCIMfCELIAIpA3ghDiACKQNwIQ8gAikDaCEQIApQBEBBAiEDQgAhCkEAIQRBACEGQQAMAQtBAEEBQQIgCiALURsgCiAMUSIHGyEDIAxCAFIgCiAMVnEhBiAKIA1RIQQgC1ALIQEgAiAEOgDNASACIAE6AMsBIAIgBjoAygEgAiAHOgDJASACIBE3A5gBIAIgDDcDkAEgAiADOgDIASACIAo3A8ABIAIgCiALUjoAzAEgAiAQNwOoASACIA83A7ABIAIgDjcDuAEgAiAKIAsgEHwgD3wgDnx9NwOgASACQQhqIAJBkAFqEHMgAigCDCEEIAIoAgghAyAJBEAgACAIEI0CCyAFIANBAXEiAzYCCCAFIARBACADGzYCBCAFQQAgBCADGzYCACACQdABaiQAIAUoAgAgBSgCBCAFKAIIIQAgBUEQaiQAIAAL0x4CEn8EfiMAQRBrIg0kABCjASIOIAAmASABIQMjAEHQAWsiAiQAAkAgDkGACE8EQCAOIgFBhAhJDQELIA4QmgMhAQsgAiABNgKYASANAn8CQAJAIAJBmAFqEKADRQRAIAJBmAFqIAJBzwFqQeCPwQAQjwEhBCABQYQISQ0BIAEQgQIMAQtB+PTAACEQIAJB+PTAADYCqAEgAiABNgKsASACQQA2ApwBIAJBrAFqIQtB0PTAACEBQgIhFEEDIQxBAyEGQYGAgIB4IQlBgYCAgHghCANAAkAgAiABQQhqIgQ2AqQBIAIgASgCACABQQRqIg8oAgAQciIHNgLEASACIAsgAkHEAWoQnAMiBTYCsAECfwJAAkACQCACQbABahCjAwRAIAJBxAFqIAsQiQNFDQELAkAgAigCnAFFDQAgAigCoAEiBEGECEkNACAEEIECCyACIAU2AqABIAJBATYCnAEgASgCACEBAkACQAJAAkAgDygCAEEGaw4GAQYAAwYFBgsgASkAAELl8KWjt+ibsuUAUg0BQQAMBgsgASgAAEHz0p3zBnMgAUEEai8AAEHh2AFzcg0EQQEMBQsgASkAAEL00rWrxuzTuvQAUg0DQQIMBAsgASkAAELjwrmb1oybtuUAhSABQQhqMQAAQuQAhYRCAFINAkEEDAMLIAVBhAhPBEAgBRCBAgsgB0GECE8EQCAHEIECCyAQIAQiAUcNBAwDC0EDIAEpAABC7MLV87aM2qLyAIUgAUEDaikAAELuxqGrpM7ct/IAhYRQDQEaC0EFCyEEIAdBhAhPBEAgBxCBAgsCQAJAAkACQAJAAkACQAJAAkACQCAEDgUBAgMEBQALIAJBADYCnAEgBUGECEkNCCAFEIECDAgLIBRCAlIEQEGYpMAAQQgQpAIhBAwFCyACQbABaiACQZwBahCRASACKQOwASIUQgJRBEAgAigCuAEhBAwFCyACKQO4ASEXDAcLIAlBgYCAgHhHBEBBrqTAAEEGEKQCIQQMBAsgAkGwAWogAkGcAWoQxQEgAigCtAEhBCACKAKwASIJQYGAgIB4RgRAQYGAgIB4IQkMBAsgAigCuAEhEiAEIREMBgsgDEH/AXFBA0cEQEGmpMAAQQgQpAIhBAwDCyACQQA2ApwBIAIgBTYCxAEgAkHEAWoQrQJFBEAgAiAFNgKwASACQbABahDxAkH/AXEiDEECRgRAIAJBsAFqIAJBzwFqQZCPwQAQjwEhBAsgBUGECE8EQCAFEIECCyAMQQJHDQYMAwtBAiEMIAVBhAhJDQUgBRCBAgwFCyAIQYGAgIB4RwRAQaLRwABBCxCkAiEEIAhBgICAgHhyQYCAgIB4Rw0DDAQLIAJBsAFqIAJBnAFqEMUBIAIoArQBIQogAigCsAEiCEGBgICAeEYEQCAKIQQMBAsgAigCuAEhEwwECyAGQf8BcUEDRwRAQcX0wABBCRCkAiEEDAELIAJBADYCnAEgAiAFNgLEASACQcQBahCtAkUEQCACIAU2ArABIAJBsAFqEPECQf8BcSIGQQJGBEAgAkGwAWogAkHPAWpBkI/BABCPASEECyAFQYQITwRAIAUQgQILIAZBAkcNBAwBC0ECIQYgBUGECEkNAyAFEIECDAMLIAhBgoCAgHhIDQEgCEUNAQsgCiAIEI0CCwJAIAlBgoCAgHhIDQAgCUUNACARIAkQjQILIAIoAqwBIgFBhAhPBEAgARCBAgsgAigCnAFFDQMgAigCoAEiAUGECEkNAyABEIECDAMLIAIoAqQBIgEgAigCqAEiEEcNAQsLIAhBgYCAgHhGIQEgCUGBgICAeEYhBCAUQgJRIQUgBkH/AXFBA0YhByAMQf8BcUEDRiELIBOtQiCGIRUgCq0hFiACKAKsASIPQYQITwRAIA8QgQILQYCAgIB4IAggARshAUGAgICAeCAJIAQbIQRCACAUIAUbIRRBAiAGIAcbIQVBAiAMIAsbIQcgFSAWhCEVIBGtIBKtQiCGhCEWAkAgAigCnAFFDQAgAigCoAEiC0GECEkNACALEIECCyACIAU6AJEBIAIgBzoAkAEgAiAVNwOIASACIAE2AoQBIAIgFjcCfCACIAQ2AnggAiAXNwNwIAIgFDcDaCACQTxqIQEgA0EARyEEIwBBkAFrIgMkAAJAAkACQAJAAkACQAJAAkAgAkHoAGoiBSgCHEGAgICAeEcEQCADIAVBHGoiBCgCCDYCECADIAQpAgA3AwhBGkEBEPICIgRFDQEgBEG09cAALwAAOwAYIARBrPXAACkAADcAECAEQZz1wAD9AAAA/QsAACADQeAAaiADQQhqEJQCIAFBhBo7ASggAUEAOgAkIAFBGjYCCCABIAQ2AgQgAUEaNgIAIAEgAykCYDcCDCABIAMpAnA3AhwgA0GAgICAeDYCbCABIAMpAmg3AhQgAygCCCIBRQ0HIAMoAgwgARCNAgwHCyAFLQApQQFxBEBBGkEBEPICIgRFDQIgBEHO9cAALwAAOwAYIARBxvXAACkAADcAECAEQbb1wAD9AAAA/QsAACADQRo2AlggAyAENgJUIANBGjYCUCADQfgAaiADQdAAahCUAiABQYIWOwEoIAFBAzoAJCABIAMpAng3AgwgASADKQKIATcCHCABIAMpAlA3AgAgASADKAJYNgIIIANBgICAgHg2AoQBIAEgAykCgAE3AhQMBwsgBS0AKEEBcQRAQRZBARDyAiIERQ0DIARB3vXAACkAADcADiAEQdD1wAD9AAAA/QsAACADQRY2AlggAyAENgJUIANBFjYCUCADQfgAaiADQdAAahCUAiABQYMYOwEoIAFBBDoAJCABIAMpAng3AgwgASADKQKIATcCHCABIAMpAlA3AgAgASADKAJYNgIIIANBgICAgHg2AoQBIAEgAykCgAE3AhQMBwsgBSgCEEGAgICAeEcEQCAFQRBqIQYCQAJAAkAgBSgCGEEGaw4CAQAICyAFKAIUIgooAABB05KdogVzIApBA2ooAABB1IrJ6gRzckUNAQwHCyAFKAIUIgooAABB05KdygRzIApBBGovAABBzqgBc3INBgsgAyAGKAIINgJYIAMgBikCADcDUCADIANB0ABqrUKAgICAwACENwN4IANBFGpB04DAACADQfgAahCQASADQfgAaiADQRRqEJQCIAFBghY7ASggAUEDOgAkIAEgAykCeDcCDCABIAMpAogBNwIcIAEgAykCFDcCACABIAMoAhw2AgggA0GAgICAeDYChAEgASADKQKAATcCFCADKAJQIgFFDQggAygCVCABEI0CDAgLIAUoAgANBUEuQQEQ8gIiBEUNAyAEQe/2wAApAAA3ACYgBEHp9sAAKQAANwAgIARB2fbAAP0AAAD9CwAQIARByfbAAP0AAAD9CwAAIANBLjYCWCADIAQ2AlQgA0EuNgJQIANB+ABqIANB0ABqEJQCIAFBgRQ7ASggAUEBOgAkIAEgAykCeDcCDCABIAMpAogBNwIcIAEgAykCUDcCACABIAMoAlg2AgggA0GAgICAeDYChAEgASADKQKAATcCFAwGC0EBQRoQ8wIAC0EBQRoQ8wIAC0EBQRYQ8wIAC0EBQS4Q8wIACyAFKAIADQAgAyAGKAIINgJAIAMgBikCADcDOCADIANBOGqtQoCAgIDAAIQ3A3ggA0HEAGpB8oDAACADQfgAahCQASADIAMoAkA2AlggAyADKQM4NwNQIANB+ABqIANBxABqEJQCIAFBgRQ7ASggAUEBOgAkIAEgAykCeDcCDCABIAMpAkQ3AgAgASADKAJMNgIIIAMgAykDUDcChAEgASADKQKAATcCFCADIAMoAlg2AowBIAEgAykCiAE3AhwMAgsgBSkDCCIUUARAIARFBEAgAUEJQeb1wABBNBCZAgwCCyABQQhBmvbAAEEvEJkCDAELIAMgFDcDICADIANBIGqtQoCAgIDQAYQ3A3ggA0EsakH6hcAAIANB+ABqEJABIANB0ABqIAMpAyAQrgEgA0H4AGogA0EsahCUAiABQYEUOwEoIAFBAToAJCABIAMpAng3AgwgASADKQIsNwIAIAEgAygCNDYCCCADIAMpAlA3AoQBIAEgAykCgAE3AhQgAyADKAJYNgKMASABIAMpAogBNwIcCyAFKAIQIgFBgICAgHhGDQAgAUUNACAFKAIUIAEQjQILIANBkAFqJAAgAigCSCIPQYCAgIB4RiELIAJBnAFqQYK4wAAQkwMgAigCoAEhAQJAIAIoApwBIgRFBEBBASEHDAELIAIgATYCyAEgAiAENgLEASACQTBqIAItAGVBAnQiBSgCqKVBIAUoAvCkQRCAA0EBIQcgAigCNCEFAkAgAigCMEEBcQ0AIAJByAFqIhBBlbPAAEEFEHIgBRCdAyACQShqIAItAGRBAnQiBSgC9KVBIAUoAuClQRCAAyACKAIsIQUgAigCKEEBcQ0AIBBB/M3AAEEQEHIgBRCdAwJAIA9BgICAgHhHBEAgAigCVCEJIAJBnAFqIAQQkwMgAigCoAEhBiACKAKcASIMRQRAIAYhBQwDCyACIAY2ArQBIAIgDDYCsAEgAkEgaiACLQBgQQJ0IgUoAqSmQSAFKAKIpkEQgAMgAigCJCEFIAIoAiBBAXENASACQbQBaiIIQezPwABBCBByIAUQnQMgAkEYaiACKAJMIAIoAlAQgAMgAigCHCEFIAIoAhhBAXENASAIQfC0wABBBxByIAUQnQMgCUGAgICAeEcEQCACQRBqIAIoAlggAigCXBCAAyACKAIUIQUgAigCEEEBcQ0CIAhBgajAAEEEEHIgBRCdAwsgEEGV9cAAQQcQciAGEJ0DCyACQQhqIAIoAkAgAigCRBCAAyACKAIMIQUgAigCCEEBRg0BIBBB6rTAAEEGEHIgBRCdA0EAIQcMAgsgBkGECEkNACAGEIECCyABQYQITwRAIAEQgQILIAUhAQsCQCALDQAgDwRAIAIoAkwgDxCNAgsgAigCVCIEQQBMDQAgAigCWCAEEI0CCyACKAI8IgQEQCACKAJAIAQQjQILAkAgDkGECE8EQCAOEIECIAcNAUEAIQRBAAwECyAHDQBBACEEQQAMAwsgASEEDAELIA5BhAhJDQAgDhCBAgtBACEBQQELNgIIIA0gBDYCBCANIAE2AgAgAkHQAWokACANKAIAIA0oAgQgDSgCCCEBIA1BEGokACABC2EBAX8jAEEQayIDJAAgAyACRAAAAAAAiNNARAAAAAAAAAAAIAEboCAAZiIBNgIAIAMgAkQAAAAAAEzdQKBEAAAAAAAAAAAgARs5AwggAygCACADKwMIIQAgA0EQaiQAIAALgAUBBn8jAEEQayIFJAAQowEiAyAAJgEjAEGAA2siASQAIAFBEGpBxJjBAEEEAn8gA0GACE8EQCADIANBhAhJDQEaCyADEJoDCxC2AUEBIQQgASgCFCECAkACQAJAAkACQAJAIAEoAhBBAXFFBEAgAkEESQ0BQQxBARDyAiIGRQ0FIAZBgJjBACgAADYACCAGQfiXwQApAAA3AAAgBkEMEPsCIQIgBkEMEI0CC0ECIQYgA0GECE8NAQwDCwJ/An8CQAJAAkAgAi0A5JhBQQFrDgMCAQEACyABQYCAgIB4NgLAAiABIAEpAowCNwPIASABIAH9AAKUAv0LA9ABIAEgAf0AAqQC/QsD4AEgASAB/QACtAL9CwPwAUEKIQJBgICAgHgMAgtBAAwCCyABQYCAgIB4NgLAAiABQYCAgIB4NgKEAiABQYQCahCXAUEAIQJBgYCAgHgLIQQgAUGAgICAeDYCRCABIAQ2AkAgAUEOOgAYIAEgASkDyAE3A0ggASAB/QAD0AH9CwNQIAEgAf0AA+AB/QsDYCABIAH9AAPwAf0LA3AgAUGCBDsBmAEgASACOgCaASABQYCAgIB4NgK8ASABQYCAgIB4NgKMASABQYCAgIB4NgKAASABQQhqIAFBGGpBgrjAABBDIAEoAgwhAiABKAIIIQQgAUFAaxCXASAEQQFxQQFqCyEGIANBhAhJDQELIAMQgQILQQEhBAJAAkAgBg4DAAECAQtBACECC0EAIQQLIAUgBDYCCCAFIAJBACAEGzYCBCAFQQAgAiAEGzYCACABQYADaiQADAELQQFBDBDzAgALIAUoAgAgBSgCBCAFKAIIIQMgBUEQaiQAIAML8gECB38BfiMAQRBrIgEkABCjASIDIAAmASMAQRBrIgQkACAEIAMQTyAEKAIEIQYCQAJAIAQoAgAiAkGBgICAeEYEQEEBIQcgBiECIANBhAhPDQEMAgsCQCAEKQIIIghCgICAgIDgP4NCgICAgIAgUQRAQQEhBSACQYCAgIB4Rg0BIAinRSEFCyACQYCAgIB4ckGAgICAeEYNACAGIAIQjQILQQAhBkEAIQIgA0GECEkNAQsgAxCBAiAGIQILIAEgBzYCCCABIAI2AgQgASAFNgIAIARBEGokACABKAIAIAEoAgQgASgCCCEDIAFBEGokACADC+kPAQ5/IwBBEGsiDCQAEKMBIgsgACYBIwBB4ABrIgMkAAJAIAtBgAhPBEAgCyIKQYQISQ0BCyALEJoDIQoLIAMgCjYCIAJAAkACQAJAAkACQAJAIANBIGoQngMEQEGq1QIgChDSAyIGIAZBqtUCTxshCSAGRQRAQQQhCEEAIQYMAgsgCUEYbCIBQQQQ8gIiBwRAQQAhASADQQA2AiwgAyAHNgIoIAMgCTYCJEEIIQIgA0HMAGohCQNAIANBxABqIAogARD1AhBnIAMoAkghCCADKAJEIgVBgICAgHhGBEAgAygCKCEEIAEEQCAEIQYDQCAGKAIAIgIEQCAGQQRqKAIAIAIQjQILIAZBDGooAgAiAgRAIAZBEGooAgAgAhCNAgsgBkEYaiEGIAFBAWsiAQ0ACwtBgICAgHghCSADKAIkIgEEQCAEIAFBGGwQjQILDAQLIAMgCf0AAgD9CwMwIAMoAiQgAUYEQCADQSRqEP4BIAMoAighBwsgAiAHaiIEQQRrIAg2AgAgBEEIayAFNgIAIAQgA/0AAzD9CwIAIAMgAUEBaiIBNgIsIAJBGGohAiABIAZHDQALIAMoAighCCADKAIkIQkMAgtBBCABEPMCAAsgA0HEAGogA0EgahCgASADKAJEIQUCQAJAAkAgAy0ASCIBQQJrDgIAAgELQYCAgIB4IQkgA0EgaiADQd8AakGAksEAEI8BIQgMAgsgA0EANgIsIANCgICAgMAANwIkQQQhCAJAAkACQCABQQFxDQAgBRD5AiEBQZCCwgAoAgAhCEGMgsIAKAIAIQJBjILCAEIANwIAIAJBAUYNAUEIIQIgA0HMAGohCUEEIQcDQCABENMDIghFBEAgARD6AiEECyABQYQITwRAIAEQgQILAkAgCEUEQCADQcQAaiAEEGcgAygCSCEIIAMoAkQiBEGAgICAeEcNAQwECyADKAIoIQggAygCJCEJDAILIAMgCf0AAgD9CwMwIAMoAiQgBkYEQCADQSRqEP4BIAMoAighBwsgAiAHaiIBQQRrIAg2AgAgAUEIayAENgIAIAEgA/0AAzD9CwIAIAMgBkEBaiIGNgIsIAUQ+QIhAUGQgsIAKAIAIQhBjILCACgCACEEQYyCwgBCADcCACACQRhqIQIgBEEBRw0ACwwBCyAFQYQISQ0DDAELIAMoAighBCAGBEAgBCEBA0AgASgCACICBEAgAUEEaigCACACEI0CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQjQILIAFBGGohASAGQQFrIgYNAAsLIAMoAiQiAQRAIAQgAUEYbBCNAgtBgICAgHghCSAFQYQISQ0CCyAFEIECDAELIApBhAhJDQNBgICAgHghCSAFIQgMAQsgCkGECEkNAQsgChCBAgsgCUGAgICAeEcNASAIIQULQQEhByALQYQITw0BDAILIANBFGohDUEAIQQjAEHQAGsiAiQAIAZBGGwiByAIIgVqIQoCQCAGRQ0AIAVBFGohAQNAAkAgAUEMaygCAEELSQ0AIAFBEGsoAgAiDikAAELHktH6teiTp8YAhSAOQQNqKQAAQt+GvfLkqNKj3wCFhEIAUg0AIAFBBGsoAgAgASgCABB7RQ0AQQEhBAwCCyABQRhqIQEgB0EYayIHDQALCyACIAo2AgwgAiAFNgIIIAIgBDoAByACIAJBB2o2AhQgAiACQc8AajYCECACQSRqIAJBCGoQPAJAAkACQCACKAIkQYCAgIB4RwRAQTBBBBDyAiIFRQ0CIAUgAigCLDYCCCAFIAIpAiQ3AgAgAkEBNgIgIAIgBTYCHCACQQQ2AhggAiAC/QACCP0LAzAgAkFAayACQTBqEDwgAigCQEGAgICAeEcEQEEMIQdBASEBA0AgAigCGCABRgRAIAJBGGogAUEBQQRBDBDcASACKAIcIQULIAUgB2oiDiACKAJINgIIIA4gAikCQDcCACACIAFBAWoiATYCICAHQQxqIQcgAkFAayACQTBqEDwgAigCQEGAgICAeEcNAAsLIA0gAigCIDYCCCANIAIpAhg3AgAMAQsgDUEANgIIIA1CgICAgMAANwIACyACQdAAaiQADAELQQRBMBDzAgALIAMoAhghDiADKAIUIQ1BASEHIAMoAhwhAiADQcQAakGCuMAAEPACIAMoAkghBQJAAkAgAygCREUNACACRQRAQQAhBwwCCyACQQxsIQcgAygCTCEEIA5BCGohAQJAA0AgA0EIaiABQQRrKAIAIAEoAgAQgAMgAygCDCEKIAMoAghBAXENASAFIAQgChCFAyABQQxqIQEgBEEBaiEEIAdBDGsiBw0AC0EAIQcMAQtBASEHIAVBhAhPBEAgBRCBAgsgCiEFCyACRQ0AIA4hAQNAIAEoAgAiBARAIAFBBGooAgAgBBCNAgsgAUEMaiEBIAJBAWsiAg0ACwsgDQRAIA4gDUEMbBCNAgsgBgRAIAghAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCNAgsgAUEMaigCACICBEAgAUEQaigCACACEI0CCyABQRhqIQEgBkEBayIGDQALCyAJBEAgCCAJQRhsEI0CCyALQYQISQ0BCyALEIECCyAMIAc2AgggDCAFQQAgB0EBcSIBGzYCBCAMQQAgBSABGzYCACADQeAAaiQAIAwoAgAgDCgCBCAMKAIIIQsgDEEQaiQAIAsLiQQCCn8BfiMAQRBrIgQkABCjASIDIAAmASMAQdAAayIBJAACQCADQYAITwRAIAMiAkGECEkNAQsgAxCaAyECCyABQShqIAIQUiABKAIsIQUCQAJAIAEoAigiAkGAgICAeEcEQCABIAEoAjA2AkQgASAFNgJAIAEgAjYCPCABQQhqIAFBPGoQUCABKAIIQQFHDQEgASABQQxqIgIoAgg2AiAgASACKQIANwMYIAEgAUEYaq1CgICAgMAAhDcDSCABQShqQZ+BwAAgAUHIAGoQkAEgASgCGCICBEAgASgCHCACEI0CCyABKQIoIQsgASgCMCECIAFBDDYCOCABQZG4wAA2AjQgASACNgIwIAEgCzcCKCABQShqEMcBIQULIANBhAhPBEAgAxCBAgtBASEIDAELIAEoAgwhCSABIAEoAhAiCiABKAIUIgYQ0AEgASgCBCEFIAEoAgAhCCAGBEAgCiECA0AgAigCACIHBEAgAkEEaigCACAHEI0CCyACQQxqKAIAIgcEQCACQRBqKAIAIAcQjQILIAJBHGohAiAGQQFrIgYNAAsLIAkEQCAKIAlBHGwQjQILIANBhAhJDQAgAxCBAgsgBCAIQQFxIgI2AgggBCAFQQAgAhs2AgQgBEEAIAUgAhs2AgAgAUHQAGokACAEKAIAIAQoAgQgBCgCCCEDIARBEGokACADC4AMARJ/IwBBEGsiDCQAIwBBIGsiCiQAIABFBEBB54zBAEEbEMADAAsgACgCACINQf7///8HSwRAQYKNwQBBzwAQwAMACyAAIA1BAWo2AgAgAEEIayINIA0oAgBBAWoiBTYCAAJAIAUEQCAKIA02AhwgCiAANgIYIAogAEEIaiIFNgIUIApBCGohESMAQeAAayIBJAAgAUHMAGpBgrjAABCTAyABKAJQIQQCQCABKAJMIgJFBEBBASECDAELIAEgBDYCSCABIAI2AkQgAUE4aiACIAUpA9gKEPABAn8gASgCPCIDIAEoAjhBAUYNABogAUHIAGoiCUGr68AAQQcQciADEJ0DIAFBMGogAiAFKQPgChDwASABKAI0IgMgASgCMEEBRg0AGiAJQbLrwABBCRByIAMQnQMgAUEoaiACIAUpA+gKEPABIAEoAiwiAyABKAIoQQFGDQAaIAlBu+vAAEEJEHIgAxCdAyABQSBqIAIgBSkD8AoQ8AEgASgCJCIDIAEoAiBBAUYNABogCUHE68AAQQcQciADEJ0DIAUoAvwKIQYgBSgCgAshCCABQcwAaiACEPACIAEoAlAiAyABKAJMIg9FDQAaIAgEQCAGIAhBGGxqIRAgASgCVCELIAFB3ABqIQ4DQCABQcwAaiAPEJMDIAEoAlAhBwJAAkAgASgCTCIIRQRAIAchAgwBCyABIAc2AlwgASAINgJYIAFBGGogCCAGKQMAEPABIAEoAhwhAiABKAIYQQFxRQRAIA5B7OvAAEEEEHIgAhCdAyABQRBqIAZBDGooAgAgBkEQaigCACAIEHkgASgCFCECIAEoAhBBAUcNAgsgB0GECEkNACAHEIECCyADQYQITwRAIAMQgQILIAIMAwsgDkHw68AAQQYQciACEJ0DIAMgCyAHEIUDIAtBAWohCyAGQRhqIgYgEEcNAAsLIAlBy+vAAEEIEHIgAxCdAyABQQhqIQkgBSgCiAshCCAFKAKMCyEHIwBBIGsiBCQAQQEhBiAEQRRqIAFBxABqIgsoAgAQ8AIgBCgCGCECAkAgBCgCFCIORQ0AAkAgBwRAIAdBA3QhBiAEKAIcIQcDQCAEQQhqIA4gCCkDABDwASAEKAIMIQMgBCgCCEEBcQ0CIAIgByADEIUDIAdBAWohByAIQQhqIQggBkEIayIGDQALCyALQQRqQdPrwABBBhByIAIQnQNBACEGDAELQQEhBiACQYQITwRAIAIQgQILIAMhAgsgCSACNgIEIAkgBjYCACAEQSBqJAAgASgCCEEBRgRAIAEoAkghBCABKAIMDAELIAUoApQLIQYgBSgCmAshByMAQSBrIgMkAEEBIQQgA0EUaiABQcQAaiIQKAIAEPACIAMoAhghAgJAIAMoAhQiEkUNAAJ/AkAgBwRAIAYgB0EMbGohDiADKAIcIQgDQCAGQQRqKAIAIQcgBkEIaigCACEEIANBFGogEhDwAiADKAIYIgUgAygCFCIPRQ0DGiAEBEAgBEEDdCEJIAMoAhwhBANAIANBCGogDyAHKQMAEPABIAMoAgwhCyADKAIIQQFxDQQgBSAEIAsQhQMgBEEBaiEEIAdBCGohByAJQQhrIgkNAAsLIAIgCCAFEIUDIAhBAWohCCAGQQxqIgYgDkcNAAsLIBBBBGpB2evAAEEHEHIgAhCdA0EAIQQMAgsgBUGECE8EQCAFEIECCyALCyEFQQEhBCACQYQITwRAIAIQgQILIAUhAgsgASACNgIEIAEgBDYCACADQSBqJAAgASgCSCEEIAEoAgBBAUcEQEEAIQIMAgsgASgCBAshA0EBIQIgBEGECE8EQCAEEIECCyADIQQLIBEgBDYCBCARIAI2AgAgAUHgAGokACAKKAIMIQUgCigCCCECIAAgACgCAEEBazYCACANIA0oAgBBAWsiADYCACAARQRAIApBHGoQswILIAwgAkEBcSIANgIIIAwgBUEAIAAbNgIEIAxBACAFIAAbNgIAIApBIGokAAwBCwALIAwoAgAgDCgCBCAMKAIIIQAgDEEQaiQAIAAL+wMCCH8HfiMAQRBrIgIkACMAQeAAayIBJAAgAEUEQEHnjMEAQRsQwAMACyAAKAIAIgVB/v///wdLBEBBgo3BAEHPABDAAwALIAAgBUEBajYCACAAQQhrIgUgBSgCAEEBaiIENgIAAkAgBARAIAEgBTYCHCABIAA2AhggASAAQQhqNgIUIAApA+gLIgogACkDoAwiCVEhBCAAKQPwCyIPIAp8IQsgACkDkAwhDCAAKQOIDCENIAApA4AMIQ4gCUIAUgRAIApCAFIgCSAKVnEhBiAAKQOYDCAJUSEIIAtQIQcgBCEDCyABIAg6AF0gASAHOgBbIAEgBjoAWiABIAM6AFkgASAPNwMoIAEgCTcDUCABIAkgC1I6AFwgASAONwM4IAEgDTcDQCABIAw3A0ggASAJIAsgDnwgDXwgDHx9NwMwIAEgCjcDICABQQBBAUECIAkgC1EbQQIgCUIAUiIDGyIGIAQbIAYgAxs6AFggAUEIaiABQSBqEHMgASgCDCEEIAEoAgghAyAAIAAoAgBBAWs2AgAgBSAFKAIAQQFrIgA2AgAgAEUEQCABQRxqELMCCyACIANBAXEiADYCCCACIARBACAAGzYCBCACQQAgBCAAGzYCACABQeAAaiQADAELAAsgAigCACACKAIEIAIoAgghACACQRBqJAAgAAu7BgETfyMAQRBrIgckABCjASIIIAAmASMAQaABayIBJAAgAUEoaiAIEEAgASgCLCEFAkACQCABKAIoIgJBgYCAgHhGBEBBASEEIAhBhAhPDQEMAgsgASABKAJgNgKcASABIAH9AAJQ/QsCjAEgASAB/QACQP0LAnwgASAB/QACMP0LAmwgASAFNgJoIAEgAjYCZCABQRxqIAFB5ABqED8gASgCICENQQEhBCABKAIkIQ4gAUEoakGCuMAAEPACIAEoAiwhBQJAAkAgASgCKCIRRQ0AIA5FBEBBACEEDAILIA0gDkEMbGohEiABKAIwIRAgDSEPAkADQCAPQQRqKAIAIQMgD0EIaigCACECIAFBKGogERDwAiABKAIsIQkgASgCKCITRQ0BIAIEQCACQQR0IQQgASgCMCEKIANBDGohAgNAEI4DIQYgAUEoaiIDQQA2AgggAyAGNgIEIAMgEzYCACABKAIsIQMCQCABKAIoIgsEQCABKAIwIQwgAUEQaiACQQhrKAIAIAJBBGsoAgAQgAMgASgCFCEGIAEoAhBBAXFFBEAgAyAMIAYQhQMgAUEIaiALIAI1AgAQ8AEgASgCDCEGIAEoAghBAUcNAgsgA0GECE8EQCADEIECCyAGIQMLIAlBhAhPBEAgCRCBAgsgAyEJDAQLIAMgDEEBaiAGEIUDIAkgCiADEIUDIAJBEGohAiAKQQFqIQogBEEQayIEDQALCyAFIBAgCRCFAyAQQQFqIRAgD0EMaiIPIBJHDQALQQAhBAwBC0EBIQQgBUGECE8EQCAFEIECCyAJIQULIA5FDQBBACELA0AgDSALQQxsaiIKKAIEIQwgCigCCCIDBEAgDCECA0AgAigCACIGBEAgAkEEaigCACAGEI0CCyACQRBqIQIgA0EBayIDDQALCyAKKAIAIgIEQCAMIAJBBHQQjQILIAtBAWoiCyAORw0ACwsgASgCHCICBEAgDSACQQxsEI0CCyAIQYQISQ0BCyAIEIECCyAHIAQ2AgggByAFQQAgBEEBcSICGzYCBCAHQQAgBSACGzYCACABQaABaiQAIAcoAgAgBygCBCAHKAIIIQggB0EQaiQAIAgLuwMBCX8jAEEQayIDJAAQowEiASAAJgEjAEEgayICJABB6IHCAC0AAEEBRwRAEIkBCwJAAkBBkPfBACgCACIEQf////8HSQRAQZD3wQAgBEEBajYCACACIAE2AhwgAkEBNgIYIAJBDGpBqPfBACACQRhqQaC4wAAQMwJAIAIoAhhFDQAgAigCHCIBQYQISQ0AIAEQgQILQZD3wQBBkPfBACgCAEEBazYCACACKAIMIgZBgICAgHhGDQEgAiACKAIQIgcgAigCFCIEQYK4wAAQeSACKAIEIQggAigCACEJIAQEQCAHIQEDQCABKAIAIgUEQCABQQRqKAIAIAVBA3QQjQILIAFBDGooAgAiBQRAIAFBEGooAgAgBRCNAgsgAUEcaiEBIARBAWsiBA0ACwsgBgRAIAcgBkEcbBCNAgsgAyAJQQFxIgE2AgggAyAIQQAgARs2AgQgA0EAIAggARs2AgAgAkEgaiQADAILQeyUwQAQwAIACyMAQRBrIgMkACADIANBD2qtQoCAgICgEYQ3AwBBxojAACADQdyUwQAQqwIACyADKAIAIAMoAgQgAygCCCEBIANBEGokACABCygAIAAgASgCACUBEBEEfiAAIAEoAgAlARAc/AY3AwhCAQVCAAs3AwALLQAgAARAIAAgAiABKAIQEQAADwsgAkGECE8EQCACEIECC0HwvMEAQTIQwAMAC+gOAhB/A34jAEEQayINJAAjAEEQayIOJAAgDkEEaiEQIwBBQGoiBSQAIAVBADoAPCAFQQA2AjggBSABNgI0IAUgADYCMCAFQQA6ACggBUEYaiAFQShqQQEQQQJAAkACQCAFKAIYQYWAgIB4RwRAIAUgBf0AAxj9CwMIQYABQQEQ8gIiB0UNASAFQQA2AiAgBSAHNgIcIAVBgAE2AhggBUIANwIwIAVCgICAgMAANwIoIAUgBUEYajYCOCAFQQhqIAVBKGoQNiEIIAUoAighCQJAIAUoAjQiCkUNACAFKAIsIQcgCSAFKAIwIgMgCUEAIAMgCU8bayIDIApqIAogCSADayIGSxsiBCADRwRAIAQgA2shBCAHIANBDGxqIQMDQCADEOEBIANBDGohAyAEQQFrIgQNAAsLIAYgCk8NACAKIAZrIgNBACADIApNGyEDA0AgBxDhASAHQQxqIQcgA0EBayIDDQALCyAJBEAgBSgCLCAJQQxsEI0CCyAIBEAgBSgCGCIHRQ0DIAUoAhwgBxCNAgwDCyAFKAIcIQggBSgCGCIHQYCAgIB4Rg0CIAghAyAFKAIgIQYjAEGQAmsiAiQAIAJCADcDYCACQQA6AD8gAkHolsEA/QADAP0LA1AgAkHYlsEA/QADAP0LA0ACQCAGQT9NBEAgBgRAIAIgAyAG/AoAAAsgAiAGOgA/DAELIAIgBkEGdiIErTcDYCACQUBrIAMgBBBEIAIgBkE/cSIEOgA/IARFDQAgAiADIAZBwP///wdxaiAE/AoAAAsgAkHoAGogAkHoAPwKAAAgAi0ApwEiBiACQegAamoiBEGAAToAACACKQPIASETIAZBP3MiAwRAIARBAWpBACAD/AsACyACQagBaiEEIAatIRIgA0EHTQRAIAIgAv0AA5gB/QsDgAIgAiAC/QADiAH9CwPwASACIAL9AAN4/QsD4AEgAiAC/QADaP0LA9ABIAQgAkHQAWpBARBEIAJCADcDaCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDcCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDgAEgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA5ABCyACIBJCO4YgE0IJhiIUIBJCA4aEIhJCgP4Dg0IohoQgEkKAgPwHg0IYhiASQoCAgPgPg0IIhoSEIBNCAYZCgICA+A+DIBNCD4hCgID8B4OEIBNCH4hCgP4DgyAUQjiIhISENwOgASACIAL9AAOYAf0LA4ACIAIgAv0AA4gB/QsD8AEgAiAC/QADeP0LA+ABIAIgAv0AA2j9CwPQASAEIAJB0AFqQQEQRCACKAKoASEDIAIoAqwBIQQgAigCsAEhDyACKAK0ASELIAIoArgBIQwgAigCvAEhESACKALAASEJIAIoAsQBIQpBACEGIAJBADYCCCACQoCAgIAQNwIAIAIgCkEYeEH/gfwHcSAKQf+B/AdxQQh4cjYCjAEgAiAJQRh4Qf+B/AdxIAlB/4H8B3FBCHhyNgKIASACIBFBGHhB/4H8B3EgEUH/gfwHcUEIeHI2AoQBIAIgDEEYeEH/gfwHcSAMQf+B/AdxQQh4cjYCgAEgAiALQRh4Qf+B/AdxIAtB/4H8B3FBCHhyNgJ8IAIgD0EYeEH/gfwHcSAPQf+B/AdxQQh4cjYCeCACIARBGHhB/4H8B3EgBEH/gfwHcUEIeHI2AnQgAiADQRh4Qf+B/AdxIANB/4H8B3FBCHhyNgJwIAJB8ABqIQNBASELA0AgAy0AACIPQQR2IgRBMHIgBEHXAGogD0GgAUkbIREgBiIEIAIoAgAiDEYEfyACIARBAUEBQQEQ3AEgAigCBCELIAIoAgAhDCACKAIIBSAECyALaiAROgAAIAIgBkEBaiIENgIIIAQgDEYEfyACIAxBAUEBQQEQ3AEgAigCBCELIAIoAggFIAQLIAtqIA9BD3EiBEEwciAEQdcAaiAEQQpJGzoAACACIAZBAmoiBjYCCCADQQFqIQMgBkHAAEcNAAsgECACKAIINgIIIBAgAikCADcCACACQZACaiQAIAcEQCAIIAcQjQILIAVBCGoQ4AEMAwsgEEGAgICAeDYCAAwCC0EBQYABEPMCAAsCQAJAAkAgCCgCAA4CAAECCyAIKAIIIgRFDQEgCCgCBCAEEI0CDAELIAgtAARBA0cNACAIKAIIIgQoAgAhByAEQQRqKAIAIgMoAgAiBgRAIAcgBhEEAAsgAygCBCIGBEAgAygCCBogByAGEI0CCyAEQQwQjQILIAhBFBCNAiAQQYCAgIB4NgIAIAVBCGoQ4AELIAVBQGskACABBEAgACABEI0CC0EAIQFBACEAAkACQAJAIA4oAgQiCEGAgICAeEYNACAOKAIIIQMgDigCDCIBIAhPBEAgAyEADAELIAFFBEBBASEAIAMgCBCNAgwBCyADIAhBASABEFsiAEUNAQsgDSABNgIEIA0gADYCACAOQRBqJAAMAQtBASABEPMCAAsgDSgCACANKAIEIQAgDUEQaiQAIAALSgEBfyMAQRBrIgIkAAJ/IABFBEBBACEBQQAMAQsgAEEAIAEbCyEAIAIgATYCBCACIAA2AgAgAigCACACKAIEIQAgAkEQaiQAIAALggIBBH8jAEEQayICJAAgAEUEQEHnjMEAQRsQwAMACyAAKAIABEBBgo3BAEHPABDAAwALAkACQCAAQQhrKAIAQX9HBEACQCAAKAKoDCIDQYCAgIB4RgRAIABBADYCAEEIIQAMAQsgAEEANgIAIAAoArAMIQEgAEEANgKwDCAAKAKsDCEEIABCgICAgIABNwKoDCABIANPBEAgBCEADAELIANBA3QhAyABRQRAQQghACAEIAMQjQJBACEBDAELIAQgA0EIIAFBA3QiBBBbIgBFDQILIAIgATYCBCACIAA2AgAMAgsAC0EIIAQQ8wIACyACKAIAIAIoAgQhACACQRBqJAAgAAsfAAJAIAAoAgBFDQAgACgCBCIAQYQISQ0AIAAQgQILCyIAIAAtAABFBEAgAUHc9cEAQQUQcA8LIAFB4fXBAEEEEHALKQAgACAALQAEIAFBLkZyOgAEIAAoAgAiACgCACABIAAoAgQoAhARAAALGwEBfyAAKAIAIgFBAEoEQCAAKAIEIAEQjQILCxIAQdTCwQBBOUHwwsEAEKsCAAsYAQF/IAAoAgAiAQRAIAAoAgQgARCNAgsLHgEBfxCOAyECIABBADYCCCAAIAI2AgQgACABNgIACxsAQQIgACgCACUBECEiAEEARyAAQf///wdGGwsWACABQQlPBEAgASAAEIwBDwsgABAvCx8AIAAEQCAAIAEQwgMAC0GDw8EAQSNBlMPBABCrAgALGQEBbyAAJQEgARACIQIQowEiACACJgEgAAsZAQFvIAAlASABEAMhAhCjASIAIAImASAACxAAIABBDnFBCEYgAEEOSXELEgAgACABQQF0QQFyIAIQqwIACxgAIAEoAgAgASgCBCAAKAIAIAAoAgQQeAsXAQFvIAAlARAEIQEQowEiACABJgEgAAsXAQFvIAAlARAGIQEQowEiACABJgEgAAsXAQFvIAAgARAdIQIQowEiACACJgEgAAsXAQFvIAAgARAqIQIQowEiACACJgEgAAsWACAAKAIAIgAoAgQgACgCCCABEMYDCxUAIAAgASACEKUCNgIEIABBATYCAAsWACAAKAIAIgAoAgAgACgCBCABEMYDCxUAIAAgASACEPwCNgIEIABBADYCAAsOACABBEAgACABEI0CCwscACAAQbzAwQApAgA3AgggAEG0wMEAKQIANwIACxwAIABBrMDBACkCADcCCCAAQaTAwQApAgA3AgALFgAgACgCACABIAIgACgCBCgCDBEDAAsZAQFvIAAlASABIAIlASEDIAIQgQIgAxAACxcCAW8BfyAAECghARCjASICIAEmASACCxcCAW8BfyAAECkhARCjASICIAEmASACCxcCAW8BfyAAECshARCjASICIAEmASACCxUAIAAoAgAlASABKAIAJQEQGUEARwsVACAAKAIAJQEgASgCACUBEBtBAEcLFQAgACgCACUBIAEoAgAlARAkQQBHC9IIAQJ/IAAhBiMAQTBrIgUkACAFIAM2AgQgBSACNgIAIAUgATYCCAJAAkACQAJAAkACQAJAIAEgAk8EQCABIANJDQEgAiADSw0CIAJFDQQgASACTQ0EIAAgAmosAABBv39KDQQgAiEAAkADQCAAIAZqLAAAQb9/Sg0BIABBAWsiAA0AC0EAIQALA0AgAiAGaiwAAEG/f0oNBCABIAJBAWoiAkcNAAsgASECDAMLIAUgBUEIaq1CgICAgNAAhDcDICAFIAWtQoCAgIDQAIQ3AxhB/oPAACAFQRhqIAQQqwIACyAFIAVBCGqtQoCAgIDQAIQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbuEwAAgBUEYaiAEEKsCAAsgBSAFQQRqrUKAgICA0ACENwMgIAUgBa1CgICAgNAAhDcDGEGBgsAAIAVBGGogBBCrAgALIAUgADYCDCAFIAI2AhACQCAAIAJLDQACQCAARQ0AIAAgAU8EQCAAIAFGDQEMAgsgACAGaiwAAEFASA0BCwJAIAEgAk0EQCABIAJHDQIMAQsgAiAGaiwAAEG/f0wNAQsgACACRg0CIAUCfyAAIAZqIgYsAAAiAEEATgRAIABB/wFxDAELIAYtAAFBP3EiAyAAQR9xIgJBBnRyIABBX00NABogBi0AAkE/cSADQQZ0ciIDIAJBDHRyIABBcEkNABogAkESdEGAgPAAcSAGLQADQT9xIANBBnRycgs2AhQgBSAFQQxqrUKAgICAoBSENwMoIAUgBUEUaq1CgICAgLAUhDcDICAFIAWtQoCAgIDQAIQ3AxhB+KDAACAFQRhqIAQQqwIACyAGIAEgACACIAQQjAMACyADRQ0CIAEgA00NAiADIAZqLAAAQb9/Sg0CIAMhAAJAA0AgACAGaiwAAEG/f0oNASAAQQFrIgANAAtBACEACwJAA0AgAyAGaiwAAEG/f0oNASABIANBAWoiA0cNAAsgASEDCyAFIAA2AgwgBSADNgIQIAAgA0sNAQJAIABFDQAgACABTwRAIAAgAUYNAQwDCyAAIAZqLAAAQUBIDQILAkAgASADTQRAIAEgA0cNAwwBCyADIAZqLAAAQb9/TA0CCyAAIANGDQAgBQJ/IAAgBmoiBiwAACIAQQBOBEAgAEH/AXEMAQsgBi0AAUE/cSIDIABBH3EiAkEGdHIgAEFfTQ0AGiAGLQACQT9xIANBBnRyIgMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAYtAANBP3EgA0EGdHJyCzYCFCAFIAVBDGqtQoCAgICgFIQ3AyggBSAFQRRqrUKAgICAsBSENwMgIAUgBUEEaq1CgICAgNAAhDcDGEHKocAAIAVBGGogBBCrAgALIAQQpwMACyAGIAEgACADIAQQjAMACyAFIAVBCGqtQoCAgIDQAIQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbuEwAAgBUEYaiAEEKsCAAsUACAAKAIAIAEgACgCBCgCDBEAAAsVAgFvAX8QCSEAEKMBIgEgACYBIAELFQIBbwF/EAohABCjASIBIAAmASABCxEAIAAoAgQgACgCCCABEMYDCxEAIAAoAgAgACgCBCABEMYDCxMAIABBKDYCBCAAQYSywQA2AgALEQAgABCPAzYCBCAAIAE2AgALFgBBkILCACAANgIAQYyCwgBBATYCAAsQACAAKAIAIAAoAgQgARBZCxEAIAEgACgCACAAKAIEEIQDCxMAIABB8MHBADYCBCAAIAE2AgALEAAgACgCBCAAKAIIIAEQWQsQACABIAAoAgAgACgCBBBwCxEBAX8QowEiASAAJQEmASABCw8AIABBjJXBACABIAIQeAshAQFvIAAoAgAlASABKAIAJQEQByECEKMBIgAgAiYBIAALIwEBbyAAKAIAJQEgASUBIAEQgQIgAiUBIQMgAhCBAiADEAgLDgAgACgCACUBEBBBAEcLDgAgACgCACUBEB5BAEcLDgAgACgCACUBEB9BAEcLDgAgACgCACUBECBBAEcLDgAgACgCACUBECJBAEcLDgAgACgCACUBECNBAEcLDwAgAEGkv8EAIAEgAhB4Cw8AIABB1L/BACABIAIQeAsPACAAQaTDwQAgASACEHgLDwBBhNDBAEErIAAQ9wIACw8AQfjfwQBBMyAAEKsCAAsOACABQY6jwABBBRCEAwsMACAAKAIAIAEQpwELDgAgAUGIjsEAQQoQhAMLDgAgAUHkjcEAQREQhAMLDgAgAUGPk8EAQRAQhAMLDgAgAUH7k8EAQREQhAMLDgAgAUGfk8EAQRIQhAMLDgAgAUHqjsEAQQ4QhAMLDgAgAUGSjsEAQQwQhAMLDgAgAUGvjsEAQQoQhAMLDgAgAUHTjsEAQQkQhAMLDgAgAUHlk8EAQRYQhAMLDgAgAUHcjsEAQQ4QhAMLDgAgAUHJjsEAQQoQhAMLDgAgAUHTk8EAQRIQhAMLDgAgAUHCk8EAQREQhAMLDgAgAUG5jsEAQRAQhAMLDgAgAUH7ksEAQRQQhAMLDgAgAUHwksEAQQsQhAMLDgAgAUGxk8EAQREQhAMLDgAgAUH4jsEAQRYQhAMLDgAgAUGejsEAQREQhAMLEQAgAEGsssEA/QACAP0LAgALCQAgACABEBoACwwAIAAgASkCADcDAAs+AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIaiIAKAIAIAAoAgRBtILCACgCACIAQYkBIAAbEQEAAAsOACABQbTEwQBBBRCEAwsNACABQaj2wQBBGBBwCw0AIAFBiPbBAEEgEHALCgAgAiAAIAEQcAsOACABQYS+wQBBAxCEAwsOACABQYe+wQBBAxCEAwsOACABQf+9wQBBAhCEAwsOACABQb6/wQBBCRCEAwsOACABQYG+wQBBAxCEAwsOACABQcu/wQBBCBCEAwsHACABIAJGCwcAIABBCEYLCQAgAEEANgIACw4AIAFBx7/BAEEEEIQDCwwAQYyGwgBBAToAAAsIACAAJQEQAQsIACAAJQEQBQsIACAAJQEQDAsCAAsDAAALC/HmAeUBAEGIgMAAC/k/CG11c3QgYmUgwAYsIG5vdCDAwAAKbm90IEpTT046IMALIGF0IGNvbHVtbiDAwAAVYSB3b3JkIG9mIHZvY2FidWxhcnkuwAABLsAAHHRoZSBleGVjdXRvciB3YXMgc3RvcHBlZCBieSDAABt0aGUgZXhlY3V0b3Igd2FzIGtpbGxlZCBieSDAAAwsIGtpbGxlZCBieSDAACFjaGVja3MgbXVzdCBiZSBhIHZhbGlkIGdhdGUsIGJ1dCDAAMASLCBpbiB0aGUgYXJyYXkgYXQgwAAWc2xpY2UgaW5kZXggc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAFWJ5dGUgcmFuZ2Ugc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAKHRoZSByZXBseSBoYXMgdHdvIGRpZmZlcmVudCBkZXNpZ25zLCBhdCDACCBhbmQgYXQgwAAxdGhlcmUgaXMgYSBjaGVjayBvdXRzaWRlIHRoZSBhcnJheSBvZiBjaGVja3MsIGF0IMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAApub3QgSlNPTjogwAkgYXQgbGluZSDACSwgY29sdW1uIMAABWxpbmUgwAksIGNvbHVtbiDAABFzdGFydCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAPZW5kIGJ5dGUgaW5kZXggwCcgaXMgb3V0IG9mIGJvdW5kcyBmb3Igc3RyaW5nIG9mIGxlbmd0aCDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAHc3RyaW5nIMAAB29uZSBvZiDAAB50aGUgZXhlY3V0b3IgZXhpdGVkIHdpdGggY29kZSDAABF1bmtub3duIHZhcmlhbnQgYMAMYCwgZXhwZWN0ZWQgwAAPaW52YWxpZCBsZW5ndGggwAssIGV4cGVjdGVkIMAAD2ludmFsaWQgdmFsdWU6IMALLCBleHBlY3RlZCDAAA5pbnZhbGlkIHR5cGU6IMALLCBleHBlY3RlZCDAAAt0aGUgbG9nIGlzIMASLCBub3QgVVRGLTggdGV4dDogwAAQYXNzZXJ0aW9uIGBsZWZ0IMAXIHJpZ2h0YCBmYWlsZWQKICBsZWZ0OiDACQogcmlnaHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAECByaWdodGAgZmFpbGVkOiDACQogIGxlZnQ6IMAJCiByaWdodDogwAAWVGhlIGNhbGwgZGlkIG5vdCBydW46IMAASGNhbm5vdCBhY2Nlc3MgYSBUaHJlYWQgTG9jYWwgU3RvcmFnZSB2YWx1ZSBkdXJpbmcgb3IgYWZ0ZXIgZGVzdHJ1Y3Rpb246IMAAH3RoZSB1c2VyIHJlZnVzZWQgaXQsIGFuZCBzYWlkOiDAAB90aGUgcmVwYWlyZWQgZ2F0ZSB3YXMgcmVmdXNlZDogwAAQaW52YWxpZCBKU09OIGF0IMACOiDAAARpcyAiwAMiLCDAAChub3QgSlNPTjogdGhlIGFycmF5IHRoYXQgc3RhcnRzIG9uIGxpbmUgwAEgwAAgRGVzaWduIHRoZSBnYXRlIGZvciB0aGlzIHRhc2suCgrAAAVGQUlMIMAHIChleGl0IMDACywgZXhwZWN0ZWQgwAQpCiQgwAEKwAAJaW4gY2hlY2sgwAIsIMAVIHNob3VsZCBiZSBleHBlY3RFeGl0AAZjaGVjayDAGyBoYXMgb3RoZXIgY2hlY2tzIGluc2lkZSBpdAAGY2hlY2sgwBEgaXMgbm90IGFuIG9iamVjdABjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvc2xvdy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZmx0MmRlYy9zdHJhdGVneS9ncmlzdS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL3NvcnQvc2hhcmVkL3NtYWxsc29ydC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL3NvcnQvc3RhYmxlL3F1aWNrc29ydC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9mbXQucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2RpeV9mbG9hdC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3RocmVhZF9sb2NhbC9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvc3luYy9yd2xvY2svbm9fdGhyZWFkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9zdHIucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9tZW1jaHIucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zdHIvcGF0dGVybi5ycwBjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvYmVsbGVyb3Bob24ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvc3RyYXRlZ3kvZHJhZ29uLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9iaWdudW0ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3RocmVhZC9sb2NhbC5ycwBjcmF0ZXMvanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9zdHJpbmcucnMAY3JhdGVzL2xleGljYWwtcGFyc2UtZmxvYXQtMS4wLjYvc3JjL3BhcnNlLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvdW5pY29kZS9wcmludGFibGUucnMAL3J1c3QvZGVwcy9oYXNoYnJvd24tMC4xNi4xL3NyYy9yYXcvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvZm10L21vZC5ycwBjcmF0ZXMvc2VyZGVfY29yZS0xLjAuMjMwL3NyYy9kZS9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvbW9kLnJzAC9ydXN0L2RlcHMvZGxtYWxsb2MtMC4yLjExL3NyYy9kbG1hbGxvYy5ycwBjcmF0ZXMvanMtc3lzLTAuMy4xMDcvc3JjL2xpYi5ycwBjcmF0ZXMvc2VyZGUtd2FzbS1iaW5kZ2VuLTAuNi41L3NyYy9saWIucnMAY3JhdGVzL3NoYTItMC4xMS4zL3NyYy9zaGEyNTYvd2FzbTMyX3NpbWQxMjgucnMADHRoZSBKU09OIGF0IMAXIGlzIG5lc3RlZCBkZWVwZXIgdGhhbiDAByBsZXZlbHMAIG5lc3RlZCBkZWVwZXIgdGhhbiB0aGUgbGltaXQgb2YgwAcgbGV2ZWxzABd0aGUgZ2F0ZSBoYXMgbW9yZSB0aGFuIMAHIGNoZWNrcwAnY3V0IG9mZjogdGhlIGFycmF5IHRoYXQgc3RhcnRzIG9uIGxpbmUgwAsgbmV2ZXIgZW5kcwDALCBjYW4ndCBiZSByZXByZXNlbnRlZCBhcyBhIEphdmFTY3JpcHQgbnVtYmVyAAZjaGVjayDACCBoYXMgbm8gwB86IGl0IG11c3QgYmUgYSBub24tYmxhbmsgc3RyaW5nABp0aGUgcmVwbHkgZW5kcyBpbnNpZGUgdGhlIMAQIHRoYXQgc3RhcnRzIGF0IMAQOiBpdCB3YXMgY3V0IG9mZgAGY2hlY2sgwAUgaGFzIMAGIHR3aWNlABBmbG9hdGluZyBwb2ludCBgwAFgAAFgwAZgIG9yIGDAAWAAC2NoYXJhY3RlciBgwAFgAAlpbnRlZ2VyIGDAAWAACWJvb2xlYW4gYMABYAAPbWlzc2luZyBmaWVsZCBgwAFgABFkdXBsaWNhdGUgZmllbGQgYMABYAABYMABYAABW8ABXQAZbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAEIE1pQgAJaW4gY2hlY2sgwDAsIGV4cGVjdEV4aXQgaXMgbm90IGEgd2hvbGUgbnVtYmVyIGZyb20gMCB0byAyNTUAIAoKWW91ciBsYXN0IHJlcGx5IHdhcyByZWplY3RlZDogwCYKUmVwbHkgYWdhaW4gd2l0aCBvbmx5IHRoZSBKU09OIGFycmF5LgAeaXQgd2FzIGFwcHJvdmVkLCBidXQgdGhlbiB0aGUgwBIgbGF5ZXIgYmxvY2tlZCBpdC4ABHRoZSDAEiBsYXllciBibG9ja2VkIGl0LgARc3RhcnQgYnl0ZSBpbmRleCDAJiBpcyBub3QgYSBjaGFyIGJvdW5kYXJ5OyBpdCBpcyBpbnNpZGUgwAggKGJ5dGVzIMALIG9mIHN0cmluZykAD2VuZCBieXRlIGluZGV4IMAmIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSDACCAoYnl0ZXMgwAsgb2Ygc3RyaW5nKQAISnNWYWx1ZSjAASkAAQrAAi4gwAM6IGDAD2AgKGV4cGVjdCBleGl0IMABKQAlaXQgZHJvcHMgb3IgY2hhbmdlcyB0aGUgc291bmQgY2hlY2sgIsABIgAGClvigKYgwBAgY2hhcnMgY3V0IOKApl0KAAECAEVycm9yAB0JEABPAAAAzQEAADcAAAAdCRAATwAAAGkEAAAkAAAATEFVTkNIRVhFQ1VUSU9OVkVSSUZJQ0FUSU9OQ0FOQ0VMTEVEVElNRURfT1VUQ1JBU0hFREJMT0NLRURhcHByb3ZhbF9mYWN0b3J5R2F0ZVJ1bnB1cnBvc2VyZXN1bHRzcGFzc2V4aXRDb2Rlb3V0cHV0dGltZWRPdXRzaWduYWwYEhAACAAAACASEAAGAAAAJhIQAAgAAAAuEhAABgAAAEdhdGVDaGVja1Jlc3VsdGNoZWNrYxIQAAUAAAAYEhAACAAAACASEAAGAAAAJhIQAAgAAAAUEhAABAAAAC4SEAAGAAAAQUNDRVBUQU5DRSBHQVRFIChpbW11dGFibGUgZm9yIHRoaXMgcnVuKTosIHRpbWVkIG91dChubyBvdXRwdXQpbm9uZWNvbnRyb2xiaWRpcmVjdGlvbmFsLW92ZXJyaWRlbmFtZWNvbW1hbmQLdGhlcmUgaXMgYSDAIyBjaGFyYWN0ZXIgaW4gdGhlIGNvbW1hbmQgb2YgY2hlY2sgwAQgKFUrwyAAAGkEAAEpAEdhdGVDaGVja2V4cGVjdEV4aXQA+BIQAAQAAAD8EhAABwAAAE0TEAAKAAAAdGhlIGdhdGUgaGFzIG5vIGNoZWNrcwAAQAAAAFByb29mZmlyc3RfZ2F0ZXByb3ZlbgAAAJETEAAKAAAAmxMQAAYAAAAAAAAADAAAAAQAAAAPAAAAEAAAAGludmFsaWRfZGVzaWdudGhlIHJlcGx5IGlzIGxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiAxIE1pQmNvZGVzdGF0dXNleHBlY3RleGl0dGhlIHJlcGx5IGhhcyBubyBjaGVja3M6IGV4cGVjdGVkIGEgSlNPTiBhcnJheSBvZiB7IG5hbWUsIGNvbW1hbmQgfWFycmF5J3Mgd3JhcHBlcmFycmF5ZXhwZWN0ZWQgYSB2YWx1ZWV4cGVjdGVkIGEga2V5IGluIGRvdWJsZSBxdW90ZXNleHBlY3RlZCBhIGNvbG9uZXhwZWN0ZWQgYSBjb21tYSBvciBhIGNsb3NpbmcgYnJhY2tldGEgdHJhaWxpbmcgY29tbWFhbiBpbnZhbGlkIGVzY2FwZWEgY29udHJvbCBjaGFyYWN0ZXIgaW4gYSBzdHJpbmdhbiBpbnZhbGlkIG51bWJlcm1vcmUgdGV4dCBhZnRlciB0aGUgdmFsdWUAAIAAAAAAAAAACAAAAAQAAAARAAAAEgAAAHRoZSByZXBseSBlbmRzIGluc2lkZSBpdHMgcmVhc29uaW5nIGJsb2NrOiBpdCB3YXMgY3V0IG9mZllvdSBkZXNpZ24gdGhlIGFjY2VwdGFuY2UgZ2F0ZSBmb3IgYSB0YXNrLCBiZWZvcmUgYW55b25lIHN0YXJ0cyBvbiBpdC4gRG8gbm90IGRvIHRoZSB0YXNrLgoKUmVwbHkgd2l0aCBvbmUgSlNPTiBhcnJheSBhbmQgbm90aGluZyBlbHNlOgpbeyJuYW1lIjogIndoYXQgaXQgY2hlY2tzIiwgImNvbW1hbmQiOiAiYSBzaGVsbCBjb21tYW5kIiwgImV4cGVjdEV4aXQiOiAwfV0KCi0gR2l2ZSBldmVyeSBleHBsaWNpdCByZXF1aXJlbWVudCBvZiB0aGUgdGFzayBpdHMgb3duIGNoZWNrLCB3aXRoIDEgdG8gNjQgY2hlY2tzIGluIGFsbC4KLSBBIGNoZWNrIHBhc3NlcyB3aGVuIGl0cyBjb21tYW5kIGV4aXRzIHdpdGggZXhwZWN0RXhpdCAoMCBpZiBsZWZ0IG91dCkuIE5vYm9keSByZWFkcyBpdHMgb3V0cHV0IHRvIGRlY2lkZS4KLSBFYWNoIGNoZWNrIHNob3VsZCBmYWlsIG5vdywgYW5kIHBhc3Mgb25seSBvbmNlIGl0cyByZXF1aXJlbWVudCBpcyBtZXQuCi0gQ29tbWFuZHMgcnVuIG9uZSBhdCBhIHRpbWUgaW4gYmFzaCwgaW4gdGhlIHByb2plY3QncyBmb2xkZXIsIHdpdGggbm8gaW5wdXQgYW5kIG5vIHNlY3JldHMuIFRoZXkgbXVzdCBub3QgY2hhbmdlIHRoZSBwcm9qZWN0LgotIFVzZSBvbmx5IHByb2dyYW1zIHRoYXQgYXJlIHN1cmUgdG8gYmUgaW5zdGFsbGVkLgotIEVzY2FwZSBldmVyeSBiYWNrc2xhc2ggaW4gYSBKU09OIHN0cmluZy5Db21wbGV0aW9uUmVxdWVzdHN5c3RlbXByb21wdGlzIHRydWUsIGJ1dCBleGl0Q29kZSBpcyBub3QgdGhlIGV4cGVjdGVkIG9uZWlzIGZhbHNlLCBidXQgZXhpdENvZGUgaXMgdGhlIGV4cGVjdGVkIG9uZWlzIHRydWUsIGJ1dCB0aGUgY2hlY2sgdGltZWQgb3V0bXVzdCBiZSBudWxsIHdoZW4gdGhlIGNoZWNrIHRpbWVkIG91dAAAAAAAAAAIAAAABAAAABMAAAAUAAAAaXMgZmFsc2UsIGJ1dCBldmVyeSByZXN1bHQgcGFzc2VkaXMgdHJ1ZSwgYnV0IHRoZSBydW4gaGFzIG5vIHJlc3VsdHNpcyB0cnVlLCBidXQgYSByZXN1bHQgZmFpbGVkRXhjZXJwdGhlYWRtYXJrZXJ0YWlsU3RlcHN0YXRlZWZmZWN0cmVzdWx0cnVuY2hlY2tlZGFwcGxpZWRyZXdvcmtlZHJlcGFpcmVkY29uc2VudGVkqRkQAAcAAACwGRAABwAAALcZEAAIAAAAvxkQAAgAAADHGRAACQAAAEVmZmVjdHR5cGVydW5DaGVja2luZGV4cm91bmRhcHBseVdvcmtyZXBhaXJXb3JrZmFpbHVyZXNyZXBhaXJHYXRlYXNrQ29uc2VudGNoZWNrc3N1Y2NlZWR1bnByb3ZlbnJlamVjdFdlYWtHYXRlaGFsdHJlYXNvbm1lc3NhZ2VMb29wU3RhdGVsaW1pdHNwaGFzZXNvdW5kcHJvb2YAAACAGhAABgAAAIYaEAAFAAAAQxoQAAYAAAAPGhAABQAAAAYSEAAHAAAADRIQAAcAAACLGhAABQAAAJAaEAAFAAAATG9vcExpbWl0c21heFJvdW5kc2NhbkFwcGx5Y2FuUmVwYWlyR2F0ZeIaEAAJAAAA6xoQAAgAAADzGhAADQAAAHRoZSByZXBhaXJlZCBnYXRlIHdhcyBub3QgYXBwcm92ZWR0aGUgbG9vcCBnb3QgYW4gZXZlbnQgdGhhdCBpdCBkaWQgbm90IGFzayBmb3JpdCBoYXMgZmV3ZXIgZGlzdGluY3QgY2hlY2tzdGhlIGdhdGUgaXMgcmVkLCBhbmQgdGhlcmUgaXMgbm8gYXBwbHlXb3JrIHRvIGNoYW5nZSB0aGUgd29ya3NwYWNlInRoZSBnYXRlIGlzIHN0aWxsIHJlZCBhZnRlciByb3VuZCDABCBvZiDIAAAAOi8vdHJ1ZWZhbHNlbnVsbAEBAAFuZXh0cmVmdXNhbGludmFsaWRfZ2F0ZQABAhUAAAAIAAAABAAAABYAAAAXAAAAAAECAwQFBgcICQoLDA0AAQIDBGRpc3Bvc2l0aW9ua2luZGFsbG93ZWRkZW5pZWQAVhwQAAcAAABdHBAABgAAAGRlbmllZEJ5cG9saWN5aG9va29yZ3BlcnNpc3RlZF9ydWxlY2xhc3NpZmllcmNvbXBsaWFuY2V3cml0ZV9wcm90ZWN0aW9uYXNrX3Jlc29sdXRpb25yZWFkX2JvdW5kYXJ5bW9kZQAAfBwQAAYAAACCHBAABAAAAIYcEAADAAAAiRwQAA4AAACXHBAACgAAAKEcEAAKAAAAqxwQABAAAAC7HBAADgAAAMkcEAANAAAA1hwQAAQAAABjYXVzZXVuYXZhaWxhYmxlcGFyc2VfZXJyb3IAMR0QAAsAAAA8HRAACwAAAG1vZGVsUmVxdWVzdGVkbW9kZWxVc2VkZmFsbGJhY2tmcm9tdG9yZWxlYXNlZGRlZmF1bHRhY2NlcHRFZGl0c2J5cGFzc1Blcm1pc3Npb25zcGxhbmRvbnRBc2thdXRvAIUdEAAHAAAAjB0QAAsAAACXHRAAEQAAAKgdEAAEAAAArB0QAAcAAACzHRAABAAAAGFza0NsYXNzY2xhc3Nlc29yaWdpbm1hbmRhdGWXHRAAEQAAAKwdEAAHAAAAc2V0dGxlbWVudGh1bWFuX2FsbG93ZWRodW1hbl9yZWZ1c2VkYXBwcm92YWxfd2luZG93X2V4cGlyZWRkZW5pYWxfbGltaXRfd2luZG93X2V4cGlyZWRwYXJrX3NsYV9leHBpcmVkbm9fYXBwcm92ZXJhcHByb3Zlcl91bmF2YWlsYWJsZWFwcHJvdmVyX2Vycm9yYXBwcm92ZXJfY29udHJhY3RwcmVzZW50YXRpb25fZmFpbGVkYmxhbmtldF9hbGxvd19yZWZ1c2VkcG9saWN5X2FsbG93ZWRwb2xpY3lfcmVmdXNlZHRhc2tfYWJvcnRlZB4eEAANAAAAKx4QAA0AAAA4HhAAFwAAAE8eEAAbAAAAah4QABAAAAB6HhAACwAAAIUeEAAUAAAAmR4QAA4AAACnHhAAEQAAALgeEAATAAAAyx4QABUAAADgHhAADgAAAO4eEAAOAAAA/B4QAAwAAAB3aG9wYXJ0eXBlcnNvbmVuZ2luZWhvc3SAHxAABgAAAHwcEAAGAAAAhh8QAAYAAACMHxAABAAAANcSEAAEAAAAYXBwcm92ZXJ3aW5kb3dkZW5pYWxfbGltaXQAAO8REAAQAAAAxh8QAAwAAAB3aGVubm90ZQAAAAD+////AQAAAAIAAAAAAAAAAQBBlMDAAAshAQAAFgAAAAAAAAAA/P//AAAAAAAEAAAAAAAAAEccEAALAEHEwMAACwUBAAAWAQBB4MDAAAsZUhwQAAQAAAAIAAAAZBwQAAIAAABAAAEWAQBBkMHAAAsYdBwQAAgAAAAIAAAA3BwQAAoAAABAAAEWAEHAwcAACzUsHRAABQAAAAgAAABIHRAAAgAAAEAAAQcAAAAAAAAAAMAPAAAAAAAAwAAAAAAAAACXHBAACgBBhMLAAAsEAQABCABBoMLAAAsJWB0QAA4AAAAGAEG0wsAACwUQAAUIAQBB0MLAAAsJZh0QAAkAAAAHAEHkwsAACyEQAAUIAQAAAAAAAAAADgAAAAAAAAAOAAAAAAAAbx0QAAgAQZTDwAALBAEABQgAQbDDwAALCXcdEAAEAAAABgBBxMPAAAsFEAAICAEAQeDDwAALCXsdEAACAAAABwBB9MPAAAsFEAAICAEAQZDEwAALCiwdEAAFAAAACQMAQaTEwAALIUAACAgBAAAAAAAAAADgDwAAAAAAAOAAAAAAAAB9HRAACABB1MTAAAsEAQABCQBB8MTAAAsZ1hwQAAQAAAAIAAAAuB0QAAYAAABAAAwJAQBBoMXAAAsK6B0QAAgAAAAJAQBBtMXAAAsFQAAMCQEAQcLFwAALAQEAQdDFwAALCfAdEAAHAAAAAQBB5MXAAAsFAgAMCQEAQYDGwAALCgEAAAAAAAAACQEAQZTGwAALBEAADwkAQbDGwAALCfcdEAAGAAAACQBBxMbAAAsEQAAMCQBB4MbAAAsJ/R0QAAcAAAAGAEH0xsAACwQQAAwJAEGQx8AACwpqGhAABgAAAAkCAEGkx8AACwRAAAwJAEHAx8AACxjWHBAABAAAAAgAAAAEHhAAAgAAAEAAAQoAQfDHwAALCugdEAAIAAAACQEAQYTIwAALBEAAAQoAQZLIwAALAYAAQaDIwAALCfAdEAAHAAAAAQBBtMjAAAsEAgABCgBB0MjAAAsKAQAAAAAAAAAJAQBB5MjAAAsEQAAWCgBB88jAAAsS/gAAAAAAAABGAAAAABQeEAAKAEGUycAACwQBAAAWAEGwycAACxlSHBAABAAAAAgAAAAIHxAADgAAAEAAGBYBAEHTycAACxI4AAAAAAAAAAgAAAAAeB8QAAMAQfTJwAALBQEAGBYBAEGQysAACxl7HxAABQAAAAgAAACQHxAABQAAAEAAGhYBAEHAysAACwm4HxAACAAAAAUAQdTKwAALBDAAGhYAQfDKwAALGMAfEAAGAAAACAAAANQfEAACAAAAQAAaFgBBoMvAAAsJ5B8QAAQAAAAKAEG0y8AACwUIABgWAQBB0MvAAAsJ6B8QAAQAAAAGAEHky8AACwQQABgWAEGAzMAACwn3HRAABgAAAAkAQZTMwAALhQZAAAAWAAAAAAAAAABtaXNzaW9uSWRwYXJlbnRNaXNzaW9uSWRkZXB0aENSRUFURURRVUVVRURMQVVOQ0hJTkdSVU5OSU5HV0FJVElOR1JFVFJZSU5HSU5URVJSVVBURURTVUNDRUVERURQQVJUSUFMRkFJTEVEAAA9JhAABwAAAEQmEAAGAAAASiYQAAkAAABTJhAABwAAAFomEAAHAAAA6BEQAAcAAABhJhAACAAAAGkmEAALAAAAdCYQAAkAAAB9JhAABwAAAIQmEAAGAAAAzxEQAAkAAADYERAACQAAAOEREAAHAAAAZXhlY3V0aW9uT3V0Y29tZUNPTVBMRVRFRAAAAAwnEAAJAAAAhCYQAAYAAADPERAACQAAANgREAAJAAAA4REQAAcAAABzdWNjZXNzb3V0cHV0VGV4dGV2aWRlbmNlUmVmc3ZlcmlmaWNhdGlvbnZlcmlmaWVkdW52ZXJpZmllZGZhaWxlZAAAAGknEAAIAAAAcScQAAoAAAB7JxAABgAAAHN1bW1hcnljcml0ZXJpb25JZHNjb21wbGV0aW9uRGVjaXNpb25hY2NlcHRlZHJlamVjdGVkAAAAwScQAAgAAADJJxAACAAAADEdEAALAAAAY2F0ZWdvcnm0ERAABgAAALoREAAJAAAAwxEQAAwAAADPERAACQAAANgREAAJAAAA4REQAAcAAADoERAABwAAAGRldGFpbHN1c2FnZWlucHV0VG9rZW5zb3V0cHV0VG9rZW5zdG90YWxUb2tlbnNjb3N0VXNkdHVybnN0b3VjaGVkUmVzb3VyY2VzZXhlY3V0b3JEaWFnbm9zdGljc2V4ZWN1dG9ySWRwcm9jZXNzRXhpdENvZGVsYXVuY2hFcnJvcnN0ZGVycnJlbW90ZUxvY2F0aW9udXNlcmN3ZHBpZHBsYXRmb3JtcmVtb3RlRXZpZGVuY2VyZW1vdGVUYXJnZXRJZHN0YXJ0ZWRBdE1zZmluaXNoZWRBdE1zAAD+/////38AAHqFAUAAYAAAAQBBrNLAAAsEAQAAFgBByNLAAAsJICYQAAkAAAAFAEHc0sAACwUwAAAWAQBB+NLAAAsJKSYQAA8AAAAFAEGM08AACwQwAAAWAEGo08AACwo4JhAABQAAAAoBAEG808AACwUIAAAWAQBB2NPAAAsZlRkQAAUAAAAIAAAAjCYQAA4AAABAAAAWAQBBiNTAAAsZ/CYQABAAAAAIAAAAGCcQAAUAAABAAAAWAQBBuNTAAAsJQCcQAAcAAAAEAEHM1MAACwUEAAAWAQBB6NTAAAsJRycQAAoAAAAFAEH81MAACwQwAAAWAEGJ1cAACwECAEGY1cAACwlRJxAADAAAAAEAQazVwAALBQIAABYBAEHI1cAACwkBAAAAAAAAAAUAQdzVwAALBDAACBYAQenVwAALFHgAAAAAAAAACAAAAAAAAF0nEAAMAEGM1sAACwUBAAAWAQBBqNbAAAsZBRQQAAYAAAAIAAAAhCcQAAMAAABAAAoWAQBB2NbAAAsJnCcQAAcAAAAFAEHs1sAACwQwAAoWAEH51sAACwFAAEGI18AACwmjJxAADAAAAAEAQZzXwAALBAIAChYAQbjXwAALCQEAAAAAAAAABQBBzNfAAAsEMAANFgBB6NfAAAsZrycQABIAAAAIAAAA1CcQAAMAAABAAAAWAQBBitjAAAsBPgBBmNjAAAsJJxoQAAgAAAABAEGs2MAACwUCAAAWAQBButjAAAsPPAAAAAAAAAAMAAAAAAABAEHc2MAACwQBABAWAEH42MAACxnsJxAACAAAAAgAAAD0JxAABwAAAEAAERYBAEGo2cAACwlwGhAABwAAAAUAQbzZwAALBTAAERYBAEHY2cAACwkBFBAABAAAAAUAQezZwAALBDAAERYAQYjawAALCSwoEAAHAAAAAwBBnNrAAAsE//8RFgBBqtrAAAsCgA8AQbjawAALBTMoEAAFAEHM2sAACwQBAAAWAEHo2sAACwk4KBAACwAAAAoAQfzawAALBAgAFhYAQZjbwAALCUMoEAAMAAAACgBBrNvAAAsECAAWFgBByNvAAAsJTygQAAsAAAAKAEHc28AACwQIABYWAEH428AACwlaKBAABwAAAAoAQYzcwAALBAgAFhYAQajcwAALCWEoEAAFAAAACgBBvNzAAAsECAAWFgBBy9zAAAsBIABB2NzAAAsJZigQABAAAAABAEHs3MAACwQCAAAWAEGI3cAACwkBAAAAAAAAAAUAQZzdwAALBDAAHBYAQavdwAALEoD/HwAAAAAAgAAAAAB2KBAAEwBBzN3AAAsFAQAAFgEAQejdwAALCYkoEAAKAAAABQBB/N3AAAsFMAAeFgEAQZjewAALCpMoEAAPAAAACgMAQazewAALBIgAHhYAQcjewAALCS4SEAAGAAAABQBB3N7AAAsEMAAeFgBB+N7AAAsJJhIQAAgAAAAEAEGM38AACwQEAB4WAEGo38AACwmiKBAACwAAAAUAQbzfwAALBDAAHhYAQdjfwAALCa0oEAAGAAAABQBB7N/AAAsEMAAeFgBB/N/AAAsRwAcAAAAAAADABwAAsygQAA4AQZzgwAALBAEAHhYAQbjgwAALCYwfEAAEAAAABQBBzODAAAsFMAAlFgEAQejgwAALCcEoEAAEAAAABQBB/ODAAAsFMAAlFgEAQZjhwAALCcUoEAADAAAABQBBrOHAAAsFMAAlFgEAQcjhwAALCsgoEAADAAAACgEAQdzhwAALBQgAJRYBAEH44cAACwnLKBAACAAAAAUAQYziwAALBTAAJRYBAEGo4sAACwnTKBAADgAAAAIAQbziwAALBAIAHhYAQdjiwAALCeEoEAAOAAAABQBB7OLAAAsEMAAeFgBBiOPAAAsJ7ygQAAsAAAAKAEGc48AACwUIAAAWAQBBuOPAAAsJ+igQAAwAAAAKAEHM48AAC00IAAAWAQAAAAAAAABiYXNlbGluZWV2YWx1YXRpb25yZXBhaXLYMRAACAAAAOAxEAAKAAAA6jEQAAYAAAD+PwAAAAAAAAYgAAAAAAAAAQBBrOTAAAsEAQAAFgBByOTAAAsiBhIQAAcAAAAIAAAA8DEQAAMAAABAAAAWAQAAAAAAAAD4HwBB+OTAAAsJDRIQAAcAAAABAEGM5cAACx0CAAAWAQAAAAAAAADwHwAAAAAAABAPAAAAAAAAAQBBvOXAAAshAQACFgAAAAAAAAAA4AAAAAAAAABgAAAAAAAAAGMSEAAFAEHs5cAACwUBAAMWAQBBiObAAAsJ+BIQAAQAAAAFAEGc5sAACwUwAAQWAQBBuObAAAsJ/BIQAAcAAAAFAEHM5sAACwUwAAQWAQBB6ObAAAsKTRMQAAoAAAAKAgBB/ObAAAsECAAEFgBBmOfAAAsKGBIQAAgAAAAKAwBBrOfAAAsFiAADFgEAQcjnwAALCSASEAAGAAAABQBB3OfAAAsFMAADFgEAQfjnwAALCSYSEAAIAAAABABBjOjAAAsFBAADFgEAQajowAALCRQSEAAEAAAABABBvOjAAAsFBAADFgEAQdjowAALCS4SEAAGAAAABQBB7OjAAAsEMAADFgBBiOnAAAsJFBIQAAQAAAAEAEGc6cAACw0EAAAWAQAAAAAAAAADAEG06cAAC5EaY3V0IG9mZjogdGhlIEpTT04gdGhhdCBzdGFydHMgaGVyZSBuZXZlciBlbmRzYSBOVUwgYnl0ZSwgYXMgaW4gYmluYXJ5IGRhdGEgb3IgVVRGLTE2LDsgdGhlIHJlc3Qgb2YgdGhlIGxpbmUgaXMgdW5yZWFkbm90IFVURi04LCBidXQgcGVyaGFwcyBXaW5kb3dzLTEyNTIgb3IgTGF0aW4tMTogc2F2ZSB0aGUgbG9nIGFzIFVURi04dGhlIGxpbmVzIGVuZCBpbiBDUiBhbG9uZTogc2F2ZSB0aGUgbG9nIHdpdGggTEYgb3IgQ1JMRkNvdW50c3JlY29yZHNkZWZlY3RpdmVtYWxmb3JtZWRza2lwcGVkZmluZGluZ3NieUNvZGV0YWxsaWVzQXVkaXRGaW5kaW5nbGluZWlzc3VlcwABAgMEBQYHCAkKCwwNDg8QERITFBUAAAAACAAAAAQAAAAYAAAAGQAAABkbAyACBAENaGFzIGEgdHJhaWxpbmcgY29tbWFsYWNrcyBhIGNvbW1hIG9yIGl0cyBlbmQgYmVmb3JlIHRoaXMgbGluZQAAAPAfEAAhAAAACCkQAC8AAAAIMhAADgAAAFVURi0zMnNhdmUgaXQgYXMgVVRGLThVVEYtMTZMRVVURi0xNkJFZ3ppcGRlY29tcHJlc3MgaXQgZmlyc3R6c3RkYSB6aXAgYXJjaGl2ZWV4dHJhY3QgaXQgZmlyc3R1bnN1cHBvcnRlZF9lbmNvZGluZ2FuIG9iamVjdGFuIGFycmF5YW55IHZhbHVlYSBib29sZWFuYSBzdHJpbmdhIG5vbi1lbXB0eSBzdHJpbmdhc2tPcmlnaW5zYXNrQ2xhc3Nlc21vZGVSZWxlYXNlUmVhc29uc2ZhbGxiYWNrQ2F1c2VzYSBmaW5pdGUgbnVtYmVyIGZyb20gMCB1cGEgd2hvbGUgbnVtYmVyIGZyb20gMCB1cGEgd2hvbGUgbnVtYmVyIGZyb20gMCB0byAyNTVhIHdob2xlIG51bWJlciBvciBudWxsSXNzdWVwYXRoaXMgbWlzc2luZwJcdcMgAABpBAAAdGhlIHJlY29yZAABAgMEBQYHCAkKC2EgbnVtYmVyIHRoYXQgaXNuJ3QgZmluaXRlYSBudW1iZXJhbiBlbXB0eSBzdHJpbmdhIGtub3duIHdvcmR1bmRlZmluZWRhIHZhbHVlIHRoYXQgSlNPTiBjYW5ub3QgaG9sZGEgdmFsdWUgdGhhdCB0aHJvd3Mgd2hlbiBpdCBpcyByZWFkYW4gYXJyYXkgb2YgbW9yZSB0aGFuIDQsMDAwLDAwMCBpdGVtczsgb21pdCB0aGUgbWVtYmVyc2hhcGV3b3JkSTFJMkkzSTRJNUk2STdJOE0xTTJNM000TTVNNkcxRzJHM2pzb25pbnRlcm5hbAAAAAAAAAAEAAAABAAAABoAAAAbAAAAaXMgcHJlc2VudCwgYnV0IGhvbGRzIG5vdGhpbmcgdGhhdCBjb3VsZCBtZWV0IHRoaXMgcnVsZVN0cnVjdHVyZWRGYWlsdXJlbXVzdCBiZSB0cnVlIGV4YWN0bHkgd2hlbiBzdGF0ZSBpcyBTVUNDRUVERURidXQgYSByZXN1bHQncyBzdGF0ZSBtdXN0IGJlIHRlcm1pbmFsYnV0IGEgbWlzc2lvbiB0aGF0IFNVQ0NFRURFRCBtdXN0IGJlIHZlcmlmaWVkYnV0IHRoZSBtaXNzaW9uIFNVQ0NFRURFRGJ1dCBTVUNDRUVERUQgYW5kIFBBUlRJQUwgbmVlZCBDT01QTEVURURzbyB0aGUgbWlzc2lvbiBpcyBGQUlMRUQsIG5vdCBQQVJUSUFMaXMgYmVmb3JlIHN0YXJ0ZWRBdE1zY2FuY2VsbGVkAAAYEhAACAAAAC4SEAAGAAAAJhIQAAgAAACiKBAACwAAAEU6EAAJAAAARXhlY3V0b3JPdXRjb21lQ2xhc3NpZmljYXRpb25mYWlsdXJldGhlIGV4ZWN1dG9yIG5ldmVyIHN0YXJ0ZWR0aGUgZXhlY3V0b3Igd2FzIGNhbmNlbGxlZHRoZSBleGVjdXRvciB0aW1lZCBvdXR0aGUgZXhlY3V0b3IgZXhpdGVkIDAsIGJ1dCBub3RoaW5nIHZlcmlmaWVkIHRoZSB3b3JrdGhlIGV4ZWN1dG9yIGV4aXRlZCAwIGFuZCB0aGUgd29yayB3YXMgdmVyaWZpZWR0aGUgZXhlY3V0b3IgZW5kZWQgd2l0aCBubyBleGl0IGNvZGUgb3Igc2lnbmFsTWlzc2lvblNldFN1bW1hcnlvdXRjb21lc3VjY2VlZGVkcGFydGlhbGNyYXNoZWR0b3RhbGFsbFN1Y2NlZWRlZHNvbWVTdWNjZWVkZWRhbGxGYWlsZWRhbnlIYXJkRmFpbHVyZWFsbENvbXBsZXRlZEV4ZWN1dGlvblNldHRsZW1lbnRCeUFwcHJvdmFsV2luZG93dG9vbGRlbmlhbF9saW1pdF9mYWxsYmFjawB8HBAABgAAAIIcEAAEAAAAhhwQAAMAAACJHBAADgAAAKscEAAQAAAACjwQAAQAAAAOPBAAFQAAAHJlYWxfYXBwcm92YWx3cml0ZV91bmp1ZGdlZHdyaXRlX3Byb3RlY3RlZHJ1bGVfdW5yZWFkYWJsZXRvb2xfZGVmYXVsdAAAAFw8EAANAAAAghwQAAQAAACGHBAAAwAAAGk8EAAOAAAAdzwQAA8AAACJHBAADgAAAIY8EAAPAAAAfBwQAAYAAACVPBAADAAAAIY8EAAPAAAAZXJyb3J0aW1lb3V0cmF0ZV9saW1pdGVk9DwQAAUAAAD5PBAABwAAAAA9EAAMAAAAcmVsZWFzYWJsZUFza0NsYXNzZXMvNxAACgAAADk3EAAKAAAAJD0QABQAAABDNxAAEgAAAFU3EAAOAAAAcmVxdWlyZXNSZWFsQXBwcm92YWxleHBpcmVzQXRsZWFzZVVudGlsAGA9EAAUAAAAdD0QAAkAAAB9PRAACgAAAENsb3NlZGtlZXBzRWRpdGFyZ3NEaWdlc3RhcHByb3ZlZERpZ2VzdAAKPBAABAAAAK89EAAKAAAAuT0QAA4AAABlbmRpbmdlZGl0aXNEZWNpc2lvbnJlY2hlY2sA4D0QAAYAAADmPRAABAAAAOo9EAAKAAAA9D0QAAcAAABhbGxvd2Fza2Fic2VudGZsYWd0ZXh0b3RoZXIAJD4QAAYAAAAqPhAABAAAAC4+EAAEAAAAMj4QAAUAAABhbnN3ZXJlZHBhcmtfc2xhbm9ib2R5dGhyZXd1bnByZXNlbnRhYmxlYWJvcnRlZABYPhAACAAAAMAfEAAGAAAAYD4QAAgAAABoPhAABgAAAG4+EAAFAAAAcz4QAA0AAACAPhAABwAAAHNldHRsZWRCeQAAABw+EAAFAAAAwD4QAAkAAAC4HxAACAAAAOgfEAAEAAAAMR0QAAsAAABtdXN0IGJlIGFic2VudDogb25seSBhIHBlcnNvbidzIGRlY2lzaW9uIGNhcnJpZXMgYSBub3RlAAACAAIDAQIDAQIBAAIEAAFtdXN0IGJlIGFic2VudDogb25seSB0aGUgZW5naW5lIGhhcyBvbmVpcyBtaXNzaW5nOiB0aGUgZW5naW5lIG5hbWVzIGl0cyB3aW5kb3d3aGljaCBpcyBub3QgdGhlIHdpbmRvdyBvZiB0aGlzIHNldHRsZW1lbnQua2luZG11c3QgYmUgYWJzZW50OiB0aGlzIHNldHRsZW1lbnQua2luZCBuYW1lcyBubyBhcHByb3ZlcndoaWNoIGNhbm5vdCBlbmQgYSB3YWl0IHdpdGggdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGRlbmllZG11c3QgYmUgYWJzZW50IGJlc2lkZSBhIHNldHRsZW1lbnQ6IGEgbW9kZSByZWxlYXNlcyBvbmx5IHdoYXQgbm9ib2R5IHdhcyBhc2tlZAABAgMEBWJ1dCBvbmx5IGJ5cGFzc1Blcm1pc3Npb25zIHJlbGVhc2VzIGFuIGFza211c3QgYmUgYSB3b3JkIG9mIHZvY2FidWxhcnkucmVsZWFzYWJsZUFza0NsYXNzZXMAAAAAAAAADAAAAAQAAAAcAAAAHQAAAG11c3QgYmUgdGhlIGVhcmxpZXN0IG9mIGNsYXNzZXMsIGluIHZvY2FidWxhcnkuYXNrQ2xhc3NlcyBvcmRlcm11c3QgYmUgb25lIG9mIGNsYXNzZXNtdXN0IGJlIGFic2VudCB1bmxlc3MgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBjbGFzc2lmaWVyIG9yIHBvbGljeW11c3QgYmUgdGhlIHNhbWUgbW9kZWwgYXMgbW9kZWxVc2VkAEHQg8EAC4EKAQAAAB4AAAAfAAAAbXVzdCBub3QgYmUgZW1wdHltdXN0IGJlIGFic2VudCB1bmxlc3MgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBtb2RlaXMgbWlzc2luZywgYnV0IHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgbW9kZQABAgMEBQYHCAltdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGFsbG93ZWRpcyBtaXNzaW5nOiBhbiBvcmlnaW4gbmVlZHMgdGhlIHNldHRsZW1lbnQgb2YgaXRzIGFza2lzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uaXMgbWlzc2luZzogYSBzZXR0bGVtZW50IG5lZWRzIHRoZSBvcmlnaW4gb2YgaXRzIGFza2FuIGFwcHJvdmFsLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBhc2tfcmVzb2x1dGlvbmEgbGF5ZXIgdGhhdCBjYW5ub3Qgb3ZlcnJ1bGUgYW4gYXBwcm92YWxhIHJlZnVzYWwsIGJ1dCB0aGUgY2FsbCB3YXMgYWxsb3dlZHRoZSB1c2VyIHJlZnVzZWQgaXQuIFN0b3AsIGFuZCB3YWl0IGZvciB0aGVpciBkaXJlY3Rpb24uaXRzIGFwcHJvdmFsIHJlcXVlc3QgZXhwaXJlZCB3aXRoIG5vIGFuc3dlci5pdCBuZWVkcyBhcHByb3ZhbCwgYW5kIHRoaXMgcnVuIGhhcyBubyBhcHByb3Zlci5pdCBuZWVkcyBhcHByb3ZhbCwgYW5kIG5vIGFwcHJvdmVyIGNvdWxkIGJlIHJlYWNoZWQudGhlIGFwcHJvdmFsIGNoYW5uZWwgZmFpbGVkIHdpdGggYW4gZXJyb3IudGhlIGFwcHJvdmFsIGNoYW5uZWwgZ2F2ZSBhbiBpbnZhbGlkIGFuc3dlci5pdHMgYXJndW1lbnRzIGNvdWxkIG5vdCBiZSBwcmVzZW50ZWQgZm9yIGFwcHJvdmFsIGFzIHBsYWluIEpTT04uaXQgbmVlZHMgYSBtYW51YWwgYXBwcm92YWwsIGFuZCBnb3Qgb25seSBhbiBhdXRvbWF0aWMgb25lLmFuIGF1dG9tYXRpYyBhcHByb3ZhbCBwb2xpY3kgcmVmdXNlZCBpdC50aGUgcnVuIHdhcyBhYm9ydGVkIGJlZm9yZSBpdCB3YXMgZGVjaWRlZC5UaGUgY2FsbCB3YXMgYWxsb3dlZC50HBAACAAAAFIcEAAEAAAA6B8QAAQAAABHYXRlRGlzcG9zaXRpb25BdXRvTW9kZUZhbGxiYWNrQXV0b01vZGVDbGFzc2lmaWVyUm91bmRHYXRlT3V0Y29tZU1vZGVSZWxlYXNlME9iamVjdCByZXF1ZXN0ZWQgd2hlbiBvYmplY3QgaXMgbm90IGFjdGl2ZS5hdHRlbXB0ZWQgdG8gdGFrZSBvd25lcnNoaXAgb2YgUnVzdCB2YWx1ZSB3aGlsZSBpdCB3YXMgYm9ycm93ZWRudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3RyZWN1cnNpdmUgdXNlIG9mIGFuIG9iamVjdCBkZXRlY3RlZCB3aGljaCB3b3VsZCBsZWFkIHRvIHVuc2FmZSBhbGlhc2luZyBpbiBydXN0AEHcjcEACxkBAAAAIAAAAGEgdHVwbGUgb2Ygc2l6ZSAyAEGAjsEAC44BAQAAACEAAABhIHNlcXVlbmNlc3RydWN0IFByb29mc3RydWN0IEV4ZWNSZXN1bHRzdHJ1Y3QgQXNrc3RydWN0IEdhdGVDaGVja2VudW0gRXZlbnRlbnVtIFNlZW5zdHJ1Y3QgQmluZGluZ3N0cnVjdCBDbG9zaW5nc3RydWN0IEdhdGVDaGVja1Jlc3VsdABBmI/BAAsFAQAAACIAQaiPwQALBQEAAAAjAEG4j8EACwUBAAAAJABByI/BAAsFAQAAACUAQdiPwQALBQEAAAAmAEHoj8EACwUBAAAAJwBB+I/BAAsFAQAAACMAQYiQwQALBQEAAAAoAEGYkMEACwUBAAAAKQBBqJDBAAsFAQAAACoAQbiQwQALBQEAAAArAEHIkMEACwUBAAAALABB2JDBAAsFAQAAAC0AQeiQwQALBQEAAAAuAEH4kMEACwUBAAAALgBBiJHBAAsFAQAAAC4AQZiRwQALBQEAAAAvAEGokcEACwUBAAAAIwBBuJHBAAsFAQAAADAAQciRwQALBQEAAAAxAEHYkcEACwUBAAAAMgBB6JHBAAsFAQAAADMAQfiRwQALBQEAAAA0AEGIksEACwUBAAAALgBBmJLBAAsFAQAAAC4AQaiSwQALBQEAAAA1AEG4ksEACwUBAAAANgBByJLBAAsFAQAAADcAQdiSwQALBQEAAAA4AEHoksEAC7kCAQAAADkAAABlbnVtIEVuZGluZ3N0cnVjdCBQcm9wb3NlZENoZWNrc3RydWN0IExvb3BTdGF0ZXZhcmlhbnQgaWRlbnRpZmllcnN0cnVjdCBMb29wTGltaXRzc3RydWN0IFNlZW5BbnN3ZXJzdHJ1Y3QgRXhwbGFuYXRpb25zdHJ1Y3QgRXhlY3V0b3JPdXRjb21lc3RydWN0IFZvY2FidWxhcnlBdHRlbXB0ZWQgdG8gaW5pdGlhbGl6ZSB0aHJlYWQtbG9jYWwgd2hpbGUgaXQgaXMgYmVpbmcgZHJvcHBlZAAAxgcQAF4AAABrAAAADQAAAFgKEABPAAAArAEAABkAAABYChAATwAAAKECAAAiAAAAWAoQAE8AAADCAgAAJgAAADoAAAAMAAAABAAAADsAAAA8AAAAPQBBrJXBAAutBwEAAAA+AAAAYSBEaXNwbGF5IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHVuZXhwZWN0ZWRseQDSChAASwAAAGQLAAAOAAAAHQkQAE8AAADlBQAAFAAAAB0JEABPAAAA5QUAACEAAAAdCRAATwAAANkFAAAhAAAAbWlkID4gbGVuAAAAxwYQAF8AAABNAAAAHwAAAMcGEABfAAAARwAAABcAAABn5glqha5nu3Lzbjw69U+lf1IOUYxoBZur2YMfGc3gW4MIEABIAAAAsQAAABYAAABhdHRlbXB0IHRvIGpvaW4gaW50byBjb2xsZWN0aW9uIHdpdGggbGVuID4gdXNpemU6Ok1BWAAAAIMIEABIAAAAmgAAAAoAAAB1bmNoYW5nZWRjaGFuZ2Vk0EsQAAkAAADZSxAABwAAAHM+EAANAAAAdW5rbm93biB3b3JkcGFya2V4ZWN1dGUAFBIQAAQAAAAETBAABAAAAAhMEAAHAAAAZGVueWFza19wZXJzb25vcGVuam9pbnJlY2FsbBw+EAAFAAAAKEwQAAQAAAAhPhAAAwAAACxMEAAKAAAAAAECA2NhbGxlZCBgT3B0aW9uOjp1bndyYXBfdGhyb3coKWAgb24gYSBgTm9uZWAgdmFsdWUAAACAHxAABgAAAHwcEAAGAAAAY2hlY2tpbmdhcHBseWluZ3Jld29ya2luZ3JlcGFpcmluZ2NvbnNlbnRpbmdvdmVyYXNraW5ncGFya2VkY2xhaW1lZADcTBAABgAAAOJMEAAGAAAAXRwQAAYAAABWHBAABwAAAOhMEAAHAAAArEwQAAgAAAC0TBAACAAAALxMEAAJAAAAxUwQAAkAAADOTBAACgAAANhMEAAEAAAAQ291bGRuJ3QgZGVzZXJpYWxpemUgaTY0IGZyb20gYSBCaWdJbnQgb3V0c2lkZSBpNjQ6Ok1JTi4uaTY0OjpNQVggYm91bmRzQ291bGRuJ3QgZGVzZXJpYWxpemUgdTY0IGZyb20gYSBCaWdJbnQgb3V0c2lkZSB1NjQ6Ok1JTi4udTY0OjpNQVggYm91bmRzMQAAANhNEAABAAAAAAAAAAgAAAAEAAAAPwAAAGNhcG5vX2FwcGx5Y29uc2VudF9yZWZ1c2VkZ2F0ZV93ZWFrZW5lZGNhbGxiYWNrX2ZhaWxlZHBlbmRpbmdhcmdzX2NoYW5nZWRhbHJlYWR5X2V4ZWN1dGVkAAAACAAAAAAAAAAMAEHonMEAC6sMCgAAAAAAAAANAAAACQAAAAgAAAAIAAAACQAAAAkAAAAKAAAABAAAAKxMEAC0TBAAvEwQAMVMEADOTBAA2EwQAAMAAAAIAAAADwAAAA0AAAAHAAAADwAAAPRNEAD3TRAA/00QAA5OEACAPhAAG04QAAkAAAAHAAAABgAAAHQmEAB9JhAAhCYQACA2EAAlNhAAJjYQAAUAAAABAAAAAgAAAPAfEAAIKRAACDIQADAGAADQCAAAoAIAAGwUEAB8FBAAmxQQAKsUEADQFBAA4BQQAPEUEAAQFRAAIRUQABAAAAAfAAAAEAAAACUAAAAQAAAAEQAAAB8AAAARAAAAGQAAAC83EAA5NxAAQzcQAFU3EAAKAAAACgAAABIAAAAOAAAAGQAAABgAAAAcAAAAFgAAAGM3EAB8NxAAlDcQALA3EAABAAAAAQAAAAIAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAIsREACLERAAKz8QAB0cEAAxPxAANz8QADc/EAA3PxAANz8QADc/EAA3PxAAND8QADQ/EAA3PxAABgAAAAYAAAAGAAAABAAAAAQAAACAHxAAfBwQAIYfEACMHxAA1xIQACseEAA4HhAATx4QAGoeEAB6HhAAhR4QAJkeEACnHhAAuB4QAMseEADgHhAA7h4QAPweEAANAAAAFwAAABsAAAAQAAAACwAAABQAAAAOAAAAEQAAABMAAAAVAAAADgAAAA4AAAAMAAAABwAAAAYAAAAJAAAABwAAAAcAAAAHAAAACAAAAAsAAAA9JhAARCYQAEomEABTJhAAWiYQAOgREABhJhAAaSYQAAcAAAALAAAAEQAAAAQAAAAHAAAABAAAAIUdEACMHRAAlx0QAKgdEACsHRAAsx0QAAYAAAAEAAAAAwAAAA4AAAAKAAAACgAAABAAAAAOAAAADQAAAAQAAAB8HBAAghwQAIYcEACJHBAAlxwQAKEcEACrHBAAuxwQAMkcEADWHBAABQAAAAQAAAAFAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAAEAAAACAAAALY4EAC7OBAAex8QAL84EADBOBAAwzgQAMU4EADHOBAAyTgQAMs4EADNOBAAzzgQANE4EADTOBAA1TgQANc4EADZOBAA2zgQAN04EADfOBAA4TgQAOU4EAAIAAAACgAAAAYAAADYMRAA4DEQAOoxEAAGAAAABwAAAAwAAAAHAAAAEAAAAF0cEAAqThAAMU4QAIA+EAA9ThAABAAAAAQAAAAGAAAANkwQADpMEAA+TBAABwAAAAYAAAAJAAAABwAAAAcAAAAHAAAACAAAAAsAAAAJAAAABwAAAAYAAAAJAAAACQAAAAcAAAA9JhAARCYQAEomEABTJhAAWiYQAOgREABhJhAAaSYQAHQmEAB9JhAAhCYQAM8READYERAA4REQAAkAAAAGAAAACQAAAAkAAAAHAAAADCcQAIQmEADPERAA2BEQAOEREAAGAAAACQAAAAwAAAAJAAAACQAAAAcAAAAHAAAAtBEQALoREADDERAAzxEQANgREADhERAA6BEQAAUAAAAEAAAAAwAAAAoAAAAcPhAAKEwQACE+EAAsTBAAMDEyMzQ1Njc4OWFiY2RlZk9iamVjdCByZXF1ZXN0ZWQgd2hlbiBvYmplY3QgaXMgbm90IGFjdGl2ZS5PYmplY3QgZW50cnkgcmVxdWVzdGVkIHdoZW4gZW50cnkgaXMgbm90IGFjdGl2ZS4wMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OQBBp6nBAAvhAkCVWWlZVVVUVRVVVVYEBRVBEFRVQEVRVURARVBEUFVVRQBAAEBABESWZVVWVUVARVRRQRVAVZFVVVVVQFEFAQAAVEVUVEVVBQQAEAQQFARAAAAAAUBVVRVBVAQAAEQAAQAAAABAQQAARFBERVBUAFVVVFVlUQBAAEABAAABAAUBABFUUVFUVVUFAAAAAAAAAAABAAAAAAAAAAUAAAAAAAAAGQAAAAAAAAB9AAAAAAAAAHECAAAAAAAANQwAAAAAAAAJPQAAAAAAAC0xAQAAAAAA4fUFAAAAAABlzR0AAAAAAPkClQAAAAAA3Q7pAgAAAABRSo0OAAAAAJVzwkgAAAAA6UHMawEAAACNSf0aBwAAAMFv8oYjAAAAxS68orEAAADZ6awteAMAAD2RYORYEQAAMdbidbxWAAD1Lm5NrrEBAMnqJoNneAgA7ZXCjwVaKgCh7czOG8LTACWkAAqLyiIEAEGXrMEAC8IBEAAAAAAAAAAAuTQDMrf0rRQQ2xqzCJJUDg0wfZUUR7oaZgiPTSatxm31mL+F4rdFEcqWhT2SvR3r/KEYYNzvUhY8kq4iC7jBtIOdLVsFYtocMEx+j06LslsW9FKfi1alEvvUgnZD7Yrwj+f5MRVlGRhQ8ZvZShPutChM8KaGwSUfA1/CcMueSRbmQoicROsgFLBlCDatbqWFhfDKFOL9AxoLiZl51bE9Cdjalzo1688QrDY/XnO7OM8+Z1L6RK+6FQEAQeetwQALhAIgNFBlwF/JplK7E8uuxEDCGAbI33EA1ah89W8P2lj8JxNuR1Y1fSQgZQLH52jkjKQd6eYCaNfNOWF5d/zCQFvvFnmM3kP/p1H5kfOyePW9vhHoV+nW6L7oe7BUrI+EjXUb6iOkmen504u3o3FAYdo+Fc7jPstz+UgIjJe0J9UbcBCiv++564UyFU20TbSbu28ZlrYHbPjn7q022bT1kTWuEyIiGK9OamhNkdqqPU9AdB6fvZ7gBqHAmFfCp/2kDpAXDn1JcXPjII+yINh2BRQ7EoU9dDSBE0OwrSl6Xyf0NRx1dXV1dXV1dWJ0bnVmcnV1dXV1dXV1dXV1dXV1dXV1dQAAIgBBpLDBAAsBXABByLHBAAt0QAAAAAwAAAAEAAAAQQAAAEAAAAAMAAAABAAAAEIAAABBAAAAyFgQAEMAAABEAAAARQAAAEMAAABGAAAAZGVzY3JpcHRpb24oKSBpcyBkZXByZWNhdGVkOyB1c2UgRGlzcGxhefPa5gCRS+tq9pVC35N/9WAAQceywQALvAmAAAAAAAAAAKAAAAAAAAAAyAAAAAAAAAD6AAAAAAAAQJwAAAAAAABQwwAAAAAAACT0AAAAAACAlpgAAAAAACC8vgAAAAAAKGvuGRZuD9cNXKB2vz6if+GuunjdhUti6FPZ0DiCR5e4AP2jflgxh1tEk8rGmscX/nCrHYwDdQ2DlcfJIlyPJK1Y6GhOIuJ1Tz6HtcmmrY+scZ02XRIU7fpJt9bhMs/NX2DVwNTGjBwkZ/hPmEg4b+qWkOu9TbWGCFOo/GC9d6qQ9MPK7ndzaj0f5Ds/xtLf1MiEuXj1jD7dlJqToHPbk+D0s6Cno/xRO3/RJvHD3pP44vOPnJfFq+/1jf647R7+lEOlOY3Pm/uBZMC9filwJHf53y94c8gkzF6CpRkJa7pgxZc36Kx57EivsLYxMWVVJbDNfPfApVbSc+/G4ry6OzFhizH8FF73X0Ki6hoRkmQI5by+1e29zv7m2wAAAAAAAACAAAAAAAD5ApUAAGKsxet4rd5OZwTNyfLJ/SXlGo5PGesPzSTzK3bYiEUimhcmJ0+fNuQ57rbWdbn799qHj3rn1186zkpJeFj7WOcbpixpTZLe7qc0PoJRqh1RoQE11kbGHexs2SoQ0+bCxZtbkoZbhtd4tYRyqWmcqhfmfyuhFrbydRYtL5L601ufmKNymsb2EJ1WGnl1pI9s0RK7vsY4p/7bXZOJ+avCOjAfl9y1oOJN5JEgiSvqg2UXv9bzppGZ+COQylsdx7IshFemEO8f0M/c8jynAUrysn5jVTTjB40l9TLQ83QupCzdrANA5CG/AQAAAAAAAAAKAAAAAAAAAGQAAAAAAAAA6AMAAAAAAAAQJwAAAAAAAKCGAQAAAAAAQEIPAAAAAACAlpgAAAAAAADh9QUAAAAAAMqaOwAAAABtCRAAMwAAAJQBAAAJAAAA1wUQACwAAADIAQAADQAAANcFEAAsAAAAvgEAAA0AAADXBRAALAAAAMIBAAARAAAA1wUQACwAAAC/AQAADQAAANcFEAAsAAAA6gEAABEAAADXBRAALAAAAOQBAAARAAAA1wUQACwAAADlAQAAEQAAANcFEAAsAAAA8gEAAAUAAADXBRAALAAAAOgAAAA7AAAA1wUQACwAAADwAAAAMgAAANcFEAAsAAAA7gAAADAAAADXBRAALAAAAIcAAAAyAAAAHgsQAC0AAAAkAwAAMAAAAGluZmluaXR5mC+KQpFEN3HP+8C1pdu16VvCVjnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVUWPKBmcpKRSFCrcnOCEbLvxtLE0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+v++kOtsUKT3o/m+8nhxxmENEAAvAAAAuQAAAC8AAAA2DRAAKgAAADUAAAAOAAAA///////////4XRAAQZi8wQALoQcBAAAASQAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAADGBxAAXgAAAGsAAAANAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAABUNEAAgAAAA+TsAAAEAAAB2AAAAdwAAAHgAAAB5AAAAqAoQACkAAADIAAAALAAAAKgKEAApAAAAuwAAACAAAABudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3R1OGY2NGk2NHU2NGV4cGxpY2l0IHBhbmljGQwQACcAAAAkCQAAEgAAAG9uZSBvZiAsIGJ5dGUgYXJyYXl1bml0IHZhbHVlT3B0aW9uIHZhbHVlbmV3dHlwZSBzdHJ1Y3RzZXF1ZW5jZW1hcGVudW11bml0IHZhcmlhbnRuZXd0eXBlIHZhcmlhbnR0dXBsZSB2YXJpYW50c3RydWN0IHZhcmlhbnQAAAAACAAAAAQAAACGAAAAhwAAAIgAAAAuMGEgYm9vbGVhbnVuaXRhIHN0cmluZwCLAAAADAAAAAQAAACMAAAAjQAAAI4AAAAAAAAACAAAAAQAAACPAAAAkAAAAJEAAACSAAAAkwAAABAAAAAEAAAAlAAAAJUAAACWAAAAlwAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEYXNzZXJ0aW9uIGZhaWxlZDogcHNpemUgPj0gc2l6ZSArIG1pbl9vdmVyaGVhZAAA6gwQACoAAACxBAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IHBzaXplIDw9IHNpemUgKyBtYXhfb3ZlcmhlYWQAAOoMEAAqAAAAtwQAAA0AAAByd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzJQgQAF0AAAAVAAAALAAAAAAAAAAIAAAABAAAAJgAAABBY2Nlc3NFcnJvcgCLAAAADAAAAAQAAACZAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAACUIEABdAAAAPgAAAAkAAABIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG93ogsQACoAAAAlAAAAKAAAAO+/vWNhcGFjaXR5IG92ZXJmbG93QQwQAFAAAAAcAAAABQAAAJoAAAAMAAAABAAAAJsAAACcAAAAnQBBxMPBAAuAAQEAAACeAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAACcHEABIAAAAjwIAAA4AAABFcnJvcgICAgICAgICAgICAEHhxMEACwgCAgAAAAAAAgBBmMXBAAsBAgBBvsXBAAsBAQBB2cXBAAsBAQBBusbBAAvJDHAABwAtAQEBAgECAQFICzAVEAFlBwIGAgIBBCMBHhtbCzoJCQEYBAEJAQMBBSsDOwkqGAEgNwEBAQQIBAEDBwoCHQE6AQEBAgQIAQkBCgIaAQICOQEEAgQCAgMDAR4CAwELAjkBBAUBAgQBFAIWBgEBOgEBAgEECAEHAwoCHgE7AQEBDAEJASgBAwE3AQEDBQMBBAcCCwIdAToBAgIBAQMDAQQHAgsCHAI5AgEBAgQIAQkBCgIdAUgBBAECAwEBCAFRAQIHDAhiAQIJCwdJAhsBAQEBATcOAQUBAgULASQJAWYEAQYBAgICGQIEAxAEDQECAgYBDwEAAwAEHAMdAh4CQAIBBwgBAgsJAS0DAQF1AiIBdgMEAgkBBgPbAgIBOgEBBwEBAQECCAYKAgEwLgIMFAQwCgQDJgkMAiAEAgY4AQECAwEBBTgIAgKYAwENAQcEAQYBAwLGQAABwyEAA40BYCAABmkCAAQBCiACUAIAAQMBBAEZAgUBlwIaEg0BJggZCwEBLAMwAQIEAgICASQBQwYCAgICDAEIAS8BMwEBAwICBQIBASoCCAHuAQIBBAEAAQAQEBAAAgAB4gGVBQADAQIFBCgDBAGlAgAEQQUAAk0GRgsxBHsBNg8pAQICCgMxBAICBwE9AyQFAQg+AQwCNAkBAQgEAgFfAwIEBgECAZ0BAwgVAjkCAQEBAQwBCQEOBwMFQwECBgEBAgEBAwQDAQEOAlUIAgMBARcBUQECBgEBAgEBAgEC6wECBAYCAQIbAlUIAgEBAmoBAQECCGUBAQECBAEFAAkBAvUBCgQEAZAEAgIEASAKKAYCBAgBCQYCAy4NAQLGAQEDAQHJBwEGAQFSFgIHAQIBAnoGAwEBAgEHAQFIAgMBAQEAAgsCNAUFAxcBAAEGDwAMAwMABTsHAAE/BFEBCwIAAgAuAhcABQMGCAgCBx4ElAMANwQyCAEOARYFAQ8ABwERAgcBAgEFZAGgBwABPQQABP4C8wECAQcCBQEAB20HAGCA8AAwMTIzNDU2Nzg5YWJjZGVmAAAAAAQAAAAEAAAApgAAAAAAAAAEAAAABAAAAKcAAABhc3NlcnRpb24gZmFpbGVkOiBwYXJ0cy5sZW4oKSA+PSA0YXNzZXJ0aW9uIGZhaWxlZDogYnVmLmxlbigpID49IE1BWF9TSUdfRElHSVRTLStOYU5pbmYwMC5hc3NlcnRpb24gZmFpbGVkOiBidWYubGVuKCkgPj0gbWF4bGVuAJIMEABXAAAAiwIAAA0AAAB9AAAAcAcQAFUAAAAuAAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IG90aGVyID4gMGFzc2VydGlvbiBmYWlsZWQ6IG5vYm9ycm93IH0ABQoQAFIAAACEAQAAAQAAAGFzc2VydGlvbiBmYWlsZWQ6IGRpZ2l0cyA8IDQwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAB0JEABPAAAAZwYAABUAAAAdCRAATwAAAJUGAAAVAAAAHQkQAE8AAACWBgAAFQAAAB0JEABPAAAAdAUAACgAAAAdCRAATwAAAHQFAAASAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZT09IT1tYXRjaGVzMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkuAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQcXTwQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABBhNTBAAvQE8wIEABQAAAAoAAAAAkAAADMCBAAUAAAAIQAAAAeAAAAAAYBAQMBBAIFBwcCCAgJAgoFCwIOBBABEQISBRMcFAEVAhcCGQ0cBR0IHwEkAWoEawJuAq8DsQK8As8C0QLUDNUJ1gLXAtoB4AXhAuYB5wToAu4g8AT4AvoF+wEMJzs+Tk+Pnp6fe4uTlqKyuoaxBgcJNj0+VvPQ0QQUGDY3Vld/qq6vvTXgEoeJjp4EDQ4REikxNDpFRklKTk9kZYqMjY+2wcPExsvWXLa3GxwHCAoLFBc2OTqoqdjZCTeQkagHCjs+ZmmPkhFvX7/u71piubr0/P9TVJqbLi8nKFWdoKGjpKeorbq8xAYLDBUdOj9FUaanzM2gBxkaIiU+P9/n7O//xcYEICMlJigzODpISkxQU1VWWFpcXmBjZWZrc3h9f4qkqq+wwNCur25vx93ek14iewUDBC0DZgMBLy6Agh0DMQ8cBCQJHgUrBUQEDiqAqgYkBCQEKAg0C04DNAyBNwkWCggYO0U5A2MICTAWBSEDGwUbJjgESwUvBAoHCQdAICcEDAk2AzoFGgcEDAdQSTczDTMHLggKBiYDHQgCgNBSEAYICSEuCCoWGiYcFBcJTgQkCUQNGQcKBkgIJwl1C0I+KgY7BQoGUQYBBRADBQtZCAIdYh5ICAqApl4iRQsKBg0TOgYKBhQcLAQXgLk8ZFMMSAkKRkUbSAhTDUkHClYIWCIOCgZGCh0DR0k3Aw4ICgY5BwoGLAQKgPYZBzsDHVUBDzINg5tmdQuAxIpMYw2EMBAWCo+bBYJHmrk6hsaCOQcqBFwGJgpGCigFE4GwOoDGWwU0LEsEOQcRQAULBwmc1ikgYXOh/YEzDwEdBg4ECIGMiQRrBQ0DCQcQj2CA/QOBtAYXDxEPRwl0PID2CnMIcBVGehQMFAxXCRmAh4FHA4VCDxWEUB8GBoDVKwU+IQFwLQMaBAKBQB8ROgUBgdAqgNYrBAGAwDYIAoDggPcpTAQKBAKDEURMPYDCPAYBBFUFGzQCgQ4sBGQMVgqArjgdDSwECQcCDgaAmoPZAxEDDQOA2gYMBAEPDAQ4CAoGKAgsBAIOCSeBWAgdAwsDOwQeBAoHgPuEBQABAwUFBgYCBwYIBwkRChwLGQwZDRAODA8EEAMSEhMJFgEXBBgBGQMaCRsBHAIfFiADKwItCy4BMAQxAjIBqQKqBKsI+gL7Bf4D/wmteHmLjaIwV1iLjJAc3Q4PS0z7/C4vP1xdX+KEjY6RkqmxurvFxsnK3uTl/wAEERIpMTQ3Ojs9SUpdhI6SqbG0urvGys7P5OUABA0OERIpMTQ6O0VGSUpeZGWEkZudyc7PDREpOjtFSVdbXl9kZY2RqbS6u8XJ3+Tl8A0RRUlkZYCEsry+v9XX8PGDhYukpr6/xcfP2ttImL3Nxs7PSU5PV1leX4mOj7G2t7/BxsfXERYXW1z29/7/gG1x3t8OH25vHB1ffX6ur97fTbu8FhceH0ZHTk9YWlxefn+1xdTV3PDx9XJzj3R1Ji4vp6+3v8fP19+aAECXmDCPH87/Tk9aWwcIDxAnL+7vbm83PT9CRVNndcjJ0NHY2ef+/wAgXyKC3wSCRAgbBAYRgawOgKsFIAeBHAMZCAEELwQ0BAcDAQcGBxEKUA8SB1UHAwQcCgkDCAMHAwIDAwMMBAUDCwYBDhUFTgcbB1cHAgUYDFAEQwMtAwEEEQYPDDoEHSVfIG0EaiWAyAWCsAMaBoL9A1kHFgkYCRQMFAxqBgoGGgZZBysFRgosBAwEAQMxCywEGgYLA4CsBgoGTBSA9Ag8Aw8DPgU4CCsFgv8RGAgvES0DIg4hD4CMBIKaFgsViJQFLwU7BwIOGAmAviJ0DIDWGoEQBYDhCfKeAzcJgVwUgLgIgN0UPAMKBjgIRggMBnQLHgNaBFkJgIMYHAoWCUwEgIoGq6QMFwQxoQSB2iYHDAUFgrMgKgZMBICNBIC+AxsDDw1MCxAAVQAAAAoAAAArAAAATAsQAFUAAAAaAAAANgAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hc3NlcnRpb24gZmFpbGVkOiAhYnVmLmlzX2VtcHR5KCkAAJIMEABXAAAAtwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBidWZbMF0gPiBiJzAnAJIMEABXAAAAuAAAAAUAAACSDBAAVwAAALkAAAAFAAAAAAMAAIMEIACRBWAAXROgABIXIB8MIGAf7yxgKyow4CtvpqAsAqggLR77IC4A/mA2nv+gNv0BITcBCmE3JA0hOKsOoTkvGCE68x4hS0A0oVMeYeFU8GphVU9v4VWdvGFWAM9hV2XRoVcA2iFYAOChWa7iIVvs5OFc0OhhXSAA7l7wAX9fdXNlci1wcm92aWRlZCBjb21wYXJpc29uIGZ1bmN0aW9uIGRvZXMgbm90IGNvcnJlY3RseSBpbXBsZW1lbnQgYSB0b3RhbCBvcmRlcmcGEABfAAAAXAMAAAUAAAAAAAAA30UaPQPPGubB+8z+AAAAAMrGmscX/nCr3PvU/gAAAABP3Ly+/LF3//b73P4AAAAADNZrQe+RVr4R/OT+AAAAADz8f5CtH9CNLPzs/gAAAACDmlUxKFxR00b89P4AAAAAtcmmrY+scZ1h/Pz+AAAAAMuL7iN3Ipzqe/wE/wAAAABtU3hAkUnMrpb8DP8AAAAAV862XXkSPIKx/BT/AAAAADdW+002lBDCy/wc/wAAAABPmEg4b+qWkOb8JP8AAAAAxzqCJcuFdNcA/Sz/AAAAAPSXv5fNz4agG/00/wAAAADlrCoXmAo07zX9PP8AAAAAjrI1KvtnOLJQ/UT/AAAAADs/xtLf1MiEa/1M/wAAAAC6zdMaJ0TdxYX9VP8AAAAAlsklu86fa5Og/Vz/AAAAAISlYn0kbKzbuv1k/wAAAAD22l8NWGaro9X9bP8AAAAAJvHD3pP44vPv/XT/AAAAALiA/6qorbW1Cv58/wAAAACLSnxsBV9ihyX+hP8AAAAAUzDBNGD/vMk//oz/AAAAAFUmupGMhU6WWv6U/wAAAAC9filwJHf533T+nP8AAAAAj7jluJ+936aP/qT/AAAAAJR9dIjPX6n4qf6s/wAAAADPm6iPk3BEucT+tP8AAAAAaxUPv/jwCIrf/rz/AAAAALYxMWVVJbDN+f7E/wAAAACsf3vQxuI/mRT/zP8AAAAABjsrKsQQXOQu/9T/AAAAANOSc2mZJCSqSf/c/wAAAAAOygCD8rWH/WP/5P8AAAAA6xoRkmQI5bx+/+z/AAAAAMyIUG8JzLyMmf/0/wAAAAAsZRniWBe30bP//P8AQd7nwQALBUCczv8EAEHs58EAC+kOEKXU6Oj/DAAAAAAAAABirMXreK0DABQAAAAAAIQJlPh4OT+BHgAcAAAAAACzFQfJe86XwDgAJAAAAAAAcFzqe84yfo9TACwAAAAAAGiA6aukONLVbQA0AAAAAABFIpoXJidPn4gAPAAAAAAAJ/vE1DGiY+2iAEQAAAAAAKityIw4Zd6wvQBMAAAAAADbZasajgjHg9gAVAAAAAAAmh1xQvkdXcTyAFwAAAAAAFjnG6YsaU2SDQFkAAAAAADqjXAaZO4B2icBbAAAAAAASnfvmpmjbaJCAXQAAAAAAIVrfbR7eAnyXAF8AAAAAAB3GN15oeRUtHcBhAAAAAAAwsWbW5KGW4aSAYwAAAAAAD1dlsjFUzXIrAGUAAAAAACzoJf6XLQqlccBnAAAAAAA41+gmb2fRt7hAaQAAAAAACWMOds0wpul/AGsAAAAAABcn5ijcprG9hYCtAAAAAAAzr7pVFO/3LcxArwAAAAAAOJBIvIX8/yITALEAAAAAACleFzTm84gzGYCzAAAAAAA31Mhe/NaFpiBAtQAAAAAADowH5fctaDimwLcAAAAAACWs+NcU9HZqLYC5AAAAAAAPESnpNl8m/vQAuwAAAAAABBEpKdMTHa76wL0AAAAAAAanEC2746riwYD/AAAAAAALIRXphDvH9AgAwQBAAAAACkxkenlpBCbOwMMAQAAAACdDJyh+5sQ51UDFAEAAAAAKfQ7YtkgKKxwAxwBAAAAAIXPp3peS0SAiwMkAQAAAAAt3awDQOQhv6UDLAEAAAAAj/9EXi+cZ47AAzQBAAAAAEG4jJydFzPU2gM8AQAAAACpG+O0ktsZnvUDRAEAAAAA2Xffum6/lusPBEwBAAAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCA+IDAEBhAAYgAAAN4BAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50IDwgKDEgPDwgNjEpBAYQAGIAAADfAQAABQAAAAQGEABiAAAA4AEAAAUAAAAEBhAAYgAAAH8AAAAVAAAABAYQAGIAAAA1AgAAEQAAAAQGEABiAAAAOAIAAAkAAAAEBhAAYgAAAG4CAAAJAAAABAYQAGIAAACrAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWludXMgPiAwAAAABAYQAGIAAACsAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQucGx1cyA+IDAEBhAAYgAAAK0AAAAFAAAABAYQAGIAAACwAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCArIGQucGx1cyA8ICgxIDw8IDYxKQAAAAQGEABiAAAAsQAAAAUAAAAEBhAAYgAAAAwBAAARAAAABAYQAGIAAAAPAQAACQAAAAQGEABiAAAAQgEAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9zdWIoZC5taW51cykuaXNfc29tZSgpAAQGEABiAAAArwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9hZGQoZC5wbHVzKS5pc19zb21lKCkAAAQGEABiAAAArgAAAAUAAAChCRAAYwAAAA0BAAAFAAAAoQkQAGMAAAAOAQAABQAAAKEJEABjAAAADwEAAAUAAAChCRAAYwAAAHQBAAAkAAAAoQkQAGMAAAB5AQAALwAAAKEJEABjAAAAhgEAABIAAAChCRAAYwAAAGgBAAANAAAAoQkQAGMAAABOAQAAIgAAAKEJEABjAAAAEQEAAAUAAAChCRAAYwAAABABAAAFAAAAoQkQAGMAAAB4AAAABQAAAKEJEABjAAAAeQAAAAUAAAChCRAAYwAAAHoAAAAFAAAAoQkQAGMAAAB9AAAABQAAAKEJEABjAAAAxAAAAAkAAAChCRAAYwAAAP0AAAANAAAAoQkQAGMAAAAEAQAAEgAAAKEJEABjAAAAfAAAAAUAAAChCRAAYwAAAHsAAAAFAAAAAQAAAAoAAABkAAAA6AMAABAnAACghgEAQEIPAICWmAAA4fUFAMqaO8Fv8oYjAAAAge+shVtBbS3uBAAAAR9qv2TtOG7tl6fa9Pk/6QNPGAABPpUuCZnfA/04FQ8v5HQj7PXP0wjcBMTasM28GX8zpgMmH+lOAgAAAXwumFuH075yn9nYhy8VEsZQ3mtwbkrPD9iV1W5xsiawZsatJDYVHVrTQjwOVP9jwHNVzBfv+WXyKLxV98fcgNztbvTO79xf91MFAAQGEABiAAAA8QIAACYAAAAEBhAAYgAAAOUCAAAmAAAABAYQAGIAAADOAgAAJgAAAC4uMHgwMTIzNDU2Nzg5QUJDREVGZmFsc2V0cnVlAAAAzQsQAEsAAACFCwAAJgAAAM0LEABLAAAAjgsAABoAAABSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZC9oEAAxaBAAM2gQAAIAAAACAAAABwBB3vbBAAsa8D8AAAAAAAD4PwAAAAAAAAAABtDPQ+v9TD4AQYP3wQALBUADuOI/AEGI98EACwV+AAAABACdAQ90YXJnZXRfZmVhdHVyZXMJKw9tdXRhYmxlLWdsb2JhbHMrE25vbnRyYXBwaW5nLWZwdG9pbnQrB3NpbWQxMjgrC2J1bGstbWVtb3J5KwhzaWduLWV4dCsPcmVmZXJlbmNlLXR5cGVzKwptdWx0aXZhbHVlKw9idWxrLW1lbW9yeS1vcHQrFmNhbGwtaW5kaXJlY3Qtb3Zlcmxvbmc=";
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
			if (row.revision === 1 && rows.has(row.run)) return false;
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
Object.defineProperty(exports, "ApprovalDeniedError", {
	enumerable: true,
	get: function() {
		return ApprovalDeniedError;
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
Object.defineProperty(exports, "checkApprovalStore", {
	enumerable: true,
	get: function() {
		return checkApprovalStore;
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
Object.defineProperty(exports, "createApprovalGate", {
	enumerable: true,
	get: function() {
		return createApprovalGate;
	}
});
Object.defineProperty(exports, "createMemoryStore", {
	enumerable: true,
	get: function() {
		return createMemoryStore;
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
Object.defineProperty(exports, "haltsBatch", {
	enumerable: true,
	get: function() {
		return haltsBatch;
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
Object.defineProperty(exports, "messageForModel", {
	enumerable: true,
	get: function() {
		return messageForModel;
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
