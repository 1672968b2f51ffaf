// What an agent's transcript says that its events don't.

import { createReadStream, existsSync } from "node:fs";
import { createInterface } from "node:readline";

export interface Transcript {
  /** The last record that describes its sandbox. */
  sandbox?: unknown;
  isPlanning: boolean;
  /** The folders that its commands ran in. */
  folders: Set<string>;
  /** What follows `git worktree add` in its commands. */
  addedWorktrees: string[];
}

interface Line {
  type?: string;
  attachment?: { type?: string };
  payload?: { collaboration_mode?: { mode?: string } };
  data?: { newMode?: string };
}

function parsed(line: string): Line {
  try {
    return /turn_context|sandbox_instructions|session\.mode_changed/.test(line) ? JSON.parse(line) : {};
  } catch {
    // The agent may be writing it now.
    return {};
  }
}

export async function readTranscript(file: string | null | undefined): Promise<Transcript> {
  const found: Transcript = { isPlanning: false, folders: new Set(), addedWorktrees: [] };
  if (!file || !existsSync(file)) return found;
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const record = parsed(line);
    if (record.type === "turn_context" || record.attachment?.type === "sandbox_instructions") found.sandbox = record;
    if (record.type === "turn_context") found.isPlanning = record.payload?.collaboration_mode?.mode === "plan";
    if (record.type === "session.mode_changed") found.isPlanning = record.data?.newMode === "plan";
    // A tool's arguments may be JSON inside JSON.
    for (const [, folder = ""] of line.matchAll(/"(?:cwd|workdir)\\?": ?\\?"([^"\\]+)/g)) found.folders.add(folder);
    for (const [, rest = ""] of line.matchAll(/worktree add (.{1,300})/g)) found.addedWorktrees.push(rest);
  }
  return found;
}
