// A Vercel AI SDK run that pauses for an approval. The model and the approval are scripted, so it needs no key.

import { generateText, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/ai";
import { z } from "zod";

const usage = { inputTokens: {}, outputTokens: {} };
const turn = (unified, part) => ({ content: [part], finishReason: { unified }, usage, warnings: [] });
const model = new MockLanguageModelV4({
  doGenerate: [
    turn("tool-calls", { type: "tool-call", toolCallId: "call-1", toolName: "deploy", input: '{"version":"v2"}' }),
    turn("stop", { type: "text", text: "Done." }),
  ],
});

const deploy = tool({
  inputSchema: z.object({ version: z.string() }),
  execute: ({ version }) => console.log(`deployed ${version}`),
});

const gate = createApprovalGate({
  onRecord: ({ gate: { settlement } }) => console.log(`record: ${settlement.kind} by ${settlement.who.approver}`),
});
const { tools, toolApproval, resume } = gateTools({ deploy }, { gate, runId: "chat-1", pause: true });

const messages = [{ role: "user", content: "Deploy v2." }];
const paused = await generateText({ model, tools, toolApproval, messages });
const { approvalId } = paused.content.find(({ type }) => type === "tool-approval-request");
console.log("paused");

messages.push(...paused.responseMessages, {
  role: "tool",
  content: [{ type: "tool-approval-response", approvalId, approved: true }],
});
const answered = await resume(messages, { decidedBy: "person", approver: "on-call" });
await generateText({ model, tools, toolApproval, messages: answered });
