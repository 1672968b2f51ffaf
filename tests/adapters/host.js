// The application around a framework: a gate, a tool that notes each time it runs, and the records.

import assert from "node:assert/strict";
import { createApprovalGate, screenGateOutcome } from "gatewright";

export const ONE_CALL = { c1: { to: "alice" } };
export const TWO_CALLS = { ...ONE_CALL, c2: { to: "bob" } };
export const YES = { decidedBy: "person", allow: true, approver: "ops" };
export const NO = { ...YES, allow: false };

export function createHost({ pause, calls = ONE_CALL, signal, ...gateOptions } = {}) {
  const [paid, records] = [[], []];
  const gate = createApprovalGate({ ...gateOptions, onRecord: (record) => records.push(record) });
  const pay = ({ to }) => {
    paid.push(to);
    return `paid ${to}`;
  };
  return { gate, pause, calls, signal, pay, paid, records };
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
