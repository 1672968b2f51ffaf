// A checkout's files at chosen moments, uncommitted work included, kept outside it.

import { existsSync, lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove } from "../../paths.js";
import { asText, findRepository } from "./git.js";
import { differences, findSides } from "./sides.js";
import { removalOf, Store } from "./snapshot.js";

export class Timeline {
  private constructor(
    readonly store: Store,
    readonly objects: string,
    readonly leftOut: readonly string[],
  ) {}

  static async open(cwd: string, objects: string, leftOut: readonly string[]): Promise<Timeline> {
    const repository = await findRepository(cwd);
    mkdirSync(objects, { recursive: true, mode: 0o700 });
    return new Timeline(new Store(repository, objects), objects, leftOut);
  }

  /** The working tree, as it is now. */
  async now(): Promise<string> {
    return (await this.store.snapshot(undefined, this.leftOut)).tree;
  }

  /** The merge base of a revision and `HEAD`. With none it is `HEAD`, or nothing before the first commit. */
  async committed(revision?: string): Promise<string> {
    if (revision !== undefined) return (await findSides(this.store, { base: revision }, this.leftOut)).base.tree;
    return this.at(await this.store.git().commitOf("HEAD"));
  }

  /** A commit's files, or nothing if there is no commit. */
  async at(commit: string | undefined): Promise<string> {
    return (await this.store.snapshot(commit ?? (await this.store.emptyTree()))).tree;
  }

  /** Whether all of a recorded tree is still there. */
  async holds(tree: string): Promise<boolean> {
    return (await this.store.git().ask(["rev-list", "--objects", "--quiet", tree])) !== undefined;
  }

  /** `base`, with each file of `now` that nobody has touched since a moment when the checkout was not recorded. */
  async withUntouched(base: string, now: string, sinceMs: number): Promise<string> {
    const [before, after] = await Promise.all([this.store.snapshot(base), this.store.snapshot(now)]);
    const isUntouched = (path: string): boolean => {
      const file = join(this.store.repository.root, path);
      // A file's removal touches its folder.
      const nearest = [file, ...foldersAbove(file)].find((it) => existsSync(it)) ?? file;
      return lstatSync(nearest).ctimeMs < sinceMs;
    };
    const edits = differences(before, after)
      .filter(isUntouched)
      .map((it) => after.entries.get(it) ?? removalOf(it, before.entries.get(it)));
    return edits.length > 0 ? this.store.edit(base, edits) : base;
  }

  async changes(before: string, after: string): Promise<string[]> {
    return (
      await this.store.git().records(["diff-tree", "-r", "--name-only", "--no-renames", "-z", before, after])
    ).map(asText);
  }
}
