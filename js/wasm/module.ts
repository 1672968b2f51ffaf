// One wasm module. Its instance is started on first use, and replaced if it traps or has grown large.

import { type CodedError, codedError, messageOf } from "../errors.js";
import { compile } from "./sources.js";
import { escapeForCore, mapStrings, unescapeFromCore } from "./strings.js";

/** Wasm memory never shrinks, so an instance that one huge input has swollen is let go. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024;

interface Bindings {
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
}

export interface Instance<Exports> {
  readonly exports: Exports;
  readonly memory: WebAssembly.Memory;
}

type Functions<Exports> = {
  [Name in keyof Exports]: Exports[Name] extends (...args: never[]) => unknown ? Exports[Name] : never;
};

/** What to do, by what the runtime said. */
const REMEDIES: [cause: RegExp, remedy: string][] = [
  [/content.security|\bCSP\b/i, "In a page, add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy."],
  [/code generation|disallowed/i, 'On an edge runtime, bundle with its export condition, "workerd" or "edge-light".'],
  [
    /out of memory|allocate/i,
    "It reserves gigabytes of address space, of which it uses little: lift ulimit -v, or run Node with --disable-wasm-trap-handler.",
  ],
  [/WebAssembly.* not defined|find variable|CompileError/, "To run it, use a runtime that has WebAssembly with SIMD."],
];

function unavailable(cause: unknown): CodedError {
  const said = `${Object(cause).name}: ${messageOf(cause)}`;
  const remedy = REMEDIES.find(([pattern]) => pattern.test(said))?.[1] ?? "";
  const message = `gatewright cannot start its WebAssembly here (${messageOf(cause)}). ${remedy}`;
  return codedError("wasm_unavailable", message.trimEnd(), { cause });
}

export class WasmModule<Exports extends Bindings> {
  readonly #name: string;
  readonly #createBindings: () => Exports;
  #current: Instance<Exports> | undefined;

  constructor(name: string, createBindings: () => Exports) {
    this.#name = name;
    this.#createBindings = createBindings;
  }

  instance(): Instance<Exports> {
    this.#current ??= this.#start();
    return this.#current;
  }

  #start(): Instance<Exports> {
    try {
      const exports = this.#createBindings();
      return { exports, memory: exports.initSync({ module: compile(this.#name) }).memory };
    } catch (cause) {
      throw unavailable(cause);
    }
  }

  retireIfLarge(used: Instance<Exports>): void {
    if (this.#current === used && used.memory.buffer.byteLength > MAX_KEPT_BYTES) this.#current = undefined;
  }

  /** The error for whatever came out of wasm. Anything but the core's own refusal leaves the instance in doubt. */
  failureOf(used: Instance<Exports>, thrown: unknown): CodedError {
    const { code, message, stack } = Object(thrown) as Partial<CodedError>;
    if (typeof code === "string" && typeof message === "string" && stack === undefined) {
      const Kind = code === "invalid_gate" || code === "invalid_argument" ? TypeError : Error;
      return Object.assign(new Kind(unescapeFromCore(message)), { code });
    }
    if (this.#current === used) this.#current = undefined;
    return codedError("wasm_failed", `gatewright's WebAssembly failed: ${messageOf(thrown)}`, { cause: thrown });
  }

  /** Runs calls into an instance as they are, and turns their failure into a coded error. */
  run<T>(calls: (exports: Exports) => T, used: Instance<Exports> = this.instance()): T {
    try {
      return calls(used.exports);
    } catch (thrown) {
      throw this.failureOf(used, thrown);
    } finally {
      this.retireIfLarge(used);
    }
  }

  /** Calls an export, keeping lone surrogates. The arguments must be data that the package built, never a caller's. */
  call<Name extends keyof Exports>(
    name: Name,
    ...args: Parameters<Functions<Exports>[Name]>
  ): ReturnType<Functions<Exports>[Name]> {
    const escaped = mapStrings(args, escapeForCore);
    const result: unknown = this.run((exports) => Reflect.apply(exports[name] as () => unknown, undefined, escaped));
    return mapStrings(result, unescapeFromCore) as ReturnType<Functions<Exports>[Name]>;
  }
}
