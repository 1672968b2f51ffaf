// Moves a recorded base past the commits that have arrived from others since. The core says which those are.

import { ask } from "../../../verify/wasm.js";
import { Git } from "./git.js";
import { withChange } from "./merge.js";
import type { Store } from "./snapshot.js";
import { listWorktrees } from "./worktrees.js";

/** Where a repository's history stood. */
export interface Start {
  commit?: string | undefined;
  branch?: string | undefined;
  /** Every branch's commit, and every worktree's. */
  tips: string[];
  worktrees: string[];
}

/** It mirrors src/verify/agents/upstream.rs. */
interface Arrivals {
  tips: string[];
  picks: [parent: string, commit: string][];
}

const linesOf = (text: string | undefined): string[] => text?.split("\n").filter(Boolean) ?? [];
const commitOf = (git: Git, name: string): Promise<string | undefined> =>
  git.ask(["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
const branchOf = (git: Git): Promise<string | undefined> => git.ask(["symbolic-ref", "--quiet", "HEAD"]);

export async function startOf(git: Git): Promise<Start> {
  const [commit, branch, branches, worktrees] = await Promise.all([
    commitOf(git, "HEAD"),
    branchOf(git),
    git.text(["rev-parse", "--branches", "--remotes"]),
    listWorktrees(git),
  ]);
  const tips = new Set([...linesOf(branches), ...worktrees.flatMap((it) => it.commit ?? [])]);
  return { commit, branch, tips: [...tips], worktrees: worktrees.map((it) => it.root) };
}

async function arrivalsIn(git: Git, start: Start, workedIn: readonly string[]): Promise<Arrivals> {
  const heads = (await Promise.all([commitOf(git, "HEAD"), commitOf(git, "MERGE_HEAD")])).flatMap((it) => it ?? []);
  const gained = async (flags: string[], known: readonly string[]): Promise<string[]> => {
    const revisions = [...heads, ...[start.commit ?? [], known].flat().map((it) => `^${it}`)];
    return linesOf(await git.text(["rev-list", "--ignore-missing", "--stdin", ...flags], revisions.join("\n")));
  };
  const reflogs = await Promise.all(
    workedIn.map((it) => new Git(it).ask(["reflog", "--no-show-signature", "--format=%H %gs"])),
  );
  const commits = await gained(["--parents", "--topo-order", "--reverse"], []);
  return ask("arrivals", {
    heads,
    commits: commits.map((it) => it.split(" ")),
    new: await gained([], start.tips),
    local: await gained(["--not", "--remotes"], ["FETCH_HEAD"]),
    moves: reflogs.flatMap(linesOf).map((it) => /^(\w+) ?(.*)/s.exec(it)?.slice(1)),
  });
}

/** `base` is the files at `start`. `workedIn` are the checkouts whose new commits are the work to be judged. */
export async function withArrivals(
  store: Store,
  base: string,
  start: Start,
  workedIn: readonly string[],
): Promise<string> {
  const git = store.git();
  const { tips, picks } = await arrivalsIn(git, start, workedIn);
  const newest = tips.length > 1 ? linesOf(await git.text(["merge-base", "--independent", ...tips])) : tips;
  // On its own branch the base only moves forward, so that amending or dropping a commit is judged.
  const holdsStart =
    start.commit && (await git.ask(["merge-base", "--is-ancestor", start.commit, "HEAD"])) !== undefined;
  const isElsewhere = !holdsStart && (start.branch === undefined || (await branchOf(git)) !== start.branch);
  const taken = isElsewhere || start.commit === undefined ? [] : [start.commit];
  let tree = base;
  for (const tip of newest) {
    const shared = taken.length > 0 ? await git.ask(["merge-base", tip, ...taken]) : start.commit;
    if (shared !== tip) tree = await withChange(store, tree, shared ?? (await store.emptyTree()), tip, "theirs");
    taken.push(tip);
  }
  // Their side of a conflict would bring the agent's own lines into the base.
  for (const [parent, commit] of picks) tree = await withChange(store, tree, parent, commit, "ours");
  return tree;
}
