import module from "./typescript.wasm";
export default module;
