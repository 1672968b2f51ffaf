//! From how a process ended to a mission's state.

use super::result::StructuredFailure;
use super::state::{MissionExecutionOutcome, MissionState};
use super::state::{
    MissionExecutionOutcome as Execution, MissionState as State, StructuredFailureCategory as Category,
};
use serde::{Deserialize, Serialize};

/// How a process ended, as plain data.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExecutorOutcome {
    /// Its exit code; `null` if it had none.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub exit_code: Option<i64>,
    /// The signal that ended it.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub signal: Option<String>,
    /// Whether it was stopped for running out of time.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub timed_out: Option<bool>,
    /// Why it never started.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub launch_error: Option<String>,
    /// Whether it was stopped on request.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub cancelled: Option<bool>,
}

/// The terminal state that an executor's outcome amounts to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExecutorOutcomeClassification {
    /// The mission's state.
    pub state: MissionState,
    /// How the executor ended.
    pub execution_outcome: MissionExecutionOutcome,
    /// Present unless the executor completed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<StructuredFailure>,
    /// Why, for people.
    pub reason: String,
}

fn completed(state: State, reason: &str) -> ExecutorOutcomeClassification {
    let reason = reason.to_owned();
    ExecutorOutcomeClassification { state, execution_outcome: Execution::Completed, failure: None, reason }
}

fn failed(
    (state, execution_outcome, category): (State, Execution, Category),
    reason: String,
    code: Option<String>,
) -> ExecutorOutcomeClassification {
    let failure = Some(StructuredFailure::new(category, reason.clone(), code));
    ExecutorOutcomeClassification { state, execution_outcome, failure, reason }
}

/// Classifies an outcome. Exit 0 is success only if the work was `verified`.
pub fn classify(outcome: ExecutorOutcome, verified: bool) -> ExecutorOutcomeClassification {
    const CANCELLED: (State, Execution, Category) =
        (State::Cancelled, Execution::Cancelled, Category::Cancelled);
    const FAILED: (State, Execution, Category) = (State::Failed, Execution::Failed, Category::Execution);
    match outcome {
        ExecutorOutcome { launch_error: Some(message), .. } => ExecutorOutcomeClassification {
            reason: "the executor never started".to_owned(),
            ..failed((State::Crashed, Execution::Crashed, Category::Launch), message, None)
        },
        ExecutorOutcome { cancelled: Some(true), .. } => {
            failed(CANCELLED, "the executor was cancelled".into(), None)
        }
        ExecutorOutcome { timed_out: Some(true), .. } => failed(
            (State::TimedOut, Execution::TimedOut, Category::TimedOut),
            "the executor timed out".into(),
            None,
        ),
        ExecutorOutcome { signal: Some(signal), .. } if signal == "SIGTERM" || signal == "SIGINT" => {
            failed(CANCELLED, format!("the executor was stopped by {signal}"), None)
        }
        ExecutorOutcome { exit_code: Some(0), .. } if verified => {
            completed(State::Succeeded, "the executor exited 0 and the work was verified")
        }
        ExecutorOutcome { exit_code: Some(0), .. } => {
            completed(State::Partial, "the executor exited 0, but nothing verified the work")
        }
        ExecutorOutcome { exit_code: Some(code), .. } => {
            failed(FAILED, format!("the executor exited with code {code}"), Some(code.to_string()))
        }
        ExecutorOutcome { signal: Some(signal), .. } => {
            failed(FAILED, format!("the executor was killed by {signal}"), Some(signal))
        }
        _ => failed(FAILED, "the executor ended with no exit code or signal".into(), None),
    }
}
