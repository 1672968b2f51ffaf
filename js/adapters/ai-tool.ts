// What the adapter must know of one AI SDK tool: its schema, how it streams, and what the model hears of it.

import type { ToolExecutionOptions, ToolResultPart } from "ai";
import { callback, isObject, members, optional, reading } from "../arguments.js";
import { argumentError } from "../errors.js";
import { unsupported } from "./framework.js";
import { type Parse, standardParser } from "./input.js";

export type Execute = (input: unknown, options: ToolExecutionOptions<never>) => unknown;
export type ModelOutput = ToolResultPart["output"];

export interface AiTool {
  execute?: Execute;
  inputSchema?: unknown;
  toModelOutput?(result: unknown): ModelOutput | PromiseLike<ModelOutput>;
  /** Makes the tool that runs in its place, which can call others. */
  experimental_toolCaller?: { bind?(tools: unknown): AiTool };
}

const TOOL_SEARCH = Symbol.for("vercel.ai.toolSearch");

export function readTool(given: unknown, name: string): AiTool {
  const { experimental_toolCaller: caller } = members(given, name, { experimental_toolCaller: (it) => it });
  members(given, name, { execute: Object(caller).type === "local" ? optional(callback) : callback });
  const tool = given as AiTool;
  if (reading(name, () => "parameters" in tool && !("inputSchema" in tool))) {
    throw unsupported(`${name} is a tool of an AI SDK in which a denied call ends the conversation`, "ai 5");
  }
  if (TOOL_SEARCH in tool) {
    throw argumentError(
      `${name} is a toolSearch, which the SDK runs itself: put it beside the gated tools that it finds`,
    );
  }
  return tool;
}

/** A copy with these members replaced. A spread would drop those that the SDK hides. */
export function copyOf(tool: AiTool, changes: object): AiTool {
  const described = { ...Object.getOwnPropertyDescriptors(tool), ...Object.getOwnPropertyDescriptors(changes) };
  return Object.create(Object.getPrototypeOf(tool), described);
}

interface SdkSchema {
  validate?(value: unknown): Promise<{ success: boolean; value?: unknown; error?: unknown }>;
}

export function parserOf({ inputSchema }: AiTool): Parse {
  const parse: Parse = async (written) => {
    const schema: SdkSchema | undefined = typeof inputSchema === "function" ? inputSchema() : inputSchema;
    const { success, value, error } = (await schema?.validate?.(written)) ?? { success: true, value: written };
    if (success) return value;
    throw error;
  };
  return standardParser(inputSchema) ?? parse;
}

function isStream(output: unknown): output is AsyncIterable<unknown> {
  return typeof (output as Partial<AsyncIterable<unknown>> | undefined)?.[Symbol.asyncIterator] === "function";
}

/** A tool's last value. `pass` gets each one that it streams, and the stream waits for it. */
export async function drain(output: unknown, pass?: (value: unknown) => Promise<void>): Promise<unknown> {
  const settled = await output;
  if (!isStream(settled)) return settled;
  let last: unknown;
  for await (last of settled) await pass?.(last);
  return last;
}

/** `pass` is there for a tool that streams. */
type Run = (...args: [...Parameters<Execute>, pass?: (value: unknown) => Promise<void>]) => Promise<unknown>;

/** The SDK must know at once whether a tool streams, and before its approval only `async function*` says so. */
export function shapedLike(original: Execute, run: Run): Execute {
  if (Object.prototype.toString.call(original) !== "[object AsyncGeneratorFunction]") {
    return (input, options) => run(input, options);
  }
  return async function* (input, options) {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const running = run(input, options, (value) => writer.write(value));
    running.finally(() => writer.close()).catch(() => {});
    yield* readable;
    await running;
  };
}

export function withNote(output: ModelOutput, note: string): ModelOutput {
  if (output.type === "content") return { ...output, value: [{ type: "text", text: note }, ...output.value] };
  if (output.type === "execution-denied") return output;
  if (output.type === "text" || output.type === "error-text") return { ...output, value: `${note}\n${output.value}` };
  return { ...output, value: { note, result: output.value } };
}

/** Tells the model of edits through `toModelOutput`, so that the program still gets each result as the tool gave it. */
export class EditNotes {
  readonly #byCall = new Map<string, { output: unknown; note: string }>();

  set(toolCallId: string, output: unknown, note: string | undefined): void {
    if (note === undefined) this.#byCall.delete(toolCallId);
    else this.#byCall.set(toolCallId, { output, note });
  }

  toModelOutput(tool: AiTool): NonNullable<AiTool["toModelOutput"]> {
    return (result) => {
      // AI SDK 5 passes the output alone, and doesn't await the answer.
      const named = isObject(result) && "toolCallId" in result && "output" in result ? result : undefined;
      const output = named ? named.output : result;
      const entries = named ? [this.#byCall.get(named.toolCallId as string)] : [...this.#byCall.values()];
      const note = entries.find((it) => it !== undefined && it.output === output)?.note;
      const plain: ModelOutput | PromiseLike<ModelOutput> =
        tool.toModelOutput?.(result) ??
        (typeof output === "string"
          ? { type: "text", value: output }
          : { type: "json", value: JSON.parse(JSON.stringify(output) ?? "null") });
      if (note === undefined) return plain;
      return "then" in plain ? plain.then((it) => withNote(it, note)) : withNote(plain, note);
    };
  }
}
