// What the page can ask of a gate.

import type { ApprovalGate, CallStatus, CallStory, PendingAsk } from "gatewright";
import { anything, flag, instant, listOf, oneOf, optional, settings, text } from "../arguments.js";
import { codedError } from "../errors.js";
import { misfitOf } from "./schema.js";
import { matcherOf } from "./search.js";
import { type Mask, withoutEditSecrets } from "./secrets.js";
import { barsOf, type Viewer } from "./standing.js";
import { summaryOf } from "./summary.js";
import { editTimes } from "./versions.js";
import type { Acted, Listing, Showing } from "./wire.js";

const ASKS_A_PAGE = 500;
const CALLS_A_PAGE = 100;
/** One request searches no more than this many pages. */
const SEARCHED_PAGES = 20;
const MOST_EDITS = 1000;

export interface Inbox {
  gate: ApprovalGate;
  mask: Mask;
}

type Calls = Pick<Listing, "calls" | "next">;

function storyOf(ask: PendingAsk): CallStory {
  const { id, runId, callId, tool, askedAt } = ask;
  return { id, runId, callId, tool, status: "pending", calledAt: askedAt, ask };
}

async function listAsks({ gate }: Inbox, query: URLSearchParams): Promise<Calls> {
  const asks = await gate.pending({ limit: ASKS_A_PAGE, after: query.get("from") ?? undefined });
  const found = asks.map(storyOf).filter(matcherOf(query.get("words") ?? ""));
  return { calls: found.map(summaryOf), next: asks.length === ASKS_A_PAGE ? asks.at(-1)?.id : undefined };
}

async function searchCalls({ gate, mask }: Inbox, query: URLSearchParams): Promise<Calls> {
  const fits = matcherOf(query.get("words") ?? "");
  const status = (query.get("status") || undefined) as CallStatus | undefined;
  const found: Calls = { calls: [], next: query.get("from") ?? undefined };
  for (let page = 0; page === 0 || (found.next && page < SEARCHED_PAGES && found.calls.length < CALLS_A_PAGE); page++) {
    const { items, cursor } = await gate.history({ status, limit: CALLS_A_PAGE, cursor: found.next });
    const stories = items.map((story) => withoutEditSecrets(story, mask));
    found.calls.push(...stories.filter(fits).map(summaryOf));
    found.next = cursor;
  }
  return found;
}

async function find({ gate, mask }: Inbox, viewer: Viewer, id: string): Promise<Required<Showing>> {
  const story = await gate.get(id);
  if (story === undefined) throw codedError("unknown_ask", "the store no longer has this call");
  const votes = story.ask?.approvedBy?.map(({ when }) => when);
  const stamp = [story.status, Boolean(story.record), story.revocation?.when, votes].join();
  return { stamp, story: withoutEditSecrets(story, mask), bars: barsOf(story, viewer) };
}

async function showCall(inbox: Inbox, viewer: Viewer, query: URLSearchParams): Promise<Showing> {
  const { story, ...showing } = await find(inbox, viewer, query.get("id") ?? "");
  return showing.stamp === query.get("stamp") ? showing : { ...showing, story };
}

export async function readInbox(inbox: Inbox, viewer: Viewer, query: URLSearchParams): Promise<Listing | Showing> {
  const wanted = query.get("inbox");
  if (wanted === "call") return showCall(inbox, viewer, query);
  const calls = await (wanted === "asks" ? listAsks : searchCalls)(inbox, query);
  return { ...calls, approver: viewer.approver, groups: viewer.groups, now: Date.now() };
}

function readAction(body: unknown) {
  return settings(body, "the decision", {
    id: text,
    action: oneOf(["approve", "refuse", "revoke"]),
    argsDigest: text,
    note: optional(text),
    args: anything,
    remember: optional(flag),
    editsSeen: optional(listOf(instant, MOST_EDITS)),
  });
}

/** Throws if an approval isn't what its maker meant, or isn't one that the tool could run. */
function checkApproval(ask: PendingAsk, { args, editsSeen }: ReturnType<typeof readAction>): void {
  if (editsSeen && !editTimes(ask).every((when) => editsSeen.includes(when))) {
    throw codedError("args_changed", "someone has just approved an edit, which you hadn't seen");
  }
  const misfit = args === undefined ? undefined : misfitOf(ask, args);
  if (misfit) throw codedError("invalid_argument", misfit);
}

export async function act(inbox: Inbox, viewer: Viewer, body: unknown): Promise<Acted> {
  const [{ gate }, given] = [inbox, readAction(body)];
  const { id, action, argsDigest, note, args, remember } = given;
  const { story: before } = await find(inbox, viewer, id);
  if ((before.ask ?? before.record)?.argsDigest !== argsDigest) {
    throw codedError("args_changed", "this call's arguments are not those that were shown");
  }
  const { mayApproveOwn: _, ...who } = viewer;
  let wasInTime: boolean;
  if (action === "revoke") {
    const { revocation, status } = await gate.revoke(id, { ...who, note });
    wasInTime = before.revocation === undefined && (revocation !== undefined || status !== before.status);
  } else {
    const allow = action === "approve";
    if (allow && before.ask) checkApproval(before.ask, given);
    const terms = allow ? { args, remember: remember ? ("run" as const) : undefined } : {};
    const { status } = await gate.decide(id, { decidedBy: "person", ...who, allow, note, ...terms });
    wasInTime = status !== "already_settled";
  }
  return { ...(await find(inbox, viewer, id)), wasInTime };
}
