// One job's tree. Git moves it from one set of files to the next, touching only those that differ.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Git } from "../git/git.js";
import type { Store } from "../git/snapshot.js";
import { type Installed, lend, lendNeighbours, seedCargoTarget } from "./lending.js";
import type { Slot } from "./slot.js";

export class Workspace {
  readonly root: string;
  readonly scratch: string;
  readonly cargoTarget: string;
  readonly #store: Store;
  #isFresh = true;

  constructor({ folder }: Slot, store: Store) {
    this.root = join(folder, "tree", basename(store.repository.root) || "root");
    this.scratch = join(folder, "scratch");
    this.cargoTarget = join(folder, "target");
    this.#store = store;
  }

  /** Gives the tree a repository of its own, for tests that ask git about theirs. */
  async open(commit: string | undefined, manifests: readonly string[]): Promise<void> {
    const { root: checkout, folder } = this.#store.repository;
    if (!existsSync(this.root)) {
      const targets = [process.env.CARGO_TARGET_DIR ?? "target", join(folder, "target")].map((it) =>
        resolve(checkout, it),
      );
      seedCargoTarget(targets.find(existsSync) ?? "", this.cargoTarget);
    }
    const own = join(this.root, ".git");
    for (const it of ["refs", "objects/info"]) mkdirSync(join(own, it), { recursive: true });
    rmSync(join(own, "index.lock"), { force: true });
    writeFileSync(join(own, "HEAD"), `${commit ?? "ref: refs/heads/main"}\n`);
    writeFileSync(join(own, "objects/info/alternates"), `${this.#store.objectFolders.join("\n")}\n`);
    const tags = await new Git(checkout).text(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
    writeFileSync(join(own, "packed-refs"), tags && `${tags}\n`);
    lendNeighbours(manifests, checkout, this.root);
  }

  async switchTo(tree: string, installed: Installed, installs: boolean): Promise<void> {
    const { gitDir, root: checkout } = this.#store.repository;
    // The user's own repository has the filters, such as Git LFS, that turn a blob into a file.
    const git = this.#store
      .git()
      .with({ GIT_DIR: gitDir, GIT_WORK_TREE: this.root, GIT_INDEX_FILE: join(this.root, ".git/index") }, this.root);
    await git.bytes(["read-tree", "--reset", "-u", tree]);
    const kept = this.#isFresh ? [] : ["node_modules", ".venv"].map((it) => `--exclude=${it}`);
    await git.bytes(["clean", "-ffdxq", ...kept]);
    this.#isFresh = false;
    lend(installed, checkout, this.root, installs);
  }
}
