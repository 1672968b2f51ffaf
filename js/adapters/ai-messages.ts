// A pause in the AI SDK is part of a message list: an assistant's approval requests, then any tool messages.

import type { AssistantContent, ModelMessage, ToolApprovalResponse, ToolCallPart, ToolContent } from "ai";
import { type Step, turnAfter } from "./identity.js";

export interface PausedCall {
  approvalId: string;
  toolCall: ToolCallPart;
  /** Its input before the tool's schema, as far as the messages say. */
  written: unknown;
  /** The first response, which is the one that the SDK would follow. */
  response: ToolApprovalResponse | undefined;
  /** Whether the model is to hear that it was refused. */
  isDenied: boolean;
  /** Whether another call of its message has its id. The SDK then can't say which a person was shown. */
  isAmbiguous: boolean;
}

/** A message, and the tool messages that follow it. */
export interface Turn {
  /** Its index among all messages. */
  at: number;
  messages: ModelMessage[];
}

export function turnsOf(messages: readonly ModelMessage[]): Turn[] {
  const turns: Turn[] = [];
  for (const [at, message] of messages.entries()) {
    if (message.role === "tool" && at > 0) turns.at(-1)?.messages.push(message);
    else turns.push({ at, messages: [message] });
  }
  return turns;
}

function repliesIn({ messages }: Turn): ToolContent {
  return messages.slice(1).flatMap(({ content }) => content as ToolContent);
}

export function pausedCalls(turn: Turn | undefined): PausedCall[] {
  const first = turn?.messages[0];
  if (turn === undefined || first?.role !== "assistant" || typeof first.content === "string") return [];
  const toolCalls = first.content.filter((part) => part.type === "tool-call");
  const requests = first.content.filter((part) => part.type === "tool-approval-request");
  const replies = repliesIn(turn);
  const responses = replies.filter((part) => part.type === "tool-approval-response");
  const results = replies.filter((part) => part.type === "tool-result");
  return first.content.flatMap((part) => {
    if (part.type !== "tool-approval-request" || part.isAutomatic) return [];
    const { approvalId, toolCallId } = part;
    const toolCall = toolCalls.findLast((it) => it.toolCallId === toolCallId);
    const outputs = results.filter((it) => it.toolCallId === toolCallId).map(({ output }) => output.type);
    // A chat client writes its own "execution-denied" result beside a refusal, which the gate has yet to hear of.
    if (toolCall === undefined || outputs.some((type) => type !== "execution-denied")) return [];
    const written = "inputSchemaInput" in part ? part.inputSchemaInput : toolCall.input;
    const response = responses.find((it) => it.approvalId === approvalId);
    const isAmbiguous = [toolCalls, requests].some(
      (all) => all.filter((it) => it.toolCallId === toolCallId).length > 1,
    );
    return [{ approvalId, toolCall, written, response, isDenied: outputs.length > 0, isAmbiguous }];
  });
}

function stepOf({ role, content }: ModelMessage): Step {
  const parts = typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
  return {
    said: role === "user" ? parts.map((part) => (part.type === "text" ? part.text : "")).join("") : undefined,
    callIds: parts.flatMap((part) => (part.type === "tool-call" ? [part.toolCallId] : [])),
  };
}

export function placeAfter(earlier: readonly ModelMessage[], toolCallId: string): unknown {
  return turnAfter(earlier.map(stepOf), toolCallId);
}

/** Where a call stands that the SDK hands over with these messages: after them, or in their last turn if that paused. */
export function placeOf(
  messages: readonly ModelMessage[],
  toolCallId: string,
): { turn: unknown; isResumed: boolean; written: unknown } {
  const last = turnsOf(messages).at(-1);
  const paused = pausedCalls(last).find(
    ({ toolCall, response, isDenied }) => toolCall.toolCallId === toolCallId && response && !isDenied,
  );
  const turn = placeAfter(paused ? messages.slice(0, last?.at) : messages, toolCallId);
  // AI SDK 6 keeps only what the schema gave.
  const written = paused?.written === paused?.toolCall.input ? undefined : paused?.written;
  return { turn, isResumed: paused !== undefined, written };
}

/** What replaces all that a turn says of one call. */
export interface Reply extends PausedCall {
  part: ToolContent[number];
  input: unknown;
}

export function withReplies(turn: Turn, replies: Reply[]): ModelMessage[] {
  const [first, ...rest] = turn.messages as [
    ModelMessage & { content: Exclude<AssistantContent, string> },
    ...ModelMessage[],
  ];
  if (replies.length === 0) return turn.messages;
  const isReplaced = (part: ToolContent[number]): boolean =>
    replies.some(({ approvalId, toolCall }) =>
      part.type === "tool-result" ? part.toolCallId === toolCall.toolCallId : part.approvalId === approvalId,
    );
  const calls = first.content.map((part) => {
    const reply = replies.find(({ toolCall }) => toolCall === part);
    return reply ? { ...part, input: reply.input } : part;
  });
  const content = [...repliesIn(turn).filter((part) => !isReplaced(part)), ...replies.map(({ part }) => part)];
  return [{ ...first, content: calls } as ModelMessage, { ...rest.at(-1), role: "tool", content }];
}
