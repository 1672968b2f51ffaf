import module from "./rust.wasm";
export default module;
