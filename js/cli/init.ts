import { parseArgs } from "node:util";
import { argumentError, wrongArgument } from "../errors.js";
import { installCheck, removeCheck } from "./ci/install.js";
import { readService } from "./ci/job.js";
import { readAgent } from "./hooks/agents.js";
import { installHooks, removeHooks } from "./hooks/install.js";

export const INIT_HELP = `gatewright init [--agent claude|codex|gemini|copilot|cursor] [--ci github|gitlab] [options]
  --agent NAME   adds hooks to the agent's settings in this folder, so that it must prove its work before it stops
  --ci SERVICE   writes a check for pull requests, for this project's toolchain and pinned to this version
  --from SOURCE  where CI and other people install gatewright from, such as a git URL with a commit (default: the registry)
  --remove       takes them out again`;

export async function init(args: string[]): Promise<number> {
  const options = {
    agent: { type: "string" },
    ci: { type: "string" },
    from: { type: "string" },
    remove: { type: "boolean" },
  } as const;
  const { values } = parseArgs({ args, options });
  const agent = values.agent === undefined ? undefined : readAgent(values.agent, "--agent");
  const service = values.ci === undefined ? undefined : readService(values.ci, "--ci");
  if (!agent && !service) throw argumentError("init needs --agent or --ci; see gatewright init --help");
  const { from, remove } = values;
  if (from !== undefined && !/^\w[\w:/@.+#~%-]*$/.test(from))
    throw wrongArgument("--from", "a URL or a package's name and version", from);
  if (agent) await (remove ? removeHooks(agent) : installHooks(agent, from));
  if (service) await (remove ? removeCheck(service) : installCheck(service, from));
  return 0;
}
