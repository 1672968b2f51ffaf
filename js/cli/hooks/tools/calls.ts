// A conversation's tool calls at a desk.

import { hostname } from "node:os";
import { messageWhileOpen } from "../../../approval/gate/explain.js";
import type { ApprovalCall } from "../../../approval/gate/types.js";
import { isObject } from "../../../arguments.js";
import { placeOf } from "../../../node/rules.js";
import { randomHex } from "../../../random.js";
import { readName } from "../../approvals/names.js";
import { noticeOf } from "../../mcp/edits.js";
import type { Agent } from "../agents.js";
import type { Deadline } from "./deadline.js";
import type { Desks } from "./desks.js";
import type { Members, ToolEvent, ToolUse } from "./events.js";
import { Notes } from "./notes.js";
import { endingsInTranscript, outcomeIn, UNHEARD } from "./outcomes.js";
import { NOTHING, type Reply } from "./replies.js";

const PARENT_CHECK_MS = 200;
const UNFIT_EDIT = "an approver's edit is not in a form that this agent can run";

/** An agent that is interrupted may end only the shell around the hook. An approval must then stay unused. */
function abortWhenOrphaned(): AbortSignal {
  const [controller, parent] = [new AbortController(), process.ppid];
  setInterval(() => process.ppid === parent || controller.abort(), PARENT_CHECK_MS).unref();
  return controller.signal;
}

/** Some agents pass over an edit that they can't read, and run the call as it was. */
function canRun(use: ToolUse, edit: unknown): boolean {
  if (!use.isEditable || !isObject(edit)) return false;
  return typeof Object(use.args).command !== "string" || typeof edit.command === "string";
}

/** No rule speaks of plan mode or of leaving the sandbox, so an allow doesn't answer the agent's own question about those. */
function needsItsOwnConsent({ permission_mode }: Members, { args }: ToolUse): boolean {
  return permission_mode === "plan" || Boolean(Object(args).dangerouslyDisableSandbox);
}

/** A model rewords a command's description each time, which must not make it another call. */
function withoutDescription(args: unknown): unknown {
  if (!isObject(args) || typeof args.command !== "string") return args;
  const { description: _, ...others } = args;
  return others;
}

export class ToolCalls {
  readonly #agent: Agent;
  readonly #event: ToolEvent;
  readonly #desks: Desks;
  readonly #notes: Notes;

  constructor(agent: Agent, event: ToolEvent, desks: Desks) {
    this.#agent = agent;
    this.#event = event;
    this.#desks = desks;
    this.#notes = new Notes([agent.name, event.session, desks.address]);
  }

  #callOf({ tool, args, useId = "call", cwd, isEditable }: ToolUse, root: string): ApprovalCall {
    const { name } = this.#agent;
    const call = {
      // An idle run closes, and a conversation may be resumed at any time. So it has a run for each day.
      runId: `${name}-${this.#event.session}-${new Date().toISOString().slice(0, 10)}`,
      // Some models use an id twice.
      callId: `${useId}-${randomHex(8)}`,
      tool,
      args: withoutDescription(args),
      requester: readName(),
    };
    const context = { client: name, host: hostname(), folder: cwd, place: placeOf(call, { root, cwd }) };
    // No edit fits the schema `false`, so the inbox offers none.
    return { ...call, context: isEditable ? context : { ...context, inputSchema: false } };
  }

  /** What stands for the second coming of this very event, which has the same time. */
  #echoOf(use: ToolUse): ToolUse {
    return { ...use, args: [use.args, this.#event.members.timestamp] };
  }

  async before(use: ToolUse, deadline: Deadline, comesTwice: boolean): Promise<Reply> {
    if (comesTwice && this.#notes.take(this.#echoOf(use))) return NOTHING;
    const { desk, root } = await this.#desks.forRequest(deadline);
    const call = deadline.interrupting(() => this.#callOf(use, root));
    const scope = JSON.stringify([this.#agent.name, hostname(), root, use.cwd]);
    const options = { scope, waitMs: deadline.waitMs, signal: abortWhenOrphaned(), onAbstain: "leave" } as const;
    const answer = await desk.request(call, options);
    if (answer.status === "abstained") return NOTHING;
    if (answer.status === "denied") return { kind: "deny", reason: answer.message };
    if (answer.status === "pending") return { kind: "deny", reason: messageWhileOpen(answer.id) };
    const { id, isEdited } = answer;
    // Copilot CLI refuses a command that has no description.
    const { description } = Object(use.args);
    const args = description !== undefined && isObject(answer.args) ? { description, ...answer.args } : answer.args;
    if (isEdited && !canRun(use, args)) {
      await desk.finish(id, { error: `it did not run: ${UNFIT_EDIT}` });
      return { kind: "deny", reason: `The call did not run: ${UNFIT_EDIT}.` };
    }
    const approved = isEdited ? { ...use, args } : use;
    this.#notes.add(approved, id, isEdited);
    if (comesTwice) this.#notes.add(this.#echoOf(approved), id, isEdited);
    if (isEdited) return { kind: "edit", args, notice: noticeOf(args) };
    return needsItsOwnConsent(this.#event.members, use) ? NOTHING : { kind: "allow" };
  }

  async after(use: ToolUse): Promise<Reply> {
    const outcome = outcomeIn(this.#agent, this.#event.members, use.tool);
    const note = outcome && this.#notes.take(use);
    if (!outcome || !note) return NOTHING;
    await (await this.#desks.forOutcomes()).finish(note.id, outcome);
    // The others were told before the tool.
    return note.isEdited && this.#agent.name === "gemini" ? { kind: "notice", notice: noticeOf(use.args) } : NOTHING;
  }

  /** Ends the calls that no hook followed, such as one that the agent's own permissions refused. */
  async end(): Promise<Reply> {
    const notes = this.#notes.takeAll();
    if (notes.length === 0) return NOTHING;
    const endings = this.#agent.name === "codex" ? endingsInTranscript(this.#event.members) : undefined;
    const desk = await this.#desks.forOutcomes();
    for (const { id, useId } of notes) await desk.finish(id, endings?.get(useId) ?? UNHEARD);
    return NOTHING;
  }
}
