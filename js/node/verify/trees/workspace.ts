// One job's tree. Git moves it from one set of files to the next, touching only those that differ.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Git } from "../git/git.js";
import type { Store } from "../git/snapshot.js";
import { type Holdings, lend, lendNeighbours, seedBuildFolder } from "./lending.js";
import type { Slot } from "./slot.js";

export class Workspace {
  readonly root: string;
  readonly scratch: string;
  readonly #folder: string;
  readonly #holdings: Holdings;
  readonly #store: Store;
  #isFresh = true;

  constructor({ folder }: Slot, store: Store, holdings: Holdings) {
    this.root = join(folder, "tree", basename(store.repository.root) || "root");
    this.scratch = join(folder, "scratch");
    this.#folder = folder;
    this.#holdings = holdings;
    this.#store = store;
  }

  /** The variables that send builds to this job's own folders. */
  get variables(): Record<string, string> {
    return Object.fromEntries(this.#holdings.buildFolders.map((it) => [it.variable, join(this.#folder, it.folder)]));
  }

  /** Gives the tree a repository of its own, for tests that ask git about theirs. */
  async open(commit: string | undefined): Promise<void> {
    const { root: checkout, folder } = this.#store.repository;
    for (const build of existsSync(this.root) ? [] : this.#holdings.buildFolders) {
      seedBuildFolder(build, checkout, folder, join(this.#folder, build.folder));
    }
    const own = join(this.root, ".git");
    for (const it of ["refs", "objects/info"]) mkdirSync(join(own, it), { recursive: true });
    rmSync(join(own, "index.lock"), { force: true });
    writeFileSync(join(own, "HEAD"), `${commit ?? "ref: refs/heads/main"}\n`);
    writeFileSync(join(own, "objects/info/alternates"), `${this.#store.objectFolders.join("\n")}\n`);
    const tags = await new Git(checkout).text(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
    writeFileSync(join(own, "packed-refs"), tags && `${tags}\n`);
    lendNeighbours(this.#holdings.neighbours, checkout, this.root);
  }

  async switchTo(tree: string, installs: boolean): Promise<void> {
    const { gitDir, root: checkout } = this.#store.repository;
    // The user's own repository has the filters, such as Git LFS, that turn a blob into a file.
    const git = this.#store
      .git()
      .with({ GIT_DIR: gitDir, GIT_WORK_TREE: this.root, GIT_INDEX_FILE: join(this.root, ".git/index") }, this.root);
    await git.bytes(["read-tree", "--reset", "-u", tree]);
    const kept = this.#isFresh ? [] : this.#holdings.kept.map((it) => `--exclude=${it}`);
    await git.bytes(["clean", "-ffdxq", ...kept]);
    this.#isFresh = false;
    const loans = this.#holdings.loans.filter((loan) => !(installs && loan.isDependency));
    await lend(loans, checkout, this.root);
  }
}
