// What a tool's hook prints, in each agent's own words.

import { printableJson, printableLines } from "../../terminal.js";
import type { Agent } from "../agents.js";

export type Reply =
  /** It leaves the call to the agent's own permissions. */
  | { kind: "nothing" }
  | { kind: "allow" }
  | { kind: "edit"; args: unknown; notice: string }
  | { kind: "deny"; reason: string }
  /** For the model, after a tool. */
  | { kind: "notice"; notice: string }
  /** For the person. */
  | { kind: "warning"; message: string };

export const NOTHING: Reply = { kind: "nothing" };

function decisionIn(reply: Reply, argsKey: string): object | undefined {
  if (reply.kind === "allow") return { permissionDecision: "allow" };
  if (reply.kind === "deny") return { permissionDecision: "deny", permissionDecisionReason: reply.reason };
  if (reply.kind !== "edit") return undefined;
  return { permissionDecision: "allow", [argsKey]: reply.args, additionalContext: reply.notice };
}

function forGemini(reply: Reply): object {
  if (reply.kind === "deny") return { decision: "deny", reason: reply.reason };
  if (reply.kind === "edit") return { hookSpecificOutput: { hookEventName: "BeforeTool", tool_input: reply.args } };
  if (reply.kind !== "notice") return {};
  return { hookSpecificOutput: { hookEventName: "AfterTool", additionalContext: reply.notice } };
}

function objectFor(name: Agent["name"], reply: Reply): object {
  if (reply.kind === "warning") {
    const message = printableLines(reply.message);
    return name === "copilot" ? { type: "progress", message } : { systemMessage: message };
  }
  if (name === "gemini") return forGemini(reply);
  if (name === "copilot") return decisionIn(reply, "modifiedArgs") ?? {};
  // To Codex, an allow with no edit is an error.
  const decision = name === "codex" && reply.kind === "allow" ? undefined : decisionIn(reply, "updatedInput");
  return decision ? { hookSpecificOutput: { hookEventName: "PreToolUse", ...decision } } : {};
}

/** `named` is the agent whose settings hold the hook. */
export function lineFor(named: Agent, reply: Reply): string {
  return printableJson(objectFor(named.name, reply));
}
