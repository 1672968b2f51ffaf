import type { RunGateOptions } from "../gate/exec.js";
import type { GatedFusionOptions, GatedFusionResult } from "../gate/types.js";
import type { GateCheck, GateRun } from "../generated/types.js";
export * from "../index.js";
export { loadRulesPolicy } from "./rules.js";
export { createShellExec, type ShellExecOptions } from "./shell.js";
export { type VerifyCheckoutOptions, verifyChange } from "./verify/verify.js";
/** Runs every check once, in order, in a real shell unless `options.exec` is given. */
export declare function runGate(checks: readonly GateCheck[], purpose: GateRun["purpose"], options: RunGateOptions): Promise<GateRun>;
/**
 * Runs a baseline that must be red, then rounds of work and evaluation until the gate is green, in a real shell
 * unless `options.exec` is given. It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
 */
export declare function runGatedFusion(options: GatedFusionOptions): Promise<GatedFusionResult>;
