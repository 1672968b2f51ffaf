// The calls that wait here for a decision, which any copy may take. One read of the store serves them all.

import { type ApprovalStore, offers } from "../approval/store/store.js";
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
  isOver: boolean;
}

export class Waits {
  readonly #store: ApprovalStore;
  readonly #limits: Limits;
  /** Each with its owner, and when it must have ended. */
  readonly #waits = new Map<Wait, { owner: string; deadline: number }>();
  #nextReadAt = 0;

  constructor(store: ApprovalStore, limits: Limits) {
    [this.#store, this.#limits] = [store, limits];
  }

  async #stillOpen(ids: string[]): Promise<string[]> {
    const store = this.#store;
    if (offers(store, "stillOpen")) return store.stillOpen(ids);
    const rows = await (offers(store, "getMany") ? store.getMany(ids) : Promise.all(ids.map((id) => store.get(id))));
    return ids.filter((_, at) => rows[at]?.open);
  }

  async #readIfDue(): Promise<void> {
    if (performance.now() < this.#nextReadAt) return;
    this.#nextReadAt = performance.now() + LONGEST_READ_MS;
    try {
      const waits = [...this.#waits.keys()];
      const open = new Set(await this.#stillOpen([...new Set(waits.map(({ id }) => id))]));
      for (const wait of waits) wait.isOver ||= !open.has(wait.id);
    } finally {
      this.#nextReadAt = performance.now() + READ_EVERY_MS;
    }
  }

  #requireRoom(name: string): void {
    let own = 0;
    const now = Date.now();
    for (const [wait, { owner, deadline }] of this.#waits) {
      // A Worker drops a request whose client has gone, with no chance to clear up.
      if (now > deadline + LONGEST_READ_MS) this.#waits.delete(wait);
      else if (owner === name) own++;
    }
    const { waits, waitsPerPerson } = this.#limits;
    if (own < waitsPerPerson && this.#waits.size < waits) return;
    throw codedError("too_many_requests", `the limit is ${waitsPerPerson} open waits a person, and ${waits} in all`);
  }

  /** Waits until an ask is no longer open, or until the deadline. `check` runs at each look, and ends it by throwing. */
  async until(id: string, owner: string, deadline: number, check: () => Promise<void>): Promise<void> {
    this.#requireRoom(owner);
    const wait = { id, isOver: false };
    this.#waits.set(wait, { owner, deadline });
    try {
      while (!wait.isOver && Date.now() < deadline) {
        await pause(LOOK_EVERY_MS);
        await check();
        await this.#readIfDue();
      }
    } finally {
      this.#waits.delete(wait);
    }
  }
}
