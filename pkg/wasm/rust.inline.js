import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/rust.text.js");
  return unpack(globalThis[Symbol.for("gatewright fcce87396a0e2981")] ?? shared.default);
};
