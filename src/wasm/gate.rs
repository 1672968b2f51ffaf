//! Designs, runs, the loop and its verdict.

use super::{Answer, give, list, take};
use crate::error::Error;
use crate::gate::check::{self, GateCheck, ProposedCheck};
use crate::gate::excerpt::{self, Excerpt};
use crate::gate::machine::{self, Event, LoopLimits, LoopState, Step};
use crate::gate::prompt::{self, CompletionRequest};
use crate::gate::run::{ExecResult, GateCheckResult, GateRun, GateRunPurpose};
use crate::gate::{design, protect, secrets, text};
use crate::mission::verdict::{self, MissionVerdict};
use tsify::Ts;
use wasm_bindgen::prelude::*;

list!(ProposedChecks, ProposedCheck, Deserialize);
list!(Checks, GateCheck, Serialize, Deserialize);
list!(Results, GateCheckResult, Deserialize);
list!(Pairs, (String, String), Deserialize);
list!(Names, String, Serialize, Deserialize);
list!(Runs, GateRun, Deserialize);

#[wasm_bindgen(js_name = validateGate)]
pub fn validate_gate(proposed: Ts<ProposedChecks>) -> Answer<Checks> {
    let refusal = |cause| Error::new("invalid_gate", format!("checks must be a valid gate, but {cause}"));
    give(&Checks(check::validate(take(&proposed)?.0).map_err(refusal)?))
}

#[wasm_bindgen(js_name = gateListing)]
pub fn gate_listing(checks: Ts<Checks>) -> Result<String, JsValue> {
    Ok(text::gate_listing(&take(&checks)?.0))
}

#[wasm_bindgen(js_name = verbatimFailures)]
pub fn verbatim_failures(results: Ts<Results>) -> Result<String, JsValue> {
    Ok(text::verbatim_failures(&take(&results)?.0))
}

#[wasm_bindgen(js_name = parseDesign)]
pub fn parse_design(reply: &str) -> Answer<Checks> {
    give(&Checks(design::parse_design(reply)?))
}

#[wasm_bindgen(js_name = designRequest)]
pub fn design_request(task: &str, rejection: Option<String>) -> Answer<CompletionRequest> {
    give(&prompt::design_request(task, rejection.as_deref()))
}

#[wasm_bindgen]
pub fn excerpt(start: &[u16], end: &[u16], total: f64, limit: usize) -> Answer<Excerpt> {
    give(&excerpt::excerpt(start, end, total as u64, limit))
}

#[wasm_bindgen(js_name = judgeCheck)]
pub fn judge_check(check: Ts<GateCheck>, report: Ts<ExecResult>) -> Answer<GateCheckResult> {
    give(&GateCheckResult::judge(take(&check)?, take(&report)?))
}

#[wasm_bindgen(js_name = concludeRun)]
pub fn conclude_run(purpose: Ts<GateRunPurpose>, results: Ts<Results>) -> Answer<GateRun> {
    give(&GateRun::new(take(&purpose)?, take(&results)?.0))
}

#[wasm_bindgen(js_name = startLoop)]
pub fn start_loop(checks: Ts<Checks>, limits: Ts<LoopLimits>) -> Answer<Step> {
    give(&machine::start(take(&checks)?.0, take(&limits)?))
}

#[wasm_bindgen(js_name = stepLoop)]
pub fn step_loop(state: Ts<LoopState>, event: Ts<Event>) -> Answer<Step> {
    give(&machine::step(take(&state)?, take(&event)?))
}

#[wasm_bindgen(js_name = withheldVariables)]
pub fn withheld_variables(variables: Ts<Pairs>) -> Answer<Names> {
    give(&Names(secrets::withheld(&take(&variables)?.0)))
}

#[wasm_bindgen(js_name = protectedChanges)]
pub fn protected_changes(
    before: Ts<Pairs>,
    after: Ts<Pairs>,
    named: Ts<Names>,
    ignore: Ts<Names>,
) -> Answer<Names> {
    give(&Names(protect::changes(&take(&before)?.0, &take(&after)?.0, &take(&named)?.0, &take(&ignore)?.0)))
}

#[wasm_bindgen(js_name = greenVerdict)]
pub fn green_verdict(runs: Ts<Runs>, unproven: Ts<Names>) -> Answer<MissionVerdict> {
    give(&verdict::of_green(&take(&runs)?.0, &take(&unproven)?.0))
}

#[wasm_bindgen(js_name = failureVerdict)]
pub fn failure_verdict(code: Option<String>, message: String) -> Answer<MissionVerdict> {
    give(&verdict::of_failure(code, message))
}
