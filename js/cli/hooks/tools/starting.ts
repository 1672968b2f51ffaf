// The rules that `init` writes when there are none. What they don't match is left to the agent's own permissions.

import { basename } from "node:path";
import type { Rule } from "../../../approval/rules/types.js";

/** A glob for a file of this name, wherever it is. */
const anywhere = (file: string): string => `**/${basename(file).replace(/[*?[\]{}\\!]/g, "?")}`;

/** A rule on one line, or with a line for each member if it is long. */
function textOf(rule: Rule): string {
  const whole = JSON.stringify(rule, null, 2);
  const line = whole.replace(/(?<=\[)\n *|\n *(?=\])/g, "").replace(/\n */g, " ");
  return (line.length <= 110 ? line : whole).replace(/^/gm, "    ");
}

/** `database` is the store's file, if it has one. */
export function startingRules(file: string, database: string | undefined): string {
  const rules: Rule[] = [
    { path: "**/.env{,.local,.*.local,.production}", verdict: "deny", reason: "it holds secrets" },
    { command: ["git push *", "git reset --hard *", "rm -rf *"], verdict: "ask" },
    {
      name: "the gate's settings",
      path: [
        anywhere(file),
        "**/{.claude,.gemini,.copilot}/{settings,settings.local,config}.json",
        "**/.codex/{hooks.json,config.toml}",
        "**/.github/{hooks,copilot}/**",
        "**/node_modules/{gatewright/**,.bin/gatewright*}",
      ],
      verdict: "ask",
      reason: "changing it could turn the gate off",
    },
    {
      name: "the gate's folders",
      command: "{rm,mv,cp,ln,chmod} *",
      path: "**/{.claude,.codex,.gemini,.github}",
      verdict: "ask",
      reason: "changing it could turn the gate off",
    },
    {
      name: "the gate's store",
      path: ["~/.local/state/gatewright/**", ...(database ? [`${anywhere(database)}{,-wal,-shm,-journal}`] : [])],
      verdict: "deny",
      reason: "only a person may answer an ask",
    },
    {
      name: "the gate's commands",
      command: ["", "npx "].map((launcher) => `${launcher}gatewright {approvals,inbox,init,people,serve} *`),
      verdict: "deny",
      reason: "only a person may answer an ask, or change the gate",
    },
  ];
  return `{\n  "rules": [\n${rules.map(textOf).join(",\n")}\n  ]\n}\n`;
}
