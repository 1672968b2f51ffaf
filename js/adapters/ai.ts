// The adapter for the Vercel AI SDK.

import type { ModelMessage, ToolApprovalResponse, ToolApprovalStatus, ToolExecutionOptions, ToolSet } from "ai";
import type { ApprovalCall, ApprovalDecision } from "gatewright";
import {
  anything,
  callback,
  entriesOf,
  flag,
  listOf,
  members,
  oneOf,
  optional,
  reading,
  settings,
  text,
} from "../arguments.js";
import { pausedCalls, wasRequested, withResponses } from "./ai-messages.js";
import { fixedRunId, type GateToolsOptions, readOptions } from "./options.js";
import { answer, attempt, halts, park, recall } from "./status.js";

export type { GateToolsOptions };

/** Who wrote the approval responses in some messages. Say `"person"` only if one did. */
export interface Responder {
  decidedBy: "person" | "policy";
  /** Their name. */
  approver?: string | undefined;
}

/** What to give `generateText`, `streamText` or a `ToolLoopAgent`. */
export interface GatedTools<Tools extends ToolSet> {
  /** Your tools, each of which now runs only on an approval that it has claimed from the gate. */
  tools: Tools;
  /** The SDK's option of this name, which pauses the run. With `pause`, it replaces the tools' own `needsApproval`. */
  toolApproval: {
    [Name in keyof Tools]?: (
      input: unknown,
      options: { toolCallId: string; messages: ModelMessage[] },
    ) => Promise<ToolApprovalStatus>;
  };
  /** A condition for `stopWhen`: a person refused a call of the last step, and gave no note. */
  isHalted(run: { steps: readonly { toolCalls: readonly { toolCallId: string }[] }[] }): boolean;
  /**
   * The messages to resume a paused run with: a copy in which each approval response says what the gate has on record.
   * With a `responder`, the responses that are there already count as decisions, and a `reason` as the note.
   * It rejects with the code `pending` while any call has no decision.
   */
  resume(messages: readonly ModelMessage[], responder?: Responder): Promise<ModelMessage[]>;
}

type Execute = (input: unknown, options: ToolExecutionOptions<never>) => unknown;

const MAX_MESSAGES = 1_000_000;

function readTools(tools: unknown): [name: string, tool: object, execute: Execute][] {
  return entriesOf(tools, "tools").map(([name, tool]) => {
    const { execute } = members(tool, `tools.${name}`, { execute: callback<Execute> });
    return [name, reading(`tools.${name}`, () => ({ ...(tool as object) })), execute.bind(tool)];
  });
}

function readMessage(message: unknown, name: string): ModelMessage {
  const { role, content } = members(message, name, { role: text, content: anything });
  if (role === "tool" || typeof content !== "string") {
    listOf((part, path) => members(part, path, { type: text }), MAX_MESSAGES)(content, `${name}.content`);
  }
  return message as ModelMessage;
}

function readResponder(responder: unknown, name: string): Responder {
  return settings(responder, name, { decidedBy: oneOf(["person", "policy"]), approver: optional(text) });
}

function decisionOf(response: ToolApprovalResponse, responder: Responder): ApprovalDecision {
  const { approved, reason } = members(response, "response", { approved: flag, reason: optional(text) });
  return { ...responder, allow: approved, note: reason };
}

function isStream(output: unknown): output is AsyncIterable<unknown> {
  return typeof (output as Partial<AsyncIterable<unknown>> | undefined)?.[Symbol.asyncIterator] === "function";
}

/** The SDK must know at once whether a tool streams, and before its approval only `async function*` says so. */
function shapedLike(original: Execute, gated: (...args: Parameters<Execute>) => Promise<unknown>): Execute {
  if (Object.prototype.toString.call(original) === "[object AsyncGeneratorFunction]") {
    return async function* (input, options) {
      yield* (await gated(input, options)) as AsyncIterable<unknown>;
    };
  }
  return async (input, options) => {
    const output = await gated(input, options);
    if (!isStream(output)) return output;
    let last: unknown;
    for await (last of output);
    return last;
  };
}

/** Puts tools behind a gate, for one run. Each must have an `execute`. */
export function gateTools<Tools extends ToolSet>(tools: Tools, options: GateToolsOptions): GatedTools<Tools> {
  const { gate, runId, pause } = readOptions(options, fixedRunId);
  const entries = readTools(tools);
  const names = entries.map(([name]) => name);
  const halted = new Set<string>();
  const callOf = (tool: string, callId: string, args: unknown): ApprovalCall => ({ runId, callId, tool, args });

  // A live ask waits here, because the approval hook gets no abort signal.
  function gateExecute(name: string, execute: Execute): Execute {
    return shapedLike(execute, async (input, context) => {
      const call = callOf(name, context.toolCallId, input);
      const ending = await attempt(gate, call, (args) => execute(args, context), context.abortSignal);
      if (!ending.denial) return ending.result;
      if (halts(ending.denial)) halted.add(call.callId);
      throw ending.denial;
    });
  }

  function hookFor(name: string, pause: { expiresInMs: number }): GatedTools<ToolSet>["toolApproval"][string] {
    return async (input, { toolCallId, messages }) => {
      const call = callOf(name, toolCallId, input);
      const isResumed = wasRequested(messages, toolCallId);
      const status = await (isResumed ? recall(gate, call) : park(gate, call, pause));
      if (status.is === "allowed") return "not-applicable";
      // On resume, the SDK takes "user-approval" as granted.
      if (status.is === "waiting" && !isResumed) return "user-approval";
      return { type: "denied", reason: status.denial.message };
    };
  }

  async function resume(saved: unknown, from?: unknown): Promise<ModelMessage[]> {
    const messages = listOf(readMessage, MAX_MESSAGES)(saved, "messages");
    const responder = optional(readResponder)(from, "responder");
    // Any pause in them was the tool's own, and the gate has yet to see the call.
    if (!pause) return messages;
    const settled: Parameters<typeof withResponses>[1] = [];
    let unanswered: Error | undefined;
    for (const { approvalId, toolCall, response } of pausedCalls(messages)) {
      if (!names.includes(toolCall.toolName)) continue;
      const call = callOf(toolCall.toolName, toolCall.toolCallId, toolCall.input);
      const status = await answer(gate, call, response && responder && decisionOf(response, responder));
      if (status.is === "waiting") unanswered = status.denial;
      const verdict = status.is === "allowed" ? { approved: true } : { approved: false, reason: status.denial.message };
      settled.push({ approvalId, toolCall, response: { type: "tool-approval-response", approvalId, ...verdict } });
    }
    // The SDK would run the approved calls, and then lose their results by throwing over this one.
    if (unanswered) throw unanswered;
    return withResponses(messages, settled);
  }

  return {
    tools: Object.fromEntries(
      entries.map(([name, tool, execute]) => [name, { ...tool, execute: gateExecute(name, execute) }]),
    ) as Tools,
    toolApproval: Object.fromEntries(
      pause ? names.map((name) => [name, hookFor(name, pause)]) : [],
    ) as GatedTools<Tools>["toolApproval"],
    isHalted: ({ steps }) => steps.at(-1)?.toolCalls.some(({ toolCallId }) => halted.has(toolCallId)) ?? false,
    resume,
  };
}
