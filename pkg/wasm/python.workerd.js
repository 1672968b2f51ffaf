import module from "./python.wasm";
export default module;
