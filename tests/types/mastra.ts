import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/mastra";
import { z } from "zod";

const gate = createApprovalGate();
const pay = createTool({
  id: "pay",
  description: "Pays.",
  inputSchema: z.object({ to: z.string() }),
  execute: async ({ to }) => to,
});
const { tools, isHalted, supersede } = gateTools({ pay }, { gate, runId: ({ agent }) => agent?.threadId ?? "run" });
const agent = new Agent({ id: "clerk", name: "Clerk", instructions: "Pay.", model: "a/model", tools });
await agent.generate(await supersede("run"), { stopWhen: isHalted });

// @ts-expect-error: no such tool
tools.refund;
