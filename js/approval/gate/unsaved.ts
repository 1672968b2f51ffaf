// What operations could not write: an answer, a tool's outcome, a claim to give back. Each is tried until it is stored.

import { messageOf } from "../../errors.js";
import { pause } from "../../waiting.js";
import type { UnsavedWrite } from "./protocol.js";

/** The caller waits for these, so that a process about to exit gets over a short fault. */
const FIRST_DELAYS_MS = [0, 50, 250];
const LONGEST_DELAY_MS = 10_000;

export class UnsavedWrites {
  readonly #byCall = new Map<string, Set<UnsavedWrite>>();
  readonly #save: (write: UnsavedWrite) => Promise<unknown>;
  readonly #report: (error: unknown) => void;

  constructor(save: (write: UnsavedWrite) => Promise<unknown>, report: (error: unknown) => void) {
    this.#save = save;
    this.#report = report;
  }

  get hasAny(): boolean {
    return this.#byCall.size > 0;
  }

  /** Stores what is unsaved of a call, so that nothing else can decide it first. Rejects if it can't. */
  async flush(id: string): Promise<void> {
    const writes = this.#byCall.get(id) ?? new Set();
    for (const write of writes) {
      await this.#save(write).catch((error: unknown) => {
        // No later try could fit it in.
        if (!/row is too large/.test(messageOf(error))) throw error;
        this.#report(error);
      });
      writes.delete(write);
    }
    if (this.#byCall.get(id)?.size === 0) this.#byCall.delete(id);
  }

  /** Never rejects. */
  async add(write: UnsavedWrite): Promise<void> {
    this.#byCall.set(write.id, (this.#byCall.get(write.id) ?? new Set<UnsavedWrite>()).add(write));
    let failure: unknown;
    for (const delay of FIRST_DELAYS_MS) {
      if (delay > 0) await pause(delay);
      try {
        return await this.flush(write.id);
      } catch (error) {
        failure = error;
      }
    }
    this.#report(failure);
    this.#retryLater(write.id, 500);
  }

  #retryLater(id: string, delay: number): void {
    const retry = (): unknown =>
      this.flush(id).catch(() => this.#retryLater(id, Math.min(delay * 2, LONGEST_DELAY_MS)));
    (setTimeout(retry, delay) as { unref?(): void }).unref?.();
  }
}
