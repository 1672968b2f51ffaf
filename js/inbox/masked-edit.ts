// A record masks the secrets in a call's arguments, but keeps an edit whole, since that is what runs.

import { hasMembers } from "./versions.js";

export const MARK = "***";

/** What to say of a recorded edit that looks the same as its original. */
export const ONLY_MASKED = "The edit changes only a value that is masked here.";

/** Whether a text is the masked one, with a word in place of each mark. */
function isUnmasked(masked: string, text: string): boolean {
  if (masked === MARK) return true;
  const [start = "", ...rest] = masked.split(MARK);
  if (rest.length === 0 || text.includes(MARK) || !text.startsWith(start)) return false;
  let at = start.length;
  for (const [index, part] of rest.entries()) {
    const next = index === rest.length - 1 ? text.length - part.length : text.indexOf(part, at + 1);
    if (next <= at || !text.startsWith(part, next) || /\s/.test(text.slice(at, next))) return false;
    at = next + part.length;
  }
  return true;
}

/** The edit as a person is shown it: what the original masks is masked, and so doesn't look like a change. */
export function maskedLike(original: unknown, edit: unknown): unknown {
  if (typeof original === "string" && typeof edit === "string") return isUnmasked(original, edit) ? original : edit;
  if (!hasMembers(original) || !hasMembers(edit)) return edit;
  if (Array.isArray(edit)) return edit.map((item, at) => maskedLike(original[at], item));
  return Object.fromEntries(Object.entries(edit).map(([key, value]) => [key, maskedLike(original[key], value)]));
}
