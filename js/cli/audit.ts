import { parseArgs } from "node:util";
import { type AuditOptions, auditLog, memberPath } from "../audit/audit.js";
import type { AuditReport } from "../audit/report.js";
import { argumentError, type CodedError, messageOf } from "../errors.js";
import type { Issue } from "../generated/types.js";
import { readVocabulary } from "../screen/vocabulary.js";
import { openLog, parseFile } from "./files.js";
import { wholeNumber } from "./flags.js";
import { complain, counted, paint, printable, printableJson, showStatus } from "./terminal.js";

export const AUDIT_HELP = `gatewright audit [options] FILE...
  Screens every record of each log. - is standard input, and a .gz file is decompressed.
  --json              print each file's report as one line of JSON
  --at PATH           look for records at this member, such as payload.outcome (default: gate)
  --vocabulary FILE   a JSON file with the deployment's own words
  --max-findings N    list at most this many findings for each file (default: 1000)
  Exits 0 if all is clean, 1 for defects or malformed lines, and 2 if it could not run or found no record.`;

const STATUS_INTERVAL_MS = 100;

/** A file that breaks off, as a cut-off .gz does, still has a report on what came before. */
async function auditFile(file: string, options: AuditOptions): Promise<{ report: AuditReport; failure?: unknown }> {
  let failure: unknown;
  async function* readable(): AsyncGenerator<Uint8Array> {
    try {
      yield* openLog(file);
    } catch (error) {
      failure = error;
    }
  }
  let shownAt = 0;
  const onProgress: AuditOptions["onProgress"] = ({ bytes, records }) => {
    if (Date.now() - shownAt < STATUS_INTERVAL_MS) return;
    shownAt = Date.now();
    showStatus(`${Math.round(bytes / 1e6)} MB, ${counted(records, "record")}: ${file}`);
  };
  try {
    const report = await auditLog(readable(), { ...options, onProgress });
    if (failure !== undefined && report.records === 0) throw failure;
    return { report, failure };
  } finally {
    showStatus("");
  }
}

function formatIssue({ code, path, message }: Issue): string {
  const place = path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`))
    .join("")
    .slice(1);
  // A message starts with its own path, which needn't be said twice.
  const predicate = place === "" ? message : message.slice(place.length + 1);
  return `${paint(process.stdout, "red", code)}${place && ` ${place}`}: ${printable(predicate)}`;
}

function printReport(file: string, report: AuditReport): void {
  const name = printable(file);
  const lines = report.findings.flatMap(({ line, issues }) =>
    issues.map((it) => `${name}:${line}: ${formatIssue(it)}`),
  );
  if (report.findingsDropped > 0) {
    lines.push(`${name}: ${counted(report.findingsDropped, "more finding")} not shown; see --max-findings`);
  }
  const [clean, defective, malformed, skipped] = (["clean", "defective", "malformed", "skipped"] as const).map(
    (key) => `${report[key].toLocaleString("en")} ${key}`,
  );
  const colour = report.records > 0 && report.defective + report.malformed === 0 ? "green" : "red";
  const summary = `${counted(report.records, "record")}: ${clean}, ${defective}; ${malformed}, ${skipped}`;
  console.log([...lines, `${name}: ${paint(process.stdout, colour, summary)}`].join("\n"));
}

function whyNoRecord({ skipped, malformed }: AuditReport): string {
  if (skipped > 0) return "no record recognised; if they are inside other objects, say where with --at";
  return malformed > 0 ? "no record recognised: it is not JSON" : "no record recognised: it is empty";
}

export async function audit(args: string[]): Promise<number> {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      at: { type: "string", default: "gate" },
      vocabulary: { type: "string" },
      "max-findings": { type: "string", default: "1000" },
    },
  });
  if (files.length === 0) throw argumentError("audit needs a FILE, or - for standard input");
  const options: AuditOptions = {
    at: memberPath(values.at, "--at"),
    maxFindings: wholeNumber(values["max-findings"], "--max-findings", 0),
  };
  if (values.vocabulary !== undefined) {
    options.vocabulary = parseFile(values.vocabulary, (text) => readVocabulary(JSON.parse(text), "vocabulary"));
  }
  let [records, findings, failures] = [0, 0, 0];
  for (const file of files) {
    try {
      const { report, failure } = await auditFile(file, options);
      if (values.json) console.log(printableJson({ file, ...report }));
      else printReport(file, report);
      if (failure !== undefined) throw failure;
      if (report.records === 0) complain(`${file}: ${whyNoRecord(report)}`);
      // An empty log hides nothing, but one whose values were all passed over may.
      if (report.records === 0 && report.skipped > 0) failures++;
      records += report.records;
      findings += report.defective + report.malformed;
    } catch (error) {
      const { code, cause = error } = error as CodedError;
      if (code === "invalid_argument") throw error;
      complain(`${file}: ${messageOf(cause)}`);
      failures++;
    }
  }
  if (failures > 0 || records === 0) return 2;
  return findings > 0 ? 1 : 0;
}
