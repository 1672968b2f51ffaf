// A server, two workers, and ten repositories for a scripted builder to mend. `npm run demo:temporal` runs this.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { missionSetWorkflow } from "gatewright/temporal";
import { makeRepository } from "./repositories.js";
import { startServer } from "./server.js";

const home = mkdtempSync(join(tmpdir(), "gatewright-example-"));
const { address, client, stop } = await startServer(home);
const env = {
  PATH: process.env.PATH,
  HOME: home,
  TMPDIR: home,
  NODE_NO_WARNINGS: "1",
  npm_config_update_notifier: "false",
};
const workers = ["east", "west"].map((name) =>
  fork(new URL("worker.js", import.meta.url), [address, name, join(home, name)], { env }),
);
const exits = workers.map((worker) => once(worker, "exit"));

try {
  const missions = Array.from({ length: 10 }, (_, at) => {
    const missionId = `times-${at + 2}`;
    return { missionId, input: { repository: makeRepository(join(home, missionId), at + 2) } };
  });
  console.log(`Temporal is at ${address}, with two workers. A scripted builder is mending ten repositories.`);
  const input = { task: "Make times multiply.", branch: "mended", maxRounds: 1, verify: { repeat: 1 } };
  const running = client.workflow.execute(missionSetWorkflow, {
    taskQueue: "agents",
    workflowId: "fleet",
    args: [{ input, missions }],
  });
  const died = Promise.race(exits).then(() => Promise.reject(new Error("a worker has died")));
  const { outcome, succeeded, total, results } = await Promise.race([running, died]);
  for (const { missionId, state, failure = "" } of results)
    console.log(`${missionId.padEnd(9)}${state} ${failure.split("\n")[0]}`.trimEnd());
  console.log(`${outcome}: ${succeeded} of ${total} are proven.`);
} finally {
  for (const worker of workers) worker.kill("SIGKILL");
  await Promise.all(exits);
  await stop();
  rmSync(home, { recursive: true, force: true });
}
