import type { ApprovalStore } from "../approval/store/store.js";
import { type LibsqlClient } from "./libsql.js";
import { type SqlValue } from "./migration.js";
import { type SqlStoreOptions } from "./schema.js";
/** The part that the store uses of a database from `node:sqlite`, `better-sqlite3` or `bun:sqlite`. */
export interface SqliteDatabase {
    prepare(sql: string): {
        all(...values: (string | number | null)[]): unknown[];
    };
    readonly isTransaction?: boolean;
    /** The same, as `bun:sqlite` and `better-sqlite3` call it. */
    readonly inTransaction?: boolean;
}
/** A Cloudflare D1 binding. */
interface D1Database {
    prepare(sql: string): {
        bind(...values: SqlValue[]): {
            all(): Promise<{
                results: unknown[];
            }>;
        };
    };
    batch(statements: never[]): unknown;
}
/** A Durable Object's `ctx.storage.sql`. */
interface DurableObjectSql {
    exec(sql: string, ...values: SqlValue[]): {
        toArray(): unknown[];
    };
    readonly databaseSize: number;
}
type AnyDatabase = SqliteDatabase | LibsqlClient | D1Database | DurableObjectSql;
/**
 * An approval store in SQLite, which any number of processes may share. It takes a database from `node:sqlite`,
 * `better-sqlite3` or `bun:sqlite`, a client from `@libsql/client`, a D1 binding, or a Durable Object's `storage.sql`.
 */
export declare function createSqliteStore(database: AnyDatabase, options?: SqlStoreOptions): ApprovalStore;
export {};
