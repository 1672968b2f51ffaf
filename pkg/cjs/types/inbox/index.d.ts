import { type ApprovalGate } from "gatewright";
import { type Awaitable } from "../arguments.js";
import type { InboxApprover } from "./wire.js";
export type { InboxApprover };
/** What an inbox needs. */
export interface InboxOptions {
    /** Its policy sees each approval and edit. */
    gate: ApprovalGate;
    /**
     * Gives the name of the approver who sent a request, which goes on the record, or that name with their groups. Give
     * nothing to turn them away, or a `Response` to send instead, such as a redirect to your sign-in.
     */
    authenticate(request: Request): Awaitable<string | InboxApprover | Response | null | undefined | false>;
}
/** Makes the handler of one URL, for both GET and POST, that serves a gate's approvers their inbox. */
export declare function createInboxHandler(options: InboxOptions): (request: Request) => Promise<Response>;
