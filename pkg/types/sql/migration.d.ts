import { type SqlDialect } from "./schema.js";
export type SqlValue = string | number | null;
/** Runs a statement whose parameters are `?`, and returns its rows. */
export type Query = (sql: string, values: SqlValue[]) => Promise<unknown[]>;
/** Some drivers have no transaction that holds a change of schema, so each step is safe to stop after, and to repeat. */
export declare function prepareSqlite(query: Query, table: string): Promise<void>;
/** Fills in the new columns from each row's body, which stays as it is. It needs no right but to update. */
export declare function fillKeys(query: Query, dialect: SqlDialect, table: string): Promise<void>;
