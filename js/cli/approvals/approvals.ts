import { createApprovalGate } from "../../approval/gate/gate.js";
import type { CallStory } from "../../approval/gate/types.js";
import { argumentError, codedError, describe } from "../../errors.js";
import { CALL_STATUSES } from "../../generated/tables.js";
import { complain, printableJson } from "../terminal.js";
import { GATE_HELP, refuseBesideGate } from "./connection.js";
import { DATABASE_HELP, openDatabase } from "./database.js";
import { decideCall } from "./deciding.js";
import { storyText } from "./display.js";
import { type Command, readCommand } from "./flags.js";
import { exportCalls, listCalls, printHistory } from "./listing.js";
import { loadPolicies } from "./policy.js";
import { type Calls, openRemoteGate } from "./remote-gate.js";
import { closeRun, prune, sweep } from "./tidying.js";

export const APPROVALS_HELP = `gatewright approvals list | show ID | approve ID | deny ID | revoke ID | history | export
gatewright approvals sweep | close RUN | prune --before DATE|TIME
  Reads and answers the calls in any gate's store. The start of an id will do.
  list has the open asks, oldest first, and history every call, newest first. export writes a log for audit and dashboard.
  sweep does whatever is overdue, close ends a run, and prune sweeps and then deletes the calls of closed runs.
${DATABASE_HELP}
${GATE_HELP}
  --json              one JSON object a line
  For list, history and export:
  --run ID            only the calls of this run
  --tool NAME         only the calls of this tool
  --status STATUS     one of ${CALL_STATUSES.join(", ")}
  --since DATE|TIME   only the calls from this date (UTC), or this recent, such as 2026-12-25 or 1d
  --limit N           at most this many (history shows 100 by default)
  For approve, deny and revoke:
  --as NAME           who decides (default: your user name)
  --group NAME        a group that they are in, for an ask that names its approvers; may be repeated
  --note TEXT         why; the model hears the note of a refusal
  For approve:
  --edit ID           approve the edit that show prints with this id, and not the original arguments
  --policy FILE.mjs   your gate's policy, to run once more before an approval counts
  --rules FILE        your gate's rules, likewise
  For prune:
  --before DATE|TIME  runs that closed before this date, or longer ago than this, such as 90d
  Exit code: 0, or 1 if a decision did not count, or 2 for an error.`;

async function find({ gate, idsFrom }: Calls, start: string): Promise<CallStory> {
  const ids = await idsFrom(start.toLowerCase());
  if (ids.length > 1) throw argumentError(`more than one call's id starts with ${describe(start)}; give more of it`);
  const story = ids[0] === undefined ? undefined : await gate.get(ids[0]);
  if (story) return story;
  throw codedError("unknown_ask", `no call's id starts with ${describe(start)}`);
}

/** What works on a store and on a server alike. It gives the exit code. */
async function onCalls(calls: Calls, { action, operand, flags }: Command): Promise<number> {
  switch (action) {
    case "approve":
    case "deny":
    case "revoke":
      return decideCall(action, calls.gate, await find(calls, operand), flags);
    case "show":
      console.log((flags.json ? printableJson : storyText)(await find(calls, operand)));
      return 0;
    case "list":
    case "history":
    case "export":
      await { list: listCalls, history: printHistory, export: exportCalls }[action](calls.gate, flags);
      return 0;
    default:
      throw argumentError(`${action} needs --db; the server sweeps and prunes by itself`);
  }
}

async function onStore(command: Command): Promise<number> {
  const { action, operand, flags } = command;
  const policy = await loadPolicies(flags);
  const { store, idsFrom, close } = await openDatabase(flags, false);
  let exitCode = 0;
  const onError = ({ message }: Error): void => {
    exitCode = 2;
    complain(message);
  };
  try {
    const gate = createApprovalGate({ store, policy, onError });
    if (action === "sweep") await sweep(gate, flags);
    else if (action === "prune") await prune(gate, flags);
    else if (action === "close") await closeRun(gate, operand, flags);
    else return (await onCalls({ gate, idsFrom }, command)) || exitCode;
    return exitCode;
  } finally {
    await close();
  }
}

export async function approvals(args: string[]): Promise<number> {
  const command = readCommand(args);
  const { flags } = command;
  if (flags.gate === undefined) return onStore(command);
  refuseBesideGate(flags, ["db", "table", "as", "group", "rules", "policy"]);
  return onCalls(openRemoteGate(flags.gate), command);
}
