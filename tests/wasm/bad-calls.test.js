import assert from "node:assert/strict";
import { test } from "node:test";
import { screenGateOutcome, settle } from "gatewright";
import { codesOf, seeded } from "../support/index.js";
import { BAD_VALUES, HUGE_VALUES, pathsIn, spoil, THROWING_GETTER } from "./bad-values.js";
import { footprint, instances } from "./instances.js";
import { findTargets, OUTCOME } from "./targets.js";

const targets = (await findTargets()).map((target) => ({ ...target, paths: pathsIn(target.good) }));
const { below, pick } = seeded(1);

function badArguments({ good, paths }) {
  if (good === undefined || below(4) === 0) return Array.from({ length: below(4) }, () => pick(BAD_VALUES));
  const path = pick(paths);
  return spoil(good, path, path.length > 1 && below(8) === 0 ? THROWING_GETTER : { value: pick(BAD_VALUES) });
}

function checkError({ name, isScreen }, error) {
  // A trap is survived, but bad input must not cause one.
  const isRefusal = error instanceof Error && typeof error.code === "string" && !error.code.startsWith("wasm_");
  if (isScreen || !isRefusal) throw new Error(`${name} threw what it must not`, { cause: error });
}

/** Makes one call and checks how it ends. It gives a promise only if the call does, since a million awaits are slow. */
function attempt(target, args) {
  let result;
  try {
    result = target.call(...args);
  } catch (error) {
    return checkError(target, error);
  }
  if (result instanceof Promise) return result.then(null, (error) => checkError(target, error)).then(() => {});
  if (target.isScreen && (result.issues?.[0].code ?? result[0])?.startsWith("internal")) {
    assert.fail(`${target.name} could not screen its input: ${JSON.stringify(result)}`);
  }
}

async function makeBadCalls(count) {
  for (let made = 0; made < count; made++) {
    const target = targets[made % targets.length];
    const pending = attempt(target, badArguments(target));
    if (pending) await pending;
  }
}

/** Puts each huge value in each place of each function's arguments. */
async function makeHugeCalls() {
  for (const target of targets) {
    for (const path of target.good ? target.paths : [[0], [1]]) {
      for (const value of HUGE_VALUES) await attempt(target, spoil(target.good ?? [], path, { value }));
    }
  }
}

function assertUnharmed() {
  assert.deepEqual(screenGateOutcome(OUTCOME), []);
  assert.deepEqual(codesOf(screenGateOutcome({ ...OUTCOME, origin: undefined })), ["I1"]);
  assert.deepEqual(settle({ ended: "nobody" }, 1), { kind: "no_approver", who: { party: "none" }, when: 1 });
  assert.equal({}.polluted, undefined);
}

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
