import { type Exec } from "./exec.js";
import type { GatedFusionOptions, GatedFusionResult } from "./types.js";
/**
 * Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
 * It rejects with `WeakGateError` or `GateHaltError`, each of which keeps every run.
 */
export declare function runGatedFusion(options: GatedFusionOptions & {
    exec: Exec;
}): Promise<GatedFusionResult>;
