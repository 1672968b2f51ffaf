// A string that enters wasm loses its lone surrogates. So they travel as a noncharacter and four hex digits.

import { isExactNumber } from "../exact-json.js";

const ESCAPE = "\u{10FFFF}";
const NEEDS_ESCAPE = /[\uD800-\uDFFF\u{10FFFF}]/gu;
const ESCAPED = /\u{10FFFF}(d[89a-f][0-9a-f]{2}|-)/gu;

export function escapeForCore(text: string): string {
  if (text.isWellFormed() && !text.includes(ESCAPE)) return text;
  return text.replace(NEEDS_ESCAPE, (unit) => ESCAPE + (unit === ESCAPE ? "-" : unit.charCodeAt(0).toString(16)));
}

export function unescapeFromCore(text: string): string {
  if (!text.includes(ESCAPE)) return text;
  return text.replace(ESCAPED, (_, hex: string) => (hex === "-" ? ESCAPE : String.fromCharCode(parseInt(hex, 16))));
}

/** Deeply copies data that the package built, changing each string on the way. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || isExactNumber(value)) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change)) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = mapStrings(copy[key], change);
  return copy;
}

/** A deep copy of data that the package built, to hand to a callback that might change it. */
export function snapshot<T>(value: T): T {
  return mapStrings(value, String);
}
