// Reading a record that may be defective, where any member can be missing or of any type.

import Anser from "anser";
import { isExactNumber } from "../../../js/exact-json";
import { visible, visibleLines } from "../text";

const MAX_PHRASE_CHARS = 200;

export function member(value: unknown, path: string): unknown {
  let found = value;
  for (const key of path.split(".")) {
    const isThere = typeof found === "object" && found !== null && Object.hasOwn(found, key);
    found = isThere ? (found as Record<string, unknown>)[key] : undefined;
  }
  return found;
}

/** A string or number, just as it is. Anything else is empty. */
export function written(value: unknown, path: string): string {
  const found = member(value, path);
  return typeof found === "string" || typeof found === "number" || isExactNumber(found) ? String(found) : "";
}

/** The whole of it, safe to show. */
export function wholeText(value: unknown, path: string): string {
  return visibleLines(written(value, path));
}

/** Its start, on one line, for a sentence. A record's facts must then have the whole. */
export function phrase(value: unknown, path: string): string {
  const text = Anser.ansiToText(written(value, path).slice(0, 10 * MAX_PHRASE_CHARS));
  const shown = text.length > MAX_PHRASE_CHARS ? `${text.slice(0, MAX_PHRASE_CHARS)}…` : text;
  return visible(shown.replace(/[\t\r\n]+/g, " "));
}

export function items(value: unknown, path: string): unknown[] {
  const found = member(value, path);
  return Array.isArray(found) ? found : [];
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
