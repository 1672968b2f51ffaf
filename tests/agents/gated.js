// A project whose agents' tools are gated, and its store.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { text } from "node:stream/consumers";
import { createApprovalGate } from "gatewright";
import { createSqliteStore } from "gatewright/sql";
import { CLI } from "../support/cli.js";
import { tempFolder, until } from "../support/index.js";
import { Repository } from "../verify/repository.js";

export const RULES = {
  rules: [
    { command: "touch *", verdict: "allow" },
    { command: "ls *", verdict: "allow" },
    { path: ["**/.env", "**/keys.txt"], verdict: "deny", reason: "it holds secrets" },
    { command: "mkdir *", verdict: "ask" },
  ],
};

/** Each agent's settings, and its events before a tool, after it, and at the end. */
export const SETTINGS = {
  claude: [".claude/settings.json", "PreToolUse", "PostToolUse", "SessionEnd"],
  codex: [".codex/hooks.json", "PreToolUse", "PostToolUse", "SessionEnd"],
  gemini: [".gemini/settings.json", "BeforeTool", "AfterTool", "SessionEnd"],
  copilot: [".github/hooks/gatewright.json", "preToolUse", "postToolUse", "sessionEnd"],
};

export class GatedProject extends Repository {
  constructor(files = { "rules.json": JSON.stringify(RULES) }, db = join(tempFolder(), "approvals.db")) {
    super({ ".env": "SECRET=swordfish\n", "src/a.txt": "", ...files }, { env: { HOME: tempFolder() } });
    this.db = db;
  }

  /** SQLite needs a later Node than the oldest supported. */
  cli(args, { cwd = ".", ...options } = {}) {
    const all = { cwd: join(this.root, cwd), env: this.env, encoding: "utf8", ...options };
    return spawnSync(process.execPath, [CLI, ...args], all);
  }

  init(agent, ...flags) {
    const { status, stderr } = this.cli(["init", "--agent", agent, "--rules", "rules.json", "--db", this.db, ...flags]);
    assert.equal(status, 0, stderr);
    return this;
  }

  read(path) {
    return readFileSync(join(this.root, path), "utf8");
  }

  has(path) {
    return existsSync(join(this.root, path));
  }

  get gate() {
    this.openGate ??= createApprovalGate({ store: createSqliteStore(new DatabaseSync(this.db)) });
    return this.openGate;
  }

  /** Oldest first. */
  async stories() {
    return (await this.gate.history()).items.reverse();
  }

  /** Waits for an ask, and answers it. */
  async answer(decision) {
    await until(async () => (await this.gate.pending()).length > 0);
    const [ask] = await this.gate.pending();
    await this.gate.decide(ask.id, { decidedBy: "person", approver: "ann", ...decision });
    return ask;
  }

  /** Starts the committed line for an event, as the agent would. `printed` is its answer. */
  start(agent, name, event, { env, cwd = "." } = {}) {
    const [entry] = JSON.parse(this.read(SETTINGS[agent][0])).hooks[name];
    const line = entry.bash ?? entry.hooks[0].command;
    const child = spawn("/bin/sh", ["-c", line], { cwd: join(this.root, cwd), env: { ...this.env, ...env } });
    const members = { hook_event_name: name, session_id: "1", cwd: join(this.root, cwd), ...event };
    child.stdin.on("error", () => {}).end(typeof event === "string" ? event : JSON.stringify(members));
    const printed = Promise.all([text(child.stdout), once(child, "close")]).then(([stdout, [status]]) => {
      assert.equal(status, 0);
      return JSON.parse(stdout);
    });
    return { child, printed };
  }

  /** "allow", "nothing", or the reason for a denial. `input` is a command, or a tool's whole input. */
  async before(agent, input, event, options) {
    const tool_input = typeof input === "string" ? { command: input } : input;
    const all = { tool_name: "Bash", tool_input, ...event };
    return verdictIn(await this.start(agent, SETTINGS[agent][1], all, options).printed);
  }

  after(agent, command, event) {
    return this.start(agent, SETTINGS[agent][2], { tool_name: "Bash", tool_input: { command }, ...event }).printed;
  }
}

export function verdictIn({ hookSpecificOutput, ...rest }) {
  const { permissionDecision, permissionDecisionReason, decision, reason } = { ...hookSpecificOutput, ...rest };
  if ((permissionDecision ?? decision) === "deny") return permissionDecisionReason ?? reason;
  return permissionDecision ?? "nothing";
}
