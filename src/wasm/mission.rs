//! Classifying and aggregating missions.

use super::{Answer, give, take};
use crate::mission::aggregate::{MissionSetSummary, Tally};
use crate::mission::classify::{self, ExecutorOutcome, ExecutorOutcomeClassification};
use crate::mission::state::{MissionExecutionOutcome, MissionState};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn classify(outcome: Ts<ExecutorOutcome>, verified: bool) -> Answer<ExecutorOutcomeClassification> {
    give(&classify::classify(take(&outcome)?, verified))
}

/// `children[state * 16 + execution]` is how many children have that pair of codes.
#[wasm_bindgen]
pub fn aggregate(children: &[u32]) -> Answer<MissionSetSummary> {
    let mut tally = Tally::default();
    for (pair, count) in children.iter().enumerate() {
        tally.add(MissionState::at(pair / 16), MissionExecutionOutcome::at(pair % 16), (*count).into());
    }
    give(&tally.summary())
}

#[wasm_bindgen(js_name = isSuccess)]
pub fn is_success(state: usize) -> bool {
    MissionState::at(state).is_some_and(MissionState::is_success)
}

#[wasm_bindgen(js_name = continuesChain)]
pub fn continues_chain(state: usize) -> bool {
    MissionState::at(state).is_some_and(MissionState::continues_chain)
}
