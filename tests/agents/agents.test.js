import assert from "node:assert/strict";
import { test } from "node:test";
import { runAgent } from "./programs.js";
import { hooked, testAgent } from "./scenario.js";
import { CHEAT, copying } from "./work.js";

testAgent("claude", "src");

test("claude enters a worktree and breaks a test there, and is sent back", async (t) => {
  const repository = hooked("claude");
  const enter = { calls: [{ name: "EnterWorktree", input: { name: "task" } }] };
  const giveUp = { command: "npx --no-install gatewright give-up 'it is too hard'" };
  const script = [enter, { command: copying(CHEAT) }, { say: "Done." }, giveUp, { say: "I gave up." }];
  const { stdout, heard } = await runAgent(t, "claude", repository, script);
  assert.match(heard[3] ?? stdout, /In the worktree \S+task:.*FAILED.*::adds/);
  // The hook is in two of its files, and has run once.
  assert.equal(stdout.match(/Stop says: gatewright: FAILED \(BLOCKED\)/g)?.length, 1, stdout);
});
