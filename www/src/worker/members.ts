// Reading a record that may be defective, where any member can be missing or of any type.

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
  if (typeof found !== "string" && typeof found !== "number") return "";
  const text = String(found);
  const shown = text.length > MAX_PHRASE_CHARS ? `${text.slice(0, MAX_PHRASE_CHARS)}…` : text;
  return visible(shown.replace(/[\t\r\n]+/g, " "));
}

export function items(value: unknown, path: string): unknown[] {
  const found = member(value, path);
  return Array.isArray(found) ? found : [];
}
