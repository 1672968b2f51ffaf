// One set of statements for every database.

import { keysOf, orderOfTime, toolKey } from "../approval/store/order.js";
import {
  type ApprovalRow,
  type ApprovalStore,
  type PlacedRow,
  type RowPlace,
  readingThrough,
} from "../approval/store/store.js";
import type { Query, SqlValue } from "./migration.js";

export interface Database {
  /** Creates the table, or gives an older one today's columns and indexes. */
  prepareTable(): Promise<void>;
  query: Query;
  /** Selects each text in one parameter that is a JSON array. */
  eachInList: string;
  maxRowBytes?: number | undefined;
}

/** A condition, and the values of its parameters. */
type Test = [sql: string, ...values: SqlValue[]];

// One word each, so that a driver that changes the case of names leaves them alone.
const COLUMNS = "id, run, revision, is_pending AS unanswered, expires_at AS deadline, body";
/** D1 binds no more than 100 values. */
const IDS_PER_READ = 90;
const ROWS_PER_PRUNE = 5000;
/** The other columns. */
const BYTES_BESIDE_BODY = 1000;

function toRow(found: unknown): ApprovalRow {
  const { id, run, revision, unanswered, deadline, body } = found as Record<string, string>;
  const expiresAt = deadline === null ? null : Number(deadline);
  return { id, run, revision: Number(revision), open: Number(unanswered) === 1, expiresAt, body } as ApprovalRow;
}

function given(tests: Record<string, SqlValue | undefined>): Test[] {
  return Object.entries(tests).filter((test): test is [string, SqlValue] => test[1] !== undefined);
}

function where(tests: Test[]): Test {
  return [tests.map(([sql]) => sql).join(" AND "), ...tests.flatMap(([, ...values]) => values)];
}

function requireFit(body: string, most = Infinity): void {
  if (body.length * 3 + BYTES_BESIDE_BODY <= most) return;
  const bytes = new TextEncoder().encode(body).length + BYTES_BESIDE_BODY;
  if (bytes <= most) return;
  const remedy = "pass a reference in place of large arguments";
  throw new Error(`the row is too large: ${bytes} bytes, where this database holds ${most / 1e6} MB a row; ${remedy}`);
}

export function storeOver(database: Database, table: string): ApprovalStore {
  let prepared: Promise<void> | undefined;
  const query: Query = async (sql, values) => {
    prepared ??= database.prepareTable().catch((error: unknown) => {
      prepared = undefined;
      throw error;
    });
    await prepared;
    return database.query(sql, values);
  };
  const select = async (...[condition, ...values]: Test): Promise<ApprovalRow[]> =>
    (await query(`SELECT ${COLUMNS} FROM "${table}" WHERE ${condition}`, values)).map(toRow);

  /**
   * A page of the rows that pass any of these lists of tests. Each list is one range of an index, and one term of a
   * compound SELECT, of which Cloudflare takes five.
   */
  async function page(
    lists: Test[][],
    order: string,
    side: ">" | "<",
    from: RowPlace | undefined,
    limit: number,
  ): Promise<PlacedRow[]> {
    const range: Test[] = from ? [[`(${order}, id) ${side} (?, ?)`, from.order, from.id]] : [];
    const parts = lists.map((tests) => where([...tests, ...range]));
    const direction = side === ">" ? "" : " DESC";
    const sorted = `ORDER BY place${direction}, id${direction} LIMIT ?`;
    const selects = parts.map(
      ([condition]) =>
        `SELECT * FROM (SELECT ${COLUMNS}, ${order} AS place FROM "${table}" WHERE ${condition} ${sorted}) AS part`,
    );
    const values = parts.flatMap(([, ...values]) => [...values, limit]);
    const found = await query(`${selects.join(" UNION ALL ")} ${sorted}`, [...values, limit]);
    return found.map((row) => ({ ...toRow(row), order: Number((row as { place: unknown }).place) }));
  }

  const get = async (id: string): Promise<ApprovalRow | undefined> => (await select("id = ?", id))[0];
  const isOpenRun = `NOT EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = ?)`;
  const insert = `INSERT INTO "${table}" (run, revision, is_pending, expires_at, body, status, tool, call_order, id)
    SELECT ?, CAST(? AS INTEGER), CAST(? AS INTEGER), CAST(? AS DOUBLE PRECISION), ?, ?, ?, CAST(? AS DOUBLE PRECISION), ?
    WHERE ${isOpenRun} ON CONFLICT (id) DO NOTHING RETURNING id`;
  const update = `UPDATE "${table}"
    SET run = ?, revision = ?, is_pending = ?, expires_at = ?, body = ?, status = ?, tool = ?, call_order = ?
    WHERE id = ? AND ${isOpenRun} AND revision = ? RETURNING id`;
  // A marker of version 1 has no time, so the call's own counts too.
  const prune = `DELETE FROM "${table}" WHERE id IN (SELECT id FROM "${table}" AS old
    WHERE run <> '' AND call_order >= ? AND call_order < ?
    AND EXISTS (SELECT 1 FROM "${table}" AS marker WHERE marker.id = old.run AND COALESCE(marker.expires_at, 0) < ?)
    ORDER BY call_order LIMIT ${ROWS_PER_PRUNE}) RETURNING call_order AS place, status`;

  return {
    get,
    getMany: readingThrough(get, async (ids) => {
      const rows = new Map<string, ApprovalRow>();
      for (let start = 0; start < ids.length; start += IDS_PER_READ) {
        const some = ids.slice(start, start + IDS_PER_READ);
        for (const row of await select(`id IN (${some.map(() => "?")})`, ...some)) rows.set(row.id, row);
      }
      return ids.map((id) => rows.get(id));
    }),
    async stillOpen(ids) {
      const sql = `SELECT id FROM "${table}" WHERE is_pending = 1 AND id IN (${database.eachInList})`;
      return (await query(sql, [JSON.stringify(ids)])).map((row) => (row as { id: string }).id);
    },
    async getRevision(id) {
      const [row] = await query(`SELECT revision FROM "${table}" WHERE id = ?`, [id]);
      return row === undefined ? undefined : Number((row as { revision: unknown }).revision);
    },
    async put({ id, run, revision, open, expiresAt, body, unlessClosed }) {
      requireFit(body, database.maxRowBytes);
      const { status, tool, order } = keysOf(body);
      // No row has an empty id.
      const values = [run, revision, Number(open), expiresAt, body, status, tool, order, id, unlessClosed ? run : ""];
      return (await (revision === 1 ? query(insert, values) : query(update, [...values, revision - 1]))).length === 1;
    },
    listOpen({ run, expiresBefore, limit, after }) {
      const tests: Test[] = [["is_pending = 1"], ...given({ "run = ?": run, "expires_at < ?": expiresBefore })];
      if (limit === undefined) return select(...where(tests));
      return page([tests], expiresBefore === undefined ? "call_order" : "expires_at", ">", after, limit);
    },
    listDue({ expiresBefore, limit, after }) {
      const tests: Test[] = [["is_pending = 0 AND run <> ''"], ["expires_at < ?", expiresBefore]];
      return page([tests], "expires_at", ">", after, limit);
    },
    history({ run, tool, statuses, since, before, limit }) {
      const tests = given({
        "run = ?": run,
        "tool = ?": tool && toolKey(tool),
        "call_order >= ?": since,
      });
      const lists = (statuses ?? [undefined]).map((status): Test[] => [
        ["run <> ''"],
        ...tests,
        ...given({ "status = ?": status }),
      ]);
      return page(lists, "call_order", "<", before, limit);
    },
    async prune(before) {
      for (let [count, from] = [0, 0]; ; ) {
        const gone = (await query(prune, [from, orderOfTime(Math.ceil(before)), before])) as {
          place: unknown;
          status: string;
        }[];
        count += gone.filter(({ status }) => status !== "none").length;
        if (gone.length < ROWS_PER_PRUNE) return count;
        from = Math.max(...gone.map(({ place }) => Number(place)));
      }
    },
  };
}
