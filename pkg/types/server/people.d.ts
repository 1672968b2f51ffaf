import { type ApprovalStore } from "../approval/store/store.js";
/** Someone whom the server knows. */
export interface Person {
    name: string;
    groups: string[];
    /** The address with which they may sign in through the OpenID provider. */
    email?: string | undefined;
    /** An `id` is no secret, and names a token for `revoke`. */
    tokens: {
        id: string;
        kind: "person" | "agent";
        madeAt: number;
    }[];
}
interface Details {
    groups?: string[] | undefined;
    email?: string | undefined;
}
/** The people in a store. A change holds at once, on every copy of the server. */
export interface People {
    /** Adds a person if they are new, adds to their groups, and gives a new token. Only its hash is stored. */
    add(name: string, options?: Details & {
        token?: "person" | "agent" | "none" | undefined;
    }): Promise<{
        person: Person;
        token: string | undefined;
    }>;
    list(): Promise<Person[]>;
    /** Replaces their groups or their address. */
    set(name: string, details: Details): Promise<Person>;
    /** Ends the token with this id, or their agents' tokens, or else all their tokens and sessions. */
    revoke(name: string, which?: {
        id?: string | undefined;
        agents?: boolean | undefined;
    }): Promise<Person>;
    remove(name: string): Promise<void>;
}
/** Manages who may use the server that has this store. */
export declare function createPeople(store: ApprovalStore): People;
export {};
