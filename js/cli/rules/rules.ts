import { parseArgs } from "node:util";
import { createApprovalGate } from "../../approval/gate/gate.js";
import { oneOf } from "../../arguments.js";
import { argumentError, messageOf } from "../../errors.js";
import { exactJson, parseExact } from "../../exact-json.js";
import { placeOf } from "../../node/rules.js";
import { DATABASE_FLAGS, DATABASE_HELP, openDatabase } from "../approvals/database.js";
import { storiesIn } from "../approvals/listing.js";
import { type LoadedRules, loadRules } from "../approvals/policy.js";
import { complain, counted, printable, printableJson } from "../terminal.js";
import { type Replay, replay } from "./replay.js";

export const RULES_HELP = `gatewright rules check FILE [--command LINE | --path PATH | --args JSON] [--tool NAME]
gatewright rules replay FILE --db FILE|URL [--since DATE|TIME]
  check reads a file of rules, and says what it makes of a call. replay tries it on past calls, and changes nothing.
  --tool NAME         the call's tool (default: Bash with --command, and Read with --path)
${DATABASE_HELP}
  --since DATE|TIME   the earliest call to replay, such as 7d (default: all)
  --json              one JSON object
  Exit code: 0, or 2 if the rules are broken or a row is damaged.`;

const text = { type: "string" } as const;
const json = { type: "boolean" } as const;
const MOST_LISTED = 50;
const PREVIEW_LENGTH = 100;

function readArgs(given: string): unknown {
  try {
    return parseExact(given);
  } catch (cause) {
    throw argumentError(`--args must be JSON: ${messageOf(cause)}`);
  }
}

function rulesIn(files: string[]): LoadedRules {
  if (files.length !== 1) throw argumentError("name one file of rules");
  return loadRules(files[0] as string);
}

function check(given: string[]): number {
  const options = { tool: text, command: text, path: text, args: text, json };
  const { values, positionals } = parseArgs({ args: given, allowPositionals: true, options });
  const { rules, root } = rulesIn(positionals);
  const { command, path } = values;
  const tool = values.tool ?? (command !== undefined ? "Bash" : path !== undefined ? "Read" : undefined);
  if (tool === undefined && values.args !== undefined) throw argumentError("--args needs --tool");
  if (tool === undefined) {
    console.log(
      values.json
        ? printableJson({ rules: rules.titles })
        : `The file is sound, with ${counted(rules.titles.length, "rule")}.`,
    );
    return 0;
  }
  const call = {
    tool,
    args: {
      ...Object(readArgs(values.args ?? "{}")),
      ...(command !== undefined && { command }),
      ...(path !== undefined && { path }),
    },
  };
  const { answer } = rules.ruleOn(call, placeOf(call, { root, cwd: process.cwd() }));
  const { verdict, rule, reason, approvers, approvals } = answer;
  const lines = [
    verdict === "abstain"
      ? "no rule decides it: a gate asks, and a hook leaves it to the agent"
      : `${verdict}, by ${rule}`,
    reason && `reason: ${reason}`,
    approvers && `approvers: ${approvers.join(", ")}`,
    approvals && `approvals: ${approvals}`,
  ];
  console.log(values.json ? printableJson(answer) : lines.flatMap((it) => (it ? [printable(it)] : [])).join("\n"));
  return 0;
}

function section<Item>(heading: string, items: Item[], lineOf: (item: Item) => string): string[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, MOST_LISTED).map((item) => `  ${printable(lineOf(item))}`);
  if (items.length > MOST_LISTED) lines.push(`  and ${items.length - MOST_LISTED} more, which --json lists`);
  return ["", heading, ...lines];
}

function replayText({ calls, changed, unjudged, asks, unmatched, days, asksADay, neverMatched }: Replay): string {
  const callText = ({ id, tool, args }: Replay["unjudged"][number]): string => {
    const preview = exactJson(args) ?? "";
    return `${id.slice(0, 10)}  ${tool} ${preview.length > PREVIEW_LENGTH ? `${preview.slice(0, PREVIEW_LENGTH)}…` : preview}`;
  };
  const changeText = (it: Replay["changed"][number]): string =>
    `${it.was} → ${it.wouldBe === "abstain" ? "no rule" : it.wouldBe}  ${callText(it)}${it.rule ? `  (${it.rule})` : ""}`;
  return [
    `Of ${counted(calls, "call")} over ${counted(Math.round(days), "day")}, ${changed.length} would end otherwise.`,
    `The rules would make ${counted(asks, "ask")}, which is ${asksADay.toFixed(1)} a day.`,
    ...(unmatched > 0
      ? [`No rule decides ${counted(unmatched, "call")}. A gate asks those too, and a hook leaves them to the agent.`]
      : []),
    ...section("Would end otherwise:", changed, changeText),
    ...section("Can't be judged, since their arguments were masked or not kept:", unjudged, callText),
    ...section("Never matched:", neverMatched, String),
  ].join("\n");
}

async function replayStore(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...DATABASE_FLAGS, since: text, json },
  });
  const [rules, database] = [rulesIn(positionals), await openDatabase(values, false)];
  let exitCode = 0;
  const onError = ({ message }: Error): void => {
    exitCode = 2;
    complain(message);
  };
  try {
    const found = await replay(rules, storiesIn(createApprovalGate({ store: database.store, onError }), values));
    console.log(values.json ? printableJson(found) : replayText(found));
    return exitCode;
  } finally {
    await database.close();
  }
}

export async function rules([action, ...args]: string[]): Promise<number> {
  return oneOf(["check", "replay"])(action, "the word after rules") === "check" ? check(args) : replayStore(args);
}
