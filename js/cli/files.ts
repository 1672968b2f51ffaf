// The user's files. An error from here names the file.

import { createReadStream, readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { codedError, messageOf } from "../errors.js";

const READ_BYTES = 256 * 1024;

/** Every chunk is the same buffer. A stream's spent buffers would pile up by the tens of megabytes. */
async function* readInPlace(file: string): AsyncGenerator<Uint8Array> {
  const [handle, buffer] = [await open(file), new Uint8Array(READ_BYTES)];
  try {
    for (;;) {
      const { bytesRead } = await handle.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await handle.close();
  }
}

export function openLog(file: string): AsyncIterable<Uint8Array> {
  if (file === "-") return process.stdin;
  // The reader of the last stream hears of any error.
  return /\.gz$/i.test(file) ? pipeline(createReadStream(file), createGunzip(), () => {}) : readInPlace(file);
}

/** Reads a UTF-8 file, with or without a byte-order mark, and parses it. */
export function parseFile<T>(file: string, parse: (text: string) => T): T {
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
  }
}
