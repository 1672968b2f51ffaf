// Every function that a user can reach, found at run time so that a new export is covered at once.

import { createRequire } from "node:module";
import { createMissionResult } from "gatewright";
import { CALL } from "../support/approvals.js";
import { missionInput, tempFolder } from "../support/index.js";

const { exports: ENTRIES } = createRequire(import.meta.url)("gatewright/package.json");

export const OUTCOME = {
  disposition: { kind: "allowed", classifier: { modelRequested: "a", modelUsed: "a" } },
  settlement: { kind: "human_allowed", who: { party: "person", approver: "Ada" }, when: 1, note: "once" },
  origin: "policy",
};
const MISSION = createMissionResult(missionInput({ failures: [{ category: "EXECUTION", message: "once" }] }));
const CHECKS = [{ name: "check", command: "false", expectExit: 0 }];
const RED = { exitCode: 1, output: "red", timedOut: false };
const RUN = { purpose: "baseline", results: [{ check: CHECKS[0], ...RED, pass: false }], pass: false };
const DESIGN = JSON.stringify(CHECKS);
const RUNNER = {
  cwd: tempFolder(),
  exec: () => RED,
  timeoutMs: 60_000,
  maxOutputChars: 4000,
  signal: undefined,
  onEvent() {},
};
const BUILDER = {
  checks: CHECKS,
  maxRounds: 1,
  initialWork: "",
  applyWork() {},
  repairWork: String,
  protectIgnore: ["cache"],
  resume: undefined,
};

/** Good arguments, so that one bad member gets past the first check. A function without any gets only bad ones. */
const GOOD_ARGUMENTS = {
  aggregateMissionResults: [[MISSION, MISSION]],
  auditLog: [
    JSON.stringify(OUTCOME),
    { at: "gate", maxFindings: 1, crossCheck: true, vocabulary: {}, signal: undefined, onRecords() {} },
  ],
  createApprovalGate: [{ policy: () => "ask", approver: () => true, timeoutMs: 1000, store: undefined, now: () => 1 }],
  decide: ["0".repeat(64), { decidedBy: "person", allow: true, note: "once", args: {} }],
  execute: [CALL, String, { signal: undefined }],
  get: [CALL],
  history: [{ runId: "run", tool: "delete", status: "denied", since: 0, limit: 1, cursor: undefined }],
  revoke: ["0".repeat(64), { approver: "Ada", note: "once" }],
  haltsBatch: [{ gate: OUTCOME }],
  messageForModel: [{ gate: OUTCOME }],
  missionResultFromGate: [
    { runs: [RUN], unproven: [] },
    { missionId: "m", depth: 0, startedAtMs: 1, finishedAtMs: 2 },
  ],
  runMissionChain: [[{ missionId: "m", run: () => MISSION }], { signal: undefined, parentMissionId: "p" }],
  runMissionSet: [[{ missionId: "m", run: () => MISSION }], { concurrency: 1 }],
  park: [CALL, { expiresAt: 1 }],
  pass: [CALL, { signal: undefined }],
  classifyExecutorOutcome: [{ exitCode: 1, signal: "SIGHUP", launchError: "none" }, { verified: true }],
  createMissionResult: [MISSION],
  createRulesPolicy: [{ rules: [{ path: "a", verdict: "deny" }] }, { place: { root: "/" } }],
  claim: [CALL, { signal: undefined }],
  finish: ["0".repeat(64), { error: "once", unconfirmed: true }],
  createScreens: [{ vocabulary: { askOrigins: ["policy"], askClasses: undefined } }],
  createShellExec: [{ shell: undefined, env: { NAME: "value" } }],
  decidersNote: ["once"],
  designGate: [() => ({ result: () => ({ content: [{ type: "text", text: DESIGN }] }) }), {}, "task"],
  draftGate: [() => DESIGN, "task"],
  gateListing: [CHECKS],
  gateOutcomeSchema: [OUTCOME],
  gateRunSchema: [RUN],
  missionResultSchema: [MISSION],
  parseGateDesign: [DESIGN],
  runGate: [CHECKS, "baseline", RUNNER],
  runGatedFusion: [{ ...RUNNER, ...BUILDER }],
  screenGateOutcome: [OUTCOME],
  screenGateRun: [RUN],
  screenMissionResult: [MISSION],
  settle: [{ ended: "answered", answer: { allow: true, settledBy: "human", approver: "Ada", note: "once" } }, 1],
  settledByDecider: ["person", "allowed", "Ada", "once"],
  shouldContinueMissionChain: [{ state: "PARTIAL" }],
  verbatimFailures: [RUN],
};

/** Adds the functions in a value, and those in what a `create…` function makes. Error classes are only thrown. */
async function collect(targets, value, name, holder) {
  if (typeof value === "object" && value !== null) {
    for (const [key, member] of Object.entries(value)) await collect(targets, member, `${name}.${key}`, value);
  }
  if (typeof value !== "function" || value.prototype instanceof Error || targets.has(value)) return;
  const key = name.replace(".~standard.validate", "").split(".").at(-1);
  // It starts an instance for each call, and with no options would run this repository's tests. See tests/verify.
  if (key === "verifyChange") return;
  const good = GOOD_ARGUMENTS[key];
  const isScreen = key.startsWith("screen") || name.endsWith(".~standard.validate");
  targets.set(value, { name, call: value.bind(holder), good, isScreen });
  if (!/^create\w+$/.test(key)) return;
  const made = await (async () => value(...(good ?? [])))().catch(() => undefined);
  await collect(targets, made, `${name}()`);
}

export async function findTargets() {
  const targets = new Map();
  // Workflows and activities run only in a worker. tests/temporal gives them wrong input there.
  for (const path of Object.keys(ENTRIES).filter((path) => !/\.json$|temporal/.test(path))) {
    const entry = path.replace(".", "gatewright");
    await collect(targets, await import(entry), entry);
  }
  return [...targets.values()];
}
