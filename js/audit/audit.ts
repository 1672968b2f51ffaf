import { abortSignal, callback, number, optional, settings, text, withDefault } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import { ASK_ORIGINS } from "../generated/constants.js";
import type { Vocabulary } from "../generated/types.js";
import { readVocabulary } from "../screen/vocabulary.js";
import { abortedError, callHost } from "../waiting.js";
import { type AuditedRecord, type AuditReport, recordsOf, reportOf } from "./report.js";
import { type LogSource, slicesOf } from "./source.js";
import { auditWasm } from "./wasm.js";

/** How `auditLog` reads a log. Its callbacks are awaited. */
export interface AuditOptions {
  /** The deployment's own words. */
  vocabulary?: Vocabulary | undefined;
  /** The member that is looked at besides each value itself, as keys joined by dots: `"gate"` by default. */
  at?: string | undefined;
  /** How many findings to keep: 1,000 by default. The counts cover them all. */
  maxFindings?: number | undefined;
  /** Stops the audit. */
  signal?: AbortSignal | undefined;
  /** Hears how much has been read. */
  onProgress?: ((progress: { bytes: number; records: number }) => unknown) | undefined;
  /** Gets every record's place and words, in order, so that a page can index a log that it doesn't hold. */
  onRecords?: ((batch: AuditedRecord[]) => unknown) | undefined;
}

const MAX_PATH_LENGTH = 1000;
const MAX_UINT32 = 2 ** 32 - 1;
/** A source in memory never waits, so without a pause nothing could abort it. */
const BYTES_BETWEEN_PAUSES = 8 * 1024 * 1024;

/** @internal */
export function memberPath(value: unknown, name: string): string {
  const path = text(value, name);
  if (path.length <= MAX_PATH_LENGTH && path.isWellFormed() && !path.split(".").includes("")) return path;
  throw wrongArgument(name, 'keys joined by dots, such as "payload.outcome"', value, RangeError);
}

function findingLimit(value: unknown, name: string): number {
  const fits = (it: number): boolean => it >= 0 && Math.floor(it) === it;
  return Math.min(number(value, name, "a whole number from 0 up, or Infinity", fits), MAX_UINT32);
}

/** Screens every record of a log as it streams in, in memory that doesn't grow with the log. */
export async function auditLog(source: LogSource, options: AuditOptions = {}): Promise<AuditReport> {
  const { vocabulary, at, maxFindings, signal, onProgress, onRecords } = settings(options, "options", {
    vocabulary: withDefault(readVocabulary, {}),
    at: withDefault(memberPath, "gate"),
    maxFindings: withDefault(findingLimit, 1000),
    signal: optional(abortSignal),
    onProgress: optional(callback<NonNullable<AuditOptions["onProgress"]>>),
    onRecords: optional(callback<NonNullable<AuditOptions["onRecords"]>>),
  });
  const origins = vocabulary.askOrigins ?? ASK_ORIGINS;
  // The reader lives in this instance, even if later calls get another.
  const used = auditWasm.instance();
  const inWasm = <T>(calls: () => T): T => auditWasm.run(calls, used);
  const reader = inWasm(() => new used.exports.LogReader(vocabulary, at, maxFindings, onRecords !== undefined));
  let bytes = 0;
  const read = async (isLast: boolean): Promise<void> => {
    if (signal?.aborted) throw abortedError(signal);
    const records = inWasm(() => reader.read(isLast));
    const batch = onRecords
      ? recordsOf(
          inWasm(() => reader.takeIndex()),
          origins,
        )
      : [];
    if (batch.length > 0) await callHost("onRecords", signal, () => onRecords?.(batch));
    if (onProgress) await callHost("onProgress", signal, () => onProgress({ bytes, records }));
  };
  try {
    for await (const slice of slicesOf(source, signal)) {
      inWasm(() => {
        const address = reader.reserve(slice.length);
        new Uint8Array(used.memory.buffer).set(slice, address);
      });
      bytes += slice.length;
      await read(false);
      if (signal && bytes % BYTES_BETWEEN_PAUSES < slice.length) await new Promise((resume) => setTimeout(resume));
    }
    await read(true);
    return inWasm(() => reportOf(reader.counts(), reader.missions(), origins));
  } finally {
    inWasm(() => reader.free());
  }
}
