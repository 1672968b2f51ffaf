/** A log's text or bytes, whole or in chunks. */
export type LogSource = string | Uint8Array | Blob | ReadableStream<Uint8Array | string> | AsyncIterable<Uint8Array | string>;
