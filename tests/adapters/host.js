// The application around a framework: a gate, a tool that notes each time it runs, and the records.

import assert from "node:assert/strict";
import { createApprovalGate, screenGateOutcome } from "gatewright";
import { z } from "zod";

export const PAYEE = z.object({ to: z.string() });
export const ONE_CALL = { c1: { to: "alice" } };
export const TWO_CALLS = { ...ONE_CALL, c2: { to: "bob" } };
export const YES = { decidedBy: "person", allow: true, approver: "ops" };
export const NO = { ...YES, allow: false };

/** Besides the gate's options: the model's `calls`, how often it `repeats` them, the tool's `schema` and the adapter's `options`. */
export function createHost({
  pause,
  calls = ONE_CALL,
  repeats = 0,
  schema = PAYEE,
  options,
  signal,
  ...gateOptions
} = {}) {
  const [paid, inputs, records, heard] = [[], [], [], []];
  const gate = createApprovalGate({ ...gateOptions, onRecord: (record) => records.push(record) });
  const pay = (input) => {
    paid.push(input.to);
    inputs.push(input);
    if (input.to === "nobody") throw new Error("no such payee");
    return `paid ${input.to}`;
  };
  const left = { repeats };
  return { gate, pause, calls, left, schema, options, signal, pay, paid, inputs, records, heard };
}

/**
 * What a model does with a prompt: it makes the host's calls, as `[id, args]`, and ends once it has had any result.
 * `prompts` collects what it is sent from then on.
 */
export function nextCalls({ calls = {}, left, heard }, prompts, prompt, hasResult) {
  heard?.push(JSON.stringify(prompt));
  if (hasResult && !(left?.repeats > 0 && left.repeats--)) return prompts.push(JSON.stringify(prompt)) && [];
  return Array.isArray(calls) ? calls : Object.entries(calls);
}

/** Checks who was paid, and that each call has one sound record, which ended as given. */
export function assertOutcome({ paid, records }, payees, endings) {
  assert.deepEqual(paid.toSorted(), payees);
  assert.deepEqual(
    records.map(({ callId, gate }) => [callId, gate.settlement?.kind ?? gate.disposition.kind]).sort(),
    Object.entries(endings),
  );
  for (const { gate } of records) assert.deepEqual(screenGateOutcome(gate), []);
}

/** Decides the oldest ask, as an inbox that knows nothing of the framework would. */
export async function decideOutside({ gate }, decision) {
  const [{ id }] = await gate.pending();
  await gate.decide(id, decision);
}
