// A call's way in: from nothing to a record or an open ask.

import type { Intent, Verdict } from "../../generated/approval-bindings.js";
import { snapshot } from "../../wasm/strings.js";
import { approvalWasm } from "../wasm.js";
import type { HeldCall } from "./call.js";
import type { Desk } from "./desk.js";
import { ApprovalDeniedError } from "./explain.js";
import { bindingOf, type Entry, phaseOf, untilWritten } from "./ledger.js";
import { withoutAsk } from "./policy.js";

/** How a new ask waits. */
export type Manner = { intent: "park"; expiresAt: number | undefined } | { intent: "pass"; abort: AbortState };

/** Whether any of a call's waiting callers has aborted. */
export class AbortState {
  isAborted = false;
  #aborted: Promise<undefined> | undefined;
  #resolve: ((nothing: undefined) => void) | undefined;

  /** Made on demand, since most passes never wait. */
  get aborted(): Promise<undefined> {
    this.#aborted ??= new Promise((resolve) => {
      this.#resolve = resolve;
      if (this.isAborted) resolve(undefined);
    });
    return this.#aborted;
  }

  abort(): void {
    this.isAborted = true;
    this.#resolve?.(undefined);
  }
}

/** What the store knows of a call. It rejects if the call is refused. */
export async function meet(desk: Desk, call: HeldCall, intent: Intent): Promise<Entry | undefined> {
  // In this order: a closed run's rows may be gone, but its marker was written first.
  const entry = await desk.ledger.read(call.id);
  const binding = { tool: call.names.tool, argsDigest: call.args?.digest };
  const refusal = (await desk.ledger.isClosed(call.run))
    ? "aborted"
    : entry && approvalWasm.call("refuseReturn", intent, binding, bindingOf(entry), phaseOf(entry));
  if (refusal) throw new ApprovalDeniedError(refusal, entry?.record && snapshot(entry.record));
  return entry;
}

async function consultUnlessAborted(
  desk: Desk,
  call: HeldCall,
  json: string,
  manner: Manner,
): Promise<Verdict | undefined> {
  if (manner.intent === "park") return desk.consult(call.names, json);
  const { abort } = manner;
  const answer = abort.isAborted ? undefined : desk.consult(call.names, json);
  const verdict = typeof answer === "object" ? await Promise.race([abort.aborted, answer]) : answer;
  return abort.isAborted ? undefined : verdict;
}

async function open(desk: Desk, call: HeldCall, manner: Manner): Promise<Entry | undefined> {
  const { id, run, names, args } = call;
  const slot = { id, run, revision: 0 };
  if (args === undefined) return desk.mint(slot, names, approvalWasm.call("endUnasked", "unpresentable", desk.now()));

  const subject = { runId: names.runId, callId: names.callId, tool: names.tool, argsDigest: args.digest };
  const verdict = await consultUnlessAborted(desk, call, args.json, manner);
  // The policy may have taken long enough for the run to close.
  if (await desk.ledger.isClosed(run)) throw new ApprovalDeniedError("aborted");
  const outcome = verdict ? withoutAsk(verdict) : approvalWasm.call("endUnasked", "aborted", desk.now());
  if (outcome) return await desk.mint(slot, subject, outcome);

  const askedAt = desk.now();
  const { approver, timeoutMs = Infinity } = desk.options;
  if (manner.intent === "pass" && approver === undefined) {
    return desk.mint(slot, { ...subject, askedAt }, approvalWasm.call("endUnasked", "nobody", askedAt));
  }
  const expiresAt = timeoutMs === Infinity ? undefined : askedAt + timeoutMs;
  const limits =
    manner.intent === "park"
      ? { expiresAt: manner.expiresAt }
      : { expiresAt, leaseUntil: approvalWasm.call("nextLease", 0, true, askedAt) };
  const ask = { ...subject, argsJson: args.json, askedAt, requiresRealApproval: verdict === "ask_person", ...limits };
  const entry = await desk.ledger.write(slot, { ask });
  // `closeRun` may have listed the run's asks just before this one was written.
  if (entry && (await desk.ledger.isClosed(run))) {
    throw new ApprovalDeniedError("aborted", (await desk.end(id, { ending: "aborted" }))?.record);
  }
  return entry;
}

/** A call's entry, made now if it had none. */
export function enter(desk: Desk, call: HeldCall, manner: Manner): Promise<{ entry: Entry; isNew: boolean }> {
  return untilWritten(async () => {
    const known = await meet(desk, call, manner.intent);
    const entry = known ?? (await open(desk, call, manner));
    return entry && { entry, isNew: known === undefined };
  });
}
