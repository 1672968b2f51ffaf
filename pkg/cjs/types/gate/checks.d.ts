import type { GateCheck, GateRun } from "../generated/types.js";
export declare function readGate(checks: unknown, name: string): GateCheck[];
export declare function readRun(run: unknown, name: string): GateRun;
/** The numbered checks, as text for the builder. */
export declare function gateListing(checks: readonly GateCheck[]): string;
/** Each failure of a run with its command and its output, unchanged, as text for the builder. */
export declare function verbatimFailures(run: GateRun): string;
