import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createPostgresStore, createSqliteStore } from "gatewright/sql";
import pg from "pg";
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

/** A connection of its own to either database. */
export function connect(address) {
  if (address.startsWith("postgres:")) {
    const pool = new pg.Pool({ connectionString: address, max: 4 }).on("error", () => {});
    return {
      query: async (sql) => (await pool.query(sql)).rows,
      store: (table) => createPostgresStore(pool, { table }),
      close: () => pool.end(),
    };
  }
  const database = new DatabaseSync(address);
  return {
    query: async (sql) => database.prepare(sql).all(),
    store: (table) => createSqliteStore(database, { table }),
    close: () => database.close(),
  };
}
