// From a file or a URL to plain bytes that can be read again at any offset.

import type { Progress } from "../model";
import { messageOf } from "../text";
import type { Range } from "./catalog";

type Report = (progress: Progress) => void;

export const WINDOW_BYTES = 4 * 1024 * 1024;
export const MAX_MALFORMED_BYTES = 4096;
const NEWLINE = 0x0a;

export async function readBytes(blob: Blob, start: number, end: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.slice(start, end).arrayBuffer());
  } catch (cause) {
    // A browser won't read a file that has changed since it was chosen.
    throw new Error("the file can't be read: it is a folder, or it has changed or moved since it was opened", {
      cause,
    });
  }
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

async function gunzip(blob: Blob, report: Report): Promise<Blob> {
  const compressed = blob.stream().pipeThrough(counting("Decompressing", blob.size, report));
  try {
    return await new Response(compressed.pipeThrough(new DecompressionStream("gzip"))).blob();
  } catch (cause) {
    throw new Error("its gzip data is cut short, damaged, in several parts or too large: decompress it first", {
      cause,
    });
  }
}

export async function plainBytes(source: Blob | string, report: Report): Promise<Blob> {
  const blob = typeof source === "string" ? await download(source, report) : source;
  const [first, second] = await readBytes(blob, 0, 2);
  return first === 0x1f && second === 0x8b ? gunzip(blob, report) : blob;
}

/** Where these lines are, up to `MAX_MALFORMED_BYTES` of each. The audit gives only their numbers. */
export async function findLines(blob: Blob, lines: Set<number>): Promise<Map<number, Range>> {
  const ranges = new Map<number, Range>();
  let [line, start] = [1, 0];
  const endLine = (end: number): void => {
    if (lines.has(line)) ranges.set(line, { start, end: Math.min(end, start + MAX_MALFORMED_BYTES) });
    line++;
    start = end + 1;
  };
  for (let offset = 0; offset < blob.size && ranges.size < lines.size; offset += WINDOW_BYTES) {
    const bytes = await readBytes(blob, offset, offset + WINDOW_BYTES);
    for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) endLine(offset + at);
  }
  endLine(blob.size);
  return ranges;
}
