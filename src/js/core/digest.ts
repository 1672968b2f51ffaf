import { core } from "./instance.js";

const encoder = /* @__PURE__ */ new TextEncoder();

/** SHA-256, in hexadecimal, of a JSON text's RFC 8785 form; `undefined` if it has none. */
export function digestOf(json: string): string | undefined {
  return core("digestJson", encoder.encode(json));
}
