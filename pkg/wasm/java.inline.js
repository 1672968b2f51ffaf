import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/java.text.js");
  return unpack(globalThis[Symbol.for("gatewright 046ea25bfd813730")] ?? shared.default);
};
