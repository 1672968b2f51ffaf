// Reading many calls, a page of the store at a time.

import {
  anything,
  instant,
  isObject,
  members,
  oneOf,
  optional,
  settings,
  text,
  wholeNumberFrom,
  withDefault,
} from "../../arguments.js";
import { codedError, describe, wrongArgument } from "../../errors.js";
import { CALL_STATUSES } from "../../generated/tables.js";
import { pause } from "../../waiting.js";
import { compare, keysOf, orderOfTime } from "../store/order.js";
import { type ApprovalRow, type OpenRowFilter, offers, type PlacedRow, type RowPlace } from "../store/store.js";
import { keyOf } from "../wasm.js";
import { identifier } from "./call.js";
import type { Driver } from "./driver.js";
import { guarded, type Stored, stored } from "./rows.js";
import type { CallStory, PendingAsk } from "./types.js";

const PAGE_ROWS = 250;
const DUE_ROWS = 50;

const placeOf = ({ order, id }: RowPlace): RowPlace => ({ order, id });
const isPlaced = (row: ApprovalRow): row is PlacedRow => typeof (row as PlacedRow).order === "number";
const listed = <Row>(rows: Row[]): Row[] => [...rows];

/** The open rows, oldest first unless the filter has a deadline. A store that doesn't page gives them all at once. */
export async function* openRows(driver: Driver, filter: OpenRowFilter, size = PAGE_ROWS): AsyncGenerator<ApprovalRow> {
  const list = (part: OpenRowFilter): Promise<ApprovalRow[]> =>
    Promise.resolve(guarded(() => driver.rows.store.listOpen(part), listed));
  const { after: start, ...whole } = filter;
  for (let page: OpenRowFilter = { ...filter, limit: size }; ; ) {
    const rows = await list(page);
    if (rows.length > size || !rows.every(isPlaced)) {
      const all = rows.length === size ? await list(whole) : rows;
      const placed = all.map((row) => ({ ...row, order: keysOf(String(row.body)).order }));
      yield* placed.filter((row) => start === undefined || compare(row, start) > 0).sort(compare);
      return;
    }
    yield* rows;
    if (rows.length < size) return;
    page = { ...page, after: placeOf(rows.at(-1) as PlacedRow) };
  }
}

/** The rows that aren't open and whose deadline has passed. A store that can't list them was never given one. */
export async function* dueRows(driver: Driver, expiresBefore: number): AsyncGenerator<ApprovalRow> {
  const { store } = driver.rows;
  if (!offers(store, "listDue")) return;
  for (let after: RowPlace | undefined; ; ) {
    const rows = await guarded(() => store.listDue({ expiresBefore, limit: DUE_ROWS, after }), listed);
    yield* rows;
    if (rows.length < DUE_ROWS) return;
    after = placeOf(rows.at(-1) as PlacedRow);
    // A store that answers at once would otherwise hold the process for a whole backlog.
    await pause();
  }
}

/** What `use` makes of a row. One that is damaged is reported, and holds up no other. */
export function unlessDamaged<T>(driver: Driver, row: ApprovalRow, use: (row: Stored) => T): T | undefined {
  try {
    return use(stored(row));
  } catch (error) {
    if ((error as { code?: string }).code !== "store_failed") throw error;
    driver.report(error);
    return undefined;
  }
}

async function placeAfter(driver: Driver, after: unknown): Promise<RowPlace> {
  const ask = isObject(after) ? members(after, "filter.after", { id: text, askedAt: instant }) : undefined;
  const id = ask?.id ?? text(after, "filter.after");
  const row = await driver.rows.get(id);
  if (row) return { id, order: keysOf(row.body).order };
  // Its run has been closed and forgotten since.
  if (ask) return { id: "", order: orderOfTime(ask.askedAt) };
  throw codedError("unknown_ask", `this gate's store has no ask with the id ${describe(id)}`);
}

export async function pending(driver: Driver, filter: unknown): Promise<PendingAsk[]> {
  const { runId, limit, after } = settings(filter, "filter", {
    runId: optional(identifier),
    limit: withDefault(wholeNumberFrom(1), Infinity),
    after: anything,
  });
  const wanted: OpenRowFilter = runId === undefined ? {} : { run: keyOf(runId) };
  if (after !== undefined) wanted.after = await placeAfter(driver, after);
  const asks: PendingAsk[] = [];
  for await (const row of openRows(driver, wanted, Math.min(Math.max(limit, 10), PAGE_ROWS))) {
    const story = unlessDamaged(driver, row, (it) => driver.view(it));
    if (story?.status === "pending" && story.ask && asks.push(story.ask) === limit) break;
  }
  return asks;
}

function readCursor(cursor: unknown, name: string): RowPlace {
  const [, order, id] = /^([0-9.e+]+)_(.+)$/s.exec(text(cursor, name)) ?? [];
  if (id !== undefined && Number.isFinite(Number(order))) return { order: Number(order), id };
  throw wrongArgument(name, "a cursor that history gave", cursor, RangeError);
}

export async function history(
  driver: Driver,
  filter: unknown,
): Promise<{ items: CallStory[]; cursor: string | undefined }> {
  const { runId, tool, status, since, limit, cursor } = settings(filter, "filter", {
    runId: optional(identifier),
    tool: optional(identifier),
    status: optional(oneOf(CALL_STATUSES)),
    since: optional(instant),
    limit: withDefault(wholeNumberFrom(1), 100),
    cursor: optional(readCursor),
  });
  const store = driver.rows.with("history");
  const query = {
    run: runId === undefined ? undefined : keyOf(runId),
    tool,
    // A row says that it has expired only once someone has tried to use it.
    statuses: status === "expired" ? [status, "approved", "pending"] : status && [status],
    since: since === undefined ? undefined : orderOfTime(since),
    limit: Math.min(Math.max(limit + 1, 10), PAGE_ROWS),
  };
  const items: CallStory[] = [];
  for (let [before, last] = [cursor, cursor]; ; ) {
    const rows = await guarded(() => store.history({ ...query, before }), listed);
    for (const row of rows) {
      const story = unlessDamaged(driver, row, (it) => driver.view(it));
      if (story === undefined || (tool ?? story.tool) !== story.tool || (status ?? story.status) !== story.status)
        continue;
      if (items.length === limit) return { items, cursor: `${last?.order}_${last?.id}` };
      items.push(story);
      last = row;
    }
    if (rows.length < query.limit) return { items, cursor: undefined };
    before = placeOf(rows.at(-1) as PlacedRow);
  }
}
