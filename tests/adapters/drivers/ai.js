import * as sdk from "ai";
import { gateTools } from "gatewright/ai";
import { nextCalls, PAYEE } from "../host.js";

export const canPause = "lastAssistantMessageIsCompleteWithApprovalResponses" in sdk;
const specificationVersion = "isStepCount" in sdk ? "v4" : canPause ? "v3" : "v2";
const usage = canPause ? { inputTokens: { total: 1 }, outputTokens: { total: 1 } } : {};

export function scriptedModel(host, prompts = []) {
  const reply = (prompt) => {
    const content = nextCalls(host, prompts, prompt, prompt.at(-1).role === "tool").map(([toolCallId, args]) => ({
      type: "tool-call",
      toolCallId,
      toolName: "pay",
      input: JSON.stringify(args),
    }));
    const unified = content.length > 0 ? "tool-calls" : "stop";
    return { content, finishReason: canPause ? { unified } : unified };
  };
  return {
    ...{ specificationVersion, provider: "scripted", modelId: "scripted", supportedUrls: {} },
    doGenerate: async ({ prompt }) => ({ ...reply(prompt), usage, warnings: [] }),
    doStream: async ({ prompt }) => {
      const { content, finishReason } = reply(prompt);
      return { stream: ReadableStream.from([...content, { type: "finish", finishReason, usage }]) };
    },
  };
}

export function payTool(execute, inputSchema = PAYEE) {
  // AI SDK 5.0 can't describe a Zod transform.
  const validate = (value) => ({ ...inputSchema.safeParse(value), value: inputSchema.safeParse(value).data });
  return sdk.tool({ inputSchema: canPause ? inputSchema : sdk.jsonSchema({}, { validate }), execute });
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
export async function generate(host, prepare) {
  const { gate, pause, pay, schema, options, signal, settings } = host;
  const { tools, toolApproval, isHalted, resume } = (host.gateTools ?? gateTools)(
    { pay: payTool(pay, schema) },
    { gate, runId: "run", pause, ...options },
  );
  const messages = await prepare(resume);
  const prompts = [];
  const {
    response,
    responseMessages = response.messages,
    content,
  } = await sdk.generateText({
    model: scriptedModel(host, prompts),
    messages,
    tools,
    toolApproval,
    stopWhen: [({ steps }) => steps.length >= 5, isHalted],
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
  const [responder] = entries.map(([, { decidedBy, approver }]) => ({ decidedBy, approver }));
  try {
    return await generate(host, (resume) => resume(withAnswers(JSON.parse(saved), answers), responder));
  } catch (error) {
    if (error.code === "pending") return { isPaused: true, prompts: [], saved };
    throw error;
  }
}

export function say(host, saved, content) {
  return generate(host, (resume) => resume([...JSON.parse(saved), { role: "user", content }]));
}

export function changeArguments(saved, from, to) {
  return saved.replaceAll(from, to);
}
