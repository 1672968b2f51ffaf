import assert from "node:assert/strict";
import { after, test } from "node:test";
import { missionSetWorkflow } from "gatewright/temporal";
import { until } from "../support/index.js";
import { startFleet } from "./fleet.js";
import { missionsOf, statusOf } from "./missions.js";

const fleet = await startFleet();
after(fleet.stop);

test("a thousand missions, with 20 MB of results and a worker's death, stay under the server's warning limits", async () => {
  const started = await fleet.start(missionSetWorkflow, {
    ...missionsOf(...Array(1000).fill(undefined)),
    input: { padding: 20_000 },
  });
  for (const id of ["m50", "m100", "m150"])
    await until(async () => (await statusOf(fleet.childOf(started, id))) !== "unknown");
  fleet.kill("east");
  const outcome = await started.result();
  assert.deepEqual([outcome.outcome, outcome.succeeded, outcome.results.at(-1).missionId], ["SUCCEEDED", 1000, "m999"]);
  assert.ok(JSON.stringify(outcome).length < 256 * 1024);
  let runs = 0;
  for (let runId = started.firstExecutionRunId; runId; runs++) {
    const run = fleet.client.workflow.getHandle(started.workflowId, runId, { followRuns: false });
    const { historyLength, historySize } = await run.describe();
    assert.ok(historyLength < 10_240 && historySize < 10 * 2 ** 20, `${historyLength} events, ${historySize} bytes`);
    const ending = await run.result().then(
      () => undefined,
      (error) => error,
    );
    runId = ending?.newExecutionRunId;
  }
  assert.ok(runs > 1);
});
