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

/** What a shell may put in place of a path with wildcards, unless they are too many. */
function matchesOf(path: string): string[] | undefined {
  const [top = "", ...parts] = path.split("/");
  let [found, entries] = [[top], 0];
  for (const part of parts) {
    found = found.flatMap((folder) => {
      if (!hasWildcard(part)) return `${folder}/${part}`;
      const all = entries > MOST_ENTRIES ? [] : (unlessMissing(() => readdirSync(`${folder}/`)) ?? []);
      entries += all.length;
      return all.filter((name) => mayFit(part, name)).map((name) => `${folder}/${name}`);
    });
  }
  return entries > MOST_ENTRIES ? undefined : found;
}

/** `links` is each place that a whole path may lead to, if a link is on its way. `matches` lists its wildcards' files. */
export function lookUp(path: string): { links?: string[]; matches?: string[] } {
  if (path.length > LONGEST_PATH) return {};
  const own = realPathOf(path);
  const matches = hasWildcard(path) ? matchesOf(path) : [];
  const linked = matches?.flatMap((path) => [realPathOf(path)].filter((real) => real !== resolve(path)));
  const others = linked && linked.length <= MOST_TARGETS ? linked : [`/${UNKNOWN}`];
  const isListed = hasWildcard(path) && !path.includes(UNKNOWN) && matches && matches.length <= MOST_TARGETS;
  return {
    ...((others.length > 0 || own !== resolve(path)) && { links: [...new Set([own, ...others])] }),
    ...(isListed && { matches }),
  };
}
