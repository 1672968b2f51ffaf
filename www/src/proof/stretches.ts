// Which lines of a file are shown, which are folded, and which are left out of the page.

import type { LineKind, ShownFile } from "../../../js/cli/verify/shown-file";
import { groupedBy, type Note } from "./notes";

const CONTEXT_LINES = 3;
/** A note is often on the first line of a test or a function, whose body follows. */
const LINES_AFTER_A_NOTE = 8;
/** Past these, a page would be too heavy to open. Lines with notes are shown all the same. */
const MAX_SHOWN_LINES = 3000;
const MAX_FOLDED_LINES = 300;

export interface Row {
  kind: LineKind;
  text: string;
  oldLine: number | undefined;
  newLine: number | undefined;
  notes: Note[];
}

export interface Stretch {
  how: "shown" | "folded" | "left out";
  rows: Row[];
}

export function rowsOf({ lines }: ShownFile, notes: Note[]): Row[] {
  const byLine = groupedBy("line", notes);
  let [oldLine, newLine] = [0, 0];
  return lines.map(([kind, text]) => ({
    kind,
    text,
    oldLine: kind === "added" ? undefined : ++oldLine,
    newLine: kind === "removed" ? undefined : ++newLine,
    notes: kind === "removed" ? [] : (byLine.get(newLine) ?? []),
  }));
}

export function stretchesOf(rows: Row[]): Stretch[] {
  const isShown = rows.map(() => false);
  let room = MAX_SHOWN_LINES;
  for (const [at, { kind, notes }] of rows.entries()) {
    const start = Math.max(at - CONTEXT_LINES, 0);
    if (notes.length > 0) isShown.fill(true, start, at + LINES_AFTER_A_NOTE + 1);
    if (kind !== "same" && room-- > 0) isShown.fill(true, start, at + CONTEXT_LINES + 1);
  }
  const stretches: Stretch[] = [];
  for (const [at, row] of rows.entries()) {
    if (isShown[at] !== isShown[at - 1]) stretches.push({ how: isShown[at] ? "shown" : "folded", rows: [] });
    stretches.at(-1)?.rows.push(row);
  }
  for (const stretch of stretches.filter((it) => it.how === "folded")) {
    if (stretch.rows.length > MAX_FOLDED_LINES) stretch.how = "left out";
    else if (stretch.rows.length <= CONTEXT_LINES) stretch.how = "shown";
  }
  return stretches;
}
