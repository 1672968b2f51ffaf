// The wasm instance: started on first use, and replaced if it traps or has grown large.

import { type CodedError, codedError, messageOf } from "../errors.js";
import type * as Bindings from "../generated/bindings.js";
import { createBindings } from "../generated/glue.js";
import { compile } from "./compile.js";
import { escapeForCore, mapStrings, unescapeFromCore } from "./strings.js";

/** Wasm memory never shrinks, so an instance that one huge input has swollen is let go. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024;

export interface Instance {
  readonly exports: typeof Bindings;
  readonly memory: WebAssembly.Memory;
  /** A view of the screen's tape. It is empty once memory has grown. */
  tape: Float64Array;
}

let compiled: WebAssembly.Module | undefined;
let current: Instance | undefined;

export function instance(): Instance {
  current ??= start();
  return current;
}

function start(): Instance {
  try {
    compiled ??= compile();
    const exports = createBindings();
    return { exports, memory: exports.initSync({ module: compiled }).memory, tape: new Float64Array() };
  } catch (cause) {
    throw codedError(
      "wasm_unavailable",
      `gatewright cannot start its WebAssembly here (${messageOf(cause)}). ` +
        "In a page, add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy. " +
        'On an edge runtime, bundle with its export condition, "workerd" or "edge-light". ' +
        "Elsewhere, use a runtime that has WebAssembly with SIMD.",
      { cause },
    );
  }
}

export function retireIfLarge(used: Instance): void {
  if (current === used && used.memory.buffer.byteLength > MAX_KEPT_BYTES) current = undefined;
}

/** The error for whatever came out of wasm. Anything but the core's own refusal leaves the instance in doubt. */
export function failureOf(used: Instance, thrown: unknown): CodedError {
  const { code, message, stack } = Object(thrown) as Partial<CodedError>;
  if (typeof code === "string" && typeof message === "string" && stack === undefined) {
    const Kind = code === "invalid_gate" ? TypeError : Error;
    return Object.assign(new Kind(unescapeFromCore(message)), { code });
  }
  if (current === used) current = undefined;
  return codedError("wasm_failed", `gatewright's WebAssembly failed: ${messageOf(thrown)}`, { cause: thrown });
}

/** Runs calls into an instance, and turns their failure into a coded error. */
export function inWasm<T>(used: Instance, calls: (exports: typeof Bindings) => T): T {
  try {
    return calls(used.exports);
  } catch (thrown) {
    throw failureOf(used, thrown);
  } finally {
    retireIfLarge(used);
  }
}

type Functions = {
  [Name in keyof typeof Bindings as (typeof Bindings)[Name] extends (...args: never[]) => unknown
    ? Name
    : never]: (typeof Bindings)[Name];
};

/** Calls the core. The arguments must be data that the package built, never a caller's own objects. */
export function core<Name extends keyof Functions>(
  name: Name,
  ...args: Parameters<Functions[Name]>
): ReturnType<Functions[Name]> {
  const escaped = mapStrings(args, escapeForCore);
  const result: unknown = inWasm(instance(), (exports) => Reflect.apply(exports[name], undefined, escaped));
  return mapStrings(result, unescapeFromCore) as ReturnType<Functions[Name]>;
}
