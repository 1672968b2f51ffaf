// Every kind of log source, as one sequence of byte slices.

import { reading } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import { callHost } from "../waiting.js";

/** A log's text or bytes, whole or in chunks. */
export type LogSource =
  string | Uint8Array | Blob | ReadableStream<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

/** Small enough to stay in the processor's cache between being copied and being read. */
const SLICE = 256 * 1024;

/** `instanceof` would miss a Uint8Array from another realm. */
function isChunk(value: unknown): value is Uint8Array | string {
  return typeof value === "string" || (ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1);
}

interface Chunks {
  next(): Promise<{ done?: boolean; value?: unknown }> | { done?: boolean; value?: unknown };
  return?(): unknown;
}

function chunksOf(source: unknown): Chunks | undefined {
  if (isChunk(source)) return [source].values();
  const object = Object(source) as Partial<Blob & ReadableStream & AsyncIterable<unknown>>;
  if (typeof object.getReader === "function") {
    // Safari can't iterate a stream.
    const reader = object.getReader();
    return { next: () => reader.read(), return: () => reader.cancel() };
  }
  if (typeof object.stream === "function" && typeof object.size === "number") return chunksOf(object.stream());
  return object[Symbol.asyncIterator]?.();
}

/** @internal */
export async function* slicesOf(source: unknown, signal: AbortSignal | undefined): AsyncGenerator<Uint8Array> {
  const chunks = reading("source", () => chunksOf(source));
  if (chunks === undefined) {
    throw wrongArgument("source", "a string, Uint8Array, Blob, ReadableStream or async iterable", source);
  }
  const encoder = new TextEncoder();
  // The first half of a surrogate pair, whose second half is in the next slice.
  let half = "";
  try {
    for (;;) {
      const { done, value } = await callHost("the source", signal, async () => ({ ...(await chunks.next()) }));
      if (done) break;
      if (!isChunk(value)) throw wrongArgument("a chunk of source", "a string or Uint8Array", value);
      for (let at = 0; at < value.length; at += SLICE) {
        if (typeof value === "string") {
          const text = half + value.slice(at, at + SLICE);
          half = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : "";
          yield encoder.encode(text.slice(0, text.length - half.length));
        } else {
          yield value.subarray(at, at + SLICE);
        }
      }
    }
    if (half !== "") yield encoder.encode(half);
  } finally {
    // Not awaited: a source that hangs would hang the abort too.
    (async () => chunks.return?.())().catch(() => {});
  }
}
