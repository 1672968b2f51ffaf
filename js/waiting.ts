// Awaiting host callbacks, which may throw, hang or be overtaken by an abort.

import type { Awaitable } from "./arguments.js";
import { type CodedError, codedError, messageOf } from "./errors.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** Calls `action` after a delay of any length, and returns a function that cancels it. */
export function after(delayMs: number, action: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (left: number): void => {
    const fire = (): void => {
      timer = undefined;
      if (left > LONGEST_TIMER_MS) wait(left - LONGEST_TIMER_MS);
      else action();
    };
    timer = setTimeout(fire, Math.min(left, LONGEST_TIMER_MS));
  };
  if (delayMs !== Infinity) wait(delayMs);
  return () => {
    // In a Temporal workflow, clearing a timer that isn't running is an error.
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
  };
}

/** With no delay, it lets the process's other work take a turn. */
export function pause(delayMs = 0): Promise<void> {
  return new Promise((resume) => setTimeout(resume, delayMs));
}

// One listener a signal, because Node warns of a leak when many loops share one.
const abortActions = /* @__PURE__ */ new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `action` when the signal aborts, or now if it has, and returns a function that cancels it. */
export function onAbort(signal: AbortSignal | undefined, action: () => void): () => void {
  if (signal?.aborted) action();
  if (signal === undefined || signal.aborted) return () => {};
  const actions = abortActions.get(signal) ?? new Set();
  if (!abortActions.has(signal)) {
    abortActions.set(signal, actions);
    signal.addEventListener("abort", () => {
      for (const each of actions) each();
    });
  }
  actions.add(action);
  return () => actions.delete(action);
}

export function abortedError(signal: AbortSignal | undefined): CodedError {
  return codedError("aborted", "the signal was aborted", { cause: signal?.reason });
}

/** Settles as `work` does, or rejects with `aborted` as soon as the signal aborts. */
export async function unlessAborted<T>(signal: AbortSignal | undefined, work: () => Awaitable<T>): Promise<T> {
  if (signal?.aborted) throw abortedError(signal);
  let forget = (): void => {};
  try {
    return await new Promise<T>((resolve, reject) => {
      forget = onAbort(signal, () => reject(abortedError(signal)));
      Promise.resolve(work()).then(resolve, reject);
    });
  } finally {
    forget();
  }
}

/** Starts `work` once the earlier work under its key has ended, however it ended. */
export function inTurn<Key, T>(
  lastTurns: { get(key: Key): Promise<unknown> | undefined; set(key: Key, turn: Promise<unknown>): unknown },
  key: Key,
  work: () => Promise<T>,
): Promise<T> {
  const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work, work);
  lastTurns.set(key, turn);
  return turn;
}

export function callbackFailure(name: string, cause: unknown): CodedError {
  return codedError("callback_failed", `${name} failed: ${messageOf(cause)}`, { cause });
}

/** Awaits a host callback. It rejects only with `aborted` or `callback_failed`. */
export function callHost<T>(name: string, signal: AbortSignal | undefined, call: () => Awaitable<T>): Promise<T> {
  const attempt = async (): Promise<T> => {
    try {
      return await call();
    } catch (cause) {
      throw callbackFailure(name, cause);
    }
  };
  // Temporal takes a stack trace of each promise, so the loop makes few.
  return signal === undefined ? attempt() : unlessAborted(signal, attempt);
}
