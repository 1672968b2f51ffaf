// The files of a commit or of the working tree, as git trees in a store of our own.

import { randomUUID } from "node:crypto";
import { cpSync, existsSync, lstatSync, rmSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { codedError } from "../../../errors.js";
import { ask } from "../../../verify/wasm.js";
import { asRaw, asText, findRepository, Git, type Repository } from "./git.js";
import { isProofPage } from "./proof-pages.js";

const SUBMODULE_MODE = "160000";
const LINK_MODE = "120000";
const MAX_READ_BYTES = 8 << 20;

/** It mirrors src/verify/run/trees.rs. */
interface Exclusion {
  pattern: string;
  mark: string | null;
}

export interface Entry {
  mode: string;
  id: string;
  /** The path's bytes, a character each. */
  raw: string;
}

export const isSame = (one?: Entry, other?: Entry): boolean => one?.id === other?.id && one?.mode === other?.mode;

/** The edit that takes a path out of a tree. Its entry has the bytes of a path that isn't UTF-8. */
export const removalOf = (path: string, entry: Entry | undefined): Entry => ({
  mode: "",
  id: "",
  raw: entry?.raw ?? asRaw(path),
});

export interface Snapshot {
  tree: string;
  /** By path. A submodule's files are among them. */
  entries: Map<string, Entry>;
  /** The paths of those that are symbolic links. */
  links: string[];
}

/** Whether nothing but folders, as far as they exist, leads to a path. */
function hasOnlyFoldersAbove(root: string, path: string): boolean {
  let folder = root;
  return path
    .split("/")
    .slice(0, -1)
    .every((name) => {
      folder = join(folder, name);
      return lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true;
    });
}

export class Store {
  readonly repository: Repository;
  readonly #folder: string;
  readonly #sources: string[];

  /** New objects go to `folder`. `others` hold more to read. */
  constructor(repository: Repository, folder: string, others: readonly string[] = []) {
    this.repository = repository;
    this.#folder = folder;
    this.#sources = [repository.objects, ...others];
  }

  /** Every folder that holds objects of its trees. */
  get objectFolders(): string[] {
    return [this.#folder, ...this.#sources];
  }

  git(repository = this.repository): Git {
    return new Git(repository.root).storingIn(this.#folder, this.#sources);
  }

  async #withIndex<T>(repository: Repository, work: (git: Git, index: string) => Promise<T>): Promise<T> {
    const index = join(this.#folder, `index-${randomUUID()}`);
    return work(this.git(repository).with({ GIT_INDEX_FILE: index }), index).finally(() =>
      rmSync(index, { force: true }),
    );
  }

  emptyTree(): Promise<string> {
    return this.git().text(["mktree"]);
  }

  /** A tree with these entries put in, and those with no `id` taken out. */
  edit(tree: string, entries: readonly Entry[]): Promise<string> {
    return this.#withIndex(this.repository, async (git) => {
      await git.bytes(["read-tree", tree]);
      const records = entries.map(({ mode, id, raw }) => (id ? `${mode} ${id}\t${raw}` : `0 ${tree}\t${raw}`));
      await git.feed(["update-index", "--replace", "-z", "--index-info"], records.sort());
      return git.text(["write-tree", "--missing-ok"]);
    });
  }

  async add(path: string, contents: string | Buffer, mode = "100644"): Promise<Entry> {
    return { mode, id: await this.git().text(["hash-object", "-w", "--stdin"], contents), raw: asRaw(path) };
  }

  /** The working tree as `git add --all` would see it, whatever the index has been told to overlook. */
  workingTree(repository = this.repository, leftOut: readonly string[] = []): Promise<string> {
    const { root } = repository;
    return this.#withIndex(repository, async (git, index) => {
      // The index's own time tells git which files may have changed since.
      if (existsSync(repository.index)) cpSync(repository.index, index, { preserveTimestamps: true });
      const overlooked = (await git.records(["ls-files", "-v", "-z"])).filter((it) => /^[a-zS]/.test(it));
      const isWanted = (it: string): boolean => !/^s/i.test(it) || existsSync(join(root, asText(it.slice(2))));
      const paths = overlooked.filter(isWanted).map((it) => it.slice(2));
      for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"])
        await git.feed(["update-index", flag, "-z", "--stdin"], paths);
      await git.bytes(["add", "--update"]);

      const own = leftOut.map((it) => `/${relative(root, it).replace(/[\\*?[]/g, "\\$&")}`);
      const holds = ({ mark }: Exclusion): boolean => mark === null || existsSync(join(root, mark));
      const installed = (await ask<Exclusion[]>("exclusions", null)).filter(holds).map((it) => it.pattern);
      const exclusions = [...installed, ...own].map((it) => `--exclude=${it}`);
      const untracked = await git.records(["ls-files", "--others", "--exclude-standard", ...exclusions, "-z"]);
      // A path that ends with a slash is another repository.
      await git.feed(
        ["update-index", "--add", "--replace", "-z", "--stdin"],
        untracked.filter((it) => !it.endsWith("/") && !isProofPage(join(root, asText(it)))),
      );
      return git.text(["write-tree", "--missing-ok"]);
    });
  }

  /** The files of a commit or tree or, with none, of the working tree. Untracked files at `leftOut` are passed over. */
  async snapshot(
    revision: string | undefined,
    leftOut: readonly string[] = [],
    repository = this.repository,
  ): Promise<Snapshot> {
    const git = this.git(repository);
    const tree =
      revision === undefined
        ? await this.workingTree(repository, leftOut)
        : await git.text(["rev-parse", `${revision}^{tree}`]);
    const entries = new Map<string, Entry>();
    const edits: Entry[] = [];
    for (const record of await git.records(["ls-tree", "-r", "-z", tree])) {
      const tab = record.indexOf("\t");
      const entry = {
        mode: record.slice(0, 6),
        id: record.slice(record.lastIndexOf(" ", tab) + 1, tab),
        raw: record.slice(tab + 1),
      };
      if (entry.mode !== SUBMODULE_MODE) entries.set(asText(entry.raw), entry);
      else edits.push(...(await this.#filesOfSubmodule(repository, entry, revision === undefined)));
    }
    for (const entry of edits) entries.set(asText(entry.raw), entry);
    const links = [...entries.keys()].filter((path) => entries.get(path)?.mode === LINK_MODE);
    return { tree: edits.length > 0 ? await this.edit(tree, edits) : tree, entries, links };
  }

  /** All in the checkout that isn't in `working`. A folder stands for what it holds, unless a side has a file in it. */
  others(working: Snapshot, sides: readonly Snapshot[]): Promise<string[]> {
    const { root } = this.repository;
    const theirs = sides.filter((side) => side.tree !== working.tree).flatMap((side) => [...side.entries]);
    const isThere = (path: string): boolean =>
      existsSync(join(root, path)) && !statSync(join(root, path)).isDirectory();
    // A side may track a file that the checkout ignores.
    const absent = theirs.filter(([path]) => !working.entries.has(path));
    const contested = new Map(absent.filter(([path]) => isThere(path)));
    // What is left of a deleted file's folder must not stand in for the folder that has the file.
    const deleted = absent.filter(([path]) => !existsSync(join(root, path)) && hasOnlyFoldersAbove(root, path));
    return this.#withIndex(this.repository, async (git) => {
      await git.bytes(["read-tree", working.tree]);
      const records = [...contested, ...deleted].map(([, { mode, id, raw }]) => `${mode} ${id}\t${raw}`);
      await git.feed(["update-index", "--replace", "-z", "--index-info"], records);
      const paths = await git.records(["ls-files", "--others", "--directory", "-z"]);
      return [...paths.map((it) => asText(it).replace(/\/$/, "")), ...contested.keys()];
    });
  }

  /** One that isn't checked out has no files, as in the user's own tree. */
  async #filesOfSubmodule(holder: Repository, { id, raw }: Entry, isWorkingTree: boolean): Promise<Entry[]> {
    const folder = join(holder.root, asText(raw));
    if (!lstatSync(join(folder, ".git"), { throwIfNoEntry: false })) return [];
    const submodule = await findRepository(folder);
    if (!this.#sources.includes(submodule.objects)) this.#sources.push(submodule.objects);
    const { entries } = await this.snapshot(isWorkingTree ? undefined : id, [], submodule).catch((cause: unknown) => {
      throw codedError("git_failed", `the submodule ${asText(raw)} lacks the commit ${id}; run git fetch in it`, {
        cause,
      });
    });
    return Array.from(entries.values(), (entry) => ({ ...entry, raw: `${raw}/${entry.raw}` }));
  }

  /** The contents of plain files that are small enough to be source. */
  async read(entries: readonly (Entry | undefined)[]): Promise<(Buffer | undefined)[]> {
    const lines = (ids: Iterable<string>): string => Array.from(ids, (id) => `${id}\n`).join("");
    const ids = new Set(entries.flatMap((it) => (it?.mode.startsWith("100") ? [it.id] : [])));
    const sizes = (await this.git().text(["cat-file", "--batch-check"], lines(ids)))
      .split("\n")
      .map((it) => it.split(" "));
    const small = sizes.filter(([, , size]) => Number(size) <= MAX_READ_BYTES);
    const bytes = await this.git().bytes(["cat-file", "--batch"], lines(small.map(([id = ""]) => id)));
    const contents = new Map<string | undefined, Buffer>();
    let at = 0;
    for (const [id, , size] of small) {
      const start = bytes.indexOf("\n", at) + 1;
      contents.set(id, bytes.subarray(start, start + Number(size)));
      at = start + Number(size) + 1;
    }
    return entries.map((entry) => entry && contents.get(entry.id));
  }
}
