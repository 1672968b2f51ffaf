import module from "./go.wasm";
export default module;
