//! Finds the records in each value: by its shape if that is known, else by walking it, and else by searching it.

use super::calls::Calls;
use super::counts::{Counts, Elsewhere};
use super::dictionary::Dictionary;
use super::envelope::{Envelope, envelope_of};
use super::holes::holes_of;
use super::index::{Index, Position};
use super::options::AuditOptions;
use super::report::{Held, OutcomeWords, Report, Walked};
use super::search::{ANYWHERE, Mentions, search};
use super::shapes::Shapes;
use super::walker::{Path, Place, Walker};
use crate::json::JsonError;
use std::borrow::Cow;

/// What all the values of one shape hold.
#[derive(Clone, Copy)]
pub(super) enum Known {
    CleanOutcome(OutcomeWords, bool),
    /// No record that the walker finds.
    Nothing(Option<Envelope>),
}

pub(super) struct Values {
    pub report: Report,
    /// Screens the records that `at` doesn't lead to, only to count them.
    aside: Report,
    at: String,
    path: Path,
    walker: Walker,
    places: [Place; 2],
    /// `None` where each record must be looked at by itself.
    shapes: Option<Shapes<Known>>,
    mentions: Mentions,
}

impl Values {
    pub fn new(options: &AuditOptions, wants_index: bool) -> Self {
        let is_anywhere = options.at == ANYWHERE;
        Self {
            report: Report {
                room: options.max_findings,
                index: wants_index.then(Index::default),
                calls: options.cross_check.then(Calls::default),
                ..Report::default()
            },
            aside: Report::default(),
            at: options.at.clone(),
            path: Path::new(if is_anywhere { "gate" } else { &options.at }, !is_anywhere),
            walker: Walker { dictionary: Dictionary::new(&options.vocabulary.clone().codes()) },
            places: Default::default(),
            shapes: (!wants_index && !options.cross_check).then(Shapes::new),
            mentions: Mentions::new(),
        }
    }

    /// Reads the value that starts these bytes. Gives what its shape holds, its length, and whether it has several lines.
    #[inline(always)]
    pub fn read(&mut self, bytes: &[u8]) -> Result<(Option<Known>, (usize, bool)), JsonError> {
        match self.shapes.as_mut().and_then(|shapes| shapes.find(bytes)) {
            Some((known, extent)) => Ok((Some(known), extent)),
            None => Ok((None, self.walk(bytes)?)),
        }
    }

    #[inline(never)]
    fn walk(&mut self, bytes: &[u8]) -> Result<(usize, bool), JsonError> {
        self.walker.walk(bytes, &self.path, &mut self.places)
    }

    /// Counts the records of the value that was just read. If it has none, says whether it may be an envelope.
    #[inline(always)]
    pub fn take(
        &mut self,
        value: &[u8],
        known: Option<Known>,
        position: Position,
    ) -> Result<(), Option<Envelope>> {
        match known {
            Some(Known::CleanOutcome(words, is_member)) => self.report.count_outcome(words, is_member),
            Some(Known::Nothing(envelope)) => return Err(envelope),
            None => return self.take_walked(value, position),
        }
        Ok(())
    }

    #[inline(never)]
    fn take_walked(&mut self, value: &[u8], position: Position) -> Result<(), Option<Envelope>> {
        let known = match self.report.value(&Walked {
            value,
            around: &[],
            places: &self.places,
            path: &self.path,
            position,
        }) {
            Held::Nothing => Known::Nothing(envelope_of(value)),
            Held::CleanOutcome(words, is_member) => {
                Known::CleanOutcome(words, is_member && self.path.is_option)
            }
            Held::Other => return Ok(()),
        };
        if let Some(shapes) = self.shapes.as_mut().filter(|_| value.starts_with(b"{")) {
            shapes.learn(value, known, || holes_of(value, &self.walker.dictionary, &self.path.steps).ok());
        }
        if let Known::Nothing(envelope) = known { Err(envelope) } else { Ok(()) }
    }

    /// Takes in the body of a row of the approvals' table. False if it is some other table's.
    pub fn take_row(&mut self, body: &[u8], position: Position) -> bool {
        if !body.starts_with(b"{") {
            return false;
        }
        let (body, path) = (body.trim_ascii_end(), &Path::new("record.gate", false));
        if !self.walker.walk(body, path, &mut self.places).is_ok_and(|(length, _)| length == body.len()) {
            self.report.malformed(position, &|| "not JSON: the row's body is damaged".to_owned());
        } else if let Held::Nothing =
            self.report.value(&Walked { value: body, around: &[], places: &self.places, path, position })
        {
            self.search_or_skip(body, false, position);
        }
        true
    }

    pub fn take_open_ask(&mut self) {
        self.report.counts.skipped += 1;
        self.report.counts.open_asks += 1;
    }

    /// Whether `at` leads into this member of a value.
    pub fn is_aimed_into(&self, key: &str) -> bool {
        self.at.split('.').next() == Some(key)
    }

    pub fn may_hold_record(&self, json: &[u8]) -> bool {
        self.mentions.are_in(json)
    }

    /// Takes in a value in which the walker found nothing.
    pub fn skip(&mut self, value: &[u8], position: Position) {
        self.search_or_skip(value, true, position);
    }

    fn search_or_skip(&mut self, value: &[u8], is_walked: bool, position: Position) {
        let before = self.report.counts.records;
        if self.mentions.are_in(value) {
            self.search(value, is_walked, position);
        }
        self.report.counts.skipped += u64::from(self.report.counts.records == before);
    }

    #[cold]
    fn search(&mut self, value: &[u8], is_walked: bool, position: Position) {
        let path = &Path::new("gate", false);
        let (mut lines, mut counted) = (0, 0);
        let hits = search(value, &self.at, is_walked, &self.mentions);
        // The ids at the top of a value are those of its record, if it has only one.
        let around = if hits.len() == 1 { value } else { &[] };
        for hit in hits {
            lines +=
                memchr::memchr_iter(b'\n', value.get(counted..hit.place.start).unwrap_or_default()).count();
            counted = hit.place.start;
            let position = position.of_part(hit.place.start, lines);
            let position =
                if let Cow::Owned(_) = hit.json { position.wrapping(hit.place.len()) } else { position };
            if self.walker.walk(&hit.json, path, &mut self.places).is_err() {
                continue;
            }
            let walked = Walked { value: &hit.json, around, places: &self.places, path, position };
            if hit.is_wanted {
                self.report.value(&walked);
                self.report.counts.has_used_at = true;
                continue;
            }
            self.aside.value(&walked);
            let Counts { records, defective, .. } = std::mem::take(&mut self.aside.counts);
            let seen =
                Elsewhere { records, defective, line: position.line, at: hit.path.clone(), path: hit.path };
            Elsewhere::add(&mut self.report.counts.elsewhere, seen);
        }
    }
}
