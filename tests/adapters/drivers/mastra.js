import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import * as storages from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { gateTools } from "gatewright/mastra";
import { nextCalls, PAYEE } from "../host.js";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

/** Mastra's resume carries no decision, and it keeps a paused run in its own storage. */
export const decidesOutside = true;

function scriptedModel(host, prompts) {
  const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };
  const reply = (prompt) => {
    const calls = nextCalls(host, prompts, prompt, prompt.at(-1).role === "tool");
    const content = calls.map(([toolCallId, args]) => ({
      type: "tool-call",
      toolCallId,
      toolName: "pay",
      input: JSON.stringify(args),
    }));
    return { content, finishReason: calls.length > 0 ? "tool-calls" : "stop", usage, warnings: [] };
  };
  return {
    ...{ specificationVersion: "v2", provider: "scripted", modelId: "scripted", supportedUrls: {} },
    doGenerate: async ({ prompt }) => reply(prompt),
    doStream: assertNotStreamed,
  };
}

function assertNotStreamed() {
  throw new Error("these tests use generate");
}

async function build(host, saved) {
  const { gate, pause, pay, schema: inputSchema = PAYEE, options } = host;
  const own = createTool({
    id: "pay",
    description: "Pays.",
    inputSchema,
    execute: async (input) => pay(input),
    ...host.tool,
  });
  const { tools, isHalted, supersede } = gateTools({ pay: own }, { gate, runId: "run", pause, ...options });
  const [prompts, storage] = [[], new storages.InMemoryStore()];
  const clerk = new Agent({
    id: "clerk",
    name: "Clerk",
    instructions: "Pay.",
    model: scriptedModel(host, prompts),
    tools,
  });
  const agent = new Mastra({ agents: { clerk }, storage, logger: false }).getAgent("clerk");
  const workflows = await storage.getStore("workflows");
  const { runId, runs = [] } = JSON.parse(saved ?? "{}");
  for (const run of runs) await workflows.persistWorkflowSnapshot(run);
  const settings = { stopWhen: [({ steps }) => steps.length >= 5, isHalted], abortSignal: host.signal };
  const report = async ({ finishReason, steps, runId: next = runId }) => {
    const runs = (await workflows.listWorkflowRuns()).runs.map(({ workflowName, runId, snapshot }) => ({
      workflowName,
      runId,
      snapshot,
    }));
    return { isPaused: finishReason === "suspended", prompts, steps, saved: JSON.stringify({ runId: next, runs }) };
  };
  return {
    supersede,
    go: async (messages) => report(await agent.generate(messages, settings)),
    goOn: async () => report(await agent.resumeGenerate({}, { ...settings, runId })),
  };
}

export async function start(host) {
  return (await build(host)).go("Pay.");
}

export async function resume(host, saved, decisions = {}) {
  for (const { id, callId } of await host.gate.pending()) {
    const decision = decisions[callId.split("#")[0]];
    if (decision) await host.gate.decide(id, decision);
  }
  return (await build(host, saved)).goOn();
}

export async function say(host, _saved, content) {
  const { go, supersede } = await build(host);
  return go([...(await supersede("run")), { role: "user", content }]);
}

export function changeArguments(saved, from, to) {
  return saved.replaceAll(from, to);
}
