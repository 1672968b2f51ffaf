import { decompress } from "fzstd";
import { bytesOf } from "./base64.js";

/** A module's bytes, from Zstandard in base 64. */
export function unpack(text: string): Uint8Array {
  return decompress(bytesOf(text));
}
