// Where several people must approve, only their approvals of the same arguments add up.

import type { ApprovalVote, PendingAsk } from "gatewright";
import { exactJson, isExactNumber } from "../exact-json.js";

export interface Version {
  key: string;
  args: unknown;
  isEdit: boolean;
  votes: ApprovalVote[];
}

/** An object or an array. */
export function hasMembers(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isExactNumber(value);
}

function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (!hasMembers(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
}

/** The same text for the same arguments, in whatever order their members come. */
export const versionOf = (args: unknown): string => exactJson(sorted(args));

/** The original, and then each edit that someone has approved. */
export function versionsOf({ args, approvedBy = [] }: PendingAsk): [Version, ...Version[]] {
  const original: Version = { key: versionOf(args), args, isEdit: false, votes: [] };
  const versions: [Version, ...Version[]] = [original];
  for (const vote of approvedBy) {
    const key = vote.args === undefined ? original.key : versionOf(vote.args);
    const known = versions.find((it) => it.key === key);
    if (known) known.votes.push(vote);
    else versions.push({ key, args: vote.args, isEdit: true, votes: [vote] });
  }
  return versions;
}

/** When each edit was approved. A decision carries these, to say which edits its maker had seen. */
export function editTimes({ approvedBy = [] }: PendingAsk): number[] {
  return approvedBy.filter((vote) => vote.args !== undefined).map((vote) => vote.when);
}

/** Approvals add up only where they are for the same arguments. This is the most that do. */
export function countedApprovals(ask: PendingAsk): number {
  return Math.max(...versionsOf(ask).map(({ votes }) => votes.length));
}
