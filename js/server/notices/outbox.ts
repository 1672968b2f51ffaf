// The asks that a receiver has yet to hear all of. Each is put here before it is stored, so no kill can come between the two.

import { changeRow, readRows } from "../../approval/desk/rows.js";
import { digestArgs } from "../../approval/gate/call.js";
import type { ApprovalStore } from "../../approval/store/store.js";

export interface Letter {
  /** The ask's. */
  id: string;
  at: number;
  /** Whether the receiver has heard that it opened. */
  isTold?: boolean | undefined;
  failures?: number | undefined;
  /** Nobody sends it before this: a copy is sending it, or it has failed. */
  notBefore?: number | undefined;
}

type Body = { letters: Letter[] };

const VERSION = 1;
/** Enough rows that asks seldom race for one, and few enough to read with one query. */
const ROWS = 64;

export class Outbox {
  readonly #store: ApprovalStore;
  readonly #receiver: string;
  #ids: string[] | undefined;

  constructor(store: ApprovalStore, receiver: string) {
    [this.#store, this.#receiver] = [store, receiver];
  }

  get #rowIds(): string[] {
    this.#ids ??= Array.from({ length: ROWS }, (_, row) => digestArgs({ outbox: this.#receiver, row }) as string);
    return this.#ids;
  }

  /** Oldest first. */
  async letters(): Promise<Letter[]> {
    const bodies = await readRows<Body>(this.#store, this.#rowIds, VERSION);
    return bodies.flatMap((body) => body?.letters ?? []).sort((one, other) => one.at - other.at);
  }

  /** Puts what `change` gives in place of an ask's letter, and says whether that differs. `undefined` is no letter. */
  async change(id: string, change: (letter: Letter | undefined) => Letter | undefined): Promise<boolean> {
    const rowId = this.#rowIds[Number.parseInt(id.slice(0, 2), 16) % ROWS] as string;
    let isChanged = false;
    await changeRow<Body>(this.#store, rowId, VERSION, ({ letters } = { letters: [] }) => {
      const old = letters.find((it) => it.id === id);
      const next = change(old);
      isChanged = next !== old;
      const kept = [...letters.filter((it) => it !== old), ...(next ? [next] : [])];
      return isChanged ? { run: "", kind: "outbox", body: { letters: kept } } : undefined;
    });
    return isChanged;
  }
}
