import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/verify.text.js");
  return unpack(globalThis[Symbol.for("gatewright 70364e3578550a72")] ?? shared.default);
};
