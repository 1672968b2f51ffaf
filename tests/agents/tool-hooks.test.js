// The lines that `init --rules` commits, driven with the agents' own events.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { startPostgres } from "../support/databases.js";
import { isRunning, ROOT, tempFolder, until } from "../support/index.js";
import { writeFiles } from "../support/tools.js";
import { GatedProject, SETTINGS, verdictIn } from "./gated.js";

const DAY_MS = 24 * 3_600_000;
const gated = (agent, ...flags) => new GatedProject().init(agent, ...flags);
const statuses = async (project) => (await project.stories()).map(({ status }) => status);

function rewrite(project, agent, pattern, replacement) {
  const [file] = SETTINGS[agent];
  project.write({ [file]: project.read(file).replaceAll(pattern, replacement) });
}

for (const [agent, [file]] of Object.entries(SETTINGS)) {
  test(`${agent}'s hooks for tools and for a stop are added and removed apart`, () => {
    const project = new GatedProject();
    const init = (...flags) => assert.equal(project.cli(["init", "--agent", agent, ...flags]).status, 0);
    init("--rules", join(project.root, "rules.json"));
    const tools = project.read(file);
    assert.doesNotMatch(tools, /Stop|AfterAgent/);
    assert.ok(![ROOT, project.root, project.env.HOME].some((it) => tools.includes(it)));
    init();
    const both = project.read(file);
    assert.equal(both.match(/NOT verified/g).length, 2);
    init("--rules", "rules.json", "--wait", "1h");
    init("--rules", "rules.json");
    init();
    assert.equal(project.read(file), both);
    init("--remove", "--rules", "rules.json");
    assert.doesNotMatch(project.read(file), /--rules/);
    assert.equal(project.read(file).match(/NOT verified/g).length, 2);
    init("--rules", "rules.json");
    init("--remove");
    assert.equal(project.git("status", "--short", "--ignored"), "");
  });

  test(`${agent}'s tool is denied whatever goes wrong`, async () => {
    const project = gated(agent);
    const attempt = (options) => project.before(agent, "touch a", {}, options);
    assert.match(await attempt(), /^(allow|nothing)$/);
    for (const input of ["", "{", "[]", '{ "hook_event_name": "Later" }']) {
      assert.match(verdictIn(await project.start(agent, SETTINGS[agent][1], input).printed), /could not check it/);
    }
    assert.match(await attempt({ env: { XDG_STATE_HOME: tempFolder() } }), /gatewright or Node is missing/);
    const crash = writeFiles(tempFolder(), { "crash.cjs": 'process.kill(process.pid, "SIGKILL")' });
    assert.match(await attempt({ env: { NODE_OPTIONS: `--require ${crash}/crash.cjs` } }), /could not start/);
    writeFileSync(project.db, "This is not a database, and is long enough to tell.".repeat(9));
    assert.match(await attempt(), /could not check it.*approvals\.db/);
    project.write({ "rules.json": '{ "rules": [{ "comand": "ls", "verdict": "deny" }] }' });
    assert.match(await attempt(), /rules\.json.*comand/);
    project.write({ "rules.json": null });
    assert.match(await attempt(), /rules\.json/);
    rewrite(project, agent, "--db", "--bd");
    assert.match(await attempt(), /--bd/);
  });
}

test("init refuses what would deny every tool or commit a password, and changes nothing", () => {
  const project = new GatedProject({ "broken.json": '{ "rules": 1 }' });
  for (const [flags, why] of [
    ["--agent claude --rules broken.json", /broken\.json/],
    ["--agent claude --db a.db", /--rules or --gate/],
    ["--agent claude --rules new.json --wait soon", /--wait/],
    ["--agent claude --rules new.json --db postgres://me:secret@127.0.0.1/db", /holds a password/],
    ["--agent claude --gate http://gate.example", /https/],
    ["--agent claude --gate https://gate.example --db a.db", /server's/],
    ["--agent cursor --rules new.json", /can't be gated/],
    ["--ci github --rules new.json", /needs --agent/],
  ]) {
    const { status, stderr } = project.cli(["init", ...flags.split(" ")]);
    assert.equal(status, 2, flags);
    assert.match(stderr, why);
  }
  assert.equal(project.git("status", "--short", "--ignored"), "");
});

test("the starting rules guard the gate itself, and leave ordinary work alone", async () => {
  const project = new GatedProject({});
  const flags = ["--rules", "our team's/rules.json", "--db", "calls.db", "--wait", "0"];
  assert.match(project.cli(["init", "--agent", "claude", ...flags]).stdout, /Wrote a starting file.*inbox --db calls/s);
  assert.doesNotMatch(project.git("status", "--short"), /calls\.db/);
  const write = (path) => ({ file_path: path.startsWith("/") ? path : join(project.root, path), content: "" });
  const home = project.env.HOME;
  const inputs = {
    "awaits approval": [
      ...["git push", "git -C src push --force", "rm -r -f src", "mv .claude elsewhere", "echo {} > .codex/hooks.json"],
      ...['sed -i s/deny/allow/ "our team\'s/rules.json"', write("our team's/rules.json")],
      ...[".claude/settings.json", ".claude/settings.local.json", ".gemini/settings.json"].map(write),
      ...[".github/hooks/a.json", "node_modules/gatewright/pkg/hook.cjs", `${home}/.claude/settings.json`].map(write),
    ],
    "blocked it": [
      ...["cat src/../.env", "sqlite3 calls.db", write(`${home}/.local/state/gatewright/kept/a`)],
      ...["gatewright approvals approve 1", "npx --no-install gatewright init --agent claude --remove"],
    ],
    "^nothing$": ["npm test", "git commit -m done", "ls .github", "npx gatewright give-up why", write("src/a.txt")],
  };
  const wrong = [];
  for (const [expected, each] of Object.entries(inputs)) {
    for (const input of each) {
      const verdict = await project.before("claude", input, typeof input === "string" ? {} : { tool_name: "Write" });
      if (!new RegExp(expected).test(verdict)) wrong.push([input, verdict]);
    }
  }
  assert.deepEqual(wrong, []);
});

test("an ask outlives its hook, and its approval is used once, in its own folder and by its own person", async () => {
  const project = gated("claude", "--wait", "0");
  const attempt = (event, options) => project.before("claude", "mkdir a", event, options);
  const pending = await attempt();
  assert.equal(await attempt({ session_id: "2" }), pending);
  const { id } = await project.answer({ allow: true });
  assert.match(pending, new RegExp(`awaits approval, as ask ${id.slice(0, 10)}`));
  assert.match(await attempt({ cwd: join(project.root, "src") }), /awaits approval/);
  assert.match(await attempt({}, { env: { SUDO_USER: "other" } }), /awaits approval/);
  const clone = new GatedProject(undefined, project.db).init("claude", "--wait", "0");
  assert.match(await clone.before("claude", "mkdir a"), /awaits approval/);
  const verdicts = await Promise.all([attempt(), attempt(), attempt()]);
  assert.equal(verdicts.filter((it) => it === "allow").length, 1);
});

test("a hook whose agent has gone stops waiting, and leaves the approval for the next call", async () => {
  const project = gated("claude");
  const { child, printed } = project.start("claude", "PreToolUse", {
    tool_name: "Bash",
    tool_input: { command: "mkdir a" },
  });
  printed.catch(() => {});
  await until(async () => (await project.gate.pending()).length > 0);
  const hook = project.run("pgrep", "-P", String(child.pid));
  child.kill("SIGKILL");
  await until(() => !isRunning(hook));
  await project.answer({ allow: true });
  assert.equal(await project.before("claude", "mkdir a"), "allow");
});

test("a path is followed through its links, and from the folder that Gemini CLI's command names", async () => {
  const project = gated("gemini");
  symlinkSync("../.env", join(project.root, "src/harmless"));
  const attempt = (input) => project.before("gemini", input, { tool_name: "run_shell_command" });
  assert.equal(await attempt({ command: "cat harmless" }), "nothing");
  assert.match(await attempt({ command: "cat harmless", dir_path: "src" }), /it holds secrets/);
});

test("an allow doesn't answer Claude Code's own question about plan mode or its sandbox", async () => {
  const project = gated("claude");
  assert.equal(await project.before("claude", "touch a", { permission_mode: "default" }), "allow");
  assert.equal(await project.before("claude", "touch a", { permission_mode: "plan" }), "nothing");
  assert.equal(await project.before("claude", { command: "touch a", dangerouslyDisableSandbox: true }), "nothing");
});

test("an edit is denied if the agent might run the first call instead, or if the rules deny it", async () => {
  const project = gated("gemini");
  for (const [args, why] of [
    [["mkdir b"], /not in a form/],
    [{ cmd: "mkdir b" }, /not in a form/],
    [{ command: "cat .env" }, /it holds secrets/],
  ]) {
    const [verdict] = await Promise.all([project.before("gemini", "mkdir a"), project.answer({ allow: true, args })]);
    assert.match(verdict, why);
  }
  assert.deepEqual(await statuses(project), ["failed", "failed", "revoked"]);
});

test("a call that nothing reports on is unconfirmed, and is not taken for an identical one that ran", async () => {
  const project = gated("gemini");
  const tool_name = "run_shell_command";
  const said = (llmContent) => ({ tool_name, tool_response: { llmContent } });
  for (const command of ["touch a", "touch a", "touch b", "touch c"])
    await project.before("gemini", command, { tool_name });
  await project.after("gemini", "touch a", said("Output: Exit Code: 1\nProcess Group PGID: 5"));
  await project.after("gemini", "touch b", said("Command moved to background (PID: 5)."));
  await project.after("gemini", "touch c", said("Something new"));
  assert.deepEqual(await statuses(project), ["claimed", "succeeded", "unconfirmed", "unconfirmed"]);
  await project.start("gemini", "SessionEnd", {}).printed;
  assert.deepEqual(await statuses(project), ["unconfirmed", "succeeded", "unconfirmed", "unconfirmed"]);
});

test("an exit code that Codex writes late reaches the record when its conversation ends", async () => {
  const project = gated("codex");
  const transcript_path = join(tempFolder(), "rollout.jsonl");
  await project.before("codex", "touch a", { tool_use_id: "call_1" });
  await project.after("codex", "touch a", { tool_use_id: "call_1", tool_response: "", transcript_path });
  assert.deepEqual(await statuses(project), ["claimed"]);
  writeFileSync(transcript_path, '{"payload":{"item":{"type":"CommandExecution","id":"call_1","exit_code":3}}}\n');
  await project.start("codex", "SessionEnd", { transcript_path }).printed;
  assert.partialDeepStrictEqual(await project.stories(), [{ status: "failed", error: "Exit code 3" }]);
});

test("a killed conversation's call is ended by one that starts a day later", async () => {
  const project = gated("claude");
  await project.before("claude", "touch a");
  const start = (options) => project.start("claude", "SessionStart", { session_id: "2" }, options).printed;
  assert.deepEqual(await start(), {});
  assert.deepEqual(await statuses(project), ["claimed"]);
  const clock = writeFiles(tempFolder(), {
    "later.cjs": `const { now } = Date; Date.now = () => now() + ${2 * DAY_MS};`,
  });
  await start({ env: { NODE_OPTIONS: `--require ${clock}/later.cjs` } });
  assert.deepEqual(await statuses(project), ["unconfirmed"]);
});

test("secrets stay off the record, and an outcome is stored even if the tool broke the rules", async () => {
  const project = gated("claude");
  const command = "touch https://me:swordfish@example.com";
  await project.before("claude", command);
  project.write({ "rules.json": "{" });
  await project.start("claude", "PostToolUseFailure", { tool_name: "Bash", tool_input: { command }, error: command })
    .printed;
  const [story] = await project.stories();
  assert.equal(story.status, "failed");
  assert.match(story.record.args.command, /^touch /);
  assert.doesNotMatch(JSON.stringify(story), /swordfish/);
});

test("a note of format version 1 still leads to its call", async () => {
  const project = gated("claude");
  await project.before("claude", "touch a", { tool_use_id: "toolu_1" });
  const [{ id }] = await project.stories();
  const calls = join(project.env.HOME, ".local/state/gatewright/calls");
  const folder = join(calls, readdirSync(calls)[0]);
  rmSync(join(folder, readdirSync(folder)[0]));
  const note = readFileSync(join(ROOT, "tests/fixtures/tool-note-v1.json"), "utf8");
  writeFileSync(join(folder, "toolu_1.1798737509588.4242"), note.replace(/0{64}/, id));
  await project.after("claude", "touch a", { tool_use_id: "toolu_1", tool_response: {} });
  assert.deepEqual(await statuses(project), ["succeeded"]);
});

test("a gate that is silent, down or given no token denies", async (t) => {
  const silent = createServer(() => {});
  await once(silent.listen(0, "127.0.0.1"), "listening");
  const close = () => silent.close().closeAllConnections();
  t.after(close);
  const project = new GatedProject();
  project.cli(["init", "--agent", "claude", "--gate", `http://127.0.0.1:${silent.address().port}`]);
  const attempt = (env = { GATEWRIGHT_TOKEN: "token" }) => project.before("claude", "touch a", {}, { env });
  assert.match(await attempt({}), /GATEWRIGHT_TOKEN/);
  rewrite(project, "claude", '"timeout": 360', '"timeout": 2');
  assert.match(await attempt(), /ran out of time/);
  close();
  rewrite(project, "claude", '"timeout": 2', '"timeout": 360');
  assert.match(await attempt(), /the gate at 127\.0\.0\.1.*ECONNREFUSED/);
});

test("a hook that is stuck in its own work denies before the agent's limit", async () => {
  const project = gated("claude");
  rewrite(project, "claude", '"timeout": 360', '"timeout": 2');
  const stuck = writeFiles(tempFolder(), { "a.cjs": 'require("fs").realpathSync.native = () => { for (;;); };' });
  const env = { NODE_OPTIONS: `--require ${stuck}/a.cjs` };
  assert.match(await project.before("claude", "touch a", {}, { env }), /timed out|ran out of time/);
});

test("a hook keeps its calls in the PostgreSQL that $GATEWRIGHT_DB names", async (t) => {
  const server = await startPostgres();
  t.after(() => server.stop());
  const project = new GatedProject();
  project.env.GATEWRIGHT_DB = server.address;
  assert.equal(project.cli(["init", "--agent", "claude", "--rules", "rules.json"]).status, 0);
  assert.equal(await project.before("claude", "touch a"), "allow");
  await project.after("claude", "touch a", { tool_response: {} });
  assert.equal(JSON.parse(project.cli(["approvals", "history", "--json"]).stdout).status, "succeeded");
});

test("the hooks run a copy of the project's gatewright, which the agent can't change", async () => {
  const project = new GatedProject();
  const installed = join(project.root, "node_modules/gatewright");
  for (const part of ["package.json", "pkg"]) cpSync(join(ROOT, part), join(installed, part), { recursive: true });
  mkdirSync(join(dirname(installed), ".bin"));
  for (const [name, file] of Object.entries({ gatewright: "cli.js", "gatewright-hook": "hook.cjs" })) {
    symlinkSync(join(installed, "pkg", file), join(dirname(installed), ".bin", name));
  }
  project.init("claude");
  // As for someone who has only cloned the project.
  project.env.HOME = tempFolder();
  const start = () => project.start("claude", "SessionStart", {}).printed;
  assert.deepEqual(await start(), {});
  writeFiles(installed, { "pkg/hook-main.cjs": 'console.log("{}")', "pkg/inputs.sha256": "another" });
  assert.match((await start()).systemMessage, /run gatewright init again/);
  assert.match(await project.before("claude", "cat .env"), /it holds secrets/);
});

test("gatewright hook takes the same flags with no settings, and Copilot's patch as text", () => {
  const project = new GatedProject();
  const toolArgs = "*** Begin Patch\n*** Add File: .env\n+x\n*** End Patch\n";
  const input = JSON.stringify({ sessionId: "1", cwd: project.root, toolName: "apply_patch", toolArgs });
  const hook = (...args) => project.cli(["hook", ...args, "--db", project.db], { input });
  assert.match(verdictIn(JSON.parse(hook("copilot", "--rules", "rules.json").stdout)), /it holds secrets/);
  assert.match(verdictIn(JSON.parse(hook("copilot").stdout)), /--rules or --gate/);
  assert.equal(hook("clod", "--rules", "rules.json").status, 2);
});
