//! Judging what an executor reports.

use super::check::GateCheck;
use crate::words::words;
use serde::{Deserialize, Serialize};

/// A shell's "command not found".
const NOT_FOUND: i64 = 127;

words! {
    /// Why a gate ran: before any work, on a round's work, or straight after the gate was repaired.
    GateRunPurpose { Baseline = "baseline", Evaluation = "evaluation", Repair = "repair" }
}

/// What an executor saw of one command. It reports, and never judges.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExecResult {
    /// The shell's exit code; `null` if it had none.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub exit_code: Option<i64>,
    /// Standard output and standard error.
    pub output: String,
    /// Whether the command was stopped at its deadline.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub timed_out: Option<bool>,
    /// The signal that ended the shell.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub signal: Option<String>,
}

/// One check's verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GateCheckResult {
    /// The check.
    pub check: GateCheck,
    /// The shell's exit code; `null` after a timeout or a signal.
    #[cfg_attr(feature = "wasm", tsify(type = "number | null"))]
    pub exit_code: Option<i64>,
    /// What it printed, verbatim up to `maxOutputChars`.
    pub output: String,
    /// Whether it ran out of time.
    pub timed_out: bool,
    /// Whether it exited in time with the expected code.
    pub pass: bool,
    /// The signal that ended the shell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signal: Option<String>,
}

impl GateCheckResult {
    /// Judges a report.
    pub fn judge(check: GateCheck, report: ExecResult) -> Self {
        let timed_out = report.timed_out == Some(true);
        let exit_code = report.exit_code.filter(|_| !timed_out);
        let pass = exit_code == Some(check.expected().into());
        Self { check, exit_code, output: report.output, timed_out, pass, signal: report.signal }
    }

    /// Whether it failed because its command doesn't exist.
    pub fn is_not_found(&self) -> bool {
        !self.pass && self.exit_code == Some(NOT_FOUND)
    }

    /// Whether it ran to its end and gave the wrong code.
    pub fn has_wrong_code(&self) -> bool {
        !self.pass && self.exit_code.is_some() && self.signal.is_none()
    }
}

/// One run of every check of a gate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GateRun {
    /// Why it ran.
    pub purpose: GateRunPurpose,
    /// One result a check, in the gate's order.
    pub results: Vec<GateCheckResult>,
    /// Whether there are results and all of them pass.
    pub pass: bool,
}

impl GateRun {
    /// Concludes a run from its results.
    pub fn new(purpose: GateRunPurpose, results: Vec<GateCheckResult>) -> Self {
        let pass = !results.is_empty() && results.iter().all(|result| result.pass);
        Self { purpose, results, pass }
    }
}
