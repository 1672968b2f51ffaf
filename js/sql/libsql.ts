import { inTurn } from "../waiting.js";
import type { SqlValue } from "./migration.js";
import { refuseTransaction } from "./retry.js";

interface Executor {
  execute(statement: { sql: string; args: SqlValue[] }): Promise<{ rows: unknown[] }>;
}

/** A client from `@libsql/client`. */
export interface LibsqlClient extends Executor {
  readonly protocol?: string;
  transaction?(
    mode: "deferred",
  ): Promise<Executor & { executeMultiple(sql: string): Promise<void>; commit(): Promise<void>; close(): void }>;
}

/**
 * On a local file, the client never resets a write that found the database locked. That connection's later writes then
 * seem to succeed, but aren't committed. So the lock is taken by a script, which is reset, and the commit is explicit.
 */
async function writeToFile(client: Required<LibsqlClient>, sql: string, args: SqlValue[]): Promise<unknown[]> {
  const transaction = await client.transaction("deferred");
  try {
    await transaction.executeMultiple("ROLLBACK; BEGIN IMMEDIATE");
    const { rows } = await transaction.execute({ sql, args });
    await transaction.commit();
    return rows;
  } finally {
    transaction.close();
  }
}

/** A client refuses all work once transactions hold all of its connections. A file has one writer at a time anyway. */
const lastTurns = /* @__PURE__ */ new WeakMap<LibsqlClient, Promise<unknown>>();

/** @internal */
export function overLibsql(client: LibsqlClient): (sql: string, args: SqlValue[]) => Promise<unknown[]> {
  const execute = async (sql: string, args: SqlValue[]): Promise<unknown[]> =>
    (await client.execute({ sql, args })).rows;
  let isFile: boolean | undefined;
  return async (sql, args) => {
    refuseTransaction("commit" in client);
    isFile ??=
      client.protocol === "file" &&
      (await execute("SELECT 1 FROM pragma_database_list WHERE file <> ''", [])).length > 0;
    if (!isFile) return execute(sql, args);
    return inTurn(lastTurns, client, () =>
      sql.startsWith("SELECT") ? execute(sql, args) : writeToFile(client as Required<LibsqlClient>, sql, args),
    );
  };
}
