// What the gate would refuse of an approver, so that the page doesn't offer it. The gate still judges each decision.

import type { CallStory } from "gatewright";
import { foldName } from "../approval/names.js";
import type { Bars, InboxApprover } from "./wire.js";

export interface Viewer extends InboxApprover {
  /** A team's server knows this of the asks that its agents make. An ask doesn't show it. */
  mayApproveOwn?: boolean | undefined;
}

/** As `admits` in `src/approval/gate/approvers.rs`. */
function admits(approvers: string[], { approver, groups = [] }: Viewer): boolean {
  const fits = (part: string): boolean =>
    part.startsWith("group:") ? groups.includes(part.slice("group:".length)) : part === approver;
  return approvers.length === 0 || approvers.some((entry) => entry.split(" && ").every(fits));
}

export function barsOf({ ask }: CallStory, viewer: Viewer): Bars {
  const { approvers = [], approvals, requester, requesterProvenBy } = ask ?? {};
  const isRequester = requester !== undefined && foldName(requester) === foldName(viewer.approver);
  if (!admits(approvers, viewer)) {
    const why = `Only ${approvers.join(" or ")} may decide this call.`;
    return isRequester ? { approve: `${why} It is your own, so you may withdraw it.` } : { approve: why, refuse: why };
  }
  const needsAnother = approvals !== undefined || (viewer.mayApproveOwn === false && requesterProvenBy === "token");
  return isRequester && needsAnother ? { approve: "This call is your own, so someone else must approve it." } : {};
}
