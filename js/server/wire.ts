// What an agent's client and the server say to each other.

import type { DeskAnswer } from "../approval/desk/types.js";
import type { ApprovalCall } from "../approval/gate/types.js";

/** For `request`, which rules on a call and never waits. Any call that may be asked comes back `pending`. */
export interface Requesting {
  call: Omit<ApprovalCall, "requester" | "requesterProvenBy">;
  scope: string;
  /** Random, and the same in each retry of one request. An answer that was lost is given again to this ticket alone. */
  ticket: string;
  onAbstain?: "ask" | "leave" | undefined;
}

/** For `collect`, which waits for that ask and claims its approval. */
export interface Collecting extends Requesting {
  id: string;
  waitMs: number;
}

/** `taken` says that another request has the approval, so this one needs an ask of its own. */
export type Collected = DeskAnswer | { status: "taken" };

/** Under the idle time that load balancers allow. A client that wants longer asks again. */
export const LONGEST_WAIT_MS = 25_000;
