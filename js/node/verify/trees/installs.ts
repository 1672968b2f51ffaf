// Dependencies that a tree has installed for itself. They are kept for as long as no test changes them.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { foldersAbove } from "../../paths.js";
import { changedSince } from "./changes.js";

/** A runner's cache changes the time of the folder that holds it, so those folders are judged by their names. */
function namesIn(folders: readonly string[], isCache: RegExp): string {
  const names = (folder: string): string[] => readdirSync(folder).filter((name) => !isCache.test(`${folder}/${name}`));
  return JSON.stringify(folders.map((folder) => [folder, existsSync(folder) && names(folder)]));
}

/** `receipt` is the file that a run's script writes when its install has succeeded. */
export async function areAsInstalled(receipt: string, folders: readonly string[], isCache: RegExp): Promise<boolean> {
  if (!existsSync(receipt)) return false;
  const changed = await changedSince(
    receipt,
    folders.map((it) => `${it}/`),
  );
  const isInCache = (path: string): boolean =>
    [path, ...foldersAbove(path)].some((it) => isCache.test(it) && folders.some((folder) => it.startsWith(folder)));
  if (!changed.every((path) => path.endsWith("/") || isInCache(path))) return false;
  const [record, names] = [`${receipt}.names`, namesIn(folders, isCache)];
  if (!existsSync(record)) writeFileSync(record, names);
  return readFileSync(record, "utf8") === names;
}
