// A job's copy of the file system. Each thing is at its own full path below one folder, so that relative paths and links
// between the checkout and its surroundings lead to the copies.

import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { isWithin } from "../../paths.js";

const SYSTEM = /^\/(usr\/(?!src)|(nix|s?bin|lib\w*|etc|dev|proc|sys|run|opt\/homebrew|System|Library)(\/|$))/;

export const isOfTheSystem = (path: string): boolean =>
  SYSTEM.test(path) || /^\/(tmp|var|home|usr|opt|root|Users)$/.test(path);

/** Where the copy of a link leads, and what must be copied for that. */
export interface Target {
  text: string;
  needs?: string;
}

export class Place {
  readonly #named: RegExp;

  /** `moved` are the checkout and the environments, whose full paths files and variables may hold. */
  constructor(
    readonly folder: string,
    readonly checkout: string,
    moved: readonly string[],
  ) {
    const paths = [checkout, ...moved].map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.#named = new RegExp(`(?<![\\w.-])(${paths.join("|")})(/[\\w.-]+)?(?![\\w.-])`, "g");
  }

  of(path: string): string {
    return this.folder + path;
  }

  originalOf(copy: string): string {
    return copy.slice(this.folder.length);
  }

  /** A text with the copies' paths in place of the originals'. */
  relocated(text: string): string {
    return text.replace(this.#named, (path, root: string, next?: string) => {
      // A short one, such as /app, may as well be part of an address.
      const isPath = root.lastIndexOf("/") > 0 || (next !== undefined && existsSync(path));
      return isPath && !isWithin(dirname(this.folder), path) ? this.of(path) : path;
    });
  }

  /** `link` is the original's path, and `root` that of what is being copied. */
  targetOf(link: string, text: string, root: string): Target {
    const named = resolve(dirname(link), text);
    const inCopy = (path: string): string => (path === named && !isAbsolute(text) ? text : this.of(path));
    if (isWithin(this.checkout, named) || isWithin(root, named) || !existsSync(named)) return { text: inCopy(named) };
    const real = realpathSync(named);
    if (isWithin(this.checkout, real) || isWithin(real, this.checkout)) return { text: inCopy(real) };
    const stats = statSync(real);
    // A program, such as an environment's Python, finds its own files by its real path.
    if (isOfTheSystem(real) || (!stats.isDirectory() && stats.mode & 0o111)) return { text: named };
    // A package finds its dependencies beside it.
    return { text: inCopy(real), needs: /^.*?\/node_modules(?=\/)/.exec(real)?.[0] ?? real };
  }
}
