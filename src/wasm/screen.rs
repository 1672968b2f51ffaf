//! Screening a JavaScript value: its reader writes a tape into wasm memory, and asks for a verdict.
//!
//! This is the module that most pages carry, so it does without serde.

#![no_main]

use gatewright::record::RecordType;
use gatewright::screen::tape::{Entry, Texts};
use gatewright::screen::{Issue, PathKey, Screen, Vocabulary};
use js_sys::Array;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_digits(number: f64) -> String;
}

thread_local! {
    static SCREEN: RefCell<(Vec<Entry>, Screen)> = RefCell::default();
}

/// The object reader gives equal strings one handle.
struct HostTexts(Option<Array>);

impl Texts for HostTexts {
    fn same(&self, left: usize, right: usize) -> bool {
        left == right
    }

    fn start_of(&self, handle: usize) -> String {
        self.0.as_ref().and_then(|texts| texts.get(handle as u32).as_string()).unwrap_or_default()
    }

    fn digits(&self, number: f64) -> String {
        to_digits(number)
    }
}

/// Makes room for a tape of this many entries, and returns its address.
#[wasm_bindgen(js_name = reserveTape)]
pub fn reserve_tape(entries: usize) -> usize {
    SCREEN.with_borrow_mut(|(tape, _)| {
        tape.resize(entries, Entry::default());
        tape.as_mut_ptr().expose_provenance()
    })
}

/// Screens the tape, and says whether it is clean.
#[wasm_bindgen(js_name = screenTape)]
pub fn screen_tape(record: usize, entries: usize) -> bool {
    SCREEN.with_borrow_mut(|(tape, screen)| match (RecordType::at(record), tape.get(..entries)) {
        (Some(record), Some(tape)) => record.check(screen, tape, &HostTexts(None)),
        _ => false,
    })
}

/// The code, path and message of each issue of the tape that was just screened.
#[wasm_bindgen(js_name = tapeIssues, unchecked_return_type = "[string, (string | number)[], string][]")]
pub fn tape_issues(#[wasm_bindgen(unchecked_param_type = "string[]")] texts: Array) -> Array {
    let key = |key: &PathKey| match *key {
        PathKey::Key(name) => JsValue::from(name),
        PathKey::Index(index) => JsValue::from(index),
    };
    let row = |Issue { code, path, message }: &Issue| {
        Array::of3(&code.word().into(), &path.iter().map(key).collect::<Array>(), &message.into())
    };
    SCREEN.with_borrow(|(_, screen)| screen.issues(&HostTexts(Some(texts)))).iter().map(row).collect()
}

/// Numbers a deployment's words for the object reader.
#[wasm_bindgen(js_name = wordCodes, unchecked_return_type = "[string, number][][]")]
pub fn word_codes(
    ask_origins: Option<Vec<String>>,
    ask_classes: Option<Vec<String>>,
    releasable_ask_classes: Option<Vec<String>>,
    mode_release_reasons: Option<Vec<String>>,
    fallback_causes: Option<Vec<String>>,
) -> Array {
    let vocabulary = Vocabulary {
        ask_origins,
        ask_classes,
        releasable_ask_classes,
        mode_release_reasons,
        fallback_causes,
    };
    let pair = |(word, code): &(String, usize)| Array::of2(&word.into(), &(*code).into());
    vocabulary.codes().0.iter().map(|set| set.iter().map(pair).collect::<Array>()).collect()
}
