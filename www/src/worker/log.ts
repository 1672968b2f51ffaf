// An audited log, whose records are read back from the file when they are wanted.

import { type AuditReport, auditLog, type Issue } from "gatewright";
import { FACET_NAMES, type LogSummary, type Progress, type Settings } from "../model";
import { counted } from "../text";
import { findLines, readBytes, WINDOW_BYTES } from "./bytes";
import { Catalog, type Profile } from "./catalog";
import { member } from "./members";

/** Findings are the only source of malformed lines, so this also bounds how many of those are listed. */
const MAX_FINDINGS = 10_000;
const SNIFFED_BYTES = 8192;
const decoder = new TextDecoder();

export interface Log {
  blob: Blob;
  settings: Settings;
  catalog: Catalog;
  /** The issues of each malformed entry. */
  malformedLines: Map<number, Issue[]>;
  summary: LogSummary;
}

export interface Entry {
  profile: Profile;
  text: string;
  /** The whole value, which may hold the record. */
  value?: unknown;
  record?: unknown;
}

async function whyNoRecord(blob: Blob, { skipped, malformed, findings }: AuditReport, at: string): Promise<string> {
  if (skipped + malformed === 0) return "it is empty";
  const start = await readBytes(blob, 0, SNIFFED_BYTES);
  if (start.includes(0) || /\ufffd.*\ufffd/s.test(decoder.decode(start))) return "it is binary data, not UTF-8 text";
  const [first] = findings;
  if (first && malformed >= skipped) return `it is not JSON. Line ${first.line}: ${first.issues[0]?.message}`;
  return (
    `it has ${counted(skipped, "JSON value")}, but no gate outcome, mission result or gate run. ` +
    `If they are inside a member other than “${at}”, name it under Options`
  );
}

export async function openLog(blob: Blob, settings: Settings, onProgress: (it: Progress) => void): Promise<Log> {
  const catalog = new Catalog();
  const report = await auditLog(blob, {
    ...settings,
    maxFindings: MAX_FINDINGS,
    onProgress: (progress) => onProgress({ step: "Auditing", total: blob.size, ...progress }),
    onRecords: (batch) => {
      for (const record of batch) catalog.addRecord(record);
    },
  });
  if (report.records === 0) throw new Error(await whyNoRecord(blob, report, settings.at));

  const malformed = report.findings.filter(({ issues }) => issues[0]?.code === "json");
  const ranges = await findLines(blob, new Set(malformed.map(({ line }) => line)));
  for (const { line } of malformed) catalog.addMalformed(line, ranges.get(line) ?? { start: 0, end: 0 });
  const malformedLines = new Map(malformed.map(({ issues }, at) => [report.records + at, issues]));

  const facets = Object.fromEntries(FACET_NAMES.map((it) => [it, catalog.count(it)])) as LogSummary["facets"];
  // The catalog lacks the unlisted ones, and the chart must not.
  const json = { word: "json", count: report.malformed, defective: report.malformed };
  facets.code = facets.code.filter(({ word }) => word !== json.word);
  if (json.count > 0) facets.code = [...facets.code, json].sort((a, b) => b.count - a.count);
  const summary = { bytes: blob.size, report, facets, unlisted: report.malformed - malformed.length };
  return { blob, settings, catalog, malformedLines, summary };
}

export function parseEntry(profile: Profile, text: string, at: string): Entry {
  if (profile.type === "malformed") return { profile, text };
  const value: unknown = JSON.parse(text);
  return { profile, text, value, record: profile.isHeld ? member(value, at) : value };
}

export async function readEntry({ blob, catalog, settings }: Log, id: number): Promise<Entry> {
  if (!catalog.has(id)) throw new Error("the log has no such record");
  const { start, end } = catalog.range(id);
  return parseEntry(catalog.profile(id), decoder.decode(await readBytes(blob, start, end)), settings.at);
}

/** Visits the text of many entries, reading the file a window at a time. */
export async function scan(
  { blob, catalog }: Log,
  ids: Uint32Array,
  visit: (text: string, id: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  let offset = 0;
  let bytes: Uint8Array = new Uint8Array();
  for (const id of ids) {
    const { start, end } = catalog.range(id);
    if (start < offset || end > offset + bytes.length) {
      offset = start;
      bytes = await readBytes(blob, start, Math.max(end, start + WINDOW_BYTES));
      signal?.throwIfAborted();
    }
    visit(decoder.decode(bytes.subarray(start - offset, end - offset)), id);
  }
}
