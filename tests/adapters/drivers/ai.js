import { generateText, isStepCount, tool } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { gateTools } from "gatewright/ai";
import { z } from "zod";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** Makes the calls, and ends once it has had any result. `prompts` collects what it is sent from then on. */
export function scriptedModel(calls, prompts = []) {
  const reply = (prompt) => {
    if (prompt.at(-1).role === "tool") {
      prompts.push(JSON.stringify(prompt));
      return { content: [], finishReason: { unified: "stop" } };
    }
    const content = Object.entries(calls).map(([toolCallId, args]) => ({
      type: "tool-call",
      toolCallId,
      toolName: "pay",
      input: JSON.stringify(args),
    }));
    return { content, finishReason: { unified: "tool-calls" } };
  };
  return new MockLanguageModelV4({
    doGenerate: async ({ prompt }) => ({ ...reply(prompt), usage, warnings: [] }),
    doStream: async ({ prompt }) => {
      const { content, finishReason } = reply(prompt);
      return { stream: ReadableStream.from([...content, { type: "finish", finishReason, usage }]) };
    },
  });
}

export function payTool(execute) {
  return tool({ inputSchema: z.object({ to: z.string() }), execute });
}

/** The messages, with these members in a response to each call's approval request. */
export function withAnswers(messages, answers) {
  const content = messages
    .flatMap((message) => message.content)
    .filter(({ type, toolCallId }) => type === "tool-approval-request" && toolCallId in answers)
    .map(({ approvalId, toolCallId }) => ({ type: "tool-approval-response", approvalId, ...answers[toolCallId] }));
  return content.length > 0 ? [...messages, { role: "tool", content }] : messages;
}

/** Runs on the messages that `prepare` gives. `settings` go to `generateText`. */
export async function generate({ gate, pause, pay, calls = {}, signal, settings }, prepare) {
  const { tools, toolApproval, isHalted, resume } = gateTools({ pay: payTool(pay) }, { gate, runId: "run", pause });
  const messages = await prepare(resume);
  const prompts = [];
  const { responseMessages, content } = await generateText({
    model: scriptedModel(calls, prompts),
    messages,
    tools,
    toolApproval,
    stopWhen: [isStepCount(5), isHalted],
    abortSignal: signal,
    ...settings,
  });
  const isPaused = content.some(({ type, isAutomatic }) => type === "tool-approval-request" && !isAutomatic);
  return { isPaused, prompts, saved: JSON.stringify([...messages, ...responseMessages]) };
}

export function start(host) {
  return generate(host, () => [{ role: "user", content: "Pay." }]);
}

export async function resume(host, saved, decisions = {}) {
  const entries = Object.entries(decisions);
  const answers = Object.fromEntries(entries.map(([id, { allow, note }]) => [id, { approved: allow, reason: note }]));
  try {
    return await generate(host, (resume) => resume(withAnswers(JSON.parse(saved), answers), entries[0]?.[1]));
  } catch (error) {
    if (error.code === "pending") return { isPaused: true, prompts: [], saved };
    throw error;
  }
}

export function changeArguments(saved, from, to) {
  return saved.replaceAll(from, to);
}
