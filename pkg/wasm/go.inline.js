import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/go.text.js");
  return unpack(globalThis[Symbol.for("gatewright 7ce3d133fa5b5afe")] ?? shared.default);
};
