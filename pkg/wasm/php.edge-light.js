import module from "./php.wasm?module";
export default module;
