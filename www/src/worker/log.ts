// An audited log, whose records are read back from the file when they are wanted.

import { type AuditReport, auditLog } from "gatewright";
import { parseExact } from "../../../js/exact-json";
import { FACET_NAMES, type LogSummary, type Progress, type Settings } from "../model";
import { counted } from "../text";
import { readBytes, WINDOW_BYTES } from "./bytes";
import { Catalog, type Profile } from "./catalog";
import { member } from "./members";
import { askIn, type FoundAsk, findOpenAsks } from "./open-asks";

/** For the export. The page itself has every record and malformed line. */
const MAX_FINDINGS = 10_000;
export const MAX_MALFORMED_BYTES = 4096;
const SNIFFED_BYTES = 8192;
const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];

export interface Log {
  /** The file, and after it the JSON of each value that was unwrapped. */
  blob: Blob;
  settings: Settings;
  catalog: Catalog;
  /** For each entry after the records, why it is malformed, if it is. */
  causes: (string | undefined)[];
  summary: LogSummary;
}

export interface Entry {
  profile: Profile;
  text: string;
  /** The whole value, which may hold the record. */
  value?: unknown;
  record?: unknown;
}

interface MalformedLine {
  line: number;
  start: number;
  cause: string;
}

async function whyNoRecord(
  blob: Blob,
  { skipped, malformed, findings, elsewhere }: AuditReport,
  at: string,
): Promise<string> {
  if (elsewhere) {
    return `it has no record at “${at}”, but ${counted(elsewhere.records, "record")} elsewhere. Under Options, say that they are at “${elsewhere.at}”`;
  }
  if (skipped + malformed === 0) return "it is empty";
  const start = await readBytes(blob, 0, SNIFFED_BYTES);
  if (start.includes(0) || /\ufffd.*\ufffd/s.test(decoder.decode(start))) return "it is binary data, not UTF-8 text";
  const [first] = findings;
  if (first && malformed >= skipped) return `it is not JSON. Line ${first.line}: ${first.issues[0]?.message}`;
  return `it has ${counted(skipped, "JSON value")}, but no gate outcome, mission result or gate run`;
}

/** Adds the malformed lines and the open asks in the order of their lines, and gives the cause of each. */
function addOthers(catalog: Catalog, malformed: MalformedLine[], asks: FoundAsk[], size: number): Log["causes"] {
  const others = [...malformed, ...asks].sort((a, b) => a.line - b.line);
  for (const other of others) {
    const { line, start } = other;
    if ("end" in other) catalog.addOpenAsk(line, other);
    else catalog.addMalformed(line, { start, end: Math.min(size, start + MAX_MALFORMED_BYTES) });
  }
  return others.map((other) => ("cause" in other ? other.cause : undefined));
}

export async function openLog(blob: Blob, settings: Settings, onProgress: (it: Progress) => void): Promise<Log> {
  const [catalog, parts, malformed] = [new Catalog(), [blob], [] as MalformedLine[]];
  const sharedCauses = new Map<string, string>();
  let end = blob.size;
  const report = await auditLog(blob, {
    ...settings,
    maxFindings: MAX_FINDINGS,
    onProgress: (progress) => onProgress({ step: "Auditing", total: blob.size, ...progress }),
    onRecords(batch) {
      const unwrapped: Uint8Array<ArrayBuffer>[] = [];
      for (const record of batch) {
        const start = end;
        if (record.text !== undefined) end += unwrapped[unwrapped.push(encoder.encode(record.text)) - 1]?.length ?? 0;
        catalog.addRecord(record, end > start ? { start, end } : (record.holder ?? record), settings.at);
      }
      if (unwrapped.length > 0) parts.push(new Blob(unwrapped));
    },
    onMalformed(batch) {
      for (const { line, start, message } of batch) {
        if (!sharedCauses.has(message)) sharedCauses.set(message, message);
        malformed.push({ line, start, cause: sharedCauses.get(message) ?? message });
      }
    },
  });
  const asks = report.skipped > 0 ? await findOpenAsks(blob, catalog.lines().sort()) : [];
  if (report.records + asks.length === 0) throw new Error(await whyNoRecord(blob, report, settings.at));
  const causes = addOthers(catalog, malformed, asks, blob.size);
  const facets = Object.fromEntries(FACET_NAMES.map((it) => [it, catalog.count(it)])) as LogSummary["facets"];
  const summary = { bytes: blob.size, report, facets, openAsks: asks.length, lines: catalog.lines() };
  return { blob: parts.length > 1 ? new Blob(parts) : blob, settings, catalog, causes, summary };
}

/** The line that starts this text, or the document if it is pretty-printed. */
export function malformedPart(text: string): string {
  const end = /^[{[]\r?\n/.test(text) ? text.search(/\n(?![\s}\]])/) : text.indexOf("\n");
  return end < 0 ? text : text.slice(0, end);
}

export function parseEntry(profile: Profile, text: string): Entry {
  if (profile.type === "malformed") return { profile, text: malformedPart(text) };
  if (profile.type === "openAsk") return { profile, text: text.trim(), value: askIn(text) };
  const value: unknown = parseExact(text);
  return { profile, text, value, record: profile.at ? member(value, profile.at) : value };
}

export async function readEntry({ blob, catalog }: Log, id: number): Promise<Entry> {
  if (!catalog.has(id)) throw new Error("the log has no such record");
  const { start, end } = catalog.range(id);
  return parseEntry(catalog.profile(id), decoder.decode(await readBytes(blob, start, end)));
}

/** Visits the text of many entries, reading the file a window at a time. */
export async function scan(
  { blob, catalog, summary }: Log,
  ids: Uint32Array,
  visit: (text: string, id: number) => void,
  { signal, windowBytes = WINDOW_BYTES }: { signal?: AbortSignal; windowBytes?: number } = {},
): Promise<void> {
  const newWindow = (): { offset: number; bytes: Uint8Array } => ({ offset: 0, bytes: new Uint8Array() });
  const [ofFile, ofUnwrapped] = [newWindow(), newWindow()];
  for (const id of ids) {
    const { start, end } = catalog.range(id);
    const window = start < summary.bytes ? ofFile : ofUnwrapped;
    if (start < window.offset || end > window.offset + window.bytes.length) {
      window.offset = start;
      window.bytes = await readBytes(blob, start, Math.max(end, start + windowBytes));
      signal?.throwIfAborted();
    }
    visit(decoder.decode(window.bytes.subarray(start - window.offset, end - window.offset)), id);
  }
}
