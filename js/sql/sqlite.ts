import type { ApprovalStore } from "../approval/store/store.js";
import { callback, members, object, reading } from "../arguments.js";
import { messageOf } from "../errors.js";
import { type LibsqlClient, overLibsql } from "./libsql.js";
import { prepareSqlite, type SqlValue } from "./migration.js";
import { refuseTransaction, retrying } from "./retry.js";
import { readTable, type SqlStoreOptions } from "./schema.js";
import { storeOver } from "./table.js";

/** The part that the store uses of a database from `node:sqlite`, `better-sqlite3` or `bun:sqlite`. */
export interface SqliteDatabase {
  prepare(sql: string): { all(...values: (string | number | null)[]): unknown[] };
  readonly isTransaction?: boolean;
  /** The same, as `bun:sqlite` and `better-sqlite3` call it. */
  readonly inTransaction?: boolean;
}

/** A Cloudflare D1 binding. */
interface D1Database {
  prepare(sql: string): { bind(...values: SqlValue[]): { all(): Promise<{ results: unknown[] }> } };
  batch(statements: never[]): unknown;
}

/** A Durable Object's `ctx.storage.sql`. */
interface DurableObjectSql {
  exec(sql: string, ...values: SqlValue[]): { toArray(): unknown[] };
  readonly databaseSize: number;
}

type AnyDatabase = SqliteDatabase | LibsqlClient | D1Database | DurableObjectSql;

interface Connection {
  run(sql: string, values: SqlValue[]): unknown[] | Promise<unknown[]>;
  maxRowBytes?: number;
}

const SQLITE_BUSY = 5;
const CLOUDFLARE_ROW_BYTES = 2_000_000;

/** Each driver names it in its own way. The last is libsql's, while its owner's transactions hold every connection. */
function isBusy({ errcode, code }: Record<string, unknown>): boolean {
  return (Number(errcode) & 0xff) === SQLITE_BUSY || /^(SQLITE_BUSY|TRANSACTION_ACTIVE)/.test(String(code));
}

function connectLocal(database: SqliteDatabase): Connection {
  members(database, "database", { prepare: callback });
  const statements = new Map<
    string,
    ReturnType<SqliteDatabase["prepare"]> & { reader?: boolean; run?(...values: SqlValue[]): void }
  >();
  return {
    run(sql, values) {
      refuseTransaction(database.isTransaction ?? database.inTransaction);
      if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
      const statement = statements.get(sql);
      // better-sqlite3 refuses `all` for a statement that gives no rows.
      if (statement?.reader !== false) return statement?.all(...values) ?? [];
      statement.run?.(...values);
      return [];
    },
  };
}

function has<Name extends string>(
  database: AnyDatabase,
  name: Name,
): database is Extract<AnyDatabase, Record<Name, unknown>> {
  return reading("database", () => name in database);
}

function connect(database: AnyDatabase): Connection {
  object(database, "database");
  if (has(database, "execute")) return { run: overLibsql(database) };
  if (has(database, "batch")) {
    const run: Connection["run"] = async (sql, values) =>
      (
        await database
          .prepare(sql)
          .bind(...values)
          .all()
      ).results;
    return { run, maxRowBytes: CLOUDFLARE_ROW_BYTES };
  }
  if (has(database, "databaseSize")) {
    return { run: (sql, values) => database.exec(sql, ...values).toArray(), maxRowBytes: CLOUDFLARE_ROW_BYTES };
  }
  return connectLocal(database);
}

function nameOversize(cause: unknown): never {
  if (!/SQLITE_TOOBIG|string or blob too big/.test(messageOf(cause))) throw cause;
  throw new Error("the row is too large for this database; a Durable Object holds 2 MB a row", { cause });
}

/**
 * An approval store in SQLite, which any number of processes may share. It takes a database from `node:sqlite`,
 * `better-sqlite3` or `bun:sqlite`, a client from `@libsql/client`, a D1 binding, or a Durable Object's `storage.sql`.
 */
export function createSqliteStore(database: AnyDatabase, options: SqlStoreOptions = {}): ApprovalStore {
  const { run, maxRowBytes } = connect(database);
  const table = readTable(options);
  const query = (sql: string, values: SqlValue[]): Promise<unknown[]> =>
    retrying(isBusy, () => run(sql, values)).catch(nameOversize);
  const eachInList = "SELECT value FROM json_each(?)";
  return storeOver({ query, eachInList, prepareTable: () => prepareSqlite(query, table), maxRowBytes }, table);
}
