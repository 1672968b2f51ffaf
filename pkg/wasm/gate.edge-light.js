import module from "./gate.wasm?module";
export default module;
