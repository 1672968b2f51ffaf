import module from "./mission.wasm?module";
export default module;
