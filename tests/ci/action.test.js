// The GitHub action: which change it judges, and what it shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tempFolder } from "../support/index.js";
import { FIXED, fixOf, SOURCE } from "../verify/projects.js";
import { Hosted, node } from "./runner.js";

const UNTESTED = { "src/extra.js": "export function extra(x) {\n  return x + 1;\n}\n" };
const verdictOf = ({ status, state, stderr }) => [status, state ?? stderr];

test("a proven pull request passes from a clone of one commit, and its tests get no token", async (t) => {
  const hosted = await Hosted.create(t);
  const command = '[ -z "$GATEWRIGHT_GITHUB_TOKEN$GITHUB_OUTPUT" ] || exit 1; node --test';
  const html = join(tempFolder(), "proof.html");
  const done = await hosted.push(fixOf(node)).run({ inputs: { require: "*triples\n", command, html } });
  assert.deepEqual(verdictOf(done), [0, "SUCCEEDED"], done.stderr);
  assert.match(done.summary, /^## SUCCEEDED: 1 test proves the change.*test\/main\.test\.js::triples/s);
  assert.doesNotMatch(done.summary, /left-by-a-step/);
  assert.equal(hosted.comment, done.summary.trimEnd());
  assert.ok(done.result);
  assert.match(readFileSync(html, "utf8"), /<h1>SUCCEEDED.*<ins>export const double/s);
});

test("a test that has reached the main branch proves nothing for a pull request, however it is checked out", async (t) => {
  const hosted = await Hosted.create(t);
  const { project } = hosted;
  const before = hosted.push(UNTESTED).hub.pull.head.sha;
  const main = project.push("main", fixOf(node));
  const repository = { default_branch: "main" };
  const merged = project.merged();
  project.git("checkout", "--quiet", "change");
  project.git("merge", "--quiet", "--no-edit", "main");
  const jobs = [
    { commit: merged, event: structuredClone(hosted.payload), inputs: { base: project.forkedAt } },
    {
      commit: merged,
      event: { merge_group: { base_sha: main, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${main}` } },
    },
    { commit: merged, event: { before: main, after: merged, repository }, ref: "refs/heads/main" },
  ];
  // The branch takes main in, and then goes on for longer than the first fetch reaches.
  for (const _ of [1, 2, 3]) hosted.push({});
  const commit = hosted.hub.pull.head.sha;
  jobs.push({ commit }, { commit, event: { before, after: commit, repository }, ref: "refs/heads/change" });
  for (const job of jobs) {
    const done = await hosted.run(job);
    assert.deepEqual(verdictOf(done), [1, "PARTIAL"], done.stderr);
    assert.match(done.summary, new RegExp(`\` ${main.slice(0, 12)} \` to.*Source side: \` src/extra.js \`\n`, "s"));
  }
});

test("a checkout that isn't the pull request's gets no verdict, and the comment says so", async (t) => {
  const hosted = await Hosted.create(t);
  const done = await hosted.push(fixOf(node)).run({ commit: hosted.project.forkedAt });
  assert.equal(done.status, 2);
  assert.match(hosted.comment, /^## NOT VERIFIED.*neither the pull request's head/s);
});

test("a regression fails whatever fail-on says, with an annotation on its test's line in the pull request's head", async (t) => {
  const hosted = await Hosted.create(t);
  const [[path, text]] = Object.entries(node.tests("main", { adds: ["next(1)", 2], doubles: ["double(2)", 4] }));
  hosted.project.push("main", { [path]: `// Two more\n// lines.\n${text}` });
  const done = await hosted.push(node.source({ ...FIXED, next: "x + 7" })).run({ inputs: { "fail-on": "failed" } });
  assert.deepEqual(verdictOf(done), [1, "FAILED"]);
  assert.match(
    done.stderr,
    /^::error title=[^,]*,file=test\/main\.test\.js,line=6::test\/main\.test\.js::adds%0A.*8 !== 2/m,
  );
});

test("an untested function is annotated in a change that passes, too", async (t) => {
  const hosted = await Hosted.create(t);
  const done = await hosted.push({ ...fixOf(node), ...node.source({ ...FIXED, next: "1 + x" }), ...UNTESTED }).run();
  assert.deepEqual(verdictOf(done), [0, "SUCCEEDED"]);
  assert.match(done.stderr, /^::notice title=[^,]*,file=src\/extra\.js,line=1::extra$/m);
});

test("fail-on lets an unproven change pass, an input is never code, and the API may be down", async (t) => {
  const hosted = await Hosted.create(t);
  hosted.hub.isDown = true;
  const inputs = { "fail-on": "failed", accept: '"; exit 9 #\n$(exit 9)' };
  const done = await hosted.push(node.source({ ...SOURCE, next: "1 + x" })).run({ inputs });
  assert.deepEqual(verdictOf(done), [0, "PARTIAL"]);
  assert.match(done.summary, /^## PARTIAL/);
});

test("a title claims a refactoring, and the headline says whose claim it is", async (t) => {
  const hosted = await Hosted.create(t);
  const event = structuredClone(hosted.push(node.source({ ...SOURCE, next: "1 + x" })).payload);
  hosted.hub.rename("maintainer", "refactor(sums): turn it round");
  hosted.hub.rename("author", "perf: turn it round");
  assert.deepEqual(verdictOf(await hosted.run({ event })), [0, "SUCCEEDED"]);
  assert.match(hosted.comment, /^## SUCCEEDED: a refactoring.*; maintainer claims a refactoring in the title/);
});
