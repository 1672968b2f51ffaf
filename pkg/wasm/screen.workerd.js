import module from "./screen.wasm";
export default module;
