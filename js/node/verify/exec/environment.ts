// The environment that tests get, and a cache of runs that holds only as long as that stays the same.

import { createHash, randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { VerifyHost } from "../../../verify/types.js";
import { holdsVariables } from "../../variables.js";
import { unaimedEnvironment } from "../git/git.js";
import type { Holdings } from "../trees/holdings.js";
import { CACHE_FOLDER } from "../trees/upkeep.js";

/** What npx or an npm script says of the package that started us, which is not the one in the tree. */
const OF_OUR_LAUNCHER =
  /^(npm_(package_|lifecycle_|command$|config_(call|package|local_prefix)$)|INIT_CWD$|OLDPWD$|PWD$)/;
/** These differ between terminals and jobs, and no test turns on them. */
const INCIDENTAL =
  /^(_$|SHLVL|TERM|SSH_|TMUX|WINDOW|XDG_SESSION|COLUMNS|LINES|GITHUB_|RUNNER_|CI_|npm_|CLAUDE|CODEX|GEMINI|COPILOT|CURSOR)/;
const MAX_CACHED_RUNS = 20;

export function usersEnvironment(): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(unaimedEnvironment()).filter(([name]) => !OF_OUR_LAUNCHER.test(name)));
}

/** An install writes to a folder, or to what is right inside it. A runner's cache has a name that starts with a dot. */
function lastWritten(path: string): number[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [stats?.mtimeMs ?? 0];
  const names = readdirSync(path).filter((name) => !name.startsWith("."));
  return names.map((name) => lstatSync(join(path, name)).mtimeMs);
}

function fingerprint(checkout: string, { ignored, dependencies }: Holdings): string {
  const paths = ignored.filter((path) => dependencies.includes(basename(path)) || holdsVariables(path));
  const times = paths.map((path) => [path, lastWritten(join(checkout, path))]);
  const variables = Object.entries(usersEnvironment()).filter(([name]) => !INCIDENTAL.test(name));
  return JSON.stringify([process.version, times, variables.sort()]);
}

/** A cache that fails costs only time, so its errors are let go. */
export function runCache(state: string, checkout: string, holdings: Holdings, limits = ""): VerifyHost["cache"] {
  const [folder, salt] = [join(state, CACHE_FOLDER), fingerprint(checkout, holdings) + limits];
  const fileOf = (key: string): string => join(folder, createHash("sha256").update(salt).update(key).digest("hex"));
  const orNothing = <T>(work: () => T): T | undefined => {
    try {
      return work();
    } catch {
      return undefined;
    }
  };
  const set = (key: string, text: string): void => {
    mkdirSync(folder, { recursive: true });
    const draft = join(folder, randomUUID());
    writeFileSync(draft, text);
    renameSync(draft, fileOf(key));
    const newestFirst = readdirSync(folder)
      .map((name) => join(folder, name))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const file of newestFirst.slice(MAX_CACHED_RUNS)) rmSync(file);
  };
  return {
    get: (key) => orNothing(() => readFileSync(fileOf(key), "utf8")),
    set: (key, text) => orNothing(() => set(key, text)),
  };
}
