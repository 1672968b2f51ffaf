// With a file as its argument, this pages through that file's asks and sweeps some, and prints its time and peak memory.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { CALL } from "../../tests/support/approvals.js";
import { tempFolder } from "../../tests/support/index.js";
import { row } from "../measure.js";

const PAGE = 1000;
const DEADLINE = 9e12;
/** V8 lets garbage grow with the length of a run, which would hide what is really held. */
const SMALL_HEAP = ["--max-old-space-size=32", "--max-semi-space-size=4"];

async function walk(file) {
  const [store, start] = [createSqliteStore(new DatabaseSync(file)), performance.now()];
  const gate = createApprovalGate({ store });
  let count = 0;
  for (let page = await gate.pending({ limit: PAGE }); page.length > 0; ) {
    count += page.length;
    page = await gate.pending({ limit: PAGE, after: page.at(-1) });
  }
  const ms = performance.now() - start;
  assert.equal((await createApprovalGate({ store, now: () => DEADLINE + 1 }).sweep({ limit: PAGE })).length, PAGE);
  return { count, ms, megabytes: Math.round(process.resourceUsage().maxRSS / 1024) };
}

async function measure(count) {
  const file = join(tempFolder(), "asks.db");
  const database = new DatabaseSync(file);
  await createApprovalGate({ store: createSqliteStore(database) }).park(CALL, { expiresAt: DEADLINE });
  database.exec(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO gatewright_approvals SELECT printf('%064x', i), run, revision, is_pending, expires_at, body, status, tool, call_order
    FROM gatewright_approvals, n`);
  database.close();
  const walked = JSON.parse(
    execFileSync(process.execPath, [...SMALL_HEAP, "--no-warnings", import.meta.filename, file]),
  );
  assert.equal(walked.count, count);
  return { ...walked, each: walked.ms / count };
}

if (import.meta.main) {
  console.log(JSON.stringify(await walk(process.argv[2])));
} else {
  const [many, few] = [await measure(1_000_000), await measure(100_000)];
  row(`an ask of a million in \`pending\`, in ${many.megabytes} MB`, `one of 100,000, in ${few.megabytes} MB`, [
    many.each,
    few.each,
  ]);
}
