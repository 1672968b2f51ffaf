//! The final verdict on a loop with a builder, from what its gate, its proof and its builder each say.

use super::classification::{ExecutorOutcome, classify};
use super::state::MissionState;
use super::story::LoopStory;
use super::verdict::{MissionVerdict, of_failure};
use crate::gate::{GateCheckResult, GateHaltReason};
use serde::{Deserialize, Serialize};

/// The command of the check that stands for `verify` in a gate. It is a comment, so no real check can be taken for it.
pub const VERIFY_COMMAND: &str = "# gatewright verify";

/// All that is known when a loop has ended.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LoopEnding {
    /// The verdict of the gate alone.
    pub of_gate: MissionVerdict,
    /// The results of the gate's last run.
    pub last_results: Vec<GateCheckResult>,
    /// The verdict of the last verification, if there was one.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub of_proof: Option<MissionVerdict>,
    /// What the builder said, if it gave up.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub reason_to_give_up: Option<String>,
    /// How the builder's last turn ended, in a loop that stops when a turn doesn't finish.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub of_builder: Option<ExecutorOutcome>,
    /// The rounds, in a loop that keeps them.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub story: Option<LoopStory>,
}

/// What a loop comes to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FinalVerdict {
    /// The verdict.
    pub verdict: MissionVerdict,
    /// Whether the result carries the proof. It does only if the two have the same state.
    pub keeps_proof: bool,
}

fn without_proof(verdict: MissionVerdict) -> FinalVerdict {
    FinalVerdict { verdict, keeps_proof: false }
}

impl LoopEnding {
    /// Weighs it all. A builder that didn't finish comes first, then one that gave up, and then the gate and the proof.
    pub fn conclude(&self) -> FinalVerdict {
        let mut judged = match self.reason_to_give_up.as_deref().map(str::trim) {
            Some("") => given_up("the builder gave no reason"),
            Some(reason) => given_up(reason),
            None => self.weigh_proof(),
        };
        let did_not_finish = |it: &ExecutorOutcome| it.timed_out == Some(true) || it.launch_error.is_some();
        if let Some(outcome) = self.of_builder.clone().filter(did_not_finish) {
            let classified = classify(outcome, false);
            judged.verdict.state = classified.state;
            judged.verdict.execution_outcome = classified.execution_outcome;
            judged.verdict.failures = classified.failure.into_iter().collect();
            return without_proof(judged.verdict);
        }
        match &self.story {
            Some(story) if self.ran_out_of_rounds() => self.blame_builder(story, judged),
            _ => judged,
        }
    }

    fn ran_out_of_rounds(&self) -> bool {
        self.of_gate.failures.iter().any(|it| it.code.as_deref() == Some(GateHaltReason::Cap.word()))
    }

    /// The proof gives the verdict if the loop ran its course, and no other check is against it.
    fn weigh_proof(&self) -> FinalVerdict {
        let ran_its_course = self.of_gate.state.is_success() || self.ran_out_of_rounds();
        let Some(of_proof) = self.of_proof.clone().filter(|_| ran_its_course) else {
            return without_proof(self.of_gate.clone());
        };
        let others_pass = self.last_results.iter().all(|it| it.pass || it.check.command == VERIFY_COMMAND);
        if others_pass && !self.last_results.is_empty() {
            return FinalVerdict { verdict: of_proof, keeps_proof: true };
        }
        let failures = [self.of_gate.failures.as_slice(), &of_proof.failures].concat();
        if of_proof.state == MissionState::Failed {
            return FinalVerdict { verdict: MissionVerdict { failures, ..of_proof }, keeps_proof: true };
        }
        without_proof(MissionVerdict { failures, ..self.of_gate.clone() })
    }

    /// Puts the builder's own failure first, if its last turn ended badly with nothing done.
    fn blame_builder(&self, story: &LoopStory, judged: FinalVerdict) -> FinalVerdict {
        let Some(blame) = story.builder_failure() else { return judged };
        let FinalVerdict { verdict, keeps_proof } = judged;
        let failures = [vec![blame], verdict.failures].concat();
        // A change that nobody made isn't partly done.
        if keeps_proof && verdict.state == MissionState::Partial && story.changed_anything() {
            return FinalVerdict { verdict: MissionVerdict { failures, ..verdict }, keeps_proof };
        }
        FinalVerdict {
            keeps_proof: keeps_proof && verdict.state == self.of_gate.state,
            verdict: MissionVerdict { failures, ..self.of_gate.clone() },
        }
    }
}

fn given_up(reason: &str) -> FinalVerdict {
    without_proof(of_failure(Some("gave_up".to_owned()), reason.to_owned()))
}
