//! Minting settlements, and the approval gate's transitions.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

mod digest;

use gatewright::approval::ask::{self, *};
use gatewright::approval::message::Explanation;
use gatewright::approval::mint::{self, Decider, Ending, Seen};
use gatewright::approval::outcome::GateOutcome;
use gatewright::approval::settlement::Settlement;
use gatewright::wasm::{Answer, Maybe, give, maybe, take};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = decidersNote)]
pub fn deciders_note(text: Option<String>) -> Option<String> {
    mint::deciders_note(text)
}

#[wasm_bindgen(js_name = settledByDecider)]
pub fn settled_by_decider(
    decider: Ts<Decider>,
    allow: bool,
    approver: Option<String>,
    note: Option<String>,
    when: f64,
) -> Answer<Settlement> {
    give(&mint::settled_by_decider(take(&decider)?, allow, approver, note, when))
}

#[wasm_bindgen]
pub fn settle(ending: Ts<Ending>, needs_person: bool, when: f64) -> Answer<Settlement> {
    give(&mint::settle(take(&ending)?, needs_person, when))
}

#[wasm_bindgen(js_name = refuseReturn)]
pub fn refuse_return(
    intent: Ts<Intent>,
    call: Ts<Binding>,
    bound: Ts<Binding>,
    phase: Ts<CallPhase>,
) -> Maybe<ApprovalDeniedCode> {
    maybe(ask::refuse_return(take(&intent)?, &take(&call)?, &take(&bound)?, take(&phase)?))
}

#[wasm_bindgen(js_name = refuseClaim)]
pub fn refuse_claim(phase: Ts<CallPhase>, is_aborted: bool) -> Maybe<ApprovalDeniedCode> {
    maybe(ask::refuse_claim(take(&phase)?, is_aborted))
}

#[wasm_bindgen]
pub fn verdict(word: &str, object: Option<Ts<Seen>>) -> Answer<Verdict> {
    give(&ask::verdict(word, object.as_ref().map(take).transpose()?))
}

#[wasm_bindgen(js_name = withoutAsk)]
pub fn without_ask(verdict: Ts<Verdict>) -> Maybe<GateOutcome> {
    maybe(ask::without_ask(take(&verdict)?))
}

/// The outcome of a call that ends before anyone can be asked.
#[wasm_bindgen(js_name = endUnasked)]
pub fn end_unasked(ending: Ts<Ending>, now: f64) -> Answer<GateOutcome> {
    give(&outcome_of(mint::settle(take(&ending)?, true, now), false))
}

/// The outcome of an ask whose time is up.
#[wasm_bindgen]
pub fn expire(open: Ts<Ask>, now: f64) -> Maybe<GateOutcome> {
    maybe(take(&open)?.expiry(now).map(|ending| outcome_of(mint::settle(ending, true, now), false)))
}

#[wasm_bindgen(js_name = nextLease)]
pub fn next_lease(lease_until: f64, is_holder: bool, now: f64) -> Option<f64> {
    ask::next_lease(lease_until, is_holder, now)
}

#[wasm_bindgen(js_name = closeAsk)]
pub fn close_ask(open: Ts<Ask>, closing: Ts<Closing>, now: f64) -> Maybe<Closed> {
    maybe(close(&take(&open)?, take(&closing)?, now))
}

#[wasm_bindgen(js_name = messageForModel)]
pub fn message_for_model(explanation: Ts<Explanation>) -> Result<String, JsValue> {
    Ok(take(&explanation)?.message())
}

#[wasm_bindgen(js_name = haltsBatch)]
pub fn halts_batch(explanation: Ts<Explanation>) -> Result<bool, JsValue> {
    Ok(take(&explanation)?.halts_batch())
}
