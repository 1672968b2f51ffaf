// What an agent runs before each tool: the line that `init` wrote, for a call that the rules allow.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { race, row } from "../measure.js";

const CLI = join(import.meta.dirname, "../../pkg/cli.js");
const ROUNDS = 101;

const [cwd, HOME] = [1, 2].map(() => mkdtempSync(join(tmpdir(), "gatewright-")));
// Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the hook.
const run = (program, args, input) =>
  execFileSync(program, args, { cwd, env: { PATH: process.env.PATH, HOME }, input, encoding: "utf8" });

run("git", ["init", "--quiet"]);
run(process.execPath, [CLI, "init", "--agent", "claude", "--rules", "rules.json"]);
const read = (file) => JSON.parse(readFileSync(join(cwd, file), "utf8"));
const allowing = ["git status *", "head *"].map((command) => ({ command, verdict: "allow" }));
writeFileSync(join(cwd, "rules.json"), JSON.stringify({ rules: [...read("rules.json").rules, ...allowing] }));
writeFileSync(join(cwd, "empty.cjs"), "");

function hook(hook_event_name, more) {
  const tool_input = { command: "git status --short | head -n 20", description: "Show the changes" };
  const event = { hook_event_name, session_id: "1", cwd, tool_name: "Bash", tool_input, tool_use_id: "toolu_1" };
  const { command } = read(".claude/settings.json").hooks[hook_event_name][0].hooks[0];
  return () => run("/bin/sh", ["-c", command], JSON.stringify({ ...event, ...more }));
}

const [before, after] = [hook("PreToolUse"), hook("PostToolUse", { tool_response: { stdout: "" } })];
const [beforeMs, afterMs, bareMs] = await race(
  [
    () => assert.match(before(), /"allow"/),
    () => assert.equal(after(), "{}\n"),
    () => run(process.execPath, ["empty.cjs"], ""),
  ],
  ROUNDS,
);
row("an agent's hook before a command that the rules allow", "a bare start of Node", [beforeMs, bareMs]);
row("its hook after that command", "a bare start of Node", [afterMs, bareMs]);
for (const folder of [cwd, HOME]) rmSync(folder, { recursive: true });
