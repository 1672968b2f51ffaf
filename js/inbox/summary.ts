// A call as a row of a list.

import type { CallStory } from "gatewright";
import { exactJson } from "../exact-json.js";
import { placeIn } from "./context.js";
import { hasMembers } from "./versions.js";
import type { Summary } from "./wire.js";

const PREVIEW_LENGTH = 160;
const SUBJECTS = ["command", "cmd", "file_path", "path"];

/** A command or a file's path says most about a call, so that comes first. */
function previewOf(args: unknown): string {
  const textOf = (value: unknown): string => (typeof value === "string" ? value : (exactJson(value) ?? ""));
  const members = hasMembers(args) && !Array.isArray(args) ? Object.entries(args) : [];
  const subjects = members.filter(([key]) => SUBJECTS.includes(key)).map(([, value]) => textOf(value));
  const others = members.filter(([key]) => !SUBJECTS.includes(key)).map(([key, value]) => `${key}: ${textOf(value)}`);
  const whole = members.length > 0 ? [...subjects, ...others].join(" · ") : textOf(args);
  const start = whole.slice(0, PREVIEW_LENGTH).toWellFormed().replace(/\r?\n/g, "↵");
  return whole.length > PREVIEW_LENGTH ? `${start}…` : start;
}

function decidersOf({ record }: CallStory): string | undefined {
  if (record === undefined) return undefined;
  if (record.rememberedFrom) return "allowed by an earlier approval";
  const { settlement, disposition } = record.gate;
  if (settlement === undefined) return `${disposition.kind} by the policy`;
  const { party, approver }: { party: string; approver?: string } = settlement.who;
  if (party !== "person" && party !== "policy") return "decided by nobody";
  const who = record.approvedBy?.map((vote) => vote.approver).join(" and ") ?? approver ?? `a ${party}`;
  if (settlement.kind.endsWith("refused")) return `refused by ${who}`;
  return `${record.approvedArgs === undefined ? "approved" : "edited and approved"} by ${who}`;
}

function decisionOf(story: CallStory): string | undefined {
  const { ask, revocation } = story;
  const voters = ask?.approvedBy?.map((vote) => vote.approver).join(" and ");
  if (voters) return `approved so far by ${voters}`;
  const revoked = revocation && `revoked by ${revocation.approver ?? `the ${revocation.by}`}`;
  return [decidersOf(story), revoked].filter(Boolean).join(", ") || undefined;
}

export function summaryOf(story: CallStory): Summary {
  const { id, tool, status, calledAt, ask, record } = story;
  const { args, requester, context } = ask ?? record ?? {};
  const preview = previewOf(record?.approvedArgs ?? args);
  return { id, tool, status, preview, calledAt, requester, place: placeIn(context), decision: decisionOf(story) };
}
