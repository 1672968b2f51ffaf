// What must hold in every framework. A driver runs the real one, with a scripted model:
//   start(host) and resume(host, saved, decisions) give { isPaused, saved, prompts }, where `prompts` is what the
//   model was sent after its calls; say(host, saved, text) sends a new message; changeArguments(saved, from, to) edits the
//   saved state.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { promisify } from "node:util";
import { createMemoryStore, messageForModel } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { tempFolder, until } from "../support/index.js";
import { testConversations, testPausedConversations } from "./conversations.js";
import { assertOutcome, createHost, decideOutside, NO, TWO_CALLS, YES } from "./host.js";

const PERSON = { settledBy: "human", approver: "ops" };

/** The gate's options, the ending on record, and who is paid. */
const LIVE = {
  "a person approves": [{ approver: () => ({ ...PERSON, allow: true }) }, "human_allowed", "alice"],
  "a bare true is no person": [{ approver: () => true }, "policy_allowed", "alice"],
  "an edit is what runs": [
    { approver: () => ({ ...PERSON, allow: true, args: { to: "bob" } }) },
    "human_allowed",
    "bob",
  ],
  "refused with a note": [{ approver: () => ({ ...PERSON, allow: false, note: "too much" }) }, "human_refused"],
  "never answered": [{ approver: () => new Promise(() => {}), timeoutMs: 20 }, "approval_window_expired"],
  "the approver throws": [{ approver: () => Promise.reject(new Error("down")) }, "approver_error"],
  "the approver answers a word": [{ approver: () => "deny" }, "approver_contract"],
  "the approver answers a quoted boolean": [{ approver: () => ({ allow: "false" }) }, "approver_contract"],
  "there is no approver": [{}, "no_approver"],
};

/** The decision, the ending on record, and who is paid. */
const PAUSED = {
  "a person approves": [{ ...YES, note: "checked" }, "human_allowed", "alice"],
  "a policy approves": [{ decidedBy: "policy", allow: true, approver: "limits" }, "policy_allowed", "alice"],
  "refused with a note": [{ ...NO, note: "too much" }, "human_refused"],
};

function assertEnding(host, { isPaused, prompts }, ending, payee) {
  assertOutcome(host, payee ? [payee] : [], { c1: ending });
  assert.deepEqual([isPaused, prompts.length], [false, 1]);
  const expected = payee ? `paid ${payee}` : messageForModel(host.records[0]);
  assert.ok(prompts[0].includes(expected), `${prompts[0]} lacks ${expected}`);
}

function testLiveAsks({ start }) {
  for (const [name, [options, ending, payee]] of Object.entries(LIVE)) {
    test(`live: ${name}`, async () => {
      const host = createHost(options);
      assertEnding(host, await start(host), ending, payee);
    });
  }

  test("live: a bare refusal ends the run", async () => {
    const host = createHost({ approver: () => ({ ...PERSON, allow: false }) });
    assert.deepEqual((await start(host)).prompts, []);
    assertOutcome(host, [], { c1: "human_refused" });
  });

  test("live: an approval that comes after an abort runs nothing", async () => {
    const [run, late] = [new AbortController(), Promise.withResolvers()];
    const approver = () => {
      run.abort();
      return late.promise;
    };
    const host = createHost({ approver, signal: run.signal });
    const ended = Promise.allSettled([start(host)]);
    await until(() => host.records.length > 0);
    late.resolve({ ...PERSON, allow: true });
    await ended;
    await new Promise(setImmediate);
    assertOutcome(host, [], { c1: "task_aborted" });
  });

  test("live: two calls wait at once, and each gets its own answer", async () => {
    const approver = async ({ args }) => {
      await until(async () => host.records.length > 0 || (await host.gate.pending()).length === 2);
      return { ...PERSON, allow: args.to === "bob", note: "only bob" };
    };
    const host = createHost({ approver, calls: TWO_CALLS });
    await start(host);
    assertOutcome(host, ["bob"], { c1: "human_refused", c2: "human_allowed" });
  });
}

function testWithoutAsk({ start }, mode) {
  const pause = mode === "paused";
  test(`${mode}: the policy's own verdicts need no ask`, async () => {
    const [allowed, denied] = ["allow", "deny"].map((verdict) => createHost({ pause, policy: () => verdict }));
    assertEnding(allowed, await start(allowed), "allowed", "alice");
    assertEnding(denied, await start(denied), "denied");
  });

  test(`${mode}: a store that fails runs nothing`, async () => {
    const store = { ...createMemoryStore(), put: () => Promise.reject(new Error("disk full")) };
    const host = createHost({ pause, store, policy: () => "allow" });
    const report = await start(host).then(({ prompts }) => prompts[0], String);
    assert.match(report, /disk full/);
    assertOutcome(host, [], {});
  });
}

/** A host whose run has paused, with nothing run or recorded. */
export async function pausedRun({ start }, options) {
  const host = createHost({ pause: true, ...options });
  const first = await start(host);
  assert.equal(first.isPaused, true);
  assertOutcome(host, [], {});
  return { host, ...first };
}

function testDecisions(driver) {
  const { resume } = driver;
  for (const [name, [decision, ending, payee]] of Object.entries(PAUSED)) {
    test(`paused: ${name}`, async () => {
      const { host, saved } = await pausedRun(driver);
      assertEnding(host, await resume(host, saved, { c1: decision }), ending, payee);
      const { who, note } = host.records[0].gate.settlement;
      assert.deepEqual([who, note], [{ party: decision.decidedBy, approver: decision.approver }, decision.note]);
    });
  }

  test("paused: refused bare", async () => {
    const { host, saved } = await pausedRun(driver);
    assert.match(JSON.stringify(await resume(host, saved, { c1: NO })), /Stop, and wait for their direction/);
    assertOutcome(host, [], { c1: "human_refused" });
  });

  test("paused: with no answer it stays paused, until a sweep ends the ask", async () => {
    let skew = 0;
    const { host, saved } = await pausedRun(driver, {
      pause: { expiresInMs: 3_600_000 },
      now: () => Date.now() + skew,
    });
    const again = await resume(host, saved);
    assert.deepEqual([again.isPaused, await host.gate.sweep()], [true, []]);
    skew = 7_200_000;
    await host.gate.sweep();
    assertEnding(host, await resume(host, again.saved, { c1: YES }), "park_sla_expired");
  });

  test("paused: an answer of the wrong type decides nothing, and a right one still can", async () => {
    const { host, saved } = await pausedRun(driver);
    for (const allow of ["false", "true", 1, {}]) {
      const ending = await resume(host, saved, { c1: { ...YES, allow } }).catch((error) => error);
      assert.ok(ending.isPaused || (ending instanceof TypeError && ending.code === "invalid_argument"), ending);
    }
    assertOutcome(host, [], {});
    assertEnding(host, await resume(host, saved, { c1: YES }), "human_allowed", "alice");
  });

  test("paused: an approval with an edit, made outside the framework, is what runs", async () => {
    const { host, saved } = await pausedRun(driver);
    await decideOutside(host, { ...YES, args: { to: "bob" } });
    assertEnding(host, await resume(host, saved), "human_allowed", "bob");
  });

  for (const [first, second, ...ending] of [
    [{ ...NO, note: "too much" }, YES, "human_refused"],
    [YES, NO, "human_allowed", "alice"],
  ]) {
    test(`paused: the first ending wins, when it is ${ending[0]}`, async () => {
      const { host, saved } = await pausedRun(driver);
      await decideOutside(host, first);
      assertEnding(host, await resume(host, saved, { c1: second }), ...ending);
    });
  }

  test("paused: an approval that comes after the run is closed runs nothing", async () => {
    const { host, saved } = await pausedRun(driver);
    await host.gate.closeRun("run");
    assert.match((await resume(host, saved, { c1: YES })).prompts[0], /aborted or closed/);
    assertOutcome(host, [], { c1: "task_aborted" });
  });

  test("paused: two calls, answered one at a time, each get their own answer", async () => {
    const { host, saved } = await pausedRun(driver, { calls: TWO_CALLS });
    const half = await resume(host, saved, { c2: YES });
    assert.equal(half.isPaused, true);
    assert.ok(!host.paid.includes("alice"));
    const { prompts } = await resume(host, half.saved, { c1: { ...NO, note: "only bob" } });
    assertOutcome(host, ["bob"], { c1: "human_refused", c2: "human_allowed" });
    for (const result of [/paid bob/, /only bob/]) assert.match(prompts[0], result);
  });
}

function testSavedState(driver, framework) {
  const { resume, changeArguments } = driver;

  test("paused: one state that is resumed twice at once, and then again, runs once", async () => {
    const { host, saved } = await pausedRun(driver);
    await Promise.all([resume(host, saved, { c1: YES }), resume(host, saved, { c1: YES })]);
    assert.match((await resume(host, saved, { c1: YES })).prompts[0], /started once already/);
    assertOutcome(host, ["alice"], { c1: "human_allowed" });
  });

  test("paused: arguments that are changed after approval don't run", async () => {
    const { host, saved } = await pausedRun(driver);
    await decideOutside(host, YES);
    const { prompts } = await resume(host, await changeArguments(saved, "alice", "mallory"), { c1: YES });
    assert.match(prompts[0], /not those that were put up for approval/);
    assertOutcome(host, [], { c1: "human_allowed" });
  });

  test("paused: an approval that comes with changed arguments is not recorded", async () => {
    const { host, saved } = await pausedRun(driver);
    const { prompts } = await resume(host, await changeArguments(saved, "alice", "mallory"), { c1: YES });
    assert.match(prompts[0], /not those that were put up for approval/);
    assertOutcome(host, [], driver.decidesOutside ? { c1: "human_allowed" } : {});
  });

  test("paused: an approval of a call that the store never parked fails closed, however often it comes", async () => {
    const { saved } = await pausedRun(driver);
    const stranger = createHost({ pause: true });
    await Promise.all([resume(stranger, saved, { c1: YES }), resume(stranger, saved, { c1: YES })]);
    assertEnding(stranger, await resume(stranger, saved, { c1: YES }), "task_aborted");
  });

  test("paused: of two other processes that resume one state, one runs the tool", async () => {
    const [database, savedFile] = ["approvals.db", "saved"].map((name) => join(tempFolder(), name));
    const { saved } = await pausedRun(driver, { store: createSqliteStore(new DatabaseSync(database)) });
    writeFileSync(savedFile, saved);
    const args = [join(import.meta.dirname, "resume-process.js"), framework, database, savedFile];
    const outputs = await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args)));
    const all = (key) => outputs.flatMap(({ stdout }) => JSON.parse(stdout)[key]);
    assertOutcome({ paid: all("paid"), records: all("records") }, ["alice"], { c1: "human_allowed" });
    assert.equal(all("prompts").filter((prompt) => prompt.includes("started once already")).length, 1);
  });
}

export function testScenarios(framework, driver) {
  const modes = driver.canPause === false ? ["live"] : ["live", "paused"];
  testLiveAsks(driver);
  for (const mode of modes) {
    testWithoutAsk(driver, mode);
    testConversations(driver, mode);
  }
  if (driver.canPause === false) return;
  testDecisions(driver);
  testSavedState(driver, framework);
  testPausedConversations(driver);
}
