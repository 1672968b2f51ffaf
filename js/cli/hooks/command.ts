// The shell line in an agent's settings. It is committed, so it names no path of one machine's. It is no script in the
// project, since a confined agent could rewrite that.

import { shellWord } from "../../gate/quoting.js";
import type { Agent } from "./agents.js";
import { answerFor } from "./protocol.js";
import { lineFor } from "./tools/replies.js";

/** Looks for the program among the kept ones, then in the project, and then on PATH. */
const finding = (program: string, then: string): string =>
  [
    "at=$(pwd -P) kept= installed=",
    `while [ -n "$at" ]; do kept="$kept\${XDG_STATE_HOME:-$HOME/.local/state}/gatewright/kept$at/.bin:"`,
    'installed="$installed$at/node_modules/.bin:"',
    `at=\${at%/*}`,
    "done",
    `found=$(PATH="$kept$installed$PATH"; command -v "${program}") && ${then}exec "$found" "$@"`,
  ].join("; ");

const FIND = finding("$0", "");
/** `gatewright-hook` is `gatewright hook` for tools, and starts far sooner. A release that can't gate tools lacks it. */
const FIND_QUICK = finding("$0-$1", "shift && ");

/** Claude Code runs a hook wherever the agent has moved to. */
const GO_BACK = `cd "\${CLAUDE_PROJECT_DIR:-.}"; `;

/** Its sandbox shows the folders on PATH, and not what their links lead to. */
const IF_HIDDEN = ". If both are installed, add their folders to the read-only paths in /sandbox";

/** The flags in a command that some release's `init` wrote. There are none to give for one of the user's own making. */
export function flagsIn(command: string): string | undefined {
  const launcher = String.raw`(?:npx --no-install |/bin/sh -c '[^']*' )?gatewright|node .*/pkg/cli\.js'?`;
  return new RegExp(String.raw`^(?:${launcher}) hook \w+((?: [^|;&]*[^|;& ])?)(?: \|\| .*NOT verified.*)?$`).exec(
    command,
  )?.[1];
}

/** `install` says how a person gets gatewright. To some agents a line that fails means "go on", so this one never does. */
export function commandFor(agent: Agent, install: string, flags = ""): string {
  const forPerson = `gatewright: the work is NOT verified, since gatewright or Node is missing or could not start. Install Node 20.12 or later, and then ${install}${agent.name === "copilot" ? IF_HIDDEN : ""}`;
  const [answer = ""] = answerFor(agent, { forPerson, warns: true });
  // Cursor would prompt the agent with it again at each stop.
  const once = agent.name === "cursor" ? `! grep -q '"loop_count": *0' || ` : "";
  const script = (agent.name === "claude" ? GO_BACK : "") + FIND;
  // Some shells' echo would turn an escaped line break into a real one.
  const line = shellWord(answer.replaceAll("\\n\\n", ". "));
  return `/bin/sh -c '${script}' gatewright hook ${agent.name}${flags} || ${once}echo ${line}`;
}

/** Before a tool, a line that fails would let it run. So this one denies it if the program is missing, or dies. */
export function toolCommandFor(
  agent: Agent,
  install: string,
  flags: string,
  moment: "start" | "before" | "later",
): string {
  const cause = `gatewright or Node is missing or could not start. Install Node 22.13 or later, and then ${install}${agent.name === "copilot" ? IF_HIDDEN : ""}`;
  const fallback = {
    start: lineFor(agent, { kind: "warning", message: `gatewright: every tool will be denied, since ${cause}` }),
    before: lineFor(agent, { kind: "deny", reason: `The call did not run. Tell the user that ${cause}` }),
    later: "{}",
  }[moment];
  const script = (agent.name === "claude" ? GO_BACK : "") + (moment === "start" ? FIND : FIND_QUICK);
  return `/bin/sh -c '${script}' gatewright hook ${agent.name} ${flags} || echo ${shellWord(fallback)}`;
}
