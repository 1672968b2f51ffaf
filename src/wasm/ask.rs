//! The approval gate's transitions.

use super::{Answer, Maybe, give, maybe, take};
use crate::approval::ask::{self, *};
use crate::approval::message::Explanation;
use crate::approval::mint::{Ending, Seen, settle};
use crate::approval::outcome::GateOutcome;
use crate::digest;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The digest of a JSON text's canonical form.
#[wasm_bindgen(js_name = digestJson)]
pub fn digest_json(text: &str) -> Option<String> {
    digest::of_json(text.as_bytes())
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
    give(&outcome_of(settle(take(&ending)?, true, now), false))
}

/// The outcome of an ask whose time is up.
#[wasm_bindgen]
pub fn expire(open: Ts<Ask>, now: f64) -> Maybe<GateOutcome> {
    maybe(take(&open)?.expiry(now).map(|ending| outcome_of(settle(ending, true, now), false)))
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
