//! What an audit has found so far.

use super::walker::{Place, ValueTexts};
use crate::approval::fields::{DENIED_BY, KIND, ORIGIN, PARTY, SETTLEMENT_KIND};
use crate::gate::screen::{PASS, PURPOSE};
use crate::mission::screen::{EXECUTION_OUTCOME, PROOF, STATE};
use crate::mission::state::{MissionExecutionOutcome, MissionState};
use crate::mission::tally::{MissionSetSummary, Tally};
use crate::record::RecordType;
use crate::screen::table::FieldId;
use crate::screen::{Issue, IssueCode, Screen};
use crate::verify::screen_logged;
use serde::Serialize;

/// A defective record, or a line that isn't JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AuditFinding {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What is wrong. Paths start at the record, even where that is a member of its line.
    pub issues: Vec<Issue>,
}

/// An audit's counts. Each tally has a count for each code of its word set.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "documented on the package's AuditReport")]
pub struct Counts {
    pub records: u64,
    pub defective: u64,
    pub malformed: u64,
    pub skipped: u64,
    pub findings: Vec<AuditFinding>,
    pub by_code: Vec<u64>,
    /// Settlement kinds, parties, layers and origins.
    pub tallies: Vec<Vec<u64>>,
}

/// The tallied words of a gate outcome, and then its disposition.
const OUTCOME_WORDS: [FieldId; 5] = [SETTLEMENT_KIND, PARTY, DENIED_BY, ORIGIN, KIND];
const TALLIED_WORDS: usize = 4;

/// The numbers in a row of the index: line, the record's range, its holder's range, type, code bits, and five words.
pub const INDEX_ROW: usize = 12;

/// Where a value is in the log.
pub(super) struct Position {
    pub line: u64,
    pub offset: u64,
}

/// Screens records and keeps count.
#[derive(Default)]
pub struct Report {
    /// The counts so far.
    pub counts: Counts,
    /// A row for each record since this was last taken, if the caller wants them.
    pub index: Option<Vec<f64>>,
    missions: Tally,
    max_findings: usize,
    screen: Screen,
}

#[inline(always)]
fn count(tally: &mut Vec<u64>, code: usize) {
    if tally.len() <= code {
        tally.resize(code + 1, 0);
    }
    if let Some(count) = tally.get_mut(code) {
        *count += 1;
    }
}

impl Report {
    pub(super) fn new(max_findings: usize, wants_index: bool) -> Self {
        let counts = Counts { tallies: vec![Vec::new(); TALLIED_WORDS], ..Counts::default() };
        Self { counts, index: wants_index.then(Vec::new), max_findings, ..Self::default() }
    }

    /// The aggregate of the mission results.
    pub fn missions(&self) -> MissionSetSummary {
        self.missions.summary()
    }

    fn has_room(&self) -> bool {
        self.counts.findings.len() < self.max_findings
    }

    pub(super) fn malformed(&mut self, line: u64, describe: &dyn Fn() -> String) {
        self.counts.malformed += 1;
        if self.has_room() {
            let issues = vec![Issue { code: IssueCode::Json, path: Vec::new(), message: describe() }];
            self.counts.findings.push(AuditFinding { line, issues });
        }
    }

    /// Takes in a value. An object with the marks of two types is screened as both, so neither can hide the other.
    pub(super) fn value(&mut self, value: &[u8], places: &[Place; 2], at: &Position) {
        let before = self.counts.records;
        for place in places {
            for record in RecordType::ALL {
                if let Some(tape) = place.tape_as(*record) {
                    let is_clean = record.check(&mut self.screen, tape, &ValueTexts(value));
                    self.tally(*record);
                    let has_proof = *record == RecordType::MissionResult && place.has(*record, PROOF);
                    if !is_clean || has_proof || self.index.is_some() {
                        self.list(*record, value, place, at);
                    }
                }
            }
        }
        self.counts.skipped += u64::from(self.counts.records == before);
    }

    #[inline(always)]
    fn tally(&mut self, record: RecordType) {
        let reading = &self.screen.reading;
        self.counts.records += 1;
        match record {
            RecordType::GateOutcome => {
                for (tally, field) in self.counts.tallies.iter_mut().zip(OUTCOME_WORDS) {
                    if let Some(code) = reading.code(field) {
                        count(tally, code);
                    }
                }
            }
            RecordType::MissionResult => {
                let execution = reading.word(EXECUTION_OUTCOME, MissionExecutionOutcome::ALL);
                self.missions.add(reading.word(STATE, MissionState::ALL), execution, 1);
            }
            RecordType::GateRun => {}
        }
    }

    /// Adds the record that was just screened to the findings and the index.
    #[inline(never)]
    fn list(&mut self, record: RecordType, value: &[u8], place: &Place, at: &Position) {
        let lines_before =
            memchr::memchr_iter(b'\n', value.get(..place.range.start).unwrap_or_default()).count();
        let line = at.line + lines_before as u64;
        let mut codes = 0u32;
        let mut of_proof = Vec::new();
        if record == RecordType::MissionResult && place.has(record, PROOF) {
            let state = self.screen.reading.word(STATE, MissionState::ALL).map(MissionState::word);
            of_proof = screen_logged(value.get(place.range.clone()).unwrap_or_default(), state);
        }
        if !self.screen.issues.is_empty() || !of_proof.is_empty() {
            self.counts.defective += 1;
            for code in self.screen.issues.codes().chain(of_proof.iter().map(|issue| issue.code)) {
                if codes & 1 << code as u32 == 0 {
                    count(&mut self.counts.by_code, code as usize);
                }
                codes |= 1 << code as u32;
            }
            if self.has_room() {
                let mut issues = self.screen.issues(&ValueTexts(value));
                issues.append(&mut of_proof);
                self.counts.findings.push(AuditFinding { line, issues });
            }
        }
        let Some(index) = &mut self.index else { return };
        let words: &[FieldId] = match record {
            RecordType::GateOutcome => &OUTCOME_WORDS,
            RecordType::MissionResult => &[STATE],
            RecordType::GateRun => &[PURPOSE, PASS],
        };
        let row_end = index.len() + INDEX_ROW;
        index.push(line as f64);
        index.extend(
            [place.range.start, place.range.end, 0, value.len()].map(|it| (at.offset + it as u64) as f64),
        );
        index.extend([f64::from(record as u8), codes.into()]);
        index.extend(
            words.iter().map(|field| self.screen.reading.code(*field).map_or(-1.0, |code| code as f64)),
        );
        index.resize(row_end, -1.0);
    }
}
