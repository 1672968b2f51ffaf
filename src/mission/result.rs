//! The record of a finished mission.

use super::state::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One reason why a mission fell short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StructuredFailure {
    /// The stage or cause.
    pub category: StructuredFailureCategory,
    /// What happened, for people.
    pub message: String,
    /// What happened, for programs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// Anything else. It is carried as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub details: Option<Value>,
}

impl StructuredFailure {
    /// A failure with no details.
    pub fn new(category: StructuredFailureCategory, message: String, code: Option<String>) -> Self {
        Self { category, message, code, details: None }
    }
}

/// What a mission consumed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MissionUsage {
    /// Tokens sent to models.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input_tokens: Option<f64>,
    /// Tokens received from models.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_tokens: Option<f64>,
    /// All tokens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total_tokens: Option<f64>,
    /// The cost in US dollars.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost_usd: Option<f64>,
    /// Model turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<f64>,
}

/// Whether anything but the agent's own word says that the work is done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MissionVerification {
    /// The verdict.
    pub status: VerificationStatus,
    /// The verdict, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    /// What was checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "readonly string[]"))]
    pub criterion_ids: Option<Vec<String>>,
}

/// Where remote work ran.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct RemoteLocation {
    /// The machine.
    pub host: String,
    /// The account.
    pub user: String,
    /// The working directory.
    pub cwd: String,
    /// The process.
    pub pid: u64,
    /// The operating system.
    pub platform: String,
}

/// What the executor reported. None of it decides the mission's state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExecutorDiagnostics {
    /// Which executor ran the mission.
    pub executor_id: String,
    /// The process's exit code; `null` if it had none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub process_exit_code: Option<i64>,
    /// The signal that ended the process.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signal: Option<String>,
    /// Whether it ran out of time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timed_out: Option<bool>,
    /// Why it never started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub launch_error: Option<String>,
    /// Its standard error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
    /// Where it ran, if remotely.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remote_location: Option<RemoteLocation>,
    /// Evidence from the remote side. It is carried as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "readonly unknown[]"))]
    pub remote_evidence: Option<Vec<Value>>,
    /// The remote target's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remote_target_id: Option<String>,
}

/// How a mission ended, as data. `screenMissionResult` holds it to its invariants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MissionResult {
    /// The mission.
    pub mission_id: String,
    /// The mission that started it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent_mission_id: Option<String>,
    /// How many ancestors it has.
    pub depth: u64,
    /// Its terminal state.
    pub state: MissionState,
    /// How its executor ended.
    pub execution_outcome: MissionExecutionOutcome,
    /// True exactly when `state` is `SUCCEEDED`.
    pub success: bool,
    /// Text to show. It never decides anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output_text: Option<String>,
    /// References to evidence.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly string[]"))]
    pub evidence_refs: Vec<String>,
    /// Whether the work was proven.
    pub verification: MissionVerification,
    /// What a completion gate said.
    pub completion_decision: CompletionDecision,
    /// Why it fell short.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly StructuredFailure[]"))]
    pub failures: Vec<StructuredFailure>,
    /// What it consumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub usage: Option<MissionUsage>,
    /// What it touched.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "readonly string[]"))]
    pub touched_resources: Option<Vec<String>>,
    /// What the executor reported.
    pub executor_diagnostics: ExecutorDiagnostics,
    /// When it started, in epoch milliseconds.
    pub started_at_ms: f64,
    /// When it ended, in epoch milliseconds.
    pub finished_at_ms: f64,
    /// The evidence, if the mission was to verify a change.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "Proof"))]
    pub proof: Option<Value>,
    /// What happened in each round, if it is from `gatewright run`.
    #[serde(rename = "loop", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "LoopStory"))]
    pub r#loop: Option<Value>,
}

/// The members that a new result gets for what its maker left out: nothing is claimed.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ResultDefaults {
    evidence_refs: Vec<String>,
    verification: MissionVerification,
    completion_decision: CompletionDecision,
    failures: Vec<StructuredFailure>,
}

/// See [`ResultDefaults`].
pub const RESULT_DEFAULTS: ResultDefaults = ResultDefaults {
    evidence_refs: Vec::new(),
    verification: MissionVerification {
        status: VerificationStatus::Unverified,
        summary: None,
        criterion_ids: None,
    },
    completion_decision: CompletionDecision::Unavailable,
    failures: Vec::new(),
};
