import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/tsx.text.js");
  return unpack(globalThis[Symbol.for("gatewright aeb96d2e79cb1d64")] ?? shared.default);
};
