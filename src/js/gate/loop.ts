// Drives the core's gate loop: performs each effect through a host callback, and reports what happened.

import { type Awaitable, callback, members, optional, text, wholeNumberFrom, withDefault } from "../arguments.js";
import { core } from "../core/instance.js";
import { snapshot } from "../core/strings.js";
import type { CodedError } from "../errors.js";
import type { Effect, Event } from "../generated/bindings.js";
import type { GateCheck, GateRun } from "../generated/types.js";
import { callHost } from "../waiting.js";
import { proposeGate, readGate } from "./checks.js";
import { GateHaltError, WeakGateError } from "./errors.js";
import { type Exec, emit, execute, type RunGateOptions, type Runner, readRunner } from "./exec.js";

/** A gate, and the builder that must get past it. Every callback may be async. */
export interface GatedFusionOptions extends RunGateOptions {
  /** The gate. The caller vouches for it: it isn't put to `approveGate`. */
  checks: readonly GateCheck[];
  /** The most evaluations: 3 by default. */
  maxRounds?: number | undefined;
  /** The builder's first output. */
  initialWork: string;
  /** Puts the builder's output into the workspace. Without it there is one evaluation and no repair. */
  applyWork?: ((builderText: string) => unknown) | undefined;
  /** Gets the builder's next output, given the failures verbatim. */
  repairWork: (verbatimFailureText: string) => Awaitable<string>;
  /** Gets a mended gate, at most once, when a check's command isn't found. It must not be the builder. */
  repairGate?: ((defective: GateRun) => Awaitable<readonly GateCheck[]>) | undefined;
  /** Consents to a repaired gate by returning exactly `true`. */
  approveGate?: ((checks: GateCheck[]) => Awaitable<boolean>) | undefined;
}

/** A loop that ended green. */
export interface GatedFusionResult {
  /** Every run, from the baseline on. */
  runs: GateRun[];
  /** The builder's last output. */
  finalWork: string;
  /** The final gate. */
  checks: GateCheck[];
  /** The names of the checks that were never seen to fail, so that their green says nothing about the work. */
  unproven: string[];
}

type Callback<Name extends keyof GatedFusionOptions> = NonNullable<GatedFusionOptions[Name]>;
type Roles = Pick<GatedFusionOptions, "applyWork" | "repairWork" | "repairGate" | "approveGate">;
type Task = Exclude<Effect, { type: "succeed" | "rejectWeakGate" | "halt" }>;

interface Loop {
  readonly runner: Runner;
  readonly roles: Roles;
  readonly runs: GateRun[];
  work: string;
}

async function perform(loop: Loop, task: Task): Promise<Event> {
  const { runner, runs } = loop;
  const { applyWork, repairWork, repairGate, approveGate } = loop.roles;
  const call = <T>(name: keyof Roles, action: () => Awaitable<T>): Promise<T> => callHost(name, runner.signal, action);
  switch (task.type) {
    case "runCheck":
      await emit(runner, { ...task, type: "check_started" });
      return { checked: await execute(runner, task.check.command) };
    case "applyWork":
      await call("applyWork", () => applyWork?.(loop.work));
      return "applied";
    case "repairWork":
      loop.work = await call("repairWork", async () => text(await repairWork(task.failures), "its answer"));
      return "reworked";
    case "repairGate": {
      const defective = snapshot(runs.at(-1) as GateRun);
      return { repaired: await call("repairGate", async () => proposeGate(await repairGate?.(defective)) ?? []) };
    }
    case "askConsent":
      return { consented: (await call("approveGate", () => approveGate?.(task.checks))) === true };
  }
}

function isTask(effect: Effect): effect is Task {
  return effect.type !== "succeed" && effect.type !== "rejectWeakGate" && effect.type !== "halt";
}

export async function runGatedFusionWith(defaultExec: Exec | undefined, options: unknown): Promise<GatedFusionResult> {
  const { checks, maxRounds, initialWork, ...roles } = members(options, "options", {
    checks: readGate,
    maxRounds: withDefault(wholeNumberFrom(1), 3),
    initialWork: text,
    applyWork: optional(callback<Callback<"applyWork">>),
    repairWork: callback<Callback<"repairWork">>,
    repairGate: optional(callback<Callback<"repairGate">>),
    approveGate: optional(callback<Callback<"approveGate">>),
  });
  const runner = readRunner(options, defaultExec);
  const runs: GateRun[] = [];
  const loop: Loop = { runner, roles, runs, work: initialWork };
  const limits = { maxRounds, canApply: roles.applyWork !== undefined, canRepairGate: roles.repairGate !== undefined };

  let { state, effect } = core("startLoop", checks, limits);
  try {
    while (isTask(effect)) {
      const step = core("stepLoop", state, await perform(loop, effect));
      if (step.run) runs.push(step.run);
      if (effect.type === "runCheck" && step.result) {
        const { purpose, round, index } = effect;
        await emit(runner, { type: "check_finished", purpose, round, index, result: step.result });
        if (step.run) await emit(runner, { type: "run_finished", purpose, round, run: step.run });
      }
      ({ state, effect } = step);
    }
  } catch (failure) {
    const { code, message, cause = failure } = failure as CodedError;
    throw new GateHaltError(code === "aborted" ? code : "callback_failed", message, runs, { cause });
  }
  if (effect.type === "rejectWeakGate") throw new WeakGateError(runs);
  if (effect.type === "halt") throw new GateHaltError(effect.reason, effect.message, runs);
  return { runs, finalWork: loop.work, checks: effect.checks, unproven: effect.unproven };
}

/**
 * Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
 * It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
 */
export function runGatedFusion(options: GatedFusionOptions & { exec: Exec }): Promise<GatedFusionResult> {
  return runGatedFusionWith(undefined, options);
}
