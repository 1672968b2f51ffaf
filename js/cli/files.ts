// The user's files. An error from here names the file.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseFile } from "../node/text-file.js";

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
