// Digests of the protected paths. Files are read one at a time and synchronously: that is several times as fast as
// Node's thread pool, and holds one file handle.

import { createHash } from "node:crypto";
import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { realpath } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { setImmediate as yieldToHost } from "node:timers/promises";
import { codedError } from "../errors.js";
import { type Fingerprint, fromCwd } from "../gate/protect.js";
import { gateWasm } from "../gate/wasm.js";
import { missingCwd } from "./process.js";

const MAX_PATHS = 200_000;
const MAX_BUSY_MS = 50;
/** These say something of the path. Any other error, such as running out of file handles, says something of the host. */
const OF_THE_PATH = new Set(["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENAMETOOLONG", "ENXIO"]);
const GLOB = /[*?[{]/;

const listed = (items: readonly string[]): string => items.map((it) => `${it}\0`).join("");
const inside = (folder: string): string => (folder === "" || folder === "." ? "" : `${folder}/`);

/** What `work` gives or, if the path is at fault, `undefined`. */
function unlessUnreadable<T>(work: () => T, onError?: (code: string) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!OF_THE_PATH.has(code)) throw error;
    onError?.(code);
    return undefined;
  }
}

class Walk {
  readonly digests: Record<string, string> = Object.create(null);
  #count = 0;
  #busySince = performance.now();
  readonly #buffer = Buffer.allocUnsafe(1 << 18);
  /** Each folder is read once, however many links lead to it. */
  readonly #folders = new Set<string>();
  /** Links wait for all else, so that a file is known by its own path where it has a protected one. */
  readonly #links: string[] = [];

  constructor(
    readonly top: string,
    readonly named: string,
    readonly ignore: string,
    readonly signal: AbortSignal | undefined,
  ) {}

  #note(path: string, digest: string): void {
    if (++this.#count > MAX_PATHS) throw codedError("invalid_argument", `protect covers more than ${MAX_PATHS} paths`);
    this.digests[path] = digest;
  }

  async #letOthersRun(): Promise<void> {
    await yieldToHost();
    this.signal?.throwIfAborted();
    this.#busySince = performance.now();
  }

  get #hasRunLong(): boolean {
    return performance.now() - this.#busySince > MAX_BUSY_MS;
  }

  /** What can't be read, such as a dangling link, is known by when it last changed. */
  #try<T>(path: string, work: () => T): T | undefined {
    return unlessUnreadable(work, (code) => {
      const found = unlessUnreadable(() => lstatSync(resolve(this.top, path)));
      if (found === undefined && path.includes("\uFFFD")) {
        throw codedError("invalid_argument", `${path} can't be protected, since its name is not UTF-8`);
      }
      this.#note(path, `unreadable ${code} ${found?.ctimeMs}`);
    });
  }

  /** `place` is the real path from the top. It changes if the file, or any folder above it, is swapped for a link. */
  #file(path: string, real: string, place: string): void {
    this.#try(path, () => {
      const handle = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK);
      try {
        const [hash, { mode, size }] = [createHash("sha256"), fstatSync(handle)];
        for (let done = 0, length = 1; done < size && length > 0; done += length) {
          length = readSync(handle, this.#buffer, 0, this.#buffer.length, null);
          hash.update(this.#buffer.subarray(0, length));
        }
        this.#note(path, `${place} ${mode & 0o111} ${hash.digest("hex")}`);
      } finally {
        closeSync(handle);
      }
    });
  }

  #entriesOf(path: string, real: string): [entries: Dirent[], names: string, isIgnored: Uint8Array] {
    const entries = readdirSync(real, { withFileTypes: true });
    const names = listed(entries.map((it) => it.name));
    return [entries, names, gateWasm.run((wasm) => wasm.ignoredIn(inside(path), names, this.named, this.ignore))];
  }

  async #folder(path: string, real: string, place: string): Promise<void> {
    const found = this.#folders.has(real) ? [] : this.#try(path, () => this.#entriesOf(path, real));
    if (found === undefined) return;
    this.#folders.add(real);
    this.#note(path, `${place} folder`);
    const [entries = [], , isIgnored] = found;
    const [inPath, inPlace] = [inside(path), inside(place)];
    for (const [index, entry] of entries.entries()) {
      const { name } = entry;
      if (this.#hasRunLong) await this.#letOthersRun();
      if (isIgnored?.[index]) this.#note(inPath + name, "ignored");
      else if (entry.isFile()) this.#file(inPath + name, `${real}/${name}`, inPlace + name);
      else if (entry.isDirectory()) await this.#folder(inPath + name, `${real}/${name}`, inPlace + name);
      else this.#links.push(inPath + name);
    }
  }

  /** A link counts both as where it points and as what is there. */
  async visit(path: string): Promise<void> {
    const real = this.#try(path, () => realpathSync.native(resolve(this.top, path)));
    const found = real === undefined ? undefined : this.#try(path, () => statSync(real));
    if (real === undefined || found === undefined) return;
    if (this.#hasRunLong) await this.#letOthersRun();
    const place = relative(this.top, real);
    if (found.isFile()) this.#file(path, real, place);
    else if (found.isDirectory()) await this.#folder(path, real, place);
    else this.#note(path, `${place} special`);
  }

  /** Visits what a glob matches in a folder, to a depth. `**` enters no link, `.git` or `node_modules` that it doesn't name. */
  async search(glob: string, folder: string, depth: number): Promise<void> {
    const [entries = [], names = "", isIgnored] =
      unlessUnreadable(() => this.#entriesOf(folder, resolve(this.top, folder))) ?? [];
    const matches = gateWasm.run((wasm) => wasm.matchesIn(inside(folder), names, glob));
    for (const [index, entry] of entries.entries()) {
      const path = inside(folder) + entry.name;
      const isShut =
        depth === Infinity &&
        (!entry.isDirectory() || (/^(\.git|node_modules)$/.test(entry.name) && !glob.includes(entry.name)));
      if (this.#hasRunLong) await this.#letOthersRun();
      if (isIgnored?.[index]) continue;
      if (matches[index]) await this.visit(path);
      else if (depth > 1 && !isShut && !entry.isFile()) await this.search(glob, path, depth - 1);
    }
  }

  async followLinks(): Promise<void> {
    for (const path of this.#links) await this.visit(path);
  }
}

export const fingerprintFiles: Fingerprint = async ({ cwd, protect, protectIgnore = [], signal }) => {
  const top = await realpath(cwd).catch((cause: unknown) => Promise.reject(missingCwd(cwd, cause)));
  const walk = new Walk(top, listed(fromCwd(cwd, protect)), listed(fromCwd(cwd, protectIgnore)), signal);
  for (const given of protect) {
    const path = relative(resolve(cwd), resolve(cwd, given)) || ".";
    // A name such as `[id]` is a path as well as a glob.
    if (unlessUnreadable(() => lstatSync(resolve(top, path)))) await walk.visit(path);
    const steps = path.split("/");
    const fixed = steps.findIndex((step) => GLOB.test(step));
    if (fixed >= 0)
      await walk.search(path, steps.slice(0, fixed).join("/"), path.includes("**") ? Infinity : steps.length - fixed);
  }
  await walk.followLinks();
  signal?.throwIfAborted();
  return walk.digests;
};
