// One call of a LangChain tool at the gate, whether a graph's node, an agent's middleware or the tool itself brings it.

import type { BaseMessage, ToolCall, ToolMessage } from "@langchain/core/messages";
import { Validator } from "@langchain/core/utils/json_schema";
import { interrupt, isGraphInterrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import type { ApprovalDecision, PendingAsk } from "gatewright";
import { isObject } from "../arguments.js";
import { type CodedError, messageOf } from "../errors.js";
import { type Approved, GatedCall } from "./call.js";
import { type Parse, standardParser, writtenFor } from "./input.js";
import { denialResult, errorResult, isResult, placeOf, unansweredAt, withNote } from "./langchain-messages.js";
import type { Settings } from "./options.js";
import { supersede } from "./supersede.js";

/** The value of the interrupt that pauses a graph. */
export interface ApprovalInterrupt {
  /** The asks that the node waits for. None of its calls runs until all are settled. */
  asks: PendingAsk[];
}

/** A decision, and the ask that it answers. Resume with one, or an array: any other value decides nothing. */
export interface ApprovalResume extends ApprovalDecision {
  /** The ask's `callId`. */
  callId: string;
  /** The ask's `argsDigest`. */
  argsDigest: string;
}

/** Where a call is made. @internal */
export interface Scene {
  settings: Settings<LangGraphRunnableConfig>;
  config: LangGraphRunnableConfig;
  messages: BaseMessage[];
}

/** A call whose arguments have been parsed. If they don't fit, it has an `invalid` result, and nobody is asked. @internal */
export type ParsedCall = { toolCall: ToolCall } & (
  | { call: GatedCall; parse: Parse; invalid?: undefined }
  | { invalid: ToolMessage }
);

function parserOf(tool: unknown): Parse {
  const { schema } = Object(tool);
  const parse = standardParser(schema) ?? (schema?.parseAsync as Parse | undefined)?.bind(schema);
  return async (written) => {
    if (parse === undefined) {
      const { errors = [] } = isObject(schema) ? new Validator(schema).validate(written) : {};
      if (errors.length === 0) return written;
      throw new Error(errors.map(({ error }) => error).join(" "));
    }
    // A tool that takes one string has a schema that unwraps it from `input`.
    const value = await parse(typeof written === "string" ? { input: written } : written);
    return typeof value === "string" && isObject(written) && written.input === value ? written : value;
  };
}

const resumesOfTask = new WeakMap<object, unknown[]>();

/** All that this task has been resumed with, oldest first. `interrupt` replays them once, and throws when they run out. */
function resumeValues({ configurable }: LangGraphRunnableConfig): unknown[] {
  const task: object = configurable?.__pregel_scratchpad ?? {};
  const values: unknown[] = resumesOfTask.get(task) ?? [];
  try {
    while (!resumesOfTask.has(task)) values.push(interrupt(undefined));
  } catch (error) {
    if (!isGraphInterrupt(error)) throw error;
    resumesOfTask.set(task, values);
  }
  return values.flat();
}

function isResume(value: unknown): value is ApprovalResume {
  return isObject(value) && typeof value.callId === "string" && typeof value.argsDigest === "string";
}

/** A resume value is replayed for good, so throwing over one that can never count would leave the thread stuck. */
function ignoreUnusable(error: unknown): void {
  if (!["invalid_argument", "self_approval"].includes((error as CodedError).code)) throw error;
}

async function parseCall(scene: Scene, tool: unknown, toolCall: ToolCall, isResumed: boolean): Promise<ParsedCall> {
  const { settings, config, messages } = scene;
  const [parse, { id = "", name, args: written }] = [parserOf(tool), toolCall];
  let input: unknown;
  try {
    input = await parse(written);
  } catch (error) {
    const complaint = `Error: Received tool input did not match expected schema: ${messageOf(error)}`;
    return { toolCall, invalid: errorResult(toolCall, `${complaint}\n Please fix your mistakes.`) };
  }
  // A sub-agent may get the same prompt twice. The tasks above this one tell those runs apart.
  const above = String(config.configurable?.checkpoint_ns ?? "")
    .split("|")
    .slice(0, -1);
  const turn = above.length > 0 ? [placeOf(messages, toolCall), above] : placeOf(messages, toolCall);
  const made = { id, tool: name, input, written, schema: Object(tool).schema, turn, isResumed };
  return { toolCall, parse, call: await GatedCall.of(settings.gate, { ...settings.about(config), ...made }) };
}

/** Parses a task's calls. With `pause`, it interrupts the task until none of them waits for an answer. @internal */
export async function admit(scene: Scene, calls: [tool: unknown, ToolCall][]): Promise<ParsedCall[]> {
  const { pause } = scene.settings;
  const resumes = pause ? resumeValues(scene.config) : [];
  const [admitted, asks]: [ParsedCall[], PendingAsk[]] = [[], []];
  for (const [tool, toolCall] of calls) {
    const parsed = await parseCall(scene, tool, toolCall, resumes.length > 0);
    admitted.push(parsed);
    if (!pause || parsed.invalid) continue;
    const { call } = parsed;
    for (const { callId, argsDigest, ...decision } of resumes.filter(isResume)) {
      if (callId === call.call.callId) await call.answer(decision, argsDigest).catch(ignoreUnusable);
    }
    const ask = (await call.park(pause)).is === "waiting" && (await call.ask());
    if (ask) asks.push(ask);
  }
  if (asks.length > 0) interrupt({ asks } satisfies ApprovalInterrupt);
  return admitted;
}

/** Older versions give an error's result no status. */
function failureIn(output: unknown): string | undefined {
  if (!isResult(output)) return undefined;
  return output.status === "error" || output.text.endsWith("\n Please fix your mistakes.") ? output.text : undefined;
}

/** What `run` gives if the gate lets the call run, and otherwise a result that says why not. @internal */
export async function runCall<Output>(
  parsed: ParsedCall,
  signal: AbortSignal | undefined,
  run: (toolCall: ToolCall) => Output | Promise<Output>,
): Promise<Output | ToolMessage> {
  if (parsed.invalid) return parsed.invalid;
  const { toolCall, call, parse } = parsed;
  const start = async (approved: Approved): Promise<Output> =>
    run({ ...toolCall, args: (await writtenFor(approved, parse)) as ToolCall["args"] });
  const ending = await call.attempt<Output>({ start, parse, signal, failureIn });
  if (ending.denial) return denialResult(toolCall, ending.denial);
  return ending.editNote === undefined ? ending.result : withNote(ending.result, ending.editNote);
}

/** Closes the unanswered calls of the message at this index, and gives the results that say so. @internal */
export async function supersedeAt(scene: Scene, at: number, toolOf: (name: string) => unknown): Promise<ToolMessage[]> {
  const { gate, runIdOf } = scene.settings;
  const results: ToolMessage[] = [];
  for (const toolCall of unansweredAt(scene.messages, at)) {
    const settings = { ...scene.settings, about: () => ({ runId: runIdOf(scene.config) }) };
    const then = { settings, config: scene.config, messages: scene.messages.slice(0, at + 1) };
    const parsed = await parseCall(then, toolOf(toolCall.name), toolCall, true);
    results.push(parsed.invalid ?? errorResult(toolCall, await supersede(gate, await parsed.call.story())));
  }
  return results;
}
