// Where things are kept that outlive a process.

import { lstatSync, mkdirSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { codedError } from "../errors.js";
import { requirePosix } from "./process.js";

let standIn: string | undefined;

/** It is outside the checkout and the temporary folder, which are where an agent's sandbox lets it write. */
export const stateHome = (): string =>
  standIn ?? join(process.env.XDG_STATE_HOME || join(homedir(), ".local/state"), "gatewright");

/** A temporary folder of this user's. What is kept there gets run, so nobody else may write to it. */
export function privateFolder(name = "gatewright"): string {
  requirePosix();
  const uid = process.getuid?.();
  const folder = join(realpathSync(tmpdir()), `${name}-${uid}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  if (found.isDirectory() && found.uid === uid && (found.mode & 0o077) === 0) return folder;
  throw codedError("unsafe_folder", `${folder} is open to other users; remove it, or set TMPDIR to another folder`);
}

/** For a process in a sandbox whose home folder is thrown away. */
export function keepStateInTemporaryFolder(): void {
  standIn = privateFolder("gatewright-state");
}
