type Value = string | number | null;
interface Executor {
    execute(statement: {
        sql: string;
        args: Value[];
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
