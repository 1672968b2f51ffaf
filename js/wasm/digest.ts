import { instance, inWasm } from "./instance.js";

/** SHA-256, in hexadecimal, of a JSON text's RFC 8785 form; `undefined` if it has none. */
export function digestOf(json: string): string | undefined {
  // Not through `core`, whose escaping would change the digest.
  return inWasm(instance(), (exports) => exports.digestJson(json));
}
