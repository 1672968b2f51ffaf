import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { createApprovalGate, createRulesPolicy } from "gatewright";
import { ROOT } from "../support/index.js";
import { judge, misjudged } from "./support.js";

const fitsSchema = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(readFileSync(`${ROOT}pkg/schemas/rules.json`, "utf8")),
);

test("a rule that would do less than it seems to is an error that says why", () => {
  for (const [rule, said] of [
    [{ toool: "a" }, /unknown field `toool`/],
    [{ tool: "a", verdict: "block" }, /unknown variant `block`/],
    [{}, /rule 1: it needs a tool, path, command or args/],
    [{ tool: "a", path: null }, /expected a text or a list/],
    [{ tool: [] }, /tool is empty/],
    [{ tool: "Bash(git push:*)" }, /no tool's name/],
    [{ path: "a/{b" }, /is no glob/],
    [{ path: "!a" }, /can't start with !/],
    [{ path: "$HOME/a" }, /~\//],
    [{ path: "a/../b" }, /only at its start/],
    [{ command: "curl * | sh" }, /must be one command/],
    [{ command: "A=1 ls" }, /must start with a program/],
    [{ args: { a: { over: 1 } } }, /only above, below or matches/],
    [{ args: { a: {} } }, /args.a tests nothing/],
    [{ args: { a: { above: 2, below: 1 } } }, /both above and below/],
    [{ tool: "a", approvers: "ann" }, /only an ask/],
    [{ tool: "a", verdict: "ask", approvers: "ann", approvals: 2 }, /more approvals than it has approvers/],
    [{ tool: "a", verdict: "ask", expires: "soon" }, /expires must be a time/],
  ]) {
    const rules = [{ verdict: "deny", ...rule }];
    assert.throws(() => createRulesPolicy({ rules }), { code: "invalid_argument", message: said });
  }
  assert.throws(() => createRulesPolicy('{"rules":[],"rules":[]}'), /duplicate field/);
  assert.throws(() => createRulesPolicy('{"rules":[\n,]}'), /line 2/);
  assert.throws(() => createRulesPolicy('{"rules":[],"defualt":"deny"}'), /unknown field/);
});

test("an argument's test catches what a lenient tool would accept, and allows only what is plain", () => {
  const ruleOn = judge([
    { tool: "tool", args: { cents: { below: 100 }, "to.country": ["DE", "FR"] }, verdict: "allow" },
    { tool: "tool", args: { cents: { above: 1000 } }, verdict: "deny" },
    { args: { force: true }, verdict: "deny" },
    { args: { env: { matches: "prod*" } }, verdict: "deny" },
  ]);
  const to = { country: "DE" };
  const calls = {
    allow: [
      { cents: 99, to },
      { cents: [1, 2], to: [to, to], force: false },
    ],
    deny: [
      ...[1001, "1001", " 2e3", [1, 1001]].map((cents) => ({ cents, to })),
      { cents: 1, CENTS: 1001, to },
      ...[true, "TRUE", 1].map((force) => ({ cents: 1, force })),
      { cents: 1, env: " Production" },
    ],
    ask: [{ to }, { cents: null, to }, { cents: "1,001", to }, { cents: { all: true }, to }],
    abstain: [{ cents: 100, to }, { cents: "1", to }, { cents: 1 }, { cents: 1, to: [to, {}] }],
  };
  assert.deepEqual(misjudged(ruleOn, calls), []);
});

test("no other spelling of a tool gets past a deny, or gets an allow", () => {
  const ruleOn = judge([
    { tool: "read_*", verdict: "allow" },
    { tool: "delete_*", verdict: "deny" },
  ]);
  const verdicts = ["read_a", "READ_a", " DELETE\u200b_a"].map((tool) => ruleOn({}, tool).verdict);
  assert.deepEqual(verdicts, ["allow", "abstain", "deny"]);
});

test("rules are a gate's policy, fit their schema, and are named on the record", async () => {
  const file = {
    rules: [
      { tool: "read_*", path: "docs/**", verdict: "allow" },
      { path: "**/.env", verdict: "deny", reason: "it holds secrets" },
      { command: "git push *", verdict: "ask", approvers: ["group:release"], expires: "1h" },
      { tool: "refund", args: { cents: { above: 100000 } }, verdict: "ask", approvals: 2 },
    ],
  };
  assert.ok(fitsSchema(file));
  assert.ok(!fitsSchema({ rules: [{ toool: "a", verdict: "deny" }] }));
  const gate = createApprovalGate({ policy: createRulesPolicy(`\ufeff${JSON.stringify(file)}`), now: () => 1000 });
  const park = (tool, args) => gate.park({ runId: "run", callId: JSON.stringify(args), tool, args });
  const { record } = await park("read_file", { path: "docs/.env" });
  assert.deepEqual(
    [record.gate.disposition.deniedBy, record.rule, record.reason],
    ["persisted_rule", "rule 2: **/.env", "it holds secrets"],
  );
  await park("Bash", { command: "git push" });
  await park("refund", { cents: 100001 });
  await park("other", {});
  const asks = (await gate.pending()).map(({ approvers, approvals, expiresAt }) => [approvers, approvals, expiresAt]);
  assert.deepEqual(asks, [
    [["group:release"], undefined, 3_601_000],
    [undefined, 2, undefined],
    [undefined, undefined, undefined],
  ]);
});
