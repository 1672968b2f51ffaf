// The flags that `init` writes into a tool hook's line, and that the hook reads.

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { argumentError } from "../../../errors.js";
import { stateHome } from "../../../node/state.js";
import { DATABASE_FLAGS } from "../../approvals/database.js";
import { milliseconds } from "../../flags.js";

const text = { type: "string" } as const;

export const TOOL_FLAGS = { rules: text, gate: text, ...DATABASE_FLAGS, wait: text } as const;

export const TOOL_FLAGS_HELP = `  --rules FILE   the rules for the agent's own tools
  --db FILE|URL  where calls are kept (default: $GATEWRIGHT_DB, or else ~/.local/state/gatewright/approvals.db)
  --table NAME   its table (default: gatewright_approvals)
  --gate URL     a gatewright server, which has the rules and the store; the token is $GATEWRIGHT_TOKEN
  --wait TIME    how long a call waits for its approval (default: 5m)`;

export type ToolFlags = { [Name in keyof typeof TOOL_FLAGS]?: string | undefined };

const DEFAULT_WAIT_MS = 300_000;

export const isUrl = (address: string): boolean => /^\w\w+:\/\//.test(address);

export function checkToolFlags(flags: ToolFlags): void {
  const [empty] = Object.entries(flags).find(([, value]) => value === "") ?? [];
  if (empty !== undefined) throw argumentError(`--${empty} is empty`);
  if (flags.rules === undefined && flags.gate === undefined) throw argumentError("--rules or --gate is needed");
  if (flags.gate !== undefined && (flags.rules ?? flags.db ?? flags.table) !== undefined) {
    throw argumentError("with --gate the rules and the store are the server's, so leave out --rules, --db and --table");
  }
}

export function waitMsOf({ wait }: ToolFlags): number {
  if (wait === undefined) return DEFAULT_WAIT_MS;
  return /^0[a-z]*$/.test(wait) ? 0 : milliseconds(wait, "--wait");
}

/** A committed line names a file from the project's folder, or from the home folder of whoever runs it. */
export function fileFrom(project: string, path: string): string {
  return path.startsWith("~/") ? join(homedir(), path.slice(2)) : resolve(project, path);
}

/** The default is outside the project, where a confined agent can't write an approval. */
export function databaseOf(flags: ToolFlags, project: string): string {
  const address = flags.db ?? (process.env.GATEWRIGHT_DB || join(stateHome(), "approvals.db"));
  return isUrl(address) ? address : fileFrom(project, address);
}
