//! From how a gate loop, or any other piece of work, ended to a mission's verdict.

use super::result::{ExecutorDiagnostics, MissionResult, MissionVerification, StructuredFailure};
use super::state::{CompletionDecision, MissionExecutionOutcome, MissionState};
use super::state::{StructuredFailureCategory as Category, VerificationStatus as Status};
use crate::feedback::on_shortfall;
use crate::gate::evidence::Evidence;
use crate::gate::machine::GateHaltReason;
use crate::gate::run::{GateRun, GateRunPurpose};
use crate::gate::{GreenGate, LoopError};
use crate::verify::{Proof, ProofState};
use serde::{Deserialize, Serialize};

/// The members of a mission result that say how it went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MissionVerdict {
    /// Its terminal state.
    pub state: MissionState,
    /// How its executor ended.
    pub execution_outcome: MissionExecutionOutcome,
    /// Whether the work was proven.
    pub verification: MissionVerification,
    /// What a completion gate said.
    pub completion_decision: CompletionDecision,
    /// Why it fell short.
    pub failures: Vec<StructuredFailure>,
}

impl MissionVerdict {
    /// The verdict on what [`run_loop`](crate::gate::run_loop) gave. It is `Succeeded` only if the runs prove the work.
    pub fn of_loop(ending: &Result<GreenGate, LoopError>) -> Self {
        let error = match ending {
            Ok(green) => return of_green(&green.runs, &green.unproven),
            Err(error) => error,
        };
        let code = match error {
            LoopError::InvalidGate(error) => error.code,
            LoopError::WeakGate { .. } => "weak_gate",
            LoopError::Halted { reason, .. } => reason.word(),
        };
        of_failure(Some(code.to_owned()), error.to_string())
    }

    /// The verdict on a change, with a failure for each of its proof's reasons.
    pub fn of_proof(proof: &Proof) -> Self {
        let (state, status, completion_decision) = match proof.state {
            ProofState::Succeeded => {
                (MissionState::Succeeded, Status::Verified, CompletionDecision::Accepted)
            }
            ProofState::Partial => {
                (MissionState::Partial, Status::Unverified, CompletionDecision::Unavailable)
            }
            ProofState::Failed => (MissionState::Failed, Status::Failed, CompletionDecision::Rejected),
        };
        let proven = proof.tests.iter().filter(|test| test.proven.is_some()).map(|test| test.id.clone());
        let verification = MissionVerification {
            status,
            summary: Some(proof.summary()),
            criterion_ids: Some(proven.collect()),
        };
        let failures = proof.reasons.iter().map(|reason| {
            StructuredFailure::new(
                Category::Verification,
                proof.explain(reason),
                Some(reason.code.word().into()),
            )
        });
        let (execution_outcome, failures) = (MissionExecutionOutcome::Completed, failures.collect());
        Self { state, execution_outcome, verification, completion_decision, failures }
    }

    /// What a builder is told of a change that got this verdict, and fell short.
    #[doc(hidden)]
    pub fn feedback(&self) -> String {
        on_shortfall(self.state.word(), self.failures.iter().map(|failure| failure.message.clone()))
    }

    /// The result of a mission with no parent that ran between two times, in epoch milliseconds.
    pub fn into_result(self, mission_id: String, started_at_ms: f64, finished_at_ms: f64) -> MissionResult {
        let Self { state, execution_outcome, verification, completion_decision, failures } = self;
        MissionResult {
            mission_id,
            parent_mission_id: None,
            depth: 0,
            state,
            execution_outcome,
            success: state.is_success(),
            output_text: None,
            evidence_refs: Vec::new(),
            verification,
            completion_decision,
            failures,
            usage: None,
            touched_resources: None,
            executor_diagnostics: ExecutorDiagnostics {
                executor_id: "gatewright".into(),
                ..Default::default()
            },
            started_at_ms,
            finished_at_ms,
            proof: None,
            r#loop: None,
        }
    }
}

/// The verdict on work that fell short. `code` is a [`GateHaltReason`], `weak_gate` or `gave_up`; any other is a crash.
pub fn of_failure(code: Option<String>, message: String) -> MissionVerdict {
    use {GateHaltReason::*, MissionExecutionOutcome as Execution, MissionState as State};
    let reason = GateHaltReason::ALL.iter().find(|reason| Some(reason.word()) == code.as_deref());
    let disproved = (State::Failed, Execution::Completed, Category::Verification);
    let (state, execution_outcome, category) = match reason {
        None if code.as_deref() == Some("weak_gate") => disproved,
        None if code.as_deref() == Some("mission_timed_out") => {
            (State::TimedOut, Execution::TimedOut, Category::TimedOut)
        }
        None if code.as_deref() == Some("gave_up") => {
            (State::Failed, Execution::Completed, Category::Blocked)
        }
        Some(Cap | NoApply | GateWeakened | ProtectedPaths) => disproved,
        Some(ConsentRefused) => (State::Failed, Execution::Completed, Category::Blocked),
        Some(Aborted) => (State::Cancelled, Execution::Cancelled, Category::Cancelled),
        Some(CallbackFailed) | None => (State::Crashed, Execution::Crashed, Category::Crashed),
    };
    let (status, completion_decision) = match category {
        Category::Verification => (Status::Failed, CompletionDecision::Rejected),
        _ => (Status::Unverified, CompletionDecision::Unavailable),
    };
    let verification = MissionVerification { status, summary: None, criterion_ids: None };
    let failures = vec![StructuredFailure::new(category, message, code)];
    MissionVerdict { state, execution_outcome, verification, completion_decision, failures }
}

/// The verdict on a loop that says it ended green. The evidence is worked out again from its runs, and `unproven`
/// can only take away from it.
pub fn of_green(runs: &[GateRun], unproven: &[String]) -> MissionVerdict {
    let last = match runs {
        [GateRun { purpose: GateRunPurpose::Baseline, pass: false, .. }, later @ ..]
            if later.iter().all(|run| run.purpose != GateRunPurpose::Baseline) =>
        {
            later.last().filter(|run| run.pass)
        }
        _ => None,
    };
    let Some(last) = last else {
        return of_failure(None, "the runs do not go from a red baseline to a green gate".to_owned());
    };
    let mut evidence = Evidence::default();
    runs.iter().for_each(|run| evidence.observe(run));
    let checks = || last.results.iter().map(|result| &result.check);
    let shortfall =
        if unproven.len() >= last.results.len() || !checks().any(|check| evidence.is_proven(check)) {
            Some("the gate is green, but none of its checks was seen to fail without the work")
        } else if checks().any(|check| evidence.is_from_repair(check) && !evidence.is_proven(check)) {
            Some("the gate is green, but a check that its repair brought in was never seen to fail")
        } else {
            None
        };
    let (state, status, completion_decision) = match shortfall {
        None => (MissionState::Succeeded, Status::Verified, CompletionDecision::Accepted),
        Some(_) => (MissionState::Partial, Status::Unverified, CompletionDecision::Unavailable),
    };
    let verification = MissionVerification {
        status,
        summary: Some(
            shortfall.unwrap_or("the gate was red before the work, and is green after it").to_owned(),
        ),
        criterion_ids: Some(checks().map(|check| check.name.clone()).collect()),
    };
    let execution_outcome = MissionExecutionOutcome::Completed;
    MissionVerdict { state, execution_outcome, verification, completion_decision, failures: Vec::new() }
}
