// The GitHub action, and the workflows that the manual shows.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder } from "../support/index.js";
import { codeBlocks } from "../support/install.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, FIXED, fixOf, PROJECTS, SOURCE } from "./projects.js";
import { Repository, RUNNERS } from "./repository.js";

const yaml = createRequire(import.meta.url)(`${RUNNERS}/js-yaml`);
const ACTION = readFileSync(join(ROOT, "action.yml"), "utf8");
const [WORKFLOW, GITLAB] = codeBlocks("docs/pull-requests.md", "yaml");
const node = PROJECTS["node:test"];

/** Runs the action's steps as a runner does, on a commit that makes this change. */
function runAction(change, given = {}) {
  const repository = new Repository(baseOf(node));
  const inputs = { base: repository.git("rev-parse", "HEAD"), ...given };
  repository.write(change).commit().write({ "left-by-a-step.js": "" });
  const { runs, inputs: declared } = yaml.load(ACTION);
  const temp = writeFiles(tempFolder(), { summary: "", output: "" });
  const [{ run, env, ...step }, ...others] = runs.steps;
  assert.deepEqual(others, []);
  const filled = (text) =>
    text.replace(/\$\{\{ inputs\.([\w-]+) \}\}/, (_, name) => inputs[name] ?? declared[name].default ?? "");
  const { status, stderr } = spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", run], {
    cwd: join(repository.root, filled(step["working-directory"])),
    encoding: "utf8",
    env: {
      ...repository.env,
      ...Object.fromEntries(Object.entries(env).map(([name, text]) => [name, filled(text)])),
      ...{
        GITHUB_ACTION_PATH: ROOT,
        RUNNER_TEMP: temp,
        GITHUB_STEP_SUMMARY: `${temp}/summary`,
        GITHUB_OUTPUT: `${temp}/output`,
      },
    },
  });
  const [summary, output] = ["summary", "output"].map((name) => readFileSync(join(temp, name), "utf8"));
  return { status, stderr, summary, state: /^state=(.*)$/m.exec(output)?.[1] };
}

test("actionlint passes the manual's workflow with the action, and would catch a wrong input", () => {
  const local = WORKFLOW.replace(/uses: \S*gatewright\S*/, "uses: ./.github/actions/verify");
  const repository = new Repository({
    ".github/actions/verify/action.yml": ACTION,
    ".github/workflows/verify.yml": local,
  });
  assert.equal(repository.run("actionlint"), "");
  repository.write({ ".github/workflows/verify.yml": local.replace("setup:", "set-up:") });
  assert.throws(
    () => repository.run("actionlint"),
    ({ stdout }) => /"set-up" is not defined/.test(stdout),
  );
});

test("a proven pull request passes, with its summary", () => {
  const { status, stderr, summary, state } = runAction(fixOf(node), { require: "*triples\n", command: "npm test" });
  assert.deepEqual([status, state], [0, "SUCCEEDED"], stderr);
  assert.match(summary, /^## SUCCEEDED: 1 test proves the change.*test\/main\.test\.js::triples/s);
  assert.doesNotMatch(summary, /left-by-a-step/);
});

test("a regression fails, with an annotation on its test", () => {
  const { status, stderr, state } = runAction(node.source({ ...FIXED, next: "x + 7" }), { "fail-on": "failed" });
  assert.deepEqual([status, state], [1, "FAILED"]);
  assert.match(
    stderr,
    /^::error title=[^,]*,file=test\/main\.test\.js,line=6::test\/main\.test\.js::adds%0A.*8 !== 2/m,
  );
});

test("fail-on lets an unproven change pass, and an input is never code", () => {
  const { status, state } = runAction(node.source({ ...SOURCE, next: "1 + x" }), {
    "fail-on": "failed",
    accept: '"; exit 9 #\n$(exit 9)',
  });
  assert.deepEqual([status, state], [0, "PARTIAL"]);
});

test("the manual's GitLab job runs", () => {
  const repository = new Repository(baseOf(node));
  const env = { ...repository.env, CI_MERGE_REQUEST_DIFF_BASE_SHA: repository.git("rev-parse", "HEAD") };
  const script = yaml.load(GITLAB).verify.script.at(-1).replace("npx gatewright", `node ${ROOT}pkg/cli.js`);
  const { status, stdout } = spawnSync("sh", ["-c", script], {
    cwd: repository.write(fixOf(node)).commit().root,
    env,
    encoding: "utf8",
  });
  assert.deepEqual([status, stdout.split(":")[0]], [0, "SUCCEEDED"]);
});
