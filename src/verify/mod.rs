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

#[path = "change/breakage.rs"]
mod breakage;
#[path = "change/sides.rs"]
mod change;
mod effect;
mod flow;
#[path = "evidence/holdout.rs"]
mod holdout;
mod machine;
#[path = "run/observations.rs"]
mod observations;
mod options;
#[doc(hidden)]
#[path = "proof/outline.rs"]
pub mod outline;
mod pattern;
#[path = "evidence/plan.rs"]
mod plan;
#[path = "proof/record.rs"]
mod proof;
#[path = "proof/reasons.rs"]
mod reasons;
#[path = "format/report.rs"]
mod report;
#[path = "proof/rule.rs"]
mod rule;
#[path = "run/runs.rs"]
mod runs;
#[path = "proof/screen.rs"]
mod screen;
#[path = "toolchain/npm/package.rs"]
mod scripts;
#[path = "run/script.rs"]
mod shell;
#[path = "change/split.rs"]
mod split;
#[doc(hidden)]
pub mod stop;
#[path = "run/suite.rs"]
mod suite;
#[path = "evidence/table.rs"]
mod table;
#[path = "evidence/declarations.rs"]
mod test_source;

pub use effect::{Effect, Event, Run, RunResult, Side, TreeName, TreePlan};
pub use machine::Verification;
pub use options::{FailOn, Listing, VerifyConfig, VerifyRequest};
pub use proof::*;
pub use report::MAX_REPORT_BYTES;
pub use rule::judge;
pub(crate) use screen::screen_logged;
pub use screen::{screen_json, screen_proof};
