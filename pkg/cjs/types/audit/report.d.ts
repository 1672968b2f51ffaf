import type { AskOrigin, AuditFinding, CallCounts, DeniedBy, Elsewhere, GateRunPurpose, IssueCode, MissionSetSummary, MissionState, SettlementKind, SettlementParty } from "../generated/types.js";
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
    holder?: {
        start: number;
        end: number;
    };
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
export {};
