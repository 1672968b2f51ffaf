import { createBindings } from "../generated/mission.js";
import { WasmModule } from "../wasm/module.js";

export const missionWasm = /* @__PURE__ */ new WasmModule("mission", createBindings);
