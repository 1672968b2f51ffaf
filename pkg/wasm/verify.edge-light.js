import module from "./verify.wasm?module";
export default module;
