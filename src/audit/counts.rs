//! What an audit has counted. The counts of a log's pieces add up to those of the log.

use super::search::ANYWHERE;
use crate::mission::tally::Tally;
use crate::screen::Issue;
use serde::{Deserialize, Serialize};

/// A defective record, or a line that isn't JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct AuditFinding {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What is wrong. Paths start at the record, even where that is a member of its line.
    pub issues: Vec<Issue>,
}

/// Records that were seen inside skipped values. They are in none of the report's other counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Elsewhere {
    /// How many there are.
    pub records: u64,
    /// How many of them don't pass their screen.
    pub defective: u64,
    /// The line of the first that is defective, or else of the first.
    pub line: u64,
    /// The keys that lead to that one, joined by dots.
    pub path: String,
    /// The `at` that reads them all, and every record that was read.
    pub at: String,
}

impl Elsewhere {
    /// Adds what was seen later to what has been seen.
    pub(super) fn add(total: &mut Option<Self>, later: Self) {
        let Some(total) = total else { return *total = Some(later) };
        if total.at != later.at {
            let [ours, theirs] = [&total.at, &later.at].map(|at| at.strip_suffix(".gate").unwrap_or(at));
            total.at = if ours == theirs { ours } else { ANYWHERE }.to_owned();
        }
        if total.defective == 0 && later.defective > 0 {
            (total.line, total.path) = (later.line, later.path);
        }
        total.records += later.records;
        total.defective += later.defective;
    }
}

/// What a cross-check had to go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CallCounts {
    /// The calls that have a gate outcome.
    pub distinct: u64,
    /// Gate outcomes with no `callId` beside them, which can't be compared.
    pub unnamed: u64,
}

/// An audit's counts. Each tally has a count for each code of its word set.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "documented on the package's AuditReport")]
pub struct Counts {
    pub records: u64,
    pub defective: u64,
    pub malformed: u64,
    pub skipped: u64,
    pub open_asks: u64,
    /// Whether a record was found at the member that `at` names.
    pub has_used_at: bool,
    pub by_code: Vec<u64>,
    /// Settlement kinds, parties, layers and origins.
    pub tallies: [Vec<u64>; 4],
    #[cfg_attr(feature = "wasm", tsify(type = "unknown"))]
    pub missions: Tally,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elsewhere: Option<Elsewhere>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub calls: Option<CallCounts>,
}

#[inline(always)]
pub(super) fn count(tally: &mut Vec<u64>, code: usize, more: u64) {
    if tally.len() <= code {
        tally.resize(code + 1, 0);
    }
    if let Some(count) = tally.get_mut(code) {
        *count += more;
    }
}

impl Counts {
    /// Adds the counts of the piece that comes after this many lines.
    pub(super) fn add(&mut self, later: Self, lines_before: u64) {
        self.records += later.records;
        self.defective += later.defective;
        self.malformed += later.malformed;
        self.skipped += later.skipped;
        self.open_asks += later.open_asks;
        self.has_used_at |= later.has_used_at;
        self.missions.merge(&later.missions);
        let tallies = self.tallies.iter_mut().zip(later.tallies);
        for (ours, theirs) in tallies.chain([(&mut self.by_code, later.by_code)]) {
            theirs.into_iter().enumerate().for_each(|(code, more)| count(ours, code, more));
        }
        if let Some(seen) = later.elsewhere {
            Elsewhere::add(&mut self.elsewhere, Elsewhere { line: seen.line + lines_before, ..seen });
        }
    }

    /// The counts as they are reported.
    pub(super) fn advised(mut self) -> Self {
        // Another path would lose the records that this one found.
        if let Some(seen) = self.elsewhere.as_mut().filter(|_| self.has_used_at) {
            seen.at = ANYWHERE.to_owned();
        }
        self
    }
}
