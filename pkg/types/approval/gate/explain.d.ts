import type { ApprovalDeniedCode } from "../../generated/types.js";
import type { ApprovalRecord } from "./types.js";
/** Why a call didn't run, for the model. It blames a person only if one refused. */
export declare function messageForModel(record: Pick<ApprovalRecord, "gate">): string;
/** Whether a person refused with no note. The model has nothing to go on, so stop its other calls too. */
export declare function haltsBatch(record: Pick<ApprovalRecord, "gate">): boolean;
declare const BaseError: ErrorConstructor;
/** A gate didn't let a call run. The message is fit to show to the model. */
export declare class ApprovalDeniedError extends BaseError {
    readonly name = "ApprovalDeniedError";
    readonly code: ApprovalDeniedCode;
    /** The call's record, if it has one. */
    readonly record: ApprovalRecord | undefined;
    /** `reason` says why an approval was withdrawn. */
    constructor(code: ApprovalDeniedCode, record?: ApprovalRecord, reason?: string);
}
export {};
