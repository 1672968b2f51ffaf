import module from "./rules.wasm";
export default module;
