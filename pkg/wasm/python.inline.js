import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/python.text.js");
  return unpack(globalThis[Symbol.for("gatewright bfa1b36491c9d9c7")] ?? shared.default);
};
