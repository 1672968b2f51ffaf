// One job's tree. Git moves it from one set of files to the next, touching only those that differ, and a mirror gives it
// what git doesn't track.

import {
  existsSync,
  lstatSync,
  lutimesSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import type { TreePlan } from "../../../generated/types.js";
import { foldersAbove, isWithin } from "../../paths.js";
import { type Perishables, remove, unlock } from "../../removal.js";
import { killStrays } from "../../strays.js";
import { asText, type Git } from "../git/git.js";
import type { Sides } from "../git/sides.js";
import type { Store } from "../git/snapshot.js";
import { seedBuildFolder } from "./build-folder.js";
import type { History } from "./history.js";
import { endingLike, type Holdings } from "./holdings.js";
import { areAsInstalled } from "./installs.js";
import { Mirror } from "./mirror.js";
import { Place } from "./place.js";
import type { Slot } from "./slot.js";

/** Every process of a job inherits it. */
const MARKER = "GATEWRIGHT_JOB";

/** All that a verification's trees are made from. */
export interface Sources {
  store: Store;
  sides: Sides;
  holdings: Holdings;
  history: History;
  perishables: Perishables;
}

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export class Workspace {
  readonly root: string;
  readonly scratch: string;
  readonly place: Place;
  readonly #folder: string;
  readonly #sources: Sources;
  readonly #mirror: Mirror;
  readonly #git: Git;
  #isFresh = true;

  constructor({ folder }: Slot, sources: Sources, shared: readonly string[]) {
    const { holdings, store, perishables } = sources;
    const { root: checkout, gitDir } = store.repository;
    this.place = new Place(join(folder, "fs"), checkout, holdings.environments);
    this.root = this.place.of(checkout);
    this.scratch = join(folder, "scratch");
    this.#folder = folder;
    this.#sources = sources;
    const rules = {
      isCache: endingLike(holdings.caches),
      isRelocated: endingLike(holdings.relocated),
      leftOut: new Set(holdings.leftOut),
      shared: new Set(shared.map((it) => join(checkout, it))),
    };
    const copied = [...holdings.ignored.map((it) => join(checkout, it)), ...holdings.around];
    const hidden = holdings.leftOut.filter((path) => copied.some((it) => isWithin(it, path)));
    this.#mirror = new Mirror(folder, this.place, rules, [shared, hidden, holdings.caches, holdings.relocated]);
    // The user's own repository has the filters, such as Git LFS, that turn a blob into a file.
    const aim = { GIT_DIR: gitDir, GIT_WORK_TREE: this.root, GIT_INDEX_FILE: join(this.root, ".git/index") };
    this.#git = store.git().with(aim, this.root);
    perishables.add(join(this.scratch, "reports"));
    perishables.add(join(this.scratch, "report"));
    perishables.add(join(this.scratch, "selection"));
  }

  /** The variables that send builds to this job's own folders. */
  get variables(): Record<string, string> {
    const folders = this.#sources.holdings.buildFolders.map((it) => [it.variable, join(this.#folder, it.folder)]);
    return { ...Object.fromEntries(folders), [MARKER]: this.#folder };
  }

  /** Its slot, and the folders in it that a run must be able to write. */
  get quarters(): { slot: string; place: Place; folders: string[] } {
    const builds = this.#sources.holdings.buildFolders.map((it) => join(this.#folder, it.folder));
    return { slot: this.#folder, place: this.place, folders: [this.root, this.scratch, ...builds] };
  }

  stopProcesses(): void {
    killStrays(MARKER, this.#folder);
  }

  #open(): void {
    const { holdings, store, sides } = this.#sources;
    const { root: checkout, folder } = store.repository;
    for (const side of [sides.base, sides.head]) this.#noteSecrets(this.root, side.entries.keys());
    if (!this.#mirror.isSound) for (const it of [this.place.folder, this.scratch]) remove(it);
    for (const build of holdings.buildFolders.filter((it) => !existsSync(join(this.#folder, it.folder)))) {
      remove(this.root);
      seedBuildFolder(build, checkout, folder, join(this.#folder, build.folder));
      mkdirSync(join(this.#folder, build.folder), { recursive: true });
    }
  }

  /** Gives the paths that git doesn't track, from the root. */
  async #checkOut(tree: string, commit: string | undefined): Promise<string[]> {
    const attempt = async (): Promise<string[]> => {
      this.#sources.history.layOut(this.root, commit);
      await this.#git.bytes(["read-tree", "--reset", "-u", tree]);
      const others = await this.#git.records(["ls-files", "--others", "--directory", "-z"]);
      return others.map((it) => asText(it).replace(/\/$/, ""));
    };
    return attempt().catch(() => {
      unlock(this.root);
      return attempt();
    });
  }

  /** The folders of dependencies that the tree has installed for itself, if they are as its install left them. */
  async #ownInstalls(plan: TreePlan, others: readonly string[]): Promise<string[]> {
    const { holdings } = this.#sources;
    const named = (names: string[]): string[] =>
      others.filter((it) => names.includes(basename(it))).map((it) => join(this.place.checkout, it));
    const own = join(this.scratch, "own");
    const receipt = join(own, plan.dependencies ?? "none");
    const folders = [...named(holdings.dependencies), ...holdings.environments];
    const copies = folders.map((it) => this.place.of(it));
    if (await areAsInstalled(receipt, copies, endingLike([...holdings.caches, ...holdings.volatile]))) return folders;
    remove(own);
    return plan.installs && !this.#isFresh ? named(holdings.madeAfresh) : [];
  }

  /** The checkout's ignored paths that belong in this tree, in full. */
  #ignoredFor(plan: TreePlan): string[] {
    const { holdings, sides } = this.#sources;
    const [swapped, withheld] = [new Set(plan.swapped), new Set(plan.withheld)];
    const isTracked = (path: string): boolean =>
      sides[(plan.side === "base") !== swapped.has(path) ? "base" : "head"].entries.has(path);
    // The checkout may have an ignored file or link where this tree has a folder.
    const ownFolders = new Set(sides.changed.filter(isTracked).flatMap((it) => foldersAbove(join(this.root, it))));
    const hasItsFolder = (path: string): boolean => {
      const folder = join(this.root, dirname(path));
      // A link in the tree could lead anywhere, and a folder that the change adds is not in every tree.
      return existsSync(folder) ? realpathSync(folder) === folder : !sides.working.folders.has(dirname(path));
    };
    const isReplaced = (path: string): boolean => plan.installs && holdings.madeAfresh.includes(basename(path));
    return holdings.ignored
      .filter((path) => !withheld.has(path) && !isTracked(path) && !isReplaced(path) && hasItsFolder(path))
      .filter((path) => !ownFolders.has(join(this.root, path)))
      .map((path) => join(this.place.checkout, path));
  }

  /** A link that git tracks may lead out of the tree too. */
  #turnLinks(): void {
    const { base, head } = this.#sources.sides;
    const links = [base, head].flatMap((side) => side.links).map((path) => join(this.place.checkout, path));
    for (const link of new Set(links)) {
      const copy = this.place.of(link);
      if (!lstatSync(copy, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
      const old = readlinkSync(copy);
      if (isWithin(this.place.folder, old)) continue;
      const { text, needs } = this.place.targetOf(link, old, this.place.checkout);
      if (needs !== undefined) this.#mirror.need(needs);
      if (text === old) continue;
      remove(copy);
      symlinkSync(text, copy);
    }
  }

  /** Removes what tests wrote around the tree. */
  #clearAround(wanted: readonly string[]): void {
    const kept = new Set([this.place.checkout, ...wanted]);
    const above = new Set([...kept].flatMap(foldersAbove));
    const isInside = (folder: string): boolean => [folder, ...foldersAbove(folder)].some((it) => kept.has(it));
    for (const folder of [...above].filter((it) => !isInside(it) && existsSync(this.place.of(it)))) {
      const paths = readdirSync(this.place.of(folder)).map((name) => join(folder, name));
      for (const path of paths) if (!kept.has(path) && !above.has(path)) remove(this.place.of(path));
    }
  }

  /** `paths` are from `folder`. */
  #noteSecrets(folder: string, paths: Iterable<string>): void {
    const { holdings, perishables } = this.#sources;
    const isSecret = endingLike(holdings.secret);
    const isInstalled = (path: string): boolean => path.split("/").some((it) => holdings.dependencies.includes(it));
    for (const path of paths) if (isSecret.test(path) && !isInstalled(path)) perishables.add(join(folder, path));
  }

  /** Scripts may look for a build's output where it usually is. */
  #linkBuildFolders(): void {
    const { holdings } = this.#sources;
    for (const { folder } of holdings.buildFolders) {
      const places = holdings.ignored.filter((it) => basename(it) === folder).map((it) => join(this.root, it));
      for (const it of places) if (existsSync(dirname(it)) && !isThere(it)) symlinkSync(join(this.#folder, folder), it);
    }
  }

  /** Leaves nothing of the last tree or of what its tests wrote. */
  async forget(tree: string, commit: string | undefined): Promise<void> {
    const ignored = new Set(this.#sources.holdings.ignored);
    for (const path of await this.#checkOut(tree, commit)) if (!ignored.has(path)) remove(join(this.root, path));
    await this.#mirror.bringInStep(this.#mirror.roots, [], (it) => this.#noteSecrets(this.place.folder, it));
  }

  async switchTo(tree: string, plan: TreePlan): Promise<void> {
    const { holdings, sides } = this.#sources;
    if (this.#isFresh) this.#open();
    const others = await this.#checkOut(tree, sides[plan.side].commit);
    const installed = await this.#ownInstalls(plan, others);
    const kept = new Set([...installed, ...this.#ignoredFor(plan)]);
    for (const path of others) if (!kept.has(join(this.place.checkout, path))) remove(join(this.root, path));
    this.#turnLinks();
    const around = [...holdings.around, ...holdings.environments];
    this.#clearAround([...around, ...this.#mirror.needs]);
    await this.#mirror.bringInStep([...this.#ignoredFor(plan), ...around], installed, (it) =>
      this.#noteSecrets(this.place.folder, it),
    );
    this.#linkBuildFolders();
    // A build that goes by file times must not take the user's output, which may be newer, for this source's.
    const [changed, now] = [this.#isFresh ? sides.changed.map((it) => join(this.root, it)) : [], new Date()];
    for (const path of changed.filter((it) => existsSync(it))) lutimesSync(path, now, now);
    this.#isFresh = false;
  }
}
