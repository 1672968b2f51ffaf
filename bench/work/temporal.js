import assert from "node:assert/strict";
import { tempFolder } from "../../tests/support/index.js";
import { startFleet } from "../../tests/temporal/fleet.js";
import { race, row } from "../measure.js";

const MISSIONS = 60;
const fleet = await startFleet(["east"]);

/** Each mission is a child workflow with a red check, a builder's turn and a green check. */
const setOf = (workflow, queues) => async () => {
  const cwd = tempFolder();
  const missions = Array.from({ length: MISSIONS }, (_, at) => ({
    missionId: `touch${at}`,
    input: {
      task: "",
      workspace: { taskQueue: queues[at % queues.length], cwd },
      checks: [{ name: "made", command: `test -e touch${at}` }],
    },
  }));
  assert.equal((await fleet.run(workflow, { missions, concurrency: 20 })).succeeded, MISSIONS);
};

for (const queues of [["east"], ["east", "west"]]) {
  if (queues.length > 1) await fleet.add("west");
  const times = await race([setOf("missionSetWorkflow", queues), setOf("bareSet", queues)], 7);
  const rate = ((MISSIONS * 1000) / times[0]).toFixed(1);
  row(
    `a mission on Temporal, ${queues.length > 1 ? "two workers" : "one worker"}: ${rate} a second`,
    "its bare activities",
    times,
    MISSIONS,
  );
}
await fleet.stop();
