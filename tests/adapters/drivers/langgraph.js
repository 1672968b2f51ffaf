import { deserialize, serialize } from "node:v8";
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { tool } from "@langchain/core/tools";
import { Command, END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { createApprovalGate } from "gatewright";
import { gateTools } from "gatewright/langgraph";
import { z } from "zod";

for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
  process.env[`${prefix}_TRACING`] = "false";
  process.env[`${prefix}_TRACING_V2`] = "false";
}

export const THREAD = { configurable: { thread_id: "run" } };
export const REQUEST = { messages: [{ role: "user", content: "Pay." }] };

export function payTool(execute) {
  return tool(execute, { name: "pay", description: "Pays.", schema: z.object({ to: z.string() }) });
}

export function gatedPay({ gate, pause, pay = () => {} }) {
  return gateTools([payTool(pay)], { gate, runId: (config) => config.configurable.thread_id, pause });
}

/** Makes the calls, and ends once it has had any result. `prompts` collects what it is sent from then on. */
export function scriptedModel(calls, prompts = []) {
  const reply = (messages) => {
    if (messages.at(-1).type === "tool") {
      prompts.push(JSON.stringify(messages.map(({ content }) => content)));
      return new AIMessage("Done.");
    }
    const tool_calls = Object.entries(calls).map(([id, args]) => ({ id, name: "pay", args }));
    return new AIMessage({ content: "", tool_calls });
  };
  return fakeModel().respond(reply).respond(reply);
}

/** A graph over a checkpointer that starts from `saved`, as one over a database would in a new process. */
export function build(host, saved) {
  const checkpointer = Object.assign(new MemorySaver(), saved && deserialize(Buffer.from(saved, "base64")).tables);
  const { toolNode, isHalted } = gatedPay(host);
  const prompts = [];
  const model = scriptedModel(host.calls, prompts);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", toolNode)
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addConditionalEdges("tools", (state) => (isHalted(state) ? END : "model"))
    .compile({ checkpointer });
  const save = (asks) => {
    const { storage, writes } = checkpointer;
    return serialize({ tables: { storage, writes }, asks }).toString("base64");
  };
  const go = async (input) => {
    const { __interrupt__: [pause] = [], messages } = await graph.invoke(input, { ...THREAD, signal: host.signal });
    return { pause, messages, isPaused: pause !== undefined, prompts, saved: save(pause?.value.asks) };
  };
  return { graph, go, save };
}

function asksIn(saved) {
  return deserialize(Buffer.from(saved, "base64")).asks;
}

export function start(host) {
  return build(host).go(REQUEST);
}

export function resume(host, saved, decisions = {}) {
  const answers = asksIn(saved)
    .filter(({ callId }) => callId in decisions)
    .map(({ callId, argsDigest }) => ({ callId, argsDigest, ...decisions[callId] }));
  return build(host, saved).go(new Command({ resume: answers.length > 0 ? answers : true }));
}

export async function changeArguments(saved, from, to) {
  const { graph, save } = build({ gate: createApprovalGate() }, saved);
  const { id, tool_calls } = (await graph.getState(THREAD)).values.messages.at(-1);
  const changed = JSON.parse(JSON.stringify(tool_calls).replaceAll(from, to));
  await graph.updateState(THREAD, { messages: [new AIMessage({ id, content: "", tool_calls: changed })] }, "model");
  return save(asksIn(saved));
}
