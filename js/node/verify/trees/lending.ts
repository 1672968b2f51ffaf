// Lends a tree what is installed in the checkout, in such a way that the tree still runs its own source.

import {
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { asText, type Git } from "../git/git.js";

/** Ignored files that tests need and that no source is built into. Any other would be stale in three trees of four. */
const LENT_IF_IGNORED =
  /(^|\/)(\.env[^/]*|_?version\.py|[^/]+\.(so|pyd|node)|[^/]+\.egg-info\/|(Cargo|uv)\.lock|\.npmrc)$/;
const CACHES = /^\.(cache|vite.*|tmp)$/;
const MANIFESTS = /(^|\/)(package\.json|pyproject\.toml|setup\.py|requirements\.txt)$/;

export interface Installed {
  /** All are paths from the checkout's root. */
  modules: string[];
  environments: string[];
  files: string[];
}

export async function findInstalled(git: Git, paths: Iterable<string>, usersFolder: string): Promise<Installed> {
  const projects = new Set([".", usersFolder || ".", ...[...paths].filter((it) => MANIFESTS.test(it)).map(dirname)]);
  const inEach = (name: string, mark: string): string[] =>
    [...new Set(Array.from(projects, (folder) => join(folder, name)))].filter((it) =>
      existsSync(join(git.cwd, it, mark)),
    );
  const ignored = await git.records([
    "ls-files",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
    "--exclude=node_modules",
    "-z",
  ]);
  return {
    modules: inEach("node_modules", "."),
    environments: [...inEach(".venv", "pyvenv.cfg"), ...inEach("venv", "pyvenv.cfg")],
    files: ignored.map(asText).filter((it) => LENT_IF_IGNORED.test(it)),
  };
}

/** Makes a `node_modules` of links to the checkout's packages. Those of its own workspace lead to the tree instead. */
function mirror(from: string, to: string, checkout: string, tree: string): void {
  mkdirSync(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (CACHES.test(entry.name)) continue;
    if (entry.isFile()) copyFileSync(source, target);
    else if (entry.isDirectory() && /^(@|\.bin$|\.pnpm$)/.test(entry.name)) mirror(source, target, checkout, tree);
    else if (!entry.isSymbolicLink()) symlinkSync(source, target);
    else if (basename(from) === ".bin" || !existsSync(source)) symlinkSync(readlinkSync(source), target);
    else {
      const inside = relative(checkout, realpathSync(source));
      symlinkSync(/^\.\.(\/|$)|(^|\/)node_modules\//.test(inside) ? source : join(tree, inside), target);
    }
  }
}

/** Lends whatever the tree lacks. One that installs its own dependencies gets only the ignored files. */
export function lend(
  { modules, environments, files }: Installed,
  checkout: string,
  tree: string,
  installs: boolean,
): void {
  const each = (paths: string[], give: (from: string, to: string) => void): void => {
    for (const [from, to] of paths.map((path) => [join(checkout, path), join(tree, path)] as const)) {
      // A link in the tree could lead anywhere.
      const isPlain = existsSync(dirname(to)) && realpathSync(dirname(to)) === dirname(to);
      if (isPlain && existsSync(from) && !lstatSync(to, { throwIfNoEntry: false })) give(from, to);
    }
  };
  each(files, (from, to) => cpSync(from, to, { recursive: true, dereference: true }));
  if (installs) return;
  each(modules, (from, to) => mirror(from, to, checkout, tree));
  each(environments, symlinkSync);
}

/** A manifest may name a folder beside the checkout, as in `path = "../shared"`. */
export function lendNeighbours(manifests: readonly string[], checkout: string, tree: string): void {
  const names = manifests.flatMap((text) => Array.from(text.matchAll(/\.\.\/(\w[\w.-]*)/g), ([, name = ""]) => name));
  for (const name of new Set(names)) {
    const [from, to] = [join(checkout, "..", name), join(tree, "..", name)];
    if (existsSync(from) && !lstatSync(to, { throwIfNoEntry: false })) symlinkSync(from, to);
  }
}

/**
 * Starts a job's own Cargo target from the user's compiled dependencies. It must come before the job's first checkout:
 * Cargo trusts file times, and so rebuilds the project only if its files are the newer.
 */
export function seedCargoTarget(usersTarget: string, target: string): void {
  const isWanted = (path: string): boolean => basename(dirname(path)) !== "deps" || basename(path).includes(".");
  try {
    for (const part of ["deps", "build", ".fingerprint"].map((it) => join("debug", it))) {
      const options = { recursive: true, preserveTimestamps: true, mode: constants.COPYFILE_FICLONE, filter: isWanted };
      cpSync(join(usersTarget, part), join(target, part), options);
    }
  } catch {
    // Nothing is built yet, or a build is changing it. Cargo starts afresh.
    rmSync(target, { recursive: true, force: true });
  }
}
