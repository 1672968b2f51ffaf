import assert from "node:assert/strict";
import { test } from "node:test";
import { nodeOfVersion, outputOf } from "../support/tools.js";
import { app, assertExplained } from "./project.js";
import { assertRootWorks, assertShellWorks, FORMATS, resultOf, testRuntime } from "./servers.js";

testRuntime("Node 20");
testRuntime("Node 24");

test("a Node 20 that can't require an ES module gets the CommonJS build", () => {
  const node = nodeOfVersion(20);
  const canRequireModules = outputOf([node, "-p", "process.features.require_module"]) === "true\n";
  const command = canRequireModules ? [node, "--no-experimental-require-module"] : [node];
  assert.match(outputOf([...command, "-p", 'require.resolve("gatewright")'], { cwd: app({}) }), /\/cjs\//);
  assertRootWorks(command, FORMATS.require);
  assertShellWorks(command, FORMATS.require);
});

test("a Node without WebAssembly says so", () => {
  const result = resultOf([nodeOfVersion(20), "--jitless"], FORMATS.import, "gatewright", "runWithoutWasm(gatewright)");
  assertExplained(result, /WebAssembly is not defined/, /use a runtime that has WebAssembly/);
});
