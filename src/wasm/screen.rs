//! Screening a JavaScript value: its reader writes a tape into wasm memory, and asks for a verdict.

use super::{Answer, give, list, take};
use crate::approval::vocabulary::{Vocabulary, WordCodes};
use crate::screen::tape::{Entry, Texts};
use crate::screen::{Issue, RecordType, Screen};
use std::cell::RefCell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

list!(Issues, Issue, Serialize);

thread_local! {
    static DESK: RefCell<(Vec<Entry>, Screen)> = RefCell::default();
}

/// The object reader gives equal strings one handle.
struct HostTexts(Option<js_sys::Array>);

impl Texts for HostTexts {
    fn same(&self, left: usize, right: usize) -> bool {
        left == right
    }

    fn start_of(&self, handle: usize) -> String {
        self.0.as_ref().and_then(|texts| texts.get(handle as u32).as_string()).unwrap_or_default()
    }
}

/// Makes room for a tape of this many entries, and returns its address.
#[wasm_bindgen(js_name = reserveTape)]
pub fn reserve_tape(entries: usize) -> usize {
    DESK.with_borrow_mut(|(tape, _)| {
        tape.resize(entries, Entry::default());
        tape.as_mut_ptr().expose_provenance()
    })
}

/// Screens the tape, and says whether it is clean.
#[wasm_bindgen(js_name = screenTape)]
pub fn screen_tape(record: usize, entries: usize) -> bool {
    DESK.with_borrow_mut(|(tape, screen)| match (RecordType::at(record), tape.get(..entries)) {
        (Some(record), Some(tape)) => screen.check(record, tape, &HostTexts(None)),
        _ => false,
    })
}

/// The issues of the tape that was just screened.
#[wasm_bindgen(js_name = tapeIssues)]
pub fn tape_issues(
    #[wasm_bindgen(unchecked_param_type = "string[]")] texts: js_sys::Array,
) -> Answer<Issues> {
    give(&Issues(DESK.with_borrow(|(_, screen)| screen.issues(&HostTexts(Some(texts))))))
}

/// Numbers a deployment's words for the object reader.
#[wasm_bindgen(js_name = wordCodes)]
pub fn word_codes(vocabulary: Ts<Vocabulary>) -> Answer<WordCodes> {
    give(&take(&vocabulary)?.codes())
}
