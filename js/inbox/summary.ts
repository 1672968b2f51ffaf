// A call as a row of a list.

import type { CallStory } from "gatewright";
import { exactJson } from "../exact-json.js";
import { placeIn } from "./context.js";
import { deciderOf } from "./decider.js";
import { hasMembers, type Version, versionsOf } from "./versions.js";
import type { Summary } from "./wire.js";

const PREVIEW_LENGTH = 160;
const SHORT_PATH = 30;
const PATHS = ["file_path", "path"];
const SUBJECTS = ["command", "cmd", ...PATHS];

/** A row is cut at its end, which in a path is what tells most. So a long path loses its middle instead. */
function shortPath(path: string): string {
  const steps = path.split("/");
  if (path.length <= SHORT_PATH || steps.length <= 4) return path;
  return [...steps.slice(0, steps[0] === "" ? 2 : 1), "…", ...steps.slice(-2)].join("/");
}

/** A command or a file's path says most about a call, so that comes first. */
export function previewOf(args: unknown): string {
  const textOf = (value: unknown): string => (typeof value === "string" ? value : (exactJson(value) ?? ""));
  const members = hasMembers(args) && !Array.isArray(args) ? Object.entries(args) : [];
  const subjects = members
    .filter(([key]) => SUBJECTS.includes(key))
    .map(([key, value]) => (PATHS.includes(key) ? shortPath(textOf(value)) : textOf(value)));
  const others = members.filter(([key]) => !SUBJECTS.includes(key)).map(([key, value]) => `${key}: ${textOf(value)}`);
  const whole = members.length > 0 ? [...subjects, ...others].join(" · ") : textOf(args);
  const start = whole.slice(0, PREVIEW_LENGTH).toWellFormed().replace(/\r?\n/g, "↵");
  return whole.length > PREVIEW_LENGTH ? `${start}…` : start;
}

function decidersOf({ record }: CallStory): string | undefined {
  if (record === undefined) return undefined;
  const decider = deciderOf(record);
  if (decider.kind === "nobody") return "decided by nobody";
  if (decider.kind !== "approver") return `${record.gate.disposition.kind} by ${decider.kind}`;
  const who = decider.names.join(" and ") || `a ${decider.party}`;
  if (decider.isRefusal) return `refused by ${who}`;
  return `${record.approvedArgs === undefined ? "approved" : "edited and approved"}${record.remember ? " for the run" : ""} by ${who}`;
}

function tallyOf({ isEdit, votes }: Version): string {
  return `${isEdit ? "an edit " : ""}approved so far by ${votes.map((vote) => vote.approver).join(" and ")}`;
}

/** Who has decided what, in a few words. */
export function decisionOf(story: CallStory): string | undefined {
  const { ask, revocation } = story;
  const approved = ask ? versionsOf(ask).filter(({ votes }) => votes.length > 0) : [];
  if (approved.length > 0) return approved.map(tallyOf).join("; ");
  const revoked = revocation && `revoked by ${revocation.approver ?? `the ${revocation.by}`}`;
  return [decidersOf(story), revoked].filter(Boolean).join(", ") || undefined;
}

export function summaryOf(story: CallStory): Summary {
  const { id, tool, status, calledAt, ask, record } = story;
  const { args, requester, context } = ask ?? record ?? {};
  const preview = previewOf(record?.approvedArgs ?? args);
  return { id, tool, status, preview, calledAt, requester, place: placeIn(context), decision: decisionOf(story) };
}
