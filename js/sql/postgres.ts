import type { ApprovalStore } from "../approval/store/store.js";
import { callback, members, reading } from "../arguments.js";
import { refuseTransaction, retrying } from "./retry.js";
import { definition, readTable, type SqlStoreOptions } from "./schema.js";
import { type SqlValue, storeOver } from "./table.js";

/** The part of a `pg` `Pool` that the store uses. */
export interface PostgresPool {
  query(sql: string, values?: (string | number | null)[]): Promise<{ rows: unknown[] }>;
  /** Only a single `Client` has this. */
  getTransactionStatus?(): string | null;
}

/** The `sql` of postgres.js. */
interface PostgresJs {
  unsafe(sql: string, values?: never[]): PromiseLike<readonly unknown[]>;
}

type Send = (sql: string, values?: SqlValue[]) => Promise<unknown[]>;

/** Any number: it only makes processes that create a table at the same moment take turns. */
const CREATION_LOCK = 0x67617465;
/** A serialisation failure and a deadlock. */
const CONFLICTS: unknown[] = ["40001", "40P01"];
const INSUFFICIENT_PRIVILEGE = "42501";

function connect(pool: PostgresPool | PostgresJs): Send {
  if (typeof pool === "function" && reading("pool", () => "unsafe" in pool)) {
    return async (sql, values) => {
      refuseTransaction("savepoint" in pool);
      return [...(await (pool as PostgresJs).unsafe(sql, values as never[]))];
    };
  }
  members(pool, "pool", { query: callback });
  const client = pool as PostgresPool;
  return async (sql, values) => {
    const { rows } = await client.query(sql, values);
    // Afterwards, since a BEGIN may have been queued ahead of this statement.
    refuseTransaction(client.getTransactionStatus?.() === "T");
    return rows;
  };
}

/** An approval store in PostgreSQL, over your own `pg` pool or the `sql` of postgres.js. */
export function createPostgresStore(pool: PostgresPool | PostgresJs, options: SqlStoreOptions = {}): ApprovalStore {
  const [send, table] = [connect(pool), readTable(options)];
  const query = (sql: string, values: SqlValue[]): Promise<unknown[]> => {
    let count = 0;
    const numbered = sql.replaceAll("?", () => `$${++count}`);
    return retrying(
      ({ code }) => CONFLICTS.includes(code),
      () => send(numbered, values),
    );
  };
  const exists = async (name: string): Promise<boolean> =>
    (await query("SELECT 1 WHERE to_regclass(?) IS NOT NULL", [`"${name}"`])).length > 0;
  const createTable = async (): Promise<void> => {
    if (await exists(`${table}_by_status`)) return;
    try {
      // Statements that are sent together are one transaction.
      await send([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...definition("postgres", table)].join("; "));
    } catch (error) {
      // A role may use a table that was made for it. Without the newer indexes, only the listings are slower.
      if (Object(error).code !== INSUFFICIENT_PRIVILEGE || !(await exists(table))) throw error;
    }
  };
  return storeOver({ dialect: "postgres", query, createTable }, table);
}
