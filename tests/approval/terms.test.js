// How long an approval holds, who must give it, and how far it reaches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore } from "gatewright";
import { CALL, call, fail, never, PERSON, summary, watchedGate, YES } from "../support/approvals.js";
import { until } from "../support/index.js";

const by = (approver, more) => ({ ...PERSON, approver, ...more });
const needsTwo = () => ({ verdict: "ask", approvals: 2 });

test("an approval expires after the decision's validForMs, or else the gate's, or else the executing gate's", async () => {
  for (const [deciding, decision, executing, last] of [
    [10, undefined, 99, 10],
    [10, 20, 5, 20],
    [undefined, undefined, 30, 30],
  ]) {
    let time = 0;
    const [store, now] = [createMemoryStore(), () => time];
    const decider = watchedGate({ store, now, validForMs: deciding }).gate;
    const { gate, tool, ran } = watchedGate({ store, now, validForMs: executing });
    for (const it of [call("early"), call("late")])
      await decider.decide((await gate.park(it)).id, { ...PERSON, validForMs: decision });
    time = last;
    await gate.execute(call("early"), tool);
    time += 1;
    assert.equal((await gate.get(call("late"))).status, "expired");
    for (const use of [gate.pass, gate.park, (it) => gate.execute(it, tool)])
      await assert.rejects(use(call("late")), { code: "expired" });
    // A clock that is behind doesn't bring it back.
    time = 0;
    await assert.rejects(gate.execute(call("late"), tool), { code: "expired" });
    assert.equal(ran.length, 1);
  }
});

test("revoke stops an unused approval, refuses an open ask, and says when it came too late", async () => {
  const { gate, tool, ran } = watchedGate({ now: () => 3 });
  const [unused, open, used] = await Promise.all(["unused", "open", "used"].map((name) => gate.park(call(name))));
  const { record } = await gate.decide(unused.id, PERSON);
  await gate.decide(used.id, PERSON);
  await gate.execute(call("used"), tool);
  const why = { approver: "ann", note: "wrong file" };
  const stories = [];
  for (const { id } of [unused, open, used]) stories.push(await gate.revoke(id, why));
  assert.deepEqual(
    stories.map(({ status }) => status),
    ["revoked", "denied", "succeeded"],
  );
  assert.deepEqual([stories[0].record, stories[0].revocation], [record, { by: "person", when: 3, ...why }]);
  assert.deepEqual(await gate.revoke(unused.id), stories[0]);
  await assert.rejects(gate.execute(call("unused"), tool), {
    code: "revoked",
    message: /withdrawn.*wrong file$/,
    record,
  });
  await assert.rejects(gate.pass(call("unused")), { code: "revoked" });
  await assert.rejects(gate.revoke("0".repeat(64)), { code: "unknown_ask" });
  assert.equal(ran.length, 1);
});

test("recheck runs the policy on what will run, and revokes an approval that is no longer enough", async () => {
  const [person, machine] = [
    { verdict: "ask", requiresRealApproval: true },
    { decidedBy: "policy", allow: true },
  ];
  for (const [decision, atExecution, ending] of [
    [PERSON, "ask", "done"],
    [PERSON, person, "done"],
    [PERSON, { verdict: "deny", reason: "frozen" }, "revoked"],
    [PERSON, needsTwo(), "revoked"],
    [machine, person, "revoked"],
    [undefined, "allow", "done"],
    [undefined, "ask", "revoked"],
  ]) {
    const stages = [];
    const policy = ({ args }, { stage }) =>
      stages.push(`${stage} ${args.path}`) && stage === "execution" ? atExecution : decision ? "ask" : "allow";
    const { gate, tool } = watchedGate({ policy, recheck: true });
    if (decision) await gate.decide((await gate.park(CALL)).id, { ...decision, args: { path: "b" } });
    assert.equal(await gate.execute(CALL, tool).catch(({ code }) => code), ending);
    assert.deepEqual(stages, ["request a.txt", ...(decision ? ["approval b", "execution b"] : ["execution a.txt"])]);
    assert.partialDeepStrictEqual((await gate.get(CALL)).revocation?.reason, atExecution.reason);
  }
});

test("a policy that throws during decide or a recheck leaves the call as it was", async () => {
  let broken;
  const { gate, tool } = watchedGate({ recheck: true, policy: (_, { stage }) => (stage === broken ? fail() : "ask") });
  const { id } = await gate.park(CALL);
  for (const [stage, act, status] of [
    ["approval", () => gate.decide(id, PERSON), "pending"],
    ["execution", () => gate.execute(CALL, tool), "approved"],
  ]) {
    broken = stage;
    await assert.rejects(act, { code: "callback_failed", message: "policy failed: broke" });
    assert.equal((await gate.get(id)).status, status);
    broken = undefined;
    await act();
  }
  assert.equal((await gate.get(id)).status, "succeeded");
});

test("two approvals need two different named people, for the same arguments", async () => {
  const { gate, tool, ran } = watchedGate({ policy: needsTwo, now: () => 1 });
  const { id } = await gate.park(CALL);
  await assert.rejects(gate.decide(id, PERSON), { code: "invalid_argument", message: /must be a name/ });
  const args = { path: "b" };
  for (const decision of [by("Éva"), by(" éva "), by("bob", { args, note: "only b" })]) {
    assert.deepEqual(await gate.decide(id, decision), { status: "pending" });
  }
  assert.partialDeepStrictEqual(await gate.pending(), [
    { approvals: 2, approvedBy: [{ approver: " éva " }, { approver: "bob", args }] },
  ]);
  await assert.rejects(gate.execute(CALL, tool), { code: "pending" });
  const { status, record } = await gate.decide(id, by("cy", { args }));
  assert.deepEqual(record.unusedApprovals, [{ approver: " éva ", when: 1 }]);
  assert.deepEqual(
    [status, record.approvedBy],
    [
      "settled",
      [
        { approver: "bob", when: 1, note: "only b" },
        { approver: "cy", when: 1 },
      ],
    ],
  );
  await gate.execute(CALL, tool);
  assert.deepEqual(ran, [args]);
});

test("one refusal ends such an ask, a machine can't allow it, and a stale yes doesn't count", async () => {
  for (const [second, time, ending] of [
    [by("bob", { allow: false }), 0, "ask_resolution human_refused"],
    [{ decidedBy: "policy", allow: true, approver: "bot" }, 0, "ask_resolution blanket_allow_refused"],
    [by("bob"), 10, "allowed human_allowed"],
    [by("bob"), 11, undefined],
  ]) {
    const clock = { time: 0 };
    const { gate } = watchedGate({ policy: needsTwo, now: () => clock.time, validForMs: 10 });
    const { id } = await gate.park(CALL);
    await gate.decide(id, by("ann"));
    clock.time = time;
    const { record } = await gate.decide(id, second);
    assert.equal(record && summary(record), ending);
    if (time === 10) assert.equal(record.validUntil, 10);
  }
});

test("a live approver is asked again while it names new people, and decide can bring the rest", async () => {
  const names = ["ann", "bob", "bob"];
  const policy = () => ({ verdict: "ask", approvals: 3 });
  const { gate, asks, tool } = watchedGate({ policy, approver: () => ({ ...YES, approver: names.shift() }) });
  const execution = gate.execute(CALL, tool);
  await until(() => names.length === 0);
  await gate.decide(asks[0].id, by("cy"));
  assert.equal(await execution, "done");
});

test("a requester can refuse their own call, but not approve it", async () => {
  const own = { ...CALL, requester: "Sam" };
  const { gate } = watchedGate({ approver: () => ({ ...YES, approver: "sam" }) });
  const { id } = await gate.park(own);
  await assert.rejects(gate.decide(id, by("sam ")), { code: "self_approval" });
  assert.equal(summary((await gate.decide(id, by("sam", { allow: false }))).record), "ask_resolution human_refused");
  assert.equal(summary(await gate.pass({ ...own, callId: "live" })), "ask_resolution approver_contract");
});

test("a remembered decision allows its tool for its run, until it is revoked or stale", async () => {
  let time = 0;
  const verdicts = { real: { verdict: "ask", requiresRealApproval: true }, two: needsTwo(), deny: "deny" };
  const { gate, tool } = watchedGate({
    policy: ({ callId }) => verdicts[callId] ?? "ask",
    now: () => time,
    approver: never,
  });
  const remember = async (name, more) => {
    const { id } = await gate.park(call(name));
    await gate.decide(id, by("ann", { remember: "run", ...more }));
    return id;
  };
  const sourceOf = async (it) => (await gate.park(it)).record?.rememberedFrom;
  await remember("real");
  await remember("refused", { allow: false });
  assert.equal(await sourceOf(call("before")), undefined);

  const first = await remember("first");
  await gate.execute(call("first"), tool);
  assert.equal(await gate.execute(call("second"), tool), "done");
  assert.equal(await sourceOf(call("second")), first);
  const others = [
    call("two"),
    call("deny"),
    { ...call("a"), tool: "other" },
    { ...CALL, runId: "other" },
    { ...call("b"), requester: "ann" },
  ];
  for (const it of others) assert.equal(await sourceOf(it), undefined, it.callId);
  await gate.revoke(first);
  assert.equal(await sourceOf(call("revoked")), undefined);

  const brief = await remember("brief", { validForMs: 5 });
  assert.partialDeepStrictEqual((await gate.park(call("soon"))).record, { rememberedFrom: brief, validUntil: 5 });
  time = 6;
  assert.equal(await sourceOf(call("late")), undefined);
});

test("a misspelt term is refused", async () => {
  const { gate } = watchedGate();
  const { id } = await gate.park(CALL);
  for (const wrong of [{ validFor: 5 }, { validForMs: 0 }, { remember: true }]) {
    await assert.rejects(gate.decide(id, { ...PERSON, ...wrong }), { code: "invalid_argument" });
  }
  assert.throws(() => watchedGate({ reCheck: true }), /unknown key "reCheck"/);
  for (const wrong of [
    { approval: 2 },
    { approvals: "2" },
    { approvals: 0 },
    { approvals: 1.5 },
    { verdict: "allow", approvals: 2 },
  ]) {
    const record = await watchedGate({ policy: () => ({ verdict: "ask", ...wrong }), approver: () => YES }).gate.pass(
      CALL,
    );
    assert.equal(record.policyFailure, "invalid_answer");
  }
});

test("names that differ only in form, case, spacing or hidden characters are one name", async () => {
  const policy = () => ({ verdict: "ask", approvals: 2 });
  for (const [name, same] of [
    ["caf\u00e9 desk", "cafe\u0301 desk"],
    ["caf\u00e9", "cafe\u034f\u0301"],
    ["ann lee", "Ann \u00a0Lee"],
    ["ann", "a\u200bnn\ufe0f\u3164"],
    ["ann", "\uff41\uff4e\uff4e"],
    ["stra\u00dfe", "STRASSE"],
  ]) {
    const { gate } = watchedGate({ policy });
    const [{ id }, own] = [await gate.park(CALL), await gate.park({ ...call("own"), requester: name })];
    await gate.decide(id, { ...PERSON, approver: name });
    assert.equal((await gate.decide(id, { ...PERSON, approver: same })).status, "pending", same);
    await assert.rejects(gate.decide(id, { ...PERSON, approver: "\u200b" }), { code: "invalid_argument" });
    await assert.rejects(gate.decide(own.id, { ...PERSON, approver: same }), { code: "self_approval" });
    assert.equal((await gate.decide(id, { ...PERSON, approver: "cafe" })).status, "settled");
  }
});

test("an approval has the asking gate's limit, whichever gate decides", async () => {
  const store = createMemoryStore();
  const { id } = await watchedGate({ store, validForMs: 10, policy: () => "abstain" }).gate.park(CALL);
  assert.equal((await watchedGate({ store, now: () => 5 }).gate.decide(id, PERSON)).record.validUntil, 15);
});

test("with no onError, what the gate goes on from is logged, once", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const store = createMemoryStore();
  const { gate } = watchedGate({ store, onError: undefined });
  await store.put({ ...(await store.get((await gate.park(CALL)).id)), revision: 2, body: "{" });
  for (const _ of ["once", "again"]) assert.deepEqual(await gate.pending(), []);
  assert.equal(logged.mock.callCount(), 1);
  assert.match(logged.mock.calls[0].arguments.at(-1), /^gatewright: .*damaged/);
});

test("votes that were stored under two spellings of a name, or the requester's, don't count", async () => {
  const store = createMemoryStore();
  const { gate } = watchedGate({ store, policy: () => ({ verdict: "ask", approvals: 3 }) });
  const row = await store.get((await gate.park({ ...CALL, requester: "Jos\u00e9" })).id);
  const body = JSON.parse(row.body);
  body.ask.votes = ["Jose\u0301", "ann", "a\u200bnn"].map((approver) => ({ approver, when: 1 }));
  await store.put({ ...row, revision: 2, body: JSON.stringify(body) });
  assert.equal((await gate.decide(row.id, by("bob"))).status, "pending");
  assert.equal((await gate.decide(row.id, by("cy"))).status, "settled");
});
