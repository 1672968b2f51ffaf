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
        rules: impl Fn(&mut Reading, &mut CodedIssues),
    ) -> bool {
        let is_clean = self.apply(fields, tape, &rules);
        if !is_clean {
            self.try_omitting_nulls(fields, tape, &rules);
        }
        is_clean
    }

    /// Leaving out a `null` is advised only where that has been seen to break no other rule.
    #[cold]
    fn try_omitting_nulls(
        &mut self,
        fields: &'static [Field],
        tape: &[Entry],
        rules: &dyn Fn(&mut Reading, &mut CodedIssues),
    ) {
        for field in reading::each(self.issues.nulls()) {
            let mut trial = Box::<Self>::default();
            trial.reading.omitted_nulls = table::bit(field);
            trial.apply(fields, tape, rules);
            self.issues.advise_omitting(field, &trial.issues);
        }
    }

    #[inline]
    fn apply(
        &mut self,
        fields: &'static [Field],
        tape: &[Entry],
        rules: &(impl Fn(&mut Reading, &mut CodedIssues) + ?Sized),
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
