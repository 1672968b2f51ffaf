// The adapter for the OpenAI Agents SDK.

import type {
  AgentInputItem,
  FunctionTool,
  protocol,
  RunContext,
  RunState,
  RunToolApprovalItem,
  ToolToFinalOutputFunction,
} from "@openai/agents";
import type { ApprovalDecision, ApprovalDeniedError } from "gatewright";
import { callback, isObject, listOf, members, object, oneOf, reading, text } from "../arguments.js";
import { GatedCall, halts } from "./call.js";
import { looksLike } from "./input.js";
import { enterAgent, notesOf } from "./openai-run.js";
import { parseJson, type Reading, read, requireHelpers, watchForFailure } from "./openai-tool.js";
import { type GateToolsOptions as Options, readOptions } from "./options.js";
import { supersede } from "./supersede.js";

/** `runId`, `requester` and `context` may be functions of the run's context, so that one agent serves many runs. */
export type GateToolsOptions<Context = unknown> = Options<
  string | ((run: RunContext<Context>) => string),
  RunContext<Context>
>;

// biome-ignore lint/suspicious/noExplicitAny: the SDK's types are invariant in these, so nothing narrower fits them all
type Any = any;

/** What to give an `Agent`. */
export interface GatedTools<Tools> {
  /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
  tools: Tools;
  /** The agent's option of this name. It ends the run when a person refuses a call and gives no note. */
  toolUseBehavior: ToolToFinalOutputFunction;
  /**
   * Records `decisions`, which are keyed by call id, and then approves or rejects each of the state's interruptions as
   * the gate has it on record. One with no decision will interrupt again. It gives the same state back, for `run`.
   * Use it in place of `state.approve` and `state.reject`, which don't say who decided and so decide nothing.
   */
  resume<State extends RunState<Any, Any>>(
    state: State,
    decisions?: Readonly<Record<string, ApprovalDecision>>,
  ): Promise<State>;
  /** For a new message in place of a decision. It closes the state's asks, and gives a history that tells the model so. */
  supersede(state: RunState<Any, Any>): Promise<AgentInputItem[]>;
}

const MAX_TOOLS = 10_000;

function readTool(tool: unknown, name: string): FunctionTool {
  members(tool, name, { type: oneOf(["function"]), name: text, invoke: callback });
  return reading(name, () => ({ ...(tool as FunctionTool) }));
}

/** A fixed `needsApproval` must stay the very function that the SDK made, which it knows by its identity. */
const TAKES_NOTHING = /^(async\s*)?\(\s*\)\s*=>/;

/** Throws what the tool's guardrails say against an edit. The SDK ran them on the model's arguments only. */
async function guard(tool: FunctionTool, context: RunContext, toolCall: protocol.FunctionCallItem): Promise<void> {
  for (const guardrail of tool.inputGuardrails ?? []) {
    const { behavior } = await guardrail.run({ context, agent: notesOf(context).agent as Any, toolCall });
    if (behavior?.type === "rejectContent") throw new Error(behavior.message);
    if (behavior?.type === "throwException") throw new Error(`its guardrail ${guardrail.name} tripped`);
  }
}

function withNote(result: unknown, note: string): unknown {
  if (typeof result === "string") return `${note}\n${result}`;
  const parts = [result].flat();
  const areParts = parts.every((part) => isObject(part) && ["text", "image", "file"].includes(part.type as string));
  return areParts ? [{ type: "text", text: note }, ...parts] : { note, result };
}

/** Puts function tools behind a gate. */
export function gateTools<Tools extends FunctionTool<Any, Any, Any>[], Context = unknown>(
  tools: readonly [...Tools],
  options: GateToolsOptions<Context>,
): GatedTools<Tools> {
  const { gate, about, pause } = readOptions<RunContext>(options, "many runs");
  const originals = listOf(readTool, MAX_TOOLS)(tools, "tools");
  requireHelpers();

  function heard(run: RunContext, denial: ApprovalDeniedError): string {
    if (halts(denial)) notesOf(run).halting = denial.message;
    return denial.message;
  }

  async function readOnce(tool: FunctionTool, run: RunContext, id: string, json: string): Promise<Reading> {
    const [{ readings }, key] = [notesOf(run), JSON.stringify([tool.name, id, parseJson(json)])];
    const known = readings.get(key) ?? (await read(tool, json));
    readings.set(key, known);
    return known;
  }

  function callOf(
    tool: FunctionTool,
    run: RunContext,
    id: string,
    args: Reading,
    isResumed: boolean,
  ): Promise<GatedCall> {
    const written = parseJson(args.json);
    const input = args.success ? args.value : written;
    return GatedCall.of(gate, {
      ...about(run),
      id,
      tool: tool.name,
      // It describes what the model writes, which an approver sees only if parsing changed nothing.
      schema: looksLike(input, written) ? tool.parameters : undefined,
      input,
      written,
      turn: notesOf(run).turn,
      isResumed,
    });
  }

  const resumed = new WeakMap<RunContext, Set<string>>();

  function gateInvoke(tool: FunctionTool): FunctionTool["invoke"] {
    return async (run, json, given) => {
      const id = text(given?.toolCall?.callId, "details.toolCall.callId");
      const [details, failureIn] = watchForFailure(
        given as NonNullable<typeof given> & { toolCall: protocol.FunctionCallItem },
      );
      let args = await readOnce(tool, run, id, json);
      const invoke = (): Promise<unknown> => {
        args.pin(details);
        return tool.invoke(run, args.json, details);
      };
      // The SDK gives the model its usual complaint, and the pinned failure keeps the tool from starting.
      if (!args.success) return invoke();
      const parse = async (edit: unknown): Promise<unknown> => {
        args = await read(tool, JSON.stringify(edit));
        if (!args.success) throw args.error;
        await guard(tool, run, { ...details.toolCall, arguments: args.json });
        return args.value;
      };
      const call = await callOf(tool, run, id, args, resumed.get(run)?.has(id) === true);
      const ending = await call.attempt({ start: invoke, parse, signal: details.signal, failureIn });
      if (!ending.denial) {
        if (ending.editNote === undefined) return ending.result;
        if (!tool.outputSchema) return withNote(ending.result, ending.editNote);
        // A note doesn't fit the tool's output schema, so the model's own call is made to show what ran.
        details.toolCall.arguments = args.json;
        return ending.result;
      }
      const message = heard(run, ending.denial);
      if (!tool.outputSchema) return message;
      // A sentence doesn't fit the tool's output schema. The SDK treats its own rejections this way too.
      if (tool.errorFunction) return tool.errorFunction(run, ending.denial, details);
      throw ending.denial;
    };
  }

  /** The SDK parses for `needsApproval` only if `invoke` is its own. */
  function gateApproval(tool: FunctionTool): FunctionTool["needsApproval"] {
    if (!pause && (!tool.needsApproval || TAKES_NOTHING.test(String(tool.needsApproval)))) return tool.needsApproval;
    return async (run, written, callId) => {
      const id = text(callId, "callId");
      const args = await readOnce(tool, run, id, JSON.stringify(written));
      if (!args.success) return false;
      if (!pause) return tool.needsApproval(run, args.value as never, id);
      return (
        (await (await callOf(tool, run, id, args, resumed.get(run)?.has(id) === true)).park(pause)).is === "waiting"
      );
    };
  }

  function gateTool(tool: FunctionTool): FunctionTool {
    const isEnabled: FunctionTool["isEnabled"] = async (run, agent) => {
      enterAgent(run, agent, tool.name);
      return typeof tool.isEnabled === "function" ? tool.isEnabled(run, agent) : tool.isEnabled !== false;
    };
    return { ...tool, isEnabled, invoke: gateInvoke(tool), needsApproval: gateApproval(tool) };
  }

  async function* interrupted(state: RunState<Any, Any>): AsyncGenerator<[RunToolApprovalItem, string, GatedCall]> {
    members(state, "state", { getInterruptions: callback });
    const run: RunContext = state._context;
    for (const item of state.getInterruptions()) {
      const { rawItem } = item;
      const tool = originals.find(({ name }) => name === item.name || ("name" in rawItem && name === rawItem.name));
      if (rawItem.type !== "function_call" || tool === undefined) continue;
      const { callId: id } = rawItem;
      const call = await callOf(tool, run, id, await readOnce(tool, run, id, rawItem.arguments), true);
      resumed.set(run, (resumed.get(run) ?? new Set<string>()).add(id));
      yield [item, id, call];
    }
  }

  return {
    tools: originals.map(gateTool) as Tools,

    toolUseBehavior(run) {
      const notes = notesOf(run);
      const finalOutput = notes.halting;
      notes.halting = undefined;
      if (finalOutput === undefined) return { isFinalOutput: false, isInterrupted: undefined };
      return { isFinalOutput: true, isInterrupted: undefined, finalOutput };
    },

    async resume(state, decisions = {}) {
      members(state, "state", { getInterruptions: callback });
      object(decisions, "decisions");
      for await (const [item, id, call] of interrupted(state)) {
        const key = [call.call.callId, id].find((it) => Object.hasOwn(decisions, it));
        const status = await call.answer(key === undefined ? undefined : decisions[key]);
        if (status.is === "allowed") state.approve(item);
        else if (status.is === "denied") state.reject(item, { message: heard(state._context, status.denial) });
      }
      return state;
    },

    async supersede(state) {
      const closed: AgentInputItem[] = [];
      for await (const [{ rawItem }, callId, call] of interrupted(state)) {
        // The history may leave out a call that has no result, and an API refuses a result that has no call.
        const last = state.history.findLast((it) => "callId" in it && it.callId === callId);
        if (last?.type !== "function_call") closed.push(rawItem as AgentInputItem);
        const output = { type: "text", text: await supersede(gate, await call.story()) } as const;
        closed.push({ type: "function_call_result", callId, name: call.call.tool, status: "completed", output });
      }
      return [...state.history, ...closed];
    },
  };
}
