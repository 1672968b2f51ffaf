import type { ClassifierDenyCause, DeniedBy, MissionExecutionOutcome, MissionState, Settlement, SettlementKind, SettlementParty } from './types.js';
/** Every way in which the wait for an approval can end. */
export declare const SETTLEMENT_KINDS: readonly ["human_allowed", "human_refused", "approval_window_expired", "denial_limit_window_expired", "park_sla_expired", "no_approver", "approver_unavailable", "approver_error", "approver_contract", "presentation_failed", "blanket_allow_refused", "policy_allowed", "policy_refused", "task_aborted"];
/** Every party that can end a wait. */
export declare const SETTLEMENT_PARTIES: readonly ["person", "policy", "engine", "host", "none"];
/** Every layer that can refuse a call. */
export declare const DENIED_BY_VALUES: readonly ["policy", "hook", "org", "persisted_rule", "classifier", "compliance", "write_protection", "ask_resolution", "read_boundary", "mode"];
/** Why a classifier can deny without ruling. */
export declare const CLASSIFIER_DENY_CAUSES: readonly ["unavailable", "parse_error"];
/** The default `vocabulary.askOrigins`. */
export declare const ASK_ORIGINS: readonly ["policy", "hook", "org", "persisted_rule", "write_protection", "tool", "denial_limit_fallback"];
/** The default `vocabulary.askClasses`, in order. */
export declare const ASK_CLASSES: readonly ["real_approval", "hook", "org", "write_unjudged", "write_protected", "persisted_rule", "rule_unreadable", "policy", "tool_default"];
/** The default `vocabulary.releasableAskClasses`. */
export declare const RELEASABLE_ASK_CLASSES: readonly ["write_protected", "persisted_rule", "rule_unreadable", "policy", "tool_default"];
/** The default `vocabulary.modeReleaseReasons`. */
export declare const MODE_RELEASE_REASONS: readonly ["rule_unreadable"];
/** The default `vocabulary.fallbackCauses`. */
export declare const AUTO_MODE_FALLBACK_CAUSES: readonly ["error", "timeout", "rate_limited"];
/** Which kinds end an ask with a no. */
export declare const SETTLEMENT_IS_REFUSAL: Readonly<{
    readonly human_allowed: false;
    readonly human_refused: true;
    readonly approval_window_expired: true;
    readonly denial_limit_window_expired: true;
    readonly park_sla_expired: true;
    readonly no_approver: true;
    readonly approver_unavailable: true;
    readonly approver_error: true;
    readonly approver_contract: true;
    readonly presentation_failed: true;
    readonly blanket_allow_refused: true;
    readonly policy_allowed: false;
    readonly policy_refused: true;
    readonly task_aborted: true;
}>;
/** Which kinds mean that the run has nobody who could say yes. */
export declare const SETTLEMENT_NOBODY_JUDGED: Readonly<{
    readonly human_allowed: false;
    readonly human_refused: false;
    readonly approval_window_expired: false;
    readonly denial_limit_window_expired: false;
    readonly park_sla_expired: false;
    readonly no_approver: true;
    readonly approver_unavailable: false;
    readonly approver_error: false;
    readonly approver_contract: false;
    readonly presentation_failed: false;
    readonly blanket_allow_refused: true;
    readonly policy_allowed: false;
    readonly policy_refused: true;
    readonly task_aborted: false;
}>;
/** Which layers can overrule an approval. */
export declare const DENIED_BY_MAY_VETO: Readonly<{
    readonly policy: true;
    readonly hook: true;
    readonly org: true;
    readonly persisted_rule: true;
    readonly classifier: false;
    readonly compliance: false;
    readonly write_protection: true;
    readonly ask_resolution: false;
    readonly read_boundary: true;
    readonly mode: false;
}>;
/** Which layers can carry a classifier's `cause`. */
export declare const DENIED_BY_MAY_CARRY_CAUSE: Readonly<{
    readonly policy: true;
    readonly hook: false;
    readonly org: false;
    readonly persisted_rule: false;
    readonly classifier: true;
    readonly compliance: false;
    readonly write_protection: false;
    readonly ask_resolution: false;
    readonly read_boundary: false;
    readonly mode: false;
}>;
/** Every way in which an executor can end. */
export declare const MISSION_EXECUTION_OUTCOMES: ReadonlySet<MissionExecutionOutcome>;
/** The states after which a chain goes on. */
export declare const MISSION_CHAIN_CONTINUE_STATES: ReadonlySet<MissionState>;
/** Whether a value is a `SettlementKind`. */
export declare function isSettlementKind(value: unknown): value is SettlementKind;
/** Whether a value is a `SettlementParty`. */
export declare function isSettlementParty(value: unknown): value is SettlementParty;
/** Whether a value is a `DeniedBy`. */
export declare function isDeniedBy(value: unknown): value is DeniedBy;
/** Whether a value is a `ClassifierDenyCause`. */
export declare function isClassifierDenyCause(value: unknown): value is ClassifierDenyCause;
/** Whether a value is a `MissionExecutionOutcome`. */
export declare function isMissionExecutionOutcome(value: unknown): value is MissionExecutionOutcome;
/** `never` while `SETTLEMENT_IS_REFUSAL` has a row for every word. */
export type SettlementRefusalTableCoversEveryKind = Exclude<SettlementKind, keyof typeof SETTLEMENT_IS_REFUSAL>;
/** `never` while `SETTLEMENT_NOBODY_JUDGED` has a row for every word. */
export type NobodyJudgedTableCoversEveryKind = Exclude<SettlementKind, keyof typeof SETTLEMENT_NOBODY_JUDGED>;
/** `never` while `DENIED_BY_MAY_VETO` has a row for every word. */
export type VetoTableCoversEveryDeniedBy = Exclude<DeniedBy, keyof typeof DENIED_BY_MAY_VETO>;
/** `never` while `DENIED_BY_MAY_CARRY_CAUSE` has a row for every word. */
export type CauseTableCoversEveryDeniedBy = Exclude<DeniedBy, keyof typeof DENIED_BY_MAY_CARRY_CAUSE>;
/** `never` while `SETTLEMENT_PARTIES` and the parties of `Settlement` are the same words. */
export type SettlementPartiesMatchTheRecord = Exclude<Settlement['who']['party'], SettlementParty> | Exclude<SettlementParty, Settlement['who']['party']>;
