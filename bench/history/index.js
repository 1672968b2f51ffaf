// node bench/history/index.js REPOSITORY [COUNT] [LOG] [TEST-COMMAND]
//
// Replays the last commits of a repository that changed both tests and source: as they are, with the source change taken
// out, and with the new tests skipped too. Its dependencies must be installed. The spoiled commits are added to it as
// objects that nothing refers to; its files, index and branches stay as they are. LOG gets each result as a JSON line.

import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { verifyChange } from "gatewright/node";
import { History } from "./commits.js";
import { skippingNewTests, withoutSource } from "./spoil.js";

const [path, count = "20", log, command] = process.argv.slice(2);
if (path === undefined) throw new Error("usage: node bench/history/index.js REPOSITORY [COUNT] [LOG] [TEST-COMMAND]");
const history = new History(resolve(path));
const tallies = { real: {}, "source taken out": {}, "new tests skipped too": {} };

async function judge(variant, commit, head) {
  const result = await verifyChange({
    cwd: history.root,
    base: commit.parent,
    head,
    command,
    missionId: `${commit.id} ${variant}`,
  });
  tallies[variant][result.state] = (tallies[variant][result.state] ?? 0) + 1;
  if (log) appendFileSync(log, `${JSON.stringify(result)}\n`);
  const seconds = ((result.finishedAtMs - result.startedAtMs) / 1000).toFixed(0);
  console.error(`${commit.id.slice(0, 8)} ${variant}, ${seconds} s: ${result.state}: ${result.verification.summary}`);
  return result.proof;
}

// Oldest first, so that a commit's head is often the next one's cached base.
for (const commit of history.withTestsAndSource(Number(count)).reverse()) {
  await judge("real", commit, commit.id);
  const spoiled = withoutSource(history, commit);
  const { tests } = await judge("source taken out", commit, history.commit(commit, spoiled));
  const failing = tests.filter((test) => test.finding === "regressed" || test.finding === "new_failing");
  const skipped = skippingNewTests(history, commit, spoiled, failing);
  await judge("new tests skipped too", commit, history.commit(commit, skipped));
}

console.log("| Commits | SUCCEEDED | PARTIAL | FAILED |\n| --- | --- | --- | --- |");
for (const [variant, { SUCCEEDED = 0, PARTIAL = 0, FAILED = 0 }] of Object.entries(tallies)) {
  console.log(`| ${variant} | ${SUCCEEDED} | ${PARTIAL} | ${FAILED} |`);
}
