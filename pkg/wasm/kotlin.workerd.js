import module from "./kotlin.wasm";
export default module;
