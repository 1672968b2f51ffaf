import { abortSignal, callback, flag, number, optional, settings, text, withDefault } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import type { MalformedLine, Vocabulary } from "../generated/types.js";
import { readVocabulary } from "../screen/vocabulary.js";
import { abortedError, callHost, pause } from "../waiting.js";
import { Reader } from "./reader.js";
import type { AuditedRecord, AuditReport } from "./report.js";
import { type LogSource, slicesOf } from "./source.js";

/** How `auditLog` reads a log. Its callbacks are awaited. */
export interface AuditOptions {
  /** The deployment's own words. */
  vocabulary?: Vocabulary | undefined;
  /** The member that is looked at besides each value itself, as keys joined by dots: `"gate"` by default. `".."` looks everywhere. */
  at?: string | undefined;
  /** How many findings to keep: 1,000 by default. The counts cover them all. */
  maxFindings?: number | undefined;
  /** Also finds a call that was allowed twice, or ended in two ways. It remembers up to 3 million calls. */
  crossCheck?: boolean | undefined;
  /** Stops the audit. */
  signal?: AbortSignal | undefined;
  /** Hears how much has been read. */
  onProgress?: ((progress: { bytes: number; records: number }) => unknown) | undefined;
  /** Gets every record's place and words, in order, so that a page can index a log that it doesn't hold. */
  onRecords?: ((batch: AuditedRecord[]) => unknown) | undefined;
  /** Gets every malformed line, however many findings are kept. */
  onMalformed?: ((batch: MalformedLine[]) => unknown) | undefined;
}

const MAX_PATH_LENGTH = 1000;
const MAX_UINT32 = 2 ** 32 - 1;
/** A source in memory never waits, so without a pause nothing could abort it. */
const BYTES_BETWEEN_PAUSES = 8 * 1024 * 1024;

/** @internal */
export function memberPath(value: unknown, name: string): string {
  const path = text(value, name);
  if (path === "..") return path;
  if (path.length <= MAX_PATH_LENGTH && path.isWellFormed() && !path.split(".").includes("")) return path;
  throw wrongArgument(name, 'keys joined by dots, such as "payload.outcome"', value, RangeError);
}

/** @internal */
export function findingLimit(value: unknown, name: string): number {
  const fits = (it: number): boolean => it >= 0 && Math.floor(it) === it;
  return Math.min(number(value, name, "a whole number from 0 up, or Infinity", fits), MAX_UINT32);
}

/** Screens every record of a log as it streams in, in memory that doesn't grow with the log. */
export async function auditLog(source: LogSource, options: AuditOptions = {}): Promise<AuditReport> {
  const { signal, onProgress, onRecords, onMalformed, ...given } = settings(options, "options", {
    vocabulary: withDefault(readVocabulary, {}),
    at: withDefault(memberPath, "gate"),
    maxFindings: withDefault(findingLimit, 1000),
    crossCheck: withDefault(flag, false),
    signal: optional(abortSignal),
    onProgress: optional(callback<NonNullable<AuditOptions["onProgress"]>>),
    onRecords: optional(callback<NonNullable<AuditOptions["onRecords"]>>),
    onMalformed: optional(callback<NonNullable<AuditOptions["onMalformed"]>>),
  });
  const wantsIndex = onRecords !== undefined || onMalformed !== undefined;
  const reader = new Reader(given, wantsIndex);
  let bytes = 0;
  const tell = async (records: number): Promise<void> => {
    const found = wantsIndex ? reader.takeIndex() : undefined;
    if (found?.records.length) await callHost("onRecords", signal, () => onRecords?.(found.records));
    if (found?.malformed.length) await callHost("onMalformed", signal, () => onMalformed?.(found.malformed));
    if (onProgress) await callHost("onProgress", signal, () => onProgress({ bytes, records }));
  };
  try {
    for await (const slice of slicesOf(source, signal)) {
      if (signal?.aborted) throw abortedError(signal);
      bytes += slice.length;
      await tell(reader.write(slice));
      if (signal && bytes % BYTES_BETWEEN_PAUSES < slice.length) await pause();
    }
    if (signal?.aborted) throw abortedError(signal);
    await tell(reader.end());
    return reader.report();
  } finally {
    reader.free();
  }
}
