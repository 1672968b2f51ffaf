// One batch of copying. It is listed first, so that too much is refused before any of it is written.

import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, relative } from "node:path";
import { setImmediate } from "node:timers/promises";
import { codedError } from "../../../errors.js";
import { isWithin } from "../../paths.js";
import { diskLimit, inGigabytes } from "./disk.js";
import type { Place } from "./place.js";

const MAX_RELOCATED_BYTES = 256 << 10;
/** Signals and timers get a turn after this many files. */
const FILES_A_TURN = 2000;

export interface CopyRules {
  isCache: RegExp;
  isRelocated: RegExp;
  leftOut: ReadonlySet<string>;
  /** What gets a link, and not a copy. */
  shared: ReadonlySet<string>;
}

interface Item {
  path: string;
  stats: Stats;
  /** The text of the link that stands for it. */
  link?: string;
}

/** The checkout is in use, and parts of it may be another user's. */
function unlessGone<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

export class Copying {
  readonly items: Item[] = [];
  /** What links lead to, outside all that is copied so far. */
  readonly needs = new Set<string>();
  readonly #listed = new Set<string>();
  readonly #bytes = new Map<string, number>();

  constructor(
    readonly place: Place,
    readonly rules: CopyRules,
  ) {}

  /** The paths in a folder that its copy has, or `undefined` if it gets no copy. */
  contentsOf(folder: string): string[] | undefined {
    const names = unlessGone(() => readdirSync(folder));
    if (names === undefined || (names.includes("CACHEDIR.TAG") && !names.includes("pyvenv.cfg"))) return undefined;
    const isInside = isWithin(this.place.checkout, folder);
    // Another worktree's `.git` leads to the user's repository.
    if (isInside && names.includes(".git") && !lstatSync(`${folder}/.git`).isDirectory()) return undefined;
    const paths = names.filter((name) => isInside || name !== ".git").map((name) => `${folder}/${name}`);
    return paths.filter((path) => !this.rules.isCache.test(path) && !this.rules.leftOut.has(path));
  }

  /** Lists a path and all in it. `root` is the whole that it is part of. */
  add(path: string, root: string): void {
    if (!this.#listed.has(path)) this.#list(path, root);
    this.#listed.add(path);
  }

  #list(path: string, root: string): void {
    const stats = unlessGone(() => lstatSync(path));
    if (stats === undefined) return;
    if (this.rules.shared.has(path)) {
      this.items.push({ path, stats, link: path });
    } else if (stats.isSymbolicLink()) {
      const { text, needs } = this.place.targetOf(path, readlinkSync(path), root);
      if (needs !== undefined) this.needs.add(needs);
      this.items.push({ path, stats, link: text });
    } else if (stats.isDirectory()) {
      const contents = this.contentsOf(path);
      if (contents !== undefined) this.items.push({ path, stats });
      for (const each of contents ?? []) this.#list(each, root);
    } else {
      // A socket or a pipe has another process at its end.
      this.items.push(stats.isFile() ? { path, stats } : { path, stats, link: path });
      this.#bytes.set(root, (this.#bytes.get(root) ?? 0) + stats.size);
    }
  }

  #refuseTooMuch(): void {
    const sizes = [...this.#bytes].sort((a, b) => b[1] - a[1]);
    const [total, limit] = [sizes.reduce((sum, it) => sum + it[1], 0), diskLimit()];
    if (total <= limit || sizes[0] === undefined) return;
    const [largest, size] = [relative(this.place.checkout, sizes[0][0]), inGigabytes(sizes[0][1])];
    throw codedError(
      "disk_full",
      `the files that git ignores come to ${inGigabytes(total)}, past the limit of ${inGigabytes(limit)}. The largest is ` +
        `${largest}, with ${size}. If no test changes it, pass --share ${largest}; or raise GATEWRIGHT_DISK_GB`,
    );
  }

  #copyFile({ path, stats }: Item, copy: string): void {
    const mayNamePlaces = stats.size <= MAX_RELOCATED_BYTES && this.rules.isRelocated.test(path);
    const bytes = mayNamePlaces ? readFileSync(path) : undefined;
    const text = bytes?.includes(0) === false ? bytes.toString() : "";
    const relocated = text && this.place.relocated(text);
    if (relocated !== text) writeFileSync(copy, relocated, { mode: stats.mode, flag: "wx" });
    else copyFileSync(path, copy, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
    utimesSync(copy, stats.atimeMs / 1000, stats.mtimeMs / 1000);
  }

  async perform(): Promise<void> {
    this.#refuseTooMuch();
    for (const [count, item] of this.items.entries()) {
      const copy = this.place.of(item.path);
      if (this.#listed.has(item.path)) mkdirSync(dirname(copy), { recursive: true });
      if (item.link !== undefined) symlinkSync(item.link, copy);
      else if (item.stats.isDirectory()) mkdirSync(copy, { mode: item.stats.mode | 0o700 });
      else unlessGone(() => this.#copyFile(item, copy));
      if (count % FILES_A_TURN === FILES_A_TURN - 1) await setImmediate();
    }
  }
}
