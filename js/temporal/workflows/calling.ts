// How the workflows call activities, and how they end when something is wrong.

import {
  type ActivityOptions,
  ApplicationFailure,
  CancellationScope,
  patched,
  proxyActivities,
  rootCause,
  TemporalFailure,
  workflowInfo,
} from "@temporalio/workflow";
import { anything, duration, optional, text, unknownKeys, withDefault } from "../../arguments.js";
import { argumentError, type CodedError, messageOf } from "../../errors.js";
import type { Activities } from "../protocol.js";

/** What every workflow takes. */
export interface Patience {
  /** An activity whose worker is silent for this long is tried again: 30 seconds by default. */
  heartbeatTimeoutMs?: number | undefined;
}

/** A time in milliseconds. @internal */
export function span(value: unknown, name: string): number {
  if (value !== null) return duration(value, name);
  throw argumentError(
    `${name} must be a number above 0, and JSON has made it null: Infinity can't be sent to a workflow`,
  );
}

/** @internal */
export const PATIENCE = { heartbeatTimeoutMs: withDefault(span, 30_000) };

/** What a chain or a set adds to the input of each mission. @internal */
export const IDENTITY = { missionId: optional(text), parentMissionId: optional(text), previous: anything };

/**
 * Reads a workflow's input. A history from release 0.1.0 may have gone on past an unknown key, and must replay as it
 * ran, so there the key is dropped. @internal
 */
export function readingInput<T>(read: () => T): T {
  for (;;) {
    try {
      return read();
    } catch (error) {
      const place = unknownKeys.get(error as object);
      if (place === undefined || patched("refuse-unknown-keys")) throw error;
      const [holder, key] = place;
      delete holder[key];
    }
  }
}

/** Each process has a time limit of its own, which is a result. This is only Temporal's due. */
const LONGEST_ACTIVITY = "30 days";
const MAX_ATTEMPTS = 10;

/** @internal */
export function activities({ heartbeatTimeoutMs }: Patience, options: ActivityOptions = {}): Activities {
  return proxyActivities<Activities>({
    startToCloseTimeout: LONGEST_ACTIVITY,
    heartbeatTimeout: heartbeatTimeoutMs,
    retry: { maximumAttempts: MAX_ATTEMPTS },
    // So that a cancelled workflow has no process left.
    cancellationType: "WAIT_CANCELLATION_COMPLETED",
    ...options,
  });
}

/** What a mission's result says of it. By default it is named for its workflow. @internal */
export function missionOf(given: { missionId?: string; parentMissionId?: string }) {
  const { workflowId, startTime } = workflowInfo();
  const { missionId = workflowId, parentMissionId } = given;
  const times = { startedAtMs: Math.min(startTime.getTime(), Date.now()), finishedAtMs: Date.now() };
  return { missionId, parentMissionId, depth: Number(parentMissionId !== undefined), ...times };
}

/** An activity's failure says only that it failed. @internal */
export function explained<T>(work: Promise<T>): Promise<T> {
  return work.catch((cause: unknown) => {
    throw cause instanceof TemporalFailure ? new Error(rootCause(cause), { cause }) : cause;
  });
}

/** Throws as Temporal expects if the workflow has been cancelled. @internal */
export async function stopIfCancelled(): Promise<void> {
  const scope = CancellationScope.current();
  if (scope.consideredCancelled) await scope.cancelRequested;
}

/** Temporal takes any other error for a bug, and tries for ever. Wrong input must end the workflow instead. @internal */
export async function failingOnWrongInput<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code } = error as CodedError;
    throw code === "invalid_argument" || code === "invalid_gate"
      ? ApplicationFailure.nonRetryable(messageOf(error), code)
      : error;
  }
}
