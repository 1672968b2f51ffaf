// The audit's numbers, with their words put back.

import type { Counts, RowNote } from "../generated/audit-bindings.js";
import { DENIED_BY_VALUES, SETTLEMENT_KINDS, SETTLEMENT_PARTIES } from "../generated/constants.js";
import {
  DISPOSITIONS,
  INDEX_ROW,
  ISSUE_CODES,
  MISSION_STATES,
  RECORD_TYPES,
  RUN_PURPOSES,
} from "../generated/tables.js";
import type {
  AskOrigin,
  AuditFinding,
  CallCounts,
  DeniedBy,
  Elsewhere,
  GateRunPurpose,
  IssueCode,
  MissionSetSummary,
  MissionState,
  SettlementKind,
  SettlementParty,
} from "../generated/types.js";

/** How many records have each word. A word that no record has is left out. */
type Tally<Word extends string> = Partial<Record<Word, number>>;

/** What `auditLog` found. */
export interface AuditReport {
  /** Gate outcomes, mission results and gate runs: `clean` plus `defective`. */
  records: number;
  /** Records that pass their screen. */
  clean: number;
  /** Records that don't. */
  defective: number;
  /** Lines or documents that aren't JSON, or are past a limit. */
  malformed: number;
  /** JSON values that hold no record. */
  skipped: number;
  /** Defective records by the codes of their issues. */
  byCode: Tally<IssueCode>;
  /** The first `maxFindings` defective records and malformed lines. */
  findings: AuditFinding[];
  /** How many more there are. */
  findingsDropped: number;
  /** Gate outcomes by `settlement.kind`. */
  bySettlementKind: Tally<SettlementKind>;
  /** Gate outcomes by `settlement.who.party`. */
  byParty: Tally<SettlementParty>;
  /** Gate outcomes by `disposition.deniedBy`. */
  byDeniedBy: Tally<DeniedBy>;
  /** Gate outcomes by `origin`. */
  byOrigin: Tally<AskOrigin>;
  /** The aggregate of the mission results, defective ones too. */
  missions: MissionSetSummary;
  /** Present if some of the skipped values are asks of an export that nobody has decided. */
  openAsks?: number;
  /** Present if skipped values have records inside them. They are in none of the other counts. */
  elsewhere?: Elsewhere;
  /** Present after a `crossCheck`. */
  calls?: CallCounts;
}

/** Where a record is in a log, and its words. A word that is absent or outside its set is left out. */
export interface AuditedRecord {
  /** The line on which it starts, from 1. */
  line: number;
  /** The offset of its first byte. */
  start: number;
  /** The offset after its last byte. */
  end: number;
  /** The bytes of the value around it, if it is a member such as `gate`. */
  holder?: { start: number; end: number };
  /** The keys that lead to it from its holder or `text`, unless they are those of the option `at`. */
  at?: string;
  /** The JSON of a value that was unwrapped. `start` and `end` are then those of its wrapping. */
  text?: string;
  type: "gateOutcome" | "missionResult" | "gateRun";
  /** The codes of its issues; empty if it is clean. */
  codes: IssueCode[];
  disposition?: "allowed" | "denied";
  settlementKind?: SettlementKind;
  party?: SettlementParty;
  deniedBy?: DeniedBy;
  origin?: AskOrigin;
  state?: MissionState;
  purpose?: GateRunPurpose;
  pass?: boolean;
}

function tally<Word extends string>(words: readonly Word[], counts: number[] = []): Tally<Word> {
  return Object.fromEntries(counts.flatMap((count, code) => (count > 0 ? [[words[code], count]] : [])));
}

/** @internal */
export function reportOf(
  counts: Counts,
  findings: AuditFinding[],
  missions: MissionSetSummary,
  origins: readonly string[],
): AuditReport {
  const { records, defective, malformed, skipped, openAsks, byCode, tallies, elsewhere, calls } = counts;
  return {
    records,
    clean: records - defective,
    defective,
    malformed,
    skipped,
    byCode: tally(ISSUE_CODES, byCode),
    findings,
    findingsDropped: defective + malformed - findings.length,
    bySettlementKind: tally(SETTLEMENT_KINDS, tallies[0]),
    byParty: tally(SETTLEMENT_PARTIES, tallies[1]),
    byDeniedBy: tally(DENIED_BY_VALUES, tallies[2]),
    byOrigin: tally(origins, tallies[3]),
    missions: Object.freeze(missions),
    ...(openAsks > 0 && { openAsks }),
    ...(elsewhere && { elsewhere }),
    ...(calls && { calls }),
  };
}

/** Reads the rows that the core's audit/report.rs writes. @internal */
export function recordsOf(index: Float64Array, notes: RowNote[], origins: readonly string[]): AuditedRecord[] {
  const columns = {
    gateOutcome: Object.entries({
      settlementKind: SETTLEMENT_KINDS,
      party: SETTLEMENT_PARTIES,
      deniedBy: DENIED_BY_VALUES,
      origin: origins,
      disposition: DISPOSITIONS,
    }),
    missionResult: Object.entries({ state: MISSION_STATES }),
    gateRun: Object.entries({ purpose: RUN_PURPOSES, pass: [false, true] }),
  };
  const records = Array.from({ length: index.length / INDEX_ROW }, (_, row) => {
    const cell = (column: number): number => index[row * INDEX_ROW + column] as number;
    const type = RECORD_TYPES[cell(5)] as AuditedRecord["type"];
    const codes = cell(6) === 0 ? [] : ISSUE_CODES.filter((_, code) => cell(6) & (1 << code));
    const record: AuditedRecord & Record<string, unknown> = {
      line: cell(0),
      start: cell(1),
      end: cell(2),
      type,
      codes,
    };
    if (cell(3) !== record.start) record.holder = { start: cell(3), end: cell(4) };
    columns[type].forEach(([key, words], column) => {
      if (cell(7 + column) >= 0) record[key] = words[cell(7 + column)];
    });
    return record;
  });
  for (const { row, ...note } of notes) Object.assign(records[row] ?? {}, note);
  return records;
}
