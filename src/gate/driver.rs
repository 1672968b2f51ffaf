//! Drives the gate loop for a Rust caller whose effects block.

use super::check::{GateCheck, ProposedCheck, require_valid};
use super::machine::{Effect, Event, GateHaltReason, LoopLimits, start, step};
use super::run::{ExecResult, GateRun};
use crate::error::Error;
use std::fmt;

/// Why a [`Host`] could not do what it was asked. It halts the loop, and is never a red check.
pub type HostError = Box<dyn std::error::Error + Send + Sync>;

/// The effects of a gate loop. The last three are needed only if [`LoopLimits`] turns them on.
pub trait Host {
    /// Runs one check's command, and reports what happened.
    fn exec(&mut self, command: &str) -> Result<ExecResult, HostError>;

    /// Has the builder change the workspace. After the first round it is given the failures, verbatim.
    fn build(&mut self, failures: Option<&str>) -> Result<(), HostError>;

    /// Mends a gate in which a command was not found. It must not be the builder that does so.
    fn repair_gate(&mut self, _last_run: &GateRun) -> Result<Vec<GateCheck>, HostError> {
        Err("this host cannot repair a gate".into())
    }

    /// Whether a repaired gate may run.
    fn approve_gate(&mut self, _checks: &[GateCheck]) -> Result<bool, HostError> {
        Ok(false)
    }

    /// A line for each protected path that differs from how it was at the first call.
    fn changed_paths(&mut self) -> Result<Vec<String>, HostError> {
        Err("this host cannot compare protected paths".into())
    }
}

/// A loop that ended green.
#[derive(Clone, Debug, PartialEq)]
pub struct GreenGate {
    /// Every run, from the baseline on.
    pub runs: Vec<GateRun>,
    /// The final gate.
    pub checks: Vec<GateCheck>,
    /// The names of the checks that were never seen to fail, so that their green says nothing about the work.
    pub unproven: Vec<String>,
}

/// Why a loop did not end green.
#[derive(Debug)]
#[non_exhaustive]
pub enum LoopError {
    /// The checks are not a valid gate, so none ran.
    InvalidGate(Error),
    /// The baseline was green, so the gate can't tell whether the work is done.
    WeakGate {
        /// The baseline.
        runs: Vec<GateRun>,
    },
    /// The loop stopped while the gate was red.
    Halted {
        /// Why, for programs.
        reason: GateHaltReason,
        /// Why, for people.
        message: String,
        /// Every run that finished.
        runs: Vec<GateRun>,
        /// The host's own error, if the reason is `CallbackFailed`.
        source: Option<HostError>,
    },
}

impl fmt::Display for LoopError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::InvalidGate(Error { message, .. }) | Self::Halted { message, .. } => message,
            Self::WeakGate { .. } => "the baseline passed before any work was done",
        })
    }
}

impl std::error::Error for LoopError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Halted { source: Some(source), .. } => Some(source.as_ref()),
            _ => None,
        }
    }
}

/// Runs a baseline that must be red, then rounds of work and evaluation until the gate is green.
pub fn run_loop(
    checks: &[GateCheck],
    limits: LoopLimits,
    host: &mut impl Host,
) -> Result<GreenGate, LoopError> {
    let propose = |checks: &[GateCheck]| checks.iter().map(ProposedCheck::from).collect();
    let mut now = start(require_valid(propose(checks)).map_err(LoopError::InvalidGate)?, limits);
    let mut runs = Vec::new();
    let mut last_failures = None;
    loop {
        runs.extend(now.run);
        let event = match now.effect {
            Effect::RunCheck { check, .. } => host.exec(&check.script()).map(Event::Checked),
            Effect::ApplyWork => host.build(last_failures.as_deref()).map(|()| Event::Applied),
            Effect::RepairWork { failures } => {
                last_failures = Some(failures);
                Ok(Event::Reworked)
            }
            Effect::RepairGate => runs
                .last()
                .map_or(Ok(Vec::new()), |run| host.repair_gate(run))
                .map(|checks| Event::Repaired(propose(&checks))),
            Effect::AskConsent { checks } => host.approve_gate(&checks).map(Event::Consented),
            Effect::ComparePaths => host.changed_paths().map(Event::Compared),
            Effect::Succeed { checks, unproven } => return Ok(GreenGate { runs, checks, unproven }),
            Effect::RejectWeakGate => return Err(LoopError::WeakGate { runs }),
            Effect::Halt { reason, message } => {
                return Err(LoopError::Halted { reason, message, runs, source: None });
            }
        };
        now = match event {
            Ok(event) => step(now.state, event),
            Err(source) => {
                let (reason, message) =
                    (GateHaltReason::CallbackFailed, format!("the host failed: {source}"));
                return Err(LoopError::Halted { reason, message, runs, source: Some(source) });
            }
        };
    }
}
