import type { ApprovalStore } from "../approval/store/store.js";
import { callback, members, reading } from "../arguments.js";
import { messageOf } from "../errors.js";
import { fillKeys, type SqlValue } from "./migration.js";
import { refuseTransaction, retrying } from "./retry.js";
import { lastIndexOf, postgresDefinition, readTable, type SqlStoreOptions } from "./schema.js";
import { storeOver } from "./table.js";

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
  const defineTable = async (): Promise<void> => {
    if (await exists(lastIndexOf(table))) return;
    try {
      // Statements that are sent together are one transaction.
      await send([`SELECT pg_advisory_xact_lock(${CREATION_LOCK})`, ...postgresDefinition(table)].join("; "));
    } catch (cause) {
      if (Object(cause).code !== INSUFFICIENT_PRIVILEGE) throw cause;
      const remedy = 'as a role that may, run the SQL of approvalSchema("postgres") or approvals.postgres.sql';
      throw new Error(`the table ${table} must be created or upgraded (${messageOf(cause)}): ${remedy}`, { cause });
    }
  };
  // The rows are filled in apart, since another role may have changed the table.
  const prepareTable = (): Promise<void> => defineTable().then(() => fillKeys(query, "postgres", table));
  // Through TEXT, or postgres.js would write the parameter as JSON a second time.
  const eachInList = "SELECT json_array_elements_text(CAST(CAST(? AS TEXT) AS JSON))";
  return storeOver({ query, prepareTable, eachInList }, table);
}
