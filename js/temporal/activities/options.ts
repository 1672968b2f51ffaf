import type { ApprovalCall, ApprovalGate } from "../../approval/gate/types.js";
import type { Awaitable } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import type { Activities, Turn } from "../protocol.js";

/** What a worker brings. Each workflow needs only some of it. */
export interface ActivityOptions {
  /** For loops: a task queue that only this worker serves. Give it the same one after a restart, and it goes on with its loops. */
  workspaceQueue?: string | undefined;
  /** For loops: a program and its arguments, to which the prompt is added, or a function that changes the files in `cwd`. */
  builder?: readonly string[] | ((turn: Turn & { signal: AbortSignal }) => Awaitable<unknown>) | undefined;
  /** Where this worker keeps its clones: by default a temporary folder. No other worker may use it. */
  folder?: string | undefined;
  /** Variables for checks and tests, which otherwise get the worker's own, less its secrets. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** For approvals: a gate whose store all the workers share. */
  gate?: ApprovalGate | undefined;
  /** For approvals: what runs a call, by its tool's name. */
  tools?:
    | Readonly<Record<string, (args: never, context: { call: ApprovalCall; signal: AbortSignal }) => unknown>>
    | undefined;
}

/** The activities, before they are given their heartbeat and their signal. @internal */
export type Works = {
  [Name in keyof Activities]: (
    input: Parameters<Activities[Name]>[0],
    signal: AbortSignal,
  ) => ReturnType<Activities[Name]>;
};

/** @internal */
export type WorkerSettings = ActivityOptions & { folder: string; keptFolder: string };

/** @internal */
export function needed<Name extends keyof ActivityOptions>(
  worker: ActivityOptions,
  name: Name,
): NonNullable<ActivityOptions[Name]> {
  const value = worker[name];
  if (value === undefined) throw argumentError(`this workflow needs options.${name} in the worker's createActivities`);
  return value;
}
