import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import {
  createMissionResult,
  missionResultFromGate,
  runGatedFusion,
  runMissionChain,
  runMissionSet,
  screenMissionResult,
} from "gatewright";
import { missionInput, revokedProxy } from "../support/index.js";

const CONTEXT = { missionId: "m", startedAtMs: 1, finishedAtMs: 2 };
const gateOf = (commands) => commands.map((command) => ({ name: "same name", command }));

/** How a loop ends whose commands give these exit codes. `x` is not in the first gate, and is what a repair brings in. */
function ending({ x, ...exits }, options) {
  const next = (codes) => (codes.length > 1 ? codes.shift() : codes[0]);
  return runGatedFusion({
    cwd: ".",
    checks: gateOf(Object.keys(exits)),
    exec: (command) => ({ exitCode: next(exits[command] ?? x), output: "" }),
    initialWork: "",
    applyWork() {},
    repairWork: String,
    repairGate: () => gateOf(["a", "x"]),
    approveGate: () => true,
    ...options,
  }).catch((error) => error);
}

function summary(value) {
  const result = missionResultFromGate(value, CONTEXT);
  assert.deepEqual(screenMissionResult(result), []);
  return [result.state, result.executionOutcome, result.failures[0]?.category].join(" ").trim();
}

test("each way that a loop can end has its mission result", async () => {
  const rows = {
    "SUCCEEDED COMPLETED": [ending({ a: [1, 0], b: [0] }), ending({ a: [0], b: [127], x: [1, 0] })],
    "PARTIAL COMPLETED": [
      ending({ a: [null, 0] }),
      ending({ a: [1, 0] }, { applyWork: undefined }),
      ending({ a: [1, 0], b: [127], x: [0] }),
    ],
    "FAILED COMPLETED VERIFICATION": [
      ending({ a: [0] }),
      ending({ a: [1] }),
      ending({ a: [1] }, { applyWork: undefined }),
      ending({ b: [1], c: [127] }),
    ],
    "FAILED COMPLETED BLOCKED": [ending({ a: [1], b: [127] }, { approveGate: undefined })],
    "CANCELLED CANCELLED CANCELLED": [ending({ a: [1] }, { signal: AbortSignal.abort() })],
    "CRASHED CRASHED CRASHED": [ending({ a: ["1"] }), ending({}), undefined, "oops", [revokedProxy()]],
  };
  for (const [expected, endings] of Object.entries(rows)) {
    for (const value of await Promise.all(endings)) assert.equal(summary(value), expected);
  }
});

test("a success is verified and accepted, with the caller's ids and times", async () => {
  const green = await ending({ a: [1, 0] });
  const expected = {
    ...CONTEXT,
    parentMissionId: "p",
    depth: 1,
    success: true,
    completionDecision: "accepted",
    verification: { status: "verified", criterionIds: ["same name"] },
  };
  assert.partialDeepStrictEqual(missionResultFromGate(green, { ...CONTEXT, parentMissionId: "p" }), expected);
  assert.throws(() => missionResultFromGate(green, { ...CONTEXT, finishedAtMs: 0 }), {
    name: "RangeError",
    message: /^context.finishedAtMs/,
  });
});

test("a result that claims more than its runs show is no success", async () => {
  const [green, partial] = [await ending({ a: [1, 0] }), await ending({ a: [1, 0], b: [127], x: [0] })];
  const [red, last] = green.runs;
  assert.equal(summary({ ...partial, unproven: [] }), "PARTIAL COMPLETED");
  for (const runs of [
    [],
    [last],
    [red],
    [red, { ...red, purpose: "evaluation", pass: true }],
    [red, { ...last, purpose: "baseline" }],
    "runs",
  ]) {
    assert.equal(summary({ ...green, runs }), "CRASHED CRASHED CRASHED");
  }
  assert.equal(summary(revokedProxy()), "CRASHED CRASHED CRASHED");
});

const resultIn = (state) => createMissionResult(missionInput({ missionId: "own", state }));
const missions = (...runs) =>
  runs.map((run, index) => ({
    missionId: `m${index}`,
    run: typeof run === "string" ? async () => resultIn(run) : run,
  }));

function states({ results }) {
  assert.deepEqual(results.flatMap(screenMissionResult), []);
  return results.map(({ state }) => state).join(" ");
}

test("a chain goes on after SUCCEEDED or PARTIAL, and cancels what follows a failure", async () => {
  const afterPartial = ({ previous, missionId }) =>
    resultIn(previous.state === "PARTIAL" && missionId === "m2" ? "FAILED" : "SUCCEEDED");
  const set = await runMissionChain(missions("SUCCEEDED", "PARTIAL", afterPartial, assert.fail, assert.fail), {
    parentMissionId: "p",
  });
  assert.equal(states(set), "SUCCEEDED PARTIAL FAILED CANCELLED CANCELLED");
  assert.partialDeepStrictEqual(set, {
    outcome: "FAILED",
    results: [{ missionId: "m4", parentMissionId: "p", depth: 1 }],
  });
  assert.equal((await runMissionChain([])).outcome, "FAILED");
});

test("a throw or a defective result is CRASHED, even if it is forged later", async () => {
  const forged = { ...resultIn("FAILED") };
  const forge = async () => Object.assign(forged, await setImmediate({ state: "SUCCEEDED" })) && resultIn("SUCCEEDED");
  const set = await runMissionSet(
    missions(
      () => assert.fail("broke"),
      () => {},
      () => ({ ...resultIn("PARTIAL"), success: true }),
      () => forged,
      forge,
    ),
  );
  assert.equal(states(set), "CRASHED CRASHED CRASHED CRASHED SUCCEEDED");
  assert.match(set.results.map(({ failures }) => failures[0]?.message).join(), /broke.*shape.*M1/);
  await assert.rejects(runMissionSet([{ missionId: "m" }]), { message: /^missions\[0\].run must be a function/ });
});

test("a set runs as many at once as it may, and keeps their order", async () => {
  let [running, most] = [0, 0];
  const run = async ({ missionId }) => {
    most = Math.max(most, ++running);
    for (let turns = (missionId.slice(1) * 7) % 5; turns >= 0; turns--) await setImmediate();
    running--;
    return createMissionResult(missionInput({ missionId }));
  };
  const all = missions(...Array(20).fill(run));
  const { results } = await runMissionSet(all, { concurrency: 3 });
  assert.deepEqual([most, results.map((it) => it.missionId)], [3, all.map((it) => it.missionId)]);
});

test("an abort starts nothing more, keeps what a running mission reports, and outlasts one that hangs", async () => {
  for (const runner of [runMissionChain, runMissionSet]) {
    for (const [react, state] of [
      [() => resultIn("SUCCEEDED"), "SUCCEEDED"],
      [(signal) => signal.throwIfAborted(), "CANCELLED"],
      [() => new Promise(() => {}), "CANCELLED"],
    ]) {
      const controller = new AbortController();
      const run = ({ signal }) => controller.abort() ?? react(signal);
      const options = { signal: controller.signal, ...(runner === runMissionSet && { concurrency: 1 }) };
      assert.equal(states(await runner(missions(run, assert.fail), options)), `${state} CANCELLED`);
    }
  }
});

test("a mission can't pass off another's result as its own, and keeps its `this`", async () => {
  const first = {
    missionId: "build",
    run() {
      return createMissionResult(missionInput({ missionId: this.missionId, state: "SUCCEEDED" }));
    },
  };
  const chain = await runMissionChain([first, { missionId: "deploy", run: ({ previous }) => previous }]);
  assert.equal(states(chain), "SUCCEEDED CRASHED");
  assert.match(chain.results[1].failures[0].message, /the result of another mission, "build"/);
});

test("an ending that has lost its message, or was never awaited, still names its cause", async () => {
  const failureOf = (value) => missionResultFromGate(value, CONTEXT).failures[0];
  const stored = JSON.parse(JSON.stringify(await ending({ a: [1] })));
  assert.partialDeepStrictEqual(failureOf(stored), { category: "VERIFICATION", message: "the loop ended with cap" });
  assert.match(failureOf(ending({ a: [1, 0] })).message, /not awaited/);
});

test("a mission that hangs is TIMED_OUT and told so, while a set goes on and a chain stops", async () => {
  const signals = [];
  const hanging = { missionId: "hangs", run: ({ signal }) => new Promise(() => signals.push(signal)) };
  const fine = { missionId: "fine", run: ({ missionId }) => createMissionResult(missionInput({ missionId })) };
  const statesOf = ({ results }) => results.map(({ state }) => state);
  const set = await runMissionSet([hanging, fine], { timeoutMs: 20, concurrency: 1 });
  assert.deepEqual(
    [statesOf(set), set.timedOut, screenMissionResult(set.results[0])],
    [["TIMED_OUT", "SUCCEEDED"], 1, []],
  );
  assert.deepEqual(statesOf(await runMissionChain([hanging, fine], { timeoutMs: 20 })), ["TIMED_OUT", "CANCELLED"]);
  assert.deepEqual(
    signals.map(({ reason }) => reason.code),
    ["mission_timed_out", "mission_timed_out"],
  );
  await assert.rejects(runMissionSet([fine], { timeoutMs: -1 }), { code: "invalid_argument" });
});
