// The other tests here show that the runtimes agree. These show that what they agree on is right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cases, codesOf } from "../support/index.js";
import { EXPECTED } from "./project.js";

test("the screens give the cases' codes", () => {
  for (const [index, { name, codes }] of cases("gate-outcomes").entries()) {
    const found = codesOf(EXPECTED.screens[index]);
    const mayHaveMore = codes.includes("shape") || codes.includes("word");
    assert.deepEqual(mayHaveMore ? found.filter((code) => codes.includes(code)) : found, codes.toSorted(), name);
  }
  assert.partialDeepStrictEqual(EXPECTED.schema, { issues: [{ code: "word", path: ["disposition", "kind"] }] });
});

test("minting names who decided, and keeps a lone surrogate", () => {
  assert.deepEqual(EXPECTED.minting, [
    { kind: "human_refused", who: { party: "person", approver: "Zoë" }, when: 5, note: "half a pair: \ud83d" },
    { kind: "no_approver", who: { party: "none" }, when: 6 },
    { kind: "policy_allowed", who: { party: "policy", approver: "rules" }, dated: true },
  ]);
});

test("the aggregate counts each child, and the unverified success is a defect", () => {
  assert.partialDeepStrictEqual(EXPECTED.aggregate, { total: 3, succeeded: 1, partial: 1, failed: 1 });
  assert.deepEqual(EXPECTED.aggregate.defects.map(codesOf), [["M3"], [], []]);
});

test("the loop goes red, red, green", () => {
  const { runs, finalWork, heard, unproven, defects } = EXPECTED.loop;
  assert.deepEqual(
    runs.map(({ purpose, pass }) => `${purpose} ${pass}`),
    ["baseline false", "evaluation false", "evaluation true"],
  );
  assert.deepEqual(heard, ["FAIL notes (exit 1, expected 0)\n$ grep ready notes.txt\ndraft"]);
  assert.deepEqual([finalWork, unproven, defects], ["ready", [], []]);
});

test("the errors have their codes", () => {
  assert.deepEqual(
    EXPECTED.errors.map(({ name, code }) => `${name} ${code}`),
    ["RangeError invalid_argument", "Error invalid_design", "WeakGateError weak_gate", "Error aborted"],
  );
});

test("the audit counts the cases, from text and from a Blob", () => {
  assert.partialDeepStrictEqual(EXPECTED.audit[0], { records: 47, clean: 15, skipped: 3, malformed: 0 });
  assert.deepEqual(EXPECTED.audit[1], EXPECTED.audit[0]);
});

test("an approved call runs once", () => {
  const [first, second, record] = EXPECTED.approval;
  assert.deepEqual([first, second.code], [{ returned: { a: 1, b: ["é"] } }, "already_executed"]);
  assert.equal(record.gate.settlement.kind, "human_allowed");
});

test("rules read a shell line", () => {
  assert.deepEqual(EXPECTED.rules, ["deny", "ask", "abstain"]);
});

test("verify parses a test with each grammar", () => {
  const files = ["A.java", "A.kt", "a.cc", "a.go", "a.js", "a.php", "a.py", "a.rb", "a.rs", "a.ts", "a.tsx"];
  assert.deepEqual(
    EXPECTED.verify.toSorted(),
    files.map((name) => `tests/${name}`),
  );
});
