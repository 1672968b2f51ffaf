import module from "./javascript.wasm";
export default module;
