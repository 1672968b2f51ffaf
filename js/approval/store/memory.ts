import {
  flag,
  instant,
  listOf,
  members,
  optional,
  settings,
  text,
  wholeNumberFrom,
  withDefault,
} from "../../arguments.js";
import { codedError } from "../../errors.js";
import { compare, keysOf, toolKey } from "./order.js";
import { type ApprovalRow, type ApprovalStore, type RowPlace, readingThrough } from "./store.js";
import { type Slot, Timeline } from "./timeline.js";

const MARKER_BODY = '{"v":1,"closed":true}';

/**
 * A store for one process. It never forgets a call, since that call could then run again: at `maxCalls`
 * (100,000 by default) it rejects with `store_full`. `closeRun` frees a run's calls, and a closed run doesn't count.
 */
export function createMemoryStore(options: { maxCalls?: number | undefined } = {}): ApprovalStore {
  const { maxCalls } = settings(options, "options", { maxCalls: withDefault(wholeNumberFrom(1), 100_000) });
  const slots = new Map<string, Slot>();
  /** All that a marker says: when its run closed. */
  const closed = new Map<string, number | null>();
  const [all, open, runs] = [new Timeline(), new Timeline(), new Map<string, Timeline>()];

  function admit({ id, run }: ApprovalRow): Slot {
    // A marker's id is its run's key. It is let in even when the store is full, since it makes room.
    if (slots.size >= maxCalls && !runs.has(id)) {
      const remedy = "close finished runs with closeRun, raise maxCalls, or use a store from gatewright/sql";
      throw codedError("store_full", `the memory store is full at ${maxCalls} calls: ${remedy}`);
    }
    const slot = { id, order: -1, row: undefined };
    if (!runs.has(run)) runs.set(run, new Timeline());
    runs.get(run)?.add(slot);
    all.add(slot);
    slots.set(id, slot);
    return slot;
  }

  function replace(slot: Slot, row: ApprovalRow | undefined): void {
    const wasOpen = slot.row?.open === true;
    slot.row = row;
    if (wasOpen && !row?.open) open.lose((it) => it.open);
  }

  function get(id: string): ApprovalRow | undefined {
    const [row, expiresAt] = [slots.get(id)?.row, closed.get(id)];
    if (expiresAt === undefined) return row && { ...row };
    return { id, run: "", revision: 1, open: false, expiresAt, body: MARKER_BODY };
  }

  return {
    get,
    getMany: readingThrough(get, (ids) => listOf(text, Infinity)(ids, "ids").map(get)),
    getRevision: (id) => get(id)?.revision,
    put(given) {
      const { unlessClosed, ...row } = members(given, "row", ROW_MEMBERS);
      const known = slots.get(row.id);
      if (closed.has(row.id) || (known?.row?.revision ?? 0) !== row.revision - 1) return false;
      if ((unlessClosed || row.revision === 1) && (closed.has(row.run) || slots.has(row.run))) return false;
      if (known === undefined && row.run === "" && !row.open && row.body === MARKER_BODY) {
        closed.set(row.id, row.expiresAt);
        return true;
      }
      const slot = known ?? admit(row);
      if (row.open && !slot.row?.open && !(known && open.slots.includes(slot))) open.add(slot);
      replace(slot, row);
      return true;
    },
    listOpen(filter) {
      const { run, expiresBefore, limit, after } = settings(filter, "filter", {
        run: optional(text),
        expiresBefore: optional(instant),
        limit: optional(wholeNumberFrom(1)),
        after: optional(readPlace),
      });
      const fits = (row: ApprovalRow): boolean =>
        row.open && (expiresBefore === undefined || (row.expiresAt ?? Infinity) < expiresBefore);
      const timeline = run === undefined ? open : runs.get(run);
      const rows = timeline?.page({ from: after, step: 1, limit: limit ?? Infinity, fits }) ?? [];
      return limit === undefined ? rows.map(({ order: _, ...row }) => row) : rows;
    },
    history(query) {
      const { run, tool, statuses, since, before, limit } = members(query, "query", {
        run: optional(text),
        tool: optional(text),
        statuses: optional(listOf(text, 100)),
        since: optional(instant),
        before: optional(readPlace),
        limit: wholeNumberFrom(1),
      });
      const fits = ({ run, body }: ApprovalRow): boolean => {
        if (run === "" || (tool ?? statuses) === undefined) return run !== "";
        const keys = keysOf(body);
        return (tool === undefined || keys.tool === toolKey(tool)) && (statuses?.includes(keys.status) ?? true);
      };
      return (run === undefined ? all : runs.get(run))?.page({ from: before, step: -1, limit, since, fits }) ?? [];
    },
    listDue(filter) {
      const { expiresBefore, limit, after } = members(filter, "filter", {
        expiresBefore: instant,
        limit: wholeNumberFrom(1),
        after: optional(readPlace),
      });
      const rows = all.slots.flatMap(({ row }) =>
        row?.run && !row.open && (row.expiresAt ?? Infinity) < expiresBefore
          ? { ...row, order: Number(row.expiresAt) }
          : [],
      );
      return rows
        .filter((row) => after === undefined || compare(row, after) > 0)
        .sort(compare)
        .slice(0, limit);
    },
    forgetRun(run) {
      for (const slot of runs.get(run)?.slots ?? []) {
        slots.delete(slot.id);
        replace(slot, undefined);
        all.lose(() => true);
      }
      runs.delete(run);
    },
    // `closeRun` has left nothing to delete.
    prune: () => 0,
  };
}

function readPlace(place: unknown, name: string): RowPlace {
  return members(place, name, { order: instant, id: text });
}

const ROW_MEMBERS = {
  id: text,
  run: text,
  revision: /* @__PURE__ */ wholeNumberFrom(1),
  open: flag,
  expiresAt: (value: unknown, name: string): number | null => (value === null ? null : instant(value, name)),
  body: text,
  unlessClosed: /* @__PURE__ */ optional(flag),
};
