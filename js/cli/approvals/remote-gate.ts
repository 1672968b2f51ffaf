// The part of a gate that `gatewright approvals` uses, on a team's server.

import type { ApprovalDecision, ApprovalGate, CallStory } from "../../approval/gate/types.js";
import type { Acted, Action } from "../../inbox/wire.js";
import { Connection } from "./connection.js";

export type Answering = Pick<ApprovalGate, "pending" | "history" | "get" | "decide" | "revoke">;

export interface Calls {
  gate: Answering;
  /** The ids that start so, or at least two of them. */
  idsFrom(start: string): Promise<string[]>;
}

const RETRY_MS = 2000;
const PAGE = 500;
/** The start of an id is looked for in this many pages of the history, and in older ones only until it is found. */
const SEARCHED_PAGES = 4;

/** Who decides is the token's owner, so no name is sent. */
export function openRemoteGate(url: string): Calls {
  const connection = new Connection(url);
  const read = <Answer>(route: string, body: object = {}): Promise<Answer> =>
    connection.send(route, () => body, { retryForMs: RETRY_MS });

  /** Only the inbox's route takes an edit. */
  async function approveEdit(id: string, { note, args }: ApprovalDecision): ReturnType<Answering["decide"]> {
    const { ask, record } = await read<CallStory>("get", { id });
    const action: Action = { id, action: "approve", argsDigest: (ask ?? record)?.argsDigest, note, args };
    const { story, wasInTime } = await connection.send<Acted>("inbox", () => action);
    if (!story.record) return { status: "pending", record: undefined as never };
    return { status: wasInTime ? "settled" : "already_settled", record: story.record };
  }

  const gate: Answering = {
    pending({ after, ...filter } = {}) {
      return read("pending", { ...filter, after: typeof after === "object" ? after.id : after });
    },
    history: (filter) => read("history", filter),
    get: (id) => read<CallStory>("get", { id }),
    decide(id, decision) {
      const { allow, note, args } = decision;
      return args === undefined ? connection.send("decide", () => ({ id, allow, note })) : approveEdit(id, decision);
    },
    revoke: (id, by) => connection.send("revoke", () => ({ id, note: by?.note })),
  };

  async function idsFrom(start: string): Promise<string[]> {
    if (!/^[0-9a-f]{1,64}$/.test(start)) return [];
    if (start.length === 64) return [start];
    const ids = new Set<string>();
    const keepFitting = (calls: { id: string }[]): void => {
      for (const { id } of calls) if (id.startsWith(start)) ids.add(id);
    };
    let after: string | undefined;
    do {
      const page = await gate.pending({ limit: PAGE, after });
      keepFitting(page);
      after = page[PAGE - 1]?.id;
    } while (after !== undefined);
    let [cursor, pages] = [undefined as string | undefined, 0];
    do {
      const page = await gate.history({ limit: PAGE, cursor });
      keepFitting(page.items);
      cursor = page.cursor;
    } while (cursor !== undefined && (++pages < SEARCHED_PAGES || ids.size === 0));
    return [...ids];
  }

  return { gate, idsFrom };
}
