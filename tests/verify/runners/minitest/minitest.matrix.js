import assert from "node:assert/strict";
import { test } from "node:test";
import { FIXED, SOURCE } from "../../projects.js";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import project from "./project.js";

testRunnerBriefly(project);

test("Minitest: a fix of a crash on nil is strong proof", () => {
  const source = (guard) => ({ "lib/sums.rb": `def words(text)\n${guard}  text.split\nend\n` });
  const spec = (more) => ({
    "test/sums_test.rb": `require "minitest/autorun"\nrequire "sums"\n\ndescribe "sums" do\n${more}  it("splits") { _(words("a")).must_equal ["a"] }\nend\n`,
  });
  const repository = repositoryOf(project, { ...source(""), ...spec("") });
  const { proof } = repository
    .write({ ...source("  return [] if text.nil?\n"), ...spec('  it("takes nil") { _(words(nil)).must_equal [] }\n') })
    .verify(["--repeat=1"]);
  assert.deepEqual([proof.state, proof.tests[0].proven], ["SUCCEEDED", "strong"]);
});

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
