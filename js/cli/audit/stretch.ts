import { readSync } from "node:fs";
import type { ReaderSettings } from "../../audit/reader.js";

/** Small enough to stay in the processor's cache. */
export const READ_BYTES = 256 * 1024;

/** One thread's share of an open file. */
export interface Stretch {
  descriptor: number;
  start: number;
  end: number;
  isLast: boolean;
  settings: ReaderSettings;
}

/** A stretch of a regular file, read on this thread. */
export function* readRange(descriptor: number, start: number, end: number): Generator<Uint8Array> {
  const buffer = new Uint8Array(READ_BYTES);
  for (let at = start, length = 0; at < end; at += length) {
    length = readSync(descriptor, buffer, 0, Math.min(buffer.length, end - at), at);
    if (length === 0) throw new Error("it became shorter while it was read");
    yield buffer.subarray(0, length);
  }
}
