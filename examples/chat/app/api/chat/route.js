import { convertToModelMessages, generateId, isStepCount, streamText, tool } from "ai";
import { gateTools } from "gatewright/ai";
import { z } from "zod";
import { model } from "../../../lib/model.js";
import { gate, saveChat } from "../../../lib/store.js";

const refund = tool({
  description: "Refunds the customer.",
  inputSchema: z.object({ dollars: z.number().positive() }),
  execute: ({ dollars }) => `Refunded $${dollars}.`,
});

export async function POST(request) {
  const { id, messages } = await request.json();
  // Take this from your session.
  const approver = "you";

  const { tools, toolApproval, resume } = gateTools({ refund }, { gate, runId: id, pause: true });
  const answered = await resume(await convertToModelMessages(messages), { decidedBy: "person", approver });
  const result = streamText({ model, tools, toolApproval, messages: answered, stopWhen: isStepCount(5) });
  return result.toUIMessageStreamResponse({
    originalMessages: messages,
    generateMessageId: generateId,
    onFinish: ({ messages }) => saveChat(id, messages),
  });
}
