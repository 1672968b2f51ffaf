//! One verification. Its host starts an instance for it alone, so the machine stays inside. Values cross as JSON.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::Error;
use gatewright::mission::MissionVerdict;
use gatewright::verify::{
    Effect, Event, Unmatched, Verification, Versions, agents, ci, outline, red_tests, stop, trees,
};
use serde::{Serialize, de::DeserializeOwned};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static VERIFICATION: RefCell<Option<Verification>> = const { RefCell::new(None) };
    static BYTES: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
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

/// Takes the next report or syntax tree of the coming event.
#[wasm_bindgen(js_name = addBytes)]
pub fn add_bytes(bytes: Vec<u8>) {
    BYTES.with_borrow_mut(|all| all.push(bytes));
}

#[wasm_bindgen]
pub fn step(event: &str) -> Result<String, JsValue> {
    let mut event = serde_json::from_str(event).map_err(invalid)?;
    match &mut event {
        Event::Ran(results) => {
            results.iter_mut().zip(BYTES.take()).for_each(|(result, report)| result.report = report)
        }
        Event::Parsed(trees) => *trees = BYTES.take(),
        _ => {}
    }
    let effect = VERIFICATION.with_borrow_mut(|it| it.as_mut().map(|verification| verification.step(event)));
    answer(&effect.ok_or_else(|| Error::new("invalid_argument", "no verification has started"))??)
}

/// Reads a question as JSON, and writes its answer so.
fn asked<Question: DeserializeOwned, Answer: Serialize>(
    question: &str,
    answer: impl FnOnce(Question) -> Result<Answer, Error>,
) -> Result<String, JsValue> {
    let answer = answer(serde_json::from_str(question).map_err(invalid)?)?;
    Ok(serde_json::to_string(&answer).map_err(invalid)?)
}

/// Takes `[stop, event]`, and gives the next effect.
#[wasm_bindgen(js_name = stepStop)]
pub fn step_stop(question: &str) -> Result<String, JsValue> {
    asked(question, |(stop, event): (stop::Stop, stop::Event)| Ok(stop.step(event)))
}

#[wasm_bindgen]
pub fn arrivals(history: &str) -> Result<String, JsValue> {
    asked(history, |it: agents::upstream::History| Ok(it.arrivals()))
}

#[wasm_bindgen]
pub fn confinement(signs: &str) -> Result<String, JsValue> {
    asked(signs, |it: agents::confinement::Signs| it.confinement())
}

#[wasm_bindgen(js_name = baseOf)]
pub fn base_of(job: &str) -> Result<String, JsValue> {
    asked(job, |it: ci::revisions::Job| it.base())
}

#[wasm_bindgen]
pub fn claimant(title: &str) -> Result<String, JsValue> {
    asked(title, |it: ci::title::Title| Ok(it.claimant().map(String::from)))
}

#[wasm_bindgen]
pub fn standing(review: &str) -> Result<String, JsValue> {
    asked(review, |it: ci::acceptance::Review| Ok(it.standing()))
}

#[wasm_bindgen]
pub fn workflow(order: &str) -> Result<String, JsValue> {
    asked(order, |it: ci::workflow::Order| Ok(it.text()))
}

/// Takes a proof, and gives `[label, sections, annotations, failures, stillRed]`.
#[wasm_bindgen(js_name = outlineOf)]
pub fn outline_of(proof: &str) -> Result<String, JsValue> {
    let proof = serde_json::from_str(proof).map_err(invalid)?;
    let parts = (
        outline::label(&proof),
        outline::sections(&proof),
        outline::annotations(&proof),
        outline::failures(&proof),
        red_tests::still_red(&proof),
    );
    Ok(serde_json::to_string(&parts).map_err(invalid)?)
}

#[wasm_bindgen(js_name = linesOf)]
pub fn lines_of(versions: &str) -> Result<String, JsValue> {
    asked(versions, |it: Versions| Ok(it.lines()))
}

#[wasm_bindgen(js_name = movesAmong)]
pub fn moves_among(files: &str) -> Result<String, JsValue> {
    asked(files, |it: Unmatched| Ok(it.moves()))
}

#[wasm_bindgen]
pub fn exclusions(_nothing: &str) -> Result<String, JsValue> {
    Ok(serde_json::to_string(&trees::exclusions()).map_err(invalid)?)
}

#[wasm_bindgen]
pub fn holdings(paths: &str) -> Result<String, JsValue> {
    asked(paths, |paths: Vec<String>| Ok(trees::holdings(&paths)))
}

#[wasm_bindgen]
pub fn neighbours(mentions: &str) -> Result<String, JsValue> {
    asked(mentions, |it| Ok(trees::neighbours(&it)))
}
