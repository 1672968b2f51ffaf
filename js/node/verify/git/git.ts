// Asking git about a repository without changing it: whatever is written goes to an index and objects of our own.

import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { codedError, messageOf } from "../../../errors.js";

type Variables = Record<string, string | undefined>;

/** Settings under which git would run a hook, trust stale knowledge of a file, or leave part of a tree out. */
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.sparseCheckout=false",
  "core.splitIndex=false",
  "core.safecrlf=false",
  "index.sparse=false",
  "submodule.recurse=false",
  "lfs.skipDownloadErrors=true",
].flatMap((setting) => ["-c", setting]);

/** Git sets these for its hooks. They would aim a command at the user's repository from any folder. */
const LOCATIONS = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;

export function unaimedEnvironment(): Variables {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATIONS.test(name)));
}

export class Git {
  readonly cwd: string;
  readonly #variables: Variables;

  constructor(cwd: string, variables: Variables = {}) {
    this.cwd = cwd;
    this.#variables = variables;
  }

  with(variables: Variables, cwd = this.cwd): Git {
    return new Git(cwd, { ...this.#variables, ...variables });
  }

  /** The same repository, with new objects going to `folder`, and those of `others` in reach. */
  storingIn(folder: string, others: readonly string[]): Git {
    const alternates = others.map((it) => JSON.stringify(it)).join(delimiter);
    return this.with({ GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates });
  }

  bytes(args: readonly string[], input: string | Buffer = ""): Promise<Buffer> {
    return new Promise((succeed, fail) => {
      const env = { ...unaimedEnvironment(), GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", ...this.#variables };
      // Git LFS keeps its objects beside git's, and reads those beside each alternate.
      const { GIT_OBJECT_DIRECTORY: objects } = this.#variables;
      const storage = objects === undefined ? [] : ["-c", `lfs.storage=${resolve(objects, "../lfs")}`];
      const child = spawn("git", [...SETTINGS, ...storage, ...args], { cwd: this.cwd, env });
      const [output, errors] = [[] as Buffer[], [] as Buffer[]];
      child.stdout.on("data", (chunk: Buffer) => output.push(chunk));
      child.stderr.on("data", (chunk: Buffer) => errors.push(chunk));
      // If git ends without reading, its status says why.
      child.stdin.on("error", () => {}).end(input);
      child.on("error", (cause) =>
        fail(codedError("git_failed", `git could not start: ${messageOf(cause)}`, { cause })),
      );
      child.on("close", (status) => {
        if (status === 0) succeed(Buffer.concat(output));
        else
          fail(
            codedError(
              "git_failed",
              `git ${args[0]} failed: ${Buffer.concat(errors).toString().trim().replaceAll("\n", " ")}`,
            ),
          );
      });
    });
  }

  async text(args: readonly string[], input?: string | Buffer): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, "");
  }

  /** The answer to a question to which git may say no. */
  ask(args: readonly string[]): Promise<string | undefined> {
    return this.text(args).catch(() => undefined);
  }

  /** The commit that a name stands for, if it stands for one. */
  commitOf(name: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
  }

  /** NUL-separated records, a character for each byte, since a path need not be UTF-8. */
  async records(args: readonly string[]): Promise<string[]> {
    return (await this.bytes(args)).toString("latin1").split("\0").slice(0, -1);
  }

  async feed(args: readonly string[], records: readonly string[]): Promise<void> {
    if (records.length > 0) await this.bytes(args, Buffer.from(`${records.join("\0")}\0`, "latin1"));
  }
}

export const asText = (raw: string): string => (/[\x80-\xff]/.test(raw) ? Buffer.from(raw, "latin1").toString() : raw);
export const asRaw = (text: string): string => Buffer.from(text).toString("latin1");

export interface Repository {
  root: string;
  /** The folder that was asked about, from the root. */
  folder: string;
  gitDir: string;
  objects: string;
  index: string;
  /** The files that say where a shallow history ends, and what only this clone ignores. */
  shallow: string;
  excludes: string;
  objectFormat: string;
  isShallow: boolean;
}

export async function findRepository(cwd: string): Promise<Repository> {
  const questions = [
    "--show-toplevel",
    "--show-prefix",
    "--absolute-git-dir",
    ...["objects", "index", "shallow", "info/exclude"].flatMap((path) => ["--git-path", path]),
    "--show-object-format",
  ];
  const answer = await new Git(cwd)
    .text(["rev-parse", ...questions, "--is-shallow-repository"])
    .catch((cause: unknown) => {
      throw codedError("no_repository", `verify needs a git checkout, and found none at ${cwd}: ${messageOf(cause)}`, {
        cause,
      });
    });
  const [
    root = "",
    folder = "",
    gitDir = "",
    objects = "",
    index = "",
    shallow = "",
    excludes = "",
    objectFormat = "",
    isShallow,
  ] = answer.split("\n");
  const here = realpathSync(cwd);
  return {
    root,
    folder,
    gitDir,
    objects: resolve(here, objects),
    index: resolve(here, index),
    shallow: resolve(here, shallow),
    excludes: resolve(here, excludes),
    objectFormat,
    isShallow: isShallow === "true",
  };
}
