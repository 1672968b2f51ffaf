// The adapter's callbacks, called as the SDK would, in orders that are hard to bring about in the real one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createMemoryStore, messageForModel } from "gatewright";
import { gateTools } from "gatewright/claude";
import { assertOutcome, createHost, decideOutside, NO, YES } from "./host.js";

const INPUT = { command: "ls" };
const person = (answer) => () => ({ settledBy: "human", ...answer });

/** The callbacks of a new query, for one call. */
function session({ gate, pause, signal = new AbortController().signal }) {
  const { hooks, canUseTool } = gateTools({ gate, runId: "run", pause });
  const hook = async (changes) => {
    const event = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: INPUT, tool_use_id: "c1" };
    const { hookSpecificOutput, ...rest } = await hooks.PreToolUse[0].hooks[0]({ ...event, ...changes }, "c1", {
      signal,
    });
    assert.equal(hookSpecificOutput.hookEventName, "PreToolUse");
    return { ...hookSpecificOutput, ...rest };
  };
  const prompt = (input = INPUT, tool = "Bash") =>
    canUseTool(tool, input, { signal, toolUseID: "c1", requestId: "r1" });
  return { hooks, hook, prompt };
}

/** The gate's options, the ending on record, and the classification. */
const ALLOWS = [
  [{ approver: person({ allow: true }) }, "human_allowed", "user_temporary"],
  [{ approver: () => true }, "policy_allowed", "config"],
  [{ policy: () => "allow" }, "allowed", "config"],
];

for (const [options, ending, decisionClassification] of ALLOWS) {
  test(`${ending}: the hook claims the approval, and a prompt that follows may use it once`, async () => {
    const host = createHost(options);
    const { hook, prompt } = session(host);
    const { permissionDecision, updatedInput } = await hook();
    assert.deepEqual([permissionDecision, updatedInput], ["allow", INPUT]);
    assert.equal((await session(host).hook()).permissionDecision, "deny");
    assert.deepEqual(await prompt(), { behavior: "allow", updatedInput: INPUT, decisionClassification });
    const again = await prompt();
    assert.deepEqual([again.behavior, again.decisionClassification], ["deny", "config"]);
    assertOutcome(host, [], { c1: ending });
  });

  test(`${ending}: a prompt with no hook before it claims the approval itself`, async () => {
    const host = createHost(options);
    assert.deepEqual(await session(host).prompt(), { behavior: "allow", updatedInput: INPUT, decisionClassification });
    assert.match((await session(host).prompt()).message, /started once already/);
  });
}

/** The same, and whether the run stops. */
const DENIALS = {
  "refused with a note": [{ approver: person({ allow: false, note: "no" }) }, "human_refused", "user_reject"],
  "refused bare": [{ approver: person({ allow: false }) }, "human_refused", "user_reject", true],
  "never answered": [{ approver: () => new Promise(() => {}), timeoutMs: 20 }, "approval_window_expired", "config"],
  "the approver throws": [{ approver: () => Promise.reject(new Error("down")) }, "approver_error", "config"],
  "the approver answers null": [{ approver: () => null }, "approver_contract", "config"],
  "the policy denies": [{ policy: () => "deny" }, "denied", "config"],
};

for (const [name, [options, ending, decisionClassification, interrupt = false]] of Object.entries(DENIALS)) {
  test(`${name}: both callbacks deny, even where permissions are bypassed`, async () => {
    const host = createHost(options);
    const { hook, prompt } = session(host);
    const output = await hook({ permission_mode: "bypassPermissions" });
    const message = messageForModel(host.records[0]);
    assert.deepEqual([output.permissionDecision, output.permissionDecisionReason], ["deny", message]);
    assert.equal(output.continue, interrupt ? false : undefined);
    assert.deepEqual(await prompt(), { behavior: "deny", message, interrupt, decisionClassification });
    assertOutcome(host, [], { c1: ending });
  });
}

test("the hook matches every tool, and blocks the call if it fails", () => {
  const [{ matcher, onFailure }] = session(createHost()).hooks.PreToolUse;
  assert.deepEqual([matcher, onFailure], [undefined, "block"]);
});

test("an edit is what runs, whichever input the prompt then shows", async () => {
  const args = { command: "pwd" };
  for (const shown of [INPUT, args]) {
    const { hook, prompt } = session(createHost({ approver: person({ allow: true, args }) }));
    assert.deepEqual([(await hook()).updatedInput, (await prompt(shown)).updatedInput], [args, args]);
  }
});

test("an edit that the SDK would ignore is denied", async () => {
  for (const args of [{}, "pwd", ["pwd"]]) {
    const { hook } = session(createHost({ approver: person({ allow: true, args }) }));
    assert.equal((await hook()).permissionDecision, "deny");
  }
});

test("the hook's claim covers no other input or tool", async () => {
  for (const changed of [[{ command: "pwd" }], [INPUT, "Write"]]) {
    const { hook, prompt } = session(createHost({ approver: () => true }));
    await hook();
    assert.match((await prompt(...changed)).message, /not those that were put up for approval/);
  }
});

test("an approval that comes after an abort is a denial", async () => {
  const run = new AbortController();
  const approver = async (_, { signal }) => {
    run.abort();
    await new Promise((resolve) => signal.addEventListener("abort", resolve));
    return true;
  };
  const host = createHost({ approver, signal: run.signal });
  assert.equal((await session(host).hook()).permissionDecision, "deny");
  assertOutcome(host, [], { c1: "task_aborted" });
});

test("an abort between the hook and the prompt is a denial", async () => {
  const run = new AbortController();
  const { hook, prompt } = session(createHost({ approver: () => true, signal: run.signal }));
  await hook();
  run.abort();
  assert.match((await prompt()).message, /aborted/);
});

test("a store that fails is a denial, not a rejection that the SDK might pass over", async () => {
  const store = { ...createMemoryStore(), put: () => Promise.reject(new Error("disk full")) };
  const { hook, prompt } = session(createHost({ store, policy: () => "allow" }));
  assert.equal((await hook()).permissionDecision, "deny");
  assert.match((await prompt()).message, /disk full/);
});

test("paused: the call is deferred until it is decided, and then allowed in one of two resumed sessions", async () => {
  const host = createHost({ pause: true });
  assert.equal((await session(host).hook()).permissionDecision, "defer");
  assert.equal((await session(host).hook({ permission_mode: "default" })).permissionDecision, "defer");
  assert.match((await session(host).prompt()).message, /still waiting/);
  await decideOutside(host, YES);
  assert.equal((await session(host).hook({ tool_input: { command: "pwd" } })).permissionDecision, "deny");
  const outputs = await Promise.all([session(host).hook(), session(host).hook()]);
  assert.deepEqual(outputs.map((it) => it.permissionDecision).sort(), ["allow", "deny"]);
  assertOutcome(host, [], { c1: "human_allowed" });
});

test("paused: a refusal's note reaches the model on resume", async () => {
  const host = createHost({ pause: true });
  await session(host).hook();
  await decideOutside(host, { ...NO, note: "not there" });
  assert.match((await session(host).hook()).permissionDecisionReason, /not there/);
});

test("paused: a call that can't be deferred is asked about live, and leaves no ask open", async () => {
  const modes = ["acceptEdits", "bypassPermissions", "auto"].map((permission_mode) => ({ permission_mode }));
  for (const event of [...modes, { agent_id: "sub-agent" }]) {
    const [alone, attended] = [createHost({ pause: true }), createHost({ pause: true, approver: () => true })];
    assert.equal((await session(alone).hook(event)).permissionDecision, "deny");
    assertOutcome(alone, [], { c1: "no_approver" });
    assert.equal((await session(attended).hook(event)).permissionDecision, "allow");
  }
});
