//! Classifying and aggregating missions, their verdicts, and what a builder is told.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::gate::GateRun;
use gatewright::mission::tally::Tally;
use gatewright::mission::*;
use gatewright::verify::FailOn;
use gatewright::wasm::{Answer, give, list, take};
use tsify::Ts;
use wasm_bindgen::prelude::*;

list!(Names, String, Deserialize);
list!(Runs, GateRun, Deserialize);

#[wasm_bindgen]
pub fn classify(outcome: Ts<ExecutorOutcome>, verified: bool) -> Answer<ExecutorOutcomeClassification> {
    give(&gatewright::mission::classify(take(&outcome)?, verified))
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

#[wasm_bindgen(js_name = greenVerdict)]
pub fn green_verdict(runs: Ts<Runs>, unproven: Ts<Names>) -> Answer<MissionVerdict> {
    give(&verdict::of_green(&take(&runs)?.0, &take(&unproven)?.0))
}

#[wasm_bindgen(js_name = failureVerdict)]
pub fn failure_verdict(code: Option<String>, message: String) -> Answer<MissionVerdict> {
    give(&verdict::of_failure(code, message))
}

#[wasm_bindgen(js_name = finalVerdict)]
pub fn final_verdict(ending: Ts<ending::LoopEnding>) -> Answer<ending::FinalVerdict> {
    give(&take(&ending)?.conclude())
}

#[wasm_bindgen(js_name = exitCode)]
pub fn exit_code(state: Ts<MissionState>, fail_on: Option<Ts<FailOn>>) -> Result<u8, JsValue> {
    Ok(exit::exit_code(take(&state)?, fail_on.as_ref().map(take).transpose()?))
}

#[wasm_bindgen(js_name = builderPrompt)]
pub fn builder_prompt(brief: Ts<prompt::BuilderBrief>) -> Result<String, JsValue> {
    Ok(take(&brief)?.prompt())
}

#[wasm_bindgen]
pub fn feedback(verdict: Ts<MissionVerdict>) -> Result<String, JsValue> {
    Ok(take(&verdict)?.feedback())
}
