// Mission chains and sets, with a child workflow for each mission. The rules are those of the embedded runners.

import { CancellationScope, continueAsNew, executeChild, sleep, workflowInfo } from "@temporalio/workflow";
import { anything, listOf, object, optional, settings, text, wholeNumberFrom, withDefault } from "../../arguments.js";
import { argumentError, describe } from "../../errors.js";
import type { MissionResult, MissionSetSummary } from "../../generated/types.js";
import { aggregateMissionResults } from "../../mission/aggregate.js";
import { shouldContinueMissionChain } from "../../mission/result.js";
import { type Mission, Supervisor } from "../../mission/runners.js";
import { onAbort } from "../../waiting.js";
import { explained, failingOnWrongInput, readingInput, span, stopIfCancelled } from "./calling.js";

/** What a mission's workflow is, and what it is given. */
interface Child {
  /** The name of a workflow that gives a mission result: `gateLoopWorkflow` by default. */
  workflow?: string | undefined;
  /** Its argument. It also gets `missionId` and `parentMissionId` and, in a chain, `previous`: a result less its proof. */
  input?: object | undefined;
  taskQueue?: string | undefined;
}

/** Missions, and what they have in common. A mission's own `input` goes over the common one, member by member. */
export interface MissionsInput extends Child {
  missions: readonly (Child & { missionId: string })[];
  /** In a set, how many run at once: 100 by default, and 1,000 at most. */
  concurrency?: number | undefined;
  /** How long each may take. Then it is cancelled, and is `TIMED_OUT`. */
  timeoutMs?: number | undefined;
}

/** What is kept of a mission. Its whole result is that of the workflow `PARENT_ID/MISSION_ID`. */
type Brief = Pick<MissionResult, "missionId" | "state" | "executionOutcome"> & { failure?: string };

/** The aggregate, and each mission in brief. */
export interface MissionsOutcome extends MissionSetSummary {
  results: Brief[];
}

/** What one run of the workflow hands to the next, before its history grows too long. */
interface Carried {
  v: 1;
  done: Brief[];
  previous?: MissionResult | undefined;
}

const MAX_MISSIONS = 5000;
const MAX_CONCURRENCY = 1000;
const MAX_ID_BYTES = 1000;
/** One workflow task may send the server 4 MB, and each child that it starts has a copy of its input. */
const CHARS_AT_ONCE = 600_000;
const FAILURE_CHARS = 120;
const CHILD = { workflow: optional(text), input: optional(object), taskQueue: optional(text) };

function readInput(input: unknown) {
  const given = settings(input, "input", {
    ...CHILD,
    missions: listOf((value, name) => settings(value, name, { missionId: text, ...CHILD }), MAX_MISSIONS),
    concurrency: withDefault(wholeNumberFrom(1), 100),
    timeoutMs: optional(span),
    carried: anything,
  });
  const ids = new Set<string>();
  const repeated = given.missions.find(({ missionId }) => ids.size === ids.add(missionId).size);
  if (repeated) throw argumentError(`two missions have the id ${describe(repeated.missionId)}`);
  const idOf = (missionId: string): Uint8Array => new TextEncoder().encode(`${workflowInfo().workflowId}/${missionId}`);
  const long = given.missions.find(({ missionId }) => idOf(missionId).length > MAX_ID_BYTES);
  if (long)
    throw argumentError(
      `the mission ${describe(long.missionId)} would have a workflow id of over ${MAX_ID_BYTES} bytes`,
    );
  return { ...given, carried: (given.carried as Carried | undefined) ?? { v: 1, done: [] } };
}

function childOf(common: Child, own: Child & { missionId: string }): Mission {
  const { workflowId: parentMissionId } = workflowInfo();
  const { missionId, workflow = common.workflow ?? "gateLoopWorkflow", taskQueue = common.taskQueue } = own;
  const run: Mission["run"] = ({ signal, previous }) => {
    const scope = new CancellationScope();
    const forget = onAbort(signal, () => scope.cancel());
    const args = [{ ...common.input, ...own.input, missionId, parentMissionId, previous }];
    const options = {
      workflowId: `${parentMissionId}/${missionId}`,
      taskQueue,
      args,
      parentClosePolicy: "REQUEST_CANCEL",
    } as const;
    return explained(scope.run(() => executeChild(workflow, options))).finally(forget);
  };
  return { missionId, run };
}

function briefOf(missionId: string, { state, executionOutcome, failures }: MissionResult): Brief {
  const message = failures[0]?.message;
  const failure = message && message.length > FAILURE_CHARS ? `${message.slice(0, FAILURE_CHARS - 1)}…` : message;
  return { missionId, state, executionOutcome, failure: failure?.toWellFormed() };
}

async function runMissions(input: MissionsInput, isChain: boolean): Promise<MissionsOutcome> {
  const { missions, concurrency, timeoutMs, carried, ...common } = readingInput(() => readInput(input));
  const { done } = carried;
  const supervisor = new Supervisor([...done, ...missions], { timeoutMs, parentMissionId: workflowInfo().workflowId });
  const [scope, before] = [CancellationScope.current(), done.length];
  let [next, previous] = [0, carried.previous];
  let [sent, pause] = [0, undefined as Promise<void> | undefined];
  const commonChars = JSON.stringify(common).length;
  const work = async (): Promise<void> => {
    while (
      next < missions.length &&
      !scope.consideredCancelled &&
      !(next > 0 && workflowInfo().continueAsNewSuggested)
    ) {
      if (sent > CHARS_AT_ONCE) {
        pause ??= sleep(1).then(() => {
          [sent, pause] = [0, undefined];
        });
        await pause;
        continue;
      }
      const at = next++;
      sent += commonChars + JSON.stringify(missions[at]).length;
      const mission = childOf(common, missions[at] as (typeof missions)[number]);
      const mayStart = previous === undefined || shouldContinueMissionChain(previous);
      const result = mayStart
        ? await supervisor.run(mission, previous)
        : supervisor.unstarted(mission, "the chain had stopped");
      done[before + at] = briefOf(mission.missionId, result);
      if (isChain) previous = { ...result, proof: undefined };
    }
  };
  await Promise.all(Array.from({ length: isChain ? 1 : Math.min(concurrency, MAX_CONCURRENCY) }, work));
  await stopIfCancelled();
  if (next < missions.length)
    await continueAsNew({ ...input, missions: missions.slice(next), carried: { v: 1, done, previous } });
  return { ...aggregateMissionResults(done as unknown as MissionResult[]), results: done };
}

/** Runs missions side by side. One that fails doesn't stop the others. */
export function missionSetWorkflow(input: MissionsInput): Promise<MissionsOutcome> {
  return failingOnWrongInput(() => runMissions(input, false));
}

/** Runs missions in order, until one fails. The rest are then `CANCELLED`. */
export function missionChainWorkflow(input: MissionsInput): Promise<MissionsOutcome> {
  return failingOnWrongInput(() => runMissions(input, true));
}
