import {
  type Awaitable,
  abortSignal,
  callback,
  duration,
  flag,
  instant,
  oneOf,
  optional,
  requireSpelling,
  settings,
  text,
} from "../../arguments.js";
import { argumentError, codedError, describe } from "../../errors.js";
import { onAbort } from "../../waiting.js";
import { snapshot } from "../../wasm/strings.js";
import { seeAnswer } from "../settle.js";
import { createMemoryStore } from "../store/memory.js";
import { readStore } from "../store/store.js";
import { approvalWasm } from "../wasm.js";
import { type HeldCall, holdCall, identifier, keyOf, showCall } from "./call.js";
import { type Cause, Desk, readEdit } from "./desk.js";
import { AbortState, enter, meet } from "./entrance.js";
import { ApprovalDeniedError } from "./explain.js";
import { type Entry, Ledger, phaseOf, untilWritten } from "./ledger.js";
import { LiveWait } from "./live.js";
import type { ApprovalGate, ApprovalGateOptions, ApprovalRecord, PendingAsk } from "./types.js";

type Option<Name extends keyof ApprovalGateOptions> = NonNullable<ApprovalGateOptions[Name]>;

/** Passes of one call that are under way together. */
interface SharedPass {
  call: HeldCall;
  record: Promise<ApprovalRecord>;
  abort: () => void;
}

function readSignal(options: unknown): AbortSignal | undefined {
  return settings(options, "options", { signal: optional(abortSignal) }).signal;
}

function readDecision(decision: unknown): Cause {
  const { decidedBy, ...answer } = settings(decision, "decision", {
    decidedBy: oneOf(["person", "policy", "sla_timeout"]),
    allow: flag,
    approver: optional(text),
    note: optional(text),
  });
  requireSpelling(decision, "decision", ["args"]);
  if (decidedBy !== "sla_timeout") {
    const answered = seeAnswer(() => ({ ...answer, settledBy: decidedBy === "person" ? "human" : "policy" }));
    const edit = answer.allow ? readEdit(decision) : undefined;
    if (edit !== null) return { ending: { answered }, edit, isDecision: true };
    throw argumentError("decision.args must be plain JSON other than null; leave it out to make no edit");
  }
  if (answer.allow)
    throw argumentError('decision.allow must be false when decidedBy is "sla_timeout", not true', RangeError);
  return { ending: { park_sla: answer.approver } };
}

function startPass(desk: Desk, call: HeldCall): SharedPass {
  const state = new AbortState();
  const record = enter(desk, call, { intent: "pass", abort: state }).then(({ entry, isNew }) =>
    entry.ask ? new LiveWait(desk, entry.id, entry.ask).outcome(isNew, state) : entry.record,
  );
  return { call, record, abort: () => state.abort() };
}

/** Uses up a call's approval, and returns its record. */
async function claim(desk: Desk, call: HeldCall, signal: AbortSignal | undefined): Promise<ApprovalRecord> {
  const record = await untilWritten(async () => {
    const entry = await meet(desk, call, "execute");
    if (entry === undefined) return undefined;
    const refusal = approvalWasm.call("refuseClaim", phaseOf(entry), signal?.aborted === true);
    if (refusal || !entry.record) throw new ApprovalDeniedError(refusal ?? "pending", entry.record);
    return (await desk.ledger.write(entry, { record: entry.record, claimed: true }))?.record;
  });
  // The claim took time, in which the run may have ended.
  if ((await desk.ledger.isClosed(call.run)) || signal?.aborted) throw new ApprovalDeniedError("aborted", record);
  return record;
}

function showPending({ id, ask }: Entry): PendingAsk[] {
  if (ask === undefined) return [];
  const { argsDigest, askedAt, expiresAt, requiresRealApproval } = ask;
  const limit = expiresAt === undefined ? {} : { expiresAt };
  return [{ id, ...showCall(ask, ask.argsJson), argsDigest, askedAt, ...limit, requiresRealApproval }];
}

/** A gate that fails closed, records who decided each tool call, and lets an approved call run at most once. */
export function createApprovalGate(options: ApprovalGateOptions = {}): ApprovalGate {
  const { store = createMemoryStore(), ...given } = settings(options, "options", {
    policy: optional(callback<Option<"policy">>),
    approver: optional(callback<Option<"approver">>),
    timeoutMs: optional(duration),
    store: optional(readStore),
    onRecord: optional(callback<Option<"onRecord">>),
    now: optional(callback<Option<"now">>),
  });
  const ledger = new Ledger(store);
  const desk = new Desk(ledger, given);
  const passes = new Map<string, SharedPass>();

  async function pass(call: HeldCall, signal: AbortSignal | undefined): Promise<ApprovalRecord> {
    const first = passes.get(call.id);
    const isSame = first?.call.names.tool === call.names.tool && first.call.args?.digest === call.args?.digest;
    const shared = isSame ? first : startPass(desk, call);
    if (first === undefined) passes.set(call.id, shared);
    const forget = onAbort(signal, shared.abort);
    try {
      return snapshot(await shared.record);
    } finally {
      forget();
      if (passes.get(call.id) === shared) passes.delete(call.id);
    }
  }

  return {
    pass: async (call, options = {}) => pass(holdCall(call), readSignal(options)),

    async park(call, options = {}) {
      const { expiresAt } = settings(options, "options", { expiresAt: optional(instant) });
      const { entry } = await enter(desk, holdCall(call), { intent: "park", expiresAt });
      return entry.ask ? { status: "parked", id: entry.id } : { status: "settled", record: snapshot(entry.record) };
    },

    async decide(id, decision) {
      const cause = readDecision(decision);
      const settled = /^[0-9a-f]{64}$/.test(text(id, "id")) ? await desk.end(id, cause) : null;
      if (settled) return { status: settled.status, record: snapshot(settled.record) };
      throw codedError("unknown_ask", `this gate's store has no ask with the id ${describe(id)}`);
    },

    async pending(filter = {}) {
      const { runId } = settings(filter, "filter", { runId: optional(identifier) });
      const entries = await ledger.listOpen(runId === undefined ? {} : { run: keyOf(runId) });
      return entries.flatMap(showPending).sort((a, b) => a.askedAt - b.askedAt);
    },

    async sweep() {
      const records: ApprovalRecord[] = [];
      for (const entry of await ledger.listOpen({ expiresBefore: desk.now() })) {
        const outcome = entry.ask && approvalWasm.call("expire", entry.ask, desk.now());
        const record = entry.ask && outcome && (await desk.mint(entry, entry.ask, outcome))?.record;
        if (record) records.push(snapshot(record));
      }
      return records;
    },

    async execute<Args, Result>(call: unknown, tool: (args: Args) => Awaitable<Result>, options = {}) {
      const [held, run, signal] = [holdCall(call), callback<typeof tool>(tool, "tool"), readSignal(options)];
      if ((await meet(desk, held, "execute"))?.record === undefined) await pass(held, signal);
      const { approvedArgs, approvedDigest } = await claim(desk, held, signal);
      return run(approvedDigest === undefined ? JSON.parse(held.args?.json ?? "") : approvedArgs);
    },

    async closeRun(runId) {
      const run = keyOf(identifier(runId, "runId"));
      await ledger.markClosed(run);
      for (const { id } of await ledger.listOpen({ run })) await desk.end(id, { ending: "aborted" });
      await ledger.forget(run);
    },
  };
}
