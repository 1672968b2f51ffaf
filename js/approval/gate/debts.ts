// What passages could not write: an answer, a tool's outcome, a claim to give back. Each is tried until it is stored.

import { messageOf } from "../../errors.js";
import type { Debt } from "./protocol.js";

/** The caller waits for these, so that a process about to exit gets over a short fault. */
const FIRST_DELAYS_MS = [0, 50, 250];
const LONGEST_DELAY_MS = 10_000;

export class Debts {
  readonly #owed = new Map<string, Set<Debt>>();
  readonly #repay: (debt: Debt) => Promise<unknown>;
  readonly #report: (error: unknown) => void;

  constructor(repay: (debt: Debt) => Promise<unknown>, report: (error: unknown) => void) {
    this.#repay = repay;
    this.#report = report;
  }

  get hasAny(): boolean {
    return this.#owed.size > 0;
  }

  /** Repays what is owed on a call, so that nothing else can decide it first. Rejects if it can't. */
  async clear(id: string): Promise<void> {
    const debts = this.#owed.get(id) ?? new Set();
    for (const debt of debts) {
      await this.#repay(debt).catch((error: unknown) => {
        // No later try could fit it in.
        if (!/row is too large/.test(messageOf(error))) throw error;
        this.#report(error);
      });
      debts.delete(debt);
    }
    if (this.#owed.get(id)?.size === 0) this.#owed.delete(id);
  }

  /** Never rejects. */
  async take(debt: Debt): Promise<void> {
    this.#owed.set(debt.id, (this.#owed.get(debt.id) ?? new Set<Debt>()).add(debt));
    let failure: unknown;
    for (const delay of FIRST_DELAYS_MS) {
      if (delay > 0) await new Promise((resume) => setTimeout(resume, delay));
      try {
        return await this.clear(debt.id);
      } catch (error) {
        failure = error;
      }
    }
    this.#report(failure);
    this.#retryLater(debt.id, 500);
  }

  #retryLater(id: string, delay: number): void {
    const retry = (): unknown =>
      this.clear(id).catch(() => this.#retryLater(id, Math.min(delay * 2, LONGEST_DELAY_MS)));
    (setTimeout(retry, delay) as { unref?(): void }).unref?.();
  }
}
