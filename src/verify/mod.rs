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

mod breakage;
mod change;
mod effect;
mod flow;
mod holdout;
mod machine;
mod observations;
mod options;
mod pattern;
mod plan;
mod proof;
mod reasons;
mod report;
mod rule;
mod runs;
mod screen;
mod scripts;
mod shell;
mod split;
#[doc(hidden)]
pub mod stop;
mod suite;
mod table;
mod test_source;

pub use effect::{Effect, Event, Run, RunResult, Side, TreeName, TreePlan};
pub use machine::Verification;
pub use options::{FailOn, Listing, VerifyConfig, VerifyRequest};
pub use proof::*;
pub use report::MAX_REPORT_BYTES;
pub use rule::judge;
pub(crate) use screen::screen_logged;
pub use screen::{screen_json, screen_proof};
