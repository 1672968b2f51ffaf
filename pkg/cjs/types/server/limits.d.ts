/** Each holds for one copy of the server. */
export interface ServerLimits {
    /** The size of a request's body. 8 MiB by default. */
    bodyBytes?: number | undefined;
    /** Requests a second from one person, and as many from their agents. Twice that may come at once. 100 by default. */
    requestsPerSecond?: number | undefined;
    /** Open waits of one person's agents. 100 by default. */
    waitsPerPerson?: number | undefined;
    /** Open waits in all. 5,000 by default. */
    waits?: number | undefined;
}
