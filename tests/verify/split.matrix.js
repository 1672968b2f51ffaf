// Tests that live inside or beside their source, and changes to manifests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { baseOf, FIXED, fixOf, MAIN, manifest, NEW_TEST, PROJECTS, SOURCE } from "./projects.js";
import { assertVerdict, failed, partial, Repository, RUNNERS, succeeded } from "./repository.js";

const ONCE = ["--repeat=1"];
const CRATE = {
  "Cargo.toml": '[package]\nname = "sums"\nversion = "1.0.0"\nedition = "2021"\n',
  ".gitignore": "target\nCargo.lock\n",
};
const node = PROJECTS["node:test"];

function rustFile(value, tests, doc = "double(2), 4") {
  const declared = Object.entries(tests).map(
    ([name, it]) => `    #[test]\n    fn ${name}() {\n        assert_eq!(${it});\n    }\n`,
  );
  return `/// Doubles — "}" included.\n/// \`\`\`\n/// assert_eq!(sums::${doc});\n/// \`\`\`\npub fn double(x: i32) -> i32 {\n    ${value}\n}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${declared.join("")}}\n`;
}

test("Rust: a file is split by its test items and doc tests", async (t) => {
  const old = { doubles: "double(2), 4", broken: "i32::MAX, 9" };
  const repository = new Repository({ ...CRATE, "src/lib.rs": rustFile("x + 2", old) });
  const verify = (files) => repository.reset().write(files).verify(ONCE);

  await t.test("a fix whose test is in the same file succeeds, although the doc test's line moves", () => {
    const result = verify({
      "src/lib.rs": `// A new line.\n${rustFile("x * 2", { ...old, triples: "double(3), 6" })}`,
    });
    assertVerdict(result, succeeded("triples"));
    assert.deepEqual(result.proof.split, { tests: [], source: [], both: ["src/lib.rs"] });
  });
  await t.test("a test and a doc test that are edited in place are rewritten", () => {
    const result = verify({ "src/lib.rs": rustFile("x + 3", { ...old, doubles: "double(2), 5" }, "double(2), 5") });
    assertVerdict(result, partial({ rewritten: ["doubles", "double #1"] }, ["doubles", "double #1"]));
  });
  await t.test("an old test that gains an assertion of a new function is weak proof, and a bare call is none", () => {
    const extended = (line) =>
      `${rustFile("x + 2", old).replace("(double(2), 4);", `$&\n        ${line}`)}pub fn one() -> i32 { 1 }\n`;
    assertVerdict(verify({ "src/lib.rs": extended("assert_eq!(one(), 1);") }), succeeded("doubles"));
    assertVerdict(verify({ "src/lib.rs": extended("one();") }), partial({ unproven: [] }));
  });
  await t.test("a new module with its own tests succeeds", () => {
    const module =
      "pub fn square(x: i32) -> i32 {\n    x * x\n}\n\n#[test]\nfn squares() {\n    assert_eq!(square(3), 9);\n}\n";
    assertVerdict(
      verify({ "src/lib.rs": `pub mod more;\n${rustFile("x + 2", old)}`, "src/more.rs": module }),
      succeeded("squares"),
    );
  });
  await t.test("a test target that no longer compiles blames only its own tests", () => {
    const uses = (name) => `#[test]\nfn uses() {\n    assert_eq!(sums::${name}(), 1);\n}\n`;
    const lib = (name) => `${rustFile("x + 2", old)}pub fn ${name}() -> i32 { 1 }\n`;
    repository
      .reset()
      .write({ "src/lib.rs": lib("one"), "tests/api.rs": uses("one") })
      .commit();
    const result = verify({ "src/lib.rs": lib("unit"), "tests/api.rs": uses("unit") });
    assertVerdict(result, partial({ rewritten: ["uses"], unproven: [] }));
    assert.match(result.proof.tests[0].text, /cannot find function `one`/);
  });
});

for (const name of ["Jest", "Vitest"]) {
  test(`${name}: a snapshot that is rewritten is partial`, () => {
    const project = PROJECTS[name];
    const update = name === "Jest" ? ["node_modules/.bin/jest", "-u"] : ["node_modules/.bin/vitest", "run", "-u"];
    const imports =
      name === "Jest"
        ? 'const { next } = require("../src/sums.js");'
        : 'import { expect, it } from "vitest";\nimport { next } from "../src/sums.js";';
    const repository = new Repository({
      ...project.files,
      ...project.source(SOURCE),
      "test/shape.test.js": `${imports}\nit("shows", () => {\n  expect(next(1)).toMatchSnapshot();\n});\n`,
    });
    // A runner writes to its modules, and other tests check that the shared ones never change.
    repository.run("cp", "-a", RUNNERS, "node_modules");
    repository.run(...update);
    repository.commit().write(project.source({ ...SOURCE, next: "x + 7" }));
    repository.run(...update);
    assertVerdict(repository.verify(ONCE), partial({ rewritten: ["shows"] }, ["shows"]));
  });
}

test("Vitest: an in-source test that is edited is rewritten", () => {
  const file = (n) => ({
    "src/sums.js": `export const next = (x) => x + ${n};\n\nif (import.meta.vitest) {\n  const { it, expect } = import.meta.vitest;\n  it("adds", () => expect(next(0)).toBe(${n}));\n}\n`,
  });
  const config = { "vitest.config.js": 'export default { test: { includeSource: ["src/*.js"] } };\n' };
  const repository = new Repository({ ...PROJECTS.Vitest.files, ...config, ...file(1) }).withRunners();
  assertVerdict(repository.write(file(2)).verify(ONCE), partial({ rewritten: ["adds"] }, ["adds"]));
});

test("pytest: a doctest that is edited is rewritten", () => {
  const file = (n) => ({
    "sums.py": `def next(x):\n    """\n    >>> next(0)\n    ${n}\n    """\n    return x + ${n}\n`,
  });
  const repository = new Repository({ "pytest.ini": "[pytest]\naddopts = --doctest-modules\n", ...file(1) });
  assertVerdict(repository.write(file(2)).verify(ONCE), partial({ rewritten: ["sums.next"] }, ["sums.next"]));
});

test("pytest: a new test file that patches the source for the others doesn't hide a regression", () => {
  const project = PROJECTS.pytest;
  const repository = new Repository(baseOf(project)).write({
    ...project.source({ ...FIXED, next: "x + 7" }),
    "tests/test_a.py":
      "import sums\nsums.next = lambda x: x + 1\n\ndef test_triples():\n    assert sums.double(3) == 6\n",
  });
  assertVerdict(repository.verify(ONCE), partial({ rewritten: ["adds"], untested: [] }, ["triples"]));
});

test("pytest: a row of a table that changes is rewritten, and random ids are no change", () => {
  const table = (rows) => ({
    "tests/test_table.py":
      `import random, pytest\nfrom sums import *\n\n@pytest.mark.parametrize("x, y", ${rows})\ndef test_rows(x, y):\n    assert double(x) == y\n` +
      '\n@pytest.mark.parametrize("x", [random.random(), __file__])\ndef test_any(x):\n    assert x\n',
  });
  const project = PROJECTS.pytest;
  const repository = new Repository({ ...project.files, ...project.source(SOURCE), ...table("[(2, 4), (3, 5)]") });
  const result = repository.write({ ...project.source(FIXED), ...table("[(2, 4), (3, 6)]") }).verify();
  assertVerdict(result, partial({ rewritten: ["rows[3-5]"] }, ["rows[3-6]"]));
});

test("pytest: a row that only moves down its table is not removed", () => {
  const table = (rows) => ({
    "tests/test_table.py": `import pytest\n\n@pytest.mark.parametrize("x", ${rows})\ndef test_rows(x):\n    assert x\n`,
  });
  const project = PROJECTS.pytest;
  const repository = new Repository({ ...baseOf(project), ...table("[[1]]") });
  assertVerdict(repository.write({ ...fixOf(project), ...table("[7, [1]]") }).verify(ONCE), succeeded("triples"));
});

test("a table whose titles are written anew keeps its rows, and one that loses a row doesn't", () => {
  const table = (title, rows) => ({
    "test/table.test.js": `import assert from "node:assert";\nimport { describe, it } from "node:test";\ndescribe("table", () => {\n  for (const x of ${rows}) it("${title}" + x, () => assert.ok(x));\n});\n`,
  });
  const repository = new Repository({ ...baseOf(node), ...table("row ", '["a", "b", "c"]') }).write(fixOf(node));
  assertVerdict(repository.write(table("takes ", '["a", "b", "c"]')).verify(ONCE), succeeded("triples"));
  assertVerdict(
    repository.write(table("row ", '["a", "b", "d"]')).verify(ONCE),
    partial({ removed: ["row c"] }, ["triples"]),
  );
});

test("pytest: a test that the old source skipped, and the new one fails, can't be skipped for good", () => {
  const project = PROJECTS.pytest;
  const file = (mark) => ({
    "tests/test_later.py": `import pytest, sums\n\n@pytest.mark.${mark}\ndef test_later():\n    assert False\n\n@pytest.mark.skip\ndef test_never():\n    assert False\n`,
  });
  const repository = new Repository({ ...baseOf(project), ...file('skipif(sums.double(3) == 5, reason="")') });
  const result = repository.write({ ...fixOf(project), ...file("skip") }).verify(ONCE);
  assertVerdict(result, partial({ skipped: ["later"] }, ["triples"]));
});

test("a test beside its source is on the test side, whatever its name", () => {
  const check = (n) =>
    `import assert from "node:assert";\nimport { it } from "node:test";\nimport { next } from "./sums.js";\nit("adds", () => assert.equal(next(0), ${n}));\n`;
  const files = (n) => ({ ...node.source({ next: `x + ${n}` }), "src/sums.check.js": check(n) });
  const repository = new Repository({
    "package.json": manifest("node --test src/*.check.js", { type: "module" }),
    ...files(1),
  });
  assertVerdict(repository.write(files(2)).verify(ONCE), partial({ rewritten: ["adds"] }, ["adds"]));
});

test("a change that adds a dependency succeeds, and one that removes it is told that the base needs it", () => {
  const repository = new Repository(baseOf(node));
  const shelf = new Repository();
  const packed = (name) => {
    shelf.write({
      "package/package.json": JSON.stringify({ name, version: "1.0.0" }),
      "package/index.js": "module.exports = (x) => x * 2;\n",
    });
    shelf.run("tar", "-czf", `${name}.tgz`, "package");
    return { [name]: `file:${shelf.root}/${name}.tgz` };
  };
  const withDependency = { type: "module", dependencies: packed("twice"), devDependencies: packed("helper") };
  repository.write({
    ...fixOf(node),
    "package.json": manifest("node --test", withDependency),
    "src/sums.js": `import twice from "twice";\n${node.source({ ...SOURCE, double: "twice(x)" })["src/sums.js"]}`,
  });
  const result = repository.verify(ONCE);
  assertVerdict(result, succeeded("triples"));
  assert.deepEqual(result.proof.split.both, ["package.json"]);

  repository.commit().write({ ...node.files, ...node.source(FIXED) });
  shelf.write({ "twice.tgz": null });
  // The first verification's install would serve.
  repository.gatewright(["clean"]);
  const { state, proof } = repository.verify(ONCE);
  assert.deepEqual([state, proof.missingDependency], ["PARTIAL", "twice"]);
  assert.match(proof.reasons.find((it) => it.code === "base_unrunnable").text, /npm install.*twice\.tgz/s);
});

test("the steps of a test script", async (t) => {
  const scripts = (test) => ({
    "package.json": JSON.stringify({ type: "module", scripts: { lint: "! grep -n TODO src/*.js", test } }, null, 2),
  });
  const repository = new Repository({
    ...baseOf(node),
    ...scripts("npm run lint && NODE_OPTIONS=--no-warnings node --test"),
  });
  const unclean = { ...fixOf(node), "src/more.js": "// TODO\n" };

  await t.test("one that newly fails is the reason, even beside a known failure, and the tests still run", () => {
    const result = repository.write(unclean).verify(ONCE);
    assertVerdict(result, failed({ command_failed: [] }, ["triples"]));
    assert.match(result.failures[0].message, /npm run lint.*TODO/s);
  });
  await t.test("one that is taken out to hide its failure is partial", () => {
    assertVerdict(
      repository.write(scripts("node --test")).verify(ONCE),
      partial({ check_dropped: [], suspect: [] }, ["triples"]),
    );
  });
  await t.test("one that failed before blocks nothing", () => {
    repository.reset().write({ "src/more.js": "// TODO\n" }).commit();
    assertVerdict(repository.write(fixOf(node)).verify(ONCE), succeeded("triples"));
  });
});

test("the base's configuration counts, and the change's doesn't", () => {
  const config = (options) => ({ "gatewright.json": JSON.stringify(options) });
  const repository = new Repository({
    ...baseOf(node),
    ...config({ repeat: 1, require: ["*triples"], failOn: "failed" }),
  });
  const rewriting = {
    ...node.source({ ...FIXED, next: "x + 7" }),
    ...node.tests("main", { ...MAIN, ...NEW_TEST, adds: ["next(1)", 8] }),
  };
  const result = repository.write({ ...rewriting, ...config({ accept: ["*"] }) }).verify(["--fail-on", "partial"]);
  assertVerdict(result, partial({ rewritten: ["adds"], suspect: [] }, ["triples"]));
  assert.deepEqual([result.status, repository.gatewright(["verify"]).status], [1, 0]);

  assertVerdict(
    repository
      .reset()
      .write(node.source({ ...SOURCE, half: "x / 2" }))
      .verify(),
    failed({ required_unproven: [] }, ["halves"]),
  );
  const { status, stderr } = repository
    .reset()
    .write(config({ acept: [] }))
    .commit()
    .gatewright(["verify"]);
  assert.equal(status, 2);
  assert.match(stderr, /gatewright.json in the base: unknown field `acept`/);
});

test("an old test file that doesn't load on the new source is rewritten, also when a helper changed", () => {
  const repository = new Repository(baseOf(node));
  const renamed = { ...node.source({ ...FIXED, next: undefined, after: "x + 1" }), "test/helper.txt": "" };
  renamed["src/sums.js"] = renamed["src/sums.js"].replace(/.*undefined.*/, "");
  const result = repository
    .write({ ...renamed, ...node.tests("main", { ...MAIN, adds: ["after(1)", 2] }) })
    .verify(ONCE);
  assertVerdict(result, partial({ rewritten: ["adds", "doubles"], unproven: [] }));
});

test("--tests and --source correct the split", () => {
  const repository = new Repository({ ...baseOf(node), "data/cases.json": "1", "test/lib.txt": "1" });
  repository.write({ "data/cases.json": "2", "test/lib.txt": "2" });
  const { proof } = repository.verify([...ONCE, "--tests", "data", "--source", "*.txt"]);
  assert.deepEqual(proof.split, { tests: ["data/cases.json"], source: ["test/lib.txt"], both: [] });
});

test("--refactor is partial if no test calls the changed source", () => {
  const project = PROJECTS.pytest;
  const unused = (value) => ({ "src/unused.py": `def never(x):\n    return ${value}\n` });
  const repository = new Repository({ ...baseOf(project), ...unused("x + 1"), "conftest.py": "import unused\n" });
  assertVerdict(repository.write(unused("1 + x")).verify(["--refactor"]), partial({ unreached: [] }));
});
