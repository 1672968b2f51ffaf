import { unpack } from "./unpack.js";
export default async () => {
  const shared = await import(/* webpackMode: "eager" */ "../cjs/wasm/kotlin.text.js");
  return unpack(globalThis[Symbol.for("gatewright c29e419784363296")] ?? shared.default);
};
