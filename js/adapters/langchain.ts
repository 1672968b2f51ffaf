// The adapter for LangChain's `createAgent`.

import { AIMessage, type BaseMessage, type ToolCall } from "@langchain/core/messages";
import { getConfig, isGraphBubbleUp, type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { AgentMiddleware } from "langchain";
import { listOf, members, text, withDefault } from "../arguments.js";
import { argumentError } from "../errors.js";
import { installed, unsupported } from "./framework.js";
import {
  type ApprovalInterrupt,
  type ApprovalResume,
  admit,
  type ParsedCall,
  runCall,
  type Scene,
  supersedeAt,
} from "./langchain-call.js";
import { errorResult, haltingResult, messagesIn } from "./langchain-messages.js";
import { type GateToolsOptions as Options, readOptions } from "./options.js";

export type { ApprovalInterrupt, ApprovalResume };

/** `runId`, `requester` and `context` may be functions of the run's config, so that one agent serves many runs. */
export type GateToolsOptions = Options<
  string | ((config: LangGraphRunnableConfig) => string),
  LangGraphRunnableConfig
> & {
  /** The names of tools that only hand work to a sub-agent whose own tools are gated. They pass the gate by. */
  delegating?: readonly string[] | undefined;
};

/** What to give `createAgent`. */
export interface GatedTools {
  /** Puts every tool of the agent behind the gate. List it last, so that no other middleware changes a call after it. */
  middleware: AgentMiddleware;
}

const MAX_NAMES = 10_000;

/** A gated tool starts once, so the call that a sub-agent's ask waits in could never go on. */
function refuseInnerAsk(error: unknown, tool: string): void {
  const { interrupts = [] } = Object(error) as { interrupts?: { value?: Partial<ApprovalInterrupt> }[] };
  if (!interrupts.some(({ value }) => value?.asks)) return;
  throw argumentError(`a sub-agent of the tool ${tool} paused for an approval: name that tool in options.delegating`);
}

/** Makes the middleware that gates an agent's tools. To pause, the agent needs a checkpointer. */
export function gateTools(options: GateToolsOptions): GatedTools {
  const settings = readOptions<LangGraphRunnableConfig>(options, "many runs", ["delegating"]);
  const { delegating } = members(options, "options", { delegating: withDefault(listOf(text, MAX_NAMES), []) });
  const langchain = installed("langchain");
  if (langchain && !("createMiddleware" in langchain))
    throw unsupported("this LangChain has no middleware", "langchain 1");
  const sceneOf = (state: unknown): Scene => ({ settings, config: getConfig(), messages: messagesIn(state) });

  const middleware: AgentMiddleware = {
    name: "gatewright",

    async wrapToolCall(request, handler) {
      if (delegating.includes(request.toolCall.name)) return handler(request);
      const scene = sceneOf(request.state);
      const [parsed] = await admit(scene, [[request.tool, request.toolCall]]);
      const { signal } = scene.config;
      // An agent tells the model of a tool's error, but throws it if any middleware wraps the call.
      const run = async (toolCall: ToolCall): Promise<Awaited<ReturnType<typeof handler>>> => {
        try {
          return await handler({ ...request, toolCall });
        } catch (error) {
          refuseInnerAsk(error, toolCall.name);
          if (isGraphBubbleUp(error) || signal?.aborted) throw error;
          return errorResult(toolCall, `${error}\n Please fix your mistakes.`);
        }
      };
      return runCall(parsed as ParsedCall, signal, run);
    },

    // One hook does both, since each other kind of hook would add a step towards the graph's recursion limit.
    async wrapModelCall(request, handler) {
      const refusal = haltingResult(request.messages);
      if (refusal) return new AIMessage(refusal.text);
      const scene = sceneOf(request.messages);
      const messages: BaseMessage[] = [];
      for (const [at, message] of scene.messages.entries()) {
        messages.push(
          message,
          ...(await supersedeAt(scene, at, (name) => request.tools.find((it) => it.name === name))),
        );
      }
      return handler({ ...request, messages });
    },
  };
  return { middleware };
}
