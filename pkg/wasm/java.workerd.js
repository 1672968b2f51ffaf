import module from "./java.wasm";
export default module;
