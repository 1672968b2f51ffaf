//! Where each record and malformed line is, for a page that doesn't hold the log.

use serde::Serialize;
use std::ops::Range;

/// The numbers in a row of the index: line, the record's range, its holder's range, type, code bits, and five words.
pub const INDEX_ROW: usize = 12;

/// Where a value is in the log.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    pub line: u64,
    pub offset: u64,
    /// For a value that was unwrapped, where its wrapping ends. Its own bytes aren't in the log.
    pub wrapped_until: Option<u64>,
}

impl Position {
    /// The position of a part of this value, which comes after this many of its lines.
    pub fn of_part(self, offset: usize, lines: usize) -> Self {
        match self.wrapped_until {
            Some(_) => self,
            None => Self { line: self.line + lines as u64, offset: self.offset + offset as u64, ..self },
        }
    }

    /// The position of whatever is wrapped in the `length` bytes here.
    pub fn wrapping(self, length: usize) -> Self {
        Self { wrapped_until: self.wrapped_until.or(Some(self.offset + length as u64)), ..self }
    }

    pub fn range_of(self, part: &Range<usize>) -> [f64; 2] {
        let plain = [part.start, part.end].map(|at| self.offset + at as u64);
        self.wrapped_until.map_or(plain, |end| [self.offset, end]).map(|at| at as f64)
    }
}

/// What a row's numbers can't say.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[expect(missing_docs, reason = "documented on the package's AuditedRecord")]
pub struct RowNote {
    pub row: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
}

/// A line or document that isn't JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MalformedLine {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The offset at which it was refused.
    pub start: u64,
    /// Why.
    pub message: String,
}

/// What has been found since the index was last taken.
#[derive(Default)]
pub struct Index {
    /// [`INDEX_ROW`] numbers for each record.
    pub rows: Vec<f64>,
    /// For the records that need one.
    pub notes: Vec<RowNote>,
    /// In the order in which they were met.
    pub malformed: Vec<MalformedLine>,
}
