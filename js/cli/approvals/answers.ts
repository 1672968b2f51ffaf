// Who answered a call, and how.

import type { ApprovalVote, CallStory } from "../../approval/gate/types.js";
import { deciderOf } from "../../inbox/decider.js";

export interface Answer extends Partial<ApprovalVote> {
  verb: "approved" | "refused" | "revoked";
  /** An approval that decided nothing. */
  isUnused?: boolean;
}

/** The answer that ended the ask, if a person gave it. */
export function lastAnswerIn({ record }: CallStory): Answer | undefined {
  const settlement = record?.gate.settlement;
  if (settlement?.kind !== "human_allowed" && settlement?.kind !== "human_refused") return undefined;
  return {
    verb: settlement.kind === "human_allowed" ? "approved" : "refused",
    approver: settlement.who.approver,
    provenBy: record?.approverProvenBy,
    when: settlement.when,
    note: settlement.note,
  };
}

/** In the order in which they were given. */
export function answersIn(story: CallStory): Answer[] {
  const { ask, record, revocation } = story;
  const answers = ((ask ?? record)?.approvedBy ?? []).map((vote): Answer => ({ ...vote, verb: "approved" }));
  const last = lastAnswerIn(story);
  // Where several approved, the last of them is among the votes.
  if (last && (answers.length === 0 || last.verb === "refused")) answers.push(last);
  answers.unshift(
    ...(record?.unusedApprovals ?? []).map((it): Answer => ({ ...it, verb: "approved", isUnused: true })),
  );
  if (revocation?.by === "person") answers.push({ ...revocation, verb: "revoked" });
  return answers;
}

/** Who or what decided it, if it is decided. */
export function decidedBy({ record }: CallStory): string | undefined {
  const decider = record && deciderOf(record);
  if (decider?.kind === "approver") return decider.names.join(", ") || `a ${decider.party}`;
  return decider?.kind === "nobody" ? decider.ending : decider?.kind;
}
