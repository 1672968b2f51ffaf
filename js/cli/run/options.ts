import { parseArgs } from "node:util";
import { argumentError } from "../../errors.js";
import { plainPath } from "../../gate/protect.js";
import { milliseconds, wholeNumber } from "../flags.js";

export const RUN_HELP = `gatewright run (--gate FILE | --validator COMMAND) [options] -- BUILDER...
  Runs the gate, which must be red, and then the builder and the gate in turn until it is green.
  The builder gets the task, the gate and any failures on standard input.
  --gate FILE               a JSON array of { name, command, expectExit? }
  --validator COMMAND       a model that designs and repairs the gate: a prompt in, a reply out
  --task TEXT               what the builder is to do
  --protect PATH            a file or folder that the builder must not change; may be repeated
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
      // Were the last to win, a second gate would quietly replace the first.
      gate: { type: "string", multiple: true, default: [] },
      validator: { type: "string", multiple: true, default: [] },
      task: { type: "string", default: "" },
      protect: { type: "string", multiple: true, default: [] },
      "protect-ignore": { type: "string", multiple: true, default: [] },
      "pass-env": { type: "string", multiple: true, default: [] },
      "max-rounds": { type: "string", default: "3" },
      timeout: { type: "string", default: "60" },
      "builder-timeout": { type: "string", default: "1h" },
      yes: { type: "boolean", default: false },
      json: { type: "boolean", default: false },
      log: { type: "string" },
    },
  });
  const { task, yes, json, log } = values;
  const [[gate], [validator]] = [values.gate, values.validator];
  if (values.gate.length + values.validator.length !== 1)
    throw argumentError("run needs either --gate or --validator, and only one");
  if (validator !== undefined && task.trim() === "")
    throw argumentError("--validator needs a --task to design a gate for");
  if ([...values.protect, ...values["protect-ignore"]].includes(""))
    throw argumentError("a protected or ignored path is empty");
  return {
    builder: [program, ...rest],
    ...{ gate, validator, task, yes, json, log },
    protect: values.protect.map((path) => plainPath(path, "--protect")),
    passedVariables: Object.fromEntries(values["pass-env"].map(passedVariable)),
    protectIgnore: values["protect-ignore"],
    maxRounds: wholeNumber(values["max-rounds"], "--max-rounds", 1),
    timeoutMs: milliseconds(values.timeout, "--timeout"),
    builderTimeoutMs: milliseconds(values["builder-timeout"], "--builder-timeout"),
  };
}
