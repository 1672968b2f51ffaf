import assert from "node:assert/strict";
import { test } from "node:test";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { createReactAgent, ToolNode } from "@langchain/langgraph/prebuilt";
import { createAgent } from "langchain";
import { REQUEST, scriptedModel, THREAD } from "./drivers/langchain-parts.js";
import * as driver from "./drivers/langgraph.js";
import { assertOutcome, createHost, NO, TWO_CALLS, YES } from "./host.js";
import { pausedRun, testScenarios } from "./scenarios.js";

const { build, gatedPay } = driver;
const answerTo = ({ callId, argsDigest }, decision) => ({ callId, argsDigest, ...decision });

testScenarios("langgraph", driver);

test("approving one of two calls by the interrupt's id never runs the other", async () => {
  const { host, saved, pause } = await pausedRun(driver, { calls: TWO_CALLS });
  const { go } = build(host, saved);
  const bobs = pause.value.asks.find(({ callId }) => callId === "c2");
  const { pause: next } = await go(new Command({ resume: { [pause.id]: answerTo(bobs, YES) } }));
  assert.deepEqual(
    next.value.asks.map(({ args }) => args.to),
    ["alice"],
  );
  await go(new Command({ resume: { [next.id]: answerTo(next.value.asks[0], NO) } }));
  assertOutcome(host, ["bob"], { c1: "human_refused", c2: "human_allowed" });
});

test("a resume value without the right call id and digest decides nothing, and doesn't jam the thread", async () => {
  const { host, saved, pause } = await pausedRun(driver);
  const { go } = build(host, saved);
  const right = answerTo(pause.value.asks[0], YES);
  const changes = [
    { callId: "c2" },
    { argsDigest: "0" },
    { argsDigest: undefined },
    { decidedBy: undefined },
    { onlyFrom: ["dba"] },
  ];
  for (const resume of [true, "yes", YES, ...changes.map((change) => ({ ...right, ...change }))]) {
    assert.equal((await go(new Command({ resume }))).isPaused, true);
  }
  assertOutcome(host, [], {});
  await go(new Command({ resume: right }));
  assertOutcome(host, ["alice"], { c1: "human_allowed" });
});

test("a call that needs no ask waits for the one that does, so that its result isn't lost on resume", async () => {
  const policy = ({ args }) => (args.to === "bob" ? "allow" : "ask");
  const host = createHost({ pause: true, calls: TWO_CALLS, policy });
  const { saved } = await driver.start(host);
  assertOutcome(host, [], { c2: "allowed" });
  assert.match((await driver.resume(host, saved, { c1: YES })).prompts[0], /paid alice.*paid bob/);
  assertOutcome(host, ["alice", "bob"], { c1: "human_allowed", c2: "allowed" });
});

test("a bare refusal on resume ends the run", async () => {
  const { host, saved } = await pausedRun(driver);
  assert.deepEqual((await driver.resume(host, saved, { c1: NO })).prompts, []);
});

test("a tool's own interrupt gets through, and its body doesn't run again", async () => {
  const host = createHost({ approver: () => true });
  const { go } = build({ ...host, pay: (args) => interrupt(host.pay(args)) });
  assert.equal((await go(REQUEST)).pause.value, "paid alice");
  assert.match((await go(new Command({ resume: true }))).prompts[0], /started once already/);
  assertOutcome(host, ["alice"], { c1: "policy_allowed" });
});

test("a streaming tool starts only when approved", async () => {
  const host = createHost({ calls: TWO_CALLS, approver: ({ args }) => args.to === "bob" });
  async function* pay(args) {
    yield "starting";
    return host.pay(args);
  }
  assert.match((await driver.start({ ...host, pay })).prompts[0], /paid bob/);
  assertOutcome(host, ["bob"], { c1: "policy_refused", c2: "policy_allowed" });
});

for (const version of ["v1", "v2"]) {
  test(`createReactAgent ${version} pauses and resumes on the node`, async () => {
    const host = createHost({ pause: true });
    const [llm, tools] = [scriptedModel({ calls: TWO_CALLS }), gatedPay(host).toolNode];
    const agent = createReactAgent({ llm, tools, version, checkpointer: new MemorySaver() });
    const asks = (await agent.invoke(REQUEST, THREAD)).__interrupt__.flatMap(({ value }) => value.asks);
    const resume = asks.map((ask) => answerTo(ask, ask.args.to === "bob" ? YES : NO));
    assert.equal((await agent.invoke(new Command({ resume }), THREAD)).messages.at(-1).content, "Done.");
    assertOutcome(host, ["bob"], { c1: "human_refused", c2: "human_allowed" });
  });
}

test("pausing with no checkpointer fails before anything is parked", async () => {
  const host = createHost({ pause: true });
  const agent = createReactAgent({ llm: scriptedModel({ calls: TWO_CALLS }), tools: gatedPay(host).toolNode });
  await assert.rejects(agent.invoke(REQUEST, THREAD), /No checkpointer/);
  assert.deepEqual([host.paid, await host.gate.pending()], [[], []]);
});

const AGENTS = {
  createAgent: (model, tools, checkpointer) => createAgent({ model, tools, checkpointer }),
  "a plain ToolNode": (llm, tools, checkpointer) => createReactAgent({ llm, tools: new ToolNode(tools), checkpointer }),
};

for (const [name, make] of Object.entries(AGENTS)) {
  test(`the node's own tools are gated in ${name}, and pause it`, async () => {
    const host = createHost({ pause: true, calls: TWO_CALLS });
    const agent = make(scriptedModel(host), gatedPay(host).toolNode.tools, new MemorySaver());
    await agent.invoke(REQUEST, THREAD);
    const resume = (await host.gate.pending()).map((ask) => answerTo(ask, ask.args.to === "bob" ? YES : NO));
    await agent.invoke(new Command({ resume }), THREAD);
    assertOutcome(host, ["bob"], { c1: "human_refused", c2: "human_allowed" });
  });
}

test("and in every way that a program can run one", async () => {
  const host = createHost({ policy: ({ args }) => (args.to === "bob" ? "allow" : "deny") });
  const [tool] = gatedPay({ ...host, options: { runId: "run" } }).toolNode.tools;
  const ways = [
    ...["invoke", "call", "func", "_call"].map((way) => (args) => tool[way](args)),
    async (args) => (await tool.batch([args]))[0],
    async (args) => (await Array.fromAsync(await tool.stream(args)))[0],
    (args) => tool.withConfig({}).invoke(args),
  ];
  for (const run of ways) {
    await assert.rejects(run({ to: "alice" }), /did not run/);
    assert.equal(await run({ to: "bob" }), "paid bob");
  }
  assert.deepEqual(new Set(host.paid), new Set(["bob"]));
});
