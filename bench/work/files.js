import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "../../tests/support/index.js";
import { frames, jsonLines, outcomes } from "../data.js";
import { race, row } from "../measure.js";

const PIECE = [...frames(5000), ...outcomes(40_000)];
// Linux counts the parent's memory in a child's maxRSS, so the child reads its own high-water mark.
const REPORT_PEAK = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1]))`;

let peakKiB = 0;

function auditOf(size) {
  const [file, piece] = [join(tempFolder(), "log.jsonl"), jsonLines(PIECE)];
  const copies = Math.round(1e8 / piece.length) * (size / 1e8);
  for (let copy = 0; copy < copies; copy++) appendFileSync(file, piece);
  return () => {
    const args = ["--import", REPORT_PEAK, join(ROOT, "pkg/cli.js"), "audit", "--json", file];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    assert.equal(JSON.parse(stdout).records, copies * PIECE.length);
    peakKiB = Math.max(peakKiB, JSON.parse(stderr));
  };
}

const times = await race([auditOf(1e9), auditOf(1e8)], 3);
row(`\`gatewright audit\` on 1 GB, peaking at ${Math.round((peakKiB * 1024) / 1e6)} MB`, "the same on 100 MB", times);
