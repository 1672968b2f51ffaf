/** What every workflow takes. */
export interface Patience {
    /** An activity whose worker is silent for this long is tried again: 30 seconds by default. */
    heartbeatTimeoutMs?: number | undefined;
}
