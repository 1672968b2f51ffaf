// A LangChain agent that pauses for an approval. The model and the approval are scripted, so it needs no key.

import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { tool } from "@langchain/core/tools";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/langchain";
import { createAgent } from "langchain";
import { z } from "zod";

const model = fakeModel()
  .respondWithTools([{ id: "call-1", name: "deploy", args: { version: "v2" } }])
  .respond(new AIMessage("Done."));

const deploy = tool(({ version }) => console.log(`deployed ${version}`), {
  name: "deploy",
  schema: z.object({ version: z.string() }),
});

const gate = createApprovalGate({
  onRecord: ({ gate: { settlement } }) => console.log(`record: ${settlement.kind} by ${settlement.who.approver}`),
});
const { middleware } = gateTools({ gate, runId: (config) => config.configurable.thread_id, pause: true });
const agent = createAgent({ model, tools: [deploy], middleware: [middleware], checkpointer: new MemorySaver() });
const thread = { configurable: { thread_id: "chat-1" } };

const paused = await agent.invoke({ messages: [{ role: "user", content: "Deploy v2." }] }, thread);
const [{ callId, argsDigest }] = paused.__interrupt__[0].value.asks;
console.log("paused");

const resume = { callId, argsDigest, decidedBy: "person", approver: "on-call", allow: true };
await agent.invoke(new Command({ resume }), thread);
