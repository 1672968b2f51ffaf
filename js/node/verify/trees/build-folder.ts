import { constants, cpSync, existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { remove } from "../../removal.js";
import type { BuildFolder } from "./holdings.js";

/**
 * Starts a job's own build folder from the user's compiled dependencies. It must come before the job's first checkout:
 * a build trusts file times, and so rebuilds the project only if its files are the newer.
 */
export function seedBuildFolder(build: BuildFolder, checkout: string, usersFolder: string, own: string): void {
  const places = [process.env[build.variable] ?? build.folder, join(usersFolder, build.folder)];
  const users = places.map((it) => resolve(checkout, it)).find(existsSync);
  const isWanted = (path: string): boolean =>
    basename(dirname(path)) !== build.programs || basename(path).includes(".");
  const options = { recursive: true, preserveTimestamps: true, mode: constants.COPYFILE_FICLONE, filter: isWanted };
  try {
    if (users !== undefined) for (const part of build.parts) cpSync(join(users, part), join(own, part), options);
  } catch {
    // Nothing is built yet, or a build is changing it. The job starts afresh.
    remove(own);
  }
}
