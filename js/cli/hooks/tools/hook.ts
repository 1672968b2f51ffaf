// What an agent calls before and after each tool. A hook that exits 1 or runs out of time lets the tool run, so every
// failure here is printed as a denial.

import { parseArgs } from "node:util";
import { argumentError, messageOf } from "../../../errors.js";
import { parseExact } from "../../../exact-json.js";
import { checkoutAround } from "../../../node/paths.js";
import { type Agent, CLAUDES_LOCAL_FILE, callerOf, readAgent } from "../agents.js";
import { keepStateInReach } from "../reach.js";
import { findHook } from "../settings.js";
import { ToolCalls } from "./calls.js";
import { Deadline } from "./deadline.js";
import { Desks } from "./desks.js";
import { kindOf, readToolEvent } from "./events.js";
import { checkToolFlags, TOOL_FLAGS, waitMsOf } from "./flags.js";
import { lineFor, NOTHING, type Reply } from "./replies.js";
import { exitWith, readInput } from "./streams.js";

/** What to do when a conversation starts. Only the whole command line has it. */
export type Start = (agent: Agent, desks: Desks, isLocal: boolean) => Promise<Reply>;

/** The limit that is assumed of a hook in settings that aren't the project's. */
const ASSUMED_LIMIT_MS = 60_000;

async function replyTo(named: Agent, args: string[], payload: unknown, start: Start | undefined): Promise<Reply> {
  const { values: flags } = parseArgs({ args, options: TOOL_FLAGS });
  checkToolFlags(flags);
  const [caller, cwd] = [callerOf(named, payload), process.cwd()];
  const isBorrowed = caller.name === "copilot" && caller !== named;
  if (isBorrowed && findHook(caller, "tools", cwd)) return NOTHING;
  keepStateInReach(caller);
  const event = readToolEvent(payload);
  const found = findHook(named, "tools", cwd);
  const limitMs = found?.timeoutMs ?? Math.min(caller.defaultTimeoutMs, ASSUMED_LIMIT_MS);
  const deadline = new Deadline(limitMs, event.kind === "before" ? waitMsOf(flags) : 0);
  const desks = new Desks(flags, found?.folder ?? checkoutAround(cwd));
  // Claude Code runs a command once if two of its files have it, but Copilot CLI runs both.
  const comesTwice = isBorrowed && Boolean(found && findHook({ ...named, file: CLAUDES_LOCAL_FILE }, "tools", cwd));
  const calls = new ToolCalls(caller, event, desks);
  return deadline.race(async () => {
    try {
      if (event.kind === "before") return await calls.before(event.use, deadline, comesTwice);
      if (event.kind === "after") return await calls.after(event.use);
      return event.kind === "end" ? await calls.end() : ((await start?.(caller, desks, !flags.gate)) ?? NOTHING);
    } finally {
      await desks.close();
    }
  });
}

function failureOf(error: unknown, payload: unknown): Reply {
  const why = messageOf(error).replaceAll("\n", " ");
  const kind = kindOf(payload);
  if (kind === "before") {
    return {
      kind: "deny",
      reason: `The call did not run, since gatewright could not check it: ${why}. Tell the user.`,
    };
  }
  const what = kind === "start" ? "the gate for tools could not be prepared" : "a call's outcome was not stored";
  return { kind: "warning", message: `gatewright: ${what}: ${why}` };
}

/** It rejects only if it can't tell how to answer. Exit code 2 then denies the call. */
export async function toolHook([name, ...args]: string[], start?: Start): Promise<never> {
  const named = readAgent(name, "the agent");
  if (named.toolEvents === undefined) throw argumentError(`${named.name}'s own tools can't be gated`);
  let payload: unknown;
  const fail = (error: unknown): never => exitWith(lineFor(named, failureOf(error, payload)));
  process.on("uncaughtException", fail);
  try {
    payload = parseExact(readInput());
    return exitWith(lineFor(named, await replyTo(named, args, payload, start)));
  } catch (error) {
    return fail(error);
  }
}
