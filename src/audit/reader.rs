//! Audits whatever implements [`Read`].

use super::counts::{AuditFinding, CallCounts, Counts, Elsewhere};
use super::options::AuditOptions;
use super::session::Audit;
use crate::approval::{DeniedBy, SettlementKind, SettlementParty};
use crate::error::Error;
use crate::mission::MissionSetSummary;
use crate::screen::vocabulary::WordSet;
use crate::screen::{IssueCode, Vocabulary};
use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read};

/// Small enough to stay in the processor's cache between being copied and being read.
const CHUNK_BYTES: usize = 256 * 1024;

/// What [`audit_log`] found. A word that no record has is left out of its map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AuditReport {
    /// Gate outcomes, mission results and gate runs, clean or not.
    pub records: u64,
    /// Records that don't pass their screen.
    pub defective: u64,
    /// Lines or documents that aren't JSON, or are past a limit.
    pub malformed: u64,
    /// JSON values that hold no record.
    pub skipped: u64,
    /// The first `max_findings` defective records and malformed lines.
    pub findings: Vec<AuditFinding>,
    /// Defective records by the codes of their issues.
    pub by_code: BTreeMap<IssueCode, u64>,
    /// Gate outcomes by `settlement.kind`.
    pub by_settlement_kind: BTreeMap<SettlementKind, u64>,
    /// Gate outcomes by `settlement.who.party`.
    pub by_party: BTreeMap<SettlementParty, u64>,
    /// Gate outcomes by `disposition.deniedBy`.
    pub by_denied_by: BTreeMap<DeniedBy, u64>,
    /// Gate outcomes by `origin`.
    pub by_origin: BTreeMap<String, u64>,
    /// The aggregate of the mission results, defective ones too.
    pub missions: MissionSetSummary,
    /// The records in skipped values, if there are any.
    pub elsewhere: Option<Elsewhere>,
    /// What a cross-check had to go on, if there was one.
    pub calls: Option<CallCounts>,
}

/// Why a log could not be audited. What is wrong inside one is a finding instead.
#[derive(Debug)]
#[non_exhaustive]
pub enum AuditError {
    /// The reader failed.
    Read(io::Error),
    /// The log is not UTF-8 text.
    Encoding(Error),
    /// The log has more calls than a cross-check remembers.
    TooManyCalls(Error),
}

impl fmt::Display for AuditError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read(_) => formatter.write_str("the log could not be read"),
            Self::Encoding(error) | Self::TooManyCalls(error) => error.fmt(formatter),
        }
    }
}

impl std::error::Error for AuditError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Read(error) => Some(error),
            Self::Encoding(_) | Self::TooManyCalls(_) => None,
        }
    }
}

/// Screens every record of a log: JSON Lines, documents one after another, or arrays of them.
pub fn audit_log(mut log: impl Read, options: &AuditOptions) -> Result<AuditReport, AuditError> {
    let mut audit = Audit::new(options, false);
    let mut chunk = Vec::with_capacity(CHUNK_BYTES);
    loop {
        chunk.clear();
        let length =
            log.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut chunk).map_err(AuditError::Read)?;
        audit.reserve(length).copy_from_slice(&chunk);
        let is_last = length < CHUNK_BYTES;
        audit.read(is_last).map_err(|error| match audit.records() {
            0 => AuditError::Encoding(error),
            _ => AuditError::TooManyCalls(error),
        })?;
        if is_last {
            return Ok(report_of(audit.counts(), audit.take_findings(), &options.vocabulary));
        }
    }
}

fn tally<Word: Clone + Ord>(words: &[Word], counts: Option<&Vec<u64>>) -> BTreeMap<Word, u64> {
    words.iter().cloned().zip(counts.into_iter().flatten().copied()).filter(|(_, count)| *count > 0).collect()
}

fn report_of(counts: Counts, findings: Vec<AuditFinding>, vocabulary: &Vocabulary) -> AuditReport {
    let Counts {
        records, defective, malformed, skipped, by_code, tallies, missions, elsewhere, calls, ..
    } = counts;
    let origins: Vec<_> =
        vocabulary.clone().codes().of(WordSet::Origins).iter().map(|(word, _)| word.clone()).collect();
    AuditReport {
        records,
        defective,
        malformed,
        skipped,
        findings,
        by_code: tally(IssueCode::ALL, Some(&by_code)),
        by_settlement_kind: tally(SettlementKind::ALL, tallies.first()),
        by_party: tally(SettlementParty::ALL, tallies.get(1)),
        by_denied_by: tally(DeniedBy::ALL, tallies.get(2)),
        by_origin: tally(&origins, tallies.get(3)),
        missions: missions.summary(),
        elsewhere,
        calls,
    }
}
