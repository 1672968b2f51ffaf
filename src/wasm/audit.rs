//! Auditing a log. JavaScript writes each chunk straight into the reader's buffer.

#![no_main]
#![expect(missing_docs, reason = "each export is the function that it calls")]

use gatewright::audit::counts::Counts;
use gatewright::audit::index::{MalformedLine, RowNote};
use gatewright::audit::{Audit, AuditFinding, AuditOptions, Piece};
use gatewright::mission::MissionSetSummary;
use gatewright::screen::vocabulary::Vocabulary;
use gatewright::wasm::{Answer, Maybe, give, list, maybe, take};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

list!(Findings, AuditFinding, Serialize);

#[derive(Default, Serialize, Tsify)]
pub struct IndexNotes {
    notes: Vec<RowNote>,
    malformed: Vec<MalformedLine>,
}

#[wasm_bindgen]
pub struct LogReader(Audit);

#[wasm_bindgen]
impl LogReader {
    #[wasm_bindgen(constructor)]
    pub fn new(
        vocabulary: Ts<Vocabulary>,
        at: String,
        max_findings: usize,
        cross_check: bool,
        wants_index: bool,
    ) -> Result<Self, JsValue> {
        let options = AuditOptions { vocabulary: take(&vocabulary)?, at, max_findings, cross_check };
        Ok(Self(Audit::new(&options, wants_index)))
    }

    /// The address at which to write the next chunk.
    pub fn reserve(&mut self, length: usize) -> usize {
        self.0.reserve(length).as_mut_ptr().expose_provenance()
    }

    /// Reads what has been written, and returns how many records there are so far.
    pub fn read(&mut self, is_last: bool) -> Result<f64, JsValue> {
        self.0.read(is_last)?;
        Ok(self.0.records() as f64)
    }

    #[wasm_bindgen(js_name = takeIndex)]
    pub fn take_index(&mut self) -> Vec<f64> {
        self.0.index().map(|index| std::mem::take(&mut index.rows)).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = takeIndexNotes)]
    pub fn take_index_notes(&mut self) -> Answer<IndexNotes> {
        let taken = self.0.index().map(std::mem::take).unwrap_or_default();
        give(&IndexNotes { notes: taken.notes, malformed: taken.malformed })
    }

    #[wasm_bindgen(js_name = takeFindings)]
    pub fn take_findings(&mut self) -> Answer<Findings> {
        give(&Findings(self.0.take_findings()))
    }

    pub fn counts(&self) -> Answer<Counts> {
        give(&self.0.counts())
    }

    pub fn missions(&self) -> Answer<MissionSetSummary> {
        give(&self.0.counts().missions.summary())
    }

    pub fn piece(&mut self, is_last: bool) -> Maybe<Piece> {
        maybe(self.0.piece(is_last))
    }

    pub fn join(&mut self, piece: Ts<Piece>) -> Result<Option<f64>, JsValue> {
        Ok(self.0.join(take(&piece)?).map(|lines| lines as f64))
    }
}

#[wasm_bindgen(js_name = screenProof)]
pub fn screen_proof(json: &str) -> Vec<String> {
    let issues = gatewright::verify::screen_json(json.as_bytes());
    issues.iter().map(|issue| format!("{}: {}", issue.code.word(), issue.message)).collect()
}
