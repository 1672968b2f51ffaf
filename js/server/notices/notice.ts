// What a receiver is told of an ask.

import { withoutSecrets } from "../../approval/desk/secrets.js";
import type { CallStory } from "../../approval/gate/types.js";
import { exactJson } from "../../exact-json.js";
import { withoutSchema } from "../../inbox/context.js";
import { deciderOf } from "../../inbox/decider.js";

const MOST_OF_ARGS = 16_384;

/** A webhook's body. */
export interface Notice {
  type: "ask.opened" | "ask.settled";
  timestamp: string;
  data: {
    id: string;
    /** Opens the ask in the server's page. */
    url: string;
    tool: string;
    /** With secrets masked. Long ones are left out, for `argsStart`. */
    args?: unknown;
    argsStart?: string;
    requester?: string | undefined;
    context?: unknown;
    rule?: string | undefined;
    reason?: string | undefined;
    approvers?: string[] | undefined;
    /** These two are there while the ask is still open. */
    approvals?: number | undefined;
    expiresAt?: number | undefined;
    /** The rest are only for one that is settled. */
    outcome?: "approved" | "denied" | "expired";
    decidedBy?: string[];
    note?: string | undefined;
    isEdited?: boolean;
  };
}

/** Something that hears of asks. */
export interface Receiver {
  /** Names its outbox, which outlasts a change of its address. */
  name: string;
  url: URL;
  requestFor(notice: Notice): Promise<{ headers?: Record<string, string>; body: string }>;
}

function shown(args: unknown): Pick<Notice["data"], "args" | "argsStart"> {
  if (args === undefined) return {};
  const masked = withoutSecrets(args);
  const json = exactJson(masked);
  return json.length <= MOST_OF_ARGS ? { args: masked } : { argsStart: json.slice(0, MOST_OF_ARGS).toWellFormed() };
}

export function noticeOf(type: Notice["type"], { id, tool, ask, record }: CallStory, page: URL): Notice {
  const { args, requester, context, rule, reason, approvers, askedAt = 0 } = ask ?? record ?? {};
  const url = new URL(`#ask=${id}`, page).href;
  const told = withoutSchema(context);
  const data = { id, url, tool, requester, context: told && withoutSecrets(told), rule, reason, approvers };
  const settlement = record?.gate.settlement;
  if (type === "ask.opened" || !record || !settlement) {
    const terms = { approvals: ask?.approvals, expiresAt: ask?.expiresAt };
    return { type, timestamp: new Date(askedAt).toISOString(), data: { ...data, ...shown(args), ...terms } };
  }
  const decider = deciderOf(record);
  const refusal = settlement.kind === "park_sla_expired" ? "expired" : "denied";
  const ending = {
    outcome: record.gate.disposition.kind === "allowed" ? "approved" : refusal,
    decidedBy: decider.kind === "approver" ? decider.names : [],
    note: "note" in settlement ? settlement.note : undefined,
    isEdited: record.approvedArgs !== undefined,
  } as const;
  const timestamp = new Date(settlement.when).toISOString();
  return { type, timestamp, data: { ...data, ...shown(record.approvedArgs ?? args), ...ending } };
}
