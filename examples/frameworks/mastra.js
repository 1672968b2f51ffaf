// A Mastra run that pauses for an approval. The model and the approval are scripted, so it needs no key.

import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/mastra";
import { z } from "zod";

const replies = [
  {
    finishReason: "tool-calls",
    content: [{ type: "tool-call", toolCallId: "call-1", toolName: "deploy", input: '{"version":"v2"}' }],
  },
  { finishReason: "stop", content: [{ type: "text", text: "Done." }] },
];
const model = {
  ...{ specificationVersion: "v2", provider: "example", modelId: "scripted", supportedUrls: {} },
  doGenerate: async () => ({ ...replies.shift(), usage: {}, warnings: [] }),
};

const deploy = createTool({
  id: "deploy",
  description: "Deploys a version.",
  inputSchema: z.object({ version: z.string() }),
  execute: async ({ version }) => console.log(`deployed ${version}`),
});

const gate = createApprovalGate({
  onRecord: ({ gate: { settlement } }) => console.log(`record: ${settlement.kind} by ${settlement.who.approver}`),
});
const { tools } = gateTools({ deploy }, { gate, runId: "chat-1", pause: true });
const releaser = new Agent({ id: "releaser", name: "Releaser", instructions: "Deploy when asked.", model, tools });
const agent = new Mastra({ agents: { releaser }, storage: new InMemoryStore(), logger: false }).getAgent("releaser");

const { runId, suspendPayload } = await agent.generate("Deploy v2.");
const [ask] = suspendPayload.suspendPayload.asks;
console.log("paused");

await gate.decide(ask.id, { decidedBy: "person", approver: "on-call", allow: true });
await agent.resumeGenerate({}, { runId });
