import { createBindings } from "../generated/approval.js";
import { WasmModule } from "../wasm/module.js";

export const approvalWasm = /* @__PURE__ */ new WasmModule("approval", createBindings);

/** SHA-256, in hexadecimal, of a JSON text's RFC 8785 form; `undefined` if it has none. */
export function digestOf(json: string): string | undefined {
  // Not through `call`, whose escaping would change the digest.
  return approvalWasm.run((exports) => exports.digestJson(json));
}
