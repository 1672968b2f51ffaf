import {
  abortSignal,
  callback,
  duration,
  flag,
  instant,
  isObject,
  members,
  optional,
  reading,
  settings,
  text,
  wholeNumberFrom,
  withDefault,
} from "../../arguments.js";
import { codedError, describe, wrongArgument } from "../../errors.js";
import { createMemoryStore } from "../store/memory.js";
import { readStore } from "../store/store.js";
import { keyOf } from "../wasm.js";
import { finite, readDecision, STANDING, words } from "./answers.js";
import { holdCall, identifier } from "./call.js";
import { Driver, type Request } from "./driver.js";
import { dueRows, history, openRows, pending, unlessDamaged } from "./listing.js";
import { onBothReadings } from "./readings.js";
import { guarded, Rows } from "./rows.js";
import type { ApprovalGate, ApprovalGateOptions, ApprovalRecord } from "./types.js";

type Option<Name extends keyof ApprovalGateOptions> = NonNullable<ApprovalGateOptions[Name]>;

function readKeepArgs(value: unknown, name: string): Option<"keepArgs"> {
  if (typeof value === "boolean" || typeof value === "function") return value as Option<"keepArgs">;
  throw wrongArgument(name, "a boolean or a function", value);
}

function readSignal(options: unknown): AbortSignal | undefined {
  return options === undefined ? undefined : settings(options, "options", { signal: optional(abortSignal) }).signal;
}

function isId(id: string): boolean {
  return /^[0-9a-f]{64}$/.test(id);
}

/** A request about the call with this id. */
function about(id: unknown, request: (id: string) => object): Request {
  const key = text(id, "id");
  if (isId(key)) return { json: JSON.stringify(request(key)), id: () => key };
  throw codedError("unknown_ask", `this gate's store has no ask with the id ${describe(key)}`);
}

function arrival(intent: string, call: unknown, terms: object): Request {
  const { runId, callId, json } = holdCall(call);
  const start = JSON.stringify({ intent, ...terms }).slice(0, -1);
  return { json: `{"arrive":${start},"call":${json}}}`, id: () => keyOf(runId, callId) };
}

const PASS_OPTIONS = { signal: /* @__PURE__ */ optional(abortSignal), turn: /* @__PURE__ */ optional(identifier) };

/** A gate that fails closed, records who decided each tool call, and lets an approved call run at most once. */
export function createApprovalGate(options: ApprovalGateOptions = {}): ApprovalGate {
  const { store = createMemoryStore(), ...given } = settings(options, "options", {
    policy: optional(callback<Option<"policy">>),
    approver: optional(callback<Option<"approver">>),
    timeoutMs: optional(duration),
    validForMs: optional(duration),
    recheck: optional(flag),
    keepArgs: optional(readKeepArgs),
    keepArgsForMs: optional(duration),
    requesterMayApprove: optional(flag),
    store: optional(readStore),
    onAsk: optional(callback<Option<"onAsk">>),
    onRecord: optional(callback<Option<"onRecord">>),
    onError: optional(callback<Option<"onError">>),
    now: optional(callback<Option<"now">>),
  });
  const rows = new Rows(store);
  const driver = new Driver(rows, { ...given, policy: given.policy && onBothReadings(given.policy) });
  if (given.keepArgsForMs !== undefined) rows.with("listDue", "options.keepArgsForMs");

  /** Ends the open asks that fit a filter, one by one, and gives each record that this mints. */
  async function* endAsks(how: "sweep" | "abort", filter: object): AsyncGenerator<ApprovalRecord> {
    for await (const row of openRows(driver, filter)) {
      const json = unlessDamaged(driver, row, (it) => JSON.stringify({ [how]: it }));
      const record = json && (await driver.serve<ApprovalRecord | undefined>({ json, id: () => row.id }));
      if (record) yield record;
    }
  }

  /** What is left to do once a run has its marker. */
  async function clearRun(run: string): Promise<void> {
    for await (const _ of endAsks("abort", { run }));
    await rows.forget(run);
  }

  /** Forgets the arguments, and closes the runs, whose time is up. */
  async function endLapsed(): Promise<void> {
    for await (const row of dueRows(driver, driver.now())) {
      const json = unlessDamaged(driver, row, (lapse) => JSON.stringify({ lapse }));
      const closed = json && (await driver.serve<string | undefined>({ json }));
      if (closed) await clearRun(closed);
    }
  }

  return {
    async pass(call, options) {
      const { signal, turn } = options === undefined ? {} : settings(options, "options", PASS_OPTIONS);
      return driver.serve({ ...arrival("pass", call, { turn }), signal });
    },

    async park(call, options = {}) {
      const given = settings(options, "options", {
        expiresInMs: withDefault(duration, Infinity),
        expiresAt: optional(instant),
        turn: PASS_OPTIONS.turn,
      });
      const expiresAt = finite(Math.min(given.expiresAt ?? Infinity, driver.now() + given.expiresInMs));
      return driver.serve(arrival("park", call, { expiresAt, turn: given.turn }));
    },

    async execute(call, tool, options = {}) {
      const { turn, ...caller } = settings(options, "options", {
        ...PASS_OPTIONS,
        readEdit: optional(callback<(args: unknown) => unknown>),
      });
      const request = arrival("execute", call, { turn, readsEdit: caller.readEdit && true });
      return driver.serve({ ...request, ...caller, tool: callback(tool, "tool") });
    },

    async claim(call, options = {}) {
      const { signal, turn } = settings(options, "options", PASS_OPTIONS);
      const request = arrival("execute", call, { turn, handsOver: true });
      return driver.serve({ ...request, signal, tool: (args: unknown) => ({ id: request.id?.(), args }) });
    },

    async finish(id, outcome = {}) {
      const { error, unconfirmed } = settings(outcome, "outcome", {
        error: optional(text),
        unconfirmed: optional(flag),
      });
      const hasError = unconfirmed || error !== undefined;
      const ran = { error: hasError ? (words(error) ?? "") : undefined, isUnconfirmed: unconfirmed };
      await driver.serve(about(id, (id) => ({ retry: { id, ran } })));
    },

    async decide(id, decision) {
      const cause = readDecision(decision);
      return driver.serve(about(id, (id) => ({ decide: { id, cause } })));
    },

    async revoke(id, by = {}) {
      const { approver, note, ...standing } = settings(by, "options", {
        approver: optional(text),
        note: optional(text),
        ...STANDING,
      });
      const revocation = { by: "person", approver: words(approver), note: words(note), ...standing };
      return driver.serve(about(id, (id) => ({ revoke: { id, revocation } })));
    },

    wait: async (id, options) => driver.serve({ ...about(id, (id) => ({ await: id })), signal: readSignal(options) }),

    async get(which) {
      const isCall = reading("id", () => isObject(which));
      const names = isCall ? members(which, "call", { runId: identifier, callId: identifier }) : undefined;
      const id = names ? keyOf(names.runId, names.callId) : text(which, "id");
      const row = isId(id) ? await rows.get(id) : null;
      return row ? driver.view(row) : undefined;
    },

    pending: (filter = {}) => pending(driver, filter),

    history: (filter = {}) => history(driver, filter),

    async sweep(options = {}) {
      const { limit } = settings(options, "options", { limit: withDefault(wholeNumberFrom(1), Infinity) });
      const records: ApprovalRecord[] = [];
      for await (const record of endAsks("sweep", { expiresBefore: driver.now() })) {
        if (records.push(record) === limit) return records;
      }
      await endLapsed();
      return records;
    },

    async renewRun(runId, options) {
      const run = keyOf(identifier(runId, "runId"));
      const times = settings(options, "options", { livesUntil: optional(instant), closesAt: instant });
      rows.with("listDue", "gate.renewRun");
      await driver.serve({ json: JSON.stringify({ renew: { run, ...times } }) });
    },

    async closeRun(runId) {
      const run = keyOf(identifier(runId, "runId"));
      await driver.serve({ json: JSON.stringify({ close: run }) });
      await clearRun(run);
    },

    async prune(options) {
      const { before } = settings(options, "options", { before: instant });
      const pruning = rows.with("prune");
      return guarded(() => pruning.prune(before), Number);
    },
  };
}
