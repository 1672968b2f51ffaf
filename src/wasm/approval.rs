//! Minting settlements, and the approval gate's operations. Values cross as JSON.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::approval::gate::{self, Effect, Ended, Failure, Moment, Operation, Refusal};
use gatewright::approval::message::Explanation;
use gatewright::approval::mint::{self, Decider};
use gatewright::json::wire::{Wire, parse};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The driver picks each operation's place, and reuses it once the operation is done or dropped.
    static OPERATIONS: RefCell<Vec<Option<Operation>>> = const { RefCell::new(Vec::new()) };
}

fn failed(failure: Failure) -> Effect {
    Effect::Done(Box::new(Ended { value: None, failure: Some(failure), unsaved: None }))
}

fn invalid(message: String) -> Effect {
    failed(Failure::Refused(Box::new(Refusal { code: "invalid_argument".into(), message })))
}

fn advance(
    place: usize,
    step: impl FnOnce(&mut Option<Operation>) -> Result<Option<Effect>, String>,
) -> String {
    OPERATIONS.with_borrow_mut(|operations| {
        operations.resize_with(operations.len().max(place + 1), || None);
        let Some(operation) = operations.get_mut(place) else { return String::new() };
        let effect = step(operation)
            .and_then(|it| it.ok_or_else(|| "no such operation".into()))
            .unwrap_or_else(invalid);
        operation.take_if(|_| matches!(effect, Effect::Done(_)));
        effect.to_json()
    })
}

#[wasm_bindgen]
pub fn start(place: usize, task: &str, now: f64, is_aborted: bool) -> String {
    advance(place, |operation| {
        let (started, effect) = Operation::start(parse(task)?, Moment { now, is_aborted });
        *operation = Some(started);
        Ok(effect)
    })
}

#[wasm_bindgen]
pub fn step(place: usize, event: &str, now: f64, is_aborted: bool) -> String {
    advance(place, |operation| {
        let event = parse(event)?;
        Ok(operation.as_mut().and_then(|operation| operation.step(event, Moment { now, is_aborted })))
    })
}

/// A row's story, as the end of an operation.
#[wasm_bindgen]
pub fn view(row: &str, settings: &str, now: f64) -> String {
    let viewed = || Ok(gate::view(&parse(row)?, &parse(settings)?, now));
    let done = |value| Effect::Done(Box::new(Ended { value, failure: None, unsaved: None }));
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
