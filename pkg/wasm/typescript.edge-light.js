import module from "./typescript.wasm?module";
export default module;
