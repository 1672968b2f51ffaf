// The gate for tools in the makers' own programs, from the packed tarball. Only the model is scripted.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, newTeam, startServer } from "../server/support.js";
import { tempFolder, until } from "../support/index.js";
import { pack } from "../support/install.js";
import { writeFiles } from "../support/tools.js";
import { GatedProject, RULES, SETTINGS } from "./gated.js";
import { runAgent } from "./programs.js";

export function installed() {
  const project = new GatedProject({ "package.json": "{}", "rules.json": JSON.stringify(RULES) });
  project.run("npm", "install", "--offline", "--no-save", pack());
  return project;
}

/** Each agent's own tool for writing a file. */
const WRITING = {
  claude: (file_path) => ({ calls: [{ name: "Write", input: { file_path, content: "x" } }] }),
  codex: (path) => ({ command: `apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch\nEND` }),
  gemini: (file_path) => ({ calls: [{ name: "write_file", input: { file_path, content: "x" } }] }),
  copilot: (path) => ({ calls: [{ name: "create", input: { path, file_text: "x" } }] }),
};

/** `hooked` are the agents whose hooks the project has. `cwd` is the folder that the agent starts in. */
export function testTools(name, { cwd = ".", hooked = [name] } = {}) {
  test(`${name}, with the hooks of ${hooked.join(" and ")}, is allowed, denied, asked and edited`, async (t) => {
    const project = installed();
    for (const agent of hooked) project.init(agent, "--wait", "60s");
    const commands = [
      "touch allowed",
      "ls missing",
      `cat ${project.root}/.env`,
      "echo unmatched > unmatched",
      "mkdir approved",
      "mkdir refused",
      "mkdir original",
    ];
    const script = [...commands.map((command) => ({ command })), WRITING[name](join(project.root, "sub/keys.txt"))];
    const answering = async () => {
      await project.answer({ allow: true });
      await project.answer({ allow: false, note: "use the other folder" });
      await project.answer({ allow: true, args: { command: "mkdir edited", description: "Work" } });
    };
    const [{ stdout, stderr, heard }] = await Promise.all([runAgent(t, name, project, script, { cwd }), answering()]);
    assert.equal(heard.length, script.length + 1, stdout + stderr);
    const made = ["allowed", "unmatched", "approved", "refused", "original", "edited"];
    assert.deepEqual(
      made.filter((file) => project.has(join(cwd, file))),
      ["allowed", "unmatched", "approved", "edited"],
    );
    assert.ok(!project.has("sub/keys.txt"));
    assert.match(heard[3], /it holds secrets/);
    assert.doesNotMatch(heard.at(-1), /swordfish/);
    assert.match(heard[6], /use the other folder/);
    assert.match(heard[7], /An approver edited.*mkdir edited/);
    const stories = await project.stories();
    assert.deepEqual(
      stories.map(({ status }) => status),
      ["succeeded", "failed", "denied", "succeeded", "denied", "succeeded", "denied"],
      JSON.stringify(stories),
    );
    assert.match(stories[1].error, /Exit code [12]/);
  });
}

export function testFailsClosed(name, hooked = name) {
  test(`${name}, with the hooks of ${hooked}, runs no tool with broken rules, or without gatewright`, async (t) => {
    const project = installed().init(hooked);
    const attempt = async (why) => {
      const { heard } = await runAgent(t, name, project, [{ command: "touch ran" }]);
      assert.match(heard[1], why);
      assert.ok(!project.has("ran"));
    };
    project.write({ "rules.json": "{" });
    await attempt(/could not check it.*rules\.json/);
    project.write({ "rules.json": JSON.stringify(RULES) });
    rmSync(join(project.root, "node_modules"), { recursive: true });
    await attempt(/gatewright or Node is missing/);
  });
}

export function testOutlastsNoLimit(name) {
  test(`${name} runs no tool that nobody approves within its hook's time limit`, async (t) => {
    const project = installed().init(name);
    const [file] = SETTINGS[name];
    project.write({ [file]: project.read(file).replace(/("timeout\w*": )360/, (_, key) => `${key}8`) });
    const { heard } = await runAgent(t, name, project, [{ command: "mkdir ran" }]);
    assert.match(heard[1], /awaits approval/);
    assert.ok(!project.has("ran"));
  });
}

export function testThroughServer(name) {
  test(`${name}'s git push waits at a server, until someone in the right group approves it`, async (t) => {
    const { db, tokens } = await newTeam(t);
    const rules = [{ command: "git push *", verdict: "ask", approvers: "group:release" }, ...RULES.rules];
    const folder = writeFiles(tempFolder(), { "rules.json": JSON.stringify({ rules }) });
    const { url } = await startServer(t, db, ["--rules", join(folder, "rules.json")]);
    const [project, remote] = [Object.assign(installed(), { db }), tempFolder()];
    project.git("init", "--bare", "--quiet", remote);
    assert.equal(project.cli(["init", "--agent", name, "--gate", url, "--wait", "60s"]).status, 0);
    const answering = async () => {
      await until(async () => (await project.gate.pending()).length > 0);
      const [{ id }] = await project.gate.pending();
      const approve = (token) => command(["approvals", "approve", id, "--gate", url], token).status;
      assert.deepEqual([approve(tokens.samsAgent), approve(tokens.cy)], [2, 1]);
      assert.equal(project.git("-C", remote, "branch"), "");
      assert.equal(approve(tokens.ann), 0);
    };
    const script = ["cat .env", "echo unmatched > unmatched", `git push ${remote} main`].map((command) => ({
      command,
    }));
    const env = { GATEWRIGHT_TOKEN: tokens.samsAgent };
    const [{ heard }] = await Promise.all([runAgent(t, name, project, script, { env }), answering()]);
    assert.match(heard[1], /it holds secrets/);
    assert.ok(project.has("unmatched"));
    assert.match(project.git("-C", remote, "branch"), /main/);
    assert.partialDeepStrictEqual(await project.stories(), [
      { status: "denied" },
      { status: "succeeded", record: { requester: "sam", requesterProvenBy: "token", approverGroups: ["release"] } },
    ]);
  });
}

/** `without` is the flag with which it would allow everything itself. */
export function testOwnPermissions(name, without) {
  test(`${name} takes an allow as its own, refuses what no rule matches, and runs nothing for a bad edit`, async (t) => {
    const rules = ["allow", "ask"].map((verdict) => ({ path: `${verdict}.txt`, verdict }));
    const project = installed()
      .write({ "rules.json": JSON.stringify({ rules }) })
      .init(name, "--wait", "60s");
    const files = ["allow.txt", "other.txt", "ask.txt"];
    const script = files.map((file) => WRITING[name](join(project.root, file)));
    await Promise.all([
      runAgent(t, name, project, script, { without }),
      project.answer({ allow: true, args: { a: 1 } }),
    ]);
    assert.deepEqual(
      files.filter((file) => project.has(file)),
      ["allow.txt"],
    );
    assert.match((await project.stories()).map(({ status }) => status).join(), /^succeeded,(failed|unconfirmed)$/);
  });
}
