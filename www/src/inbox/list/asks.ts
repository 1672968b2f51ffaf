// The open asks, kept up to date.

import { signal } from "@preact/signals";
import type { Summary } from "../../../../js/inbox/wire";
import { list, POLL_MS, pause, signInWays } from "../server";
import { faultOf, REST, readPages } from "./polling";

/** Oldest first, so that a new one moves no other; `undefined` until the first answer. */
export const asks = signal<Summary[] | undefined>(undefined);
export const problem = signal<string | undefined>(undefined);
/** A listing that began before a decision may still have its ask. */
const closed = new Set<string>();

export const stillOpen = (calls: Summary[]): Summary[] => calls.filter(({ id }) => !closed.has(id));

export function forget(id: string): void {
  closed.add(id);
  asks.value &&= stillOpen(asks.value);
}

/** Between readings of a long list, only what has come since. */
async function readNewer(known: Summary[]): Promise<void> {
  const { calls } = await list("asks", { from: known.at(-1)?.id });
  const ids = new Set(known.map(({ id }) => id));
  const newer = calls.filter(({ id }) => !ids.has(id));
  if (newer.length > 0) asks.value = stillOpen([...known, ...newer]);
}

export async function watchAsks(): Promise<never> {
  for (let due = 0; ; await pause(POLL_MS)) {
    if (signInWays.value) continue;
    const start = performance.now();
    try {
      if (start < due && asks.value) await readNewer(asks.value);
      else {
        asks.value = stillOpen((await readPages("asks", {})).calls);
        due = start + (performance.now() - start) * REST;
      }
      problem.value = undefined;
    } catch (error) {
      due = 0;
      problem.value = faultOf(error);
    }
  }
}
