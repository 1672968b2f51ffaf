// What every store must list alike. `makeStore` gives an empty one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CALL, call, fail, PERSON, watchedGate } from "../support/approvals.js";

const callIds = (items) => items.map(({ callId }) => callId);

export async function wholeHistory(gate, filter) {
  const all = [];
  let cursor;
  do {
    const page = await gate.history({ ...filter, cursor });
    all.push(...page.items);
    ({ cursor } = page);
  } while (cursor !== undefined);
  return all;
}

export function testPending(makeStore) {
  test("pending pages in the order of asking, leaves out what is overdue, and sweep takes a limit", async () => {
    let time = 0;
    const { gate } = watchedGate({ store: makeStore("pages"), now: () => time });
    const names = Array.from({ length: 600 }, (_, index) => `${index}`);
    for (const name of names) {
      time = Math.floor(name / 100);
      await gate.park(call(name), { expiresAt: name % 2 ? 8 : undefined });
    }
    assert.deepEqual(callIds(await gate.pending()), names);
    time = 9;
    const seen = [];
    const next = (after) => gate.pending({ runId: "run", limit: 70, after });
    for (let page = await next(); page.length > 0; page = await next(page.at(-1).id)) {
      seen.push(...callIds(page));
      await gate.decide(page.at(-1).id, PERSON);
    }
    assert.deepEqual(
      seen,
      names.filter((name) => name % 2 === 0),
    );
    const sweeps = [await gate.sweep({ limit: 20 }), await gate.sweep(), await gate.sweep()];
    assert.deepEqual(
      sweeps.map(({ length }) => length),
      [20, 280, 0],
    );
    await gate.closeRun("run");
    assert.deepEqual(await gate.pending(), []);
  });

  test("a damaged or newer row is reported, and holds up no other", async () => {
    const store = makeStore("damage");
    const { gate, errors } = watchedGate({ store, now: () => 5 });
    const damages = [
      (body) => body.slice(9),
      (body) => body.replace('"v":2', '"v":3'),
      (body) => body.replace("a.txt", "/"),
    ];
    for (const [index, damage] of [...damages, String].entries()) {
      const row = await store.get((await gate.park(call(`${index}`), { expiresAt: 5 })).id);
      await store.put({ ...row, revision: 2, body: damage(row.body) });
    }
    assert.deepEqual(callIds(await gate.pending()), ["3"]);
    assert.deepEqual(
      errors.map(({ code }) => code),
      Array(3).fill("store_failed"),
    );
    const later = watchedGate({ store, now: () => 6 });
    assert.deepEqual(callIds(await later.gate.sweep()), ["3"]);
    await later.gate.closeRun("run");
    assert.equal(later.errors.length, 6);
  });
}

export function testHistory(makeStore) {
  test("history gives the newest first, by any mix of filters, however it is paged", async () => {
    let time = 0;
    const policy = ({ args }) =>
      ["pending", "denied"].includes(args) ? { pending: "ask", denied: "deny" }[args] : "allow";
    const { gate } = watchedGate({ store: makeStore("history"), policy, now: () => time, validForMs: 10 });
    const acts = {
      pending: gate.park,
      denied: gate.pass,
      approved: gate.pass,
      revoked: (it) => gate.pass(it).then(async () => gate.revoke((await gate.get(it)).id)),
      succeeded: (it) => gate.execute(it, String),
      failed: (it) => gate.execute(it, fail).catch(() => {}),
    };
    const tools = ["pay", "pay2", 'a"b', `${"😀".repeat(70)}1`, `${"😀".repeat(70)}2`];
    const made = [];
    for (let index = 0; index < 180; index++) {
      time = 1 + Math.floor(index / 9);
      const status = Object.keys(acts)[index % 6];
      const it = { ...CALL, runId: `${index % 7}`, callId: `${index}`, tool: tools[index % 5], args: status };
      await acts[status](it);
      made.unshift({ ...it, calledAt: time, status: status === "approved" && time < 10 ? "expired" : status });
    }
    const filters = [
      {},
      { runId: "3" },
      { since: 15 },
      { status: "succeeded", tool: "pay", since: 3, runId: "6" },
      ...tools.map((tool) => ({ tool })),
      ...[...Object.keys(acts), "expired", "claimed"].map((status) => ({ status })),
    ];
    for (const { since = 0, ...filter } of filters) {
      const wanted = made.filter(
        (it) => it.calledAt >= since && Object.entries(filter).every(([key, is]) => it[key] === is),
      );
      for (const limit of [4, 1000]) {
        assert.deepEqual(
          callIds(await wholeHistory(gate, { ...filter, since, limit })),
          callIds(wanted),
          JSON.stringify(filter),
        );
      }
    }
    assert.deepEqual((await gate.history({ limit: 1 })).items, [await gate.get(made[0])]);
    await assert.rejects(gate.history({ cursor: "made up" }), { code: "invalid_argument" });
  });
}

export function testUpkeep(makeStore) {
  test("a sweep takes the arguments off calls that had no ask, and closes a run that nobody renews", async () => {
    let time = 0;
    const policy = ({ callId }) => (callId === "asked" ? "ask" : "allow");
    const options = { store: makeStore("upkeep"), policy, keepArgs: true, keepArgsForMs: 10, now: () => time };
    const { gate, errors } = watchedGate(options);
    await gate.decide((await gate.park(call("asked"))).id, PERSON);
    for (let index = 0; index < 120; index++) await gate.execute(call(`${index}`), String);
    await gate.closeRun("run");
    await gate.renewRun("left", { closesAt: 10 });
    await gate.park({ ...call("asked"), runId: "left" });
    time = 5;
    await gate.renewRun("kept", { closesAt: 10 });
    await gate.renewRun("kept", { closesAt: 20 });
    await gate.execute({ ...call("later"), runId: "kept" }, String);
    time = 11;
    await gate.sweep();
    const stories = await wholeHistory(gate);
    const kept = stories.filter(({ record }) => record.args).map(({ runId, callId }) => `${runId} ${callId}`);
    assert.deepEqual(kept.sort(), ["kept later", "left asked", "run asked"]);
    assert.equal(stories.filter(({ status, record }) => status === "succeeded" && record.argsDigest).length, 121);
    await assert.rejects(gate.renewRun("left", { closesAt: 99 }), { code: "aborted" });
    assert.deepEqual([await gate.pending(), errors], [[], []]);
    assert.deepEqual(await options.store.listDue({ expiresBefore: 11, limit: 9 }), []);
  });
}
