// node worker.js ADDRESS NAME FOLDER

import { fileURLToPath } from "node:url";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { createActivities } from "gatewright/temporal";
import { build } from "./builder.js";

const [address, workspaceQueue, folder] = process.argv.slice(2);
Runtime.install({ logger: new DefaultLogger("ERROR") });
const connection = await NativeConnection.connect({ address });
// A real builder would be ["claude", "-p"], or a function that calls your agent.
const activities = createActivities({ workspaceQueue, folder, builder: build });
const workflowsPath = fileURLToPath(new URL("workflows.js", import.meta.url));

// It ends with the example that started it.
process.on("disconnect", () => process.exit());

const workers = [
  await Worker.create({ connection, taskQueue: "agents", activities, workflowsPath }),
  // Its limit is how many builders and checks this machine runs at once.
  await Worker.create({ connection, taskQueue: workspaceQueue, activities, maxConcurrentActivityTaskExecutions: 2 }),
];
await Promise.all(workers.map((worker) => worker.run()));
