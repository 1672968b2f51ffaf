import type { CallStory } from "../../approval/gate/types.js";
/** A webhook's body. */
export interface Notice {
    type: "ask.opened" | "ask.settled";
    timestamp: string;
    data: {
        id: string;
        /** Opens the ask in the server's page. */
        url: string;
        tool: string;
        /** With secrets masked. Long ones are left out, for `argsStart`. */
        args?: unknown;
        argsStart?: string;
        requester?: string | undefined;
        context?: unknown;
        rule?: string | undefined;
        reason?: string | undefined;
        approvers?: string[] | undefined;
        /** These two are there while the ask is still open. */
        approvals?: number | undefined;
        expiresAt?: number | undefined;
        /** The rest are only for one that is settled. */
        outcome?: "approved" | "denied" | "expired";
        decidedBy?: string[];
        note?: string | undefined;
        isEdited?: boolean;
    };
}
/** Something that hears of asks. */
export interface Receiver {
    /** Names its outbox, which outlasts a change of its address. */
    name: string;
    url: URL;
    requestFor(notice: Notice): Promise<{
        headers?: Record<string, string>;
        body: string;
    }>;
}
export declare function noticeOf(type: Notice["type"], { id, tool, ask, record }: CallStory, page: URL): Notice;
