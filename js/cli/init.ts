import { parseArgs } from "node:util";
import { argumentError, wrongArgument } from "../errors.js";
import { installCheck, removeCheck } from "./ci/install.js";
import { readService } from "./ci/job.js";
import { readAgent } from "./hooks/agents.js";
import { installHooks, removeHooks } from "./hooks/install.js";
import { TOOL_FLAGS, TOOL_FLAGS_HELP } from "./hooks/tools/flags.js";

export const INIT_HELP = `gatewright init [--agent claude|codex|gemini|copilot|cursor] [--ci github|gitlab] [options]
  --agent NAME   adds hooks to the agent's settings in this folder, so that it must prove its work before it stops
                 with --rules or --gate, the hooks put its own tools behind the approval gate instead; run both for both
${TOOL_FLAGS_HELP}
  --ci SERVICE   writes a check for pull requests, for this project's toolchain and pinned to this version
  --from SOURCE  where CI and other people install gatewright from, such as a git URL with a commit (default: the registry)
  --remove       takes them out again; with --rules or --gate, only the hooks for tools`;

export async function init(args: string[]): Promise<number> {
  const options = {
    agent: { type: "string" },
    ci: { type: "string" },
    from: { type: "string" },
    remove: { type: "boolean" },
    ...TOOL_FLAGS,
  } as const;
  const { values } = parseArgs({ args, options });
  const agent = values.agent === undefined ? undefined : readAgent(values.agent, "--agent");
  const service = values.ci === undefined ? undefined : readService(values.ci, "--ci");
  if (!agent && !service) throw argumentError("init needs --agent or --ci; see gatewright init --help");
  const { from, remove, agent: _, ci: __, ...flags } = values;
  const tools = Object.keys(flags).length > 0 ? flags : undefined;
  if (tools && !agent) throw argumentError(`--${Object.keys(tools)[0]} needs --agent`);
  if (from !== undefined && !/^\w[\w:/@.+#~%-]*$/.test(from))
    throw wrongArgument("--from", "a URL or a package's name and version", from);
  if (agent)
    await (remove ? removeHooks(agent, tools ? ["tools"] : ["stop", "tools"]) : installHooks(agent, from, tools));
  if (service) await (remove ? removeCheck(service) : installCheck(service, from));
  return 0;
}
