// What the worker and the page say to each other.

import type { AuditedRecord, AuditReport, Issue, IssueCode, Proof, Vocabulary } from "gatewright";

/** The words by which records are counted and filtered, with their labels. */
export const FACETS = {
  status: "Status",
  type: "Type",
  code: "Code",
  disposition: "Disposition",
  settlementKind: "Settlement",
  party: "Party",
  deniedBy: "Denied by",
  origin: "Origin",
  state: "State",
} as const;

export type Facet = keyof typeof FACETS;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

/** The same for what is beside a call's outcome, which the audit doesn't read. */
export const CALL_FACETS = { outcome: "Outcome", approvedBy: "Approved by", refusedBy: "Refused by" } as const;

export type CallFacet = keyof typeof CALL_FACETS;
export const CALL_FACET_NAMES = Object.keys(CALL_FACETS) as CallFacet[];

export type Filter = Partial<Record<Facet | CallFacet | "search", string>>;

export interface WordCount {
  word: string;
  count: number;
  /** How many of those records are defective, so that their word can't be trusted. */
  defective: number;
}

export interface Settings {
  vocabulary?: Vocabulary;
  at: string;
}

export interface Progress {
  step: "Fetching" | "Decompressing" | "Auditing";
  bytes: number;
  total?: number;
  records?: number;
}

export interface LogSummary {
  bytes: number;
  report: AuditReport;
  facets: Record<Facet, WordCount[]>;
  /** How many of the values that the audit skipped are asks with no answer. */
  openAsks: number;
  /** The line of each entry, by its id. */
  lines: Uint32Array;
}

export type Tone = "good" | "bad" | "unproven" | "defective" | "neutral";

export interface Verdict {
  tone: Tone;
  label: string;
}

/** A record, an open ask or a malformed line, in brief. */
export interface Row {
  id: number;
  line: number;
  verdict: Verdict;
  codes: IssueCode[];
  /** The tool, the mission's id or the run's purpose. */
  subject: string;
  /** The ids of the call. */
  references: string[];
  /** When it happened, if it says. */
  time: string;
  sentence: string;
  /** The sentence for a list, where the tool's name is already beside it. */
  gist: string;
}

export interface SourceLine {
  text: string;
  /** Whether the line is part of a member at fault. */
  isMarked: boolean;
  /** The rules that the member starting here breaks. */
  codes: IssueCode[];
}

/** What an entry is known by, wherever it is in a log. */
export type Fingerprint = string;

export interface MarkedRow extends Row {
  fingerprint: Fingerprint;
}

/** A call's arguments or context, or an edit of its arguments. */
export interface Passage {
  title: string;
  text: string;
  /** For an edit, the text that it replaced, if the log has that. */
  original?: string;
}

export interface Detail extends MarkedRow {
  /** Each is whole, however long. */
  facts: [label: string, value: string][];
  passages: Passage[];
  issues: Issue[];
  /** Present if the record has one that can be read. */
  proof?: Proof;
  lines: SourceLine[];
  /** Whether `lines` is only the start of the text. */
  isCut: boolean;
}

/** The playground's text, screened. */
export interface Screening {
  verdict: Verdict;
  type?: AuditedRecord["type"];
  sentence: string;
  issues: (Issue & { from: number; to: number })[];
  text: string;
}

export interface GridCell {
  verdict: Verdict;
  ending: string;
  output: string;
}

export interface GateLoop {
  /** Counted from the oldest. */
  number: number;
  /** Its first entry, by whose place an address names it. */
  first: MarkedRow;
  time: string;
  builder: string;
  verdict: Verdict;
  /** What its grid doesn't show. */
  remarks: string[];
  rounds: { title: string; row: MarkedRow }[];
  /** A cell for each round in which the check ran. */
  checks: { name: string; command: string; cells: (GridCell | undefined)[] }[];
  mission?: MarkedRow;
}

/** Why a mission that names a parent is shown without one. */
export const BREAKS = { none: 0, missingParent: 1, cycle: 2 } as const;

/** The missions in the order of a depth-first walk. Each array has an entry for each. */
export interface MissionTree {
  ids: Uint32Array;
  depths: Uint32Array;
  descendants: Uint32Array;
  /** How many of those descendants are anything but a clean success. */
  unproven: Uint32Array;
  /** The position of the first of them that has none below it. */
  causes: Uint32Array;
  breaks: Uint8Array;
}
