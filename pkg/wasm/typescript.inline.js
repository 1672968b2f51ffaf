import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/typescript.text.js");
  return unpack(globalThis[Symbol.for("gatewright d2fed5bb2a0fadd9")] ?? shared.default);
};
