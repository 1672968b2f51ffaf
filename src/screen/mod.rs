//! What the three screens share.
//!
//! A [`table`] lists a record's fields. A reader follows it over a JavaScript value or JSON bytes and writes a
//! [`tape`]. A [`Reading`] checks the tape's shape, the record's rules look at the reading, and each [`Defect`]
//! is put into words only if someone asks.

mod defect;
mod issue;
mod reading;
pub mod table;
pub mod tape;

pub use defect::{Defect, Defects, IssueCode};
pub use issue::{Issue, PathKey};
pub use reading::Reading;

use crate::words::words;
use crate::{approval, gate, mission};
use table::{Field, bit};
use tape::{Entry, Texts};

words! {
    /// The three kinds of record that have a screen.
    RecordType { GateOutcome = "gateOutcome", MissionResult = "missionResult", GateRun = "gateRun" }
}

impl RecordType {
    /// The record's field table.
    #[inline]
    pub const fn fields(self) -> &'static [Field] {
        match self {
            Self::GateOutcome => approval::fields::TABLE,
            Self::MissionResult => mission::screen::TABLE,
            Self::GateRun => gate::screen::TABLE,
        }
    }

    /// Whether an object in a log is this record, given the set of its top-level fields that are there.
    #[inline(always)]
    pub const fn is_marked_by(self, found: u64) -> bool {
        use approval::fields::{DISPOSITION, SETTLEMENT};
        use gate::screen::{PURPOSE, RESULTS};
        use mission::screen::{EXECUTION_OUTCOME, MISSION_ID, SUCCESS};
        match self {
            Self::GateOutcome => found & (bit(DISPOSITION) | bit(SETTLEMENT)) != 0,
            Self::MissionResult => {
                found & bit(MISSION_ID) != 0 && found & (bit(EXECUTION_OUTCOME) | bit(SUCCESS)) != 0
            }
            Self::GateRun => found & bit(PURPOSE) != 0 && found & bit(RESULTS) != 0,
        }
    }
}

/// Screens tapes. One screen serves any number of records, so a clean one allocates nothing.
#[derive(Default)]
pub struct Screen {
    /// The last record's fields.
    pub reading: Reading,
    /// The last record's defects.
    pub defects: Defects,
}

impl Screen {
    /// Screens one record, and says whether it is clean.
    pub fn check(&mut self, record: RecordType, tape: &[Entry], texts: &dyn Texts) -> bool {
        let Self { reading, defects } = self;
        defects.clear();
        reading.read(record.fields(), tape, defects);
        if reading.is_object() {
            match record {
                RecordType::GateOutcome => approval::screen::check(reading, tape, texts, defects),
                RecordType::MissionResult => mission::screen::check(reading, defects),
                RecordType::GateRun => gate::screen::check(reading, tape, defects),
            }
        }
        defects.is_empty()
    }

    /// The last record's defects, in words.
    pub fn issues(&self, texts: &dyn Texts) -> Vec<Issue> {
        self.defects.iter().map(|defect| Issue::new(defect, self.reading.fields(), texts)).collect()
    }
}
