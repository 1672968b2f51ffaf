/** A value, or a promise of one. */
export type Awaitable<T> = T | PromiseLike<T>;
/** Checks the argument called `name`, and gives it back typed. */
export type Read<T> = (value: unknown, name: string) => T;
/** An object or an array. */
export declare function isHolder(value: unknown): value is Record<string, unknown>;
export declare function isObject(value: unknown): value is Record<string, unknown>;
/** Runs reads that may meet a getter or a proxy. */
export declare function reading<T>(name: string, read: () => T): T;
export declare function object(value: unknown, name: string): Record<string, unknown>;
export declare function entriesOf(value: unknown, name: string): [key: string, member: unknown][];
export declare function text(value: unknown, name: string): string;
export declare function flag(value: unknown, name: string): boolean;
export declare function anything(value: unknown): unknown;
export declare function callback<T extends (...args: never[]) => unknown>(value: unknown, name: string): T;
export declare function number(value: unknown, name: string, expected: string, fits: (value: number) => boolean): number;
export declare function wholeNumberFrom(least: number): Read<number>;
export declare function instant(value: unknown, name: string): number;
export declare function duration(value: unknown, name: string): number;
export declare function exitCode(value: unknown, name: string): number | null;
/** Node reports "no signal" as `null`, and hosts pass that straight on. */
export declare function signalName(value: unknown, name: string): string | undefined;
export declare function oneOf<const T extends string>(words: readonly T[]): Read<T>;
export declare function abortSignal(value: unknown, name: string): AbortSignal;
export declare function optional<T>(read: Read<T>): Read<T | undefined>;
export declare function withDefault<T>(read: Read<T>, fallback: T): Read<T>;
export declare function arrayLength(value: unknown, name: string, most: number): number;
export declare function listOf<T>(read: Read<T>, most: number): Read<T[]>;
/** How to read each member of an object. */
export type Reads = Record<string, Read<unknown>>;
/** What those reads give. */
export type Members<Table extends Reads> = {
    [Key in keyof Table]: ReturnType<Table[Key]>;
};
/** Copies the listed members of an object, and ignores any other. Those that read as `undefined` are left out. */
export declare function members<Table extends Reads>(value: unknown, name: string, reads: Table): Members<Table>;
/** For each error about an unknown key, where that key is. It is kept off the error, which may be logged. */
export declare const unknownKeys: WeakMap<object, [holder: Record<string, unknown>, key: string]>;
/** The error for an object's first key that is not allowed, if it has one. A key set to `undefined` asks for nothing. */
export declare function unknownKeyError(value: unknown, name: string, allowed: readonly string[]): Error | undefined;
export declare function requireKnownKeys(value: unknown, name: string, allowed: readonly string[]): void;
/** As `members`, but any other key is refused: to ignore one could turn a safeguard off. So give it the whole table. */
export declare function settings<Table extends Reads>(value: unknown, name: string, reads: Table): Members<Table>;
