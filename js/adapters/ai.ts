// The adapter for the Vercel AI SDK.

import type { ModelMessage, ToolApprovalResponse, ToolApprovalStatus, ToolSet } from "ai";
import type { ApprovalDecision } from "gatewright";
import { anything, entriesOf, flag, listOf, members, oneOf, optional, settings, text } from "../arguments.js";
import { messageOf } from "../errors.js";
import { type PausedCall, pausedCalls, placeAfter, placeOf, type Reply, turnsOf, withReplies } from "./ai-messages.js";
import { type AiTool, copyOf, drain, EditNotes, type Execute, parserOf, readTool, shapedLike } from "./ai-tool.js";
import { type Approved, type CallStatus, GatedCall, halts } from "./call.js";
import { installed, unsupported } from "./framework.js";
import { providerIdOf, Twins, wasMadeIn } from "./identity.js";
import { withTypesOf } from "./input.js";
import { type GateToolsOptions as Options, readOptions } from "./options.js";
import { supersede, supersedeRun } from "./supersede.js";

/** What the SDK says of each call. */
interface CallOptions {
  toolCallId: string;
  messages: ModelMessage[];
}

/** `requester` and `context` may be functions of the options that the SDK gives with each call. */
export type GateToolsOptions<RunId = string> = Options<RunId, CallOptions>;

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
   * A call that a later message has left behind is closed as superseded, and the model is told.
   * It rejects with the code `pending` while any call has no decision.
   */
  resume(messages: readonly ModelMessage[], responder?: Responder): Promise<ModelMessage[]>;
}

const MAX_MESSAGES = 1_000_000;
const SHARED_ID =
  "The call did not run: it had the id of another, so no approval could name it. Make one call at a time.";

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

function requirePauses(): void {
  const sdk = installed("ai");
  if (sdk === undefined || "lastAssistantMessageIsCompleteWithApprovalResponses" in sdk) return;
  throw unsupported("options.pause needs an AI SDK that can pause for an approval", "ai 6");
}

/** Saved messages are JSON, in which a date has become text. The SDK wants it back as the schema made it. */
async function revived(tool: AiTool, { toolCall: { input }, written }: PausedCall): Promise<unknown> {
  try {
    return withTypesOf(await parserOf(tool)(written), input);
  } catch {
    return input;
  }
}

/** Puts tools behind a gate, for one run. Each must have an `execute`. */
export function gateTools<Tools extends ToolSet>(tools: Tools, options: GateToolsOptions): GatedTools<Tools> {
  const { gate, about, runIdOf, pause } = readOptions<CallOptions | undefined>(options, "one run");
  const originals = new Map(entriesOf(tools, "tools").map(([name, tool]) => [name, readTool(tool, `tools.${name}`)]));
  if (pause) requirePauses();
  const [halted, twins] = [new Set<string>(), new Twins()];

  async function arrive(tool: string, input: unknown, sent: CallOptions): Promise<[GatedCall, isResumed: boolean]> {
    const { toolCallId: id, messages = [] } = sent;
    const place = placeOf(messages, id);
    const twin = place.isResumed ? 0 : twins.rankOf(messages, id, tool, input);
    const turn = twin > 0 ? [place.turn, twin] : place.turn;
    const schema = originals.get(tool)?.inputSchema;
    return [await GatedCall.of(gate, { ...about(sent), id, tool, input, schema, ...place, turn }), place.isResumed];
  }

  // A live ask waits here, because the approval hook gets no abort signal.
  function gateExecute(name: string, tool: AiTool, execute: Execute, notes: EditNotes): Execute {
    return shapedLike(execute, async (input, sent, pass) => {
      const [call, isResumed] = await arrive(name, input, sent);
      // Not every version runs the hook again on resume.
      if (pause && isResumed && !call.stored) await call.recall();
      const start = async ({ input, editNote }: Approved): Promise<unknown> => {
        try {
          return await drain(execute.call(tool, input, sent), pass);
        } catch (cause) {
          throw editNote === undefined ? cause : new Error(`${editNote}\n${messageOf(cause)}`, { cause });
        }
      };
      const ending = await call.attempt({ start, parse: parserOf(tool), signal: sent.abortSignal });
      halted.delete(sent.toolCallId);
      if (ending.denial && halts(ending.denial)) halted.add(sent.toolCallId);
      // After a pause, AI SDK 6 shows the model an error's JSON, which would lack its message.
      if (ending.denial && isResumed)
        Object.defineProperty(ending.denial, "toJSON", { value: () => ending.denial.message });
      if (ending.denial) throw ending.denial;
      notes.set(sent.toolCallId, ending.result, ending.editNote);
      return ending.result;
    });
  }

  function gateTool(name: string, tool: AiTool): AiTool {
    const { execute, experimental_toolCaller: caller } = tool;
    const notes = new EditNotes();
    const bind = caller?.bind?.bind(caller);
    return copyOf(tool, {
      ...(execute && { execute: gateExecute(name, tool, execute, notes), toModelOutput: notes.toModelOutput(tool) }),
      ...(bind && { experimental_toolCaller: { ...caller, bind: (them: unknown) => gateTool(name, bind(them)) } }),
      // For AI SDK 6, which has no `toolApproval`. On resume it takes `true` as granted, and `execute` has the last word.
      ...(pause && {
        async needsApproval(input: unknown, sent: CallOptions) {
          const [call, isResumed] = await arrive(name, input, sent);
          return isResumed || (await call.park(pause)).is === "waiting";
        },
      }),
    });
  }

  function hookFor(name: string, pause: { expiresInMs: number }): GatedTools<ToolSet>["toolApproval"][string] {
    return async (input, sent) => {
      const [call, isResumed] = await arrive(name, input, sent);
      const status = await (isResumed ? call.recall() : call.park(pause));
      if (status.is === "allowed") return "not-applicable";
      // On resume, the SDK takes "user-approval" as granted.
      if (status.is === "waiting" && !isResumed) return "user-approval";
      return { type: "denied", reason: status.denial.message };
    };
  }

  /** `convertToModelMessages` drops a call that a new message has left behind. Its ask is found by its place in the chat. */
  async function supersedeDropped(messages: ModelMessage[]): Promise<ModelMessage[]> {
    const [earlier, last] = [messages.slice(0, -1), messages.at(-1)];
    const start = earlier.findLastIndex(({ role }) => role === "user");
    if (last?.role !== "user" || start < 0) return messages;
    const ends = earlier.slice(start).map((_, index) => start + index + 1);
    const notes = await supersedeRun(
      gate,
      runIdOf(undefined),
      (story) =>
        originals.has(story.tool) &&
        ends.some((end) => wasMadeIn(story, (id) => placeAfter(earlier.slice(0, end), id))),
    );
    return [...earlier, ...notes, last];
  }

  async function resume(saved: unknown, from?: unknown): Promise<ModelMessage[]> {
    const messages = listOf(readMessage, MAX_MESSAGES)(saved, "messages");
    const responder = optional(readResponder)(from, "responder");
    // Any pause in them was the tool's own, and the gate has yet to see the call.
    if (!pause) return messages;
    const [turns, answered] = [turnsOf(messages), [] as ModelMessage[]];
    let unanswered: Error | undefined;
    for (const turn of turns) {
      const [isLast, replies] = [turn === turns.at(-1), [] as Reply[]];
      for (const paused of pausedCalls(turn)) {
        const { approvalId, response, toolCall } = paused;
        const { toolCallId: id, toolName: tool, input } = toolCall;
        const original = originals.get(tool);
        if (original === undefined) continue;
        const place = { turn: placeAfter(messages.slice(0, turn.at), id), isResumed: true };
        const call = await GatedCall.of(gate, { runId: runIdOf(undefined), id, tool, input, ...place });
        if (isLast && paused.isAmbiguous) {
          await supersedeRun(
            gate,
            call.call.runId,
            (story) => providerIdOf(story) === (id || "call") && wasMadeIn(story, () => place.turn),
          );
          const output = { type: "error-text", value: SHARED_ID } as const;
          replies.push({ ...paused, input, part: { type: "tool-result", toolCallId: id, toolName: tool, output } });
        } else if (isLast) {
          const status: CallStatus = await call.answer(response && responder && decisionOf(response, responder));
          if (status.is === "waiting") unanswered = status.denial;
          const verdict =
            status.is === "allowed" ? { approved: true } : { approved: false, reason: status.denial.message };
          const part = { type: "tool-approval-response", approvalId, ...verdict } as const;
          replies.push({ ...paused, part, input: await revived(original, paused) });
        } else {
          const output = { type: "error-text", value: await supersede(gate, await call.story()) } as const;
          if (!paused.isDenied)
            replies.push({ ...paused, input, part: { type: "tool-result", toolCallId: id, toolName: tool, output } });
        }
      }
      answered.push(...withReplies(turn, replies));
    }
    // The SDK would run the approved calls, and then lose their results by throwing over this one.
    if (unanswered) throw unanswered;
    return supersedeDropped(answered);
  }

  return {
    tools: Object.fromEntries(Array.from(originals, ([name, tool]) => [name, gateTool(name, tool)])) as Tools,
    toolApproval: Object.fromEntries(
      pause ? Array.from(originals.keys(), (name) => [name, hookFor(name, pause)]) : [],
    ) as GatedTools<Tools>["toolApproval"],
    isHalted: ({ steps }) => steps.at(-1)?.toolCalls.some(({ toolCallId }) => halted.has(toolCallId)) ?? false,
    resume,
  };
}
