// What a checkout holds besides the files of a change, and what lies around it. The core says what to look for.

import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, extname, join, resolve } from "node:path";
import type { CheckoutFacts } from "../../../verify/types.js";
import { ask } from "../../../verify/wasm.js";
import { foldersAbove, isWithin } from "../../paths.js";
import type { Sides } from "../git/sides.js";
import type { Store } from "../git/snapshot.js";
import { isOfTheSystem } from "./place.js";

/** How many entries of an ignored folder are looked at to tell what it holds. */
const MAX_SAMPLED = 200;

// These mirror src/verify/run/trees.rs.

export interface BuildFolder {
  variable: string;
  folder: string;
  parts: string[];
  programs: string;
}

interface Environment {
  variable: string;
  program: string;
  mark: string;
}

interface Rules {
  dependencies: string[];
  madeAfresh: string[];
  caches: string[];
  volatile: string[];
  relocated: string[];
  secret: string[];
  inherited: string[];
  environments: Environment[];
  buildFolders: BuildFolder[];
  manifests: string[];
}

export interface Holdings extends Omit<Rules, "environments"> {
  /** From the checkout's root. */
  ignored: string[];
  /** The full paths of active environments outside it. */
  environments: string[];
  /** The same for all else that it uses. */
  around: string[];
  /** What no tree may get. */
  leftOut: readonly string[];
}

/** Tests the last parts of a path against patterns in which `*` is any text. */
export function endingLike(patterns: readonly string[]): RegExp {
  const sources = patterns.map((it) => it.replaceAll(".", "\\.").replaceAll("*", "[^/]*"));
  return new RegExp(`(?:^|/)(?:${sources.join("|")})$`);
}

function activeEnvironments({ variable, program, mark }: Environment): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const programs = folders.find((folder) => existsSync(join(folder, program)));
  const named = [process.env[variable], programs && dirname(programs)];
  return named.flatMap((it) => (it && existsSync(join(it, mark)) ? [resolve(it)] : []));
}

/** The lines of each test file that may name a folder above, by its path. */
async function linesThatClimb(store: Store, tree: string): Promise<Record<string, string>> {
  const files = [":(icase)*test*", ":(icase)*spec*", ":!*.json", ":!*.snap"];
  const found = (await store.git().ask(["grep", "-I", "-z", "-E", "\\.\\.[/\"']", tree, "--", ...files])) ?? "";
  const lines = new Map<string, string>();
  for (const line of found.split("\n")) {
    const [path = "", text = ""] = line.slice(tree.length + 1).split("\0");
    lines.set(path, `${lines.get(path) ?? ""}${text}\n`);
  }
  return Object.fromEntries(lines);
}

export async function findHoldings(store: Store, sides: Sides, leftOut: readonly string[]): Promise<Holdings> {
  const { root } = store.repository;
  const { base, head, working } = sides;
  const paths = [...new Set([...base.entries.keys(), ...head.entries.keys()])];
  const [others, tests, rules] = await Promise.all([
    store.others(working, [base, head]),
    linesThatClimb(store, head.tree),
    ask<Rules>("holdings", paths),
  ]);
  const texts = await store.read(rules.manifests.flatMap((path) => [base.entries.get(path), head.entries.get(path)]));
  const manifests = Object.fromEntries(
    rules.manifests.map((path, at) => [path, texts.slice(2 * at, 2 * at + 2).join("\n")]),
  );
  const neighbours = (await ask<string[]>("neighbours", { manifests, tests, paths })).map((it) => resolve(root, it));
  const inherited = foldersAbove(root).flatMap((folder) => rules.inherited.map((name) => join(folder, name)));
  const isApart = (path: string): boolean => existsSync(path) && !isWithin(root, path) && !isWithin(path, root);
  // Python trusts its bytecode by a file's time, and takes a folder that holds only that for a package.
  const isWanted = (path: string): boolean => basename(path) !== "__pycache__" && !leftOut.includes(join(root, path));
  return {
    ...rules,
    leftOut,
    ignored: others.filter(isWanted),
    environments: rules.environments
      .flatMap(activeEnvironments)
      .filter((it) => isApart(it) && isApart(realpathSync(it))),
    around: [...neighbours.filter((it) => !isOfTheSystem(it)), ...inherited].filter(isApart),
  };
}

/** The times and extensions of the first files at a path. */
function sample(path: string): { extensions: Set<string>; newestMs: number } {
  const found = { extensions: new Set<string>(), newestMs: 0 };
  const paths = [path];
  for (const each of paths) {
    try {
      const stats = lstatSync(each);
      if (stats.isDirectory()) {
        const names = readdirSync(each).slice(0, MAX_SAMPLED - paths.length);
        paths.push(...names.map((name) => join(each, name)));
      } else {
        found.extensions.add(extname(each).slice(1));
        found.newestMs = Math.max(found.newestMs, stats.mtimeMs);
      }
    } catch {
      // What can't be read isn't copied either.
    }
  }
  return found;
}

/** `changed` are the paths of the change. */
export function describeIgnored(
  root: string,
  holdings: Holdings,
  changed: readonly string[],
): CheckoutFacts["ignored"] {
  // A deleted file's folder may now be a file, for which `lstat` would throw.
  const times = changed.map((path) => (existsSync(join(root, path)) ? lstatSync(join(root, path)).mtimeMs : 0));
  const begunAtMs = times.reduce((earliest, it) => Math.min(earliest, it), Infinity);
  const isCache = endingLike([...holdings.caches, ...holdings.buildFolders.map((it) => it.folder)]);
  return holdings.ignored
    .filter((path) => !isCache.test(path))
    .map((path) => {
      if (holdings.dependencies.includes(basename(path)) || existsSync(join(root, path, "pyvenv.cfg")))
        return { path, extensions: [], isNewer: false };
      const { extensions, newestMs } = sample(join(root, path));
      return { path, extensions: [...extensions], isNewer: newestMs >= begunAtMs };
    });
}
