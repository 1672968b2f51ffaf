import {
  abortSignal,
  callback,
  duration,
  flag,
  listOf,
  members,
  object,
  oneOf,
  optional,
  settings,
  text,
  wholeNumberFrom,
} from "../arguments.js";
import type { FailOn } from "../generated/types.js";
import type { VerifyEvent, VerifyHost, VerifySettings } from "./types.js";

const MAX_GLOBS = 10_000;
const MAX_VARIABLES = 100_000;
const MAX_HELD_OUT_FILES = 1_000_000;

/** What only the command line adds, since it has an exit code to give. */
export type Settings = VerifySettings & { failOn?: FailOn | undefined };

/** How to read the settings that are plain data, and so can be sent to a workflow. */
export function proofReads() {
  const globs = optional(listOf(text, MAX_GLOBS));
  const [word, count] = [optional(text), optional(wholeNumberFrom(1))];
  return {
    command: word,
    setup: word,
    report: word,
    tests: globs,
    source: globs,
    share: globs,
    require: globs,
    accept: globs,
    untested: globs,
    reach: optional(oneOf(["most", "all"])),
    repeat: count,
    jobs: count,
    refactor: optional(flag),
    timeoutMs: optional(duration),
  };
}

/** How to read every member of `VerifySettings`. */
export function settingsReads() {
  return {
    ...proofReads(),
    missionId: optional(text),
    signal: optional(abortSignal),
    onEvent: optional(callback<(event: VerifyEvent) => unknown>),
  };
}

export function readSettings(options: unknown): Settings {
  return settings(options, "options", settingsReads());
}

/** Reads a method once, so that a class's instance may be a host. */
function methodOf(holder: unknown): <T extends (...args: never[]) => unknown>(value: unknown, name: string) => T {
  return <T>(value: unknown, name: string) => Function.prototype.bind.call(callback(value, name), holder) as T;
}

function variable(value: unknown, name: string): [string, string] {
  const [key, contents] = listOf(text, 2)(value, name);
  return [text(key, `${name}[0]`), text(contents, `${name}[1]`)];
}

export function readHost(value: unknown, name: string): VerifyHost {
  const method = methodOf(object(value, name));
  return members(value, name, {
    ...{ listFiles: method, readFiles: method, prepareTree: method, exec: method, readReport: method },
    holdout: optional(listOf(text, MAX_HELD_OUT_FILES)),
    cache: optional((cache, name) => members(cache, name, { get: methodOf(cache), set: methodOf(cache) })),
    ids: optional((ids, name) => members(ids, name, { base: text, head: text })),
    folder: optional(text),
    variables: optional(listOf(variable, MAX_VARIABLES)),
  }) as VerifyHost;
}
