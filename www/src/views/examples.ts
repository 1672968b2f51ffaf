// Where the playground starts: one clean record of each type.

import type { GateOutcome, GateRun, MissionResult } from "gatewright";

export const EXAMPLES = {
  gateOutcome: {
    disposition: { kind: "denied", deniedBy: "ask_resolution" },
    settlement: {
      kind: "human_refused",
      who: { party: "person", approver: "on-call" },
      when: 1767603760000,
      note: "not on a Friday",
    },
    origin: "policy",
  } satisfies GateOutcome,
  missionResult: {
    missionId: "docs",
    depth: 0,
    state: "PARTIAL",
    executionOutcome: "COMPLETED",
    success: false,
    evidenceRefs: [],
    verification: { status: "unverified" },
    completionDecision: "unavailable",
    failures: [],
    executorDiagnostics: { executorId: "local", processExitCode: 0 },
    startedAtMs: 1767603660000,
    finishedAtMs: 1767603680000,
  } satisfies MissionResult,
  gateRun: {
    purpose: "evaluation",
    results: [
      {
        check: { name: "unit tests", command: "npm test" },
        exitCode: 1,
        output: "not ok 1 - adds tax\n",
        timedOut: false,
        pass: false,
      },
    ],
    pass: false,
  } satisfies GateRun,
};
