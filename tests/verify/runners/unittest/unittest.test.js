import assert from "node:assert/strict";
import { test } from "node:test";
import { baseOf, FIXED, fixOf, SOURCE } from "../../projects.js";
import { assertVerdict, failed, Repository, succeeded } from "../../repository.js";
import { testRunner } from "../../scenarios.js";
import project from "./project.js";

testRunner(project);

const env = project.env();
const repositoryWith = (files) => new Repository({ ...baseOf(project), ...files }, { env });

test("unittest: a command of one's own is heard, and --failfast hides nothing", () => {
  const repository = repositoryWith().write(fixOf(project));
  assertVerdict(
    repository.verify(["--repeat=1", "--", "python -m unittest discover -f -s tests"]),
    succeeded("triples"),
  );
});

test("unittest: a regression in a subtest, a doctest, or a class's set-up or tear-down is named", () => {
  const repository = repositoryWith({
    "tests/test_more.py": `import doctest, unittest
from sums import next

def load_tests(loader, tests, pattern):
    return unittest.TestSuite([tests, doctest.DocTestSuite(__name__)])

def example():
    """
    >>> next(1)
    2
    """

class Rows(unittest.TestCase):
    def test_rows(self):
        for x in (1, 2):
            with self.subTest(x):
                self.assertLess(next(x), 9)

class Before(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        assert next(1) == 2
    def test_before(self): pass

class After(unittest.TestCase):
    @classmethod
    def tearDownClass(cls):
        assert next(1) == 2
    def test_after(self): pass
`,
  });
  const result = repository.write(project.source({ ...SOURCE, next: "x + 7" })).verify(["--repeat=1"]);
  assertVerdict(result, failed({ regressed: ["adds", "after", "before", "rows", "more.example"] }));
  assert.equal(result.proof.command, "unittest");
});

test("unittest: tests that only pytest runs are never passed over", () => {
  for (const text of ["def test_plain():\n    assert True\n", "import pytest\n"]) {
    const repository = repositoryWith({ "tests/test_plain.py": text }).write(project.source(FIXED));
    const { status, stderr } = repository.gatewright(["verify"]);
    assert.equal(status, 2);
    assert.match(stderr, /test_plain\.py has tests that only pytest runs/);
  }
});

test("unittest: a script that runs suites with no runner is heard", () => {
  const script = `import sys, unittest
result = unittest.TestResult()
for name in ("main", "other"):
    unittest.defaultTestLoader.loadTestsFromName("tests.test_" + name).run(result)
sys.exit(not result.wasSuccessful())
`;
  const result = repositoryWith({ "runtests.py": script }).write(fixOf(project)).verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.equal(result.proof.command, "python runtests.py");
});
