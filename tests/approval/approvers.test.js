// Named approvers, how a name was established, and a tool that runs elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createApprovalGate, createMemoryStore } from "gatewright";

const CALL = { runId: "run", callId: "call", tool: "push", args: {}, requester: "sam", requesterProvenBy: "token" };
const asking = (terms) => () => ({ verdict: "ask", ...terms });
const yes = (approver, more) => ({ decidedBy: "person", allow: true, approver, ...more });

test("only a named approver can answer, even through a gate that has no policy", async () => {
  const store = createMemoryStore();
  const approvers = ["ann", "group:release && group:staff"];
  const { id } = await createApprovalGate({ store, policy: asking({ approvers }) }).park(CALL);
  const inbox = createApprovalGate({ store });
  for (const answer of [
    () => inbox.decide(id, yes("bob")),
    () => inbox.decide(id, yes(undefined)),
    () => inbox.decide(id, yes("Ann")),
    () => inbox.decide(id, yes("group:release && group:staff")),
    () => inbox.decide(id, yes("bob", { groups: ["release", "ann"] })),
    () => inbox.decide(id, yes("bob", { allow: false })),
    () => inbox.revoke(id, { approver: "bob" }),
  ]) {
    await assert.rejects(answer, { code: "not_an_approver" });
  }
  const { record } = await inbox.decide(id, yes("bob", { groups: ["staff", "release"], provenBy: "sign-in" }));
  assert.deepEqual(
    [record.gate.disposition.kind, record.approvers, record.approverProvenBy, record.requesterProvenBy],
    ["allowed", approvers, "sign-in", "token"],
  );
});

test("a live approver who isn't named, or a policy's decision, allows nothing; a requester may withdraw", async () => {
  const policy = asking({ approvers: ["group:release"] });
  const live = (groups) =>
    createApprovalGate({ policy, approver: () => ({ allow: true, settledBy: "human", approver: "bob", groups }) });
  assert.equal((await live([]).pass(CALL)).gate.disposition.kind, "denied");
  assert.equal((await live(["release"]).pass(CALL)).gate.disposition.kind, "allowed");
  for (const decision of [yes("bot", { decidedBy: "policy", groups: ["release"] }), yes("sam", { allow: false })]) {
    const gate = createApprovalGate({ policy });
    assert.equal((await gate.decide((await gate.park(CALL)).id, decision)).record.gate.disposition.kind, "denied");
  }
});

test("each of two approvers must be named, and keeps how their name was established", async () => {
  const gate = createApprovalGate({ policy: asking({ approvers: ["group:release"], approvals: 2 }) });
  const [{ id }, groups] = [await gate.park(CALL), ["release"]];
  await gate.decide(id, yes("ann", { groups, provenBy: "token" }));
  await assert.rejects(gate.decide(id, yes("bob")), { code: "not_an_approver" });
  const { record } = await gate.decide(id, yes("cy", { groups }));
  assert.deepEqual(
    record.approvedBy.map(({ provenBy }) => provenBy),
    ["token", undefined],
  );
});

test("an edit can't reach a call that needs other approvers", async () => {
  const policy = ({ args }) => (args.to === "production" ? { verdict: "ask", approvers: ["ann"] } : "ask");
  const edit = { args: { to: "production" } };
  for (const [approver, ending] of [
    ["bob", "revoked"],
    ["ann", "ran"],
  ]) {
    const store = createMemoryStore();
    const gate = createApprovalGate({ store, policy });
    const { id } = await gate.park(CALL);
    await assert.rejects(gate.decide(id, yes("bob", edit)), { code: "not_an_approver" });
    await createApprovalGate({ store }).decide(id, yes(approver, edit));
    assert.equal(await gate.execute(CALL, () => "ran").catch(({ code }) => code), ending);
  }
});

test("a list of approvers that isn't one denies", async () => {
  for (const answer of [
    { approvers: [] },
    { approvers: "ann" },
    { approvers: [1] },
    { verdict: "allow", approvers: ["ann"] },
  ]) {
    const { record } = await createApprovalGate({ policy: asking(answer), onError() {} }).park(CALL);
    assert.equal(record.policyFailure, "invalid_answer");
  }
});

test("a policy's expiry bounds the ask and its approval, whatever the decision says", async () => {
  const gate = createApprovalGate({ policy: asking({ expiresInMs: 100 }), now: () => 1000 });
  const { id } = await gate.park(CALL, { expiresInMs: 5000 });
  assert.equal((await gate.get(id)).ask.expiresAt, 1100);
  assert.equal((await gate.decide(id, yes("ann", { validForMs: 5000 }))).record.validUntil, 1100);
});

test("a call is claimed once, and another process says once how it ended", async () => {
  for (const [outcome, status] of [
    [undefined, "succeeded"],
    [{ error: "" }, "failed"],
    [{ unconfirmed: true }, "unconfirmed"],
  ]) {
    const store = createMemoryStore();
    const [gate, other] = [createApprovalGate({ store }), createApprovalGate({ store })];
    const { id } = await gate.park(CALL);
    await gate.decide(id, yes("ann", { args: { to: "staging" } }));
    await other.finish(id);
    assert.deepEqual(await gate.claim(CALL), { id, args: { to: "staging" } });
    assert.equal((await other.get(id)).status, "claimed");
    await assert.rejects(other.claim(CALL), { code: "already_executed" });
    await other.finish(id, outcome);
    await other.finish(id, { error: "late" });
    assert.equal((await gate.get(id)).status, status);
  }
});
