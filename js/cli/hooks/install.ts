// `init --agent`: puts the hooks in an agent's settings, or takes them out.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { findRepository, type Repository } from "../../node/verify/git/git.js";
import { rewriteFile, textOf } from "../files.js";
import { installedAbove } from "../launcher.js";
import { adviceOnSource, pinnedPackage } from "../package.js";
import { printable } from "../terminal.js";
import { type Agent, CLAUDES_LOCAL_FILE } from "./agents.js";
import { stopEntries, toolEntries } from "./entries.js";
import { exclude } from "./excludes.js";
import { keepProgram } from "./kept.js";
import { type Entry, type Job, withHooks, withoutHooks } from "./settings.js";
import type { ToolFlags } from "./tools/flags.js";
import { prepareGate, toolLineOf } from "./tools/install.js";

/** Copilot reads its hooks only at the top of the repository. */
async function fileOf(agent: Agent): Promise<string> {
  if (agent.name !== "copilot") return agent.file;
  return relative(".", join((await findRepository(process.cwd())).root, agent.file));
}

/** Claude Code runs a command once, however many files have it. */
async function coverSubfolders(agent: Agent, repository: Repository, entries: Entry[]): Promise<string> {
  if (repository.folder !== "") return "Claude Code runs them only if you start it in this very folder.";
  const isNew = !existsSync(CLAUDES_LOCAL_FILE);
  rewriteFile(CLAUDES_LOCAL_FILE, (text) => withHooks(text, agent, entries));
  if (isNew) await exclude(repository, CLAUDES_LOCAL_FILE);
  return `In a subfolder Claude Code reads only your own ${CLAUDES_LOCAL_FILE}, so they are there too. Anyone else who starts it in a subfolder must run this command once.`;
}

/** With `tools`, they are the hooks that gate its tools. Without, they are those that prove its work. */
export async function installHooks(
  agent: Agent,
  from: string | undefined,
  tools: ToolFlags | undefined,
): Promise<void> {
  const [repository, file] = [await findRepository(process.cwd()), await fileOf(agent)];
  const pin = installedAbove(process.cwd()) ? undefined : pinnedPackage(from, textOf(file));
  const install = pin === undefined ? "the dependencies of this project" : `run: npm install --global ${pin}`;
  const project = agent.name === "copilot" ? repository.root : process.cwd();
  const entries = tools
    ? toolEntries(agent, install, toolLineOf(tools, project, repository))
    : stopEntries(agent, install);
  const told = tools ? await prepareGate(tools, repository) : [];
  const isChanged = rewriteFile(file, (text) => withHooks(text, agent, entries));
  if (process.platform !== "win32") keepProgram(repository);
  console.log(
    isChanged
      ? `Added the hooks to ${file}. ${agent.note}${adviceOnSource(pin ?? "")}`
      : `${file} already has the hooks.`,
  );
  if (agent.name === "claude") console.log(await coverSubfolders(agent, repository, entries));
  for (const line of told) console.log(printable(line));
}

export async function removeHooks(agent: Agent, jobs: Job[]): Promise<void> {
  const file = await fileOf(agent);
  const without = (text: string): string => {
    const rest = jobs.reduce((it, job) => withoutHooks(it, agent, job), text);
    return rest !== text && /^\s*\{\s*("version": 1,?\s*)?\}\s*$/.test(rest) ? "" : rest;
  };
  const changed = [file, ...(agent.name === "claude" ? [CLAUDES_LOCAL_FILE] : [])].filter((it) =>
    rewriteFile(it, without),
  );
  console.log(
    changed.length > 0 ? `Removed the hooks from ${changed.join(" and ")}.` : `${file} has no hooks of gatewright's.`,
  );
}
