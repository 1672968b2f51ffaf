// How a tool ended, from what each agent says afterwards. What can't be told is unconfirmed, and never a success.

import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import type { DeskOutcome } from "../../../approval/desk/types.js";
import { isObject } from "../../../arguments.js";
import type { Agent } from "../agents.js";
import type { Members } from "./events.js";

const SUCCEEDED: DeskOutcome = {};
const TRANSCRIPT_TAIL_BYTES = 8 * 1024 * 1024;

const unconfirmed = (why: string): DeskOutcome => ({ unconfirmed: true, error: why });
const exited = (code: unknown): DeskOutcome => (Number(code) === 0 ? SUCCEEDED : { error: `Exit code ${code}` });

const IN_BACKGROUND = /* @__PURE__ */ unconfirmed("it went on in the background");
const UNREADABLE = /* @__PURE__ */ unconfirmed("the agent's report of it could not be read");
export const UNHEARD = /* @__PURE__ */ unconfirmed("the conversation ended, and the agent never said how the call did");

function inClaude({ hook_event_name, tool_response }: Members): DeskOutcome {
  if (hook_event_name !== "PostToolUse") return UNREADABLE;
  const { interrupted, backgroundTaskId, isAsync } = Object(tool_response);
  if (interrupted === true) return { error: "it was interrupted" };
  return backgroundTaskId !== undefined || isAsync === true ? IN_BACKGROUND : SUCCEEDED;
}

function inGemini({ tool_response }: Members, tool: string): DeskOutcome {
  if (!isObject(tool_response)) return UNREADABLE;
  if (tool_response.error) return { error: String(Object(tool_response.error).message ?? "it failed") };
  if (tool !== "run_shell_command") return SUCCEEDED;
  // Its own lines come after the command's output.
  const said = String(tool_response.llmContent).replace(/^<untrusted_context>\n|\n<\/untrusted_context>\s*$/g, "");
  if (/^Command (moved to|is running in) background/.test(said)) return IN_BACKGROUND;
  if (/^Command was .*cancelled/.test(said)) return { error: "it was cancelled" };
  if (!said.startsWith("Output: ")) return UNREADABLE;
  const ending = /\n(?:Exit Code: (-?\d+)|(Signal: \w+))(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*$/.exec(
    said,
  );
  const [, code = 0, signal] = ending ?? [];
  return signal === undefined ? exited(code) : { error: signal };
}

function inCopilot(event: Members, tool: string): DeskOutcome {
  const result = Object(event.toolResult ?? event.tool_result);
  const [type, said] = [result.resultType ?? result.result_type, result.textResultForLlm ?? result.text_result_for_llm];
  if (typeof type !== "string") return UNREADABLE;
  if (type !== "success") return { error: String(said ?? type) };
  if (tool.toLowerCase() !== "bash") return SUCCEEDED;
  const code = /with exit code (-?\d+)>\s*$/.exec(String(said))?.[1];
  return code === undefined ? IN_BACKGROUND : exited(code);
}

function tailOf(file: string): string {
  const descriptor = openSync(file, "r");
  try {
    const { size } = fstatSync(descriptor);
    const tail = Buffer.alloc(Math.min(size, TRANSCRIPT_TAIL_BYTES));
    return tail.toString("utf8", 0, readSync(descriptor, tail, 0, tail.length, size - tail.length));
  } finally {
    closeSync(descriptor);
  }
}

/** By call id, how the commands at the end of Codex's transcript ended. Its events have no exit code. */
export function endingsInTranscript({ transcript_path: file }: Members): Map<unknown, DeskOutcome> {
  const endings = new Map<unknown, DeskOutcome>();
  if (typeof file !== "string" || !existsSync(file)) return endings;
  for (const line of tailOf(file).split("\n")) {
    if (!line.includes('"CommandExecution"')) continue;
    try {
      const { type, id, exit_code } = JSON.parse(line).payload.item;
      if (type === "CommandExecution" && typeof exit_code === "number") endings.set(id, exited(exit_code));
    } catch {
      // The tail starts in the middle of a line, and Codex may be writing the last.
    }
  }
  return endings;
}

function inCodex(event: Members, tool: string): DeskOutcome | undefined {
  if (tool === "Bash") return endingsInTranscript(event).get(event.tool_use_id);
  if (Object(event.tool_response).isError === true) return { error: "the tool answered with an error" };
  const code = tool === "apply_patch" ? /^Exit code: (-?\d+)/.exec(String(event.tool_response))?.[1] : undefined;
  return exited(code ?? 0);
}

/** There is none yet if Codex hasn't written it down. */
export function outcomeIn(agent: Agent, event: Members, tool: string): DeskOutcome | undefined {
  if (event.error !== undefined) return { error: String(event.error) };
  switch (agent.name) {
    case "claude":
      return inClaude(event);
    case "codex":
      return inCodex(event, tool);
    case "gemini":
      return inGemini(event, tool);
    case "copilot":
      return inCopilot(event, tool);
    case "cursor":
      return UNREADABLE;
  }
}
