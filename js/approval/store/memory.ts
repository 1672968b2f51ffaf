import { flag, instant, members, optional, settings, text, wholeNumberFrom, withDefault } from "../../arguments.js";
import { codedError } from "../../errors.js";
import type { ApprovalRow, ApprovalStore } from "./store.js";

/**
 * A store for one process. It never forgets a call, since that call could then run again: at `maxCalls`
 * (100,000 by default) it rejects with `store_full`. `closeRun` frees a run's calls for one marker.
 */
export function createMemoryStore(options: { maxCalls?: number | undefined } = {}): ApprovalStore {
  const { maxCalls } = settings(options, "options", { maxCalls: withDefault(wholeNumberFrom(1), 100_000) });
  const rows = new Map<string, ApprovalRow>();
  const openRows = new Map<string, ApprovalRow>();
  const idsByRun = new Map<string, string[]>();

  function admit({ id, run }: ApprovalRow): void {
    // A marker's id is its run's key. It is let in even when the store is full, since it makes room.
    if (rows.size >= maxCalls && !idsByRun.has(id)) {
      const remedy = "close finished runs with closeRun, raise maxCalls, or use a store from gatewright/sql";
      throw codedError("store_full", `the memory store is full at ${maxCalls} calls and closed runs: ${remedy}`);
    }
    if (idsByRun.get(run)?.push(id) === undefined) idsByRun.set(run, [id]);
  }

  return {
    get(id) {
      const row = rows.get(id);
      return row && { ...row };
    },
    put(given) {
      const row = readRow(given);
      if ((rows.get(row.id)?.revision ?? 0) !== row.revision - 1) return false;
      if (row.revision === 1 && rows.has(row.run)) return false;
      if (row.revision === 1) admit(row);
      rows.set(row.id, row);
      if (row.open) openRows.set(row.id, row);
      else openRows.delete(row.id);
      return true;
    },
    listOpen(filter) {
      const { run, expiresBefore } = settings(filter, "filter", {
        run: optional(text),
        expiresBefore: optional(instant),
      });
      const isDue = ({ expiresAt }: ApprovalRow): boolean =>
        expiresBefore === undefined || (expiresAt ?? Infinity) < expiresBefore;
      return [...openRows.values()]
        .filter((row) => (run ?? row.run) === row.run && isDue(row))
        .map((row) => ({ ...row }));
    },
    forgetRun(run) {
      for (const id of idsByRun.get(run) ?? []) {
        rows.delete(id);
        openRows.delete(id);
      }
      idsByRun.delete(run);
    },
  };
}

function readRow(row: unknown): ApprovalRow {
  const expiresAt = (value: unknown, name: string): number | null => (value === null ? null : instant(value, name));
  return members(row, "row", { id: text, run: text, revision: wholeNumberFrom(1), open: flag, expiresAt, body: text });
}
