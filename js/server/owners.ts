// Each person's agents have run ids of their own, so nobody can join, finish or take the place of another's call.

import type { ApprovalCall, ApprovalGate, CallStory, PendingAsk } from "../approval/gate/types.js";
import { anything, members, number, object, text, withDefault } from "../arguments.js";
import { codedError } from "../errors.js";
import type { Caller } from "./callers.js";

const MOST_A_PAGE = 500;
/** One request searches no more than this many pages of other people's calls. */
const SEARCHED_PAGES = 10;

/** A name holds no slash, so no two owners share a run. A call's id only counts within its run. */
export const runOf = ({ name }: Caller, runId: string): string => `${name}/${runId}`;

function sees(caller: Caller, { runId }: Pick<ApprovalCall, "runId">): boolean {
  return caller.role === "person" || runId.startsWith(runOf(caller, ""));
}

function pageSize(value: unknown, name: string): number {
  const fits = (it: number): boolean => Number.isInteger(it) && it >= 1 && it <= MOST_A_PAGE;
  return number(value, name, `a whole number from 1 to ${MOST_A_PAGE}`, fits);
}

const PAGE = { limit: /* @__PURE__ */ withDefault(pageSize, 100), after: anything, cursor: anything };

/** Another's call looks just like one that doesn't exist. */
export async function storyFor(gate: ApprovalGate, caller: Caller, id: unknown): Promise<CallStory> {
  const story = await gate.get(text(id, "id"));
  if (story && sees(caller, story)) return story;
  throw codedError("unknown_ask", "the server has no such call");
}

/** The gate checks the rest of a filter. */
export async function asksFor(gate: ApprovalGate, caller: Caller, filter: unknown): Promise<PendingAsk[]> {
  const { limit, after: start } = members(filter, "filter", PAGE);
  const size = caller.role === "person" ? limit : MOST_A_PAGE;
  const asks: PendingAsk[] = [];
  for (let after = start as string | PendingAsk | undefined; ; ) {
    const page = await gate.pending({ ...object(filter, "filter"), limit: size, after });
    asks.push(...page.filter((ask) => sees(caller, ask)));
    if (page.length < size || asks.length >= limit) return asks.slice(0, limit);
    after = page.at(-1);
  }
}

/** An agent's page may be short, or empty, and still have a cursor. */
export async function historyFor(
  gate: ApprovalGate,
  caller: Caller,
  filter: unknown,
): ReturnType<ApprovalGate["history"]> {
  const { limit, cursor: start } = members(filter, "filter", PAGE);
  for (let [count, cursor] = [1, start as string | undefined]; ; count++) {
    const page = await gate.history({ ...object(filter, "filter"), limit, cursor });
    const items = page.items.filter((story) => sees(caller, story));
    cursor = page.cursor;
    if (items.length > 0 || cursor === undefined || count === SEARCHED_PAGES) return { items, cursor };
  }
}
