// The calls that wait here for a decision, which any copy may take. One read of the store serves them all.

import { type ApprovalStore, getEach, offers } from "../approval/store/store.js";
import { codedError } from "../errors.js";
import { pause } from "../waiting.js";
import type { Limits } from "./limits.js";

/** The rest between two reads of the store. */
const READ_EVERY_MS = 100;
/** After this, a read is taken to have died with the request that began it. */
const LONGEST_READ_MS = 2000;
/** A Worker's request can't wake another, so each wait looks for itself at what the last read found. */
const LOOK_EVERY_MS = 100;

interface Wait {
  id: string;
  owner: string;
  deadline: number;
  isOver: boolean;
}

export class Waits {
  readonly #store: ApprovalStore;
  readonly #limits: Limits;
  readonly #waits = new Set<Wait>();
  /** How many of them each owner has. */
  readonly #counts = new Map<string, number>();
  #nextReadAt = 0;

  constructor(store: ApprovalStore, limits: Limits) {
    [this.#store, this.#limits] = [store, limits];
  }

  async #stillOpen(ids: string[]): Promise<string[]> {
    const store = this.#store;
    if (offers(store, "stillOpen")) return store.stillOpen(ids);
    const rows = await getEach(store, ids);
    return ids.filter((_, at) => rows[at]?.open);
  }

  async #read(): Promise<void> {
    this.#nextReadAt = performance.now() + LONGEST_READ_MS;
    try {
      this.#forgetDropped();
      const waits = [...this.#waits];
      const open = new Set(await this.#stillOpen([...new Set(waits.map(({ id }) => id))]));
      for (const wait of waits) wait.isOver ||= !open.has(wait.id);
    } finally {
      this.#nextReadAt = performance.now() + READ_EVERY_MS;
    }
  }

  #forget(wait: Wait): void {
    if (this.#waits.delete(wait)) this.#counts.set(wait.owner, (this.#counts.get(wait.owner) ?? 1) - 1);
  }

  #hasRoom(owner: string): boolean {
    return (this.#counts.get(owner) ?? 0) < this.#limits.waitsPerPerson && this.#waits.size < this.#limits.waits;
  }

  /** A Worker drops a request whose client has gone, with no chance to clear up. */
  #forgetDropped(): void {
    for (const wait of this.#waits) if (Date.now() > wait.deadline + LONGEST_READ_MS) this.#forget(wait);
  }

  #requireRoom(owner: string): void {
    if (!this.#hasRoom(owner)) this.#forgetDropped();
    if (this.#hasRoom(owner)) return;
    const { waits, waitsPerPerson } = this.#limits;
    throw codedError("too_many_requests", `the limit is ${waitsPerPerson} open waits a person, and ${waits} in all`);
  }

  /** Waits until an ask is no longer open, or until the deadline. `check` runs at each look, and ends it by throwing. */
  async until(id: string, owner: string, deadline: number, check: () => Promise<void>): Promise<void> {
    this.#requireRoom(owner);
    const wait = { id, owner, deadline, isOver: false };
    this.#waits.add(wait);
    this.#counts.set(owner, (this.#counts.get(owner) ?? 0) + 1);
    try {
      while (!wait.isOver && Date.now() < deadline) {
        await pause(LOOK_EVERY_MS);
        await check();
        if (performance.now() >= this.#nextReadAt) await this.#read();
      }
    } finally {
      this.#forget(wait);
    }
  }
}
