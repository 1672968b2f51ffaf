import module from "./go.wasm?module";
export default module;
