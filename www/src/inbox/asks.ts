// The open asks, kept up to date.

import { signal } from "@preact/signals";
import type { Summary } from "../../../js/inbox/wire";
import { messageOf } from "../text";
import { list, outage, POLL_MS, pause, signInWays } from "./server";

/** Reading every ask takes at most one part in this many of the handler's time. */
const REST = 10;

/** Newest first; `undefined` until the first answer. */
export const asks = signal<Summary[] | undefined>(undefined);
export const problem = signal<string | undefined>(undefined);
/** A listing that began before a decision may still have its ask. */
const closed = new Set<string>();

function publish(newestFirst: Summary[]): void {
  asks.value = newestFirst.filter(({ id }) => !closed.has(id));
}

export function forget(id: string): void {
  closed.add(id);
  if (asks.value) publish(asks.value);
}

async function readAll(): Promise<void> {
  const all: Summary[] = [];
  let from: string | undefined;
  do {
    const { calls, next } = await list("asks", { from });
    all.push(...calls);
    from = next;
  } while (from);
  publish(all.reverse());
}

/** Between readings of a long list, only what has come since. */
async function readNewer(known: Summary[]): Promise<void> {
  const { calls } = await list("asks", { from: known[0]?.id });
  const ids = new Set(known.map(({ id }) => id));
  const newer = calls.filter(({ id }) => !ids.has(id)).reverse();
  if (newer.length > 0) publish([...newer, ...known]);
}

export async function watchAsks(): Promise<never> {
  for (let due = 0; ; await pause(POLL_MS)) {
    if (signInWays.value) continue;
    const start = performance.now();
    try {
      if (start < due && asks.value) await readNewer(asks.value);
      else {
        await readAll();
        due = start + (performance.now() - start) * REST;
      }
      problem.value = undefined;
    } catch (error) {
      [due, problem.value] = [0, outage.value || signInWays.value ? undefined : messageOf(error)];
    }
  }
}
