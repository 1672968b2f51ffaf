import { createBindings } from "../generated/screen.js";
import { WasmModule } from "../wasm/module.js";

export const screenWasm = /* @__PURE__ */ new WasmModule("screen", createBindings);
