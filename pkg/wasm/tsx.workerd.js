import module from "./tsx.wasm";
export default module;
