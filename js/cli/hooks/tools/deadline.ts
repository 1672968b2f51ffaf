// An agent lets a tool run if its hook outlasts its time limit. So the hook gives up first.

import { runInThisContext } from "node:vm";
import { codedError } from "../../../errors.js";

const SPARE_SHARE = 0.2;
const MAX_SPARE_MS = 15_000;
/** How long a store or a server may take, beyond the wait for a decision. */
const SLACK_MS = 30_000;
const WORK = "gatewright.work";

const late = (): Error => codedError("aborted", "it ran out of time");

export class Deadline {
  /** Both count from the start of the process. */
  readonly #endMs: number;
  readonly #waitEndMs: number;

  /** `limitMs` is the agent's own. */
  constructor(limitMs: number, waitMs: number) {
    const spareMs = Math.min(limitMs * SPARE_SHARE, MAX_SPARE_MS);
    this.#endMs = Math.min(limitMs - spareMs, waitMs + SLACK_MS);
    this.#waitEndMs = Math.min(limitMs - 2 * spareMs, waitMs);
  }

  /** How long an ask may still be waited for. */
  get waitMs(): number {
    return Math.max(Math.floor(this.#waitEndMs - process.uptime() * 1000), 0);
  }

  get #leftMs(): number {
    return Math.max(Math.floor(this.#endMs - process.uptime() * 1000), 1);
  }

  /** Rejects when the time is up, even if the work never settles. */
  race<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(late()), this.#leftMs);
      work().then(resolve, reject);
    });
  }

  /** For work that no timer can interrupt, such as parsing a line that a model wrote. */
  interrupting<T>(work: () => T): T {
    Reflect.set(globalThis, Symbol.for(WORK), work);
    return runInThisContext(`globalThis[Symbol.for("${WORK}")]()`, { timeout: this.#leftMs, displayErrors: false });
  }
}
