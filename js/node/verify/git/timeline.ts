// A checkout's files at chosen moments, uncommitted work included, kept outside it.

import { mkdirSync } from "node:fs";
import { asText, findRepository } from "./git.js";
import { findSides } from "./sides.js";
import { Store } from "./snapshot.js";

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
    const head = await this.store.git().ask(["rev-parse", "--verify", "--quiet", "HEAD"]);
    return (await this.store.snapshot(head ?? (await this.store.emptyTree()))).tree;
  }

  /** Whether all of a recorded tree is still there. */
  async holds(tree: string): Promise<boolean> {
    return (await this.store.git().ask(["rev-list", "--objects", "--quiet", tree])) !== undefined;
  }

  async changes(before: string, after: string): Promise<string[]> {
    return (
      await this.store.git().records(["diff-tree", "-r", "--name-only", "--no-renames", "-z", before, after])
    ).map(asText);
  }
}
