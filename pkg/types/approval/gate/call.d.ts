export interface HeldCall {
    runId: string;
    callId: string;
    /** It has no `args` if they aren't plain JSON. */
    json: string;
}
/** Reads a value once; `undefined` if it isn't plain JSON. */
export declare function plainJson(getValue: () => unknown): string | undefined;
/** The `argsDigest` that a gate gives these arguments; `undefined` if they aren't plain JSON. */
export declare function digestArgs(args: unknown): string | undefined;
export declare function identifier(value: unknown, name: string): string;
export declare const proof: import("../../arguments.js").Read<"sign-in" | "token" | undefined>;
export declare function holdCall(call: unknown): HeldCall;
