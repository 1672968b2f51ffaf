// Moves a recorded base past the commits that have arrived from others since. The core says which those are.

import { ask } from "../../../verify/wasm.js";
import { Git } from "./git.js";
import { withChange } from "./merge.js";
import type { Store } from "./snapshot.js";
import { listWorktrees } from "./worktrees.js";

/** Where a repository's history stood. */
export interface Start {
  atMs: number;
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
  landed: string[];
}

type Move = [commit: string, message: string];

const linesOf = (text: string | undefined): string[] => text?.split("\n").filter(Boolean) ?? [];
const branchOf = (git: Git): Promise<string | undefined> => git.ask(["symbolic-ref", "--quiet", "HEAD"]);

export async function startOf(git: Git): Promise<Start> {
  const atMs = Date.now();
  const [commit, branch, branches, worktrees] = await Promise.all([
    git.commitOf("HEAD"),
    branchOf(git),
    git.text(["rev-parse", "--branches", "--remotes"]),
    listWorktrees(git),
  ]);
  const tips = new Set([...linesOf(branches), ...worktrees.flatMap((it) => it.commit ?? [])]);
  return { atMs, commit, branch, tips: [...tips], worktrees: worktrees.map((it) => it.root) };
}

/** What each commit writes, as a blob's id and a path. */
async function writesOf(git: Git, commits: readonly string[]): Promise<Record<string, string[]>> {
  const listed = await git.text(
    ["diff-tree", "--stdin", "-r", "--diff-filter=AM"],
    commits.map((it) => `${it}\n`).join(""),
  );
  const blocks = listed
    .split(/\n(?!:)/)
    .filter(Boolean)
    .map(linesOf);
  return Object.fromEntries(
    blocks.map(([commit, ...files]) => [commit, files.map((it) => it.replace(/^(\S+ ){3}(\w+) \w/, "$2"))]),
  );
}

/** What has happened in some checkouts since a start. Whoever made their new commits is the one whose work is judged. */
export class Doings {
  /** Commits that have come back from upstream in another form, as by a squash. */
  readonly #landed = new Set<string>();

  private constructor(
    readonly start: Start,
    readonly roots: readonly string[],
    /** There are none if git keeps no reflog. */
    readonly moves: Move[] | undefined,
  ) {}

  static async since(start: Start, roots: readonly string[]): Promise<Doings> {
    const reading = ["reflog", "--no-show-signature", "--date=unix", "--format=%H %gd %gs"];
    const entries = (await Promise.all(roots.map((it) => new Git(it).ask(reading)))).flatMap(linesOf);
    const moves = entries.flatMap((entry): Move[] => {
      const [, commit = "", seconds, message = ""] = /^(\w+) \S*\{(\d+)\} ?(.*)/s.exec(entry) ?? [];
      return Number(seconds) >= Math.floor(start.atMs / 1000) ? [[commit, message]] : [];
    });
    return new Doings(start, roots, entries.length > 0 ? moves : undefined);
  }

  async #arrivalsAt(git: Git, heads: readonly string[]): Promise<Arrivals> {
    const { start, moves } = this;
    const gained = async (flags: string[], known: readonly string[]): Promise<string[]> => {
      const revisions = [...heads, ...[start.commit ?? [], known].flat().map((it) => `^${it}`)];
      return linesOf(await git.text(["rev-list", "--ignore-missing", "--stdin", ...flags], revisions.join("\n")));
    };
    const [commits, fresh, local] = await Promise.all([
      gained(["--parents", "--topo-order", "--reverse"], []),
      gained([], start.tips),
      gained(["--not", "--remotes"], ["FETCH_HEAD"]),
    ]);
    const writes =
      fresh.length > local.length ? await writesOf(git, [...fresh, ...(moves ?? []).map(([it]) => it)]) : {};
    return ask("arrivals", { heads, commits: commits.map((it) => it.split(" ")), new: fresh, local, moves, writes });
  }

  /** `base` is the files at the start. By default the work ends at the checkout's `HEAD`. */
  async withArrivals(store: Store, base: string, head = "HEAD"): Promise<string> {
    const [git, { start }] = [store.git(), this];
    const heads = await Promise.all((head === "HEAD" ? [head, "MERGE_HEAD"] : [head]).map((it) => git.commitOf(it)));
    const { tips, picks, landed } = await this.#arrivalsAt(
      git,
      heads.flatMap((it) => it ?? []),
    );
    for (const commit of landed) this.#landed.add(commit);
    const newest = tips.length > 1 ? linesOf(await git.text(["merge-base", "--independent", ...tips])) : tips;
    // On its own branch the base only moves forward, so that amending or dropping a commit is judged.
    const holdsStart =
      start.commit && (await git.ask(["merge-base", "--is-ancestor", start.commit, head])) !== undefined;
    const branch = head === "HEAD" ? await branchOf(git) : head;
    const isElsewhere = !holdsStart && (start.branch === undefined || branch !== start.branch);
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

  /** The branches that have moved in these checkouts, and that none of them holds now. Ask once their bases are known. */
  async branchesLeft(git: Git): Promise<string[]> {
    const heads = (await Promise.all(this.roots.map((it) => new Git(it).commitOf("HEAD")))).flatMap((it) => it ?? []);
    const unmerged = heads.map((it) => `--no-merged=${it}`);
    const listed = await git.text(["for-each-ref", "--format=%(objectname) %(refname)", ...unmerged, "refs/heads"]);
    const isNew = (commit: string): boolean =>
      !this.start.tips.includes(commit) &&
      !this.#landed.has(commit) &&
      (this.moves ?? []).some(([it]) => it === commit);
    return linesOf(listed)
      .map((it) => it.split(" "))
      .flatMap(([commit = "", name = ""]) => (isNew(commit) ? [name] : []));
  }
}
