import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/verify.text.js");
  return unpack(globalThis[Symbol.for("gatewright cc5c199f220b4ea4")] ?? shared.default);
};
