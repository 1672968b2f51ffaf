// Gathers what the core needs to tell how an agent is confined.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { parseFile } from "../../node/text-file.js";
import { ask } from "../../verify/wasm.js";
import type { Confinement } from "../sandbox.js";
import { type Agent, CLAUDES_LOCAL_FILE } from "./agents.js";
import { parseSettings } from "./settings.js";

interface Folders {
  /** Where the agent started. */
  project: string;
  root: string;
}

function managedFolder(linux: string, macos: string): string {
  return process.platform === "darwin" ? `/Library/Application Support/${macos}` : `/etc/${linux}`;
}

/** Later files win. */
function filesOf({ name }: Agent, { project, root }: Folders): string[] {
  const { CLAUDE_CONFIG_DIR, GEMINI_CLI_HOME, GEMINI_CLI_SYSTEM_SETTINGS_PATH } = process.env;
  const [claude, gemini] = [managedFolder("claude-code", "ClaudeCode"), managedFolder("gemini-cli", "GeminiCli")];
  const dropIns = join(claude, "managed-settings.d");
  switch (name) {
    case "claude":
      return [
        join(CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"),
        ...[join(project, ".claude/settings.json"), join(project, CLAUDES_LOCAL_FILE), join(root, CLAUDES_LOCAL_FILE)],
        join(claude, "managed-settings.json"),
        ...(existsSync(dropIns) ? readdirSync(dropIns).sort() : [])
          .filter((it) => it.endsWith(".json"))
          .map((it) => join(dropIns, it)),
      ];
    case "gemini":
      return [
        join(gemini, "system-defaults.json"),
        ...[GEMINI_CLI_HOME || homedir(), project].map((it) => join(it, ".gemini/settings.json")),
        GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(gemini, "settings.json"),
        join(project, ".geminiignore"),
      ];
    case "cursor":
      return [
        join(homedir(), ".cursor/cli-config.json"),
        ...[homedir(), project].map((it) => join(it, ".cursor/sandbox.json")),
        join(project, ".cursorignore"),
      ];
    default:
      return [];
  }
}

/** `more` has the rest of the core's `Signs`. */
export async function confinementOf(
  agent: Agent,
  folders: Folders,
  more: object = {},
): Promise<Confinement | undefined> {
  const settings = filesOf(agent, folders)
    .filter((file) => existsSync(file))
    .map((file) => ({
      folder:
        [folders.project, folders.root].find((it) => it !== homedir() && it === dirname(dirname(file))) ??
        dirname(file),
      value: parseFile(file, file.endsWith(".json") ? parseSettings : String),
    }));
  const signs = { agent: agent.name, home: homedir(), project: folders.project, settings, ...more };
  return (await ask<Confinement | null>("confinement", signs)) ?? undefined;
}
