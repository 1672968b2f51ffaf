// The user's files. An error from here names the file.

import { createReadStream, readFileSync } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { codedError, messageOf } from "../errors.js";

const READ_BYTES = 256 * 1024;

export function openLog(file: string): Readable {
  if (file === "-") return process.stdin;
  const stream = createReadStream(file, { highWaterMark: READ_BYTES });
  // The reader of the last stream hears of any error.
  return /\.gz$/i.test(file) ? pipeline(stream, createGunzip({ chunkSize: READ_BYTES }), () => {}) : stream;
}

/** Reads a UTF-8 file, with or without a byte-order mark, and parses it. */
export function parseFile<T>(file: string, parse: (text: string) => T): T {
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw codedError("invalid_argument", `${file}: ${messageOf(cause)}`, { cause });
  }
}
