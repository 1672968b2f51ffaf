// Writes the sample logs: node examples/make-logs.js [FOLDER]
// The package makes every clean record. The executor and the approvers are scripted, and the clock is fixed.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  classifyExecutorOutcome,
  createMissionResult,
  runGatedFusion,
  SETTLEMENT_IS_REFUSAL,
  settle,
} from "gatewright";

let clock = Date.UTC(2026, 0, 5, 9);
const tick = () => (clock += 20_000);
let calls = 0;

const allowed = (more) => ({ disposition: { kind: "allowed", ...more } });
const denied = (deniedBy, more) => ({ disposition: { kind: "denied", deniedBy, ...more } });
const frame = (tool, gate) => ({ type: "tool_end", callId: `call_${++calls}`, tool, gate });
const person = (allow, note) => ({
  ended: "answered",
  answer: { allow, settledBy: "human", approver: "on-call", note },
});

function asked(facts, origin = "policy") {
  const settlement = settle(facts, tick());
  return { ...(SETTLEMENT_IS_REFUSAL[settlement.kind] ? denied("ask_resolution") : allowed()), settlement, origin };
}

function mission(missionId, parentMissionId, outcome, verified = false) {
  const { state, executionOutcome, failure } = classifyExecutorOutcome(outcome, { verified });
  return createMissionResult({
    missionId,
    parentMissionId,
    depth: missionId.split("/").length - 1,
    state,
    executionOutcome,
    verification: { status: verified ? "verified" : "unverified" },
    failures: failure && [failure],
    executorDiagnostics: { executorId: "sample", processExitCode: outcome.exitCode },
    startedAtMs: tick(),
    finishedAtMs: tick(),
  });
}

const OUTPUTS = {
  "npm test": ["Error: Cannot find module './total.js'\n", "not ok 1 - adds tax\n  expected: 107\n  actual: 100\n", ""],
  "npm run lint": ["", "total.js:3 'rate' is never used\n", ""],
};
const { runs } = await runGatedFusion({
  cwd: ".",
  checks: [
    { name: "unit tests", command: "npm test" },
    { name: "lint", command: "npm run lint" },
  ],
  exec: (command) => {
    const output = OUTPUTS[command].shift();
    return { exitCode: output ? 1 : 0, output: output || "ok\n" };
  },
  initialWork: "",
  applyWork: () => {},
  repairWork: () => "",
});

const release = { mode: "bypassPermissions", askClass: "policy", classes: ["policy"] };
const verified = mission("checkout/tax", "checkout", { exitCode: 0 }, true);
const partial = mission("checkout/docs", "checkout", { exitCode: 0 });

const clean = [
  { type: "session_start", agent: "checkout" },
  ...["read_file", "read_file", "search"].map((tool) => frame(tool, allowed())),
  frame("write_file", asked({ ended: "answered", answer: true })),
  frame("write_file", asked(person(true), "write_protection")),
  frame("bash", asked(person(true, "just this once"))),
  frame("deploy", asked(person(false, "not on a Friday"), "org")),
  frame("deploy", asked({ ended: "answered", answer: true, requiresRealApproval: true })),
  frame("send_email", asked({ ended: "window", window: "approval_factory" }, "hook")),
  frame("send_email", asked({ ended: "park_sla" })),
  frame("bash", asked({ ended: "aborted" })),
  frame("bash", denied("policy")),
  frame("bash", denied("classifier", { classifier: { modelRequested: "large", modelUsed: "large" } })),
  frame("read_file", denied("read_boundary")),
  frame("write_file", allowed({ released: release })),
  ...runs,
  verified,
  partial,
  mission("checkout/docs/links", "checkout/docs", { exitCode: null, timedOut: true }),
  mission("checkout", undefined, { exitCode: 1 }),
];

const [failure] = runs[0].results;
const forgedMission = (code, result, change) => ({ ...result, missionId: `checkout/${code}`, ...change });
const forgedRun = (pass, change) => ({ purpose: "evaluation", pass, results: [{ ...failure, ...change }] });
const NO_TESTS = { code: "no_tests", message: "no test ran", advice: "", tests: [] };
const PROOF = {
  ...{ v: 1, kind: "verify", state: "FAILED", base: "1a2b3c4", head: "5d6e7f8", command: "npm test" },
  ...{ refactor: false, repeat: 3, split: { tests: [], source: ["src/tax.js"], both: [] } },
  ...{ counts: { ran: 0, skipped: 0, proven: 0, knownFailures: 0, flaky: 0 }, tests: [], reasons: [NO_TESTS] },
};
const withWho = (outcome, who) => ({ ...outcome, settlement: { ...outcome.settlement, who } });

const defects = [
  frame("bash", denied(null)),
  frame("bash", denied("firewall")),
  frame("deploy", withWho(asked(person(true)), { party: "policy" })),
  frame("write_file", { ...allowed(), origin: "hook" }),
  frame("write_file", denied("ask_resolution")),
  frame("send_email", { ...asked(person(true)), ...denied("compliance") }),
  frame("deploy", { ...asked(person(false, "no")), ...allowed() }),
  frame("bash", denied("hook", { cause: "unavailable" })),
  frame("bash", allowed({ classifier: { modelRequested: "large", modelUsed: "" } })),
  frame("deploy", allowed({ released: { ...release, classes: ["policy", "real_approval"] } })),
  frame("write_file", denied("mode")),
  forgedMission("M1", partial, { success: true }),
  forgedMission("M2", partial, { state: "RUNNING" }),
  forgedMission("M3", verified, { verification: partial.verification }),
  forgedMission("M4", verified, { executionOutcome: "CRASHED" }),
  forgedMission("M5", partial, { verification: { status: "failed" } }),
  forgedMission("M6", partial, { finishedAtMs: 0 }),
  forgedMission("P1", verified, { proof: { ...PROOF, tests: undefined } }),
  forgedMission("P2", verified, { proof: { ...PROOF, state: "SUCCEEDED" } }),
  forgedMission("P3", verified, { proof: PROOF }),
  forgedRun(true),
  forgedRun(true, { pass: true }),
  forgedRun(false, { timedOut: true }),
];

const folder = process.argv[2] ?? fileURLToPath(new URL("logs", import.meta.url));
const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
writeFileSync(join(folder, "clean.jsonl"), lines(clean));
writeFileSync(join(folder, "defects.jsonl"), `${lines([...clean, ...defects])}{"type":"tool_end","callId":"ca\n`);
