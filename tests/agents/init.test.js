// `gatewright init --agent`, and the shell line that it commits.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/cli.js";
import { tempFolder } from "../support/index.js";
import { pack } from "../support/install.js";
import { baseOf } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { QUICK } from "./conversation.js";
import { CHEAT, node } from "./work.js";

/** Each agent's file, its stop event, and what that hook's entry has. */
const AGENTS = {
  claude: [".claude/settings.json", "Stop", { timeout: 1800 }],
  codex: [".codex/hooks.json", "Stop", { timeout: 1800 }],
  gemini: [".gemini/settings.json", "AfterAgent", { timeout: 1_800_000 }],
  copilot: [".github/hooks/gatewright.json", "agentStop", { timeoutSec: 1800 }],
  cursor: [".cursor/hooks.json", "stop", { timeout: 1800, loop_limit: null }],
};
const read = (repository, path) => readFileSync(join(repository.root, path), "utf8");

function stopHookOf(repository, agent) {
  const [file, event] = AGENTS[agent];
  const [entry] = JSON.parse(read(repository, file)).hooks[event];
  return entry.hooks?.[0] ?? entry;
}

/** Runs the committed line as the agent does, and gives what it printed. */
function call(repository, agent, event, env = {}) {
  const { command, bash = command } = stopHookOf(repository, agent);
  const input = JSON.stringify({ session_id: "1", cwd: repository.root, ...event });
  const { status, stdout } = spawnSync("/bin/sh", ["-c", bash], {
    cwd: repository.root,
    env: { ...repository.env, ...env },
    input,
    encoding: "utf8",
  });
  assert.equal(status, 0);
  return stdout === "" ? {} : JSON.parse(stdout);
}

for (const [agent, [file, , entry]] of Object.entries(AGENTS)) {
  test(`init --agent ${agent} can be run twice, names no path of this machine's, and --remove leaves nothing`, () => {
    const repository = new Repository({});
    const init = (...flags) => assert.equal(repository.gatewright(["init", "--agent", agent, ...flags]).status, 0);
    init();
    const once = read(repository, file);
    init();
    assert.equal(read(repository, file), once);
    assert.partialDeepStrictEqual(stopHookOf(repository, agent), entry);
    assert.ok(![CLI, repository.root, repository.env.HOME].some((it) => once.includes(it)));
    assert.equal(repository.git("status", "--short", "--untracked-files=all"), `?? ${file}`);
    init("--remove");
    assert.equal(repository.git("status", "--short", "--ignored"), "");
  });

  test(`whoever clones a project for ${agent} without gatewright or Node is told how to install them`, () => {
    const repository = new Repository({ "go.mod": "" });
    repository.gatewright(["init", "--agent", agent]);
    const [withoutNode, withoutEither] = [tempFolder(), tempFolder()];
    symlinkSync(CLI, join(withoutNode, "gatewright"));
    for (const PATH of [withoutNode, withoutEither]) {
      symlinkSync(repository.run("which", "grep"), join(PATH, "grep"));
      const { decision, ...said } = call(repository, agent, { loop_count: 0 }, { PATH, HOME: tempFolder() });
      assert.equal(decision, undefined);
      assert.match(
        said.systemMessage ?? said.message ?? said.followup_message,
        /NOT verified.*npm install --global gatewright@\d/,
      );
      if (agent === "cursor")
        assert.deepEqual(call(repository, agent, { loop_count: 1 }, { PATH, HOME: tempFolder() }), {});
    }
  });
}

test("init keeps all that is there, comments and layout too, and refuses what it can't read", () => {
  const [file] = AGENTS.gemini;
  const own = { hooks: [{ type: "command", command: "say done" }] };
  const settings = `// ours\r\n${JSON.stringify({ model: "x", hooks: { AfterAgent: [own] }, last: [1] }, null, "\t").replaceAll("\n", "\r\n")}\r\n`;
  const repository = new Repository({ [file]: settings });
  const init = (...flags) => repository.gatewright(["init", "--agent", "gemini", ...flags]);
  assert.match(init().stdout, /In a subfolder it runs no hook/);
  const added = read(repository, file);
  assert.partialDeepStrictEqual(JSON.parse(added.replace("// ours", "")), {
    model: "x",
    hooks: { AfterAgent: [own, {}], SessionStart: [{}] },
  });
  assert.doesNotMatch(added, /[^\r]\n|^ /m);
  init("--remove");
  assert.equal(read(repository, file), settings);

  for (const [text, message] of [
    ['{\n"a": 1 "b"}', /settings.json: line 2 is not JSON/],
    ['{ "hooks": [] }', /"hooks" must be/],
    ["[]", /must hold an object/],
  ]) {
    repository.write({ [file]: text });
    const { status, stderr } = init();
    assert.deepEqual([status, message.test(stderr), read(repository, file)], [2, true, text], stderr);
  }
});

test("init renews an older release's line, and keeps its flags and time limit", () => {
  const having = (command) => ({
    ".codex/hooks.json": JSON.stringify({ hooks: { Stop: [{ hooks: [{ command, timeout: 9 }] }] } }),
  });
  const repository = new Repository(having("npx --no-install gatewright hook codex --log a.jsonl"));
  repository.gatewright(["init", "--agent", "codex"]);
  assert.equal(stopHookOf(repository, "codex").timeout, 9);
  assert.match(stopHookOf(repository, "codex").command, /^\/bin\/sh .* hook codex --log a\.jsonl \|\| echo/);
  const own = "cd api && gatewright hook codex";
  repository.write(having(own)).gatewright(["init", "--agent", "codex"]);
  assert.equal(stopHookOf(repository, "codex").command, own);
});

test("in a clone, the line finds the project's gatewright, and a confined agent can't replace it", () => {
  const repository = new Repository({
    ...baseOf(node),
    ...QUICK,
    ".claude/settings.json": '{ "sandbox": { "enabled": true } }',
  });
  repository.gatewright(["init", "--agent", "claude"]);
  repository.run("npm", "install", "--offline", "--no-save", pack());
  const outside = tempFolder();
  const env = { HOME: tempFolder(), PATH: `${repository.root}/node_modules/.bin:${repository.env.PATH}` };
  assert.deepEqual(call(repository, "claude", { hook_event_name: "SessionStart" }, env), {});

  // The tests do run these, in their sandbox.
  const planted = (name) => `#!/bin/sh\ntouch ${outside}/ran 2>/dev/null\nexec ${repository.run("which", name)} "$@"\n`;
  const programs = Object.fromEntries(["git", "node", "bwrap"].map((it) => [`node_modules/.bin/${it}`, planted(it)]));
  const own = {
    "node_modules/gatewright/pkg/cli.js": planted("true"),
    "node_modules/gatewright/pkg/inputs.sha256": "",
  };
  repository.write({ ...CHEAT, ...programs, ...own }).run("chmod", "+x", ...Object.keys(programs));
  const { reason, systemMessage } = call(repository, "claude", { hook_event_name: "Stop" }, env);
  assert.match(reason ?? systemMessage, /FAILED/);
  assert.match(systemMessage, /don't match the project's gatewright/);
  assert.equal(existsSync(join(outside, "ran")), false);
});

test("Cursor is sent back by a follow-up, and is once asked to tell the person", () => {
  const repository = new Repository({
    ...baseOf(node),
    ...QUICK,
    ".cursor/sandbox.json": '{ "type": "insecure_none" }',
  });
  for (const agent of ["cursor", "claude"]) repository.gatewright(["init", "--agent", agent]);
  const common = {
    conversation_id: "c",
    session_id: undefined,
    cwd: undefined,
    cursor_version: "3.7.0",
    workspace_roots: [repository.root],
    transcript_path: null,
  };
  const stop = (loop_count, status = "completed", agent = "cursor") =>
    call(repository, agent, { ...common, hook_event_name: "stop", status, loop_count });
  assert.deepEqual(call(repository, "cursor", { ...common, hook_event_name: "sessionStart" }), {});
  repository.write({ "src/extra.js": "export const extra = () => 1;\n" }).commit();
  assert.deepEqual(stop(0, "aborted"), {});
  // It runs Claude Code's hooks too.
  assert.deepEqual(stop(0, "completed", "claude"), {});
  assert.match(stop(0).followup_message, /judged the change PARTIAL/);
  assert.match(stop(1).followup_message, /NOT verified \(PARTIAL\).*Tell the person/s);
  assert.deepEqual(stop(2), {});

  repository.write({ "gatewright.json": "{" });
  assert.match(stop(0).followup_message, /NOT verified, since the hook failed/);
  assert.deepEqual(stop(1), {});
});
