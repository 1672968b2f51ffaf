import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pack } from "../support/install.js";
import { outputOf, tool } from "../support/tools.js";

const tarball = pack();

test("the tarball is under 10 MB", () => {
  assert.ok(statSync(tarball).size < 10e6);
});

test("publint has nothing to say, not even a suggestion", () => {
  assert.match(outputOf([tool("publint"), "run", tarball, "--strict"]), /All good/);
});

test("@arethetypeswrong/cli finds no problem in any resolution mode", () => {
  assert.match(outputOf([tool("attw"), tarball, "--no-definitely-typed", "--format=ascii"]), /No problems found/);
});
