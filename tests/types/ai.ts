import { generateText, isStepCount, type LanguageModel, streamText, ToolLoopAgent, tool } from "ai";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/ai";
import { z } from "zod";

declare const model: LanguageModel;

const pay = tool({ inputSchema: z.object({ to: z.string() }), execute: async () => ({ receipt: 7 }) });
const { tools, toolApproval, isHalted, resume } = gateTools({ pay }, { gate: createApprovalGate(), runId: "run" });
const settings = { model, tools, toolApproval };

export async function payees(): Promise<[string, number][]> {
  const messages = await resume([], { decidedBy: "person" });
  const { staticToolResults } = await generateText({ ...settings, messages, stopWhen: [isStepCount(5), isHalted] });
  // @ts-expect-error: the output keeps its type
  staticToolResults[0].output.total;
  return staticToolResults.map(({ input, output }) => [input.to, output.receipt]);
}

streamText({ ...settings, prompt: "Pay.", tools: { ...tools, ungated: pay } });
new ToolLoopAgent({ ...settings, stopWhen: isHalted });

// @ts-expect-error: the set keeps its names
tools.refund;
// @ts-expect-error: a responder says who decided
resume([], { approver: "ops" });
