//! Auditing a log. JavaScript writes each chunk straight into the reader's buffer.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::audit::Audit;
use gatewright::audit::report::Counts;
use gatewright::mission::MissionSetSummary;
use gatewright::screen::vocabulary::Vocabulary;
use gatewright::wasm::{Answer, give, take};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct LogReader(Audit);

#[wasm_bindgen]
impl LogReader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        vocabulary: Ts<Vocabulary>,
        at: &str,
        max_findings: usize,
        wants_index: bool,
    ) -> Result<Self, JsValue> {
        Ok(Self(Audit::new(take(&vocabulary)?, at, max_findings, wants_index)))
    }

    /// The address at which to write the next chunk.
    pub fn reserve(&mut self, length: usize) -> usize {
        self.0.reserve(length).as_mut_ptr().expose_provenance()
    }

    /// Reads what has been written, and returns how many records there are so far.
    pub fn read(&mut self, is_last: bool) -> Result<f64, JsValue> {
        self.0.read(is_last)?;
        Ok(self.0.report.counts.records as f64)
    }

    #[wasm_bindgen(js_name = takeIndex)]
    pub fn take_index(&mut self) -> Vec<f64> {
        self.0.report.index.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn counts(&self) -> Answer<Counts> {
        give(&self.0.report.counts)
    }

    pub fn missions(&self) -> Answer<MissionSetSummary> {
        give(&self.0.report.missions())
    }
}

#[wasm_bindgen(js_name = screenProof)]
pub fn screen_proof(json: &str) -> Vec<String> {
    let issues = gatewright::verify::screen_json(json.as_bytes());
    issues.iter().map(|issue| format!("{}: {}", issue.code.word(), issue.message)).collect()
}
