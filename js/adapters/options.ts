import type { ApprovalCall, ApprovalGate } from "gatewright";
import {
  anything,
  callback,
  duration,
  isObject,
  members,
  optional,
  type Read,
  reading,
  requireKnownKeys,
  settings,
  text,
  withDefault,
} from "../arguments.js";
import { wrongArgument } from "../errors.js";

type Json = string | number | boolean | null | object;

/** The options of every adapter. `Run` is what its framework knows of the run that makes a call. */
export interface GateToolsOptions<RunId = string, Run = unknown> {
  /** Decides each call, and keeps its record. */
  gate: ApprovalGate;
  /** Names the run or conversation. Give the same one when you resume. */
  runId: RunId;
  /**
   * By default, an ask waits for the gate's `approver`. With `pause`, the ask is parked and the framework pauses the
   * run. A parked ask never expires, unless you give `expiresInMs`.
   */
  pause?: boolean | { expiresInMs: number } | undefined;
  /** Whoever the run is for, who then can't approve its calls. */
  requester?: string | ((run: Run) => string | undefined) | undefined;
  /** Plain JSON for the policy, the approver and the record, such as a ticket. */
  context?: ((run: Run) => unknown) | Json | undefined;
}

/** What every call of one run has in common. @internal */
export type About = Pick<ApprovalCall, "runId" | "requester" | "context">;

/** @internal */
export interface Settings<Run> {
  gate: ApprovalGate;
  runIdOf(run: Run): string;
  about(run: Run): About;
  /** Absent if asks are live. */
  pause?: { expiresInMs: number } | undefined;
}

function readGate(gate: unknown, name: string): ApprovalGate {
  members(gate, name, { pass: callback, park: callback, pending: callback, decide: callback, execute: callback });
  return gate as ApprovalGate;
}

function readPause(pause: unknown, name: string): Settings<never>["pause"] {
  if (typeof pause === "boolean") return pause ? { expiresInMs: Infinity } : undefined;
  if (reading(name, () => isObject(pause))) return settings(pause, name, { expiresInMs: duration });
  throw wrongArgument(name, "a boolean or { expiresInMs }", pause);
}

function readRunId(runId: unknown, name: string): string {
  if (runId === "") throw wrongArgument(name, "a string that isn't empty", runId);
  return text(runId, name);
}

function fixed<T>(read: Read<T>): Read<(run: unknown) => T> {
  return (value, name) => {
    const answer = read(value, name);
    return () => answer;
  };
}

function perRun<T>(read: Read<T>): Read<(run: unknown) => T> {
  return (value, name) =>
    typeof value === "function" ? (run) => read(value(run), `the answer of ${name}`) : fixed(read)(value, name);
}

/**
 * Where an agent outlives a run, `runId` may be a function of the run.
 * `ownKeys` are the options that only this adapter has, and reads itself. @internal
 */
export function readOptions<Run>(
  options: unknown,
  serves: "one run" | "many runs",
  ownKeys: readonly string[] = [],
): Settings<Run> {
  const reads = {
    gate: readGate,
    runId: (serves === "one run" ? fixed : perRun)(readRunId),
    pause: withDefault(readPause, undefined),
    requester: perRun(optional(text)),
    context: perRun(anything),
  };
  requireKnownKeys(options, "options", [...Object.keys(reads), ...ownKeys]);
  const { runId, requester, context, ...rest } = members(options, "options", reads);
  return {
    ...rest,
    runIdOf: runId,
    about: (run) => ({ runId: runId(run), requester: requester(run), context: context(run) }),
  };
}
