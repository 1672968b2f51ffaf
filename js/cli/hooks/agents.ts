// How each coding agent calls its hooks.

import { oneOf } from "../../arguments.js";

export interface Agent {
  name: "claude" | "codex" | "gemini";
  /** Its settings, from the project's folder. */
  file: string;
  stopEvent: string;
  /** The `decision` that sends it back. */
  refusal: string;
  /** The unit of a hook's `timeout`, and what that is if the settings give none. */
  unitMs: number;
  defaultTimeoutMs: number;
  /** What a person must still do after `init`. */
  note: string;
}

export const START_EVENT = "SessionStart";

const AGENTS: Record<Agent["name"], Omit<Agent, "name">> = {
  claude: {
    ...{ file: ".claude/settings.json", stopEvent: "Stop", refusal: "block", unitMs: 1000, defaultTimeoutMs: 600_000 },
    note: "They apply from Claude Code's next conversation.",
  },
  codex: {
    ...{ file: ".codex/hooks.json", stopEvent: "Stop", refusal: "block", unitMs: 1000, defaultTimeoutMs: 600_000 },
    note: "Codex runs them only once you have trusted the project, and the hooks with /hooks.",
  },
  gemini: {
    ...{ file: ".gemini/settings.json", stopEvent: "AfterAgent", refusal: "deny", unitMs: 1, defaultTimeoutMs: 60_000 },
    note: "Gemini CLI runs them only in a folder that you have trusted.",
  },
};

export function readAgent(given: unknown, flag: string): Agent {
  const name = oneOf(["claude", "codex", "gemini"])(given, flag);
  return { name, ...AGENTS[name] };
}
