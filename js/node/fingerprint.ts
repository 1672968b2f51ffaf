import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat, readdir, realpath, stat } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { codedError } from "../errors.js";
import type { Fingerprint } from "../gate/protect.js";
import { missingCwd } from "./process.js";

const MAX_PATHS = 200_000;

async function contentDigest(file: string, signal: AbortSignal | undefined): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { signal })) hash.update(chunk);
  return hash.digest("hex");
}

type PathState = [digest: string, real: string, names: string[]];

/** What can't be read, such as a dangling link, is known by when it last changed. */
async function describeUnreadable(path: string, error: unknown): Promise<PathState> {
  const found = await lstat(path).catch(() => undefined);
  if (found === undefined && path.includes("\uFFFD")) {
    throw codedError("invalid_argument", `${path} can't be protected, since its name is not UTF-8`);
  }
  return [`unreadable ${(error as NodeJS.ErrnoException).code} ${found?.ctimeMs}`, path, []];
}

/** Digests each protected file and folder. A link counts both as where it points and as what is there. */
export const fingerprintFiles: Fingerprint = async ({ cwd, protect, signal }) => {
  const top = await realpath(cwd).catch((cause: unknown) => Promise.reject(missingCwd(cwd, cause)));
  const digests = new Map<string, string>();

  /** What is at a path, and the names in it if it is a folder. */
  async function look(path: string, ancestors: string[]): Promise<PathState> {
    // The real path changes if this, or any folder above it, is swapped for a link.
    const real = await realpath(path);
    const place = relative(top, real);
    const found = await stat(real);
    if (found.isFile()) return [`${place} ${found.mode & 0o111} ${await contentDigest(real, signal)}`, real, []];
    if (!found.isDirectory()) return [`${place} special`, real, []];
    return [`${place} folder`, real, ancestors.includes(real) ? [] : await readdir(real)];
  }

  async function visit(path: string, ancestors: string[]): Promise<void> {
    signal?.throwIfAborted();
    if (digests.size >= MAX_PATHS) throw codedError("invalid_argument", `protect covers more than ${MAX_PATHS} paths`);
    const [digest, real, names] = await look(path, ancestors).catch((error: unknown) =>
      describeUnreadable(path, error),
    );
    digests.set(relative(top, path) || ".", digest);
    for (const name of names) await visit(join(path, name), [...ancestors, real]);
  }

  for (const given of protect) {
    const path = resolve(top, relative(resolve(cwd), resolve(cwd, given)));
    if (await lstat(path).catch(() => false)) await visit(path, []);
  }
  signal?.throwIfAborted();
  return Object.fromEntries(digests);
};
