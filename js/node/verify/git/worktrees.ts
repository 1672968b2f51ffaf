// A repository's other checkouts, and the repositories inside it.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { codedError } from "../../../errors.js";
import { isWithin } from "../../paths.js";
import { asText, findRepository, Git, type Repository } from "./git.js";

export async function listWorktrees(git: Git): Promise<{ root: string; commit: string | undefined }[]> {
  const listed = await git.text(["worktree", "list", "--porcelain"]);
  return Array.from(listed.matchAll(/^worktree (.*)\nHEAD (\w+)/gm), ([, root = "", commit = ""]) => ({
    root,
    commit: /^0+$/.test(commit) ? undefined : commit,
  }));
}

/** Whether git reads this checkout's settings from the other's git folder, which agents' sandboxes protect. */
export const isPartOf = (holder: Repository, { gitDir }: Repository): boolean =>
  isWithin(dirname(holder.objects), gitDir);

async function hasOwnFilters(folder: string): Promise<boolean> {
  const names = String.raw`^(filter|lfs\.extension)\.`;
  const settings = await new Git(folder).ask(["config", "--show-scope", "--get-regexp", names]);
  return /^(local|worktree)\s/m.test(settings ?? "");
}

/** An agent can make a repository inside the checkout, and git would run that one's filters with our rights. */
export async function refuseStrangeFilters(holder: Repository, repository = holder): Promise<void> {
  const gitlinks = (await new Git(repository.root).records(["ls-files", "--stage", "-z"])).filter((it) =>
    it.startsWith("16"),
  );
  for (const record of gitlinks) {
    const folder = join(repository.root, asText(record.slice(record.indexOf("\t") + 1)));
    if (!existsSync(join(folder, ".git"))) continue;
    const inner = await findRepository(folder);
    if (!isPartOf(holder, inner) && (await hasOwnFilters(folder))) {
      const cure = "If you trust them, run git submodule absorbgitdirs";
      throw codedError(
        "git_failed",
        `the repository at ${folder} has filters of its own, which git would run. ${cure}`,
      );
    }
    if (inner.root !== repository.root) await refuseStrangeFilters(holder, inner);
  }
}
