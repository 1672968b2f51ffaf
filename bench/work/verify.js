// `gatewright verify` beside a plain run of the same suite, a fresh checkout, and an XML library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyChange } from "gatewright/node";
import { ROOT, tempFolder } from "../../tests/support/index.js";
import { writeFiles } from "../../tests/support/tools.js";
import { race, row } from "../measure.js";

process.env.TMPDIR = tempFolder();
const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
const forgetAll = () =>
  rmSync(join(process.env.TMPDIR, `gatewright-${process.getuid()}`), { recursive: true, force: true });

const HEAD =
  'import assert from "node:assert";\nimport { it } from "node:test";\nimport { double } from "../src/sums.js";\n';

/** A repository with a fix and its new test, which are not yet committed. `waitMs` is what each old test takes. */
function repositoryWithFix(testFiles, waitMs, more = {}) {
  const wait = `await new Promise((done) => setTimeout(done, ${waitMs}));`;
  const tests =
    HEAD +
    range(5, (index) => `it("case ${index}", async () => {\n  ${wait}\n  assert.equal(double(2), 4);\n});\n`).join("");
  const cwd = writeFiles(tempFolder(), {
    ".gitignore": "node_modules\n",
    "package.json": '{ "type": "module", "scripts": { "test": "node --test --test-concurrency=1 test/*.test.js" } }',
    "src/sums.js": "export const double = (x) => x + 2;\n",
    ...Object.fromEntries(range(testFiles, (index) => [`test/${index}.test.js`, tests])),
    ...more,
  });
  run(cwd, "git", "init", "--quiet");
  run(cwd, "git", "add", "--all");
  run(
    cwd,
    "git",
    "-c",
    "user.name=Benchmark",
    "-c",
    "user.email=benchmark@example.com",
    "-c",
    "gc.auto=0",
    "commit",
    "--quiet",
    "-m",
    "base",
  );
  return writeFiles(cwd, {
    "src/sums.js": "export const double = (x) => x * 2;\n",
    "test/0.test.js": `${tests}it("doubles 3", async () => {\n  ${wait}\n  assert.equal(double(3), 6);\n});\n`,
  });
}

{
  const cwd = repositoryWithFix(20, 200);
  const verify = () => assert.match(run(cwd, process.execPath, `${ROOT}pkg/cli.js`, "verify"), /^SUCCEEDED/);
  const cold = () => {
    forgetAll();
    verify();
  };
  const [first, cached, plain] = await race([cold, verify, () => void run(cwd, "npm", "test")], 1);
  row("`verify` of a fix with a new test, cold", "one plain run of the suite", [first, plain]);
  row("the same, with the base cached", "one plain run of the suite", [cached, plain]);
}

/** A project of 500 files beside modules of 20 KB each, in packages of 50. */
async function racePreparations(label, files, rounds) {
  const sources = range(500, (index) => [
    `lib/${index % 50}/${index}.js`,
    `export const value = ${index};\n`.repeat(40),
  ]);
  const cwd = repositoryWithFix(1, 0, Object.fromEntries(sources));
  const file = Buffer.alloc(20_000, "x");
  for (const folder of range(files / 50, (index) => join(cwd, `node_modules/package-${index}/lib`))) {
    mkdirSync(folder, { recursive: true });
    range(50, (index) => writeFileSync(join(folder, `${index}.js`), file));
  }
  // From the call until the first tree's command has started, which a file's time tells.
  const prepare = async () => {
    const [mark, start] = [join(tempFolder(), "started"), Date.now()];
    await assert.rejects(verifyChange({ cwd, cache: false, command: `: >${mark}` }), { code: "unknown_runner" });
    return { ms: statSync(mark).mtimeMs - start };
  };
  const settled = (action) => () => {
    forgetAll();
    run(cwd, "sync");
    return action();
  };
  const copy = () => {
    const [folder, start] = [tempFolder(), performance.now()];
    run(cwd, "cp", "-a", ".", folder);
    const ms = performance.now() - start;
    rmSync(folder, { recursive: true });
    return { ms };
  };
  const list = () => void execFileSync("find", [".", "-printf", "%s\n"], { cwd, stdio: "ignore" });
  const [copied, first] = await race([settled(copy), settled(prepare)], rounds);
  row(`a first tree beside ${label}`, "`cp -a` of the project", [first, copied]);
  run(cwd, "sync");
  row("the same, a later time", "`find`, reading each size", await race([prepare, list], rounds + 2));
  forgetAll();
  rmSync(cwd, { recursive: true });
}

process.env.GATEWRIGHT_DISK_GB = "40";
await racePreparations("1 GB of modules in 50,000 files", 50_000, 3);
await racePreparations("10 GB of modules in 500,000 files", 500_000, 1);

{
  const cwd = repositoryWithFix(1, 0);
  run(cwd, "git", "checkout", "--quiet", ".");
  const cases = range(
    200_000,
    (index) => `<testcase classname="com.example.Suite${index % 2000}" name="case ${index}" time="0.01"/>\n`,
  );
  const report = join(writeFiles(tempFolder(), { "all.xml": `<testsuite>\n${cases.join("")}</testsuite>` }), "all.xml");
  const ours = async () => {
    const { proof } = await verifyChange({
      cwd,
      base: "HEAD",
      command: `cp ${report} .`,
      report: "all.xml",
      cache: false,
    });
    assert.equal(proof.counts.ran, cases.length);
  };
  const script = `import sys, xml.etree.ElementTree as xml; assert len(xml.parse(sys.argv[1]).findall("testcase")) == ${cases.length}`;
  const times = await race([ours, () => void run(cwd, "python3", "-c", script, report)], 3);
  row("`verify` of a report of 200,000 tests", "Python's ElementTree, parsing only", times);
}
