// An OpenAI Agents run that pauses for an approval. The model and the approval are scripted, so it needs no key.

import { Agent, RunState, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/openai-agents";
import { z } from "zod";

setTracingDisabled(true);
const model = new ScriptedModel([
  [functionCall("deploy", { version: "v2" }, { callId: "call-1" })],
  [assistantMessage("Done.")],
]);

const deploy = tool({
  name: "deploy",
  description: "Deploys a version.",
  parameters: z.object({ version: z.string() }),
  execute: ({ version }) => console.log(`deployed ${version}`),
});

const gate = createApprovalGate({
  onRecord: ({ gate: { settlement } }) => console.log(`record: ${settlement.kind} by ${settlement.who.approver}`),
});
const { tools, toolUseBehavior, resume } = gateTools([deploy], { gate, runId: "chat-1", pause: true });
const agent = new Agent({ name: "Releaser", model, tools, toolUseBehavior });

const paused = await run(agent, "Deploy v2.");
const { callId } = paused.interruptions[0].rawItem;
console.log("paused");

const state = await RunState.fromString(agent, paused.state.toString());
await run(agent, await resume(state, { [callId]: { decidedBy: "person", approver: "on-call", allow: true } }));
