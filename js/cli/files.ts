// The user's files. An error from here names the file.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { codedError, messageOf } from "../errors.js";

/** Reads a UTF-8 file, with or without a byte-order mark, and parses it. */
export function parseFile<T>(file: string, parse: (text: string) => T): T {
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
  }
}

/** A missing file's is empty. */
export const textOf = (file: string): string => (existsSync(file) ? parseFile(file, String) : "");

/** Changes a file's text, and gives whether it now differs. An empty text stands for no file. */
export function rewriteFile(file: string, change: (text: string) => string): boolean {
  const both = (text: string): [string, string] => [text, change(text)];
  const [before, after] = existsSync(file) ? parseFile(file, both) : both("");
  if (after === before) return false;
  mkdirSync(dirname(file), { recursive: true });
  if (after === "") rmSync(file);
  else writeFileSync(file, after);
  return true;
}
