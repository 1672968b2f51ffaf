import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createClient } from "@libsql/client";
import BetterSqlite from "better-sqlite3";
import { createPostgresStore, createSqliteStore } from "gatewright/sql";
import pg from "pg";
import postgres from "postgres";
import { tempFolder, until } from "./index.js";

const NOBODY = 65534;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a new PostgreSQL on loopback. */
export async function startPostgres() {
  assert.ok(process.env.POSTGRES_BIN, "set POSTGRES_BIN to the folder that holds initdb and postgres");
  const [cwd, port] = [tempFolder(), await freePort()];
  // PostgreSQL refuses to run as root.
  const options = process.getuid() === 0 ? { cwd, uid: NOBODY, gid: NOBODY } : { cwd };
  if (options.uid) chownSync(cwd, NOBODY, NOBODY);
  const program = (name) => join(process.env.POSTGRES_BIN, name);
  execFileSync(
    program("initdb"),
    ["-D", cwd, "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    options,
  );
  const server = spawn(program("postgres"), ["-D", cwd, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""], {
    ...options,
    stdio: "ignore",
  });
  const address = `postgres://test@127.0.0.1:${port}/postgres`;
  const { query, close } = connect(address);
  await until(() => query("SELECT 1").catch(() => false));
  await close();
  return { address, stop: () => server.kill("SIGINT") && once(server, "exit") };
}

function startSqlite() {
  const address = join(tempFolder(), "approvals.db");
  const database = new DatabaseSync(address);
  database.exec("PRAGMA journal_mode = WAL");
  database.close();
  return { address, stop() {} };
}

export const DATABASES = { SQLite: startSqlite, PostgreSQL: startPostgres };

function overLocal(database) {
  const query = async (sql) => {
    const statement = database.prepare(sql);
    return statement.reader === false ? statement.run() : statement.all();
  };
  return { query, store: (table) => createSqliteStore(database, { table }), close: () => database.close() };
}

/** For each database, how each of its drivers connects. */
export const DRIVERS = {
  SQLite: {
    "node:sqlite": (address) => overLocal(new DatabaseSync(address)),
    // With no wait of its own, so that the store's retry is what copes with a lock.
    "better-sqlite3": (address) => overLocal(new BetterSqlite(address, { timeout: 0 })),
    "@libsql/client"(address) {
      const client = createClient({ url: `file:${address}` });
      return {
        query: async (sql) => (await client.execute(sql)).rows,
        store: (table) => createSqliteStore(client, { table }),
        close: () => client.close(),
      };
    },
  },
  PostgreSQL: {
    pg(address) {
      const pool = new pg.Pool({ connectionString: address, max: 4 }).on("error", () => {});
      return {
        query: async (sql) => (await pool.query(sql)).rows,
        store: (table) => createPostgresStore(pool, { table }),
        close: () => pool.end(),
      };
    },
    "postgres.js"(address) {
      // Serializable, so that races end in the failures that the store must retry.
      const connection = { default_transaction_isolation: "serializable" };
      const sql = postgres(address, { max: 4, transform: postgres.camel, onnotice() {}, connection });
      return {
        query: (text) => sql.unsafe(text),
        store: (table) => createPostgresStore(sql, { table }),
        close: () => sql.end(),
      };
    },
  },
};

/** A connection of its own to either database, by its first driver or by the one at this turn. */
export function connect(address, turn = 0) {
  const drivers = Object.values(address.startsWith("postgres:") ? DRIVERS.PostgreSQL : DRIVERS.SQLite);
  return drivers[turn % drivers.length](address);
}
