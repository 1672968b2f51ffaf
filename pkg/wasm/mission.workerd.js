import module from "./mission.wasm";
export default module;
