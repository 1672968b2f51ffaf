import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/verify.text.js");
  return unpack(globalThis[Symbol.for("gatewright f96bdc71431b8223")] ?? shared.default);
};
