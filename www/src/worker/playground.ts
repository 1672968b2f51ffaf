import { type AuditedRecord, auditLog } from "gatewright";
import { type ParseError, parseTree } from "jsonc-parser";
import type { Screening, Settings } from "../model";
import { messageOf } from "../text";
import { profileOf } from "./catalog";
import { issuesOf, placed } from "./issues";
import { parseEntry } from "./log";
import { sentenceOf } from "./sentences";

const MAX_RECORDS = 20;

const HOW_RECORDS_ARE_KNOWN =
  "A gate outcome has disposition or settlement. A mission result has missionId, with executionOutcome or success. " +
  "A gate run has purpose and results.";

function malformed(text: string, message: string): Screening {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const { offset = 0, length = 0 } = errors[0] ?? {};
  return {
    text,
    verdict: { tone: "defective", label: "Malformed" },
    sentence: "This can't be read as one JSON value.",
    issues: [{ code: "json", path: [], message, from: offset, to: offset + length }],
  };
}

/** Screens one JSON value. The audit says which records it holds, so they are known just as in a log. */
export async function screenText(text: string, settings: Settings): Promise<Screening> {
  const records: AuditedRecord[] = [];
  try {
    JSON.parse(text);
  } catch (thrown) {
    return malformed(text, messageOf(thrown));
  }
  const { findings, elsewhere } = await auditLog(text, {
    ...settings,
    maxFindings: Infinity,
    onRecords: (batch) => records.push(...batch),
  });
  const unread = findings.find(({ issues }) => issues[0]?.code === "json");
  if (unread) return malformed(text, unread.issues[0]?.message ?? "");
  if (elsewhere) {
    const sentence = `This has a record that the options don't lead to. Say that records are at “${elsewhere.at}”.`;
    return { text, verdict: { tone: "unproven", label: "Not screened" }, sentence, issues: [] };
  }
  if (records.length === 0) {
    return { text, verdict: { tone: "neutral", label: "No record" }, sentence: HOW_RECORDS_ARE_KNOWN, issues: [] };
  }
  const [bytes, decoder] = [new TextEncoder().encode(text), new TextDecoder()];
  // Those with issues first, so that the verdict is of them all.
  const entries = records
    .sort((a, b) => b.codes.length - a.codes.length)
    .slice(0, MAX_RECORDS)
    .map((record) => {
      const { start, end } = record.holder ?? record;
      const entry = parseEntry(
        profileOf(record, settings.at),
        record.text ?? decoder.decode(bytes.subarray(start, end)),
      );
      return {
        ...entry,
        offset: decoder.decode(bytes.subarray(0, start)).length,
        isWrapped: record.text !== undefined,
      };
    });
  const found = entries.map(async ({ offset, isWrapped, ...entry }) =>
    placed(await issuesOf(entry, settings), entry.text, entry).map((issue) => {
      const [from, to] = isWrapped ? [0, 1] : [issue.from, issue.to];
      return { ...issue, from: offset + from, to: offset + to };
    }),
  );
  const issues = (await Promise.all(found)).flat();
  return {
    text,
    verdict: issues.length > 0 ? { tone: "defective", label: "Defective" } : { tone: "good", label: "Clean" },
    type: records[0]?.type,
    sentence: entries.map(sentenceOf).join(" "),
    issues,
  };
}
