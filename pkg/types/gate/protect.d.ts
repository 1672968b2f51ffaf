import { type Awaitable } from "../arguments.js";
/** Gives a digest, of any kind, for each protected file, keyed by its path from `cwd` with `/` between names. */
export type Fingerprint = (options: {
    cwd: string;
    protect: readonly string[];
    /** What is left out of the comparison, and so need not be read. */
    protectIgnore?: readonly string[];
    signal: AbortSignal | undefined;
}) => Awaitable<Readonly<Record<string, string>>>;
