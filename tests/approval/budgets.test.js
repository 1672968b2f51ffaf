import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore, messageForModel } from "gatewright";
import { CALL, fail, PERSON, plainStore, refund, spending, summary, watchedGate } from "../support/approvals.js";

const budgeted = (options, otherwise) => watchedGate({ policy: spending(500, otherwise), ...options });
const isAllowed = async (gate, it) => summary(await gate.pass(it)) === "allowed";

test("calls that race, each retried, pay out exactly the limit", async () => {
  const store = plainStore();
  const gates = [0, 1, 2].map(() => budgeted({ store }, "deny"));
  const calls = Array.from({ length: 40 }, (_, index) => refund(index, 25));
  await Promise.allSettled(gates.flatMap(({ gate, tool }) => calls.map((it) => gate.execute(it, tool))));
  assert.equal(gates.flatMap(({ ran }) => ran).length, 20);
});

test("past the limit a call is asked, and counts once it is approved", async () => {
  const { gate, tool } = budgeted();
  await gate.execute(refund("first", 300), tool);
  const { id } = await gate.park(refund("second", 300));
  assert.deepEqual((await gate.get(id)).ask.spend, { budget: "refunds", amount: 300, limit: 500, overLimit: true });
  assert.ok(await isAllowed(gate, refund("small", 100)));
  await gate.decide(id, PERSON);
  assert.ok(!(await isAllowed(gate, refund("after", 1))));
  for (const it of [refund("second", 300), refund("small", 100)]) assert.equal(await gate.execute(it, tool), "done");
});

test("or denied, with the budget named, and no edit gets round that", async () => {
  const beside = ({ args }) => ({ ...spending(500)({ args }), otherwise: "deny" });
  for (const policy of [spending(500, "deny"), beside]) {
    const record = await watchedGate({ policy }).gate.pass(refund("large", 501));
    assert.match(messageForModel(record), /would pass the limit of the budget refunds\.$/);
  }
  const { gate } = watchedGate({ policy: (it) => ({ ...beside(it), verdict: "ask" }) });
  const { id } = await gate.park(refund("edited", 100));
  assert.equal(summary((await gate.decide(id, { ...PERSON, args: { amount: 900 } })).record), "policy human_allowed");
});

test("a reservation is given back if its call can never run, and only then", async () => {
  const first = refund("first", 500);
  const endings = [
    [({ gate }) => gate.get(first).then(({ id }) => gate.revoke(id)), true],
    [({ gate }) => gate.closeRun("run"), true],
    [({ clock }) => Object.assign(clock, { time: 100_001 }), true],
    [({ clock }) => Object.assign(clock, { time: 100_000 }), false],
    [({ gate }) => gate.execute(first, fail).catch(() => gate.closeRun("run")), false],
  ];
  for (const [end, isGivenBack] of endings) {
    const clock = { time: 0 };
    const { gate } = budgeted({ validForMs: 100_000, now: () => clock.time });
    await gate.pass(first);
    await end({ gate, clock });
    assert.equal(await isAllowed(gate, { ...refund("next", 500), runId: "other" }), isGivenBack, `${end}`);
  }
});

test("cents add up, and a budget's row stays small however many calls it pays", async () => {
  const real = createMemoryStore();
  let longest = 0;
  const put = (row) => {
    longest = Math.max(longest, row.body.length);
    return real.put(row);
  };
  const { gate, tool, ran } = watchedGate({ store: { ...real, put }, policy: spending(10, "deny") });
  for (let index = 0; index < 1010; index++) await gate.execute(refund(index, 0.01), tool).catch(() => {});
  assert.equal(ran.length, 1000);
  assert.ok(longest < 10_000, `${longest}`);
});

test("a spend that makes no sense denies", async () => {
  const good = { budget: "b", amount: 1, limit: 5 };
  const changes = [
    { amount: -1 },
    { amount: Number.NaN },
    { amount: "1" },
    { limit: undefined },
    { budget: "" },
    { otherwise: "allow" },
    { otherwize: "deny" },
  ];
  for (const spend of [null, 1, ...changes.map((it) => ({ ...good, ...it }))]) {
    const record = await watchedGate({ policy: () => ({ verdict: "allow", spend }) }).gate.pass(CALL);
    assert.equal(record.policyFailure, "invalid_answer", JSON.stringify(spend));
  }
});
