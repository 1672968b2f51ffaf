import type { Awaitable } from "../arguments.js";
import type { Exec } from "../gate/exec.js";
import type { MissionResult, Proof, RequiredReach, Side, TreeName, TreePlan } from "../generated/types.js";

/** Where a host has put a tree, as paths that its `exec` and `readReport` understand. */
export interface PreparedTree {
  /** The tree's root. */
  root: string;
  /** An absolute path outside the tree that belongs to this job alone. It is created if need be. */
  scratch: string;
}

/** It mirrors `Checkout` in src/verify/options.rs. @internal */
export interface CheckoutFacts {
  ignored: { path: string; extensions: string[]; isNewer: boolean }[];
  unlikeTheHead: string[];
  sandbox: Proof["sandbox"];
  /** Whether the head's files have changed since they were listed. */
  hasChanged(): Promise<boolean>;
}

/** Where a change's files are, and where its tests run: a checkout, a container or a remote sandbox. */
export interface VerifyHost {
  /** Each file's path from the repository's root, with any text that changes when the file does, such as a digest. */
  listFiles(side: Side): Awaitable<Readonly<Record<string, string>>>;
  /** The contents of these files, in order. */
  readFiles(side: Side, paths: string[]): Awaitable<readonly (string | Uint8Array | undefined)[]>;
  /** Lays out a tree's files, and nothing that an earlier tree left, with the dependencies that its tests need. */
  prepareTree(tree: TreePlan): Awaitable<PreparedTree>;
  /** Runs a script in a POSIX shell. */
  exec: Exec;
  /** The contents of a file that a script wrote. */
  readReport(path: string): Awaitable<string | Uint8Array | undefined>;
  /** The paths of the held-out files, which `prepareTree` lays over the tree called `holdout`. */
  holdout?: readonly string[] | undefined;
  /** Keeps whole runs for later. It must keep apart those of different machines and installed dependencies. */
  cache?:
    | { get(key: string): Awaitable<string | undefined>; set(key: string, text: string): Awaitable<unknown> }
    | undefined;
  /** What the proof calls each side, such as a commit. By default it is a digest of the files. */
  ids?: Readonly<Record<Side, string>> | undefined;
  /** The project's folder, from the repository's root. */
  folder?: string | undefined;
  /** The variables that tests may see, as `Object.entries` gives them. The values of secret ones are masked in the result. */
  variables?: readonly (readonly [name: string, value: string])[] | undefined;
  /** @internal */
  checkout?: CheckoutFacts | undefined;
}

/** Progress: a run of `scope`, such as `all tests` or `2 files`, in a tree. */
export type VerifyEvent = { tree: TreeName; scope: string } & (
  | { type: "run_started" }
  | { type: "run_finished"; elapsedMs: number }
);

/** What to ask of a change. Each but `refactor` may also be in the base's `gatewright.json`. */
export interface VerifySettings {
  /** The shell command that runs the tests. By default it is worked out from the base. */
  command?: string | undefined;
  /** A shell command to run in each tree first, such as `npm ci`. */
  setup?: string | undefined;
  /** A glob of the JUnit XML files that the command writes, for a runner that isn't built in. */
  report?: string | undefined;
  /** Globs of files that are on the test side, whatever their names say. */
  tests?: readonly string[] | undefined;
  /** Globs of files that are on the source side, whatever their names say. */
  source?: readonly string[] | undefined;
  /** Ignored paths, such as large data, that trees get a link to and not a copy. Tests can then change them. */
  share?: readonly string[] | undefined;
  /** Globs of test ids that must be proven. */
  require?: readonly string[] | undefined;
  /** Globs of the tests, lines and functions whose findings a person accepts. */
  accept?: readonly string[] | undefined;
  /** Globs of files whose functions no test need enter. */
  untested?: readonly string[] | undefined;
  /** How many of the changed functions tests must enter: by default `most`, which is more than half. */
  reach?: RequiredReach | undefined;
  /** Claims that behaviour is unchanged, so that old tests need only enter every changed function. */
  refactor?: boolean | undefined;
  /** How often each outcome that the verdict leans on is observed: 3 by default. */
  repeat?: number | undefined;
  /** The time limit of each run: 30 minutes by default. */
  timeoutMs?: number | undefined;
  /** How many trees may run at once: 1 by default. */
  jobs?: number | undefined;
  /** The result's `missionId`: a random UUID by default. */
  missionId?: string | undefined;
  /** Stops it, which rejects with the code `aborted`. */
  signal?: AbortSignal | undefined;
  /** Hears of progress. It is awaited, and stops the verification if it throws. */
  onEvent?: ((event: VerifyEvent) => unknown) | undefined;
}

/** A change to judge through a host of your own. */
export interface VerifyOptions extends VerifySettings {
  host: VerifyHost;
}

/** A mission result with its proof. */
export type VerifyResult = MissionResult & { readonly proof: Proof };
