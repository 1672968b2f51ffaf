import assert from "node:assert/strict";
import { test } from "node:test";
import { baseOf, fixOf } from "../../projects.js";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import project, { pom } from "./project.js";

testRunnerBriefly(project);

test("Maven: a module's failing test doesn't keep the next module from being judged", () => {
  const inModule = (name, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
  const parent = pom("all", "<packaging>pom</packaging><modules><module>one</module><module>two</module></modules>");
  const modules = ["one", "two"].map((name) => inModule(name, { ...baseOf(project), "pom.xml": pom(name) }));
  const repository = repositoryOf(project, Object.assign({ "pom.xml": parent }, ...modules));
  const result = repository.write(inModule("two", fixOf(project))).verify(["--repeat=1"]);
  assertVerdict(result, succeeded("triples"));
  assert.deepEqual([result.proof.tests[0].id, result.proof.counts.knownFailures], ["two/sums.MainTest::triples", 2]);
});

test("Maven, through --report, which takes no stale file for a result", () => {
  const repository = repositoryOf(project).write(fixOf(project));
  const args = ["--repeat=1", "--report", "**/surefire-reports/TEST-*.xml", "--", "mvn", "test"];
  const result = repository.verify(args);
  assertVerdict(result, succeeded("triples"));
  assert.deepEqual(result.proof.tests[0].enters, ["src/main/java/sums/Sums.java::Sums.doubleOf"]);
  repository.write({ "surefire-reports/TEST-old.xml": '<testsuite><testcase name="old"/></testsuite>' });
  assert.equal(repository.verify([...args, "-DskipTests"]).proof.reasons[0].code, "no_report");
});
