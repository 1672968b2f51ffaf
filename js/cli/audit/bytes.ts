// A log's bytes, from a file, a gzipped file or standard input.

import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { createGunzip } from "node:zlib";
import { READ_BYTES } from "./stretch.js";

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

/** zlib ends without a word at the zeros that a tape or a block device leaves between members, so it is started again. */
async function* gunzipped(file: string): AsyncGenerator<Uint8Array> {
  // A pipe can't be read twice, so the chunks that zlib has not taken yet are kept.
  const source: AsyncIterator<Buffer> = createReadStream(file)[Symbol.asyncIterator]();
  let [unread, isPadded]: [Buffer | undefined, boolean] = [undefined, false];
  const next = async (): Promise<Buffer | undefined> => unread ?? (await source.next()).value;
  for (let chunk = await next(); chunk; chunk = await next()) {
    const start = isPadded ? chunk.findIndex((byte) => byte !== 0) : 0;
    unread = start < 0 ? undefined : chunk.subarray(start);
    if (unread === undefined) continue;
    const gunzip = createGunzip();
    const feed = async (): Promise<void> => {
      for (let [fed, it] = [0, await next()]; it; it = await next()) {
        const written = it;
        await new Promise((done) => gunzip.write(written, done));
        fed += written.length;
        unread = fed > gunzip.bytesWritten ? written.subarray(gunzip.bytesWritten - fed) : undefined;
        if (unread) return;
      }
      gunzip.end();
    };
    const feeding = feed().catch((error: Error) => gunzip.destroy(error));
    for await (const plain of gunzip.iterator({ destroyOnReturn: false })) yield plain;
    await feeding;
    gunzip.destroy();
    isPadded = true;
  }
}

export function isGzipped(file: string): boolean {
  return /\.gz$/i.test(file);
}

export function openLog(file: string): AsyncIterable<Uint8Array> {
  if (file === "-") return process.stdin;
  return isGzipped(file) ? gunzipped(file) : readInPlace(file);
}
