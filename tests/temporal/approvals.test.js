import assert from "node:assert/strict";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { after, test } from "node:test";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { approvalWorkflow, decideApproval } from "gatewright/temporal";
import { CLI } from "../support/cli.js";
import { until } from "../support/index.js";
import { outputOf } from "../support/tools.js";
import { startFleet } from "./fleet.js";

const fleet = await startFleet();
after(fleet.stop);

const YES = { decidedBy: "person", allow: true, approver: "ann" };
const DATABASE = join(fleet.home, "approvals.db");
const gate = createApprovalGate({ store: createSqliteStore(new DatabaseSync(DATABASE, { timeout: 20_000 })) });
const ask = (args, more) => fleet.start(approvalWorkflow, { tool: "pay", args, pollMs: 500, ...more });
/** Only for a worker that dies: on a busy machine, a live one can be silent for this long too. */
const QUICKLY = { heartbeatTimeoutMs: 3000 };
const timesPaid = (to) => fleet.noted("paid").filter((it) => it === to).length;

async function openAskOf({ workflowId: runId }) {
  await until(async () => (await gate.pending({ runId })).length > 0);
  return (await gate.pending({ runId }))[0];
}

test("an update decides, with an edit, and a wrong one changes nothing", async () => {
  const started = await ask({ to: "alice" }, { requester: "cy", expiresInMs: 7 * 86_400_000 });
  const decide = (decision) => started.executeUpdate(decideApproval, { args: [decision] });
  await assert.rejects(decide({ allow: "yes" }), ({ cause }) => /decision/.test(cause.message));
  await assert.rejects(decide({ ...YES, approver: "cy" }), ({ cause }) => cause.cause.type === "self_approval");
  assert.equal((await decide({ ...YES, args: { to: "alicia" } })).status, "settled");
  assert.partialDeepStrictEqual(await started.result(), {
    status: "succeeded",
    result: "paid alicia",
    record: { runId: started.workflowId },
  });
  assert.deepEqual([timesPaid("alice"), timesPaid("alicia")], [0, 1]);
});

test("a decision in the store is seen, and waiting for it adds nothing to the history", async () => {
  const started = await ask({ to: "bob" });
  const { id } = await openAskOf(started);
  const polls = () => fleet.stepsOf(started).length;
  await until(() => polls() > 2);
  const [{ historyLength }, before] = [await started.describe(), polls()];
  await until(() => polls() > before + 2);
  assert.equal((await started.describe()).historyLength, historyLength);
  outputOf([process.execPath, CLI, "approvals", "approve", id, "--db", DATABASE, "--as", "ann"]);
  assert.deepEqual([(await started.result()).status, timesPaid("bob")], ["succeeded", 1]);
});

test("an expiry, a denial by policy and a tool's error are results", async () => {
  const started = await Promise.all([
    ask({ to: "late" }, { expiresInMs: 2000 }),
    ask({ to: "barred", verdict: "deny" }),
    ask({ to: "gone", verdict: "allow", does: "throw" }),
  ]);
  const [late, barred, gone] = await Promise.all(started.map((it) => it.result()));
  assert.deepEqual(
    [late.record.gate.settlement.kind, barred.status, gone.status, gone.error],
    ["park_sla_expired", "denied", "failed", "no such account"],
  );
  assert.deepEqual(["late", "barred", "gone"].map(timesPaid), [0, 0, 1]);
});

test("cancelling withdraws the ask", async () => {
  const started = await ask({ to: "dan" });
  const { id } = await openAskOf(started);
  await started.cancel();
  await assert.rejects(started.result());
  assert.deepEqual([(await started.describe()).status.name, (await gate.get(id)).status], ["CANCELLED", "denied"]);
});

test("a call runs once when a worker dies at each step, or inside its tool", async () => {
  const deaths = fleet.deaths;
  const outcome = await fleet.dyingAtEachStep(async () => {
    const started = await ask({ to: "eve" }, QUICKLY);
    await started.executeUpdate(decideApproval, { args: [YES] });
    return started.result();
  });
  assert.deepEqual([outcome.status, timesPaid("eve")], ["succeeded", 1]);
  assert.ok(fleet.deaths - deaths >= 3);
  const cut = await (await ask({ to: "fay", verdict: "allow", does: "die" }, QUICKLY)).result();
  assert.deepEqual([cut.status, timesPaid("fay")], ["claimed", 1]);
});
