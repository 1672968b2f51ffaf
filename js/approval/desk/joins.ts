// How an ask outlives its request. One row for each target, tool and arguments points at the call that such a request joins.

import { digestArgs } from "../gate/call.js";
import type { ApprovalCall, ApprovalGate, CallStory } from "../gate/types.js";
import type { ApprovalStore } from "../store/store.js";
import { keyOf } from "../wasm.js";
import { changeRow, readRow } from "./rows.js";

type Ids = Pick<ApprovalCall, "runId" | "callId">;
type Join = { joins?: Ids | undefined };

/** Version 1 had no `kind`, belonged to no run, and was keyed without the environment or the person. */
const VERSION = 2;

/** The row comes before the ask, so a call that the store lacks may be on its way. */
function isJoinable(story: CallStory | undefined): boolean {
  const hasExpired = story?.status === "expired" || story?.record?.gate.settlement?.kind === "park_sla_expired";
  return story?.claimedAt === undefined && !hasExpired;
}

export class Joins {
  readonly #store: ApprovalStore;
  readonly #gate: ApprovalGate;
  /** Only the proxy wrote rows of version 1. */
  readonly #keyInVersion1: string | undefined;

  constructor(store: ApprovalStore, gate: ApprovalGate, keyInVersion1?: string) {
    [this.#store, this.#gate, this.#keyInVersion1] = [store, gate, keyInVersion1];
  }

  /** The ids of a call's rows, today's and version 1's. Its arguments may be long, so they are digested once. */
  #rowIds(target: string, { tool, args }: ApprovalCall): [string] | [string, string] {
    const digest = digestArgs(args) ?? null;
    const idUnder = (mcp: string): string => digestArgs({ mcp, tool, args: digest }) as string;
    return this.#keyInVersion1 === undefined ? [idUnder(target)] : [idUnder(target), idUnder(this.#keyInVersion1)];
  }

  /** A row of version 1 doesn't say whose call it was, or where it was to run. So only its refusal is passed on. */
  async #refusalInVersion1(id: string): Promise<Ids | undefined> {
    const { joins } = (await readRow<Join>(this.#store, id, VERSION))[0] ?? {};
    return joins && (await this.#gate.get(joins))?.status === "denied" ? joins : undefined;
  }

  /** The call that this one joins: an earlier one that hasn't run or expired, and whose refusal nobody has heard; or else itself. */
  async join(target: string, call: ApprovalCall): Promise<ApprovalCall> {
    const [id, idInVersion1] = this.#rowIds(target, call);
    const refused = idInVersion1 && (await this.#refusalInVersion1(idInVersion1));
    if (refused) return { ...call, ...refused };
    let ids: Ids | undefined;
    await changeRow<Join>(this.#store, id, VERSION, async (join) => {
      ids = join?.joins;
      if (ids && isJoinable(await this.#gate.get(ids))) return undefined;
      ids = { runId: call.runId, callId: call.callId };
      // As part of its call's run, it is pruned with that.
      return { run: keyOf(call.runId), kind: "join", body: { joins: ids } };
    });
    return { ...call, ...ids };
  }

  /** Once the model has heard why a call didn't run, the next like it is a new ask. */
  async leave(target: string, call: ApprovalCall): Promise<void> {
    for (const id of this.#rowIds(target, call)) {
      await changeRow<Join>(this.#store, id, VERSION, (join) =>
        join?.joins?.callId === call.callId ? { run: keyOf(call.runId), kind: "join", body: {} } : undefined,
      );
    }
  }
}
