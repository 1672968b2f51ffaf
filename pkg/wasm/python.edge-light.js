import module from "./python.wasm?module";
export default module;
