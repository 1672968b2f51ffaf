import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUnharmed, makeBadCalls, targets } from "./bad-calls.js";

test("the search finds functions, schemas, and what the factories make", () => {
  const names = targets.map(({ name }) => name);
  for (const name of [
    "gatewright.settle",
    "gatewright.gateRunSchema.~standard.validate",
    "gatewright.createScreens().screenGateOutcome",
    "gatewright/node.runGate",
    "gatewright/node.createShellExec()",
  ]) {
    assert.ok(names.includes(name), name);
  }
});

test("20,000 bad calls are each answered or refused, and do no harm", async () => {
  await makeBadCalls(20_000);
  assertUnharmed();
});
