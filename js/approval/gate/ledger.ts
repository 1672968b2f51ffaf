// The stored format, and the gate's only way to its store. Whatever goes wrong here is thrown, with a code.

import { type Awaitable, anything } from "../../arguments.js";
import { type CodedError, codedError, describe, messageOf } from "../../errors.js";
import type { Ask, Binding, CallPhase } from "../../generated/approval-bindings.js";
import { screenGateOutcome } from "../../screen/screens.js";
import { isThenable } from "../../waiting.js";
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
  const [issue] = ask ? [] : screenGateOutcome(record.gate);
  if (issue === undefined && texts.every((it) => typeof it === "string") && !(ask && record)) return;
  throw new Error(`a row is damaged: ${issue ?? "its members are wrong"}`);
}

function decode({ id, run, revision, body: json }: ApprovalRow): Entry {
  try {
    const { v, ...body } = JSON.parse(json) as Body & { v: unknown };
    if (v !== FORMAT_VERSION) throw new Error(`a row has format version ${describe(v)}, which this release can't read`);
    if (!Number.isSafeInteger(revision)) throw new Error(`a row's revision is ${describe(revision)}`);
    requireSound(body);
    return { ...body, id, run, revision };
  } catch (cause) {
    throw new Error(`${messageOf(cause)} (row ${id})`, { cause });
  }
}

function storeFailure(cause: unknown): never {
  if (cause instanceof Error && (cause as CodedError).code === "store_full") throw cause;
  throw codedError("store_failed", `the approval store failed: ${messageOf(cause)}`, { cause });
}

/** Calls the store and reads its answer. A store that answers at once costs no promise. */
function guarded<Answer, T>(call: () => Awaitable<Answer>, read: (answer: Answer) => T): Awaitable<T> {
  try {
    const answer = call();
    return isThenable(answer) ? Promise.resolve(answer).then(read).catch(storeFailure) : read(answer);
  } catch (cause) {
    return storeFailure(cause);
  }
}

function rowWithId(id: string, row: ApprovalRow | null | undefined): ApprovalRow | undefined {
  if (row === undefined || row === null) return undefined;
  if (row.id === id) return row;
  throw new Error("get returned another row than was asked for");
}

function encode({ id, run, revision }: Slot, body: Body): ApprovalRow {
  requireSound(body);
  const json = JSON.stringify({ v: FORMAT_VERSION, ...body });
  const [open, expiresAt] = [body.ask !== undefined, body.ask?.expiresAt ?? null];
  return { id, run, revision: revision + 1, open, expiresAt, body: json };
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

  /** A call's row. The marker of a closed run is no call. */
  read(id: string): Awaitable<Entry | undefined> {
    return guarded(
      () => this.#store.get(id),
      (answer) => {
        const row = rowWithId(id, answer);
        return row && row.run !== "" ? decode(row) : undefined;
      },
    );
  }

  listOpen(filter: OpenRowFilter): Awaitable<Entry[]> {
    return guarded(
      () => this.#store.listOpen(filter),
      (rows) => rows.map(decode),
    );
  }

  /** The new entry, or `undefined` if another writer got there first. */
  write(slot: Slot, body: Body): Awaitable<Entry | undefined> {
    return guarded(
      () => this.#store.put(encode(slot, body)),
      (isWritten: unknown) => {
        if (typeof isWritten !== "boolean") throw new Error(`put returned ${describe(isWritten)}, not a boolean`);
        return isWritten ? { id: slot.id, run: slot.run, revision: slot.revision + 1, ...body } : undefined;
      },
    );
  }

  isClosed(run: string): Awaitable<boolean> {
    return guarded(
      () => this.#store.get(run),
      (answer) => rowWithId(run, answer) !== undefined,
    );
  }

  async markClosed(run: string): Promise<void> {
    const body = JSON.stringify({ v: FORMAT_VERSION, closed: true });
    await untilWritten(async () => {
      await guarded(
        () => this.#store.put({ id: run, run: "", revision: 1, open: false, expiresAt: null, body }),
        anything,
      );
      return (await this.isClosed(run)) || undefined;
    });
  }

  async forget(run: string): Promise<void> {
    await guarded(() => this.#store.forgetRun?.(run), anything);
  }
}
