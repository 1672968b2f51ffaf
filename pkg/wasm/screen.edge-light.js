import module from "./screen.wasm?module";
export default module;
