import module from "./rust.wasm?module";
export default module;
