// From a file or a URL to plain bytes that can be read again at any offset.

import { Inflate } from "pako";
import type { Progress } from "../model";
import { messageOf } from "../text";

type Report = (progress: Progress) => void;

export const WINDOW_BYTES = 4 * 1024 * 1024;
const END_BYTES = 1024;
const UNREADABLE = "the file can't be read: it is a folder, or it has changed or moved since it was opened";
const GZIP_WINDOW_BYTES = 256 * 1024;
const GZIP_ONLY = 31;

export async function readBytes(blob: Blob, start: number, end: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.slice(start, end).arrayBuffer());
  } catch (cause) {
    // A browser won't read a file that has changed since it was chosen.
    throw new Error(UNREADABLE, { cause });
  }
}

/** Firefox does read a file that has changed. This gives a check that its two ends are still as they were. */
export async function watchEnds(blob: Blob): Promise<() => Promise<void>> {
  const ends = async (): Promise<string> =>
    String(await Promise.all([0, Math.max(0, blob.size - END_BYTES)].map((at) => readBytes(blob, at, at + END_BYTES))));
  const first = await ends();
  return async () => {
    if ((await ends()) !== first) throw new Error(UNREADABLE);
  };
}

function counting(step: Progress["step"], total: number | undefined, report: Report) {
  let bytes = 0;
  return new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, controller) {
      bytes += chunk.length;
      report({ step, bytes, total });
      controller.enqueue(chunk);
    },
  });
}

async function download(url: string, report: Report): Promise<Blob> {
  try {
    const response = await fetch(url, { mode: "same-origin", cache: "no-store" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const total = Number(response.headers.get("content-length")) || undefined;
    return await new Response(response.body?.pipeThrough(counting("Fetching", total, report))).blob();
  } catch (cause) {
    throw new Error(`it can't be fetched: ${messageOf(cause)}`, { cause });
  }
}

/** A browser's own decompressor takes only one member, and no zeros after it. */
async function gunzip(blob: Blob, report: Report): Promise<Blob> {
  const parts: Blob[] = [];
  let member: { inflate: Inflate; unread(): number } | undefined;
  for (let offset = 0; offset < blob.size; ) {
    const bytes = await readBytes(blob, offset, offset + GZIP_WINDOW_BYTES);
    const start = member ? 0 : bytes.findIndex((byte) => byte !== 0);
    offset += bytes.length;
    if (start < 0) continue;
    if (!member) {
      const started = { inflate: new Inflate({ chunkSize: WINDOW_BYTES, windowBits: GZIP_ONLY }), unread: () => 0 };
      started.inflate.onStart = (stream) => Object.assign(started, { unread: () => stream.avail_in });
      started.inflate.onData = (chunk) => parts.push(new Blob([chunk]));
      member = started;
    }
    if (!member.inflate.push(bytes.subarray(start))) break;
    if (member.inflate.ended) [offset, member] = [offset - member.unread(), undefined];
    report({ step: "Decompressing", bytes: offset, total: blob.size });
  }
  if (member) throw new Error("its gzip data is cut short or damaged");
  return new Blob(parts);
}

export async function plainBytes(source: Blob | string, report: Report): Promise<Blob> {
  const blob = typeof source === "string" ? await download(source, report) : source;
  const [first, second] = await readBytes(blob, 0, 2);
  return first === 0x1f && second === 0x8b ? gunzip(blob, report) : blob;
}
