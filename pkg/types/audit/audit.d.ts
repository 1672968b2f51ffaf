import type { MalformedLine, Vocabulary } from "../generated/types.js";
import type { AuditedRecord, AuditReport } from "./report.js";
import { type LogSource } from "./source.js";
/** How `auditLog` reads a log. Its callbacks are awaited. */
export interface AuditOptions {
    /** The deployment's own words. */
    vocabulary?: Vocabulary | undefined;
    /** The member that is looked at besides each value itself, as keys joined by dots: `"gate"` by default. `".."` looks everywhere. */
    at?: string | undefined;
    /** How many findings to keep: 1,000 by default. The counts cover them all. */
    maxFindings?: number | undefined;
    /** Also finds a call that was allowed twice, or ended in two ways. It remembers up to 3 million calls. */
    crossCheck?: boolean | undefined;
    /** Stops the audit. */
    signal?: AbortSignal | undefined;
    /** Hears how much has been read. */
    onProgress?: ((progress: {
        bytes: number;
        records: number;
    }) => unknown) | undefined;
    /** Gets every record's place and words, in order, so that a page can index a log that it doesn't hold. */
    onRecords?: ((batch: AuditedRecord[]) => unknown) | undefined;
    /** Gets every malformed line, however many findings are kept. */
    onMalformed?: ((batch: MalformedLine[]) => unknown) | undefined;
}
/** Screens every record of a log as it streams in, in memory that doesn't grow with the log. */
export declare function auditLog(source: LogSource, options?: AuditOptions): Promise<AuditReport>;
