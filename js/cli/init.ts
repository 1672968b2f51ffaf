import { parseArgs } from "node:util";
import { argumentError } from "../errors.js";
import { installCheck, removeCheck } from "./ci/install.js";
import { readService } from "./ci/job.js";
import { readAgent } from "./hooks/agents.js";
import { installHooks, removeHooks } from "./hooks/install.js";

export const INIT_HELP = `gatewright init [--agent claude|codex|gemini|copilot|cursor] [--ci github|gitlab] [--remove]
  --agent NAME  adds hooks to the agent's settings in this folder, so that it must prove its work before it stops
  --ci SERVICE  writes a check for pull requests, for this project's toolchain and pinned to this version
  --remove      takes them out again`;

export async function init(args: string[]): Promise<number> {
  const options = { agent: { type: "string" }, ci: { type: "string" }, remove: { type: "boolean" } } as const;
  const { values } = parseArgs({ args, options });
  const agent = values.agent === undefined ? undefined : readAgent(values.agent, "--agent");
  const service = values.ci === undefined ? undefined : readService(values.ci, "--ci");
  if (!agent && !service) throw argumentError("init needs --agent or --ci; see gatewright init --help");
  if (agent) await (values.remove ? removeHooks : installHooks)(agent);
  if (service) await (values.remove ? removeCheck : installCheck)(service);
  return 0;
}
