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
	const holder = object(value, name);
	const copy = {};
	for (const key in reads) {
		const path = `${name}.${key}`;
		const member = reads[key]?.(reading(path, () => holder[key]), path);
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
		function protectedChanges(before, after, named, ignore) {
			const ret = wasm.protectedChanges(before, after, named, ignore);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function refuseClaim(phase, is_aborted) {
			const ret = wasm.refuseClaim(phase, is_aborted);
			if (ret[2]) throw takeFromExternrefTable0(ret[1]);
			return takeFromExternrefTable0(ret[0]);
		}
		function refuseReturn(intent, call, bound, phase) {
			const ret = wasm.refuseReturn(intent, call, bound, phase);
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
		exports.refuseReturn = refuseReturn;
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
const WASM_BASE64 = "AGFzbQEAAAABmwRLYAJ/fwF/YAJ/fwBgA39/fwBgA39/fwF/YAF/AGAAA39/f2ABfwF/YAR/f39/AGABbwF/YAR/f39/AX9gBX9/f39/AGAGf39/f39/AGAFf39/f38Bf2ABbwN/f39gAW8Bb2ACb28Df39/YAJ/bwBgAABgBn9/f39/fwF/YAJvbwFvYAABb2ACb28Bf2ABbwR/f39/YAAEf39/f2AAAn9/YAJvfwFvYAJ/fwFvYAF+AW9gB39/f39/f38AYAABf2AEf35+fwBgBG9vb28Df39/YAR/f39/A39/f2ACb3wDf39/YAJvfwN/f39gAn9/A39/f2ABfwN/f39gAn9/An9/YAF+AX9gA29/bwBgA29vbwBgA39/bwBgAW8BfGABfAFvYAF8AXxgBH9/f3wAYAd/f39/f39/AX9gCX9/f39/f35+fgBgAn5/AGACf34AYAN/fn4AYAN/f34AYAZ/f399f38AYAZ/f398f38AYAZ/f39+f38AYAV/f39/fgBgA39/fABgB29/f39/f3wDf39/YAZ/f39/fH8Df39/YAVvf39/fwN/f39gA29vfAN/f39gA39/fwN/f39gA29/fAN/f39gBX9/fX9/AGAFf399f38Bf2AFf39+f38Bf2AFf398f38AYAV/f35/fwBgBX9/fH9/AX9gAn9/A3x/f2ADfH98An98YAF/An9/YAF8AX9gAAN8f39gAAJ/fALWEywSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX3NldF9kMmQzM2I1MjQ1OGU5ODRhACcSLi9nYXRld3JpZ2h0X2JnLmpzHV9fd2JnX2xlbmd0aF9iMDNhMGZhYmIxMDliMWU5AAgSLi9nYXRld3JpZ2h0X2JnLmpzJF9fd2JnX2dldF91bmNoZWNrZWRfZTYzMjVhZDM3NGVmZjg2MQAZEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19uZXh0X2FmNWFjNmEwOGJiMGE3MTcADhIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfZG9uZV81N2UwOGQwYmU2ZTMwYzAyAAgSLi9nYXRld3JpZ2h0X2JnLmpzHF9fd2JnX3ZhbHVlX2UwZjMyODk2NWUxODQ5MzEADhIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfZ2V0X2Q3MTc2Y2ZiNzZkNzExMTQAGRIuL2dhdGV3cmlnaHRfYmcuanMnX193YmdfZ2V0X3dpdGhfcmVmX2tleV9mYzYwMTI0NzA2MGI3MjA0ABMSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX3NldF9lNGI5YTgzM2QyODg3NTlhACgSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX25ld18zN2ViNDVhYWY1ZWViODIwABQSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX25ld19jZDQzNDgyOTBhZmFlNTg2ABQSLi9nYXRld3JpZ2h0X2JnLmpzGl9fd2JnX25ld18xM2RlNDI4MzM0MDQyZDI2AA4SLi9nYXRld3JpZ2h0X2JnLmpzHV9fd2JnX2xlbmd0aF8xODYxNjMyMTJmZmU3OWMzAAgSLi9nYXRld3JpZ2h0X2JnLmpzJ19fd2JnX3Byb3RvdHlwZXNldGNhbGxfMTMxNjI5NjVkMWZlN2FhMwApEi4vZ2F0ZXdyaWdodF9iZy5qcyxfX3diZ19pbnN0YW5jZW9mX1VpbnQ4QXJyYXlfZDdhZWIwZGNiMzEwOGZlYQAIEi4vZ2F0ZXdyaWdodF9iZy5qcy1fX3diZ19pbnN0YW5jZW9mX0FycmF5QnVmZmVyXzEyY2RhYTQxNjE0MjNlNmIACBIuL2dhdGV3cmlnaHRfYmcuanMeX193YmdfaXNBcnJheV9iY2YxMzc2ZDBkNzMyZDA4AAgSLi9nYXRld3JpZ2h0X2JnLmpzJF9fd2JnX2lzU2FmZUludGVnZXJfMWEzNWJhNGQzMWU3MWQzOAAIEi4vZ2F0ZXdyaWdodF9iZy5qcx5fX3diZ19lbnRyaWVzXzdiYjE0NTliZDliNWMyYjkADhIuL2dhdGV3cmlnaHRfYmcuanMfX193YmdfaXRlcmF0b3JfZTRjNWU4ZjY4YWRhN2I1OAAUEi4vZ2F0ZXdyaWdodF9iZy5qcxtfX3diZ19uZXh0XzE3OGMxNjUxYzExNDMyYjMADhIuL2dhdGV3cmlnaHRfYmcuanMaX193YmdfZ2V0XzYzNWVlYTMxMWZhMWEyOTEAExIuL2dhdGV3cmlnaHRfYmcuanMbX193YmdfY2FsbF80MGIwMDhiYTMyZjczOTkxABMSLi9nYXRld3JpZ2h0X2JnLmpzLF9fd2JnX19fd2JpbmRnZW5fc3RyaW5nX2dldF83Y2U4ZWVlN2ZkMzI3NTQ1ABASLi9nYXRld3JpZ2h0X2JnLmpzLF9fd2JnX19fd2JpbmRnZW5fbnVtYmVyX2dldF85MzRiNjQwZDA4ODlhZjc4ABASLi9nYXRld3JpZ2h0X2JnLmpzJF9fd2JnX19fd2JpbmRnZW5faW5fM2Y1OGE5ZDNiM2E3ZWVkMgAVEi4vZ2F0ZXdyaWdodF9iZy5qcydfX3diZ19fX3diaW5kZ2VuX3Rocm93XzRjODhkOGJmMjY0ZmQ5ODQAARIuL2dhdGV3cmlnaHRfYmcuanMqX193YmdfX193YmluZGdlbl9qc3ZhbF9lcV8zOGQ3YmZiZTRjYzg0MDM5ABUSLi9nYXRld3JpZ2h0X2JnLmpzHV9fd2JnX051bWJlcl9mZjE5MmE3MmEwZGNkZjZkACoSLi9nYXRld3JpZ2h0X2JnLmpzHF9fd2JnX0Vycm9yXzIwODQ0NjgwN2QwZDFlMzAAGhIuL2dhdGV3cmlnaHRfYmcuanMrX193YmdfX193YmluZGdlbl9pc19iaWdpbnRfNWZhMTA2NDFlMDM5ZDNlZgAIEi4vZ2F0ZXdyaWdodF9iZy5qcytfX3diZ19fX3diaW5kZ2VuX2lzX29iamVjdF84Yjk2OGMzYWI4ZTk2NTk1AAgSLi9nYXRld3JpZ2h0X2JnLmpzK19fd2JnX19fd2JpbmRnZW5faXNfc3RyaW5nX2ZjNDU2ZmVlNWQzMzE3ZGUACBIuL2dhdGV3cmlnaHRfYmcuanMtX193YmdfX193YmluZGdlbl9ib29sZWFuX2dldF80ZjFiYWY5YTAwYmUzYzc0AAgSLi9nYXRld3JpZ2h0X2JnLmpzLV9fd2JnX19fd2JpbmRnZW5faXNfZnVuY3Rpb25fNzQxZmYyYmI2MTI4MzZmNQAIEi4vZ2F0ZXdyaWdodF9iZy5qcy5fX3diZ19fX3diaW5kZ2VuX2lzX3VuZGVmaW5lZF9iZTViMzQyNDlmZjFmYzE1AAgSLi9nYXRld3JpZ2h0X2JnLmpzMF9fd2JnX19fd2JpbmRnZW5fanN2YWxfbG9vc2VfZXFfYjJmMjE0ZTJlNGIzMGUzNgAVEi4vZ2F0ZXdyaWdodF9iZy5qczNfX3diZ19fX3diaW5kZ2VuX2JpZ2ludF9nZXRfYXNfaTY0XzExZGE0YjUyY2QwYWVkZWYAEBIuL2dhdGV3cmlnaHRfYmcuanMuX193YmdfX193YmluZGdlbl9kZWJ1Z19zdHJpbmdfZjI0OWEyYTc2Y2FhOWE1NQAQEi4vZ2F0ZXdyaWdodF9iZy5qcx9fX3diaW5kZ2VuX2luaXRfZXh0ZXJucmVmX3RhYmxlABESLi9nYXRld3JpZ2h0X2JnLmpzI19fd2JpbmRnZW5fZ2VuZXJpY18wMDAwMDAwMDAwMDAwMDAxACsSLi9nYXRld3JpZ2h0X2JnLmpzI19fd2JpbmRnZW5fZ2VuZXJpY18wMDAwMDAwMDAwMDAwMDAyABsSLi9nYXRld3JpZ2h0X2JnLmpzI19fd2JpbmRnZW5fZ2VuZXJpY18wMDAwMDAwMDAwMDAwMDAzABoSLi9nYXRld3JpZ2h0X2JnLmpzI19fd2JpbmRnZW5fZ2VuZXJpY18wMDAwMDAwMDAwMDAwMDA0ABsDxAPCAxwCDAMGAhIHDAsAAQEDDAACACwBAQECAgACBwktAgABAQEBLhIBAQIBAQEBAQEBAQABAwEJAQICAQECAQELAgEBAAEBBBICCgACAgkCAwEAAQQAAAIJAgcHAwoJAgAAARwBAQICAAkBAgICEQIGAAkvAwIBMAEAAQILBAQMAQcHBAACAQEABx0CAAcAAgICAAABADECCgECAgAABwQKBAQCAgABAQAHBgMLCgEEBgIBBwsCAQQAAgEBCwYEAgQECgEEAAoLAAAEBAIAAwQAAgoEAQQHBwAyMwECAAIAAAQEBAQEBAQEBAQEBAkHAzQ1NgECAgIEAQo3OAMDAwEGAh4eBwMBAgMEAQEBAQEAAAEBAAQBAgIGEgAAAQwEAQY5CToMADsBCQQEHyAfIAE8PRYWFj4CAT9AQUJDRCEiIQ8PDyMPD0UjIg0NRg0NJCQNDQEDJSVHBAAABBEEAQYAAQAABgIABgYAAAACAAICAQEDAkgmJgAAAAoAHQAAAQEEAAABAAAGAwACBgYGBgYGAwMDBAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEBAQEAAAADAAAAAAAAAwYBAAEGBgYCEQQLAnABqQGpAW8AhAgFAwEAEQYZA38BQYCAwAALfwBB2PzBAAt/AEH4h8IACweTBzYGbWVtb3J5AgAUX193YmdfbG9ncmVhZGVyX2ZyZWUAnAIJYWdncmVnYXRlAPECCGNsYXNzaWZ5APICCGNsb3NlQXNrANkCC2NvbmNsdWRlUnVuAOsCDmNvbnRpbnVlc0NoYWluAI0DDGRlY2lkZXJzTm90ZQD/Ag1kZXNpZ25SZXF1ZXN0ANUCCmRpZ2VzdEpzb24A/gIKZW5kVW5hc2tlZADnAgdleGNlcnB0AMwCBmV4cGlyZQDpAg5mYWlsdXJlVmVyZGljdADXAgtnYXRlTGlzdGluZwDdAgxncmVlblZlcmRpY3QA7AIKaGFsdHNCYXRjaADzAglpc1N1Y2Nlc3MA5QMKanVkZ2VDaGVjawDuAhBsb2dyZWFkZXJfY291bnRzAPgCEmxvZ3JlYWRlcl9taXNzaW9ucwD5Ag1sb2dyZWFkZXJfbmV3AM8CDmxvZ3JlYWRlcl9yZWFkAPACEWxvZ3JlYWRlcl9yZXNlcnZlAJEBE2xvZ3JlYWRlcl90YWtlSW5kZXgAgAMPbWVzc2FnZUZvck1vZGVsANsCCW5leHRMZWFzZQD1AgtwYXJzZURlc2lnbgDtAhBwcm90ZWN0ZWRDaGFuZ2VzANYCC3JlZnVzZUNsYWltAOgCDHJlZnVzZVJldHVybgDUAgtyZXNlcnZlVGFwZQDTAQpzY3JlZW5UYXBlAIYCBnNldHRsZQDeAhBzZXR0bGVkQnlEZWNpZGVyAMoCCXN0YXJ0TG9vcADqAghzdGVwTG9vcADvAgp0YXBlSXNzdWVzAPsCDHZhbGlkYXRlR2F0ZQD2AhB2ZXJiYXRpbUZhaWx1cmVzANwCB3ZlcmRpY3QA2gIRd2l0aGhlbGRWYXJpYWJsZXMA9wIKd2l0aG91dEFzawD0Agl3b3JkQ29kZXMA+gIPX19hYm9ydF9oYW5kbGVyAwEVX19pbnN0YW5jZV90ZXJtaW5hdGVkAwIRX193YmluZGdlbl9tYWxsb2MAwwISX193YmluZGdlbl9yZWFsbG9jAMsCD19fd2JpbmRnZW5fZnJlZQCYAxRfX3diaW5kZ2VuX2V4bl9zdG9yZQCqAxdfX2V4dGVybnJlZl90YWJsZV9hbGxvYwCzARVfX3diaW5kZ2VuX2V4dGVybnJlZnMBARlfX2V4dGVybnJlZl90YWJsZV9kZWFsbG9jAJUCEF9fd2JpbmRnZW5fc3RhcnQAJwnTAgEAQQELqAGUA6cD9gGmA7cBiQKkA4kBtQHAA5YDiAKxAa0BrwK0ArYCtQLfApQBgQPkA4UC9wHaAegB6AGeAp8C7APsA+ADwwPhA8wDxwPQA8IDygPSA+IDwQPUA9UD0QPNA8sDxQPEA9MD4wPJA88DzgPeA8YDyAPfA4YDpgK7AbEDvwOsA4YDpgOuA+YD1gOoA+wDpAOBAucDKM0C6wHRAs0CzQLiAuMCzQLmAusB5QGaAuEC5QLlAZcC6wHlAesBmwLrAZkC5QHrAesB6wHkApcClwLrAesB/QLRAs0C5QHCAs0C/QKXAtEC6wHrAZ0C2AL4AaACvQIqKSumA+0DlgOnA4ID8gHGAasDvALUAYMDugPoA84ChgOnArwBuwOsA74CrQPYA4QDxALfAYQC5gOaA5kDhgOuAr4BvAPaA6QDjwOvA4oB+QHbA9wDzgHRAQwC5wEKqbwRwgPEJwIXfwF+IwBB0ABrIg0kAAJAAkACQAJAIAFBIUkEQCABIQ8MAQsgAkEoayEbAkADQCAERQRAIAAgASACIANBASAGEDUMBgsgACABQQN2IglBmAJsaiEHIAAgCUGgAWxqIQggBEEBayEEIA0CfyABQcAATwRAIAAgCCAHIAkQmwEMAQsgCEEUaigCACEMIAhBEGooAgAhCyAAQRRqKAIAIQogAEEQaigCACEJIA1BADsBPCANIAkgCmoiCjYCOCANIAk2AjQgDUEAOwEQIA0gCyAMaiIRNgIMIA0gCzYCCCANQTRqIA1BCGoQdCETIAdBFGooAgAhEiAHQRBqKAIAIQwgDUEAOwE8IA0gCjYCOCANIAk2AjQgDUEAOwEQIA0gDCASaiIJNgIMIA0gDDYCCCAAIBNB/wFxQf8BRiIKIA1BNGogDUEIahB0Qf8BcUH/AUZzDQAaIA1BADsBPCANIBE2AjggDSALNgI0IA1BADsBECANIAk2AgwgDSAMNgIIIAcgCCAKIA1BNGogDUEIahB0Qf8BcUH/AUZzGwsiFikCIDcDKCANIBb9AAIQ/QsDGCANIBb9AAIA/QsDCCAWIABrQShuIRkCQCAFBEAgFkEUaigCACEJIBZBEGooAgAhByAFQRRqKAIAIQsgBUEQaigCACEIIA1BADsBTCANIAggC2o2AkggDSAINgJEIA1BADsBPCANIAcgCWo2AjggDSAHNgI0IA1BxABqIA1BNGoQdEH/AXFB/wFHDQELIAEgA0sNBEEAIQ8gACEOIAIgAUEobCIcaiIaIRAgGSEXA0AgACAXQShsaiIYIA5LBEADQCAWQRBqKAIAIgogFkEUaigCAGohEiAOQRBqKAIAIgwgDkEUaigCAGohEUEAIRNBACEJQQAhCwJ/AkACQANAIAkhBwJAIAsiCEH//wNxBEBBACELDAELIAwgEUYNAiAMLAAAIghBAE4EQCAMQQFqIQwgCEH/AXEhCEEAIQsMAQsgDC0AAUE/cSELIAhBH3EhCSAIQV9NBEAgCUEGdCALciEIIAxBAmohDEEAIQsMAQsgDC0AAkE/cSALQQZ0ciELAn8gCEFwSQRAIAsgCUEMdHIhCCAMQQNqDAELIAlBEnRBgIDwAHEgDC0AA0E/cSALQQZ0cnIhCCAMQQRqCyEMIAhB//8DTQRAQQAhCwwBCyAIQf8HcUGAuH9yIQsgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEwwBCyAKIBJGDQMgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEVIAdBH3EhFCAHQV9NBEAgFEEGdCAVciEHIApBAmohCgwBCyAKLQACQT9xIBVBBnRyIRUCfyAHQXBJBEAgFSAUQQx0ciEHIApBA2oMAQsgFEESdEGAgPAAcSAKLQADQT9xIBVBBnRyciEHIApBBGoLIQogB0H//wNNDQAgB0H/B3EhCSAHQYCA/AdqQQp2QYCwf3IhByAJQYC4f3IiEyEJCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgAiAQQShrIhAgByAISyIIGwwCCwJAIBNB//8DcQ0AIAogEkYNASAKLAAAQQBODQALIBBBKGshEEEBIQggAgwBC0EAIQggEEEoayIQCyAPQShsaiIHIA4pAiA3AiAgByAO/QACEP0LAhAgByAO/QACAP0LAgAgCCAPaiEPIA5BKGoiDiAYSQ0ACwsgASAXRwRAIBBBKGsiECAPQShsaiIHIA4pAiA3AiAgByAO/QACEP0LAhAgByAO/QACAP0LAgAgDkEoaiEOIAEhFwwBCwsgD0EobCIKBEAgACACIAr8CgAACyABIA9rIRMCQCABIA9GDQAgACAKaiESQQAhCSAPQQFqIAFHBEAgE0EBcSERIBNBfnEhDCAbIBxqIQggEiEHA0AgByAIKQIgNwIgIAcgCP0AAhD9CwIQIAcgCP0AAgD9CwIAIAdBKGogGiAJQf7///8Bc0EobGoiCykCADcCACAHQTBqIAv9AAII/QsCACAHQUBrIAv9AAIY/QsCACAIQdAAayEIIAdB0ABqIQcgDCAJQQJqIglHDQALIBFFDQELIBIgCUEobGoiByAaIAlBf3NBKGxqIggpAiA3AiAgByAI/QACEP0LAhAgByAI/QACAP0LAgALIA9FDQAgASAPSQ0CIAAgCmogEyACIAMgBCANQQhqIAYQLCAPIgFBIUkNAwwBCyABIANLDQNBACEQIAAhDiACIAFBKGwiGmoiFyEPA0AgACAZQShsaiIYIA5LBEADQCAOQRBqKAIAIgogDkEUaigCAGohEiAWQRBqKAIAIgwgFkEUaigCAGohEUEAIRNBACEJQQAhCwJ/AkACQANAIAkhBwJAIAsiCEH//wNxBEBBACELDAELIAwgEUYNAiAMLAAAIghBAE4EQCAMQQFqIQwgCEH/AXEhCEEAIQsMAQsgDC0AAUE/cSEJIAhBH3EhCyAIQV9NBEAgC0EGdCAJciEIIAxBAmohDEEAIQsMAQsgDC0AAkE/cSAJQQZ0ciEJAn8gCEFwSQRAIAkgC0EMdHIhCCAMQQNqDAELIAtBEnRBgIDwAHEgDC0AA0E/cSAJQQZ0cnIhCCAMQQRqCyEMIAhB//8DTQRAQQAhCwwBCyAIQf8HcUGAuH9yIQsgCEGAgPwHakEKdkGAsH9yIQgLQQAhCQJAIAdB//8DcQRAQQAhEwwBCyAKIBJGDQMgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEUIAdBH3EhFSAHQV9NBEAgFUEGdCAUciEHIApBAmohCgwBCyAKLQACQT9xIBRBBnRyIRQCfyAHQXBJBEAgFCAVQQx0ciEHIApBA2oMAQsgFUESdEGAgPAAcSAKLQADQT9xIBRBBnRyciEHIApBBGoLIQogB0H//wNNDQAgB0H/B3EhCSAHQYCA/AdqQQp2QYCwf3IhByAJQYC4f3IiEyEJCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgAiAPQShrIg8gByAITSIIGwwCCwJAIBNB//8DcQ0AIAogEkYNASAKLAAAQQBODQALQQAhCCAPQShrIg8MAQsgD0EoayEPQQEhCCACCyAQQShsaiIHIA4pAiA3AiAgByAO/QACEP0LAhAgByAO/QACAP0LAgAgCCAQaiEQIA5BKGoiDiAYSQ0ACwsgASAZRwRAIAIgEEEobGoiByAOKQIgNwIgIAcgDv0AAhD9CwIQIAcgDv0AAgD9CwIAIA5BKGohDiAQQQFqIRAgD0EoayEPIAEhGQwBCwsgEEEobCIKBEAgACACIAr8CgAACyABIBBGDQUgASAQayEPIAAgCmohE0EAIQkCQCAQQQFqIAFHBEAgD0EBcSESIA9BfnEhDCAaIBtqIQggEyEHA0AgByAIKQIgNwIgIAcgCP0AAhD9CwIQIAcgCP0AAgD9CwIAIAdBKGogFyAJQf7///8Bc0EobGoiCykCADcCACAHQTBqIAv9AAII/QsCACAHQUBrIAv9AAIY/QsCACAIQdAAayEIIAdB0ABqIQcgDCAJQQJqIglHDQALIBJFDQELIBMgCUEobGoiByAXIAlBf3NBKGxqIggpAiA3AiAgByAI/QACEP0LAhAgByAI/QACAP0LAgALIAEgEE8EQCAAIApqIQBBACEFIA8iAUEhSQ0DDAELCyAQIAEgAUHAnMEAELIBAAtBpJzBAEETQbCcwQAQvwIACyAPQQJJDQIgAyAPQRBqSQ0AQQEhBiACIA9BAXYiA0EobCIHaiEFIAAgB2ohBwJAIA9BB0sEQCAAIAIQaCAHIAUQaEEEIQYMAQsgAiAAKQIgNwIgIAIgAP0AAhD9CwIQIAIgAP0AAgD9CwIAIAUgBykCIDcCICAFIAf9AAIQ/QsCECAFIAf9AAIA/QsCAAsgDUICNwI4IA0gAzYCQCAPIANrIRsgDUE8aiEdQQAhBwNAIA0gB0EBaiIcNgI0IBsgAyAdIAdBAnRqKAIAIgcbIhkgBksEQCACIAdBKGwiB2ohASAAIAdqIQQgBiEXA0AgASAXIhBBKGwiB2oiEUEQaiAEIAdqIhYpAhAiHjcCACARIBb9AAIY/QsCGCARIBb9AAIA/QsCACARQRhrKAIAIgogEUEUaygCAGohDiAepyIYIBFBFGooAgAiGmohEyAQQQFqIRdBACESQQAhCSAYIQxBACELAkACQAJAA0AgCSEHAkAgCyIIQf//A3EEQEEAIQsMAQsgDCATRg0CIAwsAAAiCEEATgRAIAxBAWohDCAIQf8BcSEIQQAhCwwBCyAMLQABQT9xIQkgCEEfcSELIAhBX00EQCALQQZ0IAlyIQggDEECaiEMQQAhCwwBCyAMLQACQT9xIAlBBnRyIQkCfyAIQXBJBEAgCSALQQx0ciEIIAxBA2oMAQsgC0ESdEGAgPAAcSAMLQADQT9xIAlBBnRyciEIIAxBBGoLIQwgCEH//wNNBEBBACELDAELIAhB/wdxQYC4f3IhCyAIQYCA/AdqQQp2QYCwf3IhCAtBACEJAkAgB0H//wNxBEBBACESDAELIAogDkYNBCAKLAAAIgdBAE4EQCAKQQFqIQogB0H/AXEhBwwBCyAKLQABQT9xIRQgB0EfcSEVIAdBX00EQCAVQQZ0IBRyIQcgCkECaiEKDAELIAotAAJBP3EgFEEGdHIhFAJ/IAdBcEkEQCAUIBVBDHRyIQcgCkEDagwBCyAVQRJ0QYCA8ABxIAotAANBP3EgFEEGdHJyIQcgCkEEagshCiAHQf//A00NACAHQf8HcSEJIAdBgID8B2pBCnZBgLB/ciEHIAlBgLh/ciISIQkLIAhB//8DcSIIIAdB//8DcSIHRg0ACyAHIAhLDQEMAgsgEkH//wNxDQAgCiAORg0BIAosAABBAE4NAAsgESARQShrIgcpAgA3AgAgESAH/QACCP0LAgggESAH/QACGP0LAhggDSAW/QACGP0LAwgCQCAQQQFGBEAgESEQDAELA0AgESEQIAchESAQQUBqKAIAIgogEEE8aygCAGohDkEAIRJBACEJIBghDEEAIQsCQAJAA0AgCSEHAkAgCyIIQf//A3EEQEEAIQsMAQsgDCATRg0CIAwsAAAiCEEATgRAIAxBAWohDCAIQf8BcSEIQQAhCwwBCyAMLQABQT9xIQkgCEEfcSELIAhBX00EQCALQQZ0IAlyIQggDEECaiEMQQAhCwwBCyAMLQACQT9xIAlBBnRyIQkCfyAIQXBJBEAgCSALQQx0ciEIIAxBA2oMAQsgC0ESdEGAgPAAcSAMLQADQT9xIAlBBnRyciEIIAxBBGoLIQwgCEH//wNNBEBBACELDAELIAhB/wdxQYC4f3IhCyAIQYCA/AdqQQp2QYCwf3IhCAtBACEJAkAgB0H//wNxBEBBACESDAELIAogDkYEQCARIQcMBgsgCiwAACIHQQBOBEAgCkEBaiEKIAdB/wFxIQcMAQsgCi0AAUE/cSEUIAdBH3EhFSAHQV9NBEAgFUEGdCAUciEHIApBAmohCgwBCyAKLQACQT9xIBRBBnRyIRQCfyAHQXBJBEAgFCAVQQx0ciEHIApBA2oMAQsgFUESdEGAgPAAcSAKLQADQT9xIBRBBnRyciEHIApBBGoLIQogB0H//wNNDQAgB0H/B3EhCSAHQYCA/AdqQQp2QYCwf3IhByAJQYC4f3IiEiEJCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgByAISw0BIBEhBwwDCyASQf//A3ENACAKIA5GBEAgESEHDAMLIAosAAAaCyARIBFBKGsiBykCIDcCICARIAf9AAIQ/QsCECARIAf9AAIA/QsCACABIAdHDQALIBEhECABIQcLIAcgFv0AAgD9CwIAIBBBFGsgGjYCACAQQRhrIBg2AgAgEEEQayAN/QADCP0LAgALIBcgGUcNAAsLQQEhByAcQQJHDQALIAVBKGshByAAIA9BKGxBKGsiCGohCSACIAhqIQgDQCACQRRqKAIAIQogAkEQaigCACELIAVBFGooAgAhEyAFQRBqKAIAIQwgDUEAOwE8IA0gDCATajYCOCANIAw2AjQgDUEAOwEQIA0gCiALajYCDCANIAs2AgggACAFIAIgDUE0aiANQQhqEHRB/wFxIgpB/wFGIhMbIgspAiA3AiAgACAL/QACEP0LAhAgACAL/QACAP0LAgAgB0EQaigCACELIAdBFGooAgAhEiAIQRBqKAIAIQwgCEEUaigCACERIA1BADsBPCANIAwgEWo2AjggDSAMNgI0IA1BADsBECANIAsgEmo2AgwgDSALNgIIIAkgByAIIA1BNGogDUEIahB0Qf8BcSIMQf8BRiISGyILKQIgNwIgIAkgC/0AAhD9CwIQIAkgC/0AAgD9CwIAIAlBKGshCSAAQShqIQAgAiAKQf8BR0EobGohAiAFIBNBKGxqIQUgB0FYQQAgEhtqIQcgCEFYQQAgDEH/AUcbaiEIIANBAWsiAw0ACwwBCwALIAdBKGohByAPQQFxBH8gACACIAUgAiAHSSILGyIJKQIgNwIgIAAgCf0AAhD9CwIQIAAgCf0AAgD9CwIAIAUgAiAHT0EobGohBSACIAtBKGxqBSACCyAHRiAFIAhBKGpGcQ0AQdjnwQBBmQFBpOjBABC/AgALIA1B0ABqJAAL4DICE38CfiMAQdAFayIDJAAgASgCUCEFIAFBADYCUCABKQJIIRYgAUKAgICAwAA3A0ggAyAFNgIQIAMgFjcDCCACKAIEIg0gAigCCCIFQQxsaiELIAIoAgAhDCANIQQCQAJAIAVFDQADQCAEIgJBDGohBCACKAIAIgpBgICAgHhGDQEgAikCBCEWIAMoAgwhCAJAAkAgAygCECIGBEAgFkIgiKchByAGQQxsIQUgFqchCSAIQQRqIQIDQCAHIAJBBGooAgBGBEAgAigCACAJIAcQsQJFDQMLIAJBDGohAiAFQQxrIgUNAAsLIAMoAgggBkYEfyADQQhqEIwCIAMoAgwFIAgLIAZBDGxqIgIgFjcCBCACIAo2AgAgAyAGQQFqNgIQDAELIApFDQAgCSAKEKECCyAEIAtHDQALDAELIAsgBGtBDG4hAiAEIAtGDQADQCAEKAIAIgUEQCAEQQRqKAIAIAUQoQILIARBDGohBCACQQFrIgINAAsLIAwEQCANIAxBDGwQoQILQgIhFiADKAIQIgUEQCADQegAaiEEIAMoAgwhAiMAQSBrIggkAAJAAkBBD0EBEIkDIgoEQCAKQdC6wAApAAA3AAcgCkHJusAAKQAANwAAQcQAQQEQiQMiCUUNASAJQfK5wABBxAD8CgAAIAhBDGogAiAFQea4wABBARBzIAggCEEMaq1CgICAgMAAhDcDGCAIQaaKwAAgCEEYahCeASAIKAIMIgIEQCAIKAIQIAIQoQILIAQgCCgCCDYCNCAEIAgpAwA3AiwgBEGAgICAeDYCOCAEQQA6ACggBEHEADYCJCAEIAk2AiAgBEKPgICAwAg3AxggBCAKNgIUIARBDzYCECAEQQA7AUQgBEIBNwMIIARCATcDACAIQSBqJAAMAgtBAUEPEIoDAAtBAUHEABCKAwALIAMgA/0AA3D9CwMYIAMgA/0AA4AB/QsDKCADIAP9AAOQAf0LAzggAyAD/QADoAH9CwNIIAMpA2ghFgsgFkICUiICIAEoAjwgASgCRCIGa0sEQCABQTxqIAYgAkEIQcgAEO8BIAEoAkQhBgsgASgCQCEIIBZCAlIEQCAIIAZByABsaiICIBY3AwAgAiAD/QADGP0LAwggAiAD/QADKP0LAxggAiAD/QADOP0LAyggAiAD/QADSP0LAzggBkEBaiEGCyABQgg3A0AgASgCPCELQQAhCSABQQA2AjwgAS0AYCEKAkAgBkUNACAGQcgAbCECIAghBwNAIAJFIQkgAkUNASACQcgAayECIAdBxQBqIQQgB0HIAGohByAELQAADQALCyADIAk6AGQgAyAGNgJgIAMgCDYCXCADIAs2AlggAyAKOgBlAkACQAJAAkACQCAFRQ0AIApB/wFxDQAgAUHIAGohAiABQTxqIQcgA0HfADYChAQgA0GHuMAANgKABCABKQMoIRYgA0HoAmogAygCDCAFQea4wABBARBzIAMgA0HoAmqtQoCAgIDAAIQ3A/AEIAMgA0GABGqtQoCAgIAghDcD6AQgA0HcAmpBpovAACADQegEahCeASABQdQAaiEEIAFBMGohCSABQRhqIQYgAygC6AIiCARAIAMoAuwCIAgQoQILIAMgBv0AAwD9CwOABSADIAkpAwA3A+ABIAMgCSgCCDYC6AEgAyAHKQIANwLsASADIAcoAgg2AvQBIAMgAikDADcD+AEgAyACKAIINgKAAiADIAQpAgA3AoQCIAMgBCgCCDYCjAIgAyABKQMQNwP4BCADIBY3A9gBIANBh4CAgHg2ArACIANBgA47AZACIANBBDoAwAIgA0GAgICAeDYCmAIgA0ICNwNoIAMgAykDiAU3A9ABIAMgAf0AAwD9CwOwASADIAMpAtwCNwK0AiADIAMoAuQCNgK8AiADIAP9AAP4BP0LA8ABIAAgA/0AAlj9CwKwASAAQcgAaiADQbABakHoAPwKAAAgACAD/QADyAL9CwPgASAAIAP9AAO4Av0LA9ABIAAgA/0AA6gC/QsDwAEgACADQegAakHIAPwKAAAgAygCDCEEDAELIANB6AJqIAFB6AD8CgAAIAMtAIgDBEAgA0HoAmogA0HYAGoQZAsgA0GAA2ohBwJAAkACQAJAAkACQCAKQf8BcUUEQCADQaQDaiECIAkNASADKQOQA0IBfCEWIANBvANqIQcgA0GwA2ohBCADQZgDaiEJIANBiwNqIQYgAy0AigMhCCADLQCJAyEKIAMpA4ADIRcgAy0AiANBAXFFBEAgAy0AyQMhASADIAo6AIkFIANBADoAiAUgAyAXNwOABSADIAE6AMkFIAMgFjcDkAUgAyAGKAAANgCLBSADIAYtAAQ6AI8FIAMgCSkDADcDmAUgAyAJKAIINgKgBSADIAIpAgA3AqQFIAMgAigCCDYCrAUgAyAIOgCKBSADQQE6AMgFIAMgBCgCCDYCuAUgAyAEKQMANwOwBSADIAcpAgA3ArwFIAMgBygCCDYCxAUgAyADKQP4AjcD+AQgAyAD/QAD6AL9CwPoBAJ/IAhBAXFFBEAgA0HoAGogA0HoBGoQjgEgAygCmAJBgICAgHhGDAELIAMgBi0ABDoA1wEgAyAGKAAANgDTASADIAkpAwA3A+ABIAMgCSgCCDYC6AEgAyACKQIANwLsASADIAIoAgg2AvQBIAMgBCkDADcD+AEgAyAEKAIINgKAAiADIAcoAgg2AowCIAMgBykCADcChAIgAyAXNwPIASADIBY3A9gBIANBhICAgHg2ArACIANBATsBkAIgA0EBOgDSASADIAo6ANEBIANBADoA0AEgA0ICNwNoIANBgICAgHg2ApgCIAMgAykD+AI3A8ABIAMgA/0AA+gC/QsDsAFBAQshAiAAIAP9AAJY/QsCsAEgAEHIAGogA0GwAWpB6AD8CgAAIAAgA/0AA8gC/QsD4AEgACAD/QADuAL9CwPQASAAIAP9AAOoAv0LA8ABIAAgA0HoAGpByAD8CgAAIAINByADQZgCahDgAQwHCyADLQDIAyEBIAMgBi0ABDoA1wEgAyAGKAAANgDTASADIAkpAwA3A+ABIAMgCSgCCDYC6AEgAyACKQIANwLsASADIAIoAgg2AvQBIAMgBCkDADcD+AEgAyAEKAIINgKAAiADIAcoAgg2AowCIAMgBykCADcChAIgAyAXNwPIASADIBY3A9gBIANBgICAgHg2ArACIANBAzoAkQIgAyABOgCQAiADIAg6ANIBIAMgCjoA0QEgA0EBOgDQASADQgI3A2ggA0GAgICAeDYCmAIgAyADKQP4AjcDwAEgAyAD/QAD6AL9CwOwASAAIAP9AAJY/QsCsAEgAEHIAGogA0GwAWpB6AD8CgAAIAAgA/0AA8gC/QsD4AEgACAD/QADuAL9CwPQASAAIAP9AAOoAv0LA8ABIAAgA0HoAGpByAD8CgAADAYLAkAgCUUEQCADQegEaiADQegCakHoAPwKAAACQAJAAkACQAJAIAMtAIgFRQRAIAMtAMgFIQUgAykDkAUhFkHCAEEBEIkDIgINAUEBQcIAEIoDAAsgA0GABWohCiAGRQ0CIAggBkHIAGwiCWohBCAJIQUgCCECA0ACQCACQcUAai0AAA0AIAIoAgBFDQAgAkEIaikDAEL/AFENAwsgAkHIAGohAiAFQcgAayIFDQALDAILIAJBg7nAAEHCAPwKAAAgAyADKQOYAzcD4AEgAyADKAKgAzYC6AEgAyADKQKkAzcC7AEgAyADKAKsAzYC9AEgAyADKQOwAzcD+AEgAyADKAK4AzYCgAIgAyADKALEAzYCjAIgAyADKQK8AzcChAIgAyAH/QADAP0LA5gEIAMgAykD+AI3A5AEIAMgFjcD2AEgAyACNgK4AiADQcIANgK8AiADQoeAgICoCDcDsAIgA0EBOgDAAiADQQc6AJECIAMgBToAkAIgA0ICNwNoIANBgICAgHg2ApgCIAMgAykDoAQ3A9ABIAMgA/0AA+gC/QsDsAEgAyAD/QADkAT9CwPAAQwKC0EBIQICQCAEQQNrLQAADQAgBEEkaygCAEHEAEcNACAEQShrKAIAIgIpAABCo8CM+9aN3LDyAIUgAkEQaikAAELv6JWbxq6ZsiCFhCACQSBqKQAAQvTQgcH27Z2Q9ACFIAJBMGopAABCoMSVs/bN3LIghYSEIAJBQGs1AABC7NK5qwaFhCACKQAIQuXA0MPWjIi48gCFIAJBGGopAABC8MLRw7aOyLvpAIWEIAJBKGopAABC6Mrlg/KumbnlAIUgAkE4aikAAEL00JWDoqzYueUAhYSEhEIAUiECCyACRQ0AIAMtAIkFQQFxDQELIAMpA5AFIhYgAykDgAVaDQEgAyADKQOYAzcD4AEgAyADKAKgAzYC6AEgAyADKQKkAzcC7AEgAyADKAKsAzYC9AEgAyADKQOwAzcD+AEgAyADKAK4AzYCgAIgAyADKALEAzYCjAIgAyADKQK8AzcChAIgAyAH/QADAP0LA5gEIAMtAMgFIQIgAyADKQP4AjcDkAQgAyAD/QAD6AL9CwOABCADQbQCaiAIIAYQlgEgA0GBgICAeDYCsAIgA0EEOgCRAiADIAI6AJACIAMgFjcD2AEgA0GAgICAeDYCmAIgA0ICNwNoIAMgAykDoAQ3A9ABIAMgA/0AA5AE/QsDwAEgAyAD/QADgAT9CwOwAQwIC0EAIQEgA0EAOgCJBUEAIQUgCCECAn8DQEEEIQZBACAFIgcgCUYNARoCQCACLQBFDQAgAikDAEIBUg0AIAdByABqIQUgAikDCCEWIAJByABqIQIgFkL/AFENAQsLIANBgARqIAcgCGoiAkEQahCoAiADQYwEaiACQRxqEKgCIAMgAkEoai8BADsBmAQgAyAD/QAChAT9CwO4BCADIAMpApQENwPIBEEAIAMoAoAEIghBgICAgHhGDQAaQfAAQQQQiQMiB0UNAyACQcgAaiEFIAcgCDYCACAHIAMpA7gENwIEIAcgA/0AA8AE/QsCDCADQQE2ArQEIAMgBzYCsAQgA0EENgKsBCADQYwEaiEIIANBhARqIQlBASEBA0ACQCAFIgIgBEYNAAJAIAJBxQBqLQAADQAgAikDAEIBUg0AIAJByABqIQUgAkEIaikDAEL/AFENAgsgA0GABGogAkEQahCoAiAIIAJBHGoQqAIgAyACQShqLwEAOwGYBCADIAn9AAIA/QsD0AQgAyAJKQIQNwPgBCADKAKABCIGQYCAgIB4Rg0AIAJByABqIQUgAygCrAQgAUYEQCADQawEaiABQQFBBEEcEO8BIAMoArAEIQcLIAcgAUEcbGoiAiAGNgIAIAIgAykD0AQ3AgQgAiAD/QAD2AT9CwIMIAMgAUEBaiIBNgK0BAwBCwsgAygCsAQhBiADKAKsBAshCSADKALABSEEIAMoAsQFIgUEQCAEIQIDQCACKAIAIgcEQCACQQRqKAIAIAcQoQILIAJBDGooAgAiBwRAIAJBEGooAgAgBxChAgsgAkEcaiECIAVBAWsiBQ0ACwsgA0G8BWohAiADKAK8BSIFBEAgBCAFQRxsEKECCyADIAE2AsQFIAMgBjYCwAUgAyAJNgK8BSADIAMpA5gFNwPgASADIAMoAqAFNgLoASADIAMpAqQFNwLsASADIAMoAqwFNgL0ASADIAMpA7AFNwP4ASADIAMoArgFNgKAAiADIAr9AAMA/QsDmAQgAykDkAUhFiADLQDIBSEFIAMgAigCCDYCjAIgAyACKQIANwKEAiADIAMpA/gENwOQBCADIAP9AAPoBP0LA4AEIAMgAykDoAQ3A9ABIAMgA/0AA5AE/QsDwAEgAyAD/QADgAT9CwOwASADQYKAgIB4NgKwAiADQQU6AJECIAMgBToAkAIgAyAWNwPYASADQYCAgIB4NgKYAiADQgI3A2gMBwsgAyADQZAFaq1CgICAgJABhDcDgAQgA0G0AmpBxbnAACADQYAEahCeASADIAMpA5gFNwPgASADIAMoAqAFNgLoASADIAMpAqQFNwLsASADIAMoAqwFNgL0ASADIAMoArgFNgKAAiADIAMpA7AFNwP4ASADIAMpArwFNwKEAiADIAMoAsQFNgKMAiADIAr9AAMA/QsDmAQgAy0AyAUhAiADKQOQBSEWIAMgAykD+AQ3A5AEIAMgFjcD2AEgA0GHgICAeDYCsAIgA0EAOgDAAiADQQc6AJECIAMgAjoAkAIgA0ICNwNoIANBgICAgHg2ApgCIAMgAykDoAQ3A9ABIAMgA/0AA+gE/QsDsAEgAyAD/QADkAT9CwPAAQwGCyADIAP9AAPoAv0LA4AEIAMgAygCrAM2AvgDIAMgAykCpAM3A/ADIAMgB/0AAwD9CwPQBCADKAL4AiEQIAMoAvwCIQ8gAykDkAMhFiADKAKYAyETIAMoApwDIQwgAygCoAMhCyADIAMoArgDNgLoAyADIAMpA7ADNwPgAyADIAMoAsQDNgLYAyADIAMpArwDNwPQAyADLQDIAyEUIAtFBEBBBCEOQQAhBkEEIQgMBQsgDCALQRxsIhFqIQ0gD0EcbCESAkAgDwRAIBBBGWohCCAMIQoMAQsgDEEcaiEKIAwhCQwDCwNAIAoiCUEcaiEKIAkoAhAhBCAJKAIUIQcgCS0AGUEAIAktABgbQf8BcSEGIBIhBSAIIQIDQAJAAkAgByACQQVrKAIARw0AIAQgAkEJaygCACAHELECDQAgBiACLQAAQQAgAkEBay0AABtB/wFxRg0BCyACQRxqIQIgBUEcayIFDQEMBQsLQQQhDkEAIQYgCiANRw0ACwwDC0EEQfAAEIoDAAsgAyADKQOYAzcD4AEgAyADKAKgAzYC6AEgAyADKAK4AzYCgAIgAyADKQOwAzcD+AEgAyADKQK8AzcChAIgAyADKALEAzYCjAIgAyAH/QADAP0LA4AFIAMgAikCADcC7AEgAyACKAIINgL0ASADLQDIAyECIAMpA5ADIRYgAyADKQP4AjcD+AQgAyAWNwPYASADQYaAgIB4NgKwAiADQQc6AJECIAMgAjoAkAIgA0ICNwNoIANBgICAgHg2ApgCIAMgAykDiAU3A9ABIAMgA/0AA+gC/QsDsAEgAyAD/QAD+AT9CwPAAQwDCyADQbgEaiAJEKgCIAMoArgEQYCAgIB4RgRAQQQhDkEAIQYMAQtBMEEEEIkDIgFFDQcgASADKALABDYCCCABIAMpArgENwIAQQEhBiADQQE2ArQEIAMgATYCsAQgA0EENgKsBAJAIAogDUYNAAJAIA8EQCAQQRlqIQ4MAQtBDCECA0AgA0HoBGogChCoAiADKALoBEGAgICAeEYNAiADKAKsBCAGRgRAIANBrARqIAZBAUEEQQwQ7wEgAygCsAQhAQsgASACaiIFIAMoAvAENgIIIAUgAykC6AQ3AgAgAyAGQQFqIgY2ArQEIAJBDGohAiAKQRxqIgogDUcNAAsMAQsDQCAKIghBHGohCiAIKAIQIQQgCCgCFCEHIAgtABlBACAILQAYG0H/AXEhCSASIQUgDiECAkADQAJAIAcgAkEFaygCAEcNACAEIAJBCWsoAgAgBxCxAg0AIAkgAi0AAEEAIAJBAWstAAAbQf8BcUYNAgsgAkEcaiECIAVBHGsiBQ0ACyADQegEaiAIEKgCIAMoAugEQYCAgIB4Rg0CIAMoAqwEIAZGBEAgA0GsBGogBkEBQQRBDBDvASADKAKwBCEBCyABIAZBDGxqIgIgAygC8AQ2AgggAiADKQLoBDcCACADIAZBAWoiBjYCtAQgCiANRw0BDAILIAogDUcNAAsLIAMoArAEIQ4gAygCrAQhFQsgEUEEEIkDIghFDQUgC0EcbCEKIANB9ARqIQFBACEFIAwhAiALIQQDQCAFIApGDQEgA0HoBGogAhCoAiABIAJBDGoQqAIgAi8BGCEJIAUgCGoiByADKQLoBDcCACAHIAP9AALwBP0LAgggAyAJOwGABSAHIAMoAoAFNgIYIAVBHGohBSACQRxqIQIgBEEBayIEDQALCyADIAP9AAPQBP0LA8gBIAMgCzYC6AEgAyAMNgLkASADIBM2AuABIAMgAykD8AM3AuwBIAMgAygC+AM2AvQBIAMgAykD4AM3A/gBIAMgAygC6AM2AoACIAMgAygC2AM2AowCIAMgAykD0AM3AoQCIAMgEDYCwAEgAyAPNgLEASADIBY3A9gBIANBhYCAgHg2ArACIAMgCzYCtAIgAyAINgK4AiADIAs2ArwCIAMgFTYCwAIgAyAONgLEAiADIAY2AsgCIANBBzoAkQIgAyAUOgCQAiADQgI3A2ggA0GAgICAeDYCmAIgAyAD/QADgAT9CwOwAQsgACAD/QACWP0LArABIABByABqIANBsAFqQegA/AoAACAAIAP9AAPIAv0LA+ABIAAgA/0AA7gC/QsD0AEgACAD/QADqAL9CwPAASAAIANB6ABqQcgA/AoAACADKAIQIQULIAMoAgwhBCAFRQ0BCyAEIQIDQCACKAIAIgcEQCACQQRqKAIAIAcQoQILIAJBDGohAiAFQQFrIgUNAAsLIAMoAggiAgRAIAQgAkEMbBChAgsgA0HQBWokAA8LQQQgERCKAwALQQRBMBCKAwAL5igEG38CfgF7AXwjAEEQayIKJAACQAJAAkACQCAEQYABTQRAIAEgASgCECIbQQFqIgU2AhACQCABKAIMIAVLBEAgASgCCCAFai0AACIHQSBLDQELIAEQqQIhByABKAIQIQULIAEgBSAHQf8BcUH9AEYiB2oiBTYCECAHDQMgBEEBaiEPIAAoAhwiGEEMaiEcIAAoAhQiGUEBayESIAAoAiAiBEEBayEdIANFIARFciEeIAAoAhAhEyAAKAIIIRQgACgCBCEaA0ACQCABKAIQIgkgASgCDCIFSQRAIAEoAggiCCAJai0AAEEiRg0BCyABIAk2AgRBASEEIAFBAToAASABIAUgCUs6AAAMBgtBACELIAlBAWoiECEEA0BBASAEIAhqIAQgBUsbIQcCfyAFIARrIgZBACAFIAZPGyIGQQ9NBEAgCiAHIAYQYiAK/QAEACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAshByAEQRBqIQQgB0UNAAJAIAdoIgYgBGoiB0EQayIMIAVPDQACQCAGIAhqIARqIgRBEGstAAAiBkHcAEcEQCAGQSJGDQEMAgsgB0EPayAFTw0BAkACQCAEQQ9rLQAAIgRBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyAEQSJHDQILIAdBDmshBEEBIQsMAgsgASAHQQ9rIgY2AhACQCAFIAZLBEAgBEEPay0AACIEQSBLDQELIAEQqQIhBAsgASgCECEFIARB/wFxQTpHBEAgASAFNgIEIAFBAjoAASABIAUgASgCDEk6AAAMBQsgByAJa0ERa0EAIAkgDEkiBBshBiAIIBBqQQEgBBshCSABIAVBAWo2AhBBgICAgHghEAJ+IAtBAXEEQCAKIAkgBhBjIAooAgQhCSAKKAIAIRAgCigCCCEGCyAGQQhPBEAgBiAJakEIaykAACEhIAkpAAAMAQsgBkEETwRAIAYgCWpBBGs1AAAhISAJNQAADAELQgAhIUIAIAZFDQAaIAkxAAAiICAGQQFGDQAaIAkxAAEgIEIIhoQiICAGQQJGDQAaIAkxAAIgIEIIhoQLISBBACEIAkAgGUUNACATIBIgBq0gIUIdiYUgIIVClfip+pe33puef35CKIinIgRxQQF0ai8BACIFIBRPDQAgBEEBaiEHA0AgByEEAkAgGiAFQShsaiIFKQMAICBSDQAgBSkDCCAhUg0AIAUoAhANACAFKAIUIAZHDQAgBkERTwRAIAUoAiQgBkcNASAFKAIgIAkgBhCxAg0BCyAFKAIYIQxBASEIDAILIARBAWohByAUIBMgBCAScUEBdGovAQAiBUsNAAsLIAEoAhAhBAJAAkACQAJAIB4NACAGIBgoAghHDQAgCSAYKAIEIAYQsQINACAAIAEgHCAdIAMgDxBQDQMgCEEBcyAMQb8BS3INAgwBCyAIIAxBwAFJcQ0AAkAgASgCDCAESwRAIAEoAgggBGotAAAiBEEhTw0BCyABEKkCIQQLAkACQAJAAkACQAJAAkACQAJAAkAgBEH/AXEiBEHbAGsOIQMBAQEBAQEBAQEBBQEBAQEBAQEEAQEBAQEGAQEBAQEBBwALIARBIkYNAQsCQAJAIAEoAhAiCCABKAIMIgVJBEAgASgCCCIHIAhqLQAAIgRBLUYNASAEQTBrQf8BcUEKSQ0CCyABIAg2AgQgAUEAOgABIAEgBSAISzoAAAwMCyABIAhBAWoiCDYCEAsgBSAITQRAQQAhBAwICyAIIQQDQCAEIAdqLQAAQTprQf8BcSIGQfUBTQ0HIAUgBEEBaiIERw0ACyAFIQQMBgsgASgCEEEBaiEEA0BBASABKAIIIgggBGogASgCDCIFIARJGyEHAkACfyAFIARrIgZBACAFIAZPGyIGQQ9NBEAgCiAHIAYQYiAK/QAEACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAH/QAAACIi/QwiIiIiIiIiIiIiIiIiIiIi/SMgIv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgIv0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBwRAIAdoIARqIgQgBU8NAQJAIAQgCGotAAAiB0HcAEcEQCAHQSJGDQEMAwsgBEEBaiIHIAVPDQICQAJAIAcgCGotAAAiBUEvaw5GAQQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQQEBAQEAQQEBAEEBAQEBAQEAQQEBAEEAQALIAVBIkcNAwsgBEECaiEEDAMLIAEgBEEBajYCEAwLCyAEQRBqIQQMAQsgASAEEMUBDQogBEEGaiEEDAALAAsgAUHdACAPEDlFDQcMCAtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkAgBSAEayIGQQAgBSAGTxsiBkEETwRAIAcoAABB7uqx4wZGBEAgASAEQQRqNgIQDAkLIAZBBEcNAQsgAUEQQQwgB0HkusAAIAYQsQIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwHC0EBIAEoAhAiBCABKAIIaiABKAIMIgUgBEkbIQcCQCAFIARrIgZBACAFIAZPGyIGQQVPBEAgBzUAACAHQQRqMQAAQiCGhELmwrGb1wxRBEAgASAEQQVqNgIQDAgLIAZBBUcNAQsgAUEQQQwgB0HfusAAIAYQsQIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwGC0EBIAEoAhAiBCABKAIIaiABKAIMIgUgBEkbIQcCQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEH05NWrBkYEQCABIARBBGo2AhAMBwsgBkEERw0BCyABQRBBDCAHQdu6wAAgBhCxAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAULIAFB/QAgDxA5RQ0DDAQLIAQgCEYEQCAGQfYBSSEEDAELIAEgBDYCEAJAAkACQAJAIAcgCGotAABBMEYEQCAEIAhBAWoiBksNAQsgBCAFTw0CIAQgB2otAABBLkcNAiABIARBAWoiCDYCECAFIAhNBEBBACEEDAQLIAghBANAIAQgB2otAABBOmtB/wFxIgZB9QFNDQIgBSAEQQFqIgRHDQALIAUhBAwBCyABIAY2AgQgAUEHOgABIAEgBSAGSzoAAAwGCyAEIAhGBEAgBkH2AUkhBAwCCyABIAQ2AhALIAQgBU8NAyAEIAdqLQAAQSByQeUARw0DIAUgBEEBaiIISwRAQQFBAiAHIAhqLQAAQStrQf0BcRsgBGohCAsgASAINgIQAkAgBSAITQRAQQAhBAwBCyAIIQQCQANAIAQgB2otAABBOmtB/wFxIgZB9QFNDQEgBEEBaiIEIAVJDQALIAUhBAsgBCAIRgRAIAZB9gFJIQQMAQsgASAENgIQDAQLIAEgCDYCBCABQQc6AAEgASAEOgAADAQLIAEgCDYCBCABQQc6AAEgASAEOgAADAMLIAEgCDYCBCABQQc6AAEgASAEOgAADAILIAIgDEEGdiIFQRhsaiILKQMAIiBQBEAgC0EANgIQQgAhICALKAIIRQRAIAtBCGoQjgIgCykDACEgCyALQQE2AhAgCygCDCIHQgA3AwggB0KAgICAgICAmMMANwMACyABIAQ2AhAgCyAgQgEgDK2GhDcDAEGA7MAAIQ4gDEE/cSIHIAVBA3QiBSgCxO9ASQRAIAVBwO/AAGooAgAgB0EwbGpBGGohDgsCQCABKAIMIARLBEAgASgCCCAEai0AACIEQSFPDQELIAEQqQIhBAsgC0EIaiEWAkACQAJAAkACQAJAAkACQAJAIARB/wFxIgRB2wBrDiEDAQEBAQEBAQEBAQUBAQEBAQEBBwEBAQEBBgEBAQEBAQQACyAEQSJGDQELIAogARBlIAooAgANCCAKKwMIISNBAyEEDAYLQQAhESABKAIQIh9BAWoiFSEEA0AgBEEQayEEIAEoAgwhBSABKAIIIQgDQEEBIARBEGoiBCAIaiAEIAVLGyEHAn8gBSAEayIGQQAgBSAGTxsiBkEPTQRAIAogByAGEGIgCv0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgB/0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgdFDQALAkACQCAHaCIHIARqIgYgBU8NAAJAIAcgCGogBGoiFy0AACINQdwARwRAIA1BIkYNAQwCCyAGQQFqIAVPDQFBAiEFAkAgF0EBai0AACIIQS9rDkYDAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAgICAgIDAgICAwICAgICAgIDAgICAwIDAAsgCEEiRw0BDAILIAEgBkEBajYCEAJAIA4tAABBDnFBCEcNAEEBIAggFWogBiAVSRshDSAGIBVrIgRBACAEIAZNGyEIIBFBAXEEfyAKIA0gCBBjIAooAgghCCAKKAIEIQ0gCigCAAVBgICAgHgLIRECfiAIQQhPBEAgCCANakEIaykAACEhIA0pAAAMAQsgCEEETwRAIAggDWpBBGs1AAAhISANNQAADAELQgAhIUIAIAhFDQAaIA0xAAAiICAIQQFGDQAaIA0xAAEgIEIIhoQiICAIQQJGDQAaIA0xAAIgIEIIhoQLISBBACEORAAAAAAAAAAAISMCQCAZRQ0AIBQgEyASIAggDEGBAmxqrSAhQh2JhSAghUKV+Kn6l7fem55/fkIoiKciBHFBAXRqLwEAIgVNDQAgBEEBaiEHIAhBEUkhFwNAIAchBAJAIBogBUEobGoiBSkDACAgUg0AIAUpAwggIVINACAFKAIQIAxHDQAgBSgCFCAIRw0AIBdFBEAgBSgCJCAIRw0BIAUoAiAgDSAIELECDQELIAUoAhi4ISNBASEODAILIARBAWohByAUIBMgBCAScUEBdGovAQAiBUsNAAsLIBFBgICAgHhyQYCAgIB4RwRAIA0gERChAgsgDkUNAEEGIQQMCQtBBEEFIAYgFUsiBRshBCAfuEQAAAAAAAAAACAFGyEjDAgLQQYhBSABIAYQxQENCQsgBSAHaiAEaiEEQQEhEQwACwALIA4tAABBAUcEQCABIA8QRA0HQQEhBEQAAAAAAAAAACEjDAULIAAgASAMIBYgDxA6RQ0FDAYLIA4tAAAEQCABIA8QRA0GQQAhBEQAAAAAAAAAACEjDAQLIAAgASAMIBYgDxA0DQUMBAtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQVPBEAgBzUAACAHQQRqMQAAQiCGhELmwrGb1wxRDQIgBkEFRw0BCyABQRBBDCAHQd+6wAAgBhCxAhtqKAIAIQQLIAEgBDYCBCABQQA6AAEgASAEIAVJOgAADAULIAEgBEEFajYCEEECIQREAAAAAAAAAAAhIwwCC0EBIAEoAhAiBCABKAIIaiABKAIMIgUgBEkbIQcCQAJAIAUgBGsiBkEAIAUgBk8bIgZBBE8EQCAHKAAAQfTk1asGRg0CIAZBBEcNAQsgAUEQQQwgB0HbusAAIAYQsQIbaigCACEECyABIAQ2AgQgAUEAOgABIAEgBCAFSToAAAwECyABIARBBGo2AhBBAiEERAAAAAAAAPA/ISMMAQtBASABKAIQIgQgASgCCGogASgCDCIFIARJGyEHAkACQCAFIARrIgZBACAFIAZPGyIGQQRPBEAgBygAAEHu6rHjBkYNAiAGQQRHDQELIAFBEEEMIAdB5LrAACAGELECG2ooAgAhBAsgASAENgIEIAFBADoAASABIAQgBUk6AAAMAwsgASAEQQRqNgIQQQchBEQAAAAAAAAAACEjCyAEIAxBBHRB8Adxcq1CgICAgICAgJjDAIQhICALKAIQIgQgCygCCEYEQCAWEI4CCyALIARBAWo2AhAgCygCDCAEQQR0aiIEICM5AwggBCAgNwMACwJAIAEoAhAiBCABKAIMSQRAIAEoAgggBGotAAAiBUEgSw0BCyABEKkCIQUgASgCECEECyABIARBAWoiBzYCEAJAAn8CQAJAIAVB/wFxIgVBLEcEQCAFQf0ARw0BQQAMAwsgASgCDCAHSwRAIAEoAgggB2otAAAiBEEhTw0CCyABEKkCIQQMAQsgASAENgIEIAFBAzoAASABIAQgASgCDEk6AAAMAwsgBEH/AXFB/QBGDQFBAQshBCAQQYCAgIB4ckGAgICAeEcEQCAJIBAQoQILIARFDQcMBAsgAUEEOgABIAEgASgCECIENgIEIAEgBCABKAIMSToAAAtBASEEIBBBgICAgHhyQYCAgIB4Rg0HIAkgEBChAgwHCyABIAwQxQENAyAHQQprIQQgASgCDCEFIAEoAgghCEEBIQsMAAsACwALIAFBAjoAAAtBASEEDAILIAEoAhAhBQsgAiAFNgJMIAIgGzYCSEEAIQQLIApBEGokACAEC7khAgt/AX4jAEEgayIEJAAgAEEQaiEIAn8CQAJAAkACQAJAIAAoAgwEQCAEQRBqIAAQtwIgBC0AEEEERw0BIARBEGogBCgCFBDIAiAELQAQQQRGBEAgBCgCFCIHQRhBACAHLQAkG2ohBQwDCyAEKQMQIg5CIIinIQUgDkL/AYNCBFENAiAOp0EIdiEKDAQLIAgoAgAiBygCACAHKAIIIgNGBEAgByADQQFBAUEBEO8BIAcoAgghAwsgByADQQFqNgIIIAcoAgQgA2pBIjoAAAwCCyAEKQMQIg6nQQh2IQogDkIgiKchBSAOQv8Bg0IEUg0CDAELIAUoAggiByAFKAIARgRAIAUgB0EBQQFBARDvASAFKAIIIQcLIAUgB0EBajYCCCAFKAIEIAdqQSI6AAALAkACQANAQQAhBwNAIAIgB0YEQCACRQ0EAkAgBAJ/IAAoAgxFBEBBASEDIAghBkEADAELIARBCGogABC3AiAELQAIQQRHDQEgBEEIaiAEKAIMEMgCIAQtAAhBBEcNAUEAIQNBACAEKAIMIgcgBy0AJCIJGyEGIAdBGEEMIAkbags2AhggBCAGNgIUIAQgAzYCECAEQQhqIARBEGogASACEKoBQQQhAyAELQAIQQRGDQQLIAQpAwgiDqciA0EIdiEKIA5CIIinIQUMAwsgASAHaiEDIAdBAWoiBiEHIAMtAAAiCS0AmLVBIgNFDQALAkACQCAGQQFGBEAgBSEHDAELAkACQCAEAn8gACgCDEUEQEEBIQsgCCEMQQAMAQsgBEEIaiAAELcCIAQtAAhBBEcNASAEQQhqIAQoAgwQyAIgBC0ACEEERw0BQQAhC0EAIAQoAgwiByAHLQAkIg0bIQwgB0EYQQwgDRtqCzYCGCAEIAw2AhQgBCALNgIQIARBCGogBEEQaiABIAZBAWsQqgEgBC0ACEEERg0BCyAEKQMIIg6nQQh2IQogDkIgiKciByEFIA5C/wGDQgRSDQIMAQsgBSEHCyACIAZrIQIgASAGaiEBAkACQAJAAkACQAJAAkACQAJAAkAgA0HcAGsOGgIAAAAAAAMAAAAEAAAAAAAAAAUAAAAGAAcIAQsACyAEQRBqIAAQwgEgBCgCEEUEQAJAIAQoAhQNACAEKAIYIgNFDQAgAygCCCIGIAMoAgBGBEAgAyAGQQFBAUEBEO8BIAMoAgghBgsgAyAGQQFqNgIIIAMoAgQgBmpBIjoAAAsCQAJAIAAoAgwEQCAEQRBqIAAQtwIgBC0AEEEERwRAIAQpAxAiDkIgiKchBQwMCyAEQRBqIAQoAhQQyAIgBC0AEEEERw0BIAQoAhQiA0EYQQAgAy0AJBtqIQUMAgsgCCgCACIDKAIAIAMoAggiBmtBAU0EQCADIAZBAkEBQQEQ7wEgAygCCCEGCyADIAZBAmo2AgggAygCBCAGakHcxAA7AAAgByEFDAwLIAQpAxAiDkIgiKchBSAOQv8Bg0IEUg0JCyAFKAIAIAUoAggiA2tBAU0EQCAFIANBAkEBQQEQ7wEgBSgCCCEDCyAFIANBAmo2AgggBSgCBCADakHcxAA7AAAgByEFDAoLIAQpAhQiDkIgiKchBQwHCyAEQRBqIAAQwgEgBCgCEEUEQAJAIAQoAhQNACAEKAIYIgNFDQAgAygCCCIGIAMoAgBGBEAgAyAGQQFBAUEBEO8BIAMoAgghBgsgAyAGQQFqNgIIIAMoAgQgBmpB3AA6AAALAkACQCAAKAIMBEAgBEEQaiAAELcCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMCwsgBEEQaiAEKAIUEMgCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEO8BIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3LgBOwAAIAchBQwLCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINCAsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEO8BIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3LgBOwAAIAchBQwJCyAEKQIUIg5CIIinIQUMBgsgBEEQaiAAEMIBIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDvASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQQg6AAALAkACQCAAKAIMBEAgBEEQaiAAELcCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMCgsgBEEQaiAEKAIUEMgCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEO8BIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3MQBOwAAIAchBQwKCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINBwsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEO8BIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3MQBOwAAIAchBQwICyAEKQIUIg5CIIinIQUMBQsgBEEQaiAAEMIBIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDvASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQQw6AAALAkACQCAAKAIMBEAgBEEQaiAAELcCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMCQsgBEEQaiAEKAIUEMgCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEO8BIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3MwBOwAAIAchBQwJCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINBgsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEO8BIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3MwBOwAAIAchBQwHCyAEKQIUIg5CIIinIQUMBAsgBEEQaiAAEMIBIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDvASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQQo6AAALAkACQCAAKAIMBEAgBEEQaiAAELcCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMCAsgBEEQaiAEKAIUEMgCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEO8BIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3NwBOwAAIAchBQwICyAEKQMQIg5CIIinIQUgDkL/AYNCBFINBQsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEO8BIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3NwBOwAAIAchBQwGCyAEKQIUIg5CIIinIQUMAwsgBEEQaiAAEMIBIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDvASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQQ06AAALAkACQCAAKAIMBEAgBEEQaiAAELcCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMBwsgBEEQaiAEKAIUEMgCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEO8BIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3OQBOwAAIAchBQwHCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINBAsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEO8BIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3OQBOwAAIAchBQwFCyAEKQIUIg5CIIinIQUMAgsgBEEQaiAAEMIBIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDvASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqQQk6AAALAkACQCAAKAIMBEAgBEEQaiAAELcCIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMBgsgBEEQaiAEKAIUEMgCIAQtABBBBEcNASAEKAIUIgNBGEEAIAMtACQbaiEFDAILIAgoAgAiAygCACADKAIIIgZrQQFNBEAgAyAGQQJBAUEBEO8BIAMoAgghBgsgAyAGQQJqNgIIIAMoAgQgBmpB3OgBOwAAIAchBQwGCyAEKQMQIg5CIIinIQUgDkL/AYNCBFINAwsgBSgCACAFKAIIIgNrQQFNBEAgBSADQQJBAUEBEO8BIAUoAgghAwsgBSADQQJqNgIIIAUoAgQgA2pB3OgBOwAAIAchBQwECyAEKQIUIg5CIIinIQUMAQsgBEEQaiAAEMIBIAQoAhBFBEACQCAEKAIUDQAgBCgCGCIDRQ0AIAMoAggiBiADKAIARgRAIAMgBkEBQQFBARDvASADKAIIIQYLIAMgBkEBajYCCCADKAIEIAZqIAk6AAALIAghBQJAIAAoAgwiA0UNACAEQRBqIAAQtwIgBC0AEEEERwRAIAQpAxAiDkIgiKchBQwDCyAEQRBqIAQoAhQQyAIgBC0AEEEERgRAIAQoAhQiBkEYQQAgBi0AJBtqIQUMAQsgBCkDECIOQiCIpyEFIA5C/wGDQgRSDQILIAlBD3EtALSsQSEGIAlBBHYtALSsQSEJIANFBEAgBSgCACIDKAIAIAMoAggiBWtBBU0EQCADIAVBBkEBQQEQ7wEgAygCCCEFCyADIAVBBmo2AgggAygCBCAFaiIDIAY6AAUgAyAJOgAEIANB3OrBgQM2AAAgByEFDAQLIAUoAgAgBSgCCCIDa0EFTQRAIAUgA0EGQQFBARDvASAFKAIIIQMLIAUgA0EGajYCCCAFKAIEIANqIgMgBjoABSADIAk6AAQgA0Hc6sGBAzYAACAHIQUMAwsgBCkCFCIOQiCIpyEFCyAOp0EIdiEKIA5C/wGDQgRRDQELCyAOpyEDCyADQf8BcUEERw0CCwJAAkAgACgCDARAIARBEGogABC3AgJAIAQtABBBBEcEQCAEKQMQIg5CIIinIQUMAQsgBEEQaiAEKAIUEMgCIAQtABBBBEYEQCAEKAIUIgdBGEEAIActACQbaiEFDAMLIAQpAxAiDkIgiKchBSAOQv8Bg0IEUQ0CCyAOp0EIdiEKDAMLIAgoAgAiBygCACAHKAIIIgNGBEAgByADQQFBAUEBEO8BIAcoAgghAwsgByADQQFqNgIIIAcoAgQgA2pBIjoAAAwBCyAFKAIIIgcgBSgCAEYEQCAFIAdBAUEBQQEQ7wEgBSgCCCEHCyAFIAdBAWo2AgggBSgCBCAHakEiOgAAC0EADAILQQAgDqciA0H/AXFBBEYNARoLIAQgBTYCBCAEIANB/wFxIApBCHRyNgIAIAQQyQILIQcgBEEgaiQAIAcL0CUCCX8BfiMAQRBrIggkAAJAAkACQCAAQfUBTwRAIABBzP97SwRAQQAhAAwECyAAQQtqIgFBeHEhBEG0i8IAKAIAIglFDQJBHyEHIABB9f//B08NASAEQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qIQcMAQsCQAJAAkACQAJAQbCLwgAoAgAiA0EQIABBC2pB+ANxIABBC0kbIgRBA3YiAXYiAEEDcQRAIABBf3NBAXEgAWoiBUEDdCIEQaiJwgBqIgAgBEGwicIAaigCACIBKAIIIgJGDQEgAiAANgIMIAAgAjYCCAwCCyAEQbiLwgAoAgBNDQYgAA0CQbSLwgAoAgAiAEUNBiAAaEECdEGYiMIAaigCACICKAIEQXhxIARrIQEgAiEDA0ACQCACKAIQIgANACACKAIUIgANACADKAIYIQcCQAJAIAMgAygCDCIARgRAIANBFEEQIAMoAhQiABtqKAIAIgINAUEAIQAMAgsgAygCCCICIAA2AgwgACACNgIIDAELIANBFGogA0EQaiAAGyEFA0AgBSEGIAIiAEEUaiAAQRBqIAAoAhQiAhshBSAAQRRBECACG2ooAgAiAg0ACyAGQQA2AgALIAdFDQYCQCADKAIcQQJ0QZiIwgBqIgIoAgAgA0cEQCADIAcoAhBHBEAgByAANgIUIAANAgwJCyAHIAA2AhAgAA0BDAgLIAIgADYCACAARQ0GCyAAIAc2AhggAygCECICBEAgACACNgIQIAIgADYCGAsgAygCFCICRQ0GIAAgAjYCFCACIAA2AhgMBgsgACgCBEF4cSAEayICIAEgASACSyICGyEBIAAgAyACGyEDIAAhAgwACwALQbCLwgAgA0F+IAV3cTYCAAsgAUEIaiEAIAEgBEEDcjYCBCABIARqIgQgBCgCBEEBcjYCBAwFCwJAIAAgAXRBAiABdCIAQQAgAGtycWgiBkEDdCIBQaiJwgBqIgIgAUGwicIAaigCACIAKAIIIgVHBEAgBSACNgIMIAIgBTYCCAwBC0Gwi8IAIANBfiAGd3E2AgALIAAgBEEDcjYCBCAAIARqIgMgASAEayICQQFyNgIEIAAgAWogAjYCAEG4i8IAKAIAIgEEQEHAi8IAKAIAIQQCQEGwi8IAKAIAIgVBASABQQN2dCIGcUUEQEGwi8IAIAUgBnI2AgAgAUF4cUGoicIAaiIBIQUMAQsgAUF4cSIBQaiJwgBqIQUgAUGwicIAaigCACEBCyAFIAQ2AgggASAENgIMIAQgBTYCDCAEIAE2AggLIABBCGohAEHAi8IAIAM2AgBBuIvCACACNgIADAQLQbSLwgBBtIvCACgCAEF+IAMoAhx3cTYCAAsCQAJAIAFBEE8EQCADIARBA3I2AgQgAyAEaiICIAFBAXI2AgQgASACaiABNgIAQbiLwgAoAgAiBUUNAUHAi8IAKAIAIQACQEGwi8IAKAIAIgZBASAFQQN2dCIHcUUEQEGwi8IAIAYgB3I2AgAgBUF4cUGoicIAaiIFIQYMAQsgBUF4cSIFQaiJwgBqIQYgBUGwicIAaigCACEFCyAGIAA2AgggBSAANgIMIAAgBjYCDCAAIAU2AggMAQsgAyABIARqIgBBA3I2AgQgACADaiIAIAAoAgRBAXI2AgQMAQtBwIvCACACNgIAQbiLwgAgATYCAAsgA0EIaiIARQ0BDAILQQAgBGshAQJAAkACQCAHQQJ0QZiIwgBqKAIAIgNFBEBBACEADAELIARBGSAHQQF2a0EAIAdBH0cbdCEFQQAhAANAAkAgAygCBEF4cSIGIARJDQAgBiAEayIGIAFPDQAgAyECIAYiAQ0AQQAhASADIQAMAwsgAygCFCIGIAAgBiADIAVBHXZBBHFqKAIQIgNHGyAAIAYbIQAgBUEBdCEFIAMNAAsLIAAgAnJFBEBBACECQQIgB3QiAEEAIABrciAJcSIARQ0DIABoQQJ0QZiIwgBqKAIAIQALIABFDQELA0AgASAAKAIEQXhxIgMgBGsiBSABIAEgBUsiBhsgAyAESSIFGyEBIAIgACACIAYbIAUbIQIgACgCECIDBH8gAwUgACgCFAsiAA0ACwsgAkUNACAEQbiLwgAoAgAiAE0gASAAIARrT3ENACACKAIYIQcCQAJAIAIgAigCDCIARgRAIAJBFEEQIAIoAhQiABtqKAIAIgMNAUEAIQAMAgsgAigCCCIDIAA2AgwgACADNgIIDAELIAJBFGogAkEQaiAAGyEFA0AgBSEGIAMiAEEUaiAAQRBqIAAoAhQiAxshBSAAQRRBECADG2ooAgAiAw0ACyAGQQA2AgALAkAgB0UNAAJAAkAgAigCHEECdEGYiMIAaiIDKAIAIAJHBEAgAiAHKAIQRwRAIAcgADYCFCAADQIMBAsgByAANgIQIAANAQwDCyADIAA2AgAgAEUNAQsgACAHNgIYIAIoAhAiAwRAIAAgAzYCECADIAA2AhgLIAIoAhQiA0UNASAAIAM2AhQgAyAANgIYDAELQbSLwgBBtIvCACgCAEF+IAIoAhx3cTYCAAsCQCABQRBPBEAgAiAEQQNyNgIEIAIgBGoiACABQQFyNgIEIAAgAWogATYCACABQYACTwRAIAAgARCvAQwCCwJAQbCLwgAoAgAiA0EBIAFBA3Z0IgVxRQRAQbCLwgAgAyAFcjYCACABQfgBcUGoicIAaiIBIQMMAQsgAUH4AXEiAUGoicIAaiEDIAFBsInCAGooAgAhAQsgAyAANgIIIAEgADYCDCAAIAM2AgwgACABNgIIDAELIAIgASAEaiIAQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIECyACQQhqIgANAQsCQAJAAkACQAJAIARBuIvCACgCACIASwRAIARBvIvCACgCACIATwRAIAhBBGohAgJ/IARBr4AEakGAgHxxIgBBEHYgAEH//wNxQQBHaiIAQAAiBkF/RgRAQQAhAEEADAELIABBEHQiA0EQayADIAZBEHQiAEEAIANrRhsLIQMgAkEANgIIIAIgAzYCBCACIAA2AgAgCCgCBCIDRQRAQQAhAAwICyAIKAIMIQdByIvCACAIKAIIIgZByIvCACgCAGoiADYCAEHMi8IAIABBzIvCACgCACIBIAAgAUsbNgIAAkACQEHEi8IAKAIAIgEEQEGYicIAIQADQCADIAAoAgAiAiAAKAIEIgVqRg0CIAAoAggiAA0ACwwCC0HUi8IAKAIAIgBBACAAIANNG0UEQEHUi8IAIAM2AgALQdiLwgBB/x82AgBBpInCACAHNgIAQZyJwgAgBjYCAEGYicIAIAM2AgBBtInCAEGoicIANgIAQbyJwgBBsInCADYCAEGwicIAQaiJwgA2AgBBxInCAEG4icIANgIAQbiJwgBBsInCADYCAEHMicIAQcCJwgA2AgBBwInCAEG4icIANgIAQdSJwgBByInCADYCAEHIicIAQcCJwgA2AgBB3InCAEHQicIANgIAQdCJwgBByInCADYCAEHkicIAQdiJwgA2AgBB2InCAEHQicIANgIAQeyJwgBB4InCADYCAEHgicIAQdiJwgA2AgBB9InCAEHoicIANgIAQeiJwgBB4InCADYCAEHwicIAQeiJwgA2AgBB/InCAEHwicIANgIAQfiJwgBB8InCADYCAEGEisIAQfiJwgA2AgBBgIrCAEH4icIANgIAQYyKwgBBgIrCADYCAEGIisIAQYCKwgA2AgBBlIrCAEGIisIANgIAQZCKwgBBiIrCADYCAEGcisIAQZCKwgA2AgBBmIrCAEGQisIANgIAQaSKwgBBmIrCADYCAEGgisIAQZiKwgA2AgBBrIrCAEGgisIANgIAQaiKwgBBoIrCADYCAEG0isIAQaiKwgA2AgBBvIrCAEGwisIANgIAQbCKwgBBqIrCADYCAEHEisIAQbiKwgA2AgBBuIrCAEGwisIANgIAQcyKwgBBwIrCADYCAEHAisIAQbiKwgA2AgBB1IrCAEHIisIANgIAQciKwgBBwIrCADYCAEHcisIAQdCKwgA2AgBB0IrCAEHIisIANgIAQeSKwgBB2IrCADYCAEHYisIAQdCKwgA2AgBB7IrCAEHgisIANgIAQeCKwgBB2IrCADYCAEH0isIAQeiKwgA2AgBB6IrCAEHgisIANgIAQfyKwgBB8IrCADYCAEHwisIAQeiKwgA2AgBBhIvCAEH4isIANgIAQfiKwgBB8IrCADYCAEGMi8IAQYCLwgA2AgBBgIvCAEH4isIANgIAQZSLwgBBiIvCADYCAEGIi8IAQYCLwgA2AgBBnIvCAEGQi8IANgIAQZCLwgBBiIvCADYCAEGki8IAQZiLwgA2AgBBmIvCAEGQi8IANgIAQayLwgBBoIvCADYCAEGgi8IAQZiLwgA2AgBBxIvCACADQQ9qQXhxIgBBCGsiATYCAEGoi8IAQaCLwgA2AgBBvIvCACADIABrIAZBKGsiAGpBCGoiAjYCACABIAJBAXI2AgQgACADakEoNgIEQdCLwgBBgICAATYCAAwICyABIANPDQAgASACSQ0AIAAoAgwiAkEBcQ0AIAJBAXYgB0YNAwtB1IvCAEHUi8IAKAIAIgAgAyAAIANJGzYCACADIAZqIQJBmInCACEAAkACQANAIAIgACgCACIFRwRAIAAoAggiAA0BDAILCyAAKAIMIgJBAXENACACQQF2IAdGDQELQZiJwgAhAANAAkAgASAAKAIAIgJPBEAgASACIAAoAgRqIgJJDQELIAAoAgghAAwBCwtBxIvCACADQQ9qQXhxIgBBCGsiBTYCAEG8i8IAIAMgAGsgBkEoayIAakEIaiIJNgIAIAUgCUEBcjYCBCAAIANqQSg2AgRB0IvCAEGAgIABNgIAIAEgAkEga0F4cUEIayIAIAAgAUEQakkbIgVBGzYCBEGYicIAKQIAIQogBUEQakGgicIAKQIANwIAIAVBCGoiACAKNwIAQaSJwgAgBzYCAEGcicIAIAY2AgBBmInCACADNgIAQaCJwgAgADYCACAFQRxqIQADQCAAQQc2AgAgAEEEaiIAIAJJDQALIAEgBUYNByAFIAUoAgRBfnE2AgQgASAFIAFrIgBBAXI2AgQgBSAANgIAIABBgAJPBEAgASAAEK8BDAgLAkBBsIvCACgCACICQQEgAEEDdnQiA3FFBEBBsIvCACACIANyNgIAIABB+AFxQaiJwgBqIgAhAgwBCyAAQfgBcSIAQaiJwgBqIQIgAEGwicIAaigCACEACyACIAE2AgggACABNgIMIAEgAjYCDCABIAA2AggMBwsgACADNgIAIAAgACgCBCAGajYCBCADQQ9qQXhxQQhrIgIgBEEDcjYCBCAFQQ9qQXhxQQhrIgEgAiAEaiIAayEEIAFBxIvCACgCAEYNAyABQcCLwgAoAgBGDQQgASgCBCIDQQNxQQFGBEAgASADQXhxIgMQowEgAyAEaiEEIAEgA2oiASgCBCEDCyABIANBfnE2AgQgACAEQQFyNgIEIAAgBGogBDYCACAEQYACTwRAIAAgBBCvAQwGCwJAQbCLwgAoAgAiAUEBIARBA3Z0IgNxRQRAQbCLwgAgASADcjYCACAEQfgBcUGoicIAaiIEIQEMAQsgBEH4AXEiBEGoicIAaiEBIARBsInCAGooAgAhBAsgASAANgIIIAQgADYCDCAAIAE2AgwgACAENgIIDAULQbyLwgAgACAEayIBNgIAQcSLwgBBxIvCACgCACIAIARqIgI2AgAgAiABQQFyNgIEIAAgBEEDcjYCBCAAQQhqIQAMBgtBwIvCACgCACEBAkAgACAEayICQQ9NBEBBwIvCAEEANgIAQbiLwgBBADYCACABIABBA3I2AgQgACABaiIAIAAoAgRBAXI2AgQMAQtBuIvCACACNgIAQcCLwgAgASAEaiIDNgIAIAMgAkEBcjYCBCAAIAFqIAI2AgAgASAEQQNyNgIECyABQQhqIQAMBQsgACAFIAZqNgIEQcSLwgBBxIvCACgCACIAQQ9qQXhxIgFBCGsiAjYCAEG8i8IAIAAgAWtBvIvCACgCACAGaiIBakEIaiIDNgIAIAIgA0EBcjYCBCAAIAFqQSg2AgRB0IvCAEGAgIABNgIADAMLQcSLwgAgADYCAEG8i8IAQbyLwgAoAgAgBGoiBDYCACAAIARBAXI2AgQMAQtBwIvCACAANgIAQbiLwgBBuIvCACgCACAEaiIENgIAIAAgBEEBcjYCBCAAIARqIAQ2AgALIAJBCGohAAwBC0EAIQBBvIvCACgCACIBIARNDQBBvIvCACABIARrIgE2AgBBxIvCAEHEi8IAKAIAIgAgBGoiAjYCACACIAFBAXI2AgQgACAEQQNyNgIEIABBCGohAAsgCEEQaiQAIAAL9B4BDH8jAEGgA2siAyQAAn8CfwJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEBaw4NAQIDBAUGBwgJCgsMDQALQQNBBCABKAIQIgVBgICAgHhGGyEKIANBmANqIAIQqQMgAygCnAMhAgJAIAMoApgDIgRFDQAgAyACNgKUAyADIAQ2ApADIANBIGpB+r7AAEENEJcDAn8gAygCJCICIAMoAiBBAUYNABogA0GUA2pBrrvAAEEEEHsgAhCzAyADQRhqIANBkANqIAFBBGoQzAEgAygCGEEBcQRAIAMoAhwMAQsgA0EQaiADQZADaiABKwMgEKQCIAMoAhBBAXEEQCADKAIUDAELIAVBgICAgHhGDQ8gA0EIaiADQZADakHEwsAAQQQgAUEQahD7ASADKAIIQQFxRQ0PIAMoAgwLIQIgAygClAMiAUGECEkNACABEJUCC0EBDBELQQNBBCABKAIQIgVBgICAgHhGGyELIANBmANqIAIQqQMgAygCnAMhAgJAIAMoApgDIgRFDQAgAyACNgKUAyADIAQ2ApADIANBQGtBh7/AAEENEJcDAn8gAygCRCICIAMoAkBBAUYNABogA0GUA2pBrrvAAEEEEHsgAhCzAyADQThqIANBkANqIAFBBGoQzAEgAygCOEEBcQRAIAMoAjwMAQsgA0EwaiADQZADaiABKwMgEKQCIAMoAjBBAXEEQCADKAI0DAELIAVBgICAgHhGDQ4gA0EoaiADQZADakHEwsAAQQQgAUEQahD7ASADKAIoQQFxRQ0OIAMoAiwLIQIgAygClAMiAUGECEkNACABEJUCC0EBDBALIANBmANqIAIQqQMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB2ABqQbzAwABBDhCXAwJ/IAMoAlwiBCADKAJYQQFGDQAaIANBlANqQa67wABBBBB7IAQQswMgA0HQAGogA0GQA2ogAUEEahDNASADKAJQQQFGBEAgAygClAMhAiADKAJUDAELIANByABqIANBkANqIAErAxAQpAIgAygClAMiAiADKAJIQQFxRQ0OGiADKAJMCyEEIAJBhAhPBEAgAhCVAgsgBCECC0EBDA8LIANBmANqIAIQqQMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB8ABqQcrAwABBDhCXAwJ/IAMoAnQiBCADKAJwQQFGDQAaIANBlANqQa67wABBBBB7IAQQswMgA0HoAGogA0GQA2ogAUEEahDNASADKAJoQQFGBEAgAygClAMhAiADKAJsDAELIANB4ABqIANBkANqIAErAxAQpAIgAygClAMiAiADKAJgQQFxRQ0NGiADKAJkCyEEIAJBhAhPBEAgAhCVAgsgBCECC0EBDA4LIANBmANqIAIQqQMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKMAyADIAQ2AogDIANBmAFqQZS/wABBFxCXAyADKAKcASEFAkAgAygCmAFBAUYNACADQYwDaiIHQa67wABBBBB7IAUQswMCQAJAIAEtAAFBAUYEQCADQZgDaiAEEKkDIAMoApwDIQQgAygCmAMiBQ0BIAQhBQwDCyADQZgDaiAEEKkDIAMoApwDIQQgAygCmAMiBkUEQCAEIQUMAwsgAyAENgKUAyADIAY2ApADIANBkAFqQeLBwABBBhCXAyADKAKUASEFAkAgAygCkAFBAXENACADQZQDaiIIQdfBwABBBRB7IAUQswMgA0GIAWpBu6TAAEEQEJcDIAMoAowBIQUgAygCiAFBAXENACAIQZzCwABBBhB7IAUQswMMAgsgBEGECEkNAiAEEJUCDAILIAMgBDYClAMgAyAFNgKQAyADQYABakHowcAAQQQQlwMgAygChAEhBSADKAKAAUEBRgRAIARBhAhJDQIgBBCVAgwCCyADQZQDakHXwcAAQQUQeyAFELMDCyAHQdTBwABBAxB7IAQQswMgA0H4AGogA0GIA2ogASsDCBCkAiADKAKMAyICIAMoAnhBAXFFDQwaIAMoAnwhBQsgAkGECE8EQCACEJUCCyAFIQILQQEMDQsgA0GYA2ogAhCpAyADKAKcAyECIAMoApgDIgQEQCADIAI2AowDIAMgBDYCiAMgA0G4AWpBq7/AAEEbEJcDIAMoArwBIQUCQCADKAK4AUEBRg0AIANBjANqIgdBrrvAAEEEEHsgBRCzAyADQZgDaiAEEKkDIAMoApwDIQQgAygCmAMiBkUEQCAEIQUMAQsgAyAENgKUAyADIAY2ApADIANBsAFqQeLBwABBBhCXAyADKAK0ASEFAkAgAygCsAFBAXFFBEAgA0GUA2oiCEHXwcAAQQUQeyAFELMDIANBqAFqQaLCwABBDBCXAyADKAKsASEFIAMoAqgBQQFHDQELIARBhAhJDQEgBBCVAgwBCyAIQZzCwABBBhB7IAUQswMgB0HUwcAAQQMQeyAEELMDIANBoAFqIANBiANqIAErAwgQpAIgAygCjAMiAiADKAKgAUEBcUUNCxogAygCpAEhBQsgAkGECE8EQCACEJUCCyAFIQILQQEMDAsgA0GYA2ogAhCpAyADKAKcAyECIAMoApgDIgQEQCADIAI2AowDIAMgBDYCiAMgA0HYAWpBxr/AAEEQEJcDIAMoAtwBIQUCQCADKALYAUEBRg0AIANBjANqIghBrrvAAEEEEHsgBRCzA0EBQQIgASgCBCIHQYCAgIB4RhshDCADQZgDaiAEEKkDIAMoApwDIQQgAygCmAMiBkUEQCAEIQUMAQsgAyAENgKUAyADIAY2ApADIANB0AFqQejBwABBBBCXAyADKALUASEFAkAgAygC0AFBAXENACADQZQDaiIJQdfBwABBBRB7IAUQswMgB0GAgICAeEcEQCABKAIIIQ0gASgCDCEOIANByAFqIA0gDhCXAyADKALMASEFIAMoAsgBQQFxDQEgCUGUwsAAQQgQeyAFELMDCyAIQdTBwABBAxB7IAQQswMgA0HAAWogA0GIA2ogASsDEBCkAiADKAKMAyICIAMoAsABQQFxRQ0LGiADKALEASEFDAELIARBhAhJDQAgBBCVAgsgAkGECE8EQCACEJUCCyAFIQILQQEMCwsgA0GYA2ogAhCpAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0HwAWpB1r/AAEELEJcDAn8gAygC9AEiBCADKALwAUEBRg0AGiADQZQDakGuu8AAQQQQeyAEELMDIANB6AFqIANBkANqEOQBIAMoAugBQQFGBEAgAygClAMhAiADKALsAQwBCyADQeABaiADQZADaiABKwMIEKQCIAMoApQDIgIgAygC4AFBAXFFDQkaIAMoAuQBCyEEIAJBhAhPBEAgAhCVAgsgBCECC0EBDAoLIANBmANqIAIQqQMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANBiAJqQeG/wABBFBCXAwJ/IAMoAowCIgQgAygCiAJBAUYNABogA0GUA2pBrrvAAEEEEHsgBBCzAyADQYACaiADQZADahDkASADKAKAAkEBRgRAIAMoApQDIQIgAygChAIMAQsgA0H4AWogA0GQA2ogASsDCBCkAiADKAKUAyICIAMoAvgBQQFxRQ0IGiADKAL8AQshBCACQYQITwRAIAIQlQILIAQhAgtBAQwJCyADQZgDaiACEKkDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQaACakH1v8AAQQ4QlwMCfyADKAKkAiIEIAMoAqACQQFGDQAaIANBlANqQa67wABBBBB7IAQQswMgA0GYAmogA0GQA2oQ5AEgAygCmAJBAUYEQCADKAKUAyECIAMoApwCDAELIANBkAJqIANBkANqIAErAwgQpAIgAygClAMiAiADKAKQAkEBcUUNBxogAygClAILIQQgAkGECE8EQCACEJUCCyAEIQILQQEMCAsgA0GYA2ogAhCpAyADKAKcAyECIAMoApgDIgQEQCADIAI2ApQDIAMgBDYCkAMgA0G4AmpBg8DAAEEREJcDAn8gAygCvAIiBCADKAK4AkEBRg0AGiADQZQDakGuu8AAQQQQeyAEELMDIANBsAJqIANBkANqEOQBIAMoArACQQFGBEAgAygClAMhAiADKAK0AgwBCyADQagCaiADQZADaiABKwMIEKQCIAMoApQDIgIgAygCqAJBAXFFDQYaIAMoAqwCCyEEIAJBhAhPBEAgAhCVAgsgBCECC0EBDAcLIANBmANqIAIQqQMgAygCnAMhAiADKAKYAyIEBEAgAyACNgKUAyADIAQ2ApADIANB0AJqQZTAwABBExCXAwJ/IAMoAtQCIgQgAygC0AJBAUYNABogA0GUA2pBrrvAAEEEEHsgBBCzAyADQcgCaiADQZADahDkASADKALIAkEBRgRAIAMoApQDIQIgAygCzAIMAQsgA0HAAmogA0GQA2ogASsDCBCkAiADKAKUAyICIAMoAsACQQFxRQ0FGiADKALEAgshBCACQYQITwRAIAIQlQILIAQhAgtBAQwGCyADQZgDaiACEKkDIAMoApwDIQIgAygCmAMiBARAIAMgAjYClAMgAyAENgKQAyADQegCakGnwMAAQRUQlwMCfyADKALsAiIEIAMoAugCQQFGDQAaIANBlANqQa67wABBBBB7IAQQswMgA0HgAmogA0GQA2oQ5AEgAygC4AJBAUYEQCADKAKUAyECIAMoAuQCDAELIANB2AJqIANBkANqIAErAwgQpAIgAygClAMiAiADKALYAkEBcUUNBBogAygC3AILIQQgAkGECE8EQCACEJUCCyAEIQILQQEMBQsgA0GYA2ogAhCpAyADKAKcAyICIAMoApgDIgRFDQMaIAMgAjYClAMgAyAENgKQAyADQYADakHYwMAAQQwQlwMgAygChAMhBCADKAKAA0EBRg0CIANBlANqQa67wABBBBB7IAQQswMgA0H4AmogA0GQA2oQ5AEgAygC+AJBAUYEQCADKAL8AiEEIAMoApQDIQIMAwsgA0HwAmogA0GQA2ogASsDCBCkAiADKAKUAyICIAMoAvACQQFxRQ0BGiADKAL0AiEEDAILIAMoApQDCyECQQAMAgsgAkGECE8EQCACEJUCCyAECyECQQELIQEgACACNgIEIAAgATYCACADQaADaiQAC4ofAwl/BH4BfCMAQTBrIgYkACAAKAIIBEAgAEEANgIIIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwMQIABCADcBHgsgAEEoaiEIAkACQAJAAkACQAJAAkACQCABQf8BcUEBaw4CAgABCyAIQeDmwABBDiACIAMgABBpIAAtADhBAXENAgwGCyAIQcjCwABBISACIAMgABBpIAApAzgiD0IBg1ANBUECIQoCQCAPQgSDUA0AIAArA2j8AyIBQQFLDQAgAS0AhoRBIQoLQQohCwJAIA9CCINQDQAgACsDePwDIgFBCUsNACABLQCVikEhCwtBDiEJAkAgD0KAgIAQg1ANACAAKwPYA/wDIgFBDUsNACABLQCQu0AhCQsgBSgCDCEOAkACQCAKDgMAAQYBCyAALQAwQQhxRQ0FIAZBJzYCICAGQZ+KwQA2AhwgBkICNwMQIABBAEEDIAZBEGoQgAIMBQsgAC0AMEEIcQ0EIAZBCjYCICAGQafywAA2AhwgBkICNwMQIABBAEEDIAZBEGoQgAIMBAsgCEHg1MAAQS8gAiADIAAQaSAAKQM4Ig9CAYNQDQQgD0IQg1ANAiAAKwOIAfwDIgNBDUsNAiADLQCQu0AhAgJAIA9CwACDUA0AIANBCEYgACsDqAH8A0EAR0YNACAGQSw2AiAgBkG39cAANgIcIAZCAjcDECAAQQtBBiAGQRBqEIACCyADQQdNBEAgBkElNgIgIAZB4/XAADYCHCAGQQI2AhAgBiACQQJ0IgIoArynQTYCGCAGIAIoAtynQTYCFCAAQQxBBCAGQRBqEIACQQMhAiAPQoAQg1ANAiAAKwP4AfwDIghBAksNAiAILQD4ukAhAgwCC0EDIQICQCAPQoAQg1ANACAAKwP4AfwDIghBAksNACAILQD4ukAhAgsgA0EIRw0BQcnRwAAhCEEKIQECQAJAAkAgAkH/AXFBAWsOAgEAAgtB09HAACEIQQYhAQsgBkEtNgIgIAZBiPbAADYCHCAGIAE2AhggBiAINgIUIAZBAjYCECAAQQ1BCyAGQRBqEIACCyAPQoCAAoNQDQEgACsDuAL8A0EBRw0BIAZBGTYCICAGQbX2wAA2AhwgBkEINgIYIAZBodLAADYCFCAGQQI2AhAgAEENQQ8gBkEQahCAAgwBCyAGQQA6AAggBkEAOgAAIAYgBjYCFCAGIAZBCGo2AhAgCEECIAIgAyAAIAZBEGpB8LLAABBPIQMgACkDOEKEwACDQoTAAFINAyAAKwOYAvwDRQRAIANFDQQgBi0ACEEBcQ0EIAYtAABBAXENBCAGQSE2AiAgBkGEs8AANgIcIAZCAjcDECAAQRFBDSAGQRBqEIACDAQLIAMEQCAGLQAIQQFHDQQgBkEcNgIgIAZByLPAADYCHCAGQgI3AxAgAEERQQ0gBkEQahCAAgwECyAGQSM2AiAgBkGls8AANgIcIAZCAjcDECAAQRFBDSAGQRBqEIACDAMLQQUhCAJAIA9CIINQDQAgACsDmAH8AyIBQQRLDQAgAS0AnrtAIQgLAkAgA0EOcUEIRw0AQQYhAUHcz8AAIQUCQAJAAkACQCAIQf8BcUEBaw4EAwABAgQLQQkhAUGbpMAAIQUMAgtBCSEBQaSkwAAhBQwBC0EHIQFBraTAACEFCyAGQSg2AiAgBkHO9sAANgIcIAYgATYCGCAGIAU2AhQgBkECNgIQIABBDkEFIAZBEGoQgAILIANBCUcNACACQf8BcUECRw0AIAZBJTYCICAGQfb2wAA2AhwgBkEGNgIYIAZB09HAADYCFCAGQQI2AhAgAEEPQQsgBkEQahCAAgtBACEDAkAgD0KAgICAgIAIg1ANACAALQA1QSBxBEAgACkDkAZCD4NCB1ENAQsgACsDmAYhE0EBIQMLIA9CgICAgICAEINQDQEgAyAALQA1QcAAcUUgACkDoAZCD4NCB1JycUUNASAAKwOoBiATY0UNASAGQRU2AiAgBkGb98AANgIcIAZCAjcDECAAQRBBLiAGQRBqEIACDAELAkAgCUEORgRAIAApAzAhEAwBCyAAKQMwIRACQCAJQQJJDQAgEEKAgICACINQDQAgBkE3NgIgIAZBwIPBADYCHCAGQgI3AxAgAEECQR8gBkEQahCAAgsgD0KAgIDAAINQDQAgACsD+AP8AyIHQQVPDQAgCUECdEH8B3EiBSgCvKVBQQNsIQEgBSgC9KVBQQNrIQUgBy0AnrtAIQ0CQAJAA0AgAUUNASABQQNrIQEgBUEFaiEHIAVBA2oiDCEFIActAAAgDUcNAAsgDEEBai0AACEBAn9BAiAPQoCAgIACg1ANABpBAiAAKwOYBPwDIgdBAUsNABogBy0AhoRBCyEFIBBCgICAgAKDIRECQCABQf8BcUECRwRAIBFCAFINASAGQSc2AiAgBkGvhMEANgIcIAZCAjcDECAAQQJBHSAGQRBqEIACDAMLIBFQDQIgBkEnNgIgIAZBiITBADYCHCAGQgI3AxAgAEECQR0gBkEQahCAAgwCCyAFQf8BcSIHQQJGDQEgByABQf8BcUYNASAFQQFxBEAgBkEvNgIgIAZB1oTBADYCHCAGQQw2AhggBkGiwsAANgIUIAZBAjYCECAAQQJBHSAGQRBqEIACDAILIAZBLzYCICAGQdaEwQA2AhwgBkEQNgIYIAZBu6TAADYCFCAGQQI2AhAgAEECQR0gBkEQahCAAgwBCyAGQTE2AiAgBkG7hcEANgIcIAZBAjYCECAGIA1BAnQiASgCrKZBNgIYIAYgASgCwKZBNgIUIABBAkEbIAZBEGoQgAIMAQsgEEKAgICAAYNQDQAgDC0AAA0AIAZBNjYCICAGQYWFwQA2AhwgBkICNwMQIABBAkEcIAZBEGoQgAILIBBCgICAgBCDIRECQAJAAkACQAJAAkACQAJAAkACQCAQQoCAgAiDIhJQBEAgEVANASAGQTU2AiAgBkHGisEANgIcIAZCAjcDECAAQQNBGCAGQRBqEIACDAELIBFQBEAgBkE0NgIgIAZBsIvBADYCHCAGQgI3AxAgAEEDQSAgBkEQahCAAgsgCUEORg0IIAsiAUEKRyEFIAFBB0YNAQwCCyALQQdHDQIgBkE1NgIgIAZB+4rBADYCHCAGQgI3AxAgAEEEQRggBkEQahCAAkEBIQUgCUEORg0HCyAJIgFBAWtBCkkNAEH6vsAAIQdBDSEMIAFBAWsODQcHBwcHBwcHBwcCAAADCyAKQQFHDQQgBUUNBAwDCyAJQQ5GDQQgCkEBRw0DIAtBCkcNAgwDC0G8wMAAIQdBDiEMCyAGQTY2AiAgBkHki8EANgIcIAYgDDYCGCAGIAc2AhQgBkECNgIQIABBBEEZIAZBEGoQgAIgBUEBcyAKQQFHcg0BCyAJIgFBAWtBCkkNAQJAIAFBAWsODQMDAwMDAwMDAwMAAgIAC0Hzu8AAIQFBCiEFAkACQAJAAkAgC0EEaw4GAwAFAQUCBQtB/bvAACEBDAILQZe8wAAhAUEOIQUMAQtBsrzAACEBQQQhBQsgBkEoNgIgIAZBmozBADYCHCAGIAU2AhggBiABNgIUIAZBAjYCECAAQQVBAyAGQRBqEIACDAELIApBAkYNACAKQQFxDQBBASAJdEGBEHENACAGQSM2AiAgBkHCjMEANgIcIAZBAjYCECAGIAlBAWtB/wFxQQJ0IgEoAoinQTYCGCAGIAEoAtSmQTYCFCAAQQZBGSAGQRBqEIACCwJAIBBCEINQDQACQCAKQQFxRSAKQQJHcQ0AIAtBCkYNAEEBIAt0QRFxDQELIAZBwQA2AiAgBkGtiMEANgIcIAZCAjcDECAAQQdBBCAGQRBqEIACCwJAIA9CgAmDQoAJUg0AIAQgACsD6AH8AyAAKwO4AfwDIA4RAwANACAGQSM2AiAgBkHuiMEANgIcIAZCAjcDECAAQQhBCiAGQRBqEIACCwJAIA9CgCCDUA0AIApBAXEEQCAGQSY2AiAgBkHshcEANgIcIAZCAjcDECAAQQlBDCAGQRBqEIACCyASQgBSBEAgBkHOADYCICAGQZKGwQA2AhwgBkICNwMQIABBCUEMIAZBEGoQgAILAkAgD0KAwACDUA0AIAArA5gC/AMiAUEFSw0AIAEtAOCGQSIBQQJGDQBBByEHQeG9wAAhBQJAAkACQAJAAkAgAUEBaw4FAAcBAgMEC0ELIQdB6L3AACEFDAMLQQQhB0GEvsAAIQUMAgtBiL7AACEFDAELQQQhB0GPvsAAIQULIAZBKjYCICAGQeaGwQA2AhwgBiAHNgIYIAYgBTYCFCAGQQI2AhAgAEEJQQ0gBkEQahCAAgsgACsDqAL8AyEBAkAgD0KAgAGDUCIFDQAgAUEBcQ0AIAZBMTYCICAGQZCHwQA2AhwgBkICNwMQIABBCUEOIAZBEGoQgAILIA9CgIACg1ANAEEAIQcgBiAPQoCAIINCAFIEfyAGIAArA/gC/AM2AgRBAQUgBws2AgAgBkF/NgIIIAZBADoADyAGIAY2AhggBiAGQQ9qNgIUIAYgBkEIajYCECAIQQ8gAiADIAAgBkEQakHEh8EAEE8aAkAgBQ0AIAEgBigCCEYNACAGQT82AiAgBkHYh8EANgIcIAZCAjcDECAAQQlBDiAGQRBqEIACCwJAIAYoAgBFDQAgBi0AD0EBcQ0AIAZBFjYCICAGQZeIwQA2AhwgBkICNwMQIABBCUETIAZBEGoQgAILIAApAzAhEAsgEEKAgMAAgyEPAkACQCALQQlHBEAgD0IAUg0BDAILIA9QBEAgBkErNgIgIAZB6onBADYCHCAGQgI3AxAgAEEKQRQgBkEQahCAAgsgEEKAgIABg1AEQCAGQSs2AiAgBkHqicEANgIcIAZCAjcDECAAQQpBFSAGQRBqEIACCyAQQoCAgAKDUARAIAZBKzYCICAGQeqJwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQgAILIAAtADpBwABxRQ0DIAhBFiACIAMgACAGQS9qQZSJwQAQTw0DIAZBETYCICAGQaiJwQA2AhwgBkICNwMQIABBCkEWIAZBEGoQgAIMAwsgBkExNgIgIAZBuYnBADYCHCAGQgI3AxAgAEEKQRQgBkEQahCAAgsgEEKAgIABg0IAUgRAIAZBMTYCICAGQbmJwQA2AhwgBkICNwMQIABBCkEVIAZBEGoQgAILIBBCgICAAoNQDQEgBkExNgIgIAZBuYnBADYCHCAGQgI3AxAgAEEKQRYgBkEQahCAAgwBCwALIAAoAgghACAGQTBqJAAgAEUL+B0DGH8CfAp+IwBBgAFrIgQkAAJAIAEoAggiE0UEQEEEIRQMAQsgASgCBCEZIBNBHGwiBUEEEIkDIhQEQCAEQQxqrUKAgICAwACEISEgBEE4aq0iIEKAgICAwACEISIgBEEYaq0iH0KAgICAoAGEISMgH0KAgICAsAGEISQgIEKAgICAIIQhICAfQoCAgIDAAIQhJSAEQfAAaq0iH0KAgICAwACEISYgBEHkAGqtQoCAgIDAAYQhJyAfQoCAgIAghCEfIAMoAhAhGiABKAIsIRYgASgCKCEXA0AgBEEANgJQIARCgICAgMAANwJIAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgGSAVQQV0aiIKLQAdIg8gFk8EQEEEIQxBACENIAooAgBBAkYNAUEAIRAMGAsgCigCGCEQQQAhDUEEIQZBBCEDIA8hAQNAIAFB/wFxRQ0CAn8gFyABQTBsaiIBKAIUIgVFBEAgECEFQQAMAQsgASgCEAshCCAEKAJIIA1GBEAjAEEQayIMJAAgDEEEaiAEQcgAaiIGKAIAIgcgBigCBEEEIAdBAXQiByAHQQRNGyIHQQRBCBDwASAMKAIEQQFGBEAgDCgCCCAMKAIMEIoDAAsgDCgCCCEJIAYgBzYCACAGIAk2AgQgDEEQaiQAIAQoAkwhBgsgAyAGaiILIAU2AgAgC0EEayAINgIAIAQgDUEBaiINNgJQIANBCGohAyAWIAEtACYiAUsNAAsMAQsgCisDECEcIAopAwgiHqchAUEAIRAMAQsgBCgCTCEMAkAgDUEBdiIBRQ0AIAwgDUEDdGohBkEAIQUgAUEBRwRAIAFBAXEhCSABQf7///8HcSEQIAZBCGshAyAMIQEDQCABKQAAIR4gASADKQAANwAAIAMgHjcAACABQQhqIggpAAAhHiAIIAYgBUH+////AXNBA3RqIgspAAA3AAAgCyAeNwAAIANBEGshAyABQRBqIQEgECAFQQJqIgVHDQALIAlFDQELIAwgBUEDdGoiASkAACEeIAEgBiAFQX9zQQN0aiIDKQAANwAAIAMgHjcAAAsgBCgCSCEQIAorAxAhHCAKKQMIIh6nIQEgCigCAEEBaw4CAQAVCyAeQiCIpyEDIAooAgQiBUUNASAEIAE2AjwgBCAFNgI4IAQgHL0+AnQgBCADNgJwIAQgHzcDUCAEICA3A0ggBEEMakHsicAAIARByABqEJ4BDBULIBcgD0EwbGohAyABQQ9xIghBDEkiC0UEQCAEIAMoAiA2AjAgBCADKQIYNwMoDAwLIAQgAygCIDYCMCAEIAMpAhg3AyhByvDAACEGQQkhAQJAAkACQAJAIAgtAMbyQEEBaw4LDAsBAAoJCAcGDwUQC0EIIQEgBC0AKEEOcUEIRg0BQe3wwAAhBgwPCyAcvUL///////////8Ag0L/////////9/8AWARAIBxEAAAAAAAAAABiBEBB7PLAACEGQQghASAcmSIdRI3ttaD3xrA+ZkUNECAdRFDv4tbkGktEY0UNEAsgBCAcRAAAAAAAAAAAoDkDOCAEQQA2AnggBEKAgICAEDcCcCAEQYSbwQA2AkwgBEKggICABjcCUCAEIARB8ABqNgJIIARBOGogBEHIAGoQvAINAiAEIAQoAng2AiAgBCAEKQJwNwMYDBELQRpBARCJAyIBRQ0MIAFB6vLAAC8AADsAGCABQeLywAApAAA3ABAgAUHS8sAA/QAAAP0LAAAgBEEaNgIgIAQgATYCHCAEQRo2AhgMEAsgBEE4aiACIBz8AyAaEQIAIAQoAkAhBSAEKAI8IQZBAUEBEIkDIg4EQCAOQSI6AABBASEBIARBATYCeCAEIA42AnQgBEEBNgJwIAVFDQsgBSAGaiEbQSghDwNAAn8gBiwAACIFQQBOBEAgBUH/AXEhBSAGQQFqDAELIAYtAAFBP3EhByAFQR9xIQkgBUFfTQRAIAlBBnQgB3IhBSAGQQJqDAELIAYtAAJBP3EgB0EGdHIhByAFQXBJBEAgByAJQQx0ciEFIAZBA2oMAQsgCUESdEGAgPAAcSAGLQADQT9xIAdBBnRyciEFIAZBBGoLIQYgD0EAIAVB/f8DRxtFBEAgASEFIAQoAnAgAWtBAk0EfyAEQfAAaiABQQNBAUEBEO8BIAQoAngFIAULIAQoAnRqIgVBpgE6AAIgBUHigQI7AAAgBCABQQNqIgE2AngMDQsCQCAEAn8CQAJAAn8CQAJAIAVBIkYNACAFQdwARg0AIAVBIEkNAyAFQf8Aa0EhSQ0DIAVBgAFJIhFFDQFBAQwCCwJ/IAQoAnAiCSABa0EBTQRAIARB8ABqIAFBAkEBQQEQ7wEgBCgCcCEJIAQoAnghAQsgASABIAlHDQAaIARB8ABqIAlBAUEBQQEQ7wEgBCgCcCEJIAQoAngLIAQoAnQiDmpB3AA6AAAgBCABQQFqIgc2AnggByAJRgR/IARB8ABqIAlBAUEBQQEQ7wEgBCgCdCEOIAQoAngFIAcLIA5qIAU6AAAgAUECagwEC0ECIAVBgBBJDQAaQQNBBCAFQYCABEkbCyEJIAEhByAEKAJwIAFrIAlJBH8gBEHwAGogASAJQQFBARDvASAEKAJ0IQ4gBCgCeAUgBwsgDmohByARDQEgBUE/cUGAf3IhESAFQQZ2IRIgBUGAEEkEQCAHIBE6AAEgByASQcABcjoAACABIAlqDAMLIAVBDHYhGCASQT9xQYB/ciESIAVB//8DTQRAIAcgEToAAiAHIBI6AAEgByAYQeABcjoAACABIAlqDAMLIAcgEToAAyAHIBI6AAIgByAYQT9xQYB/cjoAASAHIAVBEnZBcHI6AAAgASAJagwCCyAEIAU2AmQgBCAnNwNoIARByABqQbHywAAgBEHoAGoQngEgBCgCSCEJIAQoAkwhBwJAAkAgBCgCUCIFIAQoAnAgAWtLBEAgBEHwAGogASAFQQFBARDvASAEKAJ4IQEMAQsgBUUNAQsgBCgCdCEOIAVFDQAgASAOaiAHIAX8CgAACyAEIAEgBWoiATYCeCAJRQ0CIAcgCRChAgwCCyAHIAU6AAAgASAJagsiATYCeAsgD0EBayEPIAYgG0cNAAsMCwtBAUEBEIoDAAtBrJvBAEE3IARB/wBqQZybwQBB5JvBABCiAgALQQAhBQJAIBy9pyIBQQBIDQACQCABRQRAQQEhCAwBC0EBIQUgAUEBEIkDIghFDQEgAUUNACAIIAMgAfwKAAALIAQgATYCFCAEIAg2AhAgBCABNgIMDBQLIAUgARCKAwALQdjzwAAhBkElIQEMCgtBmPPAACEGQR0hAQwJC0GP88AAIQYMCAtB5LrAACEGQQQhAQwHC0GD88AAIQZBDCEBDAYLQfTywAAhBkEPIQEMBQtB5PDAACEGDAQLQdPwwAAhBkEIIQEMAwsgASAEKAJwRgRAIARB8ABqIAFBAUEBQQEQ7wEgBCgCeCEBCyAEKAJ0IAFqQSI6AAAgBCABQQFqNgIgIAQgBCkCcDcDGCAEKAI4IgFFDQMgBCgCPCABEKECDAMLQQFBGhCKAwALQbXzwAAhBkEjIQELIAFBARCJAyIFRQ0FIAEEQCAFIAYgAfwKAAALIAQgATYCICAEIAU2AhwgBCABNgIYCyALRQ0BCyAIQQdHDQAgAy0AKEEBcUUNAQsgBEHwAGogBEEoahBnQQAhAUEBDAELQRFBACADKAIUIgMbIQEgBEHwAGogBEEoahBnQf3zwABBASADGwshAyAEIAE2AjwgBCADNgI4IAQgIDcDWCAEICU3A1AgBCAmNwNIIARBDGpBiIDAACAEQcgAahCeASAEKAJwIgEEQCAEKAJ0IAEQoQILIAQoAhgiAUUNAiAEKAIcIAEQoQIMAgtBASABEIoDAAtBCkEBEIkDIgFFBEBBAUEKEIoDAAsgAUGv8sAALwAAOwAIIAFBp/LAACkAADcAACAEQQo2AhQgBCABNgIQIARBCjYCDAsgCi0AHCEPIARBADYCeCAEQoCAgIAQNwJwAkACQAJAIA0EQCANQQN0IQVBACEDQQEhCiAMIQEDQAJAIAEoAgAiCEUEQCAEIAFBBGo2AhggBCAjNwMoIARByABqQcOfwAAgBEEoahCeASAEKAJIIQsgBCgCTCEGAkACQCAEKAJQIgggBCgCcCADa0sEQCAEQfAAaiADIAhBAUEBEO8BIAQoAnghAwwBCyAIRQ0BCyAEKAJ0IQogCEUNACADIApqIAYgCPwKAAALIAQgAyAIaiIDNgJ4IAtFDQEgBiALEKECDAELIANFBEACQAJAIAFBBGooAgAiAyAEKAJwSwRAIARB8ABqQQAgA0EBQQEQ7wEgBCgCeCELDAELQQAhCyADRQ0BCyAEKAJ0IQogA0UNACAKIAtqIAggA/wKAAALIAQgAyALaiIDNgJ4DAELIAQgATYCGCAEICQ3AyggBEHIAGpBz4DAACAEQShqEJ4BIAQoAkghCyAEKAJMIQYCQAJAIAQoAlAiCCAEKAJwIANrSwRAIARB8ABqIAMgCEEBQQEQ7wEgBCgCdCEKIAQoAnghAwwBCyAIRQ0BCyAIRQ0AIAMgCmogBiAI/AoAAAsgBCADIAhqIgM2AnggC0UNACAGIAsQoQILIAFBCGohASAFQQhrIgUNAAsgAw0BC0EKQQEQiQMiAUUNASABQcTywAAvAAA7AAggAUG88sAAKQAANwAAIARBCjYCQCAEIAE2AjwgBEEKNgI4IAQoAnAiAUUNAiAEKAJ0IAEQoQIMAgsgBCAEKAJ4NgJAIAQgBCkCcDcDOAwBC0EBQQoQigMACyAEICE3A1AgBCAiNwNIIARB8ABqQaGKwAAgBEHIAGoQngEgBCgCOCIBBEAgBCgCPCABEKECCyAEKAIMIgEEQCAEKAIQIAEQoQILIBQgFUEcbGoiASANNgIIIAEgDDYCBCABIBA2AgAgASAEKQJwNwIMIAEgBCgCeDYCFCABIA86ABggEyAVQQFqIhVHDQALDAELQQQgBRCKAwALIAAgEzYCCCAAIBQ2AgQgACATNgIAIARBgAFqJAALpxsEE38CfgF7AXwjAEEQayIKJAAgAkEEdEHwB3GtQoCAgICAgICYwwCEIRggAygCCCIFIAMoAgBGBEAgAxCOAgtBASEGIAMgBUEBajYCCCADKAIEIAVBBHRqIgVCADcDCCAFIBg3AwACQCAEQYABTQRAIAEgASgCEEEBaiIFNgIQAkAgASgCDCAFSwRAIAEoAgggBWotAAAiBkEgSw0BCyABEKkCIQYgASgCECEFCyABIAUgBkH/AXFB/QBGIgZqNgIQIAYEQEEAIQYMAgsgBEEBaiEOIAJBgQJsIRQgACgCFCIVQQFrIQ8gACgCECEQIAAoAgghESAAKAIEIRMDQAJAIAEoAhAiCSABKAIMIgRJBEAgASgCCCIIIAlqLQAAQSJGDQELIAEgCTYCBEEBIQYgAUEBOgABIAEgBCAJSzoAAAwDC0EAIQwgCUEBaiINIQUDQEEBIAUgCGogBCAFSRshBgJ/IAQgBWsiB0EAIAQgB08bIgdBD00EQCAKIAYgBxBiIAr9AAQAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAb9AAAAIhr9DCIiIiIiIiIiIiIiIiIiIiL9IyAa/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAa/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyEGIAVBEGohBSAGRQ0AAkAgBmgiByAFaiIGQRBrIgsgBE8NAAJAIAcgCGogBWoiBUEQay0AACIHQdwARwRAIAdBIkYNAQwCCyAGQQ9rIARPDQECQAJAIAVBD2stAAAiBUEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAVBIkcNAgsgBkEOayEFQQEhDAwCCyABIAZBD2siBzYCEAJAIAQgB0sEQCAFQQ9rLQAAIgVBIEsNAQsgARCpAiEFCyABKAIQIQQgBUH/AXFBOkcEQCABIAQ2AgQgAUECOgABIAEgBCABKAIMSToAAEEBIQYMBQsgBiAJa0ERa0EAIAkgC0kiBRshByAIIA1qQQEgBRshCCABIARBAWo2AhBBgICAgHghCyAMQQFxBEAgCiAIIAcQYyAKKAIIIQcgCigCBCEIIAooAgAhCwsCfiAHQQhPBEAgByAIakEIaykAACEZIAgpAAAMAQsgB0EETwRAIAcgCGpBBGs1AAAhGSAINQAADAELQgAhGUIAIAdFDQAaIAgxAAAiGCAHQQFGDQAaIAgxAAEgGEIIhoQiGCAHQQJGDQAaIAgxAAIgGEIIhoQLIRgCQAJAIBVFDQAgESAQIA8gByAUaq0gGUIdiYUgGIVClfip+pe33puef35CKIinIgVxQQF0ai8BACIETQ0AIAVBAWohBiAHQRFJIQwDQCAGIQUCQCATIARBKGxqIgQpAwAgGFINACAEKQMIIBlSDQAgBCgCECACRw0AIAQoAhQgB0cNACAMRQRAIAQoAiQgB0cNASAEKAIgIAggBxCxAg0BCyAEKAIYIQwgC0GAgICAeHJBgICAgHhHBEAgCCALEKECC0GA7MAAIQ0CQCAMQb8BSw0AIAxBP3EiBSAMQQN2Qfj///8BcSIEKALE70BPDQAgBEHA78AAaigCACAFQTBsakEYaiENCwJAIAEoAhAiBSABKAIMSQRAIAEoAgggBWotAAAiBUEhTw0BCyABEKkCIQULAkACQAJAAkACQAJAAkACQAJAAkAgBUH/AXEiBUHbAGsOIQQBAQEBAQEBAQEBBgEBAQEBAQEIAQEBAQEHAQEBAQEBBQALIAVBIkYNAQsgCiABEGUgCigCAEUNAUEBIQYMEAtBACELIAEoAhAiFkEBaiISIQUDQCAFQRBrIQUgASgCDCEEIAEoAgghCANAQQEgBUEQaiIFIAhqIAQgBUkbIQYCfyAEIAVrIgdBACAEIAdPGyIHQQ9NBEAgCiAGIAcQYiAK/QAEACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAG/QAAACIa/QwiIiIiIiIiIiIiIiIiIiIi/SMgGv0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgGv0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiBkUNAAsCQAJAIAZoIgYgBWoiByAETw0AAkAgBiAIaiAFaiIXLQAAIglB3ABHBEAgCUEiRg0BDAILIAdBAWogBE8NAUECIQQCQCAXQQFqLQAAIghBL2sORgMCAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMCAgICAgMCAgIDAgICAgICAgMCAgIDAgMACyAIQSJHDQEMAgsgASAHQQFqNgIQAkAgDS0AAEEOcUEIRw0AQQEgCCASaiAHIBJJGyEJIAcgEmsiBUEAIAUgB00bIQggC0EBcQR/IAogCSAIEGMgCigCCCEIIAooAgQhCSAKKAIABUGAgICAeAshC0EAIQ1EAAAAAAAAAAAhGwJAIBEgECAPAn4gCEEITwRAIAggCWpBCGspAAAhGSAJKQAADAELIAhBBE8EQCAIIAlqQQRrNQAAIRkgCTUAAAwBC0IAIRlCACAIRQ0AGiAJMQAAIhggCEEBRg0AGiAJMQABIBhCCIaEIhggCEECRg0AGiAJMQACIBhCCIaECyIYIAggDEGBAmxqrSAZQh2JhYVClfip+pe33puef35CKIinIgVxQQF0ai8BACIETQ0AIAVBAWohBgNAIAYhBQJAIBMgBEEobGoiBCkDACAYUg0AIAQpAwggGVINACAEKAIQIAxHDQAgBCgCFCAIRw0AIAhBEU8EQCAEKAIkIAhHDQEgBCgCICAJIAgQsQINAQsgBCgCGLghG0EBIQ0MAgsgBUEBaiEGIBEgECAFIA9xQQF0ai8BACIESw0ACwsgC0GAgICAeHJBgICAgHhHBEAgCSALEKECCyANRQ0AQQYhBgwKC0EEQQUgByASSyIFGyEGIBa4RAAAAAAAAAAAIAUbIRsMCQtBBiEEIAEgBxDFAUUNAEEBIQYMEQsgBCAGaiAFaiEFQQEhCwwACwALIAorAwghG0EDIQYMBQsgDS0AAEEBRwRAQQEhBiABIA4QRA0ORAAAAAAAAAAAIRsMBQsgACABIAwgAyAOEDpFDQhBASEGDA0LIA0tAAAEQCABIA4QREUEQEEAIQZEAAAAAAAAAAAhGwwFC0EBIQYMDQsgACABIAwgAyAOEDRFDQdBASEGDAwLQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EFTwRAIAY1AAAgBkEEajEAAEIghoRC5sKxm9cMUQ0CIAdBBUcNAQsgAUEQQQwgBkHfusAAIAcQsQIbaigCACEFCyABIAU2AgQgAUEAOgABIAEgBCAFSzoAAEEBIQYMDAsgASAFQQVqNgIQQQIhBkQAAAAAAAAAACEbDAILQQEgASgCECIFIAEoAghqIAEoAgwiBCAFSRshBgJAAkAgBCAFayIHQQAgBCAHTxsiB0EETwRAIAYoAABB9OTVqwZGDQIgB0EERw0BCyABQRBBDCAGQdu6wAAgBxCxAhtqKAIAIQULIAEgBTYCBCABQQA6AAEgASAEIAVLOgAAQQEhBgwLCyABIAVBBGo2AhBBAiEGRAAAAAAAAPA/IRsMAQtBASABKAIQIgUgASgCCGogASgCDCIEIAVJGyEGAkACQCAEIAVrIgdBACAEIAdPGyIHQQRPBEAgBigAAEHu6rHjBkYNAiAHQQRHDQELIAFBEEEMIAZB5LrAACAHELECG2ooAgAhBQsgASAFNgIEIAFBADoAASABIAQgBUs6AABBASEGDAoLIAEgBUEEajYCEEEHIQZEAAAAAAAAAAAhGwsgBiAMQQR0QfAHcXKtQoCAgICAgICYwwCEIRggAygCCCIFIAMoAgBGBEAgAxCOAgsgAyAFQQFqNgIIIAMoAgQgBUEEdGoiBSAbOQMIIAUgGDcDAAwDCyAFQQFqIQYgESAQIAUgD3FBAXRqLwEAIgRLDQALCyALQYCAgIB4ckGAgICAeEcEQCAIIAsQoQILIAEgDhBERQ0AQQEhBgwFCwJAIAEoAhAiBSABKAIMSQRAIAEoAgggBWotAAAiBEEgSw0BCyABEKkCIQQgASgCECEFCyABIAVBAWoiBjYCEAJAAkACQCAEQf8BcSIEQSxHBEAgBEH9AEcNAUEAIQYMCAsgBiABKAIMTw0BIAEoAgggBmotAAAiBUEhSQ0BDAILIAEgBTYCBCABQQM6AAEgASAFIAEoAgxJOgAAQQEhBgwGCyABEKkCIQULIAVB/wFxQf0ARw0CIAFBBDoAASABIAEoAhAiBTYCBCABIAUgASgCDEk6AABBASEGDAQLIAEgCxDFAQRAQQEhBgwEBSAGQQprIQUgASgCDCEEIAEoAgghCEEBIQwMAQsACwALAAsgAUECOgAACyAKQRBqJAAgBguoFgMYfwJ+AXsjAEHwAmsiDCQAAkAgAUECSQ0AQoCAgICAgICAwAAgAa0iHoAiHyAefkKAgICAgICAgMAAUq0hHgJ/IAFBgSBPBEBBASABQQFyZ0EfcyIGQQF2IAZBAXFqIgZ0IAEgBnZqQQF2DAELQcAAIAEgAUEBdmsiByAHQcAATxsLIRYgHiAffCEfIABB5ABqIRpBASEHA0BBACEXQQEhGCABIBNLIh0EQCAAIBNBKGwiFGohDgJ/AkAgASATayIJIBZJDQACQCAJQQJJBEAgCSEKDAELIA5BFGooAgAhCiAOQRBqKAIAIQsgDkE8aigCACENIA5BOGooAgAhBiAMQQA7AeACIAwgBiANajYC3AIgDCAGNgLYAiAMQQA7AewCIAwgCiALajYC6AIgDCALNgLkAgJAAkACQAJAAkAgDEHYAmogDEHkAmoQdEH/AXFB/wFGIhJFBEAgCUECRg0EIBQgGmohC0ECIQoDQCALQQRrKAIAIQ8gCygCACEQIAxBADsB4AIgDCAPIBBqNgLcAiAMIA82AtgCIAxBADsB7AIgDCAGNgLkAiAMIAYgDWo2AugCIAxB2AJqIAxB5AJqEHRB/wFxQf8BRg0DIAtBKGohCyAQIQ0gDyEGIAkgCkEBaiIKRw0ACwwBCyAJQQJGDQIgFCAaaiELQQIhCgNAIAtBBGsoAgAhDyALKAIAIRAgDEEAOwHgAiAMIA8gEGo2AtwCIAwgDzYC2AIgDEEAOwHsAiAMIAY2AuQCIAwgBiANajYC6AIgDEHYAmogDEHkAmoQdEH/AXFB/wFHDQIgC0EoaiELIBAhDSAPIQYgCSAKQQFqIgpHDQALCyAJIQoLIAogFkkNBCASRQ0DIApBAXYiDUUNAwwCC0ECIQpBASENIBZBAksNAwwBC0ECIQogFkECSw0CDAELIAAgCkEobGohCSAAIQsDQCALIBRqIgb9AAIAISAgBiAJIBRqIg9BKGsiEP0AAgD9CwIAIBAgIP0LAgAgBkEQaiIQ/QACACEgIBAgD0EYayIO/QACAP0LAgAgDiAg/QsCACAGQSBqIgYpAgAhHiAGIA9BCGsiDykCADcCACAPIB43AgAgCUEoayEJIAtBKGohCyANQQFrIg0NAAsLIApBAXRBAXIMAQsgCSAWIAkgFkkbQQF0IARFDQAaIA5BICAJIAlBIE8bIgYgAiADQQBBACAFECwgBkEBdEEBcgshGCATrSIeIBhBAXYgE2qtfCAffiATIAdBAXZrrSAefCAffoV5pyEXCwJAAkAgCEECSQ0AIAAgE0EobGohGwNAIAhBAWsiHCAMQZYCamotAAAgF0kNAQJ/AkACQCADIAxBDGogHEECdGooAgAiCUEBdiIIIAdBAXYiBmoiGU8gByAJckEBcUVxRQRAIAAgEyAZa0EobGohDiAJQQFxRQ0BDAILIBlBAXQMAgsgDiAIIAIgAyAIQQFyZ0EBdEE+c0EAIAUQLAsgB0EBcUUEQCAOIAhBKGxqIAYgAiADIAZBAXJnQQF0QT5zQQAgBRAsCwJAIAZFDQAgCEUNACADIAYgCCAGIAhJIgcbIgZJDQAgDiAIQShsaiENIAZBKGwiCARAIAIgDSAOIAcbIAj8CgAACyACIAhqIRICQCAHRQRAIAIhEQNAIBFBEGooAgAiCiARQRRqKAIAaiEQIA1BEGooAgAiCyANQRRqKAIAaiEUQQAhD0EAIQZBACEJAkACQAJAA0AgBiEHAkAgCSIIQf//A3EEQEEAIQkMAQsgCyAURg0CIAssAAAiCEEATgRAIAtBAWohCyAIQf8BcSEIQQAhCQwBCyALLQABQT9xIQYgCEEfcSEJIAhBX00EQCAJQQZ0IAZyIQggC0ECaiELQQAhCQwBCyALLQACQT9xIAZBBnRyIQYCfyAIQXBJBEAgBiAJQQx0ciEIIAtBA2oMAQsgCUESdEGAgPAAcSALLQADQT9xIAZBBnRyciEIIAtBBGoLIQsgCEH//wNNBEBBACEJDAELIAhB/wdxQYC4f3IhCSAIQYCA/AdqQQp2QYCwf3IhCAtBACEGAkAgB0H//wNxBEBBACEPDAELIAogEEYNAyAKLAAAIgdBAE4EQCAKQQFqIQogB0H/AXEhBwwBCyAKLQABQT9xIQYgB0EfcSEVIAdBX00EQCAVQQZ0IAZyIQcgCkECaiEKQQAhBgwBCyAKLQACQT9xIAZBBnRyIQYCfyAHQXBJBEAgBiAVQQx0ciEHIApBA2oMAQsgFUESdEGAgPAAcSAKLQADQT9xIAZBBnRyciEHIApBBGoLIQogB0H//wNNBEBBACEGDAELIAdB/wdxIQYgB0GAgPwHakEKdkGAsH9yIQcgBkGAuH9yIg8hBgsgCEH//wNxIgggB0H//wNxIgdGDQALIA0gESAHIAhLIgkbIQYgByAITSEHDAILAkAgD0H//wNxBEBBASEJQQAhBwwBCyAKIBBGDQFBASEJQQAhByAKLAAAQQBODQALIA0hBgwBC0EAIQlBASEHIBEhBgsgDiAGKQIgNwIgIA4gBv0AAhD9CwIQIA4gBv0AAgD9CwIAIA5BKGohDiARIAdBKGxqIhEgEkYNAiANIAlBKGxqIg0gG0cNAAsMAQsgGyEVA0AgDUEYaygCACIKIA1BFGsoAgBqIRAgEkEYaygCACILIBJBFGsoAgBqIRQgEkEoayESIA1BKGshEUEAIQ9BACEGQQAhCSAVQShrIhUCfwJAAkADQCAGIQcCQCAJIghB//8DcQRAQQAhCQwBCyALIBRGDQIgCywAACIIQQBOBEAgC0EBaiELIAhB/wFxIQhBACEJDAELIAstAAFBP3EhBiAIQR9xIQkgCEFfTQRAIAlBBnQgBnIhCCALQQJqIQtBACEJDAELIAstAAJBP3EgBkEGdHIhBgJ/IAhBcEkEQCAGIAlBDHRyIQggC0EDagwBCyAJQRJ0QYCA8ABxIAstAANBP3EgBkEGdHJyIQggC0EEagshCyAIQf//A00EQEEAIQkMAQsgCEH/B3FBgLh/ciEJIAhBgID8B2pBCnZBgLB/ciEIC0EAIQYCQCAHQf//A3EEQEEAIQ8MAQsgCiAQRg0DIAosAAAiB0EATgRAIApBAWohCiAHQf8BcSEHDAELIAotAAFBP3EhBiAHQR9xIQ0gB0FfTQRAIA1BBnQgBnIhByAKQQJqIQpBACEGDAELIAotAAJBP3EgBkEGdHIhBgJ/IAdBcEkEQCAGIA1BDHRyIQcgCkEDagwBCyANQRJ0QYCA8ABxIAotAANBP3EgBkEGdHJyIQcgCkEEagshCiAHQf//A00EQEEAIQYMAQsgB0H/B3EhBiAHQYCA/AdqQQp2QYCwf3IhByAGQYC4f3IiDyEGCyAIQf//A3EiCCAHQf//A3EiB0YNAAsgESASIAcgCEsiCBsMAgtBASEIAkAgD0H//wNxDQAgCiAQRg0BIAosAABBAE4NAAsgEQwBC0EAIQggEgsiBykCIDcCICAVIAf9AAIQ/QsCECAVIAf9AAIA/QsCACAOIBEgCEEBc0EobGoiDUcgEiAIQShsaiISIAJHcQ0ACyANIQ4gAiERCyASIBFrIgdFDQAgDiARIAf8CgAACyAZQQF0QQFyCyEHQQEhBiAcIghBAUsNAAsMAQsgCCEGCyAMQZYCaiAGaiAXOgAAIAxBDGogBkECdGogBzYCACAdBEAgBkEBaiEIIBhBAXYgE2ohEyAYIQcMAQsLIAdBAXENACAAIAEgAiADIAFBAXJnQQF0QT5zQQAgBRAsCyAMQfACaiQAC/0sAwl/B34BfCMAQdAAayICJAACQAJAAkACQAJAAkACQAJAAkBBBSAAKAIAIgRBgICAgHhzIARBAE4bQQFrDgUBAgMEBQALIAJBGGogASABQRBqELQBIAItABhBBEYNByACIAIpAxg3AyggAkEoahDJAiEDDAcLIAAtAAQhAAJAAkACQCABKAIMBEAgAkEoaiABELcCIAItAChBBEcNAiACQShqIAIoAiwQyAICQCACLQAoQQRGBEAgAigCLCIBQRhBACABLQAkG2ohAQwBCyACKQMoIgtCIIinIQEgC0L/AYNCBFINBAsgAEEBcQ0BIAEoAgAgASgCCCIAa0EETQRAIAEgAEEFQQFBARDvASABKAIIIQALIAEgAEEFajYCCCABKAIEIABqIgFB37rAACgAADYAACABQeO6wAAtAAA6AAQMCgsgASgCECEBIABBAXFFBEAgASgCACABKAIIIgBrQQRNBEAgASAAQQVBAUEBEO8BIAEoAgghAAsgASAAQQVqNgIIIAEoAgQgAGoiAUHfusAAKAAANgAAIAFB47rAAC0AADoABAwKCyABKAIAIAEoAggiAGtBA00EQCABIABBBEEBQQEQ7wEgASgCCCEACyABIABBBGo2AgggASgCBCAAakH05NWrBjYAAAwJCyABKAIAIAEoAggiAGtBA00EQCABIABBBEEBQQEQ7wEgASgCCCEACyABIABBBGo2AgggASgCBCAAakH05NWrBjYAAAwICyACKQMoIgtC/wGDQgRRDQcgC0IgiKchAQsgAiABNgIsIAIgCz4CKCACQShqEMkCIQMMBgsgACsDCCISvUL///////////8Ag0KAgICAgICA+P8AWgRAIAJBKGogASABQRBqELQBIAItAChBBEYNBiACIAIpAyg3AxAgAkEQahDJAiEDDAYLAkAgAgJ/IAEoAgxFBEAgAUEQaiEBQQEhA0EADAELIAJBKGogARC3AiACLQAoQQRHBEAgAiACKQMoNwMIDAILIAJBKGogAigCLBDIAiACLQAoQQRHBEAgAiACKQMoNwMIDAILQQAgAigCLCIAIAAtACQiBBshASAAQRhBDCAEG2oLNgIgIAIgATYCHCACIAM2AhggEkQAAAAAAAAAAGEEQCACQQhqIAJBGGpByJHBAEEBEKoBDAELIAJBKGohCCMAQaADayIBJAACQAJ/AkACQAJAAkACQCASvSILQjSIp0H/D3EiAEUgC0L/////////B4MiDFBxRQRAIAtCAFMEQCAIQS06AABBASEHCyAAQQJJIAxCAFJyIQUgDEKAgICAgICACIQgDCAAGyIMQgKGIQsgDEIBgyEQIABBtQhrQcx3IAAbIgBBAE4NASAAQYWiU2xBFHYgAEF/R2siBCAAIARqIgNBsdm1H2xBE3ZrQfwAaiEJQQAgA2siAEH//wNxQRpuIgZBBHQiCikD4LFBIQwgCikD2LFBIQ0gBkEabCIKIABHBEAgAUGQA2ogACAKa0EDdCkDiLBBIg4gDRCCAiABQYADaiAOIAwQggIgAUHwAmogASkDkAMgASkDmAMgA0Gx2bV/bEETdiAGQYbsiw9sQRN2ayIGQf8AcRCsAiABQeACaiABKQOAAyABKQOIA0HAACAGa0H/AHEQqwIgASkD8AIiDSABKQPgAnwiDCANVK0gASkD+AIgASkD6AJ8fCAMIABBAnZB/P///wNxKALorkEgAEEBdHZBA3GtfCINIAxUrXwhDAsgAUHQAmogDSALQgKEIg4QggIgAUGwAmogDCAOEIICIAFBkAJqIAEpA9gCIg4gASkDsAJ8Ig8gASkDuAIgDiAPVq18IAlB/wBxQcAAcyIAEKwCIAFB8AFqIA0gCyAFQX9zrHwiDhCCAiABQeABaiAMIA4QggIgAUHQAWogASkD+AEiDiABKQPgAXwiDyABKQPoASAOIA9WrXwgABCsAiABQcACaiANIAsQggIgAUGgAmogDCALEIICIAFBgAJqIAEpA8gCIgwgASkDoAJ8Ig0gASkDqAIgDCANVq18IAAQrAIgASkDgAIhDSABKQOQAiEPIAEpA9ABIQwgBEECSQ0CIARBP08NBSALQn8gBK2GQn+Fg0IAUg0FQQEhBEEAIQYMBAsgCEEwOgAAQQEhBQwGCyAAQcHoBGxBEnYgAEEDS2siAyAAayADQc+mygBsQRN2IglqQf0AaiEEIANBGWpB//8DcUEabiIAQQR0IgYpA7CzQSEMIAYpA6izQSENIAMgAEEabCIGRwRAIAFBwAFqIAYgA2tBA3QpA4iwQSIOIA1CAX0QggIgAUGwAWogDiAMEIICIAFBoAFqIAEpA8ABIAEpA8gBIABBhuyLD2xBE3YgCWsiAEH/AHEQrAIgAUGQAWogASkDsAEgASkDuAFBwAAgAGtB/wBxEKsCIAEpA5ABIg0gASkDoAF8IgwgDVStIAEpA5gBIAEpA6gBfHwgDCADQQJ2Qfz///8DcSgCvK9BIANBAXR2QQNxrXwiDSAMVK18IA1CAXwiDVCtfCEMCyABQYABaiANIAtCAoQiDhCCAiABQeAAaiAMIA4QggIgAUFAayABKQOIASIPIAEpA2B8IhEgASkDaCAPIBFWrXwgBEH/AHFBwABzIgAQrAIgAUEgaiANIAsgBUF/c6x8Ig8QggIgAUEQaiAMIA8QggIgASABKQMoIg8gASkDEHwiESABKQMYIA8gEVatfCAAEKwCIAFB8ABqIA0gCxCCAiABQdAAaiAMIAsQggIgAUEwaiABKQN4IgwgASkDUHwiDSABKQNYIAwgDVatfCAAEKwCIAEpAzAhDSABKQNAIQ8gASkDACEMIANBFkkNAQwDCyAPIBB9IQ8gEFAgBXEhBkEBIQQMAQsCf0EAIAunayALQgWAp0F7bEYEQEF/IQADQCAAQQFqIQBBACALp2sgC0IFgCILp0F7bEYNAAtBACEGIAAgA08MAQsgEEIAUgRAQX8hAANAIABBAWohAEEAIA6nayAOQgWAIg6nQXtsRg0ACyAPIAAgA0+tfSEPQQAhBkEADAELIAWtQn+FIAt8IQtBfyEAA0AgAEEBaiEAQQAgC6drIAtCBYAiC6dBe2xGDQALIAAgA08hBkEACyEEIAYNACAERQ0BC0EAIQUCQCAPQgqAIgsgDEIKgCIOWARAQQAhAAwBC0EAIQADQCAGQQAgDKdrIA4iDKdBdmxGcSEGIABBAWohACAEIAVB/wFxRXEhBCANIg5CCoAiDadBdmwgDqdqIQUgC0IKgCILIAxCCoAiDlYNAAsLAkACQCAGBEBBACAMp2sgDEIKgCIOp0F2bEYNAQsgDSELDAELIA0hCwNAIA6nIQkgAEEBaiEAIAQgBUH/AXFFcSEEIAsiDEIKgCILp0F2bCAMp2ohBSAOIgxCCoAiDSEOQQAgCWsgDadBdmxGDQALCyAQUCAGcUUgCyAMUXFBBEEFIAtCAYNQGyAFIAVB/wFxQQVGGyAFIARBAXEbQf8BcUEES3IMAQtBACEAAn8gD0LkAIAiECAMQuQAgCIOWARAIAwhDiAPIRAgDSELQQAMAQtBAiEAIA2nIA1C5ACAIgunQZx/bGpBMUsLIQUgEEIKgCIMIA5CCoAiDVYEfwNAIABBAWohACALIg9CCoAhCyAMQgqAIgwgDSIOQgqAIg1WDQALIA+nIAunQXZsakEESwUgBQsgCyAOUXILIQUCQAJAAkACQAJAAkAgACADaiIEQQBOIAQCf0ERIAsgBa1CAYN8IgtC//+D/qbe4RFWDQAaQRAgC0L//5mm6q/jAVYNABpBDyALQv//6IOx3hZWDQAaQQ4gC0L/v8rzhKMCVg0AGkENIAtC/5+UpY0dVg0AGkEMIAtC/8/bw/QCVg0AGkELIAtC/8evoCVWDQAaQQogC0L/k+vcA1YNABpBCSALQv/B1y9WDQAaQQggC0L/rOIEVg0AGkEHIAtCv4Q9Vg0AGkEGIAtCn40GVg0AGkEFIAtCj84AVg0AGkEEIAtC5wdWDQAaQQMgC0LjAFYNABpBAkEBIAtCCVYbCyIFaiIAQRZIcUUEQCAAQQFrIgRBFUkNASAAQQVqQQZJDQIgBUEBRw0EIAcgCGoiAEHlADoAASAAIAunQTBqOgAAIAggB0ECciIGaiIFQS1BKyAEQQBIGzoAACAEIARBH3UiAHMgAGsiAEHjAEoNBSAAQQlKDQMgBSAAQTBqOgABIAZBAmohBQwHCyALIAcgCGogBWoQoAECQCAAIAVMDQAgBEUNACAFIAhqIAdqQTAgBPwLAAsgACAHaiEFDAYLIAsgCCAFIAdqQQFqIgVqEKABIAcgCGohBCAABEAgBCAEQQFqIAD8CgAACyAAIARqQS46AAAMBQsgByAIaiIGQbDcADsAAEECIABrIQQCQCAAQQBODQBBAyAEIARBA00bQQJrIgBFDQAgBkECakEwIAD8CwALIAsgCCAFIAdqIARqIgVqEKABDAQLIAUgAEEBdEGfrcEAai8AADsAASAGQQNqIQUMAwsgCyAIIAUgB2oiBWoiBkEBahCgASAHIAhqIgAtAAEhAyAAQS46AAEgACADOgAAIAggBUECaiIDaiIFQS1BKyAEQQBIGzoAACAGQeUAOgABIAQgBEEfdSIAcyAAayIAQeMASg0BIABBCUwEQCAFIABBMGo6AAEgA0ECaiEFDAMLIAUgAEEBdEGfrcEAai8AADsAASADQQNqIQUMAgsgBSAAQeQAbiIEQTBqOgABIAUgACAEQeQAbGtBAXQvAJ+tQTsAAiAGQQRqIQUMAQsgBSAAQeQAbiIEQTBqOgABIAUgACAEQeQAbGtBAXQvAJ+tQTsAAiADQQRqIQULIAFBoANqJAAgAkEIaiACQRhqIAJBKGogBRCqAQtBACEDIAItAAhBBEYNBSACIAIpAwg3A0ggAkHIAGoQyQIhAwwFCyABIAAoAgggACgCDBAvIQMMBAsgAUEQaiEKIAAoAgwhCSAAKAIIIQACQAJAIAEoAgwEQCACQShqIAEQtwIgAi0AKEEERw0BIAJBKGogAigCLBDIAiACLQAoQQRGBEAgAigCLCIDQRhBACADLQAkG2ohAwwFCyACKQMoIgtCIIinIQMgC0L/AYNCBFENBAwCCyAKKAIAIgMoAgAgAygCCCIERgRAIAMgBEEBQQFBARDvASADKAIIIQQLIAMgBEEBajYCCCADKAIEIARqQdsAOgAADAQLIAIpAygiC0L/AYNCBFENAyALQiCIpyEDCyACIAM2AkwgAiALPgJIIAJByABqEMkCIQMMAwsgACgCCCEDIAAoAgQhCCABIAEoAgwiACABKAIAIgRGBH8gASIAKAIAIQUgARCMAgJAIAEoAggiByAFIAEoAgwiBmtNDQAgBSAHayIEIAYgBGsiBksgASgCACIJIAVrIAZPcUUEQCAJIARrIQUgBEEMbCIGBEAgASgCBCIEIAVBDGxqIAQgB0EMbGogBvwKAAALIAAgBTYCCAwBCyAGQQxsIgdFDQAgACgCBCIAIAVBDGxqIAAgB/wKAAALIAEoAgAhBCABKAIMBSAAC0EBajYCDCABIAEoAghBAWsiACAEaiIEIAAgACAESxsiADYCCCABKAIEIABBDGxqIgBBADYCCCAAQoCAgIDAADcCACADRQRAIAJBGGogASABKAIQEJABIAItABhBBEYEQEEAIQMMBAsgAiACKQMYNwMoIAJBKGoQyQIhAwwDCyADQQV0IQcgCEEIaiEAA0AgAkEoaiABELcCAkAgAi0AKEEERgRAIAIoAiwiBCgCCCIIIAQoAgBGBEAjAEEQayIFJAAgBUEEaiAEKAIAIgYgBCgCBEEEIAZBAXQiBiAGQQRNGyIGQQRBKBDwASAFKAIEQQFGBEAgBSgCCCAFKAIMEIoDAAsgBSgCCCEDIAQgBjYCACAEIAM2AgQgBUEQaiQACyAEKAIEIAhBKGxqIgNBADoAJCADQQA2AiAgA0KAgICAEDcCGCADQgE3AhAgA0IANwIIIANCgICAgBA3AgAgBCAIQQFqNgIIDAELIAIpAygiC0L/AYNCBFENACACIAs3A0ggAkHIAGoQyQIhAwwECyABIABBBGsoAgAgACgCABAvIgMNAyACQShqIAEQtwICQAJAAn8gAi0AKEEERwRAIAIpAygiC0IgiKchBCALpwwBCyACQShqIAIoAiwQyAIgAi0AKEEERg0BIAIoAiwhBCACKAIoCyIDQf8BcUEERg0BIAIgBDYCHCACIAM2AhggAkEYahDJAiEDDAULIAIoAixBAToAJAsgAEEIaiABEDYiAw0DIABBIGohACAHQSBrIgcNAAsgAkEYaiABIAEoAhAQkAFBACEDIAItABhBBEYNAiACIAIpAxg3AyggAkEoahDJAiEDDAILIAMoAggiBCADKAIARgRAIAMgBEEBQQFBARDvASADKAIIIQQLIAMgBEEBajYCCCADKAIEIARqQdsAOgAACwJ/AkACQAJAAkAgCUUEQCACQShqIAEgChC4ASACLQAoQQRGDQEgAiACKQMoNwMYIAJBGGoQyQIhAwwGCyABKAIMRQ0BIAJBKGogARC3AgJAIAItAChBBEcEQCACKQMoIQsMAQsgAkEoaiACKAIsEMgCIAItAChBBEYNAiACKQMoIgtC/wGDQgRRDQILIAtCIIinIQUgC6ciB0H/AXFBBEcNAwwCC0EAIQMMBAtBBCEHCyAAIAEQNiIDDQICQAJAAkAgASgCDEUNACACQShqIAEQtwICQCACLQAoQQRHBEAgAikDKCELDAELIAJBKGogAigCLBDIAiACLQAoQQRGDQEgAikDKCILQv8Bg0IEUQ0BCyALQiCIpyEGIAunIghB/wFxQQRHDQIMAQtBBCEICyAJQQFHBEAgAEEQaiEEIAlBBHRBEGshCQNAAn8CQAJAIAEoAgwEQCACQShqIAEQtwIgAi0AKEEERwRAIAIpAygiC0IgiKchACALpwwECyACQShqIAIoAiwQyAIgAi0AKEEERgRAIAIoAiwiAEEYQQAgAC0AJBtqIQAMAgsgAikDKCILQiCIpyEAIAtC/wGDQgRRDQEgC6cMAwsgCigCACIAKAIAIAAoAggiA0YEQCAAIANBAUEBQQEQ7wEgACgCCCEDCyAAIANBAWo2AgggACgCBCADakEsOgAADAELIAAoAggiAyAAKAIARgRAIAAgA0EBQQFBARDvASAAKAIIIQMLIAAgA0EBajYCCCAAKAIEIANqQSw6AAALIAUhACAHQYB+cUEEcgsiB0H/AXFBBEcEQCAAIQUMBAsgBCABEDYiAw0FAn8CQCABKAIMRQ0AIAJBKGogARC3AgJAIAItAChBBEcEQCACKQMoIQsMAQsgAkEoaiACKAIsEMgCIAItAChBBEYNASACKQMoIgtC/wGDQgRRDQELIAtCIIinIQYgC6cMAQsgCEGAfnFBBHILIghB/wFxQQRHDQIgBEEQaiEEIAAhBSAJQRBrIgkNAAsLIAJBGGogASAKELgBQQAhAyACLQAYQQRGDQMgAiACKQMYNwMoIAJBKGoQyQIhAwwDCyACIAg2AhggBiEFIAJBGGoMAQsgAiAHNgJIIAJByABqCyIBIAU2AgQgARDJAiEDCyACQdAAaiQAIAMLiRoCC38BfiMAQZACayICJAAgASgCsAEhDCABKQMAIQ0gAkGIAmpB6LrAABCpAyACKAKMAiEKQQEhCwJAIAIoAogCIgdFBEAgCiEDDAELIAIgCjYC9AEgAiAHNgLwASACQYgCaiAHEKkDIAIoAowCIQMCQCACKAKIAiIERQ0AIAIgAzYC/AEgAiAENgL4ASACQYgCaiAEEKkDIAIoAowCIQYCQAJAIAIoAogCIgNFBEAgBiEDDAELIAIgBjYChAIgAiADNgKAAiACQegBaiADIAEpA2AQgwIgAigC7AEhAyACKALoAUEBRgRAIAZBhAhJDQEgBhCVAgwBCyACQYQCaiIFQfK2wABBCRB7IAMQswMgAS0AaCEDIAVB+7bAAEEIEHtBgghBgwggAxsQswMgAS0AaSEDIAVBg7fAAEENEHtBgghBgwggAxsQswMgAS0AaiEDIAVBkLfAAEEIEHtBgghBgwggAxsQswMgAkH8AWoiBUGEtsAAQQYQeyAGELMDIAJB4AFqIAEtAKkBQQJ0IgMoAvCiQSADKALQokEQlwMgAigC5AEhAyACKALgAUEBRg0AIAVBirbAAEEFEHsgAxCzAyACQdgBaiACQfgBakG7tcAAQQYgASgCfCABKAKAARDdASACKALYAUEBcQRAIAIoAtwBIQMMAQsgAkHQAWogAigC+AEgASkDcBCDAiACKALUASEDIAIoAtABQQFGDQAgBUGHtcAAQQUQeyADELMDIAJByAFqIAEtAKgBQQJ0IgMoAvCqQSADKALkqkEQlwMgAigCzAEhAyACKALIAUEBRg0AIAVB0qTAAEEHEHsgAxCzAyACQcABaiACQfgBaiABKAKIASABKAKMARDcASACKALAAUEBcQRAIAIoAsQBIQMMAQsgAkG4AWogAkH4AWpBj7bAAEEHIAEoApQBIAEoApgBENUBIAIoArgBQQFxBEAgAigCvAEhAwwBCyACQbABaiACQfgBakGWtsAAQQUgASgCoAEgASgCpAEQ3QEgAigCsAFBAXEEQCACKAK0ASEDDAELIAJBqAFqIQUgAUHIAGohBCMAQSBrIgMkACADQRhqIAJB+AFqIggoAgAQqQMgAygCHCEGAn8CQAJAIAMoAhgiCUUNACADIAY2AhQgAyAJNgIQIANBCGogA0EQakH5p8AAQQogBCgCBCAEKAIIEN0BAn8gAygCCEEBcQRAIAMoAgwMAQsgAyADQRBqQYOowABBBiAEKAIQIAQoAhQQ3QEgAygCAEEBRw0CIAMoAgQLIQYgAygCFCIEQYQISQ0AIAQQlQILQQEMAQsgAygCFCEGIAhBBGpBm7bAAEEFEHsgBhCzA0EACyEEIAUgBjYCBCAFIAQ2AgAgA0EgaiQAIAIoAqgBQQFHDQEgAigCrAEhAwsgAigC/AEiAUGECEkNASABEJUCDAELIAIoAvwBIQMgAkH0AWoiBkH9s8AAQQUQeyADELMDAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABKALIASIDQR91IANB/////wdrcUEBaw4IAAECAwQFBgcICyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiAw0IIAQhAwwWCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiBQ0IIAQhAwwVCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiAw0IIAQhAwwUCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiAw0IIAQhAwwTCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiAw0IIAQhAwwSCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiAw0IIAQhAwwRCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiAw0IIAQhAwwQCyACQYgCaiAHEKkDIAIoAowCIQQgAigCiAIiBQ0IIAQhAwwPCyACQYgCaiAHEKkDIAIoAowCIQMgAigCiAIiBEUNDiACIAM2AoQCIAIgBDYCgAIgAkEwakH6tMAAQQgQlwMCfyACKAI0IgMgAigCMEEBRg0AGiACQYQCaiIFQfa0wABBBBB7IAMQswMgAkEoaiABQcgBaiAEEMABIAIoAiwiAyACKAIoQQFGDQAaIAVBx6XAAEEFEHsgAxCzAyACQSBqIQUgASgC5AEhAyMAQRBrIgQkACAEQQhqIAJBgAJqIgkoAgAgA60QgwJBASEIIAQoAgwhAyAEKAIIQQFxRQRAIAlBBGpBgrXAAEEFEHsgAxCzA0EAIQgLIAUgAzYCBCAFIAg2AgAgBEEQaiQAIAIoAiBBAXEEQCACKAIkDAELIAJBGGohBSABLQDoASEDIwBBEGsiBCQAIAJBgAJqIgkoAgAaIARBCGogA0H/AXFBAnQiAygC8KpBIAMoAuSqQRCXA0EBIQggBCgCDCEDIAQoAghBAXFFBEAgCUEEakHSpMAAQQcQeyADELMDQQAhCAsgBSADNgIEIAUgCDYCACAEQRBqJAAgAigCGEEBcQRAIAIoAhwMAQsgAkEQaiACQYACakGHtcAAQQUgASkDwAEQowIgAigCEEEBcUUNCSACKAIUCyEDIAIoAoQCIgFBhAhJDQ4gARCVAgwOCyACIAQ2AoQCIAIgAzYCgAIgAkE4akGMtcAAQQkQlwMgAigCPCEDIAIoAjhBAUcNCCAEQYQISQ0NIAQQlQIMDQsgAiAENgKEAiACIAU2AoACIAJByABqQZW1wABBChCXAyACKAJMIQMCQCACKAJIQQFxDQAgAkGEAmoiBUH2tMAAQQQQeyADELMDIAJBQGsgASgC0AEgASgC1AEQlwMgAigCRCEDIAIoAkBBAXENACAFQZ+1wABBCBB7IAMQswMMDAsgBEGECEkNDCAEEJUCDAwLIAIgBDYChAIgAiADNgKAAiACQdAAakGntcAAQQoQlwMgAigCVCEDIAIoAlBBAUcNByAEQYQISQ0LIAQQlQIMCwsgAiAENgKEAiACIAM2AoACIAJB4ABqQbG1wABBChCXAyACKAJkIQMgAigCYEEBRwRAIAJBhAJqQfa0wABBBBB7IAMQswMgAkHYAGogAkGAAmpBu7XAAEEGIAEoAtABIAEoAtQBEN0BIAIoAoQCIQQgAigCWEEBcUUNCiACKAJcIQMLIARBhAhJDQogBBCVAgwKCyACIAQ2AoQCIAIgAzYCgAIgAkHoAGpBwbXAAEEMEJcDIAIoAmwhAyACKAJoQQFHDQYgBEGECEkNCSAEEJUCDAkLIAIgBDYChAIgAiADNgKAAiACQYABakHNtcAAQQcQlwMCfyACKAKEASIDIAIoAoABQQFGDQAaIAJBhAJqQfa0wABBBBB7IAMQswMgAkH4AGogAkGAAmpBu7XAAEEGIAEoAtABIAEoAtQBEN0BIAIoAnhBAUYEQCACKAKEAiEEIAIoAnwMAQsgAkHwAGogAkGAAmpB1LXAAEEIIAEoAtwBIAEoAuABENUBIAIoAoQCIQQgAigCcEEBcUUNCCACKAJ0CyEDIARBhAhJDQggBBCVAgwICyACIAQ2AoQCIAIgAzYCgAIgAkGIAWpB3LXAAEEOEJcDIAIoAowBIQMgAigCiAFBAUcNBSAEQYQISQ0HIAQQlQIMBwsgAiAENgKEAiACIAU2AoACIAJBoAFqQeq1wABBBBCXAwJ/IAIoAqQBIgMgAigCoAFBAUYNABogAkGEAmoiBUH2tMAAQQQQeyADELMDIAJBmAFqIAEtANgBQQJ0IgMoAqyjQSADKAKQo0EQlwMgAigCnAEiAyACKAKYAUEBRg0AGiAFQe61wABBBhB7IAMQswMgAkGQAWohCCABKALQASEDIAEoAtQBIQQjAEEQayIFJAAgAkGAAmoiCSgCABogBUEIaiADIAQQlwNBASEDIAUoAgwhBCAFKAIIQQFxRQRAIAlBBGpB9LXAAEEHEHsgBBCzA0EAIQMLIAggBDYCBCAIIAM2AgAgBUEQaiQAIAIoAoQCIQQgAigCkAFBAXFFDQYgAigClAELIQMgBEGECEkNBiAEEJUCDAYLIAIoAoQCIQQMBAsgAkGEAmpB9rTAAEEEEHsgAxCzAwwDCyACQYQCakH2tMAAQQQQeyADELMDDAILIAJBhAJqQfa0wABBBBB7IAMQswMMAQsgAkGEAmpB9rTAAEEEEHsgAxCzAwsgBkGCtMAAQQYQeyAEELMDIA1CAlIEQCACQQhqIAEgBxCYASACKAIMIQMgAigCCEEBcQ0BIAZBiLTAAEEGEHsgAxCzAwsgDEGAgICAeEcEQCACIAFBsAFqIAcQxAEgAigCBCEDIAIoAgBBAXENASAGQY60wABBAxB7IAMQswMLIAohA0EAIQsMAQsgCkGECEkNACAKEJUCCyAAIAM2AgQgACALNgIAIAJBkAJqJAALuxQDE38DfgF8IwBB4AFrIgIkACABIAEoAhAiBEEBajYCEAJAAkACQAJAIAEoAgQiAyABKAIMRg0AIAEoAhwhCyABIANBEGo2AgQgAygCACIFQYWAgIB4Rg0AIAIgBDYCACACIAMoAgw2AhQgAiADKQIEIhU3AgwgAiAFNgIIIAIoAhAhAyACIAQ2AlQCQCAFQQBOBEAgAkKKgICA0ICAgIB/NwKMASACQbOnwAA2AogBIAJCh4CAgNCAgICAfzcCdCACQeKmwAA2AnAgAkKEgICA0ICAgIB/NwJcIAJB3qbAADYCWCACIBWnIgEgA0EFdGoiETYCsAEgAiAFNgKsASACIAE2AqgBIAIgATYCpAEgAkGQAWohDiACQfgAaiEPIAJB4ABqIRAgA0UNAyACQYgBaiESIAJB8ABqIRMDQAJAIAIgAUEgaiIMNgKoASABKAIAIgNBgICAgHhGDQAgAiABKQIEIhU3ArgBIAIgAzYCtAEgAiAB/QACEP0LA8ABIBWnIQQCQAJAAkACQCAVQiCIpyIDIAIoAlxHDQAgAigCWCAEIAMQsQINACACQdgAaiEFDAELIAMgAigCdEYEQCATIQUgAigCcCAEIAMQsQJFDQELIAMgAigCjAFGBEAgEiEFIAIoAogBIAQgAxCxAkUNAQsgAyAEaiEHAkACQAJAAn8DQEEAIQggA0UEQEEAIQVBACENQQEMAgsgA0EBayEDIAQtAAAhBSAEQQFqIgEhBCAFQd8BcUHBAGtB/wFxQRlLDQALQQhBARCJAyIGRQ0BIAZBIEEAIAVBwQBrQf8BcUEaSRsgBXI6AABBASEFIAJBATYC2AEgAiAGNgLUASACQQg2AtABA0AgASAHRwRAIAEtAAAhAyABQQFqIgQhASADQd8BcUHBAGtB/wFxQRlLDQFBIEEAIANBwQBrQf8BcUEaSRsgA3IhASACKALQASAFRgRAIAJB0AFqIAVBAUEBQQEQ7wEgAigC1AEhBgsgBSAGaiABOgAAIAIgBUEBaiIFNgLYASAEIQEMAQsLIAIoAtABIQ0gAigC1AELIQYCQAJAAkBBBSACKALAASIBQYCAgIB4cyABQQBOG0ECaw4CAAECC0EBIQgMAQsgAigCyAEhAQJAAkACQCACKALMASIDDgIDAAELIAEtAAAiBEEraw4DAgECAQsgAS0AACEECyABIARB/wFxQStGIgdqIQQgAyAHayIBQQNPBEBBACEDA0AgAUUhCCABRQ0CIANB/wFxQQpsIgNBCHYNAiAELQAAQTBrIgdBCUsNAiAEQQFqIQQgAUEBayEBIANB/wFxIAdB/wFxaiIDQf8BcSADRg0ACwwBCyABRQRAQQEhCAwBCyAELQAAQTprQf8BcUH2AUkNAEEBIQggAUEBRg0AIAQtAAFBMGtB/wFxQQpJIQgLAkACQAJAAkAgBUEESSIHDQAgBUEBaiIJIQMgBiEBA0BBASEEIAEoAABB5fClowdGDQIgAUEBaiEBIANBAWsiA0EESw0ACyAFQQZJIgpFBEAgCSEDIAYhAQNAIAEoAABB5fDBqwZzIAFBBGovAABB4+gBc3JFDQMgAUEBaiEBIANBAWsiA0EGSw0ACwsgCSEDIAYhAQNAIAEoAABB496RqwZGDQIgAUEBaiEBIANBAWsiA0EESw0ACyAKDQAgCSEDIAYhAQNAIAEoAABB8+iFowdzIAFBBGovAABB9eYBc3JFDQIgAUEBaiEBIANBAWsiA0EGSw0ACyAGIQEDQCABKAAAQfLK0asHcyABQQRqLwAAQfLcAXNyRQ0CIAFBAWohASAJQQFrIglBBksNAAsLQQAhBCAFQQJHDQAgBi8AAEHyxgFGIQQMAQsgBw0AIAVBAWoiCiEDIAYhAQNAIAEoAABB5fClowdGDQIgAUEBaiEBIANBAWsiA0EESw0ACwsgBCAIcUUNAkEBIQMMAwsgCiIJIQcgBiIDIQEgBUEGSSIURQRAA0AgAygAAEHl8MGrBnMgA0EEai8AAEHj6AFzckUEQEEBIQMMBQsgA0EBaiEDIAlBAWsiCUEHTw0ACwsDQEEBIQMgASgAAEHj3pGrBkYNAyABQQFqIQEgB0EBayIHQQRLDQALIBRFBEAgBiEBA0AgASgAAEHz6IWjB3MgAUEEai8AAEH15gFzckUNBCABQQFqIQEgCkEBayIKQQZLDQALCyAEIAhxQQFHDQEMAgtBAUEIEIoDAAsgBiAFQfOowABBCkECEKgBIQMLIA0EQCAGIA0QoQILAkAgA0UEQCACQcABahDmAQ0BIAJBwAFqEPMBDAQLIAIgAkG0AWqtQoCAgIDAAIQ3A9gBIAIgAkHUAGqtQoCAgIDQAIQ3A9ABIAJBMGpBq4vAACACQdABahCeAQwCCyACIAJB1ABqrUKAgICA0ACENwPQASACQTBqQdGLwAAgAkHQAWoQngEMAQsgAUEQaiEDIAVBCGohAQJAAkAgBSgCCEGFgICAeEYEQCACIAP9AAIA/QsD0AEMAQsgASACQcABahCiAUUNASACIAP9AAIA/QsD0AEgARDzAQsgASAC/QAD0AH9CwMADAILIAIgAkG0AWqtQoCAgIDAAIQ3A9gBIAIgAkHUAGqtQoCAgIDQAIQ3A9ABIAJBMGpBrZ7AACACQdABahCeAQsgAkHAAWoQ8wEgAigCtAEiAQRAIAIoArgBIAEQoQILIAJBpAFqEMsBIAIoAmBBhYCAgHhHBEAgEBDzAQsgAigCeEGFgICAeEcEQCAPEPMBCyACKAKQAUGFgICAeEcEQCAOEPMBCyACQTBqIQEMBAsgAigCtAEiAQRAIAIoArgBIAEQoQILIAwiASARRw0BCwsgAigCkAEhAyACKwOYASEYIAJBpAFqEMsBIANBhYCAgHhGBEBBASEBDAULQQAhAQJAAkBBBSADQYCAgIB4cyADQQBOGw4DBgABAAtEAAAAAAAA+H8hGAtCASEXDAQLIAIgAkHUAGqtQoCAgIDQAIQ3A1ggAkEwaiIBQfaLwAAgAkHYAGoQngEgAkEIahDzAQsgAiABKAIINgIgIAIgASkDADcDGCALKAIAIgFBAEoEQCALKAIEIAEQoQILIAsgAigCIDYCCCALIAIpAxg3AgALIABCAjcDAAwCCyACQaQBahDLAUEBIQELIAIoAmQhAyACKQNoIRUCQAJAIAIoAmAiBEH9////B2oOAwEAAQALIBAQ8wELIARBg4CAgHhGIQQgAigCeCIFQYOAgIB4RiEIIAIoAnwhByACKQOAASEWAkACQCAFQf3///8Hag4DAQABAAsgDxDzAQsgA0GAgICAeCAEGyEDIAdBgICAgHggCBshBCAWQiCIpyEFIBVCIIinIQggFqchByAVpyEMIAFFBEAgDhDzAQsgACAFNgIkIAAgBzYCICAAIAQ2AhwgACAINgIYIAAgDDYCFCAAIAM2AhAgACAYOQMIIAAgFzcDAAsgAkHgAWokAAuqFAIIfwF7IwBBEGsiByQAAn8CQCACQYABTQRAIAAgACgCEEEBaiIDNgIQAkAgACgCDCADSwRAIAAoAgggA2otAAAiBEEgSw0BCyAAEKkCIQQgACgCECEDCyAAIAMgAUH/AXEiCCAEQf8BcUYiBGo2AhBBACAEDQIaIAJBAWohCSAIQf0ARiEKAkACQAJAA0AgACgCDCEDIAAoAhAhAgJAIApFDQACQCACIANJBEAgACgCCCIFIAJqLQAAQSJGDQELIAAgAjYCBCAAQQE6AAEgACACIANJOgAAQQEMCAsgAkEBaiECA0BBASACIAVqIAIgA0sbIQQCQAJ/IAMgAmsiBkEAIAMgBk8bIgZBD00EQCAHIAQgBhBiIAf9AAQAIgv9DCIiIiIiIiIiIiIiIiIiIiL9IyAL/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAL/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAT9AAAAIgv9DCIiIiIiIiIiIiIiIiIiIiL9IyAL/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAL/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIEBEAgBGggAmoiAiADTw0BAkAgAiAFai0AACIEQdwARwRAIARBIkYNAQwDCyACQQFqIgQgA08NAgJAAkAgBCAFai0AACIEQS9rDkYBBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBAQEBAQBBAQEAQQEBAQEBAQBBAQEAQQBAAsgBEEiRw0DCyACQQJqIQIMAwsgACACQQFqIgI2AhACQCACIANJBEAgAiAFai0AACICQSBLDQELIAAQqQIhAgsgACgCECEDIAJB/wFxQTpHBEAgACADNgIEIABBAjoAASAAIAMgACgCDEk6AAAMCgsgACADQQFqIgI2AhAgACgCDCEDDAMLIAJBEGohAgwBCyAAIAIQxQENByACQQZqIQIgACgCDCEDIAAoAgghBQwACwALAkAgAiADSQRAIAAoAgggAmotAAAiAkEhTw0BCyAAEKkCIQILAkACQAJAAkACQAJAAkACQAJAAkACQCACQf8BcSICQdsAaw4hAwEBAQEBAQEBAQEFAQEBAQEBAQQBAQEBAQYBAQEBAQEHAAsgAkEiRg0BCwJAAkAgACgCECIGIAAoAgwiA0kEQCAAKAIIIgQgBmotAAAiAkEtRg0BIAJBMGtB/wFxQQpJDQILIAAgBjYCBCAAQQA6AAEgACADIAZLOgAADBALIAAgBkEBaiIGNgIQCyADIAZNBEBBACECDA0LIAYhAgNAIAIgBGotAABBOmtB/wFxIgVB9QFNDQcgAyACQQFqIgJHDQALIAMhAgwGCyAAKAIQQQFqIQIDQEEBIAAoAggiBiACaiAAKAIMIgMgAkkbIQQCQAJ/IAMgAmsiBUEAIAMgBU8bIgVBD00EQCAHIAQgBRBiIAf9AAQAIgv9DCIiIiIiIiIiIiIiIiIiIiL9IyAL/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAL/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAT9AAAAIgv9DCIiIiIiIiIiIiIiIiIiIiL9IyAL/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAL/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyIEBEAgBGggAmoiAiADTw0BAkAgAiAGai0AACIEQdwARwRAIARBIkYNAQwDCyACQQFqIgQgA08NAgJAAkAgBCAGai0AACIDQS9rDkYBBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBAQEBAQBBAQEAQQEBAQEBAQBBAQEAQQBAAsgA0EiRw0DCyACQQJqIQIMAwsgAkEBaiECDAkLIAJBEGohAgwBCyAAIAIQxQENDiACQQZqIQIMAAsACyAAQd0AIAkQOQ0MDAYLQQEgACgCECICIAAoAghqIAAoAgwiAyACSRshBAJAIAMgAmsiBUEAIAMgBU8bIgVBBE8EQCAEKAAAQe7qseMGRgRAIAJBBGohAgwHCyAFQQRHDQELIABBEEEMIARB5LrAACAFELECG2ooAgAhAgsgACACNgIEIABBADoAASAAIAIgA0k6AAAMCwtBASAAKAIQIgIgACgCCGogACgCDCIDIAJJGyEEAkAgAyACayIFQQAgAyAFTxsiBUEFTwRAIAQ1AAAgBEEEajEAAEIghoRC5sKxm9cMUQRAIAJBBWohAgwGCyAFQQVHDQELIABBEEEMIARB37rAACAFELECG2ooAgAhAgsgACACNgIEIABBADoAASAAIAIgA0k6AAAMCgtBASAAKAIQIgIgACgCCGogACgCDCIDIAJJGyEEAkAgAyACayIFQQAgAyAFTxsiBUEETwRAIAQoAABB9OTVqwZGBEAgAkEEaiECDAULIAVBBEcNAQsgAEEQQQwgBEHbusAAIAUQsQIbaigCACECCyAAIAI2AgQgAEEAOgABIAAgAiADSToAAAwJCyAAQf0AIAkQOQ0IDAILIAIgBkYEQCAFQfYBSSECDAYLIAAgAjYCEAJAAkACQCAEIAZqLQAAQTBGBEAgAiAGQQFqIgVLDQELIAIgA08NAiACIARqLQAAQS5HDQIgACACQQFqIgY2AhAgAyAGTQRAQQAhAgwICyAGIQIDQCACIARqLQAAQTprQf8BcSIFQfUBTQ0CIAMgAkEBaiICRw0ACyADIQIMAQsgACAFNgIEIABBBzoAASAAIAMgBUs6AAAMCQsgAiAGRgRAIAVB9gFJIQIMBgsgACACNgIQCyACIANPDQEgAiAEai0AAEEgckHlAEcNASADIAJBAWoiBksEQEEBQQIgBCAGai0AAEEra0H9AXEbIAJqIQYLIAAgBjYCECADIAZNBEBBACECDAQLIAYhAgJAA0AgAiAEai0AAEE6a0H/AXEiBUH1AU0NASACQQFqIgIgA0kNAAsgAyECCyACIAZHDQAgBUH2AUkhAgwDCyAAIAI2AhALAkAgACgCECICIAAoAgxJBEAgACgCCCACai0AACIEQSBLDQELIAAQqQIhBCAAKAIQIQILIAAgAkEBaiIDNgIQAkACQAJAIARB/wFxQSxHBEAgBEH/AXEgAUH/AXFHDQFBAAwKCyADIAAoAgxPDQEgACgCCCADai0AACICQSFJDQEMAgsgACACNgIEIABBAzoAASAAIAIgACgCDEk6AAAMBwsgABCpAiECCyACQf8BcSAIRw0ACyAAQQQ6AAEgACAAKAIQIgI2AgQgACACIAAoAgxJOgAADAQLIAAgBjYCBCAAQQc6AAEgACACOgAADAMLIAAgBjYCBCAAQQc6AAEgACACOgAADAILIAAgBjYCBCAAQQc6AAEgACACOgAADAELIABBAjoAAAtBAQshBCAHQRBqJAAgBAuvEwQZfwN+AXwBeyMAQRBrIgkkACACQQR0QfAHca0iIEKBgICAgICAmMMAhCEeIAMoAggiCyADKAIARgRAIAMQjgILIAMgC0EBajYCCCADKAIEIAtBBHRqIgVCADcDCCAFIB43AwACfwJAIARBgAFNBEAgASABKAIQQQFqIgU2AhACQCABKAIMIAVLBEAgASgCCCAFai0AACIGQSBLDQELIAEQqQIhBiABKAIQIQULIAEgBSAGQf8BcUHdAEYiBmo2AhBBACAGDQIaICBCi4CAgICAgJjDAIQhICACQT9xQQFqIgUgAkFAcXIiDEGBAmwhFSAEQQFqIQ4gBUEEdEHwB3EhFiAAKAIUIhdBAWshESAMQQN2Qfj///8BcUHA78AAaiESIAAoAhAhEyAAKAIIIRQgACgCBCEYIAxBvwFLIRkgBUE/cSIaQTBsIRsDQEGA7MAAIQoCQCAZDQAgGiASKAIETw0AIBIoAgAgG2pBGGohCgsCQCABKAIQIgIgASgCDEkEQCABKAIIIAJqLQAAIgJBIU8NAQsgARCpAiECCwJAAkACQAJAAkACQAJAAkACQAJAIAJB/wFxIgJB2wBrDiEDAQEBAQEBAQEBAQUBAQEBAQEBBwEBAQEBBgEBAQEBAQQACyACQSJGDQELIAkgARBlIAkoAgANCiAJKwMIISFBAyECDAYLQQAhDSABKAIQIhxBAWoiDyECA0AgAkEQayECIAEoAgwhBCABKAIIIQcDQEEBIAJBEGoiAiAHaiACIARLGyEGAn8gBCACayIFQQAgBCAFTxsiBUEPTQRAIAkgBiAFEGIgCf0ABAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgBv0AAAAiIv0MIiIiIiIiIiIiIiIiIiIiIv0jICL9DFxcXFxcXFxcXFxcXFxcXFz9I/1QICL9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgVFDQALAkACQCAFaCIFIAJqIgYgBE8NAAJAIAUgB2ogAmoiEC0AACIIQdwARwRAIAhBIkYNAQwCCyAGQQFqIARPDQFBAiEEAkAgEEEBai0AACIHQS9rDkYDAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIDAgICAgIDAgICAwICAgICAgIDAgICAwIDAAsgB0EiRw0BDAILIAEgBkEBajYCEAJAIAotAABBDnFBCEcNAEEBIAcgD2ogBiAPSRshCCAGIA9rIgJBACACIAZNGyEHIA1BAXEEfyAJIAggBxBjIAkoAgghByAJKAIEIQggCSgCAAVBgICAgHgLIQ0CfiAHQQhPBEAgByAIakEIaykAACEfIAgpAAAMAQsgB0EETwRAIAcgCGpBBGs1AAAhHyAINQAADAELQgAhH0IAIAdFDQAaIAgxAAAiHiAHQQFGDQAaIAgxAAEgHkIIhoQiHiAHQQJGDQAaIAgxAAIgHkIIhoQLIR5BACEKRAAAAAAAAAAAISECQCAXRQ0AIBQgEyARIAcgFWqtIB9CHYmFIB6FQpX4qfqXt96bnn9+QiiIpyICcUEBdGovAQAiBE0NACACQQFqIQUgB0ERSSEQA0AgBSECAkAgGCAEQShsaiIEKQMAIB5SDQAgBCkDCCAfUg0AIAQoAhAgDEcNACAEKAIUIAdHDQAgEEUEQCAEKAIkIAdHDQEgBCgCICAIIAcQsQINAQsgBCgCGLghIUEBIQoMAgsgAkEBaiEFIBQgEyACIBFxQQF0ai8BACIESw0ACwsgDUGAgICAeHJBgICAgHhHBEAgCCANEKECCyAKRQ0AQQYhAgwJC0EEQQUgBiAPSyIEGyECIBy4RAAAAAAAAAAAIAQbISEMCAtBBiEEIAEgBhDFAQ0LCyAEIAVqIAJqIQJBASENDAALAAsgCi0AAEEBRwRAQQEiAiABIA4QRA0KGkQAAAAAAAAAACEhDAULIAAgASAMIAMgDhA6DQgMBQsgCi0AAARAIAEgDhBEDQhBACECRAAAAAAAAAAAISEMBAsgACABIAwgAyAOEDRFDQQMBwtBASABKAIQIgIgASgCCGogASgCDCIEIAJJGyEFAkACQCAEIAJrIgZBACAEIAZPGyIGQQVPBEAgBTUAACAFQQRqMQAAQiCGhELmwrGb1wxRDQIgBkEFRw0BCyABQRBBDCAFQd+6wAAgBhCxAhtqKAIAIQILIAEgAjYCBCABQQA6AAEgASACIARJOgAADAcLIAEgAkEFajYCEEECIQJEAAAAAAAAAAAhIQwCC0EBIAEoAhAiAiABKAIIaiABKAIMIgQgAkkbIQUCQAJAIAQgAmsiBkEAIAQgBk8bIgZBBE8EQCAFKAAAQfTk1asGRg0CIAZBBEcNAQsgAUEQQQwgBUHbusAAIAYQsQIbaigCACECCyABIAI2AgQgAUEAOgABIAEgAiAESToAAAwGCyABIAJBBGo2AhBBAiECRAAAAAAAAPA/ISEMAQtBASABKAIQIgIgASgCCGogASgCDCIEIAJJGyEFAkACQCAEIAJrIgZBACAEIAZPGyIGQQRPBEAgBSgAAEHu6rHjBkYNAiAGQQRHDQELIAFBEEEMIAVB5LrAACAGELECG2ooAgAhAgsgASACNgIEIAFBADoAASABIAIgBEk6AAAMBQsgASACQQRqNgIQQQchAkQAAAAAAAAAACEhCyACIBZyrUKAgICAgICAmMMAhCEeIAMoAggiAiADKAIARgRAIAMQjgILIAMgAkEBajYCCCADKAIEIAJBBHRqIgIgITkDCCACIB43AwALIB1BAWoiHUGBkvQBTwRAIAMoAggiAiALTwRAIAMgCzYCCCALIQILIAMoAgAgAkYEQCADEI4CCyADIAJBAWo2AgggAygCBCACQQR0aiICQgA3AwggAiAgNwMACwJAIAEoAhAiAiABKAIMSQRAIAEoAgggAmotAAAiBEEgSw0BCyABEKkCIQQgASgCECECCyABIAJBAWoiBTYCEAJAAkACQCAEQf8BcSIEQSxHBEAgBEHdAEcNAUEADAcLIAUgASgCDE8NASABKAIIIAVqLQAAIgJBIUkNAQwCCyABIAI2AgQgAUEDOgABIAEgAiABKAIMSToAAAwECyABEKkCIQILIAJB/wFxQd0ARw0ACyABQQQ6AAEgASABKAIQIgI2AgQgASACIAEoAgxJOgAADAELIAFBAjoAAAtBAQshAiAJQRBqJAAgAgvlHAINfwF+IwBBwAFrIgUkACAFQTBqIQwgACEHQQEhCUEBIQ1BASEAQQEhBgNAAkAgAiAKaiIEQQNJBEAgAEHYusAAai0AACIAIARB2LrAAGotAAAiBE8EQCAAIARHBEBBASEJQQAhAiAGIQogBkEBaiEGDAMLQQAgAkEBaiIAIAAgCUYiBBshAiAAQQAgBBsgBmohBgwCCyACIAZqQQFqIgYgCmshCUEAIQIMAQsgBEEDQYTVwQAQsAIACyACIAZqIgBBA0kNAAtBASEAQQEhBkEAIQIDQAJAAkAgAiADaiIEQQNJBEAgAEHYusAAai0AACIAIARB2LrAAGotAAAiBEsNASAAIARHBEBBASENQQAhAiAGIgNBAWohBgwDC0EAIAJBAWoiACAAIA1GIgQbIQIgAEEAIAQbIAZqIQYMAgsgBEEDQYTVwQAQsAIACyACIAZqQQFqIgYgA2shDUEAIQILIAIgBmoiAEEDSQ0ACwJAAkACQAJAAkACQCAKIAMgAyAKSSICGyILQQNNBEAgCSANIAIbIgYgC2oiAiAGSQ0BIAJBA0sNAQJ/Qdi6wAAgBkHYusAAaiALELECBEBBAyEGQdi6wAAhAgNAQgEgAjEAAIYgD4QhDyACQQFqIQIgBkEBayIGDQALQQMgC2siAiALIAIgC0sbQQFqIQZBfyECIAshA0F/DAELQQEhCkEAIQJBASEEQQAhDQNAIAQiACACaiIDQQNJBEBBAyACayAAQX9zaiIEQQNPDQhBAiACIA1qayIJQQNPDQcCQAJAIARB2LrAAGotAAAiBCAJQdi6wABqLQAAIglPBEAgBCAJRg0BIABBAWohBEEAIQJBASEKIAAhDQwCCyADQQFqIgQgDWshCkEAIQIMAQtBACACQQFqIgQgBCAKRiIJGyECIARBACAJGyAAaiEECyAGIApHDQELC0EBIQpBACECQQEhBEEAIQMDQCAEIgAgAmoiDkEDSQRAQQMgAmsgAEF/c2oiBEEDTw0FQQIgAiADamsiCUEDTw0GAkACQCAEQdi6wABqLQAAIgQgCUHYusAAai0AACIJTQRAIAQgCUYNASAAQQFqIQRBACECQQEhCiAAIQMMAgsgDkEBaiIEIANrIQpBACECDAELQQAgAkEBaiIEIAQgCkYiCRshAiAEQQAgCRsgAGohBAsgBiAKRw0BCwtBAyADIA0gAyANSxtrIQMCQCAGRQRAQQAhBgwBCyAGQQNxIQACQCAGQQRJBEBBACEEDAELIAZBfHEhCkEAIQQDQEIBIARB2LrAAGoiAkEDajEAAIZCASACMQAAhiAPhEIBIAJBAWoxAACGhEIBIAJBAmoxAACGhIQhDyAKIARBBGoiBEcNAAsgAEUNAQsgBEHYusAAaiECA0BCASACMQAAhiAPhCEPIAJBAWohAiAAQQFrIgANAAsLQQAhAkEDCyEAIAxBAzYCPCAMQdi6wAA2AjggDCABNgI0IAwgBzYCMCAMIAA2AiggDCACNgIkIAwgATYCICAMQQA2AhwgDCAGNgIYIAwgAzYCFCAMIAs2AhAgDCAPNwMIIAxBATYCAAwGC0EAIAtBA0HE1cEAELIBAAsgBiACQQNBtNXBABCyAQALIARBA0GU1cEAELACAAsgCUEDQaTVwQAQsAIACyAJQQNBpNXBABCwAgALIARBA0GU1cEAELACAAsgBUEANgKAASAFQQE7AXggBSABNgJ0IAVBADYCcCAFQShqIAVBMGoQbAJAIAUoAihFDQAgBUEgaiAFQTBqEGwgBSgCICIARQ0AIAUoAiQhAQNAIAVBATsBsAEgBUEANgKoASAFQQE6AKQBIAVBIDYCoAEgBUEANgKYASAFIAA2ApABIAVBIDYCjAEgBSABNgKsASAFIAE2ApwBIAUgATYClAEgBUG0AWogBUGMAWoQXwJAIAUoArQBQQFGBEAgACAFKAKoASIDaiEBIAUoArgBIANrIQAMAQtBACEBIAUtALEBDQACQCAFLQCwAUEBRgRAIAUoAqwBIQcgBSgCqAEhAwwBCyAFKAKsASIHIAUoAqgBIgNGDQELIAUoApABIANqIQEgByADayEACyAFQTo2AowBIAVBOjYCoAEgBUEANgKYASAFIABBACABGyINNgKcASAFIA02ApQBIAVBAToApAEgBSABQQEgARsiCjYCkAEgBUG0AWogBUGMAWoQXwJAIAUoArQBQQFHDQAgCiAFKAK8ASIBaiEDIAUoArgBIQcgDSABayIAIQEDQCAFQRhqIQwgASEGIAEhCAJAAkACfwJAAkACQCADQQNqQXxxIANrIgQgAU0EQCABIAEgBGtBB3EiC2shBiABIAtJDQEgBCEIC0EAIAZrIQIgA0EBayEJIAEhBANAIAIgBGpFDQIgBCAJaiELIARBAWshBCALLQAAQcAARw0ACwwCCyAGIAEgAUHk2cEAELIBAAsDQCAIIAYiBEkEQCAEQQhrIQZBgIKECCADIARqIgJBCGsoAgBBwICBggRzIglrIAlyQYCChAggAkEEaygCAEHAgIGCBHMiAmsgAnJxQYCBgoR4cUGAgYKEeEYNAQsLIAEgBEkNAiADQQFrIQYDQEEAIARFDQIaIAQgBmohCyAEQQFrIQQgCy0AAEHAAEcNAAsLQQELIQsgDCAENgIEIAwgCzYCAAwBC0EAIAQgAUHU2cEAELIBAAsgBSgCGEEBRw0BAkAgACAFKAIcIgFLBEAgASADai0AAEHAAEYNAQsgACABTw0BDAILCyAFIAE2ApwBIAVBADYCmAEgBSABNgKUASAFIAM2ApABIAVBAToApAEgBUEvNgKMASAFQS82AqABIAVBtAFqIAVBjAFqEF8CQCAFKAK0AUUEQEEBIQIMAQtBASECAkACQAJAIAUoArgBIgAOAgMAAQsgAy0AACIIQStrDgMCAQIBCyADLQAAIQgLIAMgCEH/AXFBK0YiCGohAyAAIAhrIgBBBU8EQEEAIQgDQCAAQQBHIQIgAEUNAiAIQf//A3FBCmwiCEEQdg0CIAMtAABBMGsiBkEJSw0CIABBAWshACADQQFqIQMgCEH//wNxIAZB//8DcWoiCEH//wNxIAhGDQALDAELIABFBEBBACECDAELIAMtAABBOmtB/wFxQfYBSSICDQAgAEEBRg0AIAMtAAFBOmtB/wFxQfYBSSICDQAgAEECRg0AIAMtAAJBOmtB/wFxQfYBSSICDQAgAEEDRg0AIAMtAANBOmtB/wFxQfYBSSECCyAHIApqIQcgCiEAA0AgACAHRwRAAn8gACwAACIDQQBOBEAgA0H/AXEhAyAAQQFqDAELIAAtAAFBP3EhCCADQR9xIQYgA0FfTQRAIAZBBnQgCHIhAyAAQQJqDAELIAAtAAJBP3EgCEEGdHIhCCADQXBJBEAgCCAGQQx0ciEDIABBA2oMAQsgBkESdEGAgPAAcSAALQADQT9xIAhBBnRyciEDIABBBGoLIQAgA0EvRg0CIANB2wBHDQEMAgsLIAFBAEcgAnFFDQBBASEIDAILIAogDWohC0EAIQMgCiEAAkADQCAAIAtGDQECfyAALAAAIgdBAE4EQCAHQf8BcSEHIABBAWoMAQsgAC0AAUE/cSEBIAdBH3EhCCAHQV9NBEAgCEEGdCABciEHIABBAmoMAQsgAC0AAkE/cSABQQZ0ciEBIAdBcEkEQCABIAhBDHRyIQcgAEEDagwBCyAIQRJ0QYCA8ABxIAAtAANBP3EgAUEGdHJyIQcgAEEEagsiASAAayADaiEDAkAgB0EmRgRAIAMhBAwBCyADIQQgASEAIAdB+///AHFBO0cNAQsLA0AgAyEGIAQhAwNAAkAgAyEIIAEgC0YiDARAIAYhAyAIIQQgCyEAIA0hCAwBCwJ/IAEsAAAiA0EATgRAIANB/wFxIQcgAUEBagwBCyABLQABQT9xIQAgA0EfcSEHIANBX00EQCAHQQZ0IAByIQcgAUECagwBCyABLQACQT9xIABBBnRyIQAgA0FwSQRAIAAgB0EMdHIhByABQQNqDAELIAdBEnRBgIDwAHEgAS0AA0E/cSAAQQZ0cnIhByABQQRqCyIAIAFrIAhqIQMgB0EmRgRAIAMhBAwBCyAAIQEgAyEEIAdB+///AHFBO0cNAQsLIAAhASAGIApqIQkgCCAGayEIQQAhAAJAA0AgACAJaiECAkAgCCAAayIHQQhPBEAgBUEQakE9IAIgBxC2ASAFKAIUIQcgBSgCECEGDAELIAdFBEBBACEHQQAhBgwBCyACLQAAQT1GBEBBASEGQQAhBwwBCyAHQQFGBEBBACEGDAELQQEhBiACLQABQT1GBEBBASEHDAELIAdBAkYEQEEAIQYMAQsgAi0AAkE9RgRAQQIhBwwBCyAHQQNGBEBBACEGDAELIAItAANBPUYEQEEDIQcMAQsgB0EERgRAQQAhBgwBCyACLQAEQT1GBEBBBCEHDAELIAdBBUYEQEEAIQYMAQsgAi0ABUE9RgRAQQUhBwwBCyAHQQZGBEBBACEGDAELQQYgByACLQAGQT1GIgYbIQcLIAZBAUcNASAAIAdqIgdBAWohAAJAIAcgCEkEQCAHIAlqLQAAQT1GDQELIAAgCE0NAQwCCwsgACAIRg0AQQEhCCAJIAcQPQ0EIAdBA0cNAEEgQQAgCS0AACIAQcEAa0H/AXFBGkkbIAByQf8BcUHwAEcNAEEgQQAgCS0AASIAQcEAa0H/AXFBGkkbIAByQf8BcUH3AEcNACAMRUEgQQAgCS0AAiIAQcEAa0H/AXFBGkkbIAByIgBB/wFxQeQAR3ENASAAQf8BcUHkAEYNBAwCCyAMRQ0ACwsgBUEIaiAFQTBqEGwgBSgCDCEBIAUoAggiAA0AC0EAIQgLIAVBwAFqJAAgCAucFAEVfyMAQeAAayIDJAAgAyABNgJMIANBOGogA0HMAGoQswICQAJAAkAgAygCOCIFQYCAgIB4RwRAIAMoAjwhBAJAAkACQAJAAkACQAJAIAMoAkAiDUEFaw4JBAEGAAgICAgFCAsgBCkAAELh3M2718zcsuQAUg0BDAgLIAQoAABB99K5owZzIARBBGoiBi8AAEHv7gFzcg0BQQEhBgwHCyAEKQAAQvDCydv265y24QBSDQVBAiEGDAYLIAQoAABB7t6J+wZzIAYvAABB5PIBc3INBEEDIQYMBQtBBCEGIAQoAABB9NDJqwZzIARBBGotAABB9wBzcg0DDAQLQQUhBiAEKQAAQvXcwZPX7Nyy7gCFIARBBWopAABC88q5o5fMmLblAIWEUA0DDAILIAQoAABB4cS9kwdzIARBA2ooAABB8uiVowZzcg0BQQYhBgwCC0EBIQsgA0HMAGogA0HfAGpBqJfBABCdASENDAILQQEhCyAEIA1B1ILBAEEHEJYCIQ0LIAVFDQAgBCAFEKECCyABQYQITwRAIAEQlQILAkAgCwRAIAJBhAhPBEAgAhCVAgsgAEGKgICAeDYCACAAIA02AgQMAQsCQAJAAkACQAJAAkACQCAGQf8BcUEBaw4GBQQDAgEABgsgA0EIaiACEP0BIAMoAghBAXFFBEAgAEGJgICAeDYCAAwHCyADKAIMIQEgAEGKgICAeDYCACAAIAE2AgQMBgsgA0EoaiACEP0BIAMoAihBAXFFBEAgAEGIgICAeDYCAAwGCyADKAIsIQEgAEGKgICAeDYCACAAIAE2AgQMBQsgA0EgaiACEP0BIAMoAiBBAXFFBEAgAEGHgICAeDYCAAwFCyADKAIkIQEgAEGKgICAeDYCACAAIAE2AgQMBAsgA0EYaiACEP0BIAMoAhhBAXFFBEAgAEGGgICAeDYCAAwECyADKAIcIQEgAEGKgICAeDYCACAAIAE2AgQMAwsgAyACNgJYAkAgA0HYAGoQwQJFBEAgAyACNgJMIANBOGogA0HMAGoQswICfyADKAI4IgFBgICAgHhHBEAgAygCQCEFIAMoAjwMAQsgA0HMAGogA0HfAGpByJfBABCdAQshBCACQYQITwRAIAIQlQILIAFBgICAgHhHDQEgAEGKgICAeDYCACAAIAQ2AgQMBAtBgICAgHghASACQYQITwRAIAIQlQILCyAAIAU2AgwgACAENgIIIAAgATYCBCAAQYWAgIB4NgIADAILIANBEGpBsMLAAEECIAIQxwEgAygCFCEBAkACQCADKAIQQQFxRQRAIAFBAkkNAUEMQQEQiQMiBEUNAiAEQfSdwQAoAAA2AAggBEHsncEAKQAANwAAIARBDBCSAyEBIARBDBChAgsgAEGKgICAeDYCACAAIAE2AgQMAwsgAEGEgICAeDYCACAAIAEtAIaEQToABAwCC0EBQQwQigMACyADIAI2AjQCQCADQTRqELYDRQRAIANBNGogA0HfAGpB6JfBABCdASEFIAJBhAhJDQEgAhCVAgwBCyADQcCDwQA2AkQgAyACNgJIIANBADYCOCADQcgAaiELQYSAgIB4IQdBhICAgHghCEGEgICAeCEJQYSAgIB4IQpBhICAgHghDEEAIQEDQCABQQhqIQECQAJ/A0ACQCADIAFBmIPBAGo2AkAgAyABQZCDwQBqKAIAIgYgAUGUg8EAaigCACINEHsiBTYCWCADIAsgA0HYAGoQsgMiBDYCTAJAIANBzABqELkDBEAgA0HYAGogCxCgA0UNAQsgAyAENgI8IANBATYCOAJAAkACQAJAAkAgDUEEaw4IAwAGBgIBBgQGCyAGKAAAQeHYsfsGcyAGQQRqLQAAQfcAc3INBUEADAcLIAYpAABC88rRo8etmbLCAIUgBkEIajEAAEL5AIWEQgBSDQRBAQwGCyAGKQAAQuHgwZP3zd2y8gBSDQNBAgwFCyAGKAAAQe7e0asGRw0CQQMMBAsgBikAAEL13IWzl6yatuEAhSAGQQNqKQAAQvbCpeOWzJi25QCFhEIAUg0BQQQMAwsgBEGECE8EQCAEEJUCCyAFQYQITwRAIAUQlQILIAFBCGoiAUEwRw0BDAMLC0EFCyEGIAVBhAhPBEAgBRCVAgsCQAJAAkACQAJAAkACQAJAAkACQCAGDgUBAgMEBQALIANBADYCOCAEQYQISQ0IIAQQlQIMCAsgB0GEgICAeEcEQEEBIQFB8IHBAEEFELgCIQUMBQsgA0EANgI4IANBzABqIAQQzwEgAygCUCEFIAMoAkwiB0GEgICAeEYEQEGEgICAeCEHQQAhAQwFCyADKAJUIRMgBSEPDAcLIAhBhICAgHhHBEBBASEBQYyDwQBBCRC4AiEFDAQLIANBADYCOCADQcwAaiAEEM8BIAMoAlAhBSADKAJMIghBhICAgHhGBEBBhICAgHghCEEAIQEMBAsgAygCVCEUIAUhEAwGCyAJQYSAgIB4RwRAQQEhAUGUwsAAQQgQuAIhBQwDCyADQQA2AjggA0HMAGogBBDPASADKAJQIQUgAygCTCIJQYSAgIB4RgRAQYSAgIB4IQlBACEBDAMLIAMoAlQhFSAFIREMBQsgCkGEgICAeEcEQEEBIQFBxMLAAEEEELgCIQUMAgsgA0EANgI4IANBzABqIAQQzwEgAygCUCEFIAMoAkwiCkGEgICAeEYEQEGEgICAeCEKQQAhAQwCCyADKAJUIRYgBSESDAQLIAxBhICAgHhHBEBBASEBQY29wABBCxC4AiEFDAILIANBADYCOCADQcwAaiAEEM8BIAMoAlAhDiADKAJMIgxBhICAgHhGBEBBACEBIA4hBQwDCyADKAJUIRcMAwsgDEGEgICAeEYNAQsgDEEATA0AIA4gDBChAgsCQCAKQYSAgIB4Rg0AIApBAEwNACASIAoQoQILAkAgCUGEgICAeEYNACAJQQBMDQAgESAJEKECCwJAIAhBhICAgHhGDQAgCEEATA0AIBAgCBChAgsCQCAHQYSAgIB4Rg0AIAdBAEwNACAPIAcQoQILIAJBhAhPBEAgAhCVAgsgAUUNAyAEQYQISQ0DIAQQlQIMAwsgAUEoRw0BCwtBgICAgHggDCAMQYSAgIB4RhshAUGAgICAeCAKIApBhICAgHhGGyEEQYCAgIB4IAkgCUGEgICAeEYbIQVBgICAgHggCCAIQYSAgIB4RhshC0GAgICAeCAHIAdBhICAgHhGGyEGIAJBhAhPBEAgAhCVAgsgACAXNgI4IAAgDjYCNCAAIAE2AjAgACAWNgIsIAAgEjYCKCAAIAQ2AiQgACAVNgIgIAAgETYCHCAAIAU2AhggACAUNgIUIAAgEDYCECAAIAs2AgwgACATNgIIIAAgDzYCBCAAIAY2AgAMAQsgAEGKgICAeDYCACAAIAU2AgQLIANB4ABqJAALxQ4BEX8jAEEQayIGJAAgBkEANgIMIAZCgICAgBA3AgQCQAJAIAEEQCAAIAFqIQtBASEHA0ACfyAALAAAIgFBAE4EQCABQf8BcSEBIABBAWoMAQsgAC0AAUE/cSEEIAFBH3EhAiABQV9NBEAgAkEGdCAEciEBIABBAmoMAQsgAC0AAkE/cSAEQQZ0ciEEIAFBcEkEQCAEIAJBDHRyIQEgAEEDagwBCyACQRJ0QYCA8ABxIAAtAANBP3EgBEEGdHJyIQEgAEEEagshACABQcEAa0EaSSADcQRAIAgiBCAGKAIERgR/IAZBBGogBEEBQQFBARDvASAGKAIIIQcgBigCDAUgBAsgB2pB3wA6AAAgBiAIQQFqIgg2AgwLAn9BASABQSBzIAEgAUHhAGtBGkkiAxsiAUGAAUkiCQ0AGkECIAFBgBBJDQAaQQNBBCABQYCABEkbCyIEIAYoAgQgCCICa0sEfyAGQQRqIAIgBEEBQQEQ7wEgBigCDAUgAgsgBigCCCIHaiECAkAgCUUEQCABQT9xQYB/ciEJIAFBBnYhCiABQYAQSQRAIAIgCToAASACIApBwAFyOgAADAILIAFBDHYhBSAKQT9xQYB/ciEKIAFB//8DTQRAIAIgCToAAiACIAo6AAEgAiAFQeABcjoAAAwCCyACIAk6AAMgAiAKOgACIAIgBUE/cUGAf3I6AAEgAiABQRJ2QXByOgAADAELIAIgAToAAAsgBiAEIAhqIgg2AgwgACALRw0ACyAGKAIEIQ4gCEEESQ0BIAcgCGpBBGsoAABB36DdogRHDQFBASEBDAILQQEhBwsgByAIaiEKQQAhBCAHIQBBACEFA0AgBCECAkAgACIBIApGIgkEQCAFIQsgCCECDAELAn8gASwAACIEQQBOBEAgBEH/AXEhAyABQQFqDAELIAEtAAFBP3EhACAEQR9xIQMgBEFfTQRAIANBBnQgAHIhAyABQQJqDAELIAEtAAJBP3EgAEEGdHIhACAEQXBJBEAgACADQQx0ciEDIAFBA2oMAQsgA0ESdEGAgPAAcSABLQADQT9xIABBBnRyciEDIAFBBGoLIgAgAWsgAmoiBCELIANB3///AHFB2wBrQWVLDQELIAUgB2ohAwJAAkACQAJ/AkACQAJAAkACQAJAAkACQCACIAVrIgVBA2sOCwQAAwIFBQUFBQUBBQtBASEBIAMoAABBwarRwgRGDQwgAygAAEHLiuWaBUYNDCADKAAAIgJB0ILNmgVGIQEgCQ0MIAshBSACQdCCzZoFRw0LDAwLIAMpAABCwarRwvTJ1KTaAIUgA0EFaikAAELSkumKxKrSp84AhYRCAFINBEEBIQEMCwtBASIBIAMoAABBw5692gRzIANBBGovAABByYoBc3INBRoMCgsgAygAAEHDpJWiBHMgA0EEai0AAEHTAHNyDQZBASEBDAkLQQEhASADLwAAQcquAXMgA0ECaiICLQAAQdQAc3JFDQggAy8AAEHLigFzIAItAABB2QBzckUNCCADLwAAQdCCAXMgAi0AAEHUAHNyIgJFIQEgCQ0IIAshBSACDQcMCAsgBUEJSQ0BC0EAIAIgB2pBCWsiASkAAELBho2qtOrUpcUAhSABQQhqMQAAQtkAhYRCAFINARpBASEBDAYLIAVBBkkNAUEBCyEBIAIgB2oiDEEGayIDKAAAQcGgpdoEcyADQQRqIg8vAABBxbIBc3JFBEBBASEBDAULAkAgBUEKSSIQDQAgDEEKayINKQAAQsOklaLUyJOqyQCFIA1BCGoiETMAAELBmAGFhFAEQEEBIQEMBgsCQCAFQQpGDQAgDEELayISKQAAQsOklaLUyJOqyQCFIBJBA2opAABCxIq5opWpkKbTAIWEQgBSDQBBASEBDAYLIA0pAABC0ILNmoWKkqnBAIUgETMAAELTigGFhEIAUg0AQQEhAQwFCyADKAAAQdCCzZoFcyAPLwAAQdeIAXNyRQRAQQEhAQwFCwJAIAVBCEkNACAMQQhrKQAAQtCCzZr16pOpxABRBEBBASEBDAYLIBANACAMQQprIg0pAABC0KSlspWI1aLLAIUgDUEIajMAAELFsgGFhEIAUg0AQQEhAQwFCyADKAAAQdOKjZIFcyAPLwAAQcWoAXNyRQRAQQEhAQwFCwJAIAENACAMQQlrIgEpAABC04qNktWI1aXFAIUgAUEIajEAAELZAIWEQgBSDQBBASEBDAULIAVBB0kNASAMQQdrIgEoAABB04qNkgVzIAFBA2oiAygAAEHSitGaBXNyRQRAQQEhAQwFCyABKAAAQdOmoYIFcyADKAAAQdCCzZoFc3INAUEBIQEMBAsgBUEFRw0BCyACIAdqQQVrIgEoAABB1J6tqgRzIAFBBGotAABBzgBzciICRSEBIAkNAiALIQUgAg0BDAILIAshBSABIApHDQALQQAhAQsgDgRAIAcgDhChAgsgBkEQaiQAIAEL8AoDBXwDfwF+IAC9IglCIIinIgZB/////wdxIgcgCaciCHIEfAJAAkAgB0GBgMD/B08NACAIQQAgB0GAgMD/B0YbDQAMAQsgAEQAAAAAAAAkQKAPCwJAIAgNAAJAAkACQAJAAkAgB0GAgMD/A0cEQCAHQYCAwP8HRw0BDAULIAlCAFMNAUQAAAAAAAAkQA8LIAZBgICA/wNGDQIgBkGAgICABEYNAQwEC0SamZmZmZm5Pw8LRAAAAAAAAFlADwtEU1vaOlhMCUAPCyAARAAAAAAAAAAAIAlCAFkbDwsCQCAHQYCAgI8ETQRAQcD8wQArAwBEAAAAAAAA8D9BsPzBACsDACIBRAAAAAAAAPQ/oKMiAkQAAAAAAAD0PyABoSIDIAMgAqIiA71CgICAgHCDvyICRAAAAAAAAAZAoqEgAUQAAAAAAAAGwKBEAAAAAAAA9D+gIAKioaIiASACIAKiIgREAAAAAAAACECgIAEgAyACoKIgAyADoiIBIAGiIAEgASABIAEgAUTvTkVKKH7KP6JEZdvJk0qGzT+gokQBQR2pYHTRP6CiRE0mj1FVVdU/oKJE/6tv27Zt2z+gokQDMzMzMzPjP6CioCIFoL1CgICAgHCDvyIBoiADIAUgAUQAAAAAAAAIwKAgBKGhoqAiAyADIAIgAaIiAqC9QoCAgIBwg78iASACoaFE/QM63AnH7j+iIAFE9QFbFOAvPr6ioKAiAkHQ/MEAKwMAIgMgAiABRAAAAOAJx+4/oiIEoKBEAAAAAAAACECgvUKAgICAcIO/IgFEAAAAAAAACMCgIAOhIAShoSEDDAELIAdBgIDAnwRLBEBEAAAAAAAA8H9EAAAAAAAAAAAgBkEAShsPCyAGQQBMBEBEAAAAAAAAAAAPC0QAAAAAAADwfw8LIAEgCUKAgICAcIO/IgSiIgIgACAEoSABoiAAIAOioCIAoCIBvSIJpyEGAkACQCAJQiCIpyIHQf//v4QETARAIAdBgPj//wdxQf+Xw4QETQ0CIAdBgOi8+wNqIAZyDQEgACABIAKhZUUNAkQAAAAAAAAAAA8LIAdBgIDAhARrIAZyBEBEAAAAAAAA8H8PCyAARP6CK2VHFZc8oCABIAKhZEUNAUQAAAAAAADwfw8LRAAAAAAAAAAADwtBACEGAnwgB0H/////B3FBgICA/wNLBH5BAEGAgMAAIAdBFHZBAmp2IAdqIgdB//8/cUGAgMAAckETIAdBFHYiCGt2IgZrIAYgCUIAUxshBiAAIAJBgIBAIAhBAWp1IAdxrUIghr+hIgKgvQUgCQtCgICAgHCDvyIBRAAAAABDLuY/oiIDIAAgASACoaFE7zn6/kIu5j+iIAFEOWyoDGFcIL6ioCICoCIAIAAgACAAIACiIgEgASABIAEgAUTQpL5yaTdmPqJE8WvSxUG9u76gokQs3iWvalYRP6CiRJO9vhZswWa/oKJEPlVVVVVVxT+goqEiAaIgAUQAAAAAAAAAwKCjIAIgACADoaEiASAAIAGioKGhRAAAAAAAAPA/oCIAvSIJQiCIpyAGQRR0aiIHQYCAwABOBEAgCUL/////D4MgB61CIIaEvwwBCwJAAkACQCAGQf8HTARAIAZBgnhODQMgAEQAAAAAAABgA6IhACAGQbhwTQ0BIAZByQdqIQYMAwsgAEQAAAAAAADgf6IhACAGQf4PSw0BIAZB/wdrIQYMAgsgAEQAAAAAAABgA6IhAEHwaCAGIAZB8GhNG0GSD2ohBgwBCyAARAAAAAAAAOB/oiEAQf0XIAYgBkH9F08bQf4PayEGCyAAIAZB/wdqrUI0hr+iC0QAAAAAAADwP6IFRAAAAAAAAPA/CwuXEAIYfwN+IwBBQGoiAiQAIAIgATYCAAJAIAIQtgNFBEAgAiACQT9qQYiWwQAQnQEhBCAAQgI3AwAgACAENgIIIAFBhAhJDQEgARCVAgwBC0H8pcAAIQ4gAkH8pcAANgIQIAIgATYCFCACQQA2AgQgAkEUaiEPQcylwAAhAUICIRpBAiEFQQIhCEGAgICAeCEHQYCAgIB4IQZBgYCAgHghCQJAAkACQAJAA0ACQCACIAFBCGoiBDYCDCACIAEoAgAgAUEEaiISKAIAEHsiCjYCOCACIA8gAkE4ahCyAyIDNgIYAn8CQAJAIAJBGGoQuQMEQCACQThqIA8QoANFDQELAkAgAigCBEUNACACKAIIIgRBhAhJDQAgBBCVAgsgAiADNgIIIAJBATYCBCABKAIAIQECQAJAAkACQAJAAkAgEigCAEEEaw4FBAACBwEHCyABKAAAQePQlZsGcyABQQRqLQAAQesAc3INBkEADAcLIAEpAABC5fClo7fom7LlAFINAUEBDAYLIAEoAABB7+rRgwdzIAFBBGoiBC8AAEH16AFzcg0CQQIMBQsgASkAAEL00rWrxuzTuvQAUg0DQQMMBAsgASgAAEHwws2bB0cNAkEEDAMLIAEoAABB89Kd8wZzIAQvAABB4dgBc3INAUEFDAILIANBhAhPBEAgAxCVAgsgCkGECE8EQCAKEJUCCyAOIAQiAUcNAwwCC0EGCyEBIApBhAhPBEAgChCVAgsCQAJ/AkACQAJAAkACQAJAAkACQCABQQFrDgYCAwQFBgABCyACQQA2AgQgA0GECEkNCCADEJUCDAgLIAdBgICAgHhHBEBBx6XAAEEFELgCIQEgAEICNwMAIAAgATYCCEEBDAcLIAJBADYCBCACQRhqIAMQTSACKAIcIQEgAigCGCIHQYCAgIB4RgRAIABCAjcDACAAIAE2AghBgICAgHghB0EBDAcLIAIpAiwhGyACKAIoIRAgAigCJCELIAIoAiAhEyABIREMBwsgGkICUgRAQfykwABBCBC4AiEBIABCAjcDACAAIAE2AghBAQwGCyACQRhqIAJBBGoQnwEgAikDGCIaQgJRBEAgAigCICEBIABCAjcDACAAIAE2AghBAQwGCyACKQMgIRwMBgsgBkGAgICAeEcEQEGEpcAAQQYQuAIhASAAQgI3AwAgACABNgIIQQEMBQsgAkEANgIEIAIgAzYCOCACQRhqIAJBOGoQswICfyACKAIYIgZBgICAgHhHBEAgAigCICEUIAIoAhwMAQsgAkE4aiACQT9qQciXwQAQnQELIQEgA0GECE8EQCADEJUCCyAGQYCAgIB4Rg0DIAEhDAwFCyAIQf8BcUECRwRAQYqlwABBCBC4AiEBIABCAjcDACAAIAE2AghBAQwECyACQQA2AgQgAiADNgIYIAJBGGoQiANB/wFxIghBAkciAUUEQCACQRhqIAJBP2pB6JTBABCdASEVIBYhCAsgA0GECE8EQCADEJUCCyABBEAgCCEWDAULIABCAjcDACAAIBU2AghBAQwDCyAFQf8BcUECRwRAQeCkwABBBBC4AiEBIABCAjcDACAAIAE2AghBAQwDCyACQQA2AgQgAiADNgIYIAJBGGoQiANB/wFxIgVBAkciAUUEQCACQRhqIAJBP2pB6JTBABCdASEXIBghBQsgA0GECE8EQCADEJUCCyABBEAgBSEYDAQLIABCAjcDACAAIBc2AghBAQwCCyAJQYGAgIB4RwRAQZKlwABBBhC4AiEBIABCAjcDACAAIAE2AghBASEBQQEhBAwHCyACQRhqIAJBBGoQ1wEgAigCHCENIAIoAhgiCUGBgICAeEYEQCAAQgI3AwAgACANNgIIQQEhBEEBIQEMCAsgAigCICEZDAILIABCAjcDACAAIAE2AghBgICAgHghBkEBCyEEQQEhAQwDCyACKAIMIgEgAigCECIORw0BCwsCQAJ/AkACQAJAIAdBgICAgHhGIgFFBEAgAiAbNwIsIAIgEDYCKCACIAs2AiQgAiATNgIgIAIgETYCHCACIAc2AhggBkGAgICAeEYiBA0BIAhB/wFxQQJGDQIgBUH/AXFBAkYNAyAAIAIoAjA2AiggACACKQIoNwIgIAAgAv0AAhj9CwIQIAAgBToARSAAIAg6AEQgACAUNgI0IAAgDDYCMCAAIAY2AiwgACAcNwMIIAAgGkIAIBpCAlIbNwMAIABBgICAgHggCSAJQYGAgIB4Rhs2AjggACANrSAZrUIghoQ3AjwgAigCFCIBQYQITwRAIAEQlQILIAIoAgRFDQogAigCCCIBQYQISQ0KDAkLQcelwABBBRC5AiEEIABCAjcDACAAIAQ2AghBASEEDAULQYSlwABBBhC5AiEDIABCAjcDACAAIAM2AggMAwtBiqXAAEEIELkCDAELQeCkwABBBBC5AgshAyAAQgI3AwAgACADNgIIIAZFDQAgDCAGEKECCyACQRhqIgAoAgAiBQRAIAAoAgQgBRChAgsgACgCDCIFBEAgACgCECAFEKECCwsgCUGBgICAeEYNAQsgCUGAgICAeHJBgICAgHhGDQAgDSAJEKECCwJAIAZB/////wdxRQ0AIARFDQAgDCAGEKECCwJAIAdBgICAgHhHIAFxRQ0AIAcEQCARIAcQoQILIAtFDQAgECALEKECCyACKAIUIgFBhAhPBEAgARCVAgsgAigCBEUNASACKAIIIgFBhAhJDQELIAEQlQILIAJBQGskAAuxDwEXfyMAQTBrIgIkACABQYQISSABQYAIT3FFBEAgARCwAyEBCyACIAE2AgQCQAJAIAJBBGoQtgNFBEAgAkEEaiACQS9qQbiYwQAQnQEhBSABQYQISQ0BIAEQlQIMAQsgAkG0gMEANgIUIAIgATYCGCACQQA2AgggAkEYaiEHQYGAgIB4IQhBgYCAgHghCUGBgICAeCEKQYGAgIB4IQtBgYCAgHghDANAIANBCGohAwJAAkACQAJAAn8CQAJAAkACQAJAAkACQANAAkAgAiADQYyAwQBqNgIQIAIgA0GEgMEAaigCACIOIANBiIDBAGooAgAiBhB7IgU2AhwgAiAHIAJBHGoQsgMiBDYCIAJAIAJBIGoQuQMEQCACQRxqIAcQoANFDQELIAIgBDYCDCACQQE2AghBBSENAkACQAJAAkACQCAGQQprQR93DgYABAMEAgEECyAOQYfxwAAgBhCxAkUEQEEAIQ0MBAsgDkGR8cAAIAYQsQJFBEBBASENDAQLIAZBDmsOBwIDAwMBAwADCyAOQfj/wAAgBhCxAkUEQEECIQ0MAwsgBkEOaw4FAQICAgACCyAOQZvxwAAgBhCxAkUEQEEDIQ0MAgsgBkEORw0BC0EFQQQgDkGt8cAAIAYQsQIbIQ0LIAVBhAhPBEAgBRCVAgsgDQ4FAwQFBgcBCyAEQYQITwRAIAQQlQILIAVBhAhPBEAgBRCVAgsgA0EIaiIDQTBHDQEMDQsLIAJBADYCCCAEQYQISQ0KIAQQlQIMCgsgCEGBgICAeEcEQEGH8cAAQQoQuAIhBUEBDAcLIAJBADYCCCACIAQ2AhwgAkEcahDBAkUEQCACQSBqIAQQXSACKAIkIQUgAigCICIIQYCAgIB4Rg0FIAIoAighDyAFIRUMCgsgBEGECE8EQCAEEJUCC0GAgICAeCEIDAkLIAlBgYCAgHhHBEBBkfHAAEEKELgCIQVBAQwGCyACQQA2AgggAiAENgIcAkAgAkEcahDBAkUEQCACQSBqIAQQXSACKAIkIQUgAigCICIJQYCAgIB4Rg0BIAIoAighECAFIRYMCgsgBEGECE8EQCAEEJUCC0GAgICAeCEJDAkLQYGAgIB4IQkMBAsgCkGBgICAeEcEQEH4/8AAQRQQuAIhBUEBDAULIAJBADYCCCACIAQ2AhwCQCACQRxqEMECRQRAIAJBIGogBBBdIAIoAiQhBSACKAIgIgpBgICAgHhGDQEgAigCKCERIAUhFwwJCyAEQYQITwRAIAQQlQILQYCAgIB4IQoMCAtBgYCAgHghCgwDCyALQYGAgIB4RwRAQZvxwABBEhC4AiEFQQEMBAsgAkEANgIIIAIgBDYCHAJAIAJBHGoQwQJFBEAgAkEgaiAEEF0gAigCJCEFIAIoAiAiC0GAgICAeEYNASACKAIoIRIgBSEYDAgLIARBhAhPBEAgBBCVAgtBgICAgHghCwwHC0GBgICAeCELDAILIAxBgYCAgHhHBEBBASEGQa3xwABBDhC4AiEFIAxBgICAgHhGDQUMBAsgAkEANgIIIAIgBDYCHAJAIAJBHGoQwQJFBEAgAkEgaiAEEF0gAigCJCETIAIoAiAiDEGAgICAeEYNASACKAIoIRQMBwsgBEGECE8EQCAEEJUCC0GAgICAeCEMDAYLQQAhBiATIQUMBAtBgYCAgHghCAtBAAshBiAMQYGAgIB4TA0BCyAUBEAgEyEDA0AgAygCACIHBEAgA0EEaigCACAHEKECCyADQQxqIQMgFEEBayIUDQALCyAMRQ0AIBMgDEEMbBChAgsCQCALQYKAgIB4SA0AIBIEQCAYIQMDQCADKAIAIgcEQCADQQRqKAIAIAcQoQILIANBDGohAyASQQFrIhINAAsLIAtFDQAgGCALQQxsEKECCwJAIApBgoCAgHhIDQAgEQRAIBchAwNAIAMoAgAiBwRAIANBBGooAgAgBxChAgsgA0EMaiEDIBFBAWsiEQ0ACwsgCkUNACAXIApBDGwQoQILAkAgCUGCgICAeEgNACAQBEAgFiEDA0AgAygCACIHBEAgA0EEaigCACAHEKECCyADQQxqIQMgEEEBayIQDQALCyAJRQ0AIBYgCUEMbBChAgsCQCAIQYKAgIB4SA0AIA8EQCAVIQMDQCADKAIAIgcEQCADQQRqKAIAIAcQoQILIANBDGohAyAPQQFrIg8NAAsLIAhFDQAgFSAIQQxsEKECCyABQYQITwRAIAEQlQILIAZFDQMgBEGECEkNAyAEEJUCDAMLIANBKEcNAQsLQYCAgIB4IAwgDEGBgICAeEYbIQNBgICAgHggCyALQYGAgIB4RhshBEGAgICAeCAKIApBgYCAgHhGGyEFQYCAgIB4IAkgCUGBgICAeEYbIQdBgICAgHggCCAIQYGAgIB4RhshBiABQYQITwRAIAEQlQILIAAgE60gFK1CIIaENwI0IAAgAzYCMCAAIBitIBKtQiCGhDcCKCAAIAQ2AiQgACAXrSARrUIghoQ3AhwgACAFNgIYIAAgFq0gEK1CIIaENwIQIAAgBzYCDCAAIBWtIA+tQiCGhDcCBCAAIAY2AgAMAQsgAEGBgICAeDYCACAAIAU2AgQLIAJBMGokAAuIDQEXfyMAQdAAayIEJAAgBEEEaiABQfj9wABBBxDSASAEQRBqIAFBDGpB+P7AAEEJENIBIARBHGogAUEYakGY/8AAQQUQ0gECQAJAAkACQEEwQQQQiQMiCARAIAQoAgwiDEEEdCECIAxB////P0sNASAEKAIIIRFBBCESIAwEQEEEIQMgAkEEEIkDIhJFDQIgEUEEaiEJIAxBDGwhCgNAIARBQGsgESAHQQxsaiICEKgCIAIoAgQhCyACKAIIIQYgCiEFIAkhAkEAIQMCQANAIAYgAkEEaigCAEYEQCACKAIAIAsgBhCxAkUNAgsgAkEMaiECIANBAWohAyAFQQxrIgUNAAtBgICAgAQhAwsgBCADNgJMIBIgB0EEdGogBP0AAkD9CwIAIAdBAWoiByAMRw0ACwsgBCgCGCIJQQR0IQJBACEDIAlB////P0sNAiAEKAIUIQ1BBCETIAkEQEEEIQMgAkEEEIkDIhNFDQMgBCgCIEEEaiEOIA1BBGohCiAEKAIkIg9BDGwhFCAJQQxsIRBBACEHA0AgBEFAayANIAdBDGxqIgIQqAIgAigCBCELIAIoAgghBiAQIQUgCiECQQAhAyAEAn8CQANAIAYgAkEEaigCAEYEQCACKAIAIAsgBhCxAkUNAgsgAkEMaiECIANBAmshAyAFQQxrIgUNAAtBgICAgAQMAQtBACADayAPRQ0AGiAUIQUgDiECAn8DQAJAIAJBBGooAgAgBkcNACACKAIAIAsgBhCxAg0AQQEMAgsgAkEMaiECIAVBDGsiBQ0AC0EACyADaws2AkwgEyAHQQR0aiAE/QACQP0LAgAgB0EBaiIHIAlHDQALCyAEQShqIAFBJGpBwP/AAEEBENIBIAQoAjAiCkEEdCECQQAhAyAKQf///z9LDQMgBCgCLCEOQQQhDyAKBEBBBCEDIAJBBBCJAyIPRQ0EIAQoAiBBBGohFSANQQRqIRQgBCgCJCIWQQxsIRcgCUEMbCEYQQAhBwNAIARBQGsgDiAHQQxsaiICEKgCQYCAgIAEIRACQCAJRQ0AIAIoAgQhCyACKAIIIQZBACEDIBghBSAUIQIDQAJAIAYgAkEEaigCAEYEQCACKAIAIAsgBhCxAkUNAQsgAkEMaiECIANBAmshAyAFQQxrIgUNAQwCCwsgFkUEQEEAIANrIRAMAQsgFyEFIBUhAgJ/A0ACQCACQQRqKAIAIAZHDQAgAigCACALIAYQsQINAEEBDAILIAJBDGohAiAFQQxrIgUNAAtBAAsgA2shEAsgBCAQNgJMIA8gB0EEdGogBP0AAkD9CwIAIAdBAWoiByAKRw0ACwsgBEE0aiABQTBqQeD/wABBAxDSASAEKAI8IgVBBHQhAkEAIQMgBUH///8/Sw0EIAQoAjghB0EEIQsgBQRAQQQhAyACQQQQiQMiC0UNBSAHIQIgCyEDIAUhBgNAIARBQGsgAhCoAiAEQQA2AkwgAyAE/QACQP0LAgAgA0EQaiEDIAJBDGohAiAGQQFrIgYNAAsLIAggBTYCLCAIIAs2AiggCCAFNgIkIAggCjYCICAIIA82AhwgCCAKNgIYIAggCTYCFCAIIBM2AhAgCCAJNgIMIAggDDYCCCAIIBI2AgQgCCAMNgIAIABBBDYCCCAAIAg2AgQgAEEENgIAIAUEQCAHIQIDQCACKAIAIgMEQCACQQRqKAIAIAMQoQILIAJBDGohAiAFQQFrIgUNAAsLIAQoAjQiAgRAIAcgAkEMbBChAgsgCgRAIA4hAgNAIAIoAgAiAwRAIAJBBGooAgAgAxChAgsgAkEMaiECIApBAWsiCg0ACwsgBCgCKCICBEAgDiACQQxsEKECCyAEKAIgIQYgBCgCJCIDBEAgBiECA0AgAigCACIFBEAgAkEEaigCACAFEKECCyACQQxqIQIgA0EBayIDDQALCyAEKAIcIgIEQCAGIAJBDGwQoQILIAkEQCANIQIDQCACKAIAIgMEQCACQQRqKAIAIAMQoQILIAJBDGohAiAJQQFrIgkNAAsLIAQoAhAiAgRAIA0gAkEMbBChAgsgDARAIBEhAgNAIAIoAgAiAwRAIAJBBGooAgAgAxChAgsgAkEMaiECIAxBAWsiDA0ACwsgBCgCBCICBEAgESACQQxsEKECCyAEQdAAaiQADwtBBEEwENkDAAsgAyACEIoDAAsgAyACEIoDAAsgAyACEIoDAAsgAyACEIoDAAvmDgILfwF7IwBB4ABrIgQkAAJAIAEoAhAiAyABKAIMSQRAIAEoAgggA2otAAAiA0EhTw0BCyABEKkCIQMLQd0AIQZBASEKAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgA0H/AXEiA0HbAGsOIQYBAQEBAQEBAQEBAwEBAQEBAQEEAQEBAQECAQEBAQEBBQALIANBIkYNCQsgBEEoaiABEGUgACAEKAIoBH9BhYCAgHgFIAAgBCsDMDkDCEGCgICAeAs2AgAMEAtBASABKAIQIgMgASgCCGogASgCDCIGIANJGyECAkAgBiADayIFQQAgBSAGTRsiBUEETwRAIAIoAABB9OTVqwZGDQggBUEERw0BCyABQRBBDCACQdu6wAAgBRCxAhtqKAIAIQMLIAEgAzYCBCABQQA6AAEgAEGFgICAeDYCACABIAMgBkk6AAAMDwtBASABKAIQIgMgASgCCGogASgCDCIGIANJGyECAkAgBiADayIFQQAgBSAGTRsiBUEFTwRAIAI1AAAgAkEEajEAAEIghoRC5sKxm9cMUQ0GIAVBBUcNAQsgAUEQQQwgAkHfusAAIAUQsQIbaigCACEDCyABIAM2AgQgAUEAOgABIABBhYCAgHg2AgAgASADIAZJOgAADA4LQQEgASgCECIDIAEoAghqIAEoAgwiBiADSRshAgJAIAYgA2siBUEAIAUgBk0bIgVBBE8EQCACKAAAQe7qseMGRg0EIAVBBEcNAQsgAUEQQQwgAkHkusAAIAUQsQIbaigCACEDCyABIAM2AgQgAUEAOgABIABBhYCAgHg2AgAgASADIAZJOgAADA0LQf0AIQZBACEKCyAEQQA2AgggBEKAgICAgAE3AwAgBEEANgIUIARCgICAgIABNwIMIAJBgAFNBEAgASABKAIQQQFqIgM2AhACQCABKAIMIANLBEAgASgCCCADai0AACIFQSBLDQELIAEQqQIhBSABKAIQIQMLIAEgAyAFQf8BcSAGRiIFajYCECAFDQYgAkEBaiELIAoNBSAEQSxqIQ1BACECQQghDEEMIQUDQCAEQUBrIAFBARBTIAQoAkAiCEGAgICAeEYEQCAAQYWAgIB4NgIADA0LIAQoAkghCSAEKAJEIQcgBEFAayABIAsQQiAEKAJAQYWAgIB4RgRAIABBhYCAgHg2AgAgCEUNDSAHIAgQoQIMDQsgBCAE/QADQCIO/QsDUCANIA79CwIAIAQoAgwgAkYEQCAEQQxqEI0CIAQoAhAhDAsgBSAMaiIDQQRrIAk2AgAgA0EIayAHNgIAIANBDGsgCDYCACADIAT9AAIo/QsCACADIAQoAjg2AhAgBCACQQFqIgI2AhQCQCABKAIQIgMgASgCDEkEQCABKAIIIANqLQAAIgdBIEsNAQsgARCpAiEHIAEoAhAhAwsgASADQQFqIgg2AhAgB0H/AXFBLEcEQCAHQf8BcSAGRg0IQQMMCwsCQCABKAIMIAhLBEAgASgCCCAIai0AACIDQSFPDQELIAEQqQIhAwsgBUEgaiEFIANB/wFxIAZHDQALDAgLIABBhYCAgHg2AgAgAUECOgAADAoLIABBgICAgHg2AgAgASADQQRqNgIQDAoLIABBADoABCAAQYGAgIB4NgIAIAEgA0EFajYCEAwJCyAAQQE6AAQgAEGBgICAeDYCACABIANBBGo2AhAMCAsgBEEoaiABQQAQUyAAIAQoAihBgICAgHhHBH8gACAEKAIwNgIMIAAgBCkCKDcCBEGDgICAeAVBhYCAgHgLNgIADAcLQQghCUEAIQVBACECA0AgBEEoaiABIAsQQiAEKAIoQYWAgIB4Rg0CIAQgBP0AAyj9CwMYIAQoAgAgAkYEQCAEEI4CIAQoAgQhCQsgBSAJaiAE/QADGP0LAwAgBCACQQFqIgI2AggCQCABKAIQIgMgASgCDEkEQCABKAIIIANqLQAAIgdBIEsNAQsgARCpAiEHIAEoAhAhAwsgASADQQFqIgg2AhAgB0H/AXFBLEcEQCAHQf8BcSAGRg0CQQMMBQsCQCABKAIMIAhLBEAgASgCCCAIai0AACIDQSBLDQELIAEQqQIhAwsgBUEQaiEFIANB/wFxIAZHDQALDAILIAoNAyAAIAQpAhA3AgQgACAEKAIMNgIAIAQoAgQhACAEKAIIIgMEQCAAIQEDQCABEPMBIAFBEGohASADQQFrIgMNAAsLIAQoAgAiAUUNBSAAIAFBBHQQoQIMBQsgAEGFgICAeDYCAAwDCyABKAIQIQNBBAshBiABIAM2AgQgASAGOgABIABBhYCAgHg2AgAgASADIAEoAgxJOgAADAELIAAgBCgCCDYCDCAAIAQpAwA3AgQgAEGEgICAeDYCACAEQQxqEOcBDAELIARBDGoQ5wEgBCgCBCEAIAQoAggiAwRAIAAhAQNAIAEQ8wEgAUEQaiEBIANBAWsiAw0ACwsgBCgCACIBRQ0AIAAgAUEEdBChAgsgBEHgAGokAAvcDQEmfyMAQbABayIDJABBASENIAEoAqQBIg5BgICAgHhHQQFBAiABLQAAIg9BDkYbaiEQIANBqAFqIAIQqQMgAygCrAEhCAJAIAMoAqgBIglFBEAgCCECDAELIAMgCDYClAEgAyAJNgKQAQJAAkACQAJAAn8CQCABKAIoIgRBgYCAgHhGBEAgASgCLCIKQYCAgIB4R0ECQQMgAS0AgAEiBUECRhtqIAEtAIEBIgZBAkdqIAEoAmgiC0GAgICAeEdqIAEoAnQiB0GAgICAeEdqIREgA0GoAWogCRCpAyADKAKsASECIAMoAqgBIgRFDQYgAyACNgKkASADIAQ2AqABIANByABqQbm7wABBBhCXAyADKAJMIQIgAygCSEEBRg0FIANBpAFqIgxBrrvAAEEEEHsgAhCzAyABLQCCAUECdCICKAKMqUEhEiACKALkqEEhEyADQUBrIBIgExCXAyADKAJEIQIgAygCQEEBRg0FIAxB0LvAAEEIEHsgAhCzAyAFQQJHBEAgA0E4akGYvcAAQY29wAAgBUEBcRtBCxCXAyADKAI8IQIgAygCOEEBRg0GIAxBiL3AAEEFEHsgAhCzAwsgCkGAgICAeEYNASADQTBqIANBoAFqIAFBLGoQiAEgAygCMEEBcUUNASADKAI0IQIMBQsgASgCZCIGQYCAgIB4R0EBQQIgBEGAgICAeEYbaiEUIANBqAFqIAkQqQMgAygCrAEhAiADKAKoASIFRQ0FIAMgAjYCnAEgAyAFNgKYASADQYgBakGyu8AAQQcQlwMgAygCjAEhAiADKAKIAUEBRg0DIANBnAFqIgVBrrvAAEEEEHsgAhCzAwJAIARBgICAgHhGDQAgA0GAAWogA0GYAWogAUEoahCIASADKAKAAUEBcUUNACADKAKEASECDAQLIAZBgICAgHhHBEAgAygCmAEhFSABKAKIASIKQYCAgIB4R0EDQQQgASgCfCIGQYCAgIB4RhtqIAEoApQBIgtBgICAgHhHaiEWIANBqAFqIBUQqQMgAygCrAEhAiADKAKoASIERQ0EIAMgAjYCpAEgAyAENgKgASABLQCgAUECdCICKALMqEEhFyACKAK0qEEhGCADQfgAaiAXIBgQlwMgAygCfCECIAMoAnhBAUYNAyADQaQBaiIHQbK8wABBBBB7IAIQswMgASgCaCEZIAEoAmwhGiADQfAAaiAZIBoQlwMgAygCdCECIAMoAnBBAUYNAyAHQcS+wABBCBB7IAIQswMgA0HoAGogA0GgAWpBzL7AAEEHIAEoAnQgASgCeBDVASADKAJoQQFxBEAgAygCbCECDAQLIAZBgICAgHhHBEAgAygCoAEhGyABKAKAASEcIAEoAoQBIR0gA0HgAGogHCAdEJcDIAMoAmQhAiADKAJgQQFGDQQgB0HTvsAAQQYQeyACELMDCyAKQYCAgIB4RwRAIAMoAqABIR4gASgCjAEhHyABKAKQASEgIANB2ABqIB8gIBCXAyADKAJcIQIgAygCWEEBRg0EIAdB2b7AAEEHEHsgAhCzAwsgC0GAgICAeEcEQCADKAKgASEhIAEoApgBISIgASgCnAEhIyADQdAAaiAiICMQlwMgAygCVCECIAMoAlBBAUYNBCAHQe61wABBBhB7IAIQswMLIAMoAqQBIQIgBUHZvcAAQQgQeyACELMDCyADKAKcAQwBCyAGQQJHBEAgAygCoAEhJEGIvsAAQfO9wAAgBkEBcSICGyElQQdBESACGyEmIANBKGogJSAmEJcDIAMoAiwhAiADKAIoQQFGDQQgDEGyvMAAQQQQeyACELMDCwJAIAtBgICAgHhGDQAgA0EgaiADQaABakHEvsAAQQggAUHoAGoQ+wEgAygCIEEBcUUNACADKAIkIQIMBAsCQCAHQYCAgIB4Rg0AIANBGGogA0GgAWpBzL7AAEEHIAFB9ABqEMEBIAMoAhhBAXFFDQAgAygCHCECDAQLIAMoAqQBCyECIANBlAFqIgRBo7vAAEELEHsgAhCzAyAPQQ5HBEAgA0EQaiABIAkQMSADKAIUIQIgAygCEEEBcQ0EIARB8L7AAEEKEHsgAhCzAwsgDkGAgICAeEcEQCABKAKoASEnIAEoAqwBISggA0EIaiAnICgQlwMgAygCDCECIAMoAghBAXENBCAEQdO+wABBBhB7IAIQswMLIAghAkEAIQ0MBAsgAygCpAEiAUGECEkNACABEJUCCyADKAKcASIBQYQISQ0BIAEQlQIMAQsgAygCpAEiAUGECEkNACABEJUCCyAIQYQISQ0AIAgQlQILIAAgAjYCBCAAIA02AgAgA0GwAWokAAuGDQIGfwF7IwBBEGsiByQAAkAgACgCECICIAAoAgxJBEAgACgCCCACai0AACICQSFPDQELIAAQqQIhAgsCQAJAAkACfwJAAkACQAJAAkACQAJAAkACQCACQf8BcSICQdsAaw4hBgEBAQEBAQEBAQEEAQEBAQEBAQMBAQEBAQUBAQEBAQEHAAsgAkEiRg0BCwJAAkAgACgCECIEIAAoAgwiA0kEQCAAKAIIIgUgBGotAAAiAkEtRg0BIAJBMGtB/wFxQQpJDQILIAAgBDYCBCAAQQA6AAEgACADIARLOgAADAsLIAAgBEEBaiIENgIQC0EAIAMgBE0NBxogBCECA0AgAiAFai0AAEE6a0H/AXEiAUH1AU0NByADIAJBAWoiAkcNAAsgAyECDAYLIAAoAhBBAWohAgNAQQEgACgCCCIEIAJqIAAoAgwiASACSRshAwJAAn8gASACayIFQQAgASAFTxsiBUEPTQRAIAcgAyAFEGIgB/0ABAAiCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAj9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAj9DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgA/0AAAAiCP0MIiIiIiIiIiIiIiIiIiIiIv0jIAj9DFxcXFxcXFxcXFxcXFxcXFz9I/1QIAj9DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgMEQCADaCACaiICIAFPDQEgAiAEai0AACIDQdwARwRAIANBIkcNAiAAIAJBAWo2AhBBACEBDA0LIAJBAWoiAyABTw0BAkACQCADIARqLQAAIgFBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyABQSJHDQILIAJBAmohAgwCCyACQRBqIQIMAQsgACACEMUBDQkgAkEGaiECDAALAAtBASAAKAIQIgIgACgCCGogACgCDCIBIAJJGyEDAkAgASACayIFQQAgASAFTxsiBUEETwRAIAMoAABB7uqx4wZGBEAgACACQQRqNgIQQQAhAQwLCyAFQQRHDQELIABBEEEMIANB5LrAACAFELECG2ooAgAhAgsgACACNgIEIABBADoAASAAIAEgAks6AAAMBwtBASAAKAIQIgIgACgCCGogACgCDCIBIAJJGyEDAkAgASACayIFQQAgASAFTxsiBUEFTwRAIAM1AAAgA0EEajEAAEIghoRC5sKxm9cMUQRAIAAgAkEFajYCEEEAIQEMCgsgBUEFRw0BCyAAQRBBDCADQd+6wAAgBRCxAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACABIAJLOgAADAYLQQEgACgCECICIAAoAghqIAAoAgwiASACSRshAwJAIAEgAmsiBUEAIAEgBU8bIgVBBE8EQCADKAAAQfTk1asGRgRAIAAgAkEEajYCEEEAIQEMCQsgBUEERw0BCyAAQRBBDCADQdu6wAAgBRCxAhtqKAIAIQILIAAgAjYCBCAAQQA6AAEgACABIAJLOgAADAULIABB3QAgARA5IQEMBQsgAEH9ACABEDkhAQwECyACIARHDQEgAUH2AUkLIQIgACAENgIEIABBBzoAASAAIAI6AAAMAQsgACACNgIQAkACQAJ/AkACQCAEIAVqLQAAQTBGBEBBASEBIAIgBEEBaiIESw0BCyACIANPDQQgAiAFai0AAEEuRw0EQQEhASAAIAJBAWoiBjYCEEEAIAMgBk0NAhogBiECA0AgAiAFai0AAEE6a0H/AXEiBEH1AU0NAiADIAJBAWoiAkcNAAsgAyECDAELIAAgBDYCBCAAQQc6AAEgACADIARLOgAADAULIAIgBkcNASAEQfYBSQshAiAAIAY2AgQgAEEHOgABIAAgAjoAAAwDCyAAIAI2AhALQQAhASACIANPDQEgAiAFai0AAEEgckHlAEcNASADIAJBAWoiBEsEQEEBQQIgBCAFai0AAEEra0H9AXEbIAJqIQQLIAAgBDYCEEEAIQICQCADIARLBEAgBCECAkADQCACIAVqLQAAQTprQf8BcSIBQfUBTQ0BIAJBAWoiAiADSQ0ACyADIQILIAIgBEcNASABQfYBSSECCyAAIAQ2AgQgAEEHOgABIAAgAjoAAAwBCyAAIAI2AhBBACEBDAELQQEhAQsgB0EQaiQAIAELkwwCD38JeyMAQUBqIg0kACACBEAgASACQQZ0aiERIAD9AAIQIRQgAP0AAgAhFQNAIA0gAf0AAAAgE/0NAwIBAAcGBQQLCgkIDw4NDCIX/QyYL4pCkUQ3cc/7wLWl27Xp/a4B/QsEACANIAH9AAAQIBP9DQMCAQAHBgUECwoJCA8ODQwiGP0MW8JWOfER8Vmkgj+S1V4cq/2uAf0LBBAgDSAB/QAAICAT/Q0DAgEABwYFBAsKCQgPDg0MIhb9DJiqB9gBW4MSvoUxJMN9DFX9rgH9CwQgIA0gAf0AADAgE/0NAwIBAAcGBQQLCgkIDw4NDCIZ/Qx0Xb5y/rHegKcG3Jt08ZvB/a4B/QsEMCABQUBrIQEgFf0bAyEJIBX9GwIhCiAV/RsBIQggFf0bACEEIBT9GwMhBSAU/RsCIQYgFP0bASEHIBT9GwAhA0EAIRBBECELA0ACQCALQTxNBEAgEEEBaiEQIAtBAnRBqL/BAGohDkEAIQwgBCECIBchEiAYIRcgFiEYIBkhFiAIIQQgCiEIIAkhCgNAIAwgDWoiCf0ABAAhEyAJIBggFv0NBAUGBwgJCgsMDQ4PEBESEyAS/a4BIBIgF/0NBAUGBwgJCgsMDQ4PEBESEyISQQP9rQEgEkEH/a0B/VEgEkES/a0B/VEgEkEO/asB/VEgEkEZ/asB/VH9rgEgFiAT/Q0ICQoLCAkKCwwNDg8MDQ4PIhJBEf3NASASQQr9rQH9USASQRP9zQH9Uf0MAAAAAAAAAAAAAAAAAAAAACIZ/Q0AAQIDCAkKCxwdHh8cHR4f/a4BIhogE/0NAAECAwABAgMEBQYHBAUGByISQRH9zQEgEkEK/a0B/VEgEkET/c0B/VEgGf0NHB0eHxwdHh8AAQIDCAkKCyAa/a4BIhkgDCAOav0AAgD9rgH9CwQAIANBGncgA0EVd3MgA0EHd3MgBWogBiAHcyADcSAGc2ogE/0bAGoiBSAEIAhzIAJxIAQgCHFzIAJBHncgAkETd3MgAkEKd3NqaiIJQR53IAlBE3dzIAlBCndzIAkgAiAEc3EgAiAEcXNqIBP9GwEgBmogBSAKaiIFIAMgB3NxIAdzaiAFQRp3IAVBFXdzIAVBB3dzaiIGaiIKQR53IApBE3dzIApBCndzIAogAiAJc3EgAiAJcXNqIBP9GwIgB2ogBiAIaiIGIAMgBXNxIANzaiAGQRp3IAZBFXdzIAZBB3dzaiIHaiIIQR53IAhBE3dzIAhBCndzIAggCSAKc3EgCSAKcXNqIBP9GwMgA2ogBCAHaiIHIAUgBnNxIAVzaiAHQRp3IAdBFXdzIAdBB3dzaiIDaiEEIAIgA2ohAyAMQRBqIgxBwABGDQIgC0E5SSEPIAQhAiAXIRIgC0EEaiELIBghFyAWIRggGSEWIAghBCAKIQggCSEKIA8NAAsLQQBBBEHAACALa0GowcEAELIBAAsgC0EEaiELIBBBA0cNAAtBACEPA0AgDSAPaiICQQxqKAIAIANqIAJBCGooAgAgB2ogAkEEaigCACAGaiACKAIAIANBGncgA0EVd3MgA0EHd3MgBWogBiAHcyADcSAGc2pqIgIgCWoiBSADIAdzcSAHc2ogBUEadyAFQRV3cyAFQQd3c2oiCSAKaiIGIAMgBXNxIANzaiAGQRp3IAZBFXdzIAZBB3dzaiILIAhqIgcgBSAGc3EgBXNqIAdBGncgB0EVd3MgB0EHd3NqIg4gBGohAyAIIApzIARxIAggCnFzIARBHncgBEETd3MgBEEKd3NqIAJqIgJBHncgAkETd3MgAkEKd3MgAiAEIAhzcSAEIAhxc2ogCWoiDEEedyAMQRN3cyAMQQp3cyAMIAIgBHNxIAIgBHFzaiALaiILQR53IAtBE3dzIAtBCndzIAsgAiAMc3EgAiAMcXNqIA5qIg4hBCALIQggDCEKIAIhCSAPQRBqIg9BwABHDQALIAAgA/0RIAf9HAEgBv0cAiAF/RwDIBT9rgEiFP0LAhAgACAO/REgCP0cASAK/RwCIAL9HAMgFf2uASIV/QsCACABIBFHDQALCyANQUBrJAAL4BQCFH8CeyMAQRBrIg0kACADKAIIIgQgAygCAEYEQCADIARBAUEBQQEQ7wEgAygCCCEECyADIARBAWo2AgggAygCBCAEakH7ADoAACACQShsIRACQCACRQRAIA0gAjYCCCANQoSAgIDAADcCAEEEIQUgDSAQQQRqNgIMDAELAkACQAJAIBBBBBCJAyIIBEAgAiEMA0AgDiAQRwRAQQEhCUEBIQoCQCABKAIIIgZFDQAgASgCBCEEIAZBARCJAyIKRQ0EIAZFDQAgCiAEIAb8CgAACwJAIAEoAhQiB0UNACABKAIQIQQgB0EBEIkDIglFDQUgB0UNACAJIAQgB/wKAAALAkAgASgCICIFRQRAQQEhCwwBCyABKAIcIQQgBUEBEIkDIgtFDQYgBUUNACALIAQgBfwKAAALIAggDmoiBCAGNgIAIARBJGogAS0AJDoAACAEQSBqIAU2AgAgBEEcaiALNgIAIARBGGogBTYCACAEQRRqIAc2AgAgBEEQaiAJNgIAIARBDGogBzYCACAEQQhqIAY2AgAgBEEEaiAKNgIAIA5BKGohDiABQShqIQEgDEEBayIMDQELCwJAIAJBAUYNACACQRVPBEBBACEEIwBBgCBrIgEkAAJAAkBBwJoMIAIgAkHAmgxPGyIFIAIgAkEBdmsiDCAFIAxLGyIFQecATwRAIAVBKGwhDyAMQbPmzBlLDQJBBCEEIA9BBBCJAyIMRQ0CIAFBADYCCCABIAw2AgQgASAFNgIAIAggAiAMIAUgAkHBAEkgDRA1IAEQ9AEMAQsgCCACIAFB5gAgAkHBAEkgDRA1CyABQYAgaiQADAILIAQgDxCKAwALIwBBIGsiCyQAIAhBKGohBCAIIAJBKGxqIRYgCCEFA0AgBCEMIAVBFGooAgAhBiAFQRBqKAIAIQQgBUE8aigCACEUIAVBOGooAgAhDiALQQA7AQggCyAOIBRqIhc2AgQgCyAONgIAIAtBADsBGCALIAQgBmo2AhQgCyAENgIQIAsgC0EQahB0Qf8BcUH/AUYEQCAF/QACQCEYIAz9AAIAIRkgDCAMQShrIgUpAgA3AgAgDCAF/QACCP0LAgggDCAF/QACGP0LAhggCyAZ/QsDECALIBj9CwMAIAwhDwJAIAUgCCIBRg0AIAwhAQNAIAEhDyAFIQEgD0FAaigCACIJIA9BPGsoAgBqIRVBACESQQAhBiAOIQdBACEKAkACQANAIAYhBQJAIAoiBEH//wNxBEBBACEKDAELIAcgF0YNAiAHLAAAIgRBAE4EQCAHQQFqIQcgBEH/AXEhBEEAIQoMAQsgBy0AAUE/cSEGIARBH3EhCiAEQV9NBEAgCkEGdCAGciEEIAdBAmohB0EAIQoMAQsgBy0AAkE/cSAGQQZ0ciEGAn8gBEFwSQRAIAYgCkEMdHIhBCAHQQNqDAELIApBEnRBgIDwAHEgBy0AA0E/cSAGQQZ0cnIhBCAHQQRqCyEHIARB//8DTQRAQQAhCgwBCyAEQf8HcUGAuH9yIQogBEGAgPwHakEKdkGAsH9yIQQLQQAhBgJAIAVB//8DcQRAQQAhEgwBCyAJIBVGDQUgCSwAACIFQQBOBEAgCUEBaiEJIAVB/wFxIQUMAQsgCS0AAUE/cSERIAVBH3EhEyAFQV9NBEAgE0EGdCARciEFIAlBAmohCQwBCyAJLQACQT9xIBFBBnRyIRECfyAFQXBJBEAgESATQQx0ciEFIAlBA2oMAQsgE0ESdEGAgPAAcSAJLQADQT9xIBFBBnRyciEFIAlBBGoLIQkgBUH//wNNDQAgBUH/B3EhBiAFQYCA/AdqQQp2QYCwf3IhBSAGQYC4f3IiEiEGCyAEQf//A3EiBCAFQf//A3EiBUYNAAsgBCAFTw0DDAELIBJB//8DcQ0AIAkgFUYNAiAJLAAAGgsgASABQShrIgUpAiA3AiAgASAF/QACEP0LAhAgASAF/QACAP0LAgAgBSAIRw0ACyABIQ8gCCEBCyABIAv9AAMQ/QsCACAPQRRrIBQ2AgAgD0EYayAONgIAIA9BEGsgC/0AAwD9CwIACyAMIgVBKGoiBCAWRw0ACyALQSBqJAALIA0gAjYCCCANIAg2AgQgDSAINgIAIA0gCCAQaiIPNgIMIAgoAgAiBkGAgICAeEYEQCAIQShqIQUMBQsgCCgCICEEIAgoAhwhCSAIKAIYIQUgCCgCECEMIAgoAgwhDiAIKAIEIQsCQAJAIAgoAggiASADKAIAIgcgAygCCCIKa00EQCABDQEMAgsgAyAKIAFBAUEBEO8BIAMoAgghCgsgAQRAIAMoAgQgCmogCyAB/AoAAAsgAygCACEHCyADIAEgCmoiATYCCCABIAdGBEAgAyAHQQFBAUEBEO8BIAMoAgghAQsgAygCBCABakE6OgAAIAMgAUEBaiIBNgIIAkACQCADKAIAIAFrIARPBEAgBA0BDAILIAMgASAEQQFBARDvASADKAIIIQELIARFDQAgAygCBCABaiAJIAT8CgAACyADIAEgBGo2AgggBgRAIAsgBhChAgsgDgRAIAwgDhChAgsgBQRAIAkgBRChAgsgAkEBRgRAIA8hBQwFCyAIQdAAaiEBA0AgASIFQShrIgQoAgAiDkGAgICAeEYNBSAEQSBqKAIAIQEgBEEcaigCACEMIARBGGooAgAhCSAEQRBqKAIAIRAgBEEMaigCACELIARBCGooAgAhBiAEQQRqKAIAIQggAygCCCIHIAMoAgBGBEAgAyAHQQFBAUEBEO8BIAMoAgghBwsgAygCBCAHakEsOgAAIAMgB0EBaiIHNgIIAkACQCADKAIAIgogB2sgBkkEQCADIAcgBkEBQQEQ7wEgAygCCCEHDAELIAZFDQELIAYEQCADKAIEIAdqIAggBvwKAAALIAMoAgAhCgsgAyAGIAdqIgY2AgggBiAKRgRAIAMgCkEBQQFBARDvASADKAIIIQYLIAMoAgQgBmpBOjoAACADIAZBAWoiBjYCCAJAAkAgAygCACAGayABSQRAIAMgBiABQQFBARDvASADKAIIIQYMAQsgAUUNAQsgAUUNACADKAIEIAZqIAwgAfwKAAALIAMgASAGajYCCCAOBEAgCCAOEKECCyALBEAgECALEKECCyAJBEAgDCAJEKECCyAFQShqIQEgDyAEQShqRw0ACwwEC0EEIBAQigMAC0EBIAYQigMAC0EBIAcQigMAC0EBIAUQigMACyANIAU2AgQgDSgCDCICIA0oAgQiAWtBKG4hBSABIAJHBEADQCABKAIAIgIEQCABQQRqKAIAIAIQoQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhChAgsgAUEYaigCACICBEAgAUEcaigCACACEKECCyABQShqIQEgBUEBayIFDQALCyANKAIIIgEEQCANKAIAIAFBKGwQoQILIAMoAggiBCADKAIARgRAIAMgBEEBQQFBARDvASADKAIIIQQLIABBBDoAACADIARBAWo2AgggAygCBCAEakH9ADoAACANQRBqJAAL+woBBX8jAEHwAGsiBCQAA0AgASIHBEAgACABaiIGQQFrIgEsAAAiBUEASARAIAVBP3ECfyAGQQJrIgEtAAAiBcAiCEFATgRAIAVBH3EMAQsgCEE/cQJ/IAZBA2siAS0AACIFwCIIQUBOBEAgBUEPcQwBCyAIQT9xIAZBBGsiAS0AAEEHcUEGdHILQQZ0cgtBBnRyIQULIAEgAGshASAFQS9GDQELCyAEQQE7ATggBCADNgI0IARBADYCMCAEQQE6ACwgBEEvNgIoIAQgAzYCJCAEQQA2AiAgBCADNgIcIAQgAjYCGCAEQS82AhQCQAJAAkACQCAHQQdNBEAgB0UNASAAIQUgByEBA0AgBS0AAEEvRg0DIAVBAWohBSABQQFrIgENAAsMAQsgBEEIakEvIAAgBxC2ASAEKAIIQQFGDQELA0AgBCgCGCEFIARBPGogBEEUahBfAkACQAJAAn8gBCgCPEEBRgRAIAQoAjAhBiAEIAQoAkQ2AjAgBSAGaiEBIAQoAkAgBmsMAQsgBC0AOQ0GIARBAToAOQJAIAQtADhBAUYEQCAEKAI0IQYgBCgCMCEFDAELIAQoAjQiBiAEKAIwIgVGDQcLIAQoAhggBWohASAGIAVrCyIFDgICAAELIAEtAABBLkYNAQsgACAHIAEgBRCHAUUNAEEBIQUMBAsgBC0AOUUNAAsMAQsgBEEBOwFgIAQgBzYCXCAEQQA2AlggBEEBOgBUIARBLzYCUCAEIAc2AkwgBEEANgJIIAQgBzYCRCAEIAA2AkAgBEEvNgI8A0AgBCgCQCEFIARB5ABqIARBPGoQXwJAAkACQAJ/IAQoAmRBAUYEQCAEKAJYIQEgBCAEKAJsNgJYIAEgBWohByAEKAJoIAFrDAELIAQtAGENBSAEQQE6AGECQCAELQBgQQFGBEAgBCgCXCEBIAQoAlghBQwBCyAEKAJcIgEgBCgCWCIFRg0GCyAEKAJAIAVqIQcgASAFawsiBQ4CAQACCyAHLQAAQS5HDQELIAQtAGFFDQEMAgsLA0AgBCgCGCEBIARB5ABqIARBFGoQXwJAAkACQAJ/IAQoAmRBAUYEQCAEKAIwIQAgBCAEKAJsNgIwIAAgAWohBiAEKAJoIABrDAELIAQtADkNBSAEQQE6ADkCQCAELQA4QQFGBEAgBCgCNCEAIAQoAjAhAQwBCyAEKAI0IgAgBCgCMCIBRg0GCyAEKAIYIAFqIQYgACABawsiAQ4CAQACCyAGLQAAQS5HDQELIAQtADkNAgwBCwsgByAFIAYgARCHAUUNACAELQBhBEBBASEFDAILA0ACQCAEKAJAIQUgBEHkAGogBEE8ahBfAkACQAJAAn8gBCgCZEEBRgRAIAQoAlghASAEIAQoAmw2AlggASAFaiEGIAQoAmggAWsMAQsgBC0AYQ0EIARBAToAYQJAIAQtAGBBAUYEQCAEKAJcIQEgBCgCWCEFDAELIAQoAlwiASAEKAJYIgVGDQULIAQoAkAgBWohBiABIAVrCyIADgICAAELIAYtAABBLkYNAQsgBC0AOQ0DA0AgBCgCGCEFIARB5ABqIARBFGoQXwJAAkACQAJ/IAQoAmRBAUYEQCAEKAIwIQEgBCAEKAJsNgIwIAEgBWohByAEKAJoIAFrDAELIAQtADkNCCAEQQE6ADkCQCAELQA4QQFGBEAgBCgCNCEBIAQoAjAhBQwBCyAEKAI0IgEgBCgCMCIFRg0JCyAEKAIYIAVqIQcgASAFawsiBQ4CAQACCyAHLQAAQS5HDQELIAQtADkNBQwBCwsgBiAAIAcgBRCHAUUNAwtBASEFIAQtAGFBAUcNAQwDCwtBASEFDAELQQAhBQsgBEHwAGokACAFC/cMAwt/A34BfCMAQdAAayIEJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABKAIAIgdB/f///wdqIgVBACAFIAdNG0EBaw4GBgECAwQFAAtBgICAgHghBiABKAI0IQ4gASgCMCELIAEoAiQhCCABKAIMIQUgASgCBCEMIAEpAhAhDyABKQIoIRBBgICAgHghCUEBIQ0CQAJAAkACQAJAQQIgASgCGCIKQYCAgIB4cyAKQQBOG0EBaw4DAgACAQsgASkCHCERIAohCQtBACENIBGnIQECQEECIAhBgICAgHhzIAhBAE4bQQFrDgMAAgADCyAJQYCAgIB4ckGAgICAeEYNACABIAkQoQILIAdBAEoEQCAMIAcQoQILIAVBAEoEQCAPpyAFEKECCyANRQ0OIAhBAEwNDiAQpyAIEKECDA4LIAghBgsgEKchDUGAgICAeCEIAkACQAJAQQIgBUGAgICAeHMgBUEAThtBAWsOAwABAAILIAZBgICAgHhyQYCAgIB4RwRAIA0gBhChAgsgCUGAgICAeHJBgICAgHhHBEAgASAJEKECCyAHQQBMDQ4gDCAHEKECDA4LIAUhCAsgD6chCkEOIQUCQAJAAkACQEECIAdBgICAgHhzIAdBAE4bDgIBAAwLQQIgC0GAgICAeHMgC0EAThsOAgIBCwtBDkEIQQ4gDkEBcRsgC0GBgICAeEcbIQUMCgsgDkEBcQ0JCyAHQQBKBEAgDCAHEKECCyALQQBKBEAgDiALEKECCwJAAn8CQAJAAkACQCAIQYCAgIB4RwRAIA9CIIinQQVrDgMBAgQQCyACRQ0CIAxBAXFFDQJBDCEFDAULIAooAABB6Oq1iwZzIApBBGotAABB7gBzcg0OQYCAgIB4IQECQCAGQYCAgIB4Rg0AIBBCIIgiD0IAUgRAIA+nIQcgBiEBDAELIAZFDQAgDSAGEKECCyAEIAM5AzggBCAJNgIcIAQgBzYCMCAEIA02AiwgBCABNgIoIAxBf3NBAXEhBSARvyESDAwLIAooAABB8N6xywZzIApBBGovAABB4/IBc3INDSACRQ0AQQwgDEEBcQ0CGgsgBCARNwJIIAQgCTYCRCAEIBA3AgQgBCAGNgIAIARBGGohBiAMQQFxIQcgBEHEAGohCUEAIQVBgICAgHghAQJAIAQoAgAiAkGAgICAeEYNACAEKAIEIQUgBCgCCARAIAIhAQwBCyACRQ0AIAUgAhChAgsgBiAJKAIINgIMIAYgCSkCADcCBCAGIAM5AxAgBkECQQMgBxs6AAAgAUGAgICAeHJBgICAgHhHBEAgBSABEKECCyAEKwMgIRIgBC0AGCEFDAoLIAooAABB9NK1qwZzIApBA2ooAABB5d7Vowdzcg0LIAxBAXENCyAEQQE6ABlBBAshBSAEIAQoABw2AEcgBCAEKAAZNgJEIAhBgICAgHhyQYCAgIB4Rg0AIAogCBChAgsgBkGAgICAeHJBgICAgHhHBEAgDSAGEKECCyAJQYCAgIB4ckGAgICAeEcEQCABIAkQoQILIARBCjoAGCAEIAM5AyAgAyESDAsLIAAgAzkDECAAQQY6AAAgACABKAIMNgIMIAAgASkCBDcCBAwNCyAAQQc6AAAMBAsgAEEJOgAADAMLIABBCzoAAAwCCyAAQQ06AAAMAQsgAS0ABEUEQCAAIAM5AwggAEEEOwEADAkLIABBBToAAAsgACADOQMIDAcLIAQgBCgAHDYARyAEIAQoABk2AkQgBCAEKQMoNwMAIAQgBP0AAzD9CwMIIAhBgICAgHhyQYCAgIB4Rg0CIAogCBChAgwCCyAHQQBKBEAgDCAHEKECCyALQQBMDQAgDiALEKECCyAIQYCAgIB4ckGAgICAeEcEQCAKIAgQoQILIAZBgICAgHhyQYCAgIB4RwRAIA0gBhChAgsgCUGAgICAeHJBgICAgHhHBEAgASAJEKECCyADIRILIARBCjoAGCAEIAM5AyAgBUH/AXFBDkYNAgsgACAFOgAAIAAgBCgCRDYAASAAIAQoAEc2AAQgACASOQMIIAAgBCkDADcDECAAIAT9AAMI/QsDGCAEQRhqEOkBDAILIAtBAEoEQCAOIAsQoQILIARBCjoAGCAEIAM5AyALIAAgBCkDODcDICAAIAT9AAMo/QsDECAAIAT9AAMY/QsDAAsgBEHQAGokAAuaDAMLfwV7An4CfgJAAkACQEEAIAIgAiABKAIkIgMgASgCGCIKayIFQQAgAyAFTxtLIgUbIgZFDQBBAUEBIAEoAiAgCmogBRsgAyAKSRsiBCAGaiEIAkAgBkEPTQRAIAghAgNAIAIgBE0NAyACQQFrIgItAABBCkcNAAsMAQsgCEEQa/0AAAD9DAoKCgoKCgoKCgoKCgoKCgoiDv0j/WQiAgRAIAYgAmdBH3NqQRBrIQsgASkDCCETDAMLIAYgCEEPcSIDayECAkAgBkHAAEkNACACQcAASQ0AIAYgA2tBQGshAwJAA0AgAyAEaiICQfAAa/0ABAAgDv0jIg8gAkGAAWv9AAQAIA79IyIQ/VAgAkHgAGv9AAQAIA79IyIR/VAgAkHQAGv9AAQAIA79IyIS/VD9ZEUEQCADQUBqIgNBgAFPDQEMAgsLAkAgEv1kIgJFBEAgEf1kIgINASAP/WQiAkUEQCAEIBD9ZGdrIANqQeEAayECDAULIAQgAmdBH3NqIANqQfAAayECDAQLIAQgAmdBH3NqIANqQdAAayECDAMLIAQgAmdBH3NqIANqQeAAayECDAILIANBQGohAgsDQCACQQ9MBEAgAkEATA0DIAT9AAAAIA79I/1kIgJFDQMgBCACZ2tBH2ohAgwCCyACQRBrIgIgBGr9AAAAIA79I/1kIgNFDQALIAQgA2dBH3NqIAJqIQILIAIgBGshCyABKQMIIRMgBkEPSw0BQQAhAwJAIAZBBEkEQCAEIQIMAQsgBCAGQQxxIgVqIQL9DAAAAAAAAAAAAAAAAAAAAAAhDiAFIQMDQCAOIAT9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASEOIARBBGohBCADQQRrIgMNAAsgDiAOIA79DQgJCgsMDQ4PAAECAwABAgP9rgEiDiAOIA79DQQFBgcAAQIDAAECAwABAgP9rgH9GwAhAyAFIAZGDQMLA0AgAyACLQAAQQpGaiEDIAJBAWoiAiAIRw0ACwwCCyABKQMQIRQgASkDCAwCCyAEQRAgBEEPcWsiDWohAkEAIQMgBCEFAkAgBEFwcUEQaiIHIARBAWoiCSAHIAlLGyAEayIJQQRPBEAgBCAJQXxxIgxqIQX9DAAAAAAAAAAAAAAAAAAAAAAhDiAEIQMgDCEHA0AgDiAD/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgEhDiADQQRqIQMgB0EEayIHDQALIA4gDiAO/Q0ICQoLDA0ODwABAgMAAQID/a4BIg4gDiAO/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQMgCSAMRg0BCwNAIAMgBS0AAEEKRmohAyAFQQFqIgUgAkkNAAsLAkAgBkHAAEkNACANIAZBQGpKDQAgCEFAaiEFA0AgAv0ABAD9DAoKCgoKCgoKCgoKCgoKCgoiDv0j/WRpIANqIAJBEGr9AAQAIA79I/1kaWogAkEgav0ABAAgDv0j/WRpaiACQTBq/QAEACAO/SP9ZGlqIQMgAkFAayICIAVNDQALCyAIQRBrIgUgAk8EQANAIAL9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgA2ohAyACQRBqIgIgBU0NAAsLQQAhBwJAIAIgCE8NAAJAIAQgBmogAmsiBkEESQRAIAIhBQwBCyACIAZBfHEiCWohBf0MAAAAAAAAAAAAAAAAAAAAACEOIAkhBANAIA4gAv1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BIQ4gAkEEaiECIARBBGsiBA0ACyAOIA4gDv0NCAkKCwwNDg8AAQIDAAECA/2uASIOIA4gDv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEHIAYgCUYNAQsDQCAHIAUtAABBCkZqIQcgBUEBaiIFIAhHDQALCyADIAdqIQMLIAEpAwAgCq0gC618fEIBfCEUIBMgA618CyETIAAgFDcDCCAAIBM3AwALtAkBFX8jAEEQayIIJAACQCAAKAIMIgZFBEBBASEADAELIAZBDGwhAiAAKAIIIQsgASgCCCEGIAEoAgQhDCAAKAIEIgEEQCACIAtqIRIgACgCACITIAFBDGxqIRQDQAJAIAtBBGooAgAiFSALQQhqKAIAIhYgDCAGEEdFDQAgEyEOA0AgDiIAQQxqIQ4gACgCCCEJIAAoAgQhDUEAIQ9BACEHQQAhAkEAIQBBACEEAkADQCAPIQoCQAJ/AkAgByAJSwRAQQEhEAwBCwNAIAcgDWohBQJAIAkgB2siAUEITwRAIAhBCGpBLyAFIAEQtgEgCCgCDCEBIAgoAgghAwwBCyABRQRAQQAhAUEAIQMMAQsgBS0AAEEvRgRAQQEhA0EAIQEMAQsgAUEBRgRAQQAhAwwBC0EBIQMgBS0AAUEvRgRAQQEhAQwBCyABQQJGBEBBACEDDAELIAUtAAJBL0YEQEECIQEMAQsgAUEDRgRAQQAhAwwBCyAFLQADQS9GBEBBAyEBDAELIAFBBEYEQEEAIQMMAQsgBS0ABEEvRgRAQQQhAQwBCyABQQVGBEBBACEDDAELIAUtAAVBL0YEQEEFIQEMAQsgAUEGRgRAQQAhAwwBC0EGIAEgBS0ABkEvRiIDGyEBC0EBIRAgA0EBRwRAIAkhByAKDAMLIAEgB2oiAUEBaiEHAkAgASAJTw0AIAEgDWotAABBL0cNAEEAIRAgByEPDAQLIAcgCU0NAAsLIAoLIQ8gCSEBCyAKIA1qIRECQAJAAkAgASAKayIKDgICAAELIBEtAABBLkYNAQsgBEEBcQ0CIAIhAwNAAkACfwJAIAAgBksEQEEBIQQMAQsDQCAAIAxqIQQCQCAGIABrIgFBCE8EQCAIQS8gBCABELYBIAgoAgQhASAIKAIAIQIMAQsgAUUEQEEAIQFBACECDAELIAQtAABBL0YEQEEBIQJBACEBDAELIAFBAUYEQEEAIQIMAQtBASECIAQtAAFBL0YEQEEBIQEMAQsgAUECRgRAQQAhAgwBCyAELQACQS9GBEBBAiEBDAELIAFBA0YEQEEAIQIMAQsgBC0AA0EvRgRAQQMhAQwBCyABQQRGBEBBACECDAELIAQtAARBL0YEQEEEIQEMAQsgAUEFRgRAQQAhAgwBCyAELQAFQS9GBEBBBSEBDAELIAFBBkYEQEEAIQIMAQtBBiABIAQtAAZBL0YiAhshAQtBASEEIAJBAUcEQCAGIQAgAwwDCyAAIAFqIgFBAWohAAJAIAEgBk8NACABIAxqLQAAQS9HDQBBACEEIAAhAgwECyAAIAZNDQALCyADCyECIAYhAQsgAyAMaiEFAkACQAJAIAEgA2siAQ4CAQACCyAFLQAAQS5HDQELIAIhAyAERQ0BDAQLCyABIApHDQIgBSARIAoQsQINAgsgEEUNAAsgFSAWIA0gCRBHDQILIA4gFEcNAAtBACEADAMLQQEhACALQQxqIgsgEkcNAAsMAQsgC0EIaiEAIAJBDGshAQNAIABBBGsoAgAgACgCACAMIAYQRyIERQRAIABBDGohACABIQIgAUEMayEBIAINAQsLIARBAXMhAAsgCEEQaiQAIAALlwkCBn8CfgJAAkACQAJAAkAgAUEITwRAIAFBB3EiAkUNBSAAKAKgASIFQSlPDQEgBUUEQCAAQQA2AqABDAYLIAVBAnQiB0EEayIDQQJ2QQFqIgRBA3EhBiACQQJ0KAKk+UEgAnatIQkgACECAkAgA0EMTwRAIARB/P///wdxIQMDQCACIAI1AgAgCX4gCHwiCD4CACACQQRqIgQgBDUCACAJfiAIQiCIfCIIPgIAIAJBCGoiBCAENQIAIAl+IAhCIIh8Igg+AgAgAkEMaiIEIAQ1AgAgCX4gCEIgiHwiCD4CACAIQiCIIQggAkEQaiECIANBBGsiAw0ACyAGRQ0BCyAGQQJ0IQMDQCACIAI1AgAgCX4gCHwiCD4CACACQQRqIQIgCEIgiCEIIANBBGsiAw0ACwsgACAIQgBSBH8gBUEoRg0DIAAgB2ogCD4CACAFQQFqBSAFCzYCoAEMBQsgACgCoAEiBEEpTw0CIARFBEAgAEEANgKgAQ8LIAFBAnQ1AqT5QSEJIARBAnQiBkEEayIDQQJ2QQFqIgFBA3EhBSAAIQICQCADQQxPBEAgAUH8////B3EhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGoiASABNQIAIAl+IAhCIIh8Igg+AgAgAkEIaiIBIAE1AgAgCX4gCEIgiHwiCD4CACACQQxqIgEgATUCACAJfiAIQiCIfCIIPgIAIAhCIIghCCACQRBqIQIgA0EEayIDDQALIAVFDQELIAVBAnQhAwNAIAIgAjUCACAJfiAIfCIIPgIAIAJBBGohAiAIQiCIIQggA0EEayIDDQALCyAAIAhCAFIEfyAEQShGDQQgACAGaiAIPgIAIARBAWoFIAQLNgKgAQ8LQQAgBUEoQZTUwQAQsgEAC0EoQShBlNTBABCwAgALQQAgBEEoQZTUwQAQsgEAC0EoQShBlNTBABCwAgALAkACQCABQQhxBEAgACgCoAEiBUEpTw0BAkAgBUUEQEEAIQUMAQsgBUECdCIHQQRrIgNBAnZBAWoiBEEDcSEGQgAhCSAAIQICQCADQQxPBEAgBEH8////B3EhAwNAIAIgAjUCAELh6xd+IAl8Igk+AgAgAkEEaiIEIAQ1AgBC4esXfiAJQiCIfCIJPgIAIAJBCGoiBCAENQIAQuHrF34gCUIgiHwiCT4CACACQQxqIgQgBDUCAELh6xd+IAlCIIh8Igk+AgAgCUIgiCEJIAJBEGohAiADQQRrIgMNAAsgBkUNAQsgBkECdCEDA0AgAiACNQIAQuHrF34gCXwiCT4CACACQQRqIQIgCUIgiCEJIANBBGsiAw0ACwsgCVANACAFQShGDQMgACAHaiAJPgIAIAVBAWohBQsgACAFNgKgAQsgAUEQcQRAIABBzPnBAEECEGYLIAFBIHEEQCAAQdT5wQBBAxBmCyABQcAAcQRAIABB4PnBAEEFEGYLIAFBgAFxBEAgAEH0+cEAQQoQZgsgAUGAAnEEQCAAQZz6wQBBExBmCyAAIAEQfhoPC0EAIAVBKEGU1MEAELIBAAtBKEEoQZTUwQAQsAIAC9IKAg5/An4jAEEwayICJAAgAiABNgIAAkAgAhC2A0UEQCACIAJBL2pBmJbBABCdASEDIABCAjcDACAAIAM2AgggAUGECEkNASABEJUCDAELQbilwAAhCyACQbilwAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQxBmKXAACEBQgIhEEEDIQdBgICAgHghBEGBgICAeCEGAkACQAJAAkADQCADIQgCQAJ/AkADQCACIAFBCGoiAzYCDCACIAEoAgAgAUEEaiINKAIAEHsiCTYCKCACIAwgAkEoahCyAyIFNgIYAkAgAkEYahC5AwRAIAJBKGogDBCgA0UNAQsCQCACKAIERQ0AIAIoAggiA0GECEkNACADEJUCCyACIAU2AgggAkEBNgIEIAEoAgAhAQJAAkACQAJAIA0oAgBBBmsOAwEGAAYLIAEpAABC5fClo7fom7LlAFINAUEADAYLIAEoAABB7+rRgwdzIAFBBGoiAy8AAEH16AFzcg0BQQEMBQsgASkAAEL00rWrxuzTuvQAUg0DQQIMBAsgASgAAEHz0p3zBnMgAy8AAEHh2AFzcg0CQQMMAwsgBUGECE8EQCAFEJUCCyAJQYQITwRAIAkQlQILIAsgAyIBRw0ACyAIIQMMAgtBBAshASAJQYQITwRAIAkQlQILAkACQAJAAkACQAJAAkAgAQ4EAQIDBAALIAJBADYCBCAFQYQISQ0EIAUQlQIMBAsgEEICUgRAQfykwABBCBC4AiEDIAQhAQwICyACQRhqIAJBBGoQnwEgAikDGCIQQgJRBEAgAigCICEDIAQhAQwICyACKQMgIREMAwsgBEGAgICAeEcEQEGEpcAAQQYQuAIhAyAEIQEMBwsgAkEANgIEIAIgBTYCKCACQRhqIAJBKGoQswICfyACKAIYIgRBgICAgHhHBEAgAigCICEOIAIoAhwMAQsgAkEoaiACQS9qQciXwQAQnQELIQMgBUGECE8EQCAFEJUCC0GAgICAeCEBIARBgICAgHhHDQMMBgsgB0EDRwRAQYqlwABBCBC4AiEDIAQhAQwGCyACQQA2AgQgAiAFNgIoIAJBKGoQwQJFBEAgAiAFNgIYIAJBGGoQiANB/wFxIgdBAkYEQCACQRhqIAJBL2pB6JTBABCdASEDCyAFQYQITwRAIAUQlQILIAdBAkcNAiAEIQEMBgtBAiEHIAVBhAhJDQEgBRCVAgwBCyAGQYGAgIB4RwRAQZKlwABBBhC4AiEBIABCAjcDACAAIAE2AgggBkGAgICAeHJBgICAgHhGDQcMBgsgAkEYaiACQQRqENcBIAIoAhwhCiACKAIYIgZBgYCAgHhGBEAgAEICNwMAIAAgCjYCCAwHCyACKAIgIQ8LIAghAwsgAigCDCIBIAIoAhAiC0cNAQsLIAMhCEGAgICAeCEBIARBgICAgHhHBEAgACAONgIYIAAgAzYCFCAAIAQ2AhAgACARNwMIIABBgICAgHggBiAGQYGAgIB4Rhs2AhwgACAQQgAgEEICUhs3AwAgAEECIAcgB0EDRhs6ACggACAKrSAPrUIghoQ3AyAgAigCFCIBQYQITwRAIAEQlQILIAIoAgRFDQUgAigCCCIBQYQISQ0FDAQLQYSlwABBBhC5AiEDCyAAQgI3AwAgACADNgIIIAZBgoCAgHhIBEAgASEEDAILIAEhBCAGRQ0BCyAKIAYQoQILIARBgICAgHhyQYCAgIB4RwRAIAggBBChAgsgAigCFCIBQYQITwRAIAEQlQILIAIoAgRFDQEgAigCCCIBQYQISQ0BCyABEJUCCyACQTBqJAALoAsCEH8BfiMAQdAAayICJAAgAiABNgIIAkACQCACQQhqELYDRQRAIAJBCGogAkHPAGpBmJXBABCdASEDIABBgICAgHg2AgAgACADNgIEIAFBhAhPDQEMAgsgAkHYp8AANgIYIAIgATYCHCACQQA2AgwgAkEcaiENQQIhCkGAgICAeCEGQYCAgIB4IQkCQAJAAkACQAJAA0AgBCEHIANBCGohAwJAAn8CQANAIAIgA0HAp8AAajYCFCACIANBuKfAAGooAgAiCCADQbynwABqKAIAIg4QeyIFNgIoIAIgDSACQShqELIDIgQ2AjgCQCACQThqELkDBEAgAkEoaiANEKADRQ0BCyACIAQ2AhAgAkEBNgIMAkACQAJAIA5BBGsOBwAFBQEFBQIFCyAIKAAAQe7CtasGRw0EQQAMBQsgCCgAAEHj3rXrBnMgCEEDaigAAEHtwrmjBnNyDQNBAQwECyAIKQAAQuXwwau2jN2i+ACFIAhBCGozAABC6egBhYRCAFINAkECDAMLIARBhAhPBEAgBBCVAgsgBUGECE8EQCAFEJUCCyADQQhqIgNBIEcNAAsgByEEDAILQQMLIQggBUGECE8EQCAFEJUCCwJAAkACQAJAAkACQCAIQQFrDgMCAwABCyACQQA2AgwgBEGECEkNBCAEEJUCDAQLIAZBgICAgHhHBEBBASEDQd6mwABBBBC4AiEFDAgLIAJBADYCDCACIAQ2AiggAkE4aiACQShqELMCAn8gAigCOCIGQYCAgIB4RwRAIAIoAkAhDyACKAI8DAELIAJBKGogAkHPAGpByJfBABCdAQshBSAEQYQITwRAIAQQlQILIAZBgICAgHhGDQIgBSELDAMLIAlBgICAgHhHBEBB4qbAAEEHELgCIQMgAEGAgICAeDYCACAAIAM2AgRBASEDIAlFDQkMCAsgAkEANgIMIAIgBDYCKCACQThqIAJBKGoQswICfyACKAI4IglBgICAgHhHBEAgAigCQCEQIAIoAjwMAQsgAkEoaiACQc8AakHIl8EAEJ0BCyEMIARBhAhPBEAgBBCVAgsgCUGAgICAeEcNAiAAQYCAgIB4NgIAIAAgDDYCBEEAIQMMCAsgCkECRwRAQQEhA0Gzp8AAQQoQuAIhBQwGCyACQQA2AgwgAiAENgIgIAJBIGoQwQJFBEAgAiAENgIkIAJBKGogAkEkahD8AgJ/AkAgAikDKEIBUQRAIAIpAzAiEkIAWQ0BCyACQSRqIAJBzwBqQaCTwQAQnQEhBUEBDAELIBJC/wFYBEAgEqchEUEADAELIAJBAToAOCACIBI3A0AjAEEgayIHJAAgB0Ggk8EANgIMIAcgAkHPAGo2AgggByAHQQhqrUKAgICA8ACENwMYIAcgAkE4aq1CgICAgIABhDcDEEHchsAAIAdBEGoQ8QEhBSAHQSBqJABBAQshCCAEQYQITwRAIAQQlQILQQEhCiAIRQ0CQQAhAwwGC0EAIQogBEGECEkNASAEEJUCDAELQQAhAwwDCyADQRhHDQELCwJAIAZBgICAgHhHBEAgCUGAgICAeEYNASAAIBE6ABkgACAQNgIUIAAgDDYCECAAIAk2AgwgACAPNgIIIAAgCzYCBCAAIAY2AgAgACAKQQFxOgAYIAFBhAhPDQcMCAtBACEDQd6mwABBBBC5AiEFDAELQeKmwABBBxC5AiEDIABBgICAgHg2AgAgACADNgIEQQAhAyAGRQ0EIAsgBhChAgwEC0GAgICAeCEGCyAAQYCAgIB4NgIAIAAgBTYCBCAJQYCAgIB4ckGAgICAeEYNAQsgDCAJEKECCyAGQYCAgIB4ckGAgICAeEYNACALIAYQoQILIAFBhAhPBEAgARCVAgsgA0UNASAEIQEgBEGECEkNAQsgARCVAgsgAkHQAGokAAu2CgEPfyMAQUBqIgIkACACIAE2AggCQAJAIAJBCGoQtgNFBEAgAkEIaiACQT9qQYiXwQAQnQEhAyAAQYCAgIB4NgIAIAAgAzYCBCABQYQITw0BDAILIAJB/KTAADYCGCACIAE2AhwgAkEANgIMIAJBgICAgHg2AiAgAkEcaiEIQQMhC0ECIQlBgICAgHghBgJAAkACQAJ/AkADQCAFIQ4gA0EIaiEDAkACfwJAA0AgAiADQeSkwABqNgIUIAIgA0HcpMAAaigCACIMIANB4KTAAGooAgAiDRB7IgQ2AjggAiAIIAJBOGoQsgMiBTYCLAJAIAJBLGoQuQMEQCACQThqIAgQoANFDQELIAIgBTYCECACQQE2AgwCQAJAIA1BBGsOBAEEBAAEC0EAIAwoAABB8OrJgwdzIAxBA2oiDSgAAEHw3s2rBnNyRQ0EGiAMKAAAQfLKzasHcyANKAAAQfXY0ZsHc3INA0EBDAQLIAwoAABB8MLNmwdHDQJBAgwDCyAFQYQITwRAIAUQlQILIARBhAhPBEAgBBCVAgsgA0EIaiIDQSBHDQALIA4hBQwCC0EDCyEMIARBhAhPBEAgBBCVAgsCQAJAAkACQAJAAkACQCAMQQFrDgMCAwABCyACQQA2AgwgBUGECEkNBSAFEJUCDAULIAtBA0cEQCACIAo2AiggAiAHNgIkIAIgBjYCIEHSpMAAQQcQuAIhBEEBDAkLIAJBADYCDCACQcjmwABBAyAFEMcBIAIoAgQhBCACKAIAQQFxDQIgBEEDTwRAIAIgCjYCKCACIAc2AiQgAiAGNgIgQQxBARCJAyIIRQ0EIAhB9J3BACgAADYACCAIQeydwQApAAA3AAAgCEEMEJIDIQQgCEEMEKECQQAMCQsgBC0A+LpAIQsMBAsgBkGAgICAeEcEQCACIAo2AiggAiAHNgIkIAIgBjYCIEHZpMAAQQcQuAIhAyAAQYCAgIB4NgIAIAAgAzYCBEEBIQMMCgsgAkEANgIMIAJBLGogBRBhIAIoAjAhByACKAIsIgZBgICAgHhGBEAgAEGAgICAeDYCACAAIAc2AgRBACEDDAsLIAIoAjQhCgwDCyAJQf8BcUECRwRAIAIgCjYCKCACIAc2AiQgAiAGNgIgQeCkwABBBBC4AiEEQQEMBwsgAkEANgIMIAIgBTYCLCACQSxqEIgDQf8BcSIJQQJHIgRFBEAgAkEsaiACQT9qQeiUwQAQnQEhDyAQIQkLIAVBhAhPBEAgBRCVAgsgBARAIAkhEAwDCyACIAo2AiggAiAHNgIkIAIgBjYCICAPIQRBAAwGCyACIAo2AiggAiAHNgIkIAIgBjYCIAwEC0EBQQwQigMACyADQRhHDQELCyACIAo2AiggAiAHNgIkIAIgBjYCICALQQNGBEAgAkEsahDtASACLQAsQQFGBEAgAigCMCEEDAILIAItAC0hCwsgBkGAgICAeEYNAiAJQf8BcUECRwRAIAAgAigCKDYCCCAAIAIpAiA3AgAgACALOgANIAAgCToADCABQYQITw0GDAcLQeCkwABBBBC5AiEDIABBgICAgHg2AgAgACADNgIEIAJBIGoQ4AFBACEDDAQLQQALIQMgAEGAgICAeDYCACAAIAQ2AgQgBkGAgICAeEcNAQwCC0HZpMAAQQcQuQIhAyAAQYCAgIB4NgIAIAAgAzYCBEEAIQMMAQsgAkEgahDgAQsgAUGECE8EQCABEJUCCyADRQ0BIAUhASAFQYQISQ0BCyABEJUCCyACQUBrJAALuQkDA3wEfgt/AkAgACgCBCIXIAFB/wFxIg5NDQAgACkDECILIAGtiEIBg1ANACAAKAIAIRMCQAJAIAFB/wFxQcAATwRAIAFBAWohFCAAQRhqIRUgAiADQQR0aiEWIAYoAhAhBgwBCyABQQFqIRQgAEEYaiEVIAIgA0EEdGohFiAGKAIQIQYgACAOQQJ0aigCmAgiAUUNACABIANPDQIgAiABQQR0aiECDAELIANFDQELIBMgDkEwbGoiGCkDACACKQMAIgxCBIgiCohCAYNQDQAgAkEQaiEPAkAgCqdB/wFxIgEgF08NACACKwMIIQggEyABQTBsaiEDQQohDkEBIRACQCAMp0EPcSISQQtLDQAgEi0AxvJAIQ4gEkEDRw0AIAMtABhBCkcNAEEAIRAgCL1C////////////AINC//////////f/AFYNACAInSEHAkACQAJAAkAgAy0AGUEBaw4DAgEAAwsgByAIYg0DIAiZRP///////z9DZSEQDAMLIAcgCGINAiAIRAAAAAAA4G9AZSAIRAAAAAAAAAAAZnEhEAwCCyAHIAhiDQEgCEQAAAAAAAAAAGYhEAwBCyAIRAAAAAAAAAAAZiEQCyABQT9LDQAgFSABQQR0aiIBIAg5AwggASAMNwMAIAAgCyADKQMAIgxCASAKhiIKhEJ/hYMiCzcDECAAIAApAwggDEJ/hYMgCoQ3AwggAy8BJCAOdkEBcUUgEEEBc3INACAAIAogC4QiCzcDEAsCfwJAIA8gFkYEQEEAIQEgDyEDQQAhDgwBCyACQSBqIQMgGCkDACACKQMQQgSIIgqIQgGDUARAQQEhDkEAIQEMAQtBACEOIA8hAUEAIBRB/wFxIAqnQf8BcUcNARoLIARBADYCDCAFIAAgBCAGEQIAQQELIQ8gAUUNAANAAkAgASsDACIIvSIKQgSIIgynQf8BcSICIBdPDQAgASsDCCEHIBMgAkEwbGohAUEKIRJBASERAkAgCqdBD3EiEEELSw0AIBAtAMbyQCESIBBBA0cNACABLQAYQQpHDQBBACERIAe9Qv///////////wCDQv/////////3/wBWDQAgB50hCQJAAkACQAJAIAEtABlBAWsOAwECAwALIAdEAAAAAAAAAABmIREMAwsgByAJYg0CIAdEAAAAAAAAAABmIREMAgsgByAJYg0BIAdEAAAAAADgb0BlIAdEAAAAAAAAAABmcSERDAELIAcgCWINACAHmUT///////8/Q2UhEQsgAkE/Sw0AIBUgAkEEdGoiAiAHOQMIIAIgCDkDACAAIAsgASkDACINQgEgDIYiCoRCf4WDIgs3AxAgACAAKQMIIA1Cf4WDIAqENwMIIBFFIAEvASQgEnZBAXFFcg0AIAAgCiALhCILNwMQCwJAAkAgDkEBcQRAQQAhASADIQJBASEODAELIAMgFkYEQEEAIQEgAyECQQAhDgwBCyADQRBqIQIgGCkDACADKQMAQgSIIgqIQgGDUARAQQAhAUEBIQ4MAQtBACEOIAMhASAUQf8BcSAKp0H/AXFGDQAMAQsgBCAPNgIMIAUgACAEIAYRAgAgD0EBaiEPCyACIQMgAQ0ACwsgDwuiCgILfwF7IwBBEGsiCCQAIARCADcDMCAEQgA3AxggBEIANwMAAkAgASgCECIGIAEoAgxJBEAgASgCCCAGai0AACIGQSBLDQELIAEQqQIhBgsCfwJAAkAgBkH/AXFB+wBGBEAgA0UEQCAAIAEgBEEAIAUQLgwECyAFQYABSw0CIAEgASgCEEEBaiIGNgIQAkAgASgCDCAGSwRAIAEoAgggBmotAAAiB0EgSw0BCyABEKkCIQcgASgCECEGCyABIAYgB0H/AXFB/QBGIgdqNgIQIAdFDQFBAAwDCyABIAUQRAwCCyADQQFrIQ4gAkEMaiEPIAVBAWohDANAAkAgASgCECIJIAEoAgwiBUkEQCABKAIIIgogCWotAABBIkYNAQsgASAJNgIEIAFBAToAASABIAUgCUs6AABBAQwDC0EAIQsgCUEBaiIQIQYDQEEBIAYgCmogBSAGSRshBwJ/IAUgBmsiA0EAIAMgBU0bIgNBD00EQCAIIAcgAxBiIAj9AAQAIhH9DCIiIiIiIiIiIiIiIiIiIiL9IyAR/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAR/QwgICAgICAgICAgICAgICAg/Sb9UP1kDAELIAf9AAAAIhH9DCIiIiIiIiIiIiIiIiIiIiL9IyAR/QxcXFxcXFxcXFxcXFxcXFxc/SP9UCAR/QwgICAgICAgICAgICAgICAg/Sb9UP1kCyEDIAZBEGohBiADRQ0AAkAgA2giByAGaiIDQRBrIg0gBU8NAAJAIAcgCmogBmoiBkEQay0AACIHQdwARwRAIAdBIkYNAQwCCyADQQ9rIAVPDQECQAJAIAZBD2stAAAiBkEvaw5GAQMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAQMDAwMDAQMDAwEDAwMDAwMDAQMDAwEDAQALIAZBIkcNAgsgA0EOayEGQQEhCwwCCyABIANBD2siBzYCEAJAIAUgB0sEQCAGQQ9rLQAAIgZBIEsNAQsgARCpAiEGCyABKAIQIQUCQAJAIAZB/wFxQTpGBEAgAyAJa0ERa0EAIAkgDUkiAxshBiAKIBBqQQEgAxshAyABIAVBAWo2AhBBgICAgHghBSALBEAgCCADIAYQYyAIKAIIIQYgCCgCACEFIAgoAgQhAwsgAigCCCAGRwRAIAVBgICAgHhyQYCAgIB4Rg0CIAMgBRChAgwCCyADIAIoAgQgBhCxAiEGIAVBgICAgHhyQYCAgIB4RwRAIAMgBRChAgsgBg0BIAAgASAPIA4gBCAMEFBFDQJBAQwHCyABIAU2AgQgAUECOgABIAEgBSABKAIMSToAAEEBDAYLIAEgDBBERQ0AQQEMBQsCQCABKAIQIgYgASgCDEkEQCABKAIIIAZqLQAAIgVBIEsNAQsgARCpAiEFIAEoAhAhBgsgASAGQQFqIgM2AhACQAJAAkAgBUH/AXEiBUEsRwRAIAVB/QBHDQFBAAwICyADIAEoAgxPDQEgASgCCCADai0AACIGQSFJDQEMAgsgASAGNgIEIAFBAzoAASABIAYgASgCDEk6AABBAQwGCyABEKkCIQYLIAZB/wFxQf0ARw0CIAFBBDoAASABIAEoAhAiBjYCBCABIAYgASgCDEk6AABBAQwEC0EBIAEgDRDFAQ0DGiADQQprIQYgASgCDCEFIAEoAgghCkEBIQsMAAsACwALIAFBAjoAAEEBCyEGIAhBEGokACAGC+8JAhB/An4jAEEwayICJAAgAiABNgIAAkAgAhC2A0UEQCACIAJBL2pBuJfBABCdASEEIABBAjoACiAAIAQ2AgAgAUGECEkNASABEJUCDAELQbi3wAAhCiACQbi3wAA2AhAgAiABNgIUIAJBADYCBCACQRRqIQtBmLfAACEBQQIhBkECIQdBAiEIAkACQAJAA0AgBCEJAkACfwNAAkAgAiABQQhqIgQ2AgwgAiABKAIAIAFBBGoiDCgCABB7IgU2AiggAiALIAJBKGoQsgMiAzYCGAJAIAJBGGoQuQMEQCACQShqIAsQoANFDQELAkAgAigCBEUNACACKAIIIgRBhAhJDQAgBBCVAgsgAiADNgIIIAJBATYCBCABKAIAIQQCQAJAAkACQCAMKAIAQQhrDgYBAAUFBQIFCyAEKQAAQu3C4ZP1rZ235ACFIARBCGoxAABC8wCFhEIAUg0EQQAMBgsgBCkAAELjwrmLhI6ctvkAUg0BQQEMBQsgBCkAAELjwrmT1YzcsOkAhSAEQQVqKQAAQvDCpZP3qJi65QCFhEIAUg0CQQIMBAsgBCkAAELw5L2j1+yYuvMAUg0BQQMMAwsgA0GECE8EQCADEJUCCyAFQYQITwRAIAUQlQILIAogBCIBRw0BDAMLC0EECyEEIAVBhAhPBEAgBRCVAgsgAUEIaiEBAkACQAJAAkACQAJAAkAgBA4EAQMEBQALIAJBADYCBCADQYQISQ0BIAMQlQIMAQsgEqcNByACQRhqIAJBBGoQqQEgAigCGEEBRgRAIAIoAhwhAwwJCyACKQMgIRNCASESIAIoAgwhASACKAIQIQoLIAkhBAwDCyAIQf8BcUECRwRAQfu2wABBCBC4AiEDDAcLIAJBADYCBCACIAM2AhggAkEYahCIA0H/AXEiBSEEIAVBAkYEQCACQRhqIAJBL2pB6JTBABCdASENIAkhBAsgA0GECE8EQCADEJUCCyAEIQggDSEDIAVBAkcNAgwGCyAHQf8BcUECRwRAQYO3wABBDRC4AiEDDAYLIAJBADYCBCACIAM2AhggAkEYahCIA0H/AXEiBSEHIAVBAkYEQCACQRhqIAJBL2pB6JTBABCdASEOIA8hBwsgA0GECE8EQCADEJUCCyAHIQ8gCSEEIA4hAyAFQQJHDQEMBQsgBkH/AXFBAkcEQEGQt8AAQQgQuAIhAwwFCyACQQA2AgQgAiADNgIYIAJBGGoQiANB/wFxIgUhBiAFQQJGBEAgAkEYaiACQS9qQeiUwQAQnQEhECARIQYLIANBhAhPBEAgAxCVAgsgCSEEIAYhESAQIQMgBUECRg0ECyABIApHDQELCwJAAkACQCASpwRAIAhB/wFxQQJGDQEgB0H/AXFBAkYNAiAGQf8BcUECRg0DIAAgBjoACiAAIAc6AAkgACAIOgAIIAAgEzcDACACKAIUIgFBhAhPBEAgARCVAgsgAigCBEUNByACKAIIIgFBhAhPDQYMBwtB8rbAAEEJELkCIQMMBAtB+7bAAEEIELkCIQMMAwtBg7fAAEENELkCIQMMAgtBkLfAAEEIELkCIQMMAQtB8rbAAEEJELgCIQMLIABBAjoACiAAIAM2AgAgAigCFCIBQYQITwRAIAEQlQILIAIoAgRFDQEgAigCCCIBQYQISQ0BCyABEJUCCyACQTBqJAALogoCEH8CfiMAQTBrIgIkAEGECCIDIAFLIAFBgAhPcUUEQCABELADIQELIAIgATYCBAJAAkAgAkEEahC2A0UEQCACQQRqIAJBL2pB2JbBABCdASEDIAFBhAhJDQEgARCVAgwBC0G0gcEAIQsgAkG0gcEANgIUIAIgATYCGCACQQA2AgggAkEYaiEMQZyBwQAhAUGAgICAeCEEQYGAgIB4IQZBgYCAgHghBwJAAkACQANAIAMhCAJAAn8CQANAIAIgAUEIaiIDNgIQIAIgASgCACABQQRqIg4oAgAQeyIJNgIcIAIgDCACQRxqELIDIgU2AiACQCACQSBqELkDBEAgAkEcaiAMEKADRQ0BCwJAIAIoAghFDQAgAigCDCIDQYQISQ0AIAMQlQILIAIgBTYCDCACQQE2AgggASgCACEBAkACQAJAIA4oAgBBBGsOCwAFBQUFBQEFBQUCBQsgASgAAEH03r3jBkcNBEEADAULIAEpAABC4eSdm8eo2rPlAIUgAUEIajMAAELz6AGFhEIAUg0DQQEMBAsgASkAAELh4MGT983dsuQAhSABQQZqKQAAQuXIkcr2rNm59ACFhEIAUg0CQQIMAwsgBUGECE8EQCAFEJUCCyAJQYQITwRAIAkQlQILIAsgAyIBRw0ACyAIIQMMAgtBAwshASAJQYQITwRAIAkQlQILAkACQAJAAkACQCABQQFrDgMCAwABCyACQQA2AgggBUGECEkEQCAIIQMMBAsgBRCVAiAIIQMMAwsgBEGAgICAeEcEQEHe/cAAQQQQuAIhAyAEIQEMBgsgAkEANgIIIAIgBTYCHCACQSBqIAJBHGoQswICfyACKAIgIgRBgICAgHhHBEAgAigCKCEPIAIoAiQMAQsgAkEcaiACQS9qQciXwQAQnQELIQMgBUGECE8EQCAFEJUCC0GAgICAeCEBIARBgICAgHhGDQUMAgsgBkGBgICAeEcEQEGDgcEAQQoQuAIhAyAEIQEMBQsgAkEgaiACQQhqENcBIAIoAiQhAyACKAIgIgZBgYCAgHhGBEBBgYCAgHghBiAEIQEMBQsgAigCKCEQIAMhDSAIIQMMAQsgB0GBgICAeEcEQEGNgcEAQQ4QuAIhAyAHQYCAgIB4ckGAgICAeEYNBgwFCyACQSBqIAJBCGoQ1wEgAigCJCEKIAIoAiAiB0GBgICAeEYEQCAKIQMMBgsgAigCKCERIAghAwsgAigCECIBIAIoAhQiC0cNAQsLIAMhCEGAgICAeCEBIARBgICAgHhHBEAgB0GBgICAeEYhASAGQYGAgIB4RiEDIBGtQiCGIRIgCq0hEyACKAIYIgVBhAhPBEAgBRCVAgtBgICAgHggByABGyEBQYCAgIB4IAYgAxshAyASIBOEIRIgDa0gEK1CIIaEIRMCQCACKAIIRQ0AIAIoAgwiBUGECEkNACAFEJUCCyAAIBI3AhwgACABNgIYIAAgEzcCECAAIAM2AgwgACAPNgIIIAAgCDYCBCAAIAQ2AgAMBQtB3v3AAEEEELkCIQMLIAdBgoCAgHhIBEAgASEEDAILIAEhBCAHRQ0BCyAKIAcQoQILAkAgBkGCgICAeEgNACAGRQ0AIA0gBhChAgsgBEGAgICAeHJBgICAgHhHBEAgCCAEEKECCyACKAIYIgFBhAhPBEAgARCVAgsgAigCCEUNACACKAIMIgFBhAhJDQAgARCVAgsgAEGAgICAeDYCACAAIAM2AgQLIAJBMGokAAuICwIKfwF7IwBBEGsiByQAIAEoAhAhCAJAAn8CQAJAAkACQCACRQRAIAhBAWoiCiECA0AgAkEQayECIAEoAgwhBCABKAIIIQYDQEEBIAJBEGoiAiAGaiACIARLGyEDAn8gBCACayIFQQAgBCAFTxsiBUEPTQRAIAcgAyAFEGIgB/0ABAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgA/0AAAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIgNFDQALAkACQCADaCIDIAJqIgUgBE8NACADIAZqIAJqIgstAAAiCUHcAEcEQCAJQSJHDQEgASAFQQFqNgIQQQEgBiAKaiAFIApJGyEGIAUgCmsiAkEAIAIgBU0bIQIgDEEBcUUNBQwICyAFQQFqIARPDQBBAiEEAkAgC0EBai0AACIGQS9rDkYCAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQECAQEBAQECAQEBAgEBAQEBAQECAQEBAgECAAsgBkEiRg0BC0EGIQQgASAFEMUBDQULIAMgBGogAmohAkEBIQwMAAsACyABKAIMIgQgCE0EQEEBIQIMAgsgASgCCCIGIAhqLQAAQSJHBEBBASEDQQEhAgwCCyAIQQFqIgshAgNAQQEgAiAGaiACIARLGyEDAn8gBCACayIFQQAgBCAFTxsiBUEPTQRAIAcgAyAFEGIgB/0ABAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQMAQsgA/0AAAAiDf0MIiIiIiIiIiIiIiIiIiIiIv0jIA39DFxcXFxcXFxcXFxcXFxcXFz9I/1QIA39DCAgICAgICAgICAgICAgICD9Jv1Q/WQLIQMgAkEQaiECIANFDQACQCADaCIFIAJqIgNBEGsiDCAETw0AAkAgBSAGaiACaiICQRBrLQAAIgVB3ABHBEAgBUEiRg0BDAILIANBD2sgBE8NAQJAAkAgAkEPay0AACICQS9rDkYBAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMBAwMDAwMBAwMDAQMDAwMDAwMBAwMDAQMBAAsgAkEiRw0CCyADQQ5rIQJBASEJDAILIAEgA0EPayIFNgIQAkAgBCAFSwRAIAJBD2stAAAiAkEgSw0BCyABEKkCIQILIAEoAhAhBCACQf8BcUE6RwRAIAQgASgCDEkhA0ECIQIgBCEIDAQLIAMgCGtBEWtBACADQRBrIAhLIgMbIQIgBiALakEBIAMbIQYgASAEQQFqNgIQIAlBAXENBQwCCyABIAwQxQENAyADQQprIQIgASgCDCEEIAEoAgghBkEBIQkMAAsAC0EAIQQCQCACQQBIDQAgAkUEQEEBIQNBACECQQAMBQtBASEEIAJBARCJAyIDRQ0AIAIEQCADIAYgAvwKAAALIAIMBAsgBCACEIoDAAsgASAINgIEIAEgAjoAASABIAM6AAALIABBgICAgHg2AgAMAgsgByAGIAIQYyAHKAIIIQIgBygCBCEDIAcoAgALIQQgByADIAIQdSAHKAIAQQFGBEAgASAINgIEIAFBBToAASABIAggASgCDEk6AAAgBARAIAMgBBChAgsgAEGAgICAeDYCAAwBCyAAIAI2AgggACADNgIEIAAgBDYCAAsgB0EQaiQAC9cJAQx/IwBB0ABrIgIkACABQYQISSABQYAIT3FFBEAgARCwAyEBCyACIAE2AiQCQAJAIAJBJGoQtgNFBEAgAkEkaiACQc8AakGYmMEAEJ0BIQMgAUGECEkNASABEJUCDAELQfyQwQAhCiACQfyQwQA2AjQgAiABNgI4IAJBADYCKCACQThqIQtB5JDBACEBQQshBkEPIQdBgYCAgHghBQNAAkAgAiABQQhqIgM2AjAgAiABKAIAIAFBBGoiDCgCABB7Igg2AkggAiALIAJByABqELIDIgQ2AjwCfwJAAkAgAkE8ahC5AwRAIAJByABqIAsQoANFDQELAkAgAigCKEUNACACKAIsIgNBhAhJDQAgAxCVAgsgAiAENgIsIAJBATYCKCABKAIAIQMCQAJAIAwoAgBBBGsOBQEDAwMAAwsgAykAAELkyrnL1oyZofkAUg0CQQAMAwtBASADKAAAQevSuaMGRg0CGiADKAAAQe7e0asGRw0BQQIMAgsgBEGECE8EQCAEEJUCCyAIQYQITwRAIAgQlQILIAogAyIBRw0DDAILQQMLIQMgCEGECE8EQCAIEJUCCyABQQhqIQECQAJAAkACQAJAAkACQAJAAkACQCADQQFrDgMCAwABCyACQQA2AiggBEGECEkNCCAEEJUCDAgLIAZBC0cEQEHQu8AAQQgQuAIhAwwFCyACQQA2AiggAiAENgI8AkAgAkE8ahDBAkUEQCACQQhqQbi8wABBCiAEEMcBIAIoAgwhAyACKAIIQQFxDQYgA0EKSQ0BQQxBARCJAyIBRQ0EIAFB9J3BACgAADYACCABQeydwQApAAA3AAAgAUEMEJIDIQMgAUEMEKECDAYLQQohBiAEQYQISQ0IIAQQlQIMCAsgAy0AlYpBIQYMBwsgB0EPRwRAQa67wABBBBC4AiEDDAQLIAJBADYCKCACIAQ2AjwCQCACQTxqEMECRQRAIAJBEGpB5MDAAEEOIAQQxwEgAigCFCEDIAIoAhBBAXENBSADQQ5JDQFBDEEBEIkDIgFFDQQgAUH0ncEAKAAANgAIIAFB7J3BACkAADcAACABQQwQkgMhAyABQQwQoQIMBQtBDiEHIARBhAhJDQcgBBCVAgwHCyADLQCQu0AhBwwGCyAFQYGAgIB4RwRAQcTCwABBBBC4AiEDIAVBgICAgHhyQYCAgIB4Rw0EDAULIAJBPGogAkEoahDXASACKAJAIQkgAigCPCIFQYGAgIB4RgRAIAkhAwwFCyACKAJEIQ0gAigCMCEBIAIoAjQhCgwFC0EBQQwQigMAC0EBQQwQigMACyAFQYKAgIB4SA0BIAVFDQELIAkgBRChAgsgAigCOCIBQYQITwRAIAEQlQILIAIoAihFDQMgAigCLCIBQYQISQ0DIAEQlQIMAwsgASAKRw0BCwsgAkEOIAcgB0EPRhs6ACEgAkEKIAYgBkELRhs6ACAgAiAJrSANrUIghoQ3AxggBUGBgICAeEYhASACKAI4IgNBhAhPBEAgAxCVAgtBgICAgHggBSABGyEBAkAgAigCKEUNACACKAIsIgNBhAhJDQAgAxCVAgsgACACKQIcNwIIIAAgCTYCBCAAIAE2AgAMAQsgAEGBgICAeDYCACAAIAM2AgQLIAJB0ABqJAAL1AgBBX8jAEGgAWsiAyQAAkACQAJAAkACQCABKAIIIgVFBEBBFkEBEIkDIgJFDQEgAEEWNgIMIAAgAjYCCCAAQoGAgIDgAjcCACACQeanwAApAAA3AA4gAkHYp8AA/QAAAP0LAAAgASgCBCEGDAQLIAVBwABLDQIgASgCACEEIAEoAgQhAiADQYCAgIB4NgIMIANBADYCMCADQgE3AiggAyACIAVBKGxqNgIkIAMgBDYCICADIAI2AhwgAyACNgIYIAMgA0EMajYCNCADQcQAaiADQRhqEFYCfyADKAJEQYCAgIB4RwRAQfAAQQQQiQMiBkUNAyAGIAMoAlw2AhggBiADKQJUNwIQIAYgA/0AAkT9CwIAQQEhBSADQQE2AkAgAyAGNgI8IANBBDYCOCADIAP9AAIo/QsDcCADIAP9AAIY/QsDYCADQYQBaiADQeAAahBWIAMoAoQBQYCAgIB4RwRAQRwhAgNAIAMoAjggBUYEQCADQThqIAVBAUEEQRwQ7wEgAygCPCEGCyACIAZqIgQgAygCnAE2AhggBCADKQKUATcCECAEIAP9AAKEAf0LAgAgAyAFQQFqIgU2AkAgAkEcaiECIANBhAFqIANB4ABqEFYgAygChAFBgICAgHhHDQALCyADKAJsIgEgAygCZCICa0EobiEEIAEgAkcEQCACQSBqIQIDQCACQRBrKAIAIgFBAEoEQCACQQxrKAIAIAEQoQILIAJBBGsoAgAiAUEASgRAIAIoAgAgARChAgsgAkEoaiECIARBAWsiBA0ACwsgAygCaCICBEAgAygCYCACQShsEKECCyADKAI4DAELIAMoAiQiBCADKAIcIgJrQShuIQUgAiAERwRAIAJBIGohAgNAIAJBEGsoAgAiBEEASgRAIAJBDGsoAgAgBBChAgsgAkEEaygCACIEQQBKBEAgAigCACAEEKECCyACQShqIQIgBUEBayIFDQALC0EEIQZBACEFIAMoAiAiAgRAIAMoAhggAkEobBChAgtBAAshASADKAIMQYCAgIB4RwRAIAAgAygCFDYCDCAAIAMpAgw3AgQgAEEBNgIAIAUEQCAGIQIDQCACKAIAIgQEQCACQQRqKAIAIAQQoQILIAJBDGooAgAiBARAIAJBEGooAgAgBBChAgsgAkEcaiECIAVBAWsiBQ0ACwsgAUUNBSAGIAFBHGwQoQIMBQsgACAFNgIMIAAgBjYCCCAAIAE2AgQgAEEANgIADAQLQQFBFhCKAwALQQRB8AAQigMACyADQvCnwIDQADcDYCAAQQRqQaacwAAgA0HgAGoQngEgAEEBNgIAIAEoAgQiBkEgaiECA0AgAkEQaygCACIEQQBKBEAgAkEMaygCACAEEKECCyACQQRrKAIAIgRBAEoEQCACKAIAIAQQoQILIAJBKGohAiAFQQFrIgUNAAsLIAEoAgAiAkUNACAGIAJBKGwQoQILIANBoAFqJAALoQkDEX8BfAF+IwBB4ABrIgIkACABIAEoAhAiCEEBaiIENgIQAkACQCABKAIEIgMgASgCDCIQRg0AIAEoAhwhDSACQRhqIQkCQAJAAkACQANAIAEgA0EoaiIRNgIEIAMpAwAiFEICUQ0FIAQhDyADKwMIIRMgAiADKAIYNgJQIAIgAykDEDcDSCADKAIcIQQgAygCICEFIAMoAiQhAyACIAg2AjAgAkEENgJYIAJB3qbAADYCVCACQTRqIAJBMGogAkHIAGpB3qbAAEEEEIYBIAIoAjghBiACKAI8IQsgAigCQCEOIAIoAjRBAUYEQCACIA42AiAgAiALNgIcIAIgBjYCGCAEQQBMDQQgBSAEEKECDAQLIAJBBzYCWCACQeKmwAA2AlQgAiADNgJQIAIgBTYCTCACIAQ2AkggAkE0aiACQTBqIAJByABqQeKmwABBBxCGASACKAI4IQwgAigCPCEFIAIoAkAhCCACKAI0QQFGBEAgAiAINgIgIAIgBTYCHCACIAw2AhggBkUNBCALIAYQoQIMBAsCQCAIRQ0AIAUgCGohEiAFIQMDQAJ/IAMsAAAiBEEATgRAIARB/wFxIQQgA0EBagwBCyADLQABQT9xIQcgBEEfcSEKIARBX00EQCAKQQZ0IAdyIQQgA0ECagwBCyADLQACQT9xIAdBBnRyIQcgBEFwSQRAIAcgCkEMdHIhBCADQQNqDAELIApBEnRBgIDwAHEgAy0AA0E/cSAHQQZ0cnIiBEGAgMQARg0CIANBBGoLIQMgBEEJa0ECTwRAQRYhB0HIpsAAIQoCQCAEQarAAGsOQAUFBQUFAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAUFBQUAC0EHIQdBwabAACEKIARBIEkNBCAEQf8Aa0EhSQ0ECyADIBJHDQALC0H/ASAT/ANBACATRAAAAAAAAAAAZhsgE0QAAAAAAOBvQGQbIQMCQCAUQgFSDQAgEyADuGENACACIAJBMGqtQoCAgIDQAIQ3A0ggCUHqn8AAIAJByABqEJ4BDAMLIAIgAzoALSACIBQ8ACwgAiAINgIoIAIgBTYCJCACIAw2AiAgAiAONgIcIAIgCzYCGCACIAkpAgA3AwggAiAJKAIINgIQIAZBgICAgHhGDQQgBkGBgICAeEYEQCABIA9BAWoiBDYCECAPIQggESIDIBBHDQEMBgsLIAAgAikCKDcCFCAAIAU2AhAgACAMNgIMIAAgDjYCCCAAIAs2AgQgACAGNgIADAULIAIgBDYCRCACIAc2AjggAiAKNgI0IAIgAkHEAGqtQoCAgIDgAIQ3A1ggAiACQTBqrUKAgICA0ACENwNQIAIgAkE0aq1CgICAgCCENwNIIAlB6abAACACQcgAahCeAQsgDARAIAUgDBChAgsgBkUNACALIAYQoQILIAIgCSkCADcDCCACIAkoAgg2AhALIA0oAgAiA0EASgRAIA0oAgQgAxChAgsgDSACKAIQNgIIIA0gAikDCDcCAAsgAEGAgICAeDYCAAsgAkHgAGokAAvoCAIJfwF+IwBB4ABrIgIkACACIAE2AgACQAJAAkACQAJAAkACQAJAIAIQtAMEQEHmzAEgARDpAyIIIAhB5swBTxshBCAIRQ0EIARBKGwiA0EIEIkDIglFDQFBACEDIAJBADYCDCACIAk2AgggAiAENgIEQQwhBSACQTxqIQYDQCACQTBqIAEgAxCLAxBbIAIoAjghByACKQMwIgtCAlEEQCAAQYCAgIB4NgIAIAAgBzYCBCACKAIIIQYgAwRAIAZBIGohBANAIARBEGsoAgAiBUEASgRAIARBDGsoAgAgBRChAgsgBEEEaygCACIFQQBKBEAgBCgCACAFEKECCyAEQShqIQQgA0EBayIDDQALCyACKAIEIgNFDQggBiADQShsEKECDAgLIAIgBigCGDYCKCACIAYpAhA3AyAgAiAG/QACAP0LAxAgAigCBCADRgRAIAJBBGoQkQIgAigCCCEJCyAFIAlqIgRBBGsgBzYCACAEQQxrIAs3AwAgBCACKQMQNwIAIAQgAv0AAxj9CwIIIAQgAigCKDYCGCACIANBAWoiAzYCDCAFQShqIQUgAyAIRw0ACwwFCyACQTBqIAIQsAEgAigCMCEGAkACQAJAIAItADQiA0ECaw4CAgABCyAAQYCAgIB4NgIAIAAgBjYCBCABQYQITw0IDAkLIAJBADYCDCACQoCAgICAATcCBAJAIANBAXENACAGEJADIQNB4IfCACgCACEFQdyHwgAoAgAhB0Hch8IAQgA3AgAgB0EBRg0DQQwhByACQTxqIQhBCCEKA0AgAxDqAyIJRQRAIAMQkQMhBQsgA0GECE8EQCADEJUCCyAJDQEgAkEwaiAFEFsgAigCOCEFIAIpAzAiC0ICUQ0EIAIgCCgCGDYCKCACIAgpAhA3AyAgAiAI/QACAP0LAxAgAigCBCAERgRAIAJBBGoQkQIgAigCCCEKCyAHIApqIgNBBGsgBTYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAigCKDYCGCACIARBAWoiBDYCDCAGEJADIQNB4IfCACgCACEFQdyHwgAoAgAhCUHch8IAQgA3AgAgB0EoaiEHIAlBAUcNAAsMAwsgACACKAIMNgIIIAAgAikCBDcCACAGQYQISQ0GDAMLIAIgAkHfAGpB6JbBABCdASEDIABBgICAgHg2AgAgACADNgIEDAULQQggAxCKAwALIABBgICAgHg2AgAgACAFNgIEIAIoAgghByAEBEAgB0EgaiEDA0AgA0EQaygCACIFQQBKBEAgA0EMaygCACAFEKECCyADQQRrKAIAIgVBAEoEQCADKAIAIAUQoQILIANBKGohAyAEQQFrIgQNAAsLIAIoAgQiAwRAIAcgA0EobBChAgsgBkGECEkNAwsgBhCVAgwCCyACQgg3AgggAiAENgIECyAAIAIoAgw2AgggACACKQIENwIACyABQYQISQ0BCyABEJUCCyACQeAAaiQAC7MIAQl/IwBBQGoiAiQAIAFBhAhJIAFBgAhPcUUEQCABELADIQELIAIgATYCAAJAAkACQAJAAkACQCACELQDBEBBqtUCIAEQ6QMiByAHQarVAk8bIQQgB0UEQEEEIQVBACEHDAILIARBGGwiA0EEEIkDIgkEQEEAIQMgAkEANgIMIAIgCTYCCCACIAQ2AgRBCCEEIAJBLGohCgNAIAJBJGogASADEIsDEG4gAigCKCEFIAIoAiQiCEGAgICAeEYEQCACKAIIIQcgAwRAIAchBANAIAQoAgAiBgRAIARBBGooAgAgBhChAgsgBEEMaigCACIGBEAgBEEQaigCACAGEKECCyAEQRhqIQQgA0EBayIDDQALC0GAgICAeCEEIAIoAgQiAwRAIAcgA0EYbBChAgsMBAsgAiAK/QACAP0LAxAgAigCBCADRgRAIAJBBGoQjwIgAigCCCEJCyAEIAlqIgZBBGsgBTYCACAGQQhrIAg2AgAgBiAC/QADEP0LAgAgAiADQQFqIgM2AgwgBEEYaiEEIAMgB0cNAAsgAigCCCEFIAIoAgQhBAwCC0EEIAMQigMACyACQSRqIAIQsAEgAigCJCEGAkACQAJAIAItACgiA0ECaw4CAAIBC0GAgICAeCEEIAIgAkE/akH4l8EAEJ0BIQUMAgsgAkEANgIMIAJCgICAgMAANwIEQQQhBQJAAkACQCADQQFxDQAgBhCQAyEDQeCHwgAoAgAhBUHch8IAKAIAIQRB3IfCAEIANwIAIARBAUYNAUEIIQQgAkEsaiEKQQQhCQNAIAMQ6gMiCEUEQCADEJEDIQULIANBhAhPBEAgAxCVAgsCQCAIRQRAIAJBJGogBRBuIAIoAighBSACKAIkIghBgICAgHhHDQEMBAsgAigCCCEFIAIoAgQhBAwCCyACIAr9AAIA/QsDECACKAIEIAdGBEAgAkEEahCPAiACKAIIIQkLIAQgCWoiA0EEayAFNgIAIANBCGsgCDYCACADIAL9AAMQ/QsCACACIAdBAWoiBzYCDCAGEJADIQNB4IfCACgCACEFQdyHwgAoAgAhCEHch8IAQgA3AgAgBEEYaiEEIAhBAUcNAAsMAQsgBkGECEkNAwwBCyACKAIIIQggBwRAIAghAwNAIAMoAgAiBARAIANBBGooAgAgBBChAgsgA0EMaigCACIEBEAgA0EQaigCACAEEKECCyADQRhqIQMgB0EBayIHDQALCyACKAIEIgMEQCAIIANBGGwQoQILQYCAgIB4IQQgBkGECEkNAgsgBhCVAgwBCyABQYQISQ0DQYCAgIB4IQQgBiEFDAELIAFBhAhJDQELIAEQlQILIARBgICAgHhHDQEgBSEGCyAAQYCAgIB4NgIAIAAgBjYCBAwBCyAAIAc2AgggACAFNgIEIAAgBDYCAAsgAkFAayQAC70IAQl/IwBB0ABrIgIkACACIAE2AggCQAJAAkACQAJAAkACQAJAIAJBCGoQtAMEQEHJpAIgARDpAyIJIAlByaQCTxshBCAJRQ0EIARBHGwiA0EEEIkDIgpFDQFBACEDIAJBADYCFCACIAo2AhAgAiAENgIMQQghBSACQThqIQcDQCACQTBqIAEgAxCLAxBNIAIoAjQhBiACKAIwIghBgICAgHhGBEAgAEGAgICAeDYCACAAIAY2AgQgAigCECEGIAMEQCAGIQQDQCAEKAIAIgUEQCAEQQRqKAIAIAUQoQILIARBDGooAgAiBQRAIARBEGooAgAgBRChAgsgBEEcaiEEIANBAWsiAw0ACwsgAigCDCIDRQ0IIAYgA0EcbBChAgwICyACIAcoAhA2AiggAiAH/QACAP0LAxggAigCDCADRgRAIAJBDGoQigIgAigCECEKCyAFIApqIgRBBGsgBjYCACAEQQhrIAg2AgAgBCAC/QADGP0LAgAgBCACKAIoNgIQIAIgA0EBaiIDNgIUIAVBHGohBSADIAlHDQALDAULIAJBMGogAkEIahCwASACKAIwIQYCQAJAAkAgAi0ANCIDQQJrDgICAAELIABBgICAgHg2AgAgACAGNgIEIAFBhAhPDQgMCQsgAkEANgIUIAJCgICAgMAANwIMAkAgA0EBcQ0AIAYQkAMhA0Hgh8IAKAIAIQVB3IfCACgCACEHQdyHwgBCADcCACAHQQFGDQNBCCEHIAJBOGohCUEEIQoDQCADEOoDIghFBEAgAxCRAyEFCyADQYQITwRAIAMQlQILIAgNASACQTBqIAUQTSACKAI0IQUgAigCMCIIQYCAgIB4Rg0EIAIgCSgCEDYCKCACIAn9AAIA/QsDGCACKAIMIARGBEAgAkEMahCKAiACKAIQIQoLIAcgCmoiA0EEayAFNgIAIANBCGsgCDYCACADIAL9AAMY/QsCACADIAIoAig2AhAgAiAEQQFqIgQ2AhQgBhCQAyEDQeCHwgAoAgAhBUHch8IAKAIAIQhB3IfCAEIANwIAIAdBHGohByAIQQFHDQALDAMLIAAgAigCFDYCCCAAIAIpAgw3AgAgBkGECEkNBgwDCyACQQhqIAJBzwBqQfiWwQAQnQEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EEIAMQigMACyAAQYCAgIB4NgIAIAAgBTYCBCACKAIQIQcgBARAIAchAwNAIAMoAgAiBQRAIANBBGooAgAgBRChAgsgA0EMaigCACIFBEAgA0EQaigCACAFEKECCyADQRxqIQMgBEEBayIEDQALCyACKAIMIgMEQCAHIANBHGwQoQILIAZBhAhJDQMLIAYQlQIMAgsgAkIENwIQIAIgBDYCDAsgACACKAIUNgIIIAAgAikCDDcCAAsgAUGECEkNAQsgARCVAgsgAkHQAGokAAuuCAMKfwN+AXwjAEEwayICJABBhAgiAyABSyABQYAIT3FFBEAgARCwAyEBCyACIAE2AgACQAJAIAIQtgNFBEAgAiACQS9qQfiUwQAQnQEhBSABQYQISQ0BIAEQlQIMAQtB9IDBACEJIAJB9IDBADYCECACIAE2AhQgAkEANgIEIAJBFGohCkHcgMEAIQFBAiEHQgIhDEICIQ0CQANAIAMhBgJAAn8DQAJAIAIgAUEIaiIDNgIMIAIgASgCACABQQRqIgsoAgAQeyIINgIoIAIgCiACQShqELIDIgQ2AhgCQCACQRhqELkDBEAgAkEoaiAKEKADRQ0BCwJAIAIoAgRFDQAgAigCCCIDQYQISQ0AIAMQlQILIAIgBDYCCCACQQE2AgQgASgCACEBAkACQAJAIAsoAgBBCWsODAECBAQEBAQEBAQEAAQLIAEpAABC8srFq5fN3LLzAIUgAUEQajUAAELv7IXjBoWEIAEpAAhC0sqF45aInLjyAIWEQgBSDQNBAAwFCyABKQAAQuXwwcumrtm5wQCFIAFBCGoxAABC9ACFhEIAUg0CQQEMBAsgASkAAELsyoWb16yVt/QAhSABQQhqMwAAQunYAYWEQgBSDQFBAgwDCyAEQYQITwRAIAQQlQILIAhBhAhPBEAgCBCVAgsgCSADIgFHDQEMAwsLQQMLIQEgCEGECE8EQCAIEJUCCwJAAkACQAJAAkAgAUEBaw4DAgMAAQsgAkEANgIEIARBhAhJBEAgBiEDDAQLIAQQlQIgBiEDDAMLIAdB/wFxQQJHBEBBtIDBAEEUELgCIQUMBgsgAkEANgIEIAIgBDYCGCACQRhqEIgDQf8BcSIBIQMgAUECRgRAIAJBGGogAkEvakHolMEAEJ0BIQUgBiEDCyAEQYQITwRAIAQQlQILIAMhByABQQJGDQUMAgsgDEICUgRAQciAwQBBCRC4AiEFDAULIAJBGGogAkEEahDbASACKQMYIgxCAlEEQCACKAIgIQUMBQsgAikDICEOIAYhAwwBCyANQgJSBEBB0YDBAEEKELgCIQUMBAsgAkEYaiACQQRqENsBIAIpAxgiDUICUQRAIAIoAiAhBQwECyACKwMgIQ8gBiEDCyACKAIMIgEgAigCECIJRw0BCwsgB0H/AXFBAkcEQCANQgJRIQEgDEICUSEDIAIoAhQiBEGECE8EQCAEEJUCC0IAIA0gARshDUIAIAwgAxshDAJAIAIoAgRFDQAgAigCCCIBQYQISQ0AIAEQlQILIAAgBzoAICAAIA85AxggACANNwMQIAAgDjcDCCAAIAw3AwAMAwtBtIDBAEEUELkCIQULIAIoAhQiAUGECE8EQCABEJUCCyACKAIERQ0AIAIoAggiAUGECEkNACABEJUCCyAAQgI3AwAgACAFNgIICyACQTBqJAALrggDDX8BfgF8IwBBMGsiAiQAIAIgATYCAAJAIAIQtgNFBEAgAiACQS9qQaiWwQAQnQEhBSAAQgI3AwAgACAFNgIIIAFBhAhJDQEgARCVAgwBC0HYp8AAIQkgAkHYp8AANgIQIAIgATYCFCACQQA2AgQgAkEUaiEKQcCnwAAhAUICIQ9BgYCAgHghA0GBgICAeCEEAkADQAJAIAIgAUEIaiIFNgIMIAIgASgCACABQQRqIgwoAgAQeyIHNgIoIAIgCiACQShqELIDIgY2AhgCfwJAAkAgAkEYahC5AwRAIAJBKGogChCgA0UNAQsCQCACKAIERQ0AIAIoAggiBUGECEkNACAFEJUCCyACIAY2AgggAkEBNgIEIAEoAgAhAQJAAkACQCAMKAIAQQRrDgcABAQBBAQCBAsgASgAAEHuwrWrBkcNA0EADAQLIAEoAABB49616wZzIAFBA2ooAABB7cK5owZzcg0CQQEMAwsgASkAAELl8MGrtozdovgAhSABQQhqMwAAQunoAYWEQgBSDQFBAgwCCyAGQYQITwRAIAYQlQILIAdBhAhPBEAgBxCVAgsgCSAFIgFHDQMMAgtBAwshASAHQYQITwRAIAcQlQILAkACQAJAAkACQAJAAkACQAJAIAFBAWsOAwIDAAELIAJBADYCBCAGQYQISQ0HIAYQlQIMBwsgA0GBgICAeEcEQEHepsAAQQQQuAIhAQwDCyACQRhqIAJBBGoQ1wEgAigCHCEBIAIoAhgiA0GBgICAeEYEQEGBgICAeCEDDAMLIAIoAiAhDSABIQsMBgsgBEGBgICAeEcEQEHipsAAQQcQuAIhASAAQgI3AwAgACABNgIIIARBgICAgHhyQYCAgIB4Rg0FDAQLIAJBGGogAkEEahDXASACKAIcIQggAigCGCIEQYGAgIB4RgRAIABCAjcDACAAIAg2AggMBQsgAigCICEODAULIA9CAlIEQEGzp8AAQQoQuAIhAQwBCyACQRhqIAJBBGoQ2wEgAikDGCIPQgJSDQEgAigCICEBCyAAQgI3AwAgACABNgIIIARBgoCAgHhIDQIgBA0BDAILIAIrAyAhEAwCCyAIIAQQoQILAkAgA0GCgICAeEgNACADRQ0AIAsgAxChAgsgAigCFCIBQYQITwRAIAEQlQILIAIoAgRFDQQgAigCCCIBQYQISQ0EDAMLIAIoAgwiASACKAIQIglHDQELCyAAIBA5AwggAEGAgICAeCAEIARBgYCAgHhGGzYCHCAAQYCAgIB4IAMgA0GBgICAeEYbNgIQIAAgD0IAIA9CAlIbNwMAIAAgCK0gDq1CIIaENwMgIAAgC60gDa1CIIaENwIUIAIoAhQiAUGECE8EQCABEJUCCyACKAIERQ0BIAIoAggiAUGECEkNAQsgARCVAgsgAkEwaiQAC78GAQh/AkACQCABIABBA2pBfHEiAiAAayIGSQ0AIAEgBmsiCUECdiIHRQ0AIAlBA3EhCEEAIQEgACACRwRAIAAgAmsiA0F8TQRAA0AgASAAIARqIgIsAABBv39KaiACQQFqLAAAQb9/SmogAkECaiwAAEG/f0pqIAJBA2osAABBv39KaiEBIARBBGoiBA0ACwsgACAEaiECA0AgASACLAAAQb9/SmohASACQQFqIQIgA0EBaiIDDQALCyAAIAZqIQMCQCAIRQ0AIAMgCUH8////B3FqIgIsAABBv39KIQUgCEEBRg0AIAUgAiwAAUG/f0pqIQUgCEECRg0AIAUgAiwAAkG/f0pqIQULIAEgBWohBANAIAMhBiAHRQ0CQcABIAcgB0HAAU8bIgVBA3EhCAJAIAVBAnQiCUHwB3EiAUUEQEEAIQIMAQsgASAGaiEAQQAhAiAGIQEDQCABQQxqKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgAUEIaigCACIDQX9zQQd2IANBBnZyQYGChAhxIAFBBGooAgAiA0F/c0EHdiADQQZ2ckGBgoQIcSABKAIAIgNBf3NBB3YgA0EGdnJBgYKECHEgAmpqamohAiABQRBqIgEgAEcNAAsLIAcgBWshByAGIAlqIQMgAkEIdkH/gfwHcSACQf+B/AdxakGBgARsQRB2IARqIQQgCEUNAAsCfyAGIAVB/AFxQQJ0aiICKAIAIgFBf3NBB3YgAUEGdnJBgYKECHEiASAIQQFGDQAaIAIoAgQiA0F/c0EHdiADQQZ2ckGBgoQIcSABaiIBIAhBAkYNABogAigCCCICQX9zQQd2IAJBBnZyQYGChAhxIAFqCyIBQQh2Qf+BHHEgAUH/gfwHcWpBgYAEbEEQdiAEaiEEDAELIAFFBEBBAA8LIAFBA3EhAiABQQRPBEAgAUF8cSEHA0AgBCAAIANqIgEsAABBv39KaiABQQFqLAAAQb9/SmogAUECaiwAAEG/f0pqIAFBA2osAABBv39KaiEEIAcgA0EEaiIDRw0ACyACRQ0BCyAAIANqIQEDQCAEIAEsAABBv39KaiEEIAFBAWohASACQQFrIgINAAsLIAQLvgcCCH8CfiMAQTBrIgIkACACIAE2AggCQAJAAkAgAkEIahC0AwRAQdWqBSABEOkDIgggCEHVqgVPGyEEAkACQCAIRQRAIAJCBDcCGCACIAQ2AhQMAQtBBCEGIARBDGwiA0EEEIkDIglFDQFBACEDIAJBADYCHCACIAk2AhggAiAENgIUA0AgAiABIAMQiwMiBTYCDCACQSBqIAJBDGoQswICfiACKAIgIgRBgICAgHhHBEAgAigCJCEHIAI1AihCIIYMAQsgAkEMaiACQS9qQciXwQAQnQEhB0IACyEKIAVBhAhPBEAgBRCVAgsgByALp3IhBSAEQYCAgIB4RgRAIABBgICAgHg2AgAgACAFNgIEIAIoAhghBSADBEAgBSEEA0AgBCgCACIGBEAgBEEEaigCACAGEKECCyAEQQxqIQQgA0EBayIDDQALCyACKAIUIgNFDQUgBSADQQxsEKECDAULIAogBa2EIQsgAigCFCADRgRAIAJBFGoQjAIgAigCGCEJCyAGIAlqIgUgCzcCACAFQQRrIAQ2AgAgAiADQQFqIgM2AhwgBkEMaiEGIAohCyADIAhHDQALCyAAIAIoAhw2AgggACACKQIUNwIADAILQQQgAxCKAwALIAJBIGogAkEIahCwASACKAIgIQMCQAJAAkAgAi0AJCIEQQJrDgIBAAILIABBgICAgHg2AgAgACADNgIEIAFBhAhJDQQMAwsgAkEIaiACQS9qQYiYwQAQnQEhAyAAQYCAgIB4NgIAIAAgAzYCBAwBCyACIAQ6ABAgAiADNgIMQQAhAyACQQA2AhwgAkKAgICAwAA3AhQgAkEgaiACQQxqEL0BAkACQCACKAIgIgRBgYCAgHhHBEBBBCEHQQQhBgNAIARBgICAgHhGDQIgAikCJCEKIAIoAhQgA0YEQCACQRRqEIwCIAIoAhghBwsgBiAHaiIFIAo3AgAgBUEEayAENgIAIAIgA0EBaiIDNgIcIAZBDGohBiACQSBqIAJBDGoQvQEgAigCICIEQYGAgIB4Rw0ACwsgACACKAIkNgIEIABBgICAgHg2AgAgAigCGCEFIAMEQCAFIQQDQCAEKAIAIgYEQCAEQQRqKAIAIAYQoQILIARBDGohBCADQQFrIgMNAAsLIAIoAhQiAwRAIAUgA0EMbBChAgsgAigCDCIDQYQISQ0CDAELIAAgAigCHDYCCCAAIAIpAhQ3AgAgAigCDCIDQYQISQ0BCyADEJUCCyABQYQISQ0BCyABEJUCCyACQTBqJAALuAYBD38jAEEQayIKJABBASEMAkAgAigCACILQSIgAigCBCINKAIQIg4RAAANAAJAIAFFBEBBACECDAELQQAgAWshDyABIQUgACEGAkACfwNAIAUgBmohEEEAIQICQANAIAIgBmoiCC0AACIDQf8Aa0H/AXFBoQFJDQEgA0EiRg0BIANB3ABGDQEgBSACQQFqIgJHDQALIAUgB2oMAgsgCEEBaiEGAkAgCCwAACIDQQBOBEAgA0H/AXEhAwwBCyAGLQAAQT9xIQkgA0EfcSEFIAhBAmohBiADQV9NBEAgBUEGdCAJciEDDAELIAYtAABBP3EgCUEGdHIhCSAIQQNqIQYgA0FwSQRAIAkgBUEMdHIhAwwBCyAFQRJ0QYCA8ABxIAYtAABBP3EgCUEGdHJyIQMgCEEEaiEGCyAKIANBgYAEEHgCQCAKLQANIgggCi0ADCIJayIRQf8BcUEBRg0AAkACQAJAIAQgAiAHaiIFSw0AAkAgBEUNACABIARNBEAgASAERw0CDAELIAAgBGosAABBv39MDQELAkAgBUUNACABIAVNBEAgBSAPakUNAQwCCyAAIAdqIAJqLAAAQb9/TA0BCyALIAAgBGogByAEayACaiANKAIMIgURAwBFDQEMAgsgACABIAQgBUG4+8EAEKMDAAsCQCAIQYEBTwRAIAsgCigCACAOEQAADQIMAQsgCyAJIApqIBEgBREDAA0BCwJ/QQEgA0GAAUkNABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsgB2ogAmohBAwBCwwFCwJ/QQEgA0GAAUkNABpBAiADQYAQSQ0AGkEDQQQgA0GAgARJGwsgB2oiAyACaiEHIBAgBmsiBQ0ACyACIANqCyICIARJDQBBACEDAkAgBEUNACABIARNBEAgBCIDIAFHDQIMAQsgBCIDIABqLAAAQb9/TA0BCyACRQRAQQAhAgwCCyABIAJNBEAgASACRg0CIAMhBAwBCyAAIAJqLAAAQb9/Sg0BIAMhBAsgACABIAQgAkHI+8EAEKMDAAsgCyAAIANqIAIgA2sgDSgCDBEDAA0AIAtBIiAOEQAAIQwLIApBEGokACAMC7oGAQx/IwBBEGsiCCQAAkAgASgCECIJIAEoAgwiBUkNACAJIAEoAggiDUsNACABKAIEIQsgAUEUaiIHIAEtABgiCmpBAWstAAAhBgJAIApBBU8EQCAGIQcDQCAFIAtqIQQCQCAJIAVrIgJBB00EQCACRQRAQQAhAkEAIQMMAgsgByAELQAARgRAQQEhA0EAIQIMAgsgAkEBRgRAQQAhAwwCC0EBIQMgByAELQABRgRAQQEhAgwCCyACQQJGBEBBACEDDAILIAcgBC0AAkYEQEECIQIMAgsgAkEDRgRAQQAhAwwCCyAHIAQtAANGBEBBAyECDAILIAJBBEYEQEEAIQMMAgsgByAELQAERgRAQQQhAgwCCyACQQVGBEBBACEDDAILIAcgBC0ABUYEQEEFIQIMAgsgAkEGRgRAQQAhAwwCC0EGIAIgBC0ABiAHRiIDGyECDAELIAhBCGogBiAEIAIQtgEgCCgCDCECIAgoAgghAwsgA0EBRw0CIAEgAiAFakEBaiIFNgIMIAUgDU0gBSAKT3FFBEAgBSAJTQ0BDAQLC0EAIApBBEHgo8AAELIBAAsDQCAFIAtqIQQCQCAJIAVrIgJBCE8EQCAIIAYgBCACELYBIAgoAgQhAiAIKAIAIQMMAQsgAkUEQEEAIQJBACEDDAELIAYgBC0AAEYEQEEBIQNBACECDAELIAJBAUYEQEEAIQMMAQtBASEDIAYgBC0AAUYEQEEBIQIMAQsgAkECRgRAQQAhAwwBCyAGIAQtAAJGBEBBAiECDAELIAJBA0YEQEEAIQMMAQsgBiAELQADRgRAQQMhAgwBCyACQQRGBEBBACEDDAELIAYgBC0ABEYEQEEEIQIMAQsgAkEFRgRAQQAhAwwBCyAGIAQtAAVGBEBBBSECDAELIAJBBkYEQEEAIQMMAQtBBiACIAQtAAYgBkYiAxshAgsgA0EBRw0BIAEgAiAFakEBaiIFNgIMAkACQCAFIApJDQAgBSANSw0AIAsgBSAKayICaiAHIAoQsQJFDQELIAUgCU0NAQwDCwsgACAFNgIIIAAgAjYCBEEBIQwMAQsgASAJNgIMCyAAIAw2AgAgCEEQaiQAC+0GAQV/AkACQAJAAkACQAJAAkAgAEEEayIIKAIAIgZBeHEiBUEEQQggBkEDcSIEGyABak8EQCAEQQAgAUEnaiIHIAVJGw0BAkAgAkEJTwRAIAIgAxCaASICDQFBAA8LQQAhAiADQcz/e0sNCEEQIANBC2pBeHEgA0ELSRshASAAQQhrIQcgBEUEQCABQYACSQ0HIAdFDQcgASAFTw0HIAUgAWtBgIAISw0HIAAPCyAFIAdqIQQCQCABIAVLBEAgBEHEi8IAKAIARg0BQcCLwgAoAgAgBEcEQCAEKAIEIgZBAnENCSAFIAZBeHEiBWoiBiABSQ0JIAQgBRCjASAGIAFrIgRBEE8EQCAIIAEgCCgCAEEBcXJBAnI2AgAgASAHaiIBIARBA3I2AgQgBiAHaiIGIAYoAgRBAXI2AgQgASAEEI0BDAkLIAggBiAIKAIAQQFxckECcjYCACAGIAdqIgEgASgCBEEBcjYCBAwIC0G4i8IAKAIAIAVqIgQgAUkNCAJAIAQgAWsiBUEPTQRAIAggBkEBcSAEckECcjYCACAEIAdqIgEgASgCBEEBcjYCBEEAIQVBACEBDAELIAggASAGQQFxckECcjYCACABIAdqIgEgBUEBcjYCBCAEIAdqIgQgBTYCACAEIAQoAgRBfnE2AgQLQcCLwgAgATYCAEG4i8IAIAU2AgAMBwsgBSABayIFQQ9NDQYgCCABIAZBAXFyQQJyNgIAIAEgB2oiASAFQQNyNgIEIAQgBCgCBEEBcjYCBCABIAUQjQEMBgtBvIvCACgCACAFaiIEIAFLDQQMBgsgAyABIAEgA0sbIgMEQCACIAAgA/wKAAALIAgoAgAiA0F4cSIEQQRBCCADQQNxIgMbIAFqSQ0CIANFDQYgBCAHTQ0GQdTGwQBBLkGEx8EAEI4DAAtBlMbBAEEuQcTGwQAQjgMAC0HUxsEAQS5BhMfBABCOAwALQZTGwQBBLkHExsEAEI4DAAsgCCABIAZBAXFyQQJyNgIAIAEgB2oiBiAEIAFrIgFBAXI2AgRBvIvCACABNgIAQcSLwgAgBjYCAAsgB0UNACAADwsgAxAwIgFFDQEgA0F8QXggCCgCACICQQNxGyACQXhxaiICIAIgA0sbIgMEQCABIAAgA/wKAAALIAEhAgsgABBwCyACC/4HAgl/AX4jAEGgAWsiAiQAIAIgATYCAAJAAkACQAJAAkACQAJAAkAgAhC0AwRAQePxACABEOkDIgggCEHj8QBPGyEDIAhFDQQgA0HIAGwiBEEIEIkDIgdFDQFBACEEIAJBADYCDCACIAc2AgggAiADNgIEQQwhBiACQdwAaiEFA0AgAkHQAGogASAEEIsDED8gAigCWCEJIAIpA1AiC0ICUQRAIABBgICAgHg2AgAgACAJNgIEIAJBBGoQ4AEMCAsgAiAFKAI4NgJIIAIgBSkCMDcDQCACIAX9AAIg/QsDMCACIAX9AAIQ/QsDICACIAX9AAIA/QsDECACKAIEIARGBEAgAkEEahCTAiACKAIIIQcLIAYgB2oiA0EEayAJNgIAIANBDGsgCzcDACADIAIpAxA3AgAgAyAC/QADGP0LAgggAyAC/QADKP0LAhggAyAC/QADOP0LAiggAyACKAJINgI4IAIgBEEBaiIENgIMIAZByABqIQYgBCAIRw0ACwwFCyACQdAAaiACELABIAIoAlAhBQJAAkACQCACLQBUIgNBAmsOAgIAAQsgAEGAgICAeDYCACAAIAU2AgQgAUGECE8NCAwJCyACQQA2AgwgAkKAgICAgAE3AgQCQCADQQFxDQAgBRCQAyEDQeCHwgAoAgAhBkHch8IAKAIAIQRB3IfCAEIANwIAIARBAUYNA0EMIQkgAkHcAGohBEEIIQoDQCADEOoDIgdFBEAgAxCRAyEGCyADQYQITwRAIAMQlQILIAcNASACQdAAaiAGED8gAigCWCEGIAIpA1AiC0ICUQ0EIAIgBCgCODYCSCACIAQpAjA3A0AgAiAE/QACIP0LAzAgAiAE/QACEP0LAyAgAiAE/QACAP0LAxAgAigCBCAIRgRAIAJBBGoQkwIgAigCCCEKCyAJIApqIgNBBGsgBjYCACADQQxrIAs3AwAgAyACKQMQNwIAIAMgAv0AAxj9CwIIIAMgAv0AAyj9CwIYIAMgAv0AAzj9CwIoIAMgAigCSDYCOCACIAhBAWoiCDYCDCAFEJADIQNB4IfCACgCACEGQdyHwgAoAgAhB0Hch8IAQgA3AgAgCUHIAGohCSAHQQFHDQALDAMLIAAgAigCDDYCCCAAIAIpAgQ3AgAgBUGECEkNBgwDCyACIAJBnwFqQciWwQAQnQEhAyAAQYCAgIB4NgIAIAAgAzYCBAwFC0EIIAQQigMACyAAQYCAgIB4NgIAIAAgBjYCBCACQQRqEOABIAVBhAhJDQMLIAUQlQIMAgsgAkIINwIIIAIgAzYCBAsgACACKAIMNgIIIAAgAikCBDcCAAsgAUGECEkNAQsgARCVAgsgAkGgAWokAAuCAwEQfwJAIAJFBEAMAQsgAS0AACESIAJBAUYEQAwBCyABLQABIRAgAkEDSQRADAELIAEtAAIhDyACQQNGBEAMAQsgAS0AAyEOIAJBBUkEQAwBCyABLQAEIQ0gAkEFRgRADAELIAEtAAUhDCACQQdJBEAMAQsgAS0ABiELIAJBB0YEQAwBCyABLQAHIQogAkEJSQRADAELIAEtAAghCSACQQlGBEAMAQsgAS0ACSEIIAJBC0kEQAwBCyABLQAKIQcgAkELRgRADAELIAEtAAshBiACQQ1JBEAMAQsgAS0ADCEFIAJBDUYEQAwBCyABLQANIQQgAkEPSQRADAELIAEtAA4hAyACQQ9GDQAgAS0ADyERCyAAIBE6AA8gACADOgAOIAAgBDoADSAAIAU6AAwgACAGOgALIAAgBzoACiAAIAg6AAkgACAJOgAIIAAgCjoAByAAIAs6AAYgACAMOgAFIAAgDToABCAAIA46AAMgACAPOgACIAAgEDoAASAAIBI6AAALqAcBB38jAEEgayIDJAACQAJAIAJFBEAgA0IBNwIUIAMgAjYCEAwBCyACQQEQiQMiCEUNASADQQA2AhggAyAINgIUIAMgAjYCEANAIANBCGogASACIggQwwEgAygCDCECIAMoAgghBCADAn8CQAJAAn8CQAJAAkACQCAIQQVNBEBBBiEFIARBAXENAiAIQQFHDQEgAS0AACEFDAcLIAMgAUEGaiAIQQZrEMMBIARBAUcNAEEGIQUgAygCAEEBRw0BIAJBgHhxQYCwA0cNASADKAIEIgRBgHhxQYC4A0cNASACQQp0QYD4P3EgBEH/B3FyQYCABGohAkEMIQUMAQsgAS0AACIFQdwARw0FAkAgAS0AASICQeIAayIFQQd0IAVB/gFxQQF2ckH/AXEiBEEKTw0AQcUGIAR2QQFxRQ0AIANBADYCHEECIQUgBEECdCgCqKJBIQIMAgtBAiEFCyACQYCwA3NBgIDEAGtBgJC8f0kNAyADQQA2AhwgAkGAAUkNACACQT9xQYB/ciEEIAJBBnYhByACQYAQTw0BIAMgBDoAHSADIAdBwAFyOgAcQQIMAgsgAyACOgAcQQEMAQsgAkEMdiEJIAdBP3FBgH9yIQcgAkH//wNNBEAgAyAEOgAeIAMgBzoAHSADIAlB4AFyOgAcQQMMAQsgAyAEOgAfIAMgBzoAHiADIAlBP3FBgH9yOgAdIAMgAkESdkFwcjoAHEEECyICIAMoAhAgBmtLBEAgA0EQaiAGIAJBAUEBEO8BIAMoAhghBgsgAgRAIAMoAhQgBmogA0EcaiAC/AoAAAsgAiAGagwCCyACQT9xQYB/ciEEIAJBBnZBP3FBgH9yIQcgAygCECAGa0ECTQRAIANBEGogBkEDQQFBARDvASADKAIYIQYLIAMoAhQgBmoiAiAEOgACIAIgBzoAASACQe0BOgAAIAZBA2oMAQsgAygCECAGRgRAIwBBEGsiAiQAIAJBBGogA0EQaiIHKAIAIgQgBygCBEEIIARBAXQiBCAEQQhNGyIEEP8BIAIoAgRBAUYEQCACKAIIIAIoAgwQigMACyACKAIIIQkgByAENgIAIAcgCTYCBCACQRBqJAALIAMoAhQgBmogBToAAEEBIQUgBkEBagsiBjYCGEEBIAEgBWogBSAISxshASAIIAVrIgJBACACIAhNGyECIAUgCEkNAAsLIAAgAygCGDYCCCAAIAMpAhA3AgAgA0EgaiQADwtBASACEIoDAAubBwELfyMAQTBrIgQkAAJAIAEoAggiA0UNAAJAIAEoAgQiAiADQcgAbGoiCEEDay0AAA0AIAhBJGsoAgBBxABHDQAgCEEoaygCACIDKQAAQqPAjPvWjdyw8gCFIANBEGopAABC7+iVm8aumbIghYQgA0EgaikAAEL00IHB9u2dkPQAhSADQTBqKQAAQqDElbP2zdyyIIWEhCADQUBrNQAAQuzSuasGhYQgAykACELlwNDD1oyIuPIAhSADQRhqKQAAQvDC0cO2jsi76QCFhCADQShqKQAAQujK5YPyrpm55QCFIANBOGopAABC9NCVg6Ks2LnlAIWEhIRQDQELIARBFGohCiABLQANIQsDQAJAAkACQAJAIAsEQCAAKAIIIgEEQCABQRxsIQMgACgCBEEZaiEBIAIoAiAhCSACKAIkIQUgAi0AKUEAIAItACgbQf8BcSEGA0ACQCAFIAFBBWsoAgBHDQAgCSABQQlrKAIAIAUQsQINACAGIAEtAABBACABQQFrLQAAG0H/AXFGDQULIAFBHGohASADQRxrIgMNAAsLIAItAEVBAUYNAiACKQMAQgFSDQIgAikDCEL/AFENAgwBCyACLQBFDQILIAIpAwBQDQAgAigCOEGAgICAeEcNACAAKAIQIQcgACgCFCIGBEAgBkEcbCEDIAdBGWohASACKAIgIQkgAigCJCEFIAItAClBACACLQAoG0H/AXEhDANAAkAgBSABQQVrKAIARw0AIAkgAUEJaygCACAFELECDQAgDCABLQAAQQAgAUEBay0AABtB/wFxRg0DCyABQRxqIQEgA0EcayIDDQALCyAEQSRqIAJBEGoQqAIgCiACQRxqEKgCIAQgBCkCJDcDCCAEIAQoAiw2AhAgAi0AKSEDIAItACghBSAAKAIMIAZGBEAgAEEMahCKAiAAKAIQIQcLIAAgBkEBajYCFCAHIAZBHGxqIgEgBCkDGDcCECABIAT9AAMI/QsCACABIAM6ABkgASAFOgAYCyALDQELIARBJGogAkEQahCoAiAKIAJBHGoQqAIgBCAEKQIkNwMIIAQgBCgCLDYCECACLQApIQMgAi0AKCEFIAAoAggiASAAKAIARgRAIAAQigILIAAgAUEBajYCCCAAKAIEIAFBHGxqIgEgBCkDCDcCACABIAT9AAMQ/QsCCCABIAM6ABkgASAFOgAYCyACQcgAaiICIAhHDQALCyAEQTBqJAALvG8EGX8FfgJ7AXwjAEEQayIVJAACQAJAAkAgASgCECIXIAEoAgwiA0kEQCABKAIIIhEgF2oiEi0AACIHQS1GDQEgFyEGIAdBMGtB/wFxQQpJDQILIAEgFzYCBCABQQA6AAEgASADIBdLOgAAIABCATcDAAwCCyABIBdBAWoiBjYCEAtBACEHAkAgAyAGSwRAIAYhBwJAA0AgByARai0AAEEwayICQf8BcSIWQQpPDQEgHEIKfiACrUL/AYN8IRwgAyAHQQFqIgdHDQALIAMhBwsgBiAHRw0BIBZBCUshBwsgASAGNgIEIAFBBzoAASABIAc6AAAgAEIBNwMADAELIAEgBzYCEAJAAkACfwJAAkAgBiARai0AAEEwRgRAIAcgBkEBaiICSw0BCyAHIgIgA08NBCACIBFqLQAAQS5HDQQgASACQQFqIgQ2AhBBACADIARNDQIaIAQhAgNAIAIgEWotAABBOmtB/wFxIhZB9QFNDQIgAyACQQFqIgJHDQALIAMhAgwBCyABIAI2AgQgAUEHOgABIAEgAiADSToAACAAQgE3AwAMBAsgAiAERw0BIBZB9gFJCyECIAEgBDYCBCABQQc6AAEgASACOgAAIABCATcDAAwCCyABIAI2AhALAkAgAiADTw0AIAIgEWotAABBIHJB5QBHDQAgAyACQQFqIgRLBEBBAUECIAQgEWotAABBK2tB/QFxGyACaiEECyABIAQ2AhBBACECAkAgAyAESwRAIAQhAgJAA0AgAiARai0AAEE6a0H/AXEiFkH1AU0NASACQQFqIgIgA0kNAAsgAyECCyACIARHDQEgFkH2AUkhAgsgASAENgIEIAFBBzoAASABIAI6AAAgAEIBNwMADAILIAEgAjYCEAsCQCAGIBdHDQAgByAXa0EPSw0AIAIgB0cNACAAIBy5OQMIIABCADcDAAwBC0EBIBIgAiAXSSACIANLciIHGyESQQAhEUEAIRYjAEGAAWsiDSQAAkBBACACIBdrIAcbIhBFDQACQAJAIBItAABBK2sOAwECAAILQQEhFgtBASERCyAVAn8CQAJAAkACQAJAIBAgEUsEQCANIBE2AiAgDSAQNgIcIA0gEjYCGCANQShqIQ5BACEEQgAhHCANQRhqIgYoAgAhCgJAIAYoAgQiAiAGKAIIIgxNIhQEQCAMIgchAwwBCyAMIQMCQCAKRQ0AA0AgAyAKai0AAEEwayIHQf8BcUEJSw0BIAYgA0EBaiIDNgIIIBtCCn4gB61C/wGDfCEbIAIgA0cNAAsgAiEHIAIhAwwBCyADIApqLQAAQS5HBEAgAyEHDAELQQEhBQJAIAIgA0EBaiIETQRAIAQhBwwBCyAEIQcDQCAHIApqLQAAQTBrIglB/wFxQQlLDQEgG0IKfiAJrUL/AYN8IRsgAiAHQQFqIgdHDQALIAIhBwsgBiAHNgIIIAQgCmohC0IAIAcgBGsiBK19IRwLIAMgDGshDwJAAkACQAJAIBQCfyACIAdLBEBBIEEAIAcgCmotAAAiCUHBAGtB/wFxQRpJGyAJckH/AXEhCSAEIA9qIggNAiAJQeUARgwBCyAEIA9qIggNA0EACyAFcnJFDQEgDkECOgAhIA4gBzYCBCAOQQQ2AgAMAwsgCUHlAEcEQAwCCyAGIAdBAWoiBTYCCAJAIAIgBU0NAAJAAkAgBSAKai0AAEEraw4DAQIAAgtBASETCyAGIAdBAmoiBTYCCAsCQCACIAVLBEAgBSEHAkADQCAHIApqLQAAQTBrIglB/wFxQQlLDQEgBiAHQQFqIgc2AgggHUIKfiAJrUL/AYN8IB0gHUKAgICAAVMbIR0gAiAHRw0ACyACIQcLIAUgB0cNAQsgDkECOgAhIA4gBTYCBCAOQQU2AgAMAwtCACAdfSAdIBMbIh0gHHwhHAwBCyAOQQI6ACEgDiAMNgIEIA5BAjYCAAwBCyAKIAxqIQUCQAJAAkACQAJAAkACQCAIQRRPBEAgCEETayEJIAwhBgJAAkAgFA0AIApFDQADQCAGIApqLQAAQTBHDQEgAiAGQQFqIgZHDQALIAkgDCACa2oiBkEAIAYgCU0bIQggAiEGDAELIAkgDCAGa2oiCCAJSyEJQQAgCCAJGyEIIAIgBksEQCAGIAYgCmotAABBLkZqIQYLIAIgBk0EQCAGIQIMAQsgCkUEQCAGIQIMAQsgBiEJA0AgCSAKai0AAEEwRwRAIAkhAgwCCyACIAlBAWoiCUcNAAsLIAggAiAGayIGTQ0HQQAhAgJAIAMgDEYNACAKRQ0AA0AgAiAFai0AAEEwRw0BIA8gAkEBaiICRw0ACwwDCyACIA9PDQIgAiAFai0AAEEwa61C/wGDIRsgDyACQQFqIgNGBEBBEiEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkECaiIDRgRAQREhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBA2oiA0YEQEEQIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQRqIgNGBEBBDyEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEFaiIDRgRAQQ4hCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBBmoiA0YEQEENIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQdqIgNGBEBBDCEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEIaiIDRgRAQQshCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whG0EJIQogDyACQQlqIgNGBEBBCiEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIAJBCmoiAyAPRg0BIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkELaiIDRgRAQQghCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBDGoiA0YEQEEHIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQQ1qIgNGBEBBBiEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkEOaiIDRgRAQQUhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBD2oiA0YEQEEEIQoMAgsgG0IKfiADIAVqLQAAQTBrrUL/AYN8IRsgDyACQRBqIgNGBEBBAyEKDAILIBtCCn4gAyAFai0AAEEwa61C/wGDfCEbIA8gAkERaiIDRgRAQQIhCgwCCyAbQgp+IAMgBWotAABBMGutQv8Bg3whGyAPIAJBEmoiA0YEQEEBIQoMAgsgD60hHCAbQgp+IAMgBWotAABBMGutQv8Bg3whGyACQRNqIQMMBgsgDiAHNgIoIA5BADoAISAOIBY6ACAgDiAPNgIcIA4gBTYCGCAOIAQ2AhQgDiALNgIQIA4gGzcDCCAOIBw3AwAMBwsgC0UNASAbUA0CQQAhAwwDC0ETIQogCw0BC0GQv8EAEL0DAAtCACEbQQAhAyAERQ0AA0AgAyALai0AAEEwRw0BIAQgA0EBaiIDRw0AC0IAIRwgBCEDDAELQgAhHCADIARPDQADQCAKRQ0BIBtCCn4gAyALai0AAEEwa61C/wGDfCEbIApBAWshCiAEIANBAWoiA0cNAAsgBCEDCyAcIAOtfSAdfCEcCyAOIAc2AiggDiAWOgAgIA4gDzYCHCAOIAU2AhggDiAENgIUIA4gCzYCECAOIBs3AwggDiAcNwMAIA4gBiAISToAIQtBAiEGIA0oAiwhByANKAIoIQMgDS0ASSIEQQJHDQEgByECIAMhBgwCCyAVIBE2AgggFUEDNgIEQQEMBQsgDSANLQBIOgB4IA0gDSkDQDcDcCANIA39AAMw/QsDYCANIA0oAUo2AlggDSANLwFOOwFcIA0oAlAiAiAQRg0BCyANIBE2AmggDSAQNgJkIA0gEjYCYCANQShqIQpCACEbAkAgDUHgAGoiBCgCBCIJIAQoAggiA2siBUEDSQ0AIAQoAgAhDEEAIQQCfAJAAkAgAyAJTyIOBEAgAyEHDAELIAMgDGotAABB3wFxQc4ARw0BIANBAWoiByAJTw0AIAcgDGotAABB3wFxQcEARw0BIANBAmoiByAJTw0AIAcgDGotAABB3wFxQc4ARw0BIANBA2ohB0EBIQQLIARFDQAgB0UNAEQAAAAAAAD4fwwBCwJAIAVBCEkNACADIAxqIQ9BACEEA0ACQCADIARqIQcgBEEIRg0AIAcgCU8NACAEQaC/wQBqIQcgBCAPaiEFIARBAWohBCAFLQAAIgUgBy0AACIHRg0BIAUgB3NBIEYNAQwCCwsgBEEIRw0AIAdFDQBEAAAAAAAA8H8MAQtBACEEAkAgDgRAIAMhBwwBCyADIAxqLQAAQd8BcUHJAEcNAiADQQFqIgcgCU8NACAHIAxqLQAAQd8BcUHOAEcNAiADQQJqIgcgCU8NACAHIAxqLQAAQd8BcUHGAEcNAiADQQNqIQdBASEECyAERQ0BIAdFDQFEAAAAAAAA8H8LISIgCiAHNgIQIAogIjkDCEIBIRsLIAogGzcDACANKQMoQgFRBEAgDSgCOCAQRg0CCyAVIAI2AgggFSAGNgIEQQEMAwsgDSAHNgIsIA0gAzYCKCANIA0tAHg6AEggDSANKQNwNwNAIA0gDf0AA2D9CwMwIA0gDSgCWDYBSiANIA0vAVw7AU4gDSAEOgBJAkAgDSkDKCIbQmpTDQAgG0IlVQ0AIA0pAzAiHEKAgICAgICAEFYNACAEQQFxDQAgFQJ8IBtCF1kEQCAbp0EWayEQQgohG0IBIR0DQAJAIBBBAXEEQCAbIB1+IR0gEEEBRg0BCyAQQQF2IRAgGyAbfiEbDAELCyANIBwgHRCCAiANKQMIQgBSDQIgDSkDACIbQoCAgICAgIAQVg0CIBu6RJLVTQbP8IBEogwBCyAbpyEQIBy6ISIgG0IAWQRAIBC4ED4gIqIMAQsgIkEAIBBruBA+owsiIpogIiANLQBIGzkDCAwCC0EAIQkjAEEwayIGJAAgDUEYaiIMQf8PNgIIIAxCADcDAAJAAkAgDUEoaiICKQMIIhxQDQAgAikDACIbQoFgUw0AIBtC/x9VDQEgG6dB3gJqIgTBQQptIQMCQAJAIBtCon1ZBEAgA0H//wNxQcEASw0EIAQgA0EKbGvBIgdBAEgNASADwSEEIAItACFBAnRBBHEhA0IAIRsgBiAcIAdBA3QiAikD8LxBEIICIAYpAwhQBEAgBikDACIcUARAQQAhAgwECyAcIBx5Ih2GIRtBACAdp2shAgwDCyAcIBx5IhuGIR0gAikDkLhBIRwgBkEgaiICIAdB6qQNbEEQdiAbp2tBAWo2AgggAiAcQv////8PgyIbIB1CIIgiHn4iH0IgiCAcQiCIIhwgHn58IBwgHUL/////D4MiHX4iHEIgiHwgHEL/////D4MgH0L/////D4N8IBsgHX5CIIh8QoCAgIAIfEIgiHw3AwAgA0EEaiEDIAYoAighAiAGKQMgIRsMAgsgDEEANgIIDAMLIAdBCkHAvcEAELACAAsgBiAbQiCIIhwgBEEDdCkD4LhBIh1C/////w+DIh5+Ih9CIIggHCAdQiCIIh1+fCAbQv////8PgyIbIB1+IhxCIIh8IBxC/////w+DIB9C/////w+DfCAbIB5+QiCIfEKAgICACHxCIIh8Ihs3AxAgBEGk8IQBbK1ClKbV2///P3xCEIinIAJqQQFqIQJBACEEQgAhHAJAIBtQBEBCACEbDAELIAYgGyAbeSIdhiIbNwMQIB2nIgdBH3EhCSACIAdrIQILIAYgAkGzCGoiBzYCGAJAIAJBsQhqQb5/SA0AAn8gGyEdIANBBWpBBCADGyAJdK0hHkELQQEgB2sgB0F2ThsiA0HAAEwEQEIBIAOtIh1CAX2GIh8gHn1Cf0J/IB2GQn+FIANBwABGGyAbgyIdWiAdIB4gH3xacgwBCyAdQn+FIB5aCwRAIAdBQEYNAQJAIAZBEGoiAigCCCIHQQFrQXVOBEAgAiAHQQtqIgM2AggCfiACKQMAIhtCC4ggG0L/H4NCgBhRIBtC/w+DQoAIVnKtfCIbQoCAgICAgIAQWgRAIAIgB0EMaiIDNgIIQgAMAQsgG0L/////////B4MLIRsgA0H+D0wEQCACIBs3AwAMAgsgAkH/DzYCCCACQgA3AwAMAQsgAkIAIAIpAwAiHEHAAEEBIAdrIgcgB0HAAE4brSIbiCAHQT9KIgcbIh0gHEJ/Qn8gG4ZCf4UgBxuDIhxCASAbQgF9hiIbViAdpyAbIBxRcXKtfCIbNwMAIAIgG0L/////////B1Y2AggLIAwgBigCGDYCCCAMIAYpAxA3AwAMAwsgAkHN9wFrIQQgGyEcCyAMIAQ2AgggDCAcNwMADAELIAxBADYCCAsgBkEwaiQAIA0pAxghGyAVIA0oAiAiEEEASAR+IA1B4ABqIRkgGyEdIBBBgIACaiEYQQAhBUEAIQRBACEDQQAhDEEAIQ8jAEHwC2siCyQAIA1BKGoiAikDACEeIAIpAwgiG0KQzgBaBEADQCAeQgR8IR4gGyIcQpDOAIAhGyAcQv/B1y9WDQALCyAbQuQAWgRAA0AgHkICfCEeIBsiHELkAIAhGyAcQo/OAFYNAAsLIBtCCloEQANAIB5CAXwhHiAbQuMAViEJIBtCCoAhGyAJDQALCyALQfwDaiEaIwBBgARrIggkACAIQQA7AfwDIAIiCSgCGCEQAkAgAigCHCIRRQ0AA0AgDCAQai0AAEEwRw0BIBEgDEEBaiIMRw0ACyARIQwLIBEgDGsiAkEAIAIgEU0bIRIgDCAQaiETQQAgDGshFEEAIQIgDCEOAkACQAJAA0ACQCAPQYEGSSAFQQhNcUUEQCAPQYEGRg0EA0ACQCAEQf//A3EiBEUNACAEQQFrQf////8DcSICQQFqIgVBA3EhBAJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBUH8////B3EhBUIAIRsgCEEIaiECA0AgAiACNQIAQoCU69wDfiAbfCIbPgIAIAJBBGoiBiAGNQIAQoCU69wDfiAbQiCIfCIbPgIAIAJBCGoiBiAGNQIAQoCU69wDfiAbQiCIfCIbPgIAIAJBDGoiBiAGNQIAQoCU69wDfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBUEEayIFDQALIARFDQELA0AgAiACNQIAQoCU69wDfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgBEEBayIEDQALCyAILwH8AyECIBtQDQAgAkH8AEsNBSAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxIQcgA0EARyEGAkAgA0UNACACQf//A3FFDQAgCEEIaiEEQQEhCgNAIAQgBCgCACIFIANqIgY2AgAgBSAGSyEDIAgvAfwDIQIgBSAGTQRAIAMhBiACIQcMAgsgBEEEaiEEIAIgCkshBSADIQYgAiEHIApBAWohCiAFDQALCyAGBEAgAkH//wNxQfwASw0DIAhBCGogB0ECdGogAzYCACAIIAgvAfwDQQFqIgI7AfwDC0EAIQMgAiEEQQAhBSAPQYEGTw0ACwsgDyASRgRAAkAgCSgCECIURQ0AIAkoAhQhEEEAIQ8CQCAMIBFJDQAgEEUNAANAIA8gFGotAABBMEcNASAQIA9BAWoiD0cNAAsgECEPCyAPIBAgDyAQSxshDCAPIBRqIQ5BACAPayETA0ACQCASQYEGSSAFQQhNcQ0AIBJBgQZHBEACQANAAkACQCAEQf//A3EiBEUNACAEQQFrQf////8DcSICQQFqIgVBA3EhBAJAAkAgAkEDSQRAQgAhGyAIQQhqIQIMAQsgBUH8////B3EhBUIAIRsgCEEIaiECA0AgAiACNQIAQoCU69wDfiAbfCIbPgIAIAJBBGoiBiAGNQIAQoCU69wDfiAbQiCIfCIbPgIAIAJBCGoiBiAGNQIAQoCU69wDfiAbQiCIfCIbPgIAIAJBDGoiBiAGNQIAQoCU69wDfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBUEEayIFDQALIARFDQELA0AgAiACNQIAQoCU69wDfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgBEEBayIEDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxIQcgA0EARyEGAkAgA0UNACACQf//A3FFDQAgCEEIaiEEQQEhCgNAIAQgBCgCACIFIANqIgY2AgAgBSAGSyEDIAgvAfwDIQIgBSAGTQRAIAMhBiACIQcMAgsgBEEEaiEEIAIgCkshBSADIQYgAiEHIApBAWohCiAFDQALCyAGBEAgAkH//wNxQfwASw0DIAhBCGogB0ECdGogAzYCACAIIAgvAfwDQQFqIgI7AfwDC0EAIQMgAiEEQQAhBSASQYEGTw0BDAQLC0GQvsEAEL0DAAtBkL7BABC9AwALAkAgBUUNAEIKIRtCASEcA0ACQCAFQQFxBEAgGyAcfiEcIAVBAUYNAQsgBUEBdiEFIBsgG34hGwwBCwsCQAJAAkAgBEH//wNxIgRFDQAgHEL/////D4MhGyAEQQFrQf////8DcSICQQFqIgVBA3EhBAJAAkAgAkEDSQRAQgAhHCAIQQhqIQIMAQsgBUH8////B3EhBUIAIRwgCEEIaiECA0AgAiAbIAI1AgB+IBx8Ihw+AgAgAkEEaiIGIBsgBjUCAH4gHEIgiHwiHD4CACACQQhqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIAJBDGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgHEIgiCEcIAJBEGohAiAFQQRrIgUNAAsgBEUNAQsDQCACIBsgAjUCAH4gHHwiHD4CACACQQRqIQIgHEIgiCEcIARBAWsiBA0ACwsgCC8B/AMhAiAcUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAcPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcSEHIANBAEchBiADRQ0BIAJB//8DcUUNASAIQQhqIQRBASEKA0AgBCAEKAIAIgUgA2oiBjYCACAFIAZLIQMgCC8B/AMhAiAFIAZNBEAgAyEGIAIhBwwDCyAEQQRqIQQgAiAKSyEFIAMhBiACIQcgCkEBaiEKIAUNAAsMAQtBoL7BABC9AwALAkAgBgRAIAJB//8DcUH8AEsNASAIQQhqIAdBAnRqIAM2AgAgCCAILwH8A0EBaiICOwH8AwsgAiEEDAELQaC+wQAQvQMACwJAAkACQAJAAkADQCAQIBNqQQdLBEAgE0EIayETIA4pAAAhGyAOQQhqIQ4gG0Kw4MCBg4aMmDBRDQEMAgsLQQAhA0EAIBNrIQYDQCAQIAMgBmpNBEBBgQYhEgwPCyADIA5qIQUgA0EBaiEDIAUtAABBMEYNAAsCQAJAIARB//8DcSIDRQ0AIANBAWtB/////wNxIgJBAWoiBEEDcSEDAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAEQfz///8HcSEEQgAhGyAIQQhqIQIDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBCGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEMaiIFIAU1AgBCCn4gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIARBBGsiBA0ACyADRQ0BCwNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgA0EBayIDDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxRQRAQQAhBgwECyAIQQhqIQJBASEFQQEhBANAIAIgAigCACIDIARqIgQ2AgAgCC8B/AMhBiADIARNIgoNAyACQQRqIQIgAyAESyEEIAUgBkkhAyAFQQFqIQUgAw0ACwwCC0GwvsEAEL0DAAsCQAJAAkACQAJAAkAgBEH//wNxIgNFDQAgA0EBa0H/////A3EiAkEBaiIEQQNxIQMCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIARB/P///wdxIQRCACEbIAhBCGohAgNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEIaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQxqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBEEEayIEDQALIANFDQELA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyADQQFrIgMNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3FFBEBBACEGDAMLIAhBCGohAkEBIQNBASEFA0AgAiACKAIAIgQgBWoiBTYCACAILwH8AyEGIAQgBU0iCg0CIAJBBGohAiAEIAVLIQUgAyAGSSEEIANBAWohAyAEDQALDAELQbC+wQAQvQMACyAKDQEgBkH8AEsNAgsgCEEIaiAGQQJ0akEBNgIAIAggCC8B/ANBAWo7AfwDC0GCBiESDA0LQbC+wQAQvQMACyAKDQEgBkH8AEsNAgsgCEEIaiAGQQJ0akEBNgIAIAggCC8B/ANBAWo7AfwDC0GCBiESDAkLQbC+wQAQvQMACyAMIA9GDQEgA0EKbCAPIBRqLQAAQTBrQf8BcWohAyAOQQFqIQ4gE0EBayETIBJBAWohEiAFQQFqIQUgD0EBaiEPDAALAAsgBUUNBUIKIRtCASEcA0ACQCAFQQFxBEAgGyAcfiEcIAVBAUYNAQsgBUEBdiEFIBsgG34hGwwBCwsCQAJAAkAgBEH//wNxIgRFDQAgHEL/////D4MhGyAEQQFrQf////8DcSICQQFqIgVBA3EhBAJAAkAgAkEDSQRAQgAhHCAIQQhqIQIMAQsgBUH8////B3EhBUIAIRwgCEEIaiECA0AgAiAbIAI1AgB+IBx8Ihw+AgAgAkEEaiIGIBsgBjUCAH4gHEIgiHwiHD4CACACQQhqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIAJBDGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgHEIgiCEcIAJBEGohAiAFQQRrIgUNAAsgBEUNAQsDQCACIBsgAjUCAH4gHHwiHD4CACACQQRqIQIgHEIgiCEcIARBAWsiBA0ACwsgCC8B/AMhAiAcUA0AIAJB/ABLDQEgCEEIaiACQQJ0aiAcPgIAIAggCC8B/ANBAWoiAjsB/AMLIAJB//8DcSEHIANBAEchBiADRQ0BIAJB//8DcUUNASAIQQhqIQRBASEKA0AgBCAEKAIAIgUgA2oiBjYCACAFIAZLIQMgCC8B/AMhAiAFIAZNBEAgAyEGIAIhBwwDCyAEQQRqIQQgAiAKSyEFIAMhBiACIQcgCkEBaiEKIAUNAAsMAQtBwL7BABC9AwALIAZFDQUgAkH//wNxQfwATQRAIAhBCGogB0ECdGogAzYCACAIIAgvAfwDQQFqOwH8AwwGC0HAvsEAEL0DAAUgA0EKbCAOIBBqLQAAQTBrQf8BcWohAyATQQFqIRMgFEEBayEUIA9BAWohDyAFQQFqIQUgDkEBaiEODAILAAsLQdC9wQAQvQMAC0HQvcEAEL0DAAsCQCAFRQ0AQgohG0IBIRwDQAJAIAVBAXEEQCAbIBx+IRwgBUEBRg0BCyAFQQF2IQUgGyAbfiEbDAELCwJAAkACQCAEQf//A3EiBEUNACAcQv////8PgyEbIARBAWtB/////wNxIgJBAWoiBUEDcSEEAkACQCACQQNJBEBCACEcIAhBCGohAgwBCyAFQfz///8HcSEFQgAhHCAIQQhqIQIDQCACIBsgAjUCAH4gHHwiHD4CACACQQRqIgYgGyAGNQIAfiAcQiCIfCIcPgIAIAJBCGoiBiAbIAY1AgB+IBxCIIh8Ihw+AgAgAkEMaiIGIBsgBjUCAH4gHEIgiHwiHD4CACAcQiCIIRwgAkEQaiECIAVBBGsiBQ0ACyAERQ0BCwNAIAIgGyACNQIAfiAcfCIcPgIAIAJBBGohAiAcQiCIIRwgBEEBayIEDQALCyAILwH8AyECIBxQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBw+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxIQcgA0EARyEGIANFDQEgAkH//wNxRQ0BIAhBCGohBEEBIQoDQCAEIAQoAgAiBSADaiIGNgIAIAUgBkshAyAILwH8AyECIAUgBk0EQCADIQYgAiEHDAMLIARBBGohBCACIApLIQUgAyEGIAIhByAKQQFqIQogBQ0ACwwBC0HgvcEAEL0DAAsCQCAGBEAgAkH//wNxQfwASw0BIAhBCGogB0ECdGogAzYCACAIIAgvAfwDQQFqIgI7AfwDCyACIQQMAQtB4L3BABC9AwALAkACQAJAAkACQAJAAkACQAJAAkADQCARIBRqQQdLBEAgFEEIayEUIBMpAAAhGyATQQhqIRMgG0Kw4MCBg4aMmDBRDQEMAgsLQQAhA0EAIBRrIQYDQCARIAMgBmpNBEAgCSgCECIKRQRAQYEGIRIMDQtBACEGIAkoAhQiB0EHTQ0LIAdBeHEhBiAHIQUgCiEDA0AgAykAAEKw4MCBg4aMmDBRBEAgA0EIaiEDIAVBCGsiBUEHSw0BDA0LCwJAAkAgBEH//wNxIgNFDQAgA0EBa0H/////A3EiAkEBaiIEQQNxIQMCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIARB/P///wdxIQRCACEbIAhBCGohAgNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEIaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQxqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBEEEayIEDQALIANFDQELA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyADQQFrIgMNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3FFBEBBACEGDAoLIAhBCGohAkEBIQNBASEFA0AgAiACKAIAIgQgBWoiBTYCACAILwH8AyEGIAQgBU0iCg0JIAJBBGohAiAEIAVLIQUgAyAGSSEEIANBAWohAyAEDQALDAgLQfC9wQAQvQMACyADIBNqIQUgA0EBaiEDIAUtAABBMEYNAAsCQAJAIARB//8DcSIDRQ0AIANBAWtB/////wNxIgJBAWoiBEEDcSEDAkACQCACQQNJBEBCACEbIAhBCGohAgwBCyAEQfz///8HcSEEQgAhGyAIQQhqIQIDQCACIAI1AgBCCn4gG3wiGz4CACACQQRqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIAJBCGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEMaiIFIAU1AgBCCn4gG0IgiHwiGz4CACAbQiCIIRsgAkEQaiECIARBBGsiBA0ACyADRQ0BCwNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGohAiAbQiCIIRsgA0EBayIDDQALCyAILwH8AyECIBtQDQAgAkH8AEsNASAIQQhqIAJBAnRqIBs+AgAgCCAILwH8A0EBaiICOwH8AwsgAkH//wNxRQRAQQAhBgwECyAIQQhqIQJBASEDQQEhBQNAIAIgAigCACIEIAVqIgU2AgAgCC8B/AMhBiAEIAVNIgoNAyACQQRqIQIgBCAFSyEFIAMgBkkhBCADQQFqIQMgBA0ACwwCC0GAvsEAEL0DAAsCQAJAAkACQAJAAkAgBEH//wNxIgNFDQAgA0EBa0H/////A3EiAkEBaiIEQQNxIQMCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIARB/P///wdxIQRCACEbIAhBCGohAgNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEIaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQxqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBEEEayIEDQALIANFDQELA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyADQQFrIgMNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3FFBEBBACEGDAMLIAhBCGohAkEBIQNBASEFA0AgAiACKAIAIgQgBWoiBTYCACAILwH8AyEGIAQgBU0iCg0CIAJBBGohAiAEIAVLIQUgAyAGSSEEIANBAWohAyAEDQALDAELQYC+wQAQvQMACyAKDQEgBkH8AEsNAgsgCEEIaiAGQQJ0akEBNgIAIAggCC8B/ANBAWo7AfwDC0GCBiESDAoLQYC+wQAQvQMACyAKDQEgBkH8AEsNAgsgCEEIaiAGQQJ0akEBNgIAIAggCC8B/ANBAWo7AfwDC0GCBiESDAYLQYC+wQAQvQMACyAKDQEgBkH8AEsNAgsgCEEIaiAGQQJ0akEBNgIAIAggCC8B/ANBAWo7AfwDC0GCBiESDAILQfC9wQAQvQMACyAHIAZrIQMgBiAKaiEFA0AgA0UEQEGBBiESDAILIANBAWshAyAFLQAAIQYgBUEBaiEFIAZBMEYNAAsCQAJAAkACQAJAAkAgBEH//wNxIgNFDQAgA0EBa0H/////A3EiAkEBaiIEQQNxIQMCQAJAIAJBA0kEQEIAIRsgCEEIaiECDAELIARB/P///wdxIQRCACEbIAhBCGohAgNAIAIgAjUCAEIKfiAbfCIbPgIAIAJBBGoiBSAFNQIAQgp+IBtCIIh8Ihs+AgAgAkEIaiIFIAU1AgBCCn4gG0IgiHwiGz4CACACQQxqIgUgBTUCAEIKfiAbQiCIfCIbPgIAIBtCIIghGyACQRBqIQIgBEEEayIEDQALIANFDQELA0AgAiACNQIAQgp+IBt8Ihs+AgAgAkEEaiECIBtCIIghGyADQQFrIgMNAAsLIAgvAfwDIQIgG1ANACACQfwASw0BIAhBCGogAkECdGogGz4CACAIIAgvAfwDQQFqIgI7AfwDCyACQf//A3FFBEBBACEGDAMLIAhBCGohAkEBIQNBASEFA0AgAiACKAIAIgQgBWoiBTYCACAILwH8AyEGIAQgBU0iCg0CIAJBBGohAiAEIAVLIQUgAyAGSSEEIANBAWohAyAEDQALDAELQfC9wQAQvQMACyAKDQEgBkH8AEsNAgsgCEEIaiAGQQJ0akEBNgIAIAggCC8B/ANBAWo7AfwDC0GCBiESDAELQfC9wQAQvQMACyAaIAhBCGpB+AP8CgAAIBogEjYC+AMgCEGABGokACALQQRqIAtB/ANqQfgD/AoAAAJAAkACQAJAAkACQAJAAkACQAJ/An4CQAJAAkACQAJAIB6nIAsoAvQHa0EBaiIOQQBIBEAgC0H4B2ogC0EEakH4A/wKAAACQCAYQQFrIgZBdEwEQCAdQcAAQQEgGGsiCSAJQcAAThutiEIAIAlBP0wbIhtC/////////wdWIQkMAQsgGEELaiIJQf4PSgRAQgAhG0H/DyEJDAELIB1CC4hC/////////weDIRsLIAsgG0IBhkL+////////D4MiHiAeQoCAgICAgIAQhCAJrUI0hiAbhEKAgICAgICA+P8AgyIeUCIJGyIbp0EBcjYC/AMgCyAbQiCIIhs+AoAEIAtBAUECIBtQGzsB8AcgC0H8A2pBACAOaxBtRQ0BAkAgDkF/c0HOdyAeQjSIp0GzCGsgCRtqIg5BAEwEQCAOQQBODQ5BACAOayIOQR9xIgwNAQwNCyAOQR9xIgxFDQpBICAMayEEAkAgCy8B8AciCUUEQEEAIQIMAQsCQCAJQQJ0IhBBBGsiCUEMSQRAIAtB/ANqIQlBACECDAELIAtB/ANqIAlBAnZBAWoiEUH8////B3EiA0ECdGohCSALQfwDaiECIAMhBwNAIAIgAv0AAgAiICAM/asBICEgIP0NDA0ODxAREhMUFRYXGBkaGyAE/a0B/VD9CwIAIAJBEGohAiAgISEgB0EEayIHDQALICD9GwMhAiADIBFGDQELIAtB/ANqIBBqIQcDQCAJIAIgBHYgCSgCACICIAx0cjYCACAJQQRqIgkgB0cNAAsLIAIgBHYiCUUNCiALLwHwByICQfwASw0LIAtB/ANqIAJBAnRqIAk2AgAgCyALLwHwB0EBajsB8AcMCgtBICAMayEEAkAgCy8B7AsiCUUEQEEAIQIMAQsCQCAJQQJ0IhBBBGsiCUEMSQRAIAtB+AdqIQlBACECDAELIAtB+AdqIAlBAnZBAWoiEUH8////B3EiA0ECdGohCSALQfgHaiECIAMhBwNAIAIgAv0AAgAiICAM/asBICEgIP0NDA0ODxAREhMUFRYXGBkaGyAE/a0B/VD9CwIAIAJBEGohAiAgISEgB0EEayIHDQALICD9GwMhAiADIBFGDQELIAtB+AdqIBBqIQcDQCAJIAIgBHYgCSgCACICIAx0cjYCACAJQQRqIgkgB0cNAAsLIAIgBHYiCUUNCyALLwHsCyICQfwASw0NIAtB+AdqIAJBAnRqIAk2AgAgCyALLwHsC0EBajsB7AsMCwsgC0EEaiAOEG1FDQIgDkEfcSIMRQ0BQSAgDGshBAJAIAsvAfgDIglFBEBBACECDAELAkAgCUECdCIYQQRrIglBDEkEQCALQQRqIQlBACECDAELIAtBBGogCUECdkEBaiIQQfz///8HcSIGQQJ0aiEJIAtBBGohAiAGIQcDQCACIAL9AAIAIiAgDP2rASAhICD9DQwNDg8QERITFBUWFxgZGhsgBP2tAf1Q/QsCACACQRBqIQIgICEhIAdBBGsiBw0ACyAg/RsDIQIgBiAQRg0BCyALQQRqIBhqIQcDQCAJIAIgBHYgCSgCACICIAx0cjYCACAJQQRqIgkgB0cNAAsLIAIgBHYiCUUNASALLwH4AyICQfwASw0CIAtBBGogAkECdGogCTYCACALIAsvAfgDQQFqOwH4AwwBC0HQvsEAEL0DAAsgCy8B+AMhCQJAIA5BBXYiAkUEQCAJIQQMAQsgAiAJaiIEQf0ASw0BIAlFBEBCACEbQQAhCUEAIQJBACEMDAcLIAJBAnQhAiAJQQJ0IgkEQCALQQRqIAJqIAtBBGogCfwKAAALIAIEQCALQQRqQQAgAvwLAAsgCyAEOwH4AwtCACEbQQAhAiAEQf//A3EiCSEMAkAgCQ4DBgIDAAsgCUECdCIMIAtBBGpqIgJBDGspAgAiHkEgIAJBBGsoAgAiAmciB2utiCACrSAHQSBzrSIchoQhG0EBIB4gHIZCAFINBBogC0EMayEHA0AgDCICQQxHBEAgAkEEayEMIAIgB2ooAgBFDQELCyACQQxHIgIgBEH//wNxDQQaQQAhCUEAIQwMBQtBgL/BABC9AwALIAsoAgQiAq0gAmdBIHOthgwBCyALKQIEIhsgG3mGCyEbQQALIQIgCyAJQQJ0aigCAGchDCAJQQV0IQkLIBlB/w8gCSAMa0H+B0H/ByAbQguIIBtC/x+DQoAYUSAbQv8PgyIbQoAIViACIBtCgAhRcXJyrXwiG0KAgICAgICAEFQbaiIJIAlB/g9LIgkbNgIIIBlCACAbQv////////8HgyAJGzcDAAwHCyAOQQV2IglFDQIgCSALLwHwByICaiIMQf0ASw0AIAJFDQIgCUECdCEJIAJBAnQiAgRAIAtB/ANqIAlqIAtB/ANqIAL8CgAACyAJBEAgC0H8A2pBACAJ/AsACyALIAw7AfAHDAILQfC+wQAQvQMACyAOQQV2IglFDQAgCSALLwHsCyICaiIMQf0ASw0BIAJFDQAgCUECdCEJIAJBAnQiAgRAIAtB+AdqIAlqIAtB+AdqIAL8CgAACyAJBEAgC0H4B2pBACAJ/AsACyALIAw7AewLCyALLwHsCyIJIAsvAfAHIgJGDQEgAiAJSSACIAlLayEMDAILQeC+wQAQvQMACyACQQJ0IQIgCUECdCEJIAtB+ANqIQcgC0H0B2ohDgNAQQAhDCAJRQ0BIAJFDQEgAiAHaiEMIAkgDmohBCACQQRrIQIgCUEEayEJIAQoAgAiBCAMKAIAIgxGDQALIAQgDEsgBCAMSWshDAsgGQJ/IAZBdU4EQCAdQguIIRtCAAJ+AkACQAJAIAxB/wFxDgIBAgALQgAMAgsgG0IBgwwBC0IBCyAbfCIbQv////////8Hg0ELQQwgG0KAgICAgICAEFQbIBhqIglB/g9KIgIbIRtB/w8gCSACGwwBC0IAIRsgHUHAAEEBIBhrIgkgCUHAAE4brYhCACAJQT9MGyEeAkACQAJAIAxB/wFxDgIAAQILIB5CAYMhGwwBC0IBIRsLIBsgHnwiG0L/////////B1YLNgIIIBkgGzcDAAsgC0HwC2okACANKAJoIRAgDSkDYAUgGwsgEK1CNIaEvyIimiAiIBYbOQMIDAELIBUgDSsDMCIimiAiIBYbOQMIC0EACzYCACANQYABaiQAIAACfiAVKAIABEAgASAXNgIEIAFBgQ47AQBCAQwBCyAAIBUrAwg5AwhCAAs3AwALIBVBEGokAAvqBQIMfwJ+IwBBoAFrIgokACAKQQBBoAH8CwACQAJAAkAgAiAAKAKgASIGTQRAIAZBKU8NASABIAJBAnRqIQkCQAJAIAYEQCAGQQFqIQwgBkECdCECA0AgCiAFQQJ0aiEEA0AgBSELIAQhAyABIAlGDQggA0EEaiEEIAVBAWohBSABKAIAIQcgAUEEaiINIQEgB0UNAAsgB60hEEIAIQ8gAiEHIAshASAAIQQDQCABQShPDQQgAyAPIAM1AgB8IAQ1AgAgEH58Ig8+AgAgD0IgiCEPIANBBGohAyABQQFqIQEgBEEEaiEEIAdBBGsiBw0ACyAGIQMgCCAPQgBSBH8gAyALaiIDQShPDQMgCiADQQJ0aiAPPgIAIAwFIAMLIAtqIgMgAyAISRshCCANIQEMAAsACwNAIAEgCUYNBiADQQFqIQMgASgCACEEIAFBBGoiBSEBIARFDQAgCCADQQFrIgEgASAISRshCCAFIQEMAAsACyADQShBlNTBABCwAgALIAFBKEGU1MEAELACAAsgBkEpTw0BIAJBAWohDiACQQJ0IQwgACAGQQJ0aiENIAAhBAJAA0AgCiALQQJ0aiEFA0AgCyEHIAUhAyAEIA1GDQUgA0EEaiEFIAdBAWohCyAEKAIAIQkgBEEEaiIGIQQgCUUNAAsgCa0hEEIAIQ8gDCEJIAchBCABIQUDQCAEQShPDQIgAyAPIAM1AgB8IAU1AgAgEH58Ig8+AgAgD0IgiCEPIANBBGohAyAEQQFqIQQgBUEEaiEFIAlBBGsiCQ0ACyACIQMCQCAIIA9CAFIEfyADIAdqIgNBKE8NASAKIANBAnRqIA8+AgAgDgUgAwsgB2oiAyADIAhJGyEIIAYhBAwBCwsgA0EoQZTUwQAQsAIACyAEQShBlNTBABCwAgALQQAgBkEoQZTUwQAQsgEAC0EAIAZBKEGU1MEAELIBAAsgACAKQaAB/AoAACAAIAg2AqABIApBoAFqJAALzAYBCH8jAEEgayIDJABByvDAACEEQQkhAgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEBaw4KAAABAgMEBAUIBgcLQdPwwAAhBEEIIQIMBgtB2/DAACEEDAULQeTwwAAhBAwEC0Ht8MAAIQRBCCECDAMLQfXwwAAhBEESIQIMAgsCfyABKAIIIgZFBEBBASECQQAhAUEADAELIAEoAgQiByAGQQN0IgJqIQggAkEIa0ECdiEEIAchAQJAA0AgAkUNASABQQRqIQUgAkEIayECIAFBCGohASAFKAIAIgUgBGoiBCAFTw0AC0GAncEAQTVBuJ3BABDAAgALQQAhASAEQQBIDQUCQCAERQRAQQEhAgwBC0EBIQEgBEEBEIkDIgJFDQYLQQAhBSADQQA2AhggAyACNgIUIAdBBGooAgAhASADIAQ2AhAgBygCACEJAkACQCABIARLBEAgA0EQakEAIAFBAUEBEO8BIAMoAhQhAiADKAIYIQUMAQsgAUUNAQsgAUUNACACIAVqIAkgAfwKAAALIAQgASAFaiIBayEFIAZBAUcEQCABIAJqIQYgB0EIaiEBA0AgBUEBTQ0IIAFBBGooAgAhAiABKAIAIQcgBkGswAA7AAAgBUECayIFIAJJDQkgBkECaiEGIAIEQCAGIAcgAvwKAAALIAUgAmshBSACIAZqIQYgAUEIaiIBIAhHDQALIAMoAhQhAgsgBCAFayEBIAMoAhALIQQgAyABNgIYIAMgAjYCFCADIAQ2AhAgAyADQRBqrUKAgICAwACENwMIIABB8IXAACADQQhqEJ4BIAMoAhAiAkUNByADKAIUIAIQoQIMBwsgAS0AAUECdCICKAKspUEhBCACKAKcpUEhAgsgAkEBEIkDIgENAUEBIAIQigMACyADIAEtAAFBAnQiAigCjKVBNgIMIAMgAigC/KRBNgIIIAMgA0EIaq1CgICAgCCENwMQIABBt4DAACADQRBqEJ4BDAQLIAIEQCABIAQgAvwKAAALIAAgAjYCCCAAIAE2AgQgACACNgIADAMLIAEgBBCKAwALQaScwQBBE0HwnMEAEL8CAAtBpJzBAEETQfCcwQAQvwIACyADQSBqJAALrgYBDH8jAEEgayICJAAgAEEUaigCACEHIABBEGooAgAhAyAAQTxqKAIAIQQgAEE4aigCACEFIAJBADsBECACIAQgBWo2AgwgAiAFNgIIIAJBADsBHCACIAMgB2o2AhggAiADNgIUIAJBCGogAkEUahB0IQcgAEHkAGooAgAhBCAAQeAAaigCACEDIABBjAFqKAIAIQYgAEGIAWooAgAhBSACQQA7ARAgAiAFIAZqNgIMIAIgBTYCCCACQQA7ARwgAiADIARqNgIYIAIgAzYCFCACQQhqIAJBFGoQdCEDIAAgB0H/AXEiBkH/AUZBKGxqIgdBFGooAgAhCSAHQRBqKAIAIQUgAEH4AEHQACADQf8BcUH/AUYiChtqIgNBFGooAgAhCCADQRBqKAIAIQQgAkEAOwEQIAIgBCAIajYCDCACIAQ2AgggAkEAOwEcIAIgBSAJajYCGCACIAU2AhQgAkEIaiACQRRqEHQhCCAAIAZB/wFHQShsaiIFQRRqKAIAIQkgBUEQaigCACEEIABB0ABB+AAgChtqIgBBFGooAgAhCiAAQRBqKAIAIQYgAkEAOwEQIAIgBiAKajYCDCACIAY2AgggAkEAOwEcIAIgBCAJajYCGCACIAQ2AhQgByADIAUgAkEIaiACQRRqEHRB/wFxQf8BRiIJGyAIQf8BcUH/AUYiChsiBEEUaigCACEMIARBEGooAgAhCCAAIAUgAyAKGyAJGyIGQRRqKAIAIQ0gBkEQaigCACELIAJBADsBECACIAsgDWo2AgwgAiALNgIIIAJBADsBHCACIAggDGo2AhggAiAINgIUIAJBCGogAkEUahB0IQggASADIAcgChsiAykCIDcCICABIAP9AAIQ/QsCECABIAP9AAIA/QsCACABIAYgBCAIQf8BcUH/AUYiBxsiA/0AAgj9CwIwIAEgA/0AAhj9CwJAIAEgAykCADcCKCABIAQgBiAHGyIDKQIANwJQIAEgA/0AAgj9CwJYIAEgA/0AAhj9CwJoIAEgBSAAIAkbIgD9AAIY/QsCkAEgASAA/QACCP0LAoABIAEgACkCADcCeCACQSBqJAAL8gUDB34DfAt/IwBBEGsiEiQAIAAgAjYCBCAAIAE2AgAgAP0MAAAAAAAAAAAAAAAAAAAAAP0LAwgCQCAERQRADAELIARBBHQhFyAAQZgIaiEZIABBGGohGkEBIRUgAyEQA0ACQEIBIBArAwAiD70iDEIEiCIJhiIGIAqDQgBSDQAgCadB/wFxIhYgAk8NACAQQQhqKwMAIQ0gASAWQTBsaiETQQohGEEBIRECQCAMp0EPcSIUQQtLDQAgFC0AxvJAIRggFEEDRw0AIBMtABhBCkcNAEEAIREgDb1C////////////AINC//////////f/AFYNACANnSEOAkACQAJAAkAgEy0AGUEBaw4DAQIDAAsgDUQAAAAAAAAAAGYhEQwDCyANIA5iDQIgDUQAAAAAAAAAAGYhEQwCCyANIA5iDQEgDUQAAAAAAOBvQGUgDUQAAAAAAAAAAGZxIREMAQsgDSAOYg0AIA2ZRP///////z9DZSERCyAaIBZBBHRqIhQgDTkDCCAUIA85AwAgACALIBMpAwAiCSAGhEJ/hYMiCzcDECAAIAggCUJ/hYMgBoQiCDcDCAJAIBFFDQAgEy8BJEEBIBh0cUUNACAAIAYgC4QiCzcDEAsgEy0AGEEBRw0AIBkgFkECdGogFTYCACAJIAqEIQogBiAHhCEHCyAQQRBqIRAgFUEBaiEVIBdBEGsiFw0ACyALUA0AQgAhCiALIQYDQCAGQgF9IAaDIQkgBnqnIhAgAkkEQCABIBBBMGxqKQMIIAqEIQoLIAkiBkIAUg0ACyAIIAqEIAtCf4WDIQgLIAhCAFIEQANAIAAgCHqnIAUQjwEgCEIBfSAIgyIIQgBSDQALCyAHQgBSBEAgB3ohCQNAIAdCAX0gB4MhB0IAIQYgEiAJpyIQIAJJBH4gASAQQTBsaikDAAUgBgs3AwAgEiASNgIMIAAgECADIAQgBSASQQxqQcj0wAAQTxogB3ohCSAHQgBSDQALCyASQRBqJAAL2gYBBn8jAEHQAGsiAyQAIAMgATYCSCADQRhqIANByABqELMCAkAgAygCGCIHQYCAgIB4RwRAIAMoAhwhBAJAAkACQAJAAkACQCADKAIgIgVBB2sOAwABAgQLIAQoAABB49CVmwZzIARBA2oiBigAAEHj1pWjBnNyRQRAQQAhBQwFCyAEKAAAQeHgweMGcyAGKAAAQezSlaMGc3INA0EBIQUMBAsgBCkAAELyyt37pu7asuQAUQRAQQIhBQwECyAEKQAAQvLKwYuWzdyy5ABSDQFBAyEFDAMLIAQpAABC4965m9fMm7rlAIUgBEEIajEAAELkAIWEQgBSDQFBBCEFDAILIAQpAABC4961g5fM3LLkAFINAEEFIQUMAQtBASEIIAQgBUHAtMAAQQYQlgIhBgsgB0UNASAEIAcQoQIMAQtBASEIIANByABqIANBzwBqQciVwQAQnQEhBgsgAUGECE8EQCABEJUCCwJAIAgEQCACQYQITwRAIAIQlQILIABCBzcDACAAIAY2AggMAQsCQAJ/AkACQAJAAkACQAJAIAVB/wFxQQFrDgUFBAEDAAILIANBGGogAhBdIAMoAhhBgICAgHhHBEAgACADKAIgNgIQIAAgAykCGDcCCCAAQgY3AwAMCAsgACADKAIcNgIIIABCBzcDAAwHCyADQRhqIAIQVyADKAIYQYCAgIB4RwRAIAAgAygCIDYCECAAIAMpAhg3AgggAEIENwMADAcLIAAgAygCHDYCCCAAQgc3AwAMBgsgA0EYaiACEEwgAykDGEICUgRAIAAgA/0AAzj9CwMgIAAgA/0AAyj9CwMQIAAgA/0AAxj9CwMADAYLIAAgAygCIDYCCCAAQgc3AwAMBQsgAyACNgIYIANBGGoQiANB/wFxIgFBAkYEQCADQRhqIANBzwBqQeiUwQAQnQEhBAsgAkGECE8EQCACEJUCCyABQQJGBEAgAEIHNwMAIAAgBDYCCAwFCyAAIAE6AAggAEIFNwMADAQLIANBEGogAhD9ASADKAIQQQFxBEAgAygCFAwCCyAAQgM3AwAMAwsgA0EIaiACEP0BIAMoAghBAXFFDQEgAygCDAshASAAQgc3AwAgACABNgIIDAELIABCAjcDAAsgA0HQAGokAAuEBgEIfyMAQcABayICJAAgASgCACEEIAEoAgQhAyABKAIIIQEgAkGAgICAeDYCGCACQQA2AjwgAkIBNwI0IAIgAyABQQR0ajYCMCACIAQ2AiwgAiADNgIoIAIgAzYCJCACIAJBGGo2AkAgAkHQAGogAkEkahA4AkACfyACKQNQQgJSBEBBoAFBCBCJAyIFRQ0CIAUgAikDcDcDICAFIAL9AANg/QsDECAFIAL9AANQ/QsDAEEBIQMgAkEBNgJMIAIgBTYCSCACQQQ2AkQgAiAC/QACNP0LA4gBIAIgAv0AAiT9CwN4IAJBmAFqIAJB+ABqEDggAikDmAFCAlIEQEEoIQEDQCACKAJEIANGBEAgAkHEAGogA0EBQQhBKBDvASACKAJIIQULIAEgBWoiBCACKQO4ATcDICAEIAL9AAOoAf0LAxAgBCAC/QADmAH9CwMAIAIgA0EBaiIDNgJMIAFBKGohASACQZgBaiACQfgAahA4IAIpA5gBQgJSDQALCyACKAKEASIEIAIoAnwiAUcEQCAEIAFrQQR2IQQDQCABEPMBIAFBEGohASAEQQFrIgQNAAsLIAIoAoABIgEEQCACKAJ4IAFBBHQQoQILIAIoAkQMAQsgAigCMCIDIAIoAigiAUcEQCADIAFrQQR2IQMDQCABEPMBIAFBEGohASADQQFrIgMNAAsLQQAhAyACKAIsIgEEfyACKAIkIAFBBHQQoQJBCAVBCAshBUEACyEGAkAgAigCGCIHQYCAgIB4RwRAIAIoAiAhCCACKAIcIQkgAwRAIAVBIGohAQNAIAFBEGsoAgAiBEEASgRAIAFBDGsoAgAgBBChAgsgAUEEaygCACIEQQBKBEAgASgCACAEEKECCyABQShqIQEgA0EBayIDDQALCyAGBEAgBSAGQShsEKECCyAAIAg2AgwgACAJNgIIIAAgBzYCBCAAQQE2AgAMAQsgAiADNgIUIAIgBTYCECACIAY2AgwgACACQQxqEFULIAJBwAFqJAAPC0EIQaABEIoDAAu8BQEJfyMAQRBrIgckAAJAIAEtAEkEQAwBCyABKAI0IQMgASgCMCEEAkACQAJAAkACQAJAIAEoAgBFBEAgAS0ADkUEQCABLQAMIQUCQCABKAIEIgJFDQAgAiADTwRAIAIgA0YNAQwFCyACIARqLAAAQUBIDQQLIAIgA0cEQAJ/IAIgBGoiCCwAACIGQQBIBEAgCC0AAUE/cSEJIAZBH3EhCiAKQQZ0IAlyIAZBYEkNARogCC0AAkE/cSAJQQZ0ciEJIAkgCkEMdHIgBkFwSQ0BGiAKQRJ0QYCA8ABxIAgtAANBP3EgCUEGdHJyDAELIAZB/wFxCyEGQQEhCCAFQQFxDQUCQCAGQYABSQ0AQQIhCCAGQYAQSQ0AQQNBBCAGQYCABEkbIQgLIAEgAiAIaiICNgIEAkAgAkUNACACIANPBEAgAiADRg0BDAULIAIgBGosAABBQEgNBAsgAiADRg0GIAIgBGosAAAaDAULIAEgBUF/c0EBcToADCAFQQFxDQYgAUEBOgAOCyAHQQA2AgQMBgsgAUEIaiECIAEoAjwhBiABKAI4IQUgASgCJEF/RwRAIAdBBGogAiAEIAMgBSAGQQAQjAEMBgsgB0EEaiACIAQgAyAFIAZBARCMAQwFC0EBIQULIAEgBUF/c0EBcToADCAEIAMgAiADQfCjwAAQowMACyACIQMLIAFBADoADAsgByADNgIMIAcgAzYCCCAHQQE2AgQLIAcoAgRBAUYEQCABKAJAIQIgASAHKAIMNgJAIAIgBGohAyAHKAIIIAJrIQQMAQtBACEDIAEtAEkNACABQQE6AEkCQCABLQBIQQFGBEAgASgCRCEFIAEoAkAhAgwBCyABKAJEIgUgASgCQCICRg0BCyAFIAJrIQQgASgCMCACaiEDCyAAIAQ2AgQgACADNgIAIAdBEGokAAvEBQIEfwJ+IAFBDU8EQANAAkAgAC8B9AMiAkUNACACQQFrQf////8DcSIEQQFqIgNBA3EhBUIAIQYgACECAkAgBEEDTwRAIANB/P///wdxIQQDQCACIAI1AgBCleeJxgR+IAZ8IgY+AgAgAkEEaiIDIAM1AgBCleeJxgR+IAZCIIh8IgY+AgAgAkEIaiIDIAM1AgBCleeJxgR+IAZCIIh8IgY+AgAgAkEMaiIDIAM1AgBCleeJxgR+IAZCIIh8IgY+AgAgBkIgiCEGIAJBEGohAiAEQQRrIgQNAAsgBUUNAQsDQCACIAI1AgBCleeJxgR+IAZ8IgY+AgAgAkEEaiECIAZCIIghBiAFQQFrIgUNAAsLIAZQDQAgAC8B9AMiAkH8AEsEQEEADwsgACACQQJ0aiAGPgIAIAAgAC8B9ANBAWo7AfQDCyABQQ1rIgFBDEsNAAsLIAFFBEBBAQ8LQgUhBkIBIQcDQAJAIAFBAXEEQCAGIAd+IQcgAUEBRg0BCyABQQF2IQEgBiAGfiEGDAELCyAALwH0AyICRQRAQQEPCyAHQv////8PgyEGIAJBAWtB/////wNxIgRBAWoiA0EDcSEFQgAhByAAIQICQCAEQQNPBEAgA0H8////B3EhBANAIAIgBiACNQIAfiAHfCIHPgIAIAJBBGoiAyAGIAM1AgB+IAdCIIh8Igc+AgAgAkEIaiIDIAYgAzUCAH4gB0IgiHwiBz4CACACQQxqIgMgBiADNQIAfiAHQiCIfCIHPgIAIAdCIIghByACQRBqIQIgBEEEayIEDQALIAVFDQELA0AgAiAGIAI1AgB+IAd8Igc+AgAgAkEEaiECIAdCIIghByAFQQFrIgUNAAsLIAdQBEBBAQ8LIAAvAfQDIgJB/ABLBEBBAA8LIAAgAkECdGogBz4CACAAIAAvAfQDQQFqOwH0A0EBC8EGAgd/AX4jAEEgayICJAAgAiABNgIEAkACQAJAIAJBBGoQtAMEQAJAAkACQCABEOkDIgYEQCACIAFBABCLAyIENgIIIAJBEGogAkEIahCzAgJ/IAIoAhAiA0GAgICAeEcEQCACKAIYIQggAigCFAwBCyACQQhqIAJBH2pByJfBABCdAQshBSAEQYQITwRAIAQQlQILIANBgICAgHhGDQEgBkEBRg0CIAIgAUEBEIsDIgQ2AgggAkEQaiACQQhqELMCAn8gAigCECIGQYCAgIB4RwRAIAI1AhhCIIYhCSACKAIUDAELIAJBCGogAkEfakHIl8EAEJ0BCyEHIARBhAhPBEAgBBCVAgsgBkGAgICAeEYNAyAAIAY2AgwgACAINgIIIAAgBTYCBCAAIAM2AgAgACAJIAethDcCEAwFC0EAIAJBH2pB0JPBABCYAiEFCyAAQYCAgIB4NgIAIAAgBTYCBAwDC0EBIAJBH2pB0JPBABCYAiEHCyAAQYCAgIB4NgIAIAAgBzYCBCADRQ0BIAUgAxChAgwBCyACQRBqIAJBBGoQsAEgAigCECEDAkACQAJAIAItABQiBEECaw4CAQACCyAAQYCAgIB4NgIAIAAgAzYCBCABQYQISQ0EDAMLIAJBBGogAkEfakHQk8EAEJ0BIQMgAEGAgICAeDYCACAAIAM2AgQMAQsgAiAEOgAMIAIgAzYCCCACQRBqIAJBCGoQvQECQAJAAn8CQAJAAkACfwJAAkACQCACKAIQIgNBgICAgHhrDgICAAELIAIoAhQMAgsgAigCGCEFIAIoAhQhBCACQRBqIAJBCGoQvQEgAigCECIGQYCAgIB4aw4CBAIDC0EAIAJBH2pB0JPBABCYAgshAyAAQYCAgIB4NgIAIAAgAzYCBAwECyACKAIUDAILIAAgAikCFDcCECAAIAY2AgwgACAFNgIIIAAgBDYCBCAAIAM2AgAgAigCCCIAQYQISQ0EDAMLQQEgAkEfakHQk8EAEJgCCyEFIABBgICAgHg2AgAgACAFNgIEIANFDQAgBCADEKECCyACKAIIIgBBhAhJDQELIAAQlQILIAFBhAhJDQELIAEQlQILIAJBIGokAAvHBgEXfyMAQeAAayICJAAgAkHUAGpB6LrAABCpAyACKAJYIQcCQCACKAJUIgRFBEBBASEJDAELIAIgBzYCSCACIAQ2AkQgAS0AKkECdCIDKAK0q0EhDSADKAL8qkEhDiACQThqIA0gDhCXA0EBIQkgAigCPCEDAkAgAigCOEEBcQ0AIAJByABqIghB/bPAAEEFEHsgAxCzAyABLQApQQJ0IgMoAoCsQSEPIAMoAuyrQSEQIAJBMGogDyAQEJcDIAIoAjQhAyACKAIwQQFxDQAgCEHU0MAAQRAQeyADELMDIAEoAhgiC0GAgICAeEdBAUECIAEoAgwiCkGAgICAeEYbaiERIAJB1ABqIAQQqQMgAigCWCEFIAIoAlQiBkUEQCAFIQMMAQsgAiAFNgJQIAIgBjYCTCABLQAkQQJ0IgMoAsijQSESIAMoAuSqQSETIAJBKGogEiATEJcDAkACfyACKAIsIgMgAigCKEEBRg0AGiACQdAAaiIMQe2owABBBhB7IAMQswMgCkGAgICAeEcEQCABKAIQIRQgASgCFCEVIAJBIGogFCAVEJcDIAIoAiQiAyACKAIgQQFGDQEaIAxB9NHAAEEHEHsgAxCzAwsgC0GAgICAeEYNASACQRhqIAJBzABqQfvRwABBDCABQRhqEMEBIAIoAlAhBSACKAIYQQFxRQ0BIAIoAhwLIQMgBUGECEkNASAFEJUCDAELIAhBtdHAAEEMEHsgBRCzAyABLQAoQQJ0IgMoAuCjQSEWIAMoAtSjQSEXIAJBEGogFiAXEJcDIAIoAhQhAyACKAIQQQFxDQAgCEGH0sAAQRIQeyADELMDIAEoAgQhBSABKAIIIgEhGCACQdQAaiAEEIcDIAIoAlghAyACKAJUIgpFDQACQCABBEAgAUEcbCEGIAIoAlwhBANAIAJBCGogBSAKELkBIAIoAgwhASACKAIIQQFxDQIgAyAEIAEQnAMgBEEBaiEEIAVBHGohBSAGQRxrIgYNAAsLIAhBn7XAAEEIEHsgAxCzA0EAIQkMAgsgA0GECE8EQCADEJUCCyABIQMLIAdBhAhPBEAgBxCVAgsgAyEHCyAAIAc2AgQgACAJNgIAIAJB4ABqJAALpQYBBH8gAEEIayIBIABBBGsoAgAiA0F4cSIAaiECAkACQCADQQFxDQAgA0ECcUUNASABKAIAIgMgAGohACABIANrIgFBwIvCACgCAEYEQCACKAIEQQNxQQNHDQFBuIvCACAANgIAIAIgAigCBEF+cTYCBCABIABBAXI2AgQgAiAANgIADwsgASADEKMBCwJAAkBB2IvCAAJ/AkACQAJAAkAgAigCBCIDQQJxRQRAIAJBxIvCACgCAEYNAiACQcCLwgAoAgBGDQMgAiADQXhxIgMQowEgASAAIANqIgBBAXI2AgQgACABaiAANgIAIAFBwIvCACgCAEcNAUG4i8IAIAA2AgAPCyACIANBfnE2AgQgASAAQQFyNgIEIAAgAWogADYCAAsgAEGAAkkNBCABIAAQrwFB2IvCAEHYi8IAKAIAQQFrIgE2AgAgAQ0GQaCJwgAoAgAiAA0CQf8fDAMLQcSLwgAgATYCAEG8i8IAQbyLwgAoAgAgAGoiADYCACABIABBAXI2AgRBwIvCACgCACABRgRAQbiLwgBBADYCAEHAi8IAQQA2AgALIABB0IvCACgCACIDTQ0FQcSLwgAoAgAiAEUNBUG8i8IAKAIAIgRBKUkNBEGYicIAIQEDQCAAIAEoAgAiAk8EQCAAIAIgASgCBGpJDQYLIAEoAgghAQwACwALQcCLwgAgATYCAEG4i8IAQbiLwgAoAgAgAGoiADYCACABIABBAXI2AgQgACABaiAANgIADwtBACEBA0AgAUEBaiEBIAAoAggiAA0AC0H/HyABIAFB/x9NGws2AgAPCwJAQbCLwgAoAgAiAkEBIABBA3Z0IgNxRQRAQbCLwgAgAiADcjYCACAAQfgBcUGoicIAaiIAIQIMAQsgAEH4AXEiAEGoicIAaiECIABBsInCAGooAgAhAAsgAiABNgIIIAAgATYCDCABIAI2AgwgASAANgIIDwtB2IvCAEGgicIAKAIAIgAEf0EAIQEDQCABQQFqIQEgACgCCCIADQALQf8fIAEgAUH/H00bBUH/Hws2AgAgAyAETw0AQdCLwgBBfzYCAAsLxAUCCH8BfkErQYCAxAAgACgCCCINQYCAgAFxIgYbIQsgBkEVdkEBIAEbIAVqIQoCQCANQYCAgARxRQRAQQAhAgwBCwJAIANBEE8EQCACIAMQXCEGDAELIANFBEBBACEGDAELIANBA3EhCEEAIQYgA0EETwRAIANBDHEhDANAIAYgAiAJaiIHLAAAQb9/SmogB0EBaiwAAEG/f0pqIAdBAmosAABBv39KaiAHQQNqLAAAQb9/SmohBiAMIAlBBGoiCUcNAAsgCEUNAQsgAiAJaiEHA0AgBiAHLAAAQb9/SmohBiAHQQFqIQcgCEEBayIIDQALCyAGIApqIQoLIAtBLSABGyEMAkAgAC8BDCIBIApLBEACQAJAIA1BgICACHFFBEAgASAKayELQQAhBkEAIQECQAJAAkAgDUEddkEDcUEBaw4DAAEAAgsgCyEBDAELIAtB/v8DcUEBdiEBCyANQf///wBxIQogACgCBCEJIAAoAgAhCANAIAZB//8DcSABQf//A3FPDQJBASEHIAZBAWohBiAIIAogCSgCEBEAAEUNAAsMBAsgACAAKQIIIg6nQYCAgP95cUGwgICAAnI2AghBASEHIAAoAgAiCCAAKAIEIgkgDCACIAMQxgINA0EAIQYgASAKa0H//wNxIQIDQCAGQf//A3EgAk8NAiAGQQFqIQYgCEEwIAkoAhARAABFDQALDAMLQQEhByAIIAkgDCACIAMQxgINAiAIIAQgBSAJKAIMEQMADQJBACEGIAsgAWtB//8DcSEAA0AgBkH//wNxIgIgAEkhByAAIAJNDQMgBkEBaiEGIAggCiAJKAIQEQAARQ0ACwwCCyAIIAQgBSAJKAIMEQMADQEgACAONwIIQQAPC0EBIQcgACgCACIGIAAoAgQiCCAMIAIgAxDGAg0AIAYgBCAFIAgoAgwRAwAhBwsgBwvrBQEJfyMAQSBrIgMkACAAEJkBIQogA0EAOgADIAMgAjYCDCADIAE2AgggACgCACEGIAMgA0EDajYCBAJAAkACQAJAQQUgBkGAgICAeHMgBkEAThsiC0EEaw4CAAEDCyAAQQRqIQcgACgCDCIGQQR0IQggACgCCCEFA0AgBCAIRg0CIAUgBEEQaiIEakEQaxCZAUUNAAsgA0EBOgADIANBADYCECADIAcoAgg2AhwgAyAHKQIANwIUIAEgA0EQaiACKAIQEQEADAILIAAoAgQhCSAAKAIIIgQEQCAJIARBBXRqIQcgCSEEA0AgBEEEaigCACEFIAQoAgAhCCADIARBEGr9AAMA/QsDECADQRBqIANBBGpBnKjAABByIAgEQCAFIAgQoQILIARBIGoiBCAHRw0ACwsgBkUNASAJIAZBBXQQoQIMAQsgBygCACEHAkAgBgRAIAUoAgBBAE4EQEEQQQgQiQMiBEUNAgJAAkACQAJAAkACQAJAQQUgBSgCACIGQYCAgIB4cyAGQQBOG0EBaw4FAQIDBAUACyADQYCAgIB4NgIQDAULIAMgBf0AAwD9CwMQDAQLIAMgBf0AAwD9CwMQDAMLIANBEGpBBHIgBUEEahCoAiADQYOAgIB4NgIQDAILIANBEGpBBHIgBSgCCCAFKAIMEKQBIANBhICAgHg2AhAMAQsgA0EQaiAFKAIEIAUoAggQrgELIAQgA/0AAxD9CwMAIAMoAgghBiADKAIMIQkgA0EBNgIcIAMgBDYCGCADQoGAgIAQNwIQIAYgA0EQaiAJKAIQEQEACyAFIQQDQCADIAT9AAMA/QsDECADQRBqIANBBGpBnKjAABByIARBEGohBCAIQRBrIggNAAsLIAdFDQEgBSAHQQR0EKECDAELQQhBEBDZAwALAkAgCkUNACADLQADQQFxDQAgA0ECNgIQIAEgA0EQaiACKAIQEQEACyALQX5xQQRHBEAgABDzAQsgA0EgaiQAC6YFAQd/IwBBEGsiCSQAAkACQAJAAkACQCACBEAgAkEMbCIKQQxrQQxuIARsIQggCiEFIAEhBgJAA0AgBUUNASAGQQhqIQcgBUEMayEFIAZBDGohBiAHKAIAIgcgCGoiCCAHTw0AC0GAncEAQTVBuJ3BABDAAgALQQAhBSAIQQBIDQECQCAIRQRAQQEhBgwBC0EBIQUgCEEBEIkDIgZFDQILQQAhByAJQQA2AgwgCSAGNgIIIAFBCGooAgAhBSAJIAg2AgQgAUEEaigCACELAkACQCAFIAhLBEAgCUEEakEAIAVBAUEBEO8BIAkoAgghBiAJKAIMIQcMAQsgBUUNAQsgBUUNACAGIAdqIAsgBfwKAAALIAggBSAHaiIHayEFIAYgB2ohBgJAAkAgBEECRwRAIAJBAUYNByAKQQxrIQQgAUEUaiECA0AgBUUNAiACQQRrKAIAIQEgAigCACEHIAYgAy0AADoAACAFQQFrIgUgB0kNAyAGQQFqIQYgBwRAIAYgASAH/AoAAAsgAkEMaiECIAUgB2shBSAGIAdqIQYgBEEMayIEDQALDAcLIAJBAUYNBiABQRBqIQIgCkEMayEEA0AgBUEBTQ0FIAJBBGooAgAhByACKAIAIQEgBiADLwAAOwAAIAVBAmsiBSAHSQ0GIAZBAmohBiAHBEAgBiABIAf8CgAACyACQQxqIQIgBSAHayEFIAYgB2ohBiAEQQxrIgQNAAsMBgtBpJzBAEETQfCcwQAQvwIAC0GknMEAQRNB8JzBABC/AgALIABBADYCCCAAQoCAgIAQNwIADAQLIAUgCBCKAwALQaScwQBBE0HwnMEAEL8CAAtBpJzBAEETQfCcwQAQvwIACyAAIAkpAgQ3AgAgACAIIAVrNgIICyAJQRBqJAAL5wQBCX8gACgCBCEKIAAoAgAhAyAALwEIIQQgASgCBCEJIAEoAgAhAiABLwEIIgchBgJAA0AgBiEAQQAhBgJAIAQiAUH//wNxBEBBACEEDAELIAMgCkYNAiADLAAAIgFBAE4EQCADQQFqIQMgAUH/AXEhAUEAIQQMAQsgAy0AAUE/cSEEIAFBH3EhBSABQV9NBEAgBUEGdCAEciEBIANBAmohA0EAIQQMAQsgAy0AAkE/cSAEQQZ0ciEEAn8gAUFwSQRAIAQgBUEMdHIhASADQQNqDAELIAVBEnRBgIDwAHEgAy0AA0E/cSAEQQZ0cnIhASADQQRqCyEDIAFB//8DTQRAQQAhBAwBCyABQf8HcUGAuH9yIQQgAUGAgPwHakEKdkGAsH9yIQELAkAgAEH//wNxBEBBACEHDAELIAIgCUYEQEEBDwsgAiwAACIAQQBOBEAgAkEBaiECIABB/wFxIQAMAQsgAi0AAUE/cSEFIABBH3EhCCAAQV9NBEAgCEEGdCAFciEAIAJBAmohAgwBCyACLQACQT9xIAVBBnRyIQUCfyAAQXBJBEAgBSAIQQx0ciEAIAJBA2oMAQsgCEESdEGAgPAAcSACLQADQT9xIAVBBnRyciEAIAJBBGoLIQIgAEH//wNNDQAgAEH/B3EhBiAAQYCA/AdqQQp2QYCwf3IhACAGQYC4f3IiByEGCyABQf//A3EgAEH//wNxRg0ACyABQf//A3EiASAAQf//A3EiAEsgACABS2sPC0EBIQACQCAHQf//A3ENACACIAlGBEBBACEADAELIAIsAABBAE4NAAtBACAAawusBQIGfwF+AkAgAkUNACACQQdrIgNBACACIANPGyEHIAFBA2pBfHEgAWshCEEAIQMDQAJAAkACQCABIANqLQAAIgTAIgZBAE4EQCAIIANrQQNxDQEgAyAHTw0CA0AgASADaiIEQQRqKAIAIAQoAgByQYCBgoR4cQ0DIANBCGoiAyAHSQ0ACwwCC0KAgICAkCAhCQJAAkACQAJAAkACQAJAAkACQCAELQDT10FBAmsOAwABAgcLIANBAWoiBCACSQ0CQgAhCQwGCyADQQFqIgUgAkkNAkIAIQkMBQsgA0EBaiIFIAJJDQJCACEJDAQLIAEgBGosAABBv39KDQMMBAsgASAFaiwAACEFAkACQAJAIARB4AFrDg4AAgICAgICAgICAgICAQILIAVBYHFBoH9GDQMMBAsgBUGff0oNAwwCCyAGQR9qQf8BcUEMTwRAIAZBfnFBbkcNAyAFQUBIDQIMAwsgBUFASA0BDAILIAEgBWosAAAhBQJAAkACQAJAIARB8AFrDgUBAAAAAgALIAZBD2pB/wFxQQJLDQQgBUFASA0CDAQLIAVB8ABqQf8BcUEwSQ0BDAMLIAVBj39KDQILIAIgA0ECaiIETQRAQgAhCQwCCyABIARqLAAAQb9/SgRAQoCAgICQwAAhCQwCC0IAIQkgA0EDaiIEIAJPDQEgASAEaiwAAEFASA0CQoCAgICQ4AAhCQwBC0IAIQkgA0ECaiIEIAJPDQAgASAEaiwAAEG/f0wNAUKAgICAkMAAIQkLIAAgCSADrYQ3AgQgAEEBNgIADwsgBEEBaiEDDAILIANBAWohAwwBCyACIANNDQADQCABIANqLAAAQQBIDQEgAiADQQFqIgNHDQALDAILIAIgA0sNAAsLIAAgAjYCCCAAIAE2AgQgAEEANgIAC8EFAQZ/IwBBMGsiAyQAIAMgATYCHCADQSBqIANBHGoQswICQCADKAIgIgZBgICAgHhHBEAgAygCJCEEAkACQAJAAkACQCADKAIoIgVBBGsOAwECAAMLIAQoAABB4cTNqwZzIARBBGovAABB7ugBc3INAkEAIQUMAwsgBCgAAEHm2IW7BkYEQEEBIQUMAwsgBCgAAEH0yuGjB0cNAUECIQUMAgsgBCgAAEHv6KGrBnMgBEEEai0AAEHyAHNyDQBBAyEFDAELQQEhByAEIAVBjILBAEEEEJYCIQgLIAZFDQEgBCAGEKECDAELQQEhByADQRxqIANBL2pBiJXBABCdASEICyABQYQITwRAIAEQlQILAkAgBwRAIAJBhAhPBEAgAhCVAgsgAEGEgICAeDYCACAAIAg2AgQMAQsCQAJ/AkACQAJAAkAgBUH/AXFBAWsOAwIBAAMLIANBCGogAhD9ASADKAIIQQFxBEAgAygCDAwECyAAQYOAgIB4NgIADAULIAMgAjYCHCADQSBqIANBHGoQswICfyADKAIgIgFBgICAgHhHBEAgAygCKCEGIAMoAiQMAQsgA0EcaiADQS9qQciXwQAQnQELIQQgAkGECE8EQCACEJUCCyABQYCAgIB4RgRAIABBhICAgHg2AgAgACAENgIEDAULIAAgBjYCCCAAIAQ2AgQgACABNgIADAQLIAMgAjYCICADQSBqEIgDQf8BcSIBQQJGBEAgA0EgaiADQS9qQeiUwQAQnQEhBAsgAkGECE8EQCACEJUCCyABQQJGBEAgAEGEgICAeDYCACAAIAQ2AgQMBAsgACABOgAEIABBgYCAgHg2AgAMAwsgA0EQaiACEP0BIAMoAhBBAXFFDQEgAygCFAshASAAQYSAgIB4NgIAIAAgATYCBAwBCyAAQYCAgIB4NgIACyADQTBqJAAL3A0CC38GfiMAQSBrIgUkAAJ/AkACQAJAIAEtAAAiB0ECSw0AAn8CQAJAIAdBAWsOAgEDAAsgA0EBcwwBCyADDQEgASgCBEEEaiACTwshAyACQY+AgCBNBEBBACADDQQaCyADDQELIAUgASkCADcDAAwBCyAFQQQ6AAALQQAhByAAQdANaiECAkAgACgC9A0iASAAKALoDSIDayIEQQAgASAETxsiBEEBTQ0AQQEgACgC8A0gA2ogASADSRsiAS0AASIDQQpHBEAgBEECRg0BIANBDUcNASABLQACQQpHDQELIAEtAABB2wBrQd8BcUUhBwsgBSAHOgAOIAUgAC0AgA5BBEc6AA8gACkD2A0hDyAAIAApA+gKQgF8NwPoCiAFIAI2AhQgACgCrAwhAiAAKAKACyEBIAUgBUEPajYCHCAFIAVBDmo2AhggBSAFNgIQAkACQAJAAkAgASACSQRAQRxBBBCJAyIHRQ0CIAdBDGohBCMAQUBqIgMkAAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAIAVBEGoiBigCACkCACIRp0H/AXEiAkECa0EAIAJBAksbQQFrDgMHAQgACyACQQFrDgIBAgMLIANC8KfAgNAANwMoIARByZ/AACADQShqEJ4BDAkLIAYoAgwtAAAhDCAGKAIILQAAIQ0gA0EoaiAGKAIEIgIgEUIgiCIQpyIGEEkgAyADKQMoIhM3AwggAyACKAIYIgitIBAgAikDAHx8QgF8IhAgAykDMH0iFEIAIBAgFFobNwMQQQFBASAIIAIoAiBqIAIoAiQiCSAISRsgBmogCSAIayIIQQAgCCAJTRsiCCAGSRshCiAGIAhPIg4NAiAKLQAADQJBKCEJQbnswAAMAwsgA0Kkq8CA0AA3AyggBEH7m8AAIANBKGoQngEMBwtBLUEBEIkDIgJFDQkgBEEtNgIIIAQgAjYCBCAEQS02AgAgAkGx7MAAKQAANwAlIAJBrOzAACkAADcAICACQZzswAD9AAAA/QsAECACQYzswAD9AAAA/QsAAAwGCyARQgiIp0H/AXFBAnQiCygC2KRBIQkgCygCtKRBCyELIAMgCTYCHCADIAs2AhggDUEBcQ0CAkAgEyACKQMIVg0AAkAgDg0AIAotAABBCkYNASAIIAZrIgJBACACIAhNG0ECSQ0AIAovAABBjRRGDQELIANBIEEAIAxBAXEiAhs2AiQgA0Hh7MAAQQEgAhs2AiAgAyADQSBqrUKAgICAIIQ3AzggAyADQRBqrUKAgICAkAGENwMwIAMgA0EYaq1CgICAgCCENwMoQQEhAgJAAkAgA0EoaiIGQQFxBEACQCAGQQF2IgZFDQAgBkEBEIkDIgJFDQIgBkUNACACQZyAwAAgBvwKAAALIAQgBjYCCCAEIAI2AgQgBCAGNgIADAILIARBnIDAACAGEJ4BDAELQQEgBhCKAwALDAULQS1BARCJAyICRQ0DIARBLTYCCCAEIAI2AgQgBEEtNgIAIAJBsezAACkAADcAJSACQazswAApAAA3ACAgAkGc7MAA/QAAAP0LABAgAkGM7MAA/QAAAP0LAAAMBAtBxQBBARCJAyICRQ0FIAJBge3AAEHFAPwKAAAgBEHFADYCCCAEIAI2AgQgBEHFADYCAAwDC0E3QQEQiQMiAkUNAyAEQTc2AgggBCACNgIEIARBNzYCACACQfXtwAApAAA3AC8gAkHm7cAA/QAAAP0LACAgAkHW7cAA/QAAAP0LABAgAkHG7cAA/QAAAP0LAAAMAgsgAyADQRBqrUKAgICAkAGENwM4IAMgA0EIaq1CgICAgJABhDcDMCADIANBGGqtQoCAgIAghDcDKCAEQciDwAAgA0EoahCeAQwBC0EBQS0QigMACyADQUBrJAAMAwtBAUE3EIoDAAtBAUHFABCKAwALQQFBLRCKAwALIAdBFDoAGCAHQQA2AgggB0KAgICAwAA3AgAgACgC+AogAUYEQCAAQfgKahCQAgsgACABQQFqNgKACyAAKAL8CiABQRhsaiIBQQE2AhAgASAHNgIMIAFBATYCCCABIA83AwAgBS0ADkUNAQwDCyAHDQILQgIhEgJAAkACQAJAIAUtAAAiAUECa0EAIAFBAksbDgMAAQIGCyABQQJHDQUgBS0AD0EBcQ0CDAULIAUtAA8NAQwECyAFLQAPQQFHDQMLQgQhEkIAIQ8MAgtBBEEcENkDAAsgACkD0A0gADUC6A18IAApA+ANfSEPCyAAIA83AxAgAEIANwMIIAAgEjcDACAALQCADkEDSQRAIABBAzoAgA4LQQELIQcgBUEgaiQAIAcLuA4BB38jAEEgayIGJAAgAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABDigCAQEBAQEBAQEDBQEBBAEBAQEBAQEBAQEBAQEBAQEBAQEBCAEBAQEHAAsgAUHcAEYNBQsgAUGABkkNByACQQFxRQ0HQRBBACABIgJBq50ETxsiAyADQQhyIgMgA0ECdCgC1OZBQQt0IAFBC3QiA0sbIgUgBUEEciIFIAVBAnQoAtTmQUELdCADSxsiBSAFQQJyIgUgBUECdCgC1OZBQQt0IANLGyIFIAVBAWoiBSAFQQJ0KALU5kFBC3QgA0sbIgUgBUEBaiIFIAVBAnQoAtTmQUELdCADSxsiBUECdCgC1OZBQQt0IgQgA0YgAyAES2ogBWoiBUECdCIDQdTmwQBqIQggAygC1OZBQRV2IQNB/wUhBAJAIAVBH00EQCAIKAIEQRV2IQQgBUUNAQsgCEEEaygCAEH///8AcSEHCwJAIAQgA0F/c2pFDQAgAiAHayEFIARBAWshBEEAIQIDQCACIANBiczBAGotAABqIgIgBUsNASAEIANBAWoiA0cNAAsLIANBAXFFDQcgBkEAOgAOIAZBADsBDCAGIAFBFHYtAIjSQToADyAGIAFBBHZBD3EtAIjSQToAEyAGIAFBCHZBD3EtAIjSQToAEiAGIAFBDHZBD3EtAIjSQToAESAGIAFBEHZBD3EtAIjSQToAECABQQFyZ0ECdiICIAZBDGpqIghB+wA6AAAgCEEBa0H1ADoAACACQQJrIgIgBkEMampB3AA6AAAgACAGKQEMNwAAIAZB/QA6ABUgBiABQQ9xLQCI0kE6ABQgACAGLwEUOwAIDAgLIABCADcBAiAAQdzgADsBAAwKCyAAQgA3AQIgAEHc6AE7AQAMCQsgAEIANwECIABB3OQBOwEADAgLIABCADcBAiAAQdzcATsBAAwHCyAAQgA3AQIgAEHcuAE7AQAMBgsgAkGAAnFFDQEgAEIANwECIABB3M4AOwEADAULIAJB////B3FBgIAETw0DC0EAIQRBACECAkAgASIDQSBJDQAgA0H/AEkEQEEBIQQMAQsCQAJAIANBgIAETwRAIANBgIAISQ0BIANB/v//AHEiBEGunQtHIANB4P//AHFB4M0KRyAEQZ7wCkdxcSADQfDXC2tBcUlxIANBgPALa0HebElxIANBgIAMa0GedElxIANB0KYMa0F7SXEgA0GAgjhrQfrmVElxIANB8IM4SXEhBAwDCyADQQh2Qf8BcSEJA0AgBEECaiEIIAIgBC0AneBBIgVqIQcgCSAELQCc4EEiBEcEQCAEIAlLDQMgByECIAgiBEHMAEcNAQwDCwJAAkACQCACIAdLDQAgB0GcAksNACAFRQ0CIAJB6ODBAGohBAwBCyACIAdBnAJBqOXBABCyAQALA0AgBC0AACADQf8BcUcEQCAEQQFqIQQgBUEBayIFDQEMAgsLQQAhBAwECyAHIQIgCCIEQcwARw0ACwwBCyADQQh2Qf8BcSEJA0ACQCAEQQJqIQggAiAELQD12UEiBWohByAJIAQtAPTZQSIERwRAIAQgCUsNASAHIQIgCCIEQdwARw0CDAELAkACQAJAIAIgB0sNACAHQdQBSw0AIAVFDQIgAkHQ2sEAaiEEDAELIAIgB0HUAUGo5cEAELIBAAsDQCAELQAAIANB/wFxRwRAIARBAWohBCAFQQFrIgUNAQwCCwtBACEEDAQLIAchAiAIIgRB3ABHDQELCyADQf//A3EhB0EBIQRBACEDA0AgA0EBaiECAkAgAywApNxBIgVBAE4EQCACIQMMAQsgAkH4A0cEQCADQaXcwQBqLQAAIAVB/wBxQQh0ciEFIANBAmohAwwBC0G45cEAEL0DAAsgByAFayIHQQBIDQIgBEEBcyEEIANB+ANHDQALDAELQQEhBEEAIQUDQCAFQQFqIQICQCAFLACE40EiB0EATgRAIAIhBQwBCyACQaQCRwRAIAVBhePBAGotAAAgB0H/AHFBCHRyIQcgBUECaiEFDAELQbjlwQAQvQMACyADIAdrIgNBAEgNASAEQQFzIQQgBUGkAkcNAAsLIARBAXENASAGQQA6ABggBkEAOwEWIAYgAUEUdi0AiNJBOgAZIAYgAUEEdkEPcS0AiNJBOgAdIAYgAUEIdkEPcS0AiNJBOgAcIAYgAUEMdkEPcS0AiNJBOgAbIAYgAUEQdkEPcS0AiNJBOgAaIAFBAXJnQQJ2IgIgBkEWamoiCEH7ADoAACAIQQFrQfUAOgAAIAJBAmsiAiAGQRZqakHcADoAACAAIAYpARY3AAAgBkH9ADoAHyAGIAFBD3EtAIjSQToAHiAAIAYvAR47AAgLQQoMAwsgACABNgIAQYABIQJBgQEMAgsgAEIANwECIABB3MQAOwEAC0EAIQJBAgs6AA0gACACOgAMIAZBIGokAAvRBAEHfwJAAkAgACgCCCIIQYCAgMABcUUNAAJAAkACQAJAIAhBgICAgAFxBEAgAC8BDiIGDQFBACECDAILIAJBEE8EQCABIAIQXCEDDAQLIAJFBEAMBAsgAkEDcSEFIAJBBE8EQCACQQxxIQYDQCADIAEgB2oiBCwAAEG/f0pqIARBAWosAABBv39KaiAEQQJqLAAAQb9/SmogBEEDaiwAAEG/f0pqIQMgBiAHQQRqIgdHDQALIAVFDQQLIAEgB2ohBANAIAMgBCwAAEG/f0pqIQMgBEEBaiEEIAVBAWsiBQ0ACwwDCyABIAJqIQdBACECIAEhBCAGIQUDQCAEIgMgB0YNAgJ/IANBAWogAywAACIEQQBODQAaIANBAmogBEFgSQ0AGiADQQRBAyAEQW9LG2oLIgQgA2sgAmohAiAFQQFrIgUNAAsLQQAhBQsgBiAFayEDCyADIAAvAQwiBE8NACAEIANrIQlBACEDQQAhBgJAAkACQCAIQR12QQNxQQFrDgIAAQILIAkhBgwBCyAJQf7/A3FBAXYhBgsgCEH///8AcSEHIAAoAgQhBSAAKAIAIQADQCADQf//A3EgBkH//wNxSQRAQQEhBCADQQFqIQMgACAHIAUoAhARAABFDQEMAwsLQQEhBCAAIAEgAiAFKAIMEQMADQFBACEDIAkgBmtB//8DcSECA0AgA0H//wNxIgYgAkkhBCACIAZNDQIgA0EBaiEDIAAgByAFKAIQEQAARQ0ACwwBCyAAKAIAIAEgAiAAKAIEKAIMEQMAIQQLIAQL/gQBBX8jAEHwAGsiAiQAIAEoAgBByABrIQMgASgCBCEFAkACQAJAAkACQANAIANByABqIgQgBUYNASABIANBkAFqNgIAIANBjQFqIQYgBCEDIAYtAAANAAsgAiADQRBqNgIUIAIgA0EcajYCGAJAIAMpAwBCAVEEQCACQRxqIANBCGopAwAQvwEMAQtBBEEBEIkDIgNFDQIgA0Hu3rmrBjYAACACQQQ2AiQgAiADNgIgIAJBBDYCHAsgBEHEAGotAABFBEAgBEE4aiIDKAIAQYCAgIB4RwRAIAIgAzYCCCACIAJBCGqtQoCAgIAQhDcDQCACQShqQZCBwAAgAkFAaxCeAQwFCyACQQA2AjAgAkKAgICAEDcCKAwEC0ELQQEQiQMiA0UNAiADQaymwAAoAAA2AAcgA0GlpsAAKQAANwAAIAJBCzYCMCACIAM2AiwgAkELNgIoDAMLIABBgICAgHg2AgAMAwtBAUEEEIoDAAtBAUELEIoDAAsgAiAEQTRqKAIAIgNBCyADGzYCOCACIARBMGooAgBBsKbAACADGzYCNCACIARBKWotAABBACAEQShqLQAAGzoAPyACIAJBNGqtQoCAgIAghDcDaCACIAJBGGqtQoCAgIAQhDcDYCACIAJBP2qtQoCAgIAwhDcDWCACIAJBKGqtQoCAgIDAAIQ3A1AgAiACQRxqrUKAgICAwACENwNIIAIgAkEUaq1CgICAgBCENwNAIAJBCGpBg4vAACACQUBrEJ4BIAIoAigiAwRAIAIoAiwgAxChAgsgAigCHCIDBEAgAigCICADEKECCyAAIAIoAhA2AgggACACKQIINwIACyACQfAAaiQAC7IUAxJ/A34BeyMAQRBrIhIkAEHUh8IALQAAQQFHBEACQCMAQRBrIg8kACAPQdDBwQD9AAIA/QsDAAJAAkACQEHUh8IALQAAQQFrDgIAAgELQdSHwgBBAjoAAEHIh8IAKAIAIgdFDQBB0IfCACgCACICBEBBxIfCACgCACIHQQhqIQMgBykDAEJ/hUKAgYKEiJCgwIB/gyEVA0AgFVAEQANAIAMiBUEIaiEDIAdB4ABrIQcgBSkDAEKAgYKEiJCgwIB/gyIVQoCBgoSIkKDAgH9RDQALIBVCgIGChIiQoMCAf4UhFQsgByAVeqdBA3ZBdGxqQQRrKAIAIgVBhAhPBEAgBRCVAgsgFUIBfSAVgyEVIAJBAWsiAg0AC0HIh8IAKAIAIQcLIAcgB0EMbEETakF4cSIDakEJaiIHRQ0AQcSHwgAoAgAgA2sgBxChAgtBwIfCAEEANgIAQcSHwgAgD/0AAwD9CwIAQdSHwgBBAToAACAPQRBqJAAMAQtB8MHBAEH9AEGwwsEAEL8CAAsLQcCHwgAoAgBFBEBBwIfCAEF/NgIAQciHwgAoAgAiByAAcSEDIABBGXYiD61CgYKEiJCgwIABfiEWQcSHwgAoAgAhAgJAA0AgAiADaikAACIUIBaFIhVCf4UgFUKBgoSIkKDAgAF9g0KAgYKEiJCgwIB/gyIVQgBSBEADQCAAIAIgFXqnQQN2IANqIAdxQXRsaiIFQQxrKAIARgRAIAVBCGsoAgAgAUYNBAsgFUIBfSAVgyIVQgBSDQALCyAUIBRCAYaDQoCBgoSIkKDAgH+DUARAIAMgBkEIaiIGaiAHcSEDDAELC0HMh8IAKAIARQRAIBJBCGohEyMAQSBrIg0kAAJAQdCHwgAoAgAiB0EBaiICIAdPBEBByIfCACgCACILIAtBAWoiCUEDdiIGQQdsIAtBCEkbIhFBAXYgAkkEQAJAAkACQAJ/IBFBAWoiBiACIAIgBkkbIgJBD08EQCACQf////8BSw0CQX8gAkEDdEEHbkEBa2d2QQFqDAELQQQgAkEIcUEIaiACQQRJGwsiAq1CDH4iFEIgiKcNASAUpyIGQXhLDQEgBkEHakF4cSIEIAJBCGoiCmoiBiAESQ0BIAZB+P///wdLDQEgBkEIEIkDIggNAkEIIAYQ2QMACxCFAyANKAIcIQIgDSgCGCEDDAQLEIUDIA0oAgwhAiANKAIIIQMMAwsgBCAIaiEGIAoEQCAGQf8BIAr8CwALIAJBAWsiCiACQQN2QQdsIAJBCUkbIRFBxIfCACgCACEIIAcEQCAIKQMAQn+FQoCBgoSIkKDAgH+DIRQgCCEDQQAhAiAHIQUDQCAUUARAA0AgAkEIaiECIANBCGoiAykDAEKAgYKEiJCgwIB/gyIUQoCBgoSIkKDAgH9RDQALIBRCgIGChIiQoMCAf4UhFAsgBiAIIBR6p0EDdiACaiIQQXRsaiIEQQxrKAIAIg4gBEEIaygCACAOGyIOIApxIgRqKQAAQoCBgoSIkKDAgH+DIhZQBEBBCCEMA0AgBCAMaiEEIAxBCGohDCAGIAQgCnEiBGopAABCgIGChIiQoMCAf4MiFlANAAsLIBRCAX0gFIMhFCAGIBZ6p0EDdiAEaiAKcSIEaiwAAEEATgRAIAYpAwBCgIGChIiQoMCAf4N6p0EDdiEECyAEIAZqIA5BGXYiDjoAACAGIARBCGsgCnFqQQhqIA46AAAgBiAEQXRsakEMayIEIAggEEF0bGpBDGsiECgACDYACCAEIBApAAA3AAAgBUEBayIFDQALC0HIh8IAIAo2AgBBxIfCACAGNgIAQcyHwgAgESAHazYCAEGBgICAeCEDIAtFDQIgCyAJQQxsQQdqQXhxIgJqQQlqIgtFDQIgCCACayALEKECDAILIAkEQEHEh8IAKAIAIQMCQAJAIAYgCUEHcUEAR2oiCkECSQRAIAohBgwBCyAKQQFxIQYgCkH+////A3EiBUEDdCEIIAUhBCADIQIDQCACIAL9AAMAIhf9TUEH/c0B/QwBAQEBAQEBAQEBAQEBAQEB/U4gF/0Mf39/f39/f39/f39/f39/f/1Q/c4B/QsDACACQRBqIQIgBEECayIEDQALIAUgCkYNAQsgAyAIaiECA0AgAiACKQMAIhRCf4VCB4hCgYKEiJCgwIABgyAUQv/+/fv379+//wCEfDcDACACQQhqIQIgBkEBayIGDQALCwJAIAlBCE8EQCADIAlqIAMpAAA3AAAMAQsgCUUNACADQQhqIAMgCfwKAAALQQAhBgNAIAYiAkEBaiEGAkAgAiADaiIKLQAAQYABRw0AIAMgBkF0bGohCSADIAJBdGxqIgRBCGshECAEQQxrIQ4CQANAIA4oAgAiBCAQKAIAIAQbIgUgC3EiBCEIIAMgBGopAABCgIGChIiQoMCAf4MiFFAEQEEIIQwDQCAIIAxqIQggDEEIaiEMIAMgCCALcSIIaikAAEKAgYKEiJCgwIB/gyIUUA0ACwsgAyAUeqdBA3YgCGogC3EiCGosAABBAE4EQCADKQMAQoCBgoSIkKDAgH+DeqdBA3YhCAsgCCAEayACIARrcyALcUEITwRAIAMgCGoiBC0AACEMIAQgBUEZdiIFOgAAIAMgCEEIayALcWpBCGogBToAACADIAhBdGxqIghBDGshBCAMQf8BRg0CIAkoAAAhBSAJIAQoAAA2AAAgBCAFNgAAIAkoAAQhBCAJIAhBCGsiBSgAADYABCAFIAQ2AAAgCSgACCEEIAkgCEEEayIIKAAANgAIIAggBDYAAAwBCwsgCiAFQRl2IgQ6AAAgAyACQQhrIAtxakEIaiAEOgAADAELIApB/wE6AAAgAyACQQhrIAtxakEIakH/AToAACAEIAkoAAg2AAggBCAJKQAANwAACyACIAtHDQALC0HMh8IAIBEgB2s2AgBBgYCAgHghAwwBCxCFAyANKAIEIQIgDSgCACEDCyATIAI2AgQgEyADNgIAIA1BIGokAAsgACABEJMDIQZBxIfCACgCACIFQciHwgAoAgAiAiAAcSIDaikAAEKAgYKEiJCgwIB/gyIVUARAQQghBwNAIAMgB2ohAyAHQQhqIQcgBSACIANxIgNqKQAAQoCBgoSIkKDAgH+DIhVQDQALCyAFIBV6p0EDdiADaiACcSIDaiwAACIHQQBOBEAgBSAFKQMAQoCBgoSIkKDAgH+DeqdBA3YiA2otAAAhBwsgAyAFaiAPOgAAIAUgA0EIayACcWpBCGogDzoAAEHMh8IAQcyHwgAoAgAgB0EBcWs2AgBB0IfCAEHQh8IAKAIAQQFqNgIAIAUgA0F0bGoiBUEEayAGNgIAIAVBCGsgATYCACAFQQxrIAA2AgALIAVBBGsoAgAiAEGACE8gAEGECElxRQRAIAAQsAMhAAtBwIfCAEHAh8IAKAIAQQFqNgIAIBJBEGokACAADwtBuMHBABDSAgALrwUBBn8jAEHQAGsiAiQAIAJByABqQei6wAAQqQMgAigCTCEDAkAgAigCSCIERQRAQQEhBAwBCyACIAM2AkwgAiAENgJIIAEtADhBAnQiAygC+KNBIQYgAygC7KNBIQcgAkFAayAGIAcQlwMCQAJ/IAIoAkQiAyACKAJAQQFGDQAaIAJBzABqIgVB3PzAAEEHEHsgAxCzAyACQThqIAQgASkDABCDAiACKAI8IgMgAigCOEEBRg0AGiAFQeP8wABBCRB7IAMQswMgAkEwaiAEIAEpAwgQgwIgAigCNCIDIAIoAjBBAUYNABogBUHs/MAAQQcQeyADELMDIAJBKGogBCABKQMQEIMCIAIoAiwiAyACKAIoQQFGDQAaIAVB09HAAEEGEHsgAxCzAyACQSBqIAQgASkDGBCDAiACKAIkIgMgAigCIEEBRg0AGiAFQZn6wABBCRB7IAMQswMgAkEYaiACQcgAakGKpcAAQQggASkDIBCjAiACKAIYQQFxBEAgAigCHAwBCyACQRBqIAJByABqQfP8wABBByABKQMoEKMCIAIoAhBBAXEEQCACKAIUDAELIAJBCGogAkHIAGpB+vzAAEEFIAEpAzAQowIgAigCCEEBRw0BIAIoAgwLIQNBASEEIAIoAkwiAUGECEkNASABEJUCDAELIAEtADkhAyAFQf/8wABBDBB7QYIIQYMIIAMbELMDIAEtADohAyAFQYv9wABBDRB7QYIIQYMIIAMbELMDIAEtADshAyAFQZj9wABBCRB7QYIIQYMIIAMbELMDIAEtADwhAyAFQaH9wABBDhB7QYIIQYMIIAMbELMDIAEtAD0hAyAFQa/9wABBFRB7QYIIQYMIIAMbELMDQQAhBCACKAJMIQMLIAAgAzYCBCAAIAQ2AgAgAkHQAGokAAvHBAEEfyAAQcgAahCmAQJAAkACQAJAAkACQCAAKALIASIBQR91IAFB/////wdrcQ4IAQUCBQMFBAUACyAAKALMASIBRQ0EIAAoAtABIAEQoQIMBAsgAQRAIAAoAswBIAEQoQILIAAoAtQBIgFFDQMgACgC2AEgARChAgwDCyAAKALMASIBRQ0CIAAoAtABIAEQoQIMAgsgACgC0AEhAyAAKALUASIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEKECCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQoQILIAFBHGohASAEQQFrIgQNAAsLIAAoAswBIgFFDQEgAyABQRxsEKECDAELIAAoAtABIQMgACgC1AEiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhChAgsgAUEMaigCACICBEAgAUEQaigCACACEKECCyABQRxqIQEgBEEBayIEDQALCyAAKALMASIBBEAgAyABQRxsEKECCyAAKALcASEDIAAoAuABIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQoQILIAFBDGohASAEQQFrIgQNAAsLIAAoAtgBIgFFDQAgAyABQQxsEKECCwJAIAApAwBCAlENACAAKAIQIgEEQCAAKAIUIAEQoQILIAAoAhwiAQRAIAAoAiAgARChAgsgACgCLCIBBEAgACgCMCABEKECCyAAKAI4IgFBAEwNACAAKAI8IAEQoQILIAAoArABQYCAgIB4RwRAIABBsAFqEOABCwuiBAEIfwJAAkAgAUGACkkEQCABQQV2IQcCQAJAIAAoAqABIgMEQCADQQFrIQIgA0ECdCAAakEEayEEIAMgB2pBAnQgAGpBBGshBSADQSlJIQMDQCADRQ0CIAIgB2oiBkEoTw0DIAUgBCgCADYCACAEQQRrIQQgBUEEayEFIAJBAWsiAkF/Rw0ACwsgAUEfcSEEAkAgB0UNACAHQQJ0IgJFDQAgAEEAIAL8CwALIAAoAqABIgYgB2ohAiAERQRAIAAgAjYCoAEgAA8LIAJBAWsiBUEnSw0DIAIhCCAAIAVBAnRqKAIAQSAgBGsiBXYiA0UNBCACQSdNBEAgACACQQJ0aiADNgIAIAJBAWohCAwFCyACQShBlNTBABCwAgALIAJBKEGU1MEAELACAAsgBkEoQZTUwQAQsAIAC0Gk1MEAQR1BlNTBABCOAwALIAVBKEGU1MEAELACAAsCQCAHQQFqIgkgAk8NAAJAIAZBAXEEQCACIQMMAQsgACACQQFrIgNBAnRqIgEgASgCACAEdCAAIAJBAnRqQQhrKAIAIAV2cjYCAAsgBkECRg0AIANBAnQgAGpBDGshAgNAIAJBCGoiBiAGKAIAIAR0IAJBBGoiASgCACIGIAV2cjYCACABIAYgBHQgAigCACAFdnI2AgAgAkEIayECIAkgA0ECayIDSQ0ACwsgACAHQQJ0aiICIAIoAgAgBHQ2AgAgACAINgKgASAAC9wEAgd/AX4jAEEQayIDJAACQCAALwEMIgJFBEAgACgCACAAKAIEIAEQhQEhAQwBCyADIAEpAgg3AwggAyABKQIANwMAAkACfyAAKQIIIgmnIgZBgICACHFFBEAgAygCBAwBCyAAKAIAIAMoAgAgAygCBCIBIAAoAgQoAgwRAwANASAAIAZBgICA/3lxQbCAgIACciIGNgIIIANCATcDACACIAFB//8DcWsiAUEAIAEgAk0bIQJBAAshBCADKAIMIgcEQCADKAIIIQEDQEF/An8CQAJAAkACQCABLwEAQQFrDgIBAgALIAFBBGooAgAMAwsgAUECai8BACIFDQFBAQwCCyABQQhqKAIADAELIAVB9v8XaiAFQZz/H2pxIAVBmPg3aiAFQfCxH2pxc0ERdkEBagsgBGoiBSAEIAVLGyEEIAFBDGohASAHQQFrIgcNAAsLIAJB//8DcSAETQRAIAAoAgAgACgCBCADEIUBIQEgACAJNwIIDAILIAIgBGshCEEAIQFBACECAkACQAJAIAZBHXZBA3FBAWsOAwABAAILIAghAgwBCyAIQf7/A3FBAXYhAgsgBkH///8AcSEFIAAoAgQhBCAAKAIAIQcDQCABQf//A3EgAkH//wNxSQRAIAFBAWohASAHIAUgBCgCEBEAAEUNAQwCCwsgByAEIAMQhQENAEEAIQYgCCACa0H//wNxIQIDQAJAIAZB//8DcSIIIAJJIQEgAiAITQ0AIAZBAWohBiAHIAUgBCgCEBEAAEUNAQsLIAAgCTcCCAwBC0EBIQELIANBEGokACABC8IEAQV/IwBBMGsiAyQAIAMgAjYCCCADIAE2AgQgA0EgaiADQQRqEIsBAkAgAAJ/IAMoAiAiBQRAIAMoAiQiASADKAIsRQ0BGgJAAkAgAkUEQEEBIQQMAQsgAkEBEIkDIgRFDQELIANBADYCFCADIAQ2AhAgAyACNgIMAkACQCABIAJLBEAgA0EMakEAIAEQ+gEgAygCDCECIAMoAhAhBCADKAIUIQYMAQsgAUUNAQsgAUUNACAEIAZqIAUgAfwKAAALIAMgASAGaiIBNgIUIAIgAWtBAk0EQCADQQxqIAFBAxD6ASADKAIQIQQgAygCFCEBCyABIARqIgJB0sjBAC0AACIGOgACIAJB0MjBAC8AACIHOwAAIAMgAUEDaiICNgIUIAMgAykCBDcCGCADQSBqIANBGGoQiwEgAygCICIEBEADQCADKAIsIQUCQAJAIAMoAiQiASADKAIMIAJrSwRAIANBDGogAiABEPoBIAMoAhQhAgwBCyABRQ0BCyABRQ0AIAMoAhAgAmogBCAB/AoAAAsgAyABIAJqIgI2AhQgBQRAIAMoAgwgAmtBAk0EQCADQQxqIAJBAxD6ASADKAIUIQILIAMoAhAgAmoiASAHOwAAIAEgBjoAAiADIAJBA2oiAjYCFAsgA0EgaiADQRhqEIsBIAMoAiAiBA0ACwsgACADKAIUNgIIIAAgAykCDDcCAAwDC0EBIAIQigMAC0EBIQVBAAs2AgggACAFNgIEIABBgICAgHg2AgALIANBMGokAAv/AwEIfyMAQRBrIgYkAAJ/AkAgA0EBcUUEQCACLQAAIgQNAUEADAILIAAgAiADQQF2IAEoAgwRAwAMAQsgASgCDCEKA0AgAkEBaiEFAkACQAJAAkAgBMBBAEgEQCAEQf8BcSIIQYABRg0BIAhBwAFHDQMgBiABNgIEIAYgADYCACAGQqCAgIAGNwIIIAMgB0EDdGoiBCgCACAGIAQoAgQRAABFDQJBAQwGCyAAIAUgBEH/AXEiBCAKEQMARQRAIAQgBWohAgwEC0EBDAULIAAgAkEDaiIEIAIvAAEiAiAKEQMARQRAIAIgBGohAgwDC0EBDAQLIAdBAWohByAFIQIMAQtBoICAgAYhCyAEQQFxBEAgAigAASELIAJBBWohBQtBACEIAn8gBEECcUUEQEEAIQkgBQwBCyAFLwAAIQkgBUECagshAiAEQQRxBH8gAi8AACEIIAJBAmoFIAILIQUgBEEIcQR/IAUvAAAhByAFQQJqBSAFCyECIARBEHEEQCADIAlBA3RqLwEEIQkLIAYgBEEgcQR/IAMgCEEDdGovAQQFIAgLOwEOIAYgCTsBDCAGIAs2AgggBiABNgIEIAYgADYCAEEBIAMgB0EDdGoiBCgCACAGIAQoAgQRAAANAhogB0EBaiEHCyACLQAAIgQNAAtBAAshBCAGQRBqJAAgBAu6BQEKfyMAQSBrIgUkAEEFIQRBBCEHQQ0hCAJAAkAgASgCAEGAgICAeEYNACABKAIEIQMCQAJAAkACfwJAAkACQAJAAkACQAJAIAEoAghBA2sODQALCwsFAQgLCwsDCwILCyADLwAAQePCAXMgA0ECai0AAEHwAHNyDQpBsPfAAAwGCyADKQAAQu7e/YqGjpy2+QBSDQlBsffAAAwFCyADKQAAQuPeuZvXzJu63wCFIANBB2oiBikAAELf5JWz1u7csuQAhYRCAFINAUGy98AADAQLIAMpAABC58LRq/br3bLhAIUgA0EFaikAAEL3yoXb1szbsuQAhYRCAFINB0Gz98AADAMLIAMpAABC8OS9o9fsmLrlAIUgBikAAELlyP2Cl4ydtPMAhYRCAFINAUG098AADAILIAMoAABB4cS9kwdzIANBA2ooAABB8uiVowZzcg0FQbX3wAAMAQsgAykAAELjwrHjpqzYsesAhSADQQdqKQAAQuu+mYuWjduy5ACFhEIAUg0EQbb3wAALIQtBASEDQQIhBkEKIQlBAiEKIAstAABBAmsOBQEEBAIDBAsgAykAAEL3yoXb9uvZsPQAhSADQQhqMQAAQuUAhYRCAFINAkEBIQNBAiEGQQohCUECIQoMAwtBBiEEQQAhB0EKIQgMAQtBAyEEQQIhB0ELIQgLQQIhA0EBIQogCCEJIAchDCAEIQYLQRxBBBCJAyIERQRAQQRBHBDZAwALIAQgBjoAGCAEIAIpAgA3AgAgBSACKAIINgIQIAUgASkCADcCFCAEIAUpAxA3AgggBSABKAIINgIcIAQgBSkDGDcCECAAIAw6ACkgACAJOgAqIAAgAzoAKCAAIAo6ACQgAEGAgICAeDYCGCAAQoGAgICAgICAgH83AgggACAENgIEIABBATYCACAFQSBqJAALvQQBE38jAEFAaiIEJABBASELIARBNGogAxCHAyAEKAI4IQYCQCAEKAI0Ig9FDQBBACELIAJFDQAgASACQRxsaiEQIAQoAjwhDCAEQTBqIQ0CQAJ/A0AgBEE0aiAPEKkDIAQoAjghByAEKAI0IglFBEAgByEFDAMLIAQgBzYCMCAEIAk2AiwgAS0AGEECdCICKAKMqkEhEiACKAK0qUEhEyAEQSBqIBIgExCXAyAEKAIkIgUgBCgCIEEBcQ0BGiANQemowABBBBB7IAUQswMgASgCBCECIAEoAggiAyEUIARBNGogCRCHAyAEKAI4IgUgBCgCNCIORQ0BGgJAIAMEQCACIANBA3RqIREgBCgCPCEDA0AgAkEEaigCACEIAn8gAigCACIKRQRAIARBEGogDiAIrRCDAiAEKAIQIQogBCgCFAwBCyAEQRhqIAogCBCXAyAEKAIYIQogBCgCHAshCCAKQQFxDQIgBSADIAgQnAMgA0EBaiEDIAJBCGoiAiARRw0ACwsgDUGj8sAAQQQQeyAFELMDIAEoAhAhFSABKAIUIRYgBEEIaiAVIBYQlwMgBCgCDCIFIAQoAghBAUYNAhogDUH0tcAAQQcQeyAFELMDIAYgDCAHEJwDIAxBAWohDCABQRxqIgEgEEcNAQwECwsgBUGECE8EQCAFEJUCCyAICyEFIAdBhAhJDQAgBxCVAgtBASELIAZBhAhPBEAgBhCVAgsgBSEGCyAAIAY2AgQgACALNgIAIARBQGskAAu0BQIFfwF7IwBBMGsiBCQAIARBADoAHCAEQQA2AhggBEEAOgAIIARBASABIANqIAIgA0kbIgY2AhAgBCACIANrIgNBACACIANPGyICNgIUQQEhAwJAA0AgA0ERayEDA0BBASADQRFqIgEgBmogASACSxshBSADQRBqIQMCfyACIAFrIgFBACABIAJNGyIBQQ9NBEAgBEEgaiAFIAEQYiAE/QAEICIJ/QwiIiIiIiIiIiIiIiIiIiIi/SMgCf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCf0MICAgICAgICAgICAgICAgIP0m/VD9ZAwBCyAF/QAAACIJ/QwiIiIiIiIiIiIiIiIiIiIi/SMgCf0MXFxcXFxcXFxcXFxcXFxcXP0j/VAgCf0MICAgICAgICAgICAgICAgIP0m/VD9ZAsiAUUNAAsCQAJAIAFoIgUgA2oiAUEBaiIIIAJPDQACQCAFIAZqIANqIgNBAWotAAAiBUHcAEcEQCAFQSJGDQEMAgsgAUECaiACTw0BAkACQCADQQJqLQAAIgNBL2sORgEDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwEDAwMDAwEDAwMBAwMDAwMDAwEDAwMBAwEACyADQSJHDQILIAFBA2ohA0EBIQcMAwsgBCABQQJqNgIYIAFBACABIAJJIgIbIQMgB0UEQCAGQQFqQQEgAhshAUGAgICAeCECDAQLIARBIGogBkEAIAIbQQFqIAMQYyAEKAIgIgJBgYCAgHhGDQEgBCgCKCEDIAQoAiQhAQwDCyAEQQhqIAgQxQENACABQQdqIQNBASEHIAQoAhQhAiAEKAIQIQYMAQsLQQEhAUEAIQJBACEDCyAAIAM2AgggACABNgIEIAAgAjYCACAEQTBqJAALmgQBB38jAEEQayIGJAACfwJAIAIoAgQiBARAIAAgAigCACAEIAEoAgwRAwANAQtBACACKAIMIgNFDQEaIAIoAggiBCADQQxsaiEHA0ACQAJAAn8CQAJAAkACQAJAIAQvAQBBAWsOAgECAAsgBCgCBCICQcEASQ0CIAFBDGooAgAhAwNAIABBwdTBAEHAACADEQMADQkgAkFAaiICQcAASw0ACwwFCyAELwECIQIgBkEAOgAMIAZBADYCCCACDQJBAQwDCyAAIAQoAgQgBCgCCCABQQxqKAIAEQMARQ0EDAYLIAINAgwDCyACQfb/F2ogAkGc/x9qcSACQZj4N2ogAkHwsR9qcXNBEXZBAWoLIgNBAWsiCCAGQQhqaiIFIAIgAkEKbiIJQQpsa0EwcjoAAAJAIAhFDQAgBUEBayAJQQpwQTByOgAAIANBAkYNACAFQQJrIAJB5ABuQQpwQTByOgAAIANBA0YNACAFQQNrIAJB6AduQQpwQTByOgAAIANBBEYNACAFQQRrIAJBkM4AbkEwcjoAACADQQVGDQAgBUEFa0EwOgAAIANBBkYNACAFQQZrQTA6AAAgA0EHRg0AIAVBB2tBMDoAAAsgACAGQQhqIAMgAUEMaigCABEDAEUNAQwDCyAAQcHUwQAgAiABQQxqKAIAEQMADQILIARBDGoiBCAHRw0AC0EADAELQQELIQIgBkEQaiQAIAILmQQBBn8jAEEgayIGJAAgBiAENgIMIAYgAzYCCCAAAn8CQAJAIAIoAgAiCUGAgICAeEYNACACKAIEIQgCQCACKAIIIgpFDQAgCCAKaiEDIAghAgNAAn8gAiwAACIEQQBOBEAgBEH/AXEhBCACQQFqDAELIAItAAFBP3EhBSAEQR9xIQcgBEFfTQRAIAdBBnQgBXIhBCACQQJqDAELIAItAAJBP3EgBUEGdHIhBSAEQXBJBEAgBSAHQQx0ciEEIAJBA2oMAQsgB0ESdEGAgPAAcSACLQADQT9xIAVBBnRyciIEQYCAxABGDQIgAkEEagshAgJAIARBCWtBBUkNACAEQSBGDQAgBEGFAU8EQEEAIQUCQAJAAkACQAJAIARBCHYiB0EWaw4bAAQEBAQEBAQEBAMEBAQEBAQEBAQEBAQEBAQBAgsgBEGALUYhBQwDCyAEQYDgAEYhBQwCCyAHDQEgBEH/AXEtAInKQSEFDAELIARB/wFxLQCJykFBAnFBAXYhBQsgBUEBcQ0BIARBi8AAa0EDSQ0BCyAEQf/9A0YNACAEQeDAAEcNBAsgAiADRw0ACwsgCUUNACAIIAkQoQILIAYgBkEIaq1CgICAgCCENwMYIAYgAa1CgICAgNAAhDcDECAAQQRqQa2dwAAgBkEQahCeAUEBDAELIAAgCjYCDCAAIAg2AgggACAJNgIEQQALNgIAIAZBIGokAAvPAwEIfwJ/IAFFBEAgACEGQQAhAUEBDAELAn8CQANAIAAgBGoiBy0AACIFQSpGDQEgASAEQQFqIgRHDQALIAEhBCAADAELIARBf3MgAWohASAHQQFqCyEGIAMgBEkEQEEADwsgBUEqRwshBwJAAkAgAiAAIAQQsQINACAHDQEgAyAEayEFIAIgBGohCEEAIQQgBiEAAkADQCABIARGDQEgBEEBaiEEIABBAWsiACABaiIHLQAAQSpHDQALIAEgBGshAyAEQQFrIQEgB0EBaiEKA0ACfyADRQRAQQAhA0EBIQJBACEAIAYMAQtBACEAAkADQCAAIAZqIgQtAABBKkYNAUEBIQIgAyAAQQFqIgBHDQALIAMhACAGDAELIABBf3MgA2ohA0EAIQIgBEEBagshCwJ/AkAgBQRAQQAhBCAFIQcDQAJAIAQgBUsNACAAIAdLDQAgBCAIaiAGIAAQsQJFDQMLIARBAWohBCAHQQFrIgcNAAsLIAANBCAFIAhqIQhBAAwBCyAAIAhqIARqIQggBSAAayAEawshBSALIQYgAkUNAAsgCiEGCyABIAVLBEBBAA8LIAYgCCAFIAFraiABELECRSEJCyAJDwsgAyAERgvNBAESfyMAQUBqIgMkACABKAIAIQQCfwJAIAIoAgBBgICAgHhHBEBBAkEDIAIoAhgiBkGAgICAeEYbIQogA0E4aiAEEKkDIAMoAjwhByADKAI4IgVFBEAgByEEQQEMAwsgAyAHNgIsIAMgBTYCKCACKAIEIQsgAigCCCEMIANBIGogCyAMEJcDIAMoAiQhBAJAAkAgAygCIEEBcQ0AIANBLGoiCEG0vcAAQQ4QeyAEELMDIAIoAhAhDSACKAIUIQ4gA0EYaiANIA4QlwMgAygCHCEEIAMoAhhBAXENACAIQcK9wABBCRB7IAQQswMgBkGAgICAeEYNAyADQThqIAUQqQMgAygCPCEFIAMoAjgiBkUEQCAFIQQMAQsgAyAFNgI0IAMgBjYCMCACKAIcIQ8gAigCICEQIANBEGogDyAQEJcDIAMoAhQhBAJAIAMoAhBBAXENACADQTRqIglB073AAEEEEHsgBBCzAyACKAIoIREgAigCLCESIANBCGogESASEJcDIAMoAgwhBCADKAIIQQFxDQAgCUHXvcAAQQIQeyAEELMDIAIoAjQhEyACKAI4IRQgAyATIBQQlwMgAygCBCEEIAMoAgBBAUcNAgsgBUGECEkNACAFEJUCCyAHQYQITwRAIAcQlQILQQEMAwsgCUGIvcAAQQUQeyAEELMDIAhBy73AAEEIEHsgBRCzAwwBC0GBCEGACCAELQAAGyEHCyABQQRqQfO7wABBChB7IAcQswNBAAshAiAAIAQ2AgQgACACNgIAIANBQGskAAvIBAEBfyMAQRBrIgIkAAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAAtAABBAWsOEQECAwQFBgcICQoLDA0ODxARAAsgAiAALQABOgAAIAIgAq1CgICAgKAQhDcDCCABKAIAIAEoAgRBhZ/AACACQQhqEIEBDBELIAIgACkDCDcDACACIAKtQoCAgICQAYQ3AwggASgCACABKAIEQfeewAAgAkEIahCBAQwQCyACIAApAwg3AwAgAiACrUKAgICA0AGENwMIIAEoAgAgASgCBEH3nsAAIAJBCGoQgQEMDwsgAiAAKwMIOQMAIAIgAq1CgICAgLAQhDcDCCABKAIAIAEoAgRBxJ7AACACQQhqEIEBDA4LIAIgACgCBDYCACACIAKtQoCAgIDAEIQ3AwggASgCACABKAIEQeeewAAgAkEIahCBAQwNCyACIAApAgQ3AgAgAiACrUKAgICA0BCENwMIIAEoAgAgASgCBEHmhcAAIAJBCGoQgQEMDAsgAUGBxMEAQQoQmwMMCwsgAUGLxMEAQQoQmwMMCgsgAUGVxMEAQQwQmwMMCQsgAUGhxMEAQQ4QmwMMCAsgAUGvxMEAQQgQmwMMBwsgAUG3xMEAQQMQmwMMBgsgAUG6xMEAQQQQmwMMBQsgAUG+xMEAQQwQmwMMBAsgAUHKxMEAQQ8QmwMMAwsgAUHZxMEAQQ0QmwMMAgsgAUHmxMEAQQ4QmwMMAQsgASAAKAIEIAAoAggQmwMLIQAgAkEQaiQAIAAL4wMBA38jAEEQayIEJAACQAJAAkAgASgCCCICQYCAgBBxRQRAIAJBgICAIHENASAAIAEQtwFFDQJBASEDDAMLIAAoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAIjSQToAACACQQFrIQIgA0EEdiIDDQALQQEhAyABQQFBmvvBAEECIAIgBGpBEGpBACACaxBxRQ0BDAILIAAoAgAhA0EAIQIDQCACIARqQQ9qIANBD3EtAJz7QToAACACQQFrIQIgA0EEdiIDDQALQQEhAyABQQFBmvvBAEECIAIgBGpBEGpBACACaxBxDQELIAEoAgBBmPvBAEECIAEoAgQoAgwRAwAEQEEBIQMMAQsgAEEEaiECAkAgASgCCCIDQYCAgBBxRQRAIANBgICAIHENASACIAEQtwEhAwwCCyACKAIAIQNBACECA0AgAiAEakEPaiADQQ9xLQCI0kE6AAAgAkEBayECIANBBHYiAw0ACyABQQFBmvvBAEECIAIgBGpBEGpBACACaxBxIQMMAQsgAigCACEDQQAhAgNAIAIgBGpBD2ogA0EPcS0AnPtBOgAAIAJBAWshAiADQQR2IgMNAAsgAUEBQZr7wQBBAiACIARqQRBqQQAgAmsQcSEDCyAEQRBqJAAgAwv3AwEHfyABKAIEIgUEQCABKAIAIQQDQAJAIANBAWohAgJ/IAIgAyAEai0AACIHwCIIQQBODQAaAkACQAJAAkACQAJAAkACQAJAAkACQCAHLQDT10FBAmsOAwABAgwLQdijwAAgAiAEaiACIAVPGywAAEFATg0LIANBAmoMCgtB2KPAACACIARqIAIgBU8bLAAAIQYgB0HgAWsODgEDAwMDAwMDAwMDAwMCAwtB2KPAACACIARqIAIgBU8bLAAAIQYgB0HwAWsOBQQDAwMFAwsgBkFgcUGgf0cNCAwGCyAGQZ9/Sg0HDAULIAhBH2pB/wFxQQxPBEAgCEF+cUFuRw0HIAZBQE4NBwwFCyAGQUBODQYMBAsgCEEPakH/AXFBAksNBSAGQUBODQUMAgsgBkHwAGpB/wFxQTBPDQQMAQsgBkGPf0oNAwtB2KPAACAEIANBAmoiAmogAiAFTxssAABBv39KDQJB2KPAACAEIANBA2oiAmogAiAFTxssAABBv39KDQIgA0EEagwBC0HYo8AAIAQgA0ECaiICaiACIAVPGywAAEFATg0BIANBA2oLIgMiAiAFSQ0BCwsgACADNgIEIAAgBDYCACABIAUgAms2AgQgASACIARqNgIAIAAgAiADazYCDCAAIAMgBGo2AggPCyAAQQA2AgALzQMCDX8BfiADIAVBAWsiDiABKAIUIghqIgdLBEBBACABKAIIIglrIQ8gBSABKAIQIhBrIREgASgCHCEKIAEpAwAhFANAAkAgAQJ/AkAgFCACIAdqMQAAiEIBg1AEQCABIAUgCGoiCDYCFCAGDQMMAQsgCSAKIAkgCSAKSRsgBhsiDCAFIAUgDEkbIRIgAiAIaiETIAwhBwJAAkACQANAIAcgEkYEQEEAIAogBhshDSAJIQcDQCAHIA1NBEAgASAFIAhqIgc2AhQgBkUEQCABQQA2AhwLIAAgBzYCCCAAIAg2AgQgAEEBNgIADwsgB0EBayIHIAVPDQUgByAIaiILIANPDQMgBCAHai0AACACIAtqLQAARg0ACyABIAggEGoiCDYCFCARIAZFDQYaDAcLIAcgCGogA08NAiAHIBNqIQsgBCAHaiENIAdBAWohByANLQAAIAstAABGDQALIAggD2ogB2ohCCAGRQ0DDAULIAsgA0GEnMEAELACAAsgAyAIIAxqIgcgAyAHSxsgA0GUnMEAELACAAsgByAFQfSbwQAQsAIAC0EACyIHNgIcIAchCgsgCCAOaiIHIANJDQALCyABIAM2AhQgAEEANgIAC5IEAQJ/IAAgAWohAgJAAkAgACgCBCIDQQFxDQAgA0ECcUUNASAAKAIAIgMgAWohASAAIANrIgBBwIvCACgCAEYEQCACKAIEQQNxQQNHDQFBuIvCACABNgIAIAIgAigCBEF+cTYCBCAAIAFBAXI2AgQgAiABNgIADAILIAAgAxCjAQsCQAJAAkAgAigCBCIDQQJxRQRAIAJBxIvCACgCAEYNAiACQcCLwgAoAgBGDQMgAiADQXhxIgMQowEgACABIANqIgFBAXI2AgQgACABaiABNgIAIABBwIvCACgCAEcNAUG4i8IAIAE2AgAPCyACIANBfnE2AgQgACABQQFyNgIEIAAgAWogATYCAAsgAUGAAk8EQCAAIAEQrwEPCwJAQbCLwgAoAgAiAkEBIAFBA3Z0IgNxRQRAQbCLwgAgAiADcjYCACABQfgBcUGoicIAaiIBIQIMAQsgAUH4AXEiAUGoicIAaiECIAFBsInCAGooAgAhAQsgAiAANgIIIAEgADYCDCAAIAI2AgwgACABNgIIDwtBxIvCACAANgIAQbyLwgBBvIvCACgCACABaiIBNgIAIAAgAUEBcjYCBCAAQcCLwgAoAgBHDQFBuIvCAEEANgIAQcCLwgBBADYCAA8LQcCLwgAgADYCAEG4i8IAQbiLwgAoAgAgAWoiATYCACAAIAFBAXI2AgQgACABaiABNgIACwvYBAMGfwF+AXsjAEFAaiICJAAgAUEwaiEDIAFBPGohBCABKQMoIQggAS0AYCEGAkAgASgCRCIHIAEoAjhPBEAgAS0AIkUEQCACQQA2AiAgAkKAgICAwAA3AhggACABIAJBGGoQLQwCCyAAIAMpAwA3A3ggACADKAIINgKAASAAIAQpAgA3AoQBIAAgBCgCCDYCjAEgACABKQNINwOQASAAIAEoAlA2ApgBIAAgASgCXDYCpAEgACABKQJUNwKcASACIAH9AAMY/QsDMCAAIAg3A3AgAEGEgICAeDYCyAEgAEECOgCpASAAIAY6AKgBIABCAjcDACAAQYCAgIB4NgKwASAAIAIpAzg3A2ggACAB/QADAP0LA0ggAiABKQMQNwMoIAAgAv0AAyj9CwNYDAELIAIgASgCNCAHQRxsaiIFEKgCIAJBDGogBUEMahCoAiAFLwEYIQUgACADKQMANwN4IAAgAygCCDYCgAEgACAEKQIANwKEASAAIAQoAgg2AowBIAAgASkDSDcDkAEgACABKAJQNgKYASAAIAEoAlw2AqQBIAAgASkCVDcCnAEgAiAB/QADGP0LAzAgACAINwNwIAAgCDcDwAEgAEEBOgCpASAAIAY6AKgBIAAgBTsB4AEgACAHNgLkASAAIAY6AOgBIAAgAikDODcDaCAAIAH9AAMAIgn9CwNIIAAgAikDEDcD2AEgACAC/QADAP0LA8gBIAIgASkDEDcDKCAAIAL9AAMo/QsDWCACIAn9CwMYIABBgICAgHg2ArABIABCAjcDAAsgAkFAayQAC8ADAgV/AnwjAEEgayIDJAACQCAAKAIEIgYgAUH/AXEiBE0NACAAKAIAIgcgBEEwbGohBCAAKQMIIAGtiEIBg1AEQCAELQAnIQAgA0EANgIIIAIgAEEAIABBFkcbIAEgA0EIahCAAgwBCyAAIAFBP3FBBHRqIgUrAxghCEEAIQAgBC0AGEEOcUEIRgRAIAi9pyIAQQxxQQxHIABBDnFBBEZxIQALIAUrAyAhCSAELQAnIQUCQAJAAkACQCAELQAmIgQgBk8EQCAFQf8BcUEWRg0BIAANAwwECyAFQf8BcUEWRw0BCyAARQRAIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBACABIANBCGoQgAIMBAsgAyAJOQMYIAMgCDkDECADQQE2AgggAkEBIAEgA0EIahCAAgwDCyAAIAcgBEEwbGotACdBFkdyRQ0BCyADIAk5AxggAyAIOQMQIANBATYCCCACIAUgASADQQhqEIACDAELIAMgCTkDGCADIAg5AxAgA0EBNgIIIAJBACABIANBCGoQgAIgA0E3NgIYIANB3PTAADYCFCADQgI3AwggAiAFIAEgA0EIahCAAgsgA0EgaiQAC8EDAgV/AX4jAEEgayIDJAACQAJAAkACQAJAIAEoAgwiBEUNACABIARBAWsiBjYCDCABIAEoAggiBEEBaiIFIAEoAgAiB0EAIAUgB08bazYCCCABKAIEIARBDGxqIgQoAgAiBUGAgICAeEYNACADIAU2AgwgAyAEKQIEIgg3AhAgCEIgiKchBCAIpyEFIAZFBEAgA0EYaiAFIAQgAhBGIAMtABhBBEYNAyAAIAMpAxg3AgAMBAsgA0EYaiABELcCIAMtABhBBEcEQCAAIAMpAxgiCEIgiD4CBCAAIAg8AAAgAEEDaiAIpyIBQRh2OgAAIAAgAUEIdjsAAQwECyADQRhqIAMoAhwQyAIgAy0AGEEERgRAIAMoAhwiAUEYQQAgAS0AJBtqIQEMAgsgAykDGCIIQiCIpyEBIAhC/wGDQgRRDQEgACABNgIEIAAgCDwAACAAQQNqIAinIgFBGHY6AAAgACABQQh2OwABDAMLIABByZHBAEErEIcCDAMLIANBGGogBSAEIAEQRiADLQAYQQRGDQAgACADKQMYNwIADAELIABBBDoAACADQQxqEPQBDAELIANBDGoQ9AELIANBIGokAAu0AwEIfyMAQRBrIgYkACAARQRAQbOSwQBBGxDXAwALIAAoAgAEQEHOksEAQc8AENcDAAsgAEF/NgIAIABBCGsiByAHKAIAQQFqIgM2AgACQAJAAkAgAwRAIAAoAvANIQRBACEDIABBADYC8A0gACgC/A0hAiAAQQA2AvwNIAAgACkD2A0gAiAEIAIgBEkbIgmtfDcD2A0gBiAHNgIMIAYgADYCCCAGIABBCGo2AgQgACgC+A0hBSACIAlrIQggCUUNASACIARNDQMgCEUNAiAFIAUgCWogCPwKAAAMAgsACyACIARNDQELIAAgCDYC/A0gCCEDCyADIAEgA2oiAkkEQCAAKAL0DSADIgJrIAFJBEAgAEH0DWogAiABQQFBARDvASAAKAL4DSEFIAAoAvwNIQILIAIgBWohBCABQQJPBH8gAUEBayIBBEAgBEEAIAH8CwALIAUgASACaiICagUgBAtBADoAACACQQFqIQILIAAgAjYC/A0gACAAKAIAQQFqNgIAIAcgBygCAEEBayIANgIAIABFBEAgBkEMahDHAgsgBkEQaiQAQQEgAyAFaiACIANJGwuWAwEKfyMAQSBrIgQkACAEIAM2AgQgBCACNgIAIAQgBK1CgICAgCCENwMIIARBFGpBp6DAACAEQQhqEJ4BIAQoAhQhCCAEKAIYIQUgBCgCHCEHQQAhAwJAAkACQAJAIAEiAg4CAgEACyAFIAdqIQkDQCAAIAJBAXYiCiADaiILQRhsaiIGQQhqKAIAIQwgBkEEaigCACEGIARBADsBECAEIAYgDGo2AgwgBCAGNgIIIARBADsBHCAEIAk2AhggBCAFNgIUIAMgCyAEQQhqIARBFGoQdEH/AXFBAUYbIQMgAiAKayICQQFLDQALCyAAIANBGGxqIgJBCGooAgAhBiACQQRqKAIAIQIgBEEAOwEQIAQgAiAGajYCDCAEIAI2AgggBEEAOwEcIAQgBTYCFCAEIAUgB2o2AhggBEEIaiAEQRRqEHRB/wFxIgJFDQEgAyACQf8BRmohAgsgASACTQ0AIAAgAkEYbGoiAygCCCAHSQ0AIAUgAygCBCAHELECRSENCyAIBEAgBSAIEKECCyAEQSBqJAAgDQuoAwEHfyMAQRBrIgMkAAJAAkACQAJAIAEtAAwNACABKAIIIgJFDQAgAkEBayEEIAEoAgAhAiABKAIEIQgDQCACIAhGDQEgASAENgIIIAEgAkEBaiIGNgIAAkAgAi0AACIFQQlrIgdBF0sNAEEBIAd0QZuAgARxRQ0AIAYhAiAEQQFrIgRBf0cNAQwCCwsgBUH9AEcNAQsgAEEANgIIIABCgICAgBA3AgAMAQtBCEEBEIkDIgZFDQEgBiAFOgAAIANBATYCDCADIAY2AgggA0EINgIEAkAgBEUNACACQQFqIQJBASEFA0BBASAEayEBA0AgAiAIRg0CAkAgAi0AACIHQQlrIgRBF0sNAEEBIAR0QZuAgARxRQ0AIAJBAWohAiABQQFqIgFBAUcNAQwDCwsgB0H9AEYNASACQQFqIQJBACABayEEIAMoAgQgBUYEQCADQQRqIAVBAUEBQQEQ7wEgAygCCCEGCyAFIAZqIAc6AAAgAyAFQQFqIgU2AgwgAQ0ACwsgACADKAIMNgIIIAAgAykCBDcCAAsgA0EQaiQADwtBAUEIEIoDAAuyAwMDfwJ+AnwjAEEgayIDJAAgASkDECIGQoAQg1AiBEUEQCAAKAIAIgUgBS0AACABKwPQAfwDRXI6AAALIAAoAgQiACAEIAAtAAByOgAAAkAgBkKACINQDQAgBkKAAoNQDQAgASsDwAH8AyEEIAEpAwgiB6dBCHYgASkDmAFCD4NCB1FxIQAgASsDoAEhCQJAAkAgB0KAAYNCAFIEQCAGQoABg1ANASABKQOIAUIPg0IHUQ0BIAErA5ABIQgLIAZCkBCDQpAQUg0AIAAgCCAJYnIhBSABKwPQAfwDIQEgBARAAkAgAQRAIANBIDYCGCADQaiywAA2AhQgA0ICNwMIIAJBEkELIANBCGoQgAIMAQsgBQ0CCyAADQMMAgsgBQRAIAFFDQMgA0EtNgIYIANB0bHAADYCFCADQgI3AwggAkESQQsgA0EIahCAAgwDCyABDQIgA0EqNgIYIANB/rHAADYCFCADQgI3AwggAkESQQsgA0EIahCAAgwCCyAERSAAcg0BCyADQSU2AhggA0HIssAANgIUIANCAjcDCCACQRNBCCADQQhqEIACCyADQSBqJAALqwMBDH8jAEEgayIDJAAgAigCCCEIIAIoAgQhByABKAIEIQoCQAJAAkACQCABKAIIIgsOAgIBAAsgByAIaiEMIAshBgNAIAogBkEBdiIJIARqIg1BGGxqIgVBCGooAgAhDiAFQQRqKAIAIQUgA0EAOwEQIAMgBSAOajYCDCADIAU2AgggA0EAOwEcIAMgDDYCGCADIAc2AhQgBCANIANBCGogA0EUahB0Qf8BcUEBRhshBCAGIAlrIgZBAUsNAAsLIAogBEEYbGoiBUEIaigCACEJIAVBBGooAgAhBiADQQA7ARAgAyAGIAlqNgIMIAMgBjYCCCADQQA7ARwgAyAHNgIUIAMgByAIajYCGCADQQhqIANBFGoQdEH/AXENACAEIAtPDQACQCAFKAIUIgQgAigCFEYEQCAFKAIQIAIoAhAgBBCxAkUNAQsgACACNgIIIABBBzYCBCAAQbu6wAA2AgAMAgsgAEEANgIADAELIAEoAhAgASgCFCAHIAgQkgFFBEAgACACNgIIIABBBzYCBCAAQcK6wAA2AgAMAQsgAEEANgIACyADQSBqJAALlwMBA38jAEFAaiIDJAAgAyABNgIMIAMgASACQcgAbGo2AhAgA0EgaiADQQxqEHoCQCAAAn8gAygCIEGAgICAeEYEQEEAIQJBBAwBCyADKAIQIQEgAygCDCEEQTBBBBCJAyIARQ0BIAAgAygCKDYCCCAAIAMpAiA3AgBBASECIANBATYCHCADIAA2AhggA0EENgIUIAMgATYCMCADIAQ2AiwgA0E0aiADQSxqEHogAygCNEGAgICAeEcEQEEMIQEDQCADKAIUIAJGBEAgA0EUaiACQQFBBEEMEO8BIAMoAhghAAsgACABaiIEIAMoAjw2AgggBCADKQI0NwIAIAMgAkEBaiICNgIcIAFBDGohASADQTRqIANBLGoQeiADKAI0QYCAgIB4Rw0ACwsgAygCFCEFIAMoAhgLIgAgAkG/psAAQQIQcyACBEAgACEBA0AgASgCACIEBEAgAUEEaigCACAEEKECCyABQQxqIQEgAkEBayICDQALCyAFBEAgACAFQQxsEKECCyADQUBrJAAPC0EEQTAQigMAC+QCAQJ/IwBBsAprIgAkACAAQgA3AaYKIAD9DAAAAAAAAAAAAAAAAAAAAAD9CwOYCiAAQQRqQQBBlAr8CwACQAJAAkBBuIfCAC0AAEEBaw4CAAIBC0G4h8IAQQI6AABB6PzBACgCACIBBEBB7PzBACgCACABQQR0EKECC0H4/MEAKAIAIgFFDQBB/PzBACgCACABQQV0EKECC0GE/cEAQQA2AgBBgP3BAEEANgIAQfz8wQBBCDYCAEH4/MEAQQA2AgBB9PzBAEEANgIAQfD8wQBBADYCAEHs/MEAQQg2AgBB6PzBAEEANgIAQeT8wQBBADYCAEHg/MEAQQA2AgBBiP3BACAA/QADmAr9CwMAQZb9wQAgACkBpgo3AQBBoP3BAEEINgIAQZ79wQBBADsBAEGk/cEAIABBBGpBlAr8CgAAQbiHwgBBAToAACAAQbAKaiQADwtBhJrBAEH9AEHEmsEAEL8CAAulBAIGfwF+IwBBMGsiAyQAIAEoAjghCCADQShqIAIQqQMgAygCLCECAkAgAygCKCIFBEAgAyACNgIsIAMgBTYCKCADQSBqIAFBEGogBRDAASADKAIkIQQCQCADKAIgQQFxDQAgA0EsaiIHQcelwABBBRB7IAQQswMCfyABKQMAQgFRBEAgASkDCCEJIwBBEGsiBCQAIAQgCTcDACADQRhqIgYCfyAFLQACRQRAIAlC/////////w98Qv////////8fWgRAIAQgBK1CgICAgNABhDcDCEEBIQVB/pzAACAEQQhqEO4BDAILQQAhBSAJuRCdAwwBC0EAIQUgCRCeAws2AgQgBiAFNgIAIARBEGokACADKAIYIQYgAygCHAwBC0GBCEGACCAFLQAAGwshBCAGQQFxDQAgB0H8pMAAQQgQeyAEELMDIANBEGogASgCMCABKAI0EJcDIAMoAhQhBCADKAIQQQFxDQAgB0GEpcAAQQYQeyAEELMDIAEtAEQhBCAHQYqlwABBCBB7QYIIQYMIIAQbELMDIAEtAEUhBCAHQeCkwABBBBB7QYIIQYMIIAQbELMDQQAhBiAIQYCAgIB4Rg0CIANBCGogASgCPCABKAJAEJcDIAMoAgwhBCADKAIIQQFxDQAgB0GSpcAAQQYQeyAEELMDDAILIAJBhAhPBEAgAhCVAgsgBCECC0EBIQYLIAAgAjYCBCAAIAY2AgAgA0EwaiQAC4MDAQN/AkAgACgCAEEASA0AIAAoAggiA0UNACADQQV0IQMgACgCBEEIaiEAA0AgAEEEaygCACEBAkACQAJAIAAoAgBBA2sOBQECAgIAAgtBIEEAIAEtAAAiAkHBAGtB/wFxQRpJGyACckH/AXFB4wBHDQFBIEEAIAEtAAEiAkHBAGtB/wFxQRpJGyACckH/AXFB7wBHDQFBIEEAIAEtAAIiAkHBAGtB/wFxQRpJGyACckH/AXFB7QBHDQFBIEEAIAEtAAMiAkHBAGtB/wFxQRpJGyACckH/AXFB7QBHDQFBIEEAIAEtAAQiAkHBAGtB/wFxQRpJGyACckH/AXFB4QBHDQFBIEEAIAEtAAUiAkHBAGtB/wFxQRpJGyACckH/AXFB7gBHDQFBIEEAIAEtAAYiAUHBAGtB/wFxQRpJGyABckH/AXFB5ABHDQFBAQ8LIAEvAABB49oBcyABQQJqLQAAQeQAc3INAEEBDwsgAEEgaiEAIANBIGsiAw0AC0EAIQELIAEL6QIBBX8CQCABQc3/e0EQIAAgAEEQTRsiAGtPDQAgAEEQIAFBC2pBeHEgAUELSRsiBGpBDGoQMCIBRQ0AIAFBCGshAgJAIABBAWsiAyABcUUEQCACIQAMAQsgAUEEayIFKAIAIgZBeHEgASADakEAIABrcUEIayIBIABBACABIAJrQRBNG2oiACACayIBayEDIAZBA3EEQCAAIAMgACgCBEEBcXJBAnI2AgQgACADaiIDIAMoAgRBAXI2AgQgBSABIAUoAgBBAXFyQQJyNgIAIAEgAmoiAyADKAIEQQFyNgIEIAIgARCNAQwBCyACKAIAIQIgACADNgIEIAAgASACajYCAAsCQCAAKAIEIgFBA3FFDQAgAUF4cSICIARBEGpNDQAgACAEIAFBAXFyQQJyNgIEIAAgBGoiASACIARrIgRBA3I2AgQgACACaiICIAIoAgRBAXI2AgQgASAEEI0BCyAAQQhqIQILIAILggMBB38jAEEgayIEJAAgA0EITwRAIAAgACADQQN2IgNBoAFsIgZqIAAgA0GYAmwiBWogAxCbASEAIAEgASAGaiABIAVqIAMQmwEhASACIAIgBmogAiAFaiADEJsBIQILIAFBFGooAgAhBSABQRBqKAIAIQYgAEEUaigCACEHIABBEGooAgAhAyAEQQA7ARAgBCADIAdqIgc2AgwgBCADNgIIIARBADsBHCAEIAUgBmoiCDYCGCAEIAY2AhQgBEEIaiAEQRRqEHQhCSACQRRqKAIAIQogAkEQaigCACEFIARBADsBECAEIAc2AgwgBCADNgIIIARBADsBHCAEIAUgCmoiAzYCGCAEIAU2AhQgCUH/AXFB/wFGIgcgBEEIaiAEQRRqEHRB/wFxQf8BRnNFBEAgBEEAOwEQIAQgCDYCDCAEIAY2AgggBEEAOwEcIAQgAzYCGCAEIAU2AhQgAiABIAcgBEEIaiAEQRRqEHRB/wFxQf8BRnMbIQALIARBIGokACAAC/gCAQR/AkACQAJAAkACQAJAIAcgCFYEQCAHIAh9IAhYDQMgBiAHIAZ9VARAIAcgBkIBhn0gCEIBhloNAwsgBiAIWA0GIAcgBiAIfSIIfSAIVg0GIAIgA08NAUEAIAMgAkH4+sEAELIBAAsgAEEANgIADwsgASADaiEMIAEhCgJAAkADQCADIAlGDQEgCUEBaiEJIApBAWsiCiADaiILLQAAQTlGDQALIAsgCy0AAEEBajoAACAJQQFrIglFDQEgC0EBakEwIAn8CwAMAQsCQCADRQRAQTEhCQwBCyABQTE6AABBMCEJIANBAWsiCkUNACABQQFqQTAgCvwLAAsgBEEBasEiBCAFwUwNACACIANNDQAgDCAJOgAAIANBAWohAwsgAiADSQ0CDAMLIAIgA08NAkEAIAMgAkGI+8EAELIBAAsgAEEANgIADwtBACADIAJB6PrBABCyAQALIAAgBDsBCCAAIAM2AgQgACABNgIADwsgAEEANgIAC7EEAgR/AW8jAEHQAGsiAyQAIANBgQg2AhACQAJAIAAgA0EQahCiA0UEQCAAEIgDQf8BcSIEQQJHBEAgA0EAOgAAIAMgBDoAASADIAEgAhClAiEADAMLIANBEGogABC6AiADKQMQQgFSDQEgAyADKwMYOQMIIANBAzoAACADIAEgAhClAiEADAILIANBBzoAACADIAEgAhClAiEADAELIANBJGogABCzAgJAIAMoAiQiBEGAgICAeEcEQCADIAMoAiw2AgggAyADKAIoIgU2AgQgA0EFOgAADAELIANBMGohBiMAQRBrIgUkAAJAIAAiBCgCACUBEA4EQCAFQQRqIAQQ7AEgBiAFKAIMNgIIIAYgBSkCBDcCAAwBCyAEKAIAJQEQDwRAIAQoAgAlARALIQcQswEiBCAHJgEgBSAENgIAIAVBBGogBRDsASAGIAUoAgw2AgggBiAFKQIENwIAIARBhAhJDQEgBBCVAgwBCyAGQYCAgIB4NgIACyAFQRBqJAAgAygCMCIEQYCAgIB4RwRAIAMgAygCODYCCCADIAMoAjQiBTYCBCADQQY6AAAgAyABIAIQpQIhACAERQ0CIAUgBBChAgwCCyADIACtQoCAgICQCYQ3A0ggA0E8akGpi8AAIANByABqEJ4BIANBEToAACADIAMoAkQ2AgggAyADKAJAIgU2AgQgAygCPCEECyADIAEgAhClAiEAIARFDQAgBSAEEKECCyADQdAAaiQAIAAL9AIBBn8jAEEQayIFJAACQAJAAkACQAJAAkAgAkEBcQRAIAJBAXYhAwwBCyABLQAAIgNFDQEgASEEA0AgBEEBaiEEAkAgA8BBAEgEQCADQf8BcUGAAUYEQCAGIAQvAAAiA2ohBiADIARqQQJqIQQMAgsgBCADQQNxQQh4IghBBXRBgICAgARxIAhBB3RyQR12aiADQQF2QQJxaiADQQJ2QQJxaiEEIAZFIAdyIQcMAQsgBCADQf8BcSIDaiEEIAMgBmohBgsgBC0AACIDDQALQQAhAyAHIAZBEElxDQBBACEHIAZBAXQiA0EASA0ECyADDQELQQEhBEEAIQMMAQtBASEHIANBARCJAyIERQ0BCyAFQQA2AgggBSAENgIEIAUgAzYCACAFQfTIwQAgASACEIEBRQ0BQZzJwQBB1gAgBUEPakGMycEAQfTJwQAQogIACyAHIAMQigMACyAAIAUoAgg2AgggACAFKQIANwIAIAVBEGokAAucAwIDfwJ+IwBBMGsiAiQAIAEoAgAhAyABQQA2AgACQAJAIANBAUYEQCACIAEoAgQiATYCDAJAIAJBDGoQwQJFBEAgAiABNgIQAkAgAkEQahC1A0UEQCACQRhqIAJBEGoQ/AICQCACKQMYIgZCAVEEQCACKQMgIQUMAQsgAkEQaiACQS9qQaiYwQAQnQEhAwsgBqchBCABQYQITwRAIAEQlQILIARFDQEMBQsgAiABNgIUIAJBGGogAkEUahC7AgJAIAIpAxhCAVINACACIAIpAyAiBRCeAyIDNgIYIAJBFGogAkEYahChAyEEIANBhAhPBEAgAxCVAgsgBEUNACABQYQISQ0FIAEQlQIMBQtByABBARCJAyIERQ0CIARB2KDBAEHIAPwKAAAgBEHIABCSAyEDIARByAAQoQIgAUGECEkNACABEJUCCyAAQgI3AwAgACADNgIIDAQLIABCADcDACABQYQISQ0DIAEQlQIMAwtBAUHIABCKAwALQdCewQBBMRDXAwALIAAgBTcDCCAAQgE3AwALIAJBMGokAAuOAwEFfwJAIABCgICAgBBUBEAgASECDAELIAFBCGsiAiAAIABCgMLXL4AiAEKAvqjQD358pyIDQZDOAG4iBEGQzgBwIgVB5ABuIgZBAXQvAJ+tQTsAACABQQRrIAMgBEGQzgBsayIDQf//A3FB5ABuIgRBAXQvAJ+tQTsAACABQQZrIAUgBkHkAGxrQf//A3FBAXQvAJ+tQTsAACABQQJrIAMgBEHkAGxrQf//A3FBAXQvAJ+tQTsAAAsgAKciA0GQzgBPBEAgAkEEayECA0AgAiADIgEgAUGQzgBuIgNB8LF/bGoiBEHkAG4iBUEBdC8An61BOwAAIAJBAmogBCAFQeQAbGtBAXQvAJ+tQTsAACACQQRrIQIgAUH/wdcvSw0ACyACQQRqIQILAkAgA0HjAE0EQCADIQEMAQsgAkECayICIAMgA0H//wNxQeQAbiIBQeQAbGtB//8DcUEBdC8An61BOwAACyABQQlNBEAgAkEBayABQTByOgAADwsgAkECayABQQF0LwCfrUE7AAALqAUCEX8BfiMAQSBrIgQkAAJAAkACQAJAIAEoAgQiAkUNACABIAJBAWs2AgQgASgCACIBKAIQIgIEQCABKAIUIgogAkcEQCABQRhqIQYDQCABIAJBGGoiCzYCECAEQRBqIAYgAhCVASAEKAIQIgIEQCAENQIUIRMgASAEKAIYIgUQSg0FCyALIgIgCkcNAAsLIAFBADYCEAsgASgCMCICRQ0AIAIgASgCNCIKRg0AIAFBOGohBiACrUIghkIFhCETA0AgASACQRhqIgs2AjBBACENIwBBIGsiAyQAIAIoAgghDCACKAIEIQcgBigCBCEOQQAhBQJAAkACQAJAIAYoAggiCA4CAgEACyAHIAxqIQ8DQCAOIAhBAXYiECAFaiIRQRhsaiIJQQhqKAIAIRIgCUEEaigCACEJIANBADsBECADIAkgEmo2AgwgAyAJNgIIIANBADsBHCADIA82AhggAyAHNgIUIAUgESADQQhqIANBFGoQdEH/AXFBAUYbIQUgCCAQayIIQQFLDQALCyAOIAVBGGxqIgVBCGooAgAhCCAFQQRqKAIAIQUgA0EAOwEQIAMgBSAIajYCDCADIAU2AgggA0EAOwEcIAMgBzYCFCADIAcgDGo2AhggA0EIaiADQRRqEHRB/wFxRQ0BCyAGKAIQIAYoAhQgByAMEJIBQQFzIQ0LIANBIGokAAJAIA1FDQAgASACEEpFDQBBtrrAACECDAQLIBNCgICAgIADfCETIAsiAiAKRw0ACwsgAEGAgICAeDYCAAwCCyAFrUIghiAThCETCyAEIAI2AgQgBCATPgIIIAQgE0IgiD4CDCAEIARBDGqtQoCAgIAQhDcDGCAEIARBBGqtQoCAgIAghDcDECAAQeaJwAAgBEEQahCeAQsgBEEgaiQAC/4CAQN/AkACQEEFIAAoAgAiAkGAgICAeHMgAkEAThsiA0EFIAEoAgAiAkGAgICAeHMgAkEAThtHDQBBASECAkACQAJAAkACQCADQQFrDgUEAwIBAAYLIAAoAggiAyABKAIIRw0EIANFBEBBAQ8LIAEoAgRBEGohAiAAKAIEQRBqIQEDQCABQQhrKAIAIgAgAkEIaygCAEcNBSABQQxrKAIAIAJBDGsoAgAgABCxAg0FIAEgAhCiAUUNBSACQSBqIQIgAUEgaiEBIANBAWsiAw0AC0EBDwtBACECIAAoAgwiAyABKAIMRw0EQQEhAiADRQ0EIAAoAgghACABKAIIIQEgA0EBayEDA0AgACABEKIBIgJFDQUgA0EARyEEIAFBEGohASAAQRBqIQAgA0EBayEDIAQNAAsMBAtBACECIAAoAgwiAyABKAIMRw0DIAAoAgggASgCCCADELECRQ8LIAArAwggASsDCGEPCyAALQAEIAEtAARGDwtBACECCyACC4IDAQR/IAAoAgwhAgJAAkACQCABQYACTwRAIAAoAhghAwJAAkAgACACRgRAIABBFEEQIAAoAhQiAhtqKAIAIgENAUEAIQIMAgsgACgCCCIBIAI2AgwgAiABNgIIDAELIABBFGogAEEQaiACGyEEA0AgBCEFIAEiAkEUaiACQRBqIAIoAhQiARshBCACQRRBECABG2ooAgAiAQ0ACyAFQQA2AgALIANFDQICQCAAKAIcQQJ0QZiIwgBqIgEoAgAgAEcEQCADKAIQIABGDQEgAyACNgIUIAINAwwECyABIAI2AgAgAkUNBAwCCyADIAI2AhAgAg0BDAILIAAoAggiBCACRwRAIAQgAjYCDCACIAQ2AggPC0Gwi8IAQbCLwgAoAgBBfiABQQN2d3E2AgAPCyACIAM2AhggACgCECIBBEAgAiABNgIQIAEgAjYCGAsgACgCFCIBRQ0AIAIgATYCFCABIAI2AhgPCw8LQbSLwgBBtIvCACgCAEF+IAAoAhx3cTYCAAuFAwIIfwF+IwBBEGsiBCQAAn8gAkUEQEEIIQhBAAwBCwJAIAJBBHQiBUEIEIkDIggEQCACQQR0IQpBACEFA0AgBSAKRg0CQYCAgIB4IQYCQAJAAkACQAJAAkBBBSABIAVqIgMoAgAiCUGAgICAeHMgCUEAThtBAWsOBQABAgMEBQsgA0EMaigCACEHIANBBGopAgAhCyAJIQYMBAsgA0EMaigCACEHIANBBGopAgAhCyAJIQYMAwsgBCADQQRqEKgCIAQoAgghByAEKQMAIQtBg4CAgHghBgwCCyAEIANBCGooAgAgA0EMaigCABCkASAEKAIIIQcgBCkDACELQYSAgIB4IQYMAQsgBCADQQRqKAIAIANBCGooAgAQrgEgBCkCBCELIAQoAgAhBgsgBSAIaiIDIAY2AgAgA0EMaiAHNgIAIANBBGogCzcCACAKIAVBEGoiBUcNAAsMAQtBCCAFEIoDAAsgAgshBSAAIAI2AgggACAINgIEIAAgBTYCACAEQRBqJAAL8AIBAX8CQCACBEAgAS0AAEEwTQ0BIAVBAjsBAAJAAkACQAJAIAPBIgZBAEoEQCAFIAE2AgQgAiADQf//A3EiA0sNAiAFQQA7AQwgBSACNgIIIAUgAyACazYCECAEDQFBAiEBDAQLIAUgAjYCICAFIAE2AhwgBUECOwEYIAVBADsBDCAFQQI2AgggBUGQ08EANgIEIAVBACAGayIDNgIQQQMhASACIARPDQMgBCACayICIANNDQMgAiAGaiEEDAILIAVBATYCICAFQdLXwQA2AhwgBUECOwEYDAELIAVBAjsBGCAFQQE2AhQgBUHS18EANgIQIAVBAjsBDCAFIAM2AgggBSACIANrIgI2AiAgBSABIANqNgIcIAIgBE8EQEEDIQEMAgsgBCACayEECyAFIAQ2AiggBUEAOwEkQQQhAQsgACABNgIEIAAgBTYCAA8LQeHlwQBBIUGE5sEAEI4DAAtBlObBAEEfQbTmwQAQjgMAC74CAQR/IAAoAjQhAyAAKAI4IgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQoQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhChAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCMCIBBEAgAyABQRxsEKECCyAAQTxqEOABIAAoAkwhAyAAKAJQIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQoQILIAFBDGohASAEQQFrIgQNAAsLIAAoAkgiAQRAIAMgAUEMbBChAgsgACgCWCEDIAAoAlwiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhChAgsgAUEMaigCACICBEAgAUEQaigCACACEKECCyABQRxqIQEgBEEBayIEDQALCyAAKAJUIgEEQCADIAFBHGwQoQILIAAQygELzwIBBX8CQCAAKAIAQYGAgIB4RwRAIAAQ/AEgACgCPCIBQYCAgIB4Rg0BIAEEQCAAKAJAIAEQoQILIAAoAkwhAiAAKAJQIgMEQCACIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQoQILIAFBDGohASADQQFrIgMNAAsLIAAoAkgiAQRAIAIgAUEMbBChAgsgACgCVCIBQQBKBEAgACgCWCABEKECCyAAKAJgIgFBAEoEQCAAKAJkIAEQoQILIAAoAmwiAUEATA0BIAAoAnAgARChAg8LIABBBGoQ/AEgACgCQCIBQQBKBEAgACgCRCABEKECCyAAKAJMIgJBgICAgHhGDQAgACgCUCEFIAAoAlQiAwRAIAUhAQNAIAEoAgAiBARAIAFBBGooAgAgBBChAgsgAUEMaiEBIANBAWsiAw0ACwsgAkUNACAFIAJBDGwQoQILC84CAQZ/IwBBQGoiBiQAIAMgAyABIAEgA0sbIgVrIQkgASAFayEKQQAhBQJAAkADQCABIAVGDQEgAyAFRg0BIAIgBWohByAAIAVqIQggBUEBaiEFIAgtAAAgBy0AAEYNAAsgAyAFayIHQQFqIQkgASAFayIIQQFqIQogBEUNACAGIAc2AjwgBiACIAVqIgE2AjggBiAKNgI0IAYgACAFaiIFQQFrNgIwIAYgCTYCLCAGIAFBAWs2AiggBiAINgIkIAYgBTYCICAGIAc2AhwgBiABNgIYIAYgCDYCFCAGIAU2AhAgBEEBayEBQQAhBwNAIAZBCGogB2oiBUEIaigCACAFQQxqKAIAIAVBEGooAgAgBUEUaigCACABEKgBIggNAiAHQSBHIQUgB0EQaiEHIAUNAAsMAQsgCSAKIAkgCksbIARNIQgLIAZBQGskACAIC/ACAgN/AX4jAEEgayICJAAgASgCACEDIAFBADYCACADQQFGBEAgAiABKAIEIgE2AgACQAJAAkAgAhC1A0UEQCACQQhqIAIQ/AIgAAJ/AkAgAikDCEIBUQRAIAIpAxAiBUIAWQ0BCyAAIAIgAkEfakHYmMEAEJ0BNgIEQQEMAQsgACAFNwMIQQALNgIAIAFBhAhPDQEMAgsgAiABNgIEIAJBCGogAkEEahC7AgJAIAIpAwhCAVINACACIAIpAxAiBRCfAyIDNgIIIAJBBGogAkEIahChAyEEIANBhAhPBEAgAxCVAgsgBEUNACABQYQITwRAIAEQlQILIABBADYCACAAIAU3AwgMAgtByABBARCJAyIDRQ0CIANBoKHBAEHIAPwKAAAgA0HIABCSAyEEIANByAAQoQIgAEEBNgIAIAAgBDYCBCABQYQISQ0BCyABEJUCCyACQSBqJAAPC0EBQcgAEIoDAAtB0J7BAEExENcDAAvYAgEDfwJAIANFDQAgASgCBCEEIAEoAgBBAUYEQCAEKAIAIgEoAgAgASgCCCIEayADSQRAIAEgBCADQQFBARDvASABKAIIIQQLIAMEQCABKAIEIARqIAIgA/wKAAALIAEgAyAEajYCCAwBCyABKAIIIQEgBEUEQCABKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQ7wEgASgCCCEECyADBEAgASgCBCAEaiACIAP8CgAACyABIAMgBGo2AggMAQsgBCgCACAEKAIIIgVrIANJBEAgBCAFIANBAUEBEO8BIAQoAgghBQsgA0UiBkUEQCAEKAIEIAVqIAIgA/wKAAALIAQgAyAFajYCCCABKAIAIAEoAggiBGsgA0kEQCABIAQgA0EBQQEQ7wEgASgCCCEECyAGRQRAIAEoAgQgBGogAiAD/AoAAAsgASADIARqNgIICyAAQQQ6AAALqgIBBn8jAEEwayIEJAACQCADIAIgAiADSxsiBUUNACABIAVqIQcDQCAFIQZBACECAkADQCABIAJqIgMtAABBCkYNASABIAJBAWoiAmogB0cNAAsgBiEFDAILIAEgBmohByAIQQFqIQggA0EBaiEBIAZBAWsiCSACayEFIAIgCUcNAAsgAkF/cyAGaiEFIANBAWohAQsgBCAIQQFqNgIMIARBFGogASAFEIABIAQoAhghAiAEKAIUIQEgBAJ/IAQoAhwiA0EQTwRAIAIgAxBcDAELIAIgAxDhAQtBAWo2AhAgBCAEQRBqrUKAgICA0ACENwMoIAQgBEEMaq1CgICAgNAAhDcDICAAQeuDwAAgBEEgahCeASABQQBKBEAgAiABEKECCyAEQTBqJAALnQIBCH8gACgCJCEFIAAoAigiCARAA0AgBSACQRhsaiIGKAIMIQcgBigCECIDBEAgByEBA0AgASgCACIEBEAgAUEEaigCACAEQQN0EKECCyABQQxqKAIAIgQEQCABQRBqKAIAIAQQoQILIAFBHGohASADQQFrIgMNAAsLIAYoAggiAQRAIAcgAUEcbBChAgsgAkEBaiICIAhHDQALCyAAKAIgIgEEQCAFIAFBGGwQoQILIAAoAiwiAQRAIAAoAjAgAUEDdBChAgsgACgCPCECIAAoAkAiAwRAIAIhAQNAIAEoAgAiBARAIAFBBGooAgAgBEEDdBChAgsgAUEMaiEBIANBAWsiAw0ACwsgACgCOCIBBEAgAiABQQxsEKECCwvmAgIEfwF+IwBBIGsiAiQAIAAoAgAhAwJAAkACQAJAAkACQCAAKAIEIgQOAwMCAQALQQEhACABQfjDwQBBBxCbAw0EIAIgAzYCHCABKAIEIQAgASgCACEFIAIgAkEcaq1CgICAgIAQhCIGNwMIIAUgAEG9n8AAIAJBCGoQgQENAyAEQQN0QQhrIQQgA0EIaiEDA0AgAiADNgIcIAFB/8PBAEECEJsDDQQgAiAGNwMIIAEoAgAgASgCBEG9n8AAIAJBCGoQgQENBCADQQhqIQNBACEAIARBCGsiBA0ACwwECyACQoCAgICQECIGIANBCGqthDcDECACIAYgA62ENwMIIAEoAgAgASgCBEHZnsAAIAJBCGoQgQEhAAwDCyACIAOtQoCAgICQEIQ3AwggASgCACABKAIEQb2fwAAgAkEIahCBASEADAILQdrDwQBBDkHow8EAEI4DAAtBASEACyACQSBqJAAgAAvmAgEJfyMAQSBrIgMkAAJ/IAJFBEBBCCEGQQAMAQsCQCACQQV0IgRBCBCJAyIGBEAgAkEFdCEIIANBFGohCSADQRBqIQdBACEEA0AgBCAIRg0CIAMgASAEaiIFEKgCAkACQAJAAkACQAJAAkBBBSAFQRBqIgooAgAiC0GAgICAeHMgC0EAThtBAWsOBQECAwQFAAsgA0GAgICAeDYCEAwFCyAHIAr9AAMA/QsDAAwECyAHIAr9AAMA/QsDAAwDCyAJIAVBFGoQqAIgA0GDgICAeDYCEAwCCyAJIAVBGGooAgAgBUEcaigCABCkASADQYSAgIB4NgIQDAELIAcgBUEUaigCACAFQRhqKAIAEK4BCyAEIAZqIgUgA/0AAxD9CwMQIAUgA/0AAwD9CwMAIAggBEEgaiIERw0ACwwBC0EIIAQQigMACyACCyEEIAAgAjYCCCAAIAY2AgQgACAENgIAIANBIGokAAvDAgEEfyAAQgA3AhAgAAJ/QQAgAUEIdiIDRQ0AGkEfIAFBgICACE8NABogAUEmIANnIgJrdkEBcSACQQF0ckE+cwsiAjYCHCACQQJ0QZiIwgBqIQNBASACdCIEQbSLwgAoAgBxRQRAIAMgADYCACAAIAM2AhggACAANgIMIAAgADYCCEG0i8IAQbSLwgAoAgAgBHI2AgAPCwJAAkAgASADKAIAIgQoAgRBeHFGBEAgBCECDAELIAFBGSACQQF2a0EAIAJBH0cbdCEDA0AgBCADQR12QQRxaiIFKAIQIgJFDQIgA0EBdCEDIAIhBCACKAIEQXhxIAFHDQALCyACKAIIIgMgADYCDCACIAA2AgggAEEANgIYIAAgAjYCDCAAIAM2AggPCyAFQRBqIAA2AgAgACAENgIYIAAgADYCDCAAIAA2AggLkgMCBX8BbyMAQRBrIgMkABATIQcQswEiAiAHJgEgAiEGIAEoAgAiBSUBIAIlARAVIQcQswEiASAHJgFB4IfCACgCACEEQdyHwgAoAgAhAkHch8IAQgA3AgACQAJAAkAgAkEBRgRAIABBAzoABCAAIAQ2AgAMAQsgAyABNgIEAkAgA0EEahC4AwRAIAElASAFJQEQFiEHELMBIgIgByYBQeCHwgAoAgAhBUHch8IAKAIAIQRB3IfCAEIANwIAAkAgBEEBRgRAIABBAzoABCAAIAU2AgAMAQsgAyACNgIIAkAgA0EIahC2A0UNACACJQEQFCEHELMBIgQgByYBIAMgBDYCDCADQQxqELgDIQUgBEGECE8EQCAEEJUCCyAFRQ0AIABBADoABCAAIAI2AgAgAUGECE8EQCABEJUCCyAGQYQISQ0GDAULIABBAjoABCACQYQISQ0AIAIQlQILIAFBhAhPDQEMAgsgAEECOgAEIAFBhAhJDQELIAEQlQILIAZBhAhJDQELIAYQlQILIANBEGokAAunAgIEfwN+IwBBIGsiAyQAQRQhAiAAKQMAIgcgB0I/hyIIhSAIfSIGQugHWgRAA0AgA0EMaiACaiIAQQRrIAYiCCAGQpDOAIAiBkKQzgB+faciBEH//wNxQeQAbiIFQQF0LwCK1kE7AAAgAEECayAEIAVB5ABsa0H//wNxQQF0LwCK1kE7AAAgAkEEayECIAhC/6ziBFYNAAsLIAZCCVYEQCACQQJrIgIgA0EMamogBqciACAAQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwCK1kE7AAAgAK0hBgsgBlAgB0IAUnFFBEAgAkEBayICIANBDGpqIAanQQF0LQCL1kE6AAALIAEgB0IAWUEBQQAgA0EMaiACakEUIAJrEHEhAiADQSBqJAAgAguqAgIBfwF+IwBBIGsiBCQAAkACQCAAIAJNBEAgASACSw0BQoCAgIDQACEFIAAgAU0NAiAEIAA2AgggBCABNgIMIAQgBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEHZgcAAIARBEGogAxC/AgALIAQgADYCCCAEIAI2AgwgBEKAgICA0AAiBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEH2hMAAIARBEGogAxC/AgALIAQgATYCCCAEIAI2AgwgBEKAgICA0AAiBSAEQQxqrYQ3AxggBCAFIARBCGqthDcDEEGvhcAAIARBEGogAxC/AgALIAQgATYCCCAEIAI2AgwgBCAFIARBDGqthDcDGCAEIAUgBEEIaq2ENwMQQa+FwAAgBEEQaiADEL8CAAvoAwIIfwF+IwBBEGsiBCQAAkBB5IfCACgCAA0AQeSHwgBBfzYCAAJ/AkACQAJAQfCHwgAoAgAiAUHsh8IAKAIAIgBGBEAgAUHoh8IAKAIAIgBHDQHQb0GAASABIAFBgAFNGyID/A8BIgBBf0cNAgwFCyAAIAFNDQRB3PzBACgCACABQQJ0aigCACEAQQAMAwsgACABTQ0DQdz8wQAoAgAhAAwBCwJAQfSHwgAoAgAiAkUEQEH0h8IAIAA2AgAMAQsgASACaiAARw0DCyAEQQRqIQJB3PzBACgCACEHQQEhBkEEIQUCQCABIANqIgOtQgKGIghCIIhCAFIEQEEAIQAMAQsgCKciAEH8////B0sEQEEAIQAMAQsCQAJAAn8gAQRAIAcgAUECdEEEIAAQYAwBCyAARQ0BIABBBBCJAwsiBQ0AIAJBBDYCBAwBCyACIAU2AgRBACEGC0EIIQULIAIgBWogADYCACACIAY2AgAgBCgCBEEBRg0CQdz8wQAgBCgCCCIANgIAQeiHwgAgAzYCAAsgACABQQJ0aiABQQFqIgA2AgBB7IfCACAANgIAQeSHwgAoAgBBAWoLIQNB8IfCACAANgIAQeSHwgAgAzYCAEH0h8IAKAIAIQAgBEEQaiQAIAAgAWoPCwALuAICAX8BfiMAQRBrIgMkAAJAAkACQAJAAkAgASgCDARAIANBCGogARC3AiADLQAIQQRHBEAgAykDCCIEQiCIpyEBDAMLIANBCGogAygCDBDIAiADLQAIQQRHDQEgAygCDCIBQRhBACABLQAkG2ohAQwDCyACKAIAIgEoAgAgASgCCCICa0EDTQRAIAEgAkEEQQFBARDvASABKAIIIQILIAEgAkEEajYCCCABKAIEIAJqQe7qseMGNgAADAMLIAMpAwgiBEIgiKchASAEQv8Bg0IEUQ0BCyAAIAE2AgQgACAEPgIADAILIAEoAgAgASgCCCICa0EDTQRAIAEgAkEEQQFBARDvASABKAIIIQILIAEgAkEEajYCCCABKAIEIAJqQe7qseMGNgAACyAAQQQ6AAALIANBEGokAAubAgIEfwN+IwBBIGsiAyQAQRQhAiAAKQMAIgchBiAHQugHWgRAA0AgA0EMaiACaiIAQQRrIAYiCCAGQpDOAIAiBkKQzgB+faciBEH//wNxQeQAbiIFQQF0LwCK1kE7AAAgAEECayAEIAVB5ABsa0H//wNxQQF0LwCK1kE7AAAgAkEEayECIAhC/6ziBFYNAAsLIAZCCVYEQCACQQJrIgIgA0EMamogBqciACAAQf//A3FB5ABuIgBB5ABsa0H//wNxQQF0LwCK1kE7AAAgAK0hBgsgBlAgB0IAUnFFBEAgAkEBayICIANBDGpqIAanQQF0LQCL1kE6AAALIAFBAUEBQQAgA0EMaiACakEUIAJrEHEhAiADQSBqJAAgAguZAgEFfwJAAkACQCACIAJBA2pBfHEiBEYEQCADQQhrIQhBACEEDAELIAMgBCACayIEIAMgBEkbIQQgAwRAIAFB/wFxIQZBASEHA0AgAiAFai0AACAGRg0EIAQgBUEBaiIFRw0ACwsgBCADQQhrIghLDQELIAFB/wFxQYGChAhsIQUDQEGAgoQIIAIgBGoiBigCACAFcyIHayAHckGAgoQIIAZBBGooAgAgBXMiBmsgBnJxQYCBgoR4cUGAgYKEeEcNASAEQQhqIgQgCE0NAAsLIAMgBEcEQCABQf8BcSEFQQEhBwNAIAUgAiAEai0AAEYEQCAEIQUMAwsgAyAEQQFqIgRHDQALC0EAIQcLIAAgBTYCBCAAIAc2AgALlgIBB38jAEEQayIEJABBCiECIAAoAgAiBSEDIAVB6AdPBEADQCAEQQZqIAJqIgZBBGsgAyIAIANBkM4AbiIDQZDOAGxrIgdB//8DcUHkAG4iCEEBdC8AitZBOwAAIAZBAmsgByAIQeQAbGtB//8DcUEBdC8AitZBOwAAIAJBBGshAiAAQf+s4gRLDQALCwJAIANBCU0EQCADIQAMAQsgAkECayICIARBBmpqIAMgA0H//wNxQeQAbiIAQeQAbGtB//8DcUEBdC8AitZBOwAAC0EAIAUgABtFBEAgAkEBayICIARBBmpqIABBAXQtAIvWQToAAAsgAUEBQQFBACAEQQZqIAJqQQogAmsQcSECIARBEGokACACC6oCAgF/AX4jAEEQayIDJAACQAJAAkAgASgCDARAIANBCGogARC3AgJAIAMtAAhBBEcEQCADKQMIIgRCIIinIQEMAQsgA0EIaiADKAIMEMgCIAMtAAhBBEYEQCADKAIMIgFBGEEAIAEtACQbaiEBDAMLIAMpAwgiBEIgiKchASAEQv8Bg0IEUQ0CCyAAIAE2AgQgACAEPgIADAMLIAIoAgAiASgCACABKAIIIgJGBEAgASACQQFBAUEBEO8BIAEoAgghAgsgASACQQFqNgIIIAEoAgQgAmpB3QA6AAAMAQsgASgCCCICIAEoAgBGBEAgASACQQFBAUEBEO8BIAEoAgghAgsgASACQQFqNgIIIAEoAgQgAmpB3QA6AAALIABBBDoAAAsgA0EQaiQAC8wCAQ1/IwBBIGsiAyQAQQJBAyABKAIMIghBgICAgHhGGyEJIANBGGogAhCpAyADKAIcIQICQCADKAIYIgUEQCADIAI2AhwgAyAFNgIYIAEtABhBAnQiBigCmKhBIQogBigC/KdBIQsgA0EQaiAKIAsQlwMgAygCFCEEAkAgAygCEEEBcQ0AIANBHGoiB0HE0sAAQQgQeyAEELMDIAEoAgQhDCABKAIIIQ0gA0EIaiAMIA0QlwMgAygCDCEEIAMoAghBAXENACAHQfS1wABBBxB7IAQQswNBACEGIAhBgICAgHhGDQIgASgCECEOIAEoAhQhDyADIA4gDxCXAyADKAIEIQQgAygCAEEBcQ0AIAdB6ajAAEEEEHsgBBCzAwwCCyACQYQITwRAIAIQlQILIAQhAgtBASEGCyAAIAI2AgQgACAGNgIAIANBIGokAAusAgICfwF+IwBBIGsiAyQAIAMgAjYCBCADIAE2AgAgACAAKQPoCkIBfDcD6AogAyAAKQP4DUIAIAAtAIAOIgRBBEcbNwMIAkAgACgCgAsiASAAKAKsDEkEQCAAKQPYDSEFQRxBBBCJAyICRQ0BIAMgA61CgICAgCCENwMYIAMgA0EIaq1CgICAgJABhDcDECACQQxqQfiJwAAgA0EQahCeASACQRQ6ABggAkEANgIIIAJCgICAgMAANwIAIAAoAvgKIAFGBEAgAEH4CmoQkAIgAC0AgA4hBAsgACABQQFqNgKACyAAKAL8CiABQRhsaiIBQQE2AhAgASACNgIMIAFBATYCCCABIAU3AwALIARBA0kEQCAAQQM6AIAOCyADQSBqJAAPC0EEQRwQ2QMAC40CAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAZBAUEBEO8BIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAuJAgEGfyAAKAIIIQUCf0EBIAFBgAFJDQAaQQIgAUGAEEkNABpBA0EEIAFBgIAESRsLIgYgACgCACAFIgJrSwR/IAAgAiAGEPUBIAAoAggFIAILIAAoAgRqIQICQCABQYABTwRAIAFBP3FBgH9yIQQgAUEGdiEDIAFBgBBJBEAgAiAEOgABIAIgA0HAAXI6AAAMAgsgAUEMdiEHIANBP3FBgH9yIQMgAUH//wNNBEAgAiAEOgACIAIgAzoAASACIAdB4AFyOgAADAILIAIgBDoAAyACIAM6AAIgAiAHQT9xQYB/cjoAASACIAFBEnZBcHI6AAAMAQsgAiABOgAACyAAIAUgBmo2AghBAAu7AgIEfwF+IwBBIGsiAiQAAkACQCABLQAERQRAIAEoAgAQkAMhA0Hgh8IAKAIAIQVB3IfCACgCACEEQdyHwgBCADcCACAEQQFGBEAgACAFNgIEIAFBAToABCAAQYGAgIB4NgIADAMLAkAgAxDqAyIERQRAIAMQkQMhAQwBCyABQQE6AAQLIANBhAhPBEAgAxCVAgsgBEUNAQsgAEGAgICAeDYCAAwBCyACIAE2AgwgAkEQaiACQQxqELMCAn8gAigCECIDQYCAgIB4RwRAIAI1AhhCIIYhBiACKAIUDAELIAJBDGogAkEfakHIl8EAEJ0BCyEEIAFBhAhPBEAgARCVAgsgA0GAgICAeEYEQCAAQYGAgIB4NgIAIAAgBDYCBAwBCyAAIAM2AgAgACAGIASthDcCBAsgAkEgaiQAC4kCAQZ/IAAoAgghBQJ/QQEgAUGAAUkNABpBAiABQYAQSQ0AGkEDQQQgAUGAgARJGwsiBiAAKAIAIAUiAmtLBH8gACACIAYQ+gEgACgCCAUgAgsgACgCBGohAgJAIAFBgAFPBEAgAUE/cUGAf3IhBCABQQZ2IQMgAUGAEEkEQCACIAQ6AAEgAiADQcABcjoAAAwCCyABQQx2IQcgA0E/cUGAf3IhAyABQf//A00EQCACIAQ6AAIgAiADOgABIAIgB0HgAXI6AAAMAgsgAiAEOgADIAIgAzoAAiACIAdBP3FBgH9yOgABIAIgAUESdkFwcjoAAAwBCyACIAE6AAALIAAgBSAGajYCCEEAC/4DAgt/An4jAEEwayICJAACQAJAAkAgAUIAWQRAQRMhCkETQQEQiQMiBUUNAiACQQA2AiwgAiAFNgIoIAJBEzYCJAwBC0EBIQZBFCEKQRRBARCJAyIFRQ0CIAVBLToAACACIAU2AiggAkEUNgIkIAJBATYCLEIAIAF9IQELIAJBCGohCyACQRFqIQhBEyEDIAEiDULoB1oEQCAIQQRrIQwDQCADIAxqIgcgDSIOIA1CkM4AgCINQpDOAH59pyIEQf//A3FB5ABuIglBAXQvAIrWQTsAACAHQQJqIAQgCUHkAGxrQf//A3FBAXQvAIrWQTsAACADQQRrIQMgDkL/rOIEVg0ACwsgDUIJVgRAIAggA0ECayIDaiANpyIHIAdB//8DcUHkAG4iB0HkAGxrQf//A3FBAXQvAIrWQTsAACAHrSENCyANUCABQgBScUUEQCAIIANBAWsiA2ogDadBAXQtAIvWQToAAAsgC0ETIANrNgIEIAsgAyAIajYCACACKAIIIQkCQAJAIAIoAgwiBCAKIAZrSwRAIAJBJGogBiAEQQFBARDvASACKAIoIQUgAigCLCEGDAELIARFDQELIARFDQAgBSAGaiAJIAT8CgAACyAAIAIpAiQ3AgAgACAEIAZqNgIIIAJBMGokAA8LQQFBExCKAwALQQFBFBCKAwALlgIBBX8jAEEgayIDJAAgAS0AGCEGIANBGGogAhCpAyADKAIcIQICQCADKAIYIgQEQCADIAI2AhwgAyAENgIYIANBEGogASgCBCABKAIIEJcDIAMoAhQhBAJAIAMoAhBBAXENACADQRxqIgVB3qbAAEEEEHsgBBCzAyADQQhqIAEoAhAgASgCFBCXAyADKAIMIQQgAygCCEEBcQ0AIAVB4qbAAEEHEHsgBBCzAyAGRQ0CIAMgAS0AGbgQnQM2AgQgA0EANgIAIAMoAgQhBCADKAIAQQFxDQAgBUGzp8AAQQoQeyAEELMDDAILIAJBhAhPBEAgAhCVAgsgBCECC0EBIQcLIAAgAjYCBCAAIAc2AgAgA0EgaiQAC50CAQl/IwBBIGsiBiQAIAEoAgAhBQJAAkAgBCgCAEGAgICAeEcEQCAEKAIEIQhBASEHIAQoAggiBCELIAZBFGogBRCHAyAGKAIYIQUgBigCFCIKRQ0CIARFDQEgBEEMbCEJIAYoAhwhByAIQQhqIQQDQAJAIARBBGsoAgAhDCAEKAIAIQ0gBkEIaiAMIA0QlwMgBigCDCEIIAYoAghBAXENACAFIAcgCBCcAyAEQQxqIQQgB0EBaiEHIAlBDGsiCQ0BDAMLC0EBIQcgBUGECEkEQCAIIQUMAwsgBRCVAiAIIQUMAgtBgQhBgAggBS0AABshBQsgAUEEaiACIAMQeyAFELMDQQAhBwsgACAFNgIEIAAgBzYCACAGQSBqJAALiAICAn8BfiMAQRBrIgMkAAJAAkAgASgCDEUEQEEBIQIMAQsCQAJ/IAEoAgQgASgCCCICIAEoAgAiAUEAIAEgAk0ba0EMbGoiAUEIaigCACICBEAgAUEEaigCACACQShsakEoawwBCyADQQhqQe+swQBBMBCHAiADLQAIQQRHDQEgAygCDAshAUEAIQJBACABQQxqIAEtACQbIQEMAQsgAykDCCIEQiCIpyEBQQAhAiAEQv8Bg0IEUQ0AIAAgATYCCCAAIAQ8AAQgAEEBNgIAIABBB2ogBKciAUEYdjoAACAAIAFBCHY7AAUMAQsgACABNgIIIAAgAjYCBCAAQQA2AgALIANBEGokAAvVAQEEfwJAIAJBAkkNACABLwAAQdzqAUcNACACQQZJDQAgAS0AAiICQcEAa0FfcUEKaiACQTBrIAJBOUsbIgRBD0sNACABLQADIgJBwQBrQV9xQQpqIAJBMGsgAkE5SxsiBUEPSw0AIAEtAAQiAkHBAGtBX3FBCmogAkEwayACQTlLGyIGQQ9LDQAgAS0ABSIBQcEAa0FfcUEKaiABQTBrIAFBOUsbIgFBD0sNACABIAYgBEEIdCAFQQR0cnJBBHRyIQJBASEDCyAAIAI2AgQgACADNgIAC5sCAQV/IwBBIGsiAyQAIANBGGogAhCpAyADKAIcIQICQCADKAIYIgRFBEBBASEEDAELIAMgAjYCHCADIAQ2AhggAS0ADUECdCIFKALwqkEhBiAFKALkqkEhByADQRBqIAYgBxCXA0EBIQQgAygCFCEFAkACfyADKAIQQQFxBEAgAiEBIAUMAQsgA0EcaiICQdKkwABBBxB7IAUQswMgA0EIaiADQRhqIAEoAgQgASgCCBDcASADKAIIQQFHDQEgAygCHCEBIAMoAgwLIQIgAUGECEkNASABEJUCDAELIAEtAAwhASACQeCkwABBBBB7QYIIQYMIIAEbELMDQQAhBCADKAIcIQILIAAgAjYCBCAAIAQ2AgAgA0EgaiQAC/UBAQZ/QQYhBgJAIAAoAgwiBCABTQRADAELQQEhBSAAKAIIIgcgAWotAAAhAwJAIAQgAUEBaiICTQRAIANB/wFxQdwARg0BDAILIANB/wFxQdwARw0BIAIgB2otAABB9QBHDQAgAUEGaiICIAFBAmoiASABIAJJGyEDA0AgASADRgRAQQAPC0EAIQIgASAESQRAIAEgB2otAAAhAgsgAUEBaiEBIAJBOmtB/wFxQfUBSw0AIAJBX3FBxwBrQf8BcUH5AUsNAAsgAUEBayECCyACIARJIQVBBSEGIAIhAQsgACABNgIEIAAgBjoAASAAIAU6AABBAQv+AQEDfyMAQRBrIgIkACAAKAIAIQACfyABLQALQRhxRQRAIAEoAgAgACABKAIEKAIQEQAADAELIAJBADYCDCABIAJBDGoCfyAAQYABTwRAIABBP3FBgH9yIQMgAEEGdiEBIABBgBBJBEAgAiADOgANIAIgAUHAAXI6AAxBAgwCCyAAQQx2IQQgAUE/cUGAf3IhASAAQf//A00EQCACIAM6AA4gAiABOgANIAIgBEHgAXI6AAxBAwwCCyACIAM6AA8gAiABOgAOIAIgBEE/cUGAf3I6AA0gAiAAQRJ2QXByOgAMQQQMAQsgAiAAOgAMQQELEHkLIQAgAkEQaiQAIAAL/AEBBn8jAEEgayIEJAAgBCADNgIMIARBEGogBEEMahCzAgJ/IAQoAhAiBUGAgICAeEcEQCAEKAIYIQcgBCgCFAwBCyAEQQxqIARBH2pByJfBABCdAQshBiADQYQITwRAIAMQlQILQQEhCAJAIAVBgICAgHhGBEAgBiEDDAELQQAhCEEAIQMCQCACRQ0AIAJBA3QiAkEIa0EDdkEBaiEJA0AgByABQQRqKAIARgRAIAEoAgAgBiAHELECRQ0CCyABQQhqIQEgA0EBaiEDIAJBCGsiAg0ACyAJIQMLIAVFDQAgBiAFEKECCyAAIAM2AgQgACAINgIAIARBIGokAAvsAQEFfyAAKAIMIgFBAEoEQCAAKAIQIAEQoQILAkAgACgCGCICQYCAgIB4Rg0AIAAoAhwhBSAAKAIgIgMEQCAFIQEDQCABKAIAIgQEQCABQQRqKAIAIAQQoQILIAFBDGohASADQQFrIgMNAAsLIAJFDQAgBSACQQxsEKECCyAAKAIEIQIgACgCCCIDBEAgAiEBA0AgASgCACIEBEAgAUEEaigCACAEEKECCyABQQxqKAIAIgRBAEoEQCABQRBqKAIAIAQQoQILIAFBHGohASADQQFrIgMNAAsLIAAoAgAiAQRAIAIgAUEcbBChAgsLiQEBAX8jAEFAaiIFJAAgBSABNgIEIAUgADYCACAFIAM2AgwgBSACNgIIIAVBnPzBACgCADYCFCAFQZD8wQAoAgA2AhAgBSAFQQhqrUKAgICAgBSENwMwIAUgBa1CgICAgIAUhDcDKCAFIAVBEGqtQoCAgICgFIQ3AyBBu4fAACAFQSBqIAQQvwIAC94BAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQoQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhChAgsgAUEcaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQRxsEKECCyAAKAIQIQMgACgCFCIEBEAgAyEBA0AgASgCACICBEAgAUEEaigCACACEKECCyABQQxqKAIAIgIEQCABQRBqKAIAIAIQoQILIAFBHGohASAEQQFrIgQNAAsLIAAoAgwiAQRAIAMgAUEcbBChAgsL7QEBB38gACgCDCIBIAAoAgQiA0cEQCABIANrQQV2IQcDQCADIARBBXRqIgIoAgAiAQRAIAIoAgQgARChAgsCQAJAAkACQEEFIAIoAhAiAUGAgICAeHMgAUEAThsOBQMDAwECAAsgAkEQahDnAQwCCyACKAIUIgFFDQEgAigCGCABEKECDAELIAIoAhghBSACKAIcIgYEQCAFIQEDQCABEPMBIAFBEGohASAGQQFrIgYNAAsLIAIoAhQiAUUNACAFIAFBBHQQoQILIARBAWoiBCAHRw0ACwsgACgCCCIBBEAgACgCACABQQV0EKECCwuXAgELfyMAQSBrIgMkAEEBIQcgASgCACEKQQFBAiACKAIAIghBgICAgHhGGyELIANBGGogChCpAyADKAIcIQQCQCADKAIYIgZFBEAgBCEFDAELIAMgBDYCFCADIAY2AhAgA0EIakHcwcAAQQYQlwMgAygCDCEFAkAgAygCCEEBcQ0AIANBFGoiCUHXwcAAQQUQeyAFELMDIAhBgICAgHhHBEAgAigCBCEMIAIoAgghDSADIAwgDRCXAyADKAIEIQUgAygCAEEBcQ0BIAlBlMLAAEEIEHsgBRCzAwsgAUEEakHUwcAAQQMQeyAEELMDQQAhBwwBCyAEQYQISQ0AIAQQlQILIAAgBTYCBCAAIAc2AgAgA0EgaiQAC5cCAQt/IwBBIGsiAyQAQQEhByABKAIAIQpBAUECIAIoAgAiCEGAgICAeEYbIQsgA0EYaiAKEKkDIAMoAhwhBAJAIAMoAhgiBkUEQCAEIQUMAQsgAyAENgIUIAMgBjYCECADQQhqQdi7wABBBhCXAyADKAIMIQUCQCADKAIIQQFxDQAgA0EUaiIJQdfBwABBBRB7IAUQswMgCEGAgICAeEcEQCACKAIEIQwgAigCCCENIAMgDCANEJcDIAMoAgQhBSADKAIAQQFxDQEgCUGUwsAAQQgQeyAFELMDCyABQQRqQdTBwABBAxB7IAQQswNBACEHDAELIARBhAhJDQAgBBCVAgsgACAFNgIEIAAgBzYCACADQSBqJAAL5QEBAn8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgJBgICAEHFFBEAgAkGAgIAgcQ0BIAAgARC3AQwCCyAAKAIAIQJBACEAA0AgACADakEPaiACQQ9xLQCI0kE6AAAgAEEBayEAIAJBBHYiAg0ACyABQQFBmvvBAEECIAAgA2pBEGpBACAAaxBxDAELIAAoAgAhAkEAIQADQCAAIANqQQ9qIAJBD3EtAJz7QToAACAAQQFrIQAgAkEEdiICDQALIAFBAUGa+8EAQQIgACADakEQakEAIABrEHELIQAgA0EQaiQAIAALiwIBBH8jAEEgayICJAAgAiABNgIYAkACQAJAAkAgAkEYahC3A0UEQCACQRBqIAJBGGoQ4AIgAigCEEEBcUUNASACKAIUIgMQ6QNBAUYEQCACQQhqIANBABCMAxDQAiACKAIMIQQgAigCCCEFIANBhAhPBEAgAxCVAgsgACAFIAQQdiABQYQITw0EDAULIAMQ6QNB7KHBAEH0ocEAEJgCIQQgAEGEgICAeDYCACAAIAQ2AgQgA0GECEkNAiADEJUCDAILIAAgAUGACBB2DAMLIAJBGGogAkEfakHYl8EAEJ0BIQMgAEGEgICAeDYCACAAIAM2AgQLIAFBhAhJDQELIAEQlQILIAJBIGokAAuLAgEEfyMAQSBrIgIkACACIAE2AhgCQAJAAkACQCACQRhqELcDRQRAIAJBEGogAkEYahDgAiACKAIQQQFxRQ0BIAIoAhQiAxDpA0EBRgRAIAJBCGogA0EAEIwDENACIAIoAgwhBCACKAIIIQUgA0GECE8EQCADEJUCCyAAIAUgBBA8IAFBhAhPDQQMBQsgAxDpA0HsocEAQfShwQAQmAIhBCAAQYqAgIB4NgIAIAAgBDYCBCADQYQISQ0CIAMQlQIMAgsgACABQYAIEDwMAwsgAkEYaiACQR9qQdiVwQAQnQEhAyAAQYqAgIB4NgIAIAAgAzYCBAsgAUGECEkNAQsgARCVAgsgAkEgaiQAC+8BAgF+An8jAEEQayIDJAAgACgCACEAAn8CQCABKAIIIgRBgICAEHFFBEAgBEGAgIAgcQ0BIAAgARC1AQwCCyAAKQMAIQJBACEAA0AgACADakEPaiACp0EPcS0AiNJBOgAAIABBAWshACACQgSIIgJCAFINAAsgAUEBQZr7wQBBAiAAIANqQRBqQQAgAGsQcQwBCyAAKQMAIQJBACEAA0AgACADakEPaiACp0EPcS0AnPtBOgAAIABBAWshACACQgSIIgJCAFINAAsgAUEBQZr7wQBBAiAAIANqQRBqQQAgAGsQcQshACADQRBqJAAgAAvjAQEGfyABKAIAQYCAgIB4RwRAIAAgASgCCDYCCCAAIAEpAgA3AgAPCwJAIANBDGwiBkEEEIkDIgcEQANAIAJBBGooAgAiAUEASARAQQAhBAwDCwJAIAFFBEBBASEFDAELIAIoAgAhCUEBIQQgAUEBEIkDIgVFDQMgAUUNACAFIAkgAfwKAAALIAcgCGoiBCABNgIAIARBCGogATYCACAEQQRqIAU2AgAgAkEIaiECIAYgCEEMaiIIRw0ACyAAIAM2AgggACAHNgIEIAAgAzYCAA8LQQQgBhCKAwALIAQgARCKAwALjgIBBH9BuIfCAC0AAEEBRwRAEJcBC0Hg/MEAKAIARQRAQeD8wQBBfzYCAAJAQfD8wQAoAgAiASAATwRAQez8wQAoAgAhAwwBCyAAIAFrIgBB6PzBACgCACABa0sEQEHo/MEAIAEgAEEIQRAQ7wFB8PzBACgCACEBC0Hs/MEAKAIAIgMgAUEEdGohAiAAQQJPBH8gAEEEdEEQayIEBEAgAkEAIAT8CwALIAAgAWoiAEEBayEBIAMgAEEEdGpBEGsFIAIL/QwAAAAAAAAAAAAAAAAAAAAA/QsDACABQQFqIQBB4PzBACgCAEEBaiECC0Hg/MEAIAI2AgBB8PzBACAANgIAIAMPC0H0msEAENICAAvbAQECfyMAQRBrIgQkAAJAAkAgAkEHTQRAIAINAQwCCyAEQQhqQS4gASACELYBIAQoAghBAUYhAwwBCyABLQAAQS5GIgMNACACQQFGDQAgAS0AAUEuRiIDDQAgAkECRg0AIAEtAAJBLkYiAw0AIAJBA0YNACABLQADQS5GIgMNACACQQRGDQAgAS0ABEEuRiIDDQAgAkEFRg0AIAEtAAVBLkYiAw0AIAJBBkYNACABLQAGQS5GIQMLIAAgAyAALQAEcjoABCAAKAIAIAEgAhCbAyECIARBEGokACACC+UBAQh/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEIcDIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQQxsIQkgBigCHCEHIARBCGohBQNAIAVBBGsoAgAhDCAFKAIAIQ0gBkEIaiAMIA0QlwMgBigCDCEEIAYoAghBAXENAiAIIAcgBBCcAyAFQQxqIQUgB0EBaiEHIAlBDGsiCQ0ACwsgAUEEaiACIAMQeyAIELMDQQAhBwwBC0EBIQcgCEGECE8EQCAIEJUCCyAEIQgLIAAgCDYCBCAAIAc2AgAgBkEgaiQAC88CAQJ/IwBBIGsiBSQAQZSIwgBBlIjCACgCACIGQQFqNgIAAkACQAJAAkACQAJAAkACf0EAIAZBAEgNABpBAUGAiMIALQAADQAaQYCIwgBBAToAAEH8h8IAQfyHwgAoAgBBAWo2AgBBAgtB/wFxDgMDAQABC0GIiMIAKAIAIgZBAEgNAiAGIAZBAWoiBkoNA0GIiMIAIAY2AgBBjIjCACgCAEUNASAFQQhqIAAgASgCFBEBACAFIAQ6AB0gBSADOgAcIAUgAjYCGCAFIAUpAwg3AhBBjIjCACgCACAFQRBqQZCIwgAoAgAoAhQRAQAMAQsgBSAAIAEoAhgRAQAAC0GIiMIAQYiIwgAoAgAiBUEBazYCACAFQQBMDQJBgIjCAEEAOgAAIAMNAwsAC0GUx8EAQRxBsMfBABDAAgALQezHwQBBzQBBlMjBABC/AgALAAvvAQEEfyMAQSBrIgIkACABKAIAIQMgAUEANgIAIANBAUYEQCACIAEoAgQiATYCCAJAIAJBCGoQwQJFBEAgAiABNgIMIAJBEGogAkEMahCzAgJ/IAIoAhAiA0GAgICAeEcEQCACKAIYIQQgAigCFAwBCyACQQxqIAJBH2pByJfBABCdAQshBSABQYQITwRAIAEQlQILQYGAgIB4IQEgACADQYCAgIB4RwR/IAAgBDYCCCADBSABCzYCACAAIAU2AgQMAQsgAEGAgICAeDYCACABQYQISQ0AIAEQlQILIAJBIGokAA8LQdCewQBBMRDXAwAL1AEBB38gACgCDCIBIAAoAgQiBWtBFG4hByABIAVHBEADQAJAAkACQAJAIAUgBkEUbGoiAigCBA4CAAEDCyACKAIMIQQgAigCECIDRQ0BIAQhAQNAIAEQ8wEgAUEQaiEBIANBAWsiAw0ACwwBCyACKAIMIQQgAigCECIDRQ0AIAQhAQNAIAEQ8wEgAUEQaiEBIANBAWsiAw0ACwsgAigCCCIBRQ0AIAQgAUEEdBChAgsgBkEBaiIGIAdHDQALCyAAKAIIIgEEQCAAKAIAIAFBFGwQoQILC9sBAQR/IwBBIGsiASQAIAFBGGpB6LrAABCpAyABKAIcIQMCQCABKAIYIgJFDQAgASADNgIcIAEgAjYCGCABQRBqIAAoAgwgACgCEBCXAyABKAIUIQICQCABKAIQQQFxDQAgAUEcaiIEQemowABBBBB7IAIQswMgAUEIaiAAKAIEIAAoAggQlwMgASgCDCECIAEoAghBAXENACAEQfS1wABBBxB7IAIQswMMAQsgA0GECE8EQCADEJUCCyACIQMLIAAoAgAiAgRAIAAoAgQgAhChAgsgAUEgaiQAIAML3AEBBX8jAEEgayIDJAAgA0EUaiABKAIAIAEoAgQgAhCEASADKAIUIQEgA0EIaiADKAIYIgUgAygCHBCAAQJAAkAgAygCCEGAgICAeEcEQCAAIAMoAhA2AgggACADKQIINwIADAELIAMoAhAiAkEASA0BAkAgAkUEQEEBIQQMAQsgAygCDCEGQQEhByACQQEQiQMiBEUNAiACRQ0AIAQgBiAC/AoAAAsgACACNgIIIAAgBDYCBCAAIAI2AgALIAFBAEoEQCAFIAEQoQILIANBIGokAA8LIAcgAhCKAwAL4AEDA38BfgF8IwBBIGsiAiQAIAEoAgAhAyABQQA2AgACQAJAIANBAUYEQCACIAEoAgQiATYCACACEMECRQRAIAIgATYCBCACQQhqIAJBBGoQugICQCACKQMIIgVCAVEEQCACKwMQIQYMAQsgAkEEaiACQR9qQeiVwQAQnQEhBAsgBachAyABQYQITwRAIAEQlQILIAMNAiAAIAQ2AgggAEICNwMADAMLIABCADcDACABQYQISQ0CIAEQlQIMAgtB0J7BAEExENcDAAsgACAGOQMIIABCATcDAAsgAkEgaiQAC9MBAQZ/IwBBIGsiBCQAQQEhBSABKAIAIQkgBEEUaiAJEIcDIAQoAhghBgJAIAQoAhQiCEUNAAJAIAMEQCADQcgAbCEFIAQoAhwhAwNAIARBCGogAiAIEJgBIAQoAgwhByAEKAIIQQFxDQIgBiADIAcQnAMgA0EBaiEDIAJByABqIQIgBUHIAGsiBQ0ACwsgAUEEakHZpMAAQQcQeyAGELMDQQAhBQwBC0EBIQUgBkGECE8EQCAGEJUCCyAHIQYLIAAgBjYCBCAAIAU2AgAgBEEgaiQAC80BAQZ/IwBBIGsiBiQAQQEhByABKAIAIQsgBkEUaiALEIcDIAYoAhghCAJAIAYoAhQiCkUNAAJAIAUEQCAFQRxsIQcgBigCHCEFA0AgBkEIaiAEIAoQwAEgBigCDCEJIAYoAghBAXENAiAIIAUgCRCcAyAFQQFqIQUgBEEcaiEEIAdBHGsiBw0ACwsgAUEEaiACIAMQeyAIELMDQQAhBwwBC0EBIQcgCEGECE8EQCAIEJUCCyAJIQgLIAAgCDYCBCAAIAc2AgAgBkEgaiQAC9EBAQh/IwBBIGsiAyQAQQEhBSADQRRqQei6wAAQhwMgAygCGCEEAkAgAygCFCIIRQ0AQQAhBSACRQ0AIAJBDGwhByADKAIcIQYgAUEIaiECA0ACQCACQQRrKAIAIQkgAigCACEKIANBCGogCSAKEJcDIAMoAgwhASADKAIIQQFxDQAgBCAGIAEQnAMgAkEMaiECIAZBAWohBiAHQQxrIgcNAQwCCwtBASEFIARBhAhPBEAgBBCVAgsgASEECyAAIAQ2AgQgACAFNgIAIANBIGokAAvpAQICfwF+IwBBMGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCLCACQoCAgIAQNwIkIAJBJGpBpMXBACADKAIAIgMoAgAgAygCBBCBARogAiACKAIsIgM2AiAgAiACKQIkIgQ3AxggASADNgIIIAEgBDcCAAsgASgCCCEDIAFBADYCCCABKQIAIQQgAUKAgICAEDcCACACIAM2AhAgAiAENwMIQQxBBBCJAyIBRQRAQQRBDBDZAwALIAEgAigCEDYCCCABIAIpAwg3AgAgAEHcx8EANgIEIAAgATYCACACQTBqJAALrQEBBH8gACgCBCEDIAAoAggiBARAIAMhAQNAIAFBEGooAgAiAgRAIAFBFGooAgAgAhChAgsgAUEcaigCACICBEAgAUEgaigCACACEKECCyABQSxqKAIAIgIEQCABQTBqKAIAIAIQoQILIAFBOGooAgAiAkEASgRAIAFBPGooAgAgAhChAgsgAUHIAGohASAEQQFrIgQNAAsLIAAoAgAiAQRAIAMgAUHIAGwQoQILC6IBAQR/IAFFBEBBAA8LIAFBA3EhBAJAIAFBBE8EQCABQfz///8HcSEFA0AgAiAAIANqIgEsAABBv39KaiABQQFqLAAAQb9/SmogAUECaiwAAEG/f0pqIAFBA2osAABBv39KaiECIAUgA0EEaiIDRw0ACyAERQ0BCyAAIANqIQEDQCACIAEsAABBv39KaiECIAFBAWohASAEQQFrIgQNAAsLIAILuQEBBn8jAEEgayIDJABBASEFIANBFGpB6LrAABCHAyADKAIYIQQCQCADKAIUIghFDQBBACEFIAJFDQAgAkEcbCEGIAMoAhwhAgNAAkAgA0EIaiABIAgQwAEgAygCDCEHIAMoAghBAXENACAEIAIgBxCcAyACQQFqIQIgAUEcaiEBIAZBHGsiBg0BDAILC0EBIQUgBEGECE8EQCAEEJUCCyAHIQQLIAAgBDYCBCAAIAU2AgAgA0EgaiQAC8EBAQN/IwBBEGsiAiQAIAJBCGpB6J/BAEEFIAFBhAhJIAFBgAhPcQR/IAEFIAEQsAMLEMcBQQEhBCACKAIMIQECQAJAAkAgAigCCEEBcUUEQCABQQVJDQFBDEEBEIkDIgNFDQMgA0H0ncEAKAAANgAIIANB7J3BACkAADcAACADQQwQkgMhASADQQwQoQILIAAgATYCBAwBCyAAIAEtAJ67QDoAAUEAIQQLIAAgBDoAACACQRBqJAAPC0EBQQwQigMAC7oBAQV/IwBBIGsiAiQAQQEhBSABKAIAIQYgAkEYaiAGEKkDIAIoAhwhBAJAIAIoAhgiA0UEQCAEIQMMAQsgAiAENgIUIAIgAzYCECACQQhqQbumwABBBBCXAyACKAIMIQMgAigCCEEBRgRAIARBhAhJDQEgBBCVAgwBCyACQRRqQdfBwABBBRB7IAMQswMgAUEEakHUwcAAQQMQeyAEELMDQQAhBQsgACADNgIEIAAgBTYCACACQSBqJAALAwAAC64BAQN/AkACQAJAQQUgACgCACIBQYCAgIB4cyABQQBOG0EEaw4CAAECCyAAKAIMQQR0IQEgACgCCEEQayEAA0AgAUEARyECIAFFDQIgAUEQayEBIABBEGoiABDmAUUNAAsMAQtBASECIAAQmQENACAAKAIIQQV0IQEgACgCBCEAA0AgAUEARyECIAFFDQEgAUEgayEBIABBEGohAyAAQSBqIQAgAxDmAUUNAAsLIAILsQEBBX8gACgCBCEDIAAoAggiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhChAgsCQAJAAkACQEEFIAFBEGoiBSgCACICQYCAgIB4cyACQQBOGw4FAwMDAQIACyAFEOcBDAILIAFBFGooAgAiAkUNASABQRhqKAIAIAIQoQIMAQsgAUEUahCyAgsgAUEgaiEBIARBAWsiBA0ACwsgACgCACIBBEAgAyABQQV0EKECCwuVAQIEfgJ/AkAgASkDECIFIAAoAgApAwAiBoMiA1AEQAwBCyABKAIEIQcgASgCACEIA0AgA3qnIgAgB0kEQCAIIABBMGxqKQMIIASEIQQLIANCAX0gA4MiA0IAUg0ACwsgASkDCCAEhCAFQn+FgyAGgyIDQgBSBEADQCABIAN6pyACEI8BIANCAX0gA4MiA0IAUg0ACwsLrwEBAX8CQAJ/AkACQAJAAkACQCAALQAADgcAAQIDBgYEBgsgACgCBCIBQQBKBEAgACgCCCABEKECCyAAKAIQIgFBAEwNBUEUDAQLIAAoAgQiAUEASgRAIAAoAgggARChAgsgACgCECIBQQBMDQRBFAwDCyAAKAIEIgFBAEwNA0EIDAILIAAoAgQiAUEATA0CQQgMAQsgACgCBCIBQQBMDQFBCAsgAGooAgAgARChAgsLrwEBAn8CQAJAAkAgACgCACIBQf3///8HaiICQQAgASACTxsOAwACAQILIAFBAEoEQCAAKAIEIAEQoQILIAAoAgwiAUEASgRAIAAoAhAgARChAgsgACgCGCIBQQBKBEAgACgCHCABEKECCyAAKAIkIgFBAEoEQCAAKAIoIAEQoQILIAAoAjAiAUEATA0BIAAoAjQgARChAg8LIAAoAgQiAUEATA0AIAAoAgggARChAgsLAwAAC88BAQV/IwBBEGsiAiQAAkACQCABKAIAIgQQ6wMiAUEASA0AAkAgAUUEQEEBIQUMAQtBASEDIAFBARCJAyIFRQ0BCyAAIAU2AgQgACABNgIAIAQQ6wMhAyAEEOsDIQYgAiADNgIMIAIgBjYCCCADIAZHDQEgBSADIAQlARANIAAgATYCCCACQRBqJAAPCyADIAEQigMACyMAQRBrIgAkACAAIAJBDGo2AgwgACACQQhqNgIIIABBCGpBmNLBACAAQQxqQZjSwQBB9MLBABDJAQALrwEBBH8jAEEQayICJAAgAkEIakHSpMAAQQcQlQNBASEDIAIoAgwhAQJAAkAgAigCCEEBRgRAIAAgATYCBAwBCyABQQNPBEBBDEEBEIkDIgFFDQIgAUH0ncEAKAAANgAIIAFB7J3BACkAADcAACABQQwQkgMhBCABQQwQoQIgACAENgIEDAELIAAgAS0A+LpAOgABQQAhAwsgACADOgAAIAJBEGokAA8LQQFBDBCKAwALmAEBAn8jAEEQayICJABBASEDAkACfyABQQFxBEAgAUEBdiIBRQRAIAEMAgsgAUEBEIkDIgNFDQIgASABRQ0BGiADIAAgAfwKAAAgAQwBCyACQQRqIAAgARCeASACKAIMIQEgAigCCCEDIAIoAgQLIQAgAyABEJIDIQEgAARAIAMgABChAgsgAkEQaiQAIAEPC0EBIAEQigMAC50BAQF/IwBBEGsiBSQAIAIgASACaiIBSwRAQQBBABCKAwALIAVBBGogACgCACICIAAoAgQgASACQQF0IgIgASACSxsiAkEIQQRBASAEQYEISRsgBEEBRhsiASABIAJJGyICIAMgBBDwASAFKAIEQQFGBEAgBSgCCCAFKAIMEIoDAAsgBSgCCCEEIAAgAjYCACAAIAQ2AgQgBUEQaiQAC54BAgJ/AX5BASEHQQQhBgJAIAWtIAOtfiIIQiCIQgBSBEBBACEDDAELIAinIgNBgICAgHggBGtLBEBBACEDDAELAkACQAJ/IAEEQCACIAEgBWwgBCADEGAMAQsgA0UEQCAEIQYMAgsgAyAEEIkDCyIGDQAgACAENgIEDAELIAAgBjYCBEEAIQcLQQghBgsgACAGaiADNgIAIAAgBzYCAAucAQECfyMAQRBrIgIkAAJAAkACQCABQQFxBEAgAUEBdiIBRQRAQQFBABCSAyEADAMLIAFBARCJAyIDRQ0DIAEEQCADIAAgAfwKAAALIAMgARCSAyEADAELIAJBBGogACABEJ4BIAIoAgQhASACKAIIIgMgAigCDBCSAyEAIAFFDQELIAMgARChAgsgAkEQaiQAIAAPC0EBIAEQigMAC7gBAQF/IwBBEGsiAiQAAn8gACkDAEL///////////8Ag0KAgICAgICA+P8AWgRAIAIgAK1CgICAgOAQhDcDCCABKAIAIAEoAgRBqYvAACACQQhqEIEBDAELIAJBADoABCACIAE2AgAgAiAArUKAgICA4BCENwMIAkAgAkH0xMEAQamLwAAgAkEIahCBAQ0AIAItAARFBEAgAUGMxcEAQQIQmwMNAQtBAAwBC0EBCyEAIAJBEGokACAAC6cCAQR/AkACQAJAAkBBBSAAKAIAIgRBgICAgHhzIARBAE4bDgUDAwMBAgALIAAoAgQhAiAAKAIIIgEEQCACIQADQCAAKAIAIgMEQCAAKAIEIAMQoQILAkACQAJAAkBBBSAAKAIQIgNBgICAgHhzIANBAE4bDgUDAwMBAgALIABBEGoQ5wEMAgsgACgCFCIDRQ0BIAAoAhggAxChAgwBCyAAQRRqELICCyAAQSBqIQAgAUEBayIBDQALCyAERQ0CIAIgBEEFdBChAgwCCyAAKAIEIgFFDQEgACgCCCABEKECDwsgAEEEaiICKAIIIgEEQCACKAIEIQIDQCACEPMBIAJBEGohAiABQQFrIgENAAsLIAAoAgQiAUUNACAAKAIIIAFBBHQQoQILC4sBAQR/IAAoAgQhAyAAKAIIIgQEQCADIQEDQCABKAIAIgIEQCABQQRqKAIAIAIQoQILIAFBDGooAgAiAgRAIAFBEGooAgAgAhChAgsgAUEYaigCACICBEAgAUEcaigCACACEKECCyABQShqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBKGwQoQILC4oBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABCKAwALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgJBAUEBEPABIAMoAgRBAUYEQCADKAIIIAMoAgwQigMACyADKAIIIQEgACACNgIAIAAgATYCBCADQRBqJAALjQEBA38jAEEQayIDJABBAyECIAAtAAAiACEEIABBCk8EQCADIAAgAEHkAG4iBEHkAGxrQf8BcUEBdC8AitZBOwAOQQEhAgtBACAAIAQbRQRAIAJBAWsiAiADQQ1qaiAEQQF0LQCL1kE6AAALIAFBAUEBQQAgA0ENaiACakEDIAJrEHEhAiADQRBqJAAgAguQAQECfyMAQSBrIgMkACADQQhqIAAoAgAiBCAAKAIEIgAgARCEASADQRRqIAQgACACEIQBQQAhACADKAIQIgEgAygCHEYEQCADKAIMIAMoAhggARCxAkUhAAsgAygCFCIBQQBKBEAgAygCGCABEKECCyADKAIIIgFBAEoEQCADKAIMIAEQoQILIANBIGokACAAC50BAQJ/IwBBEGsiAiQAIAIgAEEIayIBNgIMAkACQAJAAkAgAC0ADEEBaw4DAwEDAAsgACgCAEH/////B0kEQCAAKAIERQ0DIAEgASgCAEEBaiIBNgIAIAFFDQIgAEEBOgAMAAtBpMPBABDTAgALIABBAzoADAwBCwALIAEgASgCAEEBayIANgIAIABFBEAgAkEMahCUAgsgAkEQaiQAC5EBAQR/IwBBEGsiAiQAAn9BASABKAIAIgNBJyABKAIEIgUoAhAiAREAAA0AGiACIAAoAgBBgQIQeAJAIAItAA0iBEGBAU8EQCADIAIoAgAgAREAAEUNAUEBDAILIAMgAiACLQAMIgBqIAQgAGsgBSgCDBEDAEUNAEEBDAELIANBJyABEQAACyEEIAJBEGokACAEC4YBAQF/IwBBEGsiAyQAIAIgASACaiIBSwRAQQBBABCKAwALIANBBGogACgCACICIAAoAgRBCCABIAJBAXQiAiABIAJLGyICIAJBCE0bIgIQ/wEgAygCBEEBRgRAIAMoAgggAygCDBCKAwALIAMoAgghASAAIAI2AgAgACABNgIEIANBEGokAAuSAQEFfyMAQRBrIgYkACABKAIAIQUCfyAEKAIAQYCAgIB4RwRAIAQoAgQhCCAEKAIIIQkgBkEIaiAIIAkQlwMgBigCCCEHIAYoAgwMAQtBgQhBgAggBS0AABsLIQRBASEFIAdBAXFFBEAgAUEEaiACIAMQeyAEELMDQQAhBQsgACAENgIEIAAgBTYCACAGQRBqJAALgQEBAX8CQCAAKAIAIgFBgICAgHhGDQAgAQRAIAAoAgQgARChAgsgACgCDCIBBEAgACgCECABEKECCyAAKAIYIgFBgICAgHhGDQAgAQRAIAAoAhwgARChAgsgACgCJCIBBEAgACgCKCABEKECCyAAKAIwIgFFDQAgACgCNCABEKECCwtqAQN/IwBBEGsiAiQAIAIgATYCBCACQYEINgIIIAJBBGogAkEIahCiAwR/QQAFIAJBBGogAkEPakHgwcEAEJ0BIQNBAQshBCABQYQITwRAIAEQlQILIAAgAzYCBCAAIAQ2AgAgAkEQaiQAC3EBBH8gACgCBCEDIAAoAggiBARAIAMhAQNAIAEoAgAiAgRAIAFBBGooAgAgAhChAgsgAUEMaigCACICBEAgAUEQaigCACACEKECCyABQRxqIQEgBEEBayIEDQALCyAAKAIAIgEEQCADIAFBHGwQoQILC3EAAn8gA0EASARAQQEhAUEAIQNBBAwBCwJ/AkACfyABBEAgAiABQQEgAxBgDAELIANFBEBBASEBDAILIANBARCJAwsiAQ0AIABBATYCBEEBDAELIAAgATYCBEEACyEBQQgLIABqIAM2AgAgACABNgIAC4QBAQJ/IAAgAUH/AXFqIgQtABAiBUHjAE0EQCAEQRBqIAVBAWo6AAAgACgCDCEFIAAoAggiBCAAKAIARgRAIAAQjQILIAAgBEEBajYCCCAAKAIEIARBBXRqIgAgAykDADcDACAAIAP9AAMI/QsDCCAAIAI6AB0gACABOgAcIAAgBTYCGAsLgQEBAX8jAEEgayICJAAgAkEYaiAAKAIAJQEQJiACIAIoAhwiADYCFCACIAIoAhg2AhAgAiAANgIMIAIgAkEMaq1CgICAgOAPhDcDGCABKAIAIAEoAgRB5aLAACACQRhqEIEBIQEgAigCDCIABEAgAigCECAAEKECCyACQSBqJAAgAQtiAQR+IAAgAkL/////D4MiAyABQv////8PgyIEfiIFIAJCIIgiAiAEfiIEIAMgAUIgiCIBfnwiA0IghnwiBjcDACAAIAUgBlatIAEgAn4gAyAEVK1CIIYgA0IgiIR8fDcDCAt6AQF/IwBBEGsiAyQAIAMgAjcDACAAAn8gAS0AAkUEQCACQoCAgICAgIAQWgRAIAMgA61CgICAgJABhDcDCEEBIQFB/pzAACADQQhqEO4BDAILQQAhASACuhCdAwwBC0EAIQEgAhCfAws2AgQgACABNgIAIANBEGokAAuSAQICfwF+IwBBIGsiAiQAIAEoAgBBgICAgHhGBEAgASgCDCEDIAJBADYCHCACQoCAgIAQNwIUIAJBFGpBpMXBACADKAIAIgMoAgAgAygCBBCBARogAiACKAIcIgM2AhAgAiACKQIUIgQ3AwggASADNgIIIAEgBDcCAAsgAEHcx8EANgIEIAAgATYCACACQSBqJAALhAEBAX8jAEEQayIDJAACQAJAIAEoAgBBAUYEQCADIAEoAgQgAhCMAyIBNgIMIAMgA0EMahCzAiABQYQITwRAIAEQlQILIAMoAgBBgICAgHhHDQELIABBADYCCCAAQoCAgIAQNwIADAELIAAgAygCCDYCCCAAIAMpAgA3AgALIANBEGokAAuLAQEBf0G4h8IALQAAQQFHBEAQlwELQeD8wQAoAgBFBEBB4PzBAEF/NgIAQeD8wQACf0EAIABBAksNABpBACABQfD8wQAoAgBLDQAaQfj8wQAgAC0A+LpAQez8wQAoAgAgAUGAgMAAQfy6wAAQMiECQeD8wQAoAgBBAWoLNgIAIAIPC0H0msEAENICAAuhAQEBfwJAAkACQCACRQRAQQEhAwwBCyACQQEQiQMiA0UNASACRQ0AIAMgASAC/AoAAAtBDEEEEIkDIgFFDQEgASACNgIIIAEgAzYCBCABIAI2AgBBDEEEEIkDIgJFBEBBBEEMENkDAAsgAkEVOgAIIAJBqLfBADYCBCACIAE2AgAgACACrUIghkIDhDcCAA8LQQEgAhCKAwALQQRBDBDZAwALZQECfyMAQRBrIgIkACAAKAIAIQNBACEAA0AgACACakEPaiADQQ9xLQCI0kE6AAAgAEEBayEAIANBBHYiAw0ACyABQQFBmvvBAEECIAAgAmpBEGpBACAAaxBxIQAgAkEQaiQAIAALZQECfyMAQRBrIgIkACAAKAIAIQNBACEAA0AgACACakEPaiADQQ9xLQCc+0E6AAAgAEEBayEAIANBBHYiAw0ACyABQQFBmvvBAEECIAAgAmpBEGpBACAAaxBxIQAgAkEQaiQAIAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEcEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEUEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEMEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEgEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEQEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEYEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEYEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEEoEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALawEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBBEEQEPABIAEoAgRBAUYEQCABKAIIIAEoAgwQigMACyABKAIIIQMgACACNgIAIAAgAzYCBCABQRBqJAALbAEDfyMAQRBrIgEkACABQQRqIAAoAgAiAiAAKAIEQQQgAkEBdCICIAJBBE0bIgJBCEHIABDwASABKAIEQQFGBEAgASgCCCABKAIMEIoDAAsgASgCCCEDIAAgAjYCACAAIAM2AgQgAUEQaiQAC20BA38CQCAAKAIAIgBBDGooAgAiAUUNACAAQRBqKAIAIgMoAgAiAgRAIAEgAhEEAAsgAygCBCICRQ0AIAMoAggaIAEgAhChAgsCQCAAQX9GDQAgACAAKAIEQQFrIgE2AgQgAQ0AIABBGBChAgsLgwEBAX8CQCAAQYQITwRAIADQbyYBQeSHwgAoAgANAUHkh8IAQX82AgAgAEH0h8IAKAIAIgFJDQEgACABayIAQeyHwgAoAgBPDQFB3PzBACgCACAAQQJ0akHwh8IAKAIANgIAQfCHwgAgADYCAEHkh8IAQeSHwgAoAgBBAWo2AgALDwsAC2MBAX8jAEEgayIEJAAgBCABNgIEIAQgADYCACAEIAM2AgwgBCACNgIIIAQgBEEIaq1CgICAgOABhDcDGCAEIAStQoCAgIAghDcDEEGbhsAAIARBEGoQ8QEhASAEQSBqJAAgAQsDAAALYAEBfyMAQSBrIgMkACADIAI2AgwgAyABNgIIIAMgADYCBCADIANBCGqtQoCAgIDwAIQ3AxggAyADQQRqrUKAgICA0ACENwMQQb2GwAAgA0EQahDxASECIANBIGokACACCwMAAAsDAAALAwAAC2YBAn8jAEEQayICJAACQCAABEAgAEEIayIAIAAoAgBBAWsiAzYCACACIAA2AgwCQCADRQRAIAJBDGoQxwIMAQsgAUUNAgsgAkEQaiQADwtBtMPBAEEbENcDAAtB9JHBAEE/ENcDAAtkAQF/IwBBEGsiAyQAIAFFBEBBwMLBAEEyENcDAAsgA0EIaiABIAIoAhARAQAgAygCDCEBIAAgAygCCCICNgIIIAAgAUEAIAJBAXEiAhs2AgQgAEEAIAEgAhs2AgAgA0EQaiQAC2ABAX8gAS0AEkEBcQRAIAAoAgAiAiABKwOgAvwDIgEgAigCACICIAEgAkkbNgIAQQAhAiAAKAIIIgMoAgBBAUYEQCABIAMoAgRGIQILIAAoAgQiASACIAEtAAByOgAACwtdAQF/IAEtABJBAXEEQCAAKAIAIgIgASsDoAL8AyIBIAIoAgAiAiABIAJJGzYCAEEAIQIgACgCCCIDKAIABEAgASADKAIERiECCyAAKAIEIgEgAiABLQAAcjoAAAsLawEBfwJAAkACQAJAAkAgAC0ADEEBaw4DAQMBAAsgACgCAEH/////B08NASAAKAIERQ0AIABBCGsiASABKAIAQQFqIgE2AgAgAUUNAyAAQQE6AAwACw8LQaTDwQAQ0wIACyAAQQM6AAwPCwALXQECfwJAIABBBGsoAgAiAkF4cSIDQQRBCCACQQNxIgIbIAFqTwRAIAJBACADIAFBJ2pLGw0BIAAQcA8LQZTGwQBBLkHExsEAEI4DAAtB1MbBAEEuQYTHwQAQjgMAC1wBAX8jAEEgayIFJAAgBSABNgIEIAUgADYCACAFIAM2AgwgBSACNgIIIAUgBUEIaq1CgICAgIAUhDcDGCAFIAWtQoCAgICgFIQ3AxBB5onAACAFQRBqIAQQvwIAC1wBA38jAEEQayIFJAAgBUEIaiABKAIAIAQQgwJBASEGIAUoAgwhByAFKAIIQQFxRQRAIAFBBGogAiADEHsgBxCzA0EAIQYLIAAgBzYCBCAAIAY2AgAgBUEQaiQAC2wBA38jAEEQayIEJAAgASgCABogBEEIaiIDIAIQnQM2AgQgA0EANgIAQQEhAyAEKAIMIQUgBCgCCEEBcUUEQCABQQRqQcDCwABBBBB7IAUQswNBACEDCyAAIAU2AgQgACADNgIAIARBEGokAAtWAQF/IwBBIGsiAyQAIAMgAjYCDCADIAE2AgggAyADQQhqrUKAgICAgAmENwMYIAMgAK1CgICAgIABhDcDEEH7hsAAIANBEGoQ7gEhAiADQSBqJAAgAgtZAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAkEBQQEQ7wEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtVAQF/AkACQCAAKAIAIAAoAggiA2sgAkkEQCAAIAMgAhD1ASAAKAIIIQMMAQsgAkUNAQsgAkUNACAAKAIEIANqIAEgAvwKAAALIAAgAiADajYCCEEAC1sBAn8CQAJAIAEoAggiAkUEQEEBIQEMAQsgASgCBCEDIAJBARCJAyIBRQ0BIAJFDQAgASADIAL8CgAACyAAIAI2AgggACABNgIEIAAgAjYCAA8LQQEgAhCKAwALcQEEfwJAIAAoAhAiASAAKAIMIgNJBEAgACgCCCEEA0ACQAJAIAEgBGotAAAiAkEJaw4YAQAEBAEEBAQEBAQEBAQEBAQEBAQEBAQBBAsgAEEBOgAUCyAAIAFBAWoiATYCECABIANHDQALC0EAIQILIAILVgEBfyACRQRAIABBADYCCCAAQoCAgIAQNwIADwsgAkEBEIkDIgMEQCAAIAM2AgQgACACNgIAIAIEQCADIAEgAvwKAAALIAAgAjYCCA8LQQEgAhCKAwALTQEBfgJAIANBwABxRQRAIANFDQEgAiADrSIEhiABQQAgA2utiIQhAiABIASGIQEMAQsgASADrYYhAkIAIQELIAAgATcDACAAIAI3AwgLTQEBfgJAIANBwABxRQRAIANFDQEgAkEAIANrrYYgASADrSIEiIQhASACIASIIQIMAQsgAiADrYghAUIAIQILIAAgATcDACAAIAI3AwgLVgEBfyADQQEQiQMiBARAIAMEQCAEIAIgA/wKAAALIABBADoAKCAAIAE6ACkgAEGAgICAeDYCDCAAIAM2AgggACAENgIEIAAgAzYCAA8LQQEgAxCKAwALVQEBfwJAAkAgACgCACAAKAIIIgNrIAJJBEAgACADIAIQ+gEgACgCCCEDDAELIAJFDQELIAJFDQAgACgCBCADaiABIAL8CgAACyAAIAIgA2o2AghBAAtZAQJ/IwBBEGsiAiQAIAAoAgAiAyADLQAAIAEoAgAiA0VyOgAAIAIgAzYCACACIAEoAgw2AgwgAiABKQIENwIEIAAoAgQgAiAAKAIIKAIQEQEAIAJBEGokAAtQAgF/AX4jAEEgayIDJAAgAyABNgIMIAMgADYCCCADQoCAgIDQACIEIANBCGqthDcDGCADIAQgA0EMaq2ENwMQQZGDwAAgA0EQaiACEL8CAAtDAQN/AkAgAkUNAANAIAAtAAAiBCABLQAAIgVGBEAgAEEBaiEAIAFBAWohASACQQFrIgINAQwCCwsgBCAFayEDCyADC0UBA38gACgCBCECIAAoAggiAwRAIAIhAQNAIAEQ8wEgAUEQaiEBIANBAWsiAw0ACwsgACgCACIBBEAgAiABQQR0EKECCwtUAQJ/IwBBEGsiAiQAIAJBCGogASgCACUBEBcCQCACKAIIIgNFBEBBgICAgHghAQwBCyAAIAIoAgwiATYCCCAAIAM2AgQLIAAgATYCACACQRBqJAALUAECfyMAQRBrIgIkACAAKAIAIgMgAy0AACABKAIARXI6AAAgACgCBCEDIAAoAgghACACIAH9AAIA/QsDACADIAIgACgCEBEBACACQRBqJAALUAEDfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAEIsCCyAAKAIEIAJBFGxqIgQgAzYCACAEIAH9AAIA/QsCBCAAIAJBAWo2AggLUAECfyAAKAIEKAIAIQMgACgCACIAKAIIIgIgACgCAEYEQCAAEIsCCyAAIAJBAWo2AgggACgCBCACQRRsaiIAIAM2AgAgACAB/QACAP0LAgQLRAAgASgCDEUEQCAAQcSswQBBKxCHAg8LIABBBDoAACAAIAEoAgQgASgCCCIAIAEoAgAiAUEAIAAgAU8ba0EMbGo2AgQLQgEBfyMAQRBrIgIkACACIAE2AgQgAiAANgIAIAIgAq1CgICAgCCENwMIQaefwAAgAkEIahDxASEBIAJBEGokACABC0IBAX8jAEEQayICJAAgAiABNgIEIAIgADYCACACIAKtQoCAgIAghDcDCEGTn8AAIAJBCGoQ8QEhASACQRBqJAAgAQs7AQF/IwBBEGsiAiQAIAIgASgCACUBEBggACACKAIABH4gACACKwMIOQMIQgEFQgALNwMAIAJBEGokAAs7AQF/IwBBEGsiAiQAIAIgASgCACUBECUgACACKAIABH4gACACKQMINwMIQgEFQgALNwMAIAJBEGokAAvxcQMofxN+AXwgASgCCCICQYCAgAFxIQogACsDACE9IAJBgICAgAFxRQRAIAEhGSAKQQBHIRcjAEGAAWsiDSQAID29IjNC/////////weDIi1CgICAgICAgAiEIDNCAYZC/v///////w+DIDNCNIinQf8PcSIAGyIqQgGDISxBAiELAkACQAJAAkACQCAtUCIaQQJBAyAaG0EEIDNCgICAgICAgPj/AIMiLVAbIC1CgICAgICAgPj/AFEbQQFrDgQAAQIDBAtBAyELDAMLQQQhCwwCCyAAQbMIayEHICxQIQtCASErDAELQoCAgICAgIAgICpCAYYgKkKAgICAgICACFEiBxshKkICQgEgBxshKyAsUCELQct3Qcx3IAcbIABqIQcLIA0gBzsBeCANICs3A3AgDUIBNwNoIA0gKjcDYCANIAs6AHoCfwJAAkACQAJAIAtB/wFxQQFNBEAgDUEgaiESIA1BD2ohDiMAQdAAayIIJAACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIQKQMAIi1CAFIEQCAQKQMIIixQDQEgECkDECIuUA0CIC0gLnwiKyAuVA0DICwgLVYNBCArQoCAgICAgICAIFoNBSAIIBAvARgiEDsBQCAIIC0gLH0iLDcDOCAIICwgK3kiLoYiLyAuiCIqNwNIICogLFINBiAIIBA7AUAgCCAtNwM4IAggLSAuhiIqIC6IIiw3A0ggLCAtUg0HQaB/IBAgLqdrIhFrwUHQAGxBsKcFakHOEG0iEEHQAEsNCSAIQSBqIBBBBHQiECkDuOhBIi0gKyAuhhCCAiAIQRBqIC0gLxCCAiAIIC0gKhCCAkIBQQAgESAQLwHA6EFqayIRrSIthiIwQgF9ITEgCCkDEEI/hyE0IAgpAwBCP4ghNiAIKQMIITggEC8BwuhBIRAgEUE/cSECIAgpAxghOSAIKQMoIjsgCCkDIEI/iCI8fCI6QgF8IjIgLYinIgxBkM4ATwRAIAxBwIQ9SQ0JIAxBgMLXL08EQEEIQQkgDEGAlOvcA0kiERshBUGAwtcvQYCU69wDIBEbIREMDAtBBkEHIAxBgK3iBEkiERshBUHAhD1BgK3iBCARGyERDAsLIAxB5ABPBEBBAkEDIAxB6AdJIhEbIQVB5ABB6AcgERshEQwLC0EKQQEgDEEJSyIFGyERDAoLQcjywQBBHEH488EAEI4DAAtBiPTBAEEdQaj0wQAQjgMAC0G49MEAQRxB1PTBABCOAwALQaz2wQBBNkHk9sEAEI4DAAtB5PXBAEE3QZz2wQAQjgMAC0H09MEAQS1BpPXBABCOAwALIAhByABqIAhBOGoQxQIACyAIQcgAaiAIQThqEMUCAAtBBEEFIAxBoI0GSSIRGyEFQZDOAEGgjQYgERshEQwBCyAQQdEAQbjzwQAQsAIACyAxIDKDIS0gNiA4fCE1IAKtIS4gBSAQa0EBaiEKIDQgOX0gMnxCAXwiKiAxgyEsQQAhEAJAAkACQAJAAkACQAJAAkACQAJAA0AgDCARbiECIBBBEUYNAyAOIBBqIgAgAkEwaiIBOgAAICogDCACIBFsayIMrSAuhiIvIC18IitWDQIgBSAQRgRAIBBBAWohEEIBISsDQCAsIS8gKyEqIBBBEU8NBiAOIBBqIC1CCn4iLSAuiKdBMGoiEToAACAQQQFqIRAgKkIKfiErICxCCn4iLCAtIDGDIi1YDQALICwgLX0iNiAwVCEMICsgMiA1fX4iLiArfCE0IC0gLiArfSIxWg0IIDAgNlgNAgwICyAQQQFqIRAgEUEKSSECIBFBCm4hESACRQ0AC0G09cEAEL4DAAsgDiAQakEBayECIDAgMX0hNUIAIC19IS4gL0IKfiAwfSEyA0ACQCAtIDB8IisgMVQNACAuIDF8IC0gNXxaDQBBACEMDAcLIAIgEUEBayIROgAAIC4gMnwiLyAwVCEMICsgMVoNByAuIDB9IS4gKyEtIC8gMFoNAAsMBgsgKiArfSIxIBGtIC6GIi5UIREgMiA1fSIsQgF8ITcgKyAsQgF9IjBaDQIgLiAxVg0CIDogNX0gLSAvfH0hNSA0IDp8IDl9IC0gLnwiLSAvfH1CAnwhMiAtIDZ8IDh8IDx9IDt9IC98IS9CACEtA0ACQCArIC58IiwgMFQNACAtIDV8IC9aDQBBACERDAQLIAAgAUEBayIBOgAAIC0gMnwiMSAuVCERICwgMFoNBCAuIC98IS8gLSAufSEtICwhKyAuIDFYDQALDAMLQRFBEUHE9cEAELACAAsgEEERQdT1wQAQsAIACyArISwLAkAgLCA3Wg0AIBENACA3ICwgLnwiLVggNyAsfSAtIDd9VHENACASQQA2AgAMBAsgLCAqQgR9WCAsQgJacUUEQCASQQA2AgAMBAsgEiAKOwEIIBIgEEEBajYCBAwCCyAtISsLAkAgKyA0Wg0AIAwNACA0ICsgMHwiLVggNCArfSAtIDR9VHENACASQQA2AgAMAgsCQCArICpCFH5aBEAgKyAsICpCWH58WA0BCyASQQA2AgAMAgsgEiAKOwEIIBIgEDYCBAsgEiAONgIACyAIQdAAaiQAQYfTwQBBASAzQgBTIgcbIRpBh9PBAEGI08EAIAcbIQcgM0I/iKchCyANKAIgRQ0BIA0gDSgCKDYCWCANIA0pAiA3A1AMAgsgC0ECayIaQf8BcUUNAkEBIQtBh9PBAEGI08EAIDNCAFMiBxtBh9PBAEEBIAcbIBcbIQdBASAzQj+IpyAXGyEXIBpB/wFxQQJHDQMgDUECOwEgIA1BATYCKCANQY/TwQA2AiQgDUEgagwECyANQdAAaiEeIA1BD2ohGEEAIQJBACEIQQAhDCMAQaAKayIBJAACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCANQeAAaiIAKQMAIipCAFIEQCAAKQMIIixQDQEgACkDECItUA0CICogLXwiKyAtVA0DICogLFQNBCAALAAaIR0gAC4BGCEAIAEgKj4CACABICpCIIgiKj4CBCABQQFBAiAqUBs2AqABIAFBCGpBAEGYAfwLACABICw+AqQBIAEgLEIgiCIqPgKoASABQQFBAiAqUBs2AsQCIAFBrAFqQQBBmAH8CwAgASAtPgLIAiABIC1CIIgiKj4CzAIgAUEBQQIgKlAbNgLoAyABQdACakEAQZgB/AsAIAFB8ANqQQBBnAH8CwAgAUEBNgLsAyABQQE2AowFIACsICtCAX15fULCmsHoBH5CgKHNoLQCfEIgiKciBMEhGwJAIABBAE4EQCABIAAQfhogAUGkAWogABB+GiABQcgCaiAAEH4aDAELIAFB7ANqQQAgAGvBEH4aCwJAIBtBAEgEQCABQQAgG2tB//8DcSIAEEsgAUGkAWogABBLIAFByAJqIAAQSwwBCyABQewDaiAEQf//AXEQSwsgAUH8CGogAUGkAfwKAAAgASgC6AMiFiABKAKcCiIAIAAgFkkbIglBKEsNBQJAIAlFBEBBACEJDAELAkAgCUEBRwRAIAlBAXEhHyAJQT5xISAgAUH8CGohACABQcgCaiEEA0AgACAEKAIAIhUgACgCAGoiBiACQQFxaiIPNgIAIABBBGoiAiAEQQRqKAIAIhMgAigCAGoiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAICAgCEECaiIIRw0ACyAfRQ0BCyAIQQJ0IgAgAUH8CGpqIgQgAUHIAmogAGooAgAiBiAEKAIAaiIAIAJqIgQ2AgAgACAGSSAAIARLciECCyACRQ0AIAlBKEYNByABQfwIaiAJQQJ0akEBNgIAIAlBAWohCQsgASAJNgKcCiAJIAEoAowFIhwgCSAcSxsiAEEpTw0HIABBAnQhACABQfgIaiEGAkACfwNAQQAgAEUNARogACAGaiEEIABBBGsiACABQewDamooAgAiAiAEKAIAIgRGDQALIAIgBEsgAiAESWsLIB1OBEAgASgCoAEiAkEpTw0KAkAgAkUEQEEAIQIMAQsgAkECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAEhAAwBCyAEQfz///8HcSEEQgAhKiABIQADQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBCGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEMaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAqQiCIISogAEEQaiEAIARBBGsiBA0ACyAIRQ0BCyAIQQJ0IQQDQCAAIAA1AgBCCn4gKnwiKj4CACAAQQRqIQAgKkIgiCEqIARBBGsiBA0ACwsgKlANACACQShGDQwgASAVaiAqPgIAIAJBAWohAgsgASACNgKgASABKALEAiICQSlPDQwgAQJ/QQAgAkUNABogAkECdCIPQQRrIgBBAnZBAWoiBEEDcSEVAkACQCAAQQxJBEBCACEqIAFBpAFqIQAMAQsgBEH8////B3EhBEIAISogAUGkAWohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIBVFDQELIBVBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyACICpQDQAaIAJBKEYNDiABQaQBaiAPaiAqPgIAIAJBAWoLNgLEAiABIBYEfyAWQQJ0IghBBGsiAEECdkEBaiIEQQNxIQICQAJAIABBDEkEQEIAISogAUHIAmohAAwBCyAEQfz///8HcSEEQgAhKiABQcgCaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgAkUNAQsgAkECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQBEAgASAWNgLoAwwDCyAWQShGDQ8gAUHIAmogCGogKj4CACAWQQFqBUEACzYC6AMMAQsgG0EBaiEbCyABQZAFaiABQewDakGkAfwKAAAgAUGQBWpBARB+ISIgAUG0BmogAUHsA2pBpAH8CgAAIAFBtAZqQQIQfiEjIAFB2AdqIAFB7ANqQaQB/AoAAAJAAkACQCABQdgHakEDEH4iJigCoAEiISABKAKgASICIAIgIUkbIgpBKE0EQCABQegDaiEfIAFB+AhqIScgAUGMBWohFiABQbAGaiEJIAFB1AdqISAgIigCoAEhJCAjKAKgASElA0AgDCEOIApBAnQhAAJ/AkADQCAARQ0BIAAgIGohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALQQAgBCAGSw0BGgsgCgRAQQEhAkEAIQgCQCAKQQFHBEAgCkEBcSEFIApBPnEhFCABIgBB2AdqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIAVFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICZqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0UCyABIAo2AqABIAohAkEICyEDICUgAiACICVJGyIKQSlPDRMgCkECdCEAAkACQANAIABFDQEgACAJaiEEIABBBGsiACABaigCACIGIAQoAgAiBEYNAAsgBCAGTQ0AIAIhCgwBCyAKBEBBASECQQAhCAJAIApBAUcEQCAKQQFxIQUgCkE+cSEUIAEiAEG0BmohBANAIAAgACgCACIVIAQoAgBBf3NqIgYgAkEBcWoiDzYCACAAQQRqIgIgAigCACITIARBBGooAgBBf3NqIgIgBiAVSSAGIA9LcmoiBjYCACACIBNJIAIgBktyIQIgBEEIaiEEIABBCGohACAUIAhBAmoiCEcNAAsgBUUNAQsgASAIQQJ0IgBqIgQgBCgCACIEIAAgI2ooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRYLIAEgCjYCoAEgA0EEciEDCyAkIAogCiAkSRsiBUEpTw0VIAVBAnQhAAJAAkADQCAARQ0BIAAgFmohBCAAQQRrIgAgAWooAgAiBiAEKAIAIgRGDQALIAQgBk0NACAKIQUMAQsgBQRAQQEhAkEAIQgCQCAFQQFHBEAgBUEBcSEKIAVBPnEhFCABIgBBkAVqIQQDQCAAIAAoAgAiFSAEKAIAQX9zaiIGIAJBAXFqIg82AgAgAEEEaiICIAIoAgAiEyAEQQRqKAIAQX9zaiICIAYgFUkgBiAPS3JqIgY2AgAgAiATSSACIAZLciECIARBCGohBCAAQQhqIQAgFCAIQQJqIghHDQALIApFDQELIAEgCEECdCIAaiIEIAQoAgAiBCAAICJqKAIAQX9zaiIAIAJqIgY2AgAgACAESSAAIAZLciECCyACRQ0YCyABIAU2AqABIANBAmohAwsgHCAFIAUgHEkbIgpBKU8NFyAKQQJ0IQACQAJAA0AgAEUNASAAQQRrIgAgAWooAgAiBCAAIAFB7ANqaigCACIGRg0ACyAEIAZPDQAgBSEKDAELIAoEQEEBIQJBACEIAkAgCkEBRwRAIApBAXEhBSAKQT5xIRQgASIAQewDaiEEA0AgACAAKAIAIhUgBCgCAEF/c2oiBiACQQFxaiIPNgIAIABBBGoiAiACKAIAIhMgBEEEaigCAEF/c2oiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAFRQ0BCyABIAhBAnQiAGoiBCAEKAIAIgQgAUHsA2ogAGooAgBBf3NqIgAgAmoiBjYCACAAIARJIAAgBktyIQILIAJFDRoLIAEgCjYCoAEgA0EBaiEDCyAOQRFGDR0gDiAYaiADQTBqOgAAIAEoAsQCIhIgCiAKIBJJGyIAQSlPDRkgDkEBaiEMIABBAnQhAAJ/A0BBACAARQ0BGiAAQQRrIgAgAWooAgAiBCAAIAFBpAFqaigCACIGRg0ACyAEIAZLIAQgBklrCyERIAFB/AhqIAFBpAH8CgAAIAEoAugDIgMgASgCnAoiACAAIANJGyIFQShLDRoCQCAFRQRAQQAhBQwBC0EAIQJBACEIAkAgBUEBRwRAIAVBAXEhECAFQT5xIRQgAUH8CGohACABQcgCaiEEA0AgACAEKAIAIhUgACgCAGoiBiACQQFxaiIPNgIAIABBBGoiAiAEQQRqKAIAIhMgAigCAGoiAiAGIBVJIAYgD0tyaiIGNgIAIAIgE0kgAiAGS3IhAiAEQQhqIQQgAEEIaiEAIBQgCEECaiIIRw0ACyAQRQ0BCyAIQQJ0IgAgAUH8CGpqIgQgAUHIAmogAGooAgAiBiAEKAIAaiIAIAJqIgQ2AgAgACAGSSAAIARLciECCyACRQ0AIAVBKEYNHCABQfwIaiAFQQJ0akEBNgIAIAVBAWohBQsgASAFNgKcCiAFIBwgBSAcSxsiAEEpTw0cIABBAnQhAAJ/A0BBACAARQ0BGiAAICdqIQQgACAfaiEGIABBBGshACAGKAIAIgYgBCgCACIERg0ACyAEIAZJIAQgBktrCyEAIBEgHUgNAiAAIB1IDQNBACEIIAECf0EAIApFDQAaIApBAnQiFUEEayIAQQJ2QQFqIgRBA3EhAgJAAkAgAEEMSQRAQgAhKiABIQAMAQsgBEH8////B3EhBEIAISogASEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgAkUNAQsgAkECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLIAogKlANABogCkEoRg0fIAEgFWogKj4CACAKQQFqCyICNgKgAQJAIBJFDQAgEkECdCIVQQRrIgBBAnZBAWoiBEEDcSEIAkACQCAAQQxJBEBCACEqIAFBpAFqIQAMAQsgBEH8////B3EhBEIAISogAUGkAWohAANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgAEEIaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQxqIgYgBjUCAEIKfiAqQiCIfCIqPgIAICpCIIghKiAAQRBqIQAgBEEEayIEDQALIAhFDQELIAhBAnQhBANAIAAgADUCAEIKfiAqfCIqPgIAIABBBGohACAqQiCIISogBEEEayIEDQALCyAqUARAIBIhCAwBCyASQShGDSAgAUGkAWogFWogKj4CACASQQFqIQgLIAEgCDYCxAICQCADRQRAQQAhAwwBCyADQQJ0IhVBBGsiAEECdkEBaiIEQQNxIQgCQAJAIABBDEkEQEIAISogAUHIAmohAAwBCyAEQfz///8HcSEEQgAhKiABQcgCaiEAA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiIGIAY1AgBCCn4gKkIgiHwiKj4CACAAQQhqIgYgBjUCAEIKfiAqQiCIfCIqPgIAIABBDGoiBiAGNQIAQgp+ICpCIIh8Iio+AgAgKkIgiCEqIABBEGohACAEQQRrIgQNAAsgCEUNAQsgCEECdCEEA0AgACAANQIAQgp+ICp8Iio+AgAgAEEEaiEAICpCIIghKiAEQQRrIgQNAAsLICpQDQAgA0EoRg0hIAFByAJqIBVqICo+AgAgA0EBaiEDCyABIAM2AugDICEgAiACICFJGyIKQSlJDQALC0EAIApBKEGU1MEAELIBAAsgACAdTg0BIAFBARB+GiAcIAEoAqABIgAgACAcSRsiAEEpTw0eIABBAnQhACABQQRrIQIgAUHoA2ohCANAIABFDQEgACAIaiEEIAAgAmohBiAAQQRrIQAgBigCACIGIAQoAgAiBEYNAAsgBCAGSw0BCyAMIBhqIQhBfyEEIA4hAAJAA0AgAEF/Rg0BIARBAWohBCAAIBhqIQYgAEEBayICIQAgBi0AAEE5Rg0ACyACIBhqIgZBAWoiACAALQAAQQFqOgAAIARFDQEgBkECakEwIAT8CwAMAQsgGEExOgAAIA4EQCAYQQFqQTAgDvwLAAsgDEERTw0eIAhBMDoAACAbQQFqIRsgDkECaiEMCyAMQRFLDR4gHiAbOwEIIB4gDDYCBCAeIBg2AgAgAUGgCmokAAwfC0HI8sEAQRxBlPjBABCOAwALQYj0wQBBHUGk+MEAEI4DAAtBuPTBAEEcQbT4wQAQjgMAC0Gs9sEAQTZBlPnBABCOAwALQeT1wQBBN0GE+cEAEI4DAAtBACAJQShBlNTBABCyAQALQShBKEGU1MEAELACAAtBACAAQShBlNTBABCyAQALQQAgAkEoQZTUwQAQsgEAC0EoQShBlNTBABCwAgALQQAgAkEoQZTUwQAQsgEAC0EoQShBlNTBABCwAgALQShBKEGU1MEAELACAAtB99PBAEEaQZTUwQAQjgMAC0EAIApBKEGU1MEAELIBAAtB99PBAEEaQZTUwQAQjgMAC0EAIAVBKEGU1MEAELIBAAtB99PBAEEaQZTUwQAQjgMAC0EAIApBKEGU1MEAELIBAAtB99PBAEEaQZTUwQAQjgMAC0EAIABBKEGU1MEAELIBAAtBACAFQShBlNTBABCyAQALQShBKEGU1MEAELACAAtBACAAQShBlNTBABCyAQALQRFBEUHU+MEAELACAAtBKEEoQZTUwQAQsAIAC0EoQShBlNTBABCwAgALQShBKEGU1MEAELACAAtBACAAQShBlNTBABCyAQALIAxBEUHk+MEAELACAAtBACAMQRFB9PjBABCyAQALCyAHIBogFxshB0EBIAsgFxshFyANIA0oAlAgDSgCVCANLwFYQQAgDUEgahClASANKAIEIQsgDSgCAAwCCyANQQM2AiggDUGJ08EANgIkIA1BAjsBIEEBIQdBACEXQQEhCyANQSBqDAELIA1BAzYCKCANQYzTwQA2AiQgDUECOwEgIA1BIGoLIRogDSALNgJcIA0gGjYCWCANIBc2AlQgDSAHNgJQIBkgDUHQAGoQfyELIA1BgAFqJAAgCw8LIAEhFSAKQQBHIRsgAS8BDiEdIwBB8AhrIgskACA9vSIrQv////////8HgyItQoCAgICAgIAIhCArQgGGQv7///////8PgyArQjSIp0H/D3EiGhsiLEIBgyEqQQIhCAJAAkACQAJAAkAgLVAiH0ECQQMgHxtBBCArQoCAgICAgID4/wCDIi1QGyAtQoCAgICAgID4/wBRG0EBaw4EAAECAwQLQQMhCAwDC0EEIQgMAgsgGkGzCGshEyAqUCEIQgEhLwwBC0KAgICAgICAICAsQgGGICxCgICAgICAgAhRIhMbISxCAkIBIBMbIS8gKlAhCEHLd0HMdyATGyAaaiETCyAdQf//A3EhHyALIBM7AegIIAsgLzcD4AggC0IBNwPYCCALICw3A9AIIAsgCDoA6ggCfwJAIAhB/wFxQQFNBEBBdEEFIBPBIghBAEgbIAhsIghBwP0ASQ0BQZLTwQBBJUG408EAEI4DAAsCQAJAIAhBAmsiGkH/AXEEQEEBIQhBh9PBAEGI08EAICtCAFMiExtBh9PBAEEBIBMbIBsbIRNBASArQj+IpyAbGyEbIBpB/wFxQQJHDQEgC0ECOwGQCCAdQf//A3ENAiALQQE2ApgIIAtBj9PBADYClAggC0GQCGoMBAsgC0EDNgKYCCALQYnTwQA2ApQIIAtBAjsBkAhBASETQQAhG0EBIQggC0GQCGoMAwsgC0EDNgKYCCALQYzTwQA2ApQIIAtBAjsBkAggC0GQCGoMAgsgCyAfNgKgCCALQQA7AZwIQQIhCCALQQI2ApgIIAtBkNPBADYClAggC0GQCGoMAQtBh9PBAEEBICtCAFMiExshGkGH08EAQYjTwQAgExshEyArQj+IpyEoIAtBkAhqIRIgC0EQaiEZIAhBBHZBFWohDEGAgH5BACAdayAdwUEASBshCCMAQRBrIg0kAAJAAkACfwJAAkACQAJAIAtB0AhqIgApAwAiLEIAUgRAICxCgICAgICAgIAgWg0BIAxFDQJBoH8gAC8BGCAseSIrp2siAWvBQdAAbEGwpwVqQc4QbSIAQdAASw0DIA0gAEEEdCIAKQO46EEgLCArhhCCAiANKQMIIA0pAwBCP4h8IixBQCABIAAvAcDoQWprIgKtIiuIpyEKIAAvAcLoQSEAQgEgK4YiKkIBfSIvICyDIitQBEAgDEEKSw0HIAxBAnRBoPnBAGooAgAgCksNBwsgAkE/cSEEIApBkM4ATwRAIApBwIQ9SQ0FIApBgMLXL08EQEEIQQkgCkGAlOvcA0kiARshBUGAwtcvQYCU69wDIAEbDAcLQQZBByAKQYCt4gRJIgEbIQVBwIQ9QYCt4gQgARsMBgsgCkHkAE8EQEECQQMgCkHoB0kiARshBUHkAEHoByABGwwGC0EKQQEgCkEJSyIFGwwFC0HI8sEAQRxB5PLBABCOAwALQfTywQBBJEGY88EAEI4DAAtB4eXBAEEhQajzwQAQjgMACyAAQdEAQbjzwQAQsAIAC0EEQQUgCkGgjQZJIgEbIQVBkM4AQaCNBiABGwshASAErSEtAkACQAJAAkAgBSAAa0EBasEiDiAIwSIASgRAIAJB//8DcSEQIA4gCGvBIAwgDiAAayAMSRsiBkEBayEEQQAhAANAIAogAW4hAiAAIAxGDQMgCiABIAJsayEKIAAgGWogAkEwajoAACAAIARGDQQgACAFRg0CIABBAWohACABQQpJIQIgAUEKbiEBIAJFDQALQcjzwQAQvgMACyASIBkgDEEAIA4gCCAsQgqAIAGtIC2GICoQnAEMBQsgAEEBaiEAIBBBAWtBP3GtIS5CASEsA0AgLCAuiEIAUgRAIBJBADYCAAwGCyAAIAxPDQMgACAZaiArQgp+IisgLYinQTBqOgAAICxCCn4hLCArIC+DISsgBiAAQQFqIgBHDQALIBIgGSAMIAYgDiAIICsgKiAsEJwBDAQLIAwgDEHY88EAELACAAsgEiAZIAwgBiAOIAggCq0gLYYgK3wgAa0gLYYgKhCcAQwCCyAAIAxB6PPBABCwAgALIBJBADYCAAsgDUEQaiQAIAjBIQgCQCALKAKQCARAIAsgCygCmAg2AsgIIAsgCykCkAg3A8AIDAELIAtBwAhqIR4gC0EQaiEZIAghEEEAIQ0jAEHABmsiByQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCALQdAIaiIDKQMAIitCAFIEQCADKQMIIixQDQEgAykDECItUA0CIC0gK0J/hVYNAyArICxUDQQgAy4BGCEDIAcgKz4CDCAHICtCIIgiLD4CECAHQQFBAiAsUBs2AqwBIAdBFGpBAEGYAfwLACAHQbQBakEAQZwB/AsAIAdBATYCsAEgB0EBNgLQAiADrCArQgF9eX1CwprB6AR+QoChzaC0AnxCIIinIgLBIRcCQCADQQBOBEAgB0EMaiADEH4aDAELIAdBsAFqQQAgA2vBEH4aCwJAIBdBAEgEQCAHQQxqQQAgF2tB//8DcRBLDAELIAdBsAFqIAJB//8BcRBLCyAHQZwFaiAHQbABakGkAfwKAAAgDCIFQQpPBEAgB0GUBWohDgNAIAcoArwGIgNBKU8NBwJAIANFDQACfyADQQJ0IgNBBGsiAkUEQEIAISsgB0GcBWogA2oMAQsgAkECdkEBaiICQQFxIQ8gAyAOaiEDIAJB/v///wdxIQJCACErA0AgA0EEaiIJIAk1AgAgK0IghoQiK0KAlOvcA4AiLD4CACADIAM1AgAgKyAsQoCU69wDfn1CIIaEIitCgJTr3AOAIiw+AgAgKyAsQoCU69wDfn0hKyADQQhrIQMgAkECayICDQALIA9FDQEgA0EIagtBBGsiAyADNQIAICtCIIaEQoCU69wDgD4CAAsgBUEJayIFQQlLDQALCyAFQQJ0KAKk+UFBAXQiAkUNBiAHKAK8BiIDQSlPDQcgAwR/IAKtISsCQAJ/IANBAnQiA0EEayICRQRAQgAhLCAHQZwFaiADagwBCyACQQJ2QQFqIgJBAXEhBSACQf7///8HcSECIAMgB2pBlAVqIQNCACEsA0AgA0EEaiIJIAk1AgAgLEIghoQiLCArgCItPgIAIAMgAzUCACAsICsgLX59QiCGhCIsICuAIi0+AgAgLCArIC1+fSEsIANBCGshAyACQQJrIgINAAsgBUUNASADQQhqC0EEayIDIAM1AgAgLEIghoQgK4A+AgALIAcoArwGBUEACyEDIAcoAqwBIgAgAyAAIANLGyIUQShLDQgCQCAURQRAQQAhFAwBC0EAIQVBACEPAkAgFEEBRwRAIBRBAXEhICAUQT5xISEgB0GcBWohAyAHQQxqIQIDQCADIAIoAgAiDiADKAIAaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAJBBGooAgAiGCAFKAIAaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgISAPQQJqIg9HDQALICBFDQELIA9BAnQiAyAHQZwFamoiAiAHQQxqIANqKAIAIgkgAigCAGoiAyAFaiICNgIAIAMgCUkgAiADSXIhBQsgBUUNACAUQShGDQogB0GcBWogFEECdGpBATYCACAUQQFqIRQLIAcgFDYCvAYgBygC0AIiEiAUIBIgFEsbIgNBKU8NCiADQQJ0IQMgB0GYBWohAgJAAkADQCADRQ0BIAIgA2ooAgAiCSADQQRrIgMgB0GwAWpqKAIAIgVGDQALIAUgCU0NACAARQRAQQAhACAHQQA2AqwBDAILIABBAnQiD0EEayIDQQJ2QQFqIgJBA3EhBQJAAkAgA0EMSQRAQgAhKyAHQQxqIQMMAQsgAkH8////B3EhAkIAISsgB0EMaiEDA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQhqIgkgCTUCAEIKfiArQiCIfCIrPgIAIANBDGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgK0IgiCErIANBEGohAyACQQRrIgINAAsgBUUNAQsgBUECdCECA0AgAyADNQIAQgp+ICt8Iis+AgAgA0EEaiEDICtCIIghKyACQQRrIgINAAsLICtCAFIEQCAAQShGDQ4gB0EMaiAPaiArPgIAIABBAWohAAsgByAANgKsAQwBCyAXQQFqIRcLQQEhFiAXwSIDIBDBIgJIIikEQEEAIQ4MGAtBACEOIBcgEGvBIAwgAyACayAMSRsiBEUNFyAHQdQCaiAHQbABakGkAfwKAAAgB0HUAmpBARB+ISIgB0H4A2ogB0GwAWpBpAH8CgAAIAdB+ANqQQIQfiEjIAdBnAVqIAdBsAFqQaQB/AoAACAHQawBaiEgIAdB0AJqIRAgB0H0A2ohFCAHQZgFaiEhIAdBnAVqQQMQfiEkICIoAqABISUgIygCoAEhJiAkKAKgASEnIAcoAqwBIQACQAJAA0AgESEGIABBKU8NDyAGQQFqIREgAEECdCEJQQAhAwNAIAMgCUYNAyAHQQxqIANqIQIgA0EEaiEDIAIoAgBFDQALICcgACAAICdJGyIBQSlPDRAgAUECdCEDAn8CQANAIANFDQEgAyAhaiECIANBBGsiAyAHQQxqaigCACIJIAIoAgAiAkYNAAtBACACIAlLDQEaC0EBIQVBACEPAkAgAUEBRwRAIAFBAXEhCiABQT5xIQAgB0EMaiEDIAdBnAVqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICRqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0SIAcgATYCrAEgASEAQQgLIRwgJiAAIAAgJkkbIgFBKU8NEiABQQJ0IQMCQAJAA0AgA0UNASADIBRqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgACEBDAELIAEEQEEBIQVBACEPAkAgAUEBRwRAIAFBAXEhCiABQT5xIQAgB0EMaiEDIAdB+ANqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICNqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0VCyAHIAE2AqwBIBxBBHIhHAsgJSABIAEgJUkbIgpBKU8NFCAKQQJ0IQMCQAJAA0AgA0UNASADIBBqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgASEKDAELIAoEQEEBIQVBACEPAkAgCkEBRwRAIApBAXEhASAKQT5xIQAgB0EMaiEDIAdB1AJqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgACAPQQJqIg9HDQALIAFFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiADICJqKAIAQX9zaiIDIAVqIgk2AgAgAiADSyADIAlLciEFCyAFRQ0XCyAHIAo2AqwBIBxBAmohHAsgEiAKIAogEkkbIgBBKU8NFiAAQQJ0IQMCQAJAA0AgA0UNASADICBqIQIgA0EEayIDIAdBDGpqKAIAIgkgAigCACICRg0ACyACIAlNDQAgCiEADAELIAAEQEEBIQVBACEPAkAgAEEBRwRAIABBAXEhCiAAQT5xIQEgB0EMaiEDIAdBsAFqIQIDQCADIAMoAgAiDiACKAIAQX9zaiIJIAVBAXFqIhY2AgAgA0EEaiIFIAUoAgAiGCACQQRqKAIAQX9zaiIFIAkgDkkgCSAWS3JqIgk2AgAgBSAYSSAFIAlLciEFIAJBCGohAiADQQhqIQMgASAPQQJqIg9HDQALIApFDQELIA9BAnQiAyAHQQxqaiICIAIoAgAiAiAHQbABaiADaigCAEF/c2oiAyAFaiIJNgIAIAIgA0sgAyAJS3IhBQsgBUUNGQsgByAANgKsASAcQQFqIRwLIAYgDEYNASAGIBlqIBxBMGo6AAACQCAARQRAQQAhAAwBCyAAQQJ0Ig9BBGsiA0ECdkEBaiICQQNxIQUCQAJAIANBDEkEQEIAISsgB0EMaiEDDAELIAJB/P///wdxIQJCACErIAdBDGohAwNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGoiCSAJNQIAQgp+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCCn4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIKfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIKfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArUA0AIABBKEYNGSAHQQxqIA9qICs+AgAgAEEBaiEACyAHIAA2AqwBIAQgEUcNAAtBACEWIAQhDgwZCyAMIAxB1PfBABCwAgALIAQgDEsNFgJAIAQgBkYNACAEIAZrIgNFDQAgBiAZakEwIAP8CwALIB4gFzsBCCAeIAQ2AgQMGAtByPLBAEEcQfT2wQAQjgMAC0GI9MEAQR1BhPfBABCOAwALQbj0wQBBHEGU98EAEI4DAAtBrPbBAEE2QYT4wQAQjgMAC0Hk9cEAQTdB9PfBABCOAwALQQAgA0EoQZTUwQAQsgEAC0Hc08EAQRtBlNTBABCOAwALQQAgA0EoQZTUwQAQsgEAC0EAIBRBKEGU1MEAELIBAAtBKEEoQZTUwQAQsAIAC0EAIANBKEGU1MEAELIBAAtBKEEoQZTUwQAQsAIAC0EAIABBKEGU1MEAELIBAAtBACABQShBlNTBABCyAQALQffTwQBBGkGU1MEAEI4DAAtBACABQShBlNTBABCyAQALQffTwQBBGkGU1MEAEI4DAAtBACAKQShBlNTBABCyAQALQffTwQBBGkGU1MEAEI4DAAtBACAAQShBlNTBABCyAQALQffTwQBBGkGU1MEAEI4DAAtBKEEoQZTUwQAQsAIACyAGIAQgDEHk98EAELIBAAsCfwJAAkACQAJAIBJFDQAgEkECdCIPQQRrIgNBAnZBAWoiAkEDcSEFAkACQCADQQxJBEBCACErIAdBsAFqIQMMAQsgAkH8////B3EhAkIAISsgB0GwAWohAwNAIAMgAzUCAEIFfiArfCIrPgIAIANBBGoiCSAJNQIAQgV+ICtCIIh8Iis+AgAgA0EIaiIJIAk1AgBCBX4gK0IgiHwiKz4CACADQQxqIgkgCTUCAEIFfiArQiCIfCIrPgIAICtCIIghKyADQRBqIQMgAkEEayICDQALIAVFDQELIAVBAnQhAgNAIAMgAzUCAEIFfiArfCIrPgIAIANBBGohAyArQiCIISsgAkEEayICDQALCyArUARAIBIhDQwBCyASQShGDQEgB0GwAWogD2ogKz4CACASQQFqIQ0LIAcgDTYC0AIgDSAAIAAgDUkbIgNBKU8NASADQQJ0IQMgB0EIaiEFIAdBrAFqIQ8CQAJAAkACQAJAA0AgA0UNASADIA9qIQIgAyAFaiEJIANBBGshAyAJKAIAIgkgAigCACICRg0ACyACIAlJIAIgCUtrQf8BcQ4CAAEHC0EAIBYNBxogDkEBayIDIAxPDQEgAyAZai0AAEEBcUUNBgsgDCAOSQ0BIA4gGWohBUEAIQMgGSECA0AgAyAORg0DIANBAWohAyACQQFrIgIgDmoiCS0AAEE5Rg0ACyAJIAktAABBAWo6AAAgA0EBayIDRQ0FIAlBAWpBMCAD/AsADAULIAMgDEGk98EAELACAAtBACAOIAxBtPfBABCyAQALQTEhAwJAIBYNACAZQTE6AABBMCEDIA5BAWsiAkUNACAZQQFqQTAgAvwLAAsgF0EBaiEXICkNAiAMIA5NDQIgBSADOgAAIA5BAWohDgwCC0EoQShBlNTBABCwAgALQQAgA0EoQZTUwQAQsgEACyAMIA5JDQIgDgshAyAeIBc7AQggHiADNgIECyAeIBk2AgAgB0HABmokAAwBC0EAIA4gDEHE98EAELIBAAsLIBMgGiAbGyETQQEgKCAbGyEbIAggCy4ByAgiGkgEQCALQQhqIAsoAsAIIAsoAsQIIBogHyALQZAIahClASALKAIMIQggCygCCAwBC0ECIQggC0ECOwGQCCAdQf//A3FFBEBBASEIIAtBATYCmAggC0GP08EANgKUCCALQZAIagwBCyALIB82AqAIIAtBADsBnAggC0ECNgKYCCALQZDTwQA2ApQIIAtBkAhqCyEdIAsgCDYCzAggCyAdNgLICCALIBs2AsQIIAsgEzYCwAggFSALQcAIahB/IQggC0HwCGokACAICz0BAn8jAEEQayIBJAAgAEEIayIAIAAoAgBBAWsiAjYCACABIAA2AgwgAkUEQCABQQxqEJQCCyABQRBqJAALRgECfyABKAIEIQIgASgCACEDQQhBBBCJAyIBRQRAQQRBCBDZAwALIAEgAjYCBCABIAM2AgAgAEHAx8EANgIEIAAgATYCAAvgAQIBfwF+IwBBIGsiAyQAIAMgATYCECADIAA2AgwgA0EBOwEcIAMgAjYCGCADIANBDGo2AhQjAEEQayIAJAAgA0EUaiIBKQIAIQQgACABNgIMIAAgBDcCBCMAQRBrIgEkACAAQQRqIgAoAgAiAigCBCIDQQFxBEAgAigCACECIAEgA0EBdjYCBCABIAI2AgAgAUG8xcEAIAAoAgQgACgCCCIALQAIIAAtAAkQ1gEACyABQYCAgIB4NgIAIAEgADYCDCABQdjFwQAgACgCBCAAKAIIIgAtAAggAC0ACRDWAQALOwEBfyMAQRBrIgMkACADIAE2AgQgAyAANgIAIAMgA61CgICAgKAUhDcDCEGpi8AAIANBCGogAhC/AgALKgEBfyMAQRBrIgEkACABQYEINgIMIAAgAUEMahCiAyEAIAFBEGokACAACwMAAAswAAJAIAFpQQFHDQAgAEGAgICAeCABa0sNACAABEAgACABEIkDIgFFDQELIAEPCwALQAAgACgCAEGAgICAeEcEQCABIAAoAgQgACgCCBCbAw8LIAEoAgAgASgCBCAAKAIMKAIAIgAoAgAgACgCBBCBAQs4AQF/IwBBEGsiAiQAIAIgATYCDCACIAA2AgggAkEIakGo0sEAIAJBDGpBqNLBAEHM08EAEMkBAAs4AAJAIAJBgIDEAEYNACAAIAIgASgCEBEAAEUNAEEBDwsgA0UEQEEADwsgACADIAQgASgCDBEDAAvjAwEFfyAAKAIAIgBBEGoiAkHYCmoQrAEgAigCoAwiAUEASgRAIAIoAqQMIAFBA3QQoQILIAIoAhgiAQRAIAIoAhwgAUEFdBChAgsgAigC7A0iAQRAIAIoAvANIAEQoQILIAIoApQOIQMgAigCmA4iBARAIANBIGohAQNAIAFBBGsoAgAiBQRAIAEoAgAgBRChAgsgAUEoaiEBIARBAWsiBA0ACwsgAigCkA4iAQRAIAMgAUEobBChAgsgAigCnA4iAQRAIAIoAqAOIAFBAXQQoQILIAIoAqwOIQMgAigCsA4iBARAIAMhAQNAIAEoAgAiBQRAIAFBBGooAgAgBRChAgsgAUEMaiEBIARBAWsiBA0ACwsgAigCqA4iAQRAIAMgAUEMbBChAgsgAigCuAwiAQRAIAIoArwMIAFBBHQQoQILIAIoAtAMIgEEQCACKALUDCABQQR0EKECCyACKALoDCIBBEAgAigC7AwgAUEEdBChAgsgAigCiA0iAQRAIAIoAowNIAFBBHQQoQILIAIoAqANIgEEQCACKAKkDSABQQR0EKECCyACKAK4DSIBBEAgAigCvA0gAUEEdBChAgsCQCAAQX9GDQAgACAAKAIEQQFrIgM2AgQgAw0AIABByA4QoQILCzYBAX8gASgCCCICRQRAIABB76zBAEEwEIcCDwsgAEEEOgAAIAAgASgCBCACQShsakEoazYCBAs3AQF+IAApAgAhAUEUQQQQiQMiAEUEQEEEQRQQ2QMACyAAQgA3AgwgACABNwIEIABBATYCACAAC6oEAQd/IwBBEGsiCCQAELMBIgogACYBIAEhCSACIQsjAEFAaiIHJAACQCAKIgJBgAhPBEAgAiIBQYQISQ0BCyACELADIQELIAVBgICAgHggBBshCiADQYCAgIB4IAsbIQwgB0EQakGEn8EAQQIgARDHASAHKAIUIQECQAJAAkACQAJAIAcoAhBBAXFFBEAgAUECSQ0BQQxBARCJAyIJRQ0EIAlB9J3BACgAADYACCAJQeydwQApAAA3AAAgCUEMEJIDIQEgCUEMEKECCyAKQQBKBEAgBCAFEKECC0EBIQUgDEEASgRAIAsgAxChAgsgAkGECE8NAQwCCyABLQCGhEEhDQJAAkAgCkGAgICAeEYNACAFIgENASAKRQ0AIARBABChAgtBgICAgHghAQsgByADNgIkIAcgCzYCICAHIAw2AhwCQCANQQFxBEAgByAGOQMoIAdBAkEDIAkbOgAYIAFBgICAgHhGDQEgBCABEKECDAELIAcgBTYCMCAHIAQ2AiwgByABNgIoIAcgBjkDOCAJRQRAIAdBAToAGAwBCyAHQQA6ABgLIAdBCGogB0EYakHousAAEDEgBygCCEEBcSEFIAcoAgwhASAHQRhqEOkBIAJBhAhJDQELIAIQlQILIAggBTYCCCAIIAFBACAFGzYCBCAIQQAgASAFGzYCACAHQUBrJAAMAQtBAUEMEIoDAAsgCCgCACAIKAIEIAgoAgghASAIQRBqJAAgAQsuAAJAIANpQQFHDQAgAUGAgICAeCADa0sNACAAIAEgAyACEGAiA0UNACADDwsAC4wGAgl/An4jAEEQayILJAAgACENIwBBQGoiBiQAIAZBJGohDCABIQAgAyEIIwBBIGsiByQAIAcgBPwHIg83AxAgByAHQRBqrUKAgICAkAGENwMYIAdBvKPAACAHQRhqEJ4BIAcoAgQhCiAFAn8gBygCCCIJQRBPBEAgCiAJEFwMAQsgCiAJEOEBC2siCUEAIAUgCU8bIQkgBygCACIFBEAgCiAFEKECCyAJIAlBAnYiBWshCQJAIAAgBU0NACAFRQ0AIA0gBSAFQQBHa0EBdGoiCi8BAEGA+ANxQYCwA0cNAEF/QQAgCi8BAkGA+ANxQYC4A0YbIQ4LQQAhCgJAIAggCWsiAEEAIAAgCE0bIgAgCE8NACAARQ0AIAIgACAAQQBHa0EBdGoiCC8BAEGA+ANxQYCwA0cNAEF/QQAgCC8BAkGA+ANxQYC4A0YbIQoLIAcgDyAJIApqIgggBSAOaiIFaq19IhBCACAPIBBaGzcDGCAHIAdBGGqtQoCAgICQAYQ3AwAgDEG8o8AAIAcQngEgDCAINgIQIAwgBTYCDCAHQSBqJAAgBkE4akHousAAEKkDIAYoAjwhBQJAIAYoAjgiCEUEQEEBIQcMAQsgBiAFNgI8IAYgCDYCOCAGQRhqIAggBjUCMBCDAkEBIQcgBigCHCEAAkACQCAGKAIYQQFxDQAgBkE8aiIJQeuzwABBBBB7IAAQswMgBkEQaiAGKAIoIAYoAiwQlwMgBigCFCEAIAYoAhBBAXENACAJQe+zwABBBhB7IAAQswMgBkEIaiAIIAY1AjQQgwIgBigCDCEAIAYoAghBAUcNAQsgBUGECEkEQCAAIQUMAgsgBRCVAiAAIQUMAQsgCUH1s8AAQQQQeyAAELMDQQAhBwsgBigCJCIIBEAgBigCKCAIEKECCyADBEAgAiADQQF0EKECCyABBEAgDSABQQF0EKECCyALIAc2AgggCyAFQQAgBxs2AgQgC0EAIAUgBxs2AgAgBkFAayQAIAsoAgAgCygCBCALKAIIIQAgC0EQaiQAIAALAwAAC7oBAQJ/IwBBEGsiACQAIAEoAgBB0MfBAEELIAEoAgQoAgwRAwAhAyAAQQhqIgJBADoABSACIAM6AAQgAiABNgIAIABBCGoiAi0ABCEBIAItAAUEQCACAn9BASABQQFxDQAaIAIoAgAiAS0ACkGAAXFFBEAgASgCAEGR1MEAQQIgASgCBCgCDBEDAAwBCyABKAIAQcjTwQBBASABKAIEKAIMEQMACyIBOgAECyABQQFxIQEgAEEQaiQAIAEL+hwCGX8CfiMAQRBrIhIkABCzASIXIAAmASMAQYAdayITJAAgE0EIaiEUIAMhGyAEQQBHIQMjAEHAAWsiBSQAIAVBATsBLCAFIAIiBDYCKCAFQQA2AiQgBUEBOgAgIAVBLjYCHCAFIAQ2AhggBUEANgIUIAUgBDYCECAFIAEiCTYCDCAFQS42AgggBUEwaiAFQQhqEF8CQAJAAkACfwJAAkACQAJ/IAUoAjBBAUYEQCAFKAIkIQQgBSAFKAI4NgIkIAQgCWohDSAFKAI0IARrDAELIAUtAC0NASAFQQE6AC0CQCAFLQAsQQFGBEAgBSgCKCEJIAUoAiQhBAwBCyAFKAIoIgkgBSgCJCIERg0CCyAFKAIMIARqIQ0gCSAEawsiBEUEQEEBIQkMAwsgBEEBEIkDIglFDQEgBARAIAkgDSAE/AoAAAsgBEGAgICAeEcNAkEAIQlBBAwDC0EAIQlBBAwCC0EBIAQQigMAC0EwQQQQiQMiEEUNASAQIAQ2AgggECAJNgIEIBAgBDYCAEEBIQkgBUEBNgKwASAFIBA2AqwBIAVBBDYCqAEgBSAFKQIoNwNQIAUgBf0AAhj9CwNAIAUgBf0AAgj9CwMwAkAgBS0AVQ0AQRQhDQNAIAUoAjQhBCAFQbQBaiAFQTBqEF8CQAJ/IAUoArQBQQFGBEAgBSgCTCEMIAUgBSgCvAE2AkwgBCAMaiEHIAUoArgBIAxrDAELIAUtAFUNAyAFQQE6AFUCQCAFLQBUQQFGBEAgBSgCUCEMIAUoAkwhBAwBCyAFKAJQIgwgBSgCTCIERg0ECyAFKAI0IARqIQcgDCAEawsiBEUEQEEBIQgMAQsgBEEBEIkDIghFDQUgBARAIAggByAE/AoAAAsgBEGAgICAeEYNAgsgBSgCqAEgCUYEQCAFQagBaiAJQQFBBEEMEO8BIAUoAqwBIRALIA0gEGoiDCAENgIAIAxBBGsgCDYCACAMQQhrIAQ2AgAgBSAJQQFqIgk2ArABIA1BDGohDSAFLQBVQQFHDQALCyAFKAKoASEMIAUoAqwBCyEIIAVBMGogFxBAIAUoAjQhBAJAAkAgBSgCMCINQYGAgIB4RgRAIBRCBjcDACAUIAQ2AgggCQRAIAghBANAIAQoAgAiDQRAIARBBGooAgAgDRChAgsgBEEMaiEEIAlBAWsiCQ0ACwsgDARAIAggDEEMbBChAgsgF0GECE8NAQwCCyAFIAUoAmg2AqQBIAUgBf0AAlj9CwKUASAFIAX9AAJI/QsChAEgBSAF/QACOP0LAnQgBSAENgJwIAUgDTYCbCAFIAk2AjggBSAINgI0IAUgDDYCMCAUIQcgBUHsAGohBCAFQTBqIRlBACEJIwBBoBhrIgYkAAJAQTBBBBCJAyIVBEAgFUIINwIoIBVCADcCICAVQoCAgICAATcCGCAVQgg3AhAgFUIANwIIIBVCgICAgIABNwIAIAZBgBdqIghBAEHwAPwLACAGQgA3AZYMIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwOIDCAGQbgMakEAQaQK/AsAIAZBADYCjBggBkIENwL0FiAGQgA3AuwWIAZCgICAgIABNwLkFiAGQgg3AtwWIAZBADYC+AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA/AXIAZBCDYCoAwgBkEANgKEDCAGQgg3AvwLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwKkDCAGQQA2ArQMIAZBADYC6AsgBv0MAAAAAAAAAAAAAAAAAAAAAP0LA8gLIAb9DAAAAAAAAAAAAAAAAAAAAAD9CwPYCyAGQYCAgIB4NgKAGCAGQQhqIAhBgAH8CgAAIAZBiAFqIAZB+AtqQcAK/AoAACAGQbgWahCsASAGQewLaiAEEEEgBigC9AshHCAGKALwCyEdIAZBADYCnBggBkKAgICAgAE3ApQYQQBBgICAgHggAxshDEEIIRgDQCAWLQD4ukBBAnQiAygCnKRBIg8gAygCqKRBaiENIBZBBnQhGiAWQQFqIRZBASEDQQAhFANAIBQhBCADIRQgGiAEQf8BcXIhDiAPLQAYIQQCQCAPKAIUIgMEQCAEQQNGDQEgDygCECEIIBogDy0AJiIKciELAn4gA0EITwRAIAMgCGpBCGspAAAhHyAIKQAADAELIANBBE8EQCADIAhqQQRrNQAAIR8gCDUAAAwBC0IAIR8gCDEAACIeIANBAUYNABogCDEAASAeQgiGhCIeIANBAkYNABogCDEAAiAeQgiGhAshHiALQQAgChshCiAGQfgLaiAIIAMQqgIgBigClBggCUYEQCAGQZQYahCRAiAGKAKYGCEYCyAYIAlBKGxqIgggDjYCGCAIIAM2AhQgCCAKNgIQIAggHzcDCCAIIB43AwAgCCAGKQL4CzcCHCAIIAYoAoAMNgIkIAYgCUEBaiIJNgKcGAsCQAJAAkAgBEEIaw4CAAEDCyAPKAIgIhBFDQIgDygCHCEKIAlBKGwhC0EAIQgDQCAKKAIAIQMCfiAKQQRqKAIAIgRBCE8EQCADIARqQQhrKQAAIR8gAykAAAwBCyAEQQRPBEAgAyAEakEEazUAACEfIAM1AAAMAQtCACEfQgAgBEUNABogAzEAACIeIARBAUYNABogAzEAASAeQgiGhCIeIARBAkYNABogAzEAAiAeQgiGhAshHiAGQfgLaiADIAQQqgIgCCAJaiIRIAYoApQYRgRAIAZBlBhqEJECCyAGKAKYGCIYIAtqIgMgHjcDACADQRhqIAg2AgAgA0EUaiAENgIAIANBEGogDjYCACADQQhqIB83AwAgA0EcaiAGKQL4CzcCACADQSRqIAYoAoAMNgIAIAYgEUEBajYCnBggCkEIaiEKIAtBKGohCyAIQQFqIgggEEcNAAsMAQsgHCAPLQAZIgNNDQEgHSADQQxsaiIDKAIIIgRFDQEgBEEEdCELIAMoAgRBDGohBCAJQShsIQoDQCAEQQhrKAIAIQMCfiAEQQRrKAIAIghBCE8EQCADIAhqQQhrKQAAIR8gAykAAAwBCyAIQQRPBEAgAyAIakEEazUAACEfIAM1AAAMAQtCACEfQgAgCEUNABogAzEAACIeIAhBAUYNABogAzEAASAeQgiGhCIeIAhBAkYNABogAzEAAiAeQgiGhAshHiAEKAIAIREgBkH4C2ogAyAIEKoCIAYoApQYIAlGBEAgBkGUGGoQkQILIAYoApgYIhggCmoiAyAeNwMAIANBGGogETYCACADQRRqIAg2AgAgA0EQaiAONgIAIANBCGogHzcDACADQRxqIAYpAvgLNwIAIANBJGogBigCgAw2AgAgBiAJQQFqIgk2ApwYIARBEGohBCAKQShqIQogC0EQayILDQALDAELIAggCWohCQsgFEEBaiEDIA9BMGoiDyANRw0ACyAWQQNHDQALQQEhDiAJBEBBfyAJQQJ0QQFrZ3ZBAWohDgsgDkEBdCIEQQIQiQMiCARAIAghAyAOQQJPBH8gBEECayIDBEAgCEH/ASAD/AsACyADIAhqBSADC0H//wM7AQAgCQRAQf//AyAJIAlB//8DTxshCSAOQQFrIQogBigCmBghEUEAIQsDQCARIAtBKGxqIgMpAwAgAygCFCADKAIQQYECbGqthSADKQMIQh2JhUKV+Kn6l7fem55/fkIoiKchAwNAIAMgCnEhBCADQQFqIQMgCCAEQQF0aiIELwEAQf//A0cNAAsgBCALOwEAIAtBAWoiCyAJRw0ACwsgByAGKAKcGDYCmA4gByAGKQKUGDcCkA4gB0EYaiAGQYgBakHkCvwKAAAgB0EENgKYCyAHIBU2ApQLIAdCgICAgMAANwKMCyAHQoCAgICAATcChAsgB0IINwL8CiAHQZwLaiAGQQRqQYQB/AoAACAHQgE3A9gNIAdCADcD0A0gByAbNgKsDCAHQgg3AqQMIAcgDDYCoAwgB/0MAAAAAAAAAAAAAAAAAAAAAP0LA+ANIAcgDjYCpA4gByAINgKgDiAHIA42ApwOQQAhCiAHQQA2AvQNIAdBATYC8A0gB0EANgLwDCAHQoCAgICAATcD6AwgB0IANwPgDCAHQQA2AtgMIAdCgICAgIABNwPQDCAHQgA3A8gMIAdBADYCwAwgB0KAgICAgAE3A7gMIAdCADcDsAwgByAZKQIANwKoDiAHIBkoAgg2ArAOIAdBADYCiA0gB/0MAAAAAAAAAAAAAAAAAAAAAP0LA/gMIAdCADcDmA0gB0EANgKoDSAHQgA3A7ANIAdBADYCwA0gB0IANwOIDiAHQgg3AowNIAdCgICAgIABNwOgDSAHQoCAgICAATcDuA0gB0IANwPIDSAHQQQ6AIAOIAdCBTcDACAHQQQ2ArQOIAYoAvALIREgBigC9AsiDgRAA0AgESAKQQxsaiILKAIEIQkgCygCCCIEBEAgCSEDA0AgAygCACIIBEAgA0EEaigCACAIEKECCyADQRBqIQMgBEEBayIEDQALCyALKAIAIgMEQCAJIANBBHQQoQILIApBAWoiCiAORw0ACwsgBigC7AsiAwRAIBEgA0EMbBChAgsgBkGgGGokAAwCC0ECIAQQigMAC0EEQTAQigMACyAXQYQISQ0BCyAXEJUCCyAFQcABaiQADAILQQRBMBCKAwALQQEgBBCKAwALIAIEQCABIAIQoQILAkACQAJ/IBMpAwhCBlEEQEEBIQIgEygCEAwBCyATQcgOaiATQQhqQbgO/AoAAEHIDkEIEIkDIgFFDQFBACECIAFBADYCCCABQoGAgIAQNwMAIAFBDGogE0HEDmpBvA78CgAAIAFBCGoLIQEgEiACNgIIIBIgAUEAIAIbNgIEIBJBACABIAIbNgIAIBNBgB1qJAAMAQtBCEHIDhDZAwALIBIoAgAgEigCBCASKAIIIQEgEkEQaiQAIAELMgECfyABQQAQjAMhAiABQQEQjAMhAyABQYQITwRAIAEQlQILIAAgAzYCBCAAIAI2AgALAwAACy0BAX8jAEEQayIBJAAgASABQQ9qrUKAgICA0BSENwMAQamLwAAgASAAEL8CAAstAQF/IwBBEGsiASQAIAEgAUEPaq1CgICAgOAUhDcDAEGpi8AAIAEgABC/AgALkQgBG38jAEEQayIKJAAQswEiBSAAJgEgBSEJELMBIgUgASYBIAUhBxCzASIFIAImASAFIQgQswEiBSADJgEgBSEOIwBBQGoiBCQAIARBEGpBhJ7BAEEDAn8gCUGACE8EQCAJIAlBhAhJDQEaCyAJELADCxDHASAEKAIUIQUCQAJ/AkACQCAEKAIQQQFxDQACQCAFQQNPBEBBDEEBEIkDIgZFDQEgBkH0ncEAKAAANgAIIAZB7J3BACkAADcAACAGQQwQkgMhBSAGQQwQoQIMAgsgBEEcaiAHEFIgBCgCICEQIAQoAhwiEUGAgICAeEYEQCAQIQUMAgsgBCgCOCEaIAQoAjQhEiAEKAIwIRMgBCgCLCEUIAQoAighCyAEKAIkIQYgBEEcaiAIEFIgBCgCICEMAkAgBCgCHCIVQYCAgIB4RwRAIAQoAjwhFiAEKAI4IRggBCgCNCEPIAQoAjAhHCAEKAIsIRkgBCgCKCENIAQoAiQhHSAEQRxqIA4Q4wEgBC0AHEEBRw0BIAQoAiAhBSAVBEAgDCAVEKECCyANQQBKBEAgGSANEKECCyAPQQBKBEAgGCAPEKECCyAFIQwLIBEEQCAQIBEQoQILIAtBAEoEQCAUIAsQoQILIBJBAEoEQCAaIBIQoQILIAwhBQwCCyAELQAdIR4CQCAFQQJHDQAgC0GAgICAeEYNACAPQYCAgIB4Rg0AIBMgFkcNACAUIBggExCxAkUhFwtBi6LBACEWQQwhGwJAAkAgBiAdRw0AIBAgDCAGELECDQACQCALQYCAgIB4RgR/IA1BgICAgHhGBSATIBxGIA1BgICAgHhHcUUEQCAXDQIMAwsgFCAZIBMQsQJFCyAXckEBcUUNAQtBACEGIAVBAXENASAeQQFHDQFBhKLBACEWQQchGwsgBEEIaiAWIBsQlwMgBCgCCEEBcUEBaiEGIAQoAgwhBQsgFQRAIAwgFRChAgsgDUEASgRAIBkgDRChAgsgD0EASgRAIBggDxChAgsgEQRAIBAgERChAgsgC0EASgRAIBQgCxChAgsgEkEASgRAIBogEhChAgsgDkGECE8EQCAOEJUCCyAIQYQITwRAIAgQlQILIAdBhAhPBEAgBxCVAgsgBiAJQYQISQ0DGgwCC0EBQQwQigMACyAOQYQITwRAIA4QlQILIAhBhAhPBEAgCBCVAgsgB0GECE8EQCAHEJUCC0ECIQZBASEIIAUhByAJQYQISQ0CCyAJEJUCIAYLIgchCAJ/AkACQCAHDgMDAQABC0EBDAELQQALIQggBSEHCyAKIAg2AgggCiAHQQAgCEEBcSIJGzYCBCAKQQAgByAJGzYCACAEQUBrJAAgCigCACAKKAIEIAooAgghBSAKQRBqJAAgBQvDBQEHfyMAQRBrIgckACAAIQkjAEEwayIFJAACfyACRQRAQQAhAkGAgICAeAwBCyADCyEKIwBBQGoiBCQAIAQgATYCECAEIAk2AgwgBCAEQQxqrUKAgICAIIQ3AyggBEEUakHgisAAIARBKGoQngECQCACIgBFDQAgBCADNgIkIAQgADYCICAEIARBIGqtQoCAgIAghDcDOCAEQShqQaugwAAgBEE4ahCeASAEKAIoIQggBCgCLCEGAkACQCAEKAIwIgAgBCgCFCAEKAIcIgNrSwRAIARBFGogAyAAQQFBARDvASAEKAIcIQMMAQsgAEUNAQsgAEUNACAEKAIYIANqIAYgAPwKAAALIAQgACADajYCHCAIRQ0AIAYgCBChAgtBvwVBARCJAyIARQRAQQFBvwUQigMACyAAQfWrwABBvwX8CgAAIAVBEGoiA0G/BTYCCCADIAA2AgQgA0G/BTYCACADIAQoAhw2AhQgAyAEKQIUNwIMIARBQGskACAFQShqQei6wAAQqQMgBSgCLCEDAkAgBSgCKCIARQRAQQEhBgwBCyAFIAM2AiwgBSAANgIoIAVBCGogBSgCFCAFKAIYEJcDQQEhBiAFKAIMIQACQCAFKAIIQQFxRQRAIAVBLGoiCEHFscAAQQYQeyAAELMDIAUgBSgCICAFKAIkEJcDIAUoAgQhACAFKAIAQQFHDQELIANBhAhJBEAgACEDDAILIAMQlQIgACEDDAELIAhBy7HAAEEGEHsgABCzA0EAIQYLIAUoAhAiAARAIAUoAhQgABChAgsgBSgCHCIABEAgBSgCICAAEKECCyAKQQBKBEAgAiAKEKECCyABBEAgCSABEKECCyAHIAY2AgggByADQQAgBhs2AgQgB0EAIAMgBhs2AgAgBUEwaiQAIAcoAgAgBygCBCAHKAIIIQAgB0EQaiQAIAALrRcBL38jAEEQayISJAAQswEiBSAAJgEgBSEZELMBIgUgASYBIAUhGhCzASIFIAImASAFIRMQswEiBSADJgEgBSEUIwBBIGsiCSQAIAlBFGogGRBYIAkoAhghDgJAAkAgCSgCFCIcQYCAgIB4RwRAIAkoAhwhFiAJQRRqIBoQWCAJKAIYIRAgCSgCFCIdQYCAgIB4RwRAIAkoAhwhCwJAIBNBgAhPBEAgEyIGQYQISQ0BCyATELADIQYLIAlBFGogBhBdIAkoAhghESAJKAIUIh5BgICAgHhHBEAgCSgCHCEGAkAgFEGACE8EQCAUQYQISQ0BCyAUELADIQULIAlBFGogBRBdIAkoAhghHyAJKAIUIidBgICAgHhHDQMgBgRAIBEhBQNAIAUoAgAiFwRAIAVBBGooAgAgFxChAgsgBUEMaiEFIAZBAWsiBg0ACwsgHgRAIBEgHkEMbBChAgsgHyERCyALBEAgECEGA0AgBigCACIFBEAgBkEEaigCACAFEKECCyAGQQxqKAIAIgUEQCAGQRBqKAIAIAUQoQILIAZBGGohBiALQQFrIgsNAAsLIB0EQCAQIB1BGGwQoQILIBEhEAsgFgRAIA4hBgNAIAYoAgAiCwRAIAZBBGooAgAgCxChAgsgBkEMaigCACILBEAgBkEQaigCACALEKECCyAGQRhqIQYgFkEBayIWDQALCyAcBEAgDiAcQRhsEKECCyAQIQ4LIBRBhAhPBEAgFBCVAgsgE0GECE8EQCATEJUCCyAaQYQITwRAIBoQlQILIBlBhAhPBEAgGRCVAgtBASENDAELIAlBCGohKCAJKAIcIhchDCMAQfABayIEJAAgBCAEQe8BajYCDCAEIAs2AlwgBCAQIgU2AlggBCAWIgg2AlAgBCAOIgc2AkwgBCAFIAtBGGxqNgJEIAQgBTYCQCAEIAg2AjwgBCAHNgI4IAQgCzYCMCAEIAU2AiwgBCAHIAhBGGxqNgIkIAQgBzYCICAEIAw2AhwgBCAfNgIYIAQgBjYCFCAEIBE2AhAgBCAEQQxqNgJUIAQgBEHvAWo2AkggBCAEQQxqNgI0IAQgBEHvAWo2AiggBEHkADYC2AEgBCAEQRBqNgLUASAEQfAAaiAEQdQBahChAQJAAkACQCAEKAJwQYCAgIB4RwRAIAQoAtgBIQUgBCgC1AEhB0EwQQQQiQMiCEUNAiAIIAQoAng2AgggCCAEKQJwNwIAIARBATYCoAEgBCAINgKcASAEQQQ2ApgBIAQgBTYC5AEgBCAHNgLgASAEQagBaiAEQeABahChASAEKAKoAUGAgICAeEcEQEEMIQdBASEFA0AgBCgCmAEgBUYEQCAEQZgBaiAFQQFBBEEMEO8BIAQoApwBIQgLIAcgCGoiDSAEKAKwATYCCCANIAQpAqgBNwIAIAQgBUEBaiIFNgKgASAHQQxqIQcgBEGoAWogBEHgAWoQoQEgBCgCqAFBgICAgHhHDQALCyAEIAQpApgBNwNgIAQgBCgCoAE2AmgMAQsgBEEANgJoIARCgICAgMAANwNgCyAEIAT9AAIQ/QsDmAEgBCAEQcgAaiIFKQIANwNwIAQgBf0AAgj9CwN4IAQoAkQhDSAEKAJAISACQCAEKAIgIgVFDQAgBCgCJCEHIAQgBEEoaiIIKQIQNwO4ASAEIAj9AAIA/QsDqAEgBCAEQZgBajYCwAEgBSAHRg0AIAcgBWtBGG4hBwNAIARB4AFqIARBqAFqIAUQlQEgBCgC4AEEQCAEQZgBaiAEKALoARBKIBVqIRULIAVBGGohBSAHQQFrIgcNAAsLAkAgIEUNACAEIAQpA4ABNwO4ASAEIAT9AANw/QsDqAEgBCAE/QADmAH9CwPAASANICBGDQAgBEHAAWohLSANICBrQRhuIS4gBCgCvAEhLyAEKAK4ASEwIAQoArABISkgBCgCrAEhKgNAICAgIUEYbGoiKygCCCEiICsoAgQhG0EAIRgCQAJAAkACQCApDgICAQALIBsgImohLCApISMDQCAqICNBAXYiMSAYIiRqIhhBGGxqIgVBBGooAgAiDCAFQQhqKAIAaiEyQQAhJUEAIQ0gGyEKQQAhCAJAAkACQANAIA0hBUEAIQ0CQCAIIgdB//8DcQRAQQAhCAwBCyAMIDJGDQMgDCwAACIHQQBOBEAgDEEBaiEMIAdB/wFxIQdBACEIDAELIAwtAAFBP3EhCCAHQR9xIQ8gB0FfTQRAIA9BBnQgCHIhByAMQQJqIQxBACEIDAELIAwtAAJBP3EgCEEGdHIhCAJ/IAdBcEkEQCAIIA9BDHRyIQcgDEEDagwBCyAPQRJ0QYCA8ABxIAwtAANBP3EgCEEGdHJyIQcgDEEEagshDCAHQf//A00EQEEAIQgMAQsgB0H/B3FBgLh/ciEIIAdBgID8B2pBCnZBgLB/ciEHCwJAIAVB//8DcQRAQQAhJQwBCyAKICxGDQIgCiwAACIFQQBOBEAgCkEBaiEKIAVB/wFxIQUMAQsgCi0AAUE/cSEPIAVBH3EhJiAFQV9NBEAgJkEGdCAPciEFIApBAmohCgwBCyAKLQACQT9xIA9BBnRyIQ8CfyAFQXBJBEAgDyAmQQx0ciEFIApBA2oMAQsgJkESdEGAgPAAcSAKLQADQT9xIA9BBnRyciEFIApBBGoLIQogBUH//wNNDQAgBUH/B3EhDSAFQYCA/AdqQQp2QYCwf3IhBSANQYC4f3IiJSENCyAHQf//A3EiByAFQf//A3EiBUYNAAsgBSAHTw0CCyAkIRgMAQsgJUH//wNxDQAgCiAsRg0AIAosAABBAE4NAAsgIyAxayIjQQFLDQALCyAqIBhBGGxqIgVBCGooAgAhByAFQQRqKAIAIQUgBEEAOwHcASAEIAUgB2o2AtgBIAQgBTYC1AEgBEEAOwHoASAEIBs2AuABIAQgGyAiajYC5AEgBEHUAWogBEHgAWoQdEH/AXFFDQELIDAgLyAbICIQkgENACAtICsQSiAVaiEVCyAhQQFqIiEgLkcNAAsLIBVFDQEgBCAVNgJwIAQgBEHwAGqtQoCAgIDQAIQ3A6gBIARBjAFqQaCewAAgBEGoAWoQngEgBCgCaCIFIAQoAmBGBEAgBEHgAGoQjAILIAQoAmQgBUEMbGoiByAEKQKMATcCACAHIAQoApQBNgIIIAQgBUEBajYCaAwBC0EEQTAQigMACyAoIAQoAmg2AgggKCAEKQNgNwIAIARB8AFqJAAgCSgCCCEYIAkgCSgCDCIHIAkoAhAiChDeASAJKAIEIQggCSgCACENIAoEQCAHIQUDQCAFKAIAIiQEQCAFQQRqKAIAICQQoQILIAVBDGohBSAKQQFrIgoNAAsLIBgEQCAHIBhBDGwQoQILIBcEQCAfIQUDQCAFKAIAIgoEQCAFQQRqKAIAIAoQoQILIAVBDGohBSAXQQFrIhcNAAsLICcEQCAfICdBDGwQoQILIAYEQCARIQUDQCAFKAIAIhcEQCAFQQRqKAIAIBcQoQILIAVBDGohBSAGQQFrIgYNAAsLIB4EQCARIB5BDGwQoQILIAsEQCAQIQYDQCAGKAIAIgUEQCAGQQRqKAIAIAUQoQILIAZBDGooAgAiBQRAIAZBEGooAgAgBRChAgsgBkEYaiEGIAtBAWsiCw0ACwsgHQRAIBAgHUEYbBChAgsgFgRAIA4hBgNAIAYoAgAiCwRAIAZBBGooAgAgCxChAgsgBkEMaigCACILBEAgBkEQaigCACALEKECCyAGQRhqIQYgFkEBayIWDQALCyAcBEAgDiAcQRhsEKECCyAUQYQITwRAIBQQlQILIBNBhAhPBEAgExCVAgsgGkGECE8EQCAaEJUCCyAZQYQITwRAIBkQlQILIAghDgsgEiANQQFxIgY2AgggEiAOQQAgBhs2AgQgEkEAIA4gBhs2AgAgCUEgaiQAIBIoAgAgEigCBCASKAIIIQUgEkEQaiQAIAULwQEBAn8jAEEQayIFJAAjAEHQAGsiBCQAIAQgAzYCICAEIAI2AhwgBCADNgIYIAQgADYCECAEIAE2AhQgBCABQYCAgIB4IAAbNgIMIARBJGogBEEMaiAEQRhqEIIBIAQgBEEkahBvIAQoAgAhACAEKAIEIQMgBEEkahDIASAFIABBAXEiADYCCCAFIANBACAAGzYCBCAFQQAgAyAAGzYCACAEQdAAaiQAIAUoAgAgBSgCBCAFKAIIIQAgBUEQaiQAIAALMAEBfyABQQhrIgIgAigCAEEBaiICNgIAIAJFBEAACyAAIAE2AgQgAEGEw8EANgIAC4kbAxV/AX4BfCMAQRBrIhAkABCzASIEIAAmASAEIRUQswEiBCABJgEgBCESIwBBkARrIgMkACADQcgDaiAVEFogAygC0AMhCQJAAkACQAJAIAMpA8gDIhhCAlENACADIAMoAuwDNgL8ASADIAMpAuQDNwL0ASADIAP9AALUA/0LAuQBIAMgCTYC4AEgAyAYNwPYAQJAIARBgAhPBEAgBCIMQYQISQ0BCyASELADIQwLIAMgDDYC9AIgA0H0AmoQtgNFBEAgA0H0AmogA0GPBGpBqJXBABCdASEJIAxBhAhJDQEgDBCVAgwBCyADQfCBwQA2AoQDIAMgDDYCiAMgA0EANgL4AiADQYqAgIB4NgKMAyADQZQDaiEPIANB0ANqIRYgA0GIA2ohCkEFIRNBAiEFQQMhFEGKgICAeCENAkACQAJAAkACQAJAA0AgBiEIIAdBCGohBwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAA0AgAyAHQdCBwQBqNgKAAyADIAdByIHBAGooAgAiESAHQcyBwQBqKAIAIhcQeyIENgKIBCADIAogA0GIBGoQsgMiBjYCyAMCQCADQcgDahC5AwRAIANBiARqIAoQoANFDQELIAMgBjYC/AIgA0EBNgL4AgJ/AkACQAJAAkACQCAXQQRrDgcBBAADBAQCBAsgESgAAEHl3JHLBnMgEUEEai8AAEHuzgFzcg0DQQAMBAsgESgAAEHlyKWjB0cNAkEBDAMLIBEpAABC6eaRqras2rnpAIUgEUEIajMAAELv3AGFhEIAUg0BQQIMAgtBAyARKAAAQfLKjcMGcyARQQNqKAAAQejKjdsGc3JFDQEaC0EECyEXIARBhAhPBEAgBBCVAgsgFw4EAwQFBgILIAZBhAhPBEAgBhCVAgsgBEGECE8EQCAEEJUCCyAHQQhqIgdBKEcNAAsgCCEGDA4LIANBADYC+AIgBkGECEkNCiAGEJUCDAoLIA1BioCAgHhHBEAgAyANNgKMAyADIAk2ApADQQEhB0G0gcEAQQYQuAIhCQwLCyADQQA2AvgCIANByANqIAYQ0AEgAygCzAMhCSADKALIAyINQYqAgIB4RgRAQQAhBwwOCyAPIBYoAjA2AjAgDyAW/QACIP0LAiAgDyAW/QACEP0LAhAgDyAW/QACAP0LAgAMCQsgFEEDRwRAIAMgDTYCjAMgAyAJNgKQA0G6gcEAQQQQuAIhBEEBDAYLIANBADYC+AIgA0EYakHUncEAQQMgBhDHASADKAIcIQQgAygCGEEBcQ0CIARBA08EQCADIA02AowDIAMgCTYCkANBDEEBEIkDIgpFDQcgCkH0ncEAKAAANgAIIApB7J3BACkAADcAACAKQQwQkgMhBCAKQQwQoQJBAAwGCyAELQD4ukAhFAwICyAFQf8BcUECRwRAIAMgDTYCjAMgAyAJNgKQA0G+gcEAQQoQuAIhBEEBDAULIANBADYC+AIgAyAGNgLIAyADQcgDahCIA0H/AXEiBUECRyIERQRAIANByANqIANBjwRqQeiUwQAQnQEhDiALIQULIAZBhAhPBEAgBhCVAgsgBEUNAyAFIQsMBwsgE0EFRwRAIAMgDTYCjAMgAyAJNgKQA0HIgcEAQQcQuAIhBEEBDAQLIANBADYC+AIgAyAGNgLIAyADQcgDahDBAkUEQCADQRBqQayewQBBBCAGEMcBIAMoAhQhBCADKAIQQQFxDQEgBEEESQ0CIAMgDTYCjAMgAyAJNgKQA0EMQQEQiQMiCkUNBiAKQfSdwQAoAAA2AAggCkHsncEAKQAANwAAIApBDBCSAyEEIApBDBChAkEADAQLQQQhEyAGQYQISQ0GIAYQlQIMBgsgAyANNgKMAyADIAk2ApADQQAMAgsgBC0AzJ5BIRMMBAsgAyANNgKMAyADIAk2ApADIA4hBEEACyEHIA1BioCAgHhHBEAgBCEJDAQLIAQhCQwGC0EBQQwQigMAC0EBQQwQigMACyAHQSBHDQEMAgsLIANBjANqEOoBDAELIAMgCTYCkAMgAyANNgKMAwJ/AkACQCANQYqAgIB4RwRAIBRBA0cNAiADQcgDaiEIIwBBEGsiCyQAIAtBCGpBuoHBAEEEEJUDQQEhByALKAIMIQQCQAJAAkAgCygCCEEBRgRAIAggBDYCBAwBCyAEQQNPBEBBDEEBEIkDIgRFDQIgBEH0ncEAKAAANgAIIARB7J3BACkAADcAACAEQQwQkgMhDiAEQQwQoQIgCCAONgIEDAELIAggBC0A+LpAOgABQQAhBwsgCCAHOgAAIAtBEGokAAwBC0EBQQwQigMACyADLQDIA0EBRw0BIAMoAswDDAMLQQAhB0G0gcEAQQYQuQIhCQwDCyADLQDJAyEUCyAFQf8BcUECRwRAIAMgDygCMDYC8AIgAyAP/QACIP0LA+ACIAMgD/0AAhD9CwPQAiADIA/9AAIA/QsDwAJBBCATIBNBBUYbIQcgDEGECE8EQCAMEJUCCyADIAk2AoQCIAMgDTYCgAIgAyAD/QADwAL9CwKIAiADIAP9AAPQAv0LApgCIAMgA/0AA+AC/QsCqAIgAyADKALwAjYCuAIgAyAFOgC8AiADIBQ6AL0CIAMgBzoAvgIgA0EgaiEIIANB2AFqIQsjAEGgAmsiBSQAIAUgA0GAAmoiBCgCODYCOCAFIAT9AAIo/QsDKCAFIAT9AAIY/QsDGCAFIAT9AAII/QsDCCAFIAQpAgAiGDcDACAELQA+IQ4gBC0APCEKIAQtAD0hBgJAIBinQYOAgIB4Sw0AQYWAgIB4QYSAgIB4IAspAxBQGyEMAkAgCykDAEIBUQRAIAsrAwghGSAFQasBakGAAToAACAFQQA7AKkBIAVBADoAqAEgBSAMNgKkASACIBlkRQ0BIAUgBUGoAWoiBykCMDcCNCAFIAf9AAIg/QsCJCAFIAf9AAIQ/QsCFCAFIAf9AAIA/QsCBCAFIAw2AgAgBBDqAQwCCyAFQasBakGAAToAACAFQQA7AKkBIAVBADoAqAEgBSAMNgKkAQsgBUGkAWoQ6gEgBSAEKQIANwMAIAUgBP0AAgj9CwMIIAUgBP0AAhj9CwMYIAUgBP0AAij9CwMoIAUgBCgCODYCOAsgBUFAayAFIAstACAgDkH/AXFBA0ZyQQFxIAIQSAJAAn8CQAJAAkAgBS0AQCILQQNrQQtJDQAgC0EBRg0AIAYiBEECRgRAIAVBiICAgHg2AqQBIAVB6ABqIAVBpAFqQQAgAhBIIAVBQGsQ6QEgBSAF/QADgAH9CwNYIAUgBf0AA3D9CwNIIAUgBSkDaCIYNwNAIBinIQtBAAwECyAOQf8BcUEERw0AIARBAUYgCnJBAXENAQtBACAGQQFHDQIaIAtBA2tBC0kNAUEBIAtBAWsNAhoMAQsgCEGBgICAeDYCpAEgBUFAaxDpAQwCC0EACyEMQQchBgJ/AkACQCALQf8BcSIEQQNrQQtJDQAgBEEBRg0AQQAhBiAOQf8BcUEBRw0BCyAFQYCAgIB4NgLgASAFQYCAgIB4NgKkASAFQaQBahCnAUGBgICAeAwBCyAFQYCAgIB4NgLgASAFIAUpAqwBNwNoIAUgBf0AArQB/QsDcCAFIAX9AALEAf0LA4ABIAUgBf0AAtQB/QsDkAFBCiEGQYCAgIB4CyEKQQZBARCJAyIERQRAQQFBBhCKAwALIAggBSkDaDcCMCAIIAX9AANw/QsCOCAIIAX9AAOAAf0LAkggCCAF/QADkAH9CwJYIARB3LvAAC8AADsABCAEQdi7wAAoAAA2AAAgCCAFQUBrQQFyIg79AAAQ/QsAESAIIA79AAAA/QsAASAIIA4pAB83ACAgCCAMOgCwASAIQQY2AqwBIAggBDYCqAEgCEEGNgKkASAIIAY6AIIBIAhBggQ7AYABIAhBgICAgHg2AnQgCEGAgICAeDYCaCAIQYCAgIB4NgIsIAggCjYCKCAIIAs6AAALIAVBoAJqJAAgAygCxAEiB0GBgICAeEYNBEECIQYgA0HIA2pB6LrAABCpAyADKALMAyEEIAMoAsgDIgoNAyAEIQkMBQtBvoHBAEEKELkCCyEJIANBjANqEOoBQQAhBwsgDEGECE8EQCAMEJUCCyAHRQ0EIAZBhAhJDQQgBhCVAgwECyADIAQ2AswDIAMgCjYCyAMgA0EIaiADQSBqIAoQQyADKAIMIQkgAygCCEEBRgRAIARBhAhJDQIgBBCVAgwCCyADQcwDaiIGQdz8wABBBxB7IAkQswMgAy0A0AEhCiAGQfqAwQBBCRB7QYIIQYMIIAobELMDIAQhCUEBIQYMAQtBACEGDAELIANByABqEKcBIAMtACBBDkcEQCADQSBqEOkBCyAHQQBMDQAgAygCyAEgBxChAgsgEkGECE8EQCASEJUCCyAVQYQISQ0CDAELIBJBhAhPBEAgEhCVAgtBAiEGIBVBhAhPDQBBASEHDAILIBUQlQILQQEhBwJAAkAgBg4DAAECAQtBACEJC0EAIQcLIBAgBzYCCCAQIAlBACAHGzYCBCAQQQAgCSAHGzYCACADQZAEaiQAIBAoAgAgECgCBCAQKAIIIQQgEEEQaiQAIAQL0gMBBX8jAEEQayIFJAAjAEEgayIGJAACQAJAAn8CQAJAAkACQAJAIAJFBEBBhICAgHghAwwBCwJAIAJBgAhPBEAgAiIDQYQISQ0BCyACELADIQMLIAZBFGogAxDPASAGKAIYIQQgBigCFCIDQYSAgIB4Rg0BC0EBIQcCQAJAIAFBA2sOAwEDAAMLIAAoAABB4dix+wZzIABBBGotAABB9wBzcg0CIANBhICAgHhHIQcMAgsgAC8AAEHh5gFzIABBAmotAABB6wBzcg0BIANBhICAgHhGBEBB9YHBACEDQQMMBQsCQAJAQQIgA0GAgICAeHMgA0EAThsOAgEABAsgBEEBcUUNAEEDIQcMAwtBAiEHDAILQQEhAyACQYQISQ0FDAQLIANBhICAgHhGDQELIANBAEwNACAEIAMQoQILIAdBAnQiBCgCpKxBIQMgBCgClKxBCyEEIAZBCGogAyAEEJcDIAYoAghBAXEhAyAGKAIMIQQgAkUNASACQYQISQ0BCyACEJUCCyABBEAgACABEKECCyAFIAM2AgggBSAEQQAgAxs2AgQgBUEAIAQgAxs2AgAgBkEgaiQAIAUoAgAgBSgCBCAFKAIIIQAgBUEQaiQAIAALnQkBEH8jAEEQayIGJAAQswEiBCAAJgEjAEEwayICJAAgAkEgaiAEEFQgAigCJCEFAkACQCAGAn8CQAJAIAIoAiAiB0GBgICAeEYEQCACIAU2AgggAkGAgICAeDYCBCAEQYQITw0BQQAhB0EAIQRBAQwDCyACIAIpAig3AhggAiAFNgIUIAIgBzYCECACQQRqIQsjAEEwayIBJAAgAkEQaiIDLQAMIQgCQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAy0ADSIMQQFrDg4LAgICAwQFBgcIAQkKAAELIAhBCkYNDSABIAhBAnQiAygC5KhBNgIkIAEgAygCjKlBNgIgIAEgAUEgaq1CgICAgCCENwMoIAFBEGpBqaHAACABQShqEJ4BIAEgASgCGDYCDCABIAEoAhQiDTYCCCABKAIQIQxBASEJDA4LIAhBCkcNCgwMCyABQSw2AgwgAUGdjcEANgIIDAoLIAFBMDYCDCABQcmNwQA2AggMCQsgAUE0NgIMIAFB+Y3BADYCCAwICyABQSo2AgwgAUGtjsEANgIIDAcLIAFBLDYCDCABQdeOwQA2AggMBgsgAUHAADYCDCABQYOPwQA2AggMBQsgAUE6NgIMIAFBw4/BADYCCAwECyABQSg2AgwgAUH9j8EANgIIDAMLIAFBKjYCDCABQaWQwQA2AggMAgsCQCADKAIAQYCAgIB4RwRAIAMoAggNAQsgAUE4NgIMIAFB5YzBADYCCAwCCyABIAM2AiAgASABQSBqrUKAgICAEIQ3AyggAUEQakGRicAAIAFBKGoQngEgASABKAIYNgIMIAEgASgCFCIONgIIIAEoAhAhCEEBIQpBASEJQQAMBAsCQCAMDgwAAgICAgICAgICAgACCyABIAhBAnQiAygC5KhBNgIkIAEgAygCjKlBNgIgIAEgAUEgaq1CgICAgCCENwMoIAFBEGpB9aDAACABQShqEJ4BIAEgASgCGDYCDCABIAEoAhQiDzYCCCABKAIQIQNBASEKDAILQQEhCkEBIQkMAQtBFUEBEIkDIgNFBEBBAUEVEIoDAAsgC0EVNgIIIAsgAzYCBCALQRU2AgAgA0HckMEAKQAANwANIANBz5DBAP0AAAD9CwAADAILQQELIRAgASABQQhqrUKAgICAIIQ3AxAgC0GtiMAAIAFBEGoQngECQCAKDQAgDEUNACANIAwQoQILIAkgA0VyRQRAIA8gAxChAgsgECAIRXINACAOIAgQoQILIAFBMGokACAHQYCAgIB4ckGAgICAeEcEQCAFIAcQoQILIARBhAhJDQELIAQQlQILIAIoAgQiBUGAgICAeEYEQEEAIQcgAigCCCEFQQAhBEEBDAELIAIoAgghAQJAIAIoAgwiBCAFTwRAIAEhBwwBCyAERQRAQQEhByABIAUQoQIMAQsgASAFQQEgBBBgIgdFDQILQQAhBUEACzYCDCAGIAU2AgggBiAENgIEIAYgBzYCACACQTBqJAAMAQtBASAEEIoDAAsgBigCACAGKAIEIAYoAgggBigCDCEEIAZBEGokACAEC/0CAQZ/IwBBEGsiBCQAELMBIgEgACYBIwBBMGsiAiQAIAJBJGoCfyABQYAITwRAIAEgAUGECEkNARoLIAEQsAMLEGEgAigCKCEDAkACQCAEAn8CQAJAIAIoAiQiBUGAgICAeEYEQCACIAM2AhAgAkGAgICAeDYCDCABQYQITw0BQQAhBUEAIQFBAQwDCyACIAIoAiwiBjYCICACIAM2AhwgAiAFNgIYIAJBDGogAyAGEJYBIAJBGGoQ4AEgAUGECEkNAQsgARCVAgsgAigCDCIDQYCAgIB4RgRAQQAhBSACKAIQIQNBACEBQQEMAQsgAigCECEGAkAgAigCFCIBIANPBEAgBiEFDAELIAFFBEBBASEFIAYgAxChAgwBCyAGIANBASABEGAiBUUNAgtBACEDQQALNgIMIAQgAzYCCCAEIAE2AgQgBCAFNgIAIAJBMGokAAwBC0EBIAEQigMACyAEKAIAIAQoAgQgBCgCCCAEKAIMIQEgBEEQaiQAIAELiQcCEX8DfiMAQRBrIgUkABCzASIDIAAmASMAQSBrIgQkAAJAIANBgAhPBEAgAyICQYQISQ0BCyADELADIQILIARBFGogAhBZIAQoAhghBwJAAkAgBQJ/AkACQCAEKAIUIg1BgICAgHhGBEAgBCAHNgIMIARBgICAgHg2AgggA0GECE8NAUEAIQJBAQwDCyAEQQhqIQ4gByECIAQoAhwiBiEIIwBBQGoiASQAAkBBKUEBEIkDIgkEQCAJQaSmwAAtAAA6ACggCUGcpsAAKQAANwAgIAlBjKbAAP0AAAD9CwAQIAlB/KXAAP0AAAD9CwAAIAFBKTYCCCABIAk2AgQgAUEpNgIAIAgEQCAIQRxsIQ8gAkEMaiELIAJBGGohCCACrUKAgICAwACEIRIgAUEfaq1CgICAgDCEIRMgAUEMaq1CgICAgNAAhCEUQSkhCkEBIQwDQCABIAw2AgwgASAILQAABH8gCEEBai0AAAVBAAs6AB8gASATNwM4IAEgC61CgICAgMAAhDcDMCABIBI3AyggASAUNwMgIAFBEGpB8qLAACABQSBqEJ4BIAEoAhAhECABKAIUIRECQAJAIAEoAhgiAiABKAIAIAprSwRAIAEgCiACQQFBARDvASABKAIEIQkgASgCCCEKDAELIAJFDQELIAJFDQAgCSAKaiARIAL8CgAACyABIAIgCmoiCjYCCCAQBEAgESAQEKECCyASQhx8IRIgC0EcaiELIAhBHGohCCAMQQFqIQwgD0EcayIPDQALCyAOIAEoAgg2AgggDiABKQIANwIAIAFBQGskAAwBC0EBQSkQigMACyAGBEAgByECA0AgAigCACIBBEAgAkEEaigCACABEKECCyACQQxqKAIAIgEEQCACQRBqKAIAIAEQoQILIAJBHGohAiAGQQFrIgYNAAsLIA0EQCAHIA1BHGwQoQILIANBhAhJDQELIAMQlQILIAQoAggiAUGAgICAeEYEQEEAIQYgBCgCDCEHQQAhAkEBDAELIAQoAgwhAwJAIAQoAhAiAiABTwRAIAMhBgwBCyACRQRAQQEhBiADIAEQoQIMAQsgAyABQQEgAhBgIgZFDQILQQAhB0EACzYCDCAFIAc2AgggBSACNgIEIAUgBjYCACAEQSBqJAAMAQtBASACEIoDAAsgBSgCACAFKAIEIAUoAgggBSgCDCEDIAVBEGokACADC7sCAQV/IwBBEGsiBCQAELMBIgUgACYBIwBBsAFrIgMkACADQfQAagJ/IAVBgAhPBEAgBSAFQYQISQ0BGgsgBRCwAwsQ0AEgAygCeCEHAkACQCADKAJ0IgZBioCAgHhGBEBBASEGIAVBhAhPDQEMAgsgAyADKAKsATYCcCADIAP9AAKcAf0LAmAgAyAD/QACjAH9CwJQIAMgA/0AAnz9CwJAIAMgBzYCPCADIAY2AjggA0EQaiADQThqIAFBAEcgAhBIIANBCGogA0EQakHousAAEDEgAygCCEEBcSEGIAMoAgwhByADQRBqEOkBIAVBhAhJDQELIAUQlQILIAQgBjYCCCAEIAdBACAGGzYCBCAEQQAgByAGGzYCACADQbABaiQAIAQoAgAgBCgCBCAEKAIIIQEgBEEQaiQAIAELKgEBfyMAQRBrIgMkACADIAApAgA3AgggA0EIaiABIAIQlAEgA0EQaiQACzcCAW8BfyABELYDBH8gASgCACUBEBIhAhCzASIBIAImAUEBBUEACyEDIAAgATYCBCAAIAM2AgALAwAACwMAAAsDAAALAwAACwMAAAsDAAAL2AUBBn8jAEEQayIGJAAQswEiBCAAJgEjAEHgA2siAiQAIAJB5AJqAn8gBEGACE8EQCAEIARBhAhJDQEaCyAEELADCxDQASACKALoAiEFAkACQAJAAkAgAigC5AIiA0GKgICAeEYEQEEBIQMgBEGECE8NAQwCCyACIAIoApwDNgKkAiACIAL9AAKMA/0LApQCIAIgAv0AAvwC/QsChAIgAiAC/QAC7AL9CwL0ASACIAU2AvABIAIgAzYC7AEgAkHAAWogAkHsAWpBASABEEgCfwJAIAItAMABIgVBA2tBC0kNACAFQQFGDQAgAkGAgICAeDYCoAMgAiACKQLsAjcDqAIgAiAC/QAC9AL9CwOwAiACIAL9AAKEA/0LA8ACIAIgAv0AApQD/QsD0AJBCiEDQYCAgIB4DAELIAJBgICAgHg2AqADIAJBgICAgHg2AuQCIAJB5AJqEKcBQQchA0GBgICAeAshBUEGQQEQiQMiB0UNAiAHQdy7wAAvAAA7AAQgB0HYu8AAKAAANgAAIAJBgICAgHg2AjwgAiAFNgI4IAIgAikDqAI3A0AgAiAC/QADsAL9CwNIIAIgAv0AA8AC/QsDWCACIAL9AAPQAv0LA2ggAkGAgICAeDYCeCACQYCAgIB4NgKEASACIAM6AJIBIAJBggQ7AZABIAJBBjYCtAEgAiAHNgK4ASACQQY2ArwBIAIgAikD4AE3AzAgAiAC/QAD0AH9CwMgIAIgAv0AA8AB/QsDECACQQhqIAJBEGpB6LrAABBDIAIoAgwhBSACKAIIIQMgAkE4ahCnASACLQAQQQ5HBEAgAkEQahDpAQsgA0EBcSEDIAdBBhChAiAEQYQISQ0BCyAEEJUCCyAGIAM2AgggBiAFQQAgAxs2AgQgBkEAIAUgAxs2AgAgAkHgA2okAAwBC0EBQQYQigMACyAGKAIAIAYoAgQgBigCCCEEIAZBEGokACAEC8UCAQd/IwBBEGsiBCQAELMBIgUgACYBIwBBEGsiAyQAIANBCGogBRDjAUEBIQICQAJ/AkACQAJ/AkAgAy0ACEEBRgRAQQIhBiADKAIMIgchASAFQYQITw0BDAYLAkACQCABRSADLQAJIgJBBEdxRQRAQZeiwQBB7ffAACACQQRGIgIbIQFBEEEHIAIbIQgMAQtBhKLBACEBQQchCAJAIAJBAmsOAgACAQtBubvAACEBQQYhCAsgAyABIAgQlwMgAygCAEEBcUEBaiEGIAMoAgQhBwsgBiAFQYQISQ0BGgsgBRCVAiAGCyIBIgIOAwMBAAELQQEMAQtBAAshAiAHIQELIAQgAjYCCCAEIAFBACACQQFxIgIbNgIEIARBACABIAIbNgIAIANBEGokACAEKAIAIAQoAgQgBCgCCCEBIARBEGokACABC+gGAwZ/AX4BfCMAQRBrIgYkABCzASIEIAAmASMAQeADayICJAAgAkHgAmogBBBaAkACQAJAAkACQCACKQPgAiIIQgJRBEAgAigC6AIhA0ECIQUgBEGECE8NAUEBIQQMAwtBhYCAgHhBhICAgHggAikD8AJQGyEDAn8CQCAIQgFRBEAgAisD6AIhCSACQecCakGAAToAACACQQA7AOUCIAJBADoA5AIgAiADNgLgAiABIAlkRQ0BIAIgAkHkAmoiBSkCMDcC+AEgAiAF/QACIP0LAugBIAIgBf0AAhD9CwLYASACIAX9AAIA/QsCyAEgAiADNgLEASACQYACaiACQcQBakEBIAEQSAJ/AkAgAi0AgAIiA0EDa0ELSQ0AIANBAUYNAEGAgICAeCEDIAJBgICAgHg2ApwDIAIgAikC6AI3A6gCIAIgAv0AAvAC/QsDsAIgAiAC/QACgAP9CwPAAiACIAL9AAKQA/0LA9ACQQoMAQsgAkGAgICAeDYCnAMgAkGAgICAeDYC4AIgAkHgAmoQpwFBgYCAgHghA0EHCyEFQQZBARCJAyIHRQ0GIAdB3LvAAC8AADsABCAHQdi7wAAoAAA2AAAgAiACKQOoAjcDQCACIAL9AAOwAv0LA0ggAiAC/QADwAL9CwNYIAIgAv0AA9AC/QsDaCACIAL9AAOQAv0LAyAgAiAC/QADgAL9CwMQIAIgAikDoAI3AzAgAiADNgI4IAJBgICAgHg2AjwgAkGAgICAeDYCeCACQYCAgIB4NgKEASACQQY2ArQBIAIgBzYCuAEgAkEGNgK8ASACIAU6AJIBIAJBggQ7AZABIAJBCGogAkEQakHousAAEEMgAigCDCEDIAIoAgghBSACQThqEKcBIAVBAXEhBSACLQAQQQ5HBEAgAkEQahDpAQsgB0EGEKECIAVBAWoMAgsgAkHnAmpBgAE6AAAgAkEAOwDlAiACQQA6AOQCIAIgAzYC4AILIAJB4AJqEOoBQQALIQUgBEGECEkNAQsgBBCVAgtBASEEAkACQCAFDgMAAQIBC0EAIQMLQQAhBAsgBiAENgIIIAYgA0EAIAQbNgIEIAZBACADIAQbNgIAIAJB4ANqJAAMAQtBAUEGEIoDAAsgBigCACAGKAIEIAYoAgghBCAGQRBqJAAgBAuFBwENfyMAQRBrIgUkABCzASIDIAAmASADIQYQswEiAyABJgEgAyEHIwBB8AJrIgIkAAJAIAZBgAhPBEAgBiIDQYQISQ0BCyAGELADIQMLIAJBiAJqIAMQWSACKAKMAiEEAkACQCACKAKIAiIKQYCAgIB4RwRAIAIoApACIQgCQCAHQYAITwRAIAciA0GECEkNAQsgBxCwAyEDCyACQYgCaiADEFEgAigCiAIhCyACLQCSAiIDQQJHDQEgCARAIAQhAwNAIAMoAgAiCQRAIANBBGooAgAgCRChAgsgA0EMaigCACIJBEAgA0EQaigCACAJEKECCyADQRxqIQMgCEEBayIIDQALCyAKBEAgBCAKQRxsEKECCyALIQQLIAdBhAhPBEAgBxCVAgsgBkGECE8EQCAGEJUCC0EBIQMMAQsgAiACLwGQAiIJOwGEAiACIAIoAowCIgw2AoACIAIgAigAkwIiDTYC+AEgAiACLQCXAiIOOgD8ASACIAs2AqACIAIgDDYCpAIgAiAJOwGoAiACIA02AKsCIAIgDjoArwIgAiAINgLAAiACIAQ2ArwCIAIgCjYCuAIgAkGAAjsB6AIgAkIANwOwAiACQQA2AuQCIAJCgICAgMAANwLcAiACQgQ3AtQCIAJCADcCzAIgAkKAgICAgAE3AsQCIAJCgICAgMAANwOIAiACQgA3A5ACIAJCBDcDmAIgAiADOgCqAgJAIANBAXFFBEAgAkEIaiACQYgCahCOAQwBCyACIAItAPwBOgB3IAIgAigC+AE2AHMgAkEANgKsASACQoCAgIDAADcCpAEgAkIENwKcASACQgA3ApQBIAJCgICAgIABNwKMASACIAg2AogBIAIgBDYChAEgAiAKNgKAASACIAs2AmggAkIENwNgIAJCADcDWCACQoCAgIDAADcDUCACIAIoAoACNgJsIAIgAi8BhAI7AXAgAkGEgICAeDYC0AEgAkEAOwGwASACQgA3A3ggAkEBOgByIAJCAjcDCCACQYCAgIB4NgK4AQsgAiACQQhqEDcgAigCBCEEIAIoAgAhAyACQQhqEH0gB0GECE8EQCAHEJUCCyAGQYQISQ0AIAYQlQILIAUgA0EBcSIDNgIIIAUgBEEAIAMbNgIEIAVBACAEIAMbNgIAIAJB8AJqJAAgBSgCACAFKAIEIAUoAgghAyAFQRBqJAAgAwuUBAEMfyMAQRBrIgUkABCzASICIAAmASACIQcQswEiAiABJgEgAiEGIwBBMGsiAyQAAkAgB0GACE8EQCAHIgJBhAhJDQELIAcQsAMhAgsgA0EIakHI5sAAQQMgAhDHASADKAIMIQQCQAJAAkAgAygCCEEBcQ0AAkAgBEEDTwRAQQxBARCJAyICRQ0BIAJB9J3BACgAADYACCACQeydwQApAAA3AAAgAkEMEJIDIQQgAkEMEKECDAILIAQtAPi6QCELAkAgBkGACE8EQCAGIgJBhAhJDQELIAYQsAMhAgsgA0EkaiACEGEgAygCKCEEIAMoAiQiDEGAgICAeEYNAQJAIAMoAiwiCkUNACAKQcgAbCECIAQhCANAIAJFIQkgAkUNASACQcgAayECIAhBxQBqIQ0gCEHIAGohCCANLQAADQALCyADIAk6ACAgAyAKNgIcIAMgBDYCGCADIAw2AhQgAyALOgAhIAMgA0EUakHousAAEMQBIAMoAgAhAiADKAIEIQQgA0EUahDgASAGQYQITwRAIAYQlQILIAJBAXEhAiAHQYQISQ0DDAILQQFBDBCKAwALIAZBhAhPBEAgBhCVAgtBASECIAdBhAhJDQELIAcQlQILIAUgAjYCCCAFIARBACACGzYCBCAFQQAgBCACGzYCACADQTBqJAAgBSgCACAFKAIEIAUoAgghAiAFQRBqJAAgAguOGQIefwF+IwBBEGsiGyQAELMBIgIgACYBIAIhGhCzASICIAEmASACIRwjAEHgAGsiBCQAIAQCfyAaQYAITwRAIBogGkGECEkNARoLIBoQsAMLIhI2AjwCQAJAAkACQAJAAkAgBEE8ahC0AwRAQYCABCASEOkDIgkgCUGAgARPGyEQQQQhCyAJRQRAQQAhCQwCCyAQQQR0IgNBBBCJAyIXBEBBACEDIARBADYCSCAEIBc2AkQgBCAQNgJAQQghDANAIARBzABqIBIgAxCLAxBOIAQoAlAhCyAEKAJMIg9BgICAgHhGBEAgBCgCRCEMIAMEQCAMIQkDQCAJEOABIAlBEGohCSADQQFrIgMNAAsLQYCAgIB4IRAgBCgCQCIDBEAgDCADQQR0EKECCwwECyAEKQJUISAgBCgCQCADRgRAIARBQGsQkgIgBCgCRCEXCyAMIBdqIgogIDcCACAKQQRrIAs2AgAgCkEIayAPNgIAIAQgA0EBaiIDNgJIIAxBEGohDCADIAlHDQALIAQoAkQhCyAEKAJAIRAMAgtBBCADEIoDAAsgBEHMAGogBEE8ahCwASAEKAJMIQ8CQAJAAkAgBC0AUCIDQQJrDgIAAgELQYCAgIB4IRAgBEE8aiAEQd8AakH4lcEAEJ0BIQsMAgsgBEEANgJIIARCgICAgMAANwJAQQQhCwJAAkACQCADQQFxDQAgDxCQAyEDQeCHwgAoAgAhC0Hch8IAKAIAIQxB3IfCAEIANwIAIAxBAUYNAUEEIRdBCCEMA0AgAxDqAyILRQRAIAMQkQMhCgsgA0GECE8EQCADEJUCCwJAIAtFBEAgBEHMAGogChBOIAQoAlAhCyAEKAJMIgpBgICAgHhHDQEMBAsgBCgCRCELIAQoAkAhEAwCCyAEKQJUISAgBCgCQCAJRgRAIARBQGsQkgIgBCgCRCEXCyAMIBdqIgMgIDcCACADQQRrIAs2AgAgA0EIayAKNgIAIAQgCUEBaiIJNgJIIA8QkAMhA0Hgh8IAKAIAIQtB3IfCACgCACEKQdyHwgBCADcCACAMQRBqIQwgCkEBRw0ACwwBCyAPQYQISQ0DDAELIAQoAkQhDCAJBEAgDCEDA0AgAxDgASADQRBqIQMgCUEBayIJDQALCyAEKAJAIgMEQCAMIANBBHQQoQILQYCAgIB4IRAgD0GECEkNAgsgDxCVAgwBCyASQYQISQ0DQYCAgIB4IRAgDyELDAELIBJBhAhJDQELIBIQlQILIBBBgICAgHhGBEAgCyEPDAELAkAgHEGACE8EQCAcIgNBhAhJDQELIBwQsAMhAwsgBEHMAGogAxBdIAQoAlAhDyAEKAJMIhdBgICAgHhHDQEgCQRAIAshAwNAIAMQ4AEgA0EQaiEDIAlBAWsiCQ0ACwsgEEUNACALIBBBBHQQoQILIBxBhAhPBEAgHBCVAgsgGkGECE8EQCAaEJUCC0EBIRIMAQsgBEEQaiEWIAshBSAEKAJUIgwhHSMAQTBrIgckAAJAAkAgCSIDRQ0AIAUtAA0NACAFLQAMDQAgA0EEdCIeQRBrIQ0gBUEQaiIKIRgDQCANBEAgDUEQayENIBhBDWohHyAYQRBqIRggHy0AAA0BDAILCyADQQFGDQAgCiADQQR0aiIYQRRrLQAAQQFHDQAgB0IENwIcIAdCADcCFCAHQoCAgIDAADcCDANAIAdBDGogBRBkIAVBEGohBSAeQRBrIh4NAAtB4fjAACESQQIhA0EJIR5BywAhDQJ/AkAgHSAYQRhrKAIAIh9PDQAgByAYQRxrKAIAIgU2AiQgByAFIB9ByABsaiIdNgIoAn8gB0EMaiEIQQAgB0EkaiITKAIAIgIgEygCBCIZRg0AGiAIKAIUIhEEQCARQRxsIRQgCCgCEEEZaiEGAn8DQCACQcgAaiEOIAIoAiAhCiACKAIkIREgAi0AKUEAIAItACgbQf8BcSEVIBQhCCAGIQIDQAJAIBEgAkEFaygCAEcNACAKIAJBCWsoAgAgERCxAg0AIBUgAi0AAEEAIAJBAWstAAAbQf8BcUcNAEEBDAMLIAJBHGohAiAIQRxrIggNAAsgDiICIBlHDQALQQALIQIgEyAONgIAIAIMAQsDQCACQcgAaiICIBlHDQALIBMgAjYCAEEAC0UNACAHIB02AiggByAFNgIkAn8gB0EMaiECQQAgB0EkaiIVKAIAIgUgFSgCBCIKRg0AGiACKAIUIghBHGwhDiACKAIQIRECQAJAAkACQCACKAIIIhNFBEAgCEUNASARQRlqIRQDQCAFQcgAaiEGIAUoAiAhESAFKAIkIQggBS0AKUEAIAUtACgbQf8BcSETIA4hBSAUIQIDQAJAAkAgCCACQQVrKAIARw0AIBEgAkEJaygCACAIELECDQAgEyACLQAAQQAgAkEBay0AABtB/wFxRg0BCyACQRxqIQIgBUEcayIFDQEMBgsLQQAhAiAGIgUgCkcNAAsMBAsgE0EcbCEUIAIoAgQhAiAIRQ0BIBFBGWohGSACQRlqIQ0gBSEGA0AgBiICLQApQQAgAi0AKBshEyACQcgAaiEGIAIoAiAhESACKAIkIQUgFCEIIA0hAgJAA0ACQCAFIAJBBWsoAgBHDQAgESACQQlrKAIAIAUQsQINACATQf8BcSACLQAAQQAgAkEBay0AABtB/wFxRg0CCyACQRxqIQIgCEEcayIIDQALIA4hCCAZIQIDQAJAIAUgAkEFaygCAEcNACARIAJBCWsoAgAgBRCxAg0AIBNB/wFxIAItAABBACACQQFrLQAAG0H/AXFGDQILIAJBHGohAiAIQRxrIggNAAsMBAtBACECIAYgCkcNAAsMAwsgBUHIAGohBgwBCyACQRlqIQ4DQCAFQcgAaiEGIAUoAiAhESAFKAIkIQggBS0AKUEAIAUtACgbQf8BcSETIBQhBSAOIQIDQAJAAkAgCCACQQVrKAIARw0AIBEgAkEJaygCACAIELECDQAgEyACLQAAQQAgAkEBay0AABtB/wFxRg0BCyACQRxqIQIgBUEcayIFDQEMAwsLQQAhAiAGIgUgCkcNAAsMAQtBASECCyAVIAY2AgAgAgtFBEBBrPnAACESQQghHkE3IQ1BACEDQQAMAgtBkfjAACESQdAAIQ0LQQELIQogB0EkaiEGAkACQAJAIA0iBUH/////B00EQCAFDQEgBkEBNgIIIAZBADYCBCAGQQA2AgAMAwsgBkEANgIEDAELIAVBARCJAyICRQRAIAYgBTYCCCAGQQE2AgQMAQsgBiACNgIIIAYgBTYCBCAGQQA2AgAMAQsgBkEBNgIACyAHKAIoIR0gBygCJEEBRwRAIAcoAiwhBSANBEAgBSASIA38CgAACyAWQRhqIQggGEEcaygCACIYIQ4jAEEQayIZJAAgGCAfQcgAbGoiFSAOa0HIAG4hFAJAAkACQCAOIBVGBEBBACEUQQQhBgwBCyAUQQxsIhVBBBCJAyIGRQ0BIA5BEGohFSAGIQ4gFCECA0AgGUEEaiAVEKgCIA4gGSgCDDYCCCAOIBkpAgQ3AgAgDkEMaiEOIBVByABqIRUgAkEBayICDQALCyAIIBQ2AgggCCAGNgIEIAggFDYCACAZQRBqJAAMAQtBBCAVEIoDAAsgFkEAOgApIBYgHjoAKiAWIAM6ACggFiAKOgAkIBYgDTYCFCAWIAU2AhAgFiAdNgIMIBZBADYCCCAWQoCAgIDAADcCACAHQQxqEMoBDAILIB0gBygCLBCKAwALIAdBgICAgHg2AiRBNkEBEIkDIg1FBEBBAUE2EIoDAAsgDUGR+sAAKQAANwAuIA1Bg/rAAP0AAAD9CwAgIA1B8/nAAP0AAAD9CwAQIA1B4/nAAP0AAAD9CwAAIAdBNjYCFCAHIA02AhAgB0E2NgIMIBYgB0EkaiAHQQxqEIIBCyAHQTBqJAAgBEEIaiAEQRBqEG8gBCgCDCEFIAQoAgghEiAEQRBqEMgBIAwEQCAPIQMDQCADKAIAIgoEQCADQQRqKAIAIAoQoQILIANBDGohAyAMQQFrIgwNAAsLIBcEQCAPIBdBDGwQoQILIAkEQCALIQMDQCADEOABIANBEGohAyAJQQFrIgkNAAsLIBAEQCALIBBBBHQQoQILIBxBhAhPBEAgHBCVAgsgGkGECE8EQCAaEJUCCyAFIQ8LIBsgEkEBcSIDNgIIIBsgD0EAIAMbNgIEIBtBACAPIAMbNgIAIARB4ABqJAAgGygCACAbKAIEIBsoAgghAiAbQRBqJAAgAguxKgIYfwN+IwBBEGsiFCQAIAAhDkEAIQAjAEEgayIKJAAgCkEMaiEPIwBBkAFrIgIkAAJAAkACQAJAIAEiGSIIQYCAwABNBEAgAkEANgJUIAJCgICAgMAANwJMIAJBADYCQCAIIA5qIQFBAyESA0AgACAIRg0CIAAgDmohAwJAAkACQCAIIABrIgVBCE8EQCADKQAAQrze0MOWzdu1PlINASACKAJUIQdBACEXIAJBADYCVEEDIRJBASEJIAdFDQMgAigCUCELQQAhBQNAAkACQAJAAkAgCyAFQRRsaiIEKAIEDgIAAQMLIAQoAgwhBiAEKAIQIgNFDQEgBiEAA0AgABDzASAAQRBqIQAgA0EBayIDDQALDAELIAQoAgwhBiAEKAIQIgNFDQAgBiEAA0AgABDzASAAQRBqIQAgA0EBayIDDQALCyAEKAIIIgBFDQAgBiAAQQR0EKECCyAFQQFqIgUgB0cNAAsMAwsgBUEHRw0BCyADKAAAQbzoocsGcyADQQNqKAAAQencrfMDc3INAEEBIQlBASEXDAELQQEhCSADLQAAIhNBIHJB+wBHDQAgAigCVCIABEAgAigCUCAAQRRsakEQaygCAEEDRg0BCyACQQA6AGwgAkEANgJoIAIgBTYCZCACIAM2AmAgAkEAOgBYIAJBgAFqIAJB2ABqQQEQQgJAAkACQAJAAkAgAigCgAEiAEGFgICAeEYEQCAFQQFrIQkgBUECayEVIAVBA2shDSAFQQRrIRAgA0HIAWohFkHIASAFayERIAIpA1giGkIIiCEcIBqnIQxBACEAAn8CQAJAAkACQAJAA0BBASELIAAgBUYNCCAAIANqIgQtAABBCWsiBkEXSw0EQQEgBnRBm4CABHFFDQQgACAJRg0IIARBAWoiBi0AAEEJayIHQRdLDQNBASAHdEGbgIAEcUUNAyAAIBVGDQggBEECaiIGLQAAQQlrIgdBF0sNAkEBIAd0QZuAgARxRQ0CIAAgDUYNCCAEQQNqIgYtAABBCWsiB0EXSw0BQQEgB3RBm4CABHFFDQEgACAQRg0IIARBBGoiBi0AAEEJayIHQRdLDQVBASAHdEGbgIAEcUUNBSAAQQVqIgBByAFHDQALQQAhAyACQQA6AIwBIAJBADYCiAEgAiABNgKEASACIBY2AoABIAJBEGogAkGAAWoQkwEMCwtBxAEgAGshEUEAIQkgBEEEagwEC0HFASAAayERQQAhCSAEQQNqDAMLQcYBIABrIRFBACEJIARBAmoMAgtBxwEgAGshEUEAIQkgBCEGIARBAWoMAQsgAEHDAUYhCUHDASAAayERIARBBWoLIQdBACELQQAhBCAJDQMMAgsgAiACKAKMATYCfCACIAIpAoQBNwJ0IAIgADYCcCACKAJoIQkCQCASQf8BcUEDRwRAIAJB8ABqEJkBDQELIAIgAkFAazYChAEgAiACQcwAajYCgAEgAkHwAGogAkGAAWpBqKvAABByDAYLIAIoAlQiAyACKAJMRgRAIAJBzABqEIsCCyACKAJQIANBFGxqIgAgGz4ACSAAIBI6AAhBAyESIABBAzYCBCAAIBg2AgAgAEEPaiAbQjCIPAAAIABBDWogG0IgiD0AACACIANBAWo2AlQgAkHwAGoQ8wEMBQtBACEGIAEhBwsgAyAFaiAHayEJIBEhBCAHIQACQANAIAAgAUYEQCAJIREMAgsgAC0AACIFQQlrIgNBF0sNA0EBIAN0QZuAgARxRQ0DIABBAWohACAEQQFrIgQNAAtBACEECyAHIBFqIQcLQQAhAyACQQA6AIwBIAIgBDYCiAEgAiABNgKEASACIAc2AoABIAJBEGogAkGAAWoQkwEgCw0BIAYtAABB2wBGIQMMAQtBACEDIAJBADoAjAEgAiABNgKEASACIARBAWs2AogBIAIgAEEBajYCgAEgAkEQaiACQYABahCTASALDQACQAJAAkACQAJAAkAgBi0AACIAQfsARwRAIABB2wBHDQcgBUH7AEcNByAMQf8BcQ0BQQEhAwwHCyAFQSJHDQEgDEH/AXENAUEBIQMMBgsgAigCFCEEIAIoAhgiAEEHSw0BIABFDQUgBC0AAEE6RiIDDQUgAEEBRg0FIAQtAAFBOkYiAw0FIABBAkYNBSAELQACQTpGIgMNBSAAQQNGDQUgBC0AA0E6RiIDDQUgAEEERg0FIAQtAARBOkYiAw0FIABBBUYNBSAELQAFQTpGIgMNBSAAQQZGDQUgBC0ABkE6RiEDDAULIAVBIiAFQeAARyAFQSdHcRshBSACKAIYIQcgAigCFCELQQhBARCJAyIGRQ0BIAYgBToAACACQQE2AiggAiAGNgIkIAJBCDYCICAHRQ0CQQAhAAJAA0AgAEEBaiEEAkACQAJAIAAgC2otAAAiA0HbAGsOBgQCAgICAQALIANBJ0cNAQtBIiEDCyACKAIgIARGBEAgAkEgaiAEQQFBAUEBEO8BIAIoAiQhBgsgACAGakEBaiADOgAAIAIgAEECajYCKCAHIABBAWoiAEcNAAsgAEEBaiEECyACKAIkIQYgAigCICEHAkAgBEEJTwRAIARBAWohAyAGIQADQCAAKQAAQuPeteuWzJuyIoUgAEEIajEAAEI6hYRQDQIgAEEBaiEAIANBAWsiA0EJSw0ACwtBACEDIARBCEkNBCAEQQFqIQUgBiEAA0AgACkAAELj3rXrlsybsjpRDQEgAEEBaiEAIAVBAWsiBUEISw0ACwwEC0EAIQMgBEECSQ0DIAYhAANAIAAvAABBusQARiIDDQQgAEEBaiEAIARBA0khBSAEQQFrIQQgBUUNAAsMAwsgAkEIakE6IAQgABC2ASACKAIIQQFGIQMMAwtBAUEIEIoDAAsgBkEIEKECDAELIAdFDQAgBiAHEKECCyACKAIQIgAEQCACKAIUIAAQoQILIANFBEBBASEJIBNB2wBHDQEgAigCQCEYIAwhEiAcIRsMAQsgAigCQCEEIAIoAlQiACACKAJMRgRAIAJBzABqEIsCCyACKAJQIABBFGxqIgMgGjcCCCADQQM2AgQgAyAENgIAQQEhCSACIABBAWo2AlQLIAIgAigCQCAJaiIANgJAIAAgCE0NAAsMAQtBK0EBEIkDIgAEQCAPQQ42AhAgD0GwqMAANgIMIA9BKzYCCCAPIAA2AgQgD0ErNgIAIABB5ajAACgAADYAJyAAQd6owAApAAA3ACAgAEHOqMAA/QAAAP0LABAgAEG+qMAA/QAAAP0LAAAMAgtBAUErEIoDAAsCQCAXQQFxBEBBOUEBEIkDIggEQEEAIQUgCEH0q8AALQAAOgA4IAhB7KvAACkAADcAMCAIQdyrwAD9AAAA/QsAICAIQcyrwAD9AAAA/QsAECAIQbyrwAD9AAAA/QsAACACKAJQIQcgAigCVCILBEADQAJAAkACQAJAIAcgBUEUbGoiBCgCBA4CAAEDCyAEKAIMIQYgBCgCECIDRQ0BIAYhAANAIAAQ8wEgAEEQaiEAIANBAWsiAw0ACwwBCyAEKAIMIQYgBCgCECIDRQ0AIAYhAANAIAAQ8wEgAEEQaiEAIANBAWsiAw0ACwsgBCgCCCIARQ0AIAYgAEEEdBChAgsgBUEBaiIFIAtHDQALCyACKAJMIgAEQCAHIABBFGwQoQILIAJBOTYCHCACIAg2AhggAkKBgICAkAc3AhAMAgtBAUE5EIoDAAsgAigCTCEAIAIgAigCUCIHIAIoAlQiA0EUbGoiFzYCLCACIAA2AiggAiAHNgIkIAIgBzYCIAJAIANFBEAgAkEgahDYAQwBCyACQfQAaiEWQYCAgIB4IRNBgICAgHghEAJAAkADQAJAIAIgByIAQRRqIgc2AiQgACgCECEDIAApAgghGiAAKAIAIQ0CQAJAAkACQAJAAkAgACgCBEEBaw4EAAECCQMLIBpCIIinIQsgGqchBSAQQYCAgIB4Rw0DIAMhBiALIQwgBSEQIA0hGAwECyACQdgAaiAOIAggDRCrASACIAJB2ABqrUKAgICAwACENwMQIAJBgAFqQd2CwAAgAkEQahCeASACKAJYIgAEQCACKAJcIAAQoQILIAIgAikCgAE3AhQgAiACKAKIATYCHCACQQE2AhAMBgsCQAJAAn8CQAJAAkAgGqciAEH/AXFBAWsOAgQBAAsgCCANSw0BQQ8hAEHAqcAADAILIAJBgAFqIA4gCCANEKsBIAJCpKvAgNAANwNgIAIgAkGAAWqtQoCAgIDAAIQ3A1ggAkHMAGpBy5vAACACQdgAahCeASACKAKAASIARQ0DIAIoAoQBIAAQoQIMAwtBBUEPIA0gDmotAABB2wBGIgMbIQBBz6nAAEHAqcAAIAMbCyEDIAIgADYCFCACIAM2AhAgAkGAAWogDiAIIA0QqwEgAiACQYABaq1CgICAgMAAhDcDYCACIAJBEGqtQoCAgIAghDcDWCACQcwAakHgncAAIAJB2ABqEJ4BIAIoAoABIgBFDQEgAigChAEgABChAgwBCyACQYABaiAOIAggDSAaQiCIp2oQqwEgAiAAQQZ2QfwHcSIAQdikwQBqKAIANgIUIAIgACgCtKRBNgIQIAIgAkEQaq1CgICAgCCENwNgIAIgAkGAAWqtQoCAgIDAAIQ3A1ggAkHMAGpB1YnAACACQdgAahCeASACKAKAASIARQ0AIAIoAoQBIAAQoQILIAIgAigCVDYCHCACIAIpAkw3AhQgAkEBNgIQDAULIAIgAzYCOCACIBo3AzAgAkHwAGogAkEwahBrIAIoAnANAiACKAJ8IQMgAigCeCEBIAIoAnQhEiATQYCAgIB4RgRAIAMhBCABIRUgEiETIA0hEQwCCwJAIAMgBEYEQEEAIQVBfyELA0AgBCALQQFqIgtGDQICQCAFIBVqIgBBCGooAgAiCSABIAVqIgNBCGooAgBHDQAgAEEEaigCACADQQRqKAIAIAkQsQINACAAQRRqKAIAIgkgA0EUaigCAEcNACAAQRBqKAIAIANBEGooAgAgCRCxAg0AIAVBHGohBSAAQRlqLQAAQQAgAEEYai0AABtB/wFxIANBGWotAABBACADQRhqLQAAG0H/AXFGDQELCyAEIQMLIAJBzABqIA4gCCAREKsBIAJBgAFqIA4gCCANEKsBIAIgAkGAAWqtQoCAgIDAAIQ3A2AgAiACQcwAaq1CgICAgMAAhDcDWCACQRRqQaiCwAAgAkHYAGoQngEgAkEBNgIQIAIoAoABIgAEQCACKAKEASAAEKECCyACKAJMIgAEQCACKAJQIAAQoQILIAMEQCABIQADQCAAKAIAIgUEQCAAQQRqKAIAIAUQoQILIABBDGooAgAiBQRAIABBEGooAgAgBRChAgsgAEEcaiEAIANBAWsiAw0ACwsgEkUNBSABIBJBHGwQoQIMBQsgBARAIAEhACAEIQMDQCAAKAIAIgUEQCAAQQRqKAIAIAUQoQILIABBDGooAgAiBQRAIABBEGooAgAgBRChAgsgAEEcaiEAIANBAWsiAw0ACwsgEkUNASABIBJBHGwQoQIMAQsgBUGAgICAeEYNACADBEAgCyEAA0AgABDzASAAQRBqIQAgA0EBayIDDQALCyAFRQ0AIAsgBUEEdBChAgsgByAXRw0BDAMLCyACIBYoAgg2AowBIAIgFikCADcChAEgAiANNgKAASACQRBqIA4gCCANEKsBIAIgAkEQaq1CgICAgMAAhDcDYCACIAJBhAFqrUKAgICAwACENwNYIAJBzABqQcOBwAAgAkHYAGoQngEgAigCECIABEAgAigCFCAAEKECCyACKAKEASIABEAgAigCiAEgABChAgsgFiACKAJUNgIIIBYgAikCTDcCACACQQE2AnAgAkEBNgIQIAIgAigCfDYCHCACIAIpAnQ3AhQLIAJBIGoQ2AECQCAQQYCAgIB4Rg0AIAYEQCAMIQADQCAAEPMBIABBEGohACAGQQFrIgYNAAsLIBBFDQAgDCAQQQR0EKECCyATQYCAgIB4Rg0CIAQEQCAVIQADQCAAKAIAIgMEQCAAQQRqKAIAIAMQoQILIABBDGooAgAiAwRAIABBEGooAgAgAxChAgsgAEEcaiEAIARBAWsiBA0ACwsgE0UNAiAVIBNBHGwQoQIMAgsgAkEgahDYASATQYCAgIB4RgRAIBBBgICAgHhGDQEgAiAGNgJIIAIgDDYCRCACIBA2AkAgAkEQaiACQUBrEGsgAigCEEUNAiACIAIoAhw2AowBIAIgAikCFDcChAEgAiAYNgKAASACQSBqIA4gCCAYEKsBIAIgAkEgaq1CgICAgMAAhDcDYCACIAJBhAFqrUKAgICAwACENwNYIAJBzABqQcOBwAAgAkHYAGoQngEgAigCICIABEAgAigCJCAAEKECCyACQRRqIQAgAigChAEiAwRAIAIoAogBIAMQoQILIAAgAigCVDYCCCAAIAIpAkw3AgAgAkEBNgIQDAILIAIgEzYCFCACQQA2AhAgAiAVrSAErUIghoQ3AhggEEGAgICAeEYNASAGBEAgDCEAA0AgABDzASAAQRBqIQAgBkEBayIGDQALCyAQRQ0BIAwgEEEEdBChAgwBC0HDAEEBEIkDIgBFDQIgAEH9qMAAQcMA/AoAACACQcMANgIcIAIgADYCGCACQoGAgICwCDcCEAsgAkEUaiEAIAIoAhAEQCAPQQ42AhAgD0GwqMAANgIMIA8gACgCCDYCCCAPIAApAgA3AgAMAQsgD0GAgICAeDYCACAPIAAoAgg2AgwgDyAAKQIANwIECyACQZABaiQADAELQQFBwwAQigMACyAKKAIYIQQgCigCFCEGIAooAhAhAwJAIAooAgwiAEGAgICAeEcEQCAKIAooAhw2AhwgCiAENgIYIAogBjYCFCAKIAM2AhAgCiAANgIMIApBDGoQ2QEhAUEBIQcMAQsgCiAGIAQQ4gEgCigCBCEBIAooAgAhByAEBEAgBiEAA0AgACgCACIMBEAgAEEEaigCACAMEKECCyAAQQxqKAIAIgwEQCAAQRBqKAIAIAwQoQILIABBHGohACAEQQFrIgQNAAsLIANFDQAgBiADQRxsEKECCyAZBEAgDiAZEKECCyAUIAdBAXEiADYCCCAUIAFBACAAGzYCBCAUQQAgASAAGzYCACAKQSBqJAAgFCgCACAUKAIEIBQoAgghACAUQRBqJAAgAAvUBQIQfwJ+IwBBEGsiBSQAELMBIgMgACYBIAMhBhCzASIDIAEmASADIQQjAEGgAWsiAiQAIAJB8ABqAn8gBkGACE8EQCAGIAZBhAhJDQEaCyAGELADCxBNIAIoAnQhAwJAAkACQAJAIAIoAnAiB0GAgICAeEYEQCADIQgMAQsgAi0AiQEhCiACLwGKASEPIAItAIgBIQ0gAigChAEhECACKAKAASELIAIoAnwhCSACKAJ4IREgAkHwAGoCfyAEQYAITwRAIAQgBEGECEkNARoLIAQQsAMLEEwgAigCeCEIIAIpA3AiEkICUg0BIAcEQCADIAcQoQILIAlFDQAgCyAJEKECCyAEQYQITwRAIAQQlQILQQEhBCAGQYQITw0BDAILIAIgAikDgAE3A2AgAiACKAKIATYCaCACIAIpAowBNwNQIAIgAigClAE2AlggAi0AmAEhDgJAIBJCAVINACAOQQFxDQAgCK0gAjUCfEIghoQiEiAKrUL/AYNCACANQQFxG1EhDEIBIRMLIAIgAigCaDYCPCACIAIpA2A3AjQgAiACKQNQNwNAIAIgAigCWDYCSCACIA87ATIgAiAKOgAxIAIgDToAMCACIBA2AiwgAiALNgIoIAIgCTYCJCACIBE2AiAgAiADNgIcIAIgBzYCGCACIAw6AE0gAiAOQQFxOgBMIAIgEjcDECACIBM3AwggAiACQQhqQei6wAAQmAEgAigCACEKIAIoAgQhCCAHBEAgAyAHEKECCyAJBEAgCyAJEKECCyACKAI0IgMEQCACKAI4IAMQoQILIAIoAkAiA0EASgRAIAIoAkQgAxChAgsgBEGECE8EQCAEEJUCCyAKQQFxIQQgBkGECEkNAQsgBhCVAgsgBSAENgIIIAUgCEEAIAQbNgIEIAVBACAIIAQbNgIAIAJBoAFqJAAgBSgCACAFKAIEIAUoAgghAyAFQRBqJAAgAwv/WAMofwN+AnsjAEEQayIbJAAQswEiAiAAJgEgAiEcELMBIgIgASYBIAIhHSMAQYAFayIDJAACQCAcQYAITwRAIBwiAkGECEkNAQsgHBCwAyECCyADIAI2AogEAkACQCADQYgEahC2A0UEQCADQYgEaiADQf8EakGYl8EAEJ0BIQcgAkGECEkNASACEJUCDAELQei2wAAhFCADQei2wAA2ApgEIAMgAjYCnAQgA0EANgKMBCADQYCAgIB4NgKgBCADQYCAgIB4NgLIBCADQdAEaiEoIANBmANqISUgA0GTA2ohJiADQYgDakEEciEnIANBnARqIQtBoLbAACECQQIhI0EIIRpBAyEeQYCAgIB4IRVBgICAgHghFkGAgICAeCEXQYCAgIB4IQpBgICAgHghDgJAAkACQAJAAkADQAJAIAMgAkEIaiIHNgKUBCADIAIoAgAgAkEEaiIFKAIAEHsiBjYC+AMgAyALIANB+ANqELIDIgk2AogDAn8CQAJAIANBiANqELkDBEAgA0H4A2ogCxCgA0UNAQsCQCADKAKMBEUNACADKAKQBCIHQYQISQ0AIAcQlQILIAMgCTYCkAQgA0EBNgKMBCACKAIAIQcCQAJAAkACQAJAAkAgBSgCAEEFaw4DAQAEBwsgBygAAEHs0rXLBnMgB0EEaiIFLwAAQfTmAXNyDQFBAAwHCyAHKAAAQfDQhZsHcyAHQQRqIgUtAABB5QBzcg0BQQEMBgsgBygAAEHj0JWbBnMgBS8AAEHr5gFzcg0EQQIMBQsgBygAAEHy3tXzBnMgBS0AAEHkAHNyDQFBAwwEC0EEIAcoAABB8OrJgwdzIAdBA2oiBSgAAEHw3s2rBnNyRQ0DGkEFIAcoAABB8srNqwdzIAUoAABB9djRmwdzckUNAxogBygAAEHj0IXzBnMgBSgAAEHuzpWbB3NyDQJBBgwDC0EHIAcoAABB897V8wZzIAUtAABB5ABzckUNAhogBygAAEHw5L37BnMgBS0AAEHmAHNyDQFBCAwCCyAJQYQITwRAIAkQlQILIAZBhAhPBEAgBhCVAgsgFCAHIgJHDQMMAgtBCQshByAGQYQITwRAIAYQlQILIAJBCGohAgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgBw4JAQIDBAUICQoLAAsgA0EANgKMBCAJQYQISQ0SIAkQlQIMEgsgI0ECRwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhCUGEtsAAQQYQuAIhBwwWCyADQQA2AowEIANBiANqIAkQUSADLQCSAyIjQQJGBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoAQgAygCiAMhB0EBIQkMFgsgAyAnKAIANgK0BCADICcvAQQ7AbgEIAMgJigAADYCrAQgAyAmLQAEOgCwBCADKAKIAyEkDBELIBpBCEcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBirbAAEEFELgCIQcMFQsgA0EANgKMBCADQSBqQZCgwQBBCCAJEMcBIAMoAiQhByADKAIgQQFxDQMgB0EITwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhCUEMQQEQiQMiAkUNCyACQfSdwQAoAAA2AAggAkHsncEAKQAANwAAIAJBDBCSAyEHIAJBDBChAgwVCyAHLQDQoEEhGgwQCyAVQYCAgIB4RwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhCUG7tcAAQQYQuAIhBwwUCyADQQA2AowEIANBiANqIAkQWSADKAKIAyIVQYCAgIB4RgRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEIAMoAowDIQdBASEJDBMLIAMoApADIQwgAygCjAMhDwwPCyAqQgFRDQ0gA0GIA2ogA0GMBGoQqQEgAygCiANBAUYEQCADIA02AqgEIAMgBDYCpAQMDQsgAykDkAMhK0IBISogAygClAQhAiADKAKYBCEUDA4LIB5BA0cEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlB0qTAAEEHELgCIQcMEgsgA0EANgKMBCADQShqQcjmwABBAyAJEMcBIAMoAiwhByADKAIoQQFxDQAgB0EDSQ0BIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhCUEMQQEQiQMiAkUNBiACQfSdwQAoAAA2AAggAkHsncEAKQAANwAAIAJBDBCSAyEHIAJBDBChAgwRCyADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQkMEAsgBy0A+LpAIR4MCwsgCkGAgICAeEcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlB2aTAAEEHELgCIQcMDwsgA0EANgKMBCADQYgDaiAJEGEgAygCiAMiCkGAgICAeEYEQCADIA02AqgEIAMgBDYCpARBgICAgHghCgwJCyADKAKQAyENIAMoAowDIQQMCgsgFkGAgICAeEcEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBj7bAAEEHELgCIQcMDgsgA0EANgKMBCADQYgDaiAJEF0gAygCiAMiFkGAgICAeEYEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBCADKAKMAyEHQQEhCUGAgICAeCEWDA4LIAMoApADISAgAygCjAMhEQwJCyAXQYCAgIB4RwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhCUGWtsAAQQUQuAIhBwwNCyADQQA2AowEIANBiANqIAkQWSADKAKIAyIXQYCAgIB4RgRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEIAMoAowDIQdBASEJQYCAgIB4IRcMDQsgAygCkAMhISADKAKMAyESDAgLIA5BgICAgHhHBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARBASEGQZu2wABBBRC4AiEHQQEhFEEBIQtBASEJDA4LIANBADYCjAQgAyAJNgLYAyADQdgDahC2A0UEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBCADQdgDaiADQf8EakHImMEAEJ0BIQcgCUGECEkNBSAJEJUCDAULIANBnKjAADYClAMgAyAJNgKYA0EAIQcgA0EANgKIA0GAgICAeCEOQYCAgIB4IRgCfwJAA0AgBiEQIAdBCGohBwJAAn8CQANAIAMgB0GMqMAAajYCkAMgAyAHQYSowABqKAIAIhkgB0GIqMAAaigCACIpEHsiBTYCvAQgAyAlIANBvARqELIDIgY2AvgDAkAgA0H4A2oQuQMEQCADQbwEaiAlEKADRQ0BCyADIAY2AowDIANBATYCiAMCQAJAIClBBmsOBQEEBAQABAsgGSkAAELm0smbx+7Xs+EAhSAZQQhqMwAAQvTKAYWEQgBSDQNBAAwECyAZKAAAQfDkvbMHcyAZQQRqLwAAQeXcAXNyDQJBAQwDCyAGQYQITwRAIAYQlQILIAVBhAhPBEAgBRCVAgsgB0EIaiIHQRhHDQALIBAhBgwCC0ECCyEZIAVBhAhPBEAgBRCVAgsCQAJAAkACQCAZQQFrDgICAAELIANBADYCiAMgBkGECEkNAiAGEJUCDAILIA5BgICAgHhHBEAgAyANNgKoBCADIAQ2AqQEIAMgCjYCoARB+afAAEEKELgCIQdBASEFQQEMBgsgA0EANgKIAyADQfgDaiAGEFkgAygC+AMiDkGAgICAeEYEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBCADKAL8AyEHQQEhBUGAgICAeCEODAULIAMoAoAEIR8gAygC/AMhCAwBCyAYQYCAgIB4RwRAIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQQEhFEGDqMAAQQYQuAIhB0EBIQUMCAsgA0EANgKIAyADQfgDaiAGEFkgAygC+AMiGEGAgICAeEYEQCADIA02AqgEIAMgBDYCpAQgAyAKNgKgBCADKAL8AyEHQQEhBUEAIRQMCQsgAygCgAQhIiADKAL8AyETCyAHQRBHDQELCwJAIA5BgICAgHhGIgVFBEAgAyAfNgKABCADIAg2AvwDIAMgDjYC+AMgGEGAgICAeEYNASAJQYQITwRAIAkQlQILIAMgIjYC3AQgAyATNgLYBCADIBg2AtQEIAMgHzYC0AQgAyAINgLMBCADIA42AsgEDAsLIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQfmnwABBChC5AiEHDAELIAMgDTYCqAQgAyAENgKkBCADIAo2AqAEQYOowABBBhC5AiEHIANB+ANqEP4BQYCAgIB4IRgLQQALIRQgGEGAgICAeEcNAgwDC0EBQQwQigMAC0EBQQwQigMACyAiBEAgEyECA0AgAigCACILBEAgAkEEaigCACALEKECCyACQQxqKAIAIgsEQCACQRBqKAIAIAsQoQILIAJBHGohAiAiQQFrIiINAAsLIBhFDQAgEyAYQRxsEKECCwJAIA5BgICAgHhGDQAgBUUNACAfBEAgCCECA0AgAigCACILBEAgAkEEaigCACALEKECCyACQQxqKAIAIgsEQCACQRBqKAIAIAsQoQILIAJBHGohAiAfQQFrIh8NAAsLIA5FDQAgCCAOQRxsEKECCyAJQYQITwRAIAkQlQILIBRFDQAgBkGECEkNACAGEJUCC0EBIQZBASEUQQEhC0EBIQkMCQsgAyAKNgKgBCADKAKMAyEHQQEhCQwFCyADIA02AqgEIAMgBDYCpAQgAyAKNgKgBEEBIQlBh7XAAEEFELgCIQcMBAsgAiAURw0BCwsgAyANNgKoBCADIAQ2AqQEIAMgCjYCoAQCQAJAICNBAkcEQCAaQQhHDQIgA0GIA2ohBiMAQRBrIhAkACAQQQhqQYq2wABBBRCVA0EBIRMgECgCDCECAkACQAJAIBAoAghBAUYEQCAGIAI2AgQMAQsgAkEITwRAQQxBARCJAyICRQ0CIAJB9J3BACgAADYACCACQeydwQApAAA3AAAgAkEMEJIDIQcgAkEMEKECIAYgBzYCBAwBCyAGIAItANCgQToAAUEAIRMLIAYgEzoAACAQQRBqJAAMAQtBAUEMEIoDAAtBASEJIAMtAIgDQQFHDQEgAygCjAMhBwwEC0EBIQlBhLbAAEEGELkCIQcMAwsgAy0AiQMhGgsCfwJAAkACQAJAAkACQAJAAkACQAJAIBVBgICAgHhHBEBBASEJAkACQCAqp0EBcQRAIB5BA0cNAiADQYgDahDtAUEBIQsgAy0AiANBAUcNASADKAKMAyEHDA0LQYe1wABBBRC5AiEHDAsLIAMtAIkDIR4LIApBgICAgHhGDQECQAJAAkAgFkGAgICAeEYiC0UEQCADICA2AsQEIAMgETYCwAQgAyAWNgK8BCAXQYCAgIB4RiIJDQEgAyAhNgKQAyADIBI2AowDIAMgFzYCiAMgDkGAgICAeEYNAiADIAMpAqAENwPYAyADIAMoAqgENgLgAyADIAMpArwENwPIAyADIAMoAsQENgLQAyADIAMpAogDNwO4AyADIAMoApADNgLAAyADIAMvAbgEOwH0AyADIAMoArQENgLwAyADICj9AAIA/QsD+AMgAyADLQCwBDoA7AMgAyADKAKsBDYC6AMgAygCnAQiAkGECE8EQCACEJUCCwJAIAMoAowERQ0AIAMoApAEIgJBhAhJDQAgAhCVAgsgAyAINgKkAiADIA42AqACIAMgA/0AA/gD/QsDqAIgAyAkNgK4AiADIAMoAvADNgK8AiADIAMvAfQDOwHAAiADICM6AMICIAMgAygC6AM2AMMCIAMgAy0A7AM6AMcCIAMgDDYC2AIgAyAPNgLUAiADIBU2AtACIAMgKzcDyAIgAyADKALgAzYC5AIgAyADKQPYAzcC3AIgAyADKALQAzYC8AIgAyADKQPIAzcD6AIgAyADKALAAzYC/AIgAyADKQO4AzcC9AIgAyAaOgCBAyADIB46AIADAkAgHUGACE8EQCAdIgJBhAhJDQELIB0QsAMhAgsgAyACNgKIAyADQYgDahC3Aw0GIANBGGogA0GIA2oQ4AIgAygCGEEBcUUNByADKAIcIgcQ6QNBAUcNAyADQRBqIAdBABCMAxDQAiADKAIUIQkgAygCECEGIAdBhAhPBEAgBxCVAgsgA0HIBGogBiAJEGogAkGECE8NCQwKC0GPtsAAQQcQuQIhBwwLC0GWtsAAQQUQuQIhBwwJC0GbtsAAQQUQuQIhByADQYgDahD+AQwICyAHEOkDQeyhwQBB9KHBABCYAiEJIANCBzcDyAQgAyAJNgLQBCAHQYQISQ0EIAcQlQIMBAtBASEJQbu1wABBBhC5AiEHDAsLQdmkwABBBxC5AiEHDAcLIANByARqIAJBgAgQagwDCyADQYgDaiADQf8EakG4lsEAEJ0BIQcgA0IHNwPIBCADIAc2AtAECyACQYQISQ0BCyACEJUCCyADKALQBCEHIAMpA8gEIipCB1EEQCADQaACahCmAQwLCyADIAMoAvQENgK0AyADIAP9AALkBP0LAqQDIAMgA/0AAtQE/QsClAMgAyAHNgKQAyADICo3A4gDIANBMGohAkIAISpBACESIwBBkARrIgQkACADQYgDaiIIKAIgIRAgCCgCHCERIAgoAhQhCyAIKAIQIQYgCCgCDCEHIAgoAgghDCAIKQMAISsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIANBoAJqIgUtAGFBAWsOBwECAwQFAAsGCyArQgVRDQYMCgsgK0ICWg0JIAgtACghDyAIKAIkIQkgCCgCGCEKIARBCGogBUHoAPwKAAACQCAEKAJMIgUgBCgCQE8EQCAEQgI3A4gBIAYEQCALIAYQoQILIBFBAEwNASAQIBEQoQIMAQsgBEHAA2ogBCgCPCAFQRxsaiIIEKgCIARBzANqIAhBDGoQqAIgCC0AGSEOIAgtABghCAJAICtCAVINACAPQQFxDQAgDK0gB61CIIaEIisgDq1C/wGDQgAgCEEBcRtRIRJCASEqCyAEICs3A5ABIAQgKjcDiAEgBCAEKQPAAzcDmAEgBCAE/QADyAP9CwOgASAEIBI6AM0BIAQgCTYCyAEgBCAQNgLEASAEIAo2ArwBIAQgCzYCuAEgBCAGNgK0ASAEIA46ALEBIAQgCDoAsAEgBCAPQQFxIgc6AMwBIAQgETYCwAEgBEHoA2ogBEGYAWoQqAIgBEH0A2ogBEGkAWoQqAIgBEGEBGogBEG0AWoQqAJBgICAgHghDCARQYCAgIB4RwRAIARB0AFqIARBwAFqEKgCIAQpAtQBISwgBCgC0AEhDAsgBCAEKAKMBDYB5AMgBCAEKQKEBDcB3AMgBSAEKAJERgRAIARBxABqIAVBAUEIQcgAEO8BIAQoAkwhBQsgBCgCSCAFQcgAbGoiBiArNwMIIAYgKjcDACAGIAQpA+gDNwMQIAYgBP0AA/AD/QsDGCAGIA46ACkgBiAIOgAoIAYgBCkB2gM3ASogBiAEKQHgAzcBMCAGIBI6AEUgBiAHOgBEIAYgLDcCPCAGIAw2AjggBUEBaiEFCyAEIAU2AkwgAiAEQYgBakHIAPwKAAAgBEHQAWogBEEIahCOASACQcgAaiAEQZgCakHoAPwKAAAgAiAEKQO4AzcD6AEgAiAE/QADqAP9CwPYASACIAT9AAOYA/0LA8gBIAIgBP0AA4gD/QsDuAEgAiAEKQOAAzcDsAEgBCkD0AFCAlENCyAEKALgASICBEAgBCgC5AEgAhChAgsgBCgC7AEiAgRAIAQoAvABIAIQoQILIAQoAvwBIgIEQCAEKAKAAiACEKECCyAEKAKIAiICQQBMDQsgBCgCjAIgAhChAgwLCyArQgZSDQggBCAGNgJ4IAQgBzYCdCAEIAw2AnAgBEHQAWogBUHoAPwKAAAgAiAEQdABaiAEQfAAahAtDAoLICtCAlINByAFKQMoISogBCAFLQAiIgg6APIBIARBgQY7AbACIAQgKjcD+AEgBCAFLwEgOwHwASAEIAUpAxg3A+gBIAQgBSgAIzYA8wEgBCAFLQAnOgD3ASAEIAUpAzA3A4ACIAQgBSgCODYCiAIgBCAFKQI8NwKMAiAEIAUoAkQ2ApQCIAQgBSgCUDYCoAIgBCAFKQNINwOYAiAEIAUpAlQ3AqQCIAQgBSgCXDYCrAIgBCAFKQMQNwPgASAEIAX9AAMA/QsD0AEgCEEBcUUEQCACIARB0AFqEI4BDAkLIAIgBUEjaiIIKAAANgBrIAIgCC0ABDoAbyACIAVBMGoiCCkDADcDeCACIAgoAgg2AoABIAIgBUE8aiIIKQIANwKEASACIAgoAgg2AowBIAIgBUHIAGoiCCgCCDYCmAEgAiAIKQMANwOQASAEIAVBGGoiCC8BCDsBqAEgBCAIKQMANwOgASACQQE7AagBIAJBhICAgHg2AsgBIAIgKjcDcCACQQE6AGogAkGAgICAeDYCsAEgAkICNwMAIAIgBUHUAGoiCCgCCDYCpAEgAiAIKQIANwKcASACIAQvAagBOwFoIAIgBf0AAwD9CwNIIAQgBSkDEDcDmAEgAiAE/QADmAH9CwNYDAgLICtCA1INBiAFQdQAaiEIIAVByABqIQ8gBUE8aiEOIAVBMGohEiAFQSNqIQkgBSkDKEIBfCEqIAUtACIhCiAFLQAhIRMgBS0AIEEBcUUEQCAEIBM6APEBIARBADoA8AEgBEGBCDsBsAIgBCAqNwP4ASAEIAUpAxgiLDcD6AEgBCAJKAAANgDzASAEIAktAAQ6APcBIAQgEikDADcDgAIgBCASKAIINgKIAiAEIA4pAgA3AowCIAQgDigCCDYClAIgBCAKOgDyASAEIA8oAgg2AqACIAQgDykDADcDmAIgBCAIKQIANwKkAiAEIAgoAgg2AqwCIAQgBSkDEDcD4AEgBCAF/QADAP0LA9ABIApBAXFFBEAgAiAEQdABahCOAQwJCyACIAktAAQ6AG8gAiAJKAAANgBrIAIgEikDADcDeCACIBIoAgg2AoABIAIgDikCADcChAEgAiAOKAIINgKMASACIA8pAwA3A5ABIAIgDygCCDYCmAEgAiAIKAIINgKkASACIAgpAgA3ApwBIAIgLDcDYCACICo3A3AgAkGEgICAeDYCyAEgAkEBOwGoASACQQE6AGogAiATOgBpIAJBADoAaCACQgI3AwAgAkGAgICAeDYCsAEgAiAFKQMQNwNYIAIgBf0AAwD9CwNIDAgLIAUtAGAhFCACIAkoAAA2AGsgAiAJLQAEOgBvIAIgEikDADcDeCACIBIoAgg2AoABIAIgDikCADcChAEgAiAOKAIINgKMASACIA8pAwA3A5ABIAIgDygCCDYCmAEgAiAIKAIINgKkASACIAgpAgA3ApwBIAIgBSkDGDcDYCACICo3A3AgAkGAgICAeDYCyAEgAkEDOgCpASACIBQ6AKgBIAIgCjoAaiACIBM6AGkgAkEBOgBoIAJCAjcDACACQYCAgIB4NgKwASACIAUpAxA3A1ggAiAF/QADAP0LA0gMBwsgK0IEUg0FIAQgBjYChAEgBCAHNgKAASAEIAw2AnwgBUHIAGohFCAFQTxqIRUgBSkDKCErIAUoAjAhFyAFKAI0IQogBSgCOCEOIAUoAlQhGSAFKAJYIQ0gBSgCXCEWIAUtAGAhGiAEQYgBaiAEQfwAahBVIAQoAogBDQQgBCgClAEhESAEKAKQASETIAQoAowBIRggFgRAIA0hECARRQ0DIA0gFkEcbGohHiARQRxsIRIgE0EZaiEJIA0hDwNAIA8iEEEcaiEPIBAoAhAhByAQKAIUIQwgEC0AGUEAIBAtABgbQf8BcSELIBIhCCAJIQYDQAJAAkAgDCAGQQVrKAIARw0AIAcgBkEJaygCACAMELECDQAgCyAGLQAAQQAgBkEBay0AABtB/wFxRg0BCyAGQRxqIQYgCEEcayIIDQEMBgsLIA8gHkcNAAsLQQAhEkEAIQkgEQRAQQAhCwNAAn9BAUEAIAsgCyARSyIGGyIIRQ0AGiAIQRxsIQhBBCATIAYbQRlqIQYgEyALQRxsaiIQKAIQIQcgECgCFCEMIBAtABlBACAQLQAYG0H/AXEhDwNAAkAgDCAGQQVrKAIARw0AIAcgBkEJaygCACAMELECDQBBACAPIAYtAABBACAGQQFrLQAAG0H/AXFGDQIaCyAGQRxqIQYgCEEcayIIDQALQQELIAlqIQkgC0EBaiILIBFHDQALCyAOBEBBACELA0ACf0EBQQAgCyALIA5LIgYbIghFDQAaIAhBHGwhCEEEIAogBhtBGWohBiAKIAtBHGxqIhAoAhAhByAQKAIUIQwgEC0AGUEAIBAtABgbQf8BcSEPA0ACQCAMIAZBBWsoAgBHDQAgByAGQQlrKAIAIAwQsQINAEEAIA8gBi0AAEEAIAZBAWstAAAbQf8BcUYNAhoLIAZBHGohBiAIQRxrIggNAAtBAQsgEmohEiALQQFqIgsgDkcNAAsLAkACQCAJIBJJBEBBHEEBEIkDIgZFDQEgBkH/uMAAKAAANgAYIAZB97jAACkAADcAECAGQee4wAD9AAAA/QsAACAEQRw2ApQBIAQgBjYCkAEgBEEcNgKMAQwGCyAEQQA2AogBAkAgEUUEQEEEIQsMAQsgEUEcbCIGQQQQiQMiC0UNAiARQRxsIQ8gBEHcAWohEkEAIQggEyEGIBEhBwNAIAggD0YNASAEQdABaiAGEKgCIBIgBkEMahCoAiAGLwEYIRAgCCALaiIMIAQpAtABNwIAIAwgBP0AAtgB/QsCCCAEIBA7AegBIAwgBCgC6AE2AhggCEEcaiEIIAZBHGohBiAHQQFrIgcNAAsLIAIgFjYCpAEgAiANNgKgASACIBk2ApwBIAIgFSkCADcChAEgAiAVKAIINgKMASACIBQpAwA3A5ABIAIgFCgCCDYCmAEgAiAFKQMgIio3A2ggAiAF/QADACIt/QsDSCACIAX9AAMQIi79CwNYIAQgKjcD8AEgBCAu/QsD4AEgBCAt/QsD0AEgAiARNgLUASACIBM2AtABIAIgGDYCzAEgAkGDgICAeDYCyAEgAkEGOgCpASACIBo6AKgBIAIgETYCgAEgAiALNgJ8IAIgETYCeCACICs3A3AgAkICNwMAIAJBgICAgHg2ArABIA4EQCAKIQIDQCACKAIAIgYEQCACQQRqKAIAIAYQoQILIAJBDGooAgAiBgRAIAJBEGooAgAgBhChAgsgAkEcaiECIA5BAWsiDg0ACwsgF0UNCSAKIBdBHGwQoQIMCQtBAUEcEIoDAAtBBCAGEIoDAAsgK0IGUg0EIARBADoAsQIgBCAGNgKgAiAEIAc2ApwCIAQgDDYCmAIgBCAF/QADGP0LA+gBIAQgBSgCODYCiAIgBCAF/QADKP0LA/gBIAQgBS0AYDoAsAIgBCAFKQI8NwKMAiAEIAUoAkQ2ApQCIAQgBSgCXDYCrAIgBCAFKQJUNwKkAiAEIAUpAxA3A+ABIAQgBf0AAwD9CwPQASACIARB0AFqEI4BIAUoAkwhDCAFKAJQIgYEQCAMIQIDQCACKAIAIggEQCACQQRqKAIAIAgQoQILIAJBDGohAiAGQQFrIgYNAAsLIAUoAkgiAkUNBiAMIAJBDGwQoQIMBgsCQCAMQQFxRQRAIAUtAGAhDyAFKQMoISpBIkEBEIkDIggNAUEBQSIQigMACyAFKQMoISogBCAFLQAiIgg6APIBIARBggw7AbACIAQgKjcD+AEgBCAFLwEgOwHwASAEIAUpAxg3A+gBIAQgBSgAIzYA8wEgBCAFLQAnOgD3ASAEIAUpAzA3A4ACIAQgBSgCODYCiAIgBCAFKQI8NwKMAiAEIAUoAkQ2ApQCIAQgBSgCUDYCoAIgBCAFKQNINwOYAiAEIAUpAlQ3AqQCIAQgBSgCXDYCrAIgBCAFKQMQNwPgASAEIAX9AAMA/QsD0AEgCEEBcUUEQCACIARB0AFqEI4BDAYLIAIgBUEjaiIIKAAANgBrIAIgCC0ABDoAbyACIAVBMGoiCCkDADcDeCACIAgoAgg2AoABIAIgBUE8aiIIKQIANwKEASACIAgoAgg2AowBIAIgBUHIAGoiCCgCCDYCmAEgAiAIKQMANwOQASAEIAVBGGoiCC8BCDsBqAEgBCAIKQMANwOgASACQQI7AagBIAJBhICAgHg2AsgBIAIgKjcDcCACQQE6AGogAkGAgICAeDYCsAEgAkICNwMAIAIgBUHUAGoiCCgCCDYCpAEgAiAIKQIANwKcASACIAQvAagBOwFoIAIgBf0AAwD9CwNIIAQgBSkDEDcDmAEgAiAE/QADmAH9CwNYDAULIAhB2LfAAC8AADsAICAIQci3wAD9AAAA/QsAECAIQbi3wAD9AAAA/QsAACACIAUpAzA3A3ggAiAFKAI4NgKAASACIAUpAjw3AoQBIAIgBSgCRDYCjAEgAiAFKQNINwOQASACIAUoAlA2ApgBIAIgBSgCXDYCpAEgAiAFKQJUNwKcASAEIAX9AAMY/QsD6AEgAiAqNwNwIAIgCDYC0AEgAkEiNgLUASACQoeAgICoBDcDyAEgAkECOgDYASACQQc6AKkBIAIgDzoAqAEgAkICNwMAIAJBgICAgHg2ArABIAIgBCkD8AE3A2ggAiAF/QADAP0LA0ggBCAFKQMQNwPgASACIAT9AAPgAf0LA1gMBAsgBCAQrUKAgICAwACENwPQASAEQYwBakGSo8AAIARB0AFqEJ4BCyARBEAgEyEGA0AgBigCACIIBEAgBkEEaigCACAIEKECCyAGQQxqKAIAIggEQCAGQRBqKAIAIAgQoQILIAZBHGohBiARQQFrIhENAAsLIBhFDQAgEyAYQRxsEKECCyAEIAQoApQBNgLwAyAEIAQpAowBNwPoAyACIA42AoABIAIgCjYCfCACIBc2AnggAiAWNgKkASACIA02AqABIAIgGTYCnAEgAiAVKQIANwKEASACIBUoAgg2AowBIAIgFCkDADcDkAEgAiAUKAIINgKYASAEIAX9AAMY/QsD6AEgBCAEQegDaq1CgICAgMAAhDcDwAMgAkHMAWpBs4nAACAEQcADahCeASACIAT9AAPoAf0LA2AgAkEDOgDYASACQYeAgIB4NgLIASACQQc6AKkBIAIgGjoAqAEgAiArNwNwIAJBgICAgHg2ArABIAJCAjcDACACIAUpAwA3A0ggAiAF/QADCP0LA1AgBCgC6AMiAkUNAiAEKALsAyACEKECDAILIAUtAGAhDyAFKQMoISpBLUEBEIkDIghFBEBBAUEtEIoDAAsgCEH/t8AAKQAANwAlIAhB+rfAACkAADcAICAIQeq3wAD9AAAA/QsAECAIQdq3wAD9AAAA/QsAACACIAUpAzA3A3ggAiAFKAI4NgKAASACIAUpAjw3AoQBIAIgBSgCRDYCjAEgAiAFKQNINwOQASACIAUoAlA2ApgBIAIgBSgCXDYCpAEgAiAFKQJUNwKcASAEIAX9AAMY/QsD6AEgAiAqNwNwIAIgCDYC0AEgAkEtNgLUASACQoeAgIDYBTcDyAEgAkEGOgDYASACQQc6AKkBIAIgDzoAqAEgAkICNwMAIAJBgICAgHg2ArABIAIgBCkD8AE3A2ggAiAF/QADAP0LA0ggBCAFKQMQNwPgASACIAT9AAPgAf0LA1gLAkACQAJAICunQQFrQQAgK0IBVhsOBgADAwIDAQMLIAYEQCALIAYQoQILIBFBAEwNAiAQIBEQoQIMAgsgBgRAIAchAgNAIAIoAgAiBQRAIAJBBGooAgAgBRChAgsgAkEMaiECIAZBAWsiBg0ACwsgDEUNASAHIAxBDGwQoQIMAQsgBgRAIAdBIGohAgNAIAJBEGsoAgAiBUEASgRAIAJBDGsoAgAgBRChAgsgAkEEaygCACIFQQBKBEAgAigCACAFEKECCyACQShqIQIgBkEBayIGDQALCyAMRQ0AIAcgDEEobBChAgsgBEGQBGokACADQQhqIANBMGoQNyADKAIMIQcgAygCCCECIANBMGoQfSAdQYQITwRAIB0QlQILIBxBhAhJDQsgHBCVAgwLCyADQbwEaiIIKAIEIQYgCCgCCCITBEAgBiECA0AgAigCACIQBEAgAkEEaigCACAQEKECCyACQQxqIQIgE0EBayITDQALCyAIKAIAIgIEQCAGIAJBDGwQoQILCyADQaAEahDgAUEADAILQQEhCwtBAQshFCAMBEAgDyECIAwhBgNAIAIoAgAiBQRAIAJBBGooAgAgBRChAgsgAkEMaigCACIFBEAgAkEQaigCACAFEKECCyACQRxqIQIgBkEBayIGDQALC0EAIQYgFUUEQEEAIRUMAwsgDyAVQRxsEKECDAILQYCAgIB4IRULQQEhC0EBIRRBASEGCyAOQYCAgIB4Rg0BCyADQcgEahDKAQsCQCAJRQ0AIBdBgICAgHhGDQAgIQRAIBIhAgNAIAIoAgAiCQRAIAJBBGooAgAgCRChAgsgAkEMaigCACIJBEAgAkEQaigCACAJEKECCyACQRxqIQIgIUEBayIhDQALCyAXRQ0AIBIgF0EcbBChAgsCQCALIBZBgICAgHhHcUUNACAgBEAgESECA0AgAigCACIJBEAgAkEEaigCACAJEKECCyACQQxqIQIgIEEBayIgDQALCyAWRQ0AIBEgFkEMbBChAgsgFCAKQYCAgIB4R3EEQCADQaAEahDgAQsCQCAGIBVBgICAgHhHcUUNACAMBEAgDyECA0AgAigCACIJBEAgAkEEaigCACAJEKECCyACQQxqKAIAIgkEQCACQRBqKAIAIAkQoQILIAJBHGohAiAMQQFrIgwNAAsLIBVFDQAgDyAVQRxsEKECCyADKAKcBCICQYQITwRAIAIQlQILIAMoAowERQ0AIAMoApAEIgJBhAhJDQAgAhCVAgsgHUGECE8EQCAdEJUCCyAcQYQITwRAIBwQlQILQQEhAgsgGyACQQFxIgI2AgggGyAHQQAgAhs2AgQgG0EAIAcgAhs2AgAgA0GABWokACAbKAIAIBsoAgQgGygCCCECIBtBEGokACACC+1XBCh/B3sFfgJ8IwBBEGsiGiQAIwBBQGoiFiQAIABFBEBBs5LBAEEbENcDAAsgACgCAARAQc6SwQBBzwAQ1wMACyAAQX82AgAgAEEIayIdIB0oAgBBAWoiHjYCAAJAIB4EQCAWIB02AhAgFiAANgIMIBYgAEEIaiIFNgIIQQAhHiAWQRRqIR8jAEFAaiIIJAAgBSgC8A0hDiAFKAL0DSICIAUoAugNIgZrIgNBACACIANPGyEDAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAFBAEciIUUEQCADIAUoArQOSQ0BCyAFQdANaiIkKQMAQgAgBq19Ug0TQQEgBiAOaiACIAZJGyECIANBA0sNASADQQFNDRMgAi0AACIDQf4Baw4CAwIKCyAfQYCAgIB4NgIADBMLAkAgAi0AACIDBEAgA0H/AUYNBCACLQABIQYgA0EJa0H/AXFB9gBPDQEgAi0AAiAGQf8BcXINBSACLQADRQ0QDAULIAItAAENBiACLQACIgMEQCADQf4BRw0TIAItAANB/wFHDRMMEAsgAi0AA0EgckH7AEYNDwwSCyADRQ0EIANB/wFHDQMgBkH/AXFB/gFHDQMMDQsgAi0AAUH+AUYNDAwQCyACLQABQf8BRw0PDAoLIAItAAEiBkH+AUYNDAsCQCAGQf8BcQ0AIAItAAJFDQAgAi0AA0UNCgsgA0Efaw4KAg0NDQ0NDQ0NAwULIAZB/wFxRQ0MCyACLQACDQsgAi0AAw0GDAsLIAZB/wFxQYsBRg0EDAoLIAZB/wFxQbUBRw0JIAItAAJBL0cNCSACLQADQf0BRw0JQRMhBkGC8MAAIQ5BBCECQZXwwAAMCAsgA0EfRg0BDAgLIANB0ABHBEAgA0H+AUcNCCAGQf8BcUH/AUYNAwwICyAGQf8BcUHLAEcNByACLQACQQNHDQcgAi0AA0EERw0HQRAhBkGm8MAAIQ5BDSECQZnwwAAMBgsgAi0AAUGLAUcNBgtBEyEGQYLwwAAhDkEEIQJB/u/AAAwEC0EQIQZB3u/AACEOQQghAkH278AADAMLQRAhBkHe78AAIQ5BCCECQe7vwAAMAgtBECEGQd7vwAAhDkEGIQJB2O/AAAwBC0EIQQYgAi0AAyACLQACciIDGyECQRAhBkHe78AAIQ5B7u/AAEHY78AAIAMbCyEDIAggAjYCBCAIIAM2AgAgCCAGNgIMIAggDjYCCCAIIAhBCGqtQoCAgIAghDcDGCAIIAitQoCAgIAghDcDECAIQSBqQZmHwAAgCEEQahCeASAIQRQ2AjAgCEG28MAANgIsIAgoAiBBgICAgHhGDQAgHyAIKAIwNgIQIB8gCP0AAiD9CwIADAELIAVBoAtqISUgBUEYaiEHIAVBgA1qISYgBUGwDGohIiAFQZAOaiEnIAhBMGohIANAIAMhFSACIQwDQAJAAkAgBSkDAEIFUg0AIAUoAvQNIgMgBSgC6A0iAk0NASAFLQCADiEGAkACQAJAAkACQAJAAkACQAJAAkACQEEBIAUoAvANIAJqIAIgA0sbIhQtAAAiDkEJaw4kCgACAgoCAgICAgICAgICAgICAgICAgIKAgICAgICAgICAgIBAgsgBSAFKQPYDUIBfDcD2A0gBSAFKQPQDSACrXxCAXw3A+ANDAkLIAZBAmsOAwMIAQILIAZBBEcNBAsgBSkD2A0iMiAFKQOIDlENAiAOQdsARwRAIAMgAmsiBkEAIAMgBk8bIQMgDkHvAUcNBSADQQNJDQUgFC8AAEHv9wJzIBRBAmotAABBvwFzcg0FDAYLIAVBADoAgA4gBSAyNwP4DQwGCyADIAJrIgJBACACIANNGyEDDAMLIAVBAToAgA4MBAsgCEEANgIkIAhBgRA7ASAgBSAIQSBqQQBBARB3GiAFQgI3AwAMBAsgAyACayIPQQAgAyAPTxshAwJAAkACQAJAAkACQCAOQdsAaw4DAAQDAQsgBkECaw4CBAEFCyAOQe8BRw0CIANBA0kNAiAULwAAQe/3AnMgFEECai0AAEG/AXNyRQ0FDAILIAUpA+ANIAUpA9ANIAKtfFINAyAFQQQ6AIAODAgLIAZBAUcEQCAFQQQ6AIAOIAUgBSkD+A1CACAGQQNHGzcDiA4MBQsgBUGA78AAQRQQugEMBwsgBkECRw0BCyAFQZTvwABBKRC6AQwFCyAFQgA3A7ANIAVCADcDmA0gBUIANwOADSAFQgA3A+AMIAVCADcDyAwgBUIANwOwDCAIQQA6ADQgCEEANgIwIAhBADoAICAIQZCAgCAgAyADQZCAgCBPGyIPNgIsIAggFDYCKCADQZGAgCBJICFxIRkCQAJAAkAgFC0AACICQSBNBH8gCEEgahCpAgUgAgtB/wFxQfsARgRAICcgCEEgaiAiICZBARAuDQEMAgsgCEEgakEBEERFDQELIAgpAyAiMkIgiKchAyAypyECDAELQQAhA0EEIQIgDyAIKAIwIhFJDQAgEUGAgIAgSw0AIAgtADQhGyAFLQCADiEcAkACQCARQcAATwRAIBQhAkEAIQH9DAAAAAAAAAAAAAAAAAAAAAAhMP0MAAAAAAAAAAAAAAAAAAAAACEqIwBBQGohCSARIgZBwP///wdxIQoCQANAIAEgCk8EQP0MAAAAAAAAAAAAAAAAAAAAACEsIAohAQwCCyABIAJqIQQgAUFAayEBIAT9AAAAIisgBEEwav0AAAAiLP1QIARBEGr9AAAAIi39UCAEQSBq/QAAACIu/VD9DP/////////////////////9J/1jDQALICsgLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICsgLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSArIC39DQ8QERITFBUWFxgZGhscHR4iL0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgL/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/QwAAAAAAAAAAAAAAAAAAAAAICv9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KP0MAAAAAAAAAAAAAAAAAAAAACAr/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJ/QwAAAAAAAAAAAAAAAAAAAAAICv9DQ8QERITFBUWFxgZGhscHR4iL0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASArQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgL/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLSAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLSAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC0gLv0NDxAREhMUFRYXGBkaGxwdHiIrQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAr/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuICz9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuICz9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAs/Q0PEBESExQVFhcYGRobHB0eIitBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLEEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICv9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QITAgLP0M/////////////////+/fv/1zISogASAKTw0AA0ACQCABIAJqIgRBEGr9AAAAIisgBP0AAAAiLf1QIARBIGr9AAAAIi79UCAEQTBq/QAAACIv/VD9DP/////////////////////9J/1jRQRAICwgLf0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICwgLf0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAsIC39DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAtQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1RIC0gK/0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oIC0gK/0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSAtICv9DQ8QERITFBUWFxgZGhscHR4iLEEE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASArQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgLP0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgKyAu/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggKyAu/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJICsgLv0NDxAREhMUFRYXGBkaGxwdHiIsQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC5BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAs/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UCAuIC/9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAuIC/9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLiAv/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgL0EE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QISsgL/0M/////////////////+/fv/1zISogLyEsDAELICohKwsgMCAr/VAhMCABQUBrIgEgCkkNAAsLAkAgASAGTw0AIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQwIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQgIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQQIAn9DAAAAAAAAAAAAAAAAAAAAAD9CwQAIAEgAmohCiAJIQIgBiABayITQSBPBEAgAiAK/QAAEP0LBBAgAiAK/QAAAP0LBAAgE0EgayETIApBIGohCiACQSBqIQILIBNBEE8EQCACIAr9AAAA/QsAACATQRBrIRMgCkEQaiEKIAJBEGohAgsgE0EITwRAIAIgCikAADcAACATQQhrIRMgCkEIaiEKIAJBCGohAgsCQCATRQ0AAkAgE0EQSQRAIBMhBiAKIQEgAiEEDAELIBNBD3EhBiACIBNBcHEiDWohBCAKIA1qIQEgDSEQA0AgAiAK/QAAAP0LAAAgCkEQaiEKIAJBEGohAiAQQRBrIhANAAsgDSATRg0BCwNAIAQgAS0AADoAACAEQQFqIQQgAUEBaiEBIAZBAWsiBg0ACwsgCf0ABBAiKyAJ/QAEACIt/VAgCf0ABCAiLv1QIAn9AAQwIi/9UP0M//////////////////////0n/WNFBEAgL/0M/////////////////+/fv/1zISogMCAsIC39DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAsIC39DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLCAt/Q0PEBESExQVFhcYGRobHB0eIixBBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgLUEE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLICz9DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79USAtICv9DQ4PEBESExQVFhcYGRobHB39DN/f39/f39/f39/f39/f39/9KCAtICv9DQ0ODxAREhMUFRYXGBkaGxz9DO/v7+/v7+/v7+/v7+/v7+/9KP1Q/QyAgICAgICAgICAgICAgICA/U79DAICAgICAgICgICAgCEBFUkgLSAr/Q0PEBESExQVFhcYGRobHB0eIi1BBP1t/Q79DAEBAQEBAQEB5q66ugEBAQEgK0EE/W39Dv1O/Qzno4ODi8vLy8vLy8vL28vLIC39DA8PDw8PDw8PDw8PDw8PDw/9Tv0O/U79Uf1QICsgLv0NDg8QERITFBUWFxgZGhscHf0M39/f39/f39/f39/f39/f3/0oICsgLv0NDQ4PEBESExQVFhcYGRobHP0M7+/v7+/v7+/v7+/v7+/v7/0o/VD9DICAgICAgICAgICAgICAgID9Tv0MAgICAgICAgKAgICAIQEVSSArIC79DQ8QERITFBUWFxgZGhscHR4iK0EE/W39Dv0MAQEBAQEBAQHmrrq6AQEBASAuQQT9bf0O/U79DOejg4OLy8vLy8vLy8vby8sgK/0MDw8PDw8PDw8PDw8PDw8PD/1O/Q79Tv1R/VAgLiAv/Q0ODxAREhMUFRYXGBkaGxwd/Qzf39/f39/f39/f39/f39/f/SggLiAv/Q0NDg8QERITFBUWFxgZGhsc/Qzv7+/v7+/v7+/v7+/v7+/v/Sj9UP0MgICAgICAgICAgICAgICAgP1O/QwCAgICAgICAoCAgIAhARVJIC4gL/0NDxAREhMUFRYXGBkaGxwdHiIrQQT9bf0O/QwBAQEBAQEBAeauuroBAQEBIC9BBP1t/Q79Tv0M56ODg4vLy8vLy8vLy9vLyyAr/QwPDw8PDw8PDw8PDw8PDw8P/U79Dv1O/VH9UP1QITAMAQsgMCAq/VAhMAsgKiAw/VD9U0UNAQwCCyAIQSBqIBQgERB1IAgoAiANAQsgDyARayEGIBEgFGohDkEAIQICfwJ/AkACQAJAAkACQCAPIBFGDQADQCACIA5qLQAAQQlrIgNBF0sNAUEBIAN0QZGAgARxRQ0BIAYgAkEBaiICRw0ACwwBCyACIAZJDQELIBkNAUEAIQZBAAwECyACIA5qLQAAIgNBCkYNAAJAAkACQCAcQf8BcUEERgRAIANB2wBGDQEgA0H7AEYNAyADQe8BRg0CDAULIANBLEYNAyADQd0ARg0DQYAGIQYgAiARagwFCyAbQQFxIQNBASEbIANFDQMMAgsgG0EBcSEDQQEhGyADRQ0CDAELIBtBAXEhA0EBIRsgA0UNAQsgBSkD0A0gBTUC6A18ITMgBSkD2AohNSAFKQPYDSE0QQAhCgNAIAoiAkHQAGohCiACICJqIiNBzABqISggI0HIAGohKUEAIQ4DQCAjIA4tAPi6QCIGQRhsaiICKQMAITJCgoCACCExAkACQAJAAkAgBkEBaw4CAAECCyAyQgKDUA0CQuAAITEMAQsgMkICg1ANAUIEITELIDEgMoNQDQAgAigCDCEDIAIoAhAhAiAIIBE2AiQgCCAUNgIgIAcgBiADIAIgCEEgakHk7sAAEDIhCSAFIAUpA9gKQgF8NwPYCgJAAkACQCAGQQFrDgIBAgALIAUoApQLIQ0gBSgCmAshAiAgQfzuwAAtAAA6AAQgIEH47sAAKAIANgIAIAhCADcCOCACRQ0BIAJBDGwhHCAFKQNQITFBACECICAhAwNAIAJBPEYNAgJAIDEgAzEAACIyiEIBg1ANACACIA1qIhVBCGoiBCgCACIPIAcgMkI/g6dBBHRqKwNI/AMiGU0EQCAEIA8gGUEBaiIMSQRAIAwgD2siDCAVKAIAIA9rSwRAIBUgDyAMQQhBCBDvASAEKAIAIQ8LIBVBBGooAgAiECAPQQN0aiEEIAxBAk8EfyAMQQN0QQhrIgEEQCAEQQAgAfwLAAsgDCAPaiIMQQFrIQ8gECAMQQN0akEIawUgBAtCADcDACAPQQFqIQwLIAw2AgAgDCAZTQ0BCyAVQQRqKAIAIBlBA3RqIg8gDykDAEIBfDcDAAsgA0EBaiEDIBwgAkEMaiICRw0ACwwBC0IAITICQCAFKQNQIjFCIINQDQAgBSsDsAH8AyICQQRLDQAgAkWtITILAkAgMUIQg1ANACAFKwOgAfwDIgJBDUsNACAlIAItAJC7QEEDdGoiAiACKQMAQgF8NwMACyAFIAUpA5AMIDJ8NwOQDCAFIAUpA5gMQgF8NwOYDAsgCSAFKAKgDEGAgICAeEZxDQAgKSgCACEMICgoAgAhEyA0ITIgMyExQQAhBP0MAAAAAAAAAAAAAAAAAAAAACEqQQAhFyMAQUBqIhgkAAJAQQEgFCINIAwgESIVSyIBGyICIAJBACAMIAEbIhJqIgtPDQAgEkEPTQRAIBJBBE8EQAJ7IAL9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9TiIqIBJBDHEiAUEERg0AGiAqIAJBBGr9XAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9iQH9qQH9DAEAAAABAAAAAQAAAAEAAAD9Tv2uASIqIAFBCEYNABogKiACQQhq/VwAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/YkB/akB/QwBAAAAAQAAAAEAAAABAAAA/U79rgELIiogKiAq/Q0ICQoLDA0ODwABAgMAAQID/a4BIiogKiAq/Q0EBQYHAAECAwABAgMAAQID/a4B/RsAIQQgASASRg0CIAEgAmohAgsDQCAEIAItAABBCkZqIQQgAkEBaiICIAtHDQALDAELQQAhAQJAAkAgAkFwcUEQaiIEIAJBAWoiAyADIARJGyACayIJQQRJBEAgAiEDDAELIAIgCUF8cSIQaiEDIBAhAQNAICogAv1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BISogAkEEaiECIAFBBGsiAQ0ACyAqICogKv0NCAkKCwwNDg8AAQIDAAECA/2uASIqICogKv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEBIAkgEEYNAQsDQCABIAMtAABBCkZqIQEgA0EBaiIDIARJDQALCwJAIBJBwABJDQAgBCALQUBqIgJLDQADQCAEQTBq/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIARBIGr9AAQA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgBEEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9I/1kaSAE/QAEAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WRpIAFqampqIQEgBEFAayIEIAJNDQALCyALQRBrIgIgBE8EQANAIAT9AAAA/QwKCgoKCgoKCgoKCgoKCgoK/SP9ZGkgAWohASAEQRBqIgQgAk0NAAsLQQAhAwJAIAQgC08NAAJAIAsgBGsiEkEESQRAIAQhAgwBCyAEIBJBfHEiCWohAv0MAAAAAAAAAAAAAAAAAAAAACEqIAkhAwNAICogBP1cAAD9DAoKCgoKCgoKCgoKCgoKCgr9I/2JAf2pAf0MAQAAAAEAAAABAAAAAQAAAP1O/a4BISogBEEEaiEEIANBBGsiAw0ACyAqICogKv0NCAkKCwwNDg8AAQIDAAECA/2uASIqICogKv0NBAUGBwABAgMAAQIDAAECA/2uAf0bACEDIAkgEkYNAQsDQCADIAItAABBCkZqIQMgAkEBaiICIAtHDQALCyABIANqIQQLIDIgBK18ITICQCAHKAIIRQ0AIAcgBykDyApCAXw3A8gKIBhBJmogBykBHjcBACAYQRhqIhIgB/0AAhD9CwIAIAdB7ApqIQlBACEBQQAhAgNAIAIgEmohA0EAIQQCQANAIAIgBGoiC0EWRg0BIAMgBGotAABFBEAgASAEQQFqIgRqQRZGDQIMAQsLIAEgBGoiAUEVayEQAkAgBygC9AoiBCABQc7uwABqLQAAIgNNBEAgAyAEa0EBaiICIAcoAuwKIARrSwRAIAkgBCACQQhBCBDvASAHKAL0CiEECyAHKALwCiIZIARBA3RqIQ8gAkECTwR/IAJBA3RBCGsiHARAIA9BACAc/AsACyACIARqIgJBAWshBCAZIAJBA3RqQQhrBSAPC0IANwMAIAcgBEEBajYC9AogAyAESw0BCyAHKALwCiADQQN0aiIEIAQpAwBCAXw3AwALIAtBAWohAiABQQFqIQFBASADdCAXciEXIBANAQsLIAcoAugKIgQgBygClAxPDQAgGCAVNgI8IBggDTYCOCAYQQhqIAcgGEE4akHk7sAAEDMgBygC4AogBEYEQCAHQeAKahCQAgsgByAEQQFqNgLoCiAHKALkCiAEQRhsaiIEIDI3AwAgBCAYKQMINwMIIAQgGCgCEDYCEAsgBygCiAwiBEGAgICAeEcEQCAGQQJ0QfwHcSICKAKQpEEhASACKAKEpEEhAyAyuiE2IAQgBygCkAwiDUYEQCMAQRBrIgIkACACQQRqIAdBiAxqIgkoAgAiBCAJKAIEQQQgBEEBdCIEIARBBE0bIgRBCEEIEPABIAIoAgRBAUYEQCACKAIIIAIoAgwQigMACyACKAIIIRAgCSAENgIAIAkgEDYCBCACQRBqJAAgBygCiAwhBAsgByANQQFqIgI2ApAMIAcoAowMIhIgDUEDdGogNjkDACAxIBWtfLohNiAxIBOtfLohNyAEIAJrQQNNBEAgB0GIDGogAkEEQQhBCBDvASAHKAKIDCEEIAcoAowMIRIgBygCkAwhAgsgByACQQRqIgs2ApAMIBIgAkEDdGoiAiA2OQMYIAIgMbo5AxAgAiA3OQMIIAIgMSAMrXy6OQMAIAZB/wFxuCE2IBe4ITcgBCALa0EBTQRAIAdBiAxqIAtBAkEIQQgQ7wEgBygCjAwhEiAHKAKQDCELCyASIAtBA3RqIgQgNzkDCCAEIDY5AwAgByALQQJqIgs2ApAMIAcoAogMIAtrIAFJBEAgB0GIDGogCyABQQhBCBDvASAHKAKQDCELCyANQQxqIQwgBygCjAwiFyALQQN0aiECIAcpAzghMkEAIQQDQCACIDIgAyAEajEAACIxiEIBg1AEfEQAAAAAAADwvwUgByAxQj+Dp0EEdGorA0j8A7gLOQMAIAJBCGohAiABIARBAWoiBEcNAAsgByAEIAtqIhU2ApAMIAcgDCAVSwR/IBUhDCANIAtrIhIgBGtBDGoiAiAHKAKIDCALayAEa0sEQCAHQYgMaiAMIAJBCEEIEO8BIAcoAowMIRcgBygCkAwhDAsgFyAMQQN0aiEDAkAgAkECSQRAIAMhAgwBC0EBIRcCQAJAIA0gASALamtBC2oiC0ECSQRAIAMhAgwBCyALQQFyIRcgAyALQX5xIgZBA3RqIQIgBiEBA0AgA/0MAAAAAAAA8L8AAAAAAADwv/0LAwAgA0EQaiEDIAFBAmsiAQ0ACyAGIAtGDQELIBVBAWshAyANIBdrQQtqIQEDQCACQoCAgICAgID4v383AwAgAkEIaiECIAMgAUEBayIBRw0ACwsgDCASaiAEa0ELaiEMCyACQoCAgICAgID4v383AwAgDEEBagUgDAs2ApAMCyAYQUBrJAALIA5BAWoiDkEDRw0ACyAKQaABRw0ACyAFIAUpA/AKIAUpA9gKIDVRrXw3A/AKIBtBAXEEQCAIQSBqICQgERBJIAUgCP0AAyD9CwPYDQsgBSAFKALoDSARajYC6A0gBS0AgA5BAk0EQCAFQQI6AIAOCyAUIQIgESEDDAoLIA4tAABBDUYEQEEAIQZBBQwCC0GAECEGIAIgEWoLIQNBAQshAiACIAxBgIB8cXIgBnIhAgwBC0EDIQIgFSEDCyAIIAM2AhQgCCACNgIQIAUgCEEQaiAPIBkQdw0FDAMLIAUgBSkD4A1CA3w3A+ANIAJBAmohAgsgBSACQQFqNgLoDQwCC0EAIQkjAEEQayIRJAACQCAFKQMAIjFCBVEEQCAFKAL0DSINIAUoAugNIgprIgJBACACIA1NGyEQDAELQQEgBSgC6A0iCiAFKALwDWogBSgC9A0iDSAKSRshAyANIAprIgJBACACIA1NGyEQAn8CQAJAAkAgMUICUQRAIAogDU8NBQJAIBBBD00EQCAKIA0gCiANSRshBCADIQIDQCACLQAAQQpGDQIgAkEBaiECIA0gBEEBaiIERw0ACwwHCyAD/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiAgRAIAMgAmhqIANrDAYLIAMgEGohBiADQRAgA0EPcSIUayIEaiECAkACQCAQQcAASQ0AIAQgEEFAaksNACAGQUBqIQEgAyAUa0EgaiECA0AgAv0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIrIAJBEGsiBP0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIs/VAgAkEQav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIv/VAgAkEgav0ABAD9DAoKCgoKCgoKCgoKCgoKCgr9IyIq/VD9ZA0CIAJBQGshAiAEQUBrIAFNDQALIAJBEGshAgsgAiAGQRBrIgRLDQUDQCAC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiAUUEQCAEIAJBEGoiAk8NAQwHCwsgAiABaGogA2sMBgsgLP1kIgkNAyAr/WQiCQ0CIAIgKv1kaGpBIGogA2sgL/1kIglFDQUaIAIgCWhqQRBqIQILIAIgA2sMBAsgCiANTw0EIAUpAwghNANAIDQhMyAxpyEEIAMgCWotAAAhAgJAAkACQAJAIAUCfgJAAkACQAJAIDFCAloEQCAEQQJrIgFBAUcNAQsgAkEKRw0BQgAhNCAFQgA3AwhCASExIAVCATcDAAwIC0EAIQQgAkEKRg0FIAFBAkYNAQwHCyAEQQFxRQ0FIAJBCWsiBEEXSw0DQQEgBHRBkYCABHFFDQMMAQsCQCAFLQARRQRAIAUtABAhASACQSJGBEAgBSABQX9zQQFxOgAQDAgLIAFBAXENAQJAAkAgM1AEQEIAITQgAkHbAGsOIwUKCAoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKBQoBAgsgAkHbAGsOIwQJAAkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJBAkACQsgMyAzQgBSrX0MBAsgAkEsRw0HDAULIAVBADoAEQwGCyAFIAJB3ABGOgARDAULIDNCAXwLIjQ3AwgMAwsCQCACQd0ARwRAIAJB/QBHBEAgBSkDECExDAILIDMgBSkDECIxUg0BQQEhBAwCCyAzIAUpAxAiMVINAEEBIQQMAQsgMSAzVA0BQQAhBAsgBCAJagwGC0IAITEgBUIANwMAIDMhNAsgECAJQQFqIglHDQALQQAhCQwECyACIAloaiADawwCCyACIAloakEQayADawwBCyACIAZPDQEgBkEQayIC/QAAAP0MCgoKCgoKCgoKCgoKCgoKCv0j/WQiBEUNASACIARoaiADawshEEEBIQkLIBEgBUHQDWogEBBJIBEpAwAhMSARKQMIITQgBSAKIBBqIgI2AugNIAUgNDcD4A0gBSAxNwPYDQJAIAlFDQAgBUIFNwMAIAUtAIAOQQRGDQAgBSkD+A0gMVINACACIA1PDQAgBSgC8A0gAmotAABBCkcNACAFQQQ6AIAOCyARQRBqJAAgCQ0BCwsLIAVBkICAICAFKAL0DSICIAUoAugNIgZrIgNBACACIANPG0EBdCICIAJBkICAIE8bNgK0DgJAAkAgIUUNACAFLQCADkECSw0AIAUpA/gNITIgBSAFKQPoCkIBfDcD6AogCCAyNwMQIAUoAoALIgMgBSgCrAxPDQAgBSkD0A0hMiAFKQPgDSExIAUpA9gNITNBHEEEEIkDIgJFDQEgMyAyIAatfCAxUa19ITIgCCAIQRBqrUKAgICAkAGENwMgIAJBDGpByJzAACAIQSBqEJ4BIAJBFDoAGCACQQA2AgggAkKAgICAwAA3AgAgBSgC+AogA0YEQCAFQfgKahCQAgsgBSADQQFqNgKACyAFKAL8CiADQRhsaiIDQQE2AhAgAyACNgIMIANBATYCCCADIDI3AwALIB9BgICAgHg2AgAMAQtBBEEcENkDAAsgCEFAayQAAnwgFigCFCIBQYCAgIB4RwRAIBYgFigCJDYCOCAWIBb9AAIU/QsDKCAWQShqENkBIR5EAAAAAAAAAAAMAQsgACkD4Aq6CyE2IAAgACgCAEEBajYCACAdIB0oAgBBAWsiADYCACAARQRAIBZBEGoQxwILIBogHjYCCCAaIDY5AwAgGiABQYCAgIB4RzYCDCAWQUBrJAAMAQsACyAaKwMAIBooAgggGigCDCEAIBpBEGokACAAC4kEAgh/CH4jAEEQayIFJAAjAEHQAWsiAiQAIAJBEGpBAEGAAfwLAEECIQMgASIJQQJ0IQgCfwJAIAEEQCAIIQEgACEDA0ACQCAEQeABTwRAIAM1AgAhCwwBCyACQRBqIARBBHYtAJC7QEEDdGoiBiADNQIAIgsgBikDAHw3AwALIANBBGohAyAKIAt8IQpCACALIARBD3EbIA18IQ0gBEEBaiEEIAFBBGsiAQ0ACwwBC0EADAELIAIpA1giESACKQNQIgx8IQsgAikDeCEOIAIpA3AhDyACKQNoIRAgClAEQEECIQNCACEKQQAhBEEAIQZBAAwBC0EAQQFBAiAKIAtRGyAKIAxRIgcbIQMgDEIAUiAKIAxWcSEGIAogDVEhBCALUAshASACIAQ6AM0BIAIgAToAywEgAiAGOgDKASACIAc6AMkBIAIgETcDmAEgAiAMNwOQASACIAM6AMgBIAIgCjcDwAEgAiAKIAtSOgDMASACIBA3A6gBIAIgDzcDsAEgAiAONwO4ASACIAogCyAQfCAPfCAOfH03A6ABIAJBCGogAkGQAWoQfCACKAIMIQQgAigCCCEDIAkEQCAAIAgQoQILIAUgA0EBcSIDNgIIIAUgBEEAIAMbNgIEIAVBACAEIAMbNgIAIAJB0AFqJAAgBSgCACAFKAIEIAUoAgghACAFQRBqJAAgAAviHAISfwR+IwBBEGsiCyQAELMBIgwgACYBIAEhAiMAQbABayIDJAACQCAMQYAITwRAIAwiAUGECEkNAQsgDBCwAyEBCyADIAE2AoABIAsCfwJAAkAgA0GAAWoQtgNFBEAgA0GAAWogA0GvAWpBuJXBABCdASEEIAFBhAhJDQEgARCVAgwBC0HM+sAAIQ8gA0HM+sAANgKQASADIAE2ApQBIANBADYChAEgA0GUAWohCEGk+sAAIQFCAiEUQQMhEEEDIRFBgYCAgHghCUGBgICAeCEKA0ACQCADIAFBCGoiBDYCjAEgAyABKAIAIAFBBGoiDigCABB7IgY2AqgBIAMgCCADQagBahCyAyIFNgKYAQJ/AkACQAJAIANBmAFqELkDBEAgA0GoAWogCBCgA0UNAQsCQCADKAKEAUUNACADKAKIASIEQYQISQ0AIAQQlQILIAMgBTYCiAEgA0EBNgKEASABKAIAIQECQAJAAkACQCAOKAIAQQZrDgYBBgADBgUGCyABKQAAQuXwpaO36Juy5QBSDQFBAAwGCyABKAAAQfPSnfMGcyABQQRqLwAAQeHYAXNyDQRBAQwFCyABKQAAQvTStavG7NO69ABSDQNBAgwECyABKQAAQuPCuZvWjJu25QCFIAFBCGoxAABC5ACFhEIAUg0CQQQMAwsgBUGECE8EQCAFEJUCCyAGQYQITwRAIAYQlQILIA8gBCIBRw0EDAMLQQMgASkAAELswtXztozaovIAhSABQQNqKQAAQu7Goaukzty38gCFhFANARoLQQULIQQgBkGECE8EQCAGEJUCCwJAAkACQAJAAkACQAJAAkACQAJAIAQOBQECAwQFAAsgA0EANgKEASAFQYQISQ0IIAUQlQIMCAsgFEICUgRAQfykwABBCBC4AiEEDAULIANBmAFqIANBhAFqEJ8BIAMpA5gBIhRCAlEEQCADKAKgASEEDAULIAMpA6ABIRcMBwsgCUGBgICAeEcEQEGSpcAAQQYQuAIhBAwECyADQZgBaiADQYQBahDXASADKAKcASEEIAMoApgBIglBgYCAgHhGBEBBgYCAgHghCQwECyADKAKgASESIAQhDQwGCyAQQQNHBEBBiqXAAEEIELgCIQQMAwsgA0EANgKEASADIAU2AqgBIANBqAFqEMECRQRAIAMgBTYCmAEgA0GYAWoQiANB/wFxIhBBAkYEQCADQZgBaiADQa8BakHolMEAEJ0BIQQLIAVBhAhPBEAgBRCVAgsgEEECRw0GDAMLQQIhECAFQYQISQ0FIAUQlQIMBQsgCkGBgICAeEcEQEH608AAQQsQuAIhBCAKQYCAgIB4ckGAgICAeEcNAwwECyADQZgBaiADQYQBahDXASADKAKcASEHIAMoApgBIgpBgYCAgHhGBEAgByEEDAQLIAMoAqABIRMMBAsgEUEDRwRAQZn6wABBCRC4AiEEDAELIANBADYChAEgAyAFNgKoASADQagBahDBAkUEQCADIAU2ApgBIANBmAFqEIgDQf8BcSIRQQJGBEAgA0GYAWogA0GvAWpB6JTBABCdASEECyAFQYQITwRAIAUQlQILIBFBAkcNBAwBC0ECIREgBUGECEkNAyAFEJUCDAMLIApBgoCAgHhIDQEgCkUNAQsgByAKEKECCwJAIAlBgoCAgHhIDQAgCUUNACANIAkQoQILIAMoApQBIgFBhAhPBEAgARCVAgsgAygChAFFDQMgAygCiAEiAUGECEkNAyABEJUCDAMLIAMoAowBIgEgAygCkAEiD0cNAQsLIApBgYCAgHhGIQEgCUGBgICAeEYhBCAUQgJRIQUgEUEDRiEGIBBBA0YhCCATrUIghiEVIAetIRYgAygClAEiDkGECE8EQCAOEJUCC0GAgICAeCAKIAEbIQFBgICAgHggCSAEGyEEQgAgFCAFGyEUQQIgESAGGyEFQQIgECAIGyEGIBUgFoQhFSANrSASrUIghoQhFgJAIAMoAoQBRQ0AIAMoAogBIghBhAhJDQAgCBCVAgsgAyAFOgB5IAMgBjoAeCADIBU3A3AgAyABNgJsIAMgFjcCZCADIAQ2AmAgAyAXNwNYIAMgFDcDUCADQSRqIQEgAkEARyEEIwBBkAFrIgIkAAJAAkACQAJAAkACQAJAAkAgA0HQAGoiBSgCHEGAgICAeEcEQCACIAVBHGoiBCgCCDYCECACIAQpAgA3AwhBGkEBEIkDIgRFDQEgBEGI+8AALwAAOwAYIARBgPvAACkAADcAECAEQfD6wAD9AAAA/QsAACACQeAAaiACQQhqEKgCIAFBhBo7ASggAUEAOgAkIAFBGjYCCCABIAQ2AgQgAUEaNgIAIAEgAikCYDcCDCABIAIpAnA3AhwgAkGAgICAeDYCbCABIAIpAmg3AhQgAigCCCIBRQ0HIAIoAgwgARChAgwHCyAFLQApQQFxBEBBGkEBEIkDIgRFDQIgBEGi+8AALwAAOwAYIARBmvvAACkAADcAECAEQYr7wAD9AAAA/QsAACACQRo2AlggAiAENgJUIAJBGjYCUCACQfgAaiACQdAAahCoAiABQYIWOwEoIAFBAzoAJCABIAIpAng3AgwgASACKQKIATcCHCABIAIpAlA3AgAgASACKAJYNgIIIAJBgICAgHg2AoQBIAEgAikCgAE3AhQMBwsgBS0AKEEBcQRAQRZBARCJAyIERQ0DIARBsvvAACkAADcADiAEQaT7wAD9AAAA/QsAACACQRY2AlggAiAENgJUIAJBFjYCUCACQfgAaiACQdAAahCoAiABQYMYOwEoIAFBBDoAJCABIAIpAng3AgwgASACKQKIATcCHCABIAIpAlA3AgAgASACKAJYNgIIIAJBgICAgHg2AoQBIAEgAikCgAE3AhQMBwsgBSgCEEGAgICAeEcEQCAFQRBqIQcCQAJAAkAgBSgCGEEGaw4CAQAICyAFKAIUIg0oAABB05KdogVzIA1BA2ooAABB1IrJ6gRzckUNAQwHCyAFKAIUIg0oAABB05KdygRzIA1BBGovAABBzqgBc3INBgsgAiAHKAIINgJYIAIgBykCADcDUCACIAJB0ABqrUKAgICAwACENwN4IAJBFGpB04DAACACQfgAahCeASACQfgAaiACQRRqEKgCIAFBghY7ASggAUEDOgAkIAEgAikCeDcCDCABIAIpAogBNwIcIAEgAikCFDcCACABIAIoAhw2AgggAkGAgICAeDYChAEgASACKQKAATcCFCACKAJQIgFFDQggAigCVCABEKECDAgLIAUoAgANBUEuQQEQiQMiBEUNAyAEQcP8wAApAAA3ACYgBEG9/MAAKQAANwAgIARBrfzAAP0AAAD9CwAQIARBnfzAAP0AAAD9CwAAIAJBLjYCWCACIAQ2AlQgAkEuNgJQIAJB+ABqIAJB0ABqEKgCIAFBgRQ7ASggAUEBOgAkIAEgAikCeDcCDCABIAIpAogBNwIcIAEgAikCUDcCACABIAIoAlg2AgggAkGAgICAeDYChAEgASACKQKAATcCFAwGC0EBQRoQigMAC0EBQRoQigMAC0EBQRYQigMAC0EBQS4QigMACyAFKAIADQAgAiAHKAIINgJAIAIgBykCADcDOCACIAJBOGqtQoCAgIDAAIQ3A3ggAkHEAGpB8oDAACACQfgAahCeASACIAIoAkA2AlggAiACKQM4NwNQIAJB+ABqIAJBxABqEKgCIAFBgRQ7ASggAUEBOgAkIAEgAikCeDcCDCABIAIpAkQ3AgAgASACKAJMNgIIIAIgAikDUDcChAEgASACKQKAATcCFCACIAIoAlg2AowBIAEgAikCiAE3AhwMAgsgBSkDCCIUUARAIARFBEAgAUEJQbr7wABBNBCtAgwCCyABQQhB7vvAAEEvEK0CDAELIAIgFDcDICACIAJBIGqtQoCAgIDQAYQ3A3ggAkEsakH6hcAAIAJB+ABqEJ4BIAJB0ABqIAIpAyAQvwEgAkH4AGogAkEsahCoAiABQYEUOwEoIAFBAToAJCABIAIpAng3AgwgASACKQIsNwIAIAEgAigCNDYCCCACIAIpAlA3AoQBIAEgAikCgAE3AhQgAiACKAJYNgKMASABIAIpAogBNwIcCyAFKAIQIgFBgICAgHhGDQAgAUUNACAFKAIUIAEQoQILIAJBkAFqJAAgAygCMCIOQYCAgIB4RiEIIANBhAFqQei6wAAQqQMgAygCiAEhAQJAIAMoAoQBIgRFBEBBASEGDAELIAMgATYCiAEgAyAENgKEASADQRhqIAMtAE1BAnQiBSgCtKtBIAUoAvyqQRCXA0EBIQYgAygCHCEFAkACQCADKAIYQQFxDQAgA0GIAWoiD0H9s8AAQQUQeyAFELMDIANBEGogAy0ATEECdCIFKAKArEEgBSgC7KtBEJcDIAMoAhQhBSADKAIQQQFxDQAgD0HU0MAAQRAQeyAFELMDIA5BgICAgHhHBEAgA0EIaiADQTBqIAQQuQEgAygCDCEFIAMoAghBAXENASAPQen6wABBBxB7IAUQswMLIAMgAygCKCADKAIsEJcDIAMoAgQhBSADKAIAQQFHDQELIAFBhAhJBEAgBSEBDAILIAEQlQIgBSEBDAELIA9B7rXAAEEGEHsgBRCzA0EAIQYLAkAgCA0AIA4EQCADKAI0IA4QoQILIAMoAjwiBEEATA0AIAMoAkAgBBChAgsgAygCJCIEBEAgAygCKCAEEKECCwJAIAxBhAhPBEAgDBCVAiAGDQFBACEEQQAMBAsgBg0AQQAhBEEADAMLIAEhBAwBCyAMQYQISQ0AIAwQlQILQQAhAUEBCzYCCCALIAQ2AgQgCyABNgIAIANBsAFqJAAgCygCACALKAIEIAsoAgghASALQRBqJAAgAQvyAQIHfwF+IwBBEGsiASQAELMBIgMgACYBIwBBEGsiBCQAIAQgAxBUIAQoAgQhBgJAAkAgBCgCACICQYGAgIB4RgRAQQEhByAGIQIgA0GECE8NAQwCCwJAIAQpAggiCEKAgICAgOA/g0KAgICAgCBRBEBBASEFIAJBgICAgHhGDQEgCKdFIQULIAJBgICAgHhyQYCAgIB4Rg0AIAYgAhChAgtBACEGQQAhAiADQYQISQ0BCyADEJUCIAYhAgsgASAHNgIIIAEgAjYCBCABIAU2AgAgBEEQaiQAIAEoAgAgASgCBCABKAIIIQMgAUEQaiQAIAMLgAUBBn8jAEEQayIFJAAQswEiAyAAJgEjAEGAA2siASQAIAFBEGpBrJ7BAEEEAn8gA0GACE8EQCADIANBhAhJDQEaCyADELADCxDHAUEBIQQgASgCFCECAkACQAJAAkACQAJAIAEoAhBBAXFFBEAgAkEESQ0BQQxBARCJAyIGRQ0FIAZB9J3BACgAADYACCAGQeydwQApAAA3AAAgBkEMEJIDIQIgBkEMEKECC0ECIQYgA0GECE8NAQwDCwJ/An8CQAJAAkAgAi0AzJ5BQQFrDgMCAQEACyABQYCAgIB4NgLAAiABIAEpAowCNwPIASABIAH9AAKUAv0LA9ABIAEgAf0AAqQC/QsD4AEgASAB/QACtAL9CwPwAUEKIQJBgICAgHgMAgtBAAwCCyABQYCAgIB4NgLAAiABQYCAgIB4NgKEAiABQYQCahCnAUEAIQJBgYCAgHgLIQQgAUGAgICAeDYCRCABIAQ2AkAgAUEOOgAYIAEgASkDyAE3A0ggASAB/QAD0AH9CwNQIAEgAf0AA+AB/QsDYCABIAH9AAPwAf0LA3AgAUGCBDsBmAEgASACOgCaASABQYCAgIB4NgK8ASABQYCAgIB4NgKMASABQYCAgIB4NgKAASABQQhqIAFBGGpB6LrAABBDIAEoAgwhAiABKAIIIQQgAUFAaxCnASAEQQFxQQFqCyEGIANBhAhJDQELIAMQlQILQQEhBAJAAkAgBg4DAAECAQtBACECC0EAIQQLIAUgBDYCCCAFIAJBACAEGzYCBCAFQQAgAiAEGzYCACABQYADaiQADAELQQFBDBCKAwALIAUoAgAgBSgCBCAFKAIIIQMgBUEQaiQAIAMLYQEBfyMAQRBrIgMkACADIAJEAAAAAACI00BEAAAAAAAAAAAgARugIABmIgE2AgAgAyACRAAAAAAATN1AoEQAAAAAAAAAACABGzkDCCADKAIAIAMrAwghACADQRBqJAAgAAuJBAIKfwF+IwBBEGsiBCQAELMBIgMgACYBIwBB0ABrIgEkAAJAIANBgAhPBEAgAyICQYQISQ0BCyADELADIQILIAFBKGogAhBXIAEoAiwhBQJAAkAgASgCKCICQYCAgIB4RwRAIAEgASgCMDYCRCABIAU2AkAgASACNgI8IAFBCGogAUE8ahBVIAEoAghBAUcNASABIAFBDGoiAigCCDYCICABIAIpAgA3AxggASABQRhqrUKAgICAwACENwNIIAFBKGpBn4HAACABQcgAahCeASABKAIYIgIEQCABKAIcIAIQoQILIAEpAighCyABKAIwIQIgAUEMNgI4IAFB7LrAADYCNCABIAI2AjAgASALNwIoIAFBKGoQ2QEhBQsgA0GECE8EQCADEJUCC0EBIQgMAQsgASgCDCEJIAEgASgCECIKIAEoAhQiBhDiASABKAIEIQUgASgCACEIIAYEQCAKIQIDQCACKAIAIgcEQCACQQRqKAIAIAcQoQILIAJBDGooAgAiBwRAIAJBEGooAgAgBxChAgsgAkEcaiECIAZBAWsiBg0ACwsgCQRAIAogCUEcbBChAgsgA0GECEkNACADEJUCCyAEIAhBAXEiAjYCCCAEIAVBACACGzYCBCAEQQAgBSACGzYCACABQdAAaiQAIAQoAgAgBCgCBCAEKAIIIQMgBEEQaiQAIAMLsAoBD38jAEEQayIJJAAQswEiCiAAJgEjAEEgayIHJAAgB0EUaiAKEFggBygCGCELAkAgBygCFCIPQYCAgIB4RgRAIApBhAhPBEAgChCVAgtBASEDDAELIAdBCGohDCALIQYgBygCHCIOIQIjAEEwayIDJAACQAJAIAJFDQAgBiACQRhsIgVqIQ0gBkEUaiECIAUhAQJ/AkACQAJAA0ACQCACQQxrKAIAQQtJDQAgAkEQaygCACIEKQAAQseS0fq16JOnxgCFIARBA2opAABC34a98uSo0qPfAIWEQgBSDQAgAkEEaygCACACKAIAEDsNAgsgAkEYaiECIAFBGGsiAQ0AC0EAIQEDQCABIAZqIgJBBGooAgAhBAJAIAJBCGooAgAiCEELTwRAIAQpAABCx5LR+rXok6fGAIUgBEEDaikAAELfhr3y5KjSo98AhYRQDQELIAQgCBA9DQMgAkEQaigCACACQRRqKAIAEDsNAwsgBSABQRhqIgFHDQALDAQLQQAhAQNAIAEgBmoiAkEEaigCACEEIAJBCGooAgAiCEELTwRAIAQpAABCx5LR+rXok6fGAIUgBEEDaikAAELfhr3y5KjSo98AhYRQDQMLIAQgCBA9DQIgASAGaiIEQRBqKAIAIARBFGooAgAQOw0CIAUgAUEYaiIBRw0ACwwDC0EAIQUgAkEYagwBC0EBIQUgAkEYagshASADQRhqIAIQqAIgAygCGEGAgICAeEYNAEEwQQQQiQMiCARAIAggAygCIDYCCCAIIAMpAhg3AgAgA0EBNgIUIAMgCDYCECADQQQ2AgwCQCABIA1GDQBBASEGA0ACQCAFRQRAIAEhAgNAIAJBBGooAgAhAQJAIAJBCGooAgAiBEELTwRAIAEpAABCx5LR+rXok6fGAIUgAUEDaikAAELfhr3y5KjSo98AhYRQDQELIAEgBBA9DQMgAkEQaigCACACQRRqKAIAEDsNAwsgAkEYaiICIA1HDQALDAMLIAEhAgNAIAJBBGooAgAhASACQQhqKAIAIgRBC08EQCABKQAAQseS0fq16JOnxgCFIAFBA2opAABC34a98uSo0qPfAIWEUA0CCyABIAQQPQ0BIAJBEGooAgAgAkEUaigCABA7DQEgAkEYaiICIA1HDQALDAILIAJBGGohASADQSRqIAIQqAIgAygCJEGAgICAeEYNASADKAIMIAZGBEAgA0EMaiAGQQFBBEEMEO8BIAMoAhAhCAsgCCAGQQxsaiICIAMoAiw2AgggAiADKQIkNwIAIAMgBkEBaiIGNgIUIAEgDUcNAAsLIAwgAygCFDYCCCAMIAMpAgw3AgAMAgtBBEEwEIoDAAsgDEEANgIIIAxCgICAgMAANwIACyADQTBqJAAgBygCCCEEIAcgBygCDCICIAcoAhAiBRDeASAHKAIEIQYgBygCACEDIAUEQCACIQEDQCABKAIAIggEQCABQQRqKAIAIAgQoQILIAFBDGohASAFQQFrIgUNAAsLIAQEQCACIARBDGwQoQILIA4EQCALIQEDQCABKAIAIgUEQCABQQRqKAIAIAUQoQILIAFBDGooAgAiBQRAIAFBEGooAgAgBRChAgsgAUEYaiEBIA5BAWsiDg0ACwsgDwRAIAsgD0EYbBChAgsgCkGECE8EQCAKEJUCCyAGIQsLIAkgA0EBcSIBNgIIIAkgC0EAIAEbNgIEIAlBACALIAEbNgIAIAdBIGokACAJKAIAIAkoAgQgCSgCCCEKIAlBEGokACAKC4EMARJ/IwBBEGsiDCQAIwBBIGsiCiQAIABFBEBBs5LBAEEbENcDAAsgACgCACINQf7///8HSwRAQc6SwQBBzwAQ1wMACyAAIA1BAWo2AgAgAEEIayINIA0oAgBBAWoiBTYCAAJAIAUEQCAKIA02AhwgCiAANgIYIAogAEEIaiIFNgIUIApBCGohESMAQeAAayIBJAAgAUHMAGpB6LrAABCpAyABKAJQIQQCQCABKAJMIgJFBEBBASECDAELIAEgBDYCSCABIAI2AkQgAUE4aiACIAUpA9gKEIMCAn8gASgCPCIDIAEoAjhBAUYNABogAUHIAGoiCUGD7sAAQQcQeyADELMDIAFBMGogAiAFKQPgChCDAiABKAI0IgMgASgCMEEBRg0AGiAJQYruwABBCRB7IAMQswMgAUEoaiACIAUpA+gKEIMCIAEoAiwiAyABKAIoQQFGDQAaIAlBk+7AAEEJEHsgAxCzAyABQSBqIAIgBSkD8AoQgwIgASgCJCIDIAEoAiBBAUYNABogCUGc7sAAQQcQeyADELMDIAUoAvwKIQYgBSgCgAshCCABQcwAaiACEIcDIAEoAlAiAyABKAJMIg9FDQAaIAgEQCAGIAhBGGxqIRAgASgCVCELIAFB3ABqIQ4DQCABQcwAaiAPEKkDIAEoAlAhBwJAAkAgASgCTCIIRQRAIAchAgwBCyABIAc2AlwgASAINgJYIAFBGGogCCAGKQMAEIMCIAEoAhwhAiABKAIYQQFxRQRAIA5BxO7AAEEEEHsgAhCzAyABQRBqIAZBDGooAgAgBkEQaigCACAIEIMBIAEoAhQhAiABKAIQQQFHDQILIAdBhAhJDQAgBxCVAgsgA0GECE8EQCADEJUCCyACDAMLIA5ByO7AAEEGEHsgAhCzAyADIAsgBxCcAyALQQFqIQsgBkEYaiIGIBBHDQALCyAJQaPuwABBCBB7IAMQswMgAUEIaiEJIAUoAogLIQggBSgCjAshByMAQSBrIgQkAEEBIQYgBEEUaiABQcQAaiILKAIAEIcDIAQoAhghAgJAIAQoAhQiDkUNAAJAIAcEQCAHQQN0IQYgBCgCHCEHA0AgBEEIaiAOIAgpAwAQgwIgBCgCDCEDIAQoAghBAXENAiACIAcgAxCcAyAHQQFqIQcgCEEIaiEIIAZBCGsiBg0ACwsgC0EEakGr7sAAQQYQeyACELMDQQAhBgwBC0EBIQYgAkGECE8EQCACEJUCCyADIQILIAkgAjYCBCAJIAY2AgAgBEEgaiQAIAEoAghBAUYEQCABKAJIIQQgASgCDAwBCyAFKAKUCyEGIAUoApgLIQcjAEEgayIDJABBASEEIANBFGogAUHEAGoiECgCABCHAyADKAIYIQICQCADKAIUIhJFDQACfwJAIAcEQCAGIAdBDGxqIQ4gAygCHCEIA0AgBkEEaigCACEHIAZBCGooAgAhBCADQRRqIBIQhwMgAygCGCIFIAMoAhQiD0UNAxogBARAIARBA3QhCSADKAIcIQQDQCADQQhqIA8gBykDABCDAiADKAIMIQsgAygCCEEBcQ0EIAUgBCALEJwDIARBAWohBCAHQQhqIQcgCUEIayIJDQALCyACIAggBRCcAyAIQQFqIQggBkEMaiIGIA5HDQALCyAQQQRqQbHuwABBBxB7IAIQswNBACEEDAILIAVBhAhPBEAgBRCVAgsgCwshBUEBIQQgAkGECE8EQCACEJUCCyAFIQILIAEgAjYCBCABIAQ2AgAgA0EgaiQAIAEoAkghBCABKAIAQQFHBEBBACECDAILIAEoAgQLIQNBASECIARBhAhPBEAgBBCVAgsgAyEECyARIAQ2AgQgESACNgIAIAFB4ABqJAAgCigCDCEFIAooAgghAiAAIAAoAgBBAWs2AgAgDSANKAIAQQFrIgA2AgAgAEUEQCAKQRxqEMcCCyAMIAJBAXEiADYCCCAMIAVBACAAGzYCBCAMQQAgBSAAGzYCACAKQSBqJAAMAQsACyAMKAIAIAwoAgQgDCgCCCEAIAxBEGokACAAC/sDAgh/B34jAEEQayICJAAjAEHgAGsiASQAIABFBEBBs5LBAEEbENcDAAsgACgCACIFQf7///8HSwRAQc6SwQBBzwAQ1wMACyAAIAVBAWo2AgAgAEEIayIFIAUoAgBBAWoiBDYCAAJAIAQEQCABIAU2AhwgASAANgIYIAEgAEEIajYCFCAAKQPoCyIKIAApA6AMIglRIQQgACkD8AsiDyAKfCELIAApA5AMIQwgACkDiAwhDSAAKQOADCEOIAlCAFIEQCAKQgBSIAkgClZxIQYgACkDmAwgCVEhCCALUCEHIAQhAwsgASAIOgBdIAEgBzoAWyABIAY6AFogASADOgBZIAEgDzcDKCABIAk3A1AgASAJIAtSOgBcIAEgDjcDOCABIA03A0AgASAMNwNIIAEgCSALIA58IA18IAx8fTcDMCABIAo3AyAgAUEAQQFBAiAJIAtRG0ECIAlCAFIiAxsiBiAEGyAGIAMbOgBYIAFBCGogAUEgahB8IAEoAgwhBCABKAIIIQMgACAAKAIAQQFrNgIAIAUgBSgCAEEBayIANgIAIABFBEAgAUEcahDHAgsgAiADQQFxIgA2AgggAiAEQQAgABs2AgQgAkEAIAQgABs2AgAgAUHgAGokAAwBCwALIAIoAgAgAigCBCACKAIIIQAgAkEQaiQAIAALuwYBE38jAEEQayIHJAAQswEiCCAAJgEjAEGgAWsiASQAIAFBKGogCBBAIAEoAiwhBQJAAkAgASgCKCICQYGAgIB4RgRAQQEhBCAIQYQITw0BDAILIAEgASgCYDYCnAEgASAB/QACUP0LAowBIAEgAf0AAkD9CwJ8IAEgAf0AAjD9CwJsIAEgBTYCaCABIAI2AmQgAUEcaiABQeQAahBBIAEoAiAhDUEBIQQgASgCJCEOIAFBKGpB6LrAABCHAyABKAIsIQUCQAJAIAEoAigiEUUNACAORQRAQQAhBAwCCyANIA5BDGxqIRIgASgCMCEQIA0hDwJAA0AgD0EEaigCACEDIA9BCGooAgAhAiABQShqIBEQhwMgASgCLCEJIAEoAigiE0UNASACBEAgAkEEdCEEIAEoAjAhCiADQQxqIQIDQBClAyEGIAFBKGoiA0EANgIIIAMgBjYCBCADIBM2AgAgASgCLCEDAkAgASgCKCILBEAgASgCMCEMIAFBEGogAkEIaygCACACQQRrKAIAEJcDIAEoAhQhBiABKAIQQQFxRQRAIAMgDCAGEJwDIAFBCGogCyACNQIAEIMCIAEoAgwhBiABKAIIQQFHDQILIANBhAhPBEAgAxCVAgsgBiEDCyAJQYQITwRAIAkQlQILIAMhCQwECyADIAxBAWogBhCcAyAJIAogAxCcAyACQRBqIQIgCkEBaiEKIARBEGsiBA0ACwsgBSAQIAkQnAMgEEEBaiEQIA9BDGoiDyASRw0AC0EAIQQMAQtBASEEIAVBhAhPBEAgBRCVAgsgCSEFCyAORQ0AQQAhCwNAIA0gC0EMbGoiCigCBCEMIAooAggiAwRAIAwhAgNAIAIoAgAiBgRAIAJBBGooAgAgBhChAgsgAkEQaiECIANBAWsiAw0ACwsgCigCACICBEAgDCACQQR0EKECCyALQQFqIgsgDkcNAAsLIAEoAhwiAgRAIA0gAkEMbBChAgsgCEGECEkNAQsgCBCVAgsgByAENgIIIAcgBUEAIARBAXEiAhs2AgQgB0EAIAUgAhs2AgAgAUGgAWokACAHKAIAIAcoAgQgBygCCCEIIAdBEGokACAIC7wDAQl/IwBBEGsiAyQAELMBIgEgACYBIwBBIGsiAiQAQbiHwgAtAABBAUcEQBCXAQsCQAJAQeD8wQAoAgAiBEH/////B0kEQEHg/MEAIARBAWo2AgAgAiABNgIcIAJBATYCGCACQQxqQfj8wQAgAkEYakH8usAAEDMCQCACKAIYRQ0AIAIoAhwiAUGECEkNACABEJUCC0Hg/MEAQeD8wQAoAgBBAWs2AgAgAigCDCIGQYCAgIB4Rg0BIAIgAigCECIHIAIoAhQiBEHousAAEIMBIAIoAgQhCCACKAIAIQkgBARAIAchAQNAIAEoAgAiBQRAIAFBBGooAgAgBUEDdBChAgsgAUEMaigCACIFBEAgAUEQaigCACAFEKECCyABQRxqIQEgBEEBayIEDQALCyAGBEAgByAGQRxsEKECCyADIAlBAXEiATYCCCADIAhBACABGzYCBCADQQAgCCABGzYCACACQSBqJAAMAgtB5JrBABDTAgALIwBBEGsiAyQAIAMgA0EPaq1CgICAgLARhDcDAEHGiMAAIANB1JrBABC/AgALIAMoAgAgAygCBCADKAIIIQEgA0EQaiQAIAELKAAgACABKAIAJQEQEQR+IAAgASgCACUBEBz8BjcDCEIBBUIACzcDAAstACAABEAgACACIAEoAhARAAAPCyACQYQITwRAIAIQlQILQcDCwQBBMhDXAwAL9A4CD38DfiMAQRBrIgokACMAQRBrIgskACALQQRqIQwjAEGwAmsiAiQAIAJBADoAnAEgAkEANgKYASACIAE2ApQBIAIgADYCkAEgAkEAOgCIASACQSBqIAJBiAFqQQEQQgJAAkACQAJAIAIoAiBBhYCAgHhHBEAgAiAC/QADIP0LAwBBgAFBARCJAyIERQ0BIAJBADYCKCACIAQ2AiQgAkGAATYCICACQgA3ApABIAJCgICAgMAANwKIASACIAJBIGo2ApgBIAIgAkGIAWoQNiEHIAIoAogBIQgCQCACKAKUASIGRQ0AIAIoAowBIQQgCCACKAKQASIDIAhBACADIAhPG2siAyAGaiAGIAggA2siCUsbIgUgA0cEQCAFIANrIQUgBCADQQxsaiEDA0AgAxD0ASADQQxqIQMgBUEBayIFDQALCyAGIAlNDQAgBiAJayIDQQAgAyAGTRshAwNAIAQQ9AEgBEEMaiEEIANBAWsiAw0ACwsgCARAIAIoAowBIAhBDGwQoQILIAcEQCACKAIgIgRFDQMgAigCJCAEEKECDAMLIAIoAiQhByACKAIgIg5BgICAgHhGDQIgAigCKCEEIAJCADcDgAEgAkEAOgBfIAJB4JzBAP0AAwD9CwNwIAJB0JzBAP0AAwD9CwNgAkAgBEE/TQRAIAQEQCACQSBqIAcgBPwKAAALIAIgBDoAXwwBCyACIARBBnYiA603A4ABIAJB4ABqIAcgAxBFIAIgBEE/cSIDOgBfIANFDQAgAkEgaiAHIARBwP///wdxaiAD/AoAAAsgAkGIAWogAkEgakHoAPwKAAAgAi0AxwEiBCACQYgBamoiBUGAAToAACACKQPoASESIARBP3MiAwRAIAVBAWpBACAD/AsACyACQcgBaiEFIAStIREgA0EHTQRAIAIgAv0AA7gB/QsDoAIgAiAC/QADqAH9CwOQAiACIAL9AAOYAf0LA4ACIAIgAv0AA4gB/QsD8AEgBSACQfABakEBEEUgAkIANwOIASAC/QwAAAAAAAAAAAAAAAAAAAAA/QsDkAEgAv0MAAAAAAAAAAAAAAAAAAAAAP0LA6ABIAL9DAAAAAAAAAAAAAAAAAAAAAD9CwOwAQsgAiARQjuGIBJCCYYiEyARQgOGhCIRQoD+A4NCKIaEIBFCgID8B4NCGIYgEUKAgID4D4NCCIaEhCASQgGGQoCAgPgPgyASQg+IQoCA/AeDhCASQh+IQoD+A4MgE0I4iISEhDcDwAEgAiAC/QADuAH9CwOgAiACIAL9AAOoAf0LA5ACIAIgAv0AA5gB/QsDgAIgAiAC/QADiAH9CwPwASAFIAJB8AFqQQEQRUEAIQQgAkEANgIcIAJCgICAgBA3AhQgAigCyAEhAyACKALMASEFIAIoAtABIQggAigC1AEhBiACKALYASEJIAIoAtwBIQ0gAigC4AEhDyACIAIoAuQBIhBB/4H8B3FBCHggEEEYeEH/gfwHcXI2AqwBIAIgD0EYeEH/gfwHcSAPQf+B/AdxQQh4cjYCqAEgAiANQRh4Qf+B/AdxIA1B/4H8B3FBCHhyNgKkASACIAlBGHhB/4H8B3EgCUH/gfwHcUEIeHI2AqABIAIgBkEYeEH/gfwHcSAGQf+B/AdxQQh4cjYCnAEgAiAIQRh4Qf+B/AdxIAhB/4H8B3FBCHhyNgKYASACIAVBGHhB/4H8B3EgBUH/gfwHcUEIeHI2ApQBIAIgA0EYeEH/gfwHcSADQf+B/AdxQQh4cjYCkAEgAkGQAWohA0EBIQYDQCADLQAAIghBBHYiBUEwciAFQdcAaiAIQaABSRshDSAEIQUgAigCFCIJIARGBH8gAkEUaiAEQQFBAUEBEO8BIAIoAhghBiACKAIUIQkgAigCHAUgBQsgBmogDToAACACIARBAWoiBTYCHCAFIAlGBH8gAkEUaiAJQQFBAUEBEO8BIAIoAhghBiACKAIcBSAFCyAGaiAIQQ9xIgVBMHIgBUHXAGogBUEKSRs6AAAgAiAEQQJqIgQ2AhwgA0EBaiEDIARBwABHDQALIAwgAigCHDYCCCAMIAIpAhQ3AgAgDkUNAyAHIA4QoQIMAwsgDEGAgICAeDYCAAwDC0EBQYABEIoDAAsCQAJAAkAgBygCAA4CAAECCyAHKAIIIgNFDQEgBygCBCADEKECDAELIActAARBA0cNACAHKAIIIgMoAgAhBSADQQRqKAIAIgYoAgAiBARAIAUgBBEEAAsgBigCBCIEBEAgBigCCBogBSAEEKECCyADQQwQoQILIAdBFBChAiAMQYCAgIB4NgIACyACEPMBCyACQbACaiQAIAEEQCAAIAEQoQILQQAhAUEAIQACQAJAAkAgCygCBCIDQYCAgIB4Rg0AIAsoAgghBCALKAIMIgEgA08EQCAEIQAMAQsgAUUEQEEBIQAgBCADEKECDAELIAQgA0EBIAEQYCIARQ0BCyAKIAE2AgQgCiAANgIAIAtBEGokAAwBC0EBIAEQigMACyAKKAIAIAooAgQhACAKQRBqJAAgAAtKAQF/IwBBEGsiAiQAAn8gAEUEQEEAIQFBAAwBCyAAQQAgARsLIQAgAiABNgIEIAIgADYCACACKAIAIAIoAgQhACACQRBqJAAgAAuCAgEEfyMAQRBrIgIkACAARQRAQbOSwQBBGxDXAwALIAAoAgAEQEHOksEAQc8AENcDAAsCQAJAIABBCGsoAgBBf0cEQAJAIAAoAqgMIgNBgICAgHhGBEAgAEEANgIAQQghAAwBCyAAQQA2AgAgACgCsAwhASAAQQA2ArAMIAAoAqwMIQQgAEKAgICAgAE3AqgMIAEgA08EQCAEIQAMAQsgA0EDdCEDIAFFBEBBCCEAIAQgAxChAkEAIQEMAQsgBCADQQggAUEDdCIEEGAiAEUNAgsgAiABNgIEIAIgADYCAAwCCwALQQggBBCKAwALIAIoAgAgAigCBCEAIAJBEGokACAACx8AAkAgACgCAEUNACAAKAIEIgBBhAhJDQAgABCVAgsLIgAgAC0AAEUEQCABQaz7wQBBBRB5DwsgAUGx+8EAQQQQeQspACAAIAAtAAQgAUEuRnI6AAQgACgCACIAKAIAIAEgACgCBCgCEBEAAAsbAQF/IAAoAgAiAUEASgRAIAAoAgQgARChAgsLEgBBpMjBAEE5QcDIwQAQvwIACxgBAX8gACgCACIBBEAgACgCBCABEKECCwseAQF/EKUDIQIgAEEANgIIIAAgAjYCBCAAIAE2AgALGwBBAiAAKAIAJQEQISIAQQBHIABB////B0YbCxYAIAFBCU8EQCABIAAQmgEPCyAAEDALHwAgAARAIAAgARDZAwALQdPIwQBBI0HkyMEAEL8CAAsZAQFvIAAlASABEAIhAhCzASIAIAImASAACxkBAW8gACUBIAEQBiECELMBIgAgAiYBIAALEAAgAEEOcUEIRiAAQQ5JcQsSACAAIAFBAXRBAXIgAhC/AgALGQAgASgCACABKAIEIAAoAgAgACgCBBCBAQsXAQFvIAAlARADIQEQswEiACABJgEgAAsXAQFvIAAlARAFIQEQswEiACABJgEgAAsXAQFvIAAgARAdIQIQswEiACACJgEgAAsXAQFvIAAgARAqIQIQswEiACACJgEgAAsWACAAKAIAIgAoAgQgACgCCCABEN0DCxUAIAAgASACELkCNgIEIABBATYCAAsWACAAKAIAIgAoAgAgACgCBCABEN0DCxUAIAAgASACEJMDNgIEIABBADYCAAsOACABBEAgACABEKECCwscACAAQYzGwQApAgA3AgggAEGExsEAKQIANwIACxwAIABB/MXBACkCADcCCCAAQfTFwQApAgA3AgALFgAgACgCACABIAIgACgCBCgCDBEDAAsZAQFvIAAlASABIAIlASEDIAIQlQIgAxAACxcCAW8BfyAAECghARCzASICIAEmASACCxcCAW8BfyAAECkhARCzASICIAEmASACCxcCAW8BfyAAECshARCzASICIAEmASACCxUAIAAoAgAlASABKAIAJQEQGUEARwsVACAAKAIAJQEgASgCACUBEBtBAEcLFQAgACgCACUBIAEoAgAlARAkQQBHC9IIAQJ/IAAhBiMAQTBrIgUkACAFIAM2AgQgBSACNgIAIAUgATYCCAJAAkACQAJAAkACQAJAIAEgAk8EQCABIANJDQEgAiADSw0CIAJFDQQgASACTQ0EIAAgAmosAABBv39KDQQgAiEAAkADQCAAIAZqLAAAQb9/Sg0BIABBAWsiAA0AC0EAIQALA0AgAiAGaiwAAEG/f0oNBCABIAJBAWoiAkcNAAsgASECDAMLIAUgBUEIaq1CgICAgNAAhDcDICAFIAWtQoCAgIDQAIQ3AxhB/oPAACAFQRhqIAQQvwIACyAFIAVBCGqtQoCAgIDQAIQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbuEwAAgBUEYaiAEEL8CAAsgBSAFQQRqrUKAgICA0ACENwMgIAUgBa1CgICAgNAAhDcDGEGBgsAAIAVBGGogBBC/AgALIAUgADYCDCAFIAI2AhACQCAAIAJLDQACQCAARQ0AIAAgAU8EQCAAIAFGDQEMAgsgACAGaiwAAEFASA0BCwJAIAEgAk0EQCABIAJHDQIMAQsgAiAGaiwAAEG/f0wNAQsgACACRg0CIAUCfyAAIAZqIgYsAAAiAEEATgRAIABB/wFxDAELIAYtAAFBP3EiAyAAQR9xIgJBBnRyIABBX00NABogBi0AAkE/cSADQQZ0ciIDIAJBDHRyIABBcEkNABogAkESdEGAgPAAcSAGLQADQT9xIANBBnRycgs2AhQgBSAFQQxqrUKAgICAsBSENwMoIAUgBUEUaq1CgICAgMAUhDcDICAFIAWtQoCAgIDQAIQ3AxhBw6HAACAFQRhqIAQQvwIACyAGIAEgACACIAQQowMACyADRQ0CIAEgA00NAiADIAZqLAAAQb9/Sg0CIAMhAAJAA0AgACAGaiwAAEG/f0oNASAAQQFrIgANAAtBACEACwJAA0AgAyAGaiwAAEG/f0oNASABIANBAWoiA0cNAAsgASEDCyAFIAA2AgwgBSADNgIQIAAgA0sNAQJAIABFDQAgACABTwRAIAAgAUYNAQwDCyAAIAZqLAAAQUBIDQILAkAgASADTQRAIAEgA0cNAwwBCyADIAZqLAAAQb9/TA0CCyAAIANGDQAgBQJ/IAAgBmoiBiwAACIAQQBOBEAgAEH/AXEMAQsgBi0AAUE/cSIDIABBH3EiAkEGdHIgAEFfTQ0AGiAGLQACQT9xIANBBnRyIgMgAkEMdHIgAEFwSQ0AGiACQRJ0QYCA8ABxIAYtAANBP3EgA0EGdHJyCzYCFCAFIAVBDGqtQoCAgICwFIQ3AyggBSAFQRRqrUKAgICAwBSENwMgIAUgBUEEaq1CgICAgNAAhDcDGEGVosAAIAVBGGogBBC/AgALIAQQvQMACyAGIAEgACADIAQQowMACyAFIAVBCGqtQoCAgIDQAIQ3AyAgBSAFQQRqrUKAgICA0ACENwMYQbuEwAAgBUEYaiAEEL8CAAsUACAAKAIAIAEgACgCBCgCDBEAAAsVAgFvAX8QCSEAELMBIgEgACYBIAELEQAgACgCBCAAKAIIIAEQ3QMLEQAgACgCACAAKAIEIAEQ3QMLEwAgAEEoNgIEIABB1LfBADYCAAshAgFvAX8QCiECELMBIgMgAiYBIAAgAzYCBCAAIAE2AgALFgBB4IfCACAANgIAQdyHwgBBATYCAAsQACAAKAIAIAAoAgQgARBeCxEAIAEgACgCACAAKAIEEJsDCxMAIABBwMfBADYCBCAAIAE2AgALEAAgACgCBCAAKAIIIAEQXgsQACABIAAoAgAgACgCBBB5CxEBAX8QswEiASAAJQEmASABCxAAIABBhJvBACABIAIQgQELIQEBbyAAKAIAJQEgASgCACUBEAchAhCzASIAIAImASAACyMBAW8gACgCACUBIAElASABEJUCIAIlASEDIAIQlQIgAxAICw4AIAAoAgAlARAQQQBHCw4AIAAoAgAlARAeQQBHCw4AIAAoAgAlARAfQQBHCw4AIAAoAgAlARAgQQBHCw4AIAAoAgAlARAiQQBHCw4AIAAoAgAlARAjQQBHCxAAIABB9MTBACABIAIQgQELEAAgAEGkxcEAIAEgAhCBAQsQACAAQfTIwQAgASACEIEBCw8AQdTVwQBBKyAAEI4DAAsPAEHI5cEAQTMgABC/AgALDgAgAUHZo8AAQQUQmwMLDAAgACgCACABELcBCw4AIAFB4JPBAEEKEJsDCw4AIAFBwpTBAEEOEJsDCw4AIAFBvpPBAEEREJsDCw4AIAFBh5nBAEEQEJsDCw4AIAFBsJPBAEEOEJsDCw4AIAFB85nBAEEREJsDCw4AIAFBl5nBAEESEJsDCw4AIAFB6pPBAEEMEJsDCw4AIAFBq5TBAEEJEJsDCw4AIAFB3ZnBAEEWEJsDCw4AIAFBtJTBAEEOEJsDCw4AIAFBh5TBAEEKEJsDCw4AIAFBoZTBAEEKEJsDCw4AIAFBy5nBAEESEJsDCw4AIAFBupnBAEEREJsDCw4AIAFBkZTBAEEQEJsDCw4AIAFB85jBAEEUEJsDCw4AIAFB6JjBAEELEJsDCw4AIAFBqZnBAEEREJsDCw4AIAFB0JTBAEEWEJsDCw4AIAFB9pPBAEEREJsDCxEAIABB/LfBAP0AAgD9CwIACwkAIAAgARAaAAsMACAAIAEpAgA3AwALPgEBfyMAQRBrIgIkACACIAE2AgwgAiAANgIIIAJBCGoiACgCACAAKAIEQYSIwgAoAgAiAEGKASAAGxEBAAALDgAgAUGEysEAQQUQmwMLDQAgAUH4+8EAQRgQeQsNACABQdj7wQBBIBB5CwoAIAIgACABEHkLDgAgAUHUw8EAQQMQmwMLDgAgAUHXw8EAQQMQmwMLDgAgAUHPw8EAQQIQmwMLDgAgAUGOxcEAQQkQmwMLDgAgAUHRw8EAQQMQmwMLDgAgAUGbxcEAQQgQmwMLBwAgASACRgsHACAAQQhGCwkAIABBADYCAAsOACABQZfFwQBBBBCbAwsMAEHci8IAQQE6AAALCAAgACUBEAELCAAgACUBEAQLCAAgACUBEAwLAgALAwAACwu97AHnAQBBiIDAAAvRQghtdXN0IGJlIMAGLCBub3QgwMAACm5vdCBKU09OOiDACyBhdCBjb2x1bW4gwMAAFWEgd29yZCBvZiB2b2NhYnVsYXJ5LsAAAS7AABx0aGUgZXhlY3V0b3Igd2FzIHN0b3BwZWQgYnkgwAAbdGhlIGV4ZWN1dG9yIHdhcyBraWxsZWQgYnkgwAAMLCBraWxsZWQgYnkgwAAhY2hlY2tzIG11c3QgYmUgYSB2YWxpZCBnYXRlLCBidXQgwADAEiwgaW4gdGhlIGFycmF5IGF0IMAAFnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAABVieXRlIHJhbmdlIHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACh0aGUgcmVwbHkgaGFzIHR3byBkaWZmZXJlbnQgZGVzaWducywgYXQgwAggYW5kIGF0IMAAMXRoZXJlIGlzIGEgY2hlY2sgb3V0c2lkZSB0aGUgYXJyYXkgb2YgY2hlY2tzLCBhdCDAACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAKbm90IEpTT046IMAJIGF0IGxpbmUgwAksIGNvbHVtbiDAAAVsaW5lIMAJLCBjb2x1bW4gwAARc3RhcnQgYnl0ZSBpbmRleCDAJyBpcyBvdXQgb2YgYm91bmRzIGZvciBzdHJpbmcgb2YgbGVuZ3RoIMAAD2VuZCBieXRlIGluZGV4IMAnIGlzIG91dCBvZiBib3VuZHMgZm9yIHN0cmluZyBvZiBsZW5ndGggwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAB3N0cmluZyDAAAdvbmUgb2YgwAAedGhlIGV4ZWN1dG9yIGV4aXRlZCB3aXRoIGNvZGUgwAARdW5rbm93biB2YXJpYW50IGDADGAsIGV4cGVjdGVkIMAAD2ludmFsaWQgbGVuZ3RoIMALLCBleHBlY3RlZCDAAA9pbnZhbGlkIHZhbHVlOiDACywgZXhwZWN0ZWQgwAAOaW52YWxpZCB0eXBlOiDACywgZXhwZWN0ZWQgwAALdGhlIGxvZyBpcyDAEiwgbm90IFVURi04IHRleHQ6IMAAEGFzc2VydGlvbiBgbGVmdCDAFyByaWdodGAgZmFpbGVkCiAgbGVmdDogwAkKIHJpZ2h0OiDAABBhc3NlcnRpb24gYGxlZnQgwBAgcmlnaHRgIGZhaWxlZDogwAkKICBsZWZ0OiDACQogcmlnaHQ6IMAAFlRoZSBjYWxsIGRpZCBub3QgcnVuOiDAAEhjYW5ub3QgYWNjZXNzIGEgVGhyZWFkIExvY2FsIFN0b3JhZ2UgdmFsdWUgZHVyaW5nIG9yIGFmdGVyIGRlc3RydWN0aW9uOiDAAB90aGUgdXNlciByZWZ1c2VkIGl0LCBhbmQgc2FpZDogwAAfdGhlIHJlcGFpcmVkIGdhdGUgd2FzIHJlZnVzZWQ6IMAAEGludmFsaWQgSlNPTiBhdCDAAjogwAAEaXMgIsADIiwgwAAobm90IEpTT046IHRoZSBhcnJheSB0aGF0IHN0YXJ0cyBvbiBsaW5lIMABIMAAN1RoZXNlIHBhdGhzIGFyZSBwcm90ZWN0ZWQuIFB1dCB0aGVtIGJhY2sgYXMgdGhleSB3ZXJlLgrAACBEZXNpZ24gdGhlIGdhdGUgZm9yIHRoaXMgdGFzay4KCsAABUZBSUwgwAcgKGV4aXQgwMALLCBleHBlY3RlZCDABCkKJCDAAQrAAAlpbiBjaGVjayDAAiwgwBUgc2hvdWxkIGJlIGV4cGVjdEV4aXQABmNoZWNrIMAbIGhhcyBvdGhlciBjaGVja3MgaW5zaWRlIGl0AAZjaGVjayDAESBpcyBub3QgYW4gb2JqZWN0AGNyYXRlcy9sZXhpY2FsLXBhcnNlLWZsb2F0LTEuMC42L3NyYy9zbG93LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvbnVtL2ltcC9mbHQyZGVjL3N0cmF0ZWd5L2dyaXN1LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2Uvc29ydC9zaGFyZWQvc21hbGxzb3J0LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvY29yZS9zcmMvc2xpY2Uvc29ydC9zdGFibGUvcXVpY2tzb3J0LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL2ZtdC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZGl5X2Zsb2F0LnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvc3RkL3NyYy9zeXMvdGhyZWFkX2xvY2FsL25vX3RocmVhZHMucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9zdGQvc3JjL3N5cy9zeW5jL3J3bG9jay9ub190aHJlYWRzLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3N0ci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3NsaWNlL21lbWNoci5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL3N0ci9wYXR0ZXJuLnJzAGNyYXRlcy9sZXhpY2FsLXBhcnNlLWZsb2F0LTEuMC42L3NyYy9iZWxsZXJvcGhvbi5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZmx0MmRlYy9zdHJhdGVneS9kcmFnb24ucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9udW0vaW1wL2JpZ251bS5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L3N0ZC9zcmMvdGhyZWFkL2xvY2FsLnJzAGNyYXRlcy9qcy1zeXMtMC4zLjEwNy9zcmMvZnV0dXJlcy9qc3BpLnJzAC9ydXN0Yy9hYzY4ZmFhMjBjNThjYmNjZDAxZWU3MjA4YmYzYjZlOTNhN2Q3Zjk2L2xpYnJhcnkvYWxsb2Mvc3JjL3N0cmluZy5ycwBjcmF0ZXMvbGV4aWNhbC1wYXJzZS1mbG9hdC0xLjAuNi9zcmMvcGFyc2UucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy91bmljb2RlL3ByaW50YWJsZS5ycwAvcnVzdC9kZXBzL2hhc2hicm93bi0wLjE2LjEvc3JjL3Jhdy9tb2QucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9mbXQvbW9kLnJzAGNyYXRlcy9zZXJkZV9jb3JlLTEuMC4yMzAvc3JjL2RlL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2FsbG9jL3NyYy9yYXdfdmVjL21vZC5ycwAvcnVzdGMvYWM2OGZhYTIwYzU4Y2JjY2QwMWVlNzIwOGJmM2I2ZTkzYTdkN2Y5Ni9saWJyYXJ5L2NvcmUvc3JjL251bS9pbXAvZmx0MmRlYy9tb2QucnMAL3J1c3QvZGVwcy9kbG1hbGxvYy0wLjIuMTEvc3JjL2RsbWFsbG9jLnJzAGNyYXRlcy9qcy1zeXMtMC4zLjEwNy9zcmMvbGliLnJzAGNyYXRlcy9zZXJkZS13YXNtLWJpbmRnZW4tMC42LjUvc3JjL2xpYi5ycwBjcmF0ZXMvc2hhMi0wLjExLjMvc3JjL3NoYTI1Ni93YXNtMzJfc2ltZDEyOC5ycwAMdGhlIEpTT04gYXQgwBcgaXMgbmVzdGVkIGRlZXBlciB0aGFuIMAHIGxldmVscwAgbmVzdGVkIGRlZXBlciB0aGFuIHRoZSBsaW1pdCBvZiDAByBsZXZlbHMAF3RoZSBnYXRlIGhhcyBtb3JlIHRoYW4gwAcgY2hlY2tzACdjdXQgb2ZmOiB0aGUgYXJyYXkgdGhhdCBzdGFydHMgb24gbGluZSDACyBuZXZlciBlbmRzAMAsIGNhbid0IGJlIHJlcHJlc2VudGVkIGFzIGEgSmF2YVNjcmlwdCBudW1iZXIABmNoZWNrIMAIIGhhcyBubyDAHzogaXQgbXVzdCBiZSBhIG5vbi1ibGFuayBzdHJpbmcAGnRoZSByZXBseSBlbmRzIGluc2lkZSB0aGUgwBAgdGhhdCBzdGFydHMgYXQgwBA6IGl0IHdhcyBjdXQgb2ZmAARhbmQgwAUgbW9yZQAGY2hlY2sgwAUgaGFzIMAGIHR3aWNlABBmbG9hdGluZyBwb2ludCBgwAFgAAFgwAZgIG9yIGDAAWAAC2NoYXJhY3RlciBgwAFgAAlpbnRlZ2VyIGDAAWAACWJvb2xlYW4gYMABYAAPbWlzc2luZyBmaWVsZCBgwAFgABFkdXBsaWNhdGUgZmllbGQgYMABYAABYMABYAABW8ABXQAZbG9uZ2VyIHRoYW4gdGhlIGxpbWl0IG9mIMAEIE1pQgAJaW4gY2hlY2sgwDAsIGV4cGVjdEV4aXQgaXMgbm90IGEgd2hvbGUgbnVtYmVyIGZyb20gMCB0byAyNTUAwAEvACAKCllvdXIgbGFzdCByZXBseSB3YXMgcmVqZWN0ZWQ6IMAmClJlcGx5IGFnYWluIHdpdGggb25seSB0aGUgSlNPTiBhcnJheS4AHml0IHdhcyBhcHByb3ZlZCwgYnV0IHRoZW4gdGhlIMASIGxheWVyIGJsb2NrZWQgaXQuAAR0aGUgwBIgbGF5ZXIgYmxvY2tlZCBpdC4AEXN0YXJ0IGJ5dGUgaW5kZXggwCYgaXMgbm90IGEgY2hhciBib3VuZGFyeTsgaXQgaXMgaW5zaWRlIMAIIChieXRlcyDACyBvZiBzdHJpbmcpAA9lbmQgYnl0ZSBpbmRleCDAJiBpcyBub3QgYSBjaGFyIGJvdW5kYXJ5OyBpdCBpcyBpbnNpZGUgwAggKGJ5dGVzIMALIG9mIHN0cmluZykACEpzVmFsdWUowAEpAAEKwAIuIMADOiBgwA9gIChleHBlY3QgZXhpdCDAASkAJWl0IGRyb3BzIG9yIGNoYW5nZXMgdGhlIHNvdW5kIGNoZWNrICLAASIABgpb4oCmIMAQIGNoYXJzIGN1dCDigKZdCgABAgBFcnJvcgAAVwkQAE8AAADNAQAANwAAAFcJEABPAAAAaQQAACQAAABMQVVOQ0hFWEVDVVRJT05WRVJJRklDQVRJT05DQU5DRUxMRURUSU1FRF9PVVRDUkFTSEVEQkxPQ0tFRGFwcHJvdmFsX2ZhY3RvcnlHYXRlUnVucHVycG9zZXJlc3VsdHNwYXNzUhIQAAcAAABZEhAABwAAAGASEAAEAAAAZXhpdENvZGVvdXRwdXR0aW1lZE91dHNpZ25hbHwSEAAIAAAAhBIQAAYAAACKEhAACAAAAJISEAAGAAAAR2F0ZUNoZWNrUmVzdWx0Y2hlY2vHEhAABQAAAHwSEAAIAAAAhBIQAAYAAACKEhAACAAAAGASEAAEAAAAkhIQAAYAAABBQ0NFUFRBTkNFIEdBVEUgKGltbXV0YWJsZSBmb3IgdGhpcyBydW4pOiwgdGltZWQgb3V0KG5vIG91dHB1dClub25lCgpjb250cm9sYmlkaXJlY3Rpb25hbC1vdmVycmlkZW5hbWVjb21tYW5kC3RoZXJlIGlzIGEgwCMgY2hhcmFjdGVyIGluIHRoZSBjb21tYW5kIG9mIGNoZWNrIMAEIChVK8MgAABpBAABKQBHYXRlQ2hlY2tleHBlY3RFeGl0AAAAXhMQAAQAAABiExAABwAAALMTEAAKAAAAdGhlIGdhdGUgaGFzIG5vIGNoZWNrcwAAQAAAAFByb29mZmlyc3RfZ2F0ZXByb3ZlbgAAAPkTEAAKAAAAAxQQAAYAAAAAAAAADAAAAAQAAAAPAAAAEAAAAGludmFsaWRfZGVzaWdudGhlIHJlcGx5IGlzIGxvbmdlciB0aGFuIHRoZSBsaW1pdCBvZiAxIE1pQmNvZGVzdGF0dXNleHBlY3RleGl0dGhlIHJlcGx5IGhhcyBubyBjaGVja3M6IGV4cGVjdGVkIGEgSlNPTiBhcnJheSBvZiB7IG5hbWUsIGNvbW1hbmQgfWFycmF5J3Mgd3JhcHBlcmFycmF5ZXhwZWN0ZWQgYSB2YWx1ZWV4cGVjdGVkIGEga2V5IGluIGRvdWJsZSBxdW90ZXNleHBlY3RlZCBhIGNvbG9uZXhwZWN0ZWQgYSBjb21tYSBvciBhIGNsb3NpbmcgYnJhY2tldGEgdHJhaWxpbmcgY29tbWFhbiBpbnZhbGlkIGVzY2FwZWEgY29udHJvbCBjaGFyYWN0ZXIgaW4gYSBzdHJpbmdhbiBpbnZhbGlkIG51bWJlcm1vcmUgdGV4dCBhZnRlciB0aGUgdmFsdWUAAIAAAAAAAAAACAAAAAQAAAARAAAAEgAAAHRoZSByZXBseSBlbmRzIGluc2lkZSBpdHMgcmVhc29uaW5nIGJsb2NrOiBpdCB3YXMgY3V0IG9mZllvdSBkZXNpZ24gdGhlIGFjY2VwdGFuY2UgZ2F0ZSBmb3IgYSB0YXNrLCBiZWZvcmUgYW55b25lIHN0YXJ0cyBvbiBpdC4gRG8gbm90IGRvIHRoZSB0YXNrLgoKUmVwbHkgd2l0aCBvbmUgSlNPTiBhcnJheSBhbmQgbm90aGluZyBlbHNlOgpbeyJuYW1lIjogIndoYXQgaXQgY2hlY2tzIiwgImNvbW1hbmQiOiAiYSBzaGVsbCBjb21tYW5kIiwgImV4cGVjdEV4aXQiOiAwfV0KCi0gR2l2ZSBldmVyeSBleHBsaWNpdCByZXF1aXJlbWVudCBvZiB0aGUgdGFzayBpdHMgb3duIGNoZWNrLCB3aXRoIDEgdG8gNjQgY2hlY2tzIGluIGFsbC4KLSBBIGNoZWNrIHBhc3NlcyB3aGVuIGl0cyBjb21tYW5kIGV4aXRzIHdpdGggZXhwZWN0RXhpdCAoMCBpZiBsZWZ0IG91dCkuIE5vYm9keSByZWFkcyBpdHMgb3V0cHV0IHRvIGRlY2lkZS4KLSBFYWNoIGNoZWNrIHNob3VsZCBmYWlsIG5vdywgYW5kIHBhc3Mgb25seSBvbmNlIGl0cyByZXF1aXJlbWVudCBpcyBtZXQuCi0gQ29tbWFuZHMgcnVuIG9uZSBhdCBhIHRpbWUgaW4gYmFzaCwgaW4gdGhlIHByb2plY3QncyBmb2xkZXIsIHdpdGggbm8gaW5wdXQgYW5kIG5vIHNlY3JldHMuIFRoZXkgbXVzdCBub3QgY2hhbmdlIHRoZSBwcm9qZWN0LgotIFVzZSBvbmx5IHByb2dyYW1zIHRoYXQgYXJlIHN1cmUgdG8gYmUgaW5zdGFsbGVkLgotIEVzY2FwZSBldmVyeSBiYWNrc2xhc2ggaW4gYSBKU09OIHN0cmluZy5Db21wbGV0aW9uUmVxdWVzdHN5c3RlbXByb21wdGlzIHRydWUsIGJ1dCBleGl0Q29kZSBpcyBub3QgdGhlIGV4cGVjdGVkIG9uZWlzIGZhbHNlLCBidXQgZXhpdENvZGUgaXMgdGhlIGV4cGVjdGVkIG9uZWlzIHRydWUsIGJ1dCB0aGUgY2hlY2sgdGltZWQgb3V0bXVzdCBiZSBudWxsIHdoZW4gdGhlIGNoZWNrIHRpbWVkIG91dAAAAAAAAAAIAAAABAAAABMAAAAUAAAAaXMgZmFsc2UsIGJ1dCBldmVyeSByZXN1bHQgcGFzc2VkaXMgdHJ1ZSwgYnV0IHRoZSBydW4gaGFzIG5vIHJlc3VsdHNpcyB0cnVlLCBidXQgYSByZXN1bHQgZmFpbGVkRXhjZXJwdGhlYWRtYXJrZXJ0YWlsU3RlcHN0YXRlZWZmZWN0cmVzdWx0cnVuY2hlY2tlZGFwcGxpZWRyZXdvcmtlZHJlcGFpcmVkY29uc2VudGVkY29tcGFyZWQRGhAABwAAABgaEAAHAAAAHxoQAAgAAAAnGhAACAAAAC8aEAAJAAAAOBoQAAgAAABFZmZlY3R0eXBlcnVuQ2hlY2tpbmRleHJvdW5kYXBwbHlXb3JrcmVwYWlyV29ya2ZhaWx1cmVzcmVwYWlyR2F0ZWFza0NvbnNlbnRjaGVja3Njb21wYXJlUGF0aHNzdWNjZWVkdW5wcm92ZW5yZWplY3RXZWFrR2F0ZWhhbHRyZWFzb25tZXNzYWdlTG9vcFN0YXRlbGltaXRzcGhhc2VjaGFuZ2Vzc291bmRwcm9vZgQbEAAGAAAAChsQAAUAAAC7GhAABgAAAIcaEAAFAAAAUhIQAAcAAABZEhAABwAAAA8bEAAHAAAAFhsQAAUAAAAbGxAABQAAAExvb3BMaW1pdHNtYXhSb3VuZHNjYW5BcHBseWNhblJlcGFpckdhdGVwcm90ZWN0c3IbEAAJAAAAexsQAAgAAACDGxAADQAAAJAbEAAIAAAAdGhlIHJlcGFpcmVkIGdhdGUgd2FzIG5vdCBhcHByb3ZlZHRoZSBsb29wIGdvdCBhbiBldmVudCB0aGF0IGl0IGRpZCBub3QgYXNrIGZvcnRoZSBiYXNlbGluZSBpdHNlbGYgY2hhbmdlZCBwcm90ZWN0ZWQgcGF0aHM7IGlnbm9yZSB0aGVtLCBvciBzdG9wIHRoZSBjaGVja3MgZnJvbSB3cml0aW5nIHRoZXJlCml0IGhhcyBmZXdlciBkaXN0aW5jdCBjaGVja3N0aGUgZ2F0ZSBpcyByZWQsIGFuZCB0aGVyZSBpcyBubyBhcHBseVdvcmsgdG8gY2hhbmdlIHRoZSB3b3Jrc3BhY2UidGhlIGdhdGUgaXMgc3RpbGwgcmVkIGFmdGVyIHJvdW5kIMAEIG9mIMgAAAAjIGNvbXBhcmUgdGhlIHByb3RlY3RlZCBwYXRocyB3aXRoIGhvdyB0aGV5IHdlcmUgYmVmb3JlIHRoZSBiYXNlbGluZWFkZGVkY2hhbmdlZHJlbW92ZWRwcm90ZWN0ZWQgcGF0aHM6Ly90cnVlZmFsc2VudWxsAQEAAWludmFsaWRfZ2F0ZQABAgAVAAAACAAAAAQAAAAWAAAAFwAAAAABAgMEBQYHCAkKCwwNAAECAwRkaXNwb3NpdGlvbmtpbmRhbGxvd2VkZGVuaWVkALIdEAAHAAAAuR0QAAYAAABkZW5pZWRCeXBvbGljeWhvb2tvcmdwZXJzaXN0ZWRfcnVsZWNsYXNzaWZpZXJjb21wbGlhbmNld3JpdGVfcHJvdGVjdGlvbmFza19yZXNvbHV0aW9ucmVhZF9ib3VuZGFyeW1vZGUAANgdEAAGAAAA3h0QAAQAAADiHRAAAwAAAOUdEAAOAAAA8x0QAAoAAAD9HRAACgAAAAceEAAQAAAAFx4QAA4AAAAlHhAADQAAADIeEAAEAAAAY2F1c2V1bmF2YWlsYWJsZXBhcnNlX2Vycm9yAI0eEAALAAAAmB4QAAsAAABtb2RlbFJlcXVlc3RlZG1vZGVsVXNlZGZhbGxiYWNrZnJvbXRvcmVsZWFzZWRkZWZhdWx0YWNjZXB0RWRpdHNieXBhc3NQZXJtaXNzaW9uc3BsYW5kb250QXNrYXV0bwDhHhAABwAAAOgeEAALAAAA8x4QABEAAAAEHxAABAAAAAgfEAAHAAAADx8QAAQAAABhc2tDbGFzc2NsYXNzZXNvcmlnaW5tYW5kYXRl8x4QABEAAAAIHxAABwAAAHNldHRsZW1lbnRodW1hbl9hbGxvd2VkaHVtYW5fcmVmdXNlZGFwcHJvdmFsX3dpbmRvd19leHBpcmVkZGVuaWFsX2xpbWl0X3dpbmRvd19leHBpcmVkcGFya19zbGFfZXhwaXJlZG5vX2FwcHJvdmVyYXBwcm92ZXJfdW5hdmFpbGFibGVhcHByb3Zlcl9lcnJvcmFwcHJvdmVyX2NvbnRyYWN0cHJlc2VudGF0aW9uX2ZhaWxlZGJsYW5rZXRfYWxsb3dfcmVmdXNlZHBvbGljeV9hbGxvd2VkcG9saWN5X3JlZnVzZWR0YXNrX2Fib3J0ZWR6HxAADQAAAIcfEAANAAAAlB8QABcAAACrHxAAGwAAAMYfEAAQAAAA1h8QAAsAAADhHxAAFAAAAPUfEAAOAAAAAyAQABEAAAAUIBAAEwAAACcgEAAVAAAAPCAQAA4AAABKIBAADgAAAFggEAAMAAAAd2hvcGFydHlwZXJzb25lbmdpbmVob3N03CAQAAYAAADYHRAABgAAAOIgEAAGAAAA6CAQAAQAAAA7ExAABAAAAGFwcHJvdmVyd2luZG93ZGVuaWFsX2xpbWl0AAA7EhAAEAAAACIhEAAMAAAAd2hlbm5vdGX+////AQAAAAIAAAAAAAAAAQBB7MLAAAshAQAAFgAAAAAAAAAA/P//AAAAAAAEAAAAAAAAAKMdEAALAEGcw8AACwUBAAAWAQBBuMPAAAsZrh0QAAQAAAAIAAAAwB0QAAIAAABAAAEWAQBB6MPAAAsY0B0QAAgAAAAIAAAAOB4QAAoAAABAAAEWAEGYxMAACzWIHhAABQAAAAgAAACkHhAAAgAAAEAAAQcAAAAAAAAAAMAPAAAAAAAAwAAAAAAAAADzHRAACgBB3MTAAAsEAQABCABB+MTAAAsJtB4QAA4AAAAGAEGMxcAACwUQAAUIAQBBqMXAAAsJwh4QAAkAAAAHAEG8xcAACyEQAAUIAQAAAAAAAAAADgAAAAAAAAAOAAAAAAAAyx4QAAgAQezFwAALBAEABQgAQYjGwAALCdMeEAAEAAAABgBBnMbAAAsFEAAICAEAQbjGwAALCdceEAACAAAABwBBzMbAAAsFEAAICAEAQejGwAALCogeEAAFAAAACQMAQfzGwAALIUAACAgBAAAAAAAAAADgDwAAAAAAAOAAAAAAAADZHhAACABBrMfAAAsEAQABCQBByMfAAAsZMh4QAAQAAAAIAAAAFB8QAAYAAABAAAwJAQBB+MfAAAsKRB8QAAgAAAAJAQBBjMjAAAsFQAAMCQEAQZrIwAALAQEAQajIwAALCUwfEAAHAAAAAQBBvMjAAAsFAgAMCQEAQdjIwAALCgEAAAAAAAAACQEAQezIwAALBEAADwkAQYjJwAALCVMfEAAGAAAACQBBnMnAAAsEQAAMCQBBuMnAAAsJWR8QAAcAAAAGAEHMycAACwQQAAwJAEHoycAACwruGhAABgAAAAkCAEH8ycAACwRAAAwJAEGYysAACxgyHhAABAAAAAgAAABgHxAAAgAAAEAAAQoAQcjKwAALCkQfEAAIAAAACQEAQdzKwAALBEAAAQoAQerKwAALAYAAQfjKwAALCUwfEAAHAAAAAQBBjMvAAAsEAgABCgBBqMvAAAsKAQAAAAAAAAAJAQBBvMvAAAsEQAAWCgBBy8vAAAsS/gAAAAAAAABGAAAAAHAfEAAKAEHsy8AACwQBAAAWAEGIzMAACxmuHRAABAAAAAgAAABkIBAADgAAAEAAGBYBAEGrzMAACxI4AAAAAAAAAAgAAAAA1CAQAAMAQczMwAALBQEAGBYBAEHozMAACxnXIBAABQAAAAgAAADsIBAABQAAAEAAGhYBAEGYzcAACwkUIRAACAAAAAUAQazNwAALBDAAGhYAQcjNwAALGBwhEAAGAAAACAAAADAhEAACAAAAQAAaFgBB+M3AAAsJQCEQAAQAAAAKAEGMzsAACwUIABgWAQBBqM7AAAsJRCEQAAQAAAAGAEG8zsAACwQQABgWAEHYzsAACwlTHxAABgAAAAkAQezOwAALhQZAAAAWAAAAAAAAAABtaXNzaW9uSWRwYXJlbnRNaXNzaW9uSWRkZXB0aENSRUFURURRVUVVRURMQVVOQ0hJTkdSVU5OSU5HV0FJVElOR1JFVFJZSU5HSU5URVJSVVBURURTVUNDRUVERURQQVJUSUFMRkFJTEVEAACVJxAABwAAAJwnEAAGAAAAoicQAAkAAACrJxAABwAAALInEAAHAAAANBIQAAcAAAC5JxAACAAAAMEnEAALAAAAzCcQAAkAAADVJxAABwAAANwnEAAGAAAAGxIQAAkAAAAkEhAACQAAAC0SEAAHAAAAZXhlY3V0aW9uT3V0Y29tZUNPTVBMRVRFRAAAAGQoEAAJAAAA3CcQAAYAAAAbEhAACQAAACQSEAAJAAAALRIQAAcAAABzdWNjZXNzb3V0cHV0VGV4dGV2aWRlbmNlUmVmc3ZlcmlmaWNhdGlvbnZlcmlmaWVkdW52ZXJpZmllZGZhaWxlZAAAAMEoEAAIAAAAySgQAAoAAADTKBAABgAAAHN1bW1hcnljcml0ZXJpb25JZHNjb21wbGV0aW9uRGVjaXNpb25hY2NlcHRlZHJlamVjdGVkAAAAGSkQAAgAAAAhKRAACAAAAI0eEAALAAAAY2F0ZWdvcnkAEhAABgAAAAYSEAAJAAAADxIQAAwAAAAbEhAACQAAACQSEAAJAAAALRIQAAcAAAA0EhAABwAAAGRldGFpbHN1c2FnZWlucHV0VG9rZW5zb3V0cHV0VG9rZW5zdG90YWxUb2tlbnNjb3N0VXNkdHVybnN0b3VjaGVkUmVzb3VyY2VzZXhlY3V0b3JEaWFnbm9zdGljc2V4ZWN1dG9ySWRwcm9jZXNzRXhpdENvZGVsYXVuY2hFcnJvcnN0ZGVycnJlbW90ZUxvY2F0aW9udXNlcmN3ZHBpZHBsYXRmb3JtcmVtb3RlRXZpZGVuY2VyZW1vdGVUYXJnZXRJZHN0YXJ0ZWRBdE1zZmluaXNoZWRBdE1zAAD+/////38AAHqFAUAAYAAAAQBBhNXAAAsEAQAAFgBBoNXAAAsJeCcQAAkAAAAFAEG01cAACwUwAAAWAQBB0NXAAAsJgScQAA8AAAAFAEHk1cAACwQwAAAWAEGA1sAACwqQJxAABQAAAAoBAEGU1sAACwUIAAAWAQBBsNbAAAsZ/RkQAAUAAAAIAAAA5CcQAA4AAABAAAAWAQBB4NbAAAsZVCgQABAAAAAIAAAAcCgQAAUAAABAAAAWAQBBkNfAAAsJmCgQAAcAAAAEAEGk18AACwUEAAAWAQBBwNfAAAsJnygQAAoAAAAFAEHU18AACwQwAAAWAEHh18AACwECAEHw18AACwmpKBAADAAAAAEAQYTYwAALBQIAABYBAEGg2MAACwkBAAAAAAAAAAUAQbTYwAALBDAACBYAQcHYwAALFHgAAAAAAAAACAAAAAAAALUoEAAMAEHk2MAACwUBAAAWAQBBgNnAAAsZbRQQAAYAAAAIAAAA3CgQAAMAAABAAAoWAQBBsNnAAAsJ9CgQAAcAAAAFAEHE2cAACwQwAAoWAEHR2cAACwFAAEHg2cAACwn7KBAADAAAAAEAQfTZwAALBAIAChYAQZDawAALCQEAAAAAAAAABQBBpNrAAAsEMAANFgBBwNrAAAsZBykQABIAAAAIAAAALCkQAAMAAABAAAAWAQBB4trAAAsBPgBB8NrAAAsJnxoQAAgAAAABAEGE28AACwUCAAAWAQBBktvAAAsPPAAAAAAAAAAMAAAAAAABAEG028AACwQBABAWAEHQ28AACxlEKRAACAAAAAgAAABMKRAABwAAAEAAERYBAEGA3MAACwn0GhAABwAAAAUAQZTcwAALBTAAERYBAEGw3MAACwlpFBAABAAAAAUAQcTcwAALBDAAERYAQeDcwAALCYQpEAAHAAAAAwBB9NzAAAsE//8RFgBBgt3AAAsCgA8AQZDdwAALBYspEAAFAEGk3cAACwQBAAAWAEHA3cAACwmQKRAACwAAAAoAQdTdwAALBAgAFhYAQfDdwAALCZspEAAMAAAACgBBhN7AAAsECAAWFgBBoN7AAAsJpykQAAsAAAAKAEG03sAACwQIABYWAEHQ3sAACwmyKRAABwAAAAoAQeTewAALBAgAFhYAQYDfwAALCbkpEAAFAAAACgBBlN/AAAsECAAWFgBBo9/AAAsBIABBsN/AAAsJvikQABAAAAABAEHE38AACwQCAAAWAEHg38AACwkBAAAAAAAAAAUAQfTfwAALBDAAHBYAQYPgwAALEoD/HwAAAAAAgAAAAADOKRAAEwBBpODAAAsFAQAAFgEAQcDgwAALCeEpEAAKAAAABQBB1ODAAAsFMAAeFgEAQfDgwAALCuspEAAPAAAACgMAQYThwAALBIgAHhYAQaDhwAALCZISEAAGAAAABQBBtOHAAAsEMAAeFgBB0OHAAAsJihIQAAgAAAAEAEHk4cAACwQEAB4WAEGA4sAACwn6KRAACwAAAAUAQZTiwAALBDAAHhYAQbDiwAALCQUqEAAGAAAABQBBxOLAAAsEMAAeFgBB1OLAAAsRwAcAAAAAAADABwAACyoQAA4AQfTiwAALBAEAHhYAQZDjwAALCeggEAAEAAAABQBBpOPAAAsFMAAlFgEAQcDjwAALCRkqEAAEAAAABQBB1OPAAAsFMAAlFgEAQfDjwAALCR0qEAADAAAABQBBhOTAAAsFMAAlFgEAQaDkwAALCiAqEAADAAAACgEAQbTkwAALBQgAJRYBAEHQ5MAACwkjKhAACAAAAAUAQeTkwAALBTAAJRYBAEGA5cAACwkrKhAADgAAAAIAQZTlwAALBAIAHhYAQbDlwAALCTkqEAAOAAAABQBBxOXAAAsEMAAeFgBB4OXAAAsJRyoQAAsAAAAKAEH05cAACwUIAAAWAQBBkObAAAsJUioQAAwAAAAKAEGk5sAAC00IAAAWAQAAAAAAAABiYXNlbGluZWV2YWx1YXRpb25yZXBhaXIwMxAACAAAADgzEAAKAAAAQjMQAAYAAAD+PwAAAAAAAAYgAAAAAAAAAQBBhOfAAAsEAQAAFgBBoOfAAAsiUhIQAAcAAAAIAAAASDMQAAMAAABAAAAWAQAAAAAAAAD4HwBB0OfAAAsJWRIQAAcAAAABAEHk58AACx0CAAAWAQAAAAAAAADwHwAAAAAAABAPAAAAAAAAAQBBlOjAAAshAQACFgAAAAAAAAAA4AAAAAAAAABgAAAAAAAAAMcSEAAFAEHE6MAACwUBAAMWAQBB4OjAAAsJXhMQAAQAAAAFAEH06MAACwUwAAQWAQBBkOnAAAsJYhMQAAcAAAAFAEGk6cAACwUwAAQWAQBBwOnAAAsKsxMQAAoAAAAKAgBB1OnAAAsECAAEFgBB8OnAAAsKfBIQAAgAAAAKAwBBhOrAAAsFiAADFgEAQaDqwAALCYQSEAAGAAAABQBBtOrAAAsFMAADFgEAQdDqwAALCYoSEAAIAAAABABB5OrAAAsFBAADFgEAQYDrwAALCWASEAAEAAAABABBlOvAAAsFBAADFgEAQbDrwAALCZISEAAGAAAABQBBxOvAAAsEMAADFgBB4OvAAAsJYBIQAAQAAAAEAEH068AACw0EAAAWAQAAAAAAAAADAEGM7MAAC4UdY3V0IG9mZjogdGhlIEpTT04gdGhhdCBzdGFydHMgaGVyZSBuZXZlciBlbmRzYSBOVUwgYnl0ZSwgYXMgaW4gYmluYXJ5IGRhdGEgb3IgVVRGLTE2LDsgdGhlIHJlc3Qgb2YgdGhlIGxpbmUgaXMgdW5yZWFkbm90IFVURi04LCBidXQgcGVyaGFwcyBXaW5kb3dzLTEyNTIgb3IgTGF0aW4tMTogc2F2ZSB0aGUgbG9nIGFzIFVURi04dGhlIGxpbmVzIGVuZCBpbiBDUiBhbG9uZTogc2F2ZSB0aGUgbG9nIHdpdGggTEYgb3IgQ1JMRkNvdW50c3JlY29yZHNkZWZlY3RpdmVtYWxmb3JtZWRza2lwcGVkZmluZGluZ3NieUNvZGV0YWxsaWVzQXVkaXRGaW5kaW5nbGluZWlzc3VlcwABAgMEBQYHCAkKCwwNDg8QERITFBUAAAAACAAAAAQAAAAYAAAAGQAAABkbAyACBAENaGFzIGEgdHJhaWxpbmcgY29tbWFsYWNrcyBhIGNvbW1hIG9yIGl0cyBlbmQgYmVmb3JlIHRoaXMgbGluZQAAAEghEAAhAAAAYCoQAC8AAABgMxAADgAAAFVURi0zMnNhdmUgaXQgYXMgVVRGLThVVEYtMTZMRVVURi0xNkJFZ3ppcGRlY29tcHJlc3MgaXQgZmlyc3R6c3RkYSB6aXAgYXJjaGl2ZWV4dHJhY3QgaXQgZmlyc3R1bnN1cHBvcnRlZF9lbmNvZGluZ2FuIG9iamVjdGFuIGFycmF5YW55IHZhbHVlYSBib29sZWFuYSBzdHJpbmdhIG5vbi1lbXB0eSBzdHJpbmdhc2tPcmlnaW5zYXNrQ2xhc3Nlc21vZGVSZWxlYXNlUmVhc29uc2ZhbGxiYWNrQ2F1c2VzYSBmaW5pdGUgbnVtYmVyIGZyb20gMCB1cGEgd2hvbGUgbnVtYmVyIGZyb20gMCB1cGEgd2hvbGUgbnVtYmVyIGZyb20gMCB0byAyNTVhIHdob2xlIG51bWJlciBvciBudWxsSXNzdWVwYXRoaXMgbWlzc2luZwJcdcMgAABpBAAAdGhlIHJlY29yZAABAgMEBQYHCAkKC2EgbnVtYmVyIHRoYXQgaXNuJ3QgZmluaXRlYSBudW1iZXJhbiBlbXB0eSBzdHJpbmdhIGtub3duIHdvcmR1bmRlZmluZWRhIHZhbHVlIHRoYXQgSlNPTiBjYW5ub3QgaG9sZGEgdmFsdWUgdGhhdCB0aHJvd3Mgd2hlbiBpdCBpcyByZWFkYW4gYXJyYXkgb2YgbW9yZSB0aGFuIDQsMDAwLDAwMCBpdGVtczsgb21pdCB0aGUgbWVtYmVyc2hhcGV3b3JkSTFJMkkzSTRJNUk2STdJOE0xTTJNM000TTVNNkcxRzJHM2pzb25pbnRlcm5hbAAAAAAAAAAEAAAABAAAABoAAAAbAAAAaXMgcHJlc2VudCwgYnV0IGhvbGRzIG5vdGhpbmcgdGhhdCBjb3VsZCBtZWV0IHRoaXMgcnVsZVN0cnVjdHVyZWRGYWlsdXJlTWlzc2lvblZlcmlmaWNhdGlvbm11c3QgYmUgdHJ1ZSBleGFjdGx5IHdoZW4gc3RhdGUgaXMgU1VDQ0VFREVEYnV0IGEgcmVzdWx0J3Mgc3RhdGUgbXVzdCBiZSB0ZXJtaW5hbGJ1dCBhIG1pc3Npb24gdGhhdCBTVUNDRUVERUQgbXVzdCBiZSB2ZXJpZmllZGJ1dCB0aGUgbWlzc2lvbiBTVUNDRUVERURidXQgU1VDQ0VFREVEIGFuZCBQQVJUSUFMIG5lZWQgQ09NUExFVEVEc28gdGhlIG1pc3Npb24gaXMgRkFJTEVELCBub3QgUEFSVElBTGlzIGJlZm9yZSBzdGFydGVkQXRNcwABAgMEBQZjYXBub19hcHBseWNvbnNlbnRfcmVmdXNlZGdhdGVfd2Vha2VuZWRwcm90ZWN0ZWRfcGF0aHNhYm9ydGVkY2FsbGJhY2tfZmFpbGVkTWlzc2lvblZlcmRpY3R0aGUgZ2F0ZSBpcyBncmVlbiwgYnV0IGEgY2hlY2sgdGhhdCBpdHMgcmVwYWlyIGJyb3VnaHQgaW4gd2FzIG5ldmVyIHNlZW4gdG8gZmFpbHRoZSBnYXRlIGlzIGdyZWVuLCBidXQgbm9uZSBvZiBpdHMgY2hlY2tzIHdhcyBzZWVuIHRvIGZhaWwgd2l0aG91dCB0aGUgd29ya3RoZSBnYXRlIHdhcyByZWQgYmVmb3JlIHRoZSB3b3JrLCBhbmQgaXMgZ3JlZW4gYWZ0ZXIgaXR0aGUgcnVucyBkbyBub3QgZ28gZnJvbSBhIHJlZCBiYXNlbGluZSB0byBhIGdyZWVuIGdhdGVjYW5jZWxsZWQAAHwSEAAIAAAAkhIQAAYAAACKEhAACAAAAPopEAALAAAAGT0QAAkAAABFeGVjdXRvck91dGNvbWVDbGFzc2lmaWNhdGlvbmZhaWx1cmV0aGUgZXhlY3V0b3IgbmV2ZXIgc3RhcnRlZHRoZSBleGVjdXRvciB3YXMgY2FuY2VsbGVkdGhlIGV4ZWN1dG9yIHRpbWVkIG91dHRoZSBleGVjdXRvciBleGl0ZWQgMCwgYnV0IG5vdGhpbmcgdmVyaWZpZWQgdGhlIHdvcmt0aGUgZXhlY3V0b3IgZXhpdGVkIDAgYW5kIHRoZSB3b3JrIHdhcyB2ZXJpZmllZHRoZSBleGVjdXRvciBlbmRlZCB3aXRoIG5vIGV4aXQgY29kZSBvciBzaWduYWxNaXNzaW9uU2V0U3VtbWFyeW91dGNvbWVzdWNjZWVkZWRwYXJ0aWFsY3Jhc2hlZHRvdGFsYWxsU3VjY2VlZGVkc29tZVN1Y2NlZWRlZGFsbEZhaWxlZGFueUhhcmRGYWlsdXJlYWxsQ29tcGxldGVkRXhlY3V0aW9uU2V0dGxlbWVudEJ5QXBwcm92YWxXaW5kb3d0b29sZGVuaWFsX2xpbWl0X2ZhbGxiYWNrANgdEAAGAAAA3h0QAAQAAADiHRAAAwAAAOUdEAAOAAAABx4QABAAAADePhAABAAAAOI+EAAVAAAAcmVhbF9hcHByb3ZhbHdyaXRlX3VuanVkZ2Vkd3JpdGVfcHJvdGVjdGVkcnVsZV91bnJlYWRhYmxldG9vbF9kZWZhdWx0AAAAMD8QAA0AAADeHRAABAAAAOIdEAADAAAAPT8QAA4AAABLPxAADwAAAOUdEAAOAAAAWj8QAA8AAADYHRAABgAAAGk/EAAMAAAAWj8QAA8AAABlcnJvcnRpbWVvdXRyYXRlX2xpbWl0ZWTIPxAABQAAAM0/EAAHAAAA1D8QAAwAAAByZWxlYXNhYmxlQXNrQ2xhc3Nlc4c4EAAKAAAAkTgQAAoAAAD4PxAAFAAAAJs4EAASAAAArTgQAA4AAAByZXF1aXJlc1JlYWxBcHByb3ZhbGV4cGlyZXNBdGxlYXNlVW50aWwANEAQABQAAABIQBAACQAAAFFAEAAKAAAAQ2xvc2Vka2VlcHNFZGl0YXJnc0RpZ2VzdGFwcHJvdmVkRGlnZXN0AN4+EAAEAAAAg0AQAAoAAACNQBAADgAAAGVuZGluZ2VkaXRpc0RlY2lzaW9ucmVjaGVjawC0QBAABgAAALpAEAAEAAAAvkAQAAoAAADIQBAABwAAAGFsbG93YXNrYWJzZW50ZmxhZ3RleHRvdGhlcgD4QBAABgAAAP5AEAAEAAAAAkEQAAQAAAAGQRAABQAAAGFuc3dlcmVkcGFya19zbGFub2JvZHl0aHJld3VucHJlc2VudGFibGUsQRAACAAAABwhEAAGAAAANEEQAAgAAAA8QRAABgAAAEJBEAAFAAAAR0EQAA0AAADtOxAABwAAAHNldHRsZWRCeQAAAPBAEAAFAAAAjEEQAAkAAAAUIRAACAAAAEQhEAAEAAAAjR4QAAsAAABtdXN0IGJlIGFic2VudDogb25seSBhIHBlcnNvbidzIGRlY2lzaW9uIGNhcnJpZXMgYSBub3RlAAACAAIDAQIDAQIBAAIEAAFtdXN0IGJlIGFic2VudDogb25seSB0aGUgZW5naW5lIGhhcyBvbmVpcyBtaXNzaW5nOiB0aGUgZW5naW5lIG5hbWVzIGl0cyB3aW5kb3d3aGljaCBpcyBub3QgdGhlIHdpbmRvdyBvZiB0aGlzIHNldHRsZW1lbnQua2luZG11c3QgYmUgYWJzZW50OiB0aGlzIHNldHRsZW1lbnQua2luZCBuYW1lcyBubyBhcHByb3ZlcndoaWNoIGNhbm5vdCBlbmQgYSB3YWl0IHdpdGggdGhpcyBzZXR0bGVtZW50LmtpbmRtdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGRlbmllZG11c3QgYmUgYWJzZW50IGJlc2lkZSBhIHNldHRsZW1lbnQ6IGEgbW9kZSByZWxlYXNlcyBvbmx5IHdoYXQgbm9ib2R5IHdhcyBhc2tlZAABAgMEBWJ1dCBvbmx5IGJ5cGFzc1Blcm1pc3Npb25zIHJlbGVhc2VzIGFuIGFza211c3QgYmUgYSB3b3JkIG9mIHZvY2FidWxhcnkucmVsZWFzYWJsZUFza0NsYXNzZXMAAAAAAAAADAAAAAQAAAAcAAAAHQAAAG11c3QgYmUgdGhlIGVhcmxpZXN0IG9mIGNsYXNzZXMsIGluIHZvY2FidWxhcnkuYXNrQ2xhc3NlcyBvcmRlcm11c3QgYmUgb25lIG9mIGNsYXNzZXNtdXN0IGJlIGFic2VudCB1bmxlc3MgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBjbGFzc2lmaWVyIG9yIHBvbGljeW11c3QgYmUgdGhlIHNhbWUgbW9kZWwgYXMgbW9kZWxVc2VkAEGcicEAC4EKAQAAAB4AAAAfAAAAbXVzdCBub3QgYmUgZW1wdHltdXN0IGJlIGFic2VudCB1bmxlc3MgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBtb2RlaXMgbWlzc2luZywgYnV0IHRoZSBjYWxsIHdhcyBkZW5pZWQgYnkgbW9kZQABAgMEBQYHCAltdXN0IGJlIGFic2VudCB3aGVuIHRoZSBjYWxsIGlzIGFsbG93ZWRpcyBtaXNzaW5nOiBhbiBvcmlnaW4gbmVlZHMgdGhlIHNldHRsZW1lbnQgb2YgaXRzIGFza2lzIG1pc3NpbmcsIGJ1dCB0aGUgY2FsbCB3YXMgZGVuaWVkIGJ5IGFza19yZXNvbHV0aW9uaXMgbWlzc2luZzogYSBzZXR0bGVtZW50IG5lZWRzIHRoZSBvcmlnaW4gb2YgaXRzIGFza2FuIGFwcHJvdmFsLCBidXQgdGhlIGNhbGwgd2FzIGRlbmllZCBieSBhc2tfcmVzb2x1dGlvbmEgbGF5ZXIgdGhhdCBjYW5ub3Qgb3ZlcnJ1bGUgYW4gYXBwcm92YWxhIHJlZnVzYWwsIGJ1dCB0aGUgY2FsbCB3YXMgYWxsb3dlZHRoZSB1c2VyIHJlZnVzZWQgaXQuIFN0b3AsIGFuZCB3YWl0IGZvciB0aGVpciBkaXJlY3Rpb24uaXRzIGFwcHJvdmFsIHJlcXVlc3QgZXhwaXJlZCB3aXRoIG5vIGFuc3dlci5pdCBuZWVkcyBhcHByb3ZhbCwgYW5kIHRoaXMgcnVuIGhhcyBubyBhcHByb3Zlci5pdCBuZWVkcyBhcHByb3ZhbCwgYW5kIG5vIGFwcHJvdmVyIGNvdWxkIGJlIHJlYWNoZWQudGhlIGFwcHJvdmFsIGNoYW5uZWwgZmFpbGVkIHdpdGggYW4gZXJyb3IudGhlIGFwcHJvdmFsIGNoYW5uZWwgZ2F2ZSBhbiBpbnZhbGlkIGFuc3dlci5pdHMgYXJndW1lbnRzIGNvdWxkIG5vdCBiZSBwcmVzZW50ZWQgZm9yIGFwcHJvdmFsIGFzIHBsYWluIEpTT04uaXQgbmVlZHMgYSBtYW51YWwgYXBwcm92YWwsIGFuZCBnb3Qgb25seSBhbiBhdXRvbWF0aWMgb25lLmFuIGF1dG9tYXRpYyBhcHByb3ZhbCBwb2xpY3kgcmVmdXNlZCBpdC50aGUgcnVuIHdhcyBhYm9ydGVkIGJlZm9yZSBpdCB3YXMgZGVjaWRlZC5UaGUgY2FsbCB3YXMgYWxsb3dlZC7QHRAACAAAAK4dEAAEAAAARCEQAAQAAABHYXRlRGlzcG9zaXRpb25BdXRvTW9kZUZhbGxiYWNrQXV0b01vZGVDbGFzc2lmaWVyUm91bmRHYXRlT3V0Y29tZU1vZGVSZWxlYXNlME9iamVjdCByZXF1ZXN0ZWQgd2hlbiBvYmplY3QgaXMgbm90IGFjdGl2ZS5hdHRlbXB0ZWQgdG8gdGFrZSBvd25lcnNoaXAgb2YgUnVzdCB2YWx1ZSB3aGlsZSBpdCB3YXMgYm9ycm93ZWRudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3RyZWN1cnNpdmUgdXNlIG9mIGFuIG9iamVjdCBkZXRlY3RlZCB3aGljaCB3b3VsZCBsZWFkIHRvIHVuc2FmZSBhbGlhc2luZyBpbiBydXN0AEGok8EACycBAAAAIAAAAHN0cnVjdCBHYXRlUnVuYSB0dXBsZSBvZiBzaXplIDIAQdiTwQALjgEBAAAAIQAAAGEgc2VxdWVuY2VzdHJ1Y3QgUHJvb2ZzdHJ1Y3QgRXhlY1Jlc3VsdHN0cnVjdCBBc2tzdHJ1Y3QgR2F0ZUNoZWNrZW51bSBFdmVudGVudW0gU2VlbnN0cnVjdCBCaW5kaW5nc3RydWN0IENsb3NpbmdzdHJ1Y3QgR2F0ZUNoZWNrUmVzdWx0AEHwlMEACwUBAAAAIgBBgJXBAAsFAQAAACMAQZCVwQALBQEAAAAkAEGglcEACwUBAAAAJQBBsJXBAAsFAQAAACYAQcCVwQALBQEAAAAnAEHQlcEACwUBAAAAJABB4JXBAAsFAQAAACgAQfCVwQALBQEAAAApAEGAlsEACwUBAAAAKgBBkJbBAAsFAQAAACsAQaCWwQALBQEAAAAsAEGwlsEACwUBAAAALQBBwJbBAAsFAQAAAC4AQdCWwQALBQEAAAAqAEHglsEACwUBAAAALwBB8JbBAAsFAQAAACoAQYCXwQALBQEAAAAqAEGQl8EACwUBAAAAMABBoJfBAAsFAQAAADEAQbCXwQALBQEAAAAkAEHAl8EACwUBAAAAMgBB0JfBAAsFAQAAADMAQeCXwQALBQEAAAA0AEHwl8EACwUBAAAANQBBgJjBAAsFAQAAACoAQZCYwQALBQEAAAAqAEGgmMEACwUBAAAANgBBsJjBAAsFAQAAADcAQcCYwQALBQEAAAA4AEHQmMEACwUBAAAAOQBB4JjBAAu5AgEAAAA6AAAAZW51bSBFbmRpbmdzdHJ1Y3QgUHJvcG9zZWRDaGVja3N0cnVjdCBMb29wU3RhdGV2YXJpYW50IGlkZW50aWZpZXJzdHJ1Y3QgTG9vcExpbWl0c3N0cnVjdCBTZWVuQW5zd2Vyc3RydWN0IEV4cGxhbmF0aW9uc3RydWN0IEV4ZWN1dG9yT3V0Y29tZXN0cnVjdCBWb2NhYnVsYXJ5QXR0ZW1wdGVkIHRvIGluaXRpYWxpemUgdGhyZWFkLWxvY2FsIHdoaWxlIGl0IGlzIGJlaW5nIGRyb3BwZWQAAAAIEABeAAAAawAAAA0AAACSChAATwAAAKwBAAAZAAAAkgoQAE8AAAChAgAAIgAAAJIKEABPAAAAwgIAACYAAAA7AAAADAAAAAQAAAA8AAAAPQAAAD4AQaSbwQALjQcBAAAAPwAAAGEgRGlzcGxheSBpbXBsZW1lbnRhdGlvbiByZXR1cm5lZCBhbiBlcnJvciB1bmV4cGVjdGVkbHkADAsQAEsAAABkCwAADgAAAFcJEABPAAAA5QUAABQAAABXCRAATwAAAOUFAAAhAAAAVwkQAE8AAADZBQAAIQAAAG1pZCA+IGxlbgAAAAEHEABfAAAATQAAAB8AAAABBxAAXwAAAEcAAAAXAAAAZ+YJaoWuZ7ty8248OvVPpX9SDlGMaAWbq9mDHxnN4Fu9CBAASAAAALEAAAAWAAAAYXR0ZW1wdCB0byBqb2luIGludG8gY29sbGVjdGlvbiB3aXRoIGxlbiA+IHVzaXplOjpNQVgAAAC9CBAASAAAAJoAAAAKAAAAdW5jaGFuZ2VkAAAAyE4QAAkAAAA7HRAABwAAAEdBEAANAAAAdW5rbm93biB3b3JkcGFya2V4ZWN1dGUAYBIQAAQAAAD4ThAABAAAAPxOEAAHAAAAZGVueWFza19wZXJzb24AAPBAEAAFAAAAHE8QAAQAAAD1QBAAAwAAACBPEAAKAAAAAAECA2NhbGxlZCBgT3B0aW9uOjp1bndyYXBfdGhyb3coKWAgb24gYSBgTm9uZWAgdmFsdWUAAADcIBAABgAAANgdEAAGAAAAb3BlbmluZ2NoZWNraW5nY2xvc2luZ2FwcGx5aW5ncmV3b3JraW5ncmVwYWlyaW5nY29uc2VudGluZ292ZXJhc2tpbmdwYXJrZWRjbGFpbWVkAAAA0k8QAAYAAADYTxAABgAAALkdEAAGAAAAsh0QAAcAAADeTxAABwAAAJRPEAAHAAAAm08QAAgAAACjTxAABwAAAKpPEAAIAAAAsk8QAAkAAAC7TxAACQAAAMRPEAAKAAAAzk8QAAQAAAAAAQIDBAUGB0NvdWxkbid0IGRlc2VyaWFsaXplIGk2NCBmcm9tIGEgQmlnSW50IG91dHNpZGUgaTY0OjpNSU4uLmk2NDo6TUFYIGJvdW5kc0NvdWxkbid0IGRlc2VyaWFsaXplIHU2NCBmcm9tIGEgQmlnSW50IG91dHNpZGUgdTY0OjpNSU4uLnU2NDo6TUFYIGJvdW5kczEAAADoUBAAAQAAAAAAAAAIAAAABAAAAEAAAABwZW5kaW5nYXJnc19jaGFuZ2VkYWxyZWFkeV9leGVjdXRlZAAIAAAAAAAAAAwAQcCiwQALpwwKAAAAAAAAAA0AAAAJAAAABwAAAAgAAAAHAAAACAAAAAkAAAAJAAAACgAAAAQAAACUTxAAm08QAKNPEACqTxAAsk8QALtPEADETxAAzk8QAAMAAAAIAAAADwAAAA0AAAAPAAAABwAAAA8AAAC3OxAAujsQAMI7EADROxAA3jsQAO07EAD0OxAAwSgQAMkoEADTKBAACAAAAAgAAAALAAAAGSkQACEpEACNHhAACQAAAAcAAAAGAAAAzCcQANUnEADcJxAAeDcQAH03EAB+NxAABQAAAAEAAAACAAAASCEQAGAqEABgMxAAMAYAANAIAACgAgAA1BQQAOQUEAADFRAAExUQADgVEABIFRAAWRUQAHgVEACJFRAAEAAAAB8AAAAQAAAAJQAAABAAAAARAAAAHwAAABEAAAAZAAAAhzgQAJE4EACbOBAArTgQAAoAAAAKAAAAEgAAAA4AAAAZAAAAGAAAABwAAAAWAAAAuzgQANQ4EADsOBAACDkQAAEAAAABAAAAAgAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAABAAAA1hEQANYREAD3QRAAeB0QAP1BEAADQhAAA0IQAANCEAADQhAAA0IQAANCEAAAQhAAAEIQAANCEAAGAAAABgAAAAYAAAAEAAAABAAAANwgEADYHRAA4iAQAOggEAA7ExAAhx8QAJQfEACrHxAAxh8QANYfEADhHxAA9R8QAAMgEAAUIBAAJyAQADwgEABKIBAAWCAQAA0AAAAXAAAAGwAAABAAAAALAAAAFAAAAA4AAAARAAAAEwAAABUAAAAOAAAADgAAAAwAAAAHAAAABgAAAAkAAAAHAAAABwAAAAcAAAAIAAAACwAAAJUnEACcJxAAoicQAKsnEACyJxAANBIQALknEADBJxAABgAAAAkAAAAMAAAACQAAAAkAAAAHAAAABwAAAAASEAAGEhAADxIQABsSEAAkEhAALRIQADQSEAAHAAAACwAAABEAAAAEAAAABwAAAAQAAADhHhAA6B4QAPMeEAAEHxAACB8QAA8fEAAGAAAABAAAAAMAAAAOAAAACgAAAAoAAAAQAAAADgAAAA0AAAAEAAAA2B0QAN4dEADiHRAA5R0QAPMdEAD9HRAABx4QABceEAAlHhAAMh4QAAUAAAAEAAAABQAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAABAAAAAgAAAAOOhAAEzoQANcgEAAXOhAAGToQABs6EAAdOhAAHzoQACE6EAAjOhAAJToQACc6EAApOhAAKzoQAC06EAAvOhAAMToQADM6EAA1OhAANzoQADk6EAA9OhAACAAAAAoAAAAGAAAAMDMQADgzEABCMxAABwAAAAYAAAAJAAAABwAAAAcAAAAHAAAACAAAAAsAAAAJAAAABwAAAAYAAAAJAAAACQAAAAcAAACVJxAAnCcQAKInEACrJxAAsicQADQSEAC5JxAAwScQAMwnEADVJxAA3CcQABsSEAAkEhAALRIQAAkAAAAGAAAACQAAAAkAAAAHAAAAZCgQANwnEAAbEhAAJBIQAC0SEAAFAAAABAAAAAMAAAAKAAAA8EAQABxPEAD1QBAAIE8QADAxMjM0NTY3ODlhYmNkZWZPYmplY3QgcmVxdWVzdGVkIHdoZW4gb2JqZWN0IGlzIG5vdCBhY3RpdmUuT2JqZWN0IGVudHJ5IHJlcXVlc3RlZCB3aGVuIGVudHJ5IGlzIG5vdCBhY3RpdmUuMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkAQfuuwQAL3QJAlVlpWVVVVFUVVVVWBAUVQRBUVUBFUVVEQEVQRFBVVUUAQABAQARElmVVVlVFQEVUUUEVQFWRVVVVVUBRBQEAAFRFVFRFVQUEABAEEBQEQAAAAAFAVVUVQVQEAABEAAEAAAAAQEEAAERQREVQVABVVVRVZVEAQABAAQAAAQAFAQARVFFRVFVVBQAAAAABAAAAAAAAAAUAAAAAAAAAGQAAAAAAAAB9AAAAAAAAAHECAAAAAAAANQwAAAAAAAAJPQAAAAAAAC0xAQAAAAAA4fUFAAAAAABlzR0AAAAAAPkClQAAAAAA3Q7pAgAAAABRSo0OAAAAAJVzwkgAAAAA6UHMawEAAACNSf0aBwAAAMFv8oYjAAAAxS68orEAAADZ6awteAMAAD2RYORYEQAAMdbidbxWAAD1Lm5NrrEBAMnqJoNneAgA7ZXCjwVaKgCh7czOG8LTACWkAAqLyiIEAEHnscEAC8IBEAAAAAAAAAAAuTQDMrf0rRQQ2xqzCJJUDg0wfZUUR7oaZgiPTSatxm31mL+F4rdFEcqWhT2SvR3r/KEYYNzvUhY8kq4iC7jBtIOdLVsFYtocMEx+j06LslsW9FKfi1alEvvUgnZD7Yrwj+f5MRVlGRhQ8ZvZShPutChM8KaGwSUfA1/CcMueSRbmQoicROsgFLBlCDatbqWFhfDKFOL9AxoLiZl51bE9Cdjalzo1688QrDY/XnO7OM8+Z1L6RK+6FQEAQbezwQALhAIgNFBlwF/JplK7E8uuxEDCGAbI33EA1ah89W8P2lj8JxNuR1Y1fSQgZQLH52jkjKQd6eYCaNfNOWF5d/zCQFvvFnmM3kP/p1H5kfOyePW9vhHoV+nW6L7oe7BUrI+EjXUb6iOkmen504u3o3FAYdo+Fc7jPstz+UgIjJe0J9UbcBCiv++564UyFU20TbSbu28ZlrYHbPjn7q022bT1kTWuEyIiGK9OamhNkdqqPU9AdB6fvZ7gBqHAmFfCp/2kDpAXDn1JcXPjII+yINh2BRQ7EoU9dDSBE0OwrSl6Xyf0NRx1dXV1dXV1dWJ0bnVmcnV1dXV1dXV1dXV1dXV1dXV1dQAAIgBB9LXBAAsBXABBmLfBAAt0QQAAAAwAAAAEAAAAQgAAAEEAAAAMAAAABAAAAEMAAABCAAAAmFsQAEQAAABFAAAARgAAAEQAAABHAAAAZGVzY3JpcHRpb24oKSBpcyBkZXByZWNhdGVkOyB1c2UgRGlzcGxhefPa5gCRS+tq9pVC35N/9WAAQZe4wQALvAmAAAAAAAAAAKAAAAAAAAAAyAAAAAAAAAD6AAAAAAAAQJwAAAAAAABQwwAAAAAAACT0AAAAAACAlpgAAAAAACC8vgAAAAAAKGvuGRZuD9cNXKB2vz6if+GuunjdhUti6FPZ0DiCR5e4AP2jflgxh1tEk8rGmscX/nCrHYwDdQ2DlcfJIlyPJK1Y6GhOIuJ1Tz6HtcmmrY+scZ02XRIU7fpJt9bhMs/NX2DVwNTGjBwkZ/hPmEg4b+qWkOu9TbWGCFOo/GC9d6qQ9MPK7ndzaj0f5Ds/xtLf1MiEuXj1jD7dlJqToHPbk+D0s6Cno/xRO3/RJvHD3pP44vOPnJfFq+/1jf647R7+lEOlOY3Pm/uBZMC9filwJHf53y94c8gkzF6CpRkJa7pgxZc36Kx57EivsLYxMWVVJbDNfPfApVbSc+/G4ry6OzFhizH8FF73X0Ki6hoRkmQI5by+1e29zv7m2wAAAAAAAACAAAAAAAD5ApUAAGKsxet4rd5OZwTNyfLJ/SXlGo5PGesPzSTzK3bYiEUimhcmJ0+fNuQ57rbWdbn799qHj3rn1186zkpJeFj7WOcbpixpTZLe7qc0PoJRqh1RoQE11kbGHexs2SoQ0+bCxZtbkoZbhtd4tYRyqWmcqhfmfyuhFrbydRYtL5L601ufmKNymsb2EJ1WGnl1pI9s0RK7vsY4p/7bXZOJ+avCOjAfl9y1oOJN5JEgiSvqg2UXv9bzppGZ+COQylsdx7IshFemEO8f0M/c8jynAUrysn5jVTTjB40l9TLQ83QupCzdrANA5CG/AQAAAAAAAAAKAAAAAAAAAGQAAAAAAAAA6AMAAAAAAAAQJwAAAAAAAKCGAQAAAAAAQEIPAAAAAACAlpgAAAAAAADh9QUAAAAAAMqaOwAAAACnCRAAMwAAAJQBAAAJAAAAEQYQACwAAADIAQAADQAAABEGEAAsAAAAvgEAAA0AAAARBhAALAAAAMIBAAARAAAAEQYQACwAAAC/AQAADQAAABEGEAAsAAAA6gEAABEAAAARBhAALAAAAOQBAAARAAAAEQYQACwAAADlAQAAEQAAABEGEAAsAAAA8gEAAAUAAAARBhAALAAAAOgAAAA7AAAAEQYQACwAAADwAAAAMgAAABEGEAAsAAAA7gAAADAAAAARBhAALAAAAIcAAAAyAAAAWAsQAC0AAAAkAwAAMAAAAGluZmluaXR5mC+KQpFEN3HP+8C1pdu16VvCVjnxEfFZpII/ktVeHKuYqgfYAVuDEr6FMSTDfQxVdF2+cv6x3oCnBtybdPGbwcFpm+SGR77vxp3BD8yhDCRvLOktqoR0StypsFzaiPl2UlE+mG3GMajIJwOwx39Zv/ML4MZHkafVUWPKBmcpKRSFCrcnOCEbLvxtLE0TDThTVHMKZbsKanYuycKBhSxykqHov6JLZhqocItLwqNRbMcZ6JLRJAaZ1oU1DvRwoGoQFsGkGQhsNx5Md0gntbywNLMMHDlKqthOT8qcW/NvLmjugo90b2OleBR4yIQIAseM+v++kOtsUKT3o/m+8nhxxpsNEAAvAAAAuQAAAC8AAABwDRAAKgAAADUAAAAOAAAA///////////IYBAAQejBwQALoQcBAAAASgAAAEF0dGVtcHRlZCB0byBpbml0aWFsaXplIHRocmVhZC1sb2NhbCB3aGlsZSBpdCBpcyBiZWluZyBkcm9wcGVkAAAACBAAXgAAAGsAAAANAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAE8NEAAgAAAA+TsAAAEAAAB3AAAAeAAAAHkAAAB6AAAA4goQACkAAADIAAAALAAAAOIKEAApAAAAuwAAACAAAABudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3R1OGY2NGk2NHU2NGV4cGxpY2l0IHBhbmljUwwQACcAAAAkCQAAEgAAAG9uZSBvZiAsIGJ5dGUgYXJyYXl1bml0IHZhbHVlT3B0aW9uIHZhbHVlbmV3dHlwZSBzdHJ1Y3RzZXF1ZW5jZW1hcGVudW11bml0IHZhcmlhbnRuZXd0eXBlIHZhcmlhbnR0dXBsZSB2YXJpYW50c3RydWN0IHZhcmlhbnQAAAAACAAAAAQAAACHAAAAiAAAAIkAAAAuMGEgYm9vbGVhbnVuaXRhIHN0cmluZwCMAAAADAAAAAQAAACNAAAAjgAAAI8AAAAAAAAACAAAAAQAAACQAAAAkQAAAJIAAACTAAAAlAAAABAAAAAEAAAAlQAAAJYAAACXAAAAmAAAAG1dy9YsUOtjeEGmV3Ebi7krgVsBvYZR7Ay0wpzkyccEYXNzZXJ0aW9uIGZhaWxlZDogcHNpemUgPj0gc2l6ZSArIG1pbl9vdmVyaGVhZAAAJA0QACoAAACxBAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IHBzaXplIDw9IHNpemUgKyBtYXhfb3ZlcmhlYWQAACQNEAAqAAAAtwQAAA0AAAByd2xvY2sgb3ZlcmZsb3dlZCByZWFkIGxvY2tzXwgQAF0AAAAVAAAALAAAAAAAAAAIAAAABAAAAJkAAABBY2Nlc3NFcnJvcgCMAAAADAAAAAQAAACaAAAAcndsb2NrIGhhcyBub3QgYmVlbiBsb2NrZWQgZm9yIHJlYWRpbmcAAF8IEABdAAAAPgAAAAkAAABIYXNoIHRhYmxlIGNhcGFjaXR5IG92ZXJmbG933AsQACoAAAAlAAAAKAAAAO+/vWNhcGFjaXR5IG92ZXJmbG93ewwQAFAAAAAcAAAABQAAAJsAAAAMAAAABAAAAJwAAACdAAAAngBBlMnBAAuAAQEAAACfAAAAYSBmb3JtYXR0aW5nIHRyYWl0IGltcGxlbWVudGF0aW9uIHJldHVybmVkIGFuIGVycm9yIHdoZW4gdGhlIHVuZGVybHlpbmcgc3RyZWFtIGRpZCBub3QAAGEHEABIAAAAjwIAAA4AAABFcnJvcgICAgICAgICAgICAEGxysEACwgCAgAAAAAAAgBB6MrBAAsBAgBBjsvBAAsBAQBBqcvBAAsBAQBBiszBAAvJDHAABwAtAQEBAgECAQFICzAVEAFlBwIGAgIBBCMBHhtbCzoJCQEYBAEJAQMBBSsDOwkqGAEgNwEBAQQIBAEDBwoCHQE6AQEBAgQIAQkBCgIaAQICOQEEAgQCAgMDAR4CAwELAjkBBAUBAgQBFAIWBgEBOgEBAgEECAEHAwoCHgE7AQEBDAEJASgBAwE3AQEDBQMBBAcCCwIdAToBAgIBAQMDAQQHAgsCHAI5AgEBAgQIAQkBCgIdAUgBBAECAwEBCAFRAQIHDAhiAQIJCwdJAhsBAQEBATcOAQUBAgULASQJAWYEAQYBAgICGQIEAxAEDQECAgYBDwEAAwAEHAMdAh4CQAIBBwgBAgsJAS0DAQF1AiIBdgMEAgkBBgPbAgIBOgEBBwEBAQECCAYKAgEwLgIMFAQwCgQDJgkMAiAEAgY4AQECAwEBBTgIAgKYAwENAQcEAQYBAwLGQAABwyEAA40BYCAABmkCAAQBCiACUAIAAQMBBAEZAgUBlwIaEg0BJggZCwEBLAMwAQIEAgICASQBQwYCAgICDAEIAS8BMwEBAwICBQIBASoCCAHuAQIBBAEAAQAQEBAAAgAB4gGVBQADAQIFBCgDBAGlAgAEQQUAAk0GRgsxBHsBNg8pAQICCgMxBAICBwE9AyQFAQg+AQwCNAkBAQgEAgFfAwIEBgECAZ0BAwgVAjkCAQEBAQwBCQEOBwMFQwECBgEBAgEBAwQDAQEOAlUIAgMBARcBUQECBgEBAgEBAgEC6wECBAYCAQIbAlUIAgEBAmoBAQECCGUBAQECBAEFAAkBAvUBCgQEAZAEAgIEASAKKAYCBAgBCQYCAy4NAQLGAQEDAQHJBwEGAQFSFgIHAQIBAnoGAwEBAgEHAQFIAgMBAQEAAgsCNAUFAxcBAAEGDwAMAwMABTsHAAE/BFEBCwIAAgAuAhcABQMGCAgCBx4ElAMANwQyCAEOARYFAQ8ABwERAgcBAgEFZAGgBwABPQQABP4C8wECAQcCBQEAB20HAGCA8AAwMTIzNDU2Nzg5YWJjZGVmAAAAAAQAAAAEAAAApwAAAAAAAAAEAAAABAAAAKgAAABhc3NlcnRpb24gZmFpbGVkOiBwYXJ0cy5sZW4oKSA+PSA0YXNzZXJ0aW9uIGZhaWxlZDogYnVmLmxlbigpID49IE1BWF9TSUdfRElHSVRTLStOYU5pbmYwMC5hc3NlcnRpb24gZmFpbGVkOiBidWYubGVuKCkgPj0gbWF4bGVuAMwMEABXAAAAiwIAAA0AAAB9AAAAqgcQAFUAAAAuAAAACQAAAGFzc2VydGlvbiBmYWlsZWQ6IG90aGVyID4gMGFzc2VydGlvbiBmYWlsZWQ6IG5vYm9ycm93IH0APwoQAFIAAACEAQAAAQAAAGFzc2VydGlvbiBmYWlsZWQ6IGRpZ2l0cyA8IDQwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAFcJEABPAAAAZwYAABUAAABXCRAATwAAAJUGAAAVAAAAVwkQAE8AAACWBgAAFQAAAFcJEABPAAAAdAUAACgAAABXCRAATwAAAHQFAAASAAAAY2FsbGVkIGBPcHRpb246OnVud3JhcCgpYCBvbiBhIGBOb25lYCB2YWx1ZT09IT1tYXRjaGVzMDAwMTAyMDMwNDA1MDYwNzA4MDkxMDExMTIxMzE0MTUxNjE3MTgxOTIwMjEyMjIzMjQyNTI2MjcyODI5MzAzMTMyMzMzNDM1MzYzNzM4Mzk0MDQxNDI0MzQ0NDU0NjQ3NDg0OTUwNTE1MjUzNTQ1NTU2NTc1ODU5NjA2MTYyNjM2NDY1NjY2NzY4Njk3MDcxNzI3Mzc0NzU3Njc3Nzg3OTgwODE4MjgzODQ4NTg2ODc4ODg5OTA5MTkyOTM5NDk1OTY5Nzk4OTkuAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQZXZwQALMwICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgMDAwMDAwMDAwMDAwMDAwMEBAQEBABB1NnBAAvQEwYJEABQAAAAoAAAAAkAAAAGCRAAUAAAAIQAAAAeAAAAAAYBAQMBBAIFBwcCCAgJAgoFCwIOBBABEQISBRMcFAEVAhcCGQ0cBR0IHwEkAWoEawJuAq8DsQK8As8C0QLUDNUJ1gLXAtoB4AXhAuYB5wToAu4g8AT4AvoF+wEMJzs+Tk+Pnp6fe4uTlqKyuoaxBgcJNj0+VvPQ0QQUGDY3Vld/qq6vvTXgEoeJjp4EDQ4REikxNDpFRklKTk9kZYqMjY+2wcPExsvWXLa3GxwHCAoLFBc2OTqoqdjZCTeQkagHCjs+ZmmPkhFvX7/u71piubr0/P9TVJqbLi8nKFWdoKGjpKeorbq8xAYLDBUdOj9FUaanzM2gBxkaIiU+P9/n7O//xcYEICMlJigzODpISkxQU1VWWFpcXmBjZWZrc3h9f4qkqq+wwNCur25vx93ek14iewUDBC0DZgMBLy6Agh0DMQ8cBCQJHgUrBUQEDiqAqgYkBCQEKAg0C04DNAyBNwkWCggYO0U5A2MICTAWBSEDGwUbJjgESwUvBAoHCQdAICcEDAk2AzoFGgcEDAdQSTczDTMHLggKBiYDHQgCgNBSEAYICSEuCCoWGiYcFBcJTgQkCUQNGQcKBkgIJwl1C0I+KgY7BQoGUQYBBRADBQtZCAIdYh5ICAqApl4iRQsKBg0TOgYKBhQcLAQXgLk8ZFMMSAkKRkUbSAhTDUkHClYIWCIOCgZGCh0DR0k3Aw4ICgY5BwoGLAQKgPYZBzsDHVUBDzINg5tmdQuAxIpMYw2EMBAWCo+bBYJHmrk6hsaCOQcqBFwGJgpGCigFE4GwOoDGWwU0LEsEOQcRQAULBwmc1ikgYXOh/YEzDwEdBg4ECIGMiQRrBQ0DCQcQj2CA/QOBtAYXDxEPRwl0PID2CnMIcBVGehQMFAxXCRmAh4FHA4VCDxWEUB8GBoDVKwU+IQFwLQMaBAKBQB8ROgUBgdAqgNYrBAGAwDYIAoDggPcpTAQKBAKDEURMPYDCPAYBBFUFGzQCgQ4sBGQMVgqArjgdDSwECQcCDgaAmoPZAxEDDQOA2gYMBAEPDAQ4CAoGKAgsBAIOCSeBWAgdAwsDOwQeBAoHgPuEBQABAwUFBgYCBwYIBwkRChwLGQwZDRAODA8EEAMSEhMJFgEXBBgBGQMaCRsBHAIfFiADKwItCy4BMAQxAjIBqQKqBKsI+gL7Bf4D/wmteHmLjaIwV1iLjJAc3Q4PS0z7/C4vP1xdX+KEjY6RkqmxurvFxsnK3uTl/wAEERIpMTQ3Ojs9SUpdhI6SqbG0urvGys7P5OUABA0OERIpMTQ6O0VGSUpeZGWEkZudyc7PDREpOjtFSVdbXl9kZY2RqbS6u8XJ3+Tl8A0RRUlkZYCEsry+v9XX8PGDhYukpr6/xcfP2ttImL3Nxs7PSU5PV1leX4mOj7G2t7/BxsfXERYXW1z29/7/gG1x3t8OH25vHB1ffX6ur97fTbu8FhceH0ZHTk9YWlxefn+1xdTV3PDx9XJzj3R1Ji4vp6+3v8fP19+aAECXmDCPH87/Tk9aWwcIDxAnL+7vbm83PT9CRVNndcjJ0NHY2ef+/wAgXyKC3wSCRAgbBAYRgawOgKsFIAeBHAMZCAEELwQ0BAcDAQcGBxEKUA8SB1UHAwQcCgkDCAMHAwIDAwMMBAUDCwYBDhUFTgcbB1cHAgUYDFAEQwMtAwEEEQYPDDoEHSVfIG0EaiWAyAWCsAMaBoL9A1kHFgkYCRQMFAxqBgoGGgZZBysFRgosBAwEAQMxCywEGgYLA4CsBgoGTBSA9Ag8Aw8DPgU4CCsFgv8RGAgvES0DIg4hD4CMBIKaFgsViJQFLwU7BwIOGAmAviJ0DIDWGoEQBYDhCfKeAzcJgVwUgLgIgN0UPAMKBjgIRggMBnQLHgNaBFkJgIMYHAoWCUwEgIoGq6QMFwQxoQSB2iYHDAUFgrMgKgZMBICNBIC+AxsDDw2GCxAAVQAAAAoAAAArAAAAhgsQAFUAAAAaAAAANgAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm9hc3NlcnRpb24gZmFpbGVkOiAhYnVmLmlzX2VtcHR5KCkAAMwMEABXAAAAtwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBidWZbMF0gPiBiJzAnAMwMEABXAAAAuAAAAAUAAADMDBAAVwAAALkAAAAFAAAAAAMAAIMEIACRBWAAXROgABIXIB8MIGAf7yxgKyow4CtvpqAsAqggLR77IC4A/mA2nv+gNv0BITcBCmE3JA0hOKsOoTkvGCE68x4hS0A0oVMeYeFU8GphVU9v4VWdvGFWAM9hV2XRoVcA2iFYAOChWa7iIVvs5OFc0OhhXSAA7l7wAX9fdXNlci1wcm92aWRlZCBjb21wYXJpc29uIGZ1bmN0aW9uIGRvZXMgbm90IGNvcnJlY3RseSBpbXBsZW1lbnQgYSB0b3RhbCBvcmRlcqEGEABfAAAAXAMAAAUAAAAAAAAA30UaPQPPGubB+8z+AAAAAMrGmscX/nCr3PvU/gAAAABP3Ly+/LF3//b73P4AAAAADNZrQe+RVr4R/OT+AAAAADz8f5CtH9CNLPzs/gAAAACDmlUxKFxR00b89P4AAAAAtcmmrY+scZ1h/Pz+AAAAAMuL7iN3Ipzqe/wE/wAAAABtU3hAkUnMrpb8DP8AAAAAV862XXkSPIKx/BT/AAAAADdW+002lBDCy/wc/wAAAABPmEg4b+qWkOb8JP8AAAAAxzqCJcuFdNcA/Sz/AAAAAPSXv5fNz4agG/00/wAAAADlrCoXmAo07zX9PP8AAAAAjrI1KvtnOLJQ/UT/AAAAADs/xtLf1MiEa/1M/wAAAAC6zdMaJ0TdxYX9VP8AAAAAlsklu86fa5Og/Vz/AAAAAISlYn0kbKzbuv1k/wAAAAD22l8NWGaro9X9bP8AAAAAJvHD3pP44vPv/XT/AAAAALiA/6qorbW1Cv58/wAAAACLSnxsBV9ihyX+hP8AAAAAUzDBNGD/vMk//oz/AAAAAFUmupGMhU6WWv6U/wAAAAC9filwJHf533T+nP8AAAAAj7jluJ+936aP/qT/AAAAAJR9dIjPX6n4qf6s/wAAAADPm6iPk3BEucT+tP8AAAAAaxUPv/jwCIrf/rz/AAAAALYxMWVVJbDN+f7E/wAAAACsf3vQxuI/mRT/zP8AAAAABjsrKsQQXOQu/9T/AAAAANOSc2mZJCSqSf/c/wAAAAAOygCD8rWH/WP/5P8AAAAA6xoRkmQI5bx+/+z/AAAAAMyIUG8JzLyMmf/0/wAAAAAsZRniWBe30bP//P8AQa7twQALBUCczv8EAEG87cEAC+kOEKXU6Oj/DAAAAAAAAABirMXreK0DABQAAAAAAIQJlPh4OT+BHgAcAAAAAACzFQfJe86XwDgAJAAAAAAAcFzqe84yfo9TACwAAAAAAGiA6aukONLVbQA0AAAAAABFIpoXJidPn4gAPAAAAAAAJ/vE1DGiY+2iAEQAAAAAAKityIw4Zd6wvQBMAAAAAADbZasajgjHg9gAVAAAAAAAmh1xQvkdXcTyAFwAAAAAAFjnG6YsaU2SDQFkAAAAAADqjXAaZO4B2icBbAAAAAAASnfvmpmjbaJCAXQAAAAAAIVrfbR7eAnyXAF8AAAAAAB3GN15oeRUtHcBhAAAAAAAwsWbW5KGW4aSAYwAAAAAAD1dlsjFUzXIrAGUAAAAAACzoJf6XLQqlccBnAAAAAAA41+gmb2fRt7hAaQAAAAAACWMOds0wpul/AGsAAAAAABcn5ijcprG9hYCtAAAAAAAzr7pVFO/3LcxArwAAAAAAOJBIvIX8/yITALEAAAAAACleFzTm84gzGYCzAAAAAAA31Mhe/NaFpiBAtQAAAAAADowH5fctaDimwLcAAAAAACWs+NcU9HZqLYC5AAAAAAAPESnpNl8m/vQAuwAAAAAABBEpKdMTHa76wL0AAAAAAAanEC2746riwYD/AAAAAAALIRXphDvH9AgAwQBAAAAACkxkenlpBCbOwMMAQAAAACdDJyh+5sQ51UDFAEAAAAAKfQ7YtkgKKxwAxwBAAAAAIXPp3peS0SAiwMkAQAAAAAt3awDQOQhv6UDLAEAAAAAj/9EXi+cZ47AAzQBAAAAAEG4jJydFzPU2gM8AQAAAACpG+O0ktsZnvUDRAEAAAAA2Xffum6/lusPBEwBAAAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCA+IDA+BhAAYgAAAN4BAAAFAAAAYXNzZXJ0aW9uIGZhaWxlZDogZC5tYW50IDwgKDEgPDwgNjEpPgYQAGIAAADfAQAABQAAAD4GEABiAAAA4AEAAAUAAAA+BhAAYgAAAH8AAAAVAAAAPgYQAGIAAAA1AgAAEQAAAD4GEABiAAAAOAIAAAkAAAA+BhAAYgAAAG4CAAAJAAAAPgYQAGIAAACrAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWludXMgPiAwAAAAPgYQAGIAAACsAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQucGx1cyA+IDA+BhAAYgAAAK0AAAAFAAAAPgYQAGIAAACwAAAABQAAAGFzc2VydGlvbiBmYWlsZWQ6IGQubWFudCArIGQucGx1cyA8ICgxIDw8IDYxKQAAAD4GEABiAAAAsQAAAAUAAAA+BhAAYgAAAAwBAAARAAAAPgYQAGIAAAAPAQAACQAAAD4GEABiAAAAQgEAAAkAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9zdWIoZC5taW51cykuaXNfc29tZSgpAD4GEABiAAAArwAAAAUAAABhc3NlcnRpb24gZmFpbGVkOiBkLm1hbnQuY2hlY2tlZF9hZGQoZC5wbHVzKS5pc19zb21lKCkAAD4GEABiAAAArgAAAAUAAADbCRAAYwAAAA0BAAAFAAAA2wkQAGMAAAAOAQAABQAAANsJEABjAAAADwEAAAUAAADbCRAAYwAAAHQBAAAkAAAA2wkQAGMAAAB5AQAALwAAANsJEABjAAAAhgEAABIAAADbCRAAYwAAAGgBAAANAAAA2wkQAGMAAABOAQAAIgAAANsJEABjAAAAEQEAAAUAAADbCRAAYwAAABABAAAFAAAA2wkQAGMAAAB4AAAABQAAANsJEABjAAAAeQAAAAUAAADbCRAAYwAAAHoAAAAFAAAA2wkQAGMAAAB9AAAABQAAANsJEABjAAAAxAAAAAkAAADbCRAAYwAAAP0AAAANAAAA2wkQAGMAAAAEAQAAEgAAANsJEABjAAAAfAAAAAUAAADbCRAAYwAAAHsAAAAFAAAAAQAAAAoAAABkAAAA6AMAABAnAACghgEAQEIPAICWmAAA4fUFAMqaO8Fv8oYjAAAAge+shVtBbS3uBAAAAR9qv2TtOG7tl6fa9Pk/6QNPGAABPpUuCZnfA/04FQ8v5HQj7PXP0wjcBMTasM28GX8zpgMmH+lOAgAAAXwumFuH075yn9nYhy8VEsZQ3mtwbkrPD9iV1W5xsiawZsatJDYVHVrTQjwOVP9jwHNVzBfv+WXyKLxV98fcgNztbvTO79xf91MFAD4GEABiAAAA8QIAACYAAAA+BhAAYgAAAOUCAAAmAAAAPgYQAGIAAADOAgAAJgAAAC4uMHgwMTIzNDU2Nzg5QUJDREVGZmFsc2V0cnVlAAAABwwQAEsAAACFCwAAJgAAAAcMEABLAAAAjgsAABoAAABSZWZDZWxsIGFscmVhZHkgbXV0YWJseSBib3Jyb3dlZFJlZkNlbGwgYWxyZWFkeSBib3Jyb3dlZP9qEAABaxAAA2sQAAIAAAACAAAABwBBrvzBAAsa8D8AAAAAAAD4PwAAAAAAAAAABtDPQ+v9TD4AQdP8wQALBUADuOI/AEHY/MEACwV/AAAABACdAQ90YXJnZXRfZmVhdHVyZXMJKw9tdXRhYmxlLWdsb2JhbHMrE25vbnRyYXBwaW5nLWZwdG9pbnQrB3NpbWQxMjgrC2J1bGstbWVtb3J5KwhzaWduLWV4dCsPcmVmZXJlbmNlLXR5cGVzKwptdWx0aXZhbHVlKw9idWxrLW1lbW9yeS1vcHQrFmNhbGwtaW5kaXJlY3Qtb3Zlcmxvbmc=";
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
const MAX_REPLY_BYTES = 1048576;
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
const MESSAGES = {
	denied: "The call did not run: it was denied.",
	pending: "The call did not run: it is still waiting for approval.",
	args_changed: "The call did not run: its tool or arguments are not those that were put up for approval.",
	aborted: "The call did not run: its run was aborted or closed.",
	already_executed: "The call was not run again: it has been started once already, and may have taken effect."
};
const BaseError = Error;
/** A gate didn't let a call run. The message is fit to show to the model. */
var ApprovalDeniedError = class extends BaseError {
	name = "ApprovalDeniedError";
	code;
	/** The call's record, if it has one. */
	record;
	constructor(code, record) {
		super(code === "denied" && record ? messageForModel(record) : MESSAGES[code]);
		this.code = code;
		this.record = record;
	}
};
// src/js/waiting.ts
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function isThenable(value) {
	return typeof value?.then === "function";
}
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
		const { allow, settledBy, decidedBy, approver, note, unavailable } = answer;
		if (decidedBy !== void 0 && settledBy === void 0) return { allow: "other" };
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
		if (rows.size >= maxCalls && !idsByRun.has(id)) throw codedError("store_full", `the memory store is full at ${maxCalls} calls and closed runs: close finished runs with closeRun, raise maxCalls, or use a store from gatewright/sql`);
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
// src/js/core/remembering.ts
/** Keeps a pure function's last answer, which saves crossing into wasm for a run of like calls. */
function remembering(compute) {
	let last;
	return (key) => {
		if (last === void 0 || last.key !== key) last = {
			key,
			value: compute(key)
		};
		return last.value;
	};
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
const keyOfRun = /* @__PURE__ */ remembering(keyOf);
function holdCall(call) {
	const names = members(call, "call", {
		runId: identifier,
		callId: identifier,
		tool: identifier
	});
	const args = snapshotArgs(() => call.args);
	return {
		id: keyOf(names.runId, names.callId),
		run: keyOfRun(names.runId),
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
	try {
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
	} catch (cause) {
		throw new Error(`${messageOf(cause)} (row ${id})`, { cause });
	}
}
function storeFailure(cause) {
	if (cause instanceof Error && cause.code === "store_full") throw cause;
	throw codedError("store_failed", `the approval store failed: ${messageOf(cause)}`, { cause });
}
/** Calls the store and reads its answer. A store that answers at once costs no promise. */
function guarded(call, read) {
	try {
		const answer = call();
		return isThenable(answer) ? Promise.resolve(answer).then(read).catch(storeFailure) : read(answer);
	} catch (cause) {
		return storeFailure(cause);
	}
}
function rowWithId(id, row) {
	if (row === void 0 || row === null) return void 0;
	if (row.id === id) return row;
	throw new Error("get returned another row than was asked for");
}
function encode({ id, run, revision }, body) {
	requireSound(body);
	const json = JSON.stringify({
		v: FORMAT_VERSION$1,
		...body
	});
	const [open, expiresAt] = [body.ask !== void 0, body.ask?.expiresAt ?? null];
	return {
		id,
		run,
		revision: revision + 1,
		open,
		expiresAt,
		body: json
	};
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
	/** A call's row. The marker of a closed run is no call. */
	read(id) {
		return guarded(() => this.#store.get(id), (answer) => {
			const row = rowWithId(id, answer);
			return row && row.run !== "" ? decode(row) : void 0;
		});
	}
	listOpen(filter) {
		return guarded(() => this.#store.listOpen(filter), (rows) => rows.map(decode));
	}
	/** The new entry, or `undefined` if another writer got there first. */
	write(slot, body) {
		return guarded(() => this.#store.put(encode(slot, body)), (isWritten) => {
			if (typeof isWritten !== "boolean") throw new Error(`put returned ${describe(isWritten)}, not a boolean`);
			return isWritten ? {
				id: slot.id,
				run: slot.run,
				revision: slot.revision + 1,
				...body
			} : void 0;
		});
	}
	isClosed(run) {
		return guarded(() => this.#store.get(run), (answer) => rowWithId(run, answer) !== void 0);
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
			}), anything);
			return await this.isClosed(run) || void 0;
		});
	}
	async forget(run) {
		await guarded(() => this.#store.forgetRun?.(run), anything);
	}
};
// src/js/approval/gate/policy.ts
const verdictOfWord = /* @__PURE__ */ remembering((word) => core("verdict", word, void 0));
/** The outcome of a verdict that needs no ask. It is shared, so only a copy may leave the gate. */
const withoutAsk = /* @__PURE__ */ remembering((verdict) => core("withoutAsk", verdict));
function verdictOf(answer) {
	if (!isObject(answer)) return verdictOfWord(typeof answer === "string" ? answer : "");
	const word = answer.verdict;
	return core("verdict", typeof word === "string" ? word : "", see(answer.requiresRealApproval));
}
async function verdictInTime(answer, timeoutMs) {
	let cancel = () => {};
	try {
		return verdictOf(await new Promise((resolve, reject) => {
			cancel = after(timeoutMs, reject);
			Promise.resolve(answer).then(resolve, reject);
		}));
	} catch {
		return "deny";
	} finally {
		cancel();
	}
}
/** The verdict of a policy. One that throws or outlasts the time limit denies. */
function hear(policy, timeoutMs) {
	try {
		const answer = policy();
		return isThenable(answer) ? verdictInTime(answer, timeoutMs) : verdictOf(answer);
	} catch {
		return "deny";
	}
}
// src/js/approval/gate/desk.ts
/** An answer's `args`, if it has any. `null` is more likely a form's empty field than arguments to run with. */
function readEdit(answer) {
	let args;
	try {
		args = isObject(answer) ? answer.args : void 0;
	} catch {
		return null;
	}
	return args === void 0 || args === null ? args : snapshotArgs(() => args) ?? null;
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
	consult(names, argsJson) {
		const { policy, timeoutMs = 1e400 } = this.options;
		return policy === void 0 ? "ask" : hear(() => policy(showCall(names, argsJson)), timeoutMs);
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
/** Whether any of a call's waiting callers has aborted. */
var AbortState = class {
	isAborted = false;
	#aborted;
	#resolve;
	/** Made on demand, since most passes never wait. */
	get aborted() {
		this.#aborted ??= new Promise((resolve) => {
			this.#resolve = resolve;
			if (this.isAborted) resolve(void 0);
		});
		return this.#aborted;
	}
	abort() {
		this.isAborted = true;
		this.#resolve?.(void 0);
	}
};
/** What the store knows of a call. It rejects if the call is refused. */
async function meet(desk, call, intent) {
	const entry = await desk.ledger.read(call.id);
	const binding = {
		tool: call.names.tool,
		argsDigest: call.args?.digest
	};
	const refusal = await desk.ledger.isClosed(call.run) ? "aborted" : entry && core("refuseReturn", intent, binding, bindingOf(entry), phaseOf(entry));
	if (refusal) throw new ApprovalDeniedError(refusal, entry?.record && snapshot(entry.record));
	return entry;
}
async function consultUnlessAborted(desk, call, json, manner) {
	if (manner.intent === "park") return desk.consult(call.names, json);
	const { abort } = manner;
	const answer = abort.isAborted ? void 0 : desk.consult(call.names, json);
	const verdict = typeof answer === "object" ? await Promise.race([abort.aborted, answer]) : answer;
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
		runId: names.runId,
		callId: names.callId,
		tool: names.tool,
		argsDigest: args.digest
	};
	const verdict = await consultUnlessAborted(desk, call, args.json, manner);
	if (await desk.ledger.isClosed(run)) throw new ApprovalDeniedError("aborted");
	const outcome = verdict ? withoutAsk(verdict) : core("endUnasked", "aborted", desk.now());
	if (outcome) return await desk.mint(slot, subject, outcome);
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
		const known = await meet(desk, call, manner.intent);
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
	if (decidedBy !== "sla_timeout") {
		const answered = seeAnswer(() => ({
			...answer,
			settledBy: decidedBy === "person" ? "human" : "policy"
		}));
		const edit = answer.allow ? readEdit(decision) : void 0;
		if (edit !== null) return {
			ending: { answered },
			edit,
			isDecision: true
		};
		throw argumentError("decision.args must be plain JSON other than null; leave it out to make no edit");
	}
	if (answer.allow) throw argumentError("decision.allow must be false when decidedBy is \"sla_timeout\", not true", RangeError);
	return { ending: { park_sla: answer.approver } };
}
function startPass(desk, call) {
	const state = new AbortState();
	return {
		call,
		record: enter(desk, call, {
			intent: "pass",
			abort: state
		}).then(({ entry, isNew }) => entry.ask ? new LiveWait(desk, entry.id, entry.ask).outcome(isNew, state) : entry.record),
		abort: () => state.abort()
	};
}
/** Uses up a call's approval, and returns its record. */
async function claim(desk, call, signal) {
	const record = await untilWritten(async () => {
		const entry = await meet(desk, call, "execute");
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
		const first = passes.get(call.id);
		const shared = first?.call.names.tool === call.names.tool && first.call.args?.digest === call.args?.digest ? first : startPass(desk, call);
		if (first === void 0) passes.set(call.id, shared);
		const forget = onAbort(signal, shared.abort);
		try {
			return snapshot(await shared.record);
		} finally {
			forget();
			if (passes.get(call.id) === shared) passes.delete(call.id);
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
			if ((await meet(desk, held, "execute"))?.record === void 0) await pass(held, signal);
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
/** @internal */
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
	if (checkpoint === null) throw refusal("is null: to start afresh, leave it out");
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
/** A glob would be taken for a file that must stay absent, and protect nothing. @internal */
function plainPath(given, name) {
	if (!given.includes("*")) return given;
	throw wrongArgument(name, "a file or folder, with no *", given, RangeError);
}
/** @internal */
function readProtection(options, defaultFingerprint) {
	const { protect, protectIgnore, ...given } = members(options, "options", {
		protect: withDefault(listOf(path, MAX_PATTERNS), []),
		protectIgnore: withDefault(listOf(path, MAX_PATTERNS), [...DEFAULT_PROTECT_IGNORE]),
		fingerprint: optional(callback)
	});
	if (given.fingerprint === void 0) for (const it of protect) plainPath(it, "options.protect");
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
			const fromCwd = (path) => path.startsWith(`${cwd}/`) ? `.${path.slice(cwd.length)}` : path;
			const [named, ignored] = [terms.protect.map(fromCwd), terms.protectIgnore.map(fromCwd)];
			return { compared: core("protectedChanges", progress.prints, prints, named, ignored) };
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
	if (onCheckpoint) await callHost("onCheckpoint", runner.signal, () => onCheckpoint(checkpointOf(terms, progress)));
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
	const given = frozenCopy(missionResultShape, object(input, "input"), "input");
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
		const { code, reason, message, unproven } = Object(ending);
		if (unproven === void 0) {
			if (isThenable(ending)) return core("failureVerdict", void 0, "the loop's promise was not awaited");
			const word = code === "gate_halted" ? reason : code;
			if (typeof word !== "string") return core("failureVerdict", void 0, messageOf(ending));
			return core("failureVerdict", word, typeof message === "string" ? message : `the loop ended with ${word}`);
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
function isAbort(thrown, signal) {
	try {
		const { name, code, reason } = Object(thrown);
		return signal.aborted && (thrown === signal.reason || name === "AbortError" || code === "aborted" || reason === "aborted");
	} catch {
		return false;
	}
}
/** Why a result can't stand as this mission's. `siblings` are the ids of the whole chain or set. */
function faultIn(result, missionId, siblings) {
	const defects = screenMissionResult(result);
	if (defects.length > 0) return `its result fails the screen: ${defects.join("; ")}`;
	try {
		const owner = result.missionId;
		return owner === missionId || !siblings.has(owner) ? void 0 : `it returned the result of another mission, ${describe(owner)}`;
	} catch (thrown) {
		return messageOf(thrown);
	}
}
var Supervisor = class {
	#signal;
	#lineage;
	#ids;
	constructor(missions, options) {
		this.#ids = new Set(missions.map(({ missionId }) => missionId));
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
		const fault = faultIn(result, missionId, this.#ids);
		return fault === void 0 ? result : this.#standIn(missionId, void 0, fault, startedAtMs);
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
/** Runs missions side by side, `concurrency` (4 by default) at a time. One that fails doesn't stop the others. */
async function runMissionSet(missions, options = {}) {
	const set = readMissions(missions);
	const supervisor = new Supervisor(set, options);
	const { concurrency } = members(options, "options", { concurrency: withDefault(wholeNumberFrom(1), 4) });
	const results = [];
	const queue = set.entries();
	const work = async () => {
		for (const [index, mission] of queue) results[index] = await supervisor.run(mission);
	};
	await Promise.all(Array.from({ length: Math.min(concurrency, set.length) }, work));
	return supervisor.aggregate(set, results);
}
export { ASK_CLASSES, ASK_ORIGINS, AUTO_MODE_FALLBACK_CAUSES, ApprovalDeniedError, BoundedOutput, CLASSIFIER_DENY_CAUSES, DEFAULT_PROTECT_IGNORE, DENIED_BY_MAY_CARRY_CAUSE, DENIED_BY_MAY_VETO, DENIED_BY_VALUES, GateHaltError, MAX_REPLY_BYTES, MISSION_CHAIN_CONTINUE_STATES, MISSION_EXECUTION_OUTCOMES, MODE_RELEASE_REASONS, RELEASABLE_ASK_CLASSES, SETTLEMENT_IS_REFUSAL, SETTLEMENT_KINDS, SETTLEMENT_NOBODY_JUDGED, SETTLEMENT_PARTIES, WeakGateError, abortedError, after, aggregateMissionResults, argumentError, auditLog, checkApprovalStore, classifyExecutorOutcome, codedError, core, createApprovalGate, createMemoryStore, createMissionResult, createScreens, decidersNote, describe, designGate, draftGate, entriesOf, gateListing, gateOutcomeSchema, gateRunSchema, haltsBatch, isClassifierDenyCause, isDeniedBy, isMissionExecutionOutcome, isSettlementKind, isSettlementParty, memberPath, members, messageForModel, messageOf, missionResultFromGate, missionResultSchema, onAbort, optional, parseGateDesign, plainPath, readExecOptions, readVocabulary, runGate, runGateWith, runGatedFusion, runGatedFusionWith, runMissionChain, runMissionSet, screenGateOutcome, screenGateRun, screenMissionResult, settle, settledByDecider, shouldContinueMissionChain, text, unlessAborted, verbatimFailures, wrongArgument };
