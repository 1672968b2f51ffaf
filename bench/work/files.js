import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "../../tests/support/index.js";
import { frames, jsonLines, outcomes } from "../data.js";
import { race, row } from "../measure.js";

// A fifth are whole frames, and the rest have little but their outcome.
const PIECE = [...frames(10_000), ...outcomes(40_000).map((gate) => ({ gate }))];
// Linux counts the parent's memory in a child's maxRSS, so the child reads its own high-water mark.
const REPORT_PEAK = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1]))`;

const [file, piece] = [join(tempFolder(), "log.jsonl"), jsonLines(PIECE)];
let copies = 0;

function growTo(bytes) {
  for (; copies < Math.round(bytes / piece.length); copies++) appendFileSync(file, piece);
}

function contender(script, ...flags) {
  const run = () => {
    const args = ["--import", REPORT_PEAK, join(ROOT, script), ...flags, file];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env: {} });
    assert.notEqual(stdout, "", stderr);
    run.report = JSON.parse(stdout);
    run.peak = `${Math.round((Math.max(...stderr.trim().split("\n")) * 1024) / 1e6)} MB`;
    assert.equal(run.report.records, copies * PIECE.length);
  };
  return run;
}

const [all, one] = [[], ["--jobs=1"]].map((flags) => contender("pkg/cli.js", "audit", "--json", ...flags));
const duckdb = contender("bench/duckdb.js");
growTo(1e9);
const [ours, single, theirs] = await race([all, one, duckdb], 5);
assert.deepEqual(all.report, one.report);
const found = `${((100 * duckdb.report.defective) / all.report.defective).toFixed(0)}% of the defects`;
assert.ok(duckdb.report.defective <= all.report.defective);
row(`\`gatewright audit\` on 1 GB, in ${all.peak}`, `the same on one core, in ${one.peak}`, [ours, single]);
row("the same", `DuckDB, in ${duckdb.peak}, finding ${found}`, [ours, theirs]);
growTo(4e9);
row("the same on 4 GB", "the same on one core", await race([all, one], 5));
rmSync(file);
