// What the gate keeps of a call, and how others hear of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { auditLog, createMemoryStore, messageForModel } from "gatewright";
import { CALL, call, fail, never, PERSON, plainStore, summary, watchedGate, YES } from "../support/approvals.js";
import { rejection, until } from "../support/index.js";

const WHO = { requester: "sam", context: { ticket: 7, tags: [null] } };

test("the requester and the context reach the policy, the approver, the ask and the record", async () => {
  const heard = [];
  const { gate, asks } = watchedGate({
    policy: (it, { stage }) => heard.push([stage, it]) && { verdict: "ask", rule: "deletes", reason: "it is for good" },
    approver: (it, { ask }) => heard.push([ask.rule, it]) && YES,
  });
  const whole = { ...CALL, ...WHO };
  const record = await gate.pass(whole);
  assert.deepEqual(heard, [
    ["request", whole],
    ["deletes", whole],
  ]);
  assert.partialDeepStrictEqual(
    [asks[0], record],
    Array(2).fill({ ...WHO, rule: "deletes", reason: "it is for good" }),
  );
  assert.equal((await auditLog(JSON.stringify(record))).clean, 1);
  for (const wrong of [{ context: new Date() }, { context: "x".repeat(70_000) }, { requester: 7 }]) {
    await assert.rejects(gate.pass({ ...CALL, ...wrong }), {
      code: "invalid_argument",
      message: /^call.(context|requester)/,
    });
  }
});

test("keepArgs keeps the arguments, or what a function makes of them, whichever gate mints the record", async () => {
  for (const [keepArgs, kept, failures] of [
    [undefined, undefined, 0],
    [true, CALL.args, 0],
    [async (args, { tool }) => ({ [tool]: args.path.length }), { delete: 5 }, 0],
    [fail, undefined, 2],
    [() => new Date(), undefined, 2],
  ]) {
    const store = createMemoryStore();
    const { gate, errors } = watchedGate({ store, keepArgs, policy: ({ callId }) => callId });
    const { id } = await gate.park(call("ask"));
    const records = [await gate.pass(call("deny")), (await watchedGate({ store }).gate.decide(id, PERSON)).record];
    assert.deepEqual([records.map(({ args }) => args), errors.length], [[kept, kept], failures]);
    assert.equal(store.get(id).body.includes("a.txt"), keepArgs === true);
  }
});

test("a rule and a reason are kept for each verdict, and the model hears the reason for a denial", async () => {
  const { gate, tool } = watchedGate({
    policy: ({ callId }) => ({ verdict: callId, rule: "r", reason: "no weekends" }),
  });
  for (const verdict of ["allow", "deny", "ask"]) {
    assert.partialDeepStrictEqual(await gate.pass(call(verdict)), { rule: "r", reason: "no weekends" });
  }
  await assert.rejects(gate.execute(call("deny"), tool), {
    message: "The call did not run: the policy layer blocked it: no weekends",
  });
  assert.doesNotMatch(messageForModel(await gate.pass(call("ask"))), /weekends/);
});

test("a policy that gives no verdict is recorded as that, and only onError hears why", async () => {
  for (const [policy, policyFailure, said] of [
    [fail, "threw", /policy failed: broke/],
    [never, "timed_out", /no answer in 5 ms/],
    [() => "Allow", "invalid_answer", /not a verdict/],
  ]) {
    const { gate, errors } = watchedGate({ policy, timeoutMs: 5 });
    const record = await gate.pass(CALL);
    assert.deepEqual(
      [summary(record), record.policyFailure, errors.map(({ code }) => code)],
      ["policy", policyFailure, ["callback_failed"]],
    );
    assert.match(errors[0].message, said);
    assert.match(messageForModel(record), /blocked it, since the policy failed to answer\.$/);
  }
  assert.equal(summary(await watchedGate({ policy: fail, onError: fail }).gate.pass(CALL)), "policy");
});

test("get follows a call through its life", async () => {
  let time = 1;
  const { gate } = watchedGate({ now: () => time++ && Math.floor(time / 1000) + 1 });
  assert.deepEqual([await gate.get(CALL), await gate.get("nonsense")], [undefined, undefined]);
  const { id } = await gate.park(CALL);
  const [ask] = await gate.pending();
  const names = { id, runId: "run", callId: "call", tool: "delete", calledAt: 1 };
  assert.deepEqual(await gate.get(id), { ...names, status: "pending", ask });
  const { record } = await gate.decide(id, PERSON);
  assert.deepEqual(await gate.get(CALL), { ...names, status: "approved", record });
  time = 1000;
  const during = await gate.execute(CALL, () => {
    time = 2000;
    return gate.get(id);
  });
  assert.deepEqual(during, { ...names, status: "claimed", record, claimedAt: 2 });
  assert.deepEqual(await gate.get(id), { ...during, status: "succeeded", finishedAt: 3 });

  await gate.decide((await gate.park(call("broken"))).id, PERSON);
  await assert.rejects(gate.execute(call("broken"), fail), { message: "broke" });
  assert.partialDeepStrictEqual(await gate.get(call("broken")), { status: "failed", error: "broke" });
});

test("onAsk fires once for each ask, after it is stored, and its failure fails nothing", async () => {
  const stored = [];
  const onAsk = async ({ id }) => stored.push((await gate.get(id)).callId) && fail();
  const { gate, errors } = watchedGate({ onAsk, approver: () => until(() => stored.length === 2).then(() => YES) });
  await Promise.all([gate.park(CALL), gate.park(CALL)]);
  assert.equal(summary(await gate.pass(call("live"))), "allowed human_allowed");
  assert.deepEqual(
    [stored, errors.map(({ message }) => message)],
    [["call", "live"], Array(2).fill("onAsk failed: broke")],
  );
});

test("wait gives the record whichever gate settles the ask, or when it is overdue", async () => {
  for (const store of [createMemoryStore(), plainStore()]) {
    let time = 0;
    const [here, there] = [0, 1].map(() => watchedGate({ store, now: () => time }).gate);
    const parked = await Promise.all(["here", "there", "late"].map((name) => here.park(call(name), { expiresAt: 5 })));
    const waits = parked.map(({ id }) => here.wait(id));
    const controller = new AbortController();
    const aborted = rejection(here.wait(parked[0].id, { signal: controller.signal }));
    controller.abort();
    assert.equal((await aborted).code, "aborted");
    await here.decide(parked[0].id, PERSON);
    await there.decide(parked[1].id, { ...PERSON, allow: false });
    time = 6;
    assert.deepEqual((await Promise.all(waits)).map(summary), [
      "allowed human_allowed",
      "ask_resolution human_refused",
      "ask_resolution park_sla_expired",
    ]);
    assert.deepEqual(await there.wait(parked[0].id), await waits[0]);
    await assert.rejects(here.wait("0".repeat(64)), { code: "unknown_ask" });
  }
});

test("asks are listed in the order of their calls, wherever the clock ticks", async () => {
  for (let readingsPerMs = 2; readingsPerMs < 40; readingsPerMs++) {
    let readings = 1000;
    const { gate } = watchedGate({ now: () => Math.floor(readings++ / readingsPerMs) });
    const names = Array.from({ length: 30 }, (_, index) => `${index}`);
    for (const callId of names) await gate.park({ ...CALL, callId });
    assert.deepEqual(
      (await gate.pending()).map(({ callId }) => callId),
      names,
    );
  }
});
