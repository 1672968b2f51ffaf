// The adapter for the OpenAI Agents SDK.

import type { FunctionTool, RunContext, RunState, ToolToFinalOutputFunction } from "@openai/agents";
import type { ApprovalDecision, ApprovalDeniedError } from "gatewright";
import { callback, listOf, members, object, oneOf, reading, text } from "../arguments.js";
import { type GateToolsOptions as Options, readOptions, runIdFrom } from "./options.js";
import { answer, attempt, halts, park } from "./status.js";

/** `runId` may be a function of the run's context, so that one agent serves many runs. */
export type GateToolsOptions<Context = unknown> = Options<string | ((run: RunContext<Context>) => string)>;

// biome-ignore lint/suspicious/noExplicitAny: the SDK's types are invariant in these, so nothing narrower fits them all
type Any = any;

/** What to give an `Agent`. */
export interface GatedTools<Tools> {
  /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
  tools: Tools;
  /** The agent's option of this name. It ends the run when a person refuses a call and gives no note. */
  toolUseBehavior: ToolToFinalOutputFunction;
  /**
   * Records `decisions`, which are keyed by call id, and then approves or rejects each of the state's interruptions as
   * the gate has it on record. One with no decision will interrupt again. It gives the same state back, for `run`.
   * Use it in place of `state.approve` and `state.reject`, which don't say who decided and so decide nothing.
   */
  resume<State extends RunState<Any, Any>>(
    state: State,
    decisions?: Readonly<Record<string, ApprovalDecision>>,
  ): Promise<State>;
}

const MAX_TOOLS = 10_000;

function readTool(tool: unknown, name: string): FunctionTool {
  members(tool, name, { type: oneOf(["function"]), name: text, invoke: callback });
  return reading(name, () => ({ ...(tool as FunctionTool) }));
}

/** Text that isn't JSON becomes `undefined`, which the gate settles as `presentation_failed`. */
function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Puts function tools behind a gate. */
export function gateTools<Tools extends FunctionTool<Any, Any, Any>[], Context = unknown>(
  tools: readonly [...Tools],
  options: GateToolsOptions<Context>,
): GatedTools<Tools> {
  const { gate, runId, pause } = readOptions(options, runIdFrom<RunContext>);
  const originals = listOf(readTool, MAX_TOOLS)(tools, "tools");
  /** The refusal that ends each run's present turn. */
  const halting = new WeakMap<RunContext, string>();

  function messageOf(run: RunContext, denial: ApprovalDeniedError): string {
    if (halts(denial)) halting.set(run, denial.message);
    return denial.message;
  }

  function gateTool(tool: FunctionTool): FunctionTool {
    const invoke: FunctionTool["invoke"] = async (run, input, details) => {
      const callId = text(details?.toolCall?.callId, "details.toolCall.callId");
      const call = { runId: runId(run), callId, tool: tool.name, args: parseArguments(input) };
      const start = (args: unknown): Promise<unknown> => tool.invoke(run, JSON.stringify(args), details);
      const ending = await attempt(gate, call, start, details?.signal);
      if (!ending.denial) return ending.result;
      const message = messageOf(run, ending.denial);
      if (!tool.outputSchema) return message;
      // A sentence doesn't fit the tool's output schema. The SDK treats its own rejections this way too.
      if (tool.errorFunction) return tool.errorFunction(run, ending.denial, details);
      throw ending.denial;
    };
    if (!pause) return { ...tool, invoke };
    const needsApproval: FunctionTool["needsApproval"] = async (run, args, callId) => {
      const call = { runId: runId(run), callId: text(callId, "callId"), tool: tool.name, args };
      return (await park(gate, call, pause)).is === "waiting";
    };
    return { ...tool, invoke, needsApproval };
  }

  return {
    tools: originals.map(gateTool) as Tools,

    toolUseBehavior(run) {
      const finalOutput = halting.get(run);
      halting.delete(run);
      if (finalOutput === undefined) return { isFinalOutput: false, isInterrupted: undefined };
      return { isFinalOutput: true, isInterrupted: undefined, finalOutput };
    },

    async resume(state, decisions = {}) {
      members(state, "state", { getInterruptions: callback });
      object(decisions, "decisions");
      const run: RunContext = state._context;
      for (const item of state.getInterruptions()) {
        const { rawItem } = item;
        if (rawItem.type !== "function_call" || !originals.some(({ name }) => name === rawItem.name)) continue;
        const { callId, name: tool } = rawItem;
        const call = { runId: runId(run), callId, tool, args: parseArguments(rawItem.arguments) };
        const status = await answer(gate, call, Object.hasOwn(decisions, callId) ? decisions[callId] : undefined);
        if (status.is === "allowed") state.approve(item);
        else if (status.is === "denied") state.reject(item, { message: messageOf(run, status.denial) });
      }
      return state;
    },
  };
}
