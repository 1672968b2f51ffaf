// Calls every exported function with spoilt arguments.

import assert from "node:assert/strict";
import { screenGateOutcome, settle } from "gatewright";
import { codesOf, seeded } from "../support/index.js";
import { BAD_VALUES, HUGE_VALUES, pathsIn, spoil, THROWING_GETTER } from "./bad-values.js";
// Before any call starts an instance.
import "./instances.js";
import { findTargets, OUTCOME } from "./targets.js";

export const targets = (await findTargets()).map((target) => ({ ...target, paths: pathsIn(target.good) }));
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

export async function makeBadCalls(count) {
  for (let made = 0; made < count; made++) {
    const target = targets[made % targets.length];
    const pending = attempt(target, badArguments(target));
    if (pending) await pending;
  }
}

/** Puts each huge value in each place of each function's arguments. */
export async function makeHugeCalls() {
  for (const target of targets) {
    for (const path of target.good ? target.paths : [[0], [1]]) {
      for (const value of HUGE_VALUES) await attempt(target, spoil(target.good ?? [], path, { value }));
    }
  }
}

export function assertUnharmed() {
  assert.deepEqual(screenGateOutcome(OUTCOME), []);
  assert.deepEqual(codesOf(screenGateOutcome({ ...OUTCOME, origin: undefined })), ["I1"]);
  assert.deepEqual(settle({ ended: "nobody" }, 1), { kind: "no_approver", who: { party: "none" }, when: 1 });
  assert.equal({}.polluted, undefined);
}
