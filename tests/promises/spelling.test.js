// A near miss of a key is refused, and a program's own keys are still ignored.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as gatewright from "gatewright";
import { gateTools } from "gatewright/ai";
import { createShellExec } from "gatewright/node";
import { createSqliteStore } from "gatewright/sql";
import { CALL, PERSON, summary, watchedGate, YES } from "../support/approvals.js";

const CHECK = { name: "tests", command: "test" };
const RUNNER = { cwd: ".", exec: () => ({ exitCode: 1, output: "" }) };
const LOOP = { ...RUNNER, checks: [CHECK], initialWork: "", repairWork: String };
const TIMES = { missionId: "m", startedAtMs: 1, finishedAtMs: 2 };

async function decide(more) {
  const gate = gatewright.createApprovalGate();
  return gate.decide((await gate.park(CALL)).id, { ...PERSON, ...more });
}

/** For each object: a call that takes more keys in it, and the wrong keys of each right one. */
const OBJECTS = {
  "a loop's options": [
    (more) => gatewright.runGatedFusion({ ...LOOP, ...more }).catch((error) => error.reason ?? Promise.reject(error)),
    {
      protect: "protected protects protectedPaths Protect protact portect",
      protectIgnore: "protect_ignore protectedIgnore",
      maxRounds: "maxRound max_rounds",
      approveGate: "aproveGate",
      timeoutMs: "timeout timeoutMS timeoutSeconds",
      signal: "abortSignal singal",
    },
  ],
  "a check": [
    (more) => gatewright.runGate([{ ...CHECK, ...more }], "baseline", RUNNER),
    { expectExit: "expectedExit expect_exit expectExitCode expected_exit_code exitCode" },
  ],
  "a decision": [decide, { args: "approvedArgs editedArgs edited_args newArgs arguments arg", note: "notes" }],
  "a gate's options": [
    gatewright.createApprovalGate,
    { policy: "polcy Policy", store: "stores", onRecord: "onrecord" },
  ],
  "park's options": [
    (more) => gatewright.createApprovalGate().park(CALL, more),
    { expiresAt: "expireAt", expiresInMs: "expires_in_ms" },
  ],
  "pending's filter": [(more) => gatewright.createApprovalGate().pending(more), { runId: "runID run_id" }],
  "settle's facts": [
    (more) => gatewright.settle({ ended: "answered", answer: true, ...more }),
    { requiresRealApproval: "requireRealApproval requiresHumanApproval" },
  ],
  "an executor's outcome": [
    (more) => gatewright.classifyExecutorOutcome({ exitCode: 0, ...more }),
    { cancelled: "canceled", timedOut: "timed_out" },
  ],
  "a mission's context": [
    (more) => gatewright.missionResultFromGate(new Error("no"), { ...TIMES, ...more }),
    { parentMissionId: "parentMissionID" },
  ],
  "a set's options": [(more) => gatewright.runMissionSet([], more), { concurrency: "concurency" }],
  "an audit's options": [
    (more) => gatewright.auditLog("", more),
    { vocabulary: "vocabulery", maxFindings: "maxFinding" },
  ],
  "the screens' options": [gatewright.createScreens, { vocabulary: "Vocabulary" }],
  "the memory store's options": [gatewright.createMemoryStore, { maxCalls: "maxCall" }],
  "a SQL store's options": [(more) => createSqliteStore({ prepare() {} }, more), { table: "tabel" }],
  "the shell's options": [createShellExec, { shell: "shel" }],
  "an adapter's options": [
    (more) => gateTools({}, { gate: gatewright.createApprovalGate(), runId: "run", ...more }),
    { pause: "pauses" },
  ],
};

const OWN_KEYS = `id type label title description comment project story score node vote date tags meta context user ticket
  reason status result approved originalArgs output model provider prompt signed retries timestamp constructor`;

for (const [name, [call, spellings]] of Object.entries(OBJECTS)) {
  test(`in ${name}, a near miss names the right key, and any other key is ignored`, async () => {
    for (const [right, wrongs] of Object.entries(spellings)) {
      for (const wrong of wrongs.split(" ")) {
        const message = new RegExp(`"${wrong}" should be ${right}$`);
        await assert.rejects(async () => call({ [wrong]: 1 }), { code: "invalid_argument", message }, wrong);
        await call({ [wrong]: undefined });
      }
    }
    await call(Object.fromEntries(OWN_KEYS.split(/\s+/).map((key) => [key, 1])));
  });
}

test("beside the real key, a near miss is the program's own", async () => {
  const { record } = await decide({ args: { path: "b.txt" }, editedArgs: true });
  assert.deepEqual(record.approvedArgs, { path: "b.txt" });
});

test("a policy's answer with a near miss denies, and one with a key of its own is heard", async () => {
  const outcomeOf = async (more) =>
    summary(await watchedGate({ policy: () => ({ verdict: "ask", ...more }), approver: () => true }).gate.pass(CALL));
  assert.equal(await outcomeOf({ requireRealApproval: true }), "policy");
  assert.equal(await outcomeOf({ ticket: 7 }), "allowed policy_allowed");
});

test("an approver's misspelt edit doesn't run the first arguments, and a refusal stands whatever else it holds", async () => {
  const outcomeOf = async (answer) => summary(await watchedGate({ approver: () => answer }).gate.pass(CALL));
  assert.equal(await outcomeOf({ ...YES, editedArgs: {} }), "ask_resolution approver_contract");
  assert.equal(await outcomeOf({ ...YES, allow: false, editedArgs: {} }), "ask_resolution human_refused");
});

test("an executor's misspelt timeout is no pass", async () => {
  const exec = () => ({ exitCode: 0, output: "", timedout: true });
  await assert.rejects(gatewright.runGate([CHECK], "evaluation", { cwd: ".", exec }), /should be timedOut/);
});
