import type { CallStatus, CallStory } from "gatewright";
import type { Place } from "./context.js";
/** Who decides. */
export interface InboxApprover {
    /** Their name. */
    approver: string;
    /** For an ask whose `approvers` has a group. */
    groups?: string[] | undefined;
    /** How the name was established, for the record. */
    provenBy?: "token" | "sign-in" | undefined;
}
/** With a 401 from the server: how the page can sign in. A token always does. */
export interface SignInWays {
    /** The host of the OpenID provider, if there is one. */
    provider?: string | undefined;
}
/** A call in a list. */
export interface Summary {
    id: string;
    tool: string;
    status: CallStatus;
    /** The start of its arguments, if they were kept. */
    preview: string;
    calledAt?: number | undefined;
    requester?: string | undefined;
    place?: Place | undefined;
    /** Who has decided what, in a few words. */
    decision?: string | undefined;
}
export interface Listing {
    calls: Summary[];
    /** Where the next page starts, if there may be one. */
    next?: string | undefined;
    approver: string;
    groups?: string[] | undefined;
    /** Present if the server keeps the sign-in, and so can end it. */
    canSignOut?: boolean;
    now: number;
}
/** Why this approver can't answer an open ask in that way. */
export interface Bars {
    approve?: string;
    refuse?: string;
}
export interface Showing {
    /** Changes whenever the story does. */
    stamp: string;
    /** Left out if the page already has this stamp. */
    story?: CallStory;
    bars: Bars;
}
export interface Action {
    id: string;
    action: "approve" | "refuse" | "revoke";
    /** That of the arguments which were shown. */
    argsDigest: string | undefined;
    note?: string | undefined;
    args?: unknown;
    remember?: boolean | undefined;
    /** When each of the edits that were shown was approved. */
    editsSeen?: number[] | undefined;
}
export interface Acted extends Required<Showing> {
    /** False if another decision, or the call's start, came first. */
    wasInTime: boolean;
}
