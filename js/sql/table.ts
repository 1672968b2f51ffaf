// One table and one set of statements for both databases. Only the table's name is ever spliced in.

import type { ApprovalRow, ApprovalStore } from "../approval/store/store.js";
import { settings, text, withDefault } from "../arguments.js";
import { wrongArgument } from "../errors.js";

/** Where a SQL store keeps its rows. */
export interface SqlStoreOptions {
  /** `gatewright_approvals` by default. It is created on first use. */
  table?: string | undefined;
}

/** @internal */
export type SqlValue = string | number | null;

/** @internal */
export interface Database {
  createTable(statements: string[]): Promise<void>;
  /** Runs a statement whose parameters are `?`, and returns its rows. */
  query(sql: string, values: SqlValue[]): Promise<unknown[]>;
}

function tableName(value: unknown, name: string): string {
  const table = text(value, name);
  // PostgreSQL cuts a name at 63 bytes, and an index's adds to it.
  if (/^[a-z_][a-z0-9_]{0,49}$/.test(table)) return table;
  throw wrongArgument(name, "up to 50 lower-case letters, digits and underscores", value, RangeError);
}

/** @internal */
export function readTable(options: unknown): string {
  return settings(options, "options", { table: withDefault(tableName, "gatewright_approvals") }).table;
}

function definition(table: string): string[] {
  return [
    `CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
      is_open INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL)`,
    // Partial, so that settled rows cost a sweep nothing.
    `CREATE INDEX IF NOT EXISTS "${table}_due" ON "${table}" (expires_at) WHERE is_open = 1`,
    `CREATE INDEX IF NOT EXISTS "${table}_run" ON "${table}" (run) WHERE is_open = 1`,
  ];
}

function toRow(found: unknown): ApprovalRow {
  const { id, run, revision, is_open, expires_at, body } = found as Record<string, string>;
  const expiresAt = expires_at === null ? null : Number(expires_at);
  return { id, run, revision: Number(revision), open: Number(is_open) === 1, expiresAt, body } as ApprovalRow;
}

/** @internal */
export function storeOver(database: Database, table: string): ApprovalStore {
  let created: Promise<void> | undefined;
  const query = async (sql: string, values: SqlValue[]): Promise<unknown[]> => {
    created ??= database.createTable(definition(table)).catch((error: unknown) => {
      created = undefined;
      throw error;
    });
    await created;
    return database.query(sql, values);
  };
  const select = async (condition: string, values: SqlValue[]): Promise<ApprovalRow[]> => {
    const sql = `SELECT id, run, revision, is_open, expires_at, body FROM "${table}" WHERE ${condition}`;
    return (await query(sql, values)).map(toRow);
  };
  const insert = `INSERT INTO "${table}" (run, revision, is_open, expires_at, body, id) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO NOTHING RETURNING id`;
  const update = `UPDATE "${table}" SET run = ?, revision = ?, is_open = ?, expires_at = ?, body = ?
    WHERE id = ? AND revision = ? RETURNING id`;

  return {
    get: async (id) => (await select("id = ?", [id]))[0],
    async put({ id, run, revision, open, expiresAt, body }) {
      const values = [run, revision, Number(open), expiresAt, body, id];
      return (await (revision === 1 ? query(insert, values) : query(update, [...values, revision - 1]))).length === 1;
    },
    listOpen({ run, expiresBefore }) {
      const tests = Object.entries({ "run = ?": run, "expires_at < ?": expiresBefore }).filter(
        ([, it]) => it !== undefined,
      );
      return select(
        ["is_open = 1", ...tests.map(([test]) => test)].join(" AND "),
        tests.map(([, it]) => it as SqlValue),
      );
    },
  };
}
