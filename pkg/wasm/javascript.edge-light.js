import module from "./javascript.wasm?module";
export default module;
