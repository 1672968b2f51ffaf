// A desk's callers never say that they have gone. So a run closes once it has been idle, and its calls can then be pruned.

import { ApprovalDeniedError } from "../gate/explain.js";
import type { ApprovalGate } from "../gate/types.js";

const HOUR_MS = 3_600_000;
const IDLE_MS = 7 * 24 * HOUR_MS;
const MOST_REMEMBERED = 10_000;

export class Runs {
  readonly #gate: ApprovalGate;
  /** When each run closes, as this desk last wrote it. */
  readonly #closings = new Map<string, number>();

  constructor(gate: ApprovalGate) {
    this.#gate = gate;
  }

  /** Keeps a run open for a week, and for as long again as an ask and its approval can last. */
  async keepOpen(runId: string, askLifeMs: number): Promise<void> {
    const closesAt = Date.now() + IDLE_MS + askLifeMs;
    if (closesAt - (this.#closings.get(runId) ?? 0) < HOUR_MS) return;
    await this.#gate.renewRun(runId, { closesAt }).catch((error: unknown) => {
      // The run is closed, and the gate says so to each of its calls.
      if (!(error instanceof ApprovalDeniedError)) throw error;
    });
    if (this.#closings.size >= MOST_REMEMBERED) this.#closings.clear();
    this.#closings.set(runId, closesAt);
  }
}
