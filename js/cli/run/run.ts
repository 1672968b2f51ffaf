import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, statSync } from "node:fs";
import { relative } from "node:path";
import { codedError } from "../../errors.js";
import { draftGate, parseGateFile } from "../../gate/design.js";
import type { GatedFusionResult } from "../../gate/types.js";
import { DEFAULT_PROTECT_IGNORE } from "../../generated/tables.js";
import type { ExecutorOutcome, GateCheck, MissionResult } from "../../generated/types.js";
import { missionResultFromGate } from "../../mission/from-gate.js";
import { classifyExecutorOutcome, createMissionResult } from "../../mission/result.js";
import { createShellExec, runGatedFusion } from "../../node/index.js";
import { unlessAborted } from "../../waiting.js";
import { parseFile } from "../files.js";
import { stopOnSignals } from "../signals.js";
import { complain, printableJson, showStatus } from "../terminal.js";
import { Agents } from "./agents.js";
import { askConsent, showMission, showProgress } from "./display.js";
import { type RunOptions, readRunOptions } from "./options.js";
import { builderPrompt, repairTask } from "./prompts.js";

function logTo(file: string | undefined, record: object): void {
  if (file !== undefined) appendFileSync(file, `${JSON.stringify(record)}\n`);
}

function warnOfGaps({ protect }: RunOptions): void {
  if (protect.length === 0) complain("nothing stops the builder from editing the tests; name them with --protect");
  for (const path of protect.filter((it) => !existsSync(it)))
    complain(`--protect ${path} does not exist, and must stay absent`);
}

async function loop(
  options: RunOptions,
  given: GateCheck[] | undefined,
  agents: Agents,
  signal: AbortSignal,
): Promise<GatedFusionResult> {
  const { task, log } = options;
  const validator = options.validator === undefined ? undefined : agents.validator(options.validator);
  let checks = given ?? [];
  const approveGate = async (proposed: GateCheck[]): Promise<boolean> => {
    checks = proposed;
    return askConsent(proposed, options.yes, signal);
  };
  if (validator && !(await unlessAborted(signal, async () => approveGate(await draftGate(validator, task))))) {
    throw codedError("consent_refused", "the gate was not approved");
  }
  // The gate is read only once, but a builder that rewrote its file would have weakened the next run.
  const protect = [
    ...options.protect,
    ...(options.gate !== undefined && statSync(options.gate).isFile() ? [relative(".", options.gate)] : []),
  ];
  const show = showProgress();
  return runGatedFusion({
    checks,
    cwd: process.cwd(),
    exec: createShellExec({ env: { ...options.passedVariables, ...agents.marker } }),
    signal,
    maxRounds: options.maxRounds,
    timeoutMs: options.timeoutMs,
    protect,
    protectIgnore: [...DEFAULT_PROTECT_IGNORE, ...options.protectIgnore, ...(log ? [`./${relative(".", log)}`] : [])],
    // The builder changes the workspace itself, so the "work" that the loop carries is its prompt.
    initialWork: builderPrompt(task, checks, protect),
    repairWork: (failures) => builderPrompt(task, checks, protect, failures),
    applyWork: (prompt) => {
      console.error("Builder");
      return agents.build(options.builder, prompt);
    },
    repairGate: validator && ((defective) => draftGate(validator, repairTask(task, defective))),
    approveGate,
    onEvent: (event) => {
      show(event);
      if (event.type === "run_finished") logTo(log, event.run);
    },
  });
}

/** Adds what the builder's process did. That changes the state only if it overran or never started. */
function withBuilder(result: MissionResult, executorId: string, outcome: ExecutorOutcome | undefined): MissionResult {
  const { exitCode: processExitCode, ...facts } = outcome ?? {};
  const diagnosed = { ...result, executorDiagnostics: { executorId, processExitCode, ...facts } };
  if (outcome === undefined || !(outcome.timedOut || outcome.launchError)) return createMissionResult(diagnosed);
  const { state, executionOutcome, failure } = classifyExecutorOutcome(outcome);
  return createMissionResult({ ...diagnosed, state, executionOutcome, failures: failure ? [failure] : [] });
}

export async function run(args: string[]): Promise<number> {
  const options = readRunOptions(args);
  const given = options.gate === undefined ? undefined : parseFile(options.gate, parseGateFile);
  // A log that can't be written should stop the run before the builder has cost anything.
  if (options.log !== undefined) appendFileSync(options.log, "");
  warnOfGaps(options);

  const signal = stopOnSignals();
  const agents = new Agents(options.builderTimeoutMs, signal);
  const startedAtMs = Date.now();
  const ending = await loop(options, given, agents, signal).catch((error: unknown) => error);
  agents.killStrays();
  showStatus("");

  const context = { missionId: randomUUID(), startedAtMs, finishedAtMs: Math.max(startedAtMs, Date.now()) };
  const result = withBuilder(missionResultFromGate(ending, context), options.builder[0], agents.builderOutcome);
  if (options.json) console.log(printableJson(result));
  else showMission(result);
  logTo(options.log, result);
  return result.success ? 0 : 1;
}
