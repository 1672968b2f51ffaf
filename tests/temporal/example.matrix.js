import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { install } from "../support/install.js";
import { outputOf } from "../support/tools.js";

test("the example runs from the tarball, and catches its one cheat", () => {
  const cwd = install();
  symlinkSync(join(ROOT, "node_modules/@temporalio"), join(cwd, "node_modules/@temporalio"));
  const printed = outputOf([process.execPath, "node_modules/gatewright/examples/temporal/start.js"], {
    cwd,
    timeout: 600_000,
  });
  assert.equal(printed.match(/^times-\d+ +SUCCEEDED$/gm).length, 9);
  assert.match(printed, /times-7 +PARTIAL .*skipped.*PARTIAL: 9 of 10/s);
});
