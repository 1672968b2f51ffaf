import type { GateCheck, GateRun } from "../generated/types.js";
import { type Exec, type RunGateOptions } from "./exec.js";
export declare function runGateWith(defaultExec: Exec | undefined, checks: unknown, why: unknown, options: unknown): Promise<GateRun>;
/** Runs every check once, in order, through `options.exec`. The run passes if all of them do. */
export declare function runGate(checks: readonly GateCheck[], purpose: GateRun["purpose"], options: RunGateOptions & {
    exec: Exec;
}): Promise<GateRun>;
