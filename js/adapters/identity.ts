// Which call a provider's id means. Some providers number each turn's calls afresh, so an id alone doesn't say.
// The first call with an id has it as its `callId`. A later one adds `#` and a digest of its turn and itself.

import { type ApprovalCall, type ApprovalGate, type CallStory, digestArgs } from "gatewright";
import type { CodedError } from "../errors.js";
import { shown } from "./input.js";
import type { About } from "./options.js";

/** A call as a framework hands it over. */
export interface ModelCall extends About {
  id: string;
  tool: string;
  /** What the tool will get. */
  input: unknown;
  /** The same before its schema, if the framework still has that. */
  written?: unknown;
  /** The tool's schema, in any form that its framework takes. */
  schema?: unknown;
  /** JSON that is the same whenever this turn is replayed, and differs for any other; absent if there is no telling. */
  turn?: unknown;
  /** Whether it comes out of saved state, and not from the model just now. */
  isResumed?: boolean;
}

export interface Identity {
  call: ApprovalCall;
  turn: string | undefined;
  /** What the store had of it. */
  story: CallStory | undefined;
}

/** A message, as far as a turn's place in a conversation goes. */
export interface Step {
  /** The text of a user's message. */
  said?: string | undefined;
  callIds: unknown[];
}

const NO_ID = "call";

/** The place of the turn that follows these messages. It survives the ways in which chats store and reload them. */
export function turnAfter(steps: Step[], id: string): unknown {
  const start = steps.findLastIndex(({ said }) => said !== undefined);
  const idsOf = (some: Step[]): string[] => some.flatMap(({ callIds }) => callIds.map((it) => String(it || NO_ID)));
  const place = [
    steps[start]?.said ?? "",
    idsOf(steps.slice(start + 1)),
    idsOf(steps).filter((it) => it === (id || NO_ID)).length,
    steps.filter(({ said }) => said !== undefined && said === steps[start]?.said).length,
  ];
  return JSON.stringify(place);
}

/** Numbers the calls of one message that are alike in all. Each has an input object of its own. */
export class Twins {
  readonly #byPrompt = new WeakMap<object, Map<string, unknown[]>>();

  rankOf(prompt: object, id: string, tool: string, input: unknown): number {
    const calls = this.#byPrompt.get(prompt) ?? new Map<string, unknown[]>();
    const key = JSON.stringify([Object(prompt).length, id, tool, digestArgs(shown(input))]);
    const inputs = calls.get(key) ?? [];
    this.#byPrompt.set(prompt, calls.set(key, inputs));
    return inputs.includes(input) ? inputs.indexOf(input) : inputs.push(input) - 1;
  }
}

const MAX_RESERVED = 1000;
/** Calls of one message may share an id, and arrive before any of them is stored. */
const reserved = new WeakMap<ApprovalGate, Map<string, string>>();

function reserve(gate: ApprovalGate, key: string, holder: string): boolean {
  const holders = reserved.get(gate) ?? new Map<string, string>();
  reserved.set(gate, holders);
  if (!holders.has(key)) holders.set(key, holder);
  if (holders.size > MAX_RESERVED) holders.delete(holders.keys().next().value as string);
  return holders.get(key) === holder;
}

const shortDigest = (value: unknown): string | undefined => digestArgs(value)?.slice(0, 16);

/** A program may hand over a gate of its own, with only the methods that adapters first needed. */
export async function storyOf(gate: ApprovalGate, runId: string, callId: string): Promise<CallStory | undefined> {
  return gate.get?.({ runId, callId });
}

/** The newest that fit, or none if the store keeps no history. */
export async function latestCalls(
  gate: ApprovalGate,
  filter: Parameters<ApprovalGate["history"]>[0],
): Promise<CallStory[]> {
  try {
    return (await gate.history?.(filter))?.items ?? [];
  } catch (error) {
    if ((error as CodedError).code === "store_unsupported") return [];
    throw error;
  }
}

export function providerIdOf({ callId }: CallStory): string {
  return callId.replace(/#[0-9a-f]{16}$/, "");
}

/** Whether a stored call was made in the turn that `turnOf` gives for its provider's id. */
export function wasMadeIn(story: CallStory, turnOf: (id: string) => unknown): boolean {
  return story.turn === shortDigest(turnOf(providerIdOf(story)));
}

export async function identify(gate: ApprovalGate, made: ModelCall): Promise<Identity> {
  const { runId, requester, context, tool, written } = made;
  const [id, args, turn] = [made.id || NO_ID, shown(made.input), shortDigest(made.turn)];
  const digest = digestArgs(args);
  const alias = `${id}#${shortDigest([turn ?? "", tool.toWellFormed(), digest ?? ""])}`;

  const digestOf = (story: CallStory): string | undefined => (story.ask ?? story.record)?.argsDigest;
  // The release that wrote version 1 put a call to the gate as the model wrote it.
  const isAsWritten = (story: CallStory): boolean =>
    story.storedAs === 1 && written !== undefined && digestOf(story) === digestArgs(written);
  const isAlike = (story: CallStory): boolean =>
    story.tool === tool && (digestOf(story) === digest || isAsWritten(story));
  const named = (callId: string, story?: CallStory): Identity => ({
    call: { runId, callId, tool, args: story && isAsWritten(story) ? written : args, requester, context },
    turn,
    story: story && isAlike(story) ? story : undefined,
  });

  const first = await storyOf(gate, runId, id);
  if (first === undefined) {
    const isFree = made.isResumed || turn === undefined || reserve(gate, JSON.stringify([runId, id]), alias);
    return named(isFree ? id : alias);
  }
  const isOfTurn = turn === undefined || (first.turn ?? turn) === turn;
  if (turn !== undefined) {
    if (isOfTurn && isAlike(first)) return named(id, first);
    const story = await storyOf(gate, runId, alias);
    if (story || !made.isResumed) return named(alias, story);
  }
  // Its turn is unknown, or its conversation has been rewritten since it paused.
  const latest = [...(await latestCalls(gate, { runId, tool })), first].find(
    (story) =>
      (story.callId === id || story.callId.startsWith(`${id}#`)) &&
      isAlike(story) &&
      (turn === undefined || story.claimedAt === undefined),
  );
  return latest ? named(latest.callId, latest) : named(isOfTurn ? id : alias);
}
