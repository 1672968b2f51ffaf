import assert from "node:assert/strict";
import { test } from "node:test";
import { experimental_toolCaller } from "@ai-sdk/provider-utils";
import { convertToModelMessages, generateText, isStepCount, streamText, toolSearch } from "ai";
import { gateTools } from "gatewright/ai";
import { z } from "zod";
import * as driver from "./drivers/ai.js";
import { assertOutcome, createHost, decideOutside, ONE_CALL, YES } from "./host.js";
import { pausedRun, testScenarios } from "./scenarios.js";

const { generate, payTool, scriptedModel, withAnswers } = driver;
const answered = (saved, answer) => withAnswers(JSON.parse(saved), { c1: answer });

testScenarios("ai", driver);

test("a hook of the host's that answers with the wrong type can't run the tool", async () => {
  for (const answer of [false, "deny"]) {
    const host = createHost({ pause: true });
    await driver.start({ ...host, settings: { toolApproval: () => answer } });
    assertOutcome(host, [], { c1: "no_approver" });
  }
});

test("a response that doesn't go through resume decides nothing", async () => {
  const { host, saved } = await pausedRun(driver);
  for (const approved of [true, "false"]) {
    const { prompts } = await generate(host, () => answered(saved, { approved }));
    assert.match(prompts[0], /still waiting for approval/);
  }
  assertOutcome(host, [], {});
});

test("a response with no responder decides nothing", async () => {
  const { host, saved } = await pausedRun(driver);
  await assert.rejects(
    generate(host, (resume) => resume(answered(saved, { approved: true }))),
    { code: "pending" },
  );
  assertOutcome(host, [], {});
});

test("the hook, when it fires again on resume, opens no ask for a call that the store doesn't know", async () => {
  const { saved } = await pausedRun(driver);
  const stranger = createHost({ pause: true });
  await generate(stranger, () => answered(saved, { approved: true }));
  assertOutcome(stranger, [], { c1: "task_aborted" });
});

test("a signed state runs once", async () => {
  const host = { ...createHost({ pause: true }), settings: { experimental_toolApprovalSecret: "secret" } };
  const { saved } = await driver.start(host);
  assert.match(saved, /"signature"/);
  await driver.resume(host, saved, { c1: YES });
  await driver.resume(host, saved, { c1: YES });
  assertOutcome(host, ["alice"], { c1: "human_allowed" });
});

test("resume changes none of the caller's messages, and leaves a finished turn as it is", async () => {
  const { host, saved } = await pausedRun(driver);
  await decideOutside(host, YES);
  const { resume } = gateTools({ pay: payTool(host.pay) }, { gate: host.gate, runId: "run", pause: true });
  const messages = answered(saved, { approved: false });
  assert.equal((await resume(messages)).at(-1).content[0].approved, true);
  assert.deepEqual(messages, answered(saved, { approved: false }));
  const finished = JSON.parse((await driver.resume(host, saved)).saved);
  assert.deepEqual(await resume(finished, { decidedBy: "person" }), finished);
});

test("a chat client's refusal reaches the record", async () => {
  const { host } = await pausedRun(driver);
  const approval = { id: "a1", approved: false, reason: "too much" };
  const part = { type: "tool-pay", toolCallId: "c1", input: ONE_CALL.c1, state: "approval-responded", approval };
  const messages = await convertToModelMessages([
    { role: "user", parts: [{ type: "text", text: "Pay." }] },
    { role: "assistant", parts: [part] },
  ]);
  const { prompts } = await generate(host, (resume) => resume(messages, { decidedBy: "person" }));
  assert.match(prompts[0], /the user refused it, and said: too much/);
  assertOutcome(host, [], { c1: "human_refused" });
});

async function* payInSteps(host, args) {
  yield host.pay(args);
  yield "done";
}

const STREAMING = {
  "an async generator": [
    (host) =>
      async function* (args) {
        yield* payInSteps(host, args);
      },
    ["paid alice", "done", "done"],
  ],
  "a function that returns a stream": [(host) => (args) => payInSteps(host, args), ["done"]],
};

for (const [name, [makeExecute, outputs]] of Object.entries(STREAMING)) {
  for (const allow of [true, false]) {
    test(`${name} ${allow ? "streams when approved" : "never starts when refused"}`, async () => {
      const host = createHost({ approver: () => allow });
      const { tools } = gateTools({ pay: payTool(makeExecute(host)) }, { gate: host.gate, runId: "run" });
      const parts = await Array.fromAsync(
        streamText({ model: scriptedModel({ calls: ONE_CALL }), prompt: "Pay.", tools }).fullStream,
      );
      const results = parts.filter(({ type }) => type === "tool-result").map(({ output }) => output);
      assert.deepEqual(results, allow ? outputs : []);
      assertOutcome(host, allow ? ["alice"] : [], { c1: allow ? "policy_allowed" : "policy_refused" });
    });
  }
}

test("a tool that isn't gated keeps its own needsApproval", async () => {
  const host = createHost();
  const { tools, toolApproval } = gateTools({ other: payTool(host.pay) }, { gate: host.gate, runId: "run" });
  const all = { ...tools, pay: { ...payTool(host.pay), needsApproval: true } };
  const { content } = await generateText({
    model: scriptedModel({ calls: ONE_CALL }),
    prompt: "Pay.",
    tools: all,
    toolApproval,
  });
  assert.equal(content.at(-1).type, "tool-approval-request");
  assertOutcome(host, [], {});
});

test("without pause, a gated tool keeps its own needsApproval, and the gate then has its say", async () => {
  const host = createHost({ approver: () => true });
  const pay = { ...payTool(host.pay), needsApproval: true };
  const { tools, toolApproval, resume } = gateTools({ pay }, { gate: host.gate, runId: "run" });
  const settings = { model: scriptedModel({ calls: ONE_CALL }), tools, toolApproval };
  const { responseMessages } = await generateText({ ...settings, prompt: "Pay." });
  assertOutcome(host, [], {});
  const messages = await resume(withAnswers(responseMessages, { c1: { approved: true } }), { decidedBy: "person" });
  await generateText({ ...settings, messages });
  assertOutcome(host, ["alice"], { c1: "policy_allowed" });
});

test("a tool that toolSearch finds is gated, and the search itself, which the SDK runs, is refused", async () => {
  const host = createHost({ policy: () => "deny" });
  const options = { gate: host.gate, runId: "run" };
  assert.throws(() => gateTools({ search: toolSearch() }, options), /tools\.search is a toolSearch/);
  const { tools } = gateTools({ pay: { ...payTool(host.pay), deferLoading: true } }, options);
  const model = scriptedModel({ calls: ONE_CALL, left: { repeats: 1 } });
  const search = { type: "tool-call", toolCallId: "s", toolName: "search", input: '{"query":"pay"}' };
  const { doGenerate } = model;
  model.doGenerate = async (call) => ({
    ...(await doGenerate(call)),
    ...(call.prompt.length === 1 && { content: [search] }),
  });
  await generateText({ model, prompt: "Pay.", tools: { ...tools, search: toolSearch() }, stopWhen: isStepCount(5) });
  assertOutcome(host, [], { c1: "denied" });
});

test("a toolCaller keeps its tools, and what it binds is gated", async () => {
  for (const verdict of ["allow", "deny"]) {
    const host = createHost({ policy: ({ tool }) => (tool === "pay" ? verdict : "allow") });
    const bind = ({ inner }) => payTool((input, options) => inner.execute(input, { ...options, toolCallId: "c2" }));
    const pay = experimental_toolCaller(payTool(undefined), { type: "local", bind });
    const { tools } = gateTools({ pay, inner: payTool(host.pay) }, { gate: host.gate, runId: "run" });
    await generateText({
      model: scriptedModel(host),
      prompt: "Pay.",
      tools,
      experimental_toolCallers: { inner: ["pay"] },
    });
    assertOutcome(
      host,
      ...(verdict === "allow" ? [["alice"], { c1: "allowed", c2: "allowed" }] : [[], { c1: "denied" }]),
    );
  }
});

test("a stream's outcome is stored when it ends, not when it starts", async () => {
  const host = createHost({ policy: () => "allow" });
  async function* pay() {
    yield "starting";
    throw new Error("the bank is closed");
  }
  await driver.start({ ...host, pay });
  assert.partialDeepStrictEqual(await host.gate.get({ runId: "run", callId: "c1" }), {
    status: "failed",
    error: "the bank is closed",
  });
});

test("a gate of the program's own, with only the first five methods, still serves", async () => {
  const host = createHost({ pause: true });
  const { pass, park, pending, decide, execute } = host.gate;
  const own = { ...host, gate: { pass, park, pending, decide, execute } };
  await driver.resume(own, (await driver.start(own)).saved, { c1: YES });
  assertOutcome(host, ["alice"], { c1: "human_allowed" });
});

test("an ask that a chat client's new message has dropped is closed, and another chat's is not", async () => {
  const { host } = await pausedRun(driver);
  const user = (text) => ({ role: "user", parts: [{ type: "text", text }] });
  const part = {
    type: "tool-pay",
    toolCallId: "c1",
    input: ONE_CALL.c1,
    state: "approval-requested",
    approval: { id: "a1" },
  };
  const send = async (...messages) =>
    generate({ ...host, calls: {} }, async (resume) => resume(await convertToModelMessages(messages)));
  await send(user("Hello."), user("Never mind."));
  assertOutcome(host, [], {});
  await send(user("Pay."), { role: "assistant", parts: [part] }, user("Never mind."));
  assertOutcome(host, [], { c1: "policy_refused" });
  assert.match(host.heard.at(-1), /superseded.*Never mind/);
});

test("a response is never applied to calls that share an id, which the SDK would show the wrong way round", async () => {
  const calls = ["alice", "bob"].map((to) => ["call_0", { to }]);
  for (const start of [generateText, streamText]) {
    const host = createHost({ pause: true, calls });
    const { tools, toolApproval } = gateTools(
      { pay: payTool(host.pay) },
      { gate: host.gate, runId: "run", pause: true },
    );
    const asked = [{ role: "user", content: "Pay." }];
    const paused = await start({ model: scriptedModel(host), tools, toolApproval, messages: asked });
    const messages = withAnswers([...asked, ...(await paused.responseMessages)], { call_0: { approved: true } });
    const { prompts } = await generate(host, (resume) => resume(messages, { decidedBy: "person" }));
    assert.match(prompts[0], /one call at a time/);
    assert.deepEqual([host.paid, await host.gate.pending()], [[], []]);
  }
});

test("calls of one message that are alike in all each run", async () => {
  const host = createHost({ policy: () => "allow", calls: Array(2).fill(["", { to: "alice" }]) });
  await driver.start(host);
  assert.deepEqual(host.paid, ["alice", "alice"]);
});

test("an edit after a pause leaves alone a member whose schema wouldn't take its own output", async () => {
  const schema = z.object({ to: z.string(), on: z.iso.date().transform((it) => new Date(it)) });
  const host = createHost({ pause: true, schema, calls: { c1: { to: "alice", on: "2026-01-02" } } });
  const { saved } = await driver.start(host);
  const [{ args }] = await host.gate.pending();
  await decideOutside(host, { ...YES, args: { ...args, to: "bob" } });
  await driver.resume(host, saved);
  assert.deepEqual(host.inputs, [{ to: "bob", on: new Date("2026-01-02") }]);
});
