// A worker for the tests: node worker.js ADDRESS NAME HOME. While HOME/deadly exists, it dies at the end of each
// activity's first try, when the work is done and Temporal has not heard of it.

import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Context } from "@temporalio/activity";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { createActivities } from "gatewright/temporal";
import { build } from "../../examples/temporal/builder.js";

const [address, name, home] = process.argv.slice(2);
const note = (file, value) => appendFileSync(join(home, file), `${JSON.stringify(value)}\n`);
const die = () => process.kill(process.pid, "SIGKILL");

const own = createActivities({
  workspaceQueue: name,
  folder: join(home, name),
  builder: process.env.BUILDER
    ? JSON.parse(process.env.BUILDER)
    : (turn) => {
        if (turn.missionId.startsWith("touch")) return writeFileSync(join(turn.cwd, turn.missionId), "");
        if (turn.prompt.startsWith("Give up")) return writeFileSync(turn.giveUpNote, "it can't be done");
        note("prompts", turn.prompt);
        if (turn.round > 1 || !turn.prompt.startsWith("Slowly")) build(turn);
      },
  gate: createApprovalGate({
    store: createSqliteStore(new DatabaseSync(join(home, "approvals.db"), { timeout: 20_000 })),
    policy: ({ args }) => args.verdict ?? "ask",
  }),
  tools: {
    pay(args) {
      note("paid", args.to);
      if (args.does === "die") die();
      if (args.does === "throw") throw new Error("no such account");
      return `paid ${args.to}`;
    },
  },
});

const watched = (type, activity) => async (input) => {
  const { attempt, workflowExecution } = Context.current().info;
  note("steps", { type, worker: name, attempt, workflowId: workflowExecution.workflowId });
  const result = await activity(input);
  if (attempt === 1 && existsSync(join(home, "deadly"))) die();
  return result;
};

Runtime.install({ logger: new DefaultLogger("ERROR"), telemetryOptions: { logging: { filter: "ERROR" } } });
const activities = Object.fromEntries(Object.entries(own).map(([type, activity]) => [type, watched(type, activity)]));
const shared = { connection: await NativeConnection.connect({ address }), activities };
const workflowBundle = { codePath: join(home, "bundle.js") };
const workers = [
  await Worker.create({ ...shared, taskQueue: "agents", workflowBundle, stickyQueueScheduleToStartTimeout: 1000 }),
  await Worker.create({ ...shared, taskQueue: name }),
];
process.on("disconnect", die).send("ready");
await Promise.all(workers.map((worker) => worker.run()));
