import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUnharmed, makeBadCalls, makeHugeCalls, targets } from "./bad-calls.js";
import { footprint, instances } from "./instances.js";

// This comes before the huge inputs, because a slow leak could hide in the free memory that they leave.
test("a million bad calls leave one instance of each module, which has stopped growing and still answers", async (t) => {
  await makeBadCalls(200_000);
  const warm = footprint();
  await makeBadCalls(800_000);
  t.diagnostic(`${targets.length} functions, ${warm.map(({ bytes }) => bytes).join(" + ")} bytes of wasm memory`);
  assert.deepEqual(footprint(), warm);
  assert.equal(new Set(instances.map((exports) => Object.keys(exports).join())).size, instances.length);
  assertUnharmed();
});

test("huge and deep inputs do no harm, and take no more memory the second time", async () => {
  await makeHugeCalls();
  const warm = footprint();
  await makeHugeCalls();
  assert.deepEqual(footprint(), warm);
  assertUnharmed();
});
