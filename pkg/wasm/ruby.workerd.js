import module from "./ruby.wasm";
export default module;
