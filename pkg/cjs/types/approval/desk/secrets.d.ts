/** A copy of JSON data with `***` in place of each obvious secret. It suits a gate's `keepArgs`. */
export declare function withoutSecrets(args: unknown): unknown;
/** A tool's error is kept with the record, and may quote its arguments. */
export declare function errorAsKept(message: string, keepsArgs: boolean): string;
