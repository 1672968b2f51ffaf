// Runs the test files that it is given, the slowest first. `node --test` would start them in the order of their names.
// Use `npm test` or `npm run test:matrix`, which set up the tools first.

import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "node:test";
import { spec } from "node:test/reporters";

/** A slow file that starts last leaves the other cores idle. Each entry is the start of a path. */
const SLOWEST = [
  "tests/dashboard/firefox",
  "tests/adapters/versions",
  "tests/temporal/",
  "tests/verify/",
  "tests/agents/",
  "tests/wasm/bad-calls",
  "tests/mcp/",
];

function rank(file) {
  const index = SLOWEST.findIndex((start) => file.startsWith(start));
  return index === -1 ? SLOWEST.length : index;
}

const files = process.argv.slice(2).sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));

// For what the files make once and share.
const folder = mkdtempSync(join(tmpdir(), "gatewright-run-"));
process.env.TEST_RUN_FOLDER = folder;
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

run({ files, concurrency: availableParallelism(), timeout: 1_800_000 })
  .on("test:fail", () => {
    process.exitCode = 1;
  })
  .compose(spec)
  .pipe(process.stdout);
