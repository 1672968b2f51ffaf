import { Agent, type RunContext, RunState, run, tool } from "@openai/agents";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/openai-agents";
import { z } from "zod";

type Ticket = { id: string };

const gate = createApprovalGate();
const parameters = z.object({ to: z.string() });
const pay = tool({
  name: "pay",
  description: "",
  parameters,
  execute: (_, run?: RunContext<Ticket>) => run?.context.id,
});
const ping = tool({ name: "ping", description: "", parameters: z.object({}), execute: () => 1 });

const runId = ({ context }: RunContext<Ticket>) => context.id;
const { tools, toolUseBehavior, resume } = gateTools([pay, ping], { gate, runId, pause: true });
const agent = new Agent<Ticket>({ name: "Clerk", tools, toolUseBehavior });

export const same: [typeof pay, typeof ping] = tools;
// @ts-expect-error: each tool keeps its own type
export const swapped: [typeof ping, typeof pay] = tools;

export async function approve(saved: string): Promise<string | undefined> {
  const state = await RunState.fromString<Ticket, typeof agent>(agent, saved);
  // @ts-expect-error: a decision says who made it
  await resume(state, { c1: { allow: true } });
  return (await run(agent, await resume(state, { c1: { decidedBy: "person", allow: true } }))).finalOutput;
}
