// Rules against a server's own list of tools.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { command } from "../server/support.js";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { newStore, proxy, startText, TOY } from "./support.js";

const start = (t, ...flags) => startText(t, proxy(newStore(), "--wait", "0", ...flags, "--", ...TOY));
const policyFile = (source) => join(writeFiles(tempFolder(), { "policy.mjs": source }), "policy.mjs");

test("a rule that matches none of the server's tools stops the proxy before any call", async (t) => {
  for (const flags of [
    ["--allow", "*", "--deny", "*.env"],
    ["--allow", "*", "--ask", "{query,delte_file}"],
    ["--allow", "raed_file"],
  ]) {
    const { call, exited, errors } = await start(t, ...flags);
    assert.doesNotMatch(await call('{"path":".env"}', "read_file"), /"ran /);
    assert.equal((await exited)[0], 2);
    assert.match(errors(), /matches no tool's name. The server's tools are: query, read_file, delete_file/);
  }
  assert.match(await (await start(t, "--allow", "*", "--deny", "later", "--late-tools")).call(), /"ran /);
});

test("a denied tool is left out of the list, and no other spelling of it runs", async (t) => {
  const policy = policyFile('export default ({ tool }) => (tool === "delete_file" ? "deny" : "allow")');
  for (const flags of [
    ["--allow", "*", "--deny", "Delete_*"],
    ["--policy", policy],
  ]) {
    const { call, request } = await start(t, ...flags);
    for (const name of ["delete_file", "DELETE_FILE", " delete_file", "\uff44elete_\u200bfile"]) {
      assert.match(await call("{}", name), /did not run/, name);
    }
    const { tools } = JSON.parse(await request("tools/list", '{"cursor":""}')).result;
    assert.equal(
      tools.some(({ name }) => name === "delete_file"),
      flags[0] === "--policy",
    );
    assert.ok(tools.some(({ name }) => name === "flood"));
  }
});

test("a policy that abstains leaves the call to the flags, and one that forgets to answer denies", async (t) => {
  const policy = policyFile('export default ({ args }) => ({ ".env": "deny", "a": "abstain" })[args.path]');
  const { call } = await start(t, "--allow", "read_*", "--policy", policy);
  for (const [name, path, told] of [
    ["read_file", "a", /"ran /],
    ["read_file", ".env", /did not run/],
    ["read_file", "b", /failed to answer/],
    ["query", "a", /awaits approval/],
  ]) {
    assert.match(await call(JSON.stringify({ path }), name), told);
  }
});

test("a long number gets past no policy, whether that reads it rounded or exactly", async (t) => {
  const policy = policyFile(`export default ({ args: { id, amount } }) => {
    if (id === 1 || String(id) === "1234567890123456789" || (typeof amount === "number" && amount > 1000)) return "deny";
    return { verdict: "allow", reason: amount.toFixed(2), spend: { budget: "day", amount, limit: 1e6 } };
  }`);
  const { call } = await start(t, "--policy", policy);
  for (const [id, amount, told] of [
    ["1.0000000000000001", "1", /blocked it\./],
    ["1234567890123456789", "1", /blocked it\./],
    ["2", "5000.1000000000004", /blocked it\./],
    ["1234567890123456788", "19.989999999999998", /"ran /],
  ]) {
    assert.match(await call(`{"id":${id},"amount":${amount}}`), told, id);
  }
});

const rulesFile = (...rules) =>
  join(writeFiles(tempFolder(), { "rules.json": JSON.stringify({ rules }) }), "rules.json");

test("a file of rules judges arguments, and the strictest of it, the flags and the policy counts", async (t) => {
  const rules = rulesFile(
    { path: "**/.env", verdict: "deny", reason: "it holds secrets" },
    { tool: "query", args: { rows: { below: 10 } }, verdict: "allow" },
    { tool: "delete_*", verdict: "deny" },
  );
  const policy = policyFile('export default ({ args }) => (args.rows === 7 ? "ask" : "abstain")');
  const { call, request } = await start(t, "--rules", rules, "--allow", "read_*", "--policy", policy);
  for (const [name, args, told] of [
    ["read_file", { path: "a" }, /"ran /],
    ["read_file", { path: "a/../.env" }, /it holds secrets/],
    ["read_file", { command: "cat $FILE" }, /awaits approval/],
    ["query", { rows: 1 }, /"ran /],
    ["query", { rows: 7 }, /awaits approval/],
    ["query", { rows: 11 }, /awaits approval/],
  ]) {
    assert.match(await call(JSON.stringify(args), name), told);
  }
  assert.doesNotMatch(await request("tools/list", '{"cursor":""}'), /delete_file/);
});

test("a URL that a shell could take for a wildcard leaves no secret in the record's context", async (t) => {
  const [store, rules] = [
    newStore(),
    rulesFile({ command: "psql *", verdict: "deny" }, { path: "*.pem", verdict: "deny" }),
  ];
  const { call } = await startText(t, proxy(store, "--wait", "0", "--rules", rules, "--", ...TOY));
  await call(JSON.stringify({ command: "psql postgres://app:hunter2@db/a?sslmode=require" }), "query");
  const { stdout } = command(["approvals", "export", "--db", store.db]);
  assert.match(stdout, /"matches":\{"[0-9a-f]{64}":\[\]/);
  assert.doesNotMatch(stdout, /hunter2/);
});

test("a file's rule that matches none of the server's tools stops the proxy", async (t) => {
  const { call, exited, errors } = await start(
    t,
    "--allow",
    "*",
    "--rules",
    rulesFile({ tool: "delte_*", verdict: "deny" }),
  );
  assert.doesNotMatch(await call(), /"ran /);
  assert.equal((await exited)[0], 2);
  assert.match(errors(), /rule 1: tool "delte_\*" matches no tool's name/);
});
