import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../../../support/index.js";
import { assertVerdict, Repository, succeeded } from "../../repository.js";

test("Maven, through --report, which takes no stale file for a result", () => {
  const plugin = (name, version) =>
    `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
  const source = (value) => ({
    "src/main/java/Sums.java": `class Sums {\n  static int twice(int x) {\n    return ${value};\n  }\n  static int half(int x) {\n    return x;\n  }\n}\n`,
  });
  const tests = (cases) => ({
    "src/test/java/SumsTest.java": `public class SumsTest {\n${Object.entries(cases)
      .map(
        ([name, [x, y, method = "twice"]]) =>
          `  @org.junit.Test\n  public void ${name}() {\n    org.junit.Assert.assertEquals(${y}, Sums.${method}(${x}));\n  }\n`,
      )
      .join("")}}\n`,
  });
  const repository = new Repository({
    "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>sums</artifactId><version>1</version>
      <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
      <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
      <build><plugins>${plugin("resources", "2.6")}${plugin("compiler", "3.1")}${plugin("surefire", "2.12.4")}</plugins></build></project>`,
    ...source("x + 2"),
    ...tests({ doubles: [2, 4], broken: [2, 9, "half"] }),
  });
  repository.write({ ...source("x * 2"), ...tests({ doubles: [2, 4], broken: [2, 9, "half"], triples: [3, 6] }) });
  const { status, stderr } = repository.gatewright(["verify"]);
  assert.equal(status, 2);
  assert.match(
    stderr,
    /can't tell how to run the tests.*no Cargo\.toml.*--report '\*\*\/surefire-reports\/TEST-\*\.xml' -- mvn test/,
  );

  const local = join(tempFolder(), "repository");
  repository.run("cp", "-rL", "/usr/share/maven-repo", local);
  const args = [
    "--repeat=1",
    "--report",
    "**/surefire-reports/TEST-*.xml",
    "--",
    "mvn",
    "--offline",
    `-Dmaven.repo.local=${local}`,
    "test",
  ];
  const result = repository.verify(args);
  assertVerdict(result, succeeded("triples"));
  assert.deepEqual([result.proof.tests[0].file, result.proof.counts.knownFailures], ["src/test/java/SumsTest.java", 1]);

  assert.deepEqual(result.proof.tests[0].enters, ["src/main/java/Sums.java::Sums.twice"]);

  repository.write({ "surefire-reports/TEST-old.xml": '<testsuite><testcase name="old"/></testsuite>' });
  assert.equal(repository.verify([...args, "-DskipTests"]).proof.reasons[0].code, "no_report");
});
