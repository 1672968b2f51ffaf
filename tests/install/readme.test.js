import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { codeBlocks, install } from "../support/install.js";

const node20 = (script, cwd) => execFileSync(process.env.NODE_20, [script], { cwd, encoding: "utf8" });

test("the README's example runs on Node 20 from the tarball, and prints what its comments say", () => {
  const [cwd, [example]] = [install(), codeBlocks("README.md", "js")];
  writeFileSync(join(cwd, "example.js"), example);
  const promised = Array.from(example.matchAll(/\/\/ → (.*)/g), ([, line]) => line);
  assert.ok(promised.length >= 3);
  assert.deepEqual(node20("example.js", cwd).trimEnd().split("\n"), promised);
});

test("the demo runs on Node 20", () => {
  const story =
    /scripted.*baseline: red.*round 1: red.*FAIL .*round 2: green.*human_allowed.*tool ran.*only once.*user refused.*I4: .*PARTIAL/s;
  assert.match(node20("examples/demo.js", ROOT), story);
});
