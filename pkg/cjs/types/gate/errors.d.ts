import type { GateHaltReason, GateRun } from "../generated/types.js";
/** The gate was green before any work, so it can't tell whether the work is done. */
export declare class WeakGateError extends Error {
    readonly name = "WeakGateError";
    readonly code = "weak_gate";
    /** The green baseline. */
    readonly runs: GateRun[];
    constructor(runs: GateRun[]);
}
/** The loop stopped without a green gate. */
export declare class GateHaltError extends Error {
    readonly name = "GateHaltError";
    readonly code = "gate_halted";
    /** Why it stopped. */
    readonly reason: GateHaltReason;
    /** Every run that finished. */
    readonly runs: GateRun[];
    constructor(reason: GateHaltReason, message: string, runs: GateRun[], options?: {
        cause?: unknown;
    });
}
