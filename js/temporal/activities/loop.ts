// A gate loop's steps, in its workspace. Each can be made again after a worker has died in it.

import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Context } from "@temporalio/activity";
import { argumentError, codedError, messageOf } from "../../errors.js";
import { BoundedOutput } from "../../gate/output.js";
import { DEFAULT_PROTECT_IGNORE } from "../../generated/tables.js";
import type { ExecResult } from "../../generated/types.js";
import { fingerprintFiles } from "../../node/fingerprint.js";
import { sharedNote, takeReason } from "../../node/give-up.js";
import { runProcess } from "../../node/process.js";
import { createShellExec } from "../../node/shell.js";
import { findRepository, Git } from "../../node/verify/git/git.js";
import { Store } from "../../node/verify/git/snapshot.js";
import { after, onAbort, unlessAborted } from "../../waiting.js";
import type { Clone, Turn } from "../protocol.js";
import { fetchRevisions, folderIn, nameFor, projectIn, remoteGit } from "./clones.js";
import { needed, type WorkerSettings, type Works } from "./options.js";

const BUILDER_OUTPUT_CHARS = 2000;
/** Linux takes 128 KiB in one argument, and a character may be three bytes. */
const MAX_PROMPT_CHARS = 40_000;
const MAX_PRINTS = 500;
const DEEPEST = 64;
const AUTHOR = { name: "gatewright", email: "gatewright@localhost" };

/** A worker that has come back without its disk. */
export function requireWorkspace(cwd: string): string {
  if (existsSync(cwd)) return cwd;
  throw codedError("workspace_gone", `the workspace is not on this worker: ${cwd}`);
}

/** Each comparison goes into the history, so a large tree is summed up by its folders at some depth. */
function folded(prints: Readonly<Record<string, string>>, depth: number): Record<string, string> {
  const groups = new Map<string, string[]>();
  for (const path of Object.keys(prints).sort()) {
    const key = path.split("/").slice(0, depth).join("/") || ".";
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(path, prints[path] ?? "");
  }
  return Object.fromEntries(Array.from(groups, ([key, members]) => [key, nameFor(members)]));
}

async function hasWorkInOtherRepository(git: Git, commit: string, tree: string): Promise<boolean> {
  const untracked = await git.records(["ls-files", "--others", "--exclude-standard", "--exclude=node_modules", "-z"]);
  const status = await git.records(["status", "--porcelain=v2", "--ignore-submodules=none", "-z"]);
  const changes = await git.records(["diff-tree", "-r", "-z", commit, tree]);
  return (
    untracked.some((it) => it.endsWith("/")) ||
    status.some((it) => /^1 .[^D] S/.test(it)) ||
    changes.some((it) => /^:\d+ 160000 /.test(it))
  );
}

/** Commits the files that `verify` saw on top of the start, whatever the builder has done with git, if a commit can hold them. */
async function commitWork({ root, commit }: Clone, message: string, atMs: number): Promise<string | undefined> {
  const own = await findRepository(requireWorkspace(root));
  const [git, tree] = [new Git(root), await new Store(own, own.objects).workingTree()];
  if (await hasWorkInOtherRepository(git, commit, tree)) return undefined;
  const name = (await git.ask(["config", "user.name"])) ?? AUTHOR.name;
  const email = (await git.ask(["config", "user.email"])) ?? AUTHOR.email;
  const author = {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
  // With one date, a second try makes the same commit, and its push changes nothing.
  const date = `${Math.floor(atMs / 1000)} +0000`;
  return git
    .with({ ...author, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date })
    .text(["commit-tree", "-p", commit, tree], message);
}

async function callBuilder(
  build: (turn: Turn & { signal: AbortSignal }) => unknown,
  turn: Turn,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<ExecResult> {
  const own = new AbortController();
  const cleanUps = [after(timeoutMs, () => own.abort()), onAbort(signal, () => own.abort())];
  try {
    const said = await unlessAborted(own.signal, () => build({ ...turn, signal: own.signal }));
    const output = new BoundedOutput(BUILDER_OUTPUT_CHARS).add(typeof said === "string" ? said : "");
    return { exitCode: 0, output: output.toString() };
  } catch (error) {
    if (signal.aborted || !own.signal.aborted)
      throw new Error(`the builder failed: ${messageOf(error)}`, { cause: error });
    return { exitCode: null, timedOut: true, output: "" };
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

async function runBuilder(
  [program = "", ...args]: readonly string[],
  turn: Turn,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<ExecResult> {
  const output = new BoundedOutput(BUILDER_OUTPUT_CHARS);
  const keep = (text: string): unknown => output.add(text);
  const prompt = new BoundedOutput(MAX_PROMPT_CHARS).add(turn.prompt.replaceAll("\0", "")).toString();
  // A prompt that starts with a dash would be read as a flag.
  const words = [...args, prompt.replace(/^-/, " -")];
  const ending = await runProcess(program, words, {
    cwd: turn.cwd,
    // With this, `gatewright give-up` and the stop hook leave the note to this loop.
    env: { ...process.env, GATEWRIGHT_GIVE_UP: turn.giveUpNote },
    timeoutMs,
    signal,
    onStdout: keep,
    onStderr: keep,
  });
  return { ...ending, output: output.toString() };
}

export function loopActivities(worker: WorkerSettings) {
  const exec = createShellExec({ env: worker.env });
  const workspaces = join(worker.folder, "workspaces");
  return {
    /** It makes nothing, so a try that is repeated on another worker leaves no clone behind. */
    async gatewrightFindSite() {
      const { workflowExecution, activityId } = Context.current().info;
      return {
        taskQueue: needed(worker, "workspaceQueue"),
        root: join(workspaces, nameFor(workflowExecution, activityId)),
      };
    },

    async gatewrightOpenWorkspace({ site: { taskQueue, root }, repository, commit, folder }, signal) {
      if (dirname(root) !== workspaces) throw codedError("workspace_gone", `this worker no longer keeps ${root}`);
      const {
        root: source,
        commits: [id = ""],
      } = await fetchRevisions(worker.folder, repository, [commit], signal);
      folderIn(worker.folder, "workspaces");
      const cwd = projectIn(root, folder);
      await rm(root, { recursive: true, force: true });
      await new Git(source).bytes(["clone", "--quiet", "--shared", "--no-checkout", ".", root]);
      await new Git(root).bytes(["checkout", "--quiet", "--detach", id]);
      if (!existsSync(cwd)) throw argumentError(`the repository has no folder ${folder}`);
      return { taskQueue, cwd, root, commit: id };
    },

    async gatewrightCloseWorkspace({ root }) {
      if (dirname(root) === workspaces) await rm(root, { recursive: true, force: true });
    },

    async gatewrightKeepWork({ clone, message, atMs }) {
      const id = await commitWork(clone, message, atMs);
      if (id === undefined) return clone.root;
      const patch = join(folderIn(worker.keptFolder), `${basename(clone.root)}.patch`);
      // Unlike `diff`, this heeds none of the user's settings, with some of which `git apply` would refuse it.
      const bytes = await new Git(clone.root).bytes(["diff-tree", "-p", "--binary", clone.commit, id]);
      await writeFile(patch, bytes, { mode: 0o600 });
      return patch;
    },

    async gatewrightPush({ clone, repository, branch, message, atMs }, signal) {
      const [{ root }, id] = [clone, await commitWork(clone, message, atMs)];
      const kept = `The work is kept in ${root}, on the worker of ${worker.workspaceQueue}.`;
      if (id === undefined) {
        const why = "some of the work is in a submodule or another repository, which a commit can't hold";
        throw codedError("push_refused", `${why}.\n${kept}`);
      }
      await remoteGit(root, ["push", "--quiet", "--", repository, `${id}:refs/heads/${branch}`], signal).catch(
        (cause: Error) => {
          const code = /rejected|invalid refspec/.test(cause.message) ? "push_refused" : "git_failed";
          throw codedError(code, `${cause.message}\n${kept}`, { cause });
        },
      );
      return id;
    },

    async gatewrightBuild({ timeoutMs, ...turn }, signal) {
      const builder = needed(worker, "builder");
      const shared = sharedNote(requireWorkspace(turn.cwd));
      const { giveUpNote = shared } = turn;
      takeReason(giveUpNote, shared);
      const ending =
        typeof builder === "function"
          ? await callBuilder(builder, { ...turn, giveUpNote }, timeoutMs, signal)
          : await runBuilder(builder, { ...turn, giveUpNote }, timeoutMs, signal);
      return { ...ending, reasonToGiveUp: takeReason(giveUpNote, shared) };
    },

    gatewrightCheck: async ({ command, cwd, ...limits }, signal) =>
      exec(command, { ...limits, cwd: requireWorkspace(cwd), signal }),

    async gatewrightFingerprint({ cwd, protect, protectIgnore = DEFAULT_PROTECT_IGNORE, depth: first }, signal) {
      const files = await fingerprintFiles({ cwd: requireWorkspace(cwd), protect, protectIgnore, signal });
      let depth = first ?? DEEPEST;
      while (first === undefined && depth > 0 && Object.keys(folded(files, depth)).length > MAX_PRINTS)
        depth = Math.min(depth, 9) - 1;
      return { depth, prints: folded(files, depth) };
    },

    gatewrightFindCommit: async (cwd) => new Git(requireWorkspace(cwd)).text(["rev-parse", "HEAD"]),
  } satisfies Partial<Works>;
}
