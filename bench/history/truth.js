// node bench/history/truth.js REPOSITORY COUNT INSTALL-COMMAND PLAIN-TEST-COMMAND [TEST-COMMAND]
//
// Holds our trees to the truth. It takes the last COUNT commits that changed tests and source, and the last COUNT that moved
// dependencies. Each and its parent are cloned, installed and tested plainly, and every outcome is compared with our A and
// C. Then a regression is planted. The plain command writes JUnit XML to `truth*.xml`, or is `go test -v` or `cargo test`.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { verifyChange } from "gatewright/node";
import { History, halves, isProduct } from "./commits.js";
import { beyond, plainOutcomes, withOurOutcomes } from "./outcomes.js";

const MAX_PLANTS = 6;
const FLIPS = { " === ": " !== ", " !== ": " === ", " == ": " != ", " != ": " == ", " is None": " is not None" };

const [path, count, install, plainTest, command] = process.argv.slice(2);
if (plainTest === undefined) throw new Error("usage: see the top of bench/history/truth.js");
const history = new History(resolve(path));
const totals = {
  commits: 0,
  "moved dependencies": 0,
  outcomes: 0,
  differ: 0,
  "not compared": 0,
  planted: 0,
  "planted and succeeded": 0,
};

function shell(cwd, line) {
  const { status, stdout, stderr } = spawnSync("bash", ["-c", line], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  return { status, output: stdout + stderr };
}

const testPlainly = (root) => plainOutcomes(root, shell(root, plainTest).output);

function installedClone(root, id) {
  history.git(["clone", "--quiet", "--no-checkout", "--shared", ".", root]);
  const { status, output } = shell(root, `git checkout --quiet ${id} && ${install}`);
  if (status !== 0) throw new Error(`it can't be installed: ${output.slice(-500)}`);
  return root;
}

/** Flips a comparison in the source, such that a test which passed in both clones fails. */
function plant(root, passing) {
  const paths = new History(root).git(["ls-files", "-z"]).split("\0").filter(isProduct);
  const places = paths.flatMap((path) => {
    const text = readFileSync(join(root, path), "utf8");
    const flips = halves(path, text)[0].matchAll(
      new RegExp(`(?<=^\\s*(?:if|return) .*)(${Object.keys(FLIPS).join("|")})`, "gm"),
    );
    return Array.from(flips, ({ 0: old, index }) => [
      join(root, path),
      text,
      text.slice(0, index) + FLIPS[old] + text.slice(index + old.length),
    ]);
  });
  const step = Math.ceil(places.length / MAX_PLANTS);
  return places
    .filter((_, at) => at % step === 0)
    .some(([file, text, flipped]) => {
      writeFileSync(file, flipped);
      if (testPlainly(root).some((it) => passing.has(it.replace(/^fail/, "pass")) && it.startsWith("fail")))
        return true;
      writeFileSync(file, text);
      return false;
    });
}

async function compare({ id, parent, movesDependencies }, folder) {
  const [old, root] = [installedClone(join(folder, "old"), parent), installedClone(join(folder, "new"), id)];
  const verify = () => verifyChange({ cwd: root, base: parent, command, repeat: 1 });
  const truths = [testPlainly(old), testPlainly(root)];
  const [result, ...ours] = await withOurOutcomes(root, verify);
  if (ours.length < 2 || truths.some((it) => it.length === 0))
    throw new Error(`an end has no sound run: ${result.verification.summary}`);
  const differences = truths.flatMap((truth, end) => [
    ...beyond(truth, ours[end]).map((it) => `${"AC"[end]}, only in the clone: ${it}`),
    ...beyond(ours[end], truth).map((it) => `${"AC"[end]}, only in our tree: ${it}`),
  ]);
  const passing = new Set(truths[0].filter((it) => it.startsWith("pass") && truths[1].includes(it)));
  const planted = plant(root, passing) ? await verify() : undefined;
  totals.commits += 1;
  totals["moved dependencies"] += Number(movesDependencies);
  totals.outcomes += truths.flat().length;
  totals.differ += differences.length;
  totals.planted += Number(planted !== undefined);
  totals["planted and succeeded"] += Number(planted?.state === "SUCCEEDED");
  return [
    `${result.state}: ${result.verification.summary}; planted: ${planted?.state}`,
    ...differences.slice(0, 10),
  ].join("\n  ");
}

const moving = history.movingDependencies(Number(count));
const others = history.withTestsAndSource(Number(count)).filter(({ id }) => !moving.some((it) => it.id === id));
for (const commit of [...moving, ...others]) {
  const folder = mkdtempSync(join(tmpdir(), "truth-"));
  const line = await compare({ ...commit, movesDependencies: moving.includes(commit) }, folder).catch((error) => {
    totals["not compared"] += 1;
    return error.message;
  });
  console.error(`${commit.id.slice(0, 8)} ${line}`);
  rmSync(folder, { recursive: true, force: true });
}
console.log(JSON.stringify(totals));
