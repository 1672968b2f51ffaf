// What the two LangChain adapters' drivers share: a model, a tool, and a thread that can be saved.

import { deserialize, serialize } from "node:v8";
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { Command, MemorySaver } from "@langchain/langgraph";
import { createApprovalGate } from "gatewright";
import { nextCalls, PAYEE } from "../host.js";

for (const prefix of ["LANGSMITH", "LANGCHAIN"]) {
  process.env[`${prefix}_TRACING`] = "false";
  process.env[`${prefix}_TRACING_V2`] = "false";
}

export const THREAD = { configurable: { thread_id: "run" } };
export const REQUEST = { messages: [{ role: "user", content: "Pay." }] };

export function payTool(execute, schema = PAYEE) {
  return tool(execute, { name: "pay", description: "Pays.", schema });
}

export function optionsOf({ gate, pause, options }) {
  return { gate, runId: (config) => config.configurable.thread_id, pause, ...options };
}

export function scriptedModel(host, prompts = []) {
  class Scripted extends BaseChatModel {
    _llmType() {
      return "scripted";
    }
    bindTools() {
      return this;
    }
    async _generate(messages) {
      const prompt = messages.map(({ content }) => content);
      const calls = nextCalls(host, prompts, prompt, messages.at(-1).getType() === "tool");
      const tool_calls = calls.map(([id, args]) => ({ id, name: "pay", args, type: "tool_call" }));
      return {
        generations: [{ text: "", message: new AIMessage({ content: calls.length > 0 ? "" : "Done.", tool_calls }) }],
      };
    }
  }
  return new Scripted({});
}

const opened = (saved) => deserialize(Buffer.from(saved, "base64"));

/** `make(host, model, checkpointer)` gives `{ graph, supersede }`. `node` is the one that calls the model. */
export function driverOf(make, node) {
  /** A graph over a checkpointer that starts from `saved`, as one over a database would in a new process. */
  function build(host, saved) {
    const checkpointer = Object.assign(new MemorySaver(), saved && opened(saved).tables);
    const prompts = [];
    const made = make(host, scriptedModel(host, prompts), checkpointer);
    const save = (asks) => {
      const { storage, writes } = checkpointer;
      return serialize({ tables: { storage, writes }, asks }).toString("base64");
    };
    const go = async (input) => {
      const { __interrupt__: pauses = [], messages } = await made.graph.invoke(input, {
        ...THREAD,
        signal: host.signal,
      });
      const saved = save(pauses.flatMap(({ value }) => value.asks ?? []));
      return { pause: pauses[0], messages, isPaused: pauses.length > 0, prompts, saved };
    };
    return { ...made, go, save };
  }

  return {
    build,
    start: (host) => build(host).go(REQUEST),
    resume(host, saved, decisions = {}) {
      const answers = opened(saved).asks.flatMap(({ callId, argsDigest }) => {
        const decision = decisions[callId.split("#")[0]];
        return decision ? [{ callId, argsDigest, ...decision }] : [];
      });
      return build(host, saved).go(new Command({ resume: answers.length > 0 ? answers : true }));
    },
    async say(host, saved, content) {
      const { graph, go, supersede } = build(host, saved);
      const first = (await supersede?.((await graph.getState(THREAD)).values, THREAD)) ?? [];
      return go({ messages: [...first, { role: "user", content }] });
    },
    async changeArguments(saved, from, to) {
      const { graph, save } = build({ gate: createApprovalGate() }, saved);
      const inner = graph.graph ?? graph;
      const { id, tool_calls } = (await inner.getState(THREAD)).values.messages.at(-1);
      const changed = JSON.parse(JSON.stringify(tool_calls).replaceAll(from, to));
      await inner.updateState(THREAD, { messages: [new AIMessage({ id, content: "", tool_calls: changed })] }, node);
      return save(opened(saved).asks);
    },
  };
}
