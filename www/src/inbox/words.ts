// A call's story in words.

import type { ApprovalRecord, CallStatus, CallStory, PendingAsk } from "gatewright";
import { deciderOf } from "../../../js/inbox/decider";
import { countedApprovals, versionsOf } from "../../../js/inbox/versions";
import type { Verdict } from "../model";
import { counted } from "../text";

export const VERDICTS: Record<CallStatus, Verdict> = {
  pending: { tone: "unproven", label: "Waiting" },
  approved: { tone: "good", label: "Approved" },
  claimed: { tone: "unproven", label: "Started" },
  succeeded: { tone: "good", label: "Succeeded" },
  failed: { tone: "bad", label: "Failed" },
  unconfirmed: { tone: "unproven", label: "Unconfirmed" },
  denied: { tone: "bad", label: "Denied" },
  revoked: { tone: "bad", label: "Revoked" },
  expired: { tone: "neutral", label: "Expired" },
};

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function spanOf(ms: number): string {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? ["second", 1000];
  return counted(Math.max(0, Math.floor(ms / size)), unit);
}

export const timeOf = (ms: number | undefined): string | undefined =>
  ms === undefined ? undefined : new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

function decisionOf(record: ApprovalRecord): string {
  const decider = deciderOf(record);
  const isAllowed = record.gate.disposition.kind === "allowed";
  if (decider.kind === "an earlier approval") return "An earlier approval allowed this tool for the run.";
  if (decider.kind === "nobody") return `Nobody decided it: ${decider.ending.replaceAll("_", " ")}.`;
  if (decider.kind !== "approver") return isAllowed ? "The policy allowed it." : "The policy denied it.";
  const who = decider.names.join(" and ") || `A ${decider.party}`;
  if (decider.isRefusal) return `${who} refused it.`;
  const approved = `${who} approved ${record.approvedArgs === undefined ? "it" : "an edit of it"}`;
  if (!isAllowed) return `${approved}, but the policy then denied it.`;
  return record.remember ? `${approved}, and its tool for the run.` : `${approved}.`;
}

const OUTCOMES: Partial<Record<CallStatus, string>> = {
  approved: "It hasn't run yet.",
  claimed: "It has started. If it stays so, its process died, and someone must look.",
  succeeded: "It ran.",
  failed: "It ran, and failed.",
  unconfirmed: "It was let through, and nothing said how it ended.",
  expired: "The approval ran out unused.",
};

function waitOf(ask: PendingAsk): string {
  const approved = versionsOf(ask).filter(({ votes }) => votes.length > 0);
  if (approved.length === 0) return "It is waiting for a decision.";
  const missing = (ask.approvals ?? 1) - countedApprovals(ask);
  const wait = `It is waiting for ${counted(Math.max(missing, 1), "more approval")}`;
  if (approved.length === 1) return `${wait}${approved[0]?.isEdit ? " of the edit" : ""}.`;
  return `The approvals so far are of different arguments, so they don't add up. ${wait} of one version.`;
}

export function sentenceOf(story: CallStory): string {
  const { status, ask, record, revocation } = story;
  if (ask) return status === "expired" ? "Its time ran out before anyone decided." : waitOf(ask);
  const revoked =
    revocation && `${revocation.approver ?? (revocation.by === "policy" ? "The policy" : "Someone")} revoked that.`;
  return [record && decisionOf(record), OUTCOMES[status], revoked].filter(Boolean).join(" ");
}
