// Reading a record that may be defective, where any member can be missing or of any type.

import Anser from "anser";
import { exactJson, isExactNumber } from "../../../js/exact-json";
import { visible } from "../text";

const MAX_PHRASE_CHARS = 200;

export function member(value: unknown, path: string): unknown {
  let found = value;
  for (const key of path.split(".")) {
    const isThere = typeof found === "object" && found !== null && Object.hasOwn(found, key);
    found = isThere ? (found as Record<string, unknown>)[key] : undefined;
  }
  return found;
}

/** A string or number, short and safe enough to go in a sentence. Anything else is empty. */
export function phrase(value: unknown, path: string): string {
  const found = member(value, path);
  if (typeof found !== "string" && typeof found !== "number" && !isExactNumber(found)) return "";
  const text = Anser.ansiToText(String(found).slice(0, 10 * MAX_PHRASE_CHARS));
  const shown = text.length > MAX_PHRASE_CHARS ? `${text.slice(0, MAX_PHRASE_CHARS)}…` : text;
  return visible(shown.replace(/[\t\r\n]+/g, " "));
}

export function items(value: unknown, path: string): unknown[] {
  const found = member(value, path);
  return Array.isArray(found) ? found : [];
}

/** Any value as short JSON. */
export function shortJson(value: unknown, path: string): string {
  return phrase({ json: exactJson(member(value, path)) }, "json");
}

/** The first of these members that is a time: epoch milliseconds, or text that starts with a date. */
export function instant(value: unknown, ...paths: string[]): number | undefined {
  for (const path of paths) {
    const found = member(value, path);
    const isDate = typeof found === "string" && /^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:?\d\d)$/.test(found);
    if (typeof found === "number" || isDate) return new Date(found as number).getTime();
  }
  return undefined;
}
