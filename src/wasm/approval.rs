//! Minting settlements, and the approval gate's passages. Values cross as JSON.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::approval::gate::{self, Effect, Ended, Failure, Moment, Passage, Refusal};
use gatewright::approval::message::Explanation;
use gatewright::approval::mint::{self, Decider};
use gatewright::json::wire::{Wire, parse};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The driver picks each passage's place, and reuses it once the passage is done or dropped.
    static PASSAGES: RefCell<Vec<Option<Passage>>> = const { RefCell::new(Vec::new()) };
}

fn failed(failure: Failure) -> Effect {
    Effect::Done(Box::new(Ended { value: None, failure: Some(failure), debt: None }))
}

fn invalid(message: String) -> Effect {
    failed(Failure::Refused(Box::new(Refusal { code: "invalid_argument".into(), message })))
}

fn advance(
    place: usize,
    step: impl FnOnce(&mut Option<Passage>) -> Result<Option<Effect>, String>,
) -> String {
    PASSAGES.with_borrow_mut(|passages| {
        passages.resize_with(passages.len().max(place + 1), || None);
        let Some(passage) = passages.get_mut(place) else { return String::new() };
        let effect =
            step(passage).and_then(|it| it.ok_or_else(|| "no such passage".into())).unwrap_or_else(invalid);
        passage.take_if(|_| matches!(effect, Effect::Done(_)));
        effect.to_json()
    })
}

#[wasm_bindgen]
pub fn start(place: usize, task: &str, now: f64, is_aborted: bool) -> String {
    advance(place, |passage| {
        let (started, effect) = Passage::start(parse(task)?, Moment { now, is_aborted });
        *passage = Some(started);
        Ok(effect)
    })
}

#[wasm_bindgen]
pub fn step(place: usize, event: &str, now: f64, is_aborted: bool) -> String {
    advance(place, |passage| {
        let event = parse(event)?;
        Ok(passage.as_mut().and_then(|passage| passage.step(event, Moment { now, is_aborted })))
    })
}

/// A row's story, as the end of a passage.
#[wasm_bindgen]
pub fn view(row: &str, settings: &str, now: f64) -> String {
    let viewed = || Ok(gate::view(&parse(row)?, &parse(settings)?, now));
    let done = |value| Effect::Done(Box::new(Ended { value, failure: None, debt: None }));
    viewed().map_or_else(invalid, |viewed| viewed.map_or_else(failed, done)).to_json()
}

/// The key of a run or, with a call's id, of that call.
#[wasm_bindgen(js_name = keyOf)]
pub fn key_of(run_id: &str, call_id: Option<String>) -> String {
    call_id.map_or_else(|| gate::key_of(&[run_id]), |call_id| gate::key_of(&[run_id, &call_id]))
}

#[wasm_bindgen(js_name = digestOf)]
pub fn digest_of(json: &str) -> Option<String> {
    gatewright::digest::of_json(json.as_bytes())
}

#[wasm_bindgen(js_name = decidersNote)]
pub fn deciders_note(text: Option<String>) -> Option<String> {
    mint::deciders_note(text)
}

#[wasm_bindgen(js_name = settledByDecider)]
pub fn settled_by_decider(
    is_person: bool,
    allow: bool,
    approver: Option<String>,
    note: Option<String>,
    when: f64,
) -> String {
    let decider = if is_person { Decider::Person } else { Decider::Policy };
    serde_json::to_string(&mint::settled_by_decider(decider, allow, approver, note, when)).unwrap_or_default()
}

#[wasm_bindgen]
pub fn settle(ending: &str, needs_person: bool, when: f64) -> String {
    let ending = parse(ending).unwrap_or(mint::Ending::Threw);
    serde_json::to_string(&mint::settle(ending, needs_person, when)).unwrap_or_default()
}

#[wasm_bindgen(js_name = messageForModel)]
pub fn message_for_model(explanation: &str) -> String {
    parse(explanation).map_or_else(|wrong| wrong, |it: Explanation| it.message())
}

#[wasm_bindgen(js_name = haltsBatch)]
pub fn halts_batch(explanation: &str) -> bool {
    parse(explanation).is_ok_and(|it: Explanation| it.halts_batch())
}
