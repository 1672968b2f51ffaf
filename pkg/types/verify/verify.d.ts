import type { VerifyOptions, VerifyResult } from "./types.js";
export declare const EXECUTOR_ID = "gatewright verify";
/**
 * Judges a change by what each test does with it and without it, through a host that prepares trees and runs commands.
 * It rejects only if it can't start, is aborted, or a callback fails.
 */
export declare function verifyChange(options: VerifyOptions): Promise<VerifyResult>;
