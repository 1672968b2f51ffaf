import module from "./cpp.wasm?module";
export default module;
