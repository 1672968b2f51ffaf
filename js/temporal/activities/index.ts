import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ApplicationFailure, CancelledFailure, Context } from "@temporalio/activity";
import { callback, entriesOf, listOf, object, optional, settings, text } from "../../arguments.js";
import { type CodedError, messageOf } from "../../errors.js";
import { stateHome } from "../../node/state.js";
import type { Activities } from "../protocol.js";
import { approvalActivities } from "./approval.js";
import { loopActivities } from "./loop.js";
import type { ActivityOptions, Works } from "./options.js";
import { verifyActivities } from "./verify.js";

const MAX_WORDS = 10_000;
const LONGEST_BEAT_MS = 5000;
/** What another try may get past. Any other error with a code would only come again. */
const PASSING = ["git_failed", "store_failed", "callback_failed", "wasm_failed", "wasm_unavailable"];

/** Sends heartbeats, by which the worker also hears of a cancellation. */
async function withHeartbeat<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const { heartbeat, cancellationSignal, info } = Context.current();
  const timer = setInterval(heartbeat, Math.min(LONGEST_BEAT_MS, (info.heartbeatTimeoutMs || Infinity) / 4));
  try {
    return await work(cancellationSignal);
  } catch (error) {
    if (cancellationSignal.aborted)
      throw cancellationSignal.reason instanceof CancelledFailure ? cancellationSignal.reason : error;
    const { code } = Object(error) as Partial<CodedError>;
    const isLasting = typeof code === "string" && /^[a-z_]+$/.test(code) && !PASSING.includes(code);
    throw isLasting ? ApplicationFailure.nonRetryable(messageOf(error), code) : error;
  } finally {
    clearInterval(timer);
  }
}

/** The activities of all the workflows. Give them to a worker of the shared task queue, and to one of `workspaceQueue`. */
export function createActivities(options: ActivityOptions = {}): Activities {
  const given = settings(options, "options", {
    ...{ workspaceQueue: optional(text), folder: optional(text), env: optional(object), gate: optional(object) },
    builder: optional((value, name) => (typeof value === "function" ? value : listOf(text, MAX_WORDS)(value, name))),
    tools: optional((value, name) =>
      Object.fromEntries(entriesOf(value, name).map(([key, it]) => [key, callback(it, `${name}.${key}`)])),
    ),
  }) as ActivityOptions;
  const own = `gatewright-worker-${encodeURIComponent(given.workspaceQueue ?? process.pid)}`;
  const folder = resolve(given.folder ?? join(tmpdir(), own));
  // A temporary folder doesn't last.
  const worker = { ...given, folder, keptFolder: join(given.folder === undefined ? stateHome() : folder, "work") };
  const works: Works = { ...loopActivities(worker), ...verifyActivities(worker), ...approvalActivities(worker) };
  const entries = Object.entries(works).map(([name, work]) => [
    name,
    (input: never) => withHeartbeat<unknown>((signal) => work(input, signal)),
  ]);
  return Object.fromEntries(entries);
}
