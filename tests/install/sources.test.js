// Installing as a user would: with no Rust, and with nothing to run or fetch.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, tempFolder } from "../support/index.js";
import { install, pack } from "../support/install.js";
import { outputOf, QUIET_ENV } from "../support/tools.js";

/** npm runs these on install or, for a git URL, takes them as a reason to install every dev dependency. */
const INSTALL_SCRIPTS = ["preinstall", "install", "postinstall", "prepare", "prepack", "build"];

/** Only what npm and git need is on PATH, and npm is offline with an empty cache. */
function bareMachine() {
  const PATH = tempFolder();
  for (const name of ["node", "npm", "git", "sh", "basename", "sed", "uname"]) {
    symlinkSync(outputOf(["sh", "-c", `command -v ${name}`]).trim(), join(PATH, name));
  }
  return { PATH, HOME: tempFolder(), npm_config_offline: "true", npm_config_update_notifier: "false" };
}

/** A repository of the tracked files as they are now, so that uncommitted changes are tested too. */
function gitUrl() {
  const cwd = tempFolder();
  const tracked = outputOf(["git", "ls-files", "-z"], { cwd: ROOT }).split("\0").filter(Boolean);
  for (const path of [...tracked, "pkg"].filter((path) => existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  }
  const env = { PATH: QUIET_ENV.PATH, HOME: tempFolder() };
  const git = (...args) =>
    outputOf(["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], { cwd, env });
  git("init");
  git("add", "--all");
  git("commit", "--message=Snapshot");
  return `git+${pathToFileURL(cwd)}`;
}

for (const [name, source] of Object.entries({ "the tarball": pack, "a git URL": gitUrl })) {
  test(`${name} installs with no Rust, script or dependency, and works`, () => {
    const env = bareMachine();
    const cwd = install(source(), { env });
    const installed = readdirSync(join(cwd, "node_modules")).filter((entry) => !entry.startsWith("."));
    assert.deepEqual(installed, ["gatewright"]);

    const folder = join(cwd, "node_modules/gatewright");
    assert.deepEqual(readdirSync(folder).sort(), [
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "docs",
      "examples",
      "package.json",
      "pkg",
    ]);
    const { scripts, workspaces } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    assert.deepEqual([INSTALL_SCRIPTS.filter((script) => script in scripts), workspaces], [[], undefined]);

    const script = 'import { screenGateOutcome } from "gatewright"; console.log(...screenGateOutcome({}));';
    assert.equal(
      outputOf(["node", "--input-type=module", "-e", script], { cwd, env }),
      "shape: disposition is missing\n",
    );
  });
}
