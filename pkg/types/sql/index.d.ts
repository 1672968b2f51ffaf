import type { ApprovalStore } from "../approval/store/store.js";
import { type SqlStoreOptions } from "./table.js";
export type { SqlStoreOptions };
/** The part of `node:sqlite`'s `DatabaseSync` that the store uses. */
export interface SqliteDatabase {
    prepare(sql: string): {
        all(...values: (string | number | null)[]): unknown[];
    };
    readonly isTransaction?: boolean;
    /** The same, as `bun:sqlite` and `better-sqlite3` call it. */
    readonly inTransaction?: boolean;
}
/** The part of a `pg` `Pool` that the store uses. */
export interface PostgresPool {
    query(sql: string, values?: (string | number | null)[]): Promise<{
        rows: unknown[];
    }>;
    /** Only a single `Client` has this. */
    getTransactionStatus?(): string | null;
}
/** An approval store in a SQLite database, which any number of processes may share. */
export declare function createSqliteStore(database: SqliteDatabase, options?: SqlStoreOptions): ApprovalStore;
/** An approval store in PostgreSQL, over your own pool. */
export declare function createPostgresStore(pool: PostgresPool, options?: SqlStoreOptions): ApprovalStore;
