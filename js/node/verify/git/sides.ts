// Which two sets of files a change goes between.

import { dirname } from "node:path";
import { codedError, describe } from "../../../errors.js";
import type { Side } from "../../../generated/types.js";
import { isSame, type Snapshot, type Store } from "./snapshot.js";

const DEFAULT_BRANCHES = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "trunk"];

/** `commit` is where git's history stands in its trees. */
type End = Snapshot & { id: string; commit: string | undefined };

export interface Sides extends Record<Side, End> {
  /** The checkout as it is, and the folders that hold its files. */
  working: Snapshot & { folders: Set<string> };
  /** The paths at which the two sides differ. */
  changed: string[];
}

export interface Revisions {
  base?: string | undefined;
  head?: string | undefined;
  /** In place of `base`: a tree that a `Timeline` recorded, and the folder of its objects. The head may be one too. */
  recorded?: { tree: string; objects: string; head?: string | undefined } | undefined;
}

export function differences(one: Snapshot, other: Snapshot): string[] {
  if (one.tree === other.tree) return [];
  const differs = (path: string): boolean => !isSame(one.entries.get(path), other.entries.get(path));
  return [...new Set([...one.entries.keys(), ...other.entries.keys()])].filter(differs);
}

export async function findSides(store: Store, given: Revisions, leftOut: readonly string[]): Promise<Sides> {
  const snapshot = store.snapshot(undefined, leftOut);
  // Git must have let go of the store before an error leaves here.
  const [ends] = await Promise.allSettled([findEnds(store, given, snapshot), snapshot]);
  if (ends.status === "rejected") throw ends.reason;
  const [{ base, head }, working] = [ends.value, await snapshot];
  const folders = new Set(Array.from(working.entries.keys(), dirname));
  return { base, head, working: { ...working, folders }, changed: differences(base, head) };
}

async function findEnds(store: Store, given: Revisions, snapshot: Promise<Snapshot>): Promise<Record<Side, End>> {
  const git = store.git();
  const advice = store.repository.isShallow
    ? ". This is a shallow clone: run git fetch --unshallow, or check out with fetch-depth: 0"
    : "";
  const required = async (name: string, side: Side): Promise<string> => {
    const commit = await git.commitOf(name);
    if (commit === undefined)
      throw codedError("no_base", `the ${side}, ${describe(name)}, is no commit of this repository${advice}`);
    return commit;
  };
  const at = async (commit: string): Promise<End> => ({ ...(await store.snapshot(commit)), id: commit, commit });

  const tip = given.head === undefined ? await git.commitOf("HEAD") : await required(given.head, "head");
  // With no commit yet, every file is new.
  const committed = { ...(await at(tip ?? (await store.emptyTree()))), commit: tip };
  const recorded = given.recorded?.head ? await at(given.recorded.head) : undefined;
  const working = recorded ?? (given.head === undefined ? await snapshot : committed);
  const head = working.tree === committed.tree ? committed : { ...working, id: working.tree, commit: tip };
  if (given.recorded) return { base: { ...(await at(given.recorded.tree)), commit: tip }, head };
  if (given.base === undefined && (head !== committed || tip === undefined)) return { base: committed, head };

  let other = given.base === undefined ? undefined : await required(given.base, "base");
  for (const branch of DEFAULT_BRANCHES) other ??= await git.commitOf(branch);
  if (other === undefined) {
    throw codedError(
      "no_base",
      `there is no uncommitted change, and no default branch to compare with; pass --base${advice}`,
    );
  }
  const shared = tip && (await git.ask(["merge-base", other, tip]));
  if (!shared) throw codedError("no_base", `the base and the head have no commit in common${advice}`);
  return { base: shared === tip ? committed : await at(shared), head };
}
