// The gate's only way to its store. Whatever goes wrong here is thrown, with a code.

import { type Awaitable, anything } from "../../arguments.js";
import { type CodedError, codedError, describe, messageOf } from "../../errors.js";
import { isThenable } from "../../waiting.js";
import { type ApprovalRow, type ApprovalStore, offers } from "../store/store.js";

/** What the core needs of a row. */
export type Stored = Pick<ApprovalRow, "id" | "run" | "revision" | "body">;

function storeFailure(cause: unknown): never {
  if (cause instanceof Error && (cause as CodedError).code === "store_full") throw cause;
  throw codedError("store_failed", `the approval store failed: ${messageOf(cause)}`, { cause });
}

/** Calls the store and reads its answer. A store that answers at once costs no promise. */
export function guarded<Answer, T>(call: () => Awaitable<Answer>, read: (answer: Answer) => T): Awaitable<T> {
  try {
    const answer = call();
    return isThenable(answer) ? Promise.resolve(answer).then(read).catch(storeFailure) : read(answer);
  } catch (cause) {
    return storeFailure(cause);
  }
}

function isRevision(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

export function stored({ id, run, revision, body }: ApprovalRow): Stored {
  const areTexts = [id, run, body].every((it) => typeof it === "string" && it.isWellFormed());
  if (areTexts && isRevision(revision)) return { id, run, revision, body };
  const wrong = areTexts ? `its revision is ${describe(revision)}` : "its id, run and body must be text";
  throw codedError("store_failed", `a row is damaged: ${wrong} (row ${String(id)})`);
}

function storedIfAny(row: ApprovalRow | null | undefined): Stored | null {
  return row === undefined || row === null ? null : stored(row);
}

export class Rows {
  readonly store: ApprovalStore;
  readonly isGuarded: boolean;

  constructor(store: ApprovalStore) {
    this.store = store;
    this.isGuarded = offers(store, "getMany");
  }

  get(id: string): Awaitable<Stored | null> {
    return guarded(() => this.store.get(id), storedIfAny);
  }

  read(ids: string[]): Awaitable<(Stored | null)[]> {
    if (!this.isGuarded || ids.length === 1) return this.#readInTurn(ids);
    return guarded(
      () => this.store.getMany?.(ids) ?? [],
      (rows) => {
        if (rows.length === ids.length) return ids.map((_, at) => storedIfAny(rows[at]));
        throw new Error(`getMany returned ${rows.length} items for ${ids.length} ids`);
      },
    );
  }

  #readInTurn(ids: string[], rows: (Stored | null)[] = []): Awaitable<(Stored | null)[]> {
    while (rows.length < ids.length) {
      const row = this.get(ids[rows.length] as string);
      if (!isThenable(row)) rows.push(row);
      else return row.then((found) => this.#readInTurn(ids, [...rows, found]));
    }
    return rows;
  }

  /** 0 for no row. */
  revision(id: string): Awaitable<number> {
    const { store } = this;
    const ask = async (): Promise<unknown> =>
      offers(store, "getRevision") ? store.getRevision(id) : (await store.get(id))?.revision;
    return guarded(ask, (revision) => (isRevision(revision) ? revision : 0));
  }

  write(row: ApprovalRow): Awaitable<boolean> {
    return guarded(
      () => this.store.put(row),
      (isWritten: unknown) => {
        if (typeof isWritten === "boolean") return isWritten;
        throw new Error(`put returned ${describe(isWritten)}, not a boolean`);
      },
    );
  }

  /** The store, if it has a method that a store of only `get`, `put` and `listOpen` lacks. */
  with<Name extends "history" | "prune" | "listDue">(
    name: Name,
    user = `gate.${name}`,
  ): Required<Pick<ApprovalStore, Name>> {
    if (offers(this.store, name)) return this.store;
    const remedy = "give it one, or use a store from gatewright/sql";
    throw codedError("store_unsupported", `${user} needs a store with a ${name} method: ${remedy}`);
  }

  async forget(run: string): Promise<void> {
    await guarded(() => this.store.forgetRun?.(run), anything);
  }
}
