// A repository's commits. Tests are told from source here by rules of this benchmark's own, not by those under test.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CODE = /\.([cm]?[jt]sx?|py|rs|go|rb|php|java|kt|cc|cpp|h)$/;
const NOT_THE_PRODUCT = /(^|\/)(docs?|examples?|bench(es|marks?)?|fuzz|scripts)\/|\.config\./;
const LOCKFILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "uv.lock", "go.sum", "Cargo.lock"];
const IDENTITY = { NAME: "Benchmark", EMAIL: "benchmark@example.com" };

export const isTest = (path) =>
  /(^|\/)(tests?|spec|__tests__)\/|(^|[._])(test|spec)\.\w+$|(^|\/)(test_\w+|conftest)\.py$/.test(path);

export const isProduct = (path) => CODE.test(path) && !NOT_THE_PRODUCT.test(path) && !isTest(path);

/** A file's source, and the test module at the end of a Rust file. */
export function halves(path, text) {
  const at = path.endsWith(".rs") ? text.search(/^#\[cfg\((all\()?test\b.*\n(#.*\n)*mod \w+ \{/m) : -1;
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
}

export class History {
  constructor(root) {
    this.root = root;
  }

  git(args, options) {
    return execFileSync("git", args, {
      cwd: this.root,
      encoding: "utf8",
      maxBuffer: 1 << 28,
      stdio: "pipe",
      ...options,
    });
  }

  /** `undefined` if the commit has no such file. */
  text(commit, path) {
    return this.git(["ls-tree", commit, "--", path]) === "" ? undefined : this.git(["show", `${commit}:${path}`]);
  }

  /** The last commits, whatever they change, oldest first. A merged pull request is one. */
  consecutive(count) {
    const lines = this.git(["rev-list", "--first-parent", "--parents", `-${count}`, "HEAD"])
      .trim()
      .split("\n");
    const commits = lines.map((line) => line.split(" ")).filter((it) => it.length > 1);
    return commits.map(([id, parent]) => ({ id, parent })).reverse();
  }

  /** Along first parents, so that a merged pull request is one change. */
  withTestsAndSource(count) {
    const found = [];
    for (const line of this.git(["rev-list", "--first-parent", "--parents", "HEAD"]).trim().split("\n")) {
      const [id, parent] = line.split(" ");
      if (found.length === count || parent === undefined) break;
      const paths = this.git(["diff", "--name-only", "--no-renames", "-z", parent, id]).split("\0");
      const code = paths.filter((path) => CODE.test(path) && !NOT_THE_PRODUCT.test(path));
      const differs = (path, half) =>
        new Set([parent, id].map((it) => halves(path, this.text(it, path) ?? "")[half])).size > 1;
      const tests = code.filter((path) => isTest(path) || (path.endsWith(".rs") && differs(path, 1)));
      const source = code.filter((path) => !isTest(path) && (!path.endsWith(".rs") || differs(path, 0)));
      if (tests.length > 0 && source.length > 0) found.push({ id, parent, tests, source });
    }
    return found;
  }

  /** Those that changed a lockfile, or a dependency's line in a `package.json`. */
  movingDependencies(count) {
    const log = (...args) =>
      this.git(["log", "--first-parent", `-${count}`, "--format=%H %P", "--no-patch", ...args]).trim();
    const lines = log("--", ...LOCKFILES) || log('-G^    ".*": "[~^]?[0-9]', "--", "package.json");
    const commits = lines.split("\n").map((line) => line.split(" "));
    return commits.filter((it) => it.length > 1).map(([id, parent]) => ({ id, parent }));
  }

  /** A commit on `parent` that starts as `id`, and that `edit` changes through an index of its own. */
  #commitOn({ id, parent }, edit) {
    const folder = mkdtempSync(join(tmpdir(), "history-"));
    const names = Object.entries(IDENTITY).flatMap(([key, it]) =>
      ["AUTHOR", "COMMITTER"].map((who) => [`GIT_${who}_${key}`, it]),
    );
    const env = { ...process.env, ...Object.fromEntries(names), GIT_INDEX_FILE: join(folder, "index") };
    const git = (...args) => this.git(args, { env }).trim();
    git("read-tree", id);
    edit(git);
    const commit = git("commit-tree", git("write-tree"), "-p", parent, "-m", "spoiled");
    rmSync(folder, { recursive: true });
    return commit;
  }

  /** A commit like this one, with these files' texts in place of its own. */
  commit(commit, files) {
    return this.#commitOn(commit, (git) => {
      for (const [path, input] of Object.entries(files)) {
        const blob = input === undefined ? undefined : this.git(["hash-object", "-w", "--stdin"], { input }).trim();
        git("update-index", ...(blob ? ["--add", "--cacheinfo", `100644,${blob},${path}`] : ["--force-remove", path]));
      }
    });
  }

  patched(parent, patch) {
    return this.#commitOn({ id: parent, parent }, (git) => git("apply", "--cached", patch));
  }
}
