// A worker's copies of repositories.

import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { argumentError, codedError, describe } from "../../errors.js";
import { runProcess } from "../../node/process.js";
import { Git, unaimedEnvironment } from "../../node/verify/git/git.js";
import { inTurn } from "../../waiting.js";

const REFS = ["+refs/heads/*:refs/remotes/origin/*", "+refs/tags/*:refs/tags/*"];
/** What another try would not get past. */
const NOT_THERE =
  /does not appear to be a git repository|repository .*not found|authentication failed|could not read Username/i;
const FULL_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

export function nameFor(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}

/** What is kept here gets run, so it must be this user's. */
export function folderIn(parent: string, ...names: string[]): string {
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  if (lstatSync(parent).uid !== process.getuid?.())
    throw codedError("unsafe_folder", `${parent} is another user's; choose another folder`);
  const folder = join(parent, ...names);
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function projectIn(root: string, folder = "."): string {
  const cwd = join(root, folder);
  if (!relative(root, cwd).startsWith("..")) return cwd;
  throw argumentError(`the folder ${describe(folder)} is outside the repository`);
}

/** A command that talks to a remote, and may hang. No hook of the builder's runs. */
export async function remoteGit(cwd: string, args: string[], signal: AbortSignal): Promise<void> {
  let output = "";
  const keep = (text: string): void => {
    output = (output + text).slice(-2000);
  };
  const env = { ...unaimedEnvironment(), GIT_TERMINAL_PROMPT: "0" };
  const words = ["-c", "core.hooksPath=/dev/null", "-c", "gc.auto=0", ...args];
  const { exitCode } = await runProcess("git", words, {
    cwd,
    env,
    signal,
    timeoutMs: Infinity,
    onStdout: keep,
    onStderr: keep,
  });
  const code = NOT_THERE.test(output) ? "no_repository" : "git_failed";
  if (exitCode !== 0) throw codedError(code, `git ${args[0]} failed: ${output.trim()}`);
}

/** By folder, the last fetch. Git allows one at a time. */
const fetching = new Map<string, Promise<unknown>>();

/** Has the worker's copy of a repository hold these revisions as they are now. Gives its folder, and their commits. */
export function fetchRevisions(
  parent: string,
  repository: string,
  revisions: string[],
  signal: AbortSignal,
): Promise<{ root: string; commits: string[] }> {
  const root = folderIn(parent, "repositories", nameFor(repository));
  const git = new Git(root);
  const find = (name: string): Promise<string | undefined> =>
    git.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
  const fetch = (...refs: string[]): Promise<void> =>
    remoteGit(root, ["fetch", "--quiet", "--prune", "--", repository, ...refs], signal);
  const work = async (): Promise<{ root: string; commits: string[] }> => {
    if (!existsSync(join(root, ".git/HEAD"))) await git.bytes(["init", "--quiet"]);
    // A worker that was killed may have left these.
    for (const lock of ["shallow.lock", "packed-refs.lock"]) rmSync(join(root, ".git", lock), { force: true });
    const commits = await Promise.all(revisions.map((name) => (FULL_ID.test(name) ? find(name) : undefined)));
    if (commits.includes(undefined)) await fetch(...REFS);
    for (const [at, name] of revisions.entries()) {
      commits[at] ??= name === "HEAD" ? undefined : ((await find(`refs/remotes/origin/${name}`)) ?? (await find(name)));
      // `HEAD`, a pull request's ref, or a commit on no branch.
      commits[at] ??= /^[^+:*][^:*]*$/.test(name)
        ? await fetch(name).then(
            () => find("FETCH_HEAD"),
            () => undefined,
          )
        : undefined;
      if (commits[at] === undefined)
        throw codedError("no_base", `${describe(name)} is no commit, branch or tag of the repository`);
    }
    return { root, commits: commits as string[] };
  };
  return inTurn(fetching, root, work);
}
