import type { Awaitable } from "../../arguments.js";
import type { ApprovalCall, ApprovalGate, ApprovalGateOptions, CallStory } from "../gate/types.js";
import type { ApprovalStore } from "../store/store.js";

/** What a desk says of a call. */
export type DeskAnswer =
  /** The call is claimed: run the tool with `args`, and then give `id` to `finish`. */
  | { status: "allowed"; id: string; args: unknown; isEdited: boolean }
  /** `message` suits a model. The same request again is a new call. */
  | { status: "denied"; message: string }
  /** Its ask is still open, and the same request again joins it. */
  | { status: "pending"; id: string }
  /** The policy abstained, and the desk leaves such calls to its caller. Nothing is stored. */
  | { status: "abstained" };

/** How a tool ended. With neither member, it succeeded. */
export interface DeskOutcome {
  /** What went wrong, or why the end is unconfirmed. */
  error?: string | undefined;
  /** Nothing will say how it ended. */
  unconfirmed?: boolean | undefined;
}

export interface DeskRequestOptions {
  /** Names where the tool would run, such as a machine and a folder. An approval never leaves its scope or its requester. */
  scope: string;
  /** How long to wait for a decision. With 0, an open ask is `pending` at once. */
  waitMs: number;
  /** An abort ends the wait as `pending`, and leaves the ask open. */
  signal?: AbortSignal | undefined;
  /** In place of the desk's own. */
  onAbstain?: "ask" | "leave" | undefined;
}

/** The gate for a caller that runs the tool in another process. Both methods reject if the store fails. */
export interface Desk {
  /**
   * Rules on a call. One that needs an ask joins an earlier ask with the same scope, requester, tool and arguments, and
   * so may be stored under other ids than its own. Each approval is claimed once.
   */
  request(call: ApprovalCall, options: DeskRequestOptions): Promise<DeskAnswer>;
  /** Stores how an allowed call ended. Secrets in the error are masked. */
  finish(id: string, outcome: DeskOutcome): Promise<void>;
}

export interface Ticketed {
  scope: string;
  /** Random, and the same in each try of one request. */
  ticket: string;
}

/** A desk that has the store. */
export interface LocalDesk extends Desk {
  /**
   * With a `ticket`, the request may be repeated if its answer is lost, and gets the same answer. Any call that may be
   * asked is then `pending` at once, for `collect` to take further.
   */
  request(call: ApprovalCall, options: DeskRequestOptions & Partial<Ticketed>): Promise<DeskAnswer>;
  /** Claims the call that a request was told is `pending`. It gives nothing if another ticket has that call. */
  collect(call: ApprovalCall, joined: CallStory, options: Ticketed): Promise<DeskAnswer | undefined>;
  /** For deciding, listing and sweeping. It has the desk's policy. */
  readonly gate: ApprovalGate;
  /** Ends as `unconfirmed` each call that a desk allowed over a day ago and nobody finished, and says how many. */
  endAbandoned(): Promise<number>;
}

export interface DeskOptions
  extends Pick<ApprovalGateOptions, "policy" | "requesterMayApprove" | "onAsk" | "onRecord" | "onError"> {
  store: ApprovalStore;
  /** How long an ask stays open unless the policy says, and how long its approval then holds. A day by default. */
  expireMs?: number | undefined;
  /** How long an allowed call's arguments are kept, with secrets masked. With 0, no record has any. 30 days by default. */
  keepArgsMs?: number | undefined;
  /** Whether a call on which the policy abstains is asked, which is the default, or left to the caller. */
  onAbstain?: "ask" | "leave" | undefined;
  /**
   * Awaited before a new ask is stored, with the id that it will have. If it throws, nothing is stored. It may come
   * twice for one id, or for a call that then needs no ask, such as one that a remembered decision allows.
   */
  beforeAsk?: ((call: ApprovalCall, id: string) => Awaitable<unknown>) | undefined;
}
