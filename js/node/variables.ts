// The variables that a project's programs may see: those of the environment, and those in its `.env` files.

import { readFileSync, statSync } from "node:fs";
import util from "node:util";

export type Variable = [name: string, value: string];

const VARIABLE_FILE = /(^|\/)(\.env(\.[^/]*|rc)?|[^/]*\.env|\.dev\.vars[^/]*)(?<!\.(example|sample|template|dist))$/;
const MAX_FILE_BYTES = 1 << 20;

export const holdsVariables = (path: string): boolean => VARIABLE_FILE.test(path);

function textOf(file: string): string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? new TextDecoder().decode(readFileSync(file)) : "";
  } catch {
    // Then the tests can't read it either.
    return "";
  }
}

/** A name may come more than once. */
export function variablesOf(environment: NodeJS.Dict<string>, files: readonly string[] = []): Variable[] {
  const all = [environment, ...files.map((file) => util.parseEnv(textOf(file).replace(/\r(?!\n)/g, "\n")))].flatMap(
    (it) => Object.entries(it),
  );
  return all.filter((it): it is Variable => it[1] !== undefined);
}
