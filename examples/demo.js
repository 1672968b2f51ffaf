import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  aggregateMissionResults,
  classifyExecutorOutcome,
  createApprovalGate,
  createMissionResult,
  gateListing,
  runGatedFusion,
  screenGateOutcome,
  settle,
} from "gatewright/node";

const heading = (text) => console.log(`\n== ${text}\n`);
const indented = (text) => text.trimEnd().replace(/^/gm, "    ");

heading("Is the work done?");
console.log("The checks run in a real shell. The builder is scripted: it gets the task wrong once, then right.\n");

const cwd = mkdtempSync(join(tmpdir(), "gatewright-demo-"));
const checks = [
  { name: "the script exists", command: "test -f total.sh" },
  { name: "it adds", command: 'got=$(sh total.sh 3 4); echo "3 + 4 gave $got"; test "$got" = 7' },
];
console.log(`${gateListing(checks)}\n`);

const loop = await runGatedFusion({
  cwd,
  checks,
  initialWork: "echo $(($1 * $2))",
  applyWork: (script) => writeFileSync(join(cwd, "total.sh"), script),
  repairWork: (failures) => {
    console.log(`  The builder is told, verbatim:\n${indented(failures)}`);
    return "echo $(($1 + $2))";
  },
  onEvent: ({ type, round, run }) => {
    if (type === "run_finished") console.log(`${round ? `round ${round}` : "baseline"}: ${run.pass ? "green" : "red"}`);
  },
}).finally(() => rmSync(cwd, { recursive: true }));

heading("May it act?");
const answers = [{ allow: true, settledBy: "human", approver: "on-call" }, true, { allow: "false" }];
for (const answer of answers) {
  const { kind, who } = settle({ ended: "answered", answer });
  console.log(`${JSON.stringify(answer)} settles as ${kind} (party: ${who.party})`);
}

console.log("\nA live approval. The approver is scripted: it allows a delete in build/, and refuses any other.");
const gate = createApprovalGate({
  approver: ({ args }) => ({ allow: args.path.startsWith("build/"), settledBy: "human", note: "only build output" }),
});
for (const path of ["build/old.js", "build/old.js", "src/main.js"]) {
  const call = { runId: "demo", callId: path, tool: "delete", args: { path } };
  const answer = await gate.execute(call, () => "The tool ran.").catch((error) => error.message);
  console.log(`  delete ${path}: ${answer}`);
}

const forged = { disposition: { kind: "allowed" }, settlement: settle({ ended: "aborted" }), origin: "policy" };
console.log(
  `\nA record that allows a call after its run was aborted:\n${indented(screenGateOutcome(forged).join("\n"))}`,
);

heading("What happened?");
function mission(missionId, verified) {
  const { state, executionOutcome, reason } = classifyExecutorOutcome({ exitCode: 0 }, { verified });
  console.log(`${missionId}: ${state} (${reason})`);
  return createMissionResult({
    missionId,
    depth: 0,
    state,
    executionOutcome,
    verification: { status: verified ? "verified" : "unverified" },
    executorDiagnostics: { executorId: "demo" },
    startedAtMs: Date.now(),
    finishedAtMs: Date.now(),
  });
}
const set = aggregateMissionResults([mission("gated", loop.unproven.length === 0), mission("ungated", false)]);
console.log(`\nTogether: ${set.outcome}, with ${set.succeeded} of ${set.total} verified.`);
