// Calls on a terminal.

import { withoutSecrets } from "../../approval/desk/secrets.js";
import type { CallStory, PendingAsk } from "../../approval/gate/types.js";
import { exactJson } from "../../exact-json.js";
import { serverIn, withoutSchema } from "../../inbox/context.js";
import { ONLY_MASKED } from "../../inbox/masked-edit.js";
import { provenName } from "../../inbox/names.js";
import { readableLines } from "../../inbox/readable-lines.js";
import { withoutEditSecrets } from "../../inbox/secrets.js";
import { countedApprovals } from "../../inbox/versions.js";
import { visible } from "../../printable.js";
import { counted } from "../terminal.js";
import { type Answer, answersIn, decidedBy, lastAnswerIn } from "./answers.js";
import { changedLines, idOfEdit } from "./edits.js";

const SHORT_ID = 10;
const SHORT_ARGS = 100;
/** A list has this much of an edit. */
const SHORT_EDIT = { lines: 20, chars: 200 };
const STATUS_WIDTH = "unconfirmed".length;

export const timeOf = (ms: number | undefined): string =>
  ms === undefined || ms > 8e15 ? "-" : `${new Date(ms).toISOString().slice(0, 19)}Z`;

function startOf(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}… (see show)` : text;
}

const lineOf = (...cells: string[]): string => cells.filter(Boolean).join("  ");
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** All text goes out through here. Its line breaks are the only ones, so that no value can pass for a line of ours. */
const printed = (lines: string[]): string => lines.map((line) => line.replace(/[^\t]+/g, visible)).join("\n");

/** A text of several lines goes below its label. */
function labelled(label: string, text: string): string[] {
  if (!text.includes("\n")) return [`${label}: ${text}`];
  return [`${label}:`, ...text.split(/\r?\n/).map((line) => `  | ${line}`)];
}

function editLines(label: string, original: unknown, edited: unknown, isBrief: boolean): string[] {
  if (edited === undefined) return [];
  const lines = changedLines(original, edited);
  if (lines.length === 0) return [`${label}: ${ONLY_MASKED}`];
  const shown = isBrief ? lines.slice(0, SHORT_EDIT.lines).map((line) => startOf(line, SHORT_EDIT.chars)) : lines;
  const rest = lines.length - shown.length;
  const heading = original === undefined ? `${label} (the original was not kept):` : `${label}:`;
  return [heading, ...indented(shown), ...(rest > 0 ? [`  … ${counted(rest, "more line")} (see show)`] : [])];
}

const editIn = (story: CallStory): unknown => withoutEditSecrets(story, withoutSecrets).record?.approvedArgs;

/** Each person's answer, with its time, note and edit. */
function answerLines(story: CallStory, edit: unknown, isBrief: boolean): string[] {
  const { ask, record } = story;
  const original = (ask ?? record)?.args;
  const linesOf = ({ verb, approver, provenBy, when, note, args, argsDigest, isUnused }: Answer): string[] => [
    `${verb} by: ${provenName(approver, provenBy) ?? "a person"} at ${timeOf(when)}${isUnused ? ", which went unused" : ""}`,
    ...indented(note === undefined ? [] : labelled("note", note)),
    ...indented(args === undefined ? [] : editLines(`with the edit ${idOfEdit(args)}`, original, args, isBrief)),
    ...indented(args === undefined && argsDigest !== undefined ? ["with an edit, which was not kept"] : []),
  ];
  return [...answersIn(story).flatMap(linesOf), ...editLines("edit", original, edit, isBrief)];
}

/** An approval for a whole run, from the call that got it and from each call that it covers. */
function grantOf({ record }: CallStory): Record<string, string | undefined> {
  return {
    remembered: record?.remember && "for the rest of the run",
    "allowed by the approval of": record?.rememberedFrom?.slice(0, SHORT_ID),
  };
}

function summaryOf(story: CallStory, head: string): string {
  const { args, context, requester } = story.ask ?? story.record ?? {};
  const server = serverIn(context);
  const where = [server && `on ${server}`, requester && `for ${requester}`];
  const edit = editIn(story);
  const start = startOf(edit === undefined ? (exactJson(args) ?? "") : `edited to ${exactJson(edit)}`, SHORT_ARGS);
  const line = lineOf(story.id.slice(0, SHORT_ID), head, start, where.filter(Boolean).join(", "));
  return printed([line, ...indented([...answerLines(story, edit, true), ...factLines(grantOf(story))])]);
}

const tallyOf = (ask: PendingAsk | undefined): string =>
  ask?.approvals ? `${countedApprovals(ask)}/${ask.approvals}` : "";

/** A line for an open ask, and below it the approvals that it has. */
export function askSummary(ask: PendingAsk): string {
  return summaryOf({ ...ask, status: "pending", ask }, lineOf(timeOf(ask.askedAt), ask.tool, tallyOf(ask)));
}

/** A line for a call, and below it each person's answer. */
export function storySummary(story: CallStory): string {
  const { calledAt, status, tool, ask } = story;
  const by = decidedBy(story);
  return summaryOf(story, lineOf(timeOf(calledAt), status.padEnd(STATUS_WIDTH), tool, by ? `(${by})` : tallyOf(ask)));
}

function factLines(facts: Record<string, string | number | undefined>): string[] {
  return Object.entries(facts).flatMap(([name, fact]) => (fact === undefined ? [] : labelled(name, String(fact))));
}

function valueLines(values: Record<string, unknown>): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const [first, ...rest] = readableLines(value);
    return [`${name}: ${first}`, ...rest];
  });
}

export function storyText(story: CallStory): string {
  const { ask, record, revocation } = story;
  const { context, requester, requesterProvenBy, rule, reason, spend, approvers, args, argsDigest } =
    ask ?? record ?? {};
  const time = (ms: number | undefined): string | undefined => (ms === undefined ? undefined : timeOf(ms));
  const last = lastAnswerIn(story);
  const deciders = last?.verb === "approved" && record?.approvedBy ? record.approvedBy : [last];
  const names = deciders.map((it) => provenName(it?.approver, it?.provenBy)).join(", ");
  const call = factLines({
    id: story.id,
    status: story.status,
    tool: story.tool,
    server: serverIn(context) || undefined,
    run: story.runId,
    call: story.callId,
    called: timeOf(story.calledAt),
    expires: time(ask?.expiresAt),
    requester: provenName(requester, requesterProvenBy),
    rule,
    reason,
    "policy failure": record?.policyFailure,
    budget:
      spend && `${spend.amount} of ${spend.limit} in ${spend.budget}${spend.overLimit ? ", which had no room" : ""}`,
    approvers: approvers?.join(", "),
    "approvals needed": ask?.approvals,
  });
  const sequel = factLines({
    "decided by": names || decidedBy(story),
    decided: time(record?.gate.settlement?.when),
    ...grantOf(story),
    "valid until": time(record?.validUntil),
    "revoked by": revocation?.by === "policy" ? `the policy at ${timeOf(revocation.when)}` : undefined,
    "revoked because": revocation?.reason,
    started: time(story.claimedAt),
    finished: time(story.finishedAt),
    error: story.error,
    digest: argsDigest,
  });
  const edit = editIn(story);
  const values = valueLines({ context: withoutSchema(context), arguments: args, "edited to": edit });
  return printed([...call, ...answerLines(story, edit, false), ...sequel, ...values]);
}
