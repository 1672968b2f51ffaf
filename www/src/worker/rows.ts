// An entry as the list and the detail pane show it.

import { format } from "jsonc-parser";
import type { Detail, Row, Screening, SourceLine } from "../model";
import { visible } from "../text";
import { MAX_MALFORMED_BYTES } from "./bytes";
import { issuesOf, placed } from "./issues";
import { type Entry, type Log, readEntry } from "./log";
import { member, phrase } from "./members";
import { sentenceOf, verdictOf } from "./sentences";

const MAX_FORMATTED_CHARS = 300_000;
const MAX_LINES = 3000;

function subjectOf({ profile, value, record }: Entry): string {
  if (profile.type === "gateOutcome") return phrase(value, "tool") || "Gate outcome";
  if (profile.type === "missionResult") return phrase(record, "missionId") || "Mission result";
  return profile.type === "gateRun" ? `${profile.purpose ?? "gate"} run` : "Not JSON";
}

export function rowOf(log: Log, id: number, entry: Entry): Row {
  return {
    id,
    line: log.catalog.line(id),
    verdict: verdictOf(entry.profile),
    codes: entry.profile.codes,
    subject: subjectOf(entry),
    reference: [phrase(entry.value, "runId"), phrase(entry.value, "callId")].filter(Boolean).join(" · "),
    sentence: sentenceOf(entry),
  };
}

export async function readRow(log: Log, id: number): Promise<Row> {
  return rowOf(log, id, await readEntry(log, id));
}

function timeOf(record: unknown, path: string): string {
  const time = member(record, path);
  const iso: string | null = typeof time === "number" ? new Date(time).toJSON() : null;
  return iso?.replace("T", " ").replace(/\.\d+Z$/, " UTC") ?? "";
}

function factsOf({ value, record }: Entry): Detail["facts"] {
  return Object.entries({
    Tool: phrase(value, "tool"),
    Run: phrase(value, "runId"),
    Call: phrase(value, "callId"),
    "Asked by": phrase(record, "origin"),
    Settled: timeOf(record, "settlement.when"),
    Parent: phrase(record, "parentMissionId"),
    Verification: phrase(record, "verification.status"),
    Started: timeOf(record, "startedAtMs"),
    Finished: timeOf(record, "finishedAtMs"),
  }).filter(([, fact]) => fact !== "");
}

/** Changes only the spacing. Parsing and printing would round numbers and drop repeated keys. */
function indented(json: string): string {
  const pieces: string[] = [];
  let done = 0;
  for (const { offset, length, content } of format(json, undefined, { insertSpaces: true, tabSize: 2 })) {
    pieces.push(json.slice(done, offset), content);
    done = offset + length;
  }
  return (pieces.join("") + json.slice(done)).replace(/\r\n?/g, "\n");
}

function markedLines(json: string, issues: Screening["issues"]): SourceLine[] {
  let next = 0;
  return json.split("\n", MAX_LINES + 1).map((text) => {
    const start = next;
    next += text.length + 1;
    const touching = issues.filter(({ from, to }) => from < next && to > start);
    const codes = new Set(touching.filter(({ from }) => from >= start).map(({ code }) => code));
    return { text: visible(text), isMarked: touching.length > 0, codes: [...codes] };
  });
}

export async function readDetail(log: Log, id: number): Promise<Detail> {
  const entry = await readEntry(log, id);
  const malformed = log.malformedLines.get(id);
  const issues = malformed ?? (await issuesOf(entry, log.settings));
  const detail = { ...rowOf(log, id, entry), facts: factsOf(entry), issues };
  if (malformed || entry.text.length > MAX_FORMATTED_CHARS) {
    const { start, end } = log.catalog.range(id);
    const text = visible(entry.text.slice(0, MAX_MALFORMED_BYTES).trimEnd());
    const lines = [{ text, isMarked: malformed !== undefined, codes: [] }];
    return { ...detail, lines, isCut: end - start >= MAX_MALFORMED_BYTES };
  }
  const json = indented(entry.text);
  const lines = markedLines(json, placed(issues, json, entry, log.settings));
  return { ...detail, lines: lines.slice(0, MAX_LINES), isCut: lines.length > MAX_LINES };
}

export async function readIndented(log: Log, id: number): Promise<string> {
  const { profile, text } = await readEntry(log, id);
  return profile.type === "malformed" ? text : indented(text);
}
