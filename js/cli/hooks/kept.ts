// The program that a folder's hooks start. A confined agent can rewrite what is installed in its project, so the hooks
// run a copy that was taken before it began.

import { randomUUID } from "node:crypto";
import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { shellWord } from "../../gate/quoting.js";
import { isWithin } from "../../node/paths.js";
import { stateHome } from "../../node/state.js";
import type { Repository } from "../../node/verify/git/git.js";
import { installedAbove } from "../launcher.js";
import { buildOf, packageFolder } from "../package.js";
import { removeUnused } from "../saved.js";

const programs = (): string => join(stateHome(), "programs");

function isInReach(program: string, { root, objects }: Repository): boolean {
  const writable = [root, dirname(dirname(objects)), realpathSync(tmpdir())];
  return !isWithin(programs(), program) && writable.some((it) => isWithin(it, program));
}

function copyOf(program: string): string {
  const copy = join(programs(), buildOf(program).replace(/\W/g, ""));
  if (existsSync(copy)) return copy;
  const draft = join(programs(), randomUUID());
  for (const part of ["package.json", "pkg"]) {
    cpSync(join(program, part), join(draft, part), {
      recursive: true,
      dereference: true,
      mode: constants.COPYFILE_FICLONE,
    });
  }
  try {
    renameSync(draft, copy);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another conversation may have made it meanwhile.
    if (!existsSync(copy)) throw error;
  }
  return copy;
}

function writeLauncher(name: string, script: string): void {
  const [node, cli] = [process.execPath, script].map(shellWord);
  const launcher = join(stateHome(), "kept", process.cwd(), ".bin", name);
  const draft = `${launcher}-${randomUUID()}`;
  mkdirSync(dirname(launcher), { recursive: true, mode: 0o700 });
  const lines = [
    "#!/bin/sh",
    `[ -f ${cli} ] || { rm "$0"; exit 127; }`,
    `[ -x ${node} ] && exec ${node} ${cli} "$@"`,
    `exec node ${cli} "$@"`,
  ];
  writeFileSync(draft, `${lines.join("\n")}\n`, { mode: 0o755 });
  renameSync(draft, launcher);
}

/** Has the hooks of the current folder start this package from now on. */
export function keepProgram(repository: Repository, given = packageFolder()): void {
  // What npx fetches may be gone tomorrow.
  const program = isInReach(given, repository) || given.includes("/_npx/") ? copyOf(given) : given;
  writeLauncher("gatewright", join(program, "pkg/cli.js"));
  writeLauncher("gatewright-hook", join(program, "pkg/hook.cjs"));
  if (isWithin(programs(), program)) utimesSync(program, new Date(), new Date());
  removeUnused(programs(), program);
}

/** The project's own gatewright, if it is another build than this. */
export function otherInstall(): string | undefined {
  const installed = installedAbove(process.cwd());
  return installed !== undefined && buildOf(installed) !== buildOf(packageFolder()) ? installed : undefined;
}

export const MISMATCH =
  "gatewright: the hooks don't match the project's gatewright. Install it afresh, and run gatewright init again.";

/** Moves on to the project's own gatewright if that has changed, unless a confined agent may have changed it. Gives what to tell the person. */
export function followUpgrade(repository: Repository, isConfined: boolean): string | undefined {
  const other = otherInstall();
  if (other !== undefined && !isConfined) keepProgram(repository, other);
  return isConfined && (other !== undefined || isInReach(packageFolder(), repository)) ? MISMATCH : undefined;
}
