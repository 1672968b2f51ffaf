import module from "./approval.wasm?module";
export default module;
