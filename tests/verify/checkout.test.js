// Which change is judged, in checkouts of every shape, and that the checkout is only ever read.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { isRunning, tempFolder, until } from "../support/index.js";
import { baseOf, FIXED, fixOf, PROJECTS, SOURCE } from "./projects.js";
import { assertVerdict, failed, partial, Repository, succeeded } from "./repository.js";

const ONCE = ["--repeat=1"];
const node = PROJECTS["node:test"];
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const PROVEN = succeeded("triples");

function assertRefused({ status, stdout, stderr }, message) {
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, message);
}

test("a branch is compared with where it left the default branch, and --base and --head name others", () => {
  const repository = new Repository(baseOf(node));
  assert.match(repository.verify().verification.summary, /nothing has changed/);
  const base = repository.git("rev-parse", "HEAD");
  repository.git("switch", "--quiet", "--create", "fix");
  const head = repository.write(fixOf(node)).commit().git("rev-parse", "HEAD");
  repository.git("switch", "--quiet", "main");
  repository.write(node.source({ ...SOURCE, next: "x + 7" })).commit();
  assertVerdict(repository.verify([...ONCE, "--head", "fix"]), PROVEN);
  assertVerdict(repository.verify([...ONCE, "--base", "HEAD~1"]), failed({ regressed: ["adds"] }));
  repository.git("switch", "--quiet", "fix");
  const { proof } = repository.verify(ONCE);
  assert.deepEqual([proof.state, proof.base, proof.head], ["SUCCEEDED", base, head]);
  assertRefused(repository.gatewright(["verify", "--base=--all"]), /the base, "--all", is no commit/);
});

test("a change that the index is told to overlook is judged all the same", () => {
  for (const flag of ["--assume-unchanged", "--skip-worktree"]) {
    const repository = new Repository({ ...baseOf(node), ...node.source(FIXED) });
    repository.git("update-index", flag, "src/sums.js");
    assertVerdict(
      repository.write(node.source({ ...FIXED, next: "x + 7" })).verify(ONCE),
      failed({ regressed: ["adds"] }),
    );
  }
});

test("nothing in the checkout or its .git changes, even after SIGKILL, and nothing is left running", async () => {
  const repository = new Repository(baseOf(node));
  repository.write({ "stashed.txt": "1" }).git("stash", "--include-untracked");
  repository.write(fixOf(node)).git("add", "src");
  repository
    .write({ ".git/hooks/post-checkout": "#!/bin/sh\ntouch hooked\n" })
    .run("chmod", "+x", ".git/hooks/post-checkout");
  const before = repository.contents();

  for (const signal of ["SIGKILL", "SIGINT"]) {
    const pidFile = join(tempFolder(), "pid");
    const command = `git stash; git branch more; echo $$ > ${pidFile}.new; mv ${pidFile}.new ${pidFile}; exec sleep 600`;
    // As in a git hook, which aims every git command at the user's repository.
    const env = {
      ...repository.env,
      GIT_DIR: join(repository.root, ".git"),
      GIT_INDEX_FILE: join(repository.root, ".git/index"),
    };
    const child = spawn(process.execPath, [CLI, "verify", "--json", "--", command], { cwd: repository.root, env });
    const output = child.stdout.toArray();
    await until(() => existsSync(pidFile));
    child.kill(signal);
    await once(child, "close");
    await until(() => !isRunning(readFileSync(pidFile, "utf8")));
    if (signal === "SIGINT") assert.equal(JSON.parse((await output).join("")).state, "CANCELLED");
    assert.equal(repository.contents(), before);
  }
  assertVerdict(repository.verify(ONCE), PROVEN);
});

test("a project in a subfolder, from there or from below, in a path with a space and a quote", () => {
  const root = join(new Repository().write({ "it's a repo/README.md": "" }).root, "it's a repo");
  const repository = new Repository(under("apps/my app", baseOf(node)), { root }).write(
    under("apps/my app", fixOf(node)),
  );
  for (const cwd of ["apps/my app", "apps/my app/src"]) {
    const result = repository.verify([...ONCE, "--require", "test/main.test.js::tri*"], { cwd });
    assertVerdict(result, PROVEN);
    assert.equal(result.proof.tests[0].file, "apps/my app/test/main.test.js");
  }
});

test("a repository with no commit is all new, and a folder that is none is refused", () => {
  const repository = new Repository().write({ ...node.files, ...fixOf(node) });
  assertVerdict(repository.verify(ONCE), succeeded("adds", "doubles", "triples"));
  assertRefused(repository.write({ ".git": null }).gatewright(["verify"]), /verify needs a git checkout/);
});

test("a linked worktree works, and a shallow clone works or says what to fetch", () => {
  const origin = new Repository(baseOf(node)).commit();
  const linked = join(tempFolder(), "linked");
  origin.git("worktree", "add", "--quiet", "--detach", linked);
  assertVerdict(new Repository(undefined, { root: linked }).write(fixOf(node)).verify(ONCE), PROVEN);

  const root = tempFolder();
  origin.git("clone", "--quiet", "--depth=1", `file://${origin.root}`, root);
  const shallow = new Repository(undefined, { root }).write(fixOf(node));
  assertVerdict(shallow.verify(ONCE), PROVEN);
  assertRefused(shallow.gatewright(["verify", "--base", "HEAD~1"]), /shallow clone: run git fetch --unshallow/);
});

test("a submodule's files are part of each tree, committed or not", () => {
  const library = new Repository({ "sums.js": node.source(SOURCE)["src/sums.js"] });
  const repository = new Repository(baseOf(node)).write({ src: null }).commit();
  repository.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", library.root, "src");
  repository.commit().write(fixOf(node));
  assertVerdict(repository.verify(ONCE), PROVEN);
  repository.git("-C", "src", "commit", "--quiet", "--all", "--message=fix");
  assertVerdict(repository.commit().verify([...ONCE, "--base", "HEAD~1"]), PROVEN);
});

test("a file that Git LFS keeps is real in each tree", () => {
  const repository = new Repository({ ...baseOf(node) });
  repository.git("lfs", "install", "--local");
  repository.write({ ".gitattributes": "src/*.js filter=lfs -text\n" }).git("add", "--renormalize", ".");
  assert.match(repository.commit().git("show", "HEAD:src/sums.js"), /git-lfs/);
  assertVerdict(repository.write(fixOf(node)).verify(ONCE), PROVEN);
});

test("tests get the user's variables and .env, secrets included, and ignored files", () => {
  const checks =
    'import assert from "node:assert";\nimport fs from "node:fs";\nimport { it } from "node:test";\n' +
    'it("sees", () => assert.deepEqual([process.env.API_TOKEN, fs.existsSync(".env"), fs.existsSync("dist")], ["1", true, true]));\n';
  const repository = new Repository(
    { ...node.files, ".gitignore": ".env\ndist\n", "test/env.test.js": checks },
    { env: { API_TOKEN: "1" } },
  );
  const result = repository.write({ ".env": "", "dist/old.js": "" }).verify();
  assertVerdict(result, partial({ unproven: [] }));
  assert.deepEqual([result.proof.counts.ran, result.proof.counts.knownFailures], [1, 0]);
});
