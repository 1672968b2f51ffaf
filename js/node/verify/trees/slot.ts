// A folder outside the checkout in which one job works. It outlives the job, so that the next checkout is a small step
// and builds stay warm.

import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codedError } from "../../../errors.js";
import { requirePosix } from "../../process.js";

const KEPT_MS = 7 * 24 * 3_600_000;

/** What is kept here gets run, so nobody else may write to it. */
function privateFolder(): string {
  requirePosix();
  const uid = process.getuid?.();
  const folder = join(realpathSync(tmpdir()), `gatewright-${uid}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  if (found.isDirectory() && found.uid === uid && (found.mode & 0o077) === 0) return folder;
  throw codedError("unsafe_folder", `${folder} is open to other users; remove it, or set TMPDIR to another folder`);
}

function forgetOldRepositories(parent: string): void {
  for (const folder of readdirSync(parent).map((name) => join(parent, name))) {
    try {
      const isGone =
        lstatSync(join(folder, "checkout"), { throwIfNoEntry: false }) && !existsSync(join(folder, "checkout"));
      if (isGone || Date.now() - lstatSync(folder).mtimeMs > KEPT_MS) rmSync(folder, { recursive: true, force: true });
    } catch {
      // Another process is tidying it, or a test left something that can't be removed.
    }
  }
}

/** The folder for all that is kept about a checkout. */
export function stateFolder(root: string): string {
  const parent = privateFolder();
  const folder = join(parent, createHash("sha256").update(root).digest("hex").slice(0, 16));
  mkdirSync(folder, { recursive: true });
  utimesSync(folder, new Date(), new Date());
  claim(join(folder, "checkout"), root);
  forgetOldRepositories(parent);
  return folder;
}

/** A link is made whole or not at all, so it serves as a lock that names its holder. */
function claim(path: string, holder: string): boolean {
  try {
    symlinkSync(holder, path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

function isAlive(pid: string): boolean {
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
    if (claim(path, String(process.pid))) return true;
    try {
      if (isAlive(readlinkSync(path))) return false;
    } catch {
      // It has just been released, and another slot will do.
      return false;
    }
  }
}

export interface Slot {
  folder: string;
  release(): void;
}

export function takeSlot(state: string): Slot {
  for (let number = 0; ; number++) {
    const folder = join(state, String(number));
    mkdirSync(folder, { recursive: true });
    if (!lock(folder)) continue;
    const last = Math.max(...readdirSync(folder).map((name) => Number(/^lock-(\d+)$/.exec(name)?.[1] ?? -1)));
    return { folder, release: () => rmSync(join(folder, `lock-${last}`), { force: true }) };
  }
}
