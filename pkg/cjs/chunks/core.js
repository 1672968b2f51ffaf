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
			const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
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
		function greenVerdict(runs, unproven) {
			const ret = wasm.greenVerdict(runs, unproven);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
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
		function protectedChanges(before, after, ignore) {
			const ret = wasm.protectedChanges(before, after, ignore);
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
		exports.failureVerdict = failureVerdict;
		exports.gateListing = gateListing;
		exports.greenVerdict = greenVerdict;
		exports.haltsBatch = haltsBatch;
		exports.initSync = initSync;
		exports.isSuccess = isSuccess;
		exports.judgeCheck = judgeCheck;
		exports.messageForModel = messageForModel;
		exports.nextLease = nextLease;
		exports.parseDesign = parseDesign;
		exports.protectedChanges = protectedChanges;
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
const WASM_BASE64 = "AGFzbQEAAAABpQRMYAJ/fwF/YAJ/fwBgA39/fwBgA39/fwF/YAF/AGAAA39/f2ABfwF/YAR/f39/AGABbwF/YAV/f39/fwBgBn9/f39/fwBgBH9/f38Bf2AFf39/f38Bf2ABbwN/f39gAW8Bb2ACb28Df39/YAJ/bwBgAABgBn9/f39/fwF/YAJvbwFvYAABb2ACb28Bf2AAAX9gAW8Ef39/f2AABH9/f39gAAJ/f2ACb38Bb2ACf38Bb2ABfgFvYAd/f39/f39/AGAEf35+fwBgBH9/f38Df39/YAJvfAN/f39gAm9/A39/f2ACf38Df39/YAF/A39/f2ACf38Cf39gAX4Bf2ADb39vAGADb29vAGADf39vAGABbwF8YAF8AW9gAXwBfGAEf39/fABgB39/f39/f38Bf2AJf39/f39/fn5+AGACfn8AYAJ/fgBgA39+fgBgA39/fgBgBn9/f31/fwBgBn9/f3x/fwBgBn9/f35/fwBgBX9/f39+AGADf398AGAHb39/f39/fAN/f39gBn9/f398fwN/f39gBW9vf39/A39/f2AFb39/f38Df39/YANvb3wDf39/YAN/f38Df39/YANvb28Df39/YANvf3wDf39/YAV/f31/fwBgBX9/fX9/AX9gBX9/fn9/AX9gBX9/fH9/AGAFf39+f38AYAV/f3x/fwF/YAJ/fwN8f39gA3x/fAJ/fGABfwJ/f2ABfAF/YAADfH9/YAACf3wC1hMsEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19zZXRfZDJkMzNiNTI0NThlOTg0YQAmEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19sZW5ndGhfYjAzYTBmYWJiMTA5YjFlOQAIEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19nZXRfdW5jaGVja2VkX2U2MzI1YWQzNzRlZmY4NjEAGhIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfbmV4dF9hZjVhYzZhMDhiYjBhNzE3AA4SLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2RvbmVfNTdlMDhkMGJlNmUzMGMwMgAIEi4vZ2F0ZXdyaWdodF9iZy5qcxxfX3diZ192YWx1ZV9lMGYzMjg5NjVlMTg0OTMxAA4SLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX2dldF9kNzE3NmNmYjc2ZDcxMTE0ABoSLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX2dldF93aXRoX3JlZl9rZXlfZmM2MDEyNDcwNjBiNzIwNAATEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19zZXRfZTRiOWE4MzNkMjg4NzU5YQAnEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfMzdlYjQ1YWFmNWVlYjgyMAAUEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfY2Q0MzQ4MjkwYWZhZTU4NgAUEi4vZ2F0ZXdyaWdodF9iZy5qcxpfX3diZ19uZXdfMTNkZTQyODMzNDA0MmQyNgAOEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19sZW5ndGhfMTg2MTYzMjEyZmZlNzljMwAIEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19wcm90b3R5cGVzZXRjYWxsXzEzMTYyOTY1ZDFmZTdhYTMAKBIuL2dhdGV3cmlnaHRfYmcuanMsX193YmdfaW5zdGFuY2VvZl9VaW50OEFycmF5X2Q3YWViMGRjYjMxMDhmZWEACBIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfaW5zdGFuY2VvZl9BcnJheUJ1ZmZlcl8xMmNkYWE0MTYxNDIzZTZiAAgSLi9nYXRld3JpZ2h0X2JnLmpzHl9fd2JnX2lzQXJyYXlfYmNmMTM3NmQwZDczMmQwOAAIEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19pc1NhZmVJbnRlZ2VyXzFhMzViYTRkMzFlNzFkMzgACBIuL2dhdGV3cmlnaHRfYmcuanMeX193YmdfZW50cmllc183YmIxNDU5YmQ5YjVjMmI5AA4SLi9nYXRld3JpZ2h0X2JnLmpzH19fd2JnX2l0ZXJhdG9yX2U0YzVlOGY2OGFkYTdiNTgAFBIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfbmV4dF8xNzhjMTY1MWMxMTQzMmIzAA4SLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX2dldF82MzVlZWEzMTFmYTFhMjkxABMSLi9nYXRld3JpZ2h0X2JnLmpzG19fd2JnX2NhbGxfNDBiMDA4YmEzMmY3Mzk5MQATEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX3N0cmluZ19nZXRfN2NlOGVlZTdmZDMyNzU0NQAQEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19fX3diaW5kZ2VuX251bWJlcl9nZXRfOTM0YjY0MGQwODg5YWY3OAAQEi4vZ2F0ZXdyaWdodF9iZy5qcyRfX3diZ19fX3diaW5kZ2VuX2luXzNmNThhOWQzYjNhN2VlZDIAFRIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfX193YmluZGdlbl90aHJvd180Yzg4ZDhiZjI2NGZkOTg0AAESLi9nYXRld3JpZ2h0X2JnLmpzKl9fd2JnX19fd2JpbmRnZW5fanN2YWxfZXFfMzhkN2JmYmU0Y2M4NDAzOQAVEi4vZ2F0ZXdyaWdodF9iZy5qcx1fX3diZ19OdW1iZXJfZmYxOTJhNzJhMGRjZGY2ZAApEi4vZ2F0ZXdyaWdodF9iZy5qcxxfX3diZ19FcnJvcl8yMDg0NDY4MDdkMGQxZTMwABsSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfYmlnaW50XzVmYTEwNjQxZTAzOWQzZWYACBIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19vYmplY3RfOGI5NjhjM2FiOGU5NjU5NQAIEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX3N0cmluZ19mYzQ1NmZlZTVkMzMxN2RlAAgSLi9nYXRld3JpZ2h0X2JnLmpzLV9fd2JnX19fd2JpbmRnZW5fYm9vbGVhbl9nZXRfNGYxYmFmOWEwMGJlM2M3NAAIEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19fX3diaW5kZ2VuX2lzX2Z1bmN0aW9uXzc0MWZmMmJiNjEyODM2ZjUACBIuL2dhdGV3cmlnaHRfYmcuanMuX193YmdfX193YmluZGdlbl9pc191bmRlZmluZWRfYmU1YjM0MjQ5ZmYxZmMxNQAIEi4vZ2F0ZXdyaWdodF9iZy5qczBfX3diZ19fX3diaW5kZ2VuX2pzdmFsX2xvb3NlX2VxX2IyZjIxNGUyZTRiMzBlMzYAFRIuL2dhdGV3cmlnaHRfYmcuanMzX193YmdfX193YmluZGdlbl9iaWdpbnRfZ2V0X2FzX2k2NF8xMWRhNGI1MmNkMGFlZGVmABASLi9nYXRld3JpZ2h0X2JnLmpzLl9fd2JnX19fd2JpbmRnZW5fZGVidWdfc3RyaW5nX2YyNDlhMmE3NmNhYTlhNTUAEBIuL2dhdGV3cmlnaHRfYmcuanMfX193YmluZGdlbl9pbml0X2V4dGVybnJlZl90YWJsZQAREi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMQAqEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMgAcEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwMwAbEi4vZ2F0ZXdyaWdodF9iZy5qcyNfX3diaW5kZ2VuX2dlbmVyaWNfMDAwMDAwMDAwMDAwMDAwNAAcA8IDwAMdAgwDBgISBwwKAAEBAwMMAgErAQEBAgIAAgcsAgEBAQEtARIBAQIBAQEBAQEBAQABAwELAQICAQECAQEKAgEBAAEBBBICCQACAgIDAQABBAAAAgsCBwcAAwkLAgAAAR0BAQICAAECAhECBgALLgMCAS8HAAECCgQEDAEHBwQAAgEBAAcWAgAHAAICAgAAAQAwAgkBAgIAAAcECQQEAgIAAQEABwYDCgkBBAYCAQcKAgEEAAIBAQoGBAIEBAkBBAAJCgAABAQCAAMEAAIJBAEEBwcAMTIBAgACAAAEBAQEBAQEBAQEBAQLBwMzNDUBAgICBAEJNjcDAwMBBgIeHgcDAQIDBAEBAQEBAAABAQAEAQICBhIAAAEMBAEGOAs5DAA6OwELBAQfHwE8PRcXPhc/AgFAQUJDREUgISAPDw8iDw9GIiFHDQ0NDSMjDQ0BAyQkSAQAAAQRBAEGAAEAAAYCAAYGAAAAAgACAgEBAwJJJSUAAAAJABYWAAABAQQAAAEAAAYDAAIGBgYGBgYDAwMEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQEBAQAAAAMAAAAAAAADBgEAAQYGBgIRBAsCcAGpAakBbwCECAUDAQARBhkDfwFBgIDAAAt/AEGw/cEAC38AQdCIwgALB48HNgZtZW1vcnkCABRfX3diZ19sb2dyZWFkZXJfZnJlZQCZAglhZ2dyZWdhdGUA7gIIYXBwcm9hY2gAzAIIY2xhc3NpZnkA7wIIY2xvc2VBc2sA1QILY29uY2x1ZGVSdW4A6AIOY29udGludWVzQ2hhaW4AigMMZGVjaWRlcnNOb3RlAPwCDWRlc2lnblJlcXVlc3QA0gIKZGlnZXN0SnNvbgD7AgplbmRVbmFza2VkAOQCB2V4Y2VycHQAyQIGZXhwaXJlAOYCDmZhaWx1cmVWZXJkaWN0ANMCC2dhdGVMaXN0aW5nANoCDGdyZWVuVmVyZGljdADpAgpoYWx0c0JhdGNoAPICCWlzU3VjY2VzcwDjAwpqdWRnZUNoZWNrAOsCEGxvZ3JlYWRlcl9jb3VudHMA9QISbG9ncmVhZGVyX21pc3Npb25zAPYCDWxvZ3JlYWRlcl9uZXcAzQIObG9ncmVhZGVyX3JlYWQA7QIRbG9ncmVhZGVyX3Jlc2VydmUAkAETbG9ncmVhZGVyX3Rha2VJbmRleAD9Ag9tZXNzYWdlRm9yTW9kZWwA1wIJbmV4dExlYXNlAPACC3BhcnNlRGVzaWduAOoCEHByb3RlY3RlZENoYW5nZXMA2QILcmVmdXNlQ2xhaW0A5QILcmVzZXJ2ZVRhcGUA0AEKc2NyZWVuVGFwZQCDAgZzZXR0bGUA2wIQc2V0dGxlZEJ5RGVjaWRlcgDHAglzdGFydExvb3AA5wIIc3RlcExvb3AA7AIKdGFwZUlzc3VlcwD4Agx2YWxpZGF0ZUdhdGUA8wIQdmVyYmF0aW1GYWlsdXJlcwDYAgd2ZXJkaWN0ANYCEXdpdGhoZWxkVmFyaWFibGVzAPQCCndpdGhvdXRBc2sA8QIJd29yZENvZGVzAPcCD19fYWJvcnRfaGFuZGxlcgMBFV9faW5zdGFuY2VfdGVybWluYXRlZAMCEV9fd2JpbmRnZW5fbWFsbG9jAMACEl9fd2JpbmRnZW5fcmVhbGxvYwDIAg9fX3diaW5kZ2VuX2ZyZWUAlQMUX193YmluZGdlbl9leG5fc3RvcmUAqAMXX19leHRlcm5yZWZfdGFibGVfYWxsb2MAsAEVX193YmluZGdlbl9leHRlcm5yZWZzAQEZX19leHRlcm5yZWZfdGFibGVfZGVhbGxvYwCSAhBfX3diaW5kZ2VuX3N0YXJ0ACcJ0wIBAEEBC6gBkQOlA/MBpAO0AYYCoQOIAbIBvgOTA4UCrgGqAawCsQKzArIC3AKSAf4C4gOCAvQB1wHlAeUBmwKcAuoD6gPeA8AD3wPEA84DygPHA8kD0APgA78D0gPTA88DywPCA8ED0QPFA+EDyAPNA8wD3APDA8YD3QODA6MCuAGvA70DqgODA6QDrAPkA9QDpgPqA6ED/gHlAyjKAugBzwLKAsoC3wLgAsoC4wLoAeIBlwLeAuIC4gGUAugB4gHoAZgC6AGWAuIB6AHoAegB4QKUApQC6AHoAfoCzwLKAuIBvwLKAvoClALPAugB6AGaAtQC9QGdAroCKikrpAPrA5MDpQP/Au8BwwGpA7kC0QGAA7gD5gPLAoMDpAK5AbkDqgO7AqsD1gOBA8EC3AGBAuQDlwOWA4MDqwK7AboD2AOhA4wDrQOJAfYB2QPaA8sBzgEMAucBCtWoEcADxCcCF38BfiMAQdAAayINJAACQAJAAkACQCABQSFJBEAgASEPDAELIAJBKGshGwJAA0AgBEUEQCAAIAEgAiADQQEgBhA1DAYLIAAgAUEDdiIJQZgCbGohByAAIAlBoAFsaiEIIARBAWshBCANAn8gAUHAAE8EQCAAIAggByAJEJgBDAELIAhBFGooAgAhDCAIQRBqKAIAIQsgAEEUaigCACEKIABBEGooAgAhCSANQQA7ATwgDSAJIApqIgo2AjggDSAJNgI0IA1BADsBECANIAsgDGoiETYCDCANIAs2AgggDUE0aiANQQhqEHMhEyAHQRRqKAIAIRIgB0EQaigCACEMIA1BADsBPCANIAo2AjggDSAJNgI0IA1BADsBECANIAwgEmoiCTYCDCANIAw2AgggACATQf8BcUH/AUYiCiANQTRqIA1BCGoQc0H/AXFB/wFGcw0AGiANQQA7ATwgDSARNgI4IA0gCzYCNCANQQA7ARAgDSAJNgIMIA0gDDYCCCAHIAggCiANQTRqIA1BCGoQc0H/AXFB/wFGcxsLIhYpAiA3AyggDSAW/QACEP0LAxggDSAW/QACAP0LAwggFiAAa0EobiEZAkAgBQRAIBZBFGooAgAhCSAWQRBqKAIAIQcgBUEUaigCACELIAVBEGooAgAhCCANQQA7AUwgDSAIIAtqNgJIIA0gCDYCRCANQQA7ATwgDSAHIAlqNgI4IA0gBzYCNCANQcQAaiANQTRqEHNB/wFxQf8BRw0BCyABIANLDQRBACEPIAAhDiACIAFBKGwiHGoiGiEQIBkhFwNAIAAgF0EobGoiGCAOSwRAA0AgFkEQaigCACIKIBZBFGooAgBqIRIgDkEQaigCACIMIA5BFGooAgBqIRFBACETQQAhCUEAIQsCfwJAAkADQCAJIQcCQCALIghB//8DcQRAQQAhCwwBCyAMIBFGDQIgDCwAACIIQQBOBEAgDEEBaiEMIAhB/wFxIQhBACELDAELIAwtAAFBP3EhCyAIQR9xIQkgCEFfTQRAIAlBBnQgC3IhCCAMQQJqIQxBACELDAELIAwtAAJBP3EgC0EGdHIhCwJ/IAhBcEkEQCALIAlBDHRyIQggDEEDagwBCyAJQRJ0QYCA8ABxIAwtAANBP3EgC0EGdHJyIQggDEEEagshDCAIQf//A00EQEEAIQsMAQsgCEH/B3FBgLh/ciELIAhBgID8B2pBCnZBgLB/ciEIC0EAIQkCQCAHQf//A3EEQEEAIRMMAQsgCiASRg0DIAosAAAiB0EATgRAIApBAWohCiAHQf8BcSEHDAELIAotAAFBP3EhFSAHQR9xIRQgB0FfTQRAIBRBBnQgFXIhByAKQQJqIQoMAQsgCi0AAkE/cSAVQQZ0ciEVAn8gB0FwSQRAIBUgFEEMdHIhByAKQQNqDAELIBRBEnRBgIDwAHEgCi0AA0E/cSAVQQZ0cnIhByAKQQRqCyEKIAdB//8DTQ0AIAdB/wdxIQkgB0GAgPwHakEKdkGAsH9yIQcgCUGAuH9yIhMhCQsgCEH//wNxIgggB0H//wNxIgdGDQALIAIgEEEoayIQIAcgCEsiCBsMAgsCQCATQf//A3ENACAKIBJGDQEgCiwAAEEATg0ACyAQQShrIRBBASEIIAIMAQtBACEIIBBBKGsiEAsgD0EobGoiByAOKQIgNwIgIAcgDv0AAhD9CwIQIAcgDv0AAgD9CwIAIAggD2ohDyAOQShqIg4gGEkNAAsLIAEgF0cEQCAQQShrIhAgD0EobGoiByAOKQIgNwIgIAcgDv0AAhD9CwIQIAcgDv0AAgD9CwIAIA5BKGohDiABIRcMAQsLIA9BKGwiCgRAIAAgAiAK/AoAAAsgASAPayETAkAgASAPRg0AIAAgCmohEkEAIQkgD0EBaiABRwRAIBNBAXEhESATQX5xIQwgGyAcaiEIIBIhBwNAIAcgCCkCIDcCICAHIAj9AAIQ/QsCECAHIAj9AAIA/QsCACAHQShqIBogCUH+////AXNBKGxqIgspAgA3AgAgB0EwaiAL/QACCP0LAgAgB0FAayAL/QACGP0LAgAgCEHQAGshCCAHQdAAaiEHIAwgCUECaiIJRw0ACyARRQ0BCyASIAlBKGxqIgcgGiAJQX9zQShsaiIIKQIgNwIgIAcgCP0AAhD9CwIQIAcgCP0AAgD9CwIACyAPRQ0AIAEgD0kNAiAAIApqIBMgAiADIAQgDUEIaiAGECwgDyIBQSFJDQMMAQsgASADSw0DQQAhECAAIQ4gAiABQShsIhpqIhchDwNAIAAgGUEobGoiGCAOSwRAA0AgDkEQaigCACIKIA5BFGooAgBqIRIgFkEQaigCACIMIBZBFGooAgBqIRFBACETQQAhCUEAIQsCfwJAAkADQCAJIQcCQCALIghB//8DcQRAQQAhCwwBCyAMIBFGDQIgDCwAACIIQQBOBEAgDEEBaiEMIAhB/wFxIQhBACELDAELIAwtAAFBP3EhCSAIQR9xIQsgCEFfTQRAIAtBBnQgCXIhCCAMQQJqIQxBACELDAELIAwtAAJBP3EgCUEGdHIhCQJ/IAhBcEkEQCAJIAtBDHRyIQggDEEDagwBCyALQRJ0QYCA8ABxIAwtAANBP3EgCUEGdHJyIQggDEEEagshDCAIQf//A00EQEEAIQsMAQsgCEH/B3FBgLh/ciELIAhBgID8B2pBCnZBgLB/ciEIC0EAIQkCQCAHQf//A3EEQEEAIRMMAQsgCiASRg0DIAosAAAiB0EATgRAIApBAWohCiAHQf8BcSEHDAELIAotAAFBP3EhFCAHQR9xIRUgB0FfTQRAIBVBBnQgFHIhByAKQQJqIQoMAQsgCi0AAkE/cSAUQQZ0ciEUAn8gB0FwSQRAIBQgFUEMdHIhByAKQQNqDAELIBVBEnRBgIDwAHEgCi0AA0E/cSAUQQZ0cnIhByAKQQRqCyEKIAdB//8DTQ0AIAdB/wdxIQkgB0GAgPwHakEKdkGAsH9yIQcgCUGAuH9yIhMhCQsgCEH//wNxIgggB0H//wNxIgdGDQALIAIgD0EoayIPIAcgCE0iCBsMAgsCQCATQf//A3ENACAKIBJGDQEgCiwAAEEATg0AC0EAIQggD0EoayIPDAELIA9BKGshD0EBIQggAgsgEEEobGoiByAOKQIgNwIgIAcgDv0AAhD9CwIQIAcgDv0AAgD9CwIAIAggEGohECAOQShqIg4gGEkNAAsLIAEgGUcEQCACIBBBKGxqIgcgDikCIDcCICAHIA79AAIQ/QsCECAHIA79AAIA/QsCACAOQShqIQ4gEEEBaiEQIA9BKGshDyABIRkMAQsLIBBBKGwiCgRAIAAgAiAK/AoAAAsgASAQRg0FIAEgEGshDyAAIApqIRNBACEJAkAgEEEBaiABRwRAIA9BAXEhEiAPQX5xIQwgGiAbaiEIIBMhBwNAIAcgCCkCIDcCICAHIAj9AAIQ/QsCECAHIAj9AAIA/QsCACAHQShqIBcgCUH+////AXNBKGxqIgspAgA3AgAgB0EwaiAL/QACCP0LAgAgB0FAayAL/QACGP0LAgAgCEHQAGshCCAHQdAAaiEHIAwgCUECaiIJRw0ACyASRQ0BCyATIAlBKGxqIgcgFyAJQX9zQShsaiIIKQIgNwIgIAcgCP0AAhD9CwIQIAcgCP0AAgD9CwIACyABIBBPBEAgACAKaiEAQQAhBSAPIgFBIUkNAwwBCwsgECABIAFByJzBABCvAQALQaycwQBBE0G4nMEAELwCAAsgD0ECSQ0CIAMgD0EQakkNAEEBIQYgAiAPQQF2IgNBKGwiB2ohBSAAIAdqIQcCQCAPQQdLBEAgACACEGcgByAFEGdBBCEGDAELIAIgACkCIDcCICACIAD9AAIQ/QsCECACIAD9AAIA/QsCACAFIAcpAiA3AiAgBSAH/QACEP0LAhAgBSAH/QACAP0LAgALIA1CAjcCOCANIAM2AkAgDyADayEbIA1BPGohHUEAIQcDQCANIAdBAWoiHDYCNCAbIAMgHSAHQQJ0aigCACIHGyIZIAZLBEAgAiAHQShsIgdqIQEgACAHaiEEIAYhFwNAIAEgFyIQQShsIgdqIhFBEGogBCAHaiIWKQIQIh43AgAgESAW/QACGP0LAhggESAW/QACAP0LAgAgEUEYaygCACIKIBFBFGsoAgBqIQ4gHqciGCARQRRqKAIAIhpqIRMgEEEBaiEXQQAhEkEAIQkgGCEMQQAhCwJAAkACQANAIAkhBwJAIAsiCEH//wNxBEBBACELDAELIAwgE0YNAiAMLAAAIghBAE4EQCAMQQFqIQwgCEH/AXEhCEEAIQsMAQsgDC0AAUE/cSEJIAhBH3EhCyAIQV9NBEAgC0EGdCAJciEIIAxBAmohDEEAIQsMAQsgDC0AAkE/cSAJQQZ0ciEJAn8gCEFwSQRAIAkgC0EMdHIhCCAMQQNqDAELIAtBEnRBgIDwAHEgDC0AA0E/cSAJQQZ0cnIhCCAMQQRqCyEMIAhB//8DTQRAQQAhCwwBCyAIQf8HcUGAuH9yIQsgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEgwBCyAKIA5GDQQgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEUIAdBH3EhFSAHQV9NBEAgFUEGdCAUciEHIApBAmohCgwBCyAKLQACQT9xIBRBBnRyIRQCfyAHQXBJBEAgFCAVQQx0ciEHIApBA2oMAQsgFUESdEGAgPAAcSAKLQADQT9xIBRBBnRyciEHIApBBGoLIQogB0H//wNNDQAgB0H/B3EhCSAHQYCA/AdqQQp2QYCwf3IhByAJQYC4f3IiEiEJCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgByAISw0BDAILIBJB//8DcQ0AIAogDkYNASAKLAAAQQBODQALIBEgEUEoayIHKQIANwIAIBEgB/0AAgj9CwIIIBEgB/0AAhj9CwIYIA0gFv0AAhj9CwMIAkAgEEEBRgRAIBEhEAwBCwNAIBEhECAHIREgEEFAaigCACIKIBBBPGsoAgBqIQ5BACESQQAhCSAYIQxBACELAkACQANAIAkhBwJAIAsiCEH//wNxBEBBACELDAELIAwgE0YNAiAMLAAAIghBAE4EQCAMQQFqIQwgCEH/AXEhCEEAIQsMAQsgDC0AAUE/cSEJIAhBH3EhCyAIQV9NBEAgC0EGdCAJciEIIAxBAmohDEEAIQsMAQsgDC0AAkE/cSAJQQZ0ciEJAn8gCEFwSQRAIAkgC0EMdHIhCCAMQQNqDAELIAtBEnRBgIDwAHEgDC0AA0E/cSAJQQZ0cnIhCCAMQQRqCyEMIAhB//8DTQRAQQAhCwwBCyAIQf8HcUGAuH9yIQsgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEgwBCyAKIA5GBEAgESEHDAYLIAosAAAiB0EATgRAIApBAWohCiAHQf8BcSEHDAELIAotAAFBP3EhFCAHQR9xIRUgB0FfTQRAIBVBBnQgFHIhByAKQQJqIQoMAQsgCi0AAkE/cSAUQQZ0ciEUAn8gB0FwSQRAIBQgFUEMdHIhByAKQQNqDAELIBVBEnRBgIDwAHEgCi0AA0E/cSAUQQZ0cnIhByAKQQRqCyEKIAdB//8DTQ0AIAdB/wdxIQkgB0GAgPwHakEKdkGAsH9yIQcgCUGAuH9yIhIhCQsgCEH//wNxIgggB0H//wNxIgdGDQALIAcgCEsNASARIQcMAwsgEkH//wNxDQAgCiAORgRAIBEhBwwDCyAKLAAAGgsgESARQShrIgcpAiA3AiAgESAH/QACEP0LAhAgESAH/QACAP0LAgAgASAHRw0ACyARIRAgASEHCyAHIBb9AAIA/QsCACAQQRRrIBo2AgAgEEEYayAYNgIAIBBBEGsgDf0AAwj9CwIACyAXIBlHDQALC0EBIQcgHEECRw0ACyAFQShrIQcgACAPQShsQShrIghqIQkgAiAIaiEIA0AgAkEUaigCACEKIAJBEGooAgAhCyAFQRRqKAIAIRMgBUEQaigCACEMIA1BADsBPCANIAwgE2o2AjggDSAMNgI0IA1BADsBECANIAogC2o2AgwgDSALNgIIIAAgBSACIA1BNGogDUEIahBzQf8BcSIKQf8BRiITGyILKQIgNwIgIAAgC/0AAhD9CwIQIAAgC/0AAgD9CwIAIAdBEGooAgAhCyAHQRRqKAIAIRIgCEEQaigCACEMIAhBFGooAgAhESANQQA7ATwgDSAMIBFqNgI4IA0gDDYCNCANQQA7ARAgDSALIBJqNgIMIA0gCzYCCCAJIAcgCCANQTRqIA1BCGoQc0H/AXEiDEH/AUYiEhsiCykCIDcCICAJIAv9AAIQ/QsCECAJIAv9AAIA/QsCACAJQShrIQkgAEEoaiEAIAIgCkH/AUdBKGxqIQIgBSATQShsaiEFIAdBWEEAIBIbaiEHIAhBWEEAIAxB/wFHG2ohCCADQQFrIgMNAAsMAQsACyAHQShqIQcgD0EBcQR/IAAgAiAFIAIgB0kiCxsiCSkCIDcCICAAIAn9AAIQ/QsCECAAIAn9AAIA/QsCACAFIAIgB09BKGxqIQUgAiALQShsagUgAgsgB0YgBSAIQShqRnENAEGw6MEAQZkBQfzowQAQvAIACyANQdAAaiQAC+AyAhN/An4jAEHQBWsiAyQAIAEoAlAhBSABQQA2AlAgASkCSCEWIAFCgICAgMAANwNIIAMgBTYCECADIBY3AwggAigCBCINIAIoAggiBUEMbGohCyACKAIAIQwgDSEEAkACQCAFRQ0AA0AgBCICQQxqIQQgAigCACIKQYCAgIB4Rg0BIAIpAgQhFiADKAIMIQgCQAJAIAMoAhAiBgRAIBZCIIinIQcgBkEMbCEFIBanIQkgCEEEaiECA0AgByACQQRqKAIARgRAIAIoAgAgCSAHEK4CRQ0DCyACQQxqIQIgBUEMayIFDQALCyADKAIIIAZGBH8gA0EIahCJAiADKAIMBSAICyAGQQxsaiICIBY3AgQgAiAKNgIAIAMgBkEBajYCEAwBCyAKRQ0AIAkgChCeAgsgBCALRw0ACwwBCyALIARrQQxuIQIgBCALRg0AA0AgBCgCACIFBEAgBEEEaigCACAFEJ4CCyAEQQxqIQQgAkEBayICDQALCyAMBEAgDSAMQQxsEJ4CC0ICIRYgAygCECIFBEAgA0HoAGohBCADKAIMIQIjAEEgayIIJAACQAJAQQ9BARCGAyIKBEAgCkHMusAAKQAANwAHIApBxbrAACkAADcAAEHEAEEBEIYDIglFDQEgCUHuucAAQcQA/AoAACAIQQxqIAIgBUHiuMAAQQEQciAIIAhBDGqtQoCAgIDAAIQ3AxggCEGmisAAIAhBGGoQmwEgCCgCDCICBEAgCCgCECACEJ4CCyAEIAgoAgg2AjQgBCAIKQMANwIsIARBgICAgHg2AjggBEEAOgAoIARBxAA2AiQgBCAJNgIgIARCj4CAgMAINwMYIAQgCjYCFCAEQQ82AhAgBEEAOwFEIARCATcDCCAEQgE3AwAgCEEgaiQADAILQQFBDxCHAwALQQFBxAAQhwMACyADIAP9AANw/QsDGCADIAP9AAOAAf0LAyggAyAD/QADkAH9CwM4IAMgA/0AA6AB/QsDSCADKQNoIRYLIBZCAlIiAiABKAI8IAEoAkQiBmtLBEAgAUE8aiAGIAJBCEHIABDsASABKAJEIQYLIAEoAkAhCCAWQgJSBEAgCCAGQcgAbGoiAiAWNwMAIAIgA/0AAxj9CwMIIAIgA/0AAyj9CwMYIAIgA/0AAzj9CwMoIAIgA/0AA0j9CwM4IAZBAWohBgsgAUIINwNAIAEoAjwhC0EAIQkgAUEANgI8IAEtAGAhCgJAIAZFDQAgBkHIAGwhAiAIIQcDQCACRSEJIAJFDQEgAkHIAGshAiAHQcUAaiEEIAdByABqIQcgBC0AAA0ACwsgAyAJOgBkIAMgBjYCYCADIAg2AlwgAyALNgJYIAMgCjoAZQJAAkACQAJAAkAgBUUNACAKQf8BcQ0AIAFByABqIQIgAUE8aiEHIANB3wA2AoQEIANBg7jAADYCgAQgASkDKCEWIANB6AJqIAMoAgwgBUHiuMAAQQEQciADIANB6AJqrUKAgICAwACENwPwBCADIANBgARqrUKAgICAIIQ3A+gEIANB3AJqQaaLwAAgA0HoBGoQmwEgAUHUAGohBCABQTBqIQkgAUEYaiEGIAMoAugCIggEQCADKALsAiAIEJ4CCyADIAb9AAMA/QsDgAUgAyAJKQMANwPgASADIAkoAgg2AugBIAMgBykCADcC7AEgAyAHKAIINgL0ASADIAIpAwA3A/gBIAMgAigCCDYCgAIgAyAEKQIANwKEAiADIAQoAgg2AowCIAMgASkDEDcD+AQgAyAWNwPYASADQYeAgIB4NgKwAiADQYAOOwGQAiADQQQ6AMACIANBgICAgHg2ApgCIANCAjcDaCADIAMpA4gFNwPQASADIAH9AAMA/QsDsAEgAyADKQLcAjcCtAIgAyADKALkAjYCvAIgAyAD/QAD+AT9CwPAASAAIAP9AAJY/QsCsAEgAEHIAGogA0GwAWpB6AD8CgAAIAAgA/0AA8gC/QsD4AEgACAD/QADuAL9CwPQASAAIAP9AAOoAv0LA8ABIAAgA0HoAGpByAD8CgAAIAMoAgwhBAwBCyADQegCaiABQegA/AoAACADLQCIAwRAIANB6AJqIANB2ABqEGMLIANBgANqIQcCQAJAAkACQAJAAkAgCkH/AXFFBEAgA0GkA2ohAiAJDQEgAykDkANCAXwhFiADQbwDaiEHIANBsANqIQQgA0GYA2ohCSADQYsDaiEGIAMtAIoDIQggAy0AiQMhCiADKQOAAyEXIAMtAIgDQQFxRQRAIAMtAMkDIQEgAyAKOgCJBSADQQA6AIgFIAMgFzcDgAUgAyABOgDJBSADIBY3A5AFIAMgBigAADYAiwUgAyAGLQAEOgCPBSADIAkpAwA3A5gFIAMgCSgCCDYCoAUgAyACKQIANwKkBSADIAIoAgg2AqwFIAMgCDoAigUgA0EBOgDIBSADIAQoAgg2ArgFIAMgBCkDADcDsAUgAyAHKQIANwK8BSADIAcoAgg2AsQFIAMgAykD+AI3A/gEIAMgA/0AA+gC/QsD6AQCfyAIQQFxRQRAIANB6ABqIANB6ARqEI0BIAMoApgCQYCAgIB4RgwBCyADIAYtAAQ6ANcBIAMgBigAADYA0wEgAyAJKQMANwPgASADIAkoAgg2AugBIAMgAikCADcC7AEgAyACKAIINgL0ASADIAQpAwA3A/gBIAMgBCgCCDYCgAIgAyAHKAIINgKMAiADIAcpAgA3AoQCIAMgFzcDyAEgAyAWNwPYASADQYSAgIB4NgKwAiADQQE7AZACIANBAToA0gEgAyAKOgDRASADQQA6ANABIANCAjcDaCADQYCAgIB4NgKYAiADIAMpA/gCNwPAASADIAP9AAPoAv0LA7ABQQELIQIgACAD/QACWP0LArABIABByABqIANBsAFqQegA/AoAACAAIAP9AAPIAv0LA+ABIAAgA/0AA7gC/QsD0AEgACAD/QADqAL9CwPAASAAIANB6ABqQcgA/AoAACACDQcgA0GYAmoQ3QEMBwsgAy0AyAMhASADIAYtAAQ6ANcBIAMgBigAADYA0wEgAyAJKQMANwPgASADIAkoAgg2AugBIAMgAikCADcC7AEgAyACKAIINgL0ASADIAQpAwA3A/gBIAMgBCgCCDYCgAIgAyAHKAIINgKMAiADIAcpAgA3AoQCIAMgFzcDyAEgAyAWNwPYASADQYCAgIB4NgKwAiADQQM6AJECIAMgAToAkAIgAyAIOgDSASADIAo6ANEBIANBAToA0AEgA0ICNwNoIANBgICAgHg2ApgCIAMgAykD+AI3A8ABIAMgA/0AA+gC/QsDsAEgACAD/QACWP0LArABIABByABqIANBsAFqQegA/AoAACAAIAP9AAPIAv0LA+ABIAAgA/0AA7gC/QsD0AEgACAD/QADqAL9CwPAASAAIANB6ABqQcgA/AoAAAwGCwJAIAlFBEAgA0HoBGogA0HoAmpB6AD8CgAAAkACQAJAAkACQCADLQCIBUUEQCADLQDIBSEFIAMpA5AFIRZBwgBBARCGAyICDQFBAUHCABCHAwALIANBgAVqIQogBkUNAiAIIAZByABsIglqIQQgCSEFIAghAgNAAkAgAkHFAGotAAANACACKAIARQ0AIAJBCGopAwBC/wBRDQMLIAJByABqIQIgBUHIAGsiBQ0ACwwCCyACQf+4wABBwgD8CgAAIAMgAykDmAM3A+ABIAMgAygCoAM2AugBIAMgAykCpAM3AuwBIAMgAygCrAM2AvQBIAMgAykDsAM3A/gBIAMgAygCuAM2AoACIAMgAygCxAM2AowCIAMgAykCvAM3AoQCIAMgB/0AAwD9CwOYBCADIAMpA/gCNwOQBCADIBY3A9gBIAMgAjYCuAIgA0HCADYCvAIgA0KHgICAqAg3A7ACIANBAToAwAIgA0EHOgCRAiADIAU6AJACIANCAjcDaCADQYCAgIB4NgKYAiADIAMpA6AENwPQASADIAP9AAPoAv0LA7ABIAMgA/0AA5AE/QsDwAEMCgtBASECAkAgBEEDay0AAA0AIARBJGsoAgBBxABHDQAgBEEoaygCACICKQAAQqPAjPvWjdyw8gCFIAJBEGopAABC7+iVm8aumbIghYQgAkEgaikAAEL00IHB9u2dkPQAhSACQTBqKQAAQqDElbP2zdyyIIWEhCACQUBrNQAAQuzSuasGhYQgAikACELlwNDD1oyIuPIAhSACQRhqKQAAQvDC0cO2jsi76QCFhCACQShqKQAAQujK5YPyrpm55QCFIAJBOGopAABC9NCVg6Ks2LnlAIWEhIRCAFIhAgsgAkUNACADLQCJBUEBcQ0BCyADKQOQBSIWIAMpA4AFWg0BIAMgAykDmAM3A+ABIAMgAygCoAM2AugBIAMgAykCpAM3AuwBIAMgAygCrAM2AvQBIAMgAykDsAM3A/gBIAMgAygCuAM2AoACIAMgAygCxAM2AowCIAMgAykCvAM3AoQCIAMgB/0AAwD9CwOYBCADLQDIBSECIAMgAykD+AI3A5AEIAMgA/0AA+gC/QsDgAQgA0G0AmogCCAGEJMBIANBgYCAgHg2ArACIANBBDoAkQIgAyACOgCQAiADIBY3A9gBIANBgICAgHg2ApgCIANCAjcDaCADIAMpA6AENwPQASADIAP9AAOQBP0LA8ABIAMgA/0AA4AE/QsDsAEMCAtBACEBIANBADoAiQVBACEFIAghAgJ/A0BBBCEGQQAgBSIHIAlGDQEaAkAgAi0ARQ0AIAIpAwBCAVINACAHQcgAaiEFIAIpAwghFiACQcgAaiECIBZC/wBRDQELCyADQYAEaiAHIAhqIgJBEGoQpQIgA0GMBGogAkEcahClAiADIAJBKGovAQA7AZgEIAMgA/0AAoQE/QsDuAQgAyADKQKUBDcDyARBACADKAKABCIIQYCAgIB4Rg0AGkHwAEEEEIYDIgdFDQMgAkHIAGohBSAHIAg2AgAgByADKQO4BDcCBCAHIAP9AAPABP0LAgwgA0EBNgK0BCADIAc2ArAEIANBBDYCrAQgA0GMBGohCCADQYQEaiEJQQEhAQNAAkAgBSICIARGDQACQCACQcUAai0AAA0AIAIpAwBCAVINACACQcgAaiEFIAJBCGopAwBC/wBRDQILIANBgARqIAJBEGoQpQIgCCACQRxqEKUCIAMgAkEoai8BADsBmAQgAyAJ/QACAP0LA9AEIAMgCSkCEDcD4AQgAygCgAQiBkGAgICAeEYNACACQcgAaiEFIAMoAqwEIAFGBEAgA0GsBGogAUEBQQRBHBDsASADKAKwBCEHCyAHIAFBHGxqIgIgBjYCACACIAMpA9AENwIEIAIgA/0AA9gE/QsCDCADIAFBAWoiATYCtAQMAQsLIAMoArAEIQYgAygCrAQLIQkgAygCwAUhBCADKALEBSIFBEAgBCECA0AgAigCACIHBEAgAkEEaigCACAHEJ4CCyACQQxqKAIAIgcEQCACQRBqKAIAIAcQngILIAJBHGohAiAFQQFrIgUNAAsLIANBvAVqIQIgAygCvAUiBQRAIAQgBUEcbBCeAgsgAyABNgLEBSADIAY2AsAFIAMgCTYCvAUgAyADKQOYBTcD4AEgAyADKAKgBTYC6AEgAyADKQKkBTcC7AEgAyADKAKsBTYC9AEgAyADKQOwBTcD+AEgAyADKAK4BTYCgAIgAyAK/QADAP0LA5gEIAMpA5AFIRYgAy0AyAUhBSADIAIoAgg2AowCIAMgAikCADcChAIgAyADKQP4BDcDkAQgAyAD/QAD6AT9CwOABCADIAMpA6AENwPQASADIAP9AAOQBP0LA8ABIAMgA/0AA4AE/QsDsAEgA0GCgICAeDYCsAIgA0EFOgCRAiADIAU6AJACIAMgFjcD2AEgA0GAgICAeDYCmAIgA0ICNwNoDAcLIAMgA0GQBWqtQoCAgICQAYQ3A4AEIANBtAJqQcG5wAAgA0GABGoQmwEgAyADKQOYBTcD4AEgAyADKAKgBTYC6AEgAyADKQKkBTcC7AEgAyADKAKsBTYC9AEgAyADKAK4BTYCgAIgAyADKQOwBTcD+AEgAyADKQK8BTcChAIgAyADKALEBTYCjAIgAyAK/QADAP0LA5gEIAMtAMgFIQIgAykDkAUhFiADIAMpA/gENwOQBCADIBY3A9gBIANBh4CAgHg2ArACIANBADoAwAIgA0EHOgCRAiADIAI6AJACIANCAjcDaCADQYCAgIB4NgKYAiADIAMpA6AENwPQASADIAP9AAPoBP0LA7ABIAMgA/0AA5AE/QsDwAEMBgsgAyAD/QAD6AL9CwOABCADIAMoAqwDNgL4AyADIAMpAqQDNwPwAyADIAf9AAMA/QsD0AQgAygC+AIhECADKAL8AiEPIAMpA5ADIRYgAygCmAMhEyADKAKcAyEMIAMoAqADIQsgAyADKAK4AzYC6AMgAyADKQOwAzcD4AMgAyADKALEAzYC2AMgAyADKQK8AzcD0AMgAy0AyAMhFCALRQRAQQQhDkEAIQZBBCEIDAULIAwgC0EcbCIRaiENIA9BHGwhEgJAIA8EQCAQQRlqIQggDCEKDAELIAxBHGohCiAMIQkMAwsDQCAKIglBHGohCiAJKAIQIQQgCSgCFCEHIAktABlBACAJLQAYG0H/AXEhBiASIQUgCCECA0ACQAJAIAcgAkEFaygCAEcNACAEIAJBCWsoAgAgBxCuAg0AIAYgAi0AAEEAIAJBAWstAAAbQf8BcUYNAQsgAkEcaiECIAVBHGsiBQ0BDAULC0EEIQ5BACEGIAogDUcNAAsMAwtBBEHwABCHAwALIAMgAykDmAM3A+ABIAMgAygCoAM2AugBIAMgAygCuAM2AoACIAMgAykDsAM3A/gBIAMgAykCvAM3AoQCIAMgAygCxAM2AowCIAMgB/0AAwD9CwOABSADIAIpAgA3AuwBIAMgAigCCDYC9AEgAy0AyAMhAiADKQOQAyEWIAMgAykD+AI3A/gEIAMgFjcD2AEgA0GGgICAeDYCsAIgA0EHOgCRAiADIAI6AJACIANCAjcDaCADQYCAgIB4NgKYAiADIAMpA4gFNwPQASADIAP9AAPoAv0LA7ABIAMgA/0AA/gE/QsDwAEMAwsgA0G4BGogCRClAiADKAK4BEGAgICAeEYEQEEEIQ5BACEGDAELQTBBBBCGAyIBRQ0HIAEgAygCwAQ2AgggASADKQK4BDcCAEEBIQYgA0EBNgK0BCADIAE2ArAEIANBBDYCrAQCQCAKIA1GDQACQCAPBEAgEEEZaiEODAELQQwhAgNAIANB6ARqIAoQpQIgAygC6ARBgICAgHhGDQIgAygCrAQgBkYEQCADQawEaiAGQQFBBEEMEOwBIAMoArAEIQELIAEgAmoiBSADKALwBDYCCCAFIAMpAugENwIAIAMgBkEBaiIGNgK0BCACQQxqIQIgCkEcaiIKIA1HDQALDAELA0AgCiIIQRxqIQogCCgCECEEIAgoAhQhByAILQAZQQAgCC0AGBtB/wFxIQkgEiEFIA4hAgJAA0ACQCAHIAJBBWsoAgBHDQAgBCACQQlrKAIAIAcQrgINACAJIAItAABBACACQQFrLQAAG0H/AXFGDQILIAJBHGohAiAFQRxrIgUNAAsgA0HoBGogCBClAiADKALoBEGAgICAeEYNAiADKAKsBCAGRgRAIANBrARqIAZBAUEEQQwQ7AEgAygCsAQhAQsgASAGQQxsaiICIAMoAvAENgIIIAIgAykC6AQ3AgAgAyAGQQFqIgY2ArQEIAogDUcNAQwCCyAKIA1HDQALCyADKAKwBCEOIAMoAqwEIRULIBFBBBCGAyIIRQ0FIAtBHGwhCiADQfQEaiEBQQAhBSAMIQIgCyEEA0AgBSAKRg0BIANB6ARqIAIQpQIgASACQQxqEKUCIAIvARghCSAFIAhqIgcgAykC6AQ3AgAgByAD/QAC8AT9CwIIIAMgCTsBgAUgByADKAKABTYCGCAFQRxqIQUgAkEcaiECIARBAWsiBA0ACwsgAyAD/QAD0AT9CwPIASADIAs2AugBIAMgDDYC5AEgAyATNgLgASADIAMpA/ADNwLsASADIAMoAvgDNgL0ASADIAMpA+ADNwP4ASADIAMoAugDNgKAAiADIAMoAtgDNgKMAiADIAMpA9ADNwKEAiADIBA2AsABIAMgDzYCxAEgAyAWNwPYASADQYWAgIB4NgKwAiADIAs2ArQCIAMgCDYCuAIgAyALNgK8AiADIBU2AsACIAMgDjYCxAIgAyAGNgLIAiADQQc6AJECIAMgFDoAkAIgA0ICNwNoIANBgICAgHg2ApgCIAMgA/0AA4AE/QsDsAELIAAgA/0AAlj9CwKwASAAQcgAaiADQbABakHoAPwKAAAgACAD/QADyAL9CwPgASAAIAP9AAO4Av0LA9ABIAAgA/0AA6gC/QsDwAEgACADQegAakHIAPwKAAAgAygCECEFCyADKAIMIQQgBUUNAQsgBCECA0AgAigCACIHBEAgAkEEaigCACAHEJ4CCyACQQxqIQIgBUEBayIFDQALCyADKAIIIgIEQCAEIAJBDGwQngILIANB0AVqJAAPC0EEIBEQhwMAC0EEQTAQhwMAC+YoBBt/An4BewF8IwBBEGsiCiQAAkACQAJAAkAgBEGAAU0EQCABIAEoAhAiG0EBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiB0EgSw0BCyABEKYCIQcgASgCECEFCyABIAUgB0H/AXFB/QBGIgdqIgU2AhAgBw0DIARBAWohDyAAKAIcIhhBDGohHCAAKAIUIhlBAWshEiAAKAIgIgRBAWshHSADRSAERXIhHiAAKAIQIRMgACgCCCEUIAAoAgQhGgNAAkAgASgCECIJIAEoAgwiBUkEQCABKAIIIgggCWotAABBIkYNAQsgASAJNgIEQQEhBCABQQE6AAEgASAFIAlLOgAADAYLQQAhCyAJQQFqIhAhBANAQQEgBCAIaiAEIAVLGyEHAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEGEgCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIQcgBEEQaiEEIAdFDQACQCAHaCIGIARqIgdBEGsiDCAFTw0AAkAgBiAIaiAEaiIEQRBrLQAAIgZB3ABHBEAgBkEiRg0BDAILIAdBD2sgBU8NAQJAAkAgBEEPay0AACIEQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgBEEiRw0CCyAHQQ5rIQRBASELDAILIAEgB0EPayIGNgIQAkAgBSAGSwRAIARBD2stAAAiBEEgSw0BCyABEKYCIQQLIAEoAhAhBSAEQf8BcUE6RwRAIAEgBTYCBCABQQI6AAEgASAFIAEoAgxJOgAADAULIAcgCWtBEWtBACAJIAxJIgQbIQYgCCAQakEBIAQbIQkgASAFQQFqNgIQQYCAgIB4IRACfiALQQFxBEAgCiAJIAYQYiAKKAIEIQkgCigCACEQIAooAgghBgsgBkEITwRAIAYgCWpBCGspAAAhISAJKQAADAELIAZBBE8EQCAGIAlqQQRrNQAAISEgCTUAAAwBC0IAISFCACAGRQ0AGiAJMQAAIiAgBkEBRg0AGiAJMQABICBCCIaEIiAgBkECRg0AGiAJMQACICBCCIaECyEgQQAhCAJAIBlFDQAgEyASIAatICFCHYmFICCFQpX4qfqXt96bnn9+QiiIpyIEcUEBdGovAQAiBSAUTw0AIARBAWohBwNAIAchBAJAIBogBUEobGoiBSkDACAgUg0AIAUpAwggIVINACAFKAIQDQAgBSgCFCAGRw0AIAZBEU8EQCAFKAIkIAZHDQEgBSgCICAJIAYQrgINAQsgBSgCGCEMQQEhCAwCCyAEQQFqIQcgFCATIAQgEnFBAXRqLwEAIgVLDQALCyABKAIQIQQCQAJAAkACQCAeDQAgBiAYKAIIRw0AIAkgGCgCBCAGEK4CDQAgACABIBwgHSADIA8QTw0DIAhBAXMgDEG/AUtyDQIMAQsgCCAMQcABSXENAAJAIAEoAgwgBEsEQCABKAIIIARqLQAAIgRBIU8NAQsgARCmAiEECwJAAkACQAJAAkACQAJAAkACQAJAIARB/wFxIgRB2wBrDiEDAQEBAQEBAQEBAQUBAQEBAQEBBAEBAQEBBgEBAQEBAQcACyAEQSJGDQELAkACQCABKAIQIgggASgCDCIFSQRAIAEoAggiByAIai0AACIEQS1GDQEgBEEwa0H/AXFBCkkNAgsgASAINgIEIAFBADoAASABIAUgCEs6AAAMDAsgASAIQQFqIgg2AhALIAUgCE0EQEEAIQQMCAsgCCEEA0AgBCAHai0AAEE6a0H/AXEiBkH1AU0NByAFIARBAWoiBEcNAAsgBSEEDAYLIAEoAhBBAWohBANAQQEgASgCCCIIIARqIAEoAgwiBSAESRshBwJAAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEGEgCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgcEQCAHaCAEaiIEIAVPDQECQCAEIAhqLQAAIgdB3ABHBEAgB0EiRg0BDAMLIARBAWoiByAFTw0CAkACQCAHIAhqLQAAIgVBL2sORgEEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEEBAQEBAEEBAQBBAQEBAQEBAEEBAQBBAEACyAFQSJHDQMLIARBAmohBAwDCyABIARBAWo2AhAMCwsgBEEQaiEEDAELIAEgBBDCAQ0KIARBBmohBAwACwALIAFB3QAgDxA6RQ0HDAgLQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAIAUgBGsiBkEAIAUgBk8bIgZBBE8EQCAHKAAAQe7qseMGRgRAIAEgBEEEajYCEAwJCyAGQQRHDQELIAFBEEEMIAdB4LrAACAGEK4CG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBwtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEFTwRAIAc1AAAgB0EEajEAAEIghoRC5sKxm9cMUQRAIAEgBEEFajYCEAwICyAGQQVHDQELIAFBEEEMIAdB27rAACAGEK4CG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBgtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB9OTVqwZGBEAgASAEQQRqNgIQDAcLIAZBBEcNAQsgAUEQQQwgB0HXusAAIAYQrgIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwFCyABQf0AIA8QOkUNAwwECyAEIAhGBEAgBkH2AUkhBAwBCyABIAQ2AhACQAJAAkACQCAHIAhqLQAAQTBGBEAgBCAIQQFqIgZLDQELIAQgBU8NAiAEIAdqLQAAQS5HDQIgASAEQQFqIgg2AhAgBSAITQRAQQAhBAwECyAIIQQDQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0CIAUgBEEBaiIERw0ACyAFIQQMAQsgASAGNgIEIAFBBzoAASABIAUgBks6AAAMBgsgBCAIRgRAIAZB9gFJIQQMAgsgASAENgIQCyAEIAVPDQMgBCAHai0AAEEgckHlAEcNAyAFIARBAWoiCEsEQEEBQQIgByAIai0AAEEra0H9AXEbIARqIQgLIAEgCDYCEAJAIAUgCE0EQEEAIQQMAQsgCCEEAkADQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0BIARBAWoiBCAFSQ0ACyAFIQQLIAQgCEYEQCAGQfYBSSEEDAELIAEgBDYCEAwECyABIAg2AgQgAUEHOgABIAEgBDoAAAwECyABIAg2AgQgAUEHOgABIAEgBDoAAAwDCyABIAg2AgQgAUEHOgABIAEgBDoAAAwCCyACIAxBBnYiBUEYbGoiCykDACIgUARAIAtBADYCEEIAISAgCygCCEUEQCALQQhqEIsCIAspAwAhIAsgC0EBNgIQIAsoAgwiB0IANwMIIAdCgICAgICAgJjDADcDAAsgASAENgIQIAsgIEIBIAythoQ3AwBBiOzAACEOIAxBP3EiByAFQQN0IgUoAszvQEkEQCAFQcjvwABqKAIAIAdBMGxqQRhqIQ4LAkAgASgCDCAESwRAIAEoAgggBGotAAAiBEEhTw0BCyABEKYCIQQLIAtBCGohFgJAAkACQAJAAkACQAJAAkACQCAEQf8BcSIEQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgBEEiRg0BCyAKIAEQZCAKKAIADQggCisDCCEjQQMhBAwGC0EAIREgASgCECIfQQFqIhUhBANAIARBEGshBCABKAIMIQUgASgCCCEIA0BBASAEQRBqIgQgCGogBCAFSxshBwJ/IAUgBGsiBkEAIAUgBk8bIgZBD00EQCAKIAcgBhBhIAr9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAf9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIHRQ0ACwJAAkAgB2giByAEaiIGIAVPDQACQCAHIAhqIARqIhctAAAiDUHcAEcEQCANQSJGDQEMAgsgBkEBaiAFTw0BQQIhBQJAIBdBAWotAAAiCEEvaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAhBIkcNAQwCCyABIAZBAWo2AhACQCAOLQAAQQ5xQQhHDQBBASAIIBVqIAYgFUkbIQ0gBiAVayIEQQAgBCAGTRshCCARQQFxBH8gCiANIAgQYiAKKAIIIQggCigCBCENIAooAgAFQYCAgIB4CyERAn4gCEEITwRAIAggDWpBCGspAAAhISANKQAADAELIAhBBE8EQCAIIA1qQQRrNQAAISEgDTUAAAwBC0IAISFCACAIRQ0AGiANMQAAIiAgCEEBRg0AGiANMQABICBCCIaEIiAgCEECRg0AGiANMQACICBCCIaECyEgQQAhDkQAAAAAAAAAACEjAkAgGUUNACAUIBMgEiAIIAxBgQJsaq0gIUIdiYUgIIVClfip+pe33puef35CKIinIgRxQQF0ai8BACIFTQ0AIARBAWohByAIQRFJIRcDQCAHIQQCQCAaIAVBKGxqIgUpAwAgIFINACAFKQMIICFSDQAgBSgCECAMRw0AIAUoAhQgCEcNACAXRQRAIAUoAiQgCEcNASAFKAIgIA0gCBCuAg0BCyAFKAIYuCEjQQEhDgwCCyAEQQFqIQcgFCATIAQgEnFBAXRqLwEAIgVLDQALCyARQYCAgIB4ckGAgICAeEcEQCANIBEQngILIA5FDQBBBiEEDAkLQQRBBSAGIBVLIgUbIQQgH7hEAAAAAAAAAAAgBRshIwwIC0EGIQUgASAGEMIBDQkLIAUgB2ogBGohBEEBIREMAAsACyAOLQAAQQFHBEAgASAPEEQNB0EBIQREAAAAAAAAAAAhIwwFCyAAIAEgDCAWIA8QO0UNBQwGCyAOLQAABEAgASAPEEQNBkEAIQREAAAAAAAAAAAhIwwECyAAIAEgDCAWIA8QNA0FDAQLQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAAkAgBSAEayIGQQAgBSAGTxsiBkEFTwRAIAc1AAAgB0EEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgB0HbusAAIAYQrgIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwFCyABIARBBWo2AhBBAiEERAAAAAAAAAAAISMMAgtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAdB17rAACAGEK4CG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMBAsgASAEQQRqNgIQQQIhBEQAAAAAAADwPyEjDAELQQEgASgCECIEIAEoAghqIAEoAgwiBSAESRshBwJAAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAHQeC6wAAgBhCuAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAMLIAEgBEEEajYCEEEHIQREAAAAAAAAAAAhIwsgBCAMQQR0QfAHcXKtQoCAgICAgICYwwCEISAgCygCECIEIAsoAghGBEAgFhCLAgsgCyAEQQFqNgIQIAsoAgwgBEEEdGoiBCAjOQMIIAQgIDcDAAsCQCABKAIQIgQgASgCDEkEQCABKAIIIARqLQAAIgVBIEsNAQsgARCmAiEFIAEoAhAhBAsgASAEQQFqIgc2AhACQAJ/AkACQCAFQf8BcSIFQSxHBEAgBUH9AEcNAUEADAMLIAEoAgwgB0sEQCABKAIIIAdqLQAAIgRBIU8NAgsgARCmAiEEDAELIAEgBDYCBCABQQM6AAEgASAEIAEoAgxJOgAADAMLIARB/wFxQf0ARg0BQQELIQQgEEGAgICAeHJBgICAgHhHBEAgCSAQEJ4CCyAERQ0HDAQLIAFBBDoAASABIAEoAhAiBDYCBCABIAQgASgCDEk6AAALQQEhBCAQQYCAgIB4ckGAgICAeEYNByAJIBAQngIMBwsgASAMEMIBDQMgB0EKayEEIAEoAgwhBSABKAIIIQhBASELDAALAAsACyABQQI6AAALQQEhBAwCCyABKAIQIQULIAIgBTYCTCACIBs2AkhBACEECyAKQRBqJAAgBAu5IQILfwF+IwBBIGsiBCQAIABBEGohCAJ/AkACQAJAAkACQCAAKAIMBEAgBEEQaiAAELQCIAQtABBBBEcNASAEQRBqIAQoAhQQxQIgBC0AEEEERgRAIAQoAhQiB0EYQQAgBy0AJBtqIQUMAwsgBCkDECIOQiCIpyEFIA5C/wGDQgRRDQIgDqdBCHYhCgwECyAIKAIAIgcoAgAgBygCCCIDRgRAIAcgA0EBQQFBARDsASAHKAIIIQMLIAcgA0EBajYCCCAHKAIEIANqQSI6AAAMAgsgBCkDECIOp0EIdiEKIA5CIIinIQUgDkL/AYNCBFINAgwBCyAFKAIIIgcgBSgCAEYEQCAFIAdBAUEBQQEQ7AEgBSgCCCEHCyAFIAdBAWo2AgggBSgCBCAHakEiOgAACwJAAkADQEEAIQcDQCACIAdGBEAgAkUNBAJAIAQCfyAAKAIMRQRAQQEhAyAIIQZBAAwBCyAEQQhqIAAQtAIgBC0ACEEERw0BIARBCGogBCgCDBDFAiAELQAIQQRHDQFBACEDQQAgBCgCDCIHIActACQiCRshBiAHQRhBDCAJG2oLNgIYIAQgBjYCFCAEIAM2AhAgBEEIaiAEQRBqIAEgAhCnAUEEIQMgBC0ACEEERg0ECyAEKQMIIg6nIgNBCHYhCiAOQiCIpyEFDAMLIAEgB2ohAyAHQQFqIgYhByADLQAAIgktAPC1QSIDRQ0ACwJAAkAgBkEBRgRAIAUhBwwBCwJAAkAgBAJ/IAAoAgxFBEBBASELIAghDEEADAELIARBCGogABC0AiAELQAIQQRHDQEgBEEIaiAEKAIMEMUCIAQtAAhBBEcNAUEAIQtBACAEKAIMIgcgBy0AJCINGyEMIAdBGEEMIA0bags2AhggBCAMNgIUIAQgCzYCECAEQQhqIARBEGogASAGQQFrEKcBIAQtAAhBBEYNAQsgBCkDCCIOp0EIdiEKIA5CIIinIgchBSAOQv8Bg0IEUg0CDAELIAUhBwsgAiAGayECIAEgBmohAQJAAkACQAJAAkACQAJAAkACQAJAIANB3ABrDhoCAAAAAAADAAAABAAAAAAAAAAFAAAABgAHCAELAAsgBEEQaiAAEL8BIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDsASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQSI6AAALAkACQCAAKAIMBEAgBEEQaiAAELQCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMDAsgBEEQaiAEKAIUEMUCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEOwBIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3MQAOwAAIAchBQwMCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINCQsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEOwBIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3MQAOwAAIAchBQwKCyAEKQIUIg5CIIinIQUMBwsgBEEQaiAAEL8BIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDsASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQdwAOgAACwJAAkAgACgCDARAIARBEGogABC0AiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAsLIARBEGogBCgCFBDFAiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDsASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdy4ATsAACAHIQUMCwsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQgLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDsASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdy4ATsAACAHIQUMCQsgBCkCFCIOQiCIpyEFDAYLIARBEGogABC/ASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ7AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEIOgAACwJAAkAgACgCDARAIARBEGogABC0AiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAoLIARBEGogBCgCFBDFAiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDsASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzEATsAACAHIQUMCgsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQcLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDsASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzEATsAACAHIQUMCAsgBCkCFCIOQiCIpyEFDAULIARBEGogABC/ASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ7AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEMOgAACwJAAkAgACgCDARAIARBEGogABC0AiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAkLIARBEGogBCgCFBDFAiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDsASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzMATsAACAHIQUMCQsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQYLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDsASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzMATsAACAHIQUMBwsgBCkCFCIOQiCIpyEFDAQLIARBEGogABC/ASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ7AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEKOgAACwJAAkAgACgCDARAIARBEGogABC0AiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAgLIARBEGogBCgCFBDFAiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDsASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzcATsAACAHIQUMCAsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQULIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDsASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzcATsAACAHIQUMBgsgBCkCFCIOQiCIpyEFDAMLIARBEGogABC/ASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ7AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakENOgAACwJAAkAgACgCDARAIARBEGogABC0AiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAcLIARBEGogBCgCFBDFAiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDsASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzkATsAACAHIQUMBwsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQQLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDsASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzkATsAACAHIQUMBQsgBCkCFCIOQiCIpyEFDAILIARBEGogABC/ASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ7AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGakEJOgAACwJAAkAgACgCDARAIARBEGogABC0AiAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAYLIARBEGogBCgCFBDFAiAELQAQQQRHDQEgBCgCFCIDQRhBACADLQAkG2ohBQwCCyAIKAIAIgMoAgAgAygCCCIGa0EBTQRAIAMgBkECQQFBARDsASADKAIIIQYLIAMgBkECajYCCCADKAIEIAZqQdzoATsAACAHIQUMBgsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQMLIAUoAgAgBSgCCCIDa0EBTQRAIAUgA0ECQQFBARDsASAFKAIIIQMLIAUgA0ECajYCCCAFKAIEIANqQdzoATsAACAHIQUMBAsgBCkCFCIOQiCIpyEFDAELIARBEGogABC/ASAEKAIQRQRAAkAgBCgCFA0AIAQoAhgiA0UNACADKAIIIgYgAygCAEYEQCADIAZBAUEBQQEQ7AEgAygCCCEGCyADIAZBAWo2AgggAygCBCAGaiAJOgAACyAIIQUCQCAAKAIMIgNFDQAgBEEQaiAAELQCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMAwsgBEEQaiAEKAIUEMUCIAQtABBBBEYEQCAEKAIUIgZBGEEAIAYtACQbaiEFDAELIAQpAxAiDkIgiKchBSAOQv8Bg0IEUg0CCyAJQQ9xLQCIrUEhBiAJQQR2LQCIrUEhCSADRQRAIAUoAgAiAygCACADKAIIIgVrQQVNBEAgAyAFQQZBAUEBEOwBIAMoAgghBQsgAyAFQQZqNgIIIAMoAgQgBWoiAyAGOgAFIAMgCToABCADQdzqwYEDNgAAIAchBQwECyAFKAIAIAUoAggiA2tBBU0EQCAFIANBBkEBQQEQ7AEgBSgCCCEDCyAFIANBBmo2AgggBSgCBCADaiIDIAY6AAUgAyAJOgAEIANB3OrBgQM2AAAgByEFDAMLIAQpAhQiDkIgiKchBQsgDqdBCHYhCiAOQv8Bg0IEUQ0BCwsgDqchAwsgA0H/AXFBBEcNAgsCQAJAIAAoAgwEQCAEQRBqIAAQtAICQCAELQAQQQRHBEAgBCkDECIOQiCIpyEFDAELIARBEGogBCgCFBDFAiAELQAQQQRGBEAgBCgCFCIHQRhBACAHLQAkG2ohBQwDCyAEKQMQIg5CIIinIQUgDkL/AYNCBFENAgsgDqdBCHYhCgwDCyAIKAIAIgcoAgAgBygCCCIDRgRAIAcgA0EBQQFBARDsASAHKAIIIQMLIAcgA0EBajYCCCAHKAIEIANqQSI6AAAMAQsgBSgCCCIHIAUoAgBGBEAgBSAHQQFBAUEBEOwBIAUoAgghBwsgBSAHQQFqNgIIIAUoAgQgB2pBIjoAAAtBAAwCC0EAIA6nIgNB/wFxQQRGDQEaCyAEIAU2AgQgBCADQf8BcSAKQQh0cjYCACAEEMYCCyEHIARBIGokACAHC9AlAgl/AX4jAEEQayIIJAACQAJAAkAgAEH1AU8EQCAAQcz/e0sEQEEAIQAMBAsgAEELaiIBQXhxIQRBjIzCACgCACIJRQ0CQR8hByAAQfX//wdPDQEgBEEmIAFBCHZnIgBrdkEBcSAAQQF0a0E+aiEHDAELAkACQAJAAkACQEGIjMIAKAIAIgNBECAAQQtqQfgDcSAAQQtJGyIEQQN2IgF2IgBBA3EEQCAAQX9zQQFxIAFqIgVBA3QiBEGAisIAaiIAIARBiIrCAGooAgAiASgCCCICRg0BIAIgADYCDCAAIAI2AggMAgsgBEGQjMIAKAIATQ0GIAANAkGMjMIAKAIAIgBFDQYgAGhBAnRB8IjCAGooAgAiAigCBEF4cSAEayEBIAIhAwNAAkAgAigCECIADQAgAigCFCIADQAgAygCGCEHAkACQCADIAMoAgwiAEYEQCADQRRBECADKAIUIgAbaigCACICDQFBACEADAILIAMoAggiAiAANgIMIAAgAjYCCAwBCyADQRRqIANBEGogABshBQNAIAUhBiACIgBBFGogAEEQaiAAKAIUIgIbIQUgAEEUQRAgAhtqKAIAIgINAAsgBkEANgIACyAHRQ0GAkAgAygCHEECdEHwiMIAaiICKAIAIANHBEAgAyAHKAIQRwRAIAcgADYCFCAADQIMCQsgByAANgIQIAANAQwICyACIAA2AgAgAEUNBgsgACAHNgIYIAMoAhAiAgRAIAAgAjYCECACIAA2AhgLIAMoAhQiAkUNBiAAIAI2AhQgAiAANgIYDAYLIAAoAgRBeHEgBGsiAiABIAEgAksiAhshASAAIAMgAhshAyAAIQIMAAsAC0GIjMIAIANBfiAFd3E2AgALIAFBCGohACABIARBA3I2AgQgASAEaiIEIAQoAgRBAXI2AgQMBQsCQCAAIAF0QQIgAXQiAEEAIABrcnFoIgZBA3QiAUGAisIAaiICIAFBiIrCAGooAgAiACgCCCIFRwRAIAUgAjYCDCACIAU2AggMAQtBiIzCACADQX4gBndxNgIACyAAIARBA3I2AgQgACAEaiIDIAEgBGsiAkEBcjYCBCAAIAFqIAI2AgBBkIzCACgCACIBBEBBmIzCACgCACEEAkBBiIzCACgCACIFQQEgAUEDdnQiBnFFBEBBiIzCACAFIAZyNgIAIAFBeHFBgIrCAGoiASEFDAELIAFBeHEiAUGAisIAaiEFIAFBiIrCAGooAgAhAQsgBSAENgIIIAEgBDYCDCAEIAU2AgwgBCABNgIICyAAQQhqIQBBmIzCACADNgIAQZCMwgAgAjYCAAwEC0GMjMIAQYyMwgAoAgBBfiADKAIcd3E2AgALAkACQCABQRBPBEAgAyAEQQNyNgIEIAMgBGoiAiABQQFyNgIEIAEgAmogATYCAEGQjMIAKAIAIgVFDQFBmIzCACgCACEAAkBBiIzCACgCACIGQQEgBUEDdnQiB3FFBEBBiIzCACAGIAdyNgIAIAVBeHFBgIrCAGoiBSEGDAELIAVBeHEiBUGAisIAaiEGIAVBiIrCAGooAgAhBQsgBiAANgIIIAUgADYCDCAAIAY2AgwgACAFNgIIDAELIAMgASAEaiIAQQNyNgIEIAAgA2oiACAAKAIEQQFyNgIEDAELQZiMwgAgAjYCAEGQjMIAIAE2AgALIANBCGoiAEUNAQwCC0EAIARrIQECQAJAAkAgB0ECdEHwiMIAaigCACIDRQRAQQAhAAwBCyAEQRkgB0EBdmtBACAHQR9HG3QhBUEAIQADQAJAIAMoAgRBeHEiBiAESQ0AIAYgBGsiBiABTw0AIAMhAiAGIgENAEEAIQEgAyEADAMLIAMoAhQiBiAAIAYgAyAFQR12QQRxaigCECIDRxsgACAGGyEAIAVBAXQhBSADDQALCyAAIAJyRQRAQQAhAkECIAd0IgBBACAAa3IgCXEiAEUNAyAAaEECdEHwiMIAaigCACEACyAARQ0BCwNAIAEgACgCBEF4cSIDIARrIgUgASABIAVLIgYbIAMgBEkiBRshASACIAAgAiAGGyAFGyECIAAoAhAiAwR/IAMFIAAoAhQLIgANAAsLIAJFDQAgBEGQjMIAKAIAIgBNIAEgACAEa09xDQAgAigCGCEHAkACQCACIAIoAgwiAEYEQCACQRRBECACKAIUIgAbaigCACIDDQFBACEADAILIAIoAggiAyAANgIMIAAgAzYCCAwBCyACQRRqIAJBEGogABshBQNAIAUhBiADIgBBFGogAEEQaiAAKAIUIgMbIQUgAEEUQRAgAxtqKAIAIgMNAAsgBkEANgIACwJAIAdFDQACQAJAIAIoAhxBAnRB8IjCAGoiAygCACACRwRAIAIgBygCEEcEQCAHIAA2AhQgAA0CDAQLIAcgADYCECAADQEMAwsgAyAANgIAIABFDQELIAAgBzYCGCACKAIQIgMEQCAAIAM2AhAgAyAANgIYCyACKAIUIgNFDQEgACADNgIUIAMgADYCGAwBC0GMjMIAQYyMwgAoAgBBfiACKAIcd3E2AgALAkAgAUEQTwRAIAIgBEEDcjYCBCACIARqIgAgAUEBcjYCBCAAIAFqIAE2AgAgAUGAAk8EQCAAIAEQrAEMAgsCQEGIjMIAKAIAIgNBASABQQN2dCIFcUUEQEGIjMIAIAMgBXI2AgAgAUH4AXFBgIrCAGoiASEDDAELIAFB+AFxIgFBgIrCAGohAyABQYiKwgBqKAIAIQELIAMgADYCCCABIAA2AgwgACADNgIMIAAgATYCCAwBCyACIAEgBGoiAEEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAsgAkEIaiIADQELAkACQAJAAkACQCAEQZCMwgAoAgAiAEsEQCAEQZSMwgAoAgAiAE8EQCAIQQRqIQICfyAEQa+ABGpBgIB8cSIAQRB2IABB//8DcUEAR2oiAEAAIgZBf0YEQEEAIQBBAAwBCyAAQRB0IgNBEGsgAyAGQRB0IgBBACADa0YbCyEDIAJBADYCCCACIAM2AgQgAiAANgIAIAgoAgQiA0UEQEEAIQAMCAsgCCgCDCEHQaCMwgAgCCgCCCIGQaCMwgAoAgBqIgA2AgBBpIzCACAAQaSMwgAoAgAiASAAIAFLGzYCAAJAAkBBnIzCACgCACIBBEBB8InCACEAA0AgAyAAKAIAIgIgACgCBCIFakYNAiAAKAIIIgANAAsMAgtBrIzCACgCACIAQQAgACADTRtFBEBBrIzCACADNgIAC0GwjMIAQf8fNgIAQfyJwgAgBzYCAEH0icIAIAY2AgBB8InCACADNgIAQYyKwgBBgIrCADYCAEGUisIAQYiKwgA2AgBBiIrCAEGAisIANgIAQZyKwgBBkIrCADYCAEGQisIAQYiKwgA2AgBBpIrCAEGYisIANgIAQZiKwgBBkIrCADYCAEGsisIAQaCKwgA2AgBBoIrCAEGYisIANgIAQbSKwgBBqIrCADYCAEGoisIAQaCKwgA2AgBBvIrCAEGwisIANgIAQbCKwgBBqIrCADYCAEHEisIAQbiKwgA2AgBBuIrCAEGwisIANgIAQcyKwgBBwIrCADYCAEHAisIAQbiKwgA2AgBByIrCAEHAisIANgIAQdSKwgBByIrCADYCAEHQisIAQciKwgA2AgBB3IrCAEHQisIANgIAQdiKwgBB0IrCADYCAEHkisIAQdiKwgA2AgBB4IrCAEHYisIANgIAQeyKwgBB4IrCADYCAEHoisIAQeCKwgA2AgBB9IrCAEHoisIANgIAQfCKwgBB6IrCADYCAEH8isIAQfCKwgA2AgBB+IrCAEHwisIANgIAQYSLwgBB+IrCADYCAEGAi8IAQfiKwgA2AgBBjIvCAEGAi8IANgIAQZSLwgBBiIvCADYCAEGIi8IAQYCLwgA2AgBBnIvCAEGQi8IANgIAQZCLwgBBiIvCADYCAEGki8IAQZiLwgA2AgBBmIvCAEGQi8IANgIAQayLwgBBoIvCADYCAEGgi8IAQZiLwgA2AgBBtIvCAEGoi8IANgIAQaiLwgBBoIvCADYCAEG8i8IAQbCLwgA2AgBBsIvCAEGoi8IANgIAQcSLwgBBuIvCADYCAEG4i8IAQbCLwgA2AgBBzIvCAEHAi8IANgIAQcCLwgBBuIvCADYCAEHUi8IAQciLwgA2AgBByIvCAEHAi8IANgIAQdyLwgBB0IvCADYCAEHQi8IAQciLwgA2AgBB5IvCAEHYi8IANgIAQdiLwgBB0IvCADYCAEHsi8IAQeCLwgA2AgBB4IvCAEHYi8IANgIAQfSLwgBB6IvCADYCAEHoi8IAQeCLwgA2AgBB/IvCAEHwi8IANgIAQfCLwgBB6IvCADYCAEGEjMIAQfiLwgA2AgBB+IvCAEHwi8IANgIAQZyMwgAgA0EPakF4cSIAQQhrIgE2AgBBgIzCAEH4i8IANgIAQZSMwgAgAyAAayAGQShrIgBqQQhqIgI2AgAgASACQQFyNgIEIAAgA2pBKDYCBEGojMIAQYCAgAE2AgAMCAsgASADTw0AIAEgAkkNACAAKAIMIgJBAXENACACQQF2IAdGDQMLQayMwgBBrIzCACgCACIAIAMgACADSRs2AgAgAyAGaiECQfCJwgAhAAJAAkADQCACIAAoAgAiBUcEQCAAKAIIIgANAQwCCwsgACgCDCICQQFxDQAgAkEBdiAHRg0BC0HwicIAIQADQAJAIAEgACgCACICTwRAIAEgAiAAKAIEaiICSQ0BCyAAKAIIIQAMAQsLQZyMwgAgA0EPakF4cSIAQQhrIgU2AgBBlIzCACADIABrIAZBKGsiAGpBCGoiCTYCACAFIAlBAXI2AgQgACADakEoNgIEQaiMwgBBgICAATYCACABIAJBIGtBeHFBCGsiACAAIAFBEGpJGyIFQRs2AgRB8InCACkCACEKIAVBEGpB+InCACkCADcCACAFQQhqIgAgCjcCAEH8icIAIAc2AgBB9InCACAGNgIAQfCJwgAgAzYCAEH4icIAIAA2AgAgBUEcaiEAA0AgAEEHNgIAIABBBGoiACACSQ0ACyABIAVGDQcgBSAFKAIEQX5xNgIEIAEgBSABayIAQQFyNgIEIAUgADYCACAAQYACTwRAIAEgABCsAQwICwJAQYiMwgAoAgAiAkEBIABBA3Z0IgNxRQRAQYiMwgAgAiADcjYCACAAQfgBcUGAisIAaiIAIQIMAQsgAEH4AXEiAEGAisIAaiECIABBiIrCAGooAgAhAAsgAiABNgIIIAAgATYCDCABIAI2AgwgASAANgIIDAcLIAAgAzYCACAAIAAoAgQgBmo2AgQgA0EPakF4cUEIayICIARBA3I2AgQgBUEPakF4cUEIayIBIAIgBGoiAGshBCABQZyMwgAoAgBGDQMgAUGYjMIAKAIARg0EIAEoAgQiA0EDcUEBRgRAIAEgA0F4cSIDEKABIAMgBGohBCABIANqIgEoAgQhAwsgASADQX5xNgIEIAAgBEEBcjYCBCAAIARqIAQ2AgAgBEGAAk8EQCAAIAQQrAEMBgsCQEGIjMIAKAIAIgFBASAEQQN2dCIDcUUEQEGIjMIAIAEgA3I2AgAgBEH4AXFBgIrCAGoiBCEBDAELIARB+AFxIgRBgIrCAGohASAEQYiKwgBqKAIAIQQLIAEgADYCCCAEIAA2AgwgACABNgIMIAAgBDYCCAwFC0GUjMIAIAAgBGsiATYCAEGcjMIAQZyMwgAoAgAiACAEaiICNgIAIAIgAUEBcjYCBCAAIARBA3I2AgQgAEEIaiEADAYLQZiMwgAoAgAhAQJAIAAgBGsiAkEPTQRAQZiMwgBBADYCAEGQjMIAQQA2AgAgASAAQQNyNgIEIAAgAWoiACAAKAIEQQFyNgIEDAELQZCMwgAgAjYCAEGYjMIAIAEgBGoiAzYCACADIAJBAXI2AgQgACABaiACNgIAIAEgBEEDcjYCBAsgAUEIaiEADAULIAAgBSAGajYCBEGcjMIAQZyMwgAoAgAiAEEPakF4cSIBQQhrIgI2AgBBlIzCACAAIAFrQZSMwgAoAgAgBmoiAWpBCGoiAzYCACACIANBAXI2AgQgACABakEoNgIEQaiMwgBBgICAATYCAAwDC0GcjMIAIAA2AgBBlIzCAEGUjMIAKAIAIARqIgQ2AgAgACAEQQFyNgIEDAELQZiMwgAgADYCAEGQjMIAQZCMwgAoAgAgBGoiBDYCACAAIARBAXI2AgQgACAEaiAENgIACyACQQhqIQAMAQtBACEAQZSMwgAoAgAiASAETQ0AQZSMwgAgASAEayIBNgIAQZyMwgBBnIzCACgCACIAIARqIgI2AgAgAiABQQFyNgIEIAAgBEEDcjYCBCAAQQhqIQALIAhBEGokACAAC/QeAQx/IwBBoANrIgMkAAJ/An8CQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBAWsODQECAwQFBgcICQoLDA0AC0EDQQQgASgCECIFQYCAgIB4RhshCiADQZgDaiACEKcDIAMoApwDIQICQCADKAKYAyIERQ0AIAMgAjYClAMgAyAENgKQAyADQSBqQYK/wABBDRCUAwJ/IAMoAiQiAiADKAIgQQFGDQAaIANBlANqQba7wABBBBB5IAIQsQMgA0EYaiADQZADaiABQQRqEMkBIAMoAhhBAXEEQCADKAIcDAELIANBEGogA0GQA2ogASsDIBChAiADKAIQQQFxBEAgAygCFAwBCyAFQYCAgIB4Rg0PIANBCGogA0GQA2pBzMLAAEEEIAFBEGoQ+AEgAygCCEEBcUUNDyADKAIMCyECIAMoApQDIgFBhAhJDQAgARCSAgtBAQwRC0EDQQQgASgCECIFQYCAgIB4RhshCyADQZgDaiACEKcDIAMoApwDIQICQCADKAKYAyIERQ0AIAMgAjYClAMgAyAENgKQAyADQUBrQY+/wABBDRCUAwJ/IAMoAkQiAiADKAJAQQFGDQAaIANBlANqQba7wABBBBB5IAIQsQMgA0E4aiADQZADaiABQQRqEMkBIAMoAjhBAXEEQCADKAI8DAELIANBMGogA0GQA2ogASsDIBChAiADKAIwQQFxBEAgAygCNAwBCyAFQYCAgIB4Rg0OIANBKGogA0GQA2pBzMLAAEEEIAFBEGoQ+AEgAygCKEEBcUUNDiADKAIsCyECIAMoApQDIgFBhAhJDQAgARCSAgtBAQwQCyADQZgDaiACEKcDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQdgAakHEwMAAQQ4QlAMCfyADKAJcIgQgAygCWEEBRg0AGiADQZQDakG2u8AAQQQQeSAEELEDIANB0ABqIANBkANqIAFBBGoQygEgAygCUEEBRgRAIAMoApQDIQIgAygCVAwBCyADQcgAaiADQZADaiABKwMQEKECIAMoApQDIgIgAygCSEEBcUUNDhogAygCTAshBCACQYQITwRAIAIQkgILIAQhAgtBAQwPCyADQZgDaiACEKcDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQfAAakHSwMAAQQ4QlAMCfyADKAJ0IgQgAygCcEEBRg0AGiADQZQDakG2u8AAQQQQeSAEELEDIANB6ABqIANBkANqIAFBBGoQygEgAygCaEEBRgRAIAMoApQDIQIgAygCbAwBCyADQeAAaiADQZADaiABKwMQEKECIAMoApQDIgIgAygCYEEBcUUNDRogAygCZAshBCACQYQITwRAIAIQkgILIAQhAgtBAQwOCyADQZgDaiACEKcDIAMoApwDIQIgAygCmAMiBARAIAMgAjYCjAMgAyAENgKIAyADQZgBakGcv8AAQRcQlAMgAygCnAEhBQJAIAMoApgBQQFGDQAgA0GMA2oiB0G2u8AAQQQQeSAFELEDAkACQCABLQABQQFGBEAgA0GYA2ogBBCnAyADKAKcAyEEIAMoApgDIgUNASAEIQUMAwsgA0GYA2ogBBCnAyADKAKcAyEEIAMoApgDIgZFBEAgBCEFDAMLIAMgBDYClAMgAyAGNgKQAyADQZABakHqwcAAQQYQlAMgAygClAEhBQJAIAMoApABQQFxDQAgA0GUA2oiCEHfwcAAQQUQeSAFELEDIANBiAFqQbekwABBEBCUAyADKAKMASEFIAMoAogBQQFxDQAgCEGkwsAAQQYQeSAFELEDDAILIARBhAhJDQIgBBCSAgwCCyADIAQ2ApQDIAMgBTYCkAMgA0GAAWpB8MHAAEEEEJQDIAMoAoQBIQUgAygCgAFBAUYEQCAEQYQISQ0CIAQQkgIMAgsgA0GUA2pB38HAAEEFEHkgBRCxAwsgB0HcwcAAQQMQeSAEELEDIANB+ABqIANBiANqIAErAwgQoQIgAygCjAMiAiADKAJ4QQFxRQ0MGiADKAJ8IQULIAJBhAhPBEAgAhCSAgsgBSECC0EBDA0LIANBmANqIAIQpwMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKMAyADIAQ2AogDIANBuAFqQbO/wABBGxCUAyADKAK8ASEFAkAgAygCuAFBAUYNACADQYwDaiIHQba7wABBBBB5IAUQsQMgA0GYA2ogBBCnAyADKAKcAyEEIAMoApgDIgZFBEAgBCEFDAELIAMgBDYClAMgAyAGNgKQAyADQbABakHqwcAAQQYQlAMgAygCtAEhBQJAIAMoArABQQFxRQRAIANBlANqIghB38HAAEEFEHkgBRCxAyADQagBakGqwsAAQQwQlAMgAygCrAEhBSADKAKoAUEBRw0BCyAEQYQISQ0BIAQQkgIMAQsgCEGkwsAAQQYQeSAFELEDIAdB3MHAAEEDEHkgBBCxAyADQaABaiADQYgDaiABKwMIEKECIAMoAowDIgIgAygCoAFBAXFFDQsaIAMoAqQBIQULIAJBhAhPBEAgAhCSAgsgBSECC0EBDAwLIANBmANqIAIQpwMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKMAyADIAQ2AogDIANB2AFqQc6/wABBEBCUAyADKALcASEFAkAgAygC2AFBAUYNACADQYwDaiIIQba7wABBBBB5IAUQsQNBAUECIAEoAgQiB0GAgICAeEYbIQwgA0GYA2ogBBCnAyADKAKcAyEEIAMoApgDIgZFBEAgBCEFDAELIAMgBDYClAMgAyAGNgKQAyADQdABakHwwcAAQQQQlAMgAygC1AEhBQJAIAMoAtABQQFxDQAgA0GUA2oiCUHfwcAAQQUQeSAFELEDIAdBgICAgHhHBEAgASgCCCENIAEoAgwhDiADQcgBaiANIA4QlAMgAygCzAEhBSADKALIAUEBcQ0BIAlBnMLAAEEIEHkgBRCxAwsgCEHcwcAAQQMQeSAEELEDIANBwAFqIANBiANqIAErAxAQoQIgAygCjAMiAiADKALAAUEBcUUNCxogAygCxAEhBQwBCyAEQYQISQ0AIAQQkgILIAJBhAhPBEAgAhCSAgsgBSECC0EBDAsLIANBmANqIAIQpwMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB8AFqQd6/wABBCxCUAwJ/IAMoAvQBIgQgAygC8AFBAUYNABogA0GUA2pBtrvAAEEEEHkgBBCxAyADQegBaiADQZADahDhASADKALoAUEBRgRAIAMoApQDIQIgAygC7AEMAQsgA0HgAWogA0GQA2ogASsDCBChAiADKAKUAyICIAMoAuABQQFxRQ0JGiADKALkAQshBCACQYQITwRAIAIQkgILIAQhAgtBAQwKCyADQZgDaiACEKcDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQYgCakHpv8AAQRQQlAMCfyADKAKMAiIEIAMoAogCQQFGDQAaIANBlANqQba7wABBBBB5IAQQsQMgA0GAAmogA0GQA2oQ4QEgAygCgAJBAUYEQCADKAKUAyECIAMoAoQCDAELIANB+AFqIANBkANqIAErAwgQoQIgAygClAMiAiADKAL4AUEBcUUNCBogAygC/AELIQQgAkGECE8EQCACEJICCyAEIQILQQEMCQsgA0GYA2ogAhCnAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0GgAmpB/b/AAEEOEJQDAn8gAygCpAIiBCADKAKgAkEBRg0AGiADQZQDakG2u8AAQQQQeSAEELEDIANBmAJqIANBkANqEOEBIAMoApgCQQFGBEAgAygClAMhAiADKAKcAgwBCyADQZACaiADQZADaiABKwMIEKECIAMoApQDIgIgAygCkAJBAXFFDQcaIAMoApQCCyEEIAJBhAhPBEAgAhCSAgsgBCECC0EBDAgLIANBmANqIAIQpwMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANBuAJqQYvAwABBERCUAwJ/IAMoArwCIgQgAygCuAJBAUYNABogA0GUA2pBtrvAAEEEEHkgBBCxAyADQbACaiADQZADahDhASADKAKwAkEBRgRAIAMoApQDIQIgAygCtAIMAQsgA0GoAmogA0GQA2ogASsDCBChAiADKAKUAyICIAMoAqgCQQFxRQ0GGiADKAKsAgshBCACQYQITwRAIAIQkgILIAQhAgtBAQwHCyADQZgDaiACEKcDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQdACakGcwMAAQRMQlAMCfyADKALUAiIEIAMoAtACQQFGDQAaIANBlANqQba7wABBBBB5IAQQsQMgA0HIAmogA0GQA2oQ4QEgAygCyAJBAUYEQCADKAKUAyECIAMoAswCDAELIANBwAJqIANBkANqIAErAwgQoQIgAygClAMiAiADKALAAkEBcUUNBRogAygCxAILIQQgAkGECE8EQCACEJICCyAEIQILQQEMBgsgA0GYA2ogAhCnAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HoAmpBr8DAAEEVEJQDAn8gAygC7AIiBCADKALoAkEBRg0AGiADQZQDakG2u8AAQQQQeSAEELEDIANB4AJqIANBkANqEOEBIAMoAuACQQFGBEAgAygClAMhAiADKALkAgwBCyADQdgCaiADQZADaiABKwMIEKECIAMoApQDIgIgAygC2AJBAXFFDQQaIAMoAtwCCyEEIAJBhAhPBEAgAhCSAgsgBCECC0EBDAULIANBmANqIAIQpwMgAygCnAMiAiADKAKYAyIERQ0DGiADIAI2ApQDIAMgBDYCkAMgA0GAA2pB4MDAAEEMEJQDIAMoAoQDIQQgAygCgANBAUYNAiADQZQDakG2u8AAQQQQeSAEELEDIANB+AJqIANBkANqEOEBIAMoAvgCQQFGBEAgAygC/AIhBCADKAKUAyECDAMLIANB8AJqIANBkANqIAErAwgQoQIgAygClAMiAiADKALwAkEBcUUNARogAygC9AIhBAwCCyADKAKUAwshAkEADAILIAJBhAhPBEAgAhCSAgsgBAshAkEBCyEBIAAgAjYCBCAAIAE2AgAgA0GgA2okAAuKHwMJfwR+AXwjAEEwayIGJAAgACgCCARAIABBADYCCCAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDECAAQgA3AR4LIABBKGohCAJAAkACQAJAAkACQAJAAkAgAUH/AXFBAWsOAgIAAQsgCEHo5sAAQQ4gAiADIAAQaCAALQA4QQFxDQIMBgsgCEHQwsAAQSEgAiADIAAQaCAAKQM4Ig9CAYNQDQVBAiEKAkAgD0IEg1ANACAAKwNo/AMiAUEBSw0AIAEtAI6EQSEKC0EKIQsCQCAPQgiDUA0AIAArA3j8AyIBQQlLDQAgAS0AnYpBIQsLQQ4hCQJAIA9CgICAEINQDQAgACsD2AP8AyIBQQ1LDQAgAS0AmLtAIQkLIAUoAgwhDgJAAkAgCg4DAAEGAQsgAC0AMEEIcUUNBSAGQSc2AiAgBkGnisEANgIcIAZCAjcDECAAQQBBAyAGQRBqEP0BDAULIAAtADBBCHENBCAGQQo2AiAgBkGv8sAANgIcIAZCAjcDECAAQQBBAyAGQRBqEP0BDAQLIAhB6NTAAEEvIAIgAyAAEGggACkDOCIPQgGDUA0EIA9CEINQDQIgACsDiAH8AyIDQQ1LDQIgAy0AmLtAIQICQCAPQsAAg1ANACADQQhGIAArA6gB/ANBAEdGDQAgBkEsNgIgIAZBv/XAADYCHCAGQgI3AxAgAEELQQYgBkEQahD9AQsgA0EHTQRAIAZBJTYCICAGQev1wAA2AhwgBkECNgIQIAYgAkECdCICKALQp0E2AhggBiACKALwp0E2AhQgAEEMQQQgBkEQahD9AUEDIQIgD0KAEINQDQIgACsD+AH8AyIIQQJLDQIgCC0A/7pAIQIMAgtBAyECAkAgD0KAEINQDQAgACsD+AH8AyIIQQJLDQAgCC0A/7pAIQILIANBCEcNAUHR0cAAIQhBCiEBAkACQAJAIAJB/wFxQQFrDgIBAAILQdvRwAAhCEEGIQELIAZBLTYCICAGQZD2wAA2AhwgBiABNgIYIAYgCDYCFCAGQQI2AhAgAEENQQsgBkEQahD9AQsgD0KAgAKDUA0BIAArA7gC/ANBAUcNASAGQRk2AiAgBkG99sAANgIcIAZBCDYCGCAGQanSwAA2AhQgBkECNgIQIABBDUEPIAZBEGoQ/QEMAQsgBkEAOgAIIAZBADoAACAGIAY2AhQgBiAGQQhqNgIQIAhBAiACIAMgACAGQRBqQeyywAAQTSEDIAApAzhChMAAg0KEwABSDQMgACsDmAL8A0UEQCADRQ0EIAYtAAhBAXENBCAGLQAAQQFxDQQgBkEhNgIgIAZBgLPAADYCHCAGQgI3AxAgAEERQQ0gBkEQahD9AQwECyADBEAgBi0ACEEBRw0EIAZBHDYCICAGQcSzwAA2AhwgBkICNwMQIABBEUENIAZBEGoQ/QEMBAsgBkEjNgIgIAZBobPAADYCHCAGQgI3AxAgAEERQQ0gBkEQahD9AQwDC0EFIQgCQCAPQiCDUA0AIAArA5gB/AMiAUEESw0AIAEtAKa7QCEICwJAIANBDnFBCEcNAEEGIQFB5M/AACEFAkACQAJAAkAgCEH/AXFBAWsOBAMAAQIEC0EJIQFBl6TAACEFDAILQQkhAUGgpMAAIQUMAQtBByEBQamkwAAhBQsgBkEoNgIgIAZB1vbAADYCHCAGIAE2AhggBiAFNgIUIAZBAjYCECAAQQ5BBSAGQRBqEP0BCyADQQlHDQAgAkH/AXFBAkcNACAGQSU2AiAgBkH+9sAANgIcIAZBBjYCGCAGQdvRwAA2AhQgBkECNgIQIABBD0ELIAZBEGoQ/QELQQAhAwJAIA9CgICAgICACINQDQAgAC0ANUEgcQRAIAApA5AGQg+DQgdRDQELIAArA5gGIRNBASEDCyAPQoCAgICAgBCDUA0BIAMgAC0ANUHAAHFFIAApA6AGQg+DQgdScnFFDQEgACsDqAYgE2NFDQEgBkEVNgIgIAZBo/fAADYCHCAGQgI3AxAgAEEQQS4gBkEQahD9AQwBCwJAIAlBDkYEQCAAKQMwIRAMAQsgACkDMCEQAkAgCUECSQ0AIBBCgICAgAiDUA0AIAZBNzYCICAGQciDwQA2AhwgBkICNwMQIABBAkEfIAZBEGoQ/QELIA9CgICAwACDUA0AIAArA/gD/AMiB0EFTw0AIAlBAnRB/AdxIgUoAtClQUEDbCEBIAUoAoimQUEDayEFIActAKa7QCENAkACQANAIAFFDQEgAUEDayEBIAVBBWohByAFQQNqIgwhBSAHLQAAIA1HDQALIAxBAWotAAAhAQJ/QQIgD0KAgICAAoNQDQAaQQIgACsDmAT8AyIHQQFLDQAaIActAI6EQQshBSAQQoCAgIACgyERAkAgAUH/AXFBAkcEQCARQgBSDQEgBkEnNgIgIAZBt4TBADYCHCAGQgI3AxAgAEECQR0gBkEQahD9AQwDCyARUA0CIAZBJzYCICAGQZCEwQA2AhwgBkICNwMQIABBAkEdIAZBEGoQ/QEMAgsgBUH/AXEiB0ECRg0BIAcgAUH/AXFGDQEgBUEBcQRAIAZBLzYCICAGQd6EwQA2AhwgBkEMNgIYIAZBqsLAADYCFCAGQQI2AhAgAEECQR0gBkEQahD9AQwCCyAGQS82AiAgBkHehMEANgIcIAZBEDYCGCAGQbekwAA2AhQgBkECNgIQIABBAkEdIAZBEGoQ/QEMAQsgBkExNgIgIAZBw4XBADYCHCAGQQI2AhAgBiANQQJ0IgEoAsCmQTYCGCAGIAEoAtSmQTYCFCAAQQJBGyAGQRBqEP0BDAELIBBCgICAgAGDUA0AIAwtAAANACAGQTY2AiAgBkGNhcEANgIcIAZCAjcDECAAQQJBHCAGQRBqEP0BCyAQQoCAgIAQgyERAkACQAJAAkACQAJAAkACQAJAAkAgEEKAgIAIgyISUARAIBFQDQEgBkE1NgIgIAZBzorBADYCHCAGQgI3AxAgAEEDQRggBkEQahD9AQwBCyARUARAIAZBNDYCICAGQbiLwQA2AhwgBkICNwMQIABBA0EgIAZBEGoQ/QELIAlBDkYNCCALIgFBCkchBSABQQdGDQEMAgsgC0EHRw0CIAZBNTYCICAGQYOLwQA2AhwgBkICNwMQIABBBEEYIAZBEGoQ/QFBASEFIAlBDkYNBwsgCSIBQQFrQQpJDQBBgr/AACEHQQ0hDCABQQFrDg0HBwcHBwcHBwcHAgAAAwsgCkEBRw0EIAVFDQQMAwsgCUEORg0EIApBAUcNAyALQQpHDQIMAwtBxMDAACEHQQ4hDAsgBkE2NgIgIAZB7IvBADYCHCAGIAw2AhggBiAHNgIUIAZBAjYCECAAQQRBGSAGQRBqEP0BIAVBAXMgCkEBR3INAQsgCSIBQQFrQQpJDQECQCABQQFrDg0DAwMDAwMDAwMDAAICAAtB+7vAACEBQQohBQJAAkACQAJAIAtBBGsOBgMABQEFAgULQYW8wAAhAQwCC0GfvMAAIQFBDiEFDAELQbq8wAAhAUEEIQULIAZBKDYCICAGQaKMwQA2AhwgBiAFNgIYIAYgATYCFCAGQQI2AhAgAEEFQQMgBkEQahD9AQwBCyAKQQJGDQAgCkEBcQ0AQQEgCXRBgRBxDQAgBkEjNgIgIAZByozBADYCHCAGQQI2AhAgBiAJQQFrQf8BcUECdCIBKAKcp0E2AhggBiABKALopkE2AhQgAEEGQRkgBkEQahD9AQsCQCAQQhCDUA0AAkAgCkEBcUUgCkECR3ENACALQQpGDQBBASALdEERcQ0BCyAGQcEANgIgIAZBtYjBADYCHCAGQgI3AxAgAEEHQQQgBkEQahD9AQsCQCAPQoAJg0KACVINACAEIAArA+gB/AMgACsDuAH8AyAOEQMADQAgBkEjNgIgIAZB9ojBADYCHCAGQgI3AxAgAEEIQQogBkEQahD9AQsCQCAPQoAgg1ANACAKQQFxBEAgBkEmNgIgIAZB9IXBADYCHCAGQgI3AxAgAEEJQQwgBkEQahD9AQsgEkIAUgRAIAZBzgA2AiAgBkGahsEANgIcIAZCAjcDECAAQQlBDCAGQRBqEP0BCwJAIA9CgMAAg1ANACAAKwOYAvwDIgFBBUsNACABLQDohkEiAUECRg0AQQchB0HpvcAAIQUCQAJAAkACQAJAIAFBAWsOBQAHAQIDBAtBCyEHQfC9wAAhBQwDC0EEIQdBjL7AACEFDAILQZC+wAAhBQwBC0EEIQdBl77AACEFCyAGQSo2AiAgBkHuhsEANgIcIAYgBzYCGCAGIAU2AhQgBkECNgIQIABBCUENIAZBEGoQ/QELIAArA6gC/AMhAQJAIA9CgIABg1AiBQ0AIAFBAXENACAGQTE2AiAgBkGYh8EANgIcIAZCAjcDECAAQQlBDiAGQRBqEP0BCyAPQoCAAoNQDQBBACEHIAYgD0KAgCCDQgBSBH8gBiAAKwP4AvwDNgIEQQEFIAcLNgIAIAZBfzYCCCAGQQA6AA8gBiAGNgIYIAYgBkEPajYCFCAGIAZBCGo2AhAgCEEPIAIgAyAAIAZBEGpBzIfBABBNGgJAIAUNACABIAYoAghGDQAgBkE/NgIgIAZB4IfBADYCHCAGQgI3AxAgAEEJQQ4gBkEQahD9AQsCQCAGKAIARQ0AIAYtAA9BAXENACAGQRY2AiAgBkGfiMEANgIcIAZCAjcDECAAQQlBEyAGQRBqEP0BCyAAKQMwIRALIBBCgIDAAIMhDwJAAkAgC0EJRwRAIA9CAFINAQwCCyAPUARAIAZBKzYCICAGQfKJwQA2AhwgBkICNwMQIABBCkEUIAZBEGoQ/QELIBBCgICAAYNQBEAgBkErNgIgIAZB8onBADYCHCAGQgI3AxAgAEEKQRUgBkEQahD9AQsgEEKAgIACg1AEQCAGQSs2AiAgBkHyicEANgIcIAZCAjcDECAAQQpBFiAGQRBqEP0BCyAALQA6QcAAcUUNAyAIQRYgAiADIAAgBkEvakGcicEAEE0NAyAGQRE2AiAgBkGwicEANgIcIAZCAjcDECAAQQpBFiAGQRBqEP0BDAMLIAZBMTYCICAGQcGJwQA2AhwgBkICNwMQIABBCkEUIAZBEGoQ/QELIBBCgICAAYNCAFIEQCAGQTE2AiAgBkHBicEANgIcIAZCAjcDECAAQQpBFSAGQRBqEP0BCyAQQoCAgAKDUA0BIAZBMTYCICAGQcGJwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQ/QEMAQsACyAAKAIIIQAgBkEwaiQAIABFC/gdAxh/AnwKfiMAQYABayIEJAACQCABKAIIIhNFBEBBBCEUDAELIAEoAgQhGSATQRxsIgVBBBCGAyIUBEAgBEEMaq1CgICAgMAAhCEhIARBOGqtIiBCgICAgMAAhCEiIARBGGqtIh9CgICAgKABhCEjIB9CgICAgLABhCEkICBCgICAgCCEISAgH0KAgICAwACEISUgBEHwAGqtIh9CgICAgMAAhCEmIARB5ABqrUKAgICAwAGEIScgH0KAgICAIIQhHyADKAIQIRogASgCLCEWIAEoAighFwNAIARBADYCUCAEQoCAgIDAADcCSAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIBkgFUEFdGoiCi0AHSIPIBZPBEBBBCEMQQAhDSAKKAIAQQJGDQFBACEQDBgLIAooAhghEEEAIQ1BBCEGQQQhAyAPIQEDQCABQf8BcUUNAgJ/IBcgAUEwbGoiASgCFCIFRQRAIBAhBUEADAELIAEoAhALIQggBCgCSCANRgRAIwBBEGsiDCQAIAxBBGogBEHIAGoiBigCACIHIAYoAgRBBCAHQQF0IgcgB0EETRsiB0EEQQgQ7QEgDCgCBEEBRgRAIAwoAgggDCgCDBCHAwALIAwoAgghCSAGIAc2AgAgBiAJNgIEIAxBEGokACAEKAJMIQYLIAMgBmoiCyAFNgIAIAtBBGsgCDYCACAEIA1BAWoiDTYCUCADQQhqIQMgFiABLQAmIgFLDQALDAELIAorAxAhHCAKKQMIIh6nIQFBACEQDAELIAQoAkwhDAJAIA1BAXYiAUUNACAMIA1BA3RqIQZBACEFIAFBAUcEQCABQQFxIQkgAUH+////B3EhECAGQQhrIQMgDCEBA0AgASkAACEeIAEgAykAADcAACADIB43AAAgAUEIaiIIKQAAIR4gCCAGIAVB/v///wFzQQN0aiILKQAANwAAIAsgHjcAACADQRBrIQMgAUEQaiEBIBAgBUECaiIFRw0ACyAJRQ0BCyAMIAVBA3RqIgEpAAAhHiABIAYgBUF/c0EDdGoiAykAADcAACADIB43AAALIAQoAkghECAKKwMQIRwgCikDCCIepyEBIAooAgBBAWsOAgEAFQsgHkIgiKchAyAKKAIEIgVFDQEgBCABNgI8IAQgBTYCOCAEIBy9PgJ0IAQgAzYCcCAEIB83A1AgBCAgNwNIIARBDGpB7InAACAEQcgAahCbAQwVCyAXIA9BMGxqIQMgAUEPcSIIQQxJIgtFBEAgBCADKAIgNgIwIAQgAykCGDcDKAwMCyAEIAMoAiA2AjAgBCADKQIYNwMoQdLwwAAhBkEJIQECQAJAAkACQCAILQDO8kBBAWsOCwwLAQAKCQgHBg8FEAtBCCEBIAQtAChBDnFBCEYNAUH18MAAIQYMDwsgHL1C////////////AINC//////////f/AFgEQCAcRAAAAAAAAAAAYgRAQfTywAAhBkEIIQEgHJkiHUSN7bWg98awPmZFDRAgHURQ7+LW5BpLRGNFDRALIAQgHEQAAAAAAAAAAKA5AzggBEEANgJ4IARCgICAgBA3AnAgBEGMm8EANgJMIARCoICAgAY3AlAgBCAEQfAAajYCSCAEQThqIARByABqELkCDQIgBCAEKAJ4NgIgIAQgBCkCcDcDGAwRC0EaQQEQhgMiAUUNDCABQfLywAAvAAA7ABggAUHq8sAAKQAANwAQIAFB2vLAAP0AAAD9CwAAIARBGjYCICAEIAE2AhwgBEEaNgIYDBALIARBOGogAiAc/AMgGhECACAEKAJAIQUgBCgCPCEGQQFBARCGAyIOBEAgDkEiOgAAQQEhASAEQQE2AnggBCAONgJ0IARBATYCcCAFRQ0LIAUgBmohG0EoIQ8DQAJ/IAYsAAAiBUEATgRAIAVB/wFxIQUgBkEBagwBCyAGLQABQT9xIQcgBUEfcSEJIAVBX00EQCAJQQZ0IAdyIQUgBkECagwBCyAGLQACQT9xIAdBBnRyIQcgBUFwSQRAIAcgCUEMdHIhBSAGQQNqDAELIAlBEnRBgIDwAHEgBi0AA0E/cSAHQQZ0cnIhBSAGQQRqCyEGIA9BACAFQf3/A0cbRQRAIAEhBSAEKAJwIAFrQQJNBH8gBEHwAGogAUEDQQFBARDsASAEKAJ4BSAFCyAEKAJ0aiIFQaYBOgACIAVB4oECOwAAIAQgAUEDaiIBNgJ4DA0LAkAgBAJ/AkACQAJ/AkACQCAFQSJGDQAgBUHcAEYNACAFQSBJDQMgBUH/AGtBIUkNAyAFQYABSSIRRQ0BQQEMAgsCfyAEKAJwIgkgAWtBAU0EQCAEQfAAaiABQQJBAUEBEOwBIAQoAnAhCSAEKAJ4IQELIAEgASAJRw0AGiAEQfAAaiAJQQFBAUEBEOwBIAQoAnAhCSAEKAJ4CyAEKAJ0Ig5qQdwAOgAAIAQgAUEBaiIHNgJ4IAcgCUYEfyAEQfAAaiAJQQFBAUEBEOwBIAQoAnQhDiAEKAJ4BSAHCyAOaiAFOgAAIAFBAmoMBAtBAiAFQYAQSQ0AGkEDQQQgBUGAgARJGwshCSABIQcgBCgCcCABayAJSQR/IARB8ABqIAEgCUEBQQEQ7AEgBCgCdCEOIAQoAngFIAcLIA5qIQcgEQ0BIAVBP3FBgH9yIREgBUEGdiESIAVBgBBJBEAgByAROgABIAcgEkHAAXI6AAAgASAJagwDCyAFQQx2IRggEkE/cUGAf3IhEiAFQf//A00EQCAHIBE6AAIgByASOgABIAcgGEHgAXI6AAAgASAJagwDCyAHIBE6AAMgByASOgACIAcgGEE/cUGAf3I6AAEgByAFQRJ2QXByOgAAIAEgCWoMAgsgBCAFNgJkIAQgJzcDaCAEQcgAakG58sAAIARB6ABqEJsBIAQoAkghCSAEKAJMIQcCQAJAIAQoAlAiBSAEKAJwIAFrSwRAIARB8ABqIAEgBUEBQQEQ7AEgBCgCeCEBDAELIAVFDQELIAQoAnQhDiAFRQ0AIAEgDmogByAF/AoAAAsgBCABIAVqIgE2AnggCUUNAiAHIAkQngIMAgsgByAFOgAAIAEgCWoLIgE2AngLIA9BAWshDyAGIBtHDQALDAsLQQFBARCHAwALQbSbwQBBNyAEQf8AakGkm8EAQeybwQAQnwIAC0EAIQUCQCAcvaciAUEASA0AAkAgAUUEQEEBIQgMAQtBASEFIAFBARCGAyIIRQ0BIAFFDQAgCCADIAH8CgAACyAEIAE2AhQgBCAINgIQIAQgATYCDAwUCyAFIAEQhwMAC0Hg88AAIQZBJSEBDAoLQaDzwAAhBkEdIQEMCQtBl/PAACEGDAgLQeC6wAAhBkEEIQEMBwtBi/PAACEGQQwhAQwGC0H88sAAIQZBDyEBDAULQezwwAAhBgwEC0Hb8MAAIQZBCCEBDAMLIAEgBCgCcEYEQCAEQfAAaiABQQFBAUEBEOwBIAQoAnghAQsgBCgCdCABakEiOgAAIAQgAUEBajYCICAEIAQpAnA3AxggBCgCOCIBRQ0DIAQoAjwgARCeAgwDC0EBQRoQhwMAC0G988AAIQZBIyEBCyABQQEQhgMiBUUNBSABBEAgBSAGIAH8CgAACyAEIAE2AiAgBCAFNgIcIAQgATYCGAsgC0UNAQsgCEEHRw0AIAMtAChBAXFFDQELIARB8ABqIARBKGoQZkEAIQFBAQwBC0ERQQAgAygCFCIDGyEBIARB8ABqIARBKGoQZkGF9MAAQQEgAxsLIQMgBCABNgI8IAQgAzYCOCAEICA3A1ggBCAlNwNQIAQgJjcDSCAEQQxqQYiAwAAgBEHIAGoQmwEgBCgCcCIBBEAgBCgCdCABEJ4CCyAEKAIYIgFFDQIgBCgCHCABEJ4CDAILQQEgARCHAwALQQpBARCGAyIBRQRAQQFBChCHAwALIAFBt/LAAC8AADsACCABQa/ywAApAAA3AAAgBEEKNgIUIAQgATYCECAEQQo2AgwLIAotABwhDyAEQQA2AnggBEKAgICAEDcCcAJAAkACQCANBEAgDUEDdCEFQQAhA0EBIQogDCEBA0ACQCABKAIAIghFBEAgBCABQQRqNgIYIAQgIzcDKCAEQcgAakHDn8AAIARBKGoQmwEgBCgCSCELIAQoAkwhBgJAAkAgBCgCUCIIIAQoAnAgA2tLBEAgBEHwAGogAyAIQQFBARDsASAEKAJ4IQMMAQsgCEUNAQsgBCgCdCEKIAhFDQAgAyAKaiAGIAj8CgAACyAEIAMgCGoiAzYCeCALRQ0BIAYgCxCeAgwBCyADRQRAAkACQCABQQRqKAIAIgMgBCgCcEsEQCAEQfAAakEAIANBAUEBEOwBIAQoAnghCwwBC0EAIQsgA0UNAQsgBCgCdCEKIANFDQAgCiALaiAIIAP8CgAACyAEIAMgC2oiAzYCeAwBCyAEIAE2AhggBCAkNwMoIARByABqQc+AwAAgBEEoahCbASAEKAJIIQsgBCgCTCEGAkACQCAEKAJQIgggBCgCcCADa0sEQCAEQfAAaiADIAhBAUEBEOwBIAQoAnQhCiAEKAJ4IQMMAQsgCEUNAQsgCEUNACADIApqIAYgCPwKAAALIAQgAyAIaiIDNgJ4IAtFDQAgBiALEJ4CCyABQQhqIQEgBUEIayIFDQALIAMNAQtBCkEBEIYDIgFFDQEgAUHM8sAALwAAOwAIIAFBxPLAACkAADcAACAEQQo2AkAgBCABNgI8IARBCjYCOCAEKAJwIgFFDQIgBCgCdCABEJ4CDAILIAQgBCgCeDYCQCAEIAQpAnA3AzgMAQtBAUEKEIcDAAsgBCAhNwNQIAQgIjcDSCAEQfAAakGhisAAIARByABqEJsBIAQoAjgiAQRAIAQoAjwgARCeAgsgBCgCDCIBBEAgBCgCECABEJ4CCyAUIBVBHGxqIgEgDTYCCCABIAw2AgQgASAQNgIAIAEgBCkCcDcCDCABIAQoAng2AhQgASAPOgAYIBMgFUEBaiIVRw0ACwwBC0EEIAUQhwMACyAAIBM2AgggACAUNgIEIAAgEzYCACAEQYABaiQAC6cbBBN/An4BewF8IwBBEGsiCiQAIAJBBHRB8AdxrUKAgICAgICAmMMAhCEYIAMoAggiBSADKAIARgRAIAMQiwILQQEhBiADIAVBAWo2AgggAygCBCAFQQR0aiIFQgA3AwggBSAYNwMAAkAgBEGAAU0EQCABIAEoAhBBAWoiBTYCEAJAIAEoAgwgBUsEQCABKAIIIAVqLQAAIgZBIEsNAQsgARCmAiEGIAEoAhAhBQsgASAFIAZB/wFxQf0ARiIGajYCECAGBEBBACEGDAILIARBAWohDiACQYECbCEUIAAoAhQiFUEBayEPIAAoAhAhECAAKAIIIREgACgCBCETA0ACQCABKAIQIgkgASgCDCIESQRAIAEoAggiCCAJai0AAEEiRg0BCyABIAk2AgRBASEGIAFBAToAASABIAQgCUs6AAAMAwtBACEMIAlBAWoiDSEFA0BBASAFIAhqIAQgBUkbIQYCfyAEIAVrIgdBACAEIAdPGyIHQQ9NBEAgCiAGIAcQYSAK/QAEACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAG/QAAACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAshBiAFQRBqIQUgBkUNAAJAIAZoIgcgBWoiBkEQayILIARPDQACQCAHIAhqIAVqIgVBEGstAAAiB0HcAEcEQCAHQSJGDQEMAgsgBkEPayAETw0BAkACQCAFQQ9rLQAAIgVBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAFQSJHDQILIAZBDmshBUEBIQwMAgsgASAGQQ9rIgc2AhACQCAEIAdLBEAgBUEPay0AACIFQSBLDQELIAEQpgIhBQsgASgCECEEIAVB/wFxQTpHBEAgASAENgIEIAFBAjoAASABIAQgASgCDEk6AABBASEGDAULIAYgCWtBEWtBACAJIAtJIgUbIQcgCCANakEBIAUbIQggASAEQQFqNgIQQYCAgIB4IQsgDEEBcQRAIAogCCAHEGIgCigCCCEHIAooAgQhCCAKKAIAIQsLAn4gB0EITwRAIAcgCGpBCGspAAAhGSAIKQAADAELIAdBBE8EQCAHIAhqQQRrNQAAIRkgCDUAAAwBC0IAIRlCACAHRQ0AGiAIMQAAIhggB0EBRg0AGiAIMQABIBhCCIaEIhggB0ECRg0AGiAIMQACIBhCCIaECyEYAkACQCAVRQ0AIBEgECAPIAcgFGqtIBlCHYmFIBiFQpX4qfqXt96bnn9+QiiIpyIFcUEBdGovAQAiBE0NACAFQQFqIQYgB0ERSSEMA0AgBiEFAkAgEyAEQShsaiIEKQMAIBhSDQAgBCkDCCAZUg0AIAQoAhAgAkcNACAEKAIUIAdHDQAgDEUEQCAEKAIkIAdHDQEgBCgCICAIIAcQrgINAQsgBCgCGCEMIAtBgICAgHhyQYCAgIB4RwRAIAggCxCeAgtBiOzAACENAkAgDEG/AUsNACAMQT9xIgUgDEEDdkH4////AXEiBCgCzO9ATw0AIARByO/AAGooAgAgBUEwbGpBGGohDQsCQCABKAIQIgUgASgCDEkEQCABKAIIIAVqLQAAIgVBIU8NAQsgARCmAiEFCwJAAkACQAJAAkACQAJAAkACQAJAIAVB/wFxIgVB2wBrDiEEAQEBAQEBAQEBAQYBAQEBAQEBCAEBAQEBBwEBAQEBAQUACyAFQSJGDQELIAogARBkIAooAgBFDQFBASEGDBALQQAhCyABKAIQIhZBAWoiEiEFA0AgBUEQayEFIAEoAgwhBCABKAIIIQgDQEEBIAVBEGoiBSAIaiAEIAVJGyEGAn8gBCAFayIHQQAgBCAHTxsiB0EPTQRAIAogBiAHEGEgCv0ABAAiGv0MIiIiIiIiIiIiIiIiIiIiIv0jIBr9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIBr9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgBv0AAAAiGv0MIiIiIiIiIiIiIiIiIiIiIv0jIBr9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIBr9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgZFDQALAkACQCAGaCIGIAVqIgcgBE8NAAJAIAYgCGogBWoiFy0AACIJQdwARwRAIAlBIkYNAQwCCyAHQQFqIARPDQFBAiEEAkAgF0EBai0AACIIQS9rDkYDAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAgICAgIDAgICAwICAgICAgIDAgICAwIDAAsgCEEiRw0BDAILIAEgB0EBajYCEAJAIA0tAABBDnFBCEcNAEEBIAggEmogByASSRshCSAHIBJrIgVBACAFIAdNGyEIIAtBAXEEfyAKIAkgCBBiIAooAgghCCAKKAIEIQkgCigCAAVBgICAgHgLIQtBACENRAAAAAAAAAAAIRsCQCARIBAgDwJ+IAhBCE8EQCAIIAlqQQhrKQAAIRkgCSkAAAwBCyAIQQRPBEAgCCAJakEEazUAACEZIAk1AAAMAQtCACEZQgAgCEUNABogCTEAACIYIAhBAUYNABogCTEAASAYQgiGhCIYIAhBAkYNABogCTEAAiAYQgiGhAsiGCAIIAxBgQJsaq0gGUIdiYWFQpX4qfqXt96bnn9+QiiIpyIFcUEBdGovAQAiBE0NACAFQQFqIQYDQCAGIQUCQCATIARBKGxqIgQpAwAgGFINACAEKQMIIBlSDQAgBCgCECAMRw0AIAQoAhQgCEcNACAIQRFPBEAgBCgCJCAIRw0BIAQoAiAgCSAIEK4CDQELIAQoAhi4IRtBASENDAILIAVBAWohBiARIBAgBSAPcUEBdGovAQAiBEsNAAsLIAtBgICAgHhyQYCAgIB4RwRAIAkgCxCeAgsgDUUNAEEGIQYMCgtBBEEFIAcgEksiBRshBiAWuEQAAAAAAAAAACAFGyEbDAkLQQYhBCABIAcQwgFFDQBBASEGDBELIAQgBmogBWohBUEBIQsMAAsACyAKKwMIIRtBAyEGDAULIA0tAABBAUcEQEEBIQYgASAOEEQNDkQAAAAAAAAAACEbDAULIAAgASAMIAMgDhA7RQ0IQQEhBgwNCyANLQAABEAgASAOEERFBEBBACEGRAAAAAAAAAAAIRsMBQtBASEGDA0LIAAgASAMIAMgDhA0RQ0HQQEhBgwMC0EBIAEoAhAiBSABKAIIaiABKAIMIgQgBUkbIQYCQAJAIAQgBWsiB0EAIAQgB08bIgdBBU8EQCAGNQAAIAZBBGoxAABCIIaEQubCsZvXDFENAiAHQQVHDQELIAFBEEEMIAZB27rAACAHEK4CG2ooAgAhBQsgASAFNgIEIAFBADoAASABIAQgBUs6AABBASEGDAwLIAEgBUEFajYCEEECIQZEAAAAAAAAAAAhGwwCC0EBIAEoAhAiBSABKAIIaiABKAIMIgQgBUkbIQYCQAJAIAQgBWsiB0EAIAQgB08bIgdBBE8EQCAGKAAAQfTk1asGRg0CIAdBBEcNAQsgAUEQQQwgBkHXusAAIAcQrgIbaigCACEFCyABIAU2AgQgAUEAOgABIAEgBCAFSzoAAEEBIQYMCwsgASAFQQRqNgIQQQIhBkQAAAAAAADwPyEbDAELQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EETwRAIAYoAABB7uqx4wZGDQIgB0EERw0BCyABQRBBDCAGQeC6wAAgBxCuAhtqKAIAIQULIAEgBTYCBCABQQA6AAEgASAEIAVLOgAAQQEhBgwKCyABIAVBBGo2AhBBByEGRAAAAAAAAAAAIRsLIAYgDEEEdEHwB3FyrUKAgICAgICAmMMAhCEYIAMoAggiBSADKAIARgRAIAMQiwILIAMgBUEBajYCCCADKAIEIAVBBHRqIgUgGzkDCCAFIBg3AwAMAwsgBUEBaiEGIBEgECAFIA9xQQF0ai8BACIESw0ACwsgC0GAgICAeHJBgICAgHhHBEAgCCALEJ4CCyABIA4QREUNAEEBIQYMBQsCQCABKAIQIgUgASgCDEkEQCABKAIIIAVqLQAAIgRBIEsNAQsgARCmAiEEIAEoAhAhBQsgASAFQQFqIgY2AhACQAJAAkAgBEH/AXEiBEEsRwRAIARB/QBHDQFBACEGDAgLIAYgASgCDE8NASABKAIIIAZqLQAAIgVBIUkNAQwCCyABIAU2AgQgAUEDOgABIAEgBSABKAIMSToAAEEBIQYMBgsgARCmAiEFCyAFQf8BcUH9AEcNAiABQQQ6AAEgASABKAIQIgU2AgQgASAFIAEoAgxJOgAAQQEhBgwECyABIAsQwgEEQEEBIQYMBAUgBkEKayEFIAEoAgwhBCABKAIIIQhBASEMDAELAAsACwALIAFBAjoAAAsgCkEQaiQAIAYLqBYDGH8CfgF7IwBB8AJrIgwkAAJAIAFBAkkNAEKAgICAgICAgMAAIAGtIh6AIh8gHn5CgICAgICAgIDAAFKtIR4CfyABQYEgTwRAQQEgAUEBcmdBH3MiBkEBdiAGQQFxaiIGdCABIAZ2akEBdgwBC0HAACABIAFBAXZrIgcgB0HAAE8bCyEWIB4gH3whHyAAQeQAaiEaQQEhBwNAQQAhF0EBIRggASATSyIdBEAgACATQShsIhRqIQ4CfwJAIAEgE2siCSAWSQ0AAkAgCUECSQRAIAkhCgwBCyAOQRRqKAIAIQogDkEQaigCACELIA5BPGooAgAhDSAOQThqKAIAIQYgDEEAOwHgAiAMIAYgDWo2AtwCIAwgBjYC2AIgDEEAOwHsAiAMIAogC2o2AugCIAwgCzYC5AICQAJAAkACQAJAIAxB2AJqIAxB5AJqEHNB/wFxQf8BRiISRQRAIAlBAkYNBCAUIBpqIQtBAiEKA0AgC0EEaygCACEPIAsoAgAhECAMQQA7AeACIAwgDyAQajYC3AIgDCAPNgLYAiAMQQA7AewCIAwgBjYC5AIgDCAGIA1qNgLoAiAMQdgCaiAMQeQCahBzQf8BcUH/AUYNAyALQShqIQsgECENIA8hBiAJIApBAWoiCkcNAAsMAQsgCUECRg0CIBQgGmohC0ECIQoDQCALQQRrKAIAIQ8gCygCACEQIAxBADsB4AIgDCAPIBBqNgLcAiAMIA82AtgCIAxBADsB7AIgDCAGNgLkAiAMIAYgDWo2AugCIAxB2AJqIAxB5AJqEHNB/wFxQf8BRw0CIAtBKGohCyAQIQ0gDyEGIAkgCkEBaiIKRw0ACwsgCSEKCyAKIBZJDQQgEkUNAyAKQQF2Ig1FDQMMAgtBAiEKQQEhDSAWQQJLDQMMAQtBAiEKIBZBAksNAgwBCyAAIApBKGxqIQkgACELA0AgCyAUaiIG/QACACEgIAYgCSAUaiIPQShrIhD9AAIA/QsCACAQICD9CwIAIAZBEGoiEP0AAgAhICAQIA9BGGsiDv0AAgD9CwIAIA4gIP0LAgAgBkEgaiIGKQIAIR4gBiAPQQhrIg8pAgA3AgAgDyAeNwIAIAlBKGshCSALQShqIQsgDUEBayINDQALCyAKQQF0QQFyDAELIAkgFiAJIBZJG0EBdCAERQ0AGiAOQSAgCSAJQSBPGyIGIAIgA0EAQQAgBRAsIAZBAXRBAXILIRggE60iHiAYQQF2IBNqrXwgH34gEyAHQQF2a60gHnwgH36FeachFwsCQAJAIAhBAkkNACAAIBNBKGxqIRsDQCAIQQFrIhwgDEGWAmpqLQAAIBdJDQECfwJAAkAgAyAMQQxqIBxBAnRqKAIAIglBAXYiCCAHQQF2IgZqIhlPIAcgCXJBAXFFcUUEQCAAIBMgGWtBKGxqIQ4gCUEBcUUNAQwCCyAZQQF0DAILIA4gCCACIAMgCEEBcmdBAXRBPnNBACAFECwLIAdBAXFFBEAgDiAIQShsaiAGIAIgAyAGQQFyZ0EBdEE+c0EAIAUQLAsCQCAGRQ0AIAhFDQAgAyAGIAggBiAISSIHGyIGSQ0AIA4gCEEobGohDSAGQShsIggEQCACIA0gDiAHGyAI/AoAAAsgAiAIaiESAkAgB0UEQCACIREDQCARQRBqKAIAIgogEUEUaigCAGohECANQRBqKAIAIgsgDUEUaigCAGohFEEAIQ9BACEGQQAhCQJAAkACQANAIAYhBwJAIAkiCEH//wNxBEBBACEJDAELIAsgFEYNAiALLAAAIghBAE4EQCALQQFqIQsgCEH/AXEhCEEAIQkMAQsgCy0AAUE/cSEGIAhBH3EhCSAIQV9NBEAgCUEGdCAGciEIIAtBAmohC0EAIQkMAQsgCy0AAkE/cSAGQQZ0ciEGAn8gCEFwSQRAIAYgCUEMdHIhCCALQQNqDAELIAlBEnRBgIDwAHEgCy0AA0E/cSAGQQZ0cnIhCCALQQRqCyELIAhB//8DTQRAQQAhCQwBCyAIQf8HcUGAuH9yIQkgCEGAgPwHakEKdkGAsH9yIQgLQQAhBgJAIAdB//8DcQRAQQAhDwwBCyAKIBBGDQMgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEGIAdBH3EhFSAHQV9NBEAgFUEGdCAGciEHIApBAmohCkEAIQYMAQsgCi0AAkE/cSAGQQZ0ciEGAn8gB0FwSQRAIAYgFUEMdHIhByAKQQNqDAELIBVBEnRBgIDwAHEgCi0AA0E/cSAGQQZ0cnIhByAKQQRqCyEKIAdB//8DTQRAQQAhBgwBCyAHQf8HcSEGIAdBgID8B2pBCnZBgLB/ciEHIAZBgLh/ciIPIQYLIAhB//8DcSIIIAdB//8DcSIHRg0ACyANIBEgByAISyIJGyEGIAcgCE0hBwwCCwJAIA9B//8DcQRAQQEhCUEAIQcMAQsgCiAQRg0BQQEhCUEAIQcgCiwAAEEATg0ACyANIQYMAQtBACEJQQEhByARIQYLIA4gBikCIDcCICAOIAb9AAIQ/QsCECAOIAb9AAIA/QsCACAOQShqIQ4gESAHQShsaiIRIBJGDQIgDSAJQShsaiINIBtHDQALDAELIBshFQNAIA1BGGsoAgAiCiANQRRrKAIAaiEQIBJBGGsoAgAiCyASQRRrKAIAaiEUIBJBKGshEiANQShrIRFBACEPQQAhBkEAIQkgFUEoayIVAn8CQAJAA0AgBiEHAkAgCSIIQf//A3EEQEEAIQkMAQsgCyAURg0CIAssAAAiCEEATgRAIAtBAWohCyAIQf8BcSEIQQAhCQwBCyALLQABQT9xIQYgCEEfcSEJIAhBX00EQCAJQQZ0IAZyIQggC0ECaiELQQAhCQwBCyALLQACQT9xIAZBBnRyIQYCfyAIQXBJBEAgBiAJQQx0ciEIIAtBA2oMAQsgCUESdEGAgPAAcSALLQADQT9xIAZBBnRyciEIIAtBBGoLIQsgCEH//wNNBEBBACEJDAELIAhB/wdxQYC4f3IhCSAIQYCA/AdqQQp2QYCwf3IhCAtBACEGAkAgB0H//wNxBEBBACEPDAELIAogEEYNAyAKLAAAIgdBAE4EQCAKQQFqIQogB0H/AXEhBwwBCyAKLQABQT9xIQYgB0EfcSENIAdBX00EQCANQQZ0IAZyIQcgCkECaiEKQQAhBgwBCyAKLQACQT9xIAZBBnRyIQYCfyAHQXBJBEAgBiANQQx0ciEHIApBA2oMAQsgDUESdEGAgPAAcSAKLQADQT9xIAZBBnRyciEHIApBBGoLIQogB0H//wNNBEBBACEGDAELIAdB/wdxIQYgB0GAgPwHakEKdkGAsH9yIQcgBkGAuH9yIg8hBgsgCEH//wNxIgggB0H//wNxIgdGDQALIBEgEiAHIAhLIggbDAILQQEhCAJAIA9B//8DcQ0AIAogEEYNASAKLAAAQQBODQALIBEMAQtBACEIIBILIgcpAiA3AiAgFSAH/QACEP0LAhAgFSAH/QACAP0LAgAgDiARIAhBAXNBKGxqIg1HIBIgCEEobGoiEiACR3ENAAsgDSEOIAIhEQsgEiARayIHRQ0AIA4gESAH/AoAAAsgGUEBdEEBcgshB0EBIQYgHCIIQQFLDQALDAELIAghBgsgDEGWAmogBmogFzoAACAMQQxqIAZBAnRqIAc2AgAgHQRAIAZBAWohCCAYQQF2IBNqIRMgGCEHDAELCyAHQQFxDQAgACABIAIgAyABQQFyZ0EBdEE+c0EAIAUQLAsgDEHwAmokAAv9LAMJfwd+AXwjAEHQAGsiAiQAAkACQAJAAkACQAJAAkACQAJAQQUgACgCACIEQYCAgIB4cyAEQQBOG0EBaw4FAQIDBAUACyACQRhqIAEgAUEQahCxASACLQAYQQRGDQcgAiACKQMYNwMoIAJBKGoQxgIhAwwHCyAALQAEIQACQAJAAkAgASgCDARAIAJBKGogARC0AiACLQAoQQRHDQIgAkEoaiACKAIsEMUCAkAgAi0AKEEERgRAIAIoAiwiAUEYQQAgAS0AJBtqIQEMAQsgAikDKCILQiCIpyEBIAtC/wGDQgRSDQQLIABBAXENASABKAIAIAEoAggiAGtBBE0EQCABIABBBUEBQQEQ7AEgASgCCCEACyABIABBBWo2AgggASgCBCAAaiIBQdu6wAAoAAA2AAAgAUHfusAALQAAOgAEDAoLIAEoAhAhASAAQQFxRQRAIAEoAgAgASgCCCIAa0EETQRAIAEgAEEFQQFBARDsASABKAIIIQALIAEgAEEFajYCCCABKAIEIABqIgFB27rAACgAADYAACABQd+6wAAtAAA6AAQMCgsgASgCACABKAIIIgBrQQNNBEAgASAAQQRBAUEBEOwBIAEoAgghAAsgASAAQQRqNgIIIAEoAgQgAGpB9OTVqwY2AAAMCQsgASgCACABKAIIIgBrQQNNBEAgASAAQQRBAUEBEOwBIAEoAgghAAsgASAAQQRqNgIIIAEoAgQgAGpB9OTVqwY2AAAMCAsgAikDKCILQv8Bg0IEUQ0HIAtCIIinIQELIAIgATYCLCACIAs+AiggAkEoahDGAiEDDAYLIAArAwgiEr1C////////////AINCgICAgICAgPj/AFoEQCACQShqIAEgAUEQahCxASACLQAoQQRGDQYgAiACKQMoNwMQIAJBEGoQxgIhAwwGCwJAIAICfyABKAIMRQRAIAFBEGohAUEBIQNBAAwBCyACQShqIAEQtAIgAi0AKEEERwRAIAIgAikDKDcDCAwCCyACQShqIAIoAiwQxQIgAi0AKEEERwRAIAIgAikDKDcDCAwCC0EAIAIoAiwiACAALQAkIgQbIQEgAEEYQQwgBBtqCzYCICACIAE2AhwgAiADNgIYIBJEAAAAAAAAAABhBEAgAkEIaiACQRhqQdCRwQBBARCnAQwBCyACQShqIQgjAEGgA2siASQAAkACfwJAAkACQAJAAkAgEr0iC0I0iKdB/w9xIgBFIAtC/////////weDIgxQcUUEQCALQgBTBEAgCEEtOgAAQQEhBwsgAEECSSAMQgBSciEFIAxCgICAgICAgAiEIAwgABsiDEIChiELIAxCAYMhECAAQbUIa0HMdyAAGyIAQQBODQEgAEGFolNsQRR2IABBf0drIgQgACAEaiIDQbHZtR9sQRN2a0H8AGohCUEAIANrIgBB//8DcUEabiIGQQR0IgopA7iyQSEMIAopA7CyQSENIAZBGmwiCiAARwRAIAFBkANqIAAgCmtBA3QpA+CwQSIOIA0Q/wEgAUGAA2ogDiAMEP8BIAFB8AJqIAEpA5ADIAEpA5gDIANBsdm1f2xBE3YgBkGG7IsPbEETdmsiBkH/AHEQqQIgAUHgAmogASkDgAMgASkDiANBwAAgBmtB/wBxEKgCIAEpA/ACIg0gASkD4AJ8IgwgDVStIAEpA/gCIAEpA+gCfHwgDCAAQQJ2Qfz///8DcSgCvK9BIABBAXR2QQNxrXwiDSAMVK18IQwLIAFB0AJqIA0gC0IChCIOEP8BIAFBsAJqIAwgDhD/ASABQZACaiABKQPYAiIOIAEpA7ACfCIPIAEpA7gCIA4gD1atfCAJQf8AcUHAAHMiABCpAiABQfABaiANIAsgBUF/c6x8Ig4Q/wEgAUHgAWogDCAOEP8BIAFB0AFqIAEpA/gBIg4gASkD4AF8Ig8gASkD6AEgDiAPVq18IAAQqQIgAUHAAmogDSALEP8BIAFBoAJqIAwgCxD/ASABQYACaiABKQPIAiIMIAEpA6ACfCINIAEpA6gCIAwgDVatfCAAEKkCIAEpA4ACIQ0gASkDkAIhDyABKQPQASEMIARBAkkNAiAEQT9PDQUgC0J/IASthkJ/hYNCAFINBUEBIQRBACEGDAQLIAhBMDoAAEEBIQUMBgsgAEHB6ARsQRJ2IABBA0trIgMgAGsgA0HPpsoAbEETdiIJakH9AGohBCADQRlqQf//A3FBGm4iAEEEdCIGKQOItEEhDCAGKQOAtEEhDSADIABBGmwiBkcEQCABQcABaiAGIANrQQN0KQPgsEEiDiANQgF9EP8BIAFBsAFqIA4gDBD/ASABQaABaiABKQPAASABKQPIASAAQYbsiw9sQRN2IAlrIgBB/wBxEKkCIAFBkAFqIAEpA7ABIAEpA7gBQcAAIABrQf8AcRCoAiABKQOQASINIAEpA6ABfCIMIA1UrSABKQOYASABKQOoAXx8IAwgA0ECdkH8////A3EoApCwQSADQQF0dkEDca18Ig0gDFStfCANQgF8Ig1QrXwhDAsgAUGAAWogDSALQgKEIg4Q/wEgAUHgAGogDCAOEP8BIAFBQGsgASkDiAEiDyABKQNgfCIRIAEpA2ggDyARVq18IARB/wBxQcAAcyIAEKkCIAFBIGogDSALIAVBf3OsfCIPEP8BIAFBEGogDCAPEP8BIAEgASkDKCIPIAEpAxB8IhEgASkDGCAPIBFWrXwgABCpAiABQfAAaiANIAsQ/wEgAUHQAGogDCALEP8BIAFBMGogASkDeCIMIAEpA1B8Ig0gASkDWCAMIA1WrXwgABCpAiABKQMwIQ0gASkDQCEPIAEpAwAhDCADQRZJDQEMAwsgDyAQfSEPIBBQIAVxIQZBASEEDAELAn9BACALp2sgC0IFgKdBe2xGBEBBfyEAA0AgAEEBaiEAQQAgC6drIAtCBYAiC6dBe2xGDQALQQAhBiAAIANPDAELIBBCAFIEQEF/IQADQCAAQQFqIQBBACAOp2sgDkIFgCIOp0F7bEYNAAsgDyAAIANPrX0hD0EAIQZBAAwBCyAFrUJ/hSALfCELQX8hAANAIABBAWohAEEAIAunayALQgWAIgunQXtsRg0ACyAAIANPIQZBAAshBCAGDQAgBEUNAQtBACEFAkAgD0IKgCILIAxCCoAiDlgEQEEAIQAMAQtBACEAA0AgBkEAIAynayAOIgynQXZsRnEhBiAAQQFqIQAgBCAFQf8BcUVxIQQgDSIOQgqAIg2nQXZsIA6naiEFIAtCCoAiCyAMQgqAIg5WDQALCwJAAkAgBgRAQQAgDKdrIAxCCoAiDqdBdmxGDQELIA0hCwwBCyANIQsDQCAOpyEJIABBAWohACAEIAVB/wFxRXEhBCALIgxCCoAiC6dBdmwgDKdqIQUgDiIMQgqAIg0hDkEAIAlrIA2nQXZsRg0ACwsgEFAgBnFFIAsgDFFxQQRBBSALQgGDUBsgBSAFQf8BcUEFRhsgBSAEQQFxG0H/AXFBBEtyDAELQQAhAAJ/IA9C5ACAIhAgDELkAIAiDlgEQCAMIQ4gDyEQIA0hC0EADAELQQIhACANpyANQuQAgCILp0Gcf2xqQTFLCyEFIBBCCoAiDCAOQgqAIg1WBH8DQCAAQQFqIQAgCyIPQgqAIQsgDEIKgCIMIA0iDkIKgCINVg0ACyAPpyALp0F2bGpBBEsFIAULIAsgDlFyCyEFAkACQAJAAkACQAJAIAAgA2oiBEEATiAEAn9BESALIAWtQgGDfCILQv//g/6m3uERVg0AGkEQIAtC//+Zpuqv4wFWDQAaQQ8gC0L//+iDsd4WVg0AGkEOIAtC/7/K84SjAlYNABpBDSALQv+flKWNHVYNABpBDCALQv/P28P0AlYNABpBCyALQv/Hr6AlVg0AGkEKIAtC/5Pr3ANWDQAaQQkgC0L/wdcvVg0AGkEIIAtC/6ziBFYNABpBByALQr+EPVYNABpBBiALQp+NBlYNABpBBSALQo/OAFYNABpBBCALQucHVg0AGkEDIAtC4wBWDQAaQQJBASALQglWGwsiBWoiAEEWSHFFBEAgAEEBayIEQRVJDQEgAEEFakEGSQ0CIAVBAUcNBCAHIAhqIgBB5QA6AAEgACALp0EwajoAACAIIAdBAnIiBmoiBUEtQSsgBEEASBs6AAAgBCAEQR91IgBzIABrIgBB4wBKDQUgAEEJSg0DIAUgAEEwajoAASAGQQJqIQUMBwsgCyAHIAhqIAVqEJ0BAkAgACAFTA0AIARFDQAgBSAIaiAHakEwIAT8CwALIAAgB2ohBQwGCyALIAggBSAHakEBaiIFahCdASAHIAhqIQQgAARAIAQgBEEBaiAA/AoAAAsgACAEakEuOgAADAULIAcgCGoiBkGw3AA7AABBAiAAayEEAkAgAEEATg0AQQMgBCAEQQNNG0ECayIARQ0AIAZBAmpBMCAA/AsACyALIAggBSAHaiAEaiIFahCdAQwECyAFIABBAXRB863BAGovAAA7AAEgBkEDaiEFDAMLIAsgCCAFIAdqIgVqIgZBAWoQnQEgByAIaiIALQABIQMgAEEuOgABIAAgAzoAACAIIAVBAmoiA2oiBUEtQSsgBEEASBs6AAAgBkHlADoAASAEIARBH3UiAHMgAGsiAEHjAEoNASAAQQlMBEAgBSAAQTBqOgABIANBAmohBQwDCyAFIABBAXRB863BAGovAAA7AAEgA0EDaiEFDAILIAUgAEHkAG4iBEEwajoAASAFIAAgBEHkAGxrQQF0LwDzrUE7AAIgBkEEaiEFDAELIAUgAEHkAG4iBEEwajoAASAFIAAgBEHkAGxrQQF0LwDzrUE7AAIgA0EEaiEFCyABQaADaiQAIAJBCGogAkEYaiACQShqIAUQpwELQQAhAyACLQAIQQRGDQUgAiACKQMINwNIIAJByABqEMYCIQMMBQsgASAAKAIIIAAoAgwQLyEDDAQLIAFBEGohCiAAKAIMIQkgACgCCCEAAkACQCABKAIMBEAgAkEoaiABELQCIAItAChBBEcNASACQShqIAIoAiwQxQIgAi0AKEEERgRAIAIoAiwiA0EYQQAgAy0AJBtqIQMMBQsgAikDKCILQiCIpyEDIAtC/wGDQgRRDQQMAgsgCigCACIDKAIAIAMoAggiBEYEQCADIARBAUEBQQEQ7AEgAygCCCEECyADIARBAWo2AgggAygCBCAEakHbADoAAAwECyACKQMoIgtC/wGDQgRRDQMgC0IgiKchAwsgAiADNgJMIAIgCz4CSCACQcgAahDGAiEDDAMLIAAoAgghAyAAKAIEIQggASABKAIMIgAgASgCACIERgR/IAEiACgCACEFIAEQiQICQCABKAIIIgcgBSABKAIMIgZrTQ0AIAUgB2siBCAGIARrIgZLIAEoAgAiCSAFayAGT3FFBEAgCSAEayEFIARBDGwiBgRAIAEoAgQiBCAFQQxsaiAEIAdBDGxqIAb8CgAACyAAIAU2AggMAQsgBkEMbCIHRQ0AIAAoAgQiACAFQQxsaiAAIAf8CgAACyABKAIAIQQgASgCDAUgAAtBAWo2AgwgASABKAIIQQFrIgAgBGoiBCAAIAAgBEsbIgA2AgggASgCBCAAQQxsaiIAQQA2AgggAEKAgICAwAA3AgAgA0UEQCACQRhqIAEgASgCEBCPASACLQAYQQRGBEBBACEDDAQLIAIgAikDGDcDKCACQShqEMYCIQMMAwsgA0EFdCEHIAhBCGohAANAIAJBKGogARC0AgJAIAItAChBBEYEQCACKAIsIgQoAggiCCAEKAIARgRAIwBBEGsiBSQAIAVBBGogBCgCACIGIAQoAgRBBCAGQQF0IgYgBkEETRsiBkEEQSgQ7QEgBSgCBEEBRgRAIAUoAgggBSgCDBCHAwALIAUoAgghAyAEIAY2AgAgBCADNgIEIAVBEGokAAsgBCgCBCAIQShsaiIDQQA6ACQgA0EANgIgIANCgICAgBA3AhggA0IBNwIQIANCADcCCCADQoCAgIAQNwIAIAQgCEEBajYCCAwBCyACKQMoIgtC/wGDQgRRDQAgAiALNwNIIAJByABqEMYCIQMMBAsgASAAQQRrKAIAIAAoAgAQLyIDDQMgAkEoaiABELQCAkACQAJ/IAItAChBBEcEQCACKQMoIgtCIIinIQQgC6cMAQsgAkEoaiACKAIsEMUCIAItAChBBEYNASACKAIsIQQgAigCKAsiA0H/AXFBBEYNASACIAQ2AhwgAiADNgIYIAJBGGoQxgIhAwwFCyACKAIsQQE6ACQLIABBCGogARA2IgMNAyAAQSBqIQAgB0EgayIHDQALIAJBGGogASABKAIQEI8BQQAhAyACLQAYQQRGDQIgAiACKQMYNwMoIAJBKGoQxgIhAwwCCyADKAIIIgQgAygCAEYEQCADIARBAUEBQQEQ7AEgAygCCCEECyADIARBAWo2AgggAygCBCAEakHbADoAAAsCfwJAAkACQAJAIAlFBEAgAkEoaiABIAoQtQEgAi0AKEEERg0BIAIgAikDKDcDGCACQRhqEMYCIQMMBgsgASgCDEUNASACQShqIAEQtAICQCACLQAoQQRHBEAgAikDKCELDAELIAJBKGogAigCLBDFAiACLQAoQQRGDQIgAikDKCILQv8Bg0IEUQ0CCyALQiCIpyEFIAunIgdB/wFxQQRHDQMMAgtBACEDDAQLQQQhBwsgACABEDYiAw0CAkACQAJAIAEoAgxFDQAgAkEoaiABELQCAkAgAi0AKEEERwRAIAIpAyghCwwBCyACQShqIAIoAiwQxQIgAi0AKEEERg0BIAIpAygiC0L/AYNCBFENAQsgC0IgiKchBiALpyIIQf8BcUEERw0CDAELQQQhCAsgCUEBRwRAIABBEGohBCAJQQR0QRBrIQkDQAJ/AkACQCABKAIMBEAgAkEoaiABELQCIAItAChBBEcEQCACKQMoIgtCIIinIQAgC6cMBAsgAkEoaiACKAIsEMUCIAItAChBBEYEQCACKAIsIgBBGEEAIAAtACQbaiEADAILIAIpAygiC0IgiKchACALQv8Bg0IEUQ0BIAunDAMLIAooAgAiACgCACAAKAIIIgNGBEAgACADQQFBAUEBEOwBIAAoAgghAwsgACADQQFqNgIIIAAoAgQgA2pBLDoAAAwBCyAAKAIIIgMgACgCAEYEQCAAIANBAUEBQQEQ7AEgACgCCCEDCyAAIANBAWo2AgggACgCBCADakEsOgAACyAFIQAgB0GAfnFBBHILIgdB/wFxQQRHBEAgACEFDAQLIAQgARA2IgMNBQJ/AkAgASgCDEUNACACQShqIAEQtAICQCACLQAoQQRHBEAgAikDKCELDAELIAJBKGogAigCLBDFAiACLQAoQQRGDQEgAikDKCILQv8Bg0IEUQ0BCyALQiCIpyEGIAunDAELIAhBgH5xQQRyCyIIQf8BcUEERw0CIARBEGohBCAAIQUgCUEQayIJDQALCyACQRhqIAEgChC1AUEAIQMgAi0AGEEERg0DIAIgAikDGDcDKCACQShqEMYCIQMMAwsgAiAINgIYIAYhBSACQRhqDAELIAIgBzYCSCACQcgAagsiASAFNgIEIAEQxgIhAwsgAkHQAGokACADC4kaAgt/AX4jAEGQAmsiAiQAIAEoArABIQwgASkDACENIAJBiAJqQeS6wAAQpwMgAigCjAIhCkEBIQsCQCACKAKIAiIHRQRAIAohAwwBCyACIAo2AvQBIAIgBzYC8AEgAkGIAmogBxCnAyACKAKMAiEDAkAgAigCiAIiBEUNACACIAM2AvwBIAIgBDYC+AEgAkGIAmogBBCnAyACKAKMAiEGAkACQCACKAKIAiIDRQRAIAYhAwwBCyACIAY2AoQCIAIgAzYCgAIgAkHoAWogAyABKQNgEIACIAIoAuwBIQMgAigC6AFBAUYEQCAGQYQISQ0BIAYQkgIMAQsgAkGEAmoiBUHutsAAQQkQeSADELEDIAEtAGghAyAFQfe2wABBCBB5QYIIQYMIIAMbELEDIAEtAGkhAyAFQf+2wABBDRB5QYIIQYMIIAMbELEDIAEtAGohAyAFQYy3wABBCBB5QYIIQYMIIAMbELEDIAJB/AFqIgVBgLbAAEEGEHkgBhCxAyACQeABaiABLQCpAUECdCIDKAKEo0EgAygC5KJBEJQDIAIoAuQBIQMgAigC4AFBAUYNACAFQYa2wABBBRB5IAMQsQMgAkHYAWogAkH4AWpBt7XAAEEGIAEoAnwgASgCgAEQ2gEgAigC2AFBAXEEQCACKALcASEDDAELIAJB0AFqIAIoAvgBIAEpA3AQgAIgAigC1AEhAyACKALQAUEBRg0AIAVBg7XAAEEFEHkgAxCxAyACQcgBaiABLQCoAUECdCIDKAKEq0EgAygC+KpBEJQDIAIoAswBIQMgAigCyAFBAUYNACAFQc6kwABBBxB5IAMQsQMgAkHAAWogAkH4AWogASgCiAEgASgCjAEQ2QEgAigCwAFBAXEEQCACKALEASEDDAELIAJBuAFqIAJB+AFqQYu2wABBByABKAKUASABKAKYARDSASACKAK4AUEBcQRAIAIoArwBIQMMAQsgAkGwAWogAkH4AWpBkrbAAEEFIAEoAqABIAEoAqQBENoBIAIoArABQQFxBEAgAigCtAEhAwwBCyACQagBaiEFIAFByABqIQQjAEEgayIDJAAgA0EYaiACQfgBaiIIKAIAEKcDIAMoAhwhBgJ/AkACQCADKAIYIglFDQAgAyAGNgIUIAMgCTYCECADQQhqIANBEGpB9afAAEEKIAQoAgQgBCgCCBDaAQJ/IAMoAghBAXEEQCADKAIMDAELIAMgA0EQakH/p8AAQQYgBCgCECAEKAIUENoBIAMoAgBBAUcNAiADKAIECyEGIAMoAhQiBEGECEkNACAEEJICC0EBDAELIAMoAhQhBiAIQQRqQZe2wABBBRB5IAYQsQNBAAshBCAFIAY2AgQgBSAENgIAIANBIGokACACKAKoAUEBRw0BIAIoAqwBIQMLIAIoAvwBIgFBhAhJDQEgARCSAgwBCyACKAL8ASEDIAJB9AFqIgZB+bPAAEEFEHkgAxCxAwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASgCyAEiA0EfdSADQf////8Ha3FBAWsOCAABAgMEBQYHCAsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgMNCCAEIQMMFgsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgUNCCAEIQMMFQsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgMNCCAEIQMMFAsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgMNCCAEIQMMEwsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgMNCCAEIQMMEgsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgMNCCAEIQMMEQsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgMNCCAEIQMMEAsgAkGIAmogBxCnAyACKAKMAiEEIAIoAogCIgUNCCAEIQMMDwsgAkGIAmogBxCnAyACKAKMAiEDIAIoAogCIgRFDQ4gAiADNgKEAiACIAQ2AoACIAJBMGpB9rTAAEEIEJQDAn8gAigCNCIDIAIoAjBBAUYNABogAkGEAmoiBUHytMAAQQQQeSADELEDIAJBKGogAUHIAWogBBC9ASACKAIsIgMgAigCKEEBRg0AGiAFQcOlwABBBRB5IAMQsQMgAkEgaiEFIAEoAuQBIQMjAEEQayIEJAAgBEEIaiACQYACaiIJKAIAIAOtEIACQQEhCCAEKAIMIQMgBCgCCEEBcUUEQCAJQQRqQf60wABBBRB5IAMQsQNBACEICyAFIAM2AgQgBSAINgIAIARBEGokACACKAIgQQFxBEAgAigCJAwBCyACQRhqIQUgAS0A6AEhAyMAQRBrIgQkACACQYACaiIJKAIAGiAEQQhqIANB/wFxQQJ0IgMoAoSrQSADKAL4qkEQlANBASEIIAQoAgwhAyAEKAIIQQFxRQRAIAlBBGpBzqTAAEEHEHkgAxCxA0EAIQgLIAUgAzYCBCAFIAg2AgAgBEEQaiQAIAIoAhhBAXEEQCACKAIcDAELIAJBEGogAkGAAmpBg7XAAEEFIAEpA8ABEKACIAIoAhBBAXFFDQkgAigCFAshAyACKAKEAiIBQYQISQ0OIAEQkgIMDgsgAiAENgKEAiACIAM2AoACIAJBOGpBiLXAAEEJEJQDIAIoAjwhAyACKAI4QQFHDQggBEGECEkNDSAEEJICDA0LIAIgBDYChAIgAiAFNgKAAiACQcgAakGRtcAAQQoQlAMgAigCTCEDAkAgAigCSEEBcQ0AIAJBhAJqIgVB8rTAAEEEEHkgAxCxAyACQUBrIAEoAtABIAEoAtQBEJQDIAIoAkQhAyACKAJAQQFxDQAgBUGbtcAAQQgQeSADELEDDAwLIARBhAhJDQwgBBCSAgwMCyACIAQ2AoQCIAIgAzYCgAIgAkHQAGpBo7XAAEEKEJQDIAIoAlQhAyACKAJQQQFHDQcgBEGECEkNCyAEEJICDAsLIAIgBDYChAIgAiADNgKAAiACQeAAakGttcAAQQoQlAMgAigCZCEDIAIoAmBBAUcEQCACQYQCakHytMAAQQQQeSADELEDIAJB2ABqIAJBgAJqQbe1wABBBiABKALQASABKALUARDaASACKAKEAiEEIAIoAlhBAXFFDQogAigCXCEDCyAEQYQISQ0KIAQQkgIMCgsgAiAENgKEAiACIAM2AoACIAJB6ABqQb21wABBDBCUAyACKAJsIQMgAigCaEEBRw0GIARBhAhJDQkgBBCSAgwJCyACIAQ2AoQCIAIgAzYCgAIgAkGAAWpBybXAAEEHEJQDAn8gAigChAEiAyACKAKAAUEBRg0AGiACQYQCakHytMAAQQQQeSADELEDIAJB+ABqIAJBgAJqQbe1wABBBiABKALQASABKALUARDaASACKAJ4QQFGBEAgAigChAIhBCACKAJ8DAELIAJB8ABqIAJBgAJqQdC1wABBCCABKALcASABKALgARDSASACKAKEAiEEIAIoAnBBAXFFDQggAigCdAshAyAEQYQISQ0IIAQQkgIMCAsgAiAENgKEAiACIAM2AoACIAJBiAFqQdi1wABBDhCUAyACKAKMASEDIAIoAogBQQFHDQUgBEGECEkNByAEEJICDAcLIAIgBDYChAIgAiAFNgKAAiACQaABakHmtcAAQQQQlAMCfyACKAKkASIDIAIoAqABQQFGDQAaIAJBhAJqIgVB8rTAAEEEEHkgAxCxAyACQZgBaiABLQDYAUECdCIDKALAo0EgAygCpKNBEJQDIAIoApwBIgMgAigCmAFBAUYNABogBUHqtcAAQQYQeSADELEDIAJBkAFqIQggASgC0AEhAyABKALUASEEIwBBEGsiBSQAIAJBgAJqIgkoAgAaIAVBCGogAyAEEJQDQQEhAyAFKAIMIQQgBSgCCEEBcUUEQCAJQQRqQfC1wABBBxB5IAQQsQNBACEDCyAIIAQ2AgQgCCADNgIAIAVBEGokACACKAKEAiEEIAIoApABQQFxRQ0GIAIoApQBCyEDIARBhAhJDQYgBBCSAgwGCyACKAKEAiEEDAQLIAJBhAJqQfK0wABBBBB5IAMQsQMMAwsgAkGEAmpB8rTAAEEEEHkgAxCxAwwCCyACQYQCakHytMAAQQQQeSADELEDDAELIAJBhAJqQfK0wABBBBB5IAMQsQMLIAZB/rPAAEEGEHkgBBCxAyANQgJSBEAgAkEIaiABIAcQlQEgAigCDCEDIAIoAghBAXENASAGQYS0wABBBhB5IAMQsQMLIAxBgICAgHhHBEAgAiABQbABaiAHEMEBIAIoAgQhAyACKAIAQQFxDQEgBkGKtMAAQQMQeSADELEDCyAKIQNBACELDAELIApBhAhJDQAgChCSAgsgACADNgIEIAAgCzYCACACQZACaiQAC7sUAxN/A34BfCMAQeABayICJAAgASABKAIQIgRBAWo2AhACQAJAAkACQCABKAIEIgMgASgCDEYNACABKAIcIQsgASADQRBqNgIEIAMoAgAiBUGFgICAeEYNACACIAQ2AgAgAiADKAIMNgIUIAIgAykCBCIVNwIMIAIgBTYCCCACKAIQIQMgAiAENgJUAkAgBUEATgRAIAJCioCAgNCAgICAfzcCjAEgAkGvp8AANgKIASACQoeAgIDQgICAgH83AnQgAkHepsAANgJwIAJChICAgNCAgICAfzcCXCACQdqmwAA2AlggAiAVpyIBIANBBXRqIhE2ArABIAIgBTYCrAEgAiABNgKoASACIAE2AqQBIAJBkAFqIQ4gAkH4AGohDyACQeAAaiEQIANFDQMgAkGIAWohEiACQfAAaiETA0ACQCACIAFBIGoiDDYCqAEgASgCACIDQYCAgIB4Rg0AIAIgASkCBCIVNwK4ASACIAM2ArQBIAIgAf0AAhD9CwPAASAVpyEEAkACQAJAAkAgFUIgiKciAyACKAJcRw0AIAIoAlggBCADEK4CDQAgAkHYAGohBQwBCyADIAIoAnRGBEAgEyEFIAIoAnAgBCADEK4CRQ0BCyADIAIoAowBRgRAIBIhBSACKAKIASAEIAMQrgJFDQELIAMgBGohBwJAAkACQAJ/A0BBACEIIANFBEBBACEFQQAhDUEBDAILIANBAWshAyAELQAAIQUgBEEBaiIBIQQgBUHfAXFBwQBrQf8BcUEZSw0AC0EIQQEQhgMiBkUNASAGQSBBACAFQcEAa0H/AXFBGkkbIAVyOgAAQQEhBSACQQE2AtgBIAIgBjYC1AEgAkEINgLQAQNAIAEgB0cEQCABLQAAIQMgAUEBaiIEIQEgA0HfAXFBwQBrQf8BcUEZSw0BQSBBACADQcEAa0H/AXFBGkkbIANyIQEgAigC0AEgBUYEQCACQdABaiAFQQFBAUEBEOwBIAIoAtQBIQYLIAUgBmogAToAACACIAVBAWoiBTYC2AEgBCEBDAELCyACKALQASENIAIoAtQBCyEGAkACQAJAQQUgAigCwAEiAUGAgICAeHMgAUEAThtBAmsOAgABAgtBASEIDAELIAIoAsgBIQECQAJAAkAgAigCzAEiAw4CAwABCyABLQAAIgRBK2sOAwIBAgELIAEtAAAhBAsgASAEQf8BcUErRiIHaiEEIAMgB2siAUEDTwRAQQAhAwNAIAFFIQggAUUNAiADQf8BcUEKbCIDQQh2DQIgBC0AAEEwayIHQQlLDQIgBEEBaiEEIAFBAWshASADQf8BcSAHQf8BcWoiA0H/AXEgA0YNAAsMAQsgAUUEQEEBIQgMAQsgBC0AAEE6a0H/AXFB9gFJDQBBASEIIAFBAUYNACAELQABQTBrQf8BcUEKSSEICwJAAkACQAJAIAVBBEkiBw0AIAVBAWoiCSEDIAYhAQNAQQEhBCABKAAAQeXwpaMHRg0CIAFBAWohASADQQFrIgNBBEsNAAsgBUEGSSIKRQRAIAkhAyAGIQEDQCABKAAAQeXwwasGcyABQQRqLwAAQePoAXNyRQ0DIAFBAWohASADQQFrIgNBBksNAAsLIAkhAyAGIQEDQCABKAAAQePekasGRg0CIAFBAWohASADQQFrIgNBBEsNAAsgCg0AIAkhAyAGIQEDQCABKAAAQfPohaMHcyABQQRqLwAAQfXmAXNyRQ0CIAFBAWohASADQQFrIgNBBksNAAsgBiEBA0AgASgAAEHyytGrB3MgAUEEai8AAEHy3AFzckUNAiABQQFqIQEgCUEBayIJQQZLDQALC0EAIQQgBUECRw0AIAYvAABB8sYBRiEEDAELIAcNACAFQQFqIgohAyAGIQEDQCABKAAAQeXwpaMHRg0CIAFBAWohASADQQFrIgNBBEsNAAsLIAQgCHFFDQJBASEDDAMLIAoiCSEHIAYiAyEBIAVBBkkiFEUEQANAIAMoAABB5fDBqwZzIANBBGovAABB4+gBc3JFBEBBASEDDAULIANBAWohAyAJQQFrIglBB08NAAsLA0BBASEDIAEoAABB496RqwZGDQMgAUEBaiEBIAdBAWsiB0EESw0ACyAURQRAIAYhAQNAIAEoAABB8+iFowdzIAFBBGovAABB9eYBc3JFDQQgAUEBaiEBIApBAWsiCkEGSw0ACwsgBCAIcUEBRw0BDAILQQFBCBCHAwALIAYgBUHvqMAAQQpBAhClASEDCyANBEAgBiANEJ4CCwJAIANFBEAgAkHAAWoQ4wENASACQcABahDwAQwECyACIAJBtAFqrUKAgICAwACENwPYASACIAJB1ABqrUKAgICA0ACENwPQASACQTBqQauLwAAgAkHQAWoQmwEMAgsgAiACQdQAaq1CgICAgNAAhDcD0AEgAkEwakHRi8AAIAJB0AFqEJsBDAELIAFBEGohAyAFQQhqIQECQAJAIAUoAghBhYCAgHhGBEAgAiAD/QACAP0LA9ABDAELIAEgAkHAAWoQnwFFDQEgAiAD/QACAP0LA9ABIAEQ8AELIAEgAv0AA9AB/QsDAAwCCyACIAJBtAFqrUKAgICAwACENwPYASACIAJB1ABqrUKAgICA0ACENwPQASACQTBqQa2ewAAgAkHQAWoQmwELIAJBwAFqEPABIAIoArQBIgEEQCACKAK4ASABEJ4CCyACQaQBahDIASACKAJgQYWAgIB4RwRAIBAQ8AELIAIoAnhBhYCAgHhHBEAgDxDwAQsgAigCkAFBhYCAgHhHBEAgDhDwAQsgAkEwaiEBDAQLIAIoArQBIgEEQCACKAK4ASABEJ4CCyAMIgEgEUcNAQsLIAIoApABIQMgAisDmAEhGCACQaQBahDIASADQYWAgIB4RgRAQQEhAQwFC0EAIQECQAJAQQUgA0GAgICAeHMgA0EAThsOAwYAAQALRAAAAAAAAPh/IRgLQgEhFwwECyACIAJB1ABqrUKAgICA0ACENwNYIAJBMGoiAUH2i8AAIAJB2ABqEJsBIAJBCGoQ8AELIAIgASgCCDYCICACIAEpAwA3AxggCygCACIBQQBKBEAgCygCBCABEJ4CCyALIAIoAiA2AgggCyACKQMYNwIACyAAQgI3AwAMAgsgAkGkAWoQyAFBASEBCyACKAJkIQMgAikDaCEVAkACQCACKAJgIgRB/f///wdqDgMBAAEACyAQEPABCyAEQYOAgIB4RiEEIAIoAngiBUGDgICAeEYhCCACKAJ8IQcgAikDgAEhFgJAAkAgBUH9////B2oOAwEAAQALIA8Q8AELIANBgICAgHggBBshAyAHQYCAgIB4IAgbIQQgFkIgiKchBSAVQiCIpyEIIBanIQcgFachDCABRQRAIA4Q8AELIAAgBTYCJCAAIAc2AiAgACAENgIcIAAgCDYCGCAAIAw2AhQgACADNgIQIAAgGDkDCCAAIBc3AwALIAJB4AFqJAALpRIBEn8jAEGAAWsiAyQAAn9BASABRQ0AGiAAIAFBDGxqIRIgAigCCCEKIAIoAgQhDwNAIAAiAUEMaiEAIAFBCGooAgAhAiABQQRqKAIAIQkDQCACIgYEQCACIAlqIgRBAWsiAiwAACIBQQBIBEAgAUE/cQJ/IARBAmsiAi0AACIFwCIHQUBOBEAgBUEfcQwBCyAHQT9xAn8gBEEDayICLQAAIgXAIghBQE4EQCAFQQ9xDAELIAhBP3EgBEEEayICLQAAQQdxQQZ0cgtBBnRyC0EGdHIhAQsgAiAJayECIAFBL0YNAQsLIANBATsBSCADIAo2AkQgA0EANgJAIANBAToAPCADQS82AjggAyAKNgI0IANBADYCMCADIAo2AiwgAyAPNgIoIANBLzYCJAJAAkACQAJAIAZBB00EQCAGRQ0BIAkhASAGIQIDQCABLQAAQS9GDQMgAUEBaiEBIAJBAWsiAg0ACwwBCyADQRhqQS8gCSAGELMBIAMoAhhBAUYNAQtBACEFQQAhEQNAIBEhB0EBIQ0CQCAFIApLBEBBASEQIAohAQwBCwJ/A0AgBSAPaiEEAkAgCiAFayIBQQhPBEAgA0EIakEvIAQgARCzASADKAIMIQEgAygCCCECDAELIAFFBEBBACEBQQAhAgwBCyAELQAAQS9GBEBBASECQQAhAQwBCyABQQFGBEBBACECDAELQQEhAiAELQABQS9GBEBBASEBDAELIAFBAkYEQEEAIQIMAQsgBC0AAkEvRgRAQQIhAQwBCyABQQNGBEBBACECDAELIAQtAANBL0YEQEEDIQEMAQsgAUEERgRAQQAhAgwBCyAELQAEQS9GBEBBBCEBDAELIAFBBUYEQEEAIQIMAQsgBC0ABUEvRgRAQQUhAQwBCyABQQZGBEBBACECDAELQQYgASAELQAGQS9GIgIbIQELQQEhEAJAIAJBAUcEQCAKIQUMAQsgASAFaiIBQQFqIQUCQCABIApPDQAgASAPai0AAEEvRw0AQQAhECAFDAMLIAUgCk0NAQsLIAohASAHCyERIAMgBTYCMAsgASAHayELQQAhAQJAAkAgBkUEQCAJIQhBACEMDAELAn8CQANAIAEgCWoiAi0AACIEQSpGDQEgBiABQQFqIgFHDQALIAYhDCAGIQEgCQwBCyABQX9zIAZqIQwgAkEBagshCCABIAtLDQEgBEEqRyENCyAHIA9qIgIgCSABEK4CDQAgDUUEQCALIAFrIQcgASACaiEOQQAhASAIIQICQANAIAEgDEYNASABQQFqIQEgAkEBayICIAxqIgQtAABBKkcNAAsgDCABayELIAFBAWshDCAEQQFqIRMDQAJ/IAtFBEBBASENQQAhC0EAIQIgCAwBC0EAIQICQANAIAIgCGoiAS0AAEEqRg0BQQEhDSALIAJBAWoiAkcNAAsgCyECIAgMAQsgAkF/cyALaiELQQAhDSABQQFqCyEUAn8CQCAHBEBBACEBIAchBANAAkAgASAHSw0AIAIgBEsNACABIA5qIAggAhCuAkUNAwsgAUEBaiEBIARBAWsiBA0ACwsgAg0FIAcgDmohDkEADAELIAIgDmogAWohDiAHIAJrIAFrCyEHIBQhCCANRQ0ACyATIQgLIAcgDEkNASAIIA4gByAMa2ogDBCuAkUNBAwBCyABIAtGDQMLIBBFDQALDAILIANBAToAcCADIAY2AmwgA0EBOgBkIANBLzYCYCADIAY2AlwgAyAGNgJUIAMgCTYCUCADQS82AkxBACEHQQAhAQJAA0ACQAJ/AkAgASAGSwRAQQEhBQwBCwNAIAEgCWohBQJAIAYgAWsiAkEITwRAIANBEGpBLyAFIAIQswEgAygCFCECIAMoAhAhBAwBCyACRQRAQQAhAkEAIQQMAQsgBS0AAEEvRgRAQQEhBEEAIQIMAQsgAkEBRgRAQQAhBAwBC0EBIQQgBS0AAUEvRgRAQQEhAgwBCyACQQJGBEBBACEEDAELIAUtAAJBL0YEQEECIQIMAQsgAkEDRgRAQQAhBAwBCyAFLQADQS9GBEBBAyECDAELIAJBBEYEQEEAIQQMAQsgBS0ABEEvRgRAQQQhAgwBCyACQQVGBEBBACEEDAELIAUtAAVBL0YEQEEFIQIMAQsgAkEGRgRAQQAhBAwBC0EGIAIgBS0ABkEvRiIEGyECC0EBIQUgBEEBRwRAIAYhASAHDAMLIAEgAmoiAkEBaiEBAkAgAiAGTw0AIAIgCWotAABBL0cNAEEAIQUgASEEDAQLIAEgBk0NAAsLIAcLIQQgBiECCyAHIAlqIQgCQAJAIAIgB2siAg4CAQADCyAILQAAQS5HDQILIAQhByAFRQ0ACyADIAE2AlgMAgsgAyAFOgBxIAMgBDYCaCADIAE2AlggA0H0AGogA0EkahBeAn8gAygCdEEBRgRAIAMoAkAhASADIAMoAnw2AkAgASAPaiEEIAMoAnggAWsMAQsgAy0ASQ0CIANBAToASQJAIAMtAEhBAUYEQCADKAJEIQYgAygCQCEBDAELIAMoAkQiBiADKAJAIgFGDQMLIAMoAiggAWohBCAGIAFrCyEBIAggAiAEIAEQhgFFDQEgBQ0AA0AgAygCUCEBIANB9ABqIANBzABqEF4CQAJAAkACfyADKAJ0QQFGBEAgAygCaCEEIAMgAygCfDYCaCABIARqIQIgAygCeCAEawwBCyADLQBxDQUgA0EBOgBxAkAgAy0AcEEBRgRAIAMoAmwhBCADKAJoIQEMAQsgAygCbCIEIAMoAmgiAUYNBgsgAygCUCABaiECIAQgAWsLIgEOAgIAAQsgAi0AAEEuRg0BCyADLQBJDQMgAygCKCEEIANB9ABqIANBJGoQXgJ/IAMoAnRBAUYEQCADKAJAIQUgAyADKAJ8NgJAIAQgBWohBCADKAJ4IAVrDAELIAMtAEkNBCADQQE6AEkCQCADLQBIQQFGBEAgAygCRCEGIAMoAkAhBQwBCyADKAJEIgYgAygCQCIFRg0FCyADKAIoIAVqIQQgBiAFawshBSACIAEgBCAFEIYBRQ0DCyADLQBxQQFHDQALC0EADAILIAAgEkcNAAtBAQshASADQYABaiQAIAELqhQCCH8BeyMAQRBrIgckAAJ/AkAgAkGAAU0EQCAAIAAoAhBBAWoiAzYCEAJAIAAoAgwgA0sEQCAAKAIIIANqLQAAIgRBIEsNAQsgABCmAiEEIAAoAhAhAwsgACADIAFB/wFxIgggBEH/AXFGIgRqNgIQQQAgBA0CGiACQQFqIQkgCEH9AEYhCgJAAkACQANAIAAoAgwhAyAAKAIQIQICQCAKRQ0AAkAgAiADSQRAIAAoAggiBSACai0AAEEiRg0BCyAAIAI2AgQgAEEBOgABIAAgAiADSToAAEEBDAgLIAJBAWohAgNAQQEgAiAFaiACIANLGyEEAkACfyADIAJrIgZBACADIAZPGyIGQQ9NBEAgByAEIAYQYSAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBWotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBWotAAAiBEEvaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIARBIkcNAwsgAkECaiECDAMLIAAgAkEBaiICNgIQAkAgAiADSQRAIAIgBWotAAAiAkEgSw0BCyAAEKYCIQILIAAoAhAhAyACQf8BcUE6RwRAIAAgAzYCBCAAQQI6AAEgACADIAAoAgxJOgAADAoLIAAgA0EBaiICNgIQIAAoAgwhAwwDCyACQRBqIQIMAQsgACACEMIBDQcgAkEGaiECIAAoAgwhAyAAKAIIIQUMAAsACwJAIAIgA0kEQCAAKAIIIAJqLQAAIgJBIU8NAQsgABCmAiECCwJAAkACQAJAAkACQAJAAkACQAJAAkAgAkH/AXEiAkHbAGsOIQMBAQEBAQEBAQEBBQEBAQEBAQEEAQEBAQEGAQEBAQEBBwALIAJBIkYNAQsCQAJAIAAoAhAiBiAAKAIMIgNJBEAgACgCCCIEIAZqLQAAIgJBLUYNASACQTBrQf8BcUEKSQ0CCyAAIAY2AgQgAEEAOgABIAAgAyAGSzoAAAwQCyAAIAZBAWoiBjYCEAsgAyAGTQRAQQAhAgwNCyAGIQIDQCACIARqLQAAQTprQf8BcSIFQfUBTQ0HIAMgAkEBaiICRw0ACyADIQIMBgsgACgCEEEBaiECA0BBASAAKAIIIgYgAmogACgCDCIDIAJJGyEEAkACfyADIAJrIgVBACADIAVPGyIFQQ9NBEAgByAEIAUQYSAH/QAEACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAE/QAAACIL/QwiIiIiIiIiIiIiIiIiIiIi/SMgC/0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgC/0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBARAIARoIAJqIgIgA08NAQJAIAIgBmotAAAiBEHcAEcEQCAEQSJGDQEMAwsgAkEBaiIEIANPDQICQAJAIAQgBmotAAAiA0Evaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIANBIkcNAwsgAkECaiECDAMLIAJBAWohAgwJCyACQRBqIQIMAQsgACACEMIBDQ4gAkEGaiECDAALAAsgAEHdACAJEDoNDAwGC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgMgAkkbIQQCQCADIAJrIgVBACADIAVPGyIFQQRPBEAgBCgAAEHu6rHjBkYEQCACQQRqIQIMBwsgBUEERw0BCyAAQRBBDCAEQeC6wAAgBRCuAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAsLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBU8EQCAENQAAIARBBGoxAABCIIaEQubCsZvXDFEEQCACQQVqIQIMBgsgBUEFRw0BCyAAQRBBDCAEQdu6wAAgBRCuAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACACIANJOgAADAoLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBE8EQCAEKAAAQfTk1asGRgRAIAJBBGohAgwFCyAFQQRHDQELIABBEEEMIARB17rAACAFEK4CG2ooAgAhAgsgACACNgIEIABBADoAASAAIAIgA0k6AAAMCQsgAEH9ACAJEDoNCAwCCyACIAZGBEAgBUH2AUkhAgwGCyAAIAI2AhACQAJAAkAgBCAGai0AAEEwRgRAIAIgBkEBaiIFSw0BCyACIANPDQIgAiAEai0AAEEuRw0CIAAgAkEBaiIGNgIQIAMgBk0EQEEAIQIMCAsgBiECA0AgAiAEai0AAEE6a0H/AXEiBUH1AU0NAiADIAJBAWoiAkcNAAsgAyECDAELIAAgBTYCBCAAQQc6AAEgACADIAVLOgAADAkLIAIgBkYEQCAFQfYBSSECDAYLIAAgAjYCEAsgAiADTw0BIAIgBGotAABBIHJB5QBHDQEgAyACQQFqIgZLBEBBAUECIAQgBmotAABBK2tB/QFxGyACaiEGCyAAIAY2AhAgAyAGTQRAQQAhAgwECyAGIQICQANAIAIgBGotAABBOmtB/wFxIgVB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAGRw0AIAVB9gFJIQIMAwsgACACNgIQCwJAIAAoAhAiAiAAKAIMSQRAIAAoAgggAmotAAAiBEEgSw0BCyAAEKYCIQQgACgCECECCyAAIAJBAWoiAzYCEAJAAkACQCAEQf8BcUEsRwRAIARB/wFxIAFB/wFxRw0BQQAMCgsgAyAAKAIMTw0BIAAoAgggA2otAAAiAkEhSQ0BDAILIAAgAjYCBCAAQQM6AAEgACACIAAoAgxJOgAADAcLIAAQpgIhAgsgAkH/AXEgCEcNAAsgAEEEOgABIAAgACgCECICNgIEIAAgAiAAKAIMSToAAAwECyAAIAY2AgQgAEEHOgABIAAgAjoAAAwDCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwCCyAAIAY2AgQgAEEHOgABIAAgAjoAAAwBCyAAQQI6AAALQQELIQQgB0EQaiQAIAQLrxMEGX8DfgF8AXsjAEEQayIJJAAgAkEEdEHwB3GtIiBCgYCAgICAgJjDAIQhHiADKAIIIgsgAygCAEYEQCADEIsCCyADIAtBAWo2AgggAygCBCALQQR0aiIFQgA3AwggBSAeNwMAAn8CQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABEKYCIQYgASgCECEFCyABIAUgBkH/AXFB3QBGIgZqNgIQQQAgBg0CGiAgQouAgICAgICYwwCEISAgAkE/cUEBaiIFIAJBQHFyIgxBgQJsIRUgBEEBaiEOIAVBBHRB8AdxIRYgACgCFCIXQQFrIREgDEEDdkH4////AXFByO/AAGohEiAAKAIQIRMgACgCCCEUIAAoAgQhGCAMQb8BSyEZIAVBP3EiGkEwbCEbA0BBiOzAACEKAkAgGQ0AIBogEigCBE8NACASKAIAIBtqQRhqIQoLAkAgASgCECICIAEoAgxJBEAgASgCCCACai0AACICQSFPDQELIAEQpgIhAgsCQAJAAkACQAJAAkACQAJAAkACQCACQf8BcSICQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQcBAQEBAQYBAQEBAQEEAAsgAkEiRg0BCyAJIAEQZCAJKAIADQogCSsDCCEhQQMhAgwGC0EAIQ0gASgCECIcQQFqIg8hAgNAIAJBEGshAiABKAIMIQQgASgCCCEHA0BBASACQRBqIgIgB2ogAiAESxshBgJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAJIAYgBRBhIAn9AAQAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIiL9DCIiIiIiIiIiIiIiIiIiIiL9IyAi/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAi/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIFRQ0ACwJAAkAgBWgiBSACaiIGIARPDQACQCAFIAdqIAJqIhAtAAAiCEHcAEcEQCAIQSJGDQEMAgsgBkEBaiAETw0BQQIhBAJAIBBBAWotAAAiB0Evaw5GAwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAwICAgICAwICAgMCAgICAgICAwICAgMCAwALIAdBIkcNAQwCCyABIAZBAWo2AhACQCAKLQAAQQ5xQQhHDQBBASAHIA9qIAYgD0kbIQggBiAPayICQQAgAiAGTRshByANQQFxBH8gCSAIIAcQYiAJKAIIIQcgCSgCBCEIIAkoAgAFQYCAgIB4CyENAn4gB0EITwRAIAcgCGpBCGspAAAhHyAIKQAADAELIAdBBE8EQCAHIAhqQQRrNQAAIR8gCDUAAAwBC0IAIR9CACAHRQ0AGiAIMQAAIh4gB0EBRg0AGiAIMQABIB5CCIaEIh4gB0ECRg0AGiAIMQACIB5CCIaECyEeQQAhCkQAAAAAAAAAACEhAkAgF0UNACAUIBMgESAHIBVqrSAfQh2JhSAehUKV+Kn6l7fem55/fkIoiKciAnFBAXRqLwEAIgRNDQAgAkEBaiEFIAdBEUkhEANAIAUhAgJAIBggBEEobGoiBCkDACAeUg0AIAQpAwggH1INACAEKAIQIAxHDQAgBCgCFCAHRw0AIBBFBEAgBCgCJCAHRw0BIAQoAiAgCCAHEK4CDQELIAQoAhi4ISFBASEKDAILIAJBAWohBSAUIBMgAiARcUEBdGovAQAiBEsNAAsLIA1BgICAgHhyQYCAgIB4RwRAIAggDRCeAgsgCkUNAEEGIQIMCQtBBEEFIAYgD0siBBshAiAcuEQAAAAAAAAAACAEGyEhDAgLQQYhBCABIAYQwgENCwsgBCAFaiACaiECQQEhDQwACwALIAotAABBAUcEQEEBIgIgASAOEEQNChpEAAAAAAAAAAAhIQwFCyAAIAEgDCADIA4QOw0IDAULIAotAAAEQCABIA4QRA0IQQAhAkQAAAAAAAAAACEhDAQLIAAgASAMIAMgDhA0RQ0EDAcLQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEFTwRAIAU1AAAgBUEEajEAAEIghoRC5sKxm9cMUQ0CIAZBBUcNAQsgAUEQQQwgBUHbusAAIAYQrgIbaigCACECCyABIAI2AgQgAUEAOgABIAEgAiAESToAAAwHCyABIAJBBWo2AhBBAiECRAAAAAAAAAAAISEMAgtBASABKAIQIgIgASgCCGogASgCDCIEIAJJGyEFAkACQCAEIAJrIgZBACAEIAZPGyIGQQRPBEAgBSgAAEH05NWrBkYNAiAGQQRHDQELIAFBEEEMIAVB17rAACAGEK4CG2ooAgAhAgsgASACNgIEIAFBADoAASABIAIgBEk6AAAMBgsgASACQQRqNgIQQQIhAkQAAAAAAADwPyEhDAELQQEgASgCECICIAEoAghqIAEoAgwiBCACSRshBQJAAkAgBCACayIGQQAgBCAGTxsiBkEETwRAIAUoAABB7uqx4wZGDQIgBkEERw0BCyABQRBBDCAFQeC6wAAgBhCuAhtqKAIAIQILIAEgAjYCBCABQQA6AAEgASACIARJOgAADAULIAEgAkEEajYCEEEHIQJEAAAAAAAAAAAhIQsgAiAWcq1CgICAgICAgJjDAIQhHiADKAIIIgIgAygCAEYEQCADEIsCCyADIAJBAWo2AgggAygCBCACQQR0aiICICE5AwggAiAeNwMACyAdQQFqIh1BgZL0AU8EQCADKAIIIgIgC08EQCADIAs2AgggCyECCyADKAIAIAJGBEAgAxCLAgsgAyACQQFqNgIIIAMoAgQgAkEEdGoiAkIANwMIIAIgIDcDAAsCQCABKAIQIgIgASgCDEkEQCABKAIIIAJqLQAAIgRBIEsNAQsgARCmAiEEIAEoAhAhAgsgASACQQFqIgU2AhACQAJAAkAgBEH/AXEiBEEsRwRAIARB3QBHDQFBAAwHCyAFIAEoAgxPDQEgASgCCCAFai0AACICQSFJDQEMAgsgASACNgIEIAFBAzoAASABIAIgASgCDEk6AAAMBAsgARCmAiECCyACQf8BcUHdAEcNAAsgAUEEOgABIAEgASgCECICNgIEIAEgAiABKAIMSToAAAwBCyABQQI6AAALQQELIQIgCUEQaiQAIAILnBQBFX8jAEHgAGsiAyQAIAMgATYCTCADQThqIANBzABqELACAkACQAJAIAMoAjgiBUGAgICAeEcEQCADKAI8IQQCQAJAAkACQAJAAkACQCADKAJAIg1BBWsOCQQBBgAICAgIBQgLIAQpAABC4dzNu9fM3LLkAFINAQwICyAEKAAAQffSuaMGcyAEQQRqIgYvAABB7+4Bc3INAUEBIQYMBwsgBCkAAELwwsnb9uuctuEAUg0FQQIhBgwGCyAEKAAAQe7eifsGcyAGLwAAQeTyAXNyDQRBAyEGDAULQQQhBiAEKAAAQfTQyasGcyAEQQRqLQAAQfcAc3INAwwEC0EFIQYgBCkAAEL13MGT1+zcsu4AhSAEQQVqKQAAQvPKuaOXzJi25QCFhFANAwwCCyAEKAAAQeHEvZMHcyAEQQNqKAAAQfLolaMGc3INAUEGIQYMAgtBASELIANBzABqIANB3wBqQaCXwQAQmgEhDQwCC0EBIQsgBCANQdyCwQBBBxCTAiENCyAFRQ0AIAQgBRCeAgsgAUGECE8EQCABEJICCwJAIAsEQCACQYQITwRAIAIQkgILIABBioCAgHg2AgAgACANNgIEDAELAkACQAJAAkACQAJAAkAgBkH/AXFBAWsOBgUEAwIBAAYLIANBCGogAhD6ASADKAIIQQFxRQRAIABBiYCAgHg2AgAMBwsgAygCDCEBIABBioCAgHg2AgAgACABNgIEDAYLIANBKGogAhD6ASADKAIoQQFxRQRAIABBiICAgHg2AgAMBgsgAygCLCEBIABBioCAgHg2AgAgACABNgIEDAULIANBIGogAhD6ASADKAIgQQFxRQRAIABBh4CAgHg2AgAMBQsgAygCJCEBIABBioCAgHg2AgAgACABNgIEDAQLIANBGGogAhD6ASADKAIYQQFxRQRAIABBhoCAgHg2AgAMBAsgAygCHCEBIABBioCAgHg2AgAgACABNgIEDAMLIAMgAjYCWAJAIANB2ABqEL4CRQRAIAMgAjYCTCADQThqIANBzABqELACAn8gAygCOCIBQYCAgIB4RwRAIAMoAkAhBSADKAI8DAELIANBzABqIANB3wBqQdCXwQAQmgELIQQgAkGECE8EQCACEJICCyABQYCAgIB4Rw0BIABBioCAgHg2AgAgACAENgIEDAQLQYCAgIB4IQEgAkGECE8EQCACEJICCwsgACAFNgIMIAAgBDYCCCAAIAE2AgQgAEGFgICAeDYCAAwCCyADQRBqQbjCwABBAiACEMQBIAMoAhQhAQJAAkAgAygCEEEBcUUEQCABQQJJDQFBDEEBEIYDIgRFDQIgBEH8ncEAKAAANgAIIARB9J3BACkAADcAACAEQQwQjwMhASAEQQwQngILIABBioCAgHg2AgAgACABNgIEDAMLIABBhICAgHg2AgAgACABLQCOhEE6AAQMAgtBAUEMEIcDAAsgAyACNgI0AkAgA0E0ahC0A0UEQCADQTRqIANB3wBqQfCXwQAQmgEhBSACQYQISQ0BIAIQkgIMAQsgA0HIg8EANgJEIAMgAjYCSCADQQA2AjggA0HIAGohC0GEgICAeCEHQYSAgIB4IQhBhICAgHghCUGEgICAeCEKQYSAgIB4IQxBACEBA0AgAUEIaiEBAkACfwNAAkAgAyABQaCDwQBqNgJAIAMgAUGYg8EAaigCACIGIAFBnIPBAGooAgAiDRB5IgU2AlggAyALIANB2ABqELADIgQ2AkwCQCADQcwAahC3AwRAIANB2ABqIAsQnQNFDQELIAMgBDYCPCADQQE2AjgCQAJAAkACQAJAIA1BBGsOCAMABgYCAQYEBgsgBigAAEHh2LH7BnMgBkEEai0AAEH3AHNyDQVBAAwHCyAGKQAAQvPK0aPHrZmywgCFIAZBCGoxAABC+QCFhEIAUg0EQQEMBgsgBikAAELh4MGT983dsvIAUg0DQQIMBQsgBigAAEHu3tGrBkcNAkEDDAQLIAYpAABC9dyFs5esmrbhAIUgBkEDaikAAEL2wqXjlsyYtuUAhYRCAFINAUEEDAMLIARBhAhPBEAgBBCSAgsgBUGECE8EQCAFEJICCyABQQhqIgFBMEcNAQwDCwtBBQshBiAFQYQITwRAIAUQkgILAkACQAJAAkACQAJAAkACQAJAAkAgBg4FAQIDBAUACyADQQA2AjggBEGECEkNCCAEEJICDAgLIAdBhICAgHhHBEBBASEBQfiBwQBBBRC1AiEFDAULIANBADYCOCADQcwAaiAEEMwBIAMoAlAhBSADKAJMIgdBhICAgHhGBEBBhICAgHghB0EAIQEMBQsgAygCVCETIAUhDwwHCyAIQYSAgIB4RwRAQQEhAUGUg8EAQQkQtQIhBQwECyADQQA2AjggA0HMAGogBBDMASADKAJQIQUgAygCTCIIQYSAgIB4RgRAQYSAgIB4IQhBACEBDAQLIAMoAlQhFCAFIRAMBgsgCUGEgICAeEcEQEEBIQFBnMLAAEEIELUCIQUMAwsgA0EANgI4IANBzABqIAQQzAEgAygCUCEFIAMoAkwiCUGEgICAeEYEQEGEgICAeCEJQQAhAQwDCyADKAJUIRUgBSERDAULIApBhICAgHhHBEBBASEBQczCwABBBBC1AiEFDAILIANBADYCOCADQcwAaiAEEMwBIAMoAlAhBSADKAJMIgpBhICAgHhGBEBBhICAgHghCkEAIQEMAgsgAygCVCEWIAUhEgwECyAMQYSAgIB4RwRAQQEhAUGVvcAAQQsQtQIhBQwCCyADQQA2AjggA0HMAGogBBDMASADKAJQIQ4gAygCTCIMQYSAgIB4RgRAQQAhASAOIQUMAwsgAygCVCEXDAMLIAxBhICAgHhGDQELIAxBAEwNACAOIAwQngILAkAgCkGEgICAeEYNACAKQQBMDQAgEiAKEJ4CCwJAIAlBhICAgHhGDQAgCUEATA0AIBEgCRCeAgsCQCAIQYSAgIB4Rg0AIAhBAEwNACAQIAgQngILAkAgB0GEgICAeEYNACAHQQBMDQAgDyAHEJ4CCyACQYQITwRAIAIQkgILIAFFDQMgBEGECEkNAyAEEJICDAMLIAFBKEcNAQsLQYCAgIB4IAwgDEGEgICAeEYbIQFBgICAgHggCiAKQYSAgIB4RhshBEGAgICAeCAJIAlBhICAgHhGGyEFQYCAgIB4IAggCEGEgICAeEYbIQtBgICAgHggByAHQYSAgIB4RhshBiACQYQITwRAIAIQkgILIAAgFzYCOCAAIA42AjQgACABNgIwIAAgFjYCLCAAIBI2AiggACAENgIkIAAgFTYCICAAIBE2AhwgACAFNgIYIAAgFDYCFCAAIBA2AhAgACALNgIMIAAgEzYCCCAAIA82AgQgACAGNgIADAELIABBioCAgHg2AgAgACAFNgIECyADQeAAaiQAC5gQARd/IwBBEGsiCCQAAkACQCABKAIAIg0gASgCBCITRwRAIAEoAgwhFANAIAEgDUEYaiIVNgIAIA0oAgQhBQJAAkACQAJAAkACQCANKAIIIgJBC08EQCAFKQAAQseS0fq16JOnxgCFIAVBA2opAABC34a98uSo0qPfAIWEUA0CIAhBADYCDCAIQoCAgIAQNwIEDAELIAhBADYCDCAIQoCAgIAQNwIEIAJFDQILIAIgBWohDkEAIQpBASEJQQAhAwNAAn8gBSwAACICQQBOBEAgAkH/AXEhAiAFQQFqDAELIAUtAAFBP3EhBiACQR9xIQQgAkFfTQRAIARBBnQgBnIhAiAFQQJqDAELIAUtAAJBP3EgBkEGdHIhBiACQXBJBEAgBiAEQQx0ciECIAVBA2oMAQsgBEESdEGAgPAAcSAFLQADQT9xIAZBBnRyciECIAVBBGoLIQUgAkHBAGtBGkkgA3EEQCAKIgYgCCgCBEYEfyAIQQRqIAZBAUEBQQEQ7AEgCCgCCCEJIAgoAgwFIAYLIAlqQd8AOgAAIAggCkEBaiIKNgIMCwJ/QQEgAkEgcyACIAJB4QBrQRpJIgMbIgJBgAFJIgsNABpBAiACQYAQSQ0AGkEDQQQgAkGAgARJGwsiBiAIKAIEIAoiBGtLBH8gCEEEaiAEIAZBAUEBEOwBIAgoAgwFIAQLIAgoAggiCWohBAJAIAtFBEAgAkE/cUGAf3IhCyACQQZ2IQwgAkGAEEkEQCAEIAs6AAEgBCAMQcABcjoAAAwCCyACQQx2IQcgDEE/cUGAf3IhDCACQf//A00EQCAEIAs6AAIgBCAMOgABIAQgB0HgAXI6AAAMAgsgBCALOgADIAQgDDoAAiAEIAdBP3FBgH9yOgABIAQgAkESdkFwcjoAAAwBCyAEIAI6AAALIAggBiAKaiIKNgIMIAUgDkcNAAsgCCgCBCERIApBBEkNAiAJIApqQQRrKAAAQd+g3aIERw0CQQEhAgwDCyAULQAARQ0DDAYLQQEhCUEAIQpBACERCyAJIApqIQxBACEGIAkhBUEAIQcDQCAGIQQCQCAFIgIgDEYiCwRAIAchDiAKIQQMAQsCfyACLAAAIgZBAE4EQCAGQf8BcSEDIAJBAWoMAQsgAi0AAUE/cSEDIAZBH3EhBSAGQV9NBEAgBUEGdCADciEDIAJBAmoMAQsgAi0AAkE/cSADQQZ0ciEDIAZBcEkEQCADIAVBDHRyIQMgAkEDagwBCyAFQRJ0QYCA8ABxIAItAANBP3EgA0EGdHJyIQMgAkEEagsiBSACayAEaiIGIQ4gA0Hf//8AcUHbAGtBZUsNAQsgByAJaiEDAkACQAJAAn8CQAJAAkACQAJAAkACQAJAIAQgB2siB0EDaw4LBAADAgUFBQUFBQEFC0EBIQIgAygAAEHBqtHCBEYNDCADKAAAQcuK5ZoFRg0MIAMoAAAiBEHQgs2aBUYhAiALDQwgDiEHIARB0ILNmgVHDQsMDAsgAykAAELBqtHC9MnUpNoAhSADQQVqKQAAQtKS6YrEqtKnzgCFhEIAUg0EQQEhAgwLC0EBIgIgAygAAEHDnr3aBHMgA0EEai8AAEHJigFzcg0FGgwKCyADKAAAQcOklaIEcyADQQRqLQAAQdMAc3INBkEBIQIMCQtBASECIAMvAABByq4BcyADQQJqIgQtAABB1ABzckUNCCADLwAAQcuKAXMgBC0AAEHZAHNyRQ0IIAMvAABB0IIBcyAELQAAQdQAc3IiBEUhAiALDQggDiEHIAQNBwwICyAHQQlJDQELQQAgBCAJakEJayICKQAAQsGGjaq06tSlxQCFIAJBCGoxAABC2QCFhEIAUg0BGkEBIQIMBgsgB0EGSQ0BQQELIQIgBCAJaiIPQQZrIgMoAABBwaCl2gRzIANBBGoiEi8AAEHFsgFzckUEQEEBIQIMBQsCQCAHQQpJIhYNACAPQQprIhApAABCw6SVotTIk6rJAIUgEEEIaiIXMwAAQsGYAYWEUARAQQEhAgwGCwJAIAdBCkYNACAPQQtrIhgpAABCw6SVotTIk6rJAIUgGEEDaikAAELEirmilamQptMAhYRCAFINAEEBIQIMBgsgECkAAELQgs2ahYqSqcEAhSAXMwAAQtOKAYWEQgBSDQBBASECDAULIAMoAABB0ILNmgVzIBIvAABB14gBc3JFBEBBASECDAULAkAgB0EISQ0AIA9BCGspAABC0ILNmvXqk6nEAFEEQEEBIQIMBgsgFg0AIA9BCmsiECkAAELQpKWylYjVossAhSAQQQhqMwAAQsWyAYWEQgBSDQBBASECDAULIAMoAABB04qNkgVzIBIvAABBxagBc3JFBEBBASECDAULAkAgAg0AIA9BCWsiAikAAELTio2S1YjVpcUAhSACQQhqMQAAQtkAhYRCAFINAEEBIQIMBQsgB0EHSQ0BIA9BB2siAigAAEHTio2SBXMgAkEDaiIDKAAAQdKK0ZoFc3JFBEBBASECDAULIAIoAABB06ahggVzIAMoAABB0ILNmgVzcg0BQQEhAgwECyAHQQVHDQELIAQgCWpBBWsiAigAAEHUnq2qBHMgAkEEai0AAEHOAHNyIgRFIQIgCw0CIA4hByAEDQEMAgsgDiEHIAIgDEcNAAtBACECCyARBEAgCSAREJ4CCyACDQMgDSgCECANKAIUEIMBDQMLIBUiDSATRw0ACwsgAEGAgICAeDYCAAwBCyAAIA0QpQILIAhBEGokAAvwCgMFfAN/AX4gAL0iCUIgiKciBkH/////B3EiByAJpyIIcgR8AkACQCAHQYGAwP8HTw0AIAhBACAHQYCAwP8HRhsNAAwBCyAARAAAAAAAACRAoA8LAkAgCA0AAkACQAJAAkACQCAHQYCAwP8DRwRAIAdBgIDA/wdHDQEMBQsgCUIAUw0BRAAAAAAAACRADwsgBkGAgID/A0YNAiAGQYCAgIAERg0BDAQLRJqZmZmZmbk/DwtEAAAAAAAAWUAPC0RTW9o6WEwJQA8LIABEAAAAAAAAAAAgCUIAWRsPCwJAIAdBgICAjwRNBEBBmP3BACsDAEQAAAAAAADwP0GI/cEAKwMAIgFEAAAAAAAA9D+goyICRAAAAAAAAPQ/IAGhIgMgAyACoiIDvUKAgICAcIO/IgJEAAAAAAAABkCioSABRAAAAAAAAAbAoEQAAAAAAAD0P6AgAqKhoiIBIAIgAqIiBEQAAAAAAAAIQKAgASADIAKgoiADIAOiIgEgAaIgASABIAEgASABRO9ORUoofso/okRl28mTSobNP6CiRAFBHalgdNE/oKJETSaPUVVV1T+gokT/q2/btm3bP6CiRAMzMzMzM+M/oKKgIgWgvUKAgICAcIO/IgGiIAMgBSABRAAAAAAAAAjAoCAEoaGioCIDIAMgAiABoiICoL1CgICAgHCDvyIBIAKhoUT9AzrcCcfuP6IgAUT1AVsU4C8+vqKgoCICQaj9wQArAwAiAyACIAFEAAAA4AnH7j+iIgSgoEQAAAAAAAAIQKC9QoCAgIBwg78iAUQAAAAAAAAIwKAgA6EgBKGhIQMMAQsgB0GAgMCfBEsEQEQAAAAAAADwf0QAAAAAAAAAACAGQQBKGw8LIAZBAEwEQEQAAAAAAAAAAA8LRAAAAAAAAPB/DwsgASAJQoCAgIBwg78iBKIiAiAAIAShIAGiIAAgA6KgIgCgIgG9IgmnIQYCQAJAIAlCIIinIgdB//+/hARMBEAgB0GA+P//B3FB/5fDhARNDQIgB0GA6Lz7A2ogBnINASAAIAEgAqFlRQ0CRAAAAAAAAAAADwsgB0GAgMCEBGsgBnIEQEQAAAAAAADwfw8LIABE/oIrZUcVlzygIAEgAqFkRQ0BRAAAAAAAAPB/DwtEAAAAAAAAAAAPC0EAIQYCfCAHQf////8HcUGAgID/A0sEfkEAQYCAwAAgB0EUdkECanYgB2oiB0H//z9xQYCAwAByQRMgB0EUdiIIa3YiBmsgBiAJQgBTGyEGIAAgAkGAgEAgCEEBanUgB3GtQiCGv6EiAqC9BSAJC0KAgICAcIO/IgFEAAAAAEMu5j+iIgMgACABIAKhoUTvOfr+Qi7mP6IgAUQ5bKgMYVwgvqKgIgKgIgAgACAAIAAgAKIiASABIAEgASABRNCkvnJpN2Y+okTxa9LFQb27vqCiRCzeJa9qVhE/oKJEk72+FmzBZr+gokQ+VVVVVVXFP6CioSIBoiABRAAAAAAAAADAoKMgAiAAIAOhoSIBIAAgAaKgoaFEAAAAAAAA8D+gIgC9IglCIIinIAZBFHRqIgdBgIDAAE4EQCAJQv////8PgyAHrUIghoS/DAELAkACQAJAIAZB/wdMBEAgBkGCeE4NAyAARAAAAAAAAGADoiEAIAZBuHBNDQEgBkHJB2ohBgwDCyAARAAAAAAAAOB/oiEAIAZB/g9LDQEgBkH/B2shBgwCCyAARAAAAAAAAGADoiEAQfBoIAYgBkHwaE0bQZIPaiEGDAELIABEAAAAAAAA4H+iIQBB/RcgBiAGQf0XTxtB/g9rIQYLIAAgBkH/B2qtQjSGv6ILRAAAAAAAAPA/ogVEAAAAAAAA8D8LC5cQAhh/A34jAEFAaiICJAAgAiABNgIAAkAgAhC0A0UEQCACIAJBP2pBkJbBABCaASEEIABCAjcDACAAIAQ2AgggAUGECEkNASABEJICDAELQfilwAAhDiACQfilwAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQ9ByKXAACEBQgIhGkECIQVBAiEIQYCAgIB4IQdBgICAgHghBkGBgICAeCEJAkACQAJAAkADQAJAIAIgAUEIaiIENgIMIAIgASgCACABQQRqIhIoAgAQeSIKNgI4IAIgDyACQThqELADIgM2AhgCfwJAAkAgAkEYahC3AwRAIAJBOGogDxCdA0UNAQsCQCACKAIERQ0AIAIoAggiBEGECEkNACAEEJICCyACIAM2AgggAkEBNgIEIAEoAgAhAQJAAkACQAJAAkACQCASKAIAQQRrDgUEAAIHAQcLIAEoAABB49CVmwZzIAFBBGotAABB6wBzcg0GQQAMBwsgASkAAELl8KWjt+ibsuUAUg0BQQEMBgsgASgAAEHv6tGDB3MgAUEEaiIELwAAQfXoAXNyDQJBAgwFCyABKQAAQvTStavG7NO69ABSDQNBAwwECyABKAAAQfDCzZsHRw0CQQQMAwsgASgAAEHz0p3zBnMgBC8AAEHh2AFzcg0BQQUMAgsgA0GECE8EQCADEJICCyAKQYQITwRAIAoQkgILIA4gBCIBRw0DDAILQQYLIQEgCkGECE8EQCAKEJICCwJAAn8CQAJAAkACQAJAAkACQAJAIAFBAWsOBgIDBAUGAAELIAJBADYCBCADQYQISQ0IIAMQkgIMCAsgB0GAgICAeEcEQEHDpcAAQQUQtQIhASAAQgI3AwAgACABNgIIQQEMBwsgAkEANgIEIAJBGGogAxBLIAIoAhwhASACKAIYIgdBgICAgHhGBEAgAEICNwMAIAAgATYCCEGAgICAeCEHQQEMBwsgAikCLCEbIAIoAighECACKAIkIQsgAigCICETIAEhEQwHCyAaQgJSBEBB+KTAAEEIELUCIQEgAEICNwMAIAAgATYCCEEBDAYLIAJBGGogAkEEahCcASACKQMYIhpCAlEEQCACKAIgIQEgAEICNwMAIAAgATYCCEEBDAYLIAIpAyAhHAwGCyAGQYCAgIB4RwRAQYClwABBBhC1AiEBIABCAjcDACAAIAE2AghBAQwFCyACQQA2AgQgAiADNgI4IAJBGGogAkE4ahCwAgJ/IAIoAhgiBkGAgICAeEcEQCACKAIgIRQgAigCHAwBCyACQThqIAJBP2pB0JfBABCaAQshASADQYQITwRAIAMQkgILIAZBgICAgHhGDQMgASEMDAULIAhB/wFxQQJHBEBBhqXAAEEIELUCIQEgAEICNwMAIAAgATYCCEEBDAQLIAJBADYCBCACIAM2AhggAkEYahCFA0H/AXEiCEECRyIBRQRAIAJBGGogAkE/akHwlMEAEJoBIRUgFiEICyADQYQITwRAIAMQkgILIAEEQCAIIRYMBQsgAEICNwMAIAAgFTYCCEEBDAMLIAVB/wFxQQJHBEBB3KTAAEEEELUCIQEgAEICNwMAIAAgATYCCEEBDAMLIAJBADYCBCACIAM2AhggAkEYahCFA0H/AXEiBUECRyIBRQRAIAJBGGogAkE/akHwlMEAEJoBIRcgGCEFCyADQYQITwRAIAMQkgILIAEEQCAFIRgMBAsgAEICNwMAIAAgFzYCCEEBDAILIAlBgYCAgHhHBEBBjqXAAEEGELUCIQEgAEICNwMAIAAgATYCCEEBIQFBASEEDAcLIAJBGGogAkEEahDUASACKAIcIQ0gAigCGCIJQYGAgIB4RgRAIABCAjcDACAAIA02AghBASEEQQEhAQwICyACKAIgIRkMAgsgAEICNwMAIAAgATYCCEGAgICAeCEGQQELIQRBASEBDAMLIAIoAgwiASACKAIQIg5HDQELCwJAAn8CQAJAAkAgB0GAgICAeEYiAUUEQCACIBs3AiwgAiAQNgIoIAIgCzYCJCACIBM2AiAgAiARNgIcIAIgBzYCGCAGQYCAgIB4RiIEDQEgCEH/AXFBAkYNAiAFQf8BcUECRg0DIAAgAigCMDYCKCAAIAIpAig3AiAgACAC/QACGP0LAhAgACAFOgBFIAAgCDoARCAAIBQ2AjQgACAMNgIwIAAgBjYCLCAAIBw3AwggACAaQgAgGkICUhs3AwAgAEGAgICAeCAJIAlBgYCAgHhGGzYCOCAAIA2tIBmtQiCGhDcCPCACKAIUIgFBhAhPBEAgARCSAgsgAigCBEUNCiACKAIIIgFBhAhJDQoMCQtBw6XAAEEFELYCIQQgAEICNwMAIAAgBDYCCEEBIQQMBQtBgKXAAEEGELYCIQMgAEICNwMAIAAgAzYCCAwDC0GGpcAAQQgQtgIMAQtB3KTAAEEEELYCCyEDIABCAjcDACAAIAM2AgggBkUNACAMIAYQngILIAJBGGoiACgCACIFBEAgACgCBCAFEJ4CCyAAKAIMIgUEQCAAKAIQIAUQngILCyAJQYGAgIB4Rg0BCyAJQYCAgIB4ckGAgICAeEYNACANIAkQngILAkAgBkH/////B3FFDQAgBEUNACAMIAYQngILAkAgB0GAgICAeEcgAXFFDQAgBwRAIBEgBxCeAgsgC0UNACAQIAsQngILIAIoAhQiAUGECE8EQCABEJICCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARCSAgsgAkFAayQAC7EPARd/IwBBMGsiAiQAIAFBhAhJIAFBgAhPcUUEQCABEK4DIQELIAIgATYCBAJAAkAgAkEEahC0A0UEQCACQQRqIAJBL2pBwJjBABCaASEFIAFBhAhJDQEgARCSAgwBCyACQbyAwQA2AhQgAiABNgIYIAJBADYCCCACQRhqIQdBgYCAgHghCEGBgICAeCEJQYGAgIB4IQpBgYCAgHghC0GBgICAeCEMA0AgA0EIaiEDAkACQAJAAkACfwJAAkACQAJAAkACQAJAA0ACQCACIANBlIDBAGo2AhAgAiADQYyAwQBqKAIAIg4gA0GQgMEAaigCACIGEHkiBTYCHCACIAcgAkEcahCwAyIENgIgAkAgAkEgahC3AwRAIAJBHGogBxCdA0UNAQsgAiAENgIMIAJBATYCCEEFIQ0CQAJAAkACQAJAIAZBCmtBH3cOBgAEAwQCAQQLIA5Bj/HAACAGEK4CRQRAQQAhDQwECyAOQZnxwAAgBhCuAkUEQEEBIQ0MBAsgBkEOaw4HAgMDAwEDAAMLIA5BgIDBACAGEK4CRQRAQQIhDQwDCyAGQQ5rDgUBAgICAAILIA5Bo/HAACAGEK4CRQRAQQMhDQwCCyAGQQ5HDQELQQVBBCAOQbXxwAAgBhCuAhshDQsgBUGECE8EQCAFEJICCyANDgUDBAUGBwELIARBhAhPBEAgBBCSAgsgBUGECE8EQCAFEJICCyADQQhqIgNBMEcNAQwNCwsgAkEANgIIIARBhAhJDQogBBCSAgwKCyAIQYGAgIB4RwRAQY/xwABBChC1AiEFQQEMBwsgAkEANgIIIAIgBDYCHCACQRxqEL4CRQRAIAJBIGogBBBcIAIoAiQhBSACKAIgIghBgICAgHhGDQUgAigCKCEPIAUhFQwKCyAEQYQITwRAIAQQkgILQYCAgIB4IQgMCQsgCUGBgICAeEcEQEGZ8cAAQQoQtQIhBUEBDAYLIAJBADYCCCACIAQ2AhwCQCACQRxqEL4CRQRAIAJBIGogBBBcIAIoAiQhBSACKAIgIglBgICAgHhGDQEgAigCKCEQIAUhFgwKCyAEQYQITwRAIAQQkgILQYCAgIB4IQkMCQtBgYCAgHghCQwECyAKQYGAgIB4RwRAQYCAwQBBFBC1AiEFQQEMBQsgAkEANgIIIAIgBDYCHAJAIAJBHGoQvgJFBEAgAkEgaiAEEFwgAigCJCEFIAIoAiAiCkGAgICAeEYNASACKAIoIREgBSEXDAkLIARBhAhPBEAgBBCSAgtBgICAgHghCgwIC0GBgICAeCEKDAMLIAtBgYCAgHhHBEBBo/HAAEESELUCIQVBAQwECyACQQA2AgggAiAENgIcAkAgAkEcahC+AkUEQCACQSBqIAQQXCACKAIkIQUgAigCICILQYCAgIB4Rg0BIAIoAighEiAFIRgMCAsgBEGECE8EQCAEEJICC0GAgICAeCELDAcLQYGAgIB4IQsMAgsgDEGBgICAeEcEQEEBIQZBtfHAAEEOELUCIQUgDEGAgICAeEYNBQwECyACQQA2AgggAiAENgIcAkAgAkEcahC+AkUEQCACQSBqIAQQXCACKAIkIRMgAigCICIMQYCAgIB4Rg0BIAIoAighFAwHCyAEQYQITwRAIAQQkgILQYCAgIB4IQwMBgtBACEGIBMhBQwEC0GBgICAeCEIC0EACyEGIAxBgYCAgHhMDQELIBQEQCATIQMDQCADKAIAIgcEQCADQQRqKAIAIAcQngILIANBDGohAyAUQQFrIhQNAAsLIAxFDQAgEyAMQQxsEJ4CCwJAIAtBgoCAgHhIDQAgEgRAIBghAwNAIAMoAgAiBwRAIANBBGooAgAgBxCeAgsgA0EMaiEDIBJBAWsiEg0ACwsgC0UNACAYIAtBDGwQngILAkAgCkGCgICAeEgNACARBEAgFyEDA0AgAygCACIHBEAgA0EEaigCACAHEJ4CCyADQQxqIQMgEUEBayIRDQALCyAKRQ0AIBcgCkEMbBCeAgsCQCAJQYKAgIB4SA0AIBAEQCAWIQMDQCADKAIAIgcEQCADQQRqKAIAIAcQngILIANBDGohAyAQQQFrIhANAAsLIAlFDQAgFiAJQQxsEJ4CCwJAIAhBgoCAgHhIDQAgDwRAIBUhAwNAIAMoAgAiBwRAIANBBGooAgAgBxCeAgsgA0EMaiEDIA9BAWsiDw0ACwsgCEUNACAVIAhBDGwQngILIAFBhAhPBEAgARCSAgsgBkUNAyAEQYQISQ0DIAQQkgIMAwsgA0EoRw0BCwtBgICAgHggDCAMQYGAgIB4RhshA0GAgICAeCALIAtBgYCAgHhGGyEEQYCAgIB4IAogCkGBgICAeEYbIQVBgICAgHggCSAJQYGAgIB4RhshB0GAgICAeCAIIAhBgYCAgHhGGyEGIAFBhAhPBEAgARCSAgsgACATrSAUrUIghoQ3AjQgACADNgIwIAAgGK0gEq1CIIaENwIoIAAgBDYCJCAAIBetIBGtQiCGhDcCHCAAIAU2AhggACAWrSAQrUIghoQ3AhAgACAHNgIMIAAgFa0gD61CIIaENwIEIAAgBjYCAAwBCyAAQYGAgIB4NgIAIAAgBTYCBAsgAkEwaiQAC4gNARd/IwBB0ABrIgQkACAEQQRqIAFBgP7AAEEHEM8BIARBEGogAUEMakGA/8AAQQkQzwEgBEEcaiABQRhqQaD/wABBBRDPAQJAAkACQAJAQTBBBBCGAyIIBEAgBCgCDCIMQQR0IQIgDEH///8/Sw0BIAQoAgghEUEEIRIgDARAQQQhAyACQQQQhgMiEkUNAiARQQRqIQkgDEEMbCEKA0AgBEFAayARIAdBDGxqIgIQpQIgAigCBCELIAIoAgghBiAKIQUgCSECQQAhAwJAA0AgBiACQQRqKAIARgRAIAIoAgAgCyAGEK4CRQ0CCyACQQxqIQIgA0EBaiEDIAVBDGsiBQ0AC0GAgICABCEDCyAEIAM2AkwgEiAHQQR0aiAE/QACQP0LAgAgB0EBaiIHIAxHDQALCyAEKAIYIglBBHQhAkEAIQMgCUH///8/Sw0CIAQoAhQhDUEEIRMgCQRAQQQhAyACQQQQhgMiE0UNAyAEKAIgQQRqIQ4gDUEEaiEKIAQoAiQiD0EMbCEUIAlBDGwhEEEAIQcDQCAEQUBrIA0gB0EMbGoiAhClAiACKAIEIQsgAigCCCEGIBAhBSAKIQJBACEDIAQCfwJAA0AgBiACQQRqKAIARgRAIAIoAgAgCyAGEK4CRQ0CCyACQQxqIQIgA0ECayEDIAVBDGsiBQ0AC0GAgICABAwBC0EAIANrIA9FDQAaIBQhBSAOIQICfwNAAkAgAkEEaigCACAGRw0AIAIoAgAgCyAGEK4CDQBBAQwCCyACQQxqIQIgBUEMayIFDQALQQALIANrCzYCTCATIAdBBHRqIAT9AAJA/QsCACAHQQFqIgcgCUcNAAsLIARBKGogAUEkakHI/8AAQQEQzwEgBCgCMCIKQQR0IQJBACEDIApB////P0sNAyAEKAIsIQ5BBCEPIAoEQEEEIQMgAkEEEIYDIg9FDQQgBCgCIEEEaiEVIA1BBGohFCAEKAIkIhZBDGwhFyAJQQxsIRhBACEHA0AgBEFAayAOIAdBDGxqIgIQpQJBgICAgAQhEAJAIAlFDQAgAigCBCELIAIoAgghBkEAIQMgGCEFIBQhAgNAAkAgBiACQQRqKAIARgRAIAIoAgAgCyAGEK4CRQ0BCyACQQxqIQIgA0ECayEDIAVBDGsiBQ0BDAILCyAWRQRAQQAgA2shEAwBCyAXIQUgFSECAn8DQAJAIAJBBGooAgAgBkcNACACKAIAIAsgBhCuAg0AQQEMAgsgAkEMaiECIAVBDGsiBQ0AC0EACyADayEQCyAEIBA2AkwgDyAHQQR0aiAE/QACQP0LAgAgB0EBaiIHIApHDQALCyAEQTRqIAFBMGpB6P/AAEEDEM8BIAQoAjwiBUEEdCECQQAhAyAFQf///z9LDQQgBCgCOCEHQQQhCyAFBEBBBCEDIAJBBBCGAyILRQ0FIAchAiALIQMgBSEGA0AgBEFAayACEKUCIARBADYCTCADIAT9AAJA/QsCACADQRBqIQMgAkEMaiECIAZBAWsiBg0ACwsgCCAFNgIsIAggCzYCKCAIIAU2AiQgCCAKNgIgIAggDzYCHCAIIAo2AhggCCAJNgIUIAggEzYCECAIIAk2AgwgCCAMNgIIIAggEjYCBCAIIAw2AgAgAEEENgIIIAAgCDYCBCAAQQQ2AgAgBQRAIAchAgNAIAIoAgAiAwRAIAJBBGooAgAgAxCeAgsgAkEMaiECIAVBAWsiBQ0ACwsgBCgCNCICBEAgByACQQxsEJ4CCyAKBEAgDiECA0AgAigCACIDBEAgAkEEaigCACADEJ4CCyACQQxqIQIgCkEBayIKDQALCyAEKAIoIgIEQCAOIAJBDGwQngILIAQoAiAhBiAEKAIkIgMEQCAGIQIDQCACKAIAIgUEQCACQQRqKAIAIAUQngILIAJBDGohAiADQQFrIgMNAAsLIAQoAhwiAgRAIAYgAkEMbBCeAgsgCQRAIA0hAgNAIAIoAgAiAwRAIAJBBGooAgAgAxCeAgsgAkEMaiECIAlBAWsiCQ0ACwsgBCgCECICBEAgDSACQQxsEJ4CCyAMBEAgESECA0AgAigCACIDBEAgAkEEaigCACADEJ4CCyACQQxqIQIgDEEBayIMDQALCyAEKAIEIgIEQCARIAJBDGwQngILIARB0ABqJAAPC0EEQTAQ1wMACyADIAIQhwMACyADIAIQhwMACyADIAIQhwMACyADIAIQhwMAC+YOAgt/AXsjAEHgAGsiBCQAAkAgASgCECIDIAEoAgxJBEAgASgCCCADai0AACIDQSFPDQELIAEQpgIhAwtB3QAhBkEBIQoCQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADQf8BcSIDQdsAaw4hBgEBAQEBAQEBAQEDAQEBAQEBAQQBAQEBAQIBAQEBAQEFAAsgA0EiRg0JCyAEQShqIAEQZCAAIAQoAigEf0GFgICAeAUgACAEKwMwOQMIQYKAgIB4CzYCAAwQC0EBIAEoAhAiAyABKAIIaiABKAIMIgYgA0kbIQICQCAGIANrIgVBACAFIAZNGyIFQQRPBEAgAigAAEH05NWrBkYNCCAFQQRHDQELIAFBEEEMIAJB17rAACAFEK4CG2ooAgAhAwsgASADNgIEIAFBADoAASAAQYWAgIB4NgIAIAEgAyAGSToAAAwPC0EBIAEoAhAiAyABKAIIaiABKAIMIgYgA0kbIQICQCAGIANrIgVBACAFIAZNGyIFQQVPBEAgAjUAACACQQRqMQAAQiCGhELmwrGb1wxRDQYgBUEFRw0BCyABQRBBDCACQdu6wAAgBRCuAhtqKAIAIQMLIAEgAzYCBCABQQA6AAEgAEGFgICAeDYCACABIAMgBkk6AAAMDgtBASABKAIQIgMgASgCCGogASgCDCIGIANJGyECAkAgBiADayIFQQAgBSAGTRsiBUEETwRAIAIoAABB7uqx4wZGDQQgBUEERw0BCyABQRBBDCACQeC6wAAgBRCuAhtqKAIAIQMLIAEgAzYCBCABQQA6AAEgAEGFgICAeDYCACABIAMgBkk6AAAMDQtB/QAhBkEAIQoLIARBADYCCCAEQoCAgICAATcDACAEQQA2AhQgBEKAgICAgAE3AgwgAkGAAU0EQCABIAEoAhBBAWoiAzYCEAJAIAEoAgwgA0sEQCABKAIIIANqLQAAIgVBIEsNAQsgARCmAiEFIAEoAhAhAwsgASADIAVB/wFxIAZGIgVqNgIQIAUNBiACQQFqIQsgCg0FIARBLGohDUEAIQJBCCEMQQwhBQNAIARBQGsgAUEBEFIgBCgCQCIIQYCAgIB4RgRAIABBhYCAgHg2AgAMDQsgBCgCSCEJIAQoAkQhByAEQUBrIAEgCxBCIAQoAkBBhYCAgHhGBEAgAEGFgICAeDYCACAIRQ0NIAcgCBCeAgwNCyAEIAT9AANAIg79CwNQIA0gDv0LAgAgBCgCDCACRgRAIARBDGoQigIgBCgCECEMCyAFIAxqIgNBBGsgCTYCACADQQhrIAc2AgAgA0EMayAINgIAIAMgBP0AAij9CwIAIAMgBCgCODYCECAEIAJBAWoiAjYCFAJAIAEoAhAiAyABKAIMSQRAIAEoAgggA2otAAAiB0EgSw0BCyABEKYCIQcgASgCECEDCyABIANBAWoiCDYCECAHQf8BcUEsRwRAIAdB/wFxIAZGDQhBAwwLCwJAIAEoAgwgCEsEQCABKAIIIAhqLQAAIgNBIU8NAQsgARCmAiEDCyAFQSBqIQUgA0H/AXEgBkcNAAsMCAsgAEGFgICAeDYCACABQQI6AAAMCgsgAEGAgICAeDYCACABIANBBGo2AhAMCgsgAEEAOgAEIABBgYCAgHg2AgAgASADQQVqNgIQDAkLIABBAToABCAAQYGAgIB4NgIAIAEgA0EEajYCEAwICyAEQShqIAFBABBSIAAgBCgCKEGAgICAeEcEfyAAIAQoAjA2AgwgACAEKQIoNwIEQYOAgIB4BUGFgICAeAs2AgAMBwtBCCEJQQAhBUEAIQIDQCAEQShqIAEgCxBCIAQoAihBhYCAgHhGDQIgBCAE/QADKP0LAxggBCgCACACRgRAIAQQiwIgBCgCBCEJCyAFIAlqIAT9AAMY/QsDACAEIAJBAWoiAjYCCAJAIAEoAhAiAyABKAIMSQRAIAEoAgggA2otAAAiB0EgSw0BCyABEKYCIQcgASgCECEDCyABIANBAWoiCDYCECAHQf8BcUEsRwRAIAdB/wFxIAZGDQJBAwwFCwJAIAEoAgwgCEsEQCABKAIIIAhqLQAAIgNBIEsNAQsgARCmAiEDCyAFQRBqIQUgA0H/AXEgBkcNAAsMAgsgCg0DIAAgBCkCEDcCBCAAIAQoAgw2AgAgBCgCBCEAIAQoAggiAwRAIAAhAQNAIAEQ8AEgAUEQaiEBIANBAWsiAw0ACwsgBCgCACIBRQ0FIAAgAUEEdBCeAgwFCyAAQYWAgIB4NgIADAMLIAEoAhAhA0EECyEGIAEgAzYCBCABIAY6AAEgAEGFgICAeDYCACABIAMgASgCDEk6AAAMAQsgACAEKAIINgIMIAAgBCkDADcCBCAAQYSAgIB4NgIAIARBDGoQ5AEMAQsgBEEMahDkASAEKAIEIQAgBCgCCCIDBEAgACEBA0AgARDwASABQRBqIQEgA0EBayIDDQALCyAEKAIAIgFFDQAgACABQQR0EJ4CCyAEQeAAaiQAC9wNASZ/IwBBsAFrIgMkAEEBIQ0gASgCpAEiDkGAgICAeEdBAUECIAEtAAAiD0EORhtqIRAgA0GoAWogAhCnAyADKAKsASEIAkAgAygCqAEiCUUEQCAIIQIMAQsgAyAINgKUASADIAk2ApABAkACQAJAAkACfwJAIAEoAigiBEGBgICAeEYEQCABKAIsIgpBgICAgHhHQQJBAyABLQCAASIFQQJGG2ogAS0AgQEiBkECR2ogASgCaCILQYCAgIB4R2ogASgCdCIHQYCAgIB4R2ohESADQagBaiAJEKcDIAMoAqwBIQIgAygCqAEiBEUNBiADIAI2AqQBIAMgBDYCoAEgA0HIAGpBwbvAAEEGEJQDIAMoAkwhAiADKAJIQQFGDQUgA0GkAWoiDEG2u8AAQQQQeSACELEDIAEtAIIBQQJ0IgIoAqCpQSESIAIoAvioQSETIANBQGsgEiATEJQDIAMoAkQhAiADKAJAQQFGDQUgDEHYu8AAQQgQeSACELEDIAVBAkcEQCADQThqQaC9wABBlb3AACAFQQFxG0ELEJQDIAMoAjwhAiADKAI4QQFGDQYgDEGQvcAAQQUQeSACELEDCyAKQYCAgIB4Rg0BIANBMGogA0GgAWogAUEsahCHASADKAIwQQFxRQ0BIAMoAjQhAgwFCyABKAJkIgZBgICAgHhHQQFBAiAEQYCAgIB4RhtqIRQgA0GoAWogCRCnAyADKAKsASECIAMoAqgBIgVFDQUgAyACNgKcASADIAU2ApgBIANBiAFqQbq7wABBBxCUAyADKAKMASECIAMoAogBQQFGDQMgA0GcAWoiBUG2u8AAQQQQeSACELEDAkAgBEGAgICAeEYNACADQYABaiADQZgBaiABQShqEIcBIAMoAoABQQFxRQ0AIAMoAoQBIQIMBAsgBkGAgICAeEcEQCADKAKYASEVIAEoAogBIgpBgICAgHhHQQNBBCABKAJ8IgZBgICAgHhGG2ogASgClAEiC0GAgICAeEdqIRYgA0GoAWogFRCnAyADKAKsASECIAMoAqgBIgRFDQQgAyACNgKkASADIAQ2AqABIAEtAKABQQJ0IgIoAuCoQSEXIAIoAsioQSEYIANB+ABqIBcgGBCUAyADKAJ8IQIgAygCeEEBRg0DIANBpAFqIgdBurzAAEEEEHkgAhCxAyABKAJoIRkgASgCbCEaIANB8ABqIBkgGhCUAyADKAJ0IQIgAygCcEEBRg0DIAdBzL7AAEEIEHkgAhCxAyADQegAaiADQaABakHUvsAAQQcgASgCdCABKAJ4ENIBIAMoAmhBAXEEQCADKAJsIQIMBAsgBkGAgICAeEcEQCADKAKgASEbIAEoAoABIRwgASgChAEhHSADQeAAaiAcIB0QlAMgAygCZCECIAMoAmBBAUYNBCAHQdu+wABBBhB5IAIQsQMLIApBgICAgHhHBEAgAygCoAEhHiABKAKMASEfIAEoApABISAgA0HYAGogHyAgEJQDIAMoAlwhAiADKAJYQQFGDQQgB0HhvsAAQQcQeSACELEDCyALQYCAgIB4RwRAIAMoAqABISEgASgCmAEhIiABKAKcASEjIANB0ABqICIgIxCUAyADKAJUIQIgAygCUEEBRg0EIAdB6rXAAEEGEHkgAhCxAwsgAygCpAEhAiAFQeG9wABBCBB5IAIQsQMLIAMoApwBDAELIAZBAkcEQCADKAKgASEkQZC+wABB+73AACAGQQFxIgIbISVBB0ERIAIbISYgA0EoaiAlICYQlAMgAygCLCECIAMoAihBAUYNBCAMQbq8wABBBBB5IAIQsQMLAkAgC0GAgICAeEYNACADQSBqIANBoAFqQcy+wABBCCABQegAahD4ASADKAIgQQFxRQ0AIAMoAiQhAgwECwJAIAdBgICAgHhGDQAgA0EYaiADQaABakHUvsAAQQcgAUH0AGoQvgEgAygCGEEBcUUNACADKAIcIQIMBAsgAygCpAELIQIgA0GUAWoiBEGru8AAQQsQeSACELEDIA9BDkcEQCADQRBqIAEgCRAxIAMoAhQhAiADKAIQQQFxDQQgBEH4vsAAQQoQeSACELEDCyAOQYCAgIB4RwRAIAEoAqgBIScgASgCrAEhKCADQQhqICcgKBCUAyADKAIMIQIgAygCCEEBcQ0EIARB277AAEEGEHkgAhCxAwsgCCECQQAhDQwECyADKAKkASIBQYQISQ0AIAEQkgILIAMoApwBIgFBhAhJDQEgARCSAgwBCyADKAKkASIBQYQISQ0AIAEQkgILIAhBhAhJDQAgCBCSAgsgACACNgIEIAAgDTYCACADQbABaiQAC4YNAgZ/AXsjAEEQayIHJAACQCAAKAIQIgIgACgCDEkEQCAAKAIIIAJqLQAAIgJBIU8NAQsgABCmAiECCwJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAIAJB/wFxIgJB2wBrDiEGAQEBAQEBAQEBAQQBAQEBAQEBAwEBAQEBBQEBAQEBAQcACyACQSJGDQELAkACQCAAKAIQIgQgACgCDCIDSQRAIAAoAggiBSAEai0AACICQS1GDQEgAkEwa0H/AXFBCkkNAgsgACAENgIEIABBADoAASAAIAMgBEs6AAAMCwsgACAEQQFqIgQ2AhALQQAgAyAETQ0HGiAEIQIDQCACIAVqLQAAQTprQf8BcSIBQfUBTQ0HIAMgAkEBaiICRw0ACyADIQIMBgsgACgCEEEBaiECA0BBASAAKAIIIgQgAmogACgCDCIBIAJJGyEDAkACfyABIAJrIgVBACABIAVPGyIFQQ9NBEAgByADIAUQYSAH/QAEACII/QwiIiIiIiIiIiIiIiIiIiIi/SMgCP0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCP0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAD/QAAACII/QwiIiIiIiIiIiIiIiIiIiIi/SMgCP0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCP0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiAwRAIANoIAJqIgIgAU8NASACIARqLQAAIgNB3ABHBEAgA0EiRw0CIAAgAkEBajYCEEEAIQEMDQsgAkEBaiIDIAFPDQECQAJAIAMgBGotAAAiAUEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAFBIkcNAgsgAkECaiECDAILIAJBEGohAgwBCyAAIAIQwgENCSACQQZqIQIMAAsAC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgEgAkkbIQMCQCABIAJrIgVBACABIAVPGyIFQQRPBEAgAygAAEHu6rHjBkYEQCAAIAJBBGo2AhBBACEBDAsLIAVBBEcNAQsgAEEQQQwgA0HgusAAIAUQrgIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgASACSzoAAAwHC0EBIAAoAhAiAiAAKAIIaiAAKAIMIgEgAkkbIQMCQCABIAJrIgVBACABIAVPGyIFQQVPBEAgAzUAACADQQRqMQAAQiCGhELmwrGb1wxRBEAgACACQQVqNgIQQQAhAQwKCyAFQQVHDQELIABBEEEMIANB27rAACAFEK4CG2ooAgAhAgsgACACNgIEIABBADoAASAAIAEgAks6AAAMBgtBASAAKAIQIgIgACgCCGogACgCDCIBIAJJGyEDAkAgASACayIFQQAgASAFTxsiBUEETwRAIAMoAABB9OTVqwZGBEAgACACQQRqNgIQQQAhAQwJCyAFQQRHDQELIABBEEEMIANB17rAACAFEK4CG2ooAgAhAgsgACACNgIEIABBADoAASAAIAEgAks6AAAMBQsgAEHdACABEDohAQwFCyAAQf0AIAEQOiEBDAQLIAIgBEcNASABQfYBSQshAiAAIAQ2AgQgAEEHOgABIAAgAjoAAAwBCyAAIAI2AhACQAJAAn8CQAJAIAQgBWotAABBMEYEQEEBIQEgAiAEQQFqIgRLDQELIAIgA08NBCACIAVqLQAAQS5HDQRBASEBIAAgAkEBaiIGNgIQQQAgAyAGTQ0CGiAGIQIDQCACIAVqLQAAQTprQf8BcSIEQfUBTQ0CIAMgAkEBaiICRw0ACyADIQIMAQsgACAENgIEIABBBzoAASAAIAMgBEs6AAAMBQsgAiAGRw0BIARB9gFJCyECIAAgBjYCBCAAQQc6AAEgACACOgAADAMLIAAgAjYCEAtBACEBIAIgA08NASACIAVqLQAAQSByQeUARw0BIAMgAkEBaiIESwRAQQFBAiAEIAVqLQAAQStrQf0BcRsgAmohBAsgACAENgIQQQAhAgJAIAMgBEsEQCAEIQICQANAIAIgBWotAABBOmtB/wFxIgFB9QFNDQEgAkEBaiICIANJDQALIAMhAgsgAiAERw0BIAFB9gFJIQILIAAgBDYCBCAAQQc6AAEgACACOgAADAELIAAgAjYCEEEAIQEMAQtBASEBCyAHQRBqJAAgAQuTDAIPfwl7IwBBQGoiDSQAIAIEQCABIAJBBnRqIREgAP0AAhAhFCAA/QACACEVA0AgDSAB/QAAACAT/Q0DAgEABwYFBAsKCQgPDg0MIhf9DJgvikKRRDdxz/vAtaXbten9rgH9CwQAIA0gAf0AABAgE/0NAwIBAAcGBQQLCgkIDw4NDCIY/QxbwlY58RHxWaSCP5LVXhyr/a4B/QsEECANIAH9AAAgIBP9DQMCAQAHBgUECwoJCA8ODQwiFv0MmKoH2AFbgxK+hTEkw30MVf2uAf0LBCAgDSAB/QAAMCAT/Q0DAgEABwYFBAsKCQgPDg0MIhn9DHRdvnL+sd6Apwbcm3Txm8H9rgH9CwQwIAFBQGshASAV/RsDIQkgFf0bAiEKIBX9GwEhCCAV/RsAIQQgFP0bAyEFIBT9GwIhBiAU/RsBIQcgFP0bACEDQQAhEEEQIQsDQAJAIAtBPE0EQCAQQQFqIRAgC0ECdEGAwMEAaiEOQQAhDCAEIQIgFyESIBghFyAWIRggGSEWIAghBCAKIQggCSEKA0AgDCANaiIJ/QAEACETIAkgGCAW/Q0EBQYHCAkKCwwNDg8QERITIBL9rgEgEiAX/Q0EBQYHCAkKCwwNDg8QERITIhJBA/2tASASQQf9rQH9USASQRL9rQH9USASQQ79qwH9USASQRn9qwH9Uf2uASAWIBP9DQgJCgsICQoLDA0ODwwNDg8iEkER/c0BIBJBCv2tAf1RIBJBE/3NAf1R/QwAAAAAAAAAAAAAAAAAAAAAIhn9DQABAgMICQoLHB0eHxwdHh/9rgEiGiAT/Q0AAQIDAAECAwQFBgcEBQYHIhJBEf3NASASQQr9rQH9USASQRP9zQH9USAZ/Q0cHR4fHB0eHwABAgMICQoLIBr9rgEiGSAMIA5q/QACAP2uAf0LBAAgA0EadyADQRV3cyADQQd3cyAFaiAGIAdzIANxIAZzaiAT/RsAaiIFIAQgCHMgAnEgBCAIcXMgAkEedyACQRN3cyACQQp3c2pqIglBHncgCUETd3MgCUEKd3MgCSACIARzcSACIARxc2ogE/0bASAGaiAFIApqIgUgAyAHc3EgB3NqIAVBGncgBUEVd3MgBUEHd3NqIgZqIgpBHncgCkETd3MgCkEKd3MgCiACIAlzcSACIAlxc2ogE/0bAiAHaiAGIAhqIgYgAyAFc3EgA3NqIAZBGncgBkEVd3MgBkEHd3NqIgdqIghBHncgCEETd3MgCEEKd3MgCCAJIApzcSAJIApxc2ogE/0bAyADaiAEIAdqIgcgBSAGc3EgBXNqIAdBGncgB0EVd3MgB0EHd3NqIgNqIQQgAiADaiEDIAxBEGoiDEHAAEYNAiALQTlJIQ8gBCECIBchEiALQQRqIQsgGCEXIBYhGCAZIRYgCCEEIAohCCAJIQogDw0ACwtBAEEEQcAAIAtrQYDCwQAQrwEACyALQQRqIQsgEEEDRw0AC0EAIQ8DQCANIA9qIgJBDGooAgAgA2ogAkEIaigCACAHaiACQQRqKAIAIAZqIAIoAgAgA0EadyADQRV3cyADQQd3cyAFaiAGIAdzIANxIAZzamoiAiAJaiIFIAMgB3NxIAdzaiAFQRp3IAVBFXdzIAVBB3dzaiIJIApqIgYgAyAFc3EgA3NqIAZBGncgBkEVd3MgBkEHd3NqIgsgCGoiByAFIAZzcSAFc2ogB0EadyAHQRV3cyAHQQd3c2oiDiAEaiEDIAggCnMgBHEgCCAKcXMgBEEedyAEQRN3cyAEQQp3c2ogAmoiAkEedyACQRN3cyACQQp3cyACIAQgCHNxIAQgCHFzaiAJaiIMQR53IAxBE3dzIAxBCndzIAwgAiAEc3EgAiAEcXNqIAtqIgtBHncgC0ETd3MgC0EKd3MgCyACIAxzcSACIAxxc2ogDmoiDiEEIAshCCAMIQogAiEJIA9BEGoiD0HAAEcNAAsgACAD/REgB/0cASAG/RwCIAX9HAMgFP2uASIU/QsCECAAIA79ESAI/RwBIAr9HAIgAv0cAyAV/a4BIhX9CwIAIAEgEUcNAAsLIA1BQGskAAvgFAIUfwJ7IwBBEGsiDSQAIAMoAggiBCADKAIARgRAIAMgBEEBQQFBARDsASADKAIIIQQLIAMgBEEBajYCCCADKAIEIARqQfsAOgAAIAJBKGwhEAJAIAJFBEAgDSACNgIIIA1ChICAgMAANwIAQQQhBSANIBBBBGo2AgwMAQsCQAJAAkAgEEEEEIYDIggEQCACIQwDQCAOIBBHBEBBASEJQQEhCgJAIAEoAggiBkUNACABKAIEIQQgBkEBEIYDIgpFDQQgBkUNACAKIAQgBvwKAAALAkAgASgCFCIHRQ0AIAEoAhAhBCAHQQEQhgMiCUUNBSAHRQ0AIAkgBCAH/AoAAAsCQCABKAIgIgVFBEBBASELDAELIAEoAhwhBCAFQQEQhgMiC0UNBiAFRQ0AIAsgBCAF/AoAAAsgCCAOaiIEIAY2AgAgBEEkaiABLQAkOgAAIARBIGogBTYCACAEQRxqIAs2AgAgBEEYaiAFNgIAIARBFGogBzYCACAEQRBqIAk2AgAgBEEMaiAHNgIAIARBCGogBjYCACAEQQRqIAo2AgAgDkEoaiEOIAFBKGohASAMQQFrIgwNAQsLAkAgAkEBRg0AIAJBFU8EQEEAIQQjAEGAIGsiASQAAkACQEHAmgwgAiACQcCaDE8bIgUgAiACQQF2ayIMIAUgDEsbIgVB5wBPBEAgBUEobCEPIAxBs+bMGUsNAkEEIQQgD0EEEIYDIgxFDQIgAUEANgIIIAEgDDYCBCABIAU2AgAgCCACIAwgBSACQcEASSANEDUgARDxAQwBCyAIIAIgAUHmACACQcEASSANEDULIAFBgCBqJAAMAgsgBCAPEIcDAAsjAEEgayILJAAgCEEoaiEEIAggAkEobGohFiAIIQUDQCAEIQwgBUEUaigCACEGIAVBEGooAgAhBCAFQTxqKAIAIRQgBUE4aigCACEOIAtBADsBCCALIA4gFGoiFzYCBCALIA42AgAgC0EAOwEYIAsgBCAGajYCFCALIAQ2AhAgCyALQRBqEHNB/wFxQf8BRgRAIAX9AAJAIRggDP0AAgAhGSAMIAxBKGsiBSkCADcCACAMIAX9AAII/QsCCCAMIAX9AAIY/QsCGCALIBn9CwMQIAsgGP0LAwAgDCEPAkAgBSAIIgFGDQAgDCEBA0AgASEPIAUhASAPQUBqKAIAIgkgD0E8aygCAGohFUEAIRJBACEGIA4hB0EAIQoCQAJAA0AgBiEFAkAgCiIEQf//A3EEQEEAIQoMAQsgByAXRg0CIAcsAAAiBEEATgRAIAdBAWohByAEQf8BcSEEQQAhCgwBCyAHLQABQT9xIQYgBEEfcSEKIARBX00EQCAKQQZ0IAZyIQQgB0ECaiEHQQAhCgwBCyAHLQACQT9xIAZBBnRyIQYCfyAEQXBJBEAgBiAKQQx0ciEEIAdBA2oMAQsgCkESdEGAgPAAcSAHLQADQT9xIAZBBnRyciEEIAdBBGoLIQcgBEH//wNNBEBBACEKDAELIARB/wdxQYC4f3IhCiAEQYCA/AdqQQp2QYCwf3IhBAtBACEGAkAgBUH//wNxBEBBACESDAELIAkgFUYNBSAJLAAAIgVBAE4EQCAJQQFqIQkgBUH/AXEhBQwBCyAJLQABQT9xIREgBUEfcSETIAVBX00EQCATQQZ0IBFyIQUgCUECaiEJDAELIAktAAJBP3EgEUEGdHIhEQJ/IAVBcEkEQCARIBNBDHRyIQUgCUEDagwBCyATQRJ0QYCA8ABxIAktAANBP3EgEUEGdHJyIQUgCUEEagshCSAFQf//A00NACAFQf8HcSEGIAVBgID8B2pBCnZBgLB/ciEFIAZBgLh/ciISIQYLIARB//8DcSIEIAVB//8DcSIFRg0ACyAEIAVPDQMMAQsgEkH//wNxDQAgCSAVRg0CIAksAAAaCyABIAFBKGsiBSkCIDcCICABIAX9AAIQ/QsCECABIAX9AAIA/QsCACAFIAhHDQALIAEhDyAIIQELIAEgC/0AAxD9CwIAIA9BFGsgFDYCACAPQRhrIA42AgAgD0EQayAL/QADAP0LAgALIAwiBUEoaiIEIBZHDQALIAtBIGokAAsgDSACNgIIIA0gCDYCBCANIAg2AgAgDSAIIBBqIg82AgwgCCgCACIGQYCAgIB4RgRAIAhBKGohBQwFCyAIKAIgIQQgCCgCHCEJIAgoAhghBSAIKAIQIQwgCCgCDCEOIAgoAgQhCwJAAkAgCCgCCCIBIAMoAgAiByADKAIIIgprTQRAIAENAQwCCyADIAogAUEBQQEQ7AEgAygCCCEKCyABBEAgAygCBCAKaiALIAH8CgAACyADKAIAIQcLIAMgASAKaiIBNgIIIAEgB0YEQCADIAdBAUEBQQEQ7AEgAygCCCEBCyADKAIEIAFqQTo6AAAgAyABQQFqIgE2AggCQAJAIAMoAgAgAWsgBE8EQCAEDQEMAgsgAyABIARBAUEBEOwBIAMoAgghAQsgBEUNACADKAIEIAFqIAkgBPwKAAALIAMgASAEajYCCCAGBEAgCyAGEJ4CCyAOBEAgDCAOEJ4CCyAFBEAgCSAFEJ4CCyACQQFGBEAgDyEFDAULIAhB0ABqIQEDQCABIgVBKGsiBCgCACIOQYCAgIB4Rg0FIARBIGooAgAhASAEQRxqKAIAIQwgBEEYaigCACEJIARBEGooAgAhECAEQQxqKAIAIQsgBEEIaigCACEGIARBBGooAgAhCCADKAIIIgcgAygCAEYEQCADIAdBAUEBQQEQ7AEgAygCCCEHCyADKAIEIAdqQSw6AAAgAyAHQQFqIgc2AggCQAJAIAMoAgAiCiAHayAGSQRAIAMgByAGQQFBARDsASADKAIIIQcMAQsgBkUNAQsgBgRAIAMoAgQgB2ogCCAG/AoAAAsgAygCACEKCyADIAYgB2oiBjYCCCAGIApGBEAgAyAKQQFBAUEBEOwBIAMoAgghBgsgAygCBCAGakE6OgAAIAMgBkEBaiIGNgIIAkACQCADKAIAIAZrIAFJBEAgAyAGIAFBAUEBEOwBIAMoAgghBgwBCyABRQ0BCyABRQ0AIAMoAgQgBmogDCAB/AoAAAsgAyABIAZqNgIIIA4EQCAIIA4QngILIAsEQCAQIAsQngILIAkEQCAMIAkQngILIAVBKGohASAPIARBKGpHDQALDAQLQQQgEBCHAwALQQEgBhCHAwALQQEgBxCHAwALQQEgBRCHAwALIA0gBTYCBCANKAIMIgIgDSgCBCIBa0EobiEFIAEgAkcEQANAIAEoAgAiAgRAIAFBBGooAgAgAhCeAgsgAUEMaigCACICBEAgAUEQaigCACACEJ4CCyABQRhqKAIAIgIEQCABQRxqKAIAIAIQngILIAFBKGohASAFQQFrIgUNAAsLIA0oAggiAQRAIA0oAgAgAUEobBCeAgsgAygCCCIEIAMoAgBGBEAgAyAEQQFBAUEBEOwBIAMoAgghBAsgAEEEOgAAIAMgBEEBajYCCCADKAIEIARqQf0AOgAAIA1BEGokAAv3DAMLfwN+AXwjAEHQAGsiBCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgASgCACIHQf3///8HaiIFQQAgBSAHTRtBAWsOBgYBAgMEBQALQYCAgIB4IQYgASgCNCEOIAEoAjAhCyABKAIkIQggASgCDCEFIAEoAgQhDCABKQIQIQ8gASkCKCEQQYCAgIB4IQlBASENAkACQAJAAkACQEECIAEoAhgiCkGAgICAeHMgCkEAThtBAWsOAwIAAgELIAEpAhwhESAKIQkLQQAhDSARpyEBAkBBAiAIQYCAgIB4cyAIQQBOG0EBaw4DAAIAAwsgCUGAgICAeHJBgICAgHhGDQAgASAJEJ4CCyAHQQBKBEAgDCAHEJ4CCyAFQQBKBEAgD6cgBRCeAgsgDUUNDiAIQQBMDQ4gEKcgCBCeAgwOCyAIIQYLIBCnIQ1BgICAgHghCAJAAkACQEECIAVBgICAgHhzIAVBAE4bQQFrDgMAAQACCyAGQYCAgIB4ckGAgICAeEcEQCANIAYQngILIAlBgICAgHhyQYCAgIB4RwRAIAEgCRCeAgsgB0EATA0OIAwgBxCeAgwOCyAFIQgLIA+nIQpBDiEFAkACQAJAAkBBAiAHQYCAgIB4cyAHQQBOGw4CAQAMC0ECIAtBgICAgHhzIAtBAE4bDgICAQsLQQ5BCEEOIA5BAXEbIAtBgYCAgHhHGyEFDAoLIA5BAXENCQsgB0EASgRAIAwgBxCeAgsgC0EASgRAIA4gCxCeAgsCQAJ/AkACQAJAAkAgCEGAgICAeEcEQCAPQiCIp0EFaw4DAQIEEAsgAkUNAiAMQQFxRQ0CQQwhBQwFCyAKKAAAQejqtYsGcyAKQQRqLQAAQe4Ac3INDkGAgICAeCEBAkAgBkGAgICAeEYNACAQQiCIIg9CAFIEQCAPpyEHIAYhAQwBCyAGRQ0AIA0gBhCeAgsgBCADOQM4IAQgCTYCHCAEIAc2AjAgBCANNgIsIAQgATYCKCAMQX9zQQFxIQUgEb8hEgwMCyAKKAAAQfDescsGcyAKQQRqLwAAQePyAXNyDQ0gAkUNAEEMIAxBAXENAhoLIAQgETcCSCAEIAk2AkQgBCAQNwIEIAQgBjYCACAEQRhqIQYgDEEBcSEHIARBxABqIQlBACEFQYCAgIB4IQECQCAEKAIAIgJBgICAgHhGDQAgBCgCBCEFIAQoAggEQCACIQEMAQsgAkUNACAFIAIQngILIAYgCSgCCDYCDCAGIAkpAgA3AgQgBiADOQMQIAZBAkEDIAcbOgAAIAFBgICAgHhyQYCAgIB4RwRAIAUgARCeAgsgBCsDICESIAQtABghBQwKCyAKKAAAQfTStasGcyAKQQNqKAAAQeXe1aMHc3INCyAMQQFxDQsgBEEBOgAZQQQLIQUgBCAEKAAcNgBHIAQgBCgAGTYCRCAIQYCAgIB4ckGAgICAeEYNACAKIAgQngILIAZBgICAgHhyQYCAgIB4RwRAIA0gBhCeAgsgCUGAgICAeHJBgICAgHhHBEAgASAJEJ4CCyAEQQo6ABggBCADOQMgIAMhEgwLCyAAIAM5AxAgAEEGOgAAIAAgASgCDDYCDCAAIAEpAgQ3AgQMDQsgAEEHOgAADAQLIABBCToAAAwDCyAAQQs6AAAMAgsgAEENOgAADAELIAEtAARFBEAgACADOQMIIABBBDsBAAwJCyAAQQU6AAALIAAgAzkDCAwHCyAEIAQoABw2AEcgBCAEKAAZNgJEIAQgBCkDKDcDACAEIAT9AAMw/QsDCCAIQYCAgIB4ckGAgICAeEYNAiAKIAgQngIMAgsgB0EASgRAIAwgBxCeAgsgC0EATA0AIA4gCxCeAgsgCEGAgICAeHJBgICAgHhHBEAgCiAIEJ4CCyAGQYCAgIB4ckGAgICAeEcEQCANIAYQngILIAlBgICAgHhyQYCAgIB4RwRAIAEgCRCeAgsgAyESCyAEQQo6ABggBCADOQMgIAVB/wFxQQ5GDQILIAAgBToAACAAIAQoAkQ2AAEgACAEKABHNgAEIAAgEjkDCCAAIAQpAwA3AxAgACAE/QADCP0LAxggBEEYahDmAQwCCyALQQBKBEAgDiALEJ4CCyAEQQo6ABggBCADOQMgCyAAIAQpAzg3AyAgACAE/QADKP0LAxAgACAE/QADGP0LAwALIARB0ABqJAALmgwDC38FewJ+An4CQAJAAkBBACACIAIgASgCJCIDIAEoAhgiCmsiBUEAIAMgBU8bSyIFGyIGRQ0AQQFBASABKAIgIApqIAUbIAMgCkkbIgQgBmohCAJAIAZBD00EQCAIIQIDQCACIARNDQMgAkEBayICLQAAQQpHDQALDAELIAhBEGv9AAAA/QwKCgoKCgoKCgoKCgoKCgoKIg79I/1kIgIEQCAGIAJnQR9zakEQayELIAEpAwghEwwDCyAGIAhBD3EiA2shAgJAIAZBwABJDQAgAkHAAEkNACAGIANrQUBrIQMCQANAIAMgBGoiAkHwAGv9AAQAIA79IyIPIAJBgAFr/QAEACAO/SMiEP1QIAJB4ABr/QAEACAO/SMiEf1QIAJB0ABr/QAEACAO/SMiEv1Q/WRFBEAgA0FAaiIDQYABTw0BDAILCwJAIBL9ZCICRQRAIBH9ZCICDQEgD/1kIgJFBEAgBCAQ/WRnayADakHhAGshAgwFCyAEIAJnQR9zaiADakHwAGshAgwECyAEIAJnQR9zaiADakHQAGshAgwDCyAEIAJnQR9zaiADakHgAGshAgwCCyADQUBqIQILA0AgAkEPTARAIAJBAEwNAyAE/QAAACAO/SP9ZCICRQ0DIAQgAmdrQR9qIQIMAgsgAkEQayICIARq/QAAACAO/SP9ZCIDRQ0ACyAEIANnQR9zaiACaiECCyACIARrIQsgASkDCCETIAZBD0sNAUEAIQMCQCAGQQRJBEAgBCECDAELIAQgBkEMcSIFaiEC/QwAAAAAAAAAAAAAAAAAAAAAIQ4gBSEDA0AgDiAE/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhDiAEQQRqIQQgA0EEayIDDQALIA4gDiAO/Q0ICQoLDA0ODwABAgMAAQID/a4BIg4gDiAO/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQMgBSAGRg0DCwNAIAMgAi0AAEEKRmohAyACQQFqIgIgCEcNAAsMAgsgASkDECEUIAEpAwgMAgsgBEEQIARBD3FrIg1qIQJBACEDIAQhBQJAIARBcHFBEGoiByAEQQFqIgkgByAJSxsgBGsiCUEETwRAIAQgCUF8cSIMaiEF/QwAAAAAAAAAAAAAAAAAAAAAIQ4gBCEDIAwhBwNAIA4gA/1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIQ4gA0EEaiEDIAdBBGsiBw0ACyAOIA4gDv0NCAkKCwwNDg8AAQIDAAECA/2uASIOIA4gDv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEDIAkgDEYNAQsDQCADIAUtAABBCkZqIQMgBUEBaiIFIAJJDQALCwJAIAZBwABJDQAgDSAGQUBqSg0AIAhBQGohBQNAIAL9AAQA/QwKCgoKCgoKCgoKCgoKCgoKIg79I/1kaSADaiACQRBq/QAEACAO/SP9ZGlqIAJBIGr9AAQAIA79I/1kaWogAkEwav0ABAAgDv0j/WRpaiEDIAJBQGsiAiAFTQ0ACwsgCEEQayIFIAJPBEADQCAC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIANqIQMgAkEQaiICIAVNDQALC0EAIQcCQCACIAhPDQACQCAEIAZqIAJrIgZBBEkEQCACIQUMAQsgAiAGQXxxIglqIQX9DAAAAAAAAAAAAAAAAAAAAAAhDiAJIQQDQCAOIAL9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASEOIAJBBGohAiAEQQRrIgQNAAsgDiAOIA79DQgJCgsMDQ4PAAECAwABAgP9rgEiDiAOIA79DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhByAGIAlGDQELA0AgByAFLQAAQQpGaiEHIAVBAWoiBSAIRw0ACwsgAyAHaiEDCyABKQMAIAqtIAutfHxCAXwhFCATIAOtfAshEyAAIBQ3AwggACATNwMAC5cJAgZ/An4CQAJAAkACQAJAIAFBCE8EQCABQQdxIgJFDQUgACgCoAEiBUEpTw0BIAVFBEAgAEEANgKgAQwGCyAFQQJ0IgdBBGsiA0ECdkEBaiIEQQNxIQYgAkECdCgC/PlBIAJ2rSEJIAAhAgJAIANBDE8EQCAEQfz///8HcSEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACACQQhqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAJBDGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgCEIgiCEIIAJBEGohAiADQQRrIgMNAAsgBkUNAQsgBkECdCEDA0AgAiACNQIAIAl+IAh8Igg+AgAgAkEEaiECIAhCIIghCCADQQRrIgMNAAsLIAAgCEIAUgR/IAVBKEYNAyAAIAdqIAg+AgAgBUEBagUgBQs2AqABDAULIAAoAqABIgRBKU8NAiAERQRAIABBADYCoAEPCyABQQJ0NQL8+UEhCSAEQQJ0IgZBBGsiA0ECdkEBaiIBQQNxIQUgACECAkAgA0EMTwRAIAFB/P///wdxIQMDQCACIAI1AgAgCX4gCHwiCD4CACACQQRqIgEgATUCACAJfiAIQiCIfCIIPgIAIAJBCGoiASABNQIAIAl+IAhCIIh8Igg+AgAgAkEMaiIBIAE1AgAgCX4gCEIgiHwiCD4CACAIQiCIIQggAkEQaiECIANBBGsiAw0ACyAFRQ0BCyAFQQJ0IQMDQCACIAI1AgAgCX4gCHwiCD4CACACQQRqIQIgCEIgiCEIIANBBGsiAw0ACwsgACAIQgBSBH8gBEEoRg0EIAAgBmogCD4CACAEQQFqBSAECzYCoAEPC0EAIAVBKEHs1MEAEK8BAAtBKEEoQezUwQAQrQIAC0EAIARBKEHs1MEAEK8BAAtBKEEoQezUwQAQrQIACwJAAkAgAUEIcQRAIAAoAqABIgVBKU8NAQJAIAVFBEBBACEFDAELIAVBAnQiB0EEayIDQQJ2QQFqIgRBA3EhBkIAIQkgACECAkAgA0EMTwRAIARB/P///wdxIQMDQCACIAI1AgBC4esXfiAJfCIJPgIAIAJBBGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACACQQhqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgAkEMaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAlCIIghCSACQRBqIQIgA0EEayIDDQALIAZFDQELIAZBAnQhAwNAIAIgAjUCAELh6xd+IAl8Igk+AgAgAkEEaiECIAlCIIghCSADQQRrIgMNAAsLIAlQDQAgBUEoRg0DIAAgB2ogCT4CACAFQQFqIQULIAAgBTYCoAELIAFBEHEEQCAAQaT6wQBBAhBlCyABQSBxBEAgAEGs+sEAQQMQZQsgAUHAAHEEQCAAQbj6wQBBBRBlCyABQYABcQRAIABBzPrBAEEKEGULIAFBgAJxBEAgAEH0+sEAQRMQZQsgACABEHwaDwtBACAFQShB7NTBABCvAQALQShBKEHs1MEAEK0CAAvSCgIOfwJ+IwBBMGsiAiQAIAIgATYCAAJAIAIQtANFBEAgAiACQS9qQaCWwQAQmgEhAyAAQgI3AwAgACADNgIIIAFBhAhJDQEgARCSAgwBC0G0pcAAIQsgAkG0pcAANgIQIAIgATYCFCACQQA2AgQgAkEUaiEMQZSlwAAhAUICIRBBAyEHQYCAgIB4IQRBgYCAgHghBgJAAkACQAJAA0AgAyEIAkACfwJAA0AgAiABQQhqIgM2AgwgAiABKAIAIAFBBGoiDSgCABB5Igk2AiggAiAMIAJBKGoQsAMiBTYCGAJAIAJBGGoQtwMEQCACQShqIAwQnQNFDQELAkAgAigCBEUNACACKAIIIgNBhAhJDQAgAxCSAgsgAiAFNgIIIAJBATYCBCABKAIAIQECQAJAAkACQCANKAIAQQZrDgMBBgAGCyABKQAAQuXwpaO36Juy5QBSDQFBAAwGCyABKAAAQe/q0YMHcyABQQRqIgMvAABB9egBc3INAUEBDAULIAEpAABC9NK1q8bs07r0AFINA0ECDAQLIAEoAABB89Kd8wZzIAMvAABB4dgBc3INAkEDDAMLIAVBhAhPBEAgBRCSAgsgCUGECE8EQCAJEJICCyALIAMiAUcNAAsgCCEDDAILQQQLIQEgCUGECE8EQCAJEJICCwJAAkACQAJAAkACQAJAIAEOBAECAwQACyACQQA2AgQgBUGECEkNBCAFEJICDAQLIBBCAlIEQEH4pMAAQQgQtQIhAyAEIQEMCAsgAkEYaiACQQRqEJwBIAIpAxgiEEICUQRAIAIoAiAhAyAEIQEMCAsgAikDICERDAMLIARBgICAgHhHBEBBgKXAAEEGELUCIQMgBCEBDAcLIAJBADYCBCACIAU2AiggAkEYaiACQShqELACAn8gAigCGCIEQYCAgIB4RwRAIAIoAiAhDiACKAIcDAELIAJBKGogAkEvakHQl8EAEJoBCyEDIAVBhAhPBEAgBRCSAgtBgICAgHghASAEQYCAgIB4Rw0DDAYLIAdBA0cEQEGGpcAAQQgQtQIhAyAEIQEMBgsgAkEANgIEIAIgBTYCKCACQShqEL4CRQRAIAIgBTYCGCACQRhqEIUDQf8BcSIHQQJGBEAgAkEYaiACQS9qQfCUwQAQmgEhAwsgBUGECE8EQCAFEJICCyAHQQJHDQIgBCEBDAYLQQIhByAFQYQISQ0BIAUQkgIMAQsgBkGBgICAeEcEQEGOpcAAQQYQtQIhASAAQgI3AwAgACABNgIIIAZBgICAgHhyQYCAgIB4Rg0HDAYLIAJBGGogAkEEahDUASACKAIcIQogAigCGCIGQYGAgIB4RgRAIABCAjcDACAAIAo2AggMBwsgAigCICEPCyAIIQMLIAIoAgwiASACKAIQIgtHDQELCyADIQhBgICAgHghASAEQYCAgIB4RwRAIAAgDjYCGCAAIAM2AhQgACAENgIQIAAgETcDCCAAQYCAgIB4IAYgBkGBgICAeEYbNgIcIAAgEEIAIBBCAlIbNwMAIABBAiAHIAdBA0YbOgAoIAAgCq0gD61CIIaENwMgIAIoAhQiAUGECE8EQCABEJICCyACKAIERQ0FIAIoAggiAUGECEkNBQwEC0GApcAAQQYQtgIhAwsgAEICNwMAIAAgAzYCCCAGQYKAgIB4SARAIAEhBAwCCyABIQQgBkUNAQsgCiAGEJ4CCyAEQYCAgIB4ckGAgICAeEcEQCAIIAQQngILIAIoAhQiAUGECE8EQCABEJICCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARCSAgsgAkEwaiQAC6ALAhB/AX4jAEHQAGsiAiQAIAIgATYCCAJAAkAgAkEIahC0A0UEQCACQQhqIAJBzwBqQZCVwQAQmgEhAyAAQYCAgIB4NgIAIAAgAzYCBCABQYQITw0BDAILIAJB1KfAADYCGCACIAE2AhwgAkEANgIMIAJBHGohDUECIQpBgICAgHghBkGAgICAeCEJAkACQAJAAkACQANAIAQhByADQQhqIQMCQAJ/AkADQCACIANBvKfAAGo2AhQgAiADQbSnwABqKAIAIgggA0G4p8AAaigCACIOEHkiBTYCKCACIA0gAkEoahCwAyIENgI4AkAgAkE4ahC3AwRAIAJBKGogDRCdA0UNAQsgAiAENgIQIAJBATYCDAJAAkACQCAOQQRrDgcABQUBBQUCBQsgCCgAAEHuwrWrBkcNBEEADAULIAgoAABB49616wZzIAhBA2ooAABB7cK5owZzcg0DQQEMBAsgCCkAAELl8MGrtozdovgAhSAIQQhqMwAAQunoAYWEQgBSDQJBAgwDCyAEQYQITwRAIAQQkgILIAVBhAhPBEAgBRCSAgsgA0EIaiIDQSBHDQALIAchBAwCC0EDCyEIIAVBhAhPBEAgBRCSAgsCQAJAAkACQAJAAkAgCEEBaw4DAgMAAQsgAkEANgIMIARBhAhJDQQgBBCSAgwECyAGQYCAgIB4RwRAQQEhA0HapsAAQQQQtQIhBQwICyACQQA2AgwgAiAENgIoIAJBOGogAkEoahCwAgJ/IAIoAjgiBkGAgICAeEcEQCACKAJAIQ8gAigCPAwBCyACQShqIAJBzwBqQdCXwQAQmgELIQUgBEGECE8EQCAEEJICCyAGQYCAgIB4Rg0CIAUhCwwDCyAJQYCAgIB4RwRAQd6mwABBBxC1AiEDIABBgICAgHg2AgAgACADNgIEQQEhAyAJRQ0JDAgLIAJBADYCDCACIAQ2AiggAkE4aiACQShqELACAn8gAigCOCIJQYCAgIB4RwRAIAIoAkAhECACKAI8DAELIAJBKGogAkHPAGpB0JfBABCaAQshDCAEQYQITwRAIAQQkgILIAlBgICAgHhHDQIgAEGAgICAeDYCACAAIAw2AgRBACEDDAgLIApBAkcEQEEBIQNBr6fAAEEKELUCIQUMBgsgAkEANgIMIAIgBDYCICACQSBqEL4CRQRAIAIgBDYCJCACQShqIAJBJGoQ+QICfwJAIAIpAyhCAVEEQCACKQMwIhJCAFkNAQsgAkEkaiACQc8AakGok8EAEJoBIQVBAQwBCyASQv8BWARAIBKnIRFBAAwBCyACQQE6ADggAiASNwNAIwBBIGsiByQAIAdBqJPBADYCDCAHIAJBzwBqNgIIIAcgB0EIaq1CgICAgPAAhDcDGCAHIAJBOGqtQoCAgICAAYQ3AxBB3IbAACAHQRBqEO4BIQUgB0EgaiQAQQELIQggBEGECE8EQCAEEJICC0EBIQogCEUNAkEAIQMMBgtBACEKIARBhAhJDQEgBBCSAgwBC0EAIQMMAwsgA0EYRw0BCwsCQCAGQYCAgIB4RwRAIAlBgICAgHhGDQEgACAROgAZIAAgEDYCFCAAIAw2AhAgACAJNgIMIAAgDzYCCCAAIAs2AgQgACAGNgIAIAAgCkEBcToAGCABQYQITw0HDAgLQQAhA0HapsAAQQQQtgIhBQwBC0HepsAAQQcQtgIhAyAAQYCAgIB4NgIAIAAgAzYCBEEAIQMgBkUNBCALIAYQngIMBAtBgICAgHghBgsgAEGAgICAeDYCACAAIAU2AgQgCUGAgICAeHJBgICAgHhGDQELIAwgCRCeAgsgBkGAgICAeHJBgICAgHhGDQAgCyAGEJ4CCyABQYQITwRAIAEQkgILIANFDQEgBCEBIARBhAhJDQELIAEQkgILIAJB0ABqJAALtgoBD38jAEFAaiICJAAgAiABNgIIAkACQCACQQhqELQDRQRAIAJBCGogAkE/akGAl8EAEJoBIQMgAEGAgICAeDYCACAAIAM2AgQgAUGECE8NAQwCCyACQfikwAA2AhggAiABNgIcIAJBADYCDCACQYCAgIB4NgIgIAJBHGohCEEDIQtBAiEJQYCAgIB4IQYCQAJAAkACfwJAA0AgBSEOIANBCGohAwJAAn8CQANAIAIgA0HgpMAAajYCFCACIANB2KTAAGooAgAiDCADQdykwABqKAIAIg0QeSIENgI4IAIgCCACQThqELADIgU2AiwCQCACQSxqELcDBEAgAkE4aiAIEJ0DRQ0BCyACIAU2AhAgAkEBNgIMAkACQCANQQRrDgQBBAQABAtBACAMKAAAQfDqyYMHcyAMQQNqIg0oAABB8N7NqwZzckUNBBogDCgAAEHyys2rB3MgDSgAAEH12NGbB3NyDQNBAQwECyAMKAAAQfDCzZsHRw0CQQIMAwsgBUGECE8EQCAFEJICCyAEQYQITwRAIAQQkgILIANBCGoiA0EgRw0ACyAOIQUMAgtBAwshDCAEQYQITwRAIAQQkgILAkACQAJAAkACQAJAAkAgDEEBaw4DAgMAAQsgAkEANgIMIAVBhAhJDQUgBRCSAgwFCyALQQNHBEAgAiAKNgIoIAIgBzYCJCACIAY2AiBBzqTAAEEHELUCIQRBAQwJCyACQQA2AgwgAkHQ5sAAQQMgBRDEASACKAIEIQQgAigCAEEBcQ0CIARBA08EQCACIAo2AiggAiAHNgIkIAIgBjYCIEEMQQEQhgMiCEUNBCAIQfydwQAoAAA2AAggCEH0ncEAKQAANwAAIAhBDBCPAyEEIAhBDBCeAkEADAkLIAQtAP+6QCELDAQLIAZBgICAgHhHBEAgAiAKNgIoIAIgBzYCJCACIAY2AiBB1aTAAEEHELUCIQMgAEGAgICAeDYCACAAIAM2AgRBASEDDAoLIAJBADYCDCACQSxqIAUQYCACKAIwIQcgAigCLCIGQYCAgIB4RgRAIABBgICAgHg2AgAgACAHNgIEQQAhAwwLCyACKAI0IQoMAwsgCUH/AXFBAkcEQCACIAo2AiggAiAHNgIkIAIgBjYCIEHcpMAAQQQQtQIhBEEBDAcLIAJBADYCDCACIAU2AiwgAkEsahCFA0H/AXEiCUECRyIERQRAIAJBLGogAkE/akHwlMEAEJoBIQ8gECEJCyAFQYQITwRAIAUQkgILIAQEQCAJIRAMAwsgAiAKNgIoIAIgBzYCJCACIAY2AiAgDyEEQQAMBgsgAiAKNgIoIAIgBzYCJCACIAY2AiAMBAtBAUEMEIcDAAsgA0EYRw0BCwsgAiAKNgIoIAIgBzYCJCACIAY2AiAgC0EDRgRAIAJBLGoQ6gEgAi0ALEEBRgRAIAIoAjAhBAwCCyACLQAtIQsLIAZBgICAgHhGDQIgCUH/AXFBAkcEQCAAIAIoAig2AgggACACKQIgNwIAIAAgCzoADSAAIAk6AAwgAUGECE8NBgwHC0HcpMAAQQQQtgIhAyAAQYCAgIB4NgIAIAAgAzYCBCACQSBqEN0BQQAhAwwEC0EACyEDIABBgICAgHg2AgAgACAENgIEIAZBgICAgHhHDQEMAgtB1aTAAEEHELYCIQMgAEGAgICAeDYCACAAIAM2AgRBACEDDAELIAJBIGoQ3QELIAFBhAhPBEAgARCSAgsgA0UNASAFIQEgBUGECEkNAQsgARCSAgsgAkFAayQAC7kJAwN8BH4LfwJAIAAoAgQiFyABQf8BcSIOTQ0AIAApAxAiCyABrYhCAYNQDQAgACgCACETAkACQCABQf8BcUHAAE8EQCABQQFqIRQgAEEYaiEVIAIgA0EEdGohFiAGKAIQIQYMAQsgAUEBaiEUIABBGGohFSACIANBBHRqIRYgBigCECEGIAAgDkECdGooApgIIgFFDQAgASADTw0CIAIgAUEEdGohAgwBCyADRQ0BCyATIA5BMGxqIhgpAwAgAikDACIMQgSIIgqIQgGDUA0AIAJBEGohDwJAIAqnQf8BcSIBIBdPDQAgAisDCCEIIBMgAUEwbGohA0EKIQ5BASEQAkAgDKdBD3EiEkELSw0AIBItAM7yQCEOIBJBA0cNACADLQAYQQpHDQBBACEQIAi9Qv///////////wCDQv/////////3/wBWDQAgCJ0hBwJAAkACQAJAIAMtABlBAWsOAwIBAAMLIAcgCGINAyAImUT///////8/Q2UhEAwDCyAHIAhiDQIgCEQAAAAAAOBvQGUgCEQAAAAAAAAAAGZxIRAMAgsgByAIYg0BIAhEAAAAAAAAAABmIRAMAQsgCEQAAAAAAAAAAGYhEAsgAUE/Sw0AIBUgAUEEdGoiASAIOQMIIAEgDDcDACAAIAsgAykDACIMQgEgCoYiCoRCf4WDIgs3AxAgACAAKQMIIAxCf4WDIAqENwMIIAMvASQgDnZBAXFFIBBBAXNyDQAgACAKIAuEIgs3AxALAn8CQCAPIBZGBEBBACEBIA8hA0EAIQ4MAQsgAkEgaiEDIBgpAwAgAikDEEIEiCIKiEIBg1AEQEEBIQ5BACEBDAELQQAhDiAPIQFBACAUQf8BcSAKp0H/AXFHDQEaCyAEQQA2AgwgBSAAIAQgBhECAEEBCyEPIAFFDQADQAJAIAErAwAiCL0iCkIEiCIMp0H/AXEiAiAXTw0AIAErAwghByATIAJBMGxqIQFBCiESQQEhEQJAIAqnQQ9xIhBBC0sNACAQLQDO8kAhEiAQQQNHDQAgAS0AGEEKRw0AQQAhESAHvUL///////////8Ag0L/////////9/8AVg0AIAedIQkCQAJAAkACQCABLQAZQQFrDgMBAgMACyAHRAAAAAAAAAAAZiERDAMLIAcgCWINAiAHRAAAAAAAAAAAZiERDAILIAcgCWINASAHRAAAAAAA4G9AZSAHRAAAAAAAAAAAZnEhEQwBCyAHIAliDQAgB5lE////////P0NlIRELIAJBP0sNACAVIAJBBHRqIgIgBzkDCCACIAg5AwAgACALIAEpAwAiDUIBIAyGIgqEQn+FgyILNwMQIAAgACkDCCANQn+FgyAKhDcDCCARRSABLwEkIBJ2QQFxRXINACAAIAogC4QiCzcDEAsCQAJAIA5BAXEEQEEAIQEgAyECQQEhDgwBCyADIBZGBEBBACEBIAMhAkEAIQ4MAQsgA0EQaiECIBgpAwAgAykDAEIEiCIKiEIBg1AEQEEAIQFBASEODAELQQAhDiADIQEgFEH/AXEgCqdB/wFxRg0ADAELIAQgDzYCDCAFIAAgBCAGEQIAIA9BAWohDwsgAiEDIAENAAsLIA8L9QgCGX8BfiMAQSBrIgMkAAJAAn4CQAJAAkAgASgCBCICRQ0AIAEgAkEBazYCBCABKAIAIgUoAggiAQRAIAUoAgwiCSABRwRAIAUoAgQhBCAFKAIAIQsgBSgCGCEGIAUoAhQhBwNAIAUgAUEYaiICNgIIIANBEGogByAGIAEQngEgAygCECIBBEAgAzUCFCEbIAsgBCADKAIYIg4QOQ0GCyAJIAIiAUcNAAsLIAVBADYCCAsgBSgCHCIKRQ0AIAogBSgCICIVRg0AIAUoAgQhFiAFKAIAIRcgBSgCLCERIAUoAighEgNAIAUgCkEYaiIYNgIcIAooAgghEyAKKAIEIQ1BACEMAkACQAJAAkAgEQ4CAgEACyANIBNqIRQgESEPA0AgEiAPQQF2IhkgDCIaaiIMQRhsaiIBQQRqKAIAIgcgAUEIaigCAGohDkEAIQtBACEJIA0hBEEAIQYCQAJAAkADQCAJIQFBACEJAkAgBiICQf//A3EEQEEAIQYMAQsgByAORg0DIAcsAAAiAkEATgRAIAdBAWohByACQf8BcSECQQAhBgwBCyAHLQABQT9xIQYgAkEfcSEIIAJBX00EQCAIQQZ0IAZyIQIgB0ECaiEHQQAhBgwBCyAHLQACQT9xIAZBBnRyIQYCfyACQXBJBEAgBiAIQQx0ciECIAdBA2oMAQsgCEESdEGAgPAAcSAHLQADQT9xIAZBBnRyciECIAdBBGoLIQcgAkH//wNNBEBBACEGDAELIAJB/wdxQYC4f3IhBiACQYCA/AdqQQp2QYCwf3IhAgsCQCABQf//A3EEQEEAIQsMAQsgBCAURg0CIAQsAAAiAUEATgRAIARBAWohBCABQf8BcSEBDAELIAQtAAFBP3EhCCABQR9xIRAgAUFfTQRAIBBBBnQgCHIhASAEQQJqIQQMAQsgBC0AAkE/cSAIQQZ0ciEIAn8gAUFwSQRAIAggEEEMdHIhASAEQQNqDAELIBBBEnRBgIDwAHEgBC0AA0E/cSAIQQZ0cnIhASAEQQRqCyEEIAFB//8DTQ0AIAFB/wdxIQkgAUGAgPwHakEKdkGAsH9yIQEgCUGAuH9yIgshCQsgAkH//wNxIgIgAUH//wNxIgFGDQALIAEgAk8NAgsgGiEMDAELIAtB//8DcQ0AIAQgFEYNACAELAAAQQBODQALIA8gGWsiD0EBSw0ACwsgEiAMQRhsaiIBQQhqKAIAIQIgAUEEaigCACEBIANBADsBCCADIAEgAmo2AgQgAyABNgIAIANBADsBGCADIA02AhAgAyANIBNqNgIUIAMgA0EQahBzQf8BcUUNAQsgFyAWIAoQOQ0DCyAYIgogFUcNAAsLIABBgICAgHg2AgAMAwtBwLrAACEBIAqtQiCGQgWEDAELIA6tQiCGIBuECyEbIAMgATYCACADIBs+AgQgAyAbQiCIPgIMIAMgA0EMaq1CgICAgBCENwMYIAMgA61CgICAgCCENwMQIABB5onAACADQRBqEJsBCyADQSBqJAALogoCC38BeyMAQRBrIggkACAEQgA3AzAgBEIANwMYIARCADcDAAJAIAEoAhAiBiABKAIMSQRAIAEoAgggBmotAAAiBkEgSw0BCyABEKYCIQYLAn8CQAJAIAZB/wFxQfsARgRAIANFBEAgACABIARBACAFEC4MBAsgBUGAAUsNAiABIAEoAhBBAWoiBjYCEAJAIAEoAgwgBksEQCABKAIIIAZqLQAAIgdBIEsNAQsgARCmAiEHIAEoAhAhBgsgASAGIAdB/wFxQf0ARiIHajYCECAHRQ0BQQAMAwsgASAFEEQMAgsgA0EBayEOIAJBDGohDyAFQQFqIQwDQAJAIAEoAhAiCSABKAIMIgVJBEAgASgCCCIKIAlqLQAAQSJGDQELIAEgCTYCBCABQQE6AAEgASAFIAlLOgAAQQEMAwtBACELIAlBAWoiECEGA0BBASAGIApqIAUgBkkbIQcCfyAFIAZrIgNBACADIAVNGyIDQQ9NBEAgCCAHIAMQYSAI/QAEACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIR/QwiIiIiIiIiIiIiIiIiIiIi/SMgEf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgEf0MICAgICAgICAgICAgICAgIP0m/VD9ZAshAyAGQRBqIQYgA0UNAAJAIANoIgcgBmoiA0EQayINIAVPDQACQCAHIApqIAZqIgZBEGstAAAiB0HcAEcEQCAHQSJGDQEMAgsgA0EPayAFTw0BAkACQCAGQQ9rLQAAIgZBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAGQSJHDQILIANBDmshBkEBIQsMAgsgASADQQ9rIgc2AhACQCAFIAdLBEAgBkEPay0AACIGQSBLDQELIAEQpgIhBgsgASgCECEFAkACQCAGQf8BcUE6RgRAIAMgCWtBEWtBACAJIA1JIgMbIQYgCiAQakEBIAMbIQMgASAFQQFqNgIQQYCAgIB4IQUgCwRAIAggAyAGEGIgCCgCCCEGIAgoAgAhBSAIKAIEIQMLIAIoAgggBkcEQCAFQYCAgIB4ckGAgICAeEYNAiADIAUQngIMAgsgAyACKAIEIAYQrgIhBiAFQYCAgIB4ckGAgICAeEcEQCADIAUQngILIAYNASAAIAEgDyAOIAQgDBBPRQ0CQQEMBwsgASAFNgIEIAFBAjoAASABIAUgASgCDEk6AABBAQwGCyABIAwQREUNAEEBDAULAkAgASgCECIGIAEoAgxJBEAgASgCCCAGai0AACIFQSBLDQELIAEQpgIhBSABKAIQIQYLIAEgBkEBaiIDNgIQAkACQAJAIAVB/wFxIgVBLEcEQCAFQf0ARw0BQQAMCAsgAyABKAIMTw0BIAEoAgggA2otAAAiBkEhSQ0BDAILIAEgBjYCBCABQQM6AAEgASAGIAEoAgxJOgAAQQEMBgsgARCmAiEGCyAGQf8BcUH9AEcNAiABQQQ6AAEgASABKAIQIgY2AgQgASAGIAEoAgxJOgAAQQEMBAtBASABIA0QwgENAxogA0EKayEGIAEoAgwhBSABKAIIIQpBASELDAALAAsACyABQQI6AABBAQshBiAIQRBqJAAgBgvvCQIQfwJ+IwBBMGsiAiQAIAIgATYCAAJAIAIQtANFBEAgAiACQS9qQbCXwQAQmgEhBCAAQQI6AAogACAENgIAIAFBhAhJDQEgARCSAgwBC0G0t8AAIQogAkG0t8AANgIQIAIgATYCFCACQQA2AgQgAkEUaiELQZS3wAAhAUECIQZBAiEHQQIhCAJAAkACQANAIAQhCQJAAn8DQAJAIAIgAUEIaiIENgIMIAIgASgCACABQQRqIgwoAgAQeSIFNgIoIAIgCyACQShqELADIgM2AhgCQCACQRhqELcDBEAgAkEoaiALEJ0DRQ0BCwJAIAIoAgRFDQAgAigCCCIEQYQISQ0AIAQQkgILIAIgAzYCCCACQQE2AgQgASgCACEEAkACQAJAAkAgDCgCAEEIaw4GAQAFBQUCBQsgBCkAAELtwuGT9a2dt+QAhSAEQQhqMQAAQvMAhYRCAFINBEEADAYLIAQpAABC48K5i4SOnLb5AFINAUEBDAULIAQpAABC48K5k9WM3LDpAIUgBEEFaikAAELwwqWT96iYuuUAhYRCAFINAkECDAQLIAQpAABC8OS9o9fsmLrzAFINAUEDDAMLIANBhAhPBEAgAxCSAgsgBUGECE8EQCAFEJICCyAKIAQiAUcNAQwDCwtBBAshBCAFQYQITwRAIAUQkgILIAFBCGohAQJAAkACQAJAAkACQAJAIAQOBAEDBAUACyACQQA2AgQgA0GECEkNASADEJICDAELIBKnDQcgAkEYaiACQQRqEKYBIAIoAhhBAUYEQCACKAIcIQMMCQsgAikDICETQgEhEiACKAIMIQEgAigCECEKCyAJIQQMAwsgCEH/AXFBAkcEQEH3tsAAQQgQtQIhAwwHCyACQQA2AgQgAiADNgIYIAJBGGoQhQNB/wFxIgUhBCAFQQJGBEAgAkEYaiACQS9qQfCUwQAQmgEhDSAJIQQLIANBhAhPBEAgAxCSAgsgBCEIIA0hAyAFQQJHDQIMBgsgB0H/AXFBAkcEQEH/tsAAQQ0QtQIhAwwGCyACQQA2AgQgAiADNgIYIAJBGGoQhQNB/wFxIgUhByAFQQJGBEAgAkEYaiACQS9qQfCUwQAQmgEhDiAPIQcLIANBhAhPBEAgAxCSAgsgByEPIAkhBCAOIQMgBUECRw0BDAULIAZB/wFxQQJHBEBBjLfAAEEIELUCIQMMBQsgAkEANgIEIAIgAzYCGCACQRhqEIUDQf8BcSIFIQYgBUECRgRAIAJBGGogAkEvakHwlMEAEJoBIRAgESEGCyADQYQITwRAIAMQkgILIAkhBCAGIREgECEDIAVBAkYNBAsgASAKRw0BCwsCQAJAAkAgEqcEQCAIQf8BcUECRg0BIAdB/wFxQQJGDQIgBkH/AXFBAkYNAyAAIAY6AAogACAHOgAJIAAgCDoACCAAIBM3AwAgAigCFCIBQYQITwRAIAEQkgILIAIoAgRFDQcgAigCCCIBQYQITw0GDAcLQe62wABBCRC2AiEDDAQLQfe2wABBCBC2AiEDDAMLQf+2wABBDRC2AiEDDAILQYy3wABBCBC2AiEDDAELQe62wABBCRC1AiEDCyAAQQI6AAogACADNgIAIAIoAhQiAUGECE8EQCABEJICCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARCSAgsgAkEwaiQAC6IKAhB/An4jAEEwayICJABBhAgiAyABSyABQYAIT3FFBEAgARCuAyEBCyACIAE2AgQCQAJAIAJBBGoQtANFBEAgAkEEaiACQS9qQaCVwQAQmgEhAyABQYQISQ0BIAEQkgIMAQtBvIHBACELIAJBvIHBADYCFCACIAE2AhggAkEANgIIIAJBGGohDEGkgcEAIQFBgICAgHghBEGBgICAeCEGQYGAgIB4IQcCQAJAAkADQCADIQgCQAJ/AkADQCACIAFBCGoiAzYCECACIAEoAgAgAUEEaiIOKAIAEHkiCTYCHCACIAwgAkEcahCwAyIFNgIgAkAgAkEgahC3AwRAIAJBHGogDBCdA0UNAQsCQCACKAIIRQ0AIAIoAgwiA0GECEkNACADEJICCyACIAU2AgwgAkEBNgIIIAEoAgAhAQJAAkACQCAOKAIAQQRrDgsABQUFBQUBBQUFAgULIAEoAABB9N694wZHDQRBAAwFCyABKQAAQuHknZvHqNqz5QCFIAFBCGozAABC8+gBhYRCAFINA0EBDAQLIAEpAABC4eDBk/fN3bLkAIUgAUEGaikAAELlyJHK9qzZufQAhYRCAFINAkECDAMLIAVBhAhPBEAgBRCSAgsgCUGECE8EQCAJEJICCyALIAMiAUcNAAsgCCEDDAILQQMLIQEgCUGECE8EQCAJEJICCwJAAkACQAJAAkAgAUEBaw4DAgMAAQsgAkEANgIIIAVBhAhJBEAgCCEDDAQLIAUQkgIgCCEDDAMLIARBgICAgHhHBEBB5v3AAEEEELUCIQMgBCEBDAYLIAJBADYCCCACIAU2AhwgAkEgaiACQRxqELACAn8gAigCICIEQYCAgIB4RwRAIAIoAighDyACKAIkDAELIAJBHGogAkEvakHQl8EAEJoBCyEDIAVBhAhPBEAgBRCSAgtBgICAgHghASAEQYCAgIB4Rg0FDAILIAZBgYCAgHhHBEBBi4HBAEEKELUCIQMgBCEBDAULIAJBIGogAkEIahDUASACKAIkIQMgAigCICIGQYGAgIB4RgRAQYGAgIB4IQYgBCEBDAULIAIoAighECADIQ0gCCEDDAELIAdBgYCAgHhHBEBBlYHBAEEOELUCIQMgB0GAgICAeHJBgICAgHhGDQYMBQsgAkEgaiACQQhqENQBIAIoAiQhCiACKAIgIgdBgYCAgHhGBEAgCiEDDAYLIAIoAighESAIIQMLIAIoAhAiASACKAIUIgtHDQELCyADIQhBgICAgHghASAEQYCAgIB4RwRAIAdBgYCAgHhGIQEgBkGBgICAeEYhAyARrUIghiESIAqtIRMgAigCGCIFQYQITwRAIAUQkgILQYCAgIB4IAcgARshAUGAgICAeCAGIAMbIQMgEiAThCESIA2tIBCtQiCGhCETAkAgAigCCEUNACACKAIMIgVBhAhJDQAgBRCSAgsgACASNwIcIAAgATYCGCAAIBM3AhAgACADNgIMIAAgDzYCCCAAIAg2AgQgACAENgIADAULQeb9wABBBBC2AiEDCyAHQYKAgIB4SARAIAEhBAwCCyABIQQgB0UNAQsgCiAHEJ4CCwJAIAZBgoCAgHhIDQAgBkUNACANIAYQngILIARBgICAgHhyQYCAgIB4RwRAIAggBBCeAgsgAigCGCIBQYQITwRAIAEQkgILIAIoAghFDQAgAigCDCIBQYQISQ0AIAEQkgILIABBgICAgHg2AgAgACADNgIECyACQTBqJAALiAsCCn8BeyMAQRBrIgckACABKAIQIQgCQAJ/AkACQAJAAkAgAkUEQCAIQQFqIgohAgNAIAJBEGshAiABKAIMIQQgASgCCCEGA0BBASACQRBqIgIgBmogAiAESxshAwJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAHIAMgBRBhIAf9AAQAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAP9AAAAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIDRQ0ACwJAAkAgA2giAyACaiIFIARPDQAgAyAGaiACaiILLQAAIglB3ABHBEAgCUEiRw0BIAEgBUEBajYCEEEBIAYgCmogBSAKSRshBiAFIAprIgJBACACIAVNGyECIAxBAXFFDQUMCAsgBUEBaiAETw0AQQIhBAJAIAtBAWotAAAiBkEvaw5GAgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAgEBAQEBAgEBAQIBAQEBAQEBAgEBAQIBAgALIAZBIkYNAQtBBiEEIAEgBRDCAQ0FCyADIARqIAJqIQJBASEMDAALAAsgASgCDCIEIAhNBEBBASECDAILIAEoAggiBiAIai0AAEEiRwRAQQEhA0EBIQIMAgsgCEEBaiILIQIDQEEBIAIgBmogAiAESxshAwJ/IAQgAmsiBUEAIAQgBU8bIgVBD00EQCAHIAMgBRBhIAf9AAQAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAP9AAAAIg39DCIiIiIiIiIiIiIiIiIiIiL9IyAN/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAN/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyEDIAJBEGohAiADRQ0AAkAgA2giBSACaiIDQRBrIgwgBE8NAAJAIAUgBmogAmoiAkEQay0AACIFQdwARwRAIAVBIkYNAQwCCyADQQ9rIARPDQECQAJAIAJBD2stAAAiAkEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAJBIkcNAgsgA0EOayECQQEhCQwCCyABIANBD2siBTYCEAJAIAQgBUsEQCACQQ9rLQAAIgJBIEsNAQsgARCmAiECCyABKAIQIQQgAkH/AXFBOkcEQCAEIAEoAgxJIQNBAiECIAQhCAwECyADIAhrQRFrQQAgA0EQayAISyIDGyECIAYgC2pBASADGyEGIAEgBEEBajYCECAJQQFxDQUMAgsgASAMEMIBDQMgA0EKayECIAEoAgwhBCABKAIIIQZBASEJDAALAAtBACEEAkAgAkEASA0AIAJFBEBBASEDQQAhAkEADAULQQEhBCACQQEQhgMiA0UNACACBEAgAyAGIAL8CgAACyACDAQLIAQgAhCHAwALIAEgCDYCBCABIAI6AAEgASADOgAACyAAQYCAgIB4NgIADAILIAcgBiACEGIgBygCCCECIAcoAgQhAyAHKAIACyEEIAcgAyACEHQgBygCAEEBRgRAIAEgCDYCBCABQQU6AAEgASAIIAEoAgxJOgAAIAQEQCADIAQQngILIABBgICAgHg2AgAMAQsgACACNgIIIAAgAzYCBCAAIAQ2AgALIAdBEGokAAvXCQEMfyMAQdAAayICJAAgAUGECEkgAUGACE9xRQRAIAEQrgMhAQsgAiABNgIkAkACQCACQSRqELQDRQRAIAJBJGogAkHPAGpBoJjBABCaASEDIAFBhAhJDQEgARCSAgwBC0GEkcEAIQogAkGEkcEANgI0IAIgATYCOCACQQA2AiggAkE4aiELQeyQwQAhAUELIQZBDyEHQYGAgIB4IQUDQAJAIAIgAUEIaiIDNgIwIAIgASgCACABQQRqIgwoAgAQeSIINgJIIAIgCyACQcgAahCwAyIENgI8An8CQAJAIAJBPGoQtwMEQCACQcgAaiALEJ0DRQ0BCwJAIAIoAihFDQAgAigCLCIDQYQISQ0AIAMQkgILIAIgBDYCLCACQQE2AiggASgCACEDAkACQCAMKAIAQQRrDgUBAwMDAAMLIAMpAABC5Mq5y9aMmaH5AFINAkEADAMLQQEgAygAAEHr0rmjBkYNAhogAygAAEHu3tGrBkcNAUECDAILIARBhAhPBEAgBBCSAgsgCEGECE8EQCAIEJICCyAKIAMiAUcNAwwCC0EDCyEDIAhBhAhPBEAgCBCSAgsgAUEIaiEBAkACQAJAAkACQAJAAkACQAJAAkAgA0EBaw4DAgMAAQsgAkEANgIoIARBhAhJDQggBBCSAgwICyAGQQtHBEBB2LvAAEEIELUCIQMMBQsgAkEANgIoIAIgBDYCPAJAIAJBPGoQvgJFBEAgAkEIakHAvMAAQQogBBDEASACKAIMIQMgAigCCEEBcQ0GIANBCkkNAUEMQQEQhgMiAUUNBCABQfydwQAoAAA2AAggAUH0ncEAKQAANwAAIAFBDBCPAyEDIAFBDBCeAgwGC0EKIQYgBEGECEkNCCAEEJICDAgLIAMtAJ2KQSEGDAcLIAdBD0cEQEG2u8AAQQQQtQIhAwwECyACQQA2AiggAiAENgI8AkAgAkE8ahC+AkUEQCACQRBqQezAwABBDiAEEMQBIAIoAhQhAyACKAIQQQFxDQUgA0EOSQ0BQQxBARCGAyIBRQ0EIAFB/J3BACgAADYACCABQfSdwQApAAA3AAAgAUEMEI8DIQMgAUEMEJ4CDAULQQ4hByAEQYQISQ0HIAQQkgIMBwsgAy0AmLtAIQcMBgsgBUGBgICAeEcEQEHMwsAAQQQQtQIhAyAFQYCAgIB4ckGAgICAeEcNBAwFCyACQTxqIAJBKGoQ1AEgAigCQCEJIAIoAjwiBUGBgICAeEYEQCAJIQMMBQsgAigCRCENIAIoAjAhASACKAI0IQoMBQtBAUEMEIcDAAtBAUEMEIcDAAsgBUGCgICAeEgNASAFRQ0BCyAJIAUQngILIAIoAjgiAUGECE8EQCABEJICCyACKAIoRQ0DIAIoAiwiAUGECEkNAyABEJICDAMLIAEgCkcNAQsLIAJBDiAHIAdBD0YbOgAhIAJBCiAGIAZBC0YbOgAgIAIgCa0gDa1CIIaENwMYIAVBgYCAgHhGIQEgAigCOCIDQYQITwRAIAMQkgILQYCAgIB4IAUgARshAQJAIAIoAihFDQAgAigCLCIDQYQISQ0AIAMQkgILIAAgAikCHDcCCCAAIAk2AgQgACABNgIADAELIABBgYCAgHg2AgAgACADNgIECyACQdAAaiQAC9QIAQV/IwBBoAFrIgMkAAJAAkACQAJAAkAgASgCCCIFRQRAQRZBARCGAyICRQ0BIABBFjYCDCAAIAI2AgggAEKBgICA4AI3AgAgAkHip8AAKQAANwAOIAJB1KfAAP0AAAD9CwAAIAEoAgQhBgwECyAFQcAASw0CIAEoAgAhBCABKAIEIQIgA0GAgICAeDYCDCADQQA2AjAgA0IBNwIoIAMgAiAFQShsajYCJCADIAQ2AiAgAyACNgIcIAMgAjYCGCADIANBDGo2AjQgA0HEAGogA0EYahBVAn8gAygCREGAgICAeEcEQEHwAEEEEIYDIgZFDQMgBiADKAJcNgIYIAYgAykCVDcCECAGIAP9AAJE/QsCAEEBIQUgA0EBNgJAIAMgBjYCPCADQQQ2AjggAyAD/QACKP0LA3AgAyAD/QACGP0LA2AgA0GEAWogA0HgAGoQVSADKAKEAUGAgICAeEcEQEEcIQIDQCADKAI4IAVGBEAgA0E4aiAFQQFBBEEcEOwBIAMoAjwhBgsgAiAGaiIEIAMoApwBNgIYIAQgAykClAE3AhAgBCAD/QAChAH9CwIAIAMgBUEBaiIFNgJAIAJBHGohAiADQYQBaiADQeAAahBVIAMoAoQBQYCAgIB4Rw0ACwsgAygCbCIBIAMoAmQiAmtBKG4hBCABIAJHBEAgAkEgaiECA0AgAkEQaygCACIBQQBKBEAgAkEMaygCACABEJ4CCyACQQRrKAIAIgFBAEoEQCACKAIAIAEQngILIAJBKGohAiAEQQFrIgQNAAsLIAMoAmgiAgRAIAMoAmAgAkEobBCeAgsgAygCOAwBCyADKAIkIgQgAygCHCICa0EobiEFIAIgBEcEQCACQSBqIQIDQCACQRBrKAIAIgRBAEoEQCACQQxrKAIAIAQQngILIAJBBGsoAgAiBEEASgRAIAIoAgAgBBCeAgsgAkEoaiECIAVBAWsiBQ0ACwtBBCEGQQAhBSADKAIgIgIEQCADKAIYIAJBKGwQngILQQALIQEgAygCDEGAgICAeEcEQCAAIAMoAhQ2AgwgACADKQIMNwIEIABBATYCACAFBEAgBiECA0AgAigCACIEBEAgAkEEaigCACAEEJ4CCyACQQxqKAIAIgQEQCACQRBqKAIAIAQQngILIAJBHGohAiAFQQFrIgUNAAsLIAFFDQUgBiABQRxsEJ4CDAULIAAgBTYCDCAAIAY2AgggACABNgIEIABBADYCAAwEC0EBQRYQhwMAC0EEQfAAEIcDAAsgA0Lsp8CA0AA3A2AgAEEEakGmnMAAIANB4ABqEJsBIABBATYCACABKAIEIgZBIGohAgNAIAJBEGsoAgAiBEEASgRAIAJBDGsoAgAgBBCeAgsgAkEEaygCACIEQQBKBEAgAigCACAEEJ4CCyACQShqIQIgBUEBayIFDQALCyABKAIAIgJFDQAgBiACQShsEJ4CCyADQaABaiQAC6EJAxF/AXwBfiMAQeAAayICJAAgASABKAIQIghBAWoiBDYCEAJAAkAgASgCBCIDIAEoAgwiEEYNACABKAIcIQ0gAkEYaiEJAkACQAJAAkADQCABIANBKGoiETYCBCADKQMAIhRCAlENBSAEIQ8gAysDCCETIAIgAygCGDYCUCACIAMpAxA3A0ggAygCHCEEIAMoAiAhBSADKAIkIQMgAiAINgIwIAJBBDYCWCACQdqmwAA2AlQgAkE0aiACQTBqIAJByABqQdqmwABBBBCFASACKAI4IQYgAigCPCELIAIoAkAhDiACKAI0QQFGBEAgAiAONgIgIAIgCzYCHCACIAY2AhggBEEATA0EIAUgBBCeAgwECyACQQc2AlggAkHepsAANgJUIAIgAzYCUCACIAU2AkwgAiAENgJIIAJBNGogAkEwaiACQcgAakHepsAAQQcQhQEgAigCOCEMIAIoAjwhBSACKAJAIQggAigCNEEBRgRAIAIgCDYCICACIAU2AhwgAiAMNgIYIAZFDQQgCyAGEJ4CDAQLAkAgCEUNACAFIAhqIRIgBSEDA0ACfyADLAAAIgRBAE4EQCAEQf8BcSEEIANBAWoMAQsgAy0AAUE/cSEHIARBH3EhCiAEQV9NBEAgCkEGdCAHciEEIANBAmoMAQsgAy0AAkE/cSAHQQZ0ciEHIARBcEkEQCAHIApBDHRyIQQgA0EDagwBCyAKQRJ0QYCA8ABxIAMtAANBP3EgB0EGdHJyIgRBgIDEAEYNAiADQQRqCyEDIARBCWtBAk8EQEEWIQdBxKbAACEKAkAgBEGqwABrDkAFBQUFBQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAFBQUFAAtBByEHQb2mwAAhCiAEQSBJDQQgBEH/AGtBIUkNBAsgAyASRw0ACwtB/wEgE/wDQQAgE0QAAAAAAAAAAGYbIBNEAAAAAADgb0BkGyEDAkAgFEIBUg0AIBMgA7hhDQAgAiACQTBqrUKAgICA0ACENwNIIAlB6p/AACACQcgAahCbAQwDCyACIAM6AC0gAiAUPAAsIAIgCDYCKCACIAU2AiQgAiAMNgIgIAIgDjYCHCACIAs2AhggAiAJKQIANwMIIAIgCSgCCDYCECAGQYCAgIB4Rg0EIAZBgYCAgHhGBEAgASAPQQFqIgQ2AhAgDyEIIBEiAyAQRw0BDAYLCyAAIAIpAig3AhQgACAFNgIQIAAgDDYCDCAAIA42AgggACALNgIEIAAgBjYCAAwFCyACIAQ2AkQgAiAHNgI4IAIgCjYCNCACIAJBxABqrUKAgICA4ACENwNYIAIgAkEwaq1CgICAgNAAhDcDUCACIAJBNGqtQoCAgIAghDcDSCAJQeWmwAAgAkHIAGoQmwELIAwEQCAFIAwQngILIAZFDQAgCyAGEJ4CCyACIAkpAgA3AwggAiAJKAIINgIQCyANKAIAIgNBAEoEQCANKAIEIAMQngILIA0gAigCEDYCCCANIAIpAwg3AgALIABBgICAgHg2AgALIAJB4ABqJAAL6AgCCX8BfiMAQeAAayICJAAgAiABNgIAAkACQAJAAkACQAJAAkACQCACELIDBEBB5swBIAEQ5wMiCCAIQebMAU8bIQQgCEUNBCAEQShsIgNBCBCGAyIJRQ0BQQAhAyACQQA2AgwgAiAJNgIIIAIgBDYCBEEMIQUgAkE8aiEGA0AgAkEwaiABIAMQiAMQWiACKAI4IQcgAikDMCILQgJRBEAgAEGAgICAeDYCACAAIAc2AgQgAigCCCEGIAMEQCAGQSBqIQQDQCAEQRBrKAIAIgVBAEoEQCAEQQxrKAIAIAUQngILIARBBGsoAgAiBUEASgRAIAQoAgAgBRCeAgsgBEEoaiEEIANBAWsiAw0ACwsgAigCBCIDRQ0IIAYgA0EobBCeAgwICyACIAYoAhg2AiggAiAGKQIQNwMgIAIgBv0AAgD9CwMQIAIoAgQgA0YEQCACQQRqEI4CIAIoAgghCQsgBSAJaiIEQQRrIAc2AgAgBEEMayALNwMAIAQgAikDEDcCACAEIAL9AAMY/QsCCCAEIAIoAig2AhggAiADQQFqIgM2AgwgBUEoaiEFIAMgCEcNAAsMBQsgAkEwaiACEK0BIAIoAjAhBgJAAkACQCACLQA0IgNBAmsOAgIAAQsgAEGAgICAeDYCACAAIAY2AgQgAUGECE8NCAwJCyACQQA2AgwgAkKAgICAgAE3AgQCQCADQQFxDQAgBhCNAyEDQbiIwgAoAgAhBUG0iMIAKAIAIQdBtIjCAEIANwIAIAdBAUYNA0EMIQcgAkE8aiEIQQghCgNAIAMQ6AMiCUUEQCADEI4DIQULIANBhAhPBEAgAxCSAgsgCQ0BIAJBMGogBRBaIAIoAjghBSACKQMwIgtCAlENBCACIAgoAhg2AiggAiAIKQIQNwMgIAIgCP0AAgD9CwMQIAIoAgQgBEYEQCACQQRqEI4CIAIoAgghCgsgByAKaiIDQQRrIAU2AgAgA0EMayALNwMAIAMgAikDEDcCACADIAL9AAMY/QsCCCADIAIoAig2AhggAiAEQQFqIgQ2AgwgBhCNAyEDQbiIwgAoAgAhBUG0iMIAKAIAIQlBtIjCAEIANwIAIAdBKGohByAJQQFHDQALDAMLIAAgAigCDDYCCCAAIAIpAgQ3AgAgBkGECEkNBgwDCyACIAJB3wBqQeCWwQAQmgEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EIIAMQhwMACyAAQYCAgIB4NgIAIAAgBTYCBCACKAIIIQcgBARAIAdBIGohAwNAIANBEGsoAgAiBUEASgRAIANBDGsoAgAgBRCeAgsgA0EEaygCACIFQQBKBEAgAygCACAFEJ4CCyADQShqIQMgBEEBayIEDQALCyACKAIEIgMEQCAHIANBKGwQngILIAZBhAhJDQMLIAYQkgIMAgsgAkIINwIIIAIgBDYCBAsgACACKAIMNgIIIAAgAikCBDcCAAsgAUGECEkNAQsgARCSAgsgAkHgAGokAAuzCAEJfyMAQUBqIgIkACABQYQISSABQYAIT3FFBEAgARCuAyEBCyACIAE2AgACQAJAAkACQAJAAkAgAhCyAwRAQarVAiABEOcDIgcgB0Gq1QJPGyEEIAdFBEBBBCEFQQAhBwwCCyAEQRhsIgNBBBCGAyIJBEBBACEDIAJBADYCDCACIAk2AgggAiAENgIEQQghBCACQSxqIQoDQCACQSRqIAEgAxCIAxBtIAIoAighBSACKAIkIghBgICAgHhGBEAgAigCCCEHIAMEQCAHIQQDQCAEKAIAIgYEQCAEQQRqKAIAIAYQngILIARBDGooAgAiBgRAIARBEGooAgAgBhCeAgsgBEEYaiEEIANBAWsiAw0ACwtBgICAgHghBCACKAIEIgMEQCAHIANBGGwQngILDAQLIAIgCv0AAgD9CwMQIAIoAgQgA0YEQCACQQRqEIwCIAIoAgghCQsgBCAJaiIGQQRrIAU2AgAgBkEIayAINgIAIAYgAv0AAxD9CwIAIAIgA0EBaiIDNgIMIARBGGohBCADIAdHDQALIAIoAgghBSACKAIEIQQMAgtBBCADEIcDAAsgAkEkaiACEK0BIAIoAiQhBgJAAkACQCACLQAoIgNBAmsOAgACAQtBgICAgHghBCACIAJBP2pBgJjBABCaASEFDAILIAJBADYCDCACQoCAgIDAADcCBEEEIQUCQAJAAkAgA0EBcQ0AIAYQjQMhA0G4iMIAKAIAIQVBtIjCACgCACEEQbSIwgBCADcCACAEQQFGDQFBCCEEIAJBLGohCkEEIQkDQCADEOgDIghFBEAgAxCOAyEFCyADQYQITwRAIAMQkgILAkAgCEUEQCACQSRqIAUQbSACKAIoIQUgAigCJCIIQYCAgIB4Rw0BDAQLIAIoAgghBSACKAIEIQQMAgsgAiAK/QACAP0LAxAgAigCBCAHRgRAIAJBBGoQjAIgAigCCCEJCyAEIAlqIgNBBGsgBTYCACADQQhrIAg2AgAgAyAC/QADEP0LAgAgAiAHQQFqIgc2AgwgBhCNAyEDQbiIwgAoAgAhBUG0iMIAKAIAIQhBtIjCAEIANwIAIARBGGohBCAIQQFHDQALDAELIAZBhAhJDQMMAQsgAigCCCEIIAcEQCAIIQMDQCADKAIAIgQEQCADQQRqKAIAIAQQngILIANBDGooAgAiBARAIANBEGooAgAgBBCeAgsgA0EYaiEDIAdBAWsiBw0ACwsgAigCBCIDBEAgCCADQRhsEJ4CC0GAgICAeCEEIAZBhAhJDQILIAYQkgIMAQsgAUGECEkNA0GAgICAeCEEIAYhBQwBCyABQYQISQ0BCyABEJICCyAEQYCAgIB4Rw0BIAUhBgsgAEGAgICAeDYCACAAIAY2AgQMAQsgACAHNgIIIAAgBTYCBCAAIAQ2AgALIAJBQGskAAu9CAEJfyMAQdAAayICJAAgAiABNgIIAkACQAJAAkACQAJAAkACQCACQQhqELIDBEBByaQCIAEQ5wMiCSAJQcmkAk8bIQQgCUUNBCAEQRxsIgNBBBCGAyIKRQ0BQQAhAyACQQA2AhQgAiAKNgIQIAIgBDYCDEEIIQUgAkE4aiEHA0AgAkEwaiABIAMQiAMQSyACKAI0IQYgAigCMCIIQYCAgIB4RgRAIABBgICAgHg2AgAgACAGNgIEIAIoAhAhBiADBEAgBiEEA0AgBCgCACIFBEAgBEEEaigCACAFEJ4CCyAEQQxqKAIAIgUEQCAEQRBqKAIAIAUQngILIARBHGohBCADQQFrIgMNAAsLIAIoAgwiA0UNCCAGIANBHGwQngIMCAsgAiAHKAIQNgIoIAIgB/0AAgD9CwMYIAIoAgwgA0YEQCACQQxqEIcCIAIoAhAhCgsgBSAKaiIEQQRrIAY2AgAgBEEIayAINgIAIAQgAv0AAxj9CwIAIAQgAigCKDYCECACIANBAWoiAzYCFCAFQRxqIQUgAyAJRw0ACwwFCyACQTBqIAJBCGoQrQEgAigCMCEGAkACQAJAIAItADQiA0ECaw4CAgABCyAAQYCAgIB4NgIAIAAgBjYCBCABQYQITw0IDAkLIAJBADYCFCACQoCAgIDAADcCDAJAIANBAXENACAGEI0DIQNBuIjCACgCACEFQbSIwgAoAgAhB0G0iMIAQgA3AgAgB0EBRg0DQQghByACQThqIQlBBCEKA0AgAxDoAyIIRQRAIAMQjgMhBQsgA0GECE8EQCADEJICCyAIDQEgAkEwaiAFEEsgAigCNCEFIAIoAjAiCEGAgICAeEYNBCACIAkoAhA2AiggAiAJ/QACAP0LAxggAigCDCAERgRAIAJBDGoQhwIgAigCECEKCyAHIApqIgNBBGsgBTYCACADQQhrIAg2AgAgAyAC/QADGP0LAgAgAyACKAIoNgIQIAIgBEEBaiIENgIUIAYQjQMhA0G4iMIAKAIAIQVBtIjCACgCACEIQbSIwgBCADcCACAHQRxqIQcgCEEBRw0ACwwDCyAAIAIoAhQ2AgggACACKQIMNwIAIAZBhAhJDQYMAwsgAkEIaiACQc8AakHwlsEAEJoBIQMgAEGAgICAeDYCACAAIAM2AgQMBQtBBCADEIcDAAsgAEGAgICAeDYCACAAIAU2AgQgAigCECEHIAQEQCAHIQMDQCADKAIAIgUEQCADQQRqKAIAIAUQngILIANBDGooAgAiBQRAIANBEGooAgAgBRCeAgsgA0EcaiEDIARBAWsiBA0ACwsgAigCDCIDBEAgByADQRxsEJ4CCyAGQYQISQ0DCyAGEJICDAILIAJCBDcCECACIAQ2AgwLIAAgAigCFDYCCCAAIAIpAgw3AgALIAFBhAhJDQELIAEQkgILIAJB0ABqJAALrggDCn8DfgF8IwBBMGsiAiQAQYQIIgMgAUsgAUGACE9xRQRAIAEQrgMhAQsgAiABNgIAAkACQCACELQDRQRAIAIgAkEvakGwlcEAEJoBIQUgAUGECEkNASABEJICDAELQfyAwQAhCSACQfyAwQA2AhAgAiABNgIUIAJBADYCBCACQRRqIQpB5IDBACEBQQIhB0ICIQxCAiENAkADQCADIQYCQAJ/A0ACQCACIAFBCGoiAzYCDCACIAEoAgAgAUEEaiILKAIAEHkiCDYCKCACIAogAkEoahCwAyIENgIYAkAgAkEYahC3AwRAIAJBKGogChCdA0UNAQsCQCACKAIERQ0AIAIoAggiA0GECEkNACADEJICCyACIAQ2AgggAkEBNgIEIAEoAgAhAQJAAkACQCALKAIAQQlrDgwBAgQEBAQEBAQEBAAECyABKQAAQvLKxauXzdyy8wCFIAFBEGo1AABC7+yF4waFhCABKQAIQtLKheOWiJy48gCFhEIAUg0DQQAMBQsgASkAAELl8MHLpq7ZucEAhSABQQhqMQAAQvQAhYRCAFINAkEBDAQLIAEpAABC7MqFm9eslbf0AIUgAUEIajMAAELp2AGFhEIAUg0BQQIMAwsgBEGECE8EQCAEEJICCyAIQYQITwRAIAgQkgILIAkgAyIBRw0BDAMLC0EDCyEBIAhBhAhPBEAgCBCSAgsCQAJAAkACQAJAIAFBAWsOAwIDAAELIAJBADYCBCAEQYQISQRAIAYhAwwECyAEEJICIAYhAwwDCyAHQf8BcUECRwRAQbyAwQBBFBC1AiEFDAYLIAJBADYCBCACIAQ2AhggAkEYahCFA0H/AXEiASEDIAFBAkYEQCACQRhqIAJBL2pB8JTBABCaASEFIAYhAwsgBEGECE8EQCAEEJICCyADIQcgAUECRg0FDAILIAxCAlIEQEHQgMEAQQkQtQIhBQwFCyACQRhqIAJBBGoQ2AEgAikDGCIMQgJRBEAgAigCICEFDAULIAIpAyAhDiAGIQMMAQsgDUICUgRAQdmAwQBBChC1AiEFDAQLIAJBGGogAkEEahDYASACKQMYIg1CAlEEQCACKAIgIQUMBAsgAisDICEPIAYhAwsgAigCDCIBIAIoAhAiCUcNAQsLIAdB/wFxQQJHBEAgDUICUSEBIAxCAlEhAyACKAIUIgRBhAhPBEAgBBCSAgtCACANIAEbIQ1CACAMIAMbIQwCQCACKAIERQ0AIAIoAggiAUGECEkNACABEJICCyAAIAc6ACAgACAPOQMYIAAgDTcDECAAIA43AwggACAMNwMADAMLQbyAwQBBFBC2AiEFCyACKAIUIgFBhAhPBEAgARCSAgsgAigCBEUNACACKAIIIgFBhAhJDQAgARCSAgsgAEICNwMAIAAgBTYCCAsgAkEwaiQAC64IAw1/AX4BfCMAQTBrIgIkACACIAE2AgACQCACELQDRQRAIAIgAkEvakGwlsEAEJoBIQUgAEICNwMAIAAgBTYCCCABQYQISQ0BIAEQkgIMAQtB1KfAACEJIAJB1KfAADYCECACIAE2AhQgAkEANgIEIAJBFGohCkG8p8AAIQFCAiEPQYGAgIB4IQNBgYCAgHghBAJAA0ACQCACIAFBCGoiBTYCDCACIAEoAgAgAUEEaiIMKAIAEHkiBzYCKCACIAogAkEoahCwAyIGNgIYAn8CQAJAIAJBGGoQtwMEQCACQShqIAoQnQNFDQELAkAgAigCBEUNACACKAIIIgVBhAhJDQAgBRCSAgsgAiAGNgIIIAJBATYCBCABKAIAIQECQAJAAkAgDCgCAEEEaw4HAAQEAQQEAgQLIAEoAABB7sK1qwZHDQNBAAwECyABKAAAQePetesGcyABQQNqKAAAQe3CuaMGc3INAkEBDAMLIAEpAABC5fDBq7aM3aL4AIUgAUEIajMAAELp6AGFhEIAUg0BQQIMAgsgBkGECE8EQCAGEJICCyAHQYQITwRAIAcQkgILIAkgBSIBRw0DDAILQQMLIQEgB0GECE8EQCAHEJICCwJAAkACQAJAAkACQAJAAkACQCABQQFrDgMCAwABCyACQQA2AgQgBkGECEkNByAGEJICDAcLIANBgYCAgHhHBEBB2qbAAEEEELUCIQEMAwsgAkEYaiACQQRqENQBIAIoAhwhASACKAIYIgNBgYCAgHhGBEBBgYCAgHghAwwDCyACKAIgIQ0gASELDAYLIARBgYCAgHhHBEBB3qbAAEEHELUCIQEgAEICNwMAIAAgATYCCCAEQYCAgIB4ckGAgICAeEYNBQwECyACQRhqIAJBBGoQ1AEgAigCHCEIIAIoAhgiBEGBgICAeEYEQCAAQgI3AwAgACAINgIIDAULIAIoAiAhDgwFCyAPQgJSBEBBr6fAAEEKELUCIQEMAQsgAkEYaiACQQRqENgBIAIpAxgiD0ICUg0BIAIoAiAhAQsgAEICNwMAIAAgATYCCCAEQYKAgIB4SA0CIAQNAQwCCyACKwMgIRAMAgsgCCAEEJ4CCwJAIANBgoCAgHhIDQAgA0UNACALIAMQngILIAIoAhQiAUGECE8EQCABEJICCyACKAIERQ0EIAIoAggiAUGECEkNBAwDCyACKAIMIgEgAigCECIJRw0BCwsgACAQOQMIIABBgICAgHggBCAEQYGAgIB4Rhs2AhwgAEGAgICAeCADIANBgYCAgHhGGzYCECAAIA9CACAPQgJSGzcDACAAIAitIA6tQiCGhDcDICAAIAutIA2tQiCGhDcCFCACKAIUIgFBhAhPBEAgARCSAgsgAigCBEUNASACKAIIIgFBhAhJDQELIAEQkgILIAJBMGokAAu/BgEIfwJAAkAgASAAQQNqQXxxIgIgAGsiBkkNACABIAZrIglBAnYiB0UNACAJQQNxIQhBACEBIAAgAkcEQCAAIAJrIgNBfE0EQANAIAEgACAEaiICLAAAQb9/SmogAkEBaiwAAEG/f0pqIAJBAmosAABBv39KaiACQQNqLAAAQb9/SmohASAEQQRqIgQNAAsLIAAgBGohAgNAIAEgAiwAAEG/f0pqIQEgAkEBaiECIANBAWoiAw0ACwsgACAGaiEDAkAgCEUNACADIAlB/P///wdxaiICLAAAQb9/SiEFIAhBAUYNACAFIAIsAAFBv39KaiEFIAhBAkYNACAFIAIsAAJBv39KaiEFCyABIAVqIQQDQCADIQYgB0UNAkHAASAHIAdBwAFPGyIFQQNxIQgCQCAFQQJ0IglB8AdxIgFFBEBBACECDAELIAEgBmohAEEAIQIgBiEBA0AgAUEMaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAFBCGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABQQRqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgASgCACIDQX9zQQd2IANBBnZyQYGChAhxIAJqampqIQIgAUEQaiIBIABHDQALCyAHIAVrIQcgBiAJaiEDIAJBCHZB/4H8B3EgAkH/gfwHcWpBgYAEbEEQdiAEaiEEIAhFDQALAn8gBiAFQfwBcUECdGoiAigCACIBQX9zQQd2IAFBBnZyQYGChAhxIgEgCEEBRg0AGiACKAIEIgNBf3NBB3YgA0EGdnJBgYKECHEgAWoiASAIQQJGDQAaIAIoAggiAkF/c0EHdiACQQZ2ckGBgoQIcSABagsiAUEIdkH/gRxxIAFB/4H8B3FqQYGABGxBEHYgBGohBAwBCyABRQRAQQAPCyABQQNxIQIgAUEETwRAIAFBfHEhBwNAIAQgACADaiIBLAAAQb9/SmogAUEBaiwAAEG/f0pqIAFBAmosAABBv39KaiABQQNqLAAAQb9/SmohBCAHIANBBGoiA0cNAAsgAkUNAQsgACADaiEBA0AgBCABLAAAQb9/SmohBCABQQFqIQEgAkEBayICDQALCyAEC74HAgh/An4jAEEwayICJAAgAiABNgIIAkACQAJAIAJBCGoQsgMEQEHVqgUgARDnAyIIIAhB1aoFTxshBAJAAkAgCEUEQCACQgQ3AhggAiAENgIUDAELQQQhBiAEQQxsIgNBBBCGAyIJRQ0BQQAhAyACQQA2AhwgAiAJNgIYIAIgBDYCFANAIAIgASADEIgDIgU2AgwgAkEgaiACQQxqELACAn4gAigCICIEQYCAgIB4RwRAIAIoAiQhByACNQIoQiCGDAELIAJBDGogAkEvakHQl8EAEJoBIQdCAAshCiAFQYQITwRAIAUQkgILIAcgC6dyIQUgBEGAgICAeEYEQCAAQYCAgIB4NgIAIAAgBTYCBCACKAIYIQUgAwRAIAUhBANAIAQoAgAiBgRAIARBBGooAgAgBhCeAgsgBEEMaiEEIANBAWsiAw0ACwsgAigCFCIDRQ0FIAUgA0EMbBCeAgwFCyAKIAWthCELIAIoAhQgA0YEQCACQRRqEIkCIAIoAhghCQsgBiAJaiIFIAs3AgAgBUEEayAENgIAIAIgA0EBaiIDNgIcIAZBDGohBiAKIQsgAyAIRw0ACwsgACACKAIcNgIIIAAgAikCFDcCAAwCC0EEIAMQhwMACyACQSBqIAJBCGoQrQEgAigCICEDAkACQAJAIAItACQiBEECaw4CAQACCyAAQYCAgIB4NgIAIAAgAzYCBCABQYQISQ0EDAMLIAJBCGogAkEvakGQmMEAEJoBIQMgAEGAgICAeDYCACAAIAM2AgQMAQsgAiAEOgAQIAIgAzYCDEEAIQMgAkEANgIcIAJCgICAgMAANwIUIAJBIGogAkEMahC6AQJAAkAgAigCICIEQYGAgIB4RwRAQQQhB0EEIQYDQCAEQYCAgIB4Rg0CIAIpAiQhCiACKAIUIANGBEAgAkEUahCJAiACKAIYIQcLIAYgB2oiBSAKNwIAIAVBBGsgBDYCACACIANBAWoiAzYCHCAGQQxqIQYgAkEgaiACQQxqELoBIAIoAiAiBEGBgICAeEcNAAsLIAAgAigCJDYCBCAAQYCAgIB4NgIAIAIoAhghBSADBEAgBSEEA0AgBCgCACIGBEAgBEEEaigCACAGEJ4CCyAEQQxqIQQgA0EBayIDDQALCyACKAIUIgMEQCAFIANBDGwQngILIAIoAgwiA0GECEkNAgwBCyAAIAIoAhw2AgggACACKQIUNwIAIAIoAgwiA0GECEkNAQsgAxCSAgsgAUGECEkNAQsgARCSAgsgAkEwaiQAC7gGAQ9/IwBBEGsiCiQAQQEhDAJAIAIoAgAiC0EiIAIoAgQiDSgCECIOEQAADQACQCABRQRAQQAhAgwBC0EAIAFrIQ8gASEFIAAhBgJAAn8DQCAFIAZqIRBBACECAkADQCACIAZqIggtAAAiA0H/AGtB/wFxQaEBSQ0BIANBIkYNASADQdwARg0BIAUgAkEBaiICRw0ACyAFIAdqDAILIAhBAWohBgJAIAgsAAAiA0EATgRAIANB/wFxIQMMAQsgBi0AAEE/cSEJIANBH3EhBSAIQQJqIQYgA0FfTQRAIAVBBnQgCXIhAwwBCyAGLQAAQT9xIAlBBnRyIQkgCEEDaiEGIANBcEkEQCAJIAVBDHRyIQMMAQsgBUESdEGAgPAAcSAGLQAAQT9xIAlBBnRyciEDIAhBBGohBgsgCiADQYGABBB2AkAgCi0ADSIIIAotAAwiCWsiEUH/AXFBAUYNAAJAAkACQCAEIAIgB2oiBUsNAAJAIARFDQAgASAETQRAIAEgBEcNAgwBCyAAIARqLAAAQb9/TA0BCwJAIAVFDQAgASAFTQRAIAUgD2pFDQEMAgsgACAHaiACaiwAAEG/f0wNAQsgCyAAIARqIAcgBGsgAmogDSgCDCIFEQMARQ0BDAILIAAgASAEIAVBkPzBABCgAwALAkAgCEGBAU8EQCALIAooAgAgDhEAAA0CDAELIAsgCSAKaiARIAURAwANAQsCf0EBIANBgAFJDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIAdqIAJqIQQMAQsMBQsCf0EBIANBgAFJDQAaQQIgA0GAEEkNABpBA0EEIANBgIAESRsLIAdqIgMgAmohByAQIAZrIgUNAAsgAiADagsiAiAESQ0AQQAhAwJAIARFDQAgASAETQRAIAQiAyABRw0CDAELIAQiAyAAaiwAAEG/f0wNAQsgAkUEQEEAIQIMAgsgASACTQRAIAEgAkYNAiADIQQMAQsgACACaiwAAEG/f0oNASADIQQLIAAgASAEIAJBoPzBABCgAwALIAsgACADaiACIANrIA0oAgwRAwANACALQSIgDhEAACEMCyAKQRBqJAAgDAu6BgEMfyMAQRBrIggkAAJAIAEoAhAiCSABKAIMIgVJDQAgCSABKAIIIg1LDQAgASgCBCELIAFBFGoiByABLQAYIgpqQQFrLQAAIQYCQCAKQQVPBEAgBiEHA0AgBSALaiEEAkAgCSAFayICQQdNBEAgAkUEQEEAIQJBACEDDAILIAcgBC0AAEYEQEEBIQNBACECDAILIAJBAUYEQEEAIQMMAgtBASEDIAcgBC0AAUYEQEEBIQIMAgsgAkECRgRAQQAhAwwCCyAHIAQtAAJGBEBBAiECDAILIAJBA0YEQEEAIQMMAgsgByAELQADRgRAQQMhAgwCCyACQQRGBEBBACEDDAILIAcgBC0ABEYEQEEEIQIMAgsgAkEFRgRAQQAhAwwCCyAHIAQtAAVGBEBBBSECDAILIAJBBkYEQEEAIQMMAgtBBiACIAQtAAYgB0YiAxshAgwBCyAIQQhqIAYgBCACELMBIAgoAgwhAiAIKAIIIQMLIANBAUcNAiABIAIgBWpBAWoiBTYCDCAFIA1NIAUgCk9xRQRAIAUgCU0NAQwECwtBACAKQQRB3KPAABCvAQALA0AgBSALaiEEAkAgCSAFayICQQhPBEAgCCAGIAQgAhCzASAIKAIEIQIgCCgCACEDDAELIAJFBEBBACECQQAhAwwBCyAGIAQtAABGBEBBASEDQQAhAgwBCyACQQFGBEBBACEDDAELQQEhAyAGIAQtAAFGBEBBASECDAELIAJBAkYEQEEAIQMMAQsgBiAELQACRgRAQQIhAgwBCyACQQNGBEBBACEDDAELIAYgBC0AA0YEQEEDIQIMAQsgAkEERgRAQQAhAwwBCyAGIAQtAARGBEBBBCECDAELIAJBBUYEQEEAIQMMAQsgBiAELQAFRgRAQQUhAgwBCyACQQZGBEBBACEDDAELQQYgAiAELQAGIAZGIgMbIQILIANBAUcNASABIAIgBWpBAWoiBTYCDAJAAkAgBSAKSQ0AIAUgDUsNACALIAUgCmsiAmogByAKEK4CRQ0BCyAFIAlNDQEMAwsLIAAgBTYCCCAAIAI2AgRBASEMDAELIAEgCTYCDAsgACAMNgIAIAhBEGokAAvtBgEFfwJAAkACQAJAAkACQAJAIABBBGsiCCgCACIGQXhxIgVBBEEIIAZBA3EiBBsgAWpPBEAgBEEAIAFBJ2oiByAFSRsNAQJAIAJBCU8EQCACIAMQlwEiAg0BQQAPC0EAIQIgA0HM/3tLDQhBECADQQtqQXhxIANBC0kbIQEgAEEIayEHIARFBEAgAUGAAkkNByAHRQ0HIAEgBU8NByAFIAFrQYCACEsNByAADwsgBSAHaiEEAkAgASAFSwRAIARBnIzCACgCAEYNAUGYjMIAKAIAIARHBEAgBCgCBCIGQQJxDQkgBSAGQXhxIgVqIgYgAUkNCSAEIAUQoAEgBiABayIEQRBPBEAgCCABIAgoAgBBAXFyQQJyNgIAIAEgB2oiASAEQQNyNgIEIAYgB2oiBiAGKAIEQQFyNgIEIAEgBBCMAQwJCyAIIAYgCCgCAEEBcXJBAnI2AgAgBiAHaiIBIAEoAgRBAXI2AgQMCAtBkIzCACgCACAFaiIEIAFJDQgCQCAEIAFrIgVBD00EQCAIIAZBAXEgBHJBAnI2AgAgBCAHaiIBIAEoAgRBAXI2AgRBACEFQQAhAQwBCyAIIAEgBkEBcXJBAnI2AgAgASAHaiIBIAVBAXI2AgQgBCAHaiIEIAU2AgAgBCAEKAIEQX5xNgIEC0GYjMIAIAE2AgBBkIzCACAFNgIADAcLIAUgAWsiBUEPTQ0GIAggASAGQQFxckECcjYCACABIAdqIgEgBUEDcjYCBCAEIAQoAgRBAXI2AgQgASAFEIwBDAYLQZSMwgAoAgAgBWoiBCABSw0EDAYLIAMgASABIANLGyIDBEAgAiAAIAP8CgAACyAIKAIAIgNBeHEiBEEEQQggA0EDcSIDGyABakkNAiADRQ0GIAQgB00NBkGsx8EAQS5B3MfBABCLAwALQezGwQBBLkGcx8EAEIsDAAtBrMfBAEEuQdzHwQAQiwMAC0HsxsEAQS5BnMfBABCLAwALIAggASAGQQFxckECcjYCACABIAdqIgYgBCABayIBQQFyNgIEQZSMwgAgATYCAEGcjMIAIAY2AgALIAdFDQAgAA8LIAMQMCIBRQ0BIANBfEF4IAgoAgAiAkEDcRsgAkF4cWoiAiACIANLGyIDBEAgASAAIAP8CgAACyABIQILIAAQbwsgAgv+BwIJfwF+IwBBoAFrIgIkACACIAE2AgACQAJAAkACQAJAAkACQAJAIAIQsgMEQEHj8QAgARDnAyIIIAhB4/EATxshAyAIRQ0EIANByABsIgRBCBCGAyIHRQ0BQQAhBCACQQA2AgwgAiAHNgIIIAIgAzYCBEEMIQYgAkHcAGohBQNAIAJB0ABqIAEgBBCIAxA/IAIoAlghCSACKQNQIgtCAlEEQCAAQYCAgIB4NgIAIAAgCTYCBCACQQRqEN0BDAgLIAIgBSgCODYCSCACIAUpAjA3A0AgAiAF/QACIP0LAzAgAiAF/QACEP0LAyAgAiAF/QACAP0LAxAgAigCBCAERgRAIAJBBGoQkAIgAigCCCEHCyAGIAdqIgNBBGsgCTYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAv0AAyj9CwIYIAMgAv0AAzj9CwIoIAMgAigCSDYCOCACIARBAWoiBDYCDCAGQcgAaiEGIAQgCEcNAAsMBQsgAkHQAGogAhCtASACKAJQIQUCQAJAAkAgAi0AVCIDQQJrDgICAAELIABBgICAgHg2AgAgACAFNgIEIAFBhAhPDQgMCQsgAkEANgIMIAJCgICAgIABNwIEAkAgA0EBcQ0AIAUQjQMhA0G4iMIAKAIAIQZBtIjCACgCACEEQbSIwgBCADcCACAEQQFGDQNBDCEJIAJB3ABqIQRBCCEKA0AgAxDoAyIHRQRAIAMQjgMhBgsgA0GECE8EQCADEJICCyAHDQEgAkHQAGogBhA/IAIoAlghBiACKQNQIgtCAlENBCACIAQoAjg2AkggAiAEKQIwNwNAIAIgBP0AAiD9CwMwIAIgBP0AAhD9CwMgIAIgBP0AAgD9CwMQIAIoAgQgCEYEQCACQQRqEJACIAIoAgghCgsgCSAKaiIDQQRrIAY2AgAgA0EMayALNwMAIAMgAikDEDcCACADIAL9AAMY/QsCCCADIAL9AAMo/QsCGCADIAL9AAM4/QsCKCADIAIoAkg2AjggAiAIQQFqIgg2AgwgBRCNAyEDQbiIwgAoAgAhBkG0iMIAKAIAIQdBtIjCAEIANwIAIAlByABqIQkgB0EBRw0ACwwDCyAAIAIoAgw2AgggACACKQIENwIAIAVBhAhJDQYMAwsgAiACQZ8BakHQlsEAEJoBIQMgAEGAgICAeDYCACAAIAM2AgQMBQtBCCAEEIcDAAsgAEGAgICAeDYCACAAIAY2AgQgAkEEahDdASAFQYQISQ0DCyAFEJICDAILIAJCCDcCCCACIAM2AgQLIAAgAigCDDYCCCAAIAIpAgQ3AgALIAFBhAhJDQELIAEQkgILIAJBoAFqJAALggMBEH8CQCACRQRADAELIAEtAAAhEiACQQFGBEAMAQsgAS0AASEQIAJBA0kEQAwBCyABLQACIQ8gAkEDRgRADAELIAEtAAMhDiACQQVJBEAMAQsgAS0ABCENIAJBBUYEQAwBCyABLQAFIQwgAkEHSQRADAELIAEtAAYhCyACQQdGBEAMAQsgAS0AByEKIAJBCUkEQAwBCyABLQAIIQkgAkEJRgRADAELIAEtAAkhCCACQQtJBEAMAQsgAS0ACiEHIAJBC0YEQAwBCyABLQALIQYgAkENSQRADAELIAEtAAwhBSACQQ1GBEAMAQsgAS0ADSEEIAJBD0kEQAwBCyABLQAOIQMgAkEPRg0AIAEtAA8hEQsgACAROgAPIAAgAzoADiAAIAQ6AA0gACAFOgAMIAAgBjoACyAAIAc6AAogACAIOgAJIAAgCToACCAAIAo6AAcgACALOgAGIAAgDDoABSAAIA06AAQgACAOOgADIAAgDzoAAiAAIBA6AAEgACASOgAAC6gHAQd/IwBBIGsiAyQAAkACQCACRQRAIANCATcCFCADIAI2AhAMAQsgAkEBEIYDIghFDQEgA0EANgIYIAMgCDYCFCADIAI2AhADQCADQQhqIAEgAiIIEMABIAMoAgwhAiADKAIIIQQgAwJ/AkACQAJ/AkACQAJAAkAgCEEFTQRAQQYhBSAEQQFxDQIgCEEBRw0BIAEtAAAhBQwHCyADIAFBBmogCEEGaxDAASAEQQFHDQBBBiEFIAMoAgBBAUcNASACQYB4cUGAsANHDQEgAygCBCIEQYB4cUGAuANHDQEgAkEKdEGA+D9xIARB/wdxckGAgARqIQJBDCEFDAELIAEtAAAiBUHcAEcNBQJAIAEtAAEiAkHiAGsiBUEHdCAFQf4BcUEBdnJB/wFxIgRBCk8NAEHFBiAEdkEBcUUNACADQQA2AhxBAiEFIARBAnQoAryiQSECDAILQQIhBQsgAkGAsANzQYCAxABrQYCQvH9JDQMgA0EANgIcIAJBgAFJDQAgAkE/cUGAf3IhBCACQQZ2IQcgAkGAEE8NASADIAQ6AB0gAyAHQcABcjoAHEECDAILIAMgAjoAHEEBDAELIAJBDHYhCSAHQT9xQYB/ciEHIAJB//8DTQRAIAMgBDoAHiADIAc6AB0gAyAJQeABcjoAHEEDDAELIAMgBDoAHyADIAc6AB4gAyAJQT9xQYB/cjoAHSADIAJBEnZBcHI6ABxBBAsiAiADKAIQIAZrSwRAIANBEGogBiACQQFBARDsASADKAIYIQYLIAIEQCADKAIUIAZqIANBHGogAvwKAAALIAIgBmoMAgsgAkE/cUGAf3IhBCACQQZ2QT9xQYB/ciEHIAMoAhAgBmtBAk0EQCADQRBqIAZBA0EBQQEQ7AEgAygCGCEGCyADKAIUIAZqIgIgBDoAAiACIAc6AAEgAkHtAToAACAGQQNqDAELIAMoAhAgBkYEQCMAQRBrIgIkACACQQRqIANBEGoiBygCACIEIAcoAgRBCCAEQQF0IgQgBEEITRsiBBD8ASACKAIEQQFGBEAgAigCCCACKAIMEIcDAAsgAigCCCEJIAcgBDYCACAHIAk2AgQgAkEQaiQACyADKAIUIAZqIAU6AABBASEFIAZBAWoLIgY2AhhBASABIAVqIAUgCEsbIQEgCCAFayICQQAgAiAITRshAiAFIAhJDQALCyAAIAMoAhg2AgggACADKQIQNwIAIANBIGokAA8LQQEgAhCHAwALjQcBC38jAEEwayIEJAACQCABKAIIIgNFDQACQCABKAIEIgIgA0HIAGxqIghBA2stAAANACAIQSRrKAIAQcQARw0AIAhBKGsoAgAiAykAAEKjwIz71o3csPIAhSADQRBqKQAAQu/olZvGrpmyIIWEIANBIGopAABC9NCBwfbtnZD0AIUgA0EwaikAAEKgxJWz9s3csiCFhIQgA0FAazUAAELs0rmrBoWEIAMpAAhC5cDQw9aMiLjyAIUgA0EYaikAAELwwtHDto7Iu+kAhYQgA0EoaikAAELoyuWD8q6ZueUAhSADQThqKQAAQvTQlYOirNi55QCFhISEUA0BCyAEQRRqIQogAS0ADSELA0ACQAJAAkACQCALBEAgACgCCCIBBEAgAUEcbCEDIAAoAgRBGWohASACKAIgIQkgAigCJCEFIAItAClBACACLQAoG0H/AXEhBgNAAkAgBSABQQVrKAIARw0AIAkgAUEJaygCACAFEK4CDQAgBiABLQAAQQAgAUEBay0AABtB/wFxRg0FCyABQRxqIQEgA0EcayIDDQALCyACLQBFQQFGDQIgAikDAEIBUg0CIAIpAwhC/wBRDQIMAQsgAi0ARQ0CCyACKQMAUA0AIAAoAhAhByAAKAIUIgYEQCAGQRxsIQMgB0EZaiEBIAIoAiAhCSACKAIkIQUgAi0AKUEAIAItACgbQf8BcSEMA0ACQCAFIAFBBWsoAgBHDQAgCSABQQlrKAIAIAUQrgINACAMIAEtAABBACABQQFrLQAAG0H/AXFGDQMLIAFBHGohASADQRxrIgMNAAsLIARBJGogAkEQahClAiAKIAJBHGoQpQIgBCAEKQIkNwMIIAQgBCgCLDYCECACLQApIQMgAi0AKCEFIAAoAgwgBkYEQCAAQQxqEIcCIAAoAhAhBwsgACAGQQFqNgIUIAcgBkEcbGoiASAEKQMYNwIQIAEgBP0AAwj9CwIAIAEgAzoAGSABIAU6ABgLIAsNAQsgBEEkaiACQRBqEKUCIAogAkEcahClAiAEIAQpAiQ3AwggBCAEKAIsNgIQIAItACkhAyACLQAoIQUgACgCCCIBIAAoAgBGBEAgABCHAgsgACABQQFqNgIIIAAoAgQgAUEcbGoiASAEKQMINwIAIAEgBP0AAxD9CwIIIAEgAzoAGSABIAU6ABgLIAJByABqIgIgCEcNAAsLIARBMGokAAu8bwQZfwV+AnsBfCMAQRBrIhUkAAJAAkACQCABKAIQIhcgASgCDCIDSQRAIAEoAggiESAXaiISLQAAIgdBLUYNASAXIQYgB0Ewa0H/AXFBCkkNAgsgASAXNgIEIAFBADoAASABIAMgF0s6AAAgAEIBNwMADAILIAEgF0EBaiIGNgIQC0EAIQcCQCADIAZLBEAgBiEHAkADQCAHIBFqLQAAQTBrIgJB/wFxIhZBCk8NASAcQgp+IAKtQv8Bg3whHCADIAdBAWoiB0cNAAsgAyEHCyAGIAdHDQEgFkEJSyEHCyABIAY2AgQgAUEHOgABIAEgBzoAACAAQgE3AwAMAQsgASAHNgIQAkACQAJ/AkACQCAGIBFqLQAAQTBGBEAgByAGQQFqIgJLDQELIAciAiADTw0EIAIgEWotAABBLkcNBCABIAJBAWoiBDYCEEEAIAMgBE0NAhogBCECA0AgAiARai0AAEE6a0H/AXEiFkH1AU0NAiADIAJBAWoiAkcNAAsgAyECDAELIAEgAjYCBCABQQc6AAEgASACIANJOgAAIABCATcDAAwECyACIARHDQEgFkH2AUkLIQIgASAENgIEIAFBBzoAASABIAI6AAAgAEIBNwMADAILIAEgAjYCEAsCQCACIANPDQAgAiARai0AAEEgckHlAEcNACADIAJBAWoiBEsEQEEBQQIgBCARai0AAEEra0H9AXEbIAJqIQQLIAEgBDYCEEEAIQICQCADIARLBEAgBCECAkADQCACIBFqLQAAQTprQf8BcSIWQfUBTQ0BIAJBAWoiAiADSQ0ACyADIQILIAIgBEcNASAWQfYBSSECCyABIAQ2AgQgAUEHOgABIAEgAjoAACAAQgE3AwAMAgsgASACNgIQCwJAIAYgF0cNACAHIBdrQQ9LDQAgAiAHRw0AIAAgHLk5AwggAEIANwMADAELQQEgEiACIBdJIAIgA0tyIgcbIRJBACERQQAhFiMAQYABayINJAACQEEAIAIgF2sgBxsiEEUNAAJAAkAgEi0AAEEraw4DAQIAAgtBASEWC0EBIRELIBUCfwJAAkACQAJAAkAgECARSwRAIA0gETYCICANIBA2AhwgDSASNgIYIA1BKGohDkEAIQRCACEcIA1BGGoiBigCACEKAkAgBigCBCICIAYoAggiDE0iFARAIAwiByEDDAELIAwhAwJAIApFDQADQCADIApqLQAAQTBrIgdB/wFxQQlLDQEgBiADQQFqIgM2AgggG0IKfiAHrUL/AYN8IRsgAiADRw0ACyACIQcgAiEDDAELIAMgCmotAABBLkcEQCADIQcMAQtBASEFAkAgAiADQQFqIgRNBEAgBCEHDAELIAQhBwNAIAcgCmotAABBMGsiCUH/AXFBCUsNASAbQgp+IAmtQv8Bg3whGyACIAdBAWoiB0cNAAsgAiEHCyAGIAc2AgggBCAKaiELQgAgByAEayIErX0hHAsgAyAMayEPAkACQAJAAkAgFAJ/IAIgB0sEQEEgQQAgByAKai0AACIJQcEAa0H/AXFBGkkbIAlyQf8BcSEJIAQgD2oiCA0CIAlB5QBGDAELIAQgD2oiCA0DQQALIAVyckUNASAOQQI6ACEgDiAHNgIEIA5BBDYCAAwDCyAJQeUARwRADAILIAYgB0EBaiIFNgIIAkAgAiAFTQ0AAkACQCAFIApqLQAAQStrDgMBAgACC0EBIRMLIAYgB0ECaiIFNgIICwJAIAIgBUsEQCAFIQcCQANAIAcgCmotAABBMGsiCUH/AXFBCUsNASAGIAdBAWoiBzYCCCAdQgp+IAmtQv8Bg3wgHSAdQoCAgIABUxshHSACIAdHDQALIAIhBwsgBSAHRw0BCyAOQQI6ACEgDiAFNgIEIA5BBTYCAAwDC0IAIB19IB0gExsiHSAcfCEcDAELIA5BAjoAISAOIAw2AgQgDkECNgIADAELIAogDGohBQJAAkACQAJAAkACQAJAIAhBFE8EQCAIQRNrIQkgDCEGAkACQCAUDQAgCkUNAANAIAYgCmotAABBMEcNASACIAZBAWoiBkcNAAsgCSAMIAJraiIGQQAgBiAJTRshCCACIQYMAQsgCSAMIAZraiIIIAlLIQlBACAIIAkbIQggAiAGSwRAIAYgBiAKai0AAEEuRmohBgsgAiAGTQRAIAYhAgwBCyAKRQRAIAYhAgwBCyAGIQkDQCAJIApqLQAAQTBHBEAgCSECDAILIAIgCUEBaiIJRw0ACwsgCCACIAZrIgZNDQdBACECAkAgAyAMRg0AIApFDQADQCACIAVqLQAAQTBHDQEgDyACQQFqIgJHDQALDAMLIAIgD08NAiACIAVqLQAAQTBrrUL/AYMhGyAPIAJBAWoiA0YEQEESIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQJqIgNGBEBBESEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEDaiIDRgRAQRAhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBBGoiA0YEQEEPIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQVqIgNGBEBBDiEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEGaiIDRgRAQQ0hCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBB2oiA0YEQEEMIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQhqIgNGBEBBCyEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbQQkhCiAPIAJBCWoiA0YEQEEKIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgAkEKaiIDIA9GDQEgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQtqIgNGBEBBCCEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEMaiIDRgRAQQchCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBDWoiA0YEQEEGIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQ5qIgNGBEBBBSEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEPaiIDRgRAQQQhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBEGoiA0YEQEEDIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQRFqIgNGBEBBAiEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkESaiIDRgRAQQEhCgwCCyAPrSEcIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIAJBE2ohAwwGCyAOIAc2AiggDkEAOgAhIA4gFjoAICAOIA82AhwgDiAFNgIYIA4gBDYCFCAOIAs2AhAgDiAbNwMIIA4gHDcDAAwHCyALRQ0BIBtQDQJBACEDDAMLQRMhCiALDQELQei/wQAQuwMAC0IAIRtBACEDIARFDQADQCADIAtqLQAAQTBHDQEgBCADQQFqIgNHDQALQgAhHCAEIQMMAQtCACEcIAMgBE8NAANAIApFDQEgG0IKfiADIAtqLQAAQTBrrUL/AYN8IRsgCkEBayEKIAQgA0EBaiIDRw0ACyAEIQMLIBwgA619IB18IRwLIA4gBzYCKCAOIBY6ACAgDiAPNgIcIA4gBTYCGCAOIAQ2AhQgDiALNgIQIA4gGzcDCCAOIBw3AwAgDiAGIAhJOgAhC0ECIQYgDSgCLCEHIA0oAighAyANLQBJIgRBAkcNASAHIQIgAyEGDAILIBUgETYCCCAVQQM2AgRBAQwFCyANIA0tAEg6AHggDSANKQNANwNwIA0gDf0AAzD9CwNgIA0gDSgBSjYCWCANIA0vAU47AVwgDSgCUCICIBBGDQELIA0gETYCaCANIBA2AmQgDSASNgJgIA1BKGohCkIAIRsCQCANQeAAaiIEKAIEIgkgBCgCCCIDayIFQQNJDQAgBCgCACEMQQAhBAJ8AkACQCADIAlPIg4EQCADIQcMAQsgAyAMai0AAEHfAXFBzgBHDQEgA0EBaiIHIAlPDQAgByAMai0AAEHfAXFBwQBHDQEgA0ECaiIHIAlPDQAgByAMai0AAEHfAXFBzgBHDQEgA0EDaiEHQQEhBAsgBEUNACAHRQ0ARAAAAAAAAPh/DAELAkAgBUEISQ0AIAMgDGohD0EAIQQDQAJAIAMgBGohByAEQQhGDQAgByAJTw0AIARB+L/BAGohByAEIA9qIQUgBEEBaiEEIAUtAAAiBSAHLQAAIgdGDQEgBSAHc0EgRg0BDAILCyAEQQhHDQAgB0UNAEQAAAAAAADwfwwBC0EAIQQCQCAOBEAgAyEHDAELIAMgDGotAABB3wFxQckARw0CIANBAWoiByAJTw0AIAcgDGotAABB3wFxQc4ARw0CIANBAmoiByAJTw0AIAcgDGotAABB3wFxQcYARw0CIANBA2ohB0EBIQQLIARFDQEgB0UNAUQAAAAAAADwfwshIiAKIAc2AhAgCiAiOQMIQgEhGwsgCiAbNwMAIA0pAyhCAVEEQCANKAI4IBBGDQILIBUgAjYCCCAVIAY2AgRBAQwDCyANIAc2AiwgDSADNgIoIA0gDS0AeDoASCANIA0pA3A3A0AgDSAN/QADYP0LAzAgDSANKAJYNgFKIA0gDS8BXDsBTiANIAQ6AEkCQCANKQMoIhtCalMNACAbQiVVDQAgDSkDMCIcQoCAgICAgIAQVg0AIARBAXENACAVAnwgG0IXWQRAIBunQRZrIRBCCiEbQgEhHQNAAkAgEEEBcQRAIBsgHX4hHSAQQQFGDQELIBBBAXYhECAbIBt+IRsMAQsLIA0gHCAdEP8BIA0pAwhCAFINAiANKQMAIhtCgICAgICAgBBWDQIgG7pEktVNBs/wgESiDAELIBunIRAgHLohIiAbQgBZBEAgELgQPiAiogwBCyAiQQAgEGu4ED6jCyIimiAiIA0tAEgbOQMIDAILQQAhCSMAQTBrIgYkACANQRhqIgxB/w82AgggDEIANwMAAkACQCANQShqIgIpAwgiHFANACACKQMAIhtCgWBTDQAgG0L/H1UNASAbp0HeAmoiBMFBCm0hAwJAAkAgG0KifVkEQCADQf//A3FBwQBLDQQgBCADQQpsa8EiB0EASA0BIAPBIQQgAi0AIUECdEEEcSEDQgAhGyAGIBwgB0EDdCICKQPIvUEQ/wEgBikDCFAEQCAGKQMAIhxQBEBBACECDAQLIBwgHHkiHYYhG0EAIB2nayECDAMLIBwgHHkiG4YhHSACKQPouEEhHCAGQSBqIgIgB0HqpA1sQRB2IBuna0EBajYCCCACIBxC/////w+DIhsgHUIgiCIefiIfQiCIIBxCIIgiHCAefnwgHCAdQv////8PgyIdfiIcQiCIfCAcQv////8PgyAfQv////8Pg3wgGyAdfkIgiHxCgICAgAh8QiCIfDcDACADQQRqIQMgBigCKCECIAYpAyAhGwwCCyAMQQA2AggMAwsgB0EKQZi+wQAQrQIACyAGIBtCIIgiHCAEQQN0KQO4uUEiHUL/////D4MiHn4iH0IgiCAcIB1CIIgiHX58IBtC/////w+DIhsgHX4iHEIgiHwgHEL/////D4MgH0L/////D4N8IBsgHn5CIIh8QoCAgIAIfEIgiHwiGzcDECAEQaTwhAFsrUKUptXb//8/fEIQiKcgAmpBAWohAkEAIQRCACEcAkAgG1AEQEIAIRsMAQsgBiAbIBt5Ih2GIhs3AxAgHaciB0EfcSEJIAIgB2shAgsgBiACQbMIaiIHNgIYAkAgAkGxCGpBvn9IDQACfyAbIR0gA0EFakEEIAMbIAl0rSEeQQtBASAHayAHQXZOGyIDQcAATARAQgEgA60iHUIBfYYiHyAefUJ/Qn8gHYZCf4UgA0HAAEYbIBuDIh1aIB0gHiAffFpyDAELIB1Cf4UgHloLBEAgB0FARg0BAkAgBkEQaiICKAIIIgdBAWtBdU4EQCACIAdBC2oiAzYCCAJ+IAIpAwAiG0ILiCAbQv8fg0KAGFEgG0L/D4NCgAhWcq18IhtCgICAgICAgBBaBEAgAiAHQQxqIgM2AghCAAwBCyAbQv////////8HgwshGyADQf4PTARAIAIgGzcDAAwCCyACQf8PNgIIIAJCADcDAAwBCyACQgAgAikDACIcQcAAQQEgB2siByAHQcAAThutIhuIIAdBP0oiBxsiHSAcQn9CfyAbhkJ/hSAHG4MiHEIBIBtCAX2GIhtWIB2nIBsgHFFxcq18Ihs3AwAgAiAbQv////////8HVjYCCAsgDCAGKAIYNgIIIAwgBikDEDcDAAwDCyACQc33AWshBCAbIRwLIAwgBDYCCCAMIBw3AwAMAQsgDEEANgIICyAGQTBqJAAgDSkDGCEbIBUgDSgCICIQQQBIBH4gDUHgAGohGSAbIR0gEEGAgAJqIRhBACEFQQAhBEEAIQNBACEMQQAhDyMAQfALayILJAAgDUEoaiICKQMAIR4gAikDCCIbQpDOAFoEQANAIB5CBHwhHiAbIhxCkM4AgCEbIBxC/8HXL1YNAAsLIBtC5ABaBEADQCAeQgJ8IR4gGyIcQuQAgCEbIBxCj84AVg0ACwsgG0IKWgRAA0AgHkIBfCEeIBtC4wBWIQkgG0IKgCEbIAkNAAsLIAtB/ANqIRojAEGABGsiCCQAIAhBADsB/AMgAiIJKAIYIRACQCACKAIcIhFFDQADQCAMIBBqLQAAQTBHDQEgESAMQQFqIgxHDQALIBEhDAsgESAMayICQQAgAiARTRshEiAMIBBqIRNBACAMayEUQQAhAiAMIQ4CQAJAAkADQAJAIA9BgQZJIAVBCE1xRQRAIA9BgQZGDQQDQAJAIARB//8DcSIERQ0AIARBAWtB/////wNxIgJBAWoiBUEDcSEEAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAFQfz///8HcSEFQgAhGyAIQQhqIQIDQCACIAI1AgBCgJTr3AN+IBt8Ihs+AgAgAkEEaiIGIAY1AgBCgJTr3AN+IBtCIIh8Ihs+AgAgAkEIaiIGIAY1AgBCgJTr3AN+IBtCIIh8Ihs+AgAgAkEMaiIGIAY1AgBCgJTr3AN+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAFQQRrIgUNAAsgBEUNAQsDQCACIAI1AgBCgJTr3AN+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyAEQQFrIgQNAAsLIAgvAfwDIQIgG1ANACACQfwASw0FIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3EhByADQQBHIQYCQCADRQ0AIAJB//8DcUUNACAIQQhqIQRBASEKA0AgBCAEKAIAIgUgA2oiBjYCACAFIAZLIQMgCC8B/AMhAiAFIAZNBEAgAyEGIAIhBwwCCyAEQQRqIQQgAiAKSyEFIAMhBiACIQcgCkEBaiEKIAUNAAsLIAYEQCACQf//A3FB/ABLDQMgCEEIaiAHQQJ0aiADNgIAIAggCC8B/ANBAWoiAjsB/AMLQQAhAyACIQRBACEFIA9BgQZPDQALCyAPIBJGBEACQCAJKAIQIhRFDQAgCSgCFCEQQQAhDwJAIAwgEUkNACAQRQ0AA0AgDyAUai0AAEEwRw0BIBAgD0EBaiIPRw0ACyAQIQ8LIA8gECAPIBBLGyEMIA8gFGohDkEAIA9rIRMDQAJAIBJBgQZJIAVBCE1xDQAgEkGBBkcEQAJAA0ACQAJAIARB//8DcSIERQ0AIARBAWtB/////wNxIgJBAWoiBUEDcSEEAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAFQfz///8HcSEFQgAhGyAIQQhqIQIDQCACIAI1AgBCgJTr3AN+IBt8Ihs+AgAgAkEEaiIGIAY1AgBCgJTr3AN+IBtCIIh8Ihs+AgAgAkEIaiIGIAY1AgBCgJTr3AN+IBtCIIh8Ihs+AgAgAkEMaiIGIAY1AgBCgJTr3AN+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAFQQRrIgUNAAsgBEUNAQsDQCACIAI1AgBCgJTr3AN+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyAEQQFrIgQNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3EhByADQQBHIQYCQCADRQ0AIAJB//8DcUUNACAIQQhqIQRBASEKA0AgBCAEKAIAIgUgA2oiBjYCACAFIAZLIQMgCC8B/AMhAiAFIAZNBEAgAyEGIAIhBwwCCyAEQQRqIQQgAiAKSyEFIAMhBiACIQcgCkEBaiEKIAUNAAsLIAYEQCACQf//A3FB/ABLDQMgCEEIaiAHQQJ0aiADNgIAIAggCC8B/ANBAWoiAjsB/AMLQQAhAyACIQRBACEFIBJBgQZPDQEMBAsLQei+wQAQuwMAC0HovsEAELsDAAsCQCAFRQ0AQgohG0IBIRwDQAJAIAVBAXEEQCAbIBx+IRwgBUEBRg0BCyAFQQF2IQUgGyAbfiEbDAELCwJAAkACQCAEQf//A3EiBEUNACAcQv////8PgyEbIARBAWtB/////wNxIgJBAWoiBUEDcSEEAkACQCACQQNJBEBCACEcIAhBCGohAgwBCyAFQfz///8HcSEFQgAhHCAIQQhqIQIDQCACIBsgAjUCAH4gHHwiHD4CACACQQRqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIAJBCGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgAkEMaiIGIBsgBjUCAH4gHEIgiHwiHD4CACAcQiCIIRwgAkEQaiECIAVBBGsiBQ0ACyAERQ0BCwNAIAIgGyACNQIAfiAcfCIcPgIAIAJBBGohAiAcQiCIIRwgBEEBayIEDQALCyAILwH8AyECIBxQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBw+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxIQcgA0EARyEGIANFDQEgAkH//wNxRQ0BIAhBCGohBEEBIQoDQCAEIAQoAgAiBSADaiIGNgIAIAUgBkshAyAILwH8AyECIAUgBk0EQCADIQYgAiEHDAMLIARBBGohBCACIApLIQUgAyEGIAIhByAKQQFqIQogBQ0ACwwBC0H4vsEAELsDAAsCQCAGBEAgAkH//wNxQfwASw0BIAhBCGogB0ECdGogAzYCACAIIAgvAfwDQQFqIgI7AfwDCyACIQQMAQtB+L7BABC7AwALAkACQAJAAkACQANAIBAgE2pBB0sEQCATQQhrIRMgDikAACEbIA5BCGohDiAbQrDgwIGDhoyYMFENAQwCCwtBACEDQQAgE2shBgNAIBAgAyAGak0EQEGBBiESDA8LIAMgDmohBSADQQFqIQMgBS0AAEEwRg0ACwJAAkAgBEH//wNxIgNFDQAgA0EBa0H/////A3EiAkEBaiIEQQNxIQMCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIARB/P///wdxIQRCACEbIAhBCGohAgNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEIaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQxqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBEEEayIEDQALIANFDQELA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyADQQFrIgMNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3FFBEBBACEGDAQLIAhBCGohAkEBIQVBASEEA0AgAiACKAIAIgMgBGoiBDYCACAILwH8AyEGIAMgBE0iCg0DIAJBBGohAiADIARLIQQgBSAGSSEDIAVBAWohBSADDQALDAILQYi/wQAQuwMACwJAAkACQAJAAkACQCAEQf//A3EiA0UNACADQQFrQf////8DcSICQQFqIgRBA3EhAwJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBEH8////B3EhBEIAIRsgCEEIaiECA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQhqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBDGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAEQQRrIgQNAAsgA0UNAQsDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIQIgG0IgiCEbIANBAWsiAw0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcUUEQEEAIQYMAwsgCEEIaiECQQEhA0EBIQUDQCACIAIoAgAiBCAFaiIFNgIAIAgvAfwDIQYgBCAFTSIKDQIgAkEEaiECIAQgBUshBSADIAZJIQQgA0EBaiEDIAQNAAsMAQtBiL/BABC7AwALIAoNASAGQfwASw0CCyAIQQhqIAZBAnRqQQE2AgAgCCAILwH8A0EBajsB/AMLQYIGIRIMDQtBiL/BABC7AwALIAoNASAGQfwASw0CCyAIQQhqIAZBAnRqQQE2AgAgCCAILwH8A0EBajsB/AMLQYIGIRIMCQtBiL/BABC7AwALIAwgD0YNASADQQpsIA8gFGotAABBMGtB/wFxaiEDIA5BAWohDiATQQFrIRMgEkEBaiESIAVBAWohBSAPQQFqIQ8MAAsACyAFRQ0FQgohG0IBIRwDQAJAIAVBAXEEQCAbIBx+IRwgBUEBRg0BCyAFQQF2IQUgGyAbfiEbDAELCwJAAkACQCAEQf//A3EiBEUNACAcQv////8PgyEbIARBAWtB/////wNxIgJBAWoiBUEDcSEEAkACQCACQQNJBEBCACEcIAhBCGohAgwBCyAFQfz///8HcSEFQgAhHCAIQQhqIQIDQCACIBsgAjUCAH4gHHwiHD4CACACQQRqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIAJBCGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgAkEMaiIGIBsgBjUCAH4gHEIgiHwiHD4CACAcQiCIIRwgAkEQaiECIAVBBGsiBQ0ACyAERQ0BCwNAIAIgGyACNQIAfiAcfCIcPgIAIAJBBGohAiAcQiCIIRwgBEEBayIEDQALCyAILwH8AyECIBxQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBw+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxIQcgA0EARyEGIANFDQEgAkH//wNxRQ0BIAhBCGohBEEBIQoDQCAEIAQoAgAiBSADaiIGNgIAIAUgBkshAyAILwH8AyECIAUgBk0EQCADIQYgAiEHDAMLIARBBGohBCACIApLIQUgAyEGIAIhByAKQQFqIQogBQ0ACwwBC0GYv8EAELsDAAsgBkUNBSACQf//A3FB/ABNBEAgCEEIaiAHQQJ0aiADNgIAIAggCC8B/ANBAWo7AfwDDAYLQZi/wQAQuwMABSADQQpsIA4gEGotAABBMGtB/wFxaiEDIBNBAWohEyAUQQFrIRQgD0EBaiEPIAVBAWohBSAOQQFqIQ4MAgsACwtBqL7BABC7AwALQai+wQAQuwMACwJAIAVFDQBCCiEbQgEhHANAAkAgBUEBcQRAIBsgHH4hHCAFQQFGDQELIAVBAXYhBSAbIBt+IRsMAQsLAkACQAJAIARB//8DcSIERQ0AIBxC/////w+DIRsgBEEBa0H/////A3EiAkEBaiIFQQNxIQQCQAJAIAJBA0kEQEIAIRwgCEEIaiECDAELIAVB/P///wdxIQVCACEcIAhBCGohAgNAIAIgGyACNQIAfiAcfCIcPgIAIAJBBGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgAkEIaiIGIBsgBjUCAH4gHEIgiHwiHD4CACACQQxqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIBxCIIghHCACQRBqIQIgBUEEayIFDQALIARFDQELA0AgAiAbIAI1AgB+IBx8Ihw+AgAgAkEEaiECIBxCIIghHCAEQQFrIgQNAAsLIAgvAfwDIQIgHFANACACQfwASw0BIAhBCGogAkECdGogHD4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3EhByADQQBHIQYgA0UNASACQf//A3FFDQEgCEEIaiEEQQEhCgNAIAQgBCgCACIFIANqIgY2AgAgBSAGSyEDIAgvAfwDIQIgBSAGTQRAIAMhBiACIQcMAwsgBEEEaiEEIAIgCkshBSADIQYgAiEHIApBAWohCiAFDQALDAELQbi+wQAQuwMACwJAIAYEQCACQf//A3FB/ABLDQEgCEEIaiAHQQJ0aiADNgIAIAggCC8B/ANBAWoiAjsB/AMLIAIhBAwBC0G4vsEAELsDAAsCQAJAAkACQAJAAkACQAJAAkACQANAIBEgFGpBB0sEQCAUQQhrIRQgEykAACEbIBNBCGohEyAbQrDgwIGDhoyYMFENAQwCCwtBACEDQQAgFGshBgNAIBEgAyAGak0EQCAJKAIQIgpFBEBBgQYhEgwNC0EAIQYgCSgCFCIHQQdNDQsgB0F4cSEGIAchBSAKIQMDQCADKQAAQrDgwIGDhoyYMFEEQCADQQhqIQMgBUEIayIFQQdLDQEMDQsLAkACQCAEQf//A3EiA0UNACADQQFrQf////8DcSICQQFqIgRBA3EhAwJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBEH8////B3EhBEIAIRsgCEEIaiECA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQhqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBDGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAEQQRrIgQNAAsgA0UNAQsDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIQIgG0IgiCEbIANBAWsiAw0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcUUEQEEAIQYMCgsgCEEIaiECQQEhA0EBIQUDQCACIAIoAgAiBCAFaiIFNgIAIAgvAfwDIQYgBCAFTSIKDQkgAkEEaiECIAQgBUshBSADIAZJIQQgA0EBaiEDIAQNAAsMCAtByL7BABC7AwALIAMgE2ohBSADQQFqIQMgBS0AAEEwRg0ACwJAAkAgBEH//wNxIgNFDQAgA0EBa0H/////A3EiAkEBaiIEQQNxIQMCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIARB/P///wdxIQRCACEbIAhBCGohAgNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEIaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQxqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBEEEayIEDQALIANFDQELA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyADQQFrIgMNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3FFBEBBACEGDAQLIAhBCGohAkEBIQNBASEFA0AgAiACKAIAIgQgBWoiBTYCACAILwH8AyEGIAQgBU0iCg0DIAJBBGohAiAEIAVLIQUgAyAGSSEEIANBAWohAyAEDQALDAILQdi+wQAQuwMACwJAAkACQAJAAkACQCAEQf//A3EiA0UNACADQQFrQf////8DcSICQQFqIgRBA3EhAwJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBEH8////B3EhBEIAIRsgCEEIaiECA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQhqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBDGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAEQQRrIgQNAAsgA0UNAQsDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIQIgG0IgiCEbIANBAWsiAw0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcUUEQEEAIQYMAwsgCEEIaiECQQEhA0EBIQUDQCACIAIoAgAiBCAFaiIFNgIAIAgvAfwDIQYgBCAFTSIKDQIgAkEEaiECIAQgBUshBSADIAZJIQQgA0EBaiEDIAQNAAsMAQtB2L7BABC7AwALIAoNASAGQfwASw0CCyAIQQhqIAZBAnRqQQE2AgAgCCAILwH8A0EBajsB/AMLQYIGIRIMCgtB2L7BABC7AwALIAoNASAGQfwASw0CCyAIQQhqIAZBAnRqQQE2AgAgCCAILwH8A0EBajsB/AMLQYIGIRIMBgtB2L7BABC7AwALIAoNASAGQfwASw0CCyAIQQhqIAZBAnRqQQE2AgAgCCAILwH8A0EBajsB/AMLQYIGIRIMAgtByL7BABC7AwALIAcgBmshAyAGIApqIQUDQCADRQRAQYEGIRIMAgsgA0EBayEDIAUtAAAhBiAFQQFqIQUgBkEwRg0ACwJAAkACQAJAAkACQCAEQf//A3EiA0UNACADQQFrQf////8DcSICQQFqIgRBA3EhAwJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBEH8////B3EhBEIAIRsgCEEIaiECA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQhqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBDGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgG0IgiCEbIAJBEGohAiAEQQRrIgQNAAsgA0UNAQsDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIQIgG0IgiCEbIANBAWsiAw0ACwsgCC8B/AMhAiAbUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAbPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcUUEQEEAIQYMAwsgCEEIaiECQQEhA0EBIQUDQCACIAIoAgAiBCAFaiIFNgIAIAgvAfwDIQYgBCAFTSIKDQIgAkEEaiECIAQgBUshBSADIAZJIQQgA0EBaiEDIAQNAAsMAQtByL7BABC7AwALIAoNASAGQfwASw0CCyAIQQhqIAZBAnRqQQE2AgAgCCAILwH8A0EBajsB/AMLQYIGIRIMAQtByL7BABC7AwALIBogCEEIakH4A/wKAAAgGiASNgL4AyAIQYAEaiQAIAtBBGogC0H8A2pB+AP8CgAAAkACQAJAAkACQAJAAkACQAJAAn8CfgJAAkACQAJAAkAgHqcgCygC9AdrQQFqIg5BAEgEQCALQfgHaiALQQRqQfgD/AoAAAJAIBhBAWsiBkF0TARAIB1BwABBASAYayIJIAlBwABOG62IQgAgCUE/TBsiG0L/////////B1YhCQwBCyAYQQtqIglB/g9KBEBCACEbQf8PIQkMAQsgHUILiEL/////////B4MhGwsgCyAbQgGGQv7///////8PgyIeIB5CgICAgICAgBCEIAmtQjSGIBuEQoCAgICAgID4/wCDIh5QIgkbIhunQQFyNgL8AyALIBtCIIgiGz4CgAQgC0EBQQIgG1AbOwHwByALQfwDakEAIA5rEGxFDQECQCAOQX9zQc53IB5CNIinQbMIayAJG2oiDkEATARAIA5BAE4NDkEAIA5rIg5BH3EiDA0BDA0LIA5BH3EiDEUNCkEgIAxrIQQCQCALLwHwByIJRQRAQQAhAgwBCwJAIAlBAnQiEEEEayIJQQxJBEAgC0H8A2ohCUEAIQIMAQsgC0H8A2ogCUECdkEBaiIRQfz///8HcSIDQQJ0aiEJIAtB/ANqIQIgAyEHA0AgAiAC/QACACIgIAz9qwEgISAg/Q0MDQ4PEBESExQVFhcYGRobIAT9rQH9UP0LAgAgAkEQaiECICAhISAHQQRrIgcNAAsgIP0bAyECIAMgEUYNAQsgC0H8A2ogEGohBwNAIAkgAiAEdiAJKAIAIgIgDHRyNgIAIAlBBGoiCSAHRw0ACwsgAiAEdiIJRQ0KIAsvAfAHIgJB/ABLDQsgC0H8A2ogAkECdGogCTYCACALIAsvAfAHQQFqOwHwBwwKC0EgIAxrIQQCQCALLwHsCyIJRQRAQQAhAgwBCwJAIAlBAnQiEEEEayIJQQxJBEAgC0H4B2ohCUEAIQIMAQsgC0H4B2ogCUECdkEBaiIRQfz///8HcSIDQQJ0aiEJIAtB+AdqIQIgAyEHA0AgAiAC/QACACIgIAz9qwEgISAg/Q0MDQ4PEBESExQVFhcYGRobIAT9rQH9UP0LAgAgAkEQaiECICAhISAHQQRrIgcNAAsgIP0bAyECIAMgEUYNAQsgC0H4B2ogEGohBwNAIAkgAiAEdiAJKAIAIgIgDHRyNgIAIAlBBGoiCSAHRw0ACwsgAiAEdiIJRQ0LIAsvAewLIgJB/ABLDQ0gC0H4B2ogAkECdGogCTYCACALIAsvAewLQQFqOwHsCwwLCyALQQRqIA4QbEUNAiAOQR9xIgxFDQFBICAMayEEAkAgCy8B+AMiCUUEQEEAIQIMAQsCQCAJQQJ0IhhBBGsiCUEMSQRAIAtBBGohCUEAIQIMAQsgC0EEaiAJQQJ2QQFqIhBB/P///wdxIgZBAnRqIQkgC0EEaiECIAYhBwNAIAIgAv0AAgAiICAM/asBICEgIP0NDA0ODxAREhMUFRYXGBkaGyAE/a0B/VD9CwIAIAJBEGohAiAgISEgB0EEayIHDQALICD9GwMhAiAGIBBGDQELIAtBBGogGGohBwNAIAkgAiAEdiAJKAIAIgIgDHRyNgIAIAlBBGoiCSAHRw0ACwsgAiAEdiIJRQ0BIAsvAfgDIgJB/ABLDQIgC0EEaiACQQJ0aiAJNgIAIAsgCy8B+ANBAWo7AfgDDAELQai/wQAQuwMACyALLwH4AyEJAkAgDkEFdiICRQRAIAkhBAwBCyACIAlqIgRB/QBLDQEgCUUEQEIAIRtBACEJQQAhAkEAIQwMBwsgAkECdCECIAlBAnQiCQRAIAtBBGogAmogC0EEaiAJ/AoAAAsgAgRAIAtBBGpBACAC/AsACyALIAQ7AfgDC0IAIRtBACECIARB//8DcSIJIQwCQCAJDgMGAgMACyAJQQJ0IgwgC0EEamoiAkEMaykCACIeQSAgAkEEaygCACICZyIHa62IIAKtIAdBIHOtIhyGhCEbQQEgHiAchkIAUg0EGiALQQxrIQcDQCAMIgJBDEcEQCACQQRrIQwgAiAHaigCAEUNAQsLIAJBDEciAiAEQf//A3ENBBpBACEJQQAhDAwFC0HYv8EAELsDAAsgCygCBCICrSACZ0Egc62GDAELIAspAgQiGyAbeYYLIRtBAAshAiALIAlBAnRqKAIAZyEMIAlBBXQhCQsgGUH/DyAJIAxrQf4HQf8HIBtCC4ggG0L/H4NCgBhRIBtC/w+DIhtCgAhWIAIgG0KACFFxcnKtfCIbQoCAgICAgIAQVBtqIgkgCUH+D0siCRs2AgggGUIAIBtC/////////weDIAkbNwMADAcLIA5BBXYiCUUNAiAJIAsvAfAHIgJqIgxB/QBLDQAgAkUNAiAJQQJ0IQkgAkECdCICBEAgC0H8A2ogCWogC0H8A2ogAvwKAAALIAkEQCALQfwDakEAIAn8CwALIAsgDDsB8AcMAgtByL/BABC7AwALIA5BBXYiCUUNACAJIAsvAewLIgJqIgxB/QBLDQEgAkUNACAJQQJ0IQkgAkECdCICBEAgC0H4B2ogCWogC0H4B2ogAvwKAAALIAkEQCALQfgHakEAIAn8CwALIAsgDDsB7AsLIAsvAewLIgkgCy8B8AciAkYNASACIAlJIAIgCUtrIQwMAgtBuL/BABC7AwALIAJBAnQhAiAJQQJ0IQkgC0H4A2ohByALQfQHaiEOA0BBACEMIAlFDQEgAkUNASACIAdqIQwgCSAOaiEEIAJBBGshAiAJQQRrIQkgBCgCACIEIAwoAgAiDEYNAAsgBCAMSyAEIAxJayEMCyAZAn8gBkF1TgRAIB1CC4ghG0IAAn4CQAJAAkAgDEH/AXEOAgECAAtCAAwCCyAbQgGDDAELQgELIBt8IhtC/////////weDQQtBDCAbQoCAgICAgIAQVBsgGGoiCUH+D0oiAhshG0H/DyAJIAIbDAELQgAhGyAdQcAAQQEgGGsiCSAJQcAAThutiEIAIAlBP0wbIR4CQAJAAkAgDEH/AXEOAgABAgsgHkIBgyEbDAELQgEhGwsgGyAefCIbQv////////8HVgs2AgggGSAbNwMACyALQfALaiQAIA0oAmghECANKQNgBSAbCyAQrUI0hoS/IiKaICIgFhs5AwgMAQsgFSANKwMwIiKaICIgFhs5AwgLQQALNgIAIA1BgAFqJAAgAAJ+IBUoAgAEQCABIBc2AgQgAUGBDjsBAEIBDAELIAAgFSsDCDkDCEIACzcDAAsgFUEQaiQAC+oFAgx/An4jAEGgAWsiCiQAIApBAEGgAfwLAAJAAkACQCACIAAoAqABIgZNBEAgBkEpTw0BIAEgAkECdGohCQJAAkAgBgRAIAZBAWohDCAGQQJ0IQIDQCAKIAVBAnRqIQQDQCAFIQsgBCEDIAEgCUYNCCADQQRqIQQgBUEBaiEFIAEoAgAhByABQQRqIg0hASAHRQ0ACyAHrSEQQgAhDyACIQcgCyEBIAAhBANAIAFBKE8NBCADIA8gAzUCAHwgBDUCACAQfnwiDz4CACAPQiCIIQ8gA0EEaiEDIAFBAWohASAEQQRqIQQgB0EEayIHDQALIAYhAyAIIA9CAFIEfyADIAtqIgNBKE8NAyAKIANBAnRqIA8+AgAgDAUgAwsgC2oiAyADIAhJGyEIIA0hAQwACwALA0AgASAJRg0GIANBAWohAyABKAIAIQQgAUEEaiIFIQEgBEUNACAIIANBAWsiASABIAhJGyEIIAUhAQwACwALIANBKEHs1MEAEK0CAAsgAUEoQezUwQAQrQIACyAGQSlPDQEgAkEBaiEOIAJBAnQhDCAAIAZBAnRqIQ0gACEEAkADQCAKIAtBAnRqIQUDQCALIQcgBSEDIAQgDUYNBSADQQRqIQUgB0EBaiELIAQoAgAhCSAEQQRqIgYhBCAJRQ0ACyAJrSEQQgAhDyAMIQkgByEEIAEhBQNAIARBKE8NAiADIA8gAzUCAHwgBTUCACAQfnwiDz4CACAPQiCIIQ8gA0EEaiEDIARBAWohBCAFQQRqIQUgCUEEayIJDQALIAIhAwJAIAggD0IAUgR/IAMgB2oiA0EoTw0BIAogA0ECdGogDz4CACAOBSADCyAHaiIDIAMgCEkbIQggBiEEDAELCyADQShB7NTBABCtAgALIARBKEHs1MEAEK0CAAtBACAGQShB7NTBABCvAQALQQAgBkEoQezUwQAQrwEACyAAIApBoAH8CgAAIAAgCDYCoAEgCkGgAWokAAvMBgEIfyMAQSBrIgMkAEHS8MAAIQRBCSECAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQQFrDgoAAAECAwQEBQgGBwtB2/DAACEEQQghAgwGC0Hj8MAAIQQMBQtB7PDAACEEDAQLQfXwwAAhBEEIIQIMAwtB/fDAACEEQRIhAgwCCwJ/IAEoAggiBkUEQEEBIQJBACEBQQAMAQsgASgCBCIHIAZBA3QiAmohCCACQQhrQQJ2IQQgByEBAkADQCACRQ0BIAFBBGohBSACQQhrIQIgAUEIaiEBIAUoAgAiBSAEaiIEIAVPDQALQYidwQBBNUHAncEAEL0CAAtBACEBIARBAEgNBQJAIARFBEBBASECDAELQQEhASAEQQEQhgMiAkUNBgtBACEFIANBADYCGCADIAI2AhQgB0EEaigCACEBIAMgBDYCECAHKAIAIQkCQAJAIAEgBEsEQCADQRBqQQAgAUEBQQEQ7AEgAygCFCECIAMoAhghBQwBCyABRQ0BCyABRQ0AIAIgBWogCSAB/AoAAAsgBCABIAVqIgFrIQUgBkEBRwRAIAEgAmohBiAHQQhqIQEDQCAFQQFNDQggAUEEaigCACECIAEoAgAhByAGQazAADsAACAFQQJrIgUgAkkNCSAGQQJqIQYgAgRAIAYgByAC/AoAAAsgBSACayEFIAIgBmohBiABQQhqIgEgCEcNAAsgAygCFCECCyAEIAVrIQEgAygCEAshBCADIAE2AhggAyACNgIUIAMgBDYCECADIANBEGqtQoCAgIDAAIQ3AwggAEHwhcAAIANBCGoQmwEgAygCECICRQ0HIAMoAhQgAhCeAgwHCyABLQABQQJ0IgIoAsClQSEEIAIoArClQSECCyACQQEQhgMiAQ0BQQEgAhCHAwALIAMgAS0AAUECdCICKAKgpUE2AgwgAyACKAKQpUE2AgggAyADQQhqrUKAgICAIIQ3AxAgAEG3gMAAIANBEGoQmwEMBAsgAgRAIAEgBCAC/AoAAAsgACACNgIIIAAgATYCBCAAIAI2AgAMAwsgASAEEIcDAAtBrJzBAEETQficwQAQvAIAC0GsnMEAQRNB+JzBABC8AgALIANBIGokAAuuBgEMfyMAQSBrIgIkACAAQRRqKAIAIQcgAEEQaigCACEDIABBPGooAgAhBCAAQThqKAIAIQUgAkEAOwEQIAIgBCAFajYCDCACIAU2AgggAkEAOwEcIAIgAyAHajYCGCACIAM2AhQgAkEIaiACQRRqEHMhByAAQeQAaigCACEEIABB4ABqKAIAIQMgAEGMAWooAgAhBiAAQYgBaigCACEFIAJBADsBECACIAUgBmo2AgwgAiAFNgIIIAJBADsBHCACIAMgBGo2AhggAiADNgIUIAJBCGogAkEUahBzIQMgACAHQf8BcSIGQf8BRkEobGoiB0EUaigCACEJIAdBEGooAgAhBSAAQfgAQdAAIANB/wFxQf8BRiIKG2oiA0EUaigCACEIIANBEGooAgAhBCACQQA7ARAgAiAEIAhqNgIMIAIgBDYCCCACQQA7ARwgAiAFIAlqNgIYIAIgBTYCFCACQQhqIAJBFGoQcyEIIAAgBkH/AUdBKGxqIgVBFGooAgAhCSAFQRBqKAIAIQQgAEHQAEH4ACAKG2oiAEEUaigCACEKIABBEGooAgAhBiACQQA7ARAgAiAGIApqNgIMIAIgBjYCCCACQQA7ARwgAiAEIAlqNgIYIAIgBDYCFCAHIAMgBSACQQhqIAJBFGoQc0H/AXFB/wFGIgkbIAhB/wFxQf8BRiIKGyIEQRRqKAIAIQwgBEEQaigCACEIIAAgBSADIAobIAkbIgZBFGooAgAhDSAGQRBqKAIAIQsgAkEAOwEQIAIgCyANajYCDCACIAs2AgggAkEAOwEcIAIgCCAMajYCGCACIAg2AhQgAkEIaiACQRRqEHMhCCABIAMgByAKGyIDKQIgNwIgIAEgA/0AAhD9CwIQIAEgA/0AAgD9CwIAIAEgBiAEIAhB/wFxQf8BRiIHGyID/QACCP0LAjAgASAD/QACGP0LAkAgASADKQIANwIoIAEgBCAGIAcbIgMpAgA3AlAgASAD/QACCP0LAlggASAD/QACGP0LAmggASAFIAAgCRsiAP0AAhj9CwKQASABIAD9AAII/QsCgAEgASAAKQIANwJ4IAJBIGokAAvyBQMHfgN8C38jAEEQayISJAAgACACNgIEIAAgATYCACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDCAJAIARFBEAMAQsgBEEEdCEXIABBmAhqIRkgAEEYaiEaQQEhFSADIRADQAJAQgEgECsDACIPvSIMQgSIIgmGIgYgCoNCAFINACAJp0H/AXEiFiACTw0AIBBBCGorAwAhDSABIBZBMGxqIRNBCiEYQQEhEQJAIAynQQ9xIhRBC0sNACAULQDO8kAhGCAUQQNHDQAgEy0AGEEKRw0AQQAhESANvUL///////////8Ag0L/////////9/8AVg0AIA2dIQ4CQAJAAkACQCATLQAZQQFrDgMBAgMACyANRAAAAAAAAAAAZiERDAMLIA0gDmINAiANRAAAAAAAAAAAZiERDAILIA0gDmINASANRAAAAAAA4G9AZSANRAAAAAAAAAAAZnEhEQwBCyANIA5iDQAgDZlE////////P0NlIRELIBogFkEEdGoiFCANOQMIIBQgDzkDACAAIAsgEykDACIJIAaEQn+FgyILNwMQIAAgCCAJQn+FgyAGhCIINwMIAkAgEUUNACATLwEkQQEgGHRxRQ0AIAAgBiALhCILNwMQCyATLQAYQQFHDQAgGSAWQQJ0aiAVNgIAIAkgCoQhCiAGIAeEIQcLIBBBEGohECAVQQFqIRUgF0EQayIXDQALIAtQDQBCACEKIAshBgNAIAZCAX0gBoMhCSAGeqciECACSQRAIAEgEEEwbGopAwggCoQhCgsgCSIGQgBSDQALIAggCoQgC0J/hYMhCAsgCEIAUgRAA0AgACAIeqcgBRCOASAIQgF9IAiDIghCAFINAAsLIAdCAFIEQCAHeiEJA0AgB0IBfSAHgyEHQgAhBiASIAmnIhAgAkkEfiABIBBBMGxqKQMABSAGCzcDACASIBI2AgwgACAQIAMgBCAFIBJBDGpB0PTAABBNGiAHeiEJIAdCAFINAAsLIBJBEGokAAvaBgEGfyMAQdAAayIDJAAgAyABNgJIIANBGGogA0HIAGoQsAICQCADKAIYIgdBgICAgHhHBEAgAygCHCEEAkACQAJAAkACQAJAIAMoAiAiBUEHaw4DAAECBAsgBCgAAEHj0JWbBnMgBEEDaiIGKAAAQePWlaMGc3JFBEBBACEFDAULIAQoAABB4eDB4wZzIAYoAABB7NKVowZzcg0DQQEhBQwECyAEKQAAQvLK3fum7tqy5ABRBEBBAiEFDAQLIAQpAABC8srBi5bN3LLkAFINAUEDIQUMAwsgBCkAAELj3rmb18ybuuUAhSAEQQhqMQAAQuQAhYRCAFINAUEEIQUMAgsgBCkAAELj3rWDl8zcsuQAUg0AQQUhBQwBC0EBIQggBCAFQby0wABBBhCTAiEGCyAHRQ0BIAQgBxCeAgwBC0EBIQggA0HIAGogA0HPAGpB0JXBABCaASEGCyABQYQITwRAIAEQkgILAkAgCARAIAJBhAhPBEAgAhCSAgsgAEIHNwMAIAAgBjYCCAwBCwJAAn8CQAJAAkACQAJAAkAgBUH/AXFBAWsOBQUEAQMAAgsgA0EYaiACEFwgAygCGEGAgICAeEcEQCAAIAMoAiA2AhAgACADKQIYNwIIIABCBjcDAAwICyAAIAMoAhw2AgggAEIHNwMADAcLIANBGGogAhBWIAMoAhhBgICAgHhHBEAgACADKAIgNgIQIAAgAykCGDcCCCAAQgQ3AwAMBwsgACADKAIcNgIIIABCBzcDAAwGCyADQRhqIAIQSiADKQMYQgJSBEAgACAD/QADOP0LAyAgACAD/QADKP0LAxAgACAD/QADGP0LAwAMBgsgACADKAIgNgIIIABCBzcDAAwFCyADIAI2AhggA0EYahCFA0H/AXEiAUECRgRAIANBGGogA0HPAGpB8JTBABCaASEECyACQYQITwRAIAIQkgILIAFBAkYEQCAAQgc3AwAgACAENgIIDAULIAAgAToACCAAQgU3AwAMBAsgA0EQaiACEPoBIAMoAhBBAXEEQCADKAIUDAILIABCAzcDAAwDCyADQQhqIAIQ+gEgAygCCEEBcUUNASADKAIMCyEBIABCBzcDACAAIAE2AggMAQsgAEICNwMACyADQdAAaiQAC4QGAQh/IwBBwAFrIgIkACABKAIAIQQgASgCBCEDIAEoAgghASACQYCAgIB4NgIYIAJBADYCPCACQgE3AjQgAiADIAFBBHRqNgIwIAIgBDYCLCACIAM2AiggAiADNgIkIAIgAkEYajYCQCACQdAAaiACQSRqEDgCQAJ/IAIpA1BCAlIEQEGgAUEIEIYDIgVFDQIgBSACKQNwNwMgIAUgAv0AA2D9CwMQIAUgAv0AA1D9CwMAQQEhAyACQQE2AkwgAiAFNgJIIAJBBDYCRCACIAL9AAI0/QsDiAEgAiAC/QACJP0LA3ggAkGYAWogAkH4AGoQOCACKQOYAUICUgRAQSghAQNAIAIoAkQgA0YEQCACQcQAaiADQQFBCEEoEOwBIAIoAkghBQsgASAFaiIEIAIpA7gBNwMgIAQgAv0AA6gB/QsDECAEIAL9AAOYAf0LAwAgAiADQQFqIgM2AkwgAUEoaiEBIAJBmAFqIAJB+ABqEDggAikDmAFCAlINAAsLIAIoAoQBIgQgAigCfCIBRwRAIAQgAWtBBHYhBANAIAEQ8AEgAUEQaiEBIARBAWsiBA0ACwsgAigCgAEiAQRAIAIoAnggAUEEdBCeAgsgAigCRAwBCyACKAIwIgMgAigCKCIBRwRAIAMgAWtBBHYhAwNAIAEQ8AEgAUEQaiEBIANBAWsiAw0ACwtBACEDIAIoAiwiAQR/IAIoAiQgAUEEdBCeAkEIBUEICyEFQQALIQYCQCACKAIYIgdBgICAgHhHBEAgAigCICEIIAIoAhwhCSADBEAgBUEgaiEBA0AgAUEQaygCACIEQQBKBEAgAUEMaygCACAEEJ4CCyABQQRrKAIAIgRBAEoEQCABKAIAIAQQngILIAFBKGohASADQQFrIgMNAAsLIAYEQCAFIAZBKGwQngILIAAgCDYCDCAAIAk2AgggACAHNgIEIABBATYCAAwBCyACIAM2AhQgAiAFNgIQIAIgBjYCDCAAIAJBDGoQVAsgAkHAAWokAA8LQQhBoAEQhwMAC7wFAQl/IwBBEGsiByQAAkAgAS0ASQRADAELIAEoAjQhAyABKAIwIQQCQAJAAkACQAJAAkAgASgCAEUEQCABLQAORQRAIAEtAAwhBQJAIAEoAgQiAkUNACACIANPBEAgAiADRg0BDAULIAIgBGosAABBQEgNBAsgAiADRwRAAn8gAiAEaiIILAAAIgZBAEgEQCAILQABQT9xIQkgBkEfcSEKIApBBnQgCXIgBkFgSQ0BGiAILQACQT9xIAlBBnRyIQkgCSAKQQx0ciAGQXBJDQEaIApBEnRBgIDwAHEgCC0AA0E/cSAJQQZ0cnIMAQsgBkH/AXELIQZBASEIIAVBAXENBQJAIAZBgAFJDQBBAiEIIAZBgBBJDQBBA0EEIAZBgIAESRshCAsgASACIAhqIgI2AgQCQCACRQ0AIAIgA08EQCACIANGDQEMBQsgAiAEaiwAAEFASA0ECyACIANGDQYgAiAEaiwAABoMBQsgASAFQX9zQQFxOgAMIAVBAXENBiABQQE6AA4LIAdBADYCBAwGCyABQQhqIQIgASgCPCEGIAEoAjghBSABKAIkQX9HBEAgB0EEaiACIAQgAyAFIAZBABCLAQwGCyAHQQRqIAIgBCADIAUgBkEBEIsBDAULQQEhBQsgASAFQX9zQQFxOgAMIAQgAyACIANB7KPAABCgAwALIAIhAwsgAUEAOgAMCyAHIAM2AgwgByADNgIIIAdBATYCBAsgBygCBEEBRgRAIAEoAkAhAiABIAcoAgw2AkAgAiAEaiEDIAcoAgggAmshBAwBC0EAIQMgAS0ASQ0AIAFBAToASQJAIAEtAEhBAUYEQCABKAJEIQUgASgCQCECDAELIAEoAkQiBSABKAJAIgJGDQELIAUgAmshBCABKAIwIAJqIQMLIAAgBDYCBCAAIAM2AgAgB0EQaiQAC8QFAgR/An4gAUENTwRAA0ACQCAALwH0AyICRQ0AIAJBAWtB/////wNxIgRBAWoiA0EDcSEFQgAhBiAAIQICQCAEQQNPBEAgA0H8////B3EhBANAIAIgAjUCAEKV54nGBH4gBnwiBj4CACACQQRqIgMgAzUCAEKV54nGBH4gBkIgiHwiBj4CACACQQhqIgMgAzUCAEKV54nGBH4gBkIgiHwiBj4CACACQQxqIgMgAzUCAEKV54nGBH4gBkIgiHwiBj4CACAGQiCIIQYgAkEQaiECIARBBGsiBA0ACyAFRQ0BCwNAIAIgAjUCAEKV54nGBH4gBnwiBj4CACACQQRqIQIgBkIgiCEGIAVBAWsiBQ0ACwsgBlANACAALwH0AyICQfwASwRAQQAPCyAAIAJBAnRqIAY+AgAgACAALwH0A0EBajsB9AMLIAFBDWsiAUEMSw0ACwsgAUUEQEEBDwtCBSEGQgEhBwNAAkAgAUEBcQRAIAYgB34hByABQQFGDQELIAFBAXYhASAGIAZ+IQYMAQsLIAAvAfQDIgJFBEBBAQ8LIAdC/////w+DIQYgAkEBa0H/////A3EiBEEBaiIDQQNxIQVCACEHIAAhAgJAIARBA08EQCADQfz///8HcSEEA0AgAiAGIAI1AgB+IAd8Igc+AgAgAkEEaiIDIAYgAzUCAH4gB0IgiHwiBz4CACACQQhqIgMgBiADNQIAfiAHQiCIfCIHPgIAIAJBDGoiAyAGIAM1AgB+IAdCIIh8Igc+AgAgB0IgiCEHIAJBEGohAiAEQQRrIgQNAAsgBUUNAQsDQCACIAYgAjUCAH4gB3wiBz4CACACQQRqIQIgB0IgiCEHIAVBAWsiBQ0ACwsgB1AEQEEBDwsgAC8B9AMiAkH8AEsEQEEADwsgACACQQJ0aiAHPgIAIAAgAC8B9ANBAWo7AfQDQQELwQYCB38BfiMAQSBrIgIkACACIAE2AgQCQAJAAkAgAkEEahCyAwRAAkACQAJAIAEQ5wMiBgRAIAIgAUEAEIgDIgQ2AgggAkEQaiACQQhqELACAn8gAigCECIDQYCAgIB4RwRAIAIoAhghCCACKAIUDAELIAJBCGogAkEfakHQl8EAEJoBCyEFIARBhAhPBEAgBBCSAgsgA0GAgICAeEYNASAGQQFGDQIgAiABQQEQiAMiBDYCCCACQRBqIAJBCGoQsAICfyACKAIQIgZBgICAgHhHBEAgAjUCGEIghiEJIAIoAhQMAQsgAkEIaiACQR9qQdCXwQAQmgELIQcgBEGECE8EQCAEEJICCyAGQYCAgIB4Rg0DIAAgBjYCDCAAIAg2AgggACAFNgIEIAAgAzYCACAAIAkgB62ENwIQDAULQQAgAkEfakHYk8EAEJUCIQULIABBgICAgHg2AgAgACAFNgIEDAMLQQEgAkEfakHYk8EAEJUCIQcLIABBgICAgHg2AgAgACAHNgIEIANFDQEgBSADEJ4CDAELIAJBEGogAkEEahCtASACKAIQIQMCQAJAAkAgAi0AFCIEQQJrDgIBAAILIABBgICAgHg2AgAgACADNgIEIAFBhAhJDQQMAwsgAkEEaiACQR9qQdiTwQAQmgEhAyAAQYCAgIB4NgIAIAAgAzYCBAwBCyACIAQ6AAwgAiADNgIIIAJBEGogAkEIahC6AQJAAkACfwJAAkACQAJ/AkACQAJAIAIoAhAiA0GAgICAeGsOAgIAAQsgAigCFAwCCyACKAIYIQUgAigCFCEEIAJBEGogAkEIahC6ASACKAIQIgZBgICAgHhrDgIEAgMLQQAgAkEfakHYk8EAEJUCCyEDIABBgICAgHg2AgAgACADNgIEDAQLIAIoAhQMAgsgACACKQIUNwIQIAAgBjYCDCAAIAU2AgggACAENgIEIAAgAzYCACACKAIIIgBBhAhJDQQMAwtBASACQR9qQdiTwQAQlQILIQUgAEGAgICAeDYCACAAIAU2AgQgA0UNACAEIAMQngILIAIoAggiAEGECEkNAQsgABCSAgsgAUGECEkNAQsgARCSAgsgAkEgaiQAC8cGARd/IwBB4ABrIgIkACACQdQAakHkusAAEKcDIAIoAlghBwJAIAIoAlQiBEUEQEEBIQkMAQsgAiAHNgJIIAIgBDYCRCABLQAqQQJ0IgMoAoisQSENIAMoAtCrQSEOIAJBOGogDSAOEJQDQQEhCSACKAI8IQMCQCACKAI4QQFxDQAgAkHIAGoiCEH5s8AAQQUQeSADELEDIAEtAClBAnQiAygC1KxBIQ8gAygCwKxBIRAgAkEwaiAPIBAQlAMgAigCNCEDIAIoAjBBAXENACAIQdzQwABBEBB5IAMQsQMgASgCGCILQYCAgIB4R0EBQQIgASgCDCIKQYCAgIB4RhtqIREgAkHUAGogBBCnAyACKAJYIQUgAigCVCIGRQRAIAUhAwwBCyACIAU2AlAgAiAGNgJMIAEtACRBAnQiAygC3KNBIRIgAygC+KpBIRMgAkEoaiASIBMQlAMCQAJ/IAIoAiwiAyACKAIoQQFGDQAaIAJB0ABqIgxB6ajAAEEGEHkgAxCxAyAKQYCAgIB4RwRAIAEoAhAhFCABKAIUIRUgAkEgaiAUIBUQlAMgAigCJCIDIAIoAiBBAUYNARogDEH80cAAQQcQeSADELEDCyALQYCAgIB4Rg0BIAJBGGogAkHMAGpBg9LAAEEMIAFBGGoQvgEgAigCUCEFIAIoAhhBAXFFDQEgAigCHAshAyAFQYQISQ0BIAUQkgIMAQsgCEG90cAAQQwQeSAFELEDIAEtAChBAnQiAygC9KNBIRYgAygC6KNBIRcgAkEQaiAWIBcQlAMgAigCFCEDIAIoAhBBAXENACAIQY/SwABBEhB5IAMQsQMgASgCBCEFIAEoAggiASEYIAJB1ABqIAQQhAMgAigCWCEDIAIoAlQiCkUNAAJAIAEEQCABQRxsIQYgAigCXCEEA0AgAkEIaiAFIAoQtgEgAigCDCEBIAIoAghBAXENAiADIAQgARCZAyAEQQFqIQQgBUEcaiEFIAZBHGsiBg0ACwsgCEGbtcAAQQgQeSADELEDQQAhCQwCCyADQYQITwRAIAMQkgILIAEhAwsgB0GECE8EQCAHEJICCyADIQcLIAAgBzYCBCAAIAk2AgAgAkHgAGokAAulBgEEfyAAQQhrIgEgAEEEaygCACIDQXhxIgBqIQICQAJAIANBAXENACADQQJxRQ0BIAEoAgAiAyAAaiEAIAEgA2siAUGYjMIAKAIARgRAIAIoAgRBA3FBA0cNAUGQjMIAIAA2AgAgAiACKAIEQX5xNgIEIAEgAEEBcjYCBCACIAA2AgAPCyABIAMQoAELAkACQEGwjMIAAn8CQAJAAkACQCACKAIEIgNBAnFFBEAgAkGcjMIAKAIARg0CIAJBmIzCACgCAEYNAyACIANBeHEiAxCgASABIAAgA2oiAEEBcjYCBCAAIAFqIAA2AgAgAUGYjMIAKAIARw0BQZCMwgAgADYCAA8LIAIgA0F+cTYCBCABIABBAXI2AgQgACABaiAANgIACyAAQYACSQ0EIAEgABCsAUGwjMIAQbCMwgAoAgBBAWsiATYCACABDQZB+InCACgCACIADQJB/x8MAwtBnIzCACABNgIAQZSMwgBBlIzCACgCACAAaiIANgIAIAEgAEEBcjYCBEGYjMIAKAIAIAFGBEBBkIzCAEEANgIAQZiMwgBBADYCAAsgAEGojMIAKAIAIgNNDQVBnIzCACgCACIARQ0FQZSMwgAoAgAiBEEpSQ0EQfCJwgAhAQNAIAAgASgCACICTwRAIAAgAiABKAIEakkNBgsgASgCCCEBDAALAAtBmIzCACABNgIAQZCMwgBBkIzCACgCACAAaiIANgIAIAEgAEEBcjYCBCAAIAFqIAA2AgAPC0EAIQEDQCABQQFqIQEgACgCCCIADQALQf8fIAEgAUH/H00bCzYCAA8LAkBBiIzCACgCACICQQEgAEEDdnQiA3FFBEBBiIzCACACIANyNgIAIABB+AFxQYCKwgBqIgAhAgwBCyAAQfgBcSIAQYCKwgBqIQIgAEGIisIAaigCACEACyACIAE2AgggACABNgIMIAEgAjYCDCABIAA2AggPC0GwjMIAQfiJwgAoAgAiAAR/QQAhAQNAIAFBAWohASAAKAIIIgANAAtB/x8gASABQf8fTRsFQf8fCzYCACADIARPDQBBqIzCAEF/NgIACwvEBQIIfwF+QStBgIDEACAAKAIIIg1BgICAAXEiBhshCyAGQRV2QQEgARsgBWohCgJAIA1BgICABHFFBEBBACECDAELAkAgA0EQTwRAIAIgAxBbIQYMAQsgA0UEQEEAIQYMAQsgA0EDcSEIQQAhBiADQQRPBEAgA0EMcSEMA0AgBiACIAlqIgcsAABBv39KaiAHQQFqLAAAQb9/SmogB0ECaiwAAEG/f0pqIAdBA2osAABBv39KaiEGIAwgCUEEaiIJRw0ACyAIRQ0BCyACIAlqIQcDQCAGIAcsAABBv39KaiEGIAdBAWohByAIQQFrIggNAAsLIAYgCmohCgsgC0EtIAEbIQwCQCAALwEMIgEgCksEQAJAAkAgDUGAgIAIcUUEQCABIAprIQtBACEGQQAhAQJAAkACQCANQR12QQNxQQFrDgMAAQACCyALIQEMAQsgC0H+/wNxQQF2IQELIA1B////AHEhCiAAKAIEIQkgACgCACEIA0AgBkH//wNxIAFB//8DcU8NAkEBIQcgBkEBaiEGIAggCiAJKAIQEQAARQ0ACwwECyAAIAApAggiDqdBgICA/3lxQbCAgIACcjYCCEEBIQcgACgCACIIIAAoAgQiCSAMIAIgAxDDAg0DQQAhBiABIAprQf//A3EhAgNAIAZB//8DcSACTw0CIAZBAWohBiAIQTAgCSgCEBEAAEUNAAsMAwtBASEHIAggCSAMIAIgAxDDAg0CIAggBCAFIAkoAgwRAwANAkEAIQYgCyABa0H//wNxIQADQCAGQf//A3EiAiAASSEHIAAgAk0NAyAGQQFqIQYgCCAKIAkoAhARAABFDQALDAILIAggBCAFIAkoAgwRAwANASAAIA43AghBAA8LQQEhByAAKAIAIgYgACgCBCIIIAwgAiADEMMCDQAgBiAEIAUgCCgCDBEDACEHCyAHC+sFAQl/IwBBIGsiAyQAIAAQlgEhCiADQQA6AAMgAyACNgIMIAMgATYCCCAAKAIAIQYgAyADQQNqNgIEAkACQAJAAkBBBSAGQYCAgIB4cyAGQQBOGyILQQRrDgIAAQMLIABBBGohByAAKAIMIgZBBHQhCCAAKAIIIQUDQCAEIAhGDQIgBSAEQRBqIgRqQRBrEJYBRQ0ACyADQQE6AAMgA0EANgIQIAMgBygCCDYCHCADIAcpAgA3AhQgASADQRBqIAIoAhARAQAMAgsgACgCBCEJIAAoAggiBARAIAkgBEEFdGohByAJIQQDQCAEQQRqKAIAIQUgBCgCACEIIAMgBEEQav0AAwD9CwMQIANBEGogA0EEakGYqMAAEHEgCARAIAUgCBCeAgsgBEEgaiIEIAdHDQALCyAGRQ0BIAkgBkEFdBCeAgwBCyAHKAIAIQcCQCAGBEAgBSgCAEEATgRAQRBBCBCGAyIERQ0CAkACQAJAAkACQAJAAkBBBSAFKAIAIgZBgICAgHhzIAZBAE4bQQFrDgUBAgMEBQALIANBgICAgHg2AhAMBQsgAyAF/QADAP0LAxAMBAsgAyAF/QADAP0LAxAMAwsgA0EQakEEciAFQQRqEKUCIANBg4CAgHg2AhAMAgsgA0EQakEEciAFKAIIIAUoAgwQoQEgA0GEgICAeDYCEAwBCyADQRBqIAUoAgQgBSgCCBCrAQsgBCAD/QADEP0LAwAgAygCCCEGIAMoAgwhCSADQQE2AhwgAyAENgIYIANCgYCAgBA3AhAgBiADQRBqIAkoAhARAQALIAUhBANAIAMgBP0AAwD9CwMQIANBEGogA0EEakGYqMAAEHEgBEEQaiEEIAhBEGsiCA0ACwsgB0UNASAFIAdBBHQQngIMAQtBCEEQENcDAAsCQCAKRQ0AIAMtAANBAXENACADQQI2AhAgASADQRBqIAIoAhARAQALIAtBfnFBBEcEQCAAEPABCyADQSBqJAALpgUBB38jAEEQayIJJAACQAJAAkACQAJAIAIEQCACQQxsIgpBDGtBDG4gBGwhCCAKIQUgASEGAkADQCAFRQ0BIAZBCGohByAFQQxrIQUgBkEMaiEGIAcoAgAiByAIaiIIIAdPDQALQYidwQBBNUHAncEAEL0CAAtBACEFIAhBAEgNAQJAIAhFBEBBASEGDAELQQEhBSAIQQEQhgMiBkUNAgtBACEHIAlBADYCDCAJIAY2AgggAUEIaigCACEFIAkgCDYCBCABQQRqKAIAIQsCQAJAIAUgCEsEQCAJQQRqQQAgBUEBQQEQ7AEgCSgCCCEGIAkoAgwhBwwBCyAFRQ0BCyAFRQ0AIAYgB2ogCyAF/AoAAAsgCCAFIAdqIgdrIQUgBiAHaiEGAkACQCAEQQJHBEAgAkEBRg0HIApBDGshBCABQRRqIQIDQCAFRQ0CIAJBBGsoAgAhASACKAIAIQcgBiADLQAAOgAAIAVBAWsiBSAHSQ0DIAZBAWohBiAHBEAgBiABIAf8CgAACyACQQxqIQIgBSAHayEFIAYgB2ohBiAEQQxrIgQNAAsMBwsgAkEBRg0GIAFBEGohAiAKQQxrIQQDQCAFQQFNDQUgAkEEaigCACEHIAIoAgAhASAGIAMvAAA7AAAgBUECayIFIAdJDQYgBkECaiEGIAcEQCAGIAEgB/wKAAALIAJBDGohAiAFIAdrIQUgBiAHaiEGIARBDGsiBA0ACwwGC0GsnMEAQRNB+JzBABC8AgALQaycwQBBE0H4nMEAELwCAAsgAEEANgIIIABCgICAgBA3AgAMBAsgBSAIEIcDAAtBrJzBAEETQficwQAQvAIAC0GsnMEAQRNB+JzBABC8AgALIAAgCSkCBDcCACAAIAggBWs2AggLIAlBEGokAAvnBAEJfyAAKAIEIQogACgCACEDIAAvAQghBCABKAIEIQkgASgCACECIAEvAQgiByEGAkADQCAGIQBBACEGAkAgBCIBQf//A3EEQEEAIQQMAQsgAyAKRg0CIAMsAAAiAUEATgRAIANBAWohAyABQf8BcSEBQQAhBAwBCyADLQABQT9xIQQgAUEfcSEFIAFBX00EQCAFQQZ0IARyIQEgA0ECaiEDQQAhBAwBCyADLQACQT9xIARBBnRyIQQCfyABQXBJBEAgBCAFQQx0ciEBIANBA2oMAQsgBUESdEGAgPAAcSADLQADQT9xIARBBnRyciEBIANBBGoLIQMgAUH//wNNBEBBACEEDAELIAFB/wdxQYC4f3IhBCABQYCA/AdqQQp2QYCwf3IhAQsCQCAAQf//A3EEQEEAIQcMAQsgAiAJRgRAQQEPCyACLAAAIgBBAE4EQCACQQFqIQIgAEH/AXEhAAwBCyACLQABQT9xIQUgAEEfcSEIIABBX00EQCAIQQZ0IAVyIQAgAkECaiECDAELIAItAAJBP3EgBUEGdHIhBQJ/IABBcEkEQCAFIAhBDHRyIQAgAkEDagwBCyAIQRJ0QYCA8ABxIAItAANBP3EgBUEGdHJyIQAgAkEEagshAiAAQf//A00NACAAQf8HcSEGIABBgID8B2pBCnZBgLB/ciEAIAZBgLh/ciIHIQYLIAFB//8DcSAAQf//A3FGDQALIAFB//8DcSIBIABB//8DcSIASyAAIAFLaw8LQQEhAAJAIAdB//8DcQ0AIAIgCUYEQEEAIQAMAQsgAiwAAEEATg0AC0EAIABrC6wFAgZ/AX4CQCACRQ0AIAJBB2siA0EAIAIgA08bIQcgAUEDakF8cSABayEIQQAhAwNAAkACQAJAIAEgA2otAAAiBMAiBkEATgRAIAggA2tBA3ENASADIAdPDQIDQCABIANqIgRBBGooAgAgBCgCAHJBgIGChHhxDQMgA0EIaiIDIAdJDQALDAILQoCAgICQICEJAkACQAJAAkACQAJAAkACQAJAIAQtAKvYQUECaw4DAAECBwsgA0EBaiIEIAJJDQJCACEJDAYLIANBAWoiBSACSQ0CQgAhCQwFCyADQQFqIgUgAkkNAkIAIQkMBAsgASAEaiwAAEG/f0oNAwwECyABIAVqLAAAIQUCQAJAAkAgBEHgAWsODgACAgICAgICAgICAgIBAgsgBUFgcUGgf0YNAwwECyAFQZ9/Sg0DDAILIAZBH2pB/wFxQQxPBEAgBkF+cUFuRw0DIAVBQEgNAgwDCyAFQUBIDQEMAgsgASAFaiwAACEFAkACQAJAAkAgBEHwAWsOBQEAAAACAAsgBkEPakH/AXFBAksNBCAFQUBIDQIMBAsgBUHwAGpB/wFxQTBJDQEMAwsgBUGPf0oNAgsgAiADQQJqIgRNBEBCACEJDAILIAEgBGosAABBv39KBEBCgICAgJDAACEJDAILQgAhCSADQQNqIgQgAk8NASABIARqLAAAQUBIDQJCgICAgJDgACEJDAELQgAhCSADQQJqIgQgAk8NACABIARqLAAAQb9/TA0BQoCAgICQwAAhCQsgACAJIAOthDcCBCAAQQE2AgAPCyAEQQFqIQMMAgsgA0EBaiEDDAELIAIgA00NAANAIAEgA2osAABBAEgNASACIANBAWoiA0cNAAsMAgsgAiADSw0ACwsgACACNgIIIAAgATYCBCAAQQA2AgALwQUBBn8jAEEwayIDJAAgAyABNgIcIANBIGogA0EcahCwAgJAIAMoAiAiBkGAgICAeEcEQCADKAIkIQQCQAJAAkACQAJAIAMoAigiBUEEaw4DAQIAAwsgBCgAAEHhxM2rBnMgBEEEai8AAEHu6AFzcg0CQQAhBQwDCyAEKAAAQebYhbsGRgRAQQEhBQwDCyAEKAAAQfTK4aMHRw0BQQIhBQwCCyAEKAAAQe/ooasGcyAEQQRqLQAAQfIAc3INAEEDIQUMAQtBASEHIAQgBUGUgsEAQQQQkwIhCAsgBkUNASAEIAYQngIMAQtBASEHIANBHGogA0EvakGAlcEAEJoBIQgLIAFBhAhPBEAgARCSAgsCQCAHBEAgAkGECE8EQCACEJICCyAAQYSAgIB4NgIAIAAgCDYCBAwBCwJAAn8CQAJAAkACQCAFQf8BcUEBaw4DAgEAAwsgA0EIaiACEPoBIAMoAghBAXEEQCADKAIMDAQLIABBg4CAgHg2AgAMBQsgAyACNgIcIANBIGogA0EcahCwAgJ/IAMoAiAiAUGAgICAeEcEQCADKAIoIQYgAygCJAwBCyADQRxqIANBL2pB0JfBABCaAQshBCACQYQITwRAIAIQkgILIAFBgICAgHhGBEAgAEGEgICAeDYCACAAIAQ2AgQMBQsgACAGNgIIIAAgBDYCBCAAIAE2AgAMBAsgAyACNgIgIANBIGoQhQNB/wFxIgFBAkYEQCADQSBqIANBL2pB8JTBABCaASEECyACQYQITwRAIAIQkgILIAFBAkYEQCAAQYSAgIB4NgIAIAAgBDYCBAwECyAAIAE6AAQgAEGBgICAeDYCAAwDCyADQRBqIAIQ+gEgAygCEEEBcUUNASADKAIUCyEBIABBhICAgHg2AgAgACABNgIEDAELIABBgICAgHg2AgALIANBMGokAAu4DgEHfyMAQSBrIgYkACAAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEOKAIBAQEBAQEBAQMFAQEEAQEBAQEBAQEBAQEBAQEBAQEBAQEIAQEBAQcACyABQdwARg0FCyABQYAGSQ0HIAJBAXFFDQdBEEEAIAEiAkGrnQRPGyIDIANBCHIiAyADQQJ0KAKs50FBC3QgAUELdCIDSxsiBSAFQQRyIgUgBUECdCgCrOdBQQt0IANLGyIFIAVBAnIiBSAFQQJ0KAKs50FBC3QgA0sbIgUgBUEBaiIFIAVBAnQoAqznQUELdCADSxsiBSAFQQFqIgUgBUECdCgCrOdBQQt0IANLGyIFQQJ0KAKs50FBC3QiBCADRiADIARLaiAFaiIFQQJ0IgNBrOfBAGohCCADKAKs50FBFXYhA0H/BSEEAkAgBUEfTQRAIAgoAgRBFXYhBCAFRQ0BCyAIQQRrKAIAQf///wBxIQcLAkAgBCADQX9zakUNACACIAdrIQUgBEEBayEEQQAhAgNAIAIgA0HhzMEAai0AAGoiAiAFSw0BIAQgA0EBaiIDRw0ACwsgA0EBcUUNByAGQQA6AA4gBkEAOwEMIAYgAUEUdi0A4NJBOgAPIAYgAUEEdkEPcS0A4NJBOgATIAYgAUEIdkEPcS0A4NJBOgASIAYgAUEMdkEPcS0A4NJBOgARIAYgAUEQdkEPcS0A4NJBOgAQIAFBAXJnQQJ2IgIgBkEMamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQQxqakHcADoAACAAIAYpAQw3AAAgBkH9ADoAFSAGIAFBD3EtAODSQToAFCAAIAYvARQ7AAgMCAsgAEIANwECIABB3OAAOwEADAoLIABCADcBAiAAQdzoATsBAAwJCyAAQgA3AQIgAEHc5AE7AQAMCAsgAEIANwECIABB3NwBOwEADAcLIABCADcBAiAAQdy4ATsBAAwGCyACQYACcUUNASAAQgA3AQIgAEHczgA7AQAMBQsgAkH///8HcUGAgARPDQMLQQAhBEEAIQICQCABIgNBIEkNACADQf8ASQRAQQEhBAwBCwJAAkAgA0GAgARPBEAgA0GAgAhJDQEgA0H+//8AcSIEQa6dC0cgA0Hg//8AcUHgzQpHIARBnvAKR3FxIANB8NcLa0FxSXEgA0GA8AtrQd5sSXEgA0GAgAxrQZ50SXEgA0HQpgxrQXtJcSADQYCCOGtB+uZUSXEgA0HwgzhJcSEEDAMLIANBCHZB/wFxIQkDQCAEQQJqIQggAiAELQD14EEiBWohByAJIAQtAPTgQSIERwRAIAQgCUsNAyAHIQIgCCIEQcwARw0BDAMLAkACQAJAIAIgB0sNACAHQZwCSw0AIAVFDQIgAkHA4cEAaiEEDAELIAIgB0GcAkGA5sEAEK8BAAsDQCAELQAAIANB/wFxRwRAIARBAWohBCAFQQFrIgUNAQwCCwtBACEEDAQLIAchAiAIIgRBzABHDQALDAELIANBCHZB/wFxIQkDQAJAIARBAmohCCACIAQtAM3aQSIFaiEHIAkgBC0AzNpBIgRHBEAgBCAJSw0BIAchAiAIIgRB3ABHDQIMAQsCQAJAAkAgAiAHSw0AIAdB1AFLDQAgBUUNAiACQajbwQBqIQQMAQsgAiAHQdQBQYDmwQAQrwEACwNAIAQtAAAgA0H/AXFHBEAgBEEBaiEEIAVBAWsiBQ0BDAILC0EAIQQMBAsgByECIAgiBEHcAEcNAQsLIANB//8DcSEHQQEhBEEAIQMDQCADQQFqIQICQCADLAD83EEiBUEATgRAIAIhAwwBCyACQfgDRwRAIANB/dzBAGotAAAgBUH/AHFBCHRyIQUgA0ECaiEDDAELQZDmwQAQuwMACyAHIAVrIgdBAEgNAiAEQQFzIQQgA0H4A0cNAAsMAQtBASEEQQAhBQNAIAVBAWohAgJAIAUsANzjQSIHQQBOBEAgAiEFDAELIAJBpAJHBEAgBUHd48EAai0AACAHQf8AcUEIdHIhByAFQQJqIQUMAQtBkObBABC7AwALIAMgB2siA0EASA0BIARBAXMhBCAFQaQCRw0ACwsgBEEBcQ0BIAZBADoAGCAGQQA7ARYgBiABQRR2LQDg0kE6ABkgBiABQQR2QQ9xLQDg0kE6AB0gBiABQQh2QQ9xLQDg0kE6ABwgBiABQQx2QQ9xLQDg0kE6ABsgBiABQRB2QQ9xLQDg0kE6ABogAUEBcmdBAnYiAiAGQRZqaiIIQfsAOgAAIAhBAWtB9QA6AAAgAkECayICIAZBFmpqQdwAOgAAIAAgBikBFjcAACAGQf0AOgAfIAYgAUEPcS0A4NJBOgAeIAAgBi8BHjsACAtBCgwDCyAAIAE2AgBBgAEhAkGBAQwCCyAAQgA3AQIgAEHcxAA7AQALQQAhAkECCzoADSAAIAI6AAwgBkEgaiQAC9EEAQd/AkACQCAAKAIIIghBgICAwAFxRQ0AAkACQAJAAkAgCEGAgICAAXEEQCAALwEOIgYNAUEAIQIMAgsgAkEQTwRAIAEgAhBbIQMMBAsgAkUEQAwECyACQQNxIQUgAkEETwRAIAJBDHEhBgNAIAMgASAHaiIELAAAQb9/SmogBEEBaiwAAEG/f0pqIARBAmosAABBv39KaiAEQQNqLAAAQb9/SmohAyAGIAdBBGoiB0cNAAsgBUUNBAsgASAHaiEEA0AgAyAELAAAQb9/SmohAyAEQQFqIQQgBUEBayIFDQALDAMLIAEgAmohB0EAIQIgASEEIAYhBQNAIAQiAyAHRg0CAn8gA0EBaiADLAAAIgRBAE4NABogA0ECaiAEQWBJDQAaIANBBEEDIARBb0sbagsiBCADayACaiECIAVBAWsiBQ0ACwtBACEFCyAGIAVrIQMLIAMgAC8BDCIETw0AIAQgA2shCUEAIQNBACEGAkACQAJAIAhBHXZBA3FBAWsOAgABAgsgCSEGDAELIAlB/v8DcUEBdiEGCyAIQf///wBxIQcgACgCBCEFIAAoAgAhAANAIANB//8DcSAGQf//A3FJBEBBASEEIANBAWohAyAAIAcgBSgCEBEAAEUNAQwDCwtBASEEIAAgASACIAUoAgwRAwANAUEAIQMgCSAGa0H//wNxIQIDQCADQf//A3EiBiACSSEEIAIgBk0NAiADQQFqIQMgACAHIAUoAhARAABFDQALDAELIAAoAgAgASACIAAoAgQoAgwRAwAhBAsgBAv+BAEFfyMAQfAAayICJAAgASgCAEHIAGshAyABKAIEIQUCQAJAAkACQAJAA0AgA0HIAGoiBCAFRg0BIAEgA0GQAWo2AgAgA0GNAWohBiAEIQMgBi0AAA0ACyACIANBEGo2AhQgAiADQRxqNgIYAkAgAykDAEIBUQRAIAJBHGogA0EIaikDABC8AQwBC0EEQQEQhgMiA0UNAiADQe7euasGNgAAIAJBBDYCJCACIAM2AiAgAkEENgIcCyAEQcQAai0AAEUEQCAEQThqIgMoAgBBgICAgHhHBEAgAiADNgIIIAIgAkEIaq1CgICAgBCENwNAIAJBKGpBkIHAACACQUBrEJsBDAULIAJBADYCMCACQoCAgIAQNwIoDAQLQQtBARCGAyIDRQ0CIANBqKbAACgAADYAByADQaGmwAApAAA3AAAgAkELNgIwIAIgAzYCLCACQQs2AigMAwsgAEGAgICAeDYCAAwDC0EBQQQQhwMAC0EBQQsQhwMACyACIARBNGooAgAiA0ELIAMbNgI4IAIgBEEwaigCAEGspsAAIAMbNgI0IAIgBEEpai0AAEEAIARBKGotAAAbOgA/IAIgAkE0aq1CgICAgCCENwNoIAIgAkEYaq1CgICAgBCENwNgIAIgAkE/aq1CgICAgDCENwNYIAIgAkEoaq1CgICAgMAAhDcDUCACIAJBHGqtQoCAgIDAAIQ3A0ggAiACQRRqrUKAgICAEIQ3A0AgAkEIakGDi8AAIAJBQGsQmwEgAigCKCIDBEAgAigCLCADEJ4CCyACKAIcIgMEQCACKAIgIAMQngILIAAgAigCEDYCCCAAIAIpAgg3AgALIAJB8ABqJAALshQDEn8DfgF7IwBBEGsiEiQAQayIwgAtAABBAUcEQAJAIwBBEGsiDyQAIA9BqMLBAP0AAgD9CwMAAkACQAJAQayIwgAtAABBAWsOAgACAQtBrIjCAEECOgAAQaCIwgAoAgAiB0UNAEGoiMIAKAIAIgIEQEGciMIAKAIAIgdBCGohAyAHKQMAQn+FQoCBgoSIkKDAgH+DIRUDQCAVUARAA0AgAyIFQQhqIQMgB0HgAGshByAFKQMAQoCBgoSIkKDAgH+DIhVCgIGChIiQoMCAf1ENAAsgFUKAgYKEiJCgwIB/hSEVCyAHIBV6p0EDdkF0bGpBBGsoAgAiBUGECE8EQCAFEJICCyAVQgF9IBWDIRUgAkEBayICDQALQaCIwgAoAgAhBwsgByAHQQxsQRNqQXhxIgNqQQlqIgdFDQBBnIjCACgCACADayAHEJ4CC0GYiMIAQQA2AgBBnIjCACAP/QADAP0LAgBBrIjCAEEBOgAAIA9BEGokAAwBC0HIwsEAQf0AQYjDwQAQvAIACwtBmIjCACgCAEUEQEGYiMIAQX82AgBBoIjCACgCACIHIABxIQMgAEEZdiIPrUKBgoSIkKDAgAF+IRZBnIjCACgCACECAkADQCACIANqKQAAIhQgFoUiFUJ/hSAVQoGChIiQoMCAAX2DQoCBgoSIkKDAgH+DIhVCAFIEQANAIAAgAiAVeqdBA3YgA2ogB3FBdGxqIgVBDGsoAgBGBEAgBUEIaygCACABRg0ECyAVQgF9IBWDIhVCAFINAAsLIBQgFEIBhoNCgIGChIiQoMCAf4NQBEAgAyAGQQhqIgZqIAdxIQMMAQsLQaSIwgAoAgBFBEAgEkEIaiETIwBBIGsiDSQAAkBBqIjCACgCACIHQQFqIgIgB08EQEGgiMIAKAIAIgsgC0EBaiIJQQN2IgZBB2wgC0EISRsiEUEBdiACSQRAAkACQAJAAn8gEUEBaiIGIAIgAiAGSRsiAkEPTwRAIAJB/////wFLDQJBfyACQQN0QQduQQFrZ3ZBAWoMAQtBBCACQQhxQQhqIAJBBEkbCyICrUIMfiIUQiCIpw0BIBSnIgZBeEsNASAGQQdqQXhxIgQgAkEIaiIKaiIGIARJDQEgBkH4////B0sNASAGQQgQhgMiCA0CQQggBhDXAwALEIIDIA0oAhwhAiANKAIYIQMMBAsQggMgDSgCDCECIA0oAgghAwwDCyAEIAhqIQYgCgRAIAZB/wEgCvwLAAsgAkEBayIKIAJBA3ZBB2wgAkEJSRshEUGciMIAKAIAIQggBwRAIAgpAwBCf4VCgIGChIiQoMCAf4MhFCAIIQNBACECIAchBQNAIBRQBEADQCACQQhqIQIgA0EIaiIDKQMAQoCBgoSIkKDAgH+DIhRCgIGChIiQoMCAf1ENAAsgFEKAgYKEiJCgwIB/hSEUCyAGIAggFHqnQQN2IAJqIhBBdGxqIgRBDGsoAgAiDiAEQQhrKAIAIA4bIg4gCnEiBGopAABCgIGChIiQoMCAf4MiFlAEQEEIIQwDQCAEIAxqIQQgDEEIaiEMIAYgBCAKcSIEaikAAEKAgYKEiJCgwIB/gyIWUA0ACwsgFEIBfSAUgyEUIAYgFnqnQQN2IARqIApxIgRqLAAAQQBOBEAgBikDAEKAgYKEiJCgwIB/g3qnQQN2IQQLIAQgBmogDkEZdiIOOgAAIAYgBEEIayAKcWpBCGogDjoAACAGIARBdGxqQQxrIgQgCCAQQXRsakEMayIQKAAINgAIIAQgECkAADcAACAFQQFrIgUNAAsLQaCIwgAgCjYCAEGciMIAIAY2AgBBpIjCACARIAdrNgIAQYGAgIB4IQMgC0UNAiALIAlBDGxBB2pBeHEiAmpBCWoiC0UNAiAIIAJrIAsQngIMAgsgCQRAQZyIwgAoAgAhAwJAAkAgBiAJQQdxQQBHaiIKQQJJBEAgCiEGDAELIApBAXEhBiAKQf7///8DcSIFQQN0IQggBSEEIAMhAgNAIAIgAv0AAwAiF/1NQQf9zQH9DAEBAQEBAQEBAQEBAQEBAQH9TiAX/Qx/f39/f39/f39/f39/f39//VD9zgH9CwMAIAJBEGohAiAEQQJrIgQNAAsgBSAKRg0BCyADIAhqIQIDQCACIAIpAwAiFEJ/hUIHiEKBgoSIkKDAgAGDIBRC//79+/fv37//AIR8NwMAIAJBCGohAiAGQQFrIgYNAAsLAkAgCUEITwRAIAMgCWogAykAADcAAAwBCyAJRQ0AIANBCGogAyAJ/AoAAAtBACEGA0AgBiICQQFqIQYCQCACIANqIgotAABBgAFHDQAgAyAGQXRsaiEJIAMgAkF0bGoiBEEIayEQIARBDGshDgJAA0AgDigCACIEIBAoAgAgBBsiBSALcSIEIQggAyAEaikAAEKAgYKEiJCgwIB/gyIUUARAQQghDANAIAggDGohCCAMQQhqIQwgAyAIIAtxIghqKQAAQoCBgoSIkKDAgH+DIhRQDQALCyADIBR6p0EDdiAIaiALcSIIaiwAAEEATgRAIAMpAwBCgIGChIiQoMCAf4N6p0EDdiEICyAIIARrIAIgBGtzIAtxQQhPBEAgAyAIaiIELQAAIQwgBCAFQRl2IgU6AAAgAyAIQQhrIAtxakEIaiAFOgAAIAMgCEF0bGoiCEEMayEEIAxB/wFGDQIgCSgAACEFIAkgBCgAADYAACAEIAU2AAAgCSgABCEEIAkgCEEIayIFKAAANgAEIAUgBDYAACAJKAAIIQQgCSAIQQRrIggoAAA2AAggCCAENgAADAELCyAKIAVBGXYiBDoAACADIAJBCGsgC3FqQQhqIAQ6AAAMAQsgCkH/AToAACADIAJBCGsgC3FqQQhqQf8BOgAAIAQgCSgACDYACCAEIAkpAAA3AAALIAIgC0cNAAsLQaSIwgAgESAHazYCAEGBgICAeCEDDAELEIIDIA0oAgQhAiANKAIAIQMLIBMgAjYCBCATIAM2AgAgDUEgaiQACyAAIAEQkAMhBkGciMIAKAIAIgVBoIjCACgCACICIABxIgNqKQAAQoCBgoSIkKDAgH+DIhVQBEBBCCEHA0AgAyAHaiEDIAdBCGohByAFIAIgA3EiA2opAABCgIGChIiQoMCAf4MiFVANAAsLIAUgFXqnQQN2IANqIAJxIgNqLAAAIgdBAE4EQCAFIAUpAwBCgIGChIiQoMCAf4N6p0EDdiIDai0AACEHCyADIAVqIA86AAAgBSADQQhrIAJxakEIaiAPOgAAQaSIwgBBpIjCACgCACAHQQFxazYCAEGoiMIAQaiIwgAoAgBBAWo2AgAgBSADQXRsaiIFQQRrIAY2AgAgBUEIayABNgIAIAVBDGsgADYCAAsgBUEEaygCACIAQYAITyAAQYQISXFFBEAgABCuAyEAC0GYiMIAQZiIwgAoAgBBAWo2AgAgEkEQaiQAIAAPC0GQwsEAENACAAuvBQEGfyMAQdAAayICJAAgAkHIAGpB5LrAABCnAyACKAJMIQMCQCACKAJIIgRFBEBBASEEDAELIAIgAzYCTCACIAQ2AkggAS0AOEECdCIDKAKMpEEhBiADKAKApEEhByACQUBrIAYgBxCUAwJAAn8gAigCRCIDIAIoAkBBAUYNABogAkHMAGoiBUHk/MAAQQcQeSADELEDIAJBOGogBCABKQMAEIACIAIoAjwiAyACKAI4QQFGDQAaIAVB6/zAAEEJEHkgAxCxAyACQTBqIAQgASkDCBCAAiACKAI0IgMgAigCMEEBRg0AGiAFQfT8wABBBxB5IAMQsQMgAkEoaiAEIAEpAxAQgAIgAigCLCIDIAIoAihBAUYNABogBUHb0cAAQQYQeSADELEDIAJBIGogBCABKQMYEIACIAIoAiQiAyACKAIgQQFGDQAaIAVBofrAAEEJEHkgAxCxAyACQRhqIAJByABqQYalwABBCCABKQMgEKACIAIoAhhBAXEEQCACKAIcDAELIAJBEGogAkHIAGpB+/zAAEEHIAEpAygQoAIgAigCEEEBcQRAIAIoAhQMAQsgAkEIaiACQcgAakGC/cAAQQUgASkDMBCgAiACKAIIQQFHDQEgAigCDAshA0EBIQQgAigCTCIBQYQISQ0BIAEQkgIMAQsgAS0AOSEDIAVBh/3AAEEMEHlBgghBgwggAxsQsQMgAS0AOiEDIAVBk/3AAEENEHlBgghBgwggAxsQsQMgAS0AOyEDIAVBoP3AAEEJEHlBgghBgwggAxsQsQMgAS0APCEDIAVBqf3AAEEOEHlBgghBgwggAxsQsQMgAS0APSEDIAVBt/3AAEEVEHlBgghBgwggAxsQsQNBACEEIAIoAkwhAwsgACADNgIEIAAgBDYCACACQdAAaiQAC8cEAQR/IABByABqEKMBAkACQAJAAkACQAJAIAAoAsgBIgFBH3UgAUH/////B2txDggBBQIFAwUEBQALIAAoAswBIgFFDQQgACgC0AEgARCeAgwECyABBEAgACgCzAEgARCeAgsgACgC1AEiAUUNAyAAKALYASABEJ4CDAMLIAAoAswBIgFFDQIgACgC0AEgARCeAgwCCyAAKALQASEDIAAoAtQBIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQngILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCeAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCzAEiAUUNASADIAFBHGwQngIMAQsgACgC0AEhAyAAKALUASIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEJ4CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQngILIAFBHGohASAEQQFrIgQNAAsLIAAoAswBIgEEQCADIAFBHGwQngILIAAoAtwBIQMgACgC4AEiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCeAgsgAUEMaiEBIARBAWsiBA0ACwsgACgC2AEiAUUNACADIAFBDGwQngILAkAgACkDAEICUQ0AIAAoAhAiAQRAIAAoAhQgARCeAgsgACgCHCIBBEAgACgCICABEJ4CCyAAKAIsIgEEQCAAKAIwIAEQngILIAAoAjgiAUEATA0AIAAoAjwgARCeAgsgACgCsAFBgICAgHhHBEAgAEGwAWoQ3QELC6IEAQh/AkACQCABQYAKSQRAIAFBBXYhBwJAAkAgACgCoAEiAwRAIANBAWshAiADQQJ0IABqQQRrIQQgAyAHakECdCAAakEEayEFIANBKUkhAwNAIANFDQIgAiAHaiIGQShPDQMgBSAEKAIANgIAIARBBGshBCAFQQRrIQUgAkEBayICQX9HDQALCyABQR9xIQQCQCAHRQ0AIAdBAnQiAkUNACAAQQAgAvwLAAsgACgCoAEiBiAHaiECIARFBEAgACACNgKgASAADwsgAkEBayIFQSdLDQMgAiEIIAAgBUECdGooAgBBICAEayIFdiIDRQ0EIAJBJ00EQCAAIAJBAnRqIAM2AgAgAkEBaiEIDAULIAJBKEHs1MEAEK0CAAsgAkEoQezUwQAQrQIACyAGQShB7NTBABCtAgALQfzUwQBBHUHs1MEAEIsDAAsgBUEoQezUwQAQrQIACwJAIAdBAWoiCSACTw0AAkAgBkEBcQRAIAIhAwwBCyAAIAJBAWsiA0ECdGoiASABKAIAIAR0IAAgAkECdGpBCGsoAgAgBXZyNgIACyAGQQJGDQAgA0ECdCAAakEMayECA0AgAkEIaiIGIAYoAgAgBHQgAkEEaiIBKAIAIgYgBXZyNgIAIAEgBiAEdCACKAIAIAV2cjYCACACQQhrIQIgCSADQQJrIgNJDQALCyAAIAdBAnRqIgIgAigCACAEdDYCACAAIAg2AqABIAAL3AQCB38BfiMAQRBrIgMkAAJAIAAvAQwiAkUEQCAAKAIAIAAoAgQgARCEASEBDAELIAMgASkCCDcDCCADIAEpAgA3AwACQAJ/IAApAggiCaciBkGAgIAIcUUEQCADKAIEDAELIAAoAgAgAygCACADKAIEIgEgACgCBCgCDBEDAA0BIAAgBkGAgID/eXFBsICAgAJyIgY2AgggA0IBNwMAIAIgAUH//wNxayIBQQAgASACTRshAkEACyEEIAMoAgwiBwRAIAMoAgghAQNAQX8CfwJAAkACQAJAIAEvAQBBAWsOAgECAAsgAUEEaigCAAwDCyABQQJqLwEAIgUNAUEBDAILIAFBCGooAgAMAQsgBUH2/xdqIAVBnP8fanEgBUGY+DdqIAVB8LEfanFzQRF2QQFqCyAEaiIFIAQgBUsbIQQgAUEMaiEBIAdBAWsiBw0ACwsgAkH//wNxIARNBEAgACgCACAAKAIEIAMQhAEhASAAIAk3AggMAgsgAiAEayEIQQAhAUEAIQICQAJAAkAgBkEddkEDcUEBaw4DAAEAAgsgCCECDAELIAhB/v8DcUEBdiECCyAGQf///wBxIQUgACgCBCEEIAAoAgAhBwNAIAFB//8DcSACQf//A3FJBEAgAUEBaiEBIAcgBSAEKAIQEQAARQ0BDAILCyAHIAQgAxCEAQ0AQQAhBiAIIAJrQf//A3EhAgNAAkAgBkH//wNxIgggAkkhASACIAhNDQAgBkEBaiEGIAcgBSAEKAIQEQAARQ0BCwsgACAJNwIIDAELQQEhAQsgA0EQaiQAIAELwgQBBX8jAEEwayIDJAAgAyACNgIIIAMgATYCBCADQSBqIANBBGoQigECQCAAAn8gAygCICIFBEAgAygCJCIBIAMoAixFDQEaAkACQCACRQRAQQEhBAwBCyACQQEQhgMiBEUNAQsgA0EANgIUIAMgBDYCECADIAI2AgwCQAJAIAEgAksEQCADQQxqQQAgARD3ASADKAIMIQIgAygCECEEIAMoAhQhBgwBCyABRQ0BCyABRQ0AIAQgBmogBSAB/AoAAAsgAyABIAZqIgE2AhQgAiABa0ECTQRAIANBDGogAUEDEPcBIAMoAhAhBCADKAIUIQELIAEgBGoiAkGqycEALQAAIgY6AAIgAkGoycEALwAAIgc7AAAgAyABQQNqIgI2AhQgAyADKQIENwIYIANBIGogA0EYahCKASADKAIgIgQEQANAIAMoAiwhBQJAAkAgAygCJCIBIAMoAgwgAmtLBEAgA0EMaiACIAEQ9wEgAygCFCECDAELIAFFDQELIAFFDQAgAygCECACaiAEIAH8CgAACyADIAEgAmoiAjYCFCAFBEAgAygCDCACa0ECTQRAIANBDGogAkEDEPcBIAMoAhQhAgsgAygCECACaiIBIAc7AAAgASAGOgACIAMgAkEDaiICNgIUCyADQSBqIANBGGoQigEgAygCICIEDQALCyAAIAMoAhQ2AgggACADKQIMNwIADAMLQQEgAhCHAwALQQEhBUEACzYCCCAAIAU2AgQgAEGAgICAeDYCAAsgA0EwaiQAC/8DAQh/IwBBEGsiBiQAAn8CQCADQQFxRQRAIAItAAAiBA0BQQAMAgsgACACIANBAXYgASgCDBEDAAwBCyABKAIMIQoDQCACQQFqIQUCQAJAAkACQCAEwEEASARAIARB/wFxIghBgAFGDQEgCEHAAUcNAyAGIAE2AgQgBiAANgIAIAZCoICAgAY3AgggAyAHQQN0aiIEKAIAIAYgBCgCBBEAAEUNAkEBDAYLIAAgBSAEQf8BcSIEIAoRAwBFBEAgBCAFaiECDAQLQQEMBQsgACACQQNqIgQgAi8AASICIAoRAwBFBEAgAiAEaiECDAMLQQEMBAsgB0EBaiEHIAUhAgwBC0GggICABiELIARBAXEEQCACKAABIQsgAkEFaiEFC0EAIQgCfyAEQQJxRQRAQQAhCSAFDAELIAUvAAAhCSAFQQJqCyECIARBBHEEfyACLwAAIQggAkECagUgAgshBSAEQQhxBH8gBS8AACEHIAVBAmoFIAULIQIgBEEQcQRAIAMgCUEDdGovAQQhCQsgBiAEQSBxBH8gAyAIQQN0ai8BBAUgCAs7AQ4gBiAJOwEMIAYgCzYCCCAGIAE2AgQgBiAANgIAQQEgAyAHQQN0aiIEKAIAIAYgBCgCBBEAAA0CGiAHQQFqIQcLIAItAAAiBA0AC0EACyEEIAZBEGokACAEC7oFAQp/IwBBIGsiBSQAQQUhBEEEIQdBDSEIAkACQCABKAIAQYCAgIB4Rg0AIAEoAgQhAwJAAkACQAJ/AkACQAJAAkACQAJAAkAgASgCCEEDaw4NAAsLCwUBCAsLCwMLAgsLIAMvAABB48IBcyADQQJqLQAAQfAAc3INCkG498AADAYLIAMpAABC7t79ioaOnLb5AFINCUG598AADAULIAMpAABC4965m9fMm7rfAIUgA0EHaiIGKQAAQt/klbPW7tyy5ACFhEIAUg0BQbr3wAAMBAsgAykAAELnwtGr9uvdsuEAhSADQQVqKQAAQvfKhdvWzNuy5ACFhEIAUg0HQbv3wAAMAwsgAykAAELw5L2j1+yYuuUAhSAGKQAAQuXI/YKXjJ208wCFhEIAUg0BQbz3wAAMAgsgAygAAEHhxL2TB3MgA0EDaigAAEHy6JWjBnNyDQVBvffAAAwBCyADKQAAQuPCseOmrNix6wCFIANBB2opAABC676Zi5aN27LkAIWEQgBSDQRBvvfAAAshC0EBIQNBAiEGQQohCUECIQogCy0AAEECaw4FAQQEAgMECyADKQAAQvfKhdv269mw9ACFIANBCGoxAABC5QCFhEIAUg0CQQEhA0ECIQZBCiEJQQIhCgwDC0EGIQRBACEHQQohCAwBC0EDIQRBAiEHQQshCAtBAiEDQQEhCiAIIQkgByEMIAQhBgtBHEEEEIYDIgRFBEBBBEEcENcDAAsgBCAGOgAYIAQgAikCADcCACAFIAIoAgg2AhAgBSABKQIANwIUIAQgBSkDEDcCCCAFIAEoAgg2AhwgBCAFKQMYNwIQIAAgDDoAKSAAIAk6ACogACADOgAoIAAgCjoAJCAAQYCAgIB4NgIYIABCgYCAgICAgICAfzcCCCAAIAQ2AgQgAEEBNgIAIAVBIGokAAu9BAETfyMAQUBqIgQkAEEBIQsgBEE0aiADEIQDIAQoAjghBgJAIAQoAjQiD0UNAEEAIQsgAkUNACABIAJBHGxqIRAgBCgCPCEMIARBMGohDQJAAn8DQCAEQTRqIA8QpwMgBCgCOCEHIAQoAjQiCUUEQCAHIQUMAwsgBCAHNgIwIAQgCTYCLCABLQAYQQJ0IgIoAqCqQSESIAIoAsipQSETIARBIGogEiATEJQDIAQoAiQiBSAEKAIgQQFxDQEaIA1B5ajAAEEEEHkgBRCxAyABKAIEIQIgASgCCCIDIRQgBEE0aiAJEIQDIAQoAjgiBSAEKAI0Ig5FDQEaAkAgAwRAIAIgA0EDdGohESAEKAI8IQMDQCACQQRqKAIAIQgCfyACKAIAIgpFBEAgBEEQaiAOIAitEIACIAQoAhAhCiAEKAIUDAELIARBGGogCiAIEJQDIAQoAhghCiAEKAIcCyEIIApBAXENAiAFIAMgCBCZAyADQQFqIQMgAkEIaiICIBFHDQALCyANQavywABBBBB5IAUQsQMgASgCECEVIAEoAhQhFiAEQQhqIBUgFhCUAyAEKAIMIgUgBCgCCEEBRg0CGiANQfC1wABBBxB5IAUQsQMgBiAMIAcQmQMgDEEBaiEMIAFBHGoiASAQRw0BDAQLCyAFQYQITwRAIAUQkgILIAgLIQUgB0GECEkNACAHEJICC0EBIQsgBkGECE8EQCAGEJICCyAFIQYLIAAgBjYCBCAAIAs2AgAgBEFAayQAC7QFAgV/AXsjAEEwayIEJAAgBEEAOgAcIARBADYCGCAEQQA6AAggBEEBIAEgA2ogAiADSRsiBjYCECAEIAIgA2siA0EAIAIgA08bIgI2AhRBASEDAkADQCADQRFrIQMDQEEBIANBEWoiASAGaiABIAJLGyEFIANBEGohAwJ/IAIgAWsiAUEAIAEgAk0bIgFBD00EQCAEQSBqIAUgARBhIAT9AAQgIgn9DCIiIiIiIiIiIiIiIiIiIiL9IyAJ/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAJ/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAX9AAAAIgn9DCIiIiIiIiIiIiIiIiIiIiL9IyAJ/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAJ/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIBRQ0ACwJAAkAgAWgiBSADaiIBQQFqIgggAk8NAAJAIAUgBmogA2oiA0EBai0AACIFQdwARwRAIAVBIkYNAQwCCyABQQJqIAJPDQECQAJAIANBAmotAAAiA0Evaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIANBIkcNAgsgAUEDaiEDQQEhBwwDCyAEIAFBAmo2AhggAUEAIAEgAkkiAhshAyAHRQRAIAZBAWpBASACGyEBQYCAgIB4IQIMBAsgBEEgaiAGQQAgAhtBAWogAxBiIAQoAiAiAkGBgICAeEYNASAEKAIoIQMgBCgCJCEBDAMLIARBCGogCBDCAQ0AIAFBB2ohA0EBIQcgBCgCFCECIAQoAhAhBgwBCwtBASEBQQAhAkEAIQMLIAAgAzYCCCAAIAE2AgQgACACNgIAIARBMGokAAu4EAIMfwF+IwBBoAFrIgckACAHQSBqIQsgACEMQQEhCUEBIQhBASEAQQEhBQNAAkAgAyAGaiICQQNJBEAgAEHUusAAai0AACIAIAJB1LrAAGotAAAiAk8EQCAAIAJHBEBBASEJQQAhAyAFIQYgBUEBaiEFDAMLQQAgA0EBaiIAIAAgCUYiAhshAyAAQQAgAhsgBWohBQwCCyADIAVqQQFqIgUgBmshCUEAIQMMAQsgAkEDQdzVwQAQrQIACyADIAVqIgBBA0kNAAtBASEAQQEhBUEAIQMDQAJAAkAgAyAEaiICQQNJBEAgAEHUusAAai0AACIAIAJB1LrAAGotAAAiAksNASAAIAJHBEBBASEIQQAhAyAFIgRBAWohBQwDC0EAIANBAWoiACAAIAhGIgIbIQMgAEEAIAIbIAVqIQUMAgsgAkEDQdzVwQAQrQIACyADIAVqQQFqIgUgBGshCEEAIQMLIAMgBWoiAEEDSQ0ACwJAAkACQAJAAkACQCAGIAQgBCAGSSIDGyIKQQNNBEAgCSAIIAMbIgUgCmoiAyAFSQ0BIANBA0sNAQJ/QdS6wAAgBUHUusAAaiAKEK4CBEBBAyEFQdS6wAAhAwNAQgEgAzEAAIYgDoQhDiADQQFqIQMgBUEBayIFDQALQQMgCmsiAyAKIAMgCksbQQFqIQVBfyEDIAohBEF/DAELQQEhBkEAIQNBASECQQAhCANAIAIiACADaiIEQQNJBEBBAyADayACQX9zaiICQQNPDQhBAiADIAhqayIJQQNPDQcCQAJAIAJB1LrAAGotAAAiAiAJQdS6wABqLQAAIglPBEAgAiAJRg0BIABBAWohAkEAIQNBASEGIAAhCAwCCyAEQQFqIgIgCGshBkEAIQMMAQtBACADQQFqIgIgAiAGRiIJGyEDIAJBACAJGyAAaiECCyAFIAZHDQELC0EBIQZBACEDQQEhAkEAIQQDQCACIgAgA2oiDUEDSQRAQQMgA2sgAkF/c2oiAkEDTw0FQQIgAyAEamsiCUEDTw0GAkACQCACQdS6wABqLQAAIgIgCUHUusAAai0AACIJTQRAIAIgCUYNASAAQQFqIQJBACEDQQEhBiAAIQQMAgsgDUEBaiICIARrIQZBACEDDAELQQAgA0EBaiICIAIgBkYiCRshAyACQQAgCRsgAGohAgsgBSAGRw0BCwtBAyAEIAggBCAISxtrIQQCQCAFRQRAQQAhBQwBCyAFQQNxIQACQCAFQQRJBEBBACECDAELIAVBfHEhBkEAIQIDQEIBIAJB1LrAAGoiA0EDajEAAIZCASADMQAAhiAOhEIBIANBAWoxAACGhEIBIANBAmoxAACGhIQhDiAGIAJBBGoiAkcNAAsgAEUNAQsgAkHUusAAaiEDA0BCASADMQAAhiAOhCEOIANBAWohAyAAQQFrIgANAAsLQQAhA0EDCyEAIAtBAzYCPCALQdS6wAA2AjggCyABNgI0IAsgDDYCMCALIAA2AiggCyADNgIkIAsgATYCICALQQA2AhwgCyAFNgIYIAsgBDYCFCALIAo2AhAgCyAONwMIIAtBATYCAAwGC0EAIApBA0Gc1sEAEK8BAAsgBSADQQNBjNbBABCvAQALIAJBA0Hs1cEAEK0CAAsgCUEDQfzVwQAQrQIACyAJQQNB/NXBABCtAgALIAJBA0Hs1cEAEK0CAAtBACEAIAdBADYCcCAHQQE7AWggByABNgJkIAdBADYCYCAHQRhqIAdBIGoQawJAIAcoAhhFDQAgB0EQaiAHQSBqEGsgBygCECICRQ0AIAcoAhQhBQNAIAIgBWohCkEAIQEgAiEEA0ACQCABIQAgCiAEIgFGBEAgBSEADAELAn8gASwAACIGQQBOBEAgBkH/AXEhBiABQQFqDAELIAEtAAFBP3EhCCAGQR9xIQQgBkFfTQRAIARBBnQgCHIhBiABQQJqDAELIAEtAAJBP3EgCEEGdHIhCCAGQXBJBEAgCCAEQQx0ciEGIAFBA2oMAQsgBEESdEGAgPAAcSABLQADQT9xIAhBBnRyciEGIAFBBGoLIgQgACABa2ohASAGQSBrDhAAAQEBAQEBAQEBAQEBAQEAAQsLIAAhAQJAA0AgB0EIaiEDIAEhBiABIQUCQAJAAn8CQAJAAkAgAkEDakF8cSACayIEIAFNBEAgASABIARrQQdxIghrIQYgASAISQ0BIAQhBQtBACAGayEKIAJBAWshDCABIQQDQCAEIApqRQ0CIAQgDGohCCAEQQFrIQQgCC0AAEHAAEcNAAsMAgsgBiABIAFBvNrBABCvAQALA0AgBSAGIgRJBEAgBEEIayEGQYCChAggAiAEaiIKQQhrKAIAQcCAgYIEcyIMayAMckGAgoQIIApBBGsoAgBBwICBggRzIgprIApycUGAgYKEeHFBgIGChHhGDQELCyABIARJDQIgAkEBayEGA0BBACAERQ0CGiAEIAZqIQggBEEBayEEIAgtAABBwABHDQALC0EBCyEIIAMgBDYCBCADIAg2AgAMAQtBACAEIAFBrNrBABCvAQALIAcoAghBAUcNAQJAIAAgBygCDCIBSwRAIAEgAmotAABBwABGDQELIAAgAU8NAQwCCwsgByABNgKUASAHQQA2ApABIAcgATYCjAEgByACNgKIASAHQQE6AJwBIAdBOjYChAEgB0E6NgKYASAHQfgAaiAHQYQBahBeIAcoAnhFDQAgASAHKAKAAUYNAEEBIQAMAgsgByAHQSBqEGsgBygCBCEFIAcoAgAiAg0AC0EAIQALIAdBoAFqJAAgAAuaBAEHfyMAQRBrIgYkAAJ/AkAgAigCBCIEBEAgACACKAIAIAQgASgCDBEDAA0BC0EAIAIoAgwiA0UNARogAigCCCIEIANBDGxqIQcDQAJAAkACfwJAAkACQAJAAkAgBC8BAEEBaw4CAQIACyAEKAIEIgJBwQBJDQIgAUEMaigCACEDA0AgAEGZ1cEAQcAAIAMRAwANCSACQUBqIgJBwABLDQALDAULIAQvAQIhAiAGQQA6AAwgBkEANgIIIAINAkEBDAMLIAAgBCgCBCAEKAIIIAFBDGooAgARAwBFDQQMBgsgAg0CDAMLIAJB9v8XaiACQZz/H2pxIAJBmPg3aiACQfCxH2pxc0ERdkEBagsiA0EBayIIIAZBCGpqIgUgAiACQQpuIglBCmxrQTByOgAAAkAgCEUNACAFQQFrIAlBCnBBMHI6AAAgA0ECRg0AIAVBAmsgAkHkAG5BCnBBMHI6AAAgA0EDRg0AIAVBA2sgAkHoB25BCnBBMHI6AAAgA0EERg0AIAVBBGsgAkGQzgBuQTByOgAAIANBBUYNACAFQQVrQTA6AAAgA0EGRg0AIAVBBmtBMDoAACADQQdGDQAgBUEHa0EwOgAACyAAIAZBCGogAyABQQxqKAIAEQMARQ0BDAMLIABBmdXBACACIAFBDGooAgARAwANAgsgBEEMaiIEIAdHDQALQQAMAQtBAQshAiAGQRBqJAAgAguZBAEGfyMAQSBrIgYkACAGIAQ2AgwgBiADNgIIIAACfwJAAkAgAigCACIJQYCAgIB4Rg0AIAIoAgQhCAJAIAIoAggiCkUNACAIIApqIQMgCCECA0ACfyACLAAAIgRBAE4EQCAEQf8BcSEEIAJBAWoMAQsgAi0AAUE/cSEFIARBH3EhByAEQV9NBEAgB0EGdCAFciEEIAJBAmoMAQsgAi0AAkE/cSAFQQZ0ciEFIARBcEkEQCAFIAdBDHRyIQQgAkEDagwBCyAHQRJ0QYCA8ABxIAItAANBP3EgBUEGdHJyIgRBgIDEAEYNAiACQQRqCyECAkAgBEEJa0EFSQ0AIARBIEYNACAEQYUBTwRAQQAhBQJAAkACQAJAAkAgBEEIdiIHQRZrDhsABAQEBAQEBAQEAwQEBAQEBAQEBAQEBAQEBAECCyAEQYAtRiEFDAMLIARBgOAARiEFDAILIAcNASAEQf8BcS0A4cpBIQUMAQsgBEH/AXEtAOHKQUECcUEBdiEFCyAFQQFxDQEgBEGLwABrQQNJDQELIARB//0DRg0AIARB4MAARw0ECyACIANHDQALCyAJRQ0AIAggCRCeAgsgBiAGQQhqrUKAgICAIIQ3AxggBiABrUKAgICA0ACENwMQIABBBGpBrZ3AACAGQRBqEJsBQQEMAQsgACAKNgIMIAAgCDYCCCAAIAk2AgRBAAs2AgAgBkEgaiQAC88DAQh/An8gAUUEQCAAIQZBACEBQQEMAQsCfwJAA0AgACAEaiIHLQAAIgVBKkYNASABIARBAWoiBEcNAAsgASEEIAAMAQsgBEF/cyABaiEBIAdBAWoLIQYgAyAESQRAQQAPCyAFQSpHCyEHAkACQCACIAAgBBCuAg0AIAcNASADIARrIQUgAiAEaiEIQQAhBCAGIQACQANAIAEgBEYNASAEQQFqIQQgAEEBayIAIAFqIgctAABBKkcNAAsgASAEayEDIARBAWshASAHQQFqIQoDQAJ/IANFBEBBACEDQQEhAkEAIQAgBgwBC0EAIQACQANAIAAgBmoiBC0AAEEqRg0BQQEhAiADIABBAWoiAEcNAAsgAyEAIAYMAQsgAEF/cyADaiEDQQAhAiAEQQFqCyELAn8CQCAFBEBBACEEIAUhBwNAAkAgBCAFSw0AIAAgB0sNACAEIAhqIAYgABCuAkUNAwsgBEEBaiEEIAdBAWsiBw0ACwsgAA0EIAUgCGohCEEADAELIAAgCGogBGohCCAFIABrIARrCyEFIAshBiACRQ0ACyAKIQYLIAEgBUsEQEEADwsgBiAIIAUgAWtqIAEQrgJFIQkLIAkPCyADIARGC80EARJ/IwBBQGoiAyQAIAEoAgAhBAJ/AkAgAigCAEGAgICAeEcEQEECQQMgAigCGCIGQYCAgIB4RhshCiADQThqIAQQpwMgAygCPCEHIAMoAjgiBUUEQCAHIQRBAQwDCyADIAc2AiwgAyAFNgIoIAIoAgQhCyACKAIIIQwgA0EgaiALIAwQlAMgAygCJCEEAkACQCADKAIgQQFxDQAgA0EsaiIIQby9wABBDhB5IAQQsQMgAigCECENIAIoAhQhDiADQRhqIA0gDhCUAyADKAIcIQQgAygCGEEBcQ0AIAhByr3AAEEJEHkgBBCxAyAGQYCAgIB4Rg0DIANBOGogBRCnAyADKAI8IQUgAygCOCIGRQRAIAUhBAwBCyADIAU2AjQgAyAGNgIwIAIoAhwhDyACKAIgIRAgA0EQaiAPIBAQlAMgAygCFCEEAkAgAygCEEEBcQ0AIANBNGoiCUHbvcAAQQQQeSAEELEDIAIoAighESACKAIsIRIgA0EIaiARIBIQlAMgAygCDCEEIAMoAghBAXENACAJQd+9wABBAhB5IAQQsQMgAigCNCETIAIoAjghFCADIBMgFBCUAyADKAIEIQQgAygCAEEBRw0CCyAFQYQISQ0AIAUQkgILIAdBhAhPBEAgBxCSAgtBAQwDCyAJQZC9wABBBRB5IAQQsQMgCEHTvcAAQQgQeSAFELEDDAELQYEIQYAIIAQtAAAbIQcLIAFBBGpB+7vAAEEKEHkgBxCxA0EACyECIAAgBDYCBCAAIAI2AgAgA0FAayQAC8IEAQF/IwBBEGsiAiQAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAC0AAEEBaw4RAQIDBAUGBwgJCgsMDQ4PEBEACyACIAAtAAE6AAAgAiACrUKAgICAoBCENwMIIAEoAgAgASgCBEGFn8AAIAJBCGoQfwwRCyACIAApAwg3AwAgAiACrUKAgICAkAGENwMIIAEoAgAgASgCBEH3nsAAIAJBCGoQfwwQCyACIAApAwg3AwAgAiACrUKAgICA0AGENwMIIAEoAgAgASgCBEH3nsAAIAJBCGoQfwwPCyACIAArAwg5AwAgAiACrUKAgICAsBCENwMIIAEoAgAgASgCBEHEnsAAIAJBCGoQfwwOCyACIAAoAgQ2AgAgAiACrUKAgICAwBCENwMIIAEoAgAgASgCBEHnnsAAIAJBCGoQfwwNCyACIAApAgQ3AgAgAiACrUKAgICA0BCENwMIIAEoAgAgASgCBEHmhcAAIAJBCGoQfwwMCyABQdnEwQBBChCYAwwLCyABQePEwQBBChCYAwwKCyABQe3EwQBBDBCYAwwJCyABQfnEwQBBDhCYAwwICyABQYfFwQBBCBCYAwwHCyABQY/FwQBBAxCYAwwGCyABQZLFwQBBBBCYAwwFCyABQZbFwQBBDBCYAwwECyABQaLFwQBBDxCYAwwDCyABQbHFwQBBDRCYAwwCCyABQb7FwQBBDhCYAwwBCyABIAAoAgQgACgCCBCYAwshACACQRBqJAAgAAvjAwEDfyMAQRBrIgQkAAJAAkACQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARC0AUUNAkEBIQMMAwsgACgCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0A4NJBOgAAIAJBAWshAiADQQR2IgMNAAtBASEDIAFBAUHy+8EAQQIgAiAEakEQakEAIAJrEHBFDQEMAgsgACgCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0A9PtBOgAAIAJBAWshAiADQQR2IgMNAAtBASEDIAFBAUHy+8EAQQIgAiAEakEQakEAIAJrEHANAQsgASgCAEHw+8EAQQIgASgCBCgCDBEDAARAQQEhAwwBCyAAQQRqIQICQCABKAIIIgNBgICAEHFFBEAgA0GAgIAgcQ0BIAIgARC0ASEDDAILIAIoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAODSQToAACACQQFrIQIgA0EEdiIDDQALIAFBAUHy+8EAQQIgAiAEakEQakEAIAJrEHAhAwwBCyACKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQD0+0E6AAAgAkEBayECIANBBHYiAw0ACyABQQFB8vvBAEECIAIgBGpBEGpBACACaxBwIQMLIARBEGokACADC/cDAQd/IAEoAgQiBQRAIAEoAgAhBANAAkAgA0EBaiECAn8gAiADIARqLQAAIgfAIghBAE4NABoCQAJAAkACQAJAAkACQAJAAkACQAJAIActAKvYQUECaw4DAAECDAtB1KPAACACIARqIAIgBU8bLAAAQUBODQsgA0ECagwKC0HUo8AAIAIgBGogAiAFTxssAAAhBiAHQeABaw4OAQMDAwMDAwMDAwMDAwIDC0HUo8AAIAIgBGogAiAFTxssAAAhBiAHQfABaw4FBAMDAwUDCyAGQWBxQaB/Rw0IDAYLIAZBn39KDQcMBQsgCEEfakH/AXFBDE8EQCAIQX5xQW5HDQcgBkFATg0HDAULIAZBQE4NBgwECyAIQQ9qQf8BcUECSw0FIAZBQE4NBQwCCyAGQfAAakH/AXFBME8NBAwBCyAGQY9/Sg0DC0HUo8AAIAQgA0ECaiICaiACIAVPGywAAEG/f0oNAkHUo8AAIAQgA0EDaiICaiACIAVPGywAAEG/f0oNAiADQQRqDAELQdSjwAAgBCADQQJqIgJqIAIgBU8bLAAAQUBODQEgA0EDagsiAyICIAVJDQELCyAAIAM2AgQgACAENgIAIAEgBSACazYCBCABIAIgBGo2AgAgACACIANrNgIMIAAgAyAEajYCCA8LIABBADYCAAvNAwINfwF+IAMgBUEBayIOIAEoAhQiCGoiB0sEQEEAIAEoAggiCWshDyAFIAEoAhAiEGshESABKAIcIQogASkDACEUA0ACQCABAn8CQCAUIAIgB2oxAACIQgGDUARAIAEgBSAIaiIINgIUIAYNAwwBCyAJIAogCSAJIApJGyAGGyIMIAUgBSAMSRshEiACIAhqIRMgDCEHAkACQAJAA0AgByASRgRAQQAgCiAGGyENIAkhBwNAIAcgDU0EQCABIAUgCGoiBzYCFCAGRQRAIAFBADYCHAsgACAHNgIIIAAgCDYCBCAAQQE2AgAPCyAHQQFrIgcgBU8NBSAHIAhqIgsgA08NAyAEIAdqLQAAIAIgC2otAABGDQALIAEgCCAQaiIINgIUIBEgBkUNBhoMBwsgByAIaiADTw0CIAcgE2ohCyAEIAdqIQ0gB0EBaiEHIA0tAAAgCy0AAEYNAAsgCCAPaiAHaiEIIAZFDQMMBQsgCyADQYycwQAQrQIACyADIAggDGoiByADIAdLGyADQZycwQAQrQIACyAHIAVB/JvBABCtAgALQQALIgc2AhwgByEKCyAIIA5qIgcgA0kNAAsLIAEgAzYCFCAAQQA2AgALkgQBAn8gACABaiECAkACQCAAKAIEIgNBAXENACADQQJxRQ0BIAAoAgAiAyABaiEBIAAgA2siAEGYjMIAKAIARgRAIAIoAgRBA3FBA0cNAUGQjMIAIAE2AgAgAiACKAIEQX5xNgIEIAAgAUEBcjYCBCACIAE2AgAMAgsgACADEKABCwJAAkACQCACKAIEIgNBAnFFBEAgAkGcjMIAKAIARg0CIAJBmIzCACgCAEYNAyACIANBeHEiAxCgASAAIAEgA2oiAUEBcjYCBCAAIAFqIAE2AgAgAEGYjMIAKAIARw0BQZCMwgAgATYCAA8LIAIgA0F+cTYCBCAAIAFBAXI2AgQgACABaiABNgIACyABQYACTwRAIAAgARCsAQ8LAkBBiIzCACgCACICQQEgAUEDdnQiA3FFBEBBiIzCACACIANyNgIAIAFB+AFxQYCKwgBqIgEhAgwBCyABQfgBcSIBQYCKwgBqIQIgAUGIisIAaigCACEBCyACIAA2AgggASAANgIMIAAgAjYCDCAAIAE2AggPC0GcjMIAIAA2AgBBlIzCAEGUjMIAKAIAIAFqIgE2AgAgACABQQFyNgIEIABBmIzCACgCAEcNAUGQjMIAQQA2AgBBmIzCAEEANgIADwtBmIzCACAANgIAQZCMwgBBkIzCACgCACABaiIBNgIAIAAgAUEBcjYCBCAAIAFqIAE2AgALC9gEAwZ/AX4BeyMAQUBqIgIkACABQTBqIQMgAUE8aiEEIAEpAyghCCABLQBgIQYCQCABKAJEIgcgASgCOE8EQCABLQAiRQRAIAJBADYCICACQoCAgIDAADcCGCAAIAEgAkEYahAtDAILIAAgAykDADcDeCAAIAMoAgg2AoABIAAgBCkCADcChAEgACAEKAIINgKMASAAIAEpA0g3A5ABIAAgASgCUDYCmAEgACABKAJcNgKkASAAIAEpAlQ3ApwBIAIgAf0AAxj9CwMwIAAgCDcDcCAAQYSAgIB4NgLIASAAQQI6AKkBIAAgBjoAqAEgAEICNwMAIABBgICAgHg2ArABIAAgAikDODcDaCAAIAH9AAMA/QsDSCACIAEpAxA3AyggACAC/QADKP0LA1gMAQsgAiABKAI0IAdBHGxqIgUQpQIgAkEMaiAFQQxqEKUCIAUvARghBSAAIAMpAwA3A3ggACADKAIINgKAASAAIAQpAgA3AoQBIAAgBCgCCDYCjAEgACABKQNINwOQASAAIAEoAlA2ApgBIAAgASgCXDYCpAEgACABKQJUNwKcASACIAH9AAMY/QsDMCAAIAg3A3AgACAINwPAASAAQQE6AKkBIAAgBjoAqAEgACAFOwHgASAAIAc2AuQBIAAgBjoA6AEgACACKQM4NwNoIAAgAf0AAwAiCf0LA0ggACACKQMQNwPYASAAIAL9AAMA/QsDyAEgAiABKQMQNwMoIAAgAv0AAyj9CwNYIAIgCf0LAxggAEGAgICAeDYCsAEgAEICNwMACyACQUBrJAALwAMCBX8CfCMAQSBrIgMkAAJAIAAoAgQiBiABQf8BcSIETQ0AIAAoAgAiByAEQTBsaiEEIAApAwggAa2IQgGDUARAIAQtACchACADQQA2AgggAiAAQQAgAEEWRxsgASADQQhqEP0BDAELIAAgAUE/cUEEdGoiBSsDGCEIQQAhACAELQAYQQ5xQQhGBEAgCL2nIgBBDHFBDEcgAEEOcUEERnEhAAsgBSsDICEJIAQtACchBQJAAkACQAJAIAQtACYiBCAGTwRAIAVB/wFxQRZGDQEgAA0DDAQLIAVB/wFxQRZHDQELIABFBEAgAyAJOQMYIAMgCDkDECADQQE2AgggAkEAIAEgA0EIahD9AQwECyADIAk5AxggAyAIOQMQIANBATYCCCACQQEgASADQQhqEP0BDAMLIAAgByAEQTBsai0AJ0EWR3JFDQELIAMgCTkDGCADIAg5AxAgA0EBNgIIIAIgBSABIANBCGoQ/QEMAQsgAyAJOQMYIAMgCDkDECADQQE2AgggAkEAIAEgA0EIahD9ASADQTc2AhggA0Hk9MAANgIUIANCAjcDCCACIAUgASADQQhqEP0BCyADQSBqJAALwQMCBX8BfiMAQSBrIgMkAAJAAkACQAJAAkAgASgCDCIERQ0AIAEgBEEBayIGNgIMIAEgASgCCCIEQQFqIgUgASgCACIHQQAgBSAHTxtrNgIIIAEoAgQgBEEMbGoiBCgCACIFQYCAgIB4Rg0AIAMgBTYCDCADIAQpAgQiCDcCECAIQiCIpyEEIAinIQUgBkUEQCADQRhqIAUgBCACEEYgAy0AGEEERg0DIAAgAykDGDcCAAwECyADQRhqIAEQtAIgAy0AGEEERwRAIAAgAykDGCIIQiCIPgIEIAAgCDwAACAAQQNqIAinIgFBGHY6AAAgACABQQh2OwABDAQLIANBGGogAygCHBDFAiADLQAYQQRGBEAgAygCHCIBQRhBACABLQAkG2ohAQwCCyADKQMYIghCIIinIQEgCEL/AYNCBFENASAAIAE2AgQgACAIPAAAIABBA2ogCKciAUEYdjoAACAAIAFBCHY7AAEMAwsgAEHRkcEAQSsQhAIMAwsgA0EYaiAFIAQgARBGIAMtABhBBEYNACAAIAMpAxg3AgAMAQsgAEEEOgAAIANBDGoQ8QEMAQsgA0EMahDxAQsgA0EgaiQAC7QDAQh/IwBBEGsiBiQAIABFBEBBu5LBAEEbENUDAAsgACgCAARAQdaSwQBBzwAQ1QMACyAAQX82AgAgAEEIayIHIAcoAgBBAWoiAzYCAAJAAkACQCADBEAgACgC8A0hBEEAIQMgAEEANgLwDSAAKAL8DSECIABBADYC/A0gACAAKQPYDSACIAQgAiAESRsiCa18NwPYDSAGIAc2AgwgBiAANgIIIAYgAEEIajYCBCAAKAL4DSEFIAIgCWshCCAJRQ0BIAIgBE0NAyAIRQ0CIAUgBSAJaiAI/AoAAAwCCwALIAIgBE0NAQsgACAINgL8DSAIIQMLIAMgASADaiICSQRAIAAoAvQNIAMiAmsgAUkEQCAAQfQNaiACIAFBAUEBEOwBIAAoAvgNIQUgACgC/A0hAgsgAiAFaiEEIAFBAk8EfyABQQFrIgEEQCAEQQAgAfwLAAsgBSABIAJqIgJqBSAEC0EAOgAAIAJBAWohAgsgACACNgL8DSAAIAAoAgBBAWo2AgAgByAHKAIAQQFrIgA2AgAgAEUEQCAGQQxqEMQCCyAGQRBqJABBASADIAVqIAIgA0kbC6gDAQd/IwBBEGsiAyQAAkACQAJAAkAgAS0ADA0AIAEoAggiAkUNACACQQFrIQQgASgCACECIAEoAgQhCANAIAIgCEYNASABIAQ2AgggASACQQFqIgY2AgACQCACLQAAIgVBCWsiB0EXSw0AQQEgB3RBm4CABHFFDQAgBiECIARBAWsiBEF/Rw0BDAILCyAFQf0ARw0BCyAAQQA2AgggAEKAgICAEDcCAAwBC0EIQQEQhgMiBkUNASAGIAU6AAAgA0EBNgIMIAMgBjYCCCADQQg2AgQCQCAERQ0AIAJBAWohAkEBIQUDQEEBIARrIQEDQCACIAhGDQICQCACLQAAIgdBCWsiBEEXSw0AQQEgBHRBm4CABHFFDQAgAkEBaiECIAFBAWoiAUEBRw0BDAMLCyAHQf0ARg0BIAJBAWohAkEAIAFrIQQgAygCBCAFRgRAIANBBGogBUEBQQFBARDsASADKAIIIQYLIAUgBmogBzoAACADIAVBAWoiBTYCDCABDQALCyAAIAMoAgw2AgggACADKQIENwIACyADQRBqJAAPC0EBQQgQhwMAC7IDAwN/An4CfCMAQSBrIgMkACABKQMQIgZCgBCDUCIERQRAIAAoAgAiBSAFLQAAIAErA9AB/ANFcjoAAAsgACgCBCIAIAQgAC0AAHI6AAACQCAGQoAIg1ANACAGQoACg1ANACABKwPAAfwDIQQgASkDCCIHp0EIdiABKQOYAUIPg0IHUXEhACABKwOgASEJAkACQCAHQoABg0IAUgRAIAZCgAGDUA0BIAEpA4gBQg+DQgdRDQEgASsDkAEhCAsgBkKQEINCkBBSDQAgACAIIAliciEFIAErA9AB/AMhASAEBEACQCABBEAgA0EgNgIYIANBpLLAADYCFCADQgI3AwggAkESQQsgA0EIahD9AQwBCyAFDQILIAANAwwCCyAFBEAgAUUNAyADQS02AhggA0HNscAANgIUIANCAjcDCCACQRJBCyADQQhqEP0BDAMLIAENAiADQSo2AhggA0H6scAANgIUIANCAjcDCCACQRJBCyADQQhqEP0BDAILIARFIAByDQELIANBJTYCGCADQcSywAA2AhQgA0ICNwMIIAJBE0EIIANBCGoQ/QELIANBIGokAAuXAwEDfyMAQUBqIgMkACADIAE2AgwgAyABIAJByABsajYCECADQSBqIANBDGoQeAJAIAACfyADKAIgQYCAgIB4RgRAQQAhAkEEDAELIAMoAhAhASADKAIMIQRBMEEEEIYDIgBFDQEgACADKAIoNgIIIAAgAykCIDcCAEEBIQIgA0EBNgIcIAMgADYCGCADQQQ2AhQgAyABNgIwIAMgBDYCLCADQTRqIANBLGoQeCADKAI0QYCAgIB4RwRAQQwhAQNAIAMoAhQgAkYEQCADQRRqIAJBAUEEQQwQ7AEgAygCGCEACyAAIAFqIgQgAygCPDYCCCAEIAMpAjQ3AgAgAyACQQFqIgI2AhwgAUEMaiEBIANBNGogA0EsahB4IAMoAjRBgICAgHhHDQALCyADKAIUIQUgAygCGAsiACACQbumwABBAhByIAIEQCAAIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQngILIAFBDGohASACQQFrIgINAAsLIAUEQCAAIAVBDGwQngILIANBQGskAA8LQQRBMBCHAwAL5AIBAn8jAEGwCmsiACQAIABCADcBpgogAP0MAAAAAAAAAAAAAAAAAAAAAP0LA5gKIABBBGpBAEGUCvwLAAJAAkACQEGQiMIALQAAQQFrDgIAAgELQZCIwgBBAjoAAEHA/cEAKAIAIgEEQEHE/cEAKAIAIAFBBHQQngILQdD9wQAoAgAiAUUNAEHU/cEAKAIAIAFBBXQQngILQdz9wQBBADYCAEHY/cEAQQA2AgBB1P3BAEEINgIAQdD9wQBBADYCAEHM/cEAQQA2AgBByP3BAEEANgIAQcT9wQBBCDYCAEHA/cEAQQA2AgBBvP3BAEEANgIAQbj9wQBBADYCAEHg/cEAIAD9AAOYCv0LAwBB7v3BACAAKQGmCjcBAEH4/cEAQQg2AgBB9v3BAEEAOwEAQfz9wQAgAEEEakGUCvwKAABBkIjCAEEBOgAAIABBsApqJAAPC0GMmsEAQf0AQcyawQAQvAIAC6UEAgZ/AX4jAEEwayIDJAAgASgCOCEIIANBKGogAhCnAyADKAIsIQICQCADKAIoIgUEQCADIAI2AiwgAyAFNgIoIANBIGogAUEQaiAFEL0BIAMoAiQhBAJAIAMoAiBBAXENACADQSxqIgdBw6XAAEEFEHkgBBCxAwJ/IAEpAwBCAVEEQCABKQMIIQkjAEEQayIEJAAgBCAJNwMAIANBGGoiBgJ/IAUtAAJFBEAgCUL/////////D3xC/////////x9aBEAgBCAErUKAgICA0AGENwMIQQEhBUH+nMAAIARBCGoQ6wEMAgtBACEFIAm5EJoDDAELQQAhBSAJEJsDCzYCBCAGIAU2AgAgBEEQaiQAIAMoAhghBiADKAIcDAELQYEIQYAIIAUtAAAbCyEEIAZBAXENACAHQfikwABBCBB5IAQQsQMgA0EQaiABKAIwIAEoAjQQlAMgAygCFCEEIAMoAhBBAXENACAHQYClwABBBhB5IAQQsQMgAS0ARCEEIAdBhqXAAEEIEHlBgghBgwggBBsQsQMgAS0ARSEEIAdB3KTAAEEEEHlBgghBgwggBBsQsQNBACEGIAhBgICAgHhGDQIgA0EIaiABKAI8IAEoAkAQlAMgAygCDCEEIAMoAghBAXENACAHQY6lwABBBhB5IAQQsQMMAgsgAkGECE8EQCACEJICCyAEIQILQQEhBgsgACACNgIEIAAgBjYCACADQTBqJAALgwMBA38CQCAAKAIAQQBIDQAgACgCCCIDRQ0AIANBBXQhAyAAKAIEQQhqIQADQCAAQQRrKAIAIQECQAJAAkAgACgCAEEDaw4FAQICAgACC0EgQQAgAS0AACICQcEAa0H/AXFBGkkbIAJyQf8BcUHjAEcNAUEgQQAgAS0AASICQcEAa0H/AXFBGkkbIAJyQf8BcUHvAEcNAUEgQQAgAS0AAiICQcEAa0H/AXFBGkkbIAJyQf8BcUHtAEcNAUEgQQAgAS0AAyICQcEAa0H/AXFBGkkbIAJyQf8BcUHtAEcNAUEgQQAgAS0ABCICQcEAa0H/AXFBGkkbIAJyQf8BcUHhAEcNAUEgQQAgAS0ABSICQcEAa0H/AXFBGkkbIAJyQf8BcUHuAEcNAUEgQQAgAS0ABiIBQcEAa0H/AXFBGkkbIAFyQf8BcUHkAEcNAUEBDwsgAS8AAEHj2gFzIAFBAmotAABB5ABzcg0AQQEPCyAAQSBqIQAgA0EgayIDDQALQQAhAQsgAQvpAgEFfwJAIAFBzf97QRAgACAAQRBNGyIAa08NACAAQRAgAUELakF4cSABQQtJGyIEakEMahAwIgFFDQAgAUEIayECAkAgAEEBayIDIAFxRQRAIAIhAAwBCyABQQRrIgUoAgAiBkF4cSABIANqQQAgAGtxQQhrIgEgAEEAIAEgAmtBEE0baiIAIAJrIgFrIQMgBkEDcQRAIAAgAyAAKAIEQQFxckECcjYCBCAAIANqIgMgAygCBEEBcjYCBCAFIAEgBSgCAEEBcXJBAnI2AgAgASACaiIDIAMoAgRBAXI2AgQgAiABEIwBDAELIAIoAgAhAiAAIAM2AgQgACABIAJqNgIACwJAIAAoAgQiAUEDcUUNACABQXhxIgIgBEEQak0NACAAIAQgAUEBcXJBAnI2AgQgACAEaiIBIAIgBGsiBEEDcjYCBCAAIAJqIgIgAigCBEEBcjYCBCABIAQQjAELIABBCGohAgsgAguCAwEHfyMAQSBrIgQkACADQQhPBEAgACAAIANBA3YiA0GgAWwiBmogACADQZgCbCIFaiADEJgBIQAgASABIAZqIAEgBWogAxCYASEBIAIgAiAGaiACIAVqIAMQmAEhAgsgAUEUaigCACEFIAFBEGooAgAhBiAAQRRqKAIAIQcgAEEQaigCACEDIARBADsBECAEIAMgB2oiBzYCDCAEIAM2AgggBEEAOwEcIAQgBSAGaiIINgIYIAQgBjYCFCAEQQhqIARBFGoQcyEJIAJBFGooAgAhCiACQRBqKAIAIQUgBEEAOwEQIAQgBzYCDCAEIAM2AgggBEEAOwEcIAQgBSAKaiIDNgIYIAQgBTYCFCAJQf8BcUH/AUYiByAEQQhqIARBFGoQc0H/AXFB/wFGc0UEQCAEQQA7ARAgBCAINgIMIAQgBjYCCCAEQQA7ARwgBCADNgIYIAQgBTYCFCACIAEgByAEQQhqIARBFGoQc0H/AXFB/wFGcxshAAsgBEEgaiQAIAAL+AIBBH8CQAJAAkACQAJAAkAgByAIVgRAIAcgCH0gCFgNAyAGIAcgBn1UBEAgByAGQgGGfSAIQgGGWg0DCyAGIAhYDQYgByAGIAh9Igh9IAhWDQYgAiADTw0BQQAgAyACQdD7wQAQrwEACyAAQQA2AgAPCyABIANqIQwgASEKAkACQANAIAMgCUYNASAJQQFqIQkgCkEBayIKIANqIgstAABBOUYNAAsgCyALLQAAQQFqOgAAIAlBAWsiCUUNASALQQFqQTAgCfwLAAwBCwJAIANFBEBBMSEJDAELIAFBMToAAEEwIQkgA0EBayIKRQ0AIAFBAWpBMCAK/AsACyAEQQFqwSIEIAXBTA0AIAIgA00NACAMIAk6AAAgA0EBaiEDCyACIANJDQIMAwsgAiADTw0CQQAgAyACQeD7wQAQrwEACyAAQQA2AgAPC0EAIAMgAkHA+8EAEK8BAAsgACAEOwEIIAAgAzYCBCAAIAE2AgAPCyAAQQA2AgALsQQCBH8BbyMAQdAAayIDJAAgA0GBCDYCEAJAAkAgACADQRBqEJ8DRQRAIAAQhQNB/wFxIgRBAkcEQCADQQA6AAAgAyAEOgABIAMgASACEKICIQAMAwsgA0EQaiAAELcCIAMpAxBCAVINASADIAMrAxg5AwggA0EDOgAAIAMgASACEKICIQAMAgsgA0EHOgAAIAMgASACEKICIQAMAQsgA0EkaiAAELACAkAgAygCJCIEQYCAgIB4RwRAIAMgAygCLDYCCCADIAMoAigiBTYCBCADQQU6AAAMAQsgA0EwaiEGIwBBEGsiBSQAAkAgACIEKAIAJQEQDgRAIAVBBGogBBDpASAGIAUoAgw2AgggBiAFKQIENwIADAELIAQoAgAlARAPBEAgBCgCACUBEAshBxCwASIEIAcmASAFIAQ2AgAgBUEEaiAFEOkBIAYgBSgCDDYCCCAGIAUpAgQ3AgAgBEGECEkNASAEEJICDAELIAZBgICAgHg2AgALIAVBEGokACADKAIwIgRBgICAgHhHBEAgAyADKAI4NgIIIAMgAygCNCIFNgIEIANBBjoAACADIAEgAhCiAiEAIARFDQIgBSAEEJ4CDAILIAMgAK1CgICAgJAJhDcDSCADQTxqQamLwAAgA0HIAGoQmwEgA0EROgAAIAMgAygCRDYCCCADIAMoAkAiBTYCBCADKAI8IQQLIAMgASACEKICIQAgBEUNACAFIAQQngILIANB0ABqJAAgAAvzAgEGfyMAQRBrIgUkAAJAAkACQAJAAkACQCACQQFxBEAgAkEBdiEDDAELIAEtAAAiA0UNASABIQQDQCAEQQFqIQQCQCADwEEASARAIANB/wFxQYABRgRAIAYgBC8AACIDaiEGIAMgBGpBAmohBAwCCyAEIANBA3FBCHgiCEEFdEGAgICABHEgCEEHdHJBHXZqIANBAXZBAnFqIANBAnZBAnFqIQQgBkUgB3IhBwwBCyAEIANB/wFxIgNqIQQgAyAGaiEGCyAELQAAIgMNAAtBACEDIAcgBkEQSXENAEEAIQcgBkEBdCIDQQBIDQQLIAMNAQtBASEEQQAhAwwBC0EBIQcgA0EBEIYDIgRFDQELIAVBADYCCCAFIAQ2AgQgBSADNgIAIAVBzMnBACABIAIQf0UNAUH0ycEAQdYAIAVBD2pB5MnBAEHMysEAEJ8CAAsgByADEIcDAAsgACAFKAIINgIIIAAgBSkCADcCACAFQRBqJAALnAMCA38CfiMAQTBrIgIkACABKAIAIQMgAUEANgIAAkACQCADQQFGBEAgAiABKAIEIgE2AgwCQCACQQxqEL4CRQRAIAIgATYCEAJAIAJBEGoQswNFBEAgAkEYaiACQRBqEPkCAkAgAikDGCIGQgFRBEAgAikDICEFDAELIAJBEGogAkEvakGwmMEAEJoBIQMLIAanIQQgAUGECE8EQCABEJICCyAERQ0BDAULIAIgATYCFCACQRhqIAJBFGoQuAICQCACKQMYQgFSDQAgAiACKQMgIgUQmwMiAzYCGCACQRRqIAJBGGoQngMhBCADQYQITwRAIAMQkgILIARFDQAgAUGECEkNBSABEJICDAULQcgAQQEQhgMiBEUNAiAEQeygwQBByAD8CgAAIARByAAQjwMhAyAEQcgAEJ4CIAFBhAhJDQAgARCSAgsgAEICNwMAIAAgAzYCCAwECyAAQgA3AwAgAUGECEkNAyABEJICDAMLQQFByAAQhwMAC0HknsEAQTEQ1QMACyAAIAU3AwggAEIBNwMACyACQTBqJAALjgMBBX8CQCAAQoCAgIAQVARAIAEhAgwBCyABQQhrIgIgACAAQoDC1y+AIgBCgL6o0A9+fKciA0GQzgBuIgRBkM4AcCIFQeQAbiIGQQF0LwDzrUE7AAAgAUEEayADIARBkM4AbGsiA0H//wNxQeQAbiIEQQF0LwDzrUE7AAAgAUEGayAFIAZB5ABsa0H//wNxQQF0LwDzrUE7AAAgAUECayADIARB5ABsa0H//wNxQQF0LwDzrUE7AAALIACnIgNBkM4ATwRAIAJBBGshAgNAIAIgAyIBIAFBkM4AbiIDQfCxf2xqIgRB5ABuIgVBAXQvAPOtQTsAACACQQJqIAQgBUHkAGxrQQF0LwDzrUE7AAAgAkEEayECIAFB/8HXL0sNAAsgAkEEaiECCwJAIANB4wBNBEAgAyEBDAELIAJBAmsiAiADIANB//8DcUHkAG4iAUHkAGxrQf//A3FBAXQvAPOtQTsAAAsgAUEJTQRAIAJBAWsgAUEwcjoAAA8LIAJBAmsgAUEBdC8A861BOwAAC4EDAQp/IwBBIGsiBCQAIAMoAgghCiADKAIEIQgCQAJAAkACQCACDgICAQALIAggCmohCyACIQcDQCABIAdBAXYiCSAFaiIMQRhsaiIGQQhqKAIAIQ0gBkEEaigCACEGIARBADsBECAEIAYgDWo2AgwgBCAGNgIIIARBADsBHCAEIAs2AhggBCAINgIUIAUgDCAEQQhqIARBFGoQc0H/AXFBAUYbIQUgByAJayIHQQFLDQALCyABIAVBGGxqIgZBCGooAgAhCSAGQQRqKAIAIQcgBEEAOwEQIAQgByAJajYCDCAEIAc2AgggBEEAOwEcIAQgCDYCFCAEIAggCmo2AhggBEEIaiAEQRRqEHNB/wFxDQAgAiAFTQ0AAkAgBigCFCIFIAMoAhRGBEAgBigCECADKAIQIAUQrgJFDQELIAAgAzYCCCAAQQc2AgQgAEGyusAANgIADAILIABBADYCAAwBCyAAIAM2AgggAEEHNgIEIABBubrAADYCAAsgBEEgaiQAC/4CAQN/AkACQEEFIAAoAgAiAkGAgICAeHMgAkEAThsiA0EFIAEoAgAiAkGAgICAeHMgAkEAThtHDQBBASECAkACQAJAAkACQCADQQFrDgUEAwIBAAYLIAAoAggiAyABKAIIRw0EIANFBEBBAQ8LIAEoAgRBEGohAiAAKAIEQRBqIQEDQCABQQhrKAIAIgAgAkEIaygCAEcNBSABQQxrKAIAIAJBDGsoAgAgABCuAg0FIAEgAhCfAUUNBSACQSBqIQIgAUEgaiEBIANBAWsiAw0AC0EBDwtBACECIAAoAgwiAyABKAIMRw0EQQEhAiADRQ0EIAAoAgghACABKAIIIQEgA0EBayEDA0AgACABEJ8BIgJFDQUgA0EARyEEIAFBEGohASAAQRBqIQAgA0EBayEDIAQNAAsMBAtBACECIAAoAgwiAyABKAIMRw0DIAAoAgggASgCCCADEK4CRQ8LIAArAwggASsDCGEPCyAALQAEIAEtAARGDwtBACECCyACC4IDAQR/IAAoAgwhAgJAAkACQCABQYACTwRAIAAoAhghAwJAAkAgACACRgRAIABBFEEQIAAoAhQiAhtqKAIAIgENAUEAIQIMAgsgACgCCCIBIAI2AgwgAiABNgIIDAELIABBFGogAEEQaiACGyEEA0AgBCEFIAEiAkEUaiACQRBqIAIoAhQiARshBCACQRRBECABG2ooAgAiAQ0ACyAFQQA2AgALIANFDQICQCAAKAIcQQJ0QfCIwgBqIgEoAgAgAEcEQCADKAIQIABGDQEgAyACNgIUIAINAwwECyABIAI2AgAgAkUNBAwCCyADIAI2AhAgAg0BDAILIAAoAggiBCACRwRAIAQgAjYCDCACIAQ2AggPC0GIjMIAQYiMwgAoAgBBfiABQQN2d3E2AgAPCyACIAM2AhggACgCECIBBEAgAiABNgIQIAEgAjYCGAsgACgCFCIBRQ0AIAIgATYCFCABIAI2AhgPCw8LQYyMwgBBjIzCACgCAEF+IAAoAhx3cTYCAAuFAwIIfwF+IwBBEGsiBCQAAn8gAkUEQEEIIQhBAAwBCwJAIAJBBHQiBUEIEIYDIggEQCACQQR0IQpBACEFA0AgBSAKRg0CQYCAgIB4IQYCQAJAAkACQAJAAkBBBSABIAVqIgMoAgAiCUGAgICAeHMgCUEAThtBAWsOBQABAgMEBQsgA0EMaigCACEHIANBBGopAgAhCyAJIQYMBAsgA0EMaigCACEHIANBBGopAgAhCyAJIQYMAwsgBCADQQRqEKUCIAQoAgghByAEKQMAIQtBg4CAgHghBgwCCyAEIANBCGooAgAgA0EMaigCABChASAEKAIIIQcgBCkDACELQYSAgIB4IQYMAQsgBCADQQRqKAIAIANBCGooAgAQqwEgBCkCBCELIAQoAgAhBgsgBSAIaiIDIAY2AgAgA0EMaiAHNgIAIANBBGogCzcCACAKIAVBEGoiBUcNAAsMAQtBCCAFEIcDAAsgAgshBSAAIAI2AgggACAINgIEIAAgBTYCACAEQRBqJAAL8AIBAX8CQCACBEAgAS0AAEEwTQ0BIAVBAjsBAAJAAkACQAJAIAPBIgZBAEoEQCAFIAE2AgQgAiADQf//A3EiA0sNAiAFQQA7AQwgBSACNgIIIAUgAyACazYCECAEDQFBAiEBDAQLIAUgAjYCICAFIAE2AhwgBUECOwEYIAVBADsBDCAFQQI2AgggBUHo08EANgIEIAVBACAGayIDNgIQQQMhASACIARPDQMgBCACayICIANNDQMgAiAGaiEEDAILIAVBATYCICAFQarYwQA2AhwgBUECOwEYDAELIAVBAjsBGCAFQQE2AhQgBUGq2MEANgIQIAVBAjsBDCAFIAM2AgggBSACIANrIgI2AiAgBSABIANqNgIcIAIgBE8EQEEDIQEMAgsgBCACayEECyAFIAQ2AiggBUEAOwEkQQQhAQsgACABNgIEIAAgBTYCAA8LQbnmwQBBIUHc5sEAEIsDAAtB7ObBAEEfQYznwQAQiwMAC74CAQR/IAAoAjQhAyAAKAI4IgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQngILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCeAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCMCIBBEAgAyABQRxsEJ4CCyAAQTxqEN0BIAAoAkwhAyAAKAJQIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQngILIAFBDGohASAEQQFrIgQNAAsLIAAoAkgiAQRAIAMgAUEMbBCeAgsgACgCWCEDIAAoAlwiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCeAgsgAUEMaigCACICBEAgAUEQaigCACACEJ4CCyABQRxqIQEgBEEBayIEDQALCyAAKAJUIgEEQCADIAFBHGwQngILIAAQxwELzwIBBX8CQCAAKAIAQYGAgIB4RwRAIAAQ+QEgACgCPCIBQYCAgIB4Rg0BIAEEQCAAKAJAIAEQngILIAAoAkwhAiAAKAJQIgMEQCACIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQngILIAFBDGohASADQQFrIgMNAAsLIAAoAkgiAQRAIAIgAUEMbBCeAgsgACgCVCIBQQBKBEAgACgCWCABEJ4CCyAAKAJgIgFBAEoEQCAAKAJkIAEQngILIAAoAmwiAUEATA0BIAAoAnAgARCeAg8LIABBBGoQ+QEgACgCQCIBQQBKBEAgACgCRCABEJ4CCyAAKAJMIgJBgICAgHhGDQAgACgCUCEFIAAoAlQiAwRAIAUhAQNAIAEoAgAiBARAIAFBBGooAgAgBBCeAgsgAUEMaiEBIANBAWsiAw0ACwsgAkUNACAFIAJBDGwQngILC84CAQZ/IwBBQGoiBiQAIAMgAyABIAEgA0sbIgVrIQkgASAFayEKQQAhBQJAAkADQCABIAVGDQEgAyAFRg0BIAIgBWohByAAIAVqIQggBUEBaiEFIAgtAAAgBy0AAEYNAAsgAyAFayIHQQFqIQkgASAFayIIQQFqIQogBEUNACAGIAc2AjwgBiACIAVqIgE2AjggBiAKNgI0IAYgACAFaiIFQQFrNgIwIAYgCTYCLCAGIAFBAWs2AiggBiAINgIkIAYgBTYCICAGIAc2AhwgBiABNgIYIAYgCDYCFCAGIAU2AhAgBEEBayEBQQAhBwNAIAZBCGogB2oiBUEIaigCACAFQQxqKAIAIAVBEGooAgAgBUEUaigCACABEKUBIggNAiAHQSBHIQUgB0EQaiEHIAUNAAsMAQsgCSAKIAkgCksbIARNIQgLIAZBQGskACAIC/ACAgN/AX4jAEEgayICJAAgASgCACEDIAFBADYCACADQQFGBEAgAiABKAIEIgE2AgACQAJAAkAgAhCzA0UEQCACQQhqIAIQ+QIgAAJ/AkAgAikDCEIBUQRAIAIpAxAiBUIAWQ0BCyAAIAIgAkEfakHgmMEAEJoBNgIEQQEMAQsgACAFNwMIQQALNgIAIAFBhAhPDQEMAgsgAiABNgIEIAJBCGogAkEEahC4AgJAIAIpAwhCAVINACACIAIpAxAiBRCcAyIDNgIIIAJBBGogAkEIahCeAyEEIANBhAhPBEAgAxCSAgsgBEUNACABQYQITwRAIAEQkgILIABBADYCACAAIAU3AwgMAgtByABBARCGAyIDRQ0CIANBtKHBAEHIAPwKAAAgA0HIABCPAyEEIANByAAQngIgAEEBNgIAIAAgBDYCBCABQYQISQ0BCyABEJICCyACQSBqJAAPC0EBQcgAEIcDAAtB5J7BAEExENUDAAvYAgEDfwJAIANFDQAgASgCBCEEIAEoAgBBAUYEQCAEKAIAIgEoAgAgASgCCCIEayADSQRAIAEgBCADQQFBARDsASABKAIIIQQLIAMEQCABKAIEIARqIAIgA/wKAAALIAEgAyAEajYCCAwBCyABKAIIIQEgBEUEQCABKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQ7AEgASgCCCEECyADBEAgASgCBCAEaiACIAP8CgAACyABIAMgBGo2AggMAQsgBCgCACAEKAIIIgVrIANJBEAgBCAFIANBAUEBEOwBIAQoAgghBQsgA0UiBkUEQCAEKAIEIAVqIAIgA/wKAAALIAQgAyAFajYCCCABKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQ7AEgASgCCCEECyAGRQRAIAEoAgQgBGogAiAD/AoAAAsgASADIARqNgIICyAAQQQ6AAALqQIBBn8jAEEwayIEJAACQCADIAIgAiADSxsiBUUNACABIAVqIQcDQCAFIQZBACECAkADQCABIAJqIgMtAABBCkYNASABIAJBAWoiAmogB0cNAAsgBiEFDAILIAEgBmohByAIQQFqIQggA0EBaiEBIAZBAWsiCSACayEFIAIgCUcNAAsgAkF/cyAGaiEFIANBAWohAQsgBCAIQQFqNgIMIARBFGogASAFEH4gBCgCGCECIAQoAhQhASAEAn8gBCgCHCIDQRBPBEAgAiADEFsMAQsgAiADEN4BC0EBajYCECAEIARBEGqtQoCAgIDQAIQ3AyggBCAEQQxqrUKAgICA0ACENwMgIABB64PAACAEQSBqEJsBIAFBAEoEQCACIAEQngILIARBMGokAAudAgEIfyAAKAIkIQUgACgCKCIIBEADQCAFIAJBGGxqIgYoAgwhByAGKAIQIgMEQCAHIQEDQCABKAIAIgQEQCABQQRqKAIAIARBA3QQngILIAFBDGooAgAiBARAIAFBEGooAgAgBBCeAgsgAUEcaiEBIANBAWsiAw0ACwsgBigCCCIBBEAgByABQRxsEJ4CCyACQQFqIgIgCEcNAAsLIAAoAiAiAQRAIAUgAUEYbBCeAgsgACgCLCIBBEAgACgCMCABQQN0EJ4CCyAAKAI8IQIgACgCQCIDBEAgAiEBA0AgASgCACIEBEAgAUEEaigCACAEQQN0EJ4CCyABQQxqIQEgA0EBayIDDQALCyAAKAI4IgEEQCACIAFBDGwQngILC+ICAgR/AX4jAEEgayICJAAgACgCACEDAkACQAJAAkACQAJAIAAoAgQiBA4DAwIBAAtBASEAIAFB0MTBAEEHEJgDDQQgAiADNgIcIAEoAgQhACABKAIAIQUgAiACQRxqrUKAgICAgBCEIgY3AwggBSAAQb2fwAAgAkEIahB/DQMgBEEDdEEIayEEIANBCGohAwNAIAIgAzYCHCABQdfEwQBBAhCYAw0EIAIgBjcDCCABKAIAIAEoAgRBvZ/AACACQQhqEH8NBCADQQhqIQNBACEAIARBCGsiBA0ACwwECyACQoCAgICQECIGIANBCGqthDcDECACIAYgA62ENwMIIAEoAgAgASgCBEHZnsAAIAJBCGoQfyEADAMLIAIgA61CgICAgJAQhDcDCCABKAIAIAEoAgRBvZ/AACACQQhqEH8hAAwCC0GyxMEAQQ5BwMTBABCLAwALQQEhAAsgAkEgaiQAIAAL5gIBCX8jAEEgayIDJAACfyACRQRAQQghBkEADAELAkAgAkEFdCIEQQgQhgMiBgRAIAJBBXQhCCADQRRqIQkgA0EQaiEHQQAhBANAIAQgCEYNAiADIAEgBGoiBRClAgJAAkACQAJAAkACQAJAQQUgBUEQaiIKKAIAIgtBgICAgHhzIAtBAE4bQQFrDgUBAgMEBQALIANBgICAgHg2AhAMBQsgByAK/QADAP0LAwAMBAsgByAK/QADAP0LAwAMAwsgCSAFQRRqEKUCIANBg4CAgHg2AhAMAgsgCSAFQRhqKAIAIAVBHGooAgAQoQEgA0GEgICAeDYCEAwBCyAHIAVBFGooAgAgBUEYaigCABCrAQsgBCAGaiIFIAP9AAMQ/QsDECAFIAP9AAMA/QsDACAIIARBIGoiBEcNAAsMAQtBCCAEEIcDAAsgAgshBCAAIAI2AgggACAGNgIEIAAgBDYCACADQSBqJAALwwIBBH8gAEIANwIQIAACf0EAIAFBCHYiA0UNABpBHyABQYCAgAhPDQAaIAFBJiADZyICa3ZBAXEgAkEBdHJBPnMLIgI2AhwgAkECdEHwiMIAaiEDQQEgAnQiBEGMjMIAKAIAcUUEQCADIAA2AgAgACADNgIYIAAgADYCDCAAIAA2AghBjIzCAEGMjMIAKAIAIARyNgIADwsCQAJAIAEgAygCACIEKAIEQXhxRgRAIAQhAgwBCyABQRkgAkEBdmtBACACQR9HG3QhAwNAIAQgA0EddkEEcWoiBSgCECICRQ0CIANBAXQhAyACIQQgAigCBEF4cSABRw0ACwsgAigCCCIDIAA2AgwgAiAANgIIIABBADYCGCAAIAI2AgwgACADNgIIDwsgBUEQaiAANgIAIAAgBDYCGCAAIAA2AgwgACAANgIIC5IDAgV/AW8jAEEQayIDJAAQEyEHELABIgIgByYBIAIhBiABKAIAIgUlASACJQEQFSEHELABIgEgByYBQbiIwgAoAgAhBEG0iMIAKAIAIQJBtIjCAEIANwIAAkACQAJAIAJBAUYEQCAAQQM6AAQgACAENgIADAELIAMgATYCBAJAIANBBGoQtgMEQCABJQEgBSUBEBYhBxCwASICIAcmAUG4iMIAKAIAIQVBtIjCACgCACEEQbSIwgBCADcCAAJAIARBAUYEQCAAQQM6AAQgACAFNgIADAELIAMgAjYCCAJAIANBCGoQtANFDQAgAiUBEBQhBxCwASIEIAcmASADIAQ2AgwgA0EMahC2AyEFIARBhAhPBEAgBBCSAgsgBUUNACAAQQA6AAQgACACNgIAIAFBhAhPBEAgARCSAgsgBkGECEkNBgwFCyAAQQI6AAQgAkGECEkNACACEJICCyABQYQITw0BDAILIABBAjoABCABQYQISQ0BCyABEJICCyAGQYQISQ0BCyAGEJICCyADQRBqJAALpwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIAdCP4ciCIUgCH0iBkLoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8A4tZBOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8A4tZBOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8A4tZBOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0A49ZBOgAACyABIAdCAFlBAUEAIANBDGogAmpBFCACaxBwIQIgA0EgaiQAIAILqgICAX8BfiMAQSBrIgQkAAJAAkAgACACTQRAIAEgAksNAUKAgICA0AAhBSAAIAFNDQIgBCAANgIIIAQgATYCDCAEIAUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB2YHAACAEQRBqIAMQvAIACyAEIAA2AgggBCACNgIMIARCgICAgNAAIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBB9oTAACAEQRBqIAMQvAIACyAEIAE2AgggBCACNgIMIARCgICAgNAAIgUgBEEMaq2ENwMYIAQgBSAEQQhqrYQ3AxBBr4XAACAEQRBqIAMQvAIACyAEIAE2AgggBCACNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEGvhcAAIARBEGogAxC8AgAL6AMCCH8BfiMAQRBrIgQkAAJAQbyIwgAoAgANAEG8iMIAQX82AgACfwJAAkACQEHIiMIAKAIAIgFBxIjCACgCACIARgRAIAFBwIjCACgCACIARw0B0G9BgAEgASABQYABTRsiA/wPASIAQX9HDQIMBQsgACABTQ0EQbT9wQAoAgAgAUECdGooAgAhAEEADAMLIAAgAU0NA0G0/cEAKAIAIQAMAQsCQEHMiMIAKAIAIgJFBEBBzIjCACAANgIADAELIAEgAmogAEcNAwsgBEEEaiECQbT9wQAoAgAhB0EBIQZBBCEFAkAgASADaiIDrUIChiIIQiCIQgBSBEBBACEADAELIAinIgBB/P///wdLBEBBACEADAELAkACQAJ/IAEEQCAHIAFBAnRBBCAAEF8MAQsgAEUNASAAQQQQhgMLIgUNACACQQQ2AgQMAQsgAiAFNgIEQQAhBgtBCCEFCyACIAVqIAA2AgAgAiAGNgIAIAQoAgRBAUYNAkG0/cEAIAQoAggiADYCAEHAiMIAIAM2AgALIAAgAUECdGogAUEBaiIANgIAQcSIwgAgADYCAEG8iMIAKAIAQQFqCyEDQciIwgAgADYCAEG8iMIAIAM2AgBBzIjCACgCACEAIARBEGokACAAIAFqDwsAC7gCAgF/AX4jAEEQayIDJAACQAJAAkACQAJAIAEoAgwEQCADQQhqIAEQtAIgAy0ACEEERwRAIAMpAwgiBEIgiKchAQwDCyADQQhqIAMoAgwQxQIgAy0ACEEERw0BIAMoAgwiAUEYQQAgAS0AJBtqIQEMAwsgAigCACIBKAIAIAEoAggiAmtBA00EQCABIAJBBEEBQQEQ7AEgASgCCCECCyABIAJBBGo2AgggASgCBCACakHu6rHjBjYAAAwDCyADKQMIIgRCIIinIQEgBEL/AYNCBFENAQsgACABNgIEIAAgBD4CAAwCCyABKAIAIAEoAggiAmtBA00EQCABIAJBBEEBQQEQ7AEgASgCCCECCyABIAJBBGo2AgggASgCBCACakHu6rHjBjYAAAsgAEEEOgAACyADQRBqJAALmwICBH8DfiMAQSBrIgMkAEEUIQIgACkDACIHIQYgB0LoB1oEQANAIANBDGogAmoiAEEEayAGIgggBkKQzgCAIgZCkM4Afn2nIgRB//8DcUHkAG4iBUEBdC8A4tZBOwAAIABBAmsgBCAFQeQAbGtB//8DcUEBdC8A4tZBOwAAIAJBBGshAiAIQv+s4gRWDQALCyAGQglWBEAgAkECayICIANBDGpqIAanIgAgAEH//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8A4tZBOwAAIACtIQYLIAZQIAdCAFJxRQRAIAJBAWsiAiADQQxqaiAGp0EBdC0A49ZBOgAACyABQQFBAUEAIANBDGogAmpBFCACaxBwIQIgA0EgaiQAIAILmQIBBX8CQAJAAkAgAiACQQNqQXxxIgRGBEAgA0EIayEIQQAhBAwBCyADIAQgAmsiBCADIARJGyEEIAMEQCABQf8BcSEGQQEhBwNAIAIgBWotAAAgBkYNBCAEIAVBAWoiBUcNAAsLIAQgA0EIayIISw0BCyABQf8BcUGBgoQIbCEFA0BBgIKECCACIARqIgYoAgAgBXMiB2sgB3JBgIKECCAGQQRqKAIAIAVzIgZrIAZycUGAgYKEeHFBgIGChHhHDQEgBEEIaiIEIAhNDQALCyADIARHBEAgAUH/AXEhBUEBIQcDQCAFIAIgBGotAABGBEAgBCEFDAMLIAMgBEEBaiIERw0ACwtBACEHCyAAIAU2AgQgACAHNgIAC5YCAQd/IwBBEGsiBCQAQQohAiAAKAIAIgUhAyAFQegHTwRAA0AgBEEGaiACaiIGQQRrIAMiACADQZDOAG4iA0GQzgBsayIHQf//A3FB5ABuIghBAXQvAOLWQTsAACAGQQJrIAcgCEHkAGxrQf//A3FBAXQvAOLWQTsAACACQQRrIQIgAEH/rOIESw0ACwsCQCADQQlNBEAgAyEADAELIAJBAmsiAiAEQQZqaiADIANB//8DcUHkAG4iAEHkAGxrQf//A3FBAXQvAOLWQTsAAAtBACAFIAAbRQRAIAJBAWsiAiAEQQZqaiAAQQF0LQDj1kE6AAALIAFBAUEBQQAgBEEGaiACakEKIAJrEHAhAiAEQRBqJAAgAguqAgIBfwF+IwBBEGsiAyQAAkACQAJAIAEoAgwEQCADQQhqIAEQtAICQCADLQAIQQRHBEAgAykDCCIEQiCIpyEBDAELIANBCGogAygCDBDFAiADLQAIQQRGBEAgAygCDCIBQRhBACABLQAkG2ohAQwDCyADKQMIIgRCIIinIQEgBEL/AYNCBFENAgsgACABNgIEIAAgBD4CAAwDCyACKAIAIgEoAgAgASgCCCICRgRAIAEgAkEBQQFBARDsASABKAIIIQILIAEgAkEBajYCCCABKAIEIAJqQd0AOgAADAELIAEoAggiAiABKAIARgRAIAEgAkEBQQFBARDsASABKAIIIQILIAEgAkEBajYCCCABKAIEIAJqQd0AOgAACyAAQQQ6AAALIANBEGokAAvMAgENfyMAQSBrIgMkAEECQQMgASgCDCIIQYCAgIB4RhshCSADQRhqIAIQpwMgAygCHCECAkAgAygCGCIFBEAgAyACNgIcIAMgBTYCGCABLQAYQQJ0IgYoAqyoQSEKIAYoApCoQSELIANBEGogCiALEJQDIAMoAhQhBAJAIAMoAhBBAXENACADQRxqIgdBzNLAAEEIEHkgBBCxAyABKAIEIQwgASgCCCENIANBCGogDCANEJQDIAMoAgwhBCADKAIIQQFxDQAgB0HwtcAAQQcQeSAEELEDQQAhBiAIQYCAgIB4Rg0CIAEoAhAhDiABKAIUIQ8gAyAOIA8QlAMgAygCBCEEIAMoAgBBAXENACAHQeWowABBBBB5IAQQsQMMAgsgAkGECE8EQCACEJICCyAEIQILQQEhBgsgACACNgIEIAAgBjYCACADQSBqJAALrAICAn8BfiMAQSBrIgMkACADIAI2AgQgAyABNgIAIAAgACkD6ApCAXw3A+gKIAMgACkD+A1CACAALQCADiIEQQRHGzcDCAJAIAAoAoALIgEgACgCrAxJBEAgACkD2A0hBUEcQQQQhgMiAkUNASADIAOtQoCAgIAghDcDGCADIANBCGqtQoCAgICQAYQ3AxAgAkEMakH4icAAIANBEGoQmwEgAkEUOgAYIAJBADYCCCACQoCAgIDAADcCACAAKAL4CiABRgRAIABB+ApqEI0CIAAtAIAOIQQLIAAgAUEBajYCgAsgACgC/AogAUEYbGoiAUEBNgIQIAEgAjYCDCABQQE2AgggASAFNwMACyAEQQNJBEAgAEEDOgCADgsgA0EgaiQADwtBBEEcENcDAAuNAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGQQFBARDsASAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQALiQIBBn8gACgCCCEFAn9BASABQYABSQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIGIAAoAgAgBSICa0sEfyAAIAIgBhDyASAAKAIIBSACCyAAKAIEaiECAkAgAUGAAU8EQCABQT9xQYB/ciEEIAFBBnYhAyABQYAQSQRAIAIgBDoAASACIANBwAFyOgAADAILIAFBDHYhByADQT9xQYB/ciEDIAFB//8DTQRAIAIgBDoAAiACIAM6AAEgAiAHQeABcjoAAAwCCyACIAQ6AAMgAiADOgACIAIgB0E/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgACAFIAZqNgIIQQALuwICBH8BfiMAQSBrIgIkAAJAAkAgAS0ABEUEQCABKAIAEI0DIQNBuIjCACgCACEFQbSIwgAoAgAhBEG0iMIAQgA3AgAgBEEBRgRAIAAgBTYCBCABQQE6AAQgAEGBgICAeDYCAAwDCwJAIAMQ6AMiBEUEQCADEI4DIQEMAQsgAUEBOgAECyADQYQITwRAIAMQkgILIARFDQELIABBgICAgHg2AgAMAQsgAiABNgIMIAJBEGogAkEMahCwAgJ/IAIoAhAiA0GAgICAeEcEQCACNQIYQiCGIQYgAigCFAwBCyACQQxqIAJBH2pB0JfBABCaAQshBCABQYQITwRAIAEQkgILIANBgICAgHhGBEAgAEGBgICAeDYCACAAIAQ2AgQMAQsgACADNgIAIAAgBiAErYQ3AgQLIAJBIGokAAuJAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGEPcBIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAv+AwILfwJ+IwBBMGsiAiQAAkACQAJAIAFCAFkEQEETIQpBE0EBEIYDIgVFDQIgAkEANgIsIAIgBTYCKCACQRM2AiQMAQtBASEGQRQhCkEUQQEQhgMiBUUNAiAFQS06AAAgAiAFNgIoIAJBFDYCJCACQQE2AixCACABfSEBCyACQQhqIQsgAkERaiEIQRMhAyABIg1C6AdaBEAgCEEEayEMA0AgAyAMaiIHIA0iDiANQpDOAIAiDUKQzgB+faciBEH//wNxQeQAbiIJQQF0LwDi1kE7AAAgB0ECaiAEIAlB5ABsa0H//wNxQQF0LwDi1kE7AAAgA0EEayEDIA5C/6ziBFYNAAsLIA1CCVYEQCAIIANBAmsiA2ogDaciByAHQf//A3FB5ABuIgdB5ABsa0H//wNxQQF0LwDi1kE7AAAgB60hDQsgDVAgAUIAUnFFBEAgCCADQQFrIgNqIA2nQQF0LQDj1kE6AAALIAtBEyADazYCBCALIAMgCGo2AgAgAigCCCEJAkACQCACKAIMIgQgCiAGa0sEQCACQSRqIAYgBEEBQQEQ7AEgAigCKCEFIAIoAiwhBgwBCyAERQ0BCyAERQ0AIAUgBmogCSAE/AoAAAsgACACKQIkNwIAIAAgBCAGajYCCCACQTBqJAAPC0EBQRMQhwMAC0EBQRQQhwMAC5YCAQV/IwBBIGsiAyQAIAEtABghBiADQRhqIAIQpwMgAygCHCECAkAgAygCGCIEBEAgAyACNgIcIAMgBDYCGCADQRBqIAEoAgQgASgCCBCUAyADKAIUIQQCQCADKAIQQQFxDQAgA0EcaiIFQdqmwABBBBB5IAQQsQMgA0EIaiABKAIQIAEoAhQQlAMgAygCDCEEIAMoAghBAXENACAFQd6mwABBBxB5IAQQsQMgBkUNAiADIAEtABm4EJoDNgIEIANBADYCACADKAIEIQQgAygCAEEBcQ0AIAVBr6fAAEEKEHkgBBCxAwwCCyACQYQITwRAIAIQkgILIAQhAgtBASEHCyAAIAI2AgQgACAHNgIAIANBIGokAAudAgEJfyMAQSBrIgYkACABKAIAIQUCQAJAIAQoAgBBgICAgHhHBEAgBCgCBCEIQQEhByAEKAIIIgQhCyAGQRRqIAUQhAMgBigCGCEFIAYoAhQiCkUNAiAERQ0BIARBDGwhCSAGKAIcIQcgCEEIaiEEA0ACQCAEQQRrKAIAIQwgBCgCACENIAZBCGogDCANEJQDIAYoAgwhCCAGKAIIQQFxDQAgBSAHIAgQmQMgBEEMaiEEIAdBAWohByAJQQxrIgkNAQwDCwtBASEHIAVBhAhJBEAgCCEFDAMLIAUQkgIgCCEFDAILQYEIQYAIIAUtAAAbIQULIAFBBGogAiADEHkgBRCxA0EAIQcLIAAgBTYCBCAAIAc2AgAgBkEgaiQAC4gCAgJ/AX4jAEEQayIDJAACQAJAIAEoAgxFBEBBASECDAELAkACfyABKAIEIAEoAggiAiABKAIAIgFBACABIAJNG2tBDGxqIgFBCGooAgAiAgRAIAFBBGooAgAgAkEobGpBKGsMAQsgA0EIakHDrcEAQTAQhAIgAy0ACEEERw0BIAMoAgwLIQFBACECQQAgAUEMaiABLQAkGyEBDAELIAMpAwgiBEIgiKchAUEAIQIgBEL/AYNCBFENACAAIAE2AgggACAEPAAEIABBATYCACAAQQdqIASnIgFBGHY6AAAgACABQQh2OwAFDAELIAAgATYCCCAAIAI2AgQgAEEANgIACyADQRBqJAAL1QEBBH8CQCACQQJJDQAgAS8AAEHc6gFHDQAgAkEGSQ0AIAEtAAIiAkHBAGtBX3FBCmogAkEwayACQTlLGyIEQQ9LDQAgAS0AAyICQcEAa0FfcUEKaiACQTBrIAJBOUsbIgVBD0sNACABLQAEIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiBkEPSw0AIAEtAAUiAUHBAGtBX3FBCmogAUEwayABQTlLGyIBQQ9LDQAgASAGIARBCHQgBUEEdHJyQQR0ciECQQEhAwsgACACNgIEIAAgAzYCAAubAgEFfyMAQSBrIgMkACADQRhqIAIQpwMgAygCHCECAkAgAygCGCIERQRAQQEhBAwBCyADIAI2AhwgAyAENgIYIAEtAA1BAnQiBSgChKtBIQYgBSgC+KpBIQcgA0EQaiAGIAcQlANBASEEIAMoAhQhBQJAAn8gAygCEEEBcQRAIAIhASAFDAELIANBHGoiAkHOpMAAQQcQeSAFELEDIANBCGogA0EYaiABKAIEIAEoAggQ2QEgAygCCEEBRw0BIAMoAhwhASADKAIMCyECIAFBhAhJDQEgARCSAgwBCyABLQAMIQEgAkHcpMAAQQQQeUGCCEGDCCABGxCxA0EAIQQgAygCHCECCyAAIAI2AgQgACAENgIAIANBIGokAAv1AQEGf0EGIQYCQCAAKAIMIgQgAU0EQAwBC0EBIQUgACgCCCIHIAFqLQAAIQMCQCAEIAFBAWoiAk0EQCADQf8BcUHcAEYNAQwCCyADQf8BcUHcAEcNASACIAdqLQAAQfUARw0AIAFBBmoiAiABQQJqIgEgASACSRshAwNAIAEgA0YEQEEADwtBACECIAEgBEkEQCABIAdqLQAAIQILIAFBAWohASACQTprQf8BcUH1AUsNACACQV9xQccAa0H/AXFB+QFLDQALIAFBAWshAgsgAiAESSEFQQUhBiACIQELIAAgATYCBCAAIAY6AAEgACAFOgAAQQEL/gEBA38jAEEQayICJAAgACgCACEAAn8gAS0AC0EYcUUEQCABKAIAIAAgASgCBCgCEBEAAAwBCyACQQA2AgwgASACQQxqAn8gAEGAAU8EQCAAQT9xQYB/ciEDIABBBnYhASAAQYAQSQRAIAIgAzoADSACIAFBwAFyOgAMQQIMAgsgAEEMdiEEIAFBP3FBgH9yIQEgAEH//wNNBEAgAiADOgAOIAIgAToADSACIARB4AFyOgAMQQMMAgsgAiADOgAPIAIgAToADiACIARBP3FBgH9yOgANIAIgAEESdkFwcjoADEEEDAELIAIgADoADEEBCxB3CyEAIAJBEGokACAAC/wBAQZ/IwBBIGsiBCQAIAQgAzYCDCAEQRBqIARBDGoQsAICfyAEKAIQIgVBgICAgHhHBEAgBCgCGCEHIAQoAhQMAQsgBEEMaiAEQR9qQdCXwQAQmgELIQYgA0GECE8EQCADEJICC0EBIQgCQCAFQYCAgIB4RgRAIAYhAwwBC0EAIQhBACEDAkAgAkUNACACQQN0IgJBCGtBA3ZBAWohCQNAIAcgAUEEaigCAEYEQCABKAIAIAYgBxCuAkUNAgsgAUEIaiEBIANBAWohAyACQQhrIgINAAsgCSEDCyAFRQ0AIAYgBRCeAgsgACADNgIEIAAgCDYCACAEQSBqJAAL7AEBBX8gACgCDCIBQQBKBEAgACgCECABEJ4CCwJAIAAoAhgiAkGAgICAeEYNACAAKAIcIQUgACgCICIDBEAgBSEBA0AgASgCACIEBEAgAUEEaigCACAEEJ4CCyABQQxqIQEgA0EBayIDDQALCyACRQ0AIAUgAkEMbBCeAgsgACgCBCECIAAoAggiAwRAIAIhAQNAIAEoAgAiBARAIAFBBGooAgAgBBCeAgsgAUEMaigCACIEQQBKBEAgAUEQaigCACAEEJ4CCyABQRxqIQEgA0EBayIDDQALCyAAKAIAIgEEQCACIAFBHGwQngILC4kBAQF/IwBBQGoiBSQAIAUgATYCBCAFIAA2AgAgBSADNgIMIAUgAjYCCCAFQfT8wQAoAgA2AhQgBUHo/MEAKAIANgIQIAUgBUEIaq1CgICAgIAUhDcDMCAFIAWtQoCAgICAFIQ3AyggBSAFQRBqrUKAgICAoBSENwMgQbuHwAAgBUEgaiAEELwCAAveAQEEfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEJ4CCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQngILIAFBHGohASAEQQFrIgQNAAsLIAAoAgAiAQRAIAMgAUEcbBCeAgsgACgCECEDIAAoAhQiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCeAgsgAUEMaigCACICBEAgAUEQaigCACACEJ4CCyABQRxqIQEgBEEBayIEDQALCyAAKAIMIgEEQCADIAFBHGwQngILC+0BAQd/IAAoAgwiASAAKAIEIgNHBEAgASADa0EFdiEHA0AgAyAEQQV0aiICKAIAIgEEQCACKAIEIAEQngILAkACQAJAAkBBBSACKAIQIgFBgICAgHhzIAFBAE4bDgUDAwMBAgALIAJBEGoQ5AEMAgsgAigCFCIBRQ0BIAIoAhggARCeAgwBCyACKAIYIQUgAigCHCIGBEAgBSEBA0AgARDwASABQRBqIQEgBkEBayIGDQALCyACKAIUIgFFDQAgBSABQQR0EJ4CCyAEQQFqIgQgB0cNAAsLIAAoAggiAQRAIAAoAgAgAUEFdBCeAgsLlwIBC38jAEEgayIDJABBASEHIAEoAgAhCkEBQQIgAigCACIIQYCAgIB4RhshCyADQRhqIAoQpwMgAygCHCEEAkAgAygCGCIGRQRAIAQhBQwBCyADIAQ2AhQgAyAGNgIQIANBCGpB5MHAAEEGEJQDIAMoAgwhBQJAIAMoAghBAXENACADQRRqIglB38HAAEEFEHkgBRCxAyAIQYCAgIB4RwRAIAIoAgQhDCACKAIIIQ0gAyAMIA0QlAMgAygCBCEFIAMoAgBBAXENASAJQZzCwABBCBB5IAUQsQMLIAFBBGpB3MHAAEEDEHkgBBCxA0EAIQcMAQsgBEGECEkNACAEEJICCyAAIAU2AgQgACAHNgIAIANBIGokAAuXAgELfyMAQSBrIgMkAEEBIQcgASgCACEKQQFBAiACKAIAIghBgICAgHhGGyELIANBGGogChCnAyADKAIcIQQCQCADKAIYIgZFBEAgBCEFDAELIAMgBDYCFCADIAY2AhAgA0EIakHgu8AAQQYQlAMgAygCDCEFAkAgAygCCEEBcQ0AIANBFGoiCUHfwcAAQQUQeSAFELEDIAhBgICAgHhHBEAgAigCBCEMIAIoAgghDSADIAwgDRCUAyADKAIEIQUgAygCAEEBcQ0BIAlBnMLAAEEIEHkgBRCxAwsgAUEEakHcwcAAQQMQeSAEELEDQQAhBwwBCyAEQYQISQ0AIAQQkgILIAAgBTYCBCAAIAc2AgAgA0EgaiQAC+UBAQJ/IwBBEGsiAyQAIAAoAgAhAAJ/AkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQtAEMAgsgACgCACECQQAhAANAIAAgA2pBD2ogAkEPcS0A4NJBOgAAIABBAWshACACQQR2IgINAAsgAUEBQfL7wQBBAiAAIANqQRBqQQAgAGsQcAwBCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQD0+0E6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFB8vvBAEECIAAgA2pBEGpBACAAaxBwCyEAIANBEGokACAAC4sCAQR/IwBBIGsiAiQAIAIgATYCGAJAAkACQAJAIAJBGGoQtQNFBEAgAkEQaiACQRhqEN0CIAIoAhBBAXFFDQEgAigCFCIDEOcDQQFGBEAgAkEIaiADQQAQiQMQzgIgAigCDCEEIAIoAgghBSADQYQITwRAIAMQkgILIAAgBSAEEHUgAUGECE8NBAwFCyADEOcDQYCiwQBBiKLBABCVAiEEIABBhICAgHg2AgAgACAENgIEIANBhAhJDQIgAxCSAgwCCyAAIAFBgAgQdQwDCyACQRhqIAJBH2pB4JfBABCaASEDIABBhICAgHg2AgAgACADNgIECyABQYQISQ0BCyABEJICCyACQSBqJAALiwIBBH8jAEEgayICJAAgAiABNgIYAkACQAJAAkAgAkEYahC1A0UEQCACQRBqIAJBGGoQ3QIgAigCEEEBcUUNASACKAIUIgMQ5wNBAUYEQCACQQhqIANBABCJAxDOAiACKAIMIQQgAigCCCEFIANBhAhPBEAgAxCSAgsgACAFIAQQPCABQYQITw0EDAULIAMQ5wNBgKLBAEGIosEAEJUCIQQgAEGKgICAeDYCACAAIAQ2AgQgA0GECEkNAiADEJICDAILIAAgAUGACBA8DAMLIAJBGGogAkEfakHglcEAEJoBIQMgAEGKgICAeDYCACAAIAM2AgQLIAFBhAhJDQELIAEQkgILIAJBIGokAAvvAQIBfgJ/IwBBEGsiAyQAIAAoAgAhAAJ/AkAgASgCCCIEQYCAgBBxRQRAIARBgICAIHENASAAIAEQsgEMAgsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAODSQToAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUHy+8EAQQIgACADakEQakEAIABrEHAMAQsgACkDACECQQAhAANAIAAgA2pBD2ogAqdBD3EtAPT7QToAACAAQQFrIQAgAkIEiCICQgBSDQALIAFBAUHy+8EAQQIgACADakEQakEAIABrEHALIQAgA0EQaiQAIAAL4wEBBn8gASgCAEGAgICAeEcEQCAAIAEoAgg2AgggACABKQIANwIADwsCQCADQQxsIgZBBBCGAyIHBEADQCACQQRqKAIAIgFBAEgEQEEAIQQMAwsCQCABRQRAQQEhBQwBCyACKAIAIQlBASEEIAFBARCGAyIFRQ0DIAFFDQAgBSAJIAH8CgAACyAHIAhqIgQgATYCACAEQQhqIAE2AgAgBEEEaiAFNgIAIAJBCGohAiAGIAhBDGoiCEcNAAsgACADNgIIIAAgBzYCBCAAIAM2AgAPC0EEIAYQhwMACyAEIAEQhwMAC44CAQR/QZCIwgAtAABBAUcEQBCUAQtBuP3BACgCAEUEQEG4/cEAQX82AgACQEHI/cEAKAIAIgEgAE8EQEHE/cEAKAIAIQMMAQsgACABayIAQcD9wQAoAgAgAWtLBEBBwP3BACABIABBCEEQEOwBQcj9wQAoAgAhAQtBxP3BACgCACIDIAFBBHRqIQIgAEECTwR/IABBBHRBEGsiBARAIAJBACAE/AsACyAAIAFqIgBBAWshASADIABBBHRqQRBrBSACC/0MAAAAAAAAAAAAAAAAAAAAAP0LAwAgAUEBaiEAQbj9wQAoAgBBAWohAgtBuP3BACACNgIAQcj9wQAgADYCACADDwtB/JrBABDQAgAL2wEBAn8jAEEQayIEJAACQAJAIAJBB00EQCACDQEMAgsgBEEIakEuIAEgAhCzASAEKAIIQQFGIQMMAQsgAS0AAEEuRiIDDQAgAkEBRg0AIAEtAAFBLkYiAw0AIAJBAkYNACABLQACQS5GIgMNACACQQNGDQAgAS0AA0EuRiIDDQAgAkEERg0AIAEtAARBLkYiAw0AIAJBBUYNACABLQAFQS5GIgMNACACQQZGDQAgAS0ABkEuRiEDCyAAIAMgAC0ABHI6AAQgACgCACABIAIQmAMhAiAEQRBqJAAgAgvlAQEIfyMAQSBrIgYkAEEBIQcgASgCACELIAZBFGogCxCEAyAGKAIYIQgCQCAGKAIUIgpFDQACQCAFBEAgBUEMbCEJIAYoAhwhByAEQQhqIQUDQCAFQQRrKAIAIQwgBSgCACENIAZBCGogDCANEJQDIAYoAgwhBCAGKAIIQQFxDQIgCCAHIAQQmQMgBUEMaiEFIAdBAWohByAJQQxrIgkNAAsLIAFBBGogAiADEHkgCBCxA0EAIQcMAQtBASEHIAhBhAhPBEAgCBCSAgsgBCEICyAAIAg2AgQgACAHNgIAIAZBIGokAAvPAgECfyMAQSBrIgUkAEHsiMIAQeyIwgAoAgAiBkEBajYCAAJAAkACQAJAAkACQAJAAn9BACAGQQBIDQAaQQFB2IjCAC0AAA0AGkHYiMIAQQE6AABB1IjCAEHUiMIAKAIAQQFqNgIAQQILQf8BcQ4DAwEAAQtB4IjCACgCACIGQQBIDQIgBiAGQQFqIgZKDQNB4IjCACAGNgIAQeSIwgAoAgBFDQEgBUEIaiAAIAEoAhQRAQAgBSAEOgAdIAUgAzoAHCAFIAI2AhggBSAFKQMINwIQQeSIwgAoAgAgBUEQakHoiMIAKAIAKAIUEQEADAELIAUgACABKAIYEQEAAAtB4IjCAEHgiMIAKAIAIgVBAWs2AgAgBUEATA0CQdiIwgBBADoAACADDQMLAAtB7MfBAEEcQYjIwQAQvQIAC0HEyMEAQc0AQezIwQAQvAIACwAL7wEBBH8jAEEgayICJAAgASgCACEDIAFBADYCACADQQFGBEAgAiABKAIEIgE2AggCQCACQQhqEL4CRQRAIAIgATYCDCACQRBqIAJBDGoQsAICfyACKAIQIgNBgICAgHhHBEAgAigCGCEEIAIoAhQMAQsgAkEMaiACQR9qQdCXwQAQmgELIQUgAUGECE8EQCABEJICC0GBgICAeCEBIAAgA0GAgICAeEcEfyAAIAQ2AgggAwUgAQs2AgAgACAFNgIEDAELIABBgICAgHg2AgAgAUGECEkNACABEJICCyACQSBqJAAPC0HknsEAQTEQ1QMAC9QBAQd/IAAoAgwiASAAKAIEIgVrQRRuIQcgASAFRwRAA0ACQAJAAkACQCAFIAZBFGxqIgIoAgQOAgABAwsgAigCDCEEIAIoAhAiA0UNASAEIQEDQCABEPABIAFBEGohASADQQFrIgMNAAsMAQsgAigCDCEEIAIoAhAiA0UNACAEIQEDQCABEPABIAFBEGohASADQQFrIgMNAAsLIAIoAggiAUUNACAEIAFBBHQQngILIAZBAWoiBiAHRw0ACwsgACgCCCIBBEAgACgCACABQRRsEJ4CCwvbAQEEfyMAQSBrIgEkACABQRhqQeS6wAAQpwMgASgCHCEDAkAgASgCGCICRQ0AIAEgAzYCHCABIAI2AhggAUEQaiAAKAIMIAAoAhAQlAMgASgCFCECAkAgASgCEEEBcQ0AIAFBHGoiBEHlqMAAQQQQeSACELEDIAFBCGogACgCBCAAKAIIEJQDIAEoAgwhAiABKAIIQQFxDQAgBEHwtcAAQQcQeSACELEDDAELIANBhAhPBEAgAxCSAgsgAiEDCyAAKAIAIgIEQCAAKAIEIAIQngILIAFBIGokACADC9sBAQV/IwBBIGsiAyQAIANBFGogASgCACABKAIEIAIQggEgAygCFCEBIANBCGogAygCGCIFIAMoAhwQfgJAAkAgAygCCEGAgICAeEcEQCAAIAMoAhA2AgggACADKQIINwIADAELIAMoAhAiAkEASA0BAkAgAkUEQEEBIQQMAQsgAygCDCEGQQEhByACQQEQhgMiBEUNAiACRQ0AIAQgBiAC/AoAAAsgACACNgIIIAAgBDYCBCAAIAI2AgALIAFBAEoEQCAFIAEQngILIANBIGokAA8LIAcgAhCHAwAL4AEDA38BfgF8IwBBIGsiAiQAIAEoAgAhAyABQQA2AgACQAJAIANBAUYEQCACIAEoAgQiATYCACACEL4CRQRAIAIgATYCBCACQQhqIAJBBGoQtwICQCACKQMIIgVCAVEEQCACKwMQIQYMAQsgAkEEaiACQR9qQfCVwQAQmgEhBAsgBachAyABQYQITwRAIAEQkgILIAMNAiAAIAQ2AgggAEICNwMADAMLIABCADcDACABQYQISQ0CIAEQkgIMAgtB5J7BAEExENUDAAsgACAGOQMIIABCATcDAAsgAkEgaiQAC9MBAQZ/IwBBIGsiBCQAQQEhBSABKAIAIQkgBEEUaiAJEIQDIAQoAhghBgJAIAQoAhQiCEUNAAJAIAMEQCADQcgAbCEFIAQoAhwhAwNAIARBCGogAiAIEJUBIAQoAgwhByAEKAIIQQFxDQIgBiADIAcQmQMgA0EBaiEDIAJByABqIQIgBUHIAGsiBQ0ACwsgAUEEakHVpMAAQQcQeSAGELEDQQAhBQwBC0EBIQUgBkGECE8EQCAGEJICCyAHIQYLIAAgBjYCBCAAIAU2AgAgBEEgaiQAC80BAQZ/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEIQDIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQRxsIQcgBigCHCEFA0AgBkEIaiAEIAoQvQEgBigCDCEJIAYoAghBAXENAiAIIAUgCRCZAyAFQQFqIQUgBEEcaiEEIAdBHGsiBw0ACwsgAUEEaiACIAMQeSAIELEDQQAhBwwBC0EBIQcgCEGECE8EQCAIEJICCyAJIQgLIAAgCDYCBCAAIAc2AgAgBkEgaiQAC9EBAQh/IwBBIGsiAyQAQQEhBSADQRRqQeS6wAAQhAMgAygCGCEEAkAgAygCFCIIRQ0AQQAhBSACRQ0AIAJBDGwhByADKAIcIQYgAUEIaiECA0ACQCACQQRrKAIAIQkgAigCACEKIANBCGogCSAKEJQDIAMoAgwhASADKAIIQQFxDQAgBCAGIAEQmQMgAkEMaiECIAZBAWohBiAHQQxrIgcNAQwCCwtBASEFIARBhAhPBEAgBBCSAgsgASEECyAAIAQ2AgQgACAFNgIAIANBIGokAAvoAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpB/MXBACADKAIAIgMoAgAgAygCBBB/GiACIAIoAiwiAzYCICACIAIpAiQiBDcDGCABIAM2AgggASAENwIACyABKAIIIQMgAUEANgIIIAEpAgAhBCABQoCAgIAQNwIAIAIgAzYCECACIAQ3AwhBDEEEEIYDIgFFBEBBBEEMENcDAAsgASACKAIQNgIIIAEgAikDCDcCACAAQbTIwQA2AgQgACABNgIAIAJBMGokAAutAQEEfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgAUEQaigCACICBEAgAUEUaigCACACEJ4CCyABQRxqKAIAIgIEQCABQSBqKAIAIAIQngILIAFBLGooAgAiAgRAIAFBMGooAgAgAhCeAgsgAUE4aigCACICQQBKBEAgAUE8aigCACACEJ4CCyABQcgAaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQcgAbBCeAgsLogEBBH8gAUUEQEEADwsgAUEDcSEEAkAgAUEETwRAIAFB/P///wdxIQUDQCACIAAgA2oiASwAAEG/f0pqIAFBAWosAABBv39KaiABQQJqLAAAQb9/SmogAUEDaiwAAEG/f0pqIQIgBSADQQRqIgNHDQALIARFDQELIAAgA2ohAQNAIAIgASwAAEG/f0pqIQIgAUEBaiEBIARBAWsiBA0ACwsgAgu5AQEGfyMAQSBrIgMkAEEBIQUgA0EUakHkusAAEIQDIAMoAhghBAJAIAMoAhQiCEUNAEEAIQUgAkUNACACQRxsIQYgAygCHCECA0ACQCADQQhqIAEgCBC9ASADKAIMIQcgAygCCEEBcQ0AIAQgAiAHEJkDIAJBAWohAiABQRxqIQEgBkEcayIGDQEMAgsLQQEhBSAEQYQITwRAIAQQkgILIAchBAsgACAENgIEIAAgBTYCACADQSBqJAALwQEBA38jAEEQayICJAAgAkEIakH8n8EAQQUgAUGECEkgAUGACE9xBH8gAQUgARCuAwsQxAFBASEEIAIoAgwhAQJAAkACQCACKAIIQQFxRQRAIAFBBUkNAUEMQQEQhgMiA0UNAyADQfydwQAoAAA2AAggA0H0ncEAKQAANwAAIANBDBCPAyEBIANBDBCeAgsgACABNgIEDAELIAAgAS0AprtAOgABQQAhBAsgACAEOgAAIAJBEGokAA8LQQFBDBCHAwALugEBBX8jAEEgayICJABBASEFIAEoAgAhBiACQRhqIAYQpwMgAigCHCEEAkAgAigCGCIDRQRAIAQhAwwBCyACIAQ2AhQgAiADNgIQIAJBCGpBt6bAAEEEEJQDIAIoAgwhAyACKAIIQQFGBEAgBEGECEkNASAEEJICDAELIAJBFGpB38HAAEEFEHkgAxCxAyABQQRqQdzBwABBAxB5IAQQsQNBACEFCyAAIAM2AgQgACAFNgIAIAJBIGokAAsDAAALrgEBA38CQAJAAkBBBSAAKAIAIgFBgICAgHhzIAFBAE4bQQRrDgIAAQILIAAoAgxBBHQhASAAKAIIQRBrIQADQCABQQBHIQIgAUUNAiABQRBrIQEgAEEQaiIAEOMBRQ0ACwwBC0EBIQIgABCWAQ0AIAAoAghBBXQhASAAKAIEIQADQCABQQBHIQIgAUUNASABQSBrIQEgAEEQaiEDIABBIGohACADEOMBRQ0ACwsgAguxAQEFfyAAKAIEIQMgACgCCCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEJ4CCwJAAkACQAJAQQUgAUEQaiIFKAIAIgJBgICAgHhzIAJBAE4bDgUDAwMBAgALIAUQ5AEMAgsgAUEUaigCACICRQ0BIAFBGGooAgAgAhCeAgwBCyABQRRqEK8CCyABQSBqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBBXQQngILC5UBAgR+An8CQCABKQMQIgUgACgCACkDACIGgyIDUARADAELIAEoAgQhByABKAIAIQgDQCADeqciACAHSQRAIAggAEEwbGopAwggBIQhBAsgA0IBfSADgyIDQgBSDQALCyABKQMIIASEIAVCf4WDIAaDIgNCAFIEQANAIAEgA3qnIAIQjgEgA0IBfSADgyIDQgBSDQALCwuvAQEBfwJAAn8CQAJAAkACQAJAIAAtAAAOBwABAgMGBgQGCyAAKAIEIgFBAEoEQCAAKAIIIAEQngILIAAoAhAiAUEATA0FQRQMBAsgACgCBCIBQQBKBEAgACgCCCABEJ4CCyAAKAIQIgFBAEwNBEEUDAMLIAAoAgQiAUEATA0DQQgMAgsgACgCBCIBQQBMDQJBCAwBCyAAKAIEIgFBAEwNAUEICyAAaigCACABEJ4CCwuvAQECfwJAAkACQCAAKAIAIgFB/f///wdqIgJBACABIAJPGw4DAAIBAgsgAUEASgRAIAAoAgQgARCeAgsgACgCDCIBQQBKBEAgACgCECABEJ4CCyAAKAIYIgFBAEoEQCAAKAIcIAEQngILIAAoAiQiAUEASgRAIAAoAiggARCeAgsgACgCMCIBQQBMDQEgACgCNCABEJ4CDwsgACgCBCIBQQBMDQAgACgCCCABEJ4CCwsDAAALzwEBBX8jAEEQayICJAACQAJAIAEoAgAiBBDpAyIBQQBIDQACQCABRQRAQQEhBQwBC0EBIQMgAUEBEIYDIgVFDQELIAAgBTYCBCAAIAE2AgAgBBDpAyEDIAQQ6QMhBiACIAM2AgwgAiAGNgIIIAMgBkcNASAFIAMgBCUBEA0gACABNgIIIAJBEGokAA8LIAMgARCHAwALIwBBEGsiACQAIAAgAkEMajYCDCAAIAJBCGo2AgggAEEIakHw0sEAIABBDGpB8NLBAEHMw8EAEMYBAAuvAQEEfyMAQRBrIgIkACACQQhqQc6kwABBBxCSA0EBIQMgAigCDCEBAkACQCACKAIIQQFGBEAgACABNgIEDAELIAFBA08EQEEMQQEQhgMiAUUNAiABQfydwQAoAAA2AAggAUH0ncEAKQAANwAAIAFBDBCPAyEEIAFBDBCeAiAAIAQ2AgQMAQsgACABLQD/ukA6AAFBACEDCyAAIAM6AAAgAkEQaiQADwtBAUEMEIcDAAuYAQECfyMAQRBrIgIkAEEBIQMCQAJ/IAFBAXEEQCABQQF2IgFFBEAgAQwCCyABQQEQhgMiA0UNAiABIAFFDQEaIAMgACAB/AoAACABDAELIAJBBGogACABEJsBIAIoAgwhASACKAIIIQMgAigCBAshACADIAEQjwMhASAABEAgAyAAEJ4CCyACQRBqJAAgAQ8LQQEgARCHAwALnQEBAX8jAEEQayIFJAAgAiABIAJqIgFLBEBBAEEAEIcDAAsgBUEEaiAAKAIAIgIgACgCBCABIAJBAXQiAiABIAJLGyICQQhBBEEBIARBgQhJGyAEQQFGGyIBIAEgAkkbIgIgAyAEEO0BIAUoAgRBAUYEQCAFKAIIIAUoAgwQhwMACyAFKAIIIQQgACACNgIAIAAgBDYCBCAFQRBqJAALngECAn8BfkEBIQdBBCEGAkAgBa0gA61+IghCIIhCAFIEQEEAIQMMAQsgCKciA0GAgICAeCAEa0sEQEEAIQMMAQsCQAJAAn8gAQRAIAIgASAFbCAEIAMQXwwBCyADRQRAIAQhBgwCCyADIAQQhgMLIgYNACAAIAQ2AgQMAQsgACAGNgIEQQAhBwtBCCEGCyAAIAZqIAM2AgAgACAHNgIAC5wBAQJ/IwBBEGsiAiQAAkACQAJAIAFBAXEEQCABQQF2IgFFBEBBAUEAEI8DIQAMAwsgAUEBEIYDIgNFDQMgAQRAIAMgACAB/AoAAAsgAyABEI8DIQAMAQsgAkEEaiAAIAEQmwEgAigCBCEBIAIoAggiAyACKAIMEI8DIQAgAUUNAQsgAyABEJ4CCyACQRBqJAAgAA8LQQEgARCHAwALtgEBAX8jAEEQayICJAACfyAAKQMAQv///////////wCDQoCAgICAgID4/wBaBEAgAiAArUKAgICA4BCENwMIIAEoAgAgASgCBEGpi8AAIAJBCGoQfwwBCyACQQA6AAQgAiABNgIAIAIgAK1CgICAgOAQhDcDCAJAIAJBzMXBAEGpi8AAIAJBCGoQfw0AIAItAARFBEAgAUHkxcEAQQIQmAMNAQtBAAwBC0EBCyEAIAJBEGokACAAC6cCAQR/AkACQAJAAkBBBSAAKAIAIgRBgICAgHhzIARBAE4bDgUDAwMBAgALIAAoAgQhAiAAKAIIIgEEQCACIQADQCAAKAIAIgMEQCAAKAIEIAMQngILAkACQAJAAkBBBSAAKAIQIgNBgICAgHhzIANBAE4bDgUDAwMBAgALIABBEGoQ5AEMAgsgACgCFCIDRQ0BIAAoAhggAxCeAgwBCyAAQRRqEK8CCyAAQSBqIQAgAUEBayIBDQALCyAERQ0CIAIgBEEFdBCeAgwCCyAAKAIEIgFFDQEgACgCCCABEJ4CDwsgAEEEaiICKAIIIgEEQCACKAIEIQIDQCACEPABIAJBEGohAiABQQFrIgENAAsLIAAoAgQiAUUNACAAKAIIIAFBBHQQngILC4sBAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQngILIAFBDGooAgAiAgRAIAFBEGooAgAgAhCeAgsgAUEYaigCACICBEAgAUEcaigCACACEJ4CCyABQShqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBKGwQngILC4oBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABCHAwALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgJBAUEBEO0BIAMoAgRBAUYEQCADKAIIIAMoAgwQhwMACyADKAIIIQEgACACNgIAIAAgATYCBCADQRBqJAALjQEBA38jAEEQayIDJABBAyECIAAtAAAiACEEIABBCk8EQCADIAAgAEHkAG4iBEHkAGxrQf8BcUEBdC8A4tZBOwAOQQEhAgtBACAAIAQbRQRAIAJBAWsiAiADQQ1qaiAEQQF0LQDj1kE6AAALIAFBAUEBQQAgA0ENaiACakEDIAJrEHAhAiADQRBqJAAgAguQAQECfyMAQSBrIgMkACADQQhqIAAoAgAiBCAAKAIEIgAgARCCASADQRRqIAQgACACEIIBQQAhACADKAIQIgEgAygCHEYEQCADKAIMIAMoAhggARCuAkUhAAsgAygCFCIBQQBKBEAgAygCGCABEJ4CCyADKAIIIgFBAEoEQCADKAIMIAEQngILIANBIGokACAAC50BAQJ/IwBBEGsiAiQAIAIgAEEIayIBNgIMAkACQAJAAkAgAC0ADEEBaw4DAwEDAAsgACgCAEH/////B0kEQCAAKAIERQ0DIAEgASgCAEEBaiIBNgIAIAFFDQIgAEEBOgAMAAtB/MPBABDRAgALIABBAzoADAwBCwALIAEgASgCAEEBayIANgIAIABFBEAgAkEMahCRAgsgAkEQaiQAC5EBAQR/IwBBEGsiAiQAAn9BASABKAIAIgNBJyABKAIEIgUoAhAiAREAAA0AGiACIAAoAgBBgQIQdgJAIAItAA0iBEGBAU8EQCADIAIoAgAgAREAAEUNAUEBDAILIAMgAiACLQAMIgBqIAQgAGsgBSgCDBEDAEUNAEEBDAELIANBJyABEQAACyEEIAJBEGokACAEC4YBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABCHAwALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgIQ/AEgAygCBEEBRgRAIAMoAgggAygCDBCHAwALIAMoAgghASAAIAI2AgAgACABNgIEIANBEGokAAuSAQEFfyMAQRBrIgYkACABKAIAIQUCfyAEKAIAQYCAgIB4RwRAIAQoAgQhCCAEKAIIIQkgBkEIaiAIIAkQlAMgBigCCCEHIAYoAgwMAQtBgQhBgAggBS0AABsLIQRBASEFIAdBAXFFBEAgAUEEaiACIAMQeSAEELEDQQAhBQsgACAENgIEIAAgBTYCACAGQRBqJAALgQEBAX8CQCAAKAIAIgFBgICAgHhGDQAgAQRAIAAoAgQgARCeAgsgACgCDCIBBEAgACgCECABEJ4CCyAAKAIYIgFBgICAgHhGDQAgAQRAIAAoAhwgARCeAgsgACgCJCIBBEAgACgCKCABEJ4CCyAAKAIwIgFFDQAgACgCNCABEJ4CCwtqAQN/IwBBEGsiAiQAIAIgATYCBCACQYEINgIIIAJBBGogAkEIahCfAwR/QQAFIAJBBGogAkEPakG4wsEAEJoBIQNBAQshBCABQYQITwRAIAEQkgILIAAgAzYCBCAAIAQ2AgAgAkEQaiQAC3EBBH8gACgCBCEDIAAoAggiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhCeAgsgAUEMaigCACICBEAgAUEQaigCACACEJ4CCyABQRxqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBHGwQngILC3EAAn8gA0EASARAQQEhAUEAIQNBBAwBCwJ/AkACfyABBEAgAiABQQEgAxBfDAELIANFBEBBASEBDAILIANBARCGAwsiAQ0AIABBATYCBEEBDAELIAAgATYCBEEACyEBQQgLIABqIAM2AgAgACABNgIAC4QBAQJ/IAAgAUH/AXFqIgQtABAiBUHjAE0EQCAEQRBqIAVBAWo6AAAgACgCDCEFIAAoAggiBCAAKAIARgRAIAAQigILIAAgBEEBajYCCCAAKAIEIARBBXRqIgAgAykDADcDACAAIAP9AAMI/QsDCCAAIAI6AB0gACABOgAcIAAgBTYCGAsLgAEBAX8jAEEgayICJAAgAkEYaiAAKAIAJQEQJiACIAIoAhwiADYCFCACIAIoAhg2AhAgAiAANgIMIAIgAkEMaq1CgICAgOAPhDcDGCABKAIAIAEoAgRB4aLAACACQRhqEH8hASACKAIMIgAEQCACKAIQIAAQngILIAJBIGokACABC2IBBH4gACACQv////8PgyIDIAFC/////w+DIgR+IgUgAkIgiCICIAR+IgQgAyABQiCIIgF+fCIDQiCGfCIGNwMAIAAgBSAGVq0gASACfiADIARUrUIghiADQiCIhHx8NwMIC3oBAX8jAEEQayIDJAAgAyACNwMAIAACfyABLQACRQRAIAJCgICAgICAgBBaBEAgAyADrUKAgICAkAGENwMIQQEhAUH+nMAAIANBCGoQ6wEMAgtBACEBIAK6EJoDDAELQQAhASACEJwDCzYCBCAAIAE2AgAgA0EQaiQAC5EBAgJ/AX4jAEEgayICJAAgASgCAEGAgICAeEYEQCABKAIMIQMgAkEANgIcIAJCgICAgBA3AhQgAkEUakH8xcEAIAMoAgAiAygCACADKAIEEH8aIAIgAigCHCIDNgIQIAIgAikCFCIENwMIIAEgAzYCCCABIAQ3AgALIABBtMjBADYCBCAAIAE2AgAgAkEgaiQAC4QBAQF/IwBBEGsiAyQAAkACQCABKAIAQQFGBEAgAyABKAIEIAIQiQMiATYCDCADIANBDGoQsAIgAUGECE8EQCABEJICCyADKAIAQYCAgIB4Rw0BCyAAQQA2AgggAEKAgICAEDcCAAwBCyAAIAMoAgg2AgggACADKQIANwIACyADQRBqJAALiwEBAX9BkIjCAC0AAEEBRwRAEJQBC0G4/cEAKAIARQRAQbj9wQBBfzYCAEG4/cEAAn9BACAAQQJLDQAaQQAgAUHI/cEAKAIASw0AGkHQ/cEAIAAtAP+6QEHE/cEAKAIAIAFBgIDAAEGEu8AAEDIhAkG4/cEAKAIAQQFqCzYCACACDwtB/JrBABDQAgALoQEBAX8CQAJAAkAgAkUEQEEBIQMMAQsgAkEBEIYDIgNFDQEgAkUNACADIAEgAvwKAAALQQxBBBCGAyIBRQ0BIAEgAjYCCCABIAM2AgQgASACNgIAQQxBBBCGAyICRQRAQQRBDBDXAwALIAJBFToACCACQYC4wQA2AgQgAiABNgIAIAAgAq1CIIZCA4Q3AgAPC0EBIAIQhwMAC0EEQQwQ1wMAC2UBAn8jAEEQayICJAAgACgCACEDQQAhAANAIAAgAmpBD2ogA0EPcS0A4NJBOgAAIABBAWshACADQQR2IgMNAAsgAUEBQfL7wQBBAiAAIAJqQRBqQQAgAGsQcCEAIAJBEGokACAAC2UBAn8jAEEQayICJAAgACgCACEDQQAhAANAIAAgAmpBD2ogA0EPcS0A9PtBOgAAIABBAWshACADQQR2IgMNAAsgAUEBQfL7wQBBAiAAIAJqQRBqQQAgAGsQcCEAIAJBEGokACAAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQRBHBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQRBFBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQRBDBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQhBIBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQhBEBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQRBGBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQhBGBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQhBKBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2sBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQRBEBDtASABKAIEQQFGBEAgASgCCCABKAIMEIcDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC2wBA38jAEEQayIBJAAgAUEEaiAAKAIAIgIgACgCBEEEIAJBAXQiAiACQQRNGyICQQhByAAQ7QEgASgCBEEBRgRAIAEoAgggASgCDBCHAwALIAEoAgghAyAAIAI2AgAgACADNgIEIAFBEGokAAttAQN/AkAgACgCACIAQQxqKAIAIgFFDQAgAEEQaigCACIDKAIAIgIEQCABIAIRBAALIAMoAgQiAkUNACADKAIIGiABIAIQngILAkAgAEF/Rg0AIAAgACgCBEEBayIBNgIEIAENACAAQRgQngILC4MBAQF/AkAgAEGECE8EQCAA0G8mAUG8iMIAKAIADQFBvIjCAEF/NgIAIABBzIjCACgCACIBSQ0BIAAgAWsiAEHEiMIAKAIATw0BQbT9wQAoAgAgAEECdGpByIjCACgCADYCAEHIiMIAIAA2AgBBvIjCAEG8iMIAKAIAQQFqNgIACw8LAAtjAQF/IwBBIGsiBCQAIAQgATYCBCAEIAA2AgAgBCADNgIMIAQgAjYCCCAEIARBCGqtQoCAgIDgAYQ3AxggBCAErUKAgICAIIQ3AxBBm4bAACAEQRBqEO4BIQEgBEEgaiQAIAELAwAAC2ABAX8jAEEgayIDJAAgAyACNgIMIAMgATYCCCADIAA2AgQgAyADQQhqrUKAgICA8ACENwMYIAMgA0EEaq1CgICAgNAAhDcDEEG9hsAAIANBEGoQ7gEhAiADQSBqJAAgAgsDAAALAwAACwMAAAtmAQJ/IwBBEGsiAiQAAkAgAARAIABBCGsiACAAKAIAQQFrIgM2AgAgAiAANgIMAkAgA0UEQCACQQxqEMQCDAELIAFFDQILIAJBEGokAA8LQYzEwQBBGxDVAwALQfyRwQBBPxDVAwALZAEBfyMAQRBrIgMkACABRQRAQZjDwQBBMhDVAwALIANBCGogASACKAIQEQEAIAMoAgwhASAAIAMoAggiAjYCCCAAIAFBACACQQFxIgIbNgIEIABBACABIAIbNgIAIANBEGokAAtgAQF/IAEtABJBAXEEQCAAKAIAIgIgASsDoAL8AyIBIAIoAgAiAiABIAJJGzYCAEEAIQIgACgCCCIDKAIAQQFGBEAgASADKAIERiECCyAAKAIEIgEgAiABLQAAcjoAAAsLXQEBfyABLQASQQFxBEAgACgCACICIAErA6AC/AMiASACKAIAIgIgASACSRs2AgBBACECIAAoAggiAygCAARAIAEgAygCBEYhAgsgACgCBCIBIAIgAS0AAHI6AAALC2sBAX8CQAJAAkACQAJAIAAtAAxBAWsOAwEDAQALIAAoAgBB/////wdPDQEgACgCBEUNACAAQQhrIgEgASgCAEEBaiIBNgIAIAFFDQMgAEEBOgAMAAsPC0H8w8EAENECAAsgAEEDOgAMDwsAC10BAn8CQCAAQQRrKAIAIgJBeHEiA0EEQQggAkEDcSICGyABak8EQCACQQAgAyABQSdqSxsNASAAEG8PC0HsxsEAQS5BnMfBABCLAwALQazHwQBBLkHcx8EAEIsDAAtcAQF/IwBBIGsiBSQAIAUgATYCBCAFIAA2AgAgBSADNgIMIAUgAjYCCCAFIAVBCGqtQoCAgICAFIQ3AxggBSAFrUKAgICAoBSENwMQQeaJwAAgBUEQaiAEELwCAAtcAQN/IwBBEGsiBSQAIAVBCGogASgCACAEEIACQQEhBiAFKAIMIQcgBSgCCEEBcUUEQCABQQRqIAIgAxB5IAcQsQNBACEGCyAAIAc2AgQgACAGNgIAIAVBEGokAAtsAQN/IwBBEGsiBCQAIAEoAgAaIARBCGoiAyACEJoDNgIEIANBADYCAEEBIQMgBCgCDCEFIAQoAghBAXFFBEAgAUEEakHIwsAAQQQQeSAFELEDQQAhAwsgACAFNgIEIAAgAzYCACAEQRBqJAALVgEBfyMAQSBrIgMkACADIAI2AgwgAyABNgIIIAMgA0EIaq1CgICAgIAJhDcDGCADIACtQoCAgICAAYQ3AxBB+4bAACADQRBqEOsBIQIgA0EgaiQAIAILWQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAJBAUEBEOwBIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQALVQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQ8gEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtbAQJ/AkACQCABKAIIIgJFBEBBASEBDAELIAEoAgQhAyACQQEQhgMiAUUNASACRQ0AIAEgAyAC/AoAAAsgACACNgIIIAAgATYCBCAAIAI2AgAPC0EBIAIQhwMAC3EBBH8CQCAAKAIQIgEgACgCDCIDSQRAIAAoAgghBANAAkACQCABIARqLQAAIgJBCWsOGAEABAQBBAQEBAQEBAQEBAQEBAQEBAQEAQQLIABBAToAFAsgACABQQFqIgE2AhAgASADRw0ACwtBACECCyACC1YBAX8gAkUEQCAAQQA2AgggAEKAgICAEDcCAA8LIAJBARCGAyIDBEAgACADNgIEIAAgAjYCACACBEAgAyABIAL8CgAACyAAIAI2AggPC0EBIAIQhwMAC00BAX4CQCADQcAAcUUEQCADRQ0BIAIgA60iBIYgAUEAIANrrYiEIQIgASAEhiEBDAELIAEgA62GIQJCACEBCyAAIAE3AwAgACACNwMIC00BAX4CQCADQcAAcUUEQCADRQ0BIAJBACADa62GIAEgA60iBIiEIQEgAiAEiCECDAELIAIgA62IIQFCACECCyAAIAE3AwAgACACNwMIC1YBAX8gA0EBEIYDIgQEQCADBEAgBCACIAP8CgAACyAAQQA6ACggACABOgApIABBgICAgHg2AgwgACADNgIIIAAgBDYCBCAAIAM2AgAPC0EBIAMQhwMAC1UBAX8CQAJAIAAoAgAgACgCCCIDayACSQRAIAAgAyACEPcBIAAoAgghAwwBCyACRQ0BCyACRQ0AIAAoAgQgA2ogASAC/AoAAAsgACACIANqNgIIQQALWQECfyMAQRBrIgIkACAAKAIAIgMgAy0AACABKAIAIgNFcjoAACACIAM2AgAgAiABKAIMNgIMIAIgASkCBDcCBCAAKAIEIAIgACgCCCgCEBEBACACQRBqJAALUAIBfwF+IwBBIGsiAyQAIAMgATYCDCADIAA2AgggA0KAgICA0AAiBCADQQhqrYQ3AxggAyAEIANBDGqthDcDEEGRg8AAIANBEGogAhC8AgALQwEDfwJAIAJFDQADQCAALQAAIgQgAS0AACIFRgRAIABBAWohACABQQFqIQEgAkEBayICDQEMAgsLIAQgBWshAwsgAwtFAQN/IAAoAgQhAiAAKAIIIgMEQCACIQEDQCABEPABIAFBEGohASADQQFrIgMNAAsLIAAoAgAiAQRAIAIgAUEEdBCeAgsLVAECfyMAQRBrIgIkACACQQhqIAEoAgAlARAXAkAgAigCCCIDRQRAQYCAgIB4IQEMAQsgACACKAIMIgE2AgggACADNgIECyAAIAE2AgAgAkEQaiQAC1ABAn8jAEEQayICJAAgACgCACIDIAMtAAAgASgCAEVyOgAAIAAoAgQhAyAAKAIIIQAgAiAB/QACAP0LAwAgAyACIAAoAhARAQAgAkEQaiQAC1ABA38gACgCBCgCACEDIAAoAgAiACgCCCICIAAoAgBGBEAgABCIAgsgACgCBCACQRRsaiIEIAM2AgAgBCAB/QACAP0LAgQgACACQQFqNgIIC1ABAn8gACgCBCgCACEDIAAoAgAiACgCCCICIAAoAgBGBEAgABCIAgsgACACQQFqNgIIIAAoAgQgAkEUbGoiACADNgIAIAAgAf0AAgD9CwIEC0QAIAEoAgxFBEAgAEGYrcEAQSsQhAIPCyAAQQQ6AAAgACABKAIEIAEoAggiACABKAIAIgFBACAAIAFPG2tBDGxqNgIEC0IBAX8jAEEQayICJAAgAiABNgIEIAIgADYCACACIAKtQoCAgIAghDcDCEGnn8AAIAJBCGoQ7gEhASACQRBqJAAgAQtCAQF/IwBBEGsiAiQAIAIgATYCBCACIAA2AgAgAiACrUKAgICAIIQ3AwhBk5/AACACQQhqEO4BIQEgAkEQaiQAIAELOwEBfyMAQRBrIgIkACACIAEoAgAlARAYIAAgAigCAAR+IAAgAisDCDkDCEIBBUIACzcDACACQRBqJAALOwEBfyMAQRBrIgIkACACIAEoAgAlARAlIAAgAigCAAR+IAAgAikDCDcDCEIBBUIACzcDACACQRBqJAAL8XEDKH8TfgF8IAEoAggiAkGAgIABcSEKIAArAwAhPSACQYCAgIABcUUEQCABIRkgCkEARyEXIwBBgAFrIg0kACA9vSIzQv////////8HgyItQoCAgICAgIAIhCAzQgGGQv7///////8PgyAzQjSIp0H/D3EiABsiKkIBgyEsQQIhCwJAAkACQAJAAkAgLVAiGkECQQMgGhtBBCAzQoCAgICAgID4/wCDIi1QGyAtQoCAgICAgID4/wBRG0EBaw4EAAECAwQLQQMhCwwDC0EEIQsMAgsgAEGzCGshByAsUCELQgEhKwwBC0KAgICAgICAICAqQgGGICpCgICAgICAgAhRIgcbISpCAkIBIAcbISsgLFAhC0HLd0HMdyAHGyAAaiEHCyANIAc7AXggDSArNwNwIA1CATcDaCANICo3A2AgDSALOgB6An8CQAJAAkACQCALQf8BcUEBTQRAIA1BIGohEiANQQ9qIQ4jAEHQAGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkAgDUHgAGoiECkDACItQgBSBEAgECkDCCIsUA0BIBApAxAiLlANAiAtIC58IisgLlQNAyAsIC1WDQQgK0KAgICAgICAgCBaDQUgCCAQLwEYIhA7AUAgCCAtICx9Iiw3AzggCCAsICt5Ii6GIi8gLogiKjcDSCAqICxSDQYgCCAQOwFAIAggLTcDOCAIIC0gLoYiKiAuiCIsNwNIICwgLVINB0GgfyAQIC6nayIRa8FB0ABsQbCnBWpBzhBtIhBB0ABLDQkgCEEgaiAQQQR0IhApA5DpQSItICsgLoYQ/wEgCEEQaiAtIC8Q/wEgCCAtICoQ/wFCAUEAIBEgEC8BmOlBamsiEa0iLYYiMEIBfSExIAgpAxBCP4chNCAIKQMAQj+IITYgCCkDCCE4IBAvAZrpQSEQIBFBP3EhAiAIKQMYITkgCCkDKCI7IAgpAyBCP4giPHwiOkIBfCIyIC2IpyIMQZDOAE8EQCAMQcCEPUkNCSAMQYDC1y9PBEBBCEEJIAxBgJTr3ANJIhEbIQVBgMLXL0GAlOvcAyARGyERDAwLQQZBByAMQYCt4gRJIhEbIQVBwIQ9QYCt4gQgERshEQwLCyAMQeQATwRAQQJBAyAMQegHSSIRGyEFQeQAQegHIBEbIREMCwtBCkEBIAxBCUsiBRshEQwKC0Gg88EAQRxB0PTBABCLAwALQeD0wQBBHUGA9cEAEIsDAAtBkPXBAEEcQaz1wQAQiwMAC0GE98EAQTZBvPfBABCLAwALQbz2wQBBN0H09sEAEIsDAAtBzPXBAEEtQfz1wQAQiwMACyAIQcgAaiAIQThqEMICAAsgCEHIAGogCEE4ahDCAgALQQRBBSAMQaCNBkkiERshBUGQzgBBoI0GIBEbIREMAQsgEEHRAEGQ9MEAEK0CAAsgMSAygyEtIDYgOHwhNSACrSEuIAUgEGtBAWohCiA0IDl9IDJ8QgF8IiogMYMhLEEAIRACQAJAAkACQAJAAkACQAJAAkACQANAIAwgEW4hAiAQQRFGDQMgDiAQaiIAIAJBMGoiAToAACAqIAwgAiARbGsiDK0gLoYiLyAtfCIrVg0CIAUgEEYEQCAQQQFqIRBCASErA0AgLCEvICshKiAQQRFPDQYgDiAQaiAtQgp+Ii0gLoinQTBqIhE6AAAgEEEBaiEQICpCCn4hKyAsQgp+IiwgLSAxgyItWA0ACyAsIC19IjYgMFQhDCArIDIgNX1+Ii4gK3whNCAtIC4gK30iMVoNCCAwIDZYDQIMCAsgEEEBaiEQIBFBCkkhAiARQQpuIREgAkUNAAtBjPbBABC8AwALIA4gEGpBAWshAiAwIDF9ITVCACAtfSEuIC9CCn4gMH0hMgNAAkAgLSAwfCIrIDFUDQAgLiAxfCAtIDV8Wg0AQQAhDAwHCyACIBFBAWsiEToAACAuIDJ8Ii8gMFQhDCArIDFaDQcgLiAwfSEuICshLSAvIDBaDQALDAYLICogK30iMSARrSAuhiIuVCERIDIgNX0iLEIBfCE3ICsgLEIBfSIwWg0CIC4gMVYNAiA6IDV9IC0gL3x9ITUgNCA6fCA5fSAtIC58Ii0gL3x9QgJ8ITIgLSA2fCA4fCA8fSA7fSAvfCEvQgAhLQNAAkAgKyAufCIsIDBUDQAgLSA1fCAvWg0AQQAhEQwECyAAIAFBAWsiAToAACAtIDJ8IjEgLlQhESAsIDBaDQQgLiAvfCEvIC0gLn0hLSAsISsgLiAxWA0ACwwDC0ERQRFBnPbBABCtAgALIBBBEUGs9sEAEK0CAAsgKyEsCwJAICwgN1oNACARDQAgNyAsIC58Ii1YIDcgLH0gLSA3fVRxDQAgEkEANgIADAQLICwgKkIEfVggLEICWnFFBEAgEkEANgIADAQLIBIgCjsBCCASIBBBAWo2AgQMAgsgLSErCwJAICsgNFoNACAMDQAgNCArIDB8Ii1YIDQgK30gLSA0fVRxDQAgEkEANgIADAILAkAgKyAqQhR+WgRAICsgLCAqQlh+fFgNAQsgEkEANgIADAILIBIgCjsBCCASIBA2AgQLIBIgDjYCAAsgCEHQAGokAEHf08EAQQEgM0IAUyIHGyEaQd/TwQBB4NPBACAHGyEHIDNCP4inIQsgDSgCIEUNASANIA0oAig2AlggDSANKQIgNwNQDAILIAtBAmsiGkH/AXFFDQJBASELQd/TwQBB4NPBACAzQgBTIgcbQd/TwQBBASAHGyAXGyEHQQEgM0I/iKcgFxshFyAaQf8BcUECRw0DIA1BAjsBICANQQE2AiggDUHn08EANgIkIA1BIGoMBAsgDUHQAGohHiANQQ9qIRhBACECQQAhCEEAIQwjAEGgCmsiASQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgDUHgAGoiACkDACIqQgBSBEAgACkDCCIsUA0BIAApAxAiLVANAiAqIC18IisgLVQNAyAqICxUDQQgACwAGiEdIAAuARghACABICo+AgAgASAqQiCIIio+AgQgAUEBQQIgKlAbNgKgASABQQhqQQBBmAH8CwAgASAsPgKkASABICxCIIgiKj4CqAEgAUEBQQIgKlAbNgLEAiABQawBakEAQZgB/AsAIAEgLT4CyAIgASAtQiCIIio+AswCIAFBAUECICpQGzYC6AMgAUHQAmpBAEGYAfwLACABQfADakEAQZwB/AsAIAFBATYC7AMgAUEBNgKMBSAArCArQgF9eX1CwprB6AR+QoChzaC0AnxCIIinIgTBIRsCQCAAQQBOBEAgASAAEHwaIAFBpAFqIAAQfBogAUHIAmogABB8GgwBCyABQewDakEAIABrwRB8GgsCQCAbQQBIBEAgAUEAIBtrQf//A3EiABBJIAFBpAFqIAAQSSABQcgCaiAAEEkMAQsgAUHsA2ogBEH//wFxEEkLIAFB/AhqIAFBpAH8CgAAIAEoAugDIhYgASgCnAoiACAAIBZJGyIJQShLDQUCQCAJRQRAQQAhCQwBCwJAIAlBAUcEQCAJQQFxIR8gCUE+cSEgIAFB/AhqIQAgAUHIAmohBANAIAAgBCgCACIVIAAoAgBqIgYgAkEBcWoiDzYCACAAQQRqIgIgBEEEaigCACITIAIoAgBqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAgIAhBAmoiCEcNAAsgH0UNAQsgCEECdCIAIAFB/AhqaiIEIAFByAJqIABqKAIAIgYgBCgCAGoiACACaiIENgIAIAAgBkkgACAES3IhAgsgAkUNACAJQShGDQcgAUH8CGogCUECdGpBATYCACAJQQFqIQkLIAEgCTYCnAogCSABKAKMBSIcIAkgHEsbIgBBKU8NByAAQQJ0IQAgAUH4CGohBgJAAn8DQEEAIABFDQEaIAAgBmohBCAAQQRrIgAgAUHsA2pqKAIAIgIgBCgCACIERg0ACyACIARLIAIgBElrCyAdTgRAIAEoAqABIgJBKU8NCgJAIAJFBEBBACECDAELIAJBAnQiFUEEayIAQQJ2QQFqIgRBA3EhCAJAAkAgAEEMSQRAQgAhKiABIQAMAQsgBEH8////B3EhBEIAISogASEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQDQAgAkEoRg0MIAEgFWogKj4CACACQQFqIQILIAEgAjYCoAEgASgCxAIiAkEpTw0MIAECf0EAIAJFDQAaIAJBAnQiD0EEayIAQQJ2QQFqIgRBA3EhFQJAAkAgAEEMSQRAQgAhKiABQaQBaiEADAELIARB/P///wdxIQRCACEqIAFBpAFqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAVRQ0BCyAVQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgAiAqUA0AGiACQShGDQ4gAUGkAWogD2ogKj4CACACQQFqCzYCxAIgASAWBH8gFkECdCIIQQRrIgBBAnZBAWoiBEEDcSECAkACQCAAQQxJBEBCACEqIAFByAJqIQAMAQsgBEH8////B3EhBEIAISogAUHIAmohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAJFDQELIAJBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUARAIAEgFjYC6AMMAwsgFkEoRg0PIAFByAJqIAhqICo+AgAgFkEBagVBAAs2AugDDAELIBtBAWohGwsgAUGQBWogAUHsA2pBpAH8CgAAIAFBkAVqQQEQfCEiIAFBtAZqIAFB7ANqQaQB/AoAACABQbQGakECEHwhIyABQdgHaiABQewDakGkAfwKAAACQAJAAkAgAUHYB2pBAxB8IiYoAqABIiEgASgCoAEiAiACICFJGyIKQShNBEAgAUHoA2ohHyABQfgIaiEnIAFBjAVqIRYgAUGwBmohCSABQdQHaiEgICIoAqABISQgIygCoAEhJQNAIAwhDiAKQQJ0IQACfwJAA0AgAEUNASAAICBqIQQgAEEEayIAIAFqKAIAIgYgBCgCACIERg0AC0EAIAQgBksNARoLIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQdgHaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgACAmaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNFAsgASAKNgKgASAKIQJBCAshAyAlIAIgAiAlSRsiCkEpTw0TIApBAnQhAAJAAkADQCAARQ0BIAAgCWohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALIAQgBk0NACACIQoMAQsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBBtAZqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICNqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0WCyABIAo2AqABIANBBHIhAwsgJCAKIAogJEkbIgVBKU8NFSAFQQJ0IQACQAJAA0AgAEUNASAAIBZqIQQgAEEEayIAIAFqKAIAIgYgBCgCACIERg0ACyAEIAZNDQAgCiEFDAELIAUEQEEBIQJBACEIAkAgBUEBRwRAIAVBAXEhCiAFQT5xIRQgASIAQZAFaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAKRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgACAiaigCAEF/c2oiACACaiIGNgIAIAAgBEkgACAGS3IhAgsgAkUNGAsgASAFNgKgASADQQJqIQMLIBwgBSAFIBxJGyIKQSlPDRcgCkECdCEAAkACQANAIABFDQEgAEEEayIAIAFqKAIAIgQgACABQewDamooAgAiBkYNAAsgBCAGTw0AIAUhCgwBCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEHsA2ohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAFB7ANqIABqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0aCyABIAo2AqABIANBAWohAwsgDkERRg0dIA4gGGogA0EwajoAACABKALEAiISIAogCiASSRsiAEEpTw0ZIA5BAWohDCAAQQJ0IQACfwNAQQAgAEUNARogAEEEayIAIAFqKAIAIgQgACABQaQBamooAgAiBkYNAAsgBCAGSyAEIAZJawshESABQfwIaiABQaQB/AoAACABKALoAyIDIAEoApwKIgAgACADSRsiBUEoSw0aAkAgBUUEQEEAIQUMAQtBACECQQAhCAJAIAVBAUcEQCAFQQFxIRAgBUE+cSEUIAFB/AhqIQAgAUHIAmohBANAIAAgBCgCACIVIAAoAgBqIgYgAkEBcWoiDzYCACAAQQRqIgIgBEEEaigCACITIAIoAgBqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgEEUNAQsgCEECdCIAIAFB/AhqaiIEIAFByAJqIABqKAIAIgYgBCgCAGoiACACaiIENgIAIAAgBkkgACAES3IhAgsgAkUNACAFQShGDRwgAUH8CGogBUECdGpBATYCACAFQQFqIQULIAEgBTYCnAogBSAcIAUgHEsbIgBBKU8NHCAAQQJ0IQACfwNAQQAgAEUNARogACAnaiEEIAAgH2ohBiAAQQRrIQAgBigCACIGIAQoAgAiBEYNAAsgBCAGSSAEIAZLawshACARIB1IDQIgACAdSA0DQQAhCCABAn9BACAKRQ0AGiAKQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQICQAJAIABBDEkEQEIAISogASEADAELIARB/P///wdxIQRCACEqIAEhAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAJFDQELIAJBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAKICpQDQAaIApBKEYNHyABIBVqICo+AgAgCkEBagsiAjYCoAECQCASRQ0AIBJBAnQiFUEEayIAQQJ2QQFqIgRBA3EhCAJAAkAgAEEMSQRAQgAhKiABQaQBaiEADAELIARB/P///wdxIQRCACEqIAFBpAFqIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlAEQCASIQgMAQsgEkEoRg0gIAFBpAFqIBVqICo+AgAgEkEBaiEICyABIAg2AsQCAkAgA0UEQEEAIQMMAQsgA0ECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAFByAJqIQAMAQsgBEH8////B3EhBEIAISogAUHIAmohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUA0AIANBKEYNISABQcgCaiAVaiAqPgIAIANBAWohAwsgASADNgLoAyAhIAIgAiAhSRsiCkEpSQ0ACwtBACAKQShB7NTBABCvAQALIAAgHU4NASABQQEQfBogHCABKAKgASIAIAAgHEkbIgBBKU8NHiAAQQJ0IQAgAUEEayECIAFB6ANqIQgDQCAARQ0BIAAgCGohBCAAIAJqIQYgAEEEayEAIAYoAgAiBiAEKAIAIgRGDQALIAQgBksNAQsgDCAYaiEIQX8hBCAOIQACQANAIABBf0YNASAEQQFqIQQgACAYaiEGIABBAWsiAiEAIAYtAABBOUYNAAsgAiAYaiIGQQFqIgAgAC0AAEEBajoAACAERQ0BIAZBAmpBMCAE/AsADAELIBhBMToAACAOBEAgGEEBakEwIA78CwALIAxBEU8NHiAIQTA6AAAgG0EBaiEbIA5BAmohDAsgDEERSw0eIB4gGzsBCCAeIAw2AgQgHiAYNgIAIAFBoApqJAAMHwtBoPPBAEEcQez4wQAQiwMAC0Hg9MEAQR1B/PjBABCLAwALQZD1wQBBHEGM+cEAEIsDAAtBhPfBAEE2Qez5wQAQiwMAC0G89sEAQTdB3PnBABCLAwALQQAgCUEoQezUwQAQrwEAC0EoQShB7NTBABCtAgALQQAgAEEoQezUwQAQrwEAC0EAIAJBKEHs1MEAEK8BAAtBKEEoQezUwQAQrQIAC0EAIAJBKEHs1MEAEK8BAAtBKEEoQezUwQAQrQIAC0EoQShB7NTBABCtAgALQc/UwQBBGkHs1MEAEIsDAAtBACAKQShB7NTBABCvAQALQc/UwQBBGkHs1MEAEIsDAAtBACAFQShB7NTBABCvAQALQc/UwQBBGkHs1MEAEIsDAAtBACAKQShB7NTBABCvAQALQc/UwQBBGkHs1MEAEIsDAAtBACAAQShB7NTBABCvAQALQQAgBUEoQezUwQAQrwEAC0EoQShB7NTBABCtAgALQQAgAEEoQezUwQAQrwEAC0ERQRFBrPnBABCtAgALQShBKEHs1MEAEK0CAAtBKEEoQezUwQAQrQIAC0EoQShB7NTBABCtAgALQQAgAEEoQezUwQAQrwEACyAMQRFBvPnBABCtAgALQQAgDEERQcz5wQAQrwEACwsgByAaIBcbIQdBASALIBcbIRcgDSANKAJQIA0oAlQgDS8BWEEAIA1BIGoQogEgDSgCBCELIA0oAgAMAgsgDUEDNgIoIA1B4dPBADYCJCANQQI7ASBBASEHQQAhF0EBIQsgDUEgagwBCyANQQM2AiggDUHk08EANgIkIA1BAjsBICANQSBqCyEaIA0gCzYCXCANIBo2AlggDSAXNgJUIA0gBzYCUCAZIA1B0ABqEH0hCyANQYABaiQAIAsPCyABIRUgCkEARyEbIAEvAQ4hHSMAQfAIayILJAAgPb0iK0L/////////B4MiLUKAgICAgICACIQgK0IBhkL+////////D4MgK0I0iKdB/w9xIhobIixCAYMhKkECIQgCQAJAAkACQAJAIC1QIh9BAkEDIB8bQQQgK0KAgICAgICA+P8AgyItUBsgLUKAgICAgICA+P8AURtBAWsOBAABAgMEC0EDIQgMAwtBBCEIDAILIBpBswhrIRMgKlAhCEIBIS8MAQtCgICAgICAgCAgLEIBhiAsQoCAgICAgIAIUSITGyEsQgJCASATGyEvICpQIQhBy3dBzHcgExsgGmohEwsgHUH//wNxIR8gCyATOwHoCCALIC83A+AIIAtCATcD2AggCyAsNwPQCCALIAg6AOoIAn8CQCAIQf8BcUEBTQRAQXRBBSATwSIIQQBIGyAIbCIIQcD9AEkNAUHq08EAQSVBkNTBABCLAwALAkACQCAIQQJrIhpB/wFxBEBBASEIQd/TwQBB4NPBACArQgBTIhMbQd/TwQBBASATGyAbGyETQQEgK0I/iKcgGxshGyAaQf8BcUECRw0BIAtBAjsBkAggHUH//wNxDQIgC0EBNgKYCCALQefTwQA2ApQIIAtBkAhqDAQLIAtBAzYCmAggC0Hh08EANgKUCCALQQI7AZAIQQEhE0EAIRtBASEIIAtBkAhqDAMLIAtBAzYCmAggC0Hk08EANgKUCCALQQI7AZAIIAtBkAhqDAILIAsgHzYCoAggC0EAOwGcCEECIQggC0ECNgKYCCALQejTwQA2ApQIIAtBkAhqDAELQd/TwQBBASArQgBTIhMbIRpB39PBAEHg08EAIBMbIRMgK0I/iKchKCALQZAIaiESIAtBEGohGSAIQQR2QRVqIQxBgIB+QQAgHWsgHcFBAEgbIQgjAEEQayINJAACQAJAAn8CQAJAAkACQCALQdAIaiIAKQMAIixCAFIEQCAsQoCAgICAgICAIFoNASAMRQ0CQaB/IAAvARggLHkiK6drIgFrwUHQAGxBsKcFakHOEG0iAEHQAEsNAyANIABBBHQiACkDkOlBICwgK4YQ/wEgDSkDCCANKQMAQj+IfCIsQUAgASAALwGY6UFqayICrSIriKchCiAALwGa6UEhAEIBICuGIipCAX0iLyAsgyIrUARAIAxBCksNByAMQQJ0Qfj5wQBqKAIAIApLDQcLIAJBP3EhBCAKQZDOAE8EQCAKQcCEPUkNBSAKQYDC1y9PBEBBCEEJIApBgJTr3ANJIgEbIQVBgMLXL0GAlOvcAyABGwwHC0EGQQcgCkGAreIESSIBGyEFQcCEPUGAreIEIAEbDAYLIApB5ABPBEBBAkEDIApB6AdJIgEbIQVB5ABB6AcgARsMBgtBCkEBIApBCUsiBRsMBQtBoPPBAEEcQbzzwQAQiwMAC0HM88EAQSRB8PPBABCLAwALQbnmwQBBIUGA9MEAEIsDAAsgAEHRAEGQ9MEAEK0CAAtBBEEFIApBoI0GSSIBGyEFQZDOAEGgjQYgARsLIQEgBK0hLQJAAkACQAJAIAUgAGtBAWrBIg4gCMEiAEoEQCACQf//A3EhECAOIAhrwSAMIA4gAGsgDEkbIgZBAWshBEEAIQADQCAKIAFuIQIgACAMRg0DIAogASACbGshCiAAIBlqIAJBMGo6AAAgACAERg0EIAAgBUYNAiAAQQFqIQAgAUEKSSECIAFBCm4hASACRQ0AC0Gg9MEAELwDAAsgEiAZIAxBACAOIAggLEIKgCABrSAthiAqEJkBDAULIABBAWohACAQQQFrQT9xrSEuQgEhLANAICwgLohCAFIEQCASQQA2AgAMBgsgACAMTw0DIAAgGWogK0IKfiIrIC2Ip0EwajoAACAsQgp+ISwgKyAvgyErIAYgAEEBaiIARw0ACyASIBkgDCAGIA4gCCArICogLBCZAQwECyAMIAxBsPTBABCtAgALIBIgGSAMIAYgDiAIIAqtIC2GICt8IAGtIC2GICoQmQEMAgsgACAMQcD0wQAQrQIACyASQQA2AgALIA1BEGokACAIwSEIAkAgCygCkAgEQCALIAsoApgINgLICCALIAspApAINwPACAwBCyALQcAIaiEeIAtBEGohGSAIIRBBACENIwBBwAZrIgckAAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgC0HQCGoiAykDACIrQgBSBEAgAykDCCIsUA0BIAMpAxAiLVANAiAtICtCf4VWDQMgKyAsVA0EIAMuARghAyAHICs+AgwgByArQiCIIiw+AhAgB0EBQQIgLFAbNgKsASAHQRRqQQBBmAH8CwAgB0G0AWpBAEGcAfwLACAHQQE2ArABIAdBATYC0AIgA6wgK0IBfXl9QsKawegEfkKAoc2gtAJ8QiCIpyICwSEXAkAgA0EATgRAIAdBDGogAxB8GgwBCyAHQbABakEAIANrwRB8GgsCQCAXQQBIBEAgB0EMakEAIBdrQf//A3EQSQwBCyAHQbABaiACQf//AXEQSQsgB0GcBWogB0GwAWpBpAH8CgAAIAwiBUEKTwRAIAdBlAVqIQ4DQCAHKAK8BiIDQSlPDQcCQCADRQ0AAn8gA0ECdCIDQQRrIgJFBEBCACErIAdBnAVqIANqDAELIAJBAnZBAWoiAkEBcSEPIAMgDmohAyACQf7///8HcSECQgAhKwNAIANBBGoiCSAJNQIAICtCIIaEIitCgJTr3AOAIiw+AgAgAyADNQIAICsgLEKAlOvcA359QiCGhCIrQoCU69wDgCIsPgIAICsgLEKAlOvcA359ISsgA0EIayEDIAJBAmsiAg0ACyAPRQ0BIANBCGoLQQRrIgMgAzUCACArQiCGhEKAlOvcA4A+AgALIAVBCWsiBUEJSw0ACwsgBUECdCgC/PlBQQF0IgJFDQYgBygCvAYiA0EpTw0HIAMEfyACrSErAkACfyADQQJ0IgNBBGsiAkUEQEIAISwgB0GcBWogA2oMAQsgAkECdkEBaiICQQFxIQUgAkH+////B3EhAiADIAdqQZQFaiEDQgAhLANAIANBBGoiCSAJNQIAICxCIIaEIiwgK4AiLT4CACADIAM1AgAgLCArIC1+fUIghoQiLCArgCItPgIAICwgKyAtfn0hLCADQQhrIQMgAkECayICDQALIAVFDQEgA0EIagtBBGsiAyADNQIAICxCIIaEICuAPgIACyAHKAK8BgVBAAshAyAHKAKsASIAIAMgACADSxsiFEEoSw0IAkAgFEUEQEEAIRQMAQtBACEFQQAhDwJAIBRBAUcEQCAUQQFxISAgFEE+cSEhIAdBnAVqIQMgB0EMaiECA0AgAyACKAIAIg4gAygCAGoiCSAFQQFxaiIWNgIAIANBBGoiBSACQQRqKAIAIhggBSgCAGoiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDICEgD0ECaiIPRw0ACyAgRQ0BCyAPQQJ0IgMgB0GcBWpqIgIgB0EMaiADaigCACIJIAIoAgBqIgMgBWoiAjYCACADIAlJIAIgA0lyIQULIAVFDQAgFEEoRg0KIAdBnAVqIBRBAnRqQQE2AgAgFEEBaiEUCyAHIBQ2ArwGIAcoAtACIhIgFCASIBRLGyIDQSlPDQogA0ECdCEDIAdBmAVqIQICQAJAA0AgA0UNASACIANqKAIAIgkgA0EEayIDIAdBsAFqaigCACIFRg0ACyAFIAlNDQAgAEUEQEEAIQAgB0EANgKsAQwCCyAAQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0EMaiEDDAELIAJB/P///wdxIQJCACErIAdBDGohAwNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIKfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArQgBSBEAgAEEoRg0OIAdBDGogD2ogKz4CACAAQQFqIQALIAcgADYCrAEMAQsgF0EBaiEXC0EBIRYgF8EiAyAQwSICSCIpBEBBACEODBgLQQAhDiAXIBBrwSAMIAMgAmsgDEkbIgRFDRcgB0HUAmogB0GwAWpBpAH8CgAAIAdB1AJqQQEQfCEiIAdB+ANqIAdBsAFqQaQB/AoAACAHQfgDakECEHwhIyAHQZwFaiAHQbABakGkAfwKAAAgB0GsAWohICAHQdACaiEQIAdB9ANqIRQgB0GYBWohISAHQZwFakEDEHwhJCAiKAKgASElICMoAqABISYgJCgCoAEhJyAHKAKsASEAAkACQANAIBEhBiAAQSlPDQ8gBkEBaiERIABBAnQhCUEAIQMDQCADIAlGDQMgB0EMaiADaiECIANBBGohAyACKAIARQ0ACyAnIAAgACAnSRsiAUEpTw0QIAFBAnQhAwJ/AkADQCADRQ0BIAMgIWohAiADQQRrIgMgB0EMamooAgAiCSACKAIAIgJGDQALQQAgAiAJSw0BGgtBASEFQQAhDwJAIAFBAUcEQCABQQFxIQogAUE+cSEAIAdBDGohAyAHQZwFaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAAgD0ECaiIPRw0ACyAKRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgAyAkaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNEiAHIAE2AqwBIAEhAEEICyEcICYgACAAICZJGyIBQSlPDRIgAUECdCEDAkACQANAIANFDQEgAyAUaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAsgAiAJTQ0AIAAhAQwBCyABBEBBASEFQQAhDwJAIAFBAUcEQCABQQFxIQogAUE+cSEAIAdBDGohAyAHQfgDaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAAgD0ECaiIPRw0ACyAKRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgAyAjaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNFQsgByABNgKsASAcQQRyIRwLICUgASABICVJGyIKQSlPDRQgCkECdCEDAkACQANAIANFDQEgAyAQaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAsgAiAJTQ0AIAEhCgwBCyAKBEBBASEFQQAhDwJAIApBAUcEQCAKQQFxIQEgCkE+cSEAIAdBDGohAyAHQdQCaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAAgD0ECaiIPRw0ACyABRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgAyAiaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNFwsgByAKNgKsASAcQQJqIRwLIBIgCiAKIBJJGyIAQSlPDRYgAEECdCEDAkACQANAIANFDQEgAyAgaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAsgAiAJTQ0AIAohAAwBCyAABEBBASEFQQAhDwJAIABBAUcEQCAAQQFxIQogAEE+cSEBIAdBDGohAyAHQbABaiECA0AgAyADKAIAIg4gAigCAEF/c2oiCSAFQQFxaiIWNgIAIANBBGoiBSAFKAIAIhggAkEEaigCAEF/c2oiBSAJIA5JIAkgFktyaiIJNgIAIAUgGEkgBSAJS3IhBSACQQhqIQIgA0EIaiEDIAEgD0ECaiIPRw0ACyAKRQ0BCyAPQQJ0IgMgB0EMamoiAiACKAIAIgIgB0GwAWogA2ooAgBBf3NqIgMgBWoiCTYCACACIANLIAMgCUtyIQULIAVFDRkLIAcgADYCrAEgHEEBaiEcCyAGIAxGDQEgBiAZaiAcQTBqOgAAAkAgAEUEQEEAIQAMAQsgAEECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBDGohAwwBCyACQfz///8HcSECQgAhKyAHQQxqIQMDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBCGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EMaiIJIAk1AgBCCn4gK0IgiHwiKz4CACArQiCIISsgA0EQaiEDIAJBBGsiAg0ACyAFRQ0BCyAFQQJ0IQIDQCADIAM1AgBCCn4gK3wiKz4CACADQQRqIQMgK0IgiCErIAJBBGsiAg0ACwsgK1ANACAAQShGDRkgB0EMaiAPaiArPgIAIABBAWohAAsgByAANgKsASAEIBFHDQALQQAhFiAEIQ4MGQsgDCAMQaz4wQAQrQIACyAEIAxLDRYCQCAEIAZGDQAgBCAGayIDRQ0AIAYgGWpBMCAD/AsACyAeIBc7AQggHiAENgIEDBgLQaDzwQBBHEHM98EAEIsDAAtB4PTBAEEdQdz3wQAQiwMAC0GQ9cEAQRxB7PfBABCLAwALQYT3wQBBNkHc+MEAEIsDAAtBvPbBAEE3Qcz4wQAQiwMAC0EAIANBKEHs1MEAEK8BAAtBtNTBAEEbQezUwQAQiwMAC0EAIANBKEHs1MEAEK8BAAtBACAUQShB7NTBABCvAQALQShBKEHs1MEAEK0CAAtBACADQShB7NTBABCvAQALQShBKEHs1MEAEK0CAAtBACAAQShB7NTBABCvAQALQQAgAUEoQezUwQAQrwEAC0HP1MEAQRpB7NTBABCLAwALQQAgAUEoQezUwQAQrwEAC0HP1MEAQRpB7NTBABCLAwALQQAgCkEoQezUwQAQrwEAC0HP1MEAQRpB7NTBABCLAwALQQAgAEEoQezUwQAQrwEAC0HP1MEAQRpB7NTBABCLAwALQShBKEHs1MEAEK0CAAsgBiAEIAxBvPjBABCvAQALAn8CQAJAAkACQCASRQ0AIBJBAnQiD0EEayIDQQJ2QQFqIgJBA3EhBQJAAkAgA0EMSQRAQgAhKyAHQbABaiEDDAELIAJB/P///wdxIQJCACErIAdBsAFqIQMDQCADIAM1AgBCBX4gK3wiKz4CACADQQRqIgkgCTUCAEIFfiArQiCIfCIrPgIAIANBCGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgA0EMaiIJIAk1AgBCBX4gK0IgiHwiKz4CACArQiCIISsgA0EQaiEDIAJBBGsiAg0ACyAFRQ0BCyAFQQJ0IQIDQCADIAM1AgBCBX4gK3wiKz4CACADQQRqIQMgK0IgiCErIAJBBGsiAg0ACwsgK1AEQCASIQ0MAQsgEkEoRg0BIAdBsAFqIA9qICs+AgAgEkEBaiENCyAHIA02AtACIA0gACAAIA1JGyIDQSlPDQEgA0ECdCEDIAdBCGohBSAHQawBaiEPAkACQAJAAkACQANAIANFDQEgAyAPaiECIAMgBWohCSADQQRrIQMgCSgCACIJIAIoAgAiAkYNAAsgAiAJSSACIAlLa0H/AXEOAgABBwtBACAWDQcaIA5BAWsiAyAMTw0BIAMgGWotAABBAXFFDQYLIAwgDkkNASAOIBlqIQVBACEDIBkhAgNAIAMgDkYNAyADQQFqIQMgAkEBayICIA5qIgktAABBOUYNAAsgCSAJLQAAQQFqOgAAIANBAWsiA0UNBSAJQQFqQTAgA/wLAAwFCyADIAxB/PfBABCtAgALQQAgDiAMQYz4wQAQrwEAC0ExIQMCQCAWDQAgGUExOgAAQTAhAyAOQQFrIgJFDQAgGUEBakEwIAL8CwALIBdBAWohFyApDQIgDCAOTQ0CIAUgAzoAACAOQQFqIQ4MAgtBKEEoQezUwQAQrQIAC0EAIANBKEHs1MEAEK8BAAsgDCAOSQ0CIA4LIQMgHiAXOwEIIB4gAzYCBAsgHiAZNgIAIAdBwAZqJAAMAQtBACAOIAxBnPjBABCvAQALCyATIBogGxshE0EBICggGxshGyAIIAsuAcgIIhpIBEAgC0EIaiALKALACCALKALECCAaIB8gC0GQCGoQogEgCygCDCEIIAsoAggMAQtBAiEIIAtBAjsBkAggHUH//wNxRQRAQQEhCCALQQE2ApgIIAtB59PBADYClAggC0GQCGoMAQsgCyAfNgKgCCALQQA7AZwIIAtBAjYCmAggC0Ho08EANgKUCCALQZAIagshHSALIAg2AswIIAsgHTYCyAggCyAbNgLECCALIBM2AsAIIBUgC0HACGoQfSEIIAtB8AhqJAAgCAs9AQJ/IwBBEGsiASQAIABBCGsiACAAKAIAQQFrIgI2AgAgASAANgIMIAJFBEAgAUEMahCRAgsgAUEQaiQAC0YBAn8gASgCBCECIAEoAgAhA0EIQQQQhgMiAUUEQEEEQQgQ1wMACyABIAI2AgQgASADNgIAIABBmMjBADYCBCAAIAE2AgAL4AECAX8BfiMAQSBrIgMkACADIAE2AhAgAyAANgIMIANBATsBHCADIAI2AhggAyADQQxqNgIUIwBBEGsiACQAIANBFGoiASkCACEEIAAgATYCDCAAIAQ3AgQjAEEQayIBJAAgAEEEaiIAKAIAIgIoAgQiA0EBcQRAIAIoAgAhAiABIANBAXY2AgQgASACNgIAIAFBlMbBACAAKAIEIAAoAggiAC0ACCAALQAJENMBAAsgAUGAgICAeDYCACABIAA2AgwgAUGwxsEAIAAoAgQgACgCCCIALQAIIAAtAAkQ0wEACzsBAX8jAEEQayIDJAAgAyABNgIEIAMgADYCACADIAOtQoCAgICgFIQ3AwhBqYvAACADQQhqIAIQvAIACyoBAX8jAEEQayIBJAAgAUGBCDYCDCAAIAFBDGoQnwMhACABQRBqJAAgAAsDAAALMAACQCABaUEBRw0AIABBgICAgHggAWtLDQAgAARAIAAgARCGAyIBRQ0BCyABDwsACz8AIAAoAgBBgICAgHhHBEAgASAAKAIEIAAoAggQmAMPCyABKAIAIAEoAgQgACgCDCgCACIAKAIAIAAoAgQQfws4AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIakGA08EAIAJBDGpBgNPBAEGk1MEAEMYBAAs4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADIAQgASgCDBEDAAvjAwEFfyAAKAIAIgBBEGoiAkHYCmoQqQEgAigCoAwiAUEASgRAIAIoAqQMIAFBA3QQngILIAIoAhgiAQRAIAIoAhwgAUEFdBCeAgsgAigC7A0iAQRAIAIoAvANIAEQngILIAIoAowOIQMgAigCkA4iBARAIANBIGohAQNAIAFBBGsoAgAiBQRAIAEoAgAgBRCeAgsgAUEoaiEBIARBAWsiBA0ACwsgAigCiA4iAQRAIAMgAUEobBCeAgsgAigClA4iAQRAIAIoApgOIAFBAXQQngILIAIoAqQOIQMgAigCqA4iBARAIAMhAQNAIAEoAgAiBQRAIAFBBGooAgAgBRCeAgsgAUEMaiEBIARBAWsiBA0ACwsgAigCoA4iAQRAIAMgAUEMbBCeAgsgAigCuAwiAQRAIAIoArwMIAFBBHQQngILIAIoAtAMIgEEQCACKALUDCABQQR0EJ4CCyACKALoDCIBBEAgAigC7AwgAUEEdBCeAgsgAigCiA0iAQRAIAIoAowNIAFBBHQQngILIAIoAqANIgEEQCACKAKkDSABQQR0EJ4CCyACKAK4DSIBBEAgAigCvA0gAUEEdBCeAgsCQCAAQX9GDQAgACAAKAIEQQFrIgM2AgQgAw0AIABBwA4QngILCzYBAX8gASgCCCICRQRAIABBw63BAEEwEIQCDwsgAEEEOgAAIAAgASgCBCACQShsakEoazYCBAs3AQF+IAApAgAhAUEUQQQQhgMiAEUEQEEEQRQQ1wMACyAAQgA3AgwgACABNwIEIABBATYCACAAC6oEAQd/IwBBEGsiCCQAELABIgogACYBIAEhCSACIQsjAEFAaiIHJAACQCAKIgJBgAhPBEAgAiIBQYQISQ0BCyACEK4DIQELIAVBgICAgHggBBshCiADQYCAgIB4IAsbIQwgB0EQakGYn8EAQQIgARDEASAHKAIUIQECQAJAAkACQAJAIAcoAhBBAXFFBEAgAUECSQ0BQQxBARCGAyIJRQ0EIAlB/J3BACgAADYACCAJQfSdwQApAAA3AAAgCUEMEI8DIQEgCUEMEJ4CCyAKQQBKBEAgBCAFEJ4CC0EBIQUgDEEASgRAIAsgAxCeAgsgAkGECE8NAQwCCyABLQCOhEEhDQJAAkAgCkGAgICAeEYNACAFIgENASAKRQ0AIARBABCeAgtBgICAgHghAQsgByADNgIkIAcgCzYCICAHIAw2AhwCQCANQQFxBEAgByAGOQMoIAdBAkEDIAkbOgAYIAFBgICAgHhGDQEgBCABEJ4CDAELIAcgBTYCMCAHIAQ2AiwgByABNgIoIAcgBjkDOCAJRQRAIAdBAToAGAwBCyAHQQA6ABgLIAdBCGogB0EYakHkusAAEDEgBygCCEEBcSEFIAcoAgwhASAHQRhqEOYBIAJBhAhJDQELIAIQkgILIAggBTYCCCAIIAFBACAFGzYCBCAIQQAgASAFGzYCACAHQUBrJAAMAQtBAUEMEIcDAAsgCCgCACAIKAIEIAgoAgghASAIQRBqJAAgAQsuAAJAIANpQQFHDQAgAUGAgICAeCADa0sNACAAIAEgAyACEF8iA0UNACADDwsAC4wGAgl/An4jAEEQayILJAAgACENIwBBQGoiBiQAIAZBJGohDCABIQAgAyEIIwBBIGsiByQAIAcgBPwHIg83AxAgByAHQRBqrUKAgICAkAGENwMYIAdBuKPAACAHQRhqEJsBIAcoAgQhCiAFAn8gBygCCCIJQRBPBEAgCiAJEFsMAQsgCiAJEN4BC2siCUEAIAUgCU8bIQkgBygCACIFBEAgCiAFEJ4CCyAJIAlBAnYiBWshCQJAIAAgBU0NACAFRQ0AIA0gBSAFQQBHa0EBdGoiCi8BAEGA+ANxQYCwA0cNAEF/QQAgCi8BAkGA+ANxQYC4A0YbIQ4LQQAhCgJAIAggCWsiAEEAIAAgCE0bIgAgCE8NACAARQ0AIAIgACAAQQBHa0EBdGoiCC8BAEGA+ANxQYCwA0cNAEF/QQAgCC8BAkGA+ANxQYC4A0YbIQoLIAcgDyAJIApqIgggBSAOaiIFaq19IhBCACAPIBBaGzcDGCAHIAdBGGqtQoCAgICQAYQ3AwAgDEG4o8AAIAcQmwEgDCAINgIQIAwgBTYCDCAHQSBqJAAgBkE4akHkusAAEKcDIAYoAjwhBQJAIAYoAjgiCEUEQEEBIQcMAQsgBiAFNgI8IAYgCDYCOCAGQRhqIAggBjUCMBCAAkEBIQcgBigCHCEAAkACQCAGKAIYQQFxDQAgBkE8aiIJQeezwABBBBB5IAAQsQMgBkEQaiAGKAIoIAYoAiwQlAMgBigCFCEAIAYoAhBBAXENACAJQeuzwABBBhB5IAAQsQMgBkEIaiAIIAY1AjQQgAIgBigCDCEAIAYoAghBAUcNAQsgBUGECEkEQCAAIQUMAgsgBRCSAiAAIQUMAQsgCUHxs8AAQQQQeSAAELEDQQAhBwsgBigCJCIIBEAgBigCKCAIEJ4CCyADBEAgAiADQQF0EJ4CCyABBEAgDSABQQF0EJ4CCyALIAc2AgggCyAFQQAgBxs2AgQgC0EAIAUgBxs2AgAgBkFAayQAIAsoAgAgCygCBCALKAIIIQAgC0EQaiQAIAALAwAAC7oBAQJ/IwBBEGsiACQAIAEoAgBBqMjBAEELIAEoAgQoAgwRAwAhAyAAQQhqIgJBADoABSACIAM6AAQgAiABNgIAIABBCGoiAi0ABCEBIAItAAUEQCACAn9BASABQQFxDQAaIAIoAgAiAS0ACkGAAXFFBEAgASgCAEHp1MEAQQIgASgCBCgCDBEDAAwBCyABKAIAQaDUwQBBASABKAIEKAIMEQMACyIBOgAECyABQQFxIQEgAEEQaiQAIAEL+wwBEn8jAEEQayIMJAAQsAEiBiAAJgEgBiENELABIgYgASYBIAYhEiAEIQlBACEEIwBB8ABrIgUkACAMAn8CQAJAAkACQAJAIAJBACADG0UEQAJAIAJFDQAgAkGECEkNACACEJICCyADDQFBgICAgHghBgwDCyAFQcgAaiACEFEgBSgCTCEEAkAgBSgCSCIGQYCAgIB4RwRAIAUoAmghDiAFKAJkIQogBSgCYCEHIAUoAlwhDyAFKAJYIQsgBSgCVCEIIAUoAlAhECAFQcgAaiADEOABIAUtAEhBAUcNASAFKAJMIQkgBgRAIAQgBhCeAgsgCEEASgRAIAsgCBCeAgsgB0EASgRAIAogBxCeAgsgCSEECyADQYQITwRAIAMQkgILIAJBhAhJDQQgAhCSAgwECyAFLQBJIREgA0GECE8EQCADEJICCyACQYQISQ0CDAELQYCAgIB4IQYgAyICQYQISQ0BCyACEJICCwJAIA1BgAhPBEAgDSICQYQISQ0BCyANEK4DIQILIAVBGGpBjJ7BAEEDIAIQxAEgBSgCHCECAkAgBSgCGEEBcQRAIAIhAwwBCwJAAkAgAkEDTwRAQQxBARCGAyICRQ0BIAJB/J3BACgAADYACCACQfSdwQApAAA3AAAgAkEMEI8DIQMgAkEMEJ4CDAMLIAVByABqIBIQUSAFKAJMIQMgBSgCSCITQYCAgIB4Rg0CIAItAP+6QCECIAUgBSgCaDYCRCAFIAUpAmA3AjwgBSAF/QACUP0LAiwgBSADNgIoIAUgEzYCJCAFIBE6AGwgBSAONgJoIAUgCjYCZCAFIAc2AmAgBSAPNgJcIAUgCzYCWCAFIAg2AlQgBSAQNgJQIAUgBDYCTCAFIAY2AkggBUEQaiEUIAVBJGohCEEAIQdBACERIAVByABqIgQoAgAhBgJAAkAgCUUEQEEAIQkgBkGAgICAeEYNAiAIKAIMIQcgBC0AJCEWIAQoAhwhDiAEKAIYIQsgBCgCFCEVIAQoAhAhDyAEKAIMIQogBCgCCCEJIAQoAgQhEAJAIAJB/wFxQQJHDQAgB0GAgICAeEYNACALQYCAgIB4Rg0AIAQoAiAiBCAIKAIURw0AIAgoAhAgDiAEEK4CRSERCyAIKAIIIAlHDQEgCCgCBCAQIAkQrgINAQJAIAdBgICAgHhGBH8gCkGAgICAeEYFAkAgCkGAgICAeEcEQCAIKAIUIBVGDQELIBFFDQQMAgsgCCgCECAPIBUQrgJFCyARckEBcUUNAgtBACEJQQEhBwJAAkACQCAWQQFrDgQAAQEBAgsgAkH/AXFBAUchCQwBC0ECIQcLIAYEQCAQIAYQngILIApBAEoEQCAPIAoQngILIAtBAEwNAiAOIAsQngIMAgtBASEJQQMhByAGQYCAgIB4Rg0BIAYEQCAEKAIEIAYQngILIAQoAgwiBkEASgRAIAQoAhAgBhCeAgsgBCgCGCIGQQBMDQEgBCgCHCAGEJ4CDAELIAYEQCAQIAYQngILQQEhCSAKQQBKBEAgDyAKEJ4CC0ECIQcgC0EATA0AIA4gCxCeAgsgFCAHOgABIBQgCToAACAFLQARIQICQAJAIAUtABAEQCAFIAJBAnQiAigCpKtBIAIoApCrQRCUA0EBIQQgBSgCBCEGIAUoAgBBAXEEQCAGIQIMAwsgBRCjAyICNgJIIAVByABqQey6wABBBxB5IAYQsQMMAQsgBUEIaiACQQJ0IgIoAsSrQSACKAK4q0EQlANBASEEIAUoAgwhBiAFKAIIQQFxBEAgBiECDAILIAUQowMiAjYCSCAFQcgAakHousAAQQQQeSAGELEDC0EAIQQLIBMEQCADIBMQngILIAUoAjAiA0EASgRAIAUoAjQgAxCeAgsgBSgCPCIDQQBKBEAgBSgCQCADEJ4CCyASQYQITwRAIBIQkgILAkAgDUGECE8EQCANEJICIAQNAUEAIQRBAAwHCyAERQ0CCyACIQQMBAtBAUEMEIcDAAtBACEEQQAMAwsCQCAGQYCAgIB4Rg0AIAYEQCAEIAYQngILIAhBAEoEQCALIAgQngILIAdBAEwNACAKIAcQngILIAMhBAsgEkGECE8EQCASEJICCyANQYQISQ0AIA0QkgILQQAhAkEBCzYCCCAMIAQ2AgQgDCACNgIAIAVB8ABqJAAgDCgCACAMKAIEIAwoAgghAiAMQRBqJAAgAgvyHAIZfwJ+IwBBEGsiEiQAELABIhcgACYBIwBB8BxrIhMkACATQQhqIRQgAyEbIARBAEchAyMAQcABayIFJAAgBUEBOwEsIAUgAiIENgIoIAVBADYCJCAFQQE6ACAgBUEuNgIcIAUgBDYCGCAFQQA2AhQgBSAENgIQIAUgASIJNgIMIAVBLjYCCCAFQTBqIAVBCGoQXgJAAkACQAJ/AkACQAJAAn8gBSgCMEEBRgRAIAUoAiQhBCAFIAUoAjg2AiQgBCAJaiENIAUoAjQgBGsMAQsgBS0ALQ0BIAVBAToALQJAIAUtACxBAUYEQCAFKAIoIQkgBSgCJCEEDAELIAUoAigiCSAFKAIkIgRGDQILIAUoAgwgBGohDSAJIARrCyIERQRAQQEhCQwDCyAEQQEQhgMiCUUNASAEBEAgCSANIAT8CgAACyAEQYCAgIB4Rw0CQQAhCUEEDAMLQQAhCUEEDAILQQEgBBCHAwALQTBBBBCGAyIQRQ0BIBAgBDYCCCAQIAk2AgQgECAENgIAQQEhCSAFQQE2ArABIAUgEDYCrAEgBUEENgKoASAFIAUpAig3A1AgBSAF/QACGP0LA0AgBSAF/QACCP0LAzACQCAFLQBVDQBBFCENA0AgBSgCNCEEIAVBtAFqIAVBMGoQXgJAAn8gBSgCtAFBAUYEQCAFKAJMIQwgBSAFKAK8ATYCTCAEIAxqIQggBSgCuAEgDGsMAQsgBS0AVQ0DIAVBAToAVQJAIAUtAFRBAUYEQCAFKAJQIQwgBSgCTCEEDAELIAUoAlAiDCAFKAJMIgRGDQQLIAUoAjQgBGohCCAMIARrCyIERQRAQQEhBwwBCyAEQQEQhgMiB0UNBSAEBEAgByAIIAT8CgAACyAEQYCAgIB4Rg0CCyAFKAKoASAJRgRAIAVBqAFqIAlBAUEEQQwQ7AEgBSgCrAEhEAsgDSAQaiIMIAQ2AgAgDEEEayAHNgIAIAxBCGsgBDYCACAFIAlBAWoiCTYCsAEgDUEMaiENIAUtAFVBAUcNAAsLIAUoAqgBIQwgBSgCrAELIQcgBUEwaiAXEEAgBSgCNCEEAkACQCAFKAIwIg1BgYCAgHhGBEAgFEIGNwMAIBQgBDYCCCAJBEAgByEEA0AgBCgCACINBEAgBEEEaigCACANEJ4CCyAEQQxqIQQgCUEBayIJDQALCyAMBEAgByAMQQxsEJ4CCyAXQYQITw0BDAILIAUgBSgCaDYCpAEgBSAF/QACWP0LApQBIAUgBf0AAkj9CwKEASAFIAX9AAI4/QsCdCAFIAQ2AnAgBSANNgJsIAUgCTYCOCAFIAc2AjQgBSAMNgIwIBQhCCAFQewAaiEEIAVBMGohGUEAIQkjAEGgGGsiBiQAAkBBMEEEEIYDIhUEQCAVQgg3AiggFUIANwIgIBVCgICAgIABNwIYIBVCCDcCECAVQgA3AgggFUKAgICAgAE3AgAgBkGAF2oiB0EAQfAA/AsAIAZCADcBlgwgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA4gMIAZBuAxqQQBBpAr8CwAgBkEANgKMGCAGQgQ3AvQWIAZCADcC7BYgBkKAgICAgAE3AuQWIAZCCDcC3BYgBkEANgL4CyAG/QwAAAAAAAAAAAAAAAAAAAAA/QsD8BcgBkEINgKgDCAGQQA2AoQMIAZCCDcC/AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LAqQMIAZBADYCtAwgBkEANgLoCyAG/QwAAAAAAAAAAAAAAAAAAAAA/QsDyAsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA9gLIAZBgICAgHg2AoAYIAZBCGogB0GAAfwKAAAgBkGIAWogBkH4C2pBwAr8CgAAIAZBuBZqEKkBIAZB7AtqIAQQQSAGKAL0CyEcIAYoAvALIR0gBkEANgKcGCAGQoCAgICAATcClBhBAEGAgICAeCADGyEMQQghGANAIBYtAP+6QEECdCIDKAKwpEEiDyADKAK8pEFqIQ0gFkEGdCEaIBZBAWohFkEBIQNBACEUA0AgFCEEIAMhFCAaIARB/wFxciEOIA8tABghBAJAIA8oAhQiAwRAIARBA0YNASAPKAIQIQcgGiAPLQAmIgpyIQsCfiADQQhPBEAgAyAHakEIaykAACEfIAcpAAAMAQsgA0EETwRAIAMgB2pBBGs1AAAhHyAHNQAADAELQgAhHyAHMQAAIh4gA0EBRg0AGiAHMQABIB5CCIaEIh4gA0ECRg0AGiAHMQACIB5CCIaECyEeIAtBACAKGyEKIAZB+AtqIAcgAxCnAiAGKAKUGCAJRgRAIAZBlBhqEI4CIAYoApgYIRgLIBggCUEobGoiByAONgIYIAcgAzYCFCAHIAo2AhAgByAfNwMIIAcgHjcDACAHIAYpAvgLNwIcIAcgBigCgAw2AiQgBiAJQQFqIgk2ApwYCwJAAkACQCAEQQhrDgIAAQMLIA8oAiAiEEUNAiAPKAIcIQogCUEobCELQQAhBwNAIAooAgAhAwJ+IApBBGooAgAiBEEITwRAIAMgBGpBCGspAAAhHyADKQAADAELIARBBE8EQCADIARqQQRrNQAAIR8gAzUAAAwBC0IAIR9CACAERQ0AGiADMQAAIh4gBEEBRg0AGiADMQABIB5CCIaEIh4gBEECRg0AGiADMQACIB5CCIaECyEeIAZB+AtqIAMgBBCnAiAHIAlqIhEgBigClBhGBEAgBkGUGGoQjgILIAYoApgYIhggC2oiAyAeNwMAIANBGGogBzYCACADQRRqIAQ2AgAgA0EQaiAONgIAIANBCGogHzcDACADQRxqIAYpAvgLNwIAIANBJGogBigCgAw2AgAgBiARQQFqNgKcGCAKQQhqIQogC0EoaiELIAdBAWoiByAQRw0ACwwBCyAcIA8tABkiA00NASAdIANBDGxqIgMoAggiBEUNASAEQQR0IQsgAygCBEEMaiEEIAlBKGwhCgNAIARBCGsoAgAhAwJ+IARBBGsoAgAiB0EITwRAIAMgB2pBCGspAAAhHyADKQAADAELIAdBBE8EQCADIAdqQQRrNQAAIR8gAzUAAAwBC0IAIR9CACAHRQ0AGiADMQAAIh4gB0EBRg0AGiADMQABIB5CCIaEIh4gB0ECRg0AGiADMQACIB5CCIaECyEeIAQoAgAhESAGQfgLaiADIAcQpwIgBigClBggCUYEQCAGQZQYahCOAgsgBigCmBgiGCAKaiIDIB43AwAgA0EYaiARNgIAIANBFGogBzYCACADQRBqIA42AgAgA0EIaiAfNwMAIANBHGogBikC+As3AgAgA0EkaiAGKAKADDYCACAGIAlBAWoiCTYCnBggBEEQaiEEIApBKGohCiALQRBrIgsNAAsMAQsgByAJaiEJCyAUQQFqIQMgD0EwaiIPIA1HDQALIBZBA0cNAAtBASEOIAkEQEF/IAlBAnRBAWtndkEBaiEOCyAOQQF0IgRBAhCGAyIHBEAgByEDIA5BAk8EfyAEQQJrIgMEQCAHQf8BIAP8CwALIAMgB2oFIAMLQf//AzsBACAJBEBB//8DIAkgCUH//wNPGyEJIA5BAWshCiAGKAKYGCERQQAhCwNAIBEgC0EobGoiAykDACADKAIUIAMoAhBBgQJsaq2FIAMpAwhCHYmFQpX4qfqXt96bnn9+QiiIpyEDA0AgAyAKcSEEIANBAWohAyAHIARBAXRqIgQvAQBB//8DRw0ACyAEIAs7AQAgC0EBaiILIAlHDQALCyAIIAYoApwYNgKQDiAIIAYpApQYNwKIDiAIQRhqIAZBiAFqQeQK/AoAACAIQQQ2ApgLIAggFTYClAsgCEKAgICAwAA3AowLIAhCgICAgIABNwKECyAIQgg3AvwKIAhBnAtqIAZBBGpBhAH8CgAAIAhCATcD2A0gCEIANwPQDSAIIBs2AqwMIAhCCDcCpAwgCCAMNgKgDCAI/QwAAAAAAAAAAAAAAAAAAAAA/QsD4A0gCCAONgKcDiAIIAc2ApgOIAggDjYClA5BACEKIAhBADYC9A0gCEEBNgLwDSAIQQA2AvAMIAhCgICAgIABNwPoDCAIQgA3A+AMIAhBADYC2AwgCEKAgICAgAE3A9AMIAhCADcDyAwgCEEANgLADCAIQoCAgICAATcDuAwgCEIANwOwDCAIIBkpAgA3AqAOIAggGSgCCDYCqA4gCEEANgKIDSAI/QwAAAAAAAAAAAAAAAAAAAAA/QsD+AwgCEIANwOYDSAIQQA2AqgNIAhCADcDsA0gCEEANgLADSAIQgg3AowNIAhCgICAgIABNwOgDSAIQoCAgICAATcDuA0gCEIANwPIDSAIQQQ6AIAOIAhCBTcDACAIQQQ2AqwOIAYoAvALIREgBigC9AsiDgRAA0AgESAKQQxsaiILKAIEIQkgCygCCCIEBEAgCSEDA0AgAygCACIHBEAgA0EEaigCACAHEJ4CCyADQRBqIQMgBEEBayIEDQALCyALKAIAIgMEQCAJIANBBHQQngILIApBAWoiCiAORw0ACwsgBigC7AsiAwRAIBEgA0EMbBCeAgsgBkGgGGokAAwCC0ECIAQQhwMAC0EEQTAQhwMACyAXQYQISQ0BCyAXEJICCyAFQcABaiQADAILQQRBMBCHAwALQQEgBBCHAwALIAIEQCABIAIQngILAkACQAJ/IBMpAwhCBlEEQEEBIQIgEygCEAwBCyATQcAOaiATQQhqQbAO/AoAAEHADkEIEIYDIgFFDQFBACECIAFBADYCCCABQoGAgIAQNwMAIAFBDGogE0G8DmpBtA78CgAAIAFBCGoLIQEgEiACNgIIIBIgAUEAIAIbNgIEIBJBACABIAIbNgIAIBNB8BxqJAAMAQtBCEHADhDXAwALIBIoAgAgEigCBCASKAIIIQEgEkEQaiQAIAELMgECfyABQQAQiQMhAiABQQEQiQMhAyABQYQITwRAIAEQkgILIAAgAzYCBCAAIAI2AgALAwAACy0BAX8jAEEQayIBJAAgASABQQ9qrUKAgICA0BSENwMAQamLwAAgASAAELwCAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgOAUhDcDAEGpi8AAIAEgABC8AgALwwUBB38jAEEQayIHJAAgACEJIwBBMGsiBSQAAn8gAkUEQEEAIQJBgICAgHgMAQsgAwshCiMAQUBqIgQkACAEIAE2AhAgBCAJNgIMIAQgBEEMaq1CgICAgCCENwMoIARBFGpB4IrAACAEQShqEJsBAkAgAiIARQ0AIAQgAzYCJCAEIAA2AiAgBCAEQSBqrUKAgICAIIQ3AzggBEEoakGnoMAAIARBOGoQmwEgBCgCKCEIIAQoAiwhBgJAAkAgBCgCMCIAIAQoAhQgBCgCHCIDa0sEQCAEQRRqIAMgAEEBQQEQ7AEgBCgCHCEDDAELIABFDQELIABFDQAgBCgCGCADaiAGIAD8CgAACyAEIAAgA2o2AhwgCEUNACAGIAgQngILQb8FQQEQhgMiAEUEQEEBQb8FEIcDAAsgAEHxq8AAQb8F/AoAACAFQRBqIgNBvwU2AgggAyAANgIEIANBvwU2AgAgAyAEKAIcNgIUIAMgBCkCFDcCDCAEQUBrJAAgBUEoakHkusAAEKcDIAUoAiwhAwJAIAUoAigiAEUEQEEBIQYMAQsgBSADNgIsIAUgADYCKCAFQQhqIAUoAhQgBSgCGBCUA0EBIQYgBSgCDCEAAkAgBSgCCEEBcUUEQCAFQSxqIghBwbHAAEEGEHkgABCxAyAFIAUoAiAgBSgCJBCUAyAFKAIEIQAgBSgCAEEBRw0BCyADQYQISQRAIAAhAwwCCyADEJICIAAhAwwBCyAIQcexwABBBhB5IAAQsQNBACEGCyAFKAIQIgAEQCAFKAIUIAAQngILIAUoAhwiAARAIAUoAiAgABCeAgsgCkEASgRAIAIgChCeAgsgAQRAIAkgARCeAgsgByAGNgIIIAcgA0EAIAYbNgIEIAdBACADIAYbNgIAIAVBMGokACAHKAIAIAcoAgQgBygCCCEAIAdBEGokACAAC8EBAQJ/IwBBEGsiBSQAIwBB0ABrIgQkACAEIAM2AiAgBCACNgIcIAQgAzYCGCAEIAA2AhAgBCABNgIUIAQgAUGAgICAeCAAGzYCDCAEQSRqIARBDGogBEEYahCAASAEIARBJGoQbiAEKAIAIQAgBCgCBCEDIARBJGoQxQEgBSAAQQFxIgA2AgggBSADQQAgABs2AgQgBUEAIAMgABs2AgAgBEHQAGokACAFKAIAIAUoAgQgBSgCCCEAIAVBEGokACAACzABAX8gAUEIayICIAIoAgBBAWoiAjYCACACRQRAAAsgACABNgIEIABB3MPBADYCAAuJGwMVfwF+AXwjAEEQayIQJAAQsAEiBCAAJgEgBCEVELABIgQgASYBIAQhEiMAQZAEayIDJAAgA0HIA2ogFRBZIAMoAtADIQkCQAJAAkACQCADKQPIAyIYQgJRDQAgAyADKALsAzYC/AEgAyADKQLkAzcC9AEgAyAD/QAC1AP9CwLkASADIAk2AuABIAMgGDcD2AECQCAEQYAITwRAIAQiDEGECEkNAQsgEhCuAyEMCyADIAw2AvQCIANB9AJqELQDRQRAIANB9AJqIANBjwRqQcCXwQAQmgEhCSAMQYQISQ0BIAwQkgIMAQsgA0H4gcEANgKEAyADIAw2AogDIANBADYC+AIgA0GKgICAeDYCjAMgA0GUA2ohDyADQdADaiEWIANBiANqIQpBBSETQQIhBUEDIRRBioCAgHghDQJAAkACQAJAAkACQANAIAYhCCAHQQhqIQcCQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQANAIAMgB0HYgcEAajYCgAMgAyAHQdCBwQBqKAIAIhEgB0HUgcEAaigCACIXEHkiBDYCiAQgAyAKIANBiARqELADIgY2AsgDAkAgA0HIA2oQtwMEQCADQYgEaiAKEJ0DRQ0BCyADIAY2AvwCIANBATYC+AICfwJAAkACQAJAAkAgF0EEaw4HAQQAAwQEAgQLIBEoAABB5dyRywZzIBFBBGovAABB7s4Bc3INA0EADAQLIBEoAABB5cilowdHDQJBAQwDCyARKQAAQunmkaq2rNq56QCFIBFBCGozAABC79wBhYRCAFINAUECDAILQQMgESgAAEHyyo3DBnMgEUEDaigAAEHoyo3bBnNyRQ0BGgtBBAshFyAEQYQITwRAIAQQkgILIBcOBAMEBQYCCyAGQYQITwRAIAYQkgILIARBhAhPBEAgBBCSAgsgB0EIaiIHQShHDQALIAghBgwOCyADQQA2AvgCIAZBhAhJDQogBhCSAgwKCyANQYqAgIB4RwRAIAMgDTYCjAMgAyAJNgKQA0EBIQdBvIHBAEEGELUCIQkMCwsgA0EANgL4AiADQcgDaiAGEM0BIAMoAswDIQkgAygCyAMiDUGKgICAeEYEQEEAIQcMDgsgDyAWKAIwNgIwIA8gFv0AAiD9CwIgIA8gFv0AAhD9CwIQIA8gFv0AAgD9CwIADAkLIBRBA0cEQCADIA02AowDIAMgCTYCkANBwoHBAEEEELUCIQRBAQwGCyADQQA2AvgCIANBGGpB3J3BAEEDIAYQxAEgAygCHCEEIAMoAhhBAXENAiAEQQNPBEAgAyANNgKMAyADIAk2ApADQQxBARCGAyIKRQ0HIApB/J3BACgAADYACCAKQfSdwQApAAA3AAAgCkEMEI8DIQQgCkEMEJ4CQQAMBgsgBC0A/7pAIRQMCAsgBUH/AXFBAkcEQCADIA02AowDIAMgCTYCkANBxoHBAEEKELUCIQRBAQwFCyADQQA2AvgCIAMgBjYCyAMgA0HIA2oQhQNB/wFxIgVBAkciBEUEQCADQcgDaiADQY8EakHwlMEAEJoBIQ4gCyEFCyAGQYQITwRAIAYQkgILIARFDQMgBSELDAcLIBNBBUcEQCADIA02AowDIAMgCTYCkANB0IHBAEEHELUCIQRBAQwECyADQQA2AvgCIAMgBjYCyAMgA0HIA2oQvgJFBEAgA0EQakHAnsEAQQQgBhDEASADKAIUIQQgAygCEEEBcQ0BIARBBEkNAiADIA02AowDIAMgCTYCkANBDEEBEIYDIgpFDQYgCkH8ncEAKAAANgAIIApB9J3BACkAADcAACAKQQwQjwMhBCAKQQwQngJBAAwEC0EEIRMgBkGECEkNBiAGEJICDAYLIAMgDTYCjAMgAyAJNgKQA0EADAILIAQtAOCeQSETDAQLIAMgDTYCjAMgAyAJNgKQAyAOIQRBAAshByANQYqAgIB4RwRAIAQhCQwECyAEIQkMBgtBAUEMEIcDAAtBAUEMEIcDAAsgB0EgRw0BDAILCyADQYwDahDnAQwBCyADIAk2ApADIAMgDTYCjAMCfwJAAkAgDUGKgICAeEcEQCAUQQNHDQIgA0HIA2ohCCMAQRBrIgskACALQQhqQcKBwQBBBBCSA0EBIQcgCygCDCEEAkACQAJAIAsoAghBAUYEQCAIIAQ2AgQMAQsgBEEDTwRAQQxBARCGAyIERQ0CIARB/J3BACgAADYACCAEQfSdwQApAAA3AAAgBEEMEI8DIQ4gBEEMEJ4CIAggDjYCBAwBCyAIIAQtAP+6QDoAAUEAIQcLIAggBzoAACALQRBqJAAMAQtBAUEMEIcDAAsgAy0AyANBAUcNASADKALMAwwDC0EAIQdBvIHBAEEGELYCIQkMAwsgAy0AyQMhFAsgBUH/AXFBAkcEQCADIA8oAjA2AvACIAMgD/0AAiD9CwPgAiADIA/9AAIQ/QsD0AIgAyAP/QACAP0LA8ACQQQgEyATQQVGGyEHIAxBhAhPBEAgDBCSAgsgAyAJNgKEAiADIA02AoACIAMgA/0AA8AC/QsCiAIgAyAD/QAD0AL9CwKYAiADIAP9AAPgAv0LAqgCIAMgAygC8AI2ArgCIAMgBToAvAIgAyAUOgC9AiADIAc6AL4CIANBIGohCCADQdgBaiELIwBBoAJrIgUkACAFIANBgAJqIgQoAjg2AjggBSAE/QACKP0LAyggBSAE/QACGP0LAxggBSAE/QACCP0LAwggBSAEKQIAIhg3AwAgBC0APiEOIAQtADwhCiAELQA9IQYCQCAYp0GDgICAeEsNAEGFgICAeEGEgICAeCALKQMQUBshDAJAIAspAwBCAVEEQCALKwMIIRkgBUGrAWpBgAE6AAAgBUEAOwCpASAFQQA6AKgBIAUgDDYCpAEgAiAZZEUNASAFIAVBqAFqIgcpAjA3AjQgBSAH/QACIP0LAiQgBSAH/QACEP0LAhQgBSAH/QACAP0LAgQgBSAMNgIAIAQQ5wEMAgsgBUGrAWpBgAE6AAAgBUEAOwCpASAFQQA6AKgBIAUgDDYCpAELIAVBpAFqEOcBIAUgBCkCADcDACAFIAT9AAII/QsDCCAFIAT9AAIY/QsDGCAFIAT9AAIo/QsDKCAFIAQoAjg2AjgLIAVBQGsgBSALLQAgIA5B/wFxQQNGckEBcSACEEcCQAJ/AkACQAJAIAUtAEAiC0EDa0ELSQ0AIAtBAUYNACAGIgRBAkYEQCAFQYiAgIB4NgKkASAFQegAaiAFQaQBakEAIAIQRyAFQUBrEOYBIAUgBf0AA4AB/QsDWCAFIAX9AANw/QsDSCAFIAUpA2giGDcDQCAYpyELQQAMBAsgDkH/AXFBBEcNACAEQQFGIApyQQFxDQELQQAgBkEBRw0CGiALQQNrQQtJDQFBASALQQFrDQIaDAELIAhBgYCAgHg2AqQBIAVBQGsQ5gEMAgtBAAshDEEHIQYCfwJAAkAgC0H/AXEiBEEDa0ELSQ0AIARBAUYNAEEAIQYgDkH/AXFBAUcNAQsgBUGAgICAeDYC4AEgBUGAgICAeDYCpAEgBUGkAWoQpAFBgYCAgHgMAQsgBUGAgICAeDYC4AEgBSAFKQKsATcDaCAFIAX9AAK0Af0LA3AgBSAF/QACxAH9CwOAASAFIAX9AALUAf0LA5ABQQohBkGAgICAeAshCkEGQQEQhgMiBEUEQEEBQQYQhwMACyAIIAUpA2g3AjAgCCAF/QADcP0LAjggCCAF/QADgAH9CwJIIAggBf0AA5AB/QsCWCAEQeS7wAAvAAA7AAQgBEHgu8AAKAAANgAAIAggBUFAa0EBciIO/QAAEP0LABEgCCAO/QAAAP0LAAEgCCAOKQAfNwAgIAggDDoAsAEgCEEGNgKsASAIIAQ2AqgBIAhBBjYCpAEgCCAGOgCCASAIQYIEOwGAASAIQYCAgIB4NgJ0IAhBgICAgHg2AmggCEGAgICAeDYCLCAIIAo2AiggCCALOgAACyAFQaACaiQAIAMoAsQBIgdBgYCAgHhGDQRBAiEGIANByANqQeS6wAAQpwMgAygCzAMhBCADKALIAyIKDQMgBCEJDAULQcaBwQBBChC2AgshCSADQYwDahDnAUEAIQcLIAxBhAhPBEAgDBCSAgsgB0UNBCAGQYQISQ0EIAYQkgIMBAsgAyAENgLMAyADIAo2AsgDIANBCGogA0EgaiAKEEMgAygCDCEJIAMoAghBAUYEQCAEQYQISQ0CIAQQkgIMAgsgA0HMA2oiBkHk/MAAQQcQeSAJELEDIAMtANABIQogBkGCgcEAQQkQeUGCCEGDCCAKGxCxAyAEIQlBASEGDAELQQAhBgwBCyADQcgAahCkASADLQAgQQ5HBEAgA0EgahDmAQsgB0EATA0AIAMoAsgBIAcQngILIBJBhAhPBEAgEhCSAgsgFUGECEkNAgwBCyASQYQITwRAIBIQkgILQQIhBiAVQYQITw0AQQEhBwwCCyAVEJICC0EBIQcCQAJAIAYOAwABAgELQQAhCQtBACEHCyAQIAc2AgggECAJQQAgBxs2AgQgEEEAIAkgBxs2AgAgA0GQBGokACAQKAIAIBAoAgQgECgCCCEEIBBBEGokACAEC9IDAQV/IwBBEGsiBSQAIwBBIGsiBiQAAkACQAJ/AkACQAJAAkACQCACRQRAQYSAgIB4IQMMAQsCQCACQYAITwRAIAIiA0GECEkNAQsgAhCuAyEDCyAGQRRqIAMQzAEgBigCGCEEIAYoAhQiA0GEgICAeEYNAQtBASEHAkACQCABQQNrDgMBAwADCyAAKAAAQeHYsfsGcyAAQQRqLQAAQfcAc3INAiADQYSAgIB4RyEHDAILIAAvAABB4eYBcyAAQQJqLQAAQesAc3INASADQYSAgIB4RgRAQf2BwQAhA0EDDAULAkACQEECIANBgICAgHhzIANBAE4bDgIBAAQLIARBAXFFDQBBAyEHDAMLQQIhBwwCC0EBIQMgAkGECEkNBQwECyADQYSAgIB4Rg0BCyADQQBMDQAgBCADEJ4CCyAHQQJ0IgQoAvisQSEDIAQoAuisQQshBCAGQQhqIAMgBBCUAyAGKAIIQQFxIQMgBigCDCEEIAJFDQEgAkGECEkNAQsgAhCSAgsgAQRAIAAgARCeAgsgBSADNgIIIAUgBEEAIAMbNgIEIAVBACAEIAMbNgIAIAZBIGokACAFKAIAIAUoAgQgBSgCCCEAIAVBEGokACAAC50JARB/IwBBEGsiBiQAELABIgQgACYBIwBBMGsiAiQAIAJBIGogBBBTIAIoAiQhBQJAAkAgBgJ/AkACQCACKAIgIgdBgYCAgHhGBEAgAiAFNgIIIAJBgICAgHg2AgQgBEGECE8NAUEAIQdBACEEQQEMAwsgAiACKQIoNwIYIAIgBTYCFCACIAc2AhAgAkEEaiELIwBBMGsiASQAIAJBEGoiAy0ADCEIAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAMtAA0iDEEBaw4OCwICAgMEBQYHCAEJCgABCyAIQQpGDQ0gASAIQQJ0IgMoAvioQTYCJCABIAMoAqCpQTYCICABIAFBIGqtQoCAgIAghDcDKCABQRBqQaWhwAAgAUEoahCbASABIAEoAhg2AgwgASABKAIUIg02AgggASgCECEMQQEhCQwOCyAIQQpHDQoMDAsgAUEsNgIMIAFBpY3BADYCCAwKCyABQTA2AgwgAUHRjcEANgIIDAkLIAFBNDYCDCABQYGOwQA2AggMCAsgAUEqNgIMIAFBtY7BADYCCAwHCyABQSw2AgwgAUHfjsEANgIIDAYLIAFBwAA2AgwgAUGLj8EANgIIDAULIAFBOjYCDCABQcuPwQA2AggMBAsgAUEoNgIMIAFBhZDBADYCCAwDCyABQSo2AgwgAUGtkMEANgIIDAILAkAgAygCAEGAgICAeEcEQCADKAIIDQELIAFBODYCDCABQe2MwQA2AggMAgsgASADNgIgIAEgAUEgaq1CgICAgBCENwMoIAFBEGpBkYnAACABQShqEJsBIAEgASgCGDYCDCABIAEoAhQiDjYCCCABKAIQIQhBASEKQQEhCUEADAQLAkAgDA4MAAICAgICAgICAgIAAgsgASAIQQJ0IgMoAvioQTYCJCABIAMoAqCpQTYCICABIAFBIGqtQoCAgIAghDcDKCABQRBqQfGgwAAgAUEoahCbASABIAEoAhg2AgwgASABKAIUIg82AgggASgCECEDQQEhCgwCC0EBIQpBASEJDAELQRVBARCGAyIDRQRAQQFBFRCHAwALIAtBFTYCCCALIAM2AgQgC0EVNgIAIANB5JDBACkAADcADSADQdeQwQD9AAAA/QsAAAwCC0EBCyEQIAEgAUEIaq1CgICAgCCENwMQIAtBrYjAACABQRBqEJsBAkAgCg0AIAxFDQAgDSAMEJ4CCyAJIANFckUEQCAPIAMQngILIBAgCEVyDQAgDiAIEJ4CCyABQTBqJAAgB0GAgICAeHJBgICAgHhHBEAgBSAHEJ4CCyAEQYQISQ0BCyAEEJICCyACKAIEIgVBgICAgHhGBEBBACEHIAIoAgghBUEAIQRBAQwBCyACKAIIIQECQCACKAIMIgQgBU8EQCABIQcMAQsgBEUEQEEBIQcgASAFEJ4CDAELIAEgBUEBIAQQXyIHRQ0CC0EAIQVBAAs2AgwgBiAFNgIIIAYgBDYCBCAGIAc2AgAgAkEwaiQADAELQQEgBBCHAwALIAYoAgAgBigCBCAGKAIIIAYoAgwhBCAGQRBqJAAgBAv9AgEGfyMAQRBrIgQkABCwASIBIAAmASMAQTBrIgIkACACQSRqAn8gAUGACE8EQCABIAFBhAhJDQEaCyABEK4DCxBgIAIoAighAwJAAkAgBAJ/AkACQCACKAIkIgVBgICAgHhGBEAgAiADNgIQIAJBgICAgHg2AgwgAUGECE8NAUEAIQVBACEBQQEMAwsgAiACKAIsIgY2AiAgAiADNgIcIAIgBTYCGCACQQxqIAMgBhCTASACQRhqEN0BIAFBhAhJDQELIAEQkgILIAIoAgwiA0GAgICAeEYEQEEAIQUgAigCECEDQQAhAUEBDAELIAIoAhAhBgJAIAIoAhQiASADTwRAIAYhBQwBCyABRQRAQQEhBSAGIAMQngIMAQsgBiADQQEgARBfIgVFDQILQQAhA0EACzYCDCAEIAM2AgggBCABNgIEIAQgBTYCACACQTBqJAAMAQtBASABEIcDAAsgBCgCACAEKAIEIAQoAgggBCgCDCEBIARBEGokACABC74TASp/IwBBEGsiECQAELABIgMgACYBIAMhFBCwASIDIAEmASADIRUQsAEiAyACJgEgAyEWIwBBIGsiByQAIAdBFGogFBBXIAcoAhghDQJAAkAgBygCFCIXQYCAgIB4RwRAIAcoAhwhEiAHQRRqIBUQVyAHKAIYIQ8gBygCFCIYQYCAgIB4RwRAIAcoAhwhCiADQYQISSADQYAIT3FFBEAgFhCuAyEDCyAHQRRqIAMQXCAHKAIYIRkgBygCFCIhQYCAgIB4Rw0CIAoEQCAPIQMDQCADKAIAIgwEQCADQQRqKAIAIAwQngILIANBDGooAgAiDARAIANBEGooAgAgDBCeAgsgA0EYaiEDIApBAWsiCg0ACwsgGARAIA8gGEEYbBCeAgsgGSEPCyASBEAgDSEDA0AgAygCACIKBEAgA0EEaigCACAKEJ4CCyADQQxqKAIAIgoEQCADQRBqKAIAIAoQngILIANBGGohAyASQQFrIhINAAsLIBcEQCANIBdBGGwQngILIA8hDQsgFkGECE8EQCAWEJICCyAVQYQITwRAIBUQkgILIBRBhAhPBEAgFBCSAgtBASELDAELIAdBCGohIiAHKAIcIgwhCSMAQYABayIEJAAgBCANIgM2AiggBCAPIgU2AhwgBCAFNgIUIAQgAzYCCCAEIAk2AgQgBCAZNgIAIAQgCjYCGCAEIAUgCkEYbGo2AiAgBCASIgY2AiwgBCADIAZBGGxqNgIMIAQgBEH/AGo2AiQgBCAEQf8AajYCECAEQeQANgJMIAQgBDYCSCAEQeQAaiAEQcgAahBOAkACQAJAIAQoAmRBgICAgHhHBEAgBCgCTCEDIAQoAkghBUEwQQQQhgMiBkUNAiAGIAQoAmw2AgggBiAEKQJkNwIAIARBATYCWCAEIAY2AlQgBEEENgJQIAQgAzYCYCAEIAU2AlwgBEHwAGogBEHcAGoQTiAEKAJwQYCAgIB4RwRAQQwhBUEBIQMDQCAEKAJQIANGBEAgBEHQAGogA0EBQQRBDBDsASAEKAJUIQYLIAUgBmoiCyAEKAJ4NgIIIAsgBCkCcDcCACAEIANBAWoiAzYCWCAFQQxqIQUgBEHwAGogBEHcAGoQTiAEKAJwQYCAgIB4Rw0ACwsgBCAEKQJQNwMwIAQgBCgCWDYCOAwBCyAEQQA2AjggBEKAgICAwAA3AzALIAQoAiwhIyAEKAIoISQgBCgCICEJIAQoAhwhGiAEKAIEISUgBCgCACEmAkAgBCgCCCIDRQ0AIAMgBCgCDCIFRg0AIAQoAhghCyAEKAIUIQYgBSADa0EYbiEFA0AgBEHwAGogBiALIAMQngEgBCgCcARAICYgJSAEKAJ4EDkgEWohEQsgA0EYaiEDIAVBAWsiBQ0ACwsCQCAaRQ0AIAkgGkYNACAJIBprQRhuISoDQCAaIBxBGGxqIicoAgghKCAnKAIEIRtBACETAkACQAJAAkAgIw4CAgEACyAbIChqISkgIyEdA0AgJCAdQQF2IisgEyIeaiITQRhsaiIDQQRqKAIAIgkgA0EIaigCAGohLEEAIR9BACELIBshCEEAIQYCQAJAAkADQCALIQNBACELAkAgBiIFQf//A3EEQEEAIQYMAQsgCSAsRg0DIAksAAAiBUEATgRAIAlBAWohCSAFQf8BcSEFQQAhBgwBCyAJLQABQT9xIQYgBUEfcSEOIAVBX00EQCAOQQZ0IAZyIQUgCUECaiEJQQAhBgwBCyAJLQACQT9xIAZBBnRyIQYCfyAFQXBJBEAgBiAOQQx0ciEFIAlBA2oMAQsgDkESdEGAgPAAcSAJLQADQT9xIAZBBnRyciEFIAlBBGoLIQkgBUH//wNNBEBBACEGDAELIAVB/wdxQYC4f3IhBiAFQYCA/AdqQQp2QYCwf3IhBQsCQCADQf//A3EEQEEAIR8MAQsgCCApRg0CIAgsAAAiA0EATgRAIAhBAWohCCADQf8BcSEDDAELIAgtAAFBP3EhDiADQR9xISAgA0FfTQRAICBBBnQgDnIhAyAIQQJqIQgMAQsgCC0AAkE/cSAOQQZ0ciEOAn8gA0FwSQRAIA4gIEEMdHIhAyAIQQNqDAELICBBEnRBgIDwAHEgCC0AA0E/cSAOQQZ0cnIhAyAIQQRqCyEIIANB//8DTQ0AIANB/wdxIQsgA0GAgPwHakEKdkGAsH9yIQMgC0GAuH9yIh8hCwsgBUH//wNxIgUgA0H//wNxIgNGDQALIAMgBU8NAgsgHiETDAELIB9B//8DcQ0AIAggKUYNACAILAAAQQBODQALIB0gK2siHUEBSw0ACwsgJCATQRhsaiIDQQhqKAIAIQUgA0EEaigCACEDIARBADsBbCAEIAMgBWo2AmggBCADNgJkIARBADsBeCAEIBs2AnAgBCAbIChqNgJ0IARB5ABqIARB8ABqEHNB/wFxRQ0BCyAmICUgJxA5IBFqIRELIBxBAWoiHCAqRw0ACwsgEQRAIAQgETYCZCAEIARB5ABqrUKAgICA0ACENwNwIARBPGpBoJ7AACAEQfAAahCbASAEKAI4IgMgBCgCMEYEQCAEQTBqEIkCCyAEKAI0IANBDGxqIgUgBCkCPDcCACAFIAQoAkQ2AgggBCADQQFqNgI4CyAiIAQoAjg2AgggIiAEKQMwNwIAIARBgAFqJAAMAQtBBEEwEIcDAAsgBygCCCETIAcgBygCDCIFIAcoAhAiCBDbASAHKAIEIQYgBygCACELIAgEQCAFIQMDQCADKAIAIh4EQCADQQRqKAIAIB4QngILIANBDGohAyAIQQFrIggNAAsLIBMEQCAFIBNBDGwQngILIAwEQCAZIQMDQCADKAIAIggEQCADQQRqKAIAIAgQngILIANBDGohAyAMQQFrIgwNAAsLICEEQCAZICFBDGwQngILIAoEQCAPIQMDQCADKAIAIgwEQCADQQRqKAIAIAwQngILIANBDGooAgAiDARAIANBEGooAgAgDBCeAgsgA0EYaiEDIApBAWsiCg0ACwsgGARAIA8gGEEYbBCeAgsgEgRAIA0hAwNAIAMoAgAiCgRAIANBBGooAgAgChCeAgsgA0EMaigCACIKBEAgA0EQaigCACAKEJ4CCyADQRhqIQMgEkEBayISDQALCyAXBEAgDSAXQRhsEJ4CCyAWQYQITwRAIBYQkgILIBVBhAhPBEAgFRCSAgsgFEGECE8EQCAUEJICCyAGIQ0LIBAgC0EBcSIDNgIIIBAgDUEAIAMbNgIEIBBBACANIAMbNgIAIAdBIGokACAQKAIAIBAoAgQgECgCCCEDIBBBEGokACADC4kHAhF/A34jAEEQayIFJAAQsAEiAyAAJgEjAEEgayIEJAACQCADQYAITwRAIAMiAkGECEkNAQsgAxCuAyECCyAEQRRqIAIQWCAEKAIYIQcCQAJAIAUCfwJAAkAgBCgCFCINQYCAgIB4RgRAIAQgBzYCDCAEQYCAgIB4NgIIIANBhAhPDQFBACECQQEMAwsgBEEIaiEOIAchAiAEKAIcIgYhCCMAQUBqIgEkAAJAQSlBARCGAyIJBEAgCUGgpsAALQAAOgAoIAlBmKbAACkAADcAICAJQYimwAD9AAAA/QsAECAJQfilwAD9AAAA/QsAACABQSk2AgggASAJNgIEIAFBKTYCACAIBEAgCEEcbCEPIAJBDGohCyACQRhqIQggAq1CgICAgMAAhCESIAFBH2qtQoCAgIAwhCETIAFBDGqtQoCAgIDQAIQhFEEpIQpBASEMA0AgASAMNgIMIAEgCC0AAAR/IAhBAWotAAAFQQALOgAfIAEgEzcDOCABIAutQoCAgIDAAIQ3AzAgASASNwMoIAEgFDcDICABQRBqQe6iwAAgAUEgahCbASABKAIQIRAgASgCFCERAkACQCABKAIYIgIgASgCACAKa0sEQCABIAogAkEBQQEQ7AEgASgCBCEJIAEoAgghCgwBCyACRQ0BCyACRQ0AIAkgCmogESAC/AoAAAsgASACIApqIgo2AgggEARAIBEgEBCeAgsgEkIcfCESIAtBHGohCyAIQRxqIQggDEEBaiEMIA9BHGsiDw0ACwsgDiABKAIINgIIIA4gASkCADcCACABQUBrJAAMAQtBAUEpEIcDAAsgBgRAIAchAgNAIAIoAgAiAQRAIAJBBGooAgAgARCeAgsgAkEMaigCACIBBEAgAkEQaigCACABEJ4CCyACQRxqIQIgBkEBayIGDQALCyANBEAgByANQRxsEJ4CCyADQYQISQ0BCyADEJICCyAEKAIIIgFBgICAgHhGBEBBACEGIAQoAgwhB0EAIQJBAQwBCyAEKAIMIQMCQCAEKAIQIgIgAU8EQCADIQYMAQsgAkUEQEEBIQYgAyABEJ4CDAELIAMgAUEBIAIQXyIGRQ0CC0EAIQdBAAs2AgwgBSAHNgIIIAUgAjYCBCAFIAY2AgAgBEEgaiQADAELQQEgAhCHAwALIAUoAgAgBSgCBCAFKAIIIAUoAgwhAyAFQRBqJAAgAwu7AgEFfyMAQRBrIgQkABCwASIFIAAmASMAQbABayIDJAAgA0H0AGoCfyAFQYAITwRAIAUgBUGECEkNARoLIAUQrgMLEM0BIAMoAnghBwJAAkAgAygCdCIGQYqAgIB4RgRAQQEhBiAFQYQITw0BDAILIAMgAygCrAE2AnAgAyAD/QACnAH9CwJgIAMgA/0AAowB/QsCUCADIAP9AAJ8/QsCQCADIAc2AjwgAyAGNgI4IANBEGogA0E4aiABQQBHIAIQRyADQQhqIANBEGpB5LrAABAxIAMoAghBAXEhBiADKAIMIQcgA0EQahDmASAFQYQISQ0BCyAFEJICCyAEIAY2AgggBCAHQQAgBhs2AgQgBEEAIAcgBhs2AgAgA0GwAWokACAEKAIAIAQoAgQgBCgCCCEBIARBEGokACABCyoBAX8jAEEQayIDJAAgAyAAKQIANwIIIANBCGogASACEJIBIANBEGokAAs3AgFvAX8gARC0AwR/IAEoAgAlARASIQIQsAEiASACJgFBAQVBAAshAyAAIAE2AgQgACADNgIACwMAAAsDAAALAwAACwMAAAsDAAALAwAAC9gFAQZ/IwBBEGsiBiQAELABIgQgACYBIwBB4ANrIgIkACACQeQCagJ/IARBgAhPBEAgBCAEQYQISQ0BGgsgBBCuAwsQzQEgAigC6AIhBQJAAkACQAJAIAIoAuQCIgNBioCAgHhGBEBBASEDIARBhAhPDQEMAgsgAiACKAKcAzYCpAIgAiAC/QACjAP9CwKUAiACIAL9AAL8Av0LAoQCIAIgAv0AAuwC/QsC9AEgAiAFNgLwASACIAM2AuwBIAJBwAFqIAJB7AFqQQEgARBHAn8CQCACLQDAASIFQQNrQQtJDQAgBUEBRg0AIAJBgICAgHg2AqADIAIgAikC7AI3A6gCIAIgAv0AAvQC/QsDsAIgAiAC/QAChAP9CwPAAiACIAL9AAKUA/0LA9ACQQohA0GAgICAeAwBCyACQYCAgIB4NgKgAyACQYCAgIB4NgLkAiACQeQCahCkAUEHIQNBgYCAgHgLIQVBBkEBEIYDIgdFDQIgB0Hku8AALwAAOwAEIAdB4LvAACgAADYAACACQYCAgIB4NgI8IAIgBTYCOCACIAIpA6gCNwNAIAIgAv0AA7AC/QsDSCACIAL9AAPAAv0LA1ggAiAC/QAD0AL9CwNoIAJBgICAgHg2AnggAkGAgICAeDYChAEgAiADOgCSASACQYIEOwGQASACQQY2ArQBIAIgBzYCuAEgAkEGNgK8ASACIAIpA+ABNwMwIAIgAv0AA9AB/QsDICACIAL9AAPAAf0LAxAgAkEIaiACQRBqQeS6wAAQQyACKAIMIQUgAigCCCEDIAJBOGoQpAEgAi0AEEEORwRAIAJBEGoQ5gELIANBAXEhAyAHQQYQngIgBEGECEkNAQsgBBCSAgsgBiADNgIIIAYgBUEAIAMbNgIEIAZBACAFIAMbNgIAIAJB4ANqJAAMAQtBAUEGEIcDAAsgBigCACAGKAIEIAYoAgghBCAGQRBqJAAgBAvFAgEHfyMAQRBrIgQkABCwASIFIAAmASMAQRBrIgMkACADQQhqIAUQ4AFBASECAkACfwJAAkACfwJAIAMtAAhBAUYEQEECIQYgAygCDCIHIQEgBUGECE8NAQwGCwJAAkAgAUUgAy0ACSICQQRHcUUEQEGrosEAQfX3wAAgAkEERiICGyEBQRBBByACGyEIDAELQZiiwQAhAUEHIQgCQCACQQJrDgIAAgELQcG7wAAhAUEGIQgLIAMgASAIEJQDIAMoAgBBAXFBAWohBiADKAIEIQcLIAYgBUGECEkNARoLIAUQkgIgBgsiASICDgMDAQABC0EBDAELQQALIQIgByEBCyAEIAI2AgggBCABQQAgAkEBcSICGzYCBCAEQQAgASACGzYCACADQRBqJAAgBCgCACAEKAIEIAQoAgghASAEQRBqJAAgAQvoBgMGfwF+AXwjAEEQayIGJAAQsAEiBCAAJgEjAEHgA2siAiQAIAJB4AJqIAQQWQJAAkACQAJAAkAgAikD4AIiCEICUQRAIAIoAugCIQNBAiEFIARBhAhPDQFBASEEDAMLQYWAgIB4QYSAgIB4IAIpA/ACUBshAwJ/AkAgCEIBUQRAIAIrA+gCIQkgAkHnAmpBgAE6AAAgAkEAOwDlAiACQQA6AOQCIAIgAzYC4AIgASAJZEUNASACIAJB5AJqIgUpAjA3AvgBIAIgBf0AAiD9CwLoASACIAX9AAIQ/QsC2AEgAiAF/QACAP0LAsgBIAIgAzYCxAEgAkGAAmogAkHEAWpBASABEEcCfwJAIAItAIACIgNBA2tBC0kNACADQQFGDQBBgICAgHghAyACQYCAgIB4NgKcAyACIAIpAugCNwOoAiACIAL9AALwAv0LA7ACIAIgAv0AAoAD/QsDwAIgAiAC/QACkAP9CwPQAkEKDAELIAJBgICAgHg2ApwDIAJBgICAgHg2AuACIAJB4AJqEKQBQYGAgIB4IQNBBwshBUEGQQEQhgMiB0UNBiAHQeS7wAAvAAA7AAQgB0Hgu8AAKAAANgAAIAIgAikDqAI3A0AgAiAC/QADsAL9CwNIIAIgAv0AA8AC/QsDWCACIAL9AAPQAv0LA2ggAiAC/QADkAL9CwMgIAIgAv0AA4AC/QsDECACIAIpA6ACNwMwIAIgAzYCOCACQYCAgIB4NgI8IAJBgICAgHg2AnggAkGAgICAeDYChAEgAkEGNgK0ASACIAc2ArgBIAJBBjYCvAEgAiAFOgCSASACQYIEOwGQASACQQhqIAJBEGpB5LrAABBDIAIoAgwhAyACKAIIIQUgAkE4ahCkASAFQQFxIQUgAi0AEEEORwRAIAJBEGoQ5gELIAdBBhCeAiAFQQFqDAILIAJB5wJqQYABOgAAIAJBADsA5QIgAkEAOgDkAiACIAM2AuACCyACQeACahDnAUEACyEFIARBhAhJDQELIAQQkgILQQEhBAJAAkAgBQ4DAAECAQtBACEDC0EAIQQLIAYgBDYCCCAGIANBACAEGzYCBCAGQQAgAyAEGzYCACACQeADaiQADAELQQFBBhCHAwALIAYoAgAgBigCBCAGKAIIIQQgBkEQaiQAIAQLhQcBDX8jAEEQayIFJAAQsAEiAyAAJgEgAyEGELABIgMgASYBIAMhByMAQfACayICJAACQCAGQYAITwRAIAYiA0GECEkNAQsgBhCuAyEDCyACQYgCaiADEFggAigCjAIhBAJAAkAgAigCiAIiCkGAgICAeEcEQCACKAKQAiEIAkAgB0GACE8EQCAHIgNBhAhJDQELIAcQrgMhAwsgAkGIAmogAxBQIAIoAogCIQsgAi0AkgIiA0ECRw0BIAgEQCAEIQMDQCADKAIAIgkEQCADQQRqKAIAIAkQngILIANBDGooAgAiCQRAIANBEGooAgAgCRCeAgsgA0EcaiEDIAhBAWsiCA0ACwsgCgRAIAQgCkEcbBCeAgsgCyEECyAHQYQITwRAIAcQkgILIAZBhAhPBEAgBhCSAgtBASEDDAELIAIgAi8BkAIiCTsBhAIgAiACKAKMAiIMNgKAAiACIAIoAJMCIg02AvgBIAIgAi0AlwIiDjoA/AEgAiALNgKgAiACIAw2AqQCIAIgCTsBqAIgAiANNgCrAiACIA46AK8CIAIgCDYCwAIgAiAENgK8AiACIAo2ArgCIAJBgAI7AegCIAJCADcDsAIgAkEANgLkAiACQoCAgIDAADcC3AIgAkIENwLUAiACQgA3AswCIAJCgICAgIABNwLEAiACQoCAgIDAADcDiAIgAkIANwOQAiACQgQ3A5gCIAIgAzoAqgICQCADQQFxRQRAIAJBCGogAkGIAmoQjQEMAQsgAiACLQD8AToAdyACIAIoAvgBNgBzIAJBADYCrAEgAkKAgICAwAA3AqQBIAJCBDcCnAEgAkIANwKUASACQoCAgICAATcCjAEgAiAINgKIASACIAQ2AoQBIAIgCjYCgAEgAiALNgJoIAJCBDcDYCACQgA3A1ggAkKAgICAwAA3A1AgAiACKAKAAjYCbCACIAIvAYQCOwFwIAJBhICAgHg2AtABIAJBADsBsAEgAkIANwN4IAJBAToAciACQgI3AwggAkGAgICAeDYCuAELIAIgAkEIahA3IAIoAgQhBCACKAIAIQMgAkEIahB7IAdBhAhPBEAgBxCSAgsgBkGECEkNACAGEJICCyAFIANBAXEiAzYCCCAFIARBACADGzYCBCAFQQAgBCADGzYCACACQfACaiQAIAUoAgAgBSgCBCAFKAIIIQMgBUEQaiQAIAMLlAQBDH8jAEEQayIFJAAQsAEiAiAAJgEgAiEHELABIgIgASYBIAIhBiMAQTBrIgMkAAJAIAdBgAhPBEAgByICQYQISQ0BCyAHEK4DIQILIANBCGpB0ObAAEEDIAIQxAEgAygCDCEEAkACQAJAIAMoAghBAXENAAJAIARBA08EQEEMQQEQhgMiAkUNASACQfydwQAoAAA2AAggAkH0ncEAKQAANwAAIAJBDBCPAyEEIAJBDBCeAgwCCyAELQD/ukAhCwJAIAZBgAhPBEAgBiICQYQISQ0BCyAGEK4DIQILIANBJGogAhBgIAMoAighBCADKAIkIgxBgICAgHhGDQECQCADKAIsIgpFDQAgCkHIAGwhAiAEIQgDQCACRSEJIAJFDQEgAkHIAGshAiAIQcUAaiENIAhByABqIQggDS0AAA0ACwsgAyAJOgAgIAMgCjYCHCADIAQ2AhggAyAMNgIUIAMgCzoAISADIANBFGpB5LrAABDBASADKAIAIQIgAygCBCEEIANBFGoQ3QEgBkGECE8EQCAGEJICCyACQQFxIQIgB0GECEkNAwwCC0EBQQwQhwMACyAGQYQITwRAIAYQkgILQQEhAiAHQYQISQ0BCyAHEJICCyAFIAI2AgggBSAEQQAgAhs2AgQgBUEAIAQgAhs2AgAgA0EwaiQAIAUoAgAgBSgCBCAFKAIIIQIgBUEQaiQAIAILjhkCHn8BfiMAQRBrIhskABCwASICIAAmASACIRoQsAEiAiABJgEgAiEcIwBB4ABrIgQkACAEAn8gGkGACE8EQCAaIBpBhAhJDQEaCyAaEK4DCyISNgI8AkACQAJAAkACQAJAIARBPGoQsgMEQEGAgAQgEhDnAyIJIAlBgIAETxshEEEEIQsgCUUEQEEAIQkMAgsgEEEEdCIDQQQQhgMiFwRAQQAhAyAEQQA2AkggBCAXNgJEIAQgEDYCQEEIIQwDQCAEQcwAaiASIAMQiAMQTCAEKAJQIQsgBCgCTCIPQYCAgIB4RgRAIAQoAkQhDCADBEAgDCEJA0AgCRDdASAJQRBqIQkgA0EBayIDDQALC0GAgICAeCEQIAQoAkAiAwRAIAwgA0EEdBCeAgsMBAsgBCkCVCEgIAQoAkAgA0YEQCAEQUBrEI8CIAQoAkQhFwsgDCAXaiIKICA3AgAgCkEEayALNgIAIApBCGsgDzYCACAEIANBAWoiAzYCSCAMQRBqIQwgAyAJRw0ACyAEKAJEIQsgBCgCQCEQDAILQQQgAxCHAwALIARBzABqIARBPGoQrQEgBCgCTCEPAkACQAJAIAQtAFAiA0ECaw4CAAIBC0GAgICAeCEQIARBPGogBEHfAGpBgJbBABCaASELDAILIARBADYCSCAEQoCAgIDAADcCQEEEIQsCQAJAAkAgA0EBcQ0AIA8QjQMhA0G4iMIAKAIAIQtBtIjCACgCACEMQbSIwgBCADcCACAMQQFGDQFBBCEXQQghDANAIAMQ6AMiC0UEQCADEI4DIQoLIANBhAhPBEAgAxCSAgsCQCALRQRAIARBzABqIAoQTCAEKAJQIQsgBCgCTCIKQYCAgIB4Rw0BDAQLIAQoAkQhCyAEKAJAIRAMAgsgBCkCVCEgIAQoAkAgCUYEQCAEQUBrEI8CIAQoAkQhFwsgDCAXaiIDICA3AgAgA0EEayALNgIAIANBCGsgCjYCACAEIAlBAWoiCTYCSCAPEI0DIQNBuIjCACgCACELQbSIwgAoAgAhCkG0iMIAQgA3AgAgDEEQaiEMIApBAUcNAAsMAQsgD0GECEkNAwwBCyAEKAJEIQwgCQRAIAwhAwNAIAMQ3QEgA0EQaiEDIAlBAWsiCQ0ACwsgBCgCQCIDBEAgDCADQQR0EJ4CC0GAgICAeCEQIA9BhAhJDQILIA8QkgIMAQsgEkGECEkNA0GAgICAeCEQIA8hCwwBCyASQYQISQ0BCyASEJICCyAQQYCAgIB4RgRAIAshDwwBCwJAIBxBgAhPBEAgHCIDQYQISQ0BCyAcEK4DIQMLIARBzABqIAMQXCAEKAJQIQ8gBCgCTCIXQYCAgIB4Rw0BIAkEQCALIQMDQCADEN0BIANBEGohAyAJQQFrIgkNAAsLIBBFDQAgCyAQQQR0EJ4CCyAcQYQITwRAIBwQkgILIBpBhAhPBEAgGhCSAgtBASESDAELIARBEGohFiALIQUgBCgCVCIMIR0jAEEwayIHJAACQAJAIAkiA0UNACAFLQANDQAgBS0ADA0AIANBBHQiHkEQayENIAVBEGoiCiEYA0AgDQRAIA1BEGshDSAYQQ1qIR8gGEEQaiEYIB8tAAANAQwCCwsgA0EBRg0AIAogA0EEdGoiGEEUay0AAEEBRw0AIAdCBDcCHCAHQgA3AhQgB0KAgICAwAA3AgwDQCAHQQxqIAUQYyAFQRBqIQUgHkEQayIeDQALQen4wAAhEkECIQNBCSEeQcsAIQ0CfwJAIB0gGEEYaygCACIfTw0AIAcgGEEcaygCACIFNgIkIAcgBSAfQcgAbGoiHTYCKAJ/IAdBDGohCEEAIAdBJGoiEygCACICIBMoAgQiGUYNABogCCgCFCIRBEAgEUEcbCEUIAgoAhBBGWohBgJ/A0AgAkHIAGohDiACKAIgIQogAigCJCERIAItAClBACACLQAoG0H/AXEhFSAUIQggBiECA0ACQCARIAJBBWsoAgBHDQAgCiACQQlrKAIAIBEQrgINACAVIAItAABBACACQQFrLQAAG0H/AXFHDQBBAQwDCyACQRxqIQIgCEEcayIIDQALIA4iAiAZRw0AC0EACyECIBMgDjYCACACDAELA0AgAkHIAGoiAiAZRw0ACyATIAI2AgBBAAtFDQAgByAdNgIoIAcgBTYCJAJ/IAdBDGohAkEAIAdBJGoiFSgCACIFIBUoAgQiCkYNABogAigCFCIIQRxsIQ4gAigCECERAkACQAJAAkAgAigCCCITRQRAIAhFDQEgEUEZaiEUA0AgBUHIAGohBiAFKAIgIREgBSgCJCEIIAUtAClBACAFLQAoG0H/AXEhEyAOIQUgFCECA0ACQAJAIAggAkEFaygCAEcNACARIAJBCWsoAgAgCBCuAg0AIBMgAi0AAEEAIAJBAWstAAAbQf8BcUYNAQsgAkEcaiECIAVBHGsiBQ0BDAYLC0EAIQIgBiIFIApHDQALDAQLIBNBHGwhFCACKAIEIQIgCEUNASARQRlqIRkgAkEZaiENIAUhBgNAIAYiAi0AKUEAIAItACgbIRMgAkHIAGohBiACKAIgIREgAigCJCEFIBQhCCANIQICQANAAkAgBSACQQVrKAIARw0AIBEgAkEJaygCACAFEK4CDQAgE0H/AXEgAi0AAEEAIAJBAWstAAAbQf8BcUYNAgsgAkEcaiECIAhBHGsiCA0ACyAOIQggGSECA0ACQCAFIAJBBWsoAgBHDQAgESACQQlrKAIAIAUQrgINACATQf8BcSACLQAAQQAgAkEBay0AABtB/wFxRg0CCyACQRxqIQIgCEEcayIIDQALDAQLQQAhAiAGIApHDQALDAMLIAVByABqIQYMAQsgAkEZaiEOA0AgBUHIAGohBiAFKAIgIREgBSgCJCEIIAUtAClBACAFLQAoG0H/AXEhEyAUIQUgDiECA0ACQAJAIAggAkEFaygCAEcNACARIAJBCWsoAgAgCBCuAg0AIBMgAi0AAEEAIAJBAWstAAAbQf8BcUYNAQsgAkEcaiECIAVBHGsiBQ0BDAMLC0EAIQIgBiIFIApHDQALDAELQQEhAgsgFSAGNgIAIAILRQRAQbT5wAAhEkEIIR5BNyENQQAhA0EADAILQZn4wAAhEkHQACENC0EBCyEKIAdBJGohBgJAAkACQCANIgVB/////wdNBEAgBQ0BIAZBATYCCCAGQQA2AgQgBkEANgIADAMLIAZBADYCBAwBCyAFQQEQhgMiAkUEQCAGIAU2AgggBkEBNgIEDAELIAYgAjYCCCAGIAU2AgQgBkEANgIADAELIAZBATYCAAsgBygCKCEdIAcoAiRBAUcEQCAHKAIsIQUgDQRAIAUgEiAN/AoAAAsgFkEYaiEIIBhBHGsoAgAiGCEOIwBBEGsiGSQAIBggH0HIAGxqIhUgDmtByABuIRQCQAJAAkAgDiAVRgRAQQAhFEEEIQYMAQsgFEEMbCIVQQQQhgMiBkUNASAOQRBqIRUgBiEOIBQhAgNAIBlBBGogFRClAiAOIBkoAgw2AgggDiAZKQIENwIAIA5BDGohDiAVQcgAaiEVIAJBAWsiAg0ACwsgCCAUNgIIIAggBjYCBCAIIBQ2AgAgGUEQaiQADAELQQQgFRCHAwALIBZBADoAKSAWIB46ACogFiADOgAoIBYgCjoAJCAWIA02AhQgFiAFNgIQIBYgHTYCDCAWQQA2AgggFkKAgICAwAA3AgAgB0EMahDHAQwCCyAdIAcoAiwQhwMACyAHQYCAgIB4NgIkQTZBARCGAyINRQRAQQFBNhCHAwALIA1BmfrAACkAADcALiANQYv6wAD9AAAA/QsAICANQfv5wAD9AAAA/QsAECANQev5wAD9AAAA/QsAACAHQTY2AhQgByANNgIQIAdBNjYCDCAWIAdBJGogB0EMahCAAQsgB0EwaiQAIARBCGogBEEQahBuIAQoAgwhBSAEKAIIIRIgBEEQahDFASAMBEAgDyEDA0AgAygCACIKBEAgA0EEaigCACAKEJ4CCyADQQxqIQMgDEEBayIMDQALCyAXBEAgDyAXQQxsEJ4CCyAJBEAgCyEDA0AgAxDdASADQRBqIQMgCUEBayIJDQALCyAQBEAgCyAQQQR0EJ4CCyAcQYQITwRAIBwQkgILIBpBhAhPBEAgGhCSAgsgBSEPCyAbIBJBAXEiAzYCCCAbIA9BACADGzYCBCAbQQAgDyADGzYCACAEQeAAaiQAIBsoAgAgGygCBCAbKAIIIQIgG0EQaiQAIAIL3icCGH8DfiMAQRBrIhQkACAAIQ5BACEAIwBBIGsiCiQAIApBDGohDyMAQZABayICJAACQAJAAkACQCABIhkiCEGAgMAATQRAIAJBADYCVCACQoCAgIDAADcCTCACQQA2AhAgCCAOaiEBQQMhEgNAIAAgCEYNAiAAIA5qIQMCQAJAAkAgCCAAayIFQQhPBEAgAykAAEK83tDDls3btT5SDQEgAigCVCEHQQAhFyACQQA2AlRBAyESQQEhCSAHRQ0DIAIoAlAhDEEAIQUDQAJAAkACQAJAIAwgBUEUbGoiBCgCBA4CAAEDCyAEKAIMIQYgBCgCECIDRQ0BIAYhAANAIAAQ8AEgAEEQaiEAIANBAWsiAw0ACwwBCyAEKAIMIQYgBCgCECIDRQ0AIAYhAANAIAAQ8AEgAEEQaiEAIANBAWsiAw0ACwsgBCgCCCIARQ0AIAYgAEEEdBCeAgsgBUEBaiIFIAdHDQALDAMLIAVBB0cNAQsgAygAAEG86KHLBnMgA0EDaigAAEHp3K3zA3NyDQBBASEJQQEhFwwBC0EBIQkgAy0AACITQSByQfsARw0AIAIoAlQiAARAIAIoAlAgAEEUbGpBEGsoAgBBA0YNAQsgAkEAOgBsIAJBADYCaCACIAU2AmQgAiADNgJgIAJBADoAWCACQYABaiACQdgAakEBEEICQAJAAkACQAJAIAIoAoABIgBBhYCAgHhGBEAgBUEBayEJIAVBAmshFSAFQQNrIQ0gBUEEayEQIANByAFqIRZByAEgBWshESACKQNYIhpCCIghHCAapyELQQAhAAJ/AkACQAJAAkACQANAQQEhDCAAIAVGDQggACADaiIELQAAQQlrIgZBF0sNBEEBIAZ0QZuAgARxRQ0EIAAgCUYNCCAEQQFqIgYtAABBCWsiB0EXSw0DQQEgB3RBm4CABHFFDQMgACAVRg0IIARBAmoiBi0AAEEJayIHQRdLDQJBASAHdEGbgIAEcUUNAiAAIA1GDQggBEEDaiIGLQAAQQlrIgdBF0sNAUEBIAd0QZuAgARxRQ0BIAAgEEYNCCAEQQRqIgYtAABBCWsiB0EXSw0FQQEgB3RBm4CABHFFDQUgAEEFaiIAQcgBRw0AC0EAIQMgAkEAOgCMASACQQA2AogBIAIgATYChAEgAiAWNgKAASACQSBqIAJBgAFqEJEBDAsLQcQBIABrIRFBACEJIARBBGoMBAtBxQEgAGshEUEAIQkgBEEDagwDC0HGASAAayERQQAhCSAEQQJqDAILQccBIABrIRFBACEJIAQhBiAEQQFqDAELIABBwwFGIQlBwwEgAGshESAEQQVqCyEHQQAhDEEAIQQgCQ0DDAILIAIgAigCjAE2AnwgAiACKQKEATcCdCACIAA2AnAgAigCaCEJAkAgEkH/AXFBA0cEQCACQfAAahCWAQ0BCyACIAJBEGo2AoQBIAIgAkHMAGo2AoABIAJB8ABqIAJBgAFqQaSrwAAQcQwGCyACKAJUIgMgAigCTEYEQCACQcwAahCIAgsgAigCUCADQRRsaiIAIBs+AAkgACASOgAIQQMhEiAAQQM2AgQgACAYNgIAIABBD2ogG0IwiDwAACAAQQ1qIBtCIIg9AAAgAiADQQFqNgJUIAJB8ABqEPABDAULQQAhBiABIQcLIAMgBWogB2shCSARIQQgByEAAkADQCAAIAFGBEAgCSERDAILIAAtAAAiBUEJayIDQRdLDQNBASADdEGbgIAEcUUNAyAAQQFqIQAgBEEBayIEDQALQQAhBAsgByARaiEHC0EAIQMgAkEAOgCMASACIAQ2AogBIAIgATYChAEgAiAHNgKAASACQSBqIAJBgAFqEJEBIAwNASAGLQAAQdsARiEDDAELQQAhAyACQQA6AIwBIAIgATYChAEgAiAEQQFrNgKIASACIABBAWo2AoABIAJBIGogAkGAAWoQkQEgDA0AAkACQAJAIAYtAAAiAEH7AEcEQCAAQdsARw0EIAVB+wBHDQQgC0H/AXENAUEBIQMMBAsgBUEiRw0DIAtB/wFxDQFBASEDDAMLIAIoAiQhBCACKAIoIgBBB0sNASAARQ0CIAQtAABBOkYiAw0CIABBAUYNAiAELQABQTpGIgMNAiAAQQJGDQIgBC0AAkE6RiIDDQIgAEEDRg0CIAQtAANBOkYiAw0CIABBBEYNAiAELQAEQTpGIgMNAiAAQQVGDQIgBC0ABUE6RiIDDQIgAEEGRg0CIAQtAAZBOkYhAwwCCyACKAIoIgVFDQEgAigCJCEEQQAhAAJAA0AgACAEai0AAEHbAEYNASAFIABBAWoiAEcNAAsgBSEACyAAQQlJDQEDQCAEKQAAQuPeteuWzJuyIoUgBEEIajEAAEI6hYRQIgMNAiAEQQFqIQQgAEEKSSEFIABBAWshACAFRQ0ACwwBCyACQQhqQTogBCAAELMBIAIoAghBAUYhAwsgAigCICIABEAgAigCJCAAEJ4CCyADRQRAQQEhCSATQdsARw0BIAIoAhAhGCALIRIgHCEbDAELIAIoAhAhBCACKAJUIgAgAigCTEYEQCACQcwAahCIAgsgAigCUCAAQRRsaiIDIBo3AgggA0EDNgIEIAMgBDYCAEEBIQkgAiAAQQFqNgJUCyACIAIoAhAgCWoiADYCECAAIAhNDQALDAELQStBARCGAyIABEAgD0EONgIQIA9BrKjAADYCDCAPQSs2AgggDyAANgIEIA9BKzYCACAAQeGowAAoAAA2ACcgAEHaqMAAKQAANwAgIABByqjAAP0AAAD9CwAQIABBuqjAAP0AAAD9CwAADAILQQFBKxCHAwALAkAgF0EBcQRAQTlBARCGAyIIBEBBACEFIAhB8KvAAC0AADoAOCAIQeirwAApAAA3ADAgCEHYq8AA/QAAAP0LACAgCEHIq8AA/QAAAP0LABAgCEG4q8AA/QAAAP0LAAAgAigCUCEHIAIoAlQiDARAA0ACQAJAAkACQCAHIAVBFGxqIgQoAgQOAgABAwsgBCgCDCEGIAQoAhAiA0UNASAGIQADQCAAEPABIABBEGohACADQQFrIgMNAAsMAQsgBCgCDCEGIAQoAhAiA0UNACAGIQADQCAAEPABIABBEGohACADQQFrIgMNAAsLIAQoAggiAEUNACAGIABBBHQQngILIAVBAWoiBSAMRw0ACwsgAigCTCIABEAgByAAQRRsEJ4CCyACQTk2AhwgAiAINgIYIAJCgYCAgJAHNwIQDAILQQFBORCHAwALIAIoAkwhACACIAIoAlAiByACKAJUIgNBFGxqIhc2AiwgAiAANgIoIAIgBzYCJCACIAc2AiACQCADRQRAIAJBIGoQ1QEMAQsgAkH0AGohFkGAgICAeCETQYCAgIB4IRACQAJAA0ACQCACIAciAEEUaiIHNgIkIAAoAhAhAyAAKQIIIRogACgCACENAkACQAJAAkACQAJAIAAoAgRBAWsOBAABAgkDCyAaQiCIpyEMIBqnIQUgEEGAgICAeEcNAyADIQYgDCELIAUhECANIRgMBAsgAkHYAGogDiAIIA0QqAEgAiACQdgAaq1CgICAgMAAhDcDECACQYABakHdgsAAIAJBEGoQmwEgAigCWCIABEAgAigCXCAAEJ4CCyACIAIpAoABNwIUIAIgAigCiAE2AhwgAkEBNgIQDAYLAkACQAJ/AkACQAJAIBqnIgBB/wFxQQFrDgIEAQALIAggDUsNAUEPIQBBvKnAAAwCCyACQYABaiAOIAggDRCoASACQqCrwIDQADcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQcubwAAgAkHYAGoQmwEgAigCgAEiAEUNAyACKAKEASAAEJ4CDAMLQQVBDyANIA5qLQAAQdsARiIDGyEAQcupwABBvKnAACADGwshAyACIAA2AhQgAiADNgIQIAJBgAFqIA4gCCANEKgBIAIgAkGAAWqtQoCAgIDAAIQ3A2AgAiACQRBqrUKAgICAIIQ3A1ggAkHMAGpB4J3AACACQdgAahCbASACKAKAASIARQ0BIAIoAoQBIAAQngIMAQsgAkGAAWogDiAIIA0gGkIgiKdqEKgBIAIgAEEGdkH8B3EiAEHspMEAaigCADYCFCACIAAoAsikQTYCECACIAJBEGqtQoCAgIAghDcDYCACIAJBgAFqrUKAgICAwACENwNYIAJBzABqQdWJwAAgAkHYAGoQmwEgAigCgAEiAEUNACACKAKEASAAEJ4CCyACIAIoAlQ2AhwgAiACKQJMNwIUIAJBATYCEAwFCyACIAM2AjggAiAaNwMwIAJB8ABqIAJBMGoQaiACKAJwDQIgAigCfCEDIAIoAnghASACKAJ0IRIgE0GAgICAeEYEQCADIQQgASEVIBIhEyANIREMAgsCQCADIARGBEBBACEFQX8hDANAIAQgDEEBaiIMRg0CAkAgBSAVaiIAQQhqKAIAIgkgASAFaiIDQQhqKAIARw0AIABBBGooAgAgA0EEaigCACAJEK4CDQAgAEEUaigCACIJIANBFGooAgBHDQAgAEEQaigCACADQRBqKAIAIAkQrgINACAFQRxqIQUgAEEZai0AAEEAIABBGGotAAAbQf8BcSADQRlqLQAAQQAgA0EYai0AABtB/wFxRg0BCwsgBCEDCyACQcwAaiAOIAggERCoASACQYABaiAOIAggDRCoASACIAJBgAFqrUKAgICAwACENwNgIAIgAkHMAGqtQoCAgIDAAIQ3A1ggAkEUakGogsAAIAJB2ABqEJsBIAJBATYCECACKAKAASIABEAgAigChAEgABCeAgsgAigCTCIABEAgAigCUCAAEJ4CCyADBEAgASEAA0AgACgCACIFBEAgAEEEaigCACAFEJ4CCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQngILIABBHGohACADQQFrIgMNAAsLIBJFDQUgASASQRxsEJ4CDAULIAQEQCABIQAgBCEDA0AgACgCACIFBEAgAEEEaigCACAFEJ4CCyAAQQxqKAIAIgUEQCAAQRBqKAIAIAUQngILIABBHGohACADQQFrIgMNAAsLIBJFDQEgASASQRxsEJ4CDAELIAVBgICAgHhGDQAgAwRAIAwhAANAIAAQ8AEgAEEQaiEAIANBAWsiAw0ACwsgBUUNACAMIAVBBHQQngILIAcgF0cNAQwDCwsgAiAWKAIINgKMASACIBYpAgA3AoQBIAIgDTYCgAEgAkEQaiAOIAggDRCoASACIAJBEGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqEJsBIAIoAhAiAARAIAIoAhQgABCeAgsgAigChAEiAARAIAIoAogBIAAQngILIBYgAigCVDYCCCAWIAIpAkw3AgAgAkEBNgJwIAJBATYCECACIAIoAnw2AhwgAiACKQJ0NwIUCyACQSBqENUBAkAgEEGAgICAeEYNACAGBEAgCyEAA0AgABDwASAAQRBqIQAgBkEBayIGDQALCyAQRQ0AIAsgEEEEdBCeAgsgE0GAgICAeEYNAiAEBEAgFSEAA0AgACgCACIDBEAgAEEEaigCACADEJ4CCyAAQQxqKAIAIgMEQCAAQRBqKAIAIAMQngILIABBHGohACAEQQFrIgQNAAsLIBNFDQIgFSATQRxsEJ4CDAILIAJBIGoQ1QEgE0GAgICAeEYEQCAQQYCAgIB4Rg0BIAIgBjYCSCACIAs2AkQgAiAQNgJAIAJBEGogAkFAaxBqIAIoAhBFDQIgAiACKAIcNgKMASACIAIpAhQ3AoQBIAIgGDYCgAEgAkEgaiAOIAggGBCoASACIAJBIGqtQoCAgIDAAIQ3A2AgAiACQYQBaq1CgICAgMAAhDcDWCACQcwAakHDgcAAIAJB2ABqEJsBIAIoAiAiAARAIAIoAiQgABCeAgsgAkEUaiEAIAIoAoQBIgMEQCACKAKIASADEJ4CCyAAIAIoAlQ2AgggACACKQJMNwIAIAJBATYCEAwCCyACIBM2AhQgAkEANgIQIAIgFa0gBK1CIIaENwIYIBBBgICAgHhGDQEgBgRAIAshAANAIAAQ8AEgAEEQaiEAIAZBAWsiBg0ACwsgEEUNASALIBBBBHQQngIMAQtBwwBBARCGAyIARQ0CIABB+ajAAEHDAPwKAAAgAkHDADYCHCACIAA2AhggAkKBgICAsAg3AhALIAJBFGohACACKAIQBEAgD0EONgIQIA9BrKjAADYCDCAPIAAoAgg2AgggDyAAKQIANwIADAELIA9BgICAgHg2AgAgDyAAKAIINgIMIA8gACkCADcCBAsgAkGQAWokAAwBC0EBQcMAEIcDAAsgCigCGCEEIAooAhQhBiAKKAIQIQMCQCAKKAIMIgBBgICAgHhHBEAgCiAKKAIcNgIcIAogBDYCGCAKIAY2AhQgCiADNgIQIAogADYCDCAKQQxqENYBIQFBASEHDAELIAogBiAEEN8BIAooAgQhASAKKAIAIQcgBARAIAYhAANAIAAoAgAiCwRAIABBBGooAgAgCxCeAgsgAEEMaigCACILBEAgAEEQaigCACALEJ4CCyAAQRxqIQAgBEEBayIEDQALCyADRQ0AIAYgA0EcbBCeAgsgGQRAIA4gGRCeAgsgFCAHQQFxIgA2AgggFCABQQAgABs2AgQgFEEAIAEgABs2AgAgCkEgaiQAIBQoAgAgFCgCBCAUKAIIIQAgFEEQaiQAIAAL1AUCEH8CfiMAQRBrIgUkABCwASIDIAAmASADIQYQsAEiAyABJgEgAyEEIwBBoAFrIgIkACACQfAAagJ/IAZBgAhPBEAgBiAGQYQISQ0BGgsgBhCuAwsQSyACKAJ0IQMCQAJAAkACQCACKAJwIgdBgICAgHhGBEAgAyEIDAELIAItAIkBIQogAi8BigEhDyACLQCIASENIAIoAoQBIRAgAigCgAEhCyACKAJ8IQkgAigCeCERIAJB8ABqAn8gBEGACE8EQCAEIARBhAhJDQEaCyAEEK4DCxBKIAIoAnghCCACKQNwIhJCAlINASAHBEAgAyAHEJ4CCyAJRQ0AIAsgCRCeAgsgBEGECE8EQCAEEJICC0EBIQQgBkGECE8NAQwCCyACIAIpA4ABNwNgIAIgAigCiAE2AmggAiACKQKMATcDUCACIAIoApQBNgJYIAItAJgBIQ4CQCASQgFSDQAgDkEBcQ0AIAitIAI1AnxCIIaEIhIgCq1C/wGDQgAgDUEBcRtRIQxCASETCyACIAIoAmg2AjwgAiACKQNgNwI0IAIgAikDUDcDQCACIAIoAlg2AkggAiAPOwEyIAIgCjoAMSACIA06ADAgAiAQNgIsIAIgCzYCKCACIAk2AiQgAiARNgIgIAIgAzYCHCACIAc2AhggAiAMOgBNIAIgDkEBcToATCACIBI3AxAgAiATNwMIIAIgAkEIakHkusAAEJUBIAIoAgAhCiACKAIEIQggBwRAIAMgBxCeAgsgCQRAIAsgCRCeAgsgAigCNCIDBEAgAigCOCADEJ4CCyACKAJAIgNBAEoEQCACKAJEIAMQngILIARBhAhPBEAgBBCSAgsgCkEBcSEEIAZBhAhJDQELIAYQkgILIAUgBDYCCCAFIAhBACAEGzYCBCAFQQAgCCAEGzYCACACQaABaiQAIAUoAgAgBSgCBCAFKAIIIQMgBUEQaiQAIAML/1gDKH8DfgJ7IwBBEGsiGyQAELABIgIgACYBIAIhHBCwASICIAEmASACIR0jAEGABWsiAyQAAkAgHEGACE8EQCAcIgJBhAhJDQELIBwQrgMhAgsgAyACNgKIBAJAAkAgA0GIBGoQtANFBEAgA0GIBGogA0H/BGpBkJfBABCaASEHIAJBhAhJDQEgAhCSAgwBC0HktsAAIRQgA0HktsAANgKYBCADIAI2ApwEIANBADYCjAQgA0GAgICAeDYCoAQgA0GAgICAeDYCyAQgA0HQBGohKCADQZgDaiElIANBkwNqISYgA0GIA2pBBHIhJyADQZwEaiELQZy2wAAhAkECISNBCCEaQQMhHkGAgICAeCEVQYCAgIB4IRZBgICAgHghF0GAgICAeCEKQYCAgIB4IQ4CQAJAAkACQAJAA0ACQCADIAJBCGoiBzYClAQgAyACKAIAIAJBBGoiBSgCABB5IgY2AvgDIAMgCyADQfgDahCwAyIJNgKIAwJ/AkACQCADQYgDahC3AwRAIANB+ANqIAsQnQNFDQELAkAgAygCjARFDQAgAygCkAQiB0GECEkNACAHEJICCyADIAk2ApAEIANBATYCjAQgAigCACEHAkACQAJAAkACQAJAIAUoAgBBBWsOAwEABAcLIAcoAABB7NK1ywZzIAdBBGoiBS8AAEH05gFzcg0BQQAMBwsgBygAAEHw0IWbB3MgB0EEaiIFLQAAQeUAc3INAUEBDAYLIAcoAABB49CVmwZzIAUvAABB6+YBc3INBEECDAULIAcoAABB8t7V8wZzIAUtAABB5ABzcg0BQQMMBAtBBCAHKAAAQfDqyYMHcyAHQQNqIgUoAABB8N7NqwZzckUNAxpBBSAHKAAAQfLKzasHcyAFKAAAQfXY0ZsHc3JFDQMaIAcoAABB49CF8wZzIAUoAABB7s6Vmwdzcg0CQQYMAwtBByAHKAAAQfPe1fMGcyAFLQAAQeQAc3JFDQIaIAcoAABB8OS9+wZzIAUtAABB5gBzcg0BQQgMAgsgCUGECE8EQCAJEJICCyAGQYQITwRAIAYQkgILIBQgByICRw0DDAILQQkLIQcgBkGECE8EQCAGEJICCyACQQhqIQICQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAcOCQECAwQFCAkKCwALIANBADYCjAQgCUGECEkNEiAJEJICDBILICNBAkcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBgLbAAEEGELUCIQcMFgsgA0EANgKMBCADQYgDaiAJEFAgAy0AkgMiI0ECRgRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEIAMoAogDIQdBASEJDBYLIAMgJygCADYCtAQgAyAnLwEEOwG4BCADICYoAAA2AqwEIAMgJi0ABDoAsAQgAygCiAMhJAwRCyAaQQhHBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEJQYa2wABBBRC1AiEHDBULIANBADYCjAQgA0EgakGkoMEAQQggCRDEASADKAIkIQcgAygCIEEBcQ0DIAdBCE8EQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBDEEBEIYDIgJFDQsgAkH8ncEAKAAANgAIIAJB9J3BACkAADcAACACQQwQjwMhByACQQwQngIMFQsgBy0A5KBBIRoMEAsgFUGAgICAeEcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBt7XAAEEGELUCIQcMFAsgA0EANgKMBCADQYgDaiAJEFggAygCiAMiFUGAgICAeEYEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBCADKAKMAyEHQQEhCQwTCyADKAKQAyEMIAMoAowDIQ8MDwsgKkIBUQ0NIANBiANqIANBjARqEKYBIAMoAogDQQFGBEAgAyANNgKoBCADIAQ2AqQEDA0LIAMpA5ADIStCASEqIAMoApQEIQIgAygCmAQhFAwOCyAeQQNHBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEJQc6kwABBBxC1AiEHDBILIANBADYCjAQgA0EoakHQ5sAAQQMgCRDEASADKAIsIQcgAygCKEEBcQ0AIAdBA0kNASADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBDEEBEIYDIgJFDQYgAkH8ncEAKAAANgAIIAJB9J3BACkAADcAACACQQwQjwMhByACQQwQngIMEQsgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEJDBALIActAP+6QCEeDAsLIApBgICAgHhHBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEJQdWkwABBBxC1AiEHDA8LIANBADYCjAQgA0GIA2ogCRBgIAMoAogDIgpBgICAgHhGBEAgAyANNgKoBCADIAQ2AqQEQYCAgIB4IQoMCQsgAygCkAMhDSADKAKMAyEEDAoLIBZBgICAgHhHBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEJQYu2wABBBxC1AiEHDA4LIANBADYCjAQgA0GIA2ogCRBcIAMoAogDIhZBgICAgHhGBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoAQgAygCjAMhB0EBIQlBgICAgHghFgwOCyADKAKQAyEgIAMoAowDIREMCQsgF0GAgICAeEcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBkrbAAEEFELUCIQcMDQsgA0EANgKMBCADQYgDaiAJEFggAygCiAMiF0GAgICAeEYEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBCADKAKMAyEHQQEhCUGAgICAeCEXDA0LIAMoApADISEgAygCjAMhEgwICyAOQYCAgIB4RwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhBkGXtsAAQQUQtQIhB0EBIRRBASELQQEhCQwOCyADQQA2AowEIAMgCTYC2AMgA0HYA2oQtANFBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoAQgA0HYA2ogA0H/BGpB0JjBABCaASEHIAlBhAhJDQUgCRCSAgwFCyADQZiowAA2ApQDIAMgCTYCmANBACEHIANBADYCiANBgICAgHghDkGAgICAeCEYAn8CQANAIAYhECAHQQhqIQcCQAJ/AkADQCADIAdBiKjAAGo2ApADIAMgB0GAqMAAaigCACIZIAdBhKjAAGooAgAiKRB5IgU2ArwEIAMgJSADQbwEahCwAyIGNgL4AwJAIANB+ANqELcDBEAgA0G8BGogJRCdA0UNAQsgAyAGNgKMAyADQQE2AogDAkACQCApQQZrDgUBBAQEAAQLIBkpAABC5tLJm8fu17PhAIUgGUEIajMAAEL0ygGFhEIAUg0DQQAMBAsgGSgAAEHw5L2zB3MgGUEEai8AAEHl3AFzcg0CQQEMAwsgBkGECE8EQCAGEJICCyAFQYQITwRAIAUQkgILIAdBCGoiB0EYRw0ACyAQIQYMAgtBAgshGSAFQYQITwRAIAUQkgILAkACQAJAAkAgGUEBaw4CAgABCyADQQA2AogDIAZBhAhJDQIgBhCSAgwCCyAOQYCAgIB4RwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQfWnwABBChC1AiEHQQEhBUEBDAYLIANBADYCiAMgA0H4A2ogBhBYIAMoAvgDIg5BgICAgHhGBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoAQgAygC/AMhB0EBIQVBgICAgHghDgwFCyADKAKABCEfIAMoAvwDIQgMAQsgGEGAgICAeEcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIRRB/6fAAEEGELUCIQdBASEFDAgLIANBADYCiAMgA0H4A2ogBhBYIAMoAvgDIhhBgICAgHhGBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoAQgAygC/AMhB0EBIQVBACEUDAkLIAMoAoAEISIgAygC/AMhEwsgB0EQRw0BCwsCQCAOQYCAgIB4RiIFRQRAIAMgHzYCgAQgAyAINgL8AyADIA42AvgDIBhBgICAgHhGDQEgCUGECE8EQCAJEJICCyADICI2AtwEIAMgEzYC2AQgAyAYNgLUBCADIB82AtAEIAMgCDYCzAQgAyAONgLIBAwLCyADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEH1p8AAQQoQtgIhBwwBCyADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEH/p8AAQQYQtgIhByADQfgDahD7AUGAgICAeCEYC0EACyEUIBhBgICAgHhHDQIMAwtBAUEMEIcDAAtBAUEMEIcDAAsgIgRAIBMhAgNAIAIoAgAiCwRAIAJBBGooAgAgCxCeAgsgAkEMaigCACILBEAgAkEQaigCACALEJ4CCyACQRxqIQIgIkEBayIiDQALCyAYRQ0AIBMgGEEcbBCeAgsCQCAOQYCAgIB4Rg0AIAVFDQAgHwRAIAghAgNAIAIoAgAiCwRAIAJBBGooAgAgCxCeAgsgAkEMaigCACILBEAgAkEQaigCACALEJ4CCyACQRxqIQIgH0EBayIfDQALCyAORQ0AIAggDkEcbBCeAgsgCUGECE8EQCAJEJICCyAURQ0AIAZBhAhJDQAgBhCSAgtBASEGQQEhFEEBIQtBASEJDAkLIAMgCjYCoAQgAygCjAMhB0EBIQkMBQsgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEJQYO1wABBBRC1AiEHDAQLIAIgFEcNAQsLIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEAkACQCAjQQJHBEAgGkEIRw0CIANBiANqIQYjAEEQayIQJAAgEEEIakGGtsAAQQUQkgNBASETIBAoAgwhAgJAAkACQCAQKAIIQQFGBEAgBiACNgIEDAELIAJBCE8EQEEMQQEQhgMiAkUNAiACQfydwQAoAAA2AAggAkH0ncEAKQAANwAAIAJBDBCPAyEHIAJBDBCeAiAGIAc2AgQMAQsgBiACLQDkoEE6AAFBACETCyAGIBM6AAAgEEEQaiQADAELQQFBDBCHAwALQQEhCSADLQCIA0EBRw0BIAMoAowDIQcMBAtBASEJQYC2wABBBhC2AiEHDAMLIAMtAIkDIRoLAn8CQAJAAkACQAJAAkACQAJAAkACQCAVQYCAgIB4RwRAQQEhCQJAAkAgKqdBAXEEQCAeQQNHDQIgA0GIA2oQ6gFBASELIAMtAIgDQQFHDQEgAygCjAMhBwwNC0GDtcAAQQUQtgIhBwwLCyADLQCJAyEeCyAKQYCAgIB4Rg0BAkACQAJAIBZBgICAgHhGIgtFBEAgAyAgNgLEBCADIBE2AsAEIAMgFjYCvAQgF0GAgICAeEYiCQ0BIAMgITYCkAMgAyASNgKMAyADIBc2AogDIA5BgICAgHhGDQIgAyADKQKgBDcD2AMgAyADKAKoBDYC4AMgAyADKQK8BDcDyAMgAyADKALEBDYC0AMgAyADKQKIAzcDuAMgAyADKAKQAzYCwAMgAyADLwG4BDsB9AMgAyADKAK0BDYC8AMgAyAo/QACAP0LA/gDIAMgAy0AsAQ6AOwDIAMgAygCrAQ2AugDIAMoApwEIgJBhAhPBEAgAhCSAgsCQCADKAKMBEUNACADKAKQBCICQYQISQ0AIAIQkgILIAMgCDYCpAIgAyAONgKgAiADIAP9AAP4A/0LA6gCIAMgJDYCuAIgAyADKALwAzYCvAIgAyADLwH0AzsBwAIgAyAjOgDCAiADIAMoAugDNgDDAiADIAMtAOwDOgDHAiADIAw2AtgCIAMgDzYC1AIgAyAVNgLQAiADICs3A8gCIAMgAygC4AM2AuQCIAMgAykD2AM3AtwCIAMgAygC0AM2AvACIAMgAykDyAM3A+gCIAMgAygCwAM2AvwCIAMgAykDuAM3AvQCIAMgGjoAgQMgAyAeOgCAAwJAIB1BgAhPBEAgHSICQYQISQ0BCyAdEK4DIQILIAMgAjYCiAMgA0GIA2oQtQMNBiADQRhqIANBiANqEN0CIAMoAhhBAXFFDQcgAygCHCIHEOcDQQFHDQMgA0EQaiAHQQAQiQMQzgIgAygCFCEJIAMoAhAhBiAHQYQITwRAIAcQkgILIANByARqIAYgCRBpIAJBhAhPDQkMCgtBi7bAAEEHELYCIQcMCwtBkrbAAEEFELYCIQcMCQtBl7bAAEEFELYCIQcgA0GIA2oQ+wEMCAsgBxDnA0GAosEAQYiiwQAQlQIhCSADQgc3A8gEIAMgCTYC0AQgB0GECEkNBCAHEJICDAQLQQEhCUG3tcAAQQYQtgIhBwwLC0HVpMAAQQcQtgIhBwwHCyADQcgEaiACQYAIEGkMAwsgA0GIA2ogA0H/BGpBwJbBABCaASEHIANCBzcDyAQgAyAHNgLQBAsgAkGECEkNAQsgAhCSAgsgAygC0AQhByADKQPIBCIqQgdRBEAgA0GgAmoQowEMCwsgAyADKAL0BDYCtAMgAyAD/QAC5AT9CwKkAyADIAP9AALUBP0LApQDIAMgBzYCkAMgAyAqNwOIAyADQTBqIQJCACEqQQAhEiMAQZAEayIEJAAgA0GIA2oiCCgCICEQIAgoAhwhESAIKAIUIQsgCCgCECEGIAgoAgwhByAIKAIIIQwgCCkDACErAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADQaACaiIFLQBhQQFrDgcBAgMEBQALBgsgK0IFUQ0GDAoLICtCAloNCSAILQAoIQ8gCCgCJCEJIAgoAhghCiAEQQhqIAVB6AD8CgAAAkAgBCgCTCIFIAQoAkBPBEAgBEICNwOIASAGBEAgCyAGEJ4CCyARQQBMDQEgECAREJ4CDAELIARBwANqIAQoAjwgBUEcbGoiCBClAiAEQcwDaiAIQQxqEKUCIAgtABkhDiAILQAYIQgCQCArQgFSDQAgD0EBcQ0AIAytIAetQiCGhCIrIA6tQv8Bg0IAIAhBAXEbUSESQgEhKgsgBCArNwOQASAEICo3A4gBIAQgBCkDwAM3A5gBIAQgBP0AA8gD/QsDoAEgBCASOgDNASAEIAk2AsgBIAQgEDYCxAEgBCAKNgK8ASAEIAs2ArgBIAQgBjYCtAEgBCAOOgCxASAEIAg6ALABIAQgD0EBcSIHOgDMASAEIBE2AsABIARB6ANqIARBmAFqEKUCIARB9ANqIARBpAFqEKUCIARBhARqIARBtAFqEKUCQYCAgIB4IQwgEUGAgICAeEcEQCAEQdABaiAEQcABahClAiAEKQLUASEsIAQoAtABIQwLIAQgBCgCjAQ2AeQDIAQgBCkChAQ3AdwDIAUgBCgCREYEQCAEQcQAaiAFQQFBCEHIABDsASAEKAJMIQULIAQoAkggBUHIAGxqIgYgKzcDCCAGICo3AwAgBiAEKQPoAzcDECAGIAT9AAPwA/0LAxggBiAOOgApIAYgCDoAKCAGIAQpAdoDNwEqIAYgBCkB4AM3ATAgBiASOgBFIAYgBzoARCAGICw3AjwgBiAMNgI4IAVBAWohBQsgBCAFNgJMIAIgBEGIAWpByAD8CgAAIARB0AFqIARBCGoQjQEgAkHIAGogBEGYAmpB6AD8CgAAIAIgBCkDuAM3A+gBIAIgBP0AA6gD/QsD2AEgAiAE/QADmAP9CwPIASACIAT9AAOIA/0LA7gBIAIgBCkDgAM3A7ABIAQpA9ABQgJRDQsgBCgC4AEiAgRAIAQoAuQBIAIQngILIAQoAuwBIgIEQCAEKALwASACEJ4CCyAEKAL8ASICBEAgBCgCgAIgAhCeAgsgBCgCiAIiAkEATA0LIAQoAowCIAIQngIMCwsgK0IGUg0IIAQgBjYCeCAEIAc2AnQgBCAMNgJwIARB0AFqIAVB6AD8CgAAIAIgBEHQAWogBEHwAGoQLQwKCyArQgJSDQcgBSkDKCEqIAQgBS0AIiIIOgDyASAEQYEGOwGwAiAEICo3A/gBIAQgBS8BIDsB8AEgBCAFKQMYNwPoASAEIAUoACM2APMBIAQgBS0AJzoA9wEgBCAFKQMwNwOAAiAEIAUoAjg2AogCIAQgBSkCPDcCjAIgBCAFKAJENgKUAiAEIAUoAlA2AqACIAQgBSkDSDcDmAIgBCAFKQJUNwKkAiAEIAUoAlw2AqwCIAQgBSkDEDcD4AEgBCAF/QADAP0LA9ABIAhBAXFFBEAgAiAEQdABahCNAQwJCyACIAVBI2oiCCgAADYAayACIAgtAAQ6AG8gAiAFQTBqIggpAwA3A3ggAiAIKAIINgKAASACIAVBPGoiCCkCADcChAEgAiAIKAIINgKMASACIAVByABqIggoAgg2ApgBIAIgCCkDADcDkAEgBCAFQRhqIggvAQg7AagBIAQgCCkDADcDoAEgAkEBOwGoASACQYSAgIB4NgLIASACICo3A3AgAkEBOgBqIAJBgICAgHg2ArABIAJCAjcDACACIAVB1ABqIggoAgg2AqQBIAIgCCkCADcCnAEgAiAELwGoATsBaCACIAX9AAMA/QsDSCAEIAUpAxA3A5gBIAIgBP0AA5gB/QsDWAwICyArQgNSDQYgBUHUAGohCCAFQcgAaiEPIAVBPGohDiAFQTBqIRIgBUEjaiEJIAUpAyhCAXwhKiAFLQAiIQogBS0AISETIAUtACBBAXFFBEAgBCATOgDxASAEQQA6APABIARBgQg7AbACIAQgKjcD+AEgBCAFKQMYIiw3A+gBIAQgCSgAADYA8wEgBCAJLQAEOgD3ASAEIBIpAwA3A4ACIAQgEigCCDYCiAIgBCAOKQIANwKMAiAEIA4oAgg2ApQCIAQgCjoA8gEgBCAPKAIINgKgAiAEIA8pAwA3A5gCIAQgCCkCADcCpAIgBCAIKAIINgKsAiAEIAUpAxA3A+ABIAQgBf0AAwD9CwPQASAKQQFxRQRAIAIgBEHQAWoQjQEMCQsgAiAJLQAEOgBvIAIgCSgAADYAayACIBIpAwA3A3ggAiASKAIINgKAASACIA4pAgA3AoQBIAIgDigCCDYCjAEgAiAPKQMANwOQASACIA8oAgg2ApgBIAIgCCgCCDYCpAEgAiAIKQIANwKcASACICw3A2AgAiAqNwNwIAJBhICAgHg2AsgBIAJBATsBqAEgAkEBOgBqIAIgEzoAaSACQQA6AGggAkICNwMAIAJBgICAgHg2ArABIAIgBSkDEDcDWCACIAX9AAMA/QsDSAwICyAFLQBgIRQgAiAJKAAANgBrIAIgCS0ABDoAbyACIBIpAwA3A3ggAiASKAIINgKAASACIA4pAgA3AoQBIAIgDigCCDYCjAEgAiAPKQMANwOQASACIA8oAgg2ApgBIAIgCCgCCDYCpAEgAiAIKQIANwKcASACIAUpAxg3A2AgAiAqNwNwIAJBgICAgHg2AsgBIAJBAzoAqQEgAiAUOgCoASACIAo6AGogAiATOgBpIAJBAToAaCACQgI3AwAgAkGAgICAeDYCsAEgAiAFKQMQNwNYIAIgBf0AAwD9CwNIDAcLICtCBFINBSAEIAY2AoQBIAQgBzYCgAEgBCAMNgJ8IAVByABqIRQgBUE8aiEVIAUpAyghKyAFKAIwIRcgBSgCNCEKIAUoAjghDiAFKAJUIRkgBSgCWCENIAUoAlwhFiAFLQBgIRogBEGIAWogBEH8AGoQVCAEKAKIAQ0EIAQoApQBIREgBCgCkAEhEyAEKAKMASEYIBYEQCANIRAgEUUNAyANIBZBHGxqIR4gEUEcbCESIBNBGWohCSANIQ8DQCAPIhBBHGohDyAQKAIQIQcgECgCFCEMIBAtABlBACAQLQAYG0H/AXEhCyASIQggCSEGA0ACQAJAIAwgBkEFaygCAEcNACAHIAZBCWsoAgAgDBCuAg0AIAsgBi0AAEEAIAZBAWstAAAbQf8BcUYNAQsgBkEcaiEGIAhBHGsiCA0BDAYLCyAPIB5HDQALC0EAIRJBACEJIBEEQEEAIQsDQAJ/QQFBACALIAsgEUsiBhsiCEUNABogCEEcbCEIQQQgEyAGG0EZaiEGIBMgC0EcbGoiECgCECEHIBAoAhQhDCAQLQAZQQAgEC0AGBtB/wFxIQ8DQAJAIAwgBkEFaygCAEcNACAHIAZBCWsoAgAgDBCuAg0AQQAgDyAGLQAAQQAgBkEBay0AABtB/wFxRg0CGgsgBkEcaiEGIAhBHGsiCA0AC0EBCyAJaiEJIAtBAWoiCyARRw0ACwsgDgRAQQAhCwNAAn9BAUEAIAsgCyAOSyIGGyIIRQ0AGiAIQRxsIQhBBCAKIAYbQRlqIQYgCiALQRxsaiIQKAIQIQcgECgCFCEMIBAtABlBACAQLQAYG0H/AXEhDwNAAkAgDCAGQQVrKAIARw0AIAcgBkEJaygCACAMEK4CDQBBACAPIAYtAABBACAGQQFrLQAAG0H/AXFGDQIaCyAGQRxqIQYgCEEcayIIDQALQQELIBJqIRIgC0EBaiILIA5HDQALCwJAAkAgCSASSQRAQRxBARCGAyIGRQ0BIAZB+7jAACgAADYAGCAGQfO4wAApAAA3ABAgBkHjuMAA/QAAAP0LAAAgBEEcNgKUASAEIAY2ApABIARBHDYCjAEMBgsgBEEANgKIAQJAIBFFBEBBBCELDAELIBFBHGwiBkEEEIYDIgtFDQIgEUEcbCEPIARB3AFqIRJBACEIIBMhBiARIQcDQCAIIA9GDQEgBEHQAWogBhClAiASIAZBDGoQpQIgBi8BGCEQIAggC2oiDCAEKQLQATcCACAMIAT9AALYAf0LAgggBCAQOwHoASAMIAQoAugBNgIYIAhBHGohCCAGQRxqIQYgB0EBayIHDQALCyACIBY2AqQBIAIgDTYCoAEgAiAZNgKcASACIBUpAgA3AoQBIAIgFSgCCDYCjAEgAiAUKQMANwOQASACIBQoAgg2ApgBIAIgBSkDICIqNwNoIAIgBf0AAwAiLf0LA0ggAiAF/QADECIu/QsDWCAEICo3A/ABIAQgLv0LA+ABIAQgLf0LA9ABIAIgETYC1AEgAiATNgLQASACIBg2AswBIAJBg4CAgHg2AsgBIAJBBjoAqQEgAiAaOgCoASACIBE2AoABIAIgCzYCfCACIBE2AnggAiArNwNwIAJCAjcDACACQYCAgIB4NgKwASAOBEAgCiECA0AgAigCACIGBEAgAkEEaigCACAGEJ4CCyACQQxqKAIAIgYEQCACQRBqKAIAIAYQngILIAJBHGohAiAOQQFrIg4NAAsLIBdFDQkgCiAXQRxsEJ4CDAkLQQFBHBCHAwALQQQgBhCHAwALICtCBlINBCAEQQA6ALECIAQgBjYCoAIgBCAHNgKcAiAEIAw2ApgCIAQgBf0AAxj9CwPoASAEIAUoAjg2AogCIAQgBf0AAyj9CwP4ASAEIAUtAGA6ALACIAQgBSkCPDcCjAIgBCAFKAJENgKUAiAEIAUoAlw2AqwCIAQgBSkCVDcCpAIgBCAFKQMQNwPgASAEIAX9AAMA/QsD0AEgAiAEQdABahCNASAFKAJMIQwgBSgCUCIGBEAgDCECA0AgAigCACIIBEAgAkEEaigCACAIEJ4CCyACQQxqIQIgBkEBayIGDQALCyAFKAJIIgJFDQYgDCACQQxsEJ4CDAYLAkAgDEEBcUUEQCAFLQBgIQ8gBSkDKCEqQSJBARCGAyIIDQFBAUEiEIcDAAsgBSkDKCEqIAQgBS0AIiIIOgDyASAEQYIMOwGwAiAEICo3A/gBIAQgBS8BIDsB8AEgBCAFKQMYNwPoASAEIAUoACM2APMBIAQgBS0AJzoA9wEgBCAFKQMwNwOAAiAEIAUoAjg2AogCIAQgBSkCPDcCjAIgBCAFKAJENgKUAiAEIAUoAlA2AqACIAQgBSkDSDcDmAIgBCAFKQJUNwKkAiAEIAUoAlw2AqwCIAQgBSkDEDcD4AEgBCAF/QADAP0LA9ABIAhBAXFFBEAgAiAEQdABahCNAQwGCyACIAVBI2oiCCgAADYAayACIAgtAAQ6AG8gAiAFQTBqIggpAwA3A3ggAiAIKAIINgKAASACIAVBPGoiCCkCADcChAEgAiAIKAIINgKMASACIAVByABqIggoAgg2ApgBIAIgCCkDADcDkAEgBCAFQRhqIggvAQg7AagBIAQgCCkDADcDoAEgAkECOwGoASACQYSAgIB4NgLIASACICo3A3AgAkEBOgBqIAJBgICAgHg2ArABIAJCAjcDACACIAVB1ABqIggoAgg2AqQBIAIgCCkCADcCnAEgAiAELwGoATsBaCACIAX9AAMA/QsDSCAEIAUpAxA3A5gBIAIgBP0AA5gB/QsDWAwFCyAIQdS3wAAvAAA7ACAgCEHEt8AA/QAAAP0LABAgCEG0t8AA/QAAAP0LAAAgAiAFKQMwNwN4IAIgBSgCODYCgAEgAiAFKQI8NwKEASACIAUoAkQ2AowBIAIgBSkDSDcDkAEgAiAFKAJQNgKYASACIAUoAlw2AqQBIAIgBSkCVDcCnAEgBCAF/QADGP0LA+gBIAIgKjcDcCACIAg2AtABIAJBIjYC1AEgAkKHgICAqAQ3A8gBIAJBAjoA2AEgAkEHOgCpASACIA86AKgBIAJCAjcDACACQYCAgIB4NgKwASACIAQpA/ABNwNoIAIgBf0AAwD9CwNIIAQgBSkDEDcD4AEgAiAE/QAD4AH9CwNYDAQLIAQgEK1CgICAgMAAhDcD0AEgBEGMAWpBjqPAACAEQdABahCbAQsgEQRAIBMhBgNAIAYoAgAiCARAIAZBBGooAgAgCBCeAgsgBkEMaigCACIIBEAgBkEQaigCACAIEJ4CCyAGQRxqIQYgEUEBayIRDQALCyAYRQ0AIBMgGEEcbBCeAgsgBCAEKAKUATYC8AMgBCAEKQKMATcD6AMgAiAONgKAASACIAo2AnwgAiAXNgJ4IAIgFjYCpAEgAiANNgKgASACIBk2ApwBIAIgFSkCADcChAEgAiAVKAIINgKMASACIBQpAwA3A5ABIAIgFCgCCDYCmAEgBCAF/QADGP0LA+gBIAQgBEHoA2qtQoCAgIDAAIQ3A8ADIAJBzAFqQbOJwAAgBEHAA2oQmwEgAiAE/QAD6AH9CwNgIAJBAzoA2AEgAkGHgICAeDYCyAEgAkEHOgCpASACIBo6AKgBIAIgKzcDcCACQYCAgIB4NgKwASACQgI3AwAgAiAFKQMANwNIIAIgBf0AAwj9CwNQIAQoAugDIgJFDQIgBCgC7AMgAhCeAgwCCyAFLQBgIQ8gBSkDKCEqQS1BARCGAyIIRQRAQQFBLRCHAwALIAhB+7fAACkAADcAJSAIQfa3wAApAAA3ACAgCEHmt8AA/QAAAP0LABAgCEHWt8AA/QAAAP0LAAAgAiAFKQMwNwN4IAIgBSgCODYCgAEgAiAFKQI8NwKEASACIAUoAkQ2AowBIAIgBSkDSDcDkAEgAiAFKAJQNgKYASACIAUoAlw2AqQBIAIgBSkCVDcCnAEgBCAF/QADGP0LA+gBIAIgKjcDcCACIAg2AtABIAJBLTYC1AEgAkKHgICA2AU3A8gBIAJBBjoA2AEgAkEHOgCpASACIA86AKgBIAJCAjcDACACQYCAgIB4NgKwASACIAQpA/ABNwNoIAIgBf0AAwD9CwNIIAQgBSkDEDcD4AEgAiAE/QAD4AH9CwNYCwJAAkACQCArp0EBa0EAICtCAVYbDgYAAwMCAwEDCyAGBEAgCyAGEJ4CCyARQQBMDQIgECAREJ4CDAILIAYEQCAHIQIDQCACKAIAIgUEQCACQQRqKAIAIAUQngILIAJBDGohAiAGQQFrIgYNAAsLIAxFDQEgByAMQQxsEJ4CDAELIAYEQCAHQSBqIQIDQCACQRBrKAIAIgVBAEoEQCACQQxrKAIAIAUQngILIAJBBGsoAgAiBUEASgRAIAIoAgAgBRCeAgsgAkEoaiECIAZBAWsiBg0ACwsgDEUNACAHIAxBKGwQngILIARBkARqJAAgA0EIaiADQTBqEDcgAygCDCEHIAMoAgghAiADQTBqEHsgHUGECE8EQCAdEJICCyAcQYQISQ0LIBwQkgIMCwsgA0G8BGoiCCgCBCEGIAgoAggiEwRAIAYhAgNAIAIoAgAiEARAIAJBBGooAgAgEBCeAgsgAkEMaiECIBNBAWsiEw0ACwsgCCgCACICBEAgBiACQQxsEJ4CCwsgA0GgBGoQ3QFBAAwCC0EBIQsLQQELIRQgDARAIA8hAiAMIQYDQCACKAIAIgUEQCACQQRqKAIAIAUQngILIAJBDGooAgAiBQRAIAJBEGooAgAgBRCeAgsgAkEcaiECIAZBAWsiBg0ACwtBACEGIBVFBEBBACEVDAMLIA8gFUEcbBCeAgwCC0GAgICAeCEVC0EBIQtBASEUQQEhBgsgDkGAgICAeEYNAQsgA0HIBGoQxwELAkAgCUUNACAXQYCAgIB4Rg0AICEEQCASIQIDQCACKAIAIgkEQCACQQRqKAIAIAkQngILIAJBDGooAgAiCQRAIAJBEGooAgAgCRCeAgsgAkEcaiECICFBAWsiIQ0ACwsgF0UNACASIBdBHGwQngILAkAgCyAWQYCAgIB4R3FFDQAgIARAIBEhAgNAIAIoAgAiCQRAIAJBBGooAgAgCRCeAgsgAkEMaiECICBBAWsiIA0ACwsgFkUNACARIBZBDGwQngILIBQgCkGAgICAeEdxBEAgA0GgBGoQ3QELAkAgBiAVQYCAgIB4R3FFDQAgDARAIA8hAgNAIAIoAgAiCQRAIAJBBGooAgAgCRCeAgsgAkEMaigCACIJBEAgAkEQaigCACAJEJ4CCyACQRxqIQIgDEEBayIMDQALCyAVRQ0AIA8gFUEcbBCeAgsgAygCnAQiAkGECE8EQCACEJICCyADKAKMBEUNACADKAKQBCICQYQISQ0AIAIQkgILIB1BhAhPBEAgHRCSAgsgHEGECE8EQCAcEJICC0EBIQILIBsgAkEBcSICNgIIIBsgB0EAIAIbNgIEIBtBACAHIAIbNgIAIANBgAVqJAAgGygCACAbKAIEIBsoAgghAiAbQRBqJAAgAgucZAQofwd7Bn4CfCMAQRBrIhokACMAQUBqIhckACAARQRAQbuSwQBBGxDVAwALIAAoAgAEQEHWksEAQc8AENUDAAsgAEF/NgIAIABBCGsiHSAdKAIAQQFqIh42AgACQCAeBEAgFyAdNgIQIBcgADYCDCAXIABBCGoiAzYCCEEAIR4gF0EUaiEfIwBBQGoiDSQAIAMoAvANIRUgAygC9A0iAiADKALoDSIIayIEQQAgAiAETxshBAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABQQBHIiFFBEAgBCADKAKsDkkNAQsgA0HQDWoiJSkDAEIAIAitfVINE0EBIAggFWogAiAISRshAiAEQQNLDQEgBEEBTQ0TIAItAAAiBEH+AWsOAgMCCgsgH0GAgICAeDYCAAwTCwJAIAItAAAiBARAIARB/wFGDQQgAi0AASEIIARBCWtB/wFxQfYATw0BIAItAAIgCEH/AXFyDQUgAi0AA0UNEAwFCyACLQABDQYgAi0AAiIEBEAgBEH+AUcNEyACLQADQf8BRw0TDBALIAItAANBIHJB+wBGDQ8MEgsgBEUNBCAEQf8BRw0DIAhB/wFxQf4BRw0DDA0LIAItAAFB/gFGDQwMEAsgAi0AAUH/AUcNDwwKCyACLQABIghB/gFGDQwLAkAgCEH/AXENACACLQACRQ0AIAItAANFDQoLIARBH2sOCgINDQ0NDQ0NDQMFCyAIQf8BcUUNDAsgAi0AAg0LIAItAAMNBgwLCyAIQf8BcUGLAUYNBAwKCyAIQf8BcUG1AUcNCSACLQACQS9HDQkgAi0AA0H9AUcNCUETIQhBivDAACEVQQQhAkGd8MAADAgLIARBH0YNAQwICyAEQdAARwRAIARB/gFHDQggCEH/AXFB/wFGDQMMCAsgCEH/AXFBywBHDQcgAi0AAkEDRw0HIAItAANBBEcNB0EQIQhBrvDAACEVQQ0hAkGh8MAADAYLIAItAAFBiwFHDQYLQRMhCEGK8MAAIRVBBCECQYbwwAAMBAtBECEIQebvwAAhFUEIIQJB/u/AAAwDC0EQIQhB5u/AACEVQQghAkH278AADAILQRAhCEHm78AAIRVBBiECQeDvwAAMAQtBCEEGIAItAAMgAi0AAnIiBBshAkEQIQhB5u/AACEVQfbvwABB4O/AACAEGwshBCANIAI2AgQgDSAENgIAIA0gCDYCDCANIBU2AgggDSANQQhqrUKAgICAIIQ3AxggDSANrUKAgICAIIQ3AxAgDUEgakGZh8AAIA1BEGoQmwEgDUEUNgIwIA1BvvDAADYCLCANKAIgQYCAgIB4Rg0AIB8gDSgCMDYCECAfIA39AAIg/QsCAAwBCyADQaALaiEmIANBGGohCyADQYANaiEnIANBsAxqISIgA0GIDmohKCANQTBqISADQCAEIRAgAiEFAkACQANAIAMpAwBCBVIEQEEAIQcjAEEQayIUJAACQCADKQMAIjFCBVEEQCADKAL0DSIRIAMoAugNIg5rIgJBACACIBFNGyETDAELQQEgAygC6A0iDiADKALwDWogAygC9A0iESAOSRshBCARIA5rIgJBACACIBFNGyETAn8CQAJAAkAgMUICUQRAIA4gEU8NBQJAIBNBD00EQCAOIBEgDiARSRshCSAEIQIDQCACLQAAQQpGDQIgAkEBaiECIBEgCUEBaiIJRw0ACwwHCyAE/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiAgRAIAQgAmhqIARrDAYLIAQgE2ohCCAEQRAgBEEPcSIBayIJaiECAkACQCATQcAASQ0AIAkgE0FAaksNACAIQUBqIQYgBCABa0EgaiECA0AgAv0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIqIAJBEGsiCf0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIs/VAgAkEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIv/VAgAkEgav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIr/VD9ZA0CIAJBQGshAiAJQUBrIAZNDQALIAJBEGshAgsgAiAIQRBrIglLDQUDQCAC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiBkUEQCAJIAJBEGoiAk8NAQwHCwsgAiAGaGogBGsMBgsgLP1kIgcNAyAq/WQiBw0CIAIgK/1kaGpBIGogBGsgL/1kIgdFDQUaIAIgB2hqQRBqIQILIAIgBGsMBAsgDiARTw0EIAMpAwghNANAIDQhMyAxpyEJIAQgB2otAAAhAgJAAkACQAJAIAMCfgJAAkACQAJAIDFCAloEQCAJQQJrIgZBAUcNAQsgAkEKRw0BQgAhNCADQgA3AwhCASExIANCATcDAAwIC0EAIQkgAkEKRg0FIAZBAkYNAQwHCyAJQQFxRQ0FIAJBCWsiCUEXSw0DQQEgCXRBkYCABHFFDQMMAQsCQCADLQARRQRAIAMtABAhBiACQSJGBEAgAyAGQX9zQQFxOgAQDAgLIAZBAXENAQJAAkAgM1AEQEIAITQgAkHbAGsOIwUKCAoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKBQoBAgsgAkHbAGsOIwQJAAkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJBAkACQsgMyAzQgBSrX0MBAsgAkEsRw0HDAULIANBADoAEQwGCyADIAJB3ABGOgARDAULIDNCAXwLIjQ3AwgMAwsCQCACQd0ARwRAIAJB/QBHBEAgAykDECExDAILIDMgAykDECIxUg0BQQEhCQwCCyAzIAMpAxAiMVINAEEBIQkMAQsgMSAzVA0BQQAhCQsgByAJagwGC0IAITEgA0IANwMAIDMhNAsgEyAHQQFqIgdHDQALQQAhBwwECyACIAdoaiAEawwCCyACIAdoakEQayAEawwBCyACIAhPDQEgCEEQayIC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiCUUNASACIAloaiAEawshE0EBIQcLIBQgA0HQDWogExBIIBQpAwAhMSAUKQMIITQgAyAOIBNqIgI2AugNIAMgNDcD4A0gAyAxNwPYDQJAIAdFDQAgA0IFNwMAIAMtAIAOQQRGDQAgAykD+A0gMVINACACIBFPDQAgAygC8A0gAmotAABBCkcNACADQQQ6AIAOCyAUQRBqJAAgBw0BDAMLIAMoAvQNIgQgAygC6A0iAk0NAiAEIAJrIghBACAEIAhPGyEIIAMtAIAOIRUCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAMoAvANIAJqIAIgBEsbIgEtAAAiBEEJaw4kCwEMDAsMDAwMDAwMDAwMDAwMDAwMDAwLDAwMDAwMDAwMDAwCAAsCQCAEQdsAaw4DBAwFAAsgBEHvAUYNAgwLCyADIAMpA9gNQgF8NwPYDSADIAMpA9ANIAKtfEIBfDcD4A0MCQsgFUECaw4CAwgKCyAIQQNJDQggAS8AAEHv9wJzIAFBAmotAABBvwFzcg0IIAMgAykD4A1CA3w3A+ANIAJBAmohAgwHCyAVQQJrDgMJAwIICyAVQQFrDgQDBAQHBAsgA0EBOgCADgwECyADQQA6AIAOIAMgAykD2A03A/gNDAMLIAMpA+ANIAMpA9ANIAKtfFINBCADQQQ6AIAODAcLIANBiO/AAEEUELcBDAYLIANBBDoAgA4LIAMgAkEBajYC6A0MBAsgFUECRg0BCyADQgA3A7ANIANCADcDmA0gA0IANwOADSADQgA3A+AMIANCADcDyAwgA0IANwOwDCANQQA6ADQgDUEANgIwIA1BADoAICANQZCAgCAgCCAIQZCAgCBPGyIMNgIsIA0gATYCKCAhIAhBkYCAIElxIQcCQCABLQAAIgJBIE0EfyANQSBqEKYCBSACC0H/AXFB+wBGBEAgKCANQSBqICIgJ0EBEC4NAQwDCyANQSBqQQEQREUNAgsgDSkDICIyQiCIpyEEIDKnIQIMAwsgA0Gc78AAQSkQtwEMAQsLQQAhBEEEIQIgDCANKAIwIhRJDQAgFEGAgIAgSw0AIA0tADQhGyADLQCADiEcAkACQCAUQcAATwRAIAEhAkEAIQb9DAAAAAAAAAAAAAAAAAAAAAAhMP0MAAAAAAAAAAAAAAAAAAAAACErIwBBQGohCSAUIghBwP///wdxIQ4CQANAIAYgDk8EQP0MAAAAAAAAAAAAAAAAAAAAACEsIA4hBgwCCyACIAZqIQogBkFAayEGIAr9AAAAIiogCkEwav0AAAAiLP1QIApBEGr9AAAAIi39UCAKQSBq/QAAACIu/VD9DP/////////////////////9J/1jDQALICogLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICogLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAqIC39DQ8QERITFBUWFxgZGhscHR4iL0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgL/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/QwAAAAAAAAAAAAAAAAAAAAAICr9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KP0MAAAAAAAAAAAAAAAAAAAAACAq/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJ/QwAAAAAAAAAAAAAAAAAAAAAICr9DQ8QERITFBUWFxgZGhscHR4iL0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAqQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgL/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLSAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLSAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC0gLv0NDxAREhMUFRYXGBkaGxwdHiIqQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAq/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuICz9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuICz9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAs/Q0PEBESExQVFhcYGRobHB0eIipBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLEEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICr9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QITAgLP0M/////////////////+/fv/1zISsgBiAOTw0AA0ACQCACIAZqIgpBEGr9AAAAIiogCv0AAAAiLf1QIApBIGr9AAAAIi79UCAKQTBq/QAAACIv/VD9DP/////////////////////9J/1jRQRAICwgLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICwgLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAsIC39DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1RIC0gKv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC0gKv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAtICr9DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAqQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgKiAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggKiAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICogLv0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuIC/9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuIC/9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAv/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgL0EE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QISogL/0M/////////////////+/fv/1zISsgLyEsDAELICshKgsgMCAq/VAhMCAGQUBrIgYgDkkNAAsLAkAgBiAITw0AIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQwIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQgIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAIgBmohDiAJIQIgCCAGayIPQSBPBEAgAiAO/QAAEP0LBBAgAiAO/QAAAP0LBAAgD0EgayEPIA5BIGohDiACQSBqIQILIA9BEE8EQCACIA79AAAA/QsAACAPQRBrIQ8gDkEQaiEOIAJBEGohAgsgD0EITwRAIAIgDikAADcAACAPQQhrIQ8gDkEIaiEOIAJBCGohAgsCQCAPRQ0AAkAgD0EQSQRAIA8hCCAOIQYgAiEKDAELIA9BD3EhCCACIA9BcHEiEWohCiAOIBFqIQYgESETA0AgAiAO/QAAAP0LAAAgDkEQaiEOIAJBEGohAiATQRBrIhMNAAsgDyARRg0BCwNAIAogBi0AADoAACAKQQFqIQogBkEBaiEGIAhBAWsiCA0ACwsgCf0ABBAiKiAJ/QAEACIt/VAgCf0ABCAiLv1QIAn9AAQwIi/9UP0M//////////////////////0n/WNFBEAgL/0M/////////////////+/fv/1zISsgMCAsIC39DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAsIC39DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLCAt/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLUEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79USAtICr9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAtICr9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLSAq/Q0PEBESExQVFhcYGRobHB0eIi1BBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgKkEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLIC39DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QICogLv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICogLv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAqIC79DQ8QERITFBUWFxgZGhscHR4iKkEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAuQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgKv0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLiAv/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLiAv/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC4gL/0NDxAREhMUFRYXGBkaGxwdHiIqQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC9BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAq/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UP1QITAMAQsgMCAr/VAhMAsgKyAw/VD9U0UNAQwCCyANQSBqIAEgFBB0IA0oAiANAQsgDCAUayEIIAEgFGohFUEAIQICfwJ/AkACQAJAAkACQCAMIBRGDQADQCACIBVqLQAAQQlrIgRBF0sNAUEBIAR0QZGAgARxRQ0BIAggAkEBaiICRw0ACwwBCyACIAhJDQELIAcNAUEAIQhBAAwECyACIBVqLQAAIgRBCkYNAAJAAkACQCAcQf8BcUEERgRAIARB2wBGDQEgBEH7AEYNAyAEQe8BRg0CDAULIARBLEYNAyAEQd0ARg0DQYAGIQggAiAUagwFCyAbQQFxIQRBASEbIARFDQMMAgsgG0EBcSEEQQEhGyAERQ0CDAELIBtBAXEhBEEBIRsgBEUNAQsgAykD0A0gAzUC6A18ITMgAykD2AohNSADKQPYDSE0QQAhDgNAIA4iAkHQAGohDiACICJqIiNBzABqISkgI0HIAGohD0EAIRUDQCAjIBUtAP+6QCIIQRhsaiICKQMAITJCgoCACCExAkACQAJAAkAgCEEBaw4CAAECCyAyQgKDUA0CQuAAITEMAQsgMkICg1ANAUIEITELIDEgMoNQDQAgAigCDCEEIAIoAhAhAiANIBQ2AiQgDSABNgIgIAsgCCAEIAIgDUEgakHs7sAAEDIhCSADIAMpA9gKQgF8NwPYCgJAAkACQCAIQQFrDgIBAgALIAMoApQLIREgAygCmAshAiAgQYTvwAAtAAA6AAQgIEGA78AAKAIANgIAIA1CADcCOCACRQ0BIAJBDGwhHCADKQNQITFBACECICAhBANAIAJBPEYNAgJAIDEgBDEAACIyiEIBg1ANACACIBFqIhBBCGoiCigCACIMIAsgMkI/g6dBBHRqKwNI/AMiB00EQCAKIAwgB0EBaiIFSQRAIAUgDGsiBSAQKAIAIAxrSwRAIBAgDCAFQQhBCBDsASAKKAIAIQwLIBBBBGooAgAiEyAMQQN0aiEKIAVBAk8EfyAFQQN0QQhrIgYEQCAKQQAgBvwLAAsgBSAMaiIFQQFrIQwgEyAFQQN0akEIawUgCgtCADcDACAMQQFqIQULIAU2AgAgBSAHTQ0BCyAQQQRqKAIAIAdBA3RqIgwgDCkDAEIBfDcDAAsgBEEBaiEEIBwgAkEMaiICRw0ACwwBC0IAITICQCADKQNQIjFCIINQDQAgAysDsAH8AyICQQRLDQAgAkWtITILAkAgMUIQg1ANACADKwOgAfwDIgJBDUsNACAmIAItAJi7QEEDdGoiAiACKQMAQgF8NwMACyADIAMpA5AMIDJ8NwOQDCADIAMpA5gMQgF8NwOYDAsgCSADKAKgDEGAgICAeEZxDQAgDygCACEJICkoAgAhCiA0ITIgMyExQQAhBf0MAAAAAAAAAAAAAAAAAAAAACErQQAhGCMAQUBqIhkkAAJAQQEgASIRIAkgFCIQSyIGGyICIAJBACAJIAYbIhZqIhJPDQAgFkEPTQRAIBZBBE8EQAJ7IAL9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9TiIrIBZBDHEiBkEERg0AGiArIAJBBGr9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASIrIAZBCEYNABogKyACQQhq/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgELIisgKyAr/Q0ICQoLDA0ODwABAgMAAQID/a4BIisgKyAr/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQUgBiAWRg0CIAIgBmohAgsDQCAFIAItAABBCkZqIQUgAkEBaiICIBJHDQALDAELQQAhBgJAAkAgAkFwcUEQaiIFIAJBAWoiBCAEIAVJGyACayIHQQRJBEAgAiEEDAELIAIgB0F8cSITaiEEIBMhBgNAICsgAv1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BISsgAkEEaiECIAZBBGsiBg0ACyArICsgK/0NCAkKCwwNDg8AAQIDAAECA/2uASIrICsgK/0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEGIAcgE0YNAQsDQCAGIAQtAABBCkZqIQYgBEEBaiIEIAVJDQALCwJAIBZBwABJDQAgBSASQUBqIgJLDQADQCAFQTBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAVBIGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBUEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAF/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAZqampqIQYgBUFAayIFIAJNDQALCyASQRBrIgIgBU8EQANAIAX9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBmohBiAFQRBqIgUgAk0NAAsLQQAhBAJAIAUgEk8NAAJAIBIgBWsiFkEESQRAIAUhAgwBCyAFIBZBfHEiB2ohAv0MAAAAAAAAAAAAAAAAAAAAACErIAchBANAICsgBf1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BISsgBUEEaiEFIARBBGsiBA0ACyArICsgK/0NCAkKCwwNDg8AAQIDAAECA/2uASIrICsgK/0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEEIAcgFkYNAQsDQCAEIAItAABBCkZqIQQgAkEBaiICIBJHDQALCyAEIAZqIQULIDIgBa18ITICQCALKAIIRQ0AIAsgCykDyApCAXw3A8gKIBlBJmogCykBHjcBACAZQRhqIhYgC/0AAhD9CwIAIAtB7ApqIQdBACEGQQAhAgNAIAIgFmohBEEAIQUCQANAIAIgBWoiEkEWRg0BIAQgBWotAABFBEAgBiAFQQFqIgVqQRZGDQIMAQsLIAUgBmoiBkEVayETAkAgCygC9AoiBSAGQdbuwABqLQAAIgRNBEAgBCAFa0EBaiICIAsoAuwKIAVrSwRAIAcgBSACQQhBCBDsASALKAL0CiEFCyALKALwCiIcIAVBA3RqISQgAkECTwR/IAJBA3RBCGsiDARAICRBACAM/AsACyACIAVqIgJBAWshBSAcIAJBA3RqQQhrBSAkC0IANwMAIAsgBUEBajYC9AogBCAFSw0BCyALKALwCiAEQQN0aiIFIAUpAwBCAXw3AwALIBJBAWohAiAGQQFqIQZBASAEdCAYciEYIBMNAQsLIAsoAugKIgUgCygClAxPDQAgGSAQNgI8IBkgETYCOCAZQQhqIAsgGUE4akHs7sAAEDMgCygC4AogBUYEQCALQeAKahCNAgsgCyAFQQFqNgLoCiALKALkCiAFQRhsaiIFIDI3AwAgBSAZKQMINwMIIAUgGSgCEDYCEAsgCygCiAwiBUGAgICAeEcEQCAIQQJ0QfwHcSICKAKkpEEhBiACKAKYpEEhBCAyuiE3IAUgCygCkAwiEUYEQCMAQRBrIgwkACAMQQRqIAtBiAxqIhMoAgAiBSATKAIEQQQgBUEBdCIFIAVBBE0bIgVBCEEIEO0BIAwoAgRBAUYEQCAMKAIIIAwoAgwQhwMACyAMKAIIIQIgEyAFNgIAIBMgAjYCBCAMQRBqJAAgCygCiAwhBQsgCyARQQFqIgI2ApAMIAsoAowMIhYgEUEDdGogNzkDACAxIBCtfLohNyAxIAqtfLohOCAFIAJrQQNNBEAgC0GIDGogAkEEQQhBCBDsASALKAKIDCEFIAsoAowMIRYgCygCkAwhAgsgCyACQQRqIhI2ApAMIBYgAkEDdGoiAiA3OQMYIAIgMbo5AxAgAiA4OQMIIAIgMSAJrXy6OQMAIAhB/wFxuCE3IBi4ITggBSASa0EBTQRAIAtBiAxqIBJBAkEIQQgQ7AEgCygCjAwhFiALKAKQDCESCyAWIBJBA3RqIgUgODkDCCAFIDc5AwAgCyASQQJqIhI2ApAMIAsoAogMIBJrIAZJBEAgC0GIDGogEiAGQQhBCBDsASALKAKQDCESCyARQQxqIQkgCygCjAwiGCASQQN0aiECIAspAzghMkEAIQUDQCACIDIgBCAFajEAACIxiEIBg1AEfEQAAAAAAADwvwUgCyAxQj+Dp0EEdGorA0j8A7gLOQMAIAJBCGohAiAGIAVBAWoiBUcNAAsgCyAFIBJqIhA2ApAMIAsgCSAQSwR/IBAhCSARIBJrIhYgBWtBDGoiAiALKAKIDCASayAFa0sEQCALQYgMaiAJIAJBCEEIEOwBIAsoAowMIRggCygCkAwhCQsgGCAJQQN0aiEEAkAgAkECSQRAIAQhAgwBC0EBIRgCQAJAIBEgBiASamtBC2oiEkECSQRAIAQhAgwBCyASQQFyIRggBCASQX5xIghBA3RqIQIgCCEGA0AgBP0MAAAAAAAA8L8AAAAAAADwv/0LAwAgBEEQaiEEIAZBAmsiBg0ACyAIIBJGDQELIBBBAWshBCARIBhrQQtqIQYDQCACQoCAgICAgID4v383AwAgAkEIaiECIAQgBkEBayIGRw0ACwsgCSAWaiAFa0ELaiEJCyACQoCAgICAgID4v383AwAgCUEBagUgCQs2ApAMCyAZQUBrJAALIBVBAWoiFUEDRw0ACyAOQaABRw0ACyADIAMpA/AKIAMpA9gKIDVRrXw3A/AKIBtBAXEEQCANQSBqICUgFBBIIAMgDf0AAyD9CwPYDQsgAyADKALoDSAUajYC6A0gAy0AgA5BAk0EQCADQQI6AIAOCyABIQIgFCEEDAYLIBUtAABBDUYEQEEAIQhBBQwCC0GAECEIIAIgFGoLIQRBAQshAiACIAVBgIB8cXIgCHIhAgwBC0EDIQIgECEECyANIAQ2AhQgDSACNgIQIAwhAUIAITQjAEEgayIQJAACfwJAAkACQCANQRBqIgYtAAAiCEECSw0AAn8CQAJAIAhBAWsOAgEDAAsgB0EBcwwBCyAHDQEgBigCBEEEaiABTwshByABQY+AgCBNBEBBACAHDQQaCyAHDQELIBAgBikCADcDAAwBCyAQQQQ6AAALQQAhCCADQdANaiEBAkAgAygC9A0iBiADKALoDSIHayIUQQAgBiAUTxsiFEEBTQ0AQQEgAygC8A0gB2ogBiAHSRsiBi0AASIHQQpHBEAgFEECRg0BIAdBDUcNASAGLQACQQpHDQELIAYtAABB2wBrQd8BcUUhCAsgECAIOgAOIBAgAy0AgA5BBEc6AA8gAykD2A0hMyADIAMpA+gKQgF8NwPoCiAQIAE2AhQgAygCrAwhASADKAKACyEGIBAgEEEPajYCHCAQIBBBDmo2AhggECAQNgIQAkACQAJAAkAgASAGSwRAQRxBBBCGAyIIRQ0CIAhBDGohDCMAQUBqIgokAAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAIBBBEGoiDygCACkCACIyp0H/AXEiB0ECa0EAIAdBAksbQQFrDgMHAQgACyAHQQFrDgIBAgMLIApC7KfAgNAANwMoIAxByZ/AACAKQShqEJsBDAkLIA8oAgwtAAAhDiAPKAIILQAAIRQgCkEoaiAPKAIEIgcgMkIgiCI2pyIPEEggCiAKKQMoIjU3AwggCiAHKAIYIgWtIDYgBykDAHx8QgF8IjYgCikDMH0iMUIAIDEgNlgbNwMQQQFBASAFIAcoAiBqIAcoAiQiCSAFSRsgD2ogCSAFayIFQQAgBSAJTRsiBSAPSRshESAFIA9NIgENAiARLQAADQJBKCEJQcHswAAMAwsgCkKgq8CA0AA3AyggDEH7m8AAIApBKGoQmwEMBwtBLUEBEIYDIgdFDQkgDEEtNgIIIAwgBzYCBCAMQS02AgAgB0G57MAAKQAANwAlIAdBtOzAACkAADcAICAHQaTswAD9AAAA/QsAECAHQZTswAD9AAAA/QsAAAwGCyAyQgiIp0H/AXFBAnQiEygC7KRBIQkgEygCyKRBCyETIAogCTYCHCAKIBM2AhggFEEBcQ0CAkAgNSAHKQMIVg0AAkAgAQ0AIBEtAABBCkYNASAFIA9rIgdBACAFIAdPG0ECSQ0AIBEvAABBjRRGDQELIApBIEEAIA5BAXEiBxs2AiQgCkHp7MAAQQEgBxs2AiAgCiAKQSBqrUKAgICAIIQ3AzggCiAKQRBqrUKAgICAkAGENwMwIAogCkEYaq1CgICAgCCENwMoQQEhBwJAAkAgCkEoaiIPQQFxBEACQCAPQQF2Ig9FDQAgD0EBEIYDIgdFDQIgD0UNACAHQZyAwAAgD/wKAAALIAwgDzYCCCAMIAc2AgQgDCAPNgIADAILIAxBnIDAACAPEJsBDAELQQEgDxCHAwALDAULQS1BARCGAyIHRQ0DIAxBLTYCCCAMIAc2AgQgDEEtNgIAIAdBuezAACkAADcAJSAHQbTswAApAAA3ACAgB0Gk7MAA/QAAAP0LABAgB0GU7MAA/QAAAP0LAAAMBAtBxQBBARCGAyIHRQ0FIAdBie3AAEHFAPwKAAAgDEHFADYCCCAMIAc2AgQgDEHFADYCAAwDC0E3QQEQhgMiB0UNAyAMQTc2AgggDCAHNgIEIAxBNzYCACAHQf3twAApAAA3AC8gB0Hu7cAA/QAAAP0LACAgB0He7cAA/QAAAP0LABAgB0HO7cAA/QAAAP0LAAAMAgsgCiAKQRBqrUKAgICAkAGENwM4IAogCkEIaq1CgICAgJABhDcDMCAKIApBGGqtQoCAgIAghDcDKCAMQciDwAAgCkEoahCbAQwBC0EBQS0QhwMACyAKQUBrJAAMAwtBAUE3EIcDAAtBAUHFABCHAwALQQFBLRCHAwALIAhBFDoAGCAIQQA2AgggCEKAgICAwAA3AgAgAygC+AogBkYEQCADQfgKahCNAgsgAyAGQQFqNgKACyADKAL8CiAGQRhsaiIGQQE2AhAgBiAINgIMIAZBATYCCCAGIDM3AwAgEC0ADkUNAQwDCyAIDQILQgIhNAJAAkACQAJAIBAtAAAiBkECa0EAIAZBAksbDgMAAQIGCyAGQQJHDQUgEC0AD0EBcQ0CDAULIBAtAA8NAQwECyAQLQAPQQFHDQMLQgQhNEIAITMMAgtBBEEcENcDAAsgAykD0A0gAzUC6A18IAMpA+ANfSEzCyADIDM3AxAgA0IANwMIIAMgNDcDACADLQCADkEDSQRAIANBAzoAgA4LQQELIQggEEEgaiQAIAgNAQsLIANBkICAICADKAL0DSICIAMoAugNIghrIgRBACACIARPG0EBdCICIAJBkICAIE8bNgKsDgJAAkAgIUUNACADLQCADkECSw0AIAMpA/gNITIgAyADKQPoCkIBfDcD6AogDSAyNwMQIAMoAoALIgQgAygCrAxPDQAgAykD0A0hMiADKQPgDSExIAMpA9gNITNBHEEEEIYDIgJFDQEgMyAyIAitfCAxUa19ITIgDSANQRBqrUKAgICAkAGENwMgIAJBDGpByJzAACANQSBqEJsBIAJBFDoAGCACQQA2AgggAkKAgICAwAA3AgAgAygC+AogBEYEQCADQfgKahCNAgsgAyAEQQFqNgKACyADKAL8CiAEQRhsaiIEQQE2AhAgBCACNgIMIARBATYCCCAEIDI3AwALIB9BgICAgHg2AgAMAQtBBEEcENcDAAsgDUFAayQAAnwgFygCFCIBQYCAgIB4RwRAIBcgFygCJDYCOCAXIBf9AAIU/QsDKCAXQShqENYBIR5EAAAAAAAAAAAMAQsgACkD4Aq6CyE3IAAgACgCAEEBajYCACAdIB0oAgBBAWsiADYCACAARQRAIBdBEGoQxAILIBogHjYCCCAaIDc5AwAgGiABQYCAgIB4RzYCDCAXQUBrJAAMAQsACyAaKwMAIBooAgggGigCDCEAIBpBEGokACAAC4kEAgh/CH4jAEEQayIFJAAjAEHQAWsiAiQAIAJBEGpBAEGAAfwLAEECIQMgASIJQQJ0IQgCfwJAIAEEQCAIIQEgACEDA0ACQCAEQeABTwRAIAM1AgAhCwwBCyACQRBqIARBBHYtAJi7QEEDdGoiBiADNQIAIgsgBikDAHw3AwALIANBBGohAyAKIAt8IQpCACALIARBD3EbIA18IQ0gBEEBaiEEIAFBBGsiAQ0ACwwBC0EADAELIAIpA1giESACKQNQIgx8IQsgAikDeCEOIAIpA3AhDyACKQNoIRAgClAEQEECIQNCACEKQQAhBEEAIQZBAAwBC0EAQQFBAiAKIAtRGyAKIAxRIgcbIQMgDEIAUiAKIAxWcSEGIAogDVEhBCALUAshASACIAQ6AM0BIAIgAToAywEgAiAGOgDKASACIAc6AMkBIAIgETcDmAEgAiAMNwOQASACIAM6AMgBIAIgCjcDwAEgAiAKIAtSOgDMASACIBA3A6gBIAIgDzcDsAEgAiAONwO4ASACIAogCyAQfCAPfCAOfH03A6ABIAJBCGogAkGQAWoQeiACKAIMIQQgAigCCCEDIAkEQCAAIAgQngILIAUgA0EBcSIDNgIIIAUgBEEAIAMbNgIEIAVBACAEIAMbNgIAIAJB0AFqJAAgBSgCACAFKAIEIAUoAgghACAFQRBqJAAgAAviHAISfwR+IwBBEGsiCyQAELABIgwgACYBIAEhAiMAQbABayIDJAACQCAMQYAITwRAIAwiAUGECEkNAQsgDBCuAyEBCyADIAE2AoABIAsCfwJAAkAgA0GAAWoQtANFBEAgA0GAAWogA0GvAWpBwJXBABCaASEEIAFBhAhJDQEgARCSAgwBC0HU+sAAIQ8gA0HU+sAANgKQASADIAE2ApQBIANBADYChAEgA0GUAWohCEGs+sAAIQFCAiEUQQMhEEEDIRFBgYCAgHghCUGBgICAeCEKA0ACQCADIAFBCGoiBDYCjAEgAyABKAIAIAFBBGoiDigCABB5IgY2AqgBIAMgCCADQagBahCwAyIFNgKYAQJ/AkACQAJAIANBmAFqELcDBEAgA0GoAWogCBCdA0UNAQsCQCADKAKEAUUNACADKAKIASIEQYQISQ0AIAQQkgILIAMgBTYCiAEgA0EBNgKEASABKAIAIQECQAJAAkACQCAOKAIAQQZrDgYBBgADBgUGCyABKQAAQuXwpaO36Juy5QBSDQFBAAwGCyABKAAAQfPSnfMGcyABQQRqLwAAQeHYAXNyDQRBAQwFCyABKQAAQvTStavG7NO69ABSDQNBAgwECyABKQAAQuPCuZvWjJu25QCFIAFBCGoxAABC5ACFhEIAUg0CQQQMAwsgBUGECE8EQCAFEJICCyAGQYQITwRAIAYQkgILIA8gBCIBRw0EDAMLQQMgASkAAELswtXztozaovIAhSABQQNqKQAAQu7Goaukzty38gCFhFANARoLQQULIQQgBkGECE8EQCAGEJICCwJAAkACQAJAAkACQAJAAkACQAJAIAQOBQECAwQFAAsgA0EANgKEASAFQYQISQ0IIAUQkgIMCAsgFEICUgRAQfikwABBCBC1AiEEDAULIANBmAFqIANBhAFqEJwBIAMpA5gBIhRCAlEEQCADKAKgASEEDAULIAMpA6ABIRcMBwsgCUGBgICAeEcEQEGOpcAAQQYQtQIhBAwECyADQZgBaiADQYQBahDUASADKAKcASEEIAMoApgBIglBgYCAgHhGBEBBgYCAgHghCQwECyADKAKgASESIAQhDQwGCyAQQQNHBEBBhqXAAEEIELUCIQQMAwsgA0EANgKEASADIAU2AqgBIANBqAFqEL4CRQRAIAMgBTYCmAEgA0GYAWoQhQNB/wFxIhBBAkYEQCADQZgBaiADQa8BakHwlMEAEJoBIQQLIAVBhAhPBEAgBRCSAgsgEEECRw0GDAMLQQIhECAFQYQISQ0FIAUQkgIMBQsgCkGBgICAeEcEQEGC1MAAQQsQtQIhBCAKQYCAgIB4ckGAgICAeEcNAwwECyADQZgBaiADQYQBahDUASADKAKcASEHIAMoApgBIgpBgYCAgHhGBEAgByEEDAQLIAMoAqABIRMMBAsgEUEDRwRAQaH6wABBCRC1AiEEDAELIANBADYChAEgAyAFNgKoASADQagBahC+AkUEQCADIAU2ApgBIANBmAFqEIUDQf8BcSIRQQJGBEAgA0GYAWogA0GvAWpB8JTBABCaASEECyAFQYQITwRAIAUQkgILIBFBAkcNBAwBC0ECIREgBUGECEkNAyAFEJICDAMLIApBgoCAgHhIDQEgCkUNAQsgByAKEJ4CCwJAIAlBgoCAgHhIDQAgCUUNACANIAkQngILIAMoApQBIgFBhAhPBEAgARCSAgsgAygChAFFDQMgAygCiAEiAUGECEkNAyABEJICDAMLIAMoAowBIgEgAygCkAEiD0cNAQsLIApBgYCAgHhGIQEgCUGBgICAeEYhBCAUQgJRIQUgEUEDRiEGIBBBA0YhCCATrUIghiEVIAetIRYgAygClAEiDkGECE8EQCAOEJICC0GAgICAeCAKIAEbIQFBgICAgHggCSAEGyEEQgAgFCAFGyEUQQIgESAGGyEFQQIgECAIGyEGIBUgFoQhFSANrSASrUIghoQhFgJAIAMoAoQBRQ0AIAMoAogBIghBhAhJDQAgCBCSAgsgAyAFOgB5IAMgBjoAeCADIBU3A3AgAyABNgJsIAMgFjcCZCADIAQ2AmAgAyAXNwNYIAMgFDcDUCADQSRqIQEgAkEARyEEIwBBkAFrIgIkAAJAAkACQAJAAkACQAJAAkAgA0HQAGoiBSgCHEGAgICAeEcEQCACIAVBHGoiBCgCCDYCECACIAQpAgA3AwhBGkEBEIYDIgRFDQEgBEGQ+8AALwAAOwAYIARBiPvAACkAADcAECAEQfj6wAD9AAAA/QsAACACQeAAaiACQQhqEKUCIAFBhBo7ASggAUEAOgAkIAFBGjYCCCABIAQ2AgQgAUEaNgIAIAEgAikCYDcCDCABIAIpAnA3AhwgAkGAgICAeDYCbCABIAIpAmg3AhQgAigCCCIBRQ0HIAIoAgwgARCeAgwHCyAFLQApQQFxBEBBGkEBEIYDIgRFDQIgBEGq+8AALwAAOwAYIARBovvAACkAADcAECAEQZL7wAD9AAAA/QsAACACQRo2AlggAiAENgJUIAJBGjYCUCACQfgAaiACQdAAahClAiABQYIWOwEoIAFBAzoAJCABIAIpAng3AgwgASACKQKIATcCHCABIAIpAlA3AgAgASACKAJYNgIIIAJBgICAgHg2AoQBIAEgAikCgAE3AhQMBwsgBS0AKEEBcQRAQRZBARCGAyIERQ0DIARBuvvAACkAADcADiAEQaz7wAD9AAAA/QsAACACQRY2AlggAiAENgJUIAJBFjYCUCACQfgAaiACQdAAahClAiABQYMYOwEoIAFBBDoAJCABIAIpAng3AgwgASACKQKIATcCHCABIAIpAlA3AgAgASACKAJYNgIIIAJBgICAgHg2AoQBIAEgAikCgAE3AhQMBwsgBSgCEEGAgICAeEcEQCAFQRBqIQcCQAJAAkAgBSgCGEEGaw4CAQAICyAFKAIUIg0oAABB05KdogVzIA1BA2ooAABB1IrJ6gRzckUNAQwHCyAFKAIUIg0oAABB05KdygRzIA1BBGovAABBzqgBc3INBgsgAiAHKAIINgJYIAIgBykCADcDUCACIAJB0ABqrUKAgICAwACENwN4IAJBFGpB04DAACACQfgAahCbASACQfgAaiACQRRqEKUCIAFBghY7ASggAUEDOgAkIAEgAikCeDcCDCABIAIpAogBNwIcIAEgAikCFDcCACABIAIoAhw2AgggAkGAgICAeDYChAEgASACKQKAATcCFCACKAJQIgFFDQggAigCVCABEJ4CDAgLIAUoAgANBUEuQQEQhgMiBEUNAyAEQcv8wAApAAA3ACYgBEHF/MAAKQAANwAgIARBtfzAAP0AAAD9CwAQIARBpfzAAP0AAAD9CwAAIAJBLjYCWCACIAQ2AlQgAkEuNgJQIAJB+ABqIAJB0ABqEKUCIAFBgRQ7ASggAUEBOgAkIAEgAikCeDcCDCABIAIpAogBNwIcIAEgAikCUDcCACABIAIoAlg2AgggAkGAgICAeDYChAEgASACKQKAATcCFAwGC0EBQRoQhwMAC0EBQRoQhwMAC0EBQRYQhwMAC0EBQS4QhwMACyAFKAIADQAgAiAHKAIINgJAIAIgBykCADcDOCACIAJBOGqtQoCAgIDAAIQ3A3ggAkHEAGpB8oDAACACQfgAahCbASACIAIoAkA2AlggAiACKQM4NwNQIAJB+ABqIAJBxABqEKUCIAFBgRQ7ASggAUEBOgAkIAEgAikCeDcCDCABIAIpAkQ3AgAgASACKAJMNgIIIAIgAikDUDcChAEgASACKQKAATcCFCACIAIoAlg2AowBIAEgAikCiAE3AhwMAgsgBSkDCCIUUARAIARFBEAgAUEJQcL7wABBNBCqAgwCCyABQQhB9vvAAEEvEKoCDAELIAIgFDcDICACIAJBIGqtQoCAgIDQAYQ3A3ggAkEsakH6hcAAIAJB+ABqEJsBIAJB0ABqIAIpAyAQvAEgAkH4AGogAkEsahClAiABQYEUOwEoIAFBAToAJCABIAIpAng3AgwgASACKQIsNwIAIAEgAigCNDYCCCACIAIpAlA3AoQBIAEgAikCgAE3AhQgAiACKAJYNgKMASABIAIpAogBNwIcCyAFKAIQIgFBgICAgHhGDQAgAUUNACAFKAIUIAEQngILIAJBkAFqJAAgAygCMCIOQYCAgIB4RiEIIANBhAFqQeS6wAAQpwMgAygCiAEhAQJAIAMoAoQBIgRFBEBBASEGDAELIAMgATYCiAEgAyAENgKEASADQRhqIAMtAE1BAnQiBSgCiKxBIAUoAtCrQRCUA0EBIQYgAygCHCEFAkACQCADKAIYQQFxDQAgA0GIAWoiD0H5s8AAQQUQeSAFELEDIANBEGogAy0ATEECdCIFKALUrEEgBSgCwKxBEJQDIAMoAhQhBSADKAIQQQFxDQAgD0Hc0MAAQRAQeSAFELEDIA5BgICAgHhHBEAgA0EIaiADQTBqIAQQtgEgAygCDCEFIAMoAghBAXENASAPQfH6wABBBxB5IAUQsQMLIAMgAygCKCADKAIsEJQDIAMoAgQhBSADKAIAQQFHDQELIAFBhAhJBEAgBSEBDAILIAEQkgIgBSEBDAELIA9B6rXAAEEGEHkgBRCxA0EAIQYLAkAgCA0AIA4EQCADKAI0IA4QngILIAMoAjwiBEEATA0AIAMoAkAgBBCeAgsgAygCJCIEBEAgAygCKCAEEJ4CCwJAIAxBhAhPBEAgDBCSAiAGDQFBACEEQQAMBAsgBg0AQQAhBEEADAMLIAEhBAwBCyAMQYQISQ0AIAwQkgILQQAhAUEBCzYCCCALIAQ2AgQgCyABNgIAIANBsAFqJAAgCygCACALKAIEIAsoAgghASALQRBqJAAgAQthAQF/IwBBEGsiAyQAIAMgAkQAAAAAAIjTQEQAAAAAAAAAACABG6AgAGYiATYCACADIAJEAAAAAABM3UCgRAAAAAAAAAAAIAEbOQMIIAMoAgAgAysDCCEAIANBEGokACAAC4AFAQZ/IwBBEGsiBSQAELABIgMgACYBIwBBgANrIgEkACABQRBqQcCewQBBBAJ/IANBgAhPBEAgAyADQYQISQ0BGgsgAxCuAwsQxAFBASEEIAEoAhQhAgJAAkACQAJAAkACQCABKAIQQQFxRQRAIAJBBEkNAUEMQQEQhgMiBkUNBSAGQfydwQAoAAA2AAggBkH0ncEAKQAANwAAIAZBDBCPAyECIAZBDBCeAgtBAiEGIANBhAhPDQEMAwsCfwJ/AkACQAJAIAItAOCeQUEBaw4DAgEBAAsgAUGAgICAeDYCwAIgASABKQKMAjcDyAEgASAB/QAClAL9CwPQASABIAH9AAKkAv0LA+ABIAEgAf0AArQC/QsD8AFBCiECQYCAgIB4DAILQQAMAgsgAUGAgICAeDYCwAIgAUGAgICAeDYChAIgAUGEAmoQpAFBACECQYGAgIB4CyEEIAFBgICAgHg2AkQgASAENgJAIAFBDjoAGCABIAEpA8gBNwNIIAEgAf0AA9AB/QsDUCABIAH9AAPgAf0LA2AgASAB/QAD8AH9CwNwIAFBggQ7AZgBIAEgAjoAmgEgAUGAgICAeDYCvAEgAUGAgICAeDYCjAEgAUGAgICAeDYCgAEgAUEIaiABQRhqQeS6wAAQQyABKAIMIQIgASgCCCEEIAFBQGsQpAEgBEEBcUEBagshBiADQYQISQ0BCyADEJICC0EBIQQCQAJAIAYOAwABAgELQQAhAgtBACEECyAFIAQ2AgggBSACQQAgBBs2AgQgBUEAIAIgBBs2AgAgAUGAA2okAAwBC0EBQQwQhwMACyAFKAIAIAUoAgQgBSgCCCEDIAVBEGokACADC/IBAgd/AX4jAEEQayIBJAAQsAEiAyAAJgEjAEEQayIEJAAgBCADEFMgBCgCBCEGAkACQCAEKAIAIgJBgYCAgHhGBEBBASEHIAYhAiADQYQITw0BDAILAkAgBCkCCCIIQoCAgICA4D+DQoCAgICAIFEEQEEBIQUgAkGAgICAeEYNASAIp0UhBQsgAkGAgICAeHJBgICAgHhGDQAgBiACEJ4CC0EAIQZBACECIANBhAhJDQELIAMQkgIgBiECCyABIAc2AgggASACNgIEIAEgBTYCACAEQRBqJAAgASgCACABKAIEIAEoAgghAyABQRBqJAAgAwuJBAIKfwF+IwBBEGsiBCQAELABIgMgACYBIwBB0ABrIgEkAAJAIANBgAhPBEAgAyICQYQISQ0BCyADEK4DIQILIAFBKGogAhBWIAEoAiwhBQJAAkAgASgCKCICQYCAgIB4RwRAIAEgASgCMDYCRCABIAU2AkAgASACNgI8IAFBCGogAUE8ahBUIAEoAghBAUcNASABIAFBDGoiAigCCDYCICABIAIpAgA3AxggASABQRhqrUKAgICAwACENwNIIAFBKGpBn4HAACABQcgAahCbASABKAIYIgIEQCABKAIcIAIQngILIAEpAighCyABKAIwIQIgAUEMNgI4IAFB87rAADYCNCABIAI2AjAgASALNwIoIAFBKGoQ1gEhBQsgA0GECE8EQCADEJICC0EBIQgMAQsgASgCDCEJIAEgASgCECIKIAEoAhQiBhDfASABKAIEIQUgASgCACEIIAYEQCAKIQIDQCACKAIAIgcEQCACQQRqKAIAIAcQngILIAJBDGooAgAiBwRAIAJBEGooAgAgBxCeAgsgAkEcaiECIAZBAWsiBg0ACwsgCQRAIAogCUEcbBCeAgsgA0GECEkNACADEJICCyAEIAhBAXEiAjYCCCAEIAVBACACGzYCBCAEQQAgBSACGzYCACABQdAAaiQAIAQoAgAgBCgCBCAEKAIIIQMgBEEQaiQAIAML8gYBDn8jAEEQayIGJAAQsAEiByAAJgEjAEEgayIFJAAgBUEUaiAHEFcgBSgCGCEJAkAgBSgCFCINQYCAgIB4RgRAIAdBhAhPBEAgBxCSAgtBASEIDAELIAVBCGohCCAFKAIcIgwhAyMAQdAAayIBJAAgA0EYbCIEIAkiAmohDgJAIANFDQAgAkEUaiEDA0ACQCADQQxrKAIAQQtJDQAgA0EQaygCACIKKQAAQseS0fq16JOnxgCFIApBA2opAABC34a98uSo0qPfAIWEQgBSDQAgA0EEaygCACADKAIAEIMBRQ0AQQEhCwwCCyADQRhqIQMgBEEYayIEDQALCyABIA42AgwgASACNgIIIAEgCzoAByABIAFBB2o2AhQgASABQc8AajYCECABQSRqIAFBCGoQPQJAAkACQCABKAIkQYCAgIB4RwRAQTBBBBCGAyICRQ0CIAIgASgCLDYCCCACIAEpAiQ3AgAgAUEBNgIgIAEgAjYCHCABQQQ2AhggASAB/QACCP0LAzAgAUFAayABQTBqED0gASgCQEGAgICAeEcEQEEMIQRBASEDA0AgASgCGCADRgRAIAFBGGogA0EBQQRBDBDsASABKAIcIQILIAIgBGoiCiABKAJINgIIIAogASkCQDcCACABIANBAWoiAzYCICAEQQxqIQQgAUFAayABQTBqED0gASgCQEGAgICAeEcNAAsLIAggASgCIDYCCCAIIAEpAhg3AgAMAQsgCEEANgIIIAhCgICAgMAANwIACyABQdAAaiQADAELQQRBMBCHAwALIAUoAgghCiAFIAUoAgwiASAFKAIQIgQQ2wEgBSgCBCEDIAUoAgAhCCAEBEAgASECA0AgAigCACILBEAgAkEEaigCACALEJ4CCyACQQxqIQIgBEEBayIEDQALCyAKBEAgASAKQQxsEJ4CCyAMBEAgCSECA0AgAigCACIEBEAgAkEEaigCACAEEJ4CCyACQQxqKAIAIgQEQCACQRBqKAIAIAQQngILIAJBGGohAiAMQQFrIgwNAAsLIA0EQCAJIA1BGGwQngILIAdBhAhPBEAgBxCSAgsgAyEJCyAGIAhBAXEiAjYCCCAGIAlBACACGzYCBCAGQQAgCSACGzYCACAFQSBqJAAgBigCACAGKAIEIAYoAgghByAGQRBqJAAgBwuBDAESfyMAQRBrIgwkACMAQSBrIgokACAARQRAQbuSwQBBGxDVAwALIAAoAgAiDUH+////B0sEQEHWksEAQc8AENUDAAsgACANQQFqNgIAIABBCGsiDSANKAIAQQFqIgU2AgACQCAFBEAgCiANNgIcIAogADYCGCAKIABBCGoiBTYCFCAKQQhqIREjAEHgAGsiASQAIAFBzABqQeS6wAAQpwMgASgCUCEEAkAgASgCTCICRQRAQQEhAgwBCyABIAQ2AkggASACNgJEIAFBOGogAiAFKQPYChCAAgJ/IAEoAjwiAyABKAI4QQFGDQAaIAFByABqIglBi+7AAEEHEHkgAxCxAyABQTBqIAIgBSkD4AoQgAIgASgCNCIDIAEoAjBBAUYNABogCUGS7sAAQQkQeSADELEDIAFBKGogAiAFKQPoChCAAiABKAIsIgMgASgCKEEBRg0AGiAJQZvuwABBCRB5IAMQsQMgAUEgaiACIAUpA/AKEIACIAEoAiQiAyABKAIgQQFGDQAaIAlBpO7AAEEHEHkgAxCxAyAFKAL8CiEGIAUoAoALIQggAUHMAGogAhCEAyABKAJQIgMgASgCTCIPRQ0AGiAIBEAgBiAIQRhsaiEQIAEoAlQhCyABQdwAaiEOA0AgAUHMAGogDxCnAyABKAJQIQcCQAJAIAEoAkwiCEUEQCAHIQIMAQsgASAHNgJcIAEgCDYCWCABQRhqIAggBikDABCAAiABKAIcIQIgASgCGEEBcUUEQCAOQczuwABBBBB5IAIQsQMgAUEQaiAGQQxqKAIAIAZBEGooAgAgCBCBASABKAIUIQIgASgCEEEBRw0CCyAHQYQISQ0AIAcQkgILIANBhAhPBEAgAxCSAgsgAgwDCyAOQdDuwABBBhB5IAIQsQMgAyALIAcQmQMgC0EBaiELIAZBGGoiBiAQRw0ACwsgCUGr7sAAQQgQeSADELEDIAFBCGohCSAFKAKICyEIIAUoAowLIQcjAEEgayIEJABBASEGIARBFGogAUHEAGoiCygCABCEAyAEKAIYIQICQCAEKAIUIg5FDQACQCAHBEAgB0EDdCEGIAQoAhwhBwNAIARBCGogDiAIKQMAEIACIAQoAgwhAyAEKAIIQQFxDQIgAiAHIAMQmQMgB0EBaiEHIAhBCGohCCAGQQhrIgYNAAsLIAtBBGpBs+7AAEEGEHkgAhCxA0EAIQYMAQtBASEGIAJBhAhPBEAgAhCSAgsgAyECCyAJIAI2AgQgCSAGNgIAIARBIGokACABKAIIQQFGBEAgASgCSCEEIAEoAgwMAQsgBSgClAshBiAFKAKYCyEHIwBBIGsiAyQAQQEhBCADQRRqIAFBxABqIhAoAgAQhAMgAygCGCECAkAgAygCFCISRQ0AAn8CQCAHBEAgBiAHQQxsaiEOIAMoAhwhCANAIAZBBGooAgAhByAGQQhqKAIAIQQgA0EUaiASEIQDIAMoAhgiBSADKAIUIg9FDQMaIAQEQCAEQQN0IQkgAygCHCEEA0AgA0EIaiAPIAcpAwAQgAIgAygCDCELIAMoAghBAXENBCAFIAQgCxCZAyAEQQFqIQQgB0EIaiEHIAlBCGsiCQ0ACwsgAiAIIAUQmQMgCEEBaiEIIAZBDGoiBiAORw0ACwsgEEEEakG57sAAQQcQeSACELEDQQAhBAwCCyAFQYQITwRAIAUQkgILIAsLIQVBASEEIAJBhAhPBEAgAhCSAgsgBSECCyABIAI2AgQgASAENgIAIANBIGokACABKAJIIQQgASgCAEEBRwRAQQAhAgwCCyABKAIECyEDQQEhAiAEQYQITwRAIAQQkgILIAMhBAsgESAENgIEIBEgAjYCACABQeAAaiQAIAooAgwhBSAKKAIIIQIgACAAKAIAQQFrNgIAIA0gDSgCAEEBayIANgIAIABFBEAgCkEcahDEAgsgDCACQQFxIgA2AgggDCAFQQAgABs2AgQgDEEAIAUgABs2AgAgCkEgaiQADAELAAsgDCgCACAMKAIEIAwoAgghACAMQRBqJAAgAAv7AwIIfwd+IwBBEGsiAiQAIwBB4ABrIgEkACAARQRAQbuSwQBBGxDVAwALIAAoAgAiBUH+////B0sEQEHWksEAQc8AENUDAAsgACAFQQFqNgIAIABBCGsiBSAFKAIAQQFqIgQ2AgACQCAEBEAgASAFNgIcIAEgADYCGCABIABBCGo2AhQgACkD6AsiCiAAKQOgDCIJUSEEIAApA/ALIg8gCnwhCyAAKQOQDCEMIAApA4gMIQ0gACkDgAwhDiAJQgBSBEAgCkIAUiAJIApWcSEGIAApA5gMIAlRIQggC1AhByAEIQMLIAEgCDoAXSABIAc6AFsgASAGOgBaIAEgAzoAWSABIA83AyggASAJNwNQIAEgCSALUjoAXCABIA43AzggASANNwNAIAEgDDcDSCABIAkgCyAOfCANfCAMfH03AzAgASAKNwMgIAFBAEEBQQIgCSALURtBAiAJQgBSIgMbIgYgBBsgBiADGzoAWCABQQhqIAFBIGoQeiABKAIMIQQgASgCCCEDIAAgACgCAEEBazYCACAFIAUoAgBBAWsiADYCACAARQRAIAFBHGoQxAILIAIgA0EBcSIANgIIIAIgBEEAIAAbNgIEIAJBACAEIAAbNgIAIAFB4ABqJAAMAQsACyACKAIAIAIoAgQgAigCCCEAIAJBEGokACAAC7sGARN/IwBBEGsiByQAELABIgggACYBIwBBoAFrIgEkACABQShqIAgQQCABKAIsIQUCQAJAIAEoAigiAkGBgICAeEYEQEEBIQQgCEGECE8NAQwCCyABIAEoAmA2ApwBIAEgAf0AAlD9CwKMASABIAH9AAJA/QsCfCABIAH9AAIw/QsCbCABIAU2AmggASACNgJkIAFBHGogAUHkAGoQQSABKAIgIQ1BASEEIAEoAiQhDiABQShqQeS6wAAQhAMgASgCLCEFAkACQCABKAIoIhFFDQAgDkUEQEEAIQQMAgsgDSAOQQxsaiESIAEoAjAhECANIQ8CQANAIA9BBGooAgAhAyAPQQhqKAIAIQIgAUEoaiAREIQDIAEoAiwhCSABKAIoIhNFDQEgAgRAIAJBBHQhBCABKAIwIQogA0EMaiECA0AQogMhBiABQShqIgNBADYCCCADIAY2AgQgAyATNgIAIAEoAiwhAwJAIAEoAigiCwRAIAEoAjAhDCABQRBqIAJBCGsoAgAgAkEEaygCABCUAyABKAIUIQYgASgCEEEBcUUEQCADIAwgBhCZAyABQQhqIAsgAjUCABCAAiABKAIMIQYgASgCCEEBRw0CCyADQYQITwRAIAMQkgILIAYhAwsgCUGECE8EQCAJEJICCyADIQkMBAsgAyAMQQFqIAYQmQMgCSAKIAMQmQMgAkEQaiECIApBAWohCiAEQRBrIgQNAAsLIAUgECAJEJkDIBBBAWohECAPQQxqIg8gEkcNAAtBACEEDAELQQEhBCAFQYQITwRAIAUQkgILIAkhBQsgDkUNAEEAIQsDQCANIAtBDGxqIgooAgQhDCAKKAIIIgMEQCAMIQIDQCACKAIAIgYEQCACQQRqKAIAIAYQngILIAJBEGohAiADQQFrIgMNAAsLIAooAgAiAgRAIAwgAkEEdBCeAgsgC0EBaiILIA5HDQALCyABKAIcIgIEQCANIAJBDGwQngILIAhBhAhJDQELIAgQkgILIAcgBDYCCCAHIAVBACAEQQFxIgIbNgIEIAdBACAFIAIbNgIAIAFBoAFqJAAgBygCACAHKAIEIAcoAgghCCAHQRBqJAAgCAu8AwEJfyMAQRBrIgMkABCwASIBIAAmASMAQSBrIgIkAEGQiMIALQAAQQFHBEAQlAELAkACQEG4/cEAKAIAIgRB/////wdJBEBBuP3BACAEQQFqNgIAIAIgATYCHCACQQE2AhggAkEMakHQ/cEAIAJBGGpBhLvAABAzAkAgAigCGEUNACACKAIcIgFBhAhJDQAgARCSAgtBuP3BAEG4/cEAKAIAQQFrNgIAIAIoAgwiBkGAgICAeEYNASACIAIoAhAiByACKAIUIgRB5LrAABCBASACKAIEIQggAigCACEJIAQEQCAHIQEDQCABKAIAIgUEQCABQQRqKAIAIAVBA3QQngILIAFBDGooAgAiBQRAIAFBEGooAgAgBRCeAgsgAUEcaiEBIARBAWsiBA0ACwsgBgRAIAcgBkEcbBCeAgsgAyAJQQFxIgE2AgggAyAIQQAgARs2AgQgA0EAIAggARs2AgAgAkEgaiQADAILQeyawQAQ0QIACyMAQRBrIgMkACADIANBD2qtQoCAgICwEYQ3AwBBxojAACADQdyawQAQvAIACyADKAIAIAMoAgQgAygCCCEBIANBEGokACABCygAIAAgASgCACUBEBEEfiAAIAEoAgAlARAc/AY3AwhCAQVCAAs3AwALLQAgAARAIAAgAiABKAIQEQAADwsgAkGECE8EQCACEJICC0GYw8EAQTIQ1QMAC+gOAhB/A34jAEEQayINJAAjAEEQayIOJAAgDkEEaiEQIwBBQGoiBSQAIAVBADoAPCAFQQA2AjggBSABNgI0IAUgADYCMCAFQQA6ACggBUEYaiAFQShqQQEQQgJAAkACQCAFKAIYQYWAgIB4RwRAIAUgBf0AAxj9CwMIQYABQQEQhgMiB0UNASAFQQA2AiAgBSAHNgIcIAVBgAE2AhggBUIANwIwIAVCgICAgMAANwIoIAUgBUEYajYCOCAFQQhqIAVBKGoQNiEIIAUoAighCQJAIAUoAjQiCkUNACAFKAIsIQcgCSAFKAIwIgMgCUEAIAMgCU8bayIDIApqIAogCSADayIGSxsiBCADRwRAIAQgA2shBCAHIANBDGxqIQMDQCADEPEBIANBDGohAyAEQQFrIgQNAAsLIAYgCk8NACAKIAZrIgNBACADIApNGyEDA0AgBxDxASAHQQxqIQcgA0EBayIDDQALCyAJBEAgBSgCLCAJQQxsEJ4CCyAIBEAgBSgCGCIHRQ0DIAUoAhwgBxCeAgwDCyAFKAIcIQggBSgCGCIHQYCAgIB4Rg0CIAghAyAFKAIgIQYjAEGQAmsiAiQAIAJCADcDYCACQQA6AD8gAkHonMEA/QADAP0LA1AgAkHYnMEA/QADAP0LA0ACQCAGQT9NBEAgBgRAIAIgAyAG/AoAAAsgAiAGOgA/DAELIAIgBkEGdiIErTcDYCACQUBrIAMgBBBFIAIgBkE/cSIEOgA/IARFDQAgAiADIAZBwP///wdxaiAE/AoAAAsgAkHoAGogAkHoAPwKAAAgAi0ApwEiBiACQegAamoiBEGAAToAACACKQPIASETIAZBP3MiAwRAIARBAWpBACAD/AsACyACQagBaiEEIAatIRIgA0EHTQRAIAIgAv0AA5gB/QsDgAIgAiAC/QADiAH9CwPwASACIAL9AAN4/QsD4AEgAiAC/QADaP0LA9ABIAQgAkHQAWpBARBFIAJCADcDaCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDcCAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDgAEgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA5ABCyACIBJCO4YgE0IJhiIUIBJCA4aEIhJCgP4Dg0IohoQgEkKAgPwHg0IYhiASQoCAgPgPg0IIhoSEIBNCAYZCgICA+A+DIBNCD4hCgID8B4OEIBNCH4hCgP4DgyAUQjiIhISENwOgASACIAL9AAOYAf0LA4ACIAIgAv0AA4gB/QsD8AEgAiAC/QADeP0LA+ABIAIgAv0AA2j9CwPQASAEIAJB0AFqQQEQRSACKAKoASEDIAIoAqwBIQQgAigCsAEhDyACKAK0ASELIAIoArgBIQwgAigCvAEhESACKALAASEJIAIoAsQBIQpBACEGIAJBADYCCCACQoCAgIAQNwIAIAIgCkEYeEH/gfwHcSAKQf+B/AdxQQh4cjYCjAEgAiAJQRh4Qf+B/AdxIAlB/4H8B3FBCHhyNgKIASACIBFBGHhB/4H8B3EgEUH/gfwHcUEIeHI2AoQBIAIgDEEYeEH/gfwHcSAMQf+B/AdxQQh4cjYCgAEgAiALQRh4Qf+B/AdxIAtB/4H8B3FBCHhyNgJ8IAIgD0EYeEH/gfwHcSAPQf+B/AdxQQh4cjYCeCACIARBGHhB/4H8B3EgBEH/gfwHcUEIeHI2AnQgAiADQRh4Qf+B/AdxIANB/4H8B3FBCHhyNgJwIAJB8ABqIQNBASELA0AgAy0AACIPQQR2IgRBMHIgBEHXAGogD0GgAUkbIREgBiIEIAIoAgAiDEYEfyACIARBAUEBQQEQ7AEgAigCBCELIAIoAgAhDCACKAIIBSAECyALaiAROgAAIAIgBkEBaiIENgIIIAQgDEYEfyACIAxBAUEBQQEQ7AEgAigCBCELIAIoAggFIAQLIAtqIA9BD3EiBEEwciAEQdcAaiAEQQpJGzoAACACIAZBAmoiBjYCCCADQQFqIQMgBkHAAEcNAAsgECACKAIINgIIIBAgAikCADcCACACQZACaiQAIAcEQCAIIAcQngILIAVBCGoQ8AEMAwsgEEGAgICAeDYCAAwCC0EBQYABEIcDAAsCQAJAAkAgCCgCAA4CAAECCyAIKAIIIgRFDQEgCCgCBCAEEJ4CDAELIAgtAARBA0cNACAIKAIIIgQoAgAhByAEQQRqKAIAIgMoAgAiBgRAIAcgBhEEAAsgAygCBCIGBEAgAygCCBogByAGEJ4CCyAEQQwQngILIAhBFBCeAiAQQYCAgIB4NgIAIAVBCGoQ8AELIAVBQGskACABBEAgACABEJ4CC0EAIQFBACEAAkACQAJAIA4oAgQiCEGAgICAeEYNACAOKAIIIQMgDigCDCIBIAhPBEAgAyEADAELIAFFBEBBASEAIAMgCBCeAgwBCyADIAhBASABEF8iAEUNAQsgDSABNgIEIA0gADYCACAOQRBqJAAMAQtBASABEIcDAAsgDSgCACANKAIEIQAgDUEQaiQAIAALSgEBfyMAQRBrIgIkAAJ/IABFBEBBACEBQQAMAQsgAEEAIAEbCyEAIAIgATYCBCACIAA2AgAgAigCACACKAIEIQAgAkEQaiQAIAALggIBBH8jAEEQayICJAAgAEUEQEG7ksEAQRsQ1QMACyAAKAIABEBB1pLBAEHPABDVAwALAkACQCAAQQhrKAIAQX9HBEACQCAAKAKoDCIDQYCAgIB4RgRAIABBADYCAEEIIQAMAQsgAEEANgIAIAAoArAMIQEgAEEANgKwDCAAKAKsDCEEIABCgICAgIABNwKoDCABIANPBEAgBCEADAELIANBA3QhAyABRQRAQQghACAEIAMQngJBACEBDAELIAQgA0EIIAFBA3QiBBBfIgBFDQILIAIgATYCBCACIAA2AgAMAgsAC0EIIAQQhwMACyACKAIAIAIoAgQhACACQRBqJAAgAAsfAAJAIAAoAgBFDQAgACgCBCIAQYQISQ0AIAAQkgILCyIAIAAtAABFBEAgAUGE/MEAQQUQdw8LIAFBifzBAEEEEHcLKQAgACAALQAEIAFBLkZyOgAEIAAoAgAiACgCACABIAAoAgQoAhARAAALGwEBfyAAKAIAIgFBAEoEQCAAKAIEIAEQngILCxIAQfzIwQBBOUGYycEAELwCAAsYAQF/IAAoAgAiAQRAIAAoAgQgARCeAgsLHgEBfxCiAyECIABBADYCCCAAIAI2AgQgACABNgIACxsAQQIgACgCACUBECEiAEEARyAAQf///wdGGwsWACABQQlPBEAgASAAEJcBDwsgABAwCx8AIAAEQCAAIAEQ1wMAC0GrycEAQSNBvMnBABC8AgALGQEBbyAAJQEgARACIQIQsAEiACACJgEgAAsZAQFvIAAlASABEAYhAhCwASIAIAImASAACxAAIABBDnFBCEYgAEEOSXELEgAgACABQQF0QQFyIAIQvAIACxgAIAEoAgAgASgCBCAAKAIAIAAoAgQQfwsXAQFvIAAlARADIQEQsAEiACABJgEgAAsXAQFvIAAlARAFIQEQsAEiACABJgEgAAsXAQFvIAAgARAdIQIQsAEiACACJgEgAAsXAQFvIAAgARAqIQIQsAEiACACJgEgAAsWACAAKAIAIgAoAgQgACgCCCABENsDCxUAIAAgASACELYCNgIEIABBATYCAAsWACAAKAIAIgAoAgAgACgCBCABENsDCxUAIAAgASACEJADNgIEIABBADYCAAsOACABBEAgACABEJ4CCwscACAAQeTGwQApAgA3AgggAEHcxsEAKQIANwIACxwAIABB1MbBACkCADcCCCAAQczGwQApAgA3AgALFgAgACgCACABIAIgACgCBCgCDBEDAAsZAQFvIAAlASABIAIlASEDIAIQkgIgAxAACxcCAW8BfyAAECghARCwASICIAEmASACCxcCAW8BfyAAECkhARCwASICIAEmASACCxcCAW8BfyAAECshARCwASICIAEmASACCxUAIAAoAgAlASABKAIAJQEQGUEARwsVACAAKAIAJQEgASgCACUBEBtBAEcLFQAgACgCACUBIAEoAgAlARAkQQBHC9IIAQJ/IAAhBiMAQTBrIgUkACAFIAM2AgQgBSACNgIAIAUgATYCCAJAAkACQAJAAkACQAJAIAEgAk8EQCABIANJDQEgAiADSw0CIAJFDQQgASACTQ0EIAAgAmosAABBv39KDQQgAiEAAkADQCAAIAZqLAAAQb9/Sg0BIABBAWsiAA0AC0EAIQALA0AgAiAGaiwAAEG/f0oNBCABIAJBAWoiAkcNAAsgASECDAMLIAUgBUEIaq1CgICAgNAAhDcDICAFIAWtQoCAgIDQAIQ3AxhB/oPAACAFQRhqIAQQvAIACyAFIAVBCGqtQoCAgIDQAIQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbuEwAAgBUEYaiAEELwCAAsgBSAFQQRqrUKAgICA0ACENwMgIAUgBa1CgICAgNAAhDcDGEGBgsAAIAVBGGogBBC8AgALIAUgADYCDCAFIAI2AhACQCAAIAJLDQACQCAARQ0AIAAgAU8EQCAAIAFGDQEMAgsgACAGaiwAAEFASA0BCwJAIAEgAk0EQCABIAJHDQIMAQsgAiAGaiwAAEG/f0wNAQsgACACRg0CIAUCfyAAIAZqIgYsAAAiAEEATgRAIABB/wFxDAELIAYtAAFBP3EiAyAAQR9xIgJBBnRyIABBX00NABogBi0AAkE/cSADQQZ0ciIDIAJBDHRyIABBcEkNABogAkESdEGAgPAAcSAGLQADQT9xIANBBnRycgs2AhQgBSAFQQxqrUKAgICAsBSENwMoIAUgBUEUaq1CgICAgMAUhDcDICAFIAWtQoCAgIDQAIQ3AxhBv6HAACAFQRhqIAQQvAIACyAGIAEgACACIAQQoAMACyADRQ0CIAEgA00NAiADIAZqLAAAQb9/Sg0CIAMhAAJAA0AgACAGaiwAAEG/f0oNASAAQQFrIgANAAtBACEACwJAA0AgAyAGaiwAAEG/f0oNASABIANBAWoiA0cNAAsgASEDCyAFIAA2AgwgBSADNgIQIAAgA0sNAQJAIABFDQAgACABTwRAIAAgAUYNAQwDCyAAIAZqLAAAQUBIDQILAkAgASADTQRAIAEgA0cNAwwBCyADIAZqLAAAQb9/TA0CCyAAIANGDQAgBQJ/IAAgBmoiBiwAACIAQQBOBEAgAEH/AXEMAQsgBi0AAUE/cSIDIABBH3EiAkEGdHIgAEFfTQ0AGiAGLQACQT9xIANBBnRyIgMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAYtAANBP3EgA0EGdHJyCzYCFCAFIAVBDGqtQoCAgICwFIQ3AyggBSAFQRRqrUKAgICAwBSENwMgIAUgBUEEaq1CgICAgNAAhDcDGEGRosAAIAVBGGogBBC8AgALIAQQuwMACyAGIAEgACADIAQQoAMACyAFIAVBCGqtQoCAgIDQAIQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbuEwAAgBUEYaiAEELwCAAsUACAAKAIAIAEgACgCBCgCDBEAAAsVAgFvAX8QCSEAELABIgEgACYBIAELFQIBbwF/EAohABCwASIBIAAmASABCxEAIAAoAgQgACgCCCABENsDCxEAIAAoAgAgACgCBCABENsDCxMAIABBKDYCBCAAQay4wQA2AgALEQAgABCjAzYCBCAAIAE2AgALFgBBuIjCACAANgIAQbSIwgBBATYCAAsQACAAKAIAIAAoAgQgARBdCxEAIAEgACgCACAAKAIEEJgDCxMAIABBmMjBADYCBCAAIAE2AgALEAAgACgCBCAAKAIIIAEQXQsQACABIAAoAgAgACgCBBB3CxEBAX8QsAEiASAAJQEmASABCw8AIABBjJvBACABIAIQfwshAQFvIAAoAgAlASABKAIAJQEQByECELABIgAgAiYBIAALIwEBbyAAKAIAJQEgASUBIAEQkgIgAiUBIQMgAhCSAiADEAgLDgAgACgCACUBEBBBAEcLDgAgACgCACUBEB5BAEcLDgAgACgCACUBEB9BAEcLDgAgACgCACUBECBBAEcLDgAgACgCACUBECJBAEcLDgAgACgCACUBECNBAEcLDwAgAEHMxcEAIAEgAhB/Cw8AIABB/MXBACABIAIQfwsPACAAQczJwQAgASACEH8LDwBBrNbBAEErIAAQiwMACw8AQaDmwQBBMyAAELwCAAsOACABQdWjwABBBRCYAwsMACAAKAIAIAEQtAELDgAgAUHok8EAQQoQmAMLDgAgAUHGk8EAQREQmAMLDgAgAUGPmcEAQRAQmAMLDgAgAUG4k8EAQQ4QmAMLDgAgAUH7mcEAQREQmAMLDgAgAUGfmcEAQRIQmAMLDgAgAUHKlMEAQQ4QmAMLDgAgAUHyk8EAQQwQmAMLDgAgAUGPlMEAQQoQmAMLDgAgAUGzlMEAQQkQmAMLDgAgAUHlmcEAQRYQmAMLDgAgAUG8lMEAQQ4QmAMLDgAgAUGplMEAQQoQmAMLDgAgAUHTmcEAQRIQmAMLDgAgAUHCmcEAQREQmAMLDgAgAUGZlMEAQRAQmAMLDgAgAUH7mMEAQRQQmAMLDgAgAUHwmMEAQQsQmAMLDgAgAUGxmcEAQREQmAMLDgAgAUHYlMEAQRYQmAMLDgAgAUH+k8EAQREQmAMLEQAgAEHUuMEA/QACAP0LAgALCQAgACABEBoACwwAIAAgASkCADcDAAs+AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIaiIAKAIAIAAoAgRB3IjCACgCACIAQYoBIAAbEQEAAAsOACABQdzKwQBBBRCYAwsNACABQdD8wQBBGBB3Cw0AIAFBsPzBAEEgEHcLCgAgAiAAIAEQdwsOACABQazEwQBBAxCYAwsOACABQa/EwQBBAxCYAwsOACABQafEwQBBAhCYAwsOACABQebFwQBBCRCYAwsOACABQanEwQBBAxCYAwsOACABQfPFwQBBCBCYAwsHACABIAJGCwcAIABBCEYLCQAgAEEANgIACw4AIAFB78XBAEEEEJgDCwwAQbSMwgBBAToAAAsIACAAJQEQAQsIACAAJQEQBAsIACAAJQEQDAsCAAsDAAALC5XtAecBAEGIgMAAC9lCCG11c3QgYmUgwAYsIG5vdCDAwAAKbm90IEpTT046IMALIGF0IGNvbHVtbiDAwAAVYSB3b3JkIG9mIHZvY2FidWxhcnkuwAABLsAAHHRoZSBleGVjdXRvciB3YXMgc3RvcHBlZCBieSDAABt0aGUgZXhlY3V0b3Igd2FzIGtpbGxlZCBieSDAAAwsIGtpbGxlZCBieSDAACFjaGVja3MgbXVzdCBiZSBhIHZhbGlkIGdhdGUsIGJ1dCDAAMASLCBpbiB0aGUgYXJyYXkgYXQgwAAWc2xpY2UgaW5kZXggc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAFWJ5dGUgcmFuZ2Ugc3RhcnRzIGF0IMANIGJ1dCBlbmRzIGF0IMAAKHRoZSByZXBseSBoYXMgdHdvIGRpZmZlcmVudCBkZXNpZ25zLCBhdCDACCBhbmQgYXQgwAAxdGhlcmUgaXMgYSBjaGVjayBvdXRzaWRlIHRoZSBhcnJheSBvZiBjaGVja3MsIGF0IMAAIGluZGV4IG91dCBvZiBib3VuZHM6IHRoZSBsZW4gaXMgwBIgYnV0IHRoZSBpbmRleCBpcyDAAApub3QgSlNPTjogwAkgYXQgbGluZSDACSwgY29sdW1uIMAABWxpbmUgwAksIGNvbHVtbiDAABFzdGFydCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAPZW5kIGJ5dGUgaW5kZXggwCcgaXMgb3V0IG9mIGJvdW5kcyBmb3Igc3RyaW5nIG9mIGxlbmd0aCDAABJyYW5nZSBzdGFydCBpbmRleCDAIiBvdXQgb2YgcmFuZ2UgZm9yIHNsaWNlIG9mIGxlbmd0aCDAABByYW5nZSBlbmQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAHc3RyaW5nIMAAB29uZSBvZiDAAB50aGUgZXhlY3V0b3IgZXhpdGVkIHdpdGggY29kZSDAABF1bmtub3duIHZhcmlhbnQgYMAMYCwgZXhwZWN0ZWQgwAAPaW52YWxpZCBsZW5ndGggwAssIGV4cGVjdGVkIMAAD2ludmFsaWQgdmFsdWU6IMALLCBleHBlY3RlZCDAAA5pbnZhbGlkIHR5cGU6IMALLCBleHBlY3RlZCDAAAt0aGUgbG9nIGlzIMASLCBub3QgVVRGLTggdGV4dDogwAAQYXNzZXJ0aW9uIGBsZWZ0IMAXIHJpZ2h0YCBmYWlsZWQKICBsZWZ0OiDACQogcmlnaHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAECByaWdodGAgZmFpbGVkOiDACQogIGxlZnQ6IMAJCiByaWdodDogwAAWVGhlIGNhbGwgZGlkIG5vdCBydW46IMAASGNhbm5vdCBhY2Nlc3MgYSBUaHJlYWQgTG9jYWwgU3RvcmFnZSB2YWx1ZSBkdXJpbmcgb3IgYWZ0ZXIgZGVzdHJ1Y3Rpb246IMAAH3RoZSB1c2VyIHJlZnVzZWQgaXQsIGFuZCBzYWlkOiDAAB90aGUgcmVwYWlyZWQgZ2F0ZSB3YXMgcmVmdXNlZDogwAAQaW52YWxpZCBKU09OIGF0IMACOiDAAARpcyAiwAMiLCDAAChub3QgSlNPTjogdGhlIGFycmF5IHRoYXQgc3RhcnRzIG9uIGxpbmUgwAEgwAA3VGhlc2UgcGF0aHMgYXJlIHByb3RlY3RlZC4gUHV0IHRoZW0gYmFjayBhcyB0aGV5IHdlcmUuCsAAIERlc2lnbiB0aGUgZ2F0ZSBmb3IgdGhpcyB0YXNrLgoKwAAFRkFJTCDAByAoZXhpdCDAwAssIGV4cGVjdGVkIMAEKQokIMABCsAACWluIGNoZWNrIMACLCDAFSBzaG91bGQgYmUgZXhwZWN0RXhpdAAGY2hlY2sgwBsgaGFzIG90aGVyIGNoZWNrcyBpbnNpZGUgaXQABmNoZWNrIMARIGlzIG5vdCBhbiBvYmplY3QAY3JhdGVzL2xleGljYWwtcGFyc2UtZmxvYXQtMS4wLjYvc3JjL3Nsb3cucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2ZsdDJkZWMvc3RyYXRlZ3kvZ3Jpc3UucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9zb3J0L3NoYXJlZC9zbWFsbHNvcnQucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9zb3J0L3N0YWJsZS9xdWlja3NvcnQucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvZm10LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9kaXlfZmxvYXQucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy90aHJlYWRfbG9jYWwvbm9fdGhyZWFkcy5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvc3lzL3N5bmMvcndsb2NrL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvc3RyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2UvbWVtY2hyLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc3RyL3BhdHRlcm4ucnMAY3JhdGVzL2xleGljYWwtcGFyc2UtZmxvYXQtMS4wLjYvc3JjL2JlbGxlcm9waG9uLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL3N0cmF0ZWd5L2RyYWdvbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvYmlnbnVtLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy90aHJlYWQvbG9jYWwucnMAY3JhdGVzL2pzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9hbGxvYy9zcmMvc3RyaW5nLnJzAGNyYXRlcy9sZXhpY2FsLXBhcnNlLWZsb2F0LTEuMC42L3NyYy9wYXJzZS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3VuaWNvZGUvcHJpbnRhYmxlLnJzAC9ydXN0L2RlcHMvaGFzaGJyb3duLTAuMTYuMS9zcmMvcmF3L21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL2ZtdC9tb2QucnMAY3JhdGVzL3NlcmRlX2NvcmUtMS4wLjIzMC9zcmMvZGUvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3Jhd192ZWMvbW9kLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL21vZC5ycwAvcnVzdC9kZXBzL2RsbWFsbG9jLTAuMi4xMS9zcmMvZGxtYWxsb2MucnMAY3JhdGVzL2pzLXN5cy0wLjMuMTA3L3NyYy9saWIucnMAY3JhdGVzL3NlcmRlLXdhc20tYmluZGdlbi0wLjYuNS9zcmMvbGliLnJzAGNyYXRlcy9zaGEyLTAuMTEuMy9zcmMvc2hhMjU2L3dhc20zMl9zaW1kMTI4LnJzAAx0aGUgSlNPTiBhdCDAFyBpcyBuZXN0ZWQgZGVlcGVyIHRoYW4gwAcgbGV2ZWxzACBuZXN0ZWQgZGVlcGVyIHRoYW4gdGhlIGxpbWl0IG9mIMAHIGxldmVscwAXdGhlIGdhdGUgaGFzIG1vcmUgdGhhbiDAByBjaGVja3MAJ2N1dCBvZmY6IHRoZSBhcnJheSB0aGF0IHN0YXJ0cyBvbiBsaW5lIMALIG5ldmVyIGVuZHMAwCwgY2FuJ3QgYmUgcmVwcmVzZW50ZWQgYXMgYSBKYXZhU2NyaXB0IG51bWJlcgAGY2hlY2sgwAggaGFzIG5vIMAfOiBpdCBtdXN0IGJlIGEgbm9uLWJsYW5rIHN0cmluZwAadGhlIHJlcGx5IGVuZHMgaW5zaWRlIHRoZSDAECB0aGF0IHN0YXJ0cyBhdCDAEDogaXQgd2FzIGN1dCBvZmYABGFuZCDABSBtb3JlAAZjaGVjayDABSBoYXMgwAYgdHdpY2UAEGZsb2F0aW5nIHBvaW50IGDAAWAAAWDABmAgb3IgYMABYAALY2hhcmFjdGVyIGDAAWAACWludGVnZXIgYMABYAAJYm9vbGVhbiBgwAFgAA9taXNzaW5nIGZpZWxkIGDAAWAAEWR1cGxpY2F0ZSBmaWVsZCBgwAFgAAFgwAFgAAFbwAFdABlsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgwAQgTWlCAAlpbiBjaGVjayDAMCwgZXhwZWN0RXhpdCBpcyBub3QgYSB3aG9sZSBudW1iZXIgZnJvbSAwIHRvIDI1NQAgCgpZb3VyIGxhc3QgcmVwbHkgd2FzIHJlamVjdGVkOiDAJgpSZXBseSBhZ2FpbiB3aXRoIG9ubHkgdGhlIEpTT04gYXJyYXkuAB5pdCB3YXMgYXBwcm92ZWQsIGJ1dCB0aGVuIHRoZSDAEiBsYXllciBibG9ja2VkIGl0LgAEdGhlIMASIGxheWVyIGJsb2NrZWQgaXQuABFzdGFydCBieXRlIGluZGV4IMAmIGlzIG5vdCBhIGNoYXIgYm91bmRhcnk7IGl0IGlzIGluc2lkZSDACCAoYnl0ZXMgwAsgb2Ygc3RyaW5nKQAPZW5kIGJ5dGUgaW5kZXggwCYgaXMgbm90IGEgY2hhciBib3VuZGFyeTsgaXQgaXMgaW5zaWRlIMAIIChieXRlcyDACyBvZiBzdHJpbmcpAAhKc1ZhbHVlKMABKQABCsACLiDAAzogYMAPYCAoZXhwZWN0IGV4aXQgwAEpACVpdCBkcm9wcyBvciBjaGFuZ2VzIHRoZSBzb3VuZCBjaGVjayAiwAEiAAYKW+KApiDAECBjaGFycyBjdXQg4oCmXQoAAQIARXJyb3IAAFcJEABPAAAAzQEAADcAAABXCRAATwAAAGkEAAAkAAAATEFVTkNIRVhFQ1VUSU9OVkVSSUZJQ0FUSU9OQ0FOQ0VMTEVEVElNRURfT1VUQ1JBU0hFREJMT0NLRURhcHByb3ZhbF9mYWN0b3J5R2F0ZVJ1bnB1cnBvc2VyZXN1bHRzcGFzc04SEAAHAAAAVRIQAAcAAABcEhAABAAAAGV4aXRDb2Rlb3V0cHV0dGltZWRPdXRzaWduYWx4EhAACAAAAIASEAAGAAAAhhIQAAgAAACOEhAABgAAAEdhdGVDaGVja1Jlc3VsdGNoZWNrwxIQAAUAAAB4EhAACAAAAIASEAAGAAAAhhIQAAgAAABcEhAABAAAAI4SEAAGAAAAQUNDRVBUQU5DRSBHQVRFIChpbW11dGFibGUgZm9yIHRoaXMgcnVuKTosIHRpbWVkIG91dChubyBvdXRwdXQpbm9uZQoKY29udHJvbGJpZGlyZWN0aW9uYWwtb3ZlcnJpZGVuYW1lY29tbWFuZAt0aGVyZSBpcyBhIMAjIGNoYXJhY3RlciBpbiB0aGUgY29tbWFuZCBvZiBjaGVjayDABCAoVSvDIAAAaQQAASkAR2F0ZUNoZWNrZXhwZWN0RXhpdAAAAFoTEAAEAAAAXhMQAAcAAACvExAACgAAAHRoZSBnYXRlIGhhcyBubyBjaGVja3MAAEAAAABQcm9vZmZpcnN0X2dhdGVwcm92ZW4AAAD1ExAACgAAAP8TEAAGAAAAAAAAAAwAAAAEAAAADwAAABAAAABpbnZhbGlkX2Rlc2lnbnRoZSByZXBseSBpcyBsb25nZXIgdGhhbiB0aGUgbGltaXQgb2YgMSBNaUJjb2Rlc3RhdHVzZXhwZWN0ZXhpdHRoZSByZXBseSBoYXMgbm8gY2hlY2tzOiBleHBlY3RlZCBhIEpTT04gYXJyYXkgb2YgeyBuYW1lLCBjb21tYW5kIH1hcnJheSdzIHdyYXBwZXJhcnJheWV4cGVjdGVkIGEgdmFsdWVleHBlY3RlZCBhIGtleSBpbiBkb3VibGUgcXVvdGVzZXhwZWN0ZWQgYSBjb2xvbmV4cGVjdGVkIGEgY29tbWEgb3IgYSBjbG9zaW5nIGJyYWNrZXRhIHRyYWlsaW5nIGNvbW1hYW4gaW52YWxpZCBlc2NhcGVhIGNvbnRyb2wgY2hhcmFjdGVyIGluIGEgc3RyaW5nYW4gaW52YWxpZCBudW1iZXJtb3JlIHRleHQgYWZ0ZXIgdGhlIHZhbHVlAACAAAAAAAAAAAgAAAAEAAAAEQAAABIAAAB0aGUgcmVwbHkgZW5kcyBpbnNpZGUgaXRzIHJlYXNvbmluZyBibG9jazogaXQgd2FzIGN1dCBvZmZZb3UgZGVzaWduIHRoZSBhY2NlcHRhbmNlIGdhdGUgZm9yIGEgdGFzaywgYmVmb3JlIGFueW9uZSBzdGFydHMgb24gaXQuIERvIG5vdCBkbyB0aGUgdGFzay4KClJlcGx5IHdpdGggb25lIEpTT04gYXJyYXkgYW5kIG5vdGhpbmcgZWxzZToKW3sibmFtZSI6ICJ3aGF0IGl0IGNoZWNrcyIsICJjb21tYW5kIjogImEgc2hlbGwgY29tbWFuZCIsICJleHBlY3RFeGl0IjogMH1dCgotIEdpdmUgZXZlcnkgZXhwbGljaXQgcmVxdWlyZW1lbnQgb2YgdGhlIHRhc2sgaXRzIG93biBjaGVjaywgd2l0aCAxIHRvIDY0IGNoZWNrcyBpbiBhbGwuCi0gQSBjaGVjayBwYXNzZXMgd2hlbiBpdHMgY29tbWFuZCBleGl0cyB3aXRoIGV4cGVjdEV4aXQgKDAgaWYgbGVmdCBvdXQpLiBOb2JvZHkgcmVhZHMgaXRzIG91dHB1dCB0byBkZWNpZGUuCi0gRWFjaCBjaGVjayBzaG91bGQgZmFpbCBub3csIGFuZCBwYXNzIG9ubHkgb25jZSBpdHMgcmVxdWlyZW1lbnQgaXMgbWV0LgotIENvbW1hbmRzIHJ1biBvbmUgYXQgYSB0aW1lIGluIGJhc2gsIGluIHRoZSBwcm9qZWN0J3MgZm9sZGVyLCB3aXRoIG5vIGlucHV0IGFuZCBubyBzZWNyZXRzLiBUaGV5IG11c3Qgbm90IGNoYW5nZSB0aGUgcHJvamVjdC4KLSBVc2Ugb25seSBwcm9ncmFtcyB0aGF0IGFyZSBzdXJlIHRvIGJlIGluc3RhbGxlZC4KLSBFc2NhcGUgZXZlcnkgYmFja3NsYXNoIGluIGEgSlNPTiBzdHJpbmcuQ29tcGxldGlvblJlcXVlc3RzeXN0ZW1wcm9tcHRpcyB0cnVlLCBidXQgZXhpdENvZGUgaXMgbm90IHRoZSBleHBlY3RlZCBvbmVpcyBmYWxzZSwgYnV0IGV4aXRDb2RlIGlzIHRoZSBleHBlY3RlZCBvbmVpcyB0cnVlLCBidXQgdGhlIGNoZWNrIHRpbWVkIG91dG11c3QgYmUgbnVsbCB3aGVuIHRoZSBjaGVjayB0aW1lZCBvdXQAAAAAAAAACAAAAAQAAAATAAAAFAAAAGlzIGZhbHNlLCBidXQgZXZlcnkgcmVzdWx0IHBhc3NlZGlzIHRydWUsIGJ1dCB0aGUgcnVuIGhhcyBubyByZXN1bHRzaXMgdHJ1ZSwgYnV0IGEgcmVzdWx0IGZhaWxlZEV4Y2VycHRoZWFkbWFya2VydGFpbFN0ZXBzdGF0ZWVmZmVjdHJlc3VsdHJ1bmNoZWNrZWRhcHBsaWVkcmV3b3JrZWRyZXBhaXJlZGNvbnNlbnRlZGNvbXBhcmVkDRoQAAcAAAAUGhAABwAAABsaEAAIAAAAIxoQAAgAAAArGhAACQAAADQaEAAIAAAARWZmZWN0dHlwZXJ1bkNoZWNraW5kZXhyb3VuZGFwcGx5V29ya3JlcGFpcldvcmtmYWlsdXJlc3JlcGFpckdhdGVhc2tDb25zZW50Y2hlY2tzY29tcGFyZVBhdGhzc3VjY2VlZHVucHJvdmVucmVqZWN0V2Vha0dhdGVoYWx0cmVhc29ubWVzc2FnZUxvb3BTdGF0ZWxpbWl0c3BoYXNlY2hhbmdlc3NvdW5kcHJvb2YAGxAABgAAAAYbEAAFAAAAtxoQAAYAAACDGhAABQAAAE4SEAAHAAAAVRIQAAcAAAALGxAABwAAABIbEAAFAAAAFxsQAAUAAABMb29wTGltaXRzbWF4Um91bmRzY2FuQXBwbHljYW5SZXBhaXJHYXRlcHJvdGVjdHNuGxAACQAAAHcbEAAIAAAAfxsQAA0AAACMGxAACAAAAHRoZSByZXBhaXJlZCBnYXRlIHdhcyBub3QgYXBwcm92ZWR0aGUgbG9vcCBnb3QgYW4gZXZlbnQgdGhhdCBpdCBkaWQgbm90IGFzayBmb3J0aGUgYmFzZWxpbmUgaXRzZWxmIGNoYW5nZWQgcHJvdGVjdGVkIHBhdGhzOyBpZ25vcmUgdGhlbSwgb3Igc3RvcCB0aGUgY2hlY2tzIGZyb20gd3JpdGluZyB0aGVyZQppdCBoYXMgZmV3ZXIgZGlzdGluY3QgY2hlY2tzdGhlIGdhdGUgaXMgcmVkLCBhbmQgdGhlcmUgaXMgbm8gYXBwbHlXb3JrIHRvIGNoYW5nZSB0aGUgd29ya3NwYWNlInRoZSBnYXRlIGlzIHN0aWxsIHJlZCBhZnRlciByb3VuZCDABCBvZiDIAAAAIyBjb21wYXJlIHRoZSBwcm90ZWN0ZWQgcGF0aHMgd2l0aCBob3cgdGhleSB3ZXJlIGJlZm9yZSB0aGUgYmFzZWxpbmVjaGFuZ2VkcmVtb3ZlZGFkZGVkcHJvdGVjdGVkIHBhdGhzOi8vdHJ1ZWZhbHNlbnVsbAEBAAFuZXh0cmVmdXNhbGludmFsaWRfZ2F0ZQABAgAAFQAAAAgAAAAEAAAAFgAAABcAAAAAAQIDBAUGBwgJCgsMDQABAgMEZGlzcG9zaXRpb25raW5kYWxsb3dlZGRlbmllZAC6HRAABwAAAMEdEAAGAAAAZGVuaWVkQnlwb2xpY3lob29rb3JncGVyc2lzdGVkX3J1bGVjbGFzc2lmaWVyY29tcGxpYW5jZXdyaXRlX3Byb3RlY3Rpb25hc2tfcmVzb2x1dGlvbnJlYWRfYm91bmRhcnltb2RlAADgHRAABgAAAOYdEAAEAAAA6h0QAAMAAADtHRAADgAAAPsdEAAKAAAABR4QAAoAAAAPHhAAEAAAAB8eEAAOAAAALR4QAA0AAAA6HhAABAAAAGNhdXNldW5hdmFpbGFibGVwYXJzZV9lcnJvcgCVHhAACwAAAKAeEAALAAAAbW9kZWxSZXF1ZXN0ZWRtb2RlbFVzZWRmYWxsYmFja2Zyb210b3JlbGVhc2VkZGVmYXVsdGFjY2VwdEVkaXRzYnlwYXNzUGVybWlzc2lvbnNwbGFuZG9udEFza2F1dG8A6R4QAAcAAADwHhAACwAAAPseEAARAAAADB8QAAQAAAAQHxAABwAAABcfEAAEAAAAYXNrQ2xhc3NjbGFzc2Vzb3JpZ2lubWFuZGF0ZfseEAARAAAAEB8QAAcAAABzZXR0bGVtZW50aHVtYW5fYWxsb3dlZGh1bWFuX3JlZnVzZWRhcHByb3ZhbF93aW5kb3dfZXhwaXJlZGRlbmlhbF9saW1pdF93aW5kb3dfZXhwaXJlZHBhcmtfc2xhX2V4cGlyZWRub19hcHByb3ZlcmFwcHJvdmVyX3VuYXZhaWxhYmxlYXBwcm92ZXJfZXJyb3JhcHByb3Zlcl9jb250cmFjdHByZXNlbnRhdGlvbl9mYWlsZWRibGFua2V0X2FsbG93X3JlZnVzZWRwb2xpY3lfYWxsb3dlZHBvbGljeV9yZWZ1c2VkdGFza19hYm9ydGVkgh8QAA0AAACPHxAADQAAAJwfEAAXAAAAsx8QABsAAADOHxAAEAAAAN4fEAALAAAA6R8QABQAAAD9HxAADgAAAAsgEAARAAAAHCAQABMAAAAvIBAAFQAAAEQgEAAOAAAAUiAQAA4AAABgIBAADAAAAHdob3BhcnR5cGVyc29uZW5naW5laG9zdOQgEAAGAAAA4B0QAAYAAADqIBAABgAAAPAgEAAEAAAANxMQAAQAAABhcHByb3ZlcndpbmRvd2RlbmlhbF9saW1pdAAANxIQABAAAAAqIRAADAAAAHdoZW5ub3Rl/v///wEAAAACAAAAAAAAAAEAQfTCwAALIQEAABYAAAAAAAAAAPz//wAAAAAABAAAAAAAAACrHRAACwBBpMPAAAsFAQAAFgEAQcDDwAALGbYdEAAEAAAACAAAAMgdEAACAAAAQAABFgEAQfDDwAALGNgdEAAIAAAACAAAAEAeEAAKAAAAQAABFgBBoMTAAAs1kB4QAAUAAAAIAAAArB4QAAIAAABAAAEHAAAAAAAAAADADwAAAAAAAMAAAAAAAAAA+x0QAAoAQeTEwAALBAEAAQgAQYDFwAALCbweEAAOAAAABgBBlMXAAAsFEAAFCAEAQbDFwAALCcoeEAAJAAAABwBBxMXAAAshEAAFCAEAAAAAAAAAAA4AAAAAAAAADgAAAAAAANMeEAAIAEH0xcAACwQBAAUIAEGQxsAACwnbHhAABAAAAAYAQaTGwAALBRAACAgBAEHAxsAACwnfHhAAAgAAAAcAQdTGwAALBRAACAgBAEHwxsAACwqQHhAABQAAAAkDAEGEx8AACyFAAAgIAQAAAAAAAAAA4A8AAAAAAADgAAAAAAAA4R4QAAgAQbTHwAALBAEAAQkAQdDHwAALGToeEAAEAAAACAAAABwfEAAGAAAAQAAMCQEAQYDIwAALCkwfEAAIAAAACQEAQZTIwAALBUAADAkBAEGiyMAACwEBAEGwyMAACwlUHxAABwAAAAEAQcTIwAALBQIADAkBAEHgyMAACwoBAAAAAAAAAAkBAEH0yMAACwRAAA8JAEGQycAACwlbHxAABgAAAAkAQaTJwAALBEAADAkAQcDJwAALCWEfEAAHAAAABgBB1MnAAAsEEAAMCQBB8MnAAAsK6hoQAAYAAAAJAgBBhMrAAAsEQAAMCQBBoMrAAAsYOh4QAAQAAAAIAAAAaB8QAAIAAABAAAEKAEHQysAACwpMHxAACAAAAAkBAEHkysAACwRAAAEKAEHyysAACwGAAEGAy8AACwlUHxAABwAAAAEAQZTLwAALBAIAAQoAQbDLwAALCgEAAAAAAAAACQEAQcTLwAALBEAAFgoAQdPLwAALEv4AAAAAAAAARgAAAAB4HxAACgBB9MvAAAsEAQAAFgBBkMzAAAsZth0QAAQAAAAIAAAAbCAQAA4AAABAABgWAQBBs8zAAAsSOAAAAAAAAAAIAAAAANwgEAADAEHUzMAACwUBABgWAQBB8MzAAAsZ3yAQAAUAAAAIAAAA9CAQAAUAAABAABoWAQBBoM3AAAsJHCEQAAgAAAAFAEG0zcAACwQwABoWAEHQzcAACxgkIRAABgAAAAgAAAA4IRAAAgAAAEAAGhYAQYDOwAALCUghEAAEAAAACgBBlM7AAAsFCAAYFgEAQbDOwAALCUwhEAAEAAAABgBBxM7AAAsEEAAYFgBB4M7AAAsJWx8QAAYAAAAJAEH0zsAAC4UGQAAAFgAAAAAAAAAAbWlzc2lvbklkcGFyZW50TWlzc2lvbklkZGVwdGhDUkVBVEVEUVVFVUVETEFVTkNISU5HUlVOTklOR1dBSVRJTkdSRVRSWUlOR0lOVEVSUlVQVEVEU1VDQ0VFREVEUEFSVElBTEZBSUxFRAAAnScQAAcAAACkJxAABgAAAKonEAAJAAAAsycQAAcAAAC6JxAABwAAADASEAAHAAAAwScQAAgAAADJJxAACwAAANQnEAAJAAAA3ScQAAcAAADkJxAABgAAABcSEAAJAAAAIBIQAAkAAAApEhAABwAAAGV4ZWN1dGlvbk91dGNvbWVDT01QTEVURUQAAABsKBAACQAAAOQnEAAGAAAAFxIQAAkAAAAgEhAACQAAACkSEAAHAAAAc3VjY2Vzc291dHB1dFRleHRldmlkZW5jZVJlZnN2ZXJpZmljYXRpb252ZXJpZmllZHVudmVyaWZpZWRmYWlsZWQAAADJKBAACAAAANEoEAAKAAAA2ygQAAYAAABzdW1tYXJ5Y3JpdGVyaW9uSWRzY29tcGxldGlvbkRlY2lzaW9uYWNjZXB0ZWRyZWplY3RlZAAAACEpEAAIAAAAKSkQAAgAAACVHhAACwAAAGNhdGVnb3J5/BEQAAYAAAACEhAACQAAAAsSEAAMAAAAFxIQAAkAAAAgEhAACQAAACkSEAAHAAAAMBIQAAcAAABkZXRhaWxzdXNhZ2VpbnB1dFRva2Vuc291dHB1dFRva2Vuc3RvdGFsVG9rZW5zY29zdFVzZHR1cm5zdG91Y2hlZFJlc291cmNlc2V4ZWN1dG9yRGlhZ25vc3RpY3NleGVjdXRvcklkcHJvY2Vzc0V4aXRDb2RlbGF1bmNoRXJyb3JzdGRlcnJyZW1vdGVMb2NhdGlvbnVzZXJjd2RwaWRwbGF0Zm9ybXJlbW90ZUV2aWRlbmNlcmVtb3RlVGFyZ2V0SWRzdGFydGVkQXRNc2ZpbmlzaGVkQXRNcwAA/v////9/AAB6hQFAAGAAAAEAQYzVwAALBAEAABYAQajVwAALCYAnEAAJAAAABQBBvNXAAAsFMAAAFgEAQdjVwAALCYknEAAPAAAABQBB7NXAAAsEMAAAFgBBiNbAAAsKmCcQAAUAAAAKAQBBnNbAAAsFCAAAFgEAQbjWwAALGfkZEAAFAAAACAAAAOwnEAAOAAAAQAAAFgEAQejWwAALGVwoEAAQAAAACAAAAHgoEAAFAAAAQAAAFgEAQZjXwAALCaAoEAAHAAAABABBrNfAAAsFBAAAFgEAQcjXwAALCacoEAAKAAAABQBB3NfAAAsEMAAAFgBB6dfAAAsBAgBB+NfAAAsJsSgQAAwAAAABAEGM2MAACwUCAAAWAQBBqNjAAAsJAQAAAAAAAAAFAEG82MAACwQwAAgWAEHJ2MAACxR4AAAAAAAAAAgAAAAAAAC9KBAADABB7NjAAAsFAQAAFgEAQYjZwAALGWkUEAAGAAAACAAAAOQoEAADAAAAQAAKFgEAQbjZwAALCfwoEAAHAAAABQBBzNnAAAsEMAAKFgBB2dnAAAsBQABB6NnAAAsJAykQAAwAAAABAEH82cAACwQCAAoWAEGY2sAACwkBAAAAAAAAAAUAQazawAALBDAADRYAQcjawAALGQ8pEAASAAAACAAAADQpEAADAAAAQAAAFgEAQerawAALAT4AQfjawAALCZsaEAAIAAAAAQBBjNvAAAsFAgAAFgEAQZrbwAALDzwAAAAAAAAADAAAAAAAAQBBvNvAAAsEAQAQFgBB2NvAAAsZTCkQAAgAAAAIAAAAVCkQAAcAAABAABEWAQBBiNzAAAsJ8BoQAAcAAAAFAEGc3MAACwUwABEWAQBBuNzAAAsJZRQQAAQAAAAFAEHM3MAACwQwABEWAEHo3MAACwmMKRAABwAAAAMAQfzcwAALBP//ERYAQYrdwAALAoAPAEGY3cAACwWTKRAABQBBrN3AAAsEAQAAFgBByN3AAAsJmCkQAAsAAAAKAEHc3cAACwQIABYWAEH43cAACwmjKRAADAAAAAoAQYzewAALBAgAFhYAQajewAALCa8pEAALAAAACgBBvN7AAAsECAAWFgBB2N7AAAsJuikQAAcAAAAKAEHs3sAACwQIABYWAEGI38AACwnBKRAABQAAAAoAQZzfwAALBAgAFhYAQavfwAALASAAQbjfwAALCcYpEAAQAAAAAQBBzN/AAAsEAgAAFgBB6N/AAAsJAQAAAAAAAAAFAEH838AACwQwABwWAEGL4MAACxKA/x8AAAAAAIAAAAAA1ikQABMAQazgwAALBQEAABYBAEHI4MAACwnpKRAACgAAAAUAQdzgwAALBTAAHhYBAEH44MAACwrzKRAADwAAAAoDAEGM4cAACwSIAB4WAEGo4cAACwmOEhAABgAAAAUAQbzhwAALBDAAHhYAQdjhwAALCYYSEAAIAAAABABB7OHAAAsEBAAeFgBBiOLAAAsJAioQAAsAAAAFAEGc4sAACwQwAB4WAEG44sAACwkNKhAABgAAAAUAQcziwAALBDAAHhYAQdziwAALEcAHAAAAAAAAwAcAABMqEAAOAEH84sAACwQBAB4WAEGY48AACwnwIBAABAAAAAUAQazjwAALBTAAJRYBAEHI48AACwkhKhAABAAAAAUAQdzjwAALBTAAJRYBAEH448AACwklKhAAAwAAAAUAQYzkwAALBTAAJRYBAEGo5MAACwooKhAAAwAAAAoBAEG85MAACwUIACUWAQBB2OTAAAsJKyoQAAgAAAAFAEHs5MAACwUwACUWAQBBiOXAAAsJMyoQAA4AAAACAEGc5cAACwQCAB4WAEG45cAACwlBKhAADgAAAAUAQczlwAALBDAAHhYAQejlwAALCU8qEAALAAAACgBB/OXAAAsFCAAAFgEAQZjmwAALCVoqEAAMAAAACgBBrObAAAtNCAAAFgEAAAAAAAAAYmFzZWxpbmVldmFsdWF0aW9ucmVwYWlyODMQAAgAAABAMxAACgAAAEozEAAGAAAA/j8AAAAAAAAGIAAAAAAAAAEAQYznwAALBAEAABYAQajnwAALIk4SEAAHAAAACAAAAFAzEAADAAAAQAAAFgEAAAAAAAAA+B8AQdjnwAALCVUSEAAHAAAAAQBB7OfAAAsdAgAAFgEAAAAAAAAA8B8AAAAAAAAQDwAAAAAAAAEAQZzowAALIQEAAhYAAAAAAAAAAOAAAAAAAAAAYAAAAAAAAADDEhAABQBBzOjAAAsFAQADFgEAQejowAALCVoTEAAEAAAABQBB/OjAAAsFMAAEFgEAQZjpwAALCV4TEAAHAAAABQBBrOnAAAsFMAAEFgEAQcjpwAALCq8TEAAKAAAACgIAQdzpwAALBAgABBYAQfjpwAALCngSEAAIAAAACgMAQYzqwAALBYgAAxYBAEGo6sAACwmAEhAABgAAAAUAQbzqwAALBTAAAxYBAEHY6sAACwmGEhAACAAAAAQAQezqwAALBQQAAxYBAEGI68AACwlcEhAABAAAAAQAQZzrwAALBQQAAxYBAEG468AACwmOEhAABgAAAAUAQczrwAALBDAAAxYAQejrwAALCVwSEAAEAAAABABB/OvAAAsNBAAAFgEAAAAAAAAAAwBBlOzAAAuFHWN1dCBvZmY6IHRoZSBKU09OIHRoYXQgc3RhcnRzIGhlcmUgbmV2ZXIgZW5kc2EgTlVMIGJ5dGUsIGFzIGluIGJpbmFyeSBkYXRhIG9yIFVURi0xNiw7IHRoZSByZXN0IG9mIHRoZSBsaW5lIGlzIHVucmVhZG5vdCBVVEYtOCwgYnV0IHBlcmhhcHMgV2luZG93cy0xMjUyIG9yIExhdGluLTE6IHNhdmUgdGhlIGxvZyBhcyBVVEYtOHRoZSBsaW5lcyBlbmQgaW4gQ1IgYWxvbmU6IHNhdmUgdGhlIGxvZyB3aXRoIExGIG9yIENSTEZDb3VudHNyZWNvcmRzZGVmZWN0aXZlbWFsZm9ybWVkc2tpcHBlZGZpbmRpbmdzYnlDb2RldGFsbGllc0F1ZGl0RmluZGluZ2xpbmVpc3N1ZXMAAQIDBAUGBwgJCgsMDQ4PEBESExQVAAAAAAgAAAAEAAAAGAAAABkAAAAZGwMgAgQBDWhhcyBhIHRyYWlsaW5nIGNvbW1hbGFja3MgYSBjb21tYSBvciBpdHMgZW5kIGJlZm9yZSB0aGlzIGxpbmUAAABQIRAAIQAAAGgqEAAvAAAAaDMQAA4AAABVVEYtMzJzYXZlIGl0IGFzIFVURi04VVRGLTE2TEVVVEYtMTZCRWd6aXBkZWNvbXByZXNzIGl0IGZpcnN0enN0ZGEgemlwIGFyY2hpdmVleHRyYWN0IGl0IGZpcnN0dW5zdXBwb3J0ZWRfZW5jb2RpbmdhbiBvYmplY3RhbiBhcnJheWFueSB2YWx1ZWEgYm9vbGVhbmEgc3RyaW5nYSBub24tZW1wdHkgc3RyaW5nYXNrT3JpZ2luc2Fza0NsYXNzZXNtb2RlUmVsZWFzZVJlYXNvbnNmYWxsYmFja0NhdXNlc2EgZmluaXRlIG51bWJlciBmcm9tIDAgdXBhIHdob2xlIG51bWJlciBmcm9tIDAgdXBhIHdob2xlIG51bWJlciBmcm9tIDAgdG8gMjU1YSB3aG9sZSBudW1iZXIgb3IgbnVsbElzc3VlcGF0aGlzIG1pc3NpbmcCXHXDIAAAaQQAAHRoZSByZWNvcmQAAQIDBAUGBwgJCgthIG51bWJlciB0aGF0IGlzbid0IGZpbml0ZWEgbnVtYmVyYW4gZW1wdHkgc3RyaW5nYSBrbm93biB3b3JkdW5kZWZpbmVkYSB2YWx1ZSB0aGF0IEpTT04gY2Fubm90IGhvbGRhIHZhbHVlIHRoYXQgdGhyb3dzIHdoZW4gaXQgaXMgcmVhZGFuIGFycmF5IG9mIG1vcmUgdGhhbiA0LDAwMCwwMDAgaXRlbXM7IG9taXQgdGhlIG1lbWJlcnNoYXBld29yZEkxSTJJM0k0STVJNkk3SThNMU0yTTNNNE01TTZHMUcyRzNqc29uaW50ZXJuYWwAAAAAAAAABAAAAAQAAAAaAAAAGwAAAGlzIHByZXNlbnQsIGJ1dCBob2xkcyBub3RoaW5nIHRoYXQgY291bGQgbWVldCB0aGlzIHJ1bGVTdHJ1Y3R1cmVkRmFpbHVyZU1pc3Npb25WZXJpZmljYXRpb25tdXN0IGJlIHRydWUgZXhhY3RseSB3aGVuIHN0YXRlIGlzIFNVQ0NFRURFRGJ1dCBhIHJlc3VsdCdzIHN0YXRlIG11c3QgYmUgdGVybWluYWxidXQgYSBtaXNzaW9uIHRoYXQgU1VDQ0VFREVEIG11c3QgYmUgdmVyaWZpZWRidXQgdGhlIG1pc3Npb24gU1VDQ0VFREVEYnV0IFNVQ0NFRURFRCBhbmQgUEFSVElBTCBuZWVkIENPTVBMRVRFRHNvIHRoZSBtaXNzaW9uIGlzIEZBSUxFRCwgbm90IFBBUlRJQUxpcyBiZWZvcmUgc3RhcnRlZEF0TXMAAQIDBAUGY2Fwbm9fYXBwbHljb25zZW50X3JlZnVzZWRnYXRlX3dlYWtlbmVkcHJvdGVjdGVkX3BhdGhzYWJvcnRlZGNhbGxiYWNrX2ZhaWxlZE1pc3Npb25WZXJkaWN0dGhlIGdhdGUgaXMgZ3JlZW4sIGJ1dCBhIGNoZWNrIHRoYXQgaXRzIHJlcGFpciBicm91Z2h0IGluIHdhcyBuZXZlciBzZWVuIHRvIGZhaWx0aGUgZ2F0ZSBpcyBncmVlbiwgYnV0IG5vbmUgb2YgaXRzIGNoZWNrcyB3YXMgc2VlbiB0byBmYWlsIHdpdGhvdXQgdGhlIHdvcmt0aGUgZ2F0ZSB3YXMgcmVkIGJlZm9yZSB0aGUgd29yaywgYW5kIGlzIGdyZWVuIGFmdGVyIGl0dGhlIHJ1bnMgZG8gbm90IGdvIGZyb20gYSByZWQgYmFzZWxpbmUgdG8gYSBncmVlbiBnYXRlY2FuY2VsbGVkAAB4EhAACAAAAI4SEAAGAAAAhhIQAAgAAAACKhAACwAAACE9EAAJAAAARXhlY3V0b3JPdXRjb21lQ2xhc3NpZmljYXRpb25mYWlsdXJldGhlIGV4ZWN1dG9yIG5ldmVyIHN0YXJ0ZWR0aGUgZXhlY3V0b3Igd2FzIGNhbmNlbGxlZHRoZSBleGVjdXRvciB0aW1lZCBvdXR0aGUgZXhlY3V0b3IgZXhpdGVkIDAsIGJ1dCBub3RoaW5nIHZlcmlmaWVkIHRoZSB3b3JrdGhlIGV4ZWN1dG9yIGV4aXRlZCAwIGFuZCB0aGUgd29yayB3YXMgdmVyaWZpZWR0aGUgZXhlY3V0b3IgZW5kZWQgd2l0aCBubyBleGl0IGNvZGUgb3Igc2lnbmFsTWlzc2lvblNldFN1bW1hcnlvdXRjb21lc3VjY2VlZGVkcGFydGlhbGNyYXNoZWR0b3RhbGFsbFN1Y2NlZWRlZHNvbWVTdWNjZWVkZWRhbGxGYWlsZWRhbnlIYXJkRmFpbHVyZWFsbENvbXBsZXRlZEV4ZWN1dGlvblNldHRsZW1lbnRCeUFwcHJvdmFsV2luZG93dG9vbGRlbmlhbF9saW1pdF9mYWxsYmFjawDgHRAABgAAAOYdEAAEAAAA6h0QAAMAAADtHRAADgAAAA8eEAAQAAAA5j4QAAQAAADqPhAAFQAAAHJlYWxfYXBwcm92YWx3cml0ZV91bmp1ZGdlZHdyaXRlX3Byb3RlY3RlZHJ1bGVfdW5yZWFkYWJsZXRvb2xfZGVmYXVsdAAAADg/EAANAAAA5h0QAAQAAADqHRAAAwAAAEU/EAAOAAAAUz8QAA8AAADtHRAADgAAAGI/EAAPAAAA4B0QAAYAAABxPxAADAAAAGI/EAAPAAAAZXJyb3J0aW1lb3V0cmF0ZV9saW1pdGVk0D8QAAUAAADVPxAABwAAANw/EAAMAAAAcmVsZWFzYWJsZUFza0NsYXNzZXOPOBAACgAAAJk4EAAKAAAAAEAQABQAAACjOBAAEgAAALU4EAAOAAAAcmVxdWlyZXNSZWFsQXBwcm92YWxleHBpcmVzQXRsZWFzZVVudGlsADxAEAAUAAAAUEAQAAkAAABZQBAACgAAAENsb3NlZGtlZXBzRWRpdGFyZ3NEaWdlc3RhcHByb3ZlZERpZ2VzdADmPhAABAAAAItAEAAKAAAAlUAQAA4AAABlbmRpbmdlZGl0aXNEZWNpc2lvbnJlY2hlY2sAvEAQAAYAAADCQBAABAAAAMZAEAAKAAAA0EAQAAcAAABhbGxvd2Fza2Fic2VudGZsYWd0ZXh0b3RoZXIAAEEQAAYAAAAGQRAABAAAAApBEAAEAAAADkEQAAUAAABhbnN3ZXJlZHBhcmtfc2xhbm9ib2R5dGhyZXd1bnByZXNlbnRhYmxlNEEQAAgAAAAkIRAABgAAADxBEAAIAAAAREEQAAYAAABKQRAABQAAAE9BEAANAAAA9TsQAAcAAABzZXR0bGVkQnkAAAD4QBAABQAAAJRBEAAJAAAAHCEQAAgAAABMIRAABAAAAJUeEAALAAAAbXVzdCBiZSBhYnNlbnQ6IG9ubHkgYSBwZXJzb24ncyBkZWNpc2lvbiBjYXJyaWVzIGEgbm90ZQAAAgACAwECAwECAQACBAABbXVzdCBiZSBhYnNlbnQ6IG9ubHkgdGhlIGVuZ2luZSBoYXMgb25laXMgbWlzc2luZzogdGhlIGVuZ2luZSBuYW1lcyBpdHMgd2luZG93d2hpY2ggaXMgbm90IHRoZSB3aW5kb3cgb2YgdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudDogdGhpcyBzZXR0bGVtZW50LmtpbmQgbmFtZXMgbm8gYXBwcm92ZXJ3aGljaCBjYW5ub3QgZW5kIGEgd2FpdCB3aXRoIHRoaXMgc2V0dGxlbWVudC5raW5kbXVzdCBiZSBhYnNlbnQgd2hlbiB0aGUgY2FsbCBpcyBkZW5pZWRtdXN0IGJlIGFic2VudCBiZXNpZGUgYSBzZXR0bGVtZW50OiBhIG1vZGUgcmVsZWFzZXMgb25seSB3aGF0IG5vYm9keSB3YXMgYXNrZWQAAQIDBAVidXQgb25seSBieXBhc3NQZXJtaXNzaW9ucyByZWxlYXNlcyBhbiBhc2ttdXN0IGJlIGEgd29yZCBvZiB2b2NhYnVsYXJ5LnJlbGVhc2FibGVBc2tDbGFzc2VzAAAAAAAAAAwAAAAEAAAAHAAAAB0AAABtdXN0IGJlIHRoZSBlYXJsaWVzdCBvZiBjbGFzc2VzLCBpbiB2b2NhYnVsYXJ5LmFza0NsYXNzZXMgb3JkZXJtdXN0IGJlIG9uZSBvZiBjbGFzc2VzbXVzdCBiZSBhYnNlbnQgdW5sZXNzIHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgY2xhc3NpZmllciBvciBwb2xpY3ltdXN0IGJlIHRoZSBzYW1lIG1vZGVsIGFzIG1vZGVsVXNlZABBpInBAAuBCgEAAAAeAAAAHwAAAG11c3Qgbm90IGJlIGVtcHR5bXVzdCBiZSBhYnNlbnQgdW5sZXNzIHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgbW9kZWlzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IG1vZGUAAQIDBAUGBwgJbXVzdCBiZSBhYnNlbnQgd2hlbiB0aGUgY2FsbCBpcyBhbGxvd2VkaXMgbWlzc2luZzogYW4gb3JpZ2luIG5lZWRzIHRoZSBzZXR0bGVtZW50IG9mIGl0cyBhc2tpcyBtaXNzaW5nLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBhc2tfcmVzb2x1dGlvbmlzIG1pc3Npbmc6IGEgc2V0dGxlbWVudCBuZWVkcyB0aGUgb3JpZ2luIG9mIGl0cyBhc2thbiBhcHByb3ZhbCwgYnV0IHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgYXNrX3Jlc29sdXRpb25hIGxheWVyIHRoYXQgY2Fubm90IG92ZXJydWxlIGFuIGFwcHJvdmFsYSByZWZ1c2FsLCBidXQgdGhlIGNhbGwgd2FzIGFsbG93ZWR0aGUgdXNlciByZWZ1c2VkIGl0LiBTdG9wLCBhbmQgd2FpdCBmb3IgdGhlaXIgZGlyZWN0aW9uLml0cyBhcHByb3ZhbCByZXF1ZXN0IGV4cGlyZWQgd2l0aCBubyBhbnN3ZXIuaXQgbmVlZHMgYXBwcm92YWwsIGFuZCB0aGlzIHJ1biBoYXMgbm8gYXBwcm92ZXIuaXQgbmVlZHMgYXBwcm92YWwsIGFuZCBubyBhcHByb3ZlciBjb3VsZCBiZSByZWFjaGVkLnRoZSBhcHByb3ZhbCBjaGFubmVsIGZhaWxlZCB3aXRoIGFuIGVycm9yLnRoZSBhcHByb3ZhbCBjaGFubmVsIGdhdmUgYW4gaW52YWxpZCBhbnN3ZXIuaXRzIGFyZ3VtZW50cyBjb3VsZCBub3QgYmUgcHJlc2VudGVkIGZvciBhcHByb3ZhbCBhcyBwbGFpbiBKU09OLml0IG5lZWRzIGEgbWFudWFsIGFwcHJvdmFsLCBhbmQgZ290IG9ubHkgYW4gYXV0b21hdGljIG9uZS5hbiBhdXRvbWF0aWMgYXBwcm92YWwgcG9saWN5IHJlZnVzZWQgaXQudGhlIHJ1biB3YXMgYWJvcnRlZCBiZWZvcmUgaXQgd2FzIGRlY2lkZWQuVGhlIGNhbGwgd2FzIGFsbG93ZWQu2B0QAAgAAAC2HRAABAAAAEwhEAAEAAAAR2F0ZURpc3Bvc2l0aW9uQXV0b01vZGVGYWxsYmFja0F1dG9Nb2RlQ2xhc3NpZmllclJvdW5kR2F0ZU91dGNvbWVNb2RlUmVsZWFzZTBPYmplY3QgcmVxdWVzdGVkIHdoZW4gb2JqZWN0IGlzIG5vdCBhY3RpdmUuYXR0ZW1wdGVkIHRvIHRha2Ugb3duZXJzaGlwIG9mIFJ1c3QgdmFsdWUgd2hpbGUgaXQgd2FzIGJvcnJvd2VkbnVsbCBwb2ludGVyIHBhc3NlZCB0byBydXN0cmVjdXJzaXZlIHVzZSBvZiBhbiBvYmplY3QgZGV0ZWN0ZWQgd2hpY2ggd291bGQgbGVhZCB0byB1bnNhZmUgYWxpYXNpbmcgaW4gcnVzdABBsJPBAAsnAQAAACAAAABzdHJ1Y3QgR2F0ZVJ1bmEgdHVwbGUgb2Ygc2l6ZSAyAEHgk8EAC44BAQAAACEAAABhIHNlcXVlbmNlc3RydWN0IFByb29mc3RydWN0IEV4ZWNSZXN1bHRzdHJ1Y3QgQXNrc3RydWN0IEdhdGVDaGVja2VudW0gRXZlbnRlbnVtIFNlZW5zdHJ1Y3QgQmluZGluZ3N0cnVjdCBDbG9zaW5nc3RydWN0IEdhdGVDaGVja1Jlc3VsdABB+JTBAAsFAQAAACIAQYiVwQALBQEAAAAjAEGYlcEACwUBAAAAJABBqJXBAAsFAQAAACUAQbiVwQALBQEAAAAmAEHIlcEACwUBAAAAJwBB2JXBAAsFAQAAACMAQeiVwQALBQEAAAAoAEH4lcEACwUBAAAAKQBBiJbBAAsFAQAAACoAQZiWwQALBQEAAAArAEGolsEACwUBAAAALABBuJbBAAsFAQAAAC0AQciWwQALBQEAAAAuAEHYlsEACwUBAAAAKgBB6JbBAAsFAQAAACoAQfiWwQALBQEAAAAqAEGIl8EACwUBAAAALwBBmJfBAAsFAQAAADAAQaiXwQALBQEAAAAjAEG4l8EACwUBAAAAMQBByJfBAAsFAQAAADIAQdiXwQALBQEAAAAzAEHol8EACwUBAAAANABB+JfBAAsFAQAAADUAQYiYwQALBQEAAAAqAEGYmMEACwUBAAAAKgBBqJjBAAsFAQAAADYAQbiYwQALBQEAAAA3AEHImMEACwUBAAAAOABB2JjBAAsFAQAAADkAQeiYwQALuQIBAAAAOgAAAGVudW0gRW5kaW5nc3RydWN0IFByb3Bvc2VkQ2hlY2tzdHJ1Y3QgTG9vcFN0YXRldmFyaWFudCBpZGVudGlmaWVyc3RydWN0IExvb3BMaW1pdHNzdHJ1Y3QgU2VlbkFuc3dlcnN0cnVjdCBFeHBsYW5hdGlvbnN0cnVjdCBFeGVjdXRvck91dGNvbWVzdHJ1Y3QgVm9jYWJ1bGFyeUF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAAACBAAXgAAAGsAAAANAAAAkgoQAE8AAACsAQAAGQAAAJIKEABPAAAAoQIAACIAAACSChAATwAAAMICAAAmAAAAOwAAAAwAAAAEAAAAPAAAAD0AAAA+AEGsm8EAC5kHAQAAAD8AAABhIERpc3BsYXkgaW1wbGVtZW50YXRpb24gcmV0dXJuZWQgYW4gZXJyb3IgdW5leHBlY3RlZGx5AAwLEABLAAAAZAsAAA4AAABXCRAATwAAAOUFAAAUAAAAVwkQAE8AAADlBQAAIQAAAFcJEABPAAAA2QUAACEAAABtaWQgPiBsZW4AAAABBxAAXwAAAE0AAAAfAAAAAQcQAF8AAABHAAAAFwAAAGfmCWqFrme7cvNuPDr1T6V/Ug5RjGgFm6vZgx8ZzeBbvQgQAEgAAACxAAAAFgAAAGF0dGVtcHQgdG8gam9pbiBpbnRvIGNvbGxlY3Rpb24gd2l0aCBsZW4gPiB1c2l6ZTo6TUFYAAAAvQgQAEgAAACaAAAACgAAAHVuY2hhbmdlZAAAANBOEAAJAAAAMh0QAAcAAABPQRAADQAAAHVua25vd24gd29yZHBhcmtleGVjdXRlAFwSEAAEAAAAAE8QAAQAAAAETxAABwAAAGRlbnlhc2tfcGVyc29ub3BlbmpvaW5yZWNhbGz4QBAABQAAACRPEAAEAAAA/UAQAAMAAAAoTxAACgAAAAABAgNjYWxsZWQgYE9wdGlvbjo6dW53cmFwX3Rocm93KClgIG9uIGEgYE5vbmVgIHZhbHVlAAAA5CAQAAYAAADgHRAABgAAAG9wZW5pbmdjaGVja2luZ2Nsb3NpbmdhcHBseWluZ3Jld29ya2luZ3JlcGFpcmluZ2NvbnNlbnRpbmdvdmVyYXNraW5ncGFya2VkY2xhaW1lZAAAAOZPEAAGAAAA7E8QAAYAAADBHRAABgAAALodEAAHAAAA8k8QAAcAAACoTxAABwAAAK9PEAAIAAAAt08QAAcAAAC+TxAACAAAAMZPEAAJAAAAz08QAAkAAADYTxAACgAAAOJPEAAEAAAAAAECAwQFBgdDb3VsZG4ndCBkZXNlcmlhbGl6ZSBpNjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIGk2NDo6TUlOLi5pNjQ6Ok1BWCBib3VuZHNDb3VsZG4ndCBkZXNlcmlhbGl6ZSB1NjQgZnJvbSBhIEJpZ0ludCBvdXRzaWRlIHU2NDo6TUlOLi51NjQ6Ok1BWCBib3VuZHMxAAAA/FAQAAEAAAAAAAAACAAAAAQAAABAAAAAcGVuZGluZ2FyZ3NfY2hhbmdlZGFscmVhZHlfZXhlY3V0ZWQACAAAAAAAAAAMAEHUosEAC+cMCgAAAAAAAAANAAAACQAAAAcAAAAIAAAABwAAAAgAAAAJAAAACQAAAAoAAAAEAAAAqE8QAK9PEAC3TxAAvk8QAMZPEADPTxAA2E8QAOJPEAADAAAACAAAAA8AAAANAAAADwAAAAcAAAAPAAAAvzsQAMI7EADKOxAA2TsQAOY7EAD1OxAA/DsQAMkoEADRKBAA2ygQAAgAAAAIAAAACwAAACEpEAApKRAAlR4QAAkAAAAHAAAABgAAANQnEADdJxAA5CcQAIA3EACFNxAAhjcQAAUAAAABAAAAAgAAAFAhEABoKhAAaDMQADAGAADQCAAAoAIAANAUEADgFBAA/xQQAA8VEAA0FRAARBUQAFUVEAB0FRAAhRUQABAAAAAfAAAAEAAAACUAAAAQAAAAEQAAAB8AAAARAAAAGQAAAI84EACZOBAAozgQALU4EAAKAAAACgAAABIAAAAOAAAAGQAAABgAAAAcAAAAFgAAAMM4EADcOBAA9DgQABA5EAABAAAAAQAAAAIAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAANIREADSERAA/0EQAH8dEAAFQhAAC0IQAAtCEAALQhAAC0IQAAtCEAALQhAACEIQAAhCEAALQhAABgAAAAYAAAAGAAAABAAAAAQAAADkIBAA4B0QAOogEADwIBAANxMQAI8fEACcHxAAsx8QAM4fEADeHxAA6R8QAP0fEAALIBAAHCAQAC8gEABEIBAAUiAQAGAgEAANAAAAFwAAABsAAAAQAAAACwAAABQAAAAOAAAAEQAAABMAAAAVAAAADgAAAA4AAAAMAAAABwAAAAYAAAAJAAAABwAAAAcAAAAHAAAACAAAAAsAAACdJxAApCcQAKonEACzJxAAuicQADASEADBJxAAyScQAAYAAAAJAAAADAAAAAkAAAAJAAAABwAAAAcAAAD8ERAAAhIQAAsSEAAXEhAAIBIQACkSEAAwEhAABwAAAAsAAAARAAAABAAAAAcAAAAEAAAA6R4QAPAeEAD7HhAADB8QABAfEAAXHxAABgAAAAQAAAADAAAADgAAAAoAAAAKAAAAEAAAAA4AAAANAAAABAAAAOAdEADmHRAA6h0QAO0dEAD7HRAABR4QAA8eEAAfHhAALR4QADoeEAAFAAAABAAAAAUAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAQAAAAIAAAAFjoQABs6EADfIBAAHzoQACE6EAAjOhAAJToQACc6EAApOhAAKzoQAC06EAAvOhAAMToQADM6EAA1OhAANzoQADk6EAA7OhAAPToQAD86EABBOhAARToQAAgAAAAKAAAABgAAADgzEABAMxAASjMQAAYAAAAHAAAADAAAAAcAAAAQAAAAwR0QABhREAAfURAA9TsQACtREAAEAAAABAAAAAYAAAAyTxAANk8QADpPEAAHAAAABgAAAAkAAAAHAAAABwAAAAcAAAAIAAAACwAAAAkAAAAHAAAABgAAAAkAAAAJAAAABwAAAJ0nEACkJxAAqicQALMnEAC6JxAAMBIQAMEnEADJJxAA1CcQAN0nEADkJxAAFxIQACASEAApEhAACQAAAAYAAAAJAAAACQAAAAcAAABsKBAA5CcQABcSEAAgEhAAKRIQAAUAAAAEAAAAAwAAAAoAAAD4QBAAJE8QAP1AEAAoTxAAMDEyMzQ1Njc4OWFiY2RlZk9iamVjdCByZXF1ZXN0ZWQgd2hlbiBvYmplY3QgaXMgbm90IGFjdGl2ZS5PYmplY3QgZW50cnkgcmVxdWVzdGVkIHdoZW4gZW50cnkgaXMgbm90IGFjdGl2ZS4wMDAxMDIwMzA0MDUwNjA3MDgwOTEwMTExMjEzMTQxNTE2MTcxODE5MjAyMTIyMjMyNDI1MjYyNzI4MjkzMDMxMzIzMzM0MzUzNjM3MzgzOTQwNDE0MjQzNDQ0NTQ2NDc0ODQ5NTA1MTUyNTM1NDU1NTY1NzU4NTk2MDYxNjI2MzY0NjU2NjY3Njg2OTcwNzE3MjczNzQ3NTc2Nzc3ODc5ODA4MTgyODM4NDg1ODY4Nzg4ODk5MDkxOTI5Mzk0OTU5Njk3OTg5OQBBz6/BAAvhAkCVWWlZVVVUVRVVVVYEBRVBEFRVQEVRVURARVBEUFVVRQBAAEBABESWZVVWVUVARVRRQRVAVZFVVVVVQFEFAQAAVEVUVEVVBQQAEAQQFARAAAAAAUBVVRVBVAQAAEQAAQAAAABAQQAARFBERVBUAFVVVFVlUQBAAEABAAABAAUBABFUUVFUVVUFAAAAAAAAAAABAAAAAAAAAAUAAAAAAAAAGQAAAAAAAAB9AAAAAAAAAHECAAAAAAAANQwAAAAAAAAJPQAAAAAAAC0xAQAAAAAA4fUFAAAAAABlzR0AAAAAAPkClQAAAAAA3Q7pAgAAAABRSo0OAAAAAJVzwkgAAAAA6UHMawEAAACNSf0aBwAAAMFv8oYjAAAAxS68orEAAADZ6awteAMAAD2RYORYEQAAMdbidbxWAAD1Lm5NrrEBAMnqJoNneAgA7ZXCjwVaKgCh7czOG8LTACWkAAqLyiIEAEG/ssEAC8IBEAAAAAAAAAAAuTQDMrf0rRQQ2xqzCJJUDg0wfZUUR7oaZgiPTSatxm31mL+F4rdFEcqWhT2SvR3r/KEYYNzvUhY8kq4iC7jBtIOdLVsFYtocMEx+j06LslsW9FKfi1alEvvUgnZD7Yrwj+f5MRVlGRhQ8ZvZShPutChM8KaGwSUfA1/CcMueSRbmQoicROsgFLBlCDatbqWFhfDKFOL9AxoLiZl51bE9Cdjalzo1688QrDY/XnO7OM8+Z1L6RK+6FQEAQY+0wQALhAIgNFBlwF/JplK7E8uuxEDCGAbI33EA1ah89W8P2lj8JxNuR1Y1fSQgZQLH52jkjKQd6eYCaNfNOWF5d/zCQFvvFnmM3kP/p1H5kfOyePW9vhHoV+nW6L7oe7BUrI+EjXUb6iOkmen504u3o3FAYdo+Fc7jPstz+UgIjJe0J9UbcBCiv++564UyFU20TbSbu28ZlrYHbPjn7q022bT1kTWuEyIiGK9OamhNkdqqPU9AdB6fvZ7gBqHAmFfCp/2kDpAXDn1JcXPjII+yINh2BRQ7EoU9dDSBE0OwrSl6Xyf0NRx1dXV1dXV1dWJ0bnVmcnV1dXV1dXV1dXV1dXV1dXV1dQAAIgBBzLbBAAsBXABB8LfBAAt0QQAAAAwAAAAEAAAAQgAAAEEAAAAMAAAABAAAAEMAAABCAAAA8FsQAEQAAABFAAAARgAAAEQAAABHAAAAZGVzY3JpcHRpb24oKSBpcyBkZXByZWNhdGVkOyB1c2UgRGlzcGxhefPa5gCRS+tq9pVC35N/9WAAQe+4wQALvAmAAAAAAAAAAKAAAAAAAAAAyAAAAAAAAAD6AAAAAAAAQJwAAAAAAABQwwAAAAAAACT0AAAAAACAlpgAAAAAACC8vgAAAAAAKGvuGRZuD9cNXKB2vz6if+GuunjdhUti6FPZ0DiCR5e4AP2jflgxh1tEk8rGmscX/nCrHYwDdQ2DlcfJIlyPJK1Y6GhOIuJ1Tz6HtcmmrY+scZ02XRIU7fpJt9bhMs/NX2DVwNTGjBwkZ/hPmEg4b+qWkOu9TbWGCFOo/GC9d6qQ9MPK7ndzaj0f5Ds/xtLf1MiEuXj1jD7dlJqToHPbk+D0s6Cno/xRO3/RJvHD3pP44vOPnJfFq+/1jf647R7+lEOlOY3Pm/uBZMC9filwJHf53y94c8gkzF6CpRkJa7pgxZc36Kx57EivsLYxMWVVJbDNfPfApVbSc+/G4ry6OzFhizH8FF73X0Ki6hoRkmQI5by+1e29zv7m2wAAAAAAAACAAAAAAAD5ApUAAGKsxet4rd5OZwTNyfLJ/SXlGo5PGesPzSTzK3bYiEUimhcmJ0+fNuQ57rbWdbn799qHj3rn1186zkpJeFj7WOcbpixpTZLe7qc0PoJRqh1RoQE11kbGHexs2SoQ0+bCxZtbkoZbhtd4tYRyqWmcqhfmfyuhFrbydRYtL5L601ufmKNymsb2EJ1WGnl1pI9s0RK7vsY4p/7bXZOJ+avCOjAfl9y1oOJN5JEgiSvqg2UXv9bzppGZ+COQylsdx7IshFemEO8f0M/c8jynAUrysn5jVTTjB40l9TLQ83QupCzdrANA5CG/AQAAAAAAAAAKAAAAAAAAAGQAAAAAAAAA6AMAAAAAAAAQJwAAAAAAAKCGAQAAAAAAQEIPAAAAAACAlpgAAAAAAADh9QUAAAAAAMqaOwAAAACnCRAAMwAAAJQBAAAJAAAAEQYQACwAAADIAQAADQAAABEGEAAsAAAAvgEAAA0AAAARBhAALAAAAMIBAAARAAAAEQYQACwAAAC/AQAADQAAABEGEAAsAAAA6gEAABEAAAARBhAALAAAAOQBAAARAAAAEQYQACwAAADlAQAAEQAAABEGEAAsAAAA8gEAAAUAAAARBhAALAAAAOgAAAA7AAAAEQYQACwAAADwAAAAMgAAABEGEAAsAAAA7gAAADAAAAARBhAALAAAAIcAAAAyAAAAWAsQAC0AAAAkAwAAMAAAAGluZmluaXR5mC+KQpFEN3HP+8C1pdu16VvCVjnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVUWPKBmcpKRSFCrcnOCEbLvxtLE0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+v++kOtsUKT3o/m+8nhxxpsNEAAvAAAAuQAAAC8AAABwDRAAKgAAADUAAAAOAAAA//////////8gYRAAQcDCwQALoQcBAAAASgAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAAACBAAXgAAAGsAAAANAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAE8NEAAgAAAA+TsAAAEAAAB3AAAAeAAAAHkAAAB6AAAA4goQACkAAADIAAAALAAAAOIKEAApAAAAuwAAACAAAABudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3R1OGY2NGk2NHU2NGV4cGxpY2l0IHBhbmljUwwQACcAAAAkCQAAEgAAAG9uZSBvZiAsIGJ5dGUgYXJyYXl1bml0IHZhbHVlT3B0aW9uIHZhbHVlbmV3dHlwZSBzdHJ1Y3RzZXF1ZW5jZW1hcGVudW11bml0IHZhcmlhbnRuZXd0eXBlIHZhcmlhbnR0dXBsZSB2YXJpYW50c3RydWN0IHZhcmlhbnQAAAAACAAAAAQAAACHAAAAiAAAAIkAAAAuMGEgYm9vbGVhbnVuaXRhIHN0cmluZwCMAAAADAAAAAQAAACNAAAAjgAAAI8AAAAAAAAACAAAAAQAAACQAAAAkQAAAJIAAACTAAAAlAAAABAAAAAEAAAAlQAAAJYAAACXAAAAmAAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEYXNzZXJ0aW9uIGZhaWxlZDogcHNpemUgPj0gc2l6ZSArIG1pbl9vdmVyaGVhZAAAJA0QACoAAACxBAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IHBzaXplIDw9IHNpemUgKyBtYXhfb3ZlcmhlYWQAACQNEAAqAAAAtwQAAA0AAAByd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzXwgQAF0AAAAVAAAALAAAAAAAAAAIAAAABAAAAJkAAABBY2Nlc3NFcnJvcgCMAAAADAAAAAQAAACaAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAAF8IEABdAAAAPgAAAAkAAABIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG933AsQACoAAAAlAAAAKAAAAO+/vWNhcGFjaXR5IG92ZXJmbG93ewwQAFAAAAAcAAAABQAAAJsAAAAMAAAABAAAAJwAAACdAAAAngBB7MnBAAuAAQEAAACfAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAGEHEABIAAAAjwIAAA4AAABFcnJvcgICAgICAgICAgICAEGJy8EACwgCAgAAAAAAAgBBwMvBAAsBAgBB5svBAAsBAQBBgczBAAsBAQBB4szBAAvJDHAABwAtAQEBAgECAQFICzAVEAFlBwIGAgIBBCMBHhtbCzoJCQEYBAEJAQMBBSsDOwkqGAEgNwEBAQQIBAEDBwoCHQE6AQEBAgQIAQkBCgIaAQICOQEEAgQCAgMDAR4CAwELAjkBBAUBAgQBFAIWBgEBOgEBAgEECAEHAwoCHgE7AQEBDAEJASgBAwE3AQEDBQMBBAcCCwIdAToBAgIBAQMDAQQHAgsCHAI5AgEBAgQIAQkBCgIdAUgBBAECAwEBCAFRAQIHDAhiAQIJCwdJAhsBAQEBATcOAQUBAgULASQJAWYEAQYBAgICGQIEAxAEDQECAgYBDwEAAwAEHAMdAh4CQAIBBwgBAgsJAS0DAQF1AiIBdgMEAgkBBgPbAgIBOgEBBwEBAQECCAYKAgEwLgIMFAQwCgQDJgkMAiAEAgY4AQECAwEBBTgIAgKYAwENAQcEAQYBAwLGQAABwyEAA40BYCAABmkCAAQBCiACUAIAAQMBBAEZAgUBlwIaEg0BJggZCwEBLAMwAQIEAgICASQBQwYCAgICDAEIAS8BMwEBAwICBQIBASoCCAHuAQIBBAEAAQAQEBAAAgAB4gGVBQADAQIFBCgDBAGlAgAEQQUAAk0GRgsxBHsBNg8pAQICCgMxBAICBwE9AyQFAQg+AQwCNAkBAQgEAgFfAwIEBgECAZ0BAwgVAjkCAQEBAQwBCQEOBwMFQwECBgEBAgEBAwQDAQEOAlUIAgMBARcBUQECBgEBAgEBAgEC6wECBAYCAQIbAlUIAgEBAmoBAQECCGUBAQECBAEFAAkBAvUBCgQEAZAEAgIEASAKKAYCBAgBCQYCAy4NAQLGAQEDAQHJBwEGAQFSFgIHAQIBAnoGAwEBAgEHAQFIAgMBAQEAAgsCNAUFAxcBAAEGDwAMAwMABTsHAAE/BFEBCwIAAgAuAhcABQMGCAgCBx4ElAMANwQyCAEOARYFAQ8ABwERAgcBAgEFZAGgBwABPQQABP4C8wECAQcCBQEAB20HAGCA8AAwMTIzNDU2Nzg5YWJjZGVmAAAAAAQAAAAEAAAApwAAAAAAAAAEAAAABAAAAKgAAABhc3NlcnRpb24gZmFpbGVkOiBwYXJ0cy5sZW4oKSA+PSA0YXNzZXJ0aW9uIGZhaWxlZDogYnVmLmxlbigpID49IE1BWF9TSUdfRElHSVRTLStOYU5pbmYwMC5hc3NlcnRpb24gZmFpbGVkOiBidWYubGVuKCkgPj0gbWF4bGVuAMwMEABXAAAAiwIAAA0AAAB9AAAAqgcQAFUAAAAuAAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IG90aGVyID4gMGFzc2VydGlvbiBmYWlsZWQ6IG5vYm9ycm93IH0APwoQAFIAAACEAQAAAQAAAGFzc2VydGlvbiBmYWlsZWQ6IGRpZ2l0cyA8IDQwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAFcJEABPAAAAZwYAABUAAABXCRAATwAAAJUGAAAVAAAAVwkQAE8AAACWBgAAFQAAAFcJEABPAAAAdAUAACgAAABXCRAATwAAAHQFAAASAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZT09IT1tYXRjaGVzMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkuAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQe3ZwQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABBrNrBAAvQEwYJEABQAAAAoAAAAAkAAAAGCRAAUAAAAIQAAAAeAAAAAAYBAQMBBAIFBwcCCAgJAgoFCwIOBBABEQISBRMcFAEVAhcCGQ0cBR0IHwEkAWoEawJuAq8DsQK8As8C0QLUDNUJ1gLXAtoB4AXhAuYB5wToAu4g8AT4AvoF+wEMJzs+Tk+Pnp6fe4uTlqKyuoaxBgcJNj0+VvPQ0QQUGDY3Vld/qq6vvTXgEoeJjp4EDQ4REikxNDpFRklKTk9kZYqMjY+2wcPExsvWXLa3GxwHCAoLFBc2OTqoqdjZCTeQkagHCjs+ZmmPkhFvX7/u71piubr0/P9TVJqbLi8nKFWdoKGjpKeorbq8xAYLDBUdOj9FUaanzM2gBxkaIiU+P9/n7O//xcYEICMlJigzODpISkxQU1VWWFpcXmBjZWZrc3h9f4qkqq+wwNCur25vx93ek14iewUDBC0DZgMBLy6Agh0DMQ8cBCQJHgUrBUQEDiqAqgYkBCQEKAg0C04DNAyBNwkWCggYO0U5A2MICTAWBSEDGwUbJjgESwUvBAoHCQdAICcEDAk2AzoFGgcEDAdQSTczDTMHLggKBiYDHQgCgNBSEAYICSEuCCoWGiYcFBcJTgQkCUQNGQcKBkgIJwl1C0I+KgY7BQoGUQYBBRADBQtZCAIdYh5ICAqApl4iRQsKBg0TOgYKBhQcLAQXgLk8ZFMMSAkKRkUbSAhTDUkHClYIWCIOCgZGCh0DR0k3Aw4ICgY5BwoGLAQKgPYZBzsDHVUBDzINg5tmdQuAxIpMYw2EMBAWCo+bBYJHmrk6hsaCOQcqBFwGJgpGCigFE4GwOoDGWwU0LEsEOQcRQAULBwmc1ikgYXOh/YEzDwEdBg4ECIGMiQRrBQ0DCQcQj2CA/QOBtAYXDxEPRwl0PID2CnMIcBVGehQMFAxXCRmAh4FHA4VCDxWEUB8GBoDVKwU+IQFwLQMaBAKBQB8ROgUBgdAqgNYrBAGAwDYIAoDggPcpTAQKBAKDEURMPYDCPAYBBFUFGzQCgQ4sBGQMVgqArjgdDSwECQcCDgaAmoPZAxEDDQOA2gYMBAEPDAQ4CAoGKAgsBAIOCSeBWAgdAwsDOwQeBAoHgPuEBQABAwUFBgYCBwYIBwkRChwLGQwZDRAODA8EEAMSEhMJFgEXBBgBGQMaCRsBHAIfFiADKwItCy4BMAQxAjIBqQKqBKsI+gL7Bf4D/wmteHmLjaIwV1iLjJAc3Q4PS0z7/C4vP1xdX+KEjY6RkqmxurvFxsnK3uTl/wAEERIpMTQ3Ojs9SUpdhI6SqbG0urvGys7P5OUABA0OERIpMTQ6O0VGSUpeZGWEkZudyc7PDREpOjtFSVdbXl9kZY2RqbS6u8XJ3+Tl8A0RRUlkZYCEsry+v9XX8PGDhYukpr6/xcfP2ttImL3Nxs7PSU5PV1leX4mOj7G2t7/BxsfXERYXW1z29/7/gG1x3t8OH25vHB1ffX6ur97fTbu8FhceH0ZHTk9YWlxefn+1xdTV3PDx9XJzj3R1Ji4vp6+3v8fP19+aAECXmDCPH87/Tk9aWwcIDxAnL+7vbm83PT9CRVNndcjJ0NHY2ef+/wAgXyKC3wSCRAgbBAYRgawOgKsFIAeBHAMZCAEELwQ0BAcDAQcGBxEKUA8SB1UHAwQcCgkDCAMHAwIDAwMMBAUDCwYBDhUFTgcbB1cHAgUYDFAEQwMtAwEEEQYPDDoEHSVfIG0EaiWAyAWCsAMaBoL9A1kHFgkYCRQMFAxqBgoGGgZZBysFRgosBAwEAQMxCywEGgYLA4CsBgoGTBSA9Ag8Aw8DPgU4CCsFgv8RGAgvES0DIg4hD4CMBIKaFgsViJQFLwU7BwIOGAmAviJ0DIDWGoEQBYDhCfKeAzcJgVwUgLgIgN0UPAMKBjgIRggMBnQLHgNaBFkJgIMYHAoWCUwEgIoGq6QMFwQxoQSB2iYHDAUFgrMgKgZMBICNBIC+AxsDDw2GCxAAVQAAAAoAAAArAAAAhgsQAFUAAAAaAAAANgAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hc3NlcnRpb24gZmFpbGVkOiAhYnVmLmlzX2VtcHR5KCkAAMwMEABXAAAAtwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBidWZbMF0gPiBiJzAnAMwMEABXAAAAuAAAAAUAAADMDBAAVwAAALkAAAAFAAAAAAMAAIMEIACRBWAAXROgABIXIB8MIGAf7yxgKyow4CtvpqAsAqggLR77IC4A/mA2nv+gNv0BITcBCmE3JA0hOKsOoTkvGCE68x4hS0A0oVMeYeFU8GphVU9v4VWdvGFWAM9hV2XRoVcA2iFYAOChWa7iIVvs5OFc0OhhXSAA7l7wAX9fdXNlci1wcm92aWRlZCBjb21wYXJpc29uIGZ1bmN0aW9uIGRvZXMgbm90IGNvcnJlY3RseSBpbXBsZW1lbnQgYSB0b3RhbCBvcmRlcqEGEABfAAAAXAMAAAUAAAAAAAAA30UaPQPPGubB+8z+AAAAAMrGmscX/nCr3PvU/gAAAABP3Ly+/LF3//b73P4AAAAADNZrQe+RVr4R/OT+AAAAADz8f5CtH9CNLPzs/gAAAACDmlUxKFxR00b89P4AAAAAtcmmrY+scZ1h/Pz+AAAAAMuL7iN3Ipzqe/wE/wAAAABtU3hAkUnMrpb8DP8AAAAAV862XXkSPIKx/BT/AAAAADdW+002lBDCy/wc/wAAAABPmEg4b+qWkOb8JP8AAAAAxzqCJcuFdNcA/Sz/AAAAAPSXv5fNz4agG/00/wAAAADlrCoXmAo07zX9PP8AAAAAjrI1KvtnOLJQ/UT/AAAAADs/xtLf1MiEa/1M/wAAAAC6zdMaJ0TdxYX9VP8AAAAAlsklu86fa5Og/Vz/AAAAAISlYn0kbKzbuv1k/wAAAAD22l8NWGaro9X9bP8AAAAAJvHD3pP44vPv/XT/AAAAALiA/6qorbW1Cv58/wAAAACLSnxsBV9ihyX+hP8AAAAAUzDBNGD/vMk//oz/AAAAAFUmupGMhU6WWv6U/wAAAAC9filwJHf533T+nP8AAAAAj7jluJ+936aP/qT/AAAAAJR9dIjPX6n4qf6s/wAAAADPm6iPk3BEucT+tP8AAAAAaxUPv/jwCIrf/rz/AAAAALYxMWVVJbDN+f7E/wAAAACsf3vQxuI/mRT/zP8AAAAABjsrKsQQXOQu/9T/AAAAANOSc2mZJCSqSf/c/wAAAAAOygCD8rWH/WP/5P8AAAAA6xoRkmQI5bx+/+z/AAAAAMyIUG8JzLyMmf/0/wAAAAAsZRniWBe30bP//P8AQYbuwQALBUCczv8EAEGU7sEAC+kOEKXU6Oj/DAAAAAAAAABirMXreK0DABQAAAAAAIQJlPh4OT+BHgAcAAAAAACzFQfJe86XwDgAJAAAAAAAcFzqe84yfo9TACwAAAAAAGiA6aukONLVbQA0AAAAAABFIpoXJidPn4gAPAAAAAAAJ/vE1DGiY+2iAEQAAAAAAKityIw4Zd6wvQBMAAAAAADbZasajgjHg9gAVAAAAAAAmh1xQvkdXcTyAFwAAAAAAFjnG6YsaU2SDQFkAAAAAADqjXAaZO4B2icBbAAAAAAASnfvmpmjbaJCAXQAAAAAAIVrfbR7eAnyXAF8AAAAAAB3GN15oeRUtHcBhAAAAAAAwsWbW5KGW4aSAYwAAAAAAD1dlsjFUzXIrAGUAAAAAACzoJf6XLQqlccBnAAAAAAA41+gmb2fRt7hAaQAAAAAACWMOds0wpul/AGsAAAAAABcn5ijcprG9hYCtAAAAAAAzr7pVFO/3LcxArwAAAAAAOJBIvIX8/yITALEAAAAAACleFzTm84gzGYCzAAAAAAA31Mhe/NaFpiBAtQAAAAAADowH5fctaDimwLcAAAAAACWs+NcU9HZqLYC5AAAAAAAPESnpNl8m/vQAuwAAAAAABBEpKdMTHa76wL0AAAAAAAanEC2746riwYD/AAAAAAALIRXphDvH9AgAwQBAAAAACkxkenlpBCbOwMMAQAAAACdDJyh+5sQ51UDFAEAAAAAKfQ7YtkgKKxwAxwBAAAAAIXPp3peS0SAiwMkAQAAAAAt3awDQOQhv6UDLAEAAAAAj/9EXi+cZ47AAzQBAAAAAEG4jJydFzPU2gM8AQAAAACpG+O0ktsZnvUDRAEAAAAA2Xffum6/lusPBEwBAAAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCA+IDA+BhAAYgAAAN4BAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50IDwgKDEgPDwgNjEpPgYQAGIAAADfAQAABQAAAD4GEABiAAAA4AEAAAUAAAA+BhAAYgAAAH8AAAAVAAAAPgYQAGIAAAA1AgAAEQAAAD4GEABiAAAAOAIAAAkAAAA+BhAAYgAAAG4CAAAJAAAAPgYQAGIAAACrAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWludXMgPiAwAAAAPgYQAGIAAACsAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQucGx1cyA+IDA+BhAAYgAAAK0AAAAFAAAAPgYQAGIAAACwAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCArIGQucGx1cyA8ICgxIDw8IDYxKQAAAD4GEABiAAAAsQAAAAUAAAA+BhAAYgAAAAwBAAARAAAAPgYQAGIAAAAPAQAACQAAAD4GEABiAAAAQgEAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9zdWIoZC5taW51cykuaXNfc29tZSgpAD4GEABiAAAArwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9hZGQoZC5wbHVzKS5pc19zb21lKCkAAD4GEABiAAAArgAAAAUAAADbCRAAYwAAAA0BAAAFAAAA2wkQAGMAAAAOAQAABQAAANsJEABjAAAADwEAAAUAAADbCRAAYwAAAHQBAAAkAAAA2wkQAGMAAAB5AQAALwAAANsJEABjAAAAhgEAABIAAADbCRAAYwAAAGgBAAANAAAA2wkQAGMAAABOAQAAIgAAANsJEABjAAAAEQEAAAUAAADbCRAAYwAAABABAAAFAAAA2wkQAGMAAAB4AAAABQAAANsJEABjAAAAeQAAAAUAAADbCRAAYwAAAHoAAAAFAAAA2wkQAGMAAAB9AAAABQAAANsJEABjAAAAxAAAAAkAAADbCRAAYwAAAP0AAAANAAAA2wkQAGMAAAAEAQAAEgAAANsJEABjAAAAfAAAAAUAAADbCRAAYwAAAHsAAAAFAAAAAQAAAAoAAABkAAAA6AMAABAnAACghgEAQEIPAICWmAAA4fUFAMqaO8Fv8oYjAAAAge+shVtBbS3uBAAAAR9qv2TtOG7tl6fa9Pk/6QNPGAABPpUuCZnfA/04FQ8v5HQj7PXP0wjcBMTasM28GX8zpgMmH+lOAgAAAXwumFuH075yn9nYhy8VEsZQ3mtwbkrPD9iV1W5xsiawZsatJDYVHVrTQjwOVP9jwHNVzBfv+WXyKLxV98fcgNztbvTO79xf91MFAD4GEABiAAAA8QIAACYAAAA+BhAAYgAAAOUCAAAmAAAAPgYQAGIAAADOAgAAJgAAAC4uMHgwMTIzNDU2Nzg5QUJDREVGZmFsc2V0cnVlAAAABwwQAEsAAACFCwAAJgAAAAcMEABLAAAAjgsAABoAAABSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZFdrEABZaxAAW2sQAAIAAAACAAAABwBBhv3BAAsa8D8AAAAAAAD4PwAAAAAAAAAABtDPQ+v9TD4AQav9wQALBUADuOI/AEGw/cEACwV/AAAABACdAQ90YXJnZXRfZmVhdHVyZXMJKw9tdXRhYmxlLWdsb2JhbHMrE25vbnRyYXBwaW5nLWZwdG9pbnQrB3NpbWQxMjgrC2J1bGstbWVtb3J5KwhzaWduLWV4dCsPcmVmZXJlbmNlLXR5cGVzKwptdWx0aXZhbHVlKw9idWxrLW1lbW9yeS1vcHQrFmNhbGwtaW5kaXJlY3Qtb3Zlcmxvbmc=";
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
	if (text.isWellFormed() && !text.includes(ESCAPE)) return text;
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
/** Runs calls into an instance, and turns their failure into a coded error. */
function inWasm(used, calls) {
	try {
		return calls(used.exports);
	} catch (thrown) {
		throw failureOf(used, thrown);
	} finally {
		retireIfLarge(used);
	}
}
/** Calls the core. The arguments must be data that the package built, never a caller's own objects. */
function core(name, ...args) {
	const escaped = mapStrings(args, escapeForCore);
	return mapStrings(inWasm(instance(), (exports) => Reflect.apply(exports[name], void 0, escaped)), unescapeFromCore);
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
// src/js/generated/tables.ts
const MAX_CHECKS = 64;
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
const DEFAULT_PROTECT_IGNORE = [
	"__pycache__",
	".pytest_cache",
	".mypy_cache",
	".ruff_cache",
	".hypothesis",
	".nyc_output",
	".DS_Store",
	"node_modules/.cache",
	"node_modules/.vite",
	"node_modules/.vite-temp"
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
const BaseError = Error;
/** A gate didn't let a call run. The message is fit to show to the model. */
var ApprovalDeniedError = class extends BaseError {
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
// src/js/core/digest.ts
/** SHA-256, in hexadecimal, of a JSON text's RFC 8785 form; `undefined` if it has none. */
function digestOf(json) {
	return inWasm(instance(), (exports) => exports.digestJson(json));
}
// src/js/approval/gate/call.ts
const MAX_DEPTH = 128;
const MAX_ARGS_LENGTH = 16777216;
const MAX_ID_LENGTH = 4096;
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
/** Calls come run by run, so one remembered key saves most of their digests. */
let lastRun = {
	runId: "",
	key: ""
};
function holdCall(call) {
	const names = members(call, "call", {
		runId: identifier,
		callId: identifier,
		tool: identifier
	});
	const args = snapshotArgs(() => call.args);
	if (lastRun.runId !== names.runId) lastRun = {
		runId: names.runId,
		key: keyOf(names.runId)
	};
	return {
		id: keyOf(names.runId, names.callId),
		run: lastRun.key,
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
const FORMAT_VERSION$1 = 1;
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
	if (v !== FORMAT_VERSION$1) throw new Error(`a row has format version ${describe(v)}, which this release can't read`);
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
				v: FORMAT_VERSION$1,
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
			v: FORMAT_VERSION$1,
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
		const edited = edit && {
			approvedArgs: JSON.parse(edit.json),
			approvedDigest: edit.digest
		};
		const digested = argsDigest === void 0 ? void 0 : { argsDigest };
		const asked = askedAt === void 0 ? void 0 : { askedAt };
		const record = {
			v: 1,
			runId,
			callId,
			tool,
			...digested,
			...edited,
			...asked,
			gate
		};
		const entry = await this.ledger.write(slot, {
			record,
			claimed: false
		});
		const { onRecord } = this.options;
		if (entry === void 0) return void 0;
		if (onRecord) await callHost("onRecord", void 0, () => onRecord(snapshot(record)));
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
	if ("refusal" in meeting) throw new ApprovalDeniedError(meeting.refusal, entry?.record && snapshot(entry.record));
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
			return snapshot(await shared.record);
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
				record: snapshot(entry.record)
			};
		},
		async decide(id, decision) {
			const cause = readDecision(decision);
			const settled = /^[0-9a-f]{64}$/.test(text(id, "id")) ? await desk.end(id, cause) : null;
			if (settled) return {
				status: settled.status,
				record: snapshot(settled.record)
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
				if (record) records.push(snapshot(record));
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
const MAX_PATH_LENGTH$1 = 1e3;
const MAX_UINT32 = 2 ** 32 - 1;
/** A source in memory never waits, so without a pause nothing could abort it. */
const BYTES_BETWEEN_PAUSES = 8388608;
function memberPath(value, name) {
	const path = text(value, name);
	if (path.length <= MAX_PATH_LENGTH$1 && path.isWellFormed() && !path.split(".").includes("")) return path;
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
	const reader = inWasm(used, () => new used.exports.LogReader(vocabulary, at, maxFindings, onRecords !== void 0));
	let bytes = 0;
	const read = async (isLast) => {
		if (signal?.aborted) throw abortedError(signal);
		const records = inWasm(used, () => reader.read(isLast));
		const batch = onRecords ? recordsOf(inWasm(used, () => reader.takeIndex()), origins) : [];
		if (batch.length > 0) await callHost("onRecords", signal, () => onRecords?.(batch));
		if (onProgress) await callHost("onProgress", signal, () => onProgress({
			bytes,
			records
		}));
	};
	try {
		for await (const slice of slicesOf(source, signal)) {
			inWasm(used, () => {
				const address = reader.reserve(slice.length);
				new Uint8Array(used.memory.buffer).set(slice, address);
			});
			bytes += slice.length;
			await read(false);
			if (signal && bytes % BYTES_BETWEEN_PAUSES < slice.length) await new Promise((resume) => setTimeout(resume));
		}
		await read(true);
		return inWasm(used, () => reportOf(reader.counts(), reader.missions(), origins));
	} finally {
		inWasm(used, () => reader.free());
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
		expectExit: expectExit === void 0 || Number.isFinite(expectExit) ? expectExit : -1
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
/** Has any model design the gate for a task. It is asked once more if its reply doesn't parse. */
async function draftGate(complete, task) {
	callback(complete, "complete");
	text(task, "task");
	const ask = (rejection) => {
		const request = core("designRequest", task, rejection);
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
// src/js/gate/checkpoint.ts
const FORMAT_VERSION = 1;
function digest(value) {
	return digestOf(JSON.stringify(mapStrings(value, escapeForCore))) ?? "";
}
/** @internal */
function checkpointOf(terms, progress) {
	const body = JSON.parse(JSON.stringify({
		v: FORMAT_VERSION,
		terms,
		progress
	}));
	return {
		...body,
		digest: digest(body)
	};
}
/** @internal */
function refusal(reason, cause) {
	return codedError("invalid_checkpoint", `the checkpoint in options.resume ${reason}`, { cause });
}
function comparable({ checks, protect, protectIgnore, ...rest }) {
	return {
		checks: checks.map(({ name, command, expectExit = 0 }) => [
			name,
			command,
			expectExit
		]),
		protect: protect.toSorted(),
		protectIgnore: protectIgnore.toSorted(),
		...rest
	};
}
/** The progress in a checkpoint, if it is whole and was made under these terms. @internal */
function progressIn(checkpoint, terms) {
	let problem;
	try {
		const { digest: claimed, ...body } = JSON.parse(JSON.stringify(checkpoint));
		if (typeof body.v === "number" && body.v !== FORMAT_VERSION) problem = `has format version ${describe(body.v)}, which this release can't read`;
		else if (typeof checkpoint === "string") problem = "is text: parse it first";
		else if (claimed !== digest(body)) problem = "is damaged: its digest doesn't match";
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
const GRACE_MS$1 = 5e3;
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
// src/js/gate/protect.ts
const MAX_PATTERNS = 1e3;
const MAX_PATH_LENGTH = 4096;
function path(value, name) {
	const it = text(value, name);
	if (it !== "" && it.length <= MAX_PATH_LENGTH) return it;
	throw wrongArgument(name, `a path of 1 to ${MAX_PATH_LENGTH} characters`, value, RangeError);
}
/** @internal */
function readProtection(options, defaultFingerprint) {
	const { protect, protectIgnore, ...given } = members(options, "options", {
		protect: withDefault(listOf(path, MAX_PATTERNS), []),
		protectIgnore: withDefault(listOf(path, MAX_PATTERNS), [...DEFAULT_PROTECT_IGNORE]),
		fingerprint: optional(callback)
	});
	const fingerprint = given.fingerprint ?? (protect.length > 0 ? defaultFingerprint : void 0);
	if (fingerprint !== void 0 || protect.length === 0) return {
		protect,
		protectIgnore,
		fingerprint
	};
	throw wrongArgument("options.fingerprint", "a function, to go with protect (\"gatewright/node\" has a default)", void 0);
}
/** A fingerprint callback's answer, in the order that the core searches. @internal */
function readPrints(answer) {
	if (Object.prototype.toString.call(answer) !== "[object Object]") throw wrongArgument("its answer", "a plain object of digests", answer);
	return reading("its answer", () => Object.entries(answer)).map(([key, digest]) => [key, text(digest, `the digest of ${key}`)]).sort(([a], [b]) => escapeForCore(a) < escapeForCore(b) ? -1 : 1);
}
// src/js/gate/driver.ts
function isTask(effect) {
	return effect.type !== "succeed" && effect.type !== "rejectWeakGate" && effect.type !== "halt";
}
async function perform({ runner, roles, terms, progress }, task, runs) {
	const { cwd, signal } = runner;
	const { applyWork, repairWork, repairGate, approveGate, fingerprint } = roles;
	const call = (name, action) => callHost(name, signal, action);
	switch (task.type) {
		case "runCheck":
			await emit(runner, {
				...task,
				type: "check_started"
			});
			return { checked: await execute(runner, task.check.command) };
		case "applyWork":
			await call("applyWork", () => applyWork?.(progress.work));
			return "applied";
		case "repairWork":
			progress.work = await call("repairWork", async () => text(await repairWork(task.failures), "its answer"));
			return "reworked";
		case "repairGate": {
			const defective = snapshot(runs.at(-1));
			return { repaired: await call("repairGate", async () => proposeGate(await repairGate?.(defective)) ?? []) };
		}
		case "askConsent": return { consented: await call("approveGate", () => approveGate?.(task.checks)) === true };
		case "comparePaths": {
			const protect = [...terms.protect];
			const prints = await call("fingerprint", async () => readPrints(await fingerprint?.({
				cwd,
				protect,
				signal
			})));
			progress.prints ??= prints;
			return { compared: core("protectedChanges", progress.prints, prints, terms.protectIgnore) };
		}
	}
}
/** Where the loop stands after its events so far. */
function replay({ terms, progress }, runs) {
	const { checks, maxRounds, applyWork: canApply, repairGate: canRepairGate, fingerprint: protects } = terms;
	let step = core("startLoop", checks, {
		maxRounds,
		canApply,
		canRepairGate,
		protects
	});
	try {
		for (const event of progress.events) {
			step = core("stepLoop", step.state, event);
			if (step.run) runs.push(step.run);
		}
	} catch (cause) {
		throw refusal("is damaged: its events can't be replayed", cause);
	}
	return step;
}
async function announce({ runner, roles, terms, progress }, task, { result, run }, round) {
	const { onCheckpoint } = roles;
	if (onCheckpoint) await callHost("onCheckpoint", runner.signal, () => onCheckpoint(checkpointOf(terms, progress)));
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
}
async function drive(loop) {
	const runs = [];
	let { state, effect } = replay(loop, runs);
	try {
		while (isTask(effect)) {
			const event = await perform(loop, effect, runs);
			const step = core("stepLoop", state, event);
			loop.progress.events.push(event);
			if (step.run) runs.push(step.run);
			await announce(loop, effect, step, state.round);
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
// src/js/gate/loop.ts
/** @internal */
async function runGatedFusionWith(defaults, options) {
	const { checks, maxRounds, initialWork, resume, ...roles } = members(options, "options", {
		checks: readGate,
		maxRounds: withDefault(wholeNumberFrom(1), 3),
		initialWork: text,
		applyWork: optional(callback),
		repairWork: callback,
		repairGate: optional(callback),
		approveGate: optional(callback),
		onCheckpoint: optional(callback),
		resume: anything
	});
	const runner = readRunner(options, defaults.exec);
	const { fingerprint, ...paths } = readProtection(options, defaults.fingerprint);
	const abilities = {
		applyWork: !!roles.applyWork,
		repairGate: !!roles.repairGate,
		fingerprint: !!fingerprint
	};
	const terms = {
		checks,
		maxRounds,
		...paths,
		...abilities
	};
	const progress = resume === void 0 ? {
		events: [],
		work: initialWork
	} : progressIn(resume, terms);
	return drive({
		runner,
		roles: {
			...roles,
			fingerprint
		},
		terms,
		progress
	});
}
/**
* Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
* It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
*/
function runGatedFusion(options) {
	return runGatedFusionWith({}, options);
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
// src/js/mission/from-gate.ts
const MAX_RUNS = 1e5;
/** @internal */
const LINEAGE = {
	parentMissionId: /* @__PURE__ */ optional(text),
	depth: /* @__PURE__ */ optional(/* @__PURE__ */ wholeNumberFrom(0))
};
/** @internal */
function resultOf(verdict, context) {
	const { executorId, usage, ...given } = members(context, "context", {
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
		const { code, reason, unproven } = Object(ending);
		if (unproven === void 0) {
			const word = code === "gate_halted" ? reason : code;
			return core("failureVerdict", typeof word === "string" ? word : void 0, messageOf(ending));
		}
		const green = members(ending, "result", {
			runs: listOf(readRun, MAX_RUNS),
			unproven: listOf(text, MAX_CHECKS)
		});
		const [defect] = green.runs.flatMap(screenGateRun);
		if (defect === void 0) return core("greenVerdict", green.runs, green.unproven);
		return core("failureVerdict", void 0, `a run contradicts itself: ${defect}`);
	} catch (error) {
		return core("failureVerdict", void 0, messageOf(error));
	}
}
/**
* The mission result for what `runGatedFusion` returned or threw. It is `SUCCEEDED` only if the runs prove the work,
* and `CRASHED` for anything that a loop could not have produced.
*/
function missionResultFromGate(resultOrError, context) {
	return resultOf(verdictOn(resultOrError), context);
}
// src/js/mission/runners.ts
const MAX_MISSIONS = 1e6;
const GRACE_MS = 1e3;
function readMissions(missions) {
	const mission = (value, name) => members(value, name, {
		missionId: text,
		run: callback
	});
	return listOf(mission, MAX_MISSIONS)(missions, "missions");
}
function isAbort(thrown, signal) {
	try {
		const { name, code, reason } = Object(thrown);
		return signal.aborted && (thrown === signal.reason || name === "AbortError" || code === "aborted" || reason === "aborted");
	} catch {
		return false;
	}
}
var Supervisor = class {
	#signal;
	#lineage;
	constructor(options) {
		const { signal, ...lineage } = members(options, "options", {
			signal: optional(abortSignal),
			...LINEAGE
		});
		this.#signal = signal ?? new AbortController().signal;
		this.#lineage = lineage;
	}
	#standIn(missionId, code, message, startedAtMs = Date.now()) {
		const times = {
			startedAtMs,
			finishedAtMs: Math.max(startedAtMs, Date.now())
		};
		return resultOf(core("failureVerdict", code, message), {
			missionId,
			...this.#lineage,
			...times
		});
	}
	unstarted({ missionId }, why) {
		return this.#standIn(missionId, "aborted", `it never started: ${why}`);
	}
	screened({ missionId }, result, startedAtMs) {
		const defects = screenMissionResult(result);
		if (defects.length === 0) return result;
		return this.#standIn(missionId, void 0, `its result fails the screen: ${defects.join("; ")}`, startedAtMs);
	}
	async run(mission, previous) {
		const [{ missionId, run }, signal, startedAtMs] = [
			mission,
			this.#signal,
			Date.now()
		];
		if (signal.aborted) return this.unstarted(mission, "the signal was aborted");
		const cleanUps = [];
		try {
			const result = await new Promise((resolve, reject) => {
				cleanUps.push(onAbort(signal, () => cleanUps.push(after(GRACE_MS, () => reject(signal.reason)))));
				Promise.resolve(run({
					missionId,
					signal,
					...previous && { previous }
				})).then(resolve, reject);
			});
			return this.screened(mission, result, startedAtMs);
		} catch (thrown) {
			return this.#standIn(missionId, isAbort(thrown, signal) ? "aborted" : void 0, messageOf(thrown), startedAtMs);
		} finally {
			for (const cleanUp of cleanUps) cleanUp();
		}
	}
	/** Screens again, since a mission still holds its result and could have changed it. */
	aggregate(missions, results) {
		return aggregateMissionResults(missions.map((mission, index) => this.screened(mission, results[index])));
	}
};
/** Runs missions in order, until one fails. A throw or a defective result is `CRASHED`, and the rest are `CANCELLED`. */
async function runMissionChain(missions, options = {}) {
	const [chain, supervisor] = [readMissions(missions), new Supervisor(options)];
	const results = [];
	for (const mission of chain) {
		const previous = results.at(-1);
		const mayStart = previous === void 0 || shouldContinueMissionChain(previous);
		results.push(mayStart ? await supervisor.run(mission, previous) : supervisor.unstarted(mission, "the chain had stopped"));
	}
	return supervisor.aggregate(chain, results);
}
/** Runs missions side by side, `concurrency` (4 by default) at a time. One that fails doesn't stop the others. */
async function runMissionSet(missions, options = {}) {
	const [set, supervisor] = [readMissions(missions), new Supervisor(options)];
	const { concurrency } = members(options, "options", { concurrency: withDefault(wholeNumberFrom(1), 4) });
	const results = [];
	const queue = set.entries();
	const work = async () => {
		for (const [index, mission] of queue) results[index] = await supervisor.run(mission);
	};
	await Promise.all(Array.from({ length: Math.min(concurrency, set.length) }, work));
	return supervisor.aggregate(set, results);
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
Object.defineProperty(exports, "missionResultFromGate", {
	enumerable: true,
	get: function() {
		return missionResultFromGate;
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
Object.defineProperty(exports, "runMissionChain", {
	enumerable: true,
	get: function() {
		return runMissionChain;
	}
});
Object.defineProperty(exports, "runMissionSet", {
	enumerable: true,
	get: function() {
		return runMissionSet;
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
