// Lines on a pipe, of which a reader that stalls holds up the writer.

import type { Readable, Writable } from "node:stream";
import { MAX_MESSAGE_BYTES } from "./protocol.js";

const NEWLINE = 10;
/** How much may wait for a slow reader before the proxy stops reading the other side. */
const MOST_WAITING_BYTES = 4 * 1024 * 1024;

/** None, if it is blank. */
function lineOf(parts: Buffer[]): string[] {
  const line = new TextDecoder().decode(Buffer.concat(parts));
  return line.trim() === "" ? [] : [line];
}

/** `readline` would end a line at a line separator inside a string too, and has no limit. */
export async function* linesOf(input: Readable): AsyncGenerator<string> {
  let [parts, length] = [[] as Buffer[], 0];
  for await (const chunk of input as AsyncIterable<Buffer>) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      parts.push(chunk.subarray(start, end));
      length += end - start;
      if (length > MAX_MESSAGE_BYTES) throw new Error("a message is over 256 MiB");
      start = end + 1;
      if (newline < 0) break;
      yield* lineOf(parts);
      [parts, length] = [[], 0];
    }
  }
  yield* lineOf(parts);
}

export class LineWriter {
  readonly #output: Writable;
  #room: Promise<void> | undefined;

  constructor(output: Writable) {
    this.#output = output;
    // The other side's end is seen where it is read.
    output.on("error", () => {});
  }

  write(line: string): void {
    if (this.#output.writable) this.#output.write(`${line}\n`);
  }

  /** Present while too much is waiting to be read. */
  room(): Promise<void> | undefined {
    const output = this.#output;
    if (!output.writable || output.writableLength <= MOST_WAITING_BYTES) return undefined;
    this.#room ??= new Promise((resolve) => {
      const done = (): void => {
        output.off("drain", done).off("close", done).off("error", done);
        this.#room = undefined;
        resolve();
      };
      output.on("drain", done).on("close", done).on("error", done);
    });
    return this.#room;
  }
}
