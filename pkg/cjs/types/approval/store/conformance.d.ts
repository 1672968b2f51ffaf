import { type ApprovalStore } from "./store.js";
/** The conformance suite for a store: a sentence for each rule that it breaks. It leaves rows behind, so use a scratch one. */
export declare function checkApprovalStore(store: ApprovalStore): Promise<string[]>;
