// The change that a CI job is to judge, with as much history fetched as that takes.

import { existsSync, readFileSync } from "node:fs";
import { oneOf, type Read } from "../../arguments.js";
import { codedError, describe, messageOf } from "../../errors.js";
import { Git, type Repository } from "../../node/verify/git/git.js";
import { ask } from "../../verify/wasm.js";

export type Service = "github" | "gitlab";

export const readService: Read<Service> = oneOf(["github", "gitlab"]);

export interface Job {
  service: Service;
  /** GitHub's payload. */
  event: unknown;
  token: string | undefined;
}

/** It mirrors src/verify/ci/revisions.rs. */
interface Base {
  commit?: string;
  branch?: string;
  named?: string;
}

const DEEPER = ["--depth=2", "--depth=64", "--depth=1024", "--unshallow"];
/** Where a fetched branch is put, so that no ref of the user's moves. */
const FETCHED = "refs/gatewright/base";

/** The checkout may have kept no credentials. They go in variables, which no other user can list. */
function signedIn(git: Git, token: string | undefined): Git {
  if (token === undefined) return git;
  const key = `http.${process.env.GITHUB_SERVER_URL ?? "https://github.com"}/.extraheader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  // The empty one drops a header that the checkout did keep.
  const values = ["", `Authorization: Basic ${btoa(`x-access-token:${token}`)}`];
  const settings = values.flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return git.with({ ...Object.fromEntries(settings), GIT_CONFIG_COUNT: String(first + values.length) });
}

class History {
  constructor(
    readonly git: Git,
    readonly shallowFile: string,
  ) {}

  /** A merge base that is found in a cut history may not be the newest. */
  async showsMergeBase(base: string, head: string): Promise<boolean> {
    const [commit, shared] = [await this.git.commitOf(base), await this.git.ask(["merge-base", base, head])];
    if (shared === undefined) return false;
    if (shared === commit || !existsSync(this.shallowFile)) return true;
    const cuts = new Set(readFileSync(this.shallowFile, "utf8").split("\n"));
    return (await this.git.text(["rev-list", `${base}...${head}`])).split("\n").every((it) => !cuts.has(it));
  }

  /** `source` is what the remote calls the base. A branch is always fetched, since a runner's copy may be old. */
  async fetchUntilWhole(source: string, isBranch: boolean, head: string): Promise<string> {
    const base = isBranch ? FETCHED : source;
    for (const [round, depth] of DEEPER.entries()) {
      if ((round > 0 || !isBranch) && (await this.showsMergeBase(base, head))) break;
      const isShallow = existsSync(this.shallowFile);
      const wanted = [isBranch ? `+${source}:${FETCHED}` : source, ...(isShallow ? [head] : [])];
      const flags = ["--quiet", "--no-tags", "--no-recurse-submodules", ...(isShallow ? [depth] : [])];
      await this.git.bytes(["fetch", ...flags, "origin", "--", ...wanted]).catch((cause: unknown) => {
        throw codedError(
          "no_base",
          `the base, ${describe(source)}, can't be fetched: ${messageOf(cause)}. If it is gone, name another in --base`,
          { cause },
        );
      });
      if (!isShallow) break;
    }
    return (await this.git.commitOf(base)) ?? base;
  }
}

/** What the remote calls a base. */
async function sourceOf({ commit, branch, named = "" }: Base, git: Git): Promise<{ name: string; isBranch: boolean }> {
  if (branch !== undefined) return { name: `refs/heads/${branch}`, isBranch: true };
  const id = commit ?? (await git.commitOf(named)) ?? /^[\da-f]{40,64}$/.exec(named)?.[0];
  return { name: id ?? named.replace(/^origin\//, ""), isBranch: id === undefined };
}

/** `given` is what the user named. */
export async function revisionsOf(
  { service, event, token }: Job,
  { root, shallow }: Repository,
  given: { base?: string | undefined; head?: string | undefined },
): Promise<{ base: string; head: string }> {
  const history = new History(signedIn(new Git(root), token), shallow);
  const head = await history.git.commitOf(given.head ?? "HEAD");
  if (head === undefined)
    throw codedError("no_base", `the head, ${describe(given.head ?? "HEAD")}, is no commit of this repository`);
  // A shallow clone hides the parents from all but the commit's own text.
  const [header = ""] = (await history.git.text(["cat-file", "commit", head])).split("\n\n");
  const parents = Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id);
  const variables = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(CI|GITHUB)_/.test(name)));
  const found = await ask<Base>("baseOf", { service, variables, event, head, parents, given: given.base });
  const source = await sourceOf(found, history.git);
  return { base: await history.fetchUntilWhole(source.name, source.isBranch, head), head };
}
