// An approver's edit, as the lines that it changed.

import { createHash } from "node:crypto";
import { structuredPatch } from "diff";
import { readableLines } from "../../inbox/readable-lines.js";
import { versionOf } from "../../inbox/versions.js";

const PATIENCE_MS = 1000;
const CONTEXT_LINES = 2;

/** Each line starts with -, + or a space. If the original was not kept, all of the edit is new. */
export function changedLines(original: unknown, edited: unknown): string[] {
  const [before, after] = [original === undefined ? [] : readableLines(original), readableLines(edited)];
  const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const options = { context: CONTEXT_LINES, timeout: PATIENCE_MS };
  const patch = structuredPatch("", "", textOf(before), textOf(after), "", "", options);
  if (!patch) return [...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)];
  return patch.hunks.flatMap(({ lines }, at) => (at > 0 ? [" …", ...lines] : lines));
}

/** An edit is named by its contents, so that a later one by the same person can't pass for the one that was read. */
export function idOfEdit(args: unknown): string {
  return createHash("sha256").update(versionOf(args)).digest("hex").slice(0, 16);
}
