import module from "./java.wasm?module";
export default module;
