// What an agent's client asks of the server: a ruling, an approval, and the record of how its tool ended.

import type { DeskAnswer, LocalDesk } from "../approval/desk/types.js";
import { identifier } from "../approval/gate/call.js";
import type { ApprovalCall } from "../approval/gate/types.js";
import { anything, flag, instant, oneOf, optional, settings, text } from "../arguments.js";
import { codedError, wrongArgument } from "../errors.js";
import type { Caller, Callers } from "./callers.js";
import { runOf, storyFor } from "./owners.js";
import type { Waits } from "./waits.js";
import { type Collected, LONGEST_WAIT_MS } from "./wire.js";

function readTicket(value: unknown, name: string): string {
  if (/^[\w-]{16,64}$/.test(text(value, name))) return value as string;
  throw wrongArgument(name, "16 to 64 random letters and digits", value);
}

/** A body that names a requester is refused, as any unknown key is. */
function requestOf(caller: Caller) {
  const call = (value: unknown, name: string): ApprovalCall => {
    const reads = { runId: identifier, callId: identifier, tool: identifier, args: anything, context: anything };
    const given = settings(value, name, reads);
    return { ...given, runId: runOf(caller, given.runId), requester: caller.name, requesterProvenBy: "token" };
  };
  return { call, scope: identifier, ticket: readTicket, onAbstain: optional(oneOf(["ask", "leave"])) };
}

export class Agents {
  readonly #desk: LocalDesk;
  readonly #callers: Callers;
  readonly #waits: Waits;
  #isStopping = false;

  constructor(desk: LocalDesk, callers: Callers, waits: Waits) {
    [this.#desk, this.#callers, this.#waits] = [desk, callers, waits];
  }

  request(caller: Caller, body: unknown): Promise<DeskAnswer> {
    const { call, ...options } = settings(body, "body", requestOf(caller));
    return this.#desk.request(call, { ...options, waitMs: 0 });
  }

  async collect(caller: Caller, body: unknown, signal: AbortSignal): Promise<Collected> {
    const { call, scope, ticket, id, waitMs } = settings(body, "body", {
      ...requestOf(caller),
      id: text,
      waitMs: instant,
    });
    const check = async (isExact = false): Promise<void> => {
      if (this.#isStopping || signal.aborted) throw codedError("gate_unreachable", "the server is stopping");
      await this.#callers.confirm(caller, isExact);
    };
    let story = await storyFor(this.#desk.gate, caller, id);
    if (story.status === "pending" && waitMs > 0) {
      const deadline = Math.min(Date.now() + Math.min(waitMs, LONGEST_WAIT_MS), (story.ask?.expiresAt ?? Infinity) + 1);
      await this.#waits.until(id, caller.name, deadline, check);
      story = await storyFor(this.#desk.gate, caller, id);
      // A client that has gone, or whose token has, must not use up the approval.
      if (story.status !== "pending") await check(true);
    }
    return (await this.#desk.collect(call, story, { scope, ticket })) ?? { status: "taken" };
  }

  async finish(caller: Caller, body: unknown): Promise<object> {
    const { id, ...outcome } = settings(body, "body", { id: text, error: optional(text), unconfirmed: optional(flag) });
    await storyFor(this.#desk.gate, caller, id);
    await this.#desk.finish(id, outcome);
    return {};
  }

  /** Ends each wait, so that its client turns to another copy. */
  stop(): void {
    this.#isStopping = true;
  }
}
