import type { ApprovalGateOptions } from "../approval/gate/types.js";
import { type ApprovalStore } from "../approval/store/store.js";
import { type ServerLimits } from "./limits.js";
import { type Send } from "./notices/courier.js";
import { type OidcOptions } from "./oidc.js";
/** What a server needs. */
export interface GateServerOptions {
    /** It holds the calls and the people. */
    store: ApprovalStore;
    /** The address at which people and agents reach it: `https://`, or `http://` on loopback. */
    url: string;
    /** By default every call is asked. */
    policy?: ApprovalGateOptions["policy"];
    /** Lets a person approve their own agent's call, unless several must. */
    requesterMayApprove?: boolean | undefined;
    oidc?: OidcOptions | undefined;
    /** How long an ask stays open unless the policy says, and how long its approval then holds. A day by default. */
    expireMs?: number | undefined;
    /** How long an allowed call's arguments are kept. With 0, no record has any. 30 days by default. */
    keepArgsMs?: number | undefined;
    /** How long calls are kept once their run has closed. 90 days by default. */
    keepMs?: number | undefined;
    /** Gets a Standard Webhook, signed with this `whsec_` secret, as each ask opens and is settled. */
    webhook?: {
        url: string;
        secret: string;
    } | undefined;
    /** The address of a Slack incoming webhook, which is told the same. */
    slack?: string | undefined;
    /** Sends those, in place of the global `fetch`. */
    send?: Send | undefined;
    limits?: ServerLimits | undefined;
    /** Gets what went wrong in the server, which no client is told. By default it is logged. */
    onError?: ((error: Error) => unknown) | undefined;
}
/** A team's gate. */
export interface GateServer {
    /** Serves each path below the server's `url`. It never rejects. */
    fetch(request: Request): Promise<Response>;
    /** Settles overdue asks and, once an hour, deletes old calls. Call it each minute or so. */
    keepUp(): Promise<void>;
    /** Sends the notices that are due. Call it each second, or after each request and each `keepUp`. It never rejects. */
    notify(): Promise<void>;
    /** Ends the open waits, whose clients then try again, and fails the health route. */
    stop(): void;
}
/** Makes the server that a team's agents ask, and in whose page its people decide. */
export declare function createGateServer(options: GateServerOptions): GateServer;
