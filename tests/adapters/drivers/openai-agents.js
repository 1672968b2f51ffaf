import { Agent, RunState, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, modelResponder, ScriptedModel } from "@openai/agents/testing";
import { gateTools } from "gatewright/openai-agents";
import { z } from "zod";

setTracingDisabled(true);

export function payTool(execute, options) {
  return tool({ name: "pay", description: "Pays.", parameters: z.object({ to: z.string() }), execute, ...options });
}

/** An agent whose model makes the calls, and ends once it has had any result. */
export function build({ gate, pause, pay, calls = {}, runId = "run", tools: own = [payTool(pay)] }) {
  const { tools, toolUseBehavior, resume } = gateTools(own, { gate, runId, pause });
  const prompts = [];
  const step = modelResponder(({ request: { input } }) => {
    if (input.at(-1).type !== "function_call_result") {
      return Object.entries(calls).map(([callId, args]) => functionCall("pay", args, { callId }));
    }
    prompts.push(JSON.stringify(input));
    return [assistantMessage("Done.")];
  });
  const agent = new Agent({ name: "Clerk", model: new ScriptedModel(Array(4).fill(step)), tools, toolUseBehavior });
  const go = async (input, options) => {
    const result = await run(agent, input, options);
    return { result, isPaused: result.interruptions.length > 0, prompts, saved: result.state.toString() };
  };
  return { go, resume, load: (saved) => RunState.fromString(agent, saved) };
}

export function start(host) {
  return build(host).go("Pay.", { signal: host.signal });
}

export async function resume(host, saved, decisions) {
  const { go, resume, load } = build(host);
  return go(await resume(await load(saved), decisions), { signal: host.signal });
}

export function changeArguments(saved, from, to) {
  return saved.replaceAll(from, to);
}
