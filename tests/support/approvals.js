import { createApprovalGate } from "gatewright";

export const CALL = { runId: "run", callId: "call", tool: "delete", args: { path: "a.txt" } };
export const YES = { allow: true, settledBy: "human" };
export const PERSON = { decidedBy: "person", allow: true };

export const never = () => new Promise(() => {});

/** A record in two words: the layer that denied it or "allowed", and its settlement's kind. */
export function summary({ gate: { disposition, settlement } }) {
  return [disposition.deniedBy ?? disposition.kind, settlement?.kind].join(" ").trim();
}

/** A gate, the records that it has minted, and a tool that notes the arguments that it ran with. */
export function watchedGate(options = {}) {
  const [records, ran] = [[], []];
  const gate = createApprovalGate({ onRecord: (record) => records.push(record), ...options });
  return { gate, records, ran, tool: (args) => ran.push(args) && "done" };
}
