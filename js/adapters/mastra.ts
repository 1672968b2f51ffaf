// The adapter for Mastra.

import type { ToolExecutionContext } from "@mastra/core/tools";
import type { PendingAsk } from "gatewright";
import { callback, entriesOf, isObject, members, reading, text } from "../arguments.js";
import { messageOf } from "../errors.js";
import { type ModelOutput, withNote } from "./ai-tool.js";
import { type Approved, EDIT_NOTE, GatedCall, halts } from "./call.js";
import { unsupported } from "./framework.js";
import type { ModelCall } from "./identity.js";
import { type Parse, standardParser, withTypesOf } from "./input.js";
import { type GateToolsOptions as Options, readOptions } from "./options.js";
import { supersedeRun } from "./supersede.js";

/** `runId`, `requester` and `context` may be functions of a tool's context, so that one agent serves many runs. */
export type GateToolsOptions = Options<string | ((context: ToolExecutionContext) => string), ToolExecutionContext>;

/** The payload with which a gated tool suspends its run. */
export interface ApprovalSuspension {
  asks: PendingAsk[];
}

/** What to give an `Agent`. */
export interface GatedTools<Tools> {
  /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
  tools: Tools;
  /** A condition for `stopWhen`: a person refused a call of the last step, and gave no note. */
  isHalted(run: { steps: readonly { toolResults?: readonly unknown[]; content?: readonly unknown[] }[] }): boolean;
  /** For a new message in place of a decision. It closes a run's asks, and gives the messages to send first. */
  supersede(runId: string): Promise<{ role: "user"; content: string }[]>;
}

interface MastraTool {
  inputSchema?: unknown;
  toModelOutput?(output: unknown): unknown;
  execute(input: unknown, context?: object): Promise<unknown>;
}

/** What Mastra hands a tool. Not every version has all of it. */
interface Context {
  runId?: string;
  abortSignal?: AbortSignal;
  agent?: {
    toolCallId: string;
    resumeData?: unknown;
    suspendPayload?: Partial<ApprovalSuspension>;
    suspend(payload: ApprovalSuspension): Promise<unknown>;
  };
}

const UNDER_WAY = ["pending", "approved", "claimed"];

function readTool(tool: unknown, name: string): MastraTool {
  members(tool, name, { id: text, execute: callback });
  if (reading(name, () => "providerOptions" in (tool as object))) return tool as MastraTool;
  throw unsupported(`${name} must come from createTool, in a Mastra that hands a tool its input`, "@mastra/core 1");
}

/** Mastra's wrapper reads the tool's schema as it starts, and would put what was approved through it again. */
function runParsed(tool: MastraTool, input: unknown, context: Context): Promise<unknown> {
  const { inputSchema } = tool;
  tool.inputSchema = undefined;
  try {
    return tool.execute(input, context);
  } finally {
    tool.inputSchema = inputSchema;
  }
}

/** Mastra's own word for a result that is an error. */
function failureIn(result: unknown): string | undefined {
  return isObject(result) && result.error === true ? messageOf(result) : undefined;
}

/** A tool's own mapping knows only its own results, and would tell of a denial as of a success. */
function modelOutputOf(tool: MastraTool, output: unknown): unknown {
  const { approvalDenied, note, result } = Object(output);
  if (approvalDenied !== undefined) return { type: "json", value: output };
  if (typeof note !== "string" || !note.startsWith(EDIT_NOTE)) return tool.toModelOutput?.(output);
  const mapped = Promise.resolve(tool.toModelOutput?.(result) as ModelOutput | undefined);
  return mapped.then((it) => (it?.type ? withNote(it, note) : { type: "json", value: { note, result: it ?? result } }));
}

/** A step's results have another shape in each version. */
function isHalting(toolResult: unknown): boolean {
  const { payload = toolResult } = Object(toolResult);
  const { result, output = result } = Object(payload);
  return (output?.value ?? output)?.haltsBatch === true;
}

/** Puts tools from `createTool` behind a gate. To pause, the agent needs a `Mastra` with storage. */
export function gateTools<Tools extends Record<string, object>>(
  tools: Tools,
  options: GateToolsOptions,
): GatedTools<Tools> {
  const { gate, about, pause } = readOptions<Context>(options, "many runs");
  const originals = entriesOf(tools, "tools").map(([name, tool]) => [name, readTool(tool, `tools.${name}`)] as const);

  /** A tool isn't told its step, so calls that are alike in one Mastra run are numbered. It gives the first that hasn't ended, and those before it, latest first. */
  async function walk(made: ModelCall, runId: string): Promise<[GatedCall, ...GatedCall[]]> {
    for (const ended: GatedCall[] = []; ; ) {
      const call = await GatedCall.of(gate, { ...made, turn: [runId, ended.length] });
      // A call that was stored with no turn fits every number.
      if (call.stored?.turn === undefined || UNDER_WAY.includes(call.stored.status)) return [call, ...ended];
      ended.unshift(call);
    }
  }

  async function arrive(tool: string, given: unknown, context: Context, parse: Parse): Promise<GatedCall> {
    const { agent, runId = "" } = context;
    // Outside an agent, nothing has parsed the input or named the call.
    if (agent === undefined) {
      return GatedCall.of(gate, {
        ...about(context),
        id: crypto.randomUUID(),
        tool,
        input: await parse(given),
        written: given,
      });
    }
    const schema = originals.find(([name]) => name === tool)?.[1].inputSchema;
    const made = { ...about(context), id: agent.toolCallId, tool, input: given, schema };
    if (agent.resumeData == null) return (await walk(made, runId))[0];
    // Whether Mastra parses the input again on resume depends on its version. The stored call says which it was.
    const unparsed = await Promise.resolve(parse(given)).then(
      (input) => [{ ...made, input, written: given }],
      () => [],
    );
    // It also mends a model's input, as no schema does. The ask has the outcome, which the gate holds to its digest.
    const asked = agent.suspendPayload?.asks?.[0]?.args;
    const typed = await Promise.resolve(parse(asked)).catch(() => undefined);
    const mended = asked === undefined ? [] : [{ ...made, input: withTypesOf(typed, asked) }];
    for (const reading of [...unparsed, made, ...mended]) {
      const call = (await walk(reading, runId)).find(({ stored }) => stored);
      if (call) return call;
    }
    return GatedCall.of(gate, { ...made, turn: [runId, 0], isResumed: true });
  }

  function gateTool(name: string, tool: MastraTool): MastraTool {
    const parse = standardParser(tool.inputSchema) ?? (async (written) => written);
    async function execute(given: unknown, context: Context = {}): Promise<unknown> {
      const { agent } = context;
      const call = await arrive(name, given, context, parse);
      // The model can write `resumeData` too, so it never carries a decision.
      const status = pause && agent && (await (agent.resumeData == null ? call.park(pause) : call.recall()));
      const ask = status && status.is === "waiting" && (await call.ask());
      if (ask) return agent.suspend({ asks: [ask] });
      const fresh = agent
        ? { ...context, agent: { ...agent, resumeData: undefined, suspendPayload: undefined } }
        : context;
      const start = ({ input }: Approved): Promise<unknown> => runParsed(tool, input, fresh);
      const ending = await call.attempt({ start, parse, signal: context.abortSignal, failureIn });
      if (ending.denial) {
        const { message, code } = ending.denial;
        if (agent) return { error: true, message, approvalDenied: code, haltsBatch: halts(ending.denial) };
        throw ending.denial;
      }
      return agent && ending.editNote ? { note: ending.editNote, result: ending.result } : ending.result;
    }
    // The tool's own wrapper checks these, and the gate's suspension and denials wouldn't fit them.
    const unchecked = { suspendSchema: undefined, resumeSchema: undefined };
    return Object.assign(
      Object.create(Object.getPrototypeOf(tool)),
      tool,
      unchecked,
      { execute },
      tool.toModelOutput && { toModelOutput: (output: unknown) => modelOutputOf(tool, output) },
      pause && { requireApproval: false },
    );
  }

  return {
    tools: Object.fromEntries(originals.map(([name, tool]) => [name, gateTool(name, tool)])) as unknown as Tools,
    isHalted: ({ steps }) => [steps.at(-1)?.toolResults, steps.at(-1)?.content].flat().some(isHalting),
    supersede: async (runId) => supersedeRun(gate, text(runId, "runId")),
  };
}
