import module from "./rules.wasm?module";
export default module;
