// A conversation with the hook, in an agent's own events.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { CLI } from "../support/cli.js";
import { baseOf } from "../verify/projects.js";
import { Repository } from "../verify/repository.js";
import { node } from "./work.js";

/** With no `npm` to start, a run is quick. */
export const QUICK = { "gatewright.json": '{ "repeat": 1, "command": "node --test", "accept": ["*halves"] }' };

export function conversation(agent = "claude", files = {}) {
  const repository = new Repository({ ...baseOf(node), "gatewright.json": '{ "repeat": 1 }', ...files });
  const session_id = randomUUID();
  const send = (event, ...flags) => {
    const input = JSON.stringify({ session_id, cwd: repository.root, ...event });
    const options = { cwd: repository.root, env: repository.env, input, encoding: "utf8" };
    const { status, stdout } = spawnSync(process.env.NODE_20, [CLI, "hook", agent, ...flags], options);
    assert.equal(status, 0);
    return JSON.parse(stdout);
  };
  return {
    repository,
    session_id,
    start: () => send({ hook_event_name: "SessionStart" }),
    stop: (event, ...flags) =>
      send({ hook_event_name: agent === "gemini" ? "AfterAgent" : "Stop", ...event }, ...flags),
  };
}
