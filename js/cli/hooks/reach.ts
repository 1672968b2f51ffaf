import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { keepStateInTemporaryFolder } from "../../node/state.js";
import type { Agent } from "./agents.js";

/** Copilot CLI's sandbox holds the hook, and shows it none of its own settings. */
export function keepStateInReach(caller: Agent): void {
  if (caller.name !== "copilot") return;
  const settings = join(process.env.COPILOT_HOME || join(homedir(), ".copilot"), "config.json");
  if (!existsSync(settings)) keepStateInTemporaryFolder();
}
