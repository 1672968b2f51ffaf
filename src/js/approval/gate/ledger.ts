// The stored format, and the gate's only way to its store. Whatever goes wrong here is a rejection.

import type { Awaitable } from "../../arguments.js";
import { type CodedError, codedError, describe, messageOf } from "../../errors.js";
import type { Ask, Binding, CallPhase } from "../../generated/bindings.js";
import { screenGateOutcome } from "../../screen/screens.js";
import type { ApprovalRow, ApprovalStore, OpenRowFilter } from "../store/store.js";
import type { Names } from "./call.js";
import type { ApprovalRecord } from "./types.js";

const FORMAT_VERSION = 1;

export interface OpenAsk extends Ask, Names {
  askedAt: number;
  argsDigest: string;
  argsJson: string;
}

/** A row's body, less its version. A settled call keeps no arguments but an edit. */
export type Body = { ask: OpenAsk; record?: never } | { record: ApprovalRecord; claimed: boolean; ask?: never };

/** Where a body is written: over this revision of a row, with 0 for none. */
export type Slot = Pick<ApprovalRow, "id" | "run" | "revision">;

export type Entry = Slot & Body;

export function phaseOf(entry: Entry): CallPhase {
  if (entry.ask) return entry.ask.leaseUntil === undefined ? "parked" : "asking";
  if (entry.claimed !== false) return "claimed";
  return entry.record.gate.disposition.kind;
}

export function bindingOf(entry: Entry): Binding {
  const { tool, argsDigest } = entry.ask ?? entry.record;
  return { tool, argsDigest, approvedDigest: entry.record?.approvedDigest };
}

function requireSound({ ask, record }: Body): void {
  const texts = ask ? [ask.tool, ask.argsDigest, ask.argsJson] : [record.tool];
  const [defect] = ask ? [] : screenGateOutcome(record.gate);
  if (defect === undefined && texts.every((it) => typeof it === "string") && !(ask && record)) return;
  throw new Error(`a row is damaged: ${defect ?? "its members are wrong"}`);
}

function decode({ id, run, revision, body: json }: ApprovalRow): Entry {
  const { v, ...body } = JSON.parse(json) as Body & { v: unknown };
  if (v !== FORMAT_VERSION) throw new Error(`a row has format version ${describe(v)}, which this release can't read`);
  if (!Number.isSafeInteger(revision)) throw new Error(`a row's revision is ${describe(revision)}`);
  requireSound(body);
  return { ...body, id, run, revision };
}

async function guarded<T>(action: () => Awaitable<T>): Promise<T> {
  try {
    return await action();
  } catch (cause) {
    if (cause instanceof Error && (cause as CodedError).code === "store_full") throw cause;
    throw codedError("store_failed", `the approval store failed: ${messageOf(cause)}`, { cause });
  }
}

/** A row has only a few revisions, so a store that refuses more writes than this is broken. */
const MAX_ATTEMPTS = 50;

/** Repeats a read, decide and write until its write isn't overtaken, which it says by returning `undefined`. */
export async function untilWritten<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const result = await attempt();
    if (result !== undefined) return result;
  }
  throw codedError("store_failed", `the approval store refused ${MAX_ATTEMPTS} writes in a row`);
}

export class Ledger {
  readonly #store: ApprovalStore;

  constructor(store: ApprovalStore) {
    this.#store = store;
  }

  async #get(id: string): Promise<ApprovalRow | undefined> {
    const row = (await this.#store.get(id)) ?? undefined;
    if (row === undefined || row.id === id) return row;
    throw new Error("get returned another row than was asked for");
  }

  /** A call's row. The marker of a closed run is no call. */
  read(id: string): Promise<Entry | undefined> {
    return guarded(async () => {
      const row = await this.#get(id);
      return row && row.run !== "" ? decode(row) : undefined;
    });
  }

  listOpen(filter: OpenRowFilter): Promise<Entry[]> {
    return guarded(async () => (await this.#store.listOpen(filter)).map(decode));
  }

  /** The new entry, or `undefined` if another writer got there first. */
  write({ id, run, revision: before }: Slot, body: Body): Promise<Entry | undefined> {
    return guarded(async () => {
      requireSound(body);
      const revision = before + 1;
      const json = JSON.stringify({ v: FORMAT_VERSION, ...body });
      const row = {
        id,
        run,
        revision,
        open: body.ask !== undefined,
        expiresAt: body.ask?.expiresAt ?? null,
        body: json,
      };
      const isWritten: unknown = await this.#store.put(row);
      if (typeof isWritten !== "boolean") throw new Error(`put returned ${describe(isWritten)}, not a boolean`);
      return isWritten ? { ...body, id, run, revision } : undefined;
    });
  }

  isClosed(run: string): Promise<boolean> {
    return guarded(async () => (await this.#get(run)) !== undefined);
  }

  async markClosed(run: string): Promise<void> {
    const body = JSON.stringify({ v: FORMAT_VERSION, closed: true });
    await untilWritten(async () => {
      await guarded(() => this.#store.put({ id: run, run: "", revision: 1, open: false, expiresAt: null, body }));
      return (await this.isClosed(run)) || undefined;
    });
  }

  async forget(run: string): Promise<void> {
    await guarded(() => this.#store.forgetRun?.(run));
  }
}
