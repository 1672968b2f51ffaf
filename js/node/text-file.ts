import { readFileSync } from "node:fs";
import { codedError, messageOf } from "../errors.js";

/** Reads a UTF-8 file, with or without a byte-order mark, and parses it. An error names the file. */
export function parseFile<T>(file: string, parse: (text: string) => T): T {
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
  }
}
