import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { parseGateDesign, runGatedFusion, screenGateOutcome, screenGateRun } from "gatewright";
import { codesOf, seeded } from "../support/index.js";

/** Runs a loop that goes green in round `rounds`, and checks that it saw only its own data. */
async function assertLoop(id, rounds, duringCallback) {
  let [applied, written] = ["none", 1];
  const afterwards = (action) => async (value) => {
    await duringCallback();
    return action(value);
  };
  const { runs, finalWork } = await runGatedFusion({
    checks: [{ name: id, command: id }],
    cwd: ".",
    maxRounds: rounds,
    initialWork: `${id} 1`,
    exec: afterwards((command) => ({ exitCode: applied === `${command} ${rounds}` ? 0 : 1, output: applied })),
    applyWork: afterwards((work) => {
      applied = work;
    }),
    repairWork: afterwards((failures) => `${failures.match(/^FAIL (\S+)/)[1]} ${++written}`),
  });
  const works = Array.from({ length: rounds }, (_, index) => `${id} ${index + 1}`);
  assert.deepEqual(
    runs.map(({ results }) => results[0].output),
    ["none", ...works],
  );
  assert.deepEqual([finalWork, runs.flatMap(screenGateRun)], [works.at(-1), []]);
}

test("200 loops at once keep to their own data", async () => {
  const { below } = seeded(1);
  const dawdle = async () => {
    for (let turns = below(5); turns >= 0; turns--) await nextTurn();
  };
  await Promise.all(Array.from({ length: 200 }, (_, index) => assertLoop(`loop-${index}`, 1 + below(5), dawdle)));
});

test("every callback may re-enter the package, with a bad call or a whole loop", async () => {
  const badCall = () => assert.throws(() => parseGateDesign("[{"), { code: "invalid_design" });
  await assertLoop("outer", 3, () => assertLoop("inner", 2, badCall));
});

test("a getter may screen another record in the middle of a screen", () => {
  const seen = [];
  const record = (depth) => ({
    disposition: { kind: "allowed" },
    get origin() {
      if (depth > 0) seen.push(codesOf(screenGateOutcome(record(depth - 1))).join());
      return depth % 2 === 0 ? undefined : "policy";
    },
  });
  assert.deepEqual(screenGateOutcome(record(4)), []);
  assert.deepEqual(seen, ["", "I1", "", "I1"]);
});
