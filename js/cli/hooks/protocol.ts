// What the agents send a hook, and how each is answered.

import { resolve } from "node:path";
import { isObject, listOf, object, text } from "../../arguments.js";
import type { Answer, Pause } from "../../verify/stop.js";
import { printableJson, printableLines } from "../terminal.js";
import type { Agent } from "./agents.js";

export interface HookEvent {
  kind: "start" | "stop" | "other";
  session: string;
  /** Where the agent is now. */
  cwd: string;
  /** `null` if the agent keeps none. */
  transcript: string | null | undefined;
  pause: Pause | undefined;
  /** A start that only follows a compaction. */
  continues: boolean;
  /** Whether the turn that ends was begun by a hook, and not by the person. */
  isFollowUp: boolean;
}

const MAX_ROOTS = 1000;

function pauseIn(event: Record<string, unknown>): Pause | undefined {
  const tasks = Array.isArray(event.background_tasks) ? event.background_tasks.filter(isObject) : [];
  if (event.permission_mode === "plan" || event.composer_mode === "plan") return "planning";
  if (event.status === "aborted" || event.status === "error") return "interrupted";
  if (tasks.some((it) => it.type !== "shell" && it.type !== "monitor")) return "delegating";
  return tasks.length > 0 ? "waiting" : undefined;
}

/** A workspace of Cursor's may have several folders, and it runs a project's hooks in that project's. */
function folderIn(event: Record<string, unknown>): string {
  if (event.workspace_roots === undefined) return text(event.cwd, "the event.cwd");
  const roots = listOf(text, MAX_ROOTS)(event.workspace_roots, "the event.workspace_roots");
  return text(roots.find((it) => it === process.cwd()) ?? roots[0], "the event.workspace_roots[0]");
}

export function readEvent(agent: Agent, given: unknown): HookEvent {
  const event = object(given, "the event");
  // Copilot's events have no name.
  const own = "sessionId" in event ? ("stopReason" in event ? "Stop" : "SessionStart") : undefined;
  const name = text(event.hook_event_name ?? own, "the event.hook_event_name").toLowerCase();
  const isStop = name === "stop" || name === agent.stopEvent.toLowerCase();
  const transcript = event.transcriptPath ?? event.transcript_path;
  return {
    kind: name === "sessionstart" ? "start" : isStop ? "stop" : "other",
    session: text(event.conversation_id ?? event.session_id ?? event.sessionId, "the event.session_id"),
    cwd: resolve(folderIn(event)),
    transcript: typeof transcript === "string" || transcript === undefined ? transcript : null,
    pause: pauseIn(event),
    continues: event.source === "compact",
    isFollowUp: Number(event.loop_count) > 0,
  };
}

/** The lines that a hook prints. */
export function answerFor(agent: Agent | undefined, { forAgent, forPerson, warns }: Answer): string[] {
  const shown = forPerson && printableLines(forPerson);
  const decision = forAgent ? { decision: agent?.name === "gemini" ? "deny" : "block", reason: forAgent } : {};
  if (agent?.name === "copilot") {
    return [...(shown ? [{ type: "progress", message: shown }] : []), decision].map(printableJson);
  }
  if (agent?.name === "cursor") {
    // It shows the person nothing of a hook's but the next prompt.
    const notice = warns && shown && `${shown}\n\nTell the person this. Change nothing, and stop.`;
    return [printableJson(forAgent || notice ? { followup_message: forAgent || notice } : {})];
  }
  return [printableJson({ ...decision, ...(shown && { systemMessage: shown }) })];
}
