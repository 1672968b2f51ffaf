import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/cpp.text.js");
  return unpack(globalThis[Symbol.for("gatewright 8b8eeb1d728ca26b")] ?? shared.default);
};
