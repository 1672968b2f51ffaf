import { execFile } from "node:child_process";
import { codedError, messageOf } from "../../../errors.js";

const PATHS_AT_ONCE = 500;

function find(paths: readonly string[], stamp: string): Promise<string[]> {
  return new Promise((succeed, fail) => {
    execFile("find", [...paths, "-cnewer", stamp, "-print0"], { maxBuffer: Infinity }, (error, output) => {
      // It exits 1 for a folder that can't be read, and has still listed the rest.
      if (error === null || error.code === 1) succeed(output.split("\0").slice(0, -1));
      else fail(codedError("launch_failed", `find could not run: ${messageOf(error)}`, { cause: error }));
    });
  });
}

/**
 * All at these paths that has changed since a file was written. It goes by each inode's change time, which no program
 * can set back. `find` reads those several times as fast as Node does.
 */
export async function changedSince(stamp: string, paths: readonly string[]): Promise<string[]> {
  let changed: string[] = [];
  for (let at = 0; at < paths.length; at += PATHS_AT_ONCE)
    changed = changed.concat(await find(paths.slice(at, at + PATHS_AT_ONCE), stamp));
  return changed;
}
