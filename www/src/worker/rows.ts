// An entry as the list and the detail pane show it.

import type { Proof } from "gatewright";
import { format } from "jsonc-parser";
import { exactJson } from "../../../js/exact-json";
import type { Detail, Row, Screening, SourceLine } from "../model";
import { formatTime, visible } from "../text";
import { readBytes } from "./bytes";
import { issuesOf, placed } from "./issues";
import { type Entry, type Log, MAX_MALFORMED_BYTES, malformedPart, readEntry } from "./log";
import { instant, member, phrase } from "./members";
import { sentenceOf, verdictOf } from "./sentences";
import { sequelOf, storyFacts, storyOf } from "./story";

const MAX_FORMATTED_CHARS = 300_000;
const MAX_LINES = 3000;
const MAX_EDITED_BYTES = 5e6;

function subjectOf({ profile, record }: Entry, story: object): string {
  if (profile.type === "gateOutcome") return phrase(story, "tool") || "Gate outcome";
  if (profile.type === "missionResult") return phrase(record, "missionId") || "Mission result";
  return profile.type === "gateRun" ? `${profile.purpose ?? "gate"} run` : "Not JSON";
}

export function rowOf(log: Log, id: number, entry: Entry): Row {
  const [{ profile, record }, story] = [entry, storyOf(entry)];
  const ofRecord = instant(record, "settlement.when", "finishedAtMs", "loop.finishedAtMs");
  return {
    id,
    line: log.catalog.line(id),
    verdict: (profile.codes.length === 0 && sequelOf(entry)[1]) || verdictOf(profile),
    codes: profile.codes,
    subject: subjectOf(entry, story),
    reference: [phrase(story, "runId"), phrase(story, "callId")].filter(Boolean).join(" · "),
    time: formatTime(ofRecord ?? instant(story, "calledAt", "claimedAt", "at", "time", "timestamp")),
    sentence: sentenceOf(entry),
  };
}

export async function readRow(log: Log, id: number): Promise<Row> {
  return rowOf(log, id, await readEntry(log, id));
}

function factsOf(entry: Entry): Detail["facts"] {
  const { profile, record } = entry;
  if (profile.type === "gateOutcome") return storyFacts(entry);
  return Object.entries({
    Parent: phrase(record, "parentMissionId"),
    Builder: phrase(record, "loop.builder"),
    Verification: phrase(record, "verification.status"),
    Started: formatTime(instant(record, "startedAtMs", "loop.startedAtMs")),
    Finished: formatTime(instant(record, "finishedAtMs", "loop.finishedAtMs")),
  });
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
  const detail = { ...rowOf(log, id, entry), facts: factsOf(entry), issues, proof: proofOf(entry) };
  if (cause || entry.text.length > MAX_FORMATTED_CHARS) {
    const text = visible(entry.text.slice(0, MAX_MALFORMED_BYTES).trimEnd());
    const isCut = new Blob([entry.text]).size >= MAX_MALFORMED_BYTES;
    return { ...detail, lines: [{ text, isMarked: cause !== undefined, codes: [] }], isCut };
  }
  const json = indented(entry.text);
  const lines = markedLines(json, placed(issues, json, entry));
  return { ...detail, lines: lines.slice(0, MAX_LINES), isCut: lines.length > MAX_LINES };
}

/** An entry's whole text, for the playground. */
export async function readWhole(log: Log, id: number): Promise<string> {
  const entry = await readEntry(log, id);
  const { start } = log.catalog.range(id);
  const end = Math.min(log.summary.bytes, start + MAX_EDITED_BYTES + 1);
  const isMalformed = entry.profile.type === "malformed";
  const text = isMalformed
    ? malformedPart(new TextDecoder().decode(await readBytes(log.blob, start, end)))
    : entry.text;
  if (new Blob([text]).size > MAX_EDITED_BYTES) throw new Error("it is longer than the 5 MB that the playground takes");
  if (isMalformed) return text;
  // The playground looks where the options say, which a row of the table doesn't need.
  const { at = log.settings.at } = entry.profile;
  const isFound = at === log.settings.at || (at === "gate" && log.settings.at === "..");
  const holder =
    at.endsWith(".gate") && log.settings.at === "gate" ? member(entry.value, at.slice(0, -5)) : entry.record;
  return isFound ? (text.length > MAX_FORMATTED_CHARS ? text : indented(text)) : exactJson(holder, 2);
}
