import { Agent, RunState, run, setTracingDisabled, tool, Usage } from "@openai/agents";
import { gateTools } from "gatewright/openai-agents";
import { nextCalls, PAYEE } from "../host.js";

setTracingDisabled(true);

/** The SDK itself ends a run in which the model uses an id twice. */
export const refusesRepeats = true;

export function payTool(execute, options) {
  return tool({ name: "pay", description: "Pays.", parameters: PAYEE, execute, ...options });
}

function scriptedModel(host, prompts) {
  const done = {
    type: "message",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: "Done." }],
  };
  return {
    async getResponse({ input }) {
      const calls = nextCalls(host, prompts, input, input.at(-1).type === "function_call_result").map(
        ([callId, args]) => ({
          ...{ type: "function_call", name: "pay", callId, status: "completed" },
          arguments: typeof args === "string" ? args : JSON.stringify(args),
        }),
      );
      return { usage: new Usage(), output: calls.length > 0 ? calls : [done] };
    },
  };
}

/** The SDK takes a transform only from a Standard Schema that isn't Zod's own. */
export function build(host) {
  const {
    gate,
    pause,
    pay,
    schema = PAYEE,
    options,
    runId = "run",
    tools: own = [
      payTool(pay, { parameters: schema.shape.cents?.type === "pipe" ? { "~standard": schema["~standard"] } : schema }),
    ],
  } = host;
  const { tools, toolUseBehavior, resume, supersede } = (host.gateTools ?? gateTools)(own, {
    gate,
    runId,
    pause,
    ...options,
  });
  const prompts = [];
  const agent = new Agent({ name: "Clerk", model: scriptedModel(host, prompts), tools, toolUseBehavior });
  const go = async (input, options) => {
    const result = await run(agent, input, options);
    return { result, isPaused: result.interruptions.length > 0, prompts, saved: result.state.toString() };
  };
  return { go, resume, supersede, load: (saved) => RunState.fromString(agent, saved) };
}

export function start(host) {
  return build(host).go("Pay.", { signal: host.signal });
}

export async function resume(host, saved, decisions) {
  const { go, resume, load } = build(host);
  return go(await resume(await load(saved), decisions), { signal: host.signal });
}

export async function say(host, saved, content) {
  const { go, supersede, load } = build(host);
  return go([...(await supersede(await load(saved))), { role: "user", content }]);
}

export function changeArguments(saved, from, to) {
  return saved.replaceAll(from, to);
}
