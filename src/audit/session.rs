//! One audit in progress, as a host drives it.

use super::calls::MAX_CALLS;
use super::counts::{AuditFinding, Counts};
use super::encoding::{SIGNATURE_BYTES, require_utf8};
use super::index::Index;
use super::options::AuditOptions;
use super::stream::{Stream, WINDOW_BYTES};
use super::unwrapping::{InnerLog, Unwrapping};
use super::values::Values;
use crate::error::Error;
use serde::{Deserialize, Serialize};

/// A stretch of a log that was audited apart, as though a log started there.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Piece {
    counts: Counts,
    bytes: u64,
    newlines: u64,
}

/// Write each chunk into [`Audit::reserve`], call [`Audit::read`], and end with `read(true)`.
/// The report is the same wherever the chunks were cut.
pub struct Audit {
    stream: Stream,
    values: Values,
    /// How many unread bytes make another try worthwhile. It doubles, so that a long value costs linear time.
    wanted: usize,
}

impl Audit {
    /// `wants_index` keeps the place of every record until [`Audit::index`] takes it.
    pub fn new(options: &AuditOptions, wants_index: bool) -> Self {
        let values = Values::new(options, wants_index);
        Self { stream: Stream::new(Unwrapping::default()), values, wanted: SIGNATURE_BYTES }
    }

    /// Room for the next chunk, which the caller must fill.
    pub fn reserve(&mut self, length: usize) -> &mut [u8] {
        self.stream.cursor.reserve(length)
    }

    /// Reads what has been written. `is_last` says that the log ends there.
    pub fn read(&mut self, is_last: bool) -> Result<(), Error> {
        let Self { stream, values, wanted } = self;
        if stream.cursor.rest().len() < *wanted && !is_last {
            return Ok(());
        }
        if stream.cursor.offset() == 0 {
            require_utf8(stream.cursor.rest())?;
        }
        stream.read(values, is_last);
        *wanted = (stream.cursor.rest().len() * 2).min(WINDOW_BYTES);
        if is_last {
            stream.unwrapping.finish(values);
        }
        if values.report.calls.as_ref().is_some_and(|calls| calls.is_past_limit()) {
            let limit = MAX_CALLS / 1_000_000;
            let message = format!(
                "the log has more than the {limit} million calls that a cross-check remembers: split it"
            );
            return Err(Error::new("too_many_calls", message));
        }
        Ok(())
    }

    /// How many records there are so far.
    pub fn records(&self) -> u64 {
        self.values.report.counts.records
    }

    /// The counts so far.
    pub fn counts(&self) -> Counts {
        let report = &self.values.report;
        Counts { calls: report.calls.as_ref().map(|calls| calls.counts()), ..report.counts.clone().advised() }
    }

    /// The findings since they were last taken.
    pub fn take_findings(&mut self) -> Vec<AuditFinding> {
        std::mem::take(&mut self.values.report.findings)
    }

    /// The index, if it is wanted.
    pub fn index(&mut self) -> Option<&mut Index> {
        self.values.report.index.as_mut()
    }

    /// Whether all that was written has been read, and nothing of it bears on what follows.
    fn is_idle(&mut self) -> bool {
        self.stream.read(&mut self.values, false);
        self.stream.is_idle()
    }

    /// What was written, as a piece of a longer log. `None` if it can't stand for that stretch of it.
    pub fn piece(&mut self, is_last: bool) -> Option<Piece> {
        let is_sound = if is_last { self.read(true).is_ok() } else { self.is_idle() };
        let (report, cursor) = (&self.values.report, &self.stream.cursor);
        let piece =
            Piece { counts: report.counts.clone(), bytes: cursor.offset(), newlines: cursor.line - 1 };
        (is_sound && !report.cites_lines).then_some(piece)
    }

    /// Takes the next piece in place of its bytes, and gives the number of lines before it.
    /// `None` if a value is open here, and then its bytes must be written after all.
    pub fn join(&mut self, piece: Piece) -> Option<u64> {
        self.is_idle().then_some(())?;
        let cursor = &mut self.stream.cursor;
        let lines_before = cursor.line - 1;
        cursor.base += piece.bytes;
        (cursor.line, cursor.line_start) = (cursor.line + piece.newlines, cursor.offset());
        self.values.report.counts.add(piece.counts, lines_before);
        Some(lines_before)
    }
}
