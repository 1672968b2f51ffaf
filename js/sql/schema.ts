// The table. Its indexes read a row's body, so no release has had to add a column, and none can go stale under an older
// process. `js/approval/store/order.ts` reads a body the same way. Only the table's name is ever spliced in.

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

const TOOL_KEY_LENGTH = 64;

/** A tool's name as JSON writes it, up to the first quote. All that are too long for one share the empty key. @internal */
export function toolKey(tool: string): string {
  const start = [...JSON.stringify(tool)].slice(1, 1 + TOOL_KEY_LENGTH).join("");
  return start.slice(0, start.indexOf('"') + 1);
}

/** Three letters tell the statuses apart. @internal */
export function statusKey(status: string): string {
  return status.slice(0, 3);
}

/** What calls are indexed by. None of these fails on a damaged body. @internal */
export function keysIn(dialect: SqlDialect): { order: string; status: string; tool: string } {
  const find = (within: string, part: string): string =>
    `${dialect === "sqlite" ? "instr" : "strpos"}(${within}, '${part}')`;
  const past = (part: string, length: number): string =>
    `substr(body, ${find("body", part)} + ${part.length}, ${length})`;
  const digits = (part: string): string =>
    dialect === "sqlite"
      ? `CAST(max(CAST(${past(part, 16)} AS INTEGER), 0) AS REAL)`
      : `CAST('0' || substring(${past(part, 16)} FROM '^[0-9]*') AS DOUBLE PRECISION)`;
  const byVersion = (first: string, later: string): string =>
    `(CASE WHEN substr(body, 1, 7) = '{"v":1,' THEN ${first} ELSE ${later} END)`;
  const firstStatus =
    `CASE WHEN is_open = 1 THEN 'pen' WHEN ${find("body", '},"claimed":true}')} > 0 THEN 'cla' ` +
    `WHEN ${find("body", '"disposition":{"kind":"denied"')} > 0 THEN 'den' ELSE 'app' END`;
  const name = past('"tool":"', TOOL_KEY_LENGTH);
  return {
    order: byVersion(`${digits('"askedAt":')} * 1000`, digits('"order":')),
    status: byVersion(firstStatus, "substr(body, 18, 3)"),
    tool: `(substr(${name}, 1, ${find(name, '"')}))`,
  };
}

/** The last is `TABLE_by_status`, so a table that has it has them all. @internal */
export function definition(dialect: SqlDialect, table: string): string[] {
  const { order, status, tool } = keysIn(dialect);
  const [isOpen, isCall] = ["is_open = 1", "run <> ''"];
  const index = (name: string, columns: string, condition: string): string =>
    `CREATE INDEX IF NOT EXISTS "${table}_${name}" ON "${table}" (${columns}) WHERE ${condition}`;
  return [
    `CREATE TABLE IF NOT EXISTS "${table}" (id TEXT PRIMARY KEY, run TEXT NOT NULL, revision INTEGER NOT NULL,
      is_open INTEGER NOT NULL, expires_at DOUBLE PRECISION, body TEXT NOT NULL)`,
    // Partial, so that settled rows cost a sweep nothing.
    index("open_due", "expires_at, id", isOpen),
    index("open", `${order}, id`, isOpen),
    index("open_run", `run, ${order}, id`, isOpen),
    index("by_time", `${order}, id`, isCall),
    index("by_run", `run, ${order}, id`, isCall),
    index("by_tool", `${tool}, ${order}, id`, isCall),
    index("by_status", `${status}, ${order}, id`, isCall),
  ];
}

/** The SQL that creates a store's table, or brings an older one up to date, for those who run their own migrations. */
export function approvalSchema(dialect: SqlDialect, options: SqlStoreOptions = {}): string {
  const statements = definition(oneOf(["sqlite", "postgres"])(dialect, "dialect"), readTable(options));
  return `${statements.join(";\n")};\n`;
}
