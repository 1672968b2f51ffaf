import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { GateHaltError, runGatedFusion, screenGateRun, WeakGateError } from "gatewright";
import { rejection } from "../support/index.js";

const check = (command, more) => ({ name: command, command, ...more });
const purposes = ({ runs }) => runs.map(({ purpose }) => purpose).join(" ");

/** A loop whose commands give these exit codes, one a run, repeating the last. It logs every callback. */
function scripted(exits, options = {}) {
  const log = [];
  const note = async (entry) => log.push(await setImmediate(entry));
  const loop = runGatedFusion({
    cwd: ".",
    checks: [check(Object.keys(exits)[0])],
    initialWork: "w1",
    exec: async (command) => {
      await note(command);
      const code = exits[command].length > 1 ? exits[command].shift() : exits[command][0];
      return code === "timeout"
        ? { exitCode: 1, output: "", timedOut: true }
        : { exitCode: code, output: `${command} says` };
    },
    applyWork: (work) => note(`apply ${work}`),
    repairWork: async (failures) => (await note(failures)) && "w2\ud800",
    ...options,
  });
  return Object.assign(loop, { log });
}

async function assertHalts(loop, reason, expectedPurposes) {
  const error = await rejection(loop);
  assert.ok(error instanceof GateHaltError);
  assert.deepEqual([error.code, error.reason, purposes(error)], ["gate_halted", reason, expectedPurposes]);
  return error;
}

const repairingTo = (checks, more) => ({ repairGate: async () => checks, approveGate: async () => true, ...more });

test("a red baseline, then apply, evaluate and repair until green, each awaited", async () => {
  const loop = scripted({ a: [1, 2, 0] }, { approveGate: () => assert.fail("the first gate needs no consent") });
  const { runs, ...rest } = await loop;
  assert.deepEqual(loop.log, ["a", "apply w1", "a", "FAIL a (exit 2, expected 0)\n$ a\na says", "apply w2\ud800", "a"]);
  assert.equal(purposes({ runs }), "baseline evaluation evaluation");
  assert.deepEqual(rest, { finalWork: "w2\ud800", checks: [check("a")], unproven: [] });
  assert.deepEqual(runs.flatMap(screenGateRun), []);
  assert.deepEqual(JSON.parse(JSON.stringify(runs)), runs);
});

test("a green baseline is a weak gate, and no work is applied", async () => {
  const loop = scripted({ a: [0] });
  const error = await rejection(loop);
  assert.ok(error instanceof WeakGateError);
  assert.deepEqual(
    [error.name, error.code, purposes(error), loop.log],
    ["WeakGateError", "weak_gate", "baseline", ["a"]],
  );
});

test("maxRounds counts evaluations, and the last red one gets no repair", async () => {
  await assertHalts(scripted({ a: [1] }), "cap", "baseline evaluation evaluation evaluation");
  const loop = scripted({ a: [1] }, { maxRounds: 1 });
  assert.match((await assertHalts(loop, "cap", "baseline evaluation")).message, /after round 1 of 1: a$/);
  assert.deepEqual(loop.log, ["a", "apply w1", "a"]);
  for (const maxRounds of [0, 1.5, Infinity, Number.NaN])
    await assert.rejects(scripted({ a: [1] }, { maxRounds }), RangeError);
  await assert.rejects(scripted({}, { checks: [] }), { code: "invalid_gate" });
});

test("without applyWork there is one evaluation, no repair of any kind, and no proof", async () => {
  const loop = scripted({ a: [127] }, { applyWork: undefined, repairGate: () => assert.fail("repaired") });
  await assertHalts(loop, "no_apply", "baseline evaluation");
  assert.deepEqual(loop.log, ["a", "a"]);
  assert.deepEqual((await scripted({ a: [1, 0] }, { applyWork: undefined })).unproven, ["a"]);
});

test("only a wrong exit code in the baseline proves a check of the first gate", async () => {
  const exits = {
    red: [1, 0],
    missing: [127, 0],
    green: [0],
    late: [0, 1, 0],
    slow: ["timeout", 0],
    killed: [null, 0],
  };
  const { unproven } = await scripted(exits, { checks: Object.keys(exits).map((it) => check(it)) });
  assert.deepEqual(unproven, ["green", "late", "slow", "killed"]);
});

test("a check that was killed proves nothing, even if the executor gives it a code", async () => {
  const answers = [{ exitCode: 137, signal: "SIGKILL" }, { exitCode: 0 }];
  assert.deepEqual((await scripted({ a: [] }, { exec: () => ({ ...answers.shift(), output: "" }) })).unproven, ["a"]);
});

test("the repaired gate runs at once on the same work, even in the last round", async () => {
  const repaired = [check("new"), check("a", { name: "renamed", expectExit: 0 })];
  const seen = [];
  const loop = scripted(
    { a: [1, 0], gone: [127], new: [0] },
    {
      maxRounds: 1,
      checks: [check("a"), check("gone")],
      repairGate: (run) => seen.push(run) && repaired,
      approveGate: (checks) => seen.push(checks) > 0,
    },
  );
  const result = await loop;
  assert.deepEqual(loop.log, ["a", "gone", "apply w1", "a", "gone", "new", "a"]);
  assert.equal(purposes(result), "baseline evaluation repair");
  assert.deepEqual([seen, result.checks, result.unproven], [[result.runs[1], repaired], repaired, ["new"]]);
});

test("a red repair is that round's verdict, and there is no second repair", async () => {
  const loop = scripted({ gone: [127], new: [127] }, repairingTo([check("new")], { maxRounds: 2 }));
  await assertHalts(loop, "cap", "baseline evaluation repair evaluation");
  assert.match(loop.log[4], /^FAIL new /);
});

test("a check from the repair is proven by a wrong code other than 127", async () => {
  for (const [first, unproven] of [
    [1, []],
    [127, ["new"]],
    ["timeout", ["new"]],
  ]) {
    assert.deepEqual(
      (await scripted({ gone: [127], new: [first, 0] }, repairingTo([check("new")]))).unproven,
      unproven,
    );
  }
});

test("127 is a defect only when it fails an evaluation and a repair is on offer", async () => {
  const never = { repairGate: () => assert.fail("repaired") };
  assert.equal(purposes(await scripted({ a: [127, 127, 0] })), "baseline evaluation evaluation");
  assert.equal(purposes(await scripted({ a: [127, 1, 0] }, never)), "baseline evaluation evaluation");
  const checks = [check("a"), check("b", { expectExit: 127 })];
  assert.equal(
    purposes(await scripted({ a: [1, 1, 0], b: [127] }, { ...never, checks })),
    "baseline evaluation evaluation",
  );
});

test("a repair that weakens the gate halts without asking for consent", async () => {
  const [a, fresh] = [check("a"), check("new")];
  for (const repaired of [
    [fresh, check("true")],
    [check("a", { expectExit: 1 }), fresh],
    [a],
    [a, { ...a, name: "twin" }],
    [a, check(" ")],
    [],
    "a gate",
    undefined,
  ]) {
    const options = repairingTo(repaired, { checks: [a, check("gone")], approveGate: () => assert.fail("asked") });
    await assertHalts(scripted({ a: [1], gone: [127] }, options), "gate_weakened", "baseline evaluation");
  }
});

test("consent is exactly true", async () => {
  for (const approveGate of [undefined, () => false, () => "true", async () => 1, () => {}]) {
    const loop = scripted({ gone: [127] }, repairingTo([check("new")], { approveGate }));
    await assertHalts(loop, "consent_refused", "baseline evaluation");
    assert.ok(!loop.log.includes("new"));
  }
});

test("no callback can change the gate or the history", async () => {
  const [checks, repaired] = [[check("gone")], [check("new")]];
  const spoil = (value) => {
    for (const key of Object.keys(value)) {
      if (value[key] && typeof value[key] === "object") spoil(value[key]);
      else value[key] = "spoilt";
    }
    return true;
  };
  const exits = () => ({ gone: [127], new: [1, 0] });
  const result = await scripted(exits(), {
    checks,
    onEvent: (event) => spoil(event) && spoil(checks),
    repairGate: (run) => spoil(run) && repaired,
    approveGate: (shown) => spoil(shown) && spoil(repaired),
  });
  assert.deepEqual(result, await scripted(exits(), repairingTo([check("new")])));
});

const HALTED_IN = {
  exec: "",
  onEvent: "",
  applyWork: "baseline",
  repairGate: "baseline evaluation",
  approveGate: "baseline evaluation",
  repairWork: "baseline evaluation repair",
};

for (const [name, runs] of Object.entries(HALTED_IN)) {
  const loopWith = (callback, more) =>
    scripted({ gone: [127], new: [1] }, repairingTo([check("new")], { [name]: callback, ...more }));

  test(`${name} throws: the loop halts with the cause and every run`, async () => {
    const cause = Object.assign(new Error("broke"), { code: "aborted" });
    const error = await assertHalts(
      loopWith(() => Promise.reject(cause)),
      "callback_failed",
      runs,
    );
    assert.deepEqual([error.cause, error.message], [cause, `${name} failed: broke`]);
  });

  test(`an abort overtakes a hanging ${name}`, async () => {
    const controller = new AbortController();
    const hang = () => new Promise(() => controller.abort("enough"));
    const error = await assertHalts(loopWith(hang, { signal: controller.signal }), "aborted", runs);
    assert.equal(error.cause, "enough");
  });
}

test("an aborted signal runs nothing, and work that isn't text is a host failure", async () => {
  const loop = scripted({ a: [1] }, { signal: AbortSignal.abort() });
  await assertHalts(loop, "aborted", "");
  assert.deepEqual(loop.log, []);
  await assertHalts(scripted({ a: [1] }, { repairWork: () => {} }), "callback_failed", "baseline evaluation");
});

test("events carry their round", async () => {
  const events = [];
  await scripted({ a: [1, 0] }, { onEvent: ({ type, purpose, round }) => events.push(`${type} ${purpose} ${round}`) });
  const types = ["check_started", "check_finished", "run_finished"];
  assert.deepEqual(
    events,
    ["baseline 0", "evaluation 1"].flatMap((run) => types.map((type) => `${type} ${run}`)),
  );
});
