import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/verify.text.js");
  return unpack(globalThis[Symbol.for("gatewright 3677f58c57c62a2a")] ?? shared.default);
};
