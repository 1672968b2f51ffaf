//! Screens each record that is found, and keeps the counts, the findings and the index.

use super::calls::{Calls, Ending};
use super::counts::{AuditFinding, Counts, count};
use super::index::{INDEX_ROW, Index, MalformedLine, Position, RowNote};
use super::walker::{Path, Place, ValueTexts};
use crate::approval::fields::{DENIED_BY, KIND, ORIGIN, PARTY, SETTLEMENT_KIND};
use crate::approval::outcome::DispositionKind;
use crate::gate::screen::{PASS, PURPOSE};
use crate::mission::screen::{EXECUTION_OUTCOME, PROOF, STATE};
use crate::mission::state::{MissionExecutionOutcome, MissionState};
use crate::record::RecordType;
use crate::screen::table::FieldId;
use crate::screen::{Issue, IssueCode, Screen};
use crate::verify::screen_logged;

/// The codes of a gate outcome's tallied words.
pub(super) type OutcomeWords = [Option<u16>; 4];

/// A value that has been walked.
pub(super) struct Walked<'a> {
    pub value: &'a [u8],
    /// The value that it was found in, if any.
    pub around: &'a [u8],
    /// The value itself, and its member at `path`.
    pub places: &'a [Place; 2],
    pub path: &'a Path,
    pub position: Position,
}

/// What a value held.
#[derive(Clone, Copy)]
pub(super) enum Held {
    Nothing,
    /// One clean gate outcome, and whether it is a member of the value.
    CleanOutcome(OutcomeWords, bool),
    Other,
}

#[derive(Default)]
pub(super) struct Report {
    pub counts: Counts,
    pub findings: Vec<AuditFinding>,
    /// How many more findings are wanted.
    pub room: usize,
    /// Whether a finding's message has the number of a line.
    pub cites_lines: bool,
    pub index: Option<Index>,
    pub calls: Option<Calls>,
    pub screen: Screen,
}

impl Report {
    pub fn malformed(&mut self, position: Position, describe: &dyn Fn() -> String) {
        self.counts.malformed += 1;
        if let Some(Index { malformed, .. }) = &mut self.index {
            malformed.push(MalformedLine {
                line: position.line,
                start: position.offset,
                message: describe(),
            });
        }
        if self.room > 0 {
            let message = describe();
            self.cites_lines |= message.contains(" on line ") || message.contains(" at line ");
            self.keep(position.line, vec![Issue { code: IssueCode::Json, path: Vec::new(), message }]);
        }
    }

    fn keep(&mut self, line: u64, issues: Vec<Issue>) {
        self.room -= 1;
        self.findings.push(AuditFinding { line, issues });
    }

    /// Takes in a value. An object with the marks of two types is screened as both, so neither can hide the other.
    pub fn value(&mut self, walked: &Walked) -> Held {
        let mut held = Held::Nothing;
        for (place, is_member) in walked.places.iter().zip([false, true]) {
            for &record in RecordType::ALL {
                let Some(tape) = place.tape_as(record) else { continue };
                let is_clean = record.check(&mut self.screen, tape, &ValueTexts(walked.value));
                let words = self.tally(record, is_member && walked.path.is_option);
                let has_proof = record == RecordType::MissionResult && place.has(record, PROOF);
                if !is_clean || has_proof || self.index.is_some() || self.calls.is_some() {
                    self.list(record, walked, place, is_member);
                }
                held = match (held, words) {
                    (Held::Nothing, Some(words)) if is_clean => Held::CleanOutcome(words, is_member),
                    _ => Held::Other,
                };
            }
        }
        held
    }

    #[inline(always)]
    pub fn count_outcome(&mut self, words: OutcomeWords, has_used_at: bool) {
        self.counts.records += 1;
        self.counts.has_used_at |= has_used_at;
        for (tally, code) in self.counts.tallies.iter_mut().zip(words) {
            if let Some(code) = code {
                count(tally, code.into(), 1);
            }
        }
    }

    /// Counts the record that was just screened, and gives its words if it is a gate outcome.
    #[inline(always)]
    fn tally(&mut self, record: RecordType, has_used_at: bool) -> Option<OutcomeWords> {
        let reading = &self.screen.reading;
        let is_outcome = record == RecordType::GateOutcome;
        let word = |field| reading.code(field).filter(|_| is_outcome).map(|code| code as u16);
        let words = [word(SETTLEMENT_KIND), word(PARTY), word(DENIED_BY), word(ORIGIN)];
        if record == RecordType::MissionResult {
            let execution = reading.word(EXECUTION_OUTCOME, MissionExecutionOutcome::ALL);
            self.counts.missions.add(reading.word(STATE, MissionState::ALL), execution, 1);
        }
        self.count_outcome(words, has_used_at);
        is_outcome.then_some(words)
    }

    /// The issues that the screen of the last record can't see: those of its proof, or of its call.
    fn further_issues(
        &mut self,
        record: RecordType,
        walked: &Walked,
        place: &Place,
        steps: &[String],
        line: u64,
    ) -> Vec<Issue> {
        let reading = &self.screen.reading;
        match (record, &mut self.calls) {
            (RecordType::MissionResult, _) if place.has(record, PROOF) => {
                let state = reading.word(STATE, MissionState::ALL).map(MissionState::word);
                screen_logged(walked.value.get(place.range.clone()).unwrap_or_default(), state)
            }
            (RecordType::GateOutcome, Some(calls)) if reading.is_valid(KIND) => {
                let is_allowed = reading.word(KIND, DispositionKind::ALL) == Some(DispositionKind::Allowed);
                let words = [DENIED_BY, SETTLEMENT_KIND]
                    .map(|field| reading.code(field).map_or(u8::MAX, |it| it as u8));
                calls.check(walked.value, walked.around, steps, Ending { is_allowed, words }, line)
            }
            _ => Vec::new(),
        }
    }

    /// Adds the record that was just screened to the findings and the index.
    #[inline(never)]
    fn list(&mut self, record: RecordType, walked: &Walked, place: &Place, is_member: bool) {
        let Walked { value, path, position, .. } = *walked;
        let lines = memchr::memchr_iter(b'\n', value.get(..place.range.start).unwrap_or_default()).count();
        let line = position.of_part(0, lines).line;
        let mut further =
            self.further_issues(record, walked, place, if is_member { &path.steps } else { &[] }, line);
        let mut codes = 0u32;
        if !self.screen.issues.is_empty() || !further.is_empty() {
            self.counts.defective += 1;
            for code in self.screen.issues.codes().chain(further.iter().map(|issue| issue.code)) {
                count(&mut self.counts.by_code, code as usize, u64::from(codes & 1 << code as u32 == 0));
                codes |= 1 << code as u32;
            }
            if self.room > 0 {
                let mut issues = self.screen.issues(&ValueTexts(value));
                issues.append(&mut further);
                self.keep(line, issues);
            }
        }
        let Some(Index { rows, notes, .. }) = &mut self.index else { return };
        let text = position.wrapped_until.map(|_| String::from_utf8_lossy(value).into_owned());
        let at = (is_member && (text.is_some() || !path.is_option)).then(|| path.steps.join("."));
        if text.is_some() || at.is_some() {
            notes.push(RowNote { row: rows.len() / INDEX_ROW, text, at });
        }
        let words: &[FieldId] = match record {
            RecordType::GateOutcome => &[SETTLEMENT_KIND, PARTY, DENIED_BY, ORIGIN, KIND],
            RecordType::MissionResult => &[STATE],
            RecordType::GateRun => &[PURPOSE, PASS],
        };
        let row_end = rows.len() + INDEX_ROW;
        rows.push(line as f64);
        rows.extend(position.range_of(&place.range));
        rows.extend(position.range_of(&(0..value.len())));
        rows.extend([f64::from(record as u8), codes.into()]);
        rows.extend(
            words.iter().map(|field| self.screen.reading.code(*field).map_or(-1.0, |code| code as f64)),
        );
        rows.resize(row_end, -1.0);
    }
}
