// What every way through the gate shares: the policy, minting a record, and ending an ask.

import { instant, isObject } from "../../arguments.js";
import type { Closing, Ending, Verdict } from "../../generated/approval-bindings.js";
import type { GateOutcome } from "../../generated/types.js";
import { callbackFailure, callHost } from "../../waiting.js";
import { snapshot } from "../../wasm/strings.js";
import { approvalWasm } from "../wasm.js";
import { type Names, type Snapshot, showCall, snapshotArgs } from "./call.js";
import { type Entry, type Ledger, type Slot, untilWritten } from "./ledger.js";
import { hear } from "./policy.js";
import type { ApprovalGateOptions, ApprovalRecord } from "./types.js";

/** Something that would end an ask. `edit` is `null` if it can't be used. */
export interface Cause {
  ending: Ending;
  edit?: Snapshot | null | undefined;
  isDecision?: boolean;
}

export interface Settled {
  status: "settled" | "already_settled";
  record: ApprovalRecord;
}

type Subject = Names & { argsDigest?: string | undefined; askedAt?: number | undefined };

/** An answer's `args`, if it has any. `null` is more likely a form's empty field than arguments to run with. */
export function readEdit(answer: unknown): Cause["edit"] {
  let args: unknown;
  try {
    args = isObject(answer) ? answer.args : undefined;
  } catch {
    return null;
  }
  return args === undefined || args === null ? args : (snapshotArgs(() => args) ?? null);
}

export class Desk {
  readonly ledger: Ledger;
  readonly options: ApprovalGateOptions;
  /** Tells the live wait on a row, if there is one here, that the row has been settled. */
  readonly listeners = new Map<string, (record: ApprovalRecord) => void>();

  constructor(ledger: Ledger, options: ApprovalGateOptions) {
    this.ledger = ledger;
    this.options = options;
  }

  now(): number {
    const { now = Date.now } = this.options;
    try {
      return instant(now(), "its answer");
    } catch (cause) {
      throw callbackFailure("now", cause);
    }
  }

  consult(names: Names, argsJson: string): Verdict | Promise<Verdict> {
    const { policy, timeoutMs = Infinity } = this.options;
    return policy === undefined ? "ask" : hear(() => policy(showCall(names, argsJson)), timeoutMs);
  }

  /** Stores a call's one record and announces it; `undefined` if another writer got there first. */
  async mint(slot: Slot, subject: Subject, gate: GateOutcome, edit?: Snapshot): Promise<Entry | undefined> {
    const { runId, callId, tool, argsDigest, askedAt } = subject;
    const edited = edit && { approvedArgs: JSON.parse(edit.json), approvedDigest: edit.digest };
    const digested = argsDigest === undefined ? undefined : { argsDigest };
    const asked = askedAt === undefined ? undefined : { askedAt };
    const record: ApprovalRecord = { v: 1, runId, callId, tool, ...digested, ...edited, ...asked, gate };
    const entry = await this.ledger.write(slot, { record, claimed: false });
    const { onRecord } = this.options;
    if (entry === undefined) return undefined;
    if (onRecord) await callHost("onRecord", undefined, () => onRecord(snapshot(record)));
    this.listeners.get(slot.id)?.(record);
    return entry;
  }

  /** Ends an ask, unless something has already. `null` if there is no such row. */
  end(id: string, { ending, edit, isDecision = false }: Cause): Promise<Settled | null> {
    const now = this.now();
    let recheck: Verdict | undefined;
    return untilWritten<Settled | null>(async () => {
      const entry = await this.ledger.read(id);
      if (!entry?.ask) return entry ? { status: "already_settled", record: entry.record } : null;
      const { ask } = entry;
      const change = edit && edit.digest !== ask.argsDigest ? edit : undefined;
      const closing: Closing = {
        ending: (await this.ledger.isClosed(entry.run)) ? "aborted" : ending,
        edit: edit === null ? "unpresentable" : change ? "changed" : "unchanged",
        isDecision,
        recheck,
      };
      const closed = approvalWasm.call("closeAsk", ask, closing, now);
      if (closed === undefined) {
        recheck = await this.consult(ask, change?.json ?? ask.argsJson);
        return undefined;
      }
      const record = (await this.mint(entry, ask, closed.outcome, closed.keepsEdit ? change : undefined))?.record;
      return record && { status: closing.ending === ending ? "settled" : "already_settled", record };
    });
  }
}
