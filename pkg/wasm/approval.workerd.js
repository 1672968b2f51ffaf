import module from "./approval.wasm";
export default module;
