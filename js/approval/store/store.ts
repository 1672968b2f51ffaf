import { type Awaitable, callback, members, optional } from "../../arguments.js";

/** One call, the marker of a closed run, a budget, or a run's own row. A store gives every member back exactly as it was put. */
export interface ApprovalRow {
  /** The primary key: 64 hexadecimal digits. */
  id: string;
  /** The key of the call's run: 64 hexadecimal digits, or empty for a marker or a budget. */
  run: string;
  /** 1 for a new row, and one more with each change. */
  revision: number;
  /** Whether it is an ask that has no answer yet. */
  open: boolean;
  /** When a sweep has work to do on it, as when an ask is overdue: epoch milliseconds, perhaps with a fraction. */
  expiresAt: number | null;
  /** Versioned JSON text, which only the gate need read. */
  body: string;
  /** Not stored. It tells a store that has `getMany` to refuse the write if a row has `run` as its id. */
  unlessClosed?: boolean;
}

/** Where a row stands in a listing: by `order`, and then by `id`. */
export interface RowPlace {
  order: number;
  id: string;
}

/** A row of a page. Its `order` is the body's member of that name, or the deadline in a listing by `expiresBefore`. */
export interface PlacedRow extends ApprovalRow, RowPlace {}

/** Which open rows to list. A row must fit each member that is given. */
export interface OpenRowFilter {
  run?: string;
  /** Only rows whose `expiresAt` is less than this. */
  expiresBefore?: number;
  /** A store may ignore this and `after`. One that pages gives up to this many `PlacedRow`s, in their order. */
  limit?: number;
  after?: RowPlace;
}

/** Which calls to list, latest first. `tool` and `statuses` only save work: the gate checks them again. */
export interface HistoryQuery {
  run?: string | undefined;
  tool?: string | undefined;
  /** Of which the body's `status` must be one. */
  statuses?: string[] | undefined;
  /** The least `order`. */
  since?: number | undefined;
  before?: RowPlace | undefined;
  limit: number;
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
  /** The row, or `undefined`, for each id, read at one moment or in turn. With this, `put` must honour `unlessClosed`. */
  getMany?(ids: string[]): Awaitable<(ApprovalRow | undefined)[]>;
  /** Only a row's revision, which is all that a wait needs each second. */
  getRevision?(id: string): Awaitable<number | undefined>;
  /** Those of these ids whose rows are open. The server asks this for all its waits at once. @internal */
  stillOpen?(ids: string[]): Awaitable<string[]>;
  /** For `gate.history`: a page of the rows whose `run` isn't empty. */
  history?(query: HistoryQuery): Awaitable<PlacedRow[]>;
  /** For `keepArgsForMs` and `renewRun`: a page, by deadline, of the rows that have a `run`, aren't open, and are due. */
  listDue?(filter: { expiresBefore: number; limit: number; after?: RowPlace | undefined }): Awaitable<PlacedRow[]>;
  /** For `gate.prune`: deletes the rows of runs whose marker's `expiresAt` is before this, and counts the calls. */
  prune?(before: number): Awaitable<number>;
}

/** A remote stub answers to any name, so it is taken to have only the methods that every store has. @internal */
export function offers<Name extends keyof ApprovalStore>(
  store: ApprovalStore,
  name: Name,
): store is ApprovalStore & Required<Pick<ApprovalStore, Name>> {
  return typeof store[name] === "function" && Reflect.get(store, "noSuchMethod") === undefined;
}

/** The row, or `undefined`, for each id, in one trip if the store can do that. @internal */
export function getEach(store: ApprovalStore, ids: string[]): Awaitable<(ApprovalRow | undefined)[]> {
  return offers(store, "getMany") ? store.getMany(ids) : Promise.all(ids.map((id) => store.get(id)));
}

/** A store's `getMany`. A copy of the store with a `get` of its own, perhaps to decrypt, is read through that. @internal */
export function readingThrough(
  get: ApprovalStore["get"],
  getMany: NonNullable<ApprovalStore["getMany"]>,
): NonNullable<ApprovalStore["getMany"]> {
  return function (this: ApprovalStore | undefined, ids) {
    if (this?.get === undefined || this.get === get) return getMany(ids);
    return (async () => {
      const rows = [];
      for (const id of ids) rows.push(await this.get(id));
      return rows;
    })();
  };
}

/** @internal */
export function readStore(store: unknown, name: string): ApprovalStore {
  members(store, name, { get: callback, put: callback, listOpen: callback, forgetRun: optional(callback) });
  return store as ApprovalStore;
}
