// What an adapter needs of the gate: to read an edit before its tool does, to label a call, and the gate's own clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createApprovalGate, createMemoryStore } from "gatewright";
import { CALL, PERSON, refund, spending, watchedGate, YES } from "../support/approvals.js";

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

/** A parked $600 refund, which an inbox with no policy has edited and approved. */
async function editedElsewhere(options, amount) {
  const [store, call] = [createMemoryStore(), refund("edited", 600)];
  const watched = watchedGate({ store, ...options });
  await createApprovalGate({ store }).decide((await watched.gate.park(call)).id, { ...PERSON, args: { amount } });
  return { ...watched, call };
}

test("an edit that was approved without the policy meets it before it is used, by any method", async () => {
  const policy = ({ args: { amount } }) =>
    amount > 9000 ? "deny" : { verdict: "ask", approvals: amount > 1000 ? 2 : 1 };
  for (const use of [
    (gate, call) => gate.execute(call, assert.fail),
    (gate, call) => gate.pass(call),
    (gate, call) => gate.park(call),
  ]) {
    for (const [amount, message] of [
      [5000, /doesn't let the approver's edit run/],
      [9999, /withdrawn/],
    ]) {
      const { gate, call } = await editedElsewhere({ policy }, amount);
      await assert.rejects(use(gate, call), { code: "revoked", message });
    }
  }
  const { gate, call, tool, ran } = await editedElsewhere({ policy }, 700);
  await gate.execute(call, tool);
  assert.deepEqual(ran, [{ amount: 700 }]);
});

test("such an edit pays its own amount, and can't pass a limit that nobody may", async () => {
  const policy = (call) => ({ ...spending(1000, "deny")(call), verdict: call.callId === "edited" ? "ask" : "allow" });
  for (const [amount, room] of [
    [900, 100],
    [200, 800],
    [1001, 1000],
  ]) {
    const { gate, call, tool, ran } = await editedElsewhere({ policy }, amount);
    await gate.execute(call, tool).catch(({ message }) => assert.match(message, /budget refunds/));
    assert.equal(ran.length, Number(amount <= 1000));
    await assert.rejects(gate.execute(refund("over", room + 1), tool), { code: "denied" });
    await gate.execute(refund("within", room), tool);
  }
});
