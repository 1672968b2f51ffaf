// Whose approval it is, and where it can be spent.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PERSON } from "../support/approvals.js";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { MIRROR, newStore, proxy, startRaw, startText, TOY } from "./support.js";

const start = (t, store, env, ...flags) => startText(t, proxy(store, "--wait", "0", ...flags, "--", ...TOY), env);
const approve = async (store) => store.gate().decide((await store.nextAsk()).id, { ...PERSON, approver: "lead" });

for (const [what, [env, ...flags], [otherEnv, ...otherFlags]] of [
  ["a variable", [{ TARGET: "staging" }], [{ TARGET: "production" }]],
  ["a token", [{ API_TOKEN: "made-up-one" }], [{ API_TOKEN: "made-up-two" }]],
  ["their person", [{}, "--as", "ann"], [{}, "--as", "bob"]],
  ["who ran sudo", [{ SUDO_USER: "ann" }], [{ SUDO_USER: "bob" }]],
]) {
  test(`proxies that differ only in ${what} share no approval, even after both restart`, async (t) => {
    const store = newStore();
    const both = async () => [await start(t, store, env, ...flags), await start(t, store, otherEnv, ...otherFlags)];
    const first = await both();
    await first[0].call();
    await approve(store);
    assert.match(await first[1].call(), /awaits approval/);
    await Promise.all(first.map(({ stop }) => stop()));
    const [own, other] = await both();
    assert.match(await other.call(), /awaits approval/);
    assert.match(await own.call(), /"ran /);
    assert.doesNotMatch(store.bytes(), /made-up/);
  });
}

for (const signal of [undefined, "SIGKILL"]) {
  test(`an ask outlives a new session with rotated secrets, after ${signal ?? "a clean end"}`, async (t) => {
    const store = newStore();
    const session = (n) => ({
      API_TOKEN: `made-up-${n}`,
      DATABASE_URL: `postgres://app:made-up-${n}@staging.internal/app`,
      TERM_SESSION_ID: n,
      BUILD_NUMBER: n,
    });
    const first = await start(t, store, session("1"), "--ignore-env", "BUILD_*");
    await first.call();
    await first.stop(signal);
    assert.match(store.approvals("list").stdout, /on toy\.js .*DATABASE_URL=postgres:\/\/app@staging\.internal\/app/);
    await approve(store);
    assert.match(await (await start(t, store, session("2"), "--ignore-env", "BUILD_*")).call(), /"ran /);
    assert.doesNotMatch(store.bytes(), /made-up/);
  });
}

test("the person whose agent called may answer an ordinary ask, but is never one of two", async (t) => {
  const source = "export default ({ args }) => ({ verdict: 'ask', approvals: args.people })";
  const [store, file] = [newStore(), join(writeFiles(tempFolder(), { "policy.mjs": source }), "policy.mjs")];
  const { call } = await start(t, store, {}, "--as", "Zoë", "--policy", file);
  const approveAs = async (name) => store.approvals("approve", (await store.nextAsk()).id, "--as", name);
  await call('{"people":1}');
  assert.equal((await approveAs("Zoë")).status, 0);
  assert.match(await call('{"people":1}'), /"ran /);
  await call('{"people":2}');
  assert.match((await approveAs("zoe\u0308")).stderr, /own call where several/);
  await approveAs("ann");
  assert.match(await call('{"people":2}'), /awaits approval/);
  await approveAs("bob");
  assert.match(await call('{"people":2}'), /"ran /);
  assert.deepEqual(
    (await store.stories()).map(({ record }) => record.requester),
    ["Zoë", "Zoë"],
  );
});

test("an approval is for the program that PATH finds, whatever else PATH has", async (t) => {
  const store = newStore();
  const [staging, production] = [0, 1].map(() => writeFiles(tempFolder(), { toy: `#!/bin/sh\nexec ${TOY.join(" ")}` }));
  for (const folder of [staging, production]) chmodSync(join(folder, "toy"), 0o755);
  const on = (...folders) =>
    startText(t, proxy(store, "--wait", "0", "--", "toy"), { PATH: `${folders.join(":")}:${process.env.PATH}` });
  await (await on(staging)).call();
  await approve(store);
  assert.match(await (await on(production, staging)).call(), /awaits approval/);
  assert.match(await (await on(tempFolder(), staging)).call(), /"ran /);
});

test("an approval is for the roots that the client had given the server", async (t) => {
  const store = newStore();
  const { send, next } = startRaw(t, proxy(store, "--wait", "0", "--", ...MIRROR));
  async function callIn(uri) {
    send({ method: "told", params: { send: { id: "r", method: "roots/list" } } });
    while ((await next()).method !== "roots/list");
    send({ id: "r", result: { roots: [{ uri }] } });
    await next();
    send({ id: uri, method: "tools/call", params: { name: "write" } });
    return JSON.stringify(await next());
  }
  await callIn("file:///staging");
  assert.match(store.approvals("list").stdout, /file:...staging/);
  await approve(store);
  assert.match(await callIn("file:///production"), /awaits approval/);
  assert.match(await callIn("file:///staging"), /"heard"/);
});
