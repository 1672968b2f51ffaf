//! Minting settlements.

use super::{Answer, give, take};
use crate::approval::mint::{self, Decider, Ending};
use crate::approval::settlement::Settlement;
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
