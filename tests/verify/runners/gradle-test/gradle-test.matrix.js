import assert from "node:assert/strict";
import { test } from "node:test";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import project, { buildScript } from "./project.js";

testRunnerBriefly(project);

test("Gradle: Kotlin's tests are found behind a wrapper, and what they enter is learnt", () => {
  const home = `${process.env.JVM_TOOLS}/libexec/kotlin`;
  // Kotlin's plugin is in no repository that can be had offline, so its compiler is a task.
  const compiling = `
def classes = layout.buildDirectory.dir("classes/kotlin").get().asFile
dependencies { testImplementation files("${home}/lib/kotlin-stdlib.jar") }
tasks.register("compileKotlin", Exec) { commandLine "${home}/bin/kotlinc", "src", "-d", classes, "-cp", configurations.testCompileClasspath.asPath }
test {
  dependsOn "compileKotlin"
  testClassesDirs = files(classes)
  classpath += files(classes)
}
`;
  const source = (value) => ({ "src/main/kotlin/Sums.kt": `fun twice(x: Int) = ${value}\n` });
  const tests = (more) => ({
    "src/test/kotlin/SumsTest.kt": `import org.junit.jupiter.api.Assertions.assertEquals\nimport org.junit.jupiter.api.Test\n\nclass SumsTest {\n  @Test fun doubles() { assertEquals(4, twice(2)) }\n${more}}\n`,
  });
  const files = {
    ...project.files,
    "build.gradle": buildScript() + compiling,
    gradlew: `#!/bin/sh\nexec ${process.env.JVM_TOOLS}/bin/gradle "$@"\n`,
  };
  const repository = repositoryOf(project, { ...files, ...source("x + 2"), ...tests("") });
  repository.run("chmod", "+x", "gradlew");
  repository
    .commit()
    .write({ ...source("x * 2"), ...tests("  @Test fun `doubles three`() { assertEquals(6, twice(3)) }\n") });
  const result = repository.verify(["--repeat=1"]);
  assertVerdict(result, succeeded("doubles three"));
  const { file, line, enters } = result.proof.tests[0];
  assert.deepEqual(
    [result.proof.command, file, line, enters],
    ["./gradlew test", "src/test/kotlin/SumsTest.kt", 6, ["src/main/kotlin/Sums.kt::twice"]],
  );
});
