import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/ruby.text.js");
  return unpack(globalThis[Symbol.for("gatewright 58785e3e936c2a2d")] ?? shared.default);
};
