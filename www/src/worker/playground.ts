import { type AuditedRecord, auditLog } from "gatewright";
import { type ParseError, parseTree } from "jsonc-parser";
import type { Screening, Settings } from "../model";
import { messageOf } from "../text";
import { profileOf } from "./catalog";
import { issuesOf, placed } from "./issues";
import { parseEntry } from "./log";
import { sentenceOf } from "./sentences";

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
    if (!Array.isArray(JSON.parse(text))) {
      const { malformed: badLines, findings } = await auditLog(text, {
        ...settings,
        onRecords: (batch) => records.push(...batch),
      });
      if (badLines > 0) return malformed(text, findings[0]?.issues[0]?.message ?? "");
    }
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return malformed(text, messageOf(thrown));
    throw thrown;
  }
  const entries = records.map((record) => parseEntry(profileOf(record), text, settings.at));
  if (entries.length === 0) {
    return { text, verdict: { tone: "neutral", label: "No record" }, sentence: HOW_RECORDS_ARE_KNOWN, issues: [] };
  }
  const found = entries.map(async (entry) => placed(await issuesOf(entry, settings), text, entry, settings));
  const issues = (await Promise.all(found)).flat();
  return {
    text,
    verdict: issues.length > 0 ? { tone: "defective", label: "Defective" } : { tone: "good", label: "Clean" },
    type: records[0]?.type,
    sentence: entries.map(sentenceOf).join(" "),
    issues,
  };
}
