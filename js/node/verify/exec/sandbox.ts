// What a tree's scripts may be confined by, and what they must be able to reach inside it.

import { mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { codedError } from "../../../errors.js";
import type { ProofSandbox } from "../../../generated/types.js";
import { foldersAbove, isWithin } from "../../paths.js";
import { remove } from "../../removal.js";
import { stateHome } from "../../state.js";
import type { Place } from "../trees/place.js";

/** One job's part of the disk. */
export interface Room {
  place: Place;
  writable: string[];
  readOnly: string[];
  hidden: string[];
}

export interface Launch {
  script: string;
  env: Record<string, string | undefined>;
}

export interface Sandbox {
  record: ProofSandbox;
  /** A text that differs whenever its limits do. */
  terms: string;
  confine(launch: Launch, room: Room): Promise<Launch>;
}

/** These tools fail if their cache in the home folder can't be written. */
const OWN_FOLDERS = { TMPDIR: "tmp", GOCACHE: "caches/go", UV_CACHE_DIR: "caches/uv", npm_config_cache: "caches/npm" };

/** All else that we keep. Other jobs' trees and git's objects may hold copies of what is hidden. */
function besides(slot: string): string[] {
  const home = realpathSync(stateHome());
  const way = [slot, ...foldersAbove(slot)].filter((it) => isWithin(home, dirname(it)));
  const siblings = (path: string): string[] =>
    readdirSync(dirname(path), { withFileTypes: true }).flatMap((it) =>
      it.isDirectory() ? [join(dirname(path), it.name)] : [],
    );
  return way.flatMap(siblings).filter((it) => !way.includes(it));
}

/** Runs a script that may write only the given folders of its slot, and a few that are made for it. */
export async function runConfined<T>(
  sandbox: Sandbox,
  { script, env }: Launch,
  { slot, place, folders }: { slot: string; place: Place; folders: readonly string[] },
  run: (launch: Launch) => Promise<T>,
): Promise<T> {
  const own = Object.entries(OWN_FOLDERS).map(([name, it]) => [name, join(slot, it)] as const);
  const writable = [...folders, ...own.map(([, it]) => it)];
  for (const folder of writable) mkdirSync(folder, { recursive: true });
  // We write in the tree's repository afterwards, so a test must not be able to make it lead elsewhere.
  const room = { place, writable, readOnly: [join(place.of(place.checkout), ".git")], hidden: besides(slot) };
  const ending = await run(await sandbox.confine({ script, env: { ...env, ...Object.fromEntries(own) } }, room));
  // Seatbelt lets a writable folder itself be replaced.
  const replaced = writable.filter((it) => realpathSync(it) !== it);
  for (const link of replaced) rmSync(link);
  if (replaced.length > 0) throw codedError("no_sandbox", `a test replaced ${replaced[0]} with a link`);
  remove(join(slot, OWN_FOLDERS.TMPDIR));
  return ending;
}
