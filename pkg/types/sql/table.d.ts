/** Where a SQL store keeps its rows. */
export interface SqlStoreOptions {
    /** `gatewright_approvals` by default. It is created on first use. */
    table?: string | undefined;
}
