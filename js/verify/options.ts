import {
  abortSignal,
  callback,
  duration,
  flag,
  listOf,
  members,
  object,
  optional,
  settings,
  text,
  wholeNumberFrom,
} from "../arguments.js";
import type { FailOn } from "../generated/types.js";
import type { VerifyEvent, VerifyHost, VerifySettings } from "./types.js";

const MAX_GLOBS = 10_000;
const MAX_HELD_OUT_FILES = 1_000_000;

/** What only the command line adds, since it has an exit code to give. */
export type Settings = VerifySettings & { failOn?: FailOn | undefined };

export function readSettings(options: unknown): Settings {
  const globs = optional(listOf(text, MAX_GLOBS));
  const [word, count] = [optional(text), optional(wholeNumberFrom(1))];
  return settings(options, "options", {
    ...{ command: word, setup: word, report: word, missionId: word },
    ...{ tests: globs, source: globs, require: globs, accept: globs },
    ...{ repeat: count, jobs: count },
    refactor: optional(flag),
    timeoutMs: optional(duration),
    signal: optional(abortSignal),
    onEvent: optional(callback<(event: VerifyEvent) => unknown>),
  });
}

/** Reads a method once, so that a class's instance may be a host. */
function methodOf(holder: unknown): <T extends (...args: never[]) => unknown>(value: unknown, name: string) => T {
  return <T>(value: unknown, name: string) => Function.prototype.bind.call(callback(value, name), holder) as T;
}

export function readHost(value: unknown, name: string): VerifyHost {
  const method = methodOf(object(value, name));
  return settings(value, name, {
    ...{ listFiles: method, readFiles: method, prepareTree: method, exec: method, readReport: method },
    holdout: optional(listOf(text, MAX_HELD_OUT_FILES)),
    cache: optional((cache, name) => members(cache, name, { get: methodOf(cache), set: methodOf(cache) })),
    ids: optional((ids, name) => members(ids, name, { base: text, head: text })),
    folder: optional(text),
  }) as VerifyHost;
}
