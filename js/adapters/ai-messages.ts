// A pause in the AI SDK is the end of a message list: an assistant's approval requests, then any tool messages.

import type { ModelMessage, ToolApprovalResponse, ToolCallPart, ToolContent } from "ai";

export interface PausedCall {
  approvalId: string;
  toolCall: ToolCallPart;
  /** The first response, which is the one that the SDK would follow. */
  response: ToolApprovalResponse | undefined;
}

function endOfTurn(messages: readonly ModelMessage[]): number {
  return messages.findLastIndex(({ role }) => role !== "tool");
}

function repliesIn(messages: readonly ModelMessage[]): ToolContent {
  return messages.slice(endOfTurn(messages) + 1).flatMap(({ content }) => content as ToolContent);
}

/** Whether the SDK is going over a call that an earlier run put up for approval. */
export function wasRequested(messages: readonly ModelMessage[], toolCallId: string): boolean {
  return messages.some(
    ({ content }) =>
      typeof content !== "string" &&
      content.some((part) => part.type === "tool-approval-request" && part.toolCallId === toolCallId),
  );
}

export function pausedCalls(messages: readonly ModelMessage[]): PausedCall[] {
  const turn = messages[endOfTurn(messages)];
  if (turn?.role !== "assistant" || typeof turn.content === "string") return [];
  const toolCalls = turn.content.filter((part) => part.type === "tool-call");
  const replies = repliesIn(messages);
  const responses = replies.filter((part) => part.type === "tool-approval-response");
  // A chat client writes its own "execution-denied" result beside a refusal, which the gate has yet to hear of.
  const results = replies
    .filter((part) => part.type === "tool-result")
    .filter((it) => it.output.type !== "execution-denied");
  return turn.content.flatMap((part) => {
    if (part.type !== "tool-approval-request" || part.isAutomatic) return [];
    const { approvalId, toolCallId } = part;
    const toolCall = toolCalls.findLast((it) => it.toolCallId === toolCallId);
    if (toolCall === undefined || results.some((it) => it.toolCallId === toolCallId)) return [];
    return [{ approvalId, toolCall, response: responses.find((it) => it.approvalId === approvalId) }];
  });
}

/** A copy of the messages, in which these responses replace all that was said of their calls. */
export function withResponses(
  messages: readonly ModelMessage[],
  calls: (PausedCall & { response: ToolApprovalResponse })[],
): ModelMessage[] {
  if (calls.length === 0) return [...messages];
  const isReplaced = (part: ToolContent[number]): boolean =>
    calls.some(({ approvalId, toolCall }) =>
      part.type === "tool-result" ? part.toolCallId === toolCall.toolCallId : part.approvalId === approvalId,
    );
  const content = [...repliesIn(messages).filter((part) => !isReplaced(part)), ...calls.map((it) => it.response)];
  const last = messages.at(-1);
  return [...messages.slice(0, endOfTurn(messages) + 1), { ...(last?.role === "tool" && last), role: "tool", content }];
}
