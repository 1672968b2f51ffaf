//! What happened? Mission results, in which exit 0 alone is never success.
//!
//! ```
//! use gatewright::mission::{ExecutorOutcome, MissionSetOutcome, MissionState, aggregate, classify};
//!
//! let exited_0 = || ExecutorOutcome { exit_code: Some(0), ..ExecutorOutcome::default() };
//! let (unchecked, verified) = (classify(exited_0(), false), classify(exited_0(), true));
//! assert_eq!([unchecked.state, verified.state], [MissionState::Partial, MissionState::Succeeded]);
//!
//! let summary = aggregate([unchecked, verified].map(|it| (it.state, it.execution_outcome)));
//! assert_eq!((summary.outcome, summary.succeeded, summary.total), (MissionSetOutcome::Partial, 1, 2));
//! ```

mod classification;
#[doc(hidden)]
pub mod ending;
#[doc(hidden)]
pub mod exit;
#[doc(hidden)]
pub mod prompt;
#[doc(hidden)]
pub mod result;
pub(crate) mod screen;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod story;
#[doc(hidden)]
pub mod tally;
#[doc(hidden)]
pub mod verdict;

pub use classification::{ExecutorOutcome, ExecutorOutcomeClassification, classify};
pub use result::{
    ExecutorDiagnostics, MissionResult, MissionUsage, MissionVerification, RemoteLocation, StructuredFailure,
};
pub use screen::screen_result;
pub use state::{
    CompletionDecision, MissionExecutionOutcome, MissionState, StructuredFailureCategory, VerificationStatus,
};
pub use tally::{MissionSetOutcome, MissionSetSummary, aggregate};
pub use verdict::MissionVerdict;
