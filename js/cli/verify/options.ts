import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { oneOf, optional } from "../../arguments.js";
import { argumentError } from "../../errors.js";
import { shellWord } from "../../gate/quoting.js";
import type { Checkout } from "../../node/verify/host.js";
import type { Settings } from "../../verify/options.js";
import { milliseconds, wholeNumber } from "../flags.js";

export const VERIFY_HELP = `gatewright verify [options] [-- TEST COMMAND...]
  Proves a change test by test: its tests must fail without it and pass with it, and the old tests must still hold.
  --base REF        compare with the merge base of REF and the head
                    (default: HEAD if the tree has changes, else the default branch)
  --head REF        (default: the working tree, with its staged, unstaged and untracked files)
  --refactor        behaviour is meant to stay the same: old tests need only enter every changed function
  --holdout DIR     tests that the builder never saw; only their count is reported
  --require GLOB    test ids that must be proven; may be repeated
  --accept GLOB     a test, a line or a function whose finding a person accepts; may be repeated
  --untested GLOB   files whose functions no test need enter; may be repeated
  --reach all       tests must enter every changed function (default: most, which is more than half)
  --tests GLOB      files that are on the test side, whatever their names say; may be repeated
  --source GLOB     files that are on the source side; may be repeated
  --share PATH      an ignored file or folder that trees get a link to, and not a copy; may be repeated
  --setup COMMAND   run in each tree first, such as "npm ci"
  --report GLOB     for a runner that isn't built in: where its command writes JUnit XML
  --repeat N        how often each outcome that the verdict leans on is observed (default: 3)
  --timeout TIME    for each run: seconds, or such as 5m or 1h (default: 30m)
  --jobs N          how many trees run at once (default: 1)
  --sandbox         run the tests with no network, and let them write only their own tree
  --no-cache        run the base anew
  --fail-on failed  exit 0 for PARTIAL too; --fail-on partial exits 1 even if there is nothing to prove
  --json            print the mission result as JSON
  --markdown        print a summary for a pull request
  --annotate        also write GitHub Actions annotations to standard error
  --html FILE       also write the change as an annotated diff, in one page that needs no server
  --log FILE        append the result as a JSON line
  Exits 0 if the change SUCCEEDED or has nothing to prove, 1 if not, and 2 if it could not give a verdict.`;

const WORD = { type: "string" } as const;
const WORDS = { type: "string", multiple: true } as const;
const SWITCH = { type: "boolean" } as const;

export interface VerifyCommand {
  checkout: Checkout;
  settings: Settings;
  format: "text" | "json" | "markdown";
  annotates: boolean;
  isSandboxed: boolean;
  log: string | undefined;
  html: string | undefined;
  /** The flags that bear on the verdict, but for the commands, which may hold secrets. */
  judgingFlags: string[];
}

/** One word is a line for the shell, as in `-- "make build && make test"`. */
function commandOf(words: string[]): string {
  return words.length === 1 ? words.join() : words.map(shellWord).join(" ");
}

/** The flags that `run` takes too. */
export const JUDGING_FLAGS = {
  base: WORD,
  holdout: WORD,
  setup: WORD,
  report: WORD,
  repeat: WORD,
  jobs: WORD,
  reach: WORD,
  "fail-on": WORD,
  require: WORDS,
  accept: WORDS,
  untested: WORDS,
  tests: WORDS,
  source: WORDS,
  share: WORDS,
  refactor: SWITCH,
  "no-cache": SWITCH,
};

export type Judging = Pick<VerifyCommand, "checkout" | "settings">;
type JudgingValues = ReturnType<typeof parseArgs<{ options: typeof JUDGING_FLAGS }>>["values"];

export function readJudging(
  values: JudgingValues & { timeout?: string | undefined },
  command: string | undefined,
): Judging {
  const { base, holdout, setup, report, require, accept, untested, tests, source, share, refactor, timeout } = values;
  const count = (flag: "repeat" | "jobs"): number | undefined =>
    values[flag] === undefined ? undefined : wholeNumber(values[flag], `--${flag}`, 1);
  return {
    checkout: { cwd: process.cwd(), base, holdout, cache: !values["no-cache"] },
    settings: {
      command,
      setup,
      report,
      require,
      accept,
      untested,
      tests,
      source,
      share,
      refactor,
      repeat: count("repeat"),
      jobs: count("jobs"),
      reach: optional(oneOf(["most", "all"]))(values.reach, "--reach"),
      timeoutMs: timeout === undefined ? undefined : milliseconds(timeout, "--timeout"),
      failOn: optional(oneOf(["partial", "failed"]))(values["fail-on"], "--fail-on"),
    },
  };
}

export function readVerifyOptions(args: string[]): VerifyCommand {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, tokens } = parseArgs({
    args: args.slice(0, end),
    tokens: true,
    options: {
      ...JUDGING_FLAGS,
      head: WORD,
      timeout: WORD,
      log: WORD,
      html: WORD,
      json: SWITCH,
      markdown: SWITCH,
      annotate: SWITCH,
      sandbox: SWITCH,
    },
  });
  const { head, log, html, json, markdown, annotate = false, sandbox = false } = values;
  if (json && markdown)
    throw argumentError("standard output holds one of --json and --markdown; --log keeps the JSON too");
  const { checkout, settings } = readJudging(values, end < args.length ? commandOf(args.slice(end + 1)) : undefined);
  const isJudging = (name: string): boolean => !["log", "html", "json", "markdown", "annotate", "setup"].includes(name);
  return {
    judgingFlags: tokens.flatMap((it) =>
      it.kind === "option" && isJudging(it.name) ? [it.rawName, ...(it.value === undefined ? [] : [it.value])] : [],
    ),
    checkout: { ...checkout, head, leftOut: [log, html].flatMap((it) => (it ? [resolve(it)] : [])) },
    settings,
    log,
    html,
    annotates: annotate,
    isSandboxed: sandbox,
    format: json ? "json" : markdown ? "markdown" : "text",
  };
}
