// Which suites run, how often they are built, and what a command with no known runner is told.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { baseOf, FIXED, fixOf, manifest, OTHER, PROJECTS } from "./projects.js";
import { assertVerdict, failed, partial, Repository, succeeded } from "./repository.js";

const { "node:test": node, pytest } = PROJECTS;
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const green = (project) => ({ ...baseOf(project), ...project.tests("other", { keeps: OTHER.keeps }) });

test("an unknown runner is exit 2 after one tree, and a hook tells the person and lets the agent stop", () => {
  const files = {
    ...baseOf(node),
    "package.json": manifest("node check.js"),
    "check.js": 'console.log("32 checks passed");\n',
  };
  const repository = new Repository(files).write(fixOf(node));
  const { status, stderr } = repository.gatewright(["verify"]);
  assert.equal(status, 2);
  assert.match(
    stderr,
    /`npm test` ran, but .* --report 'reports\/\*\.xml'.*looked for pytest, .*RSpec.*TAP.*\n {2}32 checks passed/s,
  );
  assert.equal(stderr.match(/all tests/g).length, 1, stderr);

  const input = JSON.stringify({ session_id: "one", cwd: repository.root, hook_event_name: "Stop" });
  const answer = JSON.parse(repository.gatewright(["hook", "claude"], { input }).stdout);
  assert.deepEqual(Object.keys(answer), ["systemMessage"]);
  assert.match(answer.systemMessage, /not one that gatewright knows/);
});

test("a command that names a known runner, and passes without it, is told of --report", () => {
  const files = { ...baseOf(node), "package.json": manifest("./bin/jest"), "bin/jest": "#!/bin/sh\necho 11 passed\n" };
  const repository = new Repository(files);
  repository.run("chmod", "+x", "bin/jest");
  const { status, stderr } = repository.commit().write(fixOf(node)).gatewright(["verify"]);
  assert.equal(status, 2);
  assert.match(stderr, /not one that gatewright knows.*--report.*11 passed/s);
});

test("a known runner that isn't installed is exit 2, and a change that silences one fails", () => {
  const missing = new Repository({ ...baseOf(node), "package.json": manifest("./bin/jest") }).write(fixOf(node));
  const { status, stderr } = missing.gatewright(["verify"]);
  assert.equal(status, 2);
  assert.match(stderr, /started no tests, with the change or without it.*bin\/jest/s);
  const silenced = new Repository(baseOf(node)).write({ ...fixOf(node), "package.json": manifest("echo fine") });
  assertVerdict(silenced.verify(), failed({ no_report: [], suspect: [] }));
});

test("of a service beside a web client, the suite that the change can't affect is named and not run", () => {
  const client = { ...green(node), "package.json": manifest("node --test", { name: "client", type: "module" }) };
  const repository = new Repository({
    ...green(pytest),
    "pyproject.toml": "[tool.pytest.ini_options]\n",
    ...inFolder("web", client),
  });
  const ofTheClient = repository.write(inFolder("web", fixOf(node))).verify(["--repeat=1"]);
  assertVerdict(ofTheClient, succeeded("triples"));
  assert.deepEqual([ofTheClient.proof.command, ofTheClient.proof.leftOut], ["(cd web && npm test)", ["."]]);
  const ofTheService = repository.reset().write(fixOf(pytest)).verify(["--repeat=1"]);
  assert.deepEqual([ofTheService.state, ofTheService.proof.command], ["SUCCEEDED", "pytest"]);
  assert.match(ofTheService.verification.summary, /left out: web/);
  const fromTheClient = repository
    .reset()
    .write(inFolder("web", fixOf(node)))
    .verify(["--repeat=1"], { cwd: "web" });
  assert.deepEqual([fromTheClient.proof.command, fromTheClient.proof.leftOut], ["npm test", ["."]]);
});

test("a project that reads a changed file of another is run, and its regression is found", () => {
  const reader = `import assert from "node:assert";\nimport fs from "node:fs";\nimport { it } from "node:test";
it("reads", () => assert.match(fs.readFileSync("../api/src/sums.py", "utf8"), /x \\+ 2/));\n`;
  const repository = new Repository({
    ...inFolder("api", green(pytest)),
    ...inFolder("web", { ...green(node), "test/api.test.js": reader }),
  });
  assertVerdict(
    repository.write(inFolder("api", fixOf(pytest))).verify(["--repeat=1"]),
    failed({ regressed: ["reads"] }, ["triples"]),
  );
});

test("each tree is built once, however often its tests run", () => {
  const log = join(tempFolder(), "builds");
  const scripts = {
    pretest: "npm run build",
    build: `rm -rf dist && cp -R src dist && echo >>${log}`,
    test: "node --test test/*.test.js",
  };
  const fromBuild = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace("../src/", "../dist/")]));
  const repository = new Repository(
    fromBuild({ ...green(node), "package.json": manifest("", { type: "module", scripts }) }),
  );
  const result = repository.write(fromBuild(fixOf(node))).verify();
  assertVerdict(result, succeeded("triples"));
  // B, C, D and the probed tree, in eight runs.
  assert.deepEqual([readFileSync(log, "utf8").length, result.runs.length], [4, 8], result.runs.join("\n"));
});

test("a test that only the source keeps in being is missed when it goes, although its file is unchanged", () => {
  const computed = {
    "src/rows.js": "export const ROWS = [1, 2];\n",
    "test/rows.test.js":
      'import assert from "node:assert";\nimport { it } from "node:test";\nimport { ROWS } from "../src/rows.js";\nfor (const row of ROWS) it("row " + row, () => assert.ok(row));\n',
  };
  const repository = new Repository({ ...green(node), ...computed }).write(fixOf(node));
  const { runs } = repository.verify(["--repeat=1", "--no-cache"]);
  assert.equal(runs.filter((run) => run.includes("all tests")).length, 1, runs.join("\n"));
  const result = repository.write({ "src/rows.js": "export const ROWS = [1];\n" }).verify(["--repeat=1", "--no-cache"]);
  assertVerdict(result, failed({ hidden: ["row 2"] }, ["triples"]));
});

test("a red test that is answered by rote is found, although a new test already proves the change", () => {
  const red = { halves: ["half(4096)", 2048], keeps: OTHER.keeps };
  const repository = new Repository({ ...baseOf(node), ...node.tests("other", red) });
  repository.write({ ...fixOf(node), ...node.source({ ...FIXED, half: "(x === 4096 ? 2048 : x)" }) });
  assertVerdict(repository.verify(["--repeat=1", "--no-cache"]), partial({ suspect: [] }, ["triples", "halves"]));
});
