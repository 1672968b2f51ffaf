// A real server, and workers that are started again when they die.

import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleWorkflowCode, DefaultLogger } from "@temporalio/worker";
import { makeRepository } from "../../examples/temporal/repositories.js";
import { startServer } from "../../examples/temporal/server.js";
import { tempFolder } from "../support/index.js";

export const bundle = () =>
  bundleWorkflowCode({ workflowsPath: join(import.meta.dirname, "workflows.js"), logger: new DefaultLogger("ERROR") });

export const newRepository = () => makeRepository(tempFolder(), 3);

export async function startFleet(names = ["east", "west"], variables = {}) {
  const home = tempFolder();
  const [{ address, client, stop }, { code }] = await Promise.all([startServer(home), bundle()]);
  writeFileSync(join(home, "bundle.js"), code);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    NODE_NO_WARNINGS: "1",
    npm_config_update_notifier: "false",
    ...variables,
  };
  const workers = new Map();

  const fleet = {
    home,
    client,
    deaths: 0,
    add(name) {
      const worker = fork(join(import.meta.dirname, "worker.js"), [address, name, home], { env, execArgv: [] });
      workers.set(name, worker);
      worker.on("exit", (_, signal) => {
        if (workers.get(name) !== worker || signal !== "SIGKILL") return;
        fleet.deaths++;
        fleet.add(name);
      });
      return once(worker, "message");
    },
    /** It comes back by itself. */
    kill: (name) => workers.get(name).kill("SIGKILL"),
    async remove(name) {
      const worker = workers.get(name);
      workers.delete(name);
      if (worker.kill("SIGKILL")) await once(worker, "exit");
    },
    start: (workflow, input, workflowId = randomUUID()) =>
      client.workflow.start(workflow, { taskQueue: "agents", workflowId, args: [input] }),
    run: async (...args) => (await fleet.start(...args)).result(),
    childOf: ({ workflowId }, id) => client.workflow.getHandle(`${workflowId}/${id}`),
    /** What the workers have noted in a file. */
    noted: (file) =>
      existsSync(join(home, file))
        ? readFileSync(join(home, file), "utf8").split("\n").filter(Boolean).map(JSON.parse)
        : [],
    stepsOf: ({ workflowId }) => fleet.noted("steps").filter((step) => step.workflowId === workflowId),
    async dyingAtEachStep(work) {
      writeFileSync(join(home, "deadly"), "");
      return work().finally(() => rmSync(join(home, "deadly")));
    },
    async stop() {
      await Promise.all([...workers.keys()].map(fleet.remove));
      await stop();
    },
  };
  await Promise.all(names.map(fleet.add));
  return fleet;
}

/** A result, less what differs from run to run. */
export function timeless({ missionId, startedAtMs, finishedAtMs, evidenceRefs, ...result }) {
  return result;
}
