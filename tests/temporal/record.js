// node tests/temporal/record.js NAME saves a history of each workflow in tests/fixtures/NAME. Run it for a release that
// changes one, and keep the older folders: users have workflows in flight when they upgrade.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { historyToJSON } from "@temporalio/common/lib/proto-utils";
import { ROOT, until } from "../support/index.js";
import { newRepository, startFleet } from "./fleet.js";

const folder = join(ROOT, "tests/fixtures", process.argv[2]);
mkdirSync(folder);
const [fleet, repository] = [await startFleet(), newRepository()];
const loop = { task: "Slowly mend it.", repository, checks: [{ name: "multiplies", command: "grep -F '*' times.js" }] };
const missions = [{}, { does: "hang" }, {}].map((input, at) => ({ missionId: `m${at}`, input }));
const call = { tool: "pay", args: { to: "alice" }, expiresInMs: 600_000 };
const hasReached = (type) => (started) => until(() => fleet.stepsOf(started).some((step) => step.type === type));
const cancelAt = (type) => (started) => hasReached(type)(started).then(() => started.cancel());

const HISTORIES = {
  loop: [
    "gateLoopWorkflow",
    { ...loop, setup: "true", protect: ["*.test.js"], verify: { repeat: 1 }, branch: "mended" },
  ],
  "cancelled-loop": [
    "gateLoopWorkflow",
    { ...loop, setup: "sleep 600", heartbeatTimeoutMs: 3000 },
    cancelAt("gatewrightCheck"),
  ],
  "unpushed-loop": ["gateLoopWorkflow", loop],
  "given-up-loop": ["gateLoopWorkflow", { ...loop, task: "Give up." }],
  verify: ["verifyWorkflow", { repository, base: "main", head: "mended", repeat: 1 }],
  set: ["missionSetWorkflow", { workflow: "scripted", missions, timeoutMs: 3000, concurrency: 2 }],
  chain: ["missionChainWorkflow", { workflow: "scripted", missions, timeoutMs: 3000 }],
  approved: [
    "approvalWorkflow",
    call,
    (started) => started.executeUpdate("decideApproval", { args: [{ decidedBy: "person", allow: true }] }),
  ],
  expired: ["approvalWorkflow", { ...call, expiresInMs: 1500 }],
  withdrawn: ["approvalWorkflow", call, cancelAt("gatewrightAwaitDecision")],
};

/** Names no machine, process or folder. What is packed may, and no workflow reads it. */
function anonymous(key, value) {
  if (key === "identity" || key === "stackTrace") return "";
  if (typeof value !== "string") return value;
  const plain = (text) =>
    text
      .replaceAll(fleet.home, "/home")
      .replaceAll(repository, "/repository")
      .replaceAll(ROOT, "/")
      .replace(/"H4sI[\w+/=]+"/g, '"packed"');
  return key === "data"
    ? Buffer.from(plain(String(Buffer.from(value, "base64")))).toString("base64")
    : plain(value).replace(/^\d+@[\w.-]+/, "worker");
}

for (const [name, [workflow, input, meanwhile]] of Object.entries(HISTORIES)) {
  const started = await fleet.start(workflow, input, name);
  await meanwhile?.(started);
  await started.result().catch(() => {});
  writeFileSync(
    join(folder, `${name}.json`),
    JSON.stringify(JSON.parse(historyToJSON(await started.fetchHistory())), anonymous),
  );
}
await fleet.stop();
