//! Is the work done? A gate of checks that must fail first and then pass.
//!
//! [`run_loop`] drives the loop through your [`Host`]; `examples/gate.rs` has one that uses `std::process`. An async
//! caller performs the effects of [`machine`] itself.
//!
//! ```
//! use gatewright::gate::{ExecResult, GateCheck, Host, HostError, LoopLimits, run_loop};
//!
//! struct Workspace { is_mended: bool }
//!
//! impl Host for Workspace {
//!     fn exec(&mut self, _command: &str) -> Result<ExecResult, HostError> {
//!         Ok(ExecResult { exit_code: Some(if self.is_mended { 0 } else { 1 }), ..ExecResult::default() })
//!     }
//!
//!     fn build(&mut self, failures: Option<&str>) -> Result<(), HostError> {
//!         // This builder gets it right once it has been shown what failed.
//!         self.is_mended = failures.is_some();
//!         Ok(())
//!     }
//! }
//!
//! let checks = [GateCheck::new("unit tests", "cargo test")];
//! let green = run_loop(&checks, LoopLimits::default(), &mut Workspace { is_mended: false })?;
//! assert_eq!(green.runs.iter().map(|run| run.pass).collect::<Vec<_>>(), [false, false, true]);
//! # Ok::<(), gatewright::gate::LoopError>(())
//! ```

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod design;
mod driver;
mod envelope;
pub(crate) mod evidence;
#[doc(hidden)]
pub mod excerpt;
mod file;
pub mod machine;
#[doc(hidden)]
pub mod prompt;
#[doc(hidden)]
pub mod protect;
#[doc(hidden)]
pub mod run;
pub(crate) mod screen;
mod search;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod text;

pub use check::{GateCheck, ProposedCheck};
pub use design::parse_design;
pub use driver::{GreenGate, Host, HostError, LoopError, run_loop};
pub use file::parse_gate_file;
pub use machine::{GateHaltReason, LoopLimits};
pub use run::{ExecResult, GateCheckResult, GateRun, GateRunPurpose};
pub use screen::screen_run;
pub use text::{gate_listing, verbatim_failures};
