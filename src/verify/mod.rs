//! Is this change proven? Its tests must fail without it and pass with it, and the old tests must still hold.
//!
//! A change is split into its test side and its source side, and the suite is run in four trees:
//!
//! | | old tests | new tests |
//! | --- | --- | --- |
//! | old source | A, the base | B |
//! | new source | D | C, the head |
//!
//! A [`Verification`] has no I/O of its own. Perform each [`Effect`] that it gives, and hand back the [`Event`], until it
//! is done.
//!
//! ```
//! use gatewright::verify::{Effect, Event, Verification, VerifyRequest};
//!
//! let base = [("go.mod", "1"), ("sum.go", "2")].map(|(path, digest)| (path.into(), digest.into()));
//! let request = VerifyRequest { base: base.clone().into(), head: base.into(), ..VerifyRequest::default() };
//! let (mut verification, mut effect) = Verification::start(request)?;
//! while let Effect::Read { files } = &effect {
//!     effect = verification.step(Event::Read(vec![Some("module sum".into()); files.len()]))?;
//! }
//! let Effect::Run { runs } = effect else { panic!("it should run the tests") };
//! assert!(runs[0].script.contains("go test ./..."));
//! # Ok::<(), gatewright::Error>(())
//! ```

#[doc(hidden)]
pub mod agents;
mod change;
#[doc(hidden)]
pub mod ci;
mod effect;
mod evidence;
mod flow;
mod format;
mod host;
mod language;
mod machine;
mod options;
mod path;
mod pattern;
mod proof;
mod run;
mod runner;
mod shell;
#[doc(hidden)]
pub mod stop;
mod suspects;
mod syntax;
mod toolchain;
mod wording;
mod yaml;

#[doc(hidden)]
pub use change::lines::{LineKind, Versions};
#[doc(hidden)]
pub use change::moves::Unmatched;
pub use effect::{Effect, Event, Run, RunResult, Side, TreeName, TreePlan};
#[doc(hidden)]
pub use language::grammar_at;
pub use machine::Verification;
pub use options::{Checkout, FailOn, Ignored, RequiredReach, VerifyConfig, VerifyRequest};
pub use path::Listing;
pub use proof::rule::judge;
pub(crate) use proof::screen::screen_logged;
pub use proof::screen::{screen_json, screen_proof};
pub use proof::{
    ChangeKind, FailureDoubt, FunctionReach, PROOF_VERSION, Proof, ProofChange, ProofCounts, ProofFunction,
    ProofHoldout, ProofKind, ProofReason, ProofRemark, ProofSandbox, ProofSplit, ProofState, ProofStep,
    ProofStrength, ProofTest, RULE_VERSION, ReasonCode, RemarkKind, SandboxProgram, TestFinding, TestOutcome,
    TestReach,
};
#[doc(hidden)]
pub use proof::{outline, red_tests};
pub use run::bundle::MAX_REPORT_BYTES;
#[doc(hidden)]
pub use run::trees;
