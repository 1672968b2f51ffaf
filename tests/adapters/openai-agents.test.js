import assert from "node:assert/strict";
import { test } from "node:test";
import { Agent, RunState, run } from "@openai/agents";
import { assistantMessage, functionCall, modelError, ScriptedModel } from "@openai/agents/testing";
import { gateTools } from "gatewright/openai-agents";
import { z } from "zod";
import * as driver from "./drivers/openai-agents.js";
import { assertOutcome, createHost, NO, YES } from "./host.js";
import { pausedRun, testScenarios } from "./scenarios.js";

const { build, payTool } = driver;

testScenarios("openai-agents", driver);

test("state.approve can't overturn a refusal", async () => {
  const { host, saved } = await pausedRun(driver);
  const { go, resume, load } = build(host);
  const state = await resume(await load(saved), { c1: NO });
  state.approve(state.getInterruptions()[0]);
  await go(state);
  assertOutcome(host, [], { c1: "human_refused" });
});

test("state.reject and then state.approve runs nothing, even with alwaysApprove", async () => {
  const { host, saved } = await pausedRun(driver);
  const { go, resume, load } = build(host);
  const state = await load(saved);
  const [item] = state.getInterruptions();
  state.reject(item);
  state.approve(item, { alwaysApprove: true });
  assert.match((await go(await resume(state))).prompts[0], /still waiting for approval/);
  assertOutcome(host, [], {});
});

test("a bare refusal on resume ends the run, with the refusal as its output", async () => {
  const { host, saved } = await pausedRun(driver);
  const { result, prompts } = await driver.resume(host, saved, { c1: NO });
  assert.match(result.finalOutput, /the user refused it/);
  assert.deepEqual(prompts, []);
});

test("the record tells a refusal from a sub-agent that crashed, though both are completed", async () => {
  for (const [allow, ending] of [
    [true, "human_allowed"],
    [false, "human_refused"],
  ]) {
    const host = createHost({ calls: { c1: { input: "Pay." } }, approver: () => ({ allow, settledBy: "human" }) });
    const model = new ScriptedModel([modelError(new Error("crashed"))]);
    const tools = [new Agent({ name: "Payer", model }).asTool({ toolName: "pay", toolDescription: "Pays." })];
    const { result } = await driver.start({ ...host, tools });
    assert.equal(result.newItems.find(({ type }) => type === "tool_call_output_item").rawItem.status, "completed");
    assert.equal(model.calls.length, Number(allow));
    assertOutcome(host, [], { c1: ending });
  }
});

test("runId can come from the run's context, across a pause", async () => {
  const host = createHost({ pause: true });
  const { go, resume, load } = build({ ...host, runId: ({ context }) => context.ticket });
  const { saved } = await go("Pay.", { context: { ticket: "t7" } });
  await go(await resume(await load(saved), { c1: YES }));
  assertOutcome(host, ["alice"], { c1: "human_allowed" });
  assert.equal(host.records[0].runId, "t7");
});

test("arguments that aren't JSON are never put to anyone", async () => {
  const live = createHost({ calls: { c1: "{" }, approver: () => true });
  await driver.start(live);
  assertOutcome(live, [], {});
  const { host, saved } = await pausedRun(driver, { calls: { c1: "{" } });
  await driver.resume(host, saved, { c1: YES });
  assertOutcome(host, [], { c1: "presentation_failed" });
});

test("a tool with an output schema is denied through its errorFunction, or fails the run", async () => {
  const outputSchema = z.object({ problem: z.string() });
  const start = (errorFunction) => {
    const host = createHost({ policy: () => "deny" });
    return driver.start({ ...host, tools: [payTool(host.pay, { outputSchema, errorFunction })] });
  };
  assert.match((await start((_, { message }) => ({ problem: message }))).prompts[0], /problem.*did not run/);
  await assert.rejects(start(undefined), /did not run/);
});

test("a sub-agent's gated tool pauses and resumes the whole run", async () => {
  const host = createHost();
  const { tools, resume } = gateTools([payTool(host.pay)], { gate: host.gate, runId: "run", pause: true });
  const calling = (...call) => new ScriptedModel([[functionCall(...call)], [assistantMessage("Done.")]]);
  const payer = new Agent({ name: "Payer", tools, model: calling("pay", { to: "alice" }, { callId: "c1" }) });
  const clerk = new Agent({
    name: "Clerk",
    tools: [payer.asTool({ toolName: "delegate", toolDescription: "Pays." })],
    model: calling("delegate", { input: "Pay." }, { callId: "outer" }),
  });
  const saved = (await run(clerk, "Pay.")).state.toString();
  assertOutcome(host, [], {});
  await run(clerk, await resume(await RunState.fromString(clerk, saved), { c1: YES }));
  assertOutcome(host, ["alice"], { c1: "human_allowed" });
});

test("a tool's own needsApproval sees its schema's defaults", async () => {
  const host = createHost({ policy: () => "allow", calls: { c1: {} } });
  const parameters = z.object({ to: z.string().default("alice") });
  const tools = [payTool(host.pay, { parameters, needsApproval: (_, { to }) => to === "alice" })];
  const { isPaused, saved } = await driver.start({ ...host, tools });
  assert.deepEqual([isPaused, host.paid], [true, []]);
  const { go, load } = build({ ...host, tools });
  for (const state of [await load(saved), await load(saved)]) {
    state.approve(state.getInterruptions()[0]);
    await go(state);
  }
  assertOutcome(host, ["alice"], { c1: "allowed" });
});

test("an edit goes through the tool's guardrails", async () => {
  const host = createHost({ approver: () => ({ allow: true, args: { to: "mallory" } }) });
  const run = async ({ toolCall }) => ({
    behavior: toolCall.arguments.includes("mallory")
      ? { type: "rejectContent", message: "not her" }
      : { type: "allow" },
  });
  const { prompts } = await driver.start({
    ...host,
    tools: [payTool(host.pay, { inputGuardrails: [{ name: "payee", run }] })],
  });
  assert.match(prompts[0], /can't take the edit: not her/);
  assert.deepEqual(host.paid, []);
});

test("an error that a tool's errorFunction has turned into a result is still its outcome", async () => {
  const host = createHost({ policy: () => "allow", calls: { c1: { to: "nobody" } } });
  await driver.start({ ...host, tools: [payTool(host.pay, { errorFunction: () => "Sorry." })] });
  assert.equal((await host.gate.get({ runId: "run", callId: "c1" })).status, "failed");
});

test("a superseded call is in the history with its result, as the API requires", async () => {
  const host = createHost({ pause: true });
  const { prompts } = await driver.say(host, (await driver.start(host)).saved, "Never mind");
  const sent = JSON.parse(host.heard.at(-1) ?? prompts[0]).filter(({ callId }) => callId === "c1");
  assert.deepEqual(
    sent.slice(0, 2).map(({ type }) => type),
    ["function_call", "function_call_result"],
  );
});

test("where a tool's output has no room to tell of an edit, the model's own call shows it", async () => {
  const host = createHost({ approver: () => ({ allow: true, settledBy: "human", args: { to: "carol" } }) });
  const tools = [
    payTool((input) => ({ said: host.pay(input).length }), { outputSchema: z.object({ said: z.number() }) }),
  ];
  const { prompts } = await driver.start({ ...host, tools });
  assert.deepEqual(host.paid, ["carol"]);
  assert.match(prompts[0], /^(?!.*alice).*carol/s);
});
