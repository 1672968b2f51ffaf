// What the adapter keeps for one run of the OpenAI Agents SDK, which shows a tool none of the conversation.

import type { Agent, RunContext, RunToolApprovalItem } from "@openai/agents";
import type { Reading } from "./openai-tool.js";

export interface RunNotes {
  /** The same in every resume of this run, and in no other. The SDK itself refuses an id that one run uses twice. */
  turn: string;
  /** The agent whose turn it is. */
  agent: Agent | undefined;
  /** By call id, so that a default which varies is drawn once. */
  readings: Map<string, Reading>;
  /** The refusal that ends its present turn. */
  halting?: string | undefined;
}

const MARK = "gatewright-run-";
const runs = new WeakMap<RunContext, RunNotes>();

export function notesOf(run: RunContext): RunNotes {
  let notes = runs.get(run);
  if (notes === undefined) {
    const rejected = Object.values(run.toJSON().approvals).flatMap(({ rejected }) =>
      Array.isArray(rejected) ? rejected : [],
    );
    const mark = rejected.find((id) => id.startsWith(MARK));
    notes = { turn: mark ?? MARK + crypto.randomUUID(), agent: undefined, readings: new Map() };
    runs.set(run, notes);
  }
  return notes;
}

/** A saved state keeps only the user's context and the approvals, so the turn goes there: as a call that never comes. */
export function enterAgent(run: RunContext, agent: Agent, name: string): void {
  const notes = notesOf(run);
  if (notes.agent === undefined) {
    const rawItem = { type: "function_call", name, callId: notes.turn, arguments: "{}" };
    run.rejectTool({ rawItem, agent, name, toolName: name } as RunToolApprovalItem);
  }
  notes.agent = agent;
}
