// A project with a pull request, and a runner that checks it out and runs the action as GitHub's does.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { baseOf, PROJECTS } from "../verify/projects.js";
import { Repository, RUNNERS } from "../verify/repository.js";
import { GitHub, REPOSITORY, TOKEN } from "./github.js";

export const yaml = createRequire(import.meta.url)(`${RUNNERS}/js-yaml`);
export const ACTION = readFileSync(join(ROOT, "action.yml"), "utf8");
export const node = PROJECTS["node:test"];

/** The stand-in is in this process, so a step must not block it. */
export function runStep(script, cwd, env) {
  return new Promise((resolve) =>
    execFile(
      "bash",
      ["--noprofile", "--norc", "-eo", "pipefail", "-c", script],
      { cwd, env },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** The origin, with a branch called `change` beside `main`. */
export class Project extends Repository {
  constructor(files = {}) {
    super({
      ...baseOf(node),
      "gatewright.json": '{ "repeat": 1, "command": "node --test", "accept": ["*halves"] }',
      ...files,
    });
    this.forkedAt = this.git("rev-parse", "HEAD");
    this.git("branch", "change");
  }

  push(branch, files) {
    this.git("checkout", "--quiet", branch);
    return this.write(files).commit().git("rev-parse", "HEAD");
  }

  /** What the service makes of the pull request, on top of the main branch as it is now. */
  merged() {
    this.git("checkout", "--quiet", "-B", "merged", "main");
    this.git("merge", "--quiet", "--no-ff", "--no-edit", "change");
    return this.git("rev-parse", "HEAD");
  }

  /** One commit deep, with no credentials kept. */
  checkOut(commit, origin = `file://${this.root}`) {
    const clone = new Repository();
    clone.git("fetch", "--quiet", "--depth=1", `file://${this.root}`, commit);
    clone.git("checkout", "--quiet", "--detach", commit);
    clone.git("remote", "add", "origin", origin);
    return clone.write({ "left-by-a-step.js": "" });
  }
}

export class Hosted {
  static async create(t, files) {
    const project = new Project(files);
    return Object.assign(new Hosted(), { project, hub: await GitHub.serve(t, project.root) });
  }

  /** The check's comment, without its hidden line. */
  get comment() {
    return this.hub.comments.findLast((it) => it.user.type === "Bot")?.body.replace(/.*\n/, "");
  }

  push(files) {
    this.hub.pull.head.sha = this.project.push("change", files);
    return this;
  }

  /** Its `base.sha` is as old as GitHub's can be. */
  get payload() {
    return { pull_request: { ...this.hub.pull, base: { ref: "main", sha: this.project.forkedAt } } };
  }

  variables(event, ref = "refs/pull/7/merge") {
    const temp = writeFiles(tempFolder(), { summary: "", output: "", event: JSON.stringify(event) });
    return {
      ...{
        GITHUB_API_URL: this.hub.url,
        GITHUB_SERVER_URL: this.hub.url,
        GITHUB_REPOSITORY: REPOSITORY,
        GITHUB_REF: ref,
      },
      ...{ GITHUB_WORKFLOW: "gatewright", GITHUB_JOB: "verify", GITHUB_ACTION_PATH: ROOT, RUNNER_TEMP: temp },
      ...{
        GITHUB_STEP_SUMMARY: `${temp}/summary`,
        GITHUB_OUTPUT: `${temp}/output`,
        GITHUB_EVENT_PATH: `${temp}/event`,
      },
    };
  }

  async run({ commit = this.project.merged(), event = this.payload, ref, inputs = {} } = {}) {
    const { hub } = this;
    const clone = this.project.checkOut(commit, `${hub.url}/${REPOSITORY}`);
    const { runs, inputs: declared } = yaml.load(ACTION);
    const [step] = runs.steps;
    const filled = (text) =>
      text
        .replace(/\$\{\{ inputs\.([\w-]+) \}\}/, (_, name) => inputs[name] ?? declared[name].default ?? "")
        .replace(/\$\{\{ github\.token \}\}/, TOKEN);
    const variables = this.variables(event, ref);
    const own = Object.fromEntries(Object.entries(step.env).map(([name, text]) => [name, filled(text)]));
    hub.tick();
    const done = await runStep(step.run, join(clone.root, filled(step["working-directory"])), {
      ...clone.env,
      ...variables,
      ...own,
    });
    const conclusion = done.status === 0 ? "success" : "failure";
    const run = { id: hub.runs.length, name: "gatewright", event: "pull_request", status: "completed", conclusion };
    hub.runs.push({ ...run, head_sha: hub.pull.head.sha, updated_at: hub.tick() });
    const [summary, output] = ["summary", "output"].map((name) =>
      readFileSync(join(variables.RUNNER_TEMP, name), "utf8"),
    );
    return { ...done, summary, ...Object.fromEntries(output.split("\n").map((it) => it.split("="))) };
  }
}
