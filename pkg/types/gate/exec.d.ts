import { type Awaitable } from "../arguments.js";
import type { ExecResult, GateCheck, GateCheckResult, GateRun, GateRunPurpose } from "../generated/types.js";
/** What an executor is told about one command. */
export interface ExecOptions {
    /** The folder to run it in. */
    cwd: string;
    /** When to stop it and report `timedOut`. May be `Infinity`. */
    timeoutMs: number;
    /** How much output is kept. The executor needn't cut it. */
    maxOutputChars: number;
    /** Aborted when nobody waits for the command any more. */
    signal: AbortSignal;
}
/** Runs one shell command, anywhere, and reports what happened. */
export type Exec = (command: string, options: ExecOptions) => Awaitable<ExecResult>;
/** Progress of a gate. In the loop, `round` counts evaluations, and is 0 for the baseline. */
export type GateEvent = {
    purpose: GateRunPurpose;
    round?: number;
} & ({
    type: "check_started";
    index: number;
    check: GateCheck;
} | {
    type: "check_finished";
    index: number;
    result: GateCheckResult;
} | {
    type: "run_finished";
    run: GateRun;
});
/** Where and how a gate's checks run. */
export interface RunGateOptions {
    /** The folder that the checks run in. */
    cwd: string;
    /** Runs each command. Required, except in `gatewright/node`, where the default is a real shell. */
    exec?: Exec | undefined;
    /** Stops the gate. */
    signal?: AbortSignal | undefined;
    /** The time limit of each check: 60,000 by default, or `Infinity` for none. */
    timeoutMs?: number | undefined;
    /** How much of each check's output is kept: 4,000 by default. */
    maxOutputChars?: number | undefined;
    /** Hears of progress. It is awaited, and stops the gate if it throws. */
    onEvent?: ((event: GateEvent) => unknown) | undefined;
}
export interface Runner {
    cwd: string;
    exec: Exec;
    signal: AbortSignal | undefined;
    timeoutMs: number;
    maxOutputChars: number;
    onEvent: ((event: GateEvent) => unknown) | undefined;
}
export declare function readExecOptions(options: unknown): Omit<Runner, "exec" | "onEvent">;
export declare function emit({ onEvent, signal }: Runner, event: GateEvent): Promise<void>;
/** What the executor reports of a command. An executor that misbehaves is a rejection, never a red check. */
export declare function execute(runner: Runner, command: string): Promise<ExecResult>;
