// From the six-column table, whose rows are of versions 1 and 2, to today's. Any number of processes may do this at
// once, and one that dies leaves the rest to the next.

import { keysOf } from "../approval/store/order.js";
import { pause } from "../waiting.js";
import { creation, indexing, KEY_COLUMNS, lastIndexOf, oldIndexesOf, renaming, type SqlDialect } from "./schema.js";

export type SqlValue = string | number | null;

/** Runs a statement whose parameters are `?`, and returns its rows. */
export type Query = (sql: string, values: SqlValue[]) => Promise<unknown[]>;

const ROWS_PER_STEP = 250;

/** Some drivers have no transaction that holds a change of schema, so each step is safe to stop after, and to repeat. */
export async function prepareSqlite(query: Query, table: string): Promise<void> {
  const entries = async (): Promise<{ name: string; sql: string | null }[]> =>
    (await query("SELECT name, sql FROM sqlite_master WHERE tbl_name = ?", [table])) as never;
  // Looking first costs a Worker one trip, and lets a connection that is read-only list the calls.
  const found = (await entries()).map(({ name }) => name);
  if (found.includes(lastIndexOf(table))) return;
  await query(creation(table), []);
  const additions = KEY_COLUMNS.map((column) => [column, `ALTER TABLE "${table}" ADD COLUMN ${column}`]);
  for (const [column = "", change = ""] of [["is_pending", renaming(table)], ...additions]) {
    const isThere = async (): Promise<boolean> =>
      (await entries()).some(({ name, sql }) => name === table && sql?.includes(column));
    if (await isThere()) continue;
    await query(change, []).catch(async (error: unknown) => {
      if (!(await isThere())) throw error;
    });
  }
  for (const name of oldIndexesOf(table)) if (found.includes(name)) await query(`DROP INDEX IF EXISTS "${name}"`, []);
  // Before the indexes, with which it takes several times as long.
  await fillKeys(query, "sqlite", table);
  for (const sql of indexing(table)) await query(sql, []);
}

/** The rows of a JSON list of `[id, status, tool, order]`, which is one parameter however many they are. */
const KEY_ROWS: Record<SqlDialect, string> = {
  sqlite: `SELECT json_extract(value, '$[0]') AS id, json_extract(value, '$[1]') AS status,
    json_extract(value, '$[2]') AS tool, json_extract(value, '$[3]') AS place FROM json_each(?)`,
  postgres: `SELECT value ->> 0 AS id, value ->> 1 AS status, value ->> 2 AS tool,
    CAST(value ->> 3 AS DOUBLE PRECISION) AS place FROM json_array_elements(CAST(CAST(? AS TEXT) AS json))`,
};

/** Fills in the new columns from each row's body, which stays as it is. It needs no right but to update. */
export async function fillKeys(query: Query, dialect: SqlDialect, table: string): Promise<void> {
  // SQLite goes through the file in order. PostgreSQL has its indexes by now, and one of them leads to these rows.
  const [seen, onward] = dialect === "sqlite" ? [", rowid AS seen", "AND rowid > ? ORDER BY rowid"] : ["", ""];
  const unfilled = `SELECT id, body${seen} FROM "${table}" WHERE run <> '' AND status IS NULL ${onward} LIMIT ${ROWS_PER_STEP}`;
  // A row that has been written since it was read has its keys already.
  const fill = `UPDATE "${table}" SET status = keys.status, tool = keys.tool, call_order = keys.place
    FROM (${KEY_ROWS[dialect]}) AS keys WHERE "${table}".id = keys.id AND "${table}".call_order IS NULL`;
  for (let last = 0; ; ) {
    const rows = (await query(unfilled, onward ? [last] : [])) as { id: string; body: string; seen?: unknown }[];
    last = Number(rows.at(-1)?.seen);
    const keyed = rows.map(({ id, body }) => {
      const { status, tool, order } = keysOf(body);
      return [id, status, tool, order];
    });
    if (rows.length > 0) await query(fill, [JSON.stringify(keyed)]);
    if (rows.length < ROWS_PER_STEP) return;
    // SQLite answers at once, and would hold the process until the end.
    await pause();
  }
}
