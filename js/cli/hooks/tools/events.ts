// What the agents send before and after a tool.

import { resolve } from "node:path";
import { isObject, object, text } from "../../../arguments.js";
import { argumentError, describe } from "../../../errors.js";
import { parseExact } from "../../../exact-json.js";

export type Members = Record<string, unknown>;

export interface ToolUse {
  tool: string;
  args: unknown;
  /** Gemini CLI and Copilot CLI give none. */
  useId: string | undefined;
  /** Where the tool would run, unless its arguments name a folder. */
  cwd: string;
  /** Whether the agent takes other arguments in the shape of `args`. */
  isEditable: boolean;
}

export type ToolEvent = { session: string; members: Members } & (
  | { kind: "start" }
  | { kind: "end" }
  | { kind: "before"; use: ToolUse }
  | { kind: "after"; use: ToolUse }
);

const KINDS = new Map<string, ToolEvent["kind"]>([
  ["sessionstart", "start"],
  ["pretooluse", "before"],
  ["beforetool", "before"],
  ["posttooluse", "after"],
  ["posttoolusefailure", "after"],
  ["aftertool", "after"],
  ["sessionend", "end"],
]);

/** Anything unknown counts as coming before a tool, where a failure must deny. */
export function kindOf(event: unknown): ToolEvent["kind"] {
  if (!isObject(event)) return "before";
  if (typeof event.hook_event_name === "string") return KINDS.get(event.hook_event_name.toLowerCase()) ?? "before";
  // Copilot's events have no name.
  if ("toolName" in event) return "toolResult" in event || "error" in event ? "after" : "before";
  return "reason" in event ? "end" : "source" in event ? "start" : "before";
}

/** Copilot gives some tools' arguments as JSON text, and a patch as itself. */
function fromText(given: string): Pick<ToolUse, "args" | "isEditable"> {
  try {
    const args: unknown = parseExact(given);
    if (isObject(args)) return { args, isEditable: true };
  } catch {
    // It is no JSON.
  }
  return { args: { command: given }, isEditable: false };
}

function readUse(event: Members): ToolUse {
  const tool = text(event.tool_name ?? event.toolName, "the event.tool_name");
  const given = event.tool_input ?? event.toolArgs ?? {};
  const { args, isEditable } = typeof given === "string" ? fromText(given) : { args: given, isEditable: true };
  const cwd = resolve(text(event.cwd, "the event.cwd"));
  return { tool, args, isEditable, cwd, useId: typeof event.tool_use_id === "string" ? event.tool_use_id : undefined };
}

export function readToolEvent(given: unknown): ToolEvent {
  const members = object(given, "the event");
  const name = members.hook_event_name;
  if (name !== undefined && !KINDS.has(String(name).toLowerCase())) {
    throw argumentError(`a tool's hook doesn't take the event ${describe(name)}`);
  }
  const session = text(members.session_id ?? members.sessionId ?? members.conversation_id, "the event.session_id");
  const kind = kindOf(members);
  if (kind === "start" || kind === "end") return { kind, session, members };
  return { kind, session, members, use: readUse(members) };
}
