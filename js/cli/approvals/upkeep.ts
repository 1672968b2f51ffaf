// Keeping a store from growing for ever.

import { ApprovalDeniedError } from "../../approval/gate/explain.js";
import type { ApprovalGate, CallStory } from "../../approval/gate/types.js";
import { messageOf } from "../../errors.js";
import { pause } from "../../waiting.js";
import { complain } from "../terminal.js";

const SWEEP_EVERY_MS = 3_600_000;
const ASKS_PER_STEP = 50;

/** Does all that is due, and says how many overdue asks that settled. */
export async function sweepAll(gate: ApprovalGate): Promise<number> {
  for (let count = 0; ; ) {
    const { length } = await gate.sweep({ limit: ASKS_PER_STEP });
    count += length;
    if (length < ASKS_PER_STEP) return count;
    // SQLite answers at once, and would hold the process for a whole backlog.
    await pause();
  }
}

/** A proxy of 0.1.0 never closed its run, and can't be using an upgraded table. So its run ended with its last call. */
export async function dateOlderRuns(gate: ApprovalGate, newestFirst: AsyncIterable<CallStory>): Promise<void> {
  const seen = new Set<string>();
  for await (const { runId, calledAt = 0, ask, record } of newestFirst) {
    const { server, fingerprint } = Object((ask ?? record)?.context);
    if (!/^mcp-[0-9a-f-]{36}$/.test(runId) || server === undefined || fingerprint || seen.has(runId)) continue;
    seen.add(runId);
    await gate.renewRun(runId, { closesAt: calledAt }).catch((error: unknown) => {
      if (!(error instanceof ApprovalDeniedError)) throw error;
    });
  }
}

/** Sweeps now and each hour, until what it gives is called. */
export function keepSweeping(gate: ApprovalGate): () => void {
  let isStopped = false;
  const sweep = (): unknown =>
    sweepAll(gate).catch((error: unknown) => isStopped || complain(`a sweep failed: ${messageOf(error)}`));
  const timer = setInterval(sweep, SWEEP_EVERY_MS).unref();
  sweep();
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}
