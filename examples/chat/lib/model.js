// A stand-in for a model: it calls `refund` for a message with an amount in it, and repeats what the tool says.

function replyTo(prompt) {
  const { role, content } = prompt.at(-1);
  const { text = "", output } = content.at(-1);
  const dollars = role === "user" && Number(/\$(\d+)/.exec(text)?.[1]);
  // Like some providers, it numbers each turn's calls from 0.
  if (dollars)
    return [{ type: "tool-call", toolCallId: "call_0", toolName: "refund", input: JSON.stringify({ dollars }) }];
  const delta = output ? (output.value ?? output.reason) : "Ask me for a refund, such as $300.";
  return ["text-start", "text-delta", "text-end"].map((type) => ({ type, id: "0", delta }));
}

const scripted = {
  ...{ specificationVersion: "v4", provider: "example", modelId: "scripted", supportedUrls: {} },
  async doStream({ prompt }) {
    const parts = replyTo(prompt);
    const finishReason = { unified: parts[0].type === "tool-call" ? "tool-calls" : "stop" };
    const finish = { type: "finish", finishReason, usage: { inputTokens: {}, outputTokens: {} } };
    return { stream: ReadableStream.from([...parts, finish]) };
  },
};

export const model = process.env.MODEL ?? scripted;
