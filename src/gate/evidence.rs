//! Which checks have been seen to fail, so that their green says something about the work.

use super::check::GateCheck;
use super::protect::is_tampered;
use super::run::{GateRun, GateRunPurpose};
use serde::{Deserialize, Serialize};

/// The evidence of the runs so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    first_gate: Vec<GateCheck>,
    proven: Vec<GateCheck>,
}

impl Evidence {
    /// Takes in the next run.
    pub fn observe(&mut self, run: &GateRun) {
        if is_tampered(&run.results) {
            return;
        }
        let is_baseline = run.purpose == GateRunPurpose::Baseline;
        for result in &run.results {
            // A check from the repair never saw the baseline, so a later failure is the best evidence it can have.
            let counts = is_baseline || (self.is_from_repair(&result.check) && !result.is_not_found());
            if counts && result.has_wrong_code() && !self.is_proven(&result.check) {
                self.proven.push(result.check.clone());
            }
            if is_baseline {
                self.first_gate.push(result.check.clone());
            }
        }
    }

    /// Whether the check has been seen to fail for a reason that the work could mend.
    pub fn is_proven(&self, check: &GateCheck) -> bool {
        check.is_in(&self.proven)
    }

    /// Whether the repair brought the check in.
    pub fn is_from_repair(&self, check: &GateCheck) -> bool {
        !check.is_in(&self.first_gate)
    }
}
