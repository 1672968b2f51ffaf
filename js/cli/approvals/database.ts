// The store that `--db` names.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { ApprovalStore } from "../../approval/store/store.js";
import { argumentError, codedError, messageOf } from "../../errors.js";
import { createPostgresStore, createSqliteStore, type SqliteDatabase } from "../../sql/index.js";
import { readTable } from "../../sql/schema.js";
import { complain } from "../terminal.js";

export const DATABASE_FLAGS = { db: { type: "string" }, table: { type: "string" } } as const;

export const DATABASE_HELP = `  --db FILE|URL       a SQLite file or a postgres:// URL (default: $GATEWRIGHT_DB)
  --table NAME        its table (default: gatewright_approvals)`;

export interface Database {
  store: ApprovalStore;
  /** The file or the URL, from the flag or the variable. */
  address: string;
  /** Whether each statement is a trip over the network. */
  isRemote: boolean;
  /** Up to two calls' ids that start with these hexadecimal digits. */
  idsFrom(start: string): Promise<string[]>;
  close(): unknown;
}

interface Connection extends Omit<Database, "address" | "idsFrom" | "isRemote"> {
  select(sql: string): Promise<readonly unknown[]>;
}

async function openPostgres(url: string, table: string, isBusy: boolean): Promise<Connection> {
  const { postgres } = await import("../vendor/postgres.js");
  const sql = postgres(url, { max: isBusy ? 10 : 4, connect_timeout: 10, onnotice() {} });
  // A prepared statement takes one trip and not two. `?prepare=false` in the URL turns that off, for a pooler.
  const preparing = {
    query: async (text: string, values?: unknown[]) => ({
      rows: await sql.unsafe(text, values as never[], { prepare: Boolean(values?.length) }),
    }),
  };
  return {
    store: createPostgresStore(isBusy ? preparing : sql, { table }),
    select: (text) => sql.unsafe(text),
    close: () => sql.end({ timeout: 1 }),
  };
}

interface SqliteModule {
  DatabaseSync: new (path: string) => SqliteDatabase & { exec(sql: string): void; close(): void };
}

function loadSqlite(): SqliteModule {
  const sqlite = process.getBuiltinModule?.("node:sqlite");
  if (sqlite) return sqlite as SqliteModule;
  const remedy = "use Node 22.13 or later, or give --db a postgres:// URL";
  throw codedError(
    "unsupported_platform",
    `a SQLite file needs node:sqlite, which Node ${process.versions.node} lacks: ${remedy}`,
  );
}

function openSqlite(path: string, table: string, creates: boolean): Connection {
  const { DatabaseSync } = loadSqlite();
  const isNew = !existsSync(path);
  if (isNew && !creates) throw new Error("there is no such file");
  if (isNew) {
    mkdirSync(dirname(path), { recursive: true });
    // Whoever can write it can approve.
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
  }
  const database = new DatabaseSync(path);
  // Or the arguments that a sweep forgets would stay in the file's free pages.
  database.exec("PRAGMA secure_delete = ON");
  try {
    if (isNew) database.exec("PRAGMA journal_mode = WAL");
  } catch {
    // Another process is creating it too, and either mode serves.
  }
  const select = async (sql: string): Promise<unknown[]> => database.prepare(sql).all();
  return { store: createSqliteStore(database, { table }), select, close: () => database.close() };
}

export async function openDatabase(
  flags: { db?: string | undefined; table?: string | undefined },
  creates: boolean,
  { isBusy = false } = {},
): Promise<Database> {
  const [address, table] = [flags.db ?? process.env.GATEWRIGHT_DB, readTable({ table: flags.table })];
  if (!address) throw argumentError("--db must name a SQLite file or a postgres:// URL");
  const isUrl = /^postgres(ql)?:\/\//i.test(address);
  if (!isUrl && /^\w\w+:\/\//.test(address))
    throw argumentError("--db takes a SQLite file's path or a postgres:// URL, and no other URL");
  let connection: Connection | undefined;
  try {
    connection = isUrl ? await openPostgres(address, table, isBusy) : openSqlite(address, table, creates);
    const { store, select, close } = connection;
    // A store creates its table on first use, which would hide a misspelt name.
    if (!creates) await select(`SELECT 1 FROM "${table}" LIMIT 1`);
    const isOlder = await select(`SELECT is_open FROM "${table}" LIMIT 0`).then(Boolean, () => false);
    if (isOlder) complain(`upgrading the table ${table}, which gatewright 0.1.0 will no longer be able to use`);
    await store.get("");
    const idsFrom = async (start: string): Promise<string[]> => {
      const range = `id BETWEEN '${start.padEnd(64, "0")}' AND '${start.padEnd(64, "f")}'`;
      const rows = /^[0-9a-f]{1,64}$/.test(start)
        ? await select(`SELECT id FROM "${table}" WHERE ${range} AND run <> '' AND status <> 'none' LIMIT 2`)
        : [];
      return rows.map((row) => (row as { id: string }).id);
    };
    return { store, address, isRemote: isUrl, idsFrom, close };
  } catch (cause) {
    await connection?.close();
    // A URL may hold a password.
    throw codedError("store_failed", `${isUrl ? "PostgreSQL" : address}: ${messageOf(cause) || Object(cause).code}`, {
      cause,
    });
  }
}
