import type { ApprovalGate } from "../../approval/gate/types.js";
import { type ApprovalStore } from "../../approval/store/store.js";
import { type Receiver } from "./notice.js";
export type Send = (url: string, init: RequestInit) => Promise<Response>;
export interface Round {
    gate: ApprovalGate;
    /** The server's address. */
    page: URL;
    send: Send;
    report(error: unknown): void;
    isStopping(): boolean;
}
export declare class Courier {
    #private;
    constructor(store: ApprovalStore, receiver: Receiver);
    /** Before an ask is stored. */
    expect(id: string): Promise<void>;
    /** Sends all that is due. */
    deliver(round: Round): Promise<void>;
}
