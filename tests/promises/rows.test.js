// Version 2 of the approval rows. Never regenerate its fixture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createApprovalGate, createMemoryStore } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { CALL, PERSON } from "../support/approvals.js";
import { ROOT } from "../support/index.js";
import { callOf, OPTIONS } from "./rows.js";

const text = (name) => readFileSync(`${ROOT}tests/fixtures/rows-2/${name}`, "utf8");

test("each row tells the same story, and its call goes on as it would have", async () => {
  const database = new DatabaseSync(":memory:");
  database.exec(text("approvals.sql"));
  const gate = createApprovalGate({ ...OPTIONS, store: createSqliteStore(database) });
  assert.partialDeepStrictEqual((await gate.history()).items, JSON.parse(text("history.json")));

  const endingOf = (call) => gate.execute(call, (args) => args.path).catch(({ code }) => code);
  await gate.decide((await gate.pending())[0].id, { ...PERSON, approver: "bob" });
  const ENDINGS = [
    [callOf("two"), "a.txt"],
    [callOf("approved"), "b.txt"],
    [callOf("remembered", "another"), "a.txt"],
    [callOf("remembered", "claimed"), "already_executed"],
    [callOf("revoked"), "revoked"],
    [callOf("spent", "over"), "denied"],
    [{ ...callOf("spent"), runId: "closed" }, "aborted"],
  ];
  for (const [call, ending] of ENDINGS) assert.equal(await endingOf(call), ending, call.callId);
});

test("a record still has the approval that decided nothing, whose edit doesn't run", async () => {
  const store = createMemoryStore();
  await store.put(JSON.parse(text("unused-approval.json")));
  const gate = createApprovalGate({ store, now: OPTIONS.now });
  assert.partialDeepStrictEqual((await gate.get(CALL)).record, {
    approvedBy: [{ approver: "bob" }, { approver: "cy" }],
    unusedApprovals: [{ approver: "ann", note: "the other file", when: 1000 }],
  });
  assert.equal(await gate.execute(CALL, (args) => args.path), "a.txt");
});
