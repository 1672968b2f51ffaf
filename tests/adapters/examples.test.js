import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { outputOf } from "../support/tools.js";

const FOLDER = join(ROOT, "examples/frameworks");

for (const file of readdirSync(FOLDER)) {
  test(`examples/frameworks/${file} pauses, records the approval, and only then deploys`, () => {
    const lines = outputOf([process.execPath, join(FOLDER, file)]).split("\n");
    assert.deepEqual(lines, ["paused", "record: human_allowed by on-call", "deployed v2", ""]);
  });
}
