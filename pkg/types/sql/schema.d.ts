/** Where a SQL store keeps its rows. */
export interface SqlStoreOptions {
    /** `gatewright_approvals` by default. It is created on first use. */
    table?: string | undefined;
}
/** A kind of database. */
export type SqlDialect = "sqlite" | "postgres";
/**
 * The SQL for those who run their own migrations. In PostgreSQL it creates a store's table or brings an older one up to
 * date. In SQLite, which has no roles, it creates the table and leaves the rest to the store's first use.
 */
export declare function approvalSchema(dialect: SqlDialect, options?: SqlStoreOptions): string;
