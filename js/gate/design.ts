import { type Awaitable, anything, callback, listOf, members, optional, text } from "../arguments.js";
import { type CodedError, codedError } from "../errors.js";
import { MAX_REPLY_BYTES } from "../generated/tables.js";
import type { CompletionRequest, GateCheck } from "../generated/types.js";
import { callHost } from "../waiting.js";
import { gateWasm } from "./wasm.js";

/** Asks a model, and gives its whole reply. */
export type Complete = (request: CompletionRequest) => Awaitable<string>;

/** The one JSON array of checks in a model's reply. Anything doubtful is an `invalid_design` error. */
export function parseGateDesign(raw: string): GateCheck[] {
  return gateWasm.call("parseDesign", text(raw, "raw").slice(0, MAX_REPLY_BYTES + 1));
}

/** The checks of a gate file that a person wrote. @internal */
export function parseGateFile(contents: string): GateCheck[] {
  return gateWasm.call("parseGateFile", contents.slice(0, MAX_REPLY_BYTES + 1));
}

/** Has any model design the gate for a task. It is asked once more if its reply doesn't parse. */
export async function draftGate(complete: Complete, task: string): Promise<GateCheck[]> {
  callback(complete, "complete");
  text(task, "task");
  const ask = (rejection?: string): Promise<string> => {
    const request = gateWasm.call("designRequest", task, rejection);
    return callHost("the model", undefined, async () => text(await complete(request), "its reply"));
  };
  const reply = await ask();
  try {
    return parseGateDesign(reply);
  } catch (error) {
    const { code, message } = error as CodedError;
    if (code !== "invalid_design") throw error;
    return parseGateDesign(await ask(message));
  }
}

const MAX_REPLY_PARTS = 10_000;

function replyText(message: unknown): string {
  const part = (value: unknown, name: string): { type: unknown; text: string | undefined } =>
    members(value, name, { type: anything, text: optional(text) });
  const reply = members(message, "the reply", {
    stopReason: anything,
    errorMessage: optional(text),
    content: listOf(part, MAX_REPLY_PARTS),
  });
  // pi-ai reports a failure as a reply, and doesn't throw.
  if (reply.stopReason === "error" || reply.stopReason === "aborted") {
    throw codedError("callback_failed", reply.errorMessage ?? `it stopped with "${reply.stopReason}"`);
  }
  return reply.content.map((it) => (it.type === "text" ? it.text : "")).join("");
}

/** `draftGate` over a pi-ai `StreamFunction`. */
export async function designGate<Model>(
  // pi-ai brands its context, so only `never` fits it without a dependency.
  streamFn: (model: Model, context: never) => Awaitable<{ result(): PromiseLike<unknown> }>,
  validatorModel: Model,
  task: string,
): Promise<GateCheck[]> {
  callback(streamFn, "streamFn");
  return draftGate(async ({ system, prompt }) => {
    // A stream function ignores `systemPrompt`, so the instructions go first in the transcript.
    const messages = [
      { role: "system", content: system, timestamp: 0 },
      { role: "user", content: prompt, timestamp: Date.now() },
    ];
    const stream = await streamFn(validatorModel, { messages } as never);
    return replyText(await stream.result());
  }, task);
}
