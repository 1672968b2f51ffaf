// A git repository for `gatewright verify` to judge, and an environment in which no runner reaches out.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { screenMissionResult, screenProof } from "gatewright";
import { CLI } from "../support/cli.js";
import { ROOT, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";

export const RUNNERS = join(ROOT, "tests/verify/runners/node_modules");
const NOWHERE = "http://127.0.0.1:9";
const HOME = tempFolder();

assert.ok(process.env.RUNNERS_VENV, "set RUNNERS_VENV, or run this through `npm test -- verify`");

export const ENV = {
  PATH: `${process.env.PATH}:${RUNNERS}/.bin:${process.env.RUNNERS_VENV}/bin`,
  HOME,
  TMPDIR: tempFolder(),
  // Where the toolchains are, which the new home would hide.
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  PYENV_ROOT: process.env.PYENV_ROOT ?? join(homedir(), ".pyenv"),
  // Compiling Go's standard library takes a minute, so that is kept between runs.
  GOCACHE: join(ROOT, "target/go-cache"),
  ...{ GOPROXY: "off", GOTOOLCHAIN: "local", CARGO_NET_OFFLINE: "true", UV_OFFLINE: "1", DO_NOT_TRACK: "1" },
  ...{ npm_config_registry: NOWHERE, npm_config_update_notifier: "false", npm_config_audit: "false" },
  ...{ YARN_ENABLE_TELEMETRY: "0", YARN_NPM_REGISTRY_SERVER: NOWHERE },
  ...{ GIT_AUTHOR_NAME: "Test", GIT_AUTHOR_EMAIL: "test@example.com" },
  ...{ GIT_COMMITTER_NAME: "Test", GIT_COMMITTER_EMAIL: "test@example.com" },
};
writeFiles(HOME, { ".config/go/telemetry/mode": "off", started: "" });
const STARTED = join(HOME, "started");

export class Repository {
  constructor(files, { root = tempFolder(), env = {}, around = [] } = {}) {
    this.root = root;
    this.around = around;
    this.env = { ...ENV, ...env };
    this.git("init", "--quiet", "--initial-branch=main");
    if (files) this.write({ ".gitignore": "node_modules\ntarget\ndist\n.venv\n", ...files }).commit();
  }

  run(program, ...args) {
    return execFileSync(program, args, {
      cwd: this.root,
      env: this.env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    }).trim();
  }

  git(...args) {
    return this.run("git", ...args);
  }

  /** A file that is `null` is removed. */
  write(files) {
    for (const [path, text] of Object.entries(files)) {
      if (text === null) rmSync(join(this.root, path), { recursive: true });
      else writeFiles(this.root, { [path]: text });
    }
    return this;
  }

  commit() {
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message=step");
    return this;
  }

  /** Back to the last commit. */
  reset() {
    this.git("reset", "--hard", "--quiet");
    this.git("clean", "-fdq");
    return this;
  }

  withRunners() {
    if (!existsSync(join(this.root, "node_modules"))) symlinkSync(RUNNERS, join(this.root, "node_modules"));
    return this;
  }

  gatewright(args, { env, cwd = ".", input } = {}) {
    const options = {
      input,
      cwd: join(this.root, cwd),
      env: { ...this.env, ...env },
      encoding: "utf8",
      maxBuffer: 1 << 28,
    };
    return spawnSync(process.env.NODE_20, [CLI, ...args], options);
  }

  /** Every name and byte in the checkout and in what it uses. What all tests share is too large for that, and is timed. */
  contents() {
    const own = 'find "$@" | sort; find "$@" -type f -exec cksum {} + | sort';
    const shared = [RUNNERS, process.env.RUNNERS_VENV];
    const changed = this.run("find", ...shared, "-cnewer", STARTED, "!", "-path", "*/__pycache__*", "-type", "f");
    return this.run("sh", "-c", own, "sh", this.root, ...this.around) + changed;
  }

  /** The result of `gatewright verify`, which must pass both screens and change nothing. `runs` is its progress. */
  verify(args = [], options = {}) {
    const before = this.contents();
    const { status, stdout, stderr } = this.gatewright(["verify", "--json", ...args], options);
    if (!args.includes("--log") && !args.includes("--share")) assert.equal(this.contents(), before);
    assert.notEqual(status, 2, stderr);
    const result = JSON.parse(stdout);
    assert.deepEqual([...screenMissionResult(result), ...screenProof(result.proof)], []);
    const passes = result.state === "SUCCEEDED" || result.proof.reasons[0].code === "nothing_to_prove";
    if (!args.includes("--fail-on")) assert.equal(status, passes ? 0 : 1);
    return { ...result, status, runs: stderr.trim().split("\n") };
  }
}

/** `reasons` has the names of each reason's tests, by its code, and `proven` those of the proven tests. */
export function assertVerdict({ state, proof, runs }, expected) {
  const name = (id) =>
    id
      .split(/::| > /)
      .at(-1)
      .replace(/^(test_?|Test)/, "")
      .toLowerCase();
  const found = {
    state,
    reasons: Object.fromEntries(proof.reasons.map(({ code, tests }) => [code, tests.map(name)])),
    proven: proof.tests.filter((test) => test.proven).map(({ id }) => name(id)),
  };
  const wanted = { reasons: {}, proven: [], ...expected };
  assert.deepEqual(found, wanted, JSON.stringify({ found, wanted, runs, proof }, null, 1));
}

export const succeeded = (...proven) => ({ state: "SUCCEEDED", proven });
export const partial = (reasons, proven = []) => ({ state: "PARTIAL", reasons, proven });
export const failed = (reasons, proven = []) => ({ state: "FAILED", reasons, proven });
