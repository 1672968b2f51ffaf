// How an ask outlives its request. One row for each server, tool and arguments points at the call that such a request joins.

import { digestArgs } from "../../approval/gate/call.js";
import { guarded } from "../../approval/gate/rows.js";
import type { ApprovalCall, ApprovalGate } from "../../approval/gate/types.js";
import type { ApprovalRow, ApprovalStore } from "../../approval/store/store.js";
import { codedError } from "../../errors.js";

type Ids = Pick<ApprovalCall, "runId" | "callId">;

const FORMAT_VERSION = 1;
const MAX_ATTEMPTS = 50;

function idsIn(row: ApprovalRow | undefined): Ids | undefined {
  const { v, joins } = row ? JSON.parse(row.body) : { v: FORMAT_VERSION, joins: undefined };
  if (v === FORMAT_VERSION) return joins;
  throw codedError("store_failed", `a row has format version ${v}, which this release can't read (row ${row?.id})`);
}

export class Joins {
  readonly #store: ApprovalStore;
  readonly #gate: ApprovalGate;
  readonly #server: string;

  constructor(store: ApprovalStore, gate: ApprovalGate, server: string) {
    [this.#store, this.#gate, this.#server] = [store, gate, server];
  }

  #idOf({ tool, args }: ApprovalCall): string {
    return digestArgs({ mcp: this.#server, tool, args: digestArgs(args) ?? null }) as string;
  }

  async #point(id: string, row: ApprovalRow | undefined, joins: Ids | undefined): Promise<boolean> {
    const body = JSON.stringify({ v: FORMAT_VERSION, joins });
    return guarded(
      () => this.#store.put({ id, run: "", revision: (row?.revision ?? 0) + 1, open: false, expiresAt: null, body }),
      Boolean,
    );
  }

  /** The call that this one joins: an earlier one that hasn't run, and whose refusal nobody has heard; or else itself. */
  async join(call: ApprovalCall): Promise<ApprovalCall> {
    const id = this.#idOf(call);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const row = await this.#store.get(id);
      const ids = idsIn(row);
      // The row comes before the ask, so the call may not be stored yet.
      if (ids && (await this.#gate.get(ids))?.claimedAt === undefined) return { ...call, ...ids };
      if (await this.#point(id, row, { runId: call.runId, callId: call.callId })) return call;
    }
    throw codedError("store_failed", `the approval store refused ${MAX_ATTEMPTS} writes in a row`);
  }

  /** Once the model has heard why a call didn't run, the next like it is a new ask. */
  async leave(call: ApprovalCall): Promise<void> {
    const id = this.#idOf(call);
    const row = await this.#store.get(id);
    if (idsIn(row)?.callId === call.callId) await this.#point(id, row, undefined);
  }
}
