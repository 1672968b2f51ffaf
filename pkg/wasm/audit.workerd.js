import module from "./audit.wasm";
export default module;
