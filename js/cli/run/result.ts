// A run's mission result, with what its builder said and did.

import type { MissionResult } from "../../generated/types.js";
import { type Ending, finalResult } from "../../mission/ending.js";
import { createMissionResult } from "../../mission/result.js";
import type { Entries } from "./journal.js";

export function resultOf(ending: Omit<Ending, "verified" | "story">, entries: Entries): MissionResult {
  const { story, startedAtMs, verified } = entries;
  const context = { missionId: story.id, startedAtMs, finishedAtMs: Math.max(startedAtMs, Date.now()) };
  const lastRound = story.rounds.at(-1);
  const { exitCode: processExitCode = lastRound?.exitCode, ...facts } = ending.ofBuilder ?? {};
  return createMissionResult({
    ...finalResult({ ...ending, verified, story }, context),
    outputText: lastRound?.output,
    executorDiagnostics: { executorId: story.builder, processExitCode, ...facts },
  });
}
