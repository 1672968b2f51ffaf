// An unknown key is refused wherever a person gives settings, and ignored in what is not settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as gatewright from "gatewright";
import { createInboxHandler } from "gatewright/inbox";
import * as node from "gatewright/node";
import { createGateServer } from "gatewright/server";
import { approvalSchema, createPostgresStore, createSqliteStore } from "gatewright/sql";
import { createActivities } from "gatewright/temporal";
import { CALL, PERSON, plainStore, summary, watchedGate, YES } from "../support/approvals.js";

const ONLY_FROM = { onlyFrom: ["dba"] };
const CHECK = { name: "tests", command: "test" };
const RUNNER = { cwd: ".", exec: () => ({ exitCode: 1, output: "" }) };
const LOOP = { ...RUNNER, checks: [CHECK], initialWork: "", repairWork: String };
const TIMES = { missionId: "m", startedAtMs: 1, finishedAtMs: 2 };
const SERVER = { store: plainStore(), url: "http://127.0.0.1/" };
const ID = "0".repeat(64);

const EXEC_KEYS = "cwd signal timeoutMs maxOutputChars";
const RUNNER_KEYS = `exec onEvent ${EXEC_KEYS}`;
const LOOP_KEYS = `checks maxRounds initialWork applyWork repairWork repairGate approveGate onCheckpoint resume
  ${RUNNER_KEYS} protect protectIgnore fingerprint`;
const CHECK_KEYS = "name command expectExit strict";
const VERIFY_KEYS =
  "command setup report tests source share require accept untested reach repeat jobs refactor timeoutMs missionId signal onEvent";
const MISSION_KEYS = "signal timeoutMs parentMissionId depth";
const ADAPTER_KEYS = "gate runId pause requester context";

const gate = gatewright.createApprovalGate();
const adapter = async (name, ...args) => (await import(`gatewright/${name}`)).gateTools(...args);
const inRun = (more) => ({ gate, runId: "run", ...more });

/** For each object: a call that puts more keys in it, and the keys that it allows. */
const OBJECTS = {
  "a gate's options": [
    gatewright.createApprovalGate,
    "policy approver timeoutMs validForMs recheck keepArgs keepArgsForMs requesterMayApprove store onAsk onRecord onError now",
  ],
  "pass's options": [(more) => gate.pass(CALL, more), "signal turn"],
  "park's options": [(more) => gate.park(CALL, more), "expiresInMs expiresAt turn"],
  "execute's options": [(more) => gate.execute(CALL, assert.fail, more), "signal turn readEdit"],
  "a decision": [
    (more) => gate.decide(ID, { ...PERSON, ...more }),
    "decidedBy allow approver note args validForMs remember groups provenBy",
  ],
  "revoke's options": [(more) => gate.revoke(ID, more), "approver note groups provenBy"],
  "wait's options": [(more) => gate.wait(ID, more), "signal"],
  "pending's filter": [gate.pending, "runId limit after"],
  "history's filter": [gate.history, "runId tool status since limit cursor"],
  "sweep's options": [gate.sweep, "limit"],
  "renewRun's times": [(more) => gate.renewRun("run", { closesAt: 1, ...more }), "livesUntil closesAt"],
  "prune's options": [(more) => gate.prune({ before: 1, ...more }), "before"],
  "settle's facts": [
    (more) => gatewright.settle({ ended: "answered", answer: true, ...more }),
    "ended answer requiresRealApproval window approver",
  ],
  "the memory store's options": [gatewright.createMemoryStore, "maxCalls"],
  "a SQLite store's options": [(more) => createSqliteStore({ prepare() {} }, more), "table"],
  "a PostgreSQL store's options": [(more) => createPostgresStore({ query() {} }, more), "table"],
  "a table schema's options": [(more) => approvalSchema("sqlite", more), "table"],
  "an inbox's options": [(more) => createInboxHandler({ gate, authenticate: String, ...more }), "gate authenticate"],
  "a server's options": [
    (more) => createGateServer({ ...SERVER, ...more }),
    "store url policy requesterMayApprove oidc expireMs keepArgsMs keepMs webhook slack send limits onError",
  ],
  "a server's limits": [
    (limits) => createGateServer({ ...SERVER, limits }),
    "bodyBytes requestsPerSecond waitsPerPerson waits",
  ],
  "a check": [(more) => gatewright.runGate([{ ...CHECK, ...more }], "baseline", RUNNER), CHECK_KEYS],
  "a loop's check": [(more) => gatewright.runGatedFusion({ ...LOOP, checks: [{ ...CHECK, ...more }] }), CHECK_KEYS],
  "runGate's options": [(more) => gatewright.runGate([CHECK], "baseline", { ...RUNNER, ...more }), RUNNER_KEYS],
  "a loop's options": [(more) => gatewright.runGatedFusion({ ...LOOP, ...more }), LOOP_KEYS],
  "a loop's options in Node": [(more) => node.runGatedFusion({ ...LOOP, ...more }), LOOP_KEYS],
  "the shell's options": [node.createShellExec, "shell env onRun"],
  "the options of one shell command": [(more) => node.createShellExec()("true", { cwd: ".", ...more }), EXEC_KEYS],
  "verifyChange's options": [gatewright.verifyChange, `host ${VERIFY_KEYS}`],
  "verifyChange's options in Node": [node.verifyChange, `cwd base head holdout cache host ${VERIFY_KEYS}`],
  "a classification's options": [(more) => gatewright.classifyExecutorOutcome({ exitCode: 0 }, more), "verified"],
  "a mission's context": [
    (more) => gatewright.missionResultFromGate(new Error("no"), { ...TIMES, ...more }),
    "missionId parentMissionId depth startedAtMs finishedAtMs executorId usage",
  ],
  "a chain's options": [(more) => gatewright.runMissionChain([], more), MISSION_KEYS],
  "a set's options": [(more) => gatewright.runMissionSet([], more), `${MISSION_KEYS} concurrency`],
  "an audit's options": [
    (more) => gatewright.auditLog("", more),
    "vocabulary at maxFindings crossCheck signal onProgress onRecords onMalformed",
  ],
  "the screens' options": [gatewright.createScreens, "vocabulary"],
  "a vocabulary": [
    (vocabulary) => gatewright.createScreens({ vocabulary }),
    "askOrigins askClasses releasableAskClasses modeReleaseReasons fallbackCauses",
  ],
  "the AI SDK adapter's options": [(more) => adapter("ai", {}, inRun(more)), ADAPTER_KEYS],
  "the OpenAI adapter's options": [(more) => adapter("openai-agents", [], inRun(more)), ADAPTER_KEYS],
  "the LangGraph adapter's options": [(more) => adapter("langgraph", [], inRun(more)), ADAPTER_KEYS],
  "the Mastra adapter's options": [(more) => adapter("mastra", {}, inRun(more)), ADAPTER_KEYS],
  "the LangChain adapter's options": [(more) => adapter("langchain", inRun(more)), `${ADAPTER_KEYS} delegating`],
  "the Claude adapter's options": [(more) => adapter("claude", inRun(more)), `${ADAPTER_KEYS} sdkTools`],
  "an adapter's pause": [(more) => adapter("ai", {}, inRun({ pause: { expiresInMs: 5, ...more } })), "expiresInMs"],
  "a responder": [
    async (more) => (await adapter("ai", {}, inRun())).resume([], { decidedBy: "person", ...more }),
    "decidedBy approver",
  ],
  "a Temporal worker's options": [createActivities, "workspaceQueue folder env gate builder tools"],
};

/** How the message about `ONLY_FROM` ends, where these keys are allowed. */
function refusalAmong(keys) {
  return new RegExp(`has an unknown key "onlyFrom"; the allowed keys are ${keys.split(/\s+/).join(", ")}$`);
}

for (const [name, [call, keys]] of Object.entries(OBJECTS)) {
  test(`an unknown key in ${name} is refused, with the keys that are allowed`, async () => {
    await assert.rejects(async () => call(ONLY_FROM), { code: "invalid_argument", message: refusalAmong(keys) });
  });
}

test("a refused decision leaves its ask open, and a key set to undefined asks for nothing", async () => {
  const { gate } = watchedGate();
  const { id } = await gate.park(CALL);
  await assert.rejects(gate.decide(id, { ...PERSON, ...ONLY_FROM }), { code: "invalid_argument" });
  assert.equal((await gate.get(id)).status, "pending");
  assert.equal((await gate.decide(id, { ...PERSON, onlyFrom: undefined })).status, "settled");
});

const SPEND = { budget: "refunds", amount: 1, limit: 9 };
const VERDICT_KEYS =
  "verdict rule reason requiresRealApproval approvals approvers expiresInMs persisted spend otherwise";
const POLICIES = {
  "an ask": [() => ({ verdict: "ask", ...ONLY_FROM }), VERDICT_KEYS],
  "an async allow": [async () => ({ verdict: "allow", ...ONLY_FROM }), VERDICT_KEYS],
  "a spend": [() => ({ verdict: "allow", spend: { ...SPEND, ...ONLY_FROM } }), "budget amount limit otherwise"],
};

for (const [name, [policy, keys]] of Object.entries(POLICIES)) {
  test(`an unknown key in ${name} from a policy denies the call, and onError is told the key`, async () => {
    const { gate, records, errors, ran, tool } = watchedGate({ policy, approver: () => YES });
    await assert.rejects(gate.execute(CALL, tool), { code: "denied" });
    assert.deepEqual([ran, records.map(summary), records[0].policyFailure], [[], ["policy"], "invalid_answer"]);
    assert.match(errors[0].message, refusalAmong(keys));
  });
}

for (const stage of ["approval", "execution"]) {
  test(`an unknown key from a policy at the ${stage} stage stops an approved call`, async () => {
    const policy = (_, now) => ({ verdict: "ask", ...(now.stage === stage && ONLY_FROM) });
    const { gate, errors, ran, tool } = watchedGate({ policy, recheck: true });
    await gate.decide((await gate.park(CALL)).id, PERSON);
    await assert.rejects(gate.execute(CALL, tool), { code: stage === "approval" ? "denied" : "revoked" });
    assert.deepEqual(ran, []);
    assert.match(errors[0].message, refusalAmong(VERDICT_KEYS));
  });
}

test("an approver's allow with an unknown key doesn't count, and a refusal stands whatever else it holds", async () => {
  const { gate, errors } = watchedGate({ approver: () => ({ ...YES, ...ONLY_FROM }) });
  assert.equal(summary(await gate.pass(CALL)), "ask_resolution approver_contract");
  assert.match(
    errors[0].message,
    refusalAmong("allow settledBy approver note unavailable args validForMs remember groups provenBy"),
  );

  const kindOf = (answer) => gatewright.settle({ ended: "answered", answer: { ...answer, ...ONLY_FROM } }).kind;
  assert.deepEqual([kindOf(YES), kindOf({ ...YES, allow: false })], ["approver_contract", "human_refused"]);
});

test("a store, a call, an executor's result and a repaired gate may have members of their own", async () => {
  const { gate, ran, tool } = watchedGate({ store: { ...plainStore(), connection: {} }, policy: () => "allow" });
  await gate.execute({ ...CALL, ticket: 7 }, tool);
  assert.deepEqual(ran, [CALL.args]);

  let isBuilt = false;
  const exec = (command) => ({ exitCode: command === "test" ? 127 : Number(!isBuilt), output: "", pid: 7 });
  const { checks } = await gatewright.runGatedFusion({
    ...LOOP,
    exec,
    applyWork() {
      isBuilt = true;
    },
    repairGate: () => [{ name: "tests", command: "npm test", why: "there is no such command" }],
    approveGate: () => true,
  });
  assert.deepEqual(checks, [{ name: "tests", command: "npm test" }]);
  assert.equal(gatewright.classifyExecutorOutcome(exec("npm test")).state, "PARTIAL");
});
