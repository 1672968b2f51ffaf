import { createApprovalGate } from "gatewright";

export const CALL = { runId: "run", callId: "call", tool: "delete", args: { path: "a.txt" } };
export const YES = { allow: true, settledBy: "human" };
export const PERSON = { decidedBy: "person", allow: true };

export const never = () => new Promise(() => {});
export const fail = () => Promise.reject(new Error("broke"));
export const call = (callId) => ({ ...CALL, callId });

export const refund = (callId, amount) => ({ ...CALL, callId: `${callId}`, tool: "refund", args: { amount } });

/** A policy that allows refunds up to a limit. */
export function spending(limit, otherwise) {
  return ({ args }) => ({ verdict: "allow", spend: { budget: "refunds", amount: args.amount, limit, otherwise } });
}

/** A store of only the three methods that every store has, which knows nothing of paging or closed runs. */
export function plainStore() {
  const rows = new Map();
  return {
    get: async (id) => rows.get(id),
    put: async (row) => (rows.get(row.id)?.revision ?? 0) === row.revision - 1 && Boolean(rows.set(row.id, row)),
    listOpen: async ({ run, expiresBefore }) =>
      [...rows.values()].filter(
        (row) =>
          row.open &&
          (run ?? row.run) === row.run &&
          (expiresBefore === undefined || (row.expiresAt ?? Infinity) < expiresBefore),
      ),
  };
}

/** A store that tells `hear` of each call of a method. */
export function overheard(store, hear) {
  const wrap = ([name, method]) => [name, (argument) => hear(name, () => method(argument), argument)];
  return Object.fromEntries(Object.entries(store).map(wrap));
}

/** A record in two words: the layer that denied it or "allowed", and its settlement's kind. */
export function summary({ gate: { disposition, settlement } }) {
  return [disposition.deniedBy ?? disposition.kind, settlement?.kind].join(" ").trim();
}

/** A gate, what it has told its callbacks, and a tool that notes the arguments that it ran with. */
export function watchedGate(options = {}) {
  const [records, asks, errors, ran] = [[], [], [], []];
  const [onRecord, onAsk, onError] = [records, asks, errors].map((list) => (it) => list.push(it));
  const gate = createApprovalGate({ onRecord, onAsk, onError, ...options });
  return { gate, records, asks, errors, ran, tool: (args) => ran.push(args) && "done" };
}
