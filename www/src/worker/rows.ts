// An entry as the list and the detail pane show it.

import type { Proof } from "gatewright";
import { format } from "jsonc-parser";
import { exactJson } from "../../../js/exact-json";
import { maskedLike } from "../../../js/inbox/masked-edit";
import { previewOf } from "../../../js/inbox/summary";
import type { Detail, MarkedRow, Row, Screening, SourceLine } from "../model";
import { formatTime, visible } from "../text";
import { readBytes, WINDOW_BYTES } from "./bytes";
import { factsOf, passagesOf } from "./facts";
import { fingerprintOf } from "./fingerprints";
import { issuesOf, placed } from "./issues";
import { type Entry, type Log, MAX_MALFORMED_BYTES, malformedPart, readEntry } from "./log";
import { instant, member, phrase } from "./members";
import { finalVerdictOf, gistOf, sentenceOf } from "./sentences";
import { storyOf } from "./story";

const MAX_FORMATTED_CHARS = 300_000;
const MAX_LINES = 3000;
const MAX_EDITED_BYTES = 5e6;

function subjectOf({ profile, record }: Entry, story: object): string {
  if (profile.type === "gateOutcome") return phrase(story, "tool") || "Gate outcome";
  if (profile.type === "openAsk") return phrase(story, "tool") || "Open ask";
  if (profile.type === "missionResult") return phrase(record, "missionId") || "Mission result";
  return profile.type === "gateRun" ? `${profile.purpose ?? "gate"} run` : "Not JSON";
}

function argumentsOf(story: object): string {
  const [args, edit] = [member(story, "args"), member(story, "approvedArgs")];
  return visible(previewOf(edit === undefined ? args : maskedLike(args, edit)));
}

export function rowOf(log: Log, id: number, entry: Entry): Row {
  const [{ profile, record }, story] = [entry, storyOf(entry)];
  const sentence = sentenceOf(entry);
  const ofRecord = instant(record, "settlement.when", "finishedAtMs", "loop.finishedAtMs");
  return {
    id,
    line: log.catalog.line(id),
    verdict: finalVerdictOf(entry),
    codes: profile.codes,
    subject: subjectOf(entry, story),
    references: [phrase(story, "runId"), phrase(story, "callId"), argumentsOf(story)].filter(Boolean),
    time: formatTime(ofRecord ?? instant(story, "calledAt", "askedAt", "claimedAt", "at", "time", "timestamp")),
    sentence,
    gist: gistOf(entry, sentence),
  };
}

export function markedRowOf(log: Log, id: number, entry: Entry): MarkedRow {
  return { ...rowOf(log, id, entry), fingerprint: fingerprintOf(entry) };
}

export async function readRow(log: Log, id: number): Promise<MarkedRow> {
  return markedRowOf(log, id, await readEntry(log, id));
}

/** The audit has held it to its type, unless it says P1. */
function proofOf({ profile, record }: Entry): Proof | undefined {
  const isRead = profile.type === "missionResult" && member(record, "proof.kind") === "verify";
  return isRead && !profile.codes.includes("P1") ? (member(record, "proof") as Proof) : undefined;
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
  const cause = log.causes[id - log.summary.report.records];
  const issues = cause ? [{ code: "json" as const, path: [], message: cause }] : await issuesOf(entry, log.settings);
  const detail = {
    ...markedRowOf(log, id, entry),
    facts: factsOf(entry),
    passages: passagesOf(entry),
    issues,
    proof: proofOf(entry),
  };
  if (cause || entry.text.length > MAX_FORMATTED_CHARS) {
    const text = visible(entry.text.slice(0, MAX_MALFORMED_BYTES).trimEnd());
    const isCut = new Blob([entry.text]).size >= MAX_MALFORMED_BYTES;
    return { ...detail, lines: [{ text, isMarked: cause !== undefined, codes: [] }], isCut };
  }
  const json = indented(entry.text);
  const lines = markedLines(json, placed(issues, json, entry));
  return { ...detail, lines: lines.slice(0, MAX_LINES), isCut: lines.length > MAX_LINES };
}

/** The catalog knows only where a malformed line starts. */
async function readMalformed({ blob, catalog, summary }: Log, id: number): Promise<string> {
  const { start } = catalog.range(id);
  for (let size = WINDOW_BYTES; ; size *= 2) {
    const end = Math.min(summary.bytes, start + size);
    const read = new TextDecoder().decode(await readBytes(blob, start, end));
    const text = malformedPart(read);
    if (text.length < read.length || end === summary.bytes) return text;
  }
}

async function wholeOf(log: Log, id: number, { profile, text }: Entry): Promise<string> {
  if (profile.type === "malformed") return readMalformed(log, id);
  return text.length > MAX_FORMATTED_CHARS ? text : indented(text);
}

/** An entry's whole text, however long. */
export async function readWhole(log: Log, id: number): Promise<string> {
  return wholeOf(log, id, await readEntry(log, id));
}

/** An entry as the playground takes it. */
export async function readEditable(log: Log, id: number): Promise<string> {
  const entry = await readEntry(log, id);
  const isMalformed = entry.profile.type === "malformed";
  const text = await wholeOf(log, id, entry);
  if (new Blob([text]).size > MAX_EDITED_BYTES) throw new Error("it is longer than the 5 MB that the playground takes");
  if (isMalformed) return text;
  // The playground looks where the options say, which a row of the table doesn't need.
  const { at = log.settings.at } = entry.profile;
  const isFound = at === log.settings.at || (at === "gate" && log.settings.at === "..");
  const holder =
    at.endsWith(".gate") && log.settings.at === "gate" ? member(entry.value, at.slice(0, -5)) : entry.record;
  return isFound ? text : exactJson(holder, 2);
}
