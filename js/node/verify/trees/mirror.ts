// A job's copies of what git doesn't track, kept in step. Whatever the user or a test has changed is copied again.

import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { foldersAbove, isWithin } from "../../paths.js";
import { remove } from "../../removal.js";
import { changedSince } from "./changes.js";
import { Copying, type CopyRules } from "./copying.js";
import type { Place } from "./place.js";

const VERSION = 1;
/** File times may be as coarse as this, so what changed just before a look is looked at again. */
const COARSEST_SECONDS = 2;

interface Ledger {
  /** The version, and what else the copies were made under. */
  terms: string;
  /** What has a copy that is in step. */
  roots: string[];
  /** What links have led to. */
  needs: string[];
  /** Each copied folder's inode and its copy's, which tell a folder that has gained a file from one moved into its place. */
  folders: [path: string, inodes: string][];
}

const inodeOf = (path: string): number | undefined => {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() ? stats.ino : undefined;
};

export class Mirror {
  /** Whether earlier copies can be built on. If not, the slot must be emptied first. */
  readonly isSound: boolean;
  readonly #files: Record<"ledger" | "looked" | "copied", string>;
  readonly #terms: string;
  readonly #folders: Map<string, string>;
  readonly #needs: Set<string>;
  #roots: Set<string>;
  #hasLooked = false;

  constructor(
    slot: string,
    readonly place: Place,
    readonly rules: CopyRules,
    terms: unknown,
  ) {
    this.#files = { ledger: join(slot, "ledger.json"), looked: join(slot, "looked"), copied: join(slot, "copied") };
    this.#terms = JSON.stringify([VERSION, terms]);
    const ledger = this.#readLedger();
    this.isSound = ledger !== undefined;
    [this.#roots, this.#needs] = [new Set(ledger?.roots), new Set(ledger?.needs)];
    this.#folders = new Map(ledger?.folders);
  }

  #readLedger(): Ledger | undefined {
    try {
      const ledger: Ledger = JSON.parse(readFileSync(this.#files.ledger, "utf8"));
      return ledger.terms === this.#terms ? ledger : undefined;
    } catch {
      // There is none while copying is under way, so a job that died is not built on.
      return undefined;
    }
  }

  /** What links lead to outside the checkout. */
  get needs(): string[] {
    return [...this.#needs].filter((path) => existsSync(path));
  }

  get roots(): string[] {
    return [...this.#roots];
  }

  need(path: string): void {
    this.#needs.add(path);
  }

  #inodes(path: string): string {
    return `${inodeOf(path)} ${inodeOf(this.place.of(path))}`;
  }

  #discard(path: string): void {
    remove(this.place.of(path));
    if (!this.#folders.has(path)) return;
    for (const folder of this.#folders.keys()) if (isWithin(path, folder)) this.#folders.delete(folder);
  }

  #renew(path: string, root: string, copying: Copying): void {
    const wanted = this.#folders.get(path) === this.#inodes(path) ? copying.contentsOf(path) : undefined;
    if (wanted === undefined) {
      this.#discard(path);
      if (!this.rules.isCache.test(path) && !this.rules.leftOut.has(path)) copying.add(path, root);
      return;
    }
    chmodSync(this.place.of(path), lstatSync(path).mode | 0o700);
    const unmatched = new Set(readdirSync(this.place.of(path)).map((name) => `${path}/${name}`));
    for (const each of wanted) if (!unmatched.delete(each)) this.#renew(each, root, copying);
    for (const each of unmatched) this.#discard(each);
  }

  /** The user's side is looked at once for each verification, and the copies before each run. */
  async #changesIn(roots: string[]): Promise<string[]> {
    const lookedAt = Date.now() / 1000 - COARSEST_SECONDS;
    const [originals, copies] = await Promise.all([
      changedSince(this.#files.looked, this.#hasLooked ? [] : roots),
      changedSince(
        this.#files.copied,
        roots.map((it) => this.place.of(it)),
      ),
    ]);
    if (!this.#hasLooked) {
      writeFileSync(this.#files.looked, "");
      utimesSync(this.#files.looked, lookedAt, lookedAt);
    }
    this.#hasLooked = true;
    return [...new Set([...originals, ...copies.map((it) => this.place.originalOf(it))])].sort();
  }

  /** Brings the copies of these paths, and of what their links lead to, into step. */
  async bringInStep(
    wanted: readonly string[],
    leftAlone: readonly string[],
    beforeCopying: (paths: string[]) => void,
  ): Promise<void> {
    rmSync(this.#files.ledger, { force: true });
    const roots = new Set<string>();
    const rootOf = (path: string): string | undefined => [path, ...foldersAbove(path)].find((it) => roots.has(it));
    const isNew = (path: string): boolean => !rootOf(path) && !leftAlone.some((it) => isWithin(it, path));
    for (const path of [...wanted, ...this.needs].sort()) if (isNew(path)) roots.add(path);
    const hasCopy = (path: string): boolean => lstatSync(this.place.of(path), { throwIfNoEntry: false }) !== undefined;
    const known = new Set([...roots].filter((path) => this.#roots.has(path) && hasCopy(path)));

    const copying = new Copying(this.place, this.rules);
    const copyAnew = (root: string): void => {
      this.#discard(root);
      this.#renew(root, root, copying);
    };
    const changed = await this.#changesIn([...known]);
    for (const root of roots) if (!known.has(root)) copyAnew(root);
    for (const path of changed) {
      if (known.has(path) || this.#folders.has(dirname(path))) this.#renew(path, rootOf(path) ?? path, copying);
    }
    const holdsARoot = (path: string): boolean => [...roots].some((it) => it !== path && isWithin(path, it));
    for (const path of copying.needs) {
      this.#needs.add(path);
      if (!isNew(path)) continue;
      if (holdsARoot(path)) {
        // Part of it is listed already, so the listing starts again from nothing.
        this.#roots.clear();
        return this.bringInStep(wanted, leftAlone, beforeCopying);
      }
      roots.add(path);
      copyAnew(path);
    }
    beforeCopying(copying.items.map((it) => it.path));
    await copying.perform();

    const folders = copying.items.filter((it) => it.stats.isDirectory() && it.link === undefined);
    for (const { path, stats } of folders) this.#folders.set(path, `${stats.ino} ${inodeOf(this.place.of(path))}`);
    this.#roots = roots;
    const ledger: Ledger = { terms: this.#terms, roots: [...roots], needs: this.needs, folders: [...this.#folders] };
    writeFileSync(this.#files.copied, "");
    writeFileSync(this.#files.ledger, JSON.stringify(ledger));
  }
}
