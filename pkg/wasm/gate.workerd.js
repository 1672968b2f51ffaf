import module from "./gate.wasm";
export default module;
