// The gate loop as a workflow. It is the loop of `runGatedFusion`, with activities for callbacks.

import { CancellationScope, patched, TimeoutFailure, workflowInfo } from "@temporalio/workflow";
import { anything, isObject, listOf, optional, settings, text, wholeNumberFrom, withDefault } from "../../arguments.js";
import { argumentError, type CodedError, codedError } from "../../errors.js";
import { readGate } from "../../gate/checks.js";
import { runGatedFusionWith } from "../../gate/loop.js";
import { shellWord } from "../../gate/quoting.js";
import type { GateCheck, MissionResult } from "../../generated/types.js";
import { finalResult } from "../../mission/ending.js";
import { builderPrompt, GIVE_UP_NOTE } from "../../mission/prompt.js";
import { asCheckResult, NOTHING_PROVEN, VERIFY_CHECK } from "../../mission/verify-check.js";
import { proofReads } from "../../verify/options.js";
import type { VerifyResult } from "../../verify/types.js";
import type { Activities, Built, ProofSettings, Site, Workspace } from "../protocol.js";
import {
  activities,
  explained,
  failingOnWrongInput,
  IDENTITY,
  missionOf,
  PATIENCE,
  type Patience,
  readingInput,
  span,
  stopIfCancelled,
} from "./calling.js";

/** A task for the workers' builder, and the gate that it must get past. Give a `repository` or a `workspace`. */
export interface GateLoopInput extends Patience {
  task: string;
  /** A git URL. A worker clones it, and removes the clone at the end. */
  repository?: string | undefined;
  /** A commit, branch or tag to start from: the repository's `HEAD` by default. */
  commit?: string | undefined;
  /** The project's folder, from the repository's root. */
  folder?: string | undefined;
  /** Work that is not `FAILED` is pushed to this branch of the repository, as one commit and never by force. Without one, it is kept as a patch on the worker. */
  branch?: string | undefined;
  /** A folder that is there already. It is used as it is, and kept. */
  workspace?: Workspace | undefined;
  /** A shell command to run before the baseline, such as `npm ci`. */
  setup?: string | undefined;
  checks?: readonly GateCheck[] | undefined;
  /** Also has each round's change proven. It is the default where there are no `checks`. */
  verify?: boolean | ProofSettings | undefined;
  protect?: readonly string[] | undefined;
  protectIgnore?: readonly string[] | undefined;
  /** 3 by default. */
  maxRounds?: number | undefined;
  /** The time limit of each check: 10 minutes by default. */
  timeoutMs?: number | undefined;
  /** The time limit of `setup`, and of each of the builder's turns: an hour by default. */
  builderTimeoutMs?: number | undefined;
  /** If the workspace's worker takes no work for this long, a loop with a `repository` starts again on another: an hour by default. */
  workerTimeoutMs?: number | undefined;
  /** The workflow's id by default. */
  missionId?: string | undefined;
  parentMissionId?: string | undefined;
}

const MAX_PATHS = 1000;
const MAX_WORKSPACES = 3;
const OUTPUT_CHARS = 4000;
const HOUR_MS = 3_600_000;

function readInput(input: unknown) {
  const [word, paths] = [optional(text), optional(listOf(text, MAX_PATHS))];
  const given = settings(input, "input", {
    ...{ task: text, repository: word, commit: withDefault(text, "HEAD"), folder: word, branch: word, setup: word },
    workspace: optional((value, name) => settings(value, name, { taskQueue: text, cwd: text })),
    ...{ checks: optional(readGate), verify: anything, protect: paths, protectIgnore: paths },
    maxRounds: optional(wholeNumberFrom(1)),
    timeoutMs: withDefault(span, HOUR_MS / 6),
    builderTimeoutMs: withDefault(span, HOUR_MS),
    workerTimeoutMs: withDefault(span, HOUR_MS),
    ...IDENTITY,
    ...PATIENCE,
  });
  const { repository, workspace, branch, checks = [], verify = checks.length === 0 } = given;
  if ((repository === undefined) === (workspace === undefined))
    throw argumentError("input needs either a repository or a workspace");
  if (branch !== undefined && repository === undefined) throw argumentError("input.branch needs a repository");
  if (!verify && checks.length === 0) throw argumentError("input needs checks, or verify");
  const proof = verify ? settings(isObject(verify) ? verify : {}, "input.verify", proofReads()) : undefined;
  return { ...given, checks, verify: proof };
}

type Task = ReturnType<typeof readInput>;

function promptOf({ task, checks, verify, protect = [] }: Task, giveUpNote: string, failures = ""): string {
  const terms = verify && { refactor: verify.refactor, require: verify.require };
  // A worker may have no `gatewright` command that its builder could find.
  const giveUpCommand = `echo "why" > ${shellWord(giveUpNote)}`;
  return builderPrompt({ task, checks, verify: terms, giveUpCommand, protect, failures });
}

function isWorkerLost(error: unknown): boolean {
  if (error instanceof TimeoutFailure && error.timeoutType === "SCHEDULE_TO_START") return true;
  return (
    error instanceof Error && ((error as { type?: string }).type === "workspace_gone" || isWorkerLost(error.cause))
  );
}

async function setUp({ setup, builderTimeoutMs: timeoutMs }: Task, there: Activities, cwd: string): Promise<void> {
  if (setup === undefined) return;
  const { exitCode, output } = await explained(
    there.gatewrightCheck({ cwd, command: setup, timeoutMs, maxOutputChars: OUTPUT_CHARS }),
  );
  if (exitCode !== 0) throw new Error(`the set-up failed: ${output}`);
}

/** Runs the loop in one workspace, and gives what it returned or threw besides its result. */
async function loopIn(
  task: Task,
  there: Activities,
  cwd: string,
  commit?: string,
): Promise<[MissionResult, ending: unknown]> {
  const { checks, verify, protect, protectIgnore, maxRounds, timeoutMs, builderTimeoutMs } = task;
  const seen: { round: number; depth?: number; built?: Built; verified?: VerifyResult } = { round: 0 };
  let reasonToGiveUp: string | undefined;
  // Another loop may be at work in the same folder.
  const giveUpNote = `${cwd}/${GIVE_UP_NOTE}-${workflowInfo().runId}`;
  const run = async (): Promise<unknown> => {
    await setUp(task, there, cwd);
    const base = commit ?? (verify ? await explained(there.gatewrightFindCommit(cwd)) : "");
    return runGatedFusionWith(
      {},
      {
        ...{ cwd, maxRounds, protect, protectIgnore, checks: verify ? [...checks, VERIFY_CHECK] : checks },
        // The activity keeps the time, so that a lost worker isn't taken for a slow check.
        timeoutMs: Infinity,
        initialWork: promptOf(task, giveUpNote),
        repairWork: (failures: string) => promptOf(task, giveUpNote, failures),
        async applyWork(prompt: string) {
          const turn = { missionId: missionOf(task).missionId, round: ++seen.round, cwd, prompt, giveUpNote };
          seen.verified = undefined;
          seen.built = await explained(there.gatewrightBuild({ ...turn, timeoutMs: builderTimeoutMs }));
          if (seen.built.reasonToGiveUp === undefined || !patched("giving-up")) return;
          reasonToGiveUp = seen.built.reasonToGiveUp;
          throw codedError("callback_failed", "the builder gave up");
        },
        exec(command: string) {
          if (!verify || command !== VERIFY_CHECK.command) {
            return explained(there.gatewrightCheck({ cwd, command, timeoutMs, maxOutputChars: OUTPUT_CHARS }));
          }
          if (seen.round === 0) return NOTHING_PROVEN;
          return explained(there.gatewrightVerifyWorkspace({ cwd, base, settings: verify })).then((verified) => {
            seen.verified = verified;
            return asCheckResult(verified);
          });
        },
        fingerprint: protect?.length
          ? async () => {
              const { depth, prints } = await explained(
                there.gatewrightFingerprint({ cwd, protect, protectIgnore, depth: seen.depth }),
              );
              seen.depth = depth;
              return prints;
            }
          : undefined,
      },
    );
  };
  const ending = await run().catch((error: CodedError) =>
    error.code === "invalid_argument" ? Promise.reject(error) : error,
  );
  await stopIfCancelled();
  const result = finalResult({ ofLoop: ending, verified: seen.verified, reasonToGiveUp }, missionOf(task));
  return [{ ...result, outputText: seen.built?.output }, ending];
}

/** Runs a baseline, and then rounds of work until the gate is green. A gate that stays red is a result, not a failure. */
export function gateLoopWorkflow(input: GateLoopInput): Promise<MissionResult> {
  return failingOnWrongInput(async () => {
    const task = readingInput(() => readInput(input));
    const { repository = "", commit, folder, branch, workspace } = task;
    const on = ({ taskQueue }: Site | Workspace): Activities =>
      activities(task, { taskQueue, scheduleToStartTimeout: task.workerTimeoutMs });
    if (workspace) return (await loopIn(task, on(workspace), workspace.cwd))[0];
    for (let count = 1; ; count++) {
      const site = await activities(task).gatewrightFindSite();
      let [isLost, holdsWork] = [false, false];
      try {
        const clone = await on(site).gatewrightOpenWorkspace({ site, repository, commit, folder });
        const [result, ending] = await loopIn(task, on(clone), clone.cwd, clone.commit);
        isLost = isWorkerLost(ending);
        if (isLost && count < MAX_WORKSPACES) continue;
        if (result.state !== "SUCCEEDED" && result.state !== "PARTIAL") return result;
        if (branch === undefined && !patched("keeping-work")) return result;
        holdsWork = true;
        const work = { clone, message: task.task, atMs: Date.now() };
        const refs =
          branch === undefined
            ? [await on(clone).gatewrightKeepWork(work), `worker:${clone.taskQueue}`]
            : [await on(clone).gatewrightPush({ ...work, repository, branch })];
        holdsWork = refs[0] === clone.root;
        return { ...result, evidenceRefs: [...result.evidenceRefs, ...refs] };
      } catch (error) {
        isLost = isWorkerLost(error);
        if (!isLost || count === MAX_WORKSPACES) throw error;
      } finally {
        // A clone that can't be removed costs only space.
        const tidying = activities(task, {
          taskQueue: site.taskQueue,
          scheduleToCloseTimeout: Math.min(task.workerTimeoutMs, HOUR_MS / 60),
        });
        if (!isLost && !holdsWork)
          await CancellationScope.nonCancellable(() => tidying.gatewrightCloseWorkspace(site)).catch(() => {});
      }
    }
  });
}
