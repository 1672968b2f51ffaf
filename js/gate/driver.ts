// Drives the core's gate loop: performs each effect through a host callback, and reports what happened.

import { type Awaitable, text } from "../arguments.js";
import type { CodedError } from "../errors.js";
import type { Effect, Event, Step } from "../generated/gate-bindings.js";
import type { GateRun } from "../generated/types.js";
import { callHost } from "../waiting.js";
import { snapshot } from "../wasm/strings.js";
import { Checkpoints, type Progress, refusal, type Terms } from "./checkpoint.js";
import { proposeGate } from "./checks.js";
import { GateHaltError, WeakGateError } from "./errors.js";
import { emit, execute, type Runner } from "./exec.js";
import { fromCwd, readPrints } from "./protect.js";
import type { GatedFusionOptions, GatedFusionResult } from "./types.js";
import { gateWasm } from "./wasm.js";

type Roles = Pick<
  GatedFusionOptions,
  "applyWork" | "repairWork" | "repairGate" | "approveGate" | "fingerprint" | "onCheckpoint"
>;
type Task = Exclude<Effect, { type: "succeed" | "rejectWeakGate" | "halt" }>;

export interface Loop {
  readonly runner: Runner;
  readonly roles: Roles;
  readonly terms: Terms;
  readonly progress: Progress;
}

function isTask(effect: Effect): effect is Task {
  return effect.type !== "succeed" && effect.type !== "rejectWeakGate" && effect.type !== "halt";
}

async function perform({ runner, roles, terms, progress }: Loop, task: Task, runs: GateRun[]): Promise<Event> {
  const { cwd, signal } = runner;
  const { applyWork, repairWork, repairGate, approveGate, fingerprint } = roles;
  const call = <T>(name: keyof Roles, action: () => Awaitable<T>): Promise<T> => callHost(name, signal, action);
  switch (task.type) {
    case "runCheck":
      if (runner.onEvent) await emit(runner, { ...task, type: "check_started" });
      return { checked: await execute(runner, gateWasm.call("scriptOf", task.check)) };
    case "applyWork":
      await call("applyWork", () => applyWork?.(progress.work));
      return "applied";
    case "repairWork":
      progress.work = await call("repairWork", async () => text(await repairWork(task.failures), "its answer"));
      return "reworked";
    case "repairGate": {
      const defective = snapshot(runs.at(-1) as GateRun);
      return {
        repaired: await call("repairGate", async () => proposeGate(await repairGate?.(defective), "its answer") ?? []),
      };
    }
    case "askConsent":
      return { consented: (await call("approveGate", () => approveGate?.(task.checks))) === true };
    case "comparePaths": {
      const [protect, protectIgnore] = [[...terms.protect], [...terms.protectIgnore]];
      const prints = await call("fingerprint", async () =>
        readPrints(await fingerprint?.({ cwd, protect, protectIgnore, signal })),
      );
      const first = progress.prints ?? prints;
      progress.prints = first;
      const isSame =
        prints.length === first.length &&
        prints.every(([path, digest], at) => path === first[at]?.[0] && digest === first[at][1]);
      if (isSame) return { compared: [] };
      return {
        compared: gateWasm.call(
          "protectedChanges",
          first,
          prints,
          fromCwd(cwd, terms.protect),
          fromCwd(cwd, terms.protectIgnore),
        ),
      };
    }
  }
}

/** Where the loop stands after its events so far. */
function replay({ terms, progress }: Loop, runs: GateRun[]): Step {
  const { checks, maxRounds, applyWork: canApply, repairGate: canRepairGate, fingerprint: protects } = terms;
  let step = gateWasm.call("startLoop", checks, { maxRounds, canApply, canRepairGate, protects });
  try {
    for (const event of progress.events) {
      step = gateWasm.call("stepLoop", step.state, event);
      if (step.run) runs.push(step.run);
    }
  } catch (cause) {
    throw refusal("is damaged: its events can't be replayed", cause);
  }
  return step;
}

async function announce(
  { runner, roles, progress }: Loop,
  checkpoints: Checkpoints,
  task: Task,
  { result, run }: Step,
  round: number,
): Promise<void> {
  if (result && task.type === "runCheck") {
    await emit(runner, { type: "check_finished", purpose: task.purpose, round, index: task.index, result });
  }
  if (run) await emit(runner, { type: "run_finished", purpose: run.purpose, round, run });
  // Last, so that an interruption repeats a step's events and never loses them.
  const { onCheckpoint } = roles;
  if (onCheckpoint) await callHost("onCheckpoint", runner.signal, () => onCheckpoint(checkpoints.of(progress)));
}

export async function drive(loop: Loop): Promise<GatedFusionResult> {
  const [runs, checkpoints] = [[] as GateRun[], new Checkpoints(loop.terms)];
  let { state, effect } = replay(loop, runs);
  try {
    while (isTask(effect)) {
      const event = await perform(loop, effect, runs);
      const step = gateWasm.call("stepLoop", state, event);
      loop.progress.events.push(event);
      if (step.run) runs.push(step.run);
      if (loop.runner.onEvent || loop.roles.onCheckpoint) await announce(loop, checkpoints, effect, step, state.round);
      ({ state, effect } = step);
    }
  } catch (failure) {
    const { code, message, cause = failure } = failure as CodedError;
    throw new GateHaltError(code === "aborted" ? code : "callback_failed", message, runs, { cause });
  }
  if (effect.type === "rejectWeakGate") throw new WeakGateError(runs);
  if (effect.type === "halt") throw new GateHaltError(effect.reason, effect.message, runs);
  return { runs, finalWork: loop.progress.work, checks: effect.checks, unproven: effect.unproven };
}
