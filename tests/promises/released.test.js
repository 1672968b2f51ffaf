// The two promises, against what release 89c49f0 exported and wrote. Never regenerate its fixtures.
// Its rows in both databases are opened in tests/sql, and a checkpoint with protected paths is resumed in tests/cli.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { auditLog, createApprovalGate, runGatedFusion } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { gatewright } from "../support/cli.js";
import { ROOT } from "../support/index.js";
import { outputOf, tool } from "../support/tools.js";
import { CALLS, describeExport, LOOP } from "./script.js";

const FOLDER = join(ROOT, "tests/fixtures/89c49f0");
const text = (name) => readFileSync(join(FOLDER, name), "utf8");
const json = (name) => JSON.parse(text(name));
const { entries, files, flags } = json("exports.json");

for (const [entry, { values }] of Object.entries(entries)) {
  test(`${entry} still exports all that it did, by import and by require`, async () => {
    for (const exports of [await import(entry), createRequire(import.meta.url)(entry)]) {
      for (const [name, was] of Object.entries(values)) assert.deepEqual(describeExport(exports[name]), was, name);
    }
  });
}

test("every type that was exported still is", () => {
  const lines = Object.entries(entries).map(
    ([entry, { types }], index) => `import type { ${types.map((it) => `${it} as ${it}${index}`)} } from "${entry}";`,
  );
  // Inside the package, so that it can import itself by name.
  const file = join(ROOT, "target/released-types.ts");
  writeFileSync(file, lines.join("\n"));
  outputOf([tool("tsc"), "--ignoreConfig", "--noEmit", "--skipLibCheck", "--module", "nodenext", file]);
});

test("the schemas, the file for pages without a bundler, and every flag are still there", () => {
  for (const file of files) assert.ok(readFileSync(join(ROOT, file)).length > 0);
  for (const [command, names] of Object.entries(flags)) {
    assert.partialDeepStrictEqual(new Set(gatewright([command, "--help"]).stdout.match(/--[a-z-]+/g)), new Set(names));
  }
});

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
