/** The context with the tool's JSON Schema as its `inputSchema`. One that has no room or place for that stays as it is. */
export declare function withSchema(context: unknown, schema: unknown): unknown;
/** The context as a person should read it; `undefined` if it held only a schema. */
export declare function withoutSchema(context: unknown): unknown;
/** A coding agent doesn't give its tools' schemas, so this is what one call shows: the essentials stay, and so does each type. */
export declare function schemaLike(value: unknown): object;
/** Where a call would run. */
export interface Place {
    /** The MCP server, or the coding agent. */
    name: string;
    /** What tells it from another of that name, such as a database's address or a folder. */
    details: string[];
}
export declare function placeIn(context: unknown): Place | undefined;
/** The server or the coding agent that a call is for. It is empty if the call doesn't say. */
export declare function serverIn(context: unknown): string;
/** Whether a coding agent's hook made the call. */
export declare function isFromHook(context: unknown): boolean;
