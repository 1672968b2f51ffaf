import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import {
  ApprovalDeniedError,
  auditLog,
  createMemoryStore,
  haltsBatch,
  messageForModel,
  SETTLEMENT_KINDS,
} from "gatewright";
import { CALL, fail, never, PERSON, summary, watchedGate, YES } from "../support/approvals.js";
import { ROOT, rejection, revokedProxy, seeded, until, withThrowingGetter } from "../support/index.js";

const OTHER_ARGS = { ...CALL, args: { path: "/" } };
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const needsPerson = () => ({ verdict: "ask", requiresRealApproval: true });

const ENDINGS = [
  [{ policy: () => "allow" }, "allowed"],
  [{ policy: async () => "deny", approver: () => YES }, "policy"],
  ...[
    fail,
    never,
    () => true,
    () => "Allow",
    () => {},
    revokedProxy,
    () => ({ verdict: "allow", requiresRealApproval: true }),
    () => ({ verdict: "ask", requiresRealApproval: 1 }),
  ].map((policy) => [{ policy, approver: () => YES, timeoutMs: policy === never ? 5 : undefined }, "policy"]),
  [{}, "ask_resolution no_approver"],
  [{ approver: () => YES }, "allowed human_allowed"],
  [{ approver: () => true }, "allowed policy_allowed"],
  [{ approver: () => true, policy: needsPerson }, "ask_resolution blanket_allow_refused"],
  [{ approver: () => YES, policy: needsPerson }, "allowed human_allowed"],
  [{ approver: () => ({ ...YES, allow: false }) }, "ask_resolution human_refused"],
  [{ approver: () => ({ unavailable: true }) }, "ask_resolution approver_unavailable"],
  [{ approver: fail }, "ask_resolution approver_error"],
  [{ approver: () => "yes" }, "ask_resolution approver_contract"],
  [{ approver: () => PERSON }, "ask_resolution approver_contract"],
  [{ approver: () => ({ ...YES, args: null }) }, "ask_resolution presentation_failed"],
  [{ approver: never, timeoutMs: 5 }, "ask_resolution approval_window_expired"],
  [{ approver: () => ({ ...YES, args: new Date() }) }, "ask_resolution presentation_failed"],
  [{ approver: () => withThrowingGetter(YES, "args") }, "ask_resolution presentation_failed"],
];

test("whatever a policy or approver does, there is one record, and the tool runs only on an allow", async () => {
  const log = [];
  for (const [options, expected] of ENDINGS) {
    const { gate, records, ran, tool } = watchedGate(options);
    const record = await gate.pass(CALL);
    assert.equal(summary(record), expected);
    assert.equal("askedAt" in record, "settlement" in record.gate);
    if (expected.startsWith("allowed")) assert.equal(await gate.execute(CALL, tool), "done");
    else
      await assert.rejects(gate.execute(CALL, tool), {
        name: "ApprovalDeniedError",
        code: "denied",
        record,
        message: messageForModel(record),
      });
    assert.deepEqual([records, await gate.pass(CALL), await gate.pending()], [[record], record, []]);
    assert.equal(ran.length, Number(expected.startsWith("allowed")));
    log.push(JSON.stringify(record));
  }
  assert.equal((await auditLog(log.join("\n"))).clean, ENDINGS.length);
});

test("changing a record that needed no ask changes no other", async () => {
  const spoil = (record) => Object.assign(record.gate.disposition, { kind: "allowed", deniedBy: undefined });
  const { gate, tool } = watchedGate({ policy: () => "deny", onRecord: spoil });
  const call = (callId) => ({ ...CALL, callId });
  spoil(await gate.pass(call("passed")));
  spoil((await gate.park(call("parked"))).record);
  spoil((await rejection(gate.execute(call("executed"), tool))).record);
  assert.equal(summary(await gate.pass(CALL)), "policy");
});

test("a decision whose edit can't be used changes nothing", async () => {
  const { gate } = watchedGate();
  const { id } = await gate.park(CALL);
  for (const args of [null, new Date()]) {
    await assert.rejects(gate.decide(id, { ...PERSON, args }), { code: "invalid_argument", message: /^decision.args/ });
  }
  assert.equal(
    summary((await gate.decide(id, { ...PERSON, allow: false, args: null })).record),
    "ask_resolution human_refused",
  );
});

test("a live ask keeps its process alive until it is answered", () => {
  const script = `import { createApprovalGate } from "gatewright";
    const approver = () => new Promise((answer) => setTimeout(answer, 100, true).unref());
    createApprovalGate({ approver }).execute(${JSON.stringify(CALL)}, () => console.log("ran"));`;
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, encoding: "utf8" }),
    "ran\n",
  );
});

test("a record, whole", async () => {
  const { gate } = watchedGate({ now: () => 7, approver: () => ({ ...YES, approver: "on-call", note: "\ud800" }) });
  assert.deepEqual(await gate.pass({ ...CALL, args: { b: [1.0, -0], a: 1e21, c: undefined } }), {
    v: 1,
    runId: "run",
    callId: "call",
    tool: "delete",
    argsDigest: sha256('{"a":1e+21,"b":[1,0]}'),
    askedAt: 7,
    gate: {
      disposition: { kind: "allowed" },
      settlement: { kind: "human_allowed", who: { party: "person", approver: "on-call" }, when: 7, note: "\ud800" },
      origin: "policy",
    },
  });
});

test("a digest is SHA-256 of RFC 8785 JSON", async () => {
  const { pick, below } = seeded(1);
  const text = () =>
    Array.from({ length: below(4) }, () => pick([...'a1 "\\/\n\0\x1f\x7fé\u2028\ufb33😀\u{10FFFF}'])).join("");
  const number = () =>
    pick([2 ** 53 + 2, 1e21, 1e-7, 5e-324, Number.MAX_VALUE, -below(1e9) / 7, below(1e9) * 10 ** (below(60) - 30)]);
  const several = (make) => Array.from({ length: below(5) }, make);
  const value = (depth) =>
    pick([
      text,
      number,
      () => pick([null, true]),
      ...(depth
        ? [() => several(() => value(depth - 1)), () => Object.fromEntries(several(() => [text(), value(depth - 1)]))]
        : []),
    ])();
  const canonical = (it) => {
    if (Array.isArray(it)) return `[${it.map(canonical)}]`;
    if (it === null || typeof it !== "object") return JSON.stringify(it);
    return `{${Object.keys(it)
      .sort()
      .map((key) => `${JSON.stringify(key)}:${canonical(it[key])}`)}}`;
  };
  const { gate } = watchedGate();
  for (let round = 0; round < 3000; round++) {
    const args = value(3);
    assert.equal(
      (await gate.pass({ ...CALL, callId: `${round}`, args })).argsDigest,
      sha256(canonical(args)),
      canonical(args),
    );
  }
});

test("arguments that aren't plain JSON settle before the policy runs, with no digest", async () => {
  const cycle = {};
  cycle.self = cycle;
  const doubling = Array(60)
    .fill()
    .reduce((inner) => [inner, inner], "x".repeat(999));
  for (const args of [
    undefined,
    Number.NaN,
    1n,
    [undefined],
    Array(2 ** 31),
    { at: new Date() },
    new Map(),
    { toJSON: () => 1 },
    "\ud800",
    { "\udc00": 1 },
    cycle,
    doubling,
    revokedProxy(),
    withThrowingGetter({}, "a"),
  ]) {
    const record = await watchedGate({ policy: () => "allow" }).gate.pass({ ...CALL, args });
    assert.deepEqual([summary(record), "argsDigest" in record], ["ask_resolution presentation_failed", false]);
  }
  for (const key of ["runId", "callId", "tool"]) {
    await assert.rejects(watchedGate().gate.pass({ ...CALL, [key]: "\ud800" }), {
      name: "TypeError",
      message: new RegExp(`^call.${key}`),
    });
  }
});

test("the tool gets the approved snapshot, whatever happens to the caller's object or a callback's copy", async () => {
  const spoil = (answer) => (call) => Object.assign(call.args, { path: "/" }) && answer;
  const { gate, tool, ran } = watchedGate({ policy: spoil("ask"), approver: spoil(YES) });
  const args = JSON.parse('{"path":"a.txt","__proto__":1}');
  const execution = gate.execute({ ...CALL, args }, tool);
  args.path = "/";
  await execution;
  assert.equal(JSON.stringify(ran), '[{"path":"a.txt","__proto__":1}]');
});

test("an approval is used once, even by a tool that throws, among gates that share a store", async () => {
  const options = { store: createMemoryStore(), approver: () => asks.push(1) && setImmediate(YES) };
  const [asks, gates] = [[], [watchedGate(options), watchedGate(options)]];
  const results = await Promise.all([...gates, ...gates].map(({ gate }) => rejection(gate.execute(CALL, fail))));
  assert.deepEqual(results.map((it) => it.code ?? it.message).sort(), [
    "already_executed",
    "already_executed",
    "already_executed",
    "broke",
  ]);
  assert.deepEqual([asks.length, gates.flatMap((it) => it.records).length], [1, 1]);
});

test("another tool or other arguments are args_changed, while asking, parked or settled", async () => {
  for (const start of ["pass", "park", "decide"]) {
    const { gate, tool, ran } = watchedGate({ approver: never });
    if (start === "pass") gate.pass(CALL);
    else await gate.park(CALL);
    await until(async () => (await gate.pending()).length === 1);
    if (start === "decide") await gate.decide((await gate.pending())[0].id, PERSON);
    for (const call of [OTHER_ARGS, { ...CALL, tool: "other" }, { ...CALL, args: 1n }]) {
      for (const attempt of [() => gate.pass(call), () => gate.park(call), () => gate.execute(call, tool)]) {
        await assert.rejects(attempt, (error) => error instanceof ApprovalDeniedError && error.code === "args_changed");
      }
    }
    assert.deepEqual(ran, []);
    await gate.closeRun(CALL.runId);
  }
});

test("an abort or a timeout comes first, withdraws the ask, and a late approval changes nothing", async () => {
  for (const [timeoutMs, kind, code] of [
    [undefined, "task_aborted", "aborted"],
    [5, "approval_window_expired", "denied"],
  ]) {
    const controller = new AbortController();
    const late = (_, { signal }) =>
      new Promise((resolve) => {
        signal.onabort = () => resolve(answered.push(1) && YES);
        if (!timeoutMs) controller.abort();
      });
    const [answered, { gate, records, tool, ran }] = [[], watchedGate({ approver: late, timeoutMs, now: () => 1 })];
    await assert.rejects(gate.execute(CALL, tool, { signal: controller.signal }), { code });
    await setImmediate();
    await assert.rejects(gate.execute(CALL, tool), { code: "denied" });
    assert.deepEqual([records.map(summary), ran, answered], [[`ask_resolution ${kind}`], [], [1]]);
  }
});

test("an abort overtakes a hanging policy, and an aborted execute leaves an approval unused", async () => {
  const controller = new AbortController();
  const hanging = watchedGate({ policy: () => never(controller.abort()) }).gate;
  assert.equal(summary(await hanging.pass(CALL, { signal: controller.signal })), "ask_resolution task_aborted");
  const { gate, tool } = watchedGate({ approver: () => YES });
  await gate.pass(CALL);
  await assert.rejects(gate.execute(CALL, tool, { signal: controller.signal }), { code: "aborted" });
  assert.equal(await gate.execute(CALL, tool), "done");
});

test("park, list, decide, execute", async () => {
  const { gate, records, tool, ran } = watchedGate({
    now: () => 5,
    policy: needsPerson,
    approver: () => assert.fail("asked"),
  });
  const parked = await gate.park(CALL, { expiresAt: 5 });
  assert.deepEqual([parked.status, await gate.park(CALL)], ["parked", parked]);
  const argsDigest = sha256(JSON.stringify(CALL.args));
  assert.deepEqual(await gate.pending({ runId: "run" }), [
    { id: parked.id, ...CALL, argsDigest, askedAt: 5, expiresAt: 5, requiresRealApproval: true },
  ]);
  assert.deepEqual(await gate.pending({ runId: "other" }), []);
  await assert.rejects(gate.pass(CALL), { code: "pending" });
  await assert.rejects(gate.execute(CALL, tool), { code: "pending" });

  await assert.rejects(gate.decide("0".repeat(64), PERSON), { code: "unknown_ask" });
  for (const decision of [
    undefined,
    { allow: true },
    { ...PERSON, allow: "true" },
    { ...PERSON, note: 1 },
    { decidedBy: "sla_timeout", allow: true },
  ]) {
    await assert.rejects(gate.decide(parked.id, decision), { code: "invalid_argument" });
  }
  const { status, record } = await gate.decide(parked.id, PERSON);
  assert.deepEqual([status, summary(record), records], ["settled", "allowed human_allowed", [record]]);
  assert.deepEqual(await gate.decide(parked.id, { ...PERSON, allow: false }), { status: "already_settled", record });
  assert.deepEqual(await gate.park(CALL), { status: "settled", record });
  await gate.execute(CALL, tool);
  assert.deepEqual(ran, [CALL.args]);
});

test("decide runs the policy again before any allow", async () => {
  const [person, machine] = [needsPerson(), { decidedBy: "policy", allow: true }];
  for (const [verdicts, decision, expected] of [
    [["ask", "deny"], PERSON, "policy human_allowed"],
    [["ask", "nonsense"], machine, "policy policy_allowed"],
    [["ask", "allow"], machine, "allowed policy_allowed"],
    [["ask", person], machine, "ask_resolution blanket_allow_refused"],
    [[person], machine, "ask_resolution blanket_allow_refused"],
    [["ask", person], PERSON, "allowed human_allowed"],
    [["ask"], { ...machine, allow: false }, "ask_resolution policy_refused"],
    [["ask"], { decidedBy: "sla_timeout", allow: false }, "ask_resolution park_sla_expired"],
  ]) {
    const { gate } = watchedGate({ policy: () => verdicts.shift() });
    const { record } = await gate.decide((await gate.park(CALL)).id, decision);
    assert.deepEqual([summary(record), verdicts], [expected, []]);
  }
});

test("an overdue park is settled by a sweep or by a late decision, once", async () => {
  let time = 10;
  const { gate, records } = watchedGate({ now: () => time });
  const [, late] = await Promise.all(
    [10, 10, 11, undefined].map((expiresAt, at) => gate.park({ ...CALL, callId: `c${at}` }, { expiresAt })),
  );
  assert.deepEqual(await gate.sweep(), []);
  time = 11;
  const { record } = await gate.decide(late.id, PERSON);
  assert.deepEqual([record, ...(await gate.sweep()), ...(await gate.sweep())], records);
  assert.deepEqual(
    records.map((it) => `${it.callId} ${summary(it)}`),
    ["c1", "c0"].map((id) => `${id} ask_resolution park_sla_expired`),
  );
});

test("an edit goes through the policy, and is what runs under either digest", async () => {
  const policy = ({ args }) => ({ "/": "deny", "/etc": needsPerson() })[args.path] ?? "ask";
  const edited = (answer, path) => watchedGate({ policy, approver: () => ({ ...answer, args: { path } }) });
  for (const args of [CALL.args, { path: "b.txt" }]) {
    const { gate, tool, ran } = edited(YES, "b.txt");
    assert.partialDeepStrictEqual(await gate.pass(CALL), {
      approvedArgs: { path: "b.txt" },
      approvedDigest: sha256('{"path":"b.txt"}'),
    });
    await gate.execute({ ...CALL, args }, tool);
    assert.deepEqual(ran, [{ path: "b.txt" }]);
  }
  const outcomes = [
    edited(YES, "/"),
    edited(YES, "/etc"),
    edited({ allow: true }, "/etc"),
    edited({ allow: false }, "b.txt"),
    edited(YES, CALL.args.path),
  ];
  const records = await Promise.all(outcomes.map(({ gate }) => gate.pass(CALL)));
  assert.deepEqual(
    records.map((it) => `${summary(it)} ${"approvedArgs" in it}`),
    [
      "policy human_allowed true",
      "allowed human_allowed true",
      "ask_resolution blanket_allow_refused false",
      "ask_resolution policy_refused false",
      "allowed human_allowed false",
    ],
  );

  const { gate, tool, ran } = watchedGate({ policy });
  await gate.decide((await gate.park(CALL)).id, { ...PERSON, args: { path: "c.txt" } });
  await gate.execute(CALL, tool);
  assert.deepEqual(ran, [{ path: "c.txt" }]);
});

test("another gate can decide a live ask, or take it over once its holder is gone", async () => {
  const store = createMemoryStore();
  const holder = watchedGate({ store, approver: never, now: () => 0 });
  const passes = ["decided", "taken"].map((callId) => holder.gate.pass({ ...CALL, callId }));
  const later = watchedGate({ store, approver: () => false, now: () => 30_000 });
  await until(async () => (await later.gate.pending()).length === 2);
  await later.gate.decide((await later.gate.pending())[0].id, PERSON);
  await later.gate.pass({ ...CALL, callId: "taken" });
  assert.deepEqual(await Promise.all(passes), later.records);
  assert.deepEqual(
    [later.records.map(summary), holder.records],
    [["allowed human_allowed", "ask_resolution policy_refused"], []],
  );
});

test("closeRun settles open asks, refuses the run from then on, and makes room in a full store", async () => {
  const policy = ({ callId }) => (callId === "free" ? "allow" : "ask");
  const { gate, records, tool, ran } = watchedGate({
    policy,
    approver: never,
    store: createMemoryStore({ maxCalls: 3 }),
  });
  const [free, elsewhere] = [
    { ...CALL, callId: "free" },
    { ...CALL, callId: "free", runId: "other" },
  ];
  const live = gate.pass({ ...CALL, callId: "live" });
  await gate.park(CALL);
  await gate.pass(free);
  await assert.rejects(gate.execute(elsewhere, tool), { code: "store_full" });
  await gate.closeRun("run");
  await gate.closeRun("run");
  assert.deepEqual(records.map(summary), ["allowed", "ask_resolution task_aborted", "ask_resolution task_aborted"]);
  assert.deepEqual(
    await live,
    records.find(({ callId }) => callId === "live"),
  );
  for (const attempt of [() => gate.pass(free), () => gate.park(CALL), () => gate.execute(free, tool)])
    await assert.rejects(attempt, { code: "aborted" });
  await gate.execute(elsewhere, tool);
  assert.equal(ran.length, 1);
});

test("a run that closes at any point of a race never runs a call twice, or leaves an ask open", async () => {
  const runCounts = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const [{ below }, memory] = [seeded(seed), createMemoryStore()];
    const dawdle = async () => {
      for (let turns = below(4) ** 2; turns > 0; turns--) await setImmediate();
    };
    const store = Object.fromEntries(
      Object.entries(memory).map(([name, method]) => [name, (it) => dawdle().then(() => method(it))]),
    );
    const gates = [0, 1, 2].map(() =>
      watchedGate({ store, policy: ({ callId }) => (callId === "call" ? "allow" : "ask") }),
    );
    const work = gates.flatMap(({ gate, tool }) => [
      gate.execute(CALL, tool),
      gate.park({ ...CALL, callId: "parked" }),
    ]);
    const closing = Array(below(12))
      .fill()
      .reduce((wait) => wait.then(dawdle), dawdle())
      .then(() => gates[0].gate.closeRun("run"));
    const endings = (await Promise.allSettled(work)).map(({ value, reason }) => reason?.code ?? value.status ?? value);
    await closing;
    const runs = gates.flatMap(({ ran }) => ran).length;
    runCounts.add(runs);
    assert.equal(endings.filter((it) => it === "done").length, runs, `seed ${seed}`);
    for (const ending of endings)
      assert.match(ending, /^(done|already_executed|aborted|parked|settled)$/, `seed ${seed}`);
    assert.deepEqual(await gates[0].gate.pending(), [], `seed ${seed}`);
    const minted = gates.flatMap(({ records }) => records.map(({ callId }) => callId));
    assert.equal(new Set(minted).size, minted.length, `seed ${seed}`);
  }
  assert.deepEqual([...runCounts].sort(), [0, 1]);
});

test("if onRecord throws, the record stands and that attempt doesn't run the tool", async () => {
  const { gate, tool, ran } = watchedGate({ policy: () => "allow", onRecord: fail });
  await assert.rejects(gate.execute(CALL, tool), { code: "callback_failed" });
  assert.deepEqual([summary(await gate.pass(CALL)), ran], ["allowed", []]);
});

test("the model hears of the user only when one refused, and only a bare refusal halts the batch", () => {
  const record = (kind, note) => ({
    gate: { disposition: { kind: "denied", deniedBy: "policy" }, settlement: kind && { kind, note } },
  });
  const kinds = [undefined, ...SETTLEMENT_KINDS];
  assert.deepEqual(
    kinds.filter((kind) => /user|person|human/i.test(messageForModel(record(kind)))),
    ["human_refused"],
  );
  assert.deepEqual(
    kinds.filter((kind) => haltsBatch(record(kind))),
    ["human_refused"],
  );
  assert.equal(
    messageForModel(record("human_refused", "use staging")),
    "The call did not run: the user refused it, and said: use staging",
  );
  assert.equal(haltsBatch(record("human_refused", " ")), false);
  assert.match(messageForModel(record("human_allowed")), /approved, but then the policy layer blocked it/);
  assert.equal(messageForModel({ gate: { disposition: { kind: "allowed" } } }), "The call was allowed.");
  assert.throws(() => messageForModel({}), { name: "TypeError", message: /^record.gate must be an object/ });
});
