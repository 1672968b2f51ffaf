import { parseArgs } from "node:util";
import { argumentError } from "../../errors.js";
import { milliseconds, wholeNumber } from "../flags.js";
import { JUDGING_FLAGS, type Judging, readJudging } from "../verify/options.js";

export const RUN_HELP = `gatewright run [--gate FILE | --validator COMMAND] [options] -- BUILDER...
  Runs the gate, which must be red, and then the builder and the gate in turn until it is green.
  The builder gets the task, the gate and any failures on standard input. With only --task, the gate is verify.
  --gate FILE               a JSON array of { name, command, expectExit?, strict? }
  --verify                  add verify to that gate; its options, such as --require and --holdout, apply here too
  --test-command COMMAND    what verify runs, if it can't tell
  --resume                  continue an interrupted run that had the same arguments
  --validator COMMAND       a model that designs and repairs the gate: a prompt in, a reply out
  --task TEXT               what the builder is to do
  --protect PATH            a file, folder or glob that the builder must not change; may be repeated
  --protect-ignore PATTERN  what may change there all the same, besides test caches; may be repeated
  --pass-env NAME           a variable that the checks get although it holds a secret; may be repeated
  --max-rounds N            how many tries the builder gets (default: 3)
  --timeout TIME            for each check: seconds, or such as 500ms, 5m or 1h (default: 60)
  --builder-timeout TIME    for each run of the builder or validator (default: 1h)
  --yes                     run checks that a model wrote without asking
  --json                    print the mission result as JSON
  --log FILE                append every run and the result as JSON Lines
  Exits 0 only if the mission SUCCEEDED, 1 if it did not, and 2 if it could not start.`;

export interface RunOptions {
  builder: [program: string, ...args: string[]];
  gate: string | undefined;
  validator: string | undefined;
  task: string;
  protect: string[];
  protectIgnore: string[];
  passedVariables: Record<string, string>;
  maxRounds: number;
  timeoutMs: number;
  builderTimeoutMs: number;
  yes: boolean;
  json: boolean;
  log: string | undefined;
  /** `undefined` if `verify` is no part of the gate. */
  verify: Judging | undefined;
  resumes: boolean;
  /** What a run shares with the one that resumes it. */
  identity: unknown;
}

function passedVariable(name: string): [string, string] {
  const value = process.env[name];
  if (typeof value === "string") return [name, value];
  // Not quoted, since a NAME=value given by mistake would show its secret.
  throw argumentError(`--pass-env takes the name of a variable that is set, not ${name.replace(/=.*/s, "=…")}`);
}

export function readRunOptions(args: string[]): RunOptions {
  const split = args.indexOf("--");
  const [program, ...rest] = split < 0 ? [] : args.slice(split + 1);
  if (!program) throw argumentError("run needs a builder: put its command after --");
  const { values } = parseArgs({
    args: args.slice(0, split),
    options: {
      ...JUDGING_FLAGS,
      verify: { type: "boolean" },
      "test-command": { type: "string" },
      resume: { type: "boolean", default: false },
      // Were the last to win, a second gate would quietly replace the first.
      gate: { type: "string", multiple: true, default: [] },
      validator: { type: "string", multiple: true, default: [] },
      task: { type: "string", default: "" },
      protect: { type: "string", multiple: true, default: [] },
      "protect-ignore": { type: "string", multiple: true, default: [] },
      "pass-env": { type: "string", multiple: true, default: [] },
      "max-rounds": { type: "string", default: "3" },
      timeout: { type: "string" },
      "builder-timeout": { type: "string", default: "1h" },
      yes: { type: "boolean", default: false },
      json: { type: "boolean", default: false },
      log: { type: "string" },
    },
  });
  const { task, yes, json, log } = values;
  const [[gate], [validator]] = [values.gate, values.validator];
  const gates = values.gate.length + values.validator.length;
  if (gates > 1) throw argumentError("run takes either --gate or --validator, and only one");
  if (gates === 0 && task.trim() === "") throw argumentError("run needs a --task, or either --gate or --validator");
  const verifies = gates === 0 || values.verify;
  const stray = [...Object.keys(JUDGING_FLAGS), "test-command"].find((flag) => flag in values);
  if (stray && !verifies) throw argumentError(`--${stray} is an option of verify; add --verify`);
  const { resume, json: _, yes: __, "builder-timeout": ___, ...terms } = values;
  if (validator !== undefined && task.trim() === "")
    throw argumentError("--validator needs a --task to design a gate for");
  if ([...values.protect, ...values["protect-ignore"]].includes(""))
    throw argumentError("a protected or ignored path is empty");
  return {
    builder: [program, ...rest],
    ...{ gate, validator, task, yes, json, log },
    protect: values.protect,
    verify: verifies ? readJudging(values, values["test-command"]) : undefined,
    resumes: resume,
    identity: [Object.entries(terms).sort(), program, rest],
    passedVariables: Object.fromEntries(values["pass-env"].map(passedVariable)),
    protectIgnore: values["protect-ignore"],
    maxRounds: wholeNumber(values["max-rounds"], "--max-rounds", 1),
    timeoutMs: milliseconds(values.timeout ?? "60", "--timeout"),
    builderTimeoutMs: milliseconds(values["builder-timeout"], "--builder-timeout"),
  };
}
