import module from "./tsx.wasm?module";
export default module;
