// Which work is the agent's, and where it is.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { fixOf, SOURCE } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { conversation, QUICK } from "./conversation.js";
import { node } from "./work.js";

const BREAKS = node.source({ ...SOURCE, next: "x + 7" });
const UNTESTED = { "src/extra.js": "export const extra = (x) => x + 1;\n" };

/** A conversation in a clone, and a colleague who pushes to its origin. */
function withOrigin() {
  const { repository, ...hook } = conversation("claude", QUICK);
  const [origin, colleague] = [tempFolder(), new Repository()];
  repository.git("init", "--quiet", "--bare", origin);
  for (const it of [repository, colleague]) it.git("remote", "add", "origin", origin);
  repository.git("push", "--quiet", "--set-upstream", "origin", "main");
  const arrive = (files) => {
    colleague.git("pull", "--quiet", "origin", "main");
    colleague.write(files).commit().git("push", "--quiet", "origin", "main");
  };
  return { repository, arrive, ...hook };
}

test("work in a worktree is judged, even once the agent has left it, and another agent's is not", () => {
  const { repository, start, stop } = conversation("claude", QUICK);
  const [own, others] = ["own", "others"].map((it) => join(repository.root, ".claude/worktrees", it));
  start();
  for (const folder of [own, others]) repository.git("worktree", "add", "--quiet", folder);
  writeFiles(others, UNTESTED);
  assert.deepEqual(stop(), {});
  writeFiles(own, BREAKS);
  repository.git("-C", own, "commit", "--quiet", "--all", "--message=done");
  assert.match(stop({ cwd: join(own, "src") }).reason, /^In the worktree \S+own:\n.*FAILED.*::adds/s);
  assert.doesNotMatch(stop().reason, /others/);
  writeFiles(own, fixOf(node));
  assert.match(stop().systemMessage, /own:\ngatewright: SUCCEEDED/);
});

test("what was uncommitted in an older worktree is not the work of an agent that enters it", () => {
  const { repository, start, stop } = conversation("claude", QUICK);
  const cwd = join(tempFolder(), "older");
  repository.git("worktree", "add", "--quiet", cwd);
  writeFiles(cwd, fixOf(node));
  start();
  assert.deepEqual(stop({ cwd }), {});
  writeFiles(cwd, UNTESTED);
  assert.match(stop({ cwd }).reason, /PARTIAL.*no test is proven/s);
});

test("a worktree that only the transcript names is judged", () => {
  const { repository, start, stop } = conversation("claude", QUICK);
  const folder = join(tempFolder(), "aside");
  start();
  repository.git("worktree", "add", "--quiet", folder);
  writeFiles(folder, BREAKS);
  const call = JSON.stringify({ input: { command: `git worktree add ${folder} && cd ${folder}` } });
  const transcript_path = join(writeFiles(tempFolder(), { log: `${call}\n{"cut` }), "log");
  assert.match(stop({ transcript_path }).reason, /FAILED.*::adds/s);
});

for (const way of ["--no-rebase", "--rebase"]) {
  test(`a test that arrives by git pull ${way} proves nothing for the agent`, () => {
    const { repository, arrive, start, stop } = withOrigin();
    start();
    repository.write(UNTESTED).commit();
    arrive(fixOf(node));
    repository.git("pull", "--quiet", "--no-edit", way);
    assert.match(stop().reason, /PARTIAL.*no test is proven/s);
  });
}

test("what arrives from upstream or another branch is not the agent's work, and the person's own edit stays in the base", () => {
  const { repository, arrive, start, stop } = withOrigin();
  repository.git("checkout", "--quiet", "-b", "older");
  repository.write(UNTESTED).commit().git("checkout", "--quiet", "main");
  const [[path, text]] = Object.entries(node.source(SOURCE));
  repository.write({ [path]: `${text}\n\n\nexport const mine = () => 1;\n` });
  start();
  arrive(BREAKS);
  repository.git("pull", "--quiet", "--rebase", "--autostash");
  assert.deepEqual(stop(), {});
  repository.git("checkout", "--quiet", "--merge", "older");
  assert.deepEqual(stop(), {});
});

test("a commit that the agent has pushed is still its work, under a colleague's too", () => {
  const { repository, arrive, start, stop } = withOrigin();
  start();
  repository.write(UNTESTED).commit().git("push", "--quiet");
  arrive(fixOf(node));
  repository.git("pull", "--quiet");
  assert.match(stop().reason, /PARTIAL.*no test is proven/s);
});

test("a branch that the agent has left is judged, and so is its squash when that comes back", () => {
  const { repository, arrive, start, stop } = withOrigin();
  start();
  repository.git("checkout", "--quiet", "-b", "task");
  repository.write(BREAKS).commit().git("checkout", "--quiet", "main");
  assert.match(stop().reason, /^On the branch task, .*FAILED.*::adds/s);
  arrive(BREAKS);
  repository.git("pull", "--quiet");
  assert.match(stop().reason, /^gatewright verify judged the change FAILED(?!.*On the branch)/s);
});

test("a new worktree's tests get the first checkout's dependencies", () => {
  const { repository, start, stop } = conversation("claude", {
    ...QUICK,
    "test/uses.test.js": 'import "installed";\n',
  });
  const cwd = join(tempFolder(), "new");
  repository.write({ "node_modules/installed/index.js": "" });
  start();
  repository.git("worktree", "add", "--quiet", cwd);
  writeFiles(cwd, fixOf(node));
  assert.match(stop({ cwd }).systemMessage, /SUCCEEDED.*1 known failure\)/);
});

test("a commit that the agent drops is its work", () => {
  const { repository, start, stop } = conversation("claude", QUICK);
  repository.write(fixOf(node)).commit();
  start();
  repository.git("reset", "--quiet", "--hard", "HEAD~1");
  assert.match(stop().reason, /FAILED.*::triples/s);
});

test("an agent isn't sent back while it plans or waits, and is once it is done", () => {
  const { repository, start, stop } = conversation("claude", QUICK);
  start();
  const pauses = [
    { permission_mode: "plan" },
    ...["subagent", "shell"].map((type) => ({ background_tasks: [{ type }] })),
  ];
  for (const [index, pause] of pauses.entries()) {
    repository.write(node.source({ ...SOURCE, next: `x + ${index + 2}` }));
    const { decision, systemMessage } = stop(pause);
    assert.deepEqual([decision, /NOT verified yet/.test(systemMessage)], [undefined, true]);
  }
  assert.equal(stop({ background_tasks: [] }).decision, "block");
});
