import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { auditLog, findingLimit } from "../../audit/audit.js";
import type { ReaderSettings } from "../../audit/reader.js";
import type { AuditReport } from "../../audit/report.js";
import { argumentError, type CodedError, messageOf } from "../../errors.js";
import { shellWord } from "../../gate/quoting.js";
import type { Elsewhere, Issue } from "../../generated/types.js";
import { wholeNumber } from "../flags.js";
import { complain, counted, paint, printable, printableJson, showStatus } from "../terminal.js";
import { isGzipped, openLog } from "./bytes.js";
import { READING_FLAGS, READING_HELP, readingOf } from "./flags.js";
import { auditOnThreads, MIN_STRETCH_BYTES, type OnProgress } from "./threads.js";

export const AUDIT_HELP = `gatewright audit [options] FILE...
  Screens every record of each log. - is standard input, and a .gz file is decompressed.
  --json              print each file's report as one line of JSON
${READING_HELP}
  --cross-check       also find a call that was allowed twice, or ended in two ways (up to 3 million calls a file)
  --max-findings N    list at most this many findings for each file (default: 1000)
  --jobs N            read a large file on at most this many cores (default: all)
  Exits 0 if all is clean, 1 for defects or malformed lines, and 2 if it could not run or found no record.`;

const STATUS_INTERVAL_MS = 100;

function progressOf(file: string): OnProgress {
  let shownAt = 0;
  return ({ bytes, records }) => {
    if (!process.stderr.isTTY || Date.now() - shownAt < STATUS_INTERVAL_MS) return;
    shownAt = Date.now();
    showStatus(`${Math.round(bytes / 1e6)} MB, ${counted(records, "record")}: ${file}`);
  };
}

/** A file that breaks off, as a cut-off .gz does, still has a report on what came before. */
async function auditFile(
  file: string,
  settings: ReaderSettings,
  jobs: number,
): Promise<{ report: AuditReport; failure?: unknown }> {
  let failure: unknown;
  async function* readable(): AsyncGenerator<Uint8Array> {
    try {
      yield* openLog(file);
    } catch (error) {
      failure = error;
    }
  }
  const onProgress = progressOf(file);
  try {
    const size = file === "-" || isGzipped(file) ? 0 : (statSync(file, { throwIfNoEntry: false })?.size ?? 0);
    if (size >= MIN_STRETCH_BYTES)
      return { report: await auditOnThreads(file, settings, settings.crossCheck ? 1 : jobs, onProgress) };
    const report = await auditLog(readable(), { ...settings, onProgress });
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
  // Most messages start with their own path, which needn't be said twice.
  const predicate = message.startsWith(`${place} `) ? message.slice(place.length + 1) : message;
  return `${paint(process.stdout, "red", code)}${place && ` ${place}`}: ${printable(predicate)}`;
}

function faultsIn({ defective, malformed, elsewhere }: AuditReport): number {
  return defective + malformed + (elsewhere?.defective ?? 0);
}

function recognisedIn({ records, openAsks = 0 }: AuditReport): number {
  return records + openAsks;
}

function summaryOf({ records, clean, defective, malformed, skipped, openAsks = 0 }: AuditReport): string {
  const number = (count: number): string => count.toLocaleString("en");
  const parts = [
    `${counted(records, "record")}: ${number(clean)} clean, ${number(defective)} defective`,
    `${number(malformed)} malformed, ${number(skipped - openAsks)} skipped`,
  ];
  if (openAsks > 0) parts.push(counted(openAsks, "undecided ask"));
  return parts.join("; ");
}

function printReport(file: string, report: AuditReport): void {
  const name = printable(file);
  const lines = report.findings.flatMap(({ line, issues }) =>
    issues.map((it) => `${name}:${line}: ${formatIssue(it)}`),
  );
  if (report.findingsDropped > 0) {
    lines.push(`${name}: ${counted(report.findingsDropped, "more finding")} not shown; see --max-findings`);
  }
  const colour = recognisedIn(report) > 0 && faultsIn(report) === 0 ? "green" : "red";
  console.log([...lines, `${name}: ${paint(process.stdout, colour, summaryOf(report))}`].join("\n"));
}

function whyNoRecord({ skipped, malformed }: AuditReport): string {
  if (skipped > 0) return "no record recognised; if they are inside other objects, say where with --at";
  return malformed > 0 ? "no record recognised: it is not JSON" : "no record recognised: it is empty";
}

function adviceOn({ records, defective, line, path, at }: Elsewhere): string {
  const which = defective > 0 ? `${defective.toLocaleString("en")} of them defective` : "all clean";
  const place = path === ".." ? "" : ` at ${path}`;
  const flag = at.startsWith("-") ? `--at=${shellWord(at)}` : `--at ${shellWord(at)}`;
  return `skipped values hold ${counted(records, "record")}, ${which}, as on line ${line}${place}; read them with ${flag}`;
}

/** What the summary doesn't say. */
function remarksOn(report: AuditReport): string[] {
  const { elsewhere, calls } = report;
  const remarks = elsewhere ? [adviceOn(elsewhere)] : recognisedIn(report) === 0 ? [whyNoRecord(report)] : [];
  if (calls?.unnamed)
    remarks.push(`${counted(calls.unnamed, "gate outcome")} had no callId, and went without a cross-check`);
  return remarks;
}

export async function audit(args: string[]): Promise<number> {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean" },
      ...READING_FLAGS,
      "cross-check": { type: "boolean", default: false },
      jobs: { type: "string", default: String(availableParallelism()) },
      "max-findings": { type: "string", default: "1000" },
    },
  });
  if (files.length === 0) throw argumentError("audit needs a FILE, or - for standard input");
  const settings: ReaderSettings = {
    ...readingOf(values),
    maxFindings: findingLimit(wholeNumber(values["max-findings"], "--max-findings", 0), "--max-findings"),
    crossCheck: values["cross-check"],
  };
  const jobs = wholeNumber(values.jobs, "--jobs", 1);
  let [records, findings, failures] = [0, 0, 0];
  for (const file of files) {
    try {
      const { report, failure } = await auditFile(file, settings, jobs);
      if (values.json) console.log(printableJson({ file, ...report }));
      else printReport(file, report);
      if (failure !== undefined) throw failure;
      for (const remark of remarksOn(report)) complain(`${file}: ${remark}`);
      // An empty log hides nothing, but one whose values were all passed over may.
      if (recognisedIn(report) === 0 && report.skipped > 0) failures++;
      records += recognisedIn(report);
      findings += faultsIn(report);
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
