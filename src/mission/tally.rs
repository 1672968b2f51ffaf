//! One outcome for a set of missions.

use super::state::{MissionExecutionOutcome, MissionState};
use crate::words::words;
use serde::{Deserialize, Serialize};

words! {
    /// `SUCCEEDED` if every child did, `FAILED` if any failed hard or there are none, and else `PARTIAL`.
    MissionSetOutcome { Succeeded = "SUCCEEDED", Partial = "PARTIAL", Failed = "FAILED" }
}

/// The counts and flags of a set of missions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MissionSetSummary {
    /// The outcome of the whole set.
    pub outcome: MissionSetOutcome,
    /// Children that are `SUCCEEDED`.
    pub succeeded: u64,
    /// Children that are `PARTIAL`.
    pub partial: u64,
    /// Children that are `FAILED`, not yet terminal, or in no known state.
    pub failed: u64,
    /// Children that are `CANCELLED`.
    pub cancelled: u64,
    /// Children that are `TIMED_OUT`.
    pub timed_out: u64,
    /// Children that are `CRASHED`.
    pub crashed: u64,
    /// All children.
    pub total: u64,
    /// There are children, and every one succeeded.
    pub all_succeeded: bool,
    /// Some succeeded, but not all.
    pub some_succeeded: bool,
    /// There are children, and none succeeded or is partial.
    pub all_failed: bool,
    /// A child failed, was cancelled, timed out or crashed.
    pub any_hard_failure: bool,
    /// There are children, and every one's `executionOutcome` is `COMPLETED`.
    pub all_completed_execution: bool,
}

/// One outcome for children with these states and executions. A state that isn't terminal counts as failed.
pub fn aggregate(
    children: impl IntoIterator<Item = (MissionState, MissionExecutionOutcome)>,
) -> MissionSetSummary {
    let mut tally = Tally::default();
    children.into_iter().for_each(|(state, execution)| tally.add(Some(state), Some(execution), 1));
    tally.summary()
}

/// Counts children one at a time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    by_state: [u64; MissionState::ALL.len()],
    completed: u64,
    total: u64,
}

impl Tally {
    /// Counts `children` alike. `None` stands for a word that is missing or unknown.
    #[inline]
    pub fn add(
        &mut self,
        state: Option<MissionState>,
        execution: Option<MissionExecutionOutcome>,
        children: u64,
    ) {
        if let Some(count) = state.and_then(|state| self.by_state.get_mut(state as usize)) {
            *count += children;
        }
        self.completed += children * u64::from(execution == Some(MissionExecutionOutcome::Completed));
        self.total += children;
    }

    /// Counts the children of another tally too.
    pub fn merge(&mut self, other: &Self) {
        self.by_state.iter_mut().zip(other.by_state).for_each(|(count, more)| *count += more);
        self.completed += other.completed;
        self.total += other.total;
    }

    /// The outcome so far.
    pub fn summary(&self) -> MissionSetSummary {
        use MissionState::*;
        let [succeeded, partial, cancelled, timed_out, crashed] =
            [Succeeded, Partial, Cancelled, TimedOut, Crashed]
                .map(|state| self.by_state.get(state as usize).copied().unwrap_or_default());
        let total = self.total;
        let hard_failures = total - succeeded - partial;
        let is_all = |count| total > 0 && count == total;
        MissionSetSummary {
            outcome: match () {
                () if is_all(succeeded) => MissionSetOutcome::Succeeded,
                () if is_all(succeeded + partial) => MissionSetOutcome::Partial,
                () => MissionSetOutcome::Failed,
            },
            succeeded,
            partial,
            failed: hard_failures - cancelled - timed_out - crashed,
            cancelled,
            timed_out,
            crashed,
            total,
            all_succeeded: is_all(succeeded),
            some_succeeded: succeeded > 0 && succeeded < total,
            all_failed: is_all(hard_failures),
            any_hard_failure: hard_failures > 0,
            all_completed_execution: is_all(self.completed),
        }
    }
}
