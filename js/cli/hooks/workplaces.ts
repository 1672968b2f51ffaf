// Where an agent's work is: the checkout that it started in, the worktrees that it has entered, and the branches that it has left.

import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { codedError } from "../../errors.js";
import { isWithin } from "../../node/paths.js";
import { findRepository, Git, type Repository } from "../../node/verify/git/git.js";
import type { Timeline } from "../../node/verify/git/timeline.js";
import { Doings, type Start } from "../../node/verify/git/upstream.js";
import { isPartOf, listWorktrees } from "../../node/verify/git/worktrees.js";
import { ask } from "../../verify/wasm.js";
import type { Transcript } from "./transcript.js";

/** One change to judge. */
export interface Workplace {
  /** A worktree's root, or a branch's ref. The first checkout has none. */
  name?: string;
  /** The checkout whose ignored files and dependencies the tests get. */
  host: Timeline;
  /** Whether the work is that checkout's own files. */
  isCheckedOut: boolean;
  base: string;
  now: string;
}

export function headingOf(name: string): string {
  const branch = /^refs\/heads\/(.*)/.exec(name)?.[1];
  return branch ? `On the branch ${branch}, which is no longer checked out:` : `In the worktree ${name}:`;
}

/** `folders` are others that it is known to have been in. A worktree that it never entered may be another agent's. */
export async function worktreesWorkedIn(
  home: Repository,
  start: Start,
  transcript: Transcript,
  folders: readonly string[],
): Promise<string[]> {
  const listed = (await listWorktrees(new Git(home.root))).map((it) => it.root).filter((it) => existsSync(it));
  // One worktree may lie inside another.
  const innermostFirst = [...listed].sort((a, b) => b.length - a.length);
  const visited = [...folders, ...transcript.folders]
    .map((it) => resolve(home.root, it))
    .filter((it) => existsSync(it));
  const entered = new Set(visited.map((folder) => innermostFirst.find((it) => isWithin(it, realpathSync(folder)))));
  const named = new Set(transcript.addedWorktrees.flatMap((it) => it.split(/[\s/\\"';&]+/)));
  const isAdded = (root: string): boolean => !start.worktrees.includes(root) && named.has(basename(root));
  const roots = listed.filter((it) => it !== home.root && (entered.has(it) || isAdded(it)));
  for (const root of roots) {
    if (!isPartOf(home, await findRepository(root)))
      throw codedError("git_failed", `${root} is no longer a worktree of this repository`);
  }
  return roots;
}

/** A new worktree has nothing installed. */
async function lacksDependencies(root: string, home: Repository): Promise<boolean> {
  const { dependencies } = await ask<{ dependencies: string[] }>("holdings", []);
  const paths = dependencies.flatMap((it) => [it, home.folder + it]);
  return paths.some((it) => existsSync(join(home.root, it)) && !existsSync(join(root, it)));
}

/** `base` is the first checkout's files at the start. `open` gives a folder's timeline. */
export async function workplacesOf(
  home: Timeline,
  { base, start, worktrees }: { base: string; start: Start; worktrees: readonly string[] },
  open: (folder: string) => Promise<Timeline>,
): Promise<Workplace[]> {
  const { store } = home;
  const doings = await Doings.since(start, [store.repository.root, ...worktrees]);
  const places: Workplace[] = [
    { host: home, isCheckedOut: true, base: await doings.withArrivals(store, base), now: await home.now() },
  ];
  // The other places hold none of the first checkout's uncommitted work.
  const committed = (): Promise<string> => home.at(start.commit);
  for (const name of worktrees) {
    const own = await open(join(name, store.repository.folder));
    const now = await own.now();
    const moved = await own.withUntouched(await doings.withArrivals(own.store, await committed()), now, start.atMs);
    const host = (await lacksDependencies(name, store.repository)) ? home : own;
    places.push({ name, host, isCheckedOut: host === own, base: moved, now });
  }
  for (const name of await doings.branchesLeft(store.git())) {
    const moved = await doings.withArrivals(store, await committed(), name);
    places.push({ name, host: home, isCheckedOut: false, base: moved, now: await home.at(name) });
  }
  return places;
}
