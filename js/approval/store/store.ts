import { type Awaitable, callback, members, optional } from "../../arguments.js";

/** One call, or the marker of a closed run. A store gives every member back exactly as it was put. */
export interface ApprovalRow {
  /** The primary key: 64 hexadecimal digits. */
  id: string;
  /** The key of the call's run: 64 hexadecimal digits, or empty for a marker. */
  run: string;
  /** 1 for a new row, and one more with each change. */
  revision: number;
  /** Whether it is an ask that has no answer yet. */
  open: boolean;
  /** When an open ask is overdue, in epoch milliseconds, perhaps with a fraction. */
  expiresAt: number | null;
  /** Versioned JSON text, which only the gate need read. */
  body: string;
}

/** Which open rows to list. A row must fit each member that is given. */
export interface OpenRowFilter {
  run?: string;
  /** Only rows whose `expiresAt` is less than this. */
  expiresBefore?: number;
}

/** Where a gate keeps its calls. A read must see every write that has returned. Test yours with `checkApprovalStore`. */
export interface ApprovalStore {
  /** The row with this id, if there is one. */
  get(id: string): Awaitable<ApprovalRow | undefined>;
  /**
   * An atomic compare-and-set. It writes the row durably and returns `true` if the stored revision is
   * `row.revision - 1`, where no row counts as 0. Otherwise it changes nothing and returns `false`.
   */
  put(row: ApprovalRow): Awaitable<boolean>;
  /** The open rows that fit the filter, in any order. */
  listOpen(filter: OpenRowFilter): Awaitable<ApprovalRow[]>;
  /**
   * Deletes the rows of a closed run, whose marker has the run's key as its `id`. From then on `put` must return
   * `false` for that run's rows, or a call could get a second record. Leave it out to keep the rows.
   */
  forgetRun?(run: string): Awaitable<void>;
}

/** @internal */
export function readStore(store: unknown, name: string): ApprovalStore {
  members(store, name, { get: callback, put: callback, listOpen: callback, forgetRun: optional(callback) });
  return store as ApprovalStore;
}
