// An ask's life through the proxy, with real clients and servers.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { z } from "zod";
import { PERSON } from "../support/approvals.js";
import { tempFolder, until } from "../support/index.js";
import { BANK, CLIENTS, connectTo, filesystem, newStore, proxy, textOf } from "./support.js";

const APPROVE = () => ({ action: "accept", content: { approve: true } });
const ALICE = { to: "alice" };

for (const kind of Object.keys(CLIENTS)) {
  const start = (t, store, flags, elicit) => connectTo(t, proxy(store, ...flags, "--", ...BANK), { kind, elicit });

  test(`${kind}: a call waits, with progress, for a decision from elsewhere`, async (t) => {
    const [store, progress] = [newStore(), []];
    const { call } = await start(t, store, []);
    const result = call("pay", ALICE, { onprogress: (it) => progress.push(it.progress) });
    const ask = await store.nextAsk();
    assert.partialDeepStrictEqual(ask, {
      tool: "pay",
      args: ALICE,
      rule: "no rule matched",
      context: { client: "tests" },
    });
    await until(() => progress.length >= 2);
    assert.equal(store.approvals("approve", ask.id.slice(0, 6), "--as", "ann").status, 0);
    assert.equal(textOf(await result), "paid alice, payment 1");
    assert.ok(progress[1] > progress[0]);
    assert.deepEqual(await store.statuses(), ["succeeded"]);
  });

  test(`${kind}: an ask outlives its request and the proxy, and its approval works once`, async (t) => {
    const store = newStore();
    const first = await start(t, store, ["--wait", "100ms"]);
    for (const _ of [1, 2])
      assert.match(textOf(await first.call("pay", ALICE)), /awaits approval.*make the same call again/);
    await first.client.close();
    assert.deepEqual(await store.statuses(), ["pending"]);
    await store.gate().decide((await store.nextAsk()).id, PERSON);

    const { call } = await start(t, store, ["--wait", "100ms"]);
    assert.equal((await call("pay", { to: "bob" })).isError, true);
    const twins = await Promise.all([call("pay", ALICE), call("pay", ALICE)]);
    assert.deepEqual(twins.map((it) => textOf(it).slice(0, 20)).sort(), [
      "The call has not run",
      "paid alice, payment ",
    ]);
    assert.deepEqual(await store.statuses(), ["succeeded", "pending", "pending"]);
  });

  test(`${kind}: a refusal that comes after the wait reaches the model once, with its note`, async (t) => {
    const store = newStore();
    const { call } = await start(t, store, ["--wait", "0"]);
    await call("pay", ALICE);
    store.approvals("deny", (await store.nextAsk()).id, "--note", "not this month");
    assert.match(textOf(await call("pay", ALICE)), /refused it, and said: not this month/);
    assert.match(textOf(await call("pay", ALICE)), /awaits approval/);
  });

  test(`${kind}: a client that can elicit is asked, and only a filled form or a refusal decides`, async (t) => {
    const [store, forms] = [newStore(), []];
    const answers = [
      APPROVE(),
      { action: "accept", content: { approve: false, note: "too much" } },
      { action: "decline" },
      { action: "cancel" },
    ];
    const { call } = await start(
      t,
      store,
      ["--wait", "2s"],
      ({ params }) => forms.push(params.message) && answers.shift(),
    );
    for (const told of [/paid/, /too much/, /refused it/, /awaits approval/])
      assert.match(textOf(await call("pay", { to: "al\u202eice" })), told);
    assert.match(forms[0], /May pay run.*"al\\u202eice"/s);
    assert.deepEqual([forms.length, await store.statuses()], [4, ["succeeded", "denied", "denied", "pending"]]);
  });

  test(`${kind}: the first decision wins, when it isn't the client's`, async (t) => {
    const store = newStore();
    const elicit = async () => {
      await store.gate().decide((await store.nextAsk()).id, { ...PERSON, allow: false, note: "first" });
      return APPROVE();
    };
    const { call } = await start(t, store, [], elicit);
    assert.match(textOf(await call("pay", ALICE)), /said: first/);
  });

  test(`${kind}: a cancelled call doesn't run later by itself`, async (t) => {
    const [store, cancellation] = [newStore(), new AbortController()];
    const { call, client } = await start(t, store, []);
    const result = call("pay", ALICE, { signal: cancellation.signal });
    const { id } = await store.nextAsk();
    cancellation.abort();
    await assert.rejects(result);
    await client.listTools();
    await store.gate().decide(id, PERSON);
    // A wait that was still going would hear of it within a second.
    await new Promise((resume) => setTimeout(resume, 1200));
    assert.deepEqual(await store.statuses(), ["approved"]);
  });

  test(`${kind}: if the server dies, the client gets an error and the record says failed`, async (t) => {
    const store = newStore();
    const { call } = await start(t, store, ["--allow", "*"]);
    await assert.rejects(call("crash", ALICE), /the server ended with exit code 7/);
    assert.deepEqual(await store.statuses(), ["failed"]);
  });
}

test("2026-07-28: a server's own request for input is part of the one approved call", async (t) => {
  const store = newStore();
  const elicit = ({ params }) =>
    params.message === "Code?" ? { action: "accept", content: { code: "123" } } : APPROVE();
  const { call } = await connectTo(t, proxy(store, "--", ...BANK), { kind: "SDK 2 on 2026-07-28", elicit });
  assert.equal(textOf(await call("confirm", ALICE)), "paid alice with 123, the bank's state");
  assert.deepEqual(await store.statuses(), ["succeeded"]);
});

test("--no-elicit leaves the client out of it", async (t) => {
  const { call } = await connectTo(t, proxy(newStore(), "--no-elicit", "--wait", "200ms", "--", ...BANK), {
    elicit: APPROVE,
  });
  assert.match(textOf(await call("pay", ALICE)), /awaits approval/);
});

test("an edit is what runs, the model is told, and allowing for the run ends with the proxy", async (t) => {
  const [store, folder] = [newStore(), tempFolder()];
  const command = proxy(store, "--wait", "0", "--", ...filesystem(folder));
  const [{ call }, file] = [await connectTo(t, command), (name) => ({ path: join(folder, name), content: name })];
  await call("write_file", file("a"));
  await store.gate().decide((await store.nextAsk()).id, { ...PERSON, args: file("b"), remember: "run" });
  assert.match(textOf(await call("write_file", file("a"))), /An approver edited/);
  await call("write_file", file("c"));
  await (await connectTo(t, command)).call("write_file", file("d"));
  assert.deepEqual(
    ["a", "b", "c", "d"].map((name) => existsSync(join(folder, name))),
    [false, true, true, false],
  );
  assert.equal(readFileSync(join(folder, "b"), "utf8"), "b");
});

test("an approval for one server is no use at another that shares the store", async (t) => {
  const store = newStore();
  const [one, other] = await Promise.all(
    ["one", "other"].map((it) => connectTo(t, proxy(store, "--wait", "0", "--", ...BANK, it))),
  );
  await one.call("pay", ALICE);
  await store.gate().decide((await store.nextAsk()).id, PERSON);
  assert.equal((await other.call("pay", ALICE)).isError, true);
});

test("a call that asks for a task hears of its ask in an error, since no result would fit", async (t) => {
  const { client } = await connectTo(t, proxy(newStore(), "--wait", "100ms", "--", ...BANK));
  const params = { name: "pay", arguments: ALICE, task: {} };
  await assert.rejects(client.request({ method: "tools/call", params }, z.unknown()), /awaits approval/);
});
