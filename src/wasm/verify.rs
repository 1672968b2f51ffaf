//! One verification. Its host starts an instance for it alone, so the machine stays inside. Values cross as JSON.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::Error;
use gatewright::mission::MissionVerdict;
use gatewright::verify::{Effect, Event, Verification, stop};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static VERIFICATION: RefCell<Option<Verification>> = const { RefCell::new(None) };
    static REPORTS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

fn invalid(error: serde_json::Error) -> Error {
    Error::new("invalid_argument", error.to_string())
}

/// The effect, with the mission's verdict once it is done.
fn answer(effect: &Effect) -> Result<String, JsValue> {
    let verdict = match effect {
        Effect::Done { proof, .. } => Some(MissionVerdict::of_proof(proof)),
        _ => None,
    };
    Ok(serde_json::to_string(&(effect, verdict)).map_err(invalid)?)
}

#[wasm_bindgen]
pub fn start(request: &str) -> Result<String, JsValue> {
    let (verification, effect) = Verification::start(serde_json::from_str(request).map_err(invalid)?)?;
    VERIFICATION.set(Some(verification));
    answer(&effect)
}

/// Takes the report of the next result in the coming event.
#[wasm_bindgen(js_name = addReport)]
pub fn add_report(bytes: Vec<u8>) {
    REPORTS.with_borrow_mut(|reports| reports.push(bytes));
}

#[wasm_bindgen]
pub fn step(event: &str) -> Result<String, JsValue> {
    let mut event = serde_json::from_str(event).map_err(invalid)?;
    if let Event::Ran(results) = &mut event {
        results.iter_mut().zip(REPORTS.take()).for_each(|(result, report)| result.report = report);
    }
    let effect = VERIFICATION.with_borrow_mut(|it| it.as_mut().map(|verification| verification.step(event)));
    answer(&effect.ok_or_else(|| Error::new("invalid_argument", "no verification has started"))??)
}

#[wasm_bindgen(js_name = needNoProof)]
pub fn need_no_proof(paths: &str) -> bool {
    paths.split_terminator('\0').all(stop::needs_no_proof)
}

/// Takes `[returns, state]`, and gives the new returns, or `null` if the agent may stop.
#[wasm_bindgen(js_name = returnsAfter)]
pub fn returns_after(question: &str) -> Result<String, JsValue> {
    let (returns, state): (Option<stop::Returns>, _) = serde_json::from_str(question).map_err(invalid)?;
    Ok(serde_json::to_string(&returns.unwrap_or_default().after(state)).map_err(invalid)?)
}
