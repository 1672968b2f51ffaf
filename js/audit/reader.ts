// One audit in wasm, and the findings that it has handed over.

import type { LogReader, Piece } from "../generated/audit-bindings.js";
import { ASK_ORIGINS } from "../generated/constants.js";
import type { AuditFinding, MalformedLine, Vocabulary } from "../generated/types.js";
import { type AuditedRecord, type AuditReport, recordsOf, reportOf } from "./report.js";
import { auditWasm } from "./wasm.js";

export interface ReaderSettings {
  vocabulary: Vocabulary;
  at: string;
  maxFindings: number;
  crossCheck: boolean;
}

/** A stretch of a log that was audited apart. Its findings count lines from its own start. */
export interface AuditedPiece {
  piece: Piece;
  findings: AuditFinding[];
}

export class Reader {
  readonly #settings: ReaderSettings;
  // The reader lives in this instance, even if later calls get another.
  readonly #used = auditWasm.instance();
  readonly #core: LogReader;
  readonly #findings: AuditFinding[][] = [];

  constructor(settings: ReaderSettings, wantsIndex = false) {
    const { vocabulary, at, maxFindings, crossCheck } = settings;
    this.#settings = settings;
    this.#core = auditWasm.run(
      (it) => new it.LogReader(vocabulary, at, maxFindings, crossCheck, wantsIndex),
      this.#used,
    );
  }

  #inWasm<T>(calls: (core: LogReader) => T): T {
    return auditWasm.run(() => calls(this.#core), this.#used);
  }

  get #origins(): readonly string[] {
    return this.#settings.vocabulary.askOrigins ?? ASK_ORIGINS;
  }

  /** Gives the number of records so far. */
  write(bytes: Uint8Array): number {
    return this.#inWasm((core) => {
      const address = core.reserve(bytes.length);
      new Uint8Array(this.#used.memory.buffer).set(bytes, address);
      return core.read(false);
    });
  }

  end(): number {
    return this.#inWasm((core) => core.read(true));
  }

  takeIndex(): { records: AuditedRecord[]; malformed: MalformedLine[] } {
    const [rows, { notes, malformed }] = this.#inWasm((core) => [core.takeIndex(), core.takeIndexNotes()] as const);
    return { records: recordsOf(rows, notes, this.#origins), malformed };
  }

  /** What was written, unless it can't stand for that stretch of a longer log. */
  asPiece(isLast: boolean): AuditedPiece | undefined {
    const [piece, findings] = this.#inWasm((core) => [core.piece(isLast), core.takeFindings()] as const);
    return piece && { piece, findings };
  }

  /** Takes the next piece in place of its bytes. False if those must be written after all. */
  join({ piece, findings }: AuditedPiece): boolean {
    const [before, own] = this.#inWasm((core) => [core.join(piece), core.takeFindings()] as const);
    this.#findings.push(own);
    if (before !== undefined) this.#findings.push(findings.map((it) => ({ ...it, line: it.line + before })));
    return before !== undefined;
  }

  report(): AuditReport {
    return this.#inWasm((core) => {
      const findings = [...this.#findings, core.takeFindings()].flat().slice(0, this.#settings.maxFindings);
      return reportOf(core.counts(), findings, core.missions(), this.#origins);
    });
  }

  free(): void {
    this.#inWasm((core) => core.free());
  }
}
