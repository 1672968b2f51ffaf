// A reviewer accepts a PARTIAL change in its pull request. tests/verify/ci.rs has the rule's own cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REWRITE } from "../agents/work.js";
import { ROOT } from "../support/index.js";
import { Hosted, node } from "./runner.js";

const DROPS_A_TEST = node.tests("other", { halves: ["half(4)", 2] });

test("one comment follows a pull request, and an acceptance holds for the findings that were shown", async (t) => {
  const hosted = await Hosted.create(t);
  const { hub, project } = hosted;
  for (let count = 0; count < 100; count++) hub.comment({ login: "chatty", type: "User" }, "+1");
  hosted.push(REWRITE).hub.review("owner");
  assert.equal((await hosted.run()).status, 1);
  assert.match(
    hosted.comment,
    /### Needs a person\n\n- ` rewritten: test\/main\.test\.js::adds `.*owner ` doesn't count: it came before/s,
  );

  hub.label("maintainer");
  hosted.push({ "README.md": "More." });
  assert.partialDeepStrictEqual(await hosted.run(), { status: 0, state: "PARTIAL", accepted: "true" });
  assert.match(hosted.comment, /^## PARTIAL, accepted: .*accepted by ` maintainer ` \(label\)/s);

  hub.review("visitor");
  assert.equal((await hosted.push(DROPS_A_TEST).run()).status, 1);
  assert.match(
    hosted.comment,
    /### Needs a person\n\n- ` removed: test\/other\.test\.js::keeps `\n\n.*visitor ` doesn't count/s,
  );

  hub.review("owner");
  const merge_group = {
    base_sha: project.forkedAt,
    head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${project.forkedAt}`,
  };
  assert.equal((await hosted.run({ event: { merge_group } })).status, 0);
  assert.equal(hub.comments.length, 101);

  hub.comments[100].editor = { login: "author" };
  assert.equal((await hosted.run()).status, 1);
});

test("a comment that an earlier release wrote still says what was shown, unless it is somebody else's", async (t) => {
  const hosted = await Hosted.create(t);
  const body = readFileSync(join(ROOT, "tests/fixtures/comment-1.txt"), "utf8");
  const comment = hosted.hub.comment({ login: "author", type: "User" }, body);
  hosted.hub.clockMs += 3_600_000;
  hosted.push(REWRITE).hub.label("maintainer");
  assert.equal((await hosted.run()).status, 1);
  comment.user = hosted.hub.comments.pop().user;
  assert.equal((await hosted.run()).status, 0);
});

test("from a fork there is a summary and an exit code, and an acceptance holds for one commit", async (t) => {
  const hosted = await Hosted.create(t);
  hosted.hub.isReadOnly = true;
  hosted.push(REWRITE).hub.label("owner");
  const first = await hosted.run();
  assert.equal(first.status, 1);
  assert.match(first.summary, /^## PARTIAL.*### Needs a person/s);
  assert.match(first.stderr, /no comment was written.*403/);
  hosted.hub.label("owner", "unlabeled");
  hosted.hub.label("maintainer");
  assert.equal((await hosted.run()).status, 0);
  assert.equal((await hosted.push(DROPS_A_TEST).run()).status, 1);
});

test("a job leaves the comment alone if a push has come while its tests ran", async (t) => {
  const hosted = (await Hosted.create(t)).push(REWRITE);
  const { hub } = hosted;
  const comments = hub.comments;
  // The comments are first read once the tests have run.
  Object.defineProperty(hub, "comments", {
    get() {
      hub.pull.head.sha = "0".repeat(40);
      return comments;
    },
  });
  assert.equal((await hosted.run()).status, 1);
  assert.deepEqual(comments, []);
});
