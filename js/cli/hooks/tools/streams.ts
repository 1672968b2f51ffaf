// A hook's input and output, by their descriptors. Setting up Node's streams would take a tenth of its time.

import { readSync, writeSync } from "node:fs";

/** The agent may have left a descriptor in the mode that doesn't block. */
function retrying<T>(action: () => T): T {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function readInput(): string {
  const chunks: Buffer[] = [];
  for (let length = 1; length > 0; ) {
    const chunk = Buffer.allocUnsafe(65_536);
    length = retrying(() => readSync(0, chunk));
    chunks.push(chunk.subarray(0, length));
  }
  return Buffer.concat(chunks).toString();
}

/** Nothing that is still under way may follow the answer. */
export function exitWith(line: string): never {
  const bytes = Buffer.from(`${line}\n`);
  for (let at = 0; at < bytes.length; ) at += retrying(() => writeSync(1, bytes, at));
  process.exit(0);
}
