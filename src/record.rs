//! The records that have a screen, for the readers that may meet any of them.

use crate::screen::Screen;
use crate::screen::table::{Field, bit};
use crate::screen::tape::{Entry, Texts};
use crate::words::words;
use crate::{approval, gate, mission};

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

    /// Screens one tape as this record, and says whether it is clean.
    pub fn check(self, screen: &mut Screen, tape: &[Entry], texts: &dyn Texts) -> bool {
        screen.check(self.fields(), tape, |reading, issues| match self {
            Self::GateOutcome => approval::screen::check(reading, tape, texts, issues),
            Self::MissionResult => mission::screen::check(reading, issues),
            Self::GateRun => gate::screen::check(reading, tape, issues),
        })
    }
}
