// Version 1 of the proof, of a result's `loop`, and of what the command line saves. Never regenerate these fixtures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { auditLog } from "gatewright";
import { gatewright } from "../support/cli.js";
import { ROOT, tempFolder } from "../support/index.js";
import { writeFiles } from "../support/tools.js";

const text = (name) => readFileSync(join(ROOT, "tests/fixtures/formats-1", name), "utf8");

/** An environment in which this state was saved under this identity. */
function having(kind, identity, state) {
  const name = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 32);
  return {
    ...process.env,
    XDG_STATE_HOME: writeFiles(tempFolder(), { [`gatewright/${kind}/${name}/state.json`]: state }),
  };
}

test("a log with proofs and loops is still clean", async () => {
  assert.partialDeepStrictEqual(await auditLog(text("log.jsonl")), { records: 6, clean: 6, malformed: 0 });
});

test("an interrupted run still resumes", () => {
  const cwd = writeFiles(tempFolder(), { "gate.json": "[]" });
  const { args, identity, state } = JSON.parse(text("run.json"));
  const env = having("runs", [cwd, identity], JSON.stringify(state));
  const { stdout, stderr } = gatewright(["run", "--resume", "--json", ...args], { cwd, env });
  assert.partialDeepStrictEqual(
    JSON.parse(stdout || "{}"),
    { missionId: state.story.id, loop: { baseline: state.story.baseline } },
    stderr,
  );
  assert.doesNotMatch(stderr, /Baseline/);
});

test("a conversation still has its base, and its count of returns", () => {
  const cwd = writeFiles(tempFolder(), {
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "red.test.js": 'require("node:test").test("is red", () => require("node:assert").equal(1, 2));',
  });
  execFileSync(
    "sh",
    ["-c", "git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm a"],
    { cwd },
  );
  const env = having("conversations", ["claude", "1"], text("conversation.json").replace("<cwd>", cwd));
  const input = JSON.stringify({ session_id: "1", cwd, hook_event_name: "Stop" });
  const { stdout } = gatewright(["hook", "claude"], {
    env: { ...env, TMPDIR: tempFolder(), npm_config_update_notifier: "false" },
    input,
  });
  assert.match(JSON.parse(stdout).systemMessage, /has stopped, but its work is NOT verified \(FAILED\)/);
});
