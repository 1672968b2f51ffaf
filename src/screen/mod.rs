//! What the screens share: the [`Issue`] that they report, and a deployment's own [`Vocabulary`].
//!
//! Inside, a table lists a record's fields. A reader follows it over a value or JSON bytes and writes a tape. A reading
//! checks the tape's shape, the record's rules look at the reading, and an issue is put into words only if someone asks.

mod code;
mod coded;
mod issue;
mod reading;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod tape;
pub(crate) mod value;
#[doc(hidden)]
pub mod vocabulary;

pub use code::IssueCode;
pub(crate) use coded::{CodedIssue, CodedIssues};
pub use issue::{Issue, PathKey};
pub(crate) use reading::Reading;
pub use vocabulary::Vocabulary;

use table::Field;
use tape::{Entry, Texts};

/// Screens tapes. One screen serves any number of records, so a clean one allocates nothing.
#[doc(hidden)]
#[derive(Default)]
pub struct Screen {
    /// The last record's fields.
    pub(crate) reading: Reading,
    /// The last record's issues.
    pub(crate) issues: CodedIssues,
}

impl Screen {
    /// Holds one tape to its fields and then to `rules`, and says whether it is clean.
    #[inline]
    pub(crate) fn check(
        &mut self,
        fields: &'static [Field],
        tape: &[Entry],
        rules: impl FnOnce(&mut Reading, &mut CodedIssues),
    ) -> bool {
        let Self { reading, issues } = self;
        issues.clear();
        reading.read(fields, tape, issues);
        if reading.is_object() {
            rules(reading, issues);
        }
        issues.is_empty()
    }

    /// The last record's issues, in words.
    pub fn issues(&self, texts: &dyn Texts) -> Vec<Issue> {
        self.issues.iter().map(|issue| Issue::new(issue, self.reading.fields(), texts)).collect()
    }
}
