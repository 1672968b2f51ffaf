// What ends with a token or a person: what they said that has yet to take effect.

import { createApprovalGate } from "../approval/gate/gate.js";
import type { CallStory } from "../approval/gate/types.js";
import type { ApprovalStore } from "../approval/store/store.js";

export interface Loss {
  name: string;
  /** Whether they have lost a way to approve: a token, their sessions or a group. */
  asApprover: boolean;
  /** Whether their agents have lost a token. */
  asRequester: boolean;
}

function restsOn({ ask, record }: CallStory, { name, asApprover, asRequester }: Loss): boolean {
  const { requester, approvedBy = [] } = ask ?? record ?? {};
  const approvers = [Object(record?.gate.settlement?.who).approver, ...approvedBy.map((vote) => vote.approver)];
  return (asRequester && requester === name) || (asApprover && approvers.includes(name));
}

/** Ends the open asks and unused approvals that rest on someone. The same call again is a new ask. */
export async function withdrawCalls(store: ApprovalStore, loss: Loss): Promise<void> {
  const gate = createApprovalGate({ store });
  // In this order, so that an ask which is approved meanwhile is still found.
  for (const status of ["pending", "approved"] as const) {
    let cursor: string | undefined;
    do {
      const page = await gate.history({ status, cursor });
      for (const { id } of page.items.filter((story) => restsOn(story, loss))) {
        await gate.revoke(id, { note: `${loss.name}'s access has changed since; ask again` });
      }
      cursor = page.cursor;
    } while (cursor !== undefined);
  }
}
