import assert from "node:assert/strict";
import { test } from "node:test";
import { nodeOfVersion, outputOf } from "../support/tools.js";
import { app } from "./project.js";
import { testRuntime } from "./servers.js";

testRuntime("Bun");
testRuntime("Deno");

// macOS has no such limit.
test("under ulimit -v, the error names that and a flag that works", () => {
  const script = 'import { screenGateOutcome } from "gatewright"; console.log(...screenGateOutcome({}));';
  const run = (...flags) =>
    outputOf(
      [
        "sh",
        "-c",
        'ulimit -v 4000000; exec "$@"',
        "sh",
        nodeOfVersion(20),
        ...flags,
        "--input-type=module",
        "-e",
        script,
      ],
      { cwd: app({}) },
    );
  assert.match(run(), /^internal: .*\)\. It reserves .*ulimit -v.*--disable-wasm-trap-handler\.$/m);
  assert.equal(run("--disable-wasm-trap-handler"), "shape: disposition is missing\n");
});
