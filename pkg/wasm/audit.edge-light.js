import module from "./audit.wasm?module";
export default module;
