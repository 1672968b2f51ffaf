// The table. Only its name is ever spliced in.

import { oneOf, settings, text, withDefault } from "../arguments.js";
import { wrongArgument } from "../errors.js";

/** Where a SQL store keeps its rows. */
export interface SqlStoreOptions {
  /** `gatewright_approvals` by default. It is created on first use. */
  table?: string | undefined;
}

/** A kind of database. */
export type SqlDialect = "sqlite" | "postgres";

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

/** They are null only in a row from the six-column table that has yet to be filled in. @internal */
export const KEY_COLUMNS = ["status TEXT", "tool TEXT", "call_order DOUBLE PRECISION"];

/** @internal */
export function creation(table: string): string {
  return `CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
  is_pending INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL,
  ${KEY_COLUMNS.join(", ")})`;
}

/**
 * The six-column table's first step. Each statement of an older process names `is_open`, so from here on it fails, and
 * can't leave the new columns stale. @internal
 */
export function renaming(table: string): string {
  return `ALTER TABLE "${table}" RENAME COLUMN is_open TO is_pending`;
}

/** The six-column table's indexes, which read a row's body. */
const OLD_INDEXES = ["due", "run", "open", "open_run", "by_time", "by_run", "by_tool", "by_status"];

/** It is made last, so a table that has it has all its columns and indexes. @internal */
export const lastIndexOf = (table: string): string => `${table}_by_state`;

/** @internal */
export function indexing(table: string): string[] {
  const [isOpen, isCall] = ["is_pending = 1", "run <> ''"];
  const index = (name: string, columns: string, condition: string): string =>
    `CREATE INDEX IF NOT EXISTS "${table}_${name}" ON "${table}" (${columns}) WHERE ${condition}`;
  return [
    // Partial, so that settled rows cost a sweep nothing.
    index("open_due", "expires_at, id", isOpen),
    index("open_order", "call_order, id", isOpen),
    index("open_in_run", "run, call_order, id", isOpen),
    index("by_deadline", "expires_at, id", `is_pending = 0 AND ${isCall} AND expires_at IS NOT NULL`),
    index("by_order", "call_order, id", isCall),
    index("by_run_order", "run, call_order, id", isCall),
    index("by_tool_name", "tool, call_order, id", isCall),
    index("by_state", "status, call_order, id", isCall),
  ];
}

/** Each name that an index of the six-column table may have. Another table's index may have one too. @internal */
export function oldIndexesOf(table: string): string[] {
  return OLD_INDEXES.map((name) => `${table}_${name}`);
}

/** One transaction that creates the table, or brings an older one up to date. @internal */
export function postgresDefinition(table: string): string[] {
  const own = `'"${table}"'::regclass`;
  const upgrade = `DO $$ DECLARE old regclass; BEGIN
  IF EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = ${own} AND attname = 'is_open') THEN
    ${renaming(table)};
    ALTER TABLE "${table}" ${KEY_COLUMNS.map((column) => `ADD COLUMN ${column}`).join(", ")};
    FOR old IN SELECT oid FROM pg_class JOIN pg_index ON oid = indexrelid WHERE indrelid = ${own}
      AND relname IN (${oldIndexesOf(table).map((name) => `'${name}'`)})
    LOOP EXECUTE 'DROP INDEX ' || old; END LOOP;
  END IF;
END $$`;
  return [creation(table), upgrade, ...indexing(table)];
}

/**
 * The SQL for those who run their own migrations. In PostgreSQL it creates a store's table or brings an older one up to
 * date. In SQLite, which has no roles, it creates the table and leaves the rest to the store's first use.
 */
export function approvalSchema(dialect: SqlDialect, options: SqlStoreOptions = {}): string {
  const isPostgres = oneOf(["sqlite", "postgres"])(dialect, "dialect") === "postgres";
  const table = readTable(options);
  return `${(isPostgres ? postgresDefinition(table) : [creation(table)]).join(";\n")};\n`;
}
