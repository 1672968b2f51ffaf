import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/php.text.js");
  return unpack(globalThis[Symbol.for("gatewright a4ef95bb5b2f8958")] ?? shared.default);
};
