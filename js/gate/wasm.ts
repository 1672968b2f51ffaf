import { createBindings } from "../generated/gate.js";
import { WasmModule } from "../wasm/module.js";

export const gateWasm = /* @__PURE__ */ new WasmModule("gate", createBindings);
