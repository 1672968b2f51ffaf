// Lends a tree what is installed in the checkout. The core decides what, and how.

import {
  constants,
  copyFileSync,
  cpSync,
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { ask } from "../../../verify/wasm.js";
import { asText } from "../git/git.js";
import type { Snapshot, Store } from "../git/snapshot.js";

// These mirror src/verify/run/trees.rs.

interface Loan {
  path: string;
  lending: "copy" | "link" | "mirror";
  mark: string;
  records: string[];
  isDependency: boolean;
}

export interface BuildFolder {
  variable: string;
  folder: string;
  parts: string[];
  programs: string;
}

export interface Holdings {
  loans: Loan[];
  kept: string[];
  buildFolders: BuildFolder[];
  /** The names of folders beside the checkout. */
  neighbours: string[];
}

type Found = { kind: "file" | "folder" } | { kind: "link"; target: string | null };
type Reflection =
  { kind: "nothing" | "copy" | "mirror" | "linkToCheckout" | "sameLink" } | { kind: "linkToTree"; target: string };

export async function findHoldings(store: Store, head: Snapshot): Promise<Holdings> {
  const { root, folder } = store.repository;
  const listing = ["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"];
  const ignored = (await store.git().records([...listing, "--exclude=node_modules"])).map(asText);
  const checkout = { paths: [...head.entries.keys()], ignored, folder };
  const { manifests, loans, ...others } = await ask<Holdings & { manifests: string[] }>("holdings", checkout);
  const texts = (await store.read(manifests.map((path) => head.entries.get(path)))).map((it) => String(it ?? ""));
  return {
    ...others,
    loans: loans.filter(({ mark }) => existsSync(join(root, mark))),
    neighbours: await ask("neighbours", texts),
  };
}

function foundAt(entry: Dirent, folder: string, checkout: string): Found {
  if (!entry.isSymbolicLink()) return { kind: entry.isFile() ? "file" : "folder" };
  const path = join(folder, entry.name);
  return { kind: "link", target: existsSync(path) ? relative(checkout, realpathSync(path)) : null };
}

async function mirror(from: string, to: string, checkout: string, tree: string): Promise<void> {
  mkdirSync(to);
  const entries = readdirSync(from, { withFileTypes: true });
  const question = entries.map((entry) => [join(basename(from), entry.name), foundAt(entry, from, checkout)]);
  const reflections = await ask<Reflection[]>("reflections", question);
  for (const [index, { name }] of entries.entries()) {
    const [source, target, reflection] = [join(from, name), join(to, name), reflections[index]];
    if (reflection?.kind === "copy") copyFileSync(source, target);
    else if (reflection?.kind === "mirror") await mirror(source, target, checkout, tree);
    else if (reflection?.kind === "linkToCheckout") symlinkSync(source, target);
    else if (reflection?.kind === "sameLink") symlinkSync(readlinkSync(source), target);
    else if (reflection?.kind === "linkToTree") symlinkSync(join(tree, reflection.target), target);
  }
}

/** Lends whatever the tree lacks. */
export async function lend(loans: readonly Loan[], checkout: string, tree: string): Promise<void> {
  for (const { path, lending } of loans) {
    const [from, to] = [join(checkout, path), join(tree, path)];
    // A link in the tree could lead anywhere.
    const isPlain = existsSync(dirname(to)) && realpathSync(dirname(to)) === dirname(to);
    if (!isPlain || !existsSync(from) || lstatSync(to, { throwIfNoEntry: false })) continue;
    if (lending === "copy") cpSync(from, to, { recursive: true, dereference: true });
    else if (lending === "link") symlinkSync(from, to);
    else await mirror(from, to, checkout, tree);
  }
}

export function lendNeighbours(names: readonly string[], checkout: string, tree: string): void {
  for (const name of names) {
    const [from, to] = [join(checkout, "..", name), join(tree, "..", name)];
    if (existsSync(from) && !lstatSync(to, { throwIfNoEntry: false })) symlinkSync(from, to);
  }
}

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
    rmSync(own, { recursive: true, force: true });
  }
}
