// A text, the difference of two, or a patch, as lines to show.

import { diffLines, diffWordsWithSpace } from "diff";

const LINES_PATIENCE_MS = 500;
const WORDS_PATIENCE_MS = 200;

export interface Piece {
  text: string;
  /** Whether these are the words in which a line differs from its counterpart. */
  isChanged?: boolean;
}

export interface Line {
  kind: "plain" | "same" | "added" | "removed" | "heading";
  pieces: Piece[];
  number?: number;
  /** Set where a difference lies in whether the text ends with a newline. */
  lacksNewline?: boolean;
}

/** Whether each line ends with CRLF. That is then said once, and not spelt out on every line. */
export const isCrlf = (text: string): boolean => text.includes("\n") && !/(?<!\r)\n/.test(text);

export const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

export function splitLines(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

const lineOf = (kind: Line["kind"], text: string): Line => ({ kind, pieces: [{ text }] });

export function plainLines(text: string): Line[] {
  return splitLines(text).map((line, at) => ({ ...lineOf("plain", line), number: at + 1 }));
}

function linesOfPieces(kind: Line["kind"], pieces: Piece[]): Line[] {
  const lines: Line[] = [{ kind, pieces: [] }];
  for (const piece of pieces) {
    for (const [at, text] of piece.text.split("\n").entries()) {
      if (at > 0) lines.push({ kind, pieces: [] });
      if (text !== "") lines.at(-1)?.pieces.push({ ...piece, text });
    }
  }
  return lines;
}

/** Lines that give way to others, with the words that differ marked if there is time before the deadline. */
function replacement(removed: string[], added: string[], deadline: number): Line[] {
  const timeout = deadline - Date.now();
  const isPaired = removed.length > 0 && added.length > 0 && timeout > 0;
  const words = isPaired ? diffWordsWithSpace(removed.join("\n"), added.join("\n"), { timeout }) : undefined;
  if (!words) return [...removed.map((it) => lineOf("removed", it)), ...added.map((it) => lineOf("added", it))];
  const side = (kind: "removed" | "added", other: "removed" | "added"): Line[] => {
    const pieces = words.filter((it) => !it[other]).map((it) => ({ text: it.value, isChanged: it[kind] }));
    return linesOfPieces(kind, pieces);
  };
  return [...side("removed", "added"), ...side("added", "removed")];
}

/** Pairs each run of removed lines with the added lines that follow it. */
function withWords(lines: Line[]): Line[] {
  const deadline = Date.now() + WORDS_PATIENCE_MS;
  const runs: Line[][] = [];
  for (let at = 0; at < lines.length; ) {
    const take = (kind: Line["kind"]): string[] => {
      const texts: string[] = [];
      while (lines[at]?.kind === kind) texts.push(lines[at++]?.pieces[0]?.text ?? "");
      return texts;
    };
    const [removed, added] = [take("removed"), take("added")];
    runs.push(removed.length + added.length > 0 ? replacement(removed, added, deadline) : lines.slice(at, ++at));
  }
  return runs.flat();
}

export function changedLines(before: string, after: string): Line[] {
  const changes = diffLines(before, after, { timeout: LINES_PATIENCE_MS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const lines = withWords(
    changes.flatMap(({ value, added, removed }) => {
      const kind = added ? "added" : removed ? "removed" : "same";
      return splitLines(value).map((text) => lineOf(kind, text));
    }),
  );
  let [oldNumber, newNumber] = [0, 0];
  for (const line of lines) {
    if (line.kind !== "added") oldNumber++;
    if (line.kind !== "removed") newNumber++;
    line.number = line.kind === "removed" ? oldNumber : newNumber;
  }
  if (before.endsWith("\n") !== after.endsWith("\n")) {
    const last = lines.findLast(({ kind }) => kind !== (before.endsWith("\n") ? "removed" : "added"));
    if (last) last.lacksNewline = true;
  }
  return lines;
}

const CODEX_PATCH = /^\*\*\* Begin Patch\r?(\n|$)/;
const UNIFIED_PATCH = /^(diff --git .*\r?\n|--- .*\r?\n\+\+\+ .*\r?\n@@ )/;

export const isPatch = (text: string): boolean => CODEX_PATCH.test(text) || UNIFIED_PATCH.test(text);

/** Every line stays, and one outside the patch, as in a shell command around it, is left plain. */
export function patchLines(text: string): Line[] {
  const isUnified = UNIFIED_PATCH.test(text);
  const heading = isUnified ? /^(@@|diff |index |--- |\+\+\+ )/ : /^(@@|\*\*\* )/;
  let isInside = isUnified;
  const lines = splitLines(text).map((line): Line => {
    isInside ||= CODEX_PATCH.test(line);
    if (!isInside) return lineOf("plain", line);
    isInside = isUnified || !line.startsWith("*** End Patch");
    if (heading.test(line)) return lineOf("heading", line);
    if (line.startsWith("+")) return lineOf("added", line.slice(1));
    if (line.startsWith("-")) return lineOf("removed", line.slice(1));
    return lineOf("plain", line.replace(/^ /, ""));
  });
  return withWords(lines);
}
