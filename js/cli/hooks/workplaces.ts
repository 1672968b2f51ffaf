// The other worktrees that an agent has worked in. One that it never entered may be another agent's.

import { existsSync, realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import { codedError } from "../../errors.js";
import { isWithin } from "../../node/paths.js";
import { findRepository, Git, type Repository } from "../../node/verify/git/git.js";
import { isPartOf, listWorktrees } from "../../node/verify/git/worktrees.js";
import type { Transcript } from "./transcript.js";

/** `folders` are others that it is known to have been in, and `older` the worktrees that were there before it. */
export async function worktreesWorkedIn(
  home: Repository,
  transcript: Transcript,
  folders: readonly string[],
  older: readonly string[],
): Promise<string[]> {
  const listed = (await listWorktrees(new Git(home.root))).map((it) => it.root).filter((it) => existsSync(it));
  // One worktree may lie inside another.
  const innermostFirst = [...listed].sort((a, b) => b.length - a.length);
  const visited = [...folders, ...transcript.folders]
    .map((it) => resolve(home.root, it))
    .filter((it) => existsSync(it));
  const entered = new Set(visited.map((folder) => innermostFirst.find((it) => isWithin(it, realpathSync(folder)))));
  const named = new Set(transcript.addedWorktrees.flatMap((it) => it.split(/[\s/\\"';&]+/)));
  const roots = listed.filter(
    (it) => it !== home.root && (entered.has(it) || (!older.includes(it) && named.has(basename(it)))),
  );
  for (const root of roots) {
    if (!isPartOf(home, await findRepository(root)))
      throw codedError("git_failed", `${root} is no longer a worktree of this repository`);
  }
  return roots;
}
