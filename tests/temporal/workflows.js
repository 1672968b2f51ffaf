// What the tests' workers bundle: the package's workflows, and some that a user might write.

import { executeChild, proxyActivities, sleep, workflowInfo } from "@temporalio/workflow";
import * as gatewright from "gatewright";
import * as scenario from "../runtimes/scenario.js";

export * from "gatewright/temporal/workflows";

/** The root import, as every other runtime runs it. */
export const everything = (cases) => scenario.runScenario(gatewright, cases);

export async function scripted({ missionId, parentMissionId, previous, state = "SUCCEEDED", does, padding = 0 }) {
  if (does === "hang") await sleep("1 day");
  if (does === "fail") await proxyActivities({ startToCloseTimeout: 9000, retry: { maximumAttempts: 1 } }).missing();
  return {
    ...{ missionId, parentMissionId, depth: 1, state, executionOutcome: "COMPLETED", success: state === "SUCCEEDED" },
    ...{ evidenceRefs: [], failures: [], completionDecision: "unavailable", startedAtMs: 1, finishedAtMs: 2 },
    verification: { status: state === "SUCCEEDED" && does !== "forge" ? "verified" : "unverified" },
    executorDiagnostics: { executorId: "test" },
    outputText: `after ${previous?.missionId}${" ".repeat(padding)}`,
  };
}

/** The benchmark's peer: a loop's activities, and a set's children, with nothing of ours around them. */
export async function bareLoop({ workspace: { taskQueue, cwd }, missionId }) {
  const { gatewrightCheck, gatewrightBuild } = proxyActivities({
    taskQueue,
    startToCloseTimeout: "1 hour",
    heartbeatTimeout: 30_000,
  });
  const check = { cwd, command: `test -e ${missionId}`, timeoutMs: 60_000, maxOutputChars: 4000 };
  await gatewrightCheck(check);
  await gatewrightBuild({ missionId, round: 1, cwd, prompt: "", timeoutMs: 60_000 });
  return (await gatewrightCheck(check)).exitCode;
}

export async function bareSet({ missions, concurrency }) {
  const [queue, codes] = [missions.values(), []];
  const work = async () => {
    for (const { missionId, input } of queue) {
      codes.push(
        await executeChild(bareLoop, {
          workflowId: `${workflowInfo().workflowId}/${missionId}`,
          args: [{ ...input, missionId }],
        }),
      );
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
  return { succeeded: codes.filter((code) => code === 0).length };
}
