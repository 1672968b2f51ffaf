// What the inbox's page and its handler say to each other.

import type { CallStatus, CallStory } from "gatewright";

/** A call in a list. */
export interface Summary {
  id: string;
  tool: string;
  status: CallStatus;
  /** The start of its arguments, if they were kept. */
  preview: string;
  calledAt?: number | undefined;
  requester?: string | undefined;
}

export interface Listing {
  calls: Summary[];
  /** Where the next page starts, if there may be one. */
  next?: string | undefined;
  approver: string;
  now: number;
}

export interface Showing {
  /** Changes whenever the story does. */
  stamp: string;
  /** Left out if the page already has this stamp. */
  story?: CallStory;
}

export interface Action {
  id: string;
  action: "approve" | "refuse" | "revoke";
  /** That of the arguments which were shown. */
  argsDigest: string | undefined;
  note?: string | undefined;
  args?: unknown;
  remember?: boolean | undefined;
}

export interface Acted extends Required<Showing> {
  /** False if another decision, or the call's start, came first. */
  wasInTime: boolean;
}
