// The part of a gate that `gatewright approvals` uses, on a team's server.

import type { ApprovalGate, CallStory } from "../../approval/gate/types.js";
import { Connection } from "./connection.js";

export type Answering = Pick<ApprovalGate, "pending" | "history" | "get" | "decide" | "revoke">;

const RETRY_MS = 2000;
const PAGE = 500;
/** The start of an id is looked for in this many pages of the history. */
const SEARCHED_PAGES = 4;

/** Who decides is the token's owner, so no name is sent. */
export function openRemoteGate(url: string): { gate: Answering; idsFrom(start: string): Promise<string[]> } {
  const connection = new Connection(url);
  const read = <Answer>(route: string, body: object = {}): Promise<Answer> =>
    connection.send(route, () => body, { retryForMs: RETRY_MS });
  const gate: Answering = {
    pending({ after, ...filter } = {}) {
      return read("pending", { ...filter, after: typeof after === "object" ? after.id : after });
    },
    history: (filter) => read("history", filter),
    get: (id) => read<CallStory>("get", { id }),
    decide: (id, { allow, note }) => connection.send("decide", () => ({ id, allow, note })),
    revoke: (id, by) => connection.send("revoke", () => ({ id, note: by?.note })),
  };

  async function idsFrom(start: string): Promise<string[]> {
    if (start.length === 64) return [start];
    const ids: string[] = [];
    for (let isFull = true; isFull; ) {
      const page = await gate.pending({ limit: PAGE, after: ids.at(-1) });
      ids.push(...page.map(({ id }) => id));
      isFull = page.length === PAGE;
    }
    let cursor: string | undefined;
    for (let count = 0; count === 0 || (cursor !== undefined && count < SEARCHED_PAGES); count++) {
      const page = await gate.history({ limit: PAGE, cursor });
      ids.push(...page.items.map(({ id }) => id));
      cursor = page.cursor;
    }
    return start === "" ? [] : [...new Set(ids)].filter((id) => id.startsWith(start));
  }

  return { gate, idsFrom };
}
