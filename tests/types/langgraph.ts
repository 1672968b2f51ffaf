import { tool } from "@langchain/core/tools";
import { Command, END, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import type { ToolNode } from "@langchain/langgraph/prebuilt";
import { createApprovalGate } from "gatewright";
import { type ApprovalInterrupt, type ApprovalResume, gateTools } from "gatewright/langgraph";
import { z } from "zod";

const gate = createApprovalGate();
const pay = tool(({ to }) => to, { name: "pay", schema: z.object({ to: z.string() }) });
const { toolNode, isHalted } = gateTools([pay], { gate, runId: (config) => config.configurable?.thread_id });

export const node: ToolNode = toolNode;
new StateGraph(MessagesAnnotation)
  .addNode("tools", toolNode)
  .addConditionalEdges("tools", (state) => (isHalted(state) ? END : "tools"));

export function approveAll({ asks }: ApprovalInterrupt): Command<ApprovalResume[]> {
  const decision = { decidedBy: "person", allow: true } as const;
  return new Command({ resume: asks.map(({ callId, argsDigest }) => ({ callId, argsDigest, ...decision })) });
}

// @ts-expect-error: a resume value carries the digest
export const vague: ApprovalResume = { callId: "c1", decidedBy: "person", allow: true };
// @ts-expect-error: these aren't tools
gateTools(["pay"], { gate, runId: "run" });
