import type { SqlValue } from "./migration.js";
interface Executor {
    execute(statement: {
        sql: string;
        args: SqlValue[];
    }): Promise<{
        rows: unknown[];
    }>;
}
/** A client from `@libsql/client`. */
export interface LibsqlClient extends Executor {
    readonly protocol?: string;
    transaction?(mode: "deferred"): Promise<Executor & {
        executeMultiple(sql: string): Promise<void>;
        commit(): Promise<void>;
        close(): void;
    }>;
}
export {};
