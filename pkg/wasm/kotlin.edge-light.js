import module from "./kotlin.wasm?module";
export default module;
