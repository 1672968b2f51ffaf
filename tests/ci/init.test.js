// `gatewright init --ci`, and the jobs that it writes.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/index.js";
import { codeBlocks, pack } from "../support/install.js";
import { fixOf } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { TOKEN } from "./github.js";
import { ACTION, Hosted, node, Project, runStep, yaml } from "./runner.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const [GITHUB, GITLAB] = [".github/workflows/gatewright.yml", ".gitlab-ci.yml"];
const read = (repository, path) => readFileSync(join(repository.root, path), "utf8");

function init(repository, service, { flags = [], cwd } = {}) {
  const { status, stdout, stderr } = repository.gatewright(["init", "--ci", service, ...flags], { cwd });
  assert.equal(status, 0, stderr);
  return stdout;
}

const TOOLCHAINS = [
  [{ "package.json": "{}", "package-lock.json": "{}" }, /run: npm ci\n/, /node:24/],
  [
    { "package.json": "{}", "pnpm-lock.yaml": "", ".nvmrc": "22" },
    /node-version-file: .nvmrc.*pnpm install/s,
    /node:24/,
  ],
  [
    { "pyproject.toml": "[project]\n[project.optional-dependencies]\ntest = []\n" },
    /setup-python.*-e '.\[test\]' pytest/s,
    /python:3/,
  ],
  [
    { "pyproject.toml": "", "uv.lock": "", "docs/package.json": "{}" },
    /"3.x"\n[^\n]*uv sync[^\n]*\n +- run: npx/,
    /python:3/,
  ],
  [
    { "go.mod": "", "it's web/package.json": "{}" },
    /go-version-file: go.mod.*cd 'it'.*s web' && npm install/s,
    /golang:1/,
  ],
  [{ "package.json": "{}", ".nvmrc": "v18.20.8\n" }, /node-version: "24"/, /node:24/],
  [
    { "pyproject.toml": '[tool.poetry.dependencies]\npython = ">=3.9,<3.12"\n', "poetry.lock": "" },
    /"3.11".*poetry install/s,
    /python:3.11-/,
  ],
  [{ "requirements.txt": "", ".python-version": "3.10.4\r\n" }, /"3.10".*-r requirements.txt/s, /python:3.10-/],
  [{ "Cargo.toml": "" }, /package-manager-cache: false\n +- run: npx/, /rust:1/],
  [
    { "pom.xml": "", Gemfile: "" },
    /setup-java.*setup-ruby.*bundle install/s,
    /ruby:3.*--yes default-jdk-headless maven nodejs npm/s,
  ],
];

test("each toolchain gets its steps, in a workflow that actionlint passes", () => {
  for (const [files, onGitHub, onGitLab] of TOOLCHAINS) {
    const repository = new Repository(files);
    for (const service of ["github", "gitlab"]) init(repository, service);
    assert.match(read(repository, GITHUB), onGitHub);
    assert.equal(repository.run("actionlint"), "");
    assert.match(read(repository, GITLAB), onGitLab);
    assert.equal(
      yaml.load(read(repository, GITLAB)).gatewright.script.at(-1),
      `npx --yes gatewright@${version} ci gitlab`,
    );
  }
});

test("init again changes only the version, and --remove leaves what was there", () => {
  const pipeline = "include: ci/base.yml\r\nbuild:\r\n  stage: build\r\n  script: make\r\n";
  const repository = new Repository({
    "api/go.mod": "",
    "ci/base.yml": "stages: [build, check]\n",
    [GITLAB]: pipeline,
  });
  init(repository, "gitlab", { cwd: "api" });
  // A pipeline for merge requests would take the place of the one that has the other jobs.
  assert.match(read(repository, GITLAB), /if: \$CI_COMMIT_BRANCH/);
  assert.partialDeepStrictEqual(yaml.load(read(repository, GITLAB)), { build: {}, gatewright: { stage: "check" } });
  init(repository, "github", { cwd: "api" });
  const edited = read(repository, GITHUB).replace("ubuntu-latest", "our-own");
  assert.match(edited, /\(cd api && npx/);
  repository.write({ [GITHUB]: edited.replace(`@${version}`, "@0.0.1") });
  for (const service of ["github", "gitlab"]) init(repository, service, { cwd: "api" });
  assert.equal(read(repository, GITHUB), edited);
  assert.match(repository.gatewright(["init", "--ci", "github"]).stderr, /checks only api/);
  for (const service of ["github", "gitlab"]) init(repository, service, { flags: ["--remove"] });
  assert.deepEqual([existsSync(join(repository.root, GITHUB)), read(repository, GITLAB)], [false, pipeline]);
});

test("--from names another source, which a later init keeps", () => {
  const [repository, source] = [new Repository({ "go.mod": "" }), "git+https://example.com/gatewright.git#0a1b2c"];
  assert.match(init(repository, "github"), /from npm's registry.*--from/);
  for (const flags of [["--from", source], []]) {
    init(repository, "github", { flags: ["--agent", "copilot", ...flags] });
    assert.equal(yaml.load(read(repository, GITHUB)).jobs.verify.steps.at(-1).run, `npx --yes ${source} ci github`);
    assert.ok(read(repository, ".github/hooks/gatewright.json").includes(`--global ${source}. If`));
  }
  assert.equal(repository.gatewright(["init", "--ci", "github", "--from", "a; b"]).status, 2);
});

test("GitHub's workflow runs from the tarball, and a review's run has the pull request's own run again", async (t) => {
  const hosted = await Hosted.create(t);
  init(hosted.project, "github");
  const { on, jobs } = yaml.load(read(hosted.project, GITHUB));
  assert.partialDeepStrictEqual(on, {
    pull_request: { types: ["edited", "labeled"] },
    pull_request_review: {},
    merge_group: null,
  });
  const head = hosted.push(fixOf(node)).hub.pull.head.sha;
  const clone = hosted.project.checkOut(hosted.project.merged());
  clone.run("npm", "install", "--offline", "--no-save", pack());
  const env = { ...clone.env, ...hosted.variables(hosted.payload), GATEWRIGHT_GITHUB_TOKEN: TOKEN };
  const done = await runStep(jobs.verify.steps.at(-1).run, clone.root, env);
  assert.match(hosted.comment ?? done.stderr, /^## SUCCEEDED/);

  const run = { name: "gatewright", event: "pull_request", head_sha: head, status: "completed", conclusion: "failure" };
  hosted.hub.runs.push(
    { ...run, id: 1 },
    { ...run, id: 2 },
    { ...run, id: 3, name: "other" },
    { ...run, id: 4, event: "push" },
  );
  for (const RESULT of ["failure", "success"]) {
    const quiet = { GH_TOKEN: TOKEN, GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "0" };
    const { status, stderr } = await runStep(jobs.refresh.steps[0].run, clone.root, {
      ...env,
      ...quiet,
      HEAD: head,
      RESULT,
    });
    assert.equal(status, 0, stderr);
  }
  assert.deepEqual(hosted.hub.rerun, [2]);
});

test("GitLab's job judges a merge request's own change, in merged results and without", () => {
  const project = new Project();
  const own = project.push("change", { "src/extra.js": "export const extra = (x) => x;\n" });
  const main = project.push("main", fixOf(node));
  const env = { CI_MERGE_REQUEST_DIFF_BASE_SHA: project.forkedAt };
  const merged = { ...env, CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: own, CI_MERGE_REQUEST_TARGET_BRANCH_SHA: main };
  for (const [commit, variables, base] of [
    [project.merged(), merged, main],
    [own, env, project.forkedAt],
  ]) {
    const { stdout, stderr } = project.checkOut(commit).gatewright(["ci", "gitlab", "--json"], { env: variables });
    assert.partialDeepStrictEqual(JSON.parse(stdout || "{}"), { state: "PARTIAL", proof: { base } }, stderr);
  }
});

test("actionlint passes the manual's use of the action, and would catch a wrong input", () => {
  const [step] = codeBlocks("docs/pull-requests.md", "yaml");
  const steps = yaml.load(step.replace(/uses: \S*gatewright\S*/, "uses: ./.github/actions/verify"));
  const workflow = JSON.stringify({ on: "pull_request", jobs: { verify: { "runs-on": "ubuntu-latest", steps } } });
  const repository = new Repository({ ".github/actions/verify/action.yml": ACTION, [GITHUB]: workflow });
  assert.equal(repository.run("actionlint"), "");
  repository.write({ [GITHUB]: workflow.replace('"setup"', '"set-up"') });
  assert.throws(
    () => repository.run("actionlint"),
    ({ stdout }) => /"set-up" is not defined/.test(stdout),
  );
});
