import assert from "node:assert/strict";
import { test } from "node:test";
import { Command, MemorySaver } from "@langchain/langgraph";
import { gateTools } from "gatewright/langchain";
import { createAgent } from "langchain";
import { z } from "zod";
import * as driver from "./drivers/langchain.js";
import { optionsOf, payTool, REQUEST, scriptedModel, THREAD } from "./drivers/langchain-parts.js";
import { createHost, decideOutside, YES } from "./host.js";
import { testScenarios } from "./scenarios.js";

testScenarios("langchain", driver);

/** An agent whose tool hands its work to another. */
function parentOf(host, options, repeats = 0) {
  const agentOf = (model, tool, options, checkpointer) =>
    createAgent({
      model,
      tools: [tool],
      checkpointer,
      middleware: [gateTools({ ...optionsOf(host), ...options }).middleware],
    });
  const child = agentOf(scriptedModel(host), payTool(host.pay));
  const delegate = payTool(async () => (await child.invoke(REQUEST)).messages.at(-1).text);
  return agentOf(
    scriptedModel({ calls: { p1: { to: "child" } }, left: { repeats } }),
    delegate,
    options,
    new MemorySaver(),
  );
}

test("a sub-agent pauses and resumes under a delegating tool, and any other says what it needs", async () => {
  const policy = ({ args }) => (args.to === "child" ? "allow" : "ask");
  await assert.rejects(parentOf(createHost({ pause: true, policy })).invoke(REQUEST, THREAD), /options.delegating/);
  const host = createHost({ pause: true, policy });
  const parent = parentOf(host, { delegating: ["pay"] });
  await parent.invoke(REQUEST, THREAD);
  await decideOutside(host, YES);
  await parent.invoke(new Command({ resume: true }), THREAD);
  assert.deepEqual(host.paid, ["alice"]);
});

test("a sub-agent that gets the same prompt twice makes two calls", async () => {
  const host = createHost({ policy: () => "allow" });
  await parentOf(host, {}, 1).invoke(REQUEST, THREAD);
  assert.deepEqual(host.paid, ["alice", "alice"]);
});

test("a default that varies, beside a transform, reaches the tool as it was allowed", async () => {
  let drawn = 0;
  const schema = z.object({ to: z.string().transform((it) => `${it}!`), key: z.number().default(() => ++drawn) });
  const host = createHost({ policy: () => "allow", keepArgs: true, schema });
  await driver.start(host);
  assert.deepEqual(host.inputs, [{ to: "alice!", key: host.records[0].args.key }]);
});
