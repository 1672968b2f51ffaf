// What the proxy passes on, what its flags decide, and how it ends.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { PERSON } from "../support/approvals.js";
import { CLI, gatewright } from "../support/cli.js";
import { startPostgres } from "../support/databases.js";
import { isRunning, ROOT, tempFolder, until } from "../support/index.js";
import { install } from "../support/install.js";
import { nodeOfVersion, writeFiles } from "../support/tools.js";
import {
  BANK,
  CLIENTS,
  connectTo,
  EVERYTHING,
  filesystem,
  MIRROR,
  newStore,
  proxy,
  startRaw,
  textOf,
} from "./support.js";

const ALICE = { to: "alice" };

for (const kind of ["SDK 1", "SDK 2"]) {
  test(`${kind}: the everything server is the same through the proxy as without it`, async (t) => {
    const elicit = () => ({ action: "decline" });
    const tour = async (command) => {
      const [{ client, call }, progress] = [await connectTo(t, command, { kind, elicit }), []];
      const long = await call(
        "trigger-long-running-operation",
        { duration: 0.3, steps: 3 },
        { onprogress: (it) => progress.push(it) },
      );
      return [
        ...[client.getServerCapabilities(), client.getInstructions(), long, progress.slice(0, 2)],
        ...[
          await client.listTools(),
          await client.listPrompts(),
          await client.listResources(),
          await client.getPrompt({ name: "simple-prompt" }),
        ],
        ...[
          await call("get-tiny-image", {}),
          await call("trigger-elicitation-request", {}),
          await call("get-sum", { a: "one" }),
        ],
      ];
    };
    const store = newStore();
    assert.deepEqual(await tour(proxy(store, "--allow", "*", "--", ...EVERYTHING)), await tour(EVERYTHING));
    assert.deepEqual(await store.statuses(), ["succeeded", "succeeded", "succeeded", "failed"]);
  });
}

test("deny beats ask, ask beats allow, and a hint counts only if it is trusted", async (t) => {
  const folder = writeFiles(tempFolder(), { a: "text" });
  const rules = ["--allow", "*_file", "--ask", "{write,move}_*", "--deny", "move_*", "--wait", "0"];
  for (const [flags, listing] of [
    [[], /awaits/],
    [["--trust-hints"], /\[FILE\] a/],
  ]) {
    const { call } = await connectTo(t, proxy(newStore(), ...rules, ...flags, "--", ...filesystem(folder)));
    const path = join(folder, "a");
    assert.equal(textOf(await call("read_text_file", { path })), "text");
    assert.match(textOf(await call("write_file", { path, content: "" })), /awaits/);
    assert.match(textOf(await call("move_file", { source: path, destination: `${path}2` })), /did not run.*policy/);
    assert.match(textOf(await call("create_directory", { path: `${path}3` })), /awaits/);
    assert.match(textOf(await call("list_directory", { path: folder })), listing);
  }
});

test("a policy file is an ordinary policy, and also sees an edit that was made without it", async (t) => {
  const source = `export default async ({ args: { to } }) => {
    console.log("printed by the policy");
    if (to === "broken") throw new Error("down");
    if (to === "mallory") return { verdict: "deny", reason: "never her" };
    return { verdict: "allow", spend: { budget: "day", amount: 1, limit: 1 } };
  };`;
  const [store, file] = [newStore(), join(writeFiles(tempFolder(), { "my policy.mjs": source }), "my policy.mjs")];
  const { call } = await connectTo(t, proxy(store, "--policy", file, "--wait", "0", "--", ...BANK));
  for (const [to, told] of [
    ["mallory", /never her/],
    ["broken", /did not run/],
    ["alice", /paid/],
    ["alice", /awaits/],
  ]) {
    assert.match(textOf(await call("pay", { to })), told);
  }
  await store.gate().decide((await store.nextAsk()).id, { ...PERSON, args: { to: "mallory" } });
  assert.match(textOf(await call("pay", ALICE)), /withdrawn.*never her/);
});

test("from the tarball, a result of 10 MB passes through, and only its owner can open the new store", async (t) => {
  const [store, big] = [newStore(), "é0123456789".repeat(900_000)];
  const folder = writeFiles(tempFolder(), { big });
  const command = proxy(store, "--allow", "read_*", "--", ...filesystem(folder)).with(
    1,
    join(install(), "node_modules/.bin/gatewright"),
  );
  const { call } = await connectTo(t, command, { kind: "SDK 2" });
  assert.ok(textOf(await call("read_text_file", { path: join(folder, "big") })) === big);
  assert.equal(statSync(store.db).mode & 0o777, 0o600);
});

async function startMirror(t, store, ...flags) {
  const raw = startRaw(t, proxy(store, ...flags, "--", ...MIRROR));
  return { ...raw, pids: (await raw.next()).params.pids };
}

test("unknown methods, ids and _meta pass unchanged in both directions", async (t) => {
  const { send, next } = await startMirror(t, newStore(), "--allow", "*");
  const _meta = { "vendor/trace": { deep: [1, null] }, progressToken: "p" };
  for (const [sent, back] of [
    [
      { id: "1", method: "vendor/odd" },
      { id: "1", result: { _meta, odd: true } },
    ],
    [
      { id: 1, method: "vendor/odd" },
      { id: 1, error: { code: -1, message: "no", data: [1] } },
    ],
    [{ method: "vendor/told" }, { id: 1, method: "vendor/asked", params: { _meta } }],
    [
      { id: 0, method: "tools/call" },
      { id: 0, result: { content: [], _meta, extra: 1 } },
    ],
  ]) {
    const message = { jsonrpc: "2.0", ...sent, params: { name: "any", _meta, send: back } };
    send(message);
    assert.deepEqual([(await next()).params.message, await next()], [message, { jsonrpc: "2.0", ...back }]);
  }
  send({ id: 1, result: { _meta } });
  assert.deepEqual((await next()).params.message, { jsonrpc: "2.0", id: 1, result: { _meta } });
});

test("no other shape of a call reaches the server", async (t) => {
  const { send, next } = await startMirror(t, newStore(), "--allow", "read", "--wait", "0");
  const call = { jsonrpc: "2.0", method: "tools/call", params: { name: "delete" } };
  send(call);
  send([{ ...call, id: 1 }]);
  assert.match(textOf((await next())[0].result), /awaits approval/);
  for (const other of [
    { method: "ping", Method: "tools/call" },
    { method: "Tools/Call" },
    { method: ["tools/call"] },
  ]) {
    send({ ...call, id: 2, ...other });
    assert.equal((await next()).error.code, -32600);
  }
  for (const params of [
    { name: "read", Name: "delete" },
    { name: ["read"] },
    { name: "read", arguments: "x" },
    { name: "delete", requestState: "gatewright:run:1" },
  ]) {
    send({ ...call, id: 2, params });
    assert.match((await next()).error.message, /^gatewright: /);
  }
  const inputResponses = { "gatewright-approval": { action: "accept", content: { approve: true } } };
  send({ ...call, id: 3, params: { name: "delete", requestState: "gatewright:ask:0", inputResponses } });
  assert.match(textOf((await next()).result), /awaits approval/);
  send({ method: "ping" });
  assert.equal((await next()).params.message.method, "ping");
});

test("a call that is cancelled at the server is passed the news, and has failed", async (t) => {
  const store = newStore();
  const { send, next } = await startMirror(t, store, "--allow", "*");
  send({ id: 1, method: "tools/call", params: { name: "slow" } });
  await next();
  send({ method: "notifications/cancelled", params: { requestId: 1 } });
  assert.equal((await next()).params.message.method, "notifications/cancelled");
  await until(async () => (await store.statuses())[0] === "failed");
});

for (const [name, leave, status] of [
  ["closes its pipe", (child) => child.stdin.end(), "failed"],
  ["stops the proxy", (child) => child.kill("SIGTERM"), "failed"],
  ["kills the proxy", (child) => child.kill("SIGKILL"), "claimed"],
]) {
  test(`nothing is left running when the client ${name}`, async (t) => {
    const store = newStore();
    const { child, send, next, pids } = await startMirror(t, store, "--allow", "slow");
    for (const name of ["asked", "slow"]) send({ id: name, method: "tools/call", params: { name } });
    await Promise.all([next(), store.nextAsk()]);
    leave(child);
    await until(() => ![child.pid, ...pids].some(isRunning));
    assert.deepEqual((await store.statuses()).sort(), [status, "pending"]);
  });
}

for (const kind of Object.keys(CLIENTS)) {
  test(`${kind}: --url fronts a server over HTTP, and tells of its death`, async (t) => {
    const server = spawn(BANK[0], [BANK[1], "--http"], { stdio: ["ignore", "pipe", "inherit"] });
    t.after(() => server.kill());
    const [store, url] = [newStore(), String((await once(server.stdout, "data"))[0]).trim()];
    const command = proxy(store, "--allow", "crash", "--url", url, "--header", "Authorization: Bearer placeholder");
    const { call } = await connectTo(t, command, {
      kind,
      elicit: () => ({ action: "accept", content: { approve: true } }),
    });
    assert.equal(textOf(await call("pay", { to: "zoë" })), "paid zoë, payment 1");
    await assert.rejects(call("crash", ALICE), /gatewright: the server/);
    assert.deepEqual(await store.statuses(), ["succeeded", "failed"]);
  });
}

test("on Node 20, PostgreSQL serves, and a SQLite file says what it needs", async (t) => {
  const { address: db, stop } = await startPostgres();
  const { call, client } = await connectTo(t, proxy({ db }, "--wait", "0", "--", ...BANK).with(0, nodeOfVersion(20)));
  t.after(stop);
  await call("pay", ALICE);
  const { id } = JSON.parse(gatewright(["approvals", "list", "--json", "--db", db]).stdout);
  assert.equal(gatewright(["approvals", "approve", id.slice(0, 4), "--db", db]).status, 0);
  assert.match(textOf(await call("pay", ALICE)), /paid/);
  await client.close();
  const { status, stderr } = gatewright(proxy(newStore(), "--", ...BANK).slice(2));
  assert.match(`${status} ${stderr}`, /^2 .*needs node:sqlite.*Node 22\.13/);
});

test("a wrong start names its cause", () => {
  const folder = writeFiles(tempFolder(), { "text.db": "not a database, only some text", "empty.mjs": "" });
  for (const [args, cause] of [
    [[], /name one server/],
    [["--url", "ftp://a"], /--url must be/],
    [["--allow", "[", "--", "true"], /no glob/],
    [["--deny", "read_file(**/.env)", "--", "true"], /no tool's name.*--rules/],
    [["--as", "\u200b", "--", "true"], /--as must be a name/],
    [["--url", "htp://ann:hunter2@a"], /^(?!.*hunter2).*--url must be/s],
    [["--policy", "empty.mjs", "--", "true"], /must export a function/],
    [["--db", "text.db", "--", "true"], /text\.db: .*not a database/],
    [["--db", "postgres://ann:hunter2@127.0.0.1:9/a", "--", "true"], /^(?!.*hunter2).*PostgreSQL: /s],
    [["--", "no-such-server"], /could not start.*no-such-server/],
  ]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "mcp", "--db", "a.db", ...args], {
      cwd: folder,
      encoding: "utf8",
    });
    assert.deepEqual([status, stdout], [2, ""], stderr);
    assert.match(stderr, cause);
  }
  assert.ok(existsSync(join(folder, "a.db")));
});

test("a refusal that was joined in format version 1 still reaches the model, once", async (t) => {
  const store = newStore();
  mkdirSync(dirname(store.db));
  new DatabaseSync(store.db).exec(readFileSync(`${ROOT}tests/fixtures/joins-1.sql`, "utf8"));
  const { send, next } = startRaw(t, proxy(store, "--url", "http://127.0.0.1:9/", "--wait", "0"));
  send({ id: 1, method: "tools/call", params: { name: "pay", arguments: ALICE } });
  assert.match(textOf((await next()).result), /said: not this month/);
  send({ id: 2, method: "tools/call", params: { name: "pay", arguments: ALICE } });
  assert.match(textOf((await next()).result), /awaits approval/);
});

test("a join row of a version that no release wrote stops the call", async (t) => {
  for (const version of ["3", "0", "null", "1.5"]) {
    const store = newStore();
    mkdirSync(dirname(store.db));
    const sql = readFileSync(`${ROOT}tests/fixtures/joins-1.sql`, "utf8");
    new DatabaseSync(store.db).exec(sql.replace('{"v":1,"joins"', `{"v":${version},"joins"`));
    const { send, next } = startRaw(t, proxy(store, "--url", "http://127.0.0.1:9/", "--wait", "0"));
    send({ id: 1, method: "tools/call", params: { name: "pay", arguments: ALICE } });
    assert.match((await next()).error.message, new RegExp(`did not run: a row has format version ${version},`));
  }
});

test("an ask that was joined in format version 2, under logins of version 1, is still joined", async (t) => {
  const store = newStore();
  mkdirSync(dirname(store.db));
  const sql = readFileSync(`${ROOT}tests/fixtures/proxy-rows-2.sql`, "utf8");
  new DatabaseSync(store.db).exec(sql);
  assert.partialDeepStrictEqual(await store.stories(), [
    { status: "pending", ask: { requester: "cy" } },
    { status: "denied", record: { args: { password: "***", table: "a" } } },
    { status: "unconfirmed", editSpend: { amount: 2 } },
  ]);
  const { id, args } = await store.nextAsk();
  assert.equal(String(args.to), "1234567890123456789");
  await store.gate().decide(id, { ...PERSON, allow: false, note: "not this month" });
  const flags = ["--url", "http://127.0.0.1:9/", "--as", "cy", "--wait", "0", "--expire", "36500d"];
  const { send, next } = startRaw(t, proxy(store, ...flags));
  send({ id: 1, method: "tools/call", params: { name: "pay", arguments: args } });
  assert.match(textOf((await next()).result), /said: not this month/);
});
