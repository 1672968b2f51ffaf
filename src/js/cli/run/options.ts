import { parseArgs } from "node:util";
import { wholeNumberFrom } from "../../arguments.js";
import { argumentError, wrongArgument } from "../../errors.js";

export const RUN_HELP = `gatewright run (--gate FILE | --validator COMMAND) [options] -- BUILDER...
  Runs the gate, which must be red, and then the builder and the gate in turn until it is green.
  The builder gets the task, the gate and any failures on standard input.
  --gate FILE               a JSON array of { name, command, expectExit? }
  --validator COMMAND       a model that designs and repairs the gate: a prompt in, a reply out
  --task TEXT               what the builder is to do
  --protect PATH            a file or folder that the builder must not change; may be repeated
  --protect-ignore PATTERN  what may change there all the same, besides test caches; may be repeated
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
  maxRounds: number;
  timeoutMs: number;
  builderTimeoutMs: number;
  yes: boolean;
  json: boolean;
  log: string | undefined;
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

function milliseconds(time: string, flag: string): number {
  const [, amount, unit = "s"] = /^(\d*\.?\d+)(ms|s|m|h)?$/.exec(time) ?? [];
  const ms = Number(amount) * (UNIT_MS[unit] ?? 0);
  if (ms > 0) return ms;
  throw wrongArgument(flag, "a time above 0: seconds, or such as 500ms, 5m or 1h", time);
}

export function readRunOptions(args: string[]): RunOptions {
  const split = args.indexOf("--");
  const [program, ...rest] = split < 0 ? [] : args.slice(split + 1);
  if (!program) throw argumentError("run needs a builder: put its command after --");
  const { values } = parseArgs({
    args: args.slice(0, split),
    options: {
      gate: { type: "string" },
      validator: { type: "string" },
      task: { type: "string", default: "" },
      protect: { type: "string", multiple: true, default: [] },
      "protect-ignore": { type: "string", multiple: true, default: [] },
      "max-rounds": { type: "string", default: "3" },
      timeout: { type: "string", default: "60" },
      "builder-timeout": { type: "string", default: "1h" },
      yes: { type: "boolean", default: false },
      json: { type: "boolean", default: false },
      log: { type: "string" },
    },
  });
  const { gate, validator, task, protect, yes, json, log } = values;
  if ((gate === undefined) === (validator === undefined)) throw argumentError("run needs either --gate or --validator");
  if (validator !== undefined && task.trim() === "")
    throw argumentError("--validator needs a --task to design a gate for");
  if ([...protect, ...values["protect-ignore"]].includes(""))
    throw argumentError("a protected or ignored path is empty");
  return {
    builder: [program, ...rest],
    ...{ gate, validator, task, protect, yes, json, log },
    protectIgnore: values["protect-ignore"],
    maxRounds: wholeNumberFrom(1)(Number(values["max-rounds"]), "--max-rounds"),
    timeoutMs: milliseconds(values.timeout, "--timeout"),
    builderTimeoutMs: milliseconds(values["builder-timeout"], "--builder-timeout"),
  };
}
