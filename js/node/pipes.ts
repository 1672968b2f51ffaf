// Real pipes for a program's output. Node's own are sockets, which a program can't open as /dev/stdout or /dev/stderr.

import { execFileSync } from "node:child_process";
import { closeSync, constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";

/** Making them takes a process, so several are made at once: more each time, up to this. */
const MAX_BATCH = 32;
let batch = 4;
const spare: [reader: number, writer: number][] = [];

function refill(): void {
  batch = Math.min(batch * 2, MAX_BATCH);
  const folder = mkdtempSync(join(tmpdir(), "gatewright-pipes-"));
  try {
    const paths = Array.from({ length: batch }, (_, index) => join(folder, String(index)));
    execFileSync("mkfifo", paths, { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, stdio: "ignore" });
    for (const path of paths)
      spare.push([openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), openSync(path, constants.O_WRONLY)]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export interface Pipe {
  writer: number;
  /** Once the program has its copy of `writer`: lets go of ours, and gives the other end. */
  handOver(): Readable;
  close(): void;
}

/** Bun's sockets can't read a pipe, and its own reader leaves the file open. */
function readerOf(fd: number): Readable {
  const { Bun } = globalThis as { Bun?: { file(fd: number): { stream(): ReadableStream } } };
  if (Bun === undefined) return new Socket({ fd, readable: true, writable: false });
  return Readable.fromWeb(Bun.file(fd).stream()).once("close", () => closeSync(fd));
}

function pipeOf([reader, writer]: [number, number]): Pipe {
  let stream: Readable | undefined;
  return {
    writer,
    handOver() {
      stream = readerOf(reader);
      closeSync(writer);
      return stream;
    },
    close: () => (stream ? stream.destroy() : [reader, writer].forEach(closeSync)),
  };
}

/** None where they can't be made, as when the temporary folder is read-only. */
export function takePipes(count: number): Pipe[] {
  try {
    if (spare.length < count) refill();
  } catch {
    return [];
  }
  return spare.splice(0, count).map(pipeOf);
}
