import { type Awaitable, callback, listOf, optional, reading, text, withDefault } from "../arguments.js";
import { wrongArgument } from "../errors.js";
import { DEFAULT_PROTECT_IGNORE } from "../generated/tables.js";
import { escapeForCore } from "../wasm/strings.js";

/** Gives a digest, of any kind, for each protected file, keyed by its path from `cwd` with `/` between names. */
export type Fingerprint = (options: {
  cwd: string;
  protect: readonly string[];
  /** What is left out of the comparison, and so need not be read. */
  protectIgnore?: readonly string[];
  signal: AbortSignal | undefined;
}) => Awaitable<Readonly<Record<string, string>>>;

/** @internal */
export type Prints = [path: string, digest: string][];

/** @internal */
export interface Protection {
  protect: string[];
  protectIgnore: string[];
  /** `undefined` if nothing is protected. */
  fingerprint: Fingerprint | undefined;
}

const MAX_PATTERNS = 1000;
const MAX_PATH_LENGTH = 4096;

function path(value: unknown, name: string): string {
  const it = text(value, name);
  if (it !== "" && it.length <= MAX_PATH_LENGTH) return it;
  throw wrongArgument(name, `a path of 1 to ${MAX_PATH_LENGTH} characters`, value, RangeError);
}

/** @internal */
export function fromCwd(cwd: string, paths: readonly string[]): string[] {
  return paths.map((path) => (path.startsWith(`${cwd}/`) ? `.${path.slice(cwd.length)}` : path));
}

/** How to read the options that make a `Protection`. @internal */
export function protectionReads() {
  return {
    protect: withDefault(listOf(path, MAX_PATTERNS), []),
    protectIgnore: withDefault(listOf(path, MAX_PATTERNS), [...DEFAULT_PROTECT_IGNORE]),
    fingerprint: optional(callback<Fingerprint>),
  };
}

/** @internal */
export function protectionOf(given: Protection, defaultFingerprint: Fingerprint | undefined): Protection {
  const { protect, protectIgnore } = given;
  const fingerprint = given.fingerprint ?? (protect.length > 0 ? defaultFingerprint : undefined);
  if (fingerprint !== undefined || protect.length === 0) return { protect, protectIgnore, fingerprint };
  throw wrongArgument(
    "options.fingerprint",
    'a function, to go with protect ("gatewright/node" has a default)',
    undefined,
  );
}

/** A fingerprint callback's answer, in the order that the core searches. @internal */
export function readPrints(answer: unknown): Prints {
  // A Map has no entries to read, and would look like a workspace that never changes.
  if (Object.prototype.toString.call(answer) !== "[object Object]") {
    throw wrongArgument("its answer", "a plain object of digests", answer);
  }
  const keys = reading("its answer", () => Object.keys(answer as object));
  const printOf = (key: string): Prints[number] => {
    const digest = (answer as Record<string, unknown>)[key];
    return [key, typeof digest === "string" ? digest : text(digest, `the digest of ${key}`)];
  };
  const isPlain = keys.every((key) => escapeForCore(key) === key);
  return keys.sort(isPlain ? undefined : (a, b) => (escapeForCore(a) < escapeForCore(b) ? -1 : 1)).map(printOf);
}
