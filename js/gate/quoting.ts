import { gateWasm } from "./wasm.js";

/** The text as one word for a POSIX shell. */
export function shellWord(word: string): string {
  return gateWasm.call("quoted", word);
}
