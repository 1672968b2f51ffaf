// Asks that have no answer yet. They have no outcome to screen, so the audit skips them, and they are found here.

import { parseExact } from "../../../js/exact-json";
import { readBytes, WINDOW_BYTES } from "./bytes";
import type { Range } from "./catalog";
import { items, member } from "./members";

const NEWLINE = 10;
const HINT = "requiresRealApproval";
const decoder = new TextDecoder();

export interface FoundAsk extends Range {
  line: number;
}

/** A row of the table keeps arguments as text. */
function withArgs(holder: unknown): object {
  const json = member(holder, "argsJson");
  return typeof json === "string" ? { ...Object(holder), args: parseExact(json) } : Object(holder);
}

/** The members of the open ask that a text holds, as an export has them. A row of the table will do too. */
export function askIn(text: string): object | undefined {
  try {
    const value: unknown = parseExact(text);
    const body = member(value, "body");
    const holder: unknown = typeof body === "string" ? parseExact(body) : value;
    const ask = member(holder, "ask") ?? holder;
    if ([HINT, "askedAt", "argsDigest"].some((key) => member(ask, key) === undefined)) return undefined;
    const approvedBy = [...items(ask, "approvedBy"), ...items(ask, "votes")].map(withArgs);
    const status = member(holder, "status") === "expired" ? "expired" : "pending";
    return { ...Object(holder), ...withArgs(ask), approvedBy, status };
  } catch {
    return undefined;
  }
}

/** The file in stretches of whole lines. */
async function* stretchesOf(blob: Blob): AsyncGenerator<{ offset: number; bytes: Uint8Array }> {
  for (let [offset, size] = [0, WINDOW_BYTES]; offset < blob.size; ) {
    const bytes = await readBytes(blob, offset, offset + size);
    const length = offset + size >= blob.size ? bytes.length : bytes.lastIndexOf(NEWLINE) + 1;
    if (length > 0) yield { offset, bytes: bytes.subarray(0, length) };
    else if (offset + size >= blob.size) return;
    else size *= 2;
    offset += length;
  }
}

/** Each line that is an open ask. `recordLines` are those that the audit found a record on, in order. */
export async function findOpenAsks(blob: Blob, recordLines: Uint32Array): Promise<FoundAsk[]> {
  const found: FoundAsk[] = [];
  let [line, record] = [1, 0];
  for await (const { offset, bytes } of stretchesOf(blob)) {
    const mayHaveOne = decoder.decode(bytes).includes(HINT);
    for (let start = 0; start < bytes.length; line++) {
      const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
      while ((recordLines[record] ?? Infinity) < line) record++;
      const text = mayHaveOne && recordLines[record] !== line ? decoder.decode(bytes.subarray(start, end)) : "";
      if (text.includes(HINT) && askIn(text)) found.push({ line, start: offset + start, end: offset + end });
      start = end;
    }
  }
  return found;
}
