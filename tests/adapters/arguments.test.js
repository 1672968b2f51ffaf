import assert from "node:assert/strict";
import { test } from "node:test";
import { createApprovalGate } from "gatewright";
import * as ai from "gatewright/ai";
import * as claude from "gatewright/claude";
import * as langchain from "gatewright/langchain";
import * as langgraph from "gatewright/langgraph";
import * as mastra from "gatewright/mastra";
import * as openai from "gatewright/openai-agents";

const OPTIONS = { gate: createApprovalGate(), runId: "run" };
const wrong = (message) => ({ name: "TypeError", code: "invalid_argument", message });

/** Each adapter, and the arguments that come before its options. */
const ADAPTERS = {
  ai: [ai, {}],
  "openai-agents": [openai, []],
  langgraph: [langgraph, []],
  langchain: [langchain],
  mastra: [mastra, {}],
  claude: [claude],
};

for (const [name, [adapter, ...tools]] of Object.entries(ADAPTERS)) {
  test(`gatewright/${name} exports gateTools alone, which names a wrong option`, () => {
    assert.deepEqual(Object.keys(adapter), ["gateTools"]);
    assert.throws(() => adapter.gateTools(...tools), wrong(/^options must be an object/));
    for (const change of [
      { gate: {} },
      { runId: 7 },
      { runId: "" },
      { pause: "yes" },
      { pause: {} },
      { requester: 7 },
    ]) {
      const message = new RegExp(`^options\\.${Object.keys(change)}`);
      assert.throws(() => adapter.gateTools(...tools, { ...OPTIONS, ...change }), wrong(message));
    }
  });
}

test("a tool that can't be gated is refused, rather than left open", () => {
  assert.throws(() => ai.gateTools({ search: {} }, OPTIONS), wrong(/^tools\.search\.execute/));
  assert.throws(() => openai.gateTools([{ type: "hosted_tool" }], OPTIONS), { message: /^tools\[0\]\.type/ });
  assert.throws(() => langgraph.gateTools([{ name: "search" }], OPTIONS), wrong(/^tools\[0\]\.invoke/));
});

test("resume names a wrong argument", async () => {
  const { resume } = ai.gateTools({}, OPTIONS);
  await assert.rejects(resume("saved"), wrong(/^messages must be an array/));
  await assert.rejects(resume([{ role: "tool", content: [null] }]), wrong(/^messages\[0\]\.content\[0\]/));
  await assert.rejects(resume([], { approver: "ops" }), wrong(/^responder\.decidedBy/));
  await assert.rejects(openai.gateTools([], OPTIONS).resume("saved"), wrong(/^state must be an object/));
});
