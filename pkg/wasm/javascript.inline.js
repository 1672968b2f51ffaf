import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/javascript.text.js");
  return unpack(globalThis[Symbol.for("gatewright 7cdcd7d912be86be")] ?? shared.default);
};
