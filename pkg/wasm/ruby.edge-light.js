import module from "./ruby.wasm?module";
export default module;
