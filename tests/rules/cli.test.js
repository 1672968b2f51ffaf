import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { CLI } from "../support/cli.js";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";

const RULES = [
  { command: "git push *", verdict: "ask", approvers: "group:release" },
  { command: "ls *", verdict: "allow" },
  { path: "**/.env", verdict: "deny" },
  { tool: "refund", verdict: "deny", name: "no refunds" },
];
const cwd = writeFiles(tempFolder(), {
  "rules.json": JSON.stringify({ rules: RULES }),
  "broken.json": '{"rules":[{}]}',
});
const rules = (...args) => spawnSync(process.execPath, [CLI, "rules", ...args], { cwd, encoding: "utf8" });

test("check says what a file makes of a call, or what is wrong with it", () => {
  assert.match(rules("check", "rules.json").stdout, /sound, with 4 rules/);
  const { stdout } = rules("check", "rules.json", "--command", "git -C x push");
  assert.equal(stdout, "ask, by rule 1: git push *\napprovers: group:release\n");
  assert.equal(JSON.parse(rules("check", "rules.json", "--path", ".env", "--json").stdout).verdict, "deny");
  const { status, stderr } = rules("check", "broken.json");
  assert.equal(status, 2);
  assert.match(stderr, /broken.json: .*missing field `verdict`/);
});

test("replay says which past calls would end otherwise, and changes nothing", async () => {
  const database = new DatabaseSync(join(cwd, "past.db"));
  const policy = ({ args }) => (args.command === "ls -l" ? "ask" : "allow");
  for (const [daysAgo, command, keepArgs = true] of [
    [30, "cat .env"],
    [4, "git push \u001b[2J"],
    [3, "git push"],
    [2, "ls"],
    [2, "ls -l"],
    [1, "cat .env", false],
  ]) {
    const now = () => Date.now() - daysAgo * 86_400_000;
    const gate = createApprovalGate({ store: createSqliteStore(database), policy, keepArgs, now });
    await gate.park({ runId: "run", callId: crypto.randomUUID(), tool: "Bash", args: { command } });
  }
  const rows = () => database.prepare("SELECT * FROM gatewright_approvals").all();
  const [before, flags] = [rows(), ["replay", "rules.json", "--db", "past.db", "--since", "7d"]];
  const found = JSON.parse(rules(...flags, "--json").stdout);
  assert.deepEqual(
    found.changed.map(({ was, wouldBe }) => `${was} ${wouldBe}`),
    ["ask allow", "allow ask", "allow ask"],
  );
  assert.deepEqual([found.calls, found.unjudged.length, found.asksADay.toFixed(2)], [5, 1, "0.50"]);
  assert.deepEqual(found.neverMatched, ["rule 3: **/.env", "no refunds"]);
  const { stdout } = rules(...flags);
  assert.match(
    stdout,
    /^Of 5 calls over 4 days, 3 would end otherwise.\nThe rules would make 2 asks, which is 0.5 a day./,
  );
  assert.ok(!stdout.includes("\u001b"));
  assert.deepEqual(rows(), before);
});
