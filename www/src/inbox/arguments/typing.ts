// A text in a text box and back. A box turns every line end into LF, and would leave hidden characters hidden.

import { diffArrays } from "diff";
import { exactJson } from "../../../../js/exact-json";
import { isCrlf, withLf } from "../../listing/lines";
import { HIDDEN } from "../../text";

/** What is spelt out in a box: a hidden character, and the start of anything that already looks like a spelling. */
const UNTYPABLE = new RegExp(`(?![\\n\\t])${HIDDEN.source}|«(?=U\\+)`, "gu");
const SPELLING = /«U\+((?:10|[0-9A-F])?[0-9A-F]{4})»/g;
const MOST_MOVED_LINES = 1000;

function spelling(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `«U+${hex.padStart(4, "0")}»`;
}

export const toTyped = (text: string): string => withLf(text).replace(UNTYPABLE, spelling);

/** In a text with both kinds of line end, a line keeps its own, and a new one takes that of its neighbour. */
function withEndsOf(original: string, lines: string[]): string[] {
  const ends = original.match(/\r?\n/g) ?? [];
  const known = toTyped(original).split("\n");
  const changes = diffArrays(known, lines, { maxEditLength: MOST_MOVED_LINES });
  if (!changes) return lines.map((_, at) => ends[at] ?? "\n");
  const chosen: string[] = [];
  let [at, replaced] = [0, [] as string[]];
  for (const { added, removed, count } of changes) {
    const own = added ? replaced : ends.slice(at, at + count);
    if (!added) at += count;
    replaced = removed ? own : [];
    if (removed) continue;
    for (let index = 0; index < count; index++) chosen.push(own[index] ?? chosen.at(-1) ?? ends[0] ?? "\n");
  }
  return chosen;
}

/** What was typed, with the line ends and hidden characters of the original. */
export function fromTyped(typed: string, original: string): string {
  const lines = typed.split("\n");
  const isMixed = original.includes("\r\n") && !isCrlf(original);
  const ends = isMixed ? withEndsOf(original, lines) : [];
  const usualEnd = isCrlf(original) ? "\r\n" : "\n";
  const text = lines.map((line, at) => (at < lines.length - 1 ? line + (ends[at] ?? usualEnd) : line)).join("");
  return text.replace(SPELLING, (_, hex: string) => String.fromCodePoint(Number.parseInt(hex, 16)));
}

/** JSON for a box, with what would hide in it escaped. */
export function typedJson(value: unknown): string {
  const escaped = (found: string): string =>
    found === "\n" ? found : found.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return exactJson(value, 2).replace(new RegExp(HIDDEN, "gu"), escaped);
}
