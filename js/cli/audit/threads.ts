// A large file on every core. Each thread audits a stretch as though a log started there. The first takes the others'
// results in order, and reads a stretch itself if a value turns out to cross its start.

import { closeSync, fstatSync, openSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { type AuditedPiece, Reader, type ReaderSettings } from "../../audit/reader.js";
import type { AuditReport } from "../../audit/report.js";
import { compile } from "../../wasm/sources.js";
import { readRange, type Stretch } from "./stretch.js";

/** A thread takes about as long to start as this takes to read. */
export const MIN_STRETCH_BYTES = 32 * 1024 * 1024;
const LINE_SEARCH_BYTES = 1024 * 1024;

export type OnProgress = (progress: { bytes: number; records: number }) => void;

/** The start of a line near this offset that isn't inside a pretty-printed value. */
function cutAfter(descriptor: number, offset: number): number[] {
  let at = offset;
  for (const bytes of readRange(descriptor, offset, offset + LINE_SEARCH_BYTES)) {
    const found = Buffer.from(bytes)
      .toString("latin1")
      .search(/\n[^\s}\]]/);
    if (found >= 0) return [at + found + 1];
    at += bytes.length;
  }
  return [];
}

/** A thread that fails, or can't start, only leaves its stretch to the first. */
function startThread(stretch: Stretch): { result: Promise<AuditedPiece | undefined>; stop(): unknown } {
  try {
    const worker = new Worker(new URL("audit-thread.js", import.meta.url), {
      workerData: { ...stretch, audit: compile("audit") },
    });
    const result = new Promise<AuditedPiece | undefined>((resolve) => {
      worker
        .on("message", resolve)
        .on("error", () => {})
        .on("exit", () => resolve(undefined));
    });
    return { result, stop: () => worker.terminate() };
  } catch {
    return { result: Promise.resolve(undefined), stop: () => {} };
  }
}

export async function auditOnThreads(
  file: string,
  settings: ReaderSettings,
  jobs: number,
  onProgress: OnProgress,
): Promise<AuditReport> {
  const descriptor = openSync(file, "r");
  const { size } = fstatSync(descriptor);
  const count = Math.max(1, Math.min(jobs, Math.floor(size / MIN_STRETCH_BYTES)));
  // The first gets more, since the others have yet to start.
  const share = (size - MIN_STRETCH_BYTES) / count;
  const cuts = Array.from({ length: count - 1 }, (_, at) =>
    cutAfter(descriptor, Math.floor(size - share * (count - 1 - at))),
  );
  const stretches = [0, ...cuts.flat()].map((start, at, starts) => {
    return { descriptor, start, end: starts[at + 1] ?? size, isLast: at === starts.length - 1, settings };
  });
  const threads = stretches.map((stretch, at) => (at === 0 ? undefined : startThread(stretch)));
  const reader = new Reader(settings);
  try {
    for (const [at, { start, end }] of stretches.entries()) {
      const piece = await threads[at]?.result;
      if (piece && reader.join(piece)) continue;
      let bytes = start;
      for (const chunk of readRange(descriptor, start, end)) {
        bytes += chunk.length;
        onProgress({ bytes, records: reader.write(chunk) });
      }
    }
    reader.end();
    return reader.report();
  } finally {
    await Promise.all(threads.map((thread) => thread?.stop()));
    reader.free();
    closeSync(descriptor);
  }
}
