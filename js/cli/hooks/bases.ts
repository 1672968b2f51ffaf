// The git objects of all conversations' bases, in one store, so that a file is kept once however many need it.

import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { stateHome } from "../../node/state.js";

const LIMIT_BYTES = 1e9;

export const basesFolder = (): string => join(stateHome(), "bases/objects");

/** Release 0.1.0 gave each conversation a folder of objects of its own. */
export function adoptObjects(folder: string): void {
  if (!existsSync(folder)) return;
  cpSync(folder, basesFolder(), { recursive: true, force: false });
  rmSync(folder, { recursive: true, force: true });
}

function filesIn(folder: string): { path: string; bytes: number; atMs: number }[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? [{ path: join(folder, name), bytes: stats.size, atMs: stats.mtimeMs }] : [];
  });
}

/** Removes the oldest objects until the rest fit. Git renews one's time when it is needed again. Gives the bytes freed. */
export function tidyBases(limit = LIMIT_BYTES, sparedSinceMs = Infinity): number {
  const isObject = ({ path }: { path: string }): boolean => limit === 0 || !path.endsWith("state.json");
  const files = ["bases", "conversations"].flatMap((it) => filesIn(join(stateHome(), it))).filter(isObject);
  const total = files.reduce((sum, it) => sum + it.bytes, 0);
  let freed = 0;
  for (const { path, bytes, atMs } of files.sort((a, b) => a.atMs - b.atMs)) {
    if ((limit > 0 && total - freed <= limit) || atMs >= sparedSinceMs) break;
    rmSync(path, { force: true });
    freed += bytes;
  }
  return freed;
}
