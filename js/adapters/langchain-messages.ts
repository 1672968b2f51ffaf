// A conversation in LangChain's messages. It tells them apart by a method that every version has.

import { type AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import type { ApprovalDeniedError } from "gatewright";
import { isObject } from "../arguments.js";
import { halts } from "./call.js";
import { type Step, turnAfter } from "./identity.js";

export function messagesIn(state: unknown): BaseMessage[] {
  const messages = isObject(state) ? state.messages : state;
  return Array.isArray(messages) ? messages : [];
}

const kindOf = (message: unknown): string | undefined => (message as Partial<BaseMessage> | undefined)?.getType?.();
export const isResult = (message: unknown): message is ToolMessage => kindOf(message) === "tool";
const callsOf = (message: BaseMessage | undefined): ToolCall[] => (message as AIMessage | undefined)?.tool_calls ?? [];

/** The index of the model's last message. */
export function lastTurn(messages: BaseMessage[]): number {
  return messages.findLastIndex((it) => kindOf(it) === "ai");
}

/** The calls of the message at this index that nothing answers before the model's next. */
export function unansweredAt(messages: BaseMessage[], at: number): ToolCall[] {
  const answered = new Set<string | undefined>();
  for (let next = at + 1; next < messages.length && kindOf(messages[next]) !== "ai"; next++) {
    const message = messages[next];
    if (isResult(message)) answered.add(message.tool_call_id);
  }
  return callsOf(messages[at]).filter(({ id }) => !answered.has(id));
}

function stepOf(message: BaseMessage): Step {
  return {
    said: kindOf(message) === "human" ? message.text : undefined,
    callIds: callsOf(message).map(({ id }) => id),
  };
}

/** The place of a call of the model's last message. Calls of that message which are alike in all are still told apart. */
export function placeOf(messages: BaseMessage[], toolCall: ToolCall): unknown {
  const at = Math.max(lastTurn(messages), 0);
  const twin = callsOf(messages[at])
    .filter(({ id }) => id === toolCall.id)
    .indexOf(toolCall);
  return [turnAfter(messages.slice(0, at).map(stepOf), String(toolCall.id)), Math.max(twin, 0)];
}

export function errorResult({ id = "", name }: ToolCall, content: string, artifact?: object): ToolMessage {
  return new ToolMessage({ status: "error", name, tool_call_id: id, content, artifact });
}

export function denialResult(toolCall: ToolCall, denial: ApprovalDeniedError): ToolMessage {
  return errorResult(toolCall, denial.message, { approvalDenied: denial.code, haltsBatch: halts(denial) });
}

/** Among the results that end these messages, a person's refusal with no note. */
export function haltingResult(messages: BaseMessage[]): ToolMessage | undefined {
  const results = messages.slice(messages.findLastIndex((it) => !isResult(it)) + 1) as ToolMessage[];
  return results.find(({ artifact }) => artifact?.haltsBatch === true);
}

/** Adds a note to what a tool gave: a result, a command that holds one, or text. */
export function withNote<Output>(output: Output, note: string): Output {
  if (typeof output === "string") return `${note}\n${output}` as Output;
  const result = isResult(output) ? output : messagesIn(Object(output).update).find(isResult);
  if (result === undefined) return output;
  const { content } = result;
  result.content = typeof content === "string" ? `${note}\n${content}` : [{ type: "text", text: note }, ...content];
  // What a checkpointer saves.
  result.lc_kwargs.content = result.content;
  return output;
}
