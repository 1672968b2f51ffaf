import assert from "node:assert/strict";
import { test } from "node:test";
import { FIXED, SOURCE } from "../../projects.js";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import project from "./project.js";

testRunnerBriefly(project);

test("Minitest: specs are found with no task, and keep their names when one is added above them", () => {
  const spec = (more) => ({
    "test/sums_test.rb": `require "minitest/autorun"\nrequire "sums"\n\ndescribe "sums" do\n${more}  it("doubles") { _(doubleOf(2)).must_equal 4 }\nend\n`,
  });
  const repository = repositoryOf(project, { ...project.source(SOURCE), ...spec("") });
  const result = repository
    .write({ ...project.source(FIXED), ...spec('  it("triples") { _(doubleOf(3)).must_equal 6 }\n') })
    .verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.deepEqual(
    result.proof.tests.map(({ id }) => id),
    ["test/sums_test.rb::sums > triples"],
  );
});
