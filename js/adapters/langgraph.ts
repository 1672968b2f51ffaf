// The adapter for LangGraph.

import type { BaseMessage, ToolCall, ToolMessage } from "@langchain/core/messages";
import { type Command, getCurrentTaskInput, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { callback, isObject, listOf, members, text } from "../arguments.js";
import { unsupported } from "./framework.js";
import {
  type ApprovalInterrupt,
  type ApprovalResume,
  admit,
  type ParsedCall,
  runCall,
  type Scene,
  supersedeAt,
} from "./langchain-call.js";
import { haltingResult, isResult, lastTurn, messagesIn, unansweredAt } from "./langchain-messages.js";
import { type GateToolsOptions as Options, readOptions } from "./options.js";

export type { ApprovalInterrupt, ApprovalResume };

/** `runId`, `requester` and `context` may be functions of the run's config, so that one graph serves many runs. */
export type GateToolsOptions = Options<string | ((config: LangGraphRunnableConfig) => string), LangGraphRunnableConfig>;

type State = BaseMessage[] | { messages: BaseMessage[] };

/** What to build a graph with. */
export interface GatedTools {
  /** Use it in place of `new ToolNode(tools)`. Its `tools` are gated too, wherever you take them. */
  toolNode: ToolNode;
  /** For the edge that leaves the node: a person refused one of its calls, and gave no note. */
  isHalted(state: State): boolean;
  /** For a new message in place of a decision. It closes a paused state's asks, and gives the messages to send first. */
  supersede(state: State, config: LangGraphRunnableConfig): Promise<ToolMessage[]>;
}

type Tool = ConstructorParameters<typeof ToolNode>[0][number];
type NodeSettings = Scene["settings"];

const MAX_TOOLS = 10_000;

function readTool(tool: unknown, name: string): Tool {
  members(tool, name, { name: text, invoke: callback });
  return tool as Tool;
}

function stateAround(config: LangGraphRunnableConfig & { state?: unknown }): unknown {
  return config.state ?? (config.configurable?.__pregel_scratchpad && getCurrentTaskInput());
}

/** The tool, with a gate in each of the ways to run it. */
function gatedTool(tool: Tool, settings: NodeSettings): Tool {
  async function invoke(input: unknown, config: LangGraphRunnableConfig = {}): Promise<unknown> {
    const isCall = isObject(input) && input.type === "tool_call";
    const toolCall = (isCall
      ? input
      : { id: crypto.randomUUID(), name: tool.name, args: input }) as unknown as ToolCall;
    const scene = { settings, config, messages: messagesIn(stateAround(config)) };
    const [parsed] = await admit(scene, [[tool, { ...toolCall, name: tool.name }]]);
    let hasRun = false;
    const output = await runCall(parsed as ParsedCall, config.signal, (approved) => {
      hasRun = true;
      return (tool.invoke as (...args: unknown[]) => unknown)(isCall ? approved : approved.args, config);
    });
    if (isCall || hasRun) return output;
    throw new Error((output as ToolMessage).text);
  }
  const body = (input: unknown, _manager: unknown, config?: LangGraphRunnableConfig): unknown => invoke(input, config);
  const doors: Record<PropertyKey, unknown> = { __proto__: null, invoke, call: invoke, _call: body, func: body };
  return new Proxy(tool, { get: (_, key) => (key in tool && doors[key]) || Reflect.get(tool, key) });
}

/** The calls that a `ToolNode` makes for an input: the one it was sent, or the last model turn's unanswered ones. */
function callsIn(input: unknown): ToolCall[] {
  if (isObject(input) && "lg_tool_call" in input) return [input.lg_tool_call as ToolCall];
  const messages = messagesIn(input);
  return unansweredAt(messages, lastTurn(messages));
}

/** A `ToolNode` skips a call if any earlier one had its id, so it is shown only the last turn. */
function fromLastTurn(input: unknown): unknown {
  const messages = messagesIn(input);
  const at = lastTurn(messages);
  if (at < 0 || (isObject(input) && "lg_tool_call" in input)) return input;
  const kept = messages.filter((message, index) => index >= at || !isResult(message));
  return Array.isArray(input) ? kept : { ...(input as object), messages: kept };
}

class GatedToolNode extends ToolNode {
  readonly #settings: NodeSettings;
  readonly #originals: Map<Tool, Tool>;
  readonly #tasks = new WeakMap<object, { input: unknown; calls: ParsedCall[] }>();

  constructor(tools: Tool[], settings: NodeSettings) {
    const originals = new Map(tools.map((tool) => [gatedTool(tool, settings), tool]));
    super([...originals.keys()]);
    [this.#settings, this.#originals] = [settings, originals];
  }

  /** A program may have added a tool to the node since. */
  originalOf(name: string): Tool | undefined {
    const tool = this.tools.find((it) => it.name === name);
    return tool && (this.#originals.get(tool) ?? tool);
  }

  /** The whole node runs again on resume, so it pauses before any call starts: a result made earlier would be lost. */
  protected override async run(input: unknown, given: LangGraphRunnableConfig): Promise<unknown> {
    const config = { ...given };
    // Nobody need be asked about a tool that doesn't exist.
    const known = callsIn(input).filter(({ name }) => this.originalOf(name));
    const scene = { settings: this.#settings, config, messages: messagesIn(input) };
    const calls = await admit(
      scene,
      known.map((toolCall) => [this.originalOf(toolCall.name), toolCall]),
    );
    this.#tasks.set(config, { input, calls });
    return super.run(fromLastTurn(input), config);
  }

  protected override async runTool(
    toolCall: ToolCall,
    config: LangGraphRunnableConfig,
    state: unknown,
  ): Promise<ToolMessage | Command> {
    const task = this.#tasks.get(config);
    const parsed = task?.calls.find((it) => it.toolCall === toolCall);
    // Any other call finds only gated tools.
    if (task === undefined || parsed === undefined) return super.runTool(toolCall, config, state);
    const ungated: unknown = Object.create(this, { tools: { value: [this.originalOf(toolCall.name)] } });
    const whole = isObject(task.input) && "lg_tool_call" in task.input ? state : task.input;
    return runCall(parsed, config.signal, (approved) => super.runTool.call(ungated, approved, config, whole));
  }
}

/** Makes a `ToolNode` whose tools are behind a gate. To pause, the graph needs a checkpointer. */
export function gateTools(tools: ConstructorParameters<typeof ToolNode>[0], options: GateToolsOptions): GatedTools {
  const settings = readOptions<LangGraphRunnableConfig>(options, "many runs");
  if (!("runTool" in ToolNode.prototype)) {
    throw unsupported("this LangGraph's ToolNode has no place for a gate", "@langchain/langgraph 0.4.3");
  }
  const toolNode = new GatedToolNode(listOf(readTool, MAX_TOOLS)(tools, "tools"), settings);
  return {
    toolNode,
    isHalted: (state) => haltingResult(messagesIn(state)) !== undefined,
    supersede(state, config) {
      const messages = messagesIn(state);
      return supersedeAt({ settings, config, messages }, lastTurn(messages), (name) => toolNode.originalOf(name));
    },
  };
}
