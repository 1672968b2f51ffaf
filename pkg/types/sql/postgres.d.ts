import type { ApprovalStore } from "../approval/store/store.js";
import { type SqlStoreOptions } from "./schema.js";
/** The part of a `pg` `Pool` that the store uses. */
export interface PostgresPool {
    query(sql: string, values?: (string | number | null)[]): Promise<{
        rows: unknown[];
    }>;
    /** Only a single `Client` has this. */
    getTransactionStatus?(): string | null;
}
/** The `sql` of postgres.js. */
interface PostgresJs {
    unsafe(sql: string, values?: never[]): PromiseLike<readonly unknown[]>;
}
/** An approval store in PostgreSQL, over your own `pg` pool or the `sql` of postgres.js. */
export declare function createPostgresStore(pool: PostgresPool | PostgresJs, options?: SqlStoreOptions): ApprovalStore;
export {};
