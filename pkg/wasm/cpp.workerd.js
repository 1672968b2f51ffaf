import module from "./cpp.wasm";
export default module;
