// The entries that `init` puts in an agent's settings.

import { argumentError } from "../../errors.js";
import type { Agent } from "./agents.js";
import { commandFor, flagsIn, toolCommandFor } from "./command.js";
import type { Entry } from "./settings.js";

export interface ToolLine {
  /** As shell words. */
  flags: string;
  waitMs: number;
}

const START_MS = 120_000;
const STOP_MS = 1_800_000;
/** What a tool's hook has beyond its wait for a decision. */
const TOOL_MS = 60_000;
/** Codex allows no more at the end of a conversation. */
const CODEX_END_MS = 3000;

/** A hook that is already there keeps its flags and its time limit, and one of the user's own making is left alone. */
export function stopEntries(agent: Agent, install: string): Entry[] {
  const command = (old: string | undefined): string => {
    const flags = old === undefined ? "" : flagsIn(old);
    return flags === undefined ? (old as string) : commandFor(agent, install, flags);
  };
  // Cursor's own limit counts the returns of a whole conversation.
  const more = agent.name === "cursor" ? { loop_limit: null } : {};
  return [
    { job: "stop", event: agent.startEvent, command, timeoutMs: START_MS },
    { job: "stop", event: agent.stopEvent, command, timeoutMs: STOP_MS, more },
  ];
}

/** These replace any that are there, since their flags are `init`'s own. */
export function toolEntries(agent: Agent, install: string, { flags, waitMs }: ToolLine): Entry[] {
  if (agent.toolEvents === undefined) throw argumentError(`${agent.name}'s own tools can't be gated`);
  const { before, after, end } = agent.toolEvents;
  const entry = (event: string, moment: "start" | "before" | "later", timeoutMs: number): Entry => ({
    job: "tools",
    event,
    command: () => toolCommandFor(agent, install, flags, moment),
    timeoutMs,
  });
  return [
    entry(agent.startEvent, "start", START_MS),
    entry(before, "before", Math.ceil(waitMs / 1000) * 1000 + TOOL_MS),
    ...after.map((event) => entry(event, "later", TOOL_MS)),
    entry(end, "later", agent.name === "codex" ? CODEX_END_MS : TOOL_MS),
  ];
}
