import { createBindings } from "../generated/audit.js";
import { WasmModule } from "../wasm/module.js";

export const auditWasm = /* @__PURE__ */ new WasmModule("audit", createBindings);
