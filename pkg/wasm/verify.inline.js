import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/verify.text.js");
  return unpack(globalThis[Symbol.for("gatewright e2458212798db937")] ?? shared.default);
};
