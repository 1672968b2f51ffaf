import type { ApprovalGate } from "gatewright";
import {
  callback,
  duration,
  isObject,
  members,
  type Read,
  reading,
  settings,
  text,
  withDefault,
} from "../arguments.js";
import { wrongArgument } from "../errors.js";

/** The options of every adapter. */
export interface GateToolsOptions<RunId = string> {
  /** Decides each call, and keeps its record. */
  gate: ApprovalGate;
  /** Names the run or conversation. Give the same one when you resume. */
  runId: RunId;
  /**
   * By default, an ask waits for the gate's `approver`. With `pause`, the ask is parked and the framework pauses the
   * run. A parked ask never expires, unless you give `expiresInMs`.
   */
  pause?: boolean | { expiresInMs: number } | undefined;
}

/** @internal */
export interface Settings<RunId> {
  gate: ApprovalGate;
  runId: RunId;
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

/** @internal */
export function fixedRunId(runId: unknown, name: string): string {
  if (runId === "") throw wrongArgument(name, "a string that isn't empty", runId);
  return text(runId, name);
}

/** For frameworks whose agents outlive a run: the id may be found from each run's context. @internal */
export function runIdFrom<Context>(runId: unknown, name: string): (context: Context) => string {
  if (typeof runId === "function") return (context) => fixedRunId(runId(context), `the answer of ${name}`);
  if (typeof runId !== "string") throw wrongArgument(name, "a string or a function", runId);
  const fixed = fixedRunId(runId, name);
  return () => fixed;
}

/** @internal */
export function readOptions<RunId>(options: unknown, runId: Read<RunId>): Settings<RunId> {
  return settings(options, "options", { gate: readGate, runId, pause: withDefault(readPause, undefined) });
}
