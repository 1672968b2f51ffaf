import assert from "node:assert/strict";
import { after, test } from "node:test";
import { missionChainWorkflow, missionSetWorkflow } from "gatewright/temporal";
import { CASES, EXPECTED } from "../runtimes/project.js";
import { until, withGrowingLimit } from "../support/index.js";
import { newRepository, startFleet } from "./fleet.js";
import { missionsOf, statusOf } from "./missions.js";

const fleet = await startFleet();
after(fleet.stop);

const { childOf } = fleet;
const statesOf = ({ results }) => results.map(({ state }) => state);

test("the root import does in a workflow what it does in every other runtime", async () => {
  assert.deepEqual(await fleet.run("everything", CASES), EXPECTED);
});

test("a set screens each child, and goes on past one that fails or hangs", async () => {
  const missions = missionsOf({}, { state: "PARTIAL" }, { does: "forge" }, { does: "fail" }, { does: "hang" });
  const runSet = async (timeoutMs) => {
    const started = await fleet.start(missionSetWorkflow, { ...missions, timeoutMs });
    return { started, outcome: await started.result() };
  };
  const { started, outcome } = await withGrowingLimit(runSet, (it) => it.outcome.timedOut <= 1);
  assert.deepEqual(statesOf(outcome), ["SUCCEEDED", "PARTIAL", "CRASHED", "CRASHED", "TIMED_OUT"]);
  assert.partialDeepStrictEqual(outcome, { outcome: "FAILED", total: 5, crashed: 2, timedOut: 1 });
  assert.match(`${outcome.results[2].failure} ${outcome.results[3].failure}`, /fails the screen: M3.*missing.*…$/);
  await until(async () => (await statusOf(childOf(started, "m4"))) === "CANCELLED");
});

test("a set of gate loops proves an honest change, and catches a cheat", async () => {
  const missions = ["times-3", "times-7"].map((missionId) => ({ missionId, input: { repository: newRepository() } }));
  const input = { task: "Mend it.", verify: { repeat: 1 }, maxRounds: 1 };
  assert.deepEqual(statesOf(await fleet.run(missionSetWorkflow, { missions, input })), ["SUCCEEDED", "PARTIAL"]);
});

test("a chain hands on each result, and stops at a failure", async () => {
  const started = await fleet.start(
    missionChainWorkflow,
    missionsOf({}, { state: "PARTIAL" }, { state: "FAILED" }, {}),
  );
  assert.deepEqual(statesOf(await started.result()), ["SUCCEEDED", "PARTIAL", "FAILED", "CANCELLED"]);
  assert.deepEqual(
    [(await childOf(started, "m2").result()).outputText, await statusOf(childOf(started, "m3"))],
    ["after m1", "unknown"],
  );
  const twins = { missions: [{ missionId: "a" }, { missionId: "a" }] };
  await assert.rejects(fleet.run(missionChainWorkflow, twins), ({ cause }) => /two missions/.test(cause.message));
});

test("cancelling a set cancels its children, and starts no more", async () => {
  const started = await fleet.start(missionSetWorkflow, { ...missionsOf({ does: "hang" }, {}), concurrency: 1 });
  await until(async () => (await statusOf(childOf(started, "m0"))) === "RUNNING");
  await started.cancel();
  await assert.rejects(started.result());
  assert.deepEqual(await Promise.all([started, childOf(started, "m0"), childOf(started, "m1")].map(statusOf)), [
    "CANCELLED",
    "CANCELLED",
    "unknown",
  ]);
});

test("children that share a large input don't all start in one task, and an id that is too long is refused", async () => {
  const outcome = await fleet.run(missionSetWorkflow, {
    ...missionsOf(...Array(30).fill({})),
    input: { task: "x".repeat(200_000) },
  });
  assert.equal(outcome.succeeded, 30);
  await assert.rejects(fleet.run(missionSetWorkflow, { missions: [{ missionId: "x".repeat(1100) }] }), ({ cause }) =>
    /1000 bytes/.test(cause.message),
  );
});
