// Running one check through the host's executor.

import {
  type Awaitable,
  abortSignal,
  callback,
  duration,
  exitCode,
  flag,
  members,
  number,
  optional,
  settings,
  signalName,
  text,
  withDefault,
} from "../arguments.js";
import { codedError, wrongArgument } from "../errors.js";
import { MIN_OUTPUT_CHARS } from "../generated/tables.js";
import type { ExecResult, GateCheck, GateCheckResult, GateRun, GateRunPurpose } from "../generated/types.js";
import { after, callHost, onAbort } from "../waiting.js";
import { snapshot } from "../wasm/strings.js";
import { BoundedOutput } from "./output.js";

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
export type GateEvent = { purpose: GateRunPurpose; round?: number } & (
  | { type: "check_started"; index: number; check: GateCheck }
  | { type: "check_finished"; index: number; result: GateCheckResult }
  | { type: "run_finished"; run: GateRun }
);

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

const GRACE_MS = 5000;
const MAX_OUTPUT_CHARS = 10_000_000;

function outputLimit(value: unknown, name: string): number {
  const expected = `a whole number from ${MIN_OUTPUT_CHARS} to ${MAX_OUTPUT_CHARS}`;
  return number(
    value,
    name,
    expected,
    (it) => Number.isInteger(it) && it >= MIN_OUTPUT_CHARS && it <= MAX_OUTPUT_CHARS,
  );
}

function execReads() {
  return {
    cwd: text,
    signal: optional(abortSignal),
    timeoutMs: withDefault(duration, 60_000),
    maxOutputChars: withDefault(outputLimit, 4000),
  };
}

export function readExecOptions(options: unknown): Omit<Runner, "exec" | "onEvent"> {
  return settings(options, "options", execReads());
}

/** How to read the options that make a `Runner`. @internal */
export function runnerReads(defaultExec: Exec | undefined) {
  const exec = (given: unknown, name: string): Exec => {
    const value = given === undefined ? defaultExec : given;
    if (value !== undefined) return callback<Exec>(value, name);
    throw wrongArgument(name, 'a function ("gatewright/node" has a real shell as its default)', value);
  };
  return { exec, onEvent: optional(callback<(event: GateEvent) => unknown>), ...execReads() };
}

export async function emit({ onEvent, signal }: Runner, event: GateEvent): Promise<void> {
  if (onEvent !== undefined) await callHost("onEvent", signal, () => onEvent(snapshot(event)));
}

/** What the executor reports of a command. An executor that misbehaves is a rejection, never a red check. */
export async function execute(runner: Runner, command: string): Promise<ExecResult> {
  const { exec, cwd, timeoutMs, maxOutputChars, signal } = runner;
  const controller = new AbortController();
  const forget = onAbort(signal, () => controller.abort(signal?.reason));
  let cancelDeadline = (): void => {};
  const overdue =
    timeoutMs === Infinity
      ? undefined
      : new Promise<never>((_, reject) => {
          cancelDeadline = after(timeoutMs + GRACE_MS, () => {
            const error = codedError(
              "callback_failed",
              `it had not answered ${GRACE_MS / 1000} seconds after its deadline`,
            );
            reject(error);
            controller.abort(error);
          });
        });
  try {
    const report = await callHost("exec", signal, async () => {
      const answer = exec(command, { cwd, timeoutMs, maxOutputChars, signal: controller.signal });
      const reads = { exitCode, output: text, timedOut: optional(flag), signal: signalName };
      return members(await (overdue ? Promise.race([overdue, answer]) : answer), "its answer", reads);
    });
    return { ...report, output: new BoundedOutput(maxOutputChars).add(report.output).toString() };
  } finally {
    cancelDeadline();
    forget();
  }
}
