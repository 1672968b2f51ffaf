// What release 89c49f0 stored still opens. Never regenerate its fixtures.
// Its rows in both databases are opened in tests/sql, and a checkpoint with protected paths is resumed in tests/cli.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { auditLog, createApprovalGate, runGatedFusion } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { gatewright } from "../support/cli.js";
import { ROOT } from "../support/index.js";
import { CALLS, LOOP } from "./script.js";

const FOLDER = join(ROOT, "tests/fixtures/89c49f0");
const text = (name) => readFileSync(join(FOLDER, name), "utf8");
const json = (name) => JSON.parse(text(name));

test("its log gets the same report, from the library and on the command line", async () => {
  assert.partialDeepStrictEqual(await auditLog(text("log.jsonl")), json("log-report.json"));
  const { stdout, status } = gatewright(["audit", "log.jsonl"], { cwd: FOLDER });
  assert.deepEqual([stdout, status], [text("log-report.txt"), 1]);
});

test("each of its checkpoints resumes to the result that it reached", async () => {
  const { checkpoints, result } = json("checkpoints.json");
  for (const resume of checkpoints) {
    assert.deepEqual(await runGatedFusion({ ...LOOP(resume.progress.work), resume }), result);
  }
});

test("each of its calls goes on as it would have", async () => {
  const database = new DatabaseSync(":memory:");
  database.exec(text("approvals.sql"));
  const gate = createApprovalGate({ store: createSqliteStore(database), now: () => 2000 });
  assert.partialDeepStrictEqual(await CALLS.finish(gate), json("approvals-after.json"));
});
