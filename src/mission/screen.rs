//! The fields and invariants of a mission result.

use super::state::*;
use crate::screen::IssueCode::{M1, M2, M3, M4, M5, M6};
use crate::screen::table::{Kind::*, ROOT, Range::*, fields, item, optional, required};
use crate::screen::{CodedIssues, Issue, Reading, Vocabulary, value};
use serde::Serialize;

fields! {
    MISSION_ID = required(ROOT, "missionId", Text);
    PARENT_MISSION_ID = optional(ROOT, "parentMissionId", Text);
    DEPTH = required(ROOT, "depth", Number(Count));
    STATE = required(ROOT, "state", Word(MissionState::WORDS));
    EXECUTION_OUTCOME = required(ROOT, "executionOutcome", Word(MissionExecutionOutcome::WORDS));
    SUCCESS = required(ROOT, "success", Flag);
    OUTPUT_TEXT = optional(ROOT, "outputText", Text);
    EVIDENCE_REFS = required(ROOT, "evidenceRefs", List);
    EVIDENCE_REF = item(EVIDENCE_REFS, Text);

    VERIFICATION = required(ROOT, "verification", Object);
    STATUS = required(VERIFICATION, "status", Word(VerificationStatus::WORDS));
    SUMMARY = optional(VERIFICATION, "summary", Text);
    CRITERION_IDS = optional(VERIFICATION, "criterionIds", List);
    CRITERION_ID = item(CRITERION_IDS, Text);
    COMPLETION_DECISION = required(ROOT, "completionDecision", Word(CompletionDecision::WORDS));

    FAILURES = required(ROOT, "failures", List);
    FAILURE = item(FAILURES, Object);
    CATEGORY = required(FAILURE, "category", Word(StructuredFailureCategory::WORDS));
    MESSAGE = required(FAILURE, "message", Text);
    FAILURE_CODE = optional(FAILURE, "code", Text);
    DETAILS = optional(FAILURE, "details", Opaque);

    USAGE = optional(ROOT, "usage", Object);
    INPUT_TOKENS = optional(USAGE, "inputTokens", Number(Amount));
    OUTPUT_TOKENS = optional(USAGE, "outputTokens", Number(Amount));
    TOTAL_TOKENS = optional(USAGE, "totalTokens", Number(Amount));
    COST_USD = optional(USAGE, "costUsd", Number(Amount));
    TURNS = optional(USAGE, "turns", Number(Amount));
    TOUCHED_RESOURCES = optional(ROOT, "touchedResources", List);
    TOUCHED_RESOURCE = item(TOUCHED_RESOURCES, Text);

    DIAGNOSTICS = required(ROOT, "executorDiagnostics", Object);
    EXECUTOR_ID = required(DIAGNOSTICS, "executorId", Text);
    PROCESS_EXIT_CODE = optional(DIAGNOSTICS, "processExitCode", Number(ExitCode));
    SIGNAL = optional(DIAGNOSTICS, "signal", Text);
    TIMED_OUT = optional(DIAGNOSTICS, "timedOut", Flag);
    LAUNCH_ERROR = optional(DIAGNOSTICS, "launchError", Text);
    STDERR = optional(DIAGNOSTICS, "stderr", Text);
    REMOTE_LOCATION = optional(DIAGNOSTICS, "remoteLocation", Object);
    HOST = required(REMOTE_LOCATION, "host", Text);
    USER = required(REMOTE_LOCATION, "user", Text);
    CWD = required(REMOTE_LOCATION, "cwd", Text);
    PID = required(REMOTE_LOCATION, "pid", Number(Count));
    PLATFORM = required(REMOTE_LOCATION, "platform", Text);
    REMOTE_EVIDENCE = optional(DIAGNOSTICS, "remoteEvidence", OpaqueList);
    REMOTE_TARGET_ID = optional(DIAGNOSTICS, "remoteTargetId", Text);

    STARTED_AT = required(ROOT, "startedAtMs", Number(Amount));
    FINISHED_AT = required(ROOT, "finishedAtMs", Number(Amount));
    PROOF = optional(ROOT, "proof", Opaque);
    LOOP = optional(ROOT, "loop", Opaque);
}

/// Every issue of a mission result, which may be a [`MissionResult`](super::MissionResult) or any JSON. Empty means clean.
pub fn screen_result(result: &impl Serialize) -> Vec<Issue> {
    value::issues_of(result, TABLE, |record, _, _, issues| check(record, issues), &Vocabulary::default())
}

pub(crate) fn check(record: &Reading, issues: &mut CodedIssues) {
    if let Some(state) = record.word(STATE, MissionState::ALL) {
        check_state(record, state, issues);
    }
    if let (Some(started), Some(finished)) = (record.number(STARTED_AT), record.number(FINISHED_AT))
        && finished < started
    {
        issues.rule(M6, FINISHED_AT, "is before startedAtMs");
    }
}

fn check_state(record: &Reading, state: MissionState, issues: &mut CodedIssues) {
    if record.flag(SUCCESS).is_some_and(|success| success != state.is_success()) {
        issues.rule(M1, SUCCESS, "must be true exactly when state is SUCCEEDED");
    }
    if !state.is_terminal() {
        issues.word(M2, STATE, state.word(), "but a result's state must be terminal");
    }
    let status = record.word(STATUS, VerificationStatus::ALL);
    if state.is_success() {
        if let Some(status) = status.filter(|status| *status != VerificationStatus::Verified) {
            issues.word(M3, STATUS, status.word(), "but a mission that SUCCEEDED must be verified");
        }
        if record.word(COMPLETION_DECISION, CompletionDecision::ALL) == Some(CompletionDecision::Rejected) {
            issues.word(M3, COMPLETION_DECISION, "rejected", "but the mission SUCCEEDED");
        }
    }
    if let Some(execution) = record.word(EXECUTION_OUTCOME, MissionExecutionOutcome::ALL)
        && state.continues_chain()
        && execution != MissionExecutionOutcome::Completed
    {
        issues.word(M4, EXECUTION_OUTCOME, execution.word(), "but SUCCEEDED and PARTIAL need COMPLETED");
    }
    if state == MissionState::Partial && status == Some(VerificationStatus::Failed) {
        issues.word(M5, STATUS, "failed", "so the mission is FAILED, not PARTIAL");
    }
}
