import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { findRepository } from "../../node/verify/git/git.js";
import { parseFile } from "../files.js";
import { launcherFrom } from "../launcher.js";
import { complain } from "../terminal.js";
import { readAgent } from "./agents.js";
import { withHooks, withoutHooks } from "./settings.js";

export const INIT_HELP = `gatewright init --agent claude|codex|gemini [--remove]
  Adds hooks to the agent's settings in this folder, so that it must prove its work before it stops.
  --remove  takes them out again`;

export async function init(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { agent: { type: "string" }, remove: { type: "boolean" } } });
  const agent = readAgent(values.agent, "--agent");
  const { file } = agent;
  if (!values.remove) await findRepository(process.cwd());
  const launcher = launcherFrom(process.cwd());
  const change = (text: string): [string, string] => [
    text,
    values.remove ? withoutHooks(text, agent) : withHooks(text, agent, launcher),
  ];
  const [before, after] = existsSync(file) ? parseFile(file, change) : change("");
  if (after === before) {
    console.log(`${file} ${values.remove ? "has no hooks of gatewright's" : "already has the hooks"}.`);
    return 0;
  }
  mkdirSync(dirname(file), { recursive: true });
  if (/^\s*\{\s*\}\s*$/.test(after)) rmSync(file);
  else writeFileSync(file, after);
  console.log(values.remove ? `Removed the hooks from ${file}.` : `Added the hooks to ${file}. ${agent.note}`);
  if (!values.remove && launcher.startsWith("node ")) {
    complain(
      "the hooks name a path on this machine; to share them, install gatewright in the project, and run init again after --remove",
    );
  }
  return 0;
}
