// Version 1 of an outbox, and calls that have named approvers. Never regenerate the fixture.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { createApprovalGate } from "gatewright";
import { createGateServer } from "gatewright/server";
import { createSqliteStore } from "gatewright/sql";
import { ROOT } from "../support/index.js";

test("stored notices are still sent, and an ask still keeps to its approvers", async () => {
  const database = new DatabaseSync(":memory:");
  database.exec(readFileSync(`${ROOT}tests/fixtures/outbox-1.sql`, "utf8"));
  const [store, sent] = [createSqliteStore(database), []];
  const send = async (_, { body }) => sent.push(JSON.parse(body).text) && new Response();
  await createGateServer({ store, url: "http://127.0.0.1/", slack: "http://127.0.0.1:1/", send }).notify();
  assert.deepEqual(sent, ["Approved by ann: Bash, for sam", "Approval needed: Bash, for sam"]);

  const [open, settled] = (await createApprovalGate({ store }).history()).items;
  assert.deepEqual([settled.record.approverGroups, settled.record.approverProvenBy], [["release"], "token"]);
  const gate = createApprovalGate({ store, now: () => open.calledAt });
  await assert.rejects(gate.decide(open.id, { decidedBy: "person", allow: true, approver: "cy" }), {
    code: "not_an_approver",
  });
});
