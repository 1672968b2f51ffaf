import assert from "node:assert/strict";
import { test } from "node:test";
import { baseOf, fixOf } from "../../projects.js";
import { assertVerdict, succeeded } from "../../repository.js";
import { repositoryOf, testRunnerBriefly } from "../../scenarios.js";
import { manifest } from "../writing.js";
import project from "./project.js";

testRunnerBriefly(project);

test("bun test: with no script it is found by its lockfile, and a script is run by Bun", () => {
  for (const [script, command] of [
    [undefined, "bun test"],
    ["bun test", "bun run test"],
  ]) {
    const files = { ...baseOf(project), "bunfig.toml": "\n", "package.json": manifest(script, { type: "module" }) };
    const result = repositoryOf(project, files).write(fixOf(project)).verify(["--repeat=1"]);
    assertVerdict(result, succeeded("triples"));
    assert.equal(result.proof.command, command);
  }
});
