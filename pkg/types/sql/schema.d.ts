/** Where a SQL store keeps its rows. */
export interface SqlStoreOptions {
    /** `gatewright_approvals` by default. It is created on first use. */
    table?: string | undefined;
}
/** A kind of database. */
export type SqlDialect = "sqlite" | "postgres";
/** The SQL that creates a store's table, or brings an older one up to date, for those who run their own migrations. */
export declare function approvalSchema(dialect: SqlDialect, options?: SqlStoreOptions): string;
