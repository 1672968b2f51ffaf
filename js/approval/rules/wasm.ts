import { createBindings } from "../../generated/rules.js";
import { WasmModule } from "../../wasm/module.js";

export const rulesWasm = /* @__PURE__ */ new WasmModule("rules", createBindings);
