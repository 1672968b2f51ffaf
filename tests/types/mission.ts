import {
  aggregateMissionResults,
  type CreateMissionResultInput,
  classifyExecutorOutcome,
  createMissionResult,
  MISSION_CHAIN_CONTINUE_STATES,
  type MissionResult,
  type MissionSetResult,
} from "gatewright";

const { state, executionOutcome, failure } = classifyExecutorOutcome(
  { exitCode: null, signal: "SIGKILL" },
  { verified: false },
);
const input: CreateMissionResultInput = {
  missionId: "m",
  depth: 0,
  state,
  executionOutcome,
  executorDiagnostics: { executorId: "e", processExitCode: null, remoteEvidence: [1] as const },
  startedAtMs: 0,
  finishedAtMs: 1,
};
input.failures = failure ? [{ ...failure, details: new Map() }] : [];

const result: MissionResult = createMissionResult(input);
export const set: MissionSetResult = aggregateMissionResults([result] as const);
export const continues: boolean = MISSION_CHAIN_CONTINUE_STATES.has(result.state);

// @ts-expect-error: a result is read-only
result.success = true;
// @ts-expect-error: and so is an aggregate
set.outcome = "SUCCEEDED";
