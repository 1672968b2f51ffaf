// The adapter for LangGraph.

import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { type Command, interrupt, isGraphInterrupt, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import type { ApprovalCall, ApprovalDecision, PendingAsk } from "gatewright";
import { callback, isObject, listOf, members, text } from "../arguments.js";
import type { CodedError } from "../errors.js";
import { type GateToolsOptions as Options, readOptions, runIdFrom, type Settings } from "./options.js";
import { answer, attempt, halts, park } from "./status.js";

/** `runId` may be a function of the run's config, such as its `thread_id`, so that one graph serves many runs. */
export type GateToolsOptions = Options<string | ((config: LangGraphRunnableConfig) => string)>;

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

/** What to build a graph with. */
export interface GatedTools {
  /** Use it in place of `new ToolNode(tools)`. It runs a tool only on an approval that it has claimed from the gate. */
  toolNode: ToolNode;
  /** For the edge that leaves the node: a person refused one of its calls, and gave no note. */
  isHalted(state: BaseMessage[] | { messages: BaseMessage[] }): boolean;
}

type Tools = ConstructorParameters<typeof ToolNode>[0];
type NodeSettings = Settings<(config: LangGraphRunnableConfig) => string>;

const MAX_TOOLS = 10_000;

function readTool(tool: unknown, name: string): Tools[number] {
  members(tool, name, { name: text, invoke: callback });
  return tool as Tools[number];
}

function messagesIn(state: unknown): unknown[] {
  const messages = isObject(state) ? state.messages : state;
  return Array.isArray(messages) ? messages : [];
}

/** The calls that a `ToolNode` makes for an input: the one it was sent, or the last model turn's unanswered ones. */
function callsIn(input: unknown): ToolCall[] {
  if (isObject(input) && "lg_tool_call" in input) return [input.lg_tool_call as ToolCall];
  const messages = messagesIn(input);
  const answered = new Set(messages.filter((it) => ToolMessage.isInstance(it)).map((it) => it.tool_call_id));
  const turn = messages.findLast((it) => AIMessage.isInstance(it));
  return turn?.tool_calls?.filter(({ id }) => id === undefined || !answered.has(id)) ?? [];
}

/** All that this task has been resumed with, oldest first. `interrupt` replays them, and throws when they run out. */
function resumeValues(): unknown[] {
  const values: unknown[] = [];
  try {
    for (;;) values.push(interrupt(undefined));
  } catch (error) {
    if (isGraphInterrupt(error)) return values.flat();
    throw error;
  }
}

function isResume(value: unknown): value is ApprovalResume {
  return isObject(value) && typeof value.callId === "string" && typeof value.argsDigest === "string";
}

/** A resume value is replayed for good, so throwing over a malformed one would leave the thread stuck. */
function ignoreMalformed(error: unknown): void {
  if ((error as CodedError).code !== "invalid_argument") throw error;
}

class GatedToolNode extends ToolNode {
  readonly #settings: NodeSettings;

  constructor(tools: Tools, settings: NodeSettings) {
    super(tools);
    this.#settings = settings;
  }

  #callOf({ id, name, args }: ToolCall, config: LangGraphRunnableConfig): ApprovalCall<ToolCall["args"]> {
    return { runId: this.#settings.runId(config), callId: text(id, "a tool call's id"), tool: name, args };
  }

  #has({ name }: ToolCall): boolean {
    return this.tools.some((tool) => tool.name === name);
  }

  /** The whole node runs again on resume, so it pauses before any call starts: a result made earlier would be lost. */
  protected override async run(input: unknown, config: LangGraphRunnableConfig): Promise<unknown> {
    const { gate, pause, runId } = this.#settings;
    if (!pause) return super.run(input, config);
    const resumes = resumeValues().filter(isResume);
    const waiting = new Set<string>();
    for (const toolCall of callsIn(input).filter((it) => this.#has(it))) {
      const call = this.#callOf(toolCall, config);
      for (const resume of resumes.filter(({ callId }) => callId === call.callId)) {
        await answer(gate, call, resume, resume.argsDigest).catch(ignoreMalformed);
      }
      if ((await park(gate, call, pause)).is === "waiting") waiting.add(call.callId);
    }
    const open = waiting.size > 0 ? await gate.pending({ runId: runId(config) }) : [];
    const asks = open.filter(({ callId }) => waiting.has(callId));
    if (asks.length > 0) interrupt({ asks } satisfies ApprovalInterrupt);
    return super.run(input, config);
  }

  protected override async runTool(
    toolCall: ToolCall,
    config: LangGraphRunnableConfig,
    state: unknown,
  ): Promise<ToolMessage | Command> {
    // Nobody need be asked about a tool that doesn't exist.
    if (!this.#has(toolCall)) return super.runTool(toolCall, config, state);
    const call = this.#callOf(toolCall, config);
    const start = (args: ToolCall["args"]): Promise<ToolMessage | Command> =>
      super.runTool({ ...toolCall, args }, config, state);
    const ending = await attempt(this.#settings.gate, call, start, config.signal);
    if (!ending.denial) return ending.result;
    const { message: content, code } = ending.denial;
    const artifact = { approvalDenied: code, haltsBatch: halts(ending.denial) };
    return new ToolMessage({ status: "error", name: call.tool, tool_call_id: call.callId, content, artifact });
  }
}

function isHalted(state: unknown): boolean {
  const messages = messagesIn(state);
  const results = messages.slice(messages.findLastIndex((it) => !ToolMessage.isInstance(it)) + 1) as ToolMessage[];
  return results.some(({ artifact }) => artifact?.haltsBatch === true);
}

/** Makes a `ToolNode` whose tools are behind a gate. To pause, the graph needs a checkpointer. */
export function gateTools(tools: ConstructorParameters<typeof ToolNode>[0], options: GateToolsOptions): GatedTools {
  const settings = readOptions(options, runIdFrom<LangGraphRunnableConfig>);
  return { toolNode: new GatedToolNode(listOf(readTool, MAX_TOOLS)(tools, "tools"), settings), isHalted };
}
