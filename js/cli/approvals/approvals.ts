import { once } from "node:events";
import { parseArgs } from "node:util";
import { createApprovalGate } from "../../approval/gate/gate.js";
import type { ApprovalGate, CallStory, PendingAsk } from "../../approval/gate/types.js";
import { oneOf, optional } from "../../arguments.js";
import { argumentError, codedError, describe, wrongArgument } from "../../errors.js";
import { CALL_STATUSES } from "../../generated/tables.js";
import { milliseconds, wholeNumber } from "../flags.js";
import { complain, counted, printableJson } from "../terminal.js";
import { GATE_HELP, refuseBesideGate } from "./connection.js";
import { DATABASE_FLAGS, DATABASE_HELP, type Database, openDatabase } from "./database.js";
import { askLine, deciderOf, storyLine, storyText, timeOf } from "./display.js";
import { readName } from "./names.js";
import { loadPolicies } from "./policy.js";
import { type Answering, openRemoteGate } from "./remote-gate.js";
import { dateOlderRuns, sweepAll } from "./upkeep.js";

export const APPROVALS_HELP = `gatewright approvals list | show ID | approve ID | deny ID | revoke ID | history | export
gatewright approvals sweep | close RUN | prune --before DATE|TIME
  Reads and answers the calls in any gate's store. The start of an id will do.
  list has the open asks, oldest first, and history every call, newest first. export writes a log for audit and dashboard.
  sweep does whatever is overdue, close ends a run, and prune sweeps and then deletes the calls of closed runs.
${DATABASE_HELP}
${GATE_HELP}
  --as NAME           who decides (default: your user name)
  --group NAME        a group that they are in, for an ask that names its approvers; may be repeated
  --note TEXT         why; the model hears the note of a refusal
  --policy FILE.mjs   your gate's policy, to run once more before an approval counts
  --rules FILE        your gate's rules, likewise
  --json              one JSON object a line
  --run ID, --tool NAME, --status STATUS, --since DATE|TIME, --limit N
                      which calls (history shows 100 by default)
  --before DATE|TIME  for prune: runs that closed before this date, or longer ago than this, such as 90d
  Exit code: 0, or 1 if the decision came too late to count, or 2 for an error.`;

const text = { type: "string" } as const;
const FLAGS = {
  ...DATABASE_FLAGS,
  gate: text,
  group: { type: "string", multiple: true },
  ...{ as: text, note: text, policy: text, rules: text, json: { type: "boolean" } as const },
  ...{ run: text, tool: text, status: text, since: text, limit: text, before: text },
} as const;
const readFlags = (args: string[]) => parseArgs({ args, allowPositionals: true, options: FLAGS });
type Flags = ReturnType<typeof readFlags>["values"];

const PAGE = 200;

/** False once nobody reads any more. */
async function print(line: string): Promise<boolean> {
  if (process.stdout.write(`${line}\n`)) return true;
  return (
    process.stdout.writable &&
    once(process.stdout, "drain").then(
      () => true,
      () => false,
    )
  );
}

async function printAll<Item>(
  items: AsyncIterable<Item>,
  limit: number,
  lineOf: (item: Item) => string | undefined,
): Promise<number> {
  let count = 0;
  for await (const item of items) {
    const line = lineOf(item);
    if (line !== undefined && (!(await print(line)) || ++count === limit)) break;
  }
  return count;
}

function readMoment(given: string, flag = "--since"): number {
  const time = /^\d{4}-\d\d/.test(given) ? Date.parse(given) : Date.now() - milliseconds(given, flag);
  if (Number.isNaN(time)) throw wrongArgument(flag, "a date such as 2026-12-25, or a time such as 24h", given);
  return Math.max(time, 0);
}

async function* asksIn(gate: Answering, { run: runId, tool, since }: Flags): AsyncGenerator<PendingAsk> {
  const earliest = since === undefined ? 0 : readMoment(since);
  for (let page = await gate.pending({ runId, limit: PAGE }); page.length > 0; ) {
    yield* page.filter((ask) => (tool ?? ask.tool) === ask.tool && ask.askedAt >= earliest);
    page = page.length < PAGE ? [] : await gate.pending({ runId, limit: PAGE, after: page.at(-1) });
  }
}

export async function* storiesIn(gate: Answering, flags: Flags): AsyncGenerator<CallStory> {
  const status = optional(oneOf(CALL_STATUSES))(flags.status, "--status");
  const filter = {
    runId: flags.run,
    tool: flags.tool,
    status,
    since: flags.since === undefined ? undefined : readMoment(flags.since),
  };
  let cursor: string | undefined;
  do {
    const page = await gate.history({ ...filter, limit: PAGE, cursor });
    yield* page.items;
    cursor = page.cursor;
  } while (cursor !== undefined);
}

/** A record, with the rest of its call's story beside its own members. An open ask has none yet. */
function logLine({ record, ask: _, ...story }: CallStory): string | undefined {
  return record && printableJson({ ...record, ...story });
}

async function listCalls(action: string, gate: Answering, flags: Flags): Promise<void> {
  const limit =
    flags.limit === undefined ? (action === "history" ? 100 : Infinity) : wholeNumber(flags.limit, "--limit", 1);
  const count = await (action === "list"
    ? printAll(asksIn(gate, flags), limit, flags.json ? printableJson : askLine)
    : printAll(storiesIn(gate, flags), limit, action === "export" ? logLine : flags.json ? printableJson : storyLine));
  if (count === 0 && !flags.json && action !== "export")
    console.log(action === "list" ? "No ask is open." : "No call fits.");
  if (count === limit && flags.limit === undefined) complain(`these are the latest ${limit}; --limit gives more`);
}

async function find(gate: Answering, idsFrom: Database["idsFrom"], start: string): Promise<CallStory> {
  const ids = await idsFrom(start.toLowerCase());
  if (ids.length > 1) throw argumentError(`more than one call's id starts with ${describe(start)}; give more of it`);
  const story = ids[0] === undefined ? undefined : await gate.get(ids[0]);
  if (story) return story;
  throw codedError("unknown_ask", `no call's id starts with ${describe(start)}`);
}

/** Whether the decision counted. */
async function decide(action: string, gate: Answering, { id, status }: CallStory, flags: Flags): Promise<boolean> {
  const by = { approver: readName(flags.as), groups: flags.group, note: flags.note };
  if (action === "revoke") {
    const after = await gate.revoke(id, by);
    return after.revocation !== undefined || (status === "pending" && after.status === "denied");
  }
  const answer = await gate.decide(id, { ...by, decidedBy: "person", allow: action === "approve" });
  if (answer.status !== "settled") return answer.status === "pending";
  return action === "deny" || answer.record.gate.disposition.kind === "allowed";
}

async function answerCall(action: string, gate: Answering, found: CallStory, flags: Flags): Promise<number> {
  const hasCounted = action === "show" || (await decide(action, gate, found, flags));
  const story = (await gate.get(found.id)) ?? found;
  console.log(
    flags.json
      ? printableJson(story)
      : action === "show"
        ? storyText(story)
        : story.ask
          ? `${askLine(story.ask)}\nMore people must approve it.`
          : storyLine(story),
  );
  if (!hasCounted) complain(`that did not count: the call is ${story.status}, as decided by ${deciderOf(story)}`);
  return hasCounted ? 0 : 1;
}

async function keepUp(action: string, gate: ApprovalGate, flags: Flags, runId = ""): Promise<void> {
  const report = (facts: object, sentence: string): void => console.log(flags.json ? printableJson(facts) : sentence);
  if (action === "close") {
    const { items } = await gate.history({ runId, limit: 1 });
    if (items.length === 0) throw argumentError(`no call has the run ${describe(runId)}`);
    await gate.closeRun(runId);
    return report({ closed: runId }, "The run is closed.");
  }
  // Elsewhere a bare number is seconds, which nobody means here.
  if (/^[\d.]+$/.test(flags.before ?? ""))
    throw wrongArgument("--before", "a date, or a time with a unit such as 90d", flags.before);
  const before = flags.before === undefined ? undefined : readMoment(flags.before, "--before");
  if (before !== undefined) await dateOlderRuns(gate, storiesIn(gate, {}));
  const expired = await sweepAll(gate);
  if (before === undefined) return report({ expired }, `Settled ${counted(expired, "overdue ask")}.`);
  const pruned = await gate.prune({ before });
  report({ expired, pruned }, `Deleted ${counted(pruned, "call")}, of the runs that closed before ${timeOf(before)}.`);
}

const UPKEEP = ["sweep", "close", "prune"];
const LISTINGS = ["list", "history", "export"];
const ANSWERS = ["show", "approve", "deny", "revoke"];

async function onServer(action: string, flags: Flags, url: string, id: string | undefined): Promise<number> {
  refuseBesideGate(flags, ["db", "table", "as", "group", "rules", "policy"]);
  if (UPKEEP.includes(action)) throw argumentError(`${action} needs --db; the server sweeps and prunes by itself`);
  const { gate, idsFrom } = openRemoteGate(url);
  if (id !== undefined) return answerCall(action, gate, await find(gate, idsFrom, id), flags);
  await listCalls(action, gate, flags);
  return 0;
}

export async function approvals(args: string[]): Promise<number> {
  const { values: flags, positionals } = readFlags(args);
  const [action, ...ids] = [
    oneOf([...LISTINGS, ...ANSWERS, ...UPKEEP])(positionals[0], "the word after approvals"),
    ...positionals.slice(1),
  ] as const;
  const takesId = ANSWERS.includes(action) || action === "close";
  if (ids.length !== Number(takesId)) throw argumentError(`${action} takes ${takesId ? "one" : "no"} ID`);
  if ((action === "prune") !== (flags.before !== undefined))
    throw argumentError("prune, and only prune, needs --before");
  // To pass over a filter would delete more than was meant.
  const filter = (["run", "tool", "status", "since", "limit"] as const).find((name) => flags[name] !== undefined);
  if (UPKEEP.includes(action) && filter) throw argumentError(`${action} takes no --${filter}`);
  if (flags.gate !== undefined) return onServer(action, flags, flags.gate, ids[0]);
  const [policy, database] = [await loadPolicies(flags), await openDatabase(flags, false)];
  try {
    let hasSkipped = false;
    const onError = ({ message }: Error): void => {
      hasSkipped = true;
      complain(message);
    };
    const gate = createApprovalGate({ store: database.store, policy, onError });
    if (UPKEEP.includes(action)) await keepUp(action, gate, flags, ids[0]);
    else if (ids[0] === undefined) await listCalls(action, gate, flags);
    else return await answerCall(action, gate, await find(gate, database.idsFrom, ids[0]), flags);
    return hasSkipped ? 2 : 0;
  } finally {
    await database.close();
  }
}
