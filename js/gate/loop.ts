import { anything, callback, optional, settings, text, wholeNumberFrom, withDefault } from "../arguments.js";
import { progressIn } from "./checkpoint.js";
import { readGate } from "./checks.js";
import { drive } from "./driver.js";
import { type Exec, runnerReads } from "./exec.js";
import { type Fingerprint, protectionOf, protectionReads } from "./protect.js";

import type { GatedFusionOptions, GatedFusionResult } from "./types.js";

type Callback<Name extends keyof GatedFusionOptions> = NonNullable<GatedFusionOptions[Name]>;

/** What a runtime can supply for the options that the caller leaves out. @internal */
export interface HostDefaults {
  exec?: Exec;
  fingerprint?: Fingerprint;
}

/** @internal */
export async function runGatedFusionWith(defaults: HostDefaults, options: unknown): Promise<GatedFusionResult> {
  const given = settings(options, "options", {
    checks: readGate,
    maxRounds: withDefault(wholeNumberFrom(1), 3),
    initialWork: text,
    applyWork: optional(callback<Callback<"applyWork">>),
    repairWork: callback<Callback<"repairWork">>,
    repairGate: optional(callback<Callback<"repairGate">>),
    approveGate: optional(callback<Callback<"approveGate">>),
    onCheckpoint: optional(callback<Callback<"onCheckpoint">>),
    resume: anything,
    ...runnerReads(defaults.exec),
    ...protectionReads(),
  });
  const { checks, maxRounds, initialWork, resume } = given;
  const { applyWork, repairWork, repairGate, approveGate, onCheckpoint } = given;
  const { fingerprint, ...paths } = protectionOf(given, defaults.fingerprint);
  const roles = { applyWork, repairWork, repairGate, approveGate, onCheckpoint, fingerprint };
  const abilities = { applyWork: !!applyWork, repairGate: !!repairGate, fingerprint: !!fingerprint };
  const terms = { checks, maxRounds, ...paths, ...abilities };
  const progress = resume === undefined ? { events: [], work: initialWork } : progressIn(resume, terms);
  return drive({ runner: given, roles, terms, progress });
}

/**
 * Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
 * It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
 */
export function runGatedFusion(options: GatedFusionOptions & { exec: Exec }): Promise<GatedFusionResult> {
  return runGatedFusionWith({}, options);
}
