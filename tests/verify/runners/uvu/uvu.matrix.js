import { test } from "node:test";
import { FIXED, SOURCE } from "../../projects.js";
import { assertVerdict, failed, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import { manifest } from "../writing.js";
import project from "./project.js";

testRunnerBriefly(project);

test("uvu: a file that is run by Node alone is heard, with its suites and their hooks", () => {
  const file = (more) => `import { suite } from "uvu";
import * as assert from "uvu/assert";
import { double, next } from "./src/sums.js";
const it = suite("sums");
it.before(() => assert.is(next(1), 2));
it("doubles", () => assert.is(double(2), 4));
${more}it.run();
`;
  const files = {
    "package.json": manifest("node test.js", { type: "module", devDependencies: { uvu: "*" } }),
    "test.js": file(""),
  };
  const repository = repositoryOf(project, { ...project.source(SOURCE), ...files });
  repository.write({ ...project.source(FIXED), "test.js": file('it("triples", () => assert.is(double(3), 6));\n') });
  assertVerdict(repository.verify(["--repeat=1"]), succeeded("triples"));
  repository.write(project.source({ ...FIXED, next: "x + 7" }));
  assertVerdict(repository.verify(["--repeat=1"]), failed({ regressed: ["doubles"], new_failing: ["triples"] }));
});
