// A folder outside the checkout in which one job works. It outlives the job, so that the next checkout is a small step
// and builds stay warm.

import { createHash, randomUUID } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { privateFolder, stateHome } from "../../state.js";

/** A confined agent may write in the temporary folder, so trees for a sandbox are kept out of its reach. */
export const sandboxedTrees = (): string => join(stateHome(), "trees");

/** The folder for all that is kept about a checkout. */
export function stateFolder(root: string, isSandboxed: boolean): string {
  if (isSandboxed) mkdirSync(sandboxedTrees(), { recursive: true, mode: 0o700 });
  const parent = isSandboxed ? realpathSync(sandboxedTrees()) : privateFolder();
  const folder = join(parent, createHash("sha256").update(root).digest("hex").slice(0, 16));
  mkdirSync(folder, { recursive: true });
  utimesSync(folder, new Date(), new Date());
  claim(join(folder, "checkout"), root);
  return folder;
}

/** A link is made whole or not at all, so it serves as a lock that names its holder. */
function claim(path: string, holder: string): boolean {
  try {
    symlinkSync(holder, path);
    return true;
  } catch (error) {
    // The folder is taken, or has just been freed.
    if (["EEXIST", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}

/** A process id means nothing outside its namespace, and a sandbox may share the temporary folder from another. */
const namespace = (): string => (existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "");
const LONGEST_HELD_MS = 24 * 3_600_000;

function isHeld(lock: string): boolean {
  const [pid, its = namespace()] = readlinkSync(lock).split(" ");
  if (its !== namespace()) return Date.now() - lstatSync(lock).mtimeMs < LONGEST_HELD_MS;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A dead holder's lock stays, and the next link in the chain is claimed, so that two can't both take over from it. */
function lock(slot: string): boolean {
  for (let link = 0; ; link++) {
    const path = join(slot, `lock-${link}`);
    if (claim(path, `${process.pid} ${namespace()}`)) return true;
    try {
      if (isHeld(path)) return false;
    } catch {
      // It has just been released, and another slot will do.
      return false;
    }
  }
}

export interface Slot {
  folder: string;
  release(): void;
  /** Releases it, and removes its folder with its locks. */
  dissolve(): void;
}

export function lockSlot(folder: string): Slot | undefined {
  if (!lock(folder)) return undefined;
  const links = readdirSync(folder).flatMap((name) => /^lock-(\d+)$/.exec(name)?.[1] ?? []);
  const own = join(folder, `lock-${Math.max(...links.map(Number))}`);
  const dissolve = (): void => {
    const aside = `${folder}-${randomUUID()}`;
    renameSync(folder, aside);
    rmSync(aside, { recursive: true, force: true });
  };
  return { folder, release: () => rmSync(own, { force: true }), dissolve };
}

/** The first free slot of a kind. */
export function takeSlot(state: string, kind: string): Slot {
  for (let number = 0; ; number++) {
    const folder = join(state, `${kind}${kind && "-"}${number}`);
    mkdirSync(folder, { recursive: true });
    const slot = lockSlot(folder);
    if (slot) return slot;
  }
}
