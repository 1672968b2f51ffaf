// What an adapter needs of the gate: to read an edit before its tool does, to label a call, and the gate's own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CALL, PERSON, spending, watchedGate, YES } from "../support/approvals.js";

const approver = () => ({ ...YES, args: { amount: 2 } });
const withDefault = (args) => ({ env: "production", ...args });

test("an edit that the tool can't read revokes the approval, and says why", async () => {
  const { gate, tool, ran } = watchedGate({ approver });
  const readEdit = () => Promise.reject(new Error("amount must be text"));
  await assert.rejects(gate.execute(CALL, tool, { readEdit }), { code: "revoked", message: /amount must be text/ });
  assert.deepEqual([ran, (await gate.get(CALL)).status], [[], "revoked"]);
});

test("the policy sees an edit as the tool will read it", async () => {
  for (const [forbidden, status] of [
    ["production", "revoked"],
    ["staging", "succeeded"],
  ]) {
    const { gate, tool } = watchedGate({ approver, policy: ({ args }) => (args.env === forbidden ? "deny" : "ask") });
    await gate.execute(CALL, tool, { readEdit: withDefault }).catch(() => {});
    assert.equal((await gate.get(CALL)).status, status);
  }
});

test("an edit that reads as more than was reserved doesn't run", async () => {
  const { gate, tool } = watchedGate({ policy: spending(5) });
  const call = { ...CALL, args: { amount: 9 } };
  await gate.decide((await gate.park(call)).id, { ...PERSON, args: { amount: 2 } });
  await assert.rejects(gate.execute(call, tool, { readEdit: () => ({ amount: 200 }) }), { code: "revoked" });
});

test("a call keeps the turn that it first came with, and expiresInMs counts on the gate's clock", async () => {
  const { gate, tool } = watchedGate({ now: () => 1000 });
  const { id } = await gate.park(CALL, { turn: "first", expiresInMs: 50 });
  assert.equal((await gate.get(id)).ask.expiresAt, 1050);
  await gate.decide(id, PERSON);
  await gate.execute(CALL, tool, { turn: "second" });
  assert.equal((await gate.get(id)).turn, "first");
});
