import type { EngineWindow, Settlement } from "../generated/types.js";
/** The settlements of the two parties that can answer either way. */
export type DeciderSettlement = Extract<Settlement, {
    who: {
        party: "person" | "policy";
    };
}>;
/** What an approver may answer. A person is on the record only if `settledBy` is `"human"`. */
export type ApproverAnswer = boolean | {
    allow: boolean;
    settledBy?: "human" | "policy" | undefined;
    approver?: string | undefined;
    note?: string | undefined;
    /** That is a decision's word. An answer says `settledBy`. */
    decidedBy?: never;
} | {
    allow: false;
    settledBy: "timeout";
} | {
    unavailable: true;
};
/** How the wait for an approval ended, as the host saw it. */
export type SettlementFacts = {
    ended: "answered";
    answer: unknown;
    requiresRealApproval?: boolean | undefined;
} | {
    ended: "window";
    window: EngineWindow;
} | {
    ended: "park_sla";
    approver?: string | undefined;
} | {
    ended: "nobody" | "threw" | "unpresentable" | "aborted";
};
/** A decider's note, or `undefined` if it is empty. Blank text is still a note. */
export declare function decidersNote(text: string | undefined): string | undefined;
/** The settlement for a person's or a policy's verdict, dated now. Only a person's keeps its note. */
export declare function settledByDecider(party: DeciderSettlement["who"]["party"], verdict: "allowed" | "refused", approver: string | undefined, note?: string): DeciderSettlement;
/** Mints the settlement for what a host observed. An answer outside the contract is a refusal, not an error. */
export declare function settle(facts: SettlementFacts, when?: number): Settlement;
