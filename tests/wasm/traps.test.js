// Real traps: V8 caps this process's wasm memory, so a large input makes Rust's allocator abort.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { createMissionResult, decidersNote, gateListing, runGatedFusion, screenMissionResult } from "gatewright";
import { codesOf, missionInput } from "../support/index.js";
import { instances } from "./instances.js";

// 8 MiB: far below the size at which an instance is replaced even without a trap.
setFlagsFromString("--wasm-max-mem-pages=128");

const TOO_LONG = "x".repeat(10_000_000);
const MISSION = createMissionResult(missionInput());

function trapIn(call) {
  assert.throws(call, ({ code, cause }) => code === "wasm_failed" && cause instanceof WebAssembly.RuntimeError);
}

const trapLoop = () => trapIn(() => gateListing([{ name: TOO_LONG, command: "true" }]));
const TOO_WIDE = { ...MISSION, failures: new Array(400_000).fill({ category: "EXECUTION", message: "no" }) };

test("a call that traps fails with a code, and the next gets a new instance, every time", () => {
  decidersNote("starts its module");
  const before = instances.length;
  for (let round = 1; round <= 100; round++) {
    trapIn(() => decidersNote(TOO_LONG));
    assert.equal(decidersNote("once"), "once");
    assert.equal(instances.length, before + round);
  }
});

test("a screen that traps reports it, and the next is right", () => {
  const before = instances.length;
  assert.deepEqual(codesOf(screenMissionResult(TOO_WIDE)), ["internal"]);
  assert.deepEqual(screenMissionResult(MISSION), []);
  assert.deepEqual(codesOf(screenMissionResult({ ...MISSION, success: false })), ["M1"]);
  assert.equal(instances.length, before + 1);
});

test("a screen outlives a trap in one of its record's getters", () => {
  const record = {
    ...MISSION,
    get finishedAtMs() {
      assert.deepEqual(codesOf(screenMissionResult(TOO_WIDE)), ["internal"]);
      return 0;
    },
  };
  assert.deepEqual(codesOf(screenMissionResult(record)), ["M6"]);
});

test("a loop outlives a trap between every two of its steps", async () => {
  const [before, exitCodes] = [instances.length, [1, 1, 0]];
  const { runs, finalWork } = await runGatedFusion({
    checks: [{ name: "check", command: "check" }],
    cwd: ".",
    exec: () => ({ exitCode: exitCodes.shift(), output: "" }),
    initialWork: "first",
    applyWork: trapLoop,
    repairWork: () => "second",
    onEvent: trapLoop,
  });
  assert.deepEqual([runs.map(({ pass }) => pass), finalWork], [[false, false, true], "second"]);
  assert.ok(instances.length > before + runs.length);
});
