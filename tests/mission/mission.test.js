import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aggregateMissionResults,
  classifyExecutorOutcome,
  createMissionResult,
  MISSION_CHAIN_CONTINUE_STATES,
  missionResultSchema,
  screenMissionResult,
  shouldContinueMissionChain,
} from "gatewright";
import { codesOf, missionInput, revokedProxy } from "../support/index.js";

const result = (changes) => createMissionResult(missionInput(changes));

test("a new result derives success, and claims nothing that it wasn't given", () => {
  assert.deepEqual(result({ state: "PARTIAL", verification: undefined, success: true, outputText: undefined }), {
    ...missionInput({ state: "PARTIAL", verification: { status: "unverified" } }),
    success: false,
    evidenceRefs: [],
    completionDecision: "unavailable",
    failures: [],
  });
  assert.equal(result().success, true);
});

test("a result is a deeply frozen copy, and the caller's values are left alone", () => {
  const [details, remoteEvidence] = [{ any: new Map() }, [{ hash: 1 }]];
  const input = missionInput({
    missionId: "\ud800",
    outputText: "",
    parentMissionId: "p",
    evidenceRefs: ["e"],
    touchedResources: ["t"],
    completionDecision: "accepted",
    usage: { inputTokens: 1, outputTokens: 2, totalTokens: 3, costUsd: 0.5, turns: 1 },
    verification: { status: "verified", summary: "s", criterionIds: ["c"] },
    failures: [{ category: "BLOCKED", message: "m", code: "c", details }],
    executorDiagnostics: {
      executorId: "e",
      processExitCode: null,
      signal: "s",
      timedOut: false,
      launchError: "l",
      stderr: "",
      remoteTargetId: "r",
      remoteEvidence,
      remoteLocation: { host: "h", user: "u", cwd: "/", pid: 1, platform: "linux" },
    },
  });
  const made = createMissionResult(input);
  assert.deepEqual(made, { ...input, success: true });
  assert.equal(made.failures[0].details, details);
  assert.equal(made.executorDiagnostics.remoteEvidence, remoteEvidence);
  const parts = (it) => [
    it,
    it.evidenceRefs,
    it.usage,
    it.verification.criterionIds,
    it.failures,
    it.failures[0],
    it.executorDiagnostics.remoteLocation,
  ];
  assert.ok(parts(made).every(Object.isFrozen));
  assert.ok(![...parts(input), details, remoteEvidence].some(Object.isFrozen));
});

test("a wrong type or word is refused by name", () => {
  assert.throws(() => result({ state: "DONE" }), {
    name: "RangeError",
    code: "invalid_argument",
    message: /^input.state must be one of .*, not "DONE"$/,
  });
  assert.throws(() => result({ failures: [{ category: "LAUNCH" }] }), {
    name: "TypeError",
    message: "input.failures[0].message is missing",
  });
  assert.throws(() => result({ verification: null }), { message: "input.verification must be an object, not null" });
  assert.throws(() => result({ depth: 1.5 }), { message: "input.depth must be a whole number from 0 up, not 1.5" });
  for (const input of [null, [], revokedProxy()])
    assert.throws(() => createMissionResult(input), { code: "invalid_argument" });
});

test("any pairing is accepted, and the screen reports the contradictions", () => {
  const rows = [
    [{}, []],
    [{ state: "RUNNING" }, ["M2"]],
    [{ verification: undefined }, ["M3"]],
    [{ completionDecision: "rejected" }, ["M3"]],
    [{ executionOutcome: "CRASHED" }, ["M4"]],
    [{ state: "PARTIAL", executionOutcome: "FAILED", verification: { status: "failed" } }, ["M4", "M5"]],
    [{ state: "FAILED", verification: { status: "failed" } }, []],
    [{ startedAtMs: 2 }, []],
    [{ startedAtMs: 3 }, ["M6"]],
  ];
  for (const [changes, codes] of rows) assert.deepEqual(codesOf(screenMissionResult(result(changes))), codes);
  assert.deepEqual(codesOf(screenMissionResult({ ...result(), success: false })), ["M1"]);
  assert.deepEqual(codesOf(screenMissionResult({ ...result({ state: "PARTIAL" }), success: true })), ["M1"]);
  const { issues } = missionResultSchema["~standard"].validate({
    ...result(),
    evidenceRefs: ["a", undefined],
    state: "ok",
  });
  assert.deepEqual(
    issues.map(({ code, path }) => [code, ...path]),
    [
      ["word", "state"],
      ["shape", "evidenceRefs", 1],
    ],
  );
});

test("classification takes the first row that fits", () => {
  const all = { exitCode: 0, launchError: "ENOENT", cancelled: true, timedOut: true, signal: "SIGTERM" };
  const rows = [
    [all, "CRASHED CRASHED LAUNCH"],
    [{ exitCode: 0, launchError: "" }, "CRASHED CRASHED LAUNCH"],
    [{ ...all, launchError: undefined }, "CANCELLED CANCELLED CANCELLED"],
    [{ exitCode: 0, timedOut: true, signal: "SIGTERM" }, "TIMED_OUT TIMED_OUT TIMED_OUT"],
    [{ exitCode: 0, signal: "SIGTERM" }, "CANCELLED CANCELLED CANCELLED"],
    [{ exitCode: null, signal: "SIGINT" }, "CANCELLED CANCELLED CANCELLED"],
    [{ exitCode: 0, signal: null, timedOut: false }, "SUCCEEDED COMPLETED"],
    [{ exitCode: 2 }, "FAILED FAILED EXECUTION 2"],
    [{ exitCode: null, signal: "SIGKILL" }, "FAILED FAILED EXECUTION SIGKILL"],
    [{ exitCode: null }, "FAILED FAILED EXECUTION"],
  ];
  for (const [outcome, expected] of rows) {
    const { state, executionOutcome, failure } = classifyExecutorOutcome(outcome, { verified: true });
    assert.equal([state, executionOutcome, failure?.category, failure?.code].join(" ").trim(), expected);
    if (failure?.code) assert.ok(failure.message.includes(failure.code));
  }
  assert.equal(classifyExecutorOutcome(all).failure.message, "ENOENT");
  for (const options of [undefined, {}, { verified: "true" }, { verified: 1 }]) {
    assert.equal(classifyExecutorOutcome({ exitCode: 0 }, options).state, "PARTIAL");
  }
  assert.throws(() => classifyExecutorOutcome({ exitCode: "0" }), { name: "TypeError", message: /^outcome.exitCode/ });
});

test("an aggregate goes by state", () => {
  const flagsOf = (...states) => {
    const set = aggregateMissionResults(states.map((state) => ({ state, success: true })));
    return [set.outcome, ...Object.keys(set).filter((key) => set[key] === true)].join(" ");
  };
  assert.equal(flagsOf(), "FAILED");
  assert.equal(flagsOf("SUCCEEDED"), "SUCCEEDED allSucceeded");
  assert.equal(flagsOf("PARTIAL"), "PARTIAL");
  assert.equal(flagsOf("SUCCEEDED", "PARTIAL"), "PARTIAL someSucceeded");
  assert.equal(flagsOf("PARTIAL", "CRASHED"), "FAILED anyHardFailure");
  assert.equal(flagsOf("RUNNING", "succeeded"), "FAILED allFailed anyHardFailure");
  assert.equal(aggregateMissionResults([result({ state: "FAILED" })]).allCompletedExecution, true);

  const children = [
    ...["SUCCEEDED", "PARTIAL", "FAILED", "CANCELLED", "TIMED_OUT", "CRASHED", "QUEUED"].map((state) => ({ state })),
    null,
    revokedProxy(),
  ];
  const set = aggregateMissionResults(children);
  assert.deepEqual(
    [set.succeeded, set.partial, set.failed, set.cancelled, set.timedOut, set.crashed, set.total],
    [1, 1, 4, 1, 1, 1, 9],
  );
  assert.ok(children.every((child, index) => set.results[index] === child));
  assert.deepEqual([set, set.results, children, children[0]].map(Object.isFrozen), [true, true, false, false]);
  assert.throws(() => aggregateMissionResults(new Set()), { name: "TypeError", code: "invalid_argument" });
});

test("a chain continues after SUCCEEDED or PARTIAL, whatever is done to the exported set", () => {
  assert.deepEqual(MISSION_CHAIN_CONTINUE_STATES, new Set(["SUCCEEDED", "PARTIAL"]));
  MISSION_CHAIN_CONTINUE_STATES.add("FAILED");
  const states = ["SUCCEEDED", "PARTIAL", "FAILED", "RUNNING", "toString"];
  assert.deepEqual(
    states.filter((state) => shouldContinueMissionChain({ state })),
    ["SUCCEEDED", "PARTIAL"],
  );
});
