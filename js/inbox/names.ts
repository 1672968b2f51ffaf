// The names in a call's story, each with how it was established. The page and the terminal word them alike.

import type { CallStory } from "gatewright";

const PROOFS = { token: "by token", "sign-in": "by sign-in", none: "only typed" };

export function provenName(name: string | undefined, proof: keyof typeof PROOFS = "none"): string | undefined {
  return name === undefined ? undefined : `${name} (${PROOFS[proof]})`;
}

/** Each is absent where it doesn't apply. */
export function namesIn({ ask, record, revocation }: CallStory) {
  const { requester, requesterProvenBy, approvers, approvedBy } = ask ?? record ?? {};
  const who: { party?: string; approver?: string } = record?.gate.settlement?.who ?? {};
  return {
    requester: provenName(requester, requesterProvenBy),
    approvers: approvers?.join(", "),
    approvedBy: approvedBy?.map(({ approver, provenBy }) => provenName(approver, provenBy)).join(", "),
    decidedBy: provenName(who.approver, record?.approverProvenBy),
    revokedBy: provenName(revocation?.approver, revocation?.provenBy),
  };
}
