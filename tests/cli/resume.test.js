import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { expected, newLoop } from "./loop.js";

test("the unbroken loop meets a protected path, a repair and three rounds", () => {
  const story = expected.runs.map(({ purpose, results }) => `${purpose} ${results.map(({ exitCode }) => exitCode)}`);
  assert.deepEqual(story, ["baseline 1,127", "evaluation 1,127,1", "evaluation 0,127", "repair 0,1", "evaluation 0,0"]);
  assert.equal(expected.mission.state, "SUCCEEDED");
});

test("a checkpoint of format version 1 resumes to that result too", () => {
  const { run, file } = newLoop();
  // The fixture follows the repair, so the workspace needs the earlier rounds' work. It also holds the digest of the
  // example project's test file, which must therefore never change.
  run(33);
  copyFileSync(`${ROOT}tests/fixtures/checkpoint-v1.json`, file);
  assert.deepEqual(JSON.parse(run().stdout), expected);
});
