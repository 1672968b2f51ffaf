// Calls on a terminal.

import type { CallStory, PendingAsk } from "../../approval/gate/types.js";
import { exactJson } from "../../exact-json.js";
import { namesIn } from "../../inbox/names.js";
import { printable, printableLines } from "../terminal.js";

const SHORT_ID = 10;
const SHORT_ARGS = 100;

export const timeOf = (ms: number | undefined): string =>
  ms === undefined || ms > 8e15 ? "-" : `${new Date(ms).toISOString().slice(0, 19)}Z`;

function startOf(args: unknown): string {
  const json = exactJson(args) ?? "";
  return json.length > SHORT_ARGS ? `${json.slice(0, SHORT_ARGS).toWellFormed()}… (see show)` : json;
}

const lineOf = (...cells: string[]): string => printable(cells.filter(Boolean).join("  "));

/** Which server a call through the proxy is for. It is empty for any other call. */
export function serverIn(context: unknown): string {
  const { server, details = [], roots = [], fingerprint } = Object(context);
  if (typeof server !== "string") return "";
  return [server, details, roots, fingerprint && `#${fingerprint}`].flat().filter(Boolean).join(" ");
}

export function askLine({
  id,
  askedAt,
  tool,
  args,
  requester,
  context,
  approvals,
  approvedBy = [],
}: PendingAsk): string {
  return lineOf(
    id.slice(0, SHORT_ID),
    timeOf(askedAt),
    tool,
    approvals ? `${approvedBy.length}/${approvals}` : "",
    startOf(args),
    serverIn(context) && `on ${serverIn(context)}${requester ? `, for ${requester}` : ""}`,
  );
}

export function deciderOf({ record }: CallStory): string | undefined {
  const who: { party?: string; approver?: string } = record?.gate.settlement?.who ?? {};
  return who.approver ?? (record?.gate.settlement ? record.gate.settlement.kind : record && "the policy");
}

export function storyLine(story: CallStory): string {
  const { id, calledAt, status, tool, ask, record } = story;
  const by = deciderOf(story);
  return lineOf(
    id.slice(0, SHORT_ID),
    timeOf(calledAt),
    status.padEnd(9),
    tool,
    by ? `(${by})` : "",
    startOf((ask ?? record)?.args),
  );
}

export function storyText(story: CallStory): string {
  const { ask, record, revocation } = story;
  const { context, rule, reason, args, argsDigest } = ask ?? record ?? {};
  const { requester, approvers, approvedBy, decidedBy, revokedBy } = namesIn(story);
  const { note } = (record?.gate.settlement ?? {}) as { note?: string };
  const facts = {
    ...{ id: story.id, status: story.status, tool: story.tool, run: story.runId, call: story.callId },
    ...{ called: timeOf(story.calledAt), expires: ask?.expiresAt && timeOf(ask.expiresAt), requester, rule, reason },
    ...{ approvers, "approvals needed": ask?.approvals, "approved by": approvedBy },
    ...{ "decided by": decidedBy ?? deciderOf(story), note, "revoked by": revokedBy ?? revocation?.by },
    ...{ error: story.error, digest: argsDigest },
  };
  const lines = Object.entries(facts).flatMap(([name, fact]) =>
    fact === undefined ? [] : [printable(`${name}: ${fact}`)],
  );
  for (const [name, value] of Object.entries({ context, arguments: args, "edited to": record?.approvedArgs })) {
    if (value !== undefined) lines.push(printableLines(`${name}: ${exactJson(value, 2)}`));
  }
  return lines.join("\n");
}
