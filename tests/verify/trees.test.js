// A tree is the user's project, and shares nothing writable with it. `Repository.verify` checks the second in every test.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { FIXED, manifest } from "./projects.js";
import { assertVerdict, failed, Repository, succeeded } from "./repository.js";
import { FIX, greenRepository, node, ONCE, testing } from "./shop.js";

const PROVEN = succeeded("triples");
const withScripts = (scripts) => ({
  "package.json": manifest("", { type: "module", scripts: { test: "node --test", ...scripts } }),
});

function assertClean(result) {
  assertVerdict(result, PROVEN);
  assert.equal(result.proof.counts.knownFailures, 0, JSON.stringify(result.proof.tests));
}

test("ignored files come along, and follow the user's edits but not the tests'", () => {
  const body = `assert.equal(fs.readFileSync("data/now/rate", "utf8") + fs.readdirSync("data/now"), process.env.EXPECTED);
  fs.writeFileSync("data/now/rate", "9"); fs.writeFileSync("data/now/more", ""); fs.readdirSync("empty");`;
  const repository = greenRepository({ ".gitignore": "data\n", ...testing("reads", body) }).write(FIX);
  mkdirSync(join(repository.root, "empty"));
  repository.write({ "data/now/rate": "1", "data/next/rate": "3" });
  const expecting = (EXPECTED) => assertClean(repository.verify(ONCE, { env: { EXPECTED } }));
  expecting("1rate");
  repository.write({ "data/now/rate": "2" }).run("touch", "-r", "data/next/rate", "data/now/rate");
  expecting("2rate");
  repository.write({ "data/now": null });
  renameSync(join(repository.root, "data/next"), join(repository.root, "data/now"));
  expecting("3rate");
});

for (const [what, leave] of Object.entries({
  "an empty folder": (root) => mkdirSync(join(root, "src/util"), { recursive: true }),
  "a folder of ignored files": (root) => writeFiles(root, { "src/util/old.log": "" }),
  "a file in its folder's place": (root) => writeFiles(root, { "src/util": "" }),
  "an ignored file in its folder's place": (root) => writeFiles(root, { "src/util": "", ".git/info/exclude": "util" }),
})) {
  test(`the old source keeps a deleted file, though the checkout is left with ${what}`, () => {
    const repository = greenRepository({
      ".gitignore": "*.log\n",
      "src/util/deep/rate.js": "export const RATE = 2;",
      "src/rate.js": 'import { RATE } from "./util/deep/rate.js";\nexport const rated = (x) => x * RATE;',
      ...testing("rates", 'assert.equal((await import("../src/rate.js")).rated(2), 4);'),
    });
    repository.write({ "src/util": null, "src/rate.js": "export const rated = (x) => x * 2;" });
    leave(repository.root);
    const { state, proof } = repository.verify(ONCE);
    assert.deepEqual([state, proof.counts.proven, proof.counts.knownFailures], ["PARTIAL", 0, 0]);
    repository.write({ "src/rate.js": "export const rated = (x) => x * 3;" });
    assertVerdict(repository.verify(ONCE), failed({ regressed: ["rates"] }));
  });
}

test("a package that finds the project by its own real path loads the tree's source", () => {
  const repository = greenRepository(testing("finds", 'assert.equal((await require("finder")).next(5), 6);'));
  repository.write({ "node_modules/finder/index.js": 'module.exports = import(__dirname + "/../../src/sums.js");' });
  const result = repository.write({ ...FIX, ...node.source({ ...FIXED, next: "x * 2" }) }).verify(ONCE);
  assertVerdict(result, failed({ regressed: ["finds"] }, ["triples"]));
});

test("a run that loads source from the checkout all the same is void", () => {
  for (const major of [20, 24]) {
    const repository = greenRepository(testing("finds", 'await import(require("../place.json"));')).write(FIX);
    repository.write({
      ".git/info/exclude": "place.json",
      "place.json": JSON.stringify(`${repository.root}/src/sums.js`),
    });
    const { status, stderr } = repository.gatewright(["verify", "--", process.env[`NODE_${major}`], "--test"]);
    assert.equal(status, 2);
    assert.match(stderr, /loaded src\/sums.js from your checkout/);
  }
});

test("writes stay in the tree: through links, variables and paths that lead out of it", () => {
  const parent = writeFiles(tempFolder(), {
    "public/app.js": "mine",
    "linked/index.js": "mine",
    "web/node_modules/.client/index.js": "mine",
  });
  const root = join(parent, "web");
  symlinkSync(join(parent, "linked"), join(root, "node_modules/linked"));
  symlinkSync(join(parent, "linked"), join(root, "tracked"));
  const targets = [
    "node_modules/.client/index.js",
    "../public/app.js",
    "node_modules/linked/index.js",
    "tracked/more.js",
    "$OUT",
  ];
  const pretest = `grep -q mine ../public/app.js && ${targets.map((it) => `cp src/sums.js ${it}`).join(" && ")}`;
  const repository = greenRepository(withScripts({ pretest }), {
    root,
    around: [parent],
    env: { OUT: `${root}/out.js` },
  });
  assertClean(repository.write(FIX).verify(ONCE));
});

test("a test finds what it names beside the checkout, and a download in a cache", () => {
  const parent = writeFiles(tempFolder(), { "data/six": "6", "web/node_modules/.cache/tool/binary": "" });
  const body = 'assert.ok(fs.existsSync("../data/six") && fs.existsSync("node_modules/.cache/tool/binary"));';
  const repository = greenRepository(testing("finds", body), { root: join(parent, "web"), around: [parent] });
  assertClean(repository.write(FIX).verify(ONCE));
});

test("a worktree inside a checkout uses that one's modules, as Node does", () => {
  const outer = greenRepository(testing("rates", 'assert.equal(require("rate"), 1);'));
  outer.write({ "node_modules/rate/index.js": "module.exports = 1;" }).git("worktree", "add", "--quiet", "work/a");
  const inner = new Repository(undefined, {
    root: join(outer.root, "work/a"),
    around: [join(outer.root, "node_modules")],
  });
  assertClean(inner.write(FIX).verify(ONCE));
});

test("git's history works in each tree of a shallow clone, and no test changes it for the next", () => {
  const body = `const git = (words) => require("node:child_process").execSync("git " + words, { encoding: "utf8" }).trim();
  assert.deepEqual(["log --format=%s", "describe --tags", "branch --show-current", "rev-parse --abbrev-ref @{u}"].map(git), ["step", "v1", "main", "origin/main"]);
  git("branch made");`;
  const origin = greenRepository(testing("asks", body)).commit();
  origin.git("tag", "v1");
  const root = tempFolder();
  origin.git("clone", "--quiet", "--depth=1", `file://${origin.root}`, root);
  assertClean(new Repository(undefined, { root }).write(FIX).verify(ONCE));
});

test("build output is made again in each tree, even for a test that is skipped without it", () => {
  const body = 'assert.equal((await import("../made/sums.js")).next(5), 6);';
  const [[path, text]] = Object.entries(testing("built", body));
  const files = { [path]: text.replace("async", '{ skip: !fs.existsSync("made") }, async'), ".gitignore": "made\n" };
  const repository = greenRepository({ ...files, ...withScripts({ compile: "mkdir -p made && cp src/sums.js made" }) });
  repository.run("npm", "run", "compile");
  const result = repository.write({ ...FIX, ...node.source({ ...FIXED, next: "x * 2" }) }).verify(ONCE);
  assertVerdict(result, failed({ regressed: ["built"] }, ["triples"]));
});

test("so is output that is no code", () => {
  const files = {
    ".gitignore": "out.txt\n",
    ...testing("built", 'assert.match(fs.readFileSync("out.txt", "utf8"), /x \\+ 1/);'),
  };
  const repository = greenRepository({ ...files, ...withScripts({ build: "cp src/sums.js out.txt" }) });
  repository.write({ ...FIX, ...node.source({ ...FIXED, next: "1 + x" }) }).run("npm", "run", "build");
  assertVerdict(repository.verify(ONCE), failed({ regressed: ["built"] }, ["triples"]));
});

test("generated code is made again when its input changes", () => {
  const generate = 'mkdir -p generated && echo "module.exports = $(cat rate.yaml);" > generated/rate.cjs';
  const files = {
    "rate.yaml": "1",
    ".gitignore": "generated\n",
    ...testing("rates", 'assert.equal(require("../generated/rate.cjs"), 1);'),
  };
  const repository = greenRepository({ ...files, ...withScripts({ generate }) }).write({ ...FIX, "rate.yaml": "2" });
  repository.run("npm", "run", "generate");
  assertVerdict(repository.verify(ONCE), failed({ regressed: ["rates"] }, ["triples"]));
});

test("a checkout that changes during the run is said to have", () => {
  const root = tempFolder();
  const repository = greenRepository(testing("edits", `fs.writeFileSync("${root}/later.txt", "");`), { root });
  const { stdout } = repository.write(FIX).gatewright(["verify", ...ONCE]);
  assert.match(stdout, /^SUCCEEDED.*the checkout has changed since/);
});

test("too much to copy is refused at once, and --share links it", () => {
  const repository = greenRepository({
    ".gitignore": "data\n",
    ...testing("writes", 'fs.writeFileSync("data/big/seen", "1");'),
  });
  const env = { GATEWRIGHT_DISK_GB: "0.001" };
  const { status, stderr } = repository
    .write({ ...FIX, "data/big/all": "x".repeat(2e6) })
    .gatewright(["verify"], { env });
  assert.equal(status, 2);
  assert.match(stderr, /past the limit of 0.001 GB.*--share data/);
  assertClean(repository.verify([...ONCE, "--share", "data/big"], { env }));
  assert.equal(readFileSync(join(repository.root, "data/big/seen"), "utf8"), "1");
});
