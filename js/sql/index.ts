import type { ApprovalStore } from "../approval/store/store.js";
import { callback, members } from "../arguments.js";
import { readTable, type SqlStoreOptions, type SqlValue, storeOver } from "./table.js";

export type { SqlStoreOptions };

/** The part of `node:sqlite`'s `DatabaseSync` that the store uses. */
export interface SqliteDatabase {
  prepare(sql: string): { all(...values: (string | number | null)[]): unknown[] };
  readonly isTransaction?: boolean;
  /** The same, as `bun:sqlite` and `better-sqlite3` call it. */
  readonly inTransaction?: boolean;
}

/** The part of a `pg` `Pool` that the store uses. */
export interface PostgresPool {
  query(sql: string, values?: (string | number | null)[]): Promise<{ rows: unknown[] }>;
  /** Only a single `Client` has this. */
  getTransactionStatus?(): string | null;
}

function refuseTransaction(isOpen: boolean | undefined): void {
  if (isOpen) throw new Error("the connection is in a transaction, whose rollback could undo a claim");
}

const SQLITE_BUSY = 5;
const BUSY_LIMIT_MS = 30_000;

/** Waits for another process's lock without blocking this one, or changing the connection's settings. */
async function whenUnlocked<T>(action: () => T): Promise<T> {
  for (const deadline = Date.now() + BUSY_LIMIT_MS; ; ) {
    try {
      return action();
    } catch (error) {
      if ((Number((error as { errcode?: number }).errcode) & 0xff) !== SQLITE_BUSY || Date.now() > deadline)
        throw error;
      await new Promise((resume) => setTimeout(resume, Math.random() * 10));
    }
  }
}

/** An approval store in a SQLite database, which any number of processes may share. */
export function createSqliteStore(database: SqliteDatabase, options: SqlStoreOptions = {}): ApprovalStore {
  members(database, "database", { prepare: callback });
  const statements = new Map<string, ReturnType<SqliteDatabase["prepare"]>>();
  const query = (sql: string, values: SqlValue[]): Promise<unknown[]> =>
    whenUnlocked(() => {
      refuseTransaction(database.isTransaction ?? database.inTransaction);
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement.all(...values);
    });
  const createTable = async (definition: string[]): Promise<void> => {
    for (const sql of definition) await query(sql, []);
  };
  return storeOver({ query, createTable }, readTable(options));
}

/** Any number: it only makes processes that create a table at the same moment take turns. */
const CREATION_LOCK = 0x67617465;

/** An approval store in PostgreSQL, over your own pool. */
export function createPostgresStore(pool: PostgresPool, options: SqlStoreOptions = {}): ApprovalStore {
  members(pool, "pool", { query: callback });
  const table = readTable(options);
  const query = async (sql: string, values: SqlValue[]): Promise<unknown[]> => {
    let count = 0;
    const numbered = sql.replaceAll("?", () => `$${++count}`);
    const { rows } = await pool.query(numbered, values);
    // Afterwards, since a BEGIN may have been queued ahead of this statement.
    refuseTransaction(pool.getTransactionStatus?.() === "T");
    return rows;
  };
  const createTable = async (definition: string[]): Promise<void> => {
    // Looking first lets a role that can't create tables use one that was made for it.
    if ((await query("SELECT 1 WHERE to_regclass(?) IS NOT NULL", [`"${table}"`])).length > 0) return;
    // Statements that are sent together are one transaction.
    await pool.query([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...definition].join("; "));
  };
  return storeOver({ query, createTable }, table);
}
