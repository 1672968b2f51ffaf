// Where a path really leads on this machine.

import { readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** The core's marks for a value that isn't known, and for a shell's `*` and `?`. */
const [UNKNOWN, MANY, ONE] = ["\u0001", "\u0002", "\u0003"];
const MOST_ENTRIES = 20_000;
const MOST_TARGETS = 100;
const MOST_LINKS = 40;
const LONGEST_PATH = 32_768;

function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Where a path leads, even if its end, or the end of a link on its way, is yet to be made. */
export function realPathOf(path: string, hops = 0): string {
  const missing: string[] = [];
  for (let at = path; hops < MOST_LINKS && at !== dirname(at); at = dirname(at)) {
    const real = unlessMissing(() => realpathSync.native(at));
    if (real !== undefined)
      return missing.includes("..") ? realPathOf(join(real, ...missing), hops + 1) : join(real, ...missing);
    const target = unlessMissing(() => readlinkSync(at));
    if (target !== undefined) {
      const start = target.startsWith("/") ? target : `${dirname(at)}/${target}`;
      return realPathOf([start, ...missing].join("/"), hops + 1);
    }
    missing.unshift(basename(at));
  }
  return resolve(path);
}

const hasWildcard = (text: string): boolean => text.includes(MANY) || text.includes(ONE);

/** Only a name's literal start and end are compared, so it may fit more than the shell would, and never less. */
function mayFit(part: string, name: string): boolean {
  const pieces = part.replaceAll(ONE, MANY).split(MANY);
  const isHidden = name.startsWith(".") && !part.startsWith(".");
  return !isHidden && name.startsWith(pieces[0] ?? "") && name.endsWith(pieces.at(-1) ?? "");
}

/** The paths that a shell may put in place of one with wildcards and that may hold a link, unless they are too many. */
function linkedMatchesOf(path: string): string[] | undefined {
  const parts = path.split("/");
  let [found, entries] = [[parts[0] ?? ""], 0];
  for (const [at, part] of parts.slice(1).entries()) {
    const isLast = at === parts.length - 2;
    found = found.flatMap((folder) => {
      if (!hasWildcard(part)) return `${folder}/${part}`;
      const all =
        entries > MOST_ENTRIES ? [] : (unlessMissing(() => readdirSync(`${folder}/`, { withFileTypes: true })) ?? []);
      entries += all.length;
      const fitting = all.filter(
        (it) => mayFit(part, it.name) && (it.isSymbolicLink() || (!isLast && it.isDirectory())),
      );
      // The pattern itself stands for the files that are no links.
      return [part, ...fitting.map(({ name }) => name)].map((name) => `${folder}/${name}`);
    });
  }
  return entries > MOST_ENTRIES ? undefined : found;
}

/** Each place that a whole path may lead to, if any link is on its way. */
export function targetsOf(path: string): string[] | undefined {
  if (path.length > LONGEST_PATH) return undefined;
  const matches = hasWildcard(path) ? linkedMatchesOf(path) : [path];
  const linked = matches?.flatMap((match) => [realPathOf(match)].filter((real) => real !== resolve(match)));
  if (linked?.length === 0) return undefined;
  const others = linked && linked.length <= MOST_TARGETS ? linked : [`/${UNKNOWN}`];
  return [...new Set([realPathOf(path), ...others])];
}
