// What the page can ask of a gate.

import type { ApprovalGate, CallStatus, CallStory, PendingAsk } from "gatewright";
import { anything, flag, oneOf, optional, settings, text } from "../arguments.js";
import { codedError } from "../errors.js";
import { exactJson, isExactNumber } from "../exact-json.js";
import type { Acted, InboxApprover, Listing, Showing, Summary } from "./wire.js";

const PREVIEW_LENGTH = 160;
const ASKS_A_PAGE = 500;
const CALLS_A_PAGE = 100;
/** One request searches no more than this many pages. */
const SEARCHED_PAGES = 20;

type Calls = Pick<Listing, "calls" | "next">;

const previewOf = (args: unknown): string => (exactJson(args) ?? "").slice(0, PREVIEW_LENGTH).toWellFormed();

function summaryOfAsk({ id, tool, args, askedAt, requester }: PendingAsk): Summary {
  return { id, tool, status: "pending", preview: previewOf(args), calledAt: askedAt, requester };
}

function summaryOf({ id, tool, status, calledAt, ask, record }: CallStory): Summary {
  const { args, requester } = ask ?? record ?? {};
  return { id, tool, status, preview: previewOf(args), calledAt, requester };
}

async function listAsks(gate: ApprovalGate, query: URLSearchParams): Promise<Calls> {
  const asks = await gate.pending({ limit: ASKS_A_PAGE, after: query.get("from") ?? undefined });
  return { calls: asks.map(summaryOfAsk), next: asks.length === ASKS_A_PAGE ? asks.at(-1)?.id : undefined };
}

async function searchCalls(gate: ApprovalGate, query: URLSearchParams): Promise<Calls> {
  const words = (query.get("words") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (story: CallStory): boolean => {
    const values: unknown[] = [];
    const collect = (value: unknown): void => {
      if (typeof value !== "object" || isExactNumber(value)) values.push(String(value));
      else Object.values(value ?? {}).forEach(collect);
    };
    collect(story);
    const all = values.join("\n").toLowerCase();
    return words.every((word) => all.includes(word));
  };
  const status = (query.get("status") || undefined) as CallStatus | undefined;
  const found: Calls = { calls: [], next: query.get("from") ?? undefined };
  for (let page = 0; page === 0 || (found.next && page < SEARCHED_PAGES && found.calls.length < CALLS_A_PAGE); page++) {
    const { items, cursor } = await gate.history({ status, limit: CALLS_A_PAGE, cursor: found.next });
    found.calls.push(...(words.length > 0 ? items.filter(fits) : items).map(summaryOf));
    found.next = cursor;
  }
  return found;
}

async function find(gate: ApprovalGate, id: string): Promise<Required<Showing>> {
  const story = await gate.get(id);
  if (story === undefined) throw codedError("unknown_ask", "the store no longer has this call");
  const votes = story.ask?.approvedBy?.map(({ when }) => when);
  return { stamp: [story.status, Boolean(story.record), story.revocation?.when, votes].join(), story };
}

async function showCall(gate: ApprovalGate, query: URLSearchParams): Promise<Showing> {
  const { stamp, story } = await find(gate, query.get("id") ?? "");
  return stamp === query.get("stamp") ? { stamp } : { stamp, story };
}

export async function readInbox(
  gate: ApprovalGate,
  { approver, groups }: InboxApprover,
  query: URLSearchParams,
): Promise<Listing | Showing> {
  const wanted = query.get("inbox");
  if (wanted === "call") return showCall(gate, query);
  return { ...(await (wanted === "asks" ? listAsks : searchCalls)(gate, query)), approver, groups, now: Date.now() };
}

export async function act(gate: ApprovalGate, who: InboxApprover, body: unknown): Promise<Acted> {
  const { id, action, argsDigest, note, args, remember } = settings(body, "the decision", {
    ...{ id: text, action: oneOf(["approve", "refuse", "revoke"]), argsDigest: text },
    ...{ note: optional(text), args: anything, remember: optional(flag) },
  });
  const { story: before } = await find(gate, id);
  if ((before.ask ?? before.record)?.argsDigest !== argsDigest) {
    throw codedError("args_changed", "this call's arguments are not those that were shown");
  }
  let wasInTime: boolean;
  if (action === "revoke") {
    const { revocation, status } = await gate.revoke(id, { ...who, note });
    wasInTime = before.revocation === undefined && (revocation !== undefined || status !== before.status);
  } else {
    const terms = action === "approve" ? { args, remember: remember ? ("run" as const) : undefined } : {};
    const { status } = await gate.decide(id, {
      decidedBy: "person",
      ...who,
      allow: action === "approve",
      note,
      ...terms,
    });
    wasInTime = status !== "already_settled";
  }
  return { ...(await find(gate, id)), wasInTime };
}
