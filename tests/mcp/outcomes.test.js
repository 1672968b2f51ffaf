// What the record and the model are told, and how long it is kept.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PERSON } from "../support/approvals.js";
import { tempFolder, until } from "../support/index.js";
import { connectTo, filesystem, MIRROR, newStore, proxy, startRaw, startText, TOY } from "./support.js";

const TASKS = [process.execPath, join(import.meta.dirname, "tasks.js")];
const start = (t, store, ...flags) => startText(t, proxy(store, "--wait", "0", ...flags, "--", ...TOY));
const TOMORROW = () => new Date(Date.now() + 86_400_000).toISOString();

test("a task's record says how the task ended, even if the client never asks", async (t) => {
  const store = newStore();
  const { request, stop } = await startText(t, proxy(store, "--allow", "*", "--", ...TASKS));
  for (const ends of ["never", "well", "failed", "badly"]) {
    await request("tools/call", JSON.stringify({ name: "work", arguments: { ends }, task: {} }));
  }
  await until(async () => (await store.statuses()).join() === "claimed,succeeded,failed,failed");
  await stop();
  const [never, , , badly] = await store.stories();
  assert.deepEqual([never.status, badly.error], ["unconfirmed", "it ended badly"]);
});

test("the result of an edited task tells of the edit", async (t) => {
  const store = newStore();
  const { client } = await connectTo(t, proxy(store, "--", ...TASKS));
  await client.listTools();
  const stream = Array.fromAsync(
    client.experimental.tasks.callToolStream({ name: "work", arguments: { ends: "never" } }),
  );
  await store.gate().decide((await store.nextAsk()).id, { ...PERSON, args: { ends: "well" } });
  assert.match(JSON.stringify((await stream).at(-1).result.content), /it ended well.*An approver edited/);
});

test("2026-07-28: a task that completes with an error has failed", async (t) => {
  const store = newStore();
  const { send, next } = startRaw(t, proxy(store, "--allow", "*", "--", ...MIRROR));
  const task = { taskId: "t", status: "working", pollIntervalMs: 60_000 };
  const done = { ...task, status: "completed", result: { isError: true, content: [{ type: "text", text: "no" }] } };
  for (const [id, method, result] of [
    [1, "tools/call", { resultType: "task", ...task }],
    [2, "tasks/get", done],
  ]) {
    send({ id, method, params: { name: "work", taskId: "t", send: { id, result } } });
    while ((await next()).id !== id);
    await until(async () => (await store.statuses())[0] === (id === 1 ? "claimed" : "failed"));
  }
});

for (const kind of ["SDK 1", "SDK 2"]) {
  test(`${kind}: an edit is told of in structuredContent, which still fits the schema that the client checks`, async (t) => {
    const [store, folder] = [newStore(), tempFolder()];
    const { client, call } = await connectTo(t, proxy(store, "--", ...filesystem(folder)), { kind });
    const { outputSchema } = (await client.listTools()).tools.find(({ name }) => name === "write_file");
    assert.equal(outputSchema.additionalProperties, false);
    const args = { path: join(folder, "a"), content: "draft" };
    const result = call("write_file", args);
    await store.gate().decide((await store.nextAsk()).id, { ...PERSON, args: { ...args, content: "final" } });
    assert.match(JSON.stringify((await result).structuredContent), /An approver edited.*final.*Successfully wrote/);
  });
}

test("a run that is over is granted nothing, but its one call is still approved", async (t) => {
  const store = newStore();
  const first = await start(t, store);
  await first.call();
  await first.stop();
  const { record } = await store.gate().decide((await store.nextAsk()).id, { ...PERSON, remember: "run" });
  assert.equal(record.remember, undefined);
  assert.match(await (await start(t, store)).call(), /"ran /);
});

test("a quarter of a minute on, a proxy that was killed is known to be over, and one that waits is not", async (t) => {
  const stores = [newStore(), newStore()];
  const [killed, live] = [await start(t, stores[0]), await start(t, stores[1])];
  await Promise.all([killed.call(), live.call()]);
  await killed.stop("SIGKILL");
  await sleep(15_100);
  const remember = async (store) =>
    (await store.gate().decide((await store.nextAsk()).id, { ...PERSON, remember: "run" })).record.remember;
  assert.deepEqual(await Promise.all(stores.map(remember)), [undefined, "run"]);
  assert.match(await live.call('{"another":true}'), /"ran /);
});

test("asks and approvals last a day by default, and a call that comes after either is a new ask", async (t) => {
  const [store, brief] = [newStore(), newStore()];
  await (await start(t, store)).call();
  const { id, askedAt, expiresAt } = await store.nextAsk();
  const { validUntil, gate } = (await store.gate().decide(id, PERSON)).record;
  for (const span of [expiresAt - askedAt, validUntil - gate.settlement.when])
    assert.equal(Math.round(span / 36e5), 24);

  const { call } = await start(t, brief, "--expire", "3s");
  await Promise.all([call('{"a":1}'), call('{"a":2}')]);
  await brief.gate().decide((await brief.nextAsk()).id, PERSON);
  await until(async () => (await brief.statuses()).join() === "expired,expired");
  for (const args of ['{"a":1}', '{"a":2}']) assert.match(await call(args), /awaits approval/);
  assert.match(brief.approvals("sweep").stdout, /Settled 1 overdue ask/);
});

test("a run closes as its proxy ends, or by a sweep if that was killed, and prune then leaves none of its calls", async (t) => {
  const store = newStore();
  const [ended, killed, live] = [
    await start(t, store),
    await start(t, store, "--expire", "500ms"),
    await start(t, store),
  ];
  await ended.call();
  await store.gate().decide((await store.nextAsk()).id, PERSON);
  await ended.call();
  await ended.stop();
  await killed.call('{"a":1}');
  await killed.stop("SIGKILL");
  await live.call('{"a":2}');
  await sleep(2100);
  assert.match(store.approvals("prune", "--before", "1d").stdout, /Deleted 0 calls/);
  assert.match(store.approvals("prune", "--before", TOMORROW(), "--tool", "a").stderr, /takes no --tool/);
  assert.match(store.approvals("prune", "--before", TOMORROW()).stdout, /Deleted 2 calls/);
  const [{ runId, status }, ...rest] = await store.stories();
  assert.deepEqual([status, rest], ["pending", []]);
  assert.equal(store.approvals("close", runId).status, 0);
  assert.match(await live.call(), /aborted or closed/);
});

test("a proxy that has been idle past its run's end goes on in a new run", async (t) => {
  const store = newStore();
  const { call } = await start(t, store, "--allow", "*", "--expire", "200ms");
  await call();
  await until(() => /Deleted 1 call/.test(store.approvals("prune", "--before", TOMORROW()).stdout));
  assert.match(await call(), /"ran /);
});

test("an allowed call's secrets are never stored, and its other arguments only for a time", async (t) => {
  const store = newStore();
  const { call, stop } = await start(t, store, "--allow", "*", "--keep-args", "2s");
  const args = { password: "made-up-1", sql: "CONNECT 'postgres://a:made-up-2@db/app'", table: "payroll" };
  assert.match(await call(JSON.stringify(args)), /made-up-1.*made-up-2/);
  await call('{"fails":true,"password":"made-up-3","table":"payroll"}');
  await stop();
  assert.doesNotMatch(store.bytes(), /made-up/);
  assert.match(store.bytes(), /"password":"\*\*\*".*payroll/);
  await until(() => store.approvals("sweep").status === 0 && !store.approvals("export").stdout.includes("payroll"));
  assert.doesNotMatch(store.bytes(), /payroll/);
  assert.deepEqual(await store.statuses(), ["succeeded", "failed"]);
});

test("with --keep-args 0, not even an error that quotes the arguments is kept", async (t) => {
  const store = newStore();
  assert.match(
    await (await start(t, store, "--allow", "*", "--keep-args", "0")).call('{"fails":"payroll"}'),
    /payroll/,
  );
  assert.deepEqual([await store.statuses(), store.bytes().includes("payroll")], [["failed"], false]);
});
