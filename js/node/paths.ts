import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** Whether a path is a folder itself, or is inside it. Both are absolute. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** From the nearest to the root of the file system. */
export function foldersAbove(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...foldersAbove(parent)];
}

/** The top of the checkout that a folder is in, or else the folder. No git is started to learn it. */
export function checkoutAround(folder: string): string {
  for (let at = folder; at !== dirname(at); at = dirname(at)) if (existsSync(join(at, ".git"))) return at;
  return folder;
}
