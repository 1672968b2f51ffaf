import module from "./php.wasm";
export default module;
