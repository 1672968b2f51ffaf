// node bench/history/speed.js REPOSITORY COUNT PLAIN-COMMAND [--proving]
//
// Times `verify` beside one plain run of the tests, at each of a repository's last commits. With --proving, it takes only
// commits that change source and add to tests. It checks each commit out, so give it a clone with its dependencies installed.

import { spawnSync } from "node:child_process";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../../tests/support/index.js";
import { History } from "./commits.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { proving: { type: "boolean" } } });
const [path, count, plain] = positionals;
if (plain === undefined)
  throw new Error("usage: node bench/history/speed.js REPOSITORY COUNT PLAIN-COMMAND [--proving]");
const history = new History(resolve(path));
const onlyAddsTests = ({ id, parent, tests }) =>
  history.git(["diff", "--numstat", parent, id, "--", ...tests]).match(/^\d+\t[1-9]/m) === null;
const commits = values.proving
  ? history
      .withTestsAndSource(Number(count) * 10)
      .filter(onlyAddsTests)
      .slice(0, Number(count))
  : history.consecutive(Number(count));

function timed(program, ...args) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(program, args, { cwd: history.root, encoding: "utf8", maxBuffer: 1 << 28 });
  return { seconds: (performance.now() - start) / 1000, headline: (stdout || stderr).split("\n")[0], stderr };
}

const median = (numbers) => numbers.toSorted((left, right) => left - right)[numbers.length >> 1].toFixed(2);
const start = history.git(["rev-parse", "HEAD"]).trim();
const ratios = { cold: [], again: [] };
try {
  for (const { id, parent } of commits) {
    history.git(["checkout", "--quiet", "--force", id]);
    const verify = (...flags) => timed(process.execPath, `${ROOT}pkg/cli.js`, "verify", "--base", parent, ...flags);
    const { seconds } = timed("sh", "-c", plain);
    // A base that an earlier commit left in the cache would make the first run a warm one.
    process.env.BENCHMARK_ROUND = `${Date.now()}`;
    const [cold, again] = [verify(), verify()];
    ratios.cold.push(cold.seconds / seconds);
    ratios.again.push(again.seconds / seconds);
    const times = [cold, again].map((it) => `${(it.seconds / seconds).toFixed(2)}×`).join(", ");
    if (values.proving) console.error(cold.stderr + again.stderr);
    console.error(`${basename(history.root)} ${id.slice(0, 8)}: ${seconds.toFixed(1)} s, ${times}: ${cold.headline}`);
  }
} finally {
  history.git(["checkout", "--quiet", "--force", start]);
}
console.log(`The median is ${median(ratios.cold)}× cold, and ${median(ratios.again)}× a second time.`);
