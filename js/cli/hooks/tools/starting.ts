// The rules that `init` writes when there are none. What they don't match is left to the agent's own permissions.

import { basename } from "node:path";

const GUARDS_THE_GATE = "it could change the gate itself";

/** A name as a pattern that matches it, and little else. */
const patternOf = (file: string): string => `**/${basename(file).replace(/[*?[\]{}\\!]/g, "?")}`;

/** `database` is the store's file, if it has one. */
export function startingRules(file: string, database: string | undefined): string {
  const gatesFiles = [
    patternOf(file),
    "**/.claude/settings*.json",
    "**/.codex/hooks.json",
    "**/.codex/config.toml",
    "**/.gemini/settings.json",
    "**/.github/hooks/**",
    "**/node_modules/gatewright/**",
  ];
  const rules = [
    { path: "**/.env", verdict: "deny", reason: "it holds secrets" },
    ...["git push *", "git reset --hard *", "rm -rf *"].map((command) => ({ command, verdict: "ask" })),
    ...gatesFiles.map((path) => ({ path, verdict: "ask", reason: GUARDS_THE_GATE })),
  ];
  return `{\n  "rules": [\n${rules.map((rule) => `    ${JSON.stringify(rule)}`).join(",\n")}\n  ]\n}\n`;
}
