//! Missions, as a Rust program sees them.

#![cfg(test)]

mod ending;
mod prompt;

use gatewright::mission::{MissionExecutionOutcome as Execution, MissionState as State, *};
use serde_json::{Value, json};

fn result_with(changes: &Value) -> Value {
    let mut result = json!({
        "missionId": "m", "depth": 0, "state": "SUCCEEDED", "executionOutcome": "COMPLETED", "success": true,
        "evidenceRefs": [], "verification": { "status": "verified" }, "completionDecision": "accepted",
        "failures": [], "executorDiagnostics": { "executorId": "local" }, "startedAtMs": 1.5, "finishedAtMs": 2.5,
    });
    result.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    result
}

#[test]
fn exit_0_is_success_only_if_verified_and_nothing_else_is() {
    for (outcome, unverified, verified) in [
        (json!({ "exitCode": 0 }), State::Partial, State::Succeeded),
        (json!({ "exitCode": 3 }), State::Failed, State::Failed),
        (json!({ "exitCode": 0, "timedOut": true }), State::TimedOut, State::TimedOut),
        (json!({ "exitCode": 0, "cancelled": true, "timedOut": true }), State::Cancelled, State::Cancelled),
        (json!({ "exitCode": 0, "launchError": "no" }), State::Crashed, State::Crashed),
        (json!({ "signal": "SIGTERM" }), State::Cancelled, State::Cancelled),
        (json!({ "signal": "SIGKILL" }), State::Failed, State::Failed),
        (json!({}), State::Failed, State::Failed),
    ] {
        let state =
            |is_verified| classify(serde_json::from_value(outcome.clone()).unwrap(), is_verified).state;
        assert_eq!([state(false), state(true)], [unverified, verified], "{outcome}");
    }
}

#[test]
fn a_set_is_as_good_as_its_worst_child() {
    assert_eq!(aggregate([]).outcome, MissionSetOutcome::Failed);
    for pair in State::ALL.iter().flat_map(|first| State::ALL.iter().map(|second| [*first, *second])) {
        let summary = aggregate(pair.map(|state| (state, Execution::Completed)));
        let right = match pair {
            [State::Succeeded, State::Succeeded] => MissionSetOutcome::Succeeded,
            [State::Succeeded | State::Partial, State::Succeeded | State::Partial] => {
                MissionSetOutcome::Partial
            }
            _ => MissionSetOutcome::Failed,
        };
        let MissionSetSummary { succeeded, partial, failed, cancelled, timed_out, crashed, .. } = summary;
        assert_eq!(
            (summary.outcome, succeeded + partial + failed + cancelled + timed_out + crashed),
            (right, 2)
        );
    }
}

#[test]
fn each_invariant_has_its_code() {
    for (changes, code) in [
        (json!({ "success": false }), "M1"),
        (json!({ "state": "RUNNING", "success": false }), "M2"),
        (json!({ "completionDecision": "rejected" }), "M3"),
        (json!({ "executionOutcome": "FAILED" }), "M4"),
        (json!({ "state": "PARTIAL", "success": false, "verification": { "status": "failed" } }), "M5"),
        (json!({ "finishedAtMs": 1 }), "M6"),
        (json!({ "evidenceRefs": ["a", null] }), "shape"),
        (json!({ "state": "DONE" }), "word"),
    ] {
        let issues = screen_result(&result_with(&changes));
        assert_eq!(issues.iter().map(|issue| issue.code.word()).collect::<Vec<_>>(), [code]);
    }
}

#[test]
fn a_result_reads_and_writes_the_json_of_the_package() {
    let json =
        result_with(&json!({ "failures": [{ "category": "BLOCKED", "message": "", "details": [1] }] }));
    let result: MissionResult = serde_json::from_value(json.clone()).unwrap();
    assert_eq!((json!(result), screen_result(&result)), (json, vec![]));
}
