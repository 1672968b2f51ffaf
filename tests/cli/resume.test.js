import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "../support/index.js";
import { exampleProject, PROJECT_ENV } from "../support/project.js";

function newLoop() {
  const [cwd, file] = [exampleProject(), join(tempFolder(), "checkpoint.json")];
  const run = (fatalCall = 0) =>
    spawnSync(process.execPath, [`${import.meta.dirname}/resumable.js`, file, `${fatalCall}`], {
      cwd,
      env: PROJECT_ENV,
      encoding: "utf8",
    });
  return { run, file };
}

const expected = JSON.parse(newLoop().run().stdout);

test("the unbroken loop meets a protected path, a repair and three rounds", () => {
  const story = expected.runs.map(({ purpose, results }) => `${purpose} ${results.map(({ exitCode }) => exitCode)}`);
  assert.deepEqual(story, ["baseline 1,127", "evaluation 1,127,1", "evaluation 0,127", "repair 0,1", "evaluation 0,0"]);
  assert.equal(expected.mission.state, "SUCCEEDED");
});

test("a loop that is killed during or after any step resumes, in another process, to the same result", () => {
  let fatalCall = 1;
  for (let loop = newLoop(); loop.run(fatalCall).signal === "SIGKILL"; loop = newLoop(), fatalCall++) {
    const { stdout, stderr } = loop.run();
    assert.deepEqual(JSON.parse(stdout || "null"), expected, `killed at call ${fatalCall}: ${stderr}`);
  }
  assert.equal(fatalCall, 45);
});

test("a checkpoint of format version 1 resumes to that result too", () => {
  const { run, file } = newLoop();
  // The fixture follows the repair, so the workspace needs the earlier rounds' work. It also holds the digest of the
  // example project's test file, which must therefore never change.
  run(33);
  copyFileSync(`${ROOT}tests/fixtures/checkpoint-v1.json`, file);
  assert.deepEqual(JSON.parse(run().stdout), expected);
});
