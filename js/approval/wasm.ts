import { createBindings } from "../generated/approval.js";
import { WasmModule } from "../wasm/module.js";
import { escapeForCore, mapStrings, unescapeFromCore } from "../wasm/strings.js";

export const approvalWasm = /* @__PURE__ */ new WasmModule("approval", createBindings);

/** Data that the package built, as JSON whose lone surrogates can enter wasm. */
export function toCore(value: unknown): string {
  return JSON.stringify(mapStrings(value, escapeForCore));
}

export function fromCore<T>(json: string): T {
  return mapStrings(JSON.parse(json) as T, unescapeFromCore);
}

/** The id of a call's row or, with no `callId`, its run's key. */
export function keyOf(runId: string, callId?: string): string {
  return approvalWasm.run((exports) => exports.keyOf(runId, callId));
}
