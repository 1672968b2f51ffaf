import module from "./verify.wasm";
export default module;
