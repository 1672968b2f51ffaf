// Tests whose outcome turns on chance, on their neighbours or on time.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { baseOf, FIXED, fixOf, MAIN, PROJECTS, SOURCE } from "./projects.js";
import { assertVerdict, failed, partial, Repository, succeeded } from "./repository.js";

const { pytest } = PROJECTS;
const counter = () => ({ env: { COUNTER: join(tempFolder(), "count") } });

test("an old flaky test is listed, blocks no honest work, and proves no idle change", () => {
  const flaky = pytest.tests("flaky", { wavers: ["next(1)", 2, "flaky"] });
  const repository = new Repository({ ...baseOf(pytest), ...flaky }, counter());
  const result = repository.write(fixOf(pytest)).verify(["--no-cache"]);
  assertVerdict(result, succeeded("triples"));
  assert.match(result.verification.summary, /1 known failure; 1 flaky test/);

  repository.reset().write(pytest.source({ ...SOURCE, next: "1 + x" }));
  for (const count of ["", "x"]) {
    const env = { COUNTER: join(new Repository().write({ count }).root, "count") };
    assertVerdict(repository.verify(["--no-cache"], { env }), partial({ unproven: ["wavers"] }));
  }
});

test("a test that passed steadily, and that the change makes flaky, has regressed", () => {
  const count = 'open(__import__("os").environ["COUNTER"], "a")';
  const unsteady = `x + ${count}.write("x") + ${count}.tell() % 2`;
  const repository = new Repository(baseOf(pytest), counter());
  const result = repository.write({ ...fixOf(pytest), ...pytest.source({ ...FIXED, next: unsteady }) }).verify();
  assertVerdict(result, failed({ regressed: ["adds"] }, ["triples"]));
  assert.equal(result.proof.tests[0].a.length >= 12, true);
});

test("a regression that shows only after other tests is not taken for a flaky test", () => {
  const source = (leak) => ({
    "src/sums.py": `seen = []\ndef note():\n    ${leak}\ndef count():\n    return len(seen)\n`,
  });
  const repository = new Repository({
    ...pytest.files,
    ...source("pass"),
    "tests/test_a.py": "import sums\ndef test_notes():\n    assert sums.note() is None\n",
    "tests/test_b.py": "import sums\ndef test_counts():\n    assert sums.count() == 0\n",
  });
  assertVerdict(repository.write(source("seen.append(1)")).verify(), failed({ regressed: ["counts"] }));
});

test("a new test that needs its neighbour proves a real fix, and no idle change", () => {
  const file = (expected) => ({
    "tests/test_pair.py": `from sums import *\nseen = []\ndef test_first():\n    seen.append(3)\n\ndef test_second():\n    assert double(seen[0]) == ${expected}\n`,
  });
  const repository = new Repository(baseOf(pytest));
  assertVerdict(repository.write({ ...pytest.source(FIXED), ...file(6) }).verify(), succeeded("second"));
  const idle = repository.write({ ...pytest.source({ ...SOURCE, next: "1 + x" }), ...file(5) }).verify();
  assertVerdict(idle, partial({ unproven: ["first", "second"] }));
});

test("a fix for a hang is proven, and a hang of its own fails", () => {
  const hangs = { ...SOURCE, double: '__import__("time").sleep(600) if x == 3 else x + 2' };
  const repository = new Repository({ ...baseOf(pytest), ...pytest.source(hangs) });
  const args = ["--timeout=15s", "--repeat=1"];
  assertVerdict(repository.write(fixOf(pytest)).verify(args), succeeded("triples"));
  const result = repository.write(pytest.source({ ...hangs, next: "1 + x" })).verify(args);
  assertVerdict(result, failed({ no_report: [] }));
  assert.match(result.verification.summary, /stopped after \d+ s/);
});

test("go test: a fix for a panic is proven, and subtests are judged one by one", () => {
  const go = PROJECTS["go test"];
  const table = (rows) => ({
    "table_test.go": `package sums\n\nimport "testing"\n\nfunc TestTable(t *testing.T) {\n\tfor _, x := range []int{${rows}} {\n\t\tt.Run("row", func(t *testing.T) {\n\t\t\tif half(x) != x {\n\t\t\t\tt.Fail()\n\t\t\t}\n\t\t})\n\t}\n}\n`,
  });
  const repository = new Repository({
    ...go.files,
    ...go.source({ ...SOURCE, half: "x * x / x" }),
    ...go.tests("main", MAIN),
    ...table("1"),
  });
  const { state, proof } = repository.write({ ...go.source(SOURCE), ...table("1, 0") }).verify(["--repeat=1"]);
  assert.equal(state, "SUCCEEDED", JSON.stringify(proof));
  assert.ok(proof.tests.some((it) => it.proven && it.id === ".::TestTable/row#01"));
});

test("the base is cached, what the verdict leans on is observed anew, and --jobs gives the same verdict", () => {
  const node = PROJECTS["node:test"];
  const repository = new Repository(baseOf(node)).write(fixOf(node));
  const ofBase = (...args) => {
    const result = repository.verify(args);
    assertVerdict(result, succeeded("triples"));
    return result.runs.flatMap((run) => /^old tests, old source: (.*) \(/.exec(run)?.[1] ?? []);
  };
  assert.deepEqual([ofBase(), ofBase(), ofBase("--no-cache", "--jobs=3")], [["all tests"], ["1 test"], ["all tests"]]);
  repository.env.SERVICE = "up";
  assert.deepEqual(ofBase(), ["all tests"]);
});
