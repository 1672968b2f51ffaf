// How each coding agent calls its hooks.

import { isObject, oneOf } from "../../arguments.js";

const NAMES = ["claude", "codex", "gemini", "copilot", "cursor"] as const;

export interface Agent {
  name: (typeof NAMES)[number];
  /** Its settings, from the project's folder. */
  file: string;
  startEvent: string;
  stopEvent: string;
  /** The events around a tool, and at the end of a conversation. There are none if its tools can't be gated. */
  toolEvents?: { before: string; after: string[]; end: string };
  /** Whether an event's hooks are listed in groups, and not directly. */
  hasGroups: boolean;
  /** What a hook's entry calls its command and its time limit. */
  keys: { command: string; timeout: string };
  /** The unit of that limit, and what it is if the settings give none. */
  unitMs: number;
  defaultTimeoutMs: number;
  /** What a person must still do after `init`. */
  note: string;
}

const GROUPED = {
  ...{ startEvent: "SessionStart", stopEvent: "Stop", hasGroups: true, unitMs: 1000, defaultTimeoutMs: 600_000 },
  keys: { command: "command", timeout: "timeout" },
};
const FLAT = { ...GROUPED, startEvent: "sessionStart", hasGroups: false, defaultTimeoutMs: 30_000 };

const AGENTS: Record<Agent["name"], Omit<Agent, "name">> = {
  claude: {
    ...GROUPED,
    file: ".claude/settings.json",
    toolEvents: { before: "PreToolUse", after: ["PostToolUse", "PostToolUseFailure"], end: "SessionEnd" },
    note: "They apply from Claude Code's next conversation.",
  },
  codex: {
    ...{ ...GROUPED, file: ".codex/hooks.json" },
    toolEvents: { before: "PreToolUse", after: ["PostToolUse"], end: "SessionEnd" },
    note: "Codex runs them only once you have trusted the project, and the hooks with /hooks.",
  },
  gemini: {
    ...{ ...GROUPED, file: ".gemini/settings.json", stopEvent: "AfterAgent", unitMs: 1, defaultTimeoutMs: 60_000 },
    toolEvents: { before: "BeforeTool", after: ["AfterTool"], end: "SessionEnd" },
    note: "Gemini CLI runs them only if you have trusted this folder and start it here. In a subfolder it runs no hook, so nothing is verified or gated.",
  },
  copilot: {
    ...{ ...FLAT, file: ".github/hooks/gatewright.json", stopEvent: "agentStop" },
    keys: { command: "bash", timeout: "timeoutSec" },
    toolEvents: { before: "preToolUse", after: ["postToolUse", "postToolUseFailure"], end: "sessionEnd" },
    note: "Copilot CLI runs them only in a folder that you have trusted.",
  },
  cursor: {
    ...{ ...FLAT, file: ".cursor/hooks.json", stopEvent: "stop" },
    note: "Cursor runs them only if you have trusted this folder and open it, and not a subfolder.",
  },
};

/** Claude Code reads this from the top of the repository, wherever it starts. It is one person's own. */
export const CLAUDES_LOCAL_FILE = ".claude/settings.local.json";

export function readAgent(given: unknown, flag: string): Agent {
  const name = oneOf(NAMES)(given, flag);
  return { name, ...AGENTS[name] };
}

/** Copilot CLI and Cursor run Claude Code's hooks too. */
export function callerOf(named: Agent, event: unknown): Agent {
  if (named.name !== "claude" || !isObject(event)) return named;
  if ("cursor_version" in event) return readAgent("cursor", "");
  return process.env.COPILOT_PROJECT_DIR && "timestamp" in event ? readAgent("copilot", "") : named;
}
