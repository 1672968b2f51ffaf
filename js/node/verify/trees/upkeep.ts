// Keeps the trees and cached runs of all checkouts within their limit. Nothing that is in use is removed.

import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { remove } from "../../removal.js";
import { privateFolder } from "../../state.js";
import { diskLimit } from "./disk.js";
import { lockSlot, type Slot, sandboxedTrees } from "./slot.js";

const KEPT_MS = 7 * 24 * 3_600_000;
export const CACHE_FOLDER = "runs";

/** A slot, or a checkout's cached runs. */
interface Kept {
  folder: string;
  bytes: number;
  usedAtMs: number;
  isOrphan: boolean;
}

export function bytesIn(folder: string): number {
  return (Number.parseInt(spawnSync("du", ["-sk", folder], { encoding: "utf8" }).stdout, 10) || 0) * 1024;
}

/** Measuring every slot each time would take as long as there are checkouts. */
export function releaseMeasured(slot: Slot): void {
  try {
    writeFileSync(join(slot.folder, "size"), String(bytesIn(slot.folder)));
  } finally {
    slot.release();
  }
}

function sizeOf(folder: string): number {
  if (basename(folder) === CACHE_FOLDER)
    return readdirSync(folder).reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);
  const noted = join(folder, "size");
  return existsSync(noted) ? Number(readFileSync(noted, "utf8")) || 0 : bytesIn(folder);
}

function keptFor(state: string): Kept[] {
  try {
    const isOrphan = !existsSync(join(state, "checkout"));
    const folders = readdirSync(state, { withFileTypes: true }).filter((it) => it.isDirectory());
    return folders
      .map((it) => join(state, it.name))
      .map((folder) => ({ folder, isOrphan, bytes: sizeOf(folder), usedAtMs: lstatSync(folder).mtimeMs }));
  } catch {
    // Another process is tidying it.
    return [];
  }
}

/** Gives the bytes that it freed. */
function free({ folder, bytes }: Kept): number {
  try {
    const slot = lockSlot(folder);
    if (slot === undefined) return 0;
    for (const name of readdirSync(folder)) if (!name.startsWith("lock-")) remove(join(folder, name));
    slot.dissolve();
    return bytes;
  } catch {
    // Another process has removed it, or a test left something there that is another user's.
    return 0;
  }
}

/** Frees the oldest until the rest fit, and those of checkouts that are gone. Gives the bytes that it freed. */
export function tidyTrees(limit = diskLimit()): number {
  const parents = [privateFolder(), sandboxedTrees()].filter((it) => existsSync(it));
  const states = parents.flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)));
  const all = states.flatMap(keptFor).sort((a, b) => a.usedAtMs - b.usedAtMs);
  const total = all.reduce((sum, it) => sum + it.bytes, 0);
  let freed = 0;
  for (const it of all) {
    if (it.isOrphan || Date.now() - it.usedAtMs > KEPT_MS || total - freed > limit || limit === 0) freed += free(it);
  }
  const isOld = (state: string): boolean => Date.now() - lstatSync(state).mtimeMs > KEPT_MS;
  for (const state of states) {
    try {
      if (readdirSync(state).length <= 1 && (isOld(state) || !existsSync(join(state, "checkout")))) remove(state);
    } catch {
      // Another process has removed it.
    }
  }
  return freed;
}
