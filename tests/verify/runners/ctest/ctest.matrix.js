import assert from "node:assert/strict";
import { test } from "node:test";
import { FIXED, NEW_TEST } from "../../projects.js";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import project, { lists } from "./project.js";

testRunnerBriefly(project);

test("CTest: a new program of tests goes on the test side with its lines of CMakeLists.txt", () => {
  const added =
    "  include(GoogleTest)\n  add_executable(more_test more_test.cc)\n  target_link_libraries(more_test sums GTest::gtest_main)\n  gtest_discover_tests(more_test)\n";
  const [text] = Object.values(project.tests("more", NEW_TEST));
  const repository = repositoryOf(project).write({
    ...project.source(FIXED),
    "CMakeLists.txt": lists(added),
    "more_test.cc": text,
  });
  const result = repository.verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.deepEqual([result.proof.tests[0].proven, result.proof.split.source], ["strong", ["src/sums.cc"]]);
});
